// Generated from main.js by `make bundle`. Do not edit.
// This file contains dom-accessibility-api 0.7.1:
//
// MIT License
//
// Copyright (c) 2020 Sebastian Silbermann
//
// Permission is hereby granted, free of charge, to any person obtaining a copy
// of this software and associated documentation files (the "Software"), to deal
// in the Software without restriction, including without limitation the rights
// to use, copy, modify, merge, publish, distribute, sublicense, and/or sell
// copies of the Software, and to permit persons to whom the Software is
// furnished to do so, subject to the following conditions:
//
// The above copyright notice and this permission notice shall be included in all
// copies or substantial portions of the Software.
//
// THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
// IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,
// FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
// AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
// LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
// OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN THE
// SOFTWARE.
(() => {
"use strict";
if (window.__cuelog) return;

var{DOMMatrix:R,Error:S,Event:E,Map:m,Promise:x,Proxy:A,Response:C,Set:u,URL:T,WeakMap:h,WeakRef:N,WeakSet:O}=window,{getComputedStyle:w,
matchMedia:_,performance:b}=window;var z={alert:"alert|warning",status:"toast|snackbar|flash|notification|notice|status|success|message|msg|banner",goodNews:"\
success|info",invalid:"invalid",spinner:"spinner|loader|loading|spinner-border",heading:"title|heading|header|headline",
headingBar:"header|head|heading|title|toolbar",holder:"row|item|card|tile",card:"card|tile",notData:"header|head|empty|p\
laceholder",skeleton:"skeleton|shimmer|placeholder-glow|placeholder-wave|animate-pulse|skeleton-\\w+",sidebar:"sidebar|s\
ide-bar|sidenav|side-nav|sider|side-panel",topBar:"header|masthead|navbar|nav-bar|topbar|top-bar|app-bar|appbar|top-nav|\
topnav|toolbar",bottomBar:"footer|status-bar|statusbar|bottom-bar",toolbar:"toolbar",button:"btn|button",tab:"tabs?|tab-\
bar|tabbar|pills",dialog:"modal|dialog",dialogOrPopup:"modal|dialog|popup",close:"close",closeOrDismiss:"close|dismiss|c\
lose-(button|btn)",minimise:"minimi[sz]e|minimi[sz]e-(button|btn)",tour:"tour|walkthrough|coachmark|driver-popover|sheph\
erd-element|joyride__tooltip|introjs-tooltip",select:"select|selection|selectbox|multiselect",dropdown:"dropdown",typeAhead:"\
autocomplete|typeahead|autosuggest|autocomplete-input|tt-input|awesomplete",toggle:"checkbox|switch|toggle|check",placeholder:"\
placeholder",disabled:"disabled|unavailable",remove:"remove|delete|clear|close|deselect"},Wl=/(^|[\s_-])(errors?|errornote|errorlist|danger|invalid-feedback)(?=$|[\s_-])/,
$l=/icon|material-symbols|badge|count|shortcut/,Ul="site|page|app",Ur=/(^|\s|--)(is-)?(selected|active|current)(\s|$)/,qi=/(^|[\s_-])(checked|on|active)(?=\s|$|--)/i,
Vr=/(^|[\s_-])(checked|on)(?=\s|$|--)/i,Vl=/(^|[_-])(not?|un|focus|hover|ripple|anim\w*|enter|leave|transition)[_-]/i,Ki=/(^|[\s_-])(invalid|errors?)(?=\s|$)/i,
qn=/(^|\s)(is-)?disabled(\s|$)/,Gl=/(?<!not?|non|un|:\S*)[_-]disabled(\s|$)/,jl=/^(fa|bi|mdi|lucide|pi|btn|i|[\w-]*icons?)-|-(icon|btn|button)$|Icon$/g,
zi=/(-(o|alt|can|fill|outline|solid|circle|square|lg|[hv]|horizontal|vertical))+$/,Or={plus:["add","new","create"],trash:[
"delete","remove","bin"],pencil:["edit","rename"],cog:["settings","gear"],gear:["settings","cog"],ellipsis:["more","dots"],
dots:["more","ellipsis"],kebab:["more","dots"],magnify:["search"]},ql=[[/^(plus|add|new|➕|＋)$/,["+"]],[/^(minus|dash|➖|−)$/,
["-","\u2212"]],[/^(close|times|x|xmark|cross|[×✕✖❌])$/,["\xD7","x"]],[/^(ellipsis|dots|three-dots|kebab|more|more[_-]?(vert|horiz)|[⋮⋯…])$/,
["...","\u2026","\u22EE","\u22EF"]],[/^((chevron|angle|caret)-?left|[‹◀])$/,["<","\u2039"]],[/^((chevron|angle|caret)-?right|[›▶])$/,
[">","\u203A"]],[/^(question|help)$/,["?"]]],Kl=/([a-z_-]+)\.(?:svg|png|gif)(?:$|\?)/i,zl=/^(bars|(ham)?burger|navicon)$/i,
Xl=/(^|[\s_-])(chevron|caret|triangle|twist(ie|y)|switcher|toggler?|expand(er)?|collapse|disclosure|arrow|hitarea)(?=$|[\s_-])/i,
Yl=/^[+−›>⌄▲-▿⊞⊟-]\ufe0f?$/,Hl=[{editor:".monaco-editor",line:".view-line"},{editor:".CodeMirror",line:".C\
odeMirror-line"},{editor:".ace_editor",line:".ace_line"}],Xt={codeEditor:Hl.map(({editor:t})=>t).join(", "),codeLine:Hl.
map(({line:t})=>t).join(", "),message:".toast, .flash, .alert",modal:".modal",spinner:'progress:indeterminate, img:is([s\
rc*=spinner i], [src*=loader i], [src*=loading i]):not([src^="data:"])',prompt:".default.text",choiceCalledPlaceholder:"\
.el-select__placeholder:not(.is-transparent)",invalid:"[class*=invalid]",furniture:"#header, #footer"},wr=["data-testid",
"data-test-id","data-test","data-cy","data-qa"],Jl=["data-tooltip","data-title","data-original-title","data-bs-original-\
title"];var Gr=new m,j=t=>o=>{Gr.has(t)||Gr.set(t,new m);let e=Gr.get(t);return e.has(o)||e.set(o,t(o)),e.get(o)},Tt=j;function wt(t){
Gr=new m;try{return t()}finally{Gr=new m}}var tw=1,ow=3,ew=new u(["script","style","template","noscript","head","datalist","title","desc"]),W=t=>t?.nodeType===tw,
Wt=t=>t?.nodeType===ow,U=(t,o)=>t.localName===o,Ze=t=>ew.has(t.localName),St=t=>t===document.body||t===document.documentElement,
y=(t,o)=>t.getAttribute(o)??"",it=(t,o)=>[...t.querySelectorAll(o)],Qt=(t,o)=>t.getRootNode().getElementById?.(o)??null,
Xi=new h;function Zl(t){Xi.set(t.host,t)}var Kn=t=>Xi.has(t),eo=t=>t&&(t.shadowRoot??Xi.get(t)??null);function Po(t){let o=eo(
t);if(o)return o.childNodes;let e=U(t,"slot")?t.assignedNodes():[];return e.length?e:t.childNodes}var Y=t=>[...Po(t)].filter(
W),nt=t=>[...Po(t)].some(o=>Wt(o)&&o.data.trim()),k=t=>t?.assignedSlot??t?.parentElement??t?.parentNode?.host??null;function f(t,o){
let e=t??null;for(;e&&!(typeof o=="string"?e.matches(o):o(e));)e=k(e);return e}function V(t,o=1/0){let e=[];for(let r=t;r&&
r!==document.body&&e.length<o;r=k(r))e.push(r);return e}var v=(t,o)=>!!f(o,e=>e===t),$t=(t,o)=>t.some(e=>v(e,o)),d=j(t=>{
let o=[],e=r=>{if(!Ze(r))if(o.push(r),eo(r)||r.localName==="slot")Y(r).forEach(e);else for(let n=r.firstElementChild;n;n=
n.nextElementSibling)e(n)};return e(t),o}),ot=()=>document.documentElement?d(document.documentElement):[];function mt(){
let t=document.activeElement;for(;eo(t)?.activeElement;)t=eo(t)?.activeElement??null;return t}var g=j(t=>w(t)),l=j(t=>{if(W(t)&&g(t).display!=="contents")return t.getBoundingClientRect();let o=document.createRange();
return o.selectNodeContents(t),o.getBoundingClientRect()}),rw="br, td, th, [role=cell], [role=gridcell], [role=columnhea\
der], [role=rowheader]",Bt=t=>/^(inline|contents|ruby)/.test(g(t).display)&&!t.matches(rw),ct=t=>/^(fixed|absolute)$/.test(
g(t).position);function To(t){let{borderBottomWidth:o,boxShadow:e,backgroundColor:r}=g(t);return parseFloat(o)>0||e!=="n\
one"||!/^rgba\(.*, 0\)$/.test(r)}var Oo=t=>t.scrollHeight>t.clientHeight+1,re=t=>t.scrollWidth>t.clientWidth+1,Ut=j(t=>t!==
document.documentElement&&/auto|scroll/.test(g(t).overflow)&&(Oo(t)||re(t))),rt=(t,o)=>Math.min(t.bottom,o.bottom)-Math.
max(t.top,o.top)>Math.min(t.height,o.height)/2,Pt=(t,o)=>Math.min(t.right,o.right)>Math.max(t.left,o.left),Lt=t=>[t.left+
t.width/2,t.top+t.height/2];function Vt([t,o]){let e=document.elementFromPoint(t,o);for(;eo(e);){let r=eo(e)?.elementFromPoint(
t,o);if(!r||r===e)break;e=r}return e}var Wo=t=>Vt(Lt(l(t)));var ro=t=>`${y(t,"class")} ${y(t,"id")}`.replace(/([a-z])([A-Z])/g,"$1-$2").toLowerCase(),X=(t,o)=>new RegExp(`(^|[\\s_-]\
)(${o})(?=\\s|$|--)`).test(ro(t)),Yi=new h;function Ql(t){for(let{attributeName:o,target:e,oldValue:r}of t){if(o!=="clas\
s"||!W(e))continue;let[n,s]=[(r??"").split(/\s+/),[...e.classList]],i=[...n,...s].filter(a=>n.includes(a)!==s.includes(a));
Yi.set(e,new u([...Yi.get(e)??[],...i]))}}var zn=t=>[...Yi.get(t)??[]],tf=(t,o)=>zn(t).some(e=>o.test(e));var nw=7,sw=3,iw=3,Xn=t=>y(t,"role").trim().toLowerCase().split(/\s+/),lo=t=>Xn(t)[0];function fo(t){if(U(t,"input"))return aw(
t);if(lo(t)!=="group")return[];let o=it(t,"[role=spinbutton]:not(input)");return o.length>1&&o.length<=nw&&!t.querySelector(
":scope [role=group]")?o:[]}function aw(t){if(lo(t)!=="spinbutton"||t.ariaValueMax!=="23"||!t.parentElement)return[];let o=it(
t.parentElement,":scope > input[role=spinbutton][aria-valuemax='59']"),e=o.some(r=>r.labels?.length||r.ariaLabel||r.hasAttribute(
"aria-labelledby"));return o.length&&!e?[t,...o]:[]}var of=t=>U(t,"input")&&t.maxLength===1,Ae=j(t=>{if(!of(t))return null;
let o=k(t);for(let e=0;o&&e<iw;e++){let r=d(o).filter(of);if(r.length>=sw)return{boxes:r,around:o};o=k(o)}return null}),
xr=t=>(Ae(t)?.boxes[0]??t)!==t;var ef={button:"button",link:"link",textbox:"field",searchbox:"field",spinbutton:"field",checkbox:"checkbox",radio:"radi\
o",combobox:"dropdown",listbox:"dropdown",radiogroup:"section",option:"option",tab:"tab",menuitem:"menu item",menuitemcheckbox:"\
menu item",menuitemradio:"menu item",treeitem:"menu item",switch:"switch",slider:"slider",heading:"heading",img:"image",
alert:"alert",status:"status",row:"row",cell:"cell",gridcell:"cell",columnheader:"cell",rowheader:"cell",listitem:"item",
article:"card",dialog:"dialog",alertdialog:"dialog",table:"table",grid:"table",treegrid:"table",list:"list",feed:"list",
tree:"list",log:"list",region:"section",group:"section",tabpanel:"section",form:"form",search:"form",menu:"menu",menubar:"\
menu",navigation:"menu",toolbar:"menu",tablist:"menu",banner:"header",contentinfo:"footer",complementary:"sidebar"},cw={
button:"button",summary:"button",select:"dropdown",textarea:"field",option:"option",img:"image",h1:"heading",h2:"heading",
h3:"heading",h4:"heading",h5:"heading",h6:"heading",output:"status",tr:"row",td:"cell",th:"cell",li:"item",article:"card",
dialog:"dialog",table:"table",ul:"list",ol:"list",section:"section",fieldset:"section",details:"section",form:"form",nav:"\
menu",menu:"menu",iframe:"frame",header:"header",footer:"footer",aside:"sidebar"},rf={tr:"table",td:"table",th:"table",li:"\
ul, ol, menu"},Ji={submit:"button",button:"button",reset:"button",image:"button",checkbox:"checkbox",radio:"radio",range:"\
slider",hidden:null},uo=(...t)=>new u(t),lw=uo("checkbox","radio","switch"),sf=uo("field","editor","dropdown","slider","\
checkbox","radio","switch"),Ce=new u([...sf,...uo("button","link","option","tab","menu item")]),Dt=uo("row","item","card"),
fw=t=>t.hasAttribute("contenteditable")&&t.isContentEditable&&!t.parentElement?.isContentEditable;function nf(t){if(U(t,
"input"))return t.type in Ji?Ji[t.type]:"field";if(t.localName==="a"&&t.hasAttribute("href"))return"link";let o=Object.hasOwn(
rf,t.localName)?t.closest(rf[t.localName]):null;return o&&af(o)?null:cw[t.localName]??null}var af=t=>/^(presentation|none)$/.
test(Xn(t)[0])&&!t.matches("a, button, input, select, textarea, summary"),I=j(t=>{if(!t.attributes.length)return nf(t);if(t.
localName==="textarea"&&t.closest(Xt.codeEditor))return null;if(t.matches(Xt.codeEditor))return"editor";if(fo(t).length)
return"field";if(fw(t))return"editor";if(af(t))return null;let o=Xn(t).find(e=>Object.hasOwn(ef,e));return o?ef[o]:nf(t)});
function H(...t){let o=uo(...t);return e=>o.has(I(e))}var bt=H("button"),ht=H("heading"),B=t=>sf.has(I(t)),P=t=>Ce.has(I(
t)),Gt=t=>lw.has(I(t)),gt=t=>/^(input|select|textarea)$/.test(t.localName),lt=t=>I(t)==="editor"||fo(t).length>0||t.localName===
"textarea"||U(t,"input")&&!(t.type in Ji)&&t.type!=="file";function uw(t){return typeof t.onclick!="function"?!1:!/\)\s*(=>\s*)?\{\s*\}$/.
test(Function.prototype.toString.call(t.onclick))||!(t.parentElement===document.body||d(t).slice(1).some(P))}var to=j(t=>{
if(St(t)||t.localName==="label")return!1;if(uw(t)||y(t,"draggable")==="true"||t.localName==="a")return!0;let o=k(t);return g(
t).cursor==="pointer"&&!(o&&g(o).cursor==="pointer")}),at=t=>(P(t)||to(t))&&t.localName!=="option",vo=t=>f(t,o=>P(o)&&!o.
matches("[role=listbox]"))??f(t,to);var{parse:cf,stringify:Ao}=window.JSON,Ct={setTimeout:window.setTimeout.bind(window),clearTimeout:window.clearTimeout.bind(
window),requestAnimationFrame:window.requestAnimationFrame.bind(window),queueMicrotask:window.queueMicrotask.bind(window)};
function Yn(t){let{get:o}=Object.getOwnPropertyDescriptor(window,t);return o.bind(window)}var xt={innerWidth:Yn("innerWi\
dth"),innerHeight:Yn("innerHeight"),scrollX:Yn("scrollX"),scrollY:Yn("scrollY")},Le=window.addEventListener.bind(window);
function st(t,o){for(let e of t)Le(e,o,!0)}function lf(){let t=window.eval,o=t,e=()=>/UtilityScript\.evaluate|^evaluate@/m.
test(new S().stack??"");Object.defineProperty(window,"eval",{configurable:!0,get:()=>o===t||e()?t:o,set(r){o=r}})}var pw=/\b(?:rgba?|(?:ok)?l(?:ab|ch)|color)\([^)]+\)/g,ff=new m;function dw(t){let o=new OffscreenCanvas(1,1).getContext(
"2d",{willReadFrequently:!0});if(!o)return[0,0,0,1];o.fillStyle=t,o.fillRect(0,0,1,1);let[e,r,n,s]=o.getImageData(0,0,1,
1).data;return ff.set(t,[e,r,n,s/255]),[e,r,n,s/255]}var Jo=t=>(t.match(pw)??[]).map(o=>ff.get(o)??dw(o)),Jn=t=>t[3]>.97,
uf=([t,o,e])=>t>2*Math.max(o,e)&&t>110,pf=(t,o)=>[0,1,2].every(e=>Math.abs(t[e]-o[e])<=10),Qe=t=>t.backgroundImage!=="no\
ne"||Jo(t.backgroundColor)[0]?.[3]>0,Zn=t=>Qe(t)||!/\b0px/.test(t.borderWidth)||t.boxShadow!=="none";function Qn({backgroundImage:t,
backgroundColor:o,backgroundClip:e,backgroundSize:r}){let n=t==="none"||/^[\w-]+gradient\(/.test(t)&&r==="auto",s=Jo(t===
"none"?o:t);return n&&e!=="text"&&s.every(Jn)?s:[]}var jr=(t,o)=>parseFloat(t.split(`${o}(`)[1]);var mw=-999,hw="http://www.w3.org/2000/svg",Ot=j(t=>{if(Ze(t))return!0;let o=k(t),e=g(t);return e.display==="contents"?!!o&&
Ot(o):!t.checkVisibility()||e.opacity==="0"||o&&Ot(o)&&!gw(t,e)?!0:!St(t)&&yw(t,e)}),gw=(t,o)=>t.matches(":modal, :popov\
er-open")||o.position==="fixed"&&t.checkVisibility({opacityProperty:!0}),df=j(t=>{let o=k(t);if(!o||St(o))return null;let{
position:e}=g(t);if(e==="fixed"||e==="absolute"&&t.offsetParent!==o)return null;let{overflowX:r}=g(o);return r==="visibl\
e"?df(o):/hidden|clip/.test(r)?o:null});function bw(t){let o=df(t);return!!o&&l(t).width>0&&!Pt(l(t),l(o))&&!re(t)}function Ow(t){
let o=/^polygon\(([^()]+)\)/.exec(t)?.[1].replace(/\b0(px|%)/g,"0").split(", ")??[];return[0,1].some(e=>new u(o.map(r=>r.
split(" ")[e])).size===1)}var ww=t=>Ow(t.clipPath)||/^inset\((50%|[^)]*100%)|^circle\(0(px|%)?[ )]/.test(t.clipPath)||/^(absolute|fixed)$/.
test(t.position)&&/^rect\(([01]px,? ?){4}\)$/.test(t.clip),xw=(t,o)=>o.overflowX!=="visible"&&t.width<=1||o.overflowY!==
"visible"&&t.height<=1;function yw(t,o){if(bw(t))return!0;let e=o.overflow!=="visible",r=o.position!=="static"||o.transform!==
"none"||o.translate!=="none";return Sw(o)||o.backfaceVisibility==="hidden"&&Ew(t)?!0:!e&&!r&&o.clipPath==="none"?!1:ww(o)?
!0:e&&xw(l(t),o)?o.display!=="inline":r&&Tw(t,o)}var Sw=t=>/^matrix\((0, 0,|[^,]+, [^,]+, 0, 0,)/.test(t.transform)||/(^| )0( |$)/.
test(t.scale);function Ew(t){let o=new R(g(t).transform),e=k(t);for(;e&&g(e).transformStyle==="preserve-3d";e=k(e))o=new R(
g(e).transform).multiply(o);return o.m33<0}function Tw(t,o){let e=l(t);return!e.width||!e.height?!1:o.position==="fixed"?
e.right<=0||e.bottom<=0||e.left>=xt.innerWidth()||e.top>=xt.innerHeight():f(k(t),Ut)?!1:e.right+xt.scrollX()<=0&&g(document.
documentElement).direction!=="rtl"||e.bottom+xt.scrollY()<=0}function yr(t){let o=g(t);return o.visibility!=="visible"||
o.fontSize==="0px"||o.contentVisibility==="hidden"||parseFloat(o.textIndent)<mw||U(t,"details")&&!t.open?!1:!/^rgba\(.*, 0\)$/.
test(t.namespaceURI===hw?o.fill:o.webkitTextFillColor)||!!f(t,n=>g(n).backgroundClip.includes("text")&&Qe(g(n)))}var mf=/::?(before|after)\b/g,vw=/\p{L}{2}|[\p{Lo}\p{N}\p{Sc}]/u,Aw=/"[^"]*[\p{L}\p{N}\p{Sc}]|attr\(|var\(/u,Cw=/^[^,]*(icon|symbol|awesome|glyph)/i,
Zi=new h,Qi=[],Lw=t=>t.replace(/\\(?:([\da-f]{1,6}) ?|(.))/gi,(o,e,r)=>r??String.fromCodePoint(parseInt(e,16)));function Sr(t,o){
return[...t.matchAll(/url\("(?:[^"\\]|\\.)*"\)|"((?:[^"\\]|\\.)*)"|attr\(([\w-]+)\)|\/.*/g)].map(([,r="",n])=>n?y(o,n):Lw(
r)).join("")}function hf(t,o){return[...t].flatMap(e=>{let{selectorText:r,style:n,cssRules:s,styleSheet:i}=e;if(i)return gf(
i)??[];let a=r?.replaceAll("&",()=>`:is(${o})`)??o,p=s?.length?hf(s,a):[];return a.search(mf)>=0&&Aw.test(n?.content??"")?
[a.replace(mf,":where(*)"),...p]:p})}function gf(t){try{let{cssRules:o}=t;return Zi.get(t)?.rules!==o.length&&Zi.set(t,{
rules:o.length,selectors:hf(o,"*")}),Zi.get(t)?.selectors??[]}catch{return null}}var bf=Tt(()=>[document,...ot().flatMap(
t=>eo(t)??[])].map(t=>({root:t,sheets:[...t.styleSheets,...t.adoptedStyleSheets].map(gf)}))),Re=Tt(()=>{let t=bf().flatMap(
({root:o,sheets:e})=>{let r=e.flatMap(s=>s??[]).join(),n="host"in o&&r.includes(":host")?[o.host]:[];return r?[...n,...it(
o,`:is(${r})`)]:[]});return new u([...t,...Qi])});function os(){bf().some(({sheets:t})=>t.includes(null))&&(Qi=ot().filter(
t=>ts(t,"before")||ts(t,"after")),Qi.forEach(t=>Re().add(t)))}var Rw=t=>t.display==="none"||t.visibility!=="visible"||t.
opacity==="0"||t.fontSize==="0px"||/^matrix\(0, /.test(t.transform)||/^rect\(([01]px,? ?){4}\)$/.test(t.clip)||/^rgba\(.*, 0\)$/.
test(t.color);function ts(t,o){let e=w(t,`::${o}`),r=Sr(e.content,t);return!vw.test(r)||Rw(e)||Cw.test(e.fontFamily)?"":
/^(inline|contents)/.test(e.display)?e.display!=="inline"||parseFloat(e.marginLeft)>1||parseFloat(e.marginRight)>1?` ${r}\
 `:r:`
${r}
`}var Of=j(t=>Re().has(t)&&!t.isContentEditable&&g(t).display!=="none"?[ts(t,"before"),ts(t,"after")]:["",""]);var Nw={submit:"Submit",reset:"Reset"},_w=new u(["a","button","label","select","input","img","svg"]),wf="",Iw=/(?<=[\p{LC}\p{N}]\0?)\x01+(?=\0?[\p{LC}\p{N}])/gu,
kw=/\p{Sc}\s*[\d,]*\d ?$/u,Mw=20,Pw=.8,Dw=4,es="\0",ft=t=>/[\p{L}\p{N}]/u.test(t),dt=t=>t.split(`
`)[0],qr=t=>U(t,"input")&&/^(submit|button|reset)$/.test(t.type),xf=t=>t.childNodes.length===1&&/^\d\d$/.test(t.firstChild?.
nodeValue??t.textContent)&&(/^(super|top|text-top)$/.test(g(t).verticalAlign)||Fw(t));function Fw(t){let o=t.previousSibling,
e=W(o)?o:k(t);if(!o||!e||!/\d$/.test(o.textContent))return!1;let r=parseFloat(g(t).fontSize)<=Pw*parseFloat(g(e).fontSize),
[n,s]=[l(t),l(o)];return r&&rt(n,s)&&Math.abs(n.left-s.right)<=Dw}var Bw=(t,o,e)=>o&&xf(e)&&kw.test(t.slice(-Mw).trimEnd())?
`${t.trimEnd()}.`:t+o;function Hw(t,o,e,r){return(o===`
`&&r.startsWith(": ")&&g(k(e)??e).display.endsWith("flex")?t.trimEnd():Bw(t,o,e))+r}function ne(t){if(!Bt(t))return`
`;let o=g(t),e=parseFloat(o.marginLeft)>1||parseFloat(o.marginRight)>1;return o.display.startsWith("inline-")||e||xf(t)?
" ":_w.has(t.localName)||Ww(t)?wf:""}function Ww(t){let o=n=>/^"[^\p{L}\p{N}.,']+"$/u.test(w(t,n).content),[e,r]=[t.previousSibling?.
textContent??"",t.nextSibling?.textContent??""];return ft(r.slice(0,1))&&o("::after")||ft(e.slice(-1))&&o("::before")}function Kr(t,o){
return t.data.includes(`
`)&&/^(pre|break)/.test(g(o).whiteSpace)?t.data:t.data.replace(/\s+/g," ")}var $w=t=>[...t.multiple||t.size>1?t.options:
t.selectedOptions].map(o=>o.label).join(`
`),Uw=t=>t.hasAttribute("value")?t.value:Nw[t.type]??"";function wo(t,o,e=Kr){if(Ot(t)||t.localName==="textarea")return"";
if(U(t,"input"))return qr(t)&&yr(t)?Uw(t):"";if(U(t,"select"))return yr(t)?$w(t):"";let[r,n]=Of(t),s=r,i;for(let a of Po(
t))if(Wt(a))i??=yr(t),i&&(s+=e(a,t));else if(W(a)&&!Ot(a)){let p=ne(a);s=Hw(s,p,a,o(a))+p}return s+n}var Ft=t=>t.replace(
Iw," ").replaceAll(wf,"").replace(/\s+/g,o=>o.includes(`
`)?`
`:" ").trim(),Ne=j(t=>wo(t,Ne)),c=j(t=>Ft(Ne(t))),_e=t=>W(t)?c(t):Ft(t.data);function tt(t,o){let e=r=>o(r)?"":wo(r,e);return Ft(
wo(t,e))}function At(t){let o=c(t),e=f(t,i=>!Bt(i)||i.matches("button, input, select"))??t;if(e===t||o.includes(`
`))return o;let r=i=>i===t?es+Ne(i):v(i,t)?wo(i,r):Ne(i),n=wo(e,r).replace(/\0(\s+)/,`$1${es}`),s=Ft(n).split(`
`).find(i=>i.includes(es));return s?Ft(s.replace(es,"")):o}var yf=2,Vw=4,Gw=3,L=j(t=>{if(Ot(t)||g(t).visibility!=="visible")return!1;let o=l(t);return o.width>0&&o.height>0||!!c(t)||
Y(t).some(L)});function jw(t){let o=y(t,"for");if(!o)return t.control;for(let e of V(k(t),Gw)){let r=e.querySelector(`[i\
d="${CSS.escape(o)}"]`);if(r&&"labels"in r)return r}return t.control}function qw(t){let o=t.labels&&t.id?Qt(t,t.id):null;
return[...new u([...t.labels??[],...o?.labels??[]])].filter(r=>jw(r)===t)}var Yt=j(t=>{let o=qw(t),e=f(k(t),"label");return!o.
length&&e&&d(e).filter(B).length===1&&o.push(e),o}),Sf=(t,o)=>l(t).width>o&&l(t).height>o,$o=j(t=>{if(t.localName==="opt\
ion")return L(t.closest("select")??t)?t:null;if(!gt(t))return L(t)?t:null;if(L(t)&&Sf(t,yf))return t;let o=k(t);return o&&
L(o)?zw(t,o):t.localName==="input"&&lt(t)&&!t.checkVisibility()?null:Yt(t).find(L)??Kw(t)}),K=t=>!!$o(t),J=t=>$o(t)??t;function Kw(t){
let o=k(t),e=k(o);return!o||!e?null:t.checkVisibility()&&l(o).width<=yf&&!lt(t)&&L(e)?e:null}function zw(t,o){let e=t.localName===
"input",r=e?null:Xw(t);return r||(lt(t)?I(t)==="dropdown"&&t.checkVisibility()?o:null:Jw(t)?t:Yw(t.nextElementSibling,t)?
t.nextElementSibling:Yt(t).find(L)??(e&&t.checkVisibility()?o:null))}function Xw(t){let o=t.nextElementSibling;if(!o||!L(
o))return null;let e=H("dropdown","editor");return d(o).find(r=>L(r)&&e(r)&&!r.matches("select"))}var Yw=(t,o)=>!!t&&I(o)===
"switch"&&!f(o,"label")&&!I(t)&&L(t)&&g(t).cursor==="pointer",Jw=t=>g(t).opacity==="0"&&g(t).pointerEvents!=="none"&&t.checkVisibility(
{visibilityProperty:!0})&&Sf(t,Vw)&&l(t).right>0;function Et(t,o){let e=k(t),r=e?[...Po(e)]:[],n=r.indexOf(t);return(o>0?
r.slice(n+1):r.slice(0,n).reverse()).filter(i=>W(i)||Wt(i)).filter(i=>W(i)?!Ot(i)&&i.localName!=="br":i.data.trim())}var Zw=2;function Zo(t,...o){let e=o.map(r=>t.getAttribute(r)).find(r=>r!==null&&r!=="undefined");return typeof e!="stri\
ng"?null:{value:!/^(false|mixed|)$/i.test(e),basis:e==="mixed"?"mixed":"aria"}}function zr(t,o,e){let r=i=>o.test(y(i,"c\
lass")),n=r(t),s=tf(t,o)||e.some(i=>r(i)!==n);return{value:n,basis:s?"change":"guess"}}function Do(t){let o=k(t),e=k(o);
if(!o||!e)return[];let r=n=>{let[s,i]=[n.classList,o.classList].sort((a,p)=>a.length-p.length);return n.localName===o.localName&&
[...s].every(a=>i.contains(a))};return Y(e).filter(r).flatMap(Y).filter(n=>n.localName===t.localName)}var rs=t=>t.parentElement?.
localName==="li"?[t,t.parentElement]:[t];function Qw(t){let o=t.matches("[role=tab]")?Qt(t,y(t,"aria-controls")):null;return!!o&&
!o.checkVisibility()&&g(o).display==="none"}var Ef=t=>rs(t).some(o=>Ur.test(y(o,"class"))),tx=t=>t.matches("[role=tab], \
a")&&!Ef(t)&&Do(t).filter(Ef).length===1,ox=t=>t.hasAttribute("aria-pressed")&&!Do(t).some(o=>Ur.test(y(o,"class")));function Xr(t){
if(U(t,"option"))return{value:t.selected};let o=rs(t).map(n=>Zo(n,"aria-selected","aria-current"));if(o[0]?.value&&(Qw(t)||
tx(t)))return{value:!0,basis:"conflict"};if(o.some(Boolean))return o.find(n=>n?.value)??o.find(Boolean)??null;let e=rs(t).
map(n=>zr(n,Ur,Do(n))),r=e.find(n=>n.value)??e.find(n=>n.basis==="change");return r&&(r.value||!ox(t))?r:Do(t).some(n=>n.
hasAttribute("aria-current"))?{value:!1,basis:"aria"}:null}var Yr=t=>Xr(t)?.value??null,po=t=>!t.matches(":disabled")&&!f(
t,"[aria-disabled=true]")&&!qn.test(y(t,"class")),ex=t=>!gt(t)&&g(t).pointerEvents==="none"&&g(k(t)??t).pointerEvents!==
"none",rx=t=>g(t).pointerEvents==="none"&&!!f(t,o=>g(o).pointerEvents==="none"&&parseFloat(g(o).opacity)%1>0),nx=t=>!!f(
t,"[inert]")||t.matches("[disabled], [data-disabled]")||Gl.test(y(t,"class"))||ex(t)||rx(t);function vf(t){if(t.matches(
":disabled"))return{value:!1};if(f(t,"[aria-disabled=true]"))return{value:!1,basis:"aria"};let o=rs(t).find(r=>qn.test(y(
r,"class")));return o&&Ur.test(y(o,"class"))?{value:!1,basis:"guess"}:o?{value:!1,basis:zr(o,qn,Do(o)).basis}:nx(t)?{value:!0,
basis:"guess"}:P(t)||to(t)||tr(t)||t.matches(":enabled")?{value:!0}:{value:!0,basis:"none"}}function Af(t){return!B(t)&&
!t.hasAttribute("aria-invalid")?null:!!Zo(t,"aria-invalid")?.value||t.matches(":user-invalid")||X(t,z.invalid)}function Cf(t){
let o=Zo(t,"aria-invalid");if(!B(t)||o?.value)return o;if(t.matches(":user-invalid"))return o?{value:!1,basis:"conflict"}:
{value:!0};let r=V(t,Zw+1).filter(s=>d(s).filter(B).length===1).find(s=>Ki.test(y(s,"class")));if(r){let s=r===t&&t.form?
it(t.form,t.localName):Do(r);return o?{value:!1,basis:"conflict"}:zr(r,Ki,s)}return t.matches(":invalid")&&!!t.value?{value:!1,
basis:"guess"}:o??{value:!1}}function Lf(t){if(t.matches(":required"))return{value:!0};let o=Zo(t,"aria-required");return o||
!B(t)?o:Yt(t).some(r=>/\*|required/i.test(`${r.textContent} ${r.className}`))?{value:!0,basis:"guess"}:{value:!1}}function Rf(t){
return lt(t)&&t.readOnly?{value:!0}:Zo(t,"aria-readonly")??(B(t)?{value:!1}:null)}var tr=t=>(t.tabIndex??-1)>=0,Jr=t=>typeof t.
href=="string"?t.href:T.parse(y(t,"href"),t.baseURI)?.href??"",Tf=t=>t.replace(/#!?\/?$/,"").replace(/\/(?=$|[?#])/g,"");
function Nf(t){return!U(t,"a")||!/^(?!#!?$)./.test(y(t,"href"))?!1:!t.matches("[role=button], [onclick], [download], [da\
ta-method], [data-turbo-method], [aria-expanded]")&&Tf(Jr(t))===Tf(location.href)}var sx=8,ix=48,ax=H("section","heading","item","card","row"),cx=H("list","section"),ea=t=>lo(t)==="treeitem",or=t=>ea(t)||
t.matches("li, tr, [role=row], [role=listitem]"),ta=t=>Yl.test(c(t))||Xl.test(lx(t)),lx=t=>[ro(t),...["aria-label","titl\
e","data-icon","part"].map(o=>y(t,o))].join(" "),oa=j(t=>d(t).filter(o=>f(o,or)===t&&L(o))),Ie=t=>oa(t).find(o=>nt(o)&&ft(
c(o))&&!ta(o))??oa(t).find(o=>nt(o)&&ft(c(o))),_f=t=>t.hasAttribute("aria-expanded")&&!B(t)&&!Zo(t,"aria-haspopup")?.value&&
L(t);function Zr(t){let o=f(t,or);if(!o||o===t||I(o)==="row")return o;let e=Ie(o);return e&&(v(t,e)||rt(l(e),l(t)))?o:null}
var fx=t=>V(t,sx).filter(o=>c(o).replace(/\P{L}/gu,"")===c(t).replace(/\P{L}/gu,""));function If(t){let o=Zr(t),e=o&&Ie(
o);if(o&&e)return oa(o).filter(s=>rt(l(s),l(e)));let n=ft(c(t))&&!c(t).includes(`
`)?fx(t).at(-1):null;return n?d(n).filter(s=>L(s)&&rt(l(s),l(t))):[]}function ux(t){let o=ax(t)||t.localName==="div"?d(t).
find(P):null;return o&&(ht(t)||c(o)&&c(t).startsWith(c(o)))&&o.matches("summary, [aria-expanded]")?o:null}function kf(t){
let o=bt(t)?Zr(t):null;return bt(t)&&!(o&&v(t,Ie(o)))}function Mf(t){if(U(t,"details"))return t.querySelector(":scope > \
summary")??t;if(t.matches("summary, [aria-expanded]"))return t;if(B(t)||kf(t))return null;let o=f(t,s=>s.matches("summar\
y, [aria-expanded]")||or(s));if(o?.matches("summary, button, a, [role=button], [role=tab], [role=menuitem]")&&!or(o)||o?.
hasAttribute("aria-expanded")&&Zr(t)===o)return o;let e=ux(t);if(e)return e;let[r,n]=If(t).filter(_f);return n?null:r??null}
function Pf(t){let o=Zr(t);if(!o||I(o)==="row"||B(t)||kf(t))return null;let e=r=>cx(r)&&!ct(r)&&Y(r).some(or);return d(o).
find(r=>r!==o&&e(r))??null}function px(t){let o=Zo(t,"aria-expanded"),e=o?.value&&!B(t)?Qt(t,y(t,"aria-controls")):null;
return e&&Ot(e)?{value:!0,basis:"conflict"}:o}function ns(t){let o=Mf(t),e=o?.localName==="summary"?o.parentElement:o;if(e&&
U(e,"details"))return{value:e.open};if(o)return px(o);let r=Pf(t);return r&&{value:!!c(r)&&L(r)}}function dx(t){let{width:o,
height:e}=l(t);return o>0&&e>0&&Math.max(o,e)<=ix}function ra(t){let o=If(t),e=p=>d(p).some(B)||f(p,B),r=o.filter(p=>dx(
p)&&(!ft(c(p))||ta(p))&&g(p).pointerEvents!=="none"&&!e(p)&&!f(p,"[aria-haspopup]:not([aria-haspopup=false])")),n=r.find(
_f)??r.find(ta),s=Zr(t),i=s&&Ie(s);if(n||!i||!(s.hasAttribute("aria-expanded")||Pf(t)))return n??null;let a=p=>p.matches(
"svg, img, i, button")||to(p)||w(p,"::before").content!=="none";return r.find(p=>l(p).right<=l(i).left+1&&a(p))??null}function Df(t){
let o=Mf(t);return o&&P(o)&&!or(o)?o:ra(t)??(o&&!or(o)?o:t)}var mx=8,Ff=t=>B(t)||bt(t);function ss(t){if(ea(t))return Ie(t)??t;if(!Dt.has(I(t)))return J(t);let[o,e]=Lt(l(t)),r=a=>{
let{left:p,right:M,top:D,bottom:G}=l(a);return p<=o&&o<=M&&D<=e&&e<=G},n=d(t).slice(1).filter(L);return(n.some(a=>(Ff(a)||
I(a)===I(t))&&r(a))?n.find(a=>nt(a)&&!f(a,Ff)):null)??t}function Bf(t){let o=ss(t),e=[...o.getClientRects()].find(i=>i.width&&
i.height)??o.getBoundingClientRect(),r=Lt(e),n=Vt(r),s=v(J(t),n)||Yt(t).some(i=>v(i,n));return{point:r,instead:s?null:n??
document.documentElement}}function Hf(t){let o=a=>g(a).pointerEvents!=="none",e=t.closest("svg")&&!o(t)?f(t,o):null,[r,n]=Lt(
l(t)),s=a=>{let{left:p,right:M,top:D,bottom:G,height:q}=l(a);return p<r&&r<M&&D<n&&n<G&&q<mx*l(t).height};return(e?it(e,
"rect, circle, ellipse, polygon, path"):[]).findLast(a=>o(a)&&L(a)&&s(a))??null}function Er(t){let{point:o,instead:e}=Bf(
t);return e?null:o}function is(t){let o=J(t),e=()=>{let{instead:i}=Bf(t);return eo(i)&&v(i,o)?null:i};if(!e())return null;
ss(t).scrollIntoView({block:"center",inline:"center",behavior:"instant"});let r=e();if(!r)return null;let n=v(r,o)&&r!==
document.documentElement&&P(r),s=gt(t)&&!ct(r)&&v(k(o),r);return n||s?null:f(r,i=>c(i)||ct(i))??r}var se=Math.random().toString(36).slice(2,8),Uf=new m,Wf=new h,Vf=new h,$f=new h([[document,0]]),hx=0;function er(t){let o=$f.
get(t);return o===void 0&&$f.set(t,o=++hx),o}function Z(t){let o=Wf.get(t);return o||(o=`${se}-${er(t)}`,Wf.set(t,o),Uf.
set(o,new N(t))),o}function as(t){return t.length===1?Z(t[0]):(Vf.set(t[0],t),`${Z(t[0])}+`)}function Q(t){let o=t?Uf.get(
t.replace(/\+$/,""))?.deref():null;return o?.isConnected?o:null}function io(t){let o=Q(t);return o?t?.endsWith("+")?Vf.get(
o)??null:[o]:null}function xo(t){return t?io(t):document.body?[document.documentElement]:null}var jf=new h;function qf(t){for(let o of t)o.attributeName==="style"&&jf.set(o.target,b.now())}function Kf(t){let o=({playState:r,
effect:n})=>r==="running"&&v(n?.target,t),e=r=>b.now()-(jf.get(r)??-1/0)<100;return document.getAnimations().some(o)||!!f(
t,e)}async function zf(){let t=document.getAnimations().filter(o=>Number(o.effect?.getComputedTiming().endTime)<=1e3);return await x.
race([x.allSettled(t.map(o=>o.finished)),new x(o=>Ct.setTimeout(o,1e3))]),!0}var Qr={left:-1/0,right:1/0,top:-1/0,bottom:1/0},bx={left:0,right:0,top:0,bottom:0},Ox=1,wx=/^(inline|contents|table-row|table-\w+-group)$/,
Xf=new O;function Yf(t){Xf.add(t)}var cs=t=>!!t&&Xf.has(t),ie=(t,o)=>({left:Math.max(t.left,o.left),right:Math.min(t.right,
o.right),top:Math.max(t.top,o.top),bottom:Math.min(t.bottom,o.bottom)});function Uo(t,o){let{left:e,right:r,top:n,bottom:s}=ie(
t,o);return e<r&&n<s}var Co=(t,o,e=Ox)=>t.left-e<=o.left&&t.right+e>=o.right&&t.top-e<=o.top&&t.bottom+e>=o.bottom,mo=()=>({
left:0,right:xt.innerWidth(),top:0,bottom:xt.innerHeight()}),Jf=Tt(()=>{let{documentElement:t,body:o}=document;if(g(o??t).
direction==="rtl")return Qr;let e=[t,o??t].some(s=>/hidden|clip/.test(g(s).overflowX)),n=!!o&&(o.scrollTop>0||o.scrollLeft>
0)?{}:{left:-xt.scrollX(),top:-xt.scrollY()};return{...Qr,...n,right:e?xt.innerWidth():1/0}}),on=j(t=>{let{position:o}=g(
t);if(o==="fixed")return t.offsetParent?tn(t.offsetParent):mo();let e=o==="absolute"&&t.offsetParent?t.offsetParent:k(t);
return e?tn(e):Jf()}),Zf=t=>[t,k(t)].some(cs),na=t=>Ut(t)||!St(t)&&Zf(t)&&g(t).overflow==="hidden"&&(re(t)||Oo(t));function xx(t){
let[o,{direction:e,flexFlow:r,writingMode:n}]=[l(t),g(t)],s=!!f(t,i=>g(i).transform!=="none"||g(i).zoom!=="1");return e===
"rtl"||r.includes("reverse")||n!=="horizontal-tb"||s?Qr:{...Qr,left:o.left-t.scrollLeft,top:o.top-t.scrollTop}}var tn=j(
t=>{if(St(t))return Jf();let[o,e]=[on(t),g(t)];if(/paint|strict|content/.test(e.contain)&&e.overflow==="visible")return ie(
o,l(t));if(e.overflow==="visible"||wx.test(e.display))return o;let r=l(t);if(!Uo(o,r))return bx;let n=(M,D)=>M==="visibl\
e"?o:Zf(t)&&D(t)?Qr:/auto|scroll/.test(M)&&D(t)?xx(t):ie(o,r),{left:s,right:i}=n(e.overflowX,re),{top:a,bottom:p}=n(e.overflowY,
Oo);return{left:s,right:i,top:a,bottom:p}});function rr(t,o=0,e=t.length){let r=document.createRange();return r.setStart(
t,o),r.setEnd(t,e),[...r.getClientRects()].filter(n=>n.width&&n.height)}function Qf(t,o){let e=rr(t);return e.length>0&&
!e.some(r=>Uo(r,tn(o)))}function no(t){let[o,e]=[l(t),on(t)];return!o.width||!o.height||Uo(o,e)?!1:g(t).overflow!=="visi\
ble"||!(re(t)||Oo(t))}var tu=.95,ls=2,yx=t=>ct(t)&&l(t).width>=tu*document.documentElement.clientWidth&&l(t).height>=tu*xt.innerHeight(),Sx=(t,o)=>(P(
t)||ht(t))&&!v(o,t)&&L(t)&&v(o,Wo(t)),en=Tt(()=>{let t=[[ls,xt.innerHeight()-ls],[document.documentElement.clientWidth-ls,
ls]];for(let o of t){let e=f(Vt(o),yx);if(e&&ot().some(r=>Sx(r,e)))return e}return null}),fs=H("dialog"),sa=new h,Ex=t=>sa.
has(t)&&ct(t)&&(t.matches("[inert]")?Uo(l(t),mo()):v(t,Wo(t)))&&sa.get(t)===c(t),Tx=t=>fs(t)||Ex(t)||y(t,"aria-modal")===
"true"||t.hasAttribute("class")&&X(t,z.dialogOrPopup)&&!P(t)&&!!f(t,ct);function vx(t,o){return o===t||fs(t)?!1:v(o,t)||
fs(o)&&v(t,o)}function Ax(){let t=en();if(!t)return[];let o=Vt([xt.innerWidth()/2,xt.innerHeight()/2]),e=c(t)?t:f(o,r=>g(
r).position==="fixed");return e&&d(e).some(r=>P(r)||to(r))?[e]:[]}var Lo=Tt(()=>{let t=ot().filter(r=>r!==document.body&&
Tx(r)&&L(r)&&c(r)),o=t.filter(r=>!t.some(n=>vx(r,n)));for(let r of o.filter(fs))sa.set(r,c(r));let e=r=>v(r,Wo(r))?1:0;return o.
length?o.sort((r,n)=>e(r)-e(n)):Ax()}),Qo=t=>Lo().includes(t),Jt=t=>Lo().length?f(t,Qo):null,yo=Tt(()=>{let t=Lo().findLast(
o=>o.matches(":modal, [aria-modal=true]"));return t||(en()?Lo().at(-1)??en():null)});function _t(t){if(f(t,"[inert]"))return!0;
let o=yo();if(!o||v(o,t))return!1;let e=f(t,r=>ct(r)&&I(r)!=="option")??t;return![t,e].some(r=>v(r,Wo(r))&&!v(r,o))}var Cx=/^(\d+(?:\.\d+)?) ?%?$/;function Lx(t){let o=t.getAttribute("aria-valuenow"),e=o&&!t.hasAttribute("aria-valuetext")?
Cx.exec(c(t))?.[1]:null;if(!e)return o;let[r,n]=[Number(t.ariaValueMin),Number(t.ariaValueMax??100)],s=100*(Number(o)-r)/
(n-r);return[Number(o),s].some(a=>Math.abs(a-Number(e))<1)||Number(e)<r||Number(e)>n?o:e}function So(t){return gt(t)?/^(checkbox|radio|submit|button|reset|image|file)$/.
test(t.type??"")?null:t.value??null:Lx(t)}var ke=t=>[...t.files??[]].map(o=>o.name);var Ro=t=>U(t,"select")?[...t.options]:[],ou=t=>Ro(t).filter(o=>o.selected).map(o=>o.label);function Rx(t){let o=d(t).filter(
L);return t.matches("label")||d(t).some(r=>r.matches("select"))?!1:o.some(r=>r.matches("[role=combobox], [aria-haspopup]\
, [aria-expanded]"))?!0:!(P(t)||o.some(r=>r.matches("button, a[href]")))&&o.some(r=>to(r)||tr(r)&&!lt(r))}var rn=j(t=>{if(!U(
t,"select")||$o(t)===t)return null;let o=t.nextElementSibling;return o&&L(o)&&Rx(o)?o:null});function Nx(t){if($o(t)!==t||
L(t))return rn(t);let o=k(t),e=r=>rt(l(r),l(t))&&Pt(l(r),l(t));return(o&&d(o).find(r=>r!==o&&L(r)&&e(r)))??null}function eu(t){
let o=U(t,"select")&&Nx(t);if(!o)return!1;let r=tt(o,a=>a.matches("[role=listbox], [role=menu], [role=option]")).split(`\

`).map(a=>a.replace(/^[×✕\s]+|[×✕▾▼\s]+$/g,"")),n=ou(t),s=Ro(t).filter(a=>a.label&&!n.includes(a.label));return!n.
every(a=>r.includes(a))&&s.some(a=>r.includes(a.label))}var ru={recognises:t=>t.localName==="select",value:So,choices:ou};var _x=Object.prototype.toString;function nu(t){return typeof t=="function"||_x.call(t)==="[object Function]"}function Ix(t){
var o=Number(t);return isNaN(o)?0:o===0||!isFinite(o)?o:(o>0?1:-1)*Math.floor(Math.abs(o))}var kx=Math.pow(2,53)-1;function Mx(t){
var o=Ix(t);return Math.min(Math.max(o,0),kx)}function No(t,o){var e=Array,r=Object(t);if(t==null)throw new TypeError("A\
rray.from requires an array-like object - not null or undefined");if(typeof o<"u"&&!nu(o))throw new TypeError("Array.fro\
m: when provided, the second argument must be a function");for(var n=Mx(r.length),s=nu(e)?Object(new e(n)):new Array(n),
i=0,a;i<n;)a=r[i],o?s[i]=o(a,i):s[i]=a,i+=1;return s.length=n,s}function nn(t){"@babel/helpers - typeof";return nn=typeof Symbol=="function"&&typeof Symbol.iterator=="symbol"?function(o){
return typeof o}:function(o){return o&&typeof Symbol=="function"&&o.constructor===Symbol&&o!==Symbol.prototype?"symbol":
typeof o},nn(t)}function Px(t,o){if(!(t instanceof o))throw new TypeError("Cannot call a class as a function")}function su(t,o){
for(var e=0;e<o.length;e++){var r=o[e];r.enumerable=r.enumerable||!1,r.configurable=!0,"value"in r&&(r.writable=!0),Object.
defineProperty(t,iu(r.key),r)}}function Dx(t,o,e){return o&&su(t.prototype,o),e&&su(t,e),Object.defineProperty(t,"protot\
ype",{writable:!1}),t}function Fx(t,o,e){return o=iu(o),o in t?Object.defineProperty(t,o,{value:e,enumerable:!0,configurable:!0,
writable:!0}):t[o]=e,t}function iu(t){var o=Bx(t,"string");return nn(o)=="symbol"?o:o+""}function Bx(t,o){if(nn(t)!="obj\
ect"||!t)return t;var e=t[Symbol.toPrimitive];if(e!==void 0){var r=e.call(t,o||"default");if(nn(r)!="object")return r;throw new TypeError(
"@@toPrimitive must return a primitive value.")}return(o==="string"?String:Number)(t)}var Hx=(function(){function t(){var o=arguments.
length>0&&arguments[0]!==void 0?arguments[0]:[];Px(this,t),Fx(this,"items",void 0),this.items=o}return Dx(t,[{key:"add",
value:function(e){return this.has(e)===!1&&this.items.push(e),this}},{key:"clear",value:function(){this.items=[]}},{key:"\
delete",value:function(e){var r=this.items.length;return this.items=this.items.filter(function(n){return n!==e}),r!==this.
items.length}},{key:"forEach",value:function(e){var r=this;this.items.forEach(function(n){e(n,n,r)})}},{key:"has",value:function(e){
return this.items.indexOf(e)!==-1}},{key:"size",get:function(){return this.items.length}}])})(),au=typeof u>"u"?u:Hx;function jt(t){var o;return(o=t.localName)!==null&&o!==void 0?o:t.tagName.toLowerCase()}var Wx={article:"article",aside:"\
complementary",button:"button",datalist:"listbox",dd:"definition",details:"group",dialog:"dialog",dt:"term",fieldset:"gr\
oup",figure:"figure",form:"form",footer:"contentinfo",h1:"heading",h2:"heading",h3:"heading",h4:"heading",h5:"heading",h6:"\
heading",header:"banner",hr:"separator",html:"document",legend:"legend",li:"listitem",math:"math",main:"main",menu:"list",
nav:"navigation",ol:"list",optgroup:"group",option:"option",output:"status",progress:"progressbar",section:"region",summary:"\
button",table:"table",tbody:"rowgroup",textarea:"textbox",tfoot:"rowgroup",td:"cell",th:"columnheader",thead:"rowgroup",
tr:"row",ul:"list"},$x={caption:new u(["aria-label","aria-labelledby"]),code:new u(["aria-label","aria-labelledby"]),deletion:new u(
["aria-label","aria-labelledby"]),emphasis:new u(["aria-label","aria-labelledby"]),generic:new u(["aria-label","aria-lab\
elledby","aria-roledescription"]),insertion:new u(["aria-label","aria-labelledby"]),none:new u(["aria-label","aria-label\
ledby"]),paragraph:new u(["aria-label","aria-labelledby"]),presentation:new u(["aria-label","aria-labelledby"]),strong:new u(
["aria-label","aria-labelledby"]),subscript:new u(["aria-label","aria-labelledby"]),superscript:new u(["aria-label","ari\
a-labelledby"])};function Ux(t,o){return["aria-atomic","aria-busy","aria-controls","aria-current","aria-description","ar\
ia-describedby","aria-details","aria-dropeffect","aria-flowto","aria-grabbed","aria-hidden","aria-keyshortcuts","aria-la\
bel","aria-labelledby","aria-live","aria-owns","aria-relevant","aria-roledescription"].some(function(e){var r;return t.hasAttribute(
e)&&!((r=$x[o])!==null&&r!==void 0&&r.has(e))})}function cu(t,o){return Ux(t,o)}function us(t){var o=Gx(t);if(o===null||
sn.indexOf(o)!==-1){var e=Vx(t);if(sn.indexOf(o||"")===-1||cu(t,e||""))return e}return o}function Vx(t){var o=Wx[jt(t)];
if(o!==void 0)return o;switch(jt(t)){case"a":case"area":case"link":if(t.hasAttribute("href"))return"link";break;case"img":
return t.getAttribute("alt")===""&&!cu(t,"img")?"presentation":"img";case"input":{var e=t,r=e.type;switch(r){case"button":case"\
image":case"reset":case"submit":return"button";case"checkbox":case"radio":return r;case"range":return"slider";case"email":case"\
tel":case"text":case"url":return t.hasAttribute("list")?"combobox":"textbox";case"search":return t.hasAttribute("list")?
"combobox":"searchbox";case"number":return"spinbutton";default:return null}}case"select":return t.hasAttribute("multiple")||
t.size>1?"listbox":"combobox"}return null}function Gx(t){var o=t.getAttribute("role");if(o!==null){var e=o.trim().split(
" ")[0];if(e.length>0)return e}return null}var sn=["presentation","none"];function Rt(t){return t!==null&&t.nodeType===t.ELEMENT_NODE}function ia(t){return Rt(t)&&
jt(t)==="caption"}function an(t){return Rt(t)&&jt(t)==="input"}function lu(t){return Rt(t)&&jt(t)==="optgroup"}function fu(t){
return Rt(t)&&jt(t)==="select"}function uu(t){return Rt(t)&&jt(t)==="table"}function pu(t){return Rt(t)&&jt(t)==="textar\
ea"}function du(t){var o=t.ownerDocument===null?t:t.ownerDocument,e=o.defaultView;if(e===null)throw new TypeError("no wi\
ndow available");return e}function mu(t){return Rt(t)&&jt(t)==="fieldset"}function hu(t){return Rt(t)&&jt(t)==="legend"}
function gu(t){return Rt(t)&&jt(t)==="slot"}function jx(t){return Rt(t)&&t.ownerSVGElement!==void 0}function bu(t){return Rt(
t)&&jt(t)==="svg"}function Ou(t){return jx(t)&&jt(t)==="title"}function cn(t,o){if(Rt(t)&&t.hasAttribute(o)){var e=t.getAttribute(
o).split(" "),r=t.getRootNode?t.getRootNode():t.ownerDocument;return e.map(function(n){return r.getElementById(n)}).filter(
function(n){return n!==null})}return[]}function Vo(t,o){return Rt(t)?o.indexOf(us(t))!==-1:!1}function qx(t){return t.trim().replace(/\s\s+/g," ")}function Kx(t,o){if(!Rt(t))return!1;if(t.hasAttribute("hidden")||t.
getAttribute("aria-hidden")==="true")return!0;var e=o(t);return e.getPropertyValue("display")==="none"||e.getPropertyValue(
"visibility")==="hidden"}function zx(t){return Vo(t,["button","combobox","listbox","textbox"])||yu(t,"range")}function yu(t,o){
if(!Rt(t))return!1;if(o==="range")return Vo(t,["meter","progressbar","scrollbar","slider","spinbutton"]);throw new TypeError(
"No knowledge about abstract role '".concat(o,"'. This is likely a bug :("))}function wu(t,o){var e=No(t.querySelectorAll(
o));return cn(t,"aria-owns").forEach(function(r){e.push.apply(e,No(r.querySelectorAll(o)))}),e}function Xx(t){return fu(
t)?t.selectedOptions||wu(t,"[selected]"):wu(t,'[aria-selected="true"]')}function Yx(t){return Vo(t,sn)}function Jx(t){return ia(
t)}function Zx(t){return Vo(t,["button","cell","checkbox","columnheader","gridcell","heading","label","legend","link","m\
enuitem","menuitemcheckbox","menuitemradio","option","radio","row","rowheader","switch","tab","tooltip","treeitem"])}function Qx(t){
return!1}function ty(t){return an(t)||pu(t)?t.value:t.textContent||""}function xu(t){var o=t.getPropertyValue("content");
return/^["'].*["']$/.test(o)?o.slice(1,-1):""}function Su(t){var o=jt(t);return o==="button"||o==="input"&&t.getAttribute(
"type")!=="hidden"||o==="meter"||o==="output"||o==="progress"||o==="select"||o==="textarea"}function Eu(t){if(Su(t))return t;
var o=null;return t.childNodes.forEach(function(e){if(o===null&&Rt(e)){var r=Eu(e);r!==null&&(o=r)}}),o}function oy(t){if(t.
control!==void 0)return t.control;var o=t.getAttribute("for");return o!==null?t.ownerDocument.getElementById(o):Eu(t)}function ey(t){
var o=t.labels;if(o===null)return o;if(o!==void 0)return No(o);if(!Su(t))return null;var e=t.ownerDocument;return No(e.querySelectorAll(
"label")).filter(function(r){return oy(r)===t})}function ry(t){var o=t.assignedNodes();return o.length===0?No(t.childNodes):
o}function aa(t){var o=arguments.length>1&&arguments[1]!==void 0?arguments[1]:{},e=new au,r=typeof m>"u"?void 0:new m,n=du(
t),s=o.compute,i=s===void 0?"name":s,a=o.computedStyleSupportsPseudoElements,p=a===void 0?o.getComputedStyle!==void 0:a,
M=o.getComputedStyle,D=M===void 0?n.getComputedStyle.bind(n):M,G=o.hidden,q=G===void 0?!1:G,pt=function(kt,Mt){if(Mt!==void 0)
throw new S("use uncachedGetComputedStyle directly for pseudo elements");if(r===void 0)return D(kt);var zo=r.get(kt);if(zo)
return zo;var Xo=D(kt,Mt);return r.set(kt,Xo),Xo};function bo($,kt){var Mt="";if(Rt($)&&p){var zo=D($,"::before"),Xo=xu(
zo);Mt="".concat(Xo," ").concat(Mt)}var Te=gu($)?ry($):No($.childNodes).concat(cn($,"aria-owns"));if(Te.forEach(function(Yo){
var Je=ze(Yo,{isEmbeddedInLabel:kt.isEmbeddedInLabel,isReferenced:!1,recursion:!0}),ve=Rt(Yo)?pt(Yo).getPropertyValue("d\
isplay"):"inline",$r=ve!=="inline"?" ":"";Mt+="".concat($r).concat(Je).concat($r)}),Rt($)&&p){var Xe=D($,"::after"),Ye=xu(
Xe);Mt="".concat(Mt," ").concat(Ye)}return Mt.trim()}function Nt($,kt){var Mt=$.getAttributeNode(kt);return Mt!==null&&!e.
has(Mt)&&Mt.value.trim()!==""?(e.add(Mt),Mt.value):null}function Ke($){return Rt($)?Nt($,"title"):null}function jn($){if(!Rt(
$))return null;if(mu($)){e.add($);for(var kt=No($.childNodes),Mt=0;Mt<kt.length;Mt+=1){var zo=kt[Mt];if(hu(zo))return ze(
zo,{isEmbeddedInLabel:!1,isReferenced:!1,recursion:!1})}}else if(uu($)){e.add($);for(var Xo=No($.childNodes),Te=0;Te<Xo.
length;Te+=1){var Xe=Xo[Te];if(ia(Xe))return ze(Xe,{isEmbeddedInLabel:!1,isReferenced:!1,recursion:!1})}}else if(bu($)){
e.add($);for(var Ye=No($.childNodes),Yo=0;Yo<Ye.length;Yo+=1){var Je=Ye[Yo];if(Ou(Je))return Je.textContent}return null}else if(jt(
$)==="img"||jt($)==="area"){var ve=Nt($,"alt");if(ve!==null)return ve}else if(lu($)){var $r=Nt($,"label");if($r!==null)return $r}
if(an($)&&($.type==="button"||$.type==="submit"||$.type==="reset")){var Pl=Nt($,"value");if(Pl!==null)return Pl;if($.type===
"submit")return"Submit";if($.type==="reset")return"Reset"}var Gi=ey($);if(Gi!==null&&Gi.length!==0)return e.add($),No(Gi).
map(function(ji){return ze(ji,{isEmbeddedInLabel:!0,isReferenced:!1,recursion:!0})}).filter(function(ji){return ji.length>
0}).join(" ");if(an($)&&$.type==="image"){var Dl=Nt($,"alt");if(Dl!==null)return Dl;var Fl=Nt($,"title");return Fl!==null?
Fl:"Submit Query"}if(Vo($,["button"])){var Bl=bo($,{isEmbeddedInLabel:!1,isReferenced:!1});if(Bl!=="")return Bl}return null}
function ze($,kt){if(e.has($))return"";if(!q&&Kx($,pt)&&!kt.isReferenced)return e.add($),"";var Mt=Rt($)?$.getAttributeNode(
"aria-labelledby"):null,zo=Mt!==null&&!e.has(Mt)?cn($,"aria-labelledby"):[];if(i==="name"&&!kt.isReferenced&&zo.length>0)
return e.add(Mt),zo.map(function(ve){return ze(ve,{isEmbeddedInLabel:kt.isEmbeddedInLabel,isReferenced:!0,recursion:!1})}).
join(" ");var Xo=kt.recursion&&zx($)&&i==="name";if(!Xo){var Te=(Rt($)&&$.getAttribute("aria-label")||"").trim();if(Te!==
""&&i==="name")return e.add($),Te;if(!Yx($)){var Xe=jn($);if(Xe!==null)return e.add($),Xe}}if(Vo($,["menu"]))return e.add(
$),"";if(Xo||kt.isEmbeddedInLabel||kt.isReferenced){if(Vo($,["combobox","listbox"])){e.add($);var Ye=Xx($);return Ye.length===
0?an($)?$.value:"":No(Ye).map(function(ve){return ze(ve,{isEmbeddedInLabel:kt.isEmbeddedInLabel,isReferenced:!1,recursion:!0})}).
join(" ")}if(yu($,"range"))return e.add($),$.hasAttribute("aria-valuetext")?$.getAttribute("aria-valuetext"):$.hasAttribute(
"aria-valuenow")?$.getAttribute("aria-valuenow"):$.getAttribute("value")||"";if(Vo($,["textbox"]))return e.add($),ty($)}
if(Zx($)||Rt($)&&kt.isReferenced||Jx($)||Qx($)){var Yo=bo($,{isEmbeddedInLabel:kt.isEmbeddedInLabel,isReferenced:!1});if(Yo!==
"")return e.add($),Yo}if($.nodeType===$.TEXT_NODE)return e.add($),$.textContent||"";if(kt.recursion)return e.add($),bo($,
{isEmbeddedInLabel:kt.isEmbeddedInLabel,isReferenced:!1});var Je=Ke($);return Je!==null?(e.add($),Je):(e.add($),"")}return qx(
ze(t,{isEmbeddedInLabel:!1,isReferenced:i==="description",recursion:!1}))}function ny(t){return Vo(t,["caption","code","deletion","emphasis","generic","insertion","none","paragraph","presentatio\
n","strong","subscript","superscript"])}function ps(t){var o=arguments.length>1&&arguments[1]!==void 0?arguments[1]:{};return ny(
t)?"":aa(t,o)}var _0=new u(["button","fieldset","input","optgroup","option","select","textarea"]);var nr="\u2063",sy=(t,o)=>t.data.trim()&&Qf(t,o)?" ":nr+Kr(t,o);function Tu(t,o){let e=r=>{let n=Ot(r)?"":o(r);return n?
` ${n} `:nr+wo(r,e,sy)+nr};return Ft(e(t)).replace(/[\u2063\s]*\n[\u2063\s]*/g,`
`)}var iy=23,Au=6,ay=10,cy=3,ly=120,fy=4,ds=600,uy=80,py=/^([([{]?\d+\+?[)\]}]?|((ctrl|alt|shift|cmd|meta)[-+])+\w+( \w)?)$/i,
Ht=t=>t.matches("kbd, svg, [aria-hidden=true]")||$l.test(ro(t))&&c(t).length<=iy&&!/\s/.test(c(t))||py.test(c(t));function _o(t){
let o=y(t,"aria-labelledby").split(/\s+/).flatMap(n=>n&&Qt(t,n)||[]),e=o.map(n=>c(n)||Ft(n.textContent)||y(n,"aria-label")),
r=t.hasAttribute("aria-haspopup")?o.findIndex(n=>!t.contains(n)):0;return e.length>1?[e.join(" "),e[Math.max(r,0)]]:e}function Cu(t){
let o=tt(t,e=>B(e)||e.matches("button"))||(L(t)?"":Ft(t.textContent));return[o,tt(t,e=>B(e)||Ht(e)),dt(o)]}function Lu(t){
let o=t.control===null?Qt(t,y(t,"for")):null;if(!o||B(o))return o;let[e,r]=d(o).filter(n=>B(n)&&K(n));return r?null:e??null}
var dy=Tt(()=>m.groupBy(ot().filter(t=>t.localName==="label"),Lu)),Ru=t=>B(t)?[...Yt(t),...dy().get(t)??[]]:Yt(t),ln=t=>W(
t)&&d(t).some(o=>B(o)&&K(o)),Nu=(t,o)=>W(t)&&d(t).map(e=>e.control??Lu(e)).some(e=>e&&e!==o&&L(e)),my=(t,o)=>ft(_e(t))&&
(!_u(o)||/\p{L}/u.test(_e(t))),_u=t=>I(t)==="editor"||t.localName==="textarea",hy=(t,o)=>_u(o)&&W(t)&&(t.matches("[role=\
toolbar]")||X(t,z.toolbar)||t.localName.endsWith("-toolbar"))&&!t.querySelector("label"),gy=t=>!P(t)&&to(t)&&!!c(t);function by(t,o,e,r){
if(W(t)&&P(t)||W(t)&&!Gt(r)&&d(t).some(gy))return!1;let n=W(t)&&t.localName==="label";return Gt(r)?e===r||rt(l(t),l(e))||
n&&o<0&&!c(e):n?!0:o<0&&!Oy(t,r)}function Oy(t,o){let[e,r]=[l(t),l(J(o))];return r.width?(g(o).direction==="rtl"?e.right<
r.left:e.left>r.right)&&e.height>uy||e.top>r.bottom:!1}function wy(t,o){if(Gt(o))return[];let r=Et(t,-1).slice(0,fy).filter(
W).find(n=>ln(n)||n.localName==="label");return r&&!ln(r)&&!Nu(r,o)?Cu(r):[]}function vu(t){let o=Gt(t)?[1,-1]:[-1,1];for(let e of V(
t,H("editor","dropdown")(t)?ay:Au)){let r=!1,n=wy(e,t);for(let s of o){let i=Et(e,s).filter(a=>!hy(a,t)).find(a=>ln(a)||
my(a,t));if(i){if(ln(i)||Nu(i,t))r=!0;else if(by(i,s,e,t)){let a=_e(i).split(`
`);return[...a.length<=cy?a.filter(M=>M.length<=ly):[],...n]}}}if(n.length)return n;if(r)break}return[]}function xy(t){if(t.
tHead)return t.tHead.rows[0];let[o]=t.rows,e=d(o).filter(n=>nt(n)&&L(n));return e.length>1&&e.every(n=>Number(g(n).fontWeight)>=
ds)&&!ln(o)?o:null}function la(t){let o=t.closest("td")?.closest("table"),e=o?.rows.length?xy(o):null;return e?[...e.cells].
filter(r=>Pt(l(r),l(t))).map(c):[]}function yy(){let t=window.frameElement;if(!t)return[];let o=null,e=t;for(let n=0;e&&
!o&&n<Au;n++)e.previousElementSibling?.matches("textarea")&&(o=e.previousElementSibling),e=e.parentElement;return[...(o&&
!o.checkVisibility()?[...o.labels??[]]:[]).map(n=>n.textContent.trim()),t.ariaLabel??"",t.title??""]}function Sy(t){let{
host:o}=t.getRootNode();return!o||d(o).filter(P).length!==1?[]:["label","aria-label","title"].map(e=>y(o,e))}function Ey(t){
return t.firstElementChild?it(t,"img[alt], svg title, [aria-label], [title]").map(o=>y(o,"alt")||y(o,"aria-label")||y(o,
"title")||(o.localName==="title"?o.textContent:"")):[]}var fa=t=>!B(t)||!gt(t)&&Gt(t);function Ty(t){if(U(t,"option"))return[
t.label];if(!fa(t))return[];let o=t.firstElementChild?[c(t),tt(t,Ht)]:[c(t)];return Re().has(t)&&o[0]?[...o,Ft(t.textContent)]:
o}function Iu(t){let o=t.localName==="use"?y(t,"href")||y(t,"xlink:href"):"";return(o&&Qt(t,o.slice(1))?.querySelector("\
title")?.textContent)??""}function ua(t){let[o,e]=["::before","::after"].map(i=>Sr(w(t,i).content,t)),r=y(t,"aria-label")||
y(t,"alt")||Iu(t),n=wo(t,ua),s=r||(Ft(n).replaceAll(nr,"").trim()?n:y(t,"title"));return["",o,s,e,""].join(nr)}var ku=t=>Ft(
ua(t).replaceAll(nr,"")),pa=t=>t.hasAttribute("multiple")?"Choose Files":"Choose File";function Mu(t){if(t.matches("inpu\
t[type=file]"))return[pa(t)];let o=ps(t,{computedStyleSupportsPseudoElements:!0}),e=it(t,"use").map(Iu);return[[o,...e].
join(" "),[...e,o].join(" "),Ft(wo(t,ua))]}function vy(t){return![...Yt(t),...fa(t)?[t]:[]].some(r=>r.querySelector("img\
, svg, [aria-label], [aria-labelledby]"))&&!t.matches("[aria-labelledby], input[type=image]")?"":P(t)?ps(t,{computedStyleSupportsPseudoElements:!1}):
""}function Ay(t){let o=[..._o(t),y(t,"aria-label"),y(t,"alt")];if(t===document.body&&I(t)==="editor"&&o.push(...yy()),o.
push(...Sy(t)),!fa(t))return o;let e=c(t)?"":Ft(t.textContent);return[...o,...Ey(t),e]}function Cy(t){let o=Ae(t)?.around,
e=o?[..._o(o),y(o,"aria-label"),...vu(o)]:[];return B(t)&&!Ru(t).some(n=>c(n))?[...e,...vu(t),...la(t)]:e}function ho(t,o,e){
for(let r of e)r.trim()&&r.length<2e3&&!t.some(n=>n[1]===r)&&t.push([o,r])}var Ly=["placeholder","aria-placeholder","dat\
a-placeholder"],Ry=["title",...Jl],ae=j(t=>{let o=[],e=r=>y(t,r);return ho(o,"text",Ty(t)),ho(o,"label",Ru(t).flatMap(Cu)),
ho(o,"aria",[...Ay(t),vy(t)]),ho(o,"placeholder",Ly.map(e)),ho(o,"title",Ry.map(e)),ho(o,"nearby",Cy(t)),o}),et=t=>ae(t)[0]?.[1]??
"";var ms=/^(?:(?:loading|please wait)(?: \w+)?(?:…|\.\.\.)|loading)$/i,Pu=/^(?:(?:no (?:[\w-]+ ){1,3}(?:found|available|yet|match\w*|to (?:show|display))|nothing (?:found|here|to))\b.*|no (?:data|results|items|records|rows|entries)\.?|(?:there are|you have) no [\w-]+(?: [\w-]+){0,3}[.!]?|(?:your|this) [\w-]+ is empty[.!]?|you (?:have not|haven.t|do not|don.t) (?:[\w-]+ ){1,4}yet[.!]?)$/i,
Du=/^(?:ok|okay|apply|done|confirm|set|übernehmen|anwenden|fertig|appliquer|valider|aplicar|aceptar|确 ?定)$/i,hs=/^(?:(?:close|dismiss)(?: the| this)?(?: (?:dialog|modal|window|pop ?up))?|(?:schließen)(?: the| this)?(?: (?:dialog|modal|window|pop ?up))?|(?:fermer)(?: the| this)?(?: (?:dialog|modal|window|pop ?up))?|(?:cerrar)(?: the| this)?(?: (?:dialog|modal|window|pop ?up))?|(?:chiudi)(?: the| this)?(?: (?:dialog|modal|window|pop ?up))?|(?:sluiten)(?: the| this)?(?: (?:dialog|modal|window|pop ?up))?|[×✕✖✗╳x])$/i,
Fu=/^(?:[×✕✖✗╳x])$/i,gs=/^(?:no,? thanks?(?: you)?|not now|(?:maybe |remind me |ask me )?later|not interested|skip(?: for now| (?:the )?(?:tour|intro|survey))?|continue (?:without \w+|to (?:the )?site|browsing)|hide(?: the| this)?(?: (?:dialog|modal|window|pop ?up))?|(?:(?:close|dismiss|schließen|fermer|cerrar|chiudi|sluiten)|hide)(?: the| this)? (?:banner|message|notice|tour|survey|chat)|nein,? danke|non,? merci|no,? gracias)$/i,
Bu=/^(?:cancel|(?:ok,? )?got it)$/i,Hu=/^(?:(?:skip|end|exit|finish|close|dismiss)(?: the| this)? (?:tour|tutorial|walk-?through|intro|guide|tips))$/i,
Wu=/^(?:next(?: tip| step)?|weiter|suivant|siguiente)$/i,$u=/^(?:[-−–—_⌄˅∨▾▼])$/i,Tr=/^(?:(?:log|sign) ?(?:me )?(?:in|on)|anmelden|se connecter|connexion|iniciar sesión|entrar|accedi)$/i,
da=/^(?:next|continue|submit|enter|go|unlock|weiter)$/i,Uu=/^(?:search|find|go)$/i,bs=/^(?:(?:(?:open|show|toggle) )?search(?: bar| box| field| form)?|🔍|🔎|⌕)$/i,
Vu=/^(?:(?:open|show|toggle) (?:\w+ ){0,2}filters?)$/i,Gu=/^(?:(?:more|actions|options)\b.{0,40}|.{0,20} (?:actions|options)|[⋮⋯…☰]|\.\.\.|•••)$/i,
ju=/^(?:(?:accept|allow|agree to) all(?: cookies)?|alle akzeptieren|tout accepter|aceptar todas?)$/i,qu=/^(?:(?:yes )?(?:i )?(?:accept|allow|agree)(?: cookies| and (?:close|continue))?|akzeptieren|zustimmen|accepter|aceptar|accetta)$/i,
Ku=/^(?:ok|okay|got it|ok got it|i understand|that s (?:fine|ok))$/i,zu=/(?:user|e-?mail|login|account|identifier)/i,Os=/(?:search|\b(?:q|query)\b)/i,
fn=/(?:filter|find)/i,Xu=/(?:spinner|loader|loading)/i,ws=/(?:cookie|consent)/i,Yu=/(?:\b(?:tour|tutorial|walk-?through|intro|guide|tips)\b)/i,
Ju=/(?:\b\d+ of \d+\b|\b\d ?\/ ?\d\b)/i,un=/(?:\b(?:error|went wrong|failed|failure|exception)\b)/i,Zu=/(?:something went wrong|(?:application|unexpected|server) error|error (?:has )?occurred)/i,
Qu=/(?:errors?\b|\b(?:could ?n[o'’]t|unable to|expired|timed out|denied|unavailable|(?:signed|logged) out)\b)/i,xs=/(?:prev|\bback\b|(?:arrow|chevron|angle).left|[‹«<←◀])/i,
ma=/(?:next|forward|(?:arrow|chevron|angle).right|[›»>→▶])/i,tp=/(?:year|super|double)/i,ys=/(?:…|\.\.\.)/;var Ny=28,_y=31,ha=12,ep=3,Iy=t=>nt(t)&&/^\d\d?$/.test(c(t));function ky(t,o){let e=[t[o]];for(let r=o;;){let n=[1,2].find(
s=>t[r+s]&&Number(c(t[r+s]))===e.length+1);if(!n)return e;r+=n,e.push(t[r])}}function ga(t){let o=t.flatMap(d).filter(Iy),
e=r=>!!o[r]&&Number(c(o[r]))===1;return o.flatMap((r,n)=>e(n)&&!e(n+1)?[ky(o,n)]:[]).filter(r=>r.length>=Ny&&r.length<=_y)}
var Es=(t,o=ep)=>!po(t)||V(t,o).some(e=>!po(e)||X(e,z.disabled)),My=t=>V(t,ep).flatMap(o=>["aria-label","title","data-da\
te","data-day"].map(e=>y(o,e))).filter(Boolean);function op(t){return!L(t)||t.localName==="option"?"":U(t,"input")?t.value:
nt(t)||U(t,"select")?c(t):""}var Ss=t=>`${et(t)} ${d(t).map(ro).join(" ")}`;function Py(t){let o=i=>at(i)&&L(i)&&!B(i)&&
g(i).pointerEvents!=="none"&&!hs.test(et(i))&&!X(i,z.closeOrDismiss)&&(!ft(c(i))||xs.test(c(i))||ma.test(c(i))),e=t.filter(
o),r=e.filter(i=>!e.some(a=>a!==i&&v(a,i))),n=r.filter(i=>xs.test(Ss(i))!==ma.test(Ss(i)));return n.length?n.map(i=>{let a=tp.
test(Ss(i))?ha:1;return{arrow:i,months:xs.test(Ss(i))?-a:a}}):(r.sort((i,a)=>Lt(l(i))[0]-Lt(l(a))[0]),({2:[-1,1],4:[-ha,
-1,1,ha]}[r.length]??[]).map((i,a)=>({arrow:r[a],months:i})))}function rp(t){let o=ga(t);if(!o.length)return null;let e=t.
flatMap(d),[[r]]=o,n=e.filter(i=>l(i).bottom<=l(r).top),s=n.find(i=>i.matches("input, select")&&/^\d{4}$/.test(op(i)));return{
months:o.map(i=>i.map(a=>[Z(a),!Es(a)])),labels:My(r),heading:e.slice(0,e.indexOf(r)).map(op).filter(Boolean),arrows:Py(
n).map(({arrow:i,months:a})=>({ref:Z(i),months:a,enabled:!Es(i,1)})),year_field:s?Z(s):null}}var Dy=["background","color","content","display","opacity","visibility","inset","margin","width","fill","mask-image"],Fy=[
"transform","translate","scale","rotate","clip-path","border-width","box-shadow","stroke-dashoffset","padding","justify-\
content","float","filter"],By=20,np="[role=switch][aria-checked]:not(input), [role=checkbox][aria-checked]:not(input)",sp=new h,
ip=t=>U(t,"input")?t.checked:t.ariaChecked==="true",ba=t=>L(t)&&!c(t)&&To(t);function Hy(t){if(U(t,"input")){let e=t.nextElementSibling;
return t.matches("[type=checkbox], [type=radio]")&&!L(t)&&!!e&&ba(e)}let o=ba(t)&&l(t).width>=By;return t.matches(np)&&(o||
d(t).slice(1).some(ba))}function Oa(t){let o=f(t,"label")??k(t)??t;return Wy(o)?$y(t):d(o)}var Wy=j(t=>St(t)||d(t).filter(
P).length>1),$y=t=>U(t,"input")&&t.nextElementSibling?[t,...d(t.nextElementSibling)]:d(t);function wa(t){let o=["","::be\
fore","::after"].map(r=>w(t,r));return[...[t.textContent,...["d","src","href"].map(r=>y(t,r))],...o.flatMap(r=>[...Dy,...Fy].
map(n=>r.getPropertyValue(n)))]}var ap=t=>Oa(t).flatMap(wa).join();function xa(t){let o=sp.get(t);return!o||o.checked===
ip(t)||o.looks!==ap(t)?!1:!k(t)?.getAnimations({subtree:!0}).length}function cp(){st(["pointerdown"],t=>{let[o]=t.composedPath();
W(o)&&wt(()=>{let e=f(o,"label")?.control??f(o,np)??o;Hy(e)&&sp.set(e,{checked:ip(e),looks:ap(e)})})})}var Sa=(t,o)=>t.filter(e=>o.test(e)&&!Vl.test(e)&&!e.includes(":"));function ya(t,o,e){let r=Sa(zn(t),o),n=r.filter(s=>t.
classList.contains(s));return r.length>0&&n.length>0!==e}function lp(t,o){if(!Gt(t))return ya(t,Vr,o);if(!o&&Sa([...t.classList],
Vr).length)return!0;let e=Oa(t).filter(n=>Sa(zn(n),Vr).length);return e.length>0&&e.every(n=>ya(n,Vr,o))||!gt(t)&&ya(t,qi,
o)}function Uy(t,o){return t.indeterminate||o?.basis==="mixed"?{value:t.checked,basis:"mixed"}:xa(t)?{value:!t.checked,basis:"\
conflict"}:!L(t)&&lp(t,t.checked)?{value:t.checked,basis:"conflict"}:o&&o.value!==t.checked?{...o,basis:"conflict"}:{value:t.
checked}}function vr(t){let o=Zo(t,"aria-checked","aria-pressed");if(U(t,"input")&&t.matches("[type=checkbox], [type=rad\
io]"))return Uy(t,o);if(o&&(lp(t,o.value)||xa(t)))return{...o,basis:"conflict"};if(o||gt(t)||!X(t,z.toggle))return o;let e=y(
t,"data-state");if(/^(checked|on|unchecked|off)$/.test(e))return{value:/^(checked|on)$/.test(e),basis:"aria"};let r=Do(t).
filter(n=>X(n,z.toggle));return zr(t,qi,r)}var pn=t=>vr(t)?.value??null,fp={recognises:t=>pn(t)!==null,checked:pn};var up=H("button","tab"),Vy=t=>H("radio","option")(t)||pp(t);function pp(t){return!up(t)||t.matches("[aria-haspopup], [a\
ria-expanded]")?!1:Do(t).filter(up).length>1&&(pn(t)??Yr(t))!==null}function dp(t){let o=d(t).find(e=>P(e)&&K(e));return!!o&&
(H("radio","checkbox")(o)||pp(o))}function Ea(t){return gt(t)||P(t)&&!t.matches("[role=listbox]")?[]:t.matches("fieldset\
, [role=listbox], [role=radiogroup], [role=group]")?d(t).filter(o=>Vy(o)&&o.localName!=="option").filter(o=>pn(o)??Yr(o)).
map(et):[]}var mp={recognises:t=>t.matches("[role=listbox]")&&t.querySelector("[role=option]")?.checkVisibility(),choices:Ea};var Gy=5,gp=2,jy=3,qy=60,mn="[role=listbox], [role=menu], [role=tree]",Ky=`${mn}, [role=option], label, legend, [aria-li\
ve], [role=alert]`,dn=j(t=>{let o=s=>B(s)&&!v(s,t)&&L(s)&&!s.matches("[role=listbox]"),e=jy*l(t).height+qy,r=V(k(t),Gy),
n=r.findIndex(s=>l(s).height>e||d(s).some(o));return n<0?r:r.slice(0,n)});function hn(t){return t.localName!=="input"?t:
dn(t).find(To)??dn(t).at(-1)??t}var zy=t=>(/placeholder(?=$|[\s_-])/.test(ro(t).replace(/\S*:\S*/g,""))||va(t)||t.matches(
Xt.prompt))&&!t.matches(Xt.choiceCalledPlaceholder)&&!d(t).some(B),va=t=>t.matches('[data-placeholder=""], [data-placeho\
lder=true]'),bp=t=>/^(text|email)$/.test(t.type??"")&&!parseFloat(g(t).borderBottomWidth),Op=t=>V(k(t),gp).some(o=>X(o,z.
select)&&dn(t).includes(o))&&bp(t)&&!t.readOnly,sr=t=>t.matches("[tabindex]:not([tabindex='-1'], [role], a)")&&!I(t)&&(X(
t,z.dropdown)||V(t,gp).some(o=>X(o,z.select))),ce=t=>t.localName==="input"&&(t.matches("[role=combobox], [aria-haspopup=\
listbox]")||Op(t))&&!t.matches("[aria-haspopup=dialog]"),le=t=>t.localName!=="select"&&(I(t)==="dropdown"||t.matches("[a\
ria-haspopup=listbox]")||sr(t)||ce(t)),gn=t=>!B(t)&&(t.matches("[aria-haspopup]:not([aria-haspopup=false], [aria-haspopu\
p=dialog]), [role=menu][aria-expanded]")||sr(t)),Ta=new h;function bn(t){let o=Aa(t)??t;return!!o.value&&o.value===Ta.get(
o)}function Aa(t){if(gt(t)||!t.matches("[role=combobox]"))return null;let[o,e]=d(t).filter(r=>gt(r)&&lt(r)&&L(r));return o?.
value&&!e&&!ft(tt(t,Ar(t)))?o:null}var wp=t=>(ce(t)||!!Aa(t))&&bn(t)&&v(t,mt())&&(t.matches("[aria-expanded=true]")||Op(
t));function xp(){st(["input"],t=>{let[o]=t.composedPath();t.isTrusted&&W(o)&&Ta.set(o,o.value)}),st(["pointerdown","key\
down"],t=>{let o=mt(),e="key"in t?t.key==="Enter":t.composedPath()[0]!==o;o&&e&&t.isTrusted&&Ta.delete(o)})}function Ar(t){
let o=`${y(t,"aria-labelledby")} ${y(t,"aria-describedby")}`.split(/\s+/),e=t.localName==="input"?o.filter(Boolean):[],r=s=>t.
localName==="input"&&ct(s)&&c(s)===t.ariaLabel,n=s=>{let[{top:i,bottom:a},[,p]]=[l(hn(t)),Lt(l(s))];return ct(s)&&(p<i||
p>a)};return s=>s.matches(Ky)||zy(s)||s.ariaHidden==="true"&&!ft(c(s))||e.includes(s.id)||r(s)||n(s)}function yp(t){let o=tt(
hn(t),Ar(t));return ft(o)?o:""}function Ts(t,o){let e=Ar(o);return Y(t).filter(r=>ft(c(r))&&!e(r)).flatMap(r=>To(r)&&!d(
r).some(B)?[r]:Ts(r,o))}var hp=t=>(tt(t,P)||c(t)).replace(/^[×✕]\s*|\s*[×✕]$/g,"");function Xy(t){let[o,e]=[hn(t),
Ar(t)],r=Ts(o,t);return ft(tt(o,n=>e(n)||r.includes(n)))?[]:r.length||t.localName!=="input"||t.value?r.map(hp):Ts(dn(t).
at(-1)??o,t).filter(n=>!P(n)).map(hp)}function Yy(t){let o=bp(t)?dn(t).find(To):null,e=r=>at(r)&&!ft(c(r));return!!o&&Ts(
o,t).some(r=>!at(r)&&d(r).some(e))}function Jy(t){return t.type==="file"?ke(t):(t.localName==="input"?ce(t)||Yy(t):t.matches(
"[role=combobox]")||sr(t))?Xy(t):Ea(t)}var Ca={recognises:()=>!0,value:t=>So(Aa(t)??t),choices:Jy,checked:()=>null};var Sp=24,Ep=6,Zy=4,Go="[role=option], [role^=menuitem], [role=treeitem]",vs=new h,Cs=new h,Tp=null,Io=t=>rn(t)??hn(t);function Ra(t){
let o=Io(t),e=V(o,Zy).filter(n=>n.matches("[role=combobox], [aria-haspopup]")),r=d(o).filter(n=>!f(n,s=>s.matches(Go)));
return[t,...r,...e]}function Na(t){let o=Ra(t).flatMap(e=>e.getAttribute("aria-expanded")??[]);return o.length?o.includes(
"true"):null}var vp=t=>`${y(t,"aria-controls")} ${y(t,"aria-owns")}`.split(/\s+/).flatMap(o=>o&&Qt(t,o)||[]);function Ap(t,o){
return V(t).filter(r=>!v(r,o)).find(r=>ct(r)&&L(r)&&c(r))??null}var As=t=>d(t).some(o=>o.matches(`${mn}, ${Go}`)&&L(o));
function Qy(t){let o=Ra(t).flatMap(vp).filter(e=>!v(e,t)).flatMap(e=>Ap(e,t)??(As(e)&&c(e)?e:[]));return _a(o)}var _a=t=>[
...new u(t)].filter(o=>!t.some(e=>e!==o&&v(e,o)));function Cp(t,o){if(!t.length)return[];let e=Ra(o),r=ot().filter(n=>n.
matches("[role=combobox], [aria-haspopup]")&&!e.includes(n)).filter(n=>!t.some(s=>v(s,n))).flatMap(vp).filter(n=>!v(n,o));
return t.filter(n=>!r.some(s=>v(s,n)||v(n,s)))}function Lp(t){let o=e=>{(!Ot(e)||e.checkVisibility({opacityProperty:!0}))&&
(!L(e)||t(e))&&Y(e).forEach(o)};o(document.documentElement)}function tS(t){let o=vs.get(t);if(!o)return[];let e=[];Lp(i=>{
let a=!o.has(i)&&!v(i,t);return a&&(c(i)||d(i).some(lt))&&e.push(i),!a});let r=Io(t),n=i=>f(i,mn)||As(i)||d(i).some(ct),
s=e.flatMap(i=>{let a=Ap(i,t);if(a||n(i))return a??i;let p=t.localName==="input"&&v(r,i);return Pt(l(i),l(r))&&!p?i:[]});
return Cp(_a(s),t)}var oS=(t,o)=>Pt(t,o)&&t.top<=o.bottom+Sp&&t.bottom>=o.top-Sp,eS=(t,o)=>Math.abs(l(t).left-l(o).left)<=
Ep&&Math.abs(l(t).top-l(o).bottom)<=Ep&&c(t).split(`
`).length>2;function rS(t){let o=Io(t),e=Na(t);if(!(e??(v(o,mt())||t===Tp)))return[];let r=a=>(ct(a)||a.matches(mn))&&!v(
a,t)&&L(a)&&c(a)&&oS(l(a),l(o)),n=Cp(_a(ot().filter(r)),t),s=a=>As(a)||t===mt()&&eS(a,o),i=n.filter(a=>ct(a)&&s(a)||ga([
a]).length);return i.length||!e?i:n.filter(a=>As(a)||!v(o,a))}function fe(t){let o=Qy(t);if(o.length)return o;let e=(Cs.
get(t)??[]).filter(r=>r.isConnected&&L(r));return e.length?e:tS(t)}var La=t=>Na(t)!==!1&&fe(t).length>0;function Rp(t){if(vs.
delete(t),La(t)||Cs.set(t,rS(t)),Tp=t,La(t))return!0;let o=new O;return Lp(e=>!!o.add(e)),vs.set(t,o),!1}function Np(t){
return Cs.set(t,fe(t)),vs.delete(t),!0}var _p=t=>Cs.get(t)??[],Ia=t=>La(t)&&(!!Na(t)||fe(t).some(o=>d(o).some(ct)));var Ls=t=>t.dispatchEvent(new KeyboardEvent("keyup",{key:"Unidentified",bubbles:!0,composed:!0}));function Ip([t,o,e]){let r=Q(
t);if(!r||!U(r,"select"))return!1;let n=Ro(r);if(o.some(s=>n[s]?.label!==e[s]))return!1;r.selectedIndex=-1;for(let s of o)
n[s].selected=!0;return r.dispatchEvent(new E("input",{bubbles:!0,composed:!0})),r.dispatchEvent(new E("change",{bubbles:!0})),
!0}function kp(t){let o=n=>Qo(n)||ct(n)&&d(n).filter(P).length>1,e=f(k(Io(t)),o);return e?V(k(Io(t))).filter(n=>v(e,n)&&
!at(n)).find(n=>c(n)===c(e))??e:document.body}function Mp(t,o){let[e,r]=Lt(l(t)),n={bubbles:!0,composed:!0,pointerType:"\
mouse",detail:1,clientX:e,clientY:r};for(let s of o)t.dispatchEvent(new PointerEvent(s,n))}var ka=["pointerdown","moused\
own","pointerup","mouseup"];function Pp(){let t=kp(mt()??document.body);return mt()?.blur?.(),Mp(t,ka),!0}function Dp(t){
let o=kp(t);return mt()?.blur?.(),Mp(o,Qo(o)?ka:[...ka,"click"]),!0}var Fp=t=>document.hasFocus()&&v(Ae(t)?.around??t,mt());var nS=/^(text|email|password|search|tel|url|textarea)$/,Bp="cuelog-probe",Me=null,Ma=null,On=!1,Hp=t=>V(t).findLast(Kn)??
t;function sS(t){let o=J(t);if(visualViewport?.scale!==1||!po(t)||Kf(o))return null;let e=Er(t);return e&&(Me={accepted:[
o,...Yt(t)].map(Hp),hit:null}),e}function iS(t){return!U(t,"input")&&!U(t,"textarea")||!nS.test(t.type)||t.readOnly||(t.
select(),t.focus(),mt()!==t)?!1:(Ma=t,Me={accepted:[Hp(t)],hit:null},!0)}function Wp({gesture:t,ref:o}){let e=Q(o);return e?
t==="click"?sS(e):iS(e)?[]:null:null}function Pa(){let[t,o]=[Me?.hit===!1,Ma];return Me=null,Ma=null,o?.isConnected&&!t&&
Ls(o),t}var aS=()=>!dispatchEvent(new E(Bp,{cancelable:!0}));function $p(t){let o=Q(t),e=r=>r.matches("iframe, frame, em\
bed, object");On=!!o&&!d(J(o)).some(e)&&aS()}function cS(t){if(!Me||!t.isTrusted)return;let{accepted:o}=Me;Me.hit??=t.composedPath().
some(e=>o.includes(e)),!Me.hit&&(t.preventDefault(),t.stopImmediatePropagation())}function Up(){st(["pointerdown","mouse\
down","pointerup","mouseup","click","beforeinput"],cS),st(["pointerdown"],t=>{t.isTrusted&&(On=!1)}),Le(Bp,t=>t.preventDefault())}function Vp(t){let[o,e]=t.map(Q),r=o&&k(o);if(!o||!e||!r)return null;let[n,s]=[l(o),l(r)],i=[n.left-s.left,n.top-s.top,s.
width,s.height].map(Math.round),a=[y(e,"class").trim(),y(e,"style"),y(e,"src")],p=[document.body.innerText,ot().filter(M=>M.
checkVisibility()).length];return[Z(r),i,a,p].join(`
`)}function Gp(t){let[o,e]=t.map(Q),r=o&&k(o);if(!o||!e||!r||v(e,o))return null;let[n,s]=[l(o),l(e)];return!(n.height>0&&
s.height>2*n.height)||Pt(n,s)||r===k(e)?null:{ref:Z(r),size:r.childElementCount,text:o.textContent}}function jp(t){let[o,
e]=t.map(Q),r=f(k(o),M=>v(M,e)),n=r?Y(r).filter(M=>M.checkVisibility()):[],[s,i]=[o,e].map(M=>n.findIndex(D=>v(D,M)));if(!o||
!e||s<0||i<0)return null;let a=(M,D)=>c(n[M])===c(D);return n[s].localName===n[i].localName&&a(s,o)&&a(i,e)?[s,i]:null}var lS=400,Cr=16,fS=t=>t.naturalWidth===1&&t.naturalHeight===1&&t.matches("[data-src], [data-srcset], [data-original], [\
data-lazy-src]")&&Uo(l(t),mo());function qp(t){return U(t,"img")?t.complete&&!t.naturalWidth||fS(t):t instanceof SVGSVGElement&&
t.querySelector("use")?!t.getBBox().width&&!t.getBBox().height:!c(t)&&Da(t)}function Da(t){let[,o]=/^url\("([^"]+)"\)$/.
exec(g(t).backgroundImage)??[];if(!o)return!1;let e=b.getEntriesByName(o);return Number(e.at(-1)?.responseStatus)>=lS}var Kp=j(
t=>{if(!(U(t,"img")||U(t,"canvas"))||!/fill|cover/.test(g(t).objectFit))return!1;let o=new OffscreenCanvas(Cr,Cr).getContext(
"2d",{willReadFrequently:!0});try{return o?.drawImage(t,0,0,Cr,Cr),!!o?.getImageData(0,0,Cr,Cr).data.every((e,r)=>r%4<3||
e===255)}catch{return!1}});var uS=[255,255,255,1],Fa=.06,pS=3,dS=3.5,mS=/^linear-gradient\(rgb(?:(?!gradient).)*, 0\) ([\d.]+)(%|px)\)$/,Ha=t=>g(t).
getPropertyValue("-webkit-text-security")!=="none";function zp(t,o){let e=V(o).map(g),{webkitTextFillColor:r,fill:n,fillOpacity:s,
stroke:i}=g(o);if(Ha(o))return!0;let a=n==="none"||Number(s)<Fa;if(o.closest("svg text")&&a&&i==="none")return!0;let p=Jo(
r)[0]?.[3]||1,M=e.reduce((G,q)=>G*Number(q.opacity),p),D=e.some(({filter:G})=>jr(G,"blur")>dS||jr(G,"opacity")<Fa);return M<
Fa||D||t.height<pS}function Ba(t){let o=g(t);if(!Da(t))return o;let{backgroundColor:e,backgroundClip:r,backgroundSize:n}=o;
return{backgroundImage:"none",backgroundColor:e,backgroundClip:r,backgroundSize:n}}function Rs(t,o){let{webkitTextFillColor:e,
textShadow:r,webkitTextStrokeWidth:n}=g(o),[s]=Jo(e),i=f(o,G=>Qe(Ba(G))),a=i?Qn(Ba(i)):[uS];if(!s||!a.length||!a.every(G=>pf(
G,s)))return!1;let p=i??document.documentElement;if(!(!!i||!g(p).colorScheme.includes("dark"))||r!=="none"||parseFloat(n)||
o.closest("svg"))return!1;let D=G=>Co(l(G),t,t.height)&&(G.matches("img, video, canvas, svg, iframe")||G!==i&&Qe(Ba(G))||
["::before","::after"].some(q=>Qe(w(G,q))));return(!!i||window===top)&&!d(p).some(D)}function Xp(t,o){for(let e of V(o)){
if(Ut(e))return!1;let[,r,n]=mS.exec(g(e).maskImage)??[];if(r&&t.top>=l(e).top+Number(r)*(n==="%"?l(e).height/100:1))return!0}
return!1}function wn(){let t=[document.documentElement,document.body].map(o=>o&&g(o).overflowY);return/hidden|clip/.test(t.find(o=>o!==
"visible")??"")}var hS=t=>t.matches("dialog, [role=dialog], [role=alertdialog], [role=menu], [role=listbox], [class*=mod\
al i]")&&!St(t)&&t.checkVisibility({visibilityProperty:!0})&&!!f(t,ct),Yp=Tt(()=>{if(frameElement?.getAttribute("scrolli\
ng")==="no")return!0;let t=[window,document,document.documentElement,document.body].some(cs),o=!!document.body&&Ut(document.
body);return wn()&&!t&&!o&&!ot().some(hS)}),Ns=(t,o)=>!Uo(t,mo())&&Yp()&&!f(o,e=>!St(e)&&(Ut(e)||cs(e))),Jp=()=>Yp()&&[document.
documentElement,document.body].some(t=>t?.scrollHeight>mo().bottom+1);var Qp=20,gS=4,bS=12,_s=t=>Jo(t.backgroundColor).some(Jn)||Qn(t).length>0||jr(t.backdropFilter,"blur")>bS;function $a(t){
let o=g(t);return Kp(t)?!0:t.localName!=="rect"?_s(o):Jo(o.fill).some(Jn)&&o.fillOpacity==="1"}var yn=t=>!!f(t,o=>g(o).opacity!==
"1"||g(o).mixBlendMode!=="normal"),Wa=j(t=>["::before","::after"].flatMap(o=>{let e=w(t,o);if(e.content==="none"||e.inset!==
"0px"||e.position!=="absolute")return[];let r=e.display!=="none"&&e.visibility==="visible"&&e.opacity==="1",n=parseFloat(
e.width)>=t.clientWidth-1&&parseFloat(e.height)>=t.clientHeight-1;return r&&n&&Ua(e)&&e.mixBlendMode==="normal"&&_s(e)?[
{side:o,level:Number(e.zIndex)||0}]:[]})),Ua=t=>[t.transform,t.scale,t.translate,t.clipPath,t.maskImage,t.filter].every(
o=>o==="none");function OS(t,o){let e=V(o);return e.some((r,n)=>{if(t===l(r)||g(r).position==="static"||!Wa(r).length)return!1;
let s=e.slice(0,n).filter(M=>{let D=g(M);return D.position!=="static"||D.zIndex!=="auto"||!Ua(D)}),i=Math.max(0,...s.map(
xn)),a=Wa(r).some(({side:M,level:D})=>D>i||D===i&&(M==="::after"||!s.length)),p=!s.some(M=>M.matches(":modal, :popover-o\
pen"))&&!Ut(r);return a&&p&&Co(l(r),t)&&!yn(r)})}function td({left:t,right:o,top:e,bottom:r}){if(wn())return{left:t,right:o,
top:e,bottom:r};let{scrollHeight:n,scrollWidth:s}=document.documentElement,[i,a,p]=[mo(),xt.scrollX(),xt.scrollY()];return ie(
i,{left:t+a-Math.max(0,s-i.right),right:o+a,top:e+p-Math.max(0,n-i.bottom),bottom:r+p})}function wS(t,o){let e=V(o).some(
n=>!v(n,t)&&Number(g(n).zIndex)<0),r=!St(t)&&_s(g(t));return(e&&r||Wa(t).length>0)&&!yn(t)}var ir=(t,o)=>xS(t,o)||ES(t,o)||
TS(t,o)||OS(t,o)||AS(t,o)||LS(o);function xS(t,o){let e=Co(mo(),t)?Vt(Lt(t)):null;if(!e||v(o,e))return!1;if(v(e,o))return wS(
e,o)&&!Zp(o,t);let r=V(e).filter(M=>!v(M,o)),n=f(o,M=>na(M)||g(M).position==="fixed"),s=!!n&&!na(n),i=r.some(M=>/fixed|sticky/.
test(g(M).position)),a=!s&&(i||!v(n??document.documentElement,e)),p=M=>a&&Co(l(M),mo(),Qp)||!(a&&n)&&Co(l(M),a?td(t):t);
return r.some(M=>p(M)&&$a(M)&&!yn(M))&&!Zp(o,t)}function Zp(t,o){if(g(t).pointerEvents!=="none")return!1;let e=t.animate(
{pointerEvents:["auto","auto"]},{fill:"both"}),r=g(t).pointerEvents==="none"||!!f(t,"[inert]")||v(t,Vt(Lt(o)));return e.
cancel(),r}function yS(t){if(!ct(t))return!1;let o=g(t),e=o.clip==="auto"&&t.checkVisibility({visibilityProperty:!0});return Ua(
o)&&e&&$a(t)&&!yn(t)}var od=j(t=>Y(t).filter(yS)),SS=t=>g(t).position==="fixed"&&g(t).pointerEvents==="none",xn=t=>Number(
g(t).zIndex)||0;function ES(t,o){let[e,r]=[0,!1];for(let n of V(o)){let s=k(n);if(!s||Ut(n)||g(n).position==="sticky"||(r||=
g(n).position==="fixed",n.matches(":modal, :popover-open")))return!1;e=Math.max(e,xn(n));let i=p=>xn(p)>e||xn(p)===e&&!!(n.
compareDocumentPosition(p)&Node.DOCUMENT_POSITION_FOLLOWING),a=p=>{let M=ie(l(p),on(p));return r?SS(p)&&Co(M,t):g(p).position!==
"fixed"?Co(M,t):Co(M,mo(),Qp)||!f(o,Ut)&&Co(M,td(t))};if(od(s).some(p=>p!==n&&a(p)&&i(p)))return!0}return!1}var TS=(t,o)=>t!==
l(o)&&!Ut(o)&&od(o).some(e=>xn(e)>=0&&g(e).position==="absolute"&&Co(ie(l(e),on(e)),t)),vS=j(t=>it(t,"rect").filter(o=>{
if(g(o).pointerEvents!=="none"||o.closest("defs, clipPath, mask, pattern, symbol"))return!1;let e=f(o,n=>g(n).clipPath!==
"none"||g(n).maskImage!=="none");return o instanceof SVGGraphicsElement&&o.getScreenCTM()?.b===0&&!e&&g(o).visibility===
"visible"&&$a(o)&&!yn(o)}));function AS(t,o){let e=o instanceof SVGElement&&f(o,"svg"),r=n=>!!(o.compareDocumentPosition(
n)&Node.DOCUMENT_POSITION_FOLLOWING)&&Co(l(n),t);return!!e&&vS(e).some(r)}var CS=Tt(()=>it(document,"dialog:modal").find(
t=>{let o=w(t,"::backdrop");return o.opacity==="1"&&_s(o)})),LS=t=>!!CS()&&!f(t,o=>o.matches(":modal, :popover-open"));function Sn(t){
if(!ir(l(t),t))return!1;let o=Wo(t),e=V(o).filter(r=>!v(r,t));return!t.labels||e.some(r=>l(r).height>gS*l(t).height)}var ue="\u22EF",RS=.4,NS=2,ed=60,_S=/^[\s+(]*\d+\)?( \d+){2,}\s*$/;function Va(t,o){let{left:e,right:r,top:n,bottom:s}=ie(
t,o);return r-e>=Math.min(NS,t.width)&&s-n>=RS*t.height}var IS=t=>g(t).transform.startsWith("matrix3d");function kS({left:t,
top:o,width:e,height:r},n){let s=Math.ceil(e/ed);return Array.from({length:s},(a,p)=>t+p*e/s).some(a=>ir(new DOMRect(a,o,
e/s,r),n))}function MS(t){if(!_S.test(t.data))return!1;let o=[...t.data.matchAll(/\d/g)].map(({index:n})=>rr(t,n,n+1)[0]),
[e,r]=[o[0],o.at(-1)];return!!e&&!!r&&rt(e,r)&&r.left<e.left}function PS(t,o){if(g(o).direction==="rtl"&&MS(t))return ue;
let[e,r]=[tn(o),t.data.trim()?rr(t):[]],n=D=>!Va(D,e)||[Ns,ir,Rs,zp,Xp].some(G=>G(D,o));if(t.data.trim()&&!r.length&&!l(
o).height&&f(o,IS)||r.length&&r.every(n))return ue;let s=r.every(D=>Va(D,e)&&D.left>=e.left&&D.right<=e.right),a=(r.length>
1||r[0]?.width>ed)&&r.some(D=>kS(D,o));if(s&&!a)return Kr(t,o);let p=D=>Va(D,e)&&!(a&&ir(D,o));return t.data.replace(/\p{Lo}|[^\s\p{Lo}]+/gu,
(D,G)=>rr(t,G,G+D.length).some(p)?D:ue).replace(/\s+/g," ")}var rd=j(t=>no(t)?Ne(t).trim()&&ue:wo(t,rd,PS));function Pe(t){
let o=t.map(e=>Ft(rd(e))).join(`
`);return!o.includes(ue)||o===t.map(c).join(`
`)?null:o.replace(/⋯(\s*⋯)+/g,ue)}var nd={recognises:Ae,value:t=>(Ae(t)?.boxes??[]).map(o=>o.value).join("")};var DS=t=>it(t,Xt.codeLine).sort((o,e)=>l(o).top-l(e).top).map(o=>o.textContent).join(`
`),sd={recognises:H("editor"),value(t){return gt(t)?So(t):t.matches(Xt.codeEditor)?DS(t):tt(t,o=>X(o,z.placeholder)&&!o.
isContentEditable)}};var id={period:/period|meridiem|am.?pm/,year:/year/,month:/month/,day:/day/,hour:/hour/,minute:/minute/,second:/second/},
FS={9999:"year",28:"day",29:"day",30:"day",31:"day",23:"hour",59:"minute"},BS=/^(date|time|datetime-local)$/,cd=t=>(U(t,
"input")?t.value:c(t)).replace(/\p{Cf}/gu,"");function HS(t){let o=(y(t,"data-type")||y(t,"aria-label").split(",")[0]).toLowerCase(),
e=Object.keys(id).find(r=>id[r].test(o));return e||(/^[ap]m$/i.test(cd(t))?"period":FS[y(t,"aria-valuemax")]??"")}function Is(t){
let o=fo(t),e=o.map(HS);return e.map((r,n)=>r==="minute"&&e[n-1]==="minute"?"second":r||y(o[n],"aria-valuemax")!=="12"?r:
e[n+1]==="minute"?"hour":"month")}var ad=t=>t.flatMap(o=>/^(year|month|day)$/.test(o)?o[0]:[]).join("");function ld(t){return fo(
t).length?ad(Is(t)):!U(t,"input")||!BS.test(t.type)?null:ad(new Intl.DateTimeFormat().formatToParts().map(o=>o.type))}function WS({
hour:t,minute:o,second:e,period:r}){let n=/^p/i.test(r??"")?1:0;return[r?String(Number(t)%12+12*n).padStart(2,"0"):t,o,...e?
[e]:[]].join(":")}var fd={recognises:t=>fo(t).length>0,value(t){let o=fo(t).map(a=>cd(a).replace(/^\d$/,"0$&"));if(!o.some(
a=>/\d/.test(a)))return"";let e=Is(t),r=e.every((a,p)=>a&&(a==="period"?/^[ap]/i:/^\d+$/).test(o[p])),n=Object.fromEntries(
e.map((a,p)=>[a,o[p]])),s=n.year&&n.month&&n.day&&`${n.year}-${n.month}-${n.day}`,i=n.hour&&n.minute&&WS(n);return r&&(s||
i)?[s,i].filter(Boolean).join("T"):o.join(" ")}};var $S=40,Ga=new h;function ud(t){let o=d(k(t)??t);if(o.length>$S||o.some(n=>n.localName==="canvas"))return null;let e=l(
o[0]),r=n=>[n.left-e.left,n.top-e.top,n.width,n.height];return o.flatMap(n=>[...r(l(n)),...wa(n)]).join()}function pd(t){
let o=Ga.get(t);return!o||o.value===So(t)||o.looks!==ud(t)?!1:!k(t)?.getAnimations({subtree:!0}).length}function dd(){st(
["keydown"],t=>{let[o]=t.composedPath();!W(o)||!o.matches("[role=slider]:not(input)")||Ga.has(o)||wt(()=>{let e=ud(o);e&&
Ga.set(o,{value:So(o),looks:e})})})}function md(t){if(I(t)!=="slider")return null;let[o,e]=gt(t)?[y(t,"min")||"0",y(t,"m\
ax")||"100"]:[y(t,"aria-valuemin"),y(t,"aria-valuemax")];return parseFloat(o)<=parseFloat(e)?[parseFloat(o),parseFloat(e)]:
null}var hd={recognises:t=>I(t)==="slider"&&(!gt(t)||$o(t)!==t),value:So};var ja={recognises:t=>t.matches("input[role=combobox][aria-haspopup=dialog]")||H("field","slider")(t)&&!ce(t),value:So},
gd={recognises:t=>t.localName==="input"&&/^(text|search|email)$/.test(t.type??"")&&(t.matches("[aria-autocomplete=list],\
 [aria-autocomplete=both]")||[t,k(t)??t].some(o=>X(o,z.typeAhead)))&&ja.recognises(t),value:So},bd={recognises:t=>t.list,
value:So};var US={"native list":ru,"option group":mp,toggle:fp,segments:fd,"code boxes":nd,editor:sd,slider:hd,suggestions:bd,"typ\
e-ahead":gd,field:ja,popup:Ca},Od=Object.entries(US),ks=t=>Od.find(([,o])=>o.recognises(t))?.[0]??"popup";function qa(t,o){
return Od.find(([,r])=>r[t]&&r.recognises(o))?.[1][t]??Ca[t]}var pe=t=>qa("value",t)(t),Ka=t=>qa("choices",t)(t),te=t=>qa(
"checked",t)(t);var VS=/^(?:[\p{L}.:]{1,4}\s?)?[\p{Sc}\s-]*\d[\d.,'\s-]*(?:[\p{Sc}%]|\p{Lu}{3}|kr\.?|zł)?$/u,GS=2,wd=t=>g(t).textDecorationLine.
includes("line-through"),de=t=>wd(t)&&VS.test(c(t))&&V(k(t),GS).some(o=>/\d/.test(tt(o,wd)));var jS=H("image","frame");function za(t){let o=_p(t),e=le(t)&&ks(t)!=="option group";if(e&&va(t))return"";let r=Ar(t),n=s=>de(
s)||o.includes(s)||e&&r(s);return/\d/.test(c(t))||e||o.length?tt(t,n):c(t)}function qS(t){if(c(t))return!1;let o=n=>n.matches(
"img, video, iframe")&&l(n).width>1&&L(n),e=n=>(P(n)||r(n))&&L(n),r=n=>jS(n)||n.matches("svg, canvas, video")||n!==t&&g(
n).backgroundImage.includes("url(");return B(t)?!!t.isContentEditable&&d(t).some(o):d(t).some(e)}function me(t){let o=I(
t)??"text",e=pe(t),r=ce(t)&&!e?yp(t):"",n=Object.entries({checked:te(t)===null?null:vr(t),selected:Xr(t),enabled:vf(t),invalid:Cf(
t),expanded:ns(t),required:Lf(t),read_only:Rf(t)});return{role:o,name:P(t)||o==="image"?et(t):y(t,"aria-label"),text:y(t,
"aria-valuetext")||r||za(t),value:r?null:e,choices:Ka(t),focused:mt()===t,is_draft:wp(t),leads_here:Nf(t),is_belied:eu(t)||
pd(t),date_order:ld(t),has_wordless_content:qS(t)||U(t,"input")&&t.validity.badInput,...Object.fromEntries(n.map(([s,i])=>[
s,i?.value??null])),basis:Object.fromEntries(n.flatMap(([s,i])=>i?.basis?[[s,i.basis]]:[]))}}function ar(t){let o=te(t);
return o!==null?String(o):t.matches("select, [type=file]")?Ka(t).join(", "):String(pe(t))}var KS=600,zS=3,XS=160,Xa=H("row","item","card","option"),he=t=>Y(t).flatMap(o=>I(o)?o:he(o)).filter(H("cell"));function yt(t){
let o=I(t)==="row"?he(t).filter(L):[];if(o.length)return o;let e=Y(t).filter(L);return e.length===1&&I(e[0])!=="cell"&&!nt(
e[0])?yt(e[0]):e}var Ps=t=>t.length>1&&t.every(o=>rt(l(o),l(t[0]))),yd=t=>Y(t).flatMap(o=>g(o).display==="contents"?yd(o):
o.checkVisibility()&&!ct(o)?[o]:[]),YS=t=>!c(t).includes(`
`)&&!d(t).some(o=>P(o)&&c(o)!==c(t)),JS=t=>[t.previousElementSibling,t.nextElementSibling].some(o=>o?.className===t.className&&
g(o).display===g(t).display),ZS=j(t=>{if(!g(t).display.endsWith("grid")||St(t)||f(t,Xa))return[];if(JS(t))return[];let o=yd(
t),e=[];for(let s of o){let i=e.at(-1),a=i?.at(-1);i&&a&&l(s).left>l(a).left?i.push(s):e.push([s])}let r=e.filter(s=>s.length>=
zS),n=o.filter(YS).length>o.length/2&&!o.some(s=>Xa(s)||l(s).height>XS);return r.length>1&&n?r:[]}),QS=j(t=>{let o=Y(t).
filter(r=>I(r)==="list"&&L(r)),e=(r,n)=>Ps(yt(r))&&yt(r).length===yt(o[0]).length&&yt(r).every((s,i)=>Math.abs(l(s).left-
l(yt(o[0])[i]).left)<1)&&(n===0||!rt(l(r),l(o[n-1])));return o.length>1&&o.every(e)?o:[]}),Ms=t=>[...ZS(t),...QS(t).map(
o=>[o])];function Ds(t){let o=f(t,H("row","card")),e=f(k(t),r=>r===o||Ms(r).length);return(e&&Ms(e).find(r=>r.some(n=>v(
n,t))))??null}function Sd(t){let o=t.flatMap(d),e=o.find(i=>Ms(i).length);if(!e||o.some(i=>Xa(i)&&L(i)&&!v(e,i)))return null;
let r=Ms(e),[n,...s]=r.map(i=>i.length>1?i:yt(i[0]));return Fs(n,s)?r.slice(1):r}var xd=t=>d(t).filter(nt).every(o=>Number(
g(o).fontWeight)>=KS),tE=t=>!!t&&/^\P{L}*\d\P{L}*$/u.test(c(t));function Fs(t,o){let e=t.filter(c),r=i=>B(i)&&I(i)!=="ch\
eckbox"||bt(i);return e.some(i=>/\d/.test(c(i))||d(i).some(r))||!Ps(e)||!o.length?!1:e.every(xd)&&!o.some(i=>i.every(xd))||
t.some((i,a)=>c(i)&&o.every(p=>tE(p[a])))}var oE=80,Ed=20,eE=10,Td=10,rE=4,vd=t=>l(t).height<=oE&&Ps(yt(t)),Bs=(t,o)=>Math.abs(t-o)<=Ed;function Ya(t,o){let[e,r]=[
l(t),l(o)];if(rt(e,r)||!Bs(e.left,r.left)||!Bs(e.right,r.right)||!vd(o))return!1;let[n,s]=[t,o].map(a=>yt(a).map(p=>l(p).
left)),i=n.slice(1).filter(a=>s.slice(1).some(p=>Bs(p,a)));return i.length>0&&2*i.length>=Math.max(n.length,s.length)-1}
function Ad(t,o){return v(t,o)||l(t).width<l(o).width-Ed?!1:Ya(o,t)||Y(t).slice(0,rE).some(e=>Ad(e,o))}var Ja=t=>k(V(t,Td).
at(-1)??t)??t,nE=t=>V(t,Td).some(o=>Y(k(o)??o).some(e=>Ad(e,t)));function De(t){return V(t,eE).filter(e=>Y(e).length>1).
findLast(e=>vd(e)&&nE(e))??null}function Cd(t){let[o,...e]=yt(t).map(r=>l(r).width);return e.every(r=>Bs(r,o))}var sE=4,tc=12,Lr=2,En=H("table"),iE=H("row"),Za=Tt(()=>ot().filter(t=>En(t)&&!Ot(t))),jo=j(t=>d(t).filter(o=>iE(o)&&f(o,
En)===t&&L(o))),oc=(t,o)=>o.left<=t.right+Lr&&o.right>=t.left-Lr&&Math.abs(o.top-t.top)<=Lr&&Math.abs(o.bottom-t.bottom)<=
Lr,aE=(t,o)=>!v(t,o)&&!v(o,t)&&Math.abs(l(t).top-l(o).top)<=tc&&jo(t).length>1&&jo(t).length===jo(o).length&&jo(t).every(
(e,r)=>oc(l(e),l(jo(o)[r]))),Qa=j(t=>{let o=new u([t]);for(let e of o)for(let r of Za())aE(e,r)&&o.add(r);return Za().filter(
e=>o.has(e))});function Ld(t,o){let e=Qa(o),r=e.length>1?jo(o).indexOf(t):-1;return r<0?[t]:e.map(n=>jo(n)[r])}var Rd=t=>t.
matches("thead th, thead td, [role=columnheader]")||cE(t),cE=t=>t.localName==="th"&&!t.parentElement?.querySelector(":sc\
ope > td"),Tn=t=>En(t)&&jo(t).length>0&&jo(t).every(o=>yt(o).every(Rd)),lE=(t,o)=>Math.abs(l(t).left-l(o).left)<=Lr;function fE(t,o){
let[e]=Lt(l(o));return l(t).left<e&&e<l(t).right}function uE(t,o){let e=d(o).filter(i=>!Ot(i)),r=e.find(En);if(r){let i=jo(
r).some(a=>l(a).height>Lr&&yt(a).some(Rd));return lE(r,t)&&l(r).top-l(o).top<=tc&&!i}let n=yt(jo(t).at(-1)??t),s=i=>i.length===
n.length&&i.every((a,p)=>fE(a,n[p]));return n.length>1&&e.some(i=>c(i)&&s(yt(i)))}var pE=j(t=>{if(!Tn(t))return null;let o=V(
t,sE).flatMap(r=>Et(r,1)).find(W);return o&&Math.abs(l(o).top-l(t).bottom)<=tc&&uE(t,o)?o:null});function dE(t){let o=pE(
t);return o?[t,d(o).find(En)??o]:[t]}function ge(t){let o=Za().map(dE).find(e=>e.length>1&&e.includes(t));return o||(Qa(
t).length>1?Qa(t):[t])}var mE=7,rc=H("row"),ec=t=>y(t,"aria-rowindex")||y(t,"row-index"),hE=j(t=>{let o=d(t).filter(e=>rc(e)&&L(e));return m.groupBy(
o,e=>f(e,H("table"))===t?ec(e):"")});function qt(t){let o=rc(t)?f(t,H("table")):null;return(o&&ec(t)?hE(o).get(ec(t)):null)??
(o?Ld(t,o):[t])}function Nd(t){let o=Y(t),e=s=>I(s)===I(t)&&Y(s)[0]?.localName===o[0].localName,n=(I(t)==="item"||lo(t)===
"treeitem")&&!nt(t)?o.filter(s=>!d(s).some(e)):o;return n.length&&n.length<o.length?n:null}function _d(t){let o=n=>oc(l(
t),l(n)),e=V(t,mE).at(-1)??t,r=e.parentElement===document.body?document.body:e;return[...qt(t),...d(r).filter(n=>rc(n)&&
o(n)&&L(n))]}var gE=3,Hs=H("row"),nc=H("row","item","card","option"),bE=H("table","list","dialog","form"),Kt=t=>`${t.localName}.${t.classList[0]??
""}`,Fo=j(t=>{let o=k(t);if(!o)return[];let e=s=>Y(s)[0]?.localName,[r,n]=[Kt(t),e(t)];return Y(o).filter(s=>Kt(s)===r&&
e(s)===n&&!Ot(s))}),oe=t=>Fo(t).length>1,cr=t=>d(t).some(o=>o!==t&&(P(o)||o.onclick)),Md=t=>oe(t)&&cr(t),OE=t=>Bt(t)&&g(
t).display!=="inline-block"||I(t)==="cell",Pd=(t,o)=>c(t)!==c(o)||cr(t),wE=(t,o,e)=>X(t,e==="card"?z.card:z.holder)&&(Pd(
t,o)||oe(t));function xE(t,o){let e=Fo(t).filter(n=>n!==t);if(!e.length)return!1;let r=n=>I(n)==="card"||X(n,z.card);return o===
"card"&&f(k(t),r)?!1:cr(t)||e.some(cr)||!rt(l(t),l(e[0]))}var Id=t=>Zn(g(t))&&!bt(t)&&!!tt(t,P),yE=t=>Id(t)&&Y(k(t)??t).
some(o=>Id(o)&&cr(o)&&g(o).padding===g(t).padding&&(l(o).left>l(t).right||l(o).right<l(t).left)),SE=(t,o)=>!o||!cr(o)&&cr(
t)&&!yE(o)&&l(t).height<gE*l(o).height&&!d(t).some(Md),EE=(t,o)=>Y(t).some(e=>v(e,o)&&Md(e)),TE=t=>bE(t)||t.localName===
"main";function vE(t,o){let e=null;for(let r of V(t)){if(nc(r))return r;if(TE(r))return e??(I(r)==="form"?r:null);if(!OE(
r)){if(wE(r,t,o))return r;if(Pd(r,t)){if(xE(r,o))return e&&EE(r,t)?e:r;if(SE(r,e)&&(e=r),r.localName==="section")break}}}
return e}function qo(t,o){let e=o==="row"?f(t,Hs):null;if(e)return e;let r=vE(t,o);return o==="row"&&r&&!nc(r)?AE(r,t):r}
function AE(t,o){let e=De(o);return!e||!v(e,t)?t:c(t)===c(o)&&!d(t).some(n=>bt(n)&&L(n))||!Cd(e)?e:t}var be=t=>t.matches(
"th, [role=columnheader]");function CE(t){let o=k(t);return!!o&&I(o)!=="table"&&X(o,z.notData)&&d(o).some(be)}function LE(t){
if(Pu.test(c(t))&&Fo(t).length<=2)return!1;if(!Hs(t))return!X(t,z.notData);let o=he(t);return t.closest("thead, tfoot")||
CE(t)||o.length&&o.every(be)?!1:!(o.length===1&&(o[0].colSpan??1)>1)&&!o.some(r=>r.matches("[role=columnheader]"))}function Ws(t){
if(f(t,r=>X(r,z.skeleton)&&!c(r)||r.matches("[aria-busy=true]")))return!0;if(c(t))return RE(c(t));let e=r=>P(r)||r.matches(
"img, canvas, video, iframe")||g(r).backgroundImage.includes("url(");return!d(t).some(e)}var RE=t=>t.split(`
`).every(o=>ms.test(o));function Dd(t){let o=f(t,H("table")),e=Number(t.getAttribute("aria-setsize")??o?.getAttribute("a\
ria-rowcount")??0);if(!e)return!1;let r=t.hasAttribute("aria-setsize")||!o?Fo(t).length:NE(o);return e<0||e>r}var NE=j(t=>new u(
d(t).filter(Hs).map(o=>qt(o)[0])).size);function vn(t){let o=new u(t);return t.filter(e=>!f(k(e),r=>o.has(r)))}function _E(t,o){
let e=i=>!Bt(i)&&c(i)&&!o.includes(i)&&!ht(i)&&!X(i,z.notData),r=t.filter(i=>L(i)&&e(i)&&Fo(i)[0]===i).map(i=>Fo(i).filter(
e)),n=r.find(i=>i.length>1),s=n?.length===2?r.find(i=>i!==n&&i.length>1&&v(n[1],i[0])):null;return n&&s&&Fs(yt(n[0]),s.map(
yt))?s:n??r.find(i=>Y(i[0]).length>1)??[]}function sc(t,o){if(t.length===2&&ge(t[0])[1]===t[1]&&Tn(t[0]))return sc([t[1]],
o);let e=t.flatMap(d).filter(n=>t.length>1||n!==t[0]||I(n)!==o),r=[H(o),n=>o==="card"&&X(n,z.card),n=>nc(n)&&n.localName!==
"option",n=>X(n,z.holder)&&!t.includes(n)];for(let n of r){let s=e.filter(n);if(s.length)return kd(vn(s.filter(L)).filter(
LE),o)}return t[0]===document.documentElement||e.some(n=>n.matches("table, ul, ol"))?[]:kd(_E(e,t),o)}function kd(t,o){let[
e,...r]=t;return o==="row"&&e&&!Hs(e)&&Fs(yt(e),r.map(yt))?r:t}function Rr(t){let o=io(t);if(!o)return null;let[e]=o,r=me(e);o.length>1&&(r.text=o.map(za).join(`
`));let n=qo(e,"item"),s=l(J(e)),a=!!r.value&&(Ha(e)||lt(e)&&Rs(s,e))?ue:null;return{element:r,painted:r.value===null?Pe(
o):a,widget:ks(e),password:e.type==="password",native:gt(e)||e.localName==="option"?e.type??"option":null,hidden:$o(e)!==
e,has_double:!!rn(e),placeholder:y(e,"placeholder"),bounds:md(e),readonly:!!e.readOnly,segments:fo(e).map((p,M)=>[Z(p),Is(
e)[M]]),options:Ro(e).map(p=>[p.label,!p.matches(":disabled")]),values:Ro(e).map(p=>p.value),out_of_reach:s.height>0&&Ns(
s,J(e)),context:n?dt(c(n)):""}}var $s=class{constructor(o){this.loading=o}before=null;lines=[];invalid=new u;hash="";typedIn=null;press=null;view=null;filled=!1;lost=null;reverted=[];readsTooltips=!1;changes=new u;touched=new u;frames=[];left=new u;errors=[];leaving=!1;blocked=!1;upload=null;rewritten=new O;activity=0;timers=new m;reading=0;awaitsFrame=!1;busyAt=0;postedAt=-1/0;handedOverAt=-1/0;settled=!1;activityTold=0;framesTold=0},
F=new $s(!0);function Fd(){F=new $s(!1)}var so=j(t=>t.normalize("NFKC").toUpperCase().toLowerCase().replace(/[^\p{L}\p{N}]+/gu,"")),IE=t=>t.normalize("NFKC").replace(
/[\s\ufe0f]+/g,"");function It(t){let o=t.split(/[^\p{L}\p{N}\p{M}]+/u).map(so).filter(Boolean),e=o.length?so:IE,r=e(t),
n=o.length?o:[r];return{hasWords(s){let i=e(s);return n.every(a=>i.includes(a))},isIn:s=>e(s).includes(r),is:s=>e(s)===r}}
var kE=Tt(()=>{let t=new u;for(let o of ot()){if(!(eo(o)||o.localName==="slot")&&!qr(o)&&!Re().has(o))continue;let r=o;for(;r&&
!t.has(r);r=k(r))t.add(r)}return t});function ME(t,o){let e=[...Po(o)].filter(Wt).map(r=>r.data);return t.isIn(e.join(""))&&
yr(o)}function zt(t,o){let e=[],r=n=>{if(Ze(n)||!kE().has(n)&&!t.hasWords(n.textContent))return!1;let s=n.localName!=="s\
elect"&&Y(n).filter(r).length>0,i=(!s||ME(t,n))&&t.isIn(c(n));return i&&e.push(n),i||s};return o.forEach(r),e}var Bd=new O;function Us(t,o){if(Bd.has(t))throw new S("cuelog has wrapped one native twice.");let e=new A(t,o);return Bd.
add(e),e}function ut(t,o,e){let r=t?.[o];!t||typeof r!="function"||(t[o]=Us(r,{apply:(n,s,i)=>e(()=>Reflect.apply(n,s,i),
i,s)}))}function Vs(t,o){let e=window[t];if(typeof e!="function")return;let r=Us(e,{construct:(n,s,i)=>o(()=>Reflect.construct(
n,s,i),s)});e.prototype.constructor=r,window[t]=r}function Gs(t,o,e){let r=Object.getOwnPropertyDescriptor(t,o);r?.configurable&&
Object.defineProperty(t,o,{...r,set(n){e(this,n,()=>r.get?.call(this)),r.set?.call(this,n)}})}function Hd(t,o,e){let r=Object.
getOwnPropertyDescriptor(t,o);if(!r?.configurable||!r.get)return;let n=Us(r.get,{apply(s,i){let a=Reflect.apply(s,i,[]);
return e(i,a),a}});Object.defineProperty(t,o,{...r,get:n})}function Wd(t,o,e){let r=Object.getOwnPropertyDescriptor(t,o);
if(!r?.configurable||!r.get)return;let n=Us(r.get,{apply:(s,i)=>e(Reflect.apply(s,i,[]))});Object.defineProperty(t,o,{...r,
get:n})}var $d={subtree:!0,childList:!0,attributes:!0,characterData:!0,attributeOldValue:!0,characterDataOldValue:!0},Ud=()=>{},
Vd=[];function PE({type:t,target:o,attributeName:e,oldValue:r}){return t==="childList"?!0:r!==(W(o)?o.getAttribute(e??""):
o.nodeValue)}function Gd(t){let o=t.filter(PE);o.length&&Ud(o)}var js=new MutationObserver(Gd),An=()=>Gd(js.takeRecords());
function qs(){js.takeRecords()}function jd(t){Ud=t,js.observe(document,$d),ut(Element.prototype,"attachShadow",o=>{let e=o();
return e.mode==="closed"&&Zl(e),js.observe(e,$d),Vd.push(new N(e)),e})}var Oe=()=>Vd.flatMap(t=>t.deref()??[]);function zs(){return[document.body,...Oe().flatMap(e=>[...e.children]).filter(e=>e.checkVisibility())].flatMap(e=>(e?.innerText??
"").split(/[\n\t]/)).map(e=>e.trim()).filter(Boolean)}function qd(t,o,e){let r=[];for(let n=400;n>0&&(o+=e)in t;n-=t[o].
length)r.push(t[o]);return e>0?r.join(`
`).slice(0,400):r.reverse().join(`
`).slice(-400)}function Ks(t,o,e,r){let n=new u(o),s=[];for(let[i,a]of t.entries()){if(s.length===e)break;n.has(a)||!r(a)||
(n.add(a),s.push([qd(t,i,-1),a,qd(t,i,1)]))}return s}var ac=()=>[document,...Oe()].flatMap(t=>it(t,`[aria-invalid], :use\
r-invalid, ${Xt.invalid}`)).filter(Af);function Kd(){let t=mt();F.lines=zs(),F.before=new u(F.lines),F.invalid=new u(wt(
ac)),F.hash=location.hash,F.typedIn=t?.matches("input, textarea")?t:null}function Xs(t){if(F.settled=!0,!F.before||!F.changes.
has("dom"))return[document.title,[],[]];let[o,e]=[F.lines,zs()],r=n=>n.length<5e3;return[document.title,Ks(e,o,t,r),Ks(o,
e,t,r)]}function zd(t){let o=It(t);return Ks(F.lines,zs(),40,e=>o.isIn(e))}function Ys(t){let o=mt(),e=t?[o?.selectionStart,
o?.selectionEnd,String(getSelection()).length,getSelection()?.focusOffset]:[];return{byKey:t,focused:o,place:[xt.scrollX(),
xt.scrollY(),...e].join()}}function Xd(t){let o=Ys(t.byKey);return o.place!==t.place||t.byKey&&o.focused!==t.focused}function Yd(){
let t=it(document,"img, canvas, video, embed, iframe, [style*='url(']");return Ks(zs(),F.lines,1,e=>!/\b(no|0)\b/i.test(
e)).length>0||t.some(e=>f(e,r=>F.rewritten.has(r)))}var BE=/\d|^[:«_]|[=+/]|[a-z][A-Z]{2}|[b-df-hj-np-tv-xz]{6}/,HE=/^[:«_]r/,WE=/^[a-z_-]{1,20}$/i,Bo=j(t=>{if(P(t)||!t.firstElementChild||
t.localName==="form")return[];let o=it(t,"input[type=radio], [role=radio]");return new u(o.map(e=>y(e,"name"))).size===1?
o:[]});function fc(t){let o=y(t,"href");if(!U(t,"a")||/^(#!?|javascript:.*|)$/i.test(o)||!/^https?:/.test(t.protocol))return"";
let e=[...new T(t.href).searchParams].map(([n,s])=>`/?${n}=/${WE.test(s)?s:"*"}`),r=o.startsWith("#")?"":t.pathname+e.join(
"");return t.origin===location.origin?r+t.hash:r.length>1?`elsewhere:${r}`:""}var $E=t=>gt(t)&&t.name&&(t.type==="hidden"||
!L(t));function UE(t){if(t.hasAttribute("name"))return y(t,"name");if(Bo(t).length)return y(Bo(t)[0],"name");if(!B(t)&&!t.
matches("[aria-haspopup=listbox]"))return"";let o=[t.previousElementSibling,t.nextElementSibling].filter(W).filter($E),e=o.
length===1?y(o[0],"name"):"";return/csrf|token/i.test(e)?"":e}var Cn=t=>t.replace(/(?<=.)[-_]/g,"").toLowerCase(),cc=(t,o)=>o.
test(t)?"":t,ao=j(t=>{let o=VE(t);return o?{...lc(o),...lc(t)}:lc(t)});function VE(t){let{host:o}=t.getRootNode();return o&&
P(t)&&d(o).filter(P).length===1?o:null}function lc(t){if(!t.attributes.length&&!Bo(t).length)return{};let o=t.matches("b\
utton, input[type=checkbox], input[type=radio]")&&t.value!=="on",e={testid:wr.map(r=>y(t,r)).find(Boolean)??"",id:cc(y(t,
"id"),BE),name:cc(UE(t),HE),value:o?y(t,"value"):"",href:fc(t),autocomplete:cc(y(t,"autocomplete"),/^(on|off|no\w*|false)$/)};
return Object.fromEntries(Object.entries(e).filter(([,r])=>r&&r.length<=200))}function Fe(t){let o=I(t);return Bo(t).length?
"radios":o==="button"?t.form&&/^(submit|image)$/.test(t.type??"")?"submit":"button":o==="editor"||t.localName==="textare\
a"?"textarea":o==="field"&&U(t,"input")?t.type:o==="switch"?"checkbox":o??""}var Jd=new h,Js=new h,Be=null,Zd=t=>t.toLowerCase().replace(/[^\p{L}1-9]/gu,"");function uc(){Be&&Be.field.value===Be.old&&
Js.set(Be.field,Be.old),Be=null}function Qd(t){return Be?.field===t&&uc(),Js.has(t)&&Js.get(t)===t.value}function tm(){st(
["focus","change","blur"],t=>{let[o]=t.composedPath();if(!W(o)||!o.matches("input, textarea")||ce(o))return;let[e,r]=[Jd.
get(o),o.value??""];t.type==="focus"?Jd.set(o,r):e&&Zd(e)!==Zd(r)&&(uc(),Be={field:o,old:e})}),st(["click","keydown","in\
put"],t=>{let[o]=t.composedPath();t.isTrusted&&uc(),t.type==="input"&&t.isTrusted&&W(o)&&Js.delete(o)})}var we=new m;function Zs([t,o]){let e=Q(t);if(F.filled=!0,e&&we.set(e,{step:o,held:ar(e),marks:Ao(ao(e))}),we.size>100){
let[r]=we.keys();we.delete(r)}return!!e}function jE(t,o){if(t.isConnected)return t;if(o==="{}")return null;let e=ot().filter(
r=>B(r)&&Ao(ao(r))===o);return e.length===1?e[0]:null}function om(t,{held:o,marks:e}){let r=jE(t,e);return!r||!K(r)||ar(
r)===o?!1:!lt(r)||!ar(r).trim()||ar(r)===r.defaultValue}var pc=()=>[...we].filter(t=>om(...t)).map(([,{step:t}])=>t),qE=()=>[
...we].filter(([t,{held:o}])=>Qd(t)&&t.value!==o).map(([,{step:t}])=>t);function em(){if(!(!F.lost||F.filled))for(let[t,
o]of we)!F.lost.includes(o.step)&&(!t.isConnected||om(t,o))&&we.delete(t)}function rm(){st(["click","keydown"],t=>{let o=t.
type==="click"||"key"in t&&t.key==="Enter";!t.isTrusted||!o||!we.size||(F.lost??=wt(pc),F.reverted=qE())})}var nm=["click","dblclick","auxclick","contextmenu","mousedown","mouseup","pointerdown","pointerup","keydown","keyup","k\
eypress","beforeinput","submit","dragstart","dragend","drop"],KE=new u(nm),dc=new h,sm=t=>t.handleEvent??t,mc=t=>Function.
prototype.toString.call(sm(t));function zE(t,o,e){if(!KE.has(o)||!e||typeof sm(e)!="function"||t===window&&mc(e).includes(
"_hitTargetInterceptor"))return;let r=dc.get(t)??new m;dc.set(t,r.set(o,(r.get(o)??new u).add(e)))}var Qs=(t,o)=>t.flatMap(
e=>[...o].flatMap(r=>{let n=[...dc.get(e)?.get(r)??[]],s=Reflect.get(e,`on${r}`);return typeof s=="function"?[...n,s]:n})),
ti=t=>Qs([t],["click","mousedown"]).length>0;function im(t){let o=f(t,P)??t,e=[],r=t;for(;r&&r!==o;r=k(r))e.push(r);return[
...e,o]}function XE(t,o){let e=t.composedPath().filter(W),{clientX:r,clientY:n}=t;return{parts:wt(()=>im(o)),point:"clie\
ntX"in t?[r,n]:null,types:new u,heardBy:new u,deaf:new u(e),heard:Kn(o)||e.some(s=>Reflect.get(s,"protocol")==="javascri\
pt:")}}function YE(t){let o=t.composedPath(),[e]=o;if(!W(e)||!(t.isTrusted||F.press))return;F.press??=XE(t,e);let{press:r}=F;
r.types.add(t.type);for(let n of o){let s=Qs([n],[t.type]);s.length&&(r.heard=!0,r.deaf.delete(n),W(n)&&r.parts.includes(
n)&&s.forEach(i=>r.heardBy.add(i)))}}function am({parts:t,point:o,types:e,heardBy:r,deaf:n,heard:s}){if(!s)return"lost";
let i=!t[t.length-1].isConnected,a=i&&(o?Vt(o):mt()),p=a?wt(()=>im(a)):t,M=new u([...r].map(mc));if(Qs(p,e).some(G=>!M.has(
mc(G))))return"lost";if(M.size)return"heard";let D=[...n].filter(G=>G!==document.body&&G!==document.documentElement);return i||
Qs(D,e).length?"lost":"heard"}function cm(){st(nm,YE),ut(EventTarget.prototype,"addEventListener",(t,[o,e],r)=>{zE(r??window,
o,e),r&&/^(mouse)?wheel$/.test(o)&&Yf(r),t()})}var Nr=t=>Wl.test(ro(t))&&!d(t).some(o=>B(o)||o.localName==="form")&&!f(t,P),oi=t=>nt(t)&&Jo(g(t).color).some(uf)&&/\p{L} \p{L}/u.
test(c(t))&&!f(t,o=>P(o)||ht(o)||o.localName==="label"),vt=j(t=>{if(!t.attributes.length&&t.localName!=="output")return null;
let o=I(t);if(o==="alert"||o==="status")return o;if(P(t)||t===document.body)return null;let e=y(t,"aria-live");return e===
"assertive"||Nr(t)||X(t,z.alert)?"alert":e==="polite"||X(t,z.status)?"status":null});var lm=7,JE=8,ZE=9,QE=2,hc=1.15,tT=40,oT=80,eT=.2,gc="legend, caption, summary, figcaption";function Zt(t){if(ht(t)){let r=t.
localName.match(/^h(\d)$/)?.[1];return Number(r??(y(t,"aria-level")||QE))}if(t.matches(gc)||X(t,z.heading))return lm;let o=g(
t);return(Number(o.fontWeight)>=ds||parseFloat(o.fontSize)>hc*parseFloat(g(document.body).fontSize))&&At(t)===c(t)&&!f(t,
P)?JE:0}var ri=t=>f(t,o=>ht(o)||o.matches(gc))??(Zt(t)?t:null);function Ko(t){let o=d(t).slice(0,tT).find(r=>nt(r)&&L(r));
if(!o)return null;let e=f(o,r=>ht(r)||r===t);return e&&ht(e)?e:Zt(o)?o:null}var rT=H("section","form","dialog","card","i\
tem","sidebar","menu"),ei=t=>rT(t)||t===document.body||t.localName==="main",nT=t=>Et(t,1).map(l).every(o=>o.height>0&&o.
height<oT&&rt(o,l(t)));function fm(t){let o=t;for(let e=k(o);e&&!ei(e)&&!(!nT(o)&&e.localName!=="header"&&!X(e,z.headingBar));e=
k(o))o=e;return o}function sT(t,o){let[e,r,n]=[t,o,document.body].map(a=>parseFloat(g(a).fontSize)),s=Number(g(t).fontWeight)>=
Math.min(ds,Number(g(o).fontWeight)),i=e>hc*n&&Math.max(e/r,r/e)<hc;return!ht(t)&&i&&s&&!/\d/.test(c(t))}function um(t,o,e){
let r=Ko(t);if(!r||t.localName==="table")return!1;let n=Zt(o)||ZE;if(n<lm){let s=Zn(g(t))&&!oe(t)&&c(t)!==c(r),i=t.previousElementSibling!==
e&&(r===t?!!t.nextElementSibling:s);return Zt(r)<=n||i&&sT(r,o)}return ht(r)||Kt(r)===Kt(o)&&Kt(t)===Kt(e)}function pm(t){
let[o,e]=Eo(t);if(e||ei(o)||d(o).some(iT))return[];let r=fm(o),n=Et(r,1).filter(W),s=n.findIndex(i=>um(i,t,r));return s<
0?n:n.slice(0,s)}var iT=t=>B(t)||H("table","list")(t);function ni(t){let o=f(t,P);if(!o||o.matches("summary, [aria-expan\
ded]"))return o;let e=Et(o,1).find(W);if(!bt(o)||!e||P(e)||Et(o,-1).length)return null;let[r,n]=[l(o),l(e)];return Math.
abs(r.width-n.width)<eT*r.width&&n.top>=r.bottom-1&&c(o).startsWith(c(t))?o:null}function aT(t,o){let e=d(t).find(P);return!!e&&
Kt(e)===Kt(o)&&c(t).startsWith(c(e))}function cT(t){let o=t.hasAttribute("aria-expanded")?Qt(t,y(t,"aria-controls")):null;
return o&&L(o)&&!v(o,t)?o:null}function Eo(t){let o=k(f(t,gc));if(o)return[o];let e=ni(t),r=f(t,ht)??t,n=fm(e&&v(e,r)?e:
r),s=e&&cT(e);if(s&&!v(n,s))return[n,s];let i=k(n);if(!i)return[n];let a=pt=>um(pt,r,n)||!!e&&Kt(pt)===Kt(n)&&aT(pt,e),[
p,M]=[Et(n,-1),Et(n,1).filter(W)],D=M.findIndex(pt=>a(pt)||pt.localName==="footer"&&!ei(i));if(D<0&&!p.filter(W).some(a)&&
i!==document.body&&(ei(i)||!p.some(_e)))return[i];let q=D<0?M:M.slice(0,D);return[n,...q.filter(pt=>i!==document.body||pt.
localName!=="footer")]}var He=[],We=new u,mm=()=>He.map(({element:t,...o})=>({...o,is_still_in_frame:window!==top&&t.isConnected&&At(t)===o.text}));
function hm(){He.length=0}function pT(){let t=frameElement?.getBoundingClientRect();return!frameElement||!t?!1:!(t.right>
0&&t.bottom>0&&t.left<parent.innerWidth&&t.width>1&&t.height>1)||!frameElement.checkVisibility({opacityProperty:!0,visibilityProperty:!0})}
function bc(t){if(document.readyState==="loading")return;let o=!We.size;for(let e of t){if(We.size>=30)break;We.add(W(e)?
e:e.parentElement)}o&&We.size&&Ct.requestAnimationFrame(si)}function si(){let t=[...We].filter(W).filter(o=>o.isConnected&&
o.textContent.length<=400);We.clear(),pT()||wt(()=>t.forEach(bT))}var dT=t=>t.playState==="running"&&t.effect?.getComputedTiming().
endTime!==1/0;function dm(t){!V(t).flatMap(e=>e.getAnimations({subtree:e===t})).some(dT)||!t.textContent.trim()||(We.size||
Ct.requestAnimationFrame(si),We.add(t))}var mT=t=>(t.innerText??c(t)).split(/[\n\t]/).every(o=>!o.trim()||F.before?.has(
o.trim())),hT=t=>!c(t).includes(`
`)&&!Zt(t)&&!f(t,"tr, li, a, button")&&Fo(t).length===1;function gT(t){if(d(t).some(B)||f(t,"tr"))return null;let o=f(t,
vt)??d(t).find(vt);return o?vt(o):ct(t)||hT(t)?"text":null}function bT(t){if(!c(t))return dm(t);let o=mT(t)?null:gT(t);if(!o)
return;let e=Pe([t]);if(e!==null&&dm(t),e!==null&&!ft(e))return;let r=He.find(n=>n.text===At(t)&&!n.replaced);r?r.painted&&
(e??r.text).length>=r.painted.length&&(r.painted=e):xT(t,o,e)}var gm=t=>!!f(t,Nr)||d(t).some(Nr),OT=t=>t.matches("progre\
ss, [role=progressbar], [aria-busy=true]")||X(t,z.spinner);function wT(t,o){return gm(t)||un.test(c(t))?!1:o!=="alert"&&
ys.test(c(t))||d(t).some(OT)}function xT(t,o,e){let r=d(t).some(M=>X(M,z.goodNews)),n=gm(t)||un.test(c(t))||oi(t),s=n||o===
"alert"&&!r,i=M=>M.element===t||s&&!M.text.includes(c(t));for(let M of He)M.replaced||=!M.is_progress&&i(M);let a=wT(t,o);
if(He.push({element:t,text:At(t),painted:e,role:o,is_progress:a,is_error:n,is_bad_news:s,replaced:!1}),He.length<=20)return;
let p=He.findIndex(M=>M.replaced);He.splice(Math.max(p,0),1)}function bm(){Le("DOMContentLoaded",()=>{bc(it(document,`[r\
ole=alert], [role=status], [aria-live], ${Xt.message}`))})}var xe={timer:1,message:1,frame:.5,answer:.25,yield:.125},$e={action:null,depth:0},Ln=null,Rn=null,Oc=new h;function ko(){
if(Ln)return Ln;let t=window.event?.target;if(t instanceof MessagePort&&Rn)return Rn;let o=t&&Oc.get(t);return o||(t instanceof
WebSocket||t instanceof EventSource?F.frames.length||F.loading?{action:F,depth:xe.message}:$e:{action:F,depth:0})}var co=(t=ko())=>t.
action===F;function Nn(t,o){Oc.set(t,o)}var Om=t=>Oc.get(t)??ko();function wm(){Rn=ko(),Rn.action&&(Rn.action.postedAt=b.
now())}function fr(t){An();let o={...t};Ln=o;let e=12,r=()=>{if(Ln===o){if(e>0){e--,Ct.queueMicrotask(r);return}An(),Ln=
null}};Ct.queueMicrotask(r)}function Ho(t,o=ko()){co(o)&&(F.changes.add(t),F.activity++,F.busyAt=b.now())}var ur=()=>window.
event?.type??"",_n=()=>/^(mouse|pointer)(over|out|enter|leave|move)$/.test(ur());var ii=null,Ue=null;function ym(){let t=Ue&&(Ue.event.defaultPrevented?Ue.given:Ue.selected||null),o=ii??t;return[ii,Ue]=
[null,null],o}function ST(){let t=mt();return!t||!(U(t,"input")||U(t,"textarea"))?String(getSelection()??""):t.type==="p\
assword"?"":t.value.slice(t.selectionStart??0,t.selectionEnd??void 0)}function xm(t,o){return Ho("view"),t.then(async()=>{
ii=await o()})}async function ET([t]){return t?.types.includes("text/plain")?(await t.getType("text/plain")).text():""}function Sm(){
let t=window.Clipboard?.prototype;ut(t,"writeText",(o,[e])=>xm(o(),()=>String(e))),ut(t,"write",(o,[e])=>xm(o(),()=>ET(e))),
ut(DataTransfer.prototype,"setData",(o,[e,r])=>(Ue?.event.eventPhase&&/^text(\/plain)?$/i.test(e)&&(Ue.given=String(r)),
o())),st(["copy","cut"],o=>{o.isTrusted&&([ii,Ue]=[null,{event:o,selected:ST(),given:null}])})}var ai=null,Em=!1,In=()=>!!ai;function Tm(t){return ai=t,Em}function vm(t){return ai?(F.loading||!co())&&ai.some(e=>e===
"*"||e===t.url.split("?")[0]):!0}function Am(){Em||=F.loading}var AT=/[\p{L}\p{N}]+/gu,CT=/\\(?:u([\da-f]{4})|.)/gi,LT=/\S*\d\S*/g,pr=new u,Cm=t=>t.toLowerCase().match(AT)??[];function xc(t){
let o=t.replace(CT,(e,r)=>r?String.fromCharCode(parseInt(r,16)):" ");for(let e of Cm(o))pr.delete(e),pr.add(e);for(let e of pr){
if(pr.size<=2e4)break;pr.delete(e)}}function RT(t){typeof t=="string"?xc(t.slice(0,5e4)):t instanceof Blob?t.slice(0,5e4).
text().then(xc,String):xc(new TextDecoder().decode(t.slice(0,5e4)))}function Lm(){let t=new O,o=[WebSocket,EventSource];
Hd(MessageEvent.prototype,"data",(e,r)=>{t.has(e)||!o.some(n=>e.target instanceof n)||(t.add(e),RT(r))})}var Rm=t=>t.replace(
LT,"#").replace(/\s+/g," ").trim();function*Nm(t){for(let o of[document,...Oe()]){let e=document.createTreeWalker(o,NodeFilter.
SHOW_TEXT);for(let r=e.nextNode();r;r=e.nextNode()){let n=r.nodeValue??"";t(n)&&r.parentElement?.checkVisibility({visibilityProperty:!0})&&
(yield Rm(n))}}}function NT(t){let o=Cm(t);return o.length>0&&2*o.filter(e=>pr.has(e)).length>=o.length}function _m(){let t=[];
for(let o of pr.size?Nm(NT):[])if(t.push(o)>=200)break;return t}function Im(t){let o=new u(t);return[...Nm(e=>o.has(Rm(e)))]}var Sc=[],km=()=>Sc.splice(0);function kn(t){F.left.size<100&&F.left.add(t)}function Mm(t){F.loading||(co()&&F.press&&(F.
handedOverAt=b.now()),kn(`a message to ${t}`))}function _T(){ut(Navigator.prototype,"sendBeacon",(t,[o])=>(kn(`a beacon \
to ${o}`),In()?!0:t()))}function IT(){Vs("WebSocket",t=>{let o=t();return Sc.length<100&&Sc.push(o.url),o}),ut(WebSocket.
prototype,"send",(t,o,e)=>{co()?F.frames.length<100&&(F.frames.push(e.url),F.busyAt=b.now()):kn(`a WebSocket frame to ${e.
url}`),vm(e)?t():Am()})}function kT(){Vs("EventSource",(t,o)=>{if(F.loading)return t();let e=ko();kn(`an event stream fr\
om ${o[0]}`),In()&&(o[0]="data:,");let r=t();return Nn(r,e),r})}var ci=t=>o=>{Mm(t),o()};function MT(){ut(window.Worker?.
prototype,"postMessage",ci("a worker")),ut(window.ServiceWorker?.prototype,"postMessage",ci("a service worker")),ut(window.
BroadcastChannel?.prototype,"postMessage",ci("other tabs and workers")),ut(window.RTCDataChannel?.prototype,"send",ci("a\
 peer")),st(["message"],t=>{t.source!==window&&kn("a message to a frame")})}function PT(){let t=new h,o=new O;Vs("Messag\
eChannel",e=>{let r=e();return t.set(r.port1,r.port2).set(r.port2,r.port1),r}),ut(MessagePort.prototype,"start",(e,r,n)=>{
o.add(n),e()}),Gs(MessagePort.prototype,"onmessage",e=>o.add(e)),ut(MessagePort.prototype,"postMessage",(e,r,n)=>{let s=t.
get(n);(!s||!o.has(s))&&Mm("a worker or a frame"),wm(),e()})}function Pm(){_T(),IT(),kT(),Lm(),MT(),PT()}var FT=`input:not([type=hidden], [type=submit], [type=button]), select, textarea,
  [contenteditable=true], [contenteditable=''], [aria-checked]`,BT=`dialog[open], [role=dialog], [role=alertdialog], [ar\
ia-modal=true], ${Xt.modal}`,Bm=!1,Ec=null,Dm=null,_r=null,Fm=0;function Hm(){if(window!==top)return null;try{return[Object.
fromEntries(Object.entries(localStorage)),Object.fromEntries(Object.entries(sessionStorage))]}catch{return null}}function HT(){
try{return document.cookie}catch{return""}}function Wm(){let t=Hm();Ec=t&&{url:location.href,cookie:document.cookie,storages:t},
ut(window.IDBFactory?.prototype,"open",o=>(Bm=!0,o()))}var $m=t=>[document,...Oe().filter(o=>o.host.isConnected)].flatMap(
o=>it(o,t)),WT=t=>t.labels?.[0]?.textContent.trim()||y(t,"aria-label")||y(t,"placeholder")||y(t,"name"),$T=()=>$m(FT).filter(
t=>t.checkVisibility()||t.labels?.[0]?.checkVisibility()).slice(0,500).map(t=>[WT(t),ar(t),t.type==="password"]);function UT(){
let t=$m(BT).filter(e=>e.checkVisibility({visibilityProperty:!0}));return(!t.length&&en()?Lo():t).map(e=>y(e,"aria-label")||
dt((e.innerText??"").trim()))}function li(t){_r&&t===_r.name&&(Ec=null,Dm=_r.storages);let o=Hm();return _r={name:`${se}\
:${Fm}`,storages:Ao(o)},Fm++,{name:_r.name,beginning:Ec,storages:_r.storages===Dm?null:o,cookie:HT(),uses_database:Bm,dialogs:UT(),
fields:$T(),pushed:_m()}}var Um=[],Vm=[],Gm=[],jm=[],qm=()=>({background:Um.splice(0),caused:jm.splice(0),timed:Vm.splice(0),earlier:Gm.splice(0)});
function Km(t,o,e){let r=e.action&&!co(e),n=[!e.action&&Um,e.action&&jm,e.action&&e.timed&&Vm,r&&Gm];for(let s of n)!s||
s.length>=200||!T.canParse(o,document.baseURI)||s.push([String(t).toUpperCase(),new T(o,document.baseURI).href.split("#")[0]])}
function zm(t,o){let r=o.action&&o.depth<7?{action:o.action,depth:o.depth+xe.answer,timed:o.timed}:$e;return t.then(n=>(n instanceof
C&&Nn(n,r),fr(r),n),n=>(fr(r),x.reject(n)))}var{arrayBuffer:jT,clone:qT}=C.prototype;function KT(t){let{headers:o}=t;return(o.
has("content-length")||/json|html/.test(o.get("content-type")??""))&&jT.call(qT.call(t)).catch(()=>{}),t}function zT(t,[
o,e]){let r=/^(pagehide|unload|beforeunload|visibilitychange)$/.test(ur());if(In()&&r)return new x(()=>{});let n=ko(),s=o,
i=e?.method??s?.method??"GET";return Km(i,s?.url??String(o),n),zm(/^(get|head)$/i.test(i)?t():t().then(KT),n)}function XT(t,o,e){
let r=Om(e);r.action&&r.action.reading++;let n=t().finally(()=>{r.action&&(r.action.reading--,r.action.activity++)});return zm(
n,r)}function Xm(){ut(window,"fetch",zT);for(let t of["json","text","blob","arrayBuffer"])ut(C.prototype,t,XT);ut(XMLHttpRequest.
prototype,"open",(t,[o,e],r)=>(Nn(r,ko()),Km(o,String(e),ko()),t()))}var dr=new m,Ir=new m;function Qm(t){for(let[o,e]of[...Ir].sort(([,r],[,n])=>r.due-n.due)){e.due-=t;let r=e.due-b.now();
if(e.repeats&&r>0)continue;e.repeats||Ct.clearTimeout(o),dr.has(o)&&dr.set(o,e.due),Ct.clearTimeout(e.standIn);let n=r>0?
null:{action:F,depth:xe.timer};e.standIn=Ct.setTimeout(()=>e.fire(n),Math.max(r,0))}}function th(){return dr.size?([...dr.
values()].reduce((o,e)=>Math.min(o,e))-b.now())/1e3:null}function ZT(t,o){let e=ko(),r=o>20,n=e.depth+(r?xe.timer:xe.yield),
s=r&&e.callback===t&&e.delay===o;return!co(e)||n>3.5||s||_n()?$e:{action:F,depth:n,callback:t,delay:o,timed:e.timed||r}}
var QT=t=>t<1e3||t===1e3&&!F.loading;function tv(t){ut(t,"setTimeout",(o,e)=>{let[r,n]=[e[0],Number(e[1])||0];if(typeof r!=
"function")return o();let s=ZT(r,n);F.readsTooltips&&_n()&&n<=1500&&(e[1]=0);let i=p=>{s.action?.timers.delete(a)&&s.action.
activity++,dr.delete(a),Ir.delete(a),fr(p??s),r.apply(window,e.slice(2))};e[0]=()=>i(null);let a=o();return Ir.set(a,{due:b.
now()+n,fire:i,repeats:!1}),s.action&&(dr.set(a,b.now()+n),s.action.timers.set(a,QT(n))),a})}function ov(t){ut(t,"setInt\
erval",(o,e)=>{let r=e[0];if(typeof r!="function")return o();let n=co()&&!F.loading?{action:F,depth:xe.timer,timed:!0}:$e,
s=Number(e[1])||0,i={due:b.now()+s,repeats:!0,fire(p){i.due=b.now()+s,n.action?.timers.delete(a),fr(p??n),n=$e,r.apply(window,
e.slice(2))}};e[0]=()=>i.fire(null);let a=o();return Ir.set(a,i),n.action?.timers.set(a,!1),a})}function ev(){ut(window,
"requestAnimationFrame",(t,o)=>{let e=o[0];if(typeof e!="function")return t();let r=ko(),s=co(r)&&r.depth<=3.5?{action:F,
depth:r.depth+xe.frame,timed:r.timed}:$e;return s.action&&(s.action.awaitsFrame=!0),o[0]=i=>(s.action&&(s.action.awaitsFrame=
!1),fr(s),e(i)),t()})}function Jm(t,[o=0]){F.timers.delete(o),dr.delete(o),Ct.clearTimeout(Ir.get(Number(o))?.standIn),Ir.
delete(Number(o)),t()}function oh(){tv(window),ov(window),ev(),ut(window,"clearTimeout",Jm),ut(window,"clearInterval",Jm)}var av=t=>t.frames.length>0&&b.now()-t.busyAt<600||b.now()-t.handedOverAt<300,cv=(t,o)=>t.activity!==o||[...t.timers.values()].
includes(!0)||av(t)||document.readyState!=="complete";function lv(t){let o={leaving:t.leaving,frames:t.frames.slice(t.framesTold),
left:[...t.left],errors:t.errors.splice(0),sockets:km(),copied:ym(),...qm()};return t.leaving=!1,t.framesTold=t.frames.length,
t.activityTold=t.activity,t.left.clear(),o}function Tc(t,o){return t.view&&Xd(t.view)&&t.changes.add("view"),{document:se,
reacting:cv(t,o),busy:!!document.querySelector("[aria-busy=true]")?.checkVisibility(),timer_pending:t.timers.size>0&&!t.
loading,timer_due:th(),lost:t.lost??[],reverted:t.reverted,reading:t.reading>0,changes:t.loading?[]:[...t.changes],reception:t.
press&&!t.changes.size?am(t.press):null,notices:mm(),blocked:t.blocked,...lv(t)}}function eh({readying:t,pressing:o}){Pa(),
$p(o),An();let e=Tc(F,F.activity);em(),Fd(),Kd(),hm();let r=it(document,"input[type=password]").some(n=>n.checkVisibility());
return{...e,has_password:r,ready:t&&Wp(t)}}var fv=()=>new x(t=>Ct.setTimeout(t,0)),uv=()=>new x(t=>{let o=!1;Ct.requestAnimationFrame(
()=>{o=!0,Ct.setTimeout(t,0)}),Ct.setTimeout(()=>{o||si(),t()},50)}),pv=t=>t.awaitsFrame||b.now()-t.postedAt<17;async function rh({
whole_frame:t,afterwards:o}){if(window!==top)return{...Tc(F,F.activityTold),unpressed:On};let e=Pa(),[r,n]=[F,F.activity];
o&&(r.settled=!1),t||await fv(),(t||pv(r))&&await uv();let s={...Tc(r,n),missed:e,unpressed:On},i=!(s.reacting||s.leaving||
s.reading||e);return o&&i?{...s,aftermath:wt(()=>dv(o))}:s}function dv({most:t,filled:o,scene_taken:e}){let r=o&&Rr(o[0]);
return o&&r&&Zs(o),{control:r,ending:Xs(t),scene:li(e)}}var mv=4,hv=4,gv=.5,bv=.9,Ov=["height","min-height","padding-top","padding-bottom"],nh=t=>t.hasAttribute("style")&&Ov.some(
o=>t.style.getPropertyValue(o).endsWith("px")),sh=t=>(nt(t)||t.matches("img, svg, canvas, iframe, input"))&&L(t),wv=t=>[
t,t.firstElementChild].some(o=>o&&nh(o))&&!d(t).some(sh),fi=t=>({top:t.reduce((o,e)=>Math.min(o,e.top),1/0),bottom:t.reduce(
(o,e)=>Math.max(o,e.bottom),-1/0)});function xv(t,o){let e=[];for(let{top:r,bottom:n}of t.toSorted((s,i)=>s.top-i.top)){
let s=e.at(-1);s&&r-s.bottom<o?s.bottom=Math.max(s.bottom,n):e.push({top:r,bottom:n})}return e.reduce((r,n)=>n.bottom-n.
top>r.bottom-r.top?n:r)}var yv=t=>!St(t)&&g(t).overflowY!=="visible"&&Oo(t),ui=t=>f(t,yv)??document.scrollingElement;function Sv(t,o){
let e=V(t,hv).filter(n=>n!==o&&v(o,n)),r=St(o)?[]:e.flatMap(n=>Y(k(n)??n));return[...e.filter(nh),...[...Y(t),...r].filter(
wv)]}function vc(t){let o=ui(t),e=o&&Oo(o)?Sv(t,o):[],r=e.length?Y(t).filter(Nt=>L(Nt)&&!Ws(Nt)):[];if(!o||!r.length)return null;
let n=St(o)?{top:0,bottom:xt.innerHeight()}:fi([l(o)]),s=bv*Math.min(...r.map(Nt=>l(Nt).height||1/0)),i=xv(r.map(l),s),a=fi(
e.map(l));if(i.top-a.top<s&&a.bottom-i.bottom<s)return{list:t,pane:o,view:n,drawn:i,above:!1,below:!1};let p=new u(d(t)),
M=d(o).filter(Nt=>!p.has(Nt)&&sh(Nt)&&Pt(l(Nt),l(t))),D=Nt=>f(Nt,Ke=>/sticky|fixed/.test(g(Ke).position)&&!v(Ke,t)),G=M.
filter(Nt=>!D(Nt)).map(l),q=M.flatMap(Nt=>D(Nt)??[]).map(l),pt=Ev(a,q,o,n),bo=(Nt,Ke)=>Ke-Nt>=s&&!G.some(jn=>jn.top>=Nt&&
jn.bottom<=Ke);return{list:t,pane:o,view:n,drawn:i,above:bo(pt.top,i.top),below:bo(i.bottom,pt.bottom)}}function Ev(t,o,e,r){
let n=(r.top+r.bottom)/2,s=e.scrollHeight-e.clientHeight-e.scrollTop;return{top:Math.max(t.top,fi(o.filter(i=>i.bottom<n)).
bottom-e.scrollTop),bottom:Math.min(t.bottom,fi(o.filter(i=>i.top>n)).top+s)}}function Tv(t){if(t.childElementCount<mv)return!1;
let[o,e]=Y(t).slice(1);return!e||o.localName!==e.localName?!1:l(o).top!==l(e).top&&!f(t,H("editor","dropdown"))}var vv=({
view:t,drawn:o,above:e,below:r})=>(e||r)&&o.bottom-o.top>=gv*(t.bottom-t.top),Av=Tt(()=>ot().filter(Tv).flatMap(t=>vc(t)??
[]).filter(vv)),pi=t=>Av().filter(({list:o})=>$t(t,o));var ih=24,ah=t=>d(t).findLast(o=>H("row")(o)&&L(o)),Cv=t=>/auto|scroll/.test(g(t).overflowX)&&re(t),Lv=t=>Number(t.getAttribute(
"aria-colspan")??t.colSpan??1);function di(t){let o=Number(f(t,H("table"))?.getAttribute("aria-colcount")),e=o?ah(t):null,
r=e?qt(e):[];return r.flatMap(he).reduce((s,i)=>s+Lv(i),0)<o?r.map(s=>f(s,Cv)).find(Boolean)??null:null}function ch(t){let o=ah(
t),e=(o?qt(o):[]).flatMap(he).map(l),r=l(t).left;for(let n of e.sort((s,i)=>s.left-i.left))n.left-r<=ih&&(r=Math.max(r,n.
right));return l(t).left+t.clientWidth-r<=ih}var hi=.8,mi=new m;function lh(t){for(let[o,e]of mi)v(o,t)||o.scrollTo({top:e,behavior:"instant"});return mi.clear(),!0}
var Mn={text:"",strides:1};function fh(t){let o=ot().filter(Lc);document.scrollingElement&&o.push(document.scrollingElement);
let e=t?"":document.body?.textContent??"";Mn.strides=e&&e===Mn.text?2*Mn.strides:1,Mn.text=e;let r=!1;for(let n of o){let s=n.
scrollTop;mi.has(n)||mi.set(n,s),n.scrollTo({top:t?0:s+n.clientHeight*hi*Mn.strides,behavior:"instant"}),r||=n.scrollTop!==
s}return r}var Lc=t=>Oo(t)&&Ut(t)&&L(t),Ac=t=>t.filter(Lc).sort((o,e)=>e.clientWidth*e.clientHeight-o.clientWidth*o.clientHeight)[0];
function Rv(){let t=document.scrollingElement,o=Ac(ot().filter(e=>!St(e)&&!_t(e)));return o&&yo()?o:t&&t.scrollHeight>t.
clientHeight+1&&!wn()?t:o??Ac(ot())}var mr=null;function uh([t,o]){let e=Q(t),r=(e&&(Ac(d(e))??f(e,Lc)))??Rv();if(mr=null,
!r)return o<0||!Jp();let[n,s]=[r.scrollTop,r.scrollHeight];return r.scrollBy({top:r.clientHeight*hi*o,behavior:"instant"}),
r.scrollTop!==n&&(mr={pane:r,top:n,height:s}),!0}var ph=()=>!!mr?.pane.isConnected&&mr.pane.scrollTop===mr.top&&mr.pane.
scrollHeight===mr.height;function Cc(t){let o=Y(t);return qt(o[Math.floor(o.length/2)])}function dh(t){let o=new m(pi(xo(
t)??[]).map(r=>[r.pane,r])),e=({list:r,pane:n})=>{let s=[...o.keys()].find(i=>Cc(r).some(a=>ui(a)===i));return!!s&&s!==n};
return[...o.values()].filter(r=>!e(r)).map(({list:r,pane:n})=>({ref:Z(r),parts:Cc(r).length,top:n.scrollTop,height:n.scrollHeight,
view:n.clientHeight}))}function mh([t,o]){let e=Q(t),r=e&&ui(e);return r?.scrollTo({top:o,behavior:"instant"}),!!r}function hh(t){
let o=vc(t);if(!o)return null;let{pane:e,view:r,drawn:n,above:s,below:i}=o,a=r.top-e.scrollTop;return{parts:Cc(t).length,
top:s?n.top-a:null,bottom:i?n.bottom-a:null}}function gh(t){let o=xo(t)??[],e=o.flatMap(d).filter(n=>n.hasAttribute("ari\
a-colcount"));return[...new u([...o,...e].flatMap(n=>di(n)??[]))].map(n=>({ref:Z(n),left:n.scrollLeft,end:(n.scrollWidth-
n.clientWidth)*(g(n).direction==="rtl"?-1:1),view:n.clientWidth}))}function bh([t,o]){let e=Q(t);return e?.scrollTo({left:o,
behavior:"instant"}),!!e}var Nv=[.5,.7,.3,.1].flatMap(t=>[.5,.9].map(o=>[t,o])),_v=500,Rc=8,Iv=(t,o)=>V(t).filter(e=>!v(e,o)).some(e=>e.matches("\
button, svg")||X(e,z.remove)||/^[×✕]$/.test(c(e)));function kv(t){let o=Io(t),e=t.localName==="select"&&o!==t?o:J(t);
e.scrollIntoView({block:"nearest",inline:"nearest",behavior:"instant"});let{left:r,top:n,width:s,height:i}=e.getBoundingClientRect();
for(let[a,p]of Nv){let[M,D]=[r+s*a,n+i*p],G=Vt([M,D]);if(!G||!(v(o,G)||v(e,G))||Iv(G,e)&&ft(c(o)))continue;let q=f(e,bo=>v(
bo,G)&&bo.getClientRects().length)??e,pt=q.getBoundingClientRect();return{surface:Z(q),point:[M-pt.left-q.clientLeft,D-pt.
top-q.clientTop]}}return{surface:Z(e),point:null}}function Oh(t){let o=Io(t),e=n=>n!==t&&at(n)&&L(n)&&!c(n)&&!lt(n),r=d(
o).findLast(n=>e(n)&&!X(n,z.remove));return{...kv(t),is_open:Rp(t),button:r?Z(r):null}}function Mv(t,o){let e=s=>lt(s)&&
!s.readOnly&&!s.matches(":disabled"),r=mt();if(r&&e(r)&&$t([Io(t),...o],r))return r;let n=o.flatMap(d).filter(s=>e(s)&&L(
s));return n.length===1?n[0]:void 0}var Nc=t=>t?Z(t):null;function Pv(t){let o=Io(t),e=Vt(Lt(l(o)));return!!f(o,"[inert]")||
!(v(o,e)||v(J(t),e))}function Dv(t){let o=Jt(t);if(!o||!Ia(t))return null;let e=Vt([l(o).left+Rc,l(o).top+Rc]),r=l(o).left>
0&&l(o).top>0,n=!!e&&v(o,e)&&!vo(e)&&!$t(fe(t),e);return r&&n?[Z(o),Rc]:null}function wh(t){let o=fe(t),e=o.flatMap(d),r=e.
find(i=>i.matches("button, [role=button]")&&!f(i,Go)&&L(i)&&Du.test(et(i))),n=e.filter(i=>i.matches("input")&&L(i)&&/^\d\d?$/.
test(i.value??"")),s=e.find(i=>!i.firstElementChild&&/^[ap]m$/i.test(c(i)));return{ref:o.length?as(o):null,is_open:Ia(t),
is_modal:Pv(t),margin:Dv(t),lines:o.flatMap(i=>c(i).split(`
`)).slice(0,_v),search:Nc(Mv(t,o)),confirm:Nc(r),calendar:rp(o),clock:n.map(Z),period:Nc(s),is_pm:!!s&&/^p/i.test(c(s))}}
function Fv(t){let o=d(t).find(e=>H("checkbox","radio")(e)&&K(e));return vr(t)??(o?vr(o):null)}var Bv=t=>f(t,Go)??vo(t)??
t;function xh([t,o]){let[e,r]=[Q(t),Q(o)];if(!e||!r)return null;let n=Bv(r),s=Fv(n),i=s??Xr(n),a=!!n.id&&y(mt()??e,"aria\
-activedescendant")===n.id,p=!!i?.value&&[void 0,"aria","change"].includes(i.basis),M=!le(e)&&e.matches("[aria-haspopup=\
menu], [aria-haspopup=true]");return{enabled:!Es(r,V(r).indexOf(n)+2),is_marked:p,is_chosen:p&&(!!s||!!f(n,"[aria-multis\
electable=true]")&&!a),is_command:!s&&(M||H("menu item","button","link")(n))}}var yh=t=>(t.localName==="select"||le(t))&&
!bn(t);function Sh([t,o]){let e=Q(t),r=e?fe(e):[],n=a=>Oo(a)&&g(a).overflowY!=="visible"&&c(a).includes(`
`),s=r.flatMap(d).findLast(n)??V(r[0]??null).find(a=>!v(a,e)&&n(a));if(!s)return!1;let i=s.scrollTop;return s.scrollTo({
top:o?0:i+s.clientHeight*hi,behavior:"instant"}),s.scrollTop!==i}var Hv="a, button, [role^=menuitem], [role=button], [role=option]",Wv=1500,$v=3,_c=new u,Ic=new h,kc=null,Uv=t=>t.checkVisibility(
{visibilityProperty:!0});function Vv(t,o){let e=f(o,r=>v(r,t));return!!e&&e!==o&&!St(e)&&V(t).indexOf(e)<=$v}function Gv(t){
let o=it(document,Hv).slice(0,Wv),e=new u(o.filter(r=>!Uv(r)));for(let r of o.filter(n=>_c.has(n)&&!e.has(n))){let n=[kc,
t].find(s=>s&&Vv(s,r));n&&Ic.set(r,n)}for(let r of e)Ic.delete(r);[_c,kc]=[e,t]}var Eh=t=>Ic.get(t)??null;function Th(){
[_c,kc]=[new u,null]}function vh(){st(["pointerover"],t=>{let[o]=t.composedPath();t.isTrusted&&W(o)&&wt(()=>Gv(o))})}var jv=30,Ah=new h,Ch=new O,kr=t=>Ah.get(t)??"",qv=t=>at(t)&&!B(t)&&!f(k(t),P)&&L(t)&&!ft(c(t)+et(t)+kr(t))&&!_t(t)&&!!Er(
t),Lh=t=>zt(It(t),xo(null)??[]).filter(o=>!f(o,P));function Rh([t,o]){let e=t.split(/\s+/).map(so).filter(Boolean),r=Object.
keys(Or).filter(i=>Or[i].some(a=>e.includes(a))),n=i=>{let a=so(d(i).map(p=>`${p.id} ${y(p,"class")}`).join());return[...e,
...r].filter(p=>a.includes(p)).length};return Ch=new O(Lh(t)),(xo(o)??[]).flatMap(d).filter(qv).sort((i,a)=>n(a)-n(i)).slice(
0,jv).map(Z)}function Nh([t,o]){let e=Q(o),r=Lh(t).find(n=>!Ch.has(n));return e&&r&&Ah.set(e,dt(tt(r,Ht)||c(r))),!!e&&!!r}var _h=8,Kv={date:["date"],time:["time"],"datetime-local":["date","date and time"],month:["month"],week:["week"],number:[
"number"],email:["email"],password:["password"],tel:["phone"],url:["URL"],color:["color","colour"]},gi=t=>/[\p{L}\p{N}]{2}/u.
test(t),Pn=t=>Fu.test(c(t));function Ih(t){let o=y(t,"href").replace(/^[^#]*#?/,""),e=Kl.exec(y(t,"src"))?.[1]??"";return[
...["class","data-icon","data-testid"].map(n=>y(t,n)),o,e].join(" ").split(/\s+/).map(n=>n.replace(jl,""))}function kh(t){
let o=t.toLowerCase().replace(zi,"");return Object.hasOwn(Or,o)?Or[o]:[]}var Mh=t=>t.replace(/([a-z])([A-Z])/g,"$1 $2").
replace(/[-_]+/g," ");function Ph(t){if(gi(tt(t,Ht))||B(t))return[];let o=d(t).slice(0,_h),e=[...o.flatMap(Ih),c(t),...o.
map(i=>y(i,"alt"))],r=e.map(i=>i.toLowerCase().replace(zi,"")),n=ql.flatMap(([i,a])=>r.some(p=>i.test(p))?a:[]),s=[];return ho(
s,"hint",[...[...e,...r,...e.flatMap(kh)].map(Mh),...n]),s}function zv(t){let o=["name","id","data-testid","data-action"].
map(e=>y(t,e));return!gi(tt(t,Ht))&&!B(t)&&(Pn(t)&&o.push("close"),o.push(...d(t).slice(0,_h).flatMap(Ih)),o.unshift(...o.
flatMap(kh).reverse()),(c(t)==="\u2630"||o.some(e=>zl.test(e)))&&o.push("menu")),U(t,"input")&&lt(t)&&o.push(...Kv[t.type]??
[]),o.map(Mh)}function Xv(t){let o=f(t,H("row"));if(!o)return[];let e=qt(o).flatMap(d),r=e.find(s=>I(s)==="cell"&&gi(c(s))),
n=!e.some(s=>s!==t&&I(s)===I(t)&&K(s));return r&&n&&!d(r).some(s=>B(s)&&!Gt(s))?[dt(c(r))]:[]}function Yv(t){return Yt(t).
flatMap(o=>{let e=o.nextSibling;return e&&Wt(e)&&c(o)&&rt(l(o),l(e))&&e.data.trim()?Ft(`${c(o)} ${e.data.replace(/\s+/g,
" ")}`):[]})}function Jv(t,o){ho(t,"nearby",Yv(o));let e=o.closest("td");e&&d(e).filter(B).length===1&&ho(t,"row",la(o))}
var go=j(t=>{let o=[...ae(t)],e=o.some(([r])=>r==="text"||r==="label"||r==="aria");return!e&&B(t)&&t.type!=="password"&&
!Gt(t)&&ho(o,"shown",[lt(t)?pe(t)??"":c(t)]),B(t)&&!o.some(([r])=>r==="label")&&ho(o,"row",Xv(t)),Gt(t)&&Jv(o,t),t.type===
"file"&&L(t)&&ho(o,"shown",[pa(t)]),ho(o,"title",[kr(t)]),(!e||!gi(o[0][1]))&&ho(o,"hint",zv(t)),o});var Dh=4,Fh=60,Zv=2e3,Qv=5e3,Bh=(t,o)=>Math.max(0,o.left-t.right,t.left-o.right),bi=(t,o)=>Math.max(0,o.top-t.bottom,t.top-
o.bottom);function Hh(t,o){let e=[],r=t;for(;r&&!v(r,o);r=k(r))e.push(r);return e}function tA(t,o){let[e,r]=[l(t),l(J(o))];
return r.bottom<=e.top+Dh&&Pt(l(k(t)??t),r)?[Hh(t,o).length,Math.round(bi(e,r))]:null}function oA(t,o){let[e,r]=[l(t),l(
J(o))],n=ri(t),s=r.top>=e.bottom-Dh;return!s&&!(n&&r.left>=e.right&&P(o))?null:$t(Eo(t),o)?s||f(t,"legend")?[0,n?0:Math.
round(bi(e,r))]:null:n&&$t(pm(n),o)?[1,0]:null}function eA(t,o){let[e,r]=[k(t)??t,l(J(o))],n=Y(e).every(i=>!L(i)||rt(l(i),
l(t))),s=rt(l(t),r)&&Bh(l(t),r)<Fh;return I(t)==="item"&&n&&s&&!v(e,o)}function rA(t,o){let[e,r]=[l(t),l(J(o))],n=qo(t,"\
item"),s=v(n,o);if(n&&(oe(n)||Dt.has(I(n)))&&!s&&!eA(n,o))return null;let a=Hh(t,o);if(rt(e,r))return[a.length,Math.round(
Bh(e,r))+(r.right<=e.left?Zv:0)];let p=a[a.length-1];if(a.length>1&&Fo(p).some(D=>D!==p&&v(D,o)))return null;let M=r.top>=
e.top&&bi(e,r)<Fh;return s||M?[a.length,Qv+Math.round(bi(e,r))]:null}function Oi(t,o,e){return o===t?null:e==="above"?tA(
t,o):e==="under"?oA(t,o):rA(t,o)}var nA=2,sA=2,iA=3,aA=3,Mc=8,cA=60,lA=1.5,fA=uo("section","form","table","list","menu","sidebar","frame"),uA=uo("header",
"footer","sidebar","menu"),pA=uo("header","footer","sidebar","menu","form","table","list","frame"),wi=j(t=>d(t).filter(o=>nt(
o)&&L(o)&&ft(c(o)))),dA=Tt(()=>m.groupBy(wi(document.documentElement),Pc)),Pc=t=>dt(At(t)),mA=(t,o)=>!v(t,o)&&!v(o,t)&&!f(
o,B);function hA(t){let e=V(t,Mc).map(k).findLast(s=>s&&wi(s).length<=cA),r=f(t,H("row")),n=[...e?[e]:[],...r?qt(r):[]];
return[...new u(n.flatMap(wi))].filter(s=>mA(t,s)&&c(s)!==c(t))}function Wh(t){let o=Pc(t);return(dA().get(o)?.length??1)+
(/\p{L}{2}/u.test(o)?0:lA)}var gA=t=>I(t)==="section"&&!!Ko(t),bA=j(t=>qo(t,"row"));function OA(t,o){let e=m.groupBy(o,n=>{
let s=bA(n);return s&&qt(s).find(i=>v(i,t))});return V(t).filter(n=>e.has(n)&&!gA(n)).slice(0,nA).flatMap(n=>{let s=I(n),
i=s==="item"||s==="card"?s:"row",a=(e.get(n)??[]).sort((p,M)=>Wh(p)-Wh(M));return[...new u(a.map(Pc))].slice(0,sA).map(p=>Ve(
i,p))})}var Ve=(t,o)=>[t,o],Dc=t=>dt(tt(t,o=>Ht(o)||P(o))||c(t)),$h=Tt(()=>{let t=wi(document.documentElement).flatMap(o=>{
let e=f(o,r=>ht(r)||r.matches("legend, caption, summary"))??o;return Zt(e)&&!f(e,"td, th")?[e]:[]});return[...new u(t)].
map(o=>({title:o,extent:Eo(o)}))});function Uh(t){let o=$h().filter(({title:r,extent:n})=>$t(n,t)&&!v(t,r));return V(t).
flatMap(r=>{let n=I(r),s=fA.has(n)?_o(r)[0]||y(r,"aria-label"):"",i=n==="frame"?y(r,"title")||y(r,"name"):"",a=o.filter(
({extent:M})=>M.includes(r)).map(M=>Dc(M.title));return[...n&&(s||i)?[Ve(n,s||i)]:[],...a.reverse().map(M=>Ve("section",
M))]}).slice(0,iA)}function Vh(t){let o=Jt(t);if(!o)return[];let e=Ko(o),r=_o(o)[0]||y(o,"aria-label")||e&&Dc(e);return[
Ve("dialog",""),...r?[Ve("dialog",r)]:[]]}function Gh(t){return[...new u(V(t).map(I))].flatMap(e=>e&&pA.has(e)?[Ve(e,"")]:
[])}function jh(t){let o=Gh(t).findLast(([n])=>uA.has(n)),e=$h().find(({title:n})=>v(n,t)),r=e?Ve("section",Dc(e.title)):
Uh(t)[0];return Vh(t).at(-1)??o??r??Ve("page","")}function wA(t,o){let e=o.flatMap(r=>{let n=Oi(r,t,"next to");return n?
[{words:dt(c(r)),distance:n}]:[]});return e.sort((r,n)=>r.distance[0]-n.distance[0]||r.distance[1]-n.distance[1]),[...new u(
e.map(({words:r})=>r))].slice(0,aA)}function Fc(t){let[o,e]=[f(t,H("cell")),f(t,H("table"))];if(!o||!e||be(o))return"";let r=xA(
e).find(n=>Pt(l(n),l(o))&&c(n));return r?dt(tt(r,Ht)):""}var xA=j(t=>d(t).filter(be));function yA(t){if(!P(t)&&t.localName!==
"iframe"){let e=c(t).split(`
`);return[...go(t),...e.map(r=>["line",r])]}let o=B(t)&&!Gt(t)?pe(t):null;return go(t).filter(([e,r])=>e!=="shown"&&!(o&&
r.endsWith(` ${o}`)))}function SA(t){let o=Q(t);if(!o)return null;let e=hA(J(o)),r=Ro(o).find(n=>n.label.trim()&&!n.matches(
":disabled, :checked"));return{role:I(o)??vt(o)??"text",names:yA(o),holders:OA(o,e),regions:[...Vh(o),...Uh(o),...Gh(o)],
neighbours:wA(o,e),column:Fc(o),is_control:at(o)||o.localName==="option",typable:lt(o)&&!o.readOnly,upload:o.type==="fil\
e",checked:te(o),option:r?.label??null}}var qh=t=>t.map(SA),Bc=t=>xr(t)||V(t,Mc).some(o=>o!==t&&fo(o).includes(t)),EA=t=>P(
t)||vo(t)===t&&!d(t).some(P);function Hc(){let t=ot().filter(e=>at(e)&&K(e)&&po(e)&&EA(e)&&!Bc(e)),o=new u(t.filter(e=>J(
e)!==e).map(J));return t.filter(e=>!o.has(e)&&!_t(J(e)))}var Kh=()=>Hc().map(Z);function xi(t,o){if(!o)throw new S("poin\
tedAt must be called on an element.");let e=V(o,Mc).find(s=>s!==o&&fo(s).includes(o)),r=f(o,"label")?.control,n=f(o,P)??
(r&&K(r)?r:null);return Z(e??n??(o.localName==="iframe"?o:vo(o)??o))}var TA=/^(range|color|date|time|datetime-local|month|week)$/,vA=200,AA=3,CA=12,zh=new O;function Wc(t){return t.matches(
"[type=password], [autocomplete$=-password]")&&zh.add(t),zh.has(t)}function LA(t){let o=Q(xi(null,t))??t;if(o.matches("a\
[href], select, textarea")||f(t,Go))return o;let e=it(document,"select, input:is([type=checkbox], [type=radio], [role=co\
mbobox])"),r=n=>le(n)?v(Io(n),t):J(n)!==n&&v(J(n),t);return(le(o)||!I(o)?e.find(r):null)??o}function RA(t,o){if(t.type===
"file")return"upload";if(t.localName==="select")return J(t)===t?"list":"dropdown";if(Gt(t))return"toggle";if(TA.test(t.type??
"")||I(t)==="slider"||fo(t).length)return"setting";if(le(t))return"dropdown";if(lt(t))return"field";if(at(t))return"cont\
rol";let{width:e,height:r}=l(o);return nt(o)||!St(o)&&Math.max(e,r)<vA?"text":"blank"}function NA(t){let o=[];for(let e of V(
t,CA)){let r=[...e.parentElement?.children??[]].filter(i=>i.localName===e.localName),n=r.length>1?`:nth-of-type(${r.indexOf(
e)+1})`:"";o.unshift(/^[a-z][a-z_-]*$/i.test(e.id)?`#${e.id}`:CSS.escape(e.localName)+n);let s=it(document,o.join(">"));
if(s.length===1&&s[0]===t)return o.join(">")}return null}var _A=t=>V(t,AA+1).slice(1).filter(o=>!at(t)&&c(t)&&c(o)===c(t));
function IA(t){let{choices:o=[],value:e,text:r}=me(t);return o.length?o:[e??r??""]}function yi(t,o,e=null){let n=f(o,i=>ct(
i)&&!gt(i)&&!v(i,e))??f(o,Go),s=Eh(t);return{ref:Z(t),wrappers:_A(t).map(Z),kind:RA(t,o),role:I(t)??"text",words:dt(c(f(
o,Go)??o)),holds:IA(t),checked:me(t).checked??null,is_password:Wc(t),is_shown:K(t),is_draft:bn(t),layer:n&&Z(n),passwords:it(
document,"input[type=password]").filter(K).length,selector:NA(t),hovered:s&&Z(s)}}var Dn=(t,o)=>yi(LA(t),t,o);function Xh({
point:t,ref:o,in_hand:e}){let r=Q(o);if(o)return r&&yi(r,r);let n=t?Vt(t):mt();return n&&Dn(n,Q(e))}var kA=["Control","Alt","Meta","Shift"],Zh=/^(.|Backspace|Delete|Insert|Home|End|ArrowLeft|ArrowRight)$/u,MA=/^([acvxyz]|Backspace|Delete|Insert|Home|End|Arrow.*)$/i,
PA=/^(Control|Alt.*|Meta|Shift|.*Lock|Dead|Process|Unidentified|F5|F11|F12)$/,DA=/^([lnqrtw+=0-9-]|Tab|Page.*|Arrow(Left|Right))$/i,
FA=40,$c=()=>{},Bn=0,Fn=null,Si=!1,Yh=!1,hr=null,Uc=null,Ei=(t,o)=>$c(Ao({note:{kind:t,touched:o}}));function Vc(t){t.stopImmediatePropagation(),
t.type.startsWith("pointer")||t.preventDefault()}var Ti=(t,o={})=>({kind:t,point:[o.clientX??0,o.clientY??0],anchor:null,
button:o.button??0,count:o.detail||1,key:o.key??"",modifiers:kA.filter(e=>o.getModifierState?.(e))});function Gc(t){Bn||
qc(),Bn+=1,$c(Ao({held:t}))}function Qh(t){return Fn?.kind===t.kind&&Fn.key===t.key?(Fn=null,Zh.test(t.key)||(hr=null),Th(),
!0):!1}function BA(t){let[o]=t.composedPath();return!W(o)||!o.clientWidth?!1:o===document.documentElement?t.clientX>=o.clientWidth||
t.clientY>=o.clientHeight:(o.scrollHeight>o.clientHeight||o.scrollWidth>o.clientWidth)&&(t.offsetX>o.clientWidth||t.offsetY>
o.clientHeight)}function HA(t){if(!t.isTrusted)return;let o=t.type==="pointerdown",e=t.pointerType==="mouse"&&t.button<=
2,[r]=t.composedPath();if(Qh(Ti(o?"down":"up",t))){Si=!1;return}o&&(Yh=e&&!BA(t)&&!(W(r)&&r.matches(":disabled"))),Si=Yh,
Si&&Vc(t)}function WA(t){if(!t.isTrusted||!Si||t.type==="click"&&!t.detail||(Vc(t),t.type!=="mousedown"&&t.type!=="mouse\
up"))return;let o=Vt([t.clientX,t.clientY]),e=o?.getBoundingClientRect(),r=o&&e?[Z(o),e.left,e.top]:null;Gc({...Ti(t.type===
"mousedown"?"down":"up",t),anchor:r})}function tg({point:t,anchor:o}){let e=o&&Q(o[0]);if(!o||!e?.checkVisibility())return t;
let r=()=>{let{left:s,top:i}=e.getBoundingClientRect();return[t[0]+s-o[1],t[1]+i-o[2]]};return r().some((s,i)=>s!==t[i])&&
!v(e,Vt(r()))&&e.scrollIntoView({block:"center",behavior:"instant"}),r()}function jc({key:t,modifiers:o}){let e=mt(),r=f(
e,lt);return e?.localName==="select"?!0:r?o.includes("Control")||o.includes("Meta")?MA.test(t):Zh.test(t)||r.localName!==
"input"&&/^(Enter|Arrow.*|Page.*)$/.test(t):!1}function $A(t){let o=t.ctrlKey||t.metaKey||t.altKey;if(!t.isTrusted||t.isComposing||
PA.test(t.key))return;let[e,r]=[Ti("key",t),mt()],n=wt(()=>jc(e));if(!(!n&&o&&DA.test(t.key))){if(Qh(e)||n&&!Bn){n&&r&&!r.
matches("input, select")&&og(r);return}Vc(t),Gc(e)}}function og(t){hr?.field!==t&&(hr={field:t,told:Ao(wt(()=>Dn(t)).holds)}),
Ct.setTimeout(qc,FA)}function qc(){if(!hr?.field.isConnected)return;let{field:t,told:o}=hr,e=wt(()=>Dn(t));hr.told=Ao(e.
holds),hr.told!==o&&Ei("edit",e)}function eg(t){let[o]=t.composedPath();!t.isTrusted||!W(o)||(U(o,"input")&&o.type==="fi\
le"?(t.stopImmediatePropagation(),Uc=o,t.type==="change"&&Gc(Ti("files"))):t.type==="input"&&(gt(o)&&wt(()=>I(o))?Ei("ed\
it",wt(()=>yi(o,o))):og(o)))}function Jh(t){if(t.type==="file"&&(Ei("chooser",null),!t.isConnected))for(let o of["input",
"change"])t.addEventListener(o,eg,!0)}function rg(t){return $c=o=>Reflect.get(window,t)(o),st(["pointerdown","pointerup"],
HA),st(["mousedown","mouseup","click","dblclick","auxclick","contextmenu"],WA),st(["keydown"],$A),st(["input","change"],
eg),st(["focusin","click","drop"],o=>{let[e]=o.composedPath();W(e)&&(o.type==="focusin"&&Wc(e),o.type==="click"&&U(e,"in\
put")&&Jh(e),o.type==="drop"&&Ei("drop",wt(()=>Dn(e))))}),ut(HTMLInputElement.prototype,"click",(o,e,r)=>(r.isConnected||
Jh(r),o())),vh(),!0}function ng(t){return Fn=t,!0}function sg(){return qc(),Fn=null,Bn=Math.max(Bn-1,0),!0}var UA=t=>new x(
o=>{let e=new FileReader;e.onloadend=()=>o([t.name,String(e.result).split("base64,")[1]??""]),e.readAsDataURL(t)});function ig(t){
let o=[...Uc?.files??[]];return x.all(o.map(e=>UA(e.size>t?new File([],e.name):e)))}function ag(){for(let t of["input","\
change"])Uc?.dispatchEvent(new E(t,{bubbles:!0}));return!0}var VA=t=>[...Po(t)].filter(Wt).some(o=>rr(o).some(e=>ir(e,t)));function GA(t,o){if(!o.isIn(c(t)))return"hidden";let e=Pe(
[t]);return e===null||o.isIn(e)?null:VA(t)?"covered":"cut_off"}function jA(t){return K(t)?no(J(t))?"cut_off":null:"hidde\
n"}function qA(t,o){return nt(t)&&o.isIn(t.textContent)?f(t,Ze)?[]:[[Ft(t.textContent),GA(t,o)]]:["aria-label","placehol\
der","title","alt",...qr(t)?["value"]:[]].map(n=>y(t,n)).filter(n=>n&&o.isIn(n)).map(n=>[n,jA(t)])}function cg({words:t,
within:o}){let e=It(t);return(xo(o)??[]).flatMap(d).flatMap(n=>qA(n,e)).slice(0,40)}var zA=400,lg=H("row"),Kc=j(t=>lg(t)&&c(t).length<=zA&&!d(t).slice(1).some(lg)),XA=t=>P(t)&&t.localName!=="option"&&!po(
t)&&K(t);function YA(t){let o=f(t,vt);return f(t,ht)?"heading":(o&&vt(o))??"text"}function zc(t,o,e,r){let n=f(t,Kc);return{
ref:Z(t),kind:o,role:e,text:r,region:jh(t),row:n&&Z(n)}}function fg(t,o){let{role:e,name:r,text:n}=me(t);return zc(t,o,e,
r||(B(t)?"":n??""))}var Xc=t=>bt(t)||B(t)||!!t.control&&K(t.control);function JA(t){let o=tt(t,Xc);return ft(o)&&!_t(t)?
[zc(t,"line","row",o)]:[]}var ug=j(()=>new u);function ZA(t){let o=YA(t);if(_t(t)&&o!=="alert"&&o!=="status")return[];let e=f(
t,s=>!Bt(s))??t,n=tt(e,s=>!Bt(s)||Xc(s)).split(`
`).filter(s=>ft(s)&&!ug(e).has(s));for(let s of n)ug(e).add(s);return n.map(s=>zc(t,"line",o,s))}function pg(){let t=new u(
Hc()),o=n=>t.has(n)||P(n)||Xc(n)||Kc(n);function e(n){return t.has(n)?[fg(n,"control")]:XA(n)&&!_t(J(n))?[fg(n,"disabled")]:
Kc(n)?L(n)?JA(n):[]:nt(n)&&L(n)&&!f(n,o)?ZA(n):[]}let r=[];for(let n of ot()){if(r.length>=5e3)break;r.push(...e(n))}return r}var dg=/^[a-z][a-z_-]*$/i;function Yc(t){if(dg.test(t.id))return`#${t.id}`;let o=[...t.parentNode?.children??[]].filter(
s=>s.localName===t.localName),e=[...t.classList].find(s=>dg.test(s)),r=e?`${t.localName}.${e}`:t.localName;return o.filter(
s=>!e||s.classList.contains(e)).length===1?r:`${t.localName}:nth-of-type(${o.indexOf(t)+1})`}function mg(t){let o=t.getRootNode(),
e=Yc(t),r=n=>o.querySelectorAll(e).length===1&&!/^[\w-]+(:|$)/.test(Yc(n));for(let n=t;!r(n)&&n.parentElement&&!St(n);)n=
n.parentElement,e=`${Yc(n)}>${e}`;return e}function Jc(t,o){let{display:e,flexFlow:r}=g(t);if(o.length<2)return!1;let n=o.filter(a=>a.firstChild||g(a).position==="\
absolute");if(n.length>1&&n.every(a=>g(a).position==="absolute"))return!0;let s=e.includes("flex")&&r.includes("reverse"),
i=({order:a,gridRowStart:p,cssFloat:M})=>/flex|grid/.test(e)?a!=="0"||/^-?\d/.test(p):M==="right";return s||o.map(g).some(
i)}var QA=j(t=>{let o=[...Y(t)];if(Jc(t,o)){let e=g(t).direction==="rtl"?-1:1;o.sort((r,n)=>{let[s,i]=[l(r),l(n)];return rt(
s,i)?e*(s.left-i.left):s.top-i.top})}return new m(o.map((e,r)=>[e,r]))}),tC=t=>V(t).reverse().map(o=>{let e=k(o);return(e&&
QA(e).get(o))??0});function oC(t,o){let e=t.findIndex((r,n)=>r!==o[n]);return e<0||e>=o.length?t.length-o.length:t[e]-o[e]}
function vi(t){return t.length<2?t:t.map(e=>({thing:e,path:tC(e.element)})).sort((e,r)=>oC(e.path,r.path)).map(({thing:e})=>e)}function gg([t,o]){let e=Q(t);return e&&(e.hasAttribute(o)?[e.getAttribute(o)??""]:[])}function bg(t){let o=n=>n.matches(
"a[href], area[href]"),e=d(t).filter(n=>o(n)&&K(n)),r=f(t,o)??(e.length===1?e[0]:null);return r&&[Jr(r),r.baseURI]}var hg=t=>[
...t].filter(o=>!o.matches(":disabled, [hidden]")).map(o=>o.label||o.value);function Og(t){if(U(t,"select"))return{options:hg(
t.options),may_be_more:!1};if(U(t,"input")&&t.list)return{options:hg(t.list.options),may_be_more:!1};let o=i=>i.matches(
Go)||H("radio","checkbox","tab")(i),e=fe(t),r=(e.length?e:[t]).flatMap(d),n=r.filter(i=>i!==t&&o(i)&&K(i));if(!n.length)
return null;let s=r.some(i=>Oo(i)&&Ut(i));return{options:n.filter(po).map(et),may_be_more:s}}function wg(t){let o=e=>Jc(
e,Y(e));return c(t)?d(t).some(o)?vi(Y(t).map(e=>({element:e}))).flatMap(e=>wg(e.element)):c(t).split(`
`):[]}var xg=t=>io(t)?.flatMap(wg)??null,yg=t=>!!f(t,"tfoot");var eC=3;function Sg(t){let o=Do(t).filter(e=>L(e)&&rt(l(e),l(t)));return o.length>1&&o.filter(Yr).length===1}function Eg(t){
let o=k(t);if(!o||!c(t)||t.firstElementChild)return!1;let[e,r]=[g(t),g(o)];return!(e.color!==r.color||e.textDecorationLine!==
"none")&&!To(t)&&!X(t,z.button)}function Tg(t,o){return o==="button"?X(t,z.button)||To(t)&&!Sg(t):o==="tab"?V(t,eC).some(
e=>X(e,z.tab))||Sg(t):!1}var rC=8,nC=1e3,sC=3,iC=199,Cg=/[\p{L}\p{N}]+/gu,aC=H("item","card");function cC(t){let o=d(t).flatMap(r=>r.form?y(r,"ar\
ia-describedby").split(" "):[]);return ft(tt(t,r=>at(r)||r.matches("label")||!!r.id&&o.includes(r.id)))}var vg=t=>d(t).some(
o=>lt(o)||o.localName==="form"),lC=t=>t.classList.length>0&&[t.previousElementSibling,t.nextElementSibling].some(o=>o&&Kt(
o)===Kt(t)&&(L(o)||!vg(o)))&&!vg(t),Ge=j(t=>{if(f(t,"nav, [role=navigation], [role=tablist]"))return null;for(let o of V(
k(t),rC)){if(o.localName==="main"||I(o)==="dialog")break;if(I(o)==="row"||(aC(o)||lC(o))&&o.textContent.length<nC&&cC(o))
return o}return null}),Mr=j(t=>tt(t,o=>o.matches("label")||P(o)&&I(o)!=="link").split(`
`).filter(o=>o.length>=sC&&o.length<=iC)),Zc=t=>t.replace(/[.*+?^${}()|[\]\\]/g,"\\$&");function Ai(t,o){let e=o.filter(
n=>n!==t).sort((n,s)=>s.length-n.length);if(!e.length)return t;let r=`(?<![\\p{L}\\p{N}])(${e.map(Zc).join("|")})(?![\\p{\
L}\\p{N}])`;return t.replace(new RegExp(r,"giu"),"*")}var Ag=t=>t.toLowerCase().match(Cg)??[];function Lg(t,o,e){let r=new u(
Mr(o).flatMap(Ag));for(let s of Ag(e))r.delete(s);let n=s=>r.has(s.toLowerCase())||/\d/.test(s)?"*":s;return Object.fromEntries(
Object.entries(t).map(([s,i])=>[s,i.replace(Cg,n)]))}var tl=!1,Li=[],Qc=null,Ci=null,Rg=()=>Ci?.isConnected&&Ci.matches(":disabled")?Ci:null,Ng=t=>Qc===null||c(t)===Qc;function _g(){
st(["pointerdown","keydown"],t=>{tl||=t.isTrusted}),st(["pointerdown"],t=>{let o=t.composedPath().filter(W),e=o.find(n=>n.
matches("a, button, input, [role=button]"));Ci=e??null,Qc=e?wt(()=>c(e)):null;let r=o.find(n=>n.matches("tr, li, article\
, [role=row], [role=listitem]"));r&&!r.closest("[role=menu]")&&(Li=wt(()=>Mr(r)))})}var ol=j(t=>{let o=Ko(t),e=_o(t)[0]||y(t,"aria-label")||(o?c(o):""),r=dt(e).replace(/["“«][^"”»]*["”»]/g,"*");return Li.
includes(r)?"":Ai(r,Li)});function Ri(t){let o=Jt(t);return o&&ol(o)}function Ig(t,o){if(!o.classList.length&&!Dt.has(I(o)))return!1;let e=f(k(t),n=>Kt(n)===Kt(o));if(!e||e===o||!v(o,e))return!1;
let[r]=tt(e,bt).split(`
`);return!et(t).includes(r)&&!c(e).startsWith(et(t))}var fC=4,uC=120;function Pr(t,o,e){if(t.control)return{element:t.control};if(B(t))return{element:t};if(e!=="next to")return Mg(
t,e==="above"?-1:1);let r=o.is(c(t))?"":wC(tt(t,de),o);return r?{element:t,text:r}:pC(t)?Mg(t,1):OC(t)}function pC(t){let o=f(
t,H("cell")),e=k(o);return!!e&&(!!f(o,"thead")||Y(e).every(be))}function dC(t){if(!U(t,"td")||!t.querySelector("button"))
return!1;let o=[...t.closest("table")?.rows??[]],e=r=>!r||!(tt(r,bt)||d(r).some(B));return o.length>1&&o.every(r=>e(r.cells[t.
cellIndex]))}function el(t){return W(t)?de(t)||dC(t)?!1:t.matches("dd, td, output")||d(t).some(B)?!0:(!P(t)||I(t)==="lin\
k")&&ft(c(t)):ft(t.data)}var mC=t=>W(t)&&!c(t)&&Bt(t)&&!Ht(t),hC=t=>!!t&&Y(t).length>1&&oe(t)&&I(t)!=="cell",ee=t=>`${t.
localName} ${t.className}`;function gC(t){let o=k(t),e=o&&!nt(o)?Y(o).filter(L):[];if(e.length%2||!e.length||ee(e[0])===
ee(t))return null;let r=(n,s)=>s%2?ee(n)===ee(t):ee(n)===ee(e[0])&&/\d/.test(c(n));return e.every(r)?e[e.indexOf(t)-1]:null}
function bC(t,[o,e]){return!W(o)||!W(e)||el(o)||Ht(o)?null:ee(e)===ee(t)&&ee(o)!==ee(t)&&!o.firstElementChild?o:null}function OC(t){
for(let o of V(t)){let e=gC(o);if(e&&!/\d/.test(c(o)))return{element:e};let r=Et(o,1),n=bC(o,r)??r.find(el)??r.find(mC);
if(n)return kg(n,r);let s=Et(o,-1).filter(el);if(s.length)return s.length===1?kg(s[0],[]):null;if(Dt.has(I(o))||hC(k(o)))
return null}return null}function wC(t,o){let e=t.split(`
`);for(let[r,n]of e.entries()){if(!o.isIn(n))continue;let s=e.slice(r,r+2).join(`
`),i=[...s.matchAll(/[\s:=]+/g)].find(a=>o.isIn(s.slice(0,a.index)));if(i)return dt(s.slice(i.index).replace(/^[\s:=]+([-–—]\s+)?/,
""))}return""}function kg(t,o){if(W(t)){let r=d(t).filter(n=>B(n)&&K(n));if(r.length===1&&(r[0]===t||!tt(t,B)))return{element:r[0]};
if(!Bt(t))return{element:t,text:tt(t,n=>bt(n)||de(n))}}let e=W(t)?t:k(t);return e&&{element:e,text:yC(t,o)}}function xC(t){
return W(t)?de(t)?" ":ne(t)+wo(t,o=>de(o)?" ":Ne(o)):Wt(t)?t.data:""}function yC(t,o){let e=s=>W(s)&&!Ot(s)&&(!Bt(s)||s!==
t&&P(s)),r=t;for(;Wt(r.previousSibling)&&o.includes(r.previousSibling);)r=r.previousSibling;let n="";for(let s=r;s&&!e(s);s=
s.nextSibling){let i=xC(s);if(n.trim()&&/:\s*$/.test(i))break;n+=i}return Ft(n.replace(/\s+/g," ")).replace(/^[\s:=]+/,"")}
function Mg(t,o){let e=l(t),r=s=>o>0?l(s).top-e.bottom:e.top-l(s).bottom,n=s=>(B(s)||s.localName==="td"||nt(s))&&L(s)&&!de(
s)&&r(s)>-fC&&r(s)<uC&&Pt(l(s),e);for(let s=k(t);s;s=k(s)){let i=d(s).filter(n);if(i.length)return{element:i.reduce((a,p)=>r(
p)<r(a)?p:a)}}return null}var SC=3e3,Fr=H("button","link"),Ni=t=>[...go(t).filter(([o])=>o!=="shown"&&o!=="row").map(([,o])=>o),...["name","id","a\
utocomplete","type"].map(o=>y(t,o))].join(" "),ye=t=>ot().filter(o=>t(o)&&K(o)&&!_t(o)),Mo=t=>o=>go(o).some(([e,r])=>e!==
"hint"&&t.test(r.replace(/[^\p{L}\p{N}×]+/gu," ").trim()));function je(t,...o){for(let e of o){let r=t.filter(e);if(r.length)
return r}return[]}var rl=()=>!0,nl=t=>U(t,"input")&&/^(text|email|tel|search)$/.test(t.type),Hn=t=>nl(t)&&(t.type==="sea\
rch"||lo(t)==="searchbox"||!!f(t,"[role=search], search")||Os.test(Ni(t))),Dg=t=>Hn(t)||fn.test(Ni(t)),Dr=t=>t.form??f(k(
t),o=>d(o).some(e=>bt(e)&&c(e)))??document.body;function sl(){let t=ye(n=>n.localName==="input"&&n.type==="password"),o=t.
filter(n=>t.filter(s=>Dr(s)===Dr(n)).length===1),e=n=>y(n,"autocomplete")!=="new-password";return je(o,n=>e(n)&&d(Dr(n)).
filter(Fr).some(Mo(Tr)),e,rl)}var Pg=[t=>y(t,"autocomplete").includes("username"),t=>zu.test(Ni(t))];function Fg(){let t=sl(),
o=ye(e=>nl(e)&&!Hn(e));if(!t.length){let e=n=>bt(n)&&(Mo(Tr)(n)||Mo(da)(n)),r=o.filter(n=>d(Dr(n)).some(e));return je(r,
...Pg,()=>o.length===1)}return t.flatMap(e=>{let r=d(Dr(e)),n=o.filter(s=>r.includes(s)&&r.indexOf(s)<r.indexOf(e));return je(
n,...Pg,rl).slice(-1)})}function EC(){let t=sl()[0]??Fg()[0];if(!t)return ye(Fr).filter(Mo(Tr));let o=Dr(t),e=ye(n=>bt(n)&&
(n.form===o||v(o,n))),r=e.filter(n=>n.type==="submit"&&n.form);return je(e,n=>r.includes(n)&&Mo(Tr)(n),Mo(Tr),Mo(da),n=>r.
length===1&&n===r[0])}function Bg(){let t=je(ye(nl),Hn,o=>fn.test(Ni(o)));return je(t,o=>!f(o,"header, nav, aside, foote\
r"),rl)}function TC(){let[t]=Bg();if(!t)return ye(Fr).filter(Mo(bs));let o=t.form??k(k(t));return ye(e=>Fr(e)&&v(o,e)).filter(
Mo(Uu))}function vC(){let t=Lo().at(-1);if(!t)return[];let o=n=>Fr(n)||to(n)&&!d(n).some(P),e=ye(n=>v(t,n)&&o(n)),r=n=>Pn(
n)||!et(n)&&X(n,z.close);return je(e,Mo(hs),r,Mo(Bu),Mo(gs)).slice(0,1)}function AC(t){let o=f(t,e=>ws.test(`${ro(e)} ${y(
e,"aria-label")} ${c(e)}`));return!o||c(o).length>=SC?!1:window!==top||!o.matches("html, body, main")}function CC(){let t=[
ju,qu,Ku].map(Mo),o=ye(e=>Fr(e)&&t.some(r=>r(e)));return je(o.filter(AC),...t)}var Wn=new m([["user name field",Fg],["pa\
ssword field",sl],["log-in button",EC],["search field",Bg],["search button",TC],["dialog's close button",vC],["button th\
at accepts cookies",CC]]),Br=t=>t.filter(o=>(o==="dialog"?Lo():Wn.get(o)?.())?.length);var _i=class{found=new m;constructor(o,e){this.query=o,this.roots=e}inside(){return this.roots.flatMap(d)}covers(o){return $t(
this.roots,o)}aimsAt(...o){return o.includes(this.query.aim)}add(o,e,r=[],{line:n,...s}={}){let i=this.found.get(o)??{element:o,
role:e,names:[],lines:[]};i.names.push(...r),n&&i.lines.push(n),this.found.set(o,Object.assign(i,s))}addControl(o,e){this.
add(o,I(o)??"text",e,{control:P(o)||to(o)})}addRegion(o,e,r){this.add(o[0],e,[r],{extent:o,region:!0})}},Se=(t,o)=>o.map(
e=>[t,e]);var LC=300,RC=Tt(()=>{let t=o=>!f(o,"nav, aside, header, footer")&&L(o);return new u([...Dt].filter(o=>ot().some(e=>I(e)===
o&&t(e))))});function il(t,o,e){if(I(t)==="row")return!0;let r=f(o,vt);return r&&v(r,t)&&c(r).length<2*c(t).length?!1:I(
t)===e||oe(t)||d(t).some(i=>bt(i)&&!v(i,o))&&c(t).length<LC&&At(o)===c(o)?!0:!RC().has(e)||X(t,e)}function NC(t,o,e){if(Dt.
has(e)){let r=qo(o,e)??(t.aimsAt("miss")&&!Zt(o)?o:null);return r&&il(r,o,e)?r:null}return e==="dialog"?Jt(o):e==="alert"||
e==="status"?f(o,vt):f(o,H(e))??(e==="section"?qo(o,"card"):null)}function _C(t,o){let e=f(t,s=>s===o||!Bt(s))??o,r=!Bt(
t)||P(t)||ne(t),n=c(t).split(`
`).filter(s=>r||s===At(t));return[tt(e,P),...n]}function Ii(t,o,e){let r=(n,s)=>{let i=e==="row"?Ds(n):null,a=i?.[0]??NC(
t,n,e);if(!a||!t.covers(a))return;let p=s??At(n),M=s===null?[p,..._C(n,a)]:[p],D=Dt.has(e)&&I(a)!==e,G=i||e==="row"&&Nd(
a)||qt(a);t.add(G[0],e,Se("prose",M.filter(Boolean)),{line:p,region:!0,guessed:D,extent:G})};for(let n of zt(o,t.roots))
r(n,null);for(let n of t.inside())!U(n,"input")||!lt(n)||n.type==="password"||o.isIn(n.value)&&!Hn(n)&&L(n)&&r(n,n.value)}var IC=12,kC=4,MC=8,PC=12;function DC(t,o){if(I(o)==="row")return!1;let[e,r]=yt(o);return r&&!rt(l(e),l(r))?!0:zt(t,[o]).
some(n=>t.is(c(n)))}function FC(t,o){let e=V(o).findLast(H("list")),r=f(o,H("table"))??k(e??null)??k(k(o))??k(o)??o,n=q=>!v(
o,q)&&(l(q).top<l(o).top||s(q)),s=q=>q.matches("[role=columnheader], thead *")&&f(q,H("table"))===r,i=q=>d(q).filter(pt=>pt.
matches("th, [role=columnheader], thead td")&&n(pt)&&t.hasWords(c(pt))),[a]=I(r)==="table"?ge(r):[];if(a&&Tn(a))return i(
a);let p=i(r);if(p.length||d(r).some(be))return p;let M=i(k(k(r))??r),D=M.length?M:zt(t,[r]).filter(n).filter(Ug).slice(
0,1);if(D.length)return D;let G=BC(t,r);return G.length?G:HC(t,o)}function BC(t,o){let e=V(o,MC).find(i=>Et(i,-1).filter(
W).some(c)),r=e&&Et(e,-1).filter(W).find(c);if(!r||Math.abs(l(e).top-l(r).bottom)>PC)return[];let n=d(r).filter(i=>nt(i)&&
L(i));return n.every(i=>rt(l(i),l(n[0])))?zt(t,[r]).filter(Ug).slice(0,1):[]}function HC(t,o){let e=r=>t.is(c(r))&&Wg(De(
r),o);return zt(t,[Ja(o)]).filter(e).slice(-1)}var Wg=(t,o)=>!!t&&!!o&&l(t).top<l(o).top&&f(t,H("table"))===f(o,H("table"))&&
Ya(t,o);function $g(t){let o=De(t);if(!o||d(o).some(lt))return[];let[e]=yt(o).filter(n=>v(n,t)),r=n=>{let[s]=Lt(l(J(n)));
return l(e).left<s&&s<l(e).right&&Wg(o,De(n))};return!e||dt(c(e))!==c(t)?[]:d(Ja(o)).filter(n=>B(n)&&K(n)&&r(n))}var Ug=t=>V(
t,kC).some(o=>[...Et(o,-1),...Et(o,1)].some(e=>rt(l(e),l(o))));function Vg(t){let[o,...e]=yt(t);return e.some(r=>rt(l(r),
l(o)))}function WC(t,o){let e=f(o,s=>Vg(k(s)??s)&&Y(k(s)??s).length>1),r=e?yt(k(e)??e).filter(s=>s!==e&&c(s)):[],n=s=>Lt(
l(s))[0]>l(t).left&&Lt(l(s))[0]<l(t).right;return I(t)!=="cell"&&r.some(s=>rt(l(s),l(o))&&n(s))}function Gg(t,o){let[e]=o,
r=o.length>1&&Ds(e)?.[1]===o[1];if(!r&&DC(t,e))return[];let n=r?o:qt(e).flatMap(yt);return[...new u(qt(e).flatMap(s=>FC(
t,s)))].flatMap(s=>{let i=l(s).left+Math.min(l(s).width/2,IC),a=Hg(i,n,s);for(;a&&WC(a,s);)a=Vg(a)?Hg(i,yt(a),s):void 0;
return a?[{cell:a,header:s}]:[]})}function Hg(t,o,e){let r=o.filter(p=>l(p).left<=t&&t<l(p).right),n=f(e,H("cell"))??e,s=p=>Math.
abs(l(p).left-l(n).left)+Math.abs(l(p).right-l(n).right),i=n.getAttribute("aria-colindex");return i&&o.find(p=>p.getAttribute(
"aria-colindex")===i)||r.sort((p,M)=>s(p)-s(M))[0]}function jg(t){let o=De(t),e=o?yt(o):[],r=e.find(a=>ft(c(a)));if(!o||!r||c(r)!==c(t)||!v(r,t))return[];let[n,s]=d(o).filter(
a=>B(a)&&!Gt(a)&&K(a)),i=e.slice(e.indexOf(r)+1).find(a=>n&&v(a,n));return i&&!s&&c(i)===c(n)?[n]:[]}function qg(t,o){let[
e,r,n]=[Eo(t),l(t),l(J(o))],s=f(t,q=>v(q,o)),i=q=>e.some(pt=>v(pt,q));if(!s||!i(s)||!rt(r,n))return e;let a=w(s).direction===
"rtl",p=(q,pt)=>a?q.left>=pt.right:q.right<=pt.left;if(p(n,r))return[];let M=q=>nt(q)&&L(q)&&p(l(q),n),D=Et(s,1).filter(
W).filter(i),G=D.findIndex(q=>d(q).some(M));return[s,...G<0?D:D.slice(0,G)]}var $C=120,UC=4;function Kg(t,o){for(let e of t.inside())KC(t,o,e);for(let e of zt(o,t.roots))XC(t,o,e)}var zg=t=>t.hasAttribute(
"aria-label")||t.hasAttribute("title")||t.hasAttribute("aria-labelledby");function VC(t,o){let e=I(t);return e==="option"&&
t.localName==="option"?o.aim==="option"||o.role==="option":Ce.has(e)||e==="image"||t.localName==="output"||zg(t)}var GC=t=>!B(
t)&&!zg(t)&&!t.firstElementChild&&!eo(t)&&!Re().has(t)&&t.localName!=="input"&&!t.labels?.length&&/\p{L}{2}/u.test(t.textContent);
function jC(t,o){let e=bt(t)&&y(t,"aria-labelledby")?f(t,"[aria-level]"):null,r=e&&Ie(e);return!!r&&!v(t,r)&&o.is(tt(r,P))}
function qC(t,o){return(t.query.role==="icon"||!/[\p{L}\p{N}]{2}/u.test(t.query.name??""))&&t.aimsAt("click","point")&&P(
o)?Ph(o):[]}function KC(t,o,e){if(t.query.role==="image"&&e.localName==="svg"&&zC(t,o,e),!VC(e,t.query)||GC(e)&&!o.hasWords(
e.textContent))return;let r=P(e);if(!t.query.role&&jC(e,o))return;let n=[...go(e),...qC(t,e)].filter(([s,i])=>o.hasWords(
i)&&(s!=="text"||r));!n.length||!K(e)||xr(e)||(r||I(e)==="image"||!f(e,P))&&t.addControl(e,n)}function zC(t,o,e){let r=ae(
e).filter(([n,s])=>n!=="text"&&o.hasWords(s));r.length&&K(e)&&t.add(e,"image",r)}function XC(t,o,e){let r=t.aimsAt("clic\
k","point")?Hf(e):null;if(r){t.add(r,"text",[["line",At(e)]],{control:!!vo(r)});return}t.aimsAt("upload")&&JC(t,e),ZC(t,
o,e),YC(t,o,e);let n=oL(e);if(n&&t.covers(n)&&eL(t,e,n),n&&t.found.has(n)&&!QC(e,t.query.role))return;let s=tL(e,t.query.
role);sL(t,e,s),!n&&!s&&iL(t,o,e),!(n&&P(n))&&t.aimsAt("type")&&o.is(c(e))&&pL(t,e)}function YC(t,o,e){if(!t.aimsAt("anc\
hor"))return;let r=tt(e,P);r!==c(e)&&!P(e)&&o.is(r)&&t.add(e,"text",[["prose",r]],{line:At(e)})}function JC(t,o){for(let e of V(
o,UC)){let[r,n]=d(e).filter(a=>a.matches("input[type=file]"));if(n)return;if(!r)continue;let s=rt(l(r),l(o))&&Pt(l(r),l(
o))&&!L(r),i=g(e).borderTopStyle==="dashed"&&!vo(o);(s||i)&&t.addControl(r,Se("line",[At(o),c(o)]))}}function ZC(t,o,e){
if(!(!t.aimsAt("type","set","choose","toggle")||!o.is(c(e))))for(let r of[...$g(e),...jg(e)])t.covers(r)&&!Yt(r).some(c)&&
t.addControl(r,[["row",c(e)]])}var QC=(t,o)=>o==="cell"||o==="alert"||o==="status"||!!f(t,ht);function tL(t,o){return o===
"cell"?f(t,H("cell")):f(t,o==="alert"||o==="status"?vt:ht)}function oL(t){let o=vo(t);return!o||P(o)?o:f(t,e=>{let r=k(e);
return e===o||!r||I(r)==="list"||c(r)!==c(e)&&ne(e)})}function eL(t,o,e){let r=At(o);if(B(e)&&!Gt(e))t.add(o,"text",[["p\
rose",c(o)]],{line:r});else{let n=c(e).includes(r)?r:c(e),s=n.includes(`
`)&&c(e).startsWith(n)?[dt(n)]:[];t.aimsAt("click")&&rL(o,e)&&s.push(c(o));let i=t.aimsAt("choose","set")&&gn(e);t.add(e,
i?"dropdown":I(e)??"text",Se("line",[n,...s]),{line:r,control:!0})}}var rL=(t,o)=>o.matches("summary, [aria-expanded]")&&
!gn(o)&&c(o).startsWith(c(t));function nL(t,o,e){return o?o===f(t,ht)?"heading":vt(o)??I(o)??"text":e==="heading"&&ri(t)?
"heading":"text"}function sL(t,o,e){let r=e??o,n=Se("prose",[c(r),tt(r,Ht)]);t.add(r,nL(o,e,t.query.role),n,{line:At(o)})}
function iL(t,o,e){let r=c(e).replace(/\(\w+\)/,"");if(!o.is(r))return;let n=f(e,"label")?.control;if(n&&K(n)&&!t.aimsAt(
"choose"))return;let s=lL(t,e);if(s)t.add(s,"dropdown",[["nearby",c(e)]],{control:!0,guessed:!0});else if(t.aimsAt("cont\
ent")){let i=Pr(e,o,"next to");if(!i)return;t.add(i.element,I(i.element)??"text",[["nearby",c(e)]],{text:i.text})}else t.
aimsAt("choose","toggle","set","upload","state")&&fL(t,e)}function aL(t){return f(t,cL)?!1:P(t)?K(t):L(t)&&(to(t)||tr(t))}
var cL=t=>t.matches("a[href]:not([role], [aria-haspopup], [aria-expanded])")&&/^(?!#|javascript:)./i.test(y(t,"href"));function Xg(t){
let o=r=>l(J(r)).bottom<=l(t).top,e=Eo(t).flatMap(d).find(r=>!v(r,t)&&aL(r)&&!o(r));return e&&l(J(e)).top-l(t).top<=$C?e:
null}function lL(t,o){let e=t.query.role==="dropdown";if(!e&&!t.aimsAt("content","set"))return null;let r=(e||f(o,"label"))&&
Xg(o);return r&&sr(r)?r:null}function fL(t,o){let e=Xg(o);if(!e)return;let r=P(e)&&c(e)&&!e.matches("[aria-haspopup], [a\
ria-expanded]");if(t.aimsAt("state")&&r&&te(e)===null)return;let n=["nearby",c(o)];if(dp(e)&&t.aimsAt("choose","set")){let s=qg(
o,e);s.length&&t.addRegion(s,"dropdown",n)}else B(e)||t.add(e,uL(e,t.query.aim),[n],{control:!0,guessed:!0})}function uL(t,o){
return o==="toggle"&&te(t)!==null?"switch":o==="choose"?"dropdown":"button"}function pL(t,o){if(!Zt(o)&&!f(o,ht))return;
let[e,r]=Eo(o).flatMap(d).filter(n=>lt(n)&&K(n));!e||r||t.found.has(e)||!Yt(e).some(c)&&!y(e,"placeholder")&&t.addControl(
e,[["hint",c(o)]])}var dL=3,al=({effect:t,playState:o})=>o==="running"&&t?.getComputedTiming().endTime===1/0,mL=t=>t.getKeyframes().some(o=>o.
rotate??/rotate/.test(`${o.transform}`));function hL(t){return[...m.groupBy(t,({target:e,pseudoElement:r})=>r?e:e?.parentElement)].
flatMap(([e,r])=>r.length>=dL?[e]:[])}var Yg=Tt(()=>{let t=document.getAnimations().filter(al).map(({effect:r})=>r),o=it(
document,"animateTransform[type=rotate][repeatCount=indefinite]"),e=[...t.filter(mL).map(({target:r})=>r),...hL(t),...o].
filter(W);return new u(e.map(r=>f(r,"svg")??r).filter(r=>!c(r)))}),Jg=t=>X(t,z.spinner)||t.matches("[role=progressbar]:n\
ot([aria-valuenow])");var gL=.45,bL=.7,OL=.6,cl=60,wL=200,tb=t=>t==="header"||t==="footer"||t==="sidebar",xL=t=>/^(fixed|sticky)$/.test(g(t).position);
function ob(t){let{width:o,height:e}=l(t);return e>o&&o<gL*document.documentElement.clientWidth}function eb(t,o){let{top:e,
bottom:r,left:n,right:s,width:i,height:a}=l(t),{clientWidth:p,clientHeight:M,scrollHeight:D,scrollTop:G}=document.documentElement;
if(o==="sidebar"){let bo=Math.min(Math.abs(n),Math.abs(p-s));return ob(t)&&a>bL*M&&bo<cl}if(a>wL||i<OL*p)return!1;let[q,
pt]=f(t,xL)?[0,M]:[-G,D-G];return Math.abs(o==="header"?e-q:pt-r)<cl}var Zg=(t,o)=>new RegExp(`(^|\\s)((${Ul})-)?${o}(\\s\
|$)`).test(ro(t));function Qg(t,o){let e=o!=="footer"&&t.matches("nav, [role=navigation]");return o==="sidebar"?(e||X(t,
z.sidebar))&&ob(t):!e&&!X(t,o==="header"?z.topBar:z.bottomBar)?!1:eb(t,o)&&!Jt(t)&&!d(t).some(H(o))}function rb(t,o){if(!tb(
o))return!1;let e=r=>I(r)===o||Zg(r,o)||Qg(r,o);return Zg(t,o)||Qg(t,o)&&!f(k(t),e)}function nb(t){if(!tb(t))return[];let o=r=>To(
r)||/^[1-9]/.test(g(r)[l(r).left>cl?"borderLeftWidth":"borderRightWidth"]),e=r=>eb(r,t)&&L(r)&&o(r)&&!Jt(r);return vn(ot().
filter(r=>!I(r)&&e(r)&&d(r).some(at)))}var yL=H("list","table"),SL=H("list","table","form");function sb(t,o){if(Dt.has(o)){let e=o==="row"&&t.query.within?Sd(t.
roots):null;for(let r of e??sc(t.roots,o).map(qt))t.add(r[0],o,[],{extent:r})}else if(o==="dialog"){let e=t.inside();for(let r of Lo())
e.includes(r)&&t.add(r,o)}else if(o==="alert"||o==="status"||o==="text")vL(t,o);else{o==="dropdown"&&TL(t);for(let e of t.
inside())t.found.has(e)||NL(t,e,o);EL(t,o)}}function EL(t,o){if(!(t.found.size||t.query.within))for(let e of nb(o))t.add(
e,o,[],{guessed:!0})}function TL(t){let o=t.inside().filter(e=>gn(e)&&K(e));for(let e of o)t.add(e,"dropdown",[],{control:!0,
guessed:!0})}function vL(t,o){for(let n of t.inside()){let s=vt(n);!s||!L(n)||!(c(n)||t.aimsAt("content"))||t.add(n,s,[],
{guessed:I(n)!==s||!c(n)})}let[e,r]=t.roots;o==="text"&&!t.found.size&&!r&&e!==document.documentElement&&t.add(e,"text")}
function AL(t,o){if(K(o)||yL(o)&&!Ot(o))return!0;let e=k(o);return t.aimsAt("upload")&&o.type==="file"&&!!e&&L(e)}function CL(t){
let o=J(t);if(o===t||c(o))return!1;let e=d(o).filter(L),r=e.filter(n=>n.localName==="svg");return r.length>0&&r.every(n=>/^rgba\(.*, 0\)$/.
test(g(n).color))&&!e.some(To)}function LL(t){if(CL(t))return!0;if(g(t).opacity!=="0")return!1;let o=d(k(t)??t).slice(1).
filter(e=>e!==t);return o.length>0&&!o.some(L)}function RL(t,o,e){let r=I(o)??(o.localName==="svg"&&t.aimsAt("miss")?"im\
age":null);if(e==="editor"&&r==="field"&&o.localName==="textarea")return e;let n=Ce.has(e)&&Ce.has(r)&&o.localName!=="op\
tion";return r===e||n?r:(!r||r==="menu"||e==="sidebar")&&rb(o,e)?e:null}function NL(t,o,e){let r=RL(t,o,e);if(!r||!AL(t,
o)||xr(o))return;let n=SL(o)&&!!f(k(o),"nav, aside, header, footer, [role=navigation]"),s=H("header","footer")(o)&&!!f(o,
"article, section")&&!t.query.within,i=r==="button"&&Eg(o),a=r!==I(o)||n||s||i||LL(o);if(I(o)==="table"){let p=ge(o);t.add(
p[0],r,[],{extent:p,guessed:a||_L(o)})}else t.add(o,r,[],{control:P(o),guessed:a})}function _L(t){let o=t.localName==="t\
able"?[]:d(t).filter(H("row"));return o.length>0&&o.every(e=>he(e).length===1)}function ib(t,o){if(!/^[a-z]+( [a-z]+)?$/i.
test(o))return;let e=Xu.test(o),r=e?z.spinner:o.toLowerCase().replace(" ","-");for(let n of t.inside())(e&&(lo(n)==="pro\
gressbar"||n.matches(Xt.spinner)||Yg().has(n))||X(n,r))&&L(n)&&t.add(n,t.query.role??"image",[["aria",o]])}function IL(t,o){let e=c(t).split(`
`).map(so).filter(Boolean);return so(o)?e.some(r=>so(o).includes(r)):!e.length}function ab(t,o,e){let{role:r}=t.query;if(!Ce.
has(r)&&r!=="heading"&&!(r===null&&t.aimsAt("click","point")))return;let n=[...t.found.values()],s=e.match(/\p{S}/gu)??[],
i=([,a])=>o.is(a)&&s.every(p=>a.includes(p));if(!n.some(({control:a,names:p})=>a&&p.some(i)))for(let a of t.inside()){if(!(r?
I(a)===r:P(a))||B(a)||!IL(a,e)||!K(a))continue;let M=ku(a);o.is(M)&&t.addControl(a,[["title",M]])}}var kL=H("table","list","row","item","card"),cb=t=>t==="dialog"?Qo:H(t);function lb(t,o,e){let r=cb(e);for(let n of t.inside()){
let s=fb(n).find(a=>a&&o.hasWords(a));if(!s||Ot(n)||P(n)&&!n.matches("[role=listbox]"))continue;let i=I(n)==="table"?ge(
n):[n];t.addRegion(i,r(n)?e:"section",["aria",s])}for(let n of zt(o,t.roots))t.aimsAt("drop")&&!t.query.role&&ML(n)||UL(
t,n,e)}function ML(t){let o=f(t,"li, [role=listitem], [draggable=true]");return!!o&&c(o)===c(t)&&!f(t,ht)}var fb=t=>[..._o(
t),y(t,"aria-label"),t.localName==="iframe"?y(t,"title")||y(t,"name"):""];function PL(t){let o=f(t,r=>ht(r)||r.matches("\
legend, caption, summary"))??t;return f(t,r=>P(r)||sr(r))&&o===t&&!ni(t)?null:o}var DL=(t,o)=>!!f(t,"td, th, [role=colum\
nheader]")||o.length===1&&c(o[0])===c(t);function FL(t,o,e){if(e==="section")return{extent:o,role:e};let r=cb(e),n=vn(o.
flatMap(d).filter(a=>r(a)&&!Ot(a))),s=e==="table"&&n.length?ge(n[0]):n.slice(0,1);if(n.length&&n.every(a=>s.includes(a)))
return{extent:s,role:e};let i=e==="form"&&!n.length&&f(t,r);return{extent:o,role:i?e:"section"}}function ub(t){let[o,e]=[
t.closest("th, td"),t.closest("table")];return o&&e?.rows[0].cells.length===1&&e.rows[0].cells[0]===o&&e.rows.length>1&&
(o.matches("th, [colspan]")||Zt(t))?e:null}var BL=(t,o)=>!!ub(t)||Zt(o)>0&&!f(t,"td, th, li, [role=columnheader]");function HL(t,o){
if(f(o,vt))return!0;let e=tt(o,r=>Ht(r)||P(r)).replace(/\([^)]*\)/,"");return t.aimsAt("see")&&!It(t.query.name??"").is(
e)}function WL(t){let[o,e]=Y(t).filter(n=>c(n)&&!P(n)),r=!!e&&rt(l(o),l(e))&&!nt(t);return kL(t)||r||Fo(t).filter(c).length>
1}function $L(t,o,e,r){let n=e.flatMap(d).filter(s=>!v(r,s)&&(!v(s,r)||I(s)===o)&&!Ot(s));return o==="form"?n.some(s=>B(
s)||I(s)===o):o!=="table"&&o!=="list"?!0:n.some(WL)||t.aimsAt("miss")&&n.filter(nt).length>1}function UL(t,o,e){let r=PL(
o),n=e==="dialog"?Jt(o):null;if(!r||e==="dialog"&&!n)return;let s=n??ub(o),i=s?[s]:Eo(r),a=BL(o,r)?"label":"nearby";if(a===
"nearby"&&!n&&(DL(o,i)||HL(t,r)))return;let p=FL(o,i,e);if(!(t.aimsAt("see","miss")&&!$L(t,e,i,r)))for(let M of VL(r,o))
t.addRegion(p.extent,p.role,[a,M])}function VL(t,o){let e=tt(t,n=>Ht(n)||P(n)),r=ni(o)&&ne(o)&&c(t).startsWith(c(o));return new u(
[c(t),e,...r?[c(o)]:[]])}function pb(t,o,e){let[r]=t.roots,n=Gg(o,t.roots);for(let{cell:s,header:i}of n)t.add(s,e,Se("la\
bel",[c(i),tt(i,Ht)]));if(!(n.length||I(r)==="row"))for(let s of zt(o,t.roots)){if(!o.is(c(s))&&!c(s).includes(":"))continue;
let i=Pr(s,o,"next to");!i||!t.covers(i.element)||t.add(i.element,e,[["label",c(s).split(":")[0]]],{text:i.text})}}function db(t,o){
for(let e of t.inside()){if(!e.matches("fieldset, [role=radiogroup], [role=group]")||!e.querySelector("[type=radio], [ro\
le=radio], [aria-pressed]"))continue;let r=e.querySelector("legend")?.textContent??"",n=[...fb(e),r].filter(s=>s&&o.hasWords(
s));n.length&&L(e)&&t.add(e,"dropdown",Se("label",n),{region:!0})}}var mb=uo("section","form","table","list","menu","dialog","frame","sidebar","header","footer"),GL=/^((expand|collapse) )?(arrow|caret|chevron|triangle|expander|expand|collapse|plus)$/i;
function hb(t,o){let{name:e,role:r,containing:n}=t.query,s=jL(t);if(s)for(let i of s)t.add(i,I(i)??"text",[],{control:!0});else
r==="page"?t.add(document.body,r,[],{region:!0}):o&&e===null&&(r==="text"||r==="cell")?qL(t,o,r):n!==null?Ii(t,It(n),r):
e===null?sb(t,r):(XL(t,e),GL.test(e)&&t.aimsAt("click","point")&&KL(t,e,o))}function jL(t){let{css:o,test_id:e,role:r}=t.
query;if(o){let a=p=>K(p)||t.aimsAt("upload")&&p.type==="file";return t.inside().filter(p=>p.matches(o)&&a(p))}if(e)return t.
inside().filter(a=>wr.some(p=>a.getAttribute(p)===e)&&K(a));let n=r&&Wn.get(r),s=a=>r==="password field"||r==="log-in bu\
tton"||!t.aimsAt("miss")||Ng(a)&&!no(a),i=r==="button that accepts cookies"&&t.aimsAt("miss")?Rg():null;return i&&K(i)&&
!no(i)?[i]:n?n().filter(a=>t.covers(a)&&s(a)):null}function qL(t,o,e){let{anchor_name:r,relation:n}=t.query,s=Pr(o,It(r??
c(o)),n);s&&t.add(s.element,e,[],{text:s.text,placed:!0})}function KL(t,o,e){let r=e??(t.query.within?t.roots[0]:null),n=r&&
ra(r);n&&t.add(n,"button",[["hint",o]],{control:!0,placed:!0})}function zL(t){let{role:o}=t.query;return mb.has(o)?o:o===
"column"||!o&&t.aimsAt("scope","drop")?"section":null}function XL(t,o){let{role:e,within:r}=t.query,n=It(o);if(e&&Dt.has(
e)){Ii(t,n,e);return}r&&(e==="column"||e==="cell")&&pb(t,n,e);let s=e==="column"&&!!r&&t.roots.some(i=>Dt.has(I(i)));!t.
found.size&&!s&&YL(t,n,o)}function YL(t,o,e){let{role:r,quoted:n}=t.query,s=zL(t);s&&lb(t,o,s),!r&&t.aimsAt("scope")?Ii(
t,o,"item"):(!mb.has(r)||t.aimsAt("click","expand","choose","point"))&&Kg(t,o),ab(t,o,e),t.aimsAt("miss")&&!n&&ib(t,e),t.
aimsAt("choose","set","content")&&db(t,o)}function ll(t){let o=xo(t.within),e=Q(t.anchor);if(!o||t.anchor&&!e)return null;let r=new _i(t,o);hb(r,e),r.found.size||
os();let n=r.aimsAt("see","miss")&&((t.name??t.containing)!==null||Dt.has(t.role)),s=[...r.found.values()].filter(a=>!(n&&
eR(a))).filter(a=>!(t.aim==="see"&&QL(a))).filter(a=>!oR(r,a)),i=vi(r.aimsAt("miss")?s:rR(s));return i.flatMap(a=>{let p=e&&
!a.placed?Oi(e,a.element,t.relation):[0,0];return p?[{...nR(r,a,i.length),distance:p}]:[]})}function QL({element:t,role:o,
control:e,lines:r}){if(o==="image"&&qp(t))return!0;let n=J(t);return Dt.has(o)&&ct(n)&&tR(n)?!0:(o==="image"||!!e&&(!r.length||
P(t)))&&Sn(n)}var tR=t=>Sn(t)&&!!f(Wo(t),o=>k(o)===k(t)),oR=(t,{element:o,control:e})=>!!e&&t.aimsAt("click")&&t.roots.length===
1&&Ig(o,t.roots[0]),eR=({element:t,extent:o})=>(o??[J(t)]).every(no);function rR(t){let o=t.map(({element:r})=>r).filter(
B),e=new u(o.map(r=>y(r,"aria-controls")));return t.filter(({element:r})=>!(r.id&&e.has(r.id)))}function nR(t,o,e){let{element:r,
role:n,names:s,lines:i,text:a,control:p,region:M,guessed:D}=o,G=as(o.extent??[r]),q=f(k(r),pt=>t.found.has(pt));return{ref:G,
role:n,names:s,lines:i,text:a,control:p,region:M,guessed:D,around:q&&Z(q),parent:e>1&&t.aimsAt("scope")?Z(k(r)??r):null,
drawn_as_asked:e>1&&!!p&&Tg(r,t.query.role),does:e>1?fR(r):null,focused:mt()===r,typable:lt(r),upload:r.type==="file",expands:t.
aimsAt("expand")&&!!ns(r),wordless:!c(r)&&!pe(r),...t.aimsAt("see","miss")?iR(t,o):cR(t,o,e),...t.aimsAt("see","miss","s\
cope","anchor")?{}:lR(o,G,e),...sR(t,r)}}function sR(t,o){let e={undrawn_columns:t.aimsAt("content")&&!!di(o)},n=(t.query.
anchor?[]:pi(t.roots)).find(({list:s})=>s!==o&&v(s,o));return n?{...e,undrawn:!0,undrawn_above:n.above,undrawn_below:n.below}:
e}function iR({query:t},{element:o,extent:e,role:r,lines:n}){return n.length?{painted:t.aim==="see"?Pe(e??[o]):null}:t.name!==
null||!Dt.has(r)?{}:{placeholder:(e??[o]).every(Ws),undrawn:Dd(o)}}function aR(t){let o=I(t)==="dropdown"?Qt(t,y(t,"aria\
-controls")):null;return!!o&&L(o)&&!_t(o)}var cR=(t,{element:o,control:e},r)=>({behind:_t(J(o))&&!(t.aimsAt("choose","se\
t")&&aR(o)),uninvited:r>1&&!tl&&!!yo(),label:e&&r<=50?et(o):""});function lR({element:t,control:o},e,r){let n=Ri(t);return r===
1||r<=3&&o?{dialog:n,inspection:Rr(e),clear:!!Er(t)}:{dialog:n}}function fR(t){return t.onclick?null:t.localName==="a"&&
/^(?!#$|#!$|javascript:)./i.test(y(t,"href"))?`link ${Jr(t)}`:!t.form||t.type!=="submit"||!y(t,"name")||f(t,"tr, li")?null:
`submit ${Z(t.form)} ${t.name}=${t.value} ${y(t,"formaction")}`}var bb=3,Ob=5,fl=H("field","editor","dropdown"),gr=t=>t.form??f(t,"form, [role=form], [role=search]");function wb(t,o,e){
let r=i=>P(i)&&i.localName!=="option"&&!v(t,i)&&K(i)&&(o||!Ge(i)),n=d(e),s=n.indexOf(t);return[n.slice(Math.max(0,s-300),
s).filter(r),n.slice(s+1,s+300).filter(r)]}var xb=t=>t===document.body||t.matches("main, header, footer")||Qo(t);function uR(t){
let o=gr(t);return v(o,t)?o:f(k(t),e=>xb(e)||wb(t,null,e).flat().length>=bb)}function $n(t,o){let e=o??uR(t),[r,n]=e?wb(
t,o,e):[[],[]],s=Math.min(r.length,Math.max(8/2,8-n.length));return{nearest:[...r.slice(r.length-s),...n.slice(0,8-s)],before:s,
all:r.length+n.length}}var yb=(t,o)=>d(t).some(e=>fl(e)&&!v(o,e)&&K(e));function Mi(t){if(!fl(t)||gr(t))return"";for(let o of V(
k(t),Ob)){if(yb(o,t))break;let e=Ko(o),r=!!f(e,"label"),n=_o(o)[0]||y(o,"aria-label")||e&&!r&&c(e);if(n)return dt(n)}return""}
function Sb(t,o){let e=f(k(o[0]??t),r=>o.every(n=>v(r,n))&&(o.length>=bb||xb(r)||r.localName==="form"));return V(e).filter(
r=>!v(r,t)).length}function Eb(t,o){let{nearest:e,before:r,all:n}=$n(t,o),s=f(t,i=>e.some(a=>v(i,a)));return{before:r,outlying:n===
8,alone:fl(t)&&!!s&&!yb(s,t)}}function Tb(t){let o=[...V(t,Ob)].flatMap(e=>Et(e,-1));return dt(o.map(_e).find(ft)??"")}function vb(t){if(kr(t))return"";if(!Bo(t).length)return at(t)?et(t).replace(/\s+/g," "):"";let o=t.querySelector("legen\
d"),e=o?c(o):et(t);return e.includes(`
`)?"":e.replace(/\s+/g," ")}function Rb(t,o){let e=Bo(t).length?"dropdown":I(t)??"text";if(!o)return{role:e,name:vb(t),marks:ao(
t)};let r=Ai(vb(t),Mr(o)),n=te(t)!==null&&Mr(o).includes(r);return{role:e,name:n?"":r,marks:Lg(ao(t),o,r)}}function pR(t,o){
let e=o.nextElementSibling??o.previousElementSibling;return!e||!d(e).some(r=>I(r)==="link"&&c(r)===c(t))}function dR(t,o){
return t.map(e=>{let r=Rb(e,o);return o&&r.role==="link"&&pR(e,o)?{role:"link",marks:r.marks}:r})}function Ab(t,o){if(t===
"href")return o?.replace(/[^/]*\d[^/]*/g,"*");let e=o?.replace(/\d{3,}/g,"*");return e&&t!=="value"?Cn(e):e}function Cb(t,o){
let e=n=>n.localName!=="option"&&K(n)&&!v(t,n)&&!v($o(n),t),r={};for(let[n,s]of Object.entries(ao(t))){let i=n==="testid"?
wr:[n],a=[];for(let p of o.flatMap(d)){if(a.length>3)break;i.some(M=>p.hasAttribute(M))&&Ab(n,ao(p)[n])===Ab(n,s)&&e(p)&&
a.push(p)}a.length&&(r[n]=a)}return r}function mR(t,o=[]){return o.length<=3&&o.every(r=>r.href===t.href&&et(r))?o.map(r=>({
role:"link",name:et(r)})):[]}function ul(t){let o=gr(t),e=r=>r!==t&&P(r)&&Fe(r)===Fe(t)&&K(r);return!!o&&P(t)&&!d(o).some(
e)}function hR(t,o){if(!P(t)||!et(t))return!1;let e=It(et(t));return o.flatMap(d).some(r=>r!==t&&I(r)===I(t)&&!K(r)&&e.is(
et(r)))}function gR(t){let o=gr(t);if(!o)return null;let e=ao(o);return e.testid??e.id??e.name??""}function pl(t,o,e){let r=Ge(
t),n=e&&$t(o,t)?o[0]:r,s=Cb(t,o),i=mR(t,s.href),a=Rb(t,n),{nearest:p}=$n(t,n),M=()=>o[0]===document.documentElement?s:Cb(
t,[document.documentElement]),D=!e&&(!n||a.marks.id===t.id)&&Object.keys(a.marks).length>0;return{...a,kind:Fe(t),shared:Object.
keys(s).filter(G=>G!=="href"||!i.length),unique:D&&!Object.keys(M()).length,plain:!at(t),in_row:!e&&!!r,form:gR(t),only:ul(
t),dialog:Ri(t),twinned:hR(t,o),tabbed:!!document.querySelector("[role=tab]"),beside:[...dR(p,n),...i],tipped:!!kr(t),apart:Sb(
t,p),box:n?"":Mi(t)}}function Nb([t,o]){let e=Q(t);if(!e)return null;let r=d(e).filter(s=>c(s)===(o??c(e))),n=r.find(s=>Object.
keys(ao(s)).length&&c(s));return n&&n!==e?Z(n):r[0]===e?t:null}function _b({refs:t,within:o,is_row:e}){let r=io(o)??[document.
documentElement];return t.map(n=>{let s=io(n);return s&&pl(s.find(i=>Bo(i).length)??s[0],r,e)})}var wR=t=>(P(t)||nt(t))&&!no(t);function xR(t){if(P(t)&&t.localName!=="option"&&K(t))return go(t).filter(([n])=>n!=="sho\
wn").map(([,n])=>[n,I(t)??"text"]);if(!nt(t)||!L(t))return[];let o=f(t,P);return o&&c(o)===c(t)?[]:(t.firstElementChild?
[At(t),tt(t,()=>!0)]:[At(t)]).map(r=>[r,ht(t)?"heading":"text"])}function Ib(t){let o=(io(t)?.flatMap(d)??ot()).slice(0,
2e4),e=new m;for(let r of o){if(e.size>=3e3)break;for(let n of wR(r)?xR(r):[])e.set(n.join(),n)}return[...e.values()].filter(
([r])=>r&&r.length<2e3)}var Db=uo("button","link","tab","menu item","option"),Fb=uo("field","editor","dropdown","slider","checkbox","radio","swi\
tch"),yR=uo("table","list","form","menu","section","sidebar","header","footer","frame"),SR=/…|\.\.\./,ER=4,TR=60,kb=t=>t.
matches("input, textarea")&&lt(t)&&t.type!=="password"&&!Dg(t)?t.value||y(t,"placeholder"):"",dl=(t,o)=>!f(t,vt)&&o.is(c(
t).replace(/\([^)]*\)|\d+$/,""));function vR(t,o){if(!dl(t,o))return!1;let e=V(t,ER).map(s=>d(s).filter(i=>B(i)&&K(i))),
[r,n]=e.find(s=>s.length)??[];return!!r&&!n&&!Yt(r).some(c)&&!r.hasAttribute("aria-label")}function AR(t,o,e){let r=H(e);
if(f(t,vt))return!1;if(f(t,r)&&(dl(t,o)||Zt(t)||e!=="section"))return!0;if(!dl(t,o)&&!Zt(t))return!1;let n=i=>{let a=l(i).
top-l(t).bottom;return a>-l(t).height&&a<TR&&Pt(l(t),l(i))},s=Eo(t);return ot().some(i=>r(i)&&L(i)&&($t(s,i)||n(i)))}function Mb(t,o,e){
if(!e)return!0;if(Db.has(e))return!!vo(t)&&!B(vo(t));if(Fb.has(e))return vR(t,o);if(yR.has(e))return AR(t,o,e);if(e==="d\
ialog")return!!Jt(t);if(e==="heading")return!!Zt(t)||!!f(t,H("heading"));if(e==="cell"||e==="column")return!!f(t,H("cell"));
if(!Dt.has(e))return e==="text"||e==="alert"||e==="status";let r=qo(t,e);return!!r&&il(r,t,e)}function CR(t,o){return o===
"button"&&t.matches("input[type=file]")||o==="image"&&t.localName==="svg"?!0:(Db.has(o)||Fb.has(o)||o==="heading"||o==="\
image")&&I(t)===o}function Pb(t){if(t.matches(":user-invalid:focus"))return String(Reflect.get(t,"validationMessage"));let o=y(
t,"title");return o&&SR.test(c(t))?o:""}function Bb({words:t,role:o,within:e}){os();let r=xo(e)??[],n=[...new u(r.flatMap(
q=>I(q)==="row"?_d(q):q))],[s,i]=[It(t),n.flatMap(d)],a=i.filter(q=>s.isIn(kb(q))&&!Ot(q)),p=[...zt(s,n),...o?[]:a].filter(
q=>Mb(q,s,o)).map(q=>f(q,pt=>!Bt(pt)||n.includes(pt))??q),M=i.filter(q=>CR(q,o)&&K(q)&&!no(J(q))),D=[...new u(p)].slice(
0,40).flatMap(q=>{let pt=Tu(q,kb),bo=pt.split(`
`).filter(s.isIn);return bo.length?bo:[pt]}),G=i.filter(q=>s.isIn(Pb(q))&&L(q)&&Mb(q,s,o));return[...D,...G.map(Pb),...M.
flatMap(Mu).filter(s.isIn)]}var Vn=Date,Hb=Date.now,qe=null;function Un(){if(!qe?.start)return Hb()+(qe?.ahead??0);let t=qe.since===null?0:Hb()-qe.since;
return Math.round(Vn.parse(qe.start)+t+qe.ahead)}function LR(){ut(Vn,"now",Un),window.Date=Vn.prototype.constructor=new A(
Vn,{construct:(o,e,r)=>Reflect.construct(o,e.length?e:[Un()],r),apply:()=>String(new Vn(Un()))});let t=Intl.DateTimeFormat.
prototype;Wd(t,"format",o=>e=>o(e??Un())),ut(t,"formatToParts",(o,e)=>(e[0]??=Un(),o()))}function Wb([t,o]){return qe||LR(),
qe=t,o&&Qm(o),!0}var Ub=new h,Pi=t=>(t&&Ub.get(t))??0;function $b(t){t&&Ub.set(t,Pi(t)+1)}function Vb(){let t=["insertRule","deleteRule",
"addRule","removeRule","replace","replaceSync"];for(let o of t)ut(CSSStyleSheet.prototype,o,(e,r,n)=>{let s=e();return $b(
n),s});for(let o of["insertRule","deleteRule"])ut(window.CSSGroupingRule?.prototype,o,(e,r,n)=>{let s=e();return $b(n.parentStyleSheet),
s})}function ml(t){try{return[...t.cssRules].map(o=>o.cssText).join(`
`)}catch{return null}}function Gb(t,o){let e=/^https?:/.test(o.href??""),r=Pi(o)||o.href&&!e?ml(o):null;return r!==null?
[r,e?o.href??"":""]:[e?`@import url("${o.href}");`:t.textContent??"",""]}var RR=9,NR=new m([["http://www.w3.org/2000/svg","svg:"],["http://www.w3.org/1998/Math/MathML","math:"]]),_R=new u(["scr\
ipt","noscript","template","meta","base","link","style","source","track","param"]),IR=new u(["iframe","frame","canvas","\
video","audio","object","embed","textarea"]),kR=/^(on.+|src(set|doc)?|(form)?action|ping|nonce|integrity|data|cite|poster|background|(xlink:)?href)$/,
MR=/^(class|id|style|for|part|slot|title|alt|placeholder|label|aria-.+)$/,jb=/token|secret|csrf|xsrf|passw|api-?key|session|nonce|signature|captcha/,
PR=/^\s*[{[]|^.{100}|(?=[a-z]*\d)(?=\d*[a-z])[a-z\d]{16}|\w{32}/is,DR=/^[\w.+/=-]{20,}$/,FR=/token|secret|passw|(api|access|private|licen[cs]e)[ _-]?key/i,
BR=100,HR=new u(["hidden","checkbox","radio","image"]),WR="\u2022\u2022\u2022\u2022\u2022\u2022\u2022\u2022",qb=t=>t.sheet,
Kb=t=>!("nodeType"in t),hl=new h,$R=0;function gl(t){return t?(hl.has(t)||hl.set(t,++$R),`${hl.get(t)} ${Pi(t)} ${t.disabled}`):
""}function zb(t){return Kb(t)?()=>gl(t):W(t)?U(t,"input")||U(t,"textarea")?()=>`${Yb(t)} ${Jb(t)} ${t.value}`:U(t,"img")?
()=>`${t.currentSrc} ${t.naturalWidth} ${t.complete}`:U(t,"canvas")?()=>`${t.offsetWidth} ${t.offsetHeight}`:U(t,"style")||
U(t,"link")?()=>gl(qb(t)):null:()=>[...t.adoptedStyleSheets].map(gl).join()}function Xb(t,o){if(Kb(t))return["#sheet",{media:t.
media.mediaText},[t.disabled?"":ml(t)??""]];if(W(t))return UR(t,o);let e=[...bl(t),...t.adoptedStyleSheets];if(t.nodeType!==
RR)return["#shadow-root",{},e];let r=_("(prefers-color-scheme: dark)").matches?"dark":"light";return["#document",{mode:document.
compatMode,scheme:r,base:document.baseURI},e]}function UR(t,o){let[e,r]=[t.localName,qb(t)];if((e==="style"||e==="link")&&
r&&!r.disabled&&!t.matches("[rel~=alternate]")){let[a,p]=Gb(t,r);return["style",{media:r.media.mediaText,...p&&{base:p}},
[a]]}if(_R.has(e))return["template",{},[]];let n=NR.get(t.namespaceURI??"")??"",s={...VR(t,!!n),...GR(t,o)};if(IR.has(e))
return[n+e,s,[]];if(o&&t.textContent?.trim())return[n+e,s,[o]];let i=eo(t);return[n+e,s,i?[i,...bl(t)]:bl(t)]}function bl(t){
let o=[];for(let e=t.firstChild;e;e=e.nextSibling)Wt(e)?o.push(e.data):W(e)&&o.push(e);return o}function VR(t,o){let e={};
for(let r of t.getAttributeNames()){let n=t.getAttribute(r)??"";if((r==="href"||r==="xlink:href")&&(e.href=o&&!U(t,"a")?
n:"#"),kR.test(r))continue;let s=MR.test(r)||o&&!r.startsWith("data-");e[r]=s||!(jb.test(r)||PR.test(n))?n:""}return e}function GR(t,o){
return U(t,"input")||U(t,"textarea")?qR(t,o):U(t,"img")&&t.currentSrc?KR(t):U(t,"video")&&t.poster?{poster:t.poster}:U(t,
"canvas")?{width:String(t.offsetWidth),height:String(t.offsetHeight)}:{}}function jR(t){if(!DR.test(t.value??""))return!1;
let o=["name","id","aria-label","placeholder"].map(r=>t.getAttribute(r)),e=[...t.labels??[]].map(r=>r.textContent);for(let r=t.
parentElement;r?.querySelectorAll("input, textarea").length===1;r=r.parentElement){let n=(r.textContent??"").replace(/\s+/g,
" ");if(n.length>BR)break;e.push(n)}return FR.test([...o,...e].join())}var Yb=t=>!!t.value&&(t.type==="password"||jR(t)||
/disc|circle|square/.test(w(t).getPropertyValue("-webkit-text-security"))),Jb=t=>jb.test(`${t.getAttribute("name")} ${t.
id}`.toLowerCase())&&!t.checkVisibility();function qR(t,o){return t.type==="image"?{value:"",src:t.getAttribute("src")??
""}:HR.has(t.type??"")||!t.value||Jb(t)?{value:""}:t.type==="file"?{value:ke(t).join(`
`)}:{value:Yb(t)?WR:o??t.value}}function KR(t){if(t.complete&&!t.naturalWidth)return{src:"data:image/png,"};let e=(t.currentSrc!==
t.src||t.srcset)&&t.naturalWidth&&!t.matches("[width], [height]");return{src:t.currentSrc,...e&&{width:String(t.naturalWidth)}}}var zR=12,XR={subtree:!0,childList:!0,attributes:!0,characterData:!0},Qb=Object.entries({checked:":checked",indeterminate:"\
input[type=checkbox]:indeterminate",modal:"dialog:modal","popover-open":"[popover]:popover-open",hover:":is(*):hover",focus:"\
:focus","focus-visible":":focus-visible","focus-within":":focus-within","user-invalid":":user-invalid",undefined:":not(:\
defined)"}),YR=`:is(${Qb.map(([,t])=>t).join()})`,Ee=new h,wl=new u,Di=new O,tO=new u,xl=new u,yl=new u,Zb=!1;function oO(t){
for(let{target:o,addedNodes:e}of t){let r=Wt(o)?o.parentNode??o:o;Ee.has(r)&&wl.add(r);for(let n of e)Di.add(n)}}var eO=new MutationObserver(
oO);function JR([t,o,e],[r,n,s]){let i=Object.keys(o);return t===r&&i.length===Object.keys(n).length&&e.length===s.length&&
i.every(a=>o[a]===n[a])&&e.every((a,p)=>a===s[p])}function ZR(t,o){let[e,r,n]=Xb(t,o),s=zb(t);return{node:[e,r,n.map(i=>typeof i==
"string"?i:er(i))],parts:n.filter(i=>typeof i!="string"),stamp:s,stamped:s?.(),shownInstead:o}}function Fi(t){for(let o of t)
"isConnected"in o&&!o.isConnected&&t.delete(o);return[...t]}function QR({target:t}){W(t)&&xl.add(t)}function tN(){let t=Fi(
xl).filter(o=>o!==document.scrollingElement).map(o=>[o,o.scrollLeft,o.scrollTop]);return t.unshift([document,xt.scrollX(),
xt.scrollY()]),t.filter(([,o,e])=>o||e).map(([o,e,r])=>[er(o),Math.round(e),Math.round(r)])}function oN(){let t={};for(let o of Fi(
yl).flatMap(e=>[...e.querySelectorAll(YR)]))for(let[e,r]of Qb)o.matches(r)&&(t[e]??=[]).push(er(o));return t}var eN=([t,
,o],e)=>t!=="style"&&o.some(r=>typeof r=="string"&&r.trim()&&!e?.[2].includes(r)),Ol=class{nodes={};appeared=[];constructor({
fields:o,most_nodes:e},r){this.standIns=new m(Object.entries(o).map(([n,s])=>[Q(n),s])),this.room=e,this.mostAppeared=r?
0:zR}hasChanged(o){let e=Ee.get(o);return!!e&&(e.shownInstead!==this.standIns.get(o)||e.stamp?.()!==e.stamped)}stale(){let o=[
...this.standIns.keys()].filter(n=>n!==null),e=Oe().filter(n=>!yl.has(n)).map(n=>n.host),r=[...Fi(tO),...o].filter(n=>this.
hasChanged(n));return Fi(new u([...wl,...e.filter(n=>Ee.has(n)),...r]))}noteChange(o,e,r){this.nodes[er(o)]=e,this.appeared.
length<this.mostAppeared&&W(o)&&eN(e,r)&&o.checkVisibility({visibilityProperty:!0})&&this.appeared.push(er(o))}visit(o,e){
if(--this.room<0)return;e=Di.delete(o)||e;let[r,n]=[Ee.get(o),ZR(o,this.standIns.get(o))];Ee.set(o,n),(!r||!JR(r.node,n.
node))&&this.noteChange(o,n.node,r?.node),rN(o,n);for(let s of n.parts)(e||!Ee.has(s)||Di.has(s))&&this.visit(s,!0)}};function rN(t,{
node:[o,,e],stamp:r,shownInstead:n}){(r||n)&&tO.add(t),W(t)?(e.length||o==="textarea")&&(t.scrollTop||t.scrollLeft)&&xl.
add(t):"nodeType"in t&&(yl.add(t),eO.observe(t,XR),t.addEventListener("scroll",QR,{capture:!0,passive:!0}))}function rO(t){
let o=!t.known.includes(se)||!Ee.has(document);o&&(Ee=new h),oO(eO.takeRecords());let e=new Ol(t,o);if(o||Zb)e.visit(document,
!0);else for(let s of e.stale())e.visit(s,!1);if(wl.clear(),[Di,Zb]=[new O,document.readyState==="loading"],e.room<0)return Ee=
new h,{document:se,is_whole:!0};let{nodes:r,appeared:n}=e;return{document:se,nodes:r,is_whole:o,states:oN(),scrolls:tN(),
appeared:n}}var sN=4,nO=new O,sO=new O;function iO(t){if(!(F.loading||!co()))for(let o of t){let[e,r]=o.type==="attributes"?[[o.target],
sO]:[[...o.addedNodes],nO];for(let n of e.filter(W))r.add(n),F.touched.size<200&&F.touched.add(n)}}function br(t){let[o]=(t.
innerText??"").trim().split(/[\n\t]/),e=!F.before?.has(o);return!!f(t,r=>nO.has(r)||sO.has(r)&&(e||ct(r)))}function Sl(t){
if(_t(J(t)))return yo();let o=null;for(let e=is(t);e&&!v(e,t);e=k(e))(ct(e)||g(e).position==="sticky")&&(o=e);return o}function aO(){
let t=[...F.touched].filter(o=>o.isConnected&&L(o)).flatMap(o=>d(o).slice(0,sN)).filter(o=>(lo(o)==="menu"||ct(o))&&L(o)).
find(o=>d(o).some(at)&&!Qo(o));return t?Z(t):null}function cO(t){if(!F.filled||_t(J(t)))return!1;let o=Sl(t);return!!o&&
br(o)}var iN=`nav, header, footer, aside, label, legend, th, [role=navigation], [role=banner], ${Xt.furniture}`,aN=3;function cN(t){
let o=t;for(let r of V(k(t),aN)){if(d(r).some(n=>n!==t&&P(n)))break;o=r}let e=`${y(t,"aria-describedby")} ${y(t,"aria-er\
rormessage")}`.split(/\s+/);return[o,...e.flatMap(r=>Qt(t,r)??[])]}function lN(t){return f(t,vt)?!1:!!(t.closest("h1")&&
document.querySelector("form[method=post i]")||f(t,iN)||f(t,P))}var lO=t=>F.before&&![...F.before].some(o=>so(o).includes(
so(t))),fN=t=>[...t.childNodes,t,f(t,vt)].some(o=>o&&F.rewritten.has(o));function fO(t){let o=ac().filter(e=>!F.invalid.
has(e)).flatMap(cN);return t.flatMap(e=>io(e)??[]).flatMap(e=>(At(e)||et(e)).split(`
`).map(r=>({element:e,line:r}))).slice(0,40).map(({element:e,line:r})=>{let[n=e]=zt(It(r),[e]);return{line:r,new:lO(r),furniture:lN(
n),by_invalid_field:$t(o,n),old_message:lO(r)===!1&&!!f(n,vt)&&!fN(n)}})}var uN=["before","after","marker"],El={text:`
`},Tl=[],uO=t=>Tl[t];function pO(){let t=[],o=[],e=r=>{let n=g(r);if(n.display==="none")return;let s=!Bt(r);s&&t.push(El);
for(let i of pN(r))o.push(El,i);for(let i of r.matches("textarea, select")?[]:Po(r))W(i)?e(i):Wt(i)&&n.visibility==="vis\
ible"&&t.push({text:i.data,node:i});s&&t.push(El)};return document.documentElement&&e(document.documentElement),Tl=[...t,
...o],Tl.map(r=>r.text)}function pN(t){let o=uN.map(e=>({text:mN(t,e),element:t,pseudo:e}));return[...dN(t).map(e=>({text:e,
element:t})),...o.filter(({text:e})=>e)]}function dN(t){return U(t,"select")?Ro(t).map(o=>o.label):U(t,"img")?t.naturalWidth?
[]:[t.alt||t.title]:t.matches("input, textarea")?[t.value,t.placeholder,t.alt,...ke(t)].flatMap(o=>o||[]):[]}function mN(t,o){
if(o==="marker"&&g(t).display!=="list-item")return"";let e=o==="marker"?Sr(g(t).listStyleType,t):"";return Sr(w(t,`::${o}`).
content,t)+e}var gN="data-cuelog-mask",dO="#444",Bi=2,bN=["color: transparent","-webkit-text-fill-color: transparent","-webkit-text-s\
troke: 0","text-shadow: none",`background: ${dO}`,"transition: none"],Hi=[];async function mO({parts:t,fields:o}){Hi.splice(
0).forEach(s=>s());let e=o.flatMap(s=>[...Q(s)?.getClientRects()??[]]);for(let[s,i,a]of t){let{node:p,element:M,pseudo:D}=uO(
s);M&&D?SN(M,D):M?e.push(...M.getClientRects()):p&&e.push(...ON(p,i,a))}let r=e.filter(s=>s.width&&s.height).map(wN),n=!r.
length||xN(r);return qs(),Hi.length&&window!==top&&await yN(),n?r:null}function ON(t,o,e){let r=document.createRange();return r.
setStart(t,Math.min(o,t.length)),r.setEnd(t,Math.min(e,t.length)),r.getClientRects()}var wN=({x:t,y:o,width:e,height:r})=>[
Math.floor(t)-Bi,Math.floor(o)-Bi,Math.ceil(e)+2*Bi+1,Math.ceil(r)+2*Bi+1];function xN(t){let o=()=>document.createElementNS(
"http://www.w3.org/1999/xhtml","div"),e=o();e.style.cssText="all: initial !important; position: absolute !important";let r=e.
attachShadow({mode:"closed"});return document.documentElement.append(e),Hi.push(()=>e.remove()),t.every(([n,s,i,a])=>{let p=r.
appendChild(o());return p.style.cssText=`all: initial; position: fixed; background: ${dO};
      zoom: ${1/(e.currentCSSZoom??1)}; left: ${n}px; top: ${s}px; width: ${i}px; height: ${a}px`,p.popover="manual",p.showPopover(),
p.getBoundingClientRect().width>0})}var yN=()=>new x(t=>{Ct.requestAnimationFrame(()=>Ct.requestAnimationFrame(t)),Ct.setTimeout(
t,500)});function SN(t,o){let e=t.getRootNode(),r=`${gN}-${o}`,n=new CSSStyleSheet,s=bN.map(i=>`${i} !important`).join("\
;");n.replaceSync(`@layer { [${r}]::${o} { ${s} } }`),e.adoptedStyleSheets=[...e.adoptedStyleSheets,n],t.setAttribute(r,
""),Hi.push(()=>{t.removeAttribute(r),e.adoptedStyleSheets=e.adoptedStyleSheets.filter(i=>i!==n)})}var vl=12,EN=`all: initial; position: fixed; pointer-events: none; padding: 0 1px; opacity: 0.85;
  font: bold ${vl}px/1 sans-serif; color: white; background: #c2185b`,Hr=null,hO=()=>document.createElementNS("http://ww\
w.w3.org/1999/xhtml","div");function gO(t){Hr?.remove(),Hr=null;let o=t.flatMap(([e,r])=>{let n=Q(e),s=n&&l(J(n));return s&&
s.bottom>0&&s.right>0?{box:s,number:r}:[]});if(o.length&&document.body){Hr=hO(),Hr.style.cssText="all: initial !importan\
t; position: absolute !important";let e=Hr.attachShadow({mode:"closed"});document.documentElement.append(Hr);for(let{box:r,
number:n}of o){let s=e.appendChild(hO());s.textContent=String(n),s.style.cssText=`${EN}; left: ${Math.max(r.left-vl/2,0)}\
px; top: ${Math.max(r.top-vl/2,0)}px`,s.popover="manual",s.showPopover()}}return qs(),!0}function bO(t){let o=is(t);return o&&(dt(c(o))||`<${o.localName}>`)}function OO(){let t=yo();return t&&(dt(c(t))||"an ov\
erlay")}function wO(t,o){if(!o)throw new S("frameStanding must be called on a frame's element.");return!L(o)||t&&!$t(io(
t)??[],o)||no(o)?null:Sn(o)?"covered":_t(o)?"behind":"in front"}var TN=20,vN=500,AN=t=>U(t,"iframe")&&/^https?:/.test(t.src)&&t.contentDocument?.URL==="about:blank"&&!t.contentDocument.
body?.firstChild&&L(t)&&Math.min(l(t).width,l(t).height)>=TN,CN=t=>Jg(t)&&!f(t,"tr, li, a, button, [role=row]")&&t.getAnimations(
{subtree:!0}).some(al),Al=t=>L(t)&&!no(t)&&Uo(l(t),mo());function LN(){let o=["loading","please wait"].flatMap(r=>zt(It(
r),[document.body])).find(r=>ms.test(At(r))&&ys.test(At(r))&&Al(r));return o?`"${At(o)}"`:document.getAnimations().length>
0&&ot().some(r=>CN(r)&&Al(r))?"a spinner":it(document,"[aria-busy=true], [class*=skeleton i]").some(RN)?"a placeholder":
null}var RN=t=>(t.ariaBusy==="true"||X(t,z.skeleton))&&!c(t)&&!t.matches("img, :has(img, canvas, svg)")&&!f(t,P)&&Al(t);
function NN(){let t=it(document,"h1, h2").find(o=>Zu.test(c(o))&&L(o));return t&&!Jt(t)&&c(document.body).length<vN?c(t):
null}var _N=()=>document.readyState!=="loading"&&!!document.body&&(!!document.body.innerText.trim()||ot().some(t=>I(t)&&
L(t)));function xO(){if(!_N())return{has_content:!1};let t=Br(["password field","log-in button"]);return{has_content:!0,
unloaded_frame:ot().find(AN)?.src??null,loading_sign:LN(),crash_title:NN(),is_log_in:t.includes("password field"),offers_log_in:t.
length>0}}var IN=300,kN=56,MN=24;function PN(t,o){let e=d(t);if(e.some(a=>B(a)&&K(a)))return!1;let r=o.map(a=>et(a).replace(/^[^\p{L}]+|[^\p{L}]+$/gu,
""));if(r.some(a=>Hu.test(a))||e.some(a=>X(a,z.tour)))return!0;let n=o[r.findIndex(a=>Wu.test(a))];if(!n)return!1;let s=`${et(
t)} ${c(t)}`,i=r.some(a=>gs.test(a));return Yu.test(s)||Ju.test(s)&&(i||DN(f(n,ct)))}function DN(t){if(!t)return!1;let o=l(
t);return o.height<xt.innerHeight()/2&&Math.abs(Lt(o)[0]-xt.innerWidth()/2)>MN}var FN=(t,o)=>l(t).top-l(o).top<kN&&(t.matches(
"[aria-expanded=true]:not([aria-haspopup])")||$u.test(et(t))||X(t,z.minimise));function BN(t,o){let e=Pn(t)||X(t,z.closeOrDismiss),
r=e?"":ae(t).find(([,i])=>ft(i))?.[1],n=FN(t,o),s=r||et(t)||(e?"close":"")||(n?"minimise":"");return{ref:Z(t),control:{role:I(
t)??"text",name:s},declared:n}}function HN(t){if(c(t)||d(t).some(e=>I(e)==="frame"||at(e)))return t;let o=[...Et(t,1),...Et(
t,-1)].filter(W).filter(e=>ct(e)&&v(e,Wo(e))&&d(e).some(at));return o.length===1?o[0]:t}function Cl(t){let o=HN(t),e=c(o),
r=e.slice(0,IN),n=ws.test(`${ro(o)} ${e}`),s=a=>L(a)&&c(a)&&(Nr(a)||I(a)==="alert"),i=d(o).filter(a=>at(a)&&!B(a)&&L(a)&&
po(a)&&!ao(a).href).slice(0,12);return{ref:Z(o),title:ol(o)||dt(e),raised:br(t)||br(o),alarming:!n&&(un.test(r)||Qu.test(
r)||d(o).some(s)),about_cookies:n,tour:PN(o,i),controls:i.map(a=>BN(a,o))}}var yO=()=>document.body&&Cl(document.body);var TO=48,$N=5,UN=4,Ll="circle, ellipse, rect, polygon",vO="[tabindex]:not([tabindex^='-'])",VN=/^(none|rgba\(.*, 0\))$/;
function AO(t,o){let e=me(t);return e.value&&(t.type==="password"||o.has(t))?{...e,value:"[hidden]",text:""}:e}function CO(t){
let o=go(t).flatMap(([e,r])=>e==="hint"&&r.trim()?r.trim():[]);return o.length?[`markup: ${[...new u(o)].slice(-UN).join(
" ")}`]:[]}function LO(t){let o=t.matches(Ll)?g(t).fill:g(t).backgroundColor;return VN.test(o)?[]:[o]}function GN(t,o){let e=AO(
t,o),r=go(t).find(([p])=>p!=="hint"&&p!=="shown")?.[1]??"",n=Ro(t).map(p=>p.label),s=[...n.slice(0,30),...n[30]?["\u2026"]:
[]],i=[.../\p{L}/u.test(r)?[]:CO(t),...r||P(t)?[]:LO(t),...t.matches("input")&&I(t)==="field"&&t.type!=="text"?[y(t,"typ\
e")]:[],...n.length?[`options: ${s.join(" | ")}`]:[]];return{element:{...e,role:I(t)??"button",name:r||(B(t)?"":c(t))},is_control:!0,
is_password:t.type==="password",notes:i}}function jN(t){let o=et(t).trim()||y(t,"title").trim(),{width:e,height:r}=l(t),
s=[...t.matches(Ll)?[t.localName]:[],...CO(t),...LO(t),`${Math.round(e)}\xD7${Math.round(r)}`];return{element:{role:Math.
max(e,r)>TO?"image":"icon",name:o},notes:[...o?[]:s,...t.matches(vO)?["takes keys"]:[]]}}function qN(t,o){let e=f(t,ht)?
"heading":"text",r=[...at(t)||ti(t)?["clickable"]:[],...Ut(t)?["scrolls"]:[]];return{element:{role:e,text:o},notes:r}}var RO=t=>at(
t)&&K(t)&&(P(t)||!(c(t).includes(`
`)||d(t).some(P)));function KN(t){let{width:o,height:e}=l(t);if(Math.min(o,e)<=$N||!L(t))return!1;if(t.localName==="svg")
return Math.max(o,e)<=TO||I(t)==="image";if(I(t)==="image"||t.matches(`canvas, ${Ll}`))return!0;if(c(t)||Y(t).length||gt(
t))return!1;let{backgroundImage:r,content:n}=g(t),s=ti(t)||t.matches(vO);return Ht(t)||s||`${r}${n}`.includes("url(")}var NO=t=>!Bt(
t)||gt(t)||H("button","dropdown")(t),EO=t=>t.localName==="label"&&!!t.control&&K(t.control),zN=(t,{told:o})=>EO(t)||o&&(!NO(
t)||!!f(t,EO)),XN=t=>(nt(t)&&!!c(t)||I(t)==="cell"&&!Y(t).length)&&L(t);function YN(t){let o=f(t,H("cell"));return o&&c(
o)===c(t)&&!ti(t)?o:t}var JN=t=>I(t)==="row"&&!d(t).slice(1).some(H("row")),ZN=t=>d(t).filter(o=>(o===t||P(o))&&RO(o)&&!Bc(
o));function QN(t,o){let[e,r]=[l(J(t??o)),l(J(o))];return e.right<=r.left+1&&e.height<2*r.height&&rt(e,r)}function t_(t){
let o=[],e=(n,s,{line:i})=>{let a=o.at(-1),M={line:a&&!a.in_row&&QN(Q(a.ref),n)?a.line:o.length},D=i===null?M:{line:i,in_row:!0,
column:Fc(n)};o.push({...s,...D,ref:Z(n)})},r=(n,s)=>{if(!(o.length>=1e4))if(RO(n)||Ot(n))for(let i of ZN(n))e(i,GN(i,t),
s);else if(KN(n))e(n,jN(n),s);else{let i=zN(n,s),a={line:JN(n)?o.length:s.line,told:i||XN(n)};a.told&&!i&&e(YN(n),qN(n,tt(
n,NO)),s);for(let p of Y(n))r(p,a)}};return r(yo()??document.body??document.documentElement,{line:null,told:!1}),o}function o_(t){
let o=r=>{let{value:n,choices:s=[]}=AO(r,t);return s.join(", ")||(n??"")},e=ot().filter(r=>(P(r)||I(r)==="image")&&K(r)).
flatMap(r=>[...ae(r).map(([,n])=>n),B(r)?o(r):""]);return[c(document.documentElement),...new u(e)].join(`
`)}function _O(t){let o=new u(t.map(Q));return[t_(o),o_(o)]}var Nl=t=>ot().filter(o=>t(o)&&L(o)),IO=t=>_o(t)[0]||y(t,"aria-label")||dt(c(Ko(t)??t));function r_(t){let o=e=>d(t).filter(
r=>e(r)&&K(r)).slice(0,20).map(et).filter(Boolean);return{name:y(t,"aria-label")||(Ko(t)?IO(t):""),fields:o(B),buttons:o(
bt)}}function kO(){let t=Br([...Wn.keys(),"dialog"]),o=s=>vt(s)==="alert"&&!X(s,z.goodNews)||t.includes("password field")&&
oi(s),e=Nl(s=>o(s)&&c(s)),r=e.filter(s=>!e.some(i=>i!==s&&v(s,i))),n=Nl(s=>s.localName==="form");return{headings:Nl(ht).
slice(0,5).map(c),forms:n.slice(0,5).map(r_),dialogs:Lo().map(IO),errors:r.slice(0,5).map(c),offers:t}}var i_="\0",a_=H("checkbox","switch"),_l=t=>new RegExp(`^${t.split("*").map(Zc).join(".*")}$`,"s");function MO({marks:t={},
name:o="",kind:e,only:r,box:n}){let s=Object.entries(t).map(([G,q])=>({key:G,pattern:_l(Cn(q))})),i=o.replaceAll("*"," ").
trim(),a=i?It(i):null,p=G=>s.some(({key:q,pattern:pt})=>pt.test(Cn(ao(G)[q]??i_))),M=G=>P(G)&&Fe(G)===e&&(r&&ul(G)||n&&_l(
n).test(Mi(G))),D=G=>!a||G.localName==="option"?!1:(B(G)||G.attributes.length||a.hasWords(G.textContent))&&at(G)&&a.hasWords(
et(G));return G=>p(G)||(r||n)&&M(G)||D(G)}function PO({role:t,name:o="",marks:e={},beside:r=[]},n,s){let i=new u(r.map(D=>so(
D.name??"")).filter(Boolean)),a=e.href?_l(`${e.href.replace(/\/*([?#].*)?$/,"")}/*?*`):null,p=D=>i.has(so(et(D))),M=D=>(I(
D)===t||a_(D)&&(t==="checkbox"||t==="switch"))&&(B(D)||a?.test(ao(D).href??"")||so(c(D))[0]===so(o)[0]);return n.filter(
D=>M(D)&&K(D)&&(s||!Ge(D))&&!p(D)).slice(0,100).map(D=>({element:D,shared:$n(D,s).nearest.filter(p).length})).filter(({shared:D})=>D||
!i.size).sort((D,G)=>G.shared-D.shared).slice(0,4).map(({element:D})=>D)}function DO({role:t,kind:o,name:e="",marks:r={}}){
let n=[o,e,...Object.values(r)].join(" "),s=t==="field"||t==="dropdown",i=[...Os.test(n)?[bs]:[],...fn.test(n)?[Vu]:[]],
a=p=>i.some(M=>M.test(p.trim()));return p=>s&&i.length>0&&at(p)&&go(p).some(([,M])=>a(M))}function FO(t,o){let e=gr(t),r=(o?.
beside??[]).filter(({role:s})=>s!=="button").flatMap(({marks:s})=>s?.name??[]);if(!e||!r.length)return!1;let n=new u(d(e).
filter(B).filter(K).map(s=>ao(s).name));return r.every(s=>n.has(s))}var $i=t=>(at(t)||t.hasAttribute("aria-expanded"))&&!B(t)&&Fe(t)!=="submit"&&!/^[^#]/.test(fc(t))&&!t.matches("[aria-has\
popup=dialog], [aria-haspopup=listbox], [aria-expanded=true], [aria-selected=true]")&&L(t)&&po(t),Il=t=>t.matches("detai\
ls:not([open]) > summary, [aria-expanded=false], [aria-haspopup], [role=tab], [popovertarget]")||bt(t)&&Gu.test(et(t)),BO=t=>[
...t.attributes].filter(({name:o})=>/^data-(?!test|state)/.test(o)).map(({value:o})=>o);function c_(t){let o=t.flatMap(s=>[
s.id,...BO(s)]),e=new u(o.filter(s=>s&&!/^(true|false)$/.test(s))),r=new u(t.flatMap(s=>y(s,"aria-labelledby").split(" ")).
filter(Boolean)),n=s=>r.has(s.id)||[...["aria-controls","aria-owns","popovertarget","href"].map(i=>y(s,i)),...BO(s)].flatMap(
i=>i.split(" ")).some(i=>e.has(i.replace(/^#/,"")));return ot().filter(s=>s.attributes.length&&n(s)&&$i(s))}function l_(t,o){
let e=Y(o).filter(i=>Kt(i)===Kt(t)&&lo(i)===lo(t)),r=d(k(o)??o).filter(i=>I(i)==="tab"&&L(i));if(r.length>1&&r.length===
e.length)return r[e.indexOf(t)];let n=Et(t,-1).find(W),s=n?d(n).filter(i=>at(i)&&L(i)):[];return s.length===1?s[0]:null}
function HO(t){let o=[],e=t;for(;e&&!L(e);e=k(e))o.push(e);let r=o.at(-1);if(!r||!e||o.some(i=>I(i)==="dialog"||X(i,z.dialog)))
return null;if(e.matches("details:not([open])"))return e.querySelector(":scope > summary");if(r===t)return null;let n=c_(
o.slice(1));if(n.length===1)return n[0];let s=l_(r,e);return s&&$i(s)?s:null}function WO(t){let o=Bo(t)[0]??t;if(!o.matches("input[type=radio]"))return t;let e=o.form??o.getRootNode(),r=it(e,"input\
[type=radio]").filter(i=>i.name===o.name),n=f(o,i=>r.every(a=>v(i,a)));return[f(n,"fieldset, [role=radiogroup]"),n].find(
i=>i&&Bo(i).length)??o}var f_=t=>t.matches("a, button")&&!et(t)&&d(t).every(o=>o.matches("a, button, span")&&!u_(o));function u_(t){
let{backgroundImage:o,maskImage:e}=g(t),r=["::before","::after"].map(n=>w(t,n).content);return[o,e,...r].some(n=>n!=="no\
ne")}function Ui({query:t,scope:o},e){let r=Jt(e);return{ref:Z(e),control:pl(e,o,t.is_row),uninvited:!!r&&!br(r),blank:f_(
e),with_old_fields:FO(e,t.recorded)}}var $O=(t,o)=>({...Ui(t,o),declared:Il(o)||o.hasAttribute("aria-controls")});function p_(t){
let o=t.query.described,e=Q(o);return o&&e?[{...Ui(t,e),ref:o,described:!0}]:[]}function d_(t){let{recorded:o,chooses:e,
described:r,is_row:n}=t.query;if(!o)return[];let s=t.inside.filter(MO(o)).filter(D=>D.type!=="hidden"),i=[...new u(e?s.map(
WO):s)].filter(D=>D!==Q(r)).filter(D=>at(D)||o.plain||Bo(D).length||tr(D));if(i.length>12)return[];let a=n?t.scope[0]:null,
p=PO(o,t.inside,a).filter(D=>D!==Q(r)),M=D=>{let G=o.plain?Tb(D):"";if(K(D))return[{...Ui(t,D),place:Eb(D,a),label:G}];let q=HO(
D);return q?[{...Ui(t,D),opener:$O(t,q)}]:[]};return[...new u([...i,...e?p.map(WO):p])].flatMap(M)}function m_(t){let{recorded:o,
scope_name:e,is_row:r}=t.query;if(!o&&!e)return[];let n=It(e??""),s=o?DO(o):()=>!1;return t.inside.filter(i=>(P(i)&&Il(i)||
s(i))&&$i(i)).filter(i=>(r||!Ge(i))&&!_t(i)).filter(i=>o||n.is(et(i))).slice(0,12).map(i=>({...$O(t,i),described:!o||!!s(
i)}))}function h_({covered:t,minds_dialog:o}){let e=Q(t);if(e)return Sl(e);if(t)return yo();let r=o?yo():null;return r&&
!br(r)?r:null}function UO(t){let o=xo(t.within);if(!o)return null;let e=[...o,...io(t.also)??[]],r={query:t,scope:o,inside:[
...new u(e.flatMap(d))]},n=[...p_(r),...d_(r)],s=m_(r),i=h_(t);return{leads:n,openers:s,overlay:i&&Cl(i)}}var oo=t=>o=>{let e=Q(o);return e&&t(e)},kl={gather:ll,inspect:Rr,sights:Ib,behind:oo(t=>_t(J(t))),cover:oo(bO),modal:OO,
frameStanding:wO,scrollOn:fh,scrollBack:t=>lh(Q(t)),namelessIcons(t){return F.readsTooltips=!0,Rh(t)},virtualLists:dh,scrollList:mh,
drawnRows:oo(hh),wideGrids:gh,scrollAcross:bh,isDrawnAcross:oo(ch),readTooltip:Nh,controls:Kh,contents:pg,pointedAt:xi,surroundings:qh,
gatherEach:t=>t.map(ll),concealments:cg,selector:oo(mg),record:rg,touched:Xh,isTyping:jc,pointOf:tg,letPass:ng,settleInput:sg,
heldFiles:ig,releaseFiles:ag,portray:_b,holderOfValue:Nb,survey:UO,framedOverlay:yO,revealed:aO,underPicker:oo(cO),leaveField:Pp,
animationsEnd:zf,begin:eh,poll:rh,ending:Xs,mute:Tm,setClock:Wb,expander:oo(t=>Z(Df(t))),hasFocus:oo(Fp),keyUp:oo(Ls),choose:Ip,
owner:oo(t=>{let o=t.closest("select");return o&&Z(o)}),opening:oo(Oh),popup:oo(wh),endOpening:oo(Np),leavePopup:oo(Dp),
showsChoice:oo(yh),optionState:xh,scrollPopup:Sh,scrollScreens:uh,isScrollUndone:ph,arrangement:Vp,holderApart:Gp,placesInList:jp,
rememberFilled:Zs,lostSteps:pc,showsMore:Yd,uploaded:()=>F.upload&&ke(F.upload),title:()=>document.title,attributeOf:gg,
linkOf:oo(bg),offerOf:oo(Og),linesInOrder:xg,isFooterRow:oo(yg),outlook:xO,traces:Bb,offers:Br,summarise:kO,excerpts:fO,
vanished:zd,snapshot:_O,drawNumbers:gO,scene:li,shownAmong:Im,writings:pO,mask:mO,domChanges:rO,reference:(t,o)=>o?Z(o):
null};var w_=["log","info","debug","warn","trace","dir","table","error"],VO=b.now.bind(b),x_=console.warn.bind(console),Ml=0;function y_(){
x_(`cuelog left out ${Ml} lines, since the page logs too fast.`),Ml=0}function GO(t){let o=t,e=VO();return()=>{let r=VO();
return o=Math.min(t,o+(r-e)*t/1e4),e=r,o<1?!1:(o-=1,!0)}}var jO=()=>({mayLookUp:GO(500),mayCall:GO(50)});function S_(t,{
mayLookUp:o,mayCall:e}){let r=console[t],n=new A(r,{apply(s,i,a){e()?Reflect.apply(s,i,a):Ml++||Ct.setTimeout(y_,1e3)}});
Object.defineProperty(console,t,{configurable:!0,enumerable:!0,get:()=>o()?r:n,set(s){Object.defineProperty(this,t,{value:s,
configurable:!0,enumerable:!0,writable:!0})}})}function qO(){let t=jO();for(let o of w_)S_(o,o==="error"?jO():t)}var E_=/^(pointerdown|mousedown|focus|focusin)$/,KO="svg, img, canvas, video, input, button, a, [role]",Vi=new O,zO=new h;
function T_(t){if(!W(t)||t.textContent.trim()||t.matches(KO)||t.querySelector(KO))return;(t.isConnected&&w(t).position===
"absolute"||t.parentNode&&Vi.has(t.parentNode))&&Vi.add(t)}function v_({attributeName:t,oldValue:o},e){if(!t||t.startsWith(
"aria-"))return!1;let r=zO.get(e)??new m;return E_.test(ur())?(zO.set(e,r.has(t)?r:r.set(t,o)),!0):r.get(t)===e.getAttribute(
t)}function XO(t){let{type:o,target:e,addedNodes:r,removedNodes:n}=t,s=F.press?.parts.at(-1);return Vi.has(e)&&o==="attr\
ibutes"?!0:o==="attributes"?e===s&&s.matches("button, [role=button]")&&v_(t,s):o!=="childList"?!1:(s&&W(e)&&v(s,e)&&r.forEach(
T_),[...r,...n].every(i=>Vi.has(i)))}var A_="select, input:is([type=file], [type=color]), a[download], a[href^='mailto:'], a[href^='tel:']",C_="textarea, sel\
ect, input:not([type=submit], [type=button], [type=image], [type=reset])";function L_(){let{type:t,target:o}=window.event??
{};return t==="change"?o===F.typedIn&&o!==mt():t==="blur"||t==="focusout"}function R_(t){let o=F.press?.parts[0];if(!o||
!window.event.buttons)return!1;let e=new u(t.flatMap(r=>[...r.addedNodes]));return t.some(({target:r,removedNodes:n})=>[
...n].some(s=>e.has(s)&&(s.contains(o)||r.contains(o))))}var N_=({attributeName:t,target:o})=>t==="aria-expanded"&&W(o)&&
!!F.press?.parts.includes(o)&&o.matches("[aria-haspopup][aria-expanded=true]:hover");function __(t){qf(t),Ql(t),bc(t.flatMap(
n=>n.type==="childList"?[...n.addedNodes]:[n.target])),iO(t);for(let{type:n,target:s,addedNodes:i}of t)for(let a of n===
"childList"?i:[s])F.rewritten.add(a);let e=/^drag/.test(ur())&&t.every(n=>n.type==="attributes")||t.filter(XO).length===
t.length;(!(_n()&&!R_(t)||L_()||e)||t.some(n=>n.attributeName==="aria-expanded"))&&Ho("dom"),t.some(N_)&&Ho("dom",{action:F,
depth:0})}function Wr(t,o,e){for(let r of e)ut(o,r,n=>(Ho(t),n()))}function Gn(t,o,e){Gs(o,e,(r,n,s)=>{s()!==n&&Ho(t)})}
function I_(){Wr("storage",Storage.prototype,["setItem","removeItem","clear"]),Wr("storage",window.IDBObjectStore?.prototype,
["put","add","delete","clear"]),Gn("storage",Document.prototype,"cookie"),Wr("navigation",History.prototype,["pushState",
"replaceState","back","forward","go"]),Wr("view",CanvasRenderingContext2D.prototype,["clearRect","fillRect","drawImage",
"stroke","fill"]),Wr("view",window,["print"]),Wr("tab",window,["open"]),Gn("field",HTMLInputElement.prototype,"value"),Gn(
"field",HTMLInputElement.prototype,"checked"),Gn("field",HTMLTextAreaElement.prototype,"value"),Gn("field",HTMLSelectElement.
prototype,"value")}function k_(){st(["input","reset","invalid"],()=>Ho("field")),st(["input"],t=>{let[o]=t.composedPath();
W(o)&&o.type==="file"&&(F.upload=o)}),st(["invalid"],()=>{F.blocked=!0}),st(["toggle","play","pause","copy","cut","fulls\
creenchange"],()=>Ho("view")),st(["hashchange","popstate"],()=>{(location.hash||F.hash||!location.href.endsWith("#"))&&Ho(
"navigation")}),st(["beforeunload"],()=>{F.leaving=!0}),st(["click"],t=>{let[o]=t.composedPath();W(o)&&o.matches(A_)&&Ho(
"view"),W(o)&&o.closest("a[href='#']")||(F.view=Ys(!1))}),st(["keydown"],()=>{F.view??=Ys(!0)}),st(["focusin"],t=>{let[o]=t.
composedPath();W(o)&&(o.isContentEditable||o.matches(C_))&&Ho("focus")})}function YO(){jd(__),I_(),k_()}var P_=/^(Script error\.?$|ResizeObserver loop|AbortError)/,JO=new u;function ZO(t,o){P_.test(t)||!co()||F.loading||F.errors.
length<5&&F.errors.push({message:t,rejection:o})}function QO(){Le("error",t=>{t instanceof ErrorEvent&&ZO(t.message,!1)}),
Le("unhandledrejection",t=>{let o=t.reason instanceof S?String(t.reason):"A promise was rejected.";F.loading||F.settled?
JO.add(o):JO.has(o)||ZO(o,!0)})}function D_(t){let o=Object.getOwnPropertyDescriptor(Array.prototype,"toJSON");o&&delete Array.prototype.toJSON;let e=Ao(
t);return e.includes("\\ud")&&(e=Ao(t,(r,n)=>typeof n=="string"?n.toWellFormed():n)),o&&Object.defineProperty(Array.prototype,
"toJSON",o),e}async function F_(t,o){let[e,r]=cf(t);if(!Object.hasOwn(kl,e))throw new S(`cuelog's scripts have no call n\
amed ${e}`);return D_(await wt(()=>kl[e](r,o))??null)}function B_(t,o){let e=Q(t);return e&&o?wt(()=>ss(e)):e}Up();YO();
oh();Xm();Pm();Sm();QO();qO();bm();_g();rm();xp();cp();tm();dd();Vb();lf();cm();Wm();Object.defineProperty(window,"__cue\
log",{value:Object.freeze({call:F_,element:B_})});
})();
