"use strict";var Zm=Object.create;var Nr=Object.defineProperty;var Lm=Object.getOwnPropertyDescriptor;var Rm=Object.getOwnPropertyNames;var Mm=Object.getPrototypeOf,Dm=Object.prototype.hasOwnProperty;var w=(e,t)=>()=>{try{return t||e((t={exports:{}}).exports,t),t.exports}catch(r){throw t=0,r}},xc=(e,t)=>{for(var r in t)Nr(e,r,{get:t[r],enumerable:!0})},$c=(e,t,r,n)=>{if(t&&typeof t=="object"||typeof t==
"function")for(let s of Rm(t))!Dm.call(e,s)&&s!==r&&Nr(e,s,{get:()=>t[s],enumerable:!(n=Lm(t,s))||n.enumerable});return e};var Er=(e,t,r)=>(r=e!=null?Zm(Mm(e)):{},$c(t||!e||!e.__esModule?Nr(r,"default",{value:e,enumerable:!0}):r,e)),qm=e=>$c(Nr({},"__esModule",{value:!0}),e);var A=w(B=>{"use strict";var ks=Symbol.for("yaml.alias"),Tc=Symbol.for("yaml.document"),Tr=Symbol.for("yaml.map"),Ic=Symbol.for("yaml.pair"),xs=Symbol.for("yaml.scalar"),Ir=Symbol.for("yaml.seq"),ke=Symbol.
for("yaml.node.type"),jm=e=>!!e&&typeof e=="object"&&e[ke]===ks,Fm=e=>!!e&&typeof e=="object"&&e[ke]===Tc,Bm=e=>!!e&&typeof e=="object"&&e[ke]===Tr,Um=e=>!!e&&typeof e=="object"&&e[ke]===Ic,Cc=e=>!!e&&
typeof e=="object"&&e[ke]===xs,Km=e=>!!e&&typeof e=="object"&&e[ke]===Ir;function Zc(e){if(e&&typeof e=="object")switch(e[ke]){case Tr:case Ir:return!0}return!1}function Jm(e){if(e&&typeof e=="object")
switch(e[ke]){case ks:case Tr:case xs:case Ir:return!0}return!1}var Vm=e=>(Cc(e)||Zc(e))&&!!e.anchor;B.ALIAS=ks;B.DOC=Tc;B.MAP=Tr;B.NODE_TYPE=ke;B.PAIR=Ic;B.SCALAR=xs;B.SEQ=Ir;B.hasAnchor=Vm;B.isAlias=
jm;B.isCollection=Zc;B.isDocument=Fm;B.isMap=Bm;B.isNode=Jm;B.isPair=Um;B.isScalar=Cc;B.isSeq=Km});var Rt=w($s=>{"use strict";var j=A(),W=Symbol("break visit"),Lc=Symbol("skip children"),ve=Symbol("remove node");function Cr(e,t){let r=Rc(t);j.isDocument(e)?ut(null,e.contents,r,Object.freeze([e]))===
ve&&(e.contents=null):ut(null,e,r,Object.freeze([]))}Cr.BREAK=W;Cr.SKIP=Lc;Cr.REMOVE=ve;function ut(e,t,r,n){let s=Mc(e,t,r,n);if(j.isNode(s)||j.isPair(s))return Dc(e,n,s),ut(e,s,r,n);if(typeof s!="sy\
mbol"){if(j.isCollection(t)){n=Object.freeze(n.concat(t));for(let o=0;o<t.items.length;++o){let i=ut(o,t.items[o],r,n);if(typeof i=="number")o=i-1;else{if(i===W)return W;i===ve&&(t.items.splice(o,1),o-=
1)}}}else if(j.isPair(t)){n=Object.freeze(n.concat(t));let o=ut("key",t.key,r,n);if(o===W)return W;o===ve&&(t.key=null);let i=ut("value",t.value,r,n);if(i===W)return W;i===ve&&(t.value=null)}}return s}
async function Zr(e,t){let r=Rc(t);j.isDocument(e)?await lt(null,e.contents,r,Object.freeze([e]))===ve&&(e.contents=null):await lt(null,e,r,Object.freeze([]))}Zr.BREAK=W;Zr.SKIP=Lc;Zr.REMOVE=ve;async function lt(e,t,r,n){
let s=await Mc(e,t,r,n);if(j.isNode(s)||j.isPair(s))return Dc(e,n,s),lt(e,s,r,n);if(typeof s!="symbol"){if(j.isCollection(t)){n=Object.freeze(n.concat(t));for(let o=0;o<t.items.length;++o){let i=await lt(
o,t.items[o],r,n);if(typeof i=="number")o=i-1;else{if(i===W)return W;i===ve&&(t.items.splice(o,1),o-=1)}}}else if(j.isPair(t)){n=Object.freeze(n.concat(t));let o=await lt("key",t.key,r,n);if(o===W)return W;
o===ve&&(t.key=null);let i=await lt("value",t.value,r,n);if(i===W)return W;i===ve&&(t.value=null)}}return s}function Rc(e){return typeof e=="object"&&(e.Collection||e.Node||e.Value)?Object.assign({Alias:e.
Node,Map:e.Node,Scalar:e.Node,Seq:e.Node},e.Value&&{Map:e.Value,Scalar:e.Value,Seq:e.Value},e.Collection&&{Map:e.Collection,Seq:e.Collection},e):e}function Mc(e,t,r,n){if(typeof r=="function")return r(
e,t,n);if(j.isMap(t))return r.Map?.(e,t,n);if(j.isSeq(t))return r.Seq?.(e,t,n);if(j.isPair(t))return r.Pair?.(e,t,n);if(j.isScalar(t))return r.Scalar?.(e,t,n);if(j.isAlias(t))return r.Alias?.(e,t,n)}function Dc(e,t,r){
let n=t[t.length-1];if(j.isCollection(n))n.items[e]=r;else if(j.isPair(n))e==="key"?n.key=r:n.value=r;else if(j.isDocument(n))n.contents=r;else{let s=j.isAlias(n)?"alias":"scalar";throw new Error(`Can\
not replace node with ${s} parent`)}}$s.visit=Cr;$s.visitAsync=Zr});var zs=w(jc=>{"use strict";var qc=A(),Gm=Rt(),Ym={"!":"%21",",":"%2C","[":"%5B","]":"%5D","{":"%7B","}":"%7D"},Wm=e=>e.replace(/[!,[\]{}]/g,t=>Ym[t]),Mt=class e{constructor(t,r){this.docStart=null,this.
docEnd=!1,this.yaml=Object.assign({},e.defaultYaml,t),this.tags=Object.assign({},e.defaultTags,r)}clone(){let t=new e(this.yaml,this.tags);return t.docStart=this.docStart,t}atDocument(){let t=new e(this.
yaml,this.tags);switch(this.yaml.version){case"1.1":this.atNextDocument=!0;break;case"1.2":this.atNextDocument=!1,this.yaml={explicit:e.defaultYaml.explicit,version:"1.2"},this.tags=Object.assign({},e.
defaultTags);break}return t}add(t,r){this.atNextDocument&&(this.yaml={explicit:e.defaultYaml.explicit,version:"1.1"},this.tags=Object.assign({},e.defaultTags),this.atNextDocument=!1);let n=t.trim().split(
/[ \t]+/),s=n.shift();switch(s){case"%TAG":{if(n.length!==2&&(r(0,"%TAG directive should contain exactly two parts"),n.length<2))return!1;let[o,i]=n;return this.tags[o]=i,!0}case"%YAML":{if(this.yaml.
explicit=!0,n.length!==1)return r(0,"%YAML directive should contain exactly one part"),!1;let[o]=n;if(o==="1.1"||o==="1.2")return this.yaml.version=o,!0;{let i=/^\d+\.\d+$/.test(o);return r(6,`Unsuppo\
rted YAML version ${o}`,i),!1}}default:return r(0,`Unknown directive ${s}`,!0),!1}}tagName(t,r){if(t==="!")return"!";if(t[0]!=="!")return r(`Not a valid tag: ${t}`),null;if(t[1]==="<"){let i=t.slice(2,
-1);return i==="!"||i==="!!"?(r(`Verbatim tags aren't resolved, so ${t} is invalid.`),null):(t[t.length-1]!==">"&&r("Verbatim tags must end with a >"),i)}let[,n,s]=t.match(/^(.*!)([^!]*)$/s);s||r(`The\
 ${t} tag has no suffix`);let o=this.tags[n];if(o)try{return o+decodeURIComponent(s)}catch(i){return r(String(i)),null}return n==="!"?t:(r(`Could not resolve tag: ${t}`),null)}tagString(t){for(let[r,n]of Object.
entries(this.tags))if(t.startsWith(n))return r+Wm(t.substring(n.length));return t[0]==="!"?t:`!<${t}>`}toString(t){let r=this.yaml.explicit?[`%YAML ${this.yaml.version||"1.2"}`]:[],n=Object.entries(this.
tags),s;if(t&&n.length>0&&qc.isNode(t.contents)){let o={};Gm.visit(t.contents,(i,c)=>{qc.isNode(c)&&c.tag&&(o[c.tag]=!0)}),s=Object.keys(o)}else s=[];for(let[o,i]of n)o==="!!"&&i==="tag:yaml.org,2002:"||
(!t||s.some(c=>c.startsWith(i)))&&r.push(`%TAG ${o} ${i}`);return r.join(`
`)}};Mt.defaultYaml={explicit:!1,version:"1.2"};Mt.defaultTags={"!!":"tag:yaml.org,2002:"};jc.Directives=Mt});var Lr=w(Dt=>{"use strict";var Fc=A(),Hm=Rt();function Qm(e){if(/[\x00-\x19\s,[\]{}]/.test(e)){let r=`Anchor must not contain whitespace or control characters: ${JSON.stringify(e)}`;throw new Error(r)}
return!0}function Bc(e){let t=new Set;return Hm.visit(e,{Value(r,n){n.anchor&&t.add(n.anchor)}}),t}function Uc(e,t){for(let r=1;;++r){let n=`${e}${r}`;if(!t.has(n))return n}}function Xm(e,t){let r=[],
n=new Map,s=null;return{onAnchor:o=>{r.push(o),s??(s=Bc(e));let i=Uc(t,s);return s.add(i),i},setAnchors:()=>{for(let o of r){let i=n.get(o);if(typeof i=="object"&&i.anchor&&(Fc.isScalar(i.node)||Fc.isCollection(
i.node)))i.node.anchor=i.anchor;else{let c=new Error("Failed to resolve repeated object (this should not happen)");throw c.source=o,c}}},sourceObjects:n}}Dt.anchorIsValid=Qm;Dt.anchorNames=Bc;Dt.createNodeAnchors=
Xm;Dt.findNewAnchor=Uc});var Os=w(Kc=>{"use strict";function qt(e,t,r,n){if(n&&typeof n=="object")if(Array.isArray(n))for(let s=0,o=n.length;s<o;++s){let i=n[s],c=qt(e,n,String(s),i);c===void 0?delete n[s]:c!==i&&(n[s]=c)}else if(n instanceof
Map)for(let s of Array.from(n.keys())){let o=n.get(s),i=qt(e,n,s,o);i===void 0?n.delete(s):i!==o&&n.set(s,i)}else if(n instanceof Set)for(let s of Array.from(n)){let o=qt(e,n,s,s);o===void 0?n.delete(
s):o!==s&&(n.delete(s),n.add(o))}else for(let[s,o]of Object.entries(n)){let i=qt(e,n,s,o);i===void 0?delete n[s]:i!==o&&(n[s]=i)}return e.call(t,r,n)}Kc.applyReviver=qt});var Te=w(Vc=>{"use strict";var eg=A();function Jc(e,t,r){if(Array.isArray(e))return e.map((n,s)=>Jc(n,String(s),r));if(e&&typeof e.toJSON=="function"){if(!r||!eg.hasAnchor(e))return e.toJSON(t,r);let n={
aliasCount:0,count:1,res:void 0};r.anchors.set(e,n),r.onCreate=o=>{n.res=o,delete r.onCreate};let s=e.toJSON(t,r);return r.onCreate&&r.onCreate(s),s}return typeof e=="bigint"&&!r?.keep?Number(e):e}Vc.
toJS=Jc});var Rr=w(Yc=>{"use strict";var tg=Os(),Gc=A(),rg=Te(),Ps=class{constructor(t){Object.defineProperty(this,Gc.NODE_TYPE,{value:t})}clone(){let t=Object.create(Object.getPrototypeOf(this),Object.getOwnPropertyDescriptors(
this));return this.range&&(t.range=this.range.slice()),t}toJS(t,{mapAsMap:r,maxAliasCount:n,onAnchor:s,reviver:o}={}){if(!Gc.isDocument(t))throw new TypeError("A document argument is required");let i={
anchors:new Map,doc:t,keep:!0,mapAsMap:r===!0,mapKeyWarned:!1,maxAliasCount:typeof n=="number"?n:100},c=rg.toJS(this,"",i);if(typeof s=="function")for(let{count:a,res:u}of i.anchors.values())s(u,a);return typeof o==
"function"?tg.applyReviver(o,{"":c},"",c):c}};Yc.NodeBase=Ps});var jt=w(Wc=>{"use strict";var ng=Lr(),sg=Rt(),ft=A(),og=Rr(),ig=Te(),As=class extends og.NodeBase{constructor(t){super(ft.ALIAS),this.source=t,Object.defineProperty(this,"tag",{set(){throw new Error(
"Alias nodes cannot have tags")}})}resolve(t,r){if(r?.maxAliasCount===0)throw new ReferenceError("Alias resolution is disabled");let n;r?.aliasResolveCache?n=r.aliasResolveCache:(n=[],sg.visit(t,{Node:(o,i)=>{
(ft.isAlias(i)||ft.hasAnchor(i))&&n.push(i)}}),r&&(r.aliasResolveCache=n));let s;for(let o of n){if(o===this)break;o.anchor===this.source&&(s=o)}if(s&&r){let{anchors:o,doc:i,maxAliasCount:c}=r,a=o.get(
s);if(a||(ig.toJS(s,null,r),a=o.get(s)),a?.res===void 0){let u="This should not happen: Alias anchor was not resolved?";throw new ReferenceError(u)}if(c>=0&&(a.count+=1,a.aliasCount===0&&(a.aliasCount=
Mr(i,s,o)),a.count*a.aliasCount>c)){let u="Excessive alias count indicates a resource exhaustion attack";throw new ReferenceError(u)}}return s}toJSON(t,r){if(!r)return{source:this.source};let n=this.resolve(
r.doc,r);if(!n){let s=`Unresolved alias (the anchor must be set before the alias): ${this.source}`;throw new ReferenceError(s)}return r.anchors.get(n).res}toString(t,r,n){let s=`*${this.source}`;if(t){
if(ng.anchorIsValid(this.source),t.options.verifyAliasOrder&&!t.anchors.has(this.source)){let o=`Unresolved alias (the anchor must be set before the alias): ${this.source}`;throw new Error(o)}if(t.implicitKey)
return`${s} `}return s}};function Mr(e,t,r){if(ft.isAlias(t)){let n=t.resolve(e),s=r&&n&&r.get(n);return s?s.count*s.aliasCount:0}else if(ft.isCollection(t)){let n=0;for(let s of t.items){let o=Mr(e,s,
r);o>n&&(n=o)}return n}else if(ft.isPair(t)){let n=Mr(e,t.key,r),s=Mr(e,t.value,r);return Math.max(n,s)}return 1}Wc.Alias=As});var q=w(Ns=>{"use strict";var cg=A(),ag=Rr(),ug=Te(),lg=e=>!e||typeof e!="function"&&typeof e!="object",Ie=class extends ag.NodeBase{constructor(t){super(cg.SCALAR),this.value=t}toJSON(t,r){return r?.
keep?this.value:ug.toJS(this.value,t,r)}toString(){return String(this.value)}};Ie.BLOCK_FOLDED="BLOCK_FOLDED";Ie.BLOCK_LITERAL="BLOCK_LITERAL";Ie.PLAIN="PLAIN";Ie.QUOTE_DOUBLE="QUOTE_DOUBLE";Ie.QUOTE_SINGLE=
"QUOTE_SINGLE";Ns.Scalar=Ie;Ns.isScalarValue=lg});var Ft=w(Qc=>{"use strict";var fg=jt(),We=A(),Hc=q(),pg="tag:yaml.org,2002:";function dg(e,t,r){if(t){let n=r.filter(o=>o.tag===t),s=n.find(o=>!o.format)??n[0];if(!s)throw new Error(`Tag ${t} not foun\
d`);return s}return r.find(n=>n.identify?.(e)&&!n.format)}function hg(e,t,r){if(We.isDocument(e)&&(e=e.contents),We.isNode(e))return e;if(We.isPair(e)){let f=r.schema[We.MAP].createNode?.(r.schema,null,
r);return f.items.push(e),f}(e instanceof String||e instanceof Number||e instanceof Boolean||typeof BigInt<"u"&&e instanceof BigInt)&&(e=e.valueOf());let{aliasDuplicateObjects:n,onAnchor:s,onTagObj:o,
schema:i,sourceObjects:c}=r,a;if(n&&e&&typeof e=="object"){if(a=c.get(e),a)return a.anchor??(a.anchor=s(e)),new fg.Alias(a.anchor);a={anchor:null,node:null},c.set(e,a)}t?.startsWith("!!")&&(t=pg+t.slice(
2));let u=dg(e,t,i.tags);if(!u){if(e&&typeof e.toJSON=="function"&&(e=e.toJSON()),!e||typeof e!="object"){let f=new Hc.Scalar(e);return a&&(a.node=f),f}u=e instanceof Map?i[We.MAP]:Symbol.iterator in Object(
e)?i[We.SEQ]:i[We.MAP]}o&&(o(u),delete r.onTagObj);let l=u?.createNode?u.createNode(r.schema,e,r):typeof u?.nodeClass?.from=="function"?u.nodeClass.from(r.schema,e,r):new Hc.Scalar(e);return t?l.tag=t:
u.default||(l.tag=u.tag),a&&(a.node=l),l}Qc.createNode=hg});var qr=w(Dr=>{"use strict";var mg=Ft(),we=A(),gg=Rr();function Es(e,t,r){let n=r;for(let s=t.length-1;s>=0;--s){let o=t[s];if(typeof o=="number"&&Number.isInteger(o)&&o>=0){let i=[];i[o]=n,n=i}else n=
new Map([[o,n]])}return mg.createNode(n,void 0,{aliasDuplicateObjects:!1,keepUndefined:!1,onAnchor:()=>{throw new Error("This should not happen, please report a bug.")},schema:e,sourceObjects:new Map})}
var Xc=e=>e==null||typeof e=="object"&&!!e[Symbol.iterator]().next().done,Ts=class extends gg.NodeBase{constructor(t,r){super(t),Object.defineProperty(this,"schema",{value:r,configurable:!0,enumerable:!1,
writable:!0})}clone(t){let r=Object.create(Object.getPrototypeOf(this),Object.getOwnPropertyDescriptors(this));return t&&(r.schema=t),r.items=r.items.map(n=>we.isNode(n)||we.isPair(n)?n.clone(t):n),this.
range&&(r.range=this.range.slice()),r}addIn(t,r){if(Xc(t))this.add(r);else{let[n,...s]=t,o=this.get(n,!0);if(we.isCollection(o))o.addIn(s,r);else if(o===void 0&&this.schema)this.set(n,Es(this.schema,s,
r));else throw new Error(`Expected YAML collection at ${n}. Remaining path: ${s}`)}}deleteIn(t){let[r,...n]=t;if(n.length===0)return this.delete(r);let s=this.get(r,!0);if(we.isCollection(s))return s.
deleteIn(n);throw new Error(`Expected YAML collection at ${r}. Remaining path: ${n}`)}getIn(t,r){let[n,...s]=t,o=this.get(n,!0);return s.length===0?!r&&we.isScalar(o)?o.value:o:we.isCollection(o)?o.getIn(
s,r):void 0}hasAllNullValues(t){return this.items.every(r=>{if(!we.isPair(r))return!1;let n=r.value;return n==null||t&&we.isScalar(n)&&n.value==null&&!n.commentBefore&&!n.comment&&!n.tag})}hasIn(t){let[
r,...n]=t;if(n.length===0)return this.has(r);let s=this.get(r,!0);return we.isCollection(s)?s.hasIn(n):!1}setIn(t,r){let[n,...s]=t;if(s.length===0)this.set(n,r);else{let o=this.get(n,!0);if(we.isCollection(
o))o.setIn(s,r);else if(o===void 0&&this.schema)this.set(n,Es(this.schema,s,r));else throw new Error(`Expected YAML collection at ${n}. Remaining path: ${s}`)}}};Dr.Collection=Ts;Dr.collectionFromPath=
Es;Dr.isEmptyPath=Xc});var Bt=w(jr=>{"use strict";var yg=e=>e.replace(/^(?!$)(?: $)?/gm,"#");function Is(e,t){return/^\n+$/.test(e)?e.substring(1):t?e.replace(/^(?! *$)/gm,t):e}var bg=(e,t,r)=>e.endsWith(`
`)?Is(r,t):r.includes(`
`)?`
`+Is(r,t):(e.endsWith(" ")?"":" ")+r;jr.indentComment=Is;jr.lineComment=bg;jr.stringifyComment=yg});var ta=w(Ut=>{"use strict";var _g="flow",Cs="block",Fr="quoted";function vg(e,t,r="flow",{indentAtStart:n,lineWidth:s=80,minContentWidth:o=20,onFold:i,onOverflow:c}={}){if(!s||s<0)return e;s<o&&(o=0);
let a=Math.max(1+o,1+s-t.length);if(e.length<=a)return e;let u=[],l={},f=s-t.length;typeof n=="number"&&(n>s-Math.max(2,o)?u.push(0):f=s-n);let p,d,m=!1,h=-1,g=-1,b=-1;r===Cs&&(h=ea(e,h,t.length),h!==
-1&&(f=h+a));for(let $;$=e[h+=1];){if(r===Fr&&$==="\\"){switch(g=h,e[h+1]){case"x":h+=3;break;case"u":h+=5;break;case"U":h+=9;break;default:h+=1}b=h}if($===`
`)r===Cs&&(h=ea(e,h,t.length)),f=h+t.length+a,p=void 0;else{if($===" "&&d&&d!==" "&&d!==`
`&&d!=="	"){let x=e[h+1];x&&x!==" "&&x!==`
`&&x!=="	"&&(p=h)}if(h>=f)if(p)u.push(p),f=p+a,p=void 0;else if(r===Fr){for(;d===" "||d==="	";)d=$,$=e[h+=1],m=!0;let x=h>b+1?h-2:g-1;if(l[x])return e;u.push(x),l[x]=!0,f=x+a,p=void 0}else m=!0}d=$}if(m&&
c&&c(),u.length===0)return e;i&&i();let _=e.slice(0,u[0]);for(let $=0;$<u.length;++$){let x=u[$],v=u[$+1]||e.length;x===0?_=`
${t}${e.slice(0,v)}`:(r===Fr&&l[x]&&(_+=`${e[x]}\\`),_+=`
${t}${e.slice(x+1,v)}`)}return _}function ea(e,t,r){let n=t,s=t+1,o=e[s];for(;o===" "||o==="	";)if(t<s+r)o=e[++t];else{do o=e[++t];while(o&&o!==`
`);n=t,s=t+1,o=e[s]}return n}Ut.FOLD_BLOCK=Cs;Ut.FOLD_FLOW=_g;Ut.FOLD_QUOTED=Fr;Ut.foldFlowLines=vg});var Jt=w(ra=>{"use strict";var fe=q(),Ce=ta(),Ur=(e,t)=>({indentAtStart:t?e.indent.length:e.indentAtStart,lineWidth:e.options.lineWidth,minContentWidth:e.options.minContentWidth}),Kr=e=>/^(%|---|\.\.\.)/m.
test(e);function wg(e,t,r){if(!t||t<0)return!1;let n=t-r,s=e.length;if(s<=n)return!1;for(let o=0,i=0;o<s;++o)if(e[o]===`
`){if(o-i>n)return!0;if(i=o+1,s-i<=n)return!1}return!0}function Kt(e,t){let r=JSON.stringify(e);if(t.options.doubleQuotedAsJSON)return r;let{implicitKey:n}=t,s=t.options.doubleQuotedMinMultiLineLength,
o=t.indent||(Kr(e)?"  ":""),i="",c=0;for(let a=0,u=r[a];u;u=r[++a])if(u===" "&&r[a+1]==="\\"&&r[a+2]==="n"&&(i+=r.slice(c,a)+"\\ ",a+=1,c=a,u="\\"),u==="\\")switch(r[a+1]){case"u":{i+=r.slice(c,a);let l=r.
substr(a+2,4);switch(l){case"0000":i+="\\0";break;case"0007":i+="\\a";break;case"000b":i+="\\v";break;case"001b":i+="\\e";break;case"0085":i+="\\N";break;case"00a0":i+="\\_";break;case"2028":i+="\\L";
break;case"2029":i+="\\P";break;default:l.substr(0,2)==="00"?i+="\\x"+l.substr(2):i+=r.substr(a,6)}a+=5,c=a+1}break;case"n":if(n||r[a+2]==='"'||r.length<s)a+=1;else{for(i+=r.slice(c,a)+`

`;r[a+2]==="\\"&&r[a+3]==="n"&&r[a+4]!=='"';)i+=`
`,a+=2;i+=o,r[a+2]===" "&&(i+="\\"),a+=1,c=a+1}break;default:a+=1}return i=c?i+r.slice(c):r,n?i:Ce.foldFlowLines(i,o,Ce.FOLD_QUOTED,Ur(t,!1))}function Zs(e,t){if(t.options.singleQuote===!1||t.implicitKey&&
e.includes(`
`)||/[ \t]\n|\n[ \t]/.test(e))return Kt(e,t);let r=t.indent||(Kr(e)?"  ":""),n="'"+e.replace(/'/g,"''").replace(/\n+/g,`$&
${r}`)+"'";return t.implicitKey?n:Ce.foldFlowLines(n,r,Ce.FOLD_FLOW,Ur(t,!1))}function pt(e,t){let{singleQuote:r}=t.options,n;if(r===!1)n=Kt;else{let s=e.includes('"'),o=e.includes("'");s&&!o?n=Zs:o&&
!s?n=Kt:n=r?Zs:Kt}return n(e,t)}var Ls;try{Ls=new RegExp(`(^|(?<!
))
+(?!
|$)`,"g")}catch{Ls=/\n+(?!\n|$)/g}function Br({comment:e,type:t,value:r},n,s,o){let{blockQuote:i,commentString:c,lineWidth:a}=n.options;if(!i||/\n[\t ]+$/.test(r))return pt(r,n);let u=n.indent||(n.forceBlockIndent||
Kr(r)?"  ":""),l=i==="literal"?!0:i==="folded"||t===fe.Scalar.BLOCK_FOLDED?!1:t===fe.Scalar.BLOCK_LITERAL?!0:!wg(r,a,u.length);if(!r)return l?`|
`:`>
`;let f,p;for(p=r.length;p>0;--p){let v=r[p-1];if(v!==`
`&&v!=="	"&&v!==" ")break}let d=r.substring(p),m=d.indexOf(`
`);m===-1?f="-":r===d||m!==d.length-1?(f="+",o&&o()):f="",d&&(r=r.slice(0,-d.length),d[d.length-1]===`
`&&(d=d.slice(0,-1)),d=d.replace(Ls,`$&${u}`));let h=!1,g,b=-1;for(g=0;g<r.length;++g){let v=r[g];if(v===" ")h=!0;else if(v===`
`)b=g;else break}let _=r.substring(0,b<g?b+1:g);_&&(r=r.substring(_.length),_=_.replace(/\n+/g,`$&${u}`));let x=(h?u?"2":"1":"")+f;if(e&&(x+=" "+c(e.replace(/ ?[\r\n]+/g," ")),s&&s()),!l){let v=r.replace(
/\n+/g,`
$&`).replace(/(?:^|\n)([\t ].*)(?:([\n\t ]*)\n(?![\n\t ]))?/g,"$1$2").replace(/\n+/g,`$&${u}`),S=!1,P=Ur(n,!0);i!=="folded"&&t!==fe.Scalar.BLOCK_FOLDED&&(P.onOverflow=()=>{S=!0});let k=Ce.foldFlowLines(
`${_}${v}${d}`,u,Ce.FOLD_BLOCK,P);if(!S)return`>${x}
${u}${k}`}return r=r.replace(/\n+/g,`$&${u}`),`|${x}
${u}${_}${r}${d}`}function Sg(e,t,r,n){let{type:s,value:o}=e,{actualString:i,implicitKey:c,indent:a,indentStep:u,inFlow:l}=t;if(c&&o.includes(`
`)||l&&/[[\]{},]/.test(o))return pt(o,t);if(/^[\n\t ,[\]{}#&*!|>'"%@`]|^[?-]$|^[?-][ \t]|[\n:][ \t]|[ \t]\n|[\n\t ]#|[\n\t :]$/.test(o))return c||l||!o.includes(`
`)?pt(o,t):Br(e,t,r,n);if(!c&&!l&&s!==fe.Scalar.PLAIN&&o.includes(`
`))return Br(e,t,r,n);if(Kr(o)){if(a==="")return t.forceBlockIndent=!0,Br(e,t,r,n);if(c&&a===u)return pt(o,t)}let f=o.replace(/\n+/g,`$&
${a}`);if(i){let p=h=>h.default&&h.tag!=="tag:yaml.org,2002:str"&&h.test?.test(f),{compat:d,tags:m}=t.doc.schema;if(m.some(p)||d?.some(p))return pt(o,t)}return c?f:Ce.foldFlowLines(f,a,Ce.FOLD_FLOW,Ur(
t,!1))}function kg(e,t,r,n){let{implicitKey:s,inFlow:o}=t,i=typeof e.value=="string"?e:Object.assign({},e,{value:String(e.value)}),{type:c}=e;c!==fe.Scalar.QUOTE_DOUBLE&&/[\x00-\x08\x0b-\x1f\x7f-\x9f\u{D800}-\u{DFFF}]/u.
test(i.value)&&(c=fe.Scalar.QUOTE_DOUBLE);let a=l=>{switch(l){case fe.Scalar.BLOCK_FOLDED:case fe.Scalar.BLOCK_LITERAL:return s||o?pt(i.value,t):Br(i,t,r,n);case fe.Scalar.QUOTE_DOUBLE:return Kt(i.value,
t);case fe.Scalar.QUOTE_SINGLE:return Zs(i.value,t);case fe.Scalar.PLAIN:return Sg(i,t,r,n);default:return null}},u=a(c);if(u===null){let{defaultKeyType:l,defaultStringType:f}=t.options,p=s&&l||f;if(u=
a(p),u===null)throw new Error(`Unsupported default string type ${p}`)}return u}ra.stringifyString=kg});var Vt=w(Rs=>{"use strict";var xg=Lr(),Ze=A(),$g=Bt(),zg=Jt();function Og(e,t){let r=Object.assign({blockQuote:!0,commentString:$g.stringifyComment,defaultKeyType:null,defaultStringType:"PLAIN",directives:null,
doubleQuotedAsJSON:!1,doubleQuotedMinMultiLineLength:40,falseStr:"false",flowCollectionPadding:!0,indentSeq:!0,lineWidth:80,minContentWidth:20,nullStr:"null",simpleKeys:!1,singleQuote:null,trailingComma:!1,
trueStr:"true",verifyAliasOrder:!0},e.schema.toStringOptions,t),n;switch(r.collectionStyle){case"block":n=!1;break;case"flow":n=!0;break;default:n=null}return{anchors:new Set,doc:e,flowCollectionPadding:r.
flowCollectionPadding?" ":"",indent:"",indentStep:typeof r.indent=="number"?" ".repeat(r.indent):"  ",inFlow:n,options:r}}function Pg(e,t){if(t.tag){let s=e.filter(o=>o.tag===t.tag);if(s.length>0)return s.
find(o=>o.format===t.format)??s[0]}let r,n;if(Ze.isScalar(t)){n=t.value;let s=e.filter(o=>o.identify?.(n));if(s.length>1){let o=s.filter(i=>i.test);o.length>0&&(s=o)}r=s.find(o=>o.format===t.format)??
s.find(o=>!o.format)}else n=t,r=e.find(s=>s.nodeClass&&n instanceof s.nodeClass);if(!r){let s=n?.constructor?.name??(n===null?"null":typeof n);throw new Error(`Tag not resolved for ${s} value`)}return r}
function Ag(e,t,{anchors:r,doc:n}){if(!n.directives)return"";let s=[],o=(Ze.isScalar(e)||Ze.isCollection(e))&&e.anchor;o&&xg.anchorIsValid(o)&&(r.add(o),s.push(`&${o}`));let i=e.tag??(t.default?null:t.
tag);return i&&s.push(n.directives.tagString(i)),s.join(" ")}function Ng(e,t,r,n){if(Ze.isPair(e))return e.toString(t,r,n);if(Ze.isAlias(e)){if(t.doc.directives)return e.toString(t);if(t.resolvedAliases?.
has(e))throw new TypeError("Cannot stringify circular structure without alias nodes");t.resolvedAliases?t.resolvedAliases.add(e):t.resolvedAliases=new Set([e]),e=e.resolve(t.doc)}let s,o=Ze.isNode(e)?
e:t.doc.createNode(e,{onTagObj:a=>s=a});s??(s=Pg(t.doc.schema.tags,o));let i=Ag(o,s,t);i.length>0&&(t.indentAtStart=(t.indentAtStart??0)+i.length+1);let c=typeof s.stringify=="function"?s.stringify(o,
t,r,n):Ze.isScalar(o)?zg.stringifyString(o,t,r,n):o.toString(t,r,n);return i?Ze.isScalar(o)||c[0]==="{"||c[0]==="["?`${i} ${c}`:`${i}
${t.indent}${c}`:c}Rs.createStringifyContext=Og;Rs.stringify=Ng});var ia=w(oa=>{"use strict";var xe=A(),na=q(),sa=Vt(),Gt=Bt();function Eg({key:e,value:t},r,n,s){let{allNullValues:o,doc:i,indent:c,indentStep:a,options:{commentString:u,indentSeq:l,simpleKeys:f}}=r,p=xe.
isNode(e)&&e.comment||null;if(f){if(p)throw new Error("With simple keys, key nodes cannot have comments");if(xe.isCollection(e)||!xe.isNode(e)&&typeof e=="object"){let P="With simple keys, collection \
cannot be used as a key value";throw new Error(P)}}let d=!f&&(!e||p&&t==null&&!r.inFlow||xe.isCollection(e)||(xe.isScalar(e)?e.type===na.Scalar.BLOCK_FOLDED||e.type===na.Scalar.BLOCK_LITERAL:typeof e==
"object"));r=Object.assign({},r,{allNullValues:!1,implicitKey:!d&&(f||!o),indent:c+a});let m=!1,h=!1,g=sa.stringify(e,r,()=>m=!0,()=>h=!0);if(!d&&!r.inFlow&&g.length>1024){if(f)throw new Error("With s\
imple keys, single line scalar must not span more than 1024 characters");d=!0}if(r.inFlow){if(o||t==null)return m&&n&&n(),g===""?"?":d?`? ${g}`:g}else if(o&&!f||t==null&&d)return g=`? ${g}`,p&&!m?g+=Gt.
lineComment(g,r.indent,u(p)):h&&s&&s(),g;m&&(p=null),d?(p&&(g+=Gt.lineComment(g,r.indent,u(p))),g=`? ${g}
${c}:`):(g=`${g}:`,p&&(g+=Gt.lineComment(g,r.indent,u(p))));let b,_,$;xe.isNode(t)?(b=!!t.spaceBefore,_=t.commentBefore,$=t.comment):(b=!1,_=null,$=null,t&&typeof t=="object"&&(t=i.createNode(t))),r.implicitKey=
!1,!d&&!p&&xe.isScalar(t)&&(r.indentAtStart=g.length+1),h=!1,!l&&a.length>=2&&!r.inFlow&&!d&&xe.isSeq(t)&&!t.flow&&!t.tag&&!t.anchor&&(r.indent=r.indent.substring(2));let x=!1,v=sa.stringify(t,r,()=>x=
!0,()=>h=!0),S=" ";if(p||b||_){if(S=b?`
`:"",_){let P=u(_);S+=`
${Gt.indentComment(P,r.indent)}`}v===""&&!r.inFlow?S===`
`&&$&&(S=`

`):S+=`
${r.indent}`}else if(!d&&xe.isCollection(t)){let P=v[0],k=v.indexOf(`
`),T=k!==-1,J=r.inFlow??t.flow??t.items.length===0;if(T||!J){let Se=!1;if(T&&(P==="&"||P==="!")){let M=v.indexOf(" ");P==="&"&&M!==-1&&M<k&&v[M+1]==="!"&&(M=v.indexOf(" ",M+1)),(M===-1||k<M)&&(Se=!0)}
Se||(S=`
${r.indent}`)}}else(v===""||v[0]===`
`)&&(S="");return g+=S+v,r.inFlow?x&&n&&n():$&&!x?g+=Gt.lineComment(g,r.indent,u($)):h&&s&&s(),g}oa.stringifyPair=Eg});var Ds=w(Ms=>{"use strict";var ca=require("process");function Tg(e,...t){e==="debug"&&console.log(...t)}function Ig(e,t){(e==="debug"||e==="warn")&&(typeof ca.emitWarning=="function"?ca.emitWarning(t):
console.warn(t))}Ms.debug=Tg;Ms.warn=Ig});var Wr=w(Yr=>{"use strict";var Gr=A(),aa=q(),Jr="<<",Vr={identify:e=>e===Jr||typeof e=="symbol"&&e.description===Jr,default:"key",tag:"tag:yaml.org,2002:merge",test:/^<<$/,resolve:()=>Object.assign(new aa.
Scalar(Symbol(Jr)),{addToJSMap:ua}),stringify:()=>Jr},Cg=(e,t)=>(Vr.identify(t)||Gr.isScalar(t)&&(!t.type||t.type===aa.Scalar.PLAIN)&&Vr.identify(t.value))&&e?.doc.schema.tags.some(r=>r.tag===Vr.tag&&
r.default);function ua(e,t,r){let n=la(e,r);if(Gr.isSeq(n))for(let s of n.items)qs(e,t,s);else if(Array.isArray(n))for(let s of n)qs(e,t,s);else qs(e,t,n)}function qs(e,t,r){let n=la(e,r);if(!Gr.isMap(
n))throw new Error("Merge sources must be maps or map aliases");let s=n.toJSON(null,e,Map);for(let[o,i]of s)t instanceof Map?t.has(o)||t.set(o,i):t instanceof Set?t.add(o):Object.prototype.hasOwnProperty.
call(t,o)||Object.defineProperty(t,o,{value:i,writable:!0,enumerable:!0,configurable:!0});return t}function la(e,t){return e&&Gr.isAlias(t)?t.resolve(e.doc,e):t}Yr.addMergeToJSMap=ua;Yr.isMergeKey=Cg;
Yr.merge=Vr});var Fs=w(da=>{"use strict";var Zg=Ds(),fa=Wr(),Lg=Vt(),pa=A(),js=Te();function Rg(e,t,{key:r,value:n}){if(pa.isNode(r)&&r.addToJSMap)r.addToJSMap(e,t,n);else if(fa.isMergeKey(e,r))fa.addMergeToJSMap(e,
t,n);else{let s=js.toJS(r,"",e);if(t instanceof Map)t.set(s,js.toJS(n,s,e));else if(t instanceof Set)t.add(s);else{let o=Mg(r,s,e),i=js.toJS(n,o,e);o in t?Object.defineProperty(t,o,{value:i,writable:!0,
enumerable:!0,configurable:!0}):t[o]=i}}return t}function Mg(e,t,r){if(t===null)return"";if(typeof t!="object")return String(t);if(pa.isNode(e)&&r?.doc){let n=Lg.createStringifyContext(r.doc,{});n.anchors=
new Set;for(let o of r.anchors.keys())n.anchors.add(o.anchor);n.inFlow=!0,n.inStringifyKey=!0;let s=e.toString(n);if(!r.mapKeyWarned){let o=JSON.stringify(s);o.length>40&&(o=o.substring(0,36)+'..."'),
Zg.warn(r.doc.options.logLevel,`Keys with collection values will be stringified due to JS Object restrictions: ${o}. Set mapAsMap: true to use object keys.`),r.mapKeyWarned=!0}return s}return JSON.stringify(
t)}da.addPairToJSMap=Rg});var Le=w(Bs=>{"use strict";var ha=Ft(),Dg=ia(),qg=Fs(),Hr=A();function jg(e,t,r){let n=ha.createNode(e,void 0,r),s=ha.createNode(t,void 0,r);return new Qr(n,s)}var Qr=class e{constructor(t,r=null){Object.
defineProperty(this,Hr.NODE_TYPE,{value:Hr.PAIR}),this.key=t,this.value=r}clone(t){let{key:r,value:n}=this;return Hr.isNode(r)&&(r=r.clone(t)),Hr.isNode(n)&&(n=n.clone(t)),new e(r,n)}toJSON(t,r){let n=r?.
mapAsMap?new Map:{};return qg.addPairToJSMap(r,n,this)}toString(t,r,n){return t?.doc?Dg.stringifyPair(this,t,r,n):JSON.stringify(this)}};Bs.Pair=Qr;Bs.createPair=jg});var Us=w(ga=>{"use strict";var He=A(),ma=Vt(),Xr=Bt();function Fg(e,t,r){return(t.inFlow??e.flow?Ug:Bg)(e,t,r)}function Bg({comment:e,items:t},r,{blockItemPrefix:n,flowChars:s,itemIndent:o,onChompKeep:i,
onComment:c}){let{indent:a,options:{commentString:u}}=r,l=Object.assign({},r,{indent:o,type:null}),f=!1,p=[];for(let m=0;m<t.length;++m){let h=t[m],g=null;if(He.isNode(h))!f&&h.spaceBefore&&p.push(""),
en(r,p,h.commentBefore,f),h.comment&&(g=h.comment);else if(He.isPair(h)){let _=He.isNode(h.key)?h.key:null;_&&(!f&&_.spaceBefore&&p.push(""),en(r,p,_.commentBefore,f))}f=!1;let b=ma.stringify(h,l,()=>g=
null,()=>f=!0);g&&(b+=Xr.lineComment(b,o,u(g))),f&&g&&(f=!1),p.push(n+b)}let d;if(p.length===0)d=s.start+s.end;else{d=p[0];for(let m=1;m<p.length;++m){let h=p[m];d+=h?`
${a}${h}`:`
`}}return e?(d+=`
`+Xr.indentComment(u(e),a),c&&c()):f&&i&&i(),d}function Ug({items:e},t,{flowChars:r,itemIndent:n}){let{indent:s,indentStep:o,flowCollectionPadding:i,options:{commentString:c}}=t;n+=o;let a=Object.assign(
{},t,{indent:n,inFlow:!0,type:null}),u=!1,l=0,f=[];for(let m=0;m<e.length;++m){let h=e[m],g=null;if(He.isNode(h))h.spaceBefore&&f.push(""),en(t,f,h.commentBefore,!1),h.comment&&(g=h.comment);else if(He.
isPair(h)){let _=He.isNode(h.key)?h.key:null;_&&(_.spaceBefore&&f.push(""),en(t,f,_.commentBefore,!1),_.comment&&(u=!0));let $=He.isNode(h.value)?h.value:null;$?($.comment&&(g=$.comment),$.commentBefore&&
(u=!0)):h.value==null&&_?.comment&&(g=_.comment)}g&&(u=!0);let b=ma.stringify(h,a,()=>g=null);u||(u=f.length>l||b.includes(`
`)),m<e.length-1?b+=",":t.options.trailingComma&&(t.options.lineWidth>0&&(u||(u=f.reduce((_,$)=>_+$.length+2,2)+(b.length+2)>t.options.lineWidth)),u&&(b+=",")),g&&(b+=Xr.lineComment(b,n,c(g))),f.push(
b),l=f.length}let{start:p,end:d}=r;if(f.length===0)return p+d;if(!u){let m=f.reduce((h,g)=>h+g.length+2,2);u=t.options.lineWidth>0&&m>t.options.lineWidth}if(u){let m=p;for(let h of f)m+=h?`
${o}${s}${h}`:`
`;return`${m}
${s}${d}`}else return`${p}${i}${f.join(" ")}${i}${d}`}function en({indent:e,options:{commentString:t}},r,n,s){if(n&&s&&(n=n.replace(/^\n+/,"")),n){let o=Xr.indentComment(t(n),e);r.push(o.trimStart())}}
ga.stringifyCollection=Fg});var Me=w(Js=>{"use strict";var Kg=Us(),Jg=Fs(),Vg=qr(),Re=A(),tn=Le(),Gg=q();function Yt(e,t){let r=Re.isScalar(t)?t.value:t;for(let n of e)if(Re.isPair(n)&&(n.key===t||n.key===r||Re.isScalar(n.key)&&
n.key.value===r))return n}var Ks=class extends Vg.Collection{static get tagName(){return"tag:yaml.org,2002:map"}constructor(t){super(Re.MAP,t),this.items=[]}static from(t,r,n){let{keepUndefined:s,replacer:o}=n,
i=new this(t),c=(a,u)=>{if(typeof o=="function")u=o.call(r,a,u);else if(Array.isArray(o)&&!o.includes(a))return;(u!==void 0||s)&&i.items.push(tn.createPair(a,u,n))};if(r instanceof Map)for(let[a,u]of r)
c(a,u);else if(r&&typeof r=="object")for(let a of Object.keys(r))c(a,r[a]);return typeof t.sortMapEntries=="function"&&i.items.sort(t.sortMapEntries),i}add(t,r){let n;Re.isPair(t)?n=t:!t||typeof t!="o\
bject"||!("key"in t)?n=new tn.Pair(t,t?.value):n=new tn.Pair(t.key,t.value);let s=Yt(this.items,n.key),o=this.schema?.sortMapEntries;if(s){if(!r)throw new Error(`Key ${n.key} already set`);Re.isScalar(
s.value)&&Gg.isScalarValue(n.value)?s.value.value=n.value:s.value=n.value}else if(o){let i=this.items.findIndex(c=>o(n,c)<0);i===-1?this.items.push(n):this.items.splice(i,0,n)}else this.items.push(n)}delete(t){
let r=Yt(this.items,t);return r?this.items.splice(this.items.indexOf(r),1).length>0:!1}get(t,r){let s=Yt(this.items,t)?.value;return(!r&&Re.isScalar(s)?s.value:s)??void 0}has(t){return!!Yt(this.items,
t)}set(t,r){this.add(new tn.Pair(t,r),!0)}toJSON(t,r,n){let s=n?new n:r?.mapAsMap?new Map:{};r?.onCreate&&r.onCreate(s);for(let o of this.items)Jg.addPairToJSMap(r,s,o);return s}toString(t,r,n){if(!t)
return JSON.stringify(this);for(let s of this.items)if(!Re.isPair(s))throw new Error(`Map items must all be pairs; found ${JSON.stringify(s)} instead`);return!t.allNullValues&&this.hasAllNullValues(!1)&&
(t=Object.assign({},t,{allNullValues:!0})),Kg.stringifyCollection(this,t,{blockItemPrefix:"",flowChars:{start:"{",end:"}"},itemIndent:t.indent||"",onChompKeep:n,onComment:r})}};Js.YAMLMap=Ks;Js.findPair=
Yt});var dt=w(ba=>{"use strict";var Yg=A(),ya=Me(),Wg={collection:"map",default:!0,nodeClass:ya.YAMLMap,tag:"tag:yaml.org,2002:map",resolve(e,t){return Yg.isMap(e)||t("Expected a mapping for this tag"),e},
createNode:(e,t,r)=>ya.YAMLMap.from(e,t,r)};ba.map=Wg});var De=w(_a=>{"use strict";var Hg=Ft(),Qg=Us(),Xg=qr(),nn=A(),ey=q(),ty=Te(),Vs=class extends Xg.Collection{static get tagName(){return"tag:yaml.org,2002:seq"}constructor(t){super(nn.SEQ,t),this.items=
[]}add(t){this.items.push(t)}delete(t){let r=rn(t);return typeof r!="number"?!1:this.items.splice(r,1).length>0}get(t,r){let n=rn(t);if(typeof n!="number")return;let s=this.items[n];return!r&&nn.isScalar(
s)?s.value:s}has(t){let r=rn(t);return typeof r=="number"&&r<this.items.length}set(t,r){let n=rn(t);if(typeof n!="number")throw new Error(`Expected a valid index, not ${t}.`);let s=this.items[n];nn.isScalar(
s)&&ey.isScalarValue(r)?s.value=r:this.items[n]=r}toJSON(t,r){let n=[];r?.onCreate&&r.onCreate(n);let s=0;for(let o of this.items)n.push(ty.toJS(o,String(s++),r));return n}toString(t,r,n){return t?Qg.
stringifyCollection(this,t,{blockItemPrefix:"- ",flowChars:{start:"[",end:"]"},itemIndent:(t.indent||"")+"  ",onChompKeep:n,onComment:r}):JSON.stringify(this)}static from(t,r,n){let{replacer:s}=n,o=new this(
t);if(r&&Symbol.iterator in Object(r)){let i=0;for(let c of r){if(typeof s=="function"){let a=r instanceof Set?c:String(i++);c=s.call(r,a,c)}o.items.push(Hg.createNode(c,void 0,n))}}return o}};function rn(e){
let t=nn.isScalar(e)?e.value:e;return t&&typeof t=="string"&&(t=Number(t)),typeof t=="number"&&Number.isInteger(t)&&t>=0?t:null}_a.YAMLSeq=Vs});var ht=w(wa=>{"use strict";var ry=A(),va=De(),ny={collection:"seq",default:!0,nodeClass:va.YAMLSeq,tag:"tag:yaml.org,2002:seq",resolve(e,t){return ry.isSeq(e)||t("Expected a sequence for this tag"),e},
createNode:(e,t,r)=>va.YAMLSeq.from(e,t,r)};wa.seq=ny});var Wt=w(Sa=>{"use strict";var sy=Jt(),oy={identify:e=>typeof e=="string",default:!0,tag:"tag:yaml.org,2002:str",resolve:e=>e,stringify(e,t,r,n){return t=Object.assign({actualString:!0},t),sy.stringifyString(
e,t,r,n)}};Sa.string=oy});var sn=w($a=>{"use strict";var ka=q(),xa={identify:e=>e==null,createNode:()=>new ka.Scalar(null),default:!0,tag:"tag:yaml.org,2002:null",test:/^(?:~|[Nn]ull|NULL)?$/,resolve:()=>new ka.Scalar(null),stringify:({
source:e},t)=>typeof e=="string"&&xa.test.test(e)?e:t.options.nullStr};$a.nullTag=xa});var Gs=w(Oa=>{"use strict";var iy=q(),za={identify:e=>typeof e=="boolean",default:!0,tag:"tag:yaml.org,2002:bool",test:/^(?:[Tt]rue|TRUE|[Ff]alse|FALSE)$/,resolve:e=>new iy.Scalar(e[0]==="t"||e[0]==="\
T"),stringify({source:e,value:t},r){if(e&&za.test.test(e)){let n=e[0]==="t"||e[0]==="T";if(t===n)return e}return t?r.options.trueStr:r.options.falseStr}};Oa.boolTag=za});var mt=w(Pa=>{"use strict";function cy({format:e,minFractionDigits:t,tag:r,value:n}){if(typeof n=="bigint")return String(n);let s=typeof n=="number"?n:Number(n);if(!isFinite(s))return isNaN(s)?".nan":
s<0?"-.inf":".inf";let o=Object.is(n,-0)?"-0":JSON.stringify(n);if(!e&&t&&(!r||r==="tag:yaml.org,2002:float")&&/^-?\d/.test(o)&&!o.includes("e")){let i=o.indexOf(".");i<0&&(i=o.length,o+=".");let c=t-
(o.length-i-1);for(;c-- >0;)o+="0"}return o}Pa.stringifyNumber=cy});var Ws=w(on=>{"use strict";var ay=q(),Ys=mt(),uy={identify:e=>typeof e=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^(?:[-+]?\.(?:inf|Inf|INF)|\.nan|\.NaN|\.NAN)$/,resolve:e=>e.slice(-3).toLowerCase()===
"nan"?NaN:e[0]==="-"?Number.NEGATIVE_INFINITY:Number.POSITIVE_INFINITY,stringify:Ys.stringifyNumber},ly={identify:e=>typeof e=="number",default:!0,tag:"tag:yaml.org,2002:float",format:"EXP",test:/^[-+]?(?:\.[0-9]+|[0-9]+(?:\.[0-9]*)?)[eE][-+]?[0-9]+$/,
resolve:e=>parseFloat(e),stringify(e){let t=Number(e.value);return isFinite(t)?t.toExponential():Ys.stringifyNumber(e)}},fy={identify:e=>typeof e=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^[-+]?(?:\.[0-9]+|[0-9]+\.[0-9]*)$/,
resolve(e){let t=new ay.Scalar(parseFloat(e)),r=e.indexOf(".");return r!==-1&&e[e.length-1]==="0"&&(t.minFractionDigits=e.length-r-1),t},stringify:Ys.stringifyNumber};on.float=fy;on.floatExp=ly;on.floatNaN=
uy});var Qs=w(an=>{"use strict";var Aa=mt(),cn=e=>typeof e=="bigint"||Number.isInteger(e),Hs=(e,t,r,{intAsBigInt:n})=>n?BigInt(e):parseInt(e.substring(t),r);function Na(e,t,r){let{value:n}=e;return cn(n)&&
n>=0?r+n.toString(t):Aa.stringifyNumber(e)}var py={identify:e=>cn(e)&&e>=0,default:!0,tag:"tag:yaml.org,2002:int",format:"OCT",test:/^0o[0-7]+$/,resolve:(e,t,r)=>Hs(e,2,8,r),stringify:e=>Na(e,8,"0o")},
dy={identify:cn,default:!0,tag:"tag:yaml.org,2002:int",test:/^[-+]?[0-9]+$/,resolve:(e,t,r)=>Hs(e,0,10,r),stringify:Aa.stringifyNumber},hy={identify:e=>cn(e)&&e>=0,default:!0,tag:"tag:yaml.org,2002:in\
t",format:"HEX",test:/^0x[0-9a-fA-F]+$/,resolve:(e,t,r)=>Hs(e,2,16,r),stringify:e=>Na(e,16,"0x")};an.int=dy;an.intHex=hy;an.intOct=py});var Ta=w(Ea=>{"use strict";var my=dt(),gy=sn(),yy=ht(),by=Wt(),_y=Gs(),Xs=Ws(),eo=Qs(),vy=[my.map,yy.seq,by.string,gy.nullTag,_y.boolTag,eo.intOct,eo.int,eo.intHex,Xs.floatNaN,Xs.floatExp,Xs.float];Ea.
schema=vy});var Za=w(Ca=>{"use strict";var wy=q(),Sy=dt(),ky=ht();function Ia(e){return typeof e=="bigint"||Number.isInteger(e)}var un=({value:e})=>JSON.stringify(e),xy=[{identify:e=>typeof e=="string",default:!0,
tag:"tag:yaml.org,2002:str",resolve:e=>e,stringify:un},{identify:e=>e==null,createNode:()=>new wy.Scalar(null),default:!0,tag:"tag:yaml.org,2002:null",test:/^null$/,resolve:()=>null,stringify:un},{identify:e=>typeof e==
"boolean",default:!0,tag:"tag:yaml.org,2002:bool",test:/^true$|^false$/,resolve:e=>e==="true",stringify:un},{identify:Ia,default:!0,tag:"tag:yaml.org,2002:int",test:/^-?(?:0|[1-9][0-9]*)$/,resolve:(e,t,{
intAsBigInt:r})=>r?BigInt(e):parseInt(e,10),stringify:({value:e})=>Ia(e)?e.toString():JSON.stringify(e)},{identify:e=>typeof e=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^-?(?:0|[1-9][0-9]*)(?:\.[0-9]*)?(?:[eE][-+]?[0-9]+)?$/,
resolve:e=>parseFloat(e),stringify:un}],$y={default:!0,tag:"",test:/^/,resolve(e,t){return t(`Unresolved plain scalar ${JSON.stringify(e)}`),e}},zy=[Sy.map,ky.seq].concat(xy,$y);Ca.schema=zy});var ro=w(La=>{"use strict";var Ht=require("buffer"),to=q(),Oy=Jt(),Py={identify:e=>e instanceof Uint8Array,default:!1,tag:"tag:yaml.org,2002:binary",resolve(e,t){if(typeof Ht.Buffer=="function")return Ht.
Buffer.from(e,"base64");if(typeof atob=="function"){let r=atob(e.replace(/[\n\r]/g,"")),n=new Uint8Array(r.length);for(let s=0;s<r.length;++s)n[s]=r.charCodeAt(s);return n}else return t("This environm\
ent does not support reading binary tags; either Buffer or atob is required"),e},stringify({comment:e,type:t,value:r},n,s,o){if(!r)return"";let i=r,c;if(typeof Ht.Buffer=="function")c=i instanceof Ht.
Buffer?i.toString("base64"):Ht.Buffer.from(i.buffer).toString("base64");else if(typeof btoa=="function"){let a="";for(let u=0;u<i.length;++u)a+=String.fromCharCode(i[u]);c=btoa(a)}else throw new Error(
"This environment does not support writing binary tags; either Buffer or btoa is required");if(t??(t=to.Scalar.BLOCK_LITERAL),t!==to.Scalar.QUOTE_DOUBLE){let a=Math.max(n.options.lineWidth-n.indent.length,
n.options.minContentWidth),u=Math.ceil(c.length/a),l=new Array(u);for(let f=0,p=0;f<u;++f,p+=a)l[f]=c.substr(p,a);c=l.join(t===to.Scalar.BLOCK_LITERAL?`
`:" ")}return Oy.stringifyString({comment:e,type:t,value:c},n,s,o)}};La.binary=Py});var pn=w(fn=>{"use strict";var ln=A(),no=Le(),Ay=q(),Ny=De();function Ra(e,t){if(ln.isSeq(e))for(let r=0;r<e.items.length;++r){let n=e.items[r];if(!ln.isPair(n)){if(ln.isMap(n)){n.items.length>1&&t("E\
ach pair must have its own sequence indicator");let s=n.items[0]||new no.Pair(new Ay.Scalar(null));if(n.commentBefore&&(s.key.commentBefore=s.key.commentBefore?`${n.commentBefore}
${s.key.commentBefore}`:n.commentBefore),n.comment){let o=s.value??s.key;o.comment=o.comment?`${n.comment}
${o.comment}`:n.comment}n=s}e.items[r]=ln.isPair(n)?n:new no.Pair(n)}}else t("Expected a sequence for this tag");return e}function Ma(e,t,r){let{replacer:n}=r,s=new Ny.YAMLSeq(e);s.tag="tag:yaml.org,2\
002:pairs";let o=0;if(t&&Symbol.iterator in Object(t))for(let i of t){typeof n=="function"&&(i=n.call(t,String(o++),i));let c,a;if(Array.isArray(i))if(i.length===2)c=i[0],a=i[1];else throw new TypeError(
`Expected [key, value] tuple: ${i}`);else if(i&&i instanceof Object){let u=Object.keys(i);if(u.length===1)c=u[0],a=i[c];else throw new TypeError(`Expected tuple with one key, not ${u.length} keys`)}else
c=i;s.items.push(no.createPair(c,a,r))}return s}var Ey={collection:"seq",default:!1,tag:"tag:yaml.org,2002:pairs",resolve:Ra,createNode:Ma};fn.createPairs=Ma;fn.pairs=Ey;fn.resolvePairs=Ra});var io=w(oo=>{"use strict";var Da=A(),so=Te(),Qt=Me(),Ty=De(),qa=pn(),Qe=class e extends Ty.YAMLSeq{constructor(){super(),this.add=Qt.YAMLMap.prototype.add.bind(this),this.delete=Qt.YAMLMap.prototype.
delete.bind(this),this.get=Qt.YAMLMap.prototype.get.bind(this),this.has=Qt.YAMLMap.prototype.has.bind(this),this.set=Qt.YAMLMap.prototype.set.bind(this),this.tag=e.tag}toJSON(t,r){if(!r)return super.toJSON(
t);let n=new Map;r?.onCreate&&r.onCreate(n);for(let s of this.items){let o,i;if(Da.isPair(s)?(o=so.toJS(s.key,"",r),i=so.toJS(s.value,o,r)):o=so.toJS(s,"",r),n.has(o))throw new Error("Ordered maps mus\
t not include duplicate keys");n.set(o,i)}return n}static from(t,r,n){let s=qa.createPairs(t,r,n),o=new this;return o.items=s.items,o}};Qe.tag="tag:yaml.org,2002:omap";var Iy={collection:"seq",identify:e=>e instanceof
Map,nodeClass:Qe,default:!1,tag:"tag:yaml.org,2002:omap",resolve(e,t){let r=qa.resolvePairs(e,t),n=[];for(let{key:s}of r.items)Da.isScalar(s)&&(n.includes(s.value)?t(`Ordered maps must not include dup\
licate keys: ${s.value}`):n.push(s.value));return Object.assign(new Qe,r)},createNode:(e,t,r)=>Qe.from(e,t,r)};oo.YAMLOMap=Qe;oo.omap=Iy});var Ka=w(co=>{"use strict";var ja=q();function Fa({value:e,source:t},r){return t&&(e?Ba:Ua).test.test(t)?t:e?r.options.trueStr:r.options.falseStr}var Ba={identify:e=>e===!0,default:!0,tag:"tag:yaml.or\
g,2002:bool",test:/^(?:Y|y|[Yy]es|YES|[Tt]rue|TRUE|[Oo]n|ON)$/,resolve:()=>new ja.Scalar(!0),stringify:Fa},Ua={identify:e=>e===!1,default:!0,tag:"tag:yaml.org,2002:bool",test:/^(?:N|n|[Nn]o|NO|[Ff]alse|FALSE|[Oo]ff|OFF)$/,
resolve:()=>new ja.Scalar(!1),stringify:Fa};co.falseTag=Ua;co.trueTag=Ba});var Ja=w(dn=>{"use strict";var Cy=q(),ao=mt(),Zy={identify:e=>typeof e=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^(?:[-+]?\.(?:inf|Inf|INF)|\.nan|\.NaN|\.NAN)$/,resolve:e=>e.slice(-3).toLowerCase()===
"nan"?NaN:e[0]==="-"?Number.NEGATIVE_INFINITY:Number.POSITIVE_INFINITY,stringify:ao.stringifyNumber},Ly={identify:e=>typeof e=="number",default:!0,tag:"tag:yaml.org,2002:float",format:"EXP",test:/^[-+]?(?:[0-9][0-9_]*)?(?:\.[0-9_]*)?[eE][-+]?[0-9]+$/,
resolve:e=>parseFloat(e.replace(/_/g,"")),stringify(e){let t=Number(e.value);return isFinite(t)?t.toExponential():ao.stringifyNumber(e)}},Ry={identify:e=>typeof e=="number",default:!0,tag:"tag:yaml.or\
g,2002:float",test:/^[-+]?(?:[0-9][0-9_]*)?\.[0-9_]*$/,resolve(e){let t=new Cy.Scalar(parseFloat(e.replace(/_/g,""))),r=e.indexOf(".");if(r!==-1){let n=e.substring(r+1).replace(/_/g,"");n[n.length-1]===
"0"&&(t.minFractionDigits=n.length)}return t},stringify:ao.stringifyNumber};dn.float=Ry;dn.floatExp=Ly;dn.floatNaN=Zy});var Ga=w(er=>{"use strict";var Va=mt(),Xt=e=>typeof e=="bigint"||Number.isInteger(e);function hn(e,t,r,{intAsBigInt:n}){let s=e[0];if((s==="-"||s==="+")&&(t+=1),e=e.substring(t).replace(/_/g,""),n){switch(r){case 2:
e=`0b${e}`;break;case 8:e=`0o${e}`;break;case 16:e=`0x${e}`;break}let i=BigInt(e);return s==="-"?BigInt(-1)*i:i}let o=parseInt(e,r);return s==="-"?-1*o:o}function uo(e,t,r){let{value:n}=e;if(Xt(n)){let s=n.
toString(t);return n<0?"-"+r+s.substr(1):r+s}return Va.stringifyNumber(e)}var My={identify:Xt,default:!0,tag:"tag:yaml.org,2002:int",format:"BIN",test:/^[-+]?0b[0-1_]+$/,resolve:(e,t,r)=>hn(e,2,2,r),stringify:e=>uo(
e,2,"0b")},Dy={identify:Xt,default:!0,tag:"tag:yaml.org,2002:int",format:"OCT",test:/^[-+]?0[0-7_]+$/,resolve:(e,t,r)=>hn(e,1,8,r),stringify:e=>uo(e,8,"0")},qy={identify:Xt,default:!0,tag:"tag:yaml.or\
g,2002:int",test:/^[-+]?[0-9][0-9_]*$/,resolve:(e,t,r)=>hn(e,0,10,r),stringify:Va.stringifyNumber},jy={identify:Xt,default:!0,tag:"tag:yaml.org,2002:int",format:"HEX",test:/^[-+]?0x[0-9a-fA-F_]+$/,resolve:(e,t,r)=>hn(
e,2,16,r),stringify:e=>uo(e,16,"0x")};er.int=qy;er.intBin=My;er.intHex=jy;er.intOct=Dy});var fo=w(lo=>{"use strict";var yn=A(),mn=Le(),gn=Me(),Xe=class e extends gn.YAMLMap{constructor(t){super(t),this.tag=e.tag}add(t){let r;yn.isPair(t)?r=t:t&&typeof t=="object"&&"key"in t&&"value"in t&&
t.value===null?r=new mn.Pair(t.key,null):r=new mn.Pair(t,null),gn.findPair(this.items,r.key)||this.items.push(r)}get(t,r){let n=gn.findPair(this.items,t);return!r&&yn.isPair(n)?yn.isScalar(n.key)?n.key.
value:n.key:n}set(t,r){if(typeof r!="boolean")throw new Error(`Expected boolean value for set(key, value) in a YAML set, not ${typeof r}`);let n=gn.findPair(this.items,t);n&&!r?this.items.splice(this.
items.indexOf(n),1):!n&&r&&this.items.push(new mn.Pair(t))}toJSON(t,r){return super.toJSON(t,r,Set)}toString(t,r,n){if(!t)return JSON.stringify(this);if(this.hasAllNullValues(!0))return super.toString(
Object.assign({},t,{allNullValues:!0}),r,n);throw new Error("Set items must all have null values")}static from(t,r,n){let{replacer:s}=n,o=new this(t);if(r&&Symbol.iterator in Object(r))for(let i of r)
typeof s=="function"&&(i=s.call(r,i,i)),o.items.push(mn.createPair(i,null,n));return o}};Xe.tag="tag:yaml.org,2002:set";var Fy={collection:"map",identify:e=>e instanceof Set,nodeClass:Xe,default:!1,tag:"\
tag:yaml.org,2002:set",createNode:(e,t,r)=>Xe.from(e,t,r),resolve(e,t){if(yn.isMap(e)){if(e.hasAllNullValues(!0))return Object.assign(new Xe,e);t("Set items must all have null values")}else t("Expecte\
d a mapping for this tag");return e}};lo.YAMLSet=Xe;lo.set=Fy});var ho=w(bn=>{"use strict";var By=mt();function po(e,t){let r=e[0],n=r==="-"||r==="+"?e.substring(1):e,s=i=>t?BigInt(i):Number(i),o=n.replace(/_/g,"").split(":").reduce((i,c)=>i*s(60)+s(c),s(0));return r===
"-"?s(-1)*o:o}function Ya(e){let{value:t}=e,r=i=>i;if(typeof t=="bigint")r=i=>BigInt(i);else if(isNaN(t)||!isFinite(t))return By.stringifyNumber(e);let n="";t<0&&(n="-",t*=r(-1));let s=r(60),o=[t%s];return t<
60?o.unshift(0):(t=(t-o[0])/s,o.unshift(t%s),t>=60&&(t=(t-o[0])/s,o.unshift(t))),n+o.map(i=>String(i).padStart(2,"0")).join(":").replace(/000000\d*$/,"")}var Uy={identify:e=>typeof e=="bigint"||Number.
isInteger(e),default:!0,tag:"tag:yaml.org,2002:int",format:"TIME",test:/^[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+$/,resolve:(e,t,{intAsBigInt:r})=>po(e,r),stringify:Ya},Ky={identify:e=>typeof e=="number",default:!0,
tag:"tag:yaml.org,2002:float",format:"TIME",test:/^[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+\.[0-9_]*$/,resolve:e=>po(e,!1),stringify:Ya},Wa={identify:e=>e instanceof Date,default:!0,tag:"tag:yaml.org,2002:t\
imestamp",test:RegExp("^([0-9]{4})-([0-9]{1,2})-([0-9]{1,2})(?:(?:t|T|[ \\t]+)([0-9]{1,2}):([0-9]{1,2}):([0-9]{1,2}(\\.[0-9]+)?)(?:[ \\t]*(Z|[-+][012]?[0-9](?::[0-9]{2})?))?)?$"),resolve(e){let t=e.match(
Wa.test);if(!t)throw new Error("!!timestamp expects a date, starting with yyyy-mm-dd");let[,r,n,s,o,i,c]=t.map(Number),a=t[7]?Number((t[7]+"00").substr(1,3)):0,u=Date.UTC(r,n-1,s,o||0,i||0,c||0,a),l=t[8];
if(l&&l!=="Z"){let f=po(l,!1);Math.abs(f)<30&&(f*=60),u-=6e4*f}return new Date(u)},stringify:({value:e})=>e?.toISOString().replace(/(T00:00:00)?\.000Z$/,"")??""};bn.floatTime=Ky;bn.intTime=Uy;bn.timestamp=
Wa});var Xa=w(Qa=>{"use strict";var Jy=dt(),Vy=sn(),Gy=ht(),Yy=Wt(),Wy=ro(),Ha=Ka(),mo=Ja(),_n=Ga(),Hy=Wr(),Qy=io(),Xy=pn(),eb=fo(),go=ho(),tb=[Jy.map,Gy.seq,Yy.string,Vy.nullTag,Ha.trueTag,Ha.falseTag,_n.
intBin,_n.intOct,_n.int,_n.intHex,mo.floatNaN,mo.floatExp,mo.float,Wy.binary,Hy.merge,Qy.omap,Xy.pairs,eb.set,go.intTime,go.floatTime,go.timestamp];Qa.schema=tb});var uu=w(_o=>{"use strict";var nu=dt(),rb=sn(),su=ht(),nb=Wt(),sb=Gs(),yo=Ws(),bo=Qs(),ob=Ta(),ib=Za(),ou=ro(),tr=Wr(),iu=io(),cu=pn(),eu=Xa(),au=fo(),vn=ho(),tu=new Map([["core",ob.schema],["failsafe",
[nu.map,su.seq,nb.string]],["json",ib.schema],["yaml11",eu.schema],["yaml-1.1",eu.schema]]),ru={binary:ou.binary,bool:sb.boolTag,float:yo.float,floatExp:yo.floatExp,floatNaN:yo.floatNaN,floatTime:vn.floatTime,
int:bo.int,intHex:bo.intHex,intOct:bo.intOct,intTime:vn.intTime,map:nu.map,merge:tr.merge,null:rb.nullTag,omap:iu.omap,pairs:cu.pairs,seq:su.seq,set:au.set,timestamp:vn.timestamp},cb={"tag:yaml.org,20\
02:binary":ou.binary,"tag:yaml.org,2002:merge":tr.merge,"tag:yaml.org,2002:omap":iu.omap,"tag:yaml.org,2002:pairs":cu.pairs,"tag:yaml.org,2002:set":au.set,"tag:yaml.org,2002:timestamp":vn.timestamp};function ab(e,t,r){
let n=tu.get(t);if(n&&!e)return r&&!n.includes(tr.merge)?n.concat(tr.merge):n.slice();let s=n;if(!s)if(Array.isArray(e))s=[];else{let o=Array.from(tu.keys()).filter(i=>i!=="yaml11").map(i=>JSON.stringify(
i)).join(", ");throw new Error(`Unknown schema "${t}"; use one of ${o} or define customTags array`)}if(Array.isArray(e))for(let o of e)s=s.concat(o);else typeof e=="function"&&(s=e(s.slice()));return r&&
(s=s.concat(tr.merge)),s.reduce((o,i)=>{let c=typeof i=="string"?ru[i]:i;if(!c){let a=JSON.stringify(i),u=Object.keys(ru).map(l=>JSON.stringify(l)).join(", ");throw new Error(`Unknown custom tag ${a};\
 use one of ${u}`)}return o.includes(c)||o.push(c),o},[])}_o.coreKnownTags=cb;_o.getTags=ab});var So=w(lu=>{"use strict";var vo=A(),ub=dt(),lb=ht(),fb=Wt(),wn=uu(),pb=(e,t)=>e.key<t.key?-1:e.key>t.key?1:0,wo=class e{constructor({compat:t,customTags:r,merge:n,resolveKnownTags:s,schema:o,sortMapEntries:i,
toStringDefaults:c}){this.compat=Array.isArray(t)?wn.getTags(t,"compat"):t?wn.getTags(null,t):null,this.name=typeof o=="string"&&o||"core",this.knownTags=s?wn.coreKnownTags:{},this.tags=wn.getTags(r,this.
name,n),this.toStringOptions=c??null,Object.defineProperty(this,vo.MAP,{value:ub.map}),Object.defineProperty(this,vo.SCALAR,{value:fb.string}),Object.defineProperty(this,vo.SEQ,{value:lb.seq}),this.sortMapEntries=
typeof i=="function"?i:i===!0?pb:null}clone(){let t=Object.create(e.prototype,Object.getOwnPropertyDescriptors(this));return t.tags=this.tags.slice(),t}};lu.Schema=wo});var pu=w(fu=>{"use strict";var db=A(),ko=Vt(),rr=Bt();function hb(e,t){let r=[],n=t.directives===!0;if(t.directives!==!1&&e.directives){let a=e.directives.toString(e);a?(r.push(a),n=!0):e.directives.docStart&&
(n=!0)}n&&r.push("---");let s=ko.createStringifyContext(e,t),{commentString:o}=s.options;if(e.commentBefore){r.length!==1&&r.unshift("");let a=o(e.commentBefore);r.unshift(rr.indentComment(a,""))}let i=!1,
c=null;if(e.contents){if(db.isNode(e.contents)){if(e.contents.spaceBefore&&n&&r.push(""),e.contents.commentBefore){let l=o(e.contents.commentBefore);r.push(rr.indentComment(l,""))}s.forceBlockIndent=!!e.
comment,c=e.contents.comment}let a=c?void 0:()=>i=!0,u=ko.stringify(e.contents,s,()=>c=null,a);c&&(u+=rr.lineComment(u,"",o(c))),(u[0]==="|"||u[0]===">")&&r[r.length-1]==="---"?r[r.length-1]=`--- ${u}`:
r.push(u)}else r.push(ko.stringify(e.contents,s));if(e.directives?.docEnd)if(e.comment){let a=o(e.comment);a.includes(`
`)?(r.push("..."),r.push(rr.indentComment(a,""))):r.push(`... ${a}`)}else r.push("...");else{let a=e.comment;a&&i&&(a=a.replace(/^\n+/,"")),a&&((!i||c)&&r[r.length-1]!==""&&r.push(""),r.push(rr.indentComment(
o(a),"")))}return r.join(`
`)+`
`}fu.stringifyDocument=hb});var nr=w(du=>{"use strict";var mb=jt(),gt=qr(),ie=A(),gb=Le(),yb=Te(),bb=So(),_b=pu(),xo=Lr(),vb=Os(),wb=Ft(),$o=zs(),zo=class e{constructor(t,r,n){this.commentBefore=null,this.comment=null,this.errors=
[],this.warnings=[],Object.defineProperty(this,ie.NODE_TYPE,{value:ie.DOC});let s=null;typeof r=="function"||Array.isArray(r)?s=r:n===void 0&&r&&(n=r,r=void 0);let o=Object.assign({intAsBigInt:!1,keepSourceTokens:!1,
logLevel:"warn",prettyErrors:!0,strict:!0,stringKeys:!1,uniqueKeys:!0,version:"1.2"},n);this.options=o;let{version:i}=o;n?._directives?(this.directives=n._directives.atDocument(),this.directives.yaml.
explicit&&(i=this.directives.yaml.version)):this.directives=new $o.Directives({version:i}),this.setSchema(i,n),this.contents=t===void 0?null:this.createNode(t,s,n)}clone(){let t=Object.create(e.prototype,
{[ie.NODE_TYPE]:{value:ie.DOC}});return t.commentBefore=this.commentBefore,t.comment=this.comment,t.errors=this.errors.slice(),t.warnings=this.warnings.slice(),t.options=Object.assign({},this.options),
this.directives&&(t.directives=this.directives.clone()),t.schema=this.schema.clone(),t.contents=ie.isNode(this.contents)?this.contents.clone(t.schema):this.contents,this.range&&(t.range=this.range.slice()),
t}add(t){yt(this.contents)&&this.contents.add(t)}addIn(t,r){yt(this.contents)&&this.contents.addIn(t,r)}createAlias(t,r){if(!t.anchor){let n=xo.anchorNames(this);t.anchor=!r||n.has(r)?xo.findNewAnchor(
r||"a",n):r}return new mb.Alias(t.anchor)}createNode(t,r,n){let s;if(typeof r=="function")t=r.call({"":t},"",t),s=r;else if(Array.isArray(r)){let g=_=>typeof _=="number"||_ instanceof String||_ instanceof
Number,b=r.filter(g).map(String);b.length>0&&(r=r.concat(b)),s=r}else n===void 0&&r&&(n=r,r=void 0);let{aliasDuplicateObjects:o,anchorPrefix:i,flow:c,keepUndefined:a,onTagObj:u,tag:l}=n??{},{onAnchor:f,
setAnchors:p,sourceObjects:d}=xo.createNodeAnchors(this,i||"a"),m={aliasDuplicateObjects:o??!0,keepUndefined:a??!1,onAnchor:f,onTagObj:u,replacer:s,schema:this.schema,sourceObjects:d},h=wb.createNode(
t,l,m);return c&&ie.isCollection(h)&&(h.flow=!0),p(),h}createPair(t,r,n={}){let s=this.createNode(t,null,n),o=this.createNode(r,null,n);return new gb.Pair(s,o)}delete(t){return yt(this.contents)?this.
contents.delete(t):!1}deleteIn(t){return gt.isEmptyPath(t)?this.contents==null?!1:(this.contents=null,!0):yt(this.contents)?this.contents.deleteIn(t):!1}get(t,r){return ie.isCollection(this.contents)?
this.contents.get(t,r):void 0}getIn(t,r){return gt.isEmptyPath(t)?!r&&ie.isScalar(this.contents)?this.contents.value:this.contents:ie.isCollection(this.contents)?this.contents.getIn(t,r):void 0}has(t){
return ie.isCollection(this.contents)?this.contents.has(t):!1}hasIn(t){return gt.isEmptyPath(t)?this.contents!==void 0:ie.isCollection(this.contents)?this.contents.hasIn(t):!1}set(t,r){this.contents==
null?this.contents=gt.collectionFromPath(this.schema,[t],r):yt(this.contents)&&this.contents.set(t,r)}setIn(t,r){gt.isEmptyPath(t)?this.contents=r:this.contents==null?this.contents=gt.collectionFromPath(
this.schema,Array.from(t),r):yt(this.contents)&&this.contents.setIn(t,r)}setSchema(t,r={}){typeof t=="number"&&(t=String(t));let n;switch(t){case"1.1":this.directives?this.directives.yaml.version="1.1":
this.directives=new $o.Directives({version:"1.1"}),n={resolveKnownTags:!1,schema:"yaml-1.1"};break;case"1.2":case"next":this.directives?this.directives.yaml.version=t:this.directives=new $o.Directives(
{version:t}),n={resolveKnownTags:!0,schema:"core"};break;case null:this.directives&&delete this.directives,n=null;break;default:{let s=JSON.stringify(t);throw new Error(`Expected '1.1', '1.2' or null \
as first argument, but found: ${s}`)}}if(r.schema instanceof Object)this.schema=r.schema;else if(n)this.schema=new bb.Schema(Object.assign(n,r));else throw new Error("With a null YAML version, the { s\
chema: Schema } option is required")}toJS({json:t,jsonArg:r,mapAsMap:n,maxAliasCount:s,onAnchor:o,reviver:i}={}){let c={anchors:new Map,doc:this,keep:!t,mapAsMap:n===!0,mapKeyWarned:!1,maxAliasCount:typeof s==
"number"?s:100},a=yb.toJS(this.contents,r??"",c);if(typeof o=="function")for(let{count:u,res:l}of c.anchors.values())o(l,u);return typeof i=="function"?vb.applyReviver(i,{"":a},"",a):a}toJSON(t,r){return this.
toJS({json:!0,jsonArg:t,mapAsMap:!1,onAnchor:r})}toString(t={}){if(this.errors.length>0)throw new Error("Document with errors cannot be stringified");if("indent"in t&&(!Number.isInteger(t.indent)||Number(
t.indent)<=0)){let r=JSON.stringify(t.indent);throw new Error(`"indent" option must be a positive integer, not ${r}`)}return _b.stringifyDocument(this,t)}};function yt(e){if(ie.isCollection(e))return!0;
throw new Error("Expected a YAML collection as document contents")}du.Document=zo});var ir=w(or=>{"use strict";var sr=class extends Error{constructor(t,r,n,s){super(),this.name=t,this.code=n,this.message=s,this.pos=r}},Oo=class extends sr{constructor(t,r,n){super("YAMLParseError",t,r,
n)}},Po=class extends sr{constructor(t,r,n){super("YAMLWarning",t,r,n)}},Sb=(e,t)=>r=>{if(r.pos[0]===-1)return;r.linePos=r.pos.map(c=>t.linePos(c));let{line:n,col:s}=r.linePos[0];r.message+=` at line ${n}\
, column ${s}`;let o=s-1,i=e.substring(t.lineStarts[n-1],t.lineStarts[n]).replace(/[\n\r]+$/,"");if(o>=60&&i.length>80){let c=Math.min(o-39,i.length-79);i="\u2026"+i.substring(c),o-=c-1}if(i.length>80&&
(i=i.substring(0,79)+"\u2026"),n>1&&/^ *$/.test(i.substring(0,o))){let c=e.substring(t.lineStarts[n-2],t.lineStarts[n-1]);c.length>80&&(c=c.substring(0,79)+`\u2026
`),i=c+i}if(/[^ ]/.test(i)){let c=1,a=r.linePos[1];a?.line===n&&a.col>s&&(c=Math.max(1,Math.min(a.col-s,80-o)));let u=" ".repeat(o)+"^".repeat(c);r.message+=`:

${i}
${u}
`}};or.YAMLError=sr;or.YAMLParseError=Oo;or.YAMLWarning=Po;or.prettifyError=Sb});var cr=w(hu=>{"use strict";function kb(e,{flow:t,indicator:r,next:n,offset:s,onError:o,parentIndent:i,startOnNewline:c}){let a=!1,u=c,l=c,f="",p="",d=!1,m=!1,h=null,g=null,b=null,_=null,$=null,x=null,
v=null;for(let k of e)switch(m&&(k.type!=="space"&&k.type!=="newline"&&k.type!=="comma"&&o(k.offset,"MISSING_CHAR","Tags and anchors must be separated from the next token by white space"),m=!1),h&&(u&&
k.type!=="comment"&&k.type!=="newline"&&o(h,"TAB_AS_INDENT","Tabs are not allowed as indentation"),h=null),k.type){case"space":!t&&(r!=="doc-start"||n?.type!=="flow-collection")&&k.source.includes("	")&&
(h=k),l=!0;break;case"comment":{l||o(k,"MISSING_CHAR","Comments must be separated from other tokens by white space characters");let T=k.source.substring(1)||" ";f?f+=p+T:f=T,p="",u=!1;break}case"newli\
ne":u?f?f+=k.source:(!x||r!=="seq-item-ind")&&(a=!0):p+=k.source,u=!0,d=!0,(g||b)&&(_=k),l=!0;break;case"anchor":g&&o(k,"MULTIPLE_ANCHORS","A node can have at most one anchor"),k.source.endsWith(":")&&
o(k.offset+k.source.length-1,"BAD_ALIAS","Anchor ending in : is ambiguous",!0),g=k,v??(v=k.offset),u=!1,l=!1,m=!0;break;case"tag":{b&&o(k,"MULTIPLE_TAGS","A node can have at most one tag"),b=k,v??(v=k.
offset),u=!1,l=!1,m=!0;break}case r:(g||b)&&o(k,"BAD_PROP_ORDER",`Anchors and tags must be after the ${k.source} indicator`),x&&o(k,"UNEXPECTED_TOKEN",`Unexpected ${k.source} in ${t??"collection"}`),x=
k,u=r==="seq-item-ind"||r==="explicit-key-ind",l=!1;break;case"comma":if(t){$&&o(k,"UNEXPECTED_TOKEN",`Unexpected , in ${t}`),$=k,u=!1,l=!1;break}default:o(k,"UNEXPECTED_TOKEN",`Unexpected ${k.type} t\
oken`),u=!1,l=!1}let S=e[e.length-1],P=S?S.offset+S.source.length:s;return m&&n&&n.type!=="space"&&n.type!=="newline"&&n.type!=="comma"&&(n.type!=="scalar"||n.source!=="")&&o(n.offset,"MISSING_CHAR","\
Tags and anchors must be separated from the next token by white space"),h&&(u&&h.indent<=i||n?.type==="block-map"||n?.type==="block-seq")&&o(h,"TAB_AS_INDENT","Tabs are not allowed as indentation"),{comma:$,
found:x,spaceBefore:a,comment:f,hasNewline:d,anchor:g,tag:b,newlineAfterProp:_,end:P,start:v??P}}hu.resolveProps=kb});var Sn=w(mu=>{"use strict";function Ao(e){if(!e)return null;switch(e.type){case"alias":case"scalar":case"double-quoted-scalar":case"single-quoted-scalar":if(e.source.includes(`
`))return!0;if(e.end){for(let t of e.end)if(t.type==="newline")return!0}return!1;case"flow-collection":for(let t of e.items){for(let r of t.start)if(r.type==="newline")return!0;if(t.sep){for(let r of t.
sep)if(r.type==="newline")return!0}if(Ao(t.key)||Ao(t.value))return!0}return!1;default:return!0}}mu.containsNewline=Ao});var No=w(gu=>{"use strict";var xb=Sn();function $b(e,t,r){if(t?.type==="flow-collection"){let n=t.end[0];n.indent===e&&(n.source==="]"||n.source==="}")&&xb.containsNewline(t)&&r(n,"BAD_INDENT","Flow e\
nd indicator should be more indented than parent",!0)}}gu.flowIndentCheck=$b});var Eo=w(bu=>{"use strict";var yu=A();function zb(e,t,r){let{uniqueKeys:n}=e.options;if(n===!1)return!1;let s=typeof n=="function"?n:(o,i)=>o===i||yu.isScalar(o)&&yu.isScalar(i)&&o.value===i.value;return t.
some(o=>s(o.key,r))}bu.mapIncludes=zb});var xu=w(ku=>{"use strict";var _u=Le(),Ob=Me(),vu=cr(),Pb=Sn(),wu=No(),Ab=Eo(),Su="All mapping items must start at the same column";function Nb({composeNode:e,composeEmptyNode:t},r,n,s,o){let i=o?.nodeClass??
Ob.YAMLMap,c=new i(r.schema);r.atRoot&&(r.atRoot=!1);let a=n.offset,u=null;for(let l of n.items){let{start:f,key:p,sep:d,value:m}=l,h=vu.resolveProps(f,{indicator:"explicit-key-ind",next:p??d?.[0],offset:a,
onError:s,parentIndent:n.indent,startOnNewline:!0}),g=!h.found;if(g){if(p&&(p.type==="block-seq"?s(a,"BLOCK_AS_IMPLICIT_KEY","A block sequence may not be used as an implicit map key"):"indent"in p&&p.
indent!==n.indent&&s(a,"BAD_INDENT",Su)),!h.anchor&&!h.tag&&!d){u=h.end,h.comment&&(c.comment?c.comment+=`
`+h.comment:c.comment=h.comment);continue}(h.newlineAfterProp||Pb.containsNewline(p))&&s(p??f[f.length-1],"MULTILINE_IMPLICIT_KEY","Implicit keys need to be on a single line")}else h.found?.indent!==n.
indent&&s(a,"BAD_INDENT",Su);r.atKey=!0;let b=h.end,_=p?e(r,p,h,s):t(r,b,f,null,h,s);r.schema.compat&&wu.flowIndentCheck(n.indent,p,s),r.atKey=!1,Ab.mapIncludes(r,c.items,_)&&s(b,"DUPLICATE_KEY","Map \
keys must be unique");let $=vu.resolveProps(d??[],{indicator:"map-value-ind",next:m,offset:_.range[2],onError:s,parentIndent:n.indent,startOnNewline:!p||p.type==="block-scalar"});if(a=$.end,$.found){g&&
(m?.type==="block-map"&&!$.hasNewline&&s(a,"BLOCK_AS_IMPLICIT_KEY","Nested mappings are not allowed in compact mappings"),r.options.strict&&h.start<$.found.offset-1024&&s(_.range,"KEY_OVER_1024_CHARS",
"The : indicator must be at most 1024 chars after the start of an implicit block mapping key"));let x=m?e(r,m,$,s):t(r,a,d,null,$,s);r.schema.compat&&wu.flowIndentCheck(n.indent,m,s),a=x.range[2];let v=new _u.
Pair(_,x);r.options.keepSourceTokens&&(v.srcToken=l),c.items.push(v)}else{g&&s(_.range,"MISSING_CHAR","Implicit map keys need to be followed by map values"),$.comment&&(_.comment?_.comment+=`
`+$.comment:_.comment=$.comment);let x=new _u.Pair(_);r.options.keepSourceTokens&&(x.srcToken=l),c.items.push(x)}}return u&&u<a&&s(u,"IMPOSSIBLE","Map comment with trailing content"),c.range=[n.offset,
a,u??a],c}ku.resolveBlockMap=Nb});var zu=w($u=>{"use strict";var Eb=De(),Tb=cr(),Ib=No();function Cb({composeNode:e,composeEmptyNode:t},r,n,s,o){let i=o?.nodeClass??Eb.YAMLSeq,c=new i(r.schema);r.atRoot&&(r.atRoot=!1),r.atKey&&(r.atKey=
!1);let a=n.offset,u=null;for(let{start:l,value:f}of n.items){let p=Tb.resolveProps(l,{indicator:"seq-item-ind",next:f,offset:a,onError:s,parentIndent:n.indent,startOnNewline:!0});if(!p.found)if(p.anchor||
p.tag||f)f?.type==="block-seq"?s(p.end,"BAD_INDENT","All sequence items must start at the same column"):s(a,"MISSING_CHAR","Sequence item without - indicator");else{u=p.end,p.comment&&(c.comment=p.comment);
continue}let d=f?e(r,f,p,s):t(r,p.end,l,null,p,s);r.schema.compat&&Ib.flowIndentCheck(n.indent,f,s),a=d.range[2],c.items.push(d)}return c.range=[n.offset,a,u??a],c}$u.resolveBlockSeq=Cb});var bt=w(Ou=>{"use strict";function Zb(e,t,r,n){let s="";if(e){let o=!1,i="";for(let c of e){let{source:a,type:u}=c;switch(u){case"space":o=!0;break;case"comment":{r&&!o&&n(c,"MISSING_CHAR","Comments \
must be separated from other tokens by white space characters");let l=a.substring(1)||" ";s?s+=i+l:s=l,i="";break}case"newline":s&&(i+=a),o=!0;break;default:n(c,"UNEXPECTED_TOKEN",`Unexpected ${u} at \
node end`)}t+=a.length}}return{comment:s,offset:t}}Ou.resolveEnd=Zb});var Eu=w(Nu=>{"use strict";var Lb=A(),Rb=Le(),Pu=Me(),Mb=De(),Db=bt(),Au=cr(),qb=Sn(),jb=Eo(),To="Block collections are not allowed within flow collections",Io=e=>e&&(e.type==="block-map"||e.type==="b\
lock-seq");function Fb({composeNode:e,composeEmptyNode:t},r,n,s,o){let i=n.start.source==="{",c=i?"flow map":"flow sequence",a=o?.nodeClass??(i?Pu.YAMLMap:Mb.YAMLSeq),u=new a(r.schema);u.flow=!0;let l=r.
atRoot;l&&(r.atRoot=!1),r.atKey&&(r.atKey=!1);let f=n.offset+n.start.source.length;for(let g=0;g<n.items.length;++g){let b=n.items[g],{start:_,key:$,sep:x,value:v}=b,S=Au.resolveProps(_,{flow:c,indicator:"\
explicit-key-ind",next:$??x?.[0],offset:f,onError:s,parentIndent:n.indent,startOnNewline:!1});if(!S.found){if(!S.anchor&&!S.tag&&!x&&!v){g===0&&S.comma?s(S.comma,"UNEXPECTED_TOKEN",`Unexpected , in ${c}`):
g<n.items.length-1&&s(S.start,"UNEXPECTED_TOKEN",`Unexpected empty item in ${c}`),S.comment&&(u.comment?u.comment+=`
`+S.comment:u.comment=S.comment),f=S.end;continue}!i&&r.options.strict&&qb.containsNewline($)&&s($,"MULTILINE_IMPLICIT_KEY","Implicit keys of flow sequence pairs need to be on a single line")}if(g===0)
S.comma&&s(S.comma,"UNEXPECTED_TOKEN",`Unexpected , in ${c}`);else if(S.comma||s(S.start,"MISSING_CHAR",`Missing , between ${c} items`),S.comment){let P="";e:for(let k of _)switch(k.type){case"comma":case"\
space":break;case"comment":P=k.source.substring(1);break e;default:break e}if(P){let k=u.items[u.items.length-1];Lb.isPair(k)&&(k=k.value??k.key),k.comment?k.comment+=`
`+P:k.comment=P,S.comment=S.comment.substring(P.length+1)}}if(!i&&!x&&!S.found){let P=v?e(r,v,S,s):t(r,S.end,x,null,S,s);u.items.push(P),f=P.range[2],Io(v)&&s(P.range,"BLOCK_IN_FLOW",To)}else{r.atKey=
!0;let P=S.end,k=$?e(r,$,S,s):t(r,P,_,null,S,s);Io($)&&s(k.range,"BLOCK_IN_FLOW",To),r.atKey=!1;let T=Au.resolveProps(x??[],{flow:c,indicator:"map-value-ind",next:v,offset:k.range[2],onError:s,parentIndent:n.
indent,startOnNewline:!1});if(T.found){if(!i&&!S.found&&r.options.strict){if(x)for(let M of x){if(M===T.found)break;if(M.type==="newline"){s(M,"MULTILINE_IMPLICIT_KEY","Implicit keys of flow sequence \
pairs need to be on a single line");break}}S.start<T.found.offset-1024&&s(T.found,"KEY_OVER_1024_CHARS","The : indicator must be at most 1024 chars after the start of an implicit flow sequence key")}}else
v&&("source"in v&&v.source?.[0]===":"?s(v,"MISSING_CHAR",`Missing space after : in ${c}`):s(T.start,"MISSING_CHAR",`Missing , or : between ${c} items`));let J=v?e(r,v,T,s):T.found?t(r,T.end,x,null,T,s):
null;J?Io(v)&&s(J.range,"BLOCK_IN_FLOW",To):T.comment&&(k.comment?k.comment+=`
`+T.comment:k.comment=T.comment);let Se=new Rb.Pair(k,J);if(r.options.keepSourceTokens&&(Se.srcToken=b),i){let M=u;jb.mapIncludes(r,M.items,k)&&s(P,"DUPLICATE_KEY","Map keys must be unique"),M.items.push(
Se)}else{let M=new Pu.YAMLMap(r.schema);M.flow=!0,M.items.push(Se);let Ar=(J??k).range;M.range=[k.range[0],Ar[1],Ar[2]],u.items.push(M)}f=J?J.range[2]:T.end}}let p=i?"}":"]",[d,...m]=n.end,h=f;if(d?.source===
p)h=d.offset+d.source.length;else{let g=c[0].toUpperCase()+c.substring(1),b=l?`${g} must end with a ${p}`:`${g} in block collection must be sufficiently indented and end with a ${p}`;s(f,l?"MISSING_CH\
AR":"BAD_INDENT",b),d&&d.source.length!==1&&m.unshift(d)}if(m.length>0){let g=Db.resolveEnd(m,h,r.options.strict,s);g.comment&&(u.comment?u.comment+=`
`+g.comment:u.comment=g.comment),u.range=[n.offset,h,g.offset]}else u.range=[n.offset,h,h];return u}Nu.resolveFlowCollection=Fb});var Iu=w(Tu=>{"use strict";var Bb=A(),Ub=q(),Kb=Me(),Jb=De(),Vb=xu(),Gb=zu(),Yb=Eu();function Co(e,t,r,n,s,o){let i=r.type==="block-map"?Vb.resolveBlockMap(e,t,r,n,o):r.type==="block-seq"?Gb.resolveBlockSeq(
e,t,r,n,o):Yb.resolveFlowCollection(e,t,r,n,o),c=i.constructor;return s==="!"||s===c.tagName?(i.tag=c.tagName,i):(s&&(i.tag=s),i)}function Wb(e,t,r,n,s){let o=n.tag,i=o?t.directives.tagName(o.source,p=>s(
o,"TAG_RESOLVE_FAILED",p)):null;if(r.type==="block-seq"){let{anchor:p,newlineAfterProp:d}=n,m=p&&o?p.offset>o.offset?p:o:p??o;m&&(!d||d.offset<m.offset)&&s(m,"MISSING_CHAR","Missing newline after bloc\
k sequence props")}let c=r.type==="block-map"?"map":r.type==="block-seq"?"seq":r.start.source==="{"?"map":"seq";if(!o||!i||i==="!"||i===Kb.YAMLMap.tagName&&c==="map"||i===Jb.YAMLSeq.tagName&&c==="seq")
return Co(e,t,r,s,i);let a=t.schema.tags.find(p=>p.tag===i&&p.collection===c);if(!a){let p=t.schema.knownTags[i];if(p?.collection===c)t.schema.tags.push(Object.assign({},p,{default:!1})),a=p;else return p?
s(o,"BAD_COLLECTION_TYPE",`${p.tag} used for ${c} collection, but expects ${p.collection??"scalar"}`,!0):s(o,"TAG_RESOLVE_FAILED",`Unresolved tag: ${i}`,!0),Co(e,t,r,s,i)}let u=Co(e,t,r,s,i,a),l=a.resolve?.(
u,p=>s(o,"TAG_RESOLVE_FAILED",p),t.options)??u,f=Bb.isNode(l)?l:new Ub.Scalar(l);return f.range=u.range,f.tag=i,a?.format&&(f.format=a.format),f}Tu.composeCollection=Wb});var Lo=w(Cu=>{"use strict";var Zo=q();function Hb(e,t,r){let n=t.offset,s=Qb(t,e.options.strict,r);if(!s)return{value:"",type:null,comment:"",range:[n,n,n]};let o=s.mode===">"?Zo.Scalar.BLOCK_FOLDED:Zo.
Scalar.BLOCK_LITERAL,i=t.source?Xb(t.source):[],c=i.length;for(let h=i.length-1;h>=0;--h){let g=i[h][1];if(g===""||g==="\r")c=h;else break}if(c===0){let h=s.chomp==="+"&&i.length>0?`
`.repeat(Math.max(1,i.length-1)):"",g=n+s.length;return t.source&&(g+=t.source.length),{value:h,type:o,comment:s.comment,range:[n,g,g]}}let a=t.indent+s.indent,u=t.offset+s.length,l=0;for(let h=0;h<c;++h){
let[g,b]=i[h];if(b===""||b==="\r")s.indent===0&&g.length>a&&(a=g.length);else{g.length<a&&r(u+g.length,"MISSING_CHAR","Block scalars with more-indented leading empty lines must use an explicit indenta\
tion indicator"),s.indent===0&&(a=g.length),l=h,a===0&&!e.atRoot&&r(u,"BAD_INDENT","Block scalar values in collections must be indented");break}u+=g.length+b.length+1}for(let h=i.length-1;h>=c;--h)i[h][0].
length>a&&(c=h+1);let f="",p="",d=!1;for(let h=0;h<l;++h)f+=i[h][0].slice(a)+`
`;for(let h=l;h<c;++h){let[g,b]=i[h];u+=g.length+b.length+1;let _=b[b.length-1]==="\r";if(_&&(b=b.slice(0,-1)),b&&g.length<a){let x=`Block scalar lines must not be less indented than their ${s.indent?
"explicit indentation indicator":"first line"}`;r(u-b.length-(_?2:1),"BAD_INDENT",x),g=""}o===Zo.Scalar.BLOCK_LITERAL?(f+=p+g.slice(a)+b,p=`
`):g.length>a||b[0]==="	"?(p===" "?p=`
`:!d&&p===`
`&&(p=`

`),f+=p+g.slice(a)+b,p=`
`,d=!0):b===""?p===`
`?f+=`
`:p=`
`:(f+=p+b,p=" ",d=!1)}switch(s.chomp){case"-":break;case"+":for(let h=c;h<i.length;++h)f+=`
`+i[h][0].slice(a);f[f.length-1]!==`
`&&(f+=`
`);break;default:f+=`
`}let m=n+s.length+t.source.length;return{value:f,type:o,comment:s.comment,range:[n,m,m]}}function Qb({offset:e,props:t},r,n){if(t[0].type!=="block-scalar-header")return n(t[0],"IMPOSSIBLE","Block sca\
lar header not found"),null;let{source:s}=t[0],o=s[0],i=0,c="",a=-1;for(let p=1;p<s.length;++p){let d=s[p];if(!c&&(d==="-"||d==="+"))c=d;else{let m=Number(d);!i&&m?i=m:a===-1&&(a=e+p)}}a!==-1&&n(a,"UN\
EXPECTED_TOKEN",`Block scalar header includes extra characters: ${s}`);let u=!1,l="",f=s.length;for(let p=1;p<t.length;++p){let d=t[p];switch(d.type){case"space":u=!0;case"newline":f+=d.source.length;
break;case"comment":r&&!u&&n(d,"MISSING_CHAR","Comments must be separated from other tokens by white space characters"),f+=d.source.length,l=d.source.substring(1);break;case"error":n(d,"UNEXPECTED_TOK\
EN",d.message),f+=d.source.length;break;default:{let m=`Unexpected token in block scalar header: ${d.type}`;n(d,"UNEXPECTED_TOKEN",m);let h=d.source;h&&typeof h=="string"&&(f+=h.length)}}}return{mode:o,
indent:i,chomp:c,comment:l,length:f}}function Xb(e){let t=e.split(/\n( *)/),r=t[0],n=r.match(/^( *)/),o=[n?.[1]?[n[1],r.slice(n[1].length)]:["",r]];for(let i=1;i<t.length;i+=2)o.push([t[i],t[i+1]]);return o}
Cu.resolveBlockScalar=Hb});var Mo=w(Lu=>{"use strict";var Ro=q(),e_=bt();function t_(e,t,r){let{offset:n,type:s,source:o,end:i}=e,c,a,u=(p,d,m)=>r(n+p,d,m);switch(s){case"scalar":c=Ro.Scalar.PLAIN,a=r_(o,u);break;case"single-qu\
oted-scalar":c=Ro.Scalar.QUOTE_SINGLE,a=n_(o,u);break;case"double-quoted-scalar":c=Ro.Scalar.QUOTE_DOUBLE,a=s_(o,u);break;default:return r(e,"UNEXPECTED_TOKEN",`Expected a flow scalar value, but found\
: ${s}`),{value:"",type:null,comment:"",range:[n,n+o.length,n+o.length]}}let l=n+o.length,f=e_.resolveEnd(i,l,t,r);return{value:a,type:c,comment:f.comment,range:[n,l,f.offset]}}function r_(e,t){let r="";
switch(e[0]){case"	":r="a tab character";break;case",":r="flow indicator character ,";break;case"%":r="directive indicator character %";break;case"|":case">":{r=`block scalar indicator ${e[0]}`;break}case"\
@":case"`":{r=`reserved character ${e[0]}`;break}}return r&&t(0,"BAD_SCALAR_START",`Plain value cannot start with ${r}`),Zu(e)}function n_(e,t){return(e[e.length-1]!=="'"||e.length===1)&&t(e.length,"M\
ISSING_CHAR","Missing closing 'quote"),Zu(e.slice(1,-1)).replace(/''/g,"'")}function Zu(e){let t=/(.*?)\r?\n/sy,r=t.exec(e);if(!r)return e;let n,s;try{n=new RegExp("(?<![ 	])[ 	]+$"),s=new RegExp("^[ \
	]+|(?<![ 	])[ 	]+$","g")}catch{n=/[ \t]+$/,s=/^[ \t]+|[ \t]+$/g}let o=r[1].replace(n,""),i=" ",c=t.lastIndex;for(;r=t.exec(e);){let u=r[1].replace(s,"");u===""?i===`
`?o+=i:i=`
`:(o+=i+u,i=" "),c=t.lastIndex}let a=/[ \t]*(.*)/sy;return a.lastIndex=c,r=a.exec(e),o+i+(r?.[1]??"")}function s_(e,t){let r="";for(let n=1;n<e.length-1;++n){let s=e[n];if(!(s==="\r"&&e[n+1]===`
`))if(s===`
`){let{fold:o,offset:i}=o_(e,n);r+=o,n=i}else if(s==="\\"){let o=e[++n],i=i_[o];if(i)r+=i;else if(o===`
`)for(o=e[n+1];o===" "||o==="	";)o=e[++n+1];else if(o==="\r"&&e[n+1]===`
`)for(o=e[++n+1];o===" "||o==="	";)o=e[++n+1];else if(o==="x"||o==="u"||o==="U"){let c=o==="x"?2:o==="u"?4:8;r+=c_(e,n+1,c,t),n+=c}else{let c=e.substr(n-1,2);t(n-1,"BAD_DQ_ESCAPE",`Invalid escape sequ\
ence ${c}`),r+=c}}else if(s===" "||s==="	"){let o=n,i=e[n+1];for(;i===" "||i==="	";)i=e[++n+1];i!==`
`&&!(i==="\r"&&e[n+2]===`
`)&&(r+=n>o?e.slice(o,n+1):s)}else r+=s}return(e[e.length-1]!=='"'||e.length===1)&&t(e.length,"MISSING_CHAR",'Missing closing "quote'),r}function o_(e,t){let r="",n=e[t+1];for(;(n===" "||n==="	"||n===
`
`||n==="\r")&&!(n==="\r"&&e[t+2]!==`
`);)n===`
`&&(r+=`
`),t+=1,n=e[t+1];return r||(r=" "),{fold:r,offset:t}}var i_={0:"\0",a:"\x07",b:"\b",e:"\x1B",f:"\f",n:`
`,r:"\r",t:"	",v:"\v",N:"\x85",_:"\xA0",L:"\u2028",P:"\u2029"," ":" ",'"':'"',"/":"/","\\":"\\","	":"	"};function c_(e,t,r,n){let s=e.substr(t,r),i=s.length===r&&/^[0-9a-fA-F]+$/.test(s)?parseInt(s,16):
NaN;try{return String.fromCodePoint(i)}catch{let c=e.substr(t-2,r+2);return n(t-2,"BAD_DQ_ESCAPE",`Invalid escape sequence ${c}`),c}}Lu.resolveFlowScalar=t_});var Du=w(Mu=>{"use strict";var et=A(),Ru=q(),a_=Lo(),u_=Mo();function l_(e,t,r,n){let{value:s,type:o,comment:i,range:c}=t.type==="block-scalar"?a_.resolveBlockScalar(e,t,n):u_.resolveFlowScalar(t,e.options.
strict,n),a=r?e.directives.tagName(r.source,f=>n(r,"TAG_RESOLVE_FAILED",f)):null,u;e.options.stringKeys&&e.atKey?u=e.schema[et.SCALAR]:a?u=f_(e.schema,s,a,r,n):t.type==="scalar"?u=p_(e,s,t,n):u=e.schema[et.
SCALAR];let l;try{let f=u.resolve(s,p=>n(r??t,"TAG_RESOLVE_FAILED",p),e.options);l=et.isScalar(f)?f:new Ru.Scalar(f)}catch(f){let p=f instanceof Error?f.message:String(f);n(r??t,"TAG_RESOLVE_FAILED",p),
l=new Ru.Scalar(s)}return l.range=c,l.source=s,o&&(l.type=o),a&&(l.tag=a),u.format&&(l.format=u.format),i&&(l.comment=i),l}function f_(e,t,r,n,s){if(r==="!")return e[et.SCALAR];let o=[];for(let c of e.
tags)if(!c.collection&&c.tag===r)if(c.default&&c.test)o.push(c);else return c;for(let c of o)if(c.test?.test(t))return c;let i=e.knownTags[r];return i&&!i.collection?(e.tags.push(Object.assign({},i,{default:!1,
test:void 0})),i):(s(n,"TAG_RESOLVE_FAILED",`Unresolved tag: ${r}`,r!=="tag:yaml.org,2002:str"),e[et.SCALAR])}function p_({atKey:e,directives:t,schema:r},n,s,o){let i=r.tags.find(c=>(c.default===!0||e&&
c.default==="key")&&c.test?.test(n))||r[et.SCALAR];if(r.compat){let c=r.compat.find(a=>a.default&&a.test?.test(n))??r[et.SCALAR];if(i.tag!==c.tag){let a=t.tagString(i.tag),u=t.tagString(c.tag),l=`Valu\
e may be parsed as either ${a} or ${u}`;o(s,"TAG_RESOLVE_FAILED",l,!0)}}return i}Mu.composeScalar=l_});var ju=w(qu=>{"use strict";function d_(e,t,r){if(t){r??(r=t.length);for(let n=r-1;n>=0;--n){let s=t[n];switch(s.type){case"space":case"comment":case"newline":e-=s.source.length;continue}for(s=t[++n];s?.
type==="space";)e+=s.source.length,s=t[++n];break}}return e}qu.emptyScalarPosition=d_});var Uu=w(qo=>{"use strict";var h_=jt(),m_=A(),g_=Iu(),Fu=Du(),y_=bt(),b_=ju(),__={composeNode:Bu,composeEmptyNode:Do};function Bu(e,t,r,n){let s=e.atKey,{spaceBefore:o,comment:i,anchor:c,tag:a}=r,u,l=!0;
switch(t.type){case"alias":u=v_(e,t,n),(c||a)&&n(t,"ALIAS_PROPS","An alias node must not specify any properties");break;case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":case"block-sc\
alar":u=Fu.composeScalar(e,t,a,n),c&&(u.anchor=c.source.substring(1));break;case"block-map":case"block-seq":case"flow-collection":try{u=g_.composeCollection(__,e,t,r,n),c&&(u.anchor=c.source.substring(
1))}catch(f){let p=f instanceof Error?f.message:String(f);n(t,"RESOURCE_EXHAUSTION",p)}break;default:{let f=t.type==="error"?t.message:`Unsupported token (type: ${t.type})`;n(t,"UNEXPECTED_TOKEN",f),l=
!1}}return u??(u=Do(e,t.offset,void 0,null,r,n)),c&&u.anchor===""&&n(c,"BAD_ALIAS","Anchor cannot be an empty string"),s&&e.options.stringKeys&&(!m_.isScalar(u)||typeof u.value!="string"||u.tag&&u.tag!==
"tag:yaml.org,2002:str")&&n(a??t,"NON_STRING_KEY","With stringKeys, all keys must be strings"),o&&(u.spaceBefore=!0),i&&(t.type==="scalar"&&t.source===""?u.comment=i:u.commentBefore=i),e.options.keepSourceTokens&&
l&&(u.srcToken=t),u}function Do(e,t,r,n,{spaceBefore:s,comment:o,anchor:i,tag:c,end:a},u){let l={type:"scalar",offset:b_.emptyScalarPosition(t,r,n),indent:-1,source:""},f=Fu.composeScalar(e,l,c,u);return i&&
(f.anchor=i.source.substring(1),f.anchor===""&&u(i,"BAD_ALIAS","Anchor cannot be an empty string")),s&&(f.spaceBefore=!0),o&&(f.comment=o,f.range[2]=a),f}function v_({options:e},{offset:t,source:r,end:n},s){
let o=new h_.Alias(r.substring(1));o.source===""&&s(t,"BAD_ALIAS","Alias cannot be an empty string"),o.source.endsWith(":")&&s(t+r.length-1,"BAD_ALIAS","Alias ending in : is ambiguous",!0);let i=t+r.length,
c=y_.resolveEnd(n,i,e.strict,s);return o.range=[t,i,c.offset],c.comment&&(o.comment=c.comment),o}qo.composeEmptyNode=Do;qo.composeNode=Bu});var Vu=w(Ju=>{"use strict";var w_=nr(),Ku=Uu(),S_=bt(),k_=cr();function x_(e,t,{offset:r,start:n,value:s,end:o},i){let c=Object.assign({_directives:t},e),a=new w_.Document(void 0,c),u={atKey:!1,atRoot:!0,
directives:a.directives,options:a.options,schema:a.schema},l=k_.resolveProps(n,{indicator:"doc-start",next:s??o?.[0],offset:r,onError:i,parentIndent:0,startOnNewline:!0});l.found&&(a.directives.docStart=
!0,s&&(s.type==="block-map"||s.type==="block-seq")&&!l.hasNewline&&i(l.end,"MISSING_CHAR","Block collection cannot start on same line with directives-end marker")),a.contents=s?Ku.composeNode(u,s,l,i):
Ku.composeEmptyNode(u,l.end,n,null,l,i);let f=a.contents.range[2],p=S_.resolveEnd(o,f,!1,i);return p.comment&&(a.comment=p.comment),a.range=[r,f,p.offset],a}Ju.composeDoc=x_});var Fo=w(Wu=>{"use strict";var $_=require("process"),z_=zs(),O_=nr(),ar=ir(),Gu=A(),P_=Vu(),A_=bt();function ur(e){if(typeof e=="number")return[e,e+1];if(Array.isArray(e))return e.length===2?e:[e[0],e[1]];
let{offset:t,source:r}=e;return[t,t+(typeof r=="string"?r.length:1)]}function Yu(e){let t="",r=!1,n=!1;for(let s=0;s<e.length;++s){let o=e[s];switch(o[0]){case"#":t+=(t===""?"":n?`

`:`
`)+(o.substring(1)||" "),r=!0,n=!1;break;case"%":e[s+1]?.[0]!=="#"&&(s+=1),r=!1;break;default:r||(n=!0),r=!1}}return{comment:t,afterEmptyLine:n}}var jo=class{constructor(t={}){this.doc=null,this.atDirectives=
!1,this.prelude=[],this.errors=[],this.warnings=[],this.onError=(r,n,s,o)=>{let i=ur(r);o?this.warnings.push(new ar.YAMLWarning(i,n,s)):this.errors.push(new ar.YAMLParseError(i,n,s))},this.directives=
new z_.Directives({version:t.version||"1.2"}),this.options=t}decorate(t,r){let{comment:n,afterEmptyLine:s}=Yu(this.prelude);if(n){let o=t.contents;if(r)t.comment=t.comment?`${t.comment}
${n}`:n;else if(s||t.directives.docStart||!o)t.commentBefore=n;else if(Gu.isCollection(o)&&!o.flow&&o.items.length>0){let i=o.items[0];Gu.isPair(i)&&(i=i.key);let c=i.commentBefore;i.commentBefore=c?`${n}\

${c}`:n}else{let i=o.commentBefore;o.commentBefore=i?`${n}
${i}`:n}}if(r){for(let o=0;o<this.errors.length;++o)t.errors.push(this.errors[o]);for(let o=0;o<this.warnings.length;++o)t.warnings.push(this.warnings[o])}else t.errors=this.errors,t.warnings=this.warnings;
this.prelude=[],this.errors=[],this.warnings=[]}streamInfo(){return{comment:Yu(this.prelude).comment,directives:this.directives,errors:this.errors,warnings:this.warnings}}*compose(t,r=!1,n=-1){for(let s of t)
yield*this.next(s);yield*this.end(r,n)}*next(t){switch($_.env.LOG_STREAM&&console.dir(t,{depth:null}),t.type){case"directive":this.directives.add(t.source,(r,n,s)=>{let o=ur(t);o[0]+=r,this.onError(o,
"BAD_DIRECTIVE",n,s)}),this.prelude.push(t.source),this.atDirectives=!0;break;case"document":{let r=P_.composeDoc(this.options,this.directives,t,this.onError);this.atDirectives&&!r.directives.docStart&&
this.onError(t,"MISSING_CHAR","Missing directives-end/doc-start indicator line"),this.decorate(r,!1),this.doc&&(yield this.doc),this.doc=r,this.atDirectives=!1;break}case"byte-order-mark":case"space":
break;case"comment":case"newline":this.prelude.push(t.source);break;case"error":{let r=t.source?`${t.message}: ${JSON.stringify(t.source)}`:t.message,n=new ar.YAMLParseError(ur(t),"UNEXPECTED_TOKEN",r);
this.atDirectives||!this.doc?this.errors.push(n):this.doc.errors.push(n);break}case"doc-end":{if(!this.doc){let n="Unexpected doc-end without preceding document";this.errors.push(new ar.YAMLParseError(
ur(t),"UNEXPECTED_TOKEN",n));break}this.doc.directives.docEnd=!0;let r=A_.resolveEnd(t.end,t.offset+t.source.length,this.doc.options.strict,this.onError);if(this.decorate(this.doc,!0),r.comment){let n=this.
doc.comment;this.doc.comment=n?`${n}
${r.comment}`:r.comment}this.doc.range[2]=r.offset;break}default:this.errors.push(new ar.YAMLParseError(ur(t),"UNEXPECTED_TOKEN",`Unsupported token ${t.type}`))}}*end(t=!1,r=-1){if(this.doc)this.decorate(
this.doc,!0),yield this.doc,this.doc=null;else if(t){let n=Object.assign({_directives:this.directives},this.options),s=new O_.Document(void 0,n);this.atDirectives&&this.onError(r,"MISSING_CHAR","Missi\
ng directives-end indicator line"),s.range=[0,r,r],this.decorate(s,!1),yield s}}};Wu.Composer=jo});var Xu=w(kn=>{"use strict";var N_=Lo(),E_=Mo(),T_=ir(),Hu=Jt();function I_(e,t=!0,r){if(e){let n=(s,o,i)=>{let c=typeof s=="number"?s:Array.isArray(s)?s[0]:s.offset;if(r)r(c,o,i);else throw new T_.YAMLParseError(
[c,c+1],o,i)};switch(e.type){case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":return E_.resolveFlowScalar(e,t,n);case"block-scalar":return N_.resolveBlockScalar({options:{strict:t}},
e,n)}}return null}function C_(e,t){let{implicitKey:r=!1,indent:n,inFlow:s=!1,offset:o=-1,type:i="PLAIN"}=t,c=Hu.stringifyString({type:i,value:e},{implicitKey:r,indent:n>0?" ".repeat(n):"",inFlow:s,options:{
blockQuote:!0,lineWidth:-1}}),a=t.end??[{type:"newline",offset:-1,indent:n,source:`
`}];switch(c[0]){case"|":case">":{let u=c.indexOf(`
`),l=c.substring(0,u),f=c.substring(u+1)+`
`,p=[{type:"block-scalar-header",offset:o,indent:n,source:l}];return Qu(p,a)||p.push({type:"newline",offset:-1,indent:n,source:`
`}),{type:"block-scalar",offset:o,indent:n,props:p,source:f}}case'"':return{type:"double-quoted-scalar",offset:o,indent:n,source:c,end:a};case"'":return{type:"single-quoted-scalar",offset:o,indent:n,source:c,
end:a};default:return{type:"scalar",offset:o,indent:n,source:c,end:a}}}function Z_(e,t,r={}){let{afterKey:n=!1,implicitKey:s=!1,inFlow:o=!1,type:i}=r,c="indent"in e?e.indent:null;if(n&&typeof c=="numb\
er"&&(c+=2),!i)switch(e.type){case"single-quoted-scalar":i="QUOTE_SINGLE";break;case"double-quoted-scalar":i="QUOTE_DOUBLE";break;case"block-scalar":{let u=e.props[0];if(u.type!=="block-scalar-header")
throw new Error("Invalid block scalar header");i=u.source[0]===">"?"BLOCK_FOLDED":"BLOCK_LITERAL";break}default:i="PLAIN"}let a=Hu.stringifyString({type:i,value:t},{implicitKey:s||c===null,indent:c!==
null&&c>0?" ".repeat(c):"",inFlow:o,options:{blockQuote:!0,lineWidth:-1}});switch(a[0]){case"|":case">":L_(e,a);break;case'"':Bo(e,a,"double-quoted-scalar");break;case"'":Bo(e,a,"single-quoted-scalar");
break;default:Bo(e,a,"scalar")}}function L_(e,t){let r=t.indexOf(`
`),n=t.substring(0,r),s=t.substring(r+1)+`
`;if(e.type==="block-scalar"){let o=e.props[0];if(o.type!=="block-scalar-header")throw new Error("Invalid block scalar header");o.source=n,e.source=s}else{let{offset:o}=e,i="indent"in e?e.indent:-1,c=[
{type:"block-scalar-header",offset:o,indent:i,source:n}];Qu(c,"end"in e?e.end:void 0)||c.push({type:"newline",offset:-1,indent:i,source:`
`});for(let a of Object.keys(e))a!=="type"&&a!=="offset"&&delete e[a];Object.assign(e,{type:"block-scalar",indent:i,props:c,source:s})}}function Qu(e,t){if(t)for(let r of t)switch(r.type){case"space":case"\
comment":e.push(r);break;case"newline":return e.push(r),!0}return!1}function Bo(e,t,r){switch(e.type){case"scalar":case"double-quoted-scalar":case"single-quoted-scalar":e.type=r,e.source=t;break;case"\
block-scalar":{let n=e.props.slice(1),s=t.length;e.props[0].type==="block-scalar-header"&&(s-=e.props[0].source.length);for(let o of n)o.offset+=s;delete e.props,Object.assign(e,{type:r,source:t,end:n});
break}case"block-map":case"block-seq":{let s={type:"newline",offset:e.offset+t.length,indent:e.indent,source:`
`};delete e.items,Object.assign(e,{type:r,source:t,end:[s]});break}default:{let n="indent"in e?e.indent:-1,s="end"in e&&Array.isArray(e.end)?e.end.filter(o=>o.type==="space"||o.type==="comment"||o.type===
"newline"):[];for(let o of Object.keys(e))o!=="type"&&o!=="offset"&&delete e[o];Object.assign(e,{type:r,indent:n,source:t,end:s})}}}kn.createScalarToken=C_;kn.resolveAsScalar=I_;kn.setScalarValue=Z_});var tl=w(el=>{"use strict";var R_=e=>"type"in e?$n(e):xn(e);function $n(e){switch(e.type){case"block-scalar":{let t="";for(let r of e.props)t+=$n(r);return t+e.source}case"block-map":case"block-seq":{
let t="";for(let r of e.items)t+=xn(r);return t}case"flow-collection":{let t=e.start.source;for(let r of e.items)t+=xn(r);for(let r of e.end)t+=r.source;return t}case"document":{let t=xn(e);if(e.end)for(let r of e.
end)t+=r.source;return t}default:{let t=e.source;if("end"in e&&e.end)for(let r of e.end)t+=r.source;return t}}}function xn({start:e,key:t,sep:r,value:n}){let s="";for(let o of e)s+=o.source;if(t&&(s+=
$n(t)),r)for(let o of r)s+=o.source;return n&&(s+=$n(n)),s}el.stringify=R_});var ol=w(sl=>{"use strict";var Uo=Symbol("break visit"),M_=Symbol("skip children"),rl=Symbol("remove item");function tt(e,t){"type"in e&&e.type==="document"&&(e={start:e.start,value:e.value}),nl(Object.
freeze([]),e,t)}tt.BREAK=Uo;tt.SKIP=M_;tt.REMOVE=rl;tt.itemAtPath=(e,t)=>{let r=e;for(let[n,s]of t){let o=r?.[n];if(o&&"items"in o)r=o.items[s];else return}return r};tt.parentCollection=(e,t)=>{let r=tt.
itemAtPath(e,t.slice(0,-1)),n=t[t.length-1][0],s=r?.[n];if(s&&"items"in s)return s;throw new Error("Parent collection not found")};function nl(e,t,r){let n=r(t,e);if(typeof n=="symbol")return n;for(let s of[
"key","value"]){let o=t[s];if(o&&"items"in o){for(let i=0;i<o.items.length;++i){let c=nl(Object.freeze(e.concat([[s,i]])),o.items[i],r);if(typeof c=="number")i=c-1;else{if(c===Uo)return Uo;c===rl&&(o.
items.splice(i,1),i-=1)}}typeof n=="function"&&s==="key"&&(n=n(t,e))}}return typeof n=="function"?n(t,e):n}sl.visit=tt});var zn=w(H=>{"use strict";var Ko=Xu(),D_=tl(),q_=ol(),Jo="\uFEFF",Vo="",Go="",Yo="",j_=e=>!!e&&"items"in e,F_=e=>!!e&&(e.type==="scalar"||e.type==="single-quoted-scalar"||e.type==="double-quoted-sc\
alar"||e.type==="block-scalar");function B_(e){switch(e){case Jo:return"<BOM>";case Vo:return"<DOC>";case Go:return"<FLOW_END>";case Yo:return"<SCALAR>";default:return JSON.stringify(e)}}function U_(e){
switch(e){case Jo:return"byte-order-mark";case Vo:return"doc-mode";case Go:return"flow-error-end";case Yo:return"scalar";case"---":return"doc-start";case"...":return"doc-end";case"":case`
`:case`\r
`:return"newline";case"-":return"seq-item-ind";case"?":return"explicit-key-ind";case":":return"map-value-ind";case"{":return"flow-map-start";case"}":return"flow-map-end";case"[":return"flow-seq-start";case"\
]":return"flow-seq-end";case",":return"comma"}switch(e[0]){case" ":case"	":return"space";case"#":return"comment";case"%":return"directive-line";case"*":return"alias";case"&":return"anchor";case"!":return"\
tag";case"'":return"single-quoted-scalar";case'"':return"double-quoted-scalar";case"|":case">":return"block-scalar-header"}return null}H.createScalarToken=Ko.createScalarToken;H.resolveAsScalar=Ko.resolveAsScalar;
H.setScalarValue=Ko.setScalarValue;H.stringify=D_.stringify;H.visit=q_.visit;H.BOM=Jo;H.DOCUMENT=Vo;H.FLOW_END=Go;H.SCALAR=Yo;H.isCollection=j_;H.isScalar=F_;H.prettyToken=B_;H.tokenType=U_});var Qo=w(cl=>{"use strict";var lr=zn();function pe(e){switch(e){case void 0:case" ":case`
`:case"\r":case"	":return!0;default:return!1}}var il=new Set("0123456789ABCDEFabcdef"),K_=new Set("0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz-#;/?:@&=+$_.!~*'()"),On=new Set(",[]{}"),
J_=new Set(` ,[]{}
\r	`),Wo=e=>!e||J_.has(e),Ho=class{constructor(){this.atEnd=!1,this.blockScalarIndent=-1,this.blockScalarKeep=!1,this.buffer="",this.flowKey=!1,this.flowLevel=0,this.indentNext=0,this.indentValue=0,this.
lineEndPos=null,this.next=null,this.pos=0}*lex(t,r=!1){if(t){if(typeof t!="string")throw TypeError("source is not a string");this.buffer=this.buffer?this.buffer+t:t,this.lineEndPos=null}this.atEnd=!r;
let n=this.next??"stream";for(;n&&(r||this.hasChars(1));)n=yield*this.parseNext(n)}atLineEnd(){let t=this.pos,r=this.buffer[t];for(;r===" "||r==="	";)r=this.buffer[++t];return!r||r==="#"||r===`
`?!0:r==="\r"?this.buffer[t+1]===`
`:!1}charAt(t){return this.buffer[this.pos+t]}continueScalar(t){let r=this.buffer[t];if(this.indentNext>0){let n=0;for(;r===" ";)r=this.buffer[++n+t];if(r==="\r"){let s=this.buffer[n+t+1];if(s===`
`||!s&&!this.atEnd)return t+n+1}return r===`
`||n>=this.indentNext||!r&&!this.atEnd?t+n:-1}if(r==="-"||r==="."){let n=this.buffer.substr(t,3);if((n==="---"||n==="...")&&pe(this.buffer[t+3]))return-1}return t}getLine(){let t=this.lineEndPos;return(typeof t!=
"number"||t!==-1&&t<this.pos)&&(t=this.buffer.indexOf(`
`,this.pos),this.lineEndPos=t),t===-1?this.atEnd?this.buffer.substring(this.pos):null:(this.buffer[t-1]==="\r"&&(t-=1),this.buffer.substring(this.pos,t))}hasChars(t){return this.pos+t<=this.buffer.length}setNext(t){
return this.buffer=this.buffer.substring(this.pos),this.pos=0,this.lineEndPos=null,this.next=t,null}peek(t){return this.buffer.substr(this.pos,t)}*parseNext(t){switch(t){case"stream":return yield*this.
parseStream();case"line-start":return yield*this.parseLineStart();case"block-start":return yield*this.parseBlockStart();case"doc":return yield*this.parseDocument();case"flow":return yield*this.parseFlowCollection();case"\
quoted-scalar":return yield*this.parseQuotedScalar();case"block-scalar":return yield*this.parseBlockScalar();case"plain-scalar":return yield*this.parsePlainScalar()}}*parseStream(){let t=this.getLine();
if(t===null)return this.setNext("stream");if(t[0]===lr.BOM&&(yield*this.pushCount(1),t=t.substring(1)),t[0]==="%"){let r=t.length,n=t.indexOf("#");for(;n!==-1;){let o=t[n-1];if(o===" "||o==="	"){r=n-1;
break}else n=t.indexOf("#",n+1)}for(;;){let o=t[r-1];if(o===" "||o==="	")r-=1;else break}let s=(yield*this.pushCount(r))+(yield*this.pushSpaces(!0));return yield*this.pushCount(t.length-s),this.pushNewline(),
"stream"}if(this.atLineEnd()){let r=yield*this.pushSpaces(!0);return yield*this.pushCount(t.length-r),yield*this.pushNewline(),"stream"}return yield lr.DOCUMENT,yield*this.parseLineStart()}*parseLineStart(){
let t=this.charAt(0);if(!t&&!this.atEnd)return this.setNext("line-start");if(t==="-"||t==="."){if(!this.atEnd&&!this.hasChars(4))return this.setNext("line-start");let r=this.peek(3);if((r==="---"||r===
"...")&&pe(this.charAt(3)))return yield*this.pushCount(3),this.indentValue=0,this.indentNext=0,r==="---"?"doc":"stream"}return this.indentValue=yield*this.pushSpaces(!1),this.indentNext>this.indentValue&&
!pe(this.charAt(1))&&(this.indentNext=this.indentValue),yield*this.parseBlockStart()}*parseBlockStart(){let[t,r]=this.peek(2);if(!r&&!this.atEnd)return this.setNext("block-start");if((t==="-"||t==="?"||
t===":")&&pe(r)){let n=(yield*this.pushCount(1))+(yield*this.pushSpaces(!0));return this.indentNext=this.indentValue+1,this.indentValue+=n,"block-start"}return"doc"}*parseDocument(){yield*this.pushSpaces(
!0);let t=this.getLine();if(t===null)return this.setNext("doc");let r=yield*this.pushIndicators();switch(t[r]){case"#":yield*this.pushCount(t.length-r);case void 0:return yield*this.pushNewline(),yield*this.
parseLineStart();case"{":case"[":return yield*this.pushCount(1),this.flowKey=!1,this.flowLevel=1,"flow";case"}":case"]":return yield*this.pushCount(1),"doc";case"*":return yield*this.pushUntil(Wo),"do\
c";case'"':case"'":return yield*this.parseQuotedScalar();case"|":case">":return r+=yield*this.parseBlockScalarHeader(),r+=yield*this.pushSpaces(!0),yield*this.pushCount(t.length-r),yield*this.pushNewline(),
yield*this.parseBlockScalar();default:return yield*this.parsePlainScalar()}}*parseFlowCollection(){let t,r,n=-1;do t=yield*this.pushNewline(),t>0?(r=yield*this.pushSpaces(!1),this.indentValue=n=r):r=0,
r+=yield*this.pushSpaces(!0);while(t+r>0);let s=this.getLine();if(s===null)return this.setNext("flow");if((n!==-1&&n<this.indentNext&&s[0]!=="#"||n===0&&(s.startsWith("---")||s.startsWith("..."))&&pe(
s[3]))&&!(n===this.indentNext-1&&this.flowLevel===1&&(s[0]==="]"||s[0]==="}")))return this.flowLevel=0,yield lr.FLOW_END,yield*this.parseLineStart();let o=0;for(;s[o]===",";)o+=yield*this.pushCount(1),
o+=yield*this.pushSpaces(!0),this.flowKey=!1;switch(o+=yield*this.pushIndicators(),s[o]){case void 0:return"flow";case"#":return yield*this.pushCount(s.length-o),"flow";case"{":case"[":return yield*this.
pushCount(1),this.flowKey=!1,this.flowLevel+=1,"flow";case"}":case"]":return yield*this.pushCount(1),this.flowKey=!0,this.flowLevel-=1,this.flowLevel?"flow":"doc";case"*":return yield*this.pushUntil(Wo),
"flow";case'"':case"'":return this.flowKey=!0,yield*this.parseQuotedScalar();case":":{let i=this.charAt(1);if(this.flowKey||pe(i)||i===",")return this.flowKey=!1,yield*this.pushCount(1),yield*this.pushSpaces(
!0),"flow"}default:return this.flowKey=!1,yield*this.parsePlainScalar()}}*parseQuotedScalar(){let t=this.charAt(0),r=this.buffer.indexOf(t,this.pos+1);if(t==="'")for(;r!==-1&&this.buffer[r+1]==="'";)r=
this.buffer.indexOf("'",r+2);else for(;r!==-1;){let o=0;for(;this.buffer[r-1-o]==="\\";)o+=1;if(o%2===0)break;r=this.buffer.indexOf('"',r+1)}let n=this.buffer.substring(0,r),s=n.indexOf(`
`,this.pos);if(s!==-1){for(;s!==-1;){let o=this.continueScalar(s+1);if(o===-1)break;s=n.indexOf(`
`,o)}s!==-1&&(r=s-(n[s-1]==="\r"?2:1))}if(r===-1){if(!this.atEnd)return this.setNext("quoted-scalar");r=this.buffer.length}return yield*this.pushToIndex(r+1,!1),this.flowLevel?"flow":"doc"}*parseBlockScalarHeader(){
this.blockScalarIndent=-1,this.blockScalarKeep=!1;let t=this.pos;for(;;){let r=this.buffer[++t];if(r==="+")this.blockScalarKeep=!0;else if(r>"0"&&r<="9")this.blockScalarIndent=Number(r)-1;else if(r!==
"-")break}return yield*this.pushUntil(r=>pe(r)||r==="#")}*parseBlockScalar(){let t=this.pos-1,r=0,n;e:for(let o=this.pos;n=this.buffer[o];++o)switch(n){case" ":r+=1;break;case`
`:t=o,r=0;break;case"\r":{let i=this.buffer[o+1];if(!i&&!this.atEnd)return this.setNext("block-scalar");if(i===`
`)break}default:break e}if(!n&&!this.atEnd)return this.setNext("block-scalar");if(r>=this.indentNext){this.blockScalarIndent===-1?this.indentNext=r:this.indentNext=this.blockScalarIndent+(this.indentNext===
0?1:this.indentNext);do{let o=this.continueScalar(t+1);if(o===-1)break;t=this.buffer.indexOf(`
`,o)}while(t!==-1);if(t===-1){if(!this.atEnd)return this.setNext("block-scalar");t=this.buffer.length}}let s=t+1;for(n=this.buffer[s];n===" ";)n=this.buffer[++s];if(n==="	"){for(;n==="	"||n===" "||n===
"\r"||n===`
`;)n=this.buffer[++s];t=s-1}else if(!this.blockScalarKeep)do{let o=t-1,i=this.buffer[o];i==="\r"&&(i=this.buffer[--o]);let c=o;for(;i===" ";)i=this.buffer[--o];if(i===`
`&&o>=this.pos&&o+1+r>c)t=o;else break}while(!0);return yield lr.SCALAR,yield*this.pushToIndex(t+1,!0),yield*this.parseLineStart()}*parsePlainScalar(){let t=this.flowLevel>0,r=this.pos-1,n=this.pos-1,
s;for(;s=this.buffer[++n];)if(s===":"){let o=this.buffer[n+1];if(pe(o)||t&&On.has(o))break;r=n}else if(pe(s)){let o=this.buffer[n+1];if(s==="\r"&&(o===`
`?(n+=1,s=`
`,o=this.buffer[n+1]):r=n),o==="#"||t&&On.has(o))break;if(s===`
`){let i=this.continueScalar(n+1);if(i===-1)break;n=Math.max(n,i-2)}}else{if(t&&On.has(s))break;r=n}return!s&&!this.atEnd?this.setNext("plain-scalar"):(yield lr.SCALAR,yield*this.pushToIndex(r+1,!0),t?
"flow":"doc")}*pushCount(t){return t>0?(yield this.buffer.substr(this.pos,t),this.pos+=t,t):0}*pushToIndex(t,r){let n=this.buffer.slice(this.pos,t);return n?(yield n,this.pos+=n.length,n.length):(r&&(yield""),
0)}*pushIndicators(){let t=0;e:for(;;){switch(this.charAt(0)){case"!":t+=yield*this.pushTag(),t+=yield*this.pushSpaces(!0);continue e;case"&":t+=yield*this.pushUntil(Wo),t+=yield*this.pushSpaces(!0);continue e;case"\
-":case"?":case":":{let r=this.flowLevel>0,n=this.charAt(1);if(pe(n)||r&&On.has(n)){r?this.flowKey&&(this.flowKey=!1):this.indentNext=this.indentValue+1,t+=yield*this.pushCount(1),t+=yield*this.pushSpaces(
!0);continue e}}}break e}return t}*pushTag(){if(this.charAt(1)==="<"){let t=this.pos+2,r=this.buffer[t];for(;!pe(r)&&r!==">";)r=this.buffer[++t];return yield*this.pushToIndex(r===">"?t+1:t,!1)}else{let t=this.
pos+1,r=this.buffer[t];for(;r;)if(K_.has(r))r=this.buffer[++t];else if(r==="%"&&il.has(this.buffer[t+1])&&il.has(this.buffer[t+2]))r=this.buffer[t+=3];else break;return yield*this.pushToIndex(t,!1)}}*pushNewline(){
let t=this.buffer[this.pos];return t===`
`?yield*this.pushCount(1):t==="\r"&&this.charAt(1)===`
`?yield*this.pushCount(2):0}*pushSpaces(t){let r=this.pos-1,n;do n=this.buffer[++r];while(n===" "||t&&n==="	");let s=r-this.pos;return s>0&&(yield this.buffer.substr(this.pos,s),this.pos=r),s}*pushUntil(t){
let r=this.pos,n=this.buffer[r];for(;!t(n);)n=this.buffer[++r];return yield*this.pushToIndex(r,!1)}};cl.Lexer=Ho});var ei=w(al=>{"use strict";var Xo=class{constructor(){this.lineStarts=[],this.addNewLine=t=>this.lineStarts.push(t),this.linePos=t=>{let r=0,n=this.lineStarts.length;for(;r<n;){let o=r+n>>1;this.lineStarts[o]<
t?r=o+1:n=o}if(this.lineStarts[r]===t)return{line:r+1,col:1};if(r===0)return{line:0,col:t};let s=this.lineStarts[r-1];return{line:r,col:t-s+1}}}};al.LineCounter=Xo});var ri=w(dl=>{"use strict";var V_=require("process"),ul=zn(),G_=Qo();function qe(e,t){for(let r=0;r<e.length;++r)if(e[r].type===t)return!0;return!1}function ll(e){for(let t=0;t<e.length;++t)switch(e[t].
type){case"space":case"comment":case"newline":break;default:return t}return-1}function pl(e){switch(e?.type){case"alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":case"flow-co\
llection":return!0;default:return!1}}function Pn(e){switch(e.type){case"document":return e.start;case"block-map":{let t=e.items[e.items.length-1];return t.sep??t.start}case"block-seq":return e.items[e.
items.length-1].start;default:return[]}}function _t(e){if(e.length===0)return[];let t=e.length;e:for(;--t>=0;)switch(e[t].type){case"doc-start":case"explicit-key-ind":case"map-value-ind":case"seq-item\
-ind":case"newline":break e}for(;e[++t]?.type==="space";);return e.splice(t,e.length)}function An(e,t){if(t.length<1e5)Array.prototype.push.apply(e,t);else for(let r=0;r<t.length;++r)e.push(t[r])}function fl(e){
if(e.start.type==="flow-seq-start")for(let t of e.items)t.sep&&!t.value&&!qe(t.start,"explicit-key-ind")&&!qe(t.sep,"map-value-ind")&&(t.key&&(t.value=t.key),delete t.key,pl(t.value)?t.value.end?An(t.
value.end,t.sep):t.value.end=t.sep:An(t.start,t.sep),delete t.sep)}var ti=class{constructor(t){this.atNewLine=!0,this.atScalar=!1,this.indent=0,this.offset=0,this.onKeyLine=!1,this.stack=[],this.source=
"",this.type="",this.lexer=new G_.Lexer,this.onNewLine=t}*parse(t,r=!1){this.onNewLine&&this.offset===0&&this.onNewLine(0);for(let n of this.lexer.lex(t,r))yield*this.next(n);r||(yield*this.end())}*next(t){
if(this.source=t,V_.env.LOG_TOKENS&&console.log("|",ul.prettyToken(t)),this.atScalar){this.atScalar=!1,yield*this.step(),this.offset+=t.length;return}let r=ul.tokenType(t);if(r)if(r==="scalar")this.atNewLine=
!1,this.atScalar=!0,this.type="scalar";else{switch(this.type=r,yield*this.step(),r){case"newline":this.atNewLine=!0,this.indent=0,this.onNewLine&&this.onNewLine(this.offset+t.length);break;case"space":
this.atNewLine&&t[0]===" "&&(this.indent+=t.length);break;case"explicit-key-ind":case"map-value-ind":case"seq-item-ind":this.atNewLine&&(this.indent+=t.length);break;case"doc-mode":case"flow-error-end":
return;default:this.atNewLine=!1}this.offset+=t.length}else{let n=`Not a YAML token: ${t}`;yield*this.pop({type:"error",offset:this.offset,message:n,source:t}),this.offset+=t.length}}*end(){for(;this.
stack.length>0;)yield*this.pop()}get sourceToken(){return{type:this.type,offset:this.offset,indent:this.indent,source:this.source}}*step(){let t=this.peek(1);if(this.type==="doc-end"&&t?.type!=="doc-e\
nd"){for(;this.stack.length>0;)yield*this.pop();this.stack.push({type:"doc-end",offset:this.offset,source:this.source});return}if(!t)return yield*this.stream();switch(t.type){case"document":return yield*this.
document(t);case"alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":return yield*this.scalar(t);case"block-scalar":return yield*this.blockScalar(t);case"block-map":return yield*this.
blockMap(t);case"block-seq":return yield*this.blockSequence(t);case"flow-collection":return yield*this.flowCollection(t);case"doc-end":return yield*this.documentEnd(t)}yield*this.pop()}peek(t){return this.
stack[this.stack.length-t]}*pop(t){let r=t??this.stack.pop();if(!r)yield{type:"error",offset:this.offset,source:"",message:"Tried to pop an empty stack"};else if(this.stack.length===0)yield r;else{let n=this.
peek(1);switch(r.type==="block-scalar"?r.indent="indent"in n?n.indent:0:r.type==="flow-collection"&&n.type==="document"&&(r.indent=0),r.type==="flow-collection"&&fl(r),n.type){case"document":n.value=r;
break;case"block-scalar":n.props.push(r);break;case"block-map":{let s=n.items[n.items.length-1];if(s.value){n.items.push({start:[],key:r,sep:[]}),this.onKeyLine=!0;return}else if(s.sep)s.value=r;else{
Object.assign(s,{key:r,sep:[]}),this.onKeyLine=!s.explicitKey;return}break}case"block-seq":{let s=n.items[n.items.length-1];s.value?n.items.push({start:[],value:r}):s.value=r;break}case"flow-collectio\
n":{let s=n.items[n.items.length-1];!s||s.value?n.items.push({start:[],key:r,sep:[]}):s.sep?s.value=r:Object.assign(s,{key:r,sep:[]});return}default:yield*this.pop(),yield*this.pop(r)}if((n.type==="do\
cument"||n.type==="block-map"||n.type==="block-seq")&&(r.type==="block-map"||r.type==="block-seq")){let s=r.items[r.items.length-1];s&&!s.sep&&!s.value&&s.start.length>0&&ll(s.start)===-1&&(r.indent===
0||s.start.every(o=>o.type!=="comment"||o.indent<r.indent))&&(n.type==="document"?n.end=s.start:n.items.push({start:s.start}),r.items.splice(-1,1))}}}*stream(){switch(this.type){case"directive-line":yield{
type:"directive",offset:this.offset,source:this.source};return;case"byte-order-mark":case"space":case"comment":case"newline":yield this.sourceToken;return;case"doc-mode":case"doc-start":{let t={type:"\
document",offset:this.offset,start:[]};this.type==="doc-start"&&t.start.push(this.sourceToken),this.stack.push(t);return}}yield{type:"error",offset:this.offset,message:`Unexpected ${this.type} token i\
n YAML stream`,source:this.source}}*document(t){if(t.value)return yield*this.lineEnd(t);switch(this.type){case"doc-start":{ll(t.start)!==-1?(yield*this.pop(),yield*this.step()):t.start.push(this.sourceToken);
return}case"anchor":case"tag":case"space":case"comment":case"newline":t.start.push(this.sourceToken);return}let r=this.startBlockValue(t);r?this.stack.push(r):yield{type:"error",offset:this.offset,message:`\
Unexpected ${this.type} token in YAML document`,source:this.source}}*scalar(t){if(this.type==="map-value-ind"){let r=Pn(this.peek(2)),n=_t(r),s;t.end?(s=t.end,s.push(this.sourceToken),delete t.end):s=
[this.sourceToken];let o={type:"block-map",offset:t.offset,indent:t.indent,items:[{start:n,key:t,sep:s}]};this.onKeyLine=!0,this.stack[this.stack.length-1]=o}else yield*this.lineEnd(t)}*blockScalar(t){
switch(this.type){case"space":case"comment":case"newline":t.props.push(this.sourceToken);return;case"scalar":if(t.source=this.source,this.atNewLine=!0,this.indent=0,this.onNewLine){let r=this.source.indexOf(
`
`)+1;for(;r!==0;)this.onNewLine(this.offset+r),r=this.source.indexOf(`
`,r)+1}yield*this.pop();break;default:yield*this.pop(),yield*this.step()}}*blockMap(t){let r=t.items[t.items.length-1];switch(this.type){case"newline":if(this.onKeyLine=!1,r.value){let n="end"in r.value?
r.value.end:void 0;(Array.isArray(n)?n[n.length-1]:void 0)?.type==="comment"?n?.push(this.sourceToken):t.items.push({start:[this.sourceToken]})}else r.sep?r.sep.push(this.sourceToken):r.start.push(this.
sourceToken);return;case"space":case"comment":if(r.value)t.items.push({start:[this.sourceToken]});else if(r.sep)r.sep.push(this.sourceToken);else{if(this.atIndentedComment(r.start,t.indent)){let s=t.items[t.
items.length-2]?.value?.end;if(Array.isArray(s)){An(s,r.start),s.push(this.sourceToken),t.items.pop();return}}r.start.push(this.sourceToken)}return}if(this.indent>=t.indent){let n=!this.onKeyLine&&this.
indent===t.indent,s=n&&(r.sep||r.explicitKey)&&this.type!=="seq-item-ind",o=[];if(s&&r.sep&&!r.value){let i=[];for(let c=0;c<r.sep.length;++c){let a=r.sep[c];switch(a.type){case"newline":i.push(c);break;case"\
space":break;case"comment":a.indent>t.indent&&(i.length=0);break;default:i.length=0}}i.length>=2&&(o=r.sep.splice(i[1]))}switch(this.type){case"anchor":case"tag":s||r.value?(o.push(this.sourceToken),t.
items.push({start:o}),this.onKeyLine=!0):r.sep?r.sep.push(this.sourceToken):r.start.push(this.sourceToken);return;case"explicit-key-ind":!r.sep&&!r.explicitKey?(r.start.push(this.sourceToken),r.explicitKey=
!0):s||r.value?(o.push(this.sourceToken),t.items.push({start:o,explicitKey:!0})):this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:[this.sourceToken],explicitKey:!0}]}),
this.onKeyLine=!0;return;case"map-value-ind":if(r.explicitKey)if(r.sep)if(r.value)t.items.push({start:[],key:null,sep:[this.sourceToken]});else if(qe(r.sep,"map-value-ind"))this.stack.push({type:"bloc\
k-map",offset:this.offset,indent:this.indent,items:[{start:o,key:null,sep:[this.sourceToken]}]});else if(pl(r.key)&&!qe(r.sep,"newline")){let i=_t(r.start),c=r.key,a=r.sep;a.push(this.sourceToken),delete r.
key,delete r.sep,this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:i,key:c,sep:a}]})}else o.length>0?r.sep=r.sep.concat(o,this.sourceToken):r.sep.push(this.sourceToken);else if(qe(
r.start,"newline"))Object.assign(r,{key:null,sep:[this.sourceToken]});else{let i=_t(r.start);this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:i,key:null,sep:[this.
sourceToken]}]})}else r.sep?r.value||s?t.items.push({start:o,key:null,sep:[this.sourceToken]}):qe(r.sep,"map-value-ind")?this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[
{start:[],key:null,sep:[this.sourceToken]}]}):r.sep.push(this.sourceToken):Object.assign(r,{key:null,sep:[this.sourceToken]});this.onKeyLine=!0;return;case"alias":case"scalar":case"single-quoted-scala\
r":case"double-quoted-scalar":{let i=this.flowScalar(this.type);s||r.value?(t.items.push({start:o,key:i,sep:[]}),this.onKeyLine=!0):r.sep?this.stack.push(i):(Object.assign(r,{key:i,sep:[]}),this.onKeyLine=
!0);return}default:{let i=this.startBlockValue(t);if(i){if(i.type==="block-seq"){if(!r.explicitKey&&r.sep&&!qe(r.sep,"newline")){yield*this.pop({type:"error",offset:this.offset,message:"Unexpected blo\
ck-seq-ind on same line with key",source:this.source});return}}else n&&t.items.push({start:o});this.stack.push(i);return}}}}yield*this.pop(),yield*this.step()}*blockSequence(t){let r=t.items[t.items.length-
1];switch(this.type){case"newline":if(r.value){let n="end"in r.value?r.value.end:void 0;(Array.isArray(n)?n[n.length-1]:void 0)?.type==="comment"?n?.push(this.sourceToken):t.items.push({start:[this.sourceToken]})}else
r.start.push(this.sourceToken);return;case"space":case"comment":if(r.value)t.items.push({start:[this.sourceToken]});else{if(this.atIndentedComment(r.start,t.indent)){let s=t.items[t.items.length-2]?.value?.
end;if(Array.isArray(s)){An(s,r.start),s.push(this.sourceToken),t.items.pop();return}}r.start.push(this.sourceToken)}return;case"anchor":case"tag":if(r.value||this.indent<=t.indent)break;r.start.push(
this.sourceToken);return;case"seq-item-ind":if(this.indent!==t.indent)break;r.value||qe(r.start,"seq-item-ind")?t.items.push({start:[this.sourceToken]}):r.start.push(this.sourceToken);return}if(this.indent>
t.indent){let n=this.startBlockValue(t);if(n){this.stack.push(n);return}}yield*this.pop(),yield*this.step()}*flowCollection(t){let r=t.items[t.items.length-1];if(this.type==="flow-error-end"){let n;do
yield*this.pop(),n=this.peek(1);while(n?.type==="flow-collection")}else if(t.end.length===0){switch(this.type){case"comma":case"explicit-key-ind":!r||r.sep?t.items.push({start:[this.sourceToken]}):r.start.
push(this.sourceToken);return;case"map-value-ind":!r||r.value?t.items.push({start:[],key:null,sep:[this.sourceToken]}):r.sep?r.sep.push(this.sourceToken):Object.assign(r,{key:null,sep:[this.sourceToken]});
return;case"space":case"comment":case"newline":case"anchor":case"tag":!r||r.value?t.items.push({start:[this.sourceToken]}):r.sep?r.sep.push(this.sourceToken):r.start.push(this.sourceToken);return;case"\
alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":{let s=this.flowScalar(this.type);!r||r.value?t.items.push({start:[],key:s,sep:[]}):r.sep?this.stack.push(s):Object.assign(r,{
key:s,sep:[]});return}case"flow-map-end":case"flow-seq-end":t.end.push(this.sourceToken);return}let n=this.startBlockValue(t);n?this.stack.push(n):(yield*this.pop(),yield*this.step())}else{let n=this.
peek(2);if(n.type==="block-map"&&(this.type==="map-value-ind"&&n.indent===t.indent||this.type==="newline"&&!n.items[n.items.length-1].sep))yield*this.pop(),yield*this.step();else if(this.type==="map-v\
alue-ind"&&n.type!=="flow-collection"){let s=Pn(n),o=_t(s);fl(t);let i=t.end.splice(1,t.end.length);i.push(this.sourceToken);let c={type:"block-map",offset:t.offset,indent:t.indent,items:[{start:o,key:t,
sep:i}]};this.onKeyLine=!0,this.stack[this.stack.length-1]=c}else yield*this.lineEnd(t)}}flowScalar(t){if(this.onNewLine){let r=this.source.indexOf(`
`)+1;for(;r!==0;)this.onNewLine(this.offset+r),r=this.source.indexOf(`
`,r)+1}return{type:t,offset:this.offset,indent:this.indent,source:this.source}}startBlockValue(t){switch(this.type){case"alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":return this.
flowScalar(this.type);case"block-scalar-header":return{type:"block-scalar",offset:this.offset,indent:this.indent,props:[this.sourceToken],source:""};case"flow-map-start":case"flow-seq-start":return{type:"\
flow-collection",offset:this.offset,indent:this.indent,start:this.sourceToken,items:[],end:[]};case"seq-item-ind":return{type:"block-seq",offset:this.offset,indent:this.indent,items:[{start:[this.sourceToken]}]};case"\
explicit-key-ind":{this.onKeyLine=!0;let r=Pn(t),n=_t(r);return n.push(this.sourceToken),{type:"block-map",offset:this.offset,indent:this.indent,items:[{start:n,explicitKey:!0}]}}case"map-value-ind":{
this.onKeyLine=!0;let r=Pn(t),n=_t(r);return{type:"block-map",offset:this.offset,indent:this.indent,items:[{start:n,key:null,sep:[this.sourceToken]}]}}}return null}atIndentedComment(t,r){return this.type!==
"comment"||this.indent<=r?!1:t.every(n=>n.type==="newline"||n.type==="space")}*documentEnd(t){this.type!=="doc-mode"&&(t.end?t.end.push(this.sourceToken):t.end=[this.sourceToken],this.type==="newline"&&
(yield*this.pop()))}*lineEnd(t){switch(this.type){case"comma":case"doc-start":case"doc-end":case"flow-seq-end":case"flow-map-end":case"map-value-ind":yield*this.pop(),yield*this.step();break;case"newl\
ine":this.onKeyLine=!1;default:t.end?t.end.push(this.sourceToken):t.end=[this.sourceToken],this.type==="newline"&&(yield*this.pop())}}};dl.Parser=ti});var bl=w(pr=>{"use strict";var hl=Fo(),Y_=nr(),fr=ir(),W_=Ds(),H_=A(),Q_=ei(),ml=ri();function gl(e){let t=e.prettyErrors!==!1;return{lineCounter:e.lineCounter||t&&new Q_.LineCounter||null,prettyErrors:t}}
function X_(e,t={}){let{lineCounter:r,prettyErrors:n}=gl(t),s=new ml.Parser(r?.addNewLine),o=new hl.Composer(t),i=Array.from(o.compose(s.parse(e)));if(n&&r)for(let c of i)c.errors.forEach(fr.prettifyError(
e,r)),c.warnings.forEach(fr.prettifyError(e,r));return i.length>0?i:Object.assign([],{empty:!0},o.streamInfo())}function yl(e,t={}){let{lineCounter:r,prettyErrors:n}=gl(t),s=new ml.Parser(r?.addNewLine),
o=new hl.Composer(t),i=null;for(let c of o.compose(s.parse(e),!0,e.length))if(!i)i=c;else if(i.options.logLevel!=="silent"){i.errors.push(new fr.YAMLParseError(c.range.slice(0,2),"MULTIPLE_DOCS","Sour\
ce contains multiple documents; please use YAML.parseAllDocuments()"));break}return n&&r&&(i.errors.forEach(fr.prettifyError(e,r)),i.warnings.forEach(fr.prettifyError(e,r))),i}function ev(e,t,r){let n;
typeof t=="function"?n=t:r===void 0&&t&&typeof t=="object"&&(r=t);let s=yl(e,r);if(!s)return null;if(s.warnings.forEach(o=>W_.warn(s.options.logLevel,o)),s.errors.length>0){if(s.options.logLevel!=="si\
lent")throw s.errors[0];s.errors=[]}return s.toJS(Object.assign({reviver:n},r))}function tv(e,t,r){let n=null;if(typeof t=="function"||Array.isArray(t)?n=t:r===void 0&&t&&(r=t),typeof r=="string"&&(r=
r.length),typeof r=="number"){let s=Math.round(r);r=s<1?void 0:s>8?{indent:8}:{indent:s}}if(e===void 0){let{keepUndefined:s}=r??t??{};if(!s)return}return H_.isDocument(e)&&!n?e.toString(r):new Y_.Document(
e,n,r).toString(r)}pr.parse=ev;pr.parseAllDocuments=X_;pr.parseDocument=yl;pr.stringify=tv});var En=w(E=>{"use strict";var rv=Fo(),nv=nr(),sv=So(),ni=ir(),ov=jt(),je=A(),iv=Le(),cv=q(),av=Me(),uv=De(),lv=zn(),fv=Qo(),pv=ei(),dv=ri(),Nn=bl(),_l=Rt();E.Composer=rv.Composer;E.Document=nv.Document;
E.Schema=sv.Schema;E.YAMLError=ni.YAMLError;E.YAMLParseError=ni.YAMLParseError;E.YAMLWarning=ni.YAMLWarning;E.Alias=ov.Alias;E.isAlias=je.isAlias;E.isCollection=je.isCollection;E.isDocument=je.isDocument;
E.isMap=je.isMap;E.isNode=je.isNode;E.isPair=je.isPair;E.isScalar=je.isScalar;E.isSeq=je.isSeq;E.Pair=iv.Pair;E.Scalar=cv.Scalar;E.YAMLMap=av.YAMLMap;E.YAMLSeq=uv.YAMLSeq;E.CST=lv;E.Lexer=fv.Lexer;E.LineCounter=
pv.LineCounter;E.Parser=dv.Parser;E.parse=Nn.parse;E.parseAllDocuments=Nn.parseAllDocuments;E.parseDocument=Nn.parseDocument;E.stringify=Nn.stringify;E.visit=_l.visit;E.visitAsync=_l.visitAsync});var wl=w(vt=>{"use strict";vt.__esModule=!0;vt.distance=vt.closest=void 0;var $e=new Uint32Array(65536),hv=function(e,t){for(var r=e.length,n=t.length,s=1<<r-1,o=-1,i=0,c=r,a=r;a--;)$e[e.charCodeAt(a)]|=
1<<a;for(a=0;a<n;a++){var u=$e[t.charCodeAt(a)],l=u|i;u|=(u&o)+o^o,i|=~(u|o),o&=u,i&s&&c++,o&s&&c--,i=i<<1|1,o=o<<1|~(l|i),i&=l}for(a=r;a--;)$e[e.charCodeAt(a)]=0;return c},mv=function(e,t){for(var r=t.
length,n=e.length,s=[],o=[],i=Math.ceil(r/32),c=Math.ceil(n/32),a=0;a<i;a++)o[a]=-1,s[a]=0;for(var u=0;u<c-1;u++){for(var l=0,f=-1,p=u*32,d=Math.min(32,n)+p,m=p;m<d;m++)$e[e.charCodeAt(m)]|=1<<m;for(var a=0;a<
r;a++){var h=$e[t.charCodeAt(a)],g=o[a/32|0]>>>a&1,b=s[a/32|0]>>>a&1,_=h|l,$=((h|b)&f)+f^f|h|b,x=l|~($|f),v=f&$;x>>>31^g&&(o[a/32|0]^=1<<a),v>>>31^b&&(s[a/32|0]^=1<<a),x=x<<1|g,v=v<<1|b,f=v|~(_|x),l=x&
_}for(var m=p;m<d;m++)$e[e.charCodeAt(m)]=0}for(var S=0,P=-1,k=u*32,T=Math.min(32,n-k)+k,m=k;m<T;m++)$e[e.charCodeAt(m)]|=1<<m;for(var J=n,a=0;a<r;a++){var h=$e[t.charCodeAt(a)],g=o[a/32|0]>>>a&1,b=s[a/
32|0]>>>a&1,_=h|S,$=((h|b)&P)+P^P|h|b,x=S|~($|P),v=P&$;J+=x>>>n-1&1,J-=v>>>n-1&1,x>>>31^g&&(o[a/32|0]^=1<<a),v>>>31^b&&(s[a/32|0]^=1<<a),x=x<<1|g,v=v<<1|b,P=v|~(_|x),S=x&_}for(var m=k;m<T;m++)$e[e.charCodeAt(
m)]=0;return J},vl=function(e,t){if(e.length<t.length){var r=t;t=e,e=r}return t.length===0?e.length:e.length<=32?hv(e,t):mv(e,t)};vt.distance=vl;var gv=function(e,t){for(var r=1/0,n=0,s=0;s<t.length;s++){
var o=vl(e,t[s]);o<r&&(r=o,n=s)}return t[n]};vt.closest=gv});var kk={};xc(kk,{compileGatePolicy:()=>Sk,loadPolicy:()=>kc,withMode:()=>Im});module.exports=qm(kk);var Cm=require("node:fs"),vs=require("node:path");var at=require("node:fs"),zc=require("node:path");function Oc(e,t){let r=`${e}.${process.pid}.partial`;(0,at.mkdirSync)((0,zc.dirname)(e),{recursive:!0,mode:448}),(0,at.writeFileSync)(r,t,{mode:384}),
(0,at.renameSync)(r,e)}function ws(e){try{return e()}catch{return}}function Pc(e){let t=2166136261;for(let r of e)t=Math.imul(t^r.codePointAt(0),16777619);return`${e.length}-${(t>>>0).toString(16).padStart(8,"0")}`}function Nc(e){let[t,r]=[2166136261,e.length];for(let n=0;n<
e.length;n++)t=Ss(t^e.charCodeAt(n)),r=Ss(r+t);return[r,Ss(t^r)].map(n=>(n>>>0).toString(16).padStart(8,"0")).join("")}function Ss(e){let t=Math.imul(e,2654435761);return t^t>>>15}function Ec(e,t){let r=JSON.
stringify([Ac(t.questions),Ac(t.probes)]);return{file:Pc(e.text),questions:Pc(r)}}function Ac(e){return Object.entries(e).sort(([t],[r])=>t<r?-1:1).map(([t,{type:r,...n}])=>[t,r==="noul"?n:{...n,type:r}])}var _s=require("node:fs");var mm=Er(En(),1);var Tn=Er(wl(),1);function ce(e,t){if(t.length===0)return"";let r=(0,Tn.closest)(e,t);return(0,Tn.distance)(e,r)<=Math.max(2,e.length/3)?`; did you mean "${r}"?`:`; known: ${t.slice(0,20).join(", ")}`}function In(e){let t;return()=>(t??=e(),t)}var yv="(?:secret|token|passw(?:or)?d|passphrase|(?:api|access|private|secret)[_-]?key|credentials?)",Sl=String.raw`${yv}(?:[_-][\w-]{0,40})?`,si=String.raw`(?![$=]|\[REDACTED:)`;function de(e,t="\\w"){
return new RegExp(String.raw`(?:(?<![${t}])|(?<=\\[nrt]|%[0-9A-Fa-f]{2}))(?:${e.source})`,"g")}var bv=In(()=>[{kind:"private-key",pattern:/-----BEGIN [A-Z0-9 ]{0,30}PRIVATE KEY(?: BLOCK)?-----[\s\S]*?(?:-----END [A-Z0-9 ]{0,40}-----|(?=-----BEGIN )|$)/g},
{kind:"anthropic-key",pattern:de(/sk-ant-[\w-]{16,}/)},{kind:"openai-key",pattern:de(/sk-[\w-]{20,}/,"\\w-"),confirm:e=>/[\dA-Z]|[a-z]{20}/.test(e)},{kind:"github-pat",pattern:de(/github_pat_\w{20,}/)},
{kind:"github-token",pattern:de(/gh[pousr]_[A-Za-z0-9]{20,}/)},{kind:"slack-token",pattern:de(/xox[abeprs]-[A-Za-z0-9-]{10,}/)},{kind:"aws-access-key",pattern:de(/(?:AKIA|ASIA)[A-Z0-9]{16}\b/)},{kind:"\
google-api-key",pattern:de(/AIza[\w-]{30,}/)},{kind:"stripe-key",pattern:de(/[sr]k_(?:live|test)_[A-Za-z0-9]{10,}/)},{kind:"service-token",pattern:de(/(?:glpat-[\w-]{20,}|(?:npm|hf|whsec)_[A-Za-z0-9]{30,}|pypi-AgE[\w-]{30,})/)},
{kind:"jwt",pattern:de(/eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*/,"\\w-")},{kind:"onepassword-ref",pattern:de(/op:\/\/[^\s"']+/)},{kind:"bearer-token",pattern:/(?<keep>\bauthorization["']?: {0,4}["']?(?:bearer|basic|token) {1,4})[\w.~+/=-]{8,}/gi},
{kind:"bearer-token",pattern:/(?<keep>\bbearer {1,4})(?=[a-z]{0,19}[\d_]|[\w.~+/=-]{20})[\w.~+/=-]{8,}/gi},{kind:"url-credentials",pattern:new RegExp(String.raw`(?<keep>://[^\s:/@]{0,256}:)${si}[^\s/]{1,256}(?=@)`,
"g")},{kind:"assigned-secret",pattern:new RegExp(String.raw`(?<keep>${Sl}(?:\\?["'])?(?:[ \t]{0,4}=|:(?= {0,4}\\?["']))[ \t]{0,4}(?<quote>\\?["']))${si}(?:(?!\k<quote>)[^\n]){4,}`,"gi")},{kind:"assign\
ed-secret",pattern:new RegExp(String.raw`(?<keep>${Sl}(?:[ \t]{0,4}=[ \t]{0,4}|:[ \t]{0,4}(?=\S{6})(?=\S{0,40}\d)))${si}(?!\\["'])(?:[^\s"'\x60&;]|(?<!&)&(?=\w)(?![\w.-]{1,40}=)){4,}`,"gi")}]),_v=`---\
--begin sk- github_pat_ ghp_ gho_ ghu_ ghs_ ghr_ xox akia asia aiza k_live_ k_test_ glpat- npm_ hf_ whsec_
  pypi- eyj :// authorization bearer secret token passw passphrase credential apikey api_key api-key accesskey access_key
  access-key privatekey private_key private-key`.replaceAll(`
  `," ").split(" "),Yx=In(()=>new RegExp(_v.join("|"),"i"));var vv=In(()=>[{kind:"email",pattern:new RegExp("(?<![\\p{L}\\d._%+-])[\\p{L}\\d._%+-]{1,256}@(?:[\\p{L}\\d-]{1,63}\\.){1,8}\\p{L}{2,24}","gu")},{kind:"card",pattern:/(?<![\d.])[2-6]\d{3}(?:\d{9,15}|(?:[ -]\d{4}){3}|[ -]\d{6}[ -]\d{4,5})(?!\d)/g,
confirm:wv},{kind:"phone",pattern:/(?<![\w.+-])(?:\+\d(?:[ .()-]{0,2}\d){7,14}|\(?0\d(?:[ .()-]{0,2}\d){8,10}|(?:1[ .-])?(?:\(\d{3}\) ?|\d{3}[ .-])\d{3}[ .-]\d{4})(?!\d)/g,confirm:e=>!/^\d\d[.-]\d\d[.-]\d{4} /.
test(e)}]),oi=()=>vv().map(({kind:e})=>e);var kl=()=>[...bv().map(({kind:e})=>e),"shell-assigned-secret"];function wv(e){return[...e.replace(/\D/g,"")].reverse().map(Number).map((n,s)=>s%2===0?n:n*2-(n>4?9:0)).reduce((n,s)=>n+s)%10===0}function xl(e,t,r){for(let[n,{name:s}]of(e.hard_rules??[]).entries()){let o=t.hard_rules?.find(i=>i.name===s);if(e.hard_rules?.findIndex(i=>i.name===s)!==n)r(`another rule is named "${s}"`,"hard_rules",
n,"name");else if(!o?.when||!o.because){let i=t.hard_rules?.flatMap(a=>a.when&&a.name!==s?[a.name]:[])??[],c=o?.when||i.length===0?"":`, or the name of an inherited rule${ce(s,i)}`;r(`needs "when" and\
 "because"${c}`,"hard_rules",n)}}}function $l(e,{path_labels:t,path_kinds:r}){let n=Object.keys(t),s=[...n,...Object.keys(r)],o={path_labelled:n,target_labelled:n,path:s,not_path:s,writes:s,redacts_as:kl()};
return(e.sets.gate?.hard_rules??[]).flatMap(({when:i=[]},c)=>Object.entries(o).flatMap(([a,u])=>i.flatMap(l=>l[a]??[]).filter(l=>!u.includes(l)).map(l=>`${e.placeIn("gate","hard_rules",c,"when",a)}: u\
nknown name "${l}"${ce(l,u)}`)))}var O={};xc(O,{BIGINT_FORMAT_RANGES:()=>Rn,CONSTANT_CATCH:()=>Rl,Class:()=>ai,NUMBER_FORMAT_RANGES:()=>hr,aborted:()=>he,allowsEval:()=>di,assert:()=>zv,assertEqual:()=>Sv,assertIs:()=>xv,assertNever:()=>$v,
assertNotEqual:()=>kv,assignProp:()=>re,attachSchema:()=>mr,base64ToUint8Array:()=>Zl,base64urlToUint8Array:()=>Kv,cached:()=>xt,captureStackTrace:()=>Zn,cleanEnum:()=>Uv,cleanRegex:()=>dr,clone:()=>ae,
cloneDef:()=>Av,codePointLength:()=>gr,constantCatch:()=>Ml,createTransparentProxy:()=>Zv,defineLazy:()=>Pl,defineLazyInternal:()=>N,derived:()=>Yv,esc:()=>fi,escapeRegex:()=>Pe,explicitlyAborted:()=>gi,
extend:()=>Mv,finalizeIssue:()=>me,floatSafeRemainder:()=>li,getElementAtPath:()=>Nv,getEnumValues:()=>St,getLengthableOrigin:()=>yr,getParsedType:()=>Cv,getSizableOrigin:()=>Cl,hexToUint8Array:()=>Vv,
hide:()=>qn,installLazyProp:()=>Xv,isObject:()=>nt,isPlainObject:()=>Ue,issue:()=>zt,joinValues:()=>Cn,jsonStringifyReplacer:()=>kt,members:()=>bi,merge:()=>qv,mergeDefs:()=>Oe,normalizeParams:()=>z,nullish:()=>ui,
numKeys:()=>Iv,objectClone:()=>Ov,omit:()=>Rv,optionalKeys:()=>mi,own:()=>Be,parsedType:()=>yi,partial:()=>jv,pick:()=>Lv,prefixIssues:()=>Ae,primitiveTypes:()=>Tl,promiseAllObject:()=>Ev,propertyKeyTypes:()=>hi,
randomString:()=>Tv,rawShape:()=>$t,required:()=>Fv,safeExtend:()=>Dv,shallowClone:()=>El,sizeCaps:()=>Dn,slugify:()=>pi,stringifyPrimitive:()=>Ln,toZod:()=>Ol,uint8ArrayToBase64:()=>Ll,uint8ArrayToBase64url:()=>Jv,
uint8ArrayToHex:()=>Gv,unwrapMessage:()=>wt});function Sv(e){return e}function kv(e){return e}function Ol(){return e=>e}function xv(e){}function $v(e){throw new Error("Unexpected value in exhaustive check")}function zv(e){}function St(e){let t=Object.
values(e).filter(n=>typeof n=="number");return Object.entries(e).filter(([n,s])=>t.indexOf(+n)===-1).map(([n,s])=>s)}function Cn(e,t="|"){return e.map(r=>Ln(r)).join(t)}function kt(e,t){return typeof t==
"bigint"?t.toString():t}var ci=class{constructor(t){this._getter=t,this._value=void 0}get value(){let t=this._getter;return t!==void 0&&(this._value=t(),this._getter=void 0),this._value}};function xt(e){
return new ci(e)}function ui(e){return e==null}function dr(e){let t=e.startsWith("^")?1:0,r=e.endsWith("$")?e.length-1:e.length;return e.slice(t,r)}function li(e,t){let r=e/t,n=Math.round(r),s=4*Number.
EPSILON*Math.max(Math.abs(r),1);return Math.abs(r-n)<s?0:r-n}var zl=Symbol("evaluating");function Pl(e,t,r){let n;Object.defineProperty(e,t,{get(){if(n!==zl)return n===void 0&&(n=zl,n=r()),n},set(s){Object.
defineProperty(e,t,{value:s})},configurable:!0})}function Ov(e){return Object.create(Object.getPrototypeOf(e),Object.getOwnPropertyDescriptors(e))}function re(e,t,r){Object.defineProperty(e,t,{value:r,
writable:!0,enumerable:!0,configurable:!0})}function $t(e){let t=Object.getOwnPropertyDescriptor(e,"shape");return t?.get?t.get.raw:t?.value}function ze(e){return $t(e._zod.def)??e._zod.def.shape}function Al(e,t,r){
Object.defineProperty(e,t,{get(){let n=r();return re(this,t,n),n},enumerable:!0,configurable:!0})}function Nl(e,t,r){t in e?re(e,t,r):e[t]=r}function rt(e,t,r,n){let s=ze(t);for(let o of r){let i=Object.
getOwnPropertyDescriptor(s,o);i.enumerable&&(i.get?Al(e,o,()=>{let c=t._zod.def.shape[o];return n?n(c,o):c}):Nl(e,o,n?n(i.value,o):i.value))}}function Pv(e,t){for(let r of Reflect.ownKeys(t)){let n=Object.
getOwnPropertyDescriptor(t,r);n.enumerable&&(n.get?Al(e,r,()=>t[r]):Nl(e,r,n.value))}}function Oe(...e){let t={};for(let r of e){let n=Object.getOwnPropertyDescriptors(r);Object.assign(t,n)}return Object.
defineProperties({},t)}function Av(e){return Oe(e._zod.def)}function Nv(e,t){return t?t.reduce((r,n)=>r?.[n],e):e}function Ev(e){let t=Object.keys(e),r=t.map(n=>e[n]);return Promise.all(r).then(n=>{let s={};
for(let o=0;o<t.length;o++)s[t[o]]=n[o];return s})}function Tv(e=10){let t="abcdefghijklmnopqrstuvwxyz",r="";for(let n=0;n<e;n++)r+=t[Math.floor(Math.random()*t.length)];return r}function fi(e){return JSON.
stringify(e)}function pi(e){return e.toLowerCase().trim().replace(/[^\w\s-]/g,"").replace(/[\s_-]+/g,"-").replace(/^-+|-+$/g,"")}var Zn="captureStackTrace"in Error?Error.captureStackTrace:(...e)=>{};function nt(e){
return typeof e=="object"&&e!==null&&!Array.isArray(e)}var di=xt(()=>{if(Q.jitless||typeof navigator<"u"&&navigator?.userAgent?.includes("Cloudflare"))return!1;try{let e=Function;return new e(""),!0}catch{
return!1}});function Ue(e){if(nt(e)===!1)return!1;let t=e.constructor;if(t===void 0||typeof t!="function")return!0;let r=t.prototype;return!(nt(r)===!1||Object.prototype.hasOwnProperty.call(r,"isProto\
typeOf")===!1)}function El(e){return Ue(e)?{...e}:Array.isArray(e)?[...e]:e instanceof Map?new Map(e):e instanceof Set?new Set(e):e}function Iv(e){let t=0;for(let r in e)Object.prototype.hasOwnProperty.
call(e,r)&&t++;return t}var Cv=e=>{let t=typeof e;switch(t){case"undefined":return"undefined";case"string":return"string";case"number":return Number.isNaN(e)?"nan":"number";case"boolean":return"boolea\
n";case"function":return"function";case"bigint":return"bigint";case"symbol":return"symbol";case"object":return Array.isArray(e)?"array":e===null?"null":e.then&&typeof e.then=="function"&&e.catch&&typeof e.
catch=="function"?"promise":typeof Map<"u"&&e instanceof Map?"map":typeof Set<"u"&&e instanceof Set?"set":typeof Date<"u"&&e instanceof Date?"date":typeof File<"u"&&e instanceof File?"file":"object";default:
throw new Error(`Unknown data type: ${t}`)}},hi=new Set(["string","number","symbol"]),Tl=new Set(["string","number","bigint","boolean","symbol","undefined"]);function Pe(e){return e.replace(/[.*+?^${}()|[\]\\]/g,
"\\$&")}function ae(e,t,r){let n=new e._zod.constr(t??e._zod.def);return(!t||r?.parent)&&(n._zod.parent=e),n}function z(e){let t=e;if(!t)return{};if(typeof t=="string")return{error:()=>t};if(t?.message!==
void 0){if(t?.error!==void 0)throw new Error("Cannot specify both `message` and `error` params");t.error=t.message}return delete t.message,typeof t.error=="string"?{...t,error:()=>t.error}:t}function Zv(e){
let t;return new Proxy({},{get(r,n,s){return t??(t=e()),Reflect.get(t,n,s)},set(r,n,s,o){return t??(t=e()),Reflect.set(t,n,s,o)},has(r,n){return t??(t=e()),Reflect.has(t,n)},deleteProperty(r,n){return t??
(t=e()),Reflect.deleteProperty(t,n)},ownKeys(r){return t??(t=e()),Reflect.ownKeys(t)},getOwnPropertyDescriptor(r,n){return t??(t=e()),Reflect.getOwnPropertyDescriptor(t,n)},defineProperty(r,n,s){return t??
(t=e()),Reflect.defineProperty(t,n,s)}})}function Ln(e){return typeof e=="bigint"?e.toString()+"n":typeof e=="string"?`"${e}"`:`${e}`}function mi(e){return Object.keys(e).filter(t=>e[t]._zod.optin!==void 0&&
e[t]._zod.optout==="optional")}var hr={safeint:[Number.MIN_SAFE_INTEGER,Number.MAX_SAFE_INTEGER],int32:[-2147483648,2147483647],uint32:[0,4294967295],float32:[-34028234663852886e22,34028234663852886e22],
float64:[-Number.MAX_VALUE,Number.MAX_VALUE]},Rn={int64:[BigInt("-9223372036854775808"),BigInt("9223372036854775807")],uint64:[BigInt(0),BigInt("18446744073709551615")]};function Lv(e,t){let r=e._zod.
def,n=r.checks;if(n&&n.length>0)throw new Error(".pick() cannot be used on object schemas containing refinements");let o={};return rt(o,e,Mn(e,t)),ae(e,Oe(r,{shape:o,checks:[]}))}function Mn(e,t){let r=ze(
e),n=[];for(let s of Reflect.ownKeys(t)){if(!Object.getOwnPropertyDescriptor(r,s)?.enumerable)throw new Error(`Unrecognized key: "${String(s)}"`);t[s]&&n.push(s)}return n}function Rv(e,t){let r=e._zod.
def,n=r.checks;if(n&&n.length>0)throw new Error(".omit() cannot be used on object schemas containing refinements");let o=new Set(Mn(e,t)),i={};return rt(i,e,Reflect.ownKeys(ze(e)).filter(c=>!o.has(c))),
ae(e,Oe(r,{shape:i,checks:[]}))}function Mv(e,t){if(!Ue(t))throw new Error("Invalid input to extend: expected a plain object");let r=e._zod.def.checks;if(r&&r.length>0){let s=ze(e);for(let o of Reflect.
ownKeys(t))if(Object.getOwnPropertyDescriptor(s,o)!==void 0)throw new Error("Cannot overwrite keys on object schemas containing refinements. Use `.safeExtend()` instead.")}return ae(e,Oe(e._zod.def,{shape:Il(
e,t)}))}function Il(e,t){let r={};return rt(r,e,Reflect.ownKeys(ze(e))),Pv(r,t),r}function Dv(e,t){if(!Ue(t))throw new Error("Invalid input to safeExtend: expected a plain object");return ae(e,Oe(e._zod.
def,{shape:Il(e,t)}))}function qv(e,t){if(!t?._zod?.def)throw new Error("Invalid input to merge: expected an object schema. To merge a plain shape, use `.extend()`.");if(e._zod.def.checks?.length)throw new Error(
".merge() cannot be used on object schemas containing refinements. Use .safeExtend() instead.");let r={};rt(r,e,Reflect.ownKeys(ze(e))),rt(r,t,Reflect.ownKeys(ze(t)));let n=Oe(e._zod.def,{shape:r,get catchall(){
return t._zod.def.catchall},checks:t._zod.def.checks??[]});return ae(e,n)}function jv(e,t,r,n="partial"){let o=t._zod.def.checks;if(o&&o.length>0)throw new Error(`.${n}() cannot be used on object sche\
mas containing refinements`);let c=r?new Set(Mn(t,r)):void 0,a={};return rt(a,t,Reflect.ownKeys(ze(t)),e&&((u,l)=>c&&!c.has(l)?u:new e({type:"optional",innerType:u}))),ae(t,Oe(t._zod.def,{shape:a,checks:[]}))}
function Fv(e,t,r){let n=r?new Set(Mn(t,r)):void 0,s={};return rt(s,t,Reflect.ownKeys(ze(t)),(o,i)=>n&&!n.has(i)?o:new e({type:"nonoptional",innerType:o})),ae(t,Oe(t._zod.def,{shape:s}))}function he(e,t=0){
if(e.aborted===!0)return!0;for(let r=t;r<e.issues.length;r++)if(e.issues[r]?.continue!==!0)return!0;return!1}function gi(e,t=0){if(e.aborted===!0)return!0;for(let r=t;r<e.issues.length;r++)if(e.issues[r]?.
continue===!1)return!0;return!1}function Ae(e,t){return t.map(r=>{var n;return(n=r).path??(n.path=[]),r.path.unshift(e),r})}function wt(e){return typeof e=="string"?e:e?.message}function Dn(e){let t=[];
for(let r of e??[]){let n=r._zod.def;if(!/_(length|size)$|_equals$/.test(n.check))break;let s=n.maximum??n.length??n.size;s>=0&&t.push([s,r])}return t}function mr(e,t,r){var n;for(let s=t;s<e.length;s++)
(n=e[s]).schema??(n.schema=r)}function me(e,t,r){var n;let s=e.inst?._zod?.traits;s?.has("$ZodType")&&(s.has("$ZodCheck")?(n=e).schema??(n.schema=e.inst):e.schema=e.inst);let o=e.schema!==e.inst?e.schema?.
_zod.def?.error:void 0,i=e.message?e.message:wt(e.inst?._zod.def?.error?.(e))??wt(o?.(e))??wt(t?.error?.(e))??wt(r.customError?.(e))??wt(r.localeError?.(e))??"Invalid input",c={};for(let a of Object.keys(
e))a==="inst"||a==="schema"||a==="continue"||a==="input"||a==="__proto__"||(c[a]=e[a]);return c.path??(c.path=[]),c.message=i,t?.reportInput&&(c.input=e.input),c}function Cl(e){return e instanceof Set?
"set":e instanceof Map?"map":e instanceof File?"file":"unknown"}var Bv=/[\uD800-\uDBFF]/;function gr(e){let t=e.length;if(!Bv.test(e))return t;let r=t;for(let n=0;n<t-1;n++)(e.charCodeAt(n)&64512)===55296&&
(e.charCodeAt(n+1)&64512)===56320&&(r--,n++);return r}function yr(e){return Array.isArray(e)?"array":typeof e=="string"?"string":"unknown"}function yi(e){let t=typeof e;switch(t){case"number":return Number.
isNaN(e)?"nan":"number";case"object":{if(e===null)return"null";if(Array.isArray(e))return"array";let r=e;if(r&&Object.getPrototypeOf(r)!==Object.prototype&&"constructor"in r&&r.constructor)return r.constructor.
name}}return t}function zt(...e){let[t,r,n]=e;return typeof t=="string"?{message:t,code:"custom",input:r,inst:n}:{...t}}function Uv(e){return Object.entries(e).filter(([t,r])=>Number.isNaN(Number.parseInt(
t,10))).map(t=>t[1])}function Zl(e){let t=atob(e),r=new Uint8Array(t.length);for(let n=0;n<t.length;n++)r[n]=t.charCodeAt(n);return r}function Ll(e){let t="";for(let r=0;r<e.length;r++)t+=String.fromCharCode(
e[r]);return btoa(t)}function Kv(e){let t=e.replace(/-/g,"+").replace(/_/g,"/"),r="=".repeat((4-t.length%4)%4);return Zl(t+r)}function Jv(e){return Ll(e).replace(/\+/g,"-").replace(/\//g,"_").replace(
/=/g,"")}function Vv(e){let t=e.replace(/^0x/,"");if(t.length%2!==0)throw new Error("Invalid hex string length");let r=new Uint8Array(t.length/2);for(let n=0;n<t.length;n+=2)r[n/2]=Number.parseInt(t.slice(
n,n+2),16);return r}function Gv(e){return Array.from(e).map(t=>t.toString(16).padStart(2,"0")).join("")}var ai=class{constructor(...t){}};function bi(e,t){for(let r in t){let n=Object.getOwnPropertyDescriptor(
t,r);n.get?Object.defineProperty(e,r,{...n,enumerable:!1}):Wv(e,r,n.value)}}function Be(e,t,r,n=!0){return Object.defineProperty(e,t,{configurable:!0,writable:!0,enumerable:n,value:r}),r}function qn(e,t,r){
return Be(e,t,r,!1)}function Yv(e,t){for(let r in e){let n=e[r];Object.defineProperty(t,r,{configurable:!0,enumerable:!0,get(){return Be(this,r,n(this))},set(s){Be(this,r,s)}})}return t}function Wv(e,t,r){
Object.defineProperty(e,t,{configurable:!0,get(){return this==null?r:Be(this,t,r.bind(this))},set(n){Be(this,t,n)}})}function Hv(e,t){let r=Object.getPrototypeOf(e);return t in r?void 0:r}var ii,Fe=!1,
Qv={configurable:!0,get(){Fe=!0}};function N(e,t,r){let n=Object.getPrototypeOf(e._zod);if(t in n&&ii!==e._zod){ii=void 0;return}ii=e._zod,Object.defineProperty(n,t,{configurable:!0,get(){Object.defineProperty(
this,t,Qv);let s=Fe;Fe=!1;try{let o=r(this);return Fe?delete this[t]:Object.defineProperty(this,t,{configurable:!0,writable:!0,value:o}),Fe=Fe||s,o}catch(o){throw delete this[t],Fe=Fe||s,o}},set(s){Object.
defineProperty(this,t,{configurable:!0,writable:!0,value:s})}})}function Xv(e,t,r,n){let s=Hv(e,t);s&&Object.defineProperty(s,t,{configurable:!0,get(){let o={configurable:!0,writable:!0,enumerable:n,value:void 0};
return Object.defineProperty(this,t,o),o.value=r(this),Object.defineProperty(this,t,o),o.value},set(o){Object.defineProperty(this,t,{configurable:!0,writable:!0,enumerable:n,value:o})}})}var Rl="~cons\
tantCatch";function Ml(e){let t=()=>e;return t[Rl]=!0,t}var Dl,vi=Object.freeze({status:"aborted"}),_i={value:void 0,enumerable:!1},ql="captureStackTrace"in Error?Error:null;function ew(e){let t=ql;if(t){let r=t.stackTraceLimit;if(typeof r=="number"){try{t.
stackTraceLimit=0}catch{return ql=null,new e}try{return new e}finally{t.stackTraceLimit=r}}}return new e}function y(e,t,r,n){let s={};function o(p){this.def=p,this.constr=f,this.traits=new Set}o.prototype=
s;let i=r,c=i&&new WeakSet;function a(p,d){if(p._zod){if(p._zod.traits.has(e))return}else{_i.value=new o(d);try{Object.defineProperty(p,"_zod",_i)}finally{_i.value=void 0}}if(p._zod.traits.add(e),t(p,
d),c){let h=Object.getPrototypeOf(p),g=p._zod.constr.prototype,b=h;for(;b&&b!==g;)b=Object.getPrototypeOf(b);let _=b??h;c.has(_)||(c.add(_),bi(_,i))}let m=f.prototype;for(let h in m)Object.prototype.hasOwnProperty.
call(m,h)&&(h in p||(p[h]=m[h].bind(p)))}let u=n?.Parent??Object;class l extends u{}Object.defineProperty(l,"name",{value:e});function f(p){let d=n?.Parent?ew(l):this;a(d,p);let m=d._zod.deferred;if(m){
for(let g of m)g();d._zod.deferred=void 0}let h=globalThis.__zod_globalConfig?.postProcessor;return h&&h(d),d}return Object.defineProperty(f,"init",{value:a}),Object.defineProperty(f,Symbol.hasInstance,
{value:p=>n?.Parent&&p instanceof n.Parent?!0:p?._zod?.traits?.has(e)}),Object.defineProperty(f,"name",{value:e}),f}var ge=class extends Error{constructor(){super("Encountered Promise during synchronous parse. Use .parseAsync() instead.")}},Ot=class extends Error{constructor(t){super(`Encountered unidirectional tra\
nsform during encode: ${t}`),this.name="ZodEncodeError"}};(Dl=globalThis).__zod_globalConfig??(Dl.__zod_globalConfig={});var Q=globalThis.__zod_globalConfig;function X(e){return e&&Object.assign(Q,e),
Q}function tw(){let e=this._zod;return e.message??(e.message=JSON.stringify(e.def,kt,2)),e.message}function rw(e){this._zod.message=e}var nw={get:tw,set:rw,enumerable:!0,configurable:!0},Si={value:void 0,
enumerable:!1},jl=new WeakSet([Object.prototype,Error.prototype]),Fl=(e,t)=>{e.name="$ZodError",Si.value=t,Object.defineProperty(e,"issues",Si),Si.value=void 0,Object.defineProperty(e,"message",nw);let r=Object.
getPrototypeOf(e);jl.has(r)||(jl.add(r),Object.defineProperty(r,"toString",{configurable:!0,enumerable:!1,get(){let n=()=>this.message;return Object.defineProperty(this,"toString",{value:n,configurable:!0,
writable:!0}),n},set(n){Object.defineProperty(this,"toString",{value:n,configurable:!0,writable:!0})}}))},Bl=y("$ZodError",Fl),n0=y("$ZodError",Fl,void 0,{Parent:Error});function sw(e,t,r){return Object.
prototype.hasOwnProperty.call(e,t)||(t==="__proto__"?Object.defineProperty(e,t,{value:r(),writable:!0,enumerable:!0,configurable:!0}):e[t]=r()),e[t]}function ki(e,t=r=>r.message){let r={},n=[];for(let s of e.
issues)s.path.length>0?sw(r,s.path[0],()=>[]).push(t(s)):n.push(t(s));return{formErrors:n,fieldErrors:r}}function xi(e,t=r=>r.message){let r={_errors:[]},n=(s,o=[])=>{for(let i of s.issues)if(i.code===
"invalid_union"&&i.errors.length)i.errors.map(c=>n({issues:c},[...o,...i.path]));else if(i.code==="invalid_key")n({issues:i.issues},[...o,...i.path]);else if(i.code==="invalid_element")n({issues:i.issues},
[...o,...i.path]);else{let c=[...o,...i.path];if(c.length===0)r._errors.push(t(i));else{let a=r,u=0;for(;u<c.length;){let l=c[u],f=u===c.length-1;if(l==="_errors"){f&&a._errors.push(t(i)),u++;continue}
Object.prototype.hasOwnProperty.call(a,l)||Object.defineProperty(a,l,{value:{_errors:[]},enumerable:!0,writable:!0,configurable:!0});let p=a[l];f&&p._errors.push(t(i)),a=p,u++}}}};return n(e),r}function jn(e,t){return{callee:t?.callee??e,Err:t?.Err}}var Fn=e=>{let t=(r,n,s,o)=>{let i=s?{...s,async:!1}:{async:!1},c=r._zod.run({value:n,issues:[]},i);if(c instanceof Promise)throw new ge;if(c.issues.
length){let a=new(o?.Err??e)(c.issues.map(u=>me(u,i,X())));throw Zn(a,o?.callee??t),a}return c.value};return t};var Bn=e=>{let t=async(r,n,s,o)=>{let i=s?{...s,async:!0}:{async:!0},c=r._zod.run({value:n,issues:[]},i);if(c instanceof Promise&&(c=await c),c.issues.length){let a=new(o?.Err??e)(c.issues.map(u=>me(u,
i,X())));throw Zn(a,o?.callee??t),a}return c.value};return t};var Un=e=>(t,r,n)=>{let s=n?{...n,async:!1}:{async:!1},o=t._zod.run({value:r,issues:[]},s);if(o instanceof Promise)throw new ge;return o.issues.length?Ul(e,o.issues,s):{success:!0,data:o.value}};function Ul(e,t,r){let n;return{success:!1,get error(){return n||(n=new e(t.map(s=>me(s,r,X()))),t=void 0,r=void 0),n},set error(s){n=s,t=void 0,r=void 0}}}var Kn=e=>async(t,r,n)=>{let s=n?{...n,async:!0}:
{async:!0},o=t._zod.run({value:r,issues:[]},s);return o instanceof Promise&&(o=await o),o.issues.length?Ul(e,o.issues,s):{success:!0,data:o.value}};var ow=Symbol.for("zod.compile.invalid"),iw=Symbol.for("zod.compile.fallback"),$i=((e,t,r)=>{let n=e._zod.bag.validator;if(n!==void 0){if(n(t)!==ow)return!0;if(n.definite===!0&&r===void 0)return!1}return cw(
e,t,r)});function cw(e,t,r){let n=r?{...r,async:!1,abortEarly:!0}:{async:!1,abortEarly:!0},s=e._zod.bag.fallbackRun,o;if(s?(n[iw]=!0,o=s({value:t,issues:[]},n)):o=e._zod.run({value:t,issues:[]},n),o instanceof
Promise)throw new ge;return o.issues.length===0}var zi=async(e,t,r)=>{let n=r?{...r,async:!0,abortEarly:!0}:{async:!0,abortEarly:!0},s=e._zod.run({value:t,issues:[]},n);return s instanceof Promise&&(s=
await s),s.issues.length===0},Kl=e=>{let t=Fn(e),r=(n,s,o,i)=>{let c=o?{...o,direction:"backward"}:{direction:"backward"};return t(n,s,c,jn(r,i))};return r};var Jl=e=>{let t=Fn(e),r=(n,s,o,i)=>t(n,s,o,jn(r,i));return r};var Vl=e=>{let t=Bn(e),r=async(n,s,o,i)=>{let c=o?{...o,direction:"backward"}:{direction:"backward"};return await t(n,s,c,jn(r,i))};return r};var Gl=e=>{let t=Bn(e),r=async(n,s,o,i)=>await t(n,s,o,jn(r,i));return r};var Yl=e=>(t,r,n)=>{let s=n?{...n,direction:"backward"}:{direction:"backward"};return Un(e)(t,r,s)};var Wl=e=>(t,r,n)=>Un(e)(t,r,n);var Hl=e=>async(t,r,n)=>{let s=n?{...n,direction:"backward"}:{direction:"backward"};return Kn(e)(t,r,s)};var Ql=e=>async(t,r,n)=>Kn(e)(t,r,n);var Xl=/^[cC][0-9a-z]{6,}$/,ef=/^[0-9a-z]+$/,tf=/^[0-7][0-9A-HJKMNP-TV-Za-hjkmnp-tv-z]{25}$/,rf=/^[0-9a-vA-V]{20}$/,nf=/^[A-Za-z0-9]{27}$/,sf=/^[a-zA-Z0-9_-]{21}$/;function of(e){return new RegExp(`^[\
a-zA-Z0-9_-]{${e}}$`)}var cf=/^P(?:(\d+W)|(?!.*W)(?=\d|T\d)(\d+Y)?(\d+M)?(\d+D)?(T(?=\d)(\d+H)?(\d+M)?(\d+([.,]\d+)?S)?)?)$/;var af=/^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$/,Pi=e=>e?new RegExp(`^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-${e}[0-9a-fA-F]{3}-[89abAB][0-9a-fA-F]{3}-[0-9a-fA-F]{12})$`):
/^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[1-8][0-9a-fA-F]{3}-[89abAB][0-9a-fA-F]{3}-[0-9a-fA-F]{12}|00000000-0000-0000-0000-000000000000|ffffffff-ffff-ffff-ffff-ffffffffffff)$/;var uf=/^(?:[A-Za-z0-9_'+\-]+\.)*[A-Za-z0-9_'+\-]*[A-Za-z0-9_+-]@(?:[A-Za-z0-9][A-Za-z0-9\-]*\.)+[A-Za-z]{2,}$/;var aw="^(?=[\\s\\S]*[\\p{Extended_Pictographic}\\p{Regional_Indicator}\\u20E3])[\\p{Extended_Pictographic}\\p{Emoji_Component}]+$";function lf(){return new RegExp(aw,"u")}var ff=/^(?:(?:25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])\.){3}(?:25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])$/,
pf=/^(([0-9a-fA-F]{1,4}:){7}[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,7}:|([0-9a-fA-F]{1,4}:){1,6}:[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,5}(:[0-9a-fA-F]{1,4}){1,2}|([0-9a-fA-F]{1,4}:){1,4}(:[0-9a-fA-F]{1,4}){1,3}|([0-9a-fA-F]{1,4}:){1,3}(:[0-9a-fA-F]{1,4}){1,4}|([0-9a-fA-F]{1,4}:){1,2}(:[0-9a-fA-F]{1,4}){1,5}|[0-9a-fA-F]{1,4}:((:[0-9a-fA-F]{1,4}){1,6})|:((:[0-9a-fA-F]{1,4}){1,7}|:))$/;var df=/^((25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])\.){3}(25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])\/([0-9]|[1-2][0-9]|3[0-2])$/,hf=/^(([0-9a-fA-F]{1,4}:){7}[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,7}:|([0-9a-fA-F]{1,4}:){1,6}:[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,5}(:[0-9a-fA-F]{1,4}){1,2}|([0-9a-fA-F]{1,4}:){1,4}(:[0-9a-fA-F]{1,4}){1,3}|([0-9a-fA-F]{1,4}:){1,3}(:[0-9a-fA-F]{1,4}){1,4}|([0-9a-fA-F]{1,4}:){1,2}(:[0-9a-fA-F]{1,4}){1,5}|[0-9a-fA-F]{1,4}:((:[0-9a-fA-F]{1,4}){1,6})|:((:[0-9a-fA-F]{1,4}){1,7}|:))\/(12[0-8]|1[01][0-9]|[1-9]?[0-9])$/,
mf=/^$|^(?:[0-9a-zA-Z+/]{4})*(?:(?:[0-9a-zA-Z+/]{2}==)|(?:[0-9a-zA-Z+/]{3}=))?$/,gf=/^(?:[A-Za-z0-9_-]{4})*(?:[A-Za-z0-9_-]{2,3})?$/;var yf=/^https?$/,bf=/^\+[1-9]\d{6,14}$/;var _f="(?:(?:\\d\\d[2468][048]|\\d\\d[13579][26]|\\d\\d0[48]|[02468][048]00|[13579][26]00)-02-29|\\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\\d|30)|(?:02)-(?:0[1-9]|1\\d|\
2[0-8])))";function uw(e){return new RegExp(`^${e}$`)}var vf=uw(_f);function Oi(e){let t="(?:[01]\\d|2[0-3]):[0-5]\\d";return typeof e.precision=="number"?e.precision===-1?`${t}`:e.precision===0?`${t}\
:[0-5]\\d`:`${t}:[0-5]\\d\\.\\d{${e.precision}}`:e.seconds?`${t}:[0-5]\\d(?:\\.\\d+)?`:`${t}(?::[0-5]\\d(?:\\.\\d+)?)?`}function wf(e){return new RegExp(`^${Oi(e)}$`)}function Sf(e){let t=["Z"];e.offset&&
t.push("([+-](?:[01]\\d|2[0-3]):[0-5]\\d)");let r=`${Oi({precision:e.precision,seconds:!0})}(?:${t.join("|")})`,n=e.local?`${r}|${Oi({precision:e.precision})}`:r;return new RegExp(`^${_f}T(?:${n})$`)}
var kf=/^[\s\S]{0,}$/;var Ai=/^-?\d+$/,br=/^-?\d+(?:\.\d+)?$/,xf=/^(?:true|false)$/i;var $f=/^[^A-Z]*$/,zf=/^[^a-z]*$/;var U=y("$ZodCheck",(e,t)=>{var r;e._zod??(e._zod={}),e._zod.def=t,(r=e._zod).onattach??(r.onattach=[])});var Ni=e=>{let t=e.value;return!ui(t)&&t.length!==void 0},Jn={number:"number",bigint:"bigint",object:"date"},Ei=y("$ZodCheckLessThan",(e,t)=>{U.init(e,t);let r=Jn[typeof t.value];e._zod.check=n=>{(t.inclusive?
n.value<=t.value:n.value<t.value)||n.issues.push({origin:Jn[typeof n.value]??r,code:"too_big",maximum:typeof t.value=="object"?t.value.getTime():t.value,input:n.value,inclusive:t.inclusive,inst:e,continue:!t.
abort})}}),Ti=y("$ZodCheckGreaterThan",(e,t)=>{U.init(e,t);let r=Jn[typeof t.value];e._zod.check=n=>{(t.inclusive?n.value>=t.value:n.value>t.value)||n.issues.push({origin:Jn[typeof n.value]??r,code:"t\
oo_small",minimum:typeof t.value=="object"?t.value.getTime():t.value,input:n.value,inclusive:t.inclusive,inst:e,continue:!t.abort})}}),Of=y("$ZodCheckMultipleOf",(e,t)=>{U.init(e,t),e._zod.check=r=>{if(typeof r.
value!=typeof t.value)throw new Error("Cannot mix number and bigint in multiple_of check.");(typeof r.value=="bigint"?t.value!==BigInt(0)&&r.value%t.value===BigInt(0):li(r.value,t.value)===0)||r.issues.
push({origin:typeof r.value,code:"not_multiple_of",divisor:t.value,input:r.value,inst:e,continue:!t.abort})}}),Pf=y("$ZodCheckNumberFormat",(e,t)=>{U.init(e,t),t.format=t.format||"float64";let r=t.format?.
includes("int"),n=r?"int":"number",[s,o]=hr[t.format];e._zod.check=i=>{let c=i.value;if(r){if(!Number.isInteger(c)){i.issues.push({expected:n,format:t.format,code:"invalid_type",continue:!1,input:c,inst:e});
return}if(!Number.isSafeInteger(c)){c>0?i.issues.push({input:c,code:"too_big",maximum:Number.MAX_SAFE_INTEGER,note:"Integers must be within the safe integer range.",inst:e,origin:n,inclusive:!0,continue:!t.
abort}):i.issues.push({input:c,code:"too_small",minimum:Number.MIN_SAFE_INTEGER,note:"Integers must be within the safe integer range.",inst:e,origin:n,inclusive:!0,continue:!t.abort});return}}c<s&&i.issues.
push({origin:"number",input:c,code:"too_small",minimum:s,inclusive:!0,inst:e,continue:!t.abort}),c>o&&i.issues.push({origin:"number",input:c,code:"too_big",maximum:o,inclusive:!0,inst:e,continue:!t.abort})}});var Af=y("$ZodCheckMaxLength",(e,t)=>{var r;U.init(e,t),(r=e._zod.def).when??(r.when=Ni),e._zod.check=n=>{let s=n.value,o=s.length;if((typeof s=="string"&&o>t.maximum?gr(s):o)<=t.maximum)return;let c=yr(
s);n.issues.push({origin:c,code:"too_big",maximum:t.maximum,inclusive:!0,input:s,inst:e,continue:!t.abort})}}),Nf=y("$ZodCheckMinLength",(e,t)=>{var r;U.init(e,t),(r=e._zod.def).when??(r.when=Ni),e._zod.
check=n=>{let s=n.value,o=s.length;if((typeof s=="string"&&o>=t.minimum&&o<t.minimum*2?gr(s):o)>=t.minimum)return;let c=yr(s);n.issues.push({origin:c,code:"too_small",minimum:t.minimum,inclusive:!0,input:s,
inst:e,continue:!t.abort})}}),Ef=y("$ZodCheckLengthEquals",(e,t)=>{var r;U.init(e,t),(r=e._zod.def).when??(r.when=Ni),e._zod.check=n=>{let s=n.value,o=s.length,i=typeof s=="string"&&o>=t.length&&o<=t.
length*2?gr(s):o;if(i===t.length)return;let c=yr(s),a=i>t.length;n.issues.push({origin:c,...a?{code:"too_big",maximum:t.length}:{code:"too_small",minimum:t.length},inclusive:!0,exact:!0,input:n.value,
inst:e,continue:!t.abort})}}),_r=y("$ZodCheckStringFormat",(e,t)=>{var r,n;U.init(e,t),t.pattern?(r=e._zod).check??(r.check=s=>{t.pattern.lastIndex=0,!t.pattern.test(s.value)&&s.issues.push({origin:"s\
tring",code:"invalid_format",format:t.format,input:s.value,...t.pattern?{pattern:t.pattern.toString()}:{},inst:e,continue:!t.abort})}):(n=e._zod).check??(n.check=()=>{})}),Tf=y("$ZodCheckRegex",(e,t)=>{
_r.init(e,t),e._zod.check=r=>{t.pattern.lastIndex=0,!t.pattern.test(r.value)&&r.issues.push({origin:"string",code:"invalid_format",format:"regex",input:r.value,pattern:t.pattern.toString(),inst:e,continue:!t.
abort})}}),If=y("$ZodCheckLowerCase",(e,t)=>{t.pattern??(t.pattern=$f),_r.init(e,t)}),Cf=y("$ZodCheckUpperCase",(e,t)=>{t.pattern??(t.pattern=zf),_r.init(e,t)}),Zf=y("$ZodCheckIncludes",(e,t)=>{U.init(
e,t);let r=Pe(t.includes),n=new RegExp(typeof t.position=="number"?`^.{${t.position},}${r}`:r);t.pattern=n,e._zod.check=s=>{s.value.includes(t.includes,t.position)||s.issues.push({origin:"string",code:"\
invalid_format",format:"includes",includes:t.includes,input:s.value,inst:e,continue:!t.abort})}}),Lf=y("$ZodCheckStartsWith",(e,t)=>{U.init(e,t);let r=new RegExp(`^${Pe(t.prefix)}.*`);t.pattern??(t.pattern=
r),e._zod.check=n=>{n.value.startsWith(t.prefix)||n.issues.push({origin:"string",code:"invalid_format",format:"starts_with",prefix:t.prefix,input:n.value,inst:e,continue:!t.abort})}}),Rf=y("$ZodCheckE\
ndsWith",(e,t)=>{U.init(e,t);let r=new RegExp(`.*${Pe(t.suffix)}$`);t.pattern??(t.pattern=r),e._zod.check=n=>{n.value.endsWith(t.suffix)||n.issues.push({origin:"string",code:"invalid_format",format:"e\
nds_with",suffix:t.suffix,input:n.value,inst:e,continue:!t.abort})}});var Mf=y("$ZodCheckOverwrite",(e,t)=>{U.init(e,t),e._zod.check=r=>{r.value=t.tx(r.value)}});var Vn=class{constructor(t=[],r={}){this.content=[],this.indent=0,this.args=t,this.closed=r}indented(t){this.indent+=1;try{t(this)}finally{this.indent-=1}}write(t){if(typeof t=="function"){t(this,{execution:"\
sync"}),t(this,{execution:"async"});return}let n=t.split(`
`).filter(i=>i),s=Math.min(...n.map(i=>i.length-i.trimStart().length)),o=n.map(i=>i.slice(s)).map(i=>" ".repeat(this.indent*2)+i);for(let i of o)this.content.push(i)}compile(){let t=Function,r=this?.content??
[""];return new t(...Object.keys(this.closed),`return function (${this.args.join(", ")}) {
${r.join(`
`)}
};`)(...Object.values(this.closed))}};var qf={major:4,minor:6,patch:7};var C=y("$ZodType",(e,t)=>{var r;e??(e={}),e._zod.def=t,e._zod.bag=e._zod.bag||{},e._zod.version=qf;let n=e._zod.def.checks,s=e._zod.traits.has("$ZodCheck")?[e,...n??[]]:n?.length?[...n]:[];for(let o of s)
for(let i of o._zod.onattach)i(e);if(s.length===0)(r=e._zod).deferred??(r.deferred=[]),e._zod.deferred?.push(()=>{e._zod.run=e._zod.parse});else{let o=(c,a,u)=>{if(c.memo)return c;let l=he(c),f;for(let p of a){
if(p._zod.def.when){if(gi(c)||!p._zod.def.when(c))continue}else if(l)continue;let d=c.issues.length,m=p._zod.check(c);if(m instanceof Promise&&u?.async===!1)throw new ge;if(f||m instanceof Promise)f=(f??
Promise.resolve()).then(async()=>{await m,c.issues.length!==d&&(mr(c.issues,d,e),l||(l=he(c,d)))});else{if(c.issues.length===d)continue;mr(c.issues,d,e),l||(l=he(c,d))}}return f?f.then(()=>c):c},i=(c,a,u)=>{
if(he(c))return c.aborted=!0,c;let l=o(a,s,u);if(l instanceof Promise){if(u.async===!1)throw new ge;return l.then(f=>e._zod.parse(f,u))}return e._zod.parse(l,u)};e._zod.run=(c,a)=>{if(a.skipChecks)return e.
_zod.parse(c,a);if(a.direction==="backward"){let l=e._zod.parse({value:c.value,issues:[]},{...a,skipChecks:!0});return l instanceof Promise?l.then(f=>i(f,c,a)):i(l,c,a)}let u=e._zod.parse(c,a);if(u instanceof
Promise){if(a.async===!1)throw new ge;return u.then(l=>o(l,s,a))}return o(u,s,a)}}},{get"~standard"(){return qn(this,"~standard",Ci(this))},set"~standard"(e){Be(this,"~standard",e)}}),Hf=(e,t)=>e.issues.
length?{issues:e.issues.map(r=>me(r,t,X()))}:{value:e.value};async function lw(e,t){let r={async:!0};return Hf(await e._zod.run({value:t,issues:[]},r),r)}function Ci(e){return{validate:t=>{let r={async:!1};
try{let n=e._zod.run({value:t,issues:[]},r);if(!(n instanceof Promise))return Hf(n,r)}catch{}return lw(e,t)},vendor:"zod",version:1}}var Hn=y("$ZodString",(e,t)=>{C.init(e,t),e._zod.pattern=t.pattern??
kf,e._zod.parse=(r,n)=>{if(t.coerce)try{r.value=String(r.value)}catch{}return typeof r.value=="string"||r.issues.push({expected:"string",code:"invalid_type",input:r.value,inst:e}),r}}),I=y("$ZodString\
Format",(e,t)=>{_r.init(e,t),Hn.init(e,t)}),Qf=y("$ZodGUID",(e,t)=>{t.pattern??(t.pattern=af),I.init(e,t)}),Xf=y("$ZodUUID",(e,t)=>{if(t.version){let n={v1:1,v2:2,v3:3,v4:4,v5:5,v6:6,v7:7,v8:8}[t.version];
if(n===void 0)throw new Error(`Invalid UUID version: "${t.version}"`);t.pattern??(t.pattern=Pi(n))}else t.pattern??(t.pattern=Pi());I.init(e,t)}),ep=y("$ZodEmail",(e,t)=>{t.pattern??(t.pattern=uf),I.init(
e,t)}),tp=1,Yn=2;function rp(e){try{return typeof URL<"u"&&typeof URL.canParse=="function"?URL.canParse(e):(new URL(e),!0)}catch{return!1}}function fw(e,t){return!("normalize"in t)&&!("hostname"in t)&&
!("protocol"in t)?rp(e)||Yn:pw(e,t)}function pw(e,t){if(!t.normalize&&t.protocol?.source===yf.source&&!/^https?:\/\//i.test(e))return tp;try{if(typeof URL<"u"){let r=URL;if(typeof r.parse=="function")
return r.parse(e)??Yn}return new URL(e)}catch{return Yn}}var dw=/[\t\n\r]/g;function jf(e){return e.replace(dw,"")}function hw(e,t){return t.lastIndex=0,t.test(e.hostname)}function mw(e,t){return t.lastIndex=
0,t.test(e.protocol.endsWith(":")?e.protocol.slice(0,-1):e.protocol)}var np=y("$ZodURL",(e,t)=>{I.init(e,t),e._zod.check=r=>{try{let n=r.value.trim(),s=fw(n,t);if(s===tp){r.issues.push({code:"invalid_\
format",format:"url",note:"Invalid URL format",input:r.value,inst:e,continue:!t.abort});return}if(s===Yn){r.issues.push({code:"invalid_format",format:"url",input:r.value,inst:e,continue:!t.abort});return}
if(s===!0){r.value=jf(n);return}t.hostname&&!hw(s,t.hostname)&&r.issues.push({code:"invalid_format",format:"url",note:"Invalid hostname",pattern:t.hostname.source,input:r.value,inst:e,continue:!t.abort}),
t.protocol&&!mw(s,t.protocol)&&r.issues.push({code:"invalid_format",format:"url",note:"Invalid protocol",pattern:t.protocol.source,input:r.value,inst:e,continue:!t.abort}),r.value=t.normalize?s.href:jf(
n);return}catch{r.issues.push({code:"invalid_format",format:"url",input:r.value,inst:e,continue:!t.abort})}}}),sp=y("$ZodEmoji",(e,t)=>{t.pattern??(t.pattern=lf()),I.init(e,t)}),op=y("$ZodNanoID",(e,t)=>{
if(t.length!==void 0&&(!Number.isInteger(t.length)||t.length<1))throw new Error(`Invalid nanoid length: ${t.length}`);t.pattern??(t.pattern=t.length===void 0?sf:of(t.length)),I.init(e,t)}),ip=y("$ZodC\
UID",(e,t)=>{t.pattern??(t.pattern=Xl),I.init(e,t)}),cp=y("$ZodCUID2",(e,t)=>{t.pattern??(t.pattern=ef),I.init(e,t)}),ap=y("$ZodULID",(e,t)=>{t.pattern??(t.pattern=tf),I.init(e,t)}),up=y("$ZodXID",(e,t)=>{
t.pattern??(t.pattern=rf),I.init(e,t)}),lp=y("$ZodKSUID",(e,t)=>{t.pattern??(t.pattern=nf),I.init(e,t)}),fp=y("$ZodISODateTime",(e,t)=>{t.pattern??(t.pattern=Sf(t)),I.init(e,t)}),pp=y("$ZodISODate",(e,t)=>{
t.pattern??(t.pattern=vf),I.init(e,t)}),dp=y("$ZodISOTime",(e,t)=>{t.pattern??(t.pattern=wf(t)),I.init(e,t)}),hp=y("$ZodISODuration",(e,t)=>{t.pattern??(t.pattern=cf),I.init(e,t)}),mp=y("$ZodIPv4",(e,t)=>{
t.pattern??(t.pattern=ff),I.init(e,t)}),gw=/^[0-9a-fA-F:.]+$/;function gp(e){return gw.test(e)?rp(`http://[${e}]`):!1}var yp=y("$ZodIPv6",(e,t)=>{t.pattern??(t.pattern=pf),I.init(e,t),e._zod.check=r=>{
gp(r.value)||r.issues.push({code:"invalid_format",format:"ipv6",input:r.value,inst:e,continue:!t.abort})}});var bp=y("$ZodCIDRv4",(e,t)=>{t.pattern??(t.pattern=df),I.init(e,t)});function yw(e){let t=e.split("/");if(t.length!==2)return!1;let[r,n]=t;if(!n)return!1;let s=Number(n);return`${s}`!==n||s<0||s>128?
!1:gp(r)}var _p=y("$ZodCIDRv6",(e,t)=>{t.pattern??(t.pattern=hf),I.init(e,t),e._zod.check=r=>{yw(r.value)||r.issues.push({code:"invalid_format",format:"cidrv6",input:r.value,inst:e,continue:!t.abort})}});
function vp(e){if(e==="")return!0;if(/\s/.test(e)||e.length%4!==0)return!1;try{return atob(e),!0}catch{return!1}}var Zi=/^[0-9a-zA-Z+/]*={0,2}$/,wp=y("$ZodBase64",(e,t)=>{t.pattern??(t.pattern=Zi),I.init(
e,t),e._zod.check=r=>{vp(r.value)||r.issues.push({code:"invalid_format",format:"base64",input:r.value,inst:e,continue:!t.abort})}}),Qn=/^[A-Za-z0-9_-]*$/;function bw(e){if(!Qn.test(e))return!1;let t=e.
replace(/[-_]/g,n=>n==="-"?"+":"/"),r=t.padEnd(Math.ceil(t.length/4)*4,"=");return vp(r)}var Sp=y("$ZodBase64URL",(e,t)=>{t.pattern??(t.pattern=Qn),I.init(e,t),e._zod.check=r=>{bw(r.value)||r.issues.push(
{code:"invalid_format",format:"base64url",input:r.value,inst:e,continue:!t.abort})}}),kp=y("$ZodE164",(e,t)=>{t.pattern??(t.pattern=bf),I.init(e,t)});function _w(e,t=null){try{let r=e.split(".");if(r.length!==3)return!1;let[n]=r;if(!n)return!1;let s=JSON.parse(atob(n));return!("typ"in s&&s?.typ!=="JWT"||!s.alg||t&&(!("alg"in s)||s.alg!==t))}catch{return!1}}
var xp=y("$ZodJWT",(e,t)=>{I.init(e,t),e._zod.check=r=>{_w(r.value,t.alg)||r.issues.push({code:"invalid_format",format:"jwt",input:r.value,inst:e,continue:!t.abort})}});var Li=y("$ZodNumber",(e,t)=>{C.init(e,t),e._zod.pattern=br,e._zod.parse=(r,n)=>{if(t.coerce)try{r.value=Number(r.value)}catch{}let s=r.value;if(typeof s=="number"&&!Number.isNaN(s)&&Number.isFinite(s))
return r;let o=typeof s=="number"?Number.isNaN(s)?"NaN":Number.isFinite(s)?void 0:String(s):void 0;return r.issues.push({expected:"number",code:"invalid_type",input:s,inst:e,...o?{received:o}:{}}),r}}),
$p=y("$ZodNumberFormat",(e,t)=>{Pf.init(e,t),Li.init(e,t)}),zp=y("$ZodBoolean",(e,t)=>{C.init(e,t),e._zod.pattern=xf,e._zod.parse=(r,n)=>{if(t.coerce)try{r.value=!!r.value}catch{}let s=r.value;return typeof s==
"boolean"||r.issues.push({expected:"boolean",code:"invalid_type",input:s,inst:e}),r}});var Op=y("$ZodUnknown",(e,t)=>{C.init(e,t),e._zod.parse=r=>r}),Pp=y("$ZodNever",(e,t)=>{C.init(e,t),e._zod.parse=(r,n)=>(r.issues.push({expected:"never",code:"invalid_type",input:r.value,inst:e}),r)});function vw(e,t){let r=Dn(e._zod.def.checks);if(!r.length)return;let n=Math.min(...r.map(o=>o[0])),s=e._zod.parse;e._zod.parse=(o,i)=>{let c=t(o.value);if(c>n&&!i?.skipChecks&&i?.direction!=="backward"){
for(let[a,u]of Dn(e._zod.def.checks))if(c>a&&u._zod.def.when(o)){let l=o.issues.length;return u._zod.check(o),o.issues[l].continue=!1,mr(o.issues,l,e),o}}return s(o,i)}}var ww=e=>Array.isArray(e)?e.length:
-1;function Ff(e,t,r){e.issues.length&&t.issues.push(...Ae(r,e.issues)),t.value[r]=e.value}var Ap=y("$ZodArray",(e,t)=>{C.init(e,t);let r=Q.memoizer;r?.attach(e),e._zod.parse=(n,s)=>{let o=n.value;if(!Array.
isArray(o))return n.issues.push({expected:"array",code:"invalid_type",input:o,inst:e}),n;n.value=r?r.alloc(e,n,Array(o.length),s):Array(o.length);let i=[],c=s?.abortEarly;for(let a=0;a<o.length;a++){let u=o[a],
l=t.element._zod.run({value:u,issues:[]},s);if(l instanceof Promise)i.push(l.then(f=>Ff(f,n,a)));else if(Ff(l,n,a),c&&l.issues.length!==0&&he(l))break}return i.length?Promise.all(i).then(()=>n):n},vw(
e,ww)});function Wn(e,t,r,n,s,o){let i=r in n,c=o==="optional";if(!(!i&&c&&s==="optional")){if(e.issues.length){if(s!==void 0&&c&&!i)return;t.issues.push(...Ae(r,e.issues))}if(!i&&s===void 0){e.issues.
length||t.issues.push({code:"invalid_type",expected:"nonoptional",input:void 0,path:[r]});return}e.value===void 0?(i||s==="defaulted"&&!c)&&(t.value[r]=void 0):t.value[r]=e.value}}var Sw=[];function Np(e){
let t=Object.keys(e.shape),r=Object.getOwnPropertySymbols(e.shape),n=r.length?r:Sw,s=n.length?[...t,...n]:t;for(let i of s)if(!e.shape?.[i]?._zod?.traits?.has("$ZodType"))throw new Error(`Invalid elem\
ent at key "${String(i)}": expected a Zod schema`);let o=mi(e.shape);return{...e,allKeys:s,symbolKeys:n,keySet:new Set(t),numKeys:t.length,optionalKeys:new Set(o)}}function Ep(e,t,r,n,s,o,i){let c=[],
a=s.keySet,u=s.catchall._zod,l=u.def.type,f=u.optin,p=u.optout,d=0;for(let m in t){if(i&&r.issues.length!==d){if(he(r,d))break;d=r.issues.length}if(a.has(m))continue;if(m==="__proto__"){l==="never"&&c.
push(m);continue}if(l==="never"){c.push(m);continue}let h=u.run({value:t[m],issues:[]},n);h instanceof Promise?e.push(h.then(g=>Wn(g,r,m,t,f,p))):Wn(h,r,m,t,f,p)}return c.length&&r.issues.push({code:"\
unrecognized_keys",keys:c,input:t,inst:o,continue:!0}),e.length?Promise.all(e).then(()=>r):r}var kw=y("$ZodObject",(e,t)=>{C.init(e,t);let r=Object.getOwnPropertyDescriptor(t,"shape"),n=r?.get?r.get.raw:
t.shape??{};if(n){let u=()=>{let l={...n};return Object.defineProperty(t,"shape",{value:l}),u.raw=l,l};u.raw=n,Object.defineProperty(t,"shape",{get:u})}let s=xt(()=>Np(t));N(e,"propValues",u=>{let l=u.
def.shape,f={};for(let p in l){let d=l[p]._zod;if(d.values){Object.prototype.hasOwnProperty.call(f,p)||re(f,p,new Set);for(let m of d.values)f[p].add(m);d.optin!==void 0&&f[p].add(void 0)}}return f});
let o=nt,i=t.catchall,c,a=Q.memoizer;a?.attach(e),e._zod.parse=(u,l)=>{c??(c=s.value);let f=u.value;if(!o(f))return u.issues.push({expected:"object",code:"invalid_type",input:f,inst:e}),u;u.value=a?a.
alloc(e,u,{},l):{};let p=[],d=c.shape,m=l?.abortEarly,h=u.issues.length;for(let g of c.allKeys){if(m&&u.issues.length!==h){if(he(u,h))break;h=u.issues.length}if(g==="__proto__")continue;let b=d[g],_=b.
_zod.optin,$=b._zod.optout,x=b._zod.run({value:f[g],issues:[]},l);x instanceof Promise?p.push(x.then(v=>Wn(v,u,g,f,_,$))):Wn(x,u,g,f,_,$)}return i?Ep(p,f,u,l,s.value,e,m===!0):p.length?Promise.all(p).
then(()=>u):u}}),Tp=y("$ZodObjectJIT",(e,t)=>{kw.init(e,t);let r=e._zod.parse,n=xt(()=>Np(t)),s=Q.memoizer,o=d=>{let m=n.value,h=m.symbolKeys,g=new Vn(["payload","ctx"],{shape:d,inst:e,memo:s,syms:h}),
b=v=>`shape[${v}]._zod.run({ value: input[${v}], issues: [] }, ctx)`,_=(v,S)=>`
          let ${v}_ab = false;
          for (let i = 0; i < ${v}.issues.length; i++) {
            const iss = ${v}.issues[i];
            iss.path = iss.path ? [${S}, ...iss.path] : [${S}];
            payload.issues.push(iss);
            if (iss.continue !== true) ${v}_ab = true;
          }
          if (${v}_ab && ctx && ctx.abortEarly) {
            payload.value = newResult;
            return payload;
          }`;g.write("const input = payload.value;");let $=Object.create(null),x=0;for(let v of m.allKeys)$[v]=`key_${x++}`;g.write(s?"const newResult = memo.alloc(inst, payload, {}, ctx);":"const new\
Result = {};");for(let v of m.allKeys){if(v==="__proto__")continue;let S=$[v],P=typeof v=="symbol"?`syms[${h.indexOf(v)}]`:fi(v),k=`${P} in input`,T=d[v],J=T?._zod?.optin,Se=J!==void 0,M=T?._zod?.optout===
"optional";if(g.write(`const ${S} = ${b(P)};`),Se&&M){let Ar=J==="optional"?`${S}_present`:`${S}.value !== undefined || ${S}_present`;g.write(`
        const ${S}_present = ${k};
        if (!${S}.issues.length || ${S}_present) {
          if (${S}.issues.length) {${_(S,P)}
          }

          if (${Ar}) {
            newResult[${P}] = ${S}.value;
          }
        }

      `)}else Se?(g.write(`
        if (${S}.issues.length) {${_(S,P)}
        }
      `),J==="defaulted"?g.write(`newResult[${P}] = ${S}.value;`):g.write(`
        if (${S}.value !== undefined || ${k}) {
          newResult[${P}] = ${S}.value;
        }
      `)):g.write(`
        const ${S}_present = ${k};
        if (${S}.issues.length) {${_(S,P)}
        }
        if (!${S}_present && !${S}.issues.length) {
          payload.issues.push({
            code: "invalid_type",
            expected: "nonoptional",
            input: undefined,
            path: [${P}]
          });
          if (ctx && ctx.abortEarly) {
            payload.value = newResult;
            return payload;
          }
        }

        if (${S}_present) {
          newResult[${P}] = ${S}.value;
        }

      `)}return g.write("payload.value = newResult;"),g.write("return payload;"),g.compile()},i,c=nt,a=!Q.jitless,l=a&&di.value,f=t.catchall,p;e._zod.parse=(d,m)=>{p??(p=n.value);let h=d.value;return c(
h)?a&&l&&m?.async===!1&&m.jitless!==!0?(i||(i=o(t.shape)),d=i(d,m),f?Ep([],h,d,m,p,e,m?.abortEarly===!0):d):r(d,m):(d.issues.push({expected:"object",code:"invalid_type",input:h,inst:e}),d)}});function Bf(e,t,r,n){
for(let o of e)if(o.issues.length===0)return t.value=o.value,t;let s=e.filter(o=>!he(o));return s.length===1?(t.value=s[0].value,s[0]):(t.issues.push({code:"invalid_union",input:t.value,inst:r,errors:e.
map(o=>o.issues.map(i=>me(i,n,X())))}),t)}var Ri=y("$ZodUnion",(e,t)=>{C.init(e,t),N(e,"optin",n=>n.def.options.some(s=>s._zod.optin==="defaulted")?"defaulted":n.def.options.some(s=>s._zod.optin!==void 0)?
"optional":void 0),N(e,"optout",n=>n.def.options.some(s=>s._zod.optout==="optional")?"optional":void 0),N(e,"values",n=>{if(n.def.options.every(s=>s._zod.values))return new Set(n.def.options.flatMap(s=>Array.
from(s._zod.values)))}),N(e,"pattern",n=>{if(n.def.options.every(s=>s._zod.pattern)){let s=n.def.options.map(o=>o._zod.pattern);return new RegExp(`^(${s.map(o=>dr(o.source)).join("|")})$`)}});let r=t.
options.length===1?t.options[0]._zod.run:null;e._zod.parse=(n,s)=>{if(r)return r(n,s);let o=!1,i=[];for(let c of t.options){let a=c._zod.run({value:n.value,issues:[]},s);if(a instanceof Promise)i.push(
a),o=!0;else{if(a.issues.length===0)return a;i.push(a)}}return o?Promise.all(i).then(c=>Bf(c,n,e,s)):Bf(i,n,e,s)}});function xw(e){let t=new Map;for(let r of e.options){let n=r._zod.propValues?.[e.discriminator];if(!n||n.size===0)throw new Error(`Invalid discriminated union option at index "${e.options.indexOf(r)}"`);
for(let s of n)if(t.has(s)){if(s!==void 0)throw new Error(`Duplicate discriminator value "${String(s)}"`);t.set(s,null)}else t.set(s,r)}return t}var Ip=y("$ZodDiscriminatedUnion",(e,t)=>{t.inclusive=!1,
Ri.init(e,t);let r=e._zod.parse;N(e,"propValues",s=>{let o={},i=0;for(let c of s.def.options){let a=c._zod.propValues;if(!a||Object.keys(a).length===0)throw new Error(`Invalid discriminated union opti\
on at index "${s.def.options.indexOf(c)}"`);a[s.def.discriminator]?.has(void 0)&&i++;for(let[u,l]of Object.entries(a)){Object.prototype.hasOwnProperty.call(o,u)||re(o,u,new Set);for(let f of l)o[u].add(
f)}}return!s.def.unionFallback&&i>1&&o[s.def.discriminator]?.delete(void 0),o}),t.options.forEach((s,o)=>{let i=$t(s._zod.def);if(i&&!Object.prototype.hasOwnProperty.call(i,t.discriminator))throw new Error(
`Invalid discriminated union option at index "${o}"`)});let n=xt(()=>xw(t));e._zod.parse=(s,o)=>{let i=s.value;if(!nt(i))return s.issues.push({code:"invalid_type",expected:"object",input:i,inst:e}),s;
let c=i?.[t.discriminator],a=n.value.get(c);return a&&(c!==void 0||o.direction!=="backward")?a._zod.run(s,o):t.unionFallback||o.direction==="backward"?r(s,o):(s.issues.push({code:"invalid_union",errors:[],
note:"No matching discriminator",discriminator:t.discriminator,options:Array.from(n.value.keys()).filter(u=>n.value.get(u)!==null),input:i,path:[t.discriminator],inst:e}),s)}}),Cp=y("$ZodIntersection",
(e,t)=>{C.init(e,t),e._zod.parse=(r,n)=>{let s=r.value,o=t.left._zod.run({value:s,issues:[]},n),i=t.right._zod.run({value:s,issues:[]},n);return o instanceof Promise||i instanceof Promise?Promise.all(
[o,i]).then(([a,u])=>Uf(r,a,u)):Uf(r,o,i)}});function Ii(e,t){if(e===t)return{valid:!0,data:e};if(e instanceof Date&&t instanceof Date&&+e==+t)return{valid:!0,data:e};if(Ue(e)&&Ue(t)){let r=Object.keys(
t),n=Object.keys(e).filter(o=>r.indexOf(o)!==-1),s={...e,...t};Object.prototype.hasOwnProperty.call(s,"__proto__")&&delete s.__proto__;for(let o of n){if(o==="__proto__")continue;let i=Ii(e[o],t[o]);if(!i.
valid)return{valid:!1,mergeErrorPath:[o,...i.mergeErrorPath]};s[o]=i.data}return{valid:!0,data:s}}if(Array.isArray(e)&&Array.isArray(t)){if(e.length!==t.length)return{valid:!1,mergeErrorPath:[]};let r=[];
for(let n=0;n<e.length;n++){let s=e[n],o=t[n],i=Ii(s,o);if(!i.valid)return{valid:!1,mergeErrorPath:[n,...i.mergeErrorPath]};r.push(i.data)}return{valid:!0,data:r}}return{valid:!1,mergeErrorPath:[]}}function Uf(e,t,r){
let n=new Map,s,o=new Map,i=(u,l)=>{let f;if(u.code==="unrecognized_keys"&&!u.path?.length)s??(s=u),f=u.keys;else if(u.code==="invalid_key"&&u.origin==="record"&&u.path?.length===1){let p=String(u.path[0]);
o.has(p)||o.set(p,u),f=[p]}else return!1;for(let p of f)n.has(p)||n.set(p,{}),n.get(p)[l]=!0;return!0};for(let u of t.issues)i(u,"l")||e.issues.push(u);for(let u of r.issues)i(u,"r")||e.issues.push(u);
let c=[...n].filter(([,u])=>u.l&&u.r).map(([u])=>u);if(c.length){let u=s?c.filter(l=>s.keys.includes(l)):[];u.length&&e.issues.push({...s,keys:u});for(let l of c)!u.includes(l)&&o.has(l)&&e.issues.push(
o.get(l))}let a=Ii(t.value,r.value);if(!a.valid){if(he(e))return e;throw new Error(`Unmergable intersection. Error path: ${JSON.stringify(a.mergeErrorPath)}`)}return e.value=a.data,e}var Zp=y("$ZodRecord",(e,t)=>{C.init(e,t);let r=Q.memoizer;r?.attach(e),e._zod.parse=(n,s)=>{let o=n.value;if(!Ue(o))return n.issues.push({expected:"record",code:"invalid_type",input:o,inst:e}),n;let i=[],
c=t.keyType._zod.values;if(c&&!t.partial){n.value=r?r.alloc(e,n,{},s):{};let a=new Set;for(let l of c)if(typeof l=="string"||typeof l=="number"||typeof l=="symbol"){if(a.add(typeof l=="number"?l.toString():
l),l==="__proto__")continue;let f=t.keyType._zod.run({value:l,issues:[]},s);if(f instanceof Promise)throw new Error("Async schemas not supported in object keys currently");if(f.issues.length){n.issues.
push({code:"invalid_key",origin:"record",issues:f.issues.map(m=>me(m,s,X())),input:l,path:[l],inst:e});continue}let p=f.value;if(p==="__proto__")continue;let d=t.valueType._zod.run({value:o[l],issues:[]},
s);d instanceof Promise?i.push(d.then(m=>{m.issues.length&&n.issues.push(...Ae(l,m.issues)),n.value[p]=m.value})):(d.issues.length&&n.issues.push(...Ae(l,d.issues)),n.value[p]=d.value)}let u;for(let l in o)
if(!a.has(l))if(t.mode==="loose"){if(l==="__proto__")continue;n.value[l]=o[l]}else u=u??[],u.push(l);u&&u.length>0&&n.issues.push({code:"unrecognized_keys",input:o,inst:e,keys:u,continue:!0})}else{n.value=
r?r.alloc(e,n,{},s):{};let a;for(let u of Reflect.ownKeys(o)){if(u==="__proto__"||!Object.prototype.propertyIsEnumerable.call(o,u))continue;let l=t.keyType._zod.run({value:u,issues:[]},s);if(l instanceof
Promise)throw new Error("Async schemas not supported in object keys currently");if(typeof u=="string"&&br.test(u)&&l.issues.length){let m=t.keyType._zod.run({value:Number(u),issues:[]},s);if(m instanceof
Promise)throw new Error("Async schemas not supported in object keys currently");m.issues.length===0&&(l=m)}if(l.issues.length){t.mode==="loose"?n.value[u]=o[u]:c?(a=a??[],a.push(u)):n.issues.push({code:"\
invalid_key",origin:"record",issues:l.issues.map(m=>me(m,s,X())),input:u,path:[u],inst:e});continue}let p=l.value;if(p==="__proto__")continue;let d=t.valueType._zod.run({value:o[u],issues:[]},s);d instanceof
Promise?i.push(d.then(m=>{m.issues.length&&n.issues.push(...Ae(u,m.issues)),n.value[p]=m.value})):(d.issues.length&&n.issues.push(...Ae(u,d.issues)),n.value[p]=d.value)}a&&a.length>0&&n.issues.push({code:"\
unrecognized_keys",input:o,inst:e,keys:a,continue:!0})}return i.length?Promise.all(i).then(()=>n):n}});var Lp=y("$ZodEnum",(e,t)=>{C.init(e,t);let r=St(t.entries),n=new Set(r);e._zod.values=n,N(e,"pattern",s=>{let o=St(s.def.entries).filter(i=>hi.has(typeof i));return new RegExp(o.length?`^(${o.map(i=>Pe(
i.toString())).join("|")})$`:"^[^\\s\\S]$")}),e._zod.parse=(s,o)=>{let i=s.value;return n.has(i)||s.issues.push({code:"invalid_value",values:r,input:i,inst:e}),s}}),Rp=y("$ZodLiteral",(e,t)=>{C.init(e,
t);let r=new Set(t.values);e._zod.values=r,N(e,"pattern",n=>{let s=n.def.values;return new RegExp(s.length?`^(${s.map(o=>typeof o=="string"?Pe(o):o?Pe(o.toString()):String(o)).join("|")})$`:"^[^\\s\\S]$")}),
e._zod.parse=(n,s)=>{let o=n.value;return r.has(o)||n.issues.push({code:"invalid_value",values:t.values,input:o,inst:e}),n}});var Mp=y("$ZodTransform",(e,t)=>{C.init(e,t),e._zod.optin="optional",Q.memoizer?.guard(e),e._zod.parse=(r,n)=>{if(n.direction==="backward")throw new Ot(e.constructor.name);let s=t.transform(r.value,r);
if(n.async)return(s instanceof Promise?s:Promise.resolve(s)).then(i=>(r.value=i,r));if(s instanceof Promise)throw new ge;return r.value=s,r}});function Kf(e,t){return e.value=t.issues.length?void 0:t.
value,e}var Mi=y("$ZodOptional",(e,t)=>{C.init(e,t),N(e,"optin",r=>r.def.innerType._zod.optin==="defaulted"?"defaulted":"optional"),e._zod.optout="optional",N(e,"values",r=>{let n=r.def.innerType._zod.
values;return n?new Set([...n,void 0]):void 0}),N(e,"pattern",r=>{let n=r.def.innerType._zod.pattern;return n?new RegExp(`^(${dr(n.source)})?$`):void 0}),e._zod.parse=(r,n)=>{if(r.value===void 0){if(t.
innerType._zod.optin!=="defaulted")return r;let s=t.innerType._zod.run({value:r.value,issues:[]},n);return s instanceof Promise?s.then(o=>Kf(r,o)):Kf(r,s)}return t.innerType._zod.run(r,n)}}),Dp=y("$Zo\
dExactOptional",(e,t)=>{Mi.init(e,t),N(e,"values",r=>r.def.innerType._zod.values),N(e,"pattern",r=>r.def.innerType._zod.pattern),e._zod.parse=(r,n)=>t.innerType._zod.run(r,n)}),qp=y("$ZodNullable",(e,t)=>{
C.init(e,t),N(e,"optin",r=>r.def.innerType._zod.optin),N(e,"optout",r=>r.def.innerType._zod.optout),N(e,"pattern",r=>{let n=r.def.innerType._zod.pattern;return n?new RegExp(`^(${dr(n.source)}|null)$`):
void 0}),N(e,"values",r=>r.def.innerType._zod.values?new Set([...r.def.innerType._zod.values,null]):void 0),e._zod.parse=(r,n)=>r.value===null?r:t.innerType._zod.run(r,n)}),jp=y("$ZodDefault",(e,t)=>{
C.init(e,t),e._zod.optin="defaulted",N(e,"values",r=>r.def.innerType._zod.values),e._zod.parse=(r,n)=>{if(n.direction==="backward")return t.innerType._zod.run(r,n);if(r.value===void 0)return r.value=t.
defaultValue,r;let s=t.innerType._zod.run(r,n);return s instanceof Promise?s.then(o=>Jf(o,t)):Jf(s,t)}});function Jf(e,t){return e.value===void 0&&(e.value=t.defaultValue),e}var Fp=y("$ZodPrefault",(e,t)=>{
C.init(e,t),e._zod.optin="defaulted",N(e,"values",r=>r.def.innerType._zod.values),e._zod.parse=(r,n)=>(n.direction==="backward"||r.value===void 0&&(r.value=t.defaultValue),t.innerType._zod.run(r,n))}),
Bp=y("$ZodNonOptional",(e,t)=>{C.init(e,t),N(e,"values",r=>{let n=r.def.innerType._zod.values;return n?new Set([...n].filter(s=>s!==void 0)):void 0}),e._zod.parse=(r,n)=>{let s=t.innerType._zod.run(r,
n);return s instanceof Promise?s.then(o=>Vf(o,e)):Vf(s,e)}});function Vf(e,t){return!e.issues.length&&e.value===void 0&&e.issues.push({code:"invalid_type",expected:"nonoptional",input:e.value,inst:t}),
e}function Gf(e,t,r,n){return t.issues.length?(e.value=r.catchValue({...t,value:e.value,error:{issues:t.issues.map(s=>me(s,n,X()))},input:e.value}),e):(e.value=t.value,t.memo&&(e.memo=!0),e)}var Up=y("$\
ZodCatch",(e,t)=>{C.init(e,t),N(e,"optin",r=>r.def.innerType._zod.optin==="defaulted"?"defaulted":"optional"),N(e,"optout",r=>r.def.innerType._zod.optout),N(e,"values",r=>r.def.innerType._zod.values),
e._zod.parse=(r,n)=>{if(n.direction==="backward")return t.innerType._zod.run(r,n);let s=t.innerType._zod.run({value:r.value,issues:[]},n);return s instanceof Promise?s.then(o=>Gf(r,o,t,n)):Gf(r,s,t,n)}});var Di=y("$ZodPipe",(e,t)=>{C.init(e,t),N(e,"values",r=>r.def.in._zod.values),N(e,"optin",r=>r.def.in._zod.optin),N(e,"optout",r=>r.def.out._zod.optout),N(e,"propValues",r=>r.def.in._zod.propValues),e.
_zod.parse=(r,n)=>{if(n.direction==="backward"){let o=t.out._zod.run(r,n);return o instanceof Promise?o.then(i=>Gn(i,t.in,n)):Gn(o,t.in,n)}let s=t.in._zod.run(r,n);return s instanceof Promise?s.then(o=>Gn(
o,t.out,n)):Gn(s,t.out,n)}});function Gn(e,t,r){return e.issues.some(n=>n.code!=="unrecognized_keys")?(e.aborted=!0,e):t._zod.run({value:e.value,issues:e.issues},r)}var Kp=y("$ZodPreprocess",(e,t)=>{Di.init(e,t)}),Jp=y("$ZodReadonly",(e,t)=>{C.init(e,t),N(e,"propValues",r=>r.def.innerType._zod.propValues),N(e,"values",r=>r.def.innerType._zod.values),N(e,"optin",r=>r.
def.innerType?._zod?.optin),N(e,"optout",r=>r.def.innerType?._zod?.optout),e._zod.parse=(r,n)=>{if(n.direction==="backward")return t.innerType._zod.run(r,n);let s=t.innerType._zod.run(r,n);return s instanceof
Promise?s.then(Yf):Yf(s)}});function Yf(e){return e.memo||(e.value=Object.freeze(e.value)),e}var Vp=y("$ZodCustom",(e,t)=>{U.init(e,t),C.init(e,t),e._zod.parse=(r,n)=>r,e._zod.check=r=>{let n=r.value,s=t.fn(n);if(s instanceof Promise)return s.then(o=>Wf(o,r,n,e));Wf(s,r,n,e)}});function Wf(e,t,r,n){
if(!e){let s={code:"custom",input:r,inst:n,path:[...n._zod.def.path??[]],continue:!n._zod.def.abort};n._zod.def.params&&(s.params=n._zod.def.params),t.issues.push(zt(s))}}var ji=class extends Error{constructor(){super("Cannot parse a reference cycle that closes through a transform"),this.name="ZodCyclicError"}},Fi="~memo",Gp=[];function Yp(e){return e!==null&&typeof e==
"object"}function qi(e){return e.map(t=>t.path?{...t,path:t.path.slice()}:{...t})}var Wp=new WeakMap,vr=0,ts=1,wr=2;function rs(e,t,r){let n=Wp.get(e);if(n!==void 0)return n?wr:vr;if(t.has(e))return wr;
t.add(e);let s=vr,o=l=>{if(s!==wr&&l?._zod){let f=rs(l,t,r);f>s&&(s=f)}},i=(l,f)=>{let p=vr;for(let d of Reflect.ownKeys(l)){let m=Object.getOwnPropertyDescriptor(l,d);if(f&&!m.enumerable)continue;let h=m.
get?ts:m.value?._zod?rs(m.value,t,r):vr;h>p&&(p=h)}return p},c=l=>{l>s&&(s=l)},a=e._zod.def,u=a.type;switch(u){case"object":{let l=$t(a);c(l?i(l,!0):ts),o(a.catchall);break}case"array":o(a.element);break;case"\
tuple":for(let l of a.items)o(l);o(a.rest);break;case"record":case"map":o(a.keyType),o(a.valueType);break;case"set":o(a.valueType);break;case"union":for(let l of a.options)o(l);break;case"intersection":
o(a.left),o(a.right);break;case"optional":case"nullable":case"default":case"prefault":case"catch":case"readonly":case"nonoptional":case"promise":case"success":o(a.innerType);break;case"pipe":o(a.in),o(
a.out);break;case"function":o(a.input),o(a.output);break;case"lazy":{let l=a._cachedInner??(r?e._zod.innerType:void 0);c(l?rs(l,t,!1):ts);break}case"template_literal":case"string":case"number":case"in\
t":case"boolean":case"bigint":case"symbol":case"undefined":case"null":case"void":case"never":case"any":case"unknown":case"date":case"nan":case"enum":case"literal":case"file":case"transform":case"custo\
m":break;default:for(let l in a){let f=Object.getOwnPropertyDescriptor(a,l);if(!f||f.get)continue;let p=f.value;if(!(!p||typeof p!="object")){if(p._zod)o(p);else if(Array.isArray(p))for(let d of p)o(d)}}}
return t.delete(e),$w(e,s)}function $w(e,t){return t!==ts&&Wp.set(e,t===wr),t}function zw(e,t){let r=e.buckets.get(t);return r||(r=new WeakMap,e.buckets.set(t,r)),r}var Xn,es=[],Ow={alloc(e,t,r){let n=Xn;if(!n)return r;Xn=void 0;let s={value:r,issues:null};return n.set(t.value,
s),es.push(s),r},guard(e){var t;(t=e._zod).deferred??(t.deferred=[]),e._zod.deferred.push(()=>{let r=e._zod.parse,n=(s,o)=>{if(o.direction!=="backward"&&Pw(o,s.value))throw new ji;return r(s,o)};e._zod.
parse=n,e._zod.run===r&&(e._zod.run=n)})},attach(e){var t;let r,n=!1,s,o;(t=e._zod).deferred??(t.deferred=[]),e._zod.deferred.push(()=>{let i=e._zod.parse,c=(a,u)=>{if(r===void 0){let b=rs(e,new Set,!1);
if(b===vr)return e._zod.parse=i,e._zod.run===c&&(e._zod.run=i),i(a,u);b===wr||n?r=!0:n=!0}let l=a.value;if(!Yp(l))return i(a,u);let f=u[Fi];f||(f={buckets:new WeakMap,backEdges:void 0},u[Fi]=f);let p;
s===u?p=o:(p=zw(f,e),s=u,o=p);let d=p.get(l);if(d)return a.value=d.value,d.issues?d.issues.length&&a.issues.push(...qi(d.issues)):(a.memo=!0,f.backEdges??(f.backEdges=new WeakSet),f.backEdges.add(d.value)),
a;Xn=p;let m=es.length,h=i(a,u);Xn=void 0;let g=es.length>m?es.pop():void 0;return h instanceof Promise?h.then(b=>(g&&(g.issues=b.issues.length?qi(b.issues):Gp),b)):(g&&(g.issues=h.issues.length?qi(h.
issues):Gp),h)};e._zod.parse=c,e._zod.run===i&&(e._zod.run=c)})}};function Bi(){return Ow}function Pw(e,t){let r=e[Fi]?.backEdges;return r!==void 0&&Yp(t)&&r.has(t)}var Aw=()=>{let e={string:{unit:"characters",verb:"to have"},file:{unit:"bytes",verb:"to have"},array:{unit:"items",verb:"to have"},set:{unit:"items",verb:"to have"},map:{unit:"entries",verb:"to have"}};
function t(o){return e[o]??null}let r={regex:"input",email:"email address",url:"URL",emoji:"emoji",uuid:"UUID",uuidv4:"UUIDv4",uuidv6:"UUIDv6",nanoid:"nanoid",guid:"GUID",cuid:"cuid",cuid2:"cuid2",ulid:"\
ULID",xid:"XID",ksuid:"KSUID",datetime:"ISO datetime",date:"ISO date",time:"ISO time",duration:"ISO duration",ipv4:"IPv4 address",ipv6:"IPv6 address",mac:"MAC address",cidrv4:"IPv4 range",cidrv6:"IPv6\
 range",base64:"base64-encoded string",base64url:"base64url-encoded string",json_string:"JSON string",e164:"E.164 number",currency_code:"currency code",credit_card:"credit card number",iban:"IBAN",jwt:"\
JWT",template_literal:"input"},n={nan:"NaN"};function s(o,i){return o==="number"&&typeof i=="number"&&!Number.isFinite(i)?String(i):n[o]??o}return o=>{switch(o.code){case"invalid_type":{let i=s(o.expected),
c=yi(o.input),a=s(c,o.input);return`Invalid input: expected ${i}, received ${a}`}case"invalid_value":return o.values.length===1?`Invalid input: expected ${Ln(o.values[0])}`:`Invalid option: expected o\
ne of ${Cn(o.values,"|")}`;case"too_big":{let i=o.exact?"exactly ":o.inclusive?"<=":"<",c=t(o.origin);return c?`Too big: expected ${o.origin??"value"} to have ${i}${o.maximum.toString()} ${c.unit??"el\
ements"}`:`Too big: expected ${o.origin??"value"} to be ${i}${o.maximum.toString()}`}case"too_small":{let i=o.exact?"exactly ":o.inclusive?">=":">",c=t(o.origin);return c?`Too small: expected ${o.origin}\
 to have ${i}${o.minimum.toString()} ${c.unit}`:`Too small: expected ${o.origin} to be ${i}${o.minimum.toString()}`}case"invalid_format":{let i=o;return i.format==="starts_with"?`Invalid string: must \
start with "${i.prefix}"`:i.format==="ends_with"?`Invalid string: must end with "${i.suffix}"`:i.format==="includes"?`Invalid string: must include "${i.includes}"`:i.format==="regex"?`Invalid string: \
must match pattern ${i.pattern}`:`Invalid ${r[i.format]??o.format}`}case"not_multiple_of":return`Invalid number: must be a multiple of ${o.divisor}`;case"unrecognized_keys":return`Unrecognized key${o.
keys.length>1?"s":""}: ${Cn(o.keys,", ")}`;case"invalid_key":return`Invalid key in ${o.origin}`;case"invalid_union":return o.options&&Array.isArray(o.options)&&o.options.length>0?`Invalid discriminato\
r value. Expected ${o.options.map(c=>`'${c}'`).join(" | ")}`:o.inclusive===!1?"Invalid input: more than one option matched":"Invalid input";case"invalid_element":return`Invalid value in ${o.origin}`;default:
return"Invalid input"}}};function Hp(){return{localeError:Aw()}}var Qp;var Ui=class{constructor(){this._map=new WeakMap,this._idmap=new Map}add(t,...r){let n=r[0];return this._map.set(t,n),n&&typeof n=="object"&&"id"in n&&this._idmap.set(n.id,t),this}clear(){return this.
_map=new WeakMap,this._idmap=new Map,this}remove(t){let r=this._map.get(t);return r&&typeof r=="object"&&"id"in r&&this._idmap.delete(r.id),this._map.delete(t),this}get(t){let r=t._zod.parent;if(r){let n={
...this.get(r)??{}};delete n.id;let s={...n,...this._map.get(t)};return Object.keys(s).length?s:void 0}return this._map.get(t)}has(t){return this._map.has(t)}};function Xp(){return new Ui}(Qp=globalThis).
__zod_globalRegistry??(Qp.__zod_globalRegistry=Xp());var Ke=globalThis.__zod_globalRegistry;function ed(e){return e.checks&&(e.checks=[...e.checks]),e}function td(e,t){return new e(ed({type:"string",...z(t)}))}function rd(e,t){return new e({type:"string",format:"email",check:"string_format",abort:!1,...z(t)})}function nd(e,t){return new e({type:"string",format:"guid",check:"string_format",abort:!1,...z(t)})}
function sd(e,t){return new e({type:"string",format:"uuid",check:"string_format",abort:!1,...z(t)})}function od(e,t){return new e({type:"string",format:"uuid",check:"string_format",abort:!1,version:"v\
4",...z(t)})}function id(e,t){return new e({type:"string",format:"uuid",check:"string_format",abort:!1,version:"v6",...z(t)})}function cd(e,t){return new e({type:"string",format:"uuid",check:"string_f\
ormat",abort:!1,version:"v7",...z(t)})}function ad(e,t){return new e({type:"string",format:"url",check:"string_format",abort:!1,...z(t)})}function ud(e,t){return new e({type:"string",format:"emoji",check:"\
string_format",abort:!1,...z(t)})}function ld(e,t){return new e({type:"string",format:"nanoid",check:"string_format",abort:!1,...z(t)})}function fd(e,t){return new e({type:"string",format:"cuid",check:"\
string_format",abort:!1,...z(t)})}function pd(e,t){return new e({type:"string",format:"cuid2",check:"string_format",abort:!1,...z(t)})}function dd(e,t){return new e({type:"string",format:"ulid",check:"\
string_format",abort:!1,...z(t)})}function hd(e,t){return new e({type:"string",format:"xid",check:"string_format",abort:!1,...z(t)})}function md(e,t){return new e({type:"string",format:"ksuid",check:"\
string_format",abort:!1,...z(t)})}function gd(e,t){return new e({type:"string",format:"ipv4",check:"string_format",abort:!1,...z(t)})}function yd(e,t){return new e({type:"string",format:"ipv6",check:"\
string_format",abort:!1,...z(t)})}function bd(e,t){return new e({type:"string",format:"cidrv4",check:"string_format",abort:!1,...z(t)})}function _d(e,t){return new e({type:"string",format:"cidrv6",check:"string_format",abort:!1,...z(t)})}
function vd(e,t){return new e({type:"string",format:"base64",check:"string_format",abort:!1,...z(t)})}function wd(e,t){return new e({type:"string",format:"base64url",check:"string_format",abort:!1,...z(
t)})}function Sd(e,t){return new e({type:"string",format:"e164",check:"string_format",abort:!1,...z(t)})}function kd(e,t){return new e({type:"string",format:"jwt",check:"string_format",abort:!1,...z(t)})}function xd(e,t){return new e({type:"string",format:"datetime",check:"string_format",offset:!1,local:!1,precision:null,...z(t)})}function $d(e,t){return new e({type:"string",format:"date",check:"strin\
g_format",...z(t)})}function zd(e,t){return new e({type:"string",format:"time",check:"string_format",precision:null,...z(t)})}function Od(e,t){return new e({type:"string",format:"duration",check:"stri\
ng_format",...z(t)})}function Pd(e,t){return new e(ed({type:"number",checks:[],...z(t)}))}function Ad(e,t){return new e({type:"number",check:"number_format",abort:!1,format:"safeint",...z(t)})}function Nd(e,t){return new e({type:"boolean",...z(t)})}function Ed(e){return new e({type:"unknown"})}function Td(e,t){return new e({type:"never",...z(t)})}function ns(e,t){return new Ei({check:"less_than",...z(t),value:e,inclusive:!1})}function Sr(e,t){return new Ei({check:"less_than",...z(t),value:e,inclusive:!0})}function ss(e,t){return new Ti({check:"greater_than",...z(t),value:e,inclusive:!1})}function kr(e,t){return new Ti({check:"greater_than",...z(t),value:e,inclusive:!0})}function os(e,t){return new Of({check:"multiple_of",...z(t),value:e})}function is(e,t){return new Af({check:"max_length",...z(t),maximum:e})}function At(e,t){return new Nf({check:"min_length",...z(t),minimum:e})}function cs(e,t){return new Ef({check:"length_equals",...z(
t),length:e})}function Ki(e,t){return new Tf({check:"string_format",format:"regex",...z(t),pattern:e})}function Ji(e){return new If({check:"string_format",format:"lowercase",...z(e)})}function Vi(e){return new Cf(
{check:"string_format",format:"uppercase",...z(e)})}function Gi(e,t){return new Zf({check:"string_format",format:"includes",...z(t),includes:e})}function Yi(e,t){return new Lf({check:"string_format",format:"\
starts_with",...z(t),prefix:e})}function Wi(e,t){return new Rf({check:"string_format",format:"ends_with",...z(t),suffix:e})}function Je(e){return new Mf({check:"overwrite",tx:e})}function Hi(e){return Je(t=>t.normalize(e))}function Qi(){return Je(e=>e.trim())}function Xi(){return Je(e=>e.toLowerCase())}function ec(){return Je(
e=>e.toUpperCase())}function tc(){return Je(e=>pi(e))}function Id(e,t,r){return new e({type:"array",element:t,...z(r)})}function Cd(e,t,r){return new e({type:"custom",check:"custom",fn:t,...z(r)})}function Zd(e,t){let r=Nw(n=>(n.addIssue=s=>{if(typeof s=="string")n.issues.push(zt(s,n.value,r._zod.def));else{let o=s;o.fatal&&
(o.continue=!1),o.code??(o.code="custom"),"input"in o||(o.input=n.value),o.inst??(o.inst=r),o.continue??(o.continue=!r._zod.def.abort),n.issues.push(zt(o))}},e(n.value,n)),t);return r}function Nw(e,t){
let r=new U({check:"custom",...z(t)});return r._zod.check=e,r}function xr(e,...t){for(let r of t)for(let n of Reflect.ownKeys(r))Object.prototype.propertyIsEnumerable.call(r,n)&&re(e,n,r[n]);return e}function nc(e){let t=e?.target??"draft-2020-12";return t==="dr\
aft-4"&&(t="draft-04"),t==="draft-7"&&(t="draft-07"),{processors:e.processors??{},metadataRegistry:e?.metadata??Ke,target:t,unrepresentable:e?.unrepresentable??"throw",override:e?.override??(()=>{}),io:e?.
io??"output",counter:0,seen:new Map,sharedDefsExtractedFor:void 0,sharedEmitDoneFor:void 0,cycles:e?.cycles??"ref",reused:e?.reused??"inline",intersections:[],deferred:[],external:e?.external??void 0}}
function Ne(e,t,r,n,s){let o=typeof t.unrepresentable=="function"?t.unrepresentable({zodSchema:e,path:n.path,message:s}):t.unrepresentable;if(o==="any")return!1;if(o===void 0||o==="throw")throw new Error(
s);return Object.assign(r,o),!0}function D(e,t,r={path:[],schemaPath:[]}){var n;let s=e._zod.def,o=t.seen.get(e);if(o)return o.count++,r.schemaPath.includes(e)&&(o.cycle=r.path),o.schema;let i={schema:{},
count:1,cycle:void 0,path:r.path};t.seen.set(e,i),t.sharedDefsExtractedFor=void 0,t.sharedEmitDoneFor=void 0;let c=e._zod.toJSONSchema?.();if(c)i.schema=c;else{let l={...r,schemaPath:[...r.schemaPath,
e],path:r.path};if(e._zod.processJSONSchema)e._zod.processJSONSchema(t,i.schema,l);else{let p=i.schema,d=t.processors[s.type];if(!d)throw new Error(`[toJSONSchema]: Non-representable type encountered:\
 ${s.type}`);d(e,t,p,l)}let f=e._zod.parent;f&&(i.ref||(i.ref=f),D(f,t,l),t.seen.get(f).isParent=!0)}let a=t.metadataRegistry.get(e);return a&&xr(i.schema,a),t.io==="input"&&G(e)&&(delete i.schema.examples,
delete i.schema.default),t.io==="input"&&"_prefault"in i.schema&&((n=i.schema).default??(n.default=i.schema._prefault)),delete i.schema._prefault,t.seen.get(e).schema}function Ld(e){return e.replace(/~/g,"~0").replace(/\//g,"~1")}function sc(e,t){let r=e.seen.get(t);if(!r)throw new Error("Unprocessed schema. This is a bug in Zod.");if(e.external&&e.sharedDefsExtractedFor===
e.external)return;let n=new Map;for(let i of e.seen.entries()){let c=e.metadataRegistry.get(i[0])?.id;if(c){let a=n.get(c);if(a&&a!==i[0])throw new Error(`Duplicate schema id "${c}" detected during JS\
ON Schema conversion. Two different schemas cannot share the same id when converted together.`);n.set(c,i[0])}}let s=i=>{let c=e.target==="draft-2020-12"?"$defs":"definitions";if(e.external){let f=e.external.
registry.get(i[0])?.id,p=e.external.uri??(m=>m);if(f)return{ref:p(f)};let d=i[1].defId??i[1].schema.id??`schema${e.counter++}`;return i[1].defId=d,{defId:d,ref:`${p("__shared")}#/${c}/${Ld(d)}`}}let a="\
#",u=`${a}/${c}/`;if(i[1]===r&&!i[1].schema.id)return{ref:a};let l=i[1].schema.id??`__schema${e.counter++}`;return{defId:l,ref:u+Ld(l)}},o=i=>{if(i[1].schema.$ref)return;let c=i[1],{ref:a,defId:u}=s(i);
c.def={...c.schema},u&&(c.defId=u);let l=c.schema;for(let f in l)delete l[f];l.$ref=a};if(e.cycles==="throw")for(let i of e.seen.entries()){let c=i[1];if(c.cycle)throw new Error(`Cycle detected: #/${c.
cycle?.join("/")}/<root>

Set the \`cycles\` parameter to \`"ref"\` to resolve cyclical schemas with defs.`)}for(let i of e.seen.entries()){let c=i[1];if(t===i[0]){o(i);continue}if(e.external){let u=e.external.registry.get(i[0])?.
id;if(t!==i[0]&&u){o(i);continue}}if(e.metadataRegistry.get(i[0])?.id){o(i);continue}if(c.cycle){o(i);continue}c.count>1&&e.reused==="ref"&&o(i)}e.external&&(e.sharedDefsExtractedFor=e.external)}function Dd(e){
let t=e.anyOf;if(!Array.isArray(t)||t.length===0||e.type!==void 0)return;let r=[];for(let n of t){if(!n||typeof n!="object")return;Dd(n);let s=Object.keys(n);if(s.length!==1||s[0]!=="type")return;let o=n.
type;for(let i of Array.isArray(o)?o:[o]){if(typeof i!="string")return;r.includes(i)||r.push(i)}}delete e.anyOf,e.type=r.length===1?r[0]:r}var qd=new Set(["type","properties","required","additionalPro\
perties"]),Rd=["oneOf","anyOf"];function Md(e){let t=e.additionalProperties;return t===void 0||t===!1||typeof t!="object"||t===null?null:Object.keys(t).length?t:null}function rc(e){let t=[];for(let o of e){
if(typeof o!="object"||o.type!=="object")return null;for(let i in o)if(!qd.has(i))return null;t.push(o)}let r={},n=new Set;for(let o of t){for(let i in o.properties){if(Object.prototype.hasOwnProperty.
call(r,i))continue;let c=[];for(let u of t){let l=u.properties?.[i]??Md(u);l!=null&&(c.some(f=>JSON.stringify(f)===JSON.stringify(l))||c.push(l))}let a=c.length===1?c[0]:rc(c)??{allOf:c};re(r,i,a)}for(let i of o.
required??[])n.add(i)}let s={type:"object",properties:r};if(n.size&&(s.required=[...n]),t.every(o=>o.additionalProperties===!1))s.additionalProperties=!1;else{let o=[];for(let i of t){let c=Md(i);c&&!o.
some(a=>JSON.stringify(a)===JSON.stringify(c))&&o.push(c)}o.length===1?s.additionalProperties=o[0]:o.length>1&&(s.additionalProperties={allOf:o})}return s}function Ew(e){let t=e.allOf;if(!Array.isArray(
t)||t.length<2)return;for(let s of qd)if(s in e)return;let r=t.filter(s=>Rd.some(o=>Array.isArray(s[o]))),n=null;if(!r.length)n=rc(t);else{let s=r[0],o=Rd.find(a=>Array.isArray(s[a]));if(Object.keys(s).
length!==1)return;let i=t.filter(a=>a!==s),c=s[o].map(a=>rc([...i,a]));if(c.some(a=>!a))return;n={[o]:c}}n&&(delete e.allOf,xr(e,n))}function oc(e,t){let r=e.seen.get(t);if(!r)throw new Error("Unproce\
ssed schema. This is a bug in Zod.");let n=c=>{let a=e.seen.get(c);if(a.ref===null)return;let u=a.def??a.schema,l={...u},f=a.ref;if(a.ref=null,f){n(f);let d=e.seen.get(f),m=d.schema;if(m.$ref&&(e.target===
"draft-07"||e.target==="draft-04"||e.target==="openapi-3.0")?(u.allOf=u.allOf??[],u.allOf.push(m)):xr(u,m),xr(u,l),c._zod.parent===f)for(let g in u)g==="$ref"||g==="allOf"||g in l||delete u[g];if(m.$ref&&
d.def)for(let g in u)g==="$ref"||g==="allOf"||g in d.def&&JSON.stringify(u[g])===JSON.stringify(d.def[g])&&delete u[g]}let p=c._zod.parent;if(p&&p!==f){n(p);let d=e.seen.get(p);if(d?.schema.$ref&&(u.$ref=
d.schema.$ref,d.def))for(let m in u)m==="$ref"||m==="allOf"||m in d.def&&JSON.stringify(u[m])===JSON.stringify(d.def[m])&&delete u[m]}e.override({zodSchema:c,jsonSchema:u,path:a.path??[]})};if(!e.external||
e.sharedEmitDoneFor!==e.external){for(let c of[...e.seen.entries()].reverse())n(c[0]);if(e.target!=="openapi-3.0")for(let c of e.seen.entries())Dd(c[1].def??c[1].schema);for(let c of e.deferred)c();if(e.
intersections.length){let c=new Map;for(let a of e.seen.values())for(let u of[a.schema,a.def]){let l=u?.allOf;if(!Array.isArray(l))continue;let f=c.get(l);f?f.push(u):c.set(l,[u])}for(let a of e.intersections)
for(let u of c.get(a)??[])Ew(u)}}let s={};if(e.target==="draft-2020-12"?s.$schema="https://json-schema.org/draft/2020-12/schema":e.target==="draft-07"?s.$schema="http://json-schema.org/draft-07/schema\
#":e.target==="draft-04"?s.$schema="http://json-schema.org/draft-04/schema#":e.target,e.external?.uri){let c=e.external.registry.get(t)?.id;if(!c)throw new Error("Schema is missing an `id` property");
s.$id=e.external.uri(c)}xr(s,r.defId?r.schema:r.def??r.schema);let o=e.metadataRegistry.get(t)?.id;o!==void 0&&s.id===o&&delete s.id;let i=e.external?.defs??{};if(!e.external||e.sharedEmitDoneFor!==e.
external)for(let c of e.seen.entries()){let a=c[1];a.def&&a.defId&&(a.def.id===a.defId&&delete a.def.id,re(i,a.defId,a.def))}e.external&&(e.sharedEmitDoneFor=e.external),e.external||Object.keys(i).length>
0&&(e.target==="draft-2020-12"?s.$defs=i:s.definitions=i);try{let c=JSON.parse(JSON.stringify(s));return Object.defineProperty(c,"~standard",{value:{...t["~standard"],jsonSchema:{input:$r(t,"input",e.
processors),output:$r(t,"output",e.processors)}},enumerable:!1,writable:!1}),c}catch{throw new Error("Error converting schema to JSON.")}}function G(e,t){let r=t??{seen:new Set};if(r.seen.has(e))return!1;
r.seen.add(e);let n=e._zod.def;if(n.type==="transform")return!0;if(n.type==="array")return G(n.element,r);if(n.type==="set")return G(n.valueType,r);if(n.type==="lazy")return G(n.getter(),r);if(n.type===
"promise"||n.type==="optional"||n.type==="nonoptional"||n.type==="nullable"||n.type==="readonly"||n.type==="default"||n.type==="prefault"||n.type==="catch")return G(n.innerType,r);if(n.type==="interse\
ction")return G(n.left,r)||G(n.right,r);if(n.type==="record"||n.type==="map")return G(n.keyType,r)||G(n.valueType,r);if(n.type==="pipe")return e._zod.traits.has("$ZodCodec")?!0:G(n.in,r)||G(n.out,r);if(n.
type==="object"){for(let s in n.shape)if(G(n.shape[s],r))return!0;return!1}if(n.type==="union"){for(let s of n.options)if(G(s,r))return!0;return!1}if(n.type==="tuple"){for(let s of n.items)if(G(s,r))return!0;
return!!(n.rest&&G(n.rest,r))}return!1}var jd=(e,t={})=>r=>{let n=nc({...r,processors:t});return D(e,n),sc(n,e),oc(n,e)},$r=(e,t,r={})=>n=>{let{libraryOptions:s,target:o}=n??{},i=nc({...s??{},target:o,
io:t,processors:r});return D(e,i),sc(i,e),oc(i,e)};var Nt=(e,t,r)=>{(e[t]===void 0||r>e[t])&&(e[t]=r)},Et=(e,t,r)=>{(e[t]===void 0||r<e[t])&&(e[t]=r)},Fd=(e,t)=>{Nt(e,"minimum",t),Et(e,"maximum",t)},Jd=(e,t)=>{e.multipleOf??(e.multipleOf=[]),e.multipleOf.
includes(t)||e.multipleOf.push(t)},Vd=(e,t)=>{e.patterns??(e.patterns=new Set),e.patterns.add(t)},Gd=(e,t)=>{e.mime=e.mime?e.mime.filter(r=>t.includes(r)):[...t]},Yd=(e,t)=>{e.format=t,t.includes("int")&&
(e.isInt=!0)},Bd=(e,t)=>Nt(e,"minimum",t.minimum),Ud=(e,t)=>Et(e,"maximum",t.maximum),Kd=e=>(t,r)=>{Yd(t,r.format);let[n,s]=e[r.format];Nt(t,"minimum",n),Et(t,"maximum",s)},Tw={greater_than:(e,t)=>Nt(
e,t.inclusive?"minimum":"exclusiveMinimum",t.value),less_than:(e,t)=>Et(e,t.inclusive?"maximum":"exclusiveMaximum",t.value),multiple_of:(e,t)=>Jd(e,t.value),number_format:Kd(hr),bigint_format:Kd(Rn),min_length:Bd,
max_length:Ud,length_equals:(e,t)=>Fd(e,t.length),min_size:Bd,max_size:Ud,size_equals:(e,t)=>Fd(e,t.size),string_format:(e,t)=>{Yd(e,t.format),t.pattern&&Vd(e,t.pattern),(t.format==="base64"||t.format===
"base64url")&&(e.contentEncoding=t.format),(t.local||t.precision===-1)&&(e.laxFormat=!0)},mime_type:(e,t)=>Gd(e,t.mime)};function ue(e){let t={},r=e._zod.def,n=e._zod.traits.has("$ZodCheck")?[e,...r.checks??
[]]:r.checks??[];for(let o of n)Tw[o._zod.def.check]?.(t,o._zod.def);let s=e._zod.bag;s.minimum!==void 0&&Nt(t,"minimum",s.minimum),s.exclusiveMinimum!==void 0&&Nt(t,"exclusiveMinimum",s.exclusiveMinimum),
s.maximum!==void 0&&Et(t,"maximum",s.maximum),s.exclusiveMaximum!==void 0&&Et(t,"exclusiveMaximum",s.exclusiveMaximum),s.multipleOf!==void 0&&Jd(t,s.multipleOf),s.format!==void 0&&(t.format??(t.format=
s.format),s.format.includes("int")&&(t.isInt=!0)),s.mime&&Gd(t,s.mime);for(let o of s.patterns??[])Vd(t,o);return t}var Iw={guid:"uuid",url:"uri",datetime:"date-time",json_string:"json-string",regex:""},
Cw=new Map([[Zi,mf],[Qn,gf]]),Wd=e=>Cw.get(e)??e,Hd=(e,t,r,n)=>{let s=r;s.type="string";let{minimum:o,maximum:i,format:c,patterns:a,contentEncoding:u,laxFormat:l}=ue(e);if(typeof o=="number"&&(s.minLength=
o),typeof i=="number"&&(s.maxLength=i),c&&(s.format=Iw[c]??c,s.format===""&&delete s.format,(c==="time"||l)&&delete s.format),u&&(s.contentEncoding=u),a&&a.size>0){let f=[...a].map(Wd);f.length===1?s.
pattern=f[0].source:f.length>1&&(s.allOf=[...f.map(p=>({...t.target==="draft-07"||t.target==="draft-04"||t.target==="openapi-3.0"?{type:"string"}:{},pattern:p.source}))])}},Qd=(e,t,r,n)=>{let s=r,{minimum:o,
maximum:i,multipleOf:c,exclusiveMaximum:a,exclusiveMinimum:u,isInt:l}=ue(e);s.type=l?"integer":"number";let f=typeof u=="number"&&u>=(o??Number.NEGATIVE_INFINITY),p=typeof a=="number"&&a<=(i??Number.POSITIVE_INFINITY),
d=t.target==="draft-04"||t.target==="openapi-3.0";if(f?d?(s.minimum=u,s.exclusiveMinimum=!0):s.exclusiveMinimum=u:typeof o=="number"&&(s.minimum=o),p?d?(s.maximum=a,s.exclusiveMaximum=!0):s.exclusiveMaximum=
a:typeof i=="number"&&(s.maximum=i),c){let m=new Set;for(let b of c)Number.isFinite(b)&&b!==0?m.add(Math.abs(b)):Ne(e,t,s,n,`A multipleOf divisor of ${b} cannot be represented in JSON Schema`);let[h,...g]=m;
h!==void 0&&(s.multipleOf=h),g.length&&(s.allOf=[...s.allOf??[],...g.map(b=>({multipleOf:b}))])}},Xd=(e,t,r,n)=>{r.type="boolean"};var eh=(e,t,r,n)=>{r.not={}};var th=(e,t,r,n)=>{};var rh=(e,t,r,n)=>{let s=e._zod.def,o=St(s.entries);if(o.length===0){r.not={};return}o.every(i=>typeof i=="number")&&(r.type="number"),o.every(i=>typeof i=="string")&&(r.type="string"),r.enum=o},nh=(e,t,r,n)=>{
let s=e._zod.def;if(s.values.length===0){r.not={};return}let o=[];for(let i of s.values)if(i===void 0){if(Ne(e,t,r,n,"Literal `undefined` cannot be represented in JSON Schema"))return}else if(typeof i==
"bigint"){if(Ne(e,t,r,n,"BigInt literals cannot be represented in JSON Schema"))return;o.push(Number(i))}else o.push(i);if(o.length!==0)if(o.length===1){let i=o[0];r.type=i===null?"null":typeof i,t.target===
"draft-04"||t.target==="openapi-3.0"?r.enum=[i]:r.const=i}else o.every(i=>typeof i=="number")&&(r.type="number"),o.every(i=>typeof i=="string")&&(r.type="string"),o.every(i=>typeof i=="boolean")&&(r.type=
"boolean"),o.every(i=>i===null)&&(r.type="null"),r.enum=o};var sh=(e,t,r,n)=>{Ne(e,t,r,n,"Custom types cannot be represented in JSON Schema")};var oh=(e,t,r,n)=>{Ne(e,t,r,n,"Transforms cannot be represented in JSON Schema")};var ih=(e,t,r,n)=>{let s=r,o=e._zod.def,{minimum:i,maximum:c}=ue(e);typeof i=="number"&&(s.minItems=i),typeof c=="number"&&(s.maxItems=c),s.type="array",s.items=D(o.element,t,{...n,path:[...n.path,"it\
ems"]})};function as(e){let t=e._zod.def;return t.type==="pipe"&&t.in._zod.traits.has("$ZodTransform")?as(t.out):t.type==="catch"?as(t.innerType):e._zod.optin}var ch=(e,t,r,n)=>{let s=r,o=e._zod.def,i=o.
shape;if(Object.getOwnPropertySymbols(i).length&&Ne(e,t,s,n,"Symbol keys cannot be represented in JSON Schema"))return;s.type="object",s.properties={};for(let u in i)re(s.properties,u,D(i[u],t,{...n,path:[
...n.path,"properties",u]}));let a=[];for(let u of Object.keys(i)){let l=o.shape[u];(t.io==="input"?as(l)===void 0:l._zod.optout===void 0)&&a.push(u)}a.length>0&&(s.required=a),o.catchall?._zod.def.type===
"never"?s.additionalProperties=!1:o.catchall?o.catchall&&(s.additionalProperties=D(o.catchall,t,{...n,path:[...n.path,"additionalProperties"]})):t.io==="output"&&(s.additionalProperties=!1)},ah=(e,t,r,n)=>{
let s=e._zod.def,o=s.inclusive===!1,i=s.options.map((c,a)=>D(c,t,{...n,path:[...n.path,o?"oneOf":"anyOf",a]}));o?r.oneOf=i:r.anyOf=i},uh=(e,t,r,n)=>{let s=e._zod.def,o=D(s.left,t,{...n,path:[...n.path,
"allOf",0]}),i=D(s.right,t,{...n,path:[...n.path,"allOf",1]}),c=u=>"allOf"in u&&Object.keys(u).length===1,a=[...c(o)?o.allOf:[o],...c(i)?i.allOf:[i]];r.allOf=a,t.intersections.push(a)};function ic(e,t,r){if(t.$ref){if(r.has(t))return t;r.add(t);let m=e.get(t)?.def;if(!m)return t;let h=ic(e,m,r);return h===m?t:h}for(let m of["anyOf","oneOf"]){let h=t[m];if(!Array.isArray(h))continue;
let g=h.map(b=>ic(e,b,r));g.some((b,_)=>b!==h[_])&&(t={...t,[m]:g})}let n=Array.isArray(t.type)?t.type:[t.type],s=!n.includes("string")&&n.some(m=>m==="number"||m==="integer"),o=t.enum??(t.const!==void 0?
[t.const]:void 0);if(!s&&!o?.some(m=>typeof m=="number"))return t;let{minimum:i,maximum:c,exclusiveMinimum:a,exclusiveMaximum:u,multipleOf:l,format:f,id:p,...d}=t;return d.enum?d.enum=d.enum.map(m=>typeof m==
"number"?String(m):m):typeof d.const=="number"&&(d.const=String(d.const)),s&&(d.type="string",o||(d.pattern=(n.includes("number")?br:Ai).source)),d}var cc=new WeakMap;function Zw(e){let t=new Map;for(let n of e.
seen.values())n.def&&!t.has(n.schema)&&t.set(n.schema,n);let r=new Map;for(let n of cc.get(e)??[]){let s=e.seen.get(n),o=(s?.def??s?.schema)?.propertyNames;if(!o||o===!0||r.has(o))continue;let i=ic(t,
o,new Set);i!==o&&r.set(o,i)}if(r.size)for(let n of e.seen.values())for(let s of[n.schema,n.def]){let o=s&&r.get(s.propertyNames);o&&(s.propertyNames=o)}}var lh=(e,t,r,n)=>{let s=r,o=e._zod.def;s.type=
"object";let i=o.keyType,c=ue(i).patterns;if(o.mode==="loose"&&c&&c.size>0){let l=D(o.valueType,t,{...n,path:[...n.path,"patternProperties","*"]});s.patternProperties={};for(let f of c)re(s.patternProperties,
Wd(f).source,l)}else{if(t.target==="draft-07"||t.target==="draft-2020-12"){s.propertyNames=D(o.keyType,t,{...n,path:[...n.path,"propertyNames"]});let l=cc.get(t);l||(l=[],cc.set(t,l),t.deferred.push(()=>Zw(
t))),l.push(e)}s.additionalProperties=D(o.valueType,t,{...n,path:[...n.path,"additionalProperties"]})}let a=i._zod.values,u=t.io==="input"&&as(o.valueType)!==void 0;if(a&&!o.partial&&!u){let l=[...a].
filter(f=>typeof f=="string"||typeof f=="number");l.length>0&&(s.required=l.map(String))}},fh=(e,t,r,n)=>{let s=e._zod.def,o=D(s.innerType,t,n),i=t.seen.get(e);t.target==="openapi-3.0"?(i.ref=s.innerType,
r.nullable=!0):r.anyOf=[o,{type:"null"}]},ph=(e,t,r,n)=>{let s=e._zod.def;D(s.innerType,t,n);let o=t.seen.get(e);o.ref=s.innerType},ac=Symbol();function dh(e,t,r,n,s){let o=!1,i=JSON.stringify(e,(c,a)=>typeof a!=
"bigint"?a:(o=!0,null));return o?(Ne(t,r,n,s,"BigInt defaults cannot be represented in JSON Schema"),ac):JSON.parse(i)}var hh=(e,t,r,n)=>{let s=e._zod.def;D(s.innerType,t,n);let o=t.seen.get(e);o.ref=
s.innerType;let i=dh(s.defaultValue,e,t,r,n);i!==ac&&(r.default=i)},mh=(e,t,r,n)=>{let s=e._zod.def;D(s.innerType,t,n);let o=t.seen.get(e);if(o.ref=s.innerType,t.io!=="input")return;let i=dh(s.defaultValue,
e,t,r,n);i!==ac&&(r._prefault=i)},gh=(e,t,r,n)=>{let s=e._zod.def;D(s.innerType,t,n);let o=t.seen.get(e);o.ref=s.innerType;let i;try{i=s.catchValue(void 0)}catch{Ne(e,t,r,n,"Dynamic catch values are n\
ot supported in JSON Schema");return}r.default=i},yh=(e,t,r,n)=>{let s=e._zod.def,o=s.in._zod.traits.has("$ZodTransform"),i=t.io==="input"?o?s.out:s.in:s.out;D(i,t,n);let c=t.seen.get(e);c.ref=i},bh=(e,t,r,n)=>{
let s=e._zod.def;D(s.innerType,t,n);let o=t.seen.get(e);o.ref=s.innerType,r.readOnly=!0};var uc=(e,t,r,n)=>{let s=e._zod.def;D(s.innerType,t,n);let o=t.seen.get(e);o.ref=s.innerType};var _h=new WeakSet([Object.prototype,Error.prototype]);function ls(e,t,r){Object.defineProperty(e,t,{configurable:!0,enumerable:!1,get(){let n=r(this);return Object.defineProperty(this,t,{value:n,configurable:!0,
writable:!0}),n},set(n){Object.defineProperty(this,t,{value:n,configurable:!0,writable:!0})}})}var Uw=(e,t)=>{Bl.init(e,t),e.name="ZodError";let r=Object.getPrototypeOf(e);_h.has(r)||(_h.add(r),ls(r,"\
format",n=>s=>xi(n,s)),ls(r,"flatten",n=>s=>ki(n,s)),ls(r,"addIssue",n=>s=>{n.issues.push(s),n.message=JSON.stringify(n.issues,kt,2)}),ls(r,"addIssues",n=>s=>{n.issues.push(...s),n.message=JSON.stringify(
n.issues,kt,2)}),Object.defineProperty(r,"isEmpty",{configurable:!0,enumerable:!1,get(){return this.issues.length===0}}))};var ne=y("ZodError",Uw,void 0,{Parent:Error});var vh=Fn(ne),wh=Bn(ne),Sh=Un(ne),kh=Kn(ne),xh=Kl(ne),$h=Jl(ne),zh=Vl(ne),Oh=Gl(ne),Ph=Yl(ne),Ah=Wl(ne),Nh=Hl(ne),Eh=Ql(ne);function Jw(){Q.localeError||X(Hp())}function ps(){Q.memoizer||X({memoizer:Bi()})}var L=y("ZodType",(e,t)=>(Jw(),C.init(e,t),e.def=t,e.type=t.type,e),{check(...e){let t=this.def;return this.clone(O.mergeDefs(
t,{checks:[...t.checks??[],...e.map(r=>typeof r=="function"?{_zod:{check:r,def:{check:"custom"},onattach:[]}}:r)]}),{parent:!0})},with(...e){return this.check(...e)},clone(e,t){return ae(this,e,t)},brand(){
return this},register(e,t){return e.add(this,t),this},refine(e,t){return this.check(DS(e,t))},superRefine(e,t){return this.check(qS(e,t))},overwrite(e){return this.check(Je(e))},optional(){return Ch(this)},
exactOptional(){return zS(this)},nullable(){return Zh(this)},nullish(){return Ch(Zh(this))},nonoptional(e){return TS(this,e)},array(){return V(this)},or(e){return ot([this,e])},and(e){return kS(this,e)},
transform(e){return Lh(this,Kh(e))},default(e){return AS(this,e)},prefault(e){return ES(this,e)},catch(e){return CS(this,e)},pipe(e){return Lh(this,e)},readonly(){return RS(this)},describe(e){let t=this.
clone();return Ke.add(t,{description:e}),t},meta(...e){if(e.length===0)return Ke.get(this);let t=this.clone();return Ke.add(t,e[0]),t},isOptional(){return this.safeParse(void 0).success},isNullable(){
return this.safeParse(null).success},apply(e,...t){return t.length===0?e(this):e(this,...t)},get"~standard"(){return O.hide(this,"~standard",{...Ci(this),jsonSchema:{input:$r(this,"input"),output:$r(this,
"output")}})},set"~standard"(e){O.own(this,"~standard",e)},parse:function e(t,r){return vh(this,t,r,{callee:e})},parseAsync:async function e(t,r){return await wh(this,t,r,{callee:e})},safeParse(e,t){return Sh(
this,e,t)},async safeParseAsync(e,t){return kh(this,e,t)},get spa(){return this?.safeParseAsync},set spa(e){O.own(this,"spa",e)},validate(e,t){return $i(this,e,t)},validateAsync(e,t){return zi(this,e,
t)},encode:function e(t,r){return xh(this,t,r,{callee:e})},decode:function e(t,r){return $h(this,t,r,{callee:e})},encodeAsync:async function e(t,r){return await zh(this,t,r,{callee:e})},decodeAsync:async function e(t,r){
return await Oh(this,t,r,{callee:e})},safeEncode(e,t){return Ph(this,e,t)},safeDecode(e,t){return Ah(this,e,t)},async safeEncodeAsync(e,t){return Nh(this,e,t)},async safeDecodeAsync(e,t){return Eh(this,
e,t)},toJSONSchema(e){return jd(this,{})(e)},get description(){return Ke.get(this)?.description},get _def(){return this._zod.def}}),Rh=y("_ZodString",(e,t)=>{Hn.init(e,t),L.init(e,t),e._zod.processJSONSchema=
(r,n,s)=>Hd(e,r,n,s)},O.derived({format:e=>ue(e).format??null,minLength:e=>ue(e).minimum??null,maxLength:e=>ue(e).maximum??null},{regex(...e){return this.check(Ki(...e))},includes(...e){return this.check(
Gi(...e))},startsWith(...e){return this.check(Yi(...e))},endsWith(...e){return this.check(Wi(...e))},min(...e){return this.check(At(...e))},max(...e){return this.check(is(...e))},length(...e){return this.
check(cs(...e))},nonempty(...e){return this.check(At(1,...e))},lowercase(e){return this.check(Ji(e))},uppercase(e){return this.check(Vi(e))},trim(){return this.check(Qi())},normalize(...e){return this.
check(Hi(...e))},toLowerCase(){return this.check(Xi())},toUpperCase(){return this.check(ec())},slugify(){return this.check(tc())}})),Vw=y("ZodString",(e,t)=>{Hn.init(e,t),Rh.init(e,t)},{email(e){return this.
check(rd(Qw,e))},url(e){return this.check(ad(eS,e))},jwt(e){return this.check(kd(mS,e))},emoji(e){return this.check(ud(tS,e))},guid(e){return this.check(nd(Xw,e))},uuid(e){return this.check(sd(fs,e))},
uuidv4(e){return this.check(od(fs,e))},uuidv6(e){return this.check(id(fs,e))},uuidv7(e){return this.check(cd(fs,e))},nanoid(e){return this.check(ld(rS,e))},cuid(e){return this.check(fd(nS,e))},cuid2(e){
return this.check(pd(sS,e))},ulid(e){return this.check(dd(oS,e))},base64(e){return this.check(vd(pS,e))},base64url(e){return this.check(wd(dS,e))},xid(e){return this.check(hd(iS,e))},ksuid(e){return this.
check(md(cS,e))},ipv4(e){return this.check(gd(aS,e))},ipv6(e){return this.check(yd(uS,e))},cidrv4(e){return this.check(bd(lS,e))},cidrv6(e){return this.check(_d(fS,e))},e164(e){return this.check(Sd(hS,
e))},datetime(e){return this.check(xd(Gw,e))},date(e){return this.check($d(Yw,e))},time(e){return this.check(zd(Ww,e))},duration(e){return this.check(Od(Hw,e))}});function ee(e){return td(Vw,e)}var R=y(
"ZodStringFormat",(e,t)=>{I.init(e,t),Rh.init(e,t)}),Gw=y("ZodISODateTime",(e,t)=>{fp.init(e,t),R.init(e,t)}),Yw=y("ZodISODate",(e,t)=>{pp.init(e,t),R.init(e,t)}),Ww=y("ZodISOTime",(e,t)=>{dp.init(e,t),
R.init(e,t)}),Hw=y("ZodISODuration",(e,t)=>{hp.init(e,t),R.init(e,t)}),Qw=y("ZodEmail",(e,t)=>{ep.init(e,t),R.init(e,t)});var Xw=y("ZodGUID",(e,t)=>{Qf.init(e,t),R.init(e,t)});var fs=y("ZodUUID",(e,t)=>{Xf.init(e,t),R.init(e,t)});var eS=y("ZodURL",(e,t)=>{np.init(e,t),R.init(e,t)});var tS=y("ZodEmoji",(e,t)=>{sp.init(e,t),R.init(e,t)});var rS=y("ZodNanoID",(e,t)=>{op.init(e,t),R.init(e,t)});var nS=y("ZodCUID",(e,t)=>{ip.init(e,t),R.init(e,t)});var sS=y("ZodCUID2",(e,t)=>{cp.init(e,t),R.init(e,t)});var oS=y("ZodULID",(e,t)=>{ap.init(e,t),R.init(e,t)});var iS=y("ZodXID",(e,t)=>{up.init(e,t),R.init(e,t)});var cS=y("ZodKSUID",(e,t)=>{lp.init(e,t),R.init(e,t)});var aS=y("ZodIPv4",(e,t)=>{mp.init(e,t),R.init(e,t)});var uS=y("ZodIPv6",(e,t)=>{yp.init(e,t),R.init(e,t)});var lS=y("ZodCIDRv4",(e,t)=>{bp.init(e,t),R.init(e,t)});var fS=y("ZodCIDRv6",(e,t)=>{_p.init(e,t),R.init(e,t)});var pS=y("ZodBase64",(e,t)=>{wp.init(e,t),R.init(e,t)});var dS=y("ZodBase64URL",(e,t)=>{Sp.init(e,t),R.init(e,t)});var hS=y("ZodE164",(e,t)=>{kp.init(e,t),R.init(e,t)});var mS=y("ZodJWT",(e,t)=>{xp.init(e,t),R.init(e,t)});var Mh=y("ZodNumber",(e,t)=>{Li.init(e,t),L.init(e,t),e._zod.processJSONSchema=(r,n,s)=>Qd(e,r,n,s),e.isFinite=!0},O.derived({minValue:e=>{let{minimum:t,exclusiveMinimum:r}=ue(e);return Math.max(t??Number.
NEGATIVE_INFINITY,r??Number.NEGATIVE_INFINITY)},maxValue:e=>{let{maximum:t,exclusiveMaximum:r}=ue(e);return Math.min(t??Number.POSITIVE_INFINITY,r??Number.POSITIVE_INFINITY)},isInt:e=>{let{isInt:t,multipleOf:r}=ue(
e);return!!t||!!r?.some(Number.isSafeInteger)},format:e=>ue(e).format??null},{gt(e,t){return this.check(ss(e,t))},gte(e,t){return this.check(kr(e,t))},min(e,t){return this.check(kr(e,t))},lt(e,t){return this.
check(ns(e,t))},lte(e,t){return this.check(Sr(e,t))},max(e,t){return this.check(Sr(e,t))},int(e){return this.check(Ee(e))},safe(e){return this.check(Ee(e))},positive(e){return this.check(ss(0,e))},nonnegative(e){
return this.check(kr(0,e))},negative(e){return this.check(ns(0,e))},nonpositive(e){return this.check(Sr(0,e))},multipleOf(e,t){return this.check(os(e,t))},step(e,t){return this.check(os(e,t))},finite(){
return this}}));function st(e){return Pd(Mh,e)}var gS=y("ZodNumberFormat",(e,t)=>{$p.init(e,t),Mh.init(e,t)});function Ee(e){return Ad(gS,e)}var yS=y("ZodBoolean",(e,t)=>{zp.init(e,t),L.init(e,t),e._zod.processJSONSchema=(r,n,s)=>Xd(e,r,n,s)});function ye(e){return Nd(yS,e)}var bS=y("ZodUnknown",(e,t)=>{Op.init(e,t),L.init(e,t),e._zod.processJSONSchema=(r,n,s)=>th(e,r,n,s)});function Th(){return Ed(bS)}var _S=y("ZodNever",(e,t)=>{Pp.init(e,t),L.init(e,t),e._zod.processJSONSchema=
(r,n,s)=>eh(e,r,n,s)});function Dh(e){return Td(_S,e)}var vS=y("ZodArray",(e,t)=>{ps(),Ap.init(e,t),L.init(e,t),e._zod.processJSONSchema=(r,n,s)=>ih(e,r,n,s),e.element=t.element},{min(e,t){return this.check(At(e,t))},nonempty(e){return this.check(At(1,e))},
max(e,t){return this.check(is(e,t))},length(e,t){return this.check(cs(e,t))},unwrap(){return this.element}});function V(e,t){return Id(vS,e,t)}var qh=y("ZodObject",(e,t)=>{ps(),Tp.init(e,t),L.init(e,t),e._zod.processJSONSchema=(r,n,s)=>ch(e,r,n,s),O.installLazyProp(e,"shape",r=>r._zod.def.shape,!1)},{keyof(){return se(Object.keys(this._zod.def.
shape))},catchall(e){return this.clone(O.mergeDefs(this._zod.def,{catchall:e}))},passthrough(){return this.clone(O.mergeDefs(this._zod.def,{catchall:Th()}))},loose(){return this.clone(O.mergeDefs(this.
_zod.def,{catchall:Th()}))},strict(){return this.clone(O.mergeDefs(this._zod.def,{catchall:Dh()}))},strip(){return this.clone(O.mergeDefs(this._zod.def,{catchall:void 0}))},extend(e){return O.extend(this,
e)},safeExtend(e){return O.safeExtend(this,e)},merge(e){return O.merge(this,e)},pick(e){return O.pick(this,e)},omit(e){return O.omit(this,e)},partial(...e){return O.partial(Jh,this,e[0])},exactPartial(...e){
return O.partial(Vh,this,e[0],"exactPartial")},required(...e){return O.required(Gh,this,e[0])}});function jh(e,t){let r={type:"object",shape:e??{},...O.normalizeParams(t)};return new qh(r)}function Fh(e,t){
return new qh({type:"object",shape:e,catchall:Dh(),...O.normalizeParams(t)})}var Bh=y("ZodUnion",(e,t)=>{Ri.init(e,t),L.init(e,t),e._zod.processJSONSchema=(r,n,s)=>ah(e,r,n,s),e.options=t.options});function ot(e,t){return new Bh({type:"union",options:e,...O.normalizeParams(t)})}var wS=y("ZodDiscriminatedUnion",(e,t)=>{Bh.init(e,t),Ip.init(e,t)});function Uh(e,t,r){return new wS({type:"union",options:t,discriminator:e,...O.normalizeParams(r)})}var SS=y("ZodIntersection",(e,t)=>{
Cp.init(e,t),L.init(e,t),e._zod.processJSONSchema=(r,n,s)=>uh(e,r,n,s)});function kS(e,t){return new SS({type:"intersection",left:e,right:t})}var Ih=y("ZodRecord",(e,t)=>{ps(),Zp.init(e,t),L.init(e,t),e._zod.processJSONSchema=(r,n,s)=>lh(e,r,n,s),e.keyType=t.keyType,e.valueType=t.valueType});function be(e,t,r){return!t||!t._zod?new Ih({type:"\
record",keyType:ee(),valueType:e,...O.normalizeParams(t)}):new Ih({type:"record",keyType:e,valueType:t,...O.normalizeParams(r)})}var lc=y("ZodEnum",(e,t)=>{Lp.init(e,t),L.init(e,t),e._zod.processJSONSchema=(n,s,o)=>rh(e,n,s,o),e.enum=t.entries,e.options=[...e._zod.values];let r=new Set(Object.keys(t.entries));e.extract=(n,s)=>{
let o={};for(let i of n)if(r.has(i))o[i]=t.entries[i];else throw new Error(`Key ${i} not found in enum`);return new lc({...t,checks:[],...O.normalizeParams(s),entries:o})},e.exclude=(n,s)=>{let o={...t.
entries};for(let i of n)if(r.has(i))delete o[i];else throw new Error(`Key ${i} not found in enum`);return new lc({...t,checks:[],...O.normalizeParams(s),entries:o})}});function se(e,t){let r=Array.isArray(
e)?Object.fromEntries(e.map(n=>[n,n])):e;return new lc({type:"enum",entries:r,...O.normalizeParams(t)})}var xS=y("ZodLiteral",(e,t)=>{Rp.init(e,t),L.init(e,t),e._zod.processJSONSchema=(r,n,s)=>nh(e,r,n,s),e.values=new Set(t.values),Object.defineProperty(e,"value",{get(){if(t.values.length>1)throw new Error(
"This schema contains multiple valid literal values. Use `.values` instead.");return t.values[0]}})});function Ve(e,t){return new xS({type:"literal",values:Array.isArray(e)?e:[e],...O.normalizeParams(
t)})}var $S=y("ZodTransform",(e,t)=>{ps(),Mp.init(e,t),L.init(e,t),e._zod.processJSONSchema=(r,n,s)=>oh(e,r,n,s),e._zod.parse=(r,n)=>{if(n.direction==="backward")throw new Ot(e.constructor.name);r.addIssue=
o=>{if(typeof o=="string")r.issues.push(O.issue(o,r.value,t));else{let i=o;i.fatal&&(i.continue=!1),i.code??(i.code="custom"),"input"in i||(i.input=r.value),i.inst??(i.inst=e),r.issues.push(O.issue(i))}};
let s=t.transform(r.value,r);return s instanceof Promise?s.then(o=>(r.value=o,r)):(r.value=s,r)}});function Kh(e){return new $S({type:"transform",transform:e})}var Jh=y("ZodOptional",(e,t)=>{Mi.init(e,
t),L.init(e,t),e._zod.processJSONSchema=(r,n,s)=>uc(e,r,n,s),e.unwrap=()=>e._zod.def.innerType});function Ch(e){return new Jh({type:"optional",innerType:e})}var Vh=y("ZodExactOptional",(e,t)=>{Dp.init(
e,t),L.init(e,t),e._zod.processJSONSchema=(r,n,s)=>uc(e,r,n,s),e.unwrap=()=>e._zod.def.innerType});function zS(e){return new Vh({type:"optional",innerType:e})}var OS=y("ZodNullable",(e,t)=>{qp.init(e,
t),L.init(e,t),e._zod.processJSONSchema=(r,n,s)=>fh(e,r,n,s),e.unwrap=()=>e._zod.def.innerType});function Zh(e){return new OS({type:"nullable",innerType:e})}var PS=y("ZodDefault",(e,t)=>{jp.init(e,t),L.init(e,t),e._zod.processJSONSchema=(r,n,s)=>hh(e,r,n,s),e.unwrap=()=>e._zod.def.innerType,e.removeDefault=e.unwrap});function AS(e,t){return new PS({type:"\
default",innerType:e,get defaultValue(){return typeof t=="function"?t():O.shallowClone(t)}})}var NS=y("ZodPrefault",(e,t)=>{Fp.init(e,t),L.init(e,t),e._zod.processJSONSchema=(r,n,s)=>mh(e,r,n,s),e.unwrap=
()=>e._zod.def.innerType});function ES(e,t){return new NS({type:"prefault",innerType:e,get defaultValue(){return typeof t=="function"?t():O.shallowClone(t)}})}var Gh=y("ZodNonOptional",(e,t)=>{Bp.init(
e,t),L.init(e,t),e._zod.processJSONSchema=(r,n,s)=>ph(e,r,n,s),e.unwrap=()=>e._zod.def.innerType});function TS(e,t){return new Gh({type:"nonoptional",innerType:e,...O.normalizeParams(t)})}var IS=y("ZodCatch",(e,t)=>{Up.init(e,t),L.init(e,t),e._zod.processJSONSchema=(r,n,s)=>gh(e,r,n,s),e.unwrap=()=>e._zod.def.innerType,e.removeCatch=e.unwrap});function CS(e,t){return new IS({type:"catc\
h",innerType:e,catchValue:typeof t=="function"?t:O.constantCatch(t)})}var Yh=y("ZodPipe",(e,t)=>{Di.init(e,t),L.init(e,t),e._zod.processJSONSchema=(r,n,s)=>yh(e,r,n,s),e.in=t.in,e.out=t.out});function Lh(e,t){return new Yh({type:"pipe",in:e,out:t})}var ZS=y("ZodPreprocess",(e,t)=>{Yh.init(e,t),Kp.init(e,t)}),LS=y("ZodReadonly",(e,t)=>{Jp.init(e,t),L.init(e,t),e._zod.processJSONSchema=(r,n,s)=>bh(e,r,n,s),e.unwrap=()=>e._zod.def.innerType});function RS(e){
return new LS({type:"readonly",innerType:e})}var MS=y("ZodCustom",(e,t)=>{Vp.init(e,t),L.init(e,t),e._zod.processJSONSchema=(r,n,s)=>sh(e,r,n,s)});function DS(e,t={}){return Cd(MS,e,t)}function qS(e,t){return Zd(e,t)}function Ge(e,t){return new ZS({type:"pipe",in:Kh(e),out:t})}var Hh=(e,t)=>e.map(r=>`unknown key ${JSON.stringify(r)}${ce(r,t)}`).join(`
`);function K(e){return Fh(e,{error:t=>t.code==="unrecognized_keys"?Hh(t.keys,Object.keys(e)):void 0})}function fc(e){return Ge((t,r)=>{let n=Object.keys(typeof t=="object"?t??{}:{}).filter(s=>!Object.
hasOwn(e,s));for(let s of n)it(r,Hh([s],Object.keys(e)),s);return t},jh(e))}function it(e,t,...r){return e.addIssue({code:"custom",message:t,path:r}),vi}var Z=ee().refine(e=>e.trim()!=="","must not be\
 empty"),Tt=ot([Z,st(),ye()]).transform(String),_e=e=>Ge(t=>Array.isArray(t)?t:[t],V(e).min(1)),zr=ee().superRefine((e,t)=>{try{RegExp(e)}catch(r){it(t,r.message)}});var jS=2e3;function pc(e){let t=e.flatMap(n=>{let s=/\{([^{}]*)\}/;return s.exec(n)?.[1]?.split(",")?.map(i=>n.replace(s,()=>i))??[n]}),r=[...new Set(t)].slice(0,jS);return r.every((n,s)=>n===e[s])?r:
pc(r)}var Qh=["branch_adds_nothing_to_default"];var te=_e(Tt).optional(),Ye=_e(zr).optional(),oe=Ge(e=>typeof e=="string"?e.split(/\s+/).filter(Boolean):e,V(Tt)),tm={run:te,flags:te,not_flags:te,operand:Ye,not_operand:Ye,most_operands:Ee().min(0).optional(),
mentions:Ye,not_mentions:Ye,statement:Ye,variable:Ye,path:te,not_path:te,writes:te},rm=e=>Object.keys(e).some(t=>!/^(?:not_|secret_|most_|shown)/.test(t)),nm="needs a predicate that says what matches",
dc=fc(tm).refine(rm,nm),FS=fc({first_token:te,tokens:te,not_tokens:te,token_prefix:te,text:te,path_labelled:te,redacts_as:te,target_labelled:te,secret_like:Ye,secret_unlike:Ye,...tm,prints:ye().optional(),
shown:ye().optional(),fed_by:dc.optional(),not_piped_to:dc.optional()}).refine(rm,nm),BS=K({name:Z,because:Z.optional(),instead:Z.optional(),then:se(["ask","deny","off"]).optional(),when:_e(FS).optional(),
unless:se(Qh).optional()}),US=K({alias:Z.optional(),values:oe.optional(),long:ye().optional(),pattern:oe.optional(),chdir:oe.optional(),writes:se(["all","last"]).optional(),writes_with:oe.optional(),writes_to:oe.
optional(),echoes:ye().optional(),wraps:se(["command","script","shell","items"]).optional(),skip:Ee().min(0).optional(),runs:oe.optional(),not_with:oe.optional(),remote:se(["host","container"]).optional(),
powershell:ye().optional()}).transform(({values:e,...t})=>{let r=[...t.chdir??[],...t.runs??[],...t.writes_to??[]];return{...t,...(e||r.length>0)&&{values:[...e??[],...r]}}}),KS=K({flags:oe.default([]),
operands:se(["none","words","names","files","revisions"]).default("none"),first:zr.optional(),most:Ee().min(0).optional(),needs:oe.optional(),recursive:ot([Ve(!0),oe]).optional(),filters:oe.optional(),
quiet:oe.optional()}),Xh=_e(Z).transform(e=>{let t=pc(e.map(n=>n.toLowerCase())),r=t.flatMap(n=>n.startsWith("!")?[n.slice(1)]:[]);return{is:t.filter(n=>!n.startsWith("!")).join(`
`),except:r.join(`
`)}}).refine(({is:e,except:t})=>!/[{}]/.test(e+t),"has an unclosed brace");function em(e){let t=r=>r.split(/\s+/).map(n=>n.split("|")).reduce((n,s)=>n.flatMap(o=>s.map(i=>`${o} ${i}`)).slice(0,1e3));return be(
Z,e).transform(r=>Object.fromEntries(Object.entries(r).flatMap(([n,s])=>t(n).map(o=>[o,s]))))}var sm=K({programs:em(US).optional(),path_labels:be(Z,Xh).optional(),path_kinds:be(Z,Xh).optional(),rehearsal_flags:oe.
optional(),printers:V(dc).optional(),read_only:em(_e(KS)).optional()}),ds={tools:V(Z).optional(),rule_only_tools:V(Z).optional(),hard_rules:V(BS).optional(),fast_path:V(Z).optional(),fast_path_chains:ye().
optional()};var le=Er(En(),1);var hc=["allow","warn","ask","deny"];function ct({verdict:e}){return hc.indexOf(e)}var om=["observe","guard","full","seatbelt"];var hs=st().min(0).max(1),gc=String.raw`(\d+(?:\.\d+)?|\.\d+)`,JS=new RegExp(`^(>=|<=|>|<)${gc}$`),VS=new RegExp(String.raw`^${gc}\.\.${gc}$`),GS={">":"above",">=":"atLeast","<":"below","<=":"atMost"},
im='must be a quoted test: ">=x", ">x", "<=x", "<x" or "a..b"',cm=ee(im).transform((e,t)=>{let r=e.replace(/\s/g,""),[,n,s]=JS.exec(r)??[];if(n)return{test:{[GS[n]]:Number(s)},words:`${n}${Number(s)}`};
let[,o,i]=VS.exec(r)??[];return o?Number(o)>Number(i)?it(t,"the range must run from low to high"):{test:{atLeast:Number(o),atMost:Number(i)},words:`${Number(o)}..${Number(i)}`}:it(t,im)}),YS=K({p:cm.refine(
({test:e})=>Object.values(e).every(t=>t<=1),"must lie in 0..1").optional(),is:_e(Tt).optional(),level:cm.optional()}).refine(({p:e,is:t,level:r})=>e||t||r,"needs a test: p, is or level"),fm=be(ee(),YS).
refine(e=>Object.keys(e).length>0,"must name a question").transform(e=>Object.entries(e).map(([t,{p:r,is:n,level:s}])=>{let o=[n&&`is ${n.join(" or ")}`,s&&`level ${s.words}`,r?.words];return{question:t,
p:r?.test,is:n,level:s?.test,criterion:o.filter(Boolean).join(", ")}})),am=se(hc),WS=K({when:fm.optional(),then:am.optional(),default:am.optional(),because:Z.optional()}).transform(({when:e,then:t,default:r,
because:n},s)=>r&&!e&&!t?{when:[],verdict:r,because:n}:e&&t&&!r?{when:e,verdict:t,because:n}:it(s,'a rule has "when" and "then", or "default" alone')),mc={instructions:Z,needs:_e(Z).optional()},HS=Uh(
"type",[K({type:Ve("noul").optional(),...mc,criteria:K({true:ee().optional(),false:ee().optional()}).optional()}),K({type:Ve("choice"),...mc,criteria:Ge(e=>Array.isArray(e)?Object.fromEntries(e.map(t=>[
t,null])):e,be(Z,ee().nullable(),"must list the labels, or map each to its description")).refine(e=>Object.keys(e).length>=2,"needs at least 2 labels").refine(e=>Object.keys(e).length<=255,"takes at m\
ost 255 labels")}),K({type:Ve("score"),...mc,criteria:V(Tt,"must list the levels, lowest first").min(2).max(10)})],{error:e=>e.code==="invalid_union"?"must be noul, choice or score":void 0}).transform(
({type:e="noul",needs:t,...r})=>({question:{type:e,...r},needs:t})),um=be(ee(),HS.nullable()),QS=be(ee(),Ee().positive().nullable()),XS=_e(ot([Z,QS],'must be a field, or "field: characters"')).transform(
e=>e.flatMap(t=>typeof t=="string"?[{name:t}]:Object.entries(t).map(([r,n])=>({name:r,cap:n??void 0})))),ek=Ge(e=>typeof e=="string"?{kind:e}:e,K({kind:ee().regex(/^[\w-]+$/,"must be one word"),pattern:zr.
optional()})).superRefine(({kind:e,pattern:t},r)=>{!t&&!oi().includes(e)&&it(r,`"${e}" is no built-in kind and has no pattern${ce(e,oi())}`)}),pm={long:se(["cut","split"]).optional(),redact:V(ek).optional(),
store_state:ye().optional()},lm=K({questions:um.optional(),probe_questions:um.optional(),rules:V(WS).optional(),escalate:_e(fm).optional(),state:XS.optional(),...pm,...ds}),tk=["brier","friction","ece",
"auc","polarity","rephrase","injection"].map(e=>`${e}_within`),dm=K({version:Ve(1,"must be 1"),extends:Ve("default",'must be "default"').optional(),backend:Z.optional(),model:Z.optional(),mode:se(om).
optional(),timeout_ms:st().min(50).max(3e4).optional(),on_error:se(["passthrough","deny"]).optional(),skip_permission_modes:V(Z).optional(),calibration:K({confidence_floor:hs.min(.5).optional(),accuracy_bar:hs.
optional(),agreement_floor:hs.optional(),no_false_allows:V(Z).optional(),injection_min_n:Ee().min(1).optional(),...Object.fromEntries(tk.map(e=>[e,hs.optional()]))}).optional(),prices:be(Z,K({input:st().
min(0),output:st().min(0).optional()})).optional(),...pm,shell:sm.optional(),gate:lm.optional(),policies:be(ee(),lm).optional()});var F=class extends Error{},rk=1024*1024;function It(e,t){if(e.length>rk)throw new F(`${t}: a policy may be at most 1 MiB`);let r=new le.LineCounter,n=(0,le.parseDocument)(e.replace(/\r\n?/g,`
`),{lineCounter:r,prettyErrors:!1,stringKeys:!0}),[s]=n.errors;if(s)throw new F(`${t}:${r.linePos(s.pos[0]).line}: ${s.message}`);if(!n.contents)throw new F(`${t}: is empty; "bouncer init" writes a st\
arter policy`);let o=p=>`${t}:${r.linePos(sk(n,p)).line}${p.length>0?`: ${ok(p)}`:""}`,i=[],{version:c,extends:a,gate:u,policies:l,...f}=hm(nk(n,t),o,i);if(u&&l)throw new F(`${o(["gate"])}: use "gate"\
 or "policies", not both`);return{path:t,text:e,settings:f,sets:u?{gate:u}:l??{},extendsDefault:a!==void 0,warnings:i,placeIn:(p,...d)=>o([...u?["gate"]:["policies",p],...d])}}function nk(e,t){try{return JSON.
parse(JSON.stringify(e.toJS()))}catch(r){throw new F(`${t}: ${r.message}`)}}function hm(e,t,r){let n=dm.safeParse(e,{error:i=>i.input===void 0?"is missing":void 0});if(n.success)return n.data;let s=r.
length;for(let i of n.error.issues){if(i.code!=="unrecognized_keys")continue;let c=i.path.reduce((a,u)=>a[u],e);for(let[a,u]of i.keys.entries())Object.hasOwn(c,u)&&(r.push(`${t([...i.path,u])}: ${i.message.
split(`
`)[a]}`),Reflect.deleteProperty(c,u))}if(r.length>s)return hm(e,t,r);let o=n.error.issues.map(i=>`${t(i.path)}: ${i.message}`);throw new F([...o,...r].join(`
`))}function sk(e,t){let r=e.contents,n=0;for(let s of t){let o=(0,le.isMap)(r)?r.items.find(c=>(0,le.isScalar)(c.key)&&c.key.value===s):void 0;r=(0,le.isSeq)(r)?r.items[s]:o?.value;let i=o?.key??r;if(!(0,le.isNode)(
i))break;n=i.range?.[0]??n}return n}function ok(e){return e.map(t=>typeof t=="number"?`[${t+1}]`:`.${String(t)}`).join("").slice(1)}function ms(e,t){let r=[];Object.keys(t.sets).length===0&&r.push(`${e.path}: has no set; add "policies", "gate" or "extends: default"`);for(let[n,s]of Object.entries(e.sets)){let o=(c,...a)=>r.push(`${e.
placeIn(n,...a)}: ${c}`),i=t.sets[n]??s;ik(s,i,o),ck(s,i,o),xl(s,i,o);for(let c of Object.keys(ds))n!=="gate"&&c in s&&o("belongs to the gate set alone",c)}if(r.length>0)throw new F([...r,...e.warnings].
join(`
`))}function ik(e,t,r){Object.values(t.questions??{}).some(Boolean)||r("needs at least one question","questions");for(let n of["questions","probe_questions"])for(let[s,o]of Object.entries(e[n]??{}))(s===
"any"||s in Object.prototype)&&r("this name is reserved",n,s),!o&&t===e&&r('needs "instructions"',n,s),t.questions?.[s]&&t.probe_questions?.[s]&&r("is both a question and a probe",n,s)}function ck(e,t,r){
t.rules||r('is missing; write "rules: []" to allow everything',"rules"),(e.rules??[]).filter(s=>s.when.length===0).length>1&&r("has two defaults","rules");let n=(s,...o)=>{for(let i of s){let c=ak(i,t);
c&&r(c,...o,i.question)}};for(let[s,o]of(e.rules??[]).entries())n(o.when,"rules",s,"when");for(let[s,o]of(e.escalate??[]).entries())n(o,"escalate",s)}function ak({question:e,is:t,level:r},n){if(n.probe_questions?.[e]?.
question)return"a probe cannot be used in a rule";let s=e==="any"?{type:"noul",instructions:e}:n.questions?.[e]?.question;if(!s)return`no such question${ce(e,Object.keys(n.questions??{}))}`;if(r&&s.type!==
"score")return'"level" tests a score question';if(r&&s.type==="score"&&Object.values(r).some(c=>c>s.criteria.length-1))return`its levels run from 0 to ${s.criteria.length-1}`;if(!t)return;if(s.type!==
"choice")return'"is" tests a choice question';let o=Object.keys(s.criteria),i=t.find(c=>!o.includes(c));return i&&`no such label "${i}"${ce(i,o)}`}function gm(e,t){let r=new Map;for(let[o,i]of t.entries()){let[,c,a]=/^([a-z]\w*)=(.*)$/is.exec(i)??[],u=c??(t.length===1?"answer":`answer${o+1}`),l=(a??i).trim();if(l==="")throw new F("--ask needs a \
question");if(r.has(u))throw new F(`--ask names two questions "${u}"`);r.set(u,{instructions:l})}let n=(0,mm.parseDocument)(e.text);n.setIn(["policies","ask","questions"],r);let s=It(String(n),"--ask");
return ms(s,s),s}var vm=require("node:path");function yc(e){return Object.entries(e).map(([t,r])=>`
${t}	${JSON.stringify(r)}`).join("")}function ym(e,t){let r=(c,a)=>c&&[...new Set([...c,...a??[]])].filter(u=>!a?.includes(`!${u}`)),n=e.hard_rules??[],s=(c,{name:a})=>c?.find(u=>u.name===a),o=t.hard_rules?.filter(c=>!s(n,c))??[],i={tools:r(
e.tools,t.tools),rule_only_tools:r(e.rule_only_tools,t.rule_only_tools),fast_path:r(e.fast_path,t.fast_path),hard_rules:e.hard_rules&&[...o.filter(c=>c.then==="deny"),...n.map(c=>({...c,...s(t.hard_rules,
c)})),...o.filter(c=>c.then!=="deny")]};return Object.fromEntries(Object.entries(i).filter(([,c])=>c))}function gs(e={},t={}){let r=n=>{let s={...e[n]};for(let[o,i]of Object.entries(t[n]??{})){let c=(a,u)=>a?
`${a}
${u}`:u;s[o]={is:c(s[o]?.is,i.is),except:c(s[o]?.except,i.except)}}return s};return{programs:yc({...e.programs,...t.programs}),path_labels:r("path_labels"),path_kinds:r("path_kinds"),rehearsal_flags:[
...e.rehearsal_flags??[],...t.rehearsal_flags??[]],printers:[...e.printers??[],...t.printers??[]],read_only:yc({...e.read_only,...t.read_only})}}function bm(e,t,r,n){let s=(o=[])=>o.filter(i=>!i.startsWith(
"!"));return{tools:s(e.tools??t.tools),ruleOnlyTools:s(e.rule_only_tools),hardRules:(e.hard_rules??[]).flatMap(({then:o="ask",...i})=>o==="off"?[]:[{...i,verdict:o}]),fastPath:s(e.fast_path),fastPathChains:e.
fast_path_chains??!1,shell:r,policyPath:n}}function bc({layer:e,file:t,warnings:r,broken:n=[]},s,o){let i=s.settings,c={...i,...e.settings},{confidence_floor:a,accuracy_bar:u}=i.calibration??{},l=Object.fromEntries(Object.entries(e.sets).map(([
f,p])=>[f,uk(f,p,c)]));if(l.gate){let f=gs(o,e.settings.shell);l.gate.gate=bm(e.sets.gate??{},s.sets.gate??{},f,(0,vm.resolve)(t.path))}return{path:t.path,text:t.text,backend:c.backend,model:c.model,mode:c.
mode,timeoutMs:c.timeout_ms,onError:c.on_error,skipPermissionModes:c.skip_permission_modes,calibration:{confidence_floor:a,accuracy_bar:u,...e.settings.calibration},prices:c.prices??{},sets:l,ownSets:Object.
keys(t.sets),warnings:r,broken:n}}function uk(e,t,r){let n=Object.entries({...t.questions,...t.probe_questions});return{name:e,questions:_m(t.questions),probes:_m(t.probe_questions),needs:Object.fromEntries(
n.flatMap(([s,o])=>o?.needs?[[s,o.needs]]:[])),rules:t.rules??[],escalate:t.escalate,state:t.state,long:t.long??r.long??"cut",redact:[...r.redact??[],...t.redact??[]],storeState:t.store_state!==!1&&r.
store_state!==!1}}function _m(e={}){return Object.fromEntries(Object.entries(e).flatMap(([t,r])=>r?[[t,r.question]]:[]))}var Or=require("node:fs"),wm=require("node:os"),Y=require("node:path");function Sm(e=process.env){return(0,Y.resolve)(e.BOUNCER_HOME||(0,Y.join)((0,wm.homedir)(),".bouncer"))}function lk(e){for(let t=(0,Y.resolve)(
e);;t=(0,Y.dirname)(t)){if((0,Or.existsSync)((0,Y.join)(t,".git")))return t;if(t===(0,Y.dirname)(t))return(0,Y.resolve)(e)}}function km(e){let t=lk(e);return[(0,Y.join)(t,".bouncer.yaml"),(0,Y.join)(t,
".bouncer.yml")].find(fk)}var fk=e=>(0,Or.existsSync)(e)&&(0,Or.statSync)(e).isFile();function xm(e){return(0,Y.join)(e,"trusted")}function $m(e){return(0,Y.join)(e,"bouncer.yaml")}var zm=["default","\
content"];function ys(e){return(0,Y.join)(__dirname,"../policy",`${e}.yaml`)}function _c(e,t){let r={...e.sets};for(let[o,i]of Object.entries(t.sets))r[o]=Object.hasOwn(e.sets,o)?pk(e.sets[o],i):i;let n={...e.settings.calibration,...t.settings.calibration},s=[...e.settings.redact??
[],...t.settings.redact??[]];return{settings:{...e.settings,...t.settings,calibration:n,redact:s},sets:r}}function pk(e,t){let r={...e.questions,...t.questions},n=s=>s.every(({question:o})=>r[o]!==null);
return{...e,...t,...ym(e,t),questions:r,probe_questions:{...e.probe_questions,...t.probe_questions},rules:dk(e.rules?.filter(s=>n(s.when))??[],t.rules??[]),escalate:t.escalate??e.escalate?.filter(n),redact:[
...e.redact??[],...t.redact??[]]}}function dk(e,t){let r=({when:c,verdict:a})=>c.length===0?"default":`${a} ${c.map(({question:u,is:l})=>`${u} ${l}`).sort()}`,n=[...e],s=[];for(let c of t){let a=n.findIndex(
u=>e.includes(u)&&r(u)===r(c));a>=0?n[a]=c:c.when.length===0?n.push(c):s.push(c)}let o=s.filter(c=>c.verdict==="allow"),i=s.filter(c=>c.verdict!=="allow");return[...o,...vc(n,i)]}function vc(e,t){let r=[
...e];for(let n of t){let s=r.findLastIndex(o=>o.when.length>0&&ct(o)>=ct(n));r.splice(s+1,0,n)}return r}var Pr=require("node:util");var hk={observe:["guard","seatbelt"],full:["guard"]};function Om(e,t){let r=[],n={...e.sets};for(let[c,a]of Object.entries(t.sets))if(Object.hasOwn(e.sets,c))n[c]=mk(e.sets[c],a,u=>r.push(`${c}.${u}`));else{
let{long:u,redact:l=[]}=t.settings;n[c]={long:u,...a,redact:[...l,...a.redact??[]]}}let{long:s,...o}=t.settings,i=hk[e.settings.mode]?.includes(o.mode)?{mode:o.mode}:{};return{layer:{settings:Pm({...e.
settings,...i},o,c=>r.push(c)),sets:n},ignored:r}}function mk(e,t,r){let{questions:n,probe_questions:s,rules:o=[],hard_rules:i=[],...c}=t,a=Pm(e,c,r);for(let d of i){let m=e.hard_rules?.find(({name:g})=>g===
d.name),h={...m,...d};(0,Pr.isDeepStrictEqual)(m,h)||(d.when&&h.because&&h.then!=="off"?a.hard_rules=[...a.hard_rules??[],h]:r(`hard_rules.${d.name}`))}for(let[d,m]of[["questions",n],["probe_questions",
s]])for(let[h,g]of Object.entries(m??{})){let b=e.questions?.[h]??e.probe_questions?.[h];b?(0,Pr.isDeepStrictEqual)(b,g)||r(`${d}.${h}`):a[d]={...a[d],[h]:g}}let u=e.rules??[],l=ct(u.find(d=>d.when.length===
0)??{verdict:"allow"}),f=o.filter(d=>!u.some(m=>gk(m,d))),p=f.filter(d=>d.when.length>0&&ct(d)>=Math.max(l,ct({verdict:"warn"}))&&d.when.every(({question:m})=>m==="any"||a.questions?.[m]));for(let d of f)
p.includes(d)||r(`rules[${o.indexOf(d)+1}]`);return{...a,rules:vc(u,p)}}function gk(e,t){return e.verdict===t.verdict&&(0,Pr.isDeepStrictEqual)(e.when,t.when)}function Pm(e,t,r){let{redact:n=[],store_state:s,
...o}=t;for(let[c,a]of Object.entries(o))(0,Pr.isDeepStrictEqual)(e[c],a)||r(c);let i=n.filter(({pattern:c})=>!c);return i.length<n.length&&r("redact patterns"),{...e,redact:[...e.redact??[],...i],store_state:s===
!1?!1:e.store_state}}var Am=require("node:crypto"),Ct=require("node:fs"),wc=require("node:path");function yk(e,t,r){return(0,wc.join)(xm(e),(0,Am.createHash)("sha256").update(`${(0,Ct.realpathSync)(t)}\0${r}`).digest("hex"))}function Nm(e,t,r){return(0,Ct.existsSync)(yk(e,t,r))}function kc(e={}){Zt??=bk();let t=vk(e,Zt);if(!e.ask?.length)return bc(t,Zt.layer,Zt.tables);let r=gm(bs(ys("ask")),e.ask),n={settings:t.layer.settings,sets:{...t.layer.sets,...r.sets}};return bc({...t,
layer:n,file:r},Zt.layer,Zt.tables)}var Zt;function bk(){let e=zm.map(r=>bs(ys(r))),t=bs(ys("shell")).settings.shell??{};return{layer:e.reduce(_c,Tm),file:e[0],warnings:[],tables:t}}function Em(e,t){let{
sets:r,ownSets:n}=e,s=t??(n.length<=1?n[0]??"gate":n.find(o=>o==="gate"));if(s===void 0)throw new F(`choose a set with --set: ${Object.keys(r).join(", ")}`);if(!Object.hasOwn(r,s))throw new F(`${e.path}\
 has no set "${s}"${ce(s,Object.keys(r))}`);return r[s]}function bs(e){return It(_k(e),e)}function _k(e){try{return(0,_s.readFileSync)(e,"utf8")}catch(t){throw new F(`cannot read the policy ${e}: ${t.
message}`)}}var Tm={settings:{},sets:{}};function vk(e,t){let{env:r=process.env,cwd:n=process.cwd(),home:s=Sm(r),text:o,lastGood:i}=e;if(o!==void 0)return Sc(It(o,e.path??"policy"),t);let c=[];function a(p,d){
try{let m=Sc(bs(p),t);return i?.keep(p,m.file.text),m}catch(m){if(!d||!(m instanceof F))throw m;let h=i?.recall(p);return c.push(`${h===void 0?"ignoring":"using the last good version of"} a broken pol\
icy: ${m.message}`),h===void 0?void 0:Sc(It(h,p),t)}}function u(){let p=$m(s),d=(0,_s.existsSync)(p)&&a(p,!!i)||t,m=km(n),h=m&&a(m,!0);if(!h)return d;if(!Nm(s,m,h.file.text))return wk(h.file,d,t);let g=h.
file.settings.mode??d.layer.settings.mode??t.layer.settings.mode;return{...h,layer:{...h.layer,settings:{...h.layer.settings,mode:g}}}}let l=e.path??r.BOUNCER_POLICY,f=l&&a(l,!!i)||u();return{...f,warnings:[
...f.warnings,...c],broken:c}}function Sc(e,t){let r=_c(e.extendsDefault?t.layer:Tm,e);ms(e,r);let n=[...e.warnings,...$l(e,gs(t.tables,e.settings.shell))];return{layer:{...r,sets:{...t.layer.sets,...r.
sets}},file:e,warnings:n}}function wk(e,t,r){let n={...t.layer,settings:{...r.layer.settings,...t.layer.settings}},{layer:s,ignored:o}=Om(n,e),i=[...t.warnings,...e.warnings];return o.length>0&&i.push(
`${e.path} is not trusted, so this is ignored: ${o.join(", ")}. "bouncer trust" accepts it`),{layer:s,file:e,warnings:i}}var Lt=Er(En(),1);function Im(e,t){let{contents:r}=(0,Lt.parseDocument)(e);if(!(0,Lt.isMap)(r))throw new Error("a policy is a map of keys");let[n,s]=["mode","version"].map(a=>r.items.find(u=>String(u.
key)===a));if((0,Lt.isScalar)(n?.value)){let[a,u]=n.value.range;return e.slice(0,a)+t+e.slice(u)}let[o=0]=s?.key.range??[],i=/[ \t]*$/.exec(e.slice(Math.max(o-64,0),o))?.[0],c=r.flow?`"mode": "${t}", `:
`mode: ${t}${/\r?\n/.exec(e)?.[0]??`
`}${i}`;return e.slice(0,o)+c+e.slice(o)}function Sk({home:e,env:t,cwd:r}){let n=f=>(0,vs.join)(e,"last-good",`${Nc((0,vs.resolve)(f))}.yaml`),o=kc({home:e,env:t,cwd:r,lastGood:{keep:(f,p)=>ws(()=>Oc(n(f),p)),recall:f=>ws(()=>(0,Cm.readFileSync)(
n(f),"utf8"))}}),i=Em(o,"gate"),{sets:c,text:a,...u}=o,l=o.mode==="full"&&o.broken.length>0?"guard":o.mode;return{...u,mode:l,set:i,fingerprints:Ec(o,i)}}0&&(module.exports={compileGatePolicy,loadPolicy,withMode});
