"use strict";var Oa=Object.create;var rt=Object.defineProperty;var La=Object.getOwnPropertyDescriptor;var Ta=Object.getOwnPropertyNames;var Ca=Object.getPrototypeOf,qa=Object.prototype.hasOwnProperty;var w=(s,e)=>()=>{try{return e||s((e={exports:{}}).exports,e),e.exports}catch(t){throw e=0,t}},Ia=(s,e)=>{for(var t in e)rt(s,t,{get:e[t],enumerable:!0})},ni=(s,e,t,n)=>{if(e&&typeof e=="object"||typeof e==
"function")for(let i of Ta(e))!qa.call(s,i)&&i!==t&&rt(s,i,{get:()=>e[i],enumerable:!(n=La(e,i))||n.enumerable});return s};var Ma=(s,e,t)=>(t=s!=null?Oa(Ca(s)):{},ni(e||!s||!s.__esModule?rt(t,"default",{value:s,enumerable:!0}):t,s)),Pa=s=>ni(rt({},"__esModule",{value:!0}),s);var N=w(I=>{"use strict";var bs=Symbol.for("yaml.alias"),vi=Symbol.for("yaml.document"),lt=Symbol.for("yaml.map"),_i=Symbol.for("yaml.pair"),ws=Symbol.for("yaml.scalar"),ut=Symbol.for("yaml.seq"),K=Symbol.
for("yaml.node.type"),Ha=s=>!!s&&typeof s=="object"&&s[K]===bs,Xa=s=>!!s&&typeof s=="object"&&s[K]===vi,Za=s=>!!s&&typeof s=="object"&&s[K]===lt,ec=s=>!!s&&typeof s=="object"&&s[K]===_i,Ai=s=>!!s&&typeof s==
"object"&&s[K]===ws,tc=s=>!!s&&typeof s=="object"&&s[K]===ut;function Ni(s){if(s&&typeof s=="object")switch(s[K]){case lt:case ut:return!0}return!1}function sc(s){if(s&&typeof s=="object")switch(s[K]){case bs:case lt:case ws:case ut:
return!0}return!1}var nc=s=>(Ai(s)||Ni(s))&&!!s.anchor;I.ALIAS=bs;I.DOC=vi;I.MAP=lt;I.NODE_TYPE=K;I.PAIR=_i;I.SCALAR=ws;I.SEQ=ut;I.hasAnchor=nc;I.isAlias=Ha;I.isCollection=Ni;I.isDocument=Xa;I.isMap=Za;
I.isNode=sc;I.isPair=ec;I.isScalar=Ai;I.isSeq=tc});var Le=w(Ss=>{"use strict";var q=N(),P=Symbol("break visit"),Ei=Symbol("skip children"),j=Symbol("remove node");function ft(s,e){let t=Oi(e);q.isDocument(s)?pe(null,s.contents,t,Object.freeze([s]))===
j&&(s.contents=null):pe(null,s,t,Object.freeze([]))}ft.BREAK=P;ft.SKIP=Ei;ft.REMOVE=j;function pe(s,e,t,n){let i=Li(s,e,t,n);if(q.isNode(i)||q.isPair(i))return Ti(s,n,i),pe(s,i,t,n);if(typeof i!="symb\
ol"){if(q.isCollection(e)){n=Object.freeze(n.concat(e));for(let r=0;r<e.items.length;++r){let o=pe(r,e.items[r],t,n);if(typeof o=="number")r=o-1;else{if(o===P)return P;o===j&&(e.items.splice(r,1),r-=1)}}}else if(q.
isPair(e)){n=Object.freeze(n.concat(e));let r=pe("key",e.key,t,n);if(r===P)return P;r===j&&(e.key=null);let o=pe("value",e.value,t,n);if(o===P)return P;o===j&&(e.value=null)}}return i}async function dt(s,e){
let t=Oi(e);q.isDocument(s)?await me(null,s.contents,t,Object.freeze([s]))===j&&(s.contents=null):await me(null,s,t,Object.freeze([]))}dt.BREAK=P;dt.SKIP=Ei;dt.REMOVE=j;async function me(s,e,t,n){let i=await Li(
s,e,t,n);if(q.isNode(i)||q.isPair(i))return Ti(s,n,i),me(s,i,t,n);if(typeof i!="symbol"){if(q.isCollection(e)){n=Object.freeze(n.concat(e));for(let r=0;r<e.items.length;++r){let o=await me(r,e.items[r],
t,n);if(typeof o=="number")r=o-1;else{if(o===P)return P;o===j&&(e.items.splice(r,1),r-=1)}}}else if(q.isPair(e)){n=Object.freeze(n.concat(e));let r=await me("key",e.key,t,n);if(r===P)return P;r===j&&(e.
key=null);let o=await me("value",e.value,t,n);if(o===P)return P;o===j&&(e.value=null)}}return i}function Oi(s){return typeof s=="object"&&(s.Collection||s.Node||s.Value)?Object.assign({Alias:s.Node,Map:s.
Node,Scalar:s.Node,Seq:s.Node},s.Value&&{Map:s.Value,Scalar:s.Value,Seq:s.Value},s.Collection&&{Map:s.Collection,Seq:s.Collection},s):s}function Li(s,e,t,n){if(typeof t=="function")return t(s,e,n);if(q.
isMap(e))return t.Map?.(s,e,n);if(q.isSeq(e))return t.Seq?.(s,e,n);if(q.isPair(e))return t.Pair?.(s,e,n);if(q.isScalar(e))return t.Scalar?.(s,e,n);if(q.isAlias(e))return t.Alias?.(s,e,n)}function Ti(s,e,t){
let n=e[e.length-1];if(q.isCollection(n))n.items[s]=t;else if(q.isPair(n))s==="key"?n.key=t:n.value=t;else if(q.isDocument(n))n.contents=t;else{let i=q.isAlias(n)?"alias":"scalar";throw new Error(`Can\
not replace node with ${i} parent`)}}Ss.visit=ft;Ss.visitAsync=dt});var ks=w(qi=>{"use strict";var Ci=N(),ic=Le(),rc={"!":"%21",",":"%2C","[":"%5B","]":"%5D","{":"%7B","}":"%7D"},oc=s=>s.replace(/[!,[\]{}]/g,e=>rc[e]),Te=class s{constructor(e,t){this.docStart=null,this.
docEnd=!1,this.yaml=Object.assign({},s.defaultYaml,e),this.tags=Object.assign({},s.defaultTags,t)}clone(){let e=new s(this.yaml,this.tags);return e.docStart=this.docStart,e}atDocument(){let e=new s(this.
yaml,this.tags);switch(this.yaml.version){case"1.1":this.atNextDocument=!0;break;case"1.2":this.atNextDocument=!1,this.yaml={explicit:s.defaultYaml.explicit,version:"1.2"},this.tags=Object.assign({},s.
defaultTags);break}return e}add(e,t){this.atNextDocument&&(this.yaml={explicit:s.defaultYaml.explicit,version:"1.1"},this.tags=Object.assign({},s.defaultTags),this.atNextDocument=!1);let n=e.trim().split(
/[ \t]+/),i=n.shift();switch(i){case"%TAG":{if(n.length!==2&&(t(0,"%TAG directive should contain exactly two parts"),n.length<2))return!1;let[r,o]=n;return this.tags[r]=o,!0}case"%YAML":{if(this.yaml.
explicit=!0,n.length!==1)return t(0,"%YAML directive should contain exactly one part"),!1;let[r]=n;if(r==="1.1"||r==="1.2")return this.yaml.version=r,!0;{let o=/^\d+\.\d+$/.test(r);return t(6,`Unsuppo\
rted YAML version ${r}`,o),!1}}default:return t(0,`Unknown directive ${i}`,!0),!1}}tagName(e,t){if(e==="!")return"!";if(e[0]!=="!")return t(`Not a valid tag: ${e}`),null;if(e[1]==="<"){let o=e.slice(2,
-1);return o==="!"||o==="!!"?(t(`Verbatim tags aren't resolved, so ${e} is invalid.`),null):(e[e.length-1]!==">"&&t("Verbatim tags must end with a >"),o)}let[,n,i]=e.match(/^(.*!)([^!]*)$/s);i||t(`The\
 ${e} tag has no suffix`);let r=this.tags[n];if(r)try{return r+decodeURIComponent(i)}catch(o){return t(String(o)),null}return n==="!"?e:(t(`Could not resolve tag: ${e}`),null)}tagString(e){for(let[t,n]of Object.
entries(this.tags))if(e.startsWith(n))return t+oc(e.substring(n.length));return e[0]==="!"?e:`!<${e}>`}toString(e){let t=this.yaml.explicit?[`%YAML ${this.yaml.version||"1.2"}`]:[],n=Object.entries(this.
tags),i;if(e&&n.length>0&&Ci.isNode(e.contents)){let r={};ic.visit(e.contents,(o,a)=>{Ci.isNode(a)&&a.tag&&(r[a.tag]=!0)}),i=Object.keys(r)}else i=[];for(let[r,o]of n)r==="!!"&&o==="tag:yaml.org,2002:"||
(!e||i.some(a=>a.startsWith(o)))&&t.push(`%TAG ${r} ${o}`);return t.join(`
`)}};Te.defaultYaml={explicit:!1,version:"1.2"};Te.defaultTags={"!!":"tag:yaml.org,2002:"};qi.Directives=Te});var ht=w(Ce=>{"use strict";var Ii=N(),ac=Le();function cc(s){if(/[\x00-\x19\s,[\]{}]/.test(s)){let t=`Anchor must not contain whitespace or control characters: ${JSON.stringify(s)}`;throw new Error(t)}
return!0}function Mi(s){let e=new Set;return ac.visit(s,{Value(t,n){n.anchor&&e.add(n.anchor)}}),e}function Pi(s,e){for(let t=1;;++t){let n=`${s}${t}`;if(!e.has(n))return n}}function lc(s,e){let t=[],
n=new Map,i=null;return{onAnchor:r=>{t.push(r),i??(i=Mi(s));let o=Pi(e,i);return i.add(o),o},setAnchors:()=>{for(let r of t){let o=n.get(r);if(typeof o=="object"&&o.anchor&&(Ii.isScalar(o.node)||Ii.isCollection(
o.node)))o.node.anchor=o.anchor;else{let a=new Error("Failed to resolve repeated object (this should not happen)");throw a.source=r,a}}},sourceObjects:n}}Ce.anchorIsValid=cc;Ce.anchorNames=Mi;Ce.createNodeAnchors=
lc;Ce.findNewAnchor=Pi});var vs=w($i=>{"use strict";function qe(s,e,t,n){if(n&&typeof n=="object")if(Array.isArray(n))for(let i=0,r=n.length;i<r;++i){let o=n[i],a=qe(s,n,String(i),o);a===void 0?delete n[i]:a!==o&&(n[i]=a)}else if(n instanceof
Map)for(let i of Array.from(n.keys())){let r=n.get(i),o=qe(s,n,i,r);o===void 0?n.delete(i):o!==r&&n.set(i,o)}else if(n instanceof Set)for(let i of Array.from(n)){let r=qe(s,n,i,i);r===void 0?n.delete(
i):r!==i&&(n.delete(i),n.add(r))}else for(let[i,r]of Object.entries(n)){let o=qe(s,n,i,r);o===void 0?delete n[i]:o!==r&&(n[i]=o)}return s.call(e,t,n)}$i.applyReviver=qe});var Y=w(Fi=>{"use strict";var uc=N();function Di(s,e,t){if(Array.isArray(s))return s.map((n,i)=>Di(n,String(i),t));if(s&&typeof s.toJSON=="function"){if(!t||!uc.hasAnchor(s))return s.toJSON(e,t);let n={
aliasCount:0,count:1,res:void 0};t.anchors.set(s,n),t.onCreate=r=>{n.res=r,delete t.onCreate};let i=s.toJSON(e,t);return t.onCreate&&t.onCreate(i),i}return typeof s=="bigint"&&!t?.keep?Number(s):s}Fi.
toJS=Di});var pt=w(Ri=>{"use strict";var fc=vs(),xi=N(),dc=Y(),_s=class{constructor(e){Object.defineProperty(this,xi.NODE_TYPE,{value:e})}clone(){let e=Object.create(Object.getPrototypeOf(this),Object.getOwnPropertyDescriptors(
this));return this.range&&(e.range=this.range.slice()),e}toJS(e,{mapAsMap:t,maxAliasCount:n,onAnchor:i,reviver:r}={}){if(!xi.isDocument(e))throw new TypeError("A document argument is required");let o={
anchors:new Map,doc:e,keep:!0,mapAsMap:t===!0,mapKeyWarned:!1,maxAliasCount:typeof n=="number"?n:100},a=dc.toJS(this,"",o);if(typeof i=="function")for(let{count:c,res:l}of o.anchors.values())i(l,c);return typeof r==
"function"?fc.applyReviver(r,{"":a},"",a):a}};Ri.NodeBase=_s});var Ie=w(ji=>{"use strict";var hc=ht(),pc=Le(),ge=N(),mc=pt(),gc=Y(),As=class extends mc.NodeBase{constructor(e){super(ge.ALIAS),this.source=e,Object.defineProperty(this,"tag",{set(){throw new Error("\
Alias nodes cannot have tags")}})}resolve(e,t){if(t?.maxAliasCount===0)throw new ReferenceError("Alias resolution is disabled");let n;t?.aliasResolveCache?n=t.aliasResolveCache:(n=[],pc.visit(e,{Node:(r,o)=>{
(ge.isAlias(o)||ge.hasAnchor(o))&&n.push(o)}}),t&&(t.aliasResolveCache=n));let i;for(let r of n){if(r===this)break;r.anchor===this.source&&(i=r)}if(i&&t){let{anchors:r,doc:o,maxAliasCount:a}=t,c=r.get(
i);if(c||(gc.toJS(i,null,t),c=r.get(i)),c?.res===void 0){let l="This should not happen: Alias anchor was not resolved?";throw new ReferenceError(l)}if(a>=0&&(c.count+=1,c.aliasCount===0&&(c.aliasCount=
mt(o,i,r)),c.count*c.aliasCount>a)){let l="Excessive alias count indicates a resource exhaustion attack";throw new ReferenceError(l)}}return i}toJSON(e,t){if(!t)return{source:this.source};let n=this.resolve(
t.doc,t);if(!n){let i=`Unresolved alias (the anchor must be set before the alias): ${this.source}`;throw new ReferenceError(i)}return t.anchors.get(n).res}toString(e,t,n){let i=`*${this.source}`;if(e){
if(hc.anchorIsValid(this.source),e.options.verifyAliasOrder&&!e.anchors.has(this.source)){let r=`Unresolved alias (the anchor must be set before the alias): ${this.source}`;throw new Error(r)}if(e.implicitKey)
return`${i} `}return i}};function mt(s,e,t){if(ge.isAlias(e)){let n=e.resolve(s),i=t&&n&&t.get(n);return i?i.count*i.aliasCount:0}else if(ge.isCollection(e)){let n=0;for(let i of e.items){let r=mt(s,i,
t);r>n&&(n=r)}return n}else if(ge.isPair(e)){let n=mt(s,e.key,t),i=mt(s,e.value,t);return Math.max(n,i)}return 1}ji.Alias=As});var L=w(Ns=>{"use strict";var yc=N(),bc=pt(),wc=Y(),Sc=s=>!s||typeof s!="function"&&typeof s!="object",J=class extends bc.NodeBase{constructor(e){super(yc.SCALAR),this.value=e}toJSON(e,t){return t?.keep?
this.value:wc.toJS(this.value,e,t)}toString(){return String(this.value)}};J.BLOCK_FOLDED="BLOCK_FOLDED";J.BLOCK_LITERAL="BLOCK_LITERAL";J.PLAIN="PLAIN";J.QUOTE_DOUBLE="QUOTE_DOUBLE";J.QUOTE_SINGLE="QU\
OTE_SINGLE";Ns.Scalar=J;Ns.isScalarValue=Sc});var Me=w(Ki=>{"use strict";var kc=Ie(),ne=N(),Bi=L(),vc="tag:yaml.org,2002:";function _c(s,e,t){if(e){let n=t.filter(r=>r.tag===e),i=n.find(r=>!r.format)??n[0];if(!i)throw new Error(`Tag ${e} not foun\
d`);return i}return t.find(n=>n.identify?.(s)&&!n.format)}function Ac(s,e,t){if(ne.isDocument(s)&&(s=s.contents),ne.isNode(s))return s;if(ne.isPair(s)){let u=t.schema[ne.MAP].createNode?.(t.schema,null,
t);return u.items.push(s),u}(s instanceof String||s instanceof Number||s instanceof Boolean||typeof BigInt<"u"&&s instanceof BigInt)&&(s=s.valueOf());let{aliasDuplicateObjects:n,onAnchor:i,onTagObj:r,
schema:o,sourceObjects:a}=t,c;if(n&&s&&typeof s=="object"){if(c=a.get(s),c)return c.anchor??(c.anchor=i(s)),new kc.Alias(c.anchor);c={anchor:null,node:null},a.set(s,c)}e?.startsWith("!!")&&(e=vc+e.slice(
2));let l=_c(s,e,o.tags);if(!l){if(s&&typeof s.toJSON=="function"&&(s=s.toJSON()),!s||typeof s!="object"){let u=new Bi.Scalar(s);return c&&(c.node=u),u}l=s instanceof Map?o[ne.MAP]:Symbol.iterator in Object(
s)?o[ne.SEQ]:o[ne.MAP]}r&&(r(l),delete t.onTagObj);let h=l?.createNode?l.createNode(t.schema,s,t):typeof l?.nodeClass?.from=="function"?l.nodeClass.from(t.schema,s,t):new Bi.Scalar(s);return e?h.tag=e:
l.default||(h.tag=l.tag),c&&(c.node=h),h}Ki.createNode=Ac});var yt=w(gt=>{"use strict";var Nc=Me(),B=N(),Ec=pt();function Es(s,e,t){let n=t;for(let i=e.length-1;i>=0;--i){let r=e[i];if(typeof r=="number"&&Number.isInteger(r)&&r>=0){let o=[];o[r]=n,n=o}else n=new Map(
[[r,n]])}return Nc.createNode(n,void 0,{aliasDuplicateObjects:!1,keepUndefined:!1,onAnchor:()=>{throw new Error("This should not happen, please report a bug.")},schema:s,sourceObjects:new Map})}var Vi=s=>s==
null||typeof s=="object"&&!!s[Symbol.iterator]().next().done,Os=class extends Ec.NodeBase{constructor(e,t){super(e),Object.defineProperty(this,"schema",{value:t,configurable:!0,enumerable:!1,writable:!0})}clone(e){
let t=Object.create(Object.getPrototypeOf(this),Object.getOwnPropertyDescriptors(this));return e&&(t.schema=e),t.items=t.items.map(n=>B.isNode(n)||B.isPair(n)?n.clone(e):n),this.range&&(t.range=this.range.
slice()),t}addIn(e,t){if(Vi(e))this.add(t);else{let[n,...i]=e,r=this.get(n,!0);if(B.isCollection(r))r.addIn(i,t);else if(r===void 0&&this.schema)this.set(n,Es(this.schema,i,t));else throw new Error(`E\
xpected YAML collection at ${n}. Remaining path: ${i}`)}}deleteIn(e){let[t,...n]=e;if(n.length===0)return this.delete(t);let i=this.get(t,!0);if(B.isCollection(i))return i.deleteIn(n);throw new Error(
`Expected YAML collection at ${t}. Remaining path: ${n}`)}getIn(e,t){let[n,...i]=e,r=this.get(n,!0);return i.length===0?!t&&B.isScalar(r)?r.value:r:B.isCollection(r)?r.getIn(i,t):void 0}hasAllNullValues(e){
return this.items.every(t=>{if(!B.isPair(t))return!1;let n=t.value;return n==null||e&&B.isScalar(n)&&n.value==null&&!n.commentBefore&&!n.comment&&!n.tag})}hasIn(e){let[t,...n]=e;if(n.length===0)return this.
has(t);let i=this.get(t,!0);return B.isCollection(i)?i.hasIn(n):!1}setIn(e,t){let[n,...i]=e;if(i.length===0)this.set(n,t);else{let r=this.get(n,!0);if(B.isCollection(r))r.setIn(i,t);else if(r===void 0&&
this.schema)this.set(n,Es(this.schema,i,t));else throw new Error(`Expected YAML collection at ${n}. Remaining path: ${i}`)}}};gt.Collection=Os;gt.collectionFromPath=Es;gt.isEmptyPath=Vi});var Pe=w(bt=>{"use strict";var Oc=s=>s.replace(/^(?!$)(?: $)?/gm,"#");function Ls(s,e){return/^\n+$/.test(s)?s.substring(1):e?s.replace(/^(?! *$)/gm,e):s}var Lc=(s,e,t)=>s.endsWith(`
`)?Ls(t,e):t.includes(`
`)?`
`+Ls(t,e):(s.endsWith(" ")?"":" ")+t;bt.indentComment=Ls;bt.lineComment=Lc;bt.stringifyComment=Oc});var zi=w($e=>{"use strict";var Tc="flow",Ts="block",wt="quoted";function Cc(s,e,t="flow",{indentAtStart:n,lineWidth:i=80,minContentWidth:r=20,onFold:o,onOverflow:a}={}){if(!i||i<0)return s;i<r&&(r=0);
let c=Math.max(1+r,1+i-e.length);if(s.length<=c)return s;let l=[],h={},u=i-e.length;typeof n=="number"&&(n>i-Math.max(2,r)?l.push(0):u=i-n);let f,m,g=!1,d=-1,p=-1,b=-1;t===Ts&&(d=Ui(s,d,e.length),d!==
-1&&(u=d+c));for(let S;S=s[d+=1];){if(t===wt&&S==="\\"){switch(p=d,s[d+1]){case"x":d+=3;break;case"u":d+=5;break;case"U":d+=9;break;default:d+=1}b=d}if(S===`
`)t===Ts&&(d=Ui(s,d,e.length)),u=d+e.length+c,f=void 0;else{if(S===" "&&m&&m!==" "&&m!==`
`&&m!=="	"){let _=s[d+1];_&&_!==" "&&_!==`
`&&_!=="	"&&(f=d)}if(d>=u)if(f)l.push(f),u=f+c,f=void 0;else if(t===wt){for(;m===" "||m==="	";)m=S,S=s[d+=1],g=!0;let _=d>b+1?d-2:p-1;if(h[_])return s;l.push(_),h[_]=!0,u=_+c,f=void 0}else g=!0}m=S}if(g&&
a&&a(),l.length===0)return s;o&&o();let y=s.slice(0,l[0]);for(let S=0;S<l.length;++S){let _=l[S],v=l[S+1]||s.length;_===0?y=`
${e}${s.slice(0,v)}`:(t===wt&&h[_]&&(y+=`${s[_]}\\`),y+=`
${e}${s.slice(_+1,v)}`)}return y}function Ui(s,e,t){let n=e,i=e+1,r=s[i];for(;r===" "||r==="	";)if(e<i+t)r=s[++e];else{do r=s[++e];while(r&&r!==`
`);n=e,i=e+1,r=s[i]}return n}$e.FOLD_BLOCK=Ts;$e.FOLD_FLOW=Tc;$e.FOLD_QUOTED=wt;$e.foldFlowLines=Cc});var Fe=w(Yi=>{"use strict";var F=L(),W=zi(),kt=(s,e)=>({indentAtStart:e?s.indent.length:s.indentAtStart,lineWidth:s.options.lineWidth,minContentWidth:s.options.minContentWidth}),vt=s=>/^(%|---|\.\.\.)/m.
test(s);function qc(s,e,t){if(!e||e<0)return!1;let n=e-t,i=s.length;if(i<=n)return!1;for(let r=0,o=0;r<i;++r)if(s[r]===`
`){if(r-o>n)return!0;if(o=r+1,i-o<=n)return!1}return!0}function De(s,e){let t=JSON.stringify(s);if(e.options.doubleQuotedAsJSON)return t;let{implicitKey:n}=e,i=e.options.doubleQuotedMinMultiLineLength,
r=e.indent||(vt(s)?"  ":""),o="",a=0;for(let c=0,l=t[c];l;l=t[++c])if(l===" "&&t[c+1]==="\\"&&t[c+2]==="n"&&(o+=t.slice(a,c)+"\\ ",c+=1,a=c,l="\\"),l==="\\")switch(t[c+1]){case"u":{o+=t.slice(a,c);let h=t.
substr(c+2,4);switch(h){case"0000":o+="\\0";break;case"0007":o+="\\a";break;case"000b":o+="\\v";break;case"001b":o+="\\e";break;case"0085":o+="\\N";break;case"00a0":o+="\\_";break;case"2028":o+="\\L";
break;case"2029":o+="\\P";break;default:h.substr(0,2)==="00"?o+="\\x"+h.substr(2):o+=t.substr(c,6)}c+=5,a=c+1}break;case"n":if(n||t[c+2]==='"'||t.length<i)c+=1;else{for(o+=t.slice(a,c)+`

`;t[c+2]==="\\"&&t[c+3]==="n"&&t[c+4]!=='"';)o+=`
`,c+=2;o+=r,t[c+2]===" "&&(o+="\\"),c+=1,a=c+1}break;default:c+=1}return o=a?o+t.slice(a):t,n?o:W.foldFlowLines(o,r,W.FOLD_QUOTED,kt(e,!1))}function Cs(s,e){if(e.options.singleQuote===!1||e.implicitKey&&
s.includes(`
`)||/[ \t]\n|\n[ \t]/.test(s))return De(s,e);let t=e.indent||(vt(s)?"  ":""),n="'"+s.replace(/'/g,"''").replace(/\n+/g,`$&
${t}`)+"'";return e.implicitKey?n:W.foldFlowLines(n,t,W.FOLD_FLOW,kt(e,!1))}function ye(s,e){let{singleQuote:t}=e.options,n;if(t===!1)n=De;else{let i=s.includes('"'),r=s.includes("'");i&&!r?n=Cs:r&&!i?
n=De:n=t?Cs:De}return n(s,e)}var qs;try{qs=new RegExp(`(^|(?<!
))
+(?!
|$)`,"g")}catch{qs=/\n+(?!\n|$)/g}function St({comment:s,type:e,value:t},n,i,r){let{blockQuote:o,commentString:a,lineWidth:c}=n.options;if(!o||/\n[\t ]+$/.test(t))return ye(t,n);let l=n.indent||(n.forceBlockIndent||
vt(t)?"  ":""),h=o==="literal"?!0:o==="folded"||e===F.Scalar.BLOCK_FOLDED?!1:e===F.Scalar.BLOCK_LITERAL?!0:!qc(t,c,l.length);if(!t)return h?`|
`:`>
`;let u,f;for(f=t.length;f>0;--f){let v=t[f-1];if(v!==`
`&&v!=="	"&&v!==" ")break}let m=t.substring(f),g=m.indexOf(`
`);g===-1?u="-":t===m||g!==m.length-1?(u="+",r&&r()):u="",m&&(t=t.slice(0,-m.length),m[m.length-1]===`
`&&(m=m.slice(0,-1)),m=m.replace(qs,`$&${l}`));let d=!1,p,b=-1;for(p=0;p<t.length;++p){let v=t[p];if(v===" ")d=!0;else if(v===`
`)b=p;else break}let y=t.substring(0,b<p?b+1:p);y&&(t=t.substring(y.length),y=y.replace(/\n+/g,`$&${l}`));let _=(d?l?"2":"1":"")+u;if(s&&(_+=" "+a(s.replace(/ ?[\r\n]+/g," ")),i&&i()),!h){let v=t.replace(
/\n+/g,`
$&`).replace(/(?:^|\n)([\t ].*)(?:([\n\t ]*)\n(?![\n\t ]))?/g,"$1$2").replace(/\n+/g,`$&${l}`),A=!1,E=kt(n,!0);o!=="folded"&&e!==F.Scalar.BLOCK_FOLDED&&(E.onOverflow=()=>{A=!0});let k=W.foldFlowLines(
`${y}${v}${m}`,l,W.FOLD_BLOCK,E);if(!A)return`>${_}
${l}${k}`}return t=t.replace(/\n+/g,`$&${l}`),`|${_}
${l}${y}${t}${m}`}function Ic(s,e,t,n){let{type:i,value:r}=s,{actualString:o,implicitKey:a,indent:c,indentStep:l,inFlow:h}=e;if(a&&r.includes(`
`)||h&&/[[\]{},]/.test(r))return ye(r,e);if(/^[\n\t ,[\]{}#&*!|>'"%@`]|^[?-]$|^[?-][ \t]|[\n:][ \t]|[ \t]\n|[\n\t ]#|[\n\t :]$/.test(r))return a||h||!r.includes(`
`)?ye(r,e):St(s,e,t,n);if(!a&&!h&&i!==F.Scalar.PLAIN&&r.includes(`
`))return St(s,e,t,n);if(vt(r)){if(c==="")return e.forceBlockIndent=!0,St(s,e,t,n);if(a&&c===l)return ye(r,e)}let u=r.replace(/\n+/g,`$&
${c}`);if(o){let f=d=>d.default&&d.tag!=="tag:yaml.org,2002:str"&&d.test?.test(u),{compat:m,tags:g}=e.doc.schema;if(g.some(f)||m?.some(f))return ye(r,e)}return a?u:W.foldFlowLines(u,c,W.FOLD_FLOW,kt(e,
!1))}function Mc(s,e,t,n){let{implicitKey:i,inFlow:r}=e,o=typeof s.value=="string"?s:Object.assign({},s,{value:String(s.value)}),{type:a}=s;a!==F.Scalar.QUOTE_DOUBLE&&/[\x00-\x08\x0b-\x1f\x7f-\x9f\u{D800}-\u{DFFF}]/u.
test(o.value)&&(a=F.Scalar.QUOTE_DOUBLE);let c=h=>{switch(h){case F.Scalar.BLOCK_FOLDED:case F.Scalar.BLOCK_LITERAL:return i||r?ye(o.value,e):St(o,e,t,n);case F.Scalar.QUOTE_DOUBLE:return De(o.value,e);case F.
Scalar.QUOTE_SINGLE:return Cs(o.value,e);case F.Scalar.PLAIN:return Ic(o,e,t,n);default:return null}},l=c(a);if(l===null){let{defaultKeyType:h,defaultStringType:u}=e.options,f=i&&h||u;if(l=c(f),l===null)
throw new Error(`Unsupported default string type ${f}`)}return l}Yi.stringifyString=Mc});var xe=w(Is=>{"use strict";var Pc=ht(),Q=N(),$c=Pe(),Dc=Fe();function Fc(s,e){let t=Object.assign({blockQuote:!0,commentString:$c.stringifyComment,defaultKeyType:null,defaultStringType:"PLAIN",directives:null,
doubleQuotedAsJSON:!1,doubleQuotedMinMultiLineLength:40,falseStr:"false",flowCollectionPadding:!0,indentSeq:!0,lineWidth:80,minContentWidth:20,nullStr:"null",simpleKeys:!1,singleQuote:null,trailingComma:!1,
trueStr:"true",verifyAliasOrder:!0},s.schema.toStringOptions,e),n;switch(t.collectionStyle){case"block":n=!1;break;case"flow":n=!0;break;default:n=null}return{anchors:new Set,doc:s,flowCollectionPadding:t.
flowCollectionPadding?" ":"",indent:"",indentStep:typeof t.indent=="number"?" ".repeat(t.indent):"  ",inFlow:n,options:t}}function xc(s,e){if(e.tag){let i=s.filter(r=>r.tag===e.tag);if(i.length>0)return i.
find(r=>r.format===e.format)??i[0]}let t,n;if(Q.isScalar(e)){n=e.value;let i=s.filter(r=>r.identify?.(n));if(i.length>1){let r=i.filter(o=>o.test);r.length>0&&(i=r)}t=i.find(r=>r.format===e.format)??i.
find(r=>!r.format)}else n=e,t=s.find(i=>i.nodeClass&&n instanceof i.nodeClass);if(!t){let i=n?.constructor?.name??(n===null?"null":typeof n);throw new Error(`Tag not resolved for ${i} value`)}return t}
function Rc(s,e,{anchors:t,doc:n}){if(!n.directives)return"";let i=[],r=(Q.isScalar(s)||Q.isCollection(s))&&s.anchor;r&&Pc.anchorIsValid(r)&&(t.add(r),i.push(`&${r}`));let o=s.tag??(e.default?null:e.tag);
return o&&i.push(n.directives.tagString(o)),i.join(" ")}function jc(s,e,t,n){if(Q.isPair(s))return s.toString(e,t,n);if(Q.isAlias(s)){if(e.doc.directives)return s.toString(e);if(e.resolvedAliases?.has(
s))throw new TypeError("Cannot stringify circular structure without alias nodes");e.resolvedAliases?e.resolvedAliases.add(s):e.resolvedAliases=new Set([s]),s=s.resolve(e.doc)}let i,r=Q.isNode(s)?s:e.doc.
createNode(s,{onTagObj:c=>i=c});i??(i=xc(e.doc.schema.tags,r));let o=Rc(r,i,e);o.length>0&&(e.indentAtStart=(e.indentAtStart??0)+o.length+1);let a=typeof i.stringify=="function"?i.stringify(r,e,t,n):Q.
isScalar(r)?Dc.stringifyString(r,e,t,n):r.toString(e,t,n);return o?Q.isScalar(r)||a[0]==="{"||a[0]==="["?`${o} ${a}`:`${o}
${e.indent}${a}`:a}Is.createStringifyContext=Fc;Is.stringify=jc});var Gi=w(Qi=>{"use strict";var V=N(),Ji=L(),Wi=xe(),Re=Pe();function Bc({key:s,value:e},t,n,i){let{allNullValues:r,doc:o,indent:a,indentStep:c,options:{commentString:l,indentSeq:h,simpleKeys:u}}=t,f=V.
isNode(s)&&s.comment||null;if(u){if(f)throw new Error("With simple keys, key nodes cannot have comments");if(V.isCollection(s)||!V.isNode(s)&&typeof s=="object"){let E="With simple keys, collection ca\
nnot be used as a key value";throw new Error(E)}}let m=!u&&(!s||f&&e==null&&!t.inFlow||V.isCollection(s)||(V.isScalar(s)?s.type===Ji.Scalar.BLOCK_FOLDED||s.type===Ji.Scalar.BLOCK_LITERAL:typeof s=="ob\
ject"));t=Object.assign({},t,{allNullValues:!1,implicitKey:!m&&(u||!r),indent:a+c});let g=!1,d=!1,p=Wi.stringify(s,t,()=>g=!0,()=>d=!0);if(!m&&!t.inFlow&&p.length>1024){if(u)throw new Error("With simp\
le keys, single line scalar must not span more than 1024 characters");m=!0}if(t.inFlow){if(r||e==null)return g&&n&&n(),p===""?"?":m?`? ${p}`:p}else if(r&&!u||e==null&&m)return p=`? ${p}`,f&&!g?p+=Re.lineComment(
p,t.indent,l(f)):d&&i&&i(),p;g&&(f=null),m?(f&&(p+=Re.lineComment(p,t.indent,l(f))),p=`? ${p}
${a}:`):(p=`${p}:`,f&&(p+=Re.lineComment(p,t.indent,l(f))));let b,y,S;V.isNode(e)?(b=!!e.spaceBefore,y=e.commentBefore,S=e.comment):(b=!1,y=null,S=null,e&&typeof e=="object"&&(e=o.createNode(e))),t.implicitKey=
!1,!m&&!f&&V.isScalar(e)&&(t.indentAtStart=p.length+1),d=!1,!h&&c.length>=2&&!t.inFlow&&!m&&V.isSeq(e)&&!e.flow&&!e.tag&&!e.anchor&&(t.indent=t.indent.substring(2));let _=!1,v=Wi.stringify(e,t,()=>_=!0,
()=>d=!0),A=" ";if(f||b||y){if(A=b?`
`:"",y){let E=l(y);A+=`
${Re.indentComment(E,t.indent)}`}v===""&&!t.inFlow?A===`
`&&S&&(A=`

`):A+=`
${t.indent}`}else if(!m&&V.isCollection(e)){let E=v[0],k=v.indexOf(`
`),T=k!==-1,z=t.inFlow??e.flow??e.items.length===0;if(T||!z){let ue=!1;if(T&&(E==="&"||E==="!")){let C=v.indexOf(" ");E==="&"&&C!==-1&&C<k&&v[C+1]==="!"&&(C=v.indexOf(" ",C+1)),(C===-1||k<C)&&(ue=!0)}
ue||(A=`
${t.indent}`)}}else(v===""||v[0]===`
`)&&(A="");return p+=A+v,t.inFlow?_&&n&&n():S&&!_?p+=Re.lineComment(p,t.indent,l(S)):d&&i&&i(),p}Qi.stringifyPair=Bc});var Ps=w(Ms=>{"use strict";var Hi=require("process");function Kc(s,...e){s==="debug"&&console.log(...e)}function Vc(s,e){(s==="debug"||s==="warn")&&(typeof Hi.emitWarning=="function"?Hi.emitWarning(e):
console.warn(e))}Ms.debug=Kc;Ms.warn=Vc});var Ot=w(Et=>{"use strict";var Nt=N(),Xi=L(),_t="<<",At={identify:s=>s===_t||typeof s=="symbol"&&s.description===_t,default:"key",tag:"tag:yaml.org,2002:merge",test:/^<<$/,resolve:()=>Object.assign(new Xi.
Scalar(Symbol(_t)),{addToJSMap:Zi}),stringify:()=>_t},Uc=(s,e)=>(At.identify(e)||Nt.isScalar(e)&&(!e.type||e.type===Xi.Scalar.PLAIN)&&At.identify(e.value))&&s?.doc.schema.tags.some(t=>t.tag===At.tag&&
t.default);function Zi(s,e,t){let n=er(s,t);if(Nt.isSeq(n))for(let i of n.items)$s(s,e,i);else if(Array.isArray(n))for(let i of n)$s(s,e,i);else $s(s,e,n)}function $s(s,e,t){let n=er(s,t);if(!Nt.isMap(
n))throw new Error("Merge sources must be maps or map aliases");let i=n.toJSON(null,s,Map);for(let[r,o]of i)e instanceof Map?e.has(r)||e.set(r,o):e instanceof Set?e.add(r):Object.prototype.hasOwnProperty.
call(e,r)||Object.defineProperty(e,r,{value:o,writable:!0,enumerable:!0,configurable:!0});return e}function er(s,e){return s&&Nt.isAlias(e)?e.resolve(s.doc,s):e}Et.addMergeToJSMap=Zi;Et.isMergeKey=Uc;
Et.merge=At});var Fs=w(nr=>{"use strict";var zc=Ps(),tr=Ot(),Yc=xe(),sr=N(),Ds=Y();function Jc(s,e,{key:t,value:n}){if(sr.isNode(t)&&t.addToJSMap)t.addToJSMap(s,e,n);else if(tr.isMergeKey(s,t))tr.addMergeToJSMap(s,
e,n);else{let i=Ds.toJS(t,"",s);if(e instanceof Map)e.set(i,Ds.toJS(n,i,s));else if(e instanceof Set)e.add(i);else{let r=Wc(t,i,s),o=Ds.toJS(n,r,s);r in e?Object.defineProperty(e,r,{value:o,writable:!0,
enumerable:!0,configurable:!0}):e[r]=o}}return e}function Wc(s,e,t){if(e===null)return"";if(typeof e!="object")return String(e);if(sr.isNode(s)&&t?.doc){let n=Yc.createStringifyContext(t.doc,{});n.anchors=
new Set;for(let r of t.anchors.keys())n.anchors.add(r.anchor);n.inFlow=!0,n.inStringifyKey=!0;let i=s.toString(n);if(!t.mapKeyWarned){let r=JSON.stringify(i);r.length>40&&(r=r.substring(0,36)+'..."'),
zc.warn(t.doc.options.logLevel,`Keys with collection values will be stringified due to JS Object restrictions: ${r}. Set mapAsMap: true to use object keys.`),t.mapKeyWarned=!0}return i}return JSON.stringify(
e)}nr.addPairToJSMap=Jc});var G=w(xs=>{"use strict";var ir=Me(),Qc=Gi(),Gc=Fs(),Lt=N();function Hc(s,e,t){let n=ir.createNode(s,void 0,t),i=ir.createNode(e,void 0,t);return new Tt(n,i)}var Tt=class s{constructor(e,t=null){Object.
defineProperty(this,Lt.NODE_TYPE,{value:Lt.PAIR}),this.key=e,this.value=t}clone(e){let{key:t,value:n}=this;return Lt.isNode(t)&&(t=t.clone(e)),Lt.isNode(n)&&(n=n.clone(e)),new s(t,n)}toJSON(e,t){let n=t?.
mapAsMap?new Map:{};return Gc.addPairToJSMap(t,n,this)}toString(e,t,n){return e?.doc?Qc.stringifyPair(this,e,t,n):JSON.stringify(this)}};xs.Pair=Tt;xs.createPair=Hc});var Rs=w(or=>{"use strict";var ie=N(),rr=xe(),Ct=Pe();function Xc(s,e,t){return(e.inFlow??s.flow?el:Zc)(s,e,t)}function Zc({comment:s,items:e},t,{blockItemPrefix:n,flowChars:i,itemIndent:r,onChompKeep:o,
onComment:a}){let{indent:c,options:{commentString:l}}=t,h=Object.assign({},t,{indent:r,type:null}),u=!1,f=[];for(let g=0;g<e.length;++g){let d=e[g],p=null;if(ie.isNode(d))!u&&d.spaceBefore&&f.push(""),
qt(t,f,d.commentBefore,u),d.comment&&(p=d.comment);else if(ie.isPair(d)){let y=ie.isNode(d.key)?d.key:null;y&&(!u&&y.spaceBefore&&f.push(""),qt(t,f,y.commentBefore,u))}u=!1;let b=rr.stringify(d,h,()=>p=
null,()=>u=!0);p&&(b+=Ct.lineComment(b,r,l(p))),u&&p&&(u=!1),f.push(n+b)}let m;if(f.length===0)m=i.start+i.end;else{m=f[0];for(let g=1;g<f.length;++g){let d=f[g];m+=d?`
${c}${d}`:`
`}}return s?(m+=`
`+Ct.indentComment(l(s),c),a&&a()):u&&o&&o(),m}function el({items:s},e,{flowChars:t,itemIndent:n}){let{indent:i,indentStep:r,flowCollectionPadding:o,options:{commentString:a}}=e;n+=r;let c=Object.assign(
{},e,{indent:n,inFlow:!0,type:null}),l=!1,h=0,u=[];for(let g=0;g<s.length;++g){let d=s[g],p=null;if(ie.isNode(d))d.spaceBefore&&u.push(""),qt(e,u,d.commentBefore,!1),d.comment&&(p=d.comment);else if(ie.
isPair(d)){let y=ie.isNode(d.key)?d.key:null;y&&(y.spaceBefore&&u.push(""),qt(e,u,y.commentBefore,!1),y.comment&&(l=!0));let S=ie.isNode(d.value)?d.value:null;S?(S.comment&&(p=S.comment),S.commentBefore&&
(l=!0)):d.value==null&&y?.comment&&(p=y.comment)}p&&(l=!0);let b=rr.stringify(d,c,()=>p=null);l||(l=u.length>h||b.includes(`
`)),g<s.length-1?b+=",":e.options.trailingComma&&(e.options.lineWidth>0&&(l||(l=u.reduce((y,S)=>y+S.length+2,2)+(b.length+2)>e.options.lineWidth)),l&&(b+=",")),p&&(b+=Ct.lineComment(b,n,a(p))),u.push(
b),h=u.length}let{start:f,end:m}=t;if(u.length===0)return f+m;if(!l){let g=u.reduce((d,p)=>d+p.length+2,2);l=e.options.lineWidth>0&&g>e.options.lineWidth}if(l){let g=f;for(let d of u)g+=d?`
${r}${i}${d}`:`
`;return`${g}
${i}${m}`}else return`${f}${o}${u.join(" ")}${o}${m}`}function qt({indent:s,options:{commentString:e}},t,n,i){if(n&&i&&(n=n.replace(/^\n+/,"")),n){let r=Ct.indentComment(e(n),s);t.push(r.trimStart())}}
or.stringifyCollection=Xc});var X=w(Bs=>{"use strict";var tl=Rs(),sl=Fs(),nl=yt(),H=N(),It=G(),il=L();function je(s,e){let t=H.isScalar(e)?e.value:e;for(let n of s)if(H.isPair(n)&&(n.key===e||n.key===t||H.isScalar(n.key)&&n.key.
value===t))return n}var js=class extends nl.Collection{static get tagName(){return"tag:yaml.org,2002:map"}constructor(e){super(H.MAP,e),this.items=[]}static from(e,t,n){let{keepUndefined:i,replacer:r}=n,
o=new this(e),a=(c,l)=>{if(typeof r=="function")l=r.call(t,c,l);else if(Array.isArray(r)&&!r.includes(c))return;(l!==void 0||i)&&o.items.push(It.createPair(c,l,n))};if(t instanceof Map)for(let[c,l]of t)
a(c,l);else if(t&&typeof t=="object")for(let c of Object.keys(t))a(c,t[c]);return typeof e.sortMapEntries=="function"&&o.items.sort(e.sortMapEntries),o}add(e,t){let n;H.isPair(e)?n=e:!e||typeof e!="ob\
ject"||!("key"in e)?n=new It.Pair(e,e?.value):n=new It.Pair(e.key,e.value);let i=je(this.items,n.key),r=this.schema?.sortMapEntries;if(i){if(!t)throw new Error(`Key ${n.key} already set`);H.isScalar(i.
value)&&il.isScalarValue(n.value)?i.value.value=n.value:i.value=n.value}else if(r){let o=this.items.findIndex(a=>r(n,a)<0);o===-1?this.items.push(n):this.items.splice(o,0,n)}else this.items.push(n)}delete(e){
let t=je(this.items,e);return t?this.items.splice(this.items.indexOf(t),1).length>0:!1}get(e,t){let i=je(this.items,e)?.value;return(!t&&H.isScalar(i)?i.value:i)??void 0}has(e){return!!je(this.items,e)}set(e,t){
this.add(new It.Pair(e,t),!0)}toJSON(e,t,n){let i=n?new n:t?.mapAsMap?new Map:{};t?.onCreate&&t.onCreate(i);for(let r of this.items)sl.addPairToJSMap(t,i,r);return i}toString(e,t,n){if(!e)return JSON.
stringify(this);for(let i of this.items)if(!H.isPair(i))throw new Error(`Map items must all be pairs; found ${JSON.stringify(i)} instead`);return!e.allNullValues&&this.hasAllNullValues(!1)&&(e=Object.
assign({},e,{allNullValues:!0})),tl.stringifyCollection(this,e,{blockItemPrefix:"",flowChars:{start:"{",end:"}"},itemIndent:e.indent||"",onChompKeep:n,onComment:t})}};Bs.YAMLMap=js;Bs.findPair=je});var be=w(cr=>{"use strict";var rl=N(),ar=X(),ol={collection:"map",default:!0,nodeClass:ar.YAMLMap,tag:"tag:yaml.org,2002:map",resolve(s,e){return rl.isMap(s)||e("Expected a mapping for this tag"),s},createNode:(s,e,t)=>ar.
YAMLMap.from(s,e,t)};cr.map=ol});var Z=w(lr=>{"use strict";var al=Me(),cl=Rs(),ll=yt(),Pt=N(),ul=L(),fl=Y(),Ks=class extends ll.Collection{static get tagName(){return"tag:yaml.org,2002:seq"}constructor(e){super(Pt.SEQ,e),this.items=[]}add(e){
this.items.push(e)}delete(e){let t=Mt(e);return typeof t!="number"?!1:this.items.splice(t,1).length>0}get(e,t){let n=Mt(e);if(typeof n!="number")return;let i=this.items[n];return!t&&Pt.isScalar(i)?i.value:
i}has(e){let t=Mt(e);return typeof t=="number"&&t<this.items.length}set(e,t){let n=Mt(e);if(typeof n!="number")throw new Error(`Expected a valid index, not ${e}.`);let i=this.items[n];Pt.isScalar(i)&&
ul.isScalarValue(t)?i.value=t:this.items[n]=t}toJSON(e,t){let n=[];t?.onCreate&&t.onCreate(n);let i=0;for(let r of this.items)n.push(fl.toJS(r,String(i++),t));return n}toString(e,t,n){return e?cl.stringifyCollection(
this,e,{blockItemPrefix:"- ",flowChars:{start:"[",end:"]"},itemIndent:(e.indent||"")+"  ",onChompKeep:n,onComment:t}):JSON.stringify(this)}static from(e,t,n){let{replacer:i}=n,r=new this(e);if(t&&Symbol.
iterator in Object(t)){let o=0;for(let a of t){if(typeof i=="function"){let c=t instanceof Set?a:String(o++);a=i.call(t,c,a)}r.items.push(al.createNode(a,void 0,n))}}return r}};function Mt(s){let e=Pt.
isScalar(s)?s.value:s;return e&&typeof e=="string"&&(e=Number(e)),typeof e=="number"&&Number.isInteger(e)&&e>=0?e:null}lr.YAMLSeq=Ks});var we=w(fr=>{"use strict";var dl=N(),ur=Z(),hl={collection:"seq",default:!0,nodeClass:ur.YAMLSeq,tag:"tag:yaml.org,2002:seq",resolve(s,e){return dl.isSeq(s)||e("Expected a sequence for this tag"),s},
createNode:(s,e,t)=>ur.YAMLSeq.from(s,e,t)};fr.seq=hl});var Be=w(dr=>{"use strict";var pl=Fe(),ml={identify:s=>typeof s=="string",default:!0,tag:"tag:yaml.org,2002:str",resolve:s=>s,stringify(s,e,t,n){return e=Object.assign({actualString:!0},e),pl.stringifyString(
s,e,t,n)}};dr.string=ml});var $t=w(mr=>{"use strict";var hr=L(),pr={identify:s=>s==null,createNode:()=>new hr.Scalar(null),default:!0,tag:"tag:yaml.org,2002:null",test:/^(?:~|[Nn]ull|NULL)?$/,resolve:()=>new hr.Scalar(null),stringify:({
source:s},e)=>typeof s=="string"&&pr.test.test(s)?s:e.options.nullStr};mr.nullTag=pr});var Vs=w(yr=>{"use strict";var gl=L(),gr={identify:s=>typeof s=="boolean",default:!0,tag:"tag:yaml.org,2002:bool",test:/^(?:[Tt]rue|TRUE|[Ff]alse|FALSE)$/,resolve:s=>new gl.Scalar(s[0]==="t"||s[0]==="\
T"),stringify({source:s,value:e},t){if(s&&gr.test.test(s)){let n=s[0]==="t"||s[0]==="T";if(e===n)return s}return e?t.options.trueStr:t.options.falseStr}};yr.boolTag=gr});var Se=w(br=>{"use strict";function yl({format:s,minFractionDigits:e,tag:t,value:n}){if(typeof n=="bigint")return String(n);let i=typeof n=="number"?n:Number(n);if(!isFinite(i))return isNaN(i)?".nan":
i<0?"-.inf":".inf";let r=Object.is(n,-0)?"-0":JSON.stringify(n);if(!s&&e&&(!t||t==="tag:yaml.org,2002:float")&&/^-?\d/.test(r)&&!r.includes("e")){let o=r.indexOf(".");o<0&&(o=r.length,r+=".");let a=e-
(r.length-o-1);for(;a-- >0;)r+="0"}return r}br.stringifyNumber=yl});var zs=w(Dt=>{"use strict";var bl=L(),Us=Se(),wl={identify:s=>typeof s=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^(?:[-+]?\.(?:inf|Inf|INF)|\.nan|\.NaN|\.NAN)$/,resolve:s=>s.slice(-3).toLowerCase()===
"nan"?NaN:s[0]==="-"?Number.NEGATIVE_INFINITY:Number.POSITIVE_INFINITY,stringify:Us.stringifyNumber},Sl={identify:s=>typeof s=="number",default:!0,tag:"tag:yaml.org,2002:float",format:"EXP",test:/^[-+]?(?:\.[0-9]+|[0-9]+(?:\.[0-9]*)?)[eE][-+]?[0-9]+$/,
resolve:s=>parseFloat(s),stringify(s){let e=Number(s.value);return isFinite(e)?e.toExponential():Us.stringifyNumber(s)}},kl={identify:s=>typeof s=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^[-+]?(?:\.[0-9]+|[0-9]+\.[0-9]*)$/,
resolve(s){let e=new bl.Scalar(parseFloat(s)),t=s.indexOf(".");return t!==-1&&s[s.length-1]==="0"&&(e.minFractionDigits=s.length-t-1),e},stringify:Us.stringifyNumber};Dt.float=kl;Dt.floatExp=Sl;Dt.floatNaN=
wl});var Js=w(xt=>{"use strict";var wr=Se(),Ft=s=>typeof s=="bigint"||Number.isInteger(s),Ys=(s,e,t,{intAsBigInt:n})=>n?BigInt(s):parseInt(s.substring(e),t);function Sr(s,e,t){let{value:n}=s;return Ft(n)&&
n>=0?t+n.toString(e):wr.stringifyNumber(s)}var vl={identify:s=>Ft(s)&&s>=0,default:!0,tag:"tag:yaml.org,2002:int",format:"OCT",test:/^0o[0-7]+$/,resolve:(s,e,t)=>Ys(s,2,8,t),stringify:s=>Sr(s,8,"0o")},
_l={identify:Ft,default:!0,tag:"tag:yaml.org,2002:int",test:/^[-+]?[0-9]+$/,resolve:(s,e,t)=>Ys(s,0,10,t),stringify:wr.stringifyNumber},Al={identify:s=>Ft(s)&&s>=0,default:!0,tag:"tag:yaml.org,2002:in\
t",format:"HEX",test:/^0x[0-9a-fA-F]+$/,resolve:(s,e,t)=>Ys(s,2,16,t),stringify:s=>Sr(s,16,"0x")};xt.int=_l;xt.intHex=Al;xt.intOct=vl});var vr=w(kr=>{"use strict";var Nl=be(),El=$t(),Ol=we(),Ll=Be(),Tl=Vs(),Ws=zs(),Qs=Js(),Cl=[Nl.map,Ol.seq,Ll.string,El.nullTag,Tl.boolTag,Qs.intOct,Qs.int,Qs.intHex,Ws.floatNaN,Ws.floatExp,Ws.float];kr.
schema=Cl});var Nr=w(Ar=>{"use strict";var ql=L(),Il=be(),Ml=we();function _r(s){return typeof s=="bigint"||Number.isInteger(s)}var Rt=({value:s})=>JSON.stringify(s),Pl=[{identify:s=>typeof s=="string",default:!0,
tag:"tag:yaml.org,2002:str",resolve:s=>s,stringify:Rt},{identify:s=>s==null,createNode:()=>new ql.Scalar(null),default:!0,tag:"tag:yaml.org,2002:null",test:/^null$/,resolve:()=>null,stringify:Rt},{identify:s=>typeof s==
"boolean",default:!0,tag:"tag:yaml.org,2002:bool",test:/^true$|^false$/,resolve:s=>s==="true",stringify:Rt},{identify:_r,default:!0,tag:"tag:yaml.org,2002:int",test:/^-?(?:0|[1-9][0-9]*)$/,resolve:(s,e,{
intAsBigInt:t})=>t?BigInt(s):parseInt(s,10),stringify:({value:s})=>_r(s)?s.toString():JSON.stringify(s)},{identify:s=>typeof s=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^-?(?:0|[1-9][0-9]*)(?:\.[0-9]*)?(?:[eE][-+]?[0-9]+)?$/,
resolve:s=>parseFloat(s),stringify:Rt}],$l={default:!0,tag:"",test:/^/,resolve(s,e){return e(`Unresolved plain scalar ${JSON.stringify(s)}`),s}},Dl=[Il.map,Ml.seq].concat(Pl,$l);Ar.schema=Dl});var Hs=w(Er=>{"use strict";var Ke=require("buffer"),Gs=L(),Fl=Fe(),xl={identify:s=>s instanceof Uint8Array,default:!1,tag:"tag:yaml.org,2002:binary",resolve(s,e){if(typeof Ke.Buffer=="function")return Ke.
Buffer.from(s,"base64");if(typeof atob=="function"){let t=atob(s.replace(/[\n\r]/g,"")),n=new Uint8Array(t.length);for(let i=0;i<t.length;++i)n[i]=t.charCodeAt(i);return n}else return e("This environm\
ent does not support reading binary tags; either Buffer or atob is required"),s},stringify({comment:s,type:e,value:t},n,i,r){if(!t)return"";let o=t,a;if(typeof Ke.Buffer=="function")a=o instanceof Ke.
Buffer?o.toString("base64"):Ke.Buffer.from(o.buffer).toString("base64");else if(typeof btoa=="function"){let c="";for(let l=0;l<o.length;++l)c+=String.fromCharCode(o[l]);a=btoa(c)}else throw new Error(
"This environment does not support writing binary tags; either Buffer or btoa is required");if(e??(e=Gs.Scalar.BLOCK_LITERAL),e!==Gs.Scalar.QUOTE_DOUBLE){let c=Math.max(n.options.lineWidth-n.indent.length,
n.options.minContentWidth),l=Math.ceil(a.length/c),h=new Array(l);for(let u=0,f=0;u<l;++u,f+=c)h[u]=a.substr(f,c);a=h.join(e===Gs.Scalar.BLOCK_LITERAL?`
`:" ")}return Fl.stringifyString({comment:s,type:e,value:a},n,i,r)}};Er.binary=xl});var Kt=w(Bt=>{"use strict";var jt=N(),Xs=G(),Rl=L(),jl=Z();function Or(s,e){if(jt.isSeq(s))for(let t=0;t<s.items.length;++t){let n=s.items[t];if(!jt.isPair(n)){if(jt.isMap(n)){n.items.length>1&&e("Eac\
h pair must have its own sequence indicator");let i=n.items[0]||new Xs.Pair(new Rl.Scalar(null));if(n.commentBefore&&(i.key.commentBefore=i.key.commentBefore?`${n.commentBefore}
${i.key.commentBefore}`:n.commentBefore),n.comment){let r=i.value??i.key;r.comment=r.comment?`${n.comment}
${r.comment}`:n.comment}n=i}s.items[t]=jt.isPair(n)?n:new Xs.Pair(n)}}else e("Expected a sequence for this tag");return s}function Lr(s,e,t){let{replacer:n}=t,i=new jl.YAMLSeq(s);i.tag="tag:yaml.org,2\
002:pairs";let r=0;if(e&&Symbol.iterator in Object(e))for(let o of e){typeof n=="function"&&(o=n.call(e,String(r++),o));let a,c;if(Array.isArray(o))if(o.length===2)a=o[0],c=o[1];else throw new TypeError(
`Expected [key, value] tuple: ${o}`);else if(o&&o instanceof Object){let l=Object.keys(o);if(l.length===1)a=l[0],c=o[a];else throw new TypeError(`Expected tuple with one key, not ${l.length} keys`)}else
a=o;i.items.push(Xs.createPair(a,c,t))}return i}var Bl={collection:"seq",default:!1,tag:"tag:yaml.org,2002:pairs",resolve:Or,createNode:Lr};Bt.createPairs=Lr;Bt.pairs=Bl;Bt.resolvePairs=Or});var tn=w(en=>{"use strict";var Tr=N(),Zs=Y(),Ve=X(),Kl=Z(),Cr=Kt(),re=class s extends Kl.YAMLSeq{constructor(){super(),this.add=Ve.YAMLMap.prototype.add.bind(this),this.delete=Ve.YAMLMap.prototype.delete.
bind(this),this.get=Ve.YAMLMap.prototype.get.bind(this),this.has=Ve.YAMLMap.prototype.has.bind(this),this.set=Ve.YAMLMap.prototype.set.bind(this),this.tag=s.tag}toJSON(e,t){if(!t)return super.toJSON(e);
let n=new Map;t?.onCreate&&t.onCreate(n);for(let i of this.items){let r,o;if(Tr.isPair(i)?(r=Zs.toJS(i.key,"",t),o=Zs.toJS(i.value,r,t)):r=Zs.toJS(i,"",t),n.has(r))throw new Error("Ordered maps must n\
ot include duplicate keys");n.set(r,o)}return n}static from(e,t,n){let i=Cr.createPairs(e,t,n),r=new this;return r.items=i.items,r}};re.tag="tag:yaml.org,2002:omap";var Vl={collection:"seq",identify:s=>s instanceof
Map,nodeClass:re,default:!1,tag:"tag:yaml.org,2002:omap",resolve(s,e){let t=Cr.resolvePairs(s,e),n=[];for(let{key:i}of t.items)Tr.isScalar(i)&&(n.includes(i.value)?e(`Ordered maps must not include dup\
licate keys: ${i.value}`):n.push(i.value));return Object.assign(new re,t)},createNode:(s,e,t)=>re.from(s,e,t)};en.YAMLOMap=re;en.omap=Vl});var $r=w(sn=>{"use strict";var qr=L();function Ir({value:s,source:e},t){return e&&(s?Mr:Pr).test.test(e)?e:s?t.options.trueStr:t.options.falseStr}var Mr={identify:s=>s===!0,default:!0,tag:"tag:yaml.or\
g,2002:bool",test:/^(?:Y|y|[Yy]es|YES|[Tt]rue|TRUE|[Oo]n|ON)$/,resolve:()=>new qr.Scalar(!0),stringify:Ir},Pr={identify:s=>s===!1,default:!0,tag:"tag:yaml.org,2002:bool",test:/^(?:N|n|[Nn]o|NO|[Ff]alse|FALSE|[Oo]ff|OFF)$/,
resolve:()=>new qr.Scalar(!1),stringify:Ir};sn.falseTag=Pr;sn.trueTag=Mr});var Dr=w(Vt=>{"use strict";var Ul=L(),nn=Se(),zl={identify:s=>typeof s=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^(?:[-+]?\.(?:inf|Inf|INF)|\.nan|\.NaN|\.NAN)$/,resolve:s=>s.slice(-3).toLowerCase()===
"nan"?NaN:s[0]==="-"?Number.NEGATIVE_INFINITY:Number.POSITIVE_INFINITY,stringify:nn.stringifyNumber},Yl={identify:s=>typeof s=="number",default:!0,tag:"tag:yaml.org,2002:float",format:"EXP",test:/^[-+]?(?:[0-9][0-9_]*)?(?:\.[0-9_]*)?[eE][-+]?[0-9]+$/,
resolve:s=>parseFloat(s.replace(/_/g,"")),stringify(s){let e=Number(s.value);return isFinite(e)?e.toExponential():nn.stringifyNumber(s)}},Jl={identify:s=>typeof s=="number",default:!0,tag:"tag:yaml.or\
g,2002:float",test:/^[-+]?(?:[0-9][0-9_]*)?\.[0-9_]*$/,resolve(s){let e=new Ul.Scalar(parseFloat(s.replace(/_/g,""))),t=s.indexOf(".");if(t!==-1){let n=s.substring(t+1).replace(/_/g,"");n[n.length-1]===
"0"&&(e.minFractionDigits=n.length)}return e},stringify:nn.stringifyNumber};Vt.float=Jl;Vt.floatExp=Yl;Vt.floatNaN=zl});var xr=w(ze=>{"use strict";var Fr=Se(),Ue=s=>typeof s=="bigint"||Number.isInteger(s);function Ut(s,e,t,{intAsBigInt:n}){let i=s[0];if((i==="-"||i==="+")&&(e+=1),s=s.substring(e).replace(/_/g,""),n){switch(t){case 2:
s=`0b${s}`;break;case 8:s=`0o${s}`;break;case 16:s=`0x${s}`;break}let o=BigInt(s);return i==="-"?BigInt(-1)*o:o}let r=parseInt(s,t);return i==="-"?-1*r:r}function rn(s,e,t){let{value:n}=s;if(Ue(n)){let i=n.
toString(e);return n<0?"-"+t+i.substr(1):t+i}return Fr.stringifyNumber(s)}var Wl={identify:Ue,default:!0,tag:"tag:yaml.org,2002:int",format:"BIN",test:/^[-+]?0b[0-1_]+$/,resolve:(s,e,t)=>Ut(s,2,2,t),stringify:s=>rn(
s,2,"0b")},Ql={identify:Ue,default:!0,tag:"tag:yaml.org,2002:int",format:"OCT",test:/^[-+]?0[0-7_]+$/,resolve:(s,e,t)=>Ut(s,1,8,t),stringify:s=>rn(s,8,"0")},Gl={identify:Ue,default:!0,tag:"tag:yaml.or\
g,2002:int",test:/^[-+]?[0-9][0-9_]*$/,resolve:(s,e,t)=>Ut(s,0,10,t),stringify:Fr.stringifyNumber},Hl={identify:Ue,default:!0,tag:"tag:yaml.org,2002:int",format:"HEX",test:/^[-+]?0x[0-9a-fA-F_]+$/,resolve:(s,e,t)=>Ut(
s,2,16,t),stringify:s=>rn(s,16,"0x")};ze.int=Gl;ze.intBin=Wl;ze.intHex=Hl;ze.intOct=Ql});var an=w(on=>{"use strict";var Jt=N(),zt=G(),Yt=X(),oe=class s extends Yt.YAMLMap{constructor(e){super(e),this.tag=s.tag}add(e){let t;Jt.isPair(e)?t=e:e&&typeof e=="object"&&"key"in e&&"value"in e&&e.
value===null?t=new zt.Pair(e.key,null):t=new zt.Pair(e,null),Yt.findPair(this.items,t.key)||this.items.push(t)}get(e,t){let n=Yt.findPair(this.items,e);return!t&&Jt.isPair(n)?Jt.isScalar(n.key)?n.key.
value:n.key:n}set(e,t){if(typeof t!="boolean")throw new Error(`Expected boolean value for set(key, value) in a YAML set, not ${typeof t}`);let n=Yt.findPair(this.items,e);n&&!t?this.items.splice(this.
items.indexOf(n),1):!n&&t&&this.items.push(new zt.Pair(e))}toJSON(e,t){return super.toJSON(e,t,Set)}toString(e,t,n){if(!e)return JSON.stringify(this);if(this.hasAllNullValues(!0))return super.toString(
Object.assign({},e,{allNullValues:!0}),t,n);throw new Error("Set items must all have null values")}static from(e,t,n){let{replacer:i}=n,r=new this(e);if(t&&Symbol.iterator in Object(t))for(let o of t)
typeof i=="function"&&(o=i.call(t,o,o)),r.items.push(zt.createPair(o,null,n));return r}};oe.tag="tag:yaml.org,2002:set";var Xl={collection:"map",identify:s=>s instanceof Set,nodeClass:oe,default:!1,tag:"\
tag:yaml.org,2002:set",createNode:(s,e,t)=>oe.from(s,e,t),resolve(s,e){if(Jt.isMap(s)){if(s.hasAllNullValues(!0))return Object.assign(new oe,s);e("Set items must all have null values")}else e("Expecte\
d a mapping for this tag");return s}};on.YAMLSet=oe;on.set=Xl});var ln=w(Wt=>{"use strict";var Zl=Se();function cn(s,e){let t=s[0],n=t==="-"||t==="+"?s.substring(1):s,i=o=>e?BigInt(o):Number(o),r=n.replace(/_/g,"").split(":").reduce((o,a)=>o*i(60)+i(a),i(0));return t===
"-"?i(-1)*r:r}function Rr(s){let{value:e}=s,t=o=>o;if(typeof e=="bigint")t=o=>BigInt(o);else if(isNaN(e)||!isFinite(e))return Zl.stringifyNumber(s);let n="";e<0&&(n="-",e*=t(-1));let i=t(60),r=[e%i];return e<
60?r.unshift(0):(e=(e-r[0])/i,r.unshift(e%i),e>=60&&(e=(e-r[0])/i,r.unshift(e))),n+r.map(o=>String(o).padStart(2,"0")).join(":").replace(/000000\d*$/,"")}var eu={identify:s=>typeof s=="bigint"||Number.
isInteger(s),default:!0,tag:"tag:yaml.org,2002:int",format:"TIME",test:/^[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+$/,resolve:(s,e,{intAsBigInt:t})=>cn(s,t),stringify:Rr},tu={identify:s=>typeof s=="number",default:!0,
tag:"tag:yaml.org,2002:float",format:"TIME",test:/^[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+\.[0-9_]*$/,resolve:s=>cn(s,!1),stringify:Rr},jr={identify:s=>s instanceof Date,default:!0,tag:"tag:yaml.org,2002:t\
imestamp",test:RegExp("^([0-9]{4})-([0-9]{1,2})-([0-9]{1,2})(?:(?:t|T|[ \\t]+)([0-9]{1,2}):([0-9]{1,2}):([0-9]{1,2}(\\.[0-9]+)?)(?:[ \\t]*(Z|[-+][012]?[0-9](?::[0-9]{2})?))?)?$"),resolve(s){let e=s.match(
jr.test);if(!e)throw new Error("!!timestamp expects a date, starting with yyyy-mm-dd");let[,t,n,i,r,o,a]=e.map(Number),c=e[7]?Number((e[7]+"00").substr(1,3)):0,l=Date.UTC(t,n-1,i,r||0,o||0,a||0,c),h=e[8];
if(h&&h!=="Z"){let u=cn(h,!1);Math.abs(u)<30&&(u*=60),l-=6e4*u}return new Date(l)},stringify:({value:s})=>s?.toISOString().replace(/(T00:00:00)?\.000Z$/,"")??""};Wt.floatTime=tu;Wt.intTime=eu;Wt.timestamp=
jr});var Vr=w(Kr=>{"use strict";var su=be(),nu=$t(),iu=we(),ru=Be(),ou=Hs(),Br=$r(),un=Dr(),Qt=xr(),au=Ot(),cu=tn(),lu=Kt(),uu=an(),fn=ln(),fu=[su.map,iu.seq,ru.string,nu.nullTag,Br.trueTag,Br.falseTag,Qt.
intBin,Qt.intOct,Qt.int,Qt.intHex,un.floatNaN,un.floatExp,un.float,ou.binary,au.merge,cu.omap,lu.pairs,uu.set,fn.intTime,fn.floatTime,fn.timestamp];Kr.schema=fu});var Zr=w(pn=>{"use strict";var Jr=be(),du=$t(),Wr=we(),hu=Be(),pu=Vs(),dn=zs(),hn=Js(),mu=vr(),gu=Nr(),Qr=Hs(),Ye=Ot(),Gr=tn(),Hr=Kt(),Ur=Vr(),Xr=an(),Gt=ln(),zr=new Map([["core",mu.schema],["failsafe",
[Jr.map,Wr.seq,hu.string]],["json",gu.schema],["yaml11",Ur.schema],["yaml-1.1",Ur.schema]]),Yr={binary:Qr.binary,bool:pu.boolTag,float:dn.float,floatExp:dn.floatExp,floatNaN:dn.floatNaN,floatTime:Gt.floatTime,
int:hn.int,intHex:hn.intHex,intOct:hn.intOct,intTime:Gt.intTime,map:Jr.map,merge:Ye.merge,null:du.nullTag,omap:Gr.omap,pairs:Hr.pairs,seq:Wr.seq,set:Xr.set,timestamp:Gt.timestamp},yu={"tag:yaml.org,20\
02:binary":Qr.binary,"tag:yaml.org,2002:merge":Ye.merge,"tag:yaml.org,2002:omap":Gr.omap,"tag:yaml.org,2002:pairs":Hr.pairs,"tag:yaml.org,2002:set":Xr.set,"tag:yaml.org,2002:timestamp":Gt.timestamp};function bu(s,e,t){
let n=zr.get(e);if(n&&!s)return t&&!n.includes(Ye.merge)?n.concat(Ye.merge):n.slice();let i=n;if(!i)if(Array.isArray(s))i=[];else{let r=Array.from(zr.keys()).filter(o=>o!=="yaml11").map(o=>JSON.stringify(
o)).join(", ");throw new Error(`Unknown schema "${e}"; use one of ${r} or define customTags array`)}if(Array.isArray(s))for(let r of s)i=i.concat(r);else typeof s=="function"&&(i=s(i.slice()));return t&&
(i=i.concat(Ye.merge)),i.reduce((r,o)=>{let a=typeof o=="string"?Yr[o]:o;if(!a){let c=JSON.stringify(o),l=Object.keys(Yr).map(h=>JSON.stringify(h)).join(", ");throw new Error(`Unknown custom tag ${c};\
 use one of ${l}`)}return r.includes(a)||r.push(a),r},[])}pn.coreKnownTags=yu;pn.getTags=bu});var yn=w(eo=>{"use strict";var mn=N(),wu=be(),Su=we(),ku=Be(),Ht=Zr(),vu=(s,e)=>s.key<e.key?-1:s.key>e.key?1:0,gn=class s{constructor({compat:e,customTags:t,merge:n,resolveKnownTags:i,schema:r,sortMapEntries:o,
toStringDefaults:a}){this.compat=Array.isArray(e)?Ht.getTags(e,"compat"):e?Ht.getTags(null,e):null,this.name=typeof r=="string"&&r||"core",this.knownTags=i?Ht.coreKnownTags:{},this.tags=Ht.getTags(t,this.
name,n),this.toStringOptions=a??null,Object.defineProperty(this,mn.MAP,{value:wu.map}),Object.defineProperty(this,mn.SCALAR,{value:ku.string}),Object.defineProperty(this,mn.SEQ,{value:Su.seq}),this.sortMapEntries=
typeof o=="function"?o:o===!0?vu:null}clone(){let e=Object.create(s.prototype,Object.getOwnPropertyDescriptors(this));return e.tags=this.tags.slice(),e}};eo.Schema=gn});var so=w(to=>{"use strict";var _u=N(),bn=xe(),Je=Pe();function Au(s,e){let t=[],n=e.directives===!0;if(e.directives!==!1&&s.directives){let c=s.directives.toString(s);c?(t.push(c),n=!0):s.directives.docStart&&
(n=!0)}n&&t.push("---");let i=bn.createStringifyContext(s,e),{commentString:r}=i.options;if(s.commentBefore){t.length!==1&&t.unshift("");let c=r(s.commentBefore);t.unshift(Je.indentComment(c,""))}let o=!1,
a=null;if(s.contents){if(_u.isNode(s.contents)){if(s.contents.spaceBefore&&n&&t.push(""),s.contents.commentBefore){let h=r(s.contents.commentBefore);t.push(Je.indentComment(h,""))}i.forceBlockIndent=!!s.
comment,a=s.contents.comment}let c=a?void 0:()=>o=!0,l=bn.stringify(s.contents,i,()=>a=null,c);a&&(l+=Je.lineComment(l,"",r(a))),(l[0]==="|"||l[0]===">")&&t[t.length-1]==="---"?t[t.length-1]=`--- ${l}`:
t.push(l)}else t.push(bn.stringify(s.contents,i));if(s.directives?.docEnd)if(s.comment){let c=r(s.comment);c.includes(`
`)?(t.push("..."),t.push(Je.indentComment(c,""))):t.push(`... ${c}`)}else t.push("...");else{let c=s.comment;c&&o&&(c=c.replace(/^\n+/,"")),c&&((!o||a)&&t[t.length-1]!==""&&t.push(""),t.push(Je.indentComment(
r(c),"")))}return t.join(`
`)+`
`}to.stringifyDocument=Au});var We=w(no=>{"use strict";var Nu=Ie(),ke=yt(),D=N(),Eu=G(),Ou=Y(),Lu=yn(),Tu=so(),wn=ht(),Cu=vs(),qu=Me(),Sn=ks(),kn=class s{constructor(e,t,n){this.commentBefore=null,this.comment=null,this.errors=[],
this.warnings=[],Object.defineProperty(this,D.NODE_TYPE,{value:D.DOC});let i=null;typeof t=="function"||Array.isArray(t)?i=t:n===void 0&&t&&(n=t,t=void 0);let r=Object.assign({intAsBigInt:!1,keepSourceTokens:!1,
logLevel:"warn",prettyErrors:!0,strict:!0,stringKeys:!1,uniqueKeys:!0,version:"1.2"},n);this.options=r;let{version:o}=r;n?._directives?(this.directives=n._directives.atDocument(),this.directives.yaml.
explicit&&(o=this.directives.yaml.version)):this.directives=new Sn.Directives({version:o}),this.setSchema(o,n),this.contents=e===void 0?null:this.createNode(e,i,n)}clone(){let e=Object.create(s.prototype,
{[D.NODE_TYPE]:{value:D.DOC}});return e.commentBefore=this.commentBefore,e.comment=this.comment,e.errors=this.errors.slice(),e.warnings=this.warnings.slice(),e.options=Object.assign({},this.options),this.
directives&&(e.directives=this.directives.clone()),e.schema=this.schema.clone(),e.contents=D.isNode(this.contents)?this.contents.clone(e.schema):this.contents,this.range&&(e.range=this.range.slice()),
e}add(e){ve(this.contents)&&this.contents.add(e)}addIn(e,t){ve(this.contents)&&this.contents.addIn(e,t)}createAlias(e,t){if(!e.anchor){let n=wn.anchorNames(this);e.anchor=!t||n.has(t)?wn.findNewAnchor(
t||"a",n):t}return new Nu.Alias(e.anchor)}createNode(e,t,n){let i;if(typeof t=="function")e=t.call({"":e},"",e),i=t;else if(Array.isArray(t)){let p=y=>typeof y=="number"||y instanceof String||y instanceof
Number,b=t.filter(p).map(String);b.length>0&&(t=t.concat(b)),i=t}else n===void 0&&t&&(n=t,t=void 0);let{aliasDuplicateObjects:r,anchorPrefix:o,flow:a,keepUndefined:c,onTagObj:l,tag:h}=n??{},{onAnchor:u,
setAnchors:f,sourceObjects:m}=wn.createNodeAnchors(this,o||"a"),g={aliasDuplicateObjects:r??!0,keepUndefined:c??!1,onAnchor:u,onTagObj:l,replacer:i,schema:this.schema,sourceObjects:m},d=qu.createNode(
e,h,g);return a&&D.isCollection(d)&&(d.flow=!0),f(),d}createPair(e,t,n={}){let i=this.createNode(e,null,n),r=this.createNode(t,null,n);return new Eu.Pair(i,r)}delete(e){return ve(this.contents)?this.contents.
delete(e):!1}deleteIn(e){return ke.isEmptyPath(e)?this.contents==null?!1:(this.contents=null,!0):ve(this.contents)?this.contents.deleteIn(e):!1}get(e,t){return D.isCollection(this.contents)?this.contents.
get(e,t):void 0}getIn(e,t){return ke.isEmptyPath(e)?!t&&D.isScalar(this.contents)?this.contents.value:this.contents:D.isCollection(this.contents)?this.contents.getIn(e,t):void 0}has(e){return D.isCollection(
this.contents)?this.contents.has(e):!1}hasIn(e){return ke.isEmptyPath(e)?this.contents!==void 0:D.isCollection(this.contents)?this.contents.hasIn(e):!1}set(e,t){this.contents==null?this.contents=ke.collectionFromPath(
this.schema,[e],t):ve(this.contents)&&this.contents.set(e,t)}setIn(e,t){ke.isEmptyPath(e)?this.contents=t:this.contents==null?this.contents=ke.collectionFromPath(this.schema,Array.from(e),t):ve(this.contents)&&
this.contents.setIn(e,t)}setSchema(e,t={}){typeof e=="number"&&(e=String(e));let n;switch(e){case"1.1":this.directives?this.directives.yaml.version="1.1":this.directives=new Sn.Directives({version:"1.\
1"}),n={resolveKnownTags:!1,schema:"yaml-1.1"};break;case"1.2":case"next":this.directives?this.directives.yaml.version=e:this.directives=new Sn.Directives({version:e}),n={resolveKnownTags:!0,schema:"c\
ore"};break;case null:this.directives&&delete this.directives,n=null;break;default:{let i=JSON.stringify(e);throw new Error(`Expected '1.1', '1.2' or null as first argument, but found: ${i}`)}}if(t.schema instanceof
Object)this.schema=t.schema;else if(n)this.schema=new Lu.Schema(Object.assign(n,t));else throw new Error("With a null YAML version, the { schema: Schema } option is required")}toJS({json:e,jsonArg:t,mapAsMap:n,
maxAliasCount:i,onAnchor:r,reviver:o}={}){let a={anchors:new Map,doc:this,keep:!e,mapAsMap:n===!0,mapKeyWarned:!1,maxAliasCount:typeof i=="number"?i:100},c=Ou.toJS(this.contents,t??"",a);if(typeof r==
"function")for(let{count:l,res:h}of a.anchors.values())r(h,l);return typeof o=="function"?Cu.applyReviver(o,{"":c},"",c):c}toJSON(e,t){return this.toJS({json:!0,jsonArg:e,mapAsMap:!1,onAnchor:t})}toString(e={}){
if(this.errors.length>0)throw new Error("Document with errors cannot be stringified");if("indent"in e&&(!Number.isInteger(e.indent)||Number(e.indent)<=0)){let t=JSON.stringify(e.indent);throw new Error(
`"indent" option must be a positive integer, not ${t}`)}return Tu.stringifyDocument(this,e)}};function ve(s){if(D.isCollection(s))return!0;throw new Error("Expected a YAML collection as document conte\
nts")}no.Document=kn});var He=w(Ge=>{"use strict";var Qe=class extends Error{constructor(e,t,n,i){super(),this.name=e,this.code=n,this.message=i,this.pos=t}},vn=class extends Qe{constructor(e,t,n){super("YAMLParseError",e,t,
n)}},_n=class extends Qe{constructor(e,t,n){super("YAMLWarning",e,t,n)}},Iu=(s,e)=>t=>{if(t.pos[0]===-1)return;t.linePos=t.pos.map(a=>e.linePos(a));let{line:n,col:i}=t.linePos[0];t.message+=` at line ${n}\
, column ${i}`;let r=i-1,o=s.substring(e.lineStarts[n-1],e.lineStarts[n]).replace(/[\n\r]+$/,"");if(r>=60&&o.length>80){let a=Math.min(r-39,o.length-79);o="\u2026"+o.substring(a),r-=a-1}if(o.length>80&&
(o=o.substring(0,79)+"\u2026"),n>1&&/^ *$/.test(o.substring(0,r))){let a=s.substring(e.lineStarts[n-2],e.lineStarts[n-1]);a.length>80&&(a=a.substring(0,79)+`\u2026
`),o=a+o}if(/[^ ]/.test(o)){let a=1,c=t.linePos[1];c?.line===n&&c.col>i&&(a=Math.max(1,Math.min(c.col-i,80-r)));let l=" ".repeat(r)+"^".repeat(a);t.message+=`:

${o}
${l}
`}};Ge.YAMLError=Qe;Ge.YAMLParseError=vn;Ge.YAMLWarning=_n;Ge.prettifyError=Iu});var Xe=w(io=>{"use strict";function Mu(s,{flow:e,indicator:t,next:n,offset:i,onError:r,parentIndent:o,startOnNewline:a}){let c=!1,l=a,h=a,u="",f="",m=!1,g=!1,d=null,p=null,b=null,y=null,S=null,_=null,
v=null;for(let k of s)switch(g&&(k.type!=="space"&&k.type!=="newline"&&k.type!=="comma"&&r(k.offset,"MISSING_CHAR","Tags and anchors must be separated from the next token by white space"),g=!1),d&&(l&&
k.type!=="comment"&&k.type!=="newline"&&r(d,"TAB_AS_INDENT","Tabs are not allowed as indentation"),d=null),k.type){case"space":!e&&(t!=="doc-start"||n?.type!=="flow-collection")&&k.source.includes("	")&&
(d=k),h=!0;break;case"comment":{h||r(k,"MISSING_CHAR","Comments must be separated from other tokens by white space characters");let T=k.source.substring(1)||" ";u?u+=f+T:u=T,f="",l=!1;break}case"newli\
ne":l?u?u+=k.source:(!_||t!=="seq-item-ind")&&(c=!0):f+=k.source,l=!0,m=!0,(p||b)&&(y=k),h=!0;break;case"anchor":p&&r(k,"MULTIPLE_ANCHORS","A node can have at most one anchor"),k.source.endsWith(":")&&
r(k.offset+k.source.length-1,"BAD_ALIAS","Anchor ending in : is ambiguous",!0),p=k,v??(v=k.offset),l=!1,h=!1,g=!0;break;case"tag":{b&&r(k,"MULTIPLE_TAGS","A node can have at most one tag"),b=k,v??(v=k.
offset),l=!1,h=!1,g=!0;break}case t:(p||b)&&r(k,"BAD_PROP_ORDER",`Anchors and tags must be after the ${k.source} indicator`),_&&r(k,"UNEXPECTED_TOKEN",`Unexpected ${k.source} in ${e??"collection"}`),_=
k,l=t==="seq-item-ind"||t==="explicit-key-ind",h=!1;break;case"comma":if(e){S&&r(k,"UNEXPECTED_TOKEN",`Unexpected , in ${e}`),S=k,l=!1,h=!1;break}default:r(k,"UNEXPECTED_TOKEN",`Unexpected ${k.type} t\
oken`),l=!1,h=!1}let A=s[s.length-1],E=A?A.offset+A.source.length:i;return g&&n&&n.type!=="space"&&n.type!=="newline"&&n.type!=="comma"&&(n.type!=="scalar"||n.source!=="")&&r(n.offset,"MISSING_CHAR","\
Tags and anchors must be separated from the next token by white space"),d&&(l&&d.indent<=o||n?.type==="block-map"||n?.type==="block-seq")&&r(d,"TAB_AS_INDENT","Tabs are not allowed as indentation"),{comma:S,
found:_,spaceBefore:c,comment:u,hasNewline:m,anchor:p,tag:b,newlineAfterProp:y,end:E,start:v??E}}io.resolveProps=Mu});var Xt=w(ro=>{"use strict";function An(s){if(!s)return null;switch(s.type){case"alias":case"scalar":case"double-quoted-scalar":case"single-quoted-scalar":if(s.source.includes(`
`))return!0;if(s.end){for(let e of s.end)if(e.type==="newline")return!0}return!1;case"flow-collection":for(let e of s.items){for(let t of e.start)if(t.type==="newline")return!0;if(e.sep){for(let t of e.
sep)if(t.type==="newline")return!0}if(An(e.key)||An(e.value))return!0}return!1;default:return!0}}ro.containsNewline=An});var Nn=w(oo=>{"use strict";var Pu=Xt();function $u(s,e,t){if(e?.type==="flow-collection"){let n=e.end[0];n.indent===s&&(n.source==="]"||n.source==="}")&&Pu.containsNewline(e)&&t(n,"BAD_INDENT","Flow e\
nd indicator should be more indented than parent",!0)}}oo.flowIndentCheck=$u});var En=w(co=>{"use strict";var ao=N();function Du(s,e,t){let{uniqueKeys:n}=s.options;if(n===!1)return!1;let i=typeof n=="function"?n:(r,o)=>r===o||ao.isScalar(r)&&ao.isScalar(o)&&r.value===o.value;return e.
some(r=>i(r.key,t))}co.mapIncludes=Du});var mo=w(po=>{"use strict";var lo=G(),Fu=X(),uo=Xe(),xu=Xt(),fo=Nn(),Ru=En(),ho="All mapping items must start at the same column";function ju({composeNode:s,composeEmptyNode:e},t,n,i,r){let o=r?.nodeClass??
Fu.YAMLMap,a=new o(t.schema);t.atRoot&&(t.atRoot=!1);let c=n.offset,l=null;for(let h of n.items){let{start:u,key:f,sep:m,value:g}=h,d=uo.resolveProps(u,{indicator:"explicit-key-ind",next:f??m?.[0],offset:c,
onError:i,parentIndent:n.indent,startOnNewline:!0}),p=!d.found;if(p){if(f&&(f.type==="block-seq"?i(c,"BLOCK_AS_IMPLICIT_KEY","A block sequence may not be used as an implicit map key"):"indent"in f&&f.
indent!==n.indent&&i(c,"BAD_INDENT",ho)),!d.anchor&&!d.tag&&!m){l=d.end,d.comment&&(a.comment?a.comment+=`
`+d.comment:a.comment=d.comment);continue}(d.newlineAfterProp||xu.containsNewline(f))&&i(f??u[u.length-1],"MULTILINE_IMPLICIT_KEY","Implicit keys need to be on a single line")}else d.found?.indent!==n.
indent&&i(c,"BAD_INDENT",ho);t.atKey=!0;let b=d.end,y=f?s(t,f,d,i):e(t,b,u,null,d,i);t.schema.compat&&fo.flowIndentCheck(n.indent,f,i),t.atKey=!1,Ru.mapIncludes(t,a.items,y)&&i(b,"DUPLICATE_KEY","Map \
keys must be unique");let S=uo.resolveProps(m??[],{indicator:"map-value-ind",next:g,offset:y.range[2],onError:i,parentIndent:n.indent,startOnNewline:!f||f.type==="block-scalar"});if(c=S.end,S.found){p&&
(g?.type==="block-map"&&!S.hasNewline&&i(c,"BLOCK_AS_IMPLICIT_KEY","Nested mappings are not allowed in compact mappings"),t.options.strict&&d.start<S.found.offset-1024&&i(y.range,"KEY_OVER_1024_CHARS",
"The : indicator must be at most 1024 chars after the start of an implicit block mapping key"));let _=g?s(t,g,S,i):e(t,c,m,null,S,i);t.schema.compat&&fo.flowIndentCheck(n.indent,g,i),c=_.range[2];let v=new lo.
Pair(y,_);t.options.keepSourceTokens&&(v.srcToken=h),a.items.push(v)}else{p&&i(y.range,"MISSING_CHAR","Implicit map keys need to be followed by map values"),S.comment&&(y.comment?y.comment+=`
`+S.comment:y.comment=S.comment);let _=new lo.Pair(y);t.options.keepSourceTokens&&(_.srcToken=h),a.items.push(_)}}return l&&l<c&&i(l,"IMPOSSIBLE","Map comment with trailing content"),a.range=[n.offset,
c,l??c],a}po.resolveBlockMap=ju});var yo=w(go=>{"use strict";var Bu=Z(),Ku=Xe(),Vu=Nn();function Uu({composeNode:s,composeEmptyNode:e},t,n,i,r){let o=r?.nodeClass??Bu.YAMLSeq,a=new o(t.schema);t.atRoot&&(t.atRoot=!1),t.atKey&&(t.atKey=
!1);let c=n.offset,l=null;for(let{start:h,value:u}of n.items){let f=Ku.resolveProps(h,{indicator:"seq-item-ind",next:u,offset:c,onError:i,parentIndent:n.indent,startOnNewline:!0});if(!f.found)if(f.anchor||
f.tag||u)u?.type==="block-seq"?i(f.end,"BAD_INDENT","All sequence items must start at the same column"):i(c,"MISSING_CHAR","Sequence item without - indicator");else{l=f.end,f.comment&&(a.comment=f.comment);
continue}let m=u?s(t,u,f,i):e(t,f.end,h,null,f,i);t.schema.compat&&Vu.flowIndentCheck(n.indent,u,i),c=m.range[2],a.items.push(m)}return a.range=[n.offset,c,l??c],a}go.resolveBlockSeq=Uu});var _e=w(bo=>{"use strict";function zu(s,e,t,n){let i="";if(s){let r=!1,o="";for(let a of s){let{source:c,type:l}=a;switch(l){case"space":r=!0;break;case"comment":{t&&!r&&n(a,"MISSING_CHAR","Comments \
must be separated from other tokens by white space characters");let h=c.substring(1)||" ";i?i+=o+h:i=h,o="";break}case"newline":i&&(o+=c),r=!0;break;default:n(a,"UNEXPECTED_TOKEN",`Unexpected ${l} at \
node end`)}e+=c.length}}return{comment:i,offset:e}}bo.resolveEnd=zu});var vo=w(ko=>{"use strict";var Yu=N(),Ju=G(),wo=X(),Wu=Z(),Qu=_e(),So=Xe(),Gu=Xt(),Hu=En(),On="Block collections are not allowed within flow collections",Ln=s=>s&&(s.type==="block-map"||s.type==="bloc\
k-seq");function Xu({composeNode:s,composeEmptyNode:e},t,n,i,r){let o=n.start.source==="{",a=o?"flow map":"flow sequence",c=r?.nodeClass??(o?wo.YAMLMap:Wu.YAMLSeq),l=new c(t.schema);l.flow=!0;let h=t.
atRoot;h&&(t.atRoot=!1),t.atKey&&(t.atKey=!1);let u=n.offset+n.start.source.length;for(let p=0;p<n.items.length;++p){let b=n.items[p],{start:y,key:S,sep:_,value:v}=b,A=So.resolveProps(y,{flow:a,indicator:"\
explicit-key-ind",next:S??_?.[0],offset:u,onError:i,parentIndent:n.indent,startOnNewline:!1});if(!A.found){if(!A.anchor&&!A.tag&&!_&&!v){p===0&&A.comma?i(A.comma,"UNEXPECTED_TOKEN",`Unexpected , in ${a}`):
p<n.items.length-1&&i(A.start,"UNEXPECTED_TOKEN",`Unexpected empty item in ${a}`),A.comment&&(l.comment?l.comment+=`
`+A.comment:l.comment=A.comment),u=A.end;continue}!o&&t.options.strict&&Gu.containsNewline(S)&&i(S,"MULTILINE_IMPLICIT_KEY","Implicit keys of flow sequence pairs need to be on a single line")}if(p===0)
A.comma&&i(A.comma,"UNEXPECTED_TOKEN",`Unexpected , in ${a}`);else if(A.comma||i(A.start,"MISSING_CHAR",`Missing , between ${a} items`),A.comment){let E="";e:for(let k of y)switch(k.type){case"comma":case"\
space":break;case"comment":E=k.source.substring(1);break e;default:break e}if(E){let k=l.items[l.items.length-1];Yu.isPair(k)&&(k=k.value??k.key),k.comment?k.comment+=`
`+E:k.comment=E,A.comment=A.comment.substring(E.length+1)}}if(!o&&!_&&!A.found){let E=v?s(t,v,A,i):e(t,A.end,_,null,A,i);l.items.push(E),u=E.range[2],Ln(v)&&i(E.range,"BLOCK_IN_FLOW",On)}else{t.atKey=
!0;let E=A.end,k=S?s(t,S,A,i):e(t,E,y,null,A,i);Ln(S)&&i(k.range,"BLOCK_IN_FLOW",On),t.atKey=!1;let T=So.resolveProps(_??[],{flow:a,indicator:"map-value-ind",next:v,offset:k.range[2],onError:i,parentIndent:n.
indent,startOnNewline:!1});if(T.found){if(!o&&!A.found&&t.options.strict){if(_)for(let C of _){if(C===T.found)break;if(C.type==="newline"){i(C,"MULTILINE_IMPLICIT_KEY","Implicit keys of flow sequence \
pairs need to be on a single line");break}}A.start<T.found.offset-1024&&i(T.found,"KEY_OVER_1024_CHARS","The : indicator must be at most 1024 chars after the start of an implicit flow sequence key")}}else
v&&("source"in v&&v.source?.[0]===":"?i(v,"MISSING_CHAR",`Missing space after : in ${a}`):i(T.start,"MISSING_CHAR",`Missing , or : between ${a} items`));let z=v?s(t,v,T,i):T.found?e(t,T.end,_,null,T,i):
null;z?Ln(v)&&i(z.range,"BLOCK_IN_FLOW",On):T.comment&&(k.comment?k.comment+=`
`+T.comment:k.comment=T.comment);let ue=new Ju.Pair(k,z);if(t.options.keepSourceTokens&&(ue.srcToken=b),o){let C=l;Hu.mapIncludes(t,C.items,k)&&i(E,"DUPLICATE_KEY","Map keys must be unique"),C.items.push(
ue)}else{let C=new wo.YAMLMap(t.schema);C.flow=!0,C.items.push(ue);let si=(z??k).range;C.range=[k.range[0],si[1],si[2]],l.items.push(C)}u=z?z.range[2]:T.end}}let f=o?"}":"]",[m,...g]=n.end,d=u;if(m?.source===
f)d=m.offset+m.source.length;else{let p=a[0].toUpperCase()+a.substring(1),b=h?`${p} must end with a ${f}`:`${p} in block collection must be sufficiently indented and end with a ${f}`;i(u,h?"MISSING_CH\
AR":"BAD_INDENT",b),m&&m.source.length!==1&&g.unshift(m)}if(g.length>0){let p=Qu.resolveEnd(g,d,t.options.strict,i);p.comment&&(l.comment?l.comment+=`
`+p.comment:l.comment=p.comment),l.range=[n.offset,d,p.offset]}else l.range=[n.offset,d,d];return l}ko.resolveFlowCollection=Xu});var Ao=w(_o=>{"use strict";var Zu=N(),ef=L(),tf=X(),sf=Z(),nf=mo(),rf=yo(),of=vo();function Tn(s,e,t,n,i,r){let o=t.type==="block-map"?nf.resolveBlockMap(s,e,t,n,r):t.type==="block-seq"?rf.resolveBlockSeq(
s,e,t,n,r):of.resolveFlowCollection(s,e,t,n,r),a=o.constructor;return i==="!"||i===a.tagName?(o.tag=a.tagName,o):(i&&(o.tag=i),o)}function af(s,e,t,n,i){let r=n.tag,o=r?e.directives.tagName(r.source,f=>i(
r,"TAG_RESOLVE_FAILED",f)):null;if(t.type==="block-seq"){let{anchor:f,newlineAfterProp:m}=n,g=f&&r?f.offset>r.offset?f:r:f??r;g&&(!m||m.offset<g.offset)&&i(g,"MISSING_CHAR","Missing newline after bloc\
k sequence props")}let a=t.type==="block-map"?"map":t.type==="block-seq"?"seq":t.start.source==="{"?"map":"seq";if(!r||!o||o==="!"||o===tf.YAMLMap.tagName&&a==="map"||o===sf.YAMLSeq.tagName&&a==="seq")
return Tn(s,e,t,i,o);let c=e.schema.tags.find(f=>f.tag===o&&f.collection===a);if(!c){let f=e.schema.knownTags[o];if(f?.collection===a)e.schema.tags.push(Object.assign({},f,{default:!1})),c=f;else return f?
i(r,"BAD_COLLECTION_TYPE",`${f.tag} used for ${a} collection, but expects ${f.collection??"scalar"}`,!0):i(r,"TAG_RESOLVE_FAILED",`Unresolved tag: ${o}`,!0),Tn(s,e,t,i,o)}let l=Tn(s,e,t,i,o,c),h=c.resolve?.(
l,f=>i(r,"TAG_RESOLVE_FAILED",f),e.options)??l,u=Zu.isNode(h)?h:new ef.Scalar(h);return u.range=l.range,u.tag=o,c?.format&&(u.format=c.format),u}_o.composeCollection=af});var qn=w(No=>{"use strict";var Cn=L();function cf(s,e,t){let n=e.offset,i=lf(e,s.options.strict,t);if(!i)return{value:"",type:null,comment:"",range:[n,n,n]};let r=i.mode===">"?Cn.Scalar.BLOCK_FOLDED:Cn.
Scalar.BLOCK_LITERAL,o=e.source?uf(e.source):[],a=o.length;for(let d=o.length-1;d>=0;--d){let p=o[d][1];if(p===""||p==="\r")a=d;else break}if(a===0){let d=i.chomp==="+"&&o.length>0?`
`.repeat(Math.max(1,o.length-1)):"",p=n+i.length;return e.source&&(p+=e.source.length),{value:d,type:r,comment:i.comment,range:[n,p,p]}}let c=e.indent+i.indent,l=e.offset+i.length,h=0;for(let d=0;d<a;++d){
let[p,b]=o[d];if(b===""||b==="\r")i.indent===0&&p.length>c&&(c=p.length);else{p.length<c&&t(l+p.length,"MISSING_CHAR","Block scalars with more-indented leading empty lines must use an explicit indenta\
tion indicator"),i.indent===0&&(c=p.length),h=d,c===0&&!s.atRoot&&t(l,"BAD_INDENT","Block scalar values in collections must be indented");break}l+=p.length+b.length+1}for(let d=o.length-1;d>=a;--d)o[d][0].
length>c&&(a=d+1);let u="",f="",m=!1;for(let d=0;d<h;++d)u+=o[d][0].slice(c)+`
`;for(let d=h;d<a;++d){let[p,b]=o[d];l+=p.length+b.length+1;let y=b[b.length-1]==="\r";if(y&&(b=b.slice(0,-1)),b&&p.length<c){let _=`Block scalar lines must not be less indented than their ${i.indent?
"explicit indentation indicator":"first line"}`;t(l-b.length-(y?2:1),"BAD_INDENT",_),p=""}r===Cn.Scalar.BLOCK_LITERAL?(u+=f+p.slice(c)+b,f=`
`):p.length>c||b[0]==="	"?(f===" "?f=`
`:!m&&f===`
`&&(f=`

`),u+=f+p.slice(c)+b,f=`
`,m=!0):b===""?f===`
`?u+=`
`:f=`
`:(u+=f+b,f=" ",m=!1)}switch(i.chomp){case"-":break;case"+":for(let d=a;d<o.length;++d)u+=`
`+o[d][0].slice(c);u[u.length-1]!==`
`&&(u+=`
`);break;default:u+=`
`}let g=n+i.length+e.source.length;return{value:u,type:r,comment:i.comment,range:[n,g,g]}}function lf({offset:s,props:e},t,n){if(e[0].type!=="block-scalar-header")return n(e[0],"IMPOSSIBLE","Block sca\
lar header not found"),null;let{source:i}=e[0],r=i[0],o=0,a="",c=-1;for(let f=1;f<i.length;++f){let m=i[f];if(!a&&(m==="-"||m==="+"))a=m;else{let g=Number(m);!o&&g?o=g:c===-1&&(c=s+f)}}c!==-1&&n(c,"UN\
EXPECTED_TOKEN",`Block scalar header includes extra characters: ${i}`);let l=!1,h="",u=i.length;for(let f=1;f<e.length;++f){let m=e[f];switch(m.type){case"space":l=!0;case"newline":u+=m.source.length;
break;case"comment":t&&!l&&n(m,"MISSING_CHAR","Comments must be separated from other tokens by white space characters"),u+=m.source.length,h=m.source.substring(1);break;case"error":n(m,"UNEXPECTED_TOK\
EN",m.message),u+=m.source.length;break;default:{let g=`Unexpected token in block scalar header: ${m.type}`;n(m,"UNEXPECTED_TOKEN",g);let d=m.source;d&&typeof d=="string"&&(u+=d.length)}}}return{mode:r,
indent:o,chomp:a,comment:h,length:u}}function uf(s){let e=s.split(/\n( *)/),t=e[0],n=t.match(/^( *)/),r=[n?.[1]?[n[1],t.slice(n[1].length)]:["",t]];for(let o=1;o<e.length;o+=2)r.push([e[o],e[o+1]]);return r}
No.resolveBlockScalar=cf});var Mn=w(Oo=>{"use strict";var In=L(),ff=_e();function df(s,e,t){let{offset:n,type:i,source:r,end:o}=s,a,c,l=(f,m,g)=>t(n+f,m,g);switch(i){case"scalar":a=In.Scalar.PLAIN,c=hf(r,l);break;case"single-qu\
oted-scalar":a=In.Scalar.QUOTE_SINGLE,c=pf(r,l);break;case"double-quoted-scalar":a=In.Scalar.QUOTE_DOUBLE,c=mf(r,l);break;default:return t(s,"UNEXPECTED_TOKEN",`Expected a flow scalar value, but found\
: ${i}`),{value:"",type:null,comment:"",range:[n,n+r.length,n+r.length]}}let h=n+r.length,u=ff.resolveEnd(o,h,e,t);return{value:c,type:a,comment:u.comment,range:[n,h,u.offset]}}function hf(s,e){let t="";
switch(s[0]){case"	":t="a tab character";break;case",":t="flow indicator character ,";break;case"%":t="directive indicator character %";break;case"|":case">":{t=`block scalar indicator ${s[0]}`;break}case"\
@":case"`":{t=`reserved character ${s[0]}`;break}}return t&&e(0,"BAD_SCALAR_START",`Plain value cannot start with ${t}`),Eo(s)}function pf(s,e){return(s[s.length-1]!=="'"||s.length===1)&&e(s.length,"M\
ISSING_CHAR","Missing closing 'quote"),Eo(s.slice(1,-1)).replace(/''/g,"'")}function Eo(s){let e=/(.*?)\r?\n/sy,t=e.exec(s);if(!t)return s;let n,i;try{n=new RegExp("(?<![ 	])[ 	]+$"),i=new RegExp("^[ \
	]+|(?<![ 	])[ 	]+$","g")}catch{n=/[ \t]+$/,i=/^[ \t]+|[ \t]+$/g}let r=t[1].replace(n,""),o=" ",a=e.lastIndex;for(;t=e.exec(s);){let l=t[1].replace(i,"");l===""?o===`
`?r+=o:o=`
`:(r+=o+l,o=" "),a=e.lastIndex}let c=/[ \t]*(.*)/sy;return c.lastIndex=a,t=c.exec(s),r+o+(t?.[1]??"")}function mf(s,e){let t="";for(let n=1;n<s.length-1;++n){let i=s[n];if(!(i==="\r"&&s[n+1]===`
`))if(i===`
`){let{fold:r,offset:o}=gf(s,n);t+=r,n=o}else if(i==="\\"){let r=s[++n],o=yf[r];if(o)t+=o;else if(r===`
`)for(r=s[n+1];r===" "||r==="	";)r=s[++n+1];else if(r==="\r"&&s[n+1]===`
`)for(r=s[++n+1];r===" "||r==="	";)r=s[++n+1];else if(r==="x"||r==="u"||r==="U"){let a=r==="x"?2:r==="u"?4:8;t+=bf(s,n+1,a,e),n+=a}else{let a=s.substr(n-1,2);e(n-1,"BAD_DQ_ESCAPE",`Invalid escape sequ\
ence ${a}`),t+=a}}else if(i===" "||i==="	"){let r=n,o=s[n+1];for(;o===" "||o==="	";)o=s[++n+1];o!==`
`&&!(o==="\r"&&s[n+2]===`
`)&&(t+=n>r?s.slice(r,n+1):i)}else t+=i}return(s[s.length-1]!=='"'||s.length===1)&&e(s.length,"MISSING_CHAR",'Missing closing "quote'),t}function gf(s,e){let t="",n=s[e+1];for(;(n===" "||n==="	"||n===
`
`||n==="\r")&&!(n==="\r"&&s[e+2]!==`
`);)n===`
`&&(t+=`
`),e+=1,n=s[e+1];return t||(t=" "),{fold:t,offset:e}}var yf={0:"\0",a:"\x07",b:"\b",e:"\x1B",f:"\f",n:`
`,r:"\r",t:"	",v:"\v",N:"\x85",_:"\xA0",L:"\u2028",P:"\u2029"," ":" ",'"':'"',"/":"/","\\":"\\","	":"	"};function bf(s,e,t,n){let i=s.substr(e,t),o=i.length===t&&/^[0-9a-fA-F]+$/.test(i)?parseInt(i,16):
NaN;try{return String.fromCodePoint(o)}catch{let a=s.substr(e-2,t+2);return n(e-2,"BAD_DQ_ESCAPE",`Invalid escape sequence ${a}`),a}}Oo.resolveFlowScalar=df});var Co=w(To=>{"use strict";var ae=N(),Lo=L(),wf=qn(),Sf=Mn();function kf(s,e,t,n){let{value:i,type:r,comment:o,range:a}=e.type==="block-scalar"?wf.resolveBlockScalar(s,e,n):Sf.resolveFlowScalar(e,s.options.
strict,n),c=t?s.directives.tagName(t.source,u=>n(t,"TAG_RESOLVE_FAILED",u)):null,l;s.options.stringKeys&&s.atKey?l=s.schema[ae.SCALAR]:c?l=vf(s.schema,i,c,t,n):e.type==="scalar"?l=_f(s,i,e,n):l=s.schema[ae.
SCALAR];let h;try{let u=l.resolve(i,f=>n(t??e,"TAG_RESOLVE_FAILED",f),s.options);h=ae.isScalar(u)?u:new Lo.Scalar(u)}catch(u){let f=u instanceof Error?u.message:String(u);n(t??e,"TAG_RESOLVE_FAILED",f),
h=new Lo.Scalar(i)}return h.range=a,h.source=i,r&&(h.type=r),c&&(h.tag=c),l.format&&(h.format=l.format),o&&(h.comment=o),h}function vf(s,e,t,n,i){if(t==="!")return s[ae.SCALAR];let r=[];for(let a of s.
tags)if(!a.collection&&a.tag===t)if(a.default&&a.test)r.push(a);else return a;for(let a of r)if(a.test?.test(e))return a;let o=s.knownTags[t];return o&&!o.collection?(s.tags.push(Object.assign({},o,{default:!1,
test:void 0})),o):(i(n,"TAG_RESOLVE_FAILED",`Unresolved tag: ${t}`,t!=="tag:yaml.org,2002:str"),s[ae.SCALAR])}function _f({atKey:s,directives:e,schema:t},n,i,r){let o=t.tags.find(a=>(a.default===!0||s&&
a.default==="key")&&a.test?.test(n))||t[ae.SCALAR];if(t.compat){let a=t.compat.find(c=>c.default&&c.test?.test(n))??t[ae.SCALAR];if(o.tag!==a.tag){let c=e.tagString(o.tag),l=e.tagString(a.tag),h=`Valu\
e may be parsed as either ${c} or ${l}`;r(i,"TAG_RESOLVE_FAILED",h,!0)}}return o}To.composeScalar=kf});var Io=w(qo=>{"use strict";function Af(s,e,t){if(e){t??(t=e.length);for(let n=t-1;n>=0;--n){let i=e[n];switch(i.type){case"space":case"comment":case"newline":s-=i.source.length;continue}for(i=e[++n];i?.
type==="space";)s+=i.source.length,i=e[++n];break}}return s}qo.emptyScalarPosition=Af});var $o=w($n=>{"use strict";var Nf=Ie(),Ef=N(),Of=Ao(),Mo=Co(),Lf=_e(),Tf=Io(),Cf={composeNode:Po,composeEmptyNode:Pn};function Po(s,e,t,n){let i=s.atKey,{spaceBefore:r,comment:o,anchor:a,tag:c}=t,l,h=!0;
switch(e.type){case"alias":l=qf(s,e,n),(a||c)&&n(e,"ALIAS_PROPS","An alias node must not specify any properties");break;case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":case"block-sc\
alar":l=Mo.composeScalar(s,e,c,n),a&&(l.anchor=a.source.substring(1));break;case"block-map":case"block-seq":case"flow-collection":try{l=Of.composeCollection(Cf,s,e,t,n),a&&(l.anchor=a.source.substring(
1))}catch(u){let f=u instanceof Error?u.message:String(u);n(e,"RESOURCE_EXHAUSTION",f)}break;default:{let u=e.type==="error"?e.message:`Unsupported token (type: ${e.type})`;n(e,"UNEXPECTED_TOKEN",u),h=
!1}}return l??(l=Pn(s,e.offset,void 0,null,t,n)),a&&l.anchor===""&&n(a,"BAD_ALIAS","Anchor cannot be an empty string"),i&&s.options.stringKeys&&(!Ef.isScalar(l)||typeof l.value!="string"||l.tag&&l.tag!==
"tag:yaml.org,2002:str")&&n(c??e,"NON_STRING_KEY","With stringKeys, all keys must be strings"),r&&(l.spaceBefore=!0),o&&(e.type==="scalar"&&e.source===""?l.comment=o:l.commentBefore=o),s.options.keepSourceTokens&&
h&&(l.srcToken=e),l}function Pn(s,e,t,n,{spaceBefore:i,comment:r,anchor:o,tag:a,end:c},l){let h={type:"scalar",offset:Tf.emptyScalarPosition(e,t,n),indent:-1,source:""},u=Mo.composeScalar(s,h,a,l);return o&&
(u.anchor=o.source.substring(1),u.anchor===""&&l(o,"BAD_ALIAS","Anchor cannot be an empty string")),i&&(u.spaceBefore=!0),r&&(u.comment=r,u.range[2]=c),u}function qf({options:s},{offset:e,source:t,end:n},i){
let r=new Nf.Alias(t.substring(1));r.source===""&&i(e,"BAD_ALIAS","Alias cannot be an empty string"),r.source.endsWith(":")&&i(e+t.length-1,"BAD_ALIAS","Alias ending in : is ambiguous",!0);let o=e+t.length,
a=Lf.resolveEnd(n,o,s.strict,i);return r.range=[e,o,a.offset],a.comment&&(r.comment=a.comment),r}$n.composeEmptyNode=Pn;$n.composeNode=Po});var xo=w(Fo=>{"use strict";var If=We(),Do=$o(),Mf=_e(),Pf=Xe();function $f(s,e,{offset:t,start:n,value:i,end:r},o){let a=Object.assign({_directives:e},s),c=new If.Document(void 0,a),l={atKey:!1,atRoot:!0,
directives:c.directives,options:c.options,schema:c.schema},h=Pf.resolveProps(n,{indicator:"doc-start",next:i??r?.[0],offset:t,onError:o,parentIndent:0,startOnNewline:!0});h.found&&(c.directives.docStart=
!0,i&&(i.type==="block-map"||i.type==="block-seq")&&!h.hasNewline&&o(h.end,"MISSING_CHAR","Block collection cannot start on same line with directives-end marker")),c.contents=i?Do.composeNode(l,i,h,o):
Do.composeEmptyNode(l,h.end,n,null,h,o);let u=c.contents.range[2],f=Mf.resolveEnd(r,u,!1,o);return f.comment&&(c.comment=f.comment),c.range=[t,u,f.offset],c}Fo.composeDoc=$f});var Fn=w(Bo=>{"use strict";var Df=require("process"),Ff=ks(),xf=We(),Ze=He(),Ro=N(),Rf=xo(),jf=_e();function et(s){if(typeof s=="number")return[s,s+1];if(Array.isArray(s))return s.length===2?s:[s[0],s[1]];
let{offset:e,source:t}=s;return[e,e+(typeof t=="string"?t.length:1)]}function jo(s){let e="",t=!1,n=!1;for(let i=0;i<s.length;++i){let r=s[i];switch(r[0]){case"#":e+=(e===""?"":n?`

`:`
`)+(r.substring(1)||" "),t=!0,n=!1;break;case"%":s[i+1]?.[0]!=="#"&&(i+=1),t=!1;break;default:t||(n=!0),t=!1}}return{comment:e,afterEmptyLine:n}}var Dn=class{constructor(e={}){this.doc=null,this.atDirectives=
!1,this.prelude=[],this.errors=[],this.warnings=[],this.onError=(t,n,i,r)=>{let o=et(t);r?this.warnings.push(new Ze.YAMLWarning(o,n,i)):this.errors.push(new Ze.YAMLParseError(o,n,i))},this.directives=
new Ff.Directives({version:e.version||"1.2"}),this.options=e}decorate(e,t){let{comment:n,afterEmptyLine:i}=jo(this.prelude);if(n){let r=e.contents;if(t)e.comment=e.comment?`${e.comment}
${n}`:n;else if(i||e.directives.docStart||!r)e.commentBefore=n;else if(Ro.isCollection(r)&&!r.flow&&r.items.length>0){let o=r.items[0];Ro.isPair(o)&&(o=o.key);let a=o.commentBefore;o.commentBefore=a?`${n}\

${a}`:n}else{let o=r.commentBefore;r.commentBefore=o?`${n}
${o}`:n}}if(t){for(let r=0;r<this.errors.length;++r)e.errors.push(this.errors[r]);for(let r=0;r<this.warnings.length;++r)e.warnings.push(this.warnings[r])}else e.errors=this.errors,e.warnings=this.warnings;
this.prelude=[],this.errors=[],this.warnings=[]}streamInfo(){return{comment:jo(this.prelude).comment,directives:this.directives,errors:this.errors,warnings:this.warnings}}*compose(e,t=!1,n=-1){for(let i of e)
yield*this.next(i);yield*this.end(t,n)}*next(e){switch(Df.env.LOG_STREAM&&console.dir(e,{depth:null}),e.type){case"directive":this.directives.add(e.source,(t,n,i)=>{let r=et(e);r[0]+=t,this.onError(r,
"BAD_DIRECTIVE",n,i)}),this.prelude.push(e.source),this.atDirectives=!0;break;case"document":{let t=Rf.composeDoc(this.options,this.directives,e,this.onError);this.atDirectives&&!t.directives.docStart&&
this.onError(e,"MISSING_CHAR","Missing directives-end/doc-start indicator line"),this.decorate(t,!1),this.doc&&(yield this.doc),this.doc=t,this.atDirectives=!1;break}case"byte-order-mark":case"space":
break;case"comment":case"newline":this.prelude.push(e.source);break;case"error":{let t=e.source?`${e.message}: ${JSON.stringify(e.source)}`:e.message,n=new Ze.YAMLParseError(et(e),"UNEXPECTED_TOKEN",t);
this.atDirectives||!this.doc?this.errors.push(n):this.doc.errors.push(n);break}case"doc-end":{if(!this.doc){let n="Unexpected doc-end without preceding document";this.errors.push(new Ze.YAMLParseError(
et(e),"UNEXPECTED_TOKEN",n));break}this.doc.directives.docEnd=!0;let t=jf.resolveEnd(e.end,e.offset+e.source.length,this.doc.options.strict,this.onError);if(this.decorate(this.doc,!0),t.comment){let n=this.
doc.comment;this.doc.comment=n?`${n}
${t.comment}`:t.comment}this.doc.range[2]=t.offset;break}default:this.errors.push(new Ze.YAMLParseError(et(e),"UNEXPECTED_TOKEN",`Unsupported token ${e.type}`))}}*end(e=!1,t=-1){if(this.doc)this.decorate(
this.doc,!0),yield this.doc,this.doc=null;else if(e){let n=Object.assign({_directives:this.directives},this.options),i=new xf.Document(void 0,n);this.atDirectives&&this.onError(t,"MISSING_CHAR","Missi\
ng directives-end indicator line"),i.range=[0,t,t],this.decorate(i,!1),yield i}}};Bo.Composer=Dn});var Uo=w(Zt=>{"use strict";var Bf=qn(),Kf=Mn(),Vf=He(),Ko=Fe();function Uf(s,e=!0,t){if(s){let n=(i,r,o)=>{let a=typeof i=="number"?i:Array.isArray(i)?i[0]:i.offset;if(t)t(a,r,o);else throw new Vf.YAMLParseError(
[a,a+1],r,o)};switch(s.type){case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":return Kf.resolveFlowScalar(s,e,n);case"block-scalar":return Bf.resolveBlockScalar({options:{strict:e}},
s,n)}}return null}function zf(s,e){let{implicitKey:t=!1,indent:n,inFlow:i=!1,offset:r=-1,type:o="PLAIN"}=e,a=Ko.stringifyString({type:o,value:s},{implicitKey:t,indent:n>0?" ".repeat(n):"",inFlow:i,options:{
blockQuote:!0,lineWidth:-1}}),c=e.end??[{type:"newline",offset:-1,indent:n,source:`
`}];switch(a[0]){case"|":case">":{let l=a.indexOf(`
`),h=a.substring(0,l),u=a.substring(l+1)+`
`,f=[{type:"block-scalar-header",offset:r,indent:n,source:h}];return Vo(f,c)||f.push({type:"newline",offset:-1,indent:n,source:`
`}),{type:"block-scalar",offset:r,indent:n,props:f,source:u}}case'"':return{type:"double-quoted-scalar",offset:r,indent:n,source:a,end:c};case"'":return{type:"single-quoted-scalar",offset:r,indent:n,source:a,
end:c};default:return{type:"scalar",offset:r,indent:n,source:a,end:c}}}function Yf(s,e,t={}){let{afterKey:n=!1,implicitKey:i=!1,inFlow:r=!1,type:o}=t,a="indent"in s?s.indent:null;if(n&&typeof a=="numb\
er"&&(a+=2),!o)switch(s.type){case"single-quoted-scalar":o="QUOTE_SINGLE";break;case"double-quoted-scalar":o="QUOTE_DOUBLE";break;case"block-scalar":{let l=s.props[0];if(l.type!=="block-scalar-header")
throw new Error("Invalid block scalar header");o=l.source[0]===">"?"BLOCK_FOLDED":"BLOCK_LITERAL";break}default:o="PLAIN"}let c=Ko.stringifyString({type:o,value:e},{implicitKey:i||a===null,indent:a!==
null&&a>0?" ".repeat(a):"",inFlow:r,options:{blockQuote:!0,lineWidth:-1}});switch(c[0]){case"|":case">":Jf(s,c);break;case'"':xn(s,c,"double-quoted-scalar");break;case"'":xn(s,c,"single-quoted-scalar");
break;default:xn(s,c,"scalar")}}function Jf(s,e){let t=e.indexOf(`
`),n=e.substring(0,t),i=e.substring(t+1)+`
`;if(s.type==="block-scalar"){let r=s.props[0];if(r.type!=="block-scalar-header")throw new Error("Invalid block scalar header");r.source=n,s.source=i}else{let{offset:r}=s,o="indent"in s?s.indent:-1,a=[
{type:"block-scalar-header",offset:r,indent:o,source:n}];Vo(a,"end"in s?s.end:void 0)||a.push({type:"newline",offset:-1,indent:o,source:`
`});for(let c of Object.keys(s))c!=="type"&&c!=="offset"&&delete s[c];Object.assign(s,{type:"block-scalar",indent:o,props:a,source:i})}}function Vo(s,e){if(e)for(let t of e)switch(t.type){case"space":case"\
comment":s.push(t);break;case"newline":return s.push(t),!0}return!1}function xn(s,e,t){switch(s.type){case"scalar":case"double-quoted-scalar":case"single-quoted-scalar":s.type=t,s.source=e;break;case"\
block-scalar":{let n=s.props.slice(1),i=e.length;s.props[0].type==="block-scalar-header"&&(i-=s.props[0].source.length);for(let r of n)r.offset+=i;delete s.props,Object.assign(s,{type:t,source:e,end:n});
break}case"block-map":case"block-seq":{let i={type:"newline",offset:s.offset+e.length,indent:s.indent,source:`
`};delete s.items,Object.assign(s,{type:t,source:e,end:[i]});break}default:{let n="indent"in s?s.indent:-1,i="end"in s&&Array.isArray(s.end)?s.end.filter(r=>r.type==="space"||r.type==="comment"||r.type===
"newline"):[];for(let r of Object.keys(s))r!=="type"&&r!=="offset"&&delete s[r];Object.assign(s,{type:t,indent:n,source:e,end:i})}}}Zt.createScalarToken=zf;Zt.resolveAsScalar=Uf;Zt.setScalarValue=Yf});var Yo=w(zo=>{"use strict";var Wf=s=>"type"in s?ts(s):es(s);function ts(s){switch(s.type){case"block-scalar":{let e="";for(let t of s.props)e+=ts(t);return e+s.source}case"block-map":case"block-seq":{
let e="";for(let t of s.items)e+=es(t);return e}case"flow-collection":{let e=s.start.source;for(let t of s.items)e+=es(t);for(let t of s.end)e+=t.source;return e}case"document":{let e=es(s);if(s.end)for(let t of s.
end)e+=t.source;return e}default:{let e=s.source;if("end"in s&&s.end)for(let t of s.end)e+=t.source;return e}}}function es({start:s,key:e,sep:t,value:n}){let i="";for(let r of s)i+=r.source;if(e&&(i+=
ts(e)),t)for(let r of t)i+=r.source;return n&&(i+=ts(n)),i}zo.stringify=Wf});var Go=w(Qo=>{"use strict";var Rn=Symbol("break visit"),Qf=Symbol("skip children"),Jo=Symbol("remove item");function ce(s,e){"type"in s&&s.type==="document"&&(s={start:s.start,value:s.value}),Wo(Object.
freeze([]),s,e)}ce.BREAK=Rn;ce.SKIP=Qf;ce.REMOVE=Jo;ce.itemAtPath=(s,e)=>{let t=s;for(let[n,i]of e){let r=t?.[n];if(r&&"items"in r)t=r.items[i];else return}return t};ce.parentCollection=(s,e)=>{let t=ce.
itemAtPath(s,e.slice(0,-1)),n=e[e.length-1][0],i=t?.[n];if(i&&"items"in i)return i;throw new Error("Parent collection not found")};function Wo(s,e,t){let n=t(e,s);if(typeof n=="symbol")return n;for(let i of[
"key","value"]){let r=e[i];if(r&&"items"in r){for(let o=0;o<r.items.length;++o){let a=Wo(Object.freeze(s.concat([[i,o]])),r.items[o],t);if(typeof a=="number")o=a-1;else{if(a===Rn)return Rn;a===Jo&&(r.
items.splice(o,1),o-=1)}}typeof n=="function"&&i==="key"&&(n=n(e,s))}}return typeof n=="function"?n(e,s):n}Qo.visit=ce});var ss=w($=>{"use strict";var jn=Uo(),Gf=Yo(),Hf=Go(),Bn="\uFEFF",Kn="",Vn="",Un="",Xf=s=>!!s&&"items"in s,Zf=s=>!!s&&(s.type==="scalar"||s.type==="single-quoted-scalar"||s.type==="double-quoted-sc\
alar"||s.type==="block-scalar");function ed(s){switch(s){case Bn:return"<BOM>";case Kn:return"<DOC>";case Vn:return"<FLOW_END>";case Un:return"<SCALAR>";default:return JSON.stringify(s)}}function td(s){
switch(s){case Bn:return"byte-order-mark";case Kn:return"doc-mode";case Vn:return"flow-error-end";case Un:return"scalar";case"---":return"doc-start";case"...":return"doc-end";case"":case`
`:case`\r
`:return"newline";case"-":return"seq-item-ind";case"?":return"explicit-key-ind";case":":return"map-value-ind";case"{":return"flow-map-start";case"}":return"flow-map-end";case"[":return"flow-seq-start";case"\
]":return"flow-seq-end";case",":return"comma"}switch(s[0]){case" ":case"	":return"space";case"#":return"comment";case"%":return"directive-line";case"*":return"alias";case"&":return"anchor";case"!":return"\
tag";case"'":return"single-quoted-scalar";case'"':return"double-quoted-scalar";case"|":case">":return"block-scalar-header"}return null}$.createScalarToken=jn.createScalarToken;$.resolveAsScalar=jn.resolveAsScalar;
$.setScalarValue=jn.setScalarValue;$.stringify=Gf.stringify;$.visit=Hf.visit;$.BOM=Bn;$.DOCUMENT=Kn;$.FLOW_END=Vn;$.SCALAR=Un;$.isCollection=Xf;$.isScalar=Zf;$.prettyToken=ed;$.tokenType=td});var Jn=w(Xo=>{"use strict";var tt=ss();function x(s){switch(s){case void 0:case" ":case`
`:case"\r":case"	":return!0;default:return!1}}var Ho=new Set("0123456789ABCDEFabcdef"),sd=new Set("0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz-#;/?:@&=+$_.!~*'()"),ns=new Set(",[]{}"),
nd=new Set(` ,[]{}
\r	`),zn=s=>!s||nd.has(s),Yn=class{constructor(){this.atEnd=!1,this.blockScalarIndent=-1,this.blockScalarKeep=!1,this.buffer="",this.flowKey=!1,this.flowLevel=0,this.indentNext=0,this.indentValue=0,this.
lineEndPos=null,this.next=null,this.pos=0}*lex(e,t=!1){if(e){if(typeof e!="string")throw TypeError("source is not a string");this.buffer=this.buffer?this.buffer+e:e,this.lineEndPos=null}this.atEnd=!t;
let n=this.next??"stream";for(;n&&(t||this.hasChars(1));)n=yield*this.parseNext(n)}atLineEnd(){let e=this.pos,t=this.buffer[e];for(;t===" "||t==="	";)t=this.buffer[++e];return!t||t==="#"||t===`
`?!0:t==="\r"?this.buffer[e+1]===`
`:!1}charAt(e){return this.buffer[this.pos+e]}continueScalar(e){let t=this.buffer[e];if(this.indentNext>0){let n=0;for(;t===" ";)t=this.buffer[++n+e];if(t==="\r"){let i=this.buffer[n+e+1];if(i===`
`||!i&&!this.atEnd)return e+n+1}return t===`
`||n>=this.indentNext||!t&&!this.atEnd?e+n:-1}if(t==="-"||t==="."){let n=this.buffer.substr(e,3);if((n==="---"||n==="...")&&x(this.buffer[e+3]))return-1}return e}getLine(){let e=this.lineEndPos;return(typeof e!=
"number"||e!==-1&&e<this.pos)&&(e=this.buffer.indexOf(`
`,this.pos),this.lineEndPos=e),e===-1?this.atEnd?this.buffer.substring(this.pos):null:(this.buffer[e-1]==="\r"&&(e-=1),this.buffer.substring(this.pos,e))}hasChars(e){return this.pos+e<=this.buffer.length}setNext(e){
return this.buffer=this.buffer.substring(this.pos),this.pos=0,this.lineEndPos=null,this.next=e,null}peek(e){return this.buffer.substr(this.pos,e)}*parseNext(e){switch(e){case"stream":return yield*this.
parseStream();case"line-start":return yield*this.parseLineStart();case"block-start":return yield*this.parseBlockStart();case"doc":return yield*this.parseDocument();case"flow":return yield*this.parseFlowCollection();case"\
quoted-scalar":return yield*this.parseQuotedScalar();case"block-scalar":return yield*this.parseBlockScalar();case"plain-scalar":return yield*this.parsePlainScalar()}}*parseStream(){let e=this.getLine();
if(e===null)return this.setNext("stream");if(e[0]===tt.BOM&&(yield*this.pushCount(1),e=e.substring(1)),e[0]==="%"){let t=e.length,n=e.indexOf("#");for(;n!==-1;){let r=e[n-1];if(r===" "||r==="	"){t=n-1;
break}else n=e.indexOf("#",n+1)}for(;;){let r=e[t-1];if(r===" "||r==="	")t-=1;else break}let i=(yield*this.pushCount(t))+(yield*this.pushSpaces(!0));return yield*this.pushCount(e.length-i),this.pushNewline(),
"stream"}if(this.atLineEnd()){let t=yield*this.pushSpaces(!0);return yield*this.pushCount(e.length-t),yield*this.pushNewline(),"stream"}return yield tt.DOCUMENT,yield*this.parseLineStart()}*parseLineStart(){
let e=this.charAt(0);if(!e&&!this.atEnd)return this.setNext("line-start");if(e==="-"||e==="."){if(!this.atEnd&&!this.hasChars(4))return this.setNext("line-start");let t=this.peek(3);if((t==="---"||t===
"...")&&x(this.charAt(3)))return yield*this.pushCount(3),this.indentValue=0,this.indentNext=0,t==="---"?"doc":"stream"}return this.indentValue=yield*this.pushSpaces(!1),this.indentNext>this.indentValue&&
!x(this.charAt(1))&&(this.indentNext=this.indentValue),yield*this.parseBlockStart()}*parseBlockStart(){let[e,t]=this.peek(2);if(!t&&!this.atEnd)return this.setNext("block-start");if((e==="-"||e==="?"||
e===":")&&x(t)){let n=(yield*this.pushCount(1))+(yield*this.pushSpaces(!0));return this.indentNext=this.indentValue+1,this.indentValue+=n,"block-start"}return"doc"}*parseDocument(){yield*this.pushSpaces(
!0);let e=this.getLine();if(e===null)return this.setNext("doc");let t=yield*this.pushIndicators();switch(e[t]){case"#":yield*this.pushCount(e.length-t);case void 0:return yield*this.pushNewline(),yield*this.
parseLineStart();case"{":case"[":return yield*this.pushCount(1),this.flowKey=!1,this.flowLevel=1,"flow";case"}":case"]":return yield*this.pushCount(1),"doc";case"*":return yield*this.pushUntil(zn),"do\
c";case'"':case"'":return yield*this.parseQuotedScalar();case"|":case">":return t+=yield*this.parseBlockScalarHeader(),t+=yield*this.pushSpaces(!0),yield*this.pushCount(e.length-t),yield*this.pushNewline(),
yield*this.parseBlockScalar();default:return yield*this.parsePlainScalar()}}*parseFlowCollection(){let e,t,n=-1;do e=yield*this.pushNewline(),e>0?(t=yield*this.pushSpaces(!1),this.indentValue=n=t):t=0,
t+=yield*this.pushSpaces(!0);while(e+t>0);let i=this.getLine();if(i===null)return this.setNext("flow");if((n!==-1&&n<this.indentNext&&i[0]!=="#"||n===0&&(i.startsWith("---")||i.startsWith("..."))&&x(i[3]))&&
!(n===this.indentNext-1&&this.flowLevel===1&&(i[0]==="]"||i[0]==="}")))return this.flowLevel=0,yield tt.FLOW_END,yield*this.parseLineStart();let r=0;for(;i[r]===",";)r+=yield*this.pushCount(1),r+=yield*this.
pushSpaces(!0),this.flowKey=!1;switch(r+=yield*this.pushIndicators(),i[r]){case void 0:return"flow";case"#":return yield*this.pushCount(i.length-r),"flow";case"{":case"[":return yield*this.pushCount(1),
this.flowKey=!1,this.flowLevel+=1,"flow";case"}":case"]":return yield*this.pushCount(1),this.flowKey=!0,this.flowLevel-=1,this.flowLevel?"flow":"doc";case"*":return yield*this.pushUntil(zn),"flow";case'\
"':case"'":return this.flowKey=!0,yield*this.parseQuotedScalar();case":":{let o=this.charAt(1);if(this.flowKey||x(o)||o===",")return this.flowKey=!1,yield*this.pushCount(1),yield*this.pushSpaces(!0),"\
flow"}default:return this.flowKey=!1,yield*this.parsePlainScalar()}}*parseQuotedScalar(){let e=this.charAt(0),t=this.buffer.indexOf(e,this.pos+1);if(e==="'")for(;t!==-1&&this.buffer[t+1]==="'";)t=this.
buffer.indexOf("'",t+2);else for(;t!==-1;){let r=0;for(;this.buffer[t-1-r]==="\\";)r+=1;if(r%2===0)break;t=this.buffer.indexOf('"',t+1)}let n=this.buffer.substring(0,t),i=n.indexOf(`
`,this.pos);if(i!==-1){for(;i!==-1;){let r=this.continueScalar(i+1);if(r===-1)break;i=n.indexOf(`
`,r)}i!==-1&&(t=i-(n[i-1]==="\r"?2:1))}if(t===-1){if(!this.atEnd)return this.setNext("quoted-scalar");t=this.buffer.length}return yield*this.pushToIndex(t+1,!1),this.flowLevel?"flow":"doc"}*parseBlockScalarHeader(){
this.blockScalarIndent=-1,this.blockScalarKeep=!1;let e=this.pos;for(;;){let t=this.buffer[++e];if(t==="+")this.blockScalarKeep=!0;else if(t>"0"&&t<="9")this.blockScalarIndent=Number(t)-1;else if(t!==
"-")break}return yield*this.pushUntil(t=>x(t)||t==="#")}*parseBlockScalar(){let e=this.pos-1,t=0,n;e:for(let r=this.pos;n=this.buffer[r];++r)switch(n){case" ":t+=1;break;case`
`:e=r,t=0;break;case"\r":{let o=this.buffer[r+1];if(!o&&!this.atEnd)return this.setNext("block-scalar");if(o===`
`)break}default:break e}if(!n&&!this.atEnd)return this.setNext("block-scalar");if(t>=this.indentNext){this.blockScalarIndent===-1?this.indentNext=t:this.indentNext=this.blockScalarIndent+(this.indentNext===
0?1:this.indentNext);do{let r=this.continueScalar(e+1);if(r===-1)break;e=this.buffer.indexOf(`
`,r)}while(e!==-1);if(e===-1){if(!this.atEnd)return this.setNext("block-scalar");e=this.buffer.length}}let i=e+1;for(n=this.buffer[i];n===" ";)n=this.buffer[++i];if(n==="	"){for(;n==="	"||n===" "||n===
"\r"||n===`
`;)n=this.buffer[++i];e=i-1}else if(!this.blockScalarKeep)do{let r=e-1,o=this.buffer[r];o==="\r"&&(o=this.buffer[--r]);let a=r;for(;o===" ";)o=this.buffer[--r];if(o===`
`&&r>=this.pos&&r+1+t>a)e=r;else break}while(!0);return yield tt.SCALAR,yield*this.pushToIndex(e+1,!0),yield*this.parseLineStart()}*parsePlainScalar(){let e=this.flowLevel>0,t=this.pos-1,n=this.pos-1,
i;for(;i=this.buffer[++n];)if(i===":"){let r=this.buffer[n+1];if(x(r)||e&&ns.has(r))break;t=n}else if(x(i)){let r=this.buffer[n+1];if(i==="\r"&&(r===`
`?(n+=1,i=`
`,r=this.buffer[n+1]):t=n),r==="#"||e&&ns.has(r))break;if(i===`
`){let o=this.continueScalar(n+1);if(o===-1)break;n=Math.max(n,o-2)}}else{if(e&&ns.has(i))break;t=n}return!i&&!this.atEnd?this.setNext("plain-scalar"):(yield tt.SCALAR,yield*this.pushToIndex(t+1,!0),e?
"flow":"doc")}*pushCount(e){return e>0?(yield this.buffer.substr(this.pos,e),this.pos+=e,e):0}*pushToIndex(e,t){let n=this.buffer.slice(this.pos,e);return n?(yield n,this.pos+=n.length,n.length):(t&&(yield""),
0)}*pushIndicators(){let e=0;e:for(;;){switch(this.charAt(0)){case"!":e+=yield*this.pushTag(),e+=yield*this.pushSpaces(!0);continue e;case"&":e+=yield*this.pushUntil(zn),e+=yield*this.pushSpaces(!0);continue e;case"\
-":case"?":case":":{let t=this.flowLevel>0,n=this.charAt(1);if(x(n)||t&&ns.has(n)){t?this.flowKey&&(this.flowKey=!1):this.indentNext=this.indentValue+1,e+=yield*this.pushCount(1),e+=yield*this.pushSpaces(
!0);continue e}}}break e}return e}*pushTag(){if(this.charAt(1)==="<"){let e=this.pos+2,t=this.buffer[e];for(;!x(t)&&t!==">";)t=this.buffer[++e];return yield*this.pushToIndex(t===">"?e+1:e,!1)}else{let e=this.
pos+1,t=this.buffer[e];for(;t;)if(sd.has(t))t=this.buffer[++e];else if(t==="%"&&Ho.has(this.buffer[e+1])&&Ho.has(this.buffer[e+2]))t=this.buffer[e+=3];else break;return yield*this.pushToIndex(e,!1)}}*pushNewline(){
let e=this.buffer[this.pos];return e===`
`?yield*this.pushCount(1):e==="\r"&&this.charAt(1)===`
`?yield*this.pushCount(2):0}*pushSpaces(e){let t=this.pos-1,n;do n=this.buffer[++t];while(n===" "||e&&n==="	");let i=t-this.pos;return i>0&&(yield this.buffer.substr(this.pos,i),this.pos=t),i}*pushUntil(e){
let t=this.pos,n=this.buffer[t];for(;!e(n);)n=this.buffer[++t];return yield*this.pushToIndex(t,!1)}};Xo.Lexer=Yn});var Qn=w(Zo=>{"use strict";var Wn=class{constructor(){this.lineStarts=[],this.addNewLine=e=>this.lineStarts.push(e),this.linePos=e=>{let t=0,n=this.lineStarts.length;for(;t<n;){let r=t+n>>1;this.lineStarts[r]<
e?t=r+1:n=r}if(this.lineStarts[t]===e)return{line:t+1,col:1};if(t===0)return{line:0,col:e};let i=this.lineStarts[t-1];return{line:t,col:e-i+1}}}};Zo.LineCounter=Wn});var Hn=w(ia=>{"use strict";var id=require("process"),ea=ss(),rd=Jn();function ee(s,e){for(let t=0;t<s.length;++t)if(s[t].type===e)return!0;return!1}function ta(s){for(let e=0;e<s.length;++e)switch(s[e].
type){case"space":case"comment":case"newline":break;default:return e}return-1}function na(s){switch(s?.type){case"alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":case"flow-co\
llection":return!0;default:return!1}}function is(s){switch(s.type){case"document":return s.start;case"block-map":{let e=s.items[s.items.length-1];return e.sep??e.start}case"block-seq":return s.items[s.
items.length-1].start;default:return[]}}function Ae(s){if(s.length===0)return[];let e=s.length;e:for(;--e>=0;)switch(s[e].type){case"doc-start":case"explicit-key-ind":case"map-value-ind":case"seq-item\
-ind":case"newline":break e}for(;s[++e]?.type==="space";);return s.splice(e,s.length)}function rs(s,e){if(e.length<1e5)Array.prototype.push.apply(s,e);else for(let t=0;t<e.length;++t)s.push(e[t])}function sa(s){
if(s.start.type==="flow-seq-start")for(let e of s.items)e.sep&&!e.value&&!ee(e.start,"explicit-key-ind")&&!ee(e.sep,"map-value-ind")&&(e.key&&(e.value=e.key),delete e.key,na(e.value)?e.value.end?rs(e.
value.end,e.sep):e.value.end=e.sep:rs(e.start,e.sep),delete e.sep)}var Gn=class{constructor(e){this.atNewLine=!0,this.atScalar=!1,this.indent=0,this.offset=0,this.onKeyLine=!1,this.stack=[],this.source=
"",this.type="",this.lexer=new rd.Lexer,this.onNewLine=e}*parse(e,t=!1){this.onNewLine&&this.offset===0&&this.onNewLine(0);for(let n of this.lexer.lex(e,t))yield*this.next(n);t||(yield*this.end())}*next(e){
if(this.source=e,id.env.LOG_TOKENS&&console.log("|",ea.prettyToken(e)),this.atScalar){this.atScalar=!1,yield*this.step(),this.offset+=e.length;return}let t=ea.tokenType(e);if(t)if(t==="scalar")this.atNewLine=
!1,this.atScalar=!0,this.type="scalar";else{switch(this.type=t,yield*this.step(),t){case"newline":this.atNewLine=!0,this.indent=0,this.onNewLine&&this.onNewLine(this.offset+e.length);break;case"space":
this.atNewLine&&e[0]===" "&&(this.indent+=e.length);break;case"explicit-key-ind":case"map-value-ind":case"seq-item-ind":this.atNewLine&&(this.indent+=e.length);break;case"doc-mode":case"flow-error-end":
return;default:this.atNewLine=!1}this.offset+=e.length}else{let n=`Not a YAML token: ${e}`;yield*this.pop({type:"error",offset:this.offset,message:n,source:e}),this.offset+=e.length}}*end(){for(;this.
stack.length>0;)yield*this.pop()}get sourceToken(){return{type:this.type,offset:this.offset,indent:this.indent,source:this.source}}*step(){let e=this.peek(1);if(this.type==="doc-end"&&e?.type!=="doc-e\
nd"){for(;this.stack.length>0;)yield*this.pop();this.stack.push({type:"doc-end",offset:this.offset,source:this.source});return}if(!e)return yield*this.stream();switch(e.type){case"document":return yield*this.
document(e);case"alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":return yield*this.scalar(e);case"block-scalar":return yield*this.blockScalar(e);case"block-map":return yield*this.
blockMap(e);case"block-seq":return yield*this.blockSequence(e);case"flow-collection":return yield*this.flowCollection(e);case"doc-end":return yield*this.documentEnd(e)}yield*this.pop()}peek(e){return this.
stack[this.stack.length-e]}*pop(e){let t=e??this.stack.pop();if(!t)yield{type:"error",offset:this.offset,source:"",message:"Tried to pop an empty stack"};else if(this.stack.length===0)yield t;else{let n=this.
peek(1);switch(t.type==="block-scalar"?t.indent="indent"in n?n.indent:0:t.type==="flow-collection"&&n.type==="document"&&(t.indent=0),t.type==="flow-collection"&&sa(t),n.type){case"document":n.value=t;
break;case"block-scalar":n.props.push(t);break;case"block-map":{let i=n.items[n.items.length-1];if(i.value){n.items.push({start:[],key:t,sep:[]}),this.onKeyLine=!0;return}else if(i.sep)i.value=t;else{
Object.assign(i,{key:t,sep:[]}),this.onKeyLine=!i.explicitKey;return}break}case"block-seq":{let i=n.items[n.items.length-1];i.value?n.items.push({start:[],value:t}):i.value=t;break}case"flow-collectio\
n":{let i=n.items[n.items.length-1];!i||i.value?n.items.push({start:[],key:t,sep:[]}):i.sep?i.value=t:Object.assign(i,{key:t,sep:[]});return}default:yield*this.pop(),yield*this.pop(t)}if((n.type==="do\
cument"||n.type==="block-map"||n.type==="block-seq")&&(t.type==="block-map"||t.type==="block-seq")){let i=t.items[t.items.length-1];i&&!i.sep&&!i.value&&i.start.length>0&&ta(i.start)===-1&&(t.indent===
0||i.start.every(r=>r.type!=="comment"||r.indent<t.indent))&&(n.type==="document"?n.end=i.start:n.items.push({start:i.start}),t.items.splice(-1,1))}}}*stream(){switch(this.type){case"directive-line":yield{
type:"directive",offset:this.offset,source:this.source};return;case"byte-order-mark":case"space":case"comment":case"newline":yield this.sourceToken;return;case"doc-mode":case"doc-start":{let e={type:"\
document",offset:this.offset,start:[]};this.type==="doc-start"&&e.start.push(this.sourceToken),this.stack.push(e);return}}yield{type:"error",offset:this.offset,message:`Unexpected ${this.type} token i\
n YAML stream`,source:this.source}}*document(e){if(e.value)return yield*this.lineEnd(e);switch(this.type){case"doc-start":{ta(e.start)!==-1?(yield*this.pop(),yield*this.step()):e.start.push(this.sourceToken);
return}case"anchor":case"tag":case"space":case"comment":case"newline":e.start.push(this.sourceToken);return}let t=this.startBlockValue(e);t?this.stack.push(t):yield{type:"error",offset:this.offset,message:`\
Unexpected ${this.type} token in YAML document`,source:this.source}}*scalar(e){if(this.type==="map-value-ind"){let t=is(this.peek(2)),n=Ae(t),i;e.end?(i=e.end,i.push(this.sourceToken),delete e.end):i=
[this.sourceToken];let r={type:"block-map",offset:e.offset,indent:e.indent,items:[{start:n,key:e,sep:i}]};this.onKeyLine=!0,this.stack[this.stack.length-1]=r}else yield*this.lineEnd(e)}*blockScalar(e){
switch(this.type){case"space":case"comment":case"newline":e.props.push(this.sourceToken);return;case"scalar":if(e.source=this.source,this.atNewLine=!0,this.indent=0,this.onNewLine){let t=this.source.indexOf(
`
`)+1;for(;t!==0;)this.onNewLine(this.offset+t),t=this.source.indexOf(`
`,t)+1}yield*this.pop();break;default:yield*this.pop(),yield*this.step()}}*blockMap(e){let t=e.items[e.items.length-1];switch(this.type){case"newline":if(this.onKeyLine=!1,t.value){let n="end"in t.value?
t.value.end:void 0;(Array.isArray(n)?n[n.length-1]:void 0)?.type==="comment"?n?.push(this.sourceToken):e.items.push({start:[this.sourceToken]})}else t.sep?t.sep.push(this.sourceToken):t.start.push(this.
sourceToken);return;case"space":case"comment":if(t.value)e.items.push({start:[this.sourceToken]});else if(t.sep)t.sep.push(this.sourceToken);else{if(this.atIndentedComment(t.start,e.indent)){let i=e.items[e.
items.length-2]?.value?.end;if(Array.isArray(i)){rs(i,t.start),i.push(this.sourceToken),e.items.pop();return}}t.start.push(this.sourceToken)}return}if(this.indent>=e.indent){let n=!this.onKeyLine&&this.
indent===e.indent,i=n&&(t.sep||t.explicitKey)&&this.type!=="seq-item-ind",r=[];if(i&&t.sep&&!t.value){let o=[];for(let a=0;a<t.sep.length;++a){let c=t.sep[a];switch(c.type){case"newline":o.push(a);break;case"\
space":break;case"comment":c.indent>e.indent&&(o.length=0);break;default:o.length=0}}o.length>=2&&(r=t.sep.splice(o[1]))}switch(this.type){case"anchor":case"tag":i||t.value?(r.push(this.sourceToken),e.
items.push({start:r}),this.onKeyLine=!0):t.sep?t.sep.push(this.sourceToken):t.start.push(this.sourceToken);return;case"explicit-key-ind":!t.sep&&!t.explicitKey?(t.start.push(this.sourceToken),t.explicitKey=
!0):i||t.value?(r.push(this.sourceToken),e.items.push({start:r,explicitKey:!0})):this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:[this.sourceToken],explicitKey:!0}]}),
this.onKeyLine=!0;return;case"map-value-ind":if(t.explicitKey)if(t.sep)if(t.value)e.items.push({start:[],key:null,sep:[this.sourceToken]});else if(ee(t.sep,"map-value-ind"))this.stack.push({type:"bloc\
k-map",offset:this.offset,indent:this.indent,items:[{start:r,key:null,sep:[this.sourceToken]}]});else if(na(t.key)&&!ee(t.sep,"newline")){let o=Ae(t.start),a=t.key,c=t.sep;c.push(this.sourceToken),delete t.
key,delete t.sep,this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:o,key:a,sep:c}]})}else r.length>0?t.sep=t.sep.concat(r,this.sourceToken):t.sep.push(this.sourceToken);else if(ee(
t.start,"newline"))Object.assign(t,{key:null,sep:[this.sourceToken]});else{let o=Ae(t.start);this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:o,key:null,sep:[this.
sourceToken]}]})}else t.sep?t.value||i?e.items.push({start:r,key:null,sep:[this.sourceToken]}):ee(t.sep,"map-value-ind")?this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[
{start:[],key:null,sep:[this.sourceToken]}]}):t.sep.push(this.sourceToken):Object.assign(t,{key:null,sep:[this.sourceToken]});this.onKeyLine=!0;return;case"alias":case"scalar":case"single-quoted-scala\
r":case"double-quoted-scalar":{let o=this.flowScalar(this.type);i||t.value?(e.items.push({start:r,key:o,sep:[]}),this.onKeyLine=!0):t.sep?this.stack.push(o):(Object.assign(t,{key:o,sep:[]}),this.onKeyLine=
!0);return}default:{let o=this.startBlockValue(e);if(o){if(o.type==="block-seq"){if(!t.explicitKey&&t.sep&&!ee(t.sep,"newline")){yield*this.pop({type:"error",offset:this.offset,message:"Unexpected blo\
ck-seq-ind on same line with key",source:this.source});return}}else n&&e.items.push({start:r});this.stack.push(o);return}}}}yield*this.pop(),yield*this.step()}*blockSequence(e){let t=e.items[e.items.length-
1];switch(this.type){case"newline":if(t.value){let n="end"in t.value?t.value.end:void 0;(Array.isArray(n)?n[n.length-1]:void 0)?.type==="comment"?n?.push(this.sourceToken):e.items.push({start:[this.sourceToken]})}else
t.start.push(this.sourceToken);return;case"space":case"comment":if(t.value)e.items.push({start:[this.sourceToken]});else{if(this.atIndentedComment(t.start,e.indent)){let i=e.items[e.items.length-2]?.value?.
end;if(Array.isArray(i)){rs(i,t.start),i.push(this.sourceToken),e.items.pop();return}}t.start.push(this.sourceToken)}return;case"anchor":case"tag":if(t.value||this.indent<=e.indent)break;t.start.push(
this.sourceToken);return;case"seq-item-ind":if(this.indent!==e.indent)break;t.value||ee(t.start,"seq-item-ind")?e.items.push({start:[this.sourceToken]}):t.start.push(this.sourceToken);return}if(this.indent>
e.indent){let n=this.startBlockValue(e);if(n){this.stack.push(n);return}}yield*this.pop(),yield*this.step()}*flowCollection(e){let t=e.items[e.items.length-1];if(this.type==="flow-error-end"){let n;do
yield*this.pop(),n=this.peek(1);while(n?.type==="flow-collection")}else if(e.end.length===0){switch(this.type){case"comma":case"explicit-key-ind":!t||t.sep?e.items.push({start:[this.sourceToken]}):t.start.
push(this.sourceToken);return;case"map-value-ind":!t||t.value?e.items.push({start:[],key:null,sep:[this.sourceToken]}):t.sep?t.sep.push(this.sourceToken):Object.assign(t,{key:null,sep:[this.sourceToken]});
return;case"space":case"comment":case"newline":case"anchor":case"tag":!t||t.value?e.items.push({start:[this.sourceToken]}):t.sep?t.sep.push(this.sourceToken):t.start.push(this.sourceToken);return;case"\
alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":{let i=this.flowScalar(this.type);!t||t.value?e.items.push({start:[],key:i,sep:[]}):t.sep?this.stack.push(i):Object.assign(t,{
key:i,sep:[]});return}case"flow-map-end":case"flow-seq-end":e.end.push(this.sourceToken);return}let n=this.startBlockValue(e);n?this.stack.push(n):(yield*this.pop(),yield*this.step())}else{let n=this.
peek(2);if(n.type==="block-map"&&(this.type==="map-value-ind"&&n.indent===e.indent||this.type==="newline"&&!n.items[n.items.length-1].sep))yield*this.pop(),yield*this.step();else if(this.type==="map-v\
alue-ind"&&n.type!=="flow-collection"){let i=is(n),r=Ae(i);sa(e);let o=e.end.splice(1,e.end.length);o.push(this.sourceToken);let a={type:"block-map",offset:e.offset,indent:e.indent,items:[{start:r,key:e,
sep:o}]};this.onKeyLine=!0,this.stack[this.stack.length-1]=a}else yield*this.lineEnd(e)}}flowScalar(e){if(this.onNewLine){let t=this.source.indexOf(`
`)+1;for(;t!==0;)this.onNewLine(this.offset+t),t=this.source.indexOf(`
`,t)+1}return{type:e,offset:this.offset,indent:this.indent,source:this.source}}startBlockValue(e){switch(this.type){case"alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":return this.
flowScalar(this.type);case"block-scalar-header":return{type:"block-scalar",offset:this.offset,indent:this.indent,props:[this.sourceToken],source:""};case"flow-map-start":case"flow-seq-start":return{type:"\
flow-collection",offset:this.offset,indent:this.indent,start:this.sourceToken,items:[],end:[]};case"seq-item-ind":return{type:"block-seq",offset:this.offset,indent:this.indent,items:[{start:[this.sourceToken]}]};case"\
explicit-key-ind":{this.onKeyLine=!0;let t=is(e),n=Ae(t);return n.push(this.sourceToken),{type:"block-map",offset:this.offset,indent:this.indent,items:[{start:n,explicitKey:!0}]}}case"map-value-ind":{
this.onKeyLine=!0;let t=is(e),n=Ae(t);return{type:"block-map",offset:this.offset,indent:this.indent,items:[{start:n,key:null,sep:[this.sourceToken]}]}}}return null}atIndentedComment(e,t){return this.type!==
"comment"||this.indent<=t?!1:e.every(n=>n.type==="newline"||n.type==="space")}*documentEnd(e){this.type!=="doc-mode"&&(e.end?e.end.push(this.sourceToken):e.end=[this.sourceToken],this.type==="newline"&&
(yield*this.pop()))}*lineEnd(e){switch(this.type){case"comma":case"doc-start":case"doc-end":case"flow-seq-end":case"flow-map-end":case"map-value-ind":yield*this.pop(),yield*this.step();break;case"newl\
ine":this.onKeyLine=!1;default:e.end?e.end.push(this.sourceToken):e.end=[this.sourceToken],this.type==="newline"&&(yield*this.pop())}}};ia.Parser=Gn});var la=w(nt=>{"use strict";var ra=Fn(),od=We(),st=He(),ad=Ps(),cd=N(),ld=Qn(),oa=Hn();function aa(s){let e=s.prettyErrors!==!1;return{lineCounter:s.lineCounter||e&&new ld.LineCounter||null,prettyErrors:e}}
function ud(s,e={}){let{lineCounter:t,prettyErrors:n}=aa(e),i=new oa.Parser(t?.addNewLine),r=new ra.Composer(e),o=Array.from(r.compose(i.parse(s)));if(n&&t)for(let a of o)a.errors.forEach(st.prettifyError(
s,t)),a.warnings.forEach(st.prettifyError(s,t));return o.length>0?o:Object.assign([],{empty:!0},r.streamInfo())}function ca(s,e={}){let{lineCounter:t,prettyErrors:n}=aa(e),i=new oa.Parser(t?.addNewLine),
r=new ra.Composer(e),o=null;for(let a of r.compose(i.parse(s),!0,s.length))if(!o)o=a;else if(o.options.logLevel!=="silent"){o.errors.push(new st.YAMLParseError(a.range.slice(0,2),"MULTIPLE_DOCS","Sour\
ce contains multiple documents; please use YAML.parseAllDocuments()"));break}return n&&t&&(o.errors.forEach(st.prettifyError(s,t)),o.warnings.forEach(st.prettifyError(s,t))),o}function fd(s,e,t){let n;
typeof e=="function"?n=e:t===void 0&&e&&typeof e=="object"&&(t=e);let i=ca(s,t);if(!i)return null;if(i.warnings.forEach(r=>ad.warn(i.options.logLevel,r)),i.errors.length>0){if(i.options.logLevel!=="si\
lent")throw i.errors[0];i.errors=[]}return i.toJS(Object.assign({reviver:n},t))}function dd(s,e,t){let n=null;if(typeof e=="function"||Array.isArray(e)?n=e:t===void 0&&e&&(t=e),typeof t=="string"&&(t=
t.length),typeof t=="number"){let i=Math.round(t);t=i<1?void 0:i>8?{indent:8}:{indent:i}}if(s===void 0){let{keepUndefined:i}=t??e??{};if(!i)return}return cd.isDocument(s)&&!n?s.toString(t):new od.Document(
s,n,t).toString(t)}nt.parse=fd;nt.parseAllDocuments=ud;nt.parseDocument=ca;nt.stringify=dd});var fa=w(O=>{"use strict";var hd=Fn(),pd=We(),md=yn(),Xn=He(),gd=Ie(),te=N(),yd=G(),bd=L(),wd=X(),Sd=Z(),kd=ss(),vd=Jn(),_d=Qn(),Ad=Hn(),os=la(),ua=Le();O.Composer=hd.Composer;O.Document=pd.Document;O.
Schema=md.Schema;O.YAMLError=Xn.YAMLError;O.YAMLParseError=Xn.YAMLParseError;O.YAMLWarning=Xn.YAMLWarning;O.Alias=gd.Alias;O.isAlias=te.isAlias;O.isCollection=te.isCollection;O.isDocument=te.isDocument;
O.isMap=te.isMap;O.isNode=te.isNode;O.isPair=te.isPair;O.isScalar=te.isScalar;O.isSeq=te.isSeq;O.Pair=yd.Pair;O.Scalar=bd.Scalar;O.YAMLMap=wd.YAMLMap;O.YAMLSeq=Sd.YAMLSeq;O.CST=kd;O.Lexer=vd.Lexer;O.LineCounter=
_d.LineCounter;O.Parser=Ad.Parser;O.parse=os.parse;O.parseAllDocuments=os.parseAllDocuments;O.parseDocument=os.parseDocument;O.stringify=os.stringify;O.visit=ua.visit;O.visitAsync=ua.visitAsync});var Rd={};Ia(Rd,{suggestSkill:()=>xd});module.exports=Pa(Rd);function fe(s){return typeof s=="object"&&s!==null&&!Array.isArray(s)}function cs(s,e,t){let n=i=>i>0&&(s.codePointAt(i-1)??0)>65535?i-1:i;return s.slice(n(e),n(t))}var Vd=1024*1024;function se(s){try{return s()}catch{return}}var Xd=1440*60*1e3;var ah=256*1024,$a=/^\s*<(?:task-notification|system-reminder|teammate-message|channel|local-command-std|bash-std)/,ii=s=>s.trim()!==""&&!$a.test(s);var Da="ENTRIES",li="KEYS",ui="VALUES";var Ne=class{constructor(e,t){let n=e._tree,i=Array.from(n.keys());this.set=e,this._type=t,this._path=i.length>0?[{node:n,keys:i}]:[]}next(){let e=this.dive();return this.backtrack(),e}dive(){if(this.
_path.length===0)return{done:!0,value:void 0};let{node:e,keys:t}=de(this._path);if(de(t)==="")return{done:!1,value:this.result()};let n=e.get(de(t));return this._path.push({node:n,keys:Array.from(n.keys())}),
this.dive()}backtrack(){if(this._path.length===0)return;let e=de(this._path).keys;e.pop(),!(e.length>0)&&(this._path.pop(),this.backtrack())}key(){return this.set._prefix+this._path.map(({keys:e})=>de(
e)).filter(e=>e!=="").join("")}value(){return de(this._path).node.get("")}result(){switch(this._type){case ui:return this.value();case li:return this.key();default:return[this.key(),this.value()]}}[Symbol.
iterator](){return this}},de=s=>s[s.length-1],Fa=(s,e,t)=>{let n=new Map;if(e===void 0)return n;let i=e.length+1,r=i+t,o=new Uint8Array(r*i).fill(t+1);for(let a=0;a<i;++a)o[a]=a;for(let a=1;a<r;++a)o[a*
i]=a;return fi(s,e,t,n,o,1,i,""),n},fi=(s,e,t,n,i,r,o,a)=>{let c=r*o;e:for(let l of s.keys())if(l===""){let h=i[c-1];h<=t&&n.set(a,[s.get(l),h])}else{let h=r;for(let u=0;u<l.length;++u,++h){let f=l[u],
m=o*h,g=m-o,d=i[m],p=Math.max(0,h-t-1),b=Math.min(o-1,h+t);for(let y=p;y<b;++y){let S=f!==e[y],_=i[g+y]+ +S,v=i[g+y+1]+1,A=i[m+y]+1,E=i[m+y+1]=Math.min(_,v,A);E<d&&(d=E)}if(d>t)continue e}fi(s.get(l),
e,t,n,i,h,o,a+l)}},Ee=class s{constructor(e=new Map,t=""){this._size=void 0,this._tree=e,this._prefix=t}atPrefix(e){if(!e.startsWith(this._prefix))throw new Error("Mismatched prefix");let[t,n]=ct(this.
_tree,e.slice(this._prefix.length));if(t===void 0){let[i,r]=gs(n);for(let o of i.keys())if(o!==""&&o.startsWith(r)){let a=new Map;return a.set(o.slice(r.length),i.get(o)),new s(a,e)}}return new s(t,e)}clear(){
this._size=void 0,this._tree.clear()}delete(e){return this._size=void 0,xa(this._tree,e)}entries(){return new Ne(this,Da)}forEach(e){for(let[t,n]of this)e(t,n,this)}fuzzyGet(e,t){return Fa(this._tree,
e,t)}get(e){let t=hs(this._tree,e);return t!==void 0?t.get(""):void 0}has(e){let t=hs(this._tree,e);return t!==void 0&&t.has("")}keys(){return new Ne(this,li)}set(e,t){if(typeof e!="string")throw new Error(
"key must be a string");return this._size=void 0,ls(this._tree,e).set("",t),this}get size(){if(this._size)return this._size;this._size=0;let e=this.entries();for(;!e.next().done;)this._size+=1;return this.
_size}update(e,t){if(typeof e!="string")throw new Error("key must be a string");this._size=void 0;let n=ls(this._tree,e);return n.set("",t(n.get(""))),this}fetch(e,t){if(typeof e!="string")throw new Error(
"key must be a string");this._size=void 0;let n=ls(this._tree,e),i=n.get("");return i===void 0&&n.set("",i=t()),i}values(){return new Ne(this,ui)}[Symbol.iterator](){return this.entries()}static from(e){
let t=new s;for(let[n,i]of e)t.set(n,i);return t}static fromObject(e){return s.from(Object.entries(e))}},ct=(s,e,t=[])=>{if(e.length===0||s==null)return[s,t];for(let n of s.keys())if(n!==""&&e.startsWith(
n))return t.push([s,n]),ct(s.get(n),e.slice(n.length),t);return t.push([s,e]),ct(void 0,"",t)},hs=(s,e)=>{if(e.length===0||s==null)return s;for(let t of s.keys())if(t!==""&&e.startsWith(t))return hs(s.
get(t),e.slice(t.length))},ls=(s,e)=>{let t=e.length;e:for(let n=0;s&&n<t;){for(let r of s.keys())if(r!==""&&e[n]===r[0]){let o=Math.min(t-n,r.length),a=1;for(;a<o&&e[n+a]===r[a];)++a;let c=s.get(r);if(a===
r.length)s=c;else{let l=new Map;l.set(r.slice(a),c),s.set(e.slice(n,n+a),l),s.delete(r),s=l}n+=a;continue e}let i=new Map;return s.set(e.slice(n),i),i}return s},xa=(s,e)=>{let[t,n]=ct(s,e);if(t!==void 0){
if(t.delete(""),t.size===0)di(n);else if(t.size===1){let[i,r]=t.entries().next().value;hi(n,i,r)}}},di=s=>{if(s.length===0)return;let[e,t]=gs(s);if(e.delete(t),e.size===0)di(s.slice(0,-1));else if(e.size===
1){let[n,i]=e.entries().next().value;n!==""&&hi(s.slice(0,-1),n,i)}},hi=(s,e,t)=>{if(s.length===0)return;let[n,i]=gs(s);n.set(i+e,t),n.delete(i)},gs=s=>s[s.length-1],ys="or",pi="and",Ra="and_not",Oe=class s{constructor(e){
if(e?.fields==null)throw new Error('MiniSearch: option "fields" must be provided');let t=e.autoVacuum==null||e.autoVacuum===!0?ds:e.autoVacuum;this._options={...fs,...e,autoVacuum:t,searchOptions:{...ri,
...e.searchOptions||{}},autoSuggestOptions:{...Ua,...e.autoSuggestOptions||{}}},this._index=new Ee,this._documentCount=0,this._documentIds=new Map,this._idToShortId=new Map,this._fieldIds={},this._fieldLength=
new Map,this._avgFieldLength=[],this._nextId=0,this._storedFields=new Map,this._dirtCount=0,this._currentVacuum=null,this._enqueuedVacuum=null,this._enqueuedVacuumConditions=ms,this.addFields(this._options.
fields)}add(e){let{extractField:t,stringifyField:n,tokenize:i,processTerm:r,fields:o,idField:a}=this._options,c=t(e,a);if(c==null)throw new Error(`MiniSearch: document does not have ID field "${a}"`);
if(this._idToShortId.has(c))throw new Error(`MiniSearch: duplicate ID ${c}`);let l=this.addDocumentId(c);this.saveStoredFields(l,e);for(let h of o){let u=t(e,h);if(u==null)continue;let f=i(n(u,h),h),m=this.
_fieldIds[h],g=new Set(f).size;this.addFieldLength(l,m,this._documentCount-1,g);for(let d of f){let p=r(d,h);if(Array.isArray(p))for(let b of p)this.addTerm(m,l,b);else p&&this.addTerm(m,l,p)}}}addAll(e){
for(let t of e)this.add(t)}addAllAsync(e,t={}){let{chunkSize:n=10}=t,i={chunk:[],promise:Promise.resolve()},{chunk:r,promise:o}=e.reduce(({chunk:a,promise:c},l,h)=>(a.push(l),(h+1)%n===0?{chunk:[],promise:c.
then(()=>new Promise(u=>setTimeout(u,0))).then(()=>this.addAll(a))}:{chunk:a,promise:c}),i);return o.then(()=>this.addAll(r))}remove(e){let{tokenize:t,processTerm:n,extractField:i,stringifyField:r,fields:o,
idField:a}=this._options,c=i(e,a);if(c==null)throw new Error(`MiniSearch: document does not have ID field "${a}"`);let l=this._idToShortId.get(c);if(l==null)throw new Error(`MiniSearch: cannot remove \
document with ID ${c}: it is not in the index`);for(let h of o){let u=i(e,h);if(u==null)continue;let f=t(r(u,h),h),m=this._fieldIds[h],g=new Set(f).size;this.removeFieldLength(l,m,this._documentCount,
g);for(let d of f){let p=n(d,h);if(Array.isArray(p))for(let b of p)this.removeTerm(m,l,b);else p&&this.removeTerm(m,l,p)}}this._storedFields.delete(l),this._documentIds.delete(l),this._idToShortId.delete(
c),this._fieldLength.delete(l),this._documentCount-=1}removeAll(e){if(e)for(let t of e)this.remove(t);else{if(arguments.length>0)throw new Error("Expected documents to be present. Omit the argument to\
 remove all documents.");this._index=new Ee,this._documentCount=0,this._documentIds=new Map,this._idToShortId=new Map,this._fieldLength=new Map,this._avgFieldLength=[],this._storedFields=new Map,this.
_nextId=0}}discard(e){let t=this._idToShortId.get(e);if(t==null)throw new Error(`MiniSearch: cannot discard document with ID ${e}: it is not in the index`);this._idToShortId.delete(e),this._documentIds.
delete(t),this._storedFields.delete(t),(this._fieldLength.get(t)||[]).forEach((n,i)=>{this.removeFieldLength(t,i,this._documentCount,n)}),this._fieldLength.delete(t),this._documentCount-=1,this._dirtCount+=
1,this.maybeAutoVacuum()}maybeAutoVacuum(){if(this._options.autoVacuum===!1)return;let{minDirtFactor:e,minDirtCount:t,batchSize:n,batchWait:i}=this._options.autoVacuum;this.conditionalVacuum({batchSize:n,
batchWait:i},{minDirtCount:t,minDirtFactor:e})}discardAll(e){let t=this._options.autoVacuum;try{this._options.autoVacuum=!1;for(let n of e)this.discard(n)}finally{this._options.autoVacuum=t}this.maybeAutoVacuum()}replace(e){
let{idField:t,extractField:n}=this._options,i=n(e,t);this.discard(i),this.add(e)}vacuum(e={}){return this.conditionalVacuum(e)}conditionalVacuum(e,t){return this._currentVacuum?(this._enqueuedVacuumConditions=
this._enqueuedVacuumConditions&&t,this._enqueuedVacuum!=null?this._enqueuedVacuum:(this._enqueuedVacuum=this._currentVacuum.then(()=>{let n=this._enqueuedVacuumConditions;return this._enqueuedVacuumConditions=
ms,this.performVacuuming(e,n)}),this._enqueuedVacuum)):this.vacuumConditionsMet(t)===!1?Promise.resolve():(this._currentVacuum=this.performVacuuming(e),this._currentVacuum)}async performVacuuming(e,t){
let n=this._dirtCount;if(this.vacuumConditionsMet(t)){let i=e.batchSize||ps.batchSize,r=e.batchWait||ps.batchWait,o=1;for(let[a,c]of this._index){for(let[l,h]of c)for(let[u]of h)this._documentIds.has(
u)||(h.size<=1?c.delete(l):h.delete(u));this._index.get(a).size===0&&this._index.delete(a),o%i===0&&await new Promise(l=>setTimeout(l,r)),o+=1}this._dirtCount-=n}await null,this._currentVacuum=this._enqueuedVacuum,
this._enqueuedVacuum=null}vacuumConditionsMet(e){if(e==null)return!0;let{minDirtCount:t,minDirtFactor:n}=e;return t=t||ds.minDirtCount,n=n||ds.minDirtFactor,this.dirtCount>=t&&this.dirtFactor>=n}get isVacuuming(){
return this._currentVacuum!=null}get dirtCount(){return this._dirtCount}get dirtFactor(){return this._dirtCount/(1+this._documentCount+this._dirtCount)}has(e){return this._idToShortId.has(e)}getStoredFields(e){
let t=this._idToShortId.get(e);if(t!=null)return this._storedFields.get(t)}search(e,t={}){let{searchOptions:n}=this._options,i={...n,...t},r=this.executeQuery(e,t),o=[];for(let[a,{score:c,terms:l,match:h}]of r){
let u=l.length||1,f={id:this._documentIds.get(a),score:c*u,terms:Object.keys(h),queryTerms:l,match:h};Object.assign(f,this._storedFields.get(a)),(i.filter==null||i.filter(f))&&o.push(f)}return e===s.wildcard&&
i.boostDocument==null||o.sort(ai),o}autoSuggest(e,t={}){t={...this._options.autoSuggestOptions,...t};let n=new Map;for(let{score:r,terms:o}of this.search(e,t)){let a=o.join(" "),c=n.get(a);c!=null?(c.
score+=r,c.count+=1):n.set(a,{score:r,terms:o,count:1})}let i=[];for(let[r,{score:o,terms:a,count:c}]of n)i.push({suggestion:r,terms:a,score:o/c});return i.sort(ai),i}get documentCount(){return this._documentCount}get termCount(){
return this._index.size}static loadJSON(e,t){if(t==null)throw new Error("MiniSearch: loadJSON should be given the same options used when serializing the index");return this.loadJS(JSON.parse(e),t)}static async loadJSONAsync(e,t){
if(t==null)throw new Error("MiniSearch: loadJSON should be given the same options used when serializing the index");return this.loadJSAsync(JSON.parse(e),t)}static getDefault(e){if(fs.hasOwnProperty(e))
return us(fs,e);throw new Error(`MiniSearch: unknown option "${e}"`)}static loadJS(e,t){let{index:n,documentIds:i,fieldLength:r,storedFields:o,serializationVersion:a}=e,c=this.instantiateMiniSearch(e,
t);c._documentIds=ot(i),c._fieldLength=ot(r),c._storedFields=ot(o);for(let[l,h]of c._documentIds)c._idToShortId.set(h,l);for(let[l,h]of n){let u=new Map;for(let f of Object.keys(h)){let m=h[f];a===1&&
(m=m.ds),u.set(parseInt(f,10),ot(m))}c._index.set(l,u)}return c}static async loadJSAsync(e,t){let{index:n,documentIds:i,fieldLength:r,storedFields:o,serializationVersion:a}=e,c=this.instantiateMiniSearch(
e,t);c._documentIds=await at(i),c._fieldLength=await at(r),c._storedFields=await at(o);for(let[h,u]of c._documentIds)c._idToShortId.set(u,h);let l=0;for(let[h,u]of n){let f=new Map;for(let m of Object.
keys(u)){let g=u[m];a===1&&(g=g.ds),f.set(parseInt(m,10),await at(g))}++l%1e3===0&&await mi(0),c._index.set(h,f)}return c}static instantiateMiniSearch(e,t){let{documentCount:n,nextId:i,fieldIds:r,averageFieldLength:o,
dirtCount:a,serializationVersion:c}=e;if(c!==1&&c!==2)throw new Error("MiniSearch: cannot deserialize an index created with an incompatible version");let l=new s(t);return l._documentCount=n,l._nextId=
i,l._idToShortId=new Map,l._fieldIds=r,l._avgFieldLength=o,l._dirtCount=a||0,l._index=new Ee,l}executeQuery(e,t={}){if(e===s.wildcard)return this.executeWildcardQuery(t);if(typeof e!="string"){let f={
...t,...e,queries:void 0},m=e.queries.map(g=>this.executeQuery(g,f));return this.combineResults(m,f.combineWith)}let{tokenize:n,processTerm:i,searchOptions:r}=this._options,o={tokenize:n,processTerm:i,
...r,...t},{tokenize:a,processTerm:c}=o,u=a(e).flatMap(f=>c(f)).filter(f=>!!f).map(Va(o)).map(f=>this.executeQuerySpec(f,o));return this.combineResults(u,o.combineWith)}executeQuerySpec(e,t){let n={...this.
_options.searchOptions,...t},i=(n.fields||this._options.fields).reduce((d,p)=>({...d,[p]:us(n.boost,p)||1}),{}),{boostDocument:r,weights:o,maxFuzzy:a,bm25:c}=n,{fuzzy:l,prefix:h}={...ri.weights,...o},
u=this._index.get(e.term),f=this.termResults(e.term,e.term,1,e.termBoost,u,i,r,c),m,g;if(e.prefix&&(m=this._index.atPrefix(e.term)),e.fuzzy){let d=e.fuzzy===!0?.2:e.fuzzy,p=d<1?Math.min(a,Math.round(e.
term.length*d)):d;p&&(g=this._index.fuzzyGet(e.term,p))}if(m)for(let[d,p]of m){let b=d.length-e.term.length;if(!b)continue;g?.delete(d);let y=h*d.length/(d.length+.3*b);this.termResults(e.term,d,y,e.termBoost,
p,i,r,c,f)}if(g)for(let d of g.keys()){let[p,b]=g.get(d);if(!b)continue;let y=l*d.length/(d.length+b);this.termResults(e.term,d,y,e.termBoost,p,i,r,c,f)}return f}executeWildcardQuery(e){let t=new Map,
n={...this._options.searchOptions,...e};for(let[i,r]of this._documentIds){let o=n.boostDocument?n.boostDocument(r,"",this._storedFields.get(i)):1;t.set(i,{score:o,terms:[],match:{}})}return t}combineResults(e,t=ys){
if(e.length===0)return new Map;let n=t.toLowerCase(),i=ja[n];if(!i)throw new Error(`Invalid combination operator: ${t}`);return e.reduce(i)||new Map}toJSON(){let e=[];for(let[t,n]of this._index){let i={};
for(let[r,o]of n)i[r]=Object.fromEntries(o);e.push([t,i])}return{documentCount:this._documentCount,nextId:this._nextId,documentIds:Object.fromEntries(this._documentIds),fieldIds:this._fieldIds,fieldLength:Object.
fromEntries(this._fieldLength),averageFieldLength:this._avgFieldLength,storedFields:Object.fromEntries(this._storedFields),dirtCount:this._dirtCount,index:e,serializationVersion:2}}termResults(e,t,n,i,r,o,a,c,l=new Map){
if(r==null)return l;for(let h of Object.keys(o)){let u=o[h],f=this._fieldIds[h],m=r.get(f);if(m==null)continue;let g=m.size,d=this._avgFieldLength[f];for(let p of m.keys()){if(!this._documentIds.has(p)){
this.removeTerm(f,p,t),g-=1;continue}let b=a?a(this._documentIds.get(p),t,this._storedFields.get(p)):1;if(!b)continue;let y=m.get(p),S=this._fieldLength.get(p)[f],_=Ka(y,g,this._documentCount,S,d,c),v=n*
i*u*b*_,A=l.get(p);if(A){A.score+=v,za(A.terms,e);let E=us(A.match,t);E?E.push(h):A.match[t]=[h]}else l.set(p,{score:v,terms:[e],match:{[t]:[h]}})}}return l}addTerm(e,t,n){let i=this._index.fetch(n,ci),
r=i.get(e);if(r==null)r=new Map,r.set(t,1),i.set(e,r);else{let o=r.get(t);r.set(t,(o||0)+1)}}removeTerm(e,t,n){if(!this._index.has(n)){this.warnDocumentChanged(t,e,n);return}let i=this._index.fetch(n,
ci),r=i.get(e);r==null||r.get(t)==null?this.warnDocumentChanged(t,e,n):r.get(t)<=1?r.size<=1?i.delete(e):r.delete(t):r.set(t,r.get(t)-1),this._index.get(n).size===0&&this._index.delete(n)}warnDocumentChanged(e,t,n){
for(let i of Object.keys(this._fieldIds))if(this._fieldIds[i]===t){this._options.logger("warn",`MiniSearch: document with ID ${this._documentIds.get(e)} has changed before removal: term "${n}" was not\
 present in field "${i}". Removing a document after it has changed can corrupt the index!`,"version_conflict");return}}addDocumentId(e){let t=this._nextId;return this._idToShortId.set(e,t),this._documentIds.
set(t,e),this._documentCount+=1,this._nextId+=1,t}addFields(e){for(let t=0;t<e.length;t++)this._fieldIds[e[t]]=t}addFieldLength(e,t,n,i){let r=this._fieldLength.get(e);r==null&&this._fieldLength.set(e,
r=[]),r[t]=i;let a=(this._avgFieldLength[t]||0)*n+i;this._avgFieldLength[t]=a/(n+1)}removeFieldLength(e,t,n,i){if(n===1){this._avgFieldLength[t]=0;return}let r=this._avgFieldLength[t]*n-i;this._avgFieldLength[t]=
r/(n-1)}saveStoredFields(e,t){let{storeFields:n,extractField:i}=this._options;if(n==null||n.length===0)return;let r=this._storedFields.get(e);r==null&&this._storedFields.set(e,r={});for(let o of n){let a=i(
t,o);a!==void 0&&(r[o]=a)}}};Oe.wildcard=Symbol("*");var us=(s,e)=>Object.prototype.hasOwnProperty.call(s,e)?s[e]:void 0,ja={[ys]:(s,e)=>{for(let t of e.keys()){let n=s.get(t);if(n==null)s.set(t,e.get(
t));else{let{score:i,terms:r,match:o}=e.get(t);n.score=n.score+i,n.match=Object.assign(n.match,o),oi(n.terms,r)}}return s},[pi]:(s,e)=>{let t=new Map;for(let n of e.keys()){let i=s.get(n);if(i==null)continue;
let{score:r,terms:o,match:a}=e.get(n);oi(i.terms,o),t.set(n,{score:i.score+r,terms:i.terms,match:Object.assign(i.match,a)})}return t},[Ra]:(s,e)=>{for(let t of e.keys())s.delete(t);return s}},Ba={k:1.2,
b:.7,d:.5},Ka=(s,e,t,n,i,r)=>{let{k:o,b:a,d:c}=r;return Math.log(1+(t-e+.5)/(e+.5))*(c+s*(o+1)/(s+o*(1-a+a*n/i)))},Va=s=>(e,t,n)=>{let i=typeof s.fuzzy=="function"?s.fuzzy(e,t,n):s.fuzzy||!1,r=typeof s.
prefix=="function"?s.prefix(e,t,n):s.prefix===!0,o=typeof s.boostTerm=="function"?s.boostTerm(e,t,n):1;return{term:e,fuzzy:i,prefix:r,termBoost:o}},fs={idField:"id",extractField:(s,e)=>s[e],stringifyField:(s,e)=>s.
toString(),tokenize:s=>s.split(Ya),processTerm:s=>s.toLowerCase(),fields:void 0,searchOptions:void 0,storeFields:[],logger:(s,e)=>{typeof console?.[s]=="function"&&console[s](e)},autoVacuum:!0},ri={combineWith:ys,
prefix:!1,fuzzy:!1,maxFuzzy:6,boost:{},weights:{fuzzy:.45,prefix:.375},bm25:Ba},Ua={combineWith:pi,prefix:(s,e,t)=>e===t.length-1},ps={batchSize:1e3,batchWait:10},ms={minDirtFactor:.1,minDirtCount:20},
ds={...ps,...ms},za=(s,e)=>{s.includes(e)||s.push(e)},oi=(s,e)=>{for(let t of e)s.includes(t)||s.push(t)},ai=({score:s},{score:e})=>e-s,ci=()=>new Map,ot=s=>{let e=new Map;for(let t of Object.keys(s))
e.set(parseInt(t,10),s[t]);return e},at=async s=>{let e=new Map,t=0;for(let n of Object.keys(s))e.set(parseInt(n,10),s[n]),++t%1e3===0&&await mi(0);return e},mi=s=>new Promise(e=>setTimeout(e,s)),Ya=/[\n\r\p{Z}\p{P}]+/u;var Ja=new Set("a an and are as at be been but by can could do does for from had has have how i if in into is it its me my now of on or our please so that the their them then there these they this to \
us was we were what when which will with would you your".split(" ")),he=s=>s.replace(new RegExp("(?<=\\p{Ll})(?=\\p{Lu})","gu")," ").normalize("NFKD").replace(new RegExp("\\p{Diacritic}","gu"),"").toLowerCase().
match(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|[\p{L}\p{M}\d]+/gu)??[],Wa=s=>s.length>3?s.replace(/(?:ies|ied|ing|ed|es|[sey])$/,""):s;function gi(s){let e=new Oe({fields:["text"],tokenize:he,processTerm:t=>Ja.
has(t)?null:Wa(t)});return e.addAll(s.map((t,n)=>({id:n,text:t}))),(t,n)=>e.search([...new Set(he(t))].join(" "),n?{fuzzy:.25,prefix:i=>i.length>3}:{}).map(({id:i})=>i)}var Qa=64*1024,Ga=3,yi=s=>s.match(/\b(?:not|never|no|nor|without|instead|rather than|except|avoid|stop|cannot|(?:do|does|did|ca|wo|should)nt)\b|n['’]t\b/gi)?.length??0;function bi({rank:s,name:e}){if(!s)
throw new Error(`the set "${e}" needs "rank" to route`);return s}function wi(s,e,{shortlist:t}){if(s.length>Qa)throw new Error("a request may be at most 64 KiB");let n=` ${he(s).join(" ")} `,i=d=>d.find(
p=>he(p).length>0&&n.includes(` ${he(p).join(" ")} `)),r=(d,p)=>d.flatMap(b=>{let y=i(b[p]);return y===void 0?[]:{id:b.id,phrase:y}}),o=r(e,"negatives"),a=new Set(o.map(({id:d})=>d)),c=e.filter(({id:d})=>!a.
has(d)),l=r(c,"utterances"),h=yi(s)>yi(l[0]?.phrase??"");if(l.length===1&&!h)return{triggered:l[0],ruled_out:o,shortlist:[]};let u=gi(c.map(({id:d,text:p,utterances:b,tags:y})=>[d,p,...b,...y].join(" "))),
f=new Set(l.map(({id:d})=>d)),m=[...u(s),...u(s,!0)].map(d=>c[d]),g=new Set([...m.filter(({id:d})=>f.has(d)),...m,...c.length<=t?c:[]]);return{ruled_out:o,shortlist:[...g].slice(0,t)}}var Si=(s,{id:e,
text:t,utterances:n,tags:i})=>({id:e,request:s,entry:e,description:t,examples:n.length>0?n.slice(0,10):void 0,tags:i.length>0?i:void 0});function ki({shortlist:s,...e},t,{by:n,margin:i,top:r}){let o={
...e,matches:[],did_you_mean:[],shortlist:[]},{triggered:a}=e;if(a)return{...o,verdict:"match",by:"trigger",because:`The request holds its phrase "${a.phrase}".`,matches:[{id:a.id}]};if(s.length===0)return{
...o,verdict:"no_match",by:"search",because:"No entry that is left shares a word with the request."};let c=s.map(({id:y},S)=>({id:y,p:t[S]?.answers?.[n],check:t[S]})).sort((y,S)=>(S.p??0)-(y.p??0)),[l,
h]=c,u=c.find(({check:y})=>y?.status!=="ok"),f=u&&(u.check?.error?.message??u.check?.because??"the run stopped early"),m=Number(((l.p??0)-(h?.p??0)).toFixed(9)),g=u&&`${u.id} could not be judged: ${f}\
.`||l.check?.verdict!=="allow"&&`No entry reaches the floor; the best has ${l.p?.toFixed(2)}.`||h&&m<i&&`${l.id} leads ${h.id} by ${m.toFixed(2)}, under the margin of ${i}.`,d=y=>y.map(({id:S,p:_})=>({
id:S,p:_})),p={...o,by:"judge",shortlist:d(c),unchecked:f};if(g)return{...p,verdict:"no_match",because:g,did_you_mean:c.slice(0,Ga).map(({id:y})=>y)};let b=d(c.filter(({check:y})=>y?.verdict==="allow").
slice(0,r));return{...p,verdict:"match",because:`${l.id} clears the floor and the margin.`,matches:b}}var le=require("node:fs"),M=require("node:path"),ya=Ma(fa(),1);var Zn=require("node:fs"),da=require("node:os"),U=require("node:path");function ha(s=process.env){return s.CLAUDE_CONFIG_DIR||(0,U.join)((0,da.homedir)(),".claude")}function pa(s){for(let e=(0,U.resolve)(s);;e=(0,U.dirname)(e)){if((0,Zn.existsSync)((0,U.join)(e,".git")))
return e;if(e===(0,U.dirname)(e))return(0,U.resolve)(s)}}var Nd=1024*1024,Ed=1536,ei="synced",ma=s=>se(()=>JSON.parse((0,le.readFileSync)(s,"utf8")))??{},ga=s=>(se(()=>(0,le.readdirSync)(s))??[]).sort().map(e=>(0,M.join)(s,e));function ba(s,e){let[t,n]=[ha(
e),pa(s)],i=[(0,M.join)(t,"settings.json"),(0,M.join)(n,".claude/settings.json"),(0,M.join)(n,".claude/settings.local.json")],r=Object.assign({},...i.map(c=>ma(c).enabledPlugins)),o=Object.entries(ma(
(0,M.join)(t,"plugins/installed_plugins.json")).plugins??{}).flatMap(([c,l])=>[l].flat().filter(fe).flatMap(({installPath:h,projectPath:u})=>typeof h=="string"&&r[c]!==!1&&(!u||(0,M.resolve)(String(u))===
n)?{source:"plugin",folder:(0,M.join)(h,"skills"),prefix:c.split("@")[0]}:[])),a=[...new Set([(0,M.resolve)(s),n])].map(c=>({source:"project",folder:(0,M.join)(c,".claude/skills")}));return[{source:"u\
ser",folder:(0,M.join)(t,"skills")},...a,...o,{source:ei,folder:(0,M.join)(t,"skills",ei)}]}function wa(s,e=()=>{}){let t=new Map;for(let{source:n,folder:i,prefix:r}of s){let o=ga(i).flatMap(a=>n===ei?
[a,...ga(a)]:a);for(let a of o.map(c=>(0,M.join)(c,"SKILL.md"))){let c=se(()=>(0,le.statSync)(a));if(!c?.isFile())continue;let l=c.size>Nd?void 0:se(()=>Od(new TextDecoder().decode((0,le.readFileSync)(
a)))),h=String(l?.name||(0,M.basename)((0,M.join)(a,".."))),u=r&&!h.startsWith(`${r}:`)?`${r}:${h}`:h,f=[l?.description,l?.when_to_use].filter(Boolean).join(" ").replace(/\s+/g," ").trim().slice(0,Ed).
toWellFormed();f?t.has(u)?t.get(u)?.path!==a&&e(a,`${t.get(u)?.path} has the same name`):t.set(u,{name:u,description:f,source:n,path:a,manual:String(l?.["disable-model-invocation"])==="true"}):e(a,l?"\
it has no description":"it cannot be read, or is over 1 MiB")}}return[...t.values()].sort((n,i)=>n.name<i.name?-1:1)}function Od(s){let[,e="",t=s]=/^---[ \t]*\r?\n([\s\S]*?)^---[ \t]*$([\s\S]*)/m.exec(
s.startsWith("---")?s:"")??[],n=(0,ya.parseDocument)(e),i=[...e.matchAll(/^([\w-]+):[ \t]*(.*)/gm)].map(([,o,a])=>[o,a]),r=n.errors.length>0?Object.fromEntries(i):n.toJS();return{description:t.split(/\r?\n\s*\n/).
find(o=>/^\s*[^\s#]/.test(o)),...fe(r)&&r}}var Sa=({name:s,description:e})=>({id:s,text:e,utterances:[],negatives:[],tags:[]});function it(s){let e;return()=>(e??=s(),e)}var Ld="(?:secret|token|passw(?:or)?d|passphrase|(?:api|access|private|secret)[_-]?key|credentials?)",ka=String.raw`${Ld}(?:[_-][\w-]{0,40})?`,as=String.raw`(?![$=]|\[REDACTED:)`;function R(s,e="\\w"){
return new RegExp(String.raw`(?:(?<![${e}])|(?<=\\[nrt]|%[0-9A-Fa-f]{2}))(?:${s.source})`,"g")}var Td=[String.raw`[A-Z]_(?:PASS|PWD|PAT)=|[A-Z]_KEY=(?=["']?[\w+/=-]{16})(?=\S{0,64}\d)`,String.raw` --(?:[a-z]{1,16}-)?(?:password|passphrase|token|api-key|secret-key) (?![a-z]{1,12}\s)|_secret_access_key `,
String.raw`\b(?:mysql\w{0,8}|mariadb)\b[^\n;|&]{0,200} -p|\b(?:sshpass|(?:docker|podman|az) login)\b[^\n;|&]{0,200}? -p ?`,String.raw`\b(?:redis|valkey)-cli\b[^\n;|&]{0,200} -a |\bcurl\b[^\n;|&]{0,400} (?:-u ?|--user[ =])["']?[^\s:"']{0,64}:`,
String.raw`\b(?:PASSWORD|(?:with|encrypted|login) password|IDENTIFIED BY|identified by) (?=')`],Cd=it(()=>[{kind:"private-key",pattern:/-----BEGIN [A-Z0-9 ]{0,30}PRIVATE KEY(?: BLOCK)?-----(?!["'](?:$|[;|)]| [^\s+"'\\]))[\s\S]*?(?:-----END [A-Z0-9 ]{0,40}-----|(?=-----BEGIN )|$)/g},
{kind:"anthropic-key",pattern:R(/sk-ant-[\w-]{16,}/)},{kind:"openai-key",pattern:R(/sk-[\w-]{20,}/,"\\w-"),confirm:s=>/[\dA-Z]|[a-z]{20}/.test(s)},{kind:"github-pat",pattern:R(/github_pat_\w{20,}/)},{
kind:"github-token",pattern:R(/gh[pousr]_[A-Za-z0-9]{20,}/)},{kind:"slack-token",pattern:R(/xox[abeprs]-[A-Za-z0-9-]{10,}/)},{kind:"aws-access-key",pattern:R(/(?:AKIA|ASIA)[A-Z0-9]{16}\b/)},{kind:"goo\
gle-api-key",pattern:R(/AIza[\w-]{30,}/)},{kind:"stripe-key",pattern:R(/[sr]k_(?:live|test)_[A-Za-z0-9]{10,}/)},{kind:"service-token",pattern:R(/(?:glpat-[\w-]{20,}|(?:npm|hf|whsec)_[A-Za-z0-9]{30,}|pypi-AgE[\w-]{30,})/)},
{kind:"jwt",pattern:R(/eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*/,"\\w-")},{kind:"onepassword-ref",pattern:R(/op:\/\/[^\s"']+/)},{kind:"bearer-token",pattern:/(?<keep>\bauthorization["']?: {0,4}["']?(?:bearer|basic|token) {1,4})[\w.~+/=-]{8,}/gi},
{kind:"bearer-token",pattern:/(?<keep>\bbearer {1,4})(?=[a-z]{0,19}[\d_]|[\w.~+/=-]{20})[\w.~+/=-]{8,}/gi},{kind:"url-credentials",pattern:new RegExp(String.raw`(?<keep>://[^\s:/@]{0,256}:)${as}[^\s/]{1,256}(?=@)`,
"g")},{kind:"assigned-secret",pattern:new RegExp(String.raw`(?<keep>${ka}(?:\\?["'])?(?:[ \t]{0,4}=|:(?= {0,4}\\?["']))[ \t]{0,4}(?<quote>\\?["']))${as}(?![;|&)]{0,2}\s)(?:(?!\k<quote>)[^\n]){4,}`,"gi")},
{kind:"assigned-secret",pattern:new RegExp(String.raw`(?<keep>${ka}(?:[ \t]{0,4}=[ \t]{0,4}|:[ \t]{0,4}(?=\S{6})(?=\S{0,40}\d)))${as}(?!\\["'])(?:[^\s"'\x60&;]|(?<!&)&(?=\w)(?![\w.-]{1,40}=)){4,}`,"gi")},
...Td.map(s=>({kind:"command-secret",pattern:new RegExp(String.raw`(?<keep>(?:${s})["']?)(?![-<])${as}(?:(?<=")[^"\n]{4,256}(?=")|(?<=')[^'\n]{4,256}(?=')|[^\s"'\x60;|&]{4,})`,"g")}))]),ti=`-----begin\
 sk- github_pat_ ghp_ gho_ ghu_ ghs_ ghr_ xox akia asia aiza k_live_ k_test_ glpat- npm_ hf_ whsec_
  pypi- eyj :// authorization bearer secret token passw passphrase credential apikey api_key api-key accesskey access_key
  access-key privatekey private_key private-key _pass= _pwd= _pat= _key= --api mysql mariadb sshpass
  login -cli curl identified`.replaceAll(`
  `," ").split(" "),va=0,_a=(s,e)=>(s<<5|e&31)&32767,qd=it(()=>{let s=new Uint8Array(32768);for(let e of ti)s[[0,1,2].reduce((t,n)=>_a(t,e.charCodeAt(n)),0)]=1;return{starts:s,pattern:new RegExp(ti.join(
"|"),"iy")}});function Id(s){let{starts:e,pattern:t}=qd();for(let n=0,i=0;n<s.length;n++)if(i=_a(i,s.charCodeAt(n)),!(e[i]===0||n<2)&&(t.lastIndex=n-2,t.test(s)))return!0;return!1}function Md(s){if(va+=
s.length+1,va>4096)return Id(s);let e=s.toLowerCase();return ti.some(t=>e.includes(t))}var Pd=it(()=>[{kind:"email",pattern:new RegExp("(?<![\\p{L}\\d._%+-])[\\p{L}\\d._%+-]{1,256}@(?:[\\p{L}\\d-]{1,63}\\.){\
1,8}\\p{L}{2,24}","gu")},{kind:"card",pattern:/(?<![\d.])[2-6]\d{3}(?:\d{9,15}|(?:[ -]\d{4}){3}|[ -]\d{6}[ -]\d{4,5})(?!\d)/g,confirm:Dd},{kind:"phone",pattern:/(?<![\w.+-])(?:\+\d(?:[ .()-]{0,2}\d){7,14}|\(?0\d(?:[ .()-]{0,2}\d){8,10}|(?:1[ .-])?(?:\(\d{3}\) ?|\d{3}[ .-])\d{3}[ .-]\d{4})(?!\d)/g,
confirm:s=>!/^\d\d[.-]\d\d[.-]\d{4} /.test(s)}]);function Aa(s=[]){let e=[...s.flatMap(({kind:n,pattern:i})=>i?[{kind:n,pattern:new RegExp(i,"g")}]:[]),...(s.length>0?Pd():[]).filter(n=>s.some(({kind:i,pattern:r})=>!r&&i===n.kind))],t=it(()=>[...Cd(),
...e]);return(n,i)=>{let r=n;for(let o of Md(n)?t():e)r=$d(r,o,i);return r}}function $d(s,{kind:e,pattern:t,confirm:n},i){return s.replace(t,(r,...o)=>r===""||n?.(r)===!1?r:(i?.add(e),`${o.at(-1).keep??""}[REDACTED:${e}]`))}function Dd(s){return[...s.replace(/\D/g,"")].reverse().
map(Number).map((n,i)=>i%2===0?n:n*2-(n>4?9:0)).reduce((n,i)=>n+i)%10===0}function Na(s,e,t=2/3){if(s.length<=e)return s;let n=Math.floor(e*t);return`${cs(s,0,n)}[CUT]${cs(s,s.length-(e-n),s.length)}`}var Ea=(s,e)=>({hookSpecificOutput:{hookEventName:s,...e}});var Fd=2e3;async function xd(s){let{payload:e,policy:t,setting:n}=s,i=v=>s.skip("skills",["route"],v),r=typeof e.prompt=="string"?e.prompt:"";if(!ii(r)||r.trimStart().startsWith("/"))return i("the pro\
mpt is a command, or not typed by the user");let o=t.checkSets.route,a=wa(ba(n.cwd,n.env)).filter(({manual:v})=>!v).map(Sa);if(a.length===0)return i("no skill is installed");let[c,l]=[Na(Aa(o.redact)(
r),Fd),bi(o)],h=wi(c,a,l),u=await s.checkEach("route",h.shortlist.map(v=>Si(c,v))),{matches:f,because:m,unchecked:g}=ki(h,u,l),d=f[0],p=d&&t.hooks.skills==="advise",b=u.find(({status:v})=>v!=="ok"),y=[
{set:"route",verdict:"allow",question:d?.id??l.by,p:d?.p,because:m}],S=b?{status:b.status,because:g,error:b.error}:{status:"ok",verdict:d?"allow":"ask",findings:y};s.logCheck("skills",{set:"route",...S},
{emitted:p?"context":void 0});let _=`Bouncer: the skill ${JSON.stringify(d?.id.slice(0,100))} may fit this request. Use it only if it does.`;return p?{reply:Ea("UserPromptSubmit",{additionalContext:_})}:
{}}0&&(module.exports={suggestSkill});
