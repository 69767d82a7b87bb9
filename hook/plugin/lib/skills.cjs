"use strict";var gc=Object.create;var wt=Object.defineProperty;var yc=Object.getOwnPropertyDescriptor;var bc=Object.getOwnPropertyNames;var wc=Object.getPrototypeOf,Sc=Object.prototype.hasOwnProperty;var w=(s,e)=>()=>{try{return e||s((e={exports:{}}).exports,e),e.exports}catch(t){throw e=0,t}},kc=(s,e)=>{for(var t in e)wt(s,t,{get:e[t],enumerable:!0})},Ni=(s,e,t,n)=>{if(e&&typeof e=="object"||typeof e==
"function")for(let i of bc(e))!Sc.call(s,i)&&i!==t&&wt(s,i,{get:()=>e[i],enumerable:!(n=yc(e,i))||n.enumerable});return s};var vc=(s,e,t)=>(t=s!=null?gc(wc(s)):{},Ni(e||!s||!s.__esModule?wt(t,"default",{value:s,enumerable:!0}):t,s)),Ac=s=>Ni(wt({},"__esModule",{value:!0}),s);var E=w(q=>{"use strict";var Ds=Symbol.for("yaml.alias"),Ui=Symbol.for("yaml.document"),At=Symbol.for("yaml.map"),Yi=Symbol.for("yaml.pair"),xs=Symbol.for("yaml.scalar"),_t=Symbol.for("yaml.seq"),J=Symbol.
for("yaml.node.type"),Bc=s=>!!s&&typeof s=="object"&&s[J]===Ds,jc=s=>!!s&&typeof s=="object"&&s[J]===Ui,Kc=s=>!!s&&typeof s=="object"&&s[J]===At,zc=s=>!!s&&typeof s=="object"&&s[J]===Yi,Ji=s=>!!s&&typeof s==
"object"&&s[J]===xs,Vc=s=>!!s&&typeof s=="object"&&s[J]===_t;function Wi(s){if(s&&typeof s=="object")switch(s[J]){case At:case _t:return!0}return!1}function Uc(s){if(s&&typeof s=="object")switch(s[J]){case Ds:case At:case xs:case _t:
return!0}return!1}var Yc=s=>(Ji(s)||Wi(s))&&!!s.anchor;q.ALIAS=Ds;q.DOC=Ui;q.MAP=At;q.NODE_TYPE=J;q.PAIR=Yi;q.SCALAR=xs;q.SEQ=_t;q.hasAnchor=Yc;q.isAlias=Bc;q.isCollection=Wi;q.isDocument=jc;q.isMap=Kc;
q.isNode=Uc;q.isPair=zc;q.isScalar=Ji;q.isSeq=Vc});var Be=w(Fs=>{"use strict";var I=E(),D=Symbol("break visit"),Gi=Symbol("skip children"),V=Symbol("remove node");function Et(s,e){let t=Hi(e);I.isDocument(s)?Ae(null,s.contents,t,Object.freeze([s]))===
V&&(s.contents=null):Ae(null,s,t,Object.freeze([]))}Et.BREAK=D;Et.SKIP=Gi;Et.REMOVE=V;function Ae(s,e,t,n){let i=Qi(s,e,t,n);if(I.isNode(i)||I.isPair(i))return Zi(s,n,i),Ae(s,i,t,n);if(typeof i!="symb\
ol"){if(I.isCollection(e)){n=Object.freeze(n.concat(e));for(let r=0;r<e.items.length;++r){let o=Ae(r,e.items[r],t,n);if(typeof o=="number")r=o-1;else{if(o===D)return D;o===V&&(e.items.splice(r,1),r-=1)}}}else if(I.
isPair(e)){n=Object.freeze(n.concat(e));let r=Ae("key",e.key,t,n);if(r===D)return D;r===V&&(e.key=null);let o=Ae("value",e.value,t,n);if(o===D)return D;o===V&&(e.value=null)}}return i}async function Nt(s,e){
let t=Hi(e);I.isDocument(s)?await _e(null,s.contents,t,Object.freeze([s]))===V&&(s.contents=null):await _e(null,s,t,Object.freeze([]))}Nt.BREAK=D;Nt.SKIP=Gi;Nt.REMOVE=V;async function _e(s,e,t,n){let i=await Qi(
s,e,t,n);if(I.isNode(i)||I.isPair(i))return Zi(s,n,i),_e(s,i,t,n);if(typeof i!="symbol"){if(I.isCollection(e)){n=Object.freeze(n.concat(e));for(let r=0;r<e.items.length;++r){let o=await _e(r,e.items[r],
t,n);if(typeof o=="number")r=o-1;else{if(o===D)return D;o===V&&(e.items.splice(r,1),r-=1)}}}else if(I.isPair(e)){n=Object.freeze(n.concat(e));let r=await _e("key",e.key,t,n);if(r===D)return D;r===V&&(e.
key=null);let o=await _e("value",e.value,t,n);if(o===D)return D;o===V&&(e.value=null)}}return i}function Hi(s){return typeof s=="object"&&(s.Collection||s.Node||s.Value)?Object.assign({Alias:s.Node,Map:s.
Node,Scalar:s.Node,Seq:s.Node},s.Value&&{Map:s.Value,Scalar:s.Value,Seq:s.Value},s.Collection&&{Map:s.Collection,Seq:s.Collection},s):s}function Qi(s,e,t,n){if(typeof t=="function")return t(s,e,n);if(I.
isMap(e))return t.Map?.(s,e,n);if(I.isSeq(e))return t.Seq?.(s,e,n);if(I.isPair(e))return t.Pair?.(s,e,n);if(I.isScalar(e))return t.Scalar?.(s,e,n);if(I.isAlias(e))return t.Alias?.(s,e,n)}function Zi(s,e,t){
let n=e[e.length-1];if(I.isCollection(n))n.items[s]=t;else if(I.isPair(n))s==="key"?n.key=t:n.value=t;else if(I.isDocument(n))n.contents=t;else{let i=I.isAlias(n)?"alias":"scalar";throw new Error(`Can\
not replace node with ${i} parent`)}}Fs.visit=Et;Fs.visitAsync=Nt});var Rs=w(er=>{"use strict";var Xi=E(),Jc=Be(),Wc={"!":"%21",",":"%2C","[":"%5B","]":"%5D","{":"%7B","}":"%7D"},Gc=s=>s.replace(/[!,[\]{}]/g,e=>Wc[e]),je=class s{constructor(e,t){this.docStart=null,this.
docEnd=!1,this.yaml=Object.assign({},s.defaultYaml,e),this.tags=Object.assign({},s.defaultTags,t)}clone(){let e=new s(this.yaml,this.tags);return e.docStart=this.docStart,e}atDocument(){let e=new s(this.
yaml,this.tags);switch(this.yaml.version){case"1.1":this.atNextDocument=!0;break;case"1.2":this.atNextDocument=!1,this.yaml={explicit:s.defaultYaml.explicit,version:"1.2"},this.tags=Object.assign({},s.
defaultTags);break}return e}add(e,t){this.atNextDocument&&(this.yaml={explicit:s.defaultYaml.explicit,version:"1.1"},this.tags=Object.assign({},s.defaultTags),this.atNextDocument=!1);let n=e.trim().split(
/[ \t]+/),i=n.shift();switch(i){case"%TAG":{if(n.length!==2&&(t(0,"%TAG directive should contain exactly two parts"),n.length<2))return!1;let[r,o]=n;return this.tags[r]=o,!0}case"%YAML":{if(this.yaml.
explicit=!0,n.length!==1)return t(0,"%YAML directive should contain exactly one part"),!1;let[r]=n;if(r==="1.1"||r==="1.2")return this.yaml.version=r,!0;{let o=/^\d+\.\d+$/.test(r);return t(6,`Unsuppo\
rted YAML version ${r}`,o),!1}}default:return t(0,`Unknown directive ${i}`,!0),!1}}tagName(e,t){if(e==="!")return"!";if(e[0]!=="!")return t(`Not a valid tag: ${e}`),null;if(e[1]==="<"){let o=e.slice(2,
-1);return o==="!"||o==="!!"?(t(`Verbatim tags aren't resolved, so ${e} is invalid.`),null):(e[e.length-1]!==">"&&t("Verbatim tags must end with a >"),o)}let[,n,i]=e.match(/^(.*!)([^!]*)$/s);i||t(`The\
 ${e} tag has no suffix`);let r=this.tags[n];if(r)try{return r+decodeURIComponent(i)}catch(o){return t(String(o)),null}return n==="!"?e:(t(`Could not resolve tag: ${e}`),null)}tagString(e){for(let[t,n]of Object.
entries(this.tags))if(e.startsWith(n))return t+Gc(e.substring(n.length));return e[0]==="!"?e:`!<${e}>`}toString(e){let t=this.yaml.explicit?[`%YAML ${this.yaml.version||"1.2"}`]:[],n=Object.entries(this.
tags),i;if(e&&n.length>0&&Xi.isNode(e.contents)){let r={};Jc.visit(e.contents,(o,a)=>{Xi.isNode(a)&&a.tag&&(r[a.tag]=!0)}),i=Object.keys(r)}else i=[];for(let[r,o]of n)r==="!!"&&o==="tag:yaml.org,2002:"||
(!e||i.some(a=>a.startsWith(o)))&&t.push(`%TAG ${r} ${o}`);return t.join(`
`)}};je.defaultYaml={explicit:!1,version:"1.2"};je.defaultTags={"!!":"tag:yaml.org,2002:"};er.Directives=je});var Ot=w(Ke=>{"use strict";var tr=E(),Hc=Be();function Qc(s){if(/[\x00-\x19\s,[\]{}]/.test(s)){let t=`Anchor must not contain whitespace or control characters: ${JSON.stringify(s)}`;throw new Error(t)}
return!0}function sr(s){let e=new Set;return Hc.visit(s,{Value(t,n){n.anchor&&e.add(n.anchor)}}),e}function nr(s,e){for(let t=1;;++t){let n=`${s}${t}`;if(!e.has(n))return n}}function Zc(s,e){let t=[],
n=new Map,i=null;return{onAnchor:r=>{t.push(r),i??(i=sr(s));let o=nr(e,i);return i.add(o),o},setAnchors:()=>{for(let r of t){let o=n.get(r);if(typeof o=="object"&&o.anchor&&(tr.isScalar(o.node)||tr.isCollection(
o.node)))o.node.anchor=o.anchor;else{let a=new Error("Failed to resolve repeated object (this should not happen)");throw a.source=r,a}}},sourceObjects:n}}Ke.anchorIsValid=Qc;Ke.anchorNames=sr;Ke.createNodeAnchors=
Zc;Ke.findNewAnchor=nr});var Bs=w(ir=>{"use strict";function ze(s,e,t,n){if(n&&typeof n=="object")if(Array.isArray(n))for(let i=0,r=n.length;i<r;++i){let o=n[i],a=ze(s,n,String(i),o);a===void 0?delete n[i]:a!==o&&(n[i]=a)}else if(n instanceof
Map)for(let i of Array.from(n.keys())){let r=n.get(i),o=ze(s,n,i,r);o===void 0?n.delete(i):o!==r&&n.set(i,o)}else if(n instanceof Set)for(let i of Array.from(n)){let r=ze(s,n,i,i);r===void 0?n.delete(
i):r!==i&&(n.delete(i),n.add(r))}else for(let[i,r]of Object.entries(n)){let o=ze(s,n,i,r);o===void 0?delete n[i]:o!==r&&(n[i]=o)}return s.call(e,t,n)}ir.applyReviver=ze});var Z=w(or=>{"use strict";var Xc=E();function rr(s,e,t){if(Array.isArray(s))return s.map((n,i)=>rr(n,String(i),t));if(s&&typeof s.toJSON=="function"){if(!t||!Xc.hasAnchor(s))return s.toJSON(e,t);let n={
aliasCount:0,count:1,res:void 0};t.anchors.set(s,n),t.onCreate=r=>{n.res=r,delete t.onCreate};let i=s.toJSON(e,t);return t.onCreate&&t.onCreate(i),i}return typeof s=="bigint"&&!t?.keep?Number(s):s}or.
toJS=rr});var Lt=w(cr=>{"use strict";var el=Bs(),ar=E(),tl=Z(),js=class{constructor(e){Object.defineProperty(this,ar.NODE_TYPE,{value:e})}clone(){let e=Object.create(Object.getPrototypeOf(this),Object.getOwnPropertyDescriptors(
this));return this.range&&(e.range=this.range.slice()),e}toJS(e,{mapAsMap:t,maxAliasCount:n,onAnchor:i,reviver:r}={}){if(!ar.isDocument(e))throw new TypeError("A document argument is required");let o={
anchors:new Map,doc:e,keep:!0,mapAsMap:t===!0,mapKeyWarned:!1,maxAliasCount:typeof n=="number"?n:100},a=tl.toJS(this,"",o);if(typeof i=="function")for(let{count:c,res:l}of o.anchors.values())i(l,c);return typeof r==
"function"?el.applyReviver(r,{"":a},"",a):a}};cr.NodeBase=js});var Ve=w(lr=>{"use strict";var sl=Ot(),nl=Be(),Ee=E(),il=Lt(),rl=Z(),Ks=class extends il.NodeBase{constructor(e){super(Ee.ALIAS),this.source=e,Object.defineProperty(this,"tag",{set(){throw new Error("\
Alias nodes cannot have tags")}})}resolve(e,t){if(t?.maxAliasCount===0)throw new ReferenceError("Alias resolution is disabled");let n;t?.aliasResolveCache?n=t.aliasResolveCache:(n=[],nl.visit(e,{Node:(r,o)=>{
(Ee.isAlias(o)||Ee.hasAnchor(o))&&n.push(o)}}),t&&(t.aliasResolveCache=n));let i;for(let r of n){if(r===this)break;r.anchor===this.source&&(i=r)}if(i&&t){let{anchors:r,doc:o,maxAliasCount:a}=t,c=r.get(
i);if(c||(rl.toJS(i,null,t),c=r.get(i)),c?.res===void 0){let l="This should not happen: Alias anchor was not resolved?";throw new ReferenceError(l)}if(a>=0&&(c.count+=1,c.aliasCount===0&&(c.aliasCount=
Tt(o,i,r)),c.count*c.aliasCount>a)){let l="Excessive alias count indicates a resource exhaustion attack";throw new ReferenceError(l)}}return i}toJSON(e,t){if(!t)return{source:this.source};let n=this.resolve(
t.doc,t);if(!n){let i=`Unresolved alias (the anchor must be set before the alias): ${this.source}`;throw new ReferenceError(i)}return t.anchors.get(n).res}toString(e,t,n){let i=`*${this.source}`;if(e){
if(sl.anchorIsValid(this.source),e.options.verifyAliasOrder&&!e.anchors.has(this.source)){let r=`Unresolved alias (the anchor must be set before the alias): ${this.source}`;throw new Error(r)}if(e.implicitKey)
return`${i} `}return i}};function Tt(s,e,t){if(Ee.isAlias(e)){let n=e.resolve(s),i=t&&n&&t.get(n);return i?i.count*i.aliasCount:0}else if(Ee.isCollection(e)){let n=0;for(let i of e.items){let r=Tt(s,i,
t);r>n&&(n=r)}return n}else if(Ee.isPair(e)){let n=Tt(s,e.key,t),i=Tt(s,e.value,t);return Math.max(n,i)}return 1}lr.Alias=Ks});var L=w(zs=>{"use strict";var ol=E(),al=Lt(),cl=Z(),ll=s=>!s||typeof s!="function"&&typeof s!="object",X=class extends al.NodeBase{constructor(e){super(ol.SCALAR),this.value=e}toJSON(e,t){return t?.keep?
this.value:cl.toJS(this.value,e,t)}toString(){return String(this.value)}};X.BLOCK_FOLDED="BLOCK_FOLDED";X.BLOCK_LITERAL="BLOCK_LITERAL";X.PLAIN="PLAIN";X.QUOTE_DOUBLE="QUOTE_DOUBLE";X.QUOTE_SINGLE="QU\
OTE_SINGLE";zs.Scalar=X;zs.isScalarValue=ll});var Ue=w(fr=>{"use strict";var ul=Ve(),ue=E(),ur=L(),fl="tag:yaml.org,2002:";function dl(s,e,t){if(e){let n=t.filter(r=>r.tag===e),i=n.find(r=>!r.format)??n[0];if(!i)throw new Error(`Tag ${e} not foun\
d`);return i}return t.find(n=>n.identify?.(s)&&!n.format)}function hl(s,e,t){if(ue.isDocument(s)&&(s=s.contents),ue.isNode(s))return s;if(ue.isPair(s)){let u=t.schema[ue.MAP].createNode?.(t.schema,null,
t);return u.items.push(s),u}(s instanceof String||s instanceof Number||s instanceof Boolean||typeof BigInt<"u"&&s instanceof BigInt)&&(s=s.valueOf());let{aliasDuplicateObjects:n,onAnchor:i,onTagObj:r,
schema:o,sourceObjects:a}=t,c;if(n&&s&&typeof s=="object"){if(c=a.get(s),c)return c.anchor??(c.anchor=i(s)),new ul.Alias(c.anchor);c={anchor:null,node:null},a.set(s,c)}e?.startsWith("!!")&&(e=fl+e.slice(
2));let l=dl(s,e,o.tags);if(!l){if(s&&typeof s.toJSON=="function"&&(s=s.toJSON()),!s||typeof s!="object"){let u=new ur.Scalar(s);return c&&(c.node=u),u}l=s instanceof Map?o[ue.MAP]:Symbol.iterator in Object(
s)?o[ue.SEQ]:o[ue.MAP]}r&&(r(l),delete t.onTagObj);let h=l?.createNode?l.createNode(t.schema,s,t):typeof l?.nodeClass?.from=="function"?l.nodeClass.from(t.schema,s,t):new ur.Scalar(s);return e?h.tag=e:
l.default||(h.tag=l.tag),c&&(c.node=h),h}fr.createNode=hl});var It=w(Ct=>{"use strict";var pl=Ue(),U=E(),ml=Lt();function Vs(s,e,t){let n=t;for(let i=e.length-1;i>=0;--i){let r=e[i];if(typeof r=="number"&&Number.isInteger(r)&&r>=0){let o=[];o[r]=n,n=o}else n=new Map(
[[r,n]])}return pl.createNode(n,void 0,{aliasDuplicateObjects:!1,keepUndefined:!1,onAnchor:()=>{throw new Error("This should not happen, please report a bug.")},schema:s,sourceObjects:new Map})}var dr=s=>s==
null||typeof s=="object"&&!!s[Symbol.iterator]().next().done,Us=class extends ml.NodeBase{constructor(e,t){super(e),Object.defineProperty(this,"schema",{value:t,configurable:!0,enumerable:!1,writable:!0})}clone(e){
let t=Object.create(Object.getPrototypeOf(this),Object.getOwnPropertyDescriptors(this));return e&&(t.schema=e),t.items=t.items.map(n=>U.isNode(n)||U.isPair(n)?n.clone(e):n),this.range&&(t.range=this.range.
slice()),t}addIn(e,t){if(dr(e))this.add(t);else{let[n,...i]=e,r=this.get(n,!0);if(U.isCollection(r))r.addIn(i,t);else if(r===void 0&&this.schema)this.set(n,Vs(this.schema,i,t));else throw new Error(`E\
xpected YAML collection at ${n}. Remaining path: ${i}`)}}deleteIn(e){let[t,...n]=e;if(n.length===0)return this.delete(t);let i=this.get(t,!0);if(U.isCollection(i))return i.deleteIn(n);throw new Error(
`Expected YAML collection at ${t}. Remaining path: ${n}`)}getIn(e,t){let[n,...i]=e,r=this.get(n,!0);return i.length===0?!t&&U.isScalar(r)?r.value:r:U.isCollection(r)?r.getIn(i,t):void 0}hasAllNullValues(e){
return this.items.every(t=>{if(!U.isPair(t))return!1;let n=t.value;return n==null||e&&U.isScalar(n)&&n.value==null&&!n.commentBefore&&!n.comment&&!n.tag})}hasIn(e){let[t,...n]=e;if(n.length===0)return this.
has(t);let i=this.get(t,!0);return U.isCollection(i)?i.hasIn(n):!1}setIn(e,t){let[n,...i]=e;if(i.length===0)this.set(n,t);else{let r=this.get(n,!0);if(U.isCollection(r))r.setIn(i,t);else if(r===void 0&&
this.schema)this.set(n,Vs(this.schema,i,t));else throw new Error(`Expected YAML collection at ${n}. Remaining path: ${i}`)}}};Ct.Collection=Us;Ct.collectionFromPath=Vs;Ct.isEmptyPath=dr});var Ye=w(qt=>{"use strict";var gl=s=>s.replace(/^(?!$)(?: $)?/gm,"#");function Ys(s,e){return/^\n+$/.test(s)?s.substring(1):e?s.replace(/^(?! *$)/gm,e):s}var yl=(s,e,t)=>s.endsWith(`
`)?Ys(t,e):t.includes(`
`)?`
`+Ys(t,e):(s.endsWith(" ")?"":" ")+t;qt.indentComment=Ys;qt.lineComment=yl;qt.stringifyComment=gl});var pr=w(Je=>{"use strict";var bl="flow",Js="block",$t="quoted";function wl(s,e,t="flow",{indentAtStart:n,lineWidth:i=80,minContentWidth:r=20,onFold:o,onOverflow:a}={}){if(!i||i<0)return s;i<r&&(r=0);
let c=Math.max(1+r,1+i-e.length);if(s.length<=c)return s;let l=[],h={},u=i-e.length;typeof n=="number"&&(n>i-Math.max(2,r)?l.push(0):u=i-n);let f,m,g=!1,d=-1,p=-1,b=-1;t===Js&&(d=hr(s,d,e.length),d!==
-1&&(u=d+c));for(let S;S=s[d+=1];){if(t===$t&&S==="\\"){switch(p=d,s[d+1]){case"x":d+=3;break;case"u":d+=5;break;case"U":d+=9;break;default:d+=1}b=d}if(S===`
`)t===Js&&(d=hr(s,d,e.length)),u=d+e.length+c,f=void 0;else{if(S===" "&&m&&m!==" "&&m!==`
`&&m!=="	"){let A=s[d+1];A&&A!==" "&&A!==`
`&&A!=="	"&&(f=d)}if(d>=u)if(f)l.push(f),u=f+c,f=void 0;else if(t===$t){for(;m===" "||m==="	";)m=S,S=s[d+=1],g=!0;let A=d>b+1?d-2:p-1;if(h[A])return s;l.push(A),h[A]=!0,u=A+c,f=void 0}else g=!0}m=S}if(g&&
a&&a(),l.length===0)return s;o&&o();let y=s.slice(0,l[0]);for(let S=0;S<l.length;++S){let A=l[S],v=l[S+1]||s.length;A===0?y=`
${e}${s.slice(0,v)}`:(t===$t&&h[A]&&(y+=`${s[A]}\\`),y+=`
${e}${s.slice(A+1,v)}`)}return y}function hr(s,e,t){let n=e,i=e+1,r=s[i];for(;r===" "||r==="	";)if(e<i+t)r=s[++e];else{do r=s[++e];while(r&&r!==`
`);n=e,i=e+1,r=s[i]}return n}Je.FOLD_BLOCK=Js;Je.FOLD_FLOW=bl;Je.FOLD_QUOTED=$t;Je.foldFlowLines=wl});var Ge=w(mr=>{"use strict";var K=L(),ee=pr(),Pt=(s,e)=>({indentAtStart:e?s.indent.length:s.indentAtStart,lineWidth:s.options.lineWidth,minContentWidth:s.options.minContentWidth}),Dt=s=>/^(%|---|\.\.\.)/m.
test(s);function Sl(s,e,t){if(!e||e<0)return!1;let n=e-t,i=s.length;if(i<=n)return!1;for(let r=0,o=0;r<i;++r)if(s[r]===`
`){if(r-o>n)return!0;if(o=r+1,i-o<=n)return!1}return!0}function We(s,e){let t=JSON.stringify(s);if(e.options.doubleQuotedAsJSON)return t;let{implicitKey:n}=e,i=e.options.doubleQuotedMinMultiLineLength,
r=e.indent||(Dt(s)?"  ":""),o="",a=0;for(let c=0,l=t[c];l;l=t[++c])if(l===" "&&t[c+1]==="\\"&&t[c+2]==="n"&&(o+=t.slice(a,c)+"\\ ",c+=1,a=c,l="\\"),l==="\\")switch(t[c+1]){case"u":{o+=t.slice(a,c);let h=t.
substr(c+2,4);switch(h){case"0000":o+="\\0";break;case"0007":o+="\\a";break;case"000b":o+="\\v";break;case"001b":o+="\\e";break;case"0085":o+="\\N";break;case"00a0":o+="\\_";break;case"2028":o+="\\L";
break;case"2029":o+="\\P";break;default:h.substr(0,2)==="00"?o+="\\x"+h.substr(2):o+=t.substr(c,6)}c+=5,a=c+1}break;case"n":if(n||t[c+2]==='"'||t.length<i)c+=1;else{for(o+=t.slice(a,c)+`

`;t[c+2]==="\\"&&t[c+3]==="n"&&t[c+4]!=='"';)o+=`
`,c+=2;o+=r,t[c+2]===" "&&(o+="\\"),c+=1,a=c+1}break;default:c+=1}return o=a?o+t.slice(a):t,n?o:ee.foldFlowLines(o,r,ee.FOLD_QUOTED,Pt(e,!1))}function Ws(s,e){if(e.options.singleQuote===!1||e.implicitKey&&
s.includes(`
`)||/[ \t]\n|\n[ \t]/.test(s))return We(s,e);let t=e.indent||(Dt(s)?"  ":""),n="'"+s.replace(/'/g,"''").replace(/\n+/g,`$&
${t}`)+"'";return e.implicitKey?n:ee.foldFlowLines(n,t,ee.FOLD_FLOW,Pt(e,!1))}function Ne(s,e){let{singleQuote:t}=e.options,n;if(t===!1)n=We;else{let i=s.includes('"'),r=s.includes("'");i&&!r?n=Ws:r&&
!i?n=We:n=t?Ws:We}return n(s,e)}var Gs;try{Gs=new RegExp(`(^|(?<!
))
+(?!
|$)`,"g")}catch{Gs=/\n+(?!\n|$)/g}function Mt({comment:s,type:e,value:t},n,i,r){let{blockQuote:o,commentString:a,lineWidth:c}=n.options;if(!o||/\n[\t ]+$/.test(t))return Ne(t,n);let l=n.indent||(n.forceBlockIndent||
Dt(t)?"  ":""),h=o==="literal"?!0:o==="folded"||e===K.Scalar.BLOCK_FOLDED?!1:e===K.Scalar.BLOCK_LITERAL?!0:!Sl(t,c,l.length);if(!t)return h?`|
`:`>
`;let u,f;for(f=t.length;f>0;--f){let v=t[f-1];if(v!==`
`&&v!=="	"&&v!==" ")break}let m=t.substring(f),g=m.indexOf(`
`);g===-1?u="-":t===m||g!==m.length-1?(u="+",r&&r()):u="",m&&(t=t.slice(0,-m.length),m[m.length-1]===`
`&&(m=m.slice(0,-1)),m=m.replace(Gs,`$&${l}`));let d=!1,p,b=-1;for(p=0;p<t.length;++p){let v=t[p];if(v===" ")d=!0;else if(v===`
`)b=p;else break}let y=t.substring(0,b<p?b+1:p);y&&(t=t.substring(y.length),y=y.replace(/\n+/g,`$&${l}`));let A=(d?l?"2":"1":"")+u;if(s&&(A+=" "+a(s.replace(/ ?[\r\n]+/g," ")),i&&i()),!h){let v=t.replace(
/\n+/g,`
$&`).replace(/(?:^|\n)([\t ].*)(?:([\n\t ]*)\n(?![\n\t ]))?/g,"$1$2").replace(/\n+/g,`$&${l}`),_=!1,N=Pt(n,!0);o!=="folded"&&e!==K.Scalar.BLOCK_FOLDED&&(N.onOverflow=()=>{_=!0});let k=ee.foldFlowLines(
`${y}${v}${m}`,l,ee.FOLD_BLOCK,N);if(!_)return`>${A}
${l}${k}`}return t=t.replace(/\n+/g,`$&${l}`),`|${A}
${l}${y}${t}${m}`}function kl(s,e,t,n){let{type:i,value:r}=s,{actualString:o,implicitKey:a,indent:c,indentStep:l,inFlow:h}=e;if(a&&r.includes(`
`)||h&&/[[\]{},]/.test(r))return Ne(r,e);if(/^[\n\t ,[\]{}#&*!|>'"%@`]|^[?-]$|^[?-][ \t]|[\n:][ \t]|[ \t]\n|[\n\t ]#|[\n\t :]$/.test(r))return a||h||!r.includes(`
`)?Ne(r,e):Mt(s,e,t,n);if(!a&&!h&&i!==K.Scalar.PLAIN&&r.includes(`
`))return Mt(s,e,t,n);if(Dt(r)){if(c==="")return e.forceBlockIndent=!0,Mt(s,e,t,n);if(a&&c===l)return Ne(r,e)}let u=r.replace(/\n+/g,`$&
${c}`);if(o){let f=d=>d.default&&d.tag!=="tag:yaml.org,2002:str"&&d.test?.test(u),{compat:m,tags:g}=e.doc.schema;if(g.some(f)||m?.some(f))return Ne(r,e)}return a?u:ee.foldFlowLines(u,c,ee.FOLD_FLOW,Pt(
e,!1))}function vl(s,e,t,n){let{implicitKey:i,inFlow:r}=e,o=typeof s.value=="string"?s:Object.assign({},s,{value:String(s.value)}),{type:a}=s;a!==K.Scalar.QUOTE_DOUBLE&&/[\x00-\x08\x0b-\x1f\x7f-\x9f\u{D800}-\u{DFFF}]/u.
test(o.value)&&(a=K.Scalar.QUOTE_DOUBLE);let c=h=>{switch(h){case K.Scalar.BLOCK_FOLDED:case K.Scalar.BLOCK_LITERAL:return i||r?Ne(o.value,e):Mt(o,e,t,n);case K.Scalar.QUOTE_DOUBLE:return We(o.value,e);case K.
Scalar.QUOTE_SINGLE:return Ws(o.value,e);case K.Scalar.PLAIN:return kl(o,e,t,n);default:return null}},l=c(a);if(l===null){let{defaultKeyType:h,defaultStringType:u}=e.options,f=i&&h||u;if(l=c(f),l===null)
throw new Error(`Unsupported default string type ${f}`)}return l}mr.stringifyString=vl});var He=w(Hs=>{"use strict";var Al=Ot(),te=E(),_l=Ye(),El=Ge();function Nl(s,e){let t=Object.assign({blockQuote:!0,commentString:_l.stringifyComment,defaultKeyType:null,defaultStringType:"PLAIN",directives:null,
doubleQuotedAsJSON:!1,doubleQuotedMinMultiLineLength:40,falseStr:"false",flowCollectionPadding:!0,indentSeq:!0,lineWidth:80,minContentWidth:20,nullStr:"null",simpleKeys:!1,singleQuote:null,trailingComma:!1,
trueStr:"true",verifyAliasOrder:!0},s.schema.toStringOptions,e),n;switch(t.collectionStyle){case"block":n=!1;break;case"flow":n=!0;break;default:n=null}return{anchors:new Set,doc:s,flowCollectionPadding:t.
flowCollectionPadding?" ":"",indent:"",indentStep:typeof t.indent=="number"?" ".repeat(t.indent):"  ",inFlow:n,options:t}}function Ol(s,e){if(e.tag){let i=s.filter(r=>r.tag===e.tag);if(i.length>0)return i.
find(r=>r.format===e.format)??i[0]}let t,n;if(te.isScalar(e)){n=e.value;let i=s.filter(r=>r.identify?.(n));if(i.length>1){let r=i.filter(o=>o.test);r.length>0&&(i=r)}t=i.find(r=>r.format===e.format)??
i.find(r=>!r.format)}else n=e,t=s.find(i=>i.nodeClass&&n instanceof i.nodeClass);if(!t){let i=n?.constructor?.name??(n===null?"null":typeof n);throw new Error(`Tag not resolved for ${i} value`)}return t}
function Ll(s,e,{anchors:t,doc:n}){if(!n.directives)return"";let i=[],r=(te.isScalar(s)||te.isCollection(s))&&s.anchor;r&&Al.anchorIsValid(r)&&(t.add(r),i.push(`&${r}`));let o=s.tag??(e.default?null:e.
tag);return o&&i.push(n.directives.tagString(o)),i.join(" ")}function Tl(s,e,t,n){if(te.isPair(s))return s.toString(e,t,n);if(te.isAlias(s)){if(e.doc.directives)return s.toString(e);if(e.resolvedAliases?.
has(s))throw new TypeError("Cannot stringify circular structure without alias nodes");e.resolvedAliases?e.resolvedAliases.add(s):e.resolvedAliases=new Set([s]),s=s.resolve(e.doc)}let i,r=te.isNode(s)?
s:e.doc.createNode(s,{onTagObj:c=>i=c});i??(i=Ol(e.doc.schema.tags,r));let o=Ll(r,i,e);o.length>0&&(e.indentAtStart=(e.indentAtStart??0)+o.length+1);let a=typeof i.stringify=="function"?i.stringify(r,
e,t,n):te.isScalar(r)?El.stringifyString(r,e,t,n):r.toString(e,t,n);return o?te.isScalar(r)||a[0]==="{"||a[0]==="["?`${o} ${a}`:`${o}
${e.indent}${a}`:a}Hs.createStringifyContext=Nl;Hs.stringify=Tl});var wr=w(br=>{"use strict";var W=E(),gr=L(),yr=He(),Qe=Ye();function Cl({key:s,value:e},t,n,i){let{allNullValues:r,doc:o,indent:a,indentStep:c,options:{commentString:l,indentSeq:h,simpleKeys:u}}=t,f=W.
isNode(s)&&s.comment||null;if(u){if(f)throw new Error("With simple keys, key nodes cannot have comments");if(W.isCollection(s)||!W.isNode(s)&&typeof s=="object"){let N="With simple keys, collection ca\
nnot be used as a key value";throw new Error(N)}}let m=!u&&(!s||f&&e==null&&!t.inFlow||W.isCollection(s)||(W.isScalar(s)?s.type===gr.Scalar.BLOCK_FOLDED||s.type===gr.Scalar.BLOCK_LITERAL:typeof s=="ob\
ject"));t=Object.assign({},t,{allNullValues:!1,implicitKey:!m&&(u||!r),indent:a+c});let g=!1,d=!1,p=yr.stringify(s,t,()=>g=!0,()=>d=!0);if(!m&&!t.inFlow&&p.length>1024){if(u)throw new Error("With simp\
le keys, single line scalar must not span more than 1024 characters");m=!0}if(t.inFlow){if(r||e==null)return g&&n&&n(),p===""?"?":m?`? ${p}`:p}else if(r&&!u||e==null&&m)return p=`? ${p}`,f&&!g?p+=Qe.lineComment(
p,t.indent,l(f)):d&&i&&i(),p;g&&(f=null),m?(f&&(p+=Qe.lineComment(p,t.indent,l(f))),p=`? ${p}
${a}:`):(p=`${p}:`,f&&(p+=Qe.lineComment(p,t.indent,l(f))));let b,y,S;W.isNode(e)?(b=!!e.spaceBefore,y=e.commentBefore,S=e.comment):(b=!1,y=null,S=null,e&&typeof e=="object"&&(e=o.createNode(e))),t.implicitKey=
!1,!m&&!f&&W.isScalar(e)&&(t.indentAtStart=p.length+1),d=!1,!h&&c.length>=2&&!t.inFlow&&!m&&W.isSeq(e)&&!e.flow&&!e.tag&&!e.anchor&&(t.indent=t.indent.substring(2));let A=!1,v=yr.stringify(e,t,()=>A=!0,
()=>d=!0),_=" ";if(f||b||y){if(_=b?`
`:"",y){let N=l(y);_+=`
${Qe.indentComment(N,t.indent)}`}v===""&&!t.inFlow?_===`
`&&S&&(_=`

`):_+=`
${t.indent}`}else if(!m&&W.isCollection(e)){let N=v[0],k=v.indexOf(`
`),T=k!==-1,Q=t.inFlow??e.flow??e.items.length===0;if(T||!Q){let we=!1;if(T&&(N==="&"||N==="!")){let C=v.indexOf(" ");N==="&"&&C!==-1&&C<k&&v[C+1]==="!"&&(C=v.indexOf(" ",C+1)),(C===-1||k<C)&&(we=!0)}
we||(_=`
${t.indent}`)}}else(v===""||v[0]===`
`)&&(_="");return p+=_+v,t.inFlow?A&&n&&n():S&&!A?p+=Qe.lineComment(p,t.indent,l(S)):d&&i&&i(),p}br.stringifyPair=Cl});var Zs=w(Qs=>{"use strict";var Sr=require("process");function Il(s,...e){s==="debug"&&console.log(...e)}function ql(s,e){(s==="debug"||s==="warn")&&(typeof Sr.emitWarning=="function"?Sr.emitWarning(e):
console.warn(e))}Qs.debug=Il;Qs.warn=ql});var jt=w(Bt=>{"use strict";var Rt=E(),kr=L(),xt="<<",Ft={identify:s=>s===xt||typeof s=="symbol"&&s.description===xt,default:"key",tag:"tag:yaml.org,2002:merge",test:/^<<$/,resolve:()=>Object.assign(new kr.
Scalar(Symbol(xt)),{addToJSMap:vr}),stringify:()=>xt},$l=(s,e)=>(Ft.identify(e)||Rt.isScalar(e)&&(!e.type||e.type===kr.Scalar.PLAIN)&&Ft.identify(e.value))&&s?.doc.schema.tags.some(t=>t.tag===Ft.tag&&
t.default);function vr(s,e,t){let n=Ar(s,t);if(Rt.isSeq(n))for(let i of n.items)Xs(s,e,i);else if(Array.isArray(n))for(let i of n)Xs(s,e,i);else Xs(s,e,n)}function Xs(s,e,t){let n=Ar(s,t);if(!Rt.isMap(
n))throw new Error("Merge sources must be maps or map aliases");let i=n.toJSON(null,s,Map);for(let[r,o]of i)e instanceof Map?e.has(r)||e.set(r,o):e instanceof Set?e.add(r):Object.prototype.hasOwnProperty.
call(e,r)||Object.defineProperty(e,r,{value:o,writable:!0,enumerable:!0,configurable:!0});return e}function Ar(s,e){return s&&Rt.isAlias(e)?e.resolve(s.doc,s):e}Bt.addMergeToJSMap=vr;Bt.isMergeKey=$l;
Bt.merge=Ft});var tn=w(Nr=>{"use strict";var Ml=Zs(),_r=jt(),Pl=He(),Er=E(),en=Z();function Dl(s,e,{key:t,value:n}){if(Er.isNode(t)&&t.addToJSMap)t.addToJSMap(s,e,n);else if(_r.isMergeKey(s,t))_r.addMergeToJSMap(s,
e,n);else{let i=en.toJS(t,"",s);if(e instanceof Map)e.set(i,en.toJS(n,i,s));else if(e instanceof Set)e.add(i);else{let r=xl(t,i,s),o=en.toJS(n,r,s);r in e?Object.defineProperty(e,r,{value:o,writable:!0,
enumerable:!0,configurable:!0}):e[r]=o}}return e}function xl(s,e,t){if(e===null)return"";if(typeof e!="object")return String(e);if(Er.isNode(s)&&t?.doc){let n=Pl.createStringifyContext(t.doc,{});n.anchors=
new Set;for(let r of t.anchors.keys())n.anchors.add(r.anchor);n.inFlow=!0,n.inStringifyKey=!0;let i=s.toString(n);if(!t.mapKeyWarned){let r=JSON.stringify(i);r.length>40&&(r=r.substring(0,36)+'..."'),
Ml.warn(t.doc.options.logLevel,`Keys with collection values will be stringified due to JS Object restrictions: ${r}. Set mapAsMap: true to use object keys.`),t.mapKeyWarned=!0}return i}return JSON.stringify(
e)}Nr.addPairToJSMap=Dl});var se=w(sn=>{"use strict";var Or=Ue(),Fl=wr(),Rl=tn(),Kt=E();function Bl(s,e,t){let n=Or.createNode(s,void 0,t),i=Or.createNode(e,void 0,t);return new zt(n,i)}var zt=class s{constructor(e,t=null){Object.
defineProperty(this,Kt.NODE_TYPE,{value:Kt.PAIR}),this.key=e,this.value=t}clone(e){let{key:t,value:n}=this;return Kt.isNode(t)&&(t=t.clone(e)),Kt.isNode(n)&&(n=n.clone(e)),new s(t,n)}toJSON(e,t){let n=t?.
mapAsMap?new Map:{};return Rl.addPairToJSMap(t,n,this)}toString(e,t,n){return e?.doc?Fl.stringifyPair(this,e,t,n):JSON.stringify(this)}};sn.Pair=zt;sn.createPair=Bl});var nn=w(Tr=>{"use strict";var fe=E(),Lr=He(),Vt=Ye();function jl(s,e,t){return(e.inFlow??s.flow?zl:Kl)(s,e,t)}function Kl({comment:s,items:e},t,{blockItemPrefix:n,flowChars:i,itemIndent:r,onChompKeep:o,
onComment:a}){let{indent:c,options:{commentString:l}}=t,h=Object.assign({},t,{indent:r,type:null}),u=!1,f=[];for(let g=0;g<e.length;++g){let d=e[g],p=null;if(fe.isNode(d))!u&&d.spaceBefore&&f.push(""),
Ut(t,f,d.commentBefore,u),d.comment&&(p=d.comment);else if(fe.isPair(d)){let y=fe.isNode(d.key)?d.key:null;y&&(!u&&y.spaceBefore&&f.push(""),Ut(t,f,y.commentBefore,u))}u=!1;let b=Lr.stringify(d,h,()=>p=
null,()=>u=!0);p&&(b+=Vt.lineComment(b,r,l(p))),u&&p&&(u=!1),f.push(n+b)}let m;if(f.length===0)m=i.start+i.end;else{m=f[0];for(let g=1;g<f.length;++g){let d=f[g];m+=d?`
${c}${d}`:`
`}}return s?(m+=`
`+Vt.indentComment(l(s),c),a&&a()):u&&o&&o(),m}function zl({items:s},e,{flowChars:t,itemIndent:n}){let{indent:i,indentStep:r,flowCollectionPadding:o,options:{commentString:a}}=e;n+=r;let c=Object.assign(
{},e,{indent:n,inFlow:!0,type:null}),l=!1,h=0,u=[];for(let g=0;g<s.length;++g){let d=s[g],p=null;if(fe.isNode(d))d.spaceBefore&&u.push(""),Ut(e,u,d.commentBefore,!1),d.comment&&(p=d.comment);else if(fe.
isPair(d)){let y=fe.isNode(d.key)?d.key:null;y&&(y.spaceBefore&&u.push(""),Ut(e,u,y.commentBefore,!1),y.comment&&(l=!0));let S=fe.isNode(d.value)?d.value:null;S?(S.comment&&(p=S.comment),S.commentBefore&&
(l=!0)):d.value==null&&y?.comment&&(p=y.comment)}p&&(l=!0);let b=Lr.stringify(d,c,()=>p=null);l||(l=u.length>h||b.includes(`
`)),g<s.length-1?b+=",":e.options.trailingComma&&(e.options.lineWidth>0&&(l||(l=u.reduce((y,S)=>y+S.length+2,2)+(b.length+2)>e.options.lineWidth)),l&&(b+=",")),p&&(b+=Vt.lineComment(b,n,a(p))),u.push(
b),h=u.length}let{start:f,end:m}=t;if(u.length===0)return f+m;if(!l){let g=u.reduce((d,p)=>d+p.length+2,2);l=e.options.lineWidth>0&&g>e.options.lineWidth}if(l){let g=f;for(let d of u)g+=d?`
${r}${i}${d}`:`
`;return`${g}
${i}${m}`}else return`${f}${o}${u.join(" ")}${o}${m}`}function Ut({indent:s,options:{commentString:e}},t,n,i){if(n&&i&&(n=n.replace(/^\n+/,"")),n){let r=Vt.indentComment(e(n),s);t.push(r.trimStart())}}
Tr.stringifyCollection=jl});var ie=w(on=>{"use strict";var Vl=nn(),Ul=tn(),Yl=It(),ne=E(),Yt=se(),Jl=L();function Ze(s,e){let t=ne.isScalar(e)?e.value:e;for(let n of s)if(ne.isPair(n)&&(n.key===e||n.key===t||ne.isScalar(n.key)&&
n.key.value===t))return n}var rn=class extends Yl.Collection{static get tagName(){return"tag:yaml.org,2002:map"}constructor(e){super(ne.MAP,e),this.items=[]}static from(e,t,n){let{keepUndefined:i,replacer:r}=n,
o=new this(e),a=(c,l)=>{if(typeof r=="function")l=r.call(t,c,l);else if(Array.isArray(r)&&!r.includes(c))return;(l!==void 0||i)&&o.items.push(Yt.createPair(c,l,n))};if(t instanceof Map)for(let[c,l]of t)
a(c,l);else if(t&&typeof t=="object")for(let c of Object.keys(t))a(c,t[c]);return typeof e.sortMapEntries=="function"&&o.items.sort(e.sortMapEntries),o}add(e,t){let n;ne.isPair(e)?n=e:!e||typeof e!="o\
bject"||!("key"in e)?n=new Yt.Pair(e,e?.value):n=new Yt.Pair(e.key,e.value);let i=Ze(this.items,n.key),r=this.schema?.sortMapEntries;if(i){if(!t)throw new Error(`Key ${n.key} already set`);ne.isScalar(
i.value)&&Jl.isScalarValue(n.value)?i.value.value=n.value:i.value=n.value}else if(r){let o=this.items.findIndex(a=>r(n,a)<0);o===-1?this.items.push(n):this.items.splice(o,0,n)}else this.items.push(n)}delete(e){
let t=Ze(this.items,e);return t?this.items.splice(this.items.indexOf(t),1).length>0:!1}get(e,t){let i=Ze(this.items,e)?.value;return(!t&&ne.isScalar(i)?i.value:i)??void 0}has(e){return!!Ze(this.items,
e)}set(e,t){this.add(new Yt.Pair(e,t),!0)}toJSON(e,t,n){let i=n?new n:t?.mapAsMap?new Map:{};t?.onCreate&&t.onCreate(i);for(let r of this.items)Ul.addPairToJSMap(t,i,r);return i}toString(e,t,n){if(!e)
return JSON.stringify(this);for(let i of this.items)if(!ne.isPair(i))throw new Error(`Map items must all be pairs; found ${JSON.stringify(i)} instead`);return!e.allNullValues&&this.hasAllNullValues(!1)&&
(e=Object.assign({},e,{allNullValues:!0})),Vl.stringifyCollection(this,e,{blockItemPrefix:"",flowChars:{start:"{",end:"}"},itemIndent:e.indent||"",onChompKeep:n,onComment:t})}};on.YAMLMap=rn;on.findPair=
Ze});var Oe=w(Ir=>{"use strict";var Wl=E(),Cr=ie(),Gl={collection:"map",default:!0,nodeClass:Cr.YAMLMap,tag:"tag:yaml.org,2002:map",resolve(s,e){return Wl.isMap(s)||e("Expected a mapping for this tag"),s},
createNode:(s,e,t)=>Cr.YAMLMap.from(s,e,t)};Ir.map=Gl});var re=w(qr=>{"use strict";var Hl=Ue(),Ql=nn(),Zl=It(),Wt=E(),Xl=L(),eu=Z(),an=class extends Zl.Collection{static get tagName(){return"tag:yaml.org,2002:seq"}constructor(e){super(Wt.SEQ,e),this.items=
[]}add(e){this.items.push(e)}delete(e){let t=Jt(e);return typeof t!="number"?!1:this.items.splice(t,1).length>0}get(e,t){let n=Jt(e);if(typeof n!="number")return;let i=this.items[n];return!t&&Wt.isScalar(
i)?i.value:i}has(e){let t=Jt(e);return typeof t=="number"&&t<this.items.length}set(e,t){let n=Jt(e);if(typeof n!="number")throw new Error(`Expected a valid index, not ${e}.`);let i=this.items[n];Wt.isScalar(
i)&&Xl.isScalarValue(t)?i.value=t:this.items[n]=t}toJSON(e,t){let n=[];t?.onCreate&&t.onCreate(n);let i=0;for(let r of this.items)n.push(eu.toJS(r,String(i++),t));return n}toString(e,t,n){return e?Ql.
stringifyCollection(this,e,{blockItemPrefix:"- ",flowChars:{start:"[",end:"]"},itemIndent:(e.indent||"")+"  ",onChompKeep:n,onComment:t}):JSON.stringify(this)}static from(e,t,n){let{replacer:i}=n,r=new this(
e);if(t&&Symbol.iterator in Object(t)){let o=0;for(let a of t){if(typeof i=="function"){let c=t instanceof Set?a:String(o++);a=i.call(t,c,a)}r.items.push(Hl.createNode(a,void 0,n))}}return r}};function Jt(s){
let e=Wt.isScalar(s)?s.value:s;return e&&typeof e=="string"&&(e=Number(e)),typeof e=="number"&&Number.isInteger(e)&&e>=0?e:null}qr.YAMLSeq=an});var Le=w(Mr=>{"use strict";var tu=E(),$r=re(),su={collection:"seq",default:!0,nodeClass:$r.YAMLSeq,tag:"tag:yaml.org,2002:seq",resolve(s,e){return tu.isSeq(s)||e("Expected a sequence for this tag"),s},
createNode:(s,e,t)=>$r.YAMLSeq.from(s,e,t)};Mr.seq=su});var Xe=w(Pr=>{"use strict";var nu=Ge(),iu={identify:s=>typeof s=="string",default:!0,tag:"tag:yaml.org,2002:str",resolve:s=>s,stringify(s,e,t,n){return e=Object.assign({actualString:!0},e),nu.stringifyString(
s,e,t,n)}};Pr.string=iu});var Gt=w(Fr=>{"use strict";var Dr=L(),xr={identify:s=>s==null,createNode:()=>new Dr.Scalar(null),default:!0,tag:"tag:yaml.org,2002:null",test:/^(?:~|[Nn]ull|NULL)?$/,resolve:()=>new Dr.Scalar(null),stringify:({
source:s},e)=>typeof s=="string"&&xr.test.test(s)?s:e.options.nullStr};Fr.nullTag=xr});var cn=w(Br=>{"use strict";var ru=L(),Rr={identify:s=>typeof s=="boolean",default:!0,tag:"tag:yaml.org,2002:bool",test:/^(?:[Tt]rue|TRUE|[Ff]alse|FALSE)$/,resolve:s=>new ru.Scalar(s[0]==="t"||s[0]==="\
T"),stringify({source:s,value:e},t){if(s&&Rr.test.test(s)){let n=s[0]==="t"||s[0]==="T";if(e===n)return s}return e?t.options.trueStr:t.options.falseStr}};Br.boolTag=Rr});var Te=w(jr=>{"use strict";function ou({format:s,minFractionDigits:e,tag:t,value:n}){if(typeof n=="bigint")return String(n);let i=typeof n=="number"?n:Number(n);if(!isFinite(i))return isNaN(i)?".nan":
i<0?"-.inf":".inf";let r=Object.is(n,-0)?"-0":JSON.stringify(n);if(!s&&e&&(!t||t==="tag:yaml.org,2002:float")&&/^-?\d/.test(r)&&!r.includes("e")){let o=r.indexOf(".");o<0&&(o=r.length,r+=".");let a=e-
(r.length-o-1);for(;a-- >0;)r+="0"}return r}jr.stringifyNumber=ou});var un=w(Ht=>{"use strict";var au=L(),ln=Te(),cu={identify:s=>typeof s=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^(?:[-+]?\.(?:inf|Inf|INF)|\.nan|\.NaN|\.NAN)$/,resolve:s=>s.slice(-3).toLowerCase()===
"nan"?NaN:s[0]==="-"?Number.NEGATIVE_INFINITY:Number.POSITIVE_INFINITY,stringify:ln.stringifyNumber},lu={identify:s=>typeof s=="number",default:!0,tag:"tag:yaml.org,2002:float",format:"EXP",test:/^[-+]?(?:\.[0-9]+|[0-9]+(?:\.[0-9]*)?)[eE][-+]?[0-9]+$/,
resolve:s=>parseFloat(s),stringify(s){let e=Number(s.value);return isFinite(e)?e.toExponential():ln.stringifyNumber(s)}},uu={identify:s=>typeof s=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^[-+]?(?:\.[0-9]+|[0-9]+\.[0-9]*)$/,
resolve(s){let e=new au.Scalar(parseFloat(s)),t=s.indexOf(".");return t!==-1&&s[s.length-1]==="0"&&(e.minFractionDigits=s.length-t-1),e},stringify:ln.stringifyNumber};Ht.float=uu;Ht.floatExp=lu;Ht.floatNaN=
cu});var dn=w(Zt=>{"use strict";var Kr=Te(),Qt=s=>typeof s=="bigint"||Number.isInteger(s),fn=(s,e,t,{intAsBigInt:n})=>n?BigInt(s):parseInt(s.substring(e),t);function zr(s,e,t){let{value:n}=s;return Qt(n)&&
n>=0?t+n.toString(e):Kr.stringifyNumber(s)}var fu={identify:s=>Qt(s)&&s>=0,default:!0,tag:"tag:yaml.org,2002:int",format:"OCT",test:/^0o[0-7]+$/,resolve:(s,e,t)=>fn(s,2,8,t),stringify:s=>zr(s,8,"0o")},
du={identify:Qt,default:!0,tag:"tag:yaml.org,2002:int",test:/^[-+]?[0-9]+$/,resolve:(s,e,t)=>fn(s,0,10,t),stringify:Kr.stringifyNumber},hu={identify:s=>Qt(s)&&s>=0,default:!0,tag:"tag:yaml.org,2002:in\
t",format:"HEX",test:/^0x[0-9a-fA-F]+$/,resolve:(s,e,t)=>fn(s,2,16,t),stringify:s=>zr(s,16,"0x")};Zt.int=du;Zt.intHex=hu;Zt.intOct=fu});var Ur=w(Vr=>{"use strict";var pu=Oe(),mu=Gt(),gu=Le(),yu=Xe(),bu=cn(),hn=un(),pn=dn(),wu=[pu.map,gu.seq,yu.string,mu.nullTag,bu.boolTag,pn.intOct,pn.int,pn.intHex,hn.floatNaN,hn.floatExp,hn.float];Vr.
schema=wu});var Wr=w(Jr=>{"use strict";var Su=L(),ku=Oe(),vu=Le();function Yr(s){return typeof s=="bigint"||Number.isInteger(s)}var Xt=({value:s})=>JSON.stringify(s),Au=[{identify:s=>typeof s=="string",default:!0,
tag:"tag:yaml.org,2002:str",resolve:s=>s,stringify:Xt},{identify:s=>s==null,createNode:()=>new Su.Scalar(null),default:!0,tag:"tag:yaml.org,2002:null",test:/^null$/,resolve:()=>null,stringify:Xt},{identify:s=>typeof s==
"boolean",default:!0,tag:"tag:yaml.org,2002:bool",test:/^true$|^false$/,resolve:s=>s==="true",stringify:Xt},{identify:Yr,default:!0,tag:"tag:yaml.org,2002:int",test:/^-?(?:0|[1-9][0-9]*)$/,resolve:(s,e,{
intAsBigInt:t})=>t?BigInt(s):parseInt(s,10),stringify:({value:s})=>Yr(s)?s.toString():JSON.stringify(s)},{identify:s=>typeof s=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^-?(?:0|[1-9][0-9]*)(?:\.[0-9]*)?(?:[eE][-+]?[0-9]+)?$/,
resolve:s=>parseFloat(s),stringify:Xt}],_u={default:!0,tag:"",test:/^/,resolve(s,e){return e(`Unresolved plain scalar ${JSON.stringify(s)}`),s}},Eu=[ku.map,vu.seq].concat(Au,_u);Jr.schema=Eu});var gn=w(Gr=>{"use strict";var et=require("buffer"),mn=L(),Nu=Ge(),Ou={identify:s=>s instanceof Uint8Array,default:!1,tag:"tag:yaml.org,2002:binary",resolve(s,e){if(typeof et.Buffer=="function")return et.
Buffer.from(s,"base64");if(typeof atob=="function"){let t=atob(s.replace(/[\n\r]/g,"")),n=new Uint8Array(t.length);for(let i=0;i<t.length;++i)n[i]=t.charCodeAt(i);return n}else return e("This environm\
ent does not support reading binary tags; either Buffer or atob is required"),s},stringify({comment:s,type:e,value:t},n,i,r){if(!t)return"";let o=t,a;if(typeof et.Buffer=="function")a=o instanceof et.
Buffer?o.toString("base64"):et.Buffer.from(o.buffer).toString("base64");else if(typeof btoa=="function"){let c="";for(let l=0;l<o.length;++l)c+=String.fromCharCode(o[l]);a=btoa(c)}else throw new Error(
"This environment does not support writing binary tags; either Buffer or btoa is required");if(e??(e=mn.Scalar.BLOCK_LITERAL),e!==mn.Scalar.QUOTE_DOUBLE){let c=Math.max(n.options.lineWidth-n.indent.length,
n.options.minContentWidth),l=Math.ceil(a.length/c),h=new Array(l);for(let u=0,f=0;u<l;++u,f+=c)h[u]=a.substr(f,c);a=h.join(e===mn.Scalar.BLOCK_LITERAL?`
`:" ")}return Nu.stringifyString({comment:s,type:e,value:a},n,i,r)}};Gr.binary=Ou});var ss=w(ts=>{"use strict";var es=E(),yn=se(),Lu=L(),Tu=re();function Hr(s,e){if(es.isSeq(s))for(let t=0;t<s.items.length;++t){let n=s.items[t];if(!es.isPair(n)){if(es.isMap(n)){n.items.length>1&&e("E\
ach pair must have its own sequence indicator");let i=n.items[0]||new yn.Pair(new Lu.Scalar(null));if(n.commentBefore&&(i.key.commentBefore=i.key.commentBefore?`${n.commentBefore}
${i.key.commentBefore}`:n.commentBefore),n.comment){let r=i.value??i.key;r.comment=r.comment?`${n.comment}
${r.comment}`:n.comment}n=i}s.items[t]=es.isPair(n)?n:new yn.Pair(n)}}else e("Expected a sequence for this tag");return s}function Qr(s,e,t){let{replacer:n}=t,i=new Tu.YAMLSeq(s);i.tag="tag:yaml.org,2\
002:pairs";let r=0;if(e&&Symbol.iterator in Object(e))for(let o of e){typeof n=="function"&&(o=n.call(e,String(r++),o));let a,c;if(Array.isArray(o))if(o.length===2)a=o[0],c=o[1];else throw new TypeError(
`Expected [key, value] tuple: ${o}`);else if(o&&o instanceof Object){let l=Object.keys(o);if(l.length===1)a=l[0],c=o[a];else throw new TypeError(`Expected tuple with one key, not ${l.length} keys`)}else
a=o;i.items.push(yn.createPair(a,c,t))}return i}var Cu={collection:"seq",default:!1,tag:"tag:yaml.org,2002:pairs",resolve:Hr,createNode:Qr};ts.createPairs=Qr;ts.pairs=Cu;ts.resolvePairs=Hr});var Sn=w(wn=>{"use strict";var Zr=E(),bn=Z(),tt=ie(),Iu=re(),Xr=ss(),de=class s extends Iu.YAMLSeq{constructor(){super(),this.add=tt.YAMLMap.prototype.add.bind(this),this.delete=tt.YAMLMap.prototype.delete.
bind(this),this.get=tt.YAMLMap.prototype.get.bind(this),this.has=tt.YAMLMap.prototype.has.bind(this),this.set=tt.YAMLMap.prototype.set.bind(this),this.tag=s.tag}toJSON(e,t){if(!t)return super.toJSON(e);
let n=new Map;t?.onCreate&&t.onCreate(n);for(let i of this.items){let r,o;if(Zr.isPair(i)?(r=bn.toJS(i.key,"",t),o=bn.toJS(i.value,r,t)):r=bn.toJS(i,"",t),n.has(r))throw new Error("Ordered maps must n\
ot include duplicate keys");n.set(r,o)}return n}static from(e,t,n){let i=Xr.createPairs(e,t,n),r=new this;return r.items=i.items,r}};de.tag="tag:yaml.org,2002:omap";var qu={collection:"seq",identify:s=>s instanceof
Map,nodeClass:de,default:!1,tag:"tag:yaml.org,2002:omap",resolve(s,e){let t=Xr.resolvePairs(s,e),n=[];for(let{key:i}of t.items)Zr.isScalar(i)&&(n.includes(i.value)?e(`Ordered maps must not include dup\
licate keys: ${i.value}`):n.push(i.value));return Object.assign(new de,t)},createNode:(s,e,t)=>de.from(s,e,t)};wn.YAMLOMap=de;wn.omap=qu});var io=w(kn=>{"use strict";var eo=L();function to({value:s,source:e},t){return e&&(s?so:no).test.test(e)?e:s?t.options.trueStr:t.options.falseStr}var so={identify:s=>s===!0,default:!0,tag:"tag:yaml.or\
g,2002:bool",test:/^(?:Y|y|[Yy]es|YES|[Tt]rue|TRUE|[Oo]n|ON)$/,resolve:()=>new eo.Scalar(!0),stringify:to},no={identify:s=>s===!1,default:!0,tag:"tag:yaml.org,2002:bool",test:/^(?:N|n|[Nn]o|NO|[Ff]alse|FALSE|[Oo]ff|OFF)$/,
resolve:()=>new eo.Scalar(!1),stringify:to};kn.falseTag=no;kn.trueTag=so});var ro=w(ns=>{"use strict";var $u=L(),vn=Te(),Mu={identify:s=>typeof s=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^(?:[-+]?\.(?:inf|Inf|INF)|\.nan|\.NaN|\.NAN)$/,resolve:s=>s.slice(-3).toLowerCase()===
"nan"?NaN:s[0]==="-"?Number.NEGATIVE_INFINITY:Number.POSITIVE_INFINITY,stringify:vn.stringifyNumber},Pu={identify:s=>typeof s=="number",default:!0,tag:"tag:yaml.org,2002:float",format:"EXP",test:/^[-+]?(?:[0-9][0-9_]*)?(?:\.[0-9_]*)?[eE][-+]?[0-9]+$/,
resolve:s=>parseFloat(s.replace(/_/g,"")),stringify(s){let e=Number(s.value);return isFinite(e)?e.toExponential():vn.stringifyNumber(s)}},Du={identify:s=>typeof s=="number",default:!0,tag:"tag:yaml.or\
g,2002:float",test:/^[-+]?(?:[0-9][0-9_]*)?\.[0-9_]*$/,resolve(s){let e=new $u.Scalar(parseFloat(s.replace(/_/g,""))),t=s.indexOf(".");if(t!==-1){let n=s.substring(t+1).replace(/_/g,"");n[n.length-1]===
"0"&&(e.minFractionDigits=n.length)}return e},stringify:vn.stringifyNumber};ns.float=Du;ns.floatExp=Pu;ns.floatNaN=Mu});var ao=w(nt=>{"use strict";var oo=Te(),st=s=>typeof s=="bigint"||Number.isInteger(s);function is(s,e,t,{intAsBigInt:n}){let i=s[0];if((i==="-"||i==="+")&&(e+=1),s=s.substring(e).replace(/_/g,""),n){switch(t){case 2:
s=`0b${s}`;break;case 8:s=`0o${s}`;break;case 16:s=`0x${s}`;break}let o=BigInt(s);return i==="-"?BigInt(-1)*o:o}let r=parseInt(s,t);return i==="-"?-1*r:r}function An(s,e,t){let{value:n}=s;if(st(n)){let i=n.
toString(e);return n<0?"-"+t+i.substr(1):t+i}return oo.stringifyNumber(s)}var xu={identify:st,default:!0,tag:"tag:yaml.org,2002:int",format:"BIN",test:/^[-+]?0b[0-1_]+$/,resolve:(s,e,t)=>is(s,2,2,t),stringify:s=>An(
s,2,"0b")},Fu={identify:st,default:!0,tag:"tag:yaml.org,2002:int",format:"OCT",test:/^[-+]?0[0-7_]+$/,resolve:(s,e,t)=>is(s,1,8,t),stringify:s=>An(s,8,"0")},Ru={identify:st,default:!0,tag:"tag:yaml.or\
g,2002:int",test:/^[-+]?[0-9][0-9_]*$/,resolve:(s,e,t)=>is(s,0,10,t),stringify:oo.stringifyNumber},Bu={identify:st,default:!0,tag:"tag:yaml.org,2002:int",format:"HEX",test:/^[-+]?0x[0-9a-fA-F_]+$/,resolve:(s,e,t)=>is(
s,2,16,t),stringify:s=>An(s,16,"0x")};nt.int=Ru;nt.intBin=xu;nt.intHex=Bu;nt.intOct=Fu});var En=w(_n=>{"use strict";var as=E(),rs=se(),os=ie(),he=class s extends os.YAMLMap{constructor(e){super(e),this.tag=s.tag}add(e){let t;as.isPair(e)?t=e:e&&typeof e=="object"&&"key"in e&&"value"in e&&
e.value===null?t=new rs.Pair(e.key,null):t=new rs.Pair(e,null),os.findPair(this.items,t.key)||this.items.push(t)}get(e,t){let n=os.findPair(this.items,e);return!t&&as.isPair(n)?as.isScalar(n.key)?n.key.
value:n.key:n}set(e,t){if(typeof t!="boolean")throw new Error(`Expected boolean value for set(key, value) in a YAML set, not ${typeof t}`);let n=os.findPair(this.items,e);n&&!t?this.items.splice(this.
items.indexOf(n),1):!n&&t&&this.items.push(new rs.Pair(e))}toJSON(e,t){return super.toJSON(e,t,Set)}toString(e,t,n){if(!e)return JSON.stringify(this);if(this.hasAllNullValues(!0))return super.toString(
Object.assign({},e,{allNullValues:!0}),t,n);throw new Error("Set items must all have null values")}static from(e,t,n){let{replacer:i}=n,r=new this(e);if(t&&Symbol.iterator in Object(t))for(let o of t)
typeof i=="function"&&(o=i.call(t,o,o)),r.items.push(rs.createPair(o,null,n));return r}};he.tag="tag:yaml.org,2002:set";var ju={collection:"map",identify:s=>s instanceof Set,nodeClass:he,default:!1,tag:"\
tag:yaml.org,2002:set",createNode:(s,e,t)=>he.from(s,e,t),resolve(s,e){if(as.isMap(s)){if(s.hasAllNullValues(!0))return Object.assign(new he,s);e("Set items must all have null values")}else e("Expecte\
d a mapping for this tag");return s}};_n.YAMLSet=he;_n.set=ju});var On=w(cs=>{"use strict";var Ku=Te();function Nn(s,e){let t=s[0],n=t==="-"||t==="+"?s.substring(1):s,i=o=>e?BigInt(o):Number(o),r=n.replace(/_/g,"").split(":").reduce((o,a)=>o*i(60)+i(a),i(0));return t===
"-"?i(-1)*r:r}function co(s){let{value:e}=s,t=o=>o;if(typeof e=="bigint")t=o=>BigInt(o);else if(isNaN(e)||!isFinite(e))return Ku.stringifyNumber(s);let n="";e<0&&(n="-",e*=t(-1));let i=t(60),r=[e%i];return e<
60?r.unshift(0):(e=(e-r[0])/i,r.unshift(e%i),e>=60&&(e=(e-r[0])/i,r.unshift(e))),n+r.map(o=>String(o).padStart(2,"0")).join(":").replace(/000000\d*$/,"")}var zu={identify:s=>typeof s=="bigint"||Number.
isInteger(s),default:!0,tag:"tag:yaml.org,2002:int",format:"TIME",test:/^[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+$/,resolve:(s,e,{intAsBigInt:t})=>Nn(s,t),stringify:co},Vu={identify:s=>typeof s=="number",default:!0,
tag:"tag:yaml.org,2002:float",format:"TIME",test:/^[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+\.[0-9_]*$/,resolve:s=>Nn(s,!1),stringify:co},lo={identify:s=>s instanceof Date,default:!0,tag:"tag:yaml.org,2002:t\
imestamp",test:RegExp("^([0-9]{4})-([0-9]{1,2})-([0-9]{1,2})(?:(?:t|T|[ \\t]+)([0-9]{1,2}):([0-9]{1,2}):([0-9]{1,2}(\\.[0-9]+)?)(?:[ \\t]*(Z|[-+][012]?[0-9](?::[0-9]{2})?))?)?$"),resolve(s){let e=s.match(
lo.test);if(!e)throw new Error("!!timestamp expects a date, starting with yyyy-mm-dd");let[,t,n,i,r,o,a]=e.map(Number),c=e[7]?Number((e[7]+"00").substr(1,3)):0,l=Date.UTC(t,n-1,i,r||0,o||0,a||0,c),h=e[8];
if(h&&h!=="Z"){let u=Nn(h,!1);Math.abs(u)<30&&(u*=60),l-=6e4*u}return new Date(l)},stringify:({value:s})=>s?.toISOString().replace(/(T00:00:00)?\.000Z$/,"")??""};cs.floatTime=Vu;cs.intTime=zu;cs.timestamp=
lo});var ho=w(fo=>{"use strict";var Uu=Oe(),Yu=Gt(),Ju=Le(),Wu=Xe(),Gu=gn(),uo=io(),Ln=ro(),ls=ao(),Hu=jt(),Qu=Sn(),Zu=ss(),Xu=En(),Tn=On(),ef=[Uu.map,Ju.seq,Wu.string,Yu.nullTag,uo.trueTag,uo.falseTag,ls.
intBin,ls.intOct,ls.int,ls.intHex,Ln.floatNaN,Ln.floatExp,Ln.float,Gu.binary,Hu.merge,Qu.omap,Zu.pairs,Xu.set,Tn.intTime,Tn.floatTime,Tn.timestamp];fo.schema=ef});var Ao=w(qn=>{"use strict";var yo=Oe(),tf=Gt(),bo=Le(),sf=Xe(),nf=cn(),Cn=un(),In=dn(),rf=Ur(),of=Wr(),wo=gn(),it=jt(),So=Sn(),ko=ss(),po=ho(),vo=En(),us=On(),mo=new Map([["core",rf.schema],["failsafe",
[yo.map,bo.seq,sf.string]],["json",of.schema],["yaml11",po.schema],["yaml-1.1",po.schema]]),go={binary:wo.binary,bool:nf.boolTag,float:Cn.float,floatExp:Cn.floatExp,floatNaN:Cn.floatNaN,floatTime:us.floatTime,
int:In.int,intHex:In.intHex,intOct:In.intOct,intTime:us.intTime,map:yo.map,merge:it.merge,null:tf.nullTag,omap:So.omap,pairs:ko.pairs,seq:bo.seq,set:vo.set,timestamp:us.timestamp},af={"tag:yaml.org,20\
02:binary":wo.binary,"tag:yaml.org,2002:merge":it.merge,"tag:yaml.org,2002:omap":So.omap,"tag:yaml.org,2002:pairs":ko.pairs,"tag:yaml.org,2002:set":vo.set,"tag:yaml.org,2002:timestamp":us.timestamp};function cf(s,e,t){
let n=mo.get(e);if(n&&!s)return t&&!n.includes(it.merge)?n.concat(it.merge):n.slice();let i=n;if(!i)if(Array.isArray(s))i=[];else{let r=Array.from(mo.keys()).filter(o=>o!=="yaml11").map(o=>JSON.stringify(
o)).join(", ");throw new Error(`Unknown schema "${e}"; use one of ${r} or define customTags array`)}if(Array.isArray(s))for(let r of s)i=i.concat(r);else typeof s=="function"&&(i=s(i.slice()));return t&&
(i=i.concat(it.merge)),i.reduce((r,o)=>{let a=typeof o=="string"?go[o]:o;if(!a){let c=JSON.stringify(o),l=Object.keys(go).map(h=>JSON.stringify(h)).join(", ");throw new Error(`Unknown custom tag ${c};\
 use one of ${l}`)}return r.includes(a)||r.push(a),r},[])}qn.coreKnownTags=af;qn.getTags=cf});var Pn=w(_o=>{"use strict";var $n=E(),lf=Oe(),uf=Le(),ff=Xe(),fs=Ao(),df=(s,e)=>s.key<e.key?-1:s.key>e.key?1:0,Mn=class s{constructor({compat:e,customTags:t,merge:n,resolveKnownTags:i,schema:r,sortMapEntries:o,
toStringDefaults:a}){this.compat=Array.isArray(e)?fs.getTags(e,"compat"):e?fs.getTags(null,e):null,this.name=typeof r=="string"&&r||"core",this.knownTags=i?fs.coreKnownTags:{},this.tags=fs.getTags(t,this.
name,n),this.toStringOptions=a??null,Object.defineProperty(this,$n.MAP,{value:lf.map}),Object.defineProperty(this,$n.SCALAR,{value:ff.string}),Object.defineProperty(this,$n.SEQ,{value:uf.seq}),this.sortMapEntries=
typeof o=="function"?o:o===!0?df:null}clone(){let e=Object.create(s.prototype,Object.getOwnPropertyDescriptors(this));return e.tags=this.tags.slice(),e}};_o.Schema=Mn});var No=w(Eo=>{"use strict";var hf=E(),Dn=He(),rt=Ye();function pf(s,e){let t=[],n=e.directives===!0;if(e.directives!==!1&&s.directives){let c=s.directives.toString(s);c?(t.push(c),n=!0):s.directives.docStart&&
(n=!0)}n&&t.push("---");let i=Dn.createStringifyContext(s,e),{commentString:r}=i.options;if(s.commentBefore){t.length!==1&&t.unshift("");let c=r(s.commentBefore);t.unshift(rt.indentComment(c,""))}let o=!1,
a=null;if(s.contents){if(hf.isNode(s.contents)){if(s.contents.spaceBefore&&n&&t.push(""),s.contents.commentBefore){let h=r(s.contents.commentBefore);t.push(rt.indentComment(h,""))}i.forceBlockIndent=!!s.
comment,a=s.contents.comment}let c=a?void 0:()=>o=!0,l=Dn.stringify(s.contents,i,()=>a=null,c);a&&(l+=rt.lineComment(l,"",r(a))),(l[0]==="|"||l[0]===">")&&t[t.length-1]==="---"?t[t.length-1]=`--- ${l}`:
t.push(l)}else t.push(Dn.stringify(s.contents,i));if(s.directives?.docEnd)if(s.comment){let c=r(s.comment);c.includes(`
`)?(t.push("..."),t.push(rt.indentComment(c,""))):t.push(`... ${c}`)}else t.push("...");else{let c=s.comment;c&&o&&(c=c.replace(/^\n+/,"")),c&&((!o||a)&&t[t.length-1]!==""&&t.push(""),t.push(rt.indentComment(
r(c),"")))}return t.join(`
`)+`
`}Eo.stringifyDocument=pf});var ot=w(Oo=>{"use strict";var mf=Ve(),Ce=It(),R=E(),gf=se(),yf=Z(),bf=Pn(),wf=No(),xn=Ot(),Sf=Bs(),kf=Ue(),Fn=Rs(),Rn=class s{constructor(e,t,n){this.commentBefore=null,this.comment=null,this.errors=
[],this.warnings=[],Object.defineProperty(this,R.NODE_TYPE,{value:R.DOC});let i=null;typeof t=="function"||Array.isArray(t)?i=t:n===void 0&&t&&(n=t,t=void 0);let r=Object.assign({intAsBigInt:!1,keepSourceTokens:!1,
logLevel:"warn",prettyErrors:!0,strict:!0,stringKeys:!1,uniqueKeys:!0,version:"1.2"},n);this.options=r;let{version:o}=r;n?._directives?(this.directives=n._directives.atDocument(),this.directives.yaml.
explicit&&(o=this.directives.yaml.version)):this.directives=new Fn.Directives({version:o}),this.setSchema(o,n),this.contents=e===void 0?null:this.createNode(e,i,n)}clone(){let e=Object.create(s.prototype,
{[R.NODE_TYPE]:{value:R.DOC}});return e.commentBefore=this.commentBefore,e.comment=this.comment,e.errors=this.errors.slice(),e.warnings=this.warnings.slice(),e.options=Object.assign({},this.options),this.
directives&&(e.directives=this.directives.clone()),e.schema=this.schema.clone(),e.contents=R.isNode(this.contents)?this.contents.clone(e.schema):this.contents,this.range&&(e.range=this.range.slice()),
e}add(e){Ie(this.contents)&&this.contents.add(e)}addIn(e,t){Ie(this.contents)&&this.contents.addIn(e,t)}createAlias(e,t){if(!e.anchor){let n=xn.anchorNames(this);e.anchor=!t||n.has(t)?xn.findNewAnchor(
t||"a",n):t}return new mf.Alias(e.anchor)}createNode(e,t,n){let i;if(typeof t=="function")e=t.call({"":e},"",e),i=t;else if(Array.isArray(t)){let p=y=>typeof y=="number"||y instanceof String||y instanceof
Number,b=t.filter(p).map(String);b.length>0&&(t=t.concat(b)),i=t}else n===void 0&&t&&(n=t,t=void 0);let{aliasDuplicateObjects:r,anchorPrefix:o,flow:a,keepUndefined:c,onTagObj:l,tag:h}=n??{},{onAnchor:u,
setAnchors:f,sourceObjects:m}=xn.createNodeAnchors(this,o||"a"),g={aliasDuplicateObjects:r??!0,keepUndefined:c??!1,onAnchor:u,onTagObj:l,replacer:i,schema:this.schema,sourceObjects:m},d=kf.createNode(
e,h,g);return a&&R.isCollection(d)&&(d.flow=!0),f(),d}createPair(e,t,n={}){let i=this.createNode(e,null,n),r=this.createNode(t,null,n);return new gf.Pair(i,r)}delete(e){return Ie(this.contents)?this.contents.
delete(e):!1}deleteIn(e){return Ce.isEmptyPath(e)?this.contents==null?!1:(this.contents=null,!0):Ie(this.contents)?this.contents.deleteIn(e):!1}get(e,t){return R.isCollection(this.contents)?this.contents.
get(e,t):void 0}getIn(e,t){return Ce.isEmptyPath(e)?!t&&R.isScalar(this.contents)?this.contents.value:this.contents:R.isCollection(this.contents)?this.contents.getIn(e,t):void 0}has(e){return R.isCollection(
this.contents)?this.contents.has(e):!1}hasIn(e){return Ce.isEmptyPath(e)?this.contents!==void 0:R.isCollection(this.contents)?this.contents.hasIn(e):!1}set(e,t){this.contents==null?this.contents=Ce.collectionFromPath(
this.schema,[e],t):Ie(this.contents)&&this.contents.set(e,t)}setIn(e,t){Ce.isEmptyPath(e)?this.contents=t:this.contents==null?this.contents=Ce.collectionFromPath(this.schema,Array.from(e),t):Ie(this.contents)&&
this.contents.setIn(e,t)}setSchema(e,t={}){typeof e=="number"&&(e=String(e));let n;switch(e){case"1.1":this.directives?this.directives.yaml.version="1.1":this.directives=new Fn.Directives({version:"1.\
1"}),n={resolveKnownTags:!1,schema:"yaml-1.1"};break;case"1.2":case"next":this.directives?this.directives.yaml.version=e:this.directives=new Fn.Directives({version:e}),n={resolveKnownTags:!0,schema:"c\
ore"};break;case null:this.directives&&delete this.directives,n=null;break;default:{let i=JSON.stringify(e);throw new Error(`Expected '1.1', '1.2' or null as first argument, but found: ${i}`)}}if(t.schema instanceof
Object)this.schema=t.schema;else if(n)this.schema=new bf.Schema(Object.assign(n,t));else throw new Error("With a null YAML version, the { schema: Schema } option is required")}toJS({json:e,jsonArg:t,mapAsMap:n,
maxAliasCount:i,onAnchor:r,reviver:o}={}){let a={anchors:new Map,doc:this,keep:!e,mapAsMap:n===!0,mapKeyWarned:!1,maxAliasCount:typeof i=="number"?i:100},c=yf.toJS(this.contents,t??"",a);if(typeof r==
"function")for(let{count:l,res:h}of a.anchors.values())r(h,l);return typeof o=="function"?Sf.applyReviver(o,{"":c},"",c):c}toJSON(e,t){return this.toJS({json:!0,jsonArg:e,mapAsMap:!1,onAnchor:t})}toString(e={}){
if(this.errors.length>0)throw new Error("Document with errors cannot be stringified");if("indent"in e&&(!Number.isInteger(e.indent)||Number(e.indent)<=0)){let t=JSON.stringify(e.indent);throw new Error(
`"indent" option must be a positive integer, not ${t}`)}return wf.stringifyDocument(this,e)}};function Ie(s){if(R.isCollection(s))return!0;throw new Error("Expected a YAML collection as document conte\
nts")}Oo.Document=Rn});var lt=w(ct=>{"use strict";var at=class extends Error{constructor(e,t,n,i){super(),this.name=e,this.code=n,this.message=i,this.pos=t}},Bn=class extends at{constructor(e,t,n){super("YAMLParseError",e,t,
n)}},jn=class extends at{constructor(e,t,n){super("YAMLWarning",e,t,n)}},vf=(s,e)=>t=>{if(t.pos[0]===-1)return;t.linePos=t.pos.map(a=>e.linePos(a));let{line:n,col:i}=t.linePos[0];t.message+=` at line ${n}\
, column ${i}`;let r=i-1,o=s.substring(e.lineStarts[n-1],e.lineStarts[n]).replace(/[\n\r]+$/,"");if(r>=60&&o.length>80){let a=Math.min(r-39,o.length-79);o="\u2026"+o.substring(a),r-=a-1}if(o.length>80&&
(o=o.substring(0,79)+"\u2026"),n>1&&/^ *$/.test(o.substring(0,r))){let a=s.substring(e.lineStarts[n-2],e.lineStarts[n-1]);a.length>80&&(a=a.substring(0,79)+`\u2026
`),o=a+o}if(/[^ ]/.test(o)){let a=1,c=t.linePos[1];c?.line===n&&c.col>i&&(a=Math.max(1,Math.min(c.col-i,80-r)));let l=" ".repeat(r)+"^".repeat(a);t.message+=`:

${o}
${l}
`}};ct.YAMLError=at;ct.YAMLParseError=Bn;ct.YAMLWarning=jn;ct.prettifyError=vf});var ut=w(Lo=>{"use strict";function Af(s,{flow:e,indicator:t,next:n,offset:i,onError:r,parentIndent:o,startOnNewline:a}){let c=!1,l=a,h=a,u="",f="",m=!1,g=!1,d=null,p=null,b=null,y=null,S=null,A=null,
v=null;for(let k of s)switch(g&&(k.type!=="space"&&k.type!=="newline"&&k.type!=="comma"&&r(k.offset,"MISSING_CHAR","Tags and anchors must be separated from the next token by white space"),g=!1),d&&(l&&
k.type!=="comment"&&k.type!=="newline"&&r(d,"TAB_AS_INDENT","Tabs are not allowed as indentation"),d=null),k.type){case"space":!e&&(t!=="doc-start"||n?.type!=="flow-collection")&&k.source.includes("	")&&
(d=k),h=!0;break;case"comment":{h||r(k,"MISSING_CHAR","Comments must be separated from other tokens by white space characters");let T=k.source.substring(1)||" ";u?u+=f+T:u=T,f="",l=!1;break}case"newli\
ne":l?u?u+=k.source:(!A||t!=="seq-item-ind")&&(c=!0):f+=k.source,l=!0,m=!0,(p||b)&&(y=k),h=!0;break;case"anchor":p&&r(k,"MULTIPLE_ANCHORS","A node can have at most one anchor"),k.source.endsWith(":")&&
r(k.offset+k.source.length-1,"BAD_ALIAS","Anchor ending in : is ambiguous",!0),p=k,v??(v=k.offset),l=!1,h=!1,g=!0;break;case"tag":{b&&r(k,"MULTIPLE_TAGS","A node can have at most one tag"),b=k,v??(v=k.
offset),l=!1,h=!1,g=!0;break}case t:(p||b)&&r(k,"BAD_PROP_ORDER",`Anchors and tags must be after the ${k.source} indicator`),A&&r(k,"UNEXPECTED_TOKEN",`Unexpected ${k.source} in ${e??"collection"}`),A=
k,l=t==="seq-item-ind"||t==="explicit-key-ind",h=!1;break;case"comma":if(e){S&&r(k,"UNEXPECTED_TOKEN",`Unexpected , in ${e}`),S=k,l=!1,h=!1;break}default:r(k,"UNEXPECTED_TOKEN",`Unexpected ${k.type} t\
oken`),l=!1,h=!1}let _=s[s.length-1],N=_?_.offset+_.source.length:i;return g&&n&&n.type!=="space"&&n.type!=="newline"&&n.type!=="comma"&&(n.type!=="scalar"||n.source!=="")&&r(n.offset,"MISSING_CHAR","\
Tags and anchors must be separated from the next token by white space"),d&&(l&&d.indent<=o||n?.type==="block-map"||n?.type==="block-seq")&&r(d,"TAB_AS_INDENT","Tabs are not allowed as indentation"),{comma:S,
found:A,spaceBefore:c,comment:u,hasNewline:m,anchor:p,tag:b,newlineAfterProp:y,end:N,start:v??N}}Lo.resolveProps=Af});var ds=w(To=>{"use strict";function Kn(s){if(!s)return null;switch(s.type){case"alias":case"scalar":case"double-quoted-scalar":case"single-quoted-scalar":if(s.source.includes(`
`))return!0;if(s.end){for(let e of s.end)if(e.type==="newline")return!0}return!1;case"flow-collection":for(let e of s.items){for(let t of e.start)if(t.type==="newline")return!0;if(e.sep){for(let t of e.
sep)if(t.type==="newline")return!0}if(Kn(e.key)||Kn(e.value))return!0}return!1;default:return!0}}To.containsNewline=Kn});var zn=w(Co=>{"use strict";var _f=ds();function Ef(s,e,t){if(e?.type==="flow-collection"){let n=e.end[0];n.indent===s&&(n.source==="]"||n.source==="}")&&_f.containsNewline(e)&&t(n,"BAD_INDENT","Flow e\
nd indicator should be more indented than parent",!0)}}Co.flowIndentCheck=Ef});var Vn=w(qo=>{"use strict";var Io=E();function Nf(s,e,t){let{uniqueKeys:n}=s.options;if(n===!1)return!1;let i=typeof n=="function"?n:(r,o)=>r===o||Io.isScalar(r)&&Io.isScalar(o)&&r.value===o.value;return e.
some(r=>i(r.key,t))}qo.mapIncludes=Nf});var Fo=w(xo=>{"use strict";var $o=se(),Of=ie(),Mo=ut(),Lf=ds(),Po=zn(),Tf=Vn(),Do="All mapping items must start at the same column";function Cf({composeNode:s,composeEmptyNode:e},t,n,i,r){let o=r?.nodeClass??
Of.YAMLMap,a=new o(t.schema);t.atRoot&&(t.atRoot=!1);let c=n.offset,l=null;for(let h of n.items){let{start:u,key:f,sep:m,value:g}=h,d=Mo.resolveProps(u,{indicator:"explicit-key-ind",next:f??m?.[0],offset:c,
onError:i,parentIndent:n.indent,startOnNewline:!0}),p=!d.found;if(p){if(f&&(f.type==="block-seq"?i(c,"BLOCK_AS_IMPLICIT_KEY","A block sequence may not be used as an implicit map key"):"indent"in f&&f.
indent!==n.indent&&i(c,"BAD_INDENT",Do)),!d.anchor&&!d.tag&&!m){l=d.end,d.comment&&(a.comment?a.comment+=`
`+d.comment:a.comment=d.comment);continue}(d.newlineAfterProp||Lf.containsNewline(f))&&i(f??u[u.length-1],"MULTILINE_IMPLICIT_KEY","Implicit keys need to be on a single line")}else d.found?.indent!==n.
indent&&i(c,"BAD_INDENT",Do);t.atKey=!0;let b=d.end,y=f?s(t,f,d,i):e(t,b,u,null,d,i);t.schema.compat&&Po.flowIndentCheck(n.indent,f,i),t.atKey=!1,Tf.mapIncludes(t,a.items,y)&&i(b,"DUPLICATE_KEY","Map \
keys must be unique");let S=Mo.resolveProps(m??[],{indicator:"map-value-ind",next:g,offset:y.range[2],onError:i,parentIndent:n.indent,startOnNewline:!f||f.type==="block-scalar"});if(c=S.end,S.found){p&&
(g?.type==="block-map"&&!S.hasNewline&&i(c,"BLOCK_AS_IMPLICIT_KEY","Nested mappings are not allowed in compact mappings"),t.options.strict&&d.start<S.found.offset-1024&&i(y.range,"KEY_OVER_1024_CHARS",
"The : indicator must be at most 1024 chars after the start of an implicit block mapping key"));let A=g?s(t,g,S,i):e(t,c,m,null,S,i);t.schema.compat&&Po.flowIndentCheck(n.indent,g,i),c=A.range[2];let v=new $o.
Pair(y,A);t.options.keepSourceTokens&&(v.srcToken=h),a.items.push(v)}else{p&&i(y.range,"MISSING_CHAR","Implicit map keys need to be followed by map values"),S.comment&&(y.comment?y.comment+=`
`+S.comment:y.comment=S.comment);let A=new $o.Pair(y);t.options.keepSourceTokens&&(A.srcToken=h),a.items.push(A)}}return l&&l<c&&i(l,"IMPOSSIBLE","Map comment with trailing content"),a.range=[n.offset,
c,l??c],a}xo.resolveBlockMap=Cf});var Bo=w(Ro=>{"use strict";var If=re(),qf=ut(),$f=zn();function Mf({composeNode:s,composeEmptyNode:e},t,n,i,r){let o=r?.nodeClass??If.YAMLSeq,a=new o(t.schema);t.atRoot&&(t.atRoot=!1),t.atKey&&(t.atKey=
!1);let c=n.offset,l=null;for(let{start:h,value:u}of n.items){let f=qf.resolveProps(h,{indicator:"seq-item-ind",next:u,offset:c,onError:i,parentIndent:n.indent,startOnNewline:!0});if(!f.found)if(f.anchor||
f.tag||u)u?.type==="block-seq"?i(f.end,"BAD_INDENT","All sequence items must start at the same column"):i(c,"MISSING_CHAR","Sequence item without - indicator");else{l=f.end,f.comment&&(a.comment=f.comment);
continue}let m=u?s(t,u,f,i):e(t,f.end,h,null,f,i);t.schema.compat&&$f.flowIndentCheck(n.indent,u,i),c=m.range[2],a.items.push(m)}return a.range=[n.offset,c,l??c],a}Ro.resolveBlockSeq=Mf});var qe=w(jo=>{"use strict";function Pf(s,e,t,n){let i="";if(s){let r=!1,o="";for(let a of s){let{source:c,type:l}=a;switch(l){case"space":r=!0;break;case"comment":{t&&!r&&n(a,"MISSING_CHAR","Comments \
must be separated from other tokens by white space characters");let h=c.substring(1)||" ";i?i+=o+h:i=h,o="";break}case"newline":i&&(o+=c),r=!0;break;default:n(a,"UNEXPECTED_TOKEN",`Unexpected ${l} at \
node end`)}e+=c.length}}return{comment:i,offset:e}}jo.resolveEnd=Pf});var Uo=w(Vo=>{"use strict";var Df=E(),xf=se(),Ko=ie(),Ff=re(),Rf=qe(),zo=ut(),Bf=ds(),jf=Vn(),Un="Block collections are not allowed within flow collections",Yn=s=>s&&(s.type==="block-map"||s.type==="b\
lock-seq");function Kf({composeNode:s,composeEmptyNode:e},t,n,i,r){let o=n.start.source==="{",a=o?"flow map":"flow sequence",c=r?.nodeClass??(o?Ko.YAMLMap:Ff.YAMLSeq),l=new c(t.schema);l.flow=!0;let h=t.
atRoot;h&&(t.atRoot=!1),t.atKey&&(t.atKey=!1);let u=n.offset+n.start.source.length;for(let p=0;p<n.items.length;++p){let b=n.items[p],{start:y,key:S,sep:A,value:v}=b,_=zo.resolveProps(y,{flow:a,indicator:"\
explicit-key-ind",next:S??A?.[0],offset:u,onError:i,parentIndent:n.indent,startOnNewline:!1});if(!_.found){if(!_.anchor&&!_.tag&&!A&&!v){p===0&&_.comma?i(_.comma,"UNEXPECTED_TOKEN",`Unexpected , in ${a}`):
p<n.items.length-1&&i(_.start,"UNEXPECTED_TOKEN",`Unexpected empty item in ${a}`),_.comment&&(l.comment?l.comment+=`
`+_.comment:l.comment=_.comment),u=_.end;continue}!o&&t.options.strict&&Bf.containsNewline(S)&&i(S,"MULTILINE_IMPLICIT_KEY","Implicit keys of flow sequence pairs need to be on a single line")}if(p===0)
_.comma&&i(_.comma,"UNEXPECTED_TOKEN",`Unexpected , in ${a}`);else if(_.comma||i(_.start,"MISSING_CHAR",`Missing , between ${a} items`),_.comment){let N="";e:for(let k of y)switch(k.type){case"comma":case"\
space":break;case"comment":N=k.source.substring(1);break e;default:break e}if(N){let k=l.items[l.items.length-1];Df.isPair(k)&&(k=k.value??k.key),k.comment?k.comment+=`
`+N:k.comment=N,_.comment=_.comment.substring(N.length+1)}}if(!o&&!A&&!_.found){let N=v?s(t,v,_,i):e(t,_.end,A,null,_,i);l.items.push(N),u=N.range[2],Yn(v)&&i(N.range,"BLOCK_IN_FLOW",Un)}else{t.atKey=
!0;let N=_.end,k=S?s(t,S,_,i):e(t,N,y,null,_,i);Yn(S)&&i(k.range,"BLOCK_IN_FLOW",Un),t.atKey=!1;let T=zo.resolveProps(A??[],{flow:a,indicator:"map-value-ind",next:v,offset:k.range[2],onError:i,parentIndent:n.
indent,startOnNewline:!1});if(T.found){if(!o&&!_.found&&t.options.strict){if(A)for(let C of A){if(C===T.found)break;if(C.type==="newline"){i(C,"MULTILINE_IMPLICIT_KEY","Implicit keys of flow sequence \
pairs need to be on a single line");break}}_.start<T.found.offset-1024&&i(T.found,"KEY_OVER_1024_CHARS","The : indicator must be at most 1024 chars after the start of an implicit flow sequence key")}}else
v&&("source"in v&&v.source?.[0]===":"?i(v,"MISSING_CHAR",`Missing space after : in ${a}`):i(T.start,"MISSING_CHAR",`Missing , or : between ${a} items`));let Q=v?s(t,v,T,i):T.found?e(t,T.end,A,null,T,i):
null;Q?Yn(v)&&i(Q.range,"BLOCK_IN_FLOW",Un):T.comment&&(k.comment?k.comment+=`
`+T.comment:k.comment=T.comment);let we=new xf.Pair(k,Q);if(t.options.keepSourceTokens&&(we.srcToken=b),o){let C=l;jf.mapIncludes(t,C.items,k)&&i(N,"DUPLICATE_KEY","Map keys must be unique"),C.items.push(
we)}else{let C=new Ko.YAMLMap(t.schema);C.flow=!0,C.items.push(we);let Ei=(Q??k).range;C.range=[k.range[0],Ei[1],Ei[2]],l.items.push(C)}u=Q?Q.range[2]:T.end}}let f=o?"}":"]",[m,...g]=n.end,d=u;if(m?.source===
f)d=m.offset+m.source.length;else{let p=a[0].toUpperCase()+a.substring(1),b=h?`${p} must end with a ${f}`:`${p} in block collection must be sufficiently indented and end with a ${f}`;i(u,h?"MISSING_CH\
AR":"BAD_INDENT",b),m&&m.source.length!==1&&g.unshift(m)}if(g.length>0){let p=Rf.resolveEnd(g,d,t.options.strict,i);p.comment&&(l.comment?l.comment+=`
`+p.comment:l.comment=p.comment),l.range=[n.offset,d,p.offset]}else l.range=[n.offset,d,d];return l}Vo.resolveFlowCollection=Kf});var Jo=w(Yo=>{"use strict";var zf=E(),Vf=L(),Uf=ie(),Yf=re(),Jf=Fo(),Wf=Bo(),Gf=Uo();function Jn(s,e,t,n,i,r){let o=t.type==="block-map"?Jf.resolveBlockMap(s,e,t,n,r):t.type==="block-seq"?Wf.resolveBlockSeq(
s,e,t,n,r):Gf.resolveFlowCollection(s,e,t,n,r),a=o.constructor;return i==="!"||i===a.tagName?(o.tag=a.tagName,o):(i&&(o.tag=i),o)}function Hf(s,e,t,n,i){let r=n.tag,o=r?e.directives.tagName(r.source,f=>i(
r,"TAG_RESOLVE_FAILED",f)):null;if(t.type==="block-seq"){let{anchor:f,newlineAfterProp:m}=n,g=f&&r?f.offset>r.offset?f:r:f??r;g&&(!m||m.offset<g.offset)&&i(g,"MISSING_CHAR","Missing newline after bloc\
k sequence props")}let a=t.type==="block-map"?"map":t.type==="block-seq"?"seq":t.start.source==="{"?"map":"seq";if(!r||!o||o==="!"||o===Uf.YAMLMap.tagName&&a==="map"||o===Yf.YAMLSeq.tagName&&a==="seq")
return Jn(s,e,t,i,o);let c=e.schema.tags.find(f=>f.tag===o&&f.collection===a);if(!c){let f=e.schema.knownTags[o];if(f?.collection===a)e.schema.tags.push(Object.assign({},f,{default:!1})),c=f;else return f?
i(r,"BAD_COLLECTION_TYPE",`${f.tag} used for ${a} collection, but expects ${f.collection??"scalar"}`,!0):i(r,"TAG_RESOLVE_FAILED",`Unresolved tag: ${o}`,!0),Jn(s,e,t,i,o)}let l=Jn(s,e,t,i,o,c),h=c.resolve?.(
l,f=>i(r,"TAG_RESOLVE_FAILED",f),e.options)??l,u=zf.isNode(h)?h:new Vf.Scalar(h);return u.range=l.range,u.tag=o,c?.format&&(u.format=c.format),u}Yo.composeCollection=Hf});var Gn=w(Wo=>{"use strict";var Wn=L();function Qf(s,e,t){let n=e.offset,i=Zf(e,s.options.strict,t);if(!i)return{value:"",type:null,comment:"",range:[n,n,n]};let r=i.mode===">"?Wn.Scalar.BLOCK_FOLDED:Wn.
Scalar.BLOCK_LITERAL,o=e.source?Xf(e.source):[],a=o.length;for(let d=o.length-1;d>=0;--d){let p=o[d][1];if(p===""||p==="\r")a=d;else break}if(a===0){let d=i.chomp==="+"&&o.length>0?`
`.repeat(Math.max(1,o.length-1)):"",p=n+i.length;return e.source&&(p+=e.source.length),{value:d,type:r,comment:i.comment,range:[n,p,p]}}let c=e.indent+i.indent,l=e.offset+i.length,h=0;for(let d=0;d<a;++d){
let[p,b]=o[d];if(b===""||b==="\r")i.indent===0&&p.length>c&&(c=p.length);else{p.length<c&&t(l+p.length,"MISSING_CHAR","Block scalars with more-indented leading empty lines must use an explicit indenta\
tion indicator"),i.indent===0&&(c=p.length),h=d,c===0&&!s.atRoot&&t(l,"BAD_INDENT","Block scalar values in collections must be indented");break}l+=p.length+b.length+1}for(let d=o.length-1;d>=a;--d)o[d][0].
length>c&&(a=d+1);let u="",f="",m=!1;for(let d=0;d<h;++d)u+=o[d][0].slice(c)+`
`;for(let d=h;d<a;++d){let[p,b]=o[d];l+=p.length+b.length+1;let y=b[b.length-1]==="\r";if(y&&(b=b.slice(0,-1)),b&&p.length<c){let A=`Block scalar lines must not be less indented than their ${i.indent?
"explicit indentation indicator":"first line"}`;t(l-b.length-(y?2:1),"BAD_INDENT",A),p=""}r===Wn.Scalar.BLOCK_LITERAL?(u+=f+p.slice(c)+b,f=`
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
`}let g=n+i.length+e.source.length;return{value:u,type:r,comment:i.comment,range:[n,g,g]}}function Zf({offset:s,props:e},t,n){if(e[0].type!=="block-scalar-header")return n(e[0],"IMPOSSIBLE","Block sca\
lar header not found"),null;let{source:i}=e[0],r=i[0],o=0,a="",c=-1;for(let f=1;f<i.length;++f){let m=i[f];if(!a&&(m==="-"||m==="+"))a=m;else{let g=Number(m);!o&&g?o=g:c===-1&&(c=s+f)}}c!==-1&&n(c,"UN\
EXPECTED_TOKEN",`Block scalar header includes extra characters: ${i}`);let l=!1,h="",u=i.length;for(let f=1;f<e.length;++f){let m=e[f];switch(m.type){case"space":l=!0;case"newline":u+=m.source.length;
break;case"comment":t&&!l&&n(m,"MISSING_CHAR","Comments must be separated from other tokens by white space characters"),u+=m.source.length,h=m.source.substring(1);break;case"error":n(m,"UNEXPECTED_TOK\
EN",m.message),u+=m.source.length;break;default:{let g=`Unexpected token in block scalar header: ${m.type}`;n(m,"UNEXPECTED_TOKEN",g);let d=m.source;d&&typeof d=="string"&&(u+=d.length)}}}return{mode:r,
indent:o,chomp:a,comment:h,length:u}}function Xf(s){let e=s.split(/\n( *)/),t=e[0],n=t.match(/^( *)/),r=[n?.[1]?[n[1],t.slice(n[1].length)]:["",t]];for(let o=1;o<e.length;o+=2)r.push([e[o],e[o+1]]);return r}
Wo.resolveBlockScalar=Qf});var Qn=w(Ho=>{"use strict";var Hn=L(),ed=qe();function td(s,e,t){let{offset:n,type:i,source:r,end:o}=s,a,c,l=(f,m,g)=>t(n+f,m,g);switch(i){case"scalar":a=Hn.Scalar.PLAIN,c=sd(r,l);break;case"single-qu\
oted-scalar":a=Hn.Scalar.QUOTE_SINGLE,c=nd(r,l);break;case"double-quoted-scalar":a=Hn.Scalar.QUOTE_DOUBLE,c=id(r,l);break;default:return t(s,"UNEXPECTED_TOKEN",`Expected a flow scalar value, but found\
: ${i}`),{value:"",type:null,comment:"",range:[n,n+r.length,n+r.length]}}let h=n+r.length,u=ed.resolveEnd(o,h,e,t);return{value:c,type:a,comment:u.comment,range:[n,h,u.offset]}}function sd(s,e){let t="";
switch(s[0]){case"	":t="a tab character";break;case",":t="flow indicator character ,";break;case"%":t="directive indicator character %";break;case"|":case">":{t=`block scalar indicator ${s[0]}`;break}case"\
@":case"`":{t=`reserved character ${s[0]}`;break}}return t&&e(0,"BAD_SCALAR_START",`Plain value cannot start with ${t}`),Go(s)}function nd(s,e){return(s[s.length-1]!=="'"||s.length===1)&&e(s.length,"M\
ISSING_CHAR","Missing closing 'quote"),Go(s.slice(1,-1)).replace(/''/g,"'")}function Go(s){let e=/(.*?)\r?\n/sy,t=e.exec(s);if(!t)return s;let n,i;try{n=new RegExp("(?<![ 	])[ 	]+$"),i=new RegExp("^[ \
	]+|(?<![ 	])[ 	]+$","g")}catch{n=/[ \t]+$/,i=/^[ \t]+|[ \t]+$/g}let r=t[1].replace(n,""),o=" ",a=e.lastIndex;for(;t=e.exec(s);){let l=t[1].replace(i,"");l===""?o===`
`?r+=o:o=`
`:(r+=o+l,o=" "),a=e.lastIndex}let c=/[ \t]*(.*)/sy;return c.lastIndex=a,t=c.exec(s),r+o+(t?.[1]??"")}function id(s,e){let t="";for(let n=1;n<s.length-1;++n){let i=s[n];if(!(i==="\r"&&s[n+1]===`
`))if(i===`
`){let{fold:r,offset:o}=rd(s,n);t+=r,n=o}else if(i==="\\"){let r=s[++n],o=od[r];if(o)t+=o;else if(r===`
`)for(r=s[n+1];r===" "||r==="	";)r=s[++n+1];else if(r==="\r"&&s[n+1]===`
`)for(r=s[++n+1];r===" "||r==="	";)r=s[++n+1];else if(r==="x"||r==="u"||r==="U"){let a=r==="x"?2:r==="u"?4:8;t+=ad(s,n+1,a,e),n+=a}else{let a=s.substr(n-1,2);e(n-1,"BAD_DQ_ESCAPE",`Invalid escape sequ\
ence ${a}`),t+=a}}else if(i===" "||i==="	"){let r=n,o=s[n+1];for(;o===" "||o==="	";)o=s[++n+1];o!==`
`&&!(o==="\r"&&s[n+2]===`
`)&&(t+=n>r?s.slice(r,n+1):i)}else t+=i}return(s[s.length-1]!=='"'||s.length===1)&&e(s.length,"MISSING_CHAR",'Missing closing "quote'),t}function rd(s,e){let t="",n=s[e+1];for(;(n===" "||n==="	"||n===
`
`||n==="\r")&&!(n==="\r"&&s[e+2]!==`
`);)n===`
`&&(t+=`
`),e+=1,n=s[e+1];return t||(t=" "),{fold:t,offset:e}}var od={0:"\0",a:"\x07",b:"\b",e:"\x1B",f:"\f",n:`
`,r:"\r",t:"	",v:"\v",N:"\x85",_:"\xA0",L:"\u2028",P:"\u2029"," ":" ",'"':'"',"/":"/","\\":"\\","	":"	"};function ad(s,e,t,n){let i=s.substr(e,t),o=i.length===t&&/^[0-9a-fA-F]+$/.test(i)?parseInt(i,16):
NaN;try{return String.fromCodePoint(o)}catch{let a=s.substr(e-2,t+2);return n(e-2,"BAD_DQ_ESCAPE",`Invalid escape sequence ${a}`),a}}Ho.resolveFlowScalar=td});var Xo=w(Zo=>{"use strict";var pe=E(),Qo=L(),cd=Gn(),ld=Qn();function ud(s,e,t,n){let{value:i,type:r,comment:o,range:a}=e.type==="block-scalar"?cd.resolveBlockScalar(s,e,n):ld.resolveFlowScalar(e,s.options.
strict,n),c=t?s.directives.tagName(t.source,u=>n(t,"TAG_RESOLVE_FAILED",u)):null,l;s.options.stringKeys&&s.atKey?l=s.schema[pe.SCALAR]:c?l=fd(s.schema,i,c,t,n):e.type==="scalar"?l=dd(s,i,e,n):l=s.schema[pe.
SCALAR];let h;try{let u=l.resolve(i,f=>n(t??e,"TAG_RESOLVE_FAILED",f),s.options);h=pe.isScalar(u)?u:new Qo.Scalar(u)}catch(u){let f=u instanceof Error?u.message:String(u);n(t??e,"TAG_RESOLVE_FAILED",f),
h=new Qo.Scalar(i)}return h.range=a,h.source=i,r&&(h.type=r),c&&(h.tag=c),l.format&&(h.format=l.format),o&&(h.comment=o),h}function fd(s,e,t,n,i){if(t==="!")return s[pe.SCALAR];let r=[];for(let a of s.
tags)if(!a.collection&&a.tag===t)if(a.default&&a.test)r.push(a);else return a;for(let a of r)if(a.test?.test(e))return a;let o=s.knownTags[t];return o&&!o.collection?(s.tags.push(Object.assign({},o,{default:!1,
test:void 0})),o):(i(n,"TAG_RESOLVE_FAILED",`Unresolved tag: ${t}`,t!=="tag:yaml.org,2002:str"),s[pe.SCALAR])}function dd({atKey:s,directives:e,schema:t},n,i,r){let o=t.tags.find(a=>(a.default===!0||s&&
a.default==="key")&&a.test?.test(n))||t[pe.SCALAR];if(t.compat){let a=t.compat.find(c=>c.default&&c.test?.test(n))??t[pe.SCALAR];if(o.tag!==a.tag){let c=e.tagString(o.tag),l=e.tagString(a.tag),h=`Valu\
e may be parsed as either ${c} or ${l}`;r(i,"TAG_RESOLVE_FAILED",h,!0)}}return o}Zo.composeScalar=ud});var ta=w(ea=>{"use strict";function hd(s,e,t){if(e){t??(t=e.length);for(let n=t-1;n>=0;--n){let i=e[n];switch(i.type){case"space":case"comment":case"newline":s-=i.source.length;continue}for(i=e[++n];i?.
type==="space";)s+=i.source.length,i=e[++n];break}}return s}ea.emptyScalarPosition=hd});var ia=w(Xn=>{"use strict";var pd=Ve(),md=E(),gd=Jo(),sa=Xo(),yd=qe(),bd=ta(),wd={composeNode:na,composeEmptyNode:Zn};function na(s,e,t,n){let i=s.atKey,{spaceBefore:r,comment:o,anchor:a,tag:c}=t,l,h=!0;
switch(e.type){case"alias":l=Sd(s,e,n),(a||c)&&n(e,"ALIAS_PROPS","An alias node must not specify any properties");break;case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":case"block-sc\
alar":l=sa.composeScalar(s,e,c,n),a&&(l.anchor=a.source.substring(1));break;case"block-map":case"block-seq":case"flow-collection":try{l=gd.composeCollection(wd,s,e,t,n),a&&(l.anchor=a.source.substring(
1))}catch(u){let f=u instanceof Error?u.message:String(u);n(e,"RESOURCE_EXHAUSTION",f)}break;default:{let u=e.type==="error"?e.message:`Unsupported token (type: ${e.type})`;n(e,"UNEXPECTED_TOKEN",u),h=
!1}}return l??(l=Zn(s,e.offset,void 0,null,t,n)),a&&l.anchor===""&&n(a,"BAD_ALIAS","Anchor cannot be an empty string"),i&&s.options.stringKeys&&(!md.isScalar(l)||typeof l.value!="string"||l.tag&&l.tag!==
"tag:yaml.org,2002:str")&&n(c??e,"NON_STRING_KEY","With stringKeys, all keys must be strings"),r&&(l.spaceBefore=!0),o&&(e.type==="scalar"&&e.source===""?l.comment=o:l.commentBefore=o),s.options.keepSourceTokens&&
h&&(l.srcToken=e),l}function Zn(s,e,t,n,{spaceBefore:i,comment:r,anchor:o,tag:a,end:c},l){let h={type:"scalar",offset:bd.emptyScalarPosition(e,t,n),indent:-1,source:""},u=sa.composeScalar(s,h,a,l);return o&&
(u.anchor=o.source.substring(1),u.anchor===""&&l(o,"BAD_ALIAS","Anchor cannot be an empty string")),i&&(u.spaceBefore=!0),r&&(u.comment=r,u.range[2]=c),u}function Sd({options:s},{offset:e,source:t,end:n},i){
let r=new pd.Alias(t.substring(1));r.source===""&&i(e,"BAD_ALIAS","Alias cannot be an empty string"),r.source.endsWith(":")&&i(e+t.length-1,"BAD_ALIAS","Alias ending in : is ambiguous",!0);let o=e+t.length,
a=yd.resolveEnd(n,o,s.strict,i);return r.range=[e,o,a.offset],a.comment&&(r.comment=a.comment),r}Xn.composeEmptyNode=Zn;Xn.composeNode=na});var aa=w(oa=>{"use strict";var kd=ot(),ra=ia(),vd=qe(),Ad=ut();function _d(s,e,{offset:t,start:n,value:i,end:r},o){let a=Object.assign({_directives:e},s),c=new kd.Document(void 0,a),l={atKey:!1,atRoot:!0,
directives:c.directives,options:c.options,schema:c.schema},h=Ad.resolveProps(n,{indicator:"doc-start",next:i??r?.[0],offset:t,onError:o,parentIndent:0,startOnNewline:!0});h.found&&(c.directives.docStart=
!0,i&&(i.type==="block-map"||i.type==="block-seq")&&!h.hasNewline&&o(h.end,"MISSING_CHAR","Block collection cannot start on same line with directives-end marker")),c.contents=i?ra.composeNode(l,i,h,o):
ra.composeEmptyNode(l,h.end,n,null,h,o);let u=c.contents.range[2],f=vd.resolveEnd(r,u,!1,o);return f.comment&&(c.comment=f.comment),c.range=[t,u,f.offset],c}oa.composeDoc=_d});var ti=w(ua=>{"use strict";var Ed=require("process"),Nd=Rs(),Od=ot(),ft=lt(),ca=E(),Ld=aa(),Td=qe();function dt(s){if(typeof s=="number")return[s,s+1];if(Array.isArray(s))return s.length===2?s:[s[0],s[1]];
let{offset:e,source:t}=s;return[e,e+(typeof t=="string"?t.length:1)]}function la(s){let e="",t=!1,n=!1;for(let i=0;i<s.length;++i){let r=s[i];switch(r[0]){case"#":e+=(e===""?"":n?`

`:`
`)+(r.substring(1)||" "),t=!0,n=!1;break;case"%":s[i+1]?.[0]!=="#"&&(i+=1),t=!1;break;default:t||(n=!0),t=!1}}return{comment:e,afterEmptyLine:n}}var ei=class{constructor(e={}){this.doc=null,this.atDirectives=
!1,this.prelude=[],this.errors=[],this.warnings=[],this.onError=(t,n,i,r)=>{let o=dt(t);r?this.warnings.push(new ft.YAMLWarning(o,n,i)):this.errors.push(new ft.YAMLParseError(o,n,i))},this.directives=
new Nd.Directives({version:e.version||"1.2"}),this.options=e}decorate(e,t){let{comment:n,afterEmptyLine:i}=la(this.prelude);if(n){let r=e.contents;if(t)e.comment=e.comment?`${e.comment}
${n}`:n;else if(i||e.directives.docStart||!r)e.commentBefore=n;else if(ca.isCollection(r)&&!r.flow&&r.items.length>0){let o=r.items[0];ca.isPair(o)&&(o=o.key);let a=o.commentBefore;o.commentBefore=a?`${n}\

${a}`:n}else{let o=r.commentBefore;r.commentBefore=o?`${n}
${o}`:n}}if(t){for(let r=0;r<this.errors.length;++r)e.errors.push(this.errors[r]);for(let r=0;r<this.warnings.length;++r)e.warnings.push(this.warnings[r])}else e.errors=this.errors,e.warnings=this.warnings;
this.prelude=[],this.errors=[],this.warnings=[]}streamInfo(){return{comment:la(this.prelude).comment,directives:this.directives,errors:this.errors,warnings:this.warnings}}*compose(e,t=!1,n=-1){for(let i of e)
yield*this.next(i);yield*this.end(t,n)}*next(e){switch(Ed.env.LOG_STREAM&&console.dir(e,{depth:null}),e.type){case"directive":this.directives.add(e.source,(t,n,i)=>{let r=dt(e);r[0]+=t,this.onError(r,
"BAD_DIRECTIVE",n,i)}),this.prelude.push(e.source),this.atDirectives=!0;break;case"document":{let t=Ld.composeDoc(this.options,this.directives,e,this.onError);this.atDirectives&&!t.directives.docStart&&
this.onError(e,"MISSING_CHAR","Missing directives-end/doc-start indicator line"),this.decorate(t,!1),this.doc&&(yield this.doc),this.doc=t,this.atDirectives=!1;break}case"byte-order-mark":case"space":
break;case"comment":case"newline":this.prelude.push(e.source);break;case"error":{let t=e.source?`${e.message}: ${JSON.stringify(e.source)}`:e.message,n=new ft.YAMLParseError(dt(e),"UNEXPECTED_TOKEN",t);
this.atDirectives||!this.doc?this.errors.push(n):this.doc.errors.push(n);break}case"doc-end":{if(!this.doc){let n="Unexpected doc-end without preceding document";this.errors.push(new ft.YAMLParseError(
dt(e),"UNEXPECTED_TOKEN",n));break}this.doc.directives.docEnd=!0;let t=Td.resolveEnd(e.end,e.offset+e.source.length,this.doc.options.strict,this.onError);if(this.decorate(this.doc,!0),t.comment){let n=this.
doc.comment;this.doc.comment=n?`${n}
${t.comment}`:t.comment}this.doc.range[2]=t.offset;break}default:this.errors.push(new ft.YAMLParseError(dt(e),"UNEXPECTED_TOKEN",`Unsupported token ${e.type}`))}}*end(e=!1,t=-1){if(this.doc)this.decorate(
this.doc,!0),yield this.doc,this.doc=null;else if(e){let n=Object.assign({_directives:this.directives},this.options),i=new Od.Document(void 0,n);this.atDirectives&&this.onError(t,"MISSING_CHAR","Missi\
ng directives-end indicator line"),i.range=[0,t,t],this.decorate(i,!1),yield i}}};ua.Composer=ei});var ha=w(hs=>{"use strict";var Cd=Gn(),Id=Qn(),qd=lt(),fa=Ge();function $d(s,e=!0,t){if(s){let n=(i,r,o)=>{let a=typeof i=="number"?i:Array.isArray(i)?i[0]:i.offset;if(t)t(a,r,o);else throw new qd.YAMLParseError(
[a,a+1],r,o)};switch(s.type){case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":return Id.resolveFlowScalar(s,e,n);case"block-scalar":return Cd.resolveBlockScalar({options:{strict:e}},
s,n)}}return null}function Md(s,e){let{implicitKey:t=!1,indent:n,inFlow:i=!1,offset:r=-1,type:o="PLAIN"}=e,a=fa.stringifyString({type:o,value:s},{implicitKey:t,indent:n>0?" ".repeat(n):"",inFlow:i,options:{
blockQuote:!0,lineWidth:-1}}),c=e.end??[{type:"newline",offset:-1,indent:n,source:`
`}];switch(a[0]){case"|":case">":{let l=a.indexOf(`
`),h=a.substring(0,l),u=a.substring(l+1)+`
`,f=[{type:"block-scalar-header",offset:r,indent:n,source:h}];return da(f,c)||f.push({type:"newline",offset:-1,indent:n,source:`
`}),{type:"block-scalar",offset:r,indent:n,props:f,source:u}}case'"':return{type:"double-quoted-scalar",offset:r,indent:n,source:a,end:c};case"'":return{type:"single-quoted-scalar",offset:r,indent:n,source:a,
end:c};default:return{type:"scalar",offset:r,indent:n,source:a,end:c}}}function Pd(s,e,t={}){let{afterKey:n=!1,implicitKey:i=!1,inFlow:r=!1,type:o}=t,a="indent"in s?s.indent:null;if(n&&typeof a=="numb\
er"&&(a+=2),!o)switch(s.type){case"single-quoted-scalar":o="QUOTE_SINGLE";break;case"double-quoted-scalar":o="QUOTE_DOUBLE";break;case"block-scalar":{let l=s.props[0];if(l.type!=="block-scalar-header")
throw new Error("Invalid block scalar header");o=l.source[0]===">"?"BLOCK_FOLDED":"BLOCK_LITERAL";break}default:o="PLAIN"}let c=fa.stringifyString({type:o,value:e},{implicitKey:i||a===null,indent:a!==
null&&a>0?" ".repeat(a):"",inFlow:r,options:{blockQuote:!0,lineWidth:-1}});switch(c[0]){case"|":case">":Dd(s,c);break;case'"':si(s,c,"double-quoted-scalar");break;case"'":si(s,c,"single-quoted-scalar");
break;default:si(s,c,"scalar")}}function Dd(s,e){let t=e.indexOf(`
`),n=e.substring(0,t),i=e.substring(t+1)+`
`;if(s.type==="block-scalar"){let r=s.props[0];if(r.type!=="block-scalar-header")throw new Error("Invalid block scalar header");r.source=n,s.source=i}else{let{offset:r}=s,o="indent"in s?s.indent:-1,a=[
{type:"block-scalar-header",offset:r,indent:o,source:n}];da(a,"end"in s?s.end:void 0)||a.push({type:"newline",offset:-1,indent:o,source:`
`});for(let c of Object.keys(s))c!=="type"&&c!=="offset"&&delete s[c];Object.assign(s,{type:"block-scalar",indent:o,props:a,source:i})}}function da(s,e){if(e)for(let t of e)switch(t.type){case"space":case"\
comment":s.push(t);break;case"newline":return s.push(t),!0}return!1}function si(s,e,t){switch(s.type){case"scalar":case"double-quoted-scalar":case"single-quoted-scalar":s.type=t,s.source=e;break;case"\
block-scalar":{let n=s.props.slice(1),i=e.length;s.props[0].type==="block-scalar-header"&&(i-=s.props[0].source.length);for(let r of n)r.offset+=i;delete s.props,Object.assign(s,{type:t,source:e,end:n});
break}case"block-map":case"block-seq":{let i={type:"newline",offset:s.offset+e.length,indent:s.indent,source:`
`};delete s.items,Object.assign(s,{type:t,source:e,end:[i]});break}default:{let n="indent"in s?s.indent:-1,i="end"in s&&Array.isArray(s.end)?s.end.filter(r=>r.type==="space"||r.type==="comment"||r.type===
"newline"):[];for(let r of Object.keys(s))r!=="type"&&r!=="offset"&&delete s[r];Object.assign(s,{type:t,indent:n,source:e,end:i})}}}hs.createScalarToken=Md;hs.resolveAsScalar=$d;hs.setScalarValue=Pd});var ma=w(pa=>{"use strict";var xd=s=>"type"in s?ms(s):ps(s);function ms(s){switch(s.type){case"block-scalar":{let e="";for(let t of s.props)e+=ms(t);return e+s.source}case"block-map":case"block-seq":{
let e="";for(let t of s.items)e+=ps(t);return e}case"flow-collection":{let e=s.start.source;for(let t of s.items)e+=ps(t);for(let t of s.end)e+=t.source;return e}case"document":{let e=ps(s);if(s.end)for(let t of s.
end)e+=t.source;return e}default:{let e=s.source;if("end"in s&&s.end)for(let t of s.end)e+=t.source;return e}}}function ps({start:s,key:e,sep:t,value:n}){let i="";for(let r of s)i+=r.source;if(e&&(i+=
ms(e)),t)for(let r of t)i+=r.source;return n&&(i+=ms(n)),i}pa.stringify=xd});var wa=w(ba=>{"use strict";var ni=Symbol("break visit"),Fd=Symbol("skip children"),ga=Symbol("remove item");function me(s,e){"type"in s&&s.type==="document"&&(s={start:s.start,value:s.value}),ya(Object.
freeze([]),s,e)}me.BREAK=ni;me.SKIP=Fd;me.REMOVE=ga;me.itemAtPath=(s,e)=>{let t=s;for(let[n,i]of e){let r=t?.[n];if(r&&"items"in r)t=r.items[i];else return}return t};me.parentCollection=(s,e)=>{let t=me.
itemAtPath(s,e.slice(0,-1)),n=e[e.length-1][0],i=t?.[n];if(i&&"items"in i)return i;throw new Error("Parent collection not found")};function ya(s,e,t){let n=t(e,s);if(typeof n=="symbol")return n;for(let i of[
"key","value"]){let r=e[i];if(r&&"items"in r){for(let o=0;o<r.items.length;++o){let a=ya(Object.freeze(s.concat([[i,o]])),r.items[o],t);if(typeof a=="number")o=a-1;else{if(a===ni)return ni;a===ga&&(r.
items.splice(o,1),o-=1)}}typeof n=="function"&&i==="key"&&(n=n(e,s))}}return typeof n=="function"?n(e,s):n}ba.visit=me});var gs=w(x=>{"use strict";var ii=ha(),Rd=ma(),Bd=wa(),ri="\uFEFF",oi="",ai="",ci="",jd=s=>!!s&&"items"in s,Kd=s=>!!s&&(s.type==="scalar"||s.type==="single-quoted-scalar"||s.type==="double-quoted-sc\
alar"||s.type==="block-scalar");function zd(s){switch(s){case ri:return"<BOM>";case oi:return"<DOC>";case ai:return"<FLOW_END>";case ci:return"<SCALAR>";default:return JSON.stringify(s)}}function Vd(s){
switch(s){case ri:return"byte-order-mark";case oi:return"doc-mode";case ai:return"flow-error-end";case ci:return"scalar";case"---":return"doc-start";case"...":return"doc-end";case"":case`
`:case`\r
`:return"newline";case"-":return"seq-item-ind";case"?":return"explicit-key-ind";case":":return"map-value-ind";case"{":return"flow-map-start";case"}":return"flow-map-end";case"[":return"flow-seq-start";case"\
]":return"flow-seq-end";case",":return"comma"}switch(s[0]){case" ":case"	":return"space";case"#":return"comment";case"%":return"directive-line";case"*":return"alias";case"&":return"anchor";case"!":return"\
tag";case"'":return"single-quoted-scalar";case'"':return"double-quoted-scalar";case"|":case">":return"block-scalar-header"}return null}x.createScalarToken=ii.createScalarToken;x.resolveAsScalar=ii.resolveAsScalar;
x.setScalarValue=ii.setScalarValue;x.stringify=Rd.stringify;x.visit=Bd.visit;x.BOM=ri;x.DOCUMENT=oi;x.FLOW_END=ai;x.SCALAR=ci;x.isCollection=jd;x.isScalar=Kd;x.prettyToken=zd;x.tokenType=Vd});var fi=w(ka=>{"use strict";var ht=gs();function z(s){switch(s){case void 0:case" ":case`
`:case"\r":case"	":return!0;default:return!1}}var Sa=new Set("0123456789ABCDEFabcdef"),Ud=new Set("0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz-#;/?:@&=+$_.!~*'()"),ys=new Set(",[]{}"),
Yd=new Set(` ,[]{}
\r	`),li=s=>!s||Yd.has(s),ui=class{constructor(){this.atEnd=!1,this.blockScalarIndent=-1,this.blockScalarKeep=!1,this.buffer="",this.flowKey=!1,this.flowLevel=0,this.indentNext=0,this.indentValue=0,this.
lineEndPos=null,this.next=null,this.pos=0}*lex(e,t=!1){if(e){if(typeof e!="string")throw TypeError("source is not a string");this.buffer=this.buffer?this.buffer+e:e,this.lineEndPos=null}this.atEnd=!t;
let n=this.next??"stream";for(;n&&(t||this.hasChars(1));)n=yield*this.parseNext(n)}atLineEnd(){let e=this.pos,t=this.buffer[e];for(;t===" "||t==="	";)t=this.buffer[++e];return!t||t==="#"||t===`
`?!0:t==="\r"?this.buffer[e+1]===`
`:!1}charAt(e){return this.buffer[this.pos+e]}continueScalar(e){let t=this.buffer[e];if(this.indentNext>0){let n=0;for(;t===" ";)t=this.buffer[++n+e];if(t==="\r"){let i=this.buffer[n+e+1];if(i===`
`||!i&&!this.atEnd)return e+n+1}return t===`
`||n>=this.indentNext||!t&&!this.atEnd?e+n:-1}if(t==="-"||t==="."){let n=this.buffer.substr(e,3);if((n==="---"||n==="...")&&z(this.buffer[e+3]))return-1}return e}getLine(){let e=this.lineEndPos;return(typeof e!=
"number"||e!==-1&&e<this.pos)&&(e=this.buffer.indexOf(`
`,this.pos),this.lineEndPos=e),e===-1?this.atEnd?this.buffer.substring(this.pos):null:(this.buffer[e-1]==="\r"&&(e-=1),this.buffer.substring(this.pos,e))}hasChars(e){return this.pos+e<=this.buffer.length}setNext(e){
return this.buffer=this.buffer.substring(this.pos),this.pos=0,this.lineEndPos=null,this.next=e,null}peek(e){return this.buffer.substr(this.pos,e)}*parseNext(e){switch(e){case"stream":return yield*this.
parseStream();case"line-start":return yield*this.parseLineStart();case"block-start":return yield*this.parseBlockStart();case"doc":return yield*this.parseDocument();case"flow":return yield*this.parseFlowCollection();case"\
quoted-scalar":return yield*this.parseQuotedScalar();case"block-scalar":return yield*this.parseBlockScalar();case"plain-scalar":return yield*this.parsePlainScalar()}}*parseStream(){let e=this.getLine();
if(e===null)return this.setNext("stream");if(e[0]===ht.BOM&&(yield*this.pushCount(1),e=e.substring(1)),e[0]==="%"){let t=e.length,n=e.indexOf("#");for(;n!==-1;){let r=e[n-1];if(r===" "||r==="	"){t=n-1;
break}else n=e.indexOf("#",n+1)}for(;;){let r=e[t-1];if(r===" "||r==="	")t-=1;else break}let i=(yield*this.pushCount(t))+(yield*this.pushSpaces(!0));return yield*this.pushCount(e.length-i),this.pushNewline(),
"stream"}if(this.atLineEnd()){let t=yield*this.pushSpaces(!0);return yield*this.pushCount(e.length-t),yield*this.pushNewline(),"stream"}return yield ht.DOCUMENT,yield*this.parseLineStart()}*parseLineStart(){
let e=this.charAt(0);if(!e&&!this.atEnd)return this.setNext("line-start");if(e==="-"||e==="."){if(!this.atEnd&&!this.hasChars(4))return this.setNext("line-start");let t=this.peek(3);if((t==="---"||t===
"...")&&z(this.charAt(3)))return yield*this.pushCount(3),this.indentValue=0,this.indentNext=0,t==="---"?"doc":"stream"}return this.indentValue=yield*this.pushSpaces(!1),this.indentNext>this.indentValue&&
!z(this.charAt(1))&&(this.indentNext=this.indentValue),yield*this.parseBlockStart()}*parseBlockStart(){let[e,t]=this.peek(2);if(!t&&!this.atEnd)return this.setNext("block-start");if((e==="-"||e==="?"||
e===":")&&z(t)){let n=(yield*this.pushCount(1))+(yield*this.pushSpaces(!0));return this.indentNext=this.indentValue+1,this.indentValue+=n,"block-start"}return"doc"}*parseDocument(){yield*this.pushSpaces(
!0);let e=this.getLine();if(e===null)return this.setNext("doc");let t=yield*this.pushIndicators();switch(e[t]){case"#":yield*this.pushCount(e.length-t);case void 0:return yield*this.pushNewline(),yield*this.
parseLineStart();case"{":case"[":return yield*this.pushCount(1),this.flowKey=!1,this.flowLevel=1,"flow";case"}":case"]":return yield*this.pushCount(1),"doc";case"*":return yield*this.pushUntil(li),"do\
c";case'"':case"'":return yield*this.parseQuotedScalar();case"|":case">":return t+=yield*this.parseBlockScalarHeader(),t+=yield*this.pushSpaces(!0),yield*this.pushCount(e.length-t),yield*this.pushNewline(),
yield*this.parseBlockScalar();default:return yield*this.parsePlainScalar()}}*parseFlowCollection(){let e,t,n=-1;do e=yield*this.pushNewline(),e>0?(t=yield*this.pushSpaces(!1),this.indentValue=n=t):t=0,
t+=yield*this.pushSpaces(!0);while(e+t>0);let i=this.getLine();if(i===null)return this.setNext("flow");if((n!==-1&&n<this.indentNext&&i[0]!=="#"||n===0&&(i.startsWith("---")||i.startsWith("..."))&&z(i[3]))&&
!(n===this.indentNext-1&&this.flowLevel===1&&(i[0]==="]"||i[0]==="}")))return this.flowLevel=0,yield ht.FLOW_END,yield*this.parseLineStart();let r=0;for(;i[r]===",";)r+=yield*this.pushCount(1),r+=yield*this.
pushSpaces(!0),this.flowKey=!1;switch(r+=yield*this.pushIndicators(),i[r]){case void 0:return"flow";case"#":return yield*this.pushCount(i.length-r),"flow";case"{":case"[":return yield*this.pushCount(1),
this.flowKey=!1,this.flowLevel+=1,"flow";case"}":case"]":return yield*this.pushCount(1),this.flowKey=!0,this.flowLevel-=1,this.flowLevel?"flow":"doc";case"*":return yield*this.pushUntil(li),"flow";case'\
"':case"'":return this.flowKey=!0,yield*this.parseQuotedScalar();case":":{let o=this.charAt(1);if(this.flowKey||z(o)||o===",")return this.flowKey=!1,yield*this.pushCount(1),yield*this.pushSpaces(!0),"\
flow"}default:return this.flowKey=!1,yield*this.parsePlainScalar()}}*parseQuotedScalar(){let e=this.charAt(0),t=this.buffer.indexOf(e,this.pos+1);if(e==="'")for(;t!==-1&&this.buffer[t+1]==="'";)t=this.
buffer.indexOf("'",t+2);else for(;t!==-1;){let r=0;for(;this.buffer[t-1-r]==="\\";)r+=1;if(r%2===0)break;t=this.buffer.indexOf('"',t+1)}let n=this.buffer.substring(0,t),i=n.indexOf(`
`,this.pos);if(i!==-1){for(;i!==-1;){let r=this.continueScalar(i+1);if(r===-1)break;i=n.indexOf(`
`,r)}i!==-1&&(t=i-(n[i-1]==="\r"?2:1))}if(t===-1){if(!this.atEnd)return this.setNext("quoted-scalar");t=this.buffer.length}return yield*this.pushToIndex(t+1,!1),this.flowLevel?"flow":"doc"}*parseBlockScalarHeader(){
this.blockScalarIndent=-1,this.blockScalarKeep=!1;let e=this.pos;for(;;){let t=this.buffer[++e];if(t==="+")this.blockScalarKeep=!0;else if(t>"0"&&t<="9")this.blockScalarIndent=Number(t)-1;else if(t!==
"-")break}return yield*this.pushUntil(t=>z(t)||t==="#")}*parseBlockScalar(){let e=this.pos-1,t=0,n;e:for(let r=this.pos;n=this.buffer[r];++r)switch(n){case" ":t+=1;break;case`
`:e=r,t=0;break;case"\r":{let o=this.buffer[r+1];if(!o&&!this.atEnd)return this.setNext("block-scalar");if(o===`
`)break}default:break e}if(!n&&!this.atEnd)return this.setNext("block-scalar");if(t>=this.indentNext){this.blockScalarIndent===-1?this.indentNext=t:this.indentNext=this.blockScalarIndent+(this.indentNext===
0?1:this.indentNext);do{let r=this.continueScalar(e+1);if(r===-1)break;e=this.buffer.indexOf(`
`,r)}while(e!==-1);if(e===-1){if(!this.atEnd)return this.setNext("block-scalar");e=this.buffer.length}}let i=e+1;for(n=this.buffer[i];n===" ";)n=this.buffer[++i];if(n==="	"){for(;n==="	"||n===" "||n===
"\r"||n===`
`;)n=this.buffer[++i];e=i-1}else if(!this.blockScalarKeep)do{let r=e-1,o=this.buffer[r];o==="\r"&&(o=this.buffer[--r]);let a=r;for(;o===" ";)o=this.buffer[--r];if(o===`
`&&r>=this.pos&&r+1+t>a)e=r;else break}while(!0);return yield ht.SCALAR,yield*this.pushToIndex(e+1,!0),yield*this.parseLineStart()}*parsePlainScalar(){let e=this.flowLevel>0,t=this.pos-1,n=this.pos-1,
i;for(;i=this.buffer[++n];)if(i===":"){let r=this.buffer[n+1];if(z(r)||e&&ys.has(r))break;t=n}else if(z(i)){let r=this.buffer[n+1];if(i==="\r"&&(r===`
`?(n+=1,i=`
`,r=this.buffer[n+1]):t=n),r==="#"||e&&ys.has(r))break;if(i===`
`){let o=this.continueScalar(n+1);if(o===-1)break;n=Math.max(n,o-2)}}else{if(e&&ys.has(i))break;t=n}return!i&&!this.atEnd?this.setNext("plain-scalar"):(yield ht.SCALAR,yield*this.pushToIndex(t+1,!0),e?
"flow":"doc")}*pushCount(e){return e>0?(yield this.buffer.substr(this.pos,e),this.pos+=e,e):0}*pushToIndex(e,t){let n=this.buffer.slice(this.pos,e);return n?(yield n,this.pos+=n.length,n.length):(t&&(yield""),
0)}*pushIndicators(){let e=0;e:for(;;){switch(this.charAt(0)){case"!":e+=yield*this.pushTag(),e+=yield*this.pushSpaces(!0);continue e;case"&":e+=yield*this.pushUntil(li),e+=yield*this.pushSpaces(!0);continue e;case"\
-":case"?":case":":{let t=this.flowLevel>0,n=this.charAt(1);if(z(n)||t&&ys.has(n)){t?this.flowKey&&(this.flowKey=!1):this.indentNext=this.indentValue+1,e+=yield*this.pushCount(1),e+=yield*this.pushSpaces(
!0);continue e}}}break e}return e}*pushTag(){if(this.charAt(1)==="<"){let e=this.pos+2,t=this.buffer[e];for(;!z(t)&&t!==">";)t=this.buffer[++e];return yield*this.pushToIndex(t===">"?e+1:e,!1)}else{let e=this.
pos+1,t=this.buffer[e];for(;t;)if(Ud.has(t))t=this.buffer[++e];else if(t==="%"&&Sa.has(this.buffer[e+1])&&Sa.has(this.buffer[e+2]))t=this.buffer[e+=3];else break;return yield*this.pushToIndex(e,!1)}}*pushNewline(){
let e=this.buffer[this.pos];return e===`
`?yield*this.pushCount(1):e==="\r"&&this.charAt(1)===`
`?yield*this.pushCount(2):0}*pushSpaces(e){let t=this.pos-1,n;do n=this.buffer[++t];while(n===" "||e&&n==="	");let i=t-this.pos;return i>0&&(yield this.buffer.substr(this.pos,i),this.pos=t),i}*pushUntil(e){
let t=this.pos,n=this.buffer[t];for(;!e(n);)n=this.buffer[++t];return yield*this.pushToIndex(t,!1)}};ka.Lexer=ui});var hi=w(va=>{"use strict";var di=class{constructor(){this.lineStarts=[],this.addNewLine=e=>this.lineStarts.push(e),this.linePos=e=>{let t=0,n=this.lineStarts.length;for(;t<n;){let r=t+n>>1;this.lineStarts[r]<
e?t=r+1:n=r}if(this.lineStarts[t]===e)return{line:t+1,col:1};if(t===0)return{line:0,col:e};let i=this.lineStarts[t-1];return{line:t,col:e-i+1}}}};va.LineCounter=di});var mi=w(Oa=>{"use strict";var Jd=require("process"),Aa=gs(),Wd=fi();function oe(s,e){for(let t=0;t<s.length;++t)if(s[t].type===e)return!0;return!1}function _a(s){for(let e=0;e<s.length;++e)switch(s[e].
type){case"space":case"comment":case"newline":break;default:return e}return-1}function Na(s){switch(s?.type){case"alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":case"flow-co\
llection":return!0;default:return!1}}function bs(s){switch(s.type){case"document":return s.start;case"block-map":{let e=s.items[s.items.length-1];return e.sep??e.start}case"block-seq":return s.items[s.
items.length-1].start;default:return[]}}function $e(s){if(s.length===0)return[];let e=s.length;e:for(;--e>=0;)switch(s[e].type){case"doc-start":case"explicit-key-ind":case"map-value-ind":case"seq-item\
-ind":case"newline":break e}for(;s[++e]?.type==="space";);return s.splice(e,s.length)}function ws(s,e){if(e.length<1e5)Array.prototype.push.apply(s,e);else for(let t=0;t<e.length;++t)s.push(e[t])}function Ea(s){
if(s.start.type==="flow-seq-start")for(let e of s.items)e.sep&&!e.value&&!oe(e.start,"explicit-key-ind")&&!oe(e.sep,"map-value-ind")&&(e.key&&(e.value=e.key),delete e.key,Na(e.value)?e.value.end?ws(e.
value.end,e.sep):e.value.end=e.sep:ws(e.start,e.sep),delete e.sep)}var pi=class{constructor(e){this.atNewLine=!0,this.atScalar=!1,this.indent=0,this.offset=0,this.onKeyLine=!1,this.stack=[],this.source=
"",this.type="",this.lexer=new Wd.Lexer,this.onNewLine=e}*parse(e,t=!1){this.onNewLine&&this.offset===0&&this.onNewLine(0);for(let n of this.lexer.lex(e,t))yield*this.next(n);t||(yield*this.end())}*next(e){
if(this.source=e,Jd.env.LOG_TOKENS&&console.log("|",Aa.prettyToken(e)),this.atScalar){this.atScalar=!1,yield*this.step(),this.offset+=e.length;return}let t=Aa.tokenType(e);if(t)if(t==="scalar")this.atNewLine=
!1,this.atScalar=!0,this.type="scalar";else{switch(this.type=t,yield*this.step(),t){case"newline":this.atNewLine=!0,this.indent=0,this.onNewLine&&this.onNewLine(this.offset+e.length);break;case"space":
this.atNewLine&&e[0]===" "&&(this.indent+=e.length);break;case"explicit-key-ind":case"map-value-ind":case"seq-item-ind":this.atNewLine&&(this.indent+=e.length);break;case"doc-mode":case"flow-error-end":
return;default:this.atNewLine=!1}this.offset+=e.length}else{let n=`Not a YAML token: ${e}`;yield*this.pop({type:"error",offset:this.offset,message:n,source:e}),this.offset+=e.length}}*end(){for(;this.
stack.length>0;)yield*this.pop()}get sourceToken(){return{type:this.type,offset:this.offset,indent:this.indent,source:this.source}}*step(){let e=this.peek(1);if(this.type==="doc-end"&&e?.type!=="doc-e\
nd"){for(;this.stack.length>0;)yield*this.pop();this.stack.push({type:"doc-end",offset:this.offset,source:this.source});return}if(!e)return yield*this.stream();switch(e.type){case"document":return yield*this.
document(e);case"alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":return yield*this.scalar(e);case"block-scalar":return yield*this.blockScalar(e);case"block-map":return yield*this.
blockMap(e);case"block-seq":return yield*this.blockSequence(e);case"flow-collection":return yield*this.flowCollection(e);case"doc-end":return yield*this.documentEnd(e)}yield*this.pop()}peek(e){return this.
stack[this.stack.length-e]}*pop(e){let t=e??this.stack.pop();if(!t)yield{type:"error",offset:this.offset,source:"",message:"Tried to pop an empty stack"};else if(this.stack.length===0)yield t;else{let n=this.
peek(1);switch(t.type==="block-scalar"?t.indent="indent"in n?n.indent:0:t.type==="flow-collection"&&n.type==="document"&&(t.indent=0),t.type==="flow-collection"&&Ea(t),n.type){case"document":n.value=t;
break;case"block-scalar":n.props.push(t);break;case"block-map":{let i=n.items[n.items.length-1];if(i.value){n.items.push({start:[],key:t,sep:[]}),this.onKeyLine=!0;return}else if(i.sep)i.value=t;else{
Object.assign(i,{key:t,sep:[]}),this.onKeyLine=!i.explicitKey;return}break}case"block-seq":{let i=n.items[n.items.length-1];i.value?n.items.push({start:[],value:t}):i.value=t;break}case"flow-collectio\
n":{let i=n.items[n.items.length-1];!i||i.value?n.items.push({start:[],key:t,sep:[]}):i.sep?i.value=t:Object.assign(i,{key:t,sep:[]});return}default:yield*this.pop(),yield*this.pop(t)}if((n.type==="do\
cument"||n.type==="block-map"||n.type==="block-seq")&&(t.type==="block-map"||t.type==="block-seq")){let i=t.items[t.items.length-1];i&&!i.sep&&!i.value&&i.start.length>0&&_a(i.start)===-1&&(t.indent===
0||i.start.every(r=>r.type!=="comment"||r.indent<t.indent))&&(n.type==="document"?n.end=i.start:n.items.push({start:i.start}),t.items.splice(-1,1))}}}*stream(){switch(this.type){case"directive-line":yield{
type:"directive",offset:this.offset,source:this.source};return;case"byte-order-mark":case"space":case"comment":case"newline":yield this.sourceToken;return;case"doc-mode":case"doc-start":{let e={type:"\
document",offset:this.offset,start:[]};this.type==="doc-start"&&e.start.push(this.sourceToken),this.stack.push(e);return}}yield{type:"error",offset:this.offset,message:`Unexpected ${this.type} token i\
n YAML stream`,source:this.source}}*document(e){if(e.value)return yield*this.lineEnd(e);switch(this.type){case"doc-start":{_a(e.start)!==-1?(yield*this.pop(),yield*this.step()):e.start.push(this.sourceToken);
return}case"anchor":case"tag":case"space":case"comment":case"newline":e.start.push(this.sourceToken);return}let t=this.startBlockValue(e);t?this.stack.push(t):yield{type:"error",offset:this.offset,message:`\
Unexpected ${this.type} token in YAML document`,source:this.source}}*scalar(e){if(this.type==="map-value-ind"){let t=bs(this.peek(2)),n=$e(t),i;e.end?(i=e.end,i.push(this.sourceToken),delete e.end):i=
[this.sourceToken];let r={type:"block-map",offset:e.offset,indent:e.indent,items:[{start:n,key:e,sep:i}]};this.onKeyLine=!0,this.stack[this.stack.length-1]=r}else yield*this.lineEnd(e)}*blockScalar(e){
switch(this.type){case"space":case"comment":case"newline":e.props.push(this.sourceToken);return;case"scalar":if(e.source=this.source,this.atNewLine=!0,this.indent=0,this.onNewLine){let t=this.source.indexOf(
`
`)+1;for(;t!==0;)this.onNewLine(this.offset+t),t=this.source.indexOf(`
`,t)+1}yield*this.pop();break;default:yield*this.pop(),yield*this.step()}}*blockMap(e){let t=e.items[e.items.length-1];switch(this.type){case"newline":if(this.onKeyLine=!1,t.value){let n="end"in t.value?
t.value.end:void 0;(Array.isArray(n)?n[n.length-1]:void 0)?.type==="comment"?n?.push(this.sourceToken):e.items.push({start:[this.sourceToken]})}else t.sep?t.sep.push(this.sourceToken):t.start.push(this.
sourceToken);return;case"space":case"comment":if(t.value)e.items.push({start:[this.sourceToken]});else if(t.sep)t.sep.push(this.sourceToken);else{if(this.atIndentedComment(t.start,e.indent)){let i=e.items[e.
items.length-2]?.value?.end;if(Array.isArray(i)){ws(i,t.start),i.push(this.sourceToken),e.items.pop();return}}t.start.push(this.sourceToken)}return}if(this.indent>=e.indent){let n=!this.onKeyLine&&this.
indent===e.indent,i=n&&(t.sep||t.explicitKey)&&this.type!=="seq-item-ind",r=[];if(i&&t.sep&&!t.value){let o=[];for(let a=0;a<t.sep.length;++a){let c=t.sep[a];switch(c.type){case"newline":o.push(a);break;case"\
space":break;case"comment":c.indent>e.indent&&(o.length=0);break;default:o.length=0}}o.length>=2&&(r=t.sep.splice(o[1]))}switch(this.type){case"anchor":case"tag":i||t.value?(r.push(this.sourceToken),e.
items.push({start:r}),this.onKeyLine=!0):t.sep?t.sep.push(this.sourceToken):t.start.push(this.sourceToken);return;case"explicit-key-ind":!t.sep&&!t.explicitKey?(t.start.push(this.sourceToken),t.explicitKey=
!0):i||t.value?(r.push(this.sourceToken),e.items.push({start:r,explicitKey:!0})):this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:[this.sourceToken],explicitKey:!0}]}),
this.onKeyLine=!0;return;case"map-value-ind":if(t.explicitKey)if(t.sep)if(t.value)e.items.push({start:[],key:null,sep:[this.sourceToken]});else if(oe(t.sep,"map-value-ind"))this.stack.push({type:"bloc\
k-map",offset:this.offset,indent:this.indent,items:[{start:r,key:null,sep:[this.sourceToken]}]});else if(Na(t.key)&&!oe(t.sep,"newline")){let o=$e(t.start),a=t.key,c=t.sep;c.push(this.sourceToken),delete t.
key,delete t.sep,this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:o,key:a,sep:c}]})}else r.length>0?t.sep=t.sep.concat(r,this.sourceToken):t.sep.push(this.sourceToken);else if(oe(
t.start,"newline"))Object.assign(t,{key:null,sep:[this.sourceToken]});else{let o=$e(t.start);this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:o,key:null,sep:[this.
sourceToken]}]})}else t.sep?t.value||i?e.items.push({start:r,key:null,sep:[this.sourceToken]}):oe(t.sep,"map-value-ind")?this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[
{start:[],key:null,sep:[this.sourceToken]}]}):t.sep.push(this.sourceToken):Object.assign(t,{key:null,sep:[this.sourceToken]});this.onKeyLine=!0;return;case"alias":case"scalar":case"single-quoted-scala\
r":case"double-quoted-scalar":{let o=this.flowScalar(this.type);i||t.value?(e.items.push({start:r,key:o,sep:[]}),this.onKeyLine=!0):t.sep?this.stack.push(o):(Object.assign(t,{key:o,sep:[]}),this.onKeyLine=
!0);return}default:{let o=this.startBlockValue(e);if(o){if(o.type==="block-seq"){if(!t.explicitKey&&t.sep&&!oe(t.sep,"newline")){yield*this.pop({type:"error",offset:this.offset,message:"Unexpected blo\
ck-seq-ind on same line with key",source:this.source});return}}else n&&e.items.push({start:r});this.stack.push(o);return}}}}yield*this.pop(),yield*this.step()}*blockSequence(e){let t=e.items[e.items.length-
1];switch(this.type){case"newline":if(t.value){let n="end"in t.value?t.value.end:void 0;(Array.isArray(n)?n[n.length-1]:void 0)?.type==="comment"?n?.push(this.sourceToken):e.items.push({start:[this.sourceToken]})}else
t.start.push(this.sourceToken);return;case"space":case"comment":if(t.value)e.items.push({start:[this.sourceToken]});else{if(this.atIndentedComment(t.start,e.indent)){let i=e.items[e.items.length-2]?.value?.
end;if(Array.isArray(i)){ws(i,t.start),i.push(this.sourceToken),e.items.pop();return}}t.start.push(this.sourceToken)}return;case"anchor":case"tag":if(t.value||this.indent<=e.indent)break;t.start.push(
this.sourceToken);return;case"seq-item-ind":if(this.indent!==e.indent)break;t.value||oe(t.start,"seq-item-ind")?e.items.push({start:[this.sourceToken]}):t.start.push(this.sourceToken);return}if(this.indent>
e.indent){let n=this.startBlockValue(e);if(n){this.stack.push(n);return}}yield*this.pop(),yield*this.step()}*flowCollection(e){let t=e.items[e.items.length-1];if(this.type==="flow-error-end"){let n;do
yield*this.pop(),n=this.peek(1);while(n?.type==="flow-collection")}else if(e.end.length===0){switch(this.type){case"comma":case"explicit-key-ind":!t||t.sep?e.items.push({start:[this.sourceToken]}):t.start.
push(this.sourceToken);return;case"map-value-ind":!t||t.value?e.items.push({start:[],key:null,sep:[this.sourceToken]}):t.sep?t.sep.push(this.sourceToken):Object.assign(t,{key:null,sep:[this.sourceToken]});
return;case"space":case"comment":case"newline":case"anchor":case"tag":!t||t.value?e.items.push({start:[this.sourceToken]}):t.sep?t.sep.push(this.sourceToken):t.start.push(this.sourceToken);return;case"\
alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":{let i=this.flowScalar(this.type);!t||t.value?e.items.push({start:[],key:i,sep:[]}):t.sep?this.stack.push(i):Object.assign(t,{
key:i,sep:[]});return}case"flow-map-end":case"flow-seq-end":e.end.push(this.sourceToken);return}let n=this.startBlockValue(e);n?this.stack.push(n):(yield*this.pop(),yield*this.step())}else{let n=this.
peek(2);if(n.type==="block-map"&&(this.type==="map-value-ind"&&n.indent===e.indent||this.type==="newline"&&!n.items[n.items.length-1].sep))yield*this.pop(),yield*this.step();else if(this.type==="map-v\
alue-ind"&&n.type!=="flow-collection"){let i=bs(n),r=$e(i);Ea(e);let o=e.end.splice(1,e.end.length);o.push(this.sourceToken);let a={type:"block-map",offset:e.offset,indent:e.indent,items:[{start:r,key:e,
sep:o}]};this.onKeyLine=!0,this.stack[this.stack.length-1]=a}else yield*this.lineEnd(e)}}flowScalar(e){if(this.onNewLine){let t=this.source.indexOf(`
`)+1;for(;t!==0;)this.onNewLine(this.offset+t),t=this.source.indexOf(`
`,t)+1}return{type:e,offset:this.offset,indent:this.indent,source:this.source}}startBlockValue(e){switch(this.type){case"alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":return this.
flowScalar(this.type);case"block-scalar-header":return{type:"block-scalar",offset:this.offset,indent:this.indent,props:[this.sourceToken],source:""};case"flow-map-start":case"flow-seq-start":return{type:"\
flow-collection",offset:this.offset,indent:this.indent,start:this.sourceToken,items:[],end:[]};case"seq-item-ind":return{type:"block-seq",offset:this.offset,indent:this.indent,items:[{start:[this.sourceToken]}]};case"\
explicit-key-ind":{this.onKeyLine=!0;let t=bs(e),n=$e(t);return n.push(this.sourceToken),{type:"block-map",offset:this.offset,indent:this.indent,items:[{start:n,explicitKey:!0}]}}case"map-value-ind":{
this.onKeyLine=!0;let t=bs(e),n=$e(t);return{type:"block-map",offset:this.offset,indent:this.indent,items:[{start:n,key:null,sep:[this.sourceToken]}]}}}return null}atIndentedComment(e,t){return this.type!==
"comment"||this.indent<=t?!1:e.every(n=>n.type==="newline"||n.type==="space")}*documentEnd(e){this.type!=="doc-mode"&&(e.end?e.end.push(this.sourceToken):e.end=[this.sourceToken],this.type==="newline"&&
(yield*this.pop()))}*lineEnd(e){switch(this.type){case"comma":case"doc-start":case"doc-end":case"flow-seq-end":case"flow-map-end":case"map-value-ind":yield*this.pop(),yield*this.step();break;case"newl\
ine":this.onKeyLine=!1;default:e.end?e.end.push(this.sourceToken):e.end=[this.sourceToken],this.type==="newline"&&(yield*this.pop())}}};Oa.Parser=pi});var qa=w(mt=>{"use strict";var La=ti(),Gd=ot(),pt=lt(),Hd=Zs(),Qd=E(),Zd=hi(),Ta=mi();function Ca(s){let e=s.prettyErrors!==!1;return{lineCounter:s.lineCounter||e&&new Zd.LineCounter||null,prettyErrors:e}}
function Xd(s,e={}){let{lineCounter:t,prettyErrors:n}=Ca(e),i=new Ta.Parser(t?.addNewLine),r=new La.Composer(e),o=Array.from(r.compose(i.parse(s)));if(n&&t)for(let a of o)a.errors.forEach(pt.prettifyError(
s,t)),a.warnings.forEach(pt.prettifyError(s,t));return o.length>0?o:Object.assign([],{empty:!0},r.streamInfo())}function Ia(s,e={}){let{lineCounter:t,prettyErrors:n}=Ca(e),i=new Ta.Parser(t?.addNewLine),
r=new La.Composer(e),o=null;for(let a of r.compose(i.parse(s),!0,s.length))if(!o)o=a;else if(o.options.logLevel!=="silent"){o.errors.push(new pt.YAMLParseError(a.range.slice(0,2),"MULTIPLE_DOCS","Sour\
ce contains multiple documents; please use YAML.parseAllDocuments()"));break}return n&&t&&(o.errors.forEach(pt.prettifyError(s,t)),o.warnings.forEach(pt.prettifyError(s,t))),o}function eh(s,e,t){let n;
typeof e=="function"?n=e:t===void 0&&e&&typeof e=="object"&&(t=e);let i=Ia(s,t);if(!i)return null;if(i.warnings.forEach(r=>Hd.warn(i.options.logLevel,r)),i.errors.length>0){if(i.options.logLevel!=="si\
lent")throw i.errors[0];i.errors=[]}return i.toJS(Object.assign({reviver:n},t))}function th(s,e,t){let n=null;if(typeof e=="function"||Array.isArray(e)?n=e:t===void 0&&e&&(t=e),typeof t=="string"&&(t=
t.length),typeof t=="number"){let i=Math.round(t);t=i<1?void 0:i>8?{indent:8}:{indent:i}}if(s===void 0){let{keepUndefined:i}=t??e??{};if(!i)return}return Qd.isDocument(s)&&!n?s.toString(t):new Gd.Document(
s,n,t).toString(t)}mt.parse=eh;mt.parseAllDocuments=Xd;mt.parseDocument=Ia;mt.stringify=th});var Ma=w(O=>{"use strict";var sh=ti(),nh=ot(),ih=Pn(),gi=lt(),rh=Ve(),ae=E(),oh=se(),ah=L(),ch=ie(),lh=re(),uh=gs(),fh=fi(),dh=hi(),hh=mi(),Ss=qa(),$a=Be();O.Composer=sh.Composer;O.Document=nh.Document;
O.Schema=ih.Schema;O.YAMLError=gi.YAMLError;O.YAMLParseError=gi.YAMLParseError;O.YAMLWarning=gi.YAMLWarning;O.Alias=rh.Alias;O.isAlias=ae.isAlias;O.isCollection=ae.isCollection;O.isDocument=ae.isDocument;
O.isMap=ae.isMap;O.isNode=ae.isNode;O.isPair=ae.isPair;O.isScalar=ae.isScalar;O.isSeq=ae.isSeq;O.Pair=oh.Pair;O.Scalar=ah.Scalar;O.YAMLMap=ch.YAMLMap;O.YAMLSeq=lh.YAMLSeq;O.CST=uh;O.Lexer=fh.Lexer;O.LineCounter=
dh.LineCounter;O.Parser=hh.Parser;O.parse=Ss.parse;O.parseAllDocuments=Ss.parseAllDocuments;O.parseDocument=Ss.parseDocument;O.stringify=Ss.stringify;O.visit=$a.visit;O.visitAsync=$a.visitAsync});var qp={};kc(qp,{suggestSkill:()=>Ip});module.exports=Ac(qp);function Se(s){return typeof s=="object"&&s!==null&&!Array.isArray(s)}function Ns(s,e,t){let n=i=>i>0&&(s.codePointAt(i-1)??0)>65535?i-1:i;return s.slice(n(e),n(t))}var Dp=1024*1024;function le(s){try{return s()}catch{return}}var Up=1440*60*1e3;var em=256*1024,_c=/^\s*<(?:task-notification|system-reminder|teammate-message|channel|local-command-std|bash-std)/,Oi=s=>s.trim()!==""&&!_c.test(s);var Ec="ENTRIES",qi="KEYS",$i="VALUES";var xe=class{constructor(e,t){let n=e._tree,i=Array.from(n.keys());this.set=e,this._type=t,this._path=i.length>0?[{node:n,keys:i}]:[]}next(){let e=this.dive();return this.backtrack(),e}dive(){if(this.
_path.length===0)return{done:!0,value:void 0};let{node:e,keys:t}=ke(this._path);if(ke(t)==="")return{done:!1,value:this.result()};let n=e.get(ke(t));return this._path.push({node:n,keys:Array.from(n.keys())}),
this.dive()}backtrack(){if(this._path.length===0)return;let e=ke(this._path).keys;e.pop(),!(e.length>0)&&(this._path.pop(),this.backtrack())}key(){return this.set._prefix+this._path.map(({keys:e})=>ke(
e)).filter(e=>e!=="").join("")}value(){return ke(this._path).node.get("")}result(){switch(this._type){case $i:return this.value();case qi:return this.key();default:return[this.key(),this.value()]}}[Symbol.
iterator](){return this}},ke=s=>s[s.length-1],Nc=(s,e,t)=>{let n=new Map;if(e===void 0)return n;let i=e.length+1,r=i+t,o=new Uint8Array(r*i).fill(t+1);for(let a=0;a<i;++a)o[a]=a;for(let a=1;a<r;++a)o[a*
i]=a;return Mi(s,e,t,n,o,1,i,""),n},Mi=(s,e,t,n,i,r,o,a)=>{let c=r*o;e:for(let l of s.keys())if(l===""){let h=i[c-1];h<=t&&n.set(a,[s.get(l),h])}else{let h=r;for(let u=0;u<l.length;++u,++h){let f=l[u],
m=o*h,g=m-o,d=i[m],p=Math.max(0,h-t-1),b=Math.min(o-1,h+t);for(let y=p;y<b;++y){let S=f!==e[y],A=i[g+y]+ +S,v=i[g+y+1]+1,_=i[m+y]+1,N=i[m+y+1]=Math.min(A,v,_);N<d&&(d=N)}if(d>t)continue e}Mi(s.get(l),
e,t,n,i,h,o,a+l)}},Fe=class s{constructor(e=new Map,t=""){this._size=void 0,this._tree=e,this._prefix=t}atPrefix(e){if(!e.startsWith(this._prefix))throw new Error("Mismatched prefix");let[t,n]=vt(this.
_tree,e.slice(this._prefix.length));if(t===void 0){let[i,r]=Ms(n);for(let o of i.keys())if(o!==""&&o.startsWith(r)){let a=new Map;return a.set(o.slice(r.length),i.get(o)),new s(a,e)}}return new s(t,e)}clear(){
this._size=void 0,this._tree.clear()}delete(e){return this._size=void 0,Oc(this._tree,e)}entries(){return new xe(this,Ec)}forEach(e){for(let[t,n]of this)e(t,n,this)}fuzzyGet(e,t){return Nc(this._tree,
e,t)}get(e){let t=Is(this._tree,e);return t!==void 0?t.get(""):void 0}has(e){let t=Is(this._tree,e);return t!==void 0&&t.has("")}keys(){return new xe(this,qi)}set(e,t){if(typeof e!="string")throw new Error(
"key must be a string");return this._size=void 0,Os(this._tree,e).set("",t),this}get size(){if(this._size)return this._size;this._size=0;let e=this.entries();for(;!e.next().done;)this._size+=1;return this.
_size}update(e,t){if(typeof e!="string")throw new Error("key must be a string");this._size=void 0;let n=Os(this._tree,e);return n.set("",t(n.get(""))),this}fetch(e,t){if(typeof e!="string")throw new Error(
"key must be a string");this._size=void 0;let n=Os(this._tree,e),i=n.get("");return i===void 0&&n.set("",i=t()),i}values(){return new xe(this,$i)}[Symbol.iterator](){return this.entries()}static from(e){
let t=new s;for(let[n,i]of e)t.set(n,i);return t}static fromObject(e){return s.from(Object.entries(e))}},vt=(s,e,t=[])=>{if(e.length===0||s==null)return[s,t];for(let n of s.keys())if(n!==""&&e.startsWith(
n))return t.push([s,n]),vt(s.get(n),e.slice(n.length),t);return t.push([s,e]),vt(void 0,"",t)},Is=(s,e)=>{if(e.length===0||s==null)return s;for(let t of s.keys())if(t!==""&&e.startsWith(t))return Is(s.
get(t),e.slice(t.length))},Os=(s,e)=>{let t=e.length;e:for(let n=0;s&&n<t;){for(let r of s.keys())if(r!==""&&e[n]===r[0]){let o=Math.min(t-n,r.length),a=1;for(;a<o&&e[n+a]===r[a];)++a;let c=s.get(r);if(a===
r.length)s=c;else{let l=new Map;l.set(r.slice(a),c),s.set(e.slice(n,n+a),l),s.delete(r),s=l}n+=a;continue e}let i=new Map;return s.set(e.slice(n),i),i}return s},Oc=(s,e)=>{let[t,n]=vt(s,e);if(t!==void 0){
if(t.delete(""),t.size===0)Pi(n);else if(t.size===1){let[i,r]=t.entries().next().value;Di(n,i,r)}}},Pi=s=>{if(s.length===0)return;let[e,t]=Ms(s);if(e.delete(t),e.size===0)Pi(s.slice(0,-1));else if(e.size===
1){let[n,i]=e.entries().next().value;n!==""&&Di(s.slice(0,-1),n,i)}},Di=(s,e,t)=>{if(s.length===0)return;let[n,i]=Ms(s);n.set(i+e,t),n.delete(i)},Ms=s=>s[s.length-1],Ps="or",xi="and",Lc="and_not",Re=class s{constructor(e){
if(e?.fields==null)throw new Error('MiniSearch: option "fields" must be provided');let t=e.autoVacuum==null||e.autoVacuum===!0?Cs:e.autoVacuum;this._options={...Ts,...e,autoVacuum:t,searchOptions:{...Li,
...e.searchOptions||{}},autoSuggestOptions:{...$c,...e.autoSuggestOptions||{}}},this._index=new Fe,this._documentCount=0,this._documentIds=new Map,this._idToShortId=new Map,this._fieldIds={},this._fieldLength=
new Map,this._avgFieldLength=[],this._nextId=0,this._storedFields=new Map,this._dirtCount=0,this._currentVacuum=null,this._enqueuedVacuum=null,this._enqueuedVacuumConditions=$s,this.addFields(this._options.
fields)}add(e){let{extractField:t,stringifyField:n,tokenize:i,processTerm:r,fields:o,idField:a}=this._options,c=t(e,a);if(c==null)throw new Error(`MiniSearch: document does not have ID field "${a}"`);
if(this._idToShortId.has(c))throw new Error(`MiniSearch: duplicate ID ${c}`);let l=this.addDocumentId(c);this.saveStoredFields(l,e);for(let h of o){let u=t(e,h);if(u==null)continue;let f=i(n(u,h),h),m=this.
_fieldIds[h],g=new Set(f).size;this.addFieldLength(l,m,this._documentCount-1,g);for(let d of f){let p=r(d,h);if(Array.isArray(p))for(let b of p)this.addTerm(m,l,b);else p&&this.addTerm(m,l,p)}}}addAll(e){
for(let t of e)this.add(t)}addAllAsync(e,t={}){let{chunkSize:n=10}=t,i={chunk:[],promise:Promise.resolve()},{chunk:r,promise:o}=e.reduce(({chunk:a,promise:c},l,h)=>(a.push(l),(h+1)%n===0?{chunk:[],promise:c.
then(()=>new Promise(u=>setTimeout(u,0))).then(()=>this.addAll(a))}:{chunk:a,promise:c}),i);return o.then(()=>this.addAll(r))}remove(e){let{tokenize:t,processTerm:n,extractField:i,stringifyField:r,fields:o,
idField:a}=this._options,c=i(e,a);if(c==null)throw new Error(`MiniSearch: document does not have ID field "${a}"`);let l=this._idToShortId.get(c);if(l==null)throw new Error(`MiniSearch: cannot remove \
document with ID ${c}: it is not in the index`);for(let h of o){let u=i(e,h);if(u==null)continue;let f=t(r(u,h),h),m=this._fieldIds[h],g=new Set(f).size;this.removeFieldLength(l,m,this._documentCount,
g);for(let d of f){let p=n(d,h);if(Array.isArray(p))for(let b of p)this.removeTerm(m,l,b);else p&&this.removeTerm(m,l,p)}}this._storedFields.delete(l),this._documentIds.delete(l),this._idToShortId.delete(
c),this._fieldLength.delete(l),this._documentCount-=1}removeAll(e){if(e)for(let t of e)this.remove(t);else{if(arguments.length>0)throw new Error("Expected documents to be present. Omit the argument to\
 remove all documents.");this._index=new Fe,this._documentCount=0,this._documentIds=new Map,this._idToShortId=new Map,this._fieldLength=new Map,this._avgFieldLength=[],this._storedFields=new Map,this.
_nextId=0}}discard(e){let t=this._idToShortId.get(e);if(t==null)throw new Error(`MiniSearch: cannot discard document with ID ${e}: it is not in the index`);this._idToShortId.delete(e),this._documentIds.
delete(t),this._storedFields.delete(t),(this._fieldLength.get(t)||[]).forEach((n,i)=>{this.removeFieldLength(t,i,this._documentCount,n)}),this._fieldLength.delete(t),this._documentCount-=1,this._dirtCount+=
1,this.maybeAutoVacuum()}maybeAutoVacuum(){if(this._options.autoVacuum===!1)return;let{minDirtFactor:e,minDirtCount:t,batchSize:n,batchWait:i}=this._options.autoVacuum;this.conditionalVacuum({batchSize:n,
batchWait:i},{minDirtCount:t,minDirtFactor:e})}discardAll(e){let t=this._options.autoVacuum;try{this._options.autoVacuum=!1;for(let n of e)this.discard(n)}finally{this._options.autoVacuum=t}this.maybeAutoVacuum()}replace(e){
let{idField:t,extractField:n}=this._options,i=n(e,t);this.discard(i),this.add(e)}vacuum(e={}){return this.conditionalVacuum(e)}conditionalVacuum(e,t){return this._currentVacuum?(this._enqueuedVacuumConditions=
this._enqueuedVacuumConditions&&t,this._enqueuedVacuum!=null?this._enqueuedVacuum:(this._enqueuedVacuum=this._currentVacuum.then(()=>{let n=this._enqueuedVacuumConditions;return this._enqueuedVacuumConditions=
$s,this.performVacuuming(e,n)}),this._enqueuedVacuum)):this.vacuumConditionsMet(t)===!1?Promise.resolve():(this._currentVacuum=this.performVacuuming(e),this._currentVacuum)}async performVacuuming(e,t){
let n=this._dirtCount;if(this.vacuumConditionsMet(t)){let i=e.batchSize||qs.batchSize,r=e.batchWait||qs.batchWait,o=1;for(let[a,c]of this._index){for(let[l,h]of c)for(let[u]of h)this._documentIds.has(
u)||(h.size<=1?c.delete(l):h.delete(u));this._index.get(a).size===0&&this._index.delete(a),o%i===0&&await new Promise(l=>setTimeout(l,r)),o+=1}this._dirtCount-=n}await null,this._currentVacuum=this._enqueuedVacuum,
this._enqueuedVacuum=null}vacuumConditionsMet(e){if(e==null)return!0;let{minDirtCount:t,minDirtFactor:n}=e;return t=t||Cs.minDirtCount,n=n||Cs.minDirtFactor,this.dirtCount>=t&&this.dirtFactor>=n}get isVacuuming(){
return this._currentVacuum!=null}get dirtCount(){return this._dirtCount}get dirtFactor(){return this._dirtCount/(1+this._documentCount+this._dirtCount)}has(e){return this._idToShortId.has(e)}getStoredFields(e){
let t=this._idToShortId.get(e);if(t!=null)return this._storedFields.get(t)}search(e,t={}){let{searchOptions:n}=this._options,i={...n,...t},r=this.executeQuery(e,t),o=[];for(let[a,{score:c,terms:l,match:h}]of r){
let u=l.length||1,f={id:this._documentIds.get(a),score:c*u,terms:Object.keys(h),queryTerms:l,match:h};Object.assign(f,this._storedFields.get(a)),(i.filter==null||i.filter(f))&&o.push(f)}return e===s.wildcard&&
i.boostDocument==null||o.sort(Ci),o}autoSuggest(e,t={}){t={...this._options.autoSuggestOptions,...t};let n=new Map;for(let{score:r,terms:o}of this.search(e,t)){let a=o.join(" "),c=n.get(a);c!=null?(c.
score+=r,c.count+=1):n.set(a,{score:r,terms:o,count:1})}let i=[];for(let[r,{score:o,terms:a,count:c}]of n)i.push({suggestion:r,terms:a,score:o/c});return i.sort(Ci),i}get documentCount(){return this._documentCount}get termCount(){
return this._index.size}static loadJSON(e,t){if(t==null)throw new Error("MiniSearch: loadJSON should be given the same options used when serializing the index");return this.loadJS(JSON.parse(e),t)}static async loadJSONAsync(e,t){
if(t==null)throw new Error("MiniSearch: loadJSON should be given the same options used when serializing the index");return this.loadJSAsync(JSON.parse(e),t)}static getDefault(e){if(Ts.hasOwnProperty(e))
return Ls(Ts,e);throw new Error(`MiniSearch: unknown option "${e}"`)}static loadJS(e,t){let{index:n,documentIds:i,fieldLength:r,storedFields:o,serializationVersion:a}=e,c=this.instantiateMiniSearch(e,
t);c._documentIds=St(i),c._fieldLength=St(r),c._storedFields=St(o);for(let[l,h]of c._documentIds)c._idToShortId.set(h,l);for(let[l,h]of n){let u=new Map;for(let f of Object.keys(h)){let m=h[f];a===1&&
(m=m.ds),u.set(parseInt(f,10),St(m))}c._index.set(l,u)}return c}static async loadJSAsync(e,t){let{index:n,documentIds:i,fieldLength:r,storedFields:o,serializationVersion:a}=e,c=this.instantiateMiniSearch(
e,t);c._documentIds=await kt(i),c._fieldLength=await kt(r),c._storedFields=await kt(o);for(let[h,u]of c._documentIds)c._idToShortId.set(u,h);let l=0;for(let[h,u]of n){let f=new Map;for(let m of Object.
keys(u)){let g=u[m];a===1&&(g=g.ds),f.set(parseInt(m,10),await kt(g))}++l%1e3===0&&await Fi(0),c._index.set(h,f)}return c}static instantiateMiniSearch(e,t){let{documentCount:n,nextId:i,fieldIds:r,averageFieldLength:o,
dirtCount:a,serializationVersion:c}=e;if(c!==1&&c!==2)throw new Error("MiniSearch: cannot deserialize an index created with an incompatible version");let l=new s(t);return l._documentCount=n,l._nextId=
i,l._idToShortId=new Map,l._fieldIds=r,l._avgFieldLength=o,l._dirtCount=a||0,l._index=new Fe,l}executeQuery(e,t={}){if(e===s.wildcard)return this.executeWildcardQuery(t);if(typeof e!="string"){let f={
...t,...e,queries:void 0},m=e.queries.map(g=>this.executeQuery(g,f));return this.combineResults(m,f.combineWith)}let{tokenize:n,processTerm:i,searchOptions:r}=this._options,o={tokenize:n,processTerm:i,
...r,...t},{tokenize:a,processTerm:c}=o,u=a(e).flatMap(f=>c(f)).filter(f=>!!f).map(qc(o)).map(f=>this.executeQuerySpec(f,o));return this.combineResults(u,o.combineWith)}executeQuerySpec(e,t){let n={...this.
_options.searchOptions,...t},i=(n.fields||this._options.fields).reduce((d,p)=>({...d,[p]:Ls(n.boost,p)||1}),{}),{boostDocument:r,weights:o,maxFuzzy:a,bm25:c}=n,{fuzzy:l,prefix:h}={...Li.weights,...o},
u=this._index.get(e.term),f=this.termResults(e.term,e.term,1,e.termBoost,u,i,r,c),m,g;if(e.prefix&&(m=this._index.atPrefix(e.term)),e.fuzzy){let d=e.fuzzy===!0?.2:e.fuzzy,p=d<1?Math.min(a,Math.round(e.
term.length*d)):d;p&&(g=this._index.fuzzyGet(e.term,p))}if(m)for(let[d,p]of m){let b=d.length-e.term.length;if(!b)continue;g?.delete(d);let y=h*d.length/(d.length+.3*b);this.termResults(e.term,d,y,e.termBoost,
p,i,r,c,f)}if(g)for(let d of g.keys()){let[p,b]=g.get(d);if(!b)continue;let y=l*d.length/(d.length+b);this.termResults(e.term,d,y,e.termBoost,p,i,r,c,f)}return f}executeWildcardQuery(e){let t=new Map,
n={...this._options.searchOptions,...e};for(let[i,r]of this._documentIds){let o=n.boostDocument?n.boostDocument(r,"",this._storedFields.get(i)):1;t.set(i,{score:o,terms:[],match:{}})}return t}combineResults(e,t=Ps){
if(e.length===0)return new Map;let n=t.toLowerCase(),i=Tc[n];if(!i)throw new Error(`Invalid combination operator: ${t}`);return e.reduce(i)||new Map}toJSON(){let e=[];for(let[t,n]of this._index){let i={};
for(let[r,o]of n)i[r]=Object.fromEntries(o);e.push([t,i])}return{documentCount:this._documentCount,nextId:this._nextId,documentIds:Object.fromEntries(this._documentIds),fieldIds:this._fieldIds,fieldLength:Object.
fromEntries(this._fieldLength),averageFieldLength:this._avgFieldLength,storedFields:Object.fromEntries(this._storedFields),dirtCount:this._dirtCount,index:e,serializationVersion:2}}termResults(e,t,n,i,r,o,a,c,l=new Map){
if(r==null)return l;for(let h of Object.keys(o)){let u=o[h],f=this._fieldIds[h],m=r.get(f);if(m==null)continue;let g=m.size,d=this._avgFieldLength[f];for(let p of m.keys()){if(!this._documentIds.has(p)){
this.removeTerm(f,p,t),g-=1;continue}let b=a?a(this._documentIds.get(p),t,this._storedFields.get(p)):1;if(!b)continue;let y=m.get(p),S=this._fieldLength.get(p)[f],A=Ic(y,g,this._documentCount,S,d,c),v=n*
i*u*b*A,_=l.get(p);if(_){_.score+=v,Mc(_.terms,e);let N=Ls(_.match,t);N?N.push(h):_.match[t]=[h]}else l.set(p,{score:v,terms:[e],match:{[t]:[h]}})}}return l}addTerm(e,t,n){let i=this._index.fetch(n,Ii),
r=i.get(e);if(r==null)r=new Map,r.set(t,1),i.set(e,r);else{let o=r.get(t);r.set(t,(o||0)+1)}}removeTerm(e,t,n){if(!this._index.has(n)){this.warnDocumentChanged(t,e,n);return}let i=this._index.fetch(n,
Ii),r=i.get(e);r==null||r.get(t)==null?this.warnDocumentChanged(t,e,n):r.get(t)<=1?r.size<=1?i.delete(e):r.delete(t):r.set(t,r.get(t)-1),this._index.get(n).size===0&&this._index.delete(n)}warnDocumentChanged(e,t,n){
for(let i of Object.keys(this._fieldIds))if(this._fieldIds[i]===t){this._options.logger("warn",`MiniSearch: document with ID ${this._documentIds.get(e)} has changed before removal: term "${n}" was not\
 present in field "${i}". Removing a document after it has changed can corrupt the index!`,"version_conflict");return}}addDocumentId(e){let t=this._nextId;return this._idToShortId.set(e,t),this._documentIds.
set(t,e),this._documentCount+=1,this._nextId+=1,t}addFields(e){for(let t=0;t<e.length;t++)this._fieldIds[e[t]]=t}addFieldLength(e,t,n,i){let r=this._fieldLength.get(e);r==null&&this._fieldLength.set(e,
r=[]),r[t]=i;let a=(this._avgFieldLength[t]||0)*n+i;this._avgFieldLength[t]=a/(n+1)}removeFieldLength(e,t,n,i){if(n===1){this._avgFieldLength[t]=0;return}let r=this._avgFieldLength[t]*n-i;this._avgFieldLength[t]=
r/(n-1)}saveStoredFields(e,t){let{storeFields:n,extractField:i}=this._options;if(n==null||n.length===0)return;let r=this._storedFields.get(e);r==null&&this._storedFields.set(e,r={});for(let o of n){let a=i(
t,o);a!==void 0&&(r[o]=a)}}};Re.wildcard=Symbol("*");var Ls=(s,e)=>Object.prototype.hasOwnProperty.call(s,e)?s[e]:void 0,Tc={[Ps]:(s,e)=>{for(let t of e.keys()){let n=s.get(t);if(n==null)s.set(t,e.get(
t));else{let{score:i,terms:r,match:o}=e.get(t);n.score=n.score+i,n.match=Object.assign(n.match,o),Ti(n.terms,r)}}return s},[xi]:(s,e)=>{let t=new Map;for(let n of e.keys()){let i=s.get(n);if(i==null)continue;
let{score:r,terms:o,match:a}=e.get(n);Ti(i.terms,o),t.set(n,{score:i.score+r,terms:i.terms,match:Object.assign(i.match,a)})}return t},[Lc]:(s,e)=>{for(let t of e.keys())s.delete(t);return s}},Cc={k:1.2,
b:.7,d:.5},Ic=(s,e,t,n,i,r)=>{let{k:o,b:a,d:c}=r;return Math.log(1+(t-e+.5)/(e+.5))*(c+s*(o+1)/(s+o*(1-a+a*n/i)))},qc=s=>(e,t,n)=>{let i=typeof s.fuzzy=="function"?s.fuzzy(e,t,n):s.fuzzy||!1,r=typeof s.
prefix=="function"?s.prefix(e,t,n):s.prefix===!0,o=typeof s.boostTerm=="function"?s.boostTerm(e,t,n):1;return{term:e,fuzzy:i,prefix:r,termBoost:o}},Ts={idField:"id",extractField:(s,e)=>s[e],stringifyField:(s,e)=>s.
toString(),tokenize:s=>s.split(Pc),processTerm:s=>s.toLowerCase(),fields:void 0,searchOptions:void 0,storeFields:[],logger:(s,e)=>{typeof console?.[s]=="function"&&console[s](e)},autoVacuum:!0},Li={combineWith:Ps,
prefix:!1,fuzzy:!1,maxFuzzy:6,boost:{},weights:{fuzzy:.45,prefix:.375},bm25:Cc},$c={combineWith:xi,prefix:(s,e,t)=>e===t.length-1},qs={batchSize:1e3,batchWait:10},$s={minDirtFactor:.1,minDirtCount:20},
Cs={...qs,...$s},Mc=(s,e)=>{s.includes(e)||s.push(e)},Ti=(s,e)=>{for(let t of e)s.includes(t)||s.push(t)},Ci=({score:s},{score:e})=>e-s,Ii=()=>new Map,St=s=>{let e=new Map;for(let t of Object.keys(s))
e.set(parseInt(t,10),s[t]);return e},kt=async s=>{let e=new Map,t=0;for(let n of Object.keys(s))e.set(parseInt(n,10),s[n]),++t%1e3===0&&await Fi(0);return e},Fi=s=>new Promise(e=>setTimeout(e,s)),Pc=/[\n\r\p{Z}\p{P}]+/u;var Dc=new Set("a an and are as at be been but by can could do does for from had has have how i if in into is it its me my now of on or our please so that the their them then there these they this to \
us was we were what when which will with would you your".split(" ")),ve=s=>s.replace(new RegExp("(?<=\\p{Ll})(?=\\p{Lu})","gu")," ").normalize("NFKD").replace(new RegExp("\\p{Diacritic}","gu"),"").toLowerCase().
match(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|[\p{L}\p{M}\d]+/gu)??[],xc=s=>s.length>3?s.replace(/(?:ies|ied|ing|ed|es|[sey])$/,""):s;function Ri(s){let e=new Re({fields:["text"],tokenize:ve,processTerm:t=>Dc.
has(t)?null:xc(t)});return e.addAll(s.map((t,n)=>({id:n,text:t}))),(t,n)=>e.search([...new Set(ve(t))].join(" "),n?{fuzzy:.25,prefix:i=>i.length>3}:{}).map(({id:i})=>i)}var Fc=64*1024,Rc=3,Bi=s=>s.match(/\b(?:not|never|no|nor|without|instead|rather than|except|avoid|stop|cannot|(?:do|does|did|ca|wo|should)nt)\b|n['’]t\b/gi)?.length??0;function ji({rank:s,name:e}){if(!s)
throw new Error(`the set "${e}" needs "rank" to route`);return s}function Ki(s,e,{shortlist:t}){if(s.length>Fc)throw new Error("a request may be at most 64 KiB");let n=` ${ve(s).join(" ")} `,i=d=>d.find(
p=>ve(p).length>0&&n.includes(` ${ve(p).join(" ")} `)),r=(d,p)=>d.flatMap(b=>{let y=i(b[p]);return y===void 0?[]:{id:b.id,phrase:y}}),o=r(e,"negatives"),a=new Set(o.map(({id:d})=>d)),c=e.filter(({id:d})=>!a.
has(d)),l=r(c,"utterances"),h=Bi(s)>Bi(l[0]?.phrase??"");if(l.length===1&&!h)return{triggered:l[0],ruled_out:o,shortlist:[]};let u=Ri(c.map(({id:d,text:p,utterances:b,tags:y})=>[d,p,...b,...y].join(" "))),
f=new Set(l.map(({id:d})=>d)),m=[...u(s),...u(s,!0)].map(d=>c[d]),g=new Set([...m.filter(({id:d})=>f.has(d)),...m,...c.length<=t?c:[]]);return{ruled_out:o,shortlist:[...g].slice(0,t)}}var zi=(s,{id:e,
text:t,utterances:n,tags:i})=>({id:e,request:s,entry:e,description:t,examples:n.length>0?n.slice(0,10):void 0,tags:i.length>0?i:void 0});function Vi({shortlist:s,...e},t,{by:n,margin:i,top:r}){let o={
...e,matches:[],did_you_mean:[],shortlist:[]},{triggered:a}=e;if(a)return{...o,verdict:"match",by:"trigger",because:`The request holds its phrase "${a.phrase}".`,matches:[{id:a.id}]};if(s.length===0)return{
...o,verdict:"no_match",by:"search",because:"No entry that is left shares a word with the request."};let c=s.map(({id:y},S)=>({id:y,p:t[S]?.answers?.[n],check:t[S]})).sort((y,S)=>(S.p??0)-(y.p??0)),[l,
h]=c,u=c.find(({check:y})=>y?.status!=="ok"),f=u&&(u.check?.error?.message??u.check?.because??"the run stopped early"),m=Number(((l.p??0)-(h?.p??0)).toFixed(9)),g=u&&`${u.id} could not be judged: ${f}\
.`||l.check?.verdict!=="allow"&&`No entry reaches the floor; the best has ${l.p?.toFixed(2)}.`||h&&m<i&&`${l.id} leads ${h.id} by ${m.toFixed(2)}, under the margin of ${i}.`,d=y=>y.map(({id:S,p:A})=>({
id:S,p:A})),p={...o,by:"judge",shortlist:d(c),unchecked:f};if(g)return{...p,verdict:"no_match",because:g,did_you_mean:c.slice(0,Rc).map(({id:y})=>y)};let b=d(c.filter(({check:y})=>y?.verdict==="allow").
slice(0,r));return{...p,verdict:"match",because:`${l.id} clears the floor and the margin.`,matches:b}}var ge=require("node:fs"),$=require("node:path"),Ba=vc(Ma(),1);var yi=require("node:fs"),Pa=require("node:os"),G=require("node:path");function Da(s=process.env){return s.CLAUDE_CONFIG_DIR||(0,G.join)((0,Pa.homedir)(),".claude")}function xa(s){for(let e=(0,G.resolve)(s);;e=(0,G.dirname)(e)){if((0,yi.existsSync)((0,G.join)(e,".git")))
return e;if(e===(0,G.dirname)(e))return(0,G.resolve)(s)}}var ph=1024*1024,mh=1536,bi="synced",Fa=s=>le(()=>JSON.parse((0,ge.readFileSync)(s,"utf8")))??{},Ra=s=>(le(()=>(0,ge.readdirSync)(s))??[]).sort().map(e=>(0,$.join)(s,e));function ja(s,e){let[t,n]=[Da(
e),xa(s)],i=[(0,$.join)(t,"settings.json"),(0,$.join)(n,".claude/settings.json"),(0,$.join)(n,".claude/settings.local.json")],r=Object.assign({},...i.map(c=>Fa(c).enabledPlugins)),o=Object.entries(Fa(
(0,$.join)(t,"plugins/installed_plugins.json")).plugins??{}).flatMap(([c,l])=>[l].flat().filter(Se).flatMap(({installPath:h,projectPath:u})=>typeof h=="string"&&r[c]!==!1&&(!u||(0,$.resolve)(String(u))===
n)?{source:"plugin",folder:(0,$.join)(h,"skills"),prefix:c.split("@")[0]}:[])),a=[...new Set([(0,$.resolve)(s),n])].map(c=>({source:"project",folder:(0,$.join)(c,".claude/skills")}));return[{source:"u\
ser",folder:(0,$.join)(t,"skills")},...a,...o,{source:bi,folder:(0,$.join)(t,"skills",bi)}]}function Ka(s,e=()=>{}){let t=new Map;for(let{source:n,folder:i,prefix:r}of s){let o=Ra(i).flatMap(a=>n===bi?
[a,...Ra(a)]:a);for(let a of o.map(c=>(0,$.join)(c,"SKILL.md"))){let c=le(()=>(0,ge.statSync)(a));if(!c?.isFile())continue;let l=c.size>ph?void 0:le(()=>gh(new TextDecoder().decode((0,ge.readFileSync)(
a)))),h=String(l?.name||(0,$.basename)((0,$.join)(a,".."))),u=r&&!h.startsWith(`${r}:`)?`${r}:${h}`:h,f=[l?.description,l?.when_to_use].filter(Boolean).join(" ").replace(/\s+/g," ").trim().slice(0,mh).
toWellFormed();f?t.has(u)?t.get(u)?.path!==a&&e(a,`${t.get(u)?.path} has the same name`):t.set(u,{name:u,description:f,source:n,path:a,manual:String(l?.["disable-model-invocation"])==="true"}):e(a,l?"\
it has no description":"it cannot be read, or is over 1 MiB")}}return[...t.values()].sort((n,i)=>n.name<i.name?-1:1)}function gh(s){let[,e="",t=s]=/^---[ \t]*\r?\n([\s\S]*?)^---[ \t]*$([\s\S]*)/m.exec(
s.startsWith("---")?s:"")??[],n=(0,Ba.parseDocument)(e),i=[...e.matchAll(/^([\w-]+):[ \t]*(.*)/gm)].map(([,o,a])=>[o,a]),r=n.errors.length>0?Object.fromEntries(i):n.toJS();return{description:t.split(/\r?\n\s*\n/).
find(o=>/^\s*[^\s#]/.test(o)),...Se(r)&&r}}var za=({name:s,description:e})=>({id:s,text:e,utterances:[],negatives:[],tags:[]});function ye(s){let e;return()=>(e??=s(),e)}function M(s,e){let t=ye(s);return n=>{let i=[];for(let r of n.matchAll(t())){let o=r.index+(r.groups?.keep?.length??0),a=r.index+r[0].length;r.groups?.keep&&n.endsWith("[REDACTED:",o)||a>o&&e?.(n.slice(
o,a))!==!1&&i.push({start:o,end:a})}return i}}var vs="pass pwd pw secret token key credential creds auth pin sess sid sig salt mnemonic cookie kennwort wachtwoord contrase senha \u043F\u0430\u0440\u043E\u043B\u044C \u5BC6\u7801 \u30D1\u30B9\u30EF\u30FC\u30C9".
split(" "),Ua=["pw","pin","sid","sig"],Y=s=>new Set(s.split(/\s+/)),yh=/(?:pass(?:w(?:or)?d|wort|phrase|code)s?|mnemonic|kennwort|wachtwoord|contrase[nñ]a|^senha|пароль|密码|パスワード)$/,
bh=/^[a-z]*(?:(?:api|access|secret|private|auth|app)key|(?:api|access|auth)token|(?:client|app)secret)$/,wh=/^(?:db|admin|user|root|ftp|smtp|require|master|ssh)?(?:pass|pwd|pw)$/,Sh=Y(`confirmation co\
nfirm again repeat retype verify value val string str text plain plaintext raw hash
  base b64 hex data old new current prod production dev staging test live code number`),kh=Y(`count counts id ids name names file filename path dir url uri endpoint type kind length len size min max
  limit usage used ttl expiry expires expiration timeout lifetime age at on date time timestamp policy field label hint
  prompt placeholder message error header prefix suffix format pattern regex ref arn env var version index address
  algorithm method mode provider enabled required status reset changed fingerprint class title description symbol`),vh=Y("forgot forgotten has have is show hide use uses need needs require requires re\
member allow enable ask"),Ah=Y(`api access secret private auth client app consumer refresh session signing encryption master license
  licence account subscription webhook bot bearer oauth jwt security shared db database smtp mail ftp admin root user
  mysql redis proxy wifi ssh`),_h=Y(`public pub publishable cache primary foreign sort partition row object idempotency host pgp gpg
  routing lookup unique dedup page next continuation pagination cancellation eos bos pad unk sep cls mask start end stop
  unexpected total num max per top trade boarding season day bus first second`),Eh=Y("secret token credential credentials creds authorization pin"),Nh=Y("key keys tokens secrets auth authentication se\
ssion sess sid sig signature salt cookie cookies"),Oh=/(?:sess|session)_?id$/,Lh=120,ks=new Map,Th=1e4;function be(s){if(s.length>Lh)return;let e=ks.get(s);if(e===void 0){let t=s.toLowerCase();e=vs.some(
n=>t.includes(n))&&Ch(s)||"none",ks.size>=Th&&ks.clear(),ks.set([...s].join(""),e)}return e==="none"?void 0:e}function Ch(s){let e=Ih(s);for(;e.length>1&&Sh.has(e.at(-1));)e.pop();let t=e.at(-1)??"";if(Oh.
test(t))return"possible";if(kh.has(t))return;let n=Va(t,e.at(-2));if(n==="certain"&&e.some(r=>vh.has(r)))return"likely";if(n)return n;let i=e.slice(0,-1).map((r,o)=>Va(r,e[o-1]));return i.includes("ce\
rtain")?"likely":i.includes("likely")?"possible":void 0}function Va(s,e=""){if(yh.test(s)||bh.test(s)||e==="de"&&s==="passe")return"certain";if(_h.has(e))return;let t=Ah.has(e);return wh.test(s)?t||s!==
"pass"?"certain":"likely":t&&/^(?:key|token|secret)s?$/.test(s)?"certain":Eh.has(s)||/(?:token|secret)$/.test(s)?"likely":Nh.has(s)?"possible":void 0}function Ih(s){return s.replace(/(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])/g,
" ").toLowerCase().split(/[^a-z\u00c0-\uffff]+/).filter(e=>e!=="")}var qh=Y(`yes no true false on off none null nil undefined nan n/a na unknown empty blank ok okay set unset not
  hidden masked redacted removed omitted optional required default auto valid invalid wrong incorrect correct weak strong
  low medium high lost stolen forgotten missing pending reset changed unchanged updated expired revoked rotated enabled
  disabled locked denied granted approved accepted rejected failed provided configured encrypted hashed compromised active
  inactive present absent error failure success text string str int integer number bool boolean bytes any object varchar
  char include omit same-origin bearer basic todo tbd read write always never`),$h=Y(`right bad good fine great secure insecure safe unsafe short long simple easy hard same different new
  old gone broken sent given known shown taken below above here there this that mine yours private public secret unique
  random mandatory necessary important confidential ready due token password authentication authorization protection
  login again what please first anymore manager policy work change`),Mh=/\b(?:pass(?:word|phrase)s?|token|key|secret|must|please|enter|your|characters)\b/i,Ph=/\b(?:the|an?|is|are|was|be|to|of|in|on|for|and|or|not|no|my|your|our|you|we|i|it|this|that|must|please|enter|at|has|will)\b/i,
Dh=/^(?:\$(?:[{(]|[A-Z_][A-Z\d_]*(?![a-z])|[a-z_][A-Za-z_]*(?:$|[[.:-])|\d$)|[#%]?\{[A-Za-z_.[\]()' ]*\d?\}$|\{\{|%(?:\w+%$|[sdv]$|\()|<.*>$|#[\dA-Fa-f]{6}$|![a-zA-Z]+$|<%|\[[a-z ]+\]$|[*•xX._#-]{3,}$|-$|(?:your|insert|enter)[ _-][a-z _-]+$|(?:YOUR|INSERT|ENTER)[ _-][A-Z _-]+$)|\[(?:REDACTED|WITHHELD):[a-z -]+\]$/,
xh=/^(?:[a-z][a-z+]{1,15}:\/\/|www\.|(?:~|\.{1,2})\/|(?:\/[a-z.][a-z\d._-]*){2}|\/(?:Users|tmp|app)\b|[A-Za-z]:\\)/,Fh=/^(?:\d{4}-\d\d-\d\d(?:[T ][\d:.+Z-]+)?|\d\d?[/.-]\d\d?[/.-]\d{2,4}|[$£€]?\d+[.,][\d.,]+%?|\d{1,4}-?(?:bits?|digits?|char\w*|days?|hours?|min\w*))$/,
As=200,gt=s=>Dh.test(s.slice(0,As));function ce(s,e){let t=s.slice(0,As).trim();return t===""||gt(t)||xh.test(t)||Fh.test(t)?!1:e==="possible"?B(t):e==="likely"?B(t)||t.length>=6&&wi(t):!Rh(t)&&!Bh(t)&&
!/^[01]$/.test(t)}function B(s){let e=s.slice(0,As);return e.length<16||/[^!-~]/.test(e)?!1:(e.match(/[A-Za-z](?=\d)|\d(?=[A-Za-z])|[a-z](?=[A-Z](?![a-z]{2}))/g)?.length??0)>=Math.max(3,e.length/10)}function wi(s){
return/\s/.test(s)||!/[A-Za-z]/.test(s)?!1:/\d|.[!@#$%^&*+~].|[#$%^&*]|^[a-z]{20}/.test(s)||B(s)}function Ya(s){return $h.has(s.toLowerCase())||/^[a-z-]{2,16}(?:ed|ing|able|ible|less|ive|ful|ous)$/i.test(
s)}function yt(s){let e=s.slice(0,As);return e.includes(" ")&&!/[;|$=^~\\]/.test(e)&&(Ph.test(e)||e.split(" ").length>2)}var Rh=s=>s.toLowerCase().split(/[ _]/).every(e=>qh.has(e));function Bh(s){let e=/[a-z][.?]$/.
test(s)||Mh.test(s)&&!/^(?:my|super|very|top)\b|\d$/.test(s);return s.includes(" ")&&!/[;|$=^~\\]/.test(s)&&e}var Me=String.raw`[^\n;|&]{0,200}?`,jh=String.raw`(?![-<$=])(?:(?<=")[^"\n]{4,256}(?=")|(?<=')[^'\n]{4,256}(?=')|[^\s"'\x60;|&]{4,})`;function P(s,e){return{kind:"command-secret",hints:s.split(" "),find:M(
()=>new RegExp(`(?<keep>(?:${e})["']?)${jh}`,"g"),t=>!gt(t))}}var Ja=[P("_pass= _pwd= _pat=","[A-Z]_(?:PASS|PWD|PAT)=(?!true|false)"),P("_key=",String.raw`[A-Z]_KEY=(?<!(?:API|ACCESS|PRIVATE|PUBLIC|CACHE|(?:SECRET|TOKEN|PASSWORD)\w{0,40})_KEY=)(?=["']?[\w+/=-]{16})(?=\S{0,64}\d)`),
P("-pass -token -api-key -secret _secret_access_key",String.raw` --(?:[a-z]{1,16}-)?(?:password|passphrase|token|api-key|secret-key|client-secret) (?![a-z]{1,12}\s)|_secret_access_key (?![a-z]{1,12}\s)`),
P("mysql mariadb",String.raw`\b(?:mysql\w{0,8}|mariadb)\b${Me} -p`),P("sshpass login mongo",String.raw`\b(?:sshpass|(?:docker|podman|az|oc|cf|registry) login|mongo(?:sh|dump|restore|export|import))\b${Me} -p ?`),
P("-cli",String.raw`\b(?:redis|valkey)-cli\b${Me} -a `),P("curl",String.raw`\bcurl\b[^\n;|&]{0,400} (?:-u ?|--(?:proxy-)?user[ =])["']?[^\s:"']{0,64}:`),P("sqlcmd zip ipmitool mosquitto_",String.raw`\b(?:sqlcmd|(?:un)?zip|ipmitool|mosquitto_[ps]ub) (?:${Me} )?-P `),
P("ldap",String.raw`\bldap[a-z]{3,8}\b${Me} -w `),P("pass: storepass keypass"," -pass(?:in|out|word)? pass:| -(?:src|dest)?(?:store|key)pass "),P("securestring",`ConvertTo-SecureString (?:-String )?(?\
=["'])`),P("htpasswd",String.raw`\bhtpasswd -[a-zA-Z]{0,4}b[a-zA-Z]{0,4} \S{1,200} \S{1,64} `),P("vault",String.raw`\bvault login (?=[\w.-]{20})`),P("secret",String.raw`\bgh secret set\b${Me} (?:--body|-b)[ =]`),
P("password identified",String.raw`\b(?:PASSWORD|(?:with|encrypted|login) password|IDENTIFIED (?:WITH \w{1,32} )?BY|identified by) (?=')`),P("auth login credential getconnection",String.raw`(?:\bauth ?= ?|BasicAuth|\.login|Credentials?|getConnection)\((?:[^\n(),]{1,200}, ?){1,2}(?=["'][^\s"']{4,128}["']\))`)];var Kh=/(?<before>cookie\\?["']?(?: ?[:=,] ?| )\\?["']?| -b ["'])(?<list>[\w.%-]{1,80}=(?:[^\s;"'\\]|; ?)*)/gi,zh=/(?<=^|[; ])(?<name>[\w.%-]{1,80})=(?<value>[^\s;]+)/g,Vh=/^(?:domain|path|expires|max-age|samesite)$/i,
Uh=8,Wa={kind:"cookie",hints:["cookie","curl"],find(s){let e=[];for(let t of s.matchAll(Kh)){let{before:n="",list:i=""}=t.groups??{};for(let r of i.matchAll(zh)){let{name:o="",value:a=""}=r.groups??{};
if(Vh.test(o)||a.length<Uh||!ce(a,"likely"))continue;let c=t.index+n.length+r.index+o.length+1;e.push({start:c,end:c+a.length})}}return e}};var Yh=4096;function Ga(s){let e=ye(()=>Jh(s)),t=0;return n=>{if(t+=n.length+1,t>Yh){let r=Wh(e(),n);return r?s.filter(o=>r.has(o)):[]}let i=n.toLowerCase();return s.filter(({hints:r})=>r.some(o=>i.includes(
o)))}}var Ha=(s,e)=>(s<<5|e&31)&32767;function Jh(s){let e=new Uint16Array(32768),t=[[]];for(let n of s)for(let i of n.hints){let r=[0,1,2].reduce((o,a)=>Ha(o,i.charCodeAt(a)),0);e[r]||=t.push([])-1,t[e[r]]?.
push({hint:i,finder:n})}return{places:e,buckets:t}}function Wh({places:s,buckets:e},t){let n,i=0;for(let r=0;r<t.length;r++){i=Ha(i,t.charCodeAt(r));let o=s[i];if(!(o===0||r<2))for(let{hint:a,finder:c}of e[o]??
[])Gh(t,a,r-2)&&(n??=new Set,n.add(c))}return n}function Gh(s,e,t){for(let n=0;n<e.length;n++)if((s.charCodeAt(t+n)|32)!==(e.charCodeAt(n)|32))return!1;return!0}var De=String.raw`\\{0,3}["'\x60]`,j=String.raw`[ \t\u00a0]{0,40}`,Pe=String.raw`\s{0,80}`,bt=String.raw`(?:${De})?(?:\[?\]|\*\*|</\w{1,6}>| \([\w ]{1,20}\))?`,Hh=String.raw`(?:: ?[&\w[\]<>|' ]{2,24}?| string)`,
Qa=String.raw`(?: (?:for|to|of|on|at|in)(?: [\w@.'/-]{1,40}){1,4}?)?`,Qh="(?:is|was|are|will be|(?:(?:is|was|has been) )?(?:(?:re)?set|changed|updated) to|ist|lautet|es|est|\xE9)",Zh=ye(()=>[["code",`\
(?:${De})?,?${Pe}(?:${De})?(?:parameter)?value(?:${De})?${j}[:=]${j}`],["setting",`</(?:key|name)>${Pe}<(?:string|value)>`],["setting",String.raw`(?<=<[\w:.-]{1,80}|(?:name|key)="[\w.:-]{1,80})"?(?: [^<>\n]{0,200})?>(?=[^<>]{1,2000}</|<!\[CDATA)${Pe}(?:<!\[CDATA\[)?`],
["setting","=(?![=> \\t])|%3D"],["code",String.raw`${bt}:${j}[|>][+-]?\r?\n${j}`],["code",`${bt}${Hh}${j}=${j}(?=${De})`],["code",String.raw`${bt}${j}(?:=>|:=|\?=|<-|={2,3}(?= ?["'])|=(?!=)|:(?!:)|：|是)(?:\*\*|</\w{1,6}>)?${j}`],
["adjacent",String.raw`${bt}:${j}(?:\r?\n${j}){1,2}`],["argument",String.raw`${bt}\)? (?:\|\||\?\?|or) `],["argument",String.raw`(?<=\w\(${Pe}["'][\w.:-]{1,80})["'],${Pe}`],["argument",String.raw`(?<=\b(?:set|with)\w{1,40}|\.\w{1,40})\(`],
["argument",String.raw`(?<=#define \w{1,80})${j}`],["prose",`(?:${De})?${Qa}(?: ${Qh}(?: now| still| just)?(?: ?:${Pe}| )|: | [-\u2013] )${j}`],["adjacent",String.raw`${Qa} (?:to|as) |[ \t]{1,40}`]].map(
([e,t])=>[e,new RegExp(t,"iy")])),Xh=ye(()=>new RegExp(vs.map(s=>Ua.includes(s)?`${s}(?:nature|d)?(?![a-z])`:s).join("|"),"gi")),ep=/(?:[\wñ]|[.-](?=[A-Za-z])){0,60}(?: confirmation| code| number)?/y,
tp=/(?<=((?:[A-Za-z]{2,16} )?[\w.-]{0,40}))/y,sp=/(?<open>(?:[bru@]|SecretStr\()?(?<quote>"""|'''|\\{0,3}["'`]))(?<value>(?:(?!\k<quote>)(?:\\.|[^\n\\])){0,65536})/y,np=/(?<open>[“‘«])(?<value>[^\n”’»]{1,256})/y,
ip=/(?<=pwd=|password=)(?<open>\{)(?=[^}]{0,64}[\d;])(?<value>[^\n{}]{1,256})(?=\})/iy,rp=/(?<open>)(?<value>[a-z]{1,16}(?: [a-z]{1,16}){2,23})(?=\r?\n|$)/iy,Si=/(?:(?!\\[nr"']|<\/|<br|\]\]>)[^\s"'`&;，。]|&(?=\w)(?![\w.-]{1,40}=|\w{2,4};)|;(?=\w{1,40}(?![\w=]| [\w-]))){1,128}/iy,
Za=/^[!&*@]?[A-Za-z_$]+\d{0,3}(?:(?:\??\.|::|->)[A-Za-z_]\w*)*(?:[([<](?:$|.*[)\]>,]$)|\.[A-Za-z_]+$|(?:::|->)\w+$)|^[[({]/,op=/^(?:[a-z_][a-z\d_]+(?:\.[A-Za-z_]\w*)*[([]|[a-z_]+\d{0,5}(?:\.[A-Za-z_]\w*){2}|(?:self|this)\.)/,
Xa=4,ec={kind:"assigned-secret",hints:vs.flatMap(s=>s.length>2?[s]:[...` :="'_<\uFF1A\u662F`].map(e=>s+e)),find(s){let e=[],t=Xh();t.lastIndex=0;for(let n=t.exec(s);n;n=t.exec(s)){let i=t.lastIndex+(H(
ep,s,t.lastIndex)?.[0].length??0),r=(H(tp,s,n.index)?.[1]??"")+s.slice(n.index,i),o=ap(s,r,i);o&&e.push(o),t.lastIndex=o?.end??i}return e}};function H(s,e,t){return s.lastIndex=t,s.exec(e)}function ap(s,e,t){
let n=be(e);if(!(!n||/^(?:REDACTED|WITHHELD):/.test(s.slice(Math.max(0,t-e.length-9),t))))for(let[i,r]of Zh()){let o=H(r,s,t)?.[0];if(o===void 0)continue;let a=t+o.length;if(i==="code"&&/[\r\n]/.test(
s.charAt(a)))continue;let c=cp(s,a,e),l=n==="likely"&&lp(e,o)&&!yt(c?.groups?.value??""),h={name:e,secrecy:l?"certain":n,link:i};return c?up(c,h):fp(s,a,h)}}function cp(s,e,t){let n=H(sp,s,e)??H(np,s,
e)??H(ip,s,e);return n||!/(?:phrase|mnemonic)$/i.test(t)||!/[:=] ?$/.test(s.slice(e-2,e))?n:H(rp,s,e)}function lp(s,e){return/\bpin\b|_pin$/i.test(s)||/[_-](?:token|secret)$/i.test(s)||/secret$/i.test(
s)&&e.includes("=")||/token$/i.test(s)&&e==="="}function up(s,{name:e,secrecy:t,link:n}){let{open:i="",value:r=""}=s.groups??{};if(r.length<Xa||/^[;|&),+]{0,2}\s/.test(r)||/^[A-Z_]+$/.test(r)&&ki(r)||
tc(e)&&!/^\d+$/.test(r)&&!B(r)||n==="adjacent"&&(t!=="certain"||/^\s|\s$/.test(r)||yt(r))||!ce(r,n==="argument"&&t==="likely"?"possible":t))return;let o=s.index+i.length;return{start:o,end:o+r.length}}
function fp(s,e,t){let n=H(Si,s,e)?.[0];if(n===void 0||t.link==="argument")return;let i=e+n.length;if(dp(n,s.slice(i,i+80),t)){for(;H(Si,s,i);)i=Si.lastIndex;return{start:e,end:e+nc(s.slice(e,i)).length}}}
function dp(s,e,t){let{name:n,secrecy:i,link:r}=t,o=nc(s);if(o.length<Xa||/^(?:[<{=]|\$(?!\w*\d))/.test(o)||!ce(o,i))return!1;if(tc(n))return r!=="adjacent"&&/^\d{4,12}$/.test(o);if(r==="setting"&&/^(?:\w+ )?[A-Z\d_]+$/.
test(n))return!/^[[(]/.test(o);if(r==="code"&&op.test(s))return!1;let a=r==="adjacent"||r==="prose";if(a&&i==="possible")return!1;if(B(o)&&!/[([]/.test(s))return!0;if(Za.test(s)||Za.test(o)||a&&(i!=="\
certain"||/^-|\/|@.+\.|^[A-Z_\d]+=/.test(o)))return!1;let c=wi(o)||/^\d+$/.test(o);return r==="adjacent"?c&&sc(n)&&o.length>=6:c||hp(o,s.slice(o.length)+e,t)}function hp(s,e,{name:t,link:n}){return n===
"setting"?!ki(s)&&!/^[,)]/.test(e):ki(s)||t.toLowerCase().endsWith(s.toLowerCase())||/(?:^| )(?:self|this)\./.test(t)?!1:n==="prose"?sc(t)&&!Ya(s)&&/^(?:[.,!]?(?:$|[\r\n"])|[.,!] | and )/.test(e):/^[ \t]*(?:$|[\r\n"']|\\n|<\/?\w| #)/.
test(e)}var tc=s=>/(?:\b|_)pin(?: code| number)?$/i.test(s),sc=s=>!/key|token|secret/i.test(s);function ki(s){return/^(?:my|super|very|top)/i.test(s)?!1:/^[A-Za-z_.-]{1,60}$/.test(s)&&/_|[a-z][A-Z]/.test(
s)&&/pass|pwd|secret|token|key/i.test(s)}function nc(s){let e=s.length;for(;e>0&&".,:?)]}".includes(s.charAt(e-1));)e--;return s.slice(0,e)}var ic=[{kind:"email",find:M(()=>new RegExp("(?<![\\p{L}\\d._%+-])[\\p{L}\\d._%+-]{1,256}@(?:[\\p{L}\\d-]{1,63}\\.){1,8}\\p{L}{2,24}","gu"))},{kind:"card",find:M(()=>/(?<![\d.])[2-6]\d{3}(?:\d{9,15}|(?:[ -]\d{4}){3}|[ -]\d{6}[ -]\d{4,5})(?!\d)/g,
pp)},{kind:"phone",find:M(()=>/(?<![\w.+-])(?:\+\d(?:[ .()-]{0,2}\d){7,14}|\(?0\d(?:[ .()-]{0,2}\d){8,10}|(?:1[ .-])?(?:\(\d{3}\) ?|\d{3}[ .-])\d{3}[ .-]\d{4})(?!\d)/g,s=>!/^\d\d[.-]\d\d[.-]\d{4} /.test(
s))}];function pp(s){return[...s.replace(/\D/g,"")].reverse().map(Number).map((n,i)=>i%2===0?n:n*2-(n>4?9:0)).reduce((n,i)=>n+i)%10===0}var mp=/-{4,5} ?BEGIN [A-Z0-9 ]{0,30}PRIVATE KEY(?: BLOCK)? ?-{4,5}|Private-Lines: \d{1,3}/g,vi=/(?<footer>-{4,5} ?END [A-Z0-9 ]{0,40}-{4,5})|(?<header>-{4,5} ?BEGIN |Private-Lines: )|[A-Za-z0-9+/]{16,}={0,2}/g,
gp=/(?:Proc-Type|DEK-Info|Version|Comment|Charset): [^\n\\]{0,100}/g,yp=/[a-z]{2},? [a-z]{1,20},? [a-z]{2}/i,bp=/^(?:\r?\n|\\n)[A-Za-z0-9+/]{1,15}={0,2}(?=[\r\n"']|$)/;var rc={kind:"private-key",hints:["private key","private-lines"],find(s){let e=[];for(let t of s.matchAll(mp)){if(t.index<(e.at(-1)?.end??0))continue;let n=wp(s,t.index+t[0].length);n!==void 0&&e.push(
{start:t.index,end:n})}return e}};function wp(s,e){let t,n=e;for(;n-(t??e)<=300;){vi.lastIndex=n;let i=vi.exec(s);if(!i||i.groups?.header)break;let r=s.slice(t??e,i.index);if(r.length>300||yp.test(r.replace(
gp,"")))break;if(n=vi.lastIndex,i.groups?.footer)return t!==void 0||/[A-Za-z0-9+/]{6}/.test(r)?n:void 0;Sp(i[0])&&(t=n)}if(t!==void 0)return t+(bp.exec(s.slice(t,t+24))?.[0].length??0)}var Sp=s=>s.length>=
60||s.replace(/[^A-Z]/g,"").length*6>=s.length;function F(s,e,t,n={}){let{inWord:i="\\w",confirm:r}=n,o=String.raw`(?:(?<![${i}])|(?<=\\[nrt]|%[0-9A-Fa-f]{2}))`;return{kind:s,hints:e.split(" "),find:M(()=>new RegExp(`${o}(?:${t.source})`,"g"),r)}}
var _s=s=>!gt(s),oc={inWord:"\\w-",confirm:B},ac=[F("anthropic-key","sk-ant",/sk-ant-[\w-]{16,}/),F("openai-key","sk-",/sk-[\w-]{20,}/,{inWord:"\\w-",confirm:s=>/[\dA-Z]|[a-z]{20}/.test(s)}),F("github\
-pat","github_pat_",/github_pat_\w{20,}/),F("github-token","ghp_ gho_ ghu_ ghs_ ghr_",/gh[pousr]_[A-Za-z0-9]{20,}/),F("slack-token","xox xapp-",/(?:xox[abceprs]|xapp-\d)-[A-Za-z0-9-]{10,}/),F("aws-acc\
ess-key","akia asia",/(?:AKIA|ASIA)[A-Z0-9]{16}\b/),F("google-api-key","aiza gocspx- ya29.",/(?:AIza|ya29\.)[\w-]{30,}|GOCSPX-[\w-]{20,}/),F("stripe-key","k_live_ k_test_",/[sr]k_(?:live|test)_[A-Za-z0-9]{10,}/),
F("service-token","glpat- npm_ hf_ whsec_ pypi-",/glpat-[\w-]{20,}|(?:npm|hf|whsec)_[A-Za-z0-9]{30,}|pypi-AgE[\w-]{30,}/),F("service-token","shpat_ shpss_ shpca_ _v1_ gsk_ xai- pplx- lin_api_ ntn_ sbp\
_ dckr_pat_ glsa_ hvs. hvb. atatt dapi age-secret-key-",/(?:shp(?:at|ss|ca)_|do[opr]_v1_|gsk_|xai-|pplx-|lin_api_|ntn_|sbp_|dapi)[A-Za-z0-9]{32,}|(?:dckr_pat_|glsa_|hv[sb]\.|ATATT3|AGE-SECRET-KEY-)[\w=-]{24,}/,
oc),F("service-token","sg.",/SG\.[\w-]{20,24}\.[\w-]{40,}/,oc),F("jwt","eyj",/eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*/,{inWord:"\\w-"}),F("onepassword-ref","op://",/op:\/\/[^\s"']+/),{kind:"webhook-url",hints:[
"hooks.","hooks/","webhook","telegram.org","/with/key/"],find:M(()=>/(?<keep>hooks\.slack\.com\/[a-z]{1,12}\/|hooks\.zapier\.com\/hooks\/catch\/|discord(?:app)?\.com\/api\/(?:v\d{1,2}\/)?webhooks\/|\.office\.com\/webhook(?:b2)?\/|api\.telegram\.org\/(?:file\/)?bot|maker\.ifttt\.com\/trigger\/[\w/-]{1,64}?\/with\/key\/)[\w@:/-]{12,}/g,
s=>/\d/.test(s))},{kind:"webhook-url",hints:["/hook","webhook"],find:M(()=>/(?<keep>:\/\/[\w.:/-]{1,100}?\/(?:web)?hooks?\/)[\w-]{20,}/g,B)},{kind:"bearer-token",hints:["authorization"],find:M(()=>/(?<keep>authorization\\?["']?\]? {0,4}(?:=>|[:=,]) {0,4}\\?["'`]?(?:bearer|basic|token|bot|api-?key|ssws|negotiate|ntlm) {1,4})[\w.~+/=-]{8,}/gi,
_s)},{kind:"bearer-token",hints:["bearer"],find:M(()=>/(?<keep>\bbearer {1,4})(?=[a-z]{0,19}[\d_]|[\w.~+/=-]{20})[\w.~+/=-]{8,}/gi,_s)},{kind:"url-credentials",hints:["://"],find:M(()=>/(?<keep>:\/\/[^\s:/@]{0,256}:)[^\s/]{1,256}(?=@)/g,
_s)},{kind:"url-credentials",hints:["://"],find:M(()=>/(?<keep>:\/\/)[\w-]{20,256}(?=:?@)/g,B)},{kind:"url-credentials",hints:["jdbc:oracle","@tcp("],find:M(()=>/(?<keep>jdbc:oracle:\w{1,8}:\w{1,64}\/|\w:(?=[^\s:]{1,128}@tcp\())[^\s:]{1,128}(?=@)/g,
_s)}];function cc(s,e,t=""){let n=be(s);if(!n)return be(t)!==void 0&&!/(?:^|_)(?:id|sha|hash)$|Id$/.test(s)&&Ai(e);if(/(?:\b|_)pin(?:[ _]?code)?$/i.test(s))return/^\d{4,12}$/.test(e);if(/^keys?$/i.test(s))return/[a-z]/.
test(e)&&/[A-Z]/.test(e)&&Ai(e);if(/^(?:basic|bearer|token) [\w.~+/=-]{8,}$/i.test(e)&&/auth/i.test(s))return/.[A-Z\d]/.test(e);if(/cookie$/i.test(s))return e.split(/[;=]/).some(r=>Ai(r));let i=n==="l\
ikely"&&/secret$|._token$/i.test(s)&&!yt(e);return ce(e,i?"certain":n)}var Ai=s=>B(s)&&ce(s,"possible");var kp=["	","|",",",";"],vp=/^(?:[A-Za-z][\w.()-]{0,40}(?: [\w()]{1,20}){0,2})?$/,Ap=/pass|pwd|secret|token|api.?key|access.?key/i,_p=/\binsert into [\w."`]{1,80} ?\((?<columns>[\w\s,"`]{1,1000})\)\s{0,40}values/gi,
Es=/[\s,]{0,80}\((?<cells>(?:'[^'\n]{0,1000}'|[^'()]|\(\)){1,1000})\)/y,lc={kind:"assigned-secret",hints:["pass","pwd","secret","token","key"],find(s){if(!s.includes(`
`))return[];let e=[],t,n=0;for(let i of s.split(`
`)){if(!(/^[\s|+:=-]+$/.test(i)&&i.includes("--"))){let o=t?_i(i,t.delimiter,n):[];o.length===t?.names.length?e.push(...fc(o,t.names)):t=Np(i)}n+=i.length+1}return e}},uc={kind:"assigned-secret",hints:[
"insert into"],find(s){let e=[],t=0;for(let n of s.matchAll(_p)){if(n.index<t)continue;let i=(n.groups?.columns??"").split(",");Es.lastIndex=n.index+n[0].length;for(let r=Es.exec(s);r;r=Es.exec(s)){t=
Es.lastIndex;let o=r.groups?.cells??"",a=_i(o,",",t-1-o.length);e.push(...fc(a,i).filter(({start:c})=>s[c-1]==="'"))}}return e}},Ep=4e3;function Np(s){if(s.length>Ep||!Ap.test(s))return;let e=kp.find(
i=>s.includes(i));if(!e||/[,;](?:\s|$)/.test(s))return;let t=_i(s,e,0).map(({text:i})=>i);return t.filter(Boolean).length>1&&t.every(i=>vp.test(i))&&t.some(be)?{delimiter:e,names:t}:void 0}function fc(s,e){
return s.filter(({text:t},n)=>!/^-+$/.test(t)&&cc(e[n]??"",t))}function _i(s,e,t){let n=[],i=0,r,o=!0;for(let a=0;a<=s.length;a++){let c=s[a];if(c===void 0||c===e&&!r){let l=s.slice(i,a),h=l.trim().replace(
/^(["'`])(.*)\1$/,"$2"),u=t+i+l.indexOf(h);n.push({text:h,start:u,end:u+h.length}),i=a+1,o=!0}else c===r?r=void 0:c!==" "&&(o&&(c==='"'||c==="'")&&(r=c),o=!1)}return n}var Op=[rc,...ac,...Ja,Wa,ec,lc,uc],Lp=Ga(Op);function hc(s=[]){let e=[...s.flatMap(({kind:t,pattern:n})=>n?[{kind:t,find:M(()=>new RegExp(n,"g"))}]:[]),...ic.filter(t=>s.some(({kind:n,pattern:i})=>!i&&n===t.kind))];return(t,n)=>{let i=t;for(let r of Lp(
t))i=dc(i,r,n);for(let r of e)i=dc(i,r,n);return i}}function dc(s,{kind:e,find:t},n){let i=t(s);return i.length===0?s:(n?.add(e),Tp(s,i,e))}function Tp(s,e,t){let n="",i=0;for(let{start:r,end:o}of e)n+=`${s.slice(i,r)}[REDACTED:${t}]`,i=o;return n+s.slice(
i)}function pc(s,e,t=2/3){if(s.length<=e)return s;let n=Math.floor(e*t);return`${Ns(s,0,n)}[CUT]${Ns(s,s.length-(e-n),s.length)}`}var mc=(s,e)=>({hookSpecificOutput:{hookEventName:s,...e}});var Cp=2e3;async function Ip(s){let{payload:e,policy:t,setting:n}=s,i=v=>s.skip("skills",["route"],v),r=typeof e.prompt=="string"?e.prompt:"";if(!Oi(r)||r.trimStart().startsWith("/"))return i("the pro\
mpt is a command, or not typed by the user");let o=t.checkSets.route,a=Ka(ja(n.cwd,n.env)).filter(({manual:v})=>!v).map(za);if(a.length===0)return i("no skill is installed");let[c,l]=[pc(hc(o.redact)(
r),Cp),ji(o)],h=Ki(c,a,l),u=await s.checkEach("route",h.shortlist.map(v=>zi(c,v))),{matches:f,because:m,unchecked:g}=Vi(h,u,l),d=f[0],p=d&&t.hooks.skills==="advise",b=u.find(({status:v})=>v!=="ok"),y=[
{set:"route",verdict:"allow",question:d?.id??l.by,p:d?.p,because:m}],S=b?{status:b.status,because:g,error:b.error}:{status:"ok",verdict:d?"allow":"ask",findings:y};s.logCheck("skills",{set:"route",...S},
{emitted:p?"context":void 0});let A=`Bouncer: the skill ${JSON.stringify(d?.id.slice(0,100))} may fit this request. Use it only if it does.`;return p?{reply:mc("UserPromptSubmit",{additionalContext:A})}:
{}}0&&(module.exports={suggestSkill});
