"use strict";var Oc=Object.create;var kt=Object.defineProperty;var Cc=Object.getOwnPropertyDescriptor;var Lc=Object.getOwnPropertyNames;var Tc=Object.getPrototypeOf,Ic=Object.prototype.hasOwnProperty;var w=(s,e)=>()=>{try{return e||s((e={exports:{}}).exports,e),e.exports}catch(t){throw e=0,t}},qc=(s,e)=>{for(var t in e)kt(s,t,{get:e[t],enumerable:!0})},Pi=(s,e,t,n)=>{if(e&&typeof e=="object"||typeof e==
"function")for(let i of Lc(e))!Ic.call(s,i)&&i!==t&&kt(s,i,{get:()=>e[i],enumerable:!(n=Cc(e,i))||n.enumerable});return s};var $c=(s,e,t)=>(t=s!=null?Oc(Tc(s)):{},Pi(e||!s||!s.__esModule?kt(t,"default",{value:s,enumerable:!0}):t,s)),Mc=s=>Pi(kt({},"__esModule",{value:!0}),s);var N=w($=>{"use strict";var xs=Symbol.for("yaml.alias"),Xi=Symbol.for("yaml.document"),Et=Symbol.for("yaml.map"),er=Symbol.for("yaml.pair"),Bs=Symbol.for("yaml.scalar"),Nt=Symbol.for("yaml.seq"),H=Symbol.
for("yaml.node.type"),Gc=s=>!!s&&typeof s=="object"&&s[H]===xs,Qc=s=>!!s&&typeof s=="object"&&s[H]===Xi,Zc=s=>!!s&&typeof s=="object"&&s[H]===Et,Xc=s=>!!s&&typeof s=="object"&&s[H]===er,tr=s=>!!s&&typeof s==
"object"&&s[H]===Bs,el=s=>!!s&&typeof s=="object"&&s[H]===Nt;function sr(s){if(s&&typeof s=="object")switch(s[H]){case Et:case Nt:return!0}return!1}function tl(s){if(s&&typeof s=="object")switch(s[H]){case xs:case Et:case Bs:case Nt:
return!0}return!1}var sl=s=>(tr(s)||sr(s))&&!!s.anchor;$.ALIAS=xs;$.DOC=Xi;$.MAP=Et;$.NODE_TYPE=H;$.PAIR=er;$.SCALAR=Bs;$.SEQ=Nt;$.hasAnchor=sl;$.isAlias=Gc;$.isCollection=sr;$.isDocument=Qc;$.isMap=Zc;
$.isNode=tl;$.isPair=Xc;$.isScalar=tr;$.isSeq=el});var Be=w(js=>{"use strict";var I=N(),D=Symbol("break visit"),nr=Symbol("skip children"),U=Symbol("remove node");function Ot(s,e){let t=ir(e);I.isDocument(s)?ve(null,s.contents,t,Object.freeze([s]))===
U&&(s.contents=null):ve(null,s,t,Object.freeze([]))}Ot.BREAK=D;Ot.SKIP=nr;Ot.REMOVE=U;function ve(s,e,t,n){let i=rr(s,e,t,n);if(I.isNode(i)||I.isPair(i))return or(s,n,i),ve(s,i,t,n);if(typeof i!="symb\
ol"){if(I.isCollection(e)){n=Object.freeze(n.concat(e));for(let r=0;r<e.items.length;++r){let o=ve(r,e.items[r],t,n);if(typeof o=="number")r=o-1;else{if(o===D)return D;o===U&&(e.items.splice(r,1),r-=1)}}}else if(I.
isPair(e)){n=Object.freeze(n.concat(e));let r=ve("key",e.key,t,n);if(r===D)return D;r===U&&(e.key=null);let o=ve("value",e.value,t,n);if(o===D)return D;o===U&&(e.value=null)}}return i}async function Ct(s,e){
let t=ir(e);I.isDocument(s)?await _e(null,s.contents,t,Object.freeze([s]))===U&&(s.contents=null):await _e(null,s,t,Object.freeze([]))}Ct.BREAK=D;Ct.SKIP=nr;Ct.REMOVE=U;async function _e(s,e,t,n){let i=await rr(
s,e,t,n);if(I.isNode(i)||I.isPair(i))return or(s,n,i),_e(s,i,t,n);if(typeof i!="symbol"){if(I.isCollection(e)){n=Object.freeze(n.concat(e));for(let r=0;r<e.items.length;++r){let o=await _e(r,e.items[r],
t,n);if(typeof o=="number")r=o-1;else{if(o===D)return D;o===U&&(e.items.splice(r,1),r-=1)}}}else if(I.isPair(e)){n=Object.freeze(n.concat(e));let r=await _e("key",e.key,t,n);if(r===D)return D;r===U&&(e.
key=null);let o=await _e("value",e.value,t,n);if(o===D)return D;o===U&&(e.value=null)}}return i}function ir(s){return typeof s=="object"&&(s.Collection||s.Node||s.Value)?Object.assign({Alias:s.Node,Map:s.
Node,Scalar:s.Node,Seq:s.Node},s.Value&&{Map:s.Value,Scalar:s.Value,Seq:s.Value},s.Collection&&{Map:s.Collection,Seq:s.Collection},s):s}function rr(s,e,t,n){if(typeof t=="function")return t(s,e,n);if(I.
isMap(e))return t.Map?.(s,e,n);if(I.isSeq(e))return t.Seq?.(s,e,n);if(I.isPair(e))return t.Pair?.(s,e,n);if(I.isScalar(e))return t.Scalar?.(s,e,n);if(I.isAlias(e))return t.Alias?.(s,e,n)}function or(s,e,t){
let n=e[e.length-1];if(I.isCollection(n))n.items[s]=t;else if(I.isPair(n))s==="key"?n.key=t:n.value=t;else if(I.isDocument(n))n.contents=t;else{let i=I.isAlias(n)?"alias":"scalar";throw new Error(`Can\
not replace node with ${i} parent`)}}js.visit=Ot;js.visitAsync=Ct});var zs=w(cr=>{"use strict";var ar=N(),nl=Be(),il={"!":"%21",",":"%2C","[":"%5B","]":"%5D","{":"%7B","}":"%7D"},rl=s=>s.replace(/[!,[\]{}]/g,e=>il[e]),je=class s{constructor(e,t){this.docStart=null,this.
docEnd=!1,this.yaml=Object.assign({},s.defaultYaml,e),this.tags=Object.assign({},s.defaultTags,t)}clone(){let e=new s(this.yaml,this.tags);return e.docStart=this.docStart,e}atDocument(){let e=new s(this.
yaml,this.tags);switch(this.yaml.version){case"1.1":this.atNextDocument=!0;break;case"1.2":this.atNextDocument=!1,this.yaml={explicit:s.defaultYaml.explicit,version:"1.2"},this.tags=Object.assign({},s.
defaultTags);break}return e}add(e,t){this.atNextDocument&&(this.yaml={explicit:s.defaultYaml.explicit,version:"1.1"},this.tags=Object.assign({},s.defaultTags),this.atNextDocument=!1);let n=e.trim().split(
/[ \t]+/),i=n.shift();switch(i){case"%TAG":{if(n.length!==2&&(t(0,"%TAG directive should contain exactly two parts"),n.length<2))return!1;let[r,o]=n;return this.tags[r]=o,!0}case"%YAML":{if(this.yaml.
explicit=!0,n.length!==1)return t(0,"%YAML directive should contain exactly one part"),!1;let[r]=n;if(r==="1.1"||r==="1.2")return this.yaml.version=r,!0;{let o=/^\d+\.\d+$/.test(r);return t(6,`Unsuppo\
rted YAML version ${r}`,o),!1}}default:return t(0,`Unknown directive ${i}`,!0),!1}}tagName(e,t){if(e==="!")return"!";if(e[0]!=="!")return t(`Not a valid tag: ${e}`),null;if(e[1]==="<"){let o=e.slice(2,
-1);return o==="!"||o==="!!"?(t(`Verbatim tags aren't resolved, so ${e} is invalid.`),null):(e[e.length-1]!==">"&&t("Verbatim tags must end with a >"),o)}let[,n,i]=e.match(/^(.*!)([^!]*)$/s);i||t(`The\
 ${e} tag has no suffix`);let r=this.tags[n];if(r)try{return r+decodeURIComponent(i)}catch(o){return t(String(o)),null}return n==="!"?e:(t(`Could not resolve tag: ${e}`),null)}tagString(e){for(let[t,n]of Object.
entries(this.tags))if(e.startsWith(n))return t+rl(e.substring(n.length));return e[0]==="!"?e:`!<${e}>`}toString(e){let t=this.yaml.explicit?[`%YAML ${this.yaml.version||"1.2"}`]:[],n=Object.entries(this.
tags),i;if(e&&n.length>0&&ar.isNode(e.contents)){let r={};nl.visit(e.contents,(o,a)=>{ar.isNode(a)&&a.tag&&(r[a.tag]=!0)}),i=Object.keys(r)}else i=[];for(let[r,o]of n)r==="!!"&&o==="tag:yaml.org,2002:"||
(!e||i.some(a=>a.startsWith(o)))&&t.push(`%TAG ${r} ${o}`);return t.join(`
`)}};je.defaultYaml={explicit:!1,version:"1.2"};je.defaultTags={"!!":"tag:yaml.org,2002:"};cr.Directives=je});var Lt=w(ze=>{"use strict";var lr=N(),ol=Be();function al(s){if(/[\x00-\x19\s,[\]{}]/.test(s)){let t=`Anchor must not contain whitespace or control characters: ${JSON.stringify(s)}`;throw new Error(t)}
return!0}function ur(s){let e=new Set;return ol.visit(s,{Value(t,n){n.anchor&&e.add(n.anchor)}}),e}function fr(s,e){for(let t=1;;++t){let n=`${s}${t}`;if(!e.has(n))return n}}function cl(s,e){let t=[],
n=new Map,i=null;return{onAnchor:r=>{t.push(r),i??(i=ur(s));let o=fr(e,i);return i.add(o),o},setAnchors:()=>{for(let r of t){let o=n.get(r);if(typeof o=="object"&&o.anchor&&(lr.isScalar(o.node)||lr.isCollection(
o.node)))o.node.anchor=o.anchor;else{let a=new Error("Failed to resolve repeated object (this should not happen)");throw a.source=r,a}}},sourceObjects:n}}ze.anchorIsValid=al;ze.anchorNames=ur;ze.createNodeAnchors=
cl;ze.findNewAnchor=fr});var Ks=w(dr=>{"use strict";function Ke(s,e,t,n){if(n&&typeof n=="object")if(Array.isArray(n))for(let i=0,r=n.length;i<r;++i){let o=n[i],a=Ke(s,n,String(i),o);a===void 0?delete n[i]:a!==o&&(n[i]=a)}else if(n instanceof
Map)for(let i of Array.from(n.keys())){let r=n.get(i),o=Ke(s,n,i,r);o===void 0?n.delete(i):o!==r&&n.set(i,o)}else if(n instanceof Set)for(let i of Array.from(n)){let r=Ke(s,n,i,i);r===void 0?n.delete(
i):r!==i&&(n.delete(i),n.add(r))}else for(let[i,r]of Object.entries(n)){let o=Ke(s,n,i,r);o===void 0?delete n[i]:o!==r&&(n[i]=o)}return s.call(e,t,n)}dr.applyReviver=Ke});var te=w(pr=>{"use strict";var ll=N();function hr(s,e,t){if(Array.isArray(s))return s.map((n,i)=>hr(n,String(i),t));if(s&&typeof s.toJSON=="function"){if(!t||!ll.hasAnchor(s))return s.toJSON(e,t);let n={
aliasCount:0,count:1,res:void 0};t.anchors.set(s,n),t.onCreate=r=>{n.res=r,delete t.onCreate};let i=s.toJSON(e,t);return t.onCreate&&t.onCreate(i),i}return typeof s=="bigint"&&!t?.keep?Number(s):s}pr.
toJS=hr});var Tt=w(gr=>{"use strict";var ul=Ks(),mr=N(),fl=te(),Vs=class{constructor(e){Object.defineProperty(this,mr.NODE_TYPE,{value:e})}clone(){let e=Object.create(Object.getPrototypeOf(this),Object.getOwnPropertyDescriptors(
this));return this.range&&(e.range=this.range.slice()),e}toJS(e,{mapAsMap:t,maxAliasCount:n,onAnchor:i,reviver:r}={}){if(!mr.isDocument(e))throw new TypeError("A document argument is required");let o={
anchors:new Map,doc:e,keep:!0,mapAsMap:t===!0,mapKeyWarned:!1,maxAliasCount:typeof n=="number"?n:100},a=fl.toJS(this,"",o);if(typeof i=="function")for(let{count:c,res:l}of o.anchors.values())i(l,c);return typeof r==
"function"?ul.applyReviver(r,{"":a},"",a):a}};gr.NodeBase=Vs});var Ve=w(yr=>{"use strict";var dl=Lt(),hl=Be(),Ee=N(),pl=Tt(),ml=te(),Us=class extends pl.NodeBase{constructor(e){super(Ee.ALIAS),this.source=e,Object.defineProperty(this,"tag",{set(){throw new Error(
"Alias nodes cannot have tags")}})}resolve(e,t){if(t?.maxAliasCount===0)throw new ReferenceError("Alias resolution is disabled");let n;t?.aliasResolveCache?n=t.aliasResolveCache:(n=[],hl.visit(e,{Node:(r,o)=>{
(Ee.isAlias(o)||Ee.hasAnchor(o))&&n.push(o)}}),t&&(t.aliasResolveCache=n));let i;for(let r of n){if(r===this)break;r.anchor===this.source&&(i=r)}if(i&&t){let{anchors:r,doc:o,maxAliasCount:a}=t,c=r.get(
i);if(c||(ml.toJS(i,null,t),c=r.get(i)),c?.res===void 0){let l="This should not happen: Alias anchor was not resolved?";throw new ReferenceError(l)}if(a>=0&&(c.count+=1,c.aliasCount===0&&(c.aliasCount=
It(o,i,r)),c.count*c.aliasCount>a)){let l="Excessive alias count indicates a resource exhaustion attack";throw new ReferenceError(l)}}return i}toJSON(e,t){if(!t)return{source:this.source};let n=this.resolve(
t.doc,t);if(!n){let i=`Unresolved alias (the anchor must be set before the alias): ${this.source}`;throw new ReferenceError(i)}return t.anchors.get(n).res}toString(e,t,n){let i=`*${this.source}`;if(e){
if(dl.anchorIsValid(this.source),e.options.verifyAliasOrder&&!e.anchors.has(this.source)){let r=`Unresolved alias (the anchor must be set before the alias): ${this.source}`;throw new Error(r)}if(e.implicitKey)
return`${i} `}return i}};function It(s,e,t){if(Ee.isAlias(e)){let n=e.resolve(s),i=t&&n&&t.get(n);return i?i.count*i.aliasCount:0}else if(Ee.isCollection(e)){let n=0;for(let i of e.items){let r=It(s,i,
t);r>n&&(n=r)}return n}else if(Ee.isPair(e)){let n=It(s,e.key,t),i=It(s,e.value,t);return Math.max(n,i)}return 1}yr.Alias=Us});var C=w(Ys=>{"use strict";var gl=N(),yl=Tt(),bl=te(),wl=s=>!s||typeof s!="function"&&typeof s!="object",se=class extends yl.NodeBase{constructor(e){super(gl.SCALAR),this.value=e}toJSON(e,t){return t?.
keep?this.value:bl.toJS(this.value,e,t)}toString(){return String(this.value)}};se.BLOCK_FOLDED="BLOCK_FOLDED";se.BLOCK_LITERAL="BLOCK_LITERAL";se.PLAIN="PLAIN";se.QUOTE_DOUBLE="QUOTE_DOUBLE";se.QUOTE_SINGLE=
"QUOTE_SINGLE";Ys.Scalar=se;Ys.isScalarValue=wl});var Ue=w(wr=>{"use strict";var Sl=Ve(),he=N(),br=C(),kl="tag:yaml.org,2002:";function Al(s,e,t){if(e){let n=t.filter(r=>r.tag===e),i=n.find(r=>!r.format)??n[0];if(!i)throw new Error(`Tag ${e} not foun\
d`);return i}return t.find(n=>n.identify?.(s)&&!n.format)}function vl(s,e,t){if(he.isDocument(s)&&(s=s.contents),he.isNode(s))return s;if(he.isPair(s)){let u=t.schema[he.MAP].createNode?.(t.schema,null,
t);return u.items.push(s),u}(s instanceof String||s instanceof Number||s instanceof Boolean||typeof BigInt<"u"&&s instanceof BigInt)&&(s=s.valueOf());let{aliasDuplicateObjects:n,onAnchor:i,onTagObj:r,
schema:o,sourceObjects:a}=t,c;if(n&&s&&typeof s=="object"){if(c=a.get(s),c)return c.anchor??(c.anchor=i(s)),new Sl.Alias(c.anchor);c={anchor:null,node:null},a.set(s,c)}e?.startsWith("!!")&&(e=kl+e.slice(
2));let l=Al(s,e,o.tags);if(!l){if(s&&typeof s.toJSON=="function"&&(s=s.toJSON()),!s||typeof s!="object"){let u=new br.Scalar(s);return c&&(c.node=u),u}l=s instanceof Map?o[he.MAP]:Symbol.iterator in Object(
s)?o[he.SEQ]:o[he.MAP]}r&&(r(l),delete t.onTagObj);let d=l?.createNode?l.createNode(t.schema,s,t):typeof l?.nodeClass?.from=="function"?l.nodeClass.from(t.schema,s,t):new br.Scalar(s);return e?d.tag=e:
l.default||(d.tag=l.tag),c&&(c.node=d),d}wr.createNode=vl});var $t=w(qt=>{"use strict";var _l=Ue(),Y=N(),El=Tt();function Ws(s,e,t){let n=t;for(let i=e.length-1;i>=0;--i){let r=e[i];if(typeof r=="number"&&Number.isInteger(r)&&r>=0){let o=[];o[r]=n,n=o}else n=new Map(
[[r,n]])}return _l.createNode(n,void 0,{aliasDuplicateObjects:!1,keepUndefined:!1,onAnchor:()=>{throw new Error("This should not happen, please report a bug.")},schema:s,sourceObjects:new Map})}var Sr=s=>s==
null||typeof s=="object"&&!!s[Symbol.iterator]().next().done,Js=class extends El.NodeBase{constructor(e,t){super(e),Object.defineProperty(this,"schema",{value:t,configurable:!0,enumerable:!1,writable:!0})}clone(e){
let t=Object.create(Object.getPrototypeOf(this),Object.getOwnPropertyDescriptors(this));return e&&(t.schema=e),t.items=t.items.map(n=>Y.isNode(n)||Y.isPair(n)?n.clone(e):n),this.range&&(t.range=this.range.
slice()),t}addIn(e,t){if(Sr(e))this.add(t);else{let[n,...i]=e,r=this.get(n,!0);if(Y.isCollection(r))r.addIn(i,t);else if(r===void 0&&this.schema)this.set(n,Ws(this.schema,i,t));else throw new Error(`E\
xpected YAML collection at ${n}. Remaining path: ${i}`)}}deleteIn(e){let[t,...n]=e;if(n.length===0)return this.delete(t);let i=this.get(t,!0);if(Y.isCollection(i))return i.deleteIn(n);throw new Error(
`Expected YAML collection at ${t}. Remaining path: ${n}`)}getIn(e,t){let[n,...i]=e,r=this.get(n,!0);return i.length===0?!t&&Y.isScalar(r)?r.value:r:Y.isCollection(r)?r.getIn(i,t):void 0}hasAllNullValues(e){
return this.items.every(t=>{if(!Y.isPair(t))return!1;let n=t.value;return n==null||e&&Y.isScalar(n)&&n.value==null&&!n.commentBefore&&!n.comment&&!n.tag})}hasIn(e){let[t,...n]=e;if(n.length===0)return this.
has(t);let i=this.get(t,!0);return Y.isCollection(i)?i.hasIn(n):!1}setIn(e,t){let[n,...i]=e;if(i.length===0)this.set(n,t);else{let r=this.get(n,!0);if(Y.isCollection(r))r.setIn(i,t);else if(r===void 0&&
this.schema)this.set(n,Ws(this.schema,i,t));else throw new Error(`Expected YAML collection at ${n}. Remaining path: ${i}`)}}};qt.Collection=Js;qt.collectionFromPath=Ws;qt.isEmptyPath=Sr});var Ye=w(Mt=>{"use strict";var Nl=s=>s.replace(/^(?!$)(?: $)?/gm,"#");function Hs(s,e){return/^\n+$/.test(s)?s.substring(1):e?s.replace(/^(?! *$)/gm,e):s}var Ol=(s,e,t)=>s.endsWith(`
`)?Hs(t,e):t.includes(`
`)?`
`+Hs(t,e):(s.endsWith(" ")?"":" ")+t;Mt.indentComment=Hs;Mt.lineComment=Ol;Mt.stringifyComment=Nl});var Ar=w(We=>{"use strict";var Cl="flow",Gs="block",Pt="quoted";function Ll(s,e,t="flow",{indentAtStart:n,lineWidth:i=80,minContentWidth:r=20,onFold:o,onOverflow:a}={}){if(!i||i<0)return s;i<r&&(r=0);
let c=Math.max(1+r,1+i-e.length);if(s.length<=c)return s;let l=[],d={},u=i-e.length;typeof n=="number"&&(n>i-Math.max(2,r)?l.push(0):u=i-n);let f,m,g=!1,h=-1,p=-1,b=-1;t===Gs&&(h=kr(s,h,e.length),h!==
-1&&(u=h+c));for(let S;S=s[h+=1];){if(t===Pt&&S==="\\"){switch(p=h,s[h+1]){case"x":h+=3;break;case"u":h+=5;break;case"U":h+=9;break;default:h+=1}b=h}if(S===`
`)t===Gs&&(h=kr(s,h,e.length)),u=h+e.length+c,f=void 0;else{if(S===" "&&m&&m!==" "&&m!==`
`&&m!=="	"){let A=s[h+1];A&&A!==" "&&A!==`
`&&A!=="	"&&(f=h)}if(h>=u)if(f)l.push(f),u=f+c,f=void 0;else if(t===Pt){for(;m===" "||m==="	";)m=S,S=s[h+=1],g=!0;let A=h>b+1?h-2:p-1;if(d[A])return s;l.push(A),d[A]=!0,u=A+c,f=void 0}else g=!0}m=S}if(g&&
a&&a(),l.length===0)return s;o&&o();let y=s.slice(0,l[0]);for(let S=0;S<l.length;++S){let A=l[S],_=l[S+1]||s.length;A===0?y=`
${e}${s.slice(0,_)}`:(t===Pt&&d[A]&&(y+=`${s[A]}\\`),y+=`
${e}${s.slice(A+1,_)}`)}return y}function kr(s,e,t){let n=e,i=e+1,r=s[i];for(;r===" "||r==="	";)if(e<i+t)r=s[++e];else{do r=s[++e];while(r&&r!==`
`);n=e,i=e+1,r=s[i]}return n}We.FOLD_BLOCK=Gs;We.FOLD_FLOW=Cl;We.FOLD_QUOTED=Pt;We.foldFlowLines=Ll});var He=w(vr=>{"use strict";var K=C(),ne=Ar(),Dt=(s,e)=>({indentAtStart:e?s.indent.length:s.indentAtStart,lineWidth:s.options.lineWidth,minContentWidth:s.options.minContentWidth}),Rt=s=>/^(%|---|\.\.\.)/m.
test(s);function Tl(s,e,t){if(!e||e<0)return!1;let n=e-t,i=s.length;if(i<=n)return!1;for(let r=0,o=0;r<i;++r)if(s[r]===`
`){if(r-o>n)return!0;if(o=r+1,i-o<=n)return!1}return!0}function Je(s,e){let t=JSON.stringify(s);if(e.options.doubleQuotedAsJSON)return t;let{implicitKey:n}=e,i=e.options.doubleQuotedMinMultiLineLength,
r=e.indent||(Rt(s)?"  ":""),o="",a=0;for(let c=0,l=t[c];l;l=t[++c])if(l===" "&&t[c+1]==="\\"&&t[c+2]==="n"&&(o+=t.slice(a,c)+"\\ ",c+=1,a=c,l="\\"),l==="\\")switch(t[c+1]){case"u":{o+=t.slice(a,c);let d=t.
substr(c+2,4);switch(d){case"0000":o+="\\0";break;case"0007":o+="\\a";break;case"000b":o+="\\v";break;case"001b":o+="\\e";break;case"0085":o+="\\N";break;case"00a0":o+="\\_";break;case"2028":o+="\\L";
break;case"2029":o+="\\P";break;default:d.substr(0,2)==="00"?o+="\\x"+d.substr(2):o+=t.substr(c,6)}c+=5,a=c+1}break;case"n":if(n||t[c+2]==='"'||t.length<i)c+=1;else{for(o+=t.slice(a,c)+`

`;t[c+2]==="\\"&&t[c+3]==="n"&&t[c+4]!=='"';)o+=`
`,c+=2;o+=r,t[c+2]===" "&&(o+="\\"),c+=1,a=c+1}break;default:c+=1}return o=a?o+t.slice(a):t,n?o:ne.foldFlowLines(o,r,ne.FOLD_QUOTED,Dt(e,!1))}function Qs(s,e){if(e.options.singleQuote===!1||e.implicitKey&&
s.includes(`
`)||/[ \t]\n|\n[ \t]/.test(s))return Je(s,e);let t=e.indent||(Rt(s)?"  ":""),n="'"+s.replace(/'/g,"''").replace(/\n+/g,`$&
${t}`)+"'";return e.implicitKey?n:ne.foldFlowLines(n,t,ne.FOLD_FLOW,Dt(e,!1))}function Ne(s,e){let{singleQuote:t}=e.options,n;if(t===!1)n=Je;else{let i=s.includes('"'),r=s.includes("'");i&&!r?n=Qs:r&&
!i?n=Je:n=t?Qs:Je}return n(s,e)}var Zs;try{Zs=new RegExp(`(^|(?<!
))
+(?!
|$)`,"g")}catch{Zs=/\n+(?!\n|$)/g}function Ft({comment:s,type:e,value:t},n,i,r){let{blockQuote:o,commentString:a,lineWidth:c}=n.options;if(!o||/\n[\t ]+$/.test(t))return Ne(t,n);let l=n.indent||(n.forceBlockIndent||
Rt(t)?"  ":""),d=o==="literal"?!0:o==="folded"||e===K.Scalar.BLOCK_FOLDED?!1:e===K.Scalar.BLOCK_LITERAL?!0:!Tl(t,c,l.length);if(!t)return d?`|
`:`>
`;let u,f;for(f=t.length;f>0;--f){let _=t[f-1];if(_!==`
`&&_!=="	"&&_!==" ")break}let m=t.substring(f),g=m.indexOf(`
`);g===-1?u="-":t===m||g!==m.length-1?(u="+",r&&r()):u="",m&&(t=t.slice(0,-m.length),m[m.length-1]===`
`&&(m=m.slice(0,-1)),m=m.replace(Zs,`$&${l}`));let h=!1,p,b=-1;for(p=0;p<t.length;++p){let _=t[p];if(_===" ")h=!0;else if(_===`
`)b=p;else break}let y=t.substring(0,b<p?b+1:p);y&&(t=t.substring(y.length),y=y.replace(/\n+/g,`$&${l}`));let A=(h?l?"2":"1":"")+u;if(s&&(A+=" "+a(s.replace(/ ?[\r\n]+/g," ")),i&&i()),!d){let _=t.replace(
/\n+/g,`
$&`).replace(/(?:^|\n)([\t ].*)(?:([\n\t ]*)\n(?![\n\t ]))?/g,"$1$2").replace(/\n+/g,`$&${l}`),v=!1,E=Dt(n,!0);o!=="folded"&&e!==K.Scalar.BLOCK_FOLDED&&(E.onOverflow=()=>{v=!0});let k=ne.foldFlowLines(
`${y}${_}${m}`,l,ne.FOLD_BLOCK,E);if(!v)return`>${A}
${l}${k}`}return t=t.replace(/\n+/g,`$&${l}`),`|${A}
${l}${y}${t}${m}`}function Il(s,e,t,n){let{type:i,value:r}=s,{actualString:o,implicitKey:a,indent:c,indentStep:l,inFlow:d}=e;if(a&&r.includes(`
`)||d&&/[[\]{},]/.test(r))return Ne(r,e);if(/^[\n\t ,[\]{}#&*!|>'"%@`]|^[?-]$|^[?-][ \t]|[\n:][ \t]|[ \t]\n|[\n\t ]#|[\n\t :]$/.test(r))return a||d||!r.includes(`
`)?Ne(r,e):Ft(s,e,t,n);if(!a&&!d&&i!==K.Scalar.PLAIN&&r.includes(`
`))return Ft(s,e,t,n);if(Rt(r)){if(c==="")return e.forceBlockIndent=!0,Ft(s,e,t,n);if(a&&c===l)return Ne(r,e)}let u=r.replace(/\n+/g,`$&
${c}`);if(o){let f=h=>h.default&&h.tag!=="tag:yaml.org,2002:str"&&h.test?.test(u),{compat:m,tags:g}=e.doc.schema;if(g.some(f)||m?.some(f))return Ne(r,e)}return a?u:ne.foldFlowLines(u,c,ne.FOLD_FLOW,Dt(
e,!1))}function ql(s,e,t,n){let{implicitKey:i,inFlow:r}=e,o=typeof s.value=="string"?s:Object.assign({},s,{value:String(s.value)}),{type:a}=s;a!==K.Scalar.QUOTE_DOUBLE&&/[\x00-\x08\x0b-\x1f\x7f-\x9f\u{D800}-\u{DFFF}]/u.
test(o.value)&&(a=K.Scalar.QUOTE_DOUBLE);let c=d=>{switch(d){case K.Scalar.BLOCK_FOLDED:case K.Scalar.BLOCK_LITERAL:return i||r?Ne(o.value,e):Ft(o,e,t,n);case K.Scalar.QUOTE_DOUBLE:return Je(o.value,e);case K.
Scalar.QUOTE_SINGLE:return Qs(o.value,e);case K.Scalar.PLAIN:return Il(o,e,t,n);default:return null}},l=c(a);if(l===null){let{defaultKeyType:d,defaultStringType:u}=e.options,f=i&&d||u;if(l=c(f),l===null)
throw new Error(`Unsupported default string type ${f}`)}return l}vr.stringifyString=ql});var Ge=w(Xs=>{"use strict";var $l=Lt(),ie=N(),Ml=Ye(),Pl=He();function Fl(s,e){let t=Object.assign({blockQuote:!0,commentString:Ml.stringifyComment,defaultKeyType:null,defaultStringType:"PLAIN",directives:null,
doubleQuotedAsJSON:!1,doubleQuotedMinMultiLineLength:40,falseStr:"false",flowCollectionPadding:!0,indentSeq:!0,lineWidth:80,minContentWidth:20,nullStr:"null",simpleKeys:!1,singleQuote:null,trailingComma:!1,
trueStr:"true",verifyAliasOrder:!0},s.schema.toStringOptions,e),n;switch(t.collectionStyle){case"block":n=!1;break;case"flow":n=!0;break;default:n=null}return{anchors:new Set,doc:s,flowCollectionPadding:t.
flowCollectionPadding?" ":"",indent:"",indentStep:typeof t.indent=="number"?" ".repeat(t.indent):"  ",inFlow:n,options:t}}function Dl(s,e){if(e.tag){let i=s.filter(r=>r.tag===e.tag);if(i.length>0)return i.
find(r=>r.format===e.format)??i[0]}let t,n;if(ie.isScalar(e)){n=e.value;let i=s.filter(r=>r.identify?.(n));if(i.length>1){let r=i.filter(o=>o.test);r.length>0&&(i=r)}t=i.find(r=>r.format===e.format)??
i.find(r=>!r.format)}else n=e,t=s.find(i=>i.nodeClass&&n instanceof i.nodeClass);if(!t){let i=n?.constructor?.name??(n===null?"null":typeof n);throw new Error(`Tag not resolved for ${i} value`)}return t}
function Rl(s,e,{anchors:t,doc:n}){if(!n.directives)return"";let i=[],r=(ie.isScalar(s)||ie.isCollection(s))&&s.anchor;r&&$l.anchorIsValid(r)&&(t.add(r),i.push(`&${r}`));let o=s.tag??(e.default?null:e.
tag);return o&&i.push(n.directives.tagString(o)),i.join(" ")}function xl(s,e,t,n){if(ie.isPair(s))return s.toString(e,t,n);if(ie.isAlias(s)){if(e.doc.directives)return s.toString(e);if(e.resolvedAliases?.
has(s))throw new TypeError("Cannot stringify circular structure without alias nodes");e.resolvedAliases?e.resolvedAliases.add(s):e.resolvedAliases=new Set([s]),s=s.resolve(e.doc)}let i,r=ie.isNode(s)?
s:e.doc.createNode(s,{onTagObj:c=>i=c});i??(i=Dl(e.doc.schema.tags,r));let o=Rl(r,i,e);o.length>0&&(e.indentAtStart=(e.indentAtStart??0)+o.length+1);let a=typeof i.stringify=="function"?i.stringify(r,
e,t,n):ie.isScalar(r)?Pl.stringifyString(r,e,t,n):r.toString(e,t,n);return o?ie.isScalar(r)||a[0]==="{"||a[0]==="["?`${o} ${a}`:`${o}
${e.indent}${a}`:a}Xs.createStringifyContext=Fl;Xs.stringify=xl});var Or=w(Nr=>{"use strict";var G=N(),_r=C(),Er=Ge(),Qe=Ye();function Bl({key:s,value:e},t,n,i){let{allNullValues:r,doc:o,indent:a,indentStep:c,options:{commentString:l,indentSeq:d,simpleKeys:u}}=t,f=G.
isNode(s)&&s.comment||null;if(u){if(f)throw new Error("With simple keys, key nodes cannot have comments");if(G.isCollection(s)||!G.isNode(s)&&typeof s=="object"){let E="With simple keys, collection ca\
nnot be used as a key value";throw new Error(E)}}let m=!u&&(!s||f&&e==null&&!t.inFlow||G.isCollection(s)||(G.isScalar(s)?s.type===_r.Scalar.BLOCK_FOLDED||s.type===_r.Scalar.BLOCK_LITERAL:typeof s=="ob\
ject"));t=Object.assign({},t,{allNullValues:!1,implicitKey:!m&&(u||!r),indent:a+c});let g=!1,h=!1,p=Er.stringify(s,t,()=>g=!0,()=>h=!0);if(!m&&!t.inFlow&&p.length>1024){if(u)throw new Error("With simp\
le keys, single line scalar must not span more than 1024 characters");m=!0}if(t.inFlow){if(r||e==null)return g&&n&&n(),p===""?"?":m?`? ${p}`:p}else if(r&&!u||e==null&&m)return p=`? ${p}`,f&&!g?p+=Qe.lineComment(
p,t.indent,l(f)):h&&i&&i(),p;g&&(f=null),m?(f&&(p+=Qe.lineComment(p,t.indent,l(f))),p=`? ${p}
${a}:`):(p=`${p}:`,f&&(p+=Qe.lineComment(p,t.indent,l(f))));let b,y,S;G.isNode(e)?(b=!!e.spaceBefore,y=e.commentBefore,S=e.comment):(b=!1,y=null,S=null,e&&typeof e=="object"&&(e=o.createNode(e))),t.implicitKey=
!1,!m&&!f&&G.isScalar(e)&&(t.indentAtStart=p.length+1),h=!1,!d&&c.length>=2&&!t.inFlow&&!m&&G.isSeq(e)&&!e.flow&&!e.tag&&!e.anchor&&(t.indent=t.indent.substring(2));let A=!1,_=Er.stringify(e,t,()=>A=!0,
()=>h=!0),v=" ";if(f||b||y){if(v=b?`
`:"",y){let E=l(y);v+=`
${Qe.indentComment(E,t.indent)}`}_===""&&!t.inFlow?v===`
`&&S&&(v=`

`):v+=`
${t.indent}`}else if(!m&&G.isCollection(e)){let E=_[0],k=_.indexOf(`
`),L=k!==-1,ee=t.inFlow??e.flow??e.items.length===0;if(L||!ee){let Se=!1;if(L&&(E==="&"||E==="!")){let T=_.indexOf(" ");E==="&"&&T!==-1&&T<k&&_[T+1]==="!"&&(T=_.indexOf(" ",T+1)),(T===-1||k<T)&&(Se=!0)}
Se||(v=`
${t.indent}`)}}else(_===""||_[0]===`
`)&&(v="");return p+=v+_,t.inFlow?A&&n&&n():S&&!A?p+=Qe.lineComment(p,t.indent,l(S)):h&&i&&i(),p}Nr.stringifyPair=Bl});var tn=w(en=>{"use strict";var Cr=require("process");function jl(s,...e){s==="debug"&&console.log(...e)}function zl(s,e){(s==="debug"||s==="warn")&&(typeof Cr.emitWarning=="function"?Cr.emitWarning(e):
console.warn(e))}en.debug=jl;en.warn=zl});var Kt=w(zt=>{"use strict";var jt=N(),Lr=C(),xt="<<",Bt={identify:s=>s===xt||typeof s=="symbol"&&s.description===xt,default:"key",tag:"tag:yaml.org,2002:merge",test:/^<<$/,resolve:()=>Object.assign(new Lr.
Scalar(Symbol(xt)),{addToJSMap:Tr}),stringify:()=>xt},Kl=(s,e)=>(Bt.identify(e)||jt.isScalar(e)&&(!e.type||e.type===Lr.Scalar.PLAIN)&&Bt.identify(e.value))&&s?.doc.schema.tags.some(t=>t.tag===Bt.tag&&
t.default);function Tr(s,e,t){let n=Ir(s,t);if(jt.isSeq(n))for(let i of n.items)sn(s,e,i);else if(Array.isArray(n))for(let i of n)sn(s,e,i);else sn(s,e,n)}function sn(s,e,t){let n=Ir(s,t);if(!jt.isMap(
n))throw new Error("Merge sources must be maps or map aliases");let i=n.toJSON(null,s,Map);for(let[r,o]of i)e instanceof Map?e.has(r)||e.set(r,o):e instanceof Set?e.add(r):Object.prototype.hasOwnProperty.
call(e,r)||Object.defineProperty(e,r,{value:o,writable:!0,enumerable:!0,configurable:!0});return e}function Ir(s,e){return s&&jt.isAlias(e)?e.resolve(s.doc,s):e}zt.addMergeToJSMap=Tr;zt.isMergeKey=Kl;
zt.merge=Bt});var rn=w(Mr=>{"use strict";var Vl=tn(),qr=Kt(),Ul=Ge(),$r=N(),nn=te();function Yl(s,e,{key:t,value:n}){if($r.isNode(t)&&t.addToJSMap)t.addToJSMap(s,e,n);else if(qr.isMergeKey(s,t))qr.addMergeToJSMap(s,
e,n);else{let i=nn.toJS(t,"",s);if(e instanceof Map)e.set(i,nn.toJS(n,i,s));else if(e instanceof Set)e.add(i);else{let r=Wl(t,i,s),o=nn.toJS(n,r,s);r in e?Object.defineProperty(e,r,{value:o,writable:!0,
enumerable:!0,configurable:!0}):e[r]=o}}return e}function Wl(s,e,t){if(e===null)return"";if(typeof e!="object")return String(e);if($r.isNode(s)&&t?.doc){let n=Ul.createStringifyContext(t.doc,{});n.anchors=
new Set;for(let r of t.anchors.keys())n.anchors.add(r.anchor);n.inFlow=!0,n.inStringifyKey=!0;let i=s.toString(n);if(!t.mapKeyWarned){let r=JSON.stringify(i);r.length>40&&(r=r.substring(0,36)+'..."'),
Vl.warn(t.doc.options.logLevel,`Keys with collection values will be stringified due to JS Object restrictions: ${r}. Set mapAsMap: true to use object keys.`),t.mapKeyWarned=!0}return i}return JSON.stringify(
e)}Mr.addPairToJSMap=Yl});var re=w(on=>{"use strict";var Pr=Ue(),Jl=Or(),Hl=rn(),Vt=N();function Gl(s,e,t){let n=Pr.createNode(s,void 0,t),i=Pr.createNode(e,void 0,t);return new Ut(n,i)}var Ut=class s{constructor(e,t=null){Object.
defineProperty(this,Vt.NODE_TYPE,{value:Vt.PAIR}),this.key=e,this.value=t}clone(e){let{key:t,value:n}=this;return Vt.isNode(t)&&(t=t.clone(e)),Vt.isNode(n)&&(n=n.clone(e)),new s(t,n)}toJSON(e,t){let n=t?.
mapAsMap?new Map:{};return Hl.addPairToJSMap(t,n,this)}toString(e,t,n){return e?.doc?Jl.stringifyPair(this,e,t,n):JSON.stringify(this)}};on.Pair=Ut;on.createPair=Gl});var an=w(Dr=>{"use strict";var pe=N(),Fr=Ge(),Yt=Ye();function Ql(s,e,t){return(e.inFlow??s.flow?Xl:Zl)(s,e,t)}function Zl({comment:s,items:e},t,{blockItemPrefix:n,flowChars:i,itemIndent:r,onChompKeep:o,
onComment:a}){let{indent:c,options:{commentString:l}}=t,d=Object.assign({},t,{indent:r,type:null}),u=!1,f=[];for(let g=0;g<e.length;++g){let h=e[g],p=null;if(pe.isNode(h))!u&&h.spaceBefore&&f.push(""),
Wt(t,f,h.commentBefore,u),h.comment&&(p=h.comment);else if(pe.isPair(h)){let y=pe.isNode(h.key)?h.key:null;y&&(!u&&y.spaceBefore&&f.push(""),Wt(t,f,y.commentBefore,u))}u=!1;let b=Fr.stringify(h,d,()=>p=
null,()=>u=!0);p&&(b+=Yt.lineComment(b,r,l(p))),u&&p&&(u=!1),f.push(n+b)}let m;if(f.length===0)m=i.start+i.end;else{m=f[0];for(let g=1;g<f.length;++g){let h=f[g];m+=h?`
${c}${h}`:`
`}}return s?(m+=`
`+Yt.indentComment(l(s),c),a&&a()):u&&o&&o(),m}function Xl({items:s},e,{flowChars:t,itemIndent:n}){let{indent:i,indentStep:r,flowCollectionPadding:o,options:{commentString:a}}=e;n+=r;let c=Object.assign(
{},e,{indent:n,inFlow:!0,type:null}),l=!1,d=0,u=[];for(let g=0;g<s.length;++g){let h=s[g],p=null;if(pe.isNode(h))h.spaceBefore&&u.push(""),Wt(e,u,h.commentBefore,!1),h.comment&&(p=h.comment);else if(pe.
isPair(h)){let y=pe.isNode(h.key)?h.key:null;y&&(y.spaceBefore&&u.push(""),Wt(e,u,y.commentBefore,!1),y.comment&&(l=!0));let S=pe.isNode(h.value)?h.value:null;S?(S.comment&&(p=S.comment),S.commentBefore&&
(l=!0)):h.value==null&&y?.comment&&(p=y.comment)}p&&(l=!0);let b=Fr.stringify(h,c,()=>p=null);l||(l=u.length>d||b.includes(`
`)),g<s.length-1?b+=",":e.options.trailingComma&&(e.options.lineWidth>0&&(l||(l=u.reduce((y,S)=>y+S.length+2,2)+(b.length+2)>e.options.lineWidth)),l&&(b+=",")),p&&(b+=Yt.lineComment(b,n,a(p))),u.push(
b),d=u.length}let{start:f,end:m}=t;if(u.length===0)return f+m;if(!l){let g=u.reduce((h,p)=>h+p.length+2,2);l=e.options.lineWidth>0&&g>e.options.lineWidth}if(l){let g=f;for(let h of u)g+=h?`
${r}${i}${h}`:`
`;return`${g}
${i}${m}`}else return`${f}${o}${u.join(" ")}${o}${m}`}function Wt({indent:s,options:{commentString:e}},t,n,i){if(n&&i&&(n=n.replace(/^\n+/,"")),n){let r=Yt.indentComment(e(n),s);t.push(r.trimStart())}}
Dr.stringifyCollection=Ql});var ae=w(ln=>{"use strict";var eu=an(),tu=rn(),su=$t(),oe=N(),Jt=re(),nu=C();function Ze(s,e){let t=oe.isScalar(e)?e.value:e;for(let n of s)if(oe.isPair(n)&&(n.key===e||n.key===t||oe.isScalar(n.key)&&
n.key.value===t))return n}var cn=class extends su.Collection{static get tagName(){return"tag:yaml.org,2002:map"}constructor(e){super(oe.MAP,e),this.items=[]}static from(e,t,n){let{keepUndefined:i,replacer:r}=n,
o=new this(e),a=(c,l)=>{if(typeof r=="function")l=r.call(t,c,l);else if(Array.isArray(r)&&!r.includes(c))return;(l!==void 0||i)&&o.items.push(Jt.createPair(c,l,n))};if(t instanceof Map)for(let[c,l]of t)
a(c,l);else if(t&&typeof t=="object")for(let c of Object.keys(t))a(c,t[c]);return typeof e.sortMapEntries=="function"&&o.items.sort(e.sortMapEntries),o}add(e,t){let n;oe.isPair(e)?n=e:!e||typeof e!="o\
bject"||!("key"in e)?n=new Jt.Pair(e,e?.value):n=new Jt.Pair(e.key,e.value);let i=Ze(this.items,n.key),r=this.schema?.sortMapEntries;if(i){if(!t)throw new Error(`Key ${n.key} already set`);oe.isScalar(
i.value)&&nu.isScalarValue(n.value)?i.value.value=n.value:i.value=n.value}else if(r){let o=this.items.findIndex(a=>r(n,a)<0);o===-1?this.items.push(n):this.items.splice(o,0,n)}else this.items.push(n)}delete(e){
let t=Ze(this.items,e);return t?this.items.splice(this.items.indexOf(t),1).length>0:!1}get(e,t){let i=Ze(this.items,e)?.value;return(!t&&oe.isScalar(i)?i.value:i)??void 0}has(e){return!!Ze(this.items,
e)}set(e,t){this.add(new Jt.Pair(e,t),!0)}toJSON(e,t,n){let i=n?new n:t?.mapAsMap?new Map:{};t?.onCreate&&t.onCreate(i);for(let r of this.items)tu.addPairToJSMap(t,i,r);return i}toString(e,t,n){if(!e)
return JSON.stringify(this);for(let i of this.items)if(!oe.isPair(i))throw new Error(`Map items must all be pairs; found ${JSON.stringify(i)} instead`);return!e.allNullValues&&this.hasAllNullValues(!1)&&
(e=Object.assign({},e,{allNullValues:!0})),eu.stringifyCollection(this,e,{blockItemPrefix:"",flowChars:{start:"{",end:"}"},itemIndent:e.indent||"",onChompKeep:n,onComment:t})}};ln.YAMLMap=cn;ln.findPair=
Ze});var Oe=w(xr=>{"use strict";var iu=N(),Rr=ae(),ru={collection:"map",default:!0,nodeClass:Rr.YAMLMap,tag:"tag:yaml.org,2002:map",resolve(s,e){return iu.isMap(s)||e("Expected a mapping for this tag"),s},
createNode:(s,e,t)=>Rr.YAMLMap.from(s,e,t)};xr.map=ru});var ce=w(Br=>{"use strict";var ou=Ue(),au=an(),cu=$t(),Gt=N(),lu=C(),uu=te(),un=class extends cu.Collection{static get tagName(){return"tag:yaml.org,2002:seq"}constructor(e){super(Gt.SEQ,e),this.items=
[]}add(e){this.items.push(e)}delete(e){let t=Ht(e);return typeof t!="number"?!1:this.items.splice(t,1).length>0}get(e,t){let n=Ht(e);if(typeof n!="number")return;let i=this.items[n];return!t&&Gt.isScalar(
i)?i.value:i}has(e){let t=Ht(e);return typeof t=="number"&&t<this.items.length}set(e,t){let n=Ht(e);if(typeof n!="number")throw new Error(`Expected a valid index, not ${e}.`);let i=this.items[n];Gt.isScalar(
i)&&lu.isScalarValue(t)?i.value=t:this.items[n]=t}toJSON(e,t){let n=[];t?.onCreate&&t.onCreate(n);let i=0;for(let r of this.items)n.push(uu.toJS(r,String(i++),t));return n}toString(e,t,n){return e?au.
stringifyCollection(this,e,{blockItemPrefix:"- ",flowChars:{start:"[",end:"]"},itemIndent:(e.indent||"")+"  ",onChompKeep:n,onComment:t}):JSON.stringify(this)}static from(e,t,n){let{replacer:i}=n,r=new this(
e);if(t&&Symbol.iterator in Object(t)){let o=0;for(let a of t){if(typeof i=="function"){let c=t instanceof Set?a:String(o++);a=i.call(t,c,a)}r.items.push(ou.createNode(a,void 0,n))}}return r}};function Ht(s){
let e=Gt.isScalar(s)?s.value:s;return e&&typeof e=="string"&&(e=Number(e)),typeof e=="number"&&Number.isInteger(e)&&e>=0?e:null}Br.YAMLSeq=un});var Ce=w(zr=>{"use strict";var fu=N(),jr=ce(),du={collection:"seq",default:!0,nodeClass:jr.YAMLSeq,tag:"tag:yaml.org,2002:seq",resolve(s,e){return fu.isSeq(s)||e("Expected a sequence for this tag"),s},
createNode:(s,e,t)=>jr.YAMLSeq.from(s,e,t)};zr.seq=du});var Xe=w(Kr=>{"use strict";var hu=He(),pu={identify:s=>typeof s=="string",default:!0,tag:"tag:yaml.org,2002:str",resolve:s=>s,stringify(s,e,t,n){return e=Object.assign({actualString:!0},e),hu.stringifyString(
s,e,t,n)}};Kr.string=pu});var Qt=w(Yr=>{"use strict";var Vr=C(),Ur={identify:s=>s==null,createNode:()=>new Vr.Scalar(null),default:!0,tag:"tag:yaml.org,2002:null",test:/^(?:~|[Nn]ull|NULL)?$/,resolve:()=>new Vr.Scalar(null),stringify:({
source:s},e)=>typeof s=="string"&&Ur.test.test(s)?s:e.options.nullStr};Yr.nullTag=Ur});var fn=w(Jr=>{"use strict";var mu=C(),Wr={identify:s=>typeof s=="boolean",default:!0,tag:"tag:yaml.org,2002:bool",test:/^(?:[Tt]rue|TRUE|[Ff]alse|FALSE)$/,resolve:s=>new mu.Scalar(s[0]==="t"||s[0]==="\
T"),stringify({source:s,value:e},t){if(s&&Wr.test.test(s)){let n=s[0]==="t"||s[0]==="T";if(e===n)return s}return e?t.options.trueStr:t.options.falseStr}};Jr.boolTag=Wr});var Le=w(Hr=>{"use strict";function gu({format:s,minFractionDigits:e,tag:t,value:n}){if(typeof n=="bigint")return String(n);let i=typeof n=="number"?n:Number(n);if(!isFinite(i))return isNaN(i)?".nan":
i<0?"-.inf":".inf";let r=Object.is(n,-0)?"-0":JSON.stringify(n);if(!s&&e&&(!t||t==="tag:yaml.org,2002:float")&&/^-?\d/.test(r)&&!r.includes("e")){let o=r.indexOf(".");o<0&&(o=r.length,r+=".");let a=e-
(r.length-o-1);for(;a-- >0;)r+="0"}return r}Hr.stringifyNumber=gu});var hn=w(Zt=>{"use strict";var yu=C(),dn=Le(),bu={identify:s=>typeof s=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^(?:[-+]?\.(?:inf|Inf|INF)|\.nan|\.NaN|\.NAN)$/,resolve:s=>s.slice(-3).toLowerCase()===
"nan"?NaN:s[0]==="-"?Number.NEGATIVE_INFINITY:Number.POSITIVE_INFINITY,stringify:dn.stringifyNumber},wu={identify:s=>typeof s=="number",default:!0,tag:"tag:yaml.org,2002:float",format:"EXP",test:/^[-+]?(?:\.[0-9]+|[0-9]+(?:\.[0-9]*)?)[eE][-+]?[0-9]+$/,
resolve:s=>parseFloat(s),stringify(s){let e=Number(s.value);return isFinite(e)?e.toExponential():dn.stringifyNumber(s)}},Su={identify:s=>typeof s=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^[-+]?(?:\.[0-9]+|[0-9]+\.[0-9]*)$/,
resolve(s){let e=new yu.Scalar(parseFloat(s)),t=s.indexOf(".");return t!==-1&&s[s.length-1]==="0"&&(e.minFractionDigits=s.length-t-1),e},stringify:dn.stringifyNumber};Zt.float=Su;Zt.floatExp=wu;Zt.floatNaN=
bu});var mn=w(es=>{"use strict";var Gr=Le(),Xt=s=>typeof s=="bigint"||Number.isInteger(s),pn=(s,e,t,{intAsBigInt:n})=>n?BigInt(s):parseInt(s.substring(e),t);function Qr(s,e,t){let{value:n}=s;return Xt(n)&&
n>=0?t+n.toString(e):Gr.stringifyNumber(s)}var ku={identify:s=>Xt(s)&&s>=0,default:!0,tag:"tag:yaml.org,2002:int",format:"OCT",test:/^0o[0-7]+$/,resolve:(s,e,t)=>pn(s,2,8,t),stringify:s=>Qr(s,8,"0o")},
Au={identify:Xt,default:!0,tag:"tag:yaml.org,2002:int",test:/^[-+]?[0-9]+$/,resolve:(s,e,t)=>pn(s,0,10,t),stringify:Gr.stringifyNumber},vu={identify:s=>Xt(s)&&s>=0,default:!0,tag:"tag:yaml.org,2002:in\
t",format:"HEX",test:/^0x[0-9a-fA-F]+$/,resolve:(s,e,t)=>pn(s,2,16,t),stringify:s=>Qr(s,16,"0x")};es.int=Au;es.intHex=vu;es.intOct=ku});var Xr=w(Zr=>{"use strict";var _u=Oe(),Eu=Qt(),Nu=Ce(),Ou=Xe(),Cu=fn(),gn=hn(),yn=mn(),Lu=[_u.map,Nu.seq,Ou.string,Eu.nullTag,Cu.boolTag,yn.intOct,yn.int,yn.intHex,gn.floatNaN,gn.floatExp,gn.float];Zr.
schema=Lu});var so=w(to=>{"use strict";var Tu=C(),Iu=Oe(),qu=Ce();function eo(s){return typeof s=="bigint"||Number.isInteger(s)}var ts=({value:s})=>JSON.stringify(s),$u=[{identify:s=>typeof s=="string",default:!0,
tag:"tag:yaml.org,2002:str",resolve:s=>s,stringify:ts},{identify:s=>s==null,createNode:()=>new Tu.Scalar(null),default:!0,tag:"tag:yaml.org,2002:null",test:/^null$/,resolve:()=>null,stringify:ts},{identify:s=>typeof s==
"boolean",default:!0,tag:"tag:yaml.org,2002:bool",test:/^true$|^false$/,resolve:s=>s==="true",stringify:ts},{identify:eo,default:!0,tag:"tag:yaml.org,2002:int",test:/^-?(?:0|[1-9][0-9]*)$/,resolve:(s,e,{
intAsBigInt:t})=>t?BigInt(s):parseInt(s,10),stringify:({value:s})=>eo(s)?s.toString():JSON.stringify(s)},{identify:s=>typeof s=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^-?(?:0|[1-9][0-9]*)(?:\.[0-9]*)?(?:[eE][-+]?[0-9]+)?$/,
resolve:s=>parseFloat(s),stringify:ts}],Mu={default:!0,tag:"",test:/^/,resolve(s,e){return e(`Unresolved plain scalar ${JSON.stringify(s)}`),s}},Pu=[Iu.map,qu.seq].concat($u,Mu);to.schema=Pu});var wn=w(no=>{"use strict";var et=require("buffer"),bn=C(),Fu=He(),Du={identify:s=>s instanceof Uint8Array,default:!1,tag:"tag:yaml.org,2002:binary",resolve(s,e){if(typeof et.Buffer=="function")return et.
Buffer.from(s,"base64");if(typeof atob=="function"){let t=atob(s.replace(/[\n\r]/g,"")),n=new Uint8Array(t.length);for(let i=0;i<t.length;++i)n[i]=t.charCodeAt(i);return n}else return e("This environm\
ent does not support reading binary tags; either Buffer or atob is required"),s},stringify({comment:s,type:e,value:t},n,i,r){if(!t)return"";let o=t,a;if(typeof et.Buffer=="function")a=o instanceof et.
Buffer?o.toString("base64"):et.Buffer.from(o.buffer).toString("base64");else if(typeof btoa=="function"){let c="";for(let l=0;l<o.length;++l)c+=String.fromCharCode(o[l]);a=btoa(c)}else throw new Error(
"This environment does not support writing binary tags; either Buffer or btoa is required");if(e??(e=bn.Scalar.BLOCK_LITERAL),e!==bn.Scalar.QUOTE_DOUBLE){let c=Math.max(n.options.lineWidth-n.indent.length,
n.options.minContentWidth),l=Math.ceil(a.length/c),d=new Array(l);for(let u=0,f=0;u<l;++u,f+=c)d[u]=a.substr(f,c);a=d.join(e===bn.Scalar.BLOCK_LITERAL?`
`:" ")}return Fu.stringifyString({comment:s,type:e,value:a},n,i,r)}};no.binary=Du});var is=w(ns=>{"use strict";var ss=N(),Sn=re(),Ru=C(),xu=ce();function io(s,e){if(ss.isSeq(s))for(let t=0;t<s.items.length;++t){let n=s.items[t];if(!ss.isPair(n)){if(ss.isMap(n)){n.items.length>1&&e("E\
ach pair must have its own sequence indicator");let i=n.items[0]||new Sn.Pair(new Ru.Scalar(null));if(n.commentBefore&&(i.key.commentBefore=i.key.commentBefore?`${n.commentBefore}
${i.key.commentBefore}`:n.commentBefore),n.comment){let r=i.value??i.key;r.comment=r.comment?`${n.comment}
${r.comment}`:n.comment}n=i}s.items[t]=ss.isPair(n)?n:new Sn.Pair(n)}}else e("Expected a sequence for this tag");return s}function ro(s,e,t){let{replacer:n}=t,i=new xu.YAMLSeq(s);i.tag="tag:yaml.org,2\
002:pairs";let r=0;if(e&&Symbol.iterator in Object(e))for(let o of e){typeof n=="function"&&(o=n.call(e,String(r++),o));let a,c;if(Array.isArray(o))if(o.length===2)a=o[0],c=o[1];else throw new TypeError(
`Expected [key, value] tuple: ${o}`);else if(o&&o instanceof Object){let l=Object.keys(o);if(l.length===1)a=l[0],c=o[a];else throw new TypeError(`Expected tuple with one key, not ${l.length} keys`)}else
a=o;i.items.push(Sn.createPair(a,c,t))}return i}var Bu={collection:"seq",default:!1,tag:"tag:yaml.org,2002:pairs",resolve:io,createNode:ro};ns.createPairs=ro;ns.pairs=Bu;ns.resolvePairs=io});var vn=w(An=>{"use strict";var oo=N(),kn=te(),tt=ae(),ju=ce(),ao=is(),me=class s extends ju.YAMLSeq{constructor(){super(),this.add=tt.YAMLMap.prototype.add.bind(this),this.delete=tt.YAMLMap.prototype.
delete.bind(this),this.get=tt.YAMLMap.prototype.get.bind(this),this.has=tt.YAMLMap.prototype.has.bind(this),this.set=tt.YAMLMap.prototype.set.bind(this),this.tag=s.tag}toJSON(e,t){if(!t)return super.toJSON(
e);let n=new Map;t?.onCreate&&t.onCreate(n);for(let i of this.items){let r,o;if(oo.isPair(i)?(r=kn.toJS(i.key,"",t),o=kn.toJS(i.value,r,t)):r=kn.toJS(i,"",t),n.has(r))throw new Error("Ordered maps mus\
t not include duplicate keys");n.set(r,o)}return n}static from(e,t,n){let i=ao.createPairs(e,t,n),r=new this;return r.items=i.items,r}};me.tag="tag:yaml.org,2002:omap";var zu={collection:"seq",identify:s=>s instanceof
Map,nodeClass:me,default:!1,tag:"tag:yaml.org,2002:omap",resolve(s,e){let t=ao.resolvePairs(s,e),n=[];for(let{key:i}of t.items)oo.isScalar(i)&&(n.includes(i.value)?e(`Ordered maps must not include dup\
licate keys: ${i.value}`):n.push(i.value));return Object.assign(new me,t)},createNode:(s,e,t)=>me.from(s,e,t)};An.YAMLOMap=me;An.omap=zu});var ho=w(_n=>{"use strict";var co=C();function lo({value:s,source:e},t){return e&&(s?uo:fo).test.test(e)?e:s?t.options.trueStr:t.options.falseStr}var uo={identify:s=>s===!0,default:!0,tag:"tag:yaml.or\
g,2002:bool",test:/^(?:Y|y|[Yy]es|YES|[Tt]rue|TRUE|[Oo]n|ON)$/,resolve:()=>new co.Scalar(!0),stringify:lo},fo={identify:s=>s===!1,default:!0,tag:"tag:yaml.org,2002:bool",test:/^(?:N|n|[Nn]o|NO|[Ff]alse|FALSE|[Oo]ff|OFF)$/,
resolve:()=>new co.Scalar(!1),stringify:lo};_n.falseTag=fo;_n.trueTag=uo});var po=w(rs=>{"use strict";var Ku=C(),En=Le(),Vu={identify:s=>typeof s=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^(?:[-+]?\.(?:inf|Inf|INF)|\.nan|\.NaN|\.NAN)$/,resolve:s=>s.slice(-3).toLowerCase()===
"nan"?NaN:s[0]==="-"?Number.NEGATIVE_INFINITY:Number.POSITIVE_INFINITY,stringify:En.stringifyNumber},Uu={identify:s=>typeof s=="number",default:!0,tag:"tag:yaml.org,2002:float",format:"EXP",test:/^[-+]?(?:[0-9][0-9_]*)?(?:\.[0-9_]*)?[eE][-+]?[0-9]+$/,
resolve:s=>parseFloat(s.replace(/_/g,"")),stringify(s){let e=Number(s.value);return isFinite(e)?e.toExponential():En.stringifyNumber(s)}},Yu={identify:s=>typeof s=="number",default:!0,tag:"tag:yaml.or\
g,2002:float",test:/^[-+]?(?:[0-9][0-9_]*)?\.[0-9_]*$/,resolve(s){let e=new Ku.Scalar(parseFloat(s.replace(/_/g,""))),t=s.indexOf(".");if(t!==-1){let n=s.substring(t+1).replace(/_/g,"");n[n.length-1]===
"0"&&(e.minFractionDigits=n.length)}return e},stringify:En.stringifyNumber};rs.float=Yu;rs.floatExp=Uu;rs.floatNaN=Vu});var go=w(nt=>{"use strict";var mo=Le(),st=s=>typeof s=="bigint"||Number.isInteger(s);function os(s,e,t,{intAsBigInt:n}){let i=s[0];if((i==="-"||i==="+")&&(e+=1),s=s.substring(e).replace(/_/g,""),n){switch(t){case 2:
s=`0b${s}`;break;case 8:s=`0o${s}`;break;case 16:s=`0x${s}`;break}let o=BigInt(s);return i==="-"?BigInt(-1)*o:o}let r=parseInt(s,t);return i==="-"?-1*r:r}function Nn(s,e,t){let{value:n}=s;if(st(n)){let i=n.
toString(e);return n<0?"-"+t+i.substr(1):t+i}return mo.stringifyNumber(s)}var Wu={identify:st,default:!0,tag:"tag:yaml.org,2002:int",format:"BIN",test:/^[-+]?0b[0-1_]+$/,resolve:(s,e,t)=>os(s,2,2,t),stringify:s=>Nn(
s,2,"0b")},Ju={identify:st,default:!0,tag:"tag:yaml.org,2002:int",format:"OCT",test:/^[-+]?0[0-7_]+$/,resolve:(s,e,t)=>os(s,1,8,t),stringify:s=>Nn(s,8,"0")},Hu={identify:st,default:!0,tag:"tag:yaml.or\
g,2002:int",test:/^[-+]?[0-9][0-9_]*$/,resolve:(s,e,t)=>os(s,0,10,t),stringify:mo.stringifyNumber},Gu={identify:st,default:!0,tag:"tag:yaml.org,2002:int",format:"HEX",test:/^[-+]?0x[0-9a-fA-F_]+$/,resolve:(s,e,t)=>os(
s,2,16,t),stringify:s=>Nn(s,16,"0x")};nt.int=Hu;nt.intBin=Wu;nt.intHex=Gu;nt.intOct=Ju});var Cn=w(On=>{"use strict";var ls=N(),as=re(),cs=ae(),ge=class s extends cs.YAMLMap{constructor(e){super(e),this.tag=s.tag}add(e){let t;ls.isPair(e)?t=e:e&&typeof e=="object"&&"key"in e&&"value"in e&&
e.value===null?t=new as.Pair(e.key,null):t=new as.Pair(e,null),cs.findPair(this.items,t.key)||this.items.push(t)}get(e,t){let n=cs.findPair(this.items,e);return!t&&ls.isPair(n)?ls.isScalar(n.key)?n.key.
value:n.key:n}set(e,t){if(typeof t!="boolean")throw new Error(`Expected boolean value for set(key, value) in a YAML set, not ${typeof t}`);let n=cs.findPair(this.items,e);n&&!t?this.items.splice(this.
items.indexOf(n),1):!n&&t&&this.items.push(new as.Pair(e))}toJSON(e,t){return super.toJSON(e,t,Set)}toString(e,t,n){if(!e)return JSON.stringify(this);if(this.hasAllNullValues(!0))return super.toString(
Object.assign({},e,{allNullValues:!0}),t,n);throw new Error("Set items must all have null values")}static from(e,t,n){let{replacer:i}=n,r=new this(e);if(t&&Symbol.iterator in Object(t))for(let o of t)
typeof i=="function"&&(o=i.call(t,o,o)),r.items.push(as.createPair(o,null,n));return r}};ge.tag="tag:yaml.org,2002:set";var Qu={collection:"map",identify:s=>s instanceof Set,nodeClass:ge,default:!1,tag:"\
tag:yaml.org,2002:set",createNode:(s,e,t)=>ge.from(s,e,t),resolve(s,e){if(ls.isMap(s)){if(s.hasAllNullValues(!0))return Object.assign(new ge,s);e("Set items must all have null values")}else e("Expecte\
d a mapping for this tag");return s}};On.YAMLSet=ge;On.set=Qu});var Tn=w(us=>{"use strict";var Zu=Le();function Ln(s,e){let t=s[0],n=t==="-"||t==="+"?s.substring(1):s,i=o=>e?BigInt(o):Number(o),r=n.replace(/_/g,"").split(":").reduce((o,a)=>o*i(60)+i(a),i(0));return t===
"-"?i(-1)*r:r}function yo(s){let{value:e}=s,t=o=>o;if(typeof e=="bigint")t=o=>BigInt(o);else if(isNaN(e)||!isFinite(e))return Zu.stringifyNumber(s);let n="";e<0&&(n="-",e*=t(-1));let i=t(60),r=[e%i];return e<
60?r.unshift(0):(e=(e-r[0])/i,r.unshift(e%i),e>=60&&(e=(e-r[0])/i,r.unshift(e))),n+r.map(o=>String(o).padStart(2,"0")).join(":").replace(/000000\d*$/,"")}var Xu={identify:s=>typeof s=="bigint"||Number.
isInteger(s),default:!0,tag:"tag:yaml.org,2002:int",format:"TIME",test:/^[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+$/,resolve:(s,e,{intAsBigInt:t})=>Ln(s,t),stringify:yo},ef={identify:s=>typeof s=="number",default:!0,
tag:"tag:yaml.org,2002:float",format:"TIME",test:/^[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+\.[0-9_]*$/,resolve:s=>Ln(s,!1),stringify:yo},bo={identify:s=>s instanceof Date,default:!0,tag:"tag:yaml.org,2002:t\
imestamp",test:RegExp("^([0-9]{4})-([0-9]{1,2})-([0-9]{1,2})(?:(?:t|T|[ \\t]+)([0-9]{1,2}):([0-9]{1,2}):([0-9]{1,2}(\\.[0-9]+)?)(?:[ \\t]*(Z|[-+][012]?[0-9](?::[0-9]{2})?))?)?$"),resolve(s){let e=s.match(
bo.test);if(!e)throw new Error("!!timestamp expects a date, starting with yyyy-mm-dd");let[,t,n,i,r,o,a]=e.map(Number),c=e[7]?Number((e[7]+"00").substr(1,3)):0,l=Date.UTC(t,n-1,i,r||0,o||0,a||0,c),d=e[8];
if(d&&d!=="Z"){let u=Ln(d,!1);Math.abs(u)<30&&(u*=60),l-=6e4*u}return new Date(l)},stringify:({value:s})=>s?.toISOString().replace(/(T00:00:00)?\.000Z$/,"")??""};us.floatTime=ef;us.intTime=Xu;us.timestamp=
bo});var ko=w(So=>{"use strict";var tf=Oe(),sf=Qt(),nf=Ce(),rf=Xe(),of=wn(),wo=ho(),In=po(),fs=go(),af=Kt(),cf=vn(),lf=is(),uf=Cn(),qn=Tn(),ff=[tf.map,nf.seq,rf.string,sf.nullTag,wo.trueTag,wo.falseTag,fs.
intBin,fs.intOct,fs.int,fs.intHex,In.floatNaN,In.floatExp,In.float,of.binary,af.merge,cf.omap,lf.pairs,uf.set,qn.intTime,qn.floatTime,qn.timestamp];So.schema=ff});var Io=w(Pn=>{"use strict";var Eo=Oe(),df=Qt(),No=Ce(),hf=Xe(),pf=fn(),$n=hn(),Mn=mn(),mf=Xr(),gf=so(),Oo=wn(),it=Kt(),Co=vn(),Lo=is(),Ao=ko(),To=Cn(),ds=Tn(),vo=new Map([["core",mf.schema],["failsafe",
[Eo.map,No.seq,hf.string]],["json",gf.schema],["yaml11",Ao.schema],["yaml-1.1",Ao.schema]]),_o={binary:Oo.binary,bool:pf.boolTag,float:$n.float,floatExp:$n.floatExp,floatNaN:$n.floatNaN,floatTime:ds.floatTime,
int:Mn.int,intHex:Mn.intHex,intOct:Mn.intOct,intTime:ds.intTime,map:Eo.map,merge:it.merge,null:df.nullTag,omap:Co.omap,pairs:Lo.pairs,seq:No.seq,set:To.set,timestamp:ds.timestamp},yf={"tag:yaml.org,20\
02:binary":Oo.binary,"tag:yaml.org,2002:merge":it.merge,"tag:yaml.org,2002:omap":Co.omap,"tag:yaml.org,2002:pairs":Lo.pairs,"tag:yaml.org,2002:set":To.set,"tag:yaml.org,2002:timestamp":ds.timestamp};function bf(s,e,t){
let n=vo.get(e);if(n&&!s)return t&&!n.includes(it.merge)?n.concat(it.merge):n.slice();let i=n;if(!i)if(Array.isArray(s))i=[];else{let r=Array.from(vo.keys()).filter(o=>o!=="yaml11").map(o=>JSON.stringify(
o)).join(", ");throw new Error(`Unknown schema "${e}"; use one of ${r} or define customTags array`)}if(Array.isArray(s))for(let r of s)i=i.concat(r);else typeof s=="function"&&(i=s(i.slice()));return t&&
(i=i.concat(it.merge)),i.reduce((r,o)=>{let a=typeof o=="string"?_o[o]:o;if(!a){let c=JSON.stringify(o),l=Object.keys(_o).map(d=>JSON.stringify(d)).join(", ");throw new Error(`Unknown custom tag ${c};\
 use one of ${l}`)}return r.includes(a)||r.push(a),r},[])}Pn.coreKnownTags=yf;Pn.getTags=bf});var Rn=w(qo=>{"use strict";var Fn=N(),wf=Oe(),Sf=Ce(),kf=Xe(),hs=Io(),Af=(s,e)=>s.key<e.key?-1:s.key>e.key?1:0,Dn=class s{constructor({compat:e,customTags:t,merge:n,resolveKnownTags:i,schema:r,sortMapEntries:o,
toStringDefaults:a}){this.compat=Array.isArray(e)?hs.getTags(e,"compat"):e?hs.getTags(null,e):null,this.name=typeof r=="string"&&r||"core",this.knownTags=i?hs.coreKnownTags:{},this.tags=hs.getTags(t,this.
name,n),this.toStringOptions=a??null,Object.defineProperty(this,Fn.MAP,{value:wf.map}),Object.defineProperty(this,Fn.SCALAR,{value:kf.string}),Object.defineProperty(this,Fn.SEQ,{value:Sf.seq}),this.sortMapEntries=
typeof o=="function"?o:o===!0?Af:null}clone(){let e=Object.create(s.prototype,Object.getOwnPropertyDescriptors(this));return e.tags=this.tags.slice(),e}};qo.Schema=Dn});var Mo=w($o=>{"use strict";var vf=N(),xn=Ge(),rt=Ye();function _f(s,e){let t=[],n=e.directives===!0;if(e.directives!==!1&&s.directives){let c=s.directives.toString(s);c?(t.push(c),n=!0):s.directives.docStart&&
(n=!0)}n&&t.push("---");let i=xn.createStringifyContext(s,e),{commentString:r}=i.options;if(s.commentBefore){t.length!==1&&t.unshift("");let c=r(s.commentBefore);t.unshift(rt.indentComment(c,""))}let o=!1,
a=null;if(s.contents){if(vf.isNode(s.contents)){if(s.contents.spaceBefore&&n&&t.push(""),s.contents.commentBefore){let d=r(s.contents.commentBefore);t.push(rt.indentComment(d,""))}i.forceBlockIndent=!!s.
comment,a=s.contents.comment}let c=a?void 0:()=>o=!0,l=xn.stringify(s.contents,i,()=>a=null,c);a&&(l+=rt.lineComment(l,"",r(a))),(l[0]==="|"||l[0]===">")&&t[t.length-1]==="---"?t[t.length-1]=`--- ${l}`:
t.push(l)}else t.push(xn.stringify(s.contents,i));if(s.directives?.docEnd)if(s.comment){let c=r(s.comment);c.includes(`
`)?(t.push("..."),t.push(rt.indentComment(c,""))):t.push(`... ${c}`)}else t.push("...");else{let c=s.comment;c&&o&&(c=c.replace(/^\n+/,"")),c&&((!o||a)&&t[t.length-1]!==""&&t.push(""),t.push(rt.indentComment(
r(c),"")))}return t.join(`
`)+`
`}$o.stringifyDocument=_f});var ot=w(Po=>{"use strict";var Ef=Ve(),Te=$t(),z=N(),Nf=re(),Of=te(),Cf=Rn(),Lf=Mo(),Bn=Lt(),Tf=Ks(),If=Ue(),jn=zs(),zn=class s{constructor(e,t,n){this.commentBefore=null,this.comment=null,this.errors=
[],this.warnings=[],Object.defineProperty(this,z.NODE_TYPE,{value:z.DOC});let i=null;typeof t=="function"||Array.isArray(t)?i=t:n===void 0&&t&&(n=t,t=void 0);let r=Object.assign({intAsBigInt:!1,keepSourceTokens:!1,
logLevel:"warn",prettyErrors:!0,strict:!0,stringKeys:!1,uniqueKeys:!0,version:"1.2"},n);this.options=r;let{version:o}=r;n?._directives?(this.directives=n._directives.atDocument(),this.directives.yaml.
explicit&&(o=this.directives.yaml.version)):this.directives=new jn.Directives({version:o}),this.setSchema(o,n),this.contents=e===void 0?null:this.createNode(e,i,n)}clone(){let e=Object.create(s.prototype,
{[z.NODE_TYPE]:{value:z.DOC}});return e.commentBefore=this.commentBefore,e.comment=this.comment,e.errors=this.errors.slice(),e.warnings=this.warnings.slice(),e.options=Object.assign({},this.options),this.
directives&&(e.directives=this.directives.clone()),e.schema=this.schema.clone(),e.contents=z.isNode(this.contents)?this.contents.clone(e.schema):this.contents,this.range&&(e.range=this.range.slice()),
e}add(e){Ie(this.contents)&&this.contents.add(e)}addIn(e,t){Ie(this.contents)&&this.contents.addIn(e,t)}createAlias(e,t){if(!e.anchor){let n=Bn.anchorNames(this);e.anchor=!t||n.has(t)?Bn.findNewAnchor(
t||"a",n):t}return new Ef.Alias(e.anchor)}createNode(e,t,n){let i;if(typeof t=="function")e=t.call({"":e},"",e),i=t;else if(Array.isArray(t)){let p=y=>typeof y=="number"||y instanceof String||y instanceof
Number,b=t.filter(p).map(String);b.length>0&&(t=t.concat(b)),i=t}else n===void 0&&t&&(n=t,t=void 0);let{aliasDuplicateObjects:r,anchorPrefix:o,flow:a,keepUndefined:c,onTagObj:l,tag:d}=n??{},{onAnchor:u,
setAnchors:f,sourceObjects:m}=Bn.createNodeAnchors(this,o||"a"),g={aliasDuplicateObjects:r??!0,keepUndefined:c??!1,onAnchor:u,onTagObj:l,replacer:i,schema:this.schema,sourceObjects:m},h=If.createNode(
e,d,g);return a&&z.isCollection(h)&&(h.flow=!0),f(),h}createPair(e,t,n={}){let i=this.createNode(e,null,n),r=this.createNode(t,null,n);return new Nf.Pair(i,r)}delete(e){return Ie(this.contents)?this.contents.
delete(e):!1}deleteIn(e){return Te.isEmptyPath(e)?this.contents==null?!1:(this.contents=null,!0):Ie(this.contents)?this.contents.deleteIn(e):!1}get(e,t){return z.isCollection(this.contents)?this.contents.
get(e,t):void 0}getIn(e,t){return Te.isEmptyPath(e)?!t&&z.isScalar(this.contents)?this.contents.value:this.contents:z.isCollection(this.contents)?this.contents.getIn(e,t):void 0}has(e){return z.isCollection(
this.contents)?this.contents.has(e):!1}hasIn(e){return Te.isEmptyPath(e)?this.contents!==void 0:z.isCollection(this.contents)?this.contents.hasIn(e):!1}set(e,t){this.contents==null?this.contents=Te.collectionFromPath(
this.schema,[e],t):Ie(this.contents)&&this.contents.set(e,t)}setIn(e,t){Te.isEmptyPath(e)?this.contents=t:this.contents==null?this.contents=Te.collectionFromPath(this.schema,Array.from(e),t):Ie(this.contents)&&
this.contents.setIn(e,t)}setSchema(e,t={}){typeof e=="number"&&(e=String(e));let n;switch(e){case"1.1":this.directives?this.directives.yaml.version="1.1":this.directives=new jn.Directives({version:"1.\
1"}),n={resolveKnownTags:!1,schema:"yaml-1.1"};break;case"1.2":case"next":this.directives?this.directives.yaml.version=e:this.directives=new jn.Directives({version:e}),n={resolveKnownTags:!0,schema:"c\
ore"};break;case null:this.directives&&delete this.directives,n=null;break;default:{let i=JSON.stringify(e);throw new Error(`Expected '1.1', '1.2' or null as first argument, but found: ${i}`)}}if(t.schema instanceof
Object)this.schema=t.schema;else if(n)this.schema=new Cf.Schema(Object.assign(n,t));else throw new Error("With a null YAML version, the { schema: Schema } option is required")}toJS({json:e,jsonArg:t,mapAsMap:n,
maxAliasCount:i,onAnchor:r,reviver:o}={}){let a={anchors:new Map,doc:this,keep:!e,mapAsMap:n===!0,mapKeyWarned:!1,maxAliasCount:typeof i=="number"?i:100},c=Of.toJS(this.contents,t??"",a);if(typeof r==
"function")for(let{count:l,res:d}of a.anchors.values())r(d,l);return typeof o=="function"?Tf.applyReviver(o,{"":c},"",c):c}toJSON(e,t){return this.toJS({json:!0,jsonArg:e,mapAsMap:!1,onAnchor:t})}toString(e={}){
if(this.errors.length>0)throw new Error("Document with errors cannot be stringified");if("indent"in e&&(!Number.isInteger(e.indent)||Number(e.indent)<=0)){let t=JSON.stringify(e.indent);throw new Error(
`"indent" option must be a positive integer, not ${t}`)}return Lf.stringifyDocument(this,e)}};function Ie(s){if(z.isCollection(s))return!0;throw new Error("Expected a YAML collection as document conte\
nts")}Po.Document=zn});var lt=w(ct=>{"use strict";var at=class extends Error{constructor(e,t,n,i){super(),this.name=e,this.code=n,this.message=i,this.pos=t}},Kn=class extends at{constructor(e,t,n){super("YAMLParseError",e,t,
n)}},Vn=class extends at{constructor(e,t,n){super("YAMLWarning",e,t,n)}},qf=(s,e)=>t=>{if(t.pos[0]===-1)return;t.linePos=t.pos.map(a=>e.linePos(a));let{line:n,col:i}=t.linePos[0];t.message+=` at line ${n}\
, column ${i}`;let r=i-1,o=s.substring(e.lineStarts[n-1],e.lineStarts[n]).replace(/[\n\r]+$/,"");if(r>=60&&o.length>80){let a=Math.min(r-39,o.length-79);o="\u2026"+o.substring(a),r-=a-1}if(o.length>80&&
(o=o.substring(0,79)+"\u2026"),n>1&&/^ *$/.test(o.substring(0,r))){let a=s.substring(e.lineStarts[n-2],e.lineStarts[n-1]);a.length>80&&(a=a.substring(0,79)+`\u2026
`),o=a+o}if(/[^ ]/.test(o)){let a=1,c=t.linePos[1];c?.line===n&&c.col>i&&(a=Math.max(1,Math.min(c.col-i,80-r)));let l=" ".repeat(r)+"^".repeat(a);t.message+=`:

${o}
${l}
`}};ct.YAMLError=at;ct.YAMLParseError=Kn;ct.YAMLWarning=Vn;ct.prettifyError=qf});var ut=w(Fo=>{"use strict";function $f(s,{flow:e,indicator:t,next:n,offset:i,onError:r,parentIndent:o,startOnNewline:a}){let c=!1,l=a,d=a,u="",f="",m=!1,g=!1,h=null,p=null,b=null,y=null,S=null,A=null,
_=null;for(let k of s)switch(g&&(k.type!=="space"&&k.type!=="newline"&&k.type!=="comma"&&r(k.offset,"MISSING_CHAR","Tags and anchors must be separated from the next token by white space"),g=!1),h&&(l&&
k.type!=="comment"&&k.type!=="newline"&&r(h,"TAB_AS_INDENT","Tabs are not allowed as indentation"),h=null),k.type){case"space":!e&&(t!=="doc-start"||n?.type!=="flow-collection")&&k.source.includes("	")&&
(h=k),d=!0;break;case"comment":{d||r(k,"MISSING_CHAR","Comments must be separated from other tokens by white space characters");let L=k.source.substring(1)||" ";u?u+=f+L:u=L,f="",l=!1;break}case"newli\
ne":l?u?u+=k.source:(!A||t!=="seq-item-ind")&&(c=!0):f+=k.source,l=!0,m=!0,(p||b)&&(y=k),d=!0;break;case"anchor":p&&r(k,"MULTIPLE_ANCHORS","A node can have at most one anchor"),k.source.endsWith(":")&&
r(k.offset+k.source.length-1,"BAD_ALIAS","Anchor ending in : is ambiguous",!0),p=k,_??(_=k.offset),l=!1,d=!1,g=!0;break;case"tag":{b&&r(k,"MULTIPLE_TAGS","A node can have at most one tag"),b=k,_??(_=k.
offset),l=!1,d=!1,g=!0;break}case t:(p||b)&&r(k,"BAD_PROP_ORDER",`Anchors and tags must be after the ${k.source} indicator`),A&&r(k,"UNEXPECTED_TOKEN",`Unexpected ${k.source} in ${e??"collection"}`),A=
k,l=t==="seq-item-ind"||t==="explicit-key-ind",d=!1;break;case"comma":if(e){S&&r(k,"UNEXPECTED_TOKEN",`Unexpected , in ${e}`),S=k,l=!1,d=!1;break}default:r(k,"UNEXPECTED_TOKEN",`Unexpected ${k.type} t\
oken`),l=!1,d=!1}let v=s[s.length-1],E=v?v.offset+v.source.length:i;return g&&n&&n.type!=="space"&&n.type!=="newline"&&n.type!=="comma"&&(n.type!=="scalar"||n.source!=="")&&r(n.offset,"MISSING_CHAR","\
Tags and anchors must be separated from the next token by white space"),h&&(l&&h.indent<=o||n?.type==="block-map"||n?.type==="block-seq")&&r(h,"TAB_AS_INDENT","Tabs are not allowed as indentation"),{comma:S,
found:A,spaceBefore:c,comment:u,hasNewline:m,anchor:p,tag:b,newlineAfterProp:y,end:E,start:_??E}}Fo.resolveProps=$f});var ps=w(Do=>{"use strict";function Un(s){if(!s)return null;switch(s.type){case"alias":case"scalar":case"double-quoted-scalar":case"single-quoted-scalar":if(s.source.includes(`
`))return!0;if(s.end){for(let e of s.end)if(e.type==="newline")return!0}return!1;case"flow-collection":for(let e of s.items){for(let t of e.start)if(t.type==="newline")return!0;if(e.sep){for(let t of e.
sep)if(t.type==="newline")return!0}if(Un(e.key)||Un(e.value))return!0}return!1;default:return!0}}Do.containsNewline=Un});var Yn=w(Ro=>{"use strict";var Mf=ps();function Pf(s,e,t){if(e?.type==="flow-collection"){let n=e.end[0];n.indent===s&&(n.source==="]"||n.source==="}")&&Mf.containsNewline(e)&&t(n,"BAD_INDENT","Flow e\
nd indicator should be more indented than parent",!0)}}Ro.flowIndentCheck=Pf});var Wn=w(Bo=>{"use strict";var xo=N();function Ff(s,e,t){let{uniqueKeys:n}=s.options;if(n===!1)return!1;let i=typeof n=="function"?n:(r,o)=>r===o||xo.isScalar(r)&&xo.isScalar(o)&&r.value===o.value;return e.
some(r=>i(r.key,t))}Bo.mapIncludes=Ff});var Yo=w(Uo=>{"use strict";var jo=re(),Df=ae(),zo=ut(),Rf=ps(),Ko=Yn(),xf=Wn(),Vo="All mapping items must start at the same column";function Bf({composeNode:s,composeEmptyNode:e},t,n,i,r){let o=r?.nodeClass??
Df.YAMLMap,a=new o(t.schema);t.atRoot&&(t.atRoot=!1);let c=n.offset,l=null;for(let d of n.items){let{start:u,key:f,sep:m,value:g}=d,h=zo.resolveProps(u,{indicator:"explicit-key-ind",next:f??m?.[0],offset:c,
onError:i,parentIndent:n.indent,startOnNewline:!0}),p=!h.found;if(p){if(f&&(f.type==="block-seq"?i(c,"BLOCK_AS_IMPLICIT_KEY","A block sequence may not be used as an implicit map key"):"indent"in f&&f.
indent!==n.indent&&i(c,"BAD_INDENT",Vo)),!h.anchor&&!h.tag&&!m){l=h.end,h.comment&&(a.comment?a.comment+=`
`+h.comment:a.comment=h.comment);continue}(h.newlineAfterProp||Rf.containsNewline(f))&&i(f??u[u.length-1],"MULTILINE_IMPLICIT_KEY","Implicit keys need to be on a single line")}else h.found?.indent!==n.
indent&&i(c,"BAD_INDENT",Vo);t.atKey=!0;let b=h.end,y=f?s(t,f,h,i):e(t,b,u,null,h,i);t.schema.compat&&Ko.flowIndentCheck(n.indent,f,i),t.atKey=!1,xf.mapIncludes(t,a.items,y)&&i(b,"DUPLICATE_KEY","Map \
keys must be unique");let S=zo.resolveProps(m??[],{indicator:"map-value-ind",next:g,offset:y.range[2],onError:i,parentIndent:n.indent,startOnNewline:!f||f.type==="block-scalar"});if(c=S.end,S.found){p&&
(g?.type==="block-map"&&!S.hasNewline&&i(c,"BLOCK_AS_IMPLICIT_KEY","Nested mappings are not allowed in compact mappings"),t.options.strict&&h.start<S.found.offset-1024&&i(y.range,"KEY_OVER_1024_CHARS",
"The : indicator must be at most 1024 chars after the start of an implicit block mapping key"));let A=g?s(t,g,S,i):e(t,c,m,null,S,i);t.schema.compat&&Ko.flowIndentCheck(n.indent,g,i),c=A.range[2];let _=new jo.
Pair(y,A);t.options.keepSourceTokens&&(_.srcToken=d),a.items.push(_)}else{p&&i(y.range,"MISSING_CHAR","Implicit map keys need to be followed by map values"),S.comment&&(y.comment?y.comment+=`
`+S.comment:y.comment=S.comment);let A=new jo.Pair(y);t.options.keepSourceTokens&&(A.srcToken=d),a.items.push(A)}}return l&&l<c&&i(l,"IMPOSSIBLE","Map comment with trailing content"),a.range=[n.offset,
c,l??c],a}Uo.resolveBlockMap=Bf});var Jo=w(Wo=>{"use strict";var jf=ce(),zf=ut(),Kf=Yn();function Vf({composeNode:s,composeEmptyNode:e},t,n,i,r){let o=r?.nodeClass??jf.YAMLSeq,a=new o(t.schema);t.atRoot&&(t.atRoot=!1),t.atKey&&(t.atKey=
!1);let c=n.offset,l=null;for(let{start:d,value:u}of n.items){let f=zf.resolveProps(d,{indicator:"seq-item-ind",next:u,offset:c,onError:i,parentIndent:n.indent,startOnNewline:!0});if(!f.found)if(f.anchor||
f.tag||u)u?.type==="block-seq"?i(f.end,"BAD_INDENT","All sequence items must start at the same column"):i(c,"MISSING_CHAR","Sequence item without - indicator");else{l=f.end,f.comment&&(a.comment=f.comment);
continue}let m=u?s(t,u,f,i):e(t,f.end,d,null,f,i);t.schema.compat&&Kf.flowIndentCheck(n.indent,u,i),c=m.range[2],a.items.push(m)}return a.range=[n.offset,c,l??c],a}Wo.resolveBlockSeq=Vf});var qe=w(Ho=>{"use strict";function Uf(s,e,t,n){let i="";if(s){let r=!1,o="";for(let a of s){let{source:c,type:l}=a;switch(l){case"space":r=!0;break;case"comment":{t&&!r&&n(a,"MISSING_CHAR","Comments \
must be separated from other tokens by white space characters");let d=c.substring(1)||" ";i?i+=o+d:i=d,o="";break}case"newline":i&&(o+=c),r=!0;break;default:n(a,"UNEXPECTED_TOKEN",`Unexpected ${l} at \
node end`)}e+=c.length}}return{comment:i,offset:e}}Ho.resolveEnd=Uf});var Xo=w(Zo=>{"use strict";var Yf=N(),Wf=re(),Go=ae(),Jf=ce(),Hf=qe(),Qo=ut(),Gf=ps(),Qf=Wn(),Jn="Block collections are not allowed within flow collections",Hn=s=>s&&(s.type==="block-map"||s.type==="b\
lock-seq");function Zf({composeNode:s,composeEmptyNode:e},t,n,i,r){let o=n.start.source==="{",a=o?"flow map":"flow sequence",c=r?.nodeClass??(o?Go.YAMLMap:Jf.YAMLSeq),l=new c(t.schema);l.flow=!0;let d=t.
atRoot;d&&(t.atRoot=!1),t.atKey&&(t.atKey=!1);let u=n.offset+n.start.source.length;for(let p=0;p<n.items.length;++p){let b=n.items[p],{start:y,key:S,sep:A,value:_}=b,v=Qo.resolveProps(y,{flow:a,indicator:"\
explicit-key-ind",next:S??A?.[0],offset:u,onError:i,parentIndent:n.indent,startOnNewline:!1});if(!v.found){if(!v.anchor&&!v.tag&&!A&&!_){p===0&&v.comma?i(v.comma,"UNEXPECTED_TOKEN",`Unexpected , in ${a}`):
p<n.items.length-1&&i(v.start,"UNEXPECTED_TOKEN",`Unexpected empty item in ${a}`),v.comment&&(l.comment?l.comment+=`
`+v.comment:l.comment=v.comment),u=v.end;continue}!o&&t.options.strict&&Gf.containsNewline(S)&&i(S,"MULTILINE_IMPLICIT_KEY","Implicit keys of flow sequence pairs need to be on a single line")}if(p===0)
v.comma&&i(v.comma,"UNEXPECTED_TOKEN",`Unexpected , in ${a}`);else if(v.comma||i(v.start,"MISSING_CHAR",`Missing , between ${a} items`),v.comment){let E="";e:for(let k of y)switch(k.type){case"comma":case"\
space":break;case"comment":E=k.source.substring(1);break e;default:break e}if(E){let k=l.items[l.items.length-1];Yf.isPair(k)&&(k=k.value??k.key),k.comment?k.comment+=`
`+E:k.comment=E,v.comment=v.comment.substring(E.length+1)}}if(!o&&!A&&!v.found){let E=_?s(t,_,v,i):e(t,v.end,A,null,v,i);l.items.push(E),u=E.range[2],Hn(_)&&i(E.range,"BLOCK_IN_FLOW",Jn)}else{t.atKey=
!0;let E=v.end,k=S?s(t,S,v,i):e(t,E,y,null,v,i);Hn(S)&&i(k.range,"BLOCK_IN_FLOW",Jn),t.atKey=!1;let L=Qo.resolveProps(A??[],{flow:a,indicator:"map-value-ind",next:_,offset:k.range[2],onError:i,parentIndent:n.
indent,startOnNewline:!1});if(L.found){if(!o&&!v.found&&t.options.strict){if(A)for(let T of A){if(T===L.found)break;if(T.type==="newline"){i(T,"MULTILINE_IMPLICIT_KEY","Implicit keys of flow sequence \
pairs need to be on a single line");break}}v.start<L.found.offset-1024&&i(L.found,"KEY_OVER_1024_CHARS","The : indicator must be at most 1024 chars after the start of an implicit flow sequence key")}}else
_&&("source"in _&&_.source?.[0]===":"?i(_,"MISSING_CHAR",`Missing space after : in ${a}`):i(L.start,"MISSING_CHAR",`Missing , or : between ${a} items`));let ee=_?s(t,_,L,i):L.found?e(t,L.end,A,null,L,
i):null;ee?Hn(_)&&i(ee.range,"BLOCK_IN_FLOW",Jn):L.comment&&(k.comment?k.comment+=`
`+L.comment:k.comment=L.comment);let Se=new Wf.Pair(k,ee);if(t.options.keepSourceTokens&&(Se.srcToken=b),o){let T=l;Qf.mapIncludes(t,T.items,k)&&i(E,"DUPLICATE_KEY","Map keys must be unique"),T.items.
push(Se)}else{let T=new Go.YAMLMap(t.schema);T.flow=!0,T.items.push(Se);let Mi=(ee??k).range;T.range=[k.range[0],Mi[1],Mi[2]],l.items.push(T)}u=ee?ee.range[2]:L.end}}let f=o?"}":"]",[m,...g]=n.end,h=u;
if(m?.source===f)h=m.offset+m.source.length;else{let p=a[0].toUpperCase()+a.substring(1),b=d?`${p} must end with a ${f}`:`${p} in block collection must be sufficiently indented and end with a ${f}`;i(
u,d?"MISSING_CHAR":"BAD_INDENT",b),m&&m.source.length!==1&&g.unshift(m)}if(g.length>0){let p=Hf.resolveEnd(g,h,t.options.strict,i);p.comment&&(l.comment?l.comment+=`
`+p.comment:l.comment=p.comment),l.range=[n.offset,h,p.offset]}else l.range=[n.offset,h,h];return l}Zo.resolveFlowCollection=Zf});var ta=w(ea=>{"use strict";var Xf=N(),ed=C(),td=ae(),sd=ce(),nd=Yo(),id=Jo(),rd=Xo();function Gn(s,e,t,n,i,r){let o=t.type==="block-map"?nd.resolveBlockMap(s,e,t,n,r):t.type==="block-seq"?id.resolveBlockSeq(
s,e,t,n,r):rd.resolveFlowCollection(s,e,t,n,r),a=o.constructor;return i==="!"||i===a.tagName?(o.tag=a.tagName,o):(i&&(o.tag=i),o)}function od(s,e,t,n,i){let r=n.tag,o=r?e.directives.tagName(r.source,f=>i(
r,"TAG_RESOLVE_FAILED",f)):null;if(t.type==="block-seq"){let{anchor:f,newlineAfterProp:m}=n,g=f&&r?f.offset>r.offset?f:r:f??r;g&&(!m||m.offset<g.offset)&&i(g,"MISSING_CHAR","Missing newline after bloc\
k sequence props")}let a=t.type==="block-map"?"map":t.type==="block-seq"?"seq":t.start.source==="{"?"map":"seq";if(!r||!o||o==="!"||o===td.YAMLMap.tagName&&a==="map"||o===sd.YAMLSeq.tagName&&a==="seq")
return Gn(s,e,t,i,o);let c=e.schema.tags.find(f=>f.tag===o&&f.collection===a);if(!c){let f=e.schema.knownTags[o];if(f?.collection===a)e.schema.tags.push(Object.assign({},f,{default:!1})),c=f;else return f?
i(r,"BAD_COLLECTION_TYPE",`${f.tag} used for ${a} collection, but expects ${f.collection??"scalar"}`,!0):i(r,"TAG_RESOLVE_FAILED",`Unresolved tag: ${o}`,!0),Gn(s,e,t,i,o)}let l=Gn(s,e,t,i,o,c),d=c.resolve?.(
l,f=>i(r,"TAG_RESOLVE_FAILED",f),e.options)??l,u=Xf.isNode(d)?d:new ed.Scalar(d);return u.range=l.range,u.tag=o,c?.format&&(u.format=c.format),u}ea.composeCollection=od});var Zn=w(sa=>{"use strict";var Qn=C();function ad(s,e,t){let n=e.offset,i=cd(e,s.options.strict,t);if(!i)return{value:"",type:null,comment:"",range:[n,n,n]};let r=i.mode===">"?Qn.Scalar.BLOCK_FOLDED:Qn.
Scalar.BLOCK_LITERAL,o=e.source?ld(e.source):[],a=o.length;for(let h=o.length-1;h>=0;--h){let p=o[h][1];if(p===""||p==="\r")a=h;else break}if(a===0){let h=i.chomp==="+"&&o.length>0?`
`.repeat(Math.max(1,o.length-1)):"",p=n+i.length;return e.source&&(p+=e.source.length),{value:h,type:r,comment:i.comment,range:[n,p,p]}}let c=e.indent+i.indent,l=e.offset+i.length,d=0;for(let h=0;h<a;++h){
let[p,b]=o[h];if(b===""||b==="\r")i.indent===0&&p.length>c&&(c=p.length);else{p.length<c&&t(l+p.length,"MISSING_CHAR","Block scalars with more-indented leading empty lines must use an explicit indenta\
tion indicator"),i.indent===0&&(c=p.length),d=h,c===0&&!s.atRoot&&t(l,"BAD_INDENT","Block scalar values in collections must be indented");break}l+=p.length+b.length+1}for(let h=o.length-1;h>=a;--h)o[h][0].
length>c&&(a=h+1);let u="",f="",m=!1;for(let h=0;h<d;++h)u+=o[h][0].slice(c)+`
`;for(let h=d;h<a;++h){let[p,b]=o[h];l+=p.length+b.length+1;let y=b[b.length-1]==="\r";if(y&&(b=b.slice(0,-1)),b&&p.length<c){let A=`Block scalar lines must not be less indented than their ${i.indent?
"explicit indentation indicator":"first line"}`;t(l-b.length-(y?2:1),"BAD_INDENT",A),p=""}r===Qn.Scalar.BLOCK_LITERAL?(u+=f+p.slice(c)+b,f=`
`):p.length>c||b[0]==="	"?(f===" "?f=`
`:!m&&f===`
`&&(f=`

`),u+=f+p.slice(c)+b,f=`
`,m=!0):b===""?f===`
`?u+=`
`:f=`
`:(u+=f+b,f=" ",m=!1)}switch(i.chomp){case"-":break;case"+":for(let h=a;h<o.length;++h)u+=`
`+o[h][0].slice(c);u[u.length-1]!==`
`&&(u+=`
`);break;default:u+=`
`}let g=n+i.length+e.source.length;return{value:u,type:r,comment:i.comment,range:[n,g,g]}}function cd({offset:s,props:e},t,n){if(e[0].type!=="block-scalar-header")return n(e[0],"IMPOSSIBLE","Block sca\
lar header not found"),null;let{source:i}=e[0],r=i[0],o=0,a="",c=-1;for(let f=1;f<i.length;++f){let m=i[f];if(!a&&(m==="-"||m==="+"))a=m;else{let g=Number(m);!o&&g?o=g:c===-1&&(c=s+f)}}c!==-1&&n(c,"UN\
EXPECTED_TOKEN",`Block scalar header includes extra characters: ${i}`);let l=!1,d="",u=i.length;for(let f=1;f<e.length;++f){let m=e[f];switch(m.type){case"space":l=!0;case"newline":u+=m.source.length;
break;case"comment":t&&!l&&n(m,"MISSING_CHAR","Comments must be separated from other tokens by white space characters"),u+=m.source.length,d=m.source.substring(1);break;case"error":n(m,"UNEXPECTED_TOK\
EN",m.message),u+=m.source.length;break;default:{let g=`Unexpected token in block scalar header: ${m.type}`;n(m,"UNEXPECTED_TOKEN",g);let h=m.source;h&&typeof h=="string"&&(u+=h.length)}}}return{mode:r,
indent:o,chomp:a,comment:d,length:u}}function ld(s){let e=s.split(/\n( *)/),t=e[0],n=t.match(/^( *)/),r=[n?.[1]?[n[1],t.slice(n[1].length)]:["",t]];for(let o=1;o<e.length;o+=2)r.push([e[o],e[o+1]]);return r}
sa.resolveBlockScalar=ad});var ei=w(ia=>{"use strict";var Xn=C(),ud=qe();function fd(s,e,t){let{offset:n,type:i,source:r,end:o}=s,a,c,l=(f,m,g)=>t(n+f,m,g);switch(i){case"scalar":a=Xn.Scalar.PLAIN,c=dd(r,l);break;case"single-qu\
oted-scalar":a=Xn.Scalar.QUOTE_SINGLE,c=hd(r,l);break;case"double-quoted-scalar":a=Xn.Scalar.QUOTE_DOUBLE,c=pd(r,l);break;default:return t(s,"UNEXPECTED_TOKEN",`Expected a flow scalar value, but found\
: ${i}`),{value:"",type:null,comment:"",range:[n,n+r.length,n+r.length]}}let d=n+r.length,u=ud.resolveEnd(o,d,e,t);return{value:c,type:a,comment:u.comment,range:[n,d,u.offset]}}function dd(s,e){let t="";
switch(s[0]){case"	":t="a tab character";break;case",":t="flow indicator character ,";break;case"%":t="directive indicator character %";break;case"|":case">":{t=`block scalar indicator ${s[0]}`;break}case"\
@":case"`":{t=`reserved character ${s[0]}`;break}}return t&&e(0,"BAD_SCALAR_START",`Plain value cannot start with ${t}`),na(s)}function hd(s,e){return(s[s.length-1]!=="'"||s.length===1)&&e(s.length,"M\
ISSING_CHAR","Missing closing 'quote"),na(s.slice(1,-1)).replace(/''/g,"'")}function na(s){let e=/(.*?)\r?\n/sy,t=e.exec(s);if(!t)return s;let n,i;try{n=new RegExp("(?<![ 	])[ 	]+$"),i=new RegExp("^[ \
	]+|(?<![ 	])[ 	]+$","g")}catch{n=/[ \t]+$/,i=/^[ \t]+|[ \t]+$/g}let r=t[1].replace(n,""),o=" ",a=e.lastIndex;for(;t=e.exec(s);){let l=t[1].replace(i,"");l===""?o===`
`?r+=o:o=`
`:(r+=o+l,o=" "),a=e.lastIndex}let c=/[ \t]*(.*)/sy;return c.lastIndex=a,t=c.exec(s),r+o+(t?.[1]??"")}function pd(s,e){let t="";for(let n=1;n<s.length-1;++n){let i=s[n];if(!(i==="\r"&&s[n+1]===`
`))if(i===`
`){let{fold:r,offset:o}=md(s,n);t+=r,n=o}else if(i==="\\"){let r=s[++n],o=gd[r];if(o)t+=o;else if(r===`
`)for(r=s[n+1];r===" "||r==="	";)r=s[++n+1];else if(r==="\r"&&s[n+1]===`
`)for(r=s[++n+1];r===" "||r==="	";)r=s[++n+1];else if(r==="x"||r==="u"||r==="U"){let a=r==="x"?2:r==="u"?4:8;t+=yd(s,n+1,a,e),n+=a}else{let a=s.substr(n-1,2);e(n-1,"BAD_DQ_ESCAPE",`Invalid escape sequ\
ence ${a}`),t+=a}}else if(i===" "||i==="	"){let r=n,o=s[n+1];for(;o===" "||o==="	";)o=s[++n+1];o!==`
`&&!(o==="\r"&&s[n+2]===`
`)&&(t+=n>r?s.slice(r,n+1):i)}else t+=i}return(s[s.length-1]!=='"'||s.length===1)&&e(s.length,"MISSING_CHAR",'Missing closing "quote'),t}function md(s,e){let t="",n=s[e+1];for(;(n===" "||n==="	"||n===
`
`||n==="\r")&&!(n==="\r"&&s[e+2]!==`
`);)n===`
`&&(t+=`
`),e+=1,n=s[e+1];return t||(t=" "),{fold:t,offset:e}}var gd={0:"\0",a:"\x07",b:"\b",e:"\x1B",f:"\f",n:`
`,r:"\r",t:"	",v:"\v",N:"\x85",_:"\xA0",L:"\u2028",P:"\u2029"," ":" ",'"':'"',"/":"/","\\":"\\","	":"	"};function yd(s,e,t,n){let i=s.substr(e,t),o=i.length===t&&/^[0-9a-fA-F]+$/.test(i)?parseInt(i,16):
NaN;try{return String.fromCodePoint(o)}catch{let a=s.substr(e-2,t+2);return n(e-2,"BAD_DQ_ESCAPE",`Invalid escape sequence ${a}`),a}}ia.resolveFlowScalar=fd});var aa=w(oa=>{"use strict";var ye=N(),ra=C(),bd=Zn(),wd=ei();function Sd(s,e,t,n){let{value:i,type:r,comment:o,range:a}=e.type==="block-scalar"?bd.resolveBlockScalar(s,e,n):wd.resolveFlowScalar(e,s.options.
strict,n),c=t?s.directives.tagName(t.source,u=>n(t,"TAG_RESOLVE_FAILED",u)):null,l;s.options.stringKeys&&s.atKey?l=s.schema[ye.SCALAR]:c?l=kd(s.schema,i,c,t,n):e.type==="scalar"?l=Ad(s,i,e,n):l=s.schema[ye.
SCALAR];let d;try{let u=l.resolve(i,f=>n(t??e,"TAG_RESOLVE_FAILED",f),s.options);d=ye.isScalar(u)?u:new ra.Scalar(u)}catch(u){let f=u instanceof Error?u.message:String(u);n(t??e,"TAG_RESOLVE_FAILED",f),
d=new ra.Scalar(i)}return d.range=a,d.source=i,r&&(d.type=r),c&&(d.tag=c),l.format&&(d.format=l.format),o&&(d.comment=o),d}function kd(s,e,t,n,i){if(t==="!")return s[ye.SCALAR];let r=[];for(let a of s.
tags)if(!a.collection&&a.tag===t)if(a.default&&a.test)r.push(a);else return a;for(let a of r)if(a.test?.test(e))return a;let o=s.knownTags[t];return o&&!o.collection?(s.tags.push(Object.assign({},o,{default:!1,
test:void 0})),o):(i(n,"TAG_RESOLVE_FAILED",`Unresolved tag: ${t}`,t!=="tag:yaml.org,2002:str"),s[ye.SCALAR])}function Ad({atKey:s,directives:e,schema:t},n,i,r){let o=t.tags.find(a=>(a.default===!0||s&&
a.default==="key")&&a.test?.test(n))||t[ye.SCALAR];if(t.compat){let a=t.compat.find(c=>c.default&&c.test?.test(n))??t[ye.SCALAR];if(o.tag!==a.tag){let c=e.tagString(o.tag),l=e.tagString(a.tag),d=`Valu\
e may be parsed as either ${c} or ${l}`;r(i,"TAG_RESOLVE_FAILED",d,!0)}}return o}oa.composeScalar=Sd});var la=w(ca=>{"use strict";function vd(s,e,t){if(e){t??(t=e.length);for(let n=t-1;n>=0;--n){let i=e[n];switch(i.type){case"space":case"comment":case"newline":s-=i.source.length;continue}for(i=e[++n];i?.
type==="space";)s+=i.source.length,i=e[++n];break}}return s}ca.emptyScalarPosition=vd});var da=w(si=>{"use strict";var _d=Ve(),Ed=N(),Nd=ta(),ua=aa(),Od=qe(),Cd=la(),Ld={composeNode:fa,composeEmptyNode:ti};function fa(s,e,t,n){let i=s.atKey,{spaceBefore:r,comment:o,anchor:a,tag:c}=t,l,d=!0;
switch(e.type){case"alias":l=Td(s,e,n),(a||c)&&n(e,"ALIAS_PROPS","An alias node must not specify any properties");break;case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":case"block-sc\
alar":l=ua.composeScalar(s,e,c,n),a&&(l.anchor=a.source.substring(1));break;case"block-map":case"block-seq":case"flow-collection":try{l=Nd.composeCollection(Ld,s,e,t,n),a&&(l.anchor=a.source.substring(
1))}catch(u){let f=u instanceof Error?u.message:String(u);n(e,"RESOURCE_EXHAUSTION",f)}break;default:{let u=e.type==="error"?e.message:`Unsupported token (type: ${e.type})`;n(e,"UNEXPECTED_TOKEN",u),d=
!1}}return l??(l=ti(s,e.offset,void 0,null,t,n)),a&&l.anchor===""&&n(a,"BAD_ALIAS","Anchor cannot be an empty string"),i&&s.options.stringKeys&&(!Ed.isScalar(l)||typeof l.value!="string"||l.tag&&l.tag!==
"tag:yaml.org,2002:str")&&n(c??e,"NON_STRING_KEY","With stringKeys, all keys must be strings"),r&&(l.spaceBefore=!0),o&&(e.type==="scalar"&&e.source===""?l.comment=o:l.commentBefore=o),s.options.keepSourceTokens&&
d&&(l.srcToken=e),l}function ti(s,e,t,n,{spaceBefore:i,comment:r,anchor:o,tag:a,end:c},l){let d={type:"scalar",offset:Cd.emptyScalarPosition(e,t,n),indent:-1,source:""},u=ua.composeScalar(s,d,a,l);return o&&
(u.anchor=o.source.substring(1),u.anchor===""&&l(o,"BAD_ALIAS","Anchor cannot be an empty string")),i&&(u.spaceBefore=!0),r&&(u.comment=r,u.range[2]=c),u}function Td({options:s},{offset:e,source:t,end:n},i){
let r=new _d.Alias(t.substring(1));r.source===""&&i(e,"BAD_ALIAS","Alias cannot be an empty string"),r.source.endsWith(":")&&i(e+t.length-1,"BAD_ALIAS","Alias ending in : is ambiguous",!0);let o=e+t.length,
a=Od.resolveEnd(n,o,s.strict,i);return r.range=[e,o,a.offset],a.comment&&(r.comment=a.comment),r}si.composeEmptyNode=ti;si.composeNode=fa});var ma=w(pa=>{"use strict";var Id=ot(),ha=da(),qd=qe(),$d=ut();function Md(s,e,{offset:t,start:n,value:i,end:r},o){let a=Object.assign({_directives:e},s),c=new Id.Document(void 0,a),l={atKey:!1,atRoot:!0,
directives:c.directives,options:c.options,schema:c.schema},d=$d.resolveProps(n,{indicator:"doc-start",next:i??r?.[0],offset:t,onError:o,parentIndent:0,startOnNewline:!0});d.found&&(c.directives.docStart=
!0,i&&(i.type==="block-map"||i.type==="block-seq")&&!d.hasNewline&&o(d.end,"MISSING_CHAR","Block collection cannot start on same line with directives-end marker")),c.contents=i?ha.composeNode(l,i,d,o):
ha.composeEmptyNode(l,d.end,n,null,d,o);let u=c.contents.range[2],f=qd.resolveEnd(r,u,!1,o);return f.comment&&(c.comment=f.comment),c.range=[t,u,f.offset],c}pa.composeDoc=Md});var ii=w(ba=>{"use strict";var Pd=require("process"),Fd=zs(),Dd=ot(),ft=lt(),ga=N(),Rd=ma(),xd=qe();function dt(s){if(typeof s=="number")return[s,s+1];if(Array.isArray(s))return s.length===2?s:[s[0],s[1]];
let{offset:e,source:t}=s;return[e,e+(typeof t=="string"?t.length:1)]}function ya(s){let e="",t=!1,n=!1;for(let i=0;i<s.length;++i){let r=s[i];switch(r[0]){case"#":e+=(e===""?"":n?`

`:`
`)+(r.substring(1)||" "),t=!0,n=!1;break;case"%":s[i+1]?.[0]!=="#"&&(i+=1),t=!1;break;default:t||(n=!0),t=!1}}return{comment:e,afterEmptyLine:n}}var ni=class{constructor(e={}){this.doc=null,this.atDirectives=
!1,this.prelude=[],this.errors=[],this.warnings=[],this.onError=(t,n,i,r)=>{let o=dt(t);r?this.warnings.push(new ft.YAMLWarning(o,n,i)):this.errors.push(new ft.YAMLParseError(o,n,i))},this.directives=
new Fd.Directives({version:e.version||"1.2"}),this.options=e}decorate(e,t){let{comment:n,afterEmptyLine:i}=ya(this.prelude);if(n){let r=e.contents;if(t)e.comment=e.comment?`${e.comment}
${n}`:n;else if(i||e.directives.docStart||!r)e.commentBefore=n;else if(ga.isCollection(r)&&!r.flow&&r.items.length>0){let o=r.items[0];ga.isPair(o)&&(o=o.key);let a=o.commentBefore;o.commentBefore=a?`${n}\

${a}`:n}else{let o=r.commentBefore;r.commentBefore=o?`${n}
${o}`:n}}if(t){for(let r=0;r<this.errors.length;++r)e.errors.push(this.errors[r]);for(let r=0;r<this.warnings.length;++r)e.warnings.push(this.warnings[r])}else e.errors=this.errors,e.warnings=this.warnings;
this.prelude=[],this.errors=[],this.warnings=[]}streamInfo(){return{comment:ya(this.prelude).comment,directives:this.directives,errors:this.errors,warnings:this.warnings}}*compose(e,t=!1,n=-1){for(let i of e)
yield*this.next(i);yield*this.end(t,n)}*next(e){switch(Pd.env.LOG_STREAM&&console.dir(e,{depth:null}),e.type){case"directive":this.directives.add(e.source,(t,n,i)=>{let r=dt(e);r[0]+=t,this.onError(r,
"BAD_DIRECTIVE",n,i)}),this.prelude.push(e.source),this.atDirectives=!0;break;case"document":{let t=Rd.composeDoc(this.options,this.directives,e,this.onError);this.atDirectives&&!t.directives.docStart&&
this.onError(e,"MISSING_CHAR","Missing directives-end/doc-start indicator line"),this.decorate(t,!1),this.doc&&(yield this.doc),this.doc=t,this.atDirectives=!1;break}case"byte-order-mark":case"space":
break;case"comment":case"newline":this.prelude.push(e.source);break;case"error":{let t=e.source?`${e.message}: ${JSON.stringify(e.source)}`:e.message,n=new ft.YAMLParseError(dt(e),"UNEXPECTED_TOKEN",t);
this.atDirectives||!this.doc?this.errors.push(n):this.doc.errors.push(n);break}case"doc-end":{if(!this.doc){let n="Unexpected doc-end without preceding document";this.errors.push(new ft.YAMLParseError(
dt(e),"UNEXPECTED_TOKEN",n));break}this.doc.directives.docEnd=!0;let t=xd.resolveEnd(e.end,e.offset+e.source.length,this.doc.options.strict,this.onError);if(this.decorate(this.doc,!0),t.comment){let n=this.
doc.comment;this.doc.comment=n?`${n}
${t.comment}`:t.comment}this.doc.range[2]=t.offset;break}default:this.errors.push(new ft.YAMLParseError(dt(e),"UNEXPECTED_TOKEN",`Unsupported token ${e.type}`))}}*end(e=!1,t=-1){if(this.doc)this.decorate(
this.doc,!0),yield this.doc,this.doc=null;else if(e){let n=Object.assign({_directives:this.directives},this.options),i=new Dd.Document(void 0,n);this.atDirectives&&this.onError(t,"MISSING_CHAR","Missi\
ng directives-end indicator line"),i.range=[0,t,t],this.decorate(i,!1),yield i}}};ba.Composer=ni});var ka=w(ms=>{"use strict";var Bd=Zn(),jd=ei(),zd=lt(),wa=He();function Kd(s,e=!0,t){if(s){let n=(i,r,o)=>{let a=typeof i=="number"?i:Array.isArray(i)?i[0]:i.offset;if(t)t(a,r,o);else throw new zd.YAMLParseError(
[a,a+1],r,o)};switch(s.type){case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":return jd.resolveFlowScalar(s,e,n);case"block-scalar":return Bd.resolveBlockScalar({options:{strict:e}},
s,n)}}return null}function Vd(s,e){let{implicitKey:t=!1,indent:n,inFlow:i=!1,offset:r=-1,type:o="PLAIN"}=e,a=wa.stringifyString({type:o,value:s},{implicitKey:t,indent:n>0?" ".repeat(n):"",inFlow:i,options:{
blockQuote:!0,lineWidth:-1}}),c=e.end??[{type:"newline",offset:-1,indent:n,source:`
`}];switch(a[0]){case"|":case">":{let l=a.indexOf(`
`),d=a.substring(0,l),u=a.substring(l+1)+`
`,f=[{type:"block-scalar-header",offset:r,indent:n,source:d}];return Sa(f,c)||f.push({type:"newline",offset:-1,indent:n,source:`
`}),{type:"block-scalar",offset:r,indent:n,props:f,source:u}}case'"':return{type:"double-quoted-scalar",offset:r,indent:n,source:a,end:c};case"'":return{type:"single-quoted-scalar",offset:r,indent:n,source:a,
end:c};default:return{type:"scalar",offset:r,indent:n,source:a,end:c}}}function Ud(s,e,t={}){let{afterKey:n=!1,implicitKey:i=!1,inFlow:r=!1,type:o}=t,a="indent"in s?s.indent:null;if(n&&typeof a=="numb\
er"&&(a+=2),!o)switch(s.type){case"single-quoted-scalar":o="QUOTE_SINGLE";break;case"double-quoted-scalar":o="QUOTE_DOUBLE";break;case"block-scalar":{let l=s.props[0];if(l.type!=="block-scalar-header")
throw new Error("Invalid block scalar header");o=l.source[0]===">"?"BLOCK_FOLDED":"BLOCK_LITERAL";break}default:o="PLAIN"}let c=wa.stringifyString({type:o,value:e},{implicitKey:i||a===null,indent:a!==
null&&a>0?" ".repeat(a):"",inFlow:r,options:{blockQuote:!0,lineWidth:-1}});switch(c[0]){case"|":case">":Yd(s,c);break;case'"':ri(s,c,"double-quoted-scalar");break;case"'":ri(s,c,"single-quoted-scalar");
break;default:ri(s,c,"scalar")}}function Yd(s,e){let t=e.indexOf(`
`),n=e.substring(0,t),i=e.substring(t+1)+`
`;if(s.type==="block-scalar"){let r=s.props[0];if(r.type!=="block-scalar-header")throw new Error("Invalid block scalar header");r.source=n,s.source=i}else{let{offset:r}=s,o="indent"in s?s.indent:-1,a=[
{type:"block-scalar-header",offset:r,indent:o,source:n}];Sa(a,"end"in s?s.end:void 0)||a.push({type:"newline",offset:-1,indent:o,source:`
`});for(let c of Object.keys(s))c!=="type"&&c!=="offset"&&delete s[c];Object.assign(s,{type:"block-scalar",indent:o,props:a,source:i})}}function Sa(s,e){if(e)for(let t of e)switch(t.type){case"space":case"\
comment":s.push(t);break;case"newline":return s.push(t),!0}return!1}function ri(s,e,t){switch(s.type){case"scalar":case"double-quoted-scalar":case"single-quoted-scalar":s.type=t,s.source=e;break;case"\
block-scalar":{let n=s.props.slice(1),i=e.length;s.props[0].type==="block-scalar-header"&&(i-=s.props[0].source.length);for(let r of n)r.offset+=i;delete s.props,Object.assign(s,{type:t,source:e,end:n});
break}case"block-map":case"block-seq":{let i={type:"newline",offset:s.offset+e.length,indent:s.indent,source:`
`};delete s.items,Object.assign(s,{type:t,source:e,end:[i]});break}default:{let n="indent"in s?s.indent:-1,i="end"in s&&Array.isArray(s.end)?s.end.filter(r=>r.type==="space"||r.type==="comment"||r.type===
"newline"):[];for(let r of Object.keys(s))r!=="type"&&r!=="offset"&&delete s[r];Object.assign(s,{type:t,indent:n,source:e,end:i})}}}ms.createScalarToken=Vd;ms.resolveAsScalar=Kd;ms.setScalarValue=Ud});var va=w(Aa=>{"use strict";var Wd=s=>"type"in s?ys(s):gs(s);function ys(s){switch(s.type){case"block-scalar":{let e="";for(let t of s.props)e+=ys(t);return e+s.source}case"block-map":case"block-seq":{
let e="";for(let t of s.items)e+=gs(t);return e}case"flow-collection":{let e=s.start.source;for(let t of s.items)e+=gs(t);for(let t of s.end)e+=t.source;return e}case"document":{let e=gs(s);if(s.end)for(let t of s.
end)e+=t.source;return e}default:{let e=s.source;if("end"in s&&s.end)for(let t of s.end)e+=t.source;return e}}}function gs({start:s,key:e,sep:t,value:n}){let i="";for(let r of s)i+=r.source;if(e&&(i+=
ys(e)),t)for(let r of t)i+=r.source;return n&&(i+=ys(n)),i}Aa.stringify=Wd});var Oa=w(Na=>{"use strict";var oi=Symbol("break visit"),Jd=Symbol("skip children"),_a=Symbol("remove item");function be(s,e){"type"in s&&s.type==="document"&&(s={start:s.start,value:s.value}),Ea(Object.
freeze([]),s,e)}be.BREAK=oi;be.SKIP=Jd;be.REMOVE=_a;be.itemAtPath=(s,e)=>{let t=s;for(let[n,i]of e){let r=t?.[n];if(r&&"items"in r)t=r.items[i];else return}return t};be.parentCollection=(s,e)=>{let t=be.
itemAtPath(s,e.slice(0,-1)),n=e[e.length-1][0],i=t?.[n];if(i&&"items"in i)return i;throw new Error("Parent collection not found")};function Ea(s,e,t){let n=t(e,s);if(typeof n=="symbol")return n;for(let i of[
"key","value"]){let r=e[i];if(r&&"items"in r){for(let o=0;o<r.items.length;++o){let a=Ea(Object.freeze(s.concat([[i,o]])),r.items[o],t);if(typeof a=="number")o=a-1;else{if(a===oi)return oi;a===_a&&(r.
items.splice(o,1),o-=1)}}typeof n=="function"&&i==="key"&&(n=n(e,s))}}return typeof n=="function"?n(e,s):n}Na.visit=be});var bs=w(R=>{"use strict";var ai=ka(),Hd=va(),Gd=Oa(),ci="\uFEFF",li="",ui="",fi="",Qd=s=>!!s&&"items"in s,Zd=s=>!!s&&(s.type==="scalar"||s.type==="single-quoted-scalar"||s.type==="double-quoted-sc\
alar"||s.type==="block-scalar");function Xd(s){switch(s){case ci:return"<BOM>";case li:return"<DOC>";case ui:return"<FLOW_END>";case fi:return"<SCALAR>";default:return JSON.stringify(s)}}function eh(s){
switch(s){case ci:return"byte-order-mark";case li:return"doc-mode";case ui:return"flow-error-end";case fi:return"scalar";case"---":return"doc-start";case"...":return"doc-end";case"":case`
`:case`\r
`:return"newline";case"-":return"seq-item-ind";case"?":return"explicit-key-ind";case":":return"map-value-ind";case"{":return"flow-map-start";case"}":return"flow-map-end";case"[":return"flow-seq-start";case"\
]":return"flow-seq-end";case",":return"comma"}switch(s[0]){case" ":case"	":return"space";case"#":return"comment";case"%":return"directive-line";case"*":return"alias";case"&":return"anchor";case"!":return"\
tag";case"'":return"single-quoted-scalar";case'"':return"double-quoted-scalar";case"|":case">":return"block-scalar-header"}return null}R.createScalarToken=ai.createScalarToken;R.resolveAsScalar=ai.resolveAsScalar;
R.setScalarValue=ai.setScalarValue;R.stringify=Hd.stringify;R.visit=Gd.visit;R.BOM=ci;R.DOCUMENT=li;R.FLOW_END=ui;R.SCALAR=fi;R.isCollection=Qd;R.isScalar=Zd;R.prettyToken=Xd;R.tokenType=eh});var pi=w(La=>{"use strict";var ht=bs();function V(s){switch(s){case void 0:case" ":case`
`:case"\r":case"	":return!0;default:return!1}}var Ca=new Set("0123456789ABCDEFabcdef"),th=new Set("0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz-#;/?:@&=+$_.!~*'()"),ws=new Set(",[]{}"),
sh=new Set(` ,[]{}
\r	`),di=s=>!s||sh.has(s),hi=class{constructor(){this.atEnd=!1,this.blockScalarIndent=-1,this.blockScalarKeep=!1,this.buffer="",this.flowKey=!1,this.flowLevel=0,this.indentNext=0,this.indentValue=0,this.
lineEndPos=null,this.next=null,this.pos=0}*lex(e,t=!1){if(e){if(typeof e!="string")throw TypeError("source is not a string");this.buffer=this.buffer?this.buffer+e:e,this.lineEndPos=null}this.atEnd=!t;
let n=this.next??"stream";for(;n&&(t||this.hasChars(1));)n=yield*this.parseNext(n)}atLineEnd(){let e=this.pos,t=this.buffer[e];for(;t===" "||t==="	";)t=this.buffer[++e];return!t||t==="#"||t===`
`?!0:t==="\r"?this.buffer[e+1]===`
`:!1}charAt(e){return this.buffer[this.pos+e]}continueScalar(e){let t=this.buffer[e];if(this.indentNext>0){let n=0;for(;t===" ";)t=this.buffer[++n+e];if(t==="\r"){let i=this.buffer[n+e+1];if(i===`
`||!i&&!this.atEnd)return e+n+1}return t===`
`||n>=this.indentNext||!t&&!this.atEnd?e+n:-1}if(t==="-"||t==="."){let n=this.buffer.substr(e,3);if((n==="---"||n==="...")&&V(this.buffer[e+3]))return-1}return e}getLine(){let e=this.lineEndPos;return(typeof e!=
"number"||e!==-1&&e<this.pos)&&(e=this.buffer.indexOf(`
`,this.pos),this.lineEndPos=e),e===-1?this.atEnd?this.buffer.substring(this.pos):null:(this.buffer[e-1]==="\r"&&(e-=1),this.buffer.substring(this.pos,e))}hasChars(e){return this.pos+e<=this.buffer.length}setNext(e){
return this.buffer=this.buffer.substring(this.pos),this.pos=0,this.lineEndPos=null,this.next=e,null}peek(e){return this.buffer.substr(this.pos,e)}*parseNext(e){switch(e){case"stream":return yield*this.
parseStream();case"line-start":return yield*this.parseLineStart();case"block-start":return yield*this.parseBlockStart();case"doc":return yield*this.parseDocument();case"flow":return yield*this.parseFlowCollection();case"\
quoted-scalar":return yield*this.parseQuotedScalar();case"block-scalar":return yield*this.parseBlockScalar();case"plain-scalar":return yield*this.parsePlainScalar()}}*parseStream(){let e=this.getLine();
if(e===null)return this.setNext("stream");if(e[0]===ht.BOM&&(yield*this.pushCount(1),e=e.substring(1)),e[0]==="%"){let t=e.length,n=e.indexOf("#");for(;n!==-1;){let r=e[n-1];if(r===" "||r==="	"){t=n-1;
break}else n=e.indexOf("#",n+1)}for(;;){let r=e[t-1];if(r===" "||r==="	")t-=1;else break}let i=(yield*this.pushCount(t))+(yield*this.pushSpaces(!0));return yield*this.pushCount(e.length-i),this.pushNewline(),
"stream"}if(this.atLineEnd()){let t=yield*this.pushSpaces(!0);return yield*this.pushCount(e.length-t),yield*this.pushNewline(),"stream"}return yield ht.DOCUMENT,yield*this.parseLineStart()}*parseLineStart(){
let e=this.charAt(0);if(!e&&!this.atEnd)return this.setNext("line-start");if(e==="-"||e==="."){if(!this.atEnd&&!this.hasChars(4))return this.setNext("line-start");let t=this.peek(3);if((t==="---"||t===
"...")&&V(this.charAt(3)))return yield*this.pushCount(3),this.indentValue=0,this.indentNext=0,t==="---"?"doc":"stream"}return this.indentValue=yield*this.pushSpaces(!1),this.indentNext>this.indentValue&&
!V(this.charAt(1))&&(this.indentNext=this.indentValue),yield*this.parseBlockStart()}*parseBlockStart(){let[e,t]=this.peek(2);if(!t&&!this.atEnd)return this.setNext("block-start");if((e==="-"||e==="?"||
e===":")&&V(t)){let n=(yield*this.pushCount(1))+(yield*this.pushSpaces(!0));return this.indentNext=this.indentValue+1,this.indentValue+=n,"block-start"}return"doc"}*parseDocument(){yield*this.pushSpaces(
!0);let e=this.getLine();if(e===null)return this.setNext("doc");let t=yield*this.pushIndicators();switch(e[t]){case"#":yield*this.pushCount(e.length-t);case void 0:return yield*this.pushNewline(),yield*this.
parseLineStart();case"{":case"[":return yield*this.pushCount(1),this.flowKey=!1,this.flowLevel=1,"flow";case"}":case"]":return yield*this.pushCount(1),"doc";case"*":return yield*this.pushUntil(di),"do\
c";case'"':case"'":return yield*this.parseQuotedScalar();case"|":case">":return t+=yield*this.parseBlockScalarHeader(),t+=yield*this.pushSpaces(!0),yield*this.pushCount(e.length-t),yield*this.pushNewline(),
yield*this.parseBlockScalar();default:return yield*this.parsePlainScalar()}}*parseFlowCollection(){let e,t,n=-1;do e=yield*this.pushNewline(),e>0?(t=yield*this.pushSpaces(!1),this.indentValue=n=t):t=0,
t+=yield*this.pushSpaces(!0);while(e+t>0);let i=this.getLine();if(i===null)return this.setNext("flow");if((n!==-1&&n<this.indentNext&&i[0]!=="#"||n===0&&(i.startsWith("---")||i.startsWith("..."))&&V(i[3]))&&
!(n===this.indentNext-1&&this.flowLevel===1&&(i[0]==="]"||i[0]==="}")))return this.flowLevel=0,yield ht.FLOW_END,yield*this.parseLineStart();let r=0;for(;i[r]===",";)r+=yield*this.pushCount(1),r+=yield*this.
pushSpaces(!0),this.flowKey=!1;switch(r+=yield*this.pushIndicators(),i[r]){case void 0:return"flow";case"#":return yield*this.pushCount(i.length-r),"flow";case"{":case"[":return yield*this.pushCount(1),
this.flowKey=!1,this.flowLevel+=1,"flow";case"}":case"]":return yield*this.pushCount(1),this.flowKey=!0,this.flowLevel-=1,this.flowLevel?"flow":"doc";case"*":return yield*this.pushUntil(di),"flow";case'\
"':case"'":return this.flowKey=!0,yield*this.parseQuotedScalar();case":":{let o=this.charAt(1);if(this.flowKey||V(o)||o===",")return this.flowKey=!1,yield*this.pushCount(1),yield*this.pushSpaces(!0),"\
flow"}default:return this.flowKey=!1,yield*this.parsePlainScalar()}}*parseQuotedScalar(){let e=this.charAt(0),t=this.buffer.indexOf(e,this.pos+1);if(e==="'")for(;t!==-1&&this.buffer[t+1]==="'";)t=this.
buffer.indexOf("'",t+2);else for(;t!==-1;){let r=0;for(;this.buffer[t-1-r]==="\\";)r+=1;if(r%2===0)break;t=this.buffer.indexOf('"',t+1)}let n=this.buffer.substring(0,t),i=n.indexOf(`
`,this.pos);if(i!==-1){for(;i!==-1;){let r=this.continueScalar(i+1);if(r===-1)break;i=n.indexOf(`
`,r)}i!==-1&&(t=i-(n[i-1]==="\r"?2:1))}if(t===-1){if(!this.atEnd)return this.setNext("quoted-scalar");t=this.buffer.length}return yield*this.pushToIndex(t+1,!1),this.flowLevel?"flow":"doc"}*parseBlockScalarHeader(){
this.blockScalarIndent=-1,this.blockScalarKeep=!1;let e=this.pos;for(;;){let t=this.buffer[++e];if(t==="+")this.blockScalarKeep=!0;else if(t>"0"&&t<="9")this.blockScalarIndent=Number(t)-1;else if(t!==
"-")break}return yield*this.pushUntil(t=>V(t)||t==="#")}*parseBlockScalar(){let e=this.pos-1,t=0,n;e:for(let r=this.pos;n=this.buffer[r];++r)switch(n){case" ":t+=1;break;case`
`:e=r,t=0;break;case"\r":{let o=this.buffer[r+1];if(!o&&!this.atEnd)return this.setNext("block-scalar");if(o===`
`)break}default:break e}if(!n&&!this.atEnd)return this.setNext("block-scalar");if(t>=this.indentNext){this.blockScalarIndent===-1?this.indentNext=t:this.indentNext=this.blockScalarIndent+(this.indentNext===
0?1:this.indentNext);do{let r=this.continueScalar(e+1);if(r===-1)break;e=this.buffer.indexOf(`
`,r)}while(e!==-1);if(e===-1){if(!this.atEnd)return this.setNext("block-scalar");e=this.buffer.length}}let i=e+1;for(n=this.buffer[i];n===" ";)n=this.buffer[++i];if(n==="	"){for(;n==="	"||n===" "||n===
"\r"||n===`
`;)n=this.buffer[++i];e=i-1}else if(!this.blockScalarKeep)do{let r=e-1,o=this.buffer[r];o==="\r"&&(o=this.buffer[--r]);let a=r;for(;o===" ";)o=this.buffer[--r];if(o===`
`&&r>=this.pos&&r+1+t>a)e=r;else break}while(!0);return yield ht.SCALAR,yield*this.pushToIndex(e+1,!0),yield*this.parseLineStart()}*parsePlainScalar(){let e=this.flowLevel>0,t=this.pos-1,n=this.pos-1,
i;for(;i=this.buffer[++n];)if(i===":"){let r=this.buffer[n+1];if(V(r)||e&&ws.has(r))break;t=n}else if(V(i)){let r=this.buffer[n+1];if(i==="\r"&&(r===`
`?(n+=1,i=`
`,r=this.buffer[n+1]):t=n),r==="#"||e&&ws.has(r))break;if(i===`
`){let o=this.continueScalar(n+1);if(o===-1)break;n=Math.max(n,o-2)}}else{if(e&&ws.has(i))break;t=n}return!i&&!this.atEnd?this.setNext("plain-scalar"):(yield ht.SCALAR,yield*this.pushToIndex(t+1,!0),e?
"flow":"doc")}*pushCount(e){return e>0?(yield this.buffer.substr(this.pos,e),this.pos+=e,e):0}*pushToIndex(e,t){let n=this.buffer.slice(this.pos,e);return n?(yield n,this.pos+=n.length,n.length):(t&&(yield""),
0)}*pushIndicators(){let e=0;e:for(;;){switch(this.charAt(0)){case"!":e+=yield*this.pushTag(),e+=yield*this.pushSpaces(!0);continue e;case"&":e+=yield*this.pushUntil(di),e+=yield*this.pushSpaces(!0);continue e;case"\
-":case"?":case":":{let t=this.flowLevel>0,n=this.charAt(1);if(V(n)||t&&ws.has(n)){t?this.flowKey&&(this.flowKey=!1):this.indentNext=this.indentValue+1,e+=yield*this.pushCount(1),e+=yield*this.pushSpaces(
!0);continue e}}}break e}return e}*pushTag(){if(this.charAt(1)==="<"){let e=this.pos+2,t=this.buffer[e];for(;!V(t)&&t!==">";)t=this.buffer[++e];return yield*this.pushToIndex(t===">"?e+1:e,!1)}else{let e=this.
pos+1,t=this.buffer[e];for(;t;)if(th.has(t))t=this.buffer[++e];else if(t==="%"&&Ca.has(this.buffer[e+1])&&Ca.has(this.buffer[e+2]))t=this.buffer[e+=3];else break;return yield*this.pushToIndex(e,!1)}}*pushNewline(){
let e=this.buffer[this.pos];return e===`
`?yield*this.pushCount(1):e==="\r"&&this.charAt(1)===`
`?yield*this.pushCount(2):0}*pushSpaces(e){let t=this.pos-1,n;do n=this.buffer[++t];while(n===" "||e&&n==="	");let i=t-this.pos;return i>0&&(yield this.buffer.substr(this.pos,i),this.pos=t),i}*pushUntil(e){
let t=this.pos,n=this.buffer[t];for(;!e(n);)n=this.buffer[++t];return yield*this.pushToIndex(t,!1)}};La.Lexer=hi});var gi=w(Ta=>{"use strict";var mi=class{constructor(){this.lineStarts=[],this.addNewLine=e=>this.lineStarts.push(e),this.linePos=e=>{let t=0,n=this.lineStarts.length;for(;t<n;){let r=t+n>>1;this.lineStarts[r]<
e?t=r+1:n=r}if(this.lineStarts[t]===e)return{line:t+1,col:1};if(t===0)return{line:0,col:e};let i=this.lineStarts[t-1];return{line:t,col:e-i+1}}}};Ta.LineCounter=mi});var bi=w(Pa=>{"use strict";var nh=require("process"),Ia=bs(),ih=pi();function le(s,e){for(let t=0;t<s.length;++t)if(s[t].type===e)return!0;return!1}function qa(s){for(let e=0;e<s.length;++e)switch(s[e].
type){case"space":case"comment":case"newline":break;default:return e}return-1}function Ma(s){switch(s?.type){case"alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":case"flow-co\
llection":return!0;default:return!1}}function Ss(s){switch(s.type){case"document":return s.start;case"block-map":{let e=s.items[s.items.length-1];return e.sep??e.start}case"block-seq":return s.items[s.
items.length-1].start;default:return[]}}function $e(s){if(s.length===0)return[];let e=s.length;e:for(;--e>=0;)switch(s[e].type){case"doc-start":case"explicit-key-ind":case"map-value-ind":case"seq-item\
-ind":case"newline":break e}for(;s[++e]?.type==="space";);return s.splice(e,s.length)}function ks(s,e){if(e.length<1e5)Array.prototype.push.apply(s,e);else for(let t=0;t<e.length;++t)s.push(e[t])}function $a(s){
if(s.start.type==="flow-seq-start")for(let e of s.items)e.sep&&!e.value&&!le(e.start,"explicit-key-ind")&&!le(e.sep,"map-value-ind")&&(e.key&&(e.value=e.key),delete e.key,Ma(e.value)?e.value.end?ks(e.
value.end,e.sep):e.value.end=e.sep:ks(e.start,e.sep),delete e.sep)}var yi=class{constructor(e){this.atNewLine=!0,this.atScalar=!1,this.indent=0,this.offset=0,this.onKeyLine=!1,this.stack=[],this.source=
"",this.type="",this.lexer=new ih.Lexer,this.onNewLine=e}*parse(e,t=!1){this.onNewLine&&this.offset===0&&this.onNewLine(0);for(let n of this.lexer.lex(e,t))yield*this.next(n);t||(yield*this.end())}*next(e){
if(this.source=e,nh.env.LOG_TOKENS&&console.log("|",Ia.prettyToken(e)),this.atScalar){this.atScalar=!1,yield*this.step(),this.offset+=e.length;return}let t=Ia.tokenType(e);if(t)if(t==="scalar")this.atNewLine=
!1,this.atScalar=!0,this.type="scalar";else{switch(this.type=t,yield*this.step(),t){case"newline":this.atNewLine=!0,this.indent=0,this.onNewLine&&this.onNewLine(this.offset+e.length);break;case"space":
this.atNewLine&&e[0]===" "&&(this.indent+=e.length);break;case"explicit-key-ind":case"map-value-ind":case"seq-item-ind":this.atNewLine&&(this.indent+=e.length);break;case"doc-mode":case"flow-error-end":
return;default:this.atNewLine=!1}this.offset+=e.length}else{let n=`Not a YAML token: ${e}`;yield*this.pop({type:"error",offset:this.offset,message:n,source:e}),this.offset+=e.length}}*end(){for(;this.
stack.length>0;)yield*this.pop()}get sourceToken(){return{type:this.type,offset:this.offset,indent:this.indent,source:this.source}}*step(){let e=this.peek(1);if(this.type==="doc-end"&&e?.type!=="doc-e\
nd"){for(;this.stack.length>0;)yield*this.pop();this.stack.push({type:"doc-end",offset:this.offset,source:this.source});return}if(!e)return yield*this.stream();switch(e.type){case"document":return yield*this.
document(e);case"alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":return yield*this.scalar(e);case"block-scalar":return yield*this.blockScalar(e);case"block-map":return yield*this.
blockMap(e);case"block-seq":return yield*this.blockSequence(e);case"flow-collection":return yield*this.flowCollection(e);case"doc-end":return yield*this.documentEnd(e)}yield*this.pop()}peek(e){return this.
stack[this.stack.length-e]}*pop(e){let t=e??this.stack.pop();if(!t)yield{type:"error",offset:this.offset,source:"",message:"Tried to pop an empty stack"};else if(this.stack.length===0)yield t;else{let n=this.
peek(1);switch(t.type==="block-scalar"?t.indent="indent"in n?n.indent:0:t.type==="flow-collection"&&n.type==="document"&&(t.indent=0),t.type==="flow-collection"&&$a(t),n.type){case"document":n.value=t;
break;case"block-scalar":n.props.push(t);break;case"block-map":{let i=n.items[n.items.length-1];if(i.value){n.items.push({start:[],key:t,sep:[]}),this.onKeyLine=!0;return}else if(i.sep)i.value=t;else{
Object.assign(i,{key:t,sep:[]}),this.onKeyLine=!i.explicitKey;return}break}case"block-seq":{let i=n.items[n.items.length-1];i.value?n.items.push({start:[],value:t}):i.value=t;break}case"flow-collectio\
n":{let i=n.items[n.items.length-1];!i||i.value?n.items.push({start:[],key:t,sep:[]}):i.sep?i.value=t:Object.assign(i,{key:t,sep:[]});return}default:yield*this.pop(),yield*this.pop(t)}if((n.type==="do\
cument"||n.type==="block-map"||n.type==="block-seq")&&(t.type==="block-map"||t.type==="block-seq")){let i=t.items[t.items.length-1];i&&!i.sep&&!i.value&&i.start.length>0&&qa(i.start)===-1&&(t.indent===
0||i.start.every(r=>r.type!=="comment"||r.indent<t.indent))&&(n.type==="document"?n.end=i.start:n.items.push({start:i.start}),t.items.splice(-1,1))}}}*stream(){switch(this.type){case"directive-line":yield{
type:"directive",offset:this.offset,source:this.source};return;case"byte-order-mark":case"space":case"comment":case"newline":yield this.sourceToken;return;case"doc-mode":case"doc-start":{let e={type:"\
document",offset:this.offset,start:[]};this.type==="doc-start"&&e.start.push(this.sourceToken),this.stack.push(e);return}}yield{type:"error",offset:this.offset,message:`Unexpected ${this.type} token i\
n YAML stream`,source:this.source}}*document(e){if(e.value)return yield*this.lineEnd(e);switch(this.type){case"doc-start":{qa(e.start)!==-1?(yield*this.pop(),yield*this.step()):e.start.push(this.sourceToken);
return}case"anchor":case"tag":case"space":case"comment":case"newline":e.start.push(this.sourceToken);return}let t=this.startBlockValue(e);t?this.stack.push(t):yield{type:"error",offset:this.offset,message:`\
Unexpected ${this.type} token in YAML document`,source:this.source}}*scalar(e){if(this.type==="map-value-ind"){let t=Ss(this.peek(2)),n=$e(t),i;e.end?(i=e.end,i.push(this.sourceToken),delete e.end):i=
[this.sourceToken];let r={type:"block-map",offset:e.offset,indent:e.indent,items:[{start:n,key:e,sep:i}]};this.onKeyLine=!0,this.stack[this.stack.length-1]=r}else yield*this.lineEnd(e)}*blockScalar(e){
switch(this.type){case"space":case"comment":case"newline":e.props.push(this.sourceToken);return;case"scalar":if(e.source=this.source,this.atNewLine=!0,this.indent=0,this.onNewLine){let t=this.source.indexOf(
`
`)+1;for(;t!==0;)this.onNewLine(this.offset+t),t=this.source.indexOf(`
`,t)+1}yield*this.pop();break;default:yield*this.pop(),yield*this.step()}}*blockMap(e){let t=e.items[e.items.length-1];switch(this.type){case"newline":if(this.onKeyLine=!1,t.value){let n="end"in t.value?
t.value.end:void 0;(Array.isArray(n)?n[n.length-1]:void 0)?.type==="comment"?n?.push(this.sourceToken):e.items.push({start:[this.sourceToken]})}else t.sep?t.sep.push(this.sourceToken):t.start.push(this.
sourceToken);return;case"space":case"comment":if(t.value)e.items.push({start:[this.sourceToken]});else if(t.sep)t.sep.push(this.sourceToken);else{if(this.atIndentedComment(t.start,e.indent)){let i=e.items[e.
items.length-2]?.value?.end;if(Array.isArray(i)){ks(i,t.start),i.push(this.sourceToken),e.items.pop();return}}t.start.push(this.sourceToken)}return}if(this.indent>=e.indent){let n=!this.onKeyLine&&this.
indent===e.indent,i=n&&(t.sep||t.explicitKey)&&this.type!=="seq-item-ind",r=[];if(i&&t.sep&&!t.value){let o=[];for(let a=0;a<t.sep.length;++a){let c=t.sep[a];switch(c.type){case"newline":o.push(a);break;case"\
space":break;case"comment":c.indent>e.indent&&(o.length=0);break;default:o.length=0}}o.length>=2&&(r=t.sep.splice(o[1]))}switch(this.type){case"anchor":case"tag":i||t.value?(r.push(this.sourceToken),e.
items.push({start:r}),this.onKeyLine=!0):t.sep?t.sep.push(this.sourceToken):t.start.push(this.sourceToken);return;case"explicit-key-ind":!t.sep&&!t.explicitKey?(t.start.push(this.sourceToken),t.explicitKey=
!0):i||t.value?(r.push(this.sourceToken),e.items.push({start:r,explicitKey:!0})):this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:[this.sourceToken],explicitKey:!0}]}),
this.onKeyLine=!0;return;case"map-value-ind":if(t.explicitKey)if(t.sep)if(t.value)e.items.push({start:[],key:null,sep:[this.sourceToken]});else if(le(t.sep,"map-value-ind"))this.stack.push({type:"bloc\
k-map",offset:this.offset,indent:this.indent,items:[{start:r,key:null,sep:[this.sourceToken]}]});else if(Ma(t.key)&&!le(t.sep,"newline")){let o=$e(t.start),a=t.key,c=t.sep;c.push(this.sourceToken),delete t.
key,delete t.sep,this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:o,key:a,sep:c}]})}else r.length>0?t.sep=t.sep.concat(r,this.sourceToken):t.sep.push(this.sourceToken);else if(le(
t.start,"newline"))Object.assign(t,{key:null,sep:[this.sourceToken]});else{let o=$e(t.start);this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:o,key:null,sep:[this.
sourceToken]}]})}else t.sep?t.value||i?e.items.push({start:r,key:null,sep:[this.sourceToken]}):le(t.sep,"map-value-ind")?this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[
{start:[],key:null,sep:[this.sourceToken]}]}):t.sep.push(this.sourceToken):Object.assign(t,{key:null,sep:[this.sourceToken]});this.onKeyLine=!0;return;case"alias":case"scalar":case"single-quoted-scala\
r":case"double-quoted-scalar":{let o=this.flowScalar(this.type);i||t.value?(e.items.push({start:r,key:o,sep:[]}),this.onKeyLine=!0):t.sep?this.stack.push(o):(Object.assign(t,{key:o,sep:[]}),this.onKeyLine=
!0);return}default:{let o=this.startBlockValue(e);if(o){if(o.type==="block-seq"){if(!t.explicitKey&&t.sep&&!le(t.sep,"newline")){yield*this.pop({type:"error",offset:this.offset,message:"Unexpected blo\
ck-seq-ind on same line with key",source:this.source});return}}else n&&e.items.push({start:r});this.stack.push(o);return}}}}yield*this.pop(),yield*this.step()}*blockSequence(e){let t=e.items[e.items.length-
1];switch(this.type){case"newline":if(t.value){let n="end"in t.value?t.value.end:void 0;(Array.isArray(n)?n[n.length-1]:void 0)?.type==="comment"?n?.push(this.sourceToken):e.items.push({start:[this.sourceToken]})}else
t.start.push(this.sourceToken);return;case"space":case"comment":if(t.value)e.items.push({start:[this.sourceToken]});else{if(this.atIndentedComment(t.start,e.indent)){let i=e.items[e.items.length-2]?.value?.
end;if(Array.isArray(i)){ks(i,t.start),i.push(this.sourceToken),e.items.pop();return}}t.start.push(this.sourceToken)}return;case"anchor":case"tag":if(t.value||this.indent<=e.indent)break;t.start.push(
this.sourceToken);return;case"seq-item-ind":if(this.indent!==e.indent)break;t.value||le(t.start,"seq-item-ind")?e.items.push({start:[this.sourceToken]}):t.start.push(this.sourceToken);return}if(this.indent>
e.indent){let n=this.startBlockValue(e);if(n){this.stack.push(n);return}}yield*this.pop(),yield*this.step()}*flowCollection(e){let t=e.items[e.items.length-1];if(this.type==="flow-error-end"){let n;do
yield*this.pop(),n=this.peek(1);while(n?.type==="flow-collection")}else if(e.end.length===0){switch(this.type){case"comma":case"explicit-key-ind":!t||t.sep?e.items.push({start:[this.sourceToken]}):t.start.
push(this.sourceToken);return;case"map-value-ind":!t||t.value?e.items.push({start:[],key:null,sep:[this.sourceToken]}):t.sep?t.sep.push(this.sourceToken):Object.assign(t,{key:null,sep:[this.sourceToken]});
return;case"space":case"comment":case"newline":case"anchor":case"tag":!t||t.value?e.items.push({start:[this.sourceToken]}):t.sep?t.sep.push(this.sourceToken):t.start.push(this.sourceToken);return;case"\
alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":{let i=this.flowScalar(this.type);!t||t.value?e.items.push({start:[],key:i,sep:[]}):t.sep?this.stack.push(i):Object.assign(t,{
key:i,sep:[]});return}case"flow-map-end":case"flow-seq-end":e.end.push(this.sourceToken);return}let n=this.startBlockValue(e);n?this.stack.push(n):(yield*this.pop(),yield*this.step())}else{let n=this.
peek(2);if(n.type==="block-map"&&(this.type==="map-value-ind"&&n.indent===e.indent||this.type==="newline"&&!n.items[n.items.length-1].sep))yield*this.pop(),yield*this.step();else if(this.type==="map-v\
alue-ind"&&n.type!=="flow-collection"){let i=Ss(n),r=$e(i);$a(e);let o=e.end.splice(1,e.end.length);o.push(this.sourceToken);let a={type:"block-map",offset:e.offset,indent:e.indent,items:[{start:r,key:e,
sep:o}]};this.onKeyLine=!0,this.stack[this.stack.length-1]=a}else yield*this.lineEnd(e)}}flowScalar(e){if(this.onNewLine){let t=this.source.indexOf(`
`)+1;for(;t!==0;)this.onNewLine(this.offset+t),t=this.source.indexOf(`
`,t)+1}return{type:e,offset:this.offset,indent:this.indent,source:this.source}}startBlockValue(e){switch(this.type){case"alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":return this.
flowScalar(this.type);case"block-scalar-header":return{type:"block-scalar",offset:this.offset,indent:this.indent,props:[this.sourceToken],source:""};case"flow-map-start":case"flow-seq-start":return{type:"\
flow-collection",offset:this.offset,indent:this.indent,start:this.sourceToken,items:[],end:[]};case"seq-item-ind":return{type:"block-seq",offset:this.offset,indent:this.indent,items:[{start:[this.sourceToken]}]};case"\
explicit-key-ind":{this.onKeyLine=!0;let t=Ss(e),n=$e(t);return n.push(this.sourceToken),{type:"block-map",offset:this.offset,indent:this.indent,items:[{start:n,explicitKey:!0}]}}case"map-value-ind":{
this.onKeyLine=!0;let t=Ss(e),n=$e(t);return{type:"block-map",offset:this.offset,indent:this.indent,items:[{start:n,key:null,sep:[this.sourceToken]}]}}}return null}atIndentedComment(e,t){return this.type!==
"comment"||this.indent<=t?!1:e.every(n=>n.type==="newline"||n.type==="space")}*documentEnd(e){this.type!=="doc-mode"&&(e.end?e.end.push(this.sourceToken):e.end=[this.sourceToken],this.type==="newline"&&
(yield*this.pop()))}*lineEnd(e){switch(this.type){case"comma":case"doc-start":case"doc-end":case"flow-seq-end":case"flow-map-end":case"map-value-ind":yield*this.pop(),yield*this.step();break;case"newl\
ine":this.onKeyLine=!1;default:e.end?e.end.push(this.sourceToken):e.end=[this.sourceToken],this.type==="newline"&&(yield*this.pop())}}};Pa.Parser=yi});var Ba=w(mt=>{"use strict";var Fa=ii(),rh=ot(),pt=lt(),oh=tn(),ah=N(),ch=gi(),Da=bi();function Ra(s){let e=s.prettyErrors!==!1;return{lineCounter:s.lineCounter||e&&new ch.LineCounter||null,prettyErrors:e}}
function lh(s,e={}){let{lineCounter:t,prettyErrors:n}=Ra(e),i=new Da.Parser(t?.addNewLine),r=new Fa.Composer(e),o=Array.from(r.compose(i.parse(s)));if(n&&t)for(let a of o)a.errors.forEach(pt.prettifyError(
s,t)),a.warnings.forEach(pt.prettifyError(s,t));return o.length>0?o:Object.assign([],{empty:!0},r.streamInfo())}function xa(s,e={}){let{lineCounter:t,prettyErrors:n}=Ra(e),i=new Da.Parser(t?.addNewLine),
r=new Fa.Composer(e),o=null;for(let a of r.compose(i.parse(s),!0,s.length))if(!o)o=a;else if(o.options.logLevel!=="silent"){o.errors.push(new pt.YAMLParseError(a.range.slice(0,2),"MULTIPLE_DOCS","Sour\
ce contains multiple documents; please use YAML.parseAllDocuments()"));break}return n&&t&&(o.errors.forEach(pt.prettifyError(s,t)),o.warnings.forEach(pt.prettifyError(s,t))),o}function uh(s,e,t){let n;
typeof e=="function"?n=e:t===void 0&&e&&typeof e=="object"&&(t=e);let i=xa(s,t);if(!i)return null;if(i.warnings.forEach(r=>oh.warn(i.options.logLevel,r)),i.errors.length>0){if(i.options.logLevel!=="si\
lent")throw i.errors[0];i.errors=[]}return i.toJS(Object.assign({reviver:n},t))}function fh(s,e,t){let n=null;if(typeof e=="function"||Array.isArray(e)?n=e:t===void 0&&e&&(t=e),typeof t=="string"&&(t=
t.length),typeof t=="number"){let i=Math.round(t);t=i<1?void 0:i>8?{indent:8}:{indent:i}}if(s===void 0){let{keepUndefined:i}=t??e??{};if(!i)return}return ah.isDocument(s)&&!n?s.toString(t):new rh.Document(
s,n,t).toString(t)}mt.parse=uh;mt.parseAllDocuments=lh;mt.parseDocument=xa;mt.stringify=fh});var za=w(O=>{"use strict";var dh=ii(),hh=ot(),ph=Rn(),wi=lt(),mh=Ve(),ue=N(),gh=re(),yh=C(),bh=ae(),wh=ce(),Sh=bs(),kh=pi(),Ah=gi(),vh=bi(),As=Ba(),ja=Be();O.Composer=dh.Composer;O.Document=hh.Document;
O.Schema=ph.Schema;O.YAMLError=wi.YAMLError;O.YAMLParseError=wi.YAMLParseError;O.YAMLWarning=wi.YAMLWarning;O.Alias=mh.Alias;O.isAlias=ue.isAlias;O.isCollection=ue.isCollection;O.isDocument=ue.isDocument;
O.isMap=ue.isMap;O.isNode=ue.isNode;O.isPair=ue.isPair;O.isScalar=ue.isScalar;O.isSeq=ue.isSeq;O.Pair=gh.Pair;O.Scalar=yh.Scalar;O.YAMLMap=bh.YAMLMap;O.YAMLSeq=wh.YAMLSeq;O.CST=Sh;O.Lexer=kh.Lexer;O.LineCounter=
Ah.LineCounter;O.Parser=vh.Parser;O.parse=As.parse;O.parseAllDocuments=As.parseAllDocuments;O.parseDocument=As.parseDocument;O.stringify=As.stringify;O.visit=ja.visit;O.visitAsync=ja.visitAsync});var Qp={};qc(Qp,{suggestSkill:()=>Gp});module.exports=Mc(Qp);var Pc="ENTRIES",Bi="KEYS",ji="VALUES";var De=class{constructor(e,t){let n=e._tree,i=Array.from(n.keys());this.set=e,this._type=t,this._path=i.length>0?[{node:n,keys:i}]:[]}next(){let e=this.dive();return this.backtrack(),e}dive(){if(this.
_path.length===0)return{done:!0,value:void 0};let{node:e,keys:t}=ke(this._path);if(ke(t)==="")return{done:!1,value:this.result()};let n=e.get(ke(t));return this._path.push({node:n,keys:Array.from(n.keys())}),
this.dive()}backtrack(){if(this._path.length===0)return;let e=ke(this._path).keys;e.pop(),!(e.length>0)&&(this._path.pop(),this.backtrack())}key(){return this.set._prefix+this._path.map(({keys:e})=>ke(
e)).filter(e=>e!=="").join("")}value(){return ke(this._path).node.get("")}result(){switch(this._type){case ji:return this.value();case Bi:return this.key();default:return[this.key(),this.value()]}}[Symbol.
iterator](){return this}},ke=s=>s[s.length-1],Fc=(s,e,t)=>{let n=new Map;if(e===void 0)return n;let i=e.length+1,r=i+t,o=new Uint8Array(r*i).fill(t+1);for(let a=0;a<i;++a)o[a]=a;for(let a=1;a<r;++a)o[a*
i]=a;return zi(s,e,t,n,o,1,i,""),n},zi=(s,e,t,n,i,r,o,a)=>{let c=r*o;e:for(let l of s.keys())if(l===""){let d=i[c-1];d<=t&&n.set(a,[s.get(l),d])}else{let d=r;for(let u=0;u<l.length;++u,++d){let f=l[u],
m=o*d,g=m-o,h=i[m],p=Math.max(0,d-t-1),b=Math.min(o-1,d+t);for(let y=p;y<b;++y){let S=f!==e[y],A=i[g+y]+ +S,_=i[g+y+1]+1,v=i[m+y]+1,E=i[m+y+1]=Math.min(A,_,v);E<h&&(h=E)}if(h>t)continue e}zi(s.get(l),
e,t,n,i,d,o,a+l)}},Re=class s{constructor(e=new Map,t=""){this._size=void 0,this._tree=e,this._prefix=t}atPrefix(e){if(!e.startsWith(this._prefix))throw new Error("Mismatched prefix");let[t,n]=_t(this.
_tree,e.slice(this._prefix.length));if(t===void 0){let[i,r]=Ds(n);for(let o of i.keys())if(o!==""&&o.startsWith(r)){let a=new Map;return a.set(o.slice(r.length),i.get(o)),new s(a,e)}}return new s(t,e)}clear(){
this._size=void 0,this._tree.clear()}delete(e){return this._size=void 0,Dc(this._tree,e)}entries(){return new De(this,Pc)}forEach(e){for(let[t,n]of this)e(t,n,this)}fuzzyGet(e,t){return Fc(this._tree,
e,t)}get(e){let t=Ms(this._tree,e);return t!==void 0?t.get(""):void 0}has(e){let t=Ms(this._tree,e);return t!==void 0&&t.has("")}keys(){return new De(this,Bi)}set(e,t){if(typeof e!="string")throw new Error(
"key must be a string");return this._size=void 0,Ts(this._tree,e).set("",t),this}get size(){if(this._size)return this._size;this._size=0;let e=this.entries();for(;!e.next().done;)this._size+=1;return this.
_size}update(e,t){if(typeof e!="string")throw new Error("key must be a string");this._size=void 0;let n=Ts(this._tree,e);return n.set("",t(n.get(""))),this}fetch(e,t){if(typeof e!="string")throw new Error(
"key must be a string");this._size=void 0;let n=Ts(this._tree,e),i=n.get("");return i===void 0&&n.set("",i=t()),i}values(){return new De(this,ji)}[Symbol.iterator](){return this.entries()}static from(e){
let t=new s;for(let[n,i]of e)t.set(n,i);return t}static fromObject(e){return s.from(Object.entries(e))}},_t=(s,e,t=[])=>{if(e.length===0||s==null)return[s,t];for(let n of s.keys())if(n!==""&&e.startsWith(
n))return t.push([s,n]),_t(s.get(n),e.slice(n.length),t);return t.push([s,e]),_t(void 0,"",t)},Ms=(s,e)=>{if(e.length===0||s==null)return s;for(let t of s.keys())if(t!==""&&e.startsWith(t))return Ms(s.
get(t),e.slice(t.length))},Ts=(s,e)=>{let t=e.length;e:for(let n=0;s&&n<t;){for(let r of s.keys())if(r!==""&&e[n]===r[0]){let o=Math.min(t-n,r.length),a=1;for(;a<o&&e[n+a]===r[a];)++a;let c=s.get(r);if(a===
r.length)s=c;else{let l=new Map;l.set(r.slice(a),c),s.set(e.slice(n,n+a),l),s.delete(r),s=l}n+=a;continue e}let i=new Map;return s.set(e.slice(n),i),i}return s},Dc=(s,e)=>{let[t,n]=_t(s,e);if(t!==void 0){
if(t.delete(""),t.size===0)Ki(n);else if(t.size===1){let[i,r]=t.entries().next().value;Vi(n,i,r)}}},Ki=s=>{if(s.length===0)return;let[e,t]=Ds(s);if(e.delete(t),e.size===0)Ki(s.slice(0,-1));else if(e.size===
1){let[n,i]=e.entries().next().value;n!==""&&Vi(s.slice(0,-1),n,i)}},Vi=(s,e,t)=>{if(s.length===0)return;let[n,i]=Ds(s);n.set(i+e,t),n.delete(i)},Ds=s=>s[s.length-1],Rs="or",Ui="and",Rc="and_not",xe=class s{constructor(e){
if(e?.fields==null)throw new Error('MiniSearch: option "fields" must be provided');let t=e.autoVacuum==null||e.autoVacuum===!0?$s:e.autoVacuum;this._options={...qs,...e,autoVacuum:t,searchOptions:{...Fi,
...e.searchOptions||{}},autoSuggestOptions:{...Kc,...e.autoSuggestOptions||{}}},this._index=new Re,this._documentCount=0,this._documentIds=new Map,this._idToShortId=new Map,this._fieldIds={},this._fieldLength=
new Map,this._avgFieldLength=[],this._nextId=0,this._storedFields=new Map,this._dirtCount=0,this._currentVacuum=null,this._enqueuedVacuum=null,this._enqueuedVacuumConditions=Fs,this.addFields(this._options.
fields)}add(e){let{extractField:t,stringifyField:n,tokenize:i,processTerm:r,fields:o,idField:a}=this._options,c=t(e,a);if(c==null)throw new Error(`MiniSearch: document does not have ID field "${a}"`);
if(this._idToShortId.has(c))throw new Error(`MiniSearch: duplicate ID ${c}`);let l=this.addDocumentId(c);this.saveStoredFields(l,e);for(let d of o){let u=t(e,d);if(u==null)continue;let f=i(n(u,d),d),m=this.
_fieldIds[d],g=new Set(f).size;this.addFieldLength(l,m,this._documentCount-1,g);for(let h of f){let p=r(h,d);if(Array.isArray(p))for(let b of p)this.addTerm(m,l,b);else p&&this.addTerm(m,l,p)}}}addAll(e){
for(let t of e)this.add(t)}addAllAsync(e,t={}){let{chunkSize:n=10}=t,i={chunk:[],promise:Promise.resolve()},{chunk:r,promise:o}=e.reduce(({chunk:a,promise:c},l,d)=>(a.push(l),(d+1)%n===0?{chunk:[],promise:c.
then(()=>new Promise(u=>setTimeout(u,0))).then(()=>this.addAll(a))}:{chunk:a,promise:c}),i);return o.then(()=>this.addAll(r))}remove(e){let{tokenize:t,processTerm:n,extractField:i,stringifyField:r,fields:o,
idField:a}=this._options,c=i(e,a);if(c==null)throw new Error(`MiniSearch: document does not have ID field "${a}"`);let l=this._idToShortId.get(c);if(l==null)throw new Error(`MiniSearch: cannot remove \
document with ID ${c}: it is not in the index`);for(let d of o){let u=i(e,d);if(u==null)continue;let f=t(r(u,d),d),m=this._fieldIds[d],g=new Set(f).size;this.removeFieldLength(l,m,this._documentCount,
g);for(let h of f){let p=n(h,d);if(Array.isArray(p))for(let b of p)this.removeTerm(m,l,b);else p&&this.removeTerm(m,l,p)}}this._storedFields.delete(l),this._documentIds.delete(l),this._idToShortId.delete(
c),this._fieldLength.delete(l),this._documentCount-=1}removeAll(e){if(e)for(let t of e)this.remove(t);else{if(arguments.length>0)throw new Error("Expected documents to be present. Omit the argument to\
 remove all documents.");this._index=new Re,this._documentCount=0,this._documentIds=new Map,this._idToShortId=new Map,this._fieldLength=new Map,this._avgFieldLength=[],this._storedFields=new Map,this.
_nextId=0}}discard(e){let t=this._idToShortId.get(e);if(t==null)throw new Error(`MiniSearch: cannot discard document with ID ${e}: it is not in the index`);this._idToShortId.delete(e),this._documentIds.
delete(t),this._storedFields.delete(t),(this._fieldLength.get(t)||[]).forEach((n,i)=>{this.removeFieldLength(t,i,this._documentCount,n)}),this._fieldLength.delete(t),this._documentCount-=1,this._dirtCount+=
1,this.maybeAutoVacuum()}maybeAutoVacuum(){if(this._options.autoVacuum===!1)return;let{minDirtFactor:e,minDirtCount:t,batchSize:n,batchWait:i}=this._options.autoVacuum;this.conditionalVacuum({batchSize:n,
batchWait:i},{minDirtCount:t,minDirtFactor:e})}discardAll(e){let t=this._options.autoVacuum;try{this._options.autoVacuum=!1;for(let n of e)this.discard(n)}finally{this._options.autoVacuum=t}this.maybeAutoVacuum()}replace(e){
let{idField:t,extractField:n}=this._options,i=n(e,t);this.discard(i),this.add(e)}vacuum(e={}){return this.conditionalVacuum(e)}conditionalVacuum(e,t){return this._currentVacuum?(this._enqueuedVacuumConditions=
this._enqueuedVacuumConditions&&t,this._enqueuedVacuum!=null?this._enqueuedVacuum:(this._enqueuedVacuum=this._currentVacuum.then(()=>{let n=this._enqueuedVacuumConditions;return this._enqueuedVacuumConditions=
Fs,this.performVacuuming(e,n)}),this._enqueuedVacuum)):this.vacuumConditionsMet(t)===!1?Promise.resolve():(this._currentVacuum=this.performVacuuming(e),this._currentVacuum)}async performVacuuming(e,t){
let n=this._dirtCount;if(this.vacuumConditionsMet(t)){let i=e.batchSize||Ps.batchSize,r=e.batchWait||Ps.batchWait,o=1;for(let[a,c]of this._index){for(let[l,d]of c)for(let[u]of d)this._documentIds.has(
u)||(d.size<=1?c.delete(l):d.delete(u));this._index.get(a).size===0&&this._index.delete(a),o%i===0&&await new Promise(l=>setTimeout(l,r)),o+=1}this._dirtCount-=n}await null,this._currentVacuum=this._enqueuedVacuum,
this._enqueuedVacuum=null}vacuumConditionsMet(e){if(e==null)return!0;let{minDirtCount:t,minDirtFactor:n}=e;return t=t||$s.minDirtCount,n=n||$s.minDirtFactor,this.dirtCount>=t&&this.dirtFactor>=n}get isVacuuming(){
return this._currentVacuum!=null}get dirtCount(){return this._dirtCount}get dirtFactor(){return this._dirtCount/(1+this._documentCount+this._dirtCount)}has(e){return this._idToShortId.has(e)}getStoredFields(e){
let t=this._idToShortId.get(e);if(t!=null)return this._storedFields.get(t)}search(e,t={}){let{searchOptions:n}=this._options,i={...n,...t},r=this.executeQuery(e,t),o=[];for(let[a,{score:c,terms:l,match:d}]of r){
let u=l.length||1,f={id:this._documentIds.get(a),score:c*u,terms:Object.keys(d),queryTerms:l,match:d};Object.assign(f,this._storedFields.get(a)),(i.filter==null||i.filter(f))&&o.push(f)}return e===s.wildcard&&
i.boostDocument==null||o.sort(Ri),o}autoSuggest(e,t={}){t={...this._options.autoSuggestOptions,...t};let n=new Map;for(let{score:r,terms:o}of this.search(e,t)){let a=o.join(" "),c=n.get(a);c!=null?(c.
score+=r,c.count+=1):n.set(a,{score:r,terms:o,count:1})}let i=[];for(let[r,{score:o,terms:a,count:c}]of n)i.push({suggestion:r,terms:a,score:o/c});return i.sort(Ri),i}get documentCount(){return this._documentCount}get termCount(){
return this._index.size}static loadJSON(e,t){if(t==null)throw new Error("MiniSearch: loadJSON should be given the same options used when serializing the index");return this.loadJS(JSON.parse(e),t)}static async loadJSONAsync(e,t){
if(t==null)throw new Error("MiniSearch: loadJSON should be given the same options used when serializing the index");return this.loadJSAsync(JSON.parse(e),t)}static getDefault(e){if(qs.hasOwnProperty(e))
return Is(qs,e);throw new Error(`MiniSearch: unknown option "${e}"`)}static loadJS(e,t){let{index:n,documentIds:i,fieldLength:r,storedFields:o,serializationVersion:a}=e,c=this.instantiateMiniSearch(e,
t);c._documentIds=At(i),c._fieldLength=At(r),c._storedFields=At(o);for(let[l,d]of c._documentIds)c._idToShortId.set(d,l);for(let[l,d]of n){let u=new Map;for(let f of Object.keys(d)){let m=d[f];a===1&&
(m=m.ds),u.set(parseInt(f,10),At(m))}c._index.set(l,u)}return c}static async loadJSAsync(e,t){let{index:n,documentIds:i,fieldLength:r,storedFields:o,serializationVersion:a}=e,c=this.instantiateMiniSearch(
e,t);c._documentIds=await vt(i),c._fieldLength=await vt(r),c._storedFields=await vt(o);for(let[d,u]of c._documentIds)c._idToShortId.set(u,d);let l=0;for(let[d,u]of n){let f=new Map;for(let m of Object.
keys(u)){let g=u[m];a===1&&(g=g.ds),f.set(parseInt(m,10),await vt(g))}++l%1e3===0&&await Yi(0),c._index.set(d,f)}return c}static instantiateMiniSearch(e,t){let{documentCount:n,nextId:i,fieldIds:r,averageFieldLength:o,
dirtCount:a,serializationVersion:c}=e;if(c!==1&&c!==2)throw new Error("MiniSearch: cannot deserialize an index created with an incompatible version");let l=new s(t);return l._documentCount=n,l._nextId=
i,l._idToShortId=new Map,l._fieldIds=r,l._avgFieldLength=o,l._dirtCount=a||0,l._index=new Re,l}executeQuery(e,t={}){if(e===s.wildcard)return this.executeWildcardQuery(t);if(typeof e!="string"){let f={
...t,...e,queries:void 0},m=e.queries.map(g=>this.executeQuery(g,f));return this.combineResults(m,f.combineWith)}let{tokenize:n,processTerm:i,searchOptions:r}=this._options,o={tokenize:n,processTerm:i,
...r,...t},{tokenize:a,processTerm:c}=o,u=a(e).flatMap(f=>c(f)).filter(f=>!!f).map(zc(o)).map(f=>this.executeQuerySpec(f,o));return this.combineResults(u,o.combineWith)}executeQuerySpec(e,t){let n={...this.
_options.searchOptions,...t},i=(n.fields||this._options.fields).reduce((h,p)=>({...h,[p]:Is(n.boost,p)||1}),{}),{boostDocument:r,weights:o,maxFuzzy:a,bm25:c}=n,{fuzzy:l,prefix:d}={...Fi.weights,...o},
u=this._index.get(e.term),f=this.termResults(e.term,e.term,1,e.termBoost,u,i,r,c),m,g;if(e.prefix&&(m=this._index.atPrefix(e.term)),e.fuzzy){let h=e.fuzzy===!0?.2:e.fuzzy,p=h<1?Math.min(a,Math.round(e.
term.length*h)):h;p&&(g=this._index.fuzzyGet(e.term,p))}if(m)for(let[h,p]of m){let b=h.length-e.term.length;if(!b)continue;g?.delete(h);let y=d*h.length/(h.length+.3*b);this.termResults(e.term,h,y,e.termBoost,
p,i,r,c,f)}if(g)for(let h of g.keys()){let[p,b]=g.get(h);if(!b)continue;let y=l*h.length/(h.length+b);this.termResults(e.term,h,y,e.termBoost,p,i,r,c,f)}return f}executeWildcardQuery(e){let t=new Map,
n={...this._options.searchOptions,...e};for(let[i,r]of this._documentIds){let o=n.boostDocument?n.boostDocument(r,"",this._storedFields.get(i)):1;t.set(i,{score:o,terms:[],match:{}})}return t}combineResults(e,t=Rs){
if(e.length===0)return new Map;let n=t.toLowerCase(),i=xc[n];if(!i)throw new Error(`Invalid combination operator: ${t}`);return e.reduce(i)||new Map}toJSON(){let e=[];for(let[t,n]of this._index){let i={};
for(let[r,o]of n)i[r]=Object.fromEntries(o);e.push([t,i])}return{documentCount:this._documentCount,nextId:this._nextId,documentIds:Object.fromEntries(this._documentIds),fieldIds:this._fieldIds,fieldLength:Object.
fromEntries(this._fieldLength),averageFieldLength:this._avgFieldLength,storedFields:Object.fromEntries(this._storedFields),dirtCount:this._dirtCount,index:e,serializationVersion:2}}termResults(e,t,n,i,r,o,a,c,l=new Map){
if(r==null)return l;for(let d of Object.keys(o)){let u=o[d],f=this._fieldIds[d],m=r.get(f);if(m==null)continue;let g=m.size,h=this._avgFieldLength[f];for(let p of m.keys()){if(!this._documentIds.has(p)){
this.removeTerm(f,p,t),g-=1;continue}let b=a?a(this._documentIds.get(p),t,this._storedFields.get(p)):1;if(!b)continue;let y=m.get(p),S=this._fieldLength.get(p)[f],A=jc(y,g,this._documentCount,S,h,c),_=n*
i*u*b*A,v=l.get(p);if(v){v.score+=_,Vc(v.terms,e);let E=Is(v.match,t);E?E.push(d):v.match[t]=[d]}else l.set(p,{score:_,terms:[e],match:{[t]:[d]}})}}return l}addTerm(e,t,n){let i=this._index.fetch(n,xi),
r=i.get(e);if(r==null)r=new Map,r.set(t,1),i.set(e,r);else{let o=r.get(t);r.set(t,(o||0)+1)}}removeTerm(e,t,n){if(!this._index.has(n)){this.warnDocumentChanged(t,e,n);return}let i=this._index.fetch(n,
xi),r=i.get(e);r==null||r.get(t)==null?this.warnDocumentChanged(t,e,n):r.get(t)<=1?r.size<=1?i.delete(e):r.delete(t):r.set(t,r.get(t)-1),this._index.get(n).size===0&&this._index.delete(n)}warnDocumentChanged(e,t,n){
for(let i of Object.keys(this._fieldIds))if(this._fieldIds[i]===t){this._options.logger("warn",`MiniSearch: document with ID ${this._documentIds.get(e)} has changed before removal: term "${n}" was not\
 present in field "${i}". Removing a document after it has changed can corrupt the index!`,"version_conflict");return}}addDocumentId(e){let t=this._nextId;return this._idToShortId.set(e,t),this._documentIds.
set(t,e),this._documentCount+=1,this._nextId+=1,t}addFields(e){for(let t=0;t<e.length;t++)this._fieldIds[e[t]]=t}addFieldLength(e,t,n,i){let r=this._fieldLength.get(e);r==null&&this._fieldLength.set(e,
r=[]),r[t]=i;let a=(this._avgFieldLength[t]||0)*n+i;this._avgFieldLength[t]=a/(n+1)}removeFieldLength(e,t,n,i){if(n===1){this._avgFieldLength[t]=0;return}let r=this._avgFieldLength[t]*n-i;this._avgFieldLength[t]=
r/(n-1)}saveStoredFields(e,t){let{storeFields:n,extractField:i}=this._options;if(n==null||n.length===0)return;let r=this._storedFields.get(e);r==null&&this._storedFields.set(e,r={});for(let o of n){let a=i(
t,o);a!==void 0&&(r[o]=a)}}};xe.wildcard=Symbol("*");var Is=(s,e)=>Object.prototype.hasOwnProperty.call(s,e)?s[e]:void 0,xc={[Rs]:(s,e)=>{for(let t of e.keys()){let n=s.get(t);if(n==null)s.set(t,e.get(
t));else{let{score:i,terms:r,match:o}=e.get(t);n.score=n.score+i,n.match=Object.assign(n.match,o),Di(n.terms,r)}}return s},[Ui]:(s,e)=>{let t=new Map;for(let n of e.keys()){let i=s.get(n);if(i==null)continue;
let{score:r,terms:o,match:a}=e.get(n);Di(i.terms,o),t.set(n,{score:i.score+r,terms:i.terms,match:Object.assign(i.match,a)})}return t},[Rc]:(s,e)=>{for(let t of e.keys())s.delete(t);return s}},Bc={k:1.2,
b:.7,d:.5},jc=(s,e,t,n,i,r)=>{let{k:o,b:a,d:c}=r;return Math.log(1+(t-e+.5)/(e+.5))*(c+s*(o+1)/(s+o*(1-a+a*n/i)))},zc=s=>(e,t,n)=>{let i=typeof s.fuzzy=="function"?s.fuzzy(e,t,n):s.fuzzy||!1,r=typeof s.
prefix=="function"?s.prefix(e,t,n):s.prefix===!0,o=typeof s.boostTerm=="function"?s.boostTerm(e,t,n):1;return{term:e,fuzzy:i,prefix:r,termBoost:o}},qs={idField:"id",extractField:(s,e)=>s[e],stringifyField:(s,e)=>s.
toString(),tokenize:s=>s.split(Uc),processTerm:s=>s.toLowerCase(),fields:void 0,searchOptions:void 0,storeFields:[],logger:(s,e)=>{typeof console?.[s]=="function"&&console[s](e)},autoVacuum:!0},Fi={combineWith:Rs,
prefix:!1,fuzzy:!1,maxFuzzy:6,boost:{},weights:{fuzzy:.45,prefix:.375},bm25:Bc},Kc={combineWith:Ui,prefix:(s,e,t)=>e===t.length-1},Ps={batchSize:1e3,batchWait:10},Fs={minDirtFactor:.1,minDirtCount:20},
$s={...Ps,...Fs},Vc=(s,e)=>{s.includes(e)||s.push(e)},Di=(s,e)=>{for(let t of e)s.includes(t)||s.push(t)},Ri=({score:s},{score:e})=>e-s,xi=()=>new Map,At=s=>{let e=new Map;for(let t of Object.keys(s))
e.set(parseInt(t,10),s[t]);return e},vt=async s=>{let e=new Map,t=0;for(let n of Object.keys(s))e.set(parseInt(n,10),s[n]),++t%1e3===0&&await Yi(0);return e},Yi=s=>new Promise(e=>setTimeout(e,s)),Uc=/[\n\r\p{Z}\p{P}]+/u;var Yc=new Set("a an and are as at be been but by can could do does for from had has have how i if in into is it its me my now of on or our please so that the their them then there these they this to \
us was we were what when which will with would you your".split(" ")),Ae=s=>s.replace(new RegExp("(?<=\\p{Ll})(?=\\p{Lu})","gu")," ").normalize("NFKD").replace(new RegExp("\\p{Diacritic}","gu"),"").toLowerCase().
match(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|[\p{L}\p{M}\d]+/gu)??[],Wc=s=>s.length>3?s.replace(/(?:ies|ied|ing|ed|es|[sey])$/,""):s;function Wi(s){let e=new xe({fields:["text"],tokenize:Ae,processTerm:t=>Yc.
has(t)?null:Wc(t)});return e.addAll(s.map((t,n)=>({id:n,text:t}))),(t,n)=>e.search([...new Set(Ae(t))].join(" "),n?.fuzzy?{fuzzy:.25,prefix:i=>i.length>3}:{}).map(({id:i})=>i)}var Jc=64*1024,Hc=3,Ji=s=>s.match(/\b(?:not|never|no|nor|without|instead|rather than|except|avoid|stop|cannot|(?:do|does|did|ca|wo|should)nt)\b|n['’]t\b/gi)?.length??0;function Hi({rank:s,name:e}){if(!s)
throw new Error(`the set "${e}" needs "rank" to route`);return s}function Gi(s,e,{shortlist:t}){if(s.length>Jc)throw new Error("a request may be at most 64 KiB");let n=` ${Ae(s).join(" ")} `,i=h=>h.find(
p=>Ae(p).length>0&&n.includes(` ${Ae(p).join(" ")} `)),r=(h,p)=>h.flatMap(b=>{let y=i(b[p]);return y===void 0?[]:{id:b.id,phrase:y}}),o=r(e,"negatives"),a=new Set(o.map(({id:h})=>h)),c=e.filter(({id:h})=>!a.
has(h)),l=r(c,"utterances"),d=Ji(s)>Ji(l[0]?.phrase??"");if(l.length===1&&!d)return{triggered:l[0],ruled_out:o,shortlist:[]};let u=Wi(c.map(({id:h,text:p,utterances:b,tags:y})=>[h,p,...b,...y].join(" "))),
f=new Set(l.map(({id:h})=>h)),m=[...u(s),...u(s,{fuzzy:!0})].map(h=>c[h]),g=new Set([...m.filter(({id:h})=>f.has(h)),...m,...c.length<=t?c:[]]);return{ruled_out:o,shortlist:[...g].slice(0,t)}}var Qi=(s,{
id:e,text:t,utterances:n,tags:i})=>({id:e,request:s,entry:e,description:t,examples:n.length>0?n.slice(0,10):void 0,tags:i.length>0?i:void 0});function Zi({shortlist:s,...e},t,{by:n,margin:i,top:r}){let o={
...e,matches:[],did_you_mean:[],shortlist:[]},{triggered:a}=e;if(a)return{...o,verdict:"match",by:"trigger",because:`The request holds its phrase "${a.phrase}".`,matches:[{id:a.id}]};if(s.length===0)return{
...o,verdict:"no_match",by:"search",because:"No entry that is left shares a word with the request."};let c=s.map(({id:y},S)=>({id:y,p:t[S]?.answers?.[n],check:t[S]})).sort((y,S)=>(S.p??0)-(y.p??0)),[l,
d]=c,u=c.find(({check:y})=>y?.status!=="ok"),f=u&&(u.check?.error?.message??u.check?.because??"the run stopped early"),m=Number(((l.p??0)-(d?.p??0)).toFixed(9)),g=u&&`${u.id} could not be judged: ${f}\
.`||l.check?.verdict!=="allow"&&`No entry reaches the floor; the best has ${l.p?.toFixed(2)}.`||d&&m<i&&`${l.id} leads ${d.id} by ${m.toFixed(2)}, under the margin of ${i}.`,h=y=>y.map(({id:S,p:A})=>({
id:S,p:A})),p={...o,by:"judge",shortlist:h(c),unchecked:f};if(g)return{...p,verdict:"no_match",because:g,did_you_mean:c.slice(0,Hc).map(({id:y})=>y)};let b=h(c.filter(({check:y})=>y?.verdict==="allow").
slice(0,r));return{...p,verdict:"match",because:`${l.id} clears the floor and the margin.`,matches:b}}var we=require("node:fs"),M=require("node:path"),Ja=$c(za(),1);var Si=require("node:fs"),Ka=require("node:os"),Q=require("node:path");function Va(s=process.env){return s.CLAUDE_CONFIG_DIR||(0,Q.join)((0,Ka.homedir)(),".claude")}function Ua(s){for(let e=(0,Q.resolve)(s);;e=(0,Q.dirname)(e)){if((0,Si.existsSync)((0,Q.join)(e,".git")))
return e;if(e===(0,Q.dirname)(e))return(0,Q.resolve)(s)}}function vs(s){return typeof s=="object"&&s!==null&&!Array.isArray(s)}function ki(s,e,t){let n=i=>i>0&&(s.codePointAt(i-1)??0)>65535?i-1:i;return s.slice(n(e),n(t))}function gt(s){try{return s()}catch{return}}var _h=1024*1024,Eh=1536,Ai="synced",Ya=s=>gt(()=>JSON.parse((0,we.readFileSync)(s,"utf8")))??{},Wa=s=>(gt(()=>(0,we.readdirSync)(s))??[]).sort().map(e=>(0,M.join)(s,e));function Ha(s,e){let t=Va(e),n=Ua(
s),i=[(0,M.join)(t,"settings.json"),(0,M.join)(n,".claude/settings.json"),(0,M.join)(n,".claude/settings.local.json")],r=Object.assign({},...i.map(c=>Ya(c).enabledPlugins)),o=[];for(let[c,l]of Object.
entries(Ya((0,M.join)(t,"plugins/installed_plugins.json")).plugins??{}))if(r[c]!==!1)for(let{installPath:d,projectPath:u}of[l].flat().filter(vs)){let f=!u||(0,M.resolve)(String(u))===n;typeof d!="stri\
ng"||!f||o.push({source:"plugin",folder:(0,M.join)(d,"skills"),prefix:c.split("@")[0]})}let a=[...new Set([(0,M.resolve)(s),n])].map(c=>({source:"project",folder:(0,M.join)(c,".claude/skills")}));return[
{source:"user",folder:(0,M.join)(t,"skills")},...a,...o,{source:Ai,folder:(0,M.join)(t,"skills",Ai)}]}function Ga(s,e=()=>{}){let t=new Map;for(let{source:n,folder:i,prefix:r}of s){let o=Wa(i).flatMap(
a=>n===Ai?[a,...Wa(a)]:a);for(let a of o.map(c=>(0,M.join)(c,"SKILL.md"))){let c=gt(()=>(0,we.statSync)(a));if(!c?.isFile())continue;let l=c.size>_h?void 0:gt(()=>Nh(new TextDecoder().decode((0,we.readFileSync)(
a)))),d=String(l?.name||(0,M.basename)((0,M.join)(a,".."))),u=r&&!d.startsWith(`${r}:`)?`${r}:${d}`:d,f=[l?.description,l?.when_to_use].filter(Boolean).join(" ").replace(/\s+/g," ").trim().slice(0,Eh).
toWellFormed();f?t.has(u)?t.get(u)?.path!==a&&e(a,`${t.get(u)?.path} has the same name`):t.set(u,{name:u,description:f,source:n,path:a,manual:String(l?.["disable-model-invocation"])==="true"}):e(a,l?"\
it has no description":"it cannot be read, or is over 1 MiB")}}return[...t.values()].sort((n,i)=>n.name<i.name?-1:1)}function Nh(s){let[,e="",t=s]=/^---[ \t]*\r?\n([\s\S]*?)^---[ \t]*$([\s\S]*)/m.exec(
s.startsWith("---")?s:"")??[],n=(0,Ja.parseDocument)(e),i=[...e.matchAll(/^([\w-]+):[ \t]*(.*)/gm)].map(([,o,a])=>[o,a]),r=n.errors.length>0?Object.fromEntries(i):n.toJS();return{description:t.split(/\r?\n\s*\n/).
find(o=>/^\s*[^\s#]/.test(o)),...vs(r)&&r}}var Qa=({name:s,description:e})=>({id:s,text:e,utterances:[],negatives:[],tags:[]});function _s(s){let e;return()=>(e??=s(),e)}function q(s,e){let t=_s(s);return n=>{let i=[];for(let r of n.matchAll(t())){let o=r.index+(r.groups?.keep?.length??0),a=r.index+r[0].length;r.groups?.keep&&n.endsWith("[REDACTED:",o)||a>o&&e?.(n.slice(
o,a))!==!1&&i.push({start:o,end:a})}return i}}var Ns="pass pwd pw secret token key credential creds auth pin sess sid sig salt mnemonic cookie kennwort wachtwoord contrase senha \u043F\u0430\u0440\u043E\u043B\u044C \u5BC6\u7801 \u30D1\u30B9\u30EF\u30FC\u30C9".
split(" "),vi=["pw","pin","sid","sig"],W=s=>new Set(s.split(/\s+/)),Oh=/(?:pass(?:w(?:or)?d|wort|phrase|code)s?|mnemonic|kennwort|wachtwoord|contrase[nñ]a|^senha|пароль|密码|パスワード)$/,
Ch=/^[a-z]*(?:(?:api|access|secret|private|auth|app)key|(?:api|access|auth)token|(?:client|app)secret)$/,Lh=/^(?:db|admin|user|root|ftp|smtp|require|master|ssh)?(?:pass|pwd|pw)$/,Th=W(`confirmation co\
nfirm again repeat retype verify value val string str text plain plaintext raw hash
  base b64 hex data old new current prod production dev staging test live code number`),Ih=W(`count counts id ids name names file filename path dir url uri endpoint type kind length len size min max
  limit usage used ttl expiry expires expiration timeout lifetime age at on date time timestamp policy field label hint
  prompt placeholder message error header prefix suffix format pattern regex ref arn env var version index address
  algorithm method mode provider enabled required status reset changed fingerprint class title description symbol`),qh=W("forgot forgotten has have is show hide use uses need needs require requires re\
member allow enable ask"),$h=W(`api access secret private auth client app consumer refresh session signing encryption master license
  licence account subscription webhook bot bearer oauth jwt security shared db database smtp mail ftp admin root user
  mysql redis proxy wifi ssh`),Mh=W(`public pub publishable cache primary foreign sort partition row object idempotency host pgp gpg
  routing lookup unique dedup page next continuation pagination cancellation eos bos pad unk sep cls mask start end stop
  unexpected total num max per top trade boarding season day bus first second`),Ph=W("secret token credential credentials creds authorization pin"),Fh=W("key keys tokens secrets auth authentication se\
ssion sess sid sig signature salt cookie cookies"),Dh=/(?:sess|session)_?id$/,Rh=120,Es=new Map,xh=1e4;function Z(s){if(s.length>Rh)return;let e=Es.get(s);if(e===void 0){let t=s.toLowerCase();e=Ns.some(
n=>t.includes(n))&&Bh(s)||"none",Es.size>=xh&&Es.clear(),Es.set([...s].join(""),e)}return e==="none"?void 0:e}function Bh(s){let e=jh(s);for(;e.length>1&&Th.has(e.at(-1));)e.pop();let t=e.at(-1)??"";if(Dh.
test(t))return"possible";if(Ih.has(t))return;let n=Za(t,e.at(-2));if(n==="certain"&&e.some(r=>qh.has(r)))return"likely";if(n)return n;let i=e.slice(0,-1).map((r,o)=>Za(r,e[o-1]));return i.includes("ce\
rtain")?"likely":i.includes("likely")?"possible":void 0}function Za(s,e=""){if(Oh.test(s)||Ch.test(s)||e==="de"&&s==="passe")return"certain";if(Mh.has(e))return;let t=$h.has(e);return Lh.test(s)?t||s!==
"pass"?"certain":"likely":t&&/^(?:key|token|secret)s?$/.test(s)?"certain":Ph.has(s)||/(?:token|secret)$/.test(s)?"likely":Fh.has(s)?"possible":void 0}function jh(s){return s.replace(/(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])/g,
" ").toLowerCase().split(/[^a-z\u00c0-\uffff]+/).filter(e=>e!=="")}var zh=W(`yes no true false on off none null nil undefined nan n/a na unknown empty blank ok okay set unset not
  hidden masked redacted removed omitted optional required default auto valid invalid wrong incorrect correct weak strong
  low medium high lost stolen forgotten missing pending reset changed unchanged updated expired revoked rotated enabled
  disabled locked denied granted approved accepted rejected failed provided configured encrypted hashed compromised active
  inactive present absent error failure success text string str int integer number bool boolean bytes any object varchar
  char include omit same-origin bearer basic todo tbd read write always never`),Kh=W(`right bad good fine great secure insecure safe unsafe short long simple easy hard same different new
  old gone broken sent given known shown taken below above here there this that mine yours private public secret unique
  random mandatory necessary important confidential ready due token password authentication authorization protection
  login again what please first anymore manager policy work change`),Vh=/\b(?:pass(?:word|phrase)s?|token|key|secret|must|please|enter|your|characters)\b/i,Uh=/\b(?:the|an?|is|are|was|be|to|of|in|on|for|and|or|not|no|my|your|our|you|we|i|it|this|that|must|please|enter|at|has|will)\b/i,
Yh=/^(?:\$(?:[{(]|[A-Z_][A-Z\d_]*(?![a-z])|[a-z_][A-Za-z_]*(?:$|[[.:-])|\d$)|[#%]?\{[A-Za-z_.[\]()' ]*\d?\}$|\{\{|%(?:\w+%$|[sdv]$|\()|<.*>$|#[\dA-Fa-f]{6}$|![a-zA-Z]+$|<%|\[[a-z ]+\]$|[*•xX._#-]{3,}$|-$|(?:your|insert|enter)[ _-][a-z _-]+$|(?:YOUR|INSERT|ENTER)[ _-][A-Z _-]+$)|\[(?:REDACTED|WITHHELD):[a-z -]+\]$/,
Wh=/^(?:[a-z][a-z+]{1,15}:\/\/|www\.|(?:~|\.{1,2})\/|(?:\/[a-z.][a-z\d._-]*){2}|\/(?:Users|tmp|app)\b|[A-Za-z]:\\)/,Jh=/^(?:\d{4}-\d\d-\d\d(?:[T ][\d:.+Z-]+)?|\d\d?[/.-]\d\d?[/.-]\d{2,4}|[$£€]?\d+[.,][\d.,]+%?|\d{1,4}-?(?:bits?|digits?|char\w*|days?|hours?|min\w*))$/,
Os=200,yt=s=>Yh.test(s.slice(0,Os));function J(s,e){let t=s.slice(0,Os).trim();return t===""||yt(t)||Wh.test(t)||Jh.test(t)?!1:e==="possible"?x(t):e==="likely"?x(t)||t.length>=6&&X(t):!Hh(t)&&!Gh(t)&&
!/^[01]$/.test(t)}function x(s){let e=s.slice(0,Os);return e.length<16||/[^!-~]/.test(e)?!1:(e.match(/[A-Za-z](?=\d)|\d(?=[A-Za-z])|[a-z](?=[A-Z](?![a-z]{2}))/g)?.length??0)>=Math.max(3,e.length/10)}function X(s){
return/\s/.test(s)||!/[A-Za-z]/.test(s)?!1:/\d|.[!@#$%^&*+~].|[#$%^&*]|^[a-z]{20}/.test(s)||x(s)}function Me(s){return Kh.has(s.toLowerCase())||/^[a-z-]{2,16}(?:ed|ing|able|ible|less|ive|ful|ous)$/i.test(
s)}function bt(s){let e=s.slice(0,Os);return e.includes(" ")&&!/[;|$=^~\\]/.test(e)&&(Uh.test(e)||e.split(" ").length>2)}var Hh=s=>s.toLowerCase().split(/[ _]/).every(e=>zh.has(e));function Gh(s){let e=/[a-z][.?]$/.
test(s)||Vh.test(s)&&!/^(?:my|super|very|top)\b|\d$/.test(s);return s.includes(" ")&&!/[;|$=^~\\]/.test(s)&&e}var Pe=String.raw`[^\n;|&]{0,200}?`,Qh=String.raw`(?![-<$=])(?:(?<=")[^"\n]{4,256}(?=")|(?<=')[^'\n]{4,256}(?=')|[^\s"'\x60;|&]{4,})`;function P(s,e){return{kind:"command-secret",hints:s,find:q(()=>new RegExp(
`(?<keep>(?:${e})["']?)${Qh}`,"g"),t=>!yt(t))}}var Xa=[P(["_pass=","_pwd=","_pat="],"[A-Z]_(?:PASS|PWD|PAT)=(?!true|false)"),P(["_key="],String.raw`[A-Z]_KEY=(?<!(?:API|ACCESS|PRIVATE|PUBLIC|CACHE|(?:SECRET|TOKEN|PASSWORD)\w{0,40})_KEY=)(?=["']?[\w+/=-]{16})(?=\S{0,64}\d)`),
P(["-pass","-token","-api-key","-secret","_secret_access_key"],String.raw` --(?:[a-z]{1,16}-)?(?:password|passphrase|token|api-key|secret-key|client-secret) (?![a-z]{1,12}\s)|_secret_access_key (?![a-z]{1,12}\s)`),
P(["mysql","mariadb"],String.raw`\b(?:mysql\w{0,8}|mariadb)\b${Pe} -p`),P(["sshpass","login","mongo"],String.raw`\b(?:sshpass|(?:docker|podman|az|oc|cf|registry) login|mongo(?:sh|dump|restore|export|import))\b${Pe} -p ?`),
P(["-cli"],String.raw`\b(?:redis|valkey)-cli\b${Pe} -a `),P(["curl"],String.raw`\bcurl\b[^\n;|&]{0,400} (?:-u ?|--(?:proxy-)?user[ =])["']?[^\s:"']{0,64}:`),P(["sqlcmd","zip","ipmitool","mosquitto_"],
String.raw`\b(?:sqlcmd|(?:un)?zip|ipmitool|mosquitto_[ps]ub) (?:${Pe} )?-P `),P(["ldap"],String.raw`\bldap[a-z]{3,8}\b${Pe} -w `),P(["pass:","storepass","keypass"]," -pass(?:in|out|word)? pass:| -(?:s\
rc|dest)?(?:store|key)pass "),P(["securestring"],`ConvertTo-SecureString (?:-String )?(?=["'])`),P(["htpasswd"],String.raw`\bhtpasswd -[a-zA-Z]{0,4}b[a-zA-Z]{0,4} \S{1,200} \S{1,64} `),P(["vault"],String.
raw`\bvault login (?=[\w.-]{20})`),P(["secret"],String.raw`\bgh secret set\b${Pe} (?:--body|-b)[ =]`),P(["password","identified"],String.raw`\b(?:PASSWORD|(?:with|encrypted|login) password|IDENTIFIED (?:WITH \w{1,32} )?BY|identified by) (?=')`),
P(["auth(","auth=","auth =",".login(","credential(","credentials(","getconnection("],String.raw`(?:\bauth ?= ?|BasicAuth|\.login|Credentials?|getConnection)\((?:[^\n(),]{1,200}, ?){1,2}(?=["'][^\s"']{4,128}["']\))`)];var Zh=/(?<before>cookie\\?["']?(?: ?[:=,] ?| )\\?["']?| -b ["'])(?<list>[\w.%-]{1,80}=(?:[^\s;"'\\]|; ?)*)/gi,Xh=/(?<=^|[; ])(?<name>[\w.%-]{1,80})=(?<value>[^\s;]+)/g,ep=/^(?:domain|path|expires|max-age|samesite)$/i,
tp=8,ec={kind:"cookie",hints:["cookie","curl"],find(s){let e=[];for(let t of s.matchAll(Zh)){let{before:n="",list:i=""}=t.groups??{};for(let r of i.matchAll(Xh)){let{name:o="",value:a=""}=r.groups??{};
if(ep.test(o)||a.length<tp||!J(a,"likely"))continue;let c=t.index+n.length+r.index+o.length+1;e.push({start:c,end:c+a.length})}}return e}};var sp=4096;function tc(s){let e=_s(()=>np(s)),t=0;return n=>{if(t+=n.length+1,t>sp){let r=ip(e(),n);return r?s.filter(o=>r.has(o)):[]}let i=n.toLowerCase();return s.filter(({hints:r})=>r.some(o=>i.includes(
o)))}}var sc=(s,e)=>(s<<5|e&31)&32767;function np(s){let e=new Uint16Array(32768),t=[[]];for(let n of s)for(let i of n.hints){let r=[0,1,2].reduce((o,a)=>sc(o,i.charCodeAt(a)),0);e[r]||=t.push([])-1,t[e[r]]?.
push({hint:i,finder:n})}return{places:e,buckets:t}}function ip({places:s,buckets:e},t){let n,i=0;for(let r=0;r<t.length;r++){i=sc(i,t.charCodeAt(r));let o=s[i];if(!(o===0||r<2))for(let{hint:a,finder:c}of e[o]??
[])rp(t,a,r-2)&&(n??=new Set,n.add(c))}return n}function rp(s,e,t){for(let n=0;n<e.length;n++)if((s.charCodeAt(t+n)|32)!==(e.charCodeAt(n)|32))return!1;return!0}var Fe=String.raw`\\{0,3}["'\x60]`,B=String.raw`[ \t\u00a0]{0,40}`,fe=String.raw`\s{0,80}`,wt=String.raw`(?:${Fe})?(?:\[?\]|\*\*|</\w{1,6}>| \([\w ]{1,20}\))?`,op=String.raw`(?:: ?[&\w[\]<>|' ]{2,24}?| string)`,
nc=String.raw`(?: (?:for|to|of|on|at|in)(?: [\w@.'/-]{1,40}){1,4}?)?`,ap="(?:is|was|are|were|ha[sd]|have|will|be|been|being|got|now|just|[a-z]{3,12}ly)",cp=`(?:${ap} ){0,4}(?:(?:re)?set|[a-z]{3,12}ed)\
(?: back| again)? (?:to|from)`,lp=`(?:${cp}|is|was|are|will be|ist|lautet|es|est|\xE9)`,up=String.raw`\b(?:env|setenv|setx|set -[a-z]{1,4}|[a-z]{1,12}_param)`,ic={before:100,after:240},F=(s,e,t,n="aft\
er")=>({link:s,hints:e,side:n,source:t}),fp=[F("code",["value"],`(?:${Fe})?,?${fe}(?:${Fe})?(?:parameter)?value(?:${Fe})?${B}[:=]${B}`),F("setting",["</"],`</(?:key|name)>${fe}<(?:string|value)>`),F("\
code",["<td"],`:?</t[dh]>${fe}<td(?: [^<>]{0,200})?>${fe}`),F("setting",[">"],String.raw`(?<=<[\w:.-]{1,80}|(?:name|key)="[\w.:-]{1,80})"?(?: [^<>\n]{0,200})?>(?=[^<>]{1,2000}</|<!\[CDATA)${fe}(?:<!\[CDATA\[)?`),
F("setting",["=","%3d"],"=(?![=> \\t])|%3D"),F("code",[`|
`,`>
`,`-
`,`+
`,"\r"],String.raw`${wt}:${B}[|>][+-]?\r?\n${B}`),F("code",["="],`${wt}${op}${B}=${B}(?=${Fe})`),F("code",["=",":","<-","\uFF1A","\u662F"],String.raw`${wt}${B}(?:=>|:=|\?=|<-|={2,3}(?= ?["'])|=(?!=)|:(?!:)|：|是)(?:\*\*|</\w{1,6}>)?${B}`),
F("adjacent",[`
`],String.raw`${wt}:${B}(?:\r?\n${B}){1,2}`),F("argument",[" || "," ?? "," or "],String.raw`${wt}\)? (?:\|\||\?\?|or) `),F("argument",['",',"',"],String.raw`(?<=\w\(${fe}["'][\w.:-]{1,80})["'],${fe}`),
F("argument",["("],String.raw`(?<=\b(?:set|with)\w{1,40}|\.\w{1,40})\(`),F("argument",["#define"],String.raw`(?<=#define \w{1,80})${B}`,"before"),F("prose",[": "," - "," \u2013 "," is"," was"," are","\
 be"," to "," to:"," from"," lautet"," es"," \xE9"],`(?:${Fe})?${nc}(?: ${lp}(?: now| still| just)?(?: ?:${fe}| )|: | [-\u2013] )${B}`),F("code",["env","setx","set -","_param"],String.raw`(?<=${up}[ \t]{1,8}[\w.-]{1,80})[ \t]{1,40}(?:\\\r?\n${B})?`,
"before"),F("adjacent",[" ","	"],String.raw`${nc} (?:to|as) |[ \t]{1,40}`)];function rc(s,e){let t={before:s.slice(Math.max(e-ic.before,0),e).toLowerCase(),after:s.slice(e,e+ic.after).toLowerCase()};for(let n of fp){
let{link:i,hints:r,side:o,source:a}=n;if(!r.some(d=>t[o].includes(d)))continue;n.compiled??=new RegExp(a,"iy"),n.compiled.lastIndex=e;let c=n.compiled.exec(s)?.[0];if(c===void 0)continue;let l=["\r",`\

`].includes(s.charAt(e+c.length));if(i!=="code"||!l)return{link:i,joint:c}}}var dp=/(?:[\wñ]|[.-](?=[A-Za-z])){0,60}(?: confirmation| code| number)?/y,hp=/(?<=((?:[A-Za-z]{2,16} )?[\w.-]{0,40}))/y,pp=/(?<open>(?:[bru@]|SecretStr\()?(?<quote>"""|'''|\\{0,3}["'`]))(?<value>(?:(?!\k<quote>)(?:\\.|[^\n\\])){0,65536})/y,
mp=/(?<open>[“‘«])(?<value>[^\n”’»]{1,256})/y,gp=/(?<=pwd=|password=)(?<open>\{)(?=[^}]{0,64}[\d;])(?<value>[^\n{}]{1,256})(?=\})/iy,yp=/(?<open>)(?<value>[a-z]{1,16}(?: [a-z]{1,16}){2,23})(?=\r?\n|$)/iy,
_i=/(?:(?!\\[nr"']|<\/|<br|\]\]>)[^\s"'`&;，。]|&(?=\w)(?![\w.-]{1,40}=|\w{2,4};)|;(?=\w{1,40}(?![\w=]| [\w-]))){1,128}/iy,oc=/^[!&*@]?[A-Za-z_$]+\d{0,3}(?:(?:\??\.|::|->)[A-Za-z_]\w*)*(?:[([<](?:$|.*[)\]>,]$)|\.[A-Za-z_]+$|(?:::|->)\w+$)|^[[({]/,
bp=/^(?:[a-z_][a-z\d_]+(?:\.[A-Za-z_]\w*)*[([]|[a-z_]+\d{0,5}(?:\.[A-Za-z_]\w*){2}|(?:self|this)\.)/,wp=/\s(?:-[eu]|--env|--unset|--build-arg)[ =]\w+$/,Ni=4,ac={kind:"assigned-secret",hints:["signatur\
e",...Ns.flatMap(kp)],find(s){let e=[],t=Sp(s);if(!t)return e;for(let n=t.exec(s);n;n=t.exec(s)){let i=t.lastIndex+(de(dp,s,t.lastIndex)?.[0].length??0),r=Ap(s,n.index,i);r&&e.push(r),t.lastIndex=r?.end??
i}return e}};function Sp(s){let e=s.toLowerCase(),n=Ns.filter(i=>e.includes(i)).map(i=>vi.includes(i)?`${i}(?:nature|d)?(?![a-z])`:i);return n.length>0?new RegExp(n.join("|"),"gi"):void 0}function kp(s){
return s.length>2&&!vi.includes(s)?[s]:[..." 	:=\"'`\\_-<>]*(\uFF1A\u662F"].map(e=>s+e)}function de(s,e,t){return s.lastIndex=t,s.exec(e)}function Ap(s,e,t){if(t===s.length||"/.;|&!".includes(s.charAt(
t)))return;let n=(de(hp,s,e)?.[1]??"")+s.slice(e,t),i=Z(n);if(!i||/^(?:REDACTED|WITHHELD):/.test(s.slice(Math.max(0,t-n.length-9),t)))return;let{link:r,joint:o=""}=rc(s,t)??{};if(!r||o.trim()===""&&wp.
test(s.slice(Math.max(0,t-80),t)))return;let a=t+o.length;if(s.length-a<Ni)return;let c=vp(s,a,n),l=i==="likely"&&_p(n,o)&&!bt(c?.groups?.value??""),d={name:n,secrecy:l?"certain":i,link:r};return c?Ep(
c,d):Np(s,a,d)}function vp(s,e,t){let n=de(pp,s,e)??de(mp,s,e)??de(gp,s,e);return n||!/(?:phrase|mnemonic)$/i.test(t)||!/[:=] ?$/.test(s.slice(e-2,e))?n:de(yp,s,e)}function _p(s,e){return/\bpin\b|_pin$/i.
test(s)||/(?:[_-]|^env )(?:token|secret)$/i.test(s)||/secret$/i.test(s)&&e.includes("=")||/token$/i.test(s)&&e==="="}function Ep(s,{name:e,secrecy:t,link:n}){let{open:i="",value:r=""}=s.groups??{};if(r.
length<Ni||/^[;|&),+]{0,2}\s/.test(r)||/^[A-Z_]+$/.test(r)&&Ei(r)||cc(e)&&!/^\d+$/.test(r)&&!x(r)||n==="adjacent"&&(t!=="certain"||/^\s|\s$/.test(r)||bt(r))||!J(r,n==="argument"&&t==="likely"?"possibl\
e":t))return;let o=s.index+i.length;return{start:o,end:o+r.length}}function Np(s,e,t){let n=de(_i,s,e)?.[0];if(n===void 0||t.link==="argument")return;let i=e+n.length;if(Op(n,s.slice(i,i+80),t)){for(;de(
_i,s,i);)i=_i.lastIndex;return{start:e,end:e+uc(s.slice(e,i)).length}}}function Op(s,e,t){let{name:n,secrecy:i,link:r}=t,o=uc(s);if(o.length<Ni||/^(?:[<{=]|\$(?!\w*\d))/.test(o))return!1;let a=X(o)||/^\d+$/.
test(o);if(r==="adjacent"&&!a||!J(o,i))return!1;if(cc(n))return r!=="adjacent"&&/^\d{4,12}$/.test(o);if(r==="setting"&&/^(?:\w+ )?[A-Z\d_]+$/.test(n))return!/^[[(]/.test(o);if(r==="code"&&bp.test(s))return!1;
let c=r==="adjacent"||r==="prose";return c&&i==="possible"?!1:x(o)&&!/[([]/.test(s)?!0:oc.test(s)||oc.test(o)||c&&(i!=="certain"||/^-|\/|@.+\.|^[A-Z_\d]+=/.test(o))?!1:r==="adjacent"?(lc(n)||n.includes(
"_"))&&o.length>=6:a||Cp(o,s.slice(o.length)+e,t)}function Cp(s,e,{name:t,link:n}){return n==="setting"?!Ei(s)&&!/^[,)]/.test(e):Ei(s)||t.toLowerCase().endsWith(s.toLowerCase())||/(?:^| )(?:self|this)\./.
test(t)?!1:n==="prose"?lc(t)&&!Me(s)&&/^(?:[.,!]?(?:$|[\r\n"])|[.,!] | and )/.test(e):/^[ \t]*(?:$|[\r\n"']|\\n|<\/?\w| #)/.test(e)}var cc=s=>/(?:\b|_)pin(?: code| number)?$/i.test(s),lc=s=>!/key|token|secret/i.
test(s);function Ei(s){return/^(?:my|super|very|top)/i.test(s)?!1:/^[A-Za-z_.-]{1,60}$/.test(s)&&/_|[a-z][A-Z]/.test(s)&&/pass|pwd|secret|token|key/i.test(s)}function uc(s){let e=s.length;for(;e>0&&".\
,:?)]}".includes(s.charAt(e-1));)e--;return s.slice(0,e)}var Oi=String.raw`(?:\[REDACTED:[a-z-]{1,32}\]|(?!\[|https?:)["'\x60]?[^\s"'\x60/:|,]{1,64}["'\x60]?)`,Lp="(?: {0,4}[/:|,] {0,4}| (?:and|&|-) )",Tp=String.raw`(?:(?<=")[^"\n]{4,256}(?=")|(?<=')[^'\n]{4,256}(?=')|(?![\[/])[^\s"'\x60]{3,256}[^\s"'\x60.,;)\]}])`,
fc=String.raw`(?: (?:for|to|of|on)(?: [\w@.-]{1,40}){1,4}?)?["'*)]{0,2}(?: ?[:=]| is:?| are:?| -)\*{0,2}\s{0,8}`,Ip="(?:user(?: ?name| ?id)?|login|e-?mail|account|uid|id)";function Ci(s,e,t){return{kind:"\
assigned-secret",hints:s,find:q(()=>new RegExp(`(?<keep>\\b${e}["'\\x60]?)${Tp}`,"gi"),n=>J(n,"certain")&&t(n))}}var dc=[Ci(["/","/ ",":",", ","& ","and "].flatMap(s=>[`${s}pass`,`${s}pw`]),`${Ip}(?: \
?[/:,&] ?| and )(?:pass(?:w(?:or)?d)?|pwd?)${fc}${Oi}${Lp}`,s=>!Me(s)),Ci(["login:","login is","login for","login details","creds","credentials"],`(?:login(?: details)?|creds|credentials)${fc}${Oi}(?:\
 / |[/:])`,s=>X(s)&&/^[^/]*[A-Za-z]{3}[^/]*$/.test(s)&&!/\.[a-z]{2,4}$/.test(s)),Ci(["ed from ","set from ","word from "],`(?:pass(?:word|phrase|code)|key|token|secret)(?: [\\w@.-]{1,40}){0,6} from ${Oi}\
 to `,X)];var hc=[{kind:"email",find:q(()=>new RegExp("(?<![\\p{L}\\d._%+-])[\\p{L}\\d._%+-]{1,256}@(?:[\\p{L}\\d-]{1,63}\\.){1,8}\\p{L}{2,24}","gu"))},{kind:"card",find:q(()=>/(?<![\d.])[2-6]\d{3}(?:\d{9,15}|(?:[ -]\d{4}){3}|[ -]\d{6}[ -]\d{4,5})(?!\d)/g,
qp)},{kind:"phone",find:q(()=>/(?<![\w.+-])(?:\+\d(?:[ .()-]{0,2}\d){7,14}|\(?0\d(?:[ .()-]{0,2}\d){8,10}|(?:1[ .-])?(?:\(\d{3}\) ?|\d{3}[ .-])\d{3}[ .-]\d{4})(?!\d)/g,s=>!/^\d\d[.-]\d\d[.-]\d{4} /.test(
s))}];function qp(s){return[...s.replace(/\D/g,"")].reverse().map(Number).map((n,i)=>i%2===0?n:n*2-(n>4?9:0)).reduce((n,i)=>n+i)%10===0}var $p=/-{4,5} ?BEGIN [A-Z0-9 ]{0,30}PRIVATE KEY(?: BLOCK)? ?-{4,5}|Private-Lines: \d{1,3}/g,Li=/(?<footer>-{4,5} ?END [A-Z0-9 ]{0,40}-{4,5})|(?<header>-{4,5} ?BEGIN |Private-Lines: )|[A-Za-z0-9+/]{16,}={0,2}/g,
Mp=/(?:Proc-Type|DEK-Info|Version|Comment|Charset): [^\n\\]{0,100}/g,Pp=/[a-z]{2},? [a-z]{1,20},? [a-z]{2}/i,Fp=/^(?:\r?\n|\\n)[A-Za-z0-9+/]{1,15}={0,2}(?=[\r\n"']|$)/;var pc={kind:"private-key",hints:["private key","private-lines"],find(s){let e=[];for(let t of s.matchAll($p)){if(t.index<(e.at(-1)?.end??0))continue;let n=Dp(s,t.index+t[0].length);n!==void 0&&e.push(
{start:t.index,end:n})}return e}};function Dp(s,e){let t,n=e;for(;n-(t??e)<=300;){Li.lastIndex=n;let i=Li.exec(s);if(!i||i.groups?.header)break;let r=s.slice(t??e,i.index);if(r.length>300||Pp.test(r.replace(
Mp,"")))break;if(n=Li.lastIndex,i.groups?.footer)return t!==void 0||/[A-Za-z0-9+/]{6}/.test(r)?n:void 0;Rp(i[0])&&(t=n)}if(t!==void 0)return t+(Fp.exec(s.slice(t,t+24))?.[0].length??0)}var Rp=s=>s.length>=
60||s.replace(/[^A-Z]/g,"").length*6>=s.length;function j(s,e,t,n={}){let{inWord:i="\\w",confirm:r}=n,o=String.raw`(?:(?<![${i}])|(?<=\\[nrt]|%[0-9A-Fa-f]{2}))`;return{kind:s,hints:e.split(" "),find:q(()=>new RegExp(`${o}(?:${t.source})`,"g"),r)}}
var Cs=s=>!yt(s),mc={inWord:"\\w-",confirm:x},gc=[j("anthropic-key","sk-ant",/sk-ant-[\w-]{16,}/),j("openai-key","sk-",/sk-[\w-]{20,}/,{inWord:"\\w-",confirm:s=>/[\dA-Z]|[a-z]{20}/.test(s)}),j("github\
-pat","github_pat_",/github_pat_\w{20,}/),j("github-token","ghp_ gho_ ghu_ ghs_ ghr_",/gh[pousr]_[A-Za-z0-9]{20,}/),j("slack-token","xox xapp-",/(?:xox[abceprs]|xapp-\d)-[A-Za-z0-9-]{10,}/),j("aws-acc\
ess-key","akia asia",/(?:AKIA|ASIA)[A-Z0-9]{16}\b/),j("google-api-key","aiza gocspx- ya29.",/(?:AIza|ya29\.)[\w-]{30,}|GOCSPX-[\w-]{20,}/),j("stripe-key","k_live_ k_test_",/[sr]k_(?:live|test)_[A-Za-z0-9]{10,}/),
j("service-token","glpat- npm_ hf_ whsec_ pypi-",/glpat-[\w-]{20,}|(?:npm|hf|whsec)_[A-Za-z0-9]{30,}|pypi-AgE[\w-]{30,}/),j("service-token","shpat_ shpss_ shpca_ _v1_ gsk_ xai- pplx- lin_api_ ntn_ sbp\
_ dckr_pat_ glsa_ hvs. hvb. atatt dapi age-secret-key-",/(?:shp(?:at|ss|ca)_|do[opr]_v1_|gsk_|xai-|pplx-|lin_api_|ntn_|sbp_|dapi)[A-Za-z0-9]{32,}|(?:dckr_pat_|glsa_|hv[sb]\.|ATATT3|AGE-SECRET-KEY-)[\w=-]{24,}/,
mc),j("service-token","sg.",/SG\.[\w-]{20,24}\.[\w-]{40,}/,mc),j("jwt","eyj",/eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*/,{inWord:"\\w-"}),j("onepassword-ref","op://",/op:\/\/[^\s"']+/),{kind:"webhook-url",hints:[
"hooks.","hooks/","webhook","telegram.org","/with/key/"],find:q(()=>/(?<keep>hooks\.slack\.com\/[a-z]{1,12}\/|hooks\.zapier\.com\/hooks\/catch\/|discord(?:app)?\.com\/api\/(?:v\d{1,2}\/)?webhooks\/|\.office\.com\/webhook(?:b2)?\/|api\.telegram\.org\/(?:file\/)?bot|maker\.ifttt\.com\/trigger\/[\w/-]{1,64}?\/with\/key\/)[\w@:/-]{12,}/g,
s=>/\d/.test(s))},{kind:"webhook-url",hints:["/hook","webhook"],find:q(()=>/(?<keep>:\/\/[\w.:/-]{1,100}?\/(?:web)?hooks?\/)[\w-]{20,}/g,x)},{kind:"bearer-token",hints:["authorization"],find:q(()=>/(?<keep>authorization\\?["']?\]? {0,4}(?:=>|[:=,]) {0,4}\\?["'`]?(?:bearer|basic|token|bot|api-?key|ssws|negotiate|ntlm) {1,4})[\w.~+/=-]{8,}/gi,
Cs)},{kind:"bearer-token",hints:["bearer"],find:q(()=>/(?<keep>\bbearer {1,4})(?=[a-z]{0,19}[\d_]|[\w.~+/=-]{20})[\w.~+/=-]{8,}/gi,Cs)},{kind:"url-credentials",hints:["://"],find:q(()=>/(?<keep>:\/\/[^\s:/@]{0,256}:)[^\s/]{1,256}(?=@)/g,
Cs)},{kind:"url-credentials",hints:["://"],find:q(()=>/(?<keep>:\/\/)[\w-]{20,256}(?=:?@)/g,x)},{kind:"url-credentials",hints:["jdbc:oracle","@tcp("],find:q(()=>/(?<keep>jdbc:oracle:\w{1,8}:\w{1,64}\/|\w:(?=[^\s:]{1,128}@tcp\())[^\s:]{1,128}(?=@)/g,
Cs)}];function Ii(s,e,t=""){let n=Z(s);if(!n)return Z(t)!==void 0&&!/(?:^|_)(?:id|sha|hash)$|Id$/.test(s)&&Ti(e);if(/(?:\b|_)pin(?:[ _]?code)?$/i.test(s))return/^\d{4,12}$/.test(e);if(/^keys?$/i.test(s))return/[a-z]/.
test(e)&&/[A-Z]/.test(e)&&Ti(e);if(/^(?:basic|bearer|token) [\w.~+/=-]{8,}$/i.test(e)&&/auth/i.test(s))return/.[A-Z\d]/.test(e);if(/cookie$/i.test(s))return e.split(/[;=]/).some(r=>Ti(r));let i=n==="l\
ikely"&&/secret$|._token$/i.test(s)&&!bt(e);return J(e,i?"certain":n)}var Ti=s=>x(s)&&J(s,"possible");var wc=["	","|",",",";"],Sc=/^(?:[A-Za-z][\w.()-]{0,40}(?: [\w()]{1,20}){0,2})?$/,xp=/pass|pwd|secret|token|api.?key|access.?key/i,Bp=/\binsert into [\w."`]{1,80} ?\((?<columns>[\w\s,"`]{1,1000})\)\s{0,40}values/gi,
Ls=/[\s,]{0,80}\((?<cells>(?:'[^'\n]{0,1000}'|[^'()]|\(\)){1,1000})\)/y,$i={kind:"assigned-secret",hints:["pass","pwd","secret","token","key"],find(s){if(!s.includes(`
`))return[];let e=[],t,n=0;for(let i of s.split(`
`)){if(!qi(i)){let r=t?St(i,t.delimiter,n):[];r.length===t?.names.length?e.push(...vc(r,t.names)):t=Up(i)}n+=i.length+1}return e}},kc={kind:"assigned-secret",hints:$i.hints,find(s){if(!wc.some(r=>s.includes(
r)))return[];let e=[],t=s.split(`
`),n=0,i=!1;for(let[r,o]of t.entries()){if(qi(o))i||=yc(t[r-1]);else if(yc(o)){let a=St(o,"|",n).slice(1,-1),c=!i&&(a.length>2||qi(t[r+1]));for(let l of bc(a,{mayBeHeader:c}))e.push(l)}else{i=!1;let a=zp(
o,n);a&&e.push(...bc(a,{mayBeHeader:!0}))}n+=o.length+1}return e}},Ac={kind:"assigned-secret",hints:["insert into"],find(s){let e=[],t=0;for(let n of s.matchAll(Bp)){if(n.index<t)continue;let i=(n.groups?.
columns??"").split(",");Ls.lastIndex=n.index+n[0].length;for(let r=Ls.exec(s);r;r=Ls.exec(s)){t=Ls.lastIndex;let o=r.groups?.cells??"",a=St(o,",",t-1-o.length);e.push(...vc(a,i).filter(({start:c})=>s[c-
1]==="'"))}}return e}},jp=4e3,qi=(s="")=>s.includes("--")&&/^[\s|+:=-]+$/.test(s),yc=(s="")=>s.trimEnd().endsWith("|")&&/^[\s>+-]{0,40}\|/.test(s);function zp(s,e){if(!s.includes(",")&&!s.includes("	")&&
!s.includes(";"))return;let t=/^"?[\w .-]{2,60}"?([\t,;])[^\s,;()]+\r?$/.exec(s)?.[1];return t?St(s,t,e):void 0}function bc(s,{mayBeHeader:e}){let t=[],n="",i=0;for(let[r,o]of s.entries()){let a=n.endsWith(
"phrase")?o:Kp(o),c=r===i+1,l=!e&&!Me(a.text)&&!Z(a.text),d=x(a.text)||c&&(X(a.text)||l);if(n&&d&&!Vp(a.text,n)&&Ii(n,a.text)){t.push(a);continue}let u=o.text.replace(/[*`:]/g,"");Sc.test(u)&&Z(u)&&(n=
u,i=r)}return t}function Kp(s){let[e=""]=s.text.split(" ",1);return X(e)?{text:e,start:s.start,end:s.start+e.length}:s}function Vp(s,e){return/^\w+\(\d+\)$/.test(s)||s.includes(" ")&&!e.endsWith("phra\
se")}function Up(s){if(s.length>jp||!xp.test(s))return;let e=wc.find(i=>s.includes(i));if(!e||/[,;](?:\s|$)/.test(s))return;let t=St(s,e,0).map(({text:i})=>i);return t.filter(Boolean).length>1&&t.every(
i=>Sc.test(i))&&t.some(Z)?{delimiter:e,names:t}:void 0}function vc(s,e){return s.filter(({text:t},n)=>!/^-+$/.test(t)&&Ii(e[n]??"",t))}function St(s,e,t){let n=[],i=0,r,o=!0;for(let a=0;a<=s.length;a++){
let c=s[a];if(c===void 0||c===e&&!r){let l=s.slice(i,a),d=l.trim().replace(/^(["'`])(.*)\1$/,"$2"),u=t+i+l.indexOf(d);n.push({text:d,start:u,end:u+d.length}),i=a+1,o=!0}else c===r?r=void 0:c!==" "&&(o&&
(c==='"'||c==="'")&&(r=c),o=!1)}return n}var Yp=[pc,...gc,...Xa,ec,ac,kc,$i,Ac,...dc],Wp=tc(Yp);function Ec(s=[]){let e=[...s.flatMap(({kind:t,pattern:n})=>n?[{kind:t,find:q(()=>new RegExp(n,"g"))}]:[]),...hc.filter(t=>s.some(({kind:n,pattern:i})=>!i&&n===t.kind))];return(t,n)=>{let i=t;for(let r of Wp(
t))i=_c(i,r,n);for(let r of e)i=_c(i,r,n);return i}}function _c(s,{kind:e,find:t},n){let i=t(s);return i.length===0?s:(n?.add(e),Jp(s,i,e))}function Jp(s,e,t){let n="",i=0;for(let{start:r,end:o}of e)n+=`${s.slice(i,r)}[REDACTED:${t}]`,i=o;return n+s.slice(
i)}function Nc(s,e,t=2/3){if(s.length<=e)return s;let n=Math.floor(e*t);return`${ki(s,0,n)}[CUT]${ki(s,s.length-(e-n),s.length)}`}var Hp=2e3;async function Gp({event:s,policy:e,setting:t,checker:n}){let i=E=>n.logSkipped("skills",["route"],E),{typedText:r,isCommand:o}=s.prompt;if(!r||o)return i("the prompt is a command, or not t\
yped by the user");let a=e.checkSets.route,c=Ga(Ha(t.cwd,t.env)).filter(({manual:E})=>!E).map(Qa);if(c.length===0)return i("no skill is installed");let l=Nc(Ec(a.redact)(r),Hp),d=Hi(a),u=Gi(l,c,d),f=u.
shortlist.map(E=>Qi(l,E)),m=await n.checkEach("route",f),{matches:g,because:h,unchecked:p}=Zi(u,m,d),b=g[0],y=b&&e.hooks.skills==="advise",S=m.find(({status:E})=>E!=="ok"),A={set:"route",verdict:"allo\
w",question:b?.id??d.by,p:b?.p,because:h},v=S?{status:S.status,because:p,error:S.error}:{...{status:"ok",verdict:b?"allow":"ask"},findings:[A]};if(n.logCheck("skills",{set:"route",...v},{emitted:y?"co\
ntext":void 0}),!!y)return{context:`Bouncer: the skill ${JSON.stringify(b.id.slice(0,100))} may fit this request. Use it only if it does.`}}0&&(module.exports={suggestSkill});
