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

var{DOMMatrix:R,Error:S,Event:E,Map:m,Promise:x,Proxy:v,Response:A,Set:u,URL:T,WeakMap:h,WeakRef:N,WeakSet:O}=window,{getComputedStyle:w,
matchMedia:_,performance:g}=window;var z={alert:"alert|warning",status:"toast|snackbar|flash|notification|notice|status|success|message|msg|banner",goodNews:"\
success|info",invalid:"invalid",spinner:"spinner|loader|loading|spinner-border",heading:"title|heading|header|headline",
headingBar:"header|head|heading|title|toolbar",holder:"row|item|card|tile",card:"card|tile",notData:"header|head|empty|p\
laceholder",skeleton:"skeleton|shimmer|placeholder-glow|placeholder-wave|animate-pulse|skeleton-\\w+",sidebar:"sidebar|s\
ide-bar|sidenav|side-nav|sider|side-panel",topBar:"header|masthead|navbar|nav-bar|topbar|top-bar|app-bar|appbar|top-nav|\
topnav|toolbar",bottomBar:"footer|status-bar|statusbar|bottom-bar",toolbar:"toolbar",button:"btn|button",tab:"tabs?|tab-\
bar|tabbar|pills",dialog:"modal|dialog",dialogOrPopup:"modal|dialog|popup",close:"close",closeOrDismiss:"close|dismiss|c\
lose-(button|btn)",minimise:"minimi[sz]e|minimi[sz]e-(button|btn)",tour:"tour|walkthrough|coachmark|driver-popover|sheph\
erd-element|joyride__tooltip|introjs-tooltip",select:"select|selection|selectbox|multiselect",dropdown:"dropdown",typeAhead:"\
autocomplete|typeahead|autosuggest|autocomplete-input|tt-input|awesomplete",toggle:"checkbox|switch|toggle|check",placeholder:"\
placeholder",disabled:"disabled|unavailable",remove:"remove|delete|clear|close|deselect"},Fl=/(^|[\s_-])(errors?|errornote|errorlist|danger|invalid-feedback)(?=$|[\s_-])/,
Bl=/icon|material-symbols|badge|count|shortcut/,Hl="site|page|app",Ur=/(^|\s|--)(is-)?(selected|active|current)(\s|$)/,Vi=/(^|[\s_-])(checked|on|active)(?=\s|$|--)/i,
Vr=/(^|[\s_-])(checked|on)(?=\s|$|--)/i,Wl=/(^|[_-])(not?|un|focus|hover|ripple|anim\w*|enter|leave|transition)[_-]/i,Gi=/(^|[\s_-])(invalid|errors?)(?=\s|$)/i,
qn=/(^|\s)(is-)?disabled(\s|$)/,$l=/(?<!not?|non|un|:\S*)[_-]disabled(\s|$)/,Ul=/^(fa|bi|mdi|lucide|pi|btn|i|[\w-]*icons?)-|-(icon|btn|button)$|Icon$/g,
ji=/(-(o|alt|can|fill|outline|solid|circle|square|lg|[hv]|horizontal|vertical))+$/,br={plus:["add","new","create"],trash:[
"delete","remove","bin"],pencil:["edit","rename"],cog:["settings","gear"],gear:["settings","cog"],ellipsis:["more","dots"],
dots:["more","ellipsis"],kebab:["more","dots"],magnify:["search"]},Vl=[[/^(plus|add|new|➕|＋)$/,["+"]],[/^(minus|dash|➖|−)$/,
["-","\u2212"]],[/^(close|times|x|xmark|cross|[×✕✖❌])$/,["\xD7","x"]],[/^(ellipsis|dots|three-dots|kebab|more|more[_-]?(vert|horiz)|[⋮⋯…])$/,
["...","\u2026","\u22EE","\u22EF"]],[/^((chevron|angle|caret)-?left|[‹◀])$/,["<","\u2039"]],[/^((chevron|angle|caret)-?right|[›▶])$/,
[">","\u203A"]],[/^(question|help)$/,["?"]]],Gl=/([a-z_-]+)\.(?:svg|png|gif)(?:$|\?)/i,jl=/^(bars|(ham)?burger|navicon)$/i,
ql=/(^|[\s_-])(chevron|caret|triangle|twist(ie|y)|switcher|toggler?|expand(er)?|collapse|disclosure|arrow|hitarea)(?=$|[\s_-])/i,
Kl=/^[+−›>⌄▲-▿⊞⊟-]\ufe0f?$/,Dl=[{editor:".monaco-editor",line:".view-line"},{editor:".CodeMirror",line:".C\
odeMirror-line"},{editor:".ace_editor",line:".ace_line"}],Kt={codeEditor:Dl.map(({editor:t})=>t).join(", "),codeLine:Dl.
map(({line:t})=>t).join(", "),message:".toast, .flash, .alert",modal:".modal",spinner:'progress:indeterminate, img:is([s\
rc*=spinner i], [src*=loader i], [src*=loading i]):not([src^="data:"])',prompt:".default.text",choiceCalledPlaceholder:"\
.el-select__placeholder:not(.is-transparent)",invalid:"[class*=invalid]",furniture:"#header, #footer"},Or=["data-testid",
"data-test-id","data-test","data-cy","data-qa"],zl=["data-tooltip","data-title","data-original-title","data-bs-original-\
title"];var Gr=new m,j=t=>o=>{Gr.has(t)||Gr.set(t,new m);let e=Gr.get(t);return e.has(o)||e.set(o,t(o)),e.get(o)},Tt=j;function wt(t){
Gr=new m;try{return t()}finally{Gr=new m}}var ZO=1,QO=3,tw=new u(["script","style","template","noscript","head","datalist","title","desc"]),W=t=>t?.nodeType===ZO,
Wt=t=>t?.nodeType===QO,U=(t,o)=>t.localName===o,Ze=t=>tw.has(t.localName),St=t=>t===document.body||t===document.documentElement,
y=(t,o)=>t.getAttribute(o)??"",at=(t,o)=>[...t.querySelectorAll(o)],Zt=(t,o)=>t.getRootNode().getElementById?.(o)??null,
qi=new h;function Xl(t){qi.set(t.host,t)}var Kn=t=>qi.has(t),oo=t=>t&&(t.shadowRoot??qi.get(t)??null);function Io(t){let o=oo(
t);if(o)return o.childNodes;let e=U(t,"slot")?t.assignedNodes():[];return e.length?e:t.childNodes}var Y=t=>[...Io(t)].filter(
W),rt=t=>[...Io(t)].some(o=>Wt(o)&&o.data.trim()),I=t=>t?.assignedSlot??t?.parentElement??t?.parentNode?.host??null;function f(t,o){
let e=t??null;for(;e&&!(typeof o=="string"?e.matches(o):o(e));)e=I(e);return e}function V(t,o=1/0){let e=[];for(let r=t;r&&
r!==document.body&&e.length<o;r=I(r))e.push(r);return e}var C=(t,o)=>!!f(o,e=>e===t),zt=(t,o)=>t.some(e=>C(e,o)),p=j(t=>{
let o=[],e=r=>{if(!Ze(r))if(o.push(r),oo(r)||r.localName==="slot")Y(r).forEach(e);else for(let n=r.firstElementChild;n;n=
n.nextElementSibling)e(n)};return e(t),o}),ot=()=>document.documentElement?p(document.documentElement):[];function mt(){
let t=document.activeElement;for(;oo(t)?.activeElement;)t=oo(t)?.activeElement??null;return t}var b=j(t=>w(t)),l=j(t=>{if(W(t)&&b(t).display!=="contents")return t.getBoundingClientRect();let o=document.createRange();
return o.selectNodeContents(t),o.getBoundingClientRect()}),ow="br, td, th, [role=cell], [role=gridcell], [role=columnhea\
der], [role=rowheader]",Bt=t=>/^(inline|contents|ruby)/.test(b(t).display)&&!t.matches(ow),ct=t=>/^(fixed|absolute)$/.test(
b(t).position);function Eo(t){let{borderBottomWidth:o,boxShadow:e,backgroundColor:r}=b(t);return parseFloat(o)>0||e!=="n\
one"||!/^rgba\(.*, 0\)$/.test(r)}var bo=t=>t.scrollHeight>t.clientHeight+1,ee=t=>t.scrollWidth>t.clientWidth+1,$t=j(t=>t!==
document.documentElement&&/auto|scroll/.test(b(t).overflow)&&(bo(t)||ee(t))),nt=(t,o)=>Math.min(t.bottom,o.bottom)-Math.
max(t.top,o.top)>Math.min(t.height,o.height)/2,Pt=(t,o)=>Math.min(t.right,o.right)>Math.max(t.left,o.left),Lt=t=>[t.left+
t.width/2,t.top+t.height/2];function Xt([t,o]){let e=document.elementFromPoint(t,o);for(;oo(e);){let r=oo(e)?.elementFromPoint(
t,o);if(!r||r===e)break;e=r}return e}var Wo=t=>Xt(Lt(l(t)));var eo=t=>`${y(t,"class")} ${y(t,"id")}`.replace(/([a-z])([A-Z])/g,"$1-$2").toLowerCase(),X=(t,o)=>new RegExp(`(^|[\\s_-]\
)(${o})(?=\\s|$|--)`).test(eo(t)),Ki=new h;function Yl(t){for(let{attributeName:o,target:e,oldValue:r}of t){if(o!=="clas\
s"||!W(e))continue;let[n,s]=[(r??"").split(/\s+/),[...e.classList]],i=[...n,...s].filter(a=>n.includes(a)!==s.includes(a));
Ki.set(e,new u([...Ki.get(e)??[],...i]))}}var zn=t=>[...Ki.get(t)??[]],Jl=(t,o)=>zn(t).some(e=>o.test(e));var ew=7,rw=3,nw=3,Xn=t=>y(t,"role").trim().toLowerCase().split(/\s+/),lo=t=>Xn(t)[0];function fo(t){if(U(t,"input"))return sw(
t);if(lo(t)!=="group")return[];let o=at(t,"[role=spinbutton]:not(input)");return o.length>1&&o.length<=ew&&!t.querySelector(
":scope [role=group]")?o:[]}function sw(t){if(lo(t)!=="spinbutton"||t.ariaValueMax!=="23"||!t.parentElement)return[];let o=at(
t.parentElement,":scope > input[role=spinbutton][aria-valuemax='59']"),e=o.some(r=>r.labels?.length||r.ariaLabel||r.hasAttribute(
"aria-labelledby"));return o.length&&!e?[t,...o]:[]}var Zl=t=>U(t,"input")&&t.maxLength===1,Te=j(t=>{if(!Zl(t))return null;
let o=I(t);for(let e=0;o&&e<nw;e++){let r=p(o).filter(Zl);if(r.length>=rw)return{boxes:r,around:o};o=I(o)}return null}),
wr=t=>(Te(t)?.boxes[0]??t)!==t;var Ql={button:"button",link:"link",textbox:"field",searchbox:"field",spinbutton:"field",checkbox:"checkbox",radio:"radi\
o",combobox:"dropdown",listbox:"dropdown",radiogroup:"section",option:"option",tab:"tab",menuitem:"menu item",menuitemcheckbox:"\
menu item",menuitemradio:"menu item",treeitem:"menu item",switch:"switch",slider:"slider",heading:"heading",img:"image",
alert:"alert",status:"status",row:"row",cell:"cell",gridcell:"cell",columnheader:"cell",rowheader:"cell",listitem:"item",
article:"card",dialog:"dialog",alertdialog:"dialog",table:"table",grid:"table",treegrid:"table",list:"list",feed:"list",
tree:"list",log:"list",region:"section",group:"section",tabpanel:"section",form:"form",search:"form",menu:"menu",menubar:"\
menu",navigation:"menu",toolbar:"menu",tablist:"menu",banner:"header",contentinfo:"footer",complementary:"sidebar"},iw={
button:"button",summary:"button",select:"dropdown",textarea:"field",option:"option",img:"image",h1:"heading",h2:"heading",
h3:"heading",h4:"heading",h5:"heading",h6:"heading",output:"status",tr:"row",td:"cell",th:"cell",li:"item",article:"card",
dialog:"dialog",table:"table",ul:"list",ol:"list",section:"section",fieldset:"section",details:"section",form:"form",nav:"\
menu",menu:"menu",iframe:"frame",header:"header",footer:"footer",aside:"sidebar"},tf={tr:"table",td:"table",th:"table",li:"\
ul, ol, menu"},zi={submit:"button",button:"button",reset:"button",image:"button",checkbox:"checkbox",radio:"radio",range:"\
slider",hidden:null},uo=(...t)=>new u(t),aw=uo("checkbox","radio","switch"),ef=uo("field","editor","dropdown","slider","\
checkbox","radio","switch"),ve=new u([...ef,...uo("button","link","option","tab","menu item")]),Dt=uo("row","item","card"),
cw=t=>t.hasAttribute("contenteditable")&&t.isContentEditable&&!t.parentElement?.isContentEditable;function of(t){if(U(t,
"input"))return t.type in zi?zi[t.type]:"field";if(t.localName==="a"&&t.hasAttribute("href"))return"link";let o=Object.hasOwn(
tf,t.localName)?t.closest(tf[t.localName]):null;return o&&rf(o)?null:iw[t.localName]??null}var rf=t=>/^(presentation|none)$/.
test(Xn(t)[0])&&!t.matches("a, button, input, select, textarea, summary"),k=j(t=>{if(!t.attributes.length)return of(t);if(t.
localName==="textarea"&&t.closest(Kt.codeEditor))return null;if(t.matches(Kt.codeEditor))return"editor";if(fo(t).length)
return"field";if(cw(t))return"editor";if(rf(t))return null;let o=Xn(t).find(e=>Object.hasOwn(Ql,e));return o?Ql[o]:of(t)});
function H(...t){let o=uo(...t);return e=>o.has(k(e))}var bt=H("button"),ht=H("heading"),F=t=>ef.has(k(t)),M=t=>ve.has(k(
t)),Ut=t=>aw.has(k(t)),gt=t=>/^(input|select|textarea)$/.test(t.localName),lt=t=>k(t)==="editor"||fo(t).length>0||t.localName===
"textarea"||U(t,"input")&&!(t.type in zi)&&t.type!=="file";function lw(t){return typeof t.onclick!="function"?!1:!/\)\s*(=>\s*)?\{\s*\}$/.
test(Function.prototype.toString.call(t.onclick))||!(t.parentElement===document.body||p(t).slice(1).some(M))}var Qt=j(t=>{
if(St(t)||t.localName==="label")return!1;if(lw(t)||y(t,"draggable")==="true"||t.localName==="a")return!0;let o=I(t);return b(
t).cursor==="pointer"&&!(o&&b(o).cursor==="pointer")}),it=t=>(M(t)||Qt(t))&&t.localName!=="option",Mo=t=>f(t,o=>M(o)&&!o.
matches("[role=listbox]"))??f(t,Qt);var{parse:nf,stringify:To}=window.JSON,Ct={setTimeout:window.setTimeout.bind(window),clearTimeout:window.clearTimeout.bind(
window),requestAnimationFrame:window.requestAnimationFrame.bind(window),queueMicrotask:window.queueMicrotask.bind(window)};
function Yn(t){let{get:o}=Object.getOwnPropertyDescriptor(window,t);return o.bind(window)}var xt={innerWidth:Yn("innerWi\
dth"),innerHeight:Yn("innerHeight"),scrollX:Yn("scrollX"),scrollY:Yn("scrollY")},Ae=window.addEventListener.bind(window);
function st(t,o){for(let e of t)Ae(e,o,!0)}function sf(){let t=window.eval,o=t,e=()=>/UtilityScript\.evaluate|^evaluate@/m.
test(new S().stack??"");Object.defineProperty(window,"eval",{configurable:!0,get:()=>o===t||e()?t:o,set(r){o=r}})}var fw=/\b(?:rgba?|(?:ok)?l(?:ab|ch)|color)\([^)]+\)/g,af=new m;function uw(t){let o=new OffscreenCanvas(1,1).getContext(
"2d",{willReadFrequently:!0});if(!o)return[0,0,0,1];o.fillStyle=t,o.fillRect(0,0,1,1);let[e,r,n,s]=o.getImageData(0,0,1,
1).data;return af.set(t,[e,r,n,s/255]),[e,r,n,s/255]}var Yo=t=>(t.match(fw)??[]).map(o=>af.get(o)??uw(o)),Jn=t=>t[3]>.97,
cf=([t,o,e])=>t>2*Math.max(o,e)&&t>110,lf=(t,o)=>[0,1,2].every(e=>Math.abs(t[e]-o[e])<=10),Qe=t=>t.backgroundImage!=="no\
ne"||Yo(t.backgroundColor)[0]?.[3]>0,Zn=t=>Qe(t)||!/\b0px/.test(t.borderWidth)||t.boxShadow!=="none";function Qn({backgroundImage:t,
backgroundColor:o,backgroundClip:e,backgroundSize:r}){let n=t==="none"||/^[\w-]+gradient\(/.test(t)&&r==="auto",s=Yo(t===
"none"?o:t);return n&&e!=="text"&&s.every(Jn)?s:[]}var jr=(t,o)=>parseFloat(t.split(`${o}(`)[1]);var pw=-999,dw="http://www.w3.org/2000/svg",Ot=j(t=>{if(Ze(t))return!0;let o=I(t),e=b(t);return e.display==="contents"?!!o&&
Ot(o):!t.checkVisibility()||e.opacity==="0"||o&&Ot(o)&&!mw(t,e)?!0:!St(t)&&ww(t,e)}),mw=(t,o)=>t.matches(":modal, :popov\
er-open")||o.position==="fixed"&&t.checkVisibility({opacityProperty:!0}),ff=j(t=>{let o=I(t);if(!o||St(o))return null;let{
position:e}=b(t);if(e==="fixed"||e==="absolute"&&t.offsetParent!==o)return null;let{overflowX:r}=b(o);return r==="visibl\
e"?ff(o):/hidden|clip/.test(r)?o:null});function hw(t){let o=ff(t);return!!o&&l(t).width>0&&!Pt(l(t),l(o))&&!ee(t)}function gw(t){
let o=/^polygon\(([^()]+)\)/.exec(t)?.[1].replace(/\b0(px|%)/g,"0").split(", ")??[];return[0,1].some(e=>new u(o.map(r=>r.
split(" ")[e])).size===1)}var bw=t=>gw(t.clipPath)||/^inset\((50%|[^)]*100%)|^circle\(0(px|%)?[ )]/.test(t.clipPath)||/^(absolute|fixed)$/.
test(t.position)&&/^rect\(([01]px,? ?){4}\)$/.test(t.clip),Ow=(t,o)=>o.overflowX!=="visible"&&t.width<=1||o.overflowY!==
"visible"&&t.height<=1;function ww(t,o){if(hw(t))return!0;let e=o.overflow!=="visible",r=o.position!=="static"||o.transform!==
"none"||o.translate!=="none";return xw(o)||o.backfaceVisibility==="hidden"&&yw(t)?!0:!e&&!r&&o.clipPath==="none"?!1:bw(o)?
!0:e&&Ow(l(t),o)?o.display!=="inline":r&&Sw(t,o)}var xw=t=>/^matrix\((0, 0,|[^,]+, [^,]+, 0, 0,)/.test(t.transform)||/(^| )0( |$)/.
test(t.scale);function yw(t){let o=new R(b(t).transform),e=I(t);for(;e&&b(e).transformStyle==="preserve-3d";e=I(e))o=new R(
b(e).transform).multiply(o);return o.m33<0}function Sw(t,o){let e=l(t);return!e.width||!e.height?!1:o.position==="fixed"?
e.right<=0||e.bottom<=0||e.left>=xt.innerWidth()||e.top>=xt.innerHeight():f(I(t),$t)?!1:e.right+xt.scrollX()<=0&&b(document.
documentElement).direction!=="rtl"||e.bottom+xt.scrollY()<=0}function xr(t){let o=b(t);return o.visibility!=="visible"||
o.fontSize==="0px"||o.contentVisibility==="hidden"||parseFloat(o.textIndent)<pw||U(t,"details")&&!t.open?!1:!/^rgba\(.*, 0\)$/.
test(t.namespaceURI===dw?o.fill:o.webkitTextFillColor)||!!f(t,n=>b(n).backgroundClip.includes("text")&&Qe(b(n)))}var uf=/::?(before|after)\b/g,Ew=/\p{L}{2}|[\p{Lo}\p{N}\p{Sc}]/u,Tw=/"[^"]*[\p{L}\p{N}\p{Sc}]|attr\(|var\(/u,vw=/^[^,]*(icon|symbol|awesome|glyph)/i,
Xi=new h,Yi=[],Aw=t=>t.replace(/\\(?:([\da-f]{1,6}) ?|(.))/gi,(o,e,r)=>r??String.fromCodePoint(parseInt(e,16)));function yr(t,o){
return[...t.matchAll(/url\("(?:[^"\\]|\\.)*"\)|"((?:[^"\\]|\\.)*)"|attr\(([\w-]+)\)|\/.*/g)].map(([,r="",n])=>n?y(o,n):Aw(
r)).join("")}function pf(t,o){return[...t].flatMap(e=>{let{selectorText:r,style:n,cssRules:s,styleSheet:i}=e;if(i)return df(
i)??[];let a=r?.replaceAll("&",()=>`:is(${o})`)??o,d=s?.length?pf(s,a):[];return a.search(uf)>=0&&Tw.test(n?.content??"")?
[a.replace(uf,":where(*)"),...d]:d})}function df(t){try{let{cssRules:o}=t;return Xi.get(t)?.rules!==o.length&&Xi.set(t,{
rules:o.length,selectors:pf(o,"*")}),Xi.get(t)?.selectors??[]}catch{return null}}var mf=Tt(()=>[document,...ot().flatMap(
t=>oo(t)??[])].map(t=>({root:t,sheets:[...t.styleSheets,...t.adoptedStyleSheets].map(df)}))),Ce=Tt(()=>{let t=mf().flatMap(
({root:o,sheets:e})=>{let r=e.flatMap(s=>s??[]).join(),n="host"in o&&r.includes(":host")?[o.host]:[];return r?[...n,...at(
o,`:is(${r})`)]:[]});return new u([...t,...Yi])});function os(){mf().some(({sheets:t})=>t.includes(null))&&(Yi=ot().filter(
t=>ts(t,"before")||ts(t,"after")),Yi.forEach(t=>Ce().add(t)))}var Cw=t=>t.display==="none"||t.visibility!=="visible"||t.
opacity==="0"||t.fontSize==="0px"||/^matrix\(0, /.test(t.transform)||/^rect\(([01]px,? ?){4}\)$/.test(t.clip)||/^rgba\(.*, 0\)$/.
test(t.color);function ts(t,o){let e=w(t,`::${o}`),r=yr(e.content,t);return!Ew.test(r)||Cw(e)||vw.test(e.fontFamily)?"":
/^(inline|contents)/.test(e.display)?e.display!=="inline"||parseFloat(e.marginLeft)>1||parseFloat(e.marginRight)>1?` ${r}\
 `:r:`
${r}
`}var hf=j(t=>Ce().has(t)&&!t.isContentEditable&&b(t).display!=="none"?[ts(t,"before"),ts(t,"after")]:["",""]);var Lw={submit:"Submit",reset:"Reset"},Rw=new u(["a","button","label","select","input","img","svg"]),gf="",Nw=/(?<=[\p{LC}\p{N}]\0?)\x01+(?=\0?[\p{LC}\p{N}])/gu,
_w=/\p{Sc}\s*[\d,]*\d ?$/u,kw=20,Iw=.8,Mw=4,es="\0",ft=t=>/[\p{L}\p{N}]/u.test(t),dt=t=>t.split(`
`)[0],qr=t=>U(t,"input")&&/^(submit|button|reset)$/.test(t.type),bf=t=>t.childNodes.length===1&&/^\d\d$/.test(t.firstChild?.
nodeValue??t.textContent)&&(/^(super|top|text-top)$/.test(b(t).verticalAlign)||Pw(t));function Pw(t){let o=t.previousSibling,
e=W(o)?o:I(t);if(!o||!e||!/\d$/.test(o.textContent))return!1;let r=parseFloat(b(t).fontSize)<=Iw*parseFloat(b(e).fontSize),
[n,s]=[l(t),l(o)];return r&&nt(n,s)&&Math.abs(n.left-s.right)<=Mw}var Dw=(t,o,e)=>o&&bf(e)&&_w.test(t.slice(-kw).trimEnd())?
`${t.trimEnd()}.`:t+o;function Fw(t,o,e,r){return(o===`
`&&r.startsWith(": ")&&b(I(e)??e).display.endsWith("flex")?t.trimEnd():Dw(t,o,e))+r}function re(t){if(!Bt(t))return`
`;let o=b(t),e=parseFloat(o.marginLeft)>1||parseFloat(o.marginRight)>1;return o.display.startsWith("inline-")||e||bf(t)?
" ":Rw.has(t.localName)||Bw(t)?gf:""}function Bw(t){let o=n=>/^"[^\p{L}\p{N}.,']+"$/u.test(w(t,n).content),[e,r]=[t.previousSibling?.
textContent??"",t.nextSibling?.textContent??""];return ft(r.slice(0,1))&&o("::after")||ft(e.slice(-1))&&o("::before")}function Kr(t,o){
return t.data.includes(`
`)&&/^(pre|break)/.test(b(o).whiteSpace)?t.data:t.data.replace(/\s+/g," ")}var Hw=t=>[...t.multiple||t.size>1?t.options:
t.selectedOptions].map(o=>o.label).join(`
`),Ww=t=>t.hasAttribute("value")?t.value:Lw[t.type]??"";function Oo(t,o,e=Kr){if(Ot(t)||t.localName==="textarea")return"";
if(U(t,"input"))return qr(t)&&xr(t)?Ww(t):"";if(U(t,"select"))return xr(t)?Hw(t):"";let[r,n]=hf(t),s=r,i;for(let a of Io(
t))if(Wt(a))i??=xr(t),i&&(s+=e(a,t));else if(W(a)&&!Ot(a)){let d=re(a);s=Fw(s,d,a,o(a))+d}return s+n}var Ft=t=>t.replace(
Nw," ").replaceAll(gf,"").replace(/\s+/g,o=>o.includes(`
`)?`
`:" ").trim(),Le=j(t=>Oo(t,Le)),c=j(t=>Ft(Le(t))),Re=t=>W(t)?c(t):Ft(t.data);function Q(t,o){let e=r=>o(r)?"":Oo(r,e);return Ft(
Oo(t,e))}function At(t){let o=c(t),e=f(t,i=>!Bt(i)||i.matches("button, input, select"))??t;if(e===t||o.includes(`
`))return o;let r=i=>i===t?es+Le(i):C(i,t)?Oo(i,r):Le(i),n=Oo(e,r).replace(/\0(\s+)/,`$1${es}`),s=Ft(n).split(`
`).find(i=>i.includes(es));return s?Ft(s.replace(es,"")):o}var Of=2,$w=4,Uw=3,L=j(t=>{if(Ot(t)||b(t).visibility!=="visible")return!1;let o=l(t);return o.width>0&&o.height>0||!!c(t)||
Y(t).some(L)});function Vw(t){let o=y(t,"for");if(!o)return t.control;for(let e of V(I(t),Uw)){let r=e.querySelector(`[i\
d="${CSS.escape(o)}"]`);if(r&&"labels"in r)return r}return t.control}function Gw(t){let o=t.labels&&t.id?Zt(t,t.id):null;
return[...new u([...t.labels??[],...o?.labels??[]])].filter(r=>Vw(r)===t)}var Yt=j(t=>{let o=Gw(t),e=f(I(t),"label");return!o.
length&&e&&p(e).filter(F).length===1&&o.push(e),o}),wf=(t,o)=>l(t).width>o&&l(t).height>o,$o=j(t=>{if(t.localName==="opt\
ion")return L(t.closest("select")??t)?t:null;if(!gt(t))return L(t)?t:null;if(L(t)&&wf(t,Of))return t;let o=I(t);return o&&
L(o)?qw(t,o):t.localName==="input"&&lt(t)&&!t.checkVisibility()?null:Yt(t).find(L)??jw(t)}),K=t=>!!$o(t),J=t=>$o(t)??t;function jw(t){
let o=I(t),e=I(o);return!o||!e?null:t.checkVisibility()&&l(o).width<=Of&&!lt(t)&&L(e)?e:null}function qw(t,o){let e=t.localName===
"input",r=e?null:Kw(t);return r||(lt(t)?k(t)==="dropdown"&&t.checkVisibility()?o:null:Xw(t)?t:zw(t.nextElementSibling,t)?
t.nextElementSibling:Yt(t).find(L)??(e&&t.checkVisibility()?o:null))}function Kw(t){let o=t.nextElementSibling;if(!o||!L(
o))return null;let e=H("dropdown","editor");return p(o).find(r=>L(r)&&e(r)&&!r.matches("select"))}var zw=(t,o)=>!!t&&k(o)===
"switch"&&!f(o,"label")&&!k(t)&&L(t)&&b(t).cursor==="pointer",Xw=t=>b(t).opacity==="0"&&b(t).pointerEvents!=="none"&&t.checkVisibility(
{visibilityProperty:!0})&&wf(t,$w)&&l(t).right>0;function Et(t,o){let e=I(t),r=e?[...Io(e)]:[],n=r.indexOf(t);return(o>0?
r.slice(n+1):r.slice(0,n).reverse()).filter(i=>W(i)||Wt(i)).filter(i=>W(i)?!Ot(i)&&i.localName!=="br":i.data.trim())}var Yw=2;function Jo(t,...o){let e=o.map(r=>t.getAttribute(r)).find(r=>r!==null&&r!=="undefined");return typeof e!="stri\
ng"?null:{value:!/^(false|mixed|)$/i.test(e),basis:e==="mixed"?"mixed":"aria"}}function zr(t,o,e){let r=i=>o.test(y(i,"c\
lass")),n=r(t),s=Jl(t,o)||e.some(i=>r(i)!==n);return{value:n,basis:s?"change":"guess"}}function Po(t){let o=I(t),e=I(o);
if(!o||!e)return[];let r=n=>{let[s,i]=[n.classList,o.classList].sort((a,d)=>a.length-d.length);return n.localName===o.localName&&
[...s].every(a=>i.contains(a))};return Y(e).filter(r).flatMap(Y).filter(n=>n.localName===t.localName)}var rs=t=>t.parentElement?.
localName==="li"?[t,t.parentElement]:[t];function Jw(t){let o=t.matches("[role=tab]")?Zt(t,y(t,"aria-controls")):null;return!!o&&
!o.checkVisibility()&&b(o).display==="none"}var xf=t=>rs(t).some(o=>Ur.test(y(o,"class"))),Zw=t=>t.matches("[role=tab], \
a")&&!xf(t)&&Po(t).filter(xf).length===1,Qw=t=>t.hasAttribute("aria-pressed")&&!Po(t).some(o=>Ur.test(y(o,"class")));function Xr(t){
if(U(t,"option"))return{value:t.selected};let o=rs(t).map(n=>Jo(n,"aria-selected","aria-current"));if(o[0]?.value&&(Jw(t)||
Zw(t)))return{value:!0,basis:"conflict"};if(o.some(Boolean))return o.find(n=>n?.value)??o.find(Boolean)??null;let e=rs(t).
map(n=>zr(n,Ur,Po(n))),r=e.find(n=>n.value)??e.find(n=>n.basis==="change");return r&&(r.value||!Qw(t))?r:Po(t).some(n=>n.
hasAttribute("aria-current"))?{value:!1,basis:"aria"}:null}var Yr=t=>Xr(t)?.value??null,po=t=>!t.matches(":disabled")&&!f(
t,"[aria-disabled=true]")&&!qn.test(y(t,"class")),tx=t=>!gt(t)&&b(t).pointerEvents==="none"&&b(I(t)??t).pointerEvents!==
"none",ox=t=>b(t).pointerEvents==="none"&&!!f(t,o=>b(o).pointerEvents==="none"&&parseFloat(b(o).opacity)%1>0),ex=t=>!!f(
t,"[inert]")||t.matches("[disabled], [data-disabled]")||$l.test(y(t,"class"))||tx(t)||ox(t);function Sf(t){if(t.matches(
":disabled"))return{value:!1};if(f(t,"[aria-disabled=true]"))return{value:!1,basis:"aria"};let o=rs(t).find(r=>qn.test(y(
r,"class")));return o&&Ur.test(y(o,"class"))?{value:!1,basis:"guess"}:o?{value:!1,basis:zr(o,qn,Po(o)).basis}:ex(t)?{value:!0,
basis:"guess"}:M(t)||Qt(t)||tr(t)||t.matches(":enabled")?{value:!0}:{value:!0,basis:"none"}}function Ef(t){return!F(t)&&
!t.hasAttribute("aria-invalid")?null:!!Jo(t,"aria-invalid")?.value||t.matches(":user-invalid")||X(t,z.invalid)}function Tf(t){
let o=Jo(t,"aria-invalid");if(!F(t)||o?.value)return o;if(t.matches(":user-invalid"))return o?{value:!1,basis:"conflict"}:
{value:!0};let r=V(t,Yw+1).filter(s=>p(s).filter(F).length===1).find(s=>Gi.test(y(s,"class")));if(r){let s=r===t&&t.form?
at(t.form,t.localName):Po(r);return o?{value:!1,basis:"conflict"}:zr(r,Gi,s)}return t.matches(":invalid")&&!!t.value?{value:!1,
basis:"guess"}:o??{value:!1}}function vf(t){if(t.matches(":required"))return{value:!0};let o=Jo(t,"aria-required");return o||
!F(t)?o:Yt(t).some(r=>/\*|required/i.test(`${r.textContent} ${r.className}`))?{value:!0,basis:"guess"}:{value:!1}}function Af(t){
return lt(t)&&t.readOnly?{value:!0}:Jo(t,"aria-readonly")??(F(t)?{value:!1}:null)}var tr=t=>(t.tabIndex??-1)>=0,Jr=t=>typeof t.
href=="string"?t.href:T.parse(y(t,"href"),t.baseURI)?.href??"",yf=t=>t.replace(/#!?\/?$/,"").replace(/\/(?=$|[?#])/g,"");
function Cf(t){return!U(t,"a")||!/^(?!#!?$)./.test(y(t,"href"))?!1:!t.matches("[role=button], [onclick], [download], [da\
ta-method], [data-turbo-method], [aria-expanded]")&&yf(Jr(t))===yf(location.href)}var rx=8,nx=48,sx=H("section","heading","item","card","row"),ix=H("list","section"),Qi=t=>lo(t)==="treeitem",or=t=>Qi(t)||
t.matches("li, tr, [role=row], [role=listitem]"),Ji=t=>Kl.test(c(t))||ql.test(ax(t)),ax=t=>[eo(t),...["aria-label","titl\
e","data-icon","part"].map(o=>y(t,o))].join(" "),Zi=j(t=>p(t).filter(o=>f(o,or)===t&&L(o))),Ne=t=>Zi(t).find(o=>rt(o)&&ft(
c(o))&&!Ji(o))??Zi(t).find(o=>rt(o)&&ft(c(o))),Lf=t=>t.hasAttribute("aria-expanded")&&!F(t)&&!Jo(t,"aria-haspopup")?.value&&
L(t);function Zr(t){let o=f(t,or);if(!o||o===t||k(o)==="row")return o;let e=Ne(o);return e&&(C(t,e)||nt(l(e),l(t)))?o:null}
var cx=t=>V(t,rx).filter(o=>c(o).replace(/\P{L}/gu,"")===c(t).replace(/\P{L}/gu,""));function Rf(t){let o=Zr(t),e=o&&Ne(
o);if(o&&e)return Zi(o).filter(s=>nt(l(s),l(e)));let n=ft(c(t))&&!c(t).includes(`
`)?cx(t).at(-1):null;return n?p(n).filter(s=>L(s)&&nt(l(s),l(t))):[]}function lx(t){let o=sx(t)||t.localName==="div"?p(t).
find(M):null;return o&&(ht(t)||c(o)&&c(t).startsWith(c(o)))&&o.matches("summary, [aria-expanded]")?o:null}function Nf(t){
let o=bt(t)?Zr(t):null;return bt(t)&&!(o&&C(t,Ne(o)))}function _f(t){if(U(t,"details"))return t.querySelector(":scope > \
summary")??t;if(t.matches("summary, [aria-expanded]"))return t;if(F(t)||Nf(t))return null;let o=f(t,s=>s.matches("summar\
y, [aria-expanded]")||or(s));if(o?.matches("summary, button, a, [role=button], [role=tab], [role=menuitem]")&&!or(o)||o?.
hasAttribute("aria-expanded")&&Zr(t)===o)return o;let e=lx(t);if(e)return e;let[r,n]=Rf(t).filter(Lf);return n?null:r??null}
function kf(t){let o=Zr(t);if(!o||k(o)==="row"||F(t)||Nf(t))return null;let e=r=>ix(r)&&!ct(r)&&Y(r).some(or);return p(o).
find(r=>r!==o&&e(r))??null}function fx(t){let o=Jo(t,"aria-expanded"),e=o?.value&&!F(t)?Zt(t,y(t,"aria-controls")):null;
return e&&Ot(e)?{value:!0,basis:"conflict"}:o}function ns(t){let o=_f(t),e=o?.localName==="summary"?o.parentElement:o;if(e&&
U(e,"details"))return{value:e.open};if(o)return fx(o);let r=kf(t);return r&&{value:!!c(r)&&L(r)}}function ux(t){let{width:o,
height:e}=l(t);return o>0&&e>0&&Math.max(o,e)<=nx}function ta(t){let o=Rf(t),e=d=>p(d).some(F)||f(d,F),r=o.filter(d=>ux(
d)&&(!ft(c(d))||Ji(d))&&b(d).pointerEvents!=="none"&&!e(d)&&!f(d,"[aria-haspopup]:not([aria-haspopup=false])")),n=r.find(
Lf)??r.find(Ji),s=Zr(t),i=s&&Ne(s);if(n||!i||!(s.hasAttribute("aria-expanded")||kf(t)))return n??null;let a=d=>d.matches(
"svg, img, i, button")||Qt(d)||w(d,"::before").content!=="none";return r.find(d=>l(d).right<=l(i).left+1&&a(d))??null}function If(t){
let o=_f(t);return o&&M(o)&&!or(o)?o:ta(t)??(o&&!or(o)?o:t)}var px=8,Mf=t=>F(t)||bt(t);function ss(t){if(Qi(t))return Ne(t)??t;if(!Dt.has(k(t)))return J(t);let[o,e]=Lt(l(t)),r=a=>{
let{left:d,right:P,top:D,bottom:G}=l(a);return d<=o&&o<=P&&D<=e&&e<=G},n=p(t).slice(1).filter(L);return(n.some(a=>(Mf(a)||
k(a)===k(t))&&r(a))?n.find(a=>rt(a)&&!f(a,Mf)):null)??t}function Pf(t){let o=ss(t),e=[...o.getClientRects()].find(i=>i.width&&
i.height)??o.getBoundingClientRect(),r=Lt(e),n=Xt(r),s=C(J(t),n)||Yt(t).some(i=>C(i,n));return{point:r,instead:s?null:n??
document.documentElement}}function Df(t){let o=a=>b(a).pointerEvents!=="none",e=t.closest("svg")&&!o(t)?f(t,o):null,[r,n]=Lt(
l(t)),s=a=>{let{left:d,right:P,top:D,bottom:G,height:q}=l(a);return d<r&&r<P&&D<n&&n<G&&q<px*l(t).height};return(e?at(e,
"rect, circle, ellipse, polygon, path"):[]).findLast(a=>o(a)&&L(a)&&s(a))??null}function Sr(t){let{point:o,instead:e}=Pf(
t);return e?null:o}function is(t){let o=J(t),e=()=>{let{instead:i}=Pf(t);return oo(i)&&C(i,o)?null:i};if(!e())return null;
ss(t).scrollIntoView({block:"center",inline:"center",behavior:"instant"});let r=e();if(!r)return null;let n=C(r,o)&&r!==
document.documentElement&&M(r),s=gt(t)&&!ct(r)&&C(I(o),r);return n||s?null:f(r,i=>c(i)||ct(i))??r}var ne=Math.random().toString(36).slice(2,8),Hf=new m,Ff=new h,Wf=new h,Bf=new h([[document,0]]),dx=0;function er(t){let o=Bf.
get(t);return o===void 0&&Bf.set(t,o=++dx),o}function tt(t){let o=Ff.get(t);return o||(o=`${ne}-${er(t)}`,Ff.set(t,o),Hf.
set(o,new N(t))),o}function as(t){return t.length===1?tt(t[0]):(Wf.set(t[0],t),`${tt(t[0])}+`)}function Z(t){let o=t?Hf.
get(t.replace(/\+$/,""))?.deref():null;return o?.isConnected?o:null}function io(t){let o=Z(t);return o?t?.endsWith("+")?
Wf.get(o)??null:[o]:null}function wo(t){return t?io(t):document.body?[document.documentElement]:null}var Uf=new h;function Vf(t){for(let o of t)o.attributeName==="style"&&Uf.set(o.target,g.now())}function Gf(t){let o=({playState:r,
effect:n})=>r==="running"&&C(n?.target,t),e=r=>g.now()-(Uf.get(r)??-1/0)<100;return document.getAnimations().some(o)||!!f(
t,e)}async function jf(){let t=document.getAnimations().filter(o=>Number(o.effect?.getComputedTiming().endTime)<=1e3);return await x.
race([x.allSettled(t.map(o=>o.finished)),new x(o=>Ct.setTimeout(o,1e3))]),!0}var qf=.95,cs=2,hx=t=>ct(t)&&l(t).width>=qf*document.documentElement.clientWidth&&l(t).height>=qf*xt.innerHeight(),gx=(t,o)=>(M(
t)||ht(t))&&!C(o,t)&&L(t)&&C(o,Wo(t)),Qr=Tt(()=>{let t=[[cs,xt.innerHeight()-cs],[document.documentElement.clientWidth-cs,
cs]];for(let o of t){let e=f(Xt(o),hx);if(e&&ot().some(r=>gx(r,e)))return e}return null}),ls=H("dialog"),oa=new h,bx=t=>oa.
has(t)&&ct(t)&&C(t,Wo(t))&&oa.get(t)===c(t),Ox=t=>ls(t)||bx(t)||y(t,"aria-modal")==="true"||t.hasAttribute("class")&&X(t,
z.dialogOrPopup)&&!M(t)&&!!f(t,ct);function wx(t,o){return o===t||ls(t)?!1:C(o,t)||ls(o)&&C(t,o)}function xx(){let t=Qr();
if(!t)return[];let o=Xt([xt.innerWidth()/2,xt.innerHeight()/2]),e=c(t)?t:f(o,r=>b(r).position==="fixed");return e&&p(e).
some(r=>M(r)||Qt(r))?[e]:[]}var vo=Tt(()=>{let t=ot().filter(r=>r!==document.body&&Ox(r)&&L(r)&&c(r)),o=t.filter(r=>!t.some(
n=>wx(r,n)));for(let r of o.filter(ls))oa.set(r,c(r));let e=r=>C(r,Wo(r))?1:0;return o.length?o.sort((r,n)=>e(r)-e(n)):xx()}),
Zo=t=>vo().includes(t),ro=t=>vo().length?f(t,Zo):null,xo=Tt(()=>{let t=vo().findLast(o=>o.matches(":modal, [aria-modal=t\
rue]"));return t||(Qr()?vo().at(-1)??Qr():null)});function _t(t){if(f(t,"[inert]"))return!0;let o=xo();if(!o||C(o,t))return!1;
let e=f(t,r=>ct(r)&&k(r)!=="option")??t;return![t,e].some(r=>C(r,Wo(r))&&!C(r,o))}var yx=/^(\d+(?:\.\d+)?) ?%?$/;function Sx(t){let o=t.getAttribute("aria-valuenow"),e=o&&!t.hasAttribute("aria-valuetext")?
yx.exec(c(t))?.[1]:null;if(!e)return o;let[r,n]=[Number(t.ariaValueMin),Number(t.ariaValueMax??100)],s=100*(Number(o)-r)/
(n-r);return[Number(o),s].some(a=>Math.abs(a-Number(e))<1)||Number(e)<r||Number(e)>n?o:e}function yo(t){return gt(t)?/^(checkbox|radio|submit|button|reset|image|file)$/.
test(t.type??"")?null:t.value??null:Sx(t)}var _e=t=>[...t.files??[]].map(o=>o.name);var Ao=t=>U(t,"select")?[...t.options]:[],Kf=t=>Ao(t).filter(o=>o.selected).map(o=>o.label);function Ex(t){let o=p(t).filter(
L);return t.matches("label")||p(t).some(r=>r.matches("select"))?!1:o.some(r=>r.matches("[role=combobox], [aria-haspopup]\
, [aria-expanded]"))?!0:!(M(t)||o.some(r=>r.matches("button, a[href]")))&&o.some(r=>Qt(r)||tr(r)&&!lt(r))}var tn=j(t=>{if(!U(
t,"select")||$o(t)===t)return null;let o=t.nextElementSibling;return o&&L(o)&&Ex(o)?o:null});function Tx(t){if($o(t)!==t||
L(t))return tn(t);let o=I(t),e=r=>nt(l(r),l(t))&&Pt(l(r),l(t));return(o&&p(o).find(r=>r!==o&&L(r)&&e(r)))??null}function zf(t){
let o=U(t,"select")&&Tx(t);if(!o)return!1;let r=Q(o,a=>a.matches("[role=listbox], [role=menu], [role=option]")).split(`
`).map(a=>a.replace(/^[×✕\s]+|[×✕▾▼\s]+$/g,"")),n=Kf(t),s=Ao(t).filter(a=>a.label&&!n.includes(a.label));return!n.
every(a=>r.includes(a))&&s.some(a=>r.includes(a.label))}var Xf={recognises:t=>t.localName==="select",value:yo,choices:Kf};var vx=Object.prototype.toString;function Yf(t){return typeof t=="function"||vx.call(t)==="[object Function]"}function Ax(t){
var o=Number(t);return isNaN(o)?0:o===0||!isFinite(o)?o:(o>0?1:-1)*Math.floor(Math.abs(o))}var Cx=Math.pow(2,53)-1;function Lx(t){
var o=Ax(t);return Math.min(Math.max(o,0),Cx)}function Co(t,o){var e=Array,r=Object(t);if(t==null)throw new TypeError("A\
rray.from requires an array-like object - not null or undefined");if(typeof o<"u"&&!Yf(o))throw new TypeError("Array.fro\
m: when provided, the second argument must be a function");for(var n=Lx(r.length),s=Yf(e)?Object(new e(n)):new Array(n),
i=0,a;i<n;)a=r[i],o?s[i]=o(a,i):s[i]=a,i+=1;return s.length=n,s}function on(t){"@babel/helpers - typeof";return on=typeof Symbol=="function"&&typeof Symbol.iterator=="symbol"?function(o){
return typeof o}:function(o){return o&&typeof Symbol=="function"&&o.constructor===Symbol&&o!==Symbol.prototype?"symbol":
typeof o},on(t)}function Rx(t,o){if(!(t instanceof o))throw new TypeError("Cannot call a class as a function")}function Jf(t,o){
for(var e=0;e<o.length;e++){var r=o[e];r.enumerable=r.enumerable||!1,r.configurable=!0,"value"in r&&(r.writable=!0),Object.
defineProperty(t,Zf(r.key),r)}}function Nx(t,o,e){return o&&Jf(t.prototype,o),e&&Jf(t,e),Object.defineProperty(t,"protot\
ype",{writable:!1}),t}function _x(t,o,e){return o=Zf(o),o in t?Object.defineProperty(t,o,{value:e,enumerable:!0,configurable:!0,
writable:!0}):t[o]=e,t}function Zf(t){var o=kx(t,"string");return on(o)=="symbol"?o:o+""}function kx(t,o){if(on(t)!="obj\
ect"||!t)return t;var e=t[Symbol.toPrimitive];if(e!==void 0){var r=e.call(t,o||"default");if(on(r)!="object")return r;throw new TypeError(
"@@toPrimitive must return a primitive value.")}return(o==="string"?String:Number)(t)}var Ix=(function(){function t(){var o=arguments.
length>0&&arguments[0]!==void 0?arguments[0]:[];Rx(this,t),_x(this,"items",void 0),this.items=o}return Nx(t,[{key:"add",
value:function(e){return this.has(e)===!1&&this.items.push(e),this}},{key:"clear",value:function(){this.items=[]}},{key:"\
delete",value:function(e){var r=this.items.length;return this.items=this.items.filter(function(n){return n!==e}),r!==this.
items.length}},{key:"forEach",value:function(e){var r=this;this.items.forEach(function(n){e(n,n,r)})}},{key:"has",value:function(e){
return this.items.indexOf(e)!==-1}},{key:"size",get:function(){return this.items.length}}])})(),Qf=typeof u>"u"?u:Ix;function Vt(t){var o;return(o=t.localName)!==null&&o!==void 0?o:t.tagName.toLowerCase()}var Mx={article:"article",aside:"\
complementary",button:"button",datalist:"listbox",dd:"definition",details:"group",dialog:"dialog",dt:"term",fieldset:"gr\
oup",figure:"figure",form:"form",footer:"contentinfo",h1:"heading",h2:"heading",h3:"heading",h4:"heading",h5:"heading",h6:"\
heading",header:"banner",hr:"separator",html:"document",legend:"legend",li:"listitem",math:"math",main:"main",menu:"list",
nav:"navigation",ol:"list",optgroup:"group",option:"option",output:"status",progress:"progressbar",section:"region",summary:"\
button",table:"table",tbody:"rowgroup",textarea:"textbox",tfoot:"rowgroup",td:"cell",th:"columnheader",thead:"rowgroup",
tr:"row",ul:"list"},Px={caption:new u(["aria-label","aria-labelledby"]),code:new u(["aria-label","aria-labelledby"]),deletion:new u(
["aria-label","aria-labelledby"]),emphasis:new u(["aria-label","aria-labelledby"]),generic:new u(["aria-label","aria-lab\
elledby","aria-roledescription"]),insertion:new u(["aria-label","aria-labelledby"]),none:new u(["aria-label","aria-label\
ledby"]),paragraph:new u(["aria-label","aria-labelledby"]),presentation:new u(["aria-label","aria-labelledby"]),strong:new u(
["aria-label","aria-labelledby"]),subscript:new u(["aria-label","aria-labelledby"]),superscript:new u(["aria-label","ari\
a-labelledby"])};function Dx(t,o){return["aria-atomic","aria-busy","aria-controls","aria-current","aria-description","ar\
ia-describedby","aria-details","aria-dropeffect","aria-flowto","aria-grabbed","aria-hidden","aria-keyshortcuts","aria-la\
bel","aria-labelledby","aria-live","aria-owns","aria-relevant","aria-roledescription"].some(function(e){var r;return t.hasAttribute(
e)&&!((r=Px[o])!==null&&r!==void 0&&r.has(e))})}function tu(t,o){return Dx(t,o)}function fs(t){var o=Bx(t);if(o===null||
en.indexOf(o)!==-1){var e=Fx(t);if(en.indexOf(o||"")===-1||tu(t,e||""))return e}return o}function Fx(t){var o=Mx[Vt(t)];
if(o!==void 0)return o;switch(Vt(t)){case"a":case"area":case"link":if(t.hasAttribute("href"))return"link";break;case"img":
return t.getAttribute("alt")===""&&!tu(t,"img")?"presentation":"img";case"input":{var e=t,r=e.type;switch(r){case"button":case"\
image":case"reset":case"submit":return"button";case"checkbox":case"radio":return r;case"range":return"slider";case"email":case"\
tel":case"text":case"url":return t.hasAttribute("list")?"combobox":"textbox";case"search":return t.hasAttribute("list")?
"combobox":"searchbox";case"number":return"spinbutton";default:return null}}case"select":return t.hasAttribute("multiple")||
t.size>1?"listbox":"combobox"}return null}function Bx(t){var o=t.getAttribute("role");if(o!==null){var e=o.trim().split(
" ")[0];if(e.length>0)return e}return null}var en=["presentation","none"];function Rt(t){return t!==null&&t.nodeType===t.ELEMENT_NODE}function ea(t){return Rt(t)&&
Vt(t)==="caption"}function rn(t){return Rt(t)&&Vt(t)==="input"}function ou(t){return Rt(t)&&Vt(t)==="optgroup"}function eu(t){
return Rt(t)&&Vt(t)==="select"}function ru(t){return Rt(t)&&Vt(t)==="table"}function nu(t){return Rt(t)&&Vt(t)==="textar\
ea"}function su(t){var o=t.ownerDocument===null?t:t.ownerDocument,e=o.defaultView;if(e===null)throw new TypeError("no wi\
ndow available");return e}function iu(t){return Rt(t)&&Vt(t)==="fieldset"}function au(t){return Rt(t)&&Vt(t)==="legend"}
function cu(t){return Rt(t)&&Vt(t)==="slot"}function Hx(t){return Rt(t)&&t.ownerSVGElement!==void 0}function lu(t){return Rt(
t)&&Vt(t)==="svg"}function fu(t){return Hx(t)&&Vt(t)==="title"}function nn(t,o){if(Rt(t)&&t.hasAttribute(o)){var e=t.getAttribute(
o).split(" "),r=t.getRootNode?t.getRootNode():t.ownerDocument;return e.map(function(n){return r.getElementById(n)}).filter(
function(n){return n!==null})}return[]}function Uo(t,o){return Rt(t)?o.indexOf(fs(t))!==-1:!1}function Wx(t){return t.trim().replace(/\s\s+/g," ")}function $x(t,o){if(!Rt(t))return!1;if(t.hasAttribute("hidden")||t.
getAttribute("aria-hidden")==="true")return!0;var e=o(t);return e.getPropertyValue("display")==="none"||e.getPropertyValue(
"visibility")==="hidden"}function Ux(t){return Uo(t,["button","combobox","listbox","textbox"])||du(t,"range")}function du(t,o){
if(!Rt(t))return!1;if(o==="range")return Uo(t,["meter","progressbar","scrollbar","slider","spinbutton"]);throw new TypeError(
"No knowledge about abstract role '".concat(o,"'. This is likely a bug :("))}function uu(t,o){var e=Co(t.querySelectorAll(
o));return nn(t,"aria-owns").forEach(function(r){e.push.apply(e,Co(r.querySelectorAll(o)))}),e}function Vx(t){return eu(
t)?t.selectedOptions||uu(t,"[selected]"):uu(t,'[aria-selected="true"]')}function Gx(t){return Uo(t,en)}function jx(t){return ea(
t)}function qx(t){return Uo(t,["button","cell","checkbox","columnheader","gridcell","heading","label","legend","link","m\
enuitem","menuitemcheckbox","menuitemradio","option","radio","row","rowheader","switch","tab","tooltip","treeitem"])}function Kx(t){
return!1}function zx(t){return rn(t)||nu(t)?t.value:t.textContent||""}function pu(t){var o=t.getPropertyValue("content");
return/^["'].*["']$/.test(o)?o.slice(1,-1):""}function mu(t){var o=Vt(t);return o==="button"||o==="input"&&t.getAttribute(
"type")!=="hidden"||o==="meter"||o==="output"||o==="progress"||o==="select"||o==="textarea"}function hu(t){if(mu(t))return t;
var o=null;return t.childNodes.forEach(function(e){if(o===null&&Rt(e)){var r=hu(e);r!==null&&(o=r)}}),o}function Xx(t){if(t.
control!==void 0)return t.control;var o=t.getAttribute("for");return o!==null?t.ownerDocument.getElementById(o):hu(t)}function Yx(t){
var o=t.labels;if(o===null)return o;if(o!==void 0)return Co(o);if(!mu(t))return null;var e=t.ownerDocument;return Co(e.querySelectorAll(
"label")).filter(function(r){return Xx(r)===t})}function Jx(t){var o=t.assignedNodes();return o.length===0?Co(t.childNodes):
o}function ra(t){var o=arguments.length>1&&arguments[1]!==void 0?arguments[1]:{},e=new Qf,r=typeof m>"u"?void 0:new m,n=su(
t),s=o.compute,i=s===void 0?"name":s,a=o.computedStyleSupportsPseudoElements,d=a===void 0?o.getComputedStyle!==void 0:a,
P=o.getComputedStyle,D=P===void 0?n.getComputedStyle.bind(n):P,G=o.hidden,q=G===void 0?!1:G,pt=function(It,Mt){if(Mt!==void 0)
throw new S("use uncachedGetComputedStyle directly for pseudo elements");if(r===void 0)return D(It);var Ko=r.get(It);if(Ko)
return Ko;var zo=D(It,Mt);return r.set(It,zo),zo};function go($,It){var Mt="";if(Rt($)&&d){var Ko=D($,"::before"),zo=pu(
Ko);Mt="".concat(zo," ").concat(Mt)}var Se=cu($)?Jx($):Co($.childNodes).concat(nn($,"aria-owns"));if(Se.forEach(function(Xo){
var Je=ze(Xo,{isEmbeddedInLabel:It.isEmbeddedInLabel,isReferenced:!1,recursion:!0}),Ee=Rt(Xo)?pt(Xo).getPropertyValue("d\
isplay"):"inline",$r=Ee!=="inline"?" ":"";Mt+="".concat($r).concat(Je).concat($r)}),Rt($)&&d){var Xe=D($,"::after"),Ye=pu(
Xe);Mt="".concat(Mt," ").concat(Ye)}return Mt.trim()}function Nt($,It){var Mt=$.getAttributeNode(It);return Mt!==null&&!e.
has(Mt)&&Mt.value.trim()!==""?(e.add(Mt),Mt.value):null}function Ke($){return Rt($)?Nt($,"title"):null}function jn($){if(!Rt(
$))return null;if(iu($)){e.add($);for(var It=Co($.childNodes),Mt=0;Mt<It.length;Mt+=1){var Ko=It[Mt];if(au(Ko))return ze(
Ko,{isEmbeddedInLabel:!1,isReferenced:!1,recursion:!1})}}else if(ru($)){e.add($);for(var zo=Co($.childNodes),Se=0;Se<zo.
length;Se+=1){var Xe=zo[Se];if(ea(Xe))return ze(Xe,{isEmbeddedInLabel:!1,isReferenced:!1,recursion:!1})}}else if(lu($)){
e.add($);for(var Ye=Co($.childNodes),Xo=0;Xo<Ye.length;Xo+=1){var Je=Ye[Xo];if(fu(Je))return Je.textContent}return null}else if(Vt(
$)==="img"||Vt($)==="area"){var Ee=Nt($,"alt");if(Ee!==null)return Ee}else if(ou($)){var $r=Nt($,"label");if($r!==null)return $r}
if(rn($)&&($.type==="button"||$.type==="submit"||$.type==="reset")){var kl=Nt($,"value");if(kl!==null)return kl;if($.type===
"submit")return"Submit";if($.type==="reset")return"Reset"}var $i=Yx($);if($i!==null&&$i.length!==0)return e.add($),Co($i).
map(function(Ui){return ze(Ui,{isEmbeddedInLabel:!0,isReferenced:!1,recursion:!0})}).filter(function(Ui){return Ui.length>
0}).join(" ");if(rn($)&&$.type==="image"){var Il=Nt($,"alt");if(Il!==null)return Il;var Ml=Nt($,"title");return Ml!==null?
Ml:"Submit Query"}if(Uo($,["button"])){var Pl=go($,{isEmbeddedInLabel:!1,isReferenced:!1});if(Pl!=="")return Pl}return null}
function ze($,It){if(e.has($))return"";if(!q&&$x($,pt)&&!It.isReferenced)return e.add($),"";var Mt=Rt($)?$.getAttributeNode(
"aria-labelledby"):null,Ko=Mt!==null&&!e.has(Mt)?nn($,"aria-labelledby"):[];if(i==="name"&&!It.isReferenced&&Ko.length>0)
return e.add(Mt),Ko.map(function(Ee){return ze(Ee,{isEmbeddedInLabel:It.isEmbeddedInLabel,isReferenced:!0,recursion:!1})}).
join(" ");var zo=It.recursion&&Ux($)&&i==="name";if(!zo){var Se=(Rt($)&&$.getAttribute("aria-label")||"").trim();if(Se!==
""&&i==="name")return e.add($),Se;if(!Gx($)){var Xe=jn($);if(Xe!==null)return e.add($),Xe}}if(Uo($,["menu"]))return e.add(
$),"";if(zo||It.isEmbeddedInLabel||It.isReferenced){if(Uo($,["combobox","listbox"])){e.add($);var Ye=Vx($);return Ye.length===
0?rn($)?$.value:"":Co(Ye).map(function(Ee){return ze(Ee,{isEmbeddedInLabel:It.isEmbeddedInLabel,isReferenced:!1,recursion:!0})}).
join(" ")}if(du($,"range"))return e.add($),$.hasAttribute("aria-valuetext")?$.getAttribute("aria-valuetext"):$.hasAttribute(
"aria-valuenow")?$.getAttribute("aria-valuenow"):$.getAttribute("value")||"";if(Uo($,["textbox"]))return e.add($),zx($)}
if(qx($)||Rt($)&&It.isReferenced||jx($)||Kx($)){var Xo=go($,{isEmbeddedInLabel:It.isEmbeddedInLabel,isReferenced:!1});if(Xo!==
"")return e.add($),Xo}if($.nodeType===$.TEXT_NODE)return e.add($),$.textContent||"";if(It.recursion)return e.add($),go($,
{isEmbeddedInLabel:It.isEmbeddedInLabel,isReferenced:!1});var Je=Ke($);return Je!==null?(e.add($),Je):(e.add($),"")}return Wx(
ze(t,{isEmbeddedInLabel:!1,isReferenced:i==="description",recursion:!1}))}function Zx(t){return Uo(t,["caption","code","deletion","emphasis","generic","insertion","none","paragraph","presentatio\
n","strong","subscript","superscript"])}function us(t){var o=arguments.length>1&&arguments[1]!==void 0?arguments[1]:{};return Zx(
t)?"":ra(t,o)}var O0=new u(["button","fieldset","input","optgroup","option","select","textarea"]);var sn={left:-1/0,right:1/0,top:-1/0,bottom:1/0},Qx={left:0,right:0,top:0,bottom:0},ty=1,oy=/^(inline|contents|table-row|table-\w+-group)$/,
gu=new O;function bu(t){gu.add(t)}var ps=t=>!!t&&gu.has(t),se=(t,o)=>({left:Math.max(t.left,o.left),right:Math.min(t.right,
o.right),top:Math.max(t.top,o.top),bottom:Math.min(t.bottom,o.bottom)});function ie(t,o){let{left:e,right:r,top:n,bottom:s}=se(
t,o);return e<r&&n<s}var Do=(t,o,e=ty)=>t.left-e<=o.left&&t.right+e>=o.right&&t.top-e<=o.top&&t.bottom+e>=o.bottom,Lo=()=>({
left:0,right:xt.innerWidth(),top:0,bottom:xt.innerHeight()}),Ou=Tt(()=>{let{documentElement:t,body:o}=document;if(b(o??t).
direction==="rtl")return sn;let e=[t,o??t].some(s=>/hidden|clip/.test(b(s).overflowX)),n=!!o&&(o.scrollTop>0||o.scrollLeft>
0)?{}:{left:-xt.scrollX(),top:-xt.scrollY()};return{...sn,...n,right:e?xt.innerWidth():1/0}}),cn=j(t=>{let{position:o}=b(
t);if(o==="fixed")return t.offsetParent?an(t.offsetParent):Lo();let e=o==="absolute"&&t.offsetParent?t.offsetParent:I(t);
return e?an(e):Ou()}),wu=t=>[t,I(t)].some(ps),na=t=>$t(t)||!St(t)&&wu(t)&&b(t).overflow==="hidden"&&(ee(t)||bo(t));function ey(t){
let[o,{direction:e,flexFlow:r,writingMode:n}]=[l(t),b(t)],s=!!f(t,i=>b(i).transform!=="none"||b(i).zoom!=="1");return e===
"rtl"||r.includes("reverse")||n!=="horizontal-tb"||s?sn:{...sn,left:o.left-t.scrollLeft,top:o.top-t.scrollTop}}var an=j(
t=>{if(St(t))return Ou();let[o,e]=[cn(t),b(t)];if(/paint|strict|content/.test(e.contain)&&e.overflow==="visible")return se(
o,l(t));if(e.overflow==="visible"||oy.test(e.display))return o;let r=l(t);if(!ie(o,r))return Qx;let n=(P,D)=>P==="visibl\
e"?o:wu(t)&&D(t)?sn:/auto|scroll/.test(P)&&D(t)?ey(t):se(o,r),{left:s,right:i}=n(e.overflowX,ee),{top:a,bottom:d}=n(e.overflowY,
bo);return{left:s,right:i,top:a,bottom:d}});function Er(t,o=0,e=t.length){let r=document.createRange();return r.setStart(
t,o),r.setEnd(t,e),[...r.getClientRects()].filter(n=>n.width&&n.height)}function xu(t,o){let e=Er(t);return e.length>0&&
!e.some(r=>ie(r,an(o)))}function no(t){let[o,e]=[l(t),cn(t)];return!o.width||!o.height||ie(o,e)?!1:b(t).overflow!=="visi\
ble"||!(ee(t)||bo(t))}var rr="\u2063",ry=(t,o)=>t.data.trim()&&xu(t,o)?" ":rr+Kr(t,o);function yu(t,o){let e=r=>{let n=Ot(r)?"":o(r);return n?
` ${n} `:rr+Oo(r,e,ry)+rr};return Ft(e(t)).replace(/[\u2063\s]*\n[\u2063\s]*/g,`
`)}var ny=23,Eu=6,sy=10,iy=3,ay=120,cy=4,ds=600,ly=80,fy=/^([([{]?\d+\+?[)\]}]?|((ctrl|alt|shift|cmd|meta)[-+])+\w+( \w)?)$/i,
Ht=t=>t.matches("kbd, svg, [aria-hidden=true]")||Bl.test(eo(t))&&c(t).length<=ny&&!/\s/.test(c(t))||fy.test(c(t));function Ro(t){
let o=y(t,"aria-labelledby").split(/\s+/).flatMap(n=>n&&Zt(t,n)||[]),e=o.map(n=>c(n)||Ft(n.textContent)||y(n,"aria-label")),
r=t.hasAttribute("aria-haspopup")?o.findIndex(n=>!t.contains(n)):0;return e.length>1?[e.join(" "),e[Math.max(r,0)]]:e}function Tu(t){
let o=Q(t,e=>F(e)||e.matches("button"))||(L(t)?"":Ft(t.textContent));return[o,Q(t,e=>F(e)||Ht(e)),dt(o)]}function vu(t){
let o=t.control===null?Zt(t,y(t,"for")):null;if(!o||F(o))return o;let[e,r]=p(o).filter(n=>F(n)&&K(n));return r?null:e??null}
var uy=Tt(()=>m.groupBy(ot().filter(t=>t.localName==="label"),vu)),Au=t=>F(t)?[...Yt(t),...uy().get(t)??[]]:Yt(t),ln=t=>W(
t)&&p(t).some(o=>F(o)&&K(o)),Cu=(t,o)=>W(t)&&p(t).map(e=>e.control??vu(e)).some(e=>e&&e!==o&&L(e)),py=(t,o)=>ft(Re(t))&&
(!Lu(o)||/\p{L}/u.test(Re(t))),Lu=t=>k(t)==="editor"||t.localName==="textarea",dy=(t,o)=>Lu(o)&&W(t)&&(t.matches("[role=\
toolbar]")||X(t,z.toolbar)||t.localName.endsWith("-toolbar"))&&!t.querySelector("label"),my=t=>!M(t)&&Qt(t)&&!!c(t);function hy(t,o,e,r){
if(W(t)&&M(t)||W(t)&&!Ut(r)&&p(t).some(my))return!1;let n=W(t)&&t.localName==="label";return Ut(r)?e===r||nt(l(t),l(e))||
n&&o<0&&!c(e):n?!0:o<0&&!gy(t,r)}function gy(t,o){let[e,r]=[l(t),l(J(o))];return r.width?(b(o).direction==="rtl"?e.right<
r.left:e.left>r.right)&&e.height>ly||e.top>r.bottom:!1}function by(t,o){if(Ut(o))return[];let r=Et(t,-1).slice(0,cy).filter(
W).find(n=>ln(n)||n.localName==="label");return r&&!ln(r)&&!Cu(r,o)?Tu(r):[]}function Su(t){let o=Ut(t)?[1,-1]:[-1,1];for(let e of V(
t,H("editor","dropdown")(t)?sy:Eu)){let r=!1,n=by(e,t);for(let s of o){let i=Et(e,s).filter(a=>!dy(a,t)).find(a=>ln(a)||
py(a,t));if(i){if(ln(i)||Cu(i,t))r=!0;else if(hy(i,s,e,t)){let a=Re(i).split(`
`);return[...a.length<=iy?a.filter(P=>P.length<=ay):[],...n]}}}if(n.length)return n;if(r)break}return[]}function Oy(t){if(t.
tHead)return t.tHead.rows[0];let[o]=t.rows,e=p(o).filter(n=>rt(n)&&L(n));return e.length>1&&e.every(n=>Number(b(n).fontWeight)>=
ds)&&!ln(o)?o:null}function ia(t){let o=t.closest("td")?.closest("table"),e=o?.rows.length?Oy(o):null;return e?[...e.cells].
filter(r=>Pt(l(r),l(t))).map(c):[]}function wy(){let t=window.frameElement;if(!t)return[];let o=null,e=t;for(let n=0;e&&
!o&&n<Eu;n++)e.previousElementSibling?.matches("textarea")&&(o=e.previousElementSibling),e=e.parentElement;return[...(o&&
!o.checkVisibility()?[...o.labels??[]]:[]).map(n=>n.textContent.trim()),t.ariaLabel??"",t.title??""]}function xy(t){let{
host:o}=t.getRootNode();return!o||p(o).filter(M).length!==1?[]:["label","aria-label","title"].map(e=>y(o,e))}function yy(t){
return t.firstElementChild?at(t,"img[alt], svg title, [aria-label], [title]").map(o=>y(o,"alt")||y(o,"aria-label")||y(o,
"title")||(o.localName==="title"?o.textContent:"")):[]}var aa=t=>!F(t)||!gt(t)&&Ut(t);function Sy(t){if(U(t,"option"))return[
t.label];if(!aa(t))return[];let o=t.firstElementChild?[c(t),Q(t,Ht)]:[c(t)];return Ce().has(t)&&o[0]?[...o,Ft(t.textContent)]:
o}function Ru(t){let o=t.localName==="use"?y(t,"href")||y(t,"xlink:href"):"";return(o&&Zt(t,o.slice(1))?.querySelector("\
title")?.textContent)??""}function ca(t){let[o,e]=["::before","::after"].map(i=>yr(w(t,i).content,t)),r=y(t,"aria-label")||
y(t,"alt")||Ru(t),n=Oo(t,ca),s=r||(Ft(n).replaceAll(rr,"").trim()?n:y(t,"title"));return["",o,s,e,""].join(rr)}var Nu=t=>Ft(
ca(t).replaceAll(rr,"")),la=t=>t.hasAttribute("multiple")?"Choose Files":"Choose File";function _u(t){if(t.matches("inpu\
t[type=file]"))return[la(t)];let o=us(t,{computedStyleSupportsPseudoElements:!0}),e=at(t,"use").map(Ru);return[[o,...e].
join(" "),[...e,o].join(" "),Ft(Oo(t,ca))]}function Ey(t){return![...Yt(t),...aa(t)?[t]:[]].some(r=>r.querySelector("img\
, svg, [aria-label], [aria-labelledby]"))&&!t.matches("[aria-labelledby], input[type=image]")?"":M(t)?us(t,{computedStyleSupportsPseudoElements:!1}):
""}function Ty(t){let o=[...Ro(t),y(t,"aria-label"),y(t,"alt")];if(t===document.body&&k(t)==="editor"&&o.push(...wy()),o.
push(...xy(t)),!aa(t))return o;let e=c(t)?"":Ft(t.textContent);return[...o,...yy(t),e]}function vy(t){let o=Te(t)?.around,
e=o?[...Ro(o),y(o,"aria-label"),...Su(o)]:[];return F(t)&&!Au(t).some(n=>c(n))?[...e,...Su(t),...ia(t)]:e}function mo(t,o,e){
for(let r of e)r.trim()&&r.length<2e3&&!t.some(n=>n[1]===r)&&t.push([o,r])}var Ay=["placeholder","aria-placeholder","dat\
a-placeholder"],Cy=["title",...zl],ae=j(t=>{let o=[],e=r=>y(t,r);return mo(o,"text",Sy(t)),mo(o,"label",Au(t).flatMap(Tu)),
mo(o,"aria",[...Ty(t),Ey(t)]),mo(o,"placeholder",Ay.map(e)),mo(o,"title",Cy.map(e)),mo(o,"nearby",vy(t)),o}),et=t=>ae(t)[0]?.[1]??
"";var ms=/^(?:(?:loading|please wait)(?: \w+)?(?:…|\.\.\.)|loading)$/i,ku=/^(?:(?:no (?:[\w-]+ ){1,3}(?:found|available|yet|match\w*|to (?:show|display))|nothing (?:found|here|to))\b.*|no (?:data|results|items|records|rows|entries)\.?|(?:there are|you have) no [\w-]+(?: [\w-]+){0,3}[.!]?|(?:your|this) [\w-]+ is empty[.!]?|you (?:have not|haven.t|do not|don.t) (?:[\w-]+ ){1,4}yet[.!]?)$/i,
Iu=/^(?:ok|okay|apply|done|confirm|set|übernehmen|anwenden|fertig|appliquer|valider|aplicar|aceptar|确 ?定)$/i,hs=/^(?:(?:close|dismiss)(?: the| this)?(?: (?:dialog|modal|window|pop ?up))?|(?:schließen)(?: the| this)?(?: (?:dialog|modal|window|pop ?up))?|(?:fermer)(?: the| this)?(?: (?:dialog|modal|window|pop ?up))?|(?:cerrar)(?: the| this)?(?: (?:dialog|modal|window|pop ?up))?|(?:chiudi)(?: the| this)?(?: (?:dialog|modal|window|pop ?up))?|(?:sluiten)(?: the| this)?(?: (?:dialog|modal|window|pop ?up))?|[×✕✖✗╳x])$/i,
Mu=/^(?:[×✕✖✗╳x])$/i,gs=/^(?:no,? thanks?(?: you)?|not now|(?:maybe |remind me |ask me )?later|not interested|skip(?: for now| (?:the )?(?:tour|intro|survey))?|continue (?:without \w+|to (?:the )?site|browsing)|hide(?: the| this)?(?: (?:dialog|modal|window|pop ?up))?|(?:(?:close|dismiss|schließen|fermer|cerrar|chiudi|sluiten)|hide)(?: the| this)? (?:banner|message|notice|tour|survey|chat)|nein,? danke|non,? merci|no,? gracias)$/i,
Pu=/^(?:cancel|(?:ok,? )?got it)$/i,Du=/^(?:(?:skip|end|exit|finish|close|dismiss)(?: the| this)? (?:tour|tutorial|walk-?through|intro|guide|tips))$/i,
Fu=/^(?:next(?: tip| step)?|weiter|suivant|siguiente)$/i,Bu=/^(?:[-−–—_⌄˅∨▾▼])$/i,Tr=/^(?:(?:log|sign) ?(?:me )?(?:in|on)|anmelden|se connecter|connexion|iniciar sesión|entrar|accedi)$/i,
fa=/^(?:next|continue|submit|enter|go|unlock|weiter)$/i,Hu=/^(?:search|find|go)$/i,bs=/^(?:(?:(?:open|show|toggle) )?search(?: bar| box| field| form)?|🔍|🔎|⌕)$/i,
Wu=/^(?:(?:open|show|toggle) (?:\w+ ){0,2}filters?)$/i,$u=/^(?:(?:more|actions|options)\b.{0,40}|.{0,20} (?:actions|options)|[⋮⋯…☰]|\.\.\.|•••)$/i,
Uu=/^(?:(?:accept|allow|agree to) all(?: cookies)?|alle akzeptieren|tout accepter|aceptar todas?)$/i,Vu=/^(?:(?:yes )?(?:i )?(?:accept|allow|agree)(?: cookies| and (?:close|continue))?|akzeptieren|zustimmen|accepter|aceptar|accetta)$/i,
Gu=/^(?:ok|okay|got it|ok got it|i understand|that s (?:fine|ok))$/i,ju=/(?:user|e-?mail|login|account|identifier)/i,Os=/(?:search|\b(?:q|query)\b)/i,
fn=/(?:filter|find)/i,qu=/(?:spinner|loader|loading)/i,ws=/(?:cookie|consent)/i,Ku=/(?:\b(?:tour|tutorial|walk-?through|intro|guide|tips)\b)/i,
zu=/(?:\b\d+ of \d+\b|\b\d ?\/ ?\d\b)/i,un=/(?:\b(?:error|went wrong|failed|failure|exception)\b)/i,Xu=/(?:something went wrong|(?:application|unexpected|server) error|error (?:has )?occurred)/i,
Yu=/(?:errors?\b|\b(?:could ?n[o'’]t|unable to|expired|timed out|denied|unavailable|(?:signed|logged) out)\b)/i,xs=/(?:prev|\bback\b|(?:arrow|chevron|angle).left|[‹«<←◀])/i,
ua=/(?:next|forward|(?:arrow|chevron|angle).right|[›»>→▶])/i,Ju=/(?:year|super|double)/i,ys=/(?:…|\.\.\.)/;var Ly=28,Ry=31,pa=12,Qu=3,Ny=t=>rt(t)&&/^\d\d?$/.test(c(t));function _y(t,o){let e=[t[o]];for(let r=o;;){let n=[1,2].find(
s=>t[r+s]&&Number(c(t[r+s]))===e.length+1);if(!n)return e;r+=n,e.push(t[r])}}function da(t){let o=t.flatMap(p).filter(Ny),
e=r=>!!o[r]&&Number(c(o[r]))===1;return o.flatMap((r,n)=>e(n)&&!e(n+1)?[_y(o,n)]:[]).filter(r=>r.length>=Ly&&r.length<=Ry)}
var Es=(t,o=Qu)=>!po(t)||V(t,o).some(e=>!po(e)||X(e,z.disabled)),ky=t=>V(t,Qu).flatMap(o=>["aria-label","title","data-da\
te","data-day"].map(e=>y(o,e))).filter(Boolean);function Zu(t){return!L(t)||t.localName==="option"?"":U(t,"input")?t.value:
rt(t)||U(t,"select")?c(t):""}var Ss=t=>`${et(t)} ${p(t).map(eo).join(" ")}`;function Iy(t){let o=i=>it(i)&&L(i)&&!F(i)&&
b(i).pointerEvents!=="none"&&!hs.test(et(i))&&!X(i,z.closeOrDismiss)&&(!ft(c(i))||xs.test(c(i))||ua.test(c(i))),e=t.filter(
o),r=e.filter(i=>!e.some(a=>a!==i&&C(a,i))),n=r.filter(i=>xs.test(Ss(i))!==ua.test(Ss(i)));return n.length?n.map(i=>{let a=Ju.
test(Ss(i))?pa:1;return{arrow:i,months:xs.test(Ss(i))?-a:a}}):(r.sort((i,a)=>Lt(l(i))[0]-Lt(l(a))[0]),({2:[-1,1],4:[-pa,
-1,1,pa]}[r.length]??[]).map((i,a)=>({arrow:r[a],months:i})))}function tp(t){let o=da(t);if(!o.length)return null;let e=t.
flatMap(p),[[r]]=o,n=e.filter(i=>l(i).bottom<=l(r).top),s=n.find(i=>i.matches("input, select")&&/^\d{4}$/.test(Zu(i)));return{
months:o.map(i=>i.map(a=>[tt(a),!Es(a)])),labels:ky(r),heading:e.slice(0,e.indexOf(r)).map(Zu).filter(Boolean),arrows:Iy(
n).map(({arrow:i,months:a})=>({ref:tt(i),months:a,enabled:!Es(i,1)})),year_field:s?tt(s):null}}var My=["background","color","content","display","opacity","visibility","inset","margin","width","fill","mask-image"],Py=[
"transform","translate","scale","rotate","clip-path","border-width","box-shadow","stroke-dashoffset","padding","justify-\
content","float","filter"],Dy=20,op="[role=switch][aria-checked]:not(input), [role=checkbox][aria-checked]:not(input)",ep=new h,
rp=t=>U(t,"input")?t.checked:t.ariaChecked==="true",ma=t=>L(t)&&!c(t)&&Eo(t);function Fy(t){if(U(t,"input")){let e=t.nextElementSibling;
return t.matches("[type=checkbox], [type=radio]")&&!L(t)&&!!e&&ma(e)}let o=ma(t)&&l(t).width>=Dy;return t.matches(op)&&(o||
p(t).slice(1).some(ma))}function ha(t){let o=f(t,"label")??I(t)??t;return By(o)?Hy(t):p(o)}var By=j(t=>St(t)||p(t).filter(
M).length>1),Hy=t=>U(t,"input")&&t.nextElementSibling?[t,...p(t.nextElementSibling)]:p(t);function ga(t){let o=["","::be\
fore","::after"].map(r=>w(t,r));return[...[t.textContent,...["d","src","href"].map(r=>y(t,r))],...o.flatMap(r=>[...My,...Py].
map(n=>r.getPropertyValue(n)))]}var np=t=>ha(t).flatMap(ga).join();function ba(t){let o=ep.get(t);return!o||o.checked===
rp(t)||o.looks!==np(t)?!1:!I(t)?.getAnimations({subtree:!0}).length}function sp(){st(["pointerdown"],t=>{let[o]=t.composedPath();
W(o)&&wt(()=>{let e=f(o,"label")?.control??f(o,op)??o;Fy(e)&&ep.set(e,{checked:rp(e),looks:np(e)})})})}var wa=(t,o)=>t.filter(e=>o.test(e)&&!Wl.test(e)&&!e.includes(":"));function Oa(t,o,e){let r=wa(zn(t),o),n=r.filter(s=>t.
classList.contains(s));return r.length>0&&n.length>0!==e}function ip(t,o){if(!Ut(t))return Oa(t,Vr,o);if(!o&&wa([...t.classList],
Vr).length)return!0;let e=ha(t).filter(n=>wa(zn(n),Vr).length);return e.length>0&&e.every(n=>Oa(n,Vr,o))||!gt(t)&&Oa(t,Vi,
o)}function Wy(t,o){return t.indeterminate||o?.basis==="mixed"?{value:t.checked,basis:"mixed"}:ba(t)?{value:!t.checked,basis:"\
conflict"}:!L(t)&&ip(t,t.checked)?{value:t.checked,basis:"conflict"}:o&&o.value!==t.checked?{...o,basis:"conflict"}:{value:t.
checked}}function vr(t){let o=Jo(t,"aria-checked","aria-pressed");if(U(t,"input")&&t.matches("[type=checkbox], [type=rad\
io]"))return Wy(t,o);if(o&&(ip(t,o.value)||ba(t)))return{...o,basis:"conflict"};if(o||gt(t)||!X(t,z.toggle))return o;let e=y(
t,"data-state");if(/^(checked|on|unchecked|off)$/.test(e))return{value:/^(checked|on)$/.test(e),basis:"aria"};let r=Po(t).
filter(n=>X(n,z.toggle));return zr(t,Vi,r)}var pn=t=>vr(t)?.value??null,ap={recognises:t=>pn(t)!==null,checked:pn};var cp=H("button","tab"),$y=t=>H("radio","option")(t)||lp(t);function lp(t){return!cp(t)||t.matches("[aria-haspopup], [a\
ria-expanded]")?!1:Po(t).filter(cp).length>1&&(pn(t)??Yr(t))!==null}function fp(t){let o=p(t).find(e=>M(e)&&K(e));return!!o&&
(H("radio","checkbox")(o)||lp(o))}function xa(t){return gt(t)||M(t)&&!t.matches("[role=listbox]")?[]:t.matches("fieldset\
, [role=listbox], [role=radiogroup], [role=group]")?p(t).filter(o=>$y(o)&&o.localName!=="option").filter(o=>pn(o)??Yr(o)).
map(et):[]}var up={recognises:t=>t.matches("[role=listbox]")&&t.querySelector("[role=option]")?.checkVisibility(),choices:xa};var Uy=5,dp=2,Vy=3,Gy=60,mn="[role=listbox], [role=menu], [role=tree]",jy=`${mn}, [role=option], label, legend, [aria-li\
ve], [role=alert]`,dn=j(t=>{let o=s=>F(s)&&!C(s,t)&&L(s)&&!s.matches("[role=listbox]"),e=Vy*l(t).height+Gy,r=V(I(t),Uy),
n=r.findIndex(s=>l(s).height>e||p(s).some(o));return n<0?r:r.slice(0,n)});function hn(t){return t.localName!=="input"?t:
dn(t).find(Eo)??dn(t).at(-1)??t}var qy=t=>(/placeholder(?=$|[\s_-])/.test(eo(t).replace(/\S*:\S*/g,""))||Sa(t)||t.matches(
Kt.prompt))&&!t.matches(Kt.choiceCalledPlaceholder)&&!p(t).some(F),Sa=t=>t.matches('[data-placeholder=""], [data-placeho\
lder=true]'),mp=t=>/^(text|email)$/.test(t.type??"")&&!parseFloat(b(t).borderBottomWidth),hp=t=>V(I(t),dp).some(o=>X(o,z.
select)&&dn(t).includes(o))&&mp(t)&&!t.readOnly,nr=t=>t.matches("[tabindex]:not([tabindex='-1'], [role], a)")&&!k(t)&&(X(
t,z.dropdown)||V(t,dp).some(o=>X(o,z.select))),ce=t=>t.localName==="input"&&(t.matches("[role=combobox], [aria-haspopup=\
listbox]")||hp(t))&&!t.matches("[aria-haspopup=dialog]"),le=t=>t.localName!=="select"&&(k(t)==="dropdown"||t.matches("[a\
ria-haspopup=listbox]")||nr(t)||ce(t)),gn=t=>!F(t)&&(t.matches("[aria-haspopup]:not([aria-haspopup=false], [aria-haspopu\
p=dialog]), [role=menu][aria-expanded]")||nr(t)),ya=new h;function bn(t){let o=Ea(t)??t;return!!o.value&&o.value===ya.get(
o)}function Ea(t){if(gt(t)||!t.matches("[role=combobox]"))return null;let[o,e]=p(t).filter(r=>gt(r)&&lt(r)&&L(r));return o?.
value&&!e&&!ft(Q(t,Ar(t)))?o:null}var gp=t=>(ce(t)||!!Ea(t))&&bn(t)&&C(t,mt())&&(t.matches("[aria-expanded=true]")||hp(t));
function bp(){st(["input"],t=>{let[o]=t.composedPath();t.isTrusted&&W(o)&&ya.set(o,o.value)}),st(["pointerdown","keydown"],
t=>{let o=mt(),e="key"in t?t.key==="Enter":t.composedPath()[0]!==o;o&&e&&t.isTrusted&&ya.delete(o)})}function Ar(t){let o=`${y(
t,"aria-labelledby")} ${y(t,"aria-describedby")}`.split(/\s+/),e=t.localName==="input"?o.filter(Boolean):[],r=s=>t.localName===
"input"&&ct(s)&&c(s)===t.ariaLabel,n=s=>{let[{top:i,bottom:a},[,d]]=[l(hn(t)),Lt(l(s))];return ct(s)&&(d<i||d>a)};return s=>s.
matches(jy)||qy(s)||s.ariaHidden==="true"&&!ft(c(s))||e.includes(s.id)||r(s)||n(s)}function Op(t){let o=Q(hn(t),Ar(t));return ft(
o)?o:""}function Ts(t,o){let e=Ar(o);return Y(t).filter(r=>ft(c(r))&&!e(r)).flatMap(r=>Eo(r)&&!p(r).some(F)?[r]:Ts(r,o))}
var pp=t=>(Q(t,M)||c(t)).replace(/^[×✕]\s*|\s*[×✕]$/g,"");function Ky(t){let[o,e]=[hn(t),Ar(t)],r=Ts(o,t);return ft(
Q(o,n=>e(n)||r.includes(n)))?[]:r.length||t.localName!=="input"||t.value?r.map(pp):Ts(dn(t).at(-1)??o,t).filter(n=>!M(n)).
map(pp)}function zy(t){let o=mp(t)?dn(t).find(Eo):null,e=r=>it(r)&&!ft(c(r));return!!o&&Ts(o,t).some(r=>!it(r)&&p(r).some(
e))}function Xy(t){return t.type==="file"?_e(t):(t.localName==="input"?ce(t)||zy(t):t.matches("[role=combobox]")||nr(t))?
Ky(t):xa(t)}var Ta={recognises:()=>!0,value:t=>yo(Ea(t)??t),choices:Xy,checked:()=>null};var wp=24,xp=6,Yy=4,Vo="[role=option], [role^=menuitem], [role=treeitem]",vs=new h,Cs=new h,yp=null,No=t=>tn(t)??hn(t);function Aa(t){
let o=No(t),e=V(o,Yy).filter(n=>n.matches("[role=combobox], [aria-haspopup]")),r=p(o).filter(n=>!f(n,s=>s.matches(Vo)));
return[t,...r,...e]}function Ca(t){let o=Aa(t).flatMap(e=>e.getAttribute("aria-expanded")??[]);return o.length?o.includes(
"true"):null}var Sp=t=>`${y(t,"aria-controls")} ${y(t,"aria-owns")}`.split(/\s+/).flatMap(o=>o&&Zt(t,o)||[]);function Ep(t,o){
return V(t).filter(r=>!C(r,o)).find(r=>ct(r)&&L(r)&&c(r))??null}var As=t=>p(t).some(o=>o.matches(`${mn}, ${Vo}`)&&L(o));
function Jy(t){let o=Aa(t).flatMap(Sp).filter(e=>!C(e,t)).flatMap(e=>Ep(e,t)??(As(e)&&c(e)?e:[]));return La(o)}var La=t=>[
...new u(t)].filter(o=>!t.some(e=>e!==o&&C(e,o)));function Tp(t,o){if(!t.length)return[];let e=Aa(o),r=ot().filter(n=>n.
matches("[role=combobox], [aria-haspopup]")&&!e.includes(n)).filter(n=>!t.some(s=>C(s,n))).flatMap(Sp).filter(n=>!C(n,o));
return t.filter(n=>!r.some(s=>C(s,n)||C(n,s)))}function vp(t){let o=e=>{(!Ot(e)||e.checkVisibility({opacityProperty:!0}))&&
(!L(e)||t(e))&&Y(e).forEach(o)};o(document.documentElement)}function Zy(t){let o=vs.get(t);if(!o)return[];let e=[];vp(i=>{
let a=!o.has(i)&&!C(i,t);return a&&(c(i)||p(i).some(lt))&&e.push(i),!a});let r=No(t),n=i=>f(i,mn)||As(i)||p(i).some(ct),
s=e.flatMap(i=>{let a=Ep(i,t);if(a||n(i))return a??i;let d=t.localName==="input"&&C(r,i);return Pt(l(i),l(r))&&!d?i:[]});
return Tp(La(s),t)}var Qy=(t,o)=>Pt(t,o)&&t.top<=o.bottom+wp&&t.bottom>=o.top-wp,tS=(t,o)=>Math.abs(l(t).left-l(o).left)<=
xp&&Math.abs(l(t).top-l(o).bottom)<=xp&&c(t).split(`
`).length>2;function oS(t){let o=No(t),e=Ca(t);if(!(e??(C(o,mt())||t===yp)))return[];let r=a=>(ct(a)||a.matches(mn))&&!C(
a,t)&&L(a)&&c(a)&&Qy(l(a),l(o)),n=Tp(La(ot().filter(r)),t),s=a=>As(a)||t===mt()&&tS(a,o),i=n.filter(a=>ct(a)&&s(a)||da([
a]).length);return i.length||!e?i:n.filter(a=>As(a)||!C(o,a))}function ke(t){let o=Jy(t);if(o.length)return o;let e=(Cs.
get(t)??[]).filter(r=>r.isConnected&&L(r));return e.length?e:Zy(t)}var va=t=>Ca(t)!==!1&&ke(t).length>0;function Ap(t){if(vs.
delete(t),va(t)||Cs.set(t,oS(t)),yp=t,va(t))return!0;let o=new O;return vp(e=>!!o.add(e)),vs.set(t,o),!1}function Cp(t){
return Cs.set(t,ke(t)),vs.delete(t),!0}var Lp=t=>Cs.get(t)??[],Rp=t=>va(t)&&(!!Ca(t)||ke(t).some(o=>p(o).some(ct)));var Ls=t=>t.dispatchEvent(new KeyboardEvent("keyup",{key:"Unidentified",bubbles:!0,composed:!0}));function Np([t,o,e]){let r=Z(
t);if(!r||!U(r,"select"))return!1;let n=Ao(r);if(o.some(s=>n[s]?.label!==e[s]))return!1;r.selectedIndex=-1;for(let s of o)
n[s].selected=!0;return r.dispatchEvent(new E("input",{bubbles:!0,composed:!0})),r.dispatchEvent(new E("change",{bubbles:!0})),
!0}function _p(t){let o=n=>Zo(n)||ct(n)&&p(n).filter(M).length>1,e=f(I(No(t)),o);return e?V(I(No(t))).filter(n=>C(e,n)&&
!it(n)).find(n=>c(n)===c(e))??e:document.body}function kp(t,o){let[e,r]=Lt(l(t)),n={bubbles:!0,composed:!0,pointerType:"\
mouse",detail:1,clientX:e,clientY:r};for(let s of o)t.dispatchEvent(new PointerEvent(s,n))}var Ra=["pointerdown","moused\
own","pointerup","mouseup"];function Ip(){let t=_p(mt()??document.body);return mt()?.blur?.(),kp(t,Ra),!0}function Mp(t){
let o=_p(t);return mt()?.blur?.(),kp(o,Zo(o)?Ra:[...Ra,"click"]),!0}var Pp=t=>document.hasFocus()&&C(Te(t)?.around??t,mt());var eS=/^(text|email|password|search|tel|url|textarea)$/,Dp="cuelog-probe",Ie=null,Na=null,On=!1,Fp=t=>V(t).findLast(Kn)??
t;function rS(t){let o=J(t);if(visualViewport?.scale!==1||!po(t)||Gf(o))return null;let e=Sr(t);return e&&(Ie={accepted:[
o,...Yt(t)].map(Fp),hit:null}),e}function nS(t){return!U(t,"input")&&!U(t,"textarea")||!eS.test(t.type)||t.readOnly||(t.
select(),t.focus(),mt()!==t)?!1:(Na=t,Ie={accepted:[Fp(t)],hit:null},!0)}function Bp({gesture:t,ref:o}){let e=Z(o);return e?
t==="click"?rS(e):nS(e)?[]:null:null}function _a(){let[t,o]=[Ie?.hit===!1,Na];return Ie=null,Na=null,o?.isConnected&&!t&&
Ls(o),t}var sS=()=>!dispatchEvent(new E(Dp,{cancelable:!0}));function Hp(t){let o=Z(t),e=r=>r.matches("iframe, frame, em\
bed, object");On=!!o&&!p(J(o)).some(e)&&sS()}function iS(t){if(!Ie||!t.isTrusted)return;let{accepted:o}=Ie;Ie.hit??=t.composedPath().
some(e=>o.includes(e)),!Ie.hit&&(t.preventDefault(),t.stopImmediatePropagation())}function Wp(){st(["pointerdown","mouse\
down","pointerup","mouseup","click","beforeinput"],iS),st(["pointerdown"],t=>{t.isTrusted&&(On=!1)}),Ae(Dp,t=>t.preventDefault())}function $p(t){let[o,e]=t.map(Z),r=o&&I(o);if(!o||!e||!r)return null;let[n,s]=[l(o),l(r)],i=[n.left-s.left,n.top-s.top,s.
width,s.height].map(Math.round),a=[y(e,"class").trim(),y(e,"style"),y(e,"src")],d=[document.body.innerText,ot().filter(P=>P.
checkVisibility()).length];return[tt(r),i,a,d].join(`
`)}function Up(t){let[o,e]=t.map(Z),r=o&&I(o);if(!o||!e||!r||C(e,o))return null;let[n,s]=[l(o),l(e)];return!(n.height>0&&
s.height>2*n.height)||Pt(n,s)||r===I(e)?null:{ref:tt(r),size:r.childElementCount,text:o.textContent}}function Vp(t){let[
o,e]=t.map(Z),r=f(I(o),P=>C(P,e)),n=r?Y(r).filter(P=>P.checkVisibility()):[],[s,i]=[o,e].map(P=>n.findIndex(D=>C(D,P)));
if(!o||!e||s<0||i<0)return null;let a=(P,D)=>c(n[P])===c(D);return n[s].localName===n[i].localName&&a(s,o)&&a(i,e)?[s,i]:
null}var aS=400,Cr=16,cS=t=>t.naturalWidth===1&&t.naturalHeight===1&&t.matches("[data-src], [data-srcset], [data-original], [\
data-lazy-src]")&&ie(l(t),Lo());function Gp(t){return U(t,"img")?t.complete&&!t.naturalWidth||cS(t):t instanceof SVGSVGElement&&
t.querySelector("use")?!t.getBBox().width&&!t.getBBox().height:!c(t)&&ka(t)}function ka(t){let[,o]=/^url\("([^"]+)"\)$/.
exec(b(t).backgroundImage)??[];if(!o)return!1;let e=g.getEntriesByName(o);return Number(e.at(-1)?.responseStatus)>=aS}var jp=j(
t=>{if(!(U(t,"img")||U(t,"canvas"))||!/fill|cover/.test(b(t).objectFit))return!1;let o=new OffscreenCanvas(Cr,Cr).getContext(
"2d",{willReadFrequently:!0});try{return o?.drawImage(t,0,0,Cr,Cr),!!o?.getImageData(0,0,Cr,Cr).data.every((e,r)=>r%4<3||
e===255)}catch{return!1}});var lS=[255,255,255,1],Ia=.06,fS=3,uS=3.5,pS=/^linear-gradient\(rgb(?:(?!gradient).)*, 0\) ([\d.]+)(%|px)\)$/,Pa=t=>b(t).
getPropertyValue("-webkit-text-security")!=="none";function qp(t,o){let e=V(o).map(b),{webkitTextFillColor:r,fill:n,fillOpacity:s,
stroke:i}=b(o);if(Pa(o))return!0;let a=n==="none"||Number(s)<Ia;if(o.closest("svg text")&&a&&i==="none")return!0;let d=Yo(
r)[0]?.[3]||1,P=e.reduce((G,q)=>G*Number(q.opacity),d),D=e.some(({filter:G})=>jr(G,"blur")>uS||jr(G,"opacity")<Ia);return P<
Ia||D||t.height<fS}function Ma(t){let o=b(t);if(!ka(t))return o;let{backgroundColor:e,backgroundClip:r,backgroundSize:n}=o;
return{backgroundImage:"none",backgroundColor:e,backgroundClip:r,backgroundSize:n}}function Rs(t,o){let{webkitTextFillColor:e,
textShadow:r,webkitTextStrokeWidth:n}=b(o),[s]=Yo(e),i=f(o,G=>Qe(Ma(G))),a=i?Qn(Ma(i)):[lS];if(!s||!a.length||!a.every(G=>lf(
G,s)))return!1;let d=i??document.documentElement;if(!(!!i||!b(d).colorScheme.includes("dark"))||r!=="none"||parseFloat(n)||
o.closest("svg"))return!1;let D=G=>Do(l(G),t,t.height)&&(G.matches("img, video, canvas, svg, iframe")||G!==i&&Qe(Ma(G))||
["::before","::after"].some(q=>Qe(w(G,q))));return(!!i||window===top)&&!p(d).some(D)}function Kp(t,o){for(let e of V(o)){
if($t(e))return!1;let[,r,n]=pS.exec(b(e).maskImage)??[];if(r&&t.top>=l(e).top+Number(r)*(n==="%"?l(e).height/100:1))return!0}
return!1}function wn(){let t=[document.documentElement,document.body].map(o=>o&&b(o).overflowY);return/hidden|clip/.test(t.find(o=>o!==
"visible")??"")}var dS=t=>t.matches("dialog, [role=dialog], [role=alertdialog], [role=menu], [role=listbox], [class*=mod\
al i]")&&!St(t)&&t.checkVisibility({visibilityProperty:!0})&&!!f(t,ct),zp=Tt(()=>{if(frameElement?.getAttribute("scrolli\
ng")==="no")return!0;let t=[window,document,document.documentElement,document.body].some(ps),o=!!document.body&&$t(document.
body);return wn()&&!t&&!o&&!ot().some(dS)}),Ns=(t,o)=>!ie(t,Lo())&&zp()&&!f(o,e=>!St(e)&&($t(e)||ps(e))),Xp=()=>zp()&&[document.
documentElement,document.body].some(t=>t?.scrollHeight>Lo().bottom+1);var Jp=20,mS=4,hS=12,_s=t=>Yo(t.backgroundColor).some(Jn)||Qn(t).length>0||jr(t.backdropFilter,"blur")>hS;function Fa(t){
let o=b(t);return jp(t)?!0:t.localName!=="rect"?_s(o):Yo(o.fill).some(Jn)&&o.fillOpacity==="1"}var yn=t=>!!f(t,o=>b(o).opacity!==
"1"||b(o).mixBlendMode!=="normal"),Da=j(t=>["::before","::after"].flatMap(o=>{let e=w(t,o);if(e.content==="none"||e.inset!==
"0px"||e.position!=="absolute")return[];let r=e.display!=="none"&&e.visibility==="visible"&&e.opacity==="1",n=parseFloat(
e.width)>=t.clientWidth-1&&parseFloat(e.height)>=t.clientHeight-1;return r&&n&&Ba(e)&&e.mixBlendMode==="normal"&&_s(e)?[
{side:o,level:Number(e.zIndex)||0}]:[]})),Ba=t=>[t.transform,t.scale,t.translate,t.clipPath,t.maskImage,t.filter].every(
o=>o==="none");function gS(t,o){let e=V(o);return e.some((r,n)=>{if(t===l(r)||b(r).position==="static"||!Da(r).length)return!1;
let s=e.slice(0,n).filter(P=>{let D=b(P);return D.position!=="static"||D.zIndex!=="auto"||!Ba(D)}),i=Math.max(0,...s.map(
xn)),a=Da(r).some(({side:P,level:D})=>D>i||D===i&&(P==="::after"||!s.length)),d=!s.some(P=>P.matches(":modal, :popover-o\
pen"))&&!$t(r);return a&&d&&Do(l(r),t)&&!yn(r)})}function Zp({left:t,right:o,top:e,bottom:r}){if(wn())return{left:t,right:o,
top:e,bottom:r};let{scrollHeight:n,scrollWidth:s}=document.documentElement,[i,a,d]=[Lo(),xt.scrollX(),xt.scrollY()];return se(
i,{left:t+a-Math.max(0,s-i.right),right:o+a,top:e+d-Math.max(0,n-i.bottom),bottom:r+d})}function bS(t,o){let e=V(o).some(
n=>!C(n,t)&&Number(b(n).zIndex)<0),r=!St(t)&&_s(b(t));return(e&&r||Da(t).length>0)&&!yn(t)}var sr=(t,o)=>OS(t,o)||xS(t,o)||
yS(t,o)||gS(t,o)||ES(t,o)||vS(o);function OS(t,o){let e=Do(Lo(),t)?Xt(Lt(t)):null;if(!e||C(o,e))return!1;if(C(e,o))return bS(
e,o)&&!Yp(o,t);let r=V(e).filter(P=>!C(P,o)),n=f(o,P=>na(P)||b(P).position==="fixed"),s=!!n&&!na(n),i=r.some(P=>/fixed|sticky/.
test(b(P).position)),a=!s&&(i||!C(n??document.documentElement,e)),d=P=>a&&Do(l(P),Lo(),Jp)||!(a&&n)&&Do(l(P),a?Zp(t):t);
return r.some(P=>d(P)&&Fa(P)&&!yn(P))&&!Yp(o,t)}function Yp(t,o){if(b(t).pointerEvents!=="none")return!1;let e=t.animate(
{pointerEvents:["auto","auto"]},{fill:"both"}),r=b(t).pointerEvents==="none"||!!f(t,"[inert]")||C(t,Xt(Lt(o)));return e.
cancel(),r}function wS(t){if(!ct(t))return!1;let o=b(t),e=o.clip==="auto"&&t.checkVisibility({visibilityProperty:!0});return Ba(
o)&&e&&Fa(t)&&!yn(t)}var Qp=j(t=>Y(t).filter(wS)),xn=t=>Number(b(t).zIndex)||0;function xS(t,o){let e=0;for(let r of V(o)){
let n=I(r);if(!n||$t(r)||/fixed|sticky/.test(b(r).position)||r.matches(":modal, :popover-open"))return!1;e=Math.max(e,xn(
r));let s=a=>xn(a)>e||xn(a)===e&&!!(r.compareDocumentPosition(a)&Node.DOCUMENT_POSITION_FOLLOWING),i=a=>{let d=se(l(a),cn(
a));return b(a).position!=="fixed"?Do(d,t):Do(d,Lo(),Jp)||!f(o,$t)&&Do(d,Zp(t))};if(Qp(n).some(a=>a!==r&&i(a)&&s(a)))return!0}
return!1}var yS=(t,o)=>t!==l(o)&&!$t(o)&&Qp(o).some(e=>xn(e)>=0&&b(e).position==="absolute"&&Do(se(l(e),cn(e)),t)),SS=j(
t=>at(t,"rect").filter(o=>{if(b(o).pointerEvents!=="none"||o.closest("defs, clipPath, mask, pattern, symbol"))return!1;let e=f(
o,n=>b(n).clipPath!=="none"||b(n).maskImage!=="none");return o instanceof SVGGraphicsElement&&o.getScreenCTM()?.b===0&&!e&&
b(o).visibility==="visible"&&Fa(o)&&!yn(o)}));function ES(t,o){let e=o instanceof SVGElement&&f(o,"svg"),r=n=>!!(o.compareDocumentPosition(
n)&Node.DOCUMENT_POSITION_FOLLOWING)&&Do(l(n),t);return!!e&&SS(e).some(r)}var TS=Tt(()=>at(document,"dialog:modal").find(
t=>{let o=w(t,"::backdrop");return o.opacity==="1"&&_s(o)})),vS=t=>!!TS()&&!f(t,o=>o.matches(":modal, :popover-open"));function Sn(t){
if(!sr(l(t),t))return!1;let o=Wo(t),e=V(o).filter(r=>!C(r,t));return!t.labels||e.some(r=>l(r).height>mS*l(t).height)}var Me="\u22EF",AS=.4,CS=2,td=60;function Ha(t,o){let{left:e,right:r,top:n,bottom:s}=se(t,o);return r-e>=Math.min(CS,t.width)&&
s-n>=AS*t.height}var LS=t=>b(t).transform.startsWith("matrix3d");function RS({left:t,top:o,width:e,height:r},n){let s=Math.
ceil(e/td);return Array.from({length:s},(a,d)=>t+d*e/s).some(a=>sr(new DOMRect(a,o,e/s,r),n))}function NS(t,o){let[e,r]=[
an(o),t.data.trim()?Er(t):[]],n=D=>!Ha(D,e)||[Ns,sr,Rs,qp,Kp].some(G=>G(D,o));if(t.data.trim()&&!r.length&&!l(o).height&&
f(o,LS)||r.length&&r.every(n))return Me;let s=r.every(D=>Ha(D,e)&&D.left>=e.left&&D.right<=e.right),a=(r.length>1||r[0]?.
width>td)&&r.some(D=>RS(D,o));if(s&&!a)return Kr(t,o);let d=D=>Ha(D,e)&&!(a&&sr(D,o));return t.data.replace(/\p{Lo}|[^\s\p{Lo}]+/gu,
(D,G)=>Er(t,G,G+D.length).some(d)?D:Me).replace(/\s+/g," ")}var od=j(t=>no(t)?Le(t).trim()&&Me:Oo(t,od,NS));function Pe(t){
let o=t.map(e=>Ft(od(e))).join(`
`);return!o.includes(Me)||o===t.map(c).join(`
`)?null:o.replace(/⋯(\s*⋯)+/g,Me)}var ed={recognises:Te,value:t=>(Te(t)?.boxes??[]).map(o=>o.value).join("")};var _S=t=>at(t,Kt.codeLine).sort((o,e)=>l(o).top-l(e).top).map(o=>o.textContent).join(`
`),rd={recognises:H("editor"),value(t){return gt(t)?yo(t):t.matches(Kt.codeEditor)?_S(t):Q(t,o=>X(o,z.placeholder)&&!o.isContentEditable)}};var nd={period:/period|meridiem|am.?pm/,year:/year/,month:/month/,day:/day/,hour:/hour/,minute:/minute/,second:/second/},
kS={9999:"year",28:"day",29:"day",30:"day",31:"day",23:"hour",59:"minute"},IS=/^(date|time|datetime-local)$/,id=t=>(U(t,
"input")?t.value:c(t)).replace(/\p{Cf}/gu,"");function MS(t){let o=(y(t,"data-type")||y(t,"aria-label").split(",")[0]).toLowerCase(),
e=Object.keys(nd).find(r=>nd[r].test(o));return e||(/^[ap]m$/i.test(id(t))?"period":kS[y(t,"aria-valuemax")]??"")}function ks(t){
let o=fo(t),e=o.map(MS);return e.map((r,n)=>r==="minute"&&e[n-1]==="minute"?"second":r||y(o[n],"aria-valuemax")!=="12"?r:
e[n+1]==="minute"?"hour":"month")}var sd=t=>t.flatMap(o=>/^(year|month|day)$/.test(o)?o[0]:[]).join("");function ad(t){return fo(
t).length?sd(ks(t)):!U(t,"input")||!IS.test(t.type)?null:sd(new Intl.DateTimeFormat().formatToParts().map(o=>o.type))}function PS({
hour:t,minute:o,second:e,period:r}){let n=/^p/i.test(r??"")?1:0;return[r?String(Number(t)%12+12*n).padStart(2,"0"):t,o,...e?
[e]:[]].join(":")}var cd={recognises:t=>fo(t).length>0,value(t){let o=fo(t).map(a=>id(a).replace(/^\d$/,"0$&"));if(!o.some(
a=>/\d/.test(a)))return"";let e=ks(t),r=e.every((a,d)=>a&&(a==="period"?/^[ap]/i:/^\d+$/).test(o[d])),n=Object.fromEntries(
e.map((a,d)=>[a,o[d]])),s=n.year&&n.month&&n.day&&`${n.year}-${n.month}-${n.day}`,i=n.hour&&n.minute&&PS(n);return r&&(s||
i)?[s,i].filter(Boolean).join("T"):o.join(" ")}};var DS=40,Wa=new h;function ld(t){let o=p(I(t)??t);if(o.length>DS||o.some(n=>n.localName==="canvas"))return null;let e=l(
o[0]),r=n=>[n.left-e.left,n.top-e.top,n.width,n.height];return o.flatMap(n=>[...r(l(n)),...ga(n)]).join()}function fd(t){
let o=Wa.get(t);return!o||o.value===yo(t)||o.looks!==ld(t)?!1:!I(t)?.getAnimations({subtree:!0}).length}function ud(){st(
["keydown"],t=>{let[o]=t.composedPath();!W(o)||!o.matches("[role=slider]:not(input)")||Wa.has(o)||wt(()=>{let e=ld(o);e&&
Wa.set(o,{value:yo(o),looks:e})})})}function pd(t){if(k(t)!=="slider")return null;let[o,e]=gt(t)?[y(t,"min")||"0",y(t,"m\
ax")||"100"]:[y(t,"aria-valuemin"),y(t,"aria-valuemax")];return parseFloat(o)<=parseFloat(e)?[parseFloat(o),parseFloat(e)]:
null}var dd={recognises:t=>k(t)==="slider"&&(!gt(t)||$o(t)!==t),value:yo};var $a={recognises:t=>t.matches("input[role=combobox][aria-haspopup=dialog]")||H("field","slider")(t)&&!ce(t),value:yo},
md={recognises:t=>t.localName==="input"&&/^(text|search|email)$/.test(t.type??"")&&(t.matches("[aria-autocomplete=list],\
 [aria-autocomplete=both]")||[t,I(t)??t].some(o=>X(o,z.typeAhead)))&&$a.recognises(t),value:yo},hd={recognises:t=>t.list,
value:yo};var FS={"native list":Xf,"option group":up,toggle:ap,segments:cd,"code boxes":ed,editor:rd,slider:dd,suggestions:hd,"typ\
e-ahead":md,field:$a,popup:Ta},gd=Object.entries(FS),Is=t=>gd.find(([,o])=>o.recognises(t))?.[0]??"popup";function Ua(t,o){
return gd.find(([,r])=>r[t]&&r.recognises(o))?.[1][t]??Ta[t]}var fe=t=>Ua("value",t)(t),Va=t=>Ua("choices",t)(t),Qo=t=>Ua(
"checked",t)(t);var BS=/^(?:[\p{L}.:]{1,4}\s?)?[\p{Sc}\s-]*\d[\d.,'\s-]*(?:[\p{Sc}%]|\p{Lu}{3}|kr\.?|zł)?$/u,HS=2,bd=t=>b(t).textDecorationLine.
includes("line-through"),ue=t=>bd(t)&&BS.test(c(t))&&V(I(t),HS).some(o=>/\d/.test(Q(o,bd)));var WS=H("image","frame");function Ga(t){let o=Lp(t),e=le(t)&&Is(t)!=="option group";if(e&&Sa(t))return"";let r=Ar(t),n=s=>ue(
s)||o.includes(s)||e&&r(s);return/\d/.test(c(t))||e||o.length?Q(t,n):c(t)}function $S(t){if(c(t))return!1;let o=n=>n.matches(
"img, video, iframe")&&l(n).width>1&&L(n),e=n=>(M(n)||r(n))&&L(n),r=n=>WS(n)||n.matches("svg, canvas, video")||n!==t&&b(
n).backgroundImage.includes("url(");return F(t)?!!t.isContentEditable&&p(t).some(o):p(t).some(e)}function pe(t){let o=k(
t)??"text",e=fe(t),r=ce(t)&&!e?Op(t):"",n=Object.entries({checked:Qo(t)===null?null:vr(t),selected:Xr(t),enabled:Sf(t),invalid:Tf(
t),expanded:ns(t),required:vf(t),read_only:Af(t)});return{role:o,name:M(t)||o==="image"?et(t):y(t,"aria-label"),text:y(t,
"aria-valuetext")||r||Ga(t),value:r?null:e,choices:Va(t),focused:mt()===t,is_draft:gp(t),leads_here:Cf(t),is_belied:zf(t)||
fd(t),date_order:ad(t),has_wordless_content:$S(t)||U(t,"input")&&t.validity.badInput,...Object.fromEntries(n.map(([s,i])=>[
s,i?.value??null])),basis:Object.fromEntries(n.flatMap(([s,i])=>i?.basis?[[s,i.basis]]:[]))}}function ir(t){let o=Qo(t);
return o!==null?String(o):t.matches("select, [type=file]")?Va(t).join(", "):String(fe(t))}var US=600,VS=3,GS=160,ja=H("row","item","card","option"),de=t=>Y(t).flatMap(o=>k(o)?o:de(o)).filter(H("cell"));function yt(t){
let o=k(t)==="row"?de(t).filter(L):[];if(o.length)return o;let e=Y(t).filter(L);return e.length===1&&k(e[0])!=="cell"&&!rt(
e[0])?yt(e[0]):e}var Ps=t=>t.length>1&&t.every(o=>nt(l(o),l(t[0]))),wd=t=>Y(t).flatMap(o=>b(o).display==="contents"?wd(o):
o.checkVisibility()&&!ct(o)?[o]:[]),jS=t=>!c(t).includes(`
`)&&!p(t).some(o=>M(o)&&c(o)!==c(t)),qS=t=>[t.previousElementSibling,t.nextElementSibling].some(o=>o?.className===t.className&&
b(o).display===b(t).display),KS=j(t=>{if(!b(t).display.endsWith("grid")||St(t)||f(t,ja))return[];if(qS(t))return[];let o=wd(
t),e=[];for(let s of o){let i=e.at(-1),a=i?.at(-1);i&&a&&l(s).left>l(a).left?i.push(s):e.push([s])}let r=e.filter(s=>s.length>=
VS),n=o.filter(jS).length>o.length/2&&!o.some(s=>ja(s)||l(s).height>GS);return r.length>1&&n?r:[]}),zS=j(t=>{let o=Y(t).
filter(r=>k(r)==="list"&&L(r)),e=(r,n)=>Ps(yt(r))&&yt(r).length===yt(o[0]).length&&yt(r).every((s,i)=>Math.abs(l(s).left-
l(yt(o[0])[i]).left)<1)&&(n===0||!nt(l(r),l(o[n-1])));return o.length>1&&o.every(e)?o:[]}),Ms=t=>[...KS(t),...zS(t).map(
o=>[o])];function Ds(t){let o=f(t,H("row","card")),e=f(I(t),r=>r===o||Ms(r).length);return(e&&Ms(e).find(r=>r.some(n=>C(
n,t))))??null}function xd(t){let o=t.flatMap(p),e=o.find(i=>Ms(i).length);if(!e||o.some(i=>ja(i)&&L(i)&&!C(e,i)))return null;
let r=Ms(e),[n,...s]=r.map(i=>i.length>1?i:yt(i[0]));return Fs(n,s)?r.slice(1):r}var Od=t=>p(t).filter(rt).every(o=>Number(
b(o).fontWeight)>=US),XS=t=>!!t&&/^\P{L}*\d\P{L}*$/u.test(c(t));function Fs(t,o){let e=t.filter(c),r=i=>F(i)&&k(i)!=="ch\
eckbox"||bt(i);return e.some(i=>/\d/.test(c(i))||p(i).some(r))||!Ps(e)||!o.length?!1:e.every(Od)&&!o.some(i=>i.every(Od))||
t.some((i,a)=>c(i)&&o.every(d=>XS(d[a])))}var YS=80,yd=20,JS=10,Sd=10,ZS=4,Ed=t=>l(t).height<=YS&&Ps(yt(t)),Bs=(t,o)=>Math.abs(t-o)<=yd;function qa(t,o){let[e,r]=[
l(t),l(o)];if(nt(e,r)||!Bs(e.left,r.left)||!Bs(e.right,r.right)||!Ed(o))return!1;let[n,s]=[t,o].map(a=>yt(a).map(d=>l(d).
left)),i=n.slice(1).filter(a=>s.slice(1).some(d=>Bs(d,a)));return i.length>0&&2*i.length>=Math.max(n.length,s.length)-1}
function Td(t,o){return C(t,o)||l(t).width<l(o).width-yd?!1:qa(o,t)||Y(t).slice(0,ZS).some(e=>Td(e,o))}var Ka=t=>I(V(t,Sd).
at(-1)??t)??t,QS=t=>V(t,Sd).some(o=>Y(I(o)??o).some(e=>Td(e,t)));function De(t){return V(t,JS).filter(e=>Y(e).length>1).
findLast(e=>Ed(e)&&QS(e))??null}function vd(t){let[o,...e]=yt(t).map(r=>l(r).width);return e.every(r=>Bs(r,o))}var tE=4,Ya=12,Lr=2,En=H("table"),oE=H("row"),za=Tt(()=>ot().filter(t=>En(t)&&!Ot(t))),Go=j(t=>p(t).filter(o=>oE(o)&&f(o,
En)===t&&L(o))),Ja=(t,o)=>o.left<=t.right+Lr&&o.right>=t.left-Lr&&Math.abs(o.top-t.top)<=Lr&&Math.abs(o.bottom-t.bottom)<=
Lr,eE=(t,o)=>!C(t,o)&&!C(o,t)&&Math.abs(l(t).top-l(o).top)<=Ya&&Go(t).length>1&&Go(t).length===Go(o).length&&Go(t).every(
(e,r)=>Ja(l(e),l(Go(o)[r]))),Xa=j(t=>{let o=new u([t]);for(let e of o)for(let r of za())eE(e,r)&&o.add(r);return za().filter(
e=>o.has(e))});function Ad(t,o){let e=Xa(o),r=e.length>1?Go(o).indexOf(t):-1;return r<0?[t]:e.map(n=>Go(n)[r])}var Cd=t=>t.
matches("thead th, thead td, [role=columnheader]")||rE(t),rE=t=>t.localName==="th"&&!t.parentElement?.querySelector(":sc\
ope > td"),Tn=t=>En(t)&&Go(t).length>0&&Go(t).every(o=>yt(o).every(Cd)),nE=(t,o)=>Math.abs(l(t).left-l(o).left)<=Lr;function sE(t,o){
let[e]=Lt(l(o));return l(t).left<e&&e<l(t).right}function iE(t,o){let e=p(o).filter(i=>!Ot(i)),r=e.find(En);if(r){let i=Go(
r).some(a=>l(a).height>Lr&&yt(a).some(Cd));return nE(r,t)&&l(r).top-l(o).top<=Ya&&!i}let n=yt(Go(t).at(-1)??t),s=i=>i.length===
n.length&&i.every((a,d)=>sE(a,n[d]));return n.length>1&&e.some(i=>c(i)&&s(yt(i)))}var aE=j(t=>{if(!Tn(t))return null;let o=V(
t,tE).flatMap(r=>Et(r,1)).find(W);return o&&Math.abs(l(o).top-l(t).bottom)<=Ya&&iE(t,o)?o:null});function cE(t){let o=aE(
t);return o?[t,p(o).find(En)??o]:[t]}function me(t){let o=za().map(cE).find(e=>e.length>1&&e.includes(t));return o||(Xa(
t).length>1?Xa(t):[t])}var lE=7,Qa=H("row"),Za=t=>y(t,"aria-rowindex")||y(t,"row-index"),fE=j(t=>{let o=p(t).filter(e=>Qa(e)&&L(e));return m.groupBy(
o,e=>f(e,H("table"))===t?Za(e):"")});function Gt(t){let o=Qa(t)?f(t,H("table")):null;return(o&&Za(t)?fE(o).get(Za(t)):null)??
(o?Ad(t,o):[t])}function Ld(t){let o=Y(t),e=s=>k(s)===k(t)&&Y(s)[0]?.localName===o[0].localName,n=(k(t)==="item"||lo(t)===
"treeitem")&&!rt(t)?o.filter(s=>!p(s).some(e)):o;return n.length&&n.length<o.length?n:null}function Rd(t){let o=n=>Ja(l(
t),l(n)),e=V(t,lE).at(-1)??t,r=e.parentElement===document.body?document.body:e;return[...Gt(t),...p(r).filter(n=>Qa(n)&&
o(n)&&L(n))]}var uE=3,Hs=H("row"),tc=H("row","item","card","option"),pE=H("table","list","dialog","form"),jt=t=>`${t.localName}.${t.classList[0]??
""}`,Fo=j(t=>{let o=I(t);if(!o)return[];let e=s=>Y(s)[0]?.localName,[r,n]=[jt(t),e(t)];return Y(o).filter(s=>jt(s)===r&&
e(s)===n&&!Ot(s))}),te=t=>Fo(t).length>1,ar=t=>p(t).some(o=>o!==t&&(M(o)||o.onclick)),kd=t=>te(t)&&ar(t),dE=t=>Bt(t)&&b(
t).display!=="inline-block"||k(t)==="cell",Id=(t,o)=>c(t)!==c(o)||ar(t),mE=(t,o,e)=>X(t,e==="card"?z.card:z.holder)&&(Id(
t,o)||te(t));function hE(t,o){let e=Fo(t).filter(n=>n!==t);if(!e.length)return!1;let r=n=>k(n)==="card"||X(n,z.card);return o===
"card"&&f(I(t),r)?!1:ar(t)||e.some(ar)||!nt(l(t),l(e[0]))}var Nd=t=>Zn(b(t))&&!bt(t)&&!!Q(t,M),gE=t=>Nd(t)&&Y(I(t)??t).some(
o=>Nd(o)&&ar(o)&&b(o).padding===b(t).padding&&(l(o).left>l(t).right||l(o).right<l(t).left)),bE=(t,o)=>!o||!ar(o)&&ar(t)&&
!gE(o)&&l(t).height<uE*l(o).height&&!p(t).some(kd),OE=(t,o)=>Y(t).some(e=>C(e,o)&&kd(e)),wE=t=>pE(t)||t.localName==="mai\
n";function xE(t,o){let e=null;for(let r of V(t)){if(tc(r))return r;if(wE(r))return e??(k(r)==="form"?r:null);if(!dE(r)){
if(mE(r,t,o))return r;if(Id(r,t)){if(hE(r,o))return e&&OE(r,t)?e:r;if(bE(r,e)&&(e=r),r.localName==="section")break}}}return e}
function jo(t,o){let e=o==="row"?f(t,Hs):null;if(e)return e;let r=xE(t,o);return o==="row"&&r&&!tc(r)?yE(r,t):r}function yE(t,o){
let e=De(o);return!e||!C(e,t)?t:c(t)===c(o)&&!p(t).some(n=>bt(n)&&L(n))||!vd(e)?e:t}var he=t=>t.matches("th, [role=colum\
nheader]");function SE(t){let o=I(t);return!!o&&k(o)!=="table"&&X(o,z.notData)&&p(o).some(he)}function EE(t){if(ku.test(
c(t))&&Fo(t).length<=2)return!1;if(!Hs(t))return!X(t,z.notData);let o=de(t);return t.closest("thead, tfoot")||SE(t)||o.length&&
o.every(he)?!1:!(o.length===1&&(o[0].colSpan??1)>1)&&!o.some(r=>r.matches("[role=columnheader]"))}function Ws(t){if(f(t,
r=>X(r,z.skeleton)&&!c(r)||r.matches("[aria-busy=true]")))return!0;if(c(t))return TE(c(t));let e=r=>M(r)||r.matches("img\
, canvas, video, iframe")||b(r).backgroundImage.includes("url(");return!p(t).some(e)}var TE=t=>t.split(`
`).every(o=>ms.test(o));function Md(t){let o=f(t,H("table")),e=Number(t.getAttribute("aria-setsize")??o?.getAttribute("a\
ria-rowcount")??0);if(!e)return!1;let r=t.hasAttribute("aria-setsize")||!o?Fo(t).length:vE(o);return e<0||e>r}var vE=j(t=>new u(
p(t).filter(Hs).map(o=>Gt(o)[0])).size);function vn(t){let o=new u(t);return t.filter(e=>!f(I(e),r=>o.has(r)))}function AE(t,o){
let e=i=>!Bt(i)&&c(i)&&!o.includes(i)&&!ht(i)&&!X(i,z.notData),r=t.filter(i=>L(i)&&e(i)&&Fo(i)[0]===i).map(i=>Fo(i).filter(
e)),n=r.find(i=>i.length>1),s=n?.length===2?r.find(i=>i!==n&&i.length>1&&C(n[1],i[0])):null;return n&&s&&Fs(yt(n[0]),s.map(
yt))?s:n??r.find(i=>Y(i[0]).length>1)??[]}function oc(t,o){if(t.length===2&&me(t[0])[1]===t[1]&&Tn(t[0]))return oc([t[1]],
o);let e=t.flatMap(p).filter(n=>t.length>1||n!==t[0]||k(n)!==o),r=[H(o),n=>o==="card"&&X(n,z.card),n=>tc(n)&&n.localName!==
"option",n=>X(n,z.holder)&&!t.includes(n)];for(let n of r){let s=e.filter(n);if(s.length)return _d(vn(s.filter(L)).filter(
EE),o)}return t[0]===document.documentElement||e.some(n=>n.matches("table, ul, ol"))?[]:_d(AE(e,t),o)}function _d(t,o){let[
e,...r]=t;return o==="row"&&e&&!Hs(e)&&Fs(yt(e),r.map(yt))?r:t}function Rr(t){let o=io(t);if(!o)return null;let[e]=o,r=pe(e);o.length>1&&(r.text=o.map(Ga).join(`
`));let n=jo(e,"item"),s=l(J(e)),a=!!r.value&&(Pa(e)||lt(e)&&Rs(s,e))?Me:null;return{element:r,painted:r.value===null?Pe(
o):a,widget:Is(e),password:e.type==="password",native:gt(e)||e.localName==="option"?e.type??"option":null,hidden:$o(e)!==
e,has_double:!!tn(e),placeholder:y(e,"placeholder"),bounds:pd(e),readonly:!!e.readOnly,segments:fo(e).map((d,P)=>[tt(d),
ks(e)[P]]),options:Ao(e).map(d=>[d.label,!d.matches(":disabled")]),values:Ao(e).map(d=>d.value),out_of_reach:s.height>0&&
Ns(s,J(e)),context:n?dt(c(n)):""}}var $s=class{constructor(o){this.loading=o}before=null;lines=[];invalid=new u;hash="";typedIn=null;press=null;view=null;filled=!1;lost=null;reverted=[];readsTooltips=!1;changes=new u;touched=new u;frames=[];left=new u;errors=[];leaving=!1;blocked=!1;upload=null;rewritten=new O;activity=0;timers=new m;reading=0;awaitsFrame=!1;busyAt=0;postedAt=-1/0;handedOverAt=-1/0;settled=!1;activityTold=0;framesTold=0},
B=new $s(!0);function Pd(){B=new $s(!1)}var so=j(t=>t.normalize("NFKC").toUpperCase().toLowerCase().replace(/[^\p{L}\p{N}]+/gu,"")),CE=t=>t.normalize("NFKC").replace(
/[\s\ufe0f]+/g,"");function kt(t){let o=t.split(/[^\p{L}\p{N}\p{M}]+/u).map(so).filter(Boolean),e=o.length?so:CE,r=e(t),
n=o.length?o:[r];return{hasWords(s){let i=e(s);return n.every(a=>i.includes(a))},isIn:s=>e(s).includes(r),is:s=>e(s)===r}}
var LE=Tt(()=>{let t=new u;for(let o of ot()){if(!(oo(o)||o.localName==="slot")&&!qr(o)&&!Ce().has(o))continue;let r=o;for(;r&&
!t.has(r);r=I(r))t.add(r)}return t});function RE(t,o){let e=[...Io(o)].filter(Wt).map(r=>r.data);return t.isIn(e.join(""))&&
xr(o)}function qt(t,o){let e=[],r=n=>{if(Ze(n)||!LE().has(n)&&!t.hasWords(n.textContent))return!1;let s=n.localName!=="s\
elect"&&Y(n).filter(r).length>0,i=(!s||RE(t,n))&&t.isIn(c(n));return i&&e.push(n),i||s};return o.forEach(r),e}var Dd=new O;function Us(t,o){if(Dd.has(t))throw new S("cuelog has wrapped one native twice.");let e=new v(t,o);return Dd.
add(e),e}function ut(t,o,e){let r=t?.[o];!t||typeof r!="function"||(t[o]=Us(r,{apply:(n,s,i)=>e(()=>Reflect.apply(n,s,i),
i,s)}))}function Vs(t,o){let e=window[t];if(typeof e!="function")return;let r=Us(e,{construct:(n,s,i)=>o(()=>Reflect.construct(
n,s,i),s)});e.prototype.constructor=r,window[t]=r}function Gs(t,o,e){let r=Object.getOwnPropertyDescriptor(t,o);r?.configurable&&
Object.defineProperty(t,o,{...r,set(n){e(this,n,()=>r.get?.call(this)),r.set?.call(this,n)}})}function Fd(t,o,e){let r=Object.
getOwnPropertyDescriptor(t,o);if(!r?.configurable||!r.get)return;let n=Us(r.get,{apply(s,i){let a=Reflect.apply(s,i,[]);
return e(i,a),a}});Object.defineProperty(t,o,{...r,get:n})}function Bd(t,o,e){let r=Object.getOwnPropertyDescriptor(t,o);
if(!r?.configurable||!r.get)return;let n=Us(r.get,{apply:(s,i)=>e(Reflect.apply(s,i,[]))});Object.defineProperty(t,o,{...r,
get:n})}var Hd={subtree:!0,childList:!0,attributes:!0,characterData:!0,attributeOldValue:!0,characterDataOldValue:!0},Wd=()=>{},
$d=[];function NE({type:t,target:o,attributeName:e,oldValue:r}){return t==="childList"?!0:r!==(W(o)?o.getAttribute(e??""):
o.nodeValue)}function Ud(t){let o=t.filter(NE);o.length&&Wd(o)}var js=new MutationObserver(Ud),An=()=>Ud(js.takeRecords());
function qs(){js.takeRecords()}function Vd(t){Wd=t,js.observe(document,Hd),ut(Element.prototype,"attachShadow",o=>{let e=o();
return e.mode==="closed"&&Xl(e),js.observe(e,Hd),$d.push(new N(e)),e})}var ge=()=>$d.flatMap(t=>t.deref()??[]);function nc(){return[document.body,...ge().flatMap(e=>[...e.children]).filter(e=>e.checkVisibility())].flatMap(e=>(e?.innerText??
"").split(/[\n\t]/)).map(e=>e.trim()).filter(Boolean)}function Gd(t,o,e){let r=[];for(let n=400;n>0&&(o+=e)in t;n-=t[o].
length)r.push(t[o]);return e>0?r.join(`
`).slice(0,400):r.reverse().join(`
`).slice(-400)}function rc(t,o,e,r){let n=new u(o),s=[];for(let[i,a]of t.entries()){if(s.length===e)break;n.has(a)||!r(a)||
(n.add(a),s.push([Gd(t,i,-1),a,Gd(t,i,1)]))}return s}var sc=()=>[document,...ge()].flatMap(t=>at(t,`[aria-invalid], :use\
r-invalid, ${Kt.invalid}`)).filter(Ef);function jd(){let t=mt();B.lines=nc(),B.before=new u(B.lines),B.invalid=new u(wt(
sc)),B.hash=location.hash,B.typedIn=t?.matches("input, textarea")?t:null}function Ks(t){if(B.settled=!0,!B.before||!B.changes.
has("dom"))return[document.title,[],[]];let[o,e]=[B.lines,nc()],r=n=>n.length<5e3;return[document.title,rc(e,o,t,r),rc(o,
e,t,r)]}function qd(t){let o=kt(t);return rc(B.lines,nc(),40,e=>o.isIn(e))}function zs(t){let o=mt(),e=t?[o?.selectionStart,
o?.selectionEnd,String(getSelection()).length,getSelection()?.focusOffset]:[];return{byKey:t,focused:o,place:[xt.scrollX(),
xt.scrollY(),...e].join()}}function Kd(t){let o=zs(t.byKey);return o.place!==t.place||t.byKey&&o.focused!==t.focused}var IE=/\d|^[:«_]|[=+/]|[a-z][A-Z]{2}|[b-df-hj-np-tv-xz]{6}/,ME=/^[:«_]r/,PE=/^[a-z_-]{1,20}$/i,Bo=j(t=>{if(M(t)||!t.firstElementChild||
t.localName==="form")return[];let o=at(t,"input[type=radio], [role=radio]");return new u(o.map(e=>y(e,"name"))).size===1?
o:[]});function cc(t){let o=y(t,"href");if(!U(t,"a")||/^(#!?|javascript:.*|)$/i.test(o)||!/^https?:/.test(t.protocol))return"";
let e=[...new T(t.href).searchParams].map(([n,s])=>`/?${n}=/${PE.test(s)?s:"*"}`),r=o.startsWith("#")?"":t.pathname+e.join(
"");return t.origin===location.origin?r+t.hash:r.length>1?`elsewhere:${r}`:""}var DE=t=>gt(t)&&t.name&&(t.type==="hidden"||
!L(t));function FE(t){if(t.hasAttribute("name"))return y(t,"name");if(Bo(t).length)return y(Bo(t)[0],"name");if(!F(t)&&!t.
matches("[aria-haspopup=listbox]"))return"";let o=[t.previousElementSibling,t.nextElementSibling].filter(W).filter(DE),e=o.
length===1?y(o[0],"name"):"";return/csrf|token/i.test(e)?"":e}var Cn=t=>t.replace(/(?<=.)[-_]/g,"").toLowerCase(),ic=(t,o)=>o.
test(t)?"":t,ao=j(t=>{let o=BE(t);return o?{...ac(o),...ac(t)}:ac(t)});function BE(t){let{host:o}=t.getRootNode();return o&&
M(t)&&p(o).filter(M).length===1?o:null}function ac(t){if(!t.attributes.length&&!Bo(t).length)return{};let o=t.matches("b\
utton, input[type=checkbox], input[type=radio]")&&t.value!=="on",e={testid:Or.map(r=>y(t,r)).find(Boolean)??"",id:ic(y(t,
"id"),IE),name:ic(FE(t),ME),value:o?y(t,"value"):"",href:cc(t),autocomplete:ic(y(t,"autocomplete"),/^(on|off|no\w*|false)$/)};
return Object.fromEntries(Object.entries(e).filter(([,r])=>r&&r.length<=200))}function Fe(t){let o=k(t);return Bo(t).length?
"radios":o==="button"?t.form&&/^(submit|image)$/.test(t.type??"")?"submit":"button":o==="editor"||t.localName==="textare\
a"?"textarea":o==="field"&&U(t,"input")?t.type:o==="switch"?"checkbox":o??""}var zd=new h,Xs=new h,Be=null,Xd=t=>t.toLowerCase().replace(/[^\p{L}1-9]/gu,"");function lc(){Be&&Be.field.value===Be.old&&
Xs.set(Be.field,Be.old),Be=null}function Yd(t){return Be?.field===t&&lc(),Xs.has(t)&&Xs.get(t)===t.value}function Jd(){st(
["focus","change","blur"],t=>{let[o]=t.composedPath();if(!W(o)||!o.matches("input, textarea")||ce(o))return;let[e,r]=[zd.
get(o),o.value??""];t.type==="focus"?zd.set(o,r):e&&Xd(e)!==Xd(r)&&(lc(),Be={field:o,old:e})}),st(["click","keydown","in\
put"],t=>{let[o]=t.composedPath();t.isTrusted&&lc(),t.type==="input"&&t.isTrusted&&W(o)&&Xs.delete(o)})}var be=new m;function Ys([t,o]){let e=Z(t);if(B.filled=!0,e&&be.set(e,{step:o,held:ir(e),marks:To(ao(e))}),be.size>100){
let[r]=be.keys();be.delete(r)}return!!e}function WE(t,o){if(t.isConnected)return t;if(o==="{}")return null;let e=ot().filter(
r=>F(r)&&To(ao(r))===o);return e.length===1?e[0]:null}function Zd(t,{held:o,marks:e}){let r=WE(t,e);return!r||!K(r)||ir(
r)===o?!1:!lt(r)||!ir(r).trim()||ir(r)===r.defaultValue}var fc=()=>[...be].filter(t=>Zd(...t)).map(([,{step:t}])=>t),$E=()=>[
...be].filter(([t,{held:o}])=>Yd(t)&&t.value!==o).map(([,{step:t}])=>t);function Qd(){if(!(!B.lost||B.filled))for(let[t,
o]of be)!B.lost.includes(o.step)&&(!t.isConnected||Zd(t,o))&&be.delete(t)}function tm(){st(["click","keydown"],t=>{let o=t.
type==="click"||"key"in t&&t.key==="Enter";!t.isTrusted||!o||!be.size||(B.lost??=wt(fc),B.reverted=$E())})}var om=["click","dblclick","auxclick","contextmenu","mousedown","mouseup","pointerdown","pointerup","keydown","keyup","k\
eypress","beforeinput","submit","dragstart","dragend","drop"],UE=new u(om),uc=new h,em=t=>t.handleEvent??t,pc=t=>Function.
prototype.toString.call(em(t));function VE(t,o,e){if(!UE.has(o)||!e||typeof em(e)!="function"||t===window&&pc(e).includes(
"_hitTargetInterceptor"))return;let r=uc.get(t)??new m;uc.set(t,r.set(o,(r.get(o)??new u).add(e)))}var Js=(t,o)=>t.flatMap(
e=>[...o].flatMap(r=>{let n=[...uc.get(e)?.get(r)??[]],s=Reflect.get(e,`on${r}`);return typeof s=="function"?[...n,s]:n})),
Zs=t=>Js([t],["click","mousedown"]).length>0;function rm(t){let o=f(t,M)??t,e=[],r=t;for(;r&&r!==o;r=I(r))e.push(r);return[
...e,o]}function GE(t,o){let e=t.composedPath().filter(W),{clientX:r,clientY:n}=t;return{parts:wt(()=>rm(o)),point:"clie\
ntX"in t?[r,n]:null,types:new u,heardBy:new u,deaf:new u(e),heard:Kn(o)||e.some(s=>Reflect.get(s,"protocol")==="javascri\
pt:")}}function jE(t){let o=t.composedPath(),[e]=o;if(!W(e)||!(t.isTrusted||B.press))return;B.press??=GE(t,e);let{press:r}=B;
r.types.add(t.type);for(let n of o){let s=Js([n],[t.type]);s.length&&(r.heard=!0,r.deaf.delete(n),W(n)&&r.parts.includes(
n)&&s.forEach(i=>r.heardBy.add(i)))}}function nm({parts:t,point:o,types:e,heardBy:r,deaf:n,heard:s}){if(!s)return"lost";
let i=!t[t.length-1].isConnected,a=i&&(o?Xt(o):mt()),d=a?wt(()=>rm(a)):t,P=new u([...r].map(pc));if(Js(d,e).some(G=>!P.has(
pc(G))))return"lost";if(P.size)return"heard";let D=[...n].filter(G=>G!==document.body&&G!==document.documentElement);return i||
Js(D,e).length?"lost":"heard"}function sm(){st(om,jE),ut(EventTarget.prototype,"addEventListener",(t,[o,e],r)=>{VE(r??window,
o,e),r&&/^(mouse)?wheel$/.test(o)&&bu(r),t()})}var Nr=t=>Fl.test(eo(t))&&!p(t).some(o=>F(o)||o.localName==="form")&&!f(t,M),Qs=t=>rt(t)&&Yo(b(t).color).some(cf)&&/\p{L} \p{L}/u.
test(c(t))&&!f(t,o=>M(o)||ht(o)||o.localName==="label"),vt=j(t=>{if(!t.attributes.length&&t.localName!=="output")return null;
let o=k(t);if(o==="alert"||o==="status")return o;if(M(t)||t===document.body)return null;let e=y(t,"aria-live");return e===
"assertive"||Nr(t)||X(t,z.alert)?"alert":e==="polite"||X(t,z.status)?"status":null});var im=7,qE=8,KE=9,zE=2,dc=1.15,XE=40,YE=80,JE=.2,mc="legend, caption, summary, figcaption";function Jt(t){if(ht(t)){let r=t.
localName.match(/^h(\d)$/)?.[1];return Number(r??(y(t,"aria-level")||zE))}if(t.matches(mc)||X(t,z.heading))return im;let o=b(
t);return(Number(o.fontWeight)>=ds||parseFloat(o.fontSize)>dc*parseFloat(b(document.body).fontSize))&&At(t)===c(t)&&!f(t,
M)?qE:0}var oi=t=>f(t,o=>ht(o)||o.matches(mc))??(Jt(t)?t:null);function qo(t){let o=p(t).slice(0,XE).find(r=>rt(r)&&L(r));
if(!o)return null;let e=f(o,r=>ht(r)||r===t);return e&&ht(e)?e:Jt(o)?o:null}var ZE=H("section","form","dialog","card","i\
tem","sidebar","menu"),ti=t=>ZE(t)||t===document.body||t.localName==="main",QE=t=>Et(t,1).map(l).every(o=>o.height>0&&o.
height<YE&&nt(o,l(t)));function am(t){let o=t;for(let e=I(o);e&&!ti(e)&&!(!QE(o)&&e.localName!=="header"&&!X(e,z.headingBar));e=
I(o))o=e;return o}function tT(t,o){let[e,r,n]=[t,o,document.body].map(a=>parseFloat(b(a).fontSize)),s=Number(b(t).fontWeight)>=
Math.min(ds,Number(b(o).fontWeight)),i=e>dc*n&&Math.max(e/r,r/e)<dc;return!ht(t)&&i&&s&&!/\d/.test(c(t))}function cm(t,o,e){
let r=qo(t);if(!r||t.localName==="table")return!1;let n=Jt(o)||KE;if(n<im){let s=Zn(b(t))&&!te(t)&&c(t)!==c(r),i=t.previousElementSibling!==
e&&(r===t?!!t.nextElementSibling:s);return Jt(r)<=n||i&&tT(r,o)}return ht(r)||jt(r)===jt(o)&&jt(t)===jt(e)}function lm(t){
let[o,e]=So(t);if(e||ti(o)||p(o).some(oT))return[];let r=am(o),n=Et(r,1).filter(W),s=n.findIndex(i=>cm(i,t,r));return s<
0?n:n.slice(0,s)}var oT=t=>F(t)||H("table","list")(t);function ei(t){let o=f(t,M);if(!o||o.matches("summary, [aria-expan\
ded]"))return o;let e=Et(o,1).find(W);if(!bt(o)||!e||M(e)||Et(o,-1).length)return null;let[r,n]=[l(o),l(e)];return Math.
abs(r.width-n.width)<JE*r.width&&n.top>=r.bottom-1&&c(o).startsWith(c(t))?o:null}function eT(t,o){let e=p(t).find(M);return!!e&&
jt(e)===jt(o)&&c(t).startsWith(c(e))}function rT(t){let o=t.hasAttribute("aria-expanded")?Zt(t,y(t,"aria-controls")):null;
return o&&L(o)&&!C(o,t)?o:null}function So(t){let o=I(f(t,mc));if(o)return[o];let e=ei(t),r=f(t,ht)??t,n=am(e&&C(e,r)?e:
r),s=e&&rT(e);if(s&&!C(n,s))return[n,s];let i=I(n);if(!i)return[n];let a=pt=>cm(pt,r,n)||!!e&&jt(pt)===jt(n)&&eT(pt,e),[
d,P]=[Et(n,-1),Et(n,1).filter(W)],D=P.findIndex(pt=>a(pt)||pt.localName==="footer"&&!ti(i));if(D<0&&!d.filter(W).some(a)&&
i!==document.body&&(ti(i)||!d.some(Re)))return[i];let q=D<0?P:P.slice(0,D);return[n,...q.filter(pt=>i!==document.body||pt.
localName!=="footer")]}var He=[],We=new u,um=()=>He.map(({element:t,...o})=>({...o,is_still_in_frame:window!==top&&t.isConnected&&At(t)===o.text}));
function pm(){He.length=0}function aT(){let t=frameElement?.getBoundingClientRect();return!frameElement||!t?!1:!(t.right>
0&&t.bottom>0&&t.left<parent.innerWidth&&t.width>1&&t.height>1)||!frameElement.checkVisibility({opacityProperty:!0,visibilityProperty:!0})}
function hc(t){if(document.readyState==="loading")return;let o=!We.size;for(let e of t){if(We.size>=30)break;We.add(W(e)?
e:e.parentElement)}o&&We.size&&Ct.requestAnimationFrame(dm)}function dm(){let t=[...We].filter(W).filter(o=>o.isConnected&&
o.textContent.length<=400);We.clear(),aT()||wt(()=>t.forEach(pT))}var cT=t=>t.playState==="running"&&t.effect?.getComputedTiming().
endTime!==1/0;function fm(t){!V(t).flatMap(e=>e.getAnimations({subtree:e===t})).some(cT)||!t.textContent.trim()||(We.size||
Ct.requestAnimationFrame(dm),We.add(t))}var lT=t=>(t.innerText??c(t)).split(/[\n\t]/).every(o=>!o.trim()||B.before?.has(
o.trim())),fT=t=>!c(t).includes(`
`)&&!Jt(t)&&!f(t,"tr, li, a, button")&&Fo(t).length===1;function uT(t){if(p(t).some(F)||f(t,"tr"))return null;let o=f(t,
vt)??p(t).find(vt);return o?vt(o):ct(t)||fT(t)?"text":null}function pT(t){if(!c(t))return fm(t);let o=lT(t)?null:uT(t);if(!o)
return;let e=Pe([t]);if(e!==null&&fm(t),e!==null&&!ft(e))return;let r=He.find(n=>n.text===At(t)&&!n.replaced);r?r.painted&&
(e??r.text).length>=r.painted.length&&(r.painted=e):hT(t,o,e)}var mm=t=>!!f(t,Nr)||p(t).some(Nr),dT=t=>t.matches("progre\
ss, [role=progressbar], [aria-busy=true]")||X(t,z.spinner);function mT(t,o){return mm(t)||un.test(c(t))?!1:o!=="alert"&&
ys.test(c(t))||p(t).some(dT)}function hT(t,o,e){let r=p(t).some(P=>X(P,z.goodNews)),n=mm(t)||un.test(c(t))||Qs(t),s=n||o===
"alert"&&!r,i=P=>P.element===t||s&&!P.text.includes(c(t));for(let P of He)P.replaced||=!P.is_progress&&i(P);let a=mT(t,o);
if(He.push({element:t,text:At(t),painted:e,role:o,is_progress:a,is_error:n,is_bad_news:s,replaced:!1}),He.length<=20)return;
let d=He.findIndex(P=>P.replaced);He.splice(Math.max(d,0),1)}function hm(){Ae("DOMContentLoaded",()=>{hc(at(document,`[r\
ole=alert], [role=status], [aria-live], ${Kt.message}`))})}var Oe={timer:1,message:1,frame:.5,answer:.25,yield:.125},$e={action:null,depth:0},Ln=null,Rn=null,gc=new h;function _o(){
if(Ln)return Ln;let t=window.event?.target;if(t instanceof MessagePort&&Rn)return Rn;let o=t&&gc.get(t);return o||(t instanceof
WebSocket||t instanceof EventSource?B.frames.length||B.loading?{action:B,depth:Oe.message}:$e:{action:B,depth:0})}var co=(t=_o())=>t.
action===B;function Nn(t,o){gc.set(t,o)}var gm=t=>gc.get(t)??_o();function bm(){Rn=_o(),Rn.action&&(Rn.action.postedAt=g.
now())}function lr(t){An();let o={...t};Ln=o;let e=12,r=()=>{if(Ln===o){if(e>0){e--,Ct.queueMicrotask(r);return}An(),Ln=
null}};Ct.queueMicrotask(r)}function Ho(t,o=_o()){co(o)&&(B.changes.add(t),B.activity++,B.busyAt=g.now())}var fr=()=>window.
event?.type??"",_n=()=>/^(mouse|pointer)(over|out|enter|leave|move)$/.test(fr());var ri=null,Ue=null;function wm(){let t=Ue&&(Ue.event.defaultPrevented?Ue.given:Ue.selected||null),o=ri??t;return[ri,Ue]=
[null,null],o}function bT(){let t=mt();return!t||!(U(t,"input")||U(t,"textarea"))?String(getSelection()??""):t.type==="p\
assword"?"":t.value.slice(t.selectionStart??0,t.selectionEnd??void 0)}function Om(t,o){return Ho("view"),t.then(async()=>{
ri=await o()})}async function OT([t]){return t?.types.includes("text/plain")?(await t.getType("text/plain")).text():""}function xm(){
let t=window.Clipboard?.prototype;ut(t,"writeText",(o,[e])=>Om(o(),()=>String(e))),ut(t,"write",(o,[e])=>Om(o(),()=>OT(e))),
ut(DataTransfer.prototype,"setData",(o,[e,r])=>(Ue?.event.eventPhase&&/^text(\/plain)?$/i.test(e)&&(Ue.given=String(r)),
o())),st(["copy","cut"],o=>{o.isTrusted&&([ri,Ue]=[null,{event:o,selected:bT(),given:null}])})}var ni=null,ym=!1,kn=()=>!!ni;function Sm(t){return ni=t,ym}function Em(t){return ni?(B.loading||!co())&&ni.some(e=>e===
"*"||e===t.url.split("?")[0]):!0}function Tm(){ym||=B.loading}var yT=/[\p{L}\p{N}]+/gu,ST=/\\(?:u([\da-f]{4})|.)/gi,ET=/\S*\d\S*/g,ur=new u,vm=t=>t.toLowerCase().match(yT)??[];function Oc(t){
let o=t.replace(ST,(e,r)=>r?String.fromCharCode(parseInt(r,16)):" ");for(let e of vm(o))ur.delete(e),ur.add(e);for(let e of ur){
if(ur.size<=2e4)break;ur.delete(e)}}function TT(t){typeof t=="string"?Oc(t.slice(0,5e4)):t instanceof Blob?t.slice(0,5e4).
text().then(Oc,String):Oc(new TextDecoder().decode(t.slice(0,5e4)))}function Am(){let t=new O,o=[WebSocket,EventSource];
Fd(MessageEvent.prototype,"data",(e,r)=>{t.has(e)||!o.some(n=>e.target instanceof n)||(t.add(e),TT(r))})}var Cm=t=>t.replace(
ET,"#").replace(/\s+/g," ").trim();function*Lm(t){for(let o of[document,...ge()]){let e=document.createTreeWalker(o,NodeFilter.
SHOW_TEXT);for(let r=e.nextNode();r;r=e.nextNode()){let n=r.nodeValue??"";t(n)&&r.parentElement?.checkVisibility({visibilityProperty:!0})&&
(yield Cm(n))}}}function vT(t){let o=vm(t);return o.length>0&&2*o.filter(e=>ur.has(e)).length>=o.length}function Rm(){let t=[];
for(let o of ur.size?Lm(vT):[])if(t.push(o)>=200)break;return t}function Nm(t){let o=new u(t);return[...Lm(e=>o.has(Cm(e)))]}var xc=[],_m=()=>xc.splice(0);function In(t){B.left.size<100&&B.left.add(t)}function km(t){B.loading||(co()&&B.press&&(B.
handedOverAt=g.now()),In(`a message to ${t}`))}function AT(){ut(Navigator.prototype,"sendBeacon",(t,[o])=>(In(`a beacon \
to ${o}`),kn()?!0:t()))}function CT(){Vs("WebSocket",t=>{let o=t();return xc.length<100&&xc.push(o.url),o}),ut(WebSocket.
prototype,"send",(t,o,e)=>{co()?B.frames.length<100&&(B.frames.push(e.url),B.busyAt=g.now()):In(`a WebSocket frame to ${e.
url}`),Em(e)?t():Tm()})}function LT(){Vs("EventSource",(t,o)=>{if(B.loading)return t();let e=_o();In(`an event stream fr\
om ${o[0]}`),kn()&&(o[0]="data:,");let r=t();return Nn(r,e),r})}var si=t=>o=>{km(t),o()};function RT(){ut(window.Worker?.
prototype,"postMessage",si("a worker")),ut(window.ServiceWorker?.prototype,"postMessage",si("a service worker")),ut(window.
BroadcastChannel?.prototype,"postMessage",si("other tabs and workers")),ut(window.RTCDataChannel?.prototype,"send",si("a\
 peer")),st(["message"],t=>{t.source!==window&&In("a message to a frame")})}function NT(){let t=new h,o=new O;Vs("Messag\
eChannel",e=>{let r=e();return t.set(r.port1,r.port2).set(r.port2,r.port1),r}),ut(MessagePort.prototype,"start",(e,r,n)=>{
o.add(n),e()}),Gs(MessagePort.prototype,"onmessage",e=>o.add(e)),ut(MessagePort.prototype,"postMessage",(e,r,n)=>{let s=t.
get(n);(!s||!o.has(s))&&km("a worker or a frame"),bm(),e()})}function Im(){AT(),CT(),LT(),Am(),RT(),NT()}var kT=`input:not([type=hidden], [type=submit], [type=button]), select, textarea,
  [contenteditable=true], [contenteditable=''], [aria-checked]`,IT=`dialog[open], [role=dialog], [role=alertdialog], [ar\
ia-modal=true], ${Kt.modal}`,Dm=!1,yc=null,Mm=null,_r=null,Pm=0;function Fm(){if(window!==top)return null;try{return[Object.
fromEntries(Object.entries(localStorage)),Object.fromEntries(Object.entries(sessionStorage))]}catch{return null}}function MT(){
try{return document.cookie}catch{return""}}function Bm(){let t=Fm();yc=t&&{url:location.href,cookie:document.cookie,storages:t},
ut(window.IDBFactory?.prototype,"open",o=>(Dm=!0,o()))}var Hm=t=>[document,...ge().filter(o=>o.host.isConnected)].flatMap(
o=>at(o,t)),PT=t=>t.labels?.[0]?.textContent.trim()||y(t,"aria-label")||y(t,"placeholder")||y(t,"name"),DT=()=>Hm(kT).filter(
t=>t.checkVisibility()||t.labels?.[0]?.checkVisibility()).slice(0,500).map(t=>[PT(t),ir(t),t.type==="password"]);function FT(){
let t=Hm(IT).filter(e=>e.checkVisibility({visibilityProperty:!0}));return(!t.length&&Qr()?vo():t).map(e=>y(e,"aria-label")||
dt((e.innerText??"").trim()))}function ii(t){_r&&t===_r.name&&(yc=null,Mm=_r.storages);let o=Fm();return _r={name:`${ne}\
:${Pm}`,storages:To(o)},Pm++,{name:_r.name,beginning:yc,storages:_r.storages===Mm?null:o,cookie:MT(),uses_database:Dm,dialogs:FT(),
fields:DT(),pushed:Rm()}}var Wm=[],$m=[],Um=[],Vm=[],Gm=()=>({background:Wm.splice(0),caused:Vm.splice(0),timed:$m.splice(0),earlier:Um.splice(0)});
function jm(t,o,e){let r=e.action&&!co(e),n=[!e.action&&Wm,e.action&&Vm,e.action&&e.timed&&$m,r&&Um];for(let s of n)!s||
s.length>=200||!T.canParse(o,document.baseURI)||s.push([String(t).toUpperCase(),new T(o,document.baseURI).href.split("#")[0]])}
function qm(t,o){let r=o.action&&o.depth<7?{action:o.action,depth:o.depth+Oe.answer,timed:o.timed}:$e;return t.then(n=>(n instanceof
A&&Nn(n,r),lr(r),n),n=>(lr(r),x.reject(n)))}var{arrayBuffer:WT,clone:$T}=A.prototype;function UT(t){let{headers:o}=t;return(o.
has("content-length")||/json|html/.test(o.get("content-type")??""))&&WT.call($T.call(t)).catch(()=>{}),t}function VT(t,[
o,e]){let r=/^(pagehide|unload|beforeunload|visibilitychange)$/.test(fr());if(kn()&&r)return new x(()=>{});let n=_o(),s=o,
i=e?.method??s?.method??"GET";return jm(i,s?.url??String(o),n),qm(/^(get|head)$/i.test(i)?t():t().then(UT),n)}function GT(t,o,e){
let r=gm(e);r.action&&r.action.reading++;let n=t().finally(()=>{r.action&&(r.action.reading--,r.action.activity++)});return qm(
n,r)}function Km(){ut(window,"fetch",VT);for(let t of["json","text","blob","arrayBuffer"])ut(A.prototype,t,GT);ut(XMLHttpRequest.
prototype,"open",(t,[o,e],r)=>(Nn(r,_o()),jm(o,String(e),_o()),t()))}var pr=new m,kr=new m;function Jm(t){for(let[o,e]of[...kr].sort(([,r],[,n])=>r.due-n.due)){e.due-=t;let r=e.due-g.now();
if(e.repeats&&r>0)continue;e.repeats||Ct.clearTimeout(o),pr.has(o)&&pr.set(o,e.due),Ct.clearTimeout(e.standIn);let n=r>0?
null:{action:B,depth:Oe.timer};e.standIn=Ct.setTimeout(()=>e.fire(n),Math.max(r,0))}}function Zm(){return pr.size?([...pr.
values()].reduce((o,e)=>Math.min(o,e))-g.now())/1e3:null}function KT(t,o){let e=_o(),r=o>20,n=e.depth+(r?Oe.timer:Oe.yield),
s=r&&e.callback===t&&e.delay===o;return!co(e)||n>3.5||s||_n()?$e:{action:B,depth:n,callback:t,delay:o,timed:e.timed||r}}
var zT=t=>t<1e3||t===1e3&&!B.loading;function XT(t){ut(t,"setTimeout",(o,e)=>{let[r,n]=[e[0],Number(e[1])||0];if(typeof r!=
"function")return o();let s=KT(r,n);B.readsTooltips&&_n()&&n<=1500&&(e[1]=0);let i=d=>{s.action?.timers.delete(a)&&s.action.
activity++,pr.delete(a),kr.delete(a),lr(d??s),r.apply(window,e.slice(2))};e[0]=()=>i(null);let a=o();return kr.set(a,{due:g.
now()+n,fire:i,repeats:!1}),s.action&&(pr.set(a,g.now()+n),s.action.timers.set(a,zT(n))),a})}function YT(t){ut(t,"setInt\
erval",(o,e)=>{let r=e[0];if(typeof r!="function")return o();let n=co()&&!B.loading?{action:B,depth:Oe.timer,timed:!0}:$e,
s=Number(e[1])||0,i={due:g.now()+s,repeats:!0,fire(d){i.due=g.now()+s,n.action?.timers.delete(a),lr(d??n),n=$e,r.apply(window,
e.slice(2))}};e[0]=()=>i.fire(null);let a=o();return kr.set(a,i),n.action?.timers.set(a,!1),a})}function JT(){ut(window,
"requestAnimationFrame",(t,o)=>{let e=o[0];if(typeof e!="function")return t();let r=_o(),s=co(r)&&r.depth<=3.5?{action:B,
depth:r.depth+Oe.frame,timed:r.timed}:$e;return s.action&&(s.action.awaitsFrame=!0),o[0]=i=>(s.action&&(s.action.awaitsFrame=
!1),lr(s),e(i)),t()})}function Xm(t,[o=0]){B.timers.delete(o),pr.delete(o),Ct.clearTimeout(kr.get(Number(o))?.standIn),kr.
delete(Number(o)),t()}function Qm(){XT(window),YT(window),JT(),ut(window,"clearTimeout",Xm),ut(window,"clearInterval",Xm)}var ev=t=>t.frames.length>0&&g.now()-t.busyAt<600||g.now()-t.handedOverAt<300,rv=(t,o)=>t.activity!==o||[...t.timers.values()].
includes(!0)||ev(t)||document.readyState!=="complete";function nv(t){let o={leaving:t.leaving,frames:t.frames.slice(t.framesTold),
left:[...t.left],errors:t.errors.splice(0),sockets:_m(),copied:wm(),...Gm()};return t.leaving=!1,t.framesTold=t.frames.length,
t.activityTold=t.activity,t.left.clear(),o}function Sc(t,o){return t.view&&Kd(t.view)&&t.changes.add("view"),{document:ne,
reacting:rv(t,o),busy:!!document.querySelector("[aria-busy=true]")?.checkVisibility(),timer_pending:t.timers.size>0&&!t.
loading,timer_due:Zm(),lost:t.lost??[],reverted:t.reverted,reading:t.reading>0,changes:t.loading?[]:[...t.changes],reception:t.
press&&!t.changes.size?nm(t.press):null,notices:um(),blocked:t.blocked,...nv(t)}}function th({readying:t,pressing:o}){_a(),
Hp(o),An();let e=Sc(B,B.activity);Qd(),Pd(),jd(),pm();let r=at(document,"input[type=password]").some(n=>n.checkVisibility());
return{...e,has_password:r,ready:t&&Bp(t)}}var sv=()=>new x(t=>Ct.setTimeout(t,0)),iv=()=>new x(t=>{Ct.requestAnimationFrame(
()=>Ct.setTimeout(t,0)),Ct.setTimeout(t,50)}),av=t=>t.awaitsFrame||g.now()-t.postedAt<17;async function oh({whole_frame:t,
afterwards:o}){if(window!==top)return{...Sc(B,B.activityTold),unpressed:On};let e=_a(),[r,n]=[B,B.activity];o&&(r.settled=
!1),t||await sv(),(t||av(r))&&await iv();let s={...Sc(r,n),missed:e,unpressed:On},i=!(s.reacting||s.leaving||s.reading||
e);return o&&i?{...s,aftermath:wt(()=>cv(o))}:s}function cv({most:t,filled:o,scene_taken:e}){let r=o&&Rr(o[0]);return o&&
r&&Ys(o),{control:r,ending:Ks(t),scene:ii(e)}}var lv=4,fv=4,uv=.5,pv=.9,dv=["height","min-height","padding-top","padding-bottom"],eh=t=>t.hasAttribute("style")&&dv.some(
o=>t.style.getPropertyValue(o).endsWith("px")),rh=t=>(rt(t)||t.matches("img, svg, canvas, iframe, input"))&&L(t),mv=t=>[
t,t.firstElementChild].some(o=>o&&eh(o))&&!p(t).some(rh),ai=t=>({top:t.reduce((o,e)=>Math.min(o,e.top),1/0),bottom:t.reduce(
(o,e)=>Math.max(o,e.bottom),-1/0)});function hv(t,o){let e=[];for(let{top:r,bottom:n}of t.toSorted((s,i)=>s.top-i.top)){
let s=e.at(-1);s&&r-s.bottom<o?s.bottom=Math.max(s.bottom,n):e.push({top:r,bottom:n})}return e.reduce((r,n)=>n.bottom-n.
top>r.bottom-r.top?n:r)}var gv=t=>!St(t)&&b(t).overflowY!=="visible"&&bo(t),ci=t=>f(t,gv)??document.scrollingElement;function bv(t,o){
let e=V(t,fv).filter(n=>n!==o&&C(o,n)),r=St(o)?[]:e.flatMap(n=>Y(I(n)??n));return[...e.filter(eh),...[...Y(t),...r].filter(
mv)]}function Ec(t){let o=ci(t),e=o&&bo(o)?bv(t,o):[],r=e.length?Y(t).filter(Nt=>L(Nt)&&!Ws(Nt)):[];if(!o||!r.length)return null;
let n=St(o)?{top:0,bottom:xt.innerHeight()}:ai([l(o)]),s=pv*Math.min(...r.map(Nt=>l(Nt).height||1/0)),i=hv(r.map(l),s),a=ai(
e.map(l));if(i.top-a.top<s&&a.bottom-i.bottom<s)return{list:t,pane:o,view:n,drawn:i,above:!1,below:!1};let d=new u(p(t)),
P=p(o).filter(Nt=>!d.has(Nt)&&rh(Nt)&&Pt(l(Nt),l(t))),D=Nt=>f(Nt,Ke=>/sticky|fixed/.test(b(Ke).position)&&!C(Ke,t)),G=P.
filter(Nt=>!D(Nt)).map(l),q=P.flatMap(Nt=>D(Nt)??[]).map(l),pt=Ov(a,q,o,n),go=(Nt,Ke)=>Ke-Nt>=s&&!G.some(jn=>jn.top>=Nt&&
jn.bottom<=Ke);return{list:t,pane:o,view:n,drawn:i,above:go(pt.top,i.top),below:go(i.bottom,pt.bottom)}}function Ov(t,o,e,r){
let n=(r.top+r.bottom)/2,s=e.scrollHeight-e.clientHeight-e.scrollTop;return{top:Math.max(t.top,ai(o.filter(i=>i.bottom<n)).
bottom-e.scrollTop),bottom:Math.min(t.bottom,ai(o.filter(i=>i.top>n)).top+s)}}function wv(t){if(t.childElementCount<lv)return!1;
let[o,e]=Y(t).slice(1);return!e||o.localName!==e.localName?!1:l(o).top!==l(e).top&&!f(t,H("editor","dropdown"))}var xv=({
view:t,drawn:o,above:e,below:r})=>(e||r)&&o.bottom-o.top>=uv*(t.bottom-t.top),yv=Tt(()=>ot().filter(wv).flatMap(t=>Ec(t)??
[]).filter(xv)),li=t=>yv().filter(({list:o})=>zt(t,o));var nh=24,sh=t=>p(t).findLast(o=>H("row")(o)&&L(o)),Sv=t=>/auto|scroll/.test(b(t).overflowX)&&ee(t),Ev=t=>Number(t.getAttribute(
"aria-colspan")??t.colSpan??1);function fi(t){let o=Number(f(t,H("table"))?.getAttribute("aria-colcount")),e=o?sh(t):null,
r=e?Gt(e):[];return r.flatMap(de).reduce((s,i)=>s+Ev(i),0)<o?r.map(s=>f(s,Sv)).find(Boolean)??null:null}function ih(t){let o=sh(
t),e=(o?Gt(o):[]).flatMap(de).map(l),r=l(t).left;for(let n of e.sort((s,i)=>s.left-i.left))n.left-r<=nh&&(r=Math.max(r,n.
right));return l(t).left+t.clientWidth-r<=nh}var pi=.8,ui=new m;function ah(t){for(let[o,e]of ui)C(o,t)||o.scrollTo({top:e,behavior:"instant"});return ui.clear(),!0}
var Mn={text:"",strides:1};function ch(t){let o=ot().filter(Ac);document.scrollingElement&&o.push(document.scrollingElement);
let e=t?"":document.body?.textContent??"";Mn.strides=e&&e===Mn.text?2*Mn.strides:1,Mn.text=e;let r=!1;for(let n of o){let s=n.
scrollTop;ui.has(n)||ui.set(n,s),n.scrollTo({top:t?0:s+n.clientHeight*pi*Mn.strides,behavior:"instant"}),r||=n.scrollTop!==
s}return r}var Ac=t=>bo(t)&&$t(t)&&L(t),Tc=t=>t.filter(Ac).sort((o,e)=>e.clientWidth*e.clientHeight-o.clientWidth*o.clientHeight)[0];
function Tv(){let t=document.scrollingElement,o=Tc(ot().filter(e=>!St(e)&&!_t(e)));return o&&xo()?o:t&&t.scrollHeight>t.
clientHeight+1&&!wn()?t:o??Tc(ot())}var dr=null;function lh([t,o]){let e=Z(t),r=(e&&(Tc(p(e))??f(e,Ac)))??Tv();if(dr=null,
!r)return o<0||!Xp();let[n,s]=[r.scrollTop,r.scrollHeight];return r.scrollBy({top:r.clientHeight*pi*o,behavior:"instant"}),
r.scrollTop!==n&&(dr={pane:r,top:n,height:s}),!0}var fh=()=>!!dr?.pane.isConnected&&dr.pane.scrollTop===dr.top&&dr.pane.
scrollHeight===dr.height;function vc(t){let o=Y(t);return Gt(o[Math.floor(o.length/2)])}function uh(t){let o=new m(li(wo(
t)??[]).map(r=>[r.pane,r])),e=({list:r,pane:n})=>{let s=[...o.keys()].find(i=>vc(r).some(a=>ci(a)===i));return!!s&&s!==n};
return[...o.values()].filter(r=>!e(r)).map(({list:r,pane:n})=>({ref:tt(r),parts:vc(r).length,top:n.scrollTop,height:n.scrollHeight,
view:n.clientHeight}))}function ph([t,o]){let e=Z(t),r=e&&ci(e);return r?.scrollTo({top:o,behavior:"instant"}),!!r}function dh(t){
let o=Ec(t);if(!o)return null;let{pane:e,view:r,drawn:n,above:s,below:i}=o,a=r.top-e.scrollTop;return{parts:vc(t).length,
top:s?n.top-a:null,bottom:i?n.bottom-a:null}}function mh(t){let o=wo(t)??[],e=o.flatMap(p).filter(n=>n.hasAttribute("ari\
a-colcount"));return[...new u([...o,...e].flatMap(n=>fi(n)??[]))].map(n=>({ref:tt(n),left:n.scrollLeft,end:(n.scrollWidth-
n.clientWidth)*(b(n).direction==="rtl"?-1:1),view:n.clientWidth}))}function hh([t,o]){let e=Z(t);return e?.scrollTo({left:o,
behavior:"instant"}),!!e}var vv=[.5,.7,.3,.1].flatMap(t=>[.5,.9].map(o=>[t,o])),Av=500,Cv=(t,o)=>V(t).filter(e=>!C(e,o)).some(e=>e.matches("butto\
n, svg")||X(e,z.remove)||/^[×✕]$/.test(c(e)));function Lv(t){let o=No(t),e=t.localName==="select"&&o!==t?o:J(t);e.scrollIntoView(
{block:"nearest",inline:"nearest",behavior:"instant"});let{left:r,top:n,width:s,height:i}=e.getBoundingClientRect();for(let[
a,d]of vv){let[P,D]=[r+s*a,n+i*d],G=Xt([P,D]);if(!G||!(C(o,G)||C(e,G))||Cv(G,e)&&ft(c(o)))continue;let q=f(e,go=>C(go,G)&&
go.getClientRects().length)??e,pt=q.getBoundingClientRect();return{surface:tt(q),point:[P-pt.left-q.clientLeft,D-pt.top-
q.clientTop]}}return{surface:tt(e),point:null}}function gh(t){let o=No(t),e=n=>n!==t&&it(n)&&L(n)&&!c(n)&&!lt(n),r=p(o).
findLast(n=>e(n)&&!X(n,z.remove));return{...Lv(t),is_open:Ap(t),button:r?tt(r):null}}function Rv(t,o){let e=s=>lt(s)&&!s.
readOnly&&!s.matches(":disabled"),r=mt();if(r&&e(r)&&zt([No(t),...o],r))return r;let n=o.flatMap(p).filter(s=>e(s)&&L(s));
return n.length===1?n[0]:void 0}var Cc=t=>t?tt(t):null;function Nv(t){let o=No(t),e=Xt(Lt(l(o)));return!!f(o,"[inert]")||
!(C(o,e)||C(J(t),e))}function bh(t){let o=ke(t),e=o.flatMap(p),r=e.find(i=>i.matches("button, [role=button]")&&!f(i,Vo)&&
L(i)&&Iu.test(et(i))),n=e.filter(i=>i.matches("input")&&L(i)&&/^\d\d?$/.test(i.value??"")),s=e.find(i=>!i.firstElementChild&&
/^[ap]m$/i.test(c(i)));return{ref:o.length?as(o):null,is_open:Rp(t),is_modal:Nv(t),lines:o.flatMap(i=>c(i).split(`
`)).slice(0,Av),search:Cc(Rv(t,o)),confirm:Cc(r),calendar:tp(o),clock:n.map(tt),period:Cc(s),is_pm:!!s&&/^p/i.test(c(s))}}
function _v(t){let o=p(t).find(e=>H("checkbox","radio")(e)&&K(e));return vr(t)??(o?vr(o):null)}var kv=t=>f(t,Vo)??Mo(t)??
t;function Oh([t,o]){let[e,r]=[Z(t),Z(o)];if(!e||!r)return null;let n=kv(r),s=_v(n),i=s??Xr(n),a=!!n.id&&y(mt()??e,"aria\
-activedescendant")===n.id,d=!!i?.value&&[void 0,"aria","change"].includes(i.basis),P=!le(e)&&e.matches("[aria-haspopup=\
menu], [aria-haspopup=true]");return{enabled:!Es(r,V(r).indexOf(n)+2),is_marked:d,is_chosen:d&&(!!s||!!f(n,"[aria-multis\
electable=true]")&&!a),is_command:!s&&(P||H("menu item","button","link")(n))}}var wh=t=>(t.localName==="select"||le(t))&&
!bn(t);function xh([t,o]){let e=Z(t),r=e?ke(e):[],n=a=>bo(a)&&b(a).overflowY!=="visible"&&c(a).includes(`
`),s=r.flatMap(p).findLast(n)??V(r[0]??null).find(a=>!C(a,e)&&n(a));if(!s)return!1;let i=s.scrollTop;return s.scrollTo({
top:o?0:i+s.clientHeight*pi,behavior:"instant"}),s.scrollTop!==i}var Iv="a, button, [role^=menuitem], [role=button], [role=option]",Mv=1500,Pv=3,Lc=new u,Rc=new h,Nc=null,Dv=t=>t.checkVisibility(
{visibilityProperty:!0});function Fv(t,o){let e=f(o,r=>C(r,t));return!!e&&e!==o&&!St(e)&&V(t).indexOf(e)<=Pv}function Bv(t){
let o=at(document,Iv).slice(0,Mv),e=new u(o.filter(r=>!Dv(r)));for(let r of o.filter(n=>Lc.has(n)&&!e.has(n))){let n=[Nc,
t].find(s=>s&&Fv(s,r));n&&Rc.set(r,n)}for(let r of e)Rc.delete(r);[Lc,Nc]=[e,t]}var yh=t=>Rc.get(t)??null;function Sh(){
[Lc,Nc]=[new u,null]}function Eh(){st(["pointerover"],t=>{let[o]=t.composedPath();t.isTrusted&&W(o)&&wt(()=>Bv(o))})}var Hv=30,Th=new h,vh=new O,Ir=t=>Th.get(t)??"",Wv=t=>it(t)&&!F(t)&&!f(I(t),M)&&L(t)&&!ft(c(t)+et(t)+Ir(t))&&!_t(t)&&!!Sr(
t),Ah=t=>qt(kt(t),wo(null)??[]).filter(o=>!f(o,M));function Ch([t,o]){let e=t.split(/\s+/).map(so).filter(Boolean),r=Object.
keys(br).filter(i=>br[i].some(a=>e.includes(a))),n=i=>{let a=so(p(i).map(d=>`${d.id} ${y(d,"class")}`).join());return[...e,
...r].filter(d=>a.includes(d)).length};return vh=new O(Ah(t)),(wo(o)??[]).flatMap(p).filter(Wv).sort((i,a)=>n(a)-n(i)).slice(
0,Hv).map(tt)}function Lh([t,o]){let e=Z(o),r=Ah(t).find(n=>!vh.has(n));return e&&r&&Th.set(e,dt(Q(r,Ht)||c(r))),!!e&&!!r}var Rh=8,$v={date:["date"],time:["time"],"datetime-local":["date","date and time"],month:["month"],week:["week"],number:[
"number"],email:["email"],password:["password"],tel:["phone"],url:["URL"],color:["color","colour"]},di=t=>/[\p{L}\p{N}]{2}/u.
test(t),Pn=t=>Mu.test(c(t));function Nh(t){let o=y(t,"href").replace(/^[^#]*#?/,""),e=Gl.exec(y(t,"src"))?.[1]??"";return[
...["class","data-icon","data-testid"].map(n=>y(t,n)),o,e].join(" ").split(/\s+/).map(n=>n.replace(Ul,""))}function _h(t){
let o=t.toLowerCase().replace(ji,"");return Object.hasOwn(br,o)?br[o]:[]}var kh=t=>t.replace(/([a-z])([A-Z])/g,"$1 $2").
replace(/[-_]+/g," ");function Ih(t){if(di(Q(t,Ht))||F(t))return[];let o=p(t).slice(0,Rh),e=[...o.flatMap(Nh),c(t),...o.
map(i=>y(i,"alt"))],r=e.map(i=>i.toLowerCase().replace(ji,"")),n=Vl.flatMap(([i,a])=>r.some(d=>i.test(d))?a:[]),s=[];return mo(
s,"hint",[...[...e,...r,...e.flatMap(_h)].map(kh),...n]),s}function Uv(t){let o=["name","id","data-testid","data-action"].
map(e=>y(t,e));return!di(Q(t,Ht))&&!F(t)&&(Pn(t)&&o.push("close"),o.push(...p(t).slice(0,Rh).flatMap(Nh)),o.unshift(...o.
flatMap(_h).reverse()),(c(t)==="\u2630"||o.some(e=>jl.test(e)))&&o.push("menu")),U(t,"input")&&lt(t)&&o.push(...$v[t.type]??
[]),o.map(kh)}function Vv(t){let o=f(t,H("row"));if(!o)return[];let e=Gt(o).flatMap(p),r=e.find(s=>k(s)==="cell"&&di(c(s))),
n=!e.some(s=>s!==t&&k(s)===k(t)&&K(s));return r&&n&&!p(r).some(s=>F(s)&&!Ut(s))?[dt(c(r))]:[]}function Gv(t){return Yt(t).
flatMap(o=>{let e=o.nextSibling;return e&&Wt(e)&&c(o)&&nt(l(o),l(e))&&e.data.trim()?Ft(`${c(o)} ${e.data.replace(/\s+/g,
" ")}`):[]})}function jv(t,o){mo(t,"nearby",Gv(o));let e=o.closest("td");e&&p(e).filter(F).length===1&&mo(t,"row",ia(o))}
var ho=j(t=>{let o=[...ae(t)],e=o.some(([r])=>r==="text"||r==="label"||r==="aria");return!e&&F(t)&&t.type!=="password"&&
!Ut(t)&&mo(o,"shown",[lt(t)?fe(t)??"":c(t)]),F(t)&&!o.some(([r])=>r==="label")&&mo(o,"row",Vv(t)),Ut(t)&&jv(o,t),t.type===
"file"&&L(t)&&mo(o,"shown",[la(t)]),mo(o,"title",[Ir(t)]),(!e||!di(o[0][1]))&&mo(o,"hint",Uv(t)),o});var Mh=4,Ph=60,qv=2e3,Kv=5e3,Dh=(t,o)=>Math.max(0,o.left-t.right,t.left-o.right),mi=(t,o)=>Math.max(0,o.top-t.bottom,t.top-
o.bottom);function Fh(t,o){let e=[],r=t;for(;r&&!C(r,o);r=I(r))e.push(r);return e}function zv(t,o){let[e,r]=[l(t),l(J(o))];
return r.bottom<=e.top+Mh&&Pt(l(I(t)??t),r)?[Fh(t,o).length,Math.round(mi(e,r))]:null}function Xv(t,o){let[e,r]=[l(t),l(
J(o))],n=oi(t),s=r.top>=e.bottom-Mh;return!s&&!(n&&r.left>=e.right&&M(o))?null:zt(So(t),o)?s||f(t,"legend")?[0,n?0:Math.
round(mi(e,r))]:null:n&&zt(lm(n),o)?[1,0]:null}function Yv(t,o){let[e,r]=[I(t)??t,l(J(o))],n=Y(e).every(i=>!L(i)||nt(l(i),
l(t))),s=nt(l(t),r)&&Dh(l(t),r)<Ph;return k(t)==="item"&&n&&s&&!C(e,o)}function Jv(t,o){let[e,r]=[l(t),l(J(o))],n=jo(t,"\
item"),s=C(n,o);if(n&&(te(n)||Dt.has(k(n)))&&!s&&!Yv(n,o))return null;let a=Fh(t,o);if(nt(e,r))return[a.length,Math.round(
Dh(e,r))+(r.right<=e.left?qv:0)];let d=a[a.length-1];if(a.length>1&&Fo(d).some(D=>D!==d&&C(D,o)))return null;let P=r.top>=
e.top&&mi(e,r)<Ph;return s||P?[a.length,Kv+Math.round(mi(e,r))]:null}function hi(t,o,e){return o===t?null:e==="above"?zv(
t,o):e==="under"?Xv(t,o):Jv(t,o)}var Zv=2,Qv=2,tA=3,oA=3,_c=8,eA=60,rA=1.5,nA=uo("section","form","table","list","menu","sidebar","frame"),sA=uo("header",
"footer","sidebar","menu"),iA=uo("header","footer","sidebar","menu","form","table","list","frame"),gi=j(t=>p(t).filter(o=>rt(
o)&&L(o)&&ft(c(o)))),aA=Tt(()=>m.groupBy(gi(document.documentElement),kc)),kc=t=>dt(At(t)),cA=(t,o)=>!C(t,o)&&!C(o,t)&&!f(
o,F);function lA(t){let e=V(t,_c).map(I).findLast(s=>s&&gi(s).length<=eA),r=f(t,H("row")),n=[...e?[e]:[],...r?Gt(r):[]];
return[...new u(n.flatMap(gi))].filter(s=>cA(t,s)&&c(s)!==c(t))}function Bh(t){let o=kc(t);return(aA().get(o)?.length??1)+
(/\p{L}{2}/u.test(o)?0:rA)}var fA=t=>k(t)==="section"&&!!qo(t),uA=j(t=>jo(t,"row"));function pA(t,o){let e=m.groupBy(o,n=>{
let s=uA(n);return s&&Gt(s).find(i=>C(i,t))});return V(t).filter(n=>e.has(n)&&!fA(n)).slice(0,Zv).flatMap(n=>{let s=k(n),
i=s==="item"||s==="card"?s:"row",a=(e.get(n)??[]).sort((d,P)=>Bh(d)-Bh(P));return[...new u(a.map(kc))].slice(0,Qv).map(d=>Ve(
i,d))})}var Ve=(t,o)=>[t,o],Ic=t=>dt(Q(t,o=>Ht(o)||M(o))||c(t)),Hh=Tt(()=>{let t=gi(document.documentElement).flatMap(o=>{
let e=f(o,r=>ht(r)||r.matches("legend, caption, summary"))??o;return Jt(e)&&!f(e,"td, th")?[e]:[]});return[...new u(t)].
map(o=>({title:o,extent:So(o)}))});function Wh(t){let o=Hh().filter(({title:r,extent:n})=>zt(n,t)&&!C(t,r));return V(t).
flatMap(r=>{let n=k(r),s=nA.has(n)?Ro(r)[0]||y(r,"aria-label"):"",i=n==="frame"?y(r,"title")||y(r,"name"):"",a=o.filter(
({extent:P})=>P.includes(r)).map(P=>Ic(P.title));return[...n&&(s||i)?[Ve(n,s||i)]:[],...a.reverse().map(P=>Ve("section",
P))]}).slice(0,tA)}function $h(t){let o=ro(t);if(!o)return[];let e=qo(o),r=Ro(o)[0]||y(o,"aria-label")||e&&Ic(e);return[
Ve("dialog",""),...r?[Ve("dialog",r)]:[]]}function Uh(t){return[...new u(V(t).map(k))].flatMap(e=>e&&iA.has(e)?[Ve(e,"")]:
[])}function Vh(t){let o=Uh(t).findLast(([n])=>sA.has(n)),e=Hh().find(({title:n})=>C(n,t)),r=e?Ve("section",Ic(e.title)):
Wh(t)[0];return $h(t).at(-1)??o??r??Ve("page","")}function dA(t,o){let e=o.flatMap(r=>{let n=hi(r,t,"next to");return n?
[{words:dt(c(r)),distance:n}]:[]});return e.sort((r,n)=>r.distance[0]-n.distance[0]||r.distance[1]-n.distance[1]),[...new u(
e.map(({words:r})=>r))].slice(0,oA)}function Mc(t){let[o,e]=[f(t,H("cell")),f(t,H("table"))];if(!o||!e||he(o))return"";let r=mA(
e).find(n=>Pt(l(n),l(o))&&c(n));return r?dt(Q(r,Ht)):""}var mA=j(t=>p(t).filter(he));function hA(t){if(!M(t)&&t.localName!==
"iframe"){let e=c(t).split(`
`);return[...ho(t),...e.map(r=>["line",r])]}let o=F(t)&&!Ut(t)?fe(t):null;return ho(t).filter(([e,r])=>e!=="shown"&&!(o&&
r.endsWith(` ${o}`)))}function gA(t){let o=Z(t);if(!o)return null;let e=lA(J(o)),r=Ao(o).find(n=>n.label.trim()&&!n.matches(
":disabled, :checked"));return{role:k(o)??vt(o)??"text",names:hA(o),holders:pA(o,e),regions:[...$h(o),...Wh(o),...Uh(o)],
neighbours:dA(o,e),column:Mc(o),is_control:it(o)||o.localName==="option",typable:lt(o)&&!o.readOnly,upload:o.type==="fil\
e",checked:Qo(o),option:r?.label??null}}var Gh=t=>t.map(gA),Pc=t=>wr(t)||V(t,_c).some(o=>o!==t&&fo(o).includes(t)),bA=t=>M(
t)||Mo(t)===t&&!p(t).some(M);function Dc(){let t=ot().filter(e=>it(e)&&K(e)&&po(e)&&bA(e)&&!Pc(e)),o=new u(t.filter(e=>J(
e)!==e).map(J));return t.filter(e=>!o.has(e)&&!_t(J(e)))}var jh=()=>Dc().map(tt);function bi(t,o){if(!o)throw new S("poi\
ntedAt must be called on an element.");let e=V(o,_c).find(s=>s!==o&&fo(s).includes(o)),r=f(o,"label")?.control,n=f(o,M)??
(r&&K(r)?r:null);return tt(e??n??(o.localName==="iframe"?o:Mo(o)??o))}var OA=/^(range|color|date|time|datetime-local|month|week)$/,wA=200,xA=3,yA=12,qh=new O;function Fc(t){return t.matches(
"[type=password], [autocomplete$=-password]")&&qh.add(t),qh.has(t)}function SA(t){let o=Z(bi(null,t))??t;if(o.matches("a\
[href], select, textarea")||f(t,Vo))return o;let e=at(document,"select, input:is([type=checkbox], [type=radio], [role=co\
mbobox])"),r=n=>le(n)?C(No(n),t):J(n)!==n&&C(J(n),t);return(le(o)||!k(o)?e.find(r):null)??o}function EA(t,o){if(t.type===
"file")return"upload";if(t.localName==="select")return J(t)===t?"list":"dropdown";if(Ut(t))return"toggle";if(OA.test(t.type??
"")||k(t)==="slider"||fo(t).length)return"setting";if(le(t))return"dropdown";if(lt(t))return"field";if(it(t))return"cont\
rol";let{width:e,height:r}=l(o);return rt(o)||!St(o)&&Math.max(e,r)<wA?"text":"blank"}function TA(t){let o=[];for(let e of V(
t,yA)){let r=[...e.parentElement?.children??[]].filter(i=>i.localName===e.localName),n=r.length>1?`:nth-of-type(${r.indexOf(
e)+1})`:"";o.unshift(/^[a-z][a-z_-]*$/i.test(e.id)?`#${e.id}`:CSS.escape(e.localName)+n);let s=at(document,o.join(">"));
if(s.length===1&&s[0]===t)return o.join(">")}return null}var vA=t=>V(t,xA+1).slice(1).filter(o=>!it(t)&&c(t)&&c(o)===c(t));
function AA(t){let{choices:o=[],value:e,text:r}=pe(t);return o.length?o:[e??r??""]}function Oi(t,o,e=null){let n=f(o,i=>ct(
i)&&!gt(i)&&!C(i,e))??f(o,Vo),s=yh(t);return{ref:tt(t),wrappers:vA(t).map(tt),kind:EA(t,o),role:k(t)??"text",words:dt(c(
f(o,Vo)??o)),holds:AA(t),checked:pe(t).checked??null,is_password:Fc(t),is_shown:K(t),is_draft:bn(t),layer:n&&tt(n),passwords:at(
document,"input[type=password]").filter(K).length,selector:TA(t),hovered:s&&tt(s)}}var Dn=(t,o)=>Oi(SA(t),t,o);function Kh({
point:t,ref:o,in_hand:e}){let r=Z(o);if(o)return r&&Oi(r,r);let n=t?Xt(t):mt();return n&&Dn(n,Z(e))}var CA=["Control","Alt","Meta","Shift"],Yh=/^(.|Backspace|Delete|Insert|Home|End|ArrowLeft|ArrowRight)$/u,LA=/^([acvxyz]|Backspace|Delete|Insert|Home|End|Arrow.*)$/i,
RA=/^(Control|Alt.*|Meta|Shift|.*Lock|Dead|Process|Unidentified|F5|F11|F12)$/,NA=/^([lnqrtw+=0-9-]|Tab|Page.*|Arrow(Left|Right))$/i,
_A=40,Bc=()=>{},Bn=0,Fn=null,wi=!1,zh=!1,mr=null,Hc=null,xi=(t,o)=>Bc(To({note:{kind:t,touched:o}}));function Wc(t){t.stopImmediatePropagation(),
t.type.startsWith("pointer")||t.preventDefault()}var yi=(t,o={})=>({kind:t,point:[o.clientX??0,o.clientY??0],anchor:null,
button:o.button??0,count:o.detail||1,key:o.key??"",modifiers:CA.filter(e=>o.getModifierState?.(e))});function $c(t){Bn||
Vc(),Bn+=1,Bc(To({held:t}))}function Jh(t){return Fn?.kind===t.kind&&Fn.key===t.key?(Fn=null,Yh.test(t.key)||(mr=null),Sh(),
!0):!1}function kA(t){let[o]=t.composedPath();return!W(o)||!o.clientWidth?!1:o===document.documentElement?t.clientX>=o.clientWidth||
t.clientY>=o.clientHeight:(o.scrollHeight>o.clientHeight||o.scrollWidth>o.clientWidth)&&(t.offsetX>o.clientWidth||t.offsetY>
o.clientHeight)}function IA(t){if(!t.isTrusted)return;let o=t.type==="pointerdown",e=t.pointerType==="mouse"&&t.button<=
2,[r]=t.composedPath();if(Jh(yi(o?"down":"up",t))){wi=!1;return}o&&(zh=e&&!kA(t)&&!(W(r)&&r.matches(":disabled"))),wi=zh,
wi&&Wc(t)}function MA(t){if(!t.isTrusted||!wi||t.type==="click"&&!t.detail||(Wc(t),t.type!=="mousedown"&&t.type!=="mouse\
up"))return;let o=Xt([t.clientX,t.clientY]),e=o?.getBoundingClientRect(),r=o&&e?[tt(o),e.left,e.top]:null;$c({...yi(t.type===
"mousedown"?"down":"up",t),anchor:r})}function Zh({point:t,anchor:o}){let e=o&&Z(o[0]);if(!o||!e?.checkVisibility())return t;
let r=()=>{let{left:s,top:i}=e.getBoundingClientRect();return[t[0]+s-o[1],t[1]+i-o[2]]};return r().some((s,i)=>s!==t[i])&&
!C(e,Xt(r()))&&e.scrollIntoView({block:"center",behavior:"instant"}),r()}function Uc({key:t,modifiers:o}){let e=mt(),r=f(
e,lt);return e?.localName==="select"?!0:r?o.includes("Control")||o.includes("Meta")?LA.test(t):Yh.test(t)||r.localName!==
"input"&&/^(Enter|Arrow.*|Page.*)$/.test(t):!1}function PA(t){let o=t.ctrlKey||t.metaKey||t.altKey;if(!t.isTrusted||t.isComposing||
RA.test(t.key))return;let[e,r]=[yi("key",t),mt()],n=wt(()=>Uc(e));if(!(!n&&o&&NA.test(t.key))){if(Jh(e)||n&&!Bn){n&&r&&!r.
matches("input, select")&&Qh(r);return}Wc(t),$c(e)}}function Qh(t){mr?.field!==t&&(mr={field:t,told:To(wt(()=>Dn(t)).holds)}),
Ct.setTimeout(Vc,_A)}function Vc(){if(!mr?.field.isConnected)return;let{field:t,told:o}=mr,e=wt(()=>Dn(t));mr.told=To(e.
holds),mr.told!==o&&xi("edit",e)}function tg(t){let[o]=t.composedPath();!t.isTrusted||!W(o)||(U(o,"input")&&o.type==="fi\
le"?(t.stopImmediatePropagation(),Hc=o,t.type==="change"&&$c(yi("files"))):t.type==="input"&&(gt(o)&&wt(()=>k(o))?xi("ed\
it",wt(()=>Oi(o,o))):Qh(o)))}function Xh(t){if(t.type==="file"&&(xi("chooser",null),!t.isConnected))for(let o of["input",
"change"])t.addEventListener(o,tg,!0)}function og(t){return Bc=o=>Reflect.get(window,t)(o),st(["pointerdown","pointerup"],
IA),st(["mousedown","mouseup","click","dblclick","auxclick","contextmenu"],MA),st(["keydown"],PA),st(["input","change"],
tg),st(["focusin","click","drop"],o=>{let[e]=o.composedPath();W(e)&&(o.type==="focusin"&&Fc(e),o.type==="click"&&U(e,"in\
put")&&Xh(e),o.type==="drop"&&xi("drop",wt(()=>Dn(e))))}),ut(HTMLInputElement.prototype,"click",(o,e,r)=>(r.isConnected||
Xh(r),o())),Eh(),!0}function eg(t){return Fn=t,!0}function rg(){return Vc(),Fn=null,Bn=Math.max(Bn-1,0),!0}var DA=t=>new x(
o=>{let e=new FileReader;e.onloadend=()=>o([t.name,String(e.result).split("base64,")[1]??""]),e.readAsDataURL(t)});function ng(t){
let o=[...Hc?.files??[]];return x.all(o.map(e=>DA(e.size>t?new File([],e.name):e)))}function sg(){for(let t of["input","\
change"])Hc?.dispatchEvent(new E(t,{bubbles:!0}));return!0}var FA=t=>[...Io(t)].filter(Wt).some(o=>Er(o).some(e=>sr(e,t)));function BA(t,o){if(!o.isIn(c(t)))return"hidden";let e=Pe(
[t]);return e===null||o.isIn(e)?null:FA(t)?"covered":"cut_off"}function HA(t){return K(t)?no(J(t))?"cut_off":null:"hidde\
n"}function WA(t,o){return rt(t)&&o.isIn(t.textContent)?f(t,Ze)?[]:[[Ft(t.textContent),BA(t,o)]]:["aria-label","placehol\
der","title","alt",...qr(t)?["value"]:[]].map(n=>y(t,n)).filter(n=>n&&o.isIn(n)).map(n=>[n,HA(t)])}function ig({words:t,
within:o}){let e=kt(t);return(wo(o)??[]).flatMap(p).flatMap(n=>WA(n,e)).slice(0,40)}var UA=400,ag=H("row"),Gc=j(t=>ag(t)&&c(t).length<=UA&&!p(t).slice(1).some(ag)),VA=t=>M(t)&&t.localName!=="option"&&!po(
t)&&K(t);function GA(t){let o=f(t,vt);return f(t,ht)?"heading":(o&&vt(o))??"text"}function jc(t,o,e,r){let n=f(t,Gc);return{
ref:tt(t),kind:o,role:e,text:r,region:Vh(t),row:n&&tt(n)}}function cg(t,o){let{role:e,name:r,text:n}=pe(t);return jc(t,o,
e,r||(F(t)?"":n??""))}var qc=t=>bt(t)||F(t)||!!t.control&&K(t.control);function jA(t){let o=Q(t,qc);return ft(o)&&!_t(t)?
[jc(t,"line","row",o)]:[]}var lg=j(()=>new u);function qA(t){let o=GA(t);if(_t(t)&&o!=="alert"&&o!=="status")return[];let e=f(
t,s=>!Bt(s))??t,n=Q(e,s=>!Bt(s)||qc(s)).split(`
`).filter(s=>ft(s)&&!lg(e).has(s));for(let s of n)lg(e).add(s);return n.map(s=>jc(t,"line",o,s))}function fg(){let t=new u(
Dc()),o=n=>t.has(n)||M(n)||qc(n)||Gc(n);function e(n){return t.has(n)?[cg(n,"control")]:VA(n)&&!_t(J(n))?[cg(n,"disabled")]:
Gc(n)?L(n)?jA(n):[]:rt(n)&&L(n)&&!f(n,o)?qA(n):[]}let r=[];for(let n of ot()){if(r.length>=5e3)break;r.push(...e(n))}return r}var ug=/^[a-z][a-z_-]*$/i;function Kc(t){if(ug.test(t.id))return`#${t.id}`;let o=[...t.parentNode?.children??[]].filter(
s=>s.localName===t.localName),e=[...t.classList].find(s=>ug.test(s)),r=e?`${t.localName}.${e}`:t.localName;return o.filter(
s=>!e||s.classList.contains(e)).length===1?r:`${t.localName}:nth-of-type(${o.indexOf(t)+1})`}function pg(t){let o=t.getRootNode(),
e=Kc(t),r=n=>o.querySelectorAll(e).length===1&&!/^[\w-]+(:|$)/.test(Kc(n));for(let n=t;!r(n)&&n.parentElement&&!St(n);)n=
n.parentElement,e=`${Kc(n)}>${e}`;return e}function zc(t,o){let{display:e,flexFlow:r}=b(t);if(o.length<2)return!1;let n=o.filter(a=>a.firstChild||b(a).position==="\
absolute");if(n.length>1&&n.every(a=>b(a).position==="absolute"))return!0;let s=e.includes("flex")&&r.includes("reverse"),
i=({order:a,gridRowStart:d,cssFloat:P})=>/flex|grid/.test(e)?a!=="0"||/^-?\d/.test(d):P==="right";return s||o.map(b).some(
i)}var KA=j(t=>{let o=[...Y(t)];if(zc(t,o)){let e=b(t).direction==="rtl"?-1:1;o.sort((r,n)=>{let[s,i]=[l(r),l(n)];return nt(
s,i)?e*(s.left-i.left):s.top-i.top})}return new m(o.map((e,r)=>[e,r]))}),zA=t=>V(t).reverse().map(o=>{let e=I(o);return(e&&
KA(e).get(o))??0});function XA(t,o){let e=t.findIndex((r,n)=>r!==o[n]);return e<0||e>=o.length?t.length-o.length:t[e]-o[e]}
function Si(t){return t.length<2?t:t.map(e=>({thing:e,path:zA(e.element)})).sort((e,r)=>XA(e.path,r.path)).map(({thing:e})=>e)}function mg([t,o]){let e=Z(t);return e&&(e.hasAttribute(o)?[e.getAttribute(o)??""]:[])}function hg(t){let o=n=>n.matches(
"a[href], area[href]"),e=p(t).filter(n=>o(n)&&K(n)),r=f(t,o)??(e.length===1?e[0]:null);return r&&[Jr(r),r.baseURI]}var dg=t=>[
...t].filter(o=>!o.matches(":disabled, [hidden]")).map(o=>o.label||o.value);function gg(t){if(U(t,"select"))return{options:dg(
t.options),may_be_more:!1};if(U(t,"input")&&t.list)return{options:dg(t.list.options),may_be_more:!1};let o=i=>i.matches(
Vo)||H("radio","checkbox","tab")(i),e=ke(t),r=(e.length?e:[t]).flatMap(p),n=r.filter(i=>i!==t&&o(i)&&K(i));if(!n.length)
return null;let s=r.some(i=>bo(i)&&$t(i));return{options:n.filter(po).map(et),may_be_more:s}}function bg(t){let o=e=>zc(
e,Y(e));return c(t)?p(t).some(o)?Si(Y(t).map(e=>({element:e}))).flatMap(e=>bg(e.element)):c(t).split(`
`):[]}var Og=t=>io(t)?.flatMap(bg)??null,wg=t=>!!f(t,"tfoot");var YA=3;function xg(t){let o=Po(t).filter(e=>L(e)&&nt(l(e),l(t)));return o.length>1&&o.filter(Yr).length===1}function yg(t){
let o=I(t);if(!o||!c(t)||t.firstElementChild)return!1;let[e,r]=[b(t),b(o)];return!(e.color!==r.color||e.textDecorationLine!==
"none")&&!Eo(t)&&!X(t,z.button)}function Sg(t,o){return o==="button"?X(t,z.button)||Eo(t)&&!xg(t):o==="tab"?V(t,YA).some(
e=>X(e,z.tab))||xg(t):!1}var JA=8,ZA=1e3,QA=3,tC=199,vg=/[\p{L}\p{N}]+/gu,oC=H("item","card");function eC(t){let o=p(t).flatMap(r=>r.form?y(r,"ar\
ia-describedby").split(" "):[]);return ft(Q(t,r=>it(r)||r.matches("label")||!!r.id&&o.includes(r.id)))}var Eg=t=>p(t).some(
o=>lt(o)||o.localName==="form"),rC=t=>t.classList.length>0&&[t.previousElementSibling,t.nextElementSibling].some(o=>o&&jt(
o)===jt(t)&&(L(o)||!Eg(o)))&&!Eg(t),Ge=j(t=>{if(f(t,"nav, [role=navigation], [role=tablist]"))return null;for(let o of V(
I(t),JA)){if(o.localName==="main"||k(o)==="dialog")break;if(k(o)==="row"||(oC(o)||rC(o))&&o.textContent.length<ZA&&eC(o))
return o}return null}),Mr=j(t=>Q(t,o=>o.matches("label")||M(o)&&k(o)!=="link").split(`
`).filter(o=>o.length>=QA&&o.length<=tC)),Xc=t=>t.replace(/[.*+?^${}()|[\]\\]/g,"\\$&");function Ei(t,o){let e=o.filter(
n=>n!==t).sort((n,s)=>s.length-n.length);if(!e.length)return t;let r=`(?<![\\p{L}\\p{N}])(${e.map(Xc).join("|")})(?![\\p{\
L}\\p{N}])`;return t.replace(new RegExp(r,"giu"),"*")}var Tg=t=>t.toLowerCase().match(vg)??[];function Ag(t,o,e){let r=new u(
Mr(o).flatMap(Tg));for(let s of Tg(e))r.delete(s);let n=s=>r.has(s.toLowerCase())||/\d/.test(s)?"*":s;return Object.fromEntries(
Object.entries(t).map(([s,i])=>[s,i.replace(vg,n)]))}var Jc=!1,vi=[],Yc=null,Ti=null,Cg=()=>Ti?.isConnected&&Ti.matches(":disabled")?Ti:null,Lg=t=>Yc===null||c(t)===Yc;function Rg(){
st(["pointerdown","keydown"],t=>{Jc||=t.isTrusted}),st(["pointerdown"],t=>{let o=t.composedPath().filter(W),e=o.find(n=>n.
matches("a, button, input, [role=button]"));Ti=e??null,Yc=e?wt(()=>c(e)):null;let r=o.find(n=>n.matches("tr, li, article\
, [role=row], [role=listitem]"));r&&!r.closest("[role=menu]")&&(vi=wt(()=>Mr(r)))})}var Zc=j(t=>{let o=qo(t),e=Ro(t)[0]||y(t,"aria-label")||(o?c(o):""),r=dt(e).replace(/["“«][^"”»]*["”»]/g,"*");return vi.
includes(r)?"":Ei(r,vi)});function Ai(t){let o=ro(t);return o&&Zc(o)}function Ng(t,o){if(!o.classList.length&&!Dt.has(k(o)))return!1;let e=f(I(t),n=>jt(n)===jt(o));if(!e||e===o||!C(o,e))return!1;
let[r]=Q(e,bt).split(`
`);return!et(t).includes(r)&&!c(e).startsWith(et(t))}var nC=4,sC=120;function Pr(t,o,e){if(t.control)return{element:t.control};if(F(t))return{element:t};if(e!=="next to")return kg(
t,e==="above"?-1:1);let r=o.is(c(t))?"":dC(Q(t,ue),o);return r?{element:t,text:r}:iC(t)?kg(t,1):pC(t)}function iC(t){let o=f(
t,H("cell")),e=I(o);return!!e&&(!!f(o,"thead")||Y(e).every(he))}function aC(t){if(!U(t,"td")||!t.querySelector("button"))
return!1;let o=[...t.closest("table")?.rows??[]],e=r=>!r||!(Q(r,bt)||p(r).some(F));return o.length>1&&o.every(r=>e(r.cells[t.
cellIndex]))}function Qc(t){return W(t)?ue(t)||aC(t)?!1:t.matches("dd, td, output")||p(t).some(F)?!0:(!M(t)||k(t)==="lin\
k")&&ft(c(t)):ft(t.data)}var cC=t=>W(t)&&!c(t)&&Bt(t)&&!Ht(t),lC=t=>!!t&&Y(t).length>1&&te(t)&&k(t)!=="cell",oe=t=>`${t.
localName} ${t.className}`;function fC(t){let o=I(t),e=o&&!rt(o)?Y(o).filter(L):[];if(e.length%2||!e.length||oe(e[0])===
oe(t))return null;let r=(n,s)=>s%2?oe(n)===oe(t):oe(n)===oe(e[0])&&/\d/.test(c(n));return e.every(r)?e[e.indexOf(t)-1]:null}
function uC(t,[o,e]){return!W(o)||!W(e)||Qc(o)||Ht(o)?null:oe(e)===oe(t)&&oe(o)!==oe(t)&&!o.firstElementChild?o:null}function pC(t){
for(let o of V(t)){let e=fC(o);if(e&&!/\d/.test(c(o)))return{element:e};let r=Et(o,1),n=uC(o,r)??r.find(Qc)??r.find(cC);
if(n)return _g(n,r);let s=Et(o,-1).filter(Qc);if(s.length)return s.length===1?_g(s[0],[]):null;if(Dt.has(k(o))||lC(I(o)))
return null}return null}function dC(t,o){let e=t.split(`
`);for(let[r,n]of e.entries()){if(!o.isIn(n))continue;let s=e.slice(r,r+2).join(`
`),i=[...s.matchAll(/[\s:=]+/g)].find(a=>o.isIn(s.slice(0,a.index)));if(i)return dt(s.slice(i.index).replace(/^[\s:=]+([-–—]\s+)?/,
""))}return""}function _g(t,o){if(W(t)){let r=p(t).filter(n=>F(n)&&K(n));if(r.length===1&&(r[0]===t||!Q(t,F)))return{element:r[0]};
if(!Bt(t))return{element:t,text:Q(t,n=>bt(n)||ue(n))}}let e=W(t)?t:I(t);return e&&{element:e,text:hC(t,o)}}function mC(t){
return W(t)?ue(t)?" ":re(t)+Oo(t,o=>ue(o)?" ":Le(o)):Wt(t)?t.data:""}function hC(t,o){let e=s=>W(s)&&!Ot(s)&&(!Bt(s)||s!==
t&&M(s)),r=t;for(;Wt(r.previousSibling)&&o.includes(r.previousSibling);)r=r.previousSibling;let n="";for(let s=r;s&&!e(s);s=
s.nextSibling){let i=mC(s);if(n.trim()&&/:\s*$/.test(i))break;n+=i}return Ft(n.replace(/\s+/g," ")).replace(/^[\s:=]+/,"")}
function kg(t,o){let e=l(t),r=s=>o>0?l(s).top-e.bottom:e.top-l(s).bottom,n=s=>(F(s)||s.localName==="td"||rt(s))&&L(s)&&!ue(
s)&&r(s)>-nC&&r(s)<sC&&Pt(l(s),e);for(let s=I(t);s;s=I(s)){let i=p(s).filter(n);if(i.length)return{element:i.reduce((a,d)=>r(
d)<r(a)?d:a)}}return null}var gC=3e3,Fr=H("button","link"),Ci=t=>[...ho(t).filter(([o])=>o!=="shown"&&o!=="row").map(([,o])=>o),...["name","id","a\
utocomplete","type"].map(o=>y(t,o))].join(" "),we=t=>ot().filter(o=>t(o)&&K(o)&&!_t(o)),ko=t=>o=>ho(o).some(([e,r])=>e!==
"hint"&&t.test(r.replace(/[^\p{L}\p{N}×]+/gu," ").trim()));function je(t,...o){for(let e of o){let r=t.filter(e);if(r.length)
return r}return[]}var tl=()=>!0,ol=t=>U(t,"input")&&/^(text|email|tel|search)$/.test(t.type),Hn=t=>ol(t)&&(t.type==="sea\
rch"||lo(t)==="searchbox"||!!f(t,"[role=search], search")||Os.test(Ci(t))),Mg=t=>Hn(t)||fn.test(Ci(t)),Dr=t=>t.form??f(I(
t),o=>p(o).some(e=>bt(e)&&c(e)))??document.body;function el(){let t=we(n=>n.localName==="input"&&n.type==="password"),o=t.
filter(n=>t.filter(s=>Dr(s)===Dr(n)).length===1),e=n=>y(n,"autocomplete")!=="new-password";return je(o,n=>e(n)&&p(Dr(n)).
filter(Fr).some(ko(Tr)),e,tl)}var Ig=[t=>y(t,"autocomplete").includes("username"),t=>ju.test(Ci(t))];function Pg(){let t=el(),
o=we(e=>ol(e)&&!Hn(e));if(!t.length){let e=n=>bt(n)&&(ko(Tr)(n)||ko(fa)(n)),r=o.filter(n=>p(Dr(n)).some(e));return je(r,
...Ig,()=>o.length===1)}return t.flatMap(e=>{let r=p(Dr(e)),n=o.filter(s=>r.includes(s)&&r.indexOf(s)<r.indexOf(e));return je(
n,...Ig,tl).slice(-1)})}function bC(){let t=el()[0]??Pg()[0];if(!t)return we(Fr).filter(ko(Tr));let o=Dr(t),e=we(n=>bt(n)&&
(n.form===o||C(o,n))),r=e.filter(n=>n.type==="submit"&&n.form);return je(e,n=>r.includes(n)&&ko(Tr)(n),ko(Tr),ko(fa),n=>r.
length===1&&n===r[0])}function Dg(){let t=je(we(ol),Hn,o=>fn.test(Ci(o)));return je(t,o=>!f(o,"header, nav, aside, foote\
r"),tl)}function OC(){let[t]=Dg();if(!t)return we(Fr).filter(ko(bs));let o=t.form??I(I(t));return we(e=>Fr(e)&&C(o,e)).filter(
ko(Hu))}function wC(){let t=vo().at(-1);if(!t)return[];let o=n=>Fr(n)||Qt(n)&&!p(n).some(M),e=we(n=>C(t,n)&&o(n)),r=n=>Pn(
n)||!et(n)&&X(n,z.close);return je(e,ko(hs),r,ko(Pu),ko(gs)).slice(0,1)}function xC(t){let o=f(t,e=>ws.test(`${eo(e)} ${y(
e,"aria-label")} ${c(e)}`));return!o||c(o).length>=gC?!1:window!==top||!o.matches("html, body, main")}function yC(){let t=[
Uu,Vu,Gu].map(ko),o=we(e=>Fr(e)&&t.some(r=>r(e)));return je(o.filter(xC),...t)}var Wn=new m([["user name field",Pg],["pa\
ssword field",el],["log-in button",bC],["search field",Dg],["search button",OC],["dialog's close button",wC],["button th\
at accepts cookies",yC]]),Br=t=>t.filter(o=>(o==="dialog"?vo():Wn.get(o)?.())?.length);var Li=class{found=new m;constructor(o,e){this.query=o,this.roots=e}inside(){return this.roots.flatMap(p)}covers(o){return zt(
this.roots,o)}aimsAt(...o){return o.includes(this.query.aim)}add(o,e,r=[],{line:n,...s}={}){let i=this.found.get(o)??{element:o,
role:e,names:[],lines:[]};i.names.push(...r),n&&i.lines.push(n),this.found.set(o,Object.assign(i,s))}addControl(o,e){this.
add(o,k(o)??"text",e,{control:M(o)||Qt(o)})}addRegion(o,e,r){this.add(o[0],e,[r],{extent:o,region:!0})}},xe=(t,o)=>o.map(
e=>[t,e]);var SC=300,EC=Tt(()=>{let t=o=>!f(o,"nav, aside, header, footer")&&L(o);return new u([...Dt].filter(o=>ot().some(e=>k(e)===
o&&t(e))))});function rl(t,o,e){if(k(t)==="row")return!0;let r=f(o,vt);return r&&C(r,t)&&c(r).length<2*c(t).length?!1:k(
t)===e||te(t)||p(t).some(i=>bt(i)&&!C(i,o))&&c(t).length<SC&&At(o)===c(o)?!0:!EC().has(e)||X(t,e)}function TC(t,o,e){if(Dt.
has(e)){let r=jo(o,e)??(t.aimsAt("miss")&&!Jt(o)?o:null);return r&&rl(r,o,e)?r:null}return e==="dialog"?ro(o):e==="alert"||
e==="status"?f(o,vt):f(o,H(e))??(e==="section"?jo(o,"card"):null)}function vC(t,o){let e=f(t,s=>s===o||!Bt(s))??o,r=!Bt(
t)||M(t)||re(t),n=c(t).split(`
`).filter(s=>r||s===At(t));return[Q(e,M),...n]}function Ri(t,o,e){let r=(n,s)=>{let i=e==="row"?Ds(n):null,a=i?.[0]??TC(
t,n,e);if(!a||!t.covers(a))return;let d=s??At(n),P=s===null?[d,...vC(n,a)]:[d],D=Dt.has(e)&&k(a)!==e,G=i||e==="row"&&Ld(
a)||Gt(a);t.add(G[0],e,xe("prose",P.filter(Boolean)),{line:d,region:!0,guessed:D,extent:G})};for(let n of qt(o,t.roots))
r(n,null);for(let n of t.inside())!U(n,"input")||!lt(n)||n.type==="password"||o.isIn(n.value)&&!Hn(n)&&L(n)&&r(n,n.value)}var AC=12,CC=4,LC=8,RC=12;function NC(t,o){if(k(o)==="row")return!1;let[e,r]=yt(o);return r&&!nt(l(e),l(r))?!0:qt(t,[o]).
some(n=>t.is(c(n)))}function _C(t,o){let e=V(o).findLast(H("list")),r=f(o,H("table"))??I(e??null)??I(I(o))??I(o)??o,n=q=>!C(
o,q)&&(l(q).top<l(o).top||s(q)),s=q=>q.matches("[role=columnheader], thead *")&&f(q,H("table"))===r,i=q=>p(q).filter(pt=>pt.
matches("th, [role=columnheader], thead td")&&n(pt)&&t.hasWords(c(pt))),[a]=k(r)==="table"?me(r):[];if(a&&Tn(a))return i(
a);let d=i(r);if(d.length||p(r).some(he))return d;let P=i(I(I(r))??r),D=P.length?P:qt(t,[r]).filter(n).filter(Wg).slice(
0,1);if(D.length)return D;let G=kC(t,r);return G.length?G:IC(t,o)}function kC(t,o){let e=V(o,LC).find(i=>Et(i,-1).filter(
W).some(c)),r=e&&Et(e,-1).filter(W).find(c);if(!r||Math.abs(l(e).top-l(r).bottom)>RC)return[];let n=p(r).filter(i=>rt(i)&&
L(i));return n.every(i=>nt(l(i),l(n[0])))?qt(t,[r]).filter(Wg).slice(0,1):[]}function IC(t,o){let e=r=>t.is(c(r))&&Bg(De(
r),o);return qt(t,[Ka(o)]).filter(e).slice(-1)}var Bg=(t,o)=>!!t&&!!o&&l(t).top<l(o).top&&f(t,H("table"))===f(o,H("table"))&&
qa(t,o);function Hg(t){let o=De(t);if(!o||p(o).some(lt))return[];let[e]=yt(o).filter(n=>C(n,t)),r=n=>{let[s]=Lt(l(J(n)));
return l(e).left<s&&s<l(e).right&&Bg(o,De(n))};return!e||dt(c(e))!==c(t)?[]:p(Ka(o)).filter(n=>F(n)&&K(n)&&r(n))}var Wg=t=>V(
t,CC).some(o=>[...Et(o,-1),...Et(o,1)].some(e=>nt(l(e),l(o))));function $g(t){let[o,...e]=yt(t);return e.some(r=>nt(l(r),
l(o)))}function MC(t,o){let e=f(o,s=>$g(I(s)??s)&&Y(I(s)??s).length>1),r=e?yt(I(e)??e).filter(s=>s!==e&&c(s)):[],n=s=>Lt(
l(s))[0]>l(t).left&&Lt(l(s))[0]<l(t).right;return k(t)!=="cell"&&r.some(s=>nt(l(s),l(o))&&n(s))}function Ug(t,o){let[e]=o,
r=o.length>1&&Ds(e)?.[1]===o[1];if(!r&&NC(t,e))return[];let n=r?o:Gt(e).flatMap(yt);return[...new u(Gt(e).flatMap(s=>_C(
t,s)))].flatMap(s=>{let i=l(s).left+Math.min(l(s).width/2,AC),a=Fg(i,n,s);for(;a&&MC(a,s);)a=$g(a)?Fg(i,yt(a),s):void 0;
return a?[{cell:a,header:s}]:[]})}function Fg(t,o,e){let r=o.filter(d=>l(d).left<=t&&t<l(d).right),n=f(e,H("cell"))??e,s=d=>Math.
abs(l(d).left-l(n).left)+Math.abs(l(d).right-l(n).right),i=n.getAttribute("aria-colindex");return i&&o.find(d=>d.getAttribute(
"aria-colindex")===i)||r.sort((d,P)=>s(d)-s(P))[0]}function Vg(t){let o=De(t),e=o?yt(o):[],r=e.find(a=>ft(c(a)));if(!o||!r||c(r)!==c(t)||!C(r,t))return[];let[n,s]=p(o).filter(
a=>F(a)&&!Ut(a)&&K(a)),i=e.slice(e.indexOf(r)+1).find(a=>n&&C(a,n));return i&&!s&&c(i)===c(n)?[n]:[]}function Gg(t,o){let[
e,r,n]=[So(t),l(t),l(J(o))],s=f(t,q=>C(q,o)),i=q=>e.some(pt=>C(pt,q));if(!s||!i(s)||!nt(r,n))return e;let a=w(s).direction===
"rtl",d=(q,pt)=>a?q.left>=pt.right:q.right<=pt.left;if(d(n,r))return[];let P=q=>rt(q)&&L(q)&&d(l(q),n),D=Et(s,1).filter(
W).filter(i),G=D.findIndex(q=>p(q).some(P));return[s,...G<0?D:D.slice(0,G)]}var PC=120,DC=4;function jg(t,o){for(let e of t.inside())$C(t,o,e);for(let e of qt(o,t.roots))VC(t,o,e)}var qg=t=>t.hasAttribute(
"aria-label")||t.hasAttribute("title")||t.hasAttribute("aria-labelledby");function FC(t,o){let e=k(t);return e==="option"&&
t.localName==="option"?o.aim==="option"||o.role==="option":ve.has(e)||e==="image"||t.localName==="output"||qg(t)}var BC=t=>!F(
t)&&!qg(t)&&!t.firstElementChild&&!oo(t)&&!Ce().has(t)&&t.localName!=="input"&&!t.labels?.length&&/\p{L}{2}/u.test(t.textContent);
function HC(t,o){let e=bt(t)&&y(t,"aria-labelledby")?f(t,"[aria-level]"):null,r=e&&Ne(e);return!!r&&!C(t,r)&&o.is(Q(r,M))}
function WC(t,o){return(t.query.role==="icon"||!/[\p{L}\p{N}]{2}/u.test(t.query.name??""))&&t.aimsAt("click","point")&&M(
o)?Ih(o):[]}function $C(t,o,e){if(t.query.role==="image"&&e.localName==="svg"&&UC(t,o,e),!FC(e,t.query)||BC(e)&&!o.hasWords(
e.textContent))return;let r=M(e);if(!t.query.role&&HC(e,o))return;let n=[...ho(e),...WC(t,e)].filter(([s,i])=>o.hasWords(
i)&&(s!=="text"||r));!n.length||!K(e)||wr(e)||(r||k(e)==="image"||!f(e,M))&&t.addControl(e,n)}function UC(t,o,e){let r=ae(
e).filter(([n,s])=>n!=="text"&&o.hasWords(s));r.length&&K(e)&&t.add(e,"image",r)}function VC(t,o,e){let r=t.aimsAt("clic\
k","point")?Df(e):null;if(r){t.add(r,"text",[["line",At(e)]],{control:!!Mo(r)});return}t.aimsAt("upload")&&jC(t,e),qC(t,
o,e),GC(t,o,e);let n=XC(e);if(n&&t.covers(n)&&YC(t,e,n),n&&t.found.has(n)&&!KC(e,t.query.role))return;let s=zC(e,t.query.
role);QC(t,e,s),!n&&!s&&tL(t,o,e),!(n&&M(n))&&t.aimsAt("type")&&o.is(c(e))&&iL(t,e)}function GC(t,o,e){if(!t.aimsAt("anc\
hor"))return;let r=Q(e,M);r!==c(e)&&!M(e)&&o.is(r)&&t.add(e,"text",[["prose",r]],{line:At(e)})}function jC(t,o){for(let e of V(
o,DC)){let[r,n]=p(e).filter(a=>a.matches("input[type=file]"));if(n)return;if(!r)continue;let s=nt(l(r),l(o))&&Pt(l(r),l(
o))&&!L(r),i=b(e).borderTopStyle==="dashed"&&!Mo(o);(s||i)&&t.addControl(r,xe("line",[At(o),c(o)]))}}function qC(t,o,e){
if(!(!t.aimsAt("type","set","choose","toggle")||!o.is(c(e))))for(let r of[...Hg(e),...Vg(e)])t.covers(r)&&!Yt(r).some(c)&&
t.addControl(r,[["row",c(e)]])}var KC=(t,o)=>o==="cell"||o==="alert"||o==="status"||!!f(t,ht);function zC(t,o){return o===
"cell"?f(t,H("cell")):f(t,o==="alert"||o==="status"?vt:ht)}function XC(t){let o=Mo(t);return!o||M(o)?o:f(t,e=>{let r=I(e);
return e===o||!r||k(r)==="list"||c(r)!==c(e)&&re(e)})}function YC(t,o,e){let r=At(o);if(F(e)&&!Ut(e))t.add(o,"text",[["p\
rose",c(o)]],{line:r});else{let n=c(e).includes(r)?r:c(e),s=n.includes(`
`)&&c(e).startsWith(n)?[dt(n)]:[];t.aimsAt("click")&&JC(o,e)&&s.push(c(o));let i=t.aimsAt("choose","set")&&gn(e);t.add(e,
i?"dropdown":k(e)??"text",xe("line",[n,...s]),{line:r,control:!0})}}var JC=(t,o)=>o.matches("summary, [aria-expanded]")&&
!gn(o)&&c(o).startsWith(c(t));function ZC(t,o,e){return o?o===f(t,ht)?"heading":vt(o)??k(o)??"text":e==="heading"&&oi(t)?
"heading":"text"}function QC(t,o,e){let r=e??o,n=xe("prose",[c(r),Q(r,Ht)]);t.add(r,ZC(o,e,t.query.role),n,{line:At(o)})}
function tL(t,o,e){let r=c(e).replace(/\(\w+\)/,"");if(!o.is(r))return;let n=f(e,"label")?.control;if(n&&K(n)&&!t.aimsAt(
"choose"))return;let s=rL(t,e);if(s)t.add(s,"dropdown",[["nearby",c(e)]],{control:!0,guessed:!0});else if(t.aimsAt("cont\
ent")){let i=Pr(e,o,"next to");if(!i)return;t.add(i.element,k(i.element)??"text",[["nearby",c(e)]],{text:i.text})}else t.
aimsAt("choose","toggle","set","upload","state")&&nL(t,e)}function oL(t){return f(t,eL)?!1:M(t)?K(t):L(t)&&(Qt(t)||tr(t))}
var eL=t=>t.matches("a[href]:not([role], [aria-haspopup], [aria-expanded])")&&/^(?!#|javascript:)./i.test(y(t,"href"));function Kg(t){
let o=r=>l(J(r)).bottom<=l(t).top,e=So(t).flatMap(p).find(r=>!C(r,t)&&oL(r)&&!o(r));return e&&l(J(e)).top-l(t).top<=PC?e:
null}function rL(t,o){let e=t.query.role==="dropdown";if(!e&&!t.aimsAt("content","set"))return null;let r=(e||f(o,"label"))&&
Kg(o);return r&&nr(r)?r:null}function nL(t,o){let e=Kg(o);if(!e)return;let r=M(e)&&c(e)&&!e.matches("[aria-haspopup], [a\
ria-expanded]");if(t.aimsAt("state")&&r&&Qo(e)===null)return;let n=["nearby",c(o)];if(fp(e)&&t.aimsAt("choose","set")){let s=Gg(
o,e);s.length&&t.addRegion(s,"dropdown",n)}else F(e)||t.add(e,sL(e,t.query.aim),[n],{control:!0,guessed:!0})}function sL(t,o){
return o==="toggle"&&Qo(t)!==null?"switch":o==="choose"?"dropdown":"button"}function iL(t,o){if(!Jt(o)&&!f(o,ht))return;
let[e,r]=So(o).flatMap(p).filter(n=>lt(n)&&K(n));!e||r||t.found.has(e)||!Yt(e).some(c)&&!y(e,"placeholder")&&t.addControl(
e,[["hint",c(o)]])}var aL=3,nl=({effect:t,playState:o})=>o==="running"&&t?.getComputedTiming().endTime===1/0,cL=t=>t.getKeyframes().some(o=>o.
rotate??/rotate/.test(`${o.transform}`));function lL(t){return[...m.groupBy(t,({target:e,pseudoElement:r})=>r?e:e?.parentElement)].
flatMap(([e,r])=>r.length>=aL?[e]:[])}var zg=Tt(()=>{let t=document.getAnimations().filter(nl).map(({effect:r})=>r),o=at(
document,"animateTransform[type=rotate][repeatCount=indefinite]"),e=[...t.filter(cL).map(({target:r})=>r),...lL(t),...o].
filter(W);return new u(e.map(r=>f(r,"svg")??r).filter(r=>!c(r)))}),Xg=t=>X(t,z.spinner)||t.matches("[role=progressbar]:n\
ot([aria-valuenow])");var fL=.45,uL=.7,pL=.6,sl=60,dL=200,Zg=t=>t==="header"||t==="footer"||t==="sidebar",mL=t=>/^(fixed|sticky)$/.test(b(t).position);
function Qg(t){let{width:o,height:e}=l(t);return e>o&&o<fL*document.documentElement.clientWidth}function tb(t,o){let{top:e,
bottom:r,left:n,right:s,width:i,height:a}=l(t),{clientWidth:d,clientHeight:P,scrollHeight:D,scrollTop:G}=document.documentElement;
if(o==="sidebar"){let go=Math.min(Math.abs(n),Math.abs(d-s));return Qg(t)&&a>uL*P&&go<sl}if(a>dL||i<pL*d)return!1;let[q,
pt]=f(t,mL)?[0,P]:[-G,D-G];return Math.abs(o==="header"?e-q:pt-r)<sl}var Yg=(t,o)=>new RegExp(`(^|\\s)((${Hl})-)?${o}(\\s\
|$)`).test(eo(t));function Jg(t,o){let e=o!=="footer"&&t.matches("nav, [role=navigation]");return o==="sidebar"?(e||X(t,
z.sidebar))&&Qg(t):!e&&!X(t,o==="header"?z.topBar:z.bottomBar)?!1:tb(t,o)&&!ro(t)&&!p(t).some(H(o))}function ob(t,o){if(!Zg(
o))return!1;let e=r=>k(r)===o||Yg(r,o)||Jg(r,o);return Yg(t,o)||Jg(t,o)&&!f(I(t),e)}function eb(t){if(!Zg(t))return[];let o=r=>Eo(
r)||/^[1-9]/.test(b(r)[l(r).left>sl?"borderLeftWidth":"borderRightWidth"]),e=r=>tb(r,t)&&L(r)&&o(r)&&!ro(r);return vn(ot().
filter(r=>!k(r)&&e(r)&&p(r).some(it)))}var hL=H("list","table"),gL=H("list","table","form");function rb(t,o){if(Dt.has(o)){let e=o==="row"&&t.query.within?xd(t.
roots):null;for(let r of e??oc(t.roots,o).map(Gt))t.add(r[0],o,[],{extent:r})}else if(o==="dialog"){let e=t.inside();for(let r of vo())
e.includes(r)&&t.add(r,o)}else if(o==="alert"||o==="status"||o==="text")wL(t,o);else{o==="dropdown"&&OL(t);for(let e of t.
inside())t.found.has(e)||TL(t,e,o);bL(t,o)}}function bL(t,o){if(!(t.found.size||t.query.within))for(let e of eb(o))t.add(
e,o,[],{guessed:!0})}function OL(t){let o=t.inside().filter(e=>gn(e)&&K(e));for(let e of o)t.add(e,"dropdown",[],{control:!0,
guessed:!0})}function wL(t,o){for(let n of t.inside()){let s=vt(n);!s||!L(n)||!(c(n)||t.aimsAt("content"))||t.add(n,s,[],
{guessed:k(n)!==s||!c(n)})}let[e,r]=t.roots;o==="text"&&!t.found.size&&!r&&e!==document.documentElement&&t.add(e,"text")}
function xL(t,o){if(K(o)||hL(o)&&!Ot(o))return!0;let e=I(o);return t.aimsAt("upload")&&o.type==="file"&&!!e&&L(e)}function yL(t){
let o=J(t);if(o===t||c(o))return!1;let e=p(o).filter(L),r=e.filter(n=>n.localName==="svg");return r.length>0&&r.every(n=>/^rgba\(.*, 0\)$/.
test(b(n).color))&&!e.some(Eo)}function SL(t){if(yL(t))return!0;if(b(t).opacity!=="0")return!1;let o=p(I(t)??t).slice(1).
filter(e=>e!==t);return o.length>0&&!o.some(L)}function EL(t,o,e){let r=k(o)??(o.localName==="svg"&&t.aimsAt("miss")?"im\
age":null);if(e==="editor"&&r==="field"&&o.localName==="textarea")return e;let n=ve.has(e)&&ve.has(r)&&o.localName!=="op\
tion";return r===e||n?r:(!r||r==="menu"||e==="sidebar")&&ob(o,e)?e:null}function TL(t,o,e){let r=EL(t,o,e);if(!r||!xL(t,
o)||wr(o))return;let n=gL(o)&&!!f(I(o),"nav, aside, header, footer, [role=navigation]"),s=H("header","footer")(o)&&!!f(o,
"article, section")&&!t.query.within,i=r==="button"&&yg(o),a=r!==k(o)||n||s||i||SL(o);if(k(o)==="table"){let d=me(o);t.add(
d[0],r,[],{extent:d,guessed:a||vL(o)})}else t.add(o,r,[],{control:M(o),guessed:a})}function vL(t){let o=t.localName==="t\
able"?[]:p(t).filter(H("row"));return o.length>0&&o.every(e=>de(e).length===1)}function nb(t,o){if(!/^[a-z]+( [a-z]+)?$/i.
test(o))return;let e=qu.test(o),r=e?z.spinner:o.toLowerCase().replace(" ","-");for(let n of t.inside())(e&&(lo(n)==="pro\
gressbar"||n.matches(Kt.spinner)||zg().has(n))||X(n,r))&&L(n)&&t.add(n,t.query.role??"image",[["aria",o]])}function AL(t,o){let e=c(t).split(`
`).map(so).filter(Boolean);return so(o)?e.some(r=>so(o).includes(r)):!e.length}function sb(t,o,e){let{role:r}=t.query;if(!ve.
has(r)&&r!=="heading"&&!(r===null&&t.aimsAt("click","point")))return;let n=[...t.found.values()],s=e.match(/\p{S}/gu)??[],
i=([,a])=>o.is(a)&&s.every(d=>a.includes(d));if(!n.some(({control:a,names:d})=>a&&d.some(i)))for(let a of t.inside()){if(!(r?
k(a)===r:M(a))||F(a)||!AL(a,e)||!K(a))continue;let P=Nu(a);o.is(P)&&t.addControl(a,[["title",P]])}}var CL=H("table","list","row","item","card"),ib=t=>t==="dialog"?Zo:H(t);function ab(t,o,e){let r=ib(e);for(let n of t.inside()){
let s=cb(n).find(a=>a&&o.hasWords(a));if(!s||Ot(n)||M(n)&&!n.matches("[role=listbox]"))continue;let i=k(n)==="table"?me(
n):[n];t.addRegion(i,r(n)?e:"section",["aria",s])}for(let n of qt(o,t.roots))t.aimsAt("drop")&&!t.query.role&&LL(n)||DL(
t,n,e)}function LL(t){let o=f(t,"li, [role=listitem], [draggable=true]");return!!o&&c(o)===c(t)&&!f(t,ht)}var cb=t=>[...Ro(
t),y(t,"aria-label"),t.localName==="iframe"?y(t,"title")||y(t,"name"):""];function RL(t){let o=f(t,r=>ht(r)||r.matches("\
legend, caption, summary"))??t;return f(t,r=>M(r)||nr(r))&&o===t&&!ei(t)?null:o}var NL=(t,o)=>!!f(t,"td, th, [role=colum\
nheader]")||o.length===1&&c(o[0])===c(t);function _L(t,o,e){if(e==="section")return{extent:o,role:e};let r=ib(e),n=vn(o.
flatMap(p).filter(a=>r(a)&&!Ot(a))),s=e==="table"&&n.length?me(n[0]):n.slice(0,1);if(n.length&&n.every(a=>s.includes(a)))
return{extent:s,role:e};let i=e==="form"&&!n.length&&f(t,r);return{extent:o,role:i?e:"section"}}function lb(t){let[o,e]=[
t.closest("th, td"),t.closest("table")];return o&&e?.rows[0].cells.length===1&&e.rows[0].cells[0]===o&&e.rows.length>1&&
(o.matches("th, [colspan]")||Jt(t))?e:null}var kL=(t,o)=>!!lb(t)||Jt(o)>0&&!f(t,"td, th, li, [role=columnheader]");function IL(t,o){
if(f(o,vt))return!0;let e=Q(o,r=>Ht(r)||M(r)).replace(/\([^)]*\)/,"");return t.aimsAt("see")&&!kt(t.query.name??"").is(e)}
function ML(t){let[o,e]=Y(t).filter(n=>c(n)&&!M(n)),r=!!e&&nt(l(o),l(e))&&!rt(t);return CL(t)||r||Fo(t).filter(c).length>
1}function PL(t,o,e,r){let n=e.flatMap(p).filter(s=>!C(r,s)&&(!C(s,r)||k(s)===o)&&!Ot(s));return o==="form"?n.some(s=>F(
s)||k(s)===o):o!=="table"&&o!=="list"?!0:n.some(ML)||t.aimsAt("miss")&&n.filter(rt).length>1}function DL(t,o,e){let r=RL(
o),n=e==="dialog"?ro(o):null;if(!r||e==="dialog"&&!n)return;let s=n??lb(o),i=s?[s]:So(r),a=kL(o,r)?"label":"nearby";if(a===
"nearby"&&!n&&(NL(o,i)||IL(t,r)))return;let d=_L(o,i,e);if(!(t.aimsAt("see","miss")&&!PL(t,e,i,r)))for(let P of FL(r,o))
t.addRegion(d.extent,d.role,[a,P])}function FL(t,o){let e=Q(t,n=>Ht(n)||M(n)),r=ei(o)&&re(o)&&c(t).startsWith(c(o));return new u(
[c(t),e,...r?[c(o)]:[]])}function fb(t,o,e){let[r]=t.roots,n=Ug(o,t.roots);for(let{cell:s,header:i}of n)t.add(s,e,xe("la\
bel",[c(i),Q(i,Ht)]));if(!(n.length||k(r)==="row"))for(let s of qt(o,t.roots)){if(!o.is(c(s))&&!c(s).includes(":"))continue;
let i=Pr(s,o,"next to");!i||!t.covers(i.element)||t.add(i.element,e,[["label",c(s).split(":")[0]]],{text:i.text})}}function ub(t,o){
for(let e of t.inside()){if(!e.matches("fieldset, [role=radiogroup], [role=group]")||!e.querySelector("[type=radio], [ro\
le=radio], [aria-pressed]"))continue;let r=e.querySelector("legend")?.textContent??"",n=[...cb(e),r].filter(s=>s&&o.hasWords(
s));n.length&&L(e)&&t.add(e,"dropdown",xe("label",n),{region:!0})}}var pb=uo("section","form","table","list","menu","dialog","frame","sidebar","header","footer"),BL=/^((expand|collapse) )?(arrow|caret|chevron|triangle|expander|expand|collapse|plus)$/i;
function db(t,o){let{name:e,role:r,containing:n}=t.query,s=HL(t);if(s)for(let i of s)t.add(i,k(i)??"text",[],{control:!0});else
r==="page"?t.add(document.body,r,[],{region:!0}):o&&e===null&&(r==="text"||r==="cell")?WL(t,o,r):n!==null?Ri(t,kt(n),r):
e===null?rb(t,r):(VL(t,e),BL.test(e)&&t.aimsAt("click","point")&&$L(t,e,o))}function HL(t){let{css:o,test_id:e,role:r}=t.
query;if(o){let a=d=>K(d)||t.aimsAt("upload")&&d.type==="file";return t.inside().filter(d=>d.matches(o)&&a(d))}if(e)return t.
inside().filter(a=>Or.some(d=>a.getAttribute(d)===e)&&K(a));let n=r&&Wn.get(r),s=a=>r==="password field"||r==="log-in bu\
tton"||!t.aimsAt("miss")||Lg(a)&&!no(a),i=r==="button that accepts cookies"&&t.aimsAt("miss")?Cg():null;return i&&K(i)&&
!no(i)?[i]:n?n().filter(a=>t.covers(a)&&s(a)):null}function WL(t,o,e){let{anchor_name:r,relation:n}=t.query,s=Pr(o,kt(r??
c(o)),n);s&&t.add(s.element,e,[],{text:s.text,placed:!0})}function $L(t,o,e){let r=e??(t.query.within?t.roots[0]:null),n=r&&
ta(r);n&&t.add(n,"button",[["hint",o]],{control:!0,placed:!0})}function UL(t){let{role:o}=t.query;return pb.has(o)?o:o===
"column"||!o&&t.aimsAt("scope","drop")?"section":null}function VL(t,o){let{role:e,within:r}=t.query,n=kt(o);if(e&&Dt.has(
e)){Ri(t,n,e);return}r&&(e==="column"||e==="cell")&&fb(t,n,e);let s=e==="column"&&!!r&&t.roots.some(i=>Dt.has(k(i)));!t.
found.size&&!s&&GL(t,n,o)}function GL(t,o,e){let{role:r,quoted:n}=t.query,s=UL(t);s&&ab(t,o,s),!r&&t.aimsAt("scope")?Ri(
t,o,"item"):(!pb.has(r)||t.aimsAt("click","expand","choose","point"))&&jg(t,o),sb(t,o,e),t.aimsAt("miss")&&!n&&nb(t,e),t.
aimsAt("choose","set","content")&&ub(t,o)}function il(t){let o=wo(t.within),e=Z(t.anchor);if(!o||t.anchor&&!e)return null;let r=new Li(t,o);db(r,e),r.found.size||
os();let n=r.aimsAt("see","miss")&&((t.name??t.containing)!==null||Dt.has(t.role)),s=[...r.found.values()].filter(a=>!(n&&
YL(a))).filter(a=>!(t.aim==="see"&&KL(a))).filter(a=>!XL(r,a)),i=Si(r.aimsAt("miss")?s:JL(s));return i.flatMap(a=>{let d=e&&
!a.placed?hi(e,a.element,t.relation):[0,0];return d?[{...ZL(r,a,i.length),distance:d}]:[]})}function KL({element:t,role:o,
control:e,lines:r}){if(o==="image"&&Gp(t))return!0;let n=J(t);return Dt.has(o)&&ct(n)&&zL(n)?!0:(o==="image"||!!e&&(!r.length||
M(t)))&&Sn(n)}var zL=t=>Sn(t)&&!!f(Wo(t),o=>I(o)===I(t)),XL=(t,{element:o,control:e})=>!!e&&t.aimsAt("click")&&t.roots.length===
1&&Ng(o,t.roots[0]),YL=({element:t,extent:o})=>(o??[J(t)]).every(no);function JL(t){let o=t.map(({element:r})=>r).filter(
F),e=new u(o.map(r=>y(r,"aria-controls")));return t.filter(({element:r})=>!(r.id&&e.has(r.id)))}function ZL(t,o,e){let{element:r,
role:n,names:s,lines:i,text:a,control:d,region:P,guessed:D}=o,G=as(o.extent??[r]),q=f(I(r),pt=>t.found.has(pt));return{ref:G,
role:n,names:s,lines:i,text:a,control:d,region:P,guessed:D,around:q&&tt(q),parent:e>1&&t.aimsAt("scope")?tt(I(r)??r):null,
drawn_as_asked:e>1&&!!d&&Sg(r,t.query.role),does:e>1?nR(r):null,focused:mt()===r,typable:lt(r),upload:r.type==="file",expands:t.
aimsAt("expand")&&!!ns(r),wordless:!c(r)&&!fe(r),...t.aimsAt("see","miss")?tR(t,o):eR(t,o,e),...t.aimsAt("see","miss","s\
cope","anchor")?{}:rR(o,G,e),...QL(t,r)}}function QL(t,o){let e={undrawn_columns:t.aimsAt("content")&&!!fi(o)},n=(t.query.
anchor?[]:li(t.roots)).find(({list:s})=>s!==o&&C(s,o));return n?{...e,undrawn:!0,undrawn_above:n.above,undrawn_below:n.below}:
e}function tR({query:t},{element:o,extent:e,role:r,lines:n}){return n.length?{painted:t.aim==="see"?Pe(e??[o]):null}:t.name!==
null||!Dt.has(r)?{}:{placeholder:(e??[o]).every(Ws),undrawn:Md(o)}}function oR(t){let o=k(t)==="dropdown"?Zt(t,y(t,"aria\
-controls")):null;return!!o&&L(o)&&!_t(o)}var eR=(t,{element:o,control:e},r)=>({behind:_t(J(o))&&!(t.aimsAt("choose","se\
t")&&oR(o)),uninvited:r>1&&!Jc&&!!xo(),label:e&&r<=50?et(o):""});function rR({element:t,control:o},e,r){let n=Ai(t);return r===
1||r<=3&&o?{dialog:n,inspection:Rr(e),clear:!!Sr(t)}:{dialog:n}}function nR(t){return t.onclick?null:t.localName==="a"&&
/^(?!#$|#!$|javascript:)./i.test(y(t,"href"))?`link ${Jr(t)}`:!t.form||t.type!=="submit"||!y(t,"name")||f(t,"tr, li")?null:
`submit ${tt(t.form)} ${t.name}=${t.value} ${y(t,"formaction")}`}var hb=3,gb=5,al=H("field","editor","dropdown"),hr=t=>t.form??f(t,"form, [role=form], [role=search]");function bb(t,o,e){
let r=i=>M(i)&&i.localName!=="option"&&!C(t,i)&&K(i)&&(o||!Ge(i)),n=p(e),s=n.indexOf(t);return[n.slice(Math.max(0,s-300),
s).filter(r),n.slice(s+1,s+300).filter(r)]}var Ob=t=>t===document.body||t.matches("main, header, footer")||Zo(t);function sR(t){
let o=hr(t);return C(o,t)?o:f(I(t),e=>Ob(e)||bb(t,null,e).flat().length>=hb)}function $n(t,o){let e=o??sR(t),[r,n]=e?bb(
t,o,e):[[],[]],s=Math.min(r.length,Math.max(8/2,8-n.length));return{nearest:[...r.slice(r.length-s),...n.slice(0,8-s)],before:s,
all:r.length+n.length}}var wb=(t,o)=>p(t).some(e=>al(e)&&!C(o,e)&&K(e));function _i(t){if(!al(t)||hr(t))return"";for(let o of V(
I(t),gb)){if(wb(o,t))break;let e=qo(o),r=!!f(e,"label"),n=Ro(o)[0]||y(o,"aria-label")||e&&!r&&c(e);if(n)return dt(n)}return""}
function xb(t,o){let e=f(I(o[0]??t),r=>o.every(n=>C(r,n))&&(o.length>=hb||Ob(r)||r.localName==="form"));return V(e).filter(
r=>!C(r,t)).length}function yb(t,o){let{nearest:e,before:r,all:n}=$n(t,o),s=f(t,i=>e.some(a=>C(i,a)));return{before:r,outlying:n===
8,alone:al(t)&&!!s&&!wb(s,t)}}function Sb(t){let o=[...V(t,gb)].flatMap(e=>Et(e,-1));return dt(o.map(Re).find(ft)??"")}function Eb(t){if(Ir(t))return"";if(!Bo(t).length)return it(t)?et(t).replace(/\s+/g," "):"";let o=t.querySelector("legen\
d"),e=o?c(o):et(t);return e.includes(`
`)?"":e.replace(/\s+/g," ")}function Cb(t,o){let e=Bo(t).length?"dropdown":k(t)??"text";if(!o)return{role:e,name:Eb(t),marks:ao(
t)};let r=Ei(Eb(t),Mr(o)),n=Qo(t)!==null&&Mr(o).includes(r);return{role:e,name:n?"":r,marks:Ag(ao(t),o,r)}}function iR(t,o){
let e=o.nextElementSibling??o.previousElementSibling;return!e||!p(e).some(r=>k(r)==="link"&&c(r)===c(t))}function aR(t,o){
return t.map(e=>{let r=Cb(e,o);return o&&r.role==="link"&&iR(e,o)?{role:"link",marks:r.marks}:r})}function Tb(t,o){if(t===
"href")return o?.replace(/[^/]*\d[^/]*/g,"*");let e=o?.replace(/\d{3,}/g,"*");return e&&t!=="value"?Cn(e):e}function vb(t,o){
let e=n=>n.localName!=="option"&&K(n)&&!C(t,n)&&!C($o(n),t),r={};for(let[n,s]of Object.entries(ao(t))){let i=n==="testid"?
Or:[n],a=[];for(let d of o.flatMap(p)){if(a.length>3)break;i.some(P=>d.hasAttribute(P))&&Tb(n,ao(d)[n])===Tb(n,s)&&e(d)&&
a.push(d)}a.length&&(r[n]=a)}return r}function cR(t,o=[]){return o.length<=3&&o.every(r=>r.href===t.href&&et(r))?o.map(r=>({
role:"link",name:et(r)})):[]}function cl(t){let o=hr(t),e=r=>r!==t&&M(r)&&Fe(r)===Fe(t)&&K(r);return!!o&&M(t)&&!p(o).some(
e)}function lR(t,o){if(!M(t)||!et(t))return!1;let e=kt(et(t));return o.flatMap(p).some(r=>r!==t&&k(r)===k(t)&&!K(r)&&e.is(
et(r)))}function fR(t){let o=hr(t);if(!o)return null;let e=ao(o);return e.testid??e.id??e.name??""}function ll(t,o,e){let r=Ge(
t),n=e&&zt(o,t)?o[0]:r,s=vb(t,o),i=cR(t,s.href),a=Cb(t,n),{nearest:d}=$n(t,n),P=()=>o[0]===document.documentElement?s:vb(
t,[document.documentElement]),D=!e&&(!n||a.marks.id===t.id)&&Object.keys(a.marks).length>0;return{...a,kind:Fe(t),shared:Object.
keys(s).filter(G=>G!=="href"||!i.length),unique:D&&!Object.keys(P()).length,plain:!it(t),in_row:!e&&!!r,form:fR(t),only:cl(
t),dialog:Ai(t),twinned:lR(t,o),tabbed:!!document.querySelector("[role=tab]"),beside:[...aR(d,n),...i],tipped:!!Ir(t),apart:xb(
t,d),box:n?"":_i(t)}}function Lb([t,o]){let e=Z(t);if(!e)return null;let r=p(e).filter(s=>c(s)===(o??c(e))),n=r.find(s=>Object.
keys(ao(s)).length&&c(s));return n&&n!==e?tt(n):r[0]===e?t:null}function Rb({refs:t,within:o,is_row:e}){let r=io(o)??[document.
documentElement];return t.map(n=>{let s=io(n);return s&&ll(s.find(i=>Bo(i).length)??s[0],r,e)})}var dR=t=>(M(t)||rt(t))&&!no(t);function mR(t){if(M(t)&&t.localName!=="option"&&K(t))return ho(t).filter(([n])=>n!=="sho\
wn").map(([,n])=>[n,k(t)??"text"]);if(!rt(t)||!L(t))return[];let o=f(t,M);return o&&c(o)===c(t)?[]:(t.firstElementChild?
[At(t),Q(t,()=>!0)]:[At(t)]).map(r=>[r,ht(t)?"heading":"text"])}function Nb(t){let o=(io(t)?.flatMap(p)??ot()).slice(0,2e4),
e=new m;for(let r of o){if(e.size>=3e3)break;for(let n of dR(r)?mR(r):[])e.set(n.join(),n)}return[...e.values()].filter(
([r])=>r&&r.length<2e3)}var Mb=uo("button","link","tab","menu item","option"),Pb=uo("field","editor","dropdown","slider","checkbox","radio","swi\
tch"),hR=uo("table","list","form","menu","section","sidebar","header","footer","frame"),gR=/…|\.\.\./,bR=4,OR=60,_b=t=>t.
matches("input, textarea")&&lt(t)&&t.type!=="password"&&!Mg(t)?t.value||y(t,"placeholder"):"",fl=(t,o)=>!f(t,vt)&&o.is(c(
t).replace(/\([^)]*\)|\d+$/,""));function wR(t,o){if(!fl(t,o))return!1;let e=V(t,bR).map(s=>p(s).filter(i=>F(i)&&K(i))),
[r,n]=e.find(s=>s.length)??[];return!!r&&!n&&!Yt(r).some(c)&&!r.hasAttribute("aria-label")}function xR(t,o,e){let r=H(e);
if(f(t,vt))return!1;if(f(t,r)&&(fl(t,o)||Jt(t)||e!=="section"))return!0;if(!fl(t,o)&&!Jt(t))return!1;let n=i=>{let a=l(i).
top-l(t).bottom;return a>-l(t).height&&a<OR&&Pt(l(t),l(i))},s=So(t);return ot().some(i=>r(i)&&L(i)&&(zt(s,i)||n(i)))}function kb(t,o,e){
if(!e)return!0;if(Mb.has(e))return!!Mo(t)&&!F(Mo(t));if(Pb.has(e))return wR(t,o);if(hR.has(e))return xR(t,o,e);if(e==="d\
ialog")return!!ro(t);if(e==="heading")return!!Jt(t)||!!f(t,H("heading"));if(e==="cell"||e==="column")return!!f(t,H("cell"));
if(!Dt.has(e))return e==="text"||e==="alert"||e==="status";let r=jo(t,e);return!!r&&rl(r,t,e)}function yR(t,o){return o===
"button"&&t.matches("input[type=file]")||o==="image"&&t.localName==="svg"?!0:(Mb.has(o)||Pb.has(o)||o==="heading"||o==="\
image")&&k(t)===o}function Ib(t){if(t.matches(":user-invalid:focus"))return String(Reflect.get(t,"validationMessage"));let o=y(
t,"title");return o&&gR.test(c(t))?o:""}function Db({words:t,role:o,within:e}){os();let r=wo(e)??[],n=[...new u(r.flatMap(
q=>k(q)==="row"?Rd(q):q))],[s,i]=[kt(t),n.flatMap(p)],a=i.filter(q=>s.isIn(_b(q))&&!Ot(q)),d=[...qt(s,n),...o?[]:a].filter(
q=>kb(q,s,o)).map(q=>f(q,pt=>!Bt(pt)||n.includes(pt))??q),P=i.filter(q=>yR(q,o)&&K(q)&&!no(J(q))),D=[...new u(d)].slice(
0,40).flatMap(q=>{let pt=yu(q,_b),go=pt.split(`
`).filter(s.isIn);return go.length?go:[pt]}),G=i.filter(q=>s.isIn(Ib(q))&&L(q)&&kb(q,s,o));return[...D,...G.map(Ib),...P.
flatMap(_u).filter(s.isIn)]}var Vn=Date,Fb=Date.now,qe=null;function Un(){if(!qe?.start)return Fb()+(qe?.ahead??0);let t=qe.since===null?0:Fb()-qe.since;
return Math.round(Vn.parse(qe.start)+t+qe.ahead)}function SR(){ut(Vn,"now",Un),window.Date=Vn.prototype.constructor=new v(
Vn,{construct:(o,e,r)=>Reflect.construct(o,e.length?e:[Un()],r),apply:()=>String(new Vn(Un()))});let t=Intl.DateTimeFormat.
prototype;Bd(t,"format",o=>e=>o(e??Un())),ut(t,"formatToParts",(o,e)=>(e[0]??=Un(),o()))}function Bb([t,o]){return qe||SR(),
qe=t,o&&Jm(o),!0}var Wb=new h,ki=t=>(t&&Wb.get(t))??0;function Hb(t){t&&Wb.set(t,ki(t)+1)}function $b(){let t=["insertRule","deleteRule",
"addRule","removeRule","replace","replaceSync"];for(let o of t)ut(CSSStyleSheet.prototype,o,(e,r,n)=>{let s=e();return Hb(
n),s});for(let o of["insertRule","deleteRule"])ut(window.CSSGroupingRule?.prototype,o,(e,r,n)=>{let s=e();return Hb(n.parentStyleSheet),
s})}function ul(t){try{return[...t.cssRules].map(o=>o.cssText).join(`
`)}catch{return null}}function Ub(t,o){let e=/^https?:/.test(o.href??""),r=ki(o)||o.href&&!e?ul(o):null;return r!==null?
[r,e?o.href??"":""]:[e?`@import url("${o.href}");`:t.textContent??"",""]}var ER=9,TR=new m([["http://www.w3.org/2000/svg","svg:"],["http://www.w3.org/1998/Math/MathML","math:"]]),vR=new u(["scr\
ipt","noscript","template","meta","base","link","style","source","track","param"]),AR=new u(["iframe","frame","canvas","\
video","audio","object","embed","textarea"]),CR=/^(on.+|src(set|doc)?|(form)?action|ping|nonce|integrity|data|cite|poster|background|(xlink:)?href)$/,
LR=/^(class|id|style|for|part|slot|title|alt|placeholder|label|aria-.+)$/,Vb=/token|secret|csrf|xsrf|passw|api-?key|session|nonce|signature|captcha/,
RR=/^\s*[{[]|^.{100}|(?=[a-z]*\d)(?=\d*[a-z])[a-z\d]{16}|\w{32}/is,NR=/^[\w.+/=-]{20,}$/,_R=/token|secret|passw|(api|access|private|licen[cs]e)[ _-]?key/i,
kR=100,IR=new u(["hidden","checkbox","radio","image"]),MR="\u2022\u2022\u2022\u2022\u2022\u2022\u2022\u2022",Gb=t=>t.sheet,
jb=t=>!("nodeType"in t),pl=new h,PR=0;function dl(t){return t?(pl.has(t)||pl.set(t,++PR),`${pl.get(t)} ${ki(t)} ${t.disabled}`):
""}function qb(t){return jb(t)?()=>dl(t):W(t)?U(t,"input")||U(t,"textarea")?()=>`${zb(t)} ${Xb(t)} ${t.value}`:U(t,"img")?
()=>`${t.currentSrc} ${t.naturalWidth} ${t.complete}`:U(t,"canvas")?()=>`${t.offsetWidth} ${t.offsetHeight}`:U(t,"style")||
U(t,"link")?()=>dl(Gb(t)):null:()=>[...t.adoptedStyleSheets].map(dl).join()}function Kb(t,o){if(jb(t))return["#sheet",{media:t.
media.mediaText},[t.disabled?"":ul(t)??""]];if(W(t))return DR(t,o);let e=[...ml(t),...t.adoptedStyleSheets];if(t.nodeType!==
ER)return["#shadow-root",{},e];let r=_("(prefers-color-scheme: dark)").matches?"dark":"light";return["#document",{mode:document.
compatMode,scheme:r,base:document.baseURI},e]}function DR(t,o){let[e,r]=[t.localName,Gb(t)];if((e==="style"||e==="link")&&
r&&!r.disabled&&!t.matches("[rel~=alternate]")){let[a,d]=Ub(t,r);return["style",{media:r.media.mediaText,...d&&{base:d}},
[a]]}if(vR.has(e))return["template",{},[]];let n=TR.get(t.namespaceURI??"")??"",s={...FR(t,!!n),...BR(t,o)};if(AR.has(e))
return[n+e,s,[]];if(o&&t.textContent?.trim())return[n+e,s,[o]];let i=oo(t);return[n+e,s,i?[i,...ml(t)]:ml(t)]}function ml(t){
let o=[];for(let e=t.firstChild;e;e=e.nextSibling)Wt(e)?o.push(e.data):W(e)&&o.push(e);return o}function FR(t,o){let e={};
for(let r of t.getAttributeNames()){let n=t.getAttribute(r)??"";if((r==="href"||r==="xlink:href")&&(e.href=o&&!U(t,"a")?
n:"#"),CR.test(r))continue;let s=LR.test(r)||o&&!r.startsWith("data-");e[r]=s||!(Vb.test(r)||RR.test(n))?n:""}return e}function BR(t,o){
return U(t,"input")||U(t,"textarea")?WR(t,o):U(t,"img")&&t.currentSrc?$R(t):U(t,"video")&&t.poster?{poster:t.poster}:U(t,
"canvas")?{width:String(t.offsetWidth),height:String(t.offsetHeight)}:{}}function HR(t){if(!NR.test(t.value??""))return!1;
let o=["name","id","aria-label","placeholder"].map(r=>t.getAttribute(r)),e=[...t.labels??[]].map(r=>r.textContent);for(let r=t.
parentElement;r?.querySelectorAll("input, textarea").length===1;r=r.parentElement){let n=(r.textContent??"").replace(/\s+/g,
" ");if(n.length>kR)break;e.push(n)}return _R.test([...o,...e].join())}var zb=t=>!!t.value&&(t.type==="password"||HR(t)||
/disc|circle|square/.test(w(t).getPropertyValue("-webkit-text-security"))),Xb=t=>Vb.test(`${t.getAttribute("name")} ${t.
id}`.toLowerCase())&&!t.checkVisibility();function WR(t,o){return t.type==="image"?{value:"",src:t.getAttribute("src")??
""}:IR.has(t.type??"")||!t.value||Xb(t)?{value:""}:t.type==="file"?{value:_e(t).join(`
`)}:{value:zb(t)?MR:o??t.value}}function $R(t){if(t.complete&&!t.naturalWidth)return{src:"data:image/png,"};let e=(t.currentSrc!==
t.src||t.srcset)&&t.naturalWidth&&!t.matches("[width], [height]");return{src:t.currentSrc,...e&&{width:String(t.naturalWidth)}}}var UR=12,VR={subtree:!0,childList:!0,attributes:!0,characterData:!0},Jb=Object.entries({checked:":checked",indeterminate:"\
input[type=checkbox]:indeterminate",modal:"dialog:modal","popover-open":"[popover]:popover-open",hover:":is(*):hover",focus:"\
:focus","focus-visible":":focus-visible","focus-within":":focus-within","user-invalid":":user-invalid",undefined:":not(:\
defined)"}),GR=`:is(${Jb.map(([,t])=>t).join()})`,ye=new h,gl=new u,Ii=new O,Zb=new u,bl=new u,Ol=new u,Yb=!1;function Qb(t){
for(let{target:o,addedNodes:e}of t){let r=Wt(o)?o.parentNode??o:o;ye.has(r)&&gl.add(r);for(let n of e)Ii.add(n)}}var tO=new MutationObserver(
Qb);function jR([t,o,e],[r,n,s]){let i=Object.keys(o);return t===r&&i.length===Object.keys(n).length&&e.length===s.length&&
i.every(a=>o[a]===n[a])&&e.every((a,d)=>a===s[d])}function qR(t,o){let[e,r,n]=Kb(t,o),s=qb(t);return{node:[e,r,n.map(i=>typeof i==
"string"?i:er(i))],parts:n.filter(i=>typeof i!="string"),stamp:s,stamped:s?.(),shownInstead:o}}function Mi(t){for(let o of t)
"isConnected"in o&&!o.isConnected&&t.delete(o);return[...t]}function KR({target:t}){W(t)&&bl.add(t)}function zR(){let t=Mi(
bl).filter(o=>o!==document.scrollingElement).map(o=>[o,o.scrollLeft,o.scrollTop]);return t.unshift([document,xt.scrollX(),
xt.scrollY()]),t.filter(([,o,e])=>o||e).map(([o,e,r])=>[er(o),Math.round(e),Math.round(r)])}function XR(){let t={};for(let o of Mi(
Ol).flatMap(e=>[...e.querySelectorAll(GR)]))for(let[e,r]of Jb)o.matches(r)&&(t[e]??=[]).push(er(o));return t}var YR=([t,
,o],e)=>t!=="style"&&o.some(r=>typeof r=="string"&&r.trim()&&!e?.[2].includes(r)),hl=class{nodes={};appeared=[];constructor({
fields:o,most_nodes:e},r){this.standIns=new m(Object.entries(o).map(([n,s])=>[Z(n),s])),this.room=e,this.mostAppeared=r?
0:UR}hasChanged(o){let e=ye.get(o);return!!e&&(e.shownInstead!==this.standIns.get(o)||e.stamp?.()!==e.stamped)}stale(){let o=[
...this.standIns.keys()].filter(n=>n!==null),e=ge().filter(n=>!Ol.has(n)).map(n=>n.host),r=[...Mi(Zb),...o].filter(n=>this.
hasChanged(n));return Mi(new u([...gl,...e.filter(n=>ye.has(n)),...r]))}noteChange(o,e,r){this.nodes[er(o)]=e,this.appeared.
length<this.mostAppeared&&W(o)&&YR(e,r)&&o.checkVisibility({visibilityProperty:!0})&&this.appeared.push(er(o))}visit(o,e){
if(--this.room<0)return;e=Ii.delete(o)||e;let[r,n]=[ye.get(o),qR(o,this.standIns.get(o))];ye.set(o,n),(!r||!jR(r.node,n.
node))&&this.noteChange(o,n.node,r?.node),JR(o,n);for(let s of n.parts)(e||!ye.has(s)||Ii.has(s))&&this.visit(s,!0)}};function JR(t,{
node:[o,,e],stamp:r,shownInstead:n}){(r||n)&&Zb.add(t),W(t)?(e.length||o==="textarea")&&(t.scrollTop||t.scrollLeft)&&bl.
add(t):"nodeType"in t&&(Ol.add(t),tO.observe(t,VR),t.addEventListener("scroll",KR,{capture:!0,passive:!0}))}function oO(t){
let o=!t.known.includes(ne)||!ye.has(document);o&&(ye=new h),Qb(tO.takeRecords());let e=new hl(t,o);if(o||Yb)e.visit(document,
!0);else for(let s of e.stale())e.visit(s,!1);if(gl.clear(),[Ii,Yb]=[new O,document.readyState==="loading"],e.room<0)return ye=
new h,{document:ne,is_whole:!0};let{nodes:r,appeared:n}=e;return{document:ne,nodes:r,is_whole:o,states:XR(),scrolls:zR(),
appeared:n}}var QR=4,eO=new O,rO=new O;function nO(t){if(!(B.loading||!co()))for(let o of t){let[e,r]=o.type==="attributes"?[[o.target],
rO]:[[...o.addedNodes],eO];for(let n of e.filter(W))r.add(n),B.touched.size<200&&B.touched.add(n)}}function gr(t){let[o]=(t.
innerText??"").trim().split(/[\n\t]/),e=!B.before?.has(o);return!!f(t,r=>eO.has(r)||rO.has(r)&&(e||ct(r)))}function wl(t){
if(_t(J(t)))return xo();let o=null;for(let e=is(t);e&&!C(e,t);e=I(e))(ct(e)||b(e).position==="sticky")&&(o=e);return o}function sO(){
let t=[...B.touched].filter(o=>o.isConnected&&L(o)).flatMap(o=>p(o).slice(0,QR)).filter(o=>(lo(o)==="menu"||ct(o))&&L(o)).
find(o=>p(o).some(it)&&!Zo(o));return t?tt(t):null}function iO(t){if(!B.filled||_t(J(t)))return!1;let o=wl(t);return!!o&&
gr(o)}var tN=`nav, header, footer, aside, label, legend, th, [role=navigation], [role=banner], ${Kt.furniture}`,oN=3;function eN(t){
let o=t;for(let r of V(I(t),oN)){if(p(r).some(n=>n!==t&&M(n)))break;o=r}let e=`${y(t,"aria-describedby")} ${y(t,"aria-er\
rormessage")}`.split(/\s+/);return[o,...e.flatMap(r=>Zt(t,r)??[])]}function rN(t){return f(t,vt)?!1:!!(t.closest("h1")&&
document.querySelector("form[method=post i]")||f(t,tN)||f(t,M))}var aO=t=>B.before&&![...B.before].some(o=>so(o).includes(
so(t))),nN=t=>[...t.childNodes,t,f(t,vt)].some(o=>o&&B.rewritten.has(o));function cO(t){let o=sc().filter(e=>!B.invalid.
has(e)).flatMap(eN);return t.flatMap(e=>io(e)??[]).flatMap(e=>(At(e)||et(e)).split(`
`).map(r=>({element:e,line:r}))).slice(0,40).map(({element:e,line:r})=>{let[n=e]=qt(kt(r),[e]);return{line:r,new:aO(r),furniture:rN(
n),by_invalid_field:zt(o,n),old_message:aO(r)===!1&&!!f(n,vt)&&!nN(n)}})}var sN=["before","after","marker"],xl={text:`
`},yl=[],lO=t=>yl[t];function fO(){let t=[],o=[],e=r=>{let n=b(r);if(n.display==="none")return;let s=!Bt(r);s&&t.push(xl);
for(let i of iN(r))o.push(xl,i);for(let i of r.matches("textarea, select")?[]:Io(r))W(i)?e(i):Wt(i)&&n.visibility==="vis\
ible"&&t.push({text:i.data,node:i});s&&t.push(xl)};return document.documentElement&&e(document.documentElement),yl=[...t,
...o],yl.map(r=>r.text)}function iN(t){let o=sN.map(e=>({text:cN(t,e),element:t,pseudo:e}));return[...aN(t).map(e=>({text:e,
element:t})),...o.filter(({text:e})=>e)]}function aN(t){return U(t,"select")?Ao(t).map(o=>o.label):U(t,"img")?t.naturalWidth?
[]:[t.alt||t.title]:t.matches("input, textarea")?[t.value,t.placeholder,t.alt,..._e(t)].flatMap(o=>o||[]):[]}function cN(t,o){
if(o==="marker"&&b(t).display!=="list-item")return"";let e=o==="marker"?yr(b(t).listStyleType,t):"";return yr(w(t,`::${o}`).
content,t)+e}var fN="data-cuelog-mask",uO="#444",Pi=2,uN=["color: transparent","-webkit-text-fill-color: transparent","-webkit-text-s\
troke: 0","text-shadow: none",`background: ${uO}`,"transition: none"],Di=[];async function pO({parts:t,fields:o}){Di.splice(
0).forEach(s=>s());let e=o.flatMap(s=>[...Z(s)?.getClientRects()??[]]);for(let[s,i,a]of t){let{node:d,element:P,pseudo:D}=lO(
s);P&&D?gN(P,D):P?e.push(...P.getClientRects()):d&&e.push(...pN(d,i,a))}let r=e.filter(s=>s.width&&s.height).map(dN),n=!r.
length||mN(r);return qs(),Di.length&&window!==top&&await hN(),n?r:null}function pN(t,o,e){let r=document.createRange();return r.
setStart(t,Math.min(o,t.length)),r.setEnd(t,Math.min(e,t.length)),r.getClientRects()}var dN=({x:t,y:o,width:e,height:r})=>[
Math.floor(t)-Pi,Math.floor(o)-Pi,Math.ceil(e)+2*Pi+1,Math.ceil(r)+2*Pi+1];function mN(t){let o=()=>document.createElementNS(
"http://www.w3.org/1999/xhtml","div"),e=o();e.style.cssText="all: initial !important; position: absolute !important";let r=e.
attachShadow({mode:"closed"});return document.documentElement.append(e),Di.push(()=>e.remove()),t.every(([n,s,i,a])=>{let d=r.
appendChild(o());return d.style.cssText=`all: initial; position: fixed; background: ${uO};
      zoom: ${1/(e.currentCSSZoom??1)}; left: ${n}px; top: ${s}px; width: ${i}px; height: ${a}px`,d.popover="manual",d.showPopover(),
d.getBoundingClientRect().width>0})}var hN=()=>new x(t=>{Ct.requestAnimationFrame(()=>Ct.requestAnimationFrame(t)),Ct.setTimeout(
t,500)});function gN(t,o){let e=t.getRootNode(),r=`${fN}-${o}`,n=new CSSStyleSheet,s=uN.map(i=>`${i} !important`).join("\
;");n.replaceSync(`@layer { [${r}]::${o} { ${s} } }`),e.adoptedStyleSheets=[...e.adoptedStyleSheets,n],t.setAttribute(r,
""),Di.push(()=>{t.removeAttribute(r),e.adoptedStyleSheets=e.adoptedStyleSheets.filter(i=>i!==n)})}var Sl=12,bN=`all: initial; position: fixed; pointer-events: none; padding: 0 1px; opacity: 0.85;
  font: bold ${Sl}px/1 sans-serif; color: white; background: #c2185b`,Hr=null,dO=()=>document.createElementNS("http://ww\
w.w3.org/1999/xhtml","div");function mO(t){Hr?.remove(),Hr=null;let o=t.flatMap(([e,r])=>{let n=Z(e),s=n&&l(J(n));return s&&
s.bottom>0&&s.right>0?{box:s,number:r}:[]});if(o.length&&document.body){Hr=dO(),Hr.style.cssText="all: initial !importan\
t; position: absolute !important";let e=Hr.attachShadow({mode:"closed"});document.documentElement.append(Hr);for(let{box:r,
number:n}of o){let s=e.appendChild(dO());s.textContent=String(n),s.style.cssText=`${bN}; left: ${Math.max(r.left-Sl/2,0)}\
px; top: ${Math.max(r.top-Sl/2,0)}px`,s.popover="manual",s.showPopover()}}return qs(),!0}function hO(t){let o=is(t);return o&&(dt(c(o))||`<${o.localName}>`)}function gO(){let t=xo();return t&&(dt(c(t))||"an ov\
erlay")}function bO(t,o){if(!o)throw new S("frameStanding must be called on a frame's element.");return!L(o)||t&&!zt(io(
t)??[],o)||no(o)?null:Sn(o)?"covered":_t(o)?"behind":"in front"}var ON=20,wN=500,xN=t=>U(t,"iframe")&&/^https?:/.test(t.src)&&t.contentDocument?.URL==="about:blank"&&!t.contentDocument.
body?.firstChild&&L(t)&&Math.min(l(t).width,l(t).height)>=ON,yN=t=>Xg(t)&&!f(t,"tr, li, a, button, [role=row]")&&t.getAnimations(
{subtree:!0}).some(nl),El=t=>L(t)&&!no(t)&&ie(l(t),Lo());function SN(){let o=["loading","please wait"].flatMap(r=>qt(kt(
r),[document.body])).find(r=>ms.test(At(r))&&ys.test(At(r))&&El(r));return o?`"${At(o)}"`:document.getAnimations().length>
0&&ot().some(r=>yN(r)&&El(r))?"a spinner":at(document,"[aria-busy=true], [class*=skeleton i]").some(EN)?"a placeholder":
null}var EN=t=>(t.ariaBusy==="true"||X(t,z.skeleton))&&!c(t)&&!t.matches("img, :has(img, canvas, svg)")&&!f(t,M)&&El(t);
function TN(){let t=at(document,"h1, h2").find(o=>Xu.test(c(o))&&L(o));return t&&!ro(t)&&c(document.body).length<wN?c(t):
null}var vN=()=>document.readyState!=="loading"&&!!document.body&&(!!document.body.innerText.trim()||ot().some(t=>k(t)&&
L(t)));function OO(){if(!vN())return{has_content:!1};let t=Br(["password field","log-in button"]);return{has_content:!0,
unloaded_frame:ot().find(xN)?.src??null,loading_sign:SN(),crash_title:TN(),is_log_in:t.includes("password field"),offers_log_in:t.
length>0}}var AN=300,CN=56,LN=24;function RN(t,o){let e=p(t);if(e.some(a=>F(a)&&K(a)))return!1;let r=o.map(a=>et(a).replace(/^[^\p{L}]+|[^\p{L}]+$/gu,
""));if(r.some(a=>Du.test(a))||e.some(a=>X(a,z.tour)))return!0;let n=o[r.findIndex(a=>Fu.test(a))];if(!n)return!1;let s=`${et(
t)} ${c(t)}`,i=r.some(a=>gs.test(a));return Ku.test(s)||zu.test(s)&&(i||NN(f(n,ct)))}function NN(t){if(!t)return!1;let o=l(
t);return o.height<xt.innerHeight()/2&&Math.abs(Lt(o)[0]-xt.innerWidth()/2)>LN}var _N=(t,o)=>l(t).top-l(o).top<CN&&(t.matches(
"[aria-expanded=true]:not([aria-haspopup])")||Bu.test(et(t))||X(t,z.minimise));function kN(t,o){let e=Pn(t)||X(t,z.closeOrDismiss),
r=e?"":ae(t).find(([,i])=>ft(i))?.[1],n=_N(t,o),s=r||et(t)||(e?"close":"")||(n?"minimise":"");return{ref:tt(t),control:{
role:k(t)??"text",name:s},declared:n}}function IN(t){if(c(t)||p(t).some(e=>k(e)==="frame"||it(e)))return t;let o=[...Et(
t,1),...Et(t,-1)].filter(W).filter(e=>ct(e)&&C(e,Wo(e))&&p(e).some(it));return o.length===1?o[0]:t}function Tl(t){let o=IN(
t),e=c(o),r=e.slice(0,AN),n=ws.test(`${eo(o)} ${e}`),s=a=>L(a)&&c(a)&&(Nr(a)||k(a)==="alert"),i=p(o).filter(a=>it(a)&&!F(
a)&&L(a)&&po(a)&&!ao(a).href).slice(0,12);return{ref:tt(o),title:Zc(o)||dt(e),raised:gr(t)||gr(o),alarming:!n&&(un.test(
r)||Yu.test(r)||p(o).some(s)),about_cookies:n,tour:RN(o,i),controls:i.map(a=>kN(a,o))}}var wO=()=>document.body&&Tl(document.
body);var SO=48,PN=5,DN=4,vl="circle, ellipse, rect, polygon",EO="[tabindex]:not([tabindex^='-'])",FN=/^(none|rgba\(.*, 0\))$/;
function TO(t,o){let e=pe(t);return e.value&&(t.type==="password"||o.has(t))?{...e,value:"[hidden]",text:""}:e}function vO(t){
let o=ho(t).flatMap(([e,r])=>e==="hint"&&r.trim()?r.trim():[]);return o.length?[`markup: ${[...new u(o)].slice(-DN).join(
" ")}`]:[]}function AO(t){let o=t.matches(vl)?b(t).fill:b(t).backgroundColor;return FN.test(o)?[]:[o]}function BN(t,o){let e=TO(
t,o),r=ho(t).find(([d])=>d!=="hint"&&d!=="shown")?.[1]??"",n=Ao(t).map(d=>d.label),s=[...n.slice(0,30),...n[30]?["\u2026"]:
[]],i=[.../\p{L}/u.test(r)?[]:vO(t),...r||M(t)?[]:AO(t),...t.matches("input")&&k(t)==="field"&&t.type!=="text"?[y(t,"typ\
e")]:[],...n.length?[`options: ${s.join(" | ")}`]:[]];return{element:{...e,role:k(t)??"button",name:r||(F(t)?"":c(t))},is_control:!0,
is_password:t.type==="password",notes:i}}function HN(t){let o=et(t).trim()||y(t,"title").trim(),{width:e,height:r}=l(t),
s=[...t.matches(vl)?[t.localName]:[],...vO(t),...AO(t),`${Math.round(e)}\xD7${Math.round(r)}`];return{element:{role:Math.
max(e,r)>SO?"image":"icon",name:o},notes:[...o?[]:s,...t.matches(EO)?["takes keys"]:[]]}}function WN(t,o){let e=f(t,ht)?
"heading":"text",r=[...it(t)||Zs(t)?["clickable"]:[],...$t(t)?["scrolls"]:[]];return{element:{role:e,text:o},notes:r}}var CO=t=>it(
t)&&K(t)&&(M(t)||!(c(t).includes(`
`)||p(t).some(M)));function $N(t){let{width:o,height:e}=l(t);if(Math.min(o,e)<=PN||!L(t))return!1;if(t.localName==="svg")
return Math.max(o,e)<=SO||k(t)==="image";if(k(t)==="image"||t.matches(`canvas, ${vl}`))return!0;if(c(t)||Y(t).length||gt(
t))return!1;let{backgroundImage:r,content:n}=b(t),s=Zs(t)||t.matches(EO);return Ht(t)||s||`${r}${n}`.includes("url(")}var LO=t=>!Bt(
t)||gt(t)||H("button","dropdown")(t),yO=t=>t.localName==="label"&&!!t.control&&K(t.control),UN=(t,{told:o})=>yO(t)||o&&(!LO(
t)||!!f(t,yO)),VN=t=>(rt(t)&&!!c(t)||k(t)==="cell"&&!Y(t).length)&&L(t);function GN(t){let o=f(t,H("cell"));return o&&c(
o)===c(t)&&!Zs(t)?o:t}var jN=t=>k(t)==="row"&&!p(t).slice(1).some(H("row")),qN=t=>p(t).filter(o=>(o===t||M(o))&&CO(o)&&!Pc(
o));function KN(t,o){let[e,r]=[l(J(t??o)),l(J(o))];return e.right<=r.left+1&&e.height<2*r.height&&nt(e,r)}function zN(t){
let o=[],e=(n,s,{line:i})=>{let a=o.at(-1),P={line:a&&!a.in_row&&KN(Z(a.ref),n)?a.line:o.length},D=i===null?P:{line:i,in_row:!0,
column:Mc(n)};o.push({...s,...D,ref:tt(n)})},r=(n,s)=>{if(!(o.length>=1e4))if(CO(n)||Ot(n))for(let i of qN(n))e(i,BN(i,t),
s);else if($N(n))e(n,HN(n),s);else{let i=UN(n,s),a={line:jN(n)?o.length:s.line,told:i||VN(n)};a.told&&!i&&e(GN(n),WN(n,Q(
n,LO)),s);for(let d of Y(n))r(d,a)}};return r(xo()??document.body??document.documentElement,{line:null,told:!1}),o}function XN(t){
let o=r=>{let{value:n,choices:s=[]}=TO(r,t);return s.join(", ")||(n??"")},e=ot().filter(r=>(M(r)||k(r)==="image")&&K(r)).
flatMap(r=>[...ae(r).map(([,n])=>n),F(r)?o(r):""]);return[c(document.documentElement),...new u(e)].join(`
`)}function RO(t){let o=new u(t.map(Z));return[zN(o),XN(o)]}var Cl=t=>ot().filter(o=>t(o)&&L(o)),NO=t=>Ro(t)[0]||y(t,"aria-label")||dt(c(qo(t)??t));function JN(t){let o=e=>p(t).filter(
r=>e(r)&&K(r)).slice(0,20).map(et).filter(Boolean);return{name:y(t,"aria-label")||(qo(t)?NO(t):""),fields:o(F),buttons:o(
bt)}}function _O(){let t=Br([...Wn.keys(),"dialog"]),o=s=>vt(s)==="alert"&&!X(s,z.goodNews)||t.includes("password field")&&
Qs(s),e=Cl(s=>o(s)&&c(s)),r=e.filter(s=>!e.some(i=>i!==s&&C(s,i))),n=Cl(s=>s.localName==="form");return{headings:Cl(ht).
slice(0,5).map(c),forms:n.slice(0,5).map(JN),dialogs:vo().map(NO),errors:r.slice(0,5).map(c),offers:t}}var t_="\0",o_=H("checkbox","switch"),Ll=t=>new RegExp(`^${t.split("*").map(Xc).join(".*")}$`,"s");function kO({marks:t={},
name:o="",kind:e,only:r,box:n}){let s=Object.entries(t).map(([G,q])=>({key:G,pattern:Ll(Cn(q))})),i=o.replaceAll("*"," ").
trim(),a=i?kt(i):null,d=G=>s.some(({key:q,pattern:pt})=>pt.test(Cn(ao(G)[q]??t_))),P=G=>M(G)&&Fe(G)===e&&(r&&cl(G)||n&&Ll(
n).test(_i(G))),D=G=>!a||G.localName==="option"?!1:(F(G)||G.attributes.length||a.hasWords(G.textContent))&&it(G)&&a.hasWords(
et(G));return G=>d(G)||(r||n)&&P(G)||D(G)}function IO({role:t,name:o="",marks:e={},beside:r=[]},n,s){let i=new u(r.map(D=>so(
D.name??"")).filter(Boolean)),a=e.href?Ll(`${e.href.replace(/\/*([?#].*)?$/,"")}/*?*`):null,d=D=>i.has(so(et(D))),P=D=>(k(
D)===t||o_(D)&&(t==="checkbox"||t==="switch"))&&(F(D)||a?.test(ao(D).href??"")||so(c(D))[0]===so(o)[0]);return n.filter(
D=>P(D)&&K(D)&&(s||!Ge(D))&&!d(D)).slice(0,100).map(D=>({element:D,shared:$n(D,s).nearest.filter(d).length})).filter(({shared:D})=>D||
!i.size).sort((D,G)=>G.shared-D.shared).slice(0,4).map(({element:D})=>D)}function MO({role:t,kind:o,name:e="",marks:r={}}){
let n=[o,e,...Object.values(r)].join(" "),s=t==="field"||t==="dropdown",i=[...Os.test(n)?[bs]:[],...fn.test(n)?[Wu]:[]],
a=d=>i.some(P=>P.test(d.trim()));return d=>s&&i.length>0&&it(d)&&ho(d).some(([,P])=>a(P))}function PO(t,o){let e=hr(t),r=(o?.
beside??[]).filter(({role:s})=>s!=="button").flatMap(({marks:s})=>s?.name??[]);if(!e||!r.length)return!1;let n=new u(p(e).
filter(F).filter(K).map(s=>ao(s).name));return r.every(s=>n.has(s))}var Bi=t=>(it(t)||t.hasAttribute("aria-expanded"))&&!F(t)&&Fe(t)!=="submit"&&!/^[^#]/.test(cc(t))&&!t.matches("[aria-has\
popup=dialog], [aria-haspopup=listbox], [aria-expanded=true], [aria-selected=true]")&&L(t)&&po(t),Rl=t=>t.matches("detai\
ls:not([open]) > summary, [aria-expanded=false], [aria-haspopup], [role=tab], [popovertarget]")||bt(t)&&$u.test(et(t)),DO=t=>[
...t.attributes].filter(({name:o})=>/^data-(?!test|state)/.test(o)).map(({value:o})=>o);function e_(t){let o=t.flatMap(s=>[
s.id,...DO(s)]),e=new u(o.filter(s=>s&&!/^(true|false)$/.test(s))),r=new u(t.flatMap(s=>y(s,"aria-labelledby").split(" ")).
filter(Boolean)),n=s=>r.has(s.id)||[...["aria-controls","aria-owns","popovertarget","href"].map(i=>y(s,i)),...DO(s)].flatMap(
i=>i.split(" ")).some(i=>e.has(i.replace(/^#/,"")));return ot().filter(s=>s.attributes.length&&n(s)&&Bi(s))}function r_(t,o){
let e=Y(o).filter(i=>jt(i)===jt(t)&&lo(i)===lo(t)),r=p(I(o)??o).filter(i=>k(i)==="tab"&&L(i));if(r.length>1&&r.length===
e.length)return r[e.indexOf(t)];let n=Et(t,-1).find(W),s=n?p(n).filter(i=>it(i)&&L(i)):[];return s.length===1?s[0]:null}
function FO(t){let o=[],e=t;for(;e&&!L(e);e=I(e))o.push(e);let r=o.at(-1);if(!r||!e||o.some(i=>k(i)==="dialog"||X(i,z.dialog)))
return null;if(e.matches("details:not([open])"))return e.querySelector(":scope > summary");if(r===t)return null;let n=e_(
o.slice(1));if(n.length===1)return n[0];let s=r_(r,e);return s&&Bi(s)?s:null}function BO(t){let o=Bo(t)[0]??t;if(!o.matches("input[type=radio]"))return t;let e=o.form??o.getRootNode(),r=at(e,"input\
[type=radio]").filter(i=>i.name===o.name),n=f(o,i=>r.every(a=>C(i,a)));return[f(n,"fieldset, [role=radiogroup]"),n].find(
i=>i&&Bo(i).length)??o}var n_=t=>t.matches("a, button")&&!et(t)&&p(t).every(o=>o.matches("a, button, span")&&!s_(o));function s_(t){
let{backgroundImage:o,maskImage:e}=b(t),r=["::before","::after"].map(n=>w(t,n).content);return[o,e,...r].some(n=>n!=="no\
ne")}function Hi({query:t,scope:o},e){let r=ro(e);return{ref:tt(e),control:ll(e,o,t.is_row),uninvited:!!r&&!gr(r),blank:n_(
e),with_old_fields:PO(e,t.recorded)}}var HO=(t,o)=>({...Hi(t,o),declared:Rl(o)||o.hasAttribute("aria-controls")});function i_(t){
let o=t.query.described,e=Z(o);return o&&e?[{...Hi(t,e),ref:o,described:!0}]:[]}function a_(t){let{recorded:o,chooses:e,
described:r,is_row:n}=t.query;if(!o)return[];let s=t.inside.filter(kO(o)).filter(D=>D.type!=="hidden"),i=[...new u(e?s.map(
BO):s)].filter(D=>D!==Z(r)).filter(D=>it(D)||o.plain||Bo(D).length||tr(D));if(i.length>12)return[];let a=n?t.scope[0]:null,
d=IO(o,t.inside,a).filter(D=>D!==Z(r)),P=D=>{let G=o.plain?Sb(D):"";if(K(D))return[{...Hi(t,D),place:yb(D,a),label:G}];let q=FO(
D);return q?[{...Hi(t,D),opener:HO(t,q)}]:[]};return[...new u([...i,...e?d.map(BO):d])].flatMap(P)}function c_(t){let{recorded:o,
scope_name:e,is_row:r}=t.query;if(!o&&!e)return[];let n=kt(e??""),s=o?MO(o):()=>!1;return t.inside.filter(i=>(M(i)&&Rl(i)||
s(i))&&Bi(i)).filter(i=>(r||!Ge(i))&&!_t(i)).filter(i=>o||n.is(et(i))).slice(0,12).map(i=>({...HO(t,i),described:!o||!!s(
i)}))}function l_({covered:t,minds_dialog:o}){let e=Z(t);if(e)return wl(e);if(t)return xo();let r=o?xo():null;return r&&
!gr(r)?r:null}function WO(t){let o=wo(t.within);if(!o)return null;let e=[...o,...io(t.also)??[]],r={query:t,scope:o,inside:[
...new u(e.flatMap(p))]},n=[...i_(r),...a_(r)],s=c_(r),i=l_(t);return{leads:n,openers:s,overlay:i&&Tl(i)}}var to=t=>o=>{let e=Z(o);return e&&t(e)},Nl={gather:il,inspect:Rr,sights:Nb,behind:to(t=>_t(J(t))),cover:to(hO),modal:gO,
frameStanding:bO,scrollOn:ch,scrollBack:t=>ah(Z(t)),namelessIcons(t){return B.readsTooltips=!0,Ch(t)},virtualLists:uh,scrollList:ph,
drawnRows:to(dh),wideGrids:mh,scrollAcross:hh,isDrawnAcross:to(ih),readTooltip:Lh,controls:jh,contents:fg,pointedAt:bi,surroundings:Gh,
gatherEach:t=>t.map(il),concealments:ig,selector:to(pg),record:og,touched:Kh,isTyping:Uc,pointOf:Zh,letPass:eg,settleInput:rg,
heldFiles:ng,releaseFiles:sg,portray:Rb,holderOfValue:Lb,survey:WO,framedOverlay:wO,revealed:sO,underPicker:to(iO),leaveField:Ip,
animationsEnd:jf,begin:th,poll:oh,ending:Ks,mute:Sm,setClock:Bb,expander:to(t=>tt(If(t))),hasFocus:to(Pp),keyUp:to(Ls),choose:Np,
owner:to(t=>{let o=t.closest("select");return o&&tt(o)}),opening:to(gh),popup:to(bh),endOpening:to(Cp),leavePopup:to(Mp),
showsChoice:to(wh),optionState:Oh,scrollPopup:xh,scrollScreens:lh,isScrollUndone:fh,arrangement:$p,holderApart:Up,placesInList:Vp,
rememberFilled:Ys,lostSteps:fc,uploaded:()=>B.upload&&_e(B.upload),title:()=>document.title,attributeOf:mg,linkOf:to(hg),
offerOf:to(gg),linesInOrder:Og,isFooterRow:to(wg),outlook:OO,traces:Db,offers:Br,summarise:_O,excerpts:cO,vanished:qd,snapshot:RO,
drawNumbers:mO,scene:ii,shownAmong:Nm,writings:fO,mask:pO,domChanges:oO,reference:(t,o)=>o?tt(o):null};var d_=["log","info","debug","warn","trace","dir","table","error"],$O=g.now.bind(g),m_=console.warn.bind(console),_l=0;function h_(){
m_(`cuelog left out ${_l} lines, since the page logs too fast.`),_l=0}function UO(t){let o=t,e=$O();return()=>{let r=$O();
return o=Math.min(t,o+(r-e)*t/1e4),e=r,o<1?!1:(o-=1,!0)}}var VO=()=>({mayLookUp:UO(500),mayCall:UO(50)});function g_(t,{
mayLookUp:o,mayCall:e}){let r=console[t],n=new v(r,{apply(s,i,a){e()?Reflect.apply(s,i,a):_l++||Ct.setTimeout(h_,1e3)}});
Object.defineProperty(console,t,{configurable:!0,enumerable:!0,get:()=>o()?r:n,set(s){Object.defineProperty(this,t,{value:s,
configurable:!0,enumerable:!0,writable:!0})}})}function GO(){let t=VO();for(let o of d_)g_(o,o==="error"?VO():t)}var b_=/^(pointerdown|mousedown|focus|focusin)$/,jO="svg, img, canvas, video, input, button, a, [role]",Wi=new O,qO=new h;
function O_(t){if(!W(t)||t.textContent.trim()||t.matches(jO)||t.querySelector(jO))return;(t.isConnected&&w(t).position===
"absolute"||t.parentNode&&Wi.has(t.parentNode))&&Wi.add(t)}function w_({attributeName:t,oldValue:o},e){if(!t||t.startsWith(
"aria-"))return!1;let r=qO.get(e)??new m;return b_.test(fr())?(qO.set(e,r.has(t)?r:r.set(t,o)),!0):r.get(t)===e.getAttribute(
t)}function KO(t){let{type:o,target:e,addedNodes:r,removedNodes:n}=t,s=B.press?.parts.at(-1);return Wi.has(e)&&o==="attr\
ibutes"?!0:o==="attributes"?e===s&&s.matches("button, [role=button]")&&w_(t,s):o!=="childList"?!1:(s&&W(e)&&C(s,e)&&r.forEach(
O_),[...r,...n].every(i=>Wi.has(i)))}var x_="select, input:is([type=file], [type=color]), a[download], a[href^='mailto:'], a[href^='tel:']",y_="textarea, sel\
ect, input:not([type=submit], [type=button], [type=image], [type=reset])";function S_(){let{type:t,target:o}=window.event??
{};return t==="change"?o===B.typedIn&&o!==mt():t==="blur"||t==="focusout"}function E_(t){let o=B.press?.parts[0];if(!o||
!window.event.buttons)return!1;let e=new u(t.flatMap(r=>[...r.addedNodes]));return t.some(({target:r,removedNodes:n})=>[
...n].some(s=>e.has(s)&&(s.contains(o)||r.contains(o))))}var T_=({attributeName:t,target:o})=>t==="aria-expanded"&&W(o)&&
!!B.press?.parts.includes(o)&&o.matches("[aria-haspopup][aria-expanded=true]:hover");function v_(t){Vf(t),Yl(t),hc(t.flatMap(
n=>n.type==="childList"?[...n.addedNodes]:[n.target])),nO(t);for(let{type:n,target:s,addedNodes:i}of t)for(let a of n===
"childList"?i:[s])B.rewritten.add(a);let e=/^drag/.test(fr())&&t.every(n=>n.type==="attributes")||t.filter(KO).length===
t.length;(!(_n()&&!E_(t)||S_()||e)||t.some(n=>n.attributeName==="aria-expanded"))&&Ho("dom"),t.some(T_)&&Ho("dom",{action:B,
depth:0})}function Wr(t,o,e){for(let r of e)ut(o,r,n=>(Ho(t),n()))}function Gn(t,o,e){Gs(o,e,(r,n,s)=>{s()!==n&&Ho(t)})}
function A_(){Wr("storage",Storage.prototype,["setItem","removeItem","clear"]),Wr("storage",window.IDBObjectStore?.prototype,
["put","add","delete","clear"]),Gn("storage",Document.prototype,"cookie"),Wr("navigation",History.prototype,["pushState",
"replaceState","back","forward","go"]),Wr("view",CanvasRenderingContext2D.prototype,["clearRect","fillRect","drawImage",
"stroke","fill"]),Wr("view",window,["print"]),Wr("tab",window,["open"]),Gn("field",HTMLInputElement.prototype,"value"),Gn(
"field",HTMLInputElement.prototype,"checked"),Gn("field",HTMLTextAreaElement.prototype,"value"),Gn("field",HTMLSelectElement.
prototype,"value")}function C_(){st(["input","reset","invalid"],()=>Ho("field")),st(["input"],t=>{let[o]=t.composedPath();
W(o)&&o.type==="file"&&(B.upload=o)}),st(["invalid"],()=>{B.blocked=!0}),st(["toggle","play","pause","copy","cut","fulls\
creenchange"],()=>Ho("view")),st(["hashchange","popstate"],()=>{(location.hash||B.hash||!location.href.endsWith("#"))&&Ho(
"navigation")}),st(["beforeunload"],()=>{B.leaving=!0}),st(["click"],t=>{let[o]=t.composedPath();W(o)&&o.matches(x_)&&Ho(
"view"),W(o)&&o.closest("a[href='#']")||(B.view=zs(!1))}),st(["keydown"],()=>{B.view??=zs(!0)}),st(["focusin"],t=>{let[o]=t.
composedPath();W(o)&&(o.isContentEditable||o.matches(y_))&&Ho("focus")})}function zO(){Vd(v_),A_(),C_()}var R_=/^(Script error\.?$|ResizeObserver loop|AbortError)/,XO=new u;function YO(t,o){R_.test(t)||!co()||B.loading||B.errors.
length<5&&B.errors.push({message:t,rejection:o})}function JO(){Ae("error",t=>{t instanceof ErrorEvent&&YO(t.message,!1)}),
Ae("unhandledrejection",t=>{let o=t.reason instanceof S?String(t.reason):"A promise was rejected.";B.loading||B.settled?
XO.add(o):XO.has(o)||YO(o,!0)})}function N_(t){let o=Object.getOwnPropertyDescriptor(Array.prototype,"toJSON");o&&delete Array.prototype.toJSON;let e=To(
t);return e.includes("\\ud")&&(e=To(t,(r,n)=>typeof n=="string"?n.toWellFormed():n)),o&&Object.defineProperty(Array.prototype,
"toJSON",o),e}async function __(t,o){let[e,r]=nf(t);if(!Object.hasOwn(Nl,e))throw new S(`cuelog's scripts have no call n\
amed ${e}`);return N_(await wt(()=>Nl[e](r,o))??null)}function k_(t,o){let e=Z(t);return e&&o?wt(()=>ss(e)):e}Wp();zO();
Qm();Km();Im();xm();JO();GO();hm();Rg();tm();bp();sp();Jd();ud();$b();sf();sm();Bm();Object.defineProperty(window,"__cue\
log",{value:Object.freeze({call:__,element:k_})});
})();
