#!/usr/bin/env node
'use strict';
"use strict";var e={folder:".",events:{pretooluse:"f3d4863c72225067","session-start":"4bf126058aa03334"}};var u=require("node:fs"),i=require("node:path"),S=require("node:vm");var t=require("node:fs"),f=require("node:path");function p(r,s){let n=`${r}.${process.pid}.partial`;(0,t.mkdirSync)((0,f.dirname)(r),{recursive:!0,mode:448}),(0,t.writeFileSync)(n,s,{mode:384}),(0,t.renameSync)(
n,r)}function a(r){try{return r()}catch{return}}var l=require("node:os"),o=require("node:path");function g(r=process.env){return(0,o.resolve)(r.BOUNCER_HOME||(0,o.join)((0,l.homedir)(),".bouncer"))}function v(r,s){let n=(0,i.join)(g(),"cache",`code-${s}-${process.version}-${process.arch}`),d=a(()=>(0,u.readFileSync)(n)),x=`(function (require, __filename) {${(0,u.readFileSync)(r,"utf8")}
})`,c=new S.Script(x,{filename:r,cachedData:d});(!d||c.cachedDataRejected)&&process.once("exit",()=>a(()=>p(n,c.createCachedData()))),c.runInThisContext()(require,r)}var[m="",E=""]=process.argv.slice(
2),h=Object.hasOwn(e.events,m)&&["","--later"].includes(E)&&e.events[m];h?v((0,i.join)(__dirname,e.folder,`${m}.cjs`),h):require((0,i.join)(__dirname,e.folder,"commands.cjs"));
