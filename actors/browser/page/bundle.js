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

var{DOMMatrix:R,Error:S,Event:E,Map:m,Promise:x,Proxy:v,Response:A,Set:u,URL:T,WeakMap:h,WeakRef:L,WeakSet:O}=window,{getComputedStyle:w,
matchMedia:N,performance:g}=window;var z={alert:"alert|warning",status:"toast|snackbar|flash|notification|notice|status|success|message|msg|banner",goodNews:"\
success|info",invalid:"invalid",spinner:"spinner|loader|loading|spinner-border",heading:"title|heading|header|headline",
headingBar:"header|head|heading|title|toolbar",holder:"row|item|card|tile",card:"card|tile",notData:"header|head|empty|p\
laceholder",skeleton:"skeleton|shimmer|placeholder-glow|placeholder-wave|animate-pulse|skeleton-\\w+",sidebar:"sidebar|s\
ide-bar|sidenav|side-nav|sider|side-panel",topBar:"header|masthead|navbar|nav-bar|topbar|top-bar|app-bar|appbar|top-nav|\
topnav|toolbar",bottomBar:"footer|status-bar|statusbar|bottom-bar",toolbar:"toolbar",button:"btn|button",tab:"tabs?|tab-\
bar|tabbar|pills",dialog:"modal|dialog",dialogOrPopup:"modal|dialog|popup",close:"close",closeOrDismiss:"close|dismiss|c\
lose-(button|btn)",minimise:"minimi[sz]e|minimi[sz]e-(button|btn)",tour:"tour|walkthrough|coachmark|driver-popover|sheph\
erd-element|joyride__tooltip|introjs-tooltip",select:"select|selection|selectbox|multiselect",dropdown:"dropdown",typeAhead:"\
autocomplete|typeahead|autosuggest|autocomplete-input|tt-input|awesomplete",toggle:"checkbox|switch|toggle|check",placeholder:"\
placeholder",disabled:"disabled|unavailable",remove:"remove|delete|clear|close|deselect"},kl=/(^|[\s_-])(errors?|errornote|errorlist|danger|invalid-feedback)(?=$|[\s_-])/,
Ml=/icon|material-symbols|badge|count|shortcut/,Pl="site|page|app",Ur=/(^|\s|--)(is-)?(selected|active|current)(\s|$)/,$i=/(^|[\s_-])(checked|on|active)(?=\s|$|--)/i,
Vr=/(^|[\s_-])(checked|on)(?=\s|$|--)/i,Dl=/(^|[_-])(not?|un|focus|hover|ripple|anim\w*|enter|leave|transition)[_-]/i,Ui=/(^|[\s_-])(invalid|errors?)(?=\s|$)/i,
jn=/(^|\s)(is-)?disabled(\s|$)/,Fl=/(?<!not?|non|un|:\S*)[_-]disabled(\s|$)/,Bl=/^(fa|bi|mdi|lucide|pi|btn|i|[\w-]*icons?)-|-(icon|btn|button)$|Icon$/g,
Hl=/(-(o|alt|can|fill|outline|solid|circle|square|lg|[hv]|horizontal|vertical))+$/,br={plus:["add","new","create"],trash:[
"delete","remove","bin"],pencil:["edit","rename"],cog:["settings","gear"],gear:["settings","cog"],ellipsis:["more","dots"],
dots:["more","ellipsis"],kebab:["more","dots"],magnify:["search"]},Wl=/^(bars|(ham)?burger|navicon)$/i,$l=/(^|[\s_-])(chevron|caret|triangle|twist(ie|y)|switcher|toggler?|expand(er)?|collapse|disclosure|arrow|hitarea)(?=$|[\s_-])/i,
Ul=/^[+−›>⌄▲-▿⊞⊟-]\ufe0f?$/,Il=[{editor:".monaco-editor",line:".view-line"},{editor:".CodeMirror",line:".C\
odeMirror-line"},{editor:".ace_editor",line:".ace_line"}],Kt={codeEditor:Il.map(({editor:t})=>t).join(", "),codeLine:Il.
map(({line:t})=>t).join(", "),message:".toast, .flash, .alert",modal:".modal",spinner:'progress:indeterminate, img:is([s\
rc*=spinner i], [src*=loader i], [src*=loading i]):not([src^="data:"])',prompt:".default.text",choiceCalledPlaceholder:"\
.el-select__placeholder:not(.is-transparent)",invalid:"[class*=invalid]",furniture:"#header, #footer"},Or=["data-testid",
"data-test-id","data-test","data-cy","data-qa"],Vl=["data-tooltip","data-title","data-original-title","data-bs-original-\
title"];var Gr=new m,j=t=>o=>{Gr.has(t)||Gr.set(t,new m);let e=Gr.get(t);return e.has(o)||e.set(o,t(o)),e.get(o)},Et=j;function Tt(t){
Gr=new m;try{return t()}finally{Gr=new m}}var DO=1,FO=3,BO=new u(["script","style","template","noscript","head","datalist","title","desc"]),W=t=>t?.nodeType===DO,
Ht=t=>t?.nodeType===FO,U=(t,o)=>t.localName===o,Ze=t=>BO.has(t.localName),yt=t=>t===document.body||t===document.documentElement,
y=(t,o)=>t.getAttribute(o)??"",at=(t,o)=>[...t.querySelectorAll(o)],Zt=(t,o)=>t.getRootNode().getElementById?.(o)??null,
Vi=new h;function Gl(t){Vi.set(t.host,t)}var qn=t=>Vi.has(t),oo=t=>t&&(t.shadowRoot??Vi.get(t)??null);function Io(t){let o=oo(
t);if(o)return o.childNodes;let e=U(t,"slot")?t.assignedNodes():[];return e.length?e:t.childNodes}var Y=t=>[...Io(t)].filter(
W),rt=t=>[...Io(t)].some(o=>Ht(o)&&o.data.trim()),k=t=>t?.assignedSlot??t?.parentElement??t?.parentNode?.host??null;function f(t,o){
let e=t??null;for(;e&&!(typeof o=="string"?e.matches(o):o(e));)e=k(e);return e}function V(t,o=1/0){let e=[];for(let r=t;r&&
r!==document.body&&e.length<o;r=k(r))e.push(r);return e}var _=(t,o)=>!!f(o,e=>e===t),zt=(t,o)=>t.some(e=>_(e,o)),p=j(t=>{
let o=[],e=r=>{if(!Ze(r))if(o.push(r),oo(r)||r.localName==="slot")Y(r).forEach(e);else for(let n=r.firstElementChild;n;n=
n.nextElementSibling)e(n)};return e(t),o}),ot=()=>document.documentElement?p(document.documentElement):[];function ht(){
let t=document.activeElement;for(;oo(t)?.activeElement;)t=oo(t)?.activeElement??null;return t}var b=j(t=>w(t)),l=j(t=>{if(W(t)&&b(t).display!=="contents")return t.getBoundingClientRect();let o=document.createRange();
return o.selectNodeContents(t),o.getBoundingClientRect()}),HO="br, td, th, [role=cell], [role=gridcell], [role=columnhea\
der], [role=rowheader]",Ft=t=>/^(inline|contents|ruby)/.test(b(t).display)&&!t.matches(HO),pt=t=>/^(fixed|absolute)$/.test(
b(t).position);function So(t){let{borderBottomWidth:o,boxShadow:e,backgroundColor:r}=b(t);return parseFloat(o)>0||e!=="n\
one"||!/^rgba\(.*, 0\)$/.test(r)}var ho=t=>t.scrollHeight>t.clientHeight+1,oe=t=>t.scrollWidth>t.clientWidth+1,Wt=j(t=>t!==
document.documentElement&&/auto|scroll/.test(b(t).overflow)&&(ho(t)||oe(t))),nt=(t,o)=>Math.min(t.bottom,o.bottom)-Math.
max(t.top,o.top)>Math.min(t.height,o.height)/2,Pt=(t,o)=>Math.min(t.right,o.right)>Math.max(t.left,o.left),Rt=t=>[t.left+
t.width/2,t.top+t.height/2];function Xt([t,o]){let e=document.elementFromPoint(t,o);for(;oo(e);){let r=oo(e)?.elementFromPoint(
t,o);if(!r||r===e)break;e=r}return e}var ee=t=>Xt(Rt(l(t)));var eo=t=>`${y(t,"class")} ${y(t,"id")}`.replace(/([a-z])([A-Z])/g,"$1-$2").toLowerCase(),X=(t,o)=>new RegExp(`(^|[\\s_-]\
)(${o})(?=\\s|$|--)`).test(eo(t)),Gi=new h;function jl(t){for(let{attributeName:o,target:e,oldValue:r}of t){if(o!=="clas\
s"||!W(e))continue;let[n,s]=[(r??"").split(/\s+/),[...e.classList]],i=[...n,...s].filter(a=>n.includes(a)!==s.includes(a));
Gi.set(e,new u([...Gi.get(e)??[],...i]))}}var Kn=t=>[...Gi.get(t)??[]],ql=(t,o)=>Kn(t).some(e=>o.test(e));var WO=7,$O=3,UO=3,zn=t=>y(t,"role").trim().toLowerCase().split(/\s+/),go=t=>zn(t)[0];function lo(t){if(go(t)!=="group")
return[];let o=at(t,"[role=spinbutton]:not(input)");return o.length>1&&o.length<=WO&&!t.querySelector(":scope [role=grou\
p]")?o:[]}var Kl=t=>U(t,"input")&&t.maxLength===1,Te=j(t=>{if(!Kl(t))return null;let o=k(t);for(let e=0;o&&e<UO;e++){let r=p(
o).filter(Kl);if(r.length>=$O)return{boxes:r,around:o};o=k(o)}return null}),wr=t=>(Te(t)?.boxes[0]??t)!==t;var zl={button:"button",link:"link",textbox:"field",searchbox:"field",spinbutton:"field",checkbox:"checkbox",radio:"radi\
o",combobox:"dropdown",listbox:"dropdown",radiogroup:"section",option:"option",tab:"tab",menuitem:"menu item",menuitemcheckbox:"\
menu item",menuitemradio:"menu item",treeitem:"menu item",switch:"switch",slider:"slider",heading:"heading",img:"image",
alert:"alert",status:"status",row:"row",cell:"cell",gridcell:"cell",columnheader:"cell",rowheader:"cell",listitem:"item",
article:"card",dialog:"dialog",alertdialog:"dialog",table:"table",grid:"table",treegrid:"table",list:"list",feed:"list",
tree:"list",log:"list",region:"section",group:"section",tabpanel:"section",form:"form",search:"form",menu:"menu",menubar:"\
menu",navigation:"menu",toolbar:"menu",tablist:"menu",banner:"header",contentinfo:"footer",complementary:"sidebar"},VO={
button:"button",summary:"button",select:"dropdown",textarea:"field",option:"option",img:"image",h1:"heading",h2:"heading",
h3:"heading",h4:"heading",h5:"heading",h6:"heading",output:"status",tr:"row",td:"cell",th:"cell",li:"item",article:"card",
dialog:"dialog",table:"table",ul:"list",ol:"list",section:"section",fieldset:"section",details:"section",form:"form",nav:"\
menu",menu:"menu",iframe:"frame",header:"header",footer:"footer",aside:"sidebar"},Xl={tr:"table",td:"table",th:"table",li:"\
ul, ol, menu"},ji={submit:"button",button:"button",reset:"button",image:"button",checkbox:"checkbox",radio:"radio",range:"\
slider",hidden:null},fo=(...t)=>new u(t),GO=fo("checkbox","radio","switch"),Jl=fo("field","editor","dropdown","slider","\
checkbox","radio","switch"),ve=new u([...Jl,...fo("button","link","option","tab","menu item")]),Bt=fo("row","item","card"),
jO=t=>t.hasAttribute("contenteditable")&&t.isContentEditable&&!t.parentElement?.isContentEditable;function Yl(t){if(U(t,
"input"))return t.type in ji?ji[t.type]:"field";if(t.localName==="a"&&t.hasAttribute("href"))return"link";let o=Object.hasOwn(
Xl,t.localName)?t.closest(Xl[t.localName]):null;return o&&Zl(o)?null:VO[t.localName]??null}var Zl=t=>/^(presentation|none)$/.
test(zn(t)[0])&&!t.matches("a, button, input, select, textarea, summary"),I=j(t=>{if(!t.attributes.length)return Yl(t);if(t.
localName==="textarea"&&t.closest(Kt.codeEditor))return null;if(t.matches(Kt.codeEditor))return"editor";if(lo(t).length)
return"field";if(jO(t))return"editor";if(Zl(t))return null;let o=zn(t).find(e=>Object.hasOwn(zl,e));return o?zl[o]:Yl(t)});
function H(...t){let o=fo(...t);return e=>o.has(I(e))}var bt=H("button"),gt=H("heading"),B=t=>Jl.has(I(t)),M=t=>ve.has(I(
t)),$t=t=>GO.has(I(t)),mt=t=>/^(input|select|textarea)$/.test(t.localName),ct=t=>I(t)==="editor"||lo(t).length>0||t.localName===
"textarea"||U(t,"input")&&!(t.type in ji)&&t.type!=="file";function qO(t){return typeof t.onclick!="function"?!1:!/\)\s*(=>\s*)?\{\s*\}$/.
test(Function.prototype.toString.call(t.onclick))||!(t.parentElement===document.body||p(t).slice(1).some(M))}var Qt=j(t=>{
if(yt(t)||t.localName==="label")return!1;if(qO(t)||y(t,"draggable")==="true"||t.localName==="a")return!0;let o=k(t);return b(
t).cursor==="pointer"&&!(o&&b(o).cursor==="pointer")}),st=t=>(M(t)||Qt(t))&&t.localName!=="option",ko=t=>f(t,o=>M(o)&&!o.
matches("[role=listbox]"))??f(t,Qt);var{parse:Ql,stringify:Eo}=window.JSON,Ct={setTimeout:window.setTimeout.bind(window),clearTimeout:window.clearTimeout.bind(
window),requestAnimationFrame:window.requestAnimationFrame.bind(window),queueMicrotask:window.queueMicrotask.bind(window)};
function Xn(t){let{get:o}=Object.getOwnPropertyDescriptor(window,t);return o.bind(window)}var wt={innerWidth:Xn("innerWi\
dth"),innerHeight:Xn("innerHeight"),scrollX:Xn("scrollX"),scrollY:Xn("scrollY")},Ae=window.addEventListener.bind(window);
function it(t,o){for(let e of t)Ae(e,o,!0)}function tf(){let t=window.eval,o=t,e=()=>/UtilityScript\.evaluate|^evaluate@/m.
test(new S().stack??"");Object.defineProperty(window,"eval",{configurable:!0,get:()=>o===t||e()?t:o,set(r){o=r}})}var KO=/\b(?:rgba?|(?:ok)?l(?:ab|ch)|color)\([^)]+\)/g,of=new m;function zO(t){let o=new OffscreenCanvas(1,1).getContext(
"2d",{willReadFrequently:!0});if(!o)return[0,0,0,1];o.fillStyle=t,o.fillRect(0,0,1,1);let[e,r,n,s]=o.getImageData(0,0,1,
1).data;return of.set(t,[e,r,n,s/255]),[e,r,n,s/255]}var Xo=t=>(t.match(KO)??[]).map(o=>of.get(o)??zO(o)),Yn=t=>t[3]>.97,
ef=([t,o,e])=>t>2*Math.max(o,e)&&t>110,rf=(t,o)=>[0,1,2].every(e=>Math.abs(t[e]-o[e])<=10),Qe=t=>t.backgroundImage!=="no\
ne"||Xo(t.backgroundColor)[0]?.[3]>0,Jn=t=>Qe(t)||!/\b0px/.test(t.borderWidth)||t.boxShadow!=="none";function Zn({backgroundImage:t,
backgroundColor:o,backgroundClip:e,backgroundSize:r}){let n=t==="none"||/^[\w-]+gradient\(/.test(t)&&r==="auto",s=Xo(t===
"none"?o:t);return n&&e!=="text"&&s.every(Yn)?s:[]}var jr=(t,o)=>parseFloat(t.split(`${o}(`)[1]);var XO=-999,YO="http://www.w3.org/2000/svg",Ot=j(t=>{if(Ze(t))return!0;let o=k(t),e=b(t);return e.display==="contents"?!!o&&
Ot(o):!t.checkVisibility()||e.opacity==="0"||o&&Ot(o)&&!JO(t,e)?!0:!yt(t)&&ew(t,e)}),JO=(t,o)=>t.matches(":modal, :popov\
er-open")||o.position==="fixed"&&t.checkVisibility({opacityProperty:!0}),nf=j(t=>{let o=k(t);if(!o||yt(o))return null;let{
position:e}=b(t);if(e==="fixed"||e==="absolute"&&t.offsetParent!==o)return null;let{overflowX:r}=b(o);return r==="visibl\
e"?nf(o):/hidden|clip/.test(r)?o:null});function ZO(t){let o=nf(t);return!!o&&l(t).width>0&&!Pt(l(t),l(o))&&!oe(t)}function QO(t){
let o=/^polygon\(([^()]+)\)/.exec(t)?.[1].replace(/\b0(px|%)/g,"0").split(", ")??[];return[0,1].some(e=>new u(o.map(r=>r.
split(" ")[e])).size===1)}var tw=t=>QO(t.clipPath)||/^inset\((50%|[^)]*100%)|^circle\(0(px|%)?[ )]/.test(t.clipPath)||/^(absolute|fixed)$/.
test(t.position)&&/^rect\(([01]px,? ?){4}\)$/.test(t.clip),ow=(t,o)=>o.overflowX!=="visible"&&t.width<=1||o.overflowY!==
"visible"&&t.height<=1;function ew(t,o){if(ZO(t))return!0;let e=o.overflow!=="visible",r=o.position!=="static"||o.transform!==
"none"||o.translate!=="none";return rw(o)||o.backfaceVisibility==="hidden"&&nw(t)?!0:!e&&!r&&o.clipPath==="none"?!1:tw(o)?
!0:e&&ow(l(t),o)?o.display!=="inline":r&&sw(t,o)}var rw=t=>/^matrix\((0, 0,|[^,]+, [^,]+, 0, 0,)/.test(t.transform)||/(^| )0( |$)/.
test(t.scale);function nw(t){let o=new R(b(t).transform),e=k(t);for(;e&&b(e).transformStyle==="preserve-3d";e=k(e))o=new R(
b(e).transform).multiply(o);return o.m33<0}function sw(t,o){let e=l(t);return!e.width||!e.height?!1:o.position==="fixed"?
e.right<=0||e.bottom<=0||e.left>=wt.innerWidth()||e.top>=wt.innerHeight():f(k(t),Wt)?!1:e.right+wt.scrollX()<=0&&b(document.
documentElement).direction!=="rtl"||e.bottom+wt.scrollY()<=0}function xr(t){let o=b(t);return o.visibility!=="visible"||
o.fontSize==="0px"||o.contentVisibility==="hidden"||parseFloat(o.textIndent)<XO||U(t,"details")&&!t.open?!1:!/^rgba\(.*, 0\)$/.
test(t.namespaceURI===YO?o.fill:o.webkitTextFillColor)||!!f(t,n=>b(n).backgroundClip.includes("text")&&Qe(b(n)))}var sf=/::?(before|after)\b/g,iw=/\p{L}{2}|[\p{Lo}\p{N}\p{Sc}]/u,aw=/"[^"]*[\p{L}\p{N}\p{Sc}]|attr\(|var\(/u,cw=/^[^,]*(icon|symbol|awesome|glyph)/i,
qi=new h,Ki=[],lw=t=>t.replace(/\\(?:([\da-f]{1,6}) ?|(.))/gi,(o,e,r)=>r??String.fromCodePoint(parseInt(e,16)));function yr(t,o){
return[...t.matchAll(/url\("(?:[^"\\]|\\.)*"\)|"((?:[^"\\]|\\.)*)"|attr\(([\w-]+)\)|\/.*/g)].map(([,r="",n])=>n?y(o,n):lw(
r)).join("")}function af(t,o){return[...t].flatMap(e=>{let{selectorText:r,style:n,cssRules:s,styleSheet:i}=e;if(i)return cf(
i)??[];let a=r?.replaceAll("&",()=>`:is(${o})`)??o,d=s?.length?af(s,a):[];return a.search(sf)>=0&&aw.test(n?.content??"")?
[a.replace(sf,":where(*)"),...d]:d})}function cf(t){try{let{cssRules:o}=t;return qi.get(t)?.rules!==o.length&&qi.set(t,{
rules:o.length,selectors:af(o,"*")}),qi.get(t)?.selectors??[]}catch{return null}}var lf=Et(()=>[document,...ot().flatMap(
t=>oo(t)??[])].map(t=>({root:t,sheets:[...t.styleSheets,...t.adoptedStyleSheets].map(cf)}))),Ce=Et(()=>{let t=lf().flatMap(
({root:o,sheets:e})=>{let r=e.flatMap(s=>s??[]).join(),n="host"in o&&r.includes(":host")?[o.host]:[];return r?[...n,...at(
o,`:is(${r})`)]:[]});return new u([...t,...Ki])});function ts(){lf().some(({sheets:t})=>t.includes(null))&&(Ki=ot().filter(
t=>Qn(t,"before")||Qn(t,"after")),Ki.forEach(t=>Ce().add(t)))}var fw=t=>t.display==="none"||t.visibility!=="visible"||t.
opacity==="0"||t.fontSize==="0px"||/^matrix\(0, /.test(t.transform)||/^rect\(([01]px,? ?){4}\)$/.test(t.clip)||/^rgba\(.*, 0\)$/.
test(t.color);function Qn(t,o){let e=w(t,`::${o}`),r=yr(e.content,t);return!iw.test(r)||fw(e)||cw.test(e.fontFamily)?"":
/^(inline|contents)/.test(e.display)?e.display!=="inline"||parseFloat(e.marginLeft)>1||parseFloat(e.marginRight)>1?` ${r}\
 `:r:`
${r}
`}var ff=j(t=>Ce().has(t)&&!t.isContentEditable&&b(t).display!=="none"?[Qn(t,"before"),Qn(t,"after")]:["",""]);var uw={submit:"Submit",reset:"Reset"},pw=new u(["a","button","label","select","input","img","svg"]),uf="",dw=/(?<=[\p{LC}\p{N}]\0?)\x01+(?=\0?[\p{LC}\p{N}])/gu,
mw=/\p{Sc}\s*[\d,]*\d ?$/u,hw=20,gw=.8,bw=4,os="\0",lt=t=>/[\p{L}\p{N}]/u.test(t),dt=t=>t.split(`
`)[0],qr=t=>U(t,"input")&&/^(submit|button|reset)$/.test(t.type),pf=t=>t.childNodes.length===1&&/^\d\d$/.test(t.firstChild?.
nodeValue??t.textContent)&&(/^(super|top|text-top)$/.test(b(t).verticalAlign)||Ow(t));function Ow(t){let o=t.previousSibling,
e=W(o)?o:k(t);if(!o||!e||!/\d$/.test(o.textContent))return!1;let r=parseFloat(b(t).fontSize)<=gw*parseFloat(b(e).fontSize),
[n,s]=[l(t),l(o)];return r&&nt(n,s)&&Math.abs(n.left-s.right)<=bw}var ww=(t,o,e)=>o&&pf(e)&&mw.test(t.slice(-hw).trimEnd())?
`${t.trimEnd()}.`:t+o;function xw(t,o,e,r){return(o===`
`&&r.startsWith(": ")&&b(k(e)??e).display.endsWith("flex")?t.trimEnd():ww(t,o,e))+r}function re(t){if(!Ft(t))return`
`;let o=b(t),e=parseFloat(o.marginLeft)>1||parseFloat(o.marginRight)>1;return o.display.startsWith("inline-")||e||pf(t)?
" ":pw.has(t.localName)||yw(t)?uf:""}function yw(t){let o=n=>/^"[^\p{L}\p{N}.,']+"$/u.test(w(t,n).content),[e,r]=[t.previousSibling?.
textContent??"",t.nextSibling?.textContent??""];return lt(r.slice(0,1))&&o("::after")||lt(e.slice(-1))&&o("::before")}function Kr(t,o){
return t.data.includes(`
`)&&/^(pre|break)/.test(b(o).whiteSpace)?t.data:t.data.replace(/\s+/g," ")}var Sw=t=>[...t.multiple||t.size>1?t.options:
t.selectedOptions].map(o=>o.label).join(`
`),Ew=t=>t.hasAttribute("value")?t.value:uw[t.type]??"";function bo(t,o,e=Kr){if(Ot(t)||t.localName==="textarea")return"";
if(U(t,"input"))return qr(t)&&xr(t)?Ew(t):"";if(U(t,"select"))return xr(t)?Sw(t):"";let[r,n]=ff(t),s=r,i;for(let a of Io(
t))if(Ht(a))i??=xr(t),i&&(s+=e(a,t));else if(W(a)&&!Ot(a)){let d=re(a);s=xw(s,d,a,o(a))+d}return s+n}var Dt=t=>t.replace(
dw," ").replaceAll(uf,"").replace(/\s+/g,o=>o.includes(`
`)?`
`:" ").trim(),Re=j(t=>bo(t,Re)),c=j(t=>Dt(Re(t))),Le=t=>W(t)?c(t):Dt(t.data);function tt(t,o){let e=r=>o(r)?"":bo(r,e);return Dt(
bo(t,e))}function At(t){let o=c(t),e=f(t,i=>!Ft(i)||i.matches("button, input, select"))??t;if(e===t||o.includes(`
`))return o;let r=i=>i===t?os+Re(i):_(i,t)?bo(i,r):Re(i),n=bo(e,r).replace(/\0(\s+)/,`$1${os}`),s=Dt(n).split(`
`).find(i=>i.includes(os));return s?Dt(s.replace(os,"")):o}var df=2,Tw=4,vw=3,C=j(t=>{if(Ot(t)||b(t).visibility!=="visible")return!1;let o=l(t);return o.width>0&&o.height>0||!!c(t)||
Y(t).some(C)});function Aw(t){let o=y(t,"for");if(!o)return t.control;for(let e of V(k(t),vw)){let r=e.querySelector(`[i\
d="${CSS.escape(o)}"]`);if(r&&"labels"in r)return r}return t.control}function Cw(t){let o=t.labels&&t.id?Zt(t,t.id):null;
return[...new u([...t.labels??[],...o?.labels??[]])].filter(r=>Aw(r)===t)}var Yt=j(t=>{let o=Cw(t),e=f(k(t),"label");return!o.
length&&e&&p(e).filter(B).length===1&&o.push(e),o}),mf=(t,o)=>l(t).width>o&&l(t).height>o,Wo=j(t=>{if(t.localName==="opt\
ion")return C(t.closest("select")??t)?t:null;if(!mt(t))return C(t)?t:null;if(C(t)&&mf(t,df))return t;let o=k(t);return o&&
C(o)?Lw(t,o):Yt(t).find(C)??Rw(t)}),K=t=>!!Wo(t),J=t=>Wo(t)??t;function Rw(t){let o=k(t),e=k(o);return!o||!e?null:t.checkVisibility()&&
l(o).width<=df&&!ct(t)&&C(e)?e:null}function Lw(t,o){let e=t.localName==="input",r=e?null:Nw(t);return r||(ct(t)?I(t)===
"dropdown"&&t.checkVisibility()?o:null:Iw(t)?t:_w(t.nextElementSibling,t)?t.nextElementSibling:Yt(t).find(C)??(e&&t.checkVisibility()?
o:null))}function Nw(t){let o=t.nextElementSibling;if(!o||!C(o))return null;let e=H("dropdown","editor");return p(o).find(
r=>C(r)&&e(r)&&!r.matches("select"))}var _w=(t,o)=>!!t&&I(o)==="switch"&&!f(o,"label")&&!I(t)&&C(t)&&b(t).cursor==="poin\
ter",Iw=t=>b(t).opacity==="0"&&b(t).pointerEvents!=="none"&&t.checkVisibility({visibilityProperty:!0})&&mf(t,Tw)&&l(t).right>
0;function St(t,o){let e=k(t),r=e?[...Io(e)]:[],n=r.indexOf(t);return(o>0?r.slice(n+1):r.slice(0,n).reverse()).filter(i=>W(
i)||Ht(i)).filter(i=>W(i)?!Ot(i)&&i.localName!=="br":i.data.trim())}var kw=2;function Yo(t,...o){let e=o.map(r=>t.getAttribute(r)).find(r=>r!==null&&r!=="undefined");return typeof e!="stri\
ng"?null:{value:!/^(false|mixed|)$/i.test(e),basis:e==="mixed"?"mixed":"aria"}}function zr(t,o,e){let r=i=>o.test(y(i,"c\
lass")),n=r(t),s=ql(t,o)||e.some(i=>r(i)!==n);return{value:n,basis:s?"change":"guess"}}function Mo(t){let o=k(t),e=k(o);
if(!o||!e)return[];let r=n=>{let[s,i]=[n.classList,o.classList].sort((a,d)=>a.length-d.length);return n.localName===o.localName&&
[...s].every(a=>i.contains(a))};return Y(e).filter(r).flatMap(Y).filter(n=>n.localName===t.localName)}var es=t=>t.parentElement?.
localName==="li"?[t,t.parentElement]:[t];function Mw(t){let o=t.matches("[role=tab]")?Zt(t,y(t,"aria-controls")):null;return!!o&&
!o.checkVisibility()&&b(o).display==="none"}var hf=t=>es(t).some(o=>Ur.test(y(o,"class"))),Pw=t=>t.matches("[role=tab], \
a")&&!hf(t)&&Mo(t).filter(hf).length===1,Dw=t=>t.hasAttribute("aria-pressed")&&!Mo(t).some(o=>Ur.test(y(o,"class")));function Xr(t){
if(U(t,"option"))return{value:t.selected};let o=es(t).map(n=>Yo(n,"aria-selected","aria-current"));if(o[0]?.value&&(Mw(t)||
Pw(t)))return{value:!0,basis:"conflict"};if(o.some(Boolean))return o.find(n=>n?.value)??o.find(Boolean)??null;let e=es(t).
map(n=>zr(n,Ur,Mo(n))),r=e.find(n=>n.value)??e.find(n=>n.basis==="change");return r&&(r.value||!Dw(t))?r:Mo(t).some(n=>n.
hasAttribute("aria-current"))?{value:!1,basis:"aria"}:null}var Yr=t=>Xr(t)?.value??null,uo=t=>!t.matches(":disabled")&&!f(
t,"[aria-disabled=true]")&&!jn.test(y(t,"class")),Fw=t=>!mt(t)&&b(t).pointerEvents==="none"&&b(k(t)??t).pointerEvents!==
"none",Bw=t=>b(t).pointerEvents==="none"&&!!f(t,o=>b(o).pointerEvents==="none"&&parseFloat(b(o).opacity)%1>0),Hw=t=>!!f(
t,"[inert]")||t.matches("[disabled], [data-disabled]")||Fl.test(y(t,"class"))||Fw(t)||Bw(t);function bf(t){if(t.matches(
":disabled"))return{value:!1};if(f(t,"[aria-disabled=true]"))return{value:!1,basis:"aria"};let o=es(t).find(r=>jn.test(y(
r,"class")));return o&&Ur.test(y(o,"class"))?{value:!1,basis:"guess"}:o?{value:!1,basis:zr(o,jn,Mo(o)).basis}:Hw(t)?{value:!0,
basis:"guess"}:M(t)||Qt(t)||tr(t)||t.matches(":enabled")?{value:!0}:{value:!0,basis:"none"}}function Of(t){return!B(t)&&
!t.hasAttribute("aria-invalid")?null:!!Yo(t,"aria-invalid")?.value||t.matches(":user-invalid")||X(t,z.invalid)}function wf(t){
let o=Yo(t,"aria-invalid");if(!B(t)||o?.value)return o;if(t.matches(":user-invalid"))return o?{value:!1,basis:"conflict"}:
{value:!0};let r=V(t,kw+1).filter(s=>p(s).filter(B).length===1).find(s=>Ui.test(y(s,"class")));if(r){let s=r===t&&t.form?
at(t.form,t.localName):Mo(r);return o?{value:!1,basis:"conflict"}:zr(r,Ui,s)}return t.matches(":invalid")&&!!t.value?{value:!1,
basis:"guess"}:o??{value:!1}}function xf(t){if(t.matches(":required"))return{value:!0};let o=Yo(t,"aria-required");return o||
!B(t)?o:Yt(t).some(r=>/\*|required/i.test(`${r.textContent} ${r.className}`))?{value:!0,basis:"guess"}:{value:!1}}function yf(t){
return ct(t)&&t.readOnly?{value:!0}:Yo(t,"aria-readonly")??(B(t)?{value:!1}:null)}var tr=t=>(t.tabIndex??-1)>=0,Jr=t=>typeof t.
href=="string"?t.href:T.parse(y(t,"href"),t.baseURI)?.href??"",gf=t=>t.replace(/#!?\/?$/,"").replace(/\/(?=$|[?#])/g,"");
function Sf(t){return!U(t,"a")||!/^(?!#!?$)./.test(y(t,"href"))?!1:!t.matches("[role=button], [onclick], [download], [da\
ta-method], [data-turbo-method], [aria-expanded]")&&gf(Jr(t))===gf(location.href)}var Ww=8,$w=48,Uw=H("section","heading","item","card","row"),Vw=H("list","section"),Yi=t=>go(t)==="treeitem",or=t=>Yi(t)||
t.matches("li, tr, [role=row], [role=listitem]"),zi=t=>Ul.test(c(t))||$l.test(Gw(t)),Gw=t=>[eo(t),...["aria-label","titl\
e","data-icon","part"].map(o=>y(t,o))].join(" "),Xi=j(t=>p(t).filter(o=>f(o,or)===t&&C(o))),Ne=t=>Xi(t).find(o=>rt(o)&&lt(
c(o))&&!zi(o))??Xi(t).find(o=>rt(o)&&lt(c(o))),Ef=t=>t.hasAttribute("aria-expanded")&&!B(t)&&!Yo(t,"aria-haspopup")?.value&&
C(t);function Zr(t){let o=f(t,or);if(!o||o===t||I(o)==="row")return o;let e=Ne(o);return e&&(_(t,e)||nt(l(e),l(t)))?o:null}
var jw=t=>V(t,Ww).filter(o=>c(o).replace(/\P{L}/gu,"")===c(t).replace(/\P{L}/gu,""));function Tf(t){let o=Zr(t),e=o&&Ne(
o);if(o&&e)return Xi(o).filter(s=>nt(l(s),l(e)));let n=lt(c(t))&&!c(t).includes(`
`)?jw(t).at(-1):null;return n?p(n).filter(s=>C(s)&&nt(l(s),l(t))):[]}function qw(t){let o=Uw(t)||t.localName==="div"?p(t).
find(M):null;return o&&(gt(t)||c(o)&&c(t).startsWith(c(o)))&&o.matches("summary, [aria-expanded]")?o:null}function vf(t){
let o=bt(t)?Zr(t):null;return bt(t)&&!(o&&_(t,Ne(o)))}function Af(t){if(U(t,"details"))return t.querySelector(":scope > \
summary")??t;if(t.matches("summary, [aria-expanded]"))return t;if(B(t)||vf(t))return null;let o=f(t,s=>s.matches("summar\
y, [aria-expanded]")||or(s));if(o?.matches("summary, button, a, [role=button], [role=tab], [role=menuitem]")&&!or(o)||o?.
hasAttribute("aria-expanded")&&Zr(t)===o)return o;let e=qw(t);if(e)return e;let[r,n]=Tf(t).filter(Ef);return n?null:r??null}
function Cf(t){let o=Zr(t);if(!o||I(o)==="row"||B(t)||vf(t))return null;let e=r=>Vw(r)&&!pt(r)&&Y(r).some(or);return p(o).
find(r=>r!==o&&e(r))??null}function Kw(t){let o=Yo(t,"aria-expanded"),e=o?.value&&!B(t)?Zt(t,y(t,"aria-controls")):null;
return e&&Ot(e)?{value:!0,basis:"conflict"}:o}function rs(t){let o=Af(t),e=o?.localName==="summary"?o.parentElement:o;if(e&&
U(e,"details"))return{value:e.open};if(o)return Kw(o);let r=Cf(t);return r&&{value:!!c(r)&&C(r)}}function zw(t){let{width:o,
height:e}=l(t);return o>0&&e>0&&Math.max(o,e)<=$w}function Ji(t){let o=Tf(t),e=d=>p(d).some(B)||f(d,B),r=o.filter(d=>zw(
d)&&(!lt(c(d))||zi(d))&&b(d).pointerEvents!=="none"&&!e(d)&&!f(d,"[aria-haspopup]:not([aria-haspopup=false])")),n=r.find(
Ef)??r.find(zi),s=Zr(t),i=s&&Ne(s);if(n||!i||!(s.hasAttribute("aria-expanded")||Cf(t)))return n??null;let a=d=>d.matches(
"svg, img, i, button")||Qt(d)||w(d,"::before").content!=="none";return r.find(d=>l(d).right<=l(i).left+1&&a(d))??null}function Rf(t){
let o=Af(t);return o&&M(o)&&!or(o)?o:Ji(t)??(o&&!or(o)?o:t)}var Xw=8,Lf=t=>B(t)||bt(t);function ns(t){if(Yi(t))return Ne(t)??t;if(!Bt.has(I(t)))return J(t);let[o,e]=Rt(l(t)),r=a=>{
let{left:d,right:P,top:D,bottom:G}=l(a);return d<=o&&o<=P&&D<=e&&e<=G},n=p(t).slice(1).filter(C);return(n.some(a=>(Lf(a)||
I(a)===I(t))&&r(a))?n.find(a=>rt(a)&&!f(a,Lf)):null)??t}function Nf(t){let o=ns(t),e=[...o.getClientRects()].find(i=>i.width&&
i.height)??o.getBoundingClientRect(),r=Rt(e),n=Xt(r),s=_(J(t),n)||Yt(t).some(i=>_(i,n));return{point:r,instead:s?null:n??
document.documentElement}}function _f(t){let o=a=>b(a).pointerEvents!=="none",e=t.closest("svg")&&!o(t)?f(t,o):null,[r,n]=Rt(
l(t)),s=a=>{let{left:d,right:P,top:D,bottom:G,height:q}=l(a);return d<r&&r<P&&D<n&&n<G&&q<Xw*l(t).height};return(e?at(e,
"rect, circle, ellipse, polygon, path"):[]).findLast(a=>o(a)&&C(a)&&s(a))??null}function Sr(t){let{point:o,instead:e}=Nf(
t);return e?null:o}function ss(t){let o=J(t),e=()=>{let{instead:i}=Nf(t);return oo(i)&&_(i,o)?null:i};if(!e())return null;
ns(t).scrollIntoView({block:"center",inline:"center",behavior:"instant"});let r=e();if(!r)return null;let n=_(r,o)&&r!==
document.documentElement&&M(r),s=mt(t)&&!pt(r)&&_(k(o),r);return n||s?null:f(r,i=>c(i)||pt(i))??r}var ne=Math.random().toString(36).slice(2,8),Mf=new m,If=new h,Pf=new h,kf=new h([[document,0]]),Yw=0;function er(t){let o=kf.
get(t);return o===void 0&&kf.set(t,o=++Yw),o}function Z(t){let o=If.get(t);return o||(o=`${ne}-${er(t)}`,If.set(t,o),Mf.
set(o,new L(t))),o}function is(t){return t.length===1?Z(t[0]):(Pf.set(t[0],t),`${Z(t[0])}+`)}function Q(t){let o=t?Mf.get(
t.replace(/\+$/,""))?.deref():null;return o?.isConnected?o:null}function so(t){let o=Q(t);return o?t?.endsWith("+")?Pf.get(
o)??null:[o]:null}function Oo(t){return t?so(t):document.body?[document.documentElement]:null}var Ff=new h;function Bf(t){for(let o of t)o.attributeName==="style"&&Ff.set(o.target,g.now())}function Hf(t){let o=({playState:r,
effect:n})=>r==="running"&&_(n?.target,t),e=r=>g.now()-(Ff.get(r)??-1/0)<100;return document.getAnimations().some(o)||!!f(
t,e)}async function Wf(){let t=document.getAnimations().filter(o=>Number(o.effect?.getComputedTiming().endTime)<=1e3);return await x.
race([x.allSettled(t.map(o=>o.finished)),new x(o=>Ct.setTimeout(o,1e3))]),!0}var $f=.95,as=2,Zw=t=>pt(t)&&l(t).width>=$f*document.documentElement.clientWidth&&l(t).height>=$f*wt.innerHeight(),Qw=(t,o)=>(M(
t)||gt(t))&&!_(o,t)&&C(t)&&_(o,ee(t)),Qr=Et(()=>{let t=[[as,wt.innerHeight()-as],[document.documentElement.clientWidth-as,
as]];for(let o of t){let e=f(Xt(o),Zw);if(e&&ot().some(r=>Qw(r,e)))return e}return null}),cs=H("dialog"),Zi=new h,tx=t=>Zi.
has(t)&&pt(t)&&_(t,ee(t))&&Zi.get(t)===c(t),ox=t=>cs(t)||tx(t)||y(t,"aria-modal")==="true"||t.hasAttribute("class")&&X(t,
z.dialogOrPopup)&&!M(t)&&!!f(t,pt);function ex(t,o){return o===t||cs(t)?!1:_(o,t)||cs(o)&&_(t,o)}function rx(){let t=Qr();
if(!t)return[];let o=Xt([wt.innerWidth()/2,wt.innerHeight()/2]),e=c(t)?t:f(o,r=>b(r).position==="fixed");return e&&p(e).
some(r=>M(r)||Qt(r))?[e]:[]}var To=Et(()=>{let t=ot().filter(r=>r!==document.body&&ox(r)&&C(r)&&c(r)),o=t.filter(r=>!t.some(
n=>ex(r,n)));for(let r of o.filter(cs))Zi.set(r,c(r));let e=r=>_(r,ee(r))?1:0;return o.length?o.sort((r,n)=>e(r)-e(n)):rx()}),
Jo=t=>To().includes(t),ro=t=>To().length?f(t,Jo):null,wo=Et(()=>{let t=To().findLast(o=>o.matches(":modal, [aria-modal=t\
rue]"));return t||(Qr()?To().at(-1)??Qr():null)});function _t(t){if(f(t,"[inert]"))return!0;let o=wo();if(!o||_(o,t))return!1;
let e=f(t,r=>pt(r)&&I(r)!=="option")??t;return![t,e].some(r=>_(r,ee(r))&&!_(r,o))}var nx=/^(\d+(?:\.\d+)?) ?%?$/;function sx(t){let o=t.getAttribute("aria-valuenow"),e=o&&!t.hasAttribute("aria-valuetext")?
nx.exec(c(t))?.[1]:null;if(!e)return o;let[r,n]=[Number(t.ariaValueMin),Number(t.ariaValueMax??100)],s=100*(Number(o)-r)/
(n-r);return[Number(o),s].some(a=>Math.abs(a-Number(e))<1)||Number(e)<r||Number(e)>n?o:e}function Po(t){return mt(t)?/^(checkbox|radio|submit|button|reset|image|file)$/.
test(t.type??"")?null:t.value??null:sx(t)}var _e=t=>[...t.files??[]].map(o=>o.name);var vo=t=>U(t,"select")?[...t.options]:[],Uf=t=>vo(t).filter(o=>o.selected).map(o=>o.label);function ix(t){let o=p(t).filter(
C);return t.matches("label")||p(t).some(r=>r.matches("select"))?!1:o.some(r=>r.matches("[role=combobox], [aria-haspopup]\
, [aria-expanded]"))?!0:!(M(t)||o.some(r=>r.matches("button, a[href]")))&&o.some(r=>Qt(r)||tr(r)&&!ct(r))}var tn=j(t=>{if(!U(
t,"select")||Wo(t)===t)return null;let o=t.nextElementSibling;return o&&C(o)&&ix(o)?o:null});function ax(t){if(Wo(t)!==t||
C(t))return tn(t);let o=k(t),e=r=>nt(l(r),l(t))&&Pt(l(r),l(t));return(o&&p(o).find(r=>r!==o&&C(r)&&e(r)))??null}function Vf(t){
let o=U(t,"select")&&ax(t);if(!o)return!1;let r=tt(o,a=>a.matches("[role=listbox], [role=menu], [role=option]")).split(`\

`).map(a=>a.replace(/^[×✕\s]+|[×✕▾▼\s]+$/g,"")),n=Uf(t),s=vo(t).filter(a=>a.label&&!n.includes(a.label));return!n.
every(a=>r.includes(a))&&s.some(a=>r.includes(a.label))}var Gf={recognises:t=>t.localName==="select",value:Po,choices:Uf};var cx=Object.prototype.toString;function jf(t){return typeof t=="function"||cx.call(t)==="[object Function]"}function lx(t){
var o=Number(t);return isNaN(o)?0:o===0||!isFinite(o)?o:(o>0?1:-1)*Math.floor(Math.abs(o))}var fx=Math.pow(2,53)-1;function ux(t){
var o=lx(t);return Math.min(Math.max(o,0),fx)}function Ao(t,o){var e=Array,r=Object(t);if(t==null)throw new TypeError("A\
rray.from requires an array-like object - not null or undefined");if(typeof o<"u"&&!jf(o))throw new TypeError("Array.fro\
m: when provided, the second argument must be a function");for(var n=ux(r.length),s=jf(e)?Object(new e(n)):new Array(n),
i=0,a;i<n;)a=r[i],o?s[i]=o(a,i):s[i]=a,i+=1;return s.length=n,s}function on(t){"@babel/helpers - typeof";return on=typeof Symbol=="function"&&typeof Symbol.iterator=="symbol"?function(o){
return typeof o}:function(o){return o&&typeof Symbol=="function"&&o.constructor===Symbol&&o!==Symbol.prototype?"symbol":
typeof o},on(t)}function px(t,o){if(!(t instanceof o))throw new TypeError("Cannot call a class as a function")}function qf(t,o){
for(var e=0;e<o.length;e++){var r=o[e];r.enumerable=r.enumerable||!1,r.configurable=!0,"value"in r&&(r.writable=!0),Object.
defineProperty(t,Kf(r.key),r)}}function dx(t,o,e){return o&&qf(t.prototype,o),e&&qf(t,e),Object.defineProperty(t,"protot\
ype",{writable:!1}),t}function mx(t,o,e){return o=Kf(o),o in t?Object.defineProperty(t,o,{value:e,enumerable:!0,configurable:!0,
writable:!0}):t[o]=e,t}function Kf(t){var o=hx(t,"string");return on(o)=="symbol"?o:o+""}function hx(t,o){if(on(t)!="obj\
ect"||!t)return t;var e=t[Symbol.toPrimitive];if(e!==void 0){var r=e.call(t,o||"default");if(on(r)!="object")return r;throw new TypeError(
"@@toPrimitive must return a primitive value.")}return(o==="string"?String:Number)(t)}var gx=(function(){function t(){var o=arguments.
length>0&&arguments[0]!==void 0?arguments[0]:[];px(this,t),mx(this,"items",void 0),this.items=o}return dx(t,[{key:"add",
value:function(e){return this.has(e)===!1&&this.items.push(e),this}},{key:"clear",value:function(){this.items=[]}},{key:"\
delete",value:function(e){var r=this.items.length;return this.items=this.items.filter(function(n){return n!==e}),r!==this.
items.length}},{key:"forEach",value:function(e){var r=this;this.items.forEach(function(n){e(n,n,r)})}},{key:"has",value:function(e){
return this.items.indexOf(e)!==-1}},{key:"size",get:function(){return this.items.length}}])})(),zf=typeof u>"u"?u:gx;function Ut(t){var o;return(o=t.localName)!==null&&o!==void 0?o:t.tagName.toLowerCase()}var bx={article:"article",aside:"\
complementary",button:"button",datalist:"listbox",dd:"definition",details:"group",dialog:"dialog",dt:"term",fieldset:"gr\
oup",figure:"figure",form:"form",footer:"contentinfo",h1:"heading",h2:"heading",h3:"heading",h4:"heading",h5:"heading",h6:"\
heading",header:"banner",hr:"separator",html:"document",legend:"legend",li:"listitem",math:"math",main:"main",menu:"list",
nav:"navigation",ol:"list",optgroup:"group",option:"option",output:"status",progress:"progressbar",section:"region",summary:"\
button",table:"table",tbody:"rowgroup",textarea:"textbox",tfoot:"rowgroup",td:"cell",th:"columnheader",thead:"rowgroup",
tr:"row",ul:"list"},Ox={caption:new u(["aria-label","aria-labelledby"]),code:new u(["aria-label","aria-labelledby"]),deletion:new u(
["aria-label","aria-labelledby"]),emphasis:new u(["aria-label","aria-labelledby"]),generic:new u(["aria-label","aria-lab\
elledby","aria-roledescription"]),insertion:new u(["aria-label","aria-labelledby"]),none:new u(["aria-label","aria-label\
ledby"]),paragraph:new u(["aria-label","aria-labelledby"]),presentation:new u(["aria-label","aria-labelledby"]),strong:new u(
["aria-label","aria-labelledby"]),subscript:new u(["aria-label","aria-labelledby"]),superscript:new u(["aria-label","ari\
a-labelledby"])};function wx(t,o){return["aria-atomic","aria-busy","aria-controls","aria-current","aria-description","ar\
ia-describedby","aria-details","aria-dropeffect","aria-flowto","aria-grabbed","aria-hidden","aria-keyshortcuts","aria-la\
bel","aria-labelledby","aria-live","aria-owns","aria-relevant","aria-roledescription"].some(function(e){var r;return t.hasAttribute(
e)&&!((r=Ox[o])!==null&&r!==void 0&&r.has(e))})}function Xf(t,o){return wx(t,o)}function ls(t){var o=yx(t);if(o===null||
en.indexOf(o)!==-1){var e=xx(t);if(en.indexOf(o||"")===-1||Xf(t,e||""))return e}return o}function xx(t){var o=bx[Ut(t)];
if(o!==void 0)return o;switch(Ut(t)){case"a":case"area":case"link":if(t.hasAttribute("href"))return"link";break;case"img":
return t.getAttribute("alt")===""&&!Xf(t,"img")?"presentation":"img";case"input":{var e=t,r=e.type;switch(r){case"button":case"\
image":case"reset":case"submit":return"button";case"checkbox":case"radio":return r;case"range":return"slider";case"email":case"\
tel":case"text":case"url":return t.hasAttribute("list")?"combobox":"textbox";case"search":return t.hasAttribute("list")?
"combobox":"searchbox";case"number":return"spinbutton";default:return null}}case"select":return t.hasAttribute("multiple")||
t.size>1?"listbox":"combobox"}return null}function yx(t){var o=t.getAttribute("role");if(o!==null){var e=o.trim().split(
" ")[0];if(e.length>0)return e}return null}var en=["presentation","none"];function Lt(t){return t!==null&&t.nodeType===t.ELEMENT_NODE}function Qi(t){return Lt(t)&&
Ut(t)==="caption"}function rn(t){return Lt(t)&&Ut(t)==="input"}function Yf(t){return Lt(t)&&Ut(t)==="optgroup"}function Jf(t){
return Lt(t)&&Ut(t)==="select"}function Zf(t){return Lt(t)&&Ut(t)==="table"}function Qf(t){return Lt(t)&&Ut(t)==="textar\
ea"}function tu(t){var o=t.ownerDocument===null?t:t.ownerDocument,e=o.defaultView;if(e===null)throw new TypeError("no wi\
ndow available");return e}function ou(t){return Lt(t)&&Ut(t)==="fieldset"}function eu(t){return Lt(t)&&Ut(t)==="legend"}
function ru(t){return Lt(t)&&Ut(t)==="slot"}function Sx(t){return Lt(t)&&t.ownerSVGElement!==void 0}function nu(t){return Lt(
t)&&Ut(t)==="svg"}function su(t){return Sx(t)&&Ut(t)==="title"}function nn(t,o){if(Lt(t)&&t.hasAttribute(o)){var e=t.getAttribute(
o).split(" "),r=t.getRootNode?t.getRootNode():t.ownerDocument;return e.map(function(n){return r.getElementById(n)}).filter(
function(n){return n!==null})}return[]}function $o(t,o){return Lt(t)?o.indexOf(ls(t))!==-1:!1}function Ex(t){return t.trim().replace(/\s\s+/g," ")}function Tx(t,o){if(!Lt(t))return!1;if(t.hasAttribute("hidden")||t.
getAttribute("aria-hidden")==="true")return!0;var e=o(t);return e.getPropertyValue("display")==="none"||e.getPropertyValue(
"visibility")==="hidden"}function vx(t){return $o(t,["button","combobox","listbox","textbox"])||cu(t,"range")}function cu(t,o){
if(!Lt(t))return!1;if(o==="range")return $o(t,["meter","progressbar","scrollbar","slider","spinbutton"]);throw new TypeError(
"No knowledge about abstract role '".concat(o,"'. This is likely a bug :("))}function iu(t,o){var e=Ao(t.querySelectorAll(
o));return nn(t,"aria-owns").forEach(function(r){e.push.apply(e,Ao(r.querySelectorAll(o)))}),e}function Ax(t){return Jf(
t)?t.selectedOptions||iu(t,"[selected]"):iu(t,'[aria-selected="true"]')}function Cx(t){return $o(t,en)}function Rx(t){return Qi(
t)}function Lx(t){return $o(t,["button","cell","checkbox","columnheader","gridcell","heading","label","legend","link","m\
enuitem","menuitemcheckbox","menuitemradio","option","radio","row","rowheader","switch","tab","tooltip","treeitem"])}function Nx(t){
return!1}function _x(t){return rn(t)||Qf(t)?t.value:t.textContent||""}function au(t){var o=t.getPropertyValue("content");
return/^["'].*["']$/.test(o)?o.slice(1,-1):""}function lu(t){var o=Ut(t);return o==="button"||o==="input"&&t.getAttribute(
"type")!=="hidden"||o==="meter"||o==="output"||o==="progress"||o==="select"||o==="textarea"}function fu(t){if(lu(t))return t;
var o=null;return t.childNodes.forEach(function(e){if(o===null&&Lt(e)){var r=fu(e);r!==null&&(o=r)}}),o}function Ix(t){if(t.
control!==void 0)return t.control;var o=t.getAttribute("for");return o!==null?t.ownerDocument.getElementById(o):fu(t)}function kx(t){
var o=t.labels;if(o===null)return o;if(o!==void 0)return Ao(o);if(!lu(t))return null;var e=t.ownerDocument;return Ao(e.querySelectorAll(
"label")).filter(function(r){return Ix(r)===t})}function Mx(t){var o=t.assignedNodes();return o.length===0?Ao(t.childNodes):
o}function ta(t){var o=arguments.length>1&&arguments[1]!==void 0?arguments[1]:{},e=new zf,r=typeof m>"u"?void 0:new m,n=tu(
t),s=o.compute,i=s===void 0?"name":s,a=o.computedStyleSupportsPseudoElements,d=a===void 0?o.getComputedStyle!==void 0:a,
P=o.getComputedStyle,D=P===void 0?n.getComputedStyle.bind(n):P,G=o.hidden,q=G===void 0?!1:G,ut=function(kt,Mt){if(Mt!==void 0)
throw new S("use uncachedGetComputedStyle directly for pseudo elements");if(r===void 0)return D(kt);var qo=r.get(kt);if(qo)
return qo;var Ko=D(kt,Mt);return r.set(kt,Ko),Ko};function mo($,kt){var Mt="";if(Lt($)&&d){var qo=D($,"::before"),Ko=au(
qo);Mt="".concat(Ko," ").concat(Mt)}var Se=ru($)?Mx($):Ao($.childNodes).concat(nn($,"aria-owns"));if(Se.forEach(function(zo){
var Je=ze(zo,{isEmbeddedInLabel:kt.isEmbeddedInLabel,isReferenced:!1,recursion:!0}),Ee=Lt(zo)?ut(zo).getPropertyValue("d\
isplay"):"inline",$r=Ee!=="inline"?" ":"";Mt+="".concat($r).concat(Je).concat($r)}),Lt($)&&d){var Xe=D($,"::after"),Ye=au(
Xe);Mt="".concat(Mt," ").concat(Ye)}return Mt.trim()}function Nt($,kt){var Mt=$.getAttributeNode(kt);return Mt!==null&&!e.
has(Mt)&&Mt.value.trim()!==""?(e.add(Mt),Mt.value):null}function Ke($){return Lt($)?Nt($,"title"):null}function Gn($){if(!Lt(
$))return null;if(ou($)){e.add($);for(var kt=Ao($.childNodes),Mt=0;Mt<kt.length;Mt+=1){var qo=kt[Mt];if(eu(qo))return ze(
qo,{isEmbeddedInLabel:!1,isReferenced:!1,recursion:!1})}}else if(Zf($)){e.add($);for(var Ko=Ao($.childNodes),Se=0;Se<Ko.
length;Se+=1){var Xe=Ko[Se];if(Qi(Xe))return ze(Xe,{isEmbeddedInLabel:!1,isReferenced:!1,recursion:!1})}}else if(nu($)){
e.add($);for(var Ye=Ao($.childNodes),zo=0;zo<Ye.length;zo+=1){var Je=Ye[zo];if(su(Je))return Je.textContent}return null}else if(Ut(
$)==="img"||Ut($)==="area"){var Ee=Nt($,"alt");if(Ee!==null)return Ee}else if(Yf($)){var $r=Nt($,"label");if($r!==null)return $r}
if(rn($)&&($.type==="button"||$.type==="submit"||$.type==="reset")){var Rl=Nt($,"value");if(Rl!==null)return Rl;if($.type===
"submit")return"Submit";if($.type==="reset")return"Reset"}var Hi=kx($);if(Hi!==null&&Hi.length!==0)return e.add($),Ao(Hi).
map(function(Wi){return ze(Wi,{isEmbeddedInLabel:!0,isReferenced:!1,recursion:!0})}).filter(function(Wi){return Wi.length>
0}).join(" ");if(rn($)&&$.type==="image"){var Ll=Nt($,"alt");if(Ll!==null)return Ll;var Nl=Nt($,"title");return Nl!==null?
Nl:"Submit Query"}if($o($,["button"])){var _l=mo($,{isEmbeddedInLabel:!1,isReferenced:!1});if(_l!=="")return _l}return null}
function ze($,kt){if(e.has($))return"";if(!q&&Tx($,ut)&&!kt.isReferenced)return e.add($),"";var Mt=Lt($)?$.getAttributeNode(
"aria-labelledby"):null,qo=Mt!==null&&!e.has(Mt)?nn($,"aria-labelledby"):[];if(i==="name"&&!kt.isReferenced&&qo.length>0)
return e.add(Mt),qo.map(function(Ee){return ze(Ee,{isEmbeddedInLabel:kt.isEmbeddedInLabel,isReferenced:!0,recursion:!1})}).
join(" ");var Ko=kt.recursion&&vx($)&&i==="name";if(!Ko){var Se=(Lt($)&&$.getAttribute("aria-label")||"").trim();if(Se!==
""&&i==="name")return e.add($),Se;if(!Cx($)){var Xe=Gn($);if(Xe!==null)return e.add($),Xe}}if($o($,["menu"]))return e.add(
$),"";if(Ko||kt.isEmbeddedInLabel||kt.isReferenced){if($o($,["combobox","listbox"])){e.add($);var Ye=Ax($);return Ye.length===
0?rn($)?$.value:"":Ao(Ye).map(function(Ee){return ze(Ee,{isEmbeddedInLabel:kt.isEmbeddedInLabel,isReferenced:!1,recursion:!0})}).
join(" ")}if(cu($,"range"))return e.add($),$.hasAttribute("aria-valuetext")?$.getAttribute("aria-valuetext"):$.hasAttribute(
"aria-valuenow")?$.getAttribute("aria-valuenow"):$.getAttribute("value")||"";if($o($,["textbox"]))return e.add($),_x($)}
if(Lx($)||Lt($)&&kt.isReferenced||Rx($)||Nx($)){var zo=mo($,{isEmbeddedInLabel:kt.isEmbeddedInLabel,isReferenced:!1});if(zo!==
"")return e.add($),zo}if($.nodeType===$.TEXT_NODE)return e.add($),$.textContent||"";if(kt.recursion)return e.add($),mo($,
{isEmbeddedInLabel:kt.isEmbeddedInLabel,isReferenced:!1});var Je=Ke($);return Je!==null?(e.add($),Je):(e.add($),"")}return Ex(
ze(t,{isEmbeddedInLabel:!1,isReferenced:i==="description",recursion:!1}))}function Px(t){return $o(t,["caption","code","deletion","emphasis","generic","insertion","none","paragraph","presentatio\
n","strong","subscript","superscript"])}function fs(t){var o=arguments.length>1&&arguments[1]!==void 0?arguments[1]:{};return Px(
t)?"":ta(t,o)}var t0=new u(["button","fieldset","input","optgroup","option","select","textarea"]);var sn={left:-1/0,right:1/0,top:-1/0,bottom:1/0},Dx={left:0,right:0,top:0,bottom:0},Fx=1,Bx=/^(inline|contents|table-row|table-\w+-group)$/,
uu=new O;function pu(t){uu.add(t)}var us=t=>!!t&&uu.has(t),se=(t,o)=>({left:Math.max(t.left,o.left),right:Math.min(t.right,
o.right),top:Math.max(t.top,o.top),bottom:Math.min(t.bottom,o.bottom)});function ie(t,o){let{left:e,right:r,top:n,bottom:s}=se(
t,o);return e<r&&n<s}var Do=(t,o,e=Fx)=>t.left-e<=o.left&&t.right+e>=o.right&&t.top-e<=o.top&&t.bottom+e>=o.bottom,Co=()=>({
left:0,right:wt.innerWidth(),top:0,bottom:wt.innerHeight()}),du=Et(()=>{let{documentElement:t,body:o}=document;if(b(o??t).
direction==="rtl")return sn;let e=[t,o??t].some(s=>/hidden|clip/.test(b(s).overflowX)),n=!!o&&(o.scrollTop>0||o.scrollLeft>
0)?{}:{left:-wt.scrollX(),top:-wt.scrollY()};return{...sn,...n,right:e?wt.innerWidth():1/0}}),cn=j(t=>{let{position:o}=b(
t);if(o==="fixed")return t.offsetParent?an(t.offsetParent):Co();let e=o==="absolute"&&t.offsetParent?t.offsetParent:k(t);
return e?an(e):du()}),mu=t=>[t,k(t)].some(us),oa=t=>Wt(t)||!yt(t)&&mu(t)&&b(t).overflow==="hidden"&&(oe(t)||ho(t));function Hx(t){
let[o,{direction:e,flexFlow:r,writingMode:n}]=[l(t),b(t)],s=!!f(t,i=>b(i).transform!=="none"||b(i).zoom!=="1");return e===
"rtl"||r.includes("reverse")||n!=="horizontal-tb"||s?sn:{...sn,left:o.left-t.scrollLeft,top:o.top-t.scrollTop}}var an=j(
t=>{if(yt(t))return du();let[o,e]=[cn(t),b(t)];if(/paint|strict|content/.test(e.contain)&&e.overflow==="visible")return se(
o,l(t));if(e.overflow==="visible"||Bx.test(e.display))return o;let r=l(t);if(!ie(o,r))return Dx;let n=(P,D)=>P==="visibl\
e"?o:mu(t)&&D(t)?sn:/auto|scroll/.test(P)&&D(t)?Hx(t):se(o,r),{left:s,right:i}=n(e.overflowX,oe),{top:a,bottom:d}=n(e.overflowY,
ho);return{left:s,right:i,top:a,bottom:d}});function Er(t,o=0,e=t.length){let r=document.createRange();return r.setStart(
t,o),r.setEnd(t,e),[...r.getClientRects()].filter(n=>n.width&&n.height)}function hu(t,o){let e=Er(t);return e.length>0&&
!e.some(r=>ie(r,an(o)))}function io(t){let[o,e]=[l(t),cn(t)];return!o.width||!o.height||ie(o,e)?!1:b(t).overflow!=="visi\
ble"||!(oe(t)||ho(t))}var rr="\u2063",Wx=(t,o)=>t.data.trim()&&hu(t,o)?" ":rr+Kr(t,o);function gu(t,o){let e=r=>{let n=Ot(r)?"":o(r);return n?
` ${n} `:rr+bo(r,e,Wx)+rr};return Dt(e(t)).replace(/[\u2063\s]*\n[\u2063\s]*/g,`
`)}var $x=23,Ou=6,Ux=10,Vx=3,Gx=120,jx=4,ps=600,qx=80,Kx=/^([([{]?\d+\+?[)\]}]?|((ctrl|alt|shift|cmd|meta)[-+])+\w+( \w)?)$/i,
Vt=t=>t.matches("kbd, svg, [aria-hidden=true]")||Ml.test(eo(t))&&c(t).length<=$x&&!/\s/.test(c(t))||Kx.test(c(t));function Ro(t){
let o=y(t,"aria-labelledby").split(/\s+/).flatMap(e=>e&&Zt(t,e)||[]).map(e=>c(e)||Dt(e.textContent)||y(e,"aria-label"));
return o.length>1?[o.join(" "),o[0]]:o}function wu(t){let o=tt(t,e=>B(e)||e.matches("button"))||(C(t)?"":Dt(t.textContent));
return[o,tt(t,e=>B(e)||Vt(e)),dt(o)]}function xu(t){let o=t.control===null?Zt(t,y(t,"for")):null;if(!o||B(o))return o;let[
e,r]=p(o).filter(n=>B(n)&&K(n));return r?null:e??null}var zx=Et(()=>m.groupBy(ot().filter(t=>t.localName==="label"),xu)),
yu=t=>B(t)?[...Yt(t),...zx().get(t)??[]]:Yt(t),ln=t=>W(t)&&p(t).some(o=>B(o)&&K(o)),Su=(t,o)=>W(t)&&p(t).map(e=>e.control??
xu(e)).some(e=>e&&e!==o&&C(e)),Xx=(t,o)=>lt(Le(t))&&(!Eu(o)||/\p{L}/u.test(Le(t))),Eu=t=>I(t)==="editor"||t.localName===
"textarea",Yx=(t,o)=>Eu(o)&&W(t)&&(t.matches("[role=toolbar]")||X(t,z.toolbar)||t.localName.endsWith("-toolbar"))&&!t.querySelector(
"label"),Jx=t=>!M(t)&&Qt(t)&&!!c(t);function Zx(t,o,e,r){if(W(t)&&M(t)||W(t)&&!$t(r)&&p(t).some(Jx))return!1;let n=W(t)&&
t.localName==="label";return $t(r)?e===r||nt(l(t),l(e))||n&&o<0&&!c(e):n?!0:o<0&&!Qx(t,r)}function Qx(t,o){let[e,r]=[l(t),
l(J(o))];return r.width?(b(o).direction==="rtl"?e.right<r.left:e.left>r.right)&&e.height>qx||e.top>r.bottom:!1}function ty(t,o){
if($t(o))return[];let r=St(t,-1).slice(0,jx).filter(W).find(n=>ln(n)||n.localName==="label");return r&&!ln(r)&&!Su(r,o)?
wu(r):[]}function bu(t){let o=$t(t)?[1,-1]:[-1,1];for(let e of V(t,H("editor","dropdown")(t)?Ux:Ou)){let r=!1,n=ty(e,t);
for(let s of o){let i=St(e,s).filter(a=>!Yx(a,t)).find(a=>ln(a)||Xx(a,t));if(i){if(ln(i)||Su(i,t))r=!0;else if(Zx(i,s,e,
t)){let a=Le(i).split(`
`);return[...a.length<=Vx?a.filter(P=>P.length<=Gx):[],...n]}}}if(n.length)return n;if(r)break}return[]}function oy(t){if(t.
tHead)return t.tHead.rows[0];let[o]=t.rows,e=p(o).filter(n=>rt(n)&&C(n));return e.length>1&&e.every(n=>Number(b(n).fontWeight)>=
ps)&&!ln(o)?o:null}function ra(t){let o=t.closest("td")?.closest("table"),e=o?.rows.length?oy(o):null;return e?[...e.cells].
filter(r=>Pt(l(r),l(t))).map(c):[]}function ey(){let t=window.frameElement;if(!t)return[];let o=null,e=t;for(let n=0;e&&
!o&&n<Ou;n++)e.previousElementSibling?.matches("textarea")&&(o=e.previousElementSibling),e=e.parentElement;return[...(o&&
!o.checkVisibility()?[...o.labels??[]]:[]).map(n=>n.textContent.trim()),t.ariaLabel??"",t.title??""]}function ry(t){let{
host:o}=t.getRootNode();return!o||p(o).filter(M).length!==1?[]:["label","aria-label","title"].map(e=>y(o,e))}function ny(t){
return t.firstElementChild?at(t,"img[alt], svg title, [aria-label], [title]").map(o=>y(o,"alt")||y(o,"aria-label")||y(o,
"title")||(o.localName==="title"?o.textContent:"")):[]}var na=t=>!B(t)||!mt(t)&&$t(t);function sy(t){if(U(t,"option"))return[
t.label];if(!na(t))return[];let o=t.firstElementChild?[c(t),tt(t,Vt)]:[c(t)];return Ce().has(t)&&o[0]?[...o,Dt(t.textContent)]:
o}function Tu(t){let o=t.localName==="use"?y(t,"href")||y(t,"xlink:href"):"";return(o&&Zt(t,o.slice(1))?.querySelector("\
title")?.textContent)??""}function sa(t){let[o,e]=["::before","::after"].map(i=>yr(w(t,i).content,t)),r=y(t,"aria-label")||
y(t,"alt")||Tu(t),n=bo(t,sa),s=r||(Dt(n).replaceAll(rr,"").trim()?n:y(t,"title"));return["",o,s,e,""].join(rr)}var vu=t=>Dt(
sa(t).replaceAll(rr,"")),ia=t=>t.hasAttribute("multiple")?"Choose Files":"Choose File";function Au(t){if(t.matches("inpu\
t[type=file]"))return[ia(t)];let o=fs(t,{computedStyleSupportsPseudoElements:!0}),e=at(t,"use").map(Tu);return[[o,...e].
join(" "),[...e,o].join(" "),Dt(bo(t,sa))]}function iy(t){return![...Yt(t),...na(t)?[t]:[]].some(r=>r.querySelector("img\
, svg, [aria-label], [aria-labelledby]"))&&!t.matches("[aria-labelledby], input[type=image]")?"":M(t)?fs(t,{computedStyleSupportsPseudoElements:!1}):
""}function ay(t){let o=[...Ro(t),y(t,"aria-label"),y(t,"alt")];if(t===document.body&&I(t)==="editor"&&o.push(...ey()),o.
push(...ry(t)),!na(t))return o;let e=c(t)?"":Dt(t.textContent);return[...o,...ny(t),e]}function cy(t){let o=Te(t)?.around,
e=o?[...Ro(o),y(o,"aria-label"),...bu(o)]:[];return B(t)&&!yu(t).some(n=>c(n))?[...e,...bu(t),...ra(t)]:e}function xo(t,o,e){
for(let r of e)r.trim()&&r.length<2e3&&!t.some(n=>n[1]===r)&&t.push([o,r])}var ly=["placeholder","aria-placeholder","dat\
a-placeholder"],fy=["title",...Vl],ae=j(t=>{let o=[],e=r=>y(t,r);return xo(o,"text",sy(t)),xo(o,"label",yu(t).flatMap(wu)),
xo(o,"aria",[...ay(t),iy(t)]),xo(o,"placeholder",ly.map(e)),xo(o,"title",fy.map(e)),xo(o,"nearby",cy(t)),o}),et=t=>ae(t)[0]?.[1]??
"";var ds=/^(?:(?:loading|please wait)(?: \w+)?(?:…|\.\.\.)|loading)$/i,Cu=/^(?:(?:no (?:[\w-]+ ){1,3}(?:found|available|yet|match\w*|to (?:show|display))|nothing (?:found|here|to))\b.*|no (?:data|results|items|records|rows|entries)\.?|(?:there are|you have) no [\w-]+(?: [\w-]+){0,3}[.!]?|(?:your|this) [\w-]+ is empty[.!]?|you (?:have not|haven.t|do not|don.t) (?:[\w-]+ ){1,4}yet[.!]?)$/i,
Ru=/^(?:ok|okay|apply|done|confirm|set|übernehmen|anwenden|fertig|appliquer|valider|aplicar|aceptar|确 ?定)$/i,ms=/^(?:(?:close|dismiss)(?: the| this)?(?: (?:dialog|modal|window|pop ?up))?|(?:schließen)(?: the| this)?(?: (?:dialog|modal|window|pop ?up))?|(?:fermer)(?: the| this)?(?: (?:dialog|modal|window|pop ?up))?|(?:cerrar)(?: the| this)?(?: (?:dialog|modal|window|pop ?up))?|(?:chiudi)(?: the| this)?(?: (?:dialog|modal|window|pop ?up))?|(?:sluiten)(?: the| this)?(?: (?:dialog|modal|window|pop ?up))?|[×✕✖✗╳x])$/i,
Lu=/^(?:[×✕✖✗╳x])$/i,hs=/^(?:no,? thanks?(?: you)?|not now|(?:maybe |remind me |ask me )?later|not interested|skip(?: for now| (?:the )?(?:tour|intro|survey))?|continue (?:without \w+|to (?:the )?site|browsing)|hide(?: the| this)?(?: (?:dialog|modal|window|pop ?up))?|(?:(?:close|dismiss|schließen|fermer|cerrar|chiudi|sluiten)|hide)(?: the| this)? (?:banner|message|notice|tour|survey|chat)|nein,? danke|non,? merci|no,? gracias)$/i,
Nu=/^(?:cancel|(?:ok,? )?got it)$/i,_u=/^(?:(?:skip|end|exit|finish|close|dismiss)(?: the| this)? (?:tour|tutorial|walk-?through|intro|guide|tips))$/i,
Iu=/^(?:next(?: tip| step)?|weiter|suivant|siguiente)$/i,ku=/^(?:[-−–—_⌄˅∨▾▼])$/i,Tr=/^(?:(?:log|sign) ?(?:me )?(?:in|on)|anmelden|se connecter|connexion|iniciar sesión|entrar|accedi)$/i,
aa=/^(?:next|continue|submit|enter|go|unlock|weiter)$/i,Mu=/^(?:search|find|go)$/i,gs=/^(?:(?:(?:open|show|toggle) )?search(?: bar| box| field| form)?|🔍|🔎|⌕)$/i,
Pu=/^(?:(?:open|show|toggle) (?:\w+ ){0,2}filters?)$/i,Du=/^(?:(?:more|actions|options)\b.{0,40}|.{0,20} (?:actions|options)|[⋮⋯…☰]|\.\.\.|•••)$/i,
Fu=/^(?:(?:accept|allow|agree to) all(?: cookies)?|alle akzeptieren|tout accepter|aceptar todas?)$/i,Bu=/^(?:(?:yes )?(?:i )?(?:accept|allow|agree)(?: cookies| and (?:close|continue))?|akzeptieren|zustimmen|accepter|aceptar|accetta)$/i,
Hu=/^(?:ok|okay|got it|ok got it|i understand|that s (?:fine|ok))$/i,Wu=/(?:user|e-?mail|login|account|identifier)/i,bs=/(?:search|\b(?:q|query)\b)/i,
fn=/(?:filter|find)/i,$u=/(?:spinner|loader|loading)/i,Os=/(?:cookie|consent)/i,Uu=/(?:\b(?:tour|tutorial|walk-?through|intro|guide|tips)\b)/i,
Vu=/(?:\b\d+ of \d+\b|\b\d ?\/ ?\d\b)/i,un=/(?:\b(?:error|went wrong|failed|failure|exception)\b)/i,Gu=/(?:something went wrong|(?:application|unexpected|server) error|error (?:has )?occurred)/i,
ju=/(?:errors?\b|\b(?:could ?n[o'’]t|unable to|expired|timed out|denied|unavailable|(?:signed|logged) out)\b)/i,ws=/(?:prev|\bback\b|(?:arrow|chevron|angle).left|[‹«<←◀])/i,
ca=/(?:next|forward|(?:arrow|chevron|angle).right|[›»>→▶])/i,qu=/(?:year|super|double)/i,xs=/(?:…|\.\.\.)/;var uy=28,py=31,la=12,zu=3,dy=t=>rt(t)&&/^\d\d?$/.test(c(t));function my(t,o){let e=[t[o]];for(let r=o;;){let n=[1,2].find(
s=>t[r+s]&&Number(c(t[r+s]))===e.length+1);if(!n)return e;r+=n,e.push(t[r])}}function fa(t){let o=t.flatMap(p).filter(dy),
e=r=>!!o[r]&&Number(c(o[r]))===1;return o.flatMap((r,n)=>e(n)&&!e(n+1)?[my(o,n)]:[]).filter(r=>r.length>=uy&&r.length<=py)}
var Ss=(t,o=zu)=>!uo(t)||V(t,o).some(e=>!uo(e)||X(e,z.disabled)),hy=t=>V(t,zu).flatMap(o=>["aria-label","title","data-da\
te","data-day"].map(e=>y(o,e))).filter(Boolean);function Ku(t){return!C(t)||t.localName==="option"?"":U(t,"input")?t.value:
rt(t)||U(t,"select")?c(t):""}var ys=t=>`${et(t)} ${p(t).map(eo).join(" ")}`;function gy(t){let o=i=>st(i)&&C(i)&&!B(i)&&
b(i).pointerEvents!=="none"&&!ms.test(et(i))&&!X(i,z.closeOrDismiss)&&(!lt(c(i))||ws.test(c(i))||ca.test(c(i))),e=t.filter(
o),r=e.filter(i=>!e.some(a=>a!==i&&_(a,i))),n=r.filter(i=>ws.test(ys(i))!==ca.test(ys(i)));return n.length?n.map(i=>{let a=qu.
test(ys(i))?la:1;return{arrow:i,months:ws.test(ys(i))?-a:a}}):(r.sort((i,a)=>Rt(l(i))[0]-Rt(l(a))[0]),({2:[-1,1],4:[-la,
-1,1,la]}[r.length]??[]).map((i,a)=>({arrow:r[a],months:i})))}function Xu(t){let o=fa(t);if(!o.length)return null;let e=t.
flatMap(p),[[r]]=o,n=e.filter(i=>l(i).bottom<=l(r).top),s=n.find(i=>i.matches("input, select")&&/^\d{4}$/.test(Ku(i)));return{
months:o.map(i=>i.map(a=>[Z(a),!Ss(a)])),labels:hy(r),heading:e.slice(0,e.indexOf(r)).map(Ku).filter(Boolean),arrows:gy(
n).map(({arrow:i,months:a})=>({ref:Z(i),months:a,enabled:!Ss(i,1)})),year_field:s?Z(s):null}}var by=["background","color","content","display","opacity","visibility","inset","margin","width","fill","mask-image"],Oy=[
"transform","translate","scale","rotate","clip-path","border-width","box-shadow","stroke-dashoffset","padding","justify-\
content","float","filter"],wy=20,Yu="[role=switch][aria-checked]:not(input), [role=checkbox][aria-checked]:not(input)",Ju=new h,
Zu=t=>U(t,"input")?t.checked:t.ariaChecked==="true",ua=t=>C(t)&&!c(t)&&So(t);function xy(t){if(U(t,"input")){let e=t.nextElementSibling;
return t.matches("[type=checkbox], [type=radio]")&&!C(t)&&!!e&&ua(e)}let o=ua(t)&&l(t).width>=wy;return t.matches(Yu)&&(o||
p(t).slice(1).some(ua))}function pa(t){let o=f(t,"label")??k(t)??t;return yy(o)?Sy(t):p(o)}var yy=j(t=>yt(t)||p(t).filter(
M).length>1),Sy=t=>U(t,"input")&&t.nextElementSibling?[t,...p(t.nextElementSibling)]:p(t);function Ey(t){let o=["","::be\
fore","::after"].map(r=>w(t,r));return[...[t.textContent,...["d","src","href"].map(r=>y(t,r))],...o.flatMap(r=>[...by,...Oy].
map(n=>r.getPropertyValue(n)))]}var Qu=t=>pa(t).flatMap(Ey).join();function da(t){let o=Ju.get(t);return!o||o.checked===
Zu(t)||o.looks!==Qu(t)?!1:!k(t)?.getAnimations({subtree:!0}).length}function tp(){it(["pointerdown"],t=>{let[o]=t.composedPath();
W(o)&&Tt(()=>{let e=f(o,"label")?.control??f(o,Yu)??o;xy(e)&&Ju.set(e,{checked:Zu(e),looks:Qu(e)})})})}var ha=(t,o)=>t.filter(e=>o.test(e)&&!Dl.test(e)&&!e.includes(":"));function ma(t,o,e){let r=ha(Kn(t),o),n=r.filter(s=>t.
classList.contains(s));return r.length>0&&n.length>0!==e}function op(t,o){if(!$t(t))return ma(t,Vr,o);if(!o&&ha([...t.classList],
Vr).length)return!0;let e=pa(t).filter(n=>ha(Kn(n),Vr).length);return e.length>0&&e.every(n=>ma(n,Vr,o))||!mt(t)&&ma(t,$i,
o)}function Ty(t,o){return t.indeterminate||o?.basis==="mixed"?{value:t.checked,basis:"mixed"}:da(t)?{value:!t.checked,basis:"\
conflict"}:!C(t)&&op(t,t.checked)?{value:t.checked,basis:"conflict"}:o&&o.value!==t.checked?{...o,basis:"conflict"}:{value:t.
checked}}function vr(t){let o=Yo(t,"aria-checked","aria-pressed");if(U(t,"input")&&t.matches("[type=checkbox], [type=rad\
io]"))return Ty(t,o);if(o&&(op(t,o.value)||da(t)))return{...o,basis:"conflict"};if(o||mt(t)||!X(t,z.toggle))return o;let e=y(
t,"data-state");if(/^(checked|on|unchecked|off)$/.test(e))return{value:/^(checked|on)$/.test(e),basis:"aria"};let r=Mo(t).
filter(n=>X(n,z.toggle));return zr(t,$i,r)}var pn=t=>vr(t)?.value??null,ep={recognises:t=>pn(t)!==null,checked:pn};var rp=H("button","tab"),vy=t=>H("radio","option")(t)||np(t);function np(t){return!rp(t)||t.matches("[aria-haspopup], [a\
ria-expanded]")?!1:Mo(t).filter(rp).length>1&&(pn(t)??Yr(t))!==null}function sp(t){let o=p(t).find(e=>M(e)&&K(e));return!!o&&
(H("radio","checkbox")(o)||np(o))}function ga(t){return mt(t)||M(t)&&!t.matches("[role=listbox]")?[]:t.matches("fieldset\
, [role=listbox], [role=radiogroup], [role=group]")?p(t).filter(o=>vy(o)&&o.localName!=="option").filter(o=>pn(o)??Yr(o)).
map(et):[]}var ip={recognises:t=>t.matches("[role=listbox]")&&t.querySelector("[role=option]")?.checkVisibility(),choices:ga};var Ay=5,cp=2,Cy=3,Ry=60,mn="[role=listbox], [role=menu], [role=tree]",Ly=`${mn}, [role=option], label, legend, [aria-li\
ve], [role=alert]`,dn=j(t=>{let o=s=>B(s)&&!_(s,t)&&C(s)&&!s.matches("[role=listbox]"),e=Cy*l(t).height+Ry,r=V(k(t),Ay),
n=r.findIndex(s=>l(s).height>e||p(s).some(o));return n<0?r:r.slice(0,n)});function hn(t){return t.localName!=="input"?t:
dn(t).find(So)??dn(t).at(-1)??t}var Ny=t=>(/placeholder(?=$|[\s_-])/.test(eo(t).replace(/\S*:\S*/g,""))||Oa(t)||t.matches(
Kt.prompt))&&!t.matches(Kt.choiceCalledPlaceholder)&&!p(t).some(B),Oa=t=>t.matches('[data-placeholder=""], [data-placeho\
lder=true]'),lp=t=>/^(text|email)$/.test(t.type??"")&&!parseFloat(b(t).borderBottomWidth),fp=t=>V(k(t),cp).some(o=>X(o,z.
select)&&dn(t).includes(o))&&lp(t)&&!t.readOnly,nr=t=>t.matches("[tabindex]:not([tabindex='-1'], [role], a)")&&!I(t)&&(X(
t,z.dropdown)||V(t,cp).some(o=>X(o,z.select))),ce=t=>t.localName==="input"&&(t.matches("[role=combobox], [aria-haspopup=\
listbox]")||fp(t))&&!t.matches("[aria-haspopup=dialog]"),le=t=>t.localName!=="select"&&(I(t)==="dropdown"||t.matches("[a\
ria-haspopup=listbox]")||nr(t)||ce(t)),gn=t=>!B(t)&&(t.matches("[aria-haspopup]:not([aria-haspopup=false], [aria-haspopu\
p=dialog]), [role=menu][aria-expanded]")||nr(t)),ba=new h;function bn(t){let o=wa(t)??t;return!!o.value&&o.value===ba.get(
o)}function wa(t){if(mt(t)||!t.matches("[role=combobox]"))return null;let[o,e]=p(t).filter(r=>mt(r)&&ct(r)&&C(r));return o?.
value&&!e&&!lt(tt(t,Ar(t)))?o:null}var up=t=>(ce(t)||!!wa(t))&&bn(t)&&_(t,ht())&&(t.matches("[aria-expanded=true]")||fp(
t));function pp(){it(["input"],t=>{let[o]=t.composedPath();t.isTrusted&&W(o)&&ba.set(o,o.value)}),it(["pointerdown","key\
down"],t=>{let o=ht(),e="key"in t?t.key==="Enter":t.composedPath()[0]!==o;o&&e&&t.isTrusted&&ba.delete(o)})}function Ar(t){
let o=`${y(t,"aria-labelledby")} ${y(t,"aria-describedby")}`.split(/\s+/),e=t.localName==="input"?o.filter(Boolean):[],r=s=>t.
localName==="input"&&pt(s)&&c(s)===t.ariaLabel,n=s=>{let[{top:i,bottom:a},[,d]]=[l(hn(t)),Rt(l(s))];return pt(s)&&(d<i||
d>a)};return s=>s.matches(Ly)||Ny(s)||e.includes(s.id)||r(s)||n(s)}function dp(t){let o=tt(hn(t),Ar(t));return lt(o)?o:""}
function Es(t,o){let e=Ar(o);return Y(t).filter(r=>lt(c(r))&&!e(r)).flatMap(r=>So(r)&&!p(r).some(B)?[r]:Es(r,o))}var ap=t=>(tt(
t,M)||c(t)).replace(/^[×✕]\s*|\s*[×✕]$/g,"");function _y(t){let[o,e]=[hn(t),Ar(t)],r=Es(o,t);return lt(tt(o,n=>e(n)||
r.includes(n)))?[]:r.length||t.localName!=="input"||t.value?r.map(ap):Es(dn(t).at(-1)??o,t).filter(n=>!M(n)).map(ap)}function Iy(t){
let o=lp(t)?dn(t).find(So):null,e=r=>st(r)&&!lt(c(r));return!!o&&Es(o,t).some(r=>!st(r)&&p(r).some(e))}function ky(t){return t.
type==="file"?_e(t):(t.localName==="input"?ce(t)||Iy(t):t.matches("[role=combobox]")||nr(t))?_y(t):ga(t)}var xa={recognises:()=>!0,
value:t=>Po(wa(t)??t),choices:ky,checked:()=>null};var mp=24,My=4,Uo="[role=option], [role^=menuitem], [role=treeitem]",Ts=new h,As=new h,hp=null,Lo=t=>tn(t)??hn(t);function Sa(t){
let o=Lo(t),e=V(o,My).filter(n=>n.matches("[role=combobox], [aria-haspopup]")),r=p(o).filter(n=>!f(n,s=>s.matches(Uo)));
return[t,...r,...e]}function Ea(t){let o=Sa(t).flatMap(e=>e.getAttribute("aria-expanded")??[]);return o.length?o.includes(
"true"):null}var gp=t=>`${y(t,"aria-controls")} ${y(t,"aria-owns")}`.split(/\s+/).flatMap(o=>o&&Zt(t,o)||[]);function bp(t,o){
return V(t).filter(r=>!_(r,o)).find(r=>pt(r)&&C(r)&&c(r))??null}var vs=t=>p(t).some(o=>o.matches(`${mn}, ${Uo}`)&&C(o));
function Py(t){let o=Sa(t).flatMap(gp).filter(e=>!_(e,t)).flatMap(e=>bp(e,t)??(vs(e)&&c(e)?e:[]));return Ta(o)}var Ta=t=>[
...new u(t)].filter(o=>!t.some(e=>e!==o&&_(e,o)));function Op(t,o){if(!t.length)return[];let e=Sa(o),r=ot().filter(n=>n.
matches("[role=combobox], [aria-haspopup]")&&!e.includes(n)).filter(n=>!t.some(s=>_(s,n))).flatMap(gp).filter(n=>!_(n,o));
return t.filter(n=>!r.some(s=>_(s,n)||_(n,s)))}function wp(t){let o=e=>{(!Ot(e)||e.checkVisibility({opacityProperty:!0}))&&
(!C(e)||t(e))&&Y(e).forEach(o)};o(document.documentElement)}function Dy(t){let o=Ts.get(t);if(!o)return[];let e=[];wp(i=>{
let a=!o.has(i)&&!_(i,t);return a&&(c(i)||p(i).some(ct))&&e.push(i),!a});let r=Lo(t),n=i=>f(i,mn)||vs(i)||p(i).some(pt),
s=e.flatMap(i=>{let a=bp(i,t);if(a||n(i))return a??i;let d=t.localName==="input"&&_(r,i);return Pt(l(i),l(r))&&!d?i:[]});
return Op(Ta(s),t)}var Fy=(t,o)=>Pt(t,o)&&t.top<=o.bottom+mp&&t.bottom>=o.top-mp;function By(t){let o=Lo(t),e=Ea(t);if(!(e??
(_(o,ht())||t===hp)))return[];let r=i=>(pt(i)||i.matches(mn))&&!_(i,t)&&C(i)&&c(i)&&Fy(l(i),l(o)),n=Op(Ta(ot().filter(r)),
t),s=n.filter(i=>pt(i)&&vs(i)||fa([i]).length);return s.length||!e?s:n.filter(i=>vs(i)||!_(o,i))}function Ie(t){let o=Py(
t);if(o.length)return o;let e=(As.get(t)??[]).filter(r=>r.isConnected&&C(r));return e.length?e:Dy(t)}var ya=t=>Ea(t)!==!1&&
Ie(t).length>0;function xp(t){if(Ts.delete(t),ya(t)||As.set(t,By(t)),hp=t,ya(t))return!0;let o=new O;return wp(e=>!!o.add(
e)),Ts.set(t,o),!1}function yp(t){return As.set(t,Ie(t)),Ts.delete(t),!0}var Sp=t=>As.get(t)??[],Ep=t=>ya(t)&&(!!Ea(t)||
Ie(t).some(o=>p(o).some(pt)));var Cs=t=>t.dispatchEvent(new KeyboardEvent("keyup",{key:"Unidentified",bubbles:!0,composed:!0}));function Tp([t,o,e]){let r=Q(
t);if(!r||!U(r,"select"))return!1;let n=vo(r);if(o.some(s=>n[s]?.label!==e[s]))return!1;r.selectedIndex=-1;for(let s of o)
n[s].selected=!0;return r.dispatchEvent(new E("input",{bubbles:!0,composed:!0})),r.dispatchEvent(new E("change",{bubbles:!0})),
!0}function vp(t){let o=n=>Jo(n)||pt(n)&&p(n).filter(M).length>1,e=f(k(Lo(t)),o);return e?V(k(Lo(t))).filter(n=>_(e,n)&&
!st(n)).find(n=>c(n)===c(e))??e:document.body}function Ap(t,o){let[e,r]=Rt(l(t)),n={bubbles:!0,composed:!0,pointerType:"\
mouse",detail:1,clientX:e,clientY:r};for(let s of o)t.dispatchEvent(new PointerEvent(s,n))}var va=["pointerdown","moused\
own","pointerup","mouseup"];function Cp(){let t=vp(ht()??document.body);return ht()?.blur?.(),Ap(t,va),!0}function Rp(t){
let o=vp(t);return ht()?.blur?.(),Ap(o,Jo(o)?va:[...va,"click"]),!0}var Lp=t=>document.hasFocus()&&_(Te(t)?.around??t,ht());var Hy=/^(text|email|password|search|tel|url|textarea)$/,Np="cuelog-probe",ke=null,Aa=null,On=!1,_p=t=>V(t).findLast(qn)??
t;function Wy(t){let o=J(t);if(visualViewport?.scale!==1||!uo(t)||Hf(o))return null;let e=Sr(t);return e&&(ke={accepted:[
o,...Yt(t)].map(_p),hit:null}),e}function $y(t){return!U(t,"input")&&!U(t,"textarea")||!Hy.test(t.type)||t.readOnly||(t.
select(),t.focus(),ht()!==t)?!1:(Aa=t,ke={accepted:[_p(t)],hit:null},!0)}function Ip({gesture:t,ref:o}){let e=Q(o);return e?
t==="click"?Wy(e):$y(e)?[]:null:null}function Ca(){let[t,o]=[ke?.hit===!1,Aa];return ke=null,Aa=null,o?.isConnected&&!t&&
Cs(o),t}var Uy=()=>!dispatchEvent(new E(Np,{cancelable:!0}));function kp(t){let o=Q(t),e=r=>r.matches("iframe, frame, em\
bed, object");On=!!o&&!p(J(o)).some(e)&&Uy()}function Vy(t){if(!ke||!t.isTrusted)return;let{accepted:o}=ke;ke.hit??=t.composedPath().
some(e=>o.includes(e)),!ke.hit&&(t.preventDefault(),t.stopImmediatePropagation())}function Mp(){it(["pointerdown","mouse\
down","pointerup","mouseup","click","beforeinput"],Vy),it(["pointerdown"],t=>{t.isTrusted&&(On=!1)}),Ae(Np,t=>t.preventDefault())}function Pp(t){let[o,e]=t.map(Q),r=o&&k(o);if(!o||!e||!r)return null;let[n,s]=[l(o),l(r)],i=[n.left-s.left,n.top-s.top,s.
width,s.height].map(Math.round),a=[y(e,"class").trim(),y(e,"style"),y(e,"src")],d=[document.body.innerText,ot().filter(P=>P.
checkVisibility()).length];return[Z(r),i,a,d].join(`
`)}function Dp(t){let[o,e]=t.map(Q),r=o&&k(o);if(!o||!e||!r||_(e,o))return null;let[n,s]=[l(o),l(e)];return!(n.height>0&&
s.height>2*n.height)||Pt(n,s)||r===k(e)?null:{ref:Z(r),size:r.childElementCount,text:o.textContent}}var Gy=400,Cr=16,jy=t=>t.naturalWidth===1&&t.naturalHeight===1&&t.matches("[data-src], [data-srcset], [data-original], [\
data-lazy-src]")&&ie(l(t),Co());function Fp(t){return U(t,"img")?t.complete&&!t.naturalWidth||jy(t):t instanceof SVGSVGElement&&
t.querySelector("use")?!t.getBBox().width&&!t.getBBox().height:!c(t)&&Ra(t)}function Ra(t){let[,o]=/^url\("([^"]+)"\)$/.
exec(b(t).backgroundImage)??[];if(!o)return!1;let e=g.getEntriesByName(o);return Number(e.at(-1)?.responseStatus)>=Gy}var Bp=j(
t=>{if(!(U(t,"img")||U(t,"canvas"))||!/fill|cover/.test(b(t).objectFit))return!1;let o=new OffscreenCanvas(Cr,Cr).getContext(
"2d",{willReadFrequently:!0});try{return o?.drawImage(t,0,0,Cr,Cr),!!o?.getImageData(0,0,Cr,Cr).data.every((e,r)=>r%4<3||
e===255)}catch{return!1}});var qy=[255,255,255,1],La=.06,Ky=3,zy=3.5,Xy=/^linear-gradient\(rgb(?:(?!gradient).)*, 0\) ([\d.]+)(%|px)\)$/,_a=t=>b(t).
getPropertyValue("-webkit-text-security")!=="none";function Hp(t,o){let e=V(o).map(b),{webkitTextFillColor:r,fill:n,fillOpacity:s,
stroke:i}=b(o);if(_a(o))return!0;let a=n==="none"||Number(s)<La;if(o.closest("svg text")&&a&&i==="none")return!0;let d=Xo(
r)[0]?.[3]||1,P=e.reduce((G,q)=>G*Number(q.opacity),d),D=e.some(({filter:G})=>jr(G,"blur")>zy||jr(G,"opacity")<La);return P<
La||D||t.height<Ky}function Na(t){let o=b(t);if(!Ra(t))return o;let{backgroundColor:e,backgroundClip:r,backgroundSize:n}=o;
return{backgroundImage:"none",backgroundColor:e,backgroundClip:r,backgroundSize:n}}function Rs(t,o){let{webkitTextFillColor:e,
textShadow:r,webkitTextStrokeWidth:n}=b(o),[s]=Xo(e),i=f(o,G=>Qe(Na(G))),a=i?Zn(Na(i)):[qy];if(!s||!a.length||!a.every(G=>rf(
G,s)))return!1;let d=i??document.documentElement;if(!(!!i||!b(d).colorScheme.includes("dark"))||r!=="none"||parseFloat(n)||
o.closest("svg"))return!1;let D=G=>Do(l(G),t,t.height)&&(G.matches("img, video, canvas, svg, iframe")||G!==i&&Qe(Na(G))||
["::before","::after"].some(q=>Qe(w(G,q))));return(!!i||window===top)&&!p(d).some(D)}function Wp(t,o){for(let e of V(o)){
if(Wt(e))return!1;let[,r,n]=Xy.exec(b(e).maskImage)??[];if(r&&t.top>=l(e).top+Number(r)*(n==="%"?l(e).height/100:1))return!0}
return!1}function wn(){let t=[document.documentElement,document.body].map(o=>o&&b(o).overflowY);return/hidden|clip/.test(t.find(o=>o!==
"visible")??"")}var Yy=t=>t.matches("dialog, [role=dialog], [role=alertdialog], [role=menu], [role=listbox], [class*=mod\
al i]")&&!yt(t)&&t.checkVisibility({visibilityProperty:!0})&&!!f(t,pt),$p=Et(()=>{if(frameElement?.getAttribute("scrolli\
ng")==="no")return!0;let t=[window,document,document.documentElement,document.body].some(us),o=!!document.body&&Wt(document.
body);return wn()&&!t&&!o&&!ot().some(Yy)}),Ls=(t,o)=>!ie(t,Co())&&$p()&&!f(o,e=>!yt(e)&&(Wt(e)||us(e))),Up=()=>$p()&&[document.
documentElement,document.body].some(t=>t?.scrollHeight>Co().bottom+1);var Gp=20,Jy=4,Zy=12,Ns=t=>Xo(t.backgroundColor).some(Yn)||Zn(t).length>0||jr(t.backdropFilter,"blur")>Zy;function ka(t){
let o=b(t);return Bp(t)?!0:t.localName!=="rect"?Ns(o):Xo(o.fill).some(Yn)&&o.fillOpacity==="1"}var yn=t=>!!f(t,o=>b(o).opacity!==
"1"||b(o).mixBlendMode!=="normal"),Ia=j(t=>["::before","::after"].flatMap(o=>{let e=w(t,o);if(e.content==="none"||e.inset!==
"0px"||e.position!=="absolute")return[];let r=e.display!=="none"&&e.visibility==="visible"&&e.opacity==="1",n=parseFloat(
e.width)>=t.clientWidth-1&&parseFloat(e.height)>=t.clientHeight-1;return r&&n&&Ma(e)&&e.mixBlendMode==="normal"&&Ns(e)?[
{side:o,level:Number(e.zIndex)||0}]:[]})),Ma=t=>[t.transform,t.scale,t.translate,t.clipPath,t.maskImage,t.filter].every(
o=>o==="none");function Qy(t,o){let e=V(o);return e.some((r,n)=>{if(t===l(r)||b(r).position==="static"||!Ia(r).length)return!1;
let s=e.slice(0,n).filter(P=>{let D=b(P);return D.position!=="static"||D.zIndex!=="auto"||!Ma(D)}),i=Math.max(0,...s.map(
xn)),a=Ia(r).some(({side:P,level:D})=>D>i||D===i&&(P==="::after"||!s.length)),d=!s.some(P=>P.matches(":modal, :popover-o\
pen"))&&!Wt(r);return a&&d&&Do(l(r),t)&&!yn(r)})}function jp({left:t,right:o,top:e,bottom:r}){if(wn())return{left:t,right:o,
top:e,bottom:r};let{scrollHeight:n,scrollWidth:s}=document.documentElement,[i,a,d]=[Co(),wt.scrollX(),wt.scrollY()];return se(
i,{left:t+a-Math.max(0,s-i.right),right:o+a,top:e+d-Math.max(0,n-i.bottom),bottom:r+d})}function tS(t,o){let e=V(o).some(
n=>!_(n,t)&&Number(b(n).zIndex)<0),r=!yt(t)&&Ns(b(t));return(e&&r||Ia(t).length>0)&&!yn(t)}var sr=(t,o)=>oS(t,o)||rS(t,o)||
nS(t,o)||Qy(t,o)||iS(t,o)||cS(o);function oS(t,o){let e=Do(Co(),t)?Xt(Rt(t)):null;if(!e||_(o,e))return!1;if(_(e,o))return tS(
e,o)&&!Vp(o,t);let r=V(e).filter(P=>!_(P,o)),n=f(o,P=>oa(P)||b(P).position==="fixed"),s=!!n&&!oa(n),i=r.some(P=>/fixed|sticky/.
test(b(P).position)),a=!s&&(i||!_(n??document.documentElement,e)),d=P=>a&&Do(l(P),Co(),Gp)||!(a&&n)&&Do(l(P),a?jp(t):t);
return r.some(P=>d(P)&&ka(P)&&!yn(P))&&!Vp(o,t)}function Vp(t,o){if(b(t).pointerEvents!=="none")return!1;let e=t.animate(
{pointerEvents:["auto","auto"]},{fill:"both"}),r=b(t).pointerEvents==="none"||!!f(t,"[inert]")||_(t,Xt(Rt(o)));return e.
cancel(),r}function eS(t){if(!pt(t))return!1;let o=b(t),e=o.clip==="auto"&&t.checkVisibility({visibilityProperty:!0});return Ma(
o)&&e&&ka(t)&&!yn(t)}var qp=j(t=>Y(t).filter(eS)),xn=t=>Number(b(t).zIndex)||0;function rS(t,o){let e=0;for(let r of V(o)){
let n=k(r);if(!n||Wt(r)||/fixed|sticky/.test(b(r).position)||r.matches(":modal, :popover-open"))return!1;e=Math.max(e,xn(
r));let s=a=>xn(a)>e||xn(a)===e&&!!(r.compareDocumentPosition(a)&Node.DOCUMENT_POSITION_FOLLOWING),i=a=>{let d=se(l(a),cn(
a));return b(a).position!=="fixed"?Do(d,t):Do(d,Co(),Gp)||!f(o,Wt)&&Do(d,jp(t))};if(qp(n).some(a=>a!==r&&i(a)&&s(a)))return!0}
return!1}var nS=(t,o)=>t!==l(o)&&!Wt(o)&&qp(o).some(e=>xn(e)>=0&&b(e).position==="absolute"&&Do(se(l(e),cn(e)),t)),sS=j(
t=>at(t,"rect").filter(o=>{if(b(o).pointerEvents!=="none"||o.closest("defs, clipPath, mask, pattern, symbol"))return!1;let e=f(
o,n=>b(n).clipPath!=="none"||b(n).maskImage!=="none");return o instanceof SVGGraphicsElement&&o.getScreenCTM()?.b===0&&!e&&
b(o).visibility==="visible"&&ka(o)&&!yn(o)}));function iS(t,o){let e=o instanceof SVGElement&&f(o,"svg"),r=n=>!!(o.compareDocumentPosition(
n)&Node.DOCUMENT_POSITION_FOLLOWING)&&Do(l(n),t);return!!e&&sS(e).some(r)}var aS=Et(()=>at(document,"dialog:modal").find(
t=>{let o=w(t,"::backdrop");return o.opacity==="1"&&Ns(o)})),cS=t=>!!aS()&&!f(t,o=>o.matches(":modal, :popover-open"));function _s(t){
if(!sr(l(t),t))return!1;let o=ee(t),e=V(o).filter(r=>!_(r,t));return!t.labels||e.some(r=>l(r).height>Jy*l(t).height)}var Me="\u22EF",lS=.4,fS=2,Kp=60;function Pa(t,o){let{left:e,right:r,top:n,bottom:s}=se(t,o);return r-e>=Math.min(fS,t.width)&&
s-n>=lS*t.height}var uS=t=>b(t).transform.startsWith("matrix3d");function pS({left:t,top:o,width:e,height:r},n){let s=Math.
ceil(e/Kp);return Array.from({length:s},(a,d)=>t+d*e/s).some(a=>sr(new DOMRect(a,o,e/s,r),n))}function dS(t,o){let[e,r]=[
an(o),t.data.trim()?Er(t):[]],n=D=>!Pa(D,e)||[Ls,sr,Rs,Hp,Wp].some(G=>G(D,o));if(t.data.trim()&&!r.length&&!l(o).height&&
f(o,uS)||r.length&&r.every(n))return Me;let s=r.every(D=>Pa(D,e)&&D.left>=e.left&&D.right<=e.right),a=(r.length>1||r[0]?.
width>Kp)&&r.some(D=>pS(D,o));if(s&&!a)return Kr(t,o);let d=D=>Pa(D,e)&&!(a&&sr(D,o));return t.data.replace(/\p{Lo}|[^\s\p{Lo}]+/gu,
(D,G)=>Er(t,G,G+D.length).some(d)?D:Me).replace(/\s+/g," ")}var zp=j(t=>io(t)?Re(t).trim()&&Me:bo(t,zp,dS));function Pe(t){
let o=t.map(e=>Dt(zp(e))).join(`
`);return!o.includes(Me)||o===t.map(c).join(`
`)?null:o.replace(/⋯(\s*⋯)+/g,Me)}var Xp={recognises:Te,value:t=>(Te(t)?.boxes??[]).map(o=>o.value).join("")};var mS=t=>at(t,Kt.codeLine).sort((o,e)=>l(o).top-l(e).top).map(o=>o.textContent).join(`
`),Yp={recognises:H("editor"),value(t){return mt(t)?Po(t):t.matches(Kt.codeEditor)?mS(t):tt(t,o=>X(o,z.placeholder)&&!o.
isContentEditable)}};var Jp={period:/period|meridiem|am.?pm/,year:/year/,month:/month/,day:/day/,hour:/hour/,minute:/minute/,second:/second/},
hS={9999:"year",28:"day",29:"day",30:"day",31:"day",23:"hour",59:"minute"},gS=/^(date|time|datetime-local)$/,Qp=t=>(U(t,
"input")?t.value:c(t)).replace(/\p{Cf}/gu,"");function bS(t){let o=(y(t,"data-type")||y(t,"aria-label").split(",")[0]).toLowerCase(),
e=Object.keys(Jp).find(r=>Jp[r].test(o));return e||(/^[ap]m$/i.test(Qp(t))?"period":hS[y(t,"aria-valuemax")]??"")}function Is(t){
let o=lo(t),e=o.map(bS);return e.map((r,n)=>r==="minute"&&e[n-1]==="minute"?"second":r||y(o[n],"aria-valuemax")!=="12"?r:
e[n+1]==="minute"?"hour":"month")}var Zp=t=>t.flatMap(o=>/^(year|month|day)$/.test(o)?o[0]:[]).join("");function td(t){return lo(
t).length?Zp(Is(t)):!U(t,"input")||!gS.test(t.type)?null:Zp(new Intl.DateTimeFormat().formatToParts().map(o=>o.type))}function OS({
hour:t,minute:o,second:e,period:r}){let n=/^p/i.test(r??"")?1:0;return[r?String(Number(t)%12+12*n).padStart(2,"0"):t,o,...e?
[e]:[]].join(":")}var od={recognises:t=>lo(t).length>0,value(t){let o=lo(t).map(a=>Qp(a).replace(/^\d$/,"0$&"));if(!o.some(
a=>/\d/.test(a)))return"";let e=Is(t),r=e.every((a,d)=>a&&(a==="period"?/^[ap]/i:/^\d+$/).test(o[d])),n=Object.fromEntries(
e.map((a,d)=>[a,o[d]])),s=n.year&&n.month&&n.day&&`${n.year}-${n.month}-${n.day}`,i=n.hour&&n.minute&&OS(n);return r&&(s||
i)?[s,i].filter(Boolean).join("T"):o.join(" ")}};function ed(t){if(I(t)!=="slider")return null;let[o,e]=mt(t)?[y(t,"min")||"0",y(t,"max")||"100"]:[y(t,"aria-valuemin"),y(
t,"aria-valuemax")];return parseFloat(o)<=parseFloat(e)?[parseFloat(o),parseFloat(e)]:null}var rd={recognises:t=>I(t)===
"slider"&&(!mt(t)||Wo(t)!==t),value:Po};var Da={recognises:t=>t.matches("input[role=combobox][aria-haspopup=dialog]")||H("field","slider")(t)&&!ce(t),value:Po},
nd={recognises:t=>t.localName==="input"&&/^(text|search|email)$/.test(t.type??"")&&(t.matches("[aria-autocomplete=list],\
 [aria-autocomplete=both]")||[t,k(t)??t].some(o=>X(o,z.typeAhead)))&&Da.recognises(t),value:Po},sd={recognises:t=>t.list,
value:Po};var wS={"native list":Gf,"option group":ip,toggle:ep,segments:od,"code boxes":Xp,editor:Yp,slider:rd,suggestions:sd,"typ\
e-ahead":nd,field:Da,popup:xa},id=Object.entries(wS),ks=t=>id.find(([,o])=>o.recognises(t))?.[0]??"popup";function Fa(t,o){
return id.find(([,r])=>r[t]&&r.recognises(o))?.[1][t]??xa[t]}var fe=t=>Fa("value",t)(t),Ba=t=>Fa("choices",t)(t),Zo=t=>Fa(
"checked",t)(t);var xS=/^(?:[\p{L}.:]{1,4}\s?)?[\p{Sc}\s-]*\d[\d.,'\s-]*(?:[\p{Sc}%]|\p{Lu}{3}|kr\.?|zł)?$/u,yS=2,ad=t=>b(t).textDecorationLine.
includes("line-through"),ue=t=>ad(t)&&xS.test(c(t))&&V(k(t),yS).some(o=>/\d/.test(tt(o,ad)));var SS=H("image","frame");function Ha(t){let o=Sp(t),e=le(t)&&ks(t)!=="option group";if(e&&Oa(t))return"";let r=Ar(t),n=s=>ue(
s)||o.includes(s)||e&&r(s);return/\d/.test(c(t))||e||o.length?tt(t,n):c(t)}function ES(t){if(c(t))return!1;let o=n=>n.matches(
"img, video, iframe")&&l(n).width>1&&C(n),e=n=>(M(n)||r(n))&&C(n),r=n=>SS(n)||n.matches("svg, canvas, video")||n!==t&&b(
n).backgroundImage.includes("url(");return B(t)?!!t.isContentEditable&&p(t).some(o):p(t).some(e)}function pe(t){let o=I(
t)??"text",e=fe(t),r=ce(t)&&!e?dp(t):"",n=Object.entries({checked:Zo(t)===null?null:vr(t),selected:Xr(t),enabled:bf(t),invalid:wf(
t),expanded:rs(t),required:xf(t),read_only:yf(t)});return{role:o,name:M(t)||o==="image"?et(t):y(t,"aria-label"),text:y(t,
"aria-valuetext")||r||Ha(t),value:r?null:e,choices:Ba(t),focused:ht()===t,is_draft:up(t),leads_here:Sf(t),is_belied:Vf(t),
date_order:td(t),has_wordless_content:ES(t)||U(t,"input")&&t.validity.badInput,...Object.fromEntries(n.map(([s,i])=>[s,i?.
value??null])),basis:Object.fromEntries(n.flatMap(([s,i])=>i?.basis?[[s,i.basis]]:[]))}}function ir(t){let o=Zo(t);return o!==
null?String(o):t.matches("select, [type=file]")?Ba(t).join(", "):String(fe(t))}var TS=600,vS=3,AS=160,Wa=H("row","item","card","option"),de=t=>Y(t).flatMap(o=>I(o)?o:de(o)).filter(H("cell"));function xt(t){
let o=I(t)==="row"?de(t).filter(C):[];if(o.length)return o;let e=Y(t).filter(C);return e.length===1&&I(e[0])!=="cell"&&!rt(
e[0])?xt(e[0]):e}var Ps=t=>t.length>1&&t.every(o=>nt(l(o),l(t[0]))),ld=t=>Y(t).flatMap(o=>b(o).display==="contents"?ld(o):
o.checkVisibility()&&!pt(o)?[o]:[]),CS=t=>!c(t).includes(`
`)&&!p(t).some(o=>M(o)&&c(o)!==c(t)),RS=t=>[t.previousElementSibling,t.nextElementSibling].some(o=>o?.className===t.className&&
b(o).display===b(t).display),LS=j(t=>{if(!b(t).display.endsWith("grid")||yt(t)||f(t,Wa))return[];if(RS(t))return[];let o=ld(
t),e=[];for(let s of o){let i=e.at(-1),a=i?.at(-1);i&&a&&l(s).left>l(a).left?i.push(s):e.push([s])}let r=e.filter(s=>s.length>=
vS),n=o.filter(CS).length>o.length/2&&!o.some(s=>Wa(s)||l(s).height>AS);return r.length>1&&n?r:[]}),NS=j(t=>{let o=Y(t).
filter(r=>I(r)==="list"&&C(r)),e=(r,n)=>Ps(xt(r))&&xt(r).length===xt(o[0]).length&&xt(r).every((s,i)=>Math.abs(l(s).left-
l(xt(o[0])[i]).left)<1)&&(n===0||!nt(l(r),l(o[n-1])));return o.length>1&&o.every(e)?o:[]}),Ms=t=>[...LS(t),...NS(t).map(
o=>[o])];function Ds(t){let o=f(t,H("row","card")),e=f(k(t),r=>r===o||Ms(r).length);return(e&&Ms(e).find(r=>r.some(n=>_(
n,t))))??null}function fd(t){let o=t.flatMap(p),e=o.find(i=>Ms(i).length);if(!e||o.some(i=>Wa(i)&&C(i)&&!_(e,i)))return null;
let r=Ms(e),[n,...s]=r.map(i=>i.length>1?i:xt(i[0]));return Fs(n,s)?r.slice(1):r}var cd=t=>p(t).filter(rt).every(o=>Number(
b(o).fontWeight)>=TS),_S=t=>!!t&&/^\P{L}*\d\P{L}*$/u.test(c(t));function Fs(t,o){let e=t.filter(c),r=i=>B(i)&&I(i)!=="ch\
eckbox"||bt(i);return e.some(i=>/\d/.test(c(i))||p(i).some(r))||!Ps(e)||!o.length?!1:e.every(cd)&&!o.some(i=>i.every(cd))||
t.some((i,a)=>c(i)&&o.every(d=>_S(d[a])))}var IS=80,ud=20,kS=10,pd=10,MS=4,dd=t=>l(t).height<=IS&&Ps(xt(t)),Bs=(t,o)=>Math.abs(t-o)<=ud;function $a(t,o){let[e,r]=[
l(t),l(o)];if(nt(e,r)||!Bs(e.left,r.left)||!Bs(e.right,r.right)||!dd(o))return!1;let[n,s]=[t,o].map(a=>xt(a).map(d=>l(d).
left)),i=n.slice(1).filter(a=>s.slice(1).some(d=>Bs(d,a)));return i.length>0&&2*i.length>=Math.max(n.length,s.length)-1}
function md(t,o){return _(t,o)||l(t).width<l(o).width-ud?!1:$a(o,t)||Y(t).slice(0,MS).some(e=>md(e,o))}var Ua=t=>k(V(t,pd).
at(-1)??t)??t,PS=t=>V(t,pd).some(o=>Y(k(o)??o).some(e=>md(e,t)));function De(t){return V(t,kS).filter(e=>Y(e).length>1).
findLast(e=>dd(e)&&PS(e))??null}function hd(t){let[o,...e]=xt(t).map(r=>l(r).width);return e.every(r=>Bs(r,o))}var DS=4,ja=12,Rr=2,Sn=H("table"),FS=H("row"),Va=Et(()=>ot().filter(t=>Sn(t)&&!Ot(t))),Vo=j(t=>p(t).filter(o=>FS(o)&&f(o,
Sn)===t&&C(o))),qa=(t,o)=>o.left<=t.right+Rr&&o.right>=t.left-Rr&&Math.abs(o.top-t.top)<=Rr&&Math.abs(o.bottom-t.bottom)<=
Rr,BS=(t,o)=>!_(t,o)&&!_(o,t)&&Math.abs(l(t).top-l(o).top)<=ja&&Vo(t).length>1&&Vo(t).length===Vo(o).length&&Vo(t).every(
(e,r)=>qa(l(e),l(Vo(o)[r]))),Ga=j(t=>{let o=new u([t]);for(let e of o)for(let r of Va())BS(e,r)&&o.add(r);return Va().filter(
e=>o.has(e))});function gd(t,o){let e=Ga(o),r=e.length>1?Vo(o).indexOf(t):-1;return r<0?[t]:e.map(n=>Vo(n)[r])}var bd=t=>t.
matches("thead th, thead td, [role=columnheader]")||HS(t),HS=t=>t.localName==="th"&&!t.parentElement?.querySelector(":sc\
ope > td"),En=t=>Sn(t)&&Vo(t).length>0&&Vo(t).every(o=>xt(o).every(bd)),WS=(t,o)=>Math.abs(l(t).left-l(o).left)<=Rr;function $S(t,o){
let[e]=Rt(l(o));return l(t).left<e&&e<l(t).right}function US(t,o){let e=p(o).filter(i=>!Ot(i)),r=e.find(Sn);if(r){let i=Vo(
r).some(a=>l(a).height>Rr&&xt(a).some(bd));return WS(r,t)&&l(r).top-l(o).top<=ja&&!i}let n=xt(Vo(t).at(-1)??t),s=i=>i.length===
n.length&&i.every((a,d)=>$S(a,n[d]));return n.length>1&&e.some(i=>c(i)&&s(xt(i)))}var VS=j(t=>{if(!En(t))return null;let o=V(
t,DS).flatMap(r=>St(r,1)).find(W);return o&&Math.abs(l(o).top-l(t).bottom)<=ja&&US(t,o)?o:null});function GS(t){let o=VS(
t);return o?[t,p(o).find(Sn)??o]:[t]}function me(t){let o=Va().map(GS).find(e=>e.length>1&&e.includes(t));return o||(Ga(
t).length>1?Ga(t):[t])}var jS=7,za=H("row"),Ka=t=>y(t,"aria-rowindex")||y(t,"row-index"),qS=j(t=>{let o=p(t).filter(e=>za(e)&&C(e));return m.groupBy(
o,e=>f(e,H("table"))===t?Ka(e):"")});function Gt(t){let o=za(t)?f(t,H("table")):null;return(o&&Ka(t)?qS(o).get(Ka(t)):null)??
(o?gd(t,o):[t])}function Od(t){let o=Y(t),e=s=>I(s)===I(t)&&Y(s)[0]?.localName===o[0].localName,n=(I(t)==="item"||go(t)===
"treeitem")&&!rt(t)?o.filter(s=>!p(s).some(e)):o;return n.length&&n.length<o.length?n:null}function wd(t){let o=n=>qa(l(
t),l(n)),e=V(t,jS).at(-1)??t,r=e.parentElement===document.body?document.body:e;return[...Gt(t),...p(r).filter(n=>za(n)&&
o(n)&&C(n))]}var KS=3,Hs=H("row"),Xa=H("row","item","card","option"),zS=H("table","list","dialog","form"),jt=t=>`${t.localName}.${t.classList[0]??
""}`,Fo=j(t=>{let o=k(t);if(!o)return[];let e=s=>Y(s)[0]?.localName,[r,n]=[jt(t),e(t)];return Y(o).filter(s=>jt(s)===r&&
e(s)===n&&!Ot(s))}),Qo=t=>Fo(t).length>1,ar=t=>p(t).some(o=>o!==t&&(M(o)||o.onclick)),Sd=t=>Qo(t)&&ar(t),XS=t=>Ft(t)&&b(
t).display!=="inline-block"||I(t)==="cell",Ed=(t,o)=>c(t)!==c(o)||ar(t),YS=(t,o,e)=>X(t,e==="card"?z.card:z.holder)&&(Ed(
t,o)||Qo(t));function JS(t,o){let e=Fo(t).filter(n=>n!==t);if(!e.length)return!1;let r=n=>I(n)==="card"||X(n,z.card);return o===
"card"&&f(k(t),r)?!1:ar(t)||e.some(ar)||!nt(l(t),l(e[0]))}var xd=t=>Jn(b(t))&&!bt(t)&&!!tt(t,M),ZS=t=>xd(t)&&Y(k(t)??t).
some(o=>xd(o)&&ar(o)&&b(o).padding===b(t).padding&&(l(o).left>l(t).right||l(o).right<l(t).left)),QS=(t,o)=>!o||!ar(o)&&ar(
t)&&!ZS(o)&&l(t).height<KS*l(o).height&&!p(t).some(Sd),tE=(t,o)=>Y(t).some(e=>_(e,o)&&Sd(e)),oE=t=>zS(t)||t.localName===
"main";function eE(t,o){let e=null;for(let r of V(t)){if(Xa(r))return r;if(oE(r))return e??(I(r)==="form"?r:null);if(!XS(
r)){if(YS(r,t,o))return r;if(Ed(r,t)){if(JS(r,o))return e&&tE(r,t)?e:r;if(QS(r,e)&&(e=r),r.localName==="section")break}}}
return e}function Go(t,o){let e=o==="row"?f(t,Hs):null;if(e)return e;let r=eE(t,o);return o==="row"&&r&&!Xa(r)?rE(r,t):r}
function rE(t,o){let e=De(o);return!e||!_(e,t)?t:c(t)===c(o)&&!p(t).some(n=>bt(n)&&C(n))||!hd(e)?e:t}var he=t=>t.matches(
"th, [role=columnheader]");function nE(t){let o=k(t);return!!o&&I(o)!=="table"&&X(o,z.notData)&&p(o).some(he)}function sE(t){
if(Cu.test(c(t))&&Fo(t).length<=2)return!1;if(!Hs(t))return!X(t,z.notData);let o=de(t);return t.closest("thead, tfoot")||
nE(t)||o.length&&o.every(he)?!1:!(o.length===1&&(o[0].colSpan??1)>1)&&!o.some(r=>r.matches("[role=columnheader]"))}function Ws(t){
if(f(t,r=>X(r,z.skeleton)&&!c(r)||r.matches("[aria-busy=true]")))return!0;if(c(t))return iE(c(t));let e=r=>M(r)||r.matches(
"img, canvas, video, iframe")||b(r).backgroundImage.includes("url(");return!p(t).some(e)}var iE=t=>t.split(`
`).every(o=>ds.test(o));function Td(t){let o=f(t,H("table")),e=Number(t.getAttribute("aria-setsize")??o?.getAttribute("a\
ria-rowcount")??0);if(!e)return!1;let r=t.hasAttribute("aria-setsize")||!o?Fo(t).length:aE(o);return e<0||e>r}var aE=j(t=>new u(
p(t).filter(Hs).map(o=>Gt(o)[0])).size);function Tn(t){let o=new u(t);return t.filter(e=>!f(k(e),r=>o.has(r)))}function cE(t,o){
let e=i=>!Ft(i)&&c(i)&&!o.includes(i)&&!gt(i)&&!X(i,z.notData),r=t.filter(i=>C(i)&&e(i)&&Fo(i)[0]===i).map(i=>Fo(i).filter(
e)),n=r.find(i=>i.length>1),s=n?.length===2?r.find(i=>i!==n&&i.length>1&&_(n[1],i[0])):null;return n&&s&&Fs(xt(n[0]),s.map(
xt))?s:n??r.find(i=>Y(i[0]).length>1)??[]}function Ya(t,o){if(t.length===2&&me(t[0])[1]===t[1]&&En(t[0]))return Ya([t[1]],
o);let e=t.flatMap(p).filter(n=>t.length>1||n!==t[0]||I(n)!==o),r=[H(o),n=>o==="card"&&X(n,z.card),n=>Xa(n)&&n.localName!==
"option",n=>X(n,z.holder)&&!t.includes(n)];for(let n of r){let s=e.filter(n);if(s.length)return yd(Tn(s.filter(C)).filter(
sE),o)}return t[0]===document.documentElement||e.some(n=>n.matches("table, ul, ol"))?[]:yd(cE(e,t),o)}function yd(t,o){let[
e,...r]=t;return o==="row"&&e&&!Hs(e)&&Fs(xt(e),r.map(xt))?r:t}function Lr(t){let o=so(t);if(!o)return null;let[e]=o,r=pe(e);o.length>1&&(r.text=o.map(Ha).join(`
`));let n=Go(e,"item"),s=l(J(e)),a=!!r.value&&(_a(e)||ct(e)&&Rs(s,e))?Me:null;return{element:r,painted:r.value===null?Pe(
o):a,widget:ks(e),password:e.type==="password",native:mt(e)||e.localName==="option"?e.type??"option":null,hidden:Wo(e)!==
e,has_double:!!tn(e),placeholder:y(e,"placeholder"),bounds:ed(e),readonly:!!e.readOnly,segments:lo(e).map((d,P)=>[Z(d),Is(
e)[P]]),options:vo(e).map(d=>[d.label,!d.matches(":disabled")]),values:vo(e).map(d=>d.value),out_of_reach:s.height>0&&Ls(
s,J(e)),context:n?dt(c(n)):""}}var $s=class{constructor(o){this.loading=o}before=null;lines=[];invalid=new u;hash="";typedIn=null;press=null;view=null;filled=!1;lost=null;reverted=[];readsTooltips=!1;changes=new u;touched=new u;frames=[];left=new u;errors=[];leaving=!1;blocked=!1;upload=null;rewritten=new O;activity=0;timers=new m;reading=0;awaitsFrame=!1;busyAt=0;postedAt=-1/0;handedOverAt=-1/0;settled=!1;activityTold=0;framesTold=0},
F=new $s(!0);function vd(){F=new $s(!1)}var no=j(t=>t.normalize("NFKC").toUpperCase().toLowerCase().replace(/[^\p{L}\p{N}]+/gu,"")),lE=t=>t.normalize("NFKC").replace(
/[\s\ufe0f]+/g,"");function It(t){let o=t.split(/[^\p{L}\p{N}\p{M}]+/u).map(no).filter(Boolean),e=o.length?no:lE,r=e(t),
n=o.length?o:[r];return{hasWords(s){let i=e(s);return n.every(a=>i.includes(a))},isIn:s=>e(s).includes(r),is:s=>e(s)===r}}
var fE=Et(()=>{let t=new u;for(let o of ot()){if(!(oo(o)||o.localName==="slot")&&!qr(o)&&!Ce().has(o))continue;let r=o;for(;r&&
!t.has(r);r=k(r))t.add(r)}return t});function uE(t,o){let e=[...Io(o)].filter(Ht).map(r=>r.data);return t.isIn(e.join(""))&&
xr(o)}function qt(t,o){let e=[],r=n=>{if(Ze(n)||!fE().has(n)&&!t.hasWords(n.textContent))return!1;let s=n.localName!=="s\
elect"&&Y(n).filter(r).length>0,i=(!s||uE(t,n))&&t.isIn(c(n));return i&&e.push(n),i||s};return o.forEach(r),e}var Ad=new O;function Us(t,o){if(Ad.has(t))throw new S("cuelog has wrapped one native twice.");let e=new v(t,o);return Ad.
add(e),e}function ft(t,o,e){let r=t?.[o];!t||typeof r!="function"||(t[o]=Us(r,{apply:(n,s,i)=>e(()=>Reflect.apply(n,s,i),
i,s)}))}function Vs(t,o){let e=window[t];if(typeof e!="function")return;let r=Us(e,{construct:(n,s,i)=>o(()=>Reflect.construct(
n,s,i),s)});e.prototype.constructor=r,window[t]=r}function Gs(t,o,e){let r=Object.getOwnPropertyDescriptor(t,o);r?.configurable&&
Object.defineProperty(t,o,{...r,set(n){e(this,n,()=>r.get?.call(this)),r.set?.call(this,n)}})}function Cd(t,o,e){let r=Object.
getOwnPropertyDescriptor(t,o);if(!r?.configurable||!r.get)return;let n=Us(r.get,{apply(s,i){let a=Reflect.apply(s,i,[]);
return e(i,a),a}});Object.defineProperty(t,o,{...r,get:n})}function Rd(t,o,e){let r=Object.getOwnPropertyDescriptor(t,o);
if(!r?.configurable||!r.get)return;let n=Us(r.get,{apply:(s,i)=>e(Reflect.apply(s,i,[]))});Object.defineProperty(t,o,{...r,
get:n})}var Ld={subtree:!0,childList:!0,attributes:!0,characterData:!0,attributeOldValue:!0,characterDataOldValue:!0},Nd=()=>{},
_d=[];function pE({type:t,target:o,attributeName:e,oldValue:r}){return t==="childList"?!0:r!==(W(o)?o.getAttribute(e??""):
o.nodeValue)}function Id(t){let o=t.filter(pE);o.length&&Nd(o)}var js=new MutationObserver(Id),vn=()=>Id(js.takeRecords());
function qs(){js.takeRecords()}function kd(t){Nd=t,js.observe(document,Ld),ft(Element.prototype,"attachShadow",o=>{let e=o();
return e.mode==="closed"&&Gl(e),js.observe(e,Ld),_d.push(new L(e)),e})}var ge=()=>_d.flatMap(t=>t.deref()??[]);function Qa(){return[document.body,...ge().flatMap(e=>[...e.children]).filter(e=>e.checkVisibility())].flatMap(e=>(e?.innerText??
"").split(/[\n\t]/)).map(e=>e.trim()).filter(Boolean)}function Md(t,o,e){let r=[];for(let n=400;n>0&&(o+=e)in t;n-=t[o].
length)r.push(t[o]);return e>0?r.join(`
`).slice(0,400):r.reverse().join(`
`).slice(-400)}function Za(t,o,e,r){let n=new u(o),s=[];for(let[i,a]of t.entries()){if(s.length===e)break;n.has(a)||!r(a)||
(n.add(a),s.push([Md(t,i,-1),a,Md(t,i,1)]))}return s}var tc=()=>[document,...ge()].flatMap(t=>at(t,`[aria-invalid], :use\
r-invalid, ${Kt.invalid}`)).filter(Of);function Pd(){let t=ht();F.lines=Qa(),F.before=new u(F.lines),F.invalid=new u(Tt(
tc)),F.hash=location.hash,F.typedIn=t?.matches("input, textarea")?t:null}function Ks(t){if(F.settled=!0,!F.before||!F.changes.
has("dom"))return[document.title,[],[]];let[o,e]=[F.lines,Qa()],r=n=>n.length<5e3;return[document.title,Za(e,o,t,r),Za(o,
e,t,r)]}function Dd(t){let o=It(t);return Za(F.lines,Qa(),40,e=>o.isIn(e))}function zs(t){let o=ht(),e=t?[o?.selectionStart,
o?.selectionEnd,String(getSelection()).length,getSelection()?.focusOffset]:[];return{byKey:t,focused:o,place:[wt.scrollX(),
wt.scrollY(),...e].join()}}function Fd(t){let o=zs(t.byKey);return o.place!==t.place||t.byKey&&o.focused!==t.focused}var hE=/\d|^[:«_]|[=+/]|[a-z][A-Z]{2}|[b-df-hj-np-tv-xz]{6}/,gE=/^[:«_]r/,bE=/^[a-z_-]{1,20}$/i,Bo=j(t=>{if(M(t)||!t.firstElementChild||
t.localName==="form")return[];let o=at(t,"input[type=radio], [role=radio]");return new u(o.map(e=>y(e,"name"))).size===1?
o:[]});function rc(t){let o=y(t,"href");if(!U(t,"a")||/^(#!?|javascript:.*|)$/i.test(o)||!/^https?:/.test(t.protocol))return"";
let e=[...new T(t.href).searchParams].map(([n,s])=>`/?${n}=/${bE.test(s)?s:"*"}`),r=o.startsWith("#")?"":t.pathname+e.join(
"");return t.origin===location.origin?r+t.hash:r.length>1?`elsewhere:${r}`:""}var OE=t=>mt(t)&&t.name&&(t.type==="hidden"||
!C(t));function wE(t){if(t.hasAttribute("name"))return y(t,"name");if(Bo(t).length)return y(Bo(t)[0],"name");if(!B(t)&&!t.
matches("[aria-haspopup=listbox]"))return"";let o=[t.previousElementSibling,t.nextElementSibling].filter(W).filter(OE),e=o.
length===1?y(o[0],"name"):"";return/csrf|token/i.test(e)?"":e}var An=t=>t.replace(/(?<=.)[-_]/g,"").toLowerCase(),oc=(t,o)=>o.
test(t)?"":t,ao=j(t=>{let o=xE(t);return o?{...ec(o),...ec(t)}:ec(t)});function xE(t){let{host:o}=t.getRootNode();return o&&
M(t)&&p(o).filter(M).length===1?o:null}function ec(t){if(!t.attributes.length&&!Bo(t).length)return{};let o=t.matches("b\
utton, input[type=checkbox], input[type=radio]")&&t.value!=="on",e={testid:Or.map(r=>y(t,r)).find(Boolean)??"",id:oc(y(t,
"id"),hE),name:oc(wE(t),gE),value:o?y(t,"value"):"",href:rc(t),autocomplete:oc(y(t,"autocomplete"),/^(on|off|no\w*|false)$/)};
return Object.fromEntries(Object.entries(e).filter(([,r])=>r&&r.length<=200))}function Fe(t){let o=I(t);return Bo(t).length?
"radios":o==="button"?t.form&&/^(submit|image)$/.test(t.type??"")?"submit":"button":o==="editor"||t.localName==="textare\
a"?"textarea":o==="field"&&U(t,"input")?t.type:o==="switch"?"checkbox":o??""}var Bd=new h,Xs=new h,Be=null,Hd=t=>t.toLowerCase().replace(/[^\p{L}1-9]/gu,"");function nc(){Be&&Be.field.value===Be.old&&
Xs.set(Be.field,Be.old),Be=null}function Wd(t){return Be?.field===t&&nc(),Xs.has(t)&&Xs.get(t)===t.value}function $d(){it(
["focus","change","blur"],t=>{let[o]=t.composedPath();if(!W(o)||!o.matches("input, textarea")||ce(o))return;let[e,r]=[Bd.
get(o),o.value??""];t.type==="focus"?Bd.set(o,r):e&&Hd(e)!==Hd(r)&&(nc(),Be={field:o,old:e})}),it(["click","keydown","in\
put"],t=>{let[o]=t.composedPath();t.isTrusted&&nc(),t.type==="input"&&t.isTrusted&&W(o)&&Xs.delete(o)})}var be=new m;function Ys([t,o]){let e=Q(t);if(F.filled=!0,e&&be.set(e,{step:o,held:ir(e),marks:Eo(ao(e))}),be.size>100){
let[r]=be.keys();be.delete(r)}return!!e}function SE(t,o){if(t.isConnected)return t;if(o==="{}")return null;let e=ot().filter(
r=>B(r)&&Eo(ao(r))===o);return e.length===1?e[0]:null}function Ud(t,{held:o,marks:e}){let r=SE(t,e);return!r||!K(r)||ir(
r)===o?!1:!ct(r)||!ir(r).trim()||ir(r)===r.defaultValue}var sc=()=>[...be].filter(t=>Ud(...t)).map(([,{step:t}])=>t),EE=()=>[
...be].filter(([t,{held:o}])=>Wd(t)&&t.value!==o).map(([,{step:t}])=>t);function Vd(){if(!(!F.lost||F.filled))for(let[t,
o]of be)!F.lost.includes(o.step)&&(!t.isConnected||Ud(t,o))&&be.delete(t)}function Gd(){it(["click","keydown"],t=>{let o=t.
type==="click"||"key"in t&&t.key==="Enter";!t.isTrusted||!o||!be.size||(F.lost??=Tt(sc),F.reverted=EE())})}var jd=["click","dblclick","auxclick","contextmenu","mousedown","mouseup","pointerdown","pointerup","keydown","keyup","k\
eypress","beforeinput","submit","dragstart","dragend","drop"],TE=new u(jd),ic=new h,qd=t=>t.handleEvent??t,ac=t=>Function.
prototype.toString.call(qd(t));function vE(t,o,e){if(!TE.has(o)||!e||typeof qd(e)!="function"||t===window&&ac(e).includes(
"_hitTargetInterceptor"))return;let r=ic.get(t)??new m;ic.set(t,r.set(o,(r.get(o)??new u).add(e)))}var Js=(t,o)=>t.flatMap(
e=>[...o].flatMap(r=>{let n=[...ic.get(e)?.get(r)??[]],s=Reflect.get(e,`on${r}`);return typeof s=="function"?[...n,s]:n})),
Zs=t=>Js([t],["click","mousedown"]).length>0;function Kd(t){let o=f(t,M)??t,e=[],r=t;for(;r&&r!==o;r=k(r))e.push(r);return[
...e,o]}function AE(t,o){let e=t.composedPath().filter(W),{clientX:r,clientY:n}=t;return{parts:Tt(()=>Kd(o)),point:"clie\
ntX"in t?[r,n]:null,types:new u,heardBy:new u,deaf:new u(e),heard:qn(o)||e.some(s=>Reflect.get(s,"protocol")==="javascri\
pt:")}}function CE(t){let o=t.composedPath(),[e]=o;if(!W(e)||!(t.isTrusted||F.press))return;F.press??=AE(t,e);let{press:r}=F;
r.types.add(t.type);for(let n of o){let s=Js([n],[t.type]);s.length&&(r.heard=!0,r.deaf.delete(n),W(n)&&r.parts.includes(
n)&&s.forEach(i=>r.heardBy.add(i)))}}function zd({parts:t,point:o,types:e,heardBy:r,deaf:n,heard:s}){if(!s)return"lost";
let i=!t[t.length-1].isConnected,a=i&&(o?Xt(o):ht()),d=a?Tt(()=>Kd(a)):t,P=new u([...r].map(ac));if(Js(d,e).some(G=>!P.has(
ac(G))))return"lost";if(P.size)return"heard";let D=[...n].filter(G=>G!==document.body&&G!==document.documentElement);return i||
Js(D,e).length?"lost":"heard"}function Xd(){it(jd,CE),ft(EventTarget.prototype,"addEventListener",(t,[o,e],r)=>{vE(r??window,
o,e),r&&/^(mouse)?wheel$/.test(o)&&pu(r),t()})}var Nr=t=>kl.test(eo(t))&&!p(t).some(o=>B(o)||o.localName==="form")&&!f(t,M),Qs=t=>rt(t)&&Xo(b(t).color).some(ef)&&/\p{L} \p{L}/u.
test(c(t))&&!f(t,o=>M(o)||gt(o)||o.localName==="label"),vt=j(t=>{if(!t.attributes.length&&t.localName!=="output")return null;
let o=I(t);if(o==="alert"||o==="status")return o;if(M(t)||t===document.body)return null;let e=y(t,"aria-live");return e===
"assertive"||Nr(t)||X(t,z.alert)?"alert":e==="polite"||X(t,z.status)?"status":null});var Yd=7,RE=8,LE=9,NE=2,cc=1.15,_E=40,IE=80,kE=.2,lc="legend, caption, summary, figcaption";function Jt(t){if(gt(t)){let r=t.
localName.match(/^h(\d)$/)?.[1];return Number(r??(y(t,"aria-level")||NE))}if(t.matches(lc)||X(t,z.heading))return Yd;let o=b(
t);return(Number(o.fontWeight)>=ps||parseFloat(o.fontSize)>cc*parseFloat(b(document.body).fontSize))&&At(t)===c(t)&&!f(t,
M)?RE:0}var oi=t=>f(t,o=>gt(o)||o.matches(lc))??(Jt(t)?t:null);function jo(t){let o=p(t).slice(0,_E).find(r=>rt(r)&&C(r));
if(!o)return null;let e=f(o,r=>gt(r)||r===t);return e&&gt(e)?e:Jt(o)?o:null}var ME=H("section","form","dialog","card","i\
tem","sidebar","menu"),ti=t=>ME(t)||t===document.body||t.localName==="main",PE=t=>St(t,1).map(l).every(o=>o.height>0&&o.
height<IE&&nt(o,l(t)));function Jd(t){let o=t;for(let e=k(o);e&&!ti(e)&&!(!PE(o)&&e.localName!=="header"&&!X(e,z.headingBar));e=
k(o))o=e;return o}function DE(t,o){let[e,r,n]=[t,o,document.body].map(a=>parseFloat(b(a).fontSize)),s=Number(b(t).fontWeight)>=
Math.min(ps,Number(b(o).fontWeight)),i=e>cc*n&&Math.max(e/r,r/e)<cc;return!gt(t)&&i&&s&&!/\d/.test(c(t))}function Zd(t,o,e){
let r=jo(t);if(!r||t.localName==="table")return!1;let n=Jt(o)||LE;if(n<Yd){let s=Jn(b(t))&&!Qo(t)&&c(t)!==c(r),i=t.previousElementSibling!==
e&&(r===t?!!t.nextElementSibling:s);return Jt(r)<=n||i&&DE(r,o)}return gt(r)||jt(r)===jt(o)&&jt(t)===jt(e)}function Qd(t){
let[o,e]=yo(t);if(e||ti(o)||p(o).some(FE))return[];let r=Jd(o),n=St(r,1).filter(W),s=n.findIndex(i=>Zd(i,t,r));return s<
0?n:n.slice(0,s)}var FE=t=>B(t)||H("table","list")(t);function ei(t){let o=f(t,M);if(!o||o.matches("summary, [aria-expan\
ded]"))return o;let e=St(o,1).find(W);if(!bt(o)||!e||M(e)||St(o,-1).length)return null;let[r,n]=[l(o),l(e)];return Math.
abs(r.width-n.width)<kE*r.width&&n.top>=r.bottom-1&&c(o).startsWith(c(t))?o:null}function BE(t,o){let e=p(t).find(M);return!!e&&
jt(e)===jt(o)&&c(t).startsWith(c(e))}function HE(t){let o=t.hasAttribute("aria-expanded")?Zt(t,y(t,"aria-controls")):null;
return o&&C(o)&&!_(o,t)?o:null}function yo(t){let o=k(f(t,lc));if(o)return[o];let e=ei(t),r=f(t,gt)??t,n=Jd(e&&_(e,r)?e:
r),s=e&&HE(e);if(s&&!_(n,s))return[n,s];let i=k(n);if(!i)return[n];let a=ut=>Zd(ut,r,n)||!!e&&jt(ut)===jt(n)&&BE(ut,e),[
d,P]=[St(n,-1),St(n,1).filter(W)],D=P.findIndex(ut=>a(ut)||ut.localName==="footer"&&!ti(i));if(D<0&&!d.filter(W).some(a)&&
i!==document.body&&(ti(i)||!d.some(Le)))return[i];let q=D<0?P:P.slice(0,D);return[n,...q.filter(ut=>i!==document.body||ut.
localName!=="footer")]}var He=[],We=new u,om=()=>He.map(({element:t,...o})=>({...o,is_still_in_frame:window!==top&&t.isConnected&&At(t)===o.text}));
function em(){He.length=0}function VE(){let t=frameElement?.getBoundingClientRect();return!frameElement||!t?!1:!(t.right>
0&&t.bottom>0&&t.left<parent.innerWidth&&t.width>1&&t.height>1)||!frameElement.checkVisibility({opacityProperty:!0,visibilityProperty:!0})}
function fc(t){if(document.readyState==="loading")return;let o=!We.size;for(let e of t){if(We.size>=30)break;We.add(W(e)?
e:e.parentElement)}o&&We.size&&Ct.requestAnimationFrame(rm)}function rm(){let t=[...We].filter(W).filter(o=>o.isConnected&&
o.textContent.length<=400);We.clear(),VE()||Tt(()=>t.forEach(zE))}var GE=t=>t.playState==="running"&&t.effect?.getComputedTiming().
endTime!==1/0;function tm(t){!V(t).flatMap(e=>e.getAnimations({subtree:e===t})).some(GE)||!t.textContent.trim()||(We.size||
Ct.requestAnimationFrame(rm),We.add(t))}var jE=t=>(t.innerText??c(t)).split(/[\n\t]/).every(o=>!o.trim()||F.before?.has(
o.trim())),qE=t=>!c(t).includes(`
`)&&!Jt(t)&&!f(t,"tr, li, a, button")&&Fo(t).length===1;function KE(t){if(p(t).some(B)||f(t,"tr"))return null;let o=f(t,
vt)??p(t).find(vt);return o?vt(o):pt(t)||qE(t)?"text":null}function zE(t){if(!c(t))return tm(t);let o=jE(t)?null:KE(t);if(!o)
return;let e=Pe([t]);if(e!==null&&tm(t),e!==null&&!lt(e))return;let r=He.find(n=>n.text===At(t)&&!n.replaced);r?r.painted&&
(e??r.text).length>=r.painted.length&&(r.painted=e):JE(t,o,e)}var nm=t=>!!f(t,Nr)||p(t).some(Nr),XE=t=>t.matches("progre\
ss, [role=progressbar], [aria-busy=true]")||X(t,z.spinner);function YE(t,o){return nm(t)||un.test(c(t))?!1:o!=="alert"&&
xs.test(c(t))||p(t).some(XE)}function JE(t,o,e){let r=p(t).some(P=>X(P,z.goodNews)),n=nm(t)||un.test(c(t))||Qs(t),s=n||o===
"alert"&&!r,i=P=>P.element===t||s&&!P.text.includes(c(t));for(let P of He)P.replaced||=!P.is_progress&&i(P);let a=YE(t,o);
if(He.push({element:t,text:At(t),painted:e,role:o,is_progress:a,is_error:n,is_bad_news:s,replaced:!1}),He.length<=20)return;
let d=He.findIndex(P=>P.replaced);He.splice(Math.max(d,0),1)}function sm(){Ae("DOMContentLoaded",()=>{fc(at(document,`[r\
ole=alert], [role=status], [aria-live], ${Kt.message}`))})}var Oe={timer:1,message:1,frame:.5,answer:.25,yield:.125},$e={action:null,depth:0},Cn=null,Rn=null,uc=new h;function No(){
if(Cn)return Cn;let t=window.event?.target;if(t instanceof MessagePort&&Rn)return Rn;let o=t&&uc.get(t);return o||(t instanceof
WebSocket||t instanceof EventSource?F.frames.length||F.loading?{action:F,depth:Oe.message}:$e:{action:F,depth:0})}var co=(t=No())=>t.
action===F;function Ln(t,o){uc.set(t,o)}var im=t=>uc.get(t)??No();function am(){Rn=No(),Rn.action&&(Rn.action.postedAt=g.
now())}function lr(t){vn();let o={...t};Cn=o;let e=12,r=()=>{if(Cn===o){if(e>0){e--,Ct.queueMicrotask(r);return}vn(),Cn=
null}};Ct.queueMicrotask(r)}function Ho(t,o=No()){co(o)&&(F.changes.add(t),F.activity++,F.busyAt=g.now())}var fr=()=>window.
event?.type??"",Nn=()=>/^(mouse|pointer)(over|out|enter|leave|move)$/.test(fr());var ri=null,Ue=null;function lm(){let t=Ue&&(Ue.event.defaultPrevented?Ue.given:Ue.selected||null),o=ri??t;return[ri,Ue]=
[null,null],o}function QE(){let t=ht();return!t||!(U(t,"input")||U(t,"textarea"))?String(getSelection()??""):t.type==="p\
assword"?"":t.value.slice(t.selectionStart??0,t.selectionEnd??void 0)}function cm(t,o){return Ho("view"),t.then(async()=>{
ri=await o()})}async function tT([t]){return t?.types.includes("text/plain")?(await t.getType("text/plain")).text():""}function fm(){
let t=window.Clipboard?.prototype;ft(t,"writeText",(o,[e])=>cm(o(),()=>String(e))),ft(t,"write",(o,[e])=>cm(o(),()=>tT(e))),
ft(DataTransfer.prototype,"setData",(o,[e,r])=>(Ue?.event.eventPhase&&/^text(\/plain)?$/i.test(e)&&(Ue.given=String(r)),
o())),it(["copy","cut"],o=>{o.isTrusted&&([ri,Ue]=[null,{event:o,selected:QE(),given:null}])})}var ni=null,um=!1,_n=()=>!!ni;function pm(t){return ni=t,um}function dm(t){return ni?(F.loading||!co())&&ni.some(e=>e===
"*"||e===t.url.split("?")[0]):!0}function mm(){um||=F.loading}var rT=/[\p{L}\p{N}]+/gu,nT=/\\(?:u([\da-f]{4})|.)/gi,sT=/\S*\d\S*/g,ur=new u,hm=t=>t.toLowerCase().match(rT)??[];function dc(t){
let o=t.replace(nT,(e,r)=>r?String.fromCharCode(parseInt(r,16)):" ");for(let e of hm(o))ur.delete(e),ur.add(e);for(let e of ur){
if(ur.size<=2e4)break;ur.delete(e)}}function iT(t){typeof t=="string"?dc(t.slice(0,5e4)):t instanceof Blob?t.slice(0,5e4).
text().then(dc,String):dc(new TextDecoder().decode(t.slice(0,5e4)))}function gm(){let t=new O,o=[WebSocket,EventSource];
Cd(MessageEvent.prototype,"data",(e,r)=>{t.has(e)||!o.some(n=>e.target instanceof n)||(t.add(e),iT(r))})}var bm=t=>t.replace(
sT,"#").replace(/\s+/g," ").trim();function*Om(t){for(let o of[document,...ge()]){let e=document.createTreeWalker(o,NodeFilter.
SHOW_TEXT);for(let r=e.nextNode();r;r=e.nextNode()){let n=r.nodeValue??"";t(n)&&r.parentElement?.checkVisibility({visibilityProperty:!0})&&
(yield bm(n))}}}function aT(t){let o=hm(t);return o.length>0&&2*o.filter(e=>ur.has(e)).length>=o.length}function wm(){let t=[];
for(let o of ur.size?Om(aT):[])if(t.push(o)>=200)break;return t}function xm(t){let o=new u(t);return[...Om(e=>o.has(bm(e)))]}var hc=[],ym=()=>hc.splice(0);function In(t){F.left.size<100&&F.left.add(t)}function Sm(t){F.loading||(co()&&F.press&&(F.
handedOverAt=g.now()),In(`a message to ${t}`))}function cT(){ft(Navigator.prototype,"sendBeacon",(t,[o])=>(In(`a beacon \
to ${o}`),_n()?!0:t()))}function lT(){Vs("WebSocket",t=>{let o=t();return hc.length<100&&hc.push(o.url),o}),ft(WebSocket.
prototype,"send",(t,o,e)=>{co()?F.frames.length<100&&(F.frames.push(e.url),F.busyAt=g.now()):In(`a WebSocket frame to ${e.
url}`),dm(e)?t():mm()})}function fT(){Vs("EventSource",(t,o)=>{if(F.loading)return t();let e=No();In(`an event stream fr\
om ${o[0]}`),_n()&&(o[0]="data:,");let r=t();return Ln(r,e),r})}var si=t=>o=>{Sm(t),o()};function uT(){ft(window.Worker?.
prototype,"postMessage",si("a worker")),ft(window.ServiceWorker?.prototype,"postMessage",si("a service worker")),ft(window.
BroadcastChannel?.prototype,"postMessage",si("other tabs and workers")),ft(window.RTCDataChannel?.prototype,"send",si("a\
 peer")),it(["message"],t=>{t.source!==window&&In("a message to a frame")})}function pT(){let t=new h,o=new O;Vs("Messag\
eChannel",e=>{let r=e();return t.set(r.port1,r.port2).set(r.port2,r.port1),r}),ft(MessagePort.prototype,"start",(e,r,n)=>{
o.add(n),e()}),Gs(MessagePort.prototype,"onmessage",e=>o.add(e)),ft(MessagePort.prototype,"postMessage",(e,r,n)=>{let s=t.
get(n);(!s||!o.has(s))&&Sm("a worker or a frame"),am(),e()})}function Em(){cT(),lT(),fT(),gm(),uT(),pT()}var mT=`input:not([type=hidden], [type=submit], [type=button]), select, textarea,
  [contenteditable=true], [contenteditable=''], [aria-checked]`,hT=`dialog[open], [role=dialog], [role=alertdialog], [ar\
ia-modal=true], ${Kt.modal}`,Am=!1,gc=null,Tm=null,_r=null,vm=0;function Cm(){if(window!==top)return null;try{return[Object.
fromEntries(Object.entries(localStorage)),Object.fromEntries(Object.entries(sessionStorage))]}catch{return null}}function gT(){
try{return document.cookie}catch{return""}}function Rm(){let t=Cm();gc=t&&{url:location.href,cookie:document.cookie,storages:t},
ft(window.IDBFactory?.prototype,"open",o=>(Am=!0,o()))}var Lm=t=>[document,...ge().filter(o=>o.host.isConnected)].flatMap(
o=>at(o,t)),bT=t=>t.labels?.[0]?.textContent.trim()||y(t,"aria-label")||y(t,"placeholder")||y(t,"name"),OT=()=>Lm(mT).filter(
t=>t.checkVisibility()||t.labels?.[0]?.checkVisibility()).slice(0,500).map(t=>[bT(t),ir(t),t.type==="password"]);function wT(){
let t=Lm(hT).filter(e=>e.checkVisibility({visibilityProperty:!0}));return(!t.length&&Qr()?To():t).map(e=>y(e,"aria-label")||
dt((e.innerText??"").trim()))}function ii(t){_r&&t===_r.name&&(gc=null,Tm=_r.storages);let o=Cm();return _r={name:`${ne}\
:${vm}`,storages:Eo(o)},vm++,{name:_r.name,beginning:gc,storages:_r.storages===Tm?null:o,cookie:gT(),uses_database:Am,dialogs:wT(),
fields:OT(),pushed:wm()}}var Nm=[],_m=[],Im=[],km=[],Mm=()=>({background:Nm.splice(0),caused:km.splice(0),timed:_m.splice(0),earlier:Im.splice(0)});
function Pm(t,o,e){let r=e.action&&!co(e),n=[!e.action&&Nm,e.action&&km,e.action&&e.timed&&_m,r&&Im];for(let s of n)!s||
s.length>=200||!T.canParse(o,document.baseURI)||s.push([String(t).toUpperCase(),new T(o,document.baseURI).href.split("#")[0]])}
function Dm(t,o){let r=o.action&&o.depth<7?{action:o.action,depth:o.depth+Oe.answer,timed:o.timed}:$e;return t.then(n=>(n instanceof
A&&Ln(n,r),lr(r),n),n=>(lr(r),x.reject(n)))}var{arrayBuffer:ST,clone:ET}=A.prototype;function TT(t){let{headers:o}=t;return(o.
has("content-length")||/json|html/.test(o.get("content-type")??""))&&ST.call(ET.call(t)).catch(()=>{}),t}function vT(t,[
o,e]){let r=/^(pagehide|unload|beforeunload|visibilitychange)$/.test(fr());if(_n()&&r)return new x(()=>{});let n=No(),s=o,
i=e?.method??s?.method??"GET";return Pm(i,s?.url??String(o),n),Dm(/^(get|head)$/i.test(i)?t():t().then(TT),n)}function AT(t,o,e){
let r=im(e);r.action&&r.action.reading++;let n=t().finally(()=>{r.action&&(r.action.reading--,r.action.activity++)});return Dm(
n,r)}function Fm(){ft(window,"fetch",vT);for(let t of["json","text","blob","arrayBuffer"])ft(A.prototype,t,AT);ft(XMLHttpRequest.
prototype,"open",(t,[o,e],r)=>(Ln(r,No()),Pm(o,String(e),No()),t()))}var pr=new m,Ir=new m;function $m(t){for(let[o,e]of[...Ir].sort(([,r],[,n])=>r.due-n.due)){e.due-=t;let r=e.due-g.now();
if(e.repeats&&r>0)continue;e.repeats||Ct.clearTimeout(o),pr.has(o)&&pr.set(o,e.due),Ct.clearTimeout(e.standIn);let n=r>0?
null:{action:F,depth:Oe.timer};e.standIn=Ct.setTimeout(()=>e.fire(n),Math.max(r,0))}}function Um(){return pr.size?([...pr.
values()].reduce((o,e)=>Math.min(o,e))-g.now())/1e3:null}function LT(t,o){let e=No(),r=o>20,n=e.depth+(r?Oe.timer:Oe.yield),
s=r&&e.callback===t&&e.delay===o;return!co(e)||n>3.5||s||Nn()?$e:{action:F,depth:n,callback:t,delay:o,timed:e.timed||r}}
var NT=t=>t<1e3||t===1e3&&!F.loading;function _T(t){ft(t,"setTimeout",(o,e)=>{let[r,n]=[e[0],Number(e[1])||0];if(typeof r!=
"function")return o();let s=LT(r,n);F.readsTooltips&&Nn()&&n<=1500&&(e[1]=0);let i=d=>{s.action?.timers.delete(a)&&s.action.
activity++,pr.delete(a),Ir.delete(a),lr(d??s),r.apply(window,e.slice(2))};e[0]=()=>i(null);let a=o();return Ir.set(a,{due:g.
now()+n,fire:i,repeats:!1}),s.action&&(pr.set(a,g.now()+n),s.action.timers.set(a,NT(n))),a})}function IT(t){ft(t,"setInt\
erval",(o,e)=>{let r=e[0];if(typeof r!="function")return o();let n=co()&&!F.loading?{action:F,depth:Oe.timer,timed:!0}:$e,
s=Number(e[1])||0,i={due:g.now()+s,repeats:!0,fire(d){i.due=g.now()+s,n.action?.timers.delete(a),lr(d??n),n=$e,r.apply(window,
e.slice(2))}};e[0]=()=>i.fire(null);let a=o();return Ir.set(a,i),n.action?.timers.set(a,!1),a})}function kT(){ft(window,
"requestAnimationFrame",(t,o)=>{let e=o[0];if(typeof e!="function")return t();let r=No(),s=co(r)&&r.depth<=3.5?{action:F,
depth:r.depth+Oe.frame,timed:r.timed}:$e;return s.action&&(s.action.awaitsFrame=!0),o[0]=i=>(s.action&&(s.action.awaitsFrame=
!1),lr(s),e(i)),t()})}function Hm(t,[o=0]){F.timers.delete(o),pr.delete(o),Ct.clearTimeout(Ir.get(Number(o))?.standIn),Ir.
delete(Number(o)),t()}function Vm(){_T(window),IT(window),kT(),ft(window,"clearTimeout",Hm),ft(window,"clearInterval",Hm)}var BT=t=>t.frames.length>0&&g.now()-t.busyAt<600||g.now()-t.handedOverAt<300,HT=(t,o)=>t.activity!==o||[...t.timers.values()].
includes(!0)||BT(t)||document.readyState!=="complete";function WT(t){let o={leaving:t.leaving,frames:t.frames.slice(t.framesTold),
left:[...t.left],errors:t.errors.splice(0),sockets:ym(),copied:lm(),...Mm()};return t.leaving=!1,t.framesTold=t.frames.length,
t.activityTold=t.activity,t.left.clear(),o}function bc(t,o){return t.view&&Fd(t.view)&&t.changes.add("view"),{document:ne,
reacting:HT(t,o),busy:!!document.querySelector("[aria-busy=true]")?.checkVisibility(),timer_pending:t.timers.size>0&&!t.
loading,timer_due:Um(),lost:t.lost??[],reverted:t.reverted,reading:t.reading>0,changes:t.loading?[]:[...t.changes],reception:t.
press&&!t.changes.size?zd(t.press):null,notices:om(),blocked:t.blocked,...WT(t)}}function Gm({readying:t,pressing:o}){Ca(),
kp(o),vn();let e=bc(F,F.activity);Vd(),vd(),Pd(),em();let r=at(document,"input[type=password]").some(n=>n.checkVisibility());
return{...e,has_password:r,ready:t&&Ip(t)}}var $T=()=>new x(t=>Ct.setTimeout(t,0)),UT=()=>new x(t=>{Ct.requestAnimationFrame(
()=>Ct.setTimeout(t,0)),Ct.setTimeout(t,50)}),VT=t=>t.awaitsFrame||g.now()-t.postedAt<17;async function jm({whole_frame:t,
afterwards:o}){if(window!==top)return{...bc(F,F.activityTold),unpressed:On};let e=Ca(),[r,n]=[F,F.activity];o&&(r.settled=
!1),t||await $T(),(t||VT(r))&&await UT();let s={...bc(r,n),missed:e,unpressed:On},i=!(s.reacting||s.leaving||s.reading||
e);return o&&i?{...s,aftermath:Tt(()=>GT(o))}:s}function GT({most:t,filled:o,scene_taken:e}){let r=o&&Lr(o[0]);return o&&
r&&Ys(o),{control:r,ending:Ks(t),scene:ii(e)}}var jT=4,qT=4,KT=.5,zT=.9,XT=["height","min-height","padding-top","padding-bottom"],qm=t=>t.hasAttribute("style")&&XT.some(
o=>t.style.getPropertyValue(o).endsWith("px")),Km=t=>(rt(t)||t.matches("img, svg, canvas, iframe, input"))&&C(t),YT=t=>[
t,t.firstElementChild].some(o=>o&&qm(o))&&!p(t).some(Km),ai=t=>({top:t.reduce((o,e)=>Math.min(o,e.top),1/0),bottom:t.reduce(
(o,e)=>Math.max(o,e.bottom),-1/0)});function JT(t,o){let e=[];for(let{top:r,bottom:n}of t.toSorted((s,i)=>s.top-i.top)){
let s=e.at(-1);s&&r-s.bottom<o?s.bottom=Math.max(s.bottom,n):e.push({top:r,bottom:n})}return e.reduce((r,n)=>n.bottom-n.
top>r.bottom-r.top?n:r)}var ZT=t=>!yt(t)&&b(t).overflowY!=="visible"&&ho(t),ci=t=>f(t,ZT)??document.scrollingElement;function QT(t,o){
let e=V(t,qT).filter(n=>n!==o&&_(o,n)),r=yt(o)?[]:e.flatMap(n=>Y(k(n)??n));return[...e.filter(qm),...[...Y(t),...r].filter(
YT)]}function Oc(t){let o=ci(t),e=o&&ho(o)?QT(t,o):[],r=e.length?Y(t).filter(Nt=>C(Nt)&&!Ws(Nt)):[];if(!o||!r.length)return null;
let n=yt(o)?{top:0,bottom:wt.innerHeight()}:ai([l(o)]),s=zT*Math.min(...r.map(Nt=>l(Nt).height||1/0)),i=JT(r.map(l),s),a=ai(
e.map(l));if(i.top-a.top<s&&a.bottom-i.bottom<s)return{list:t,pane:o,view:n,drawn:i,above:!1,below:!1};let d=new u(p(t)),
P=p(o).filter(Nt=>!d.has(Nt)&&Km(Nt)&&Pt(l(Nt),l(t))),D=Nt=>f(Nt,Ke=>/sticky|fixed/.test(b(Ke).position)&&!_(Ke,t)),G=P.
filter(Nt=>!D(Nt)).map(l),q=P.flatMap(Nt=>D(Nt)??[]).map(l),ut=tv(a,q,o,n),mo=(Nt,Ke)=>Ke-Nt>=s&&!G.some(Gn=>Gn.top>=Nt&&
Gn.bottom<=Ke);return{list:t,pane:o,view:n,drawn:i,above:mo(ut.top,i.top),below:mo(i.bottom,ut.bottom)}}function tv(t,o,e,r){
let n=(r.top+r.bottom)/2,s=e.scrollHeight-e.clientHeight-e.scrollTop;return{top:Math.max(t.top,ai(o.filter(i=>i.bottom<n)).
bottom-e.scrollTop),bottom:Math.min(t.bottom,ai(o.filter(i=>i.top>n)).top+s)}}function ov(t){if(t.childElementCount<jT)return!1;
let[o,e]=Y(t).slice(1);return!e||o.localName!==e.localName?!1:l(o).top!==l(e).top&&!f(t,H("editor","dropdown"))}var ev=({
view:t,drawn:o,above:e,below:r})=>(e||r)&&o.bottom-o.top>=KT*(t.bottom-t.top),rv=Et(()=>ot().filter(ov).flatMap(t=>Oc(t)??
[]).filter(ev)),li=t=>rv().filter(({list:o})=>zt(t,o));var zm=24,Xm=t=>p(t).findLast(o=>H("row")(o)&&C(o)),nv=t=>/auto|scroll/.test(b(t).overflowX)&&oe(t),sv=t=>Number(t.getAttribute(
"aria-colspan")??t.colSpan??1);function fi(t){let o=Number(f(t,H("table"))?.getAttribute("aria-colcount")),e=o?Xm(t):null,
r=e?Gt(e):[];return r.flatMap(de).reduce((s,i)=>s+sv(i),0)<o?r.map(s=>f(s,nv)).find(Boolean)??null:null}function Ym(t){let o=Xm(
t),e=(o?Gt(o):[]).flatMap(de).map(l),r=l(t).left;for(let n of e.sort((s,i)=>s.left-i.left))n.left-r<=zm&&(r=Math.max(r,n.
right));return l(t).left+t.clientWidth-r<=zm}var pi=.8,ui=new m;function Jm(t){for(let[o,e]of ui)_(o,t)||o.scrollTo({top:e,behavior:"instant"});return ui.clear(),!0}
var kn={text:"",strides:1};function Zm(t){let o=ot().filter(yc);document.scrollingElement&&o.push(document.scrollingElement);
let e=t?"":document.body?.textContent??"";kn.strides=e&&e===kn.text?2*kn.strides:1,kn.text=e;let r=!1;for(let n of o){let s=n.
scrollTop;ui.has(n)||ui.set(n,s),n.scrollTo({top:t?0:s+n.clientHeight*pi*kn.strides,behavior:"instant"}),r||=n.scrollTop!==
s}return r}var yc=t=>ho(t)&&Wt(t)&&C(t),wc=t=>t.filter(yc).sort((o,e)=>e.clientWidth*e.clientHeight-o.clientWidth*o.clientHeight)[0];
function iv(){let t=document.scrollingElement,o=wc(ot().filter(e=>!yt(e)&&!_t(e)));return o&&wo()?o:t&&t.scrollHeight>t.
clientHeight+1&&!wn()?t:o??wc(ot())}var dr=null;function Qm([t,o]){let e=Q(t),r=(e&&(wc(p(e))??f(e,yc)))??iv();if(dr=null,
!r)return o<0||!Up();let[n,s]=[r.scrollTop,r.scrollHeight];return r.scrollBy({top:r.clientHeight*pi*o,behavior:"instant"}),
r.scrollTop!==n&&(dr={pane:r,top:n,height:s}),!0}var th=()=>!!dr?.pane.isConnected&&dr.pane.scrollTop===dr.top&&dr.pane.
scrollHeight===dr.height;function xc(t){let o=Y(t);return Gt(o[Math.floor(o.length/2)])}function oh(t){let o=new m(li(Oo(
t)??[]).map(r=>[r.pane,r])),e=({list:r,pane:n})=>{let s=[...o.keys()].find(i=>xc(r).some(a=>ci(a)===i));return!!s&&s!==n};
return[...o.values()].filter(r=>!e(r)).map(({list:r,pane:n})=>({ref:Z(r),parts:xc(r).length,top:n.scrollTop,height:n.scrollHeight,
view:n.clientHeight}))}function eh([t,o]){let e=Q(t),r=e&&ci(e);return r?.scrollTo({top:o,behavior:"instant"}),!!r}function rh(t){
let o=Oc(t);if(!o)return null;let{pane:e,view:r,drawn:n,above:s,below:i}=o,a=r.top-e.scrollTop;return{parts:xc(t).length,
top:s?n.top-a:null,bottom:i?n.bottom-a:null}}function nh(t){let o=Oo(t)??[],e=o.flatMap(p).filter(n=>n.hasAttribute("ari\
a-colcount"));return[...new u([...o,...e].flatMap(n=>fi(n)??[]))].map(n=>({ref:Z(n),left:n.scrollLeft,end:(n.scrollWidth-
n.clientWidth)*(b(n).direction==="rtl"?-1:1),view:n.clientWidth}))}function sh([t,o]){let e=Q(t);return e?.scrollTo({left:o,
behavior:"instant"}),!!e}var av=[.5,.7,.3,.1].flatMap(t=>[.5,.9].map(o=>[t,o])),cv=500,lv=(t,o)=>V(t).filter(e=>!_(e,o)).some(e=>e.matches("butto\
n, svg")||X(e,z.remove)||/^[×✕]$/.test(c(e)));function fv(t){let o=Lo(t),e=t.localName==="select"&&o!==t?o:J(t);e.scrollIntoView(
{block:"nearest",inline:"nearest",behavior:"instant"});let{left:r,top:n,width:s,height:i}=e.getBoundingClientRect();for(let[
a,d]of av){let[P,D]=[r+s*a,n+i*d],G=Xt([P,D]);if(!G||!(_(o,G)||_(e,G))||lv(G,e)&&lt(c(o)))continue;let q=f(e,mo=>_(mo,G)&&
mo.getClientRects().length)??e,ut=q.getBoundingClientRect();return{surface:Z(q),point:[P-ut.left-q.clientLeft,D-ut.top-q.
clientTop]}}return{surface:Z(e),point:null}}function ih(t){let o=Lo(t),e=n=>n!==t&&st(n)&&C(n)&&!c(n)&&!ct(n),r=p(o).findLast(
n=>e(n)&&!X(n,z.remove));return{...fv(t),is_open:xp(t),button:r?Z(r):null}}function uv(t,o){let e=s=>ct(s)&&!s.readOnly&&
!s.matches(":disabled"),r=ht();if(r&&e(r)&&zt([Lo(t),...o],r))return r;let n=o.flatMap(p).filter(s=>e(s)&&C(s));return n.
length===1?n[0]:void 0}var Sc=t=>t?Z(t):null;function pv(t){let o=Lo(t),e=Xt(Rt(l(o)));return!!f(o,"[inert]")||!(_(o,e)||
_(J(t),e))}function ah(t){let o=Ie(t),e=o.flatMap(p),r=e.find(i=>i.matches("button, [role=button]")&&!f(i,Uo)&&C(i)&&Ru.
test(et(i))),n=e.filter(i=>i.matches("input")&&C(i)&&/^\d\d?$/.test(i.value??"")),s=e.find(i=>!i.firstElementChild&&/^[ap]m$/i.
test(c(i)));return{ref:o.length?is(o):null,is_open:Ep(t),is_modal:pv(t),lines:o.flatMap(i=>c(i).split(`
`)).slice(0,cv),search:Sc(uv(t,o)),confirm:Sc(r),calendar:Xu(o),clock:n.map(Z),period:Sc(s),is_pm:!!s&&/^p/i.test(c(s))}}
function dv(t){let o=p(t).find(e=>H("checkbox","radio")(e)&&K(e));return vr(t)??(o?vr(o):null)}var mv=t=>f(t,Uo)??ko(t)??
t;function ch([t,o]){let[e,r]=[Q(t),Q(o)];if(!e||!r)return null;let n=mv(r),s=dv(n),i=s??Xr(n),a=!!n.id&&y(ht()??e,"aria\
-activedescendant")===n.id,d=!!i?.value&&[void 0,"aria","change"].includes(i.basis),P=!le(e)&&e.matches("[aria-haspopup=\
menu], [aria-haspopup=true]");return{enabled:!Ss(r,V(r).indexOf(n)+2),is_marked:d,is_chosen:d&&(!!s||!!f(n,"[aria-multis\
electable=true]")&&!a),is_command:!s&&(P||H("menu item","button","link")(n))}}var lh=t=>(t.localName==="select"||le(t))&&
!bn(t);function fh([t,o]){let e=Q(t),r=e?Ie(e):[],n=a=>ho(a)&&b(a).overflowY!=="visible"&&c(a).includes(`
`),s=r.flatMap(p).findLast(n)??V(r[0]??null).find(a=>!_(a,e)&&n(a));if(!s)return!1;let i=s.scrollTop;return s.scrollTo({
top:o?0:i+s.clientHeight*pi,behavior:"instant"}),s.scrollTop!==i}var hv="a, button, [role^=menuitem], [role=button], [role=option]",gv=1500,bv=3,Ec=new u,Tc=new h,vc=null,Ov=t=>t.checkVisibility(
{visibilityProperty:!0});function wv(t,o){let e=f(o,r=>_(r,t));return!!e&&e!==o&&!yt(e)&&V(t).indexOf(e)<=bv}function xv(t){
let o=at(document,hv).slice(0,gv),e=new u(o.filter(r=>!Ov(r)));for(let r of o.filter(n=>Ec.has(n)&&!e.has(n))){let n=[vc,
t].find(s=>s&&wv(s,r));n&&Tc.set(r,n)}for(let r of e)Tc.delete(r);[Ec,vc]=[e,t]}var uh=t=>Tc.get(t)??null;function ph(){
[Ec,vc]=[new u,null]}function dh(){it(["pointerover"],t=>{let[o]=t.composedPath();t.isTrusted&&W(o)&&Tt(()=>xv(o))})}var yv=30,mh=new h,hh=new O,kr=t=>mh.get(t)??"",Sv=t=>st(t)&&!B(t)&&!f(k(t),M)&&C(t)&&!lt(c(t)+et(t)+kr(t))&&!_t(t)&&!!Sr(
t),gh=t=>qt(It(t),Oo(null)??[]).filter(o=>!f(o,M));function bh([t,o]){let e=t.split(/\s+/).map(no).filter(Boolean),r=Object.
keys(br).filter(i=>br[i].some(a=>e.includes(a))),n=i=>{let a=no(p(i).map(d=>`${d.id} ${y(d,"class")}`).join());return[...e,
...r].filter(d=>a.includes(d)).length};return hh=new O(gh(t)),(Oo(o)??[]).flatMap(p).filter(Sv).sort((i,a)=>n(a)-n(i)).slice(
0,yv).map(Z)}function Oh([t,o]){let e=Q(o),r=gh(t).find(n=>!hh.has(n));return e&&r&&mh.set(e,dt(tt(r,Vt)||c(r))),!!e&&!!r}var Ev=8,Tv={date:["date"],time:["time"],"datetime-local":["date","date and time"],month:["month"],week:["week"],number:[
"number"],email:["email"],password:["password"],tel:["phone"],url:["URL"],color:["color","colour"]},Ac=t=>/[\p{L}\p{N}]{2}/u.
test(t),Mn=t=>Lu.test(c(t));function vv(t){let o=y(t,"href").replace(/^[^#]*#?/,"");return`${y(t,"class")} ${y(t,"data-i\
con")} ${y(t,"data-testid")} ${o}`.split(/\s+/).map(r=>r.replace(Bl,""))}function Av(t){let o=t.toLowerCase().replace(Hl,
"");return Object.hasOwn(br,o)?br[o]:[]}function Cv(t){let o=["name","id","data-testid","data-action"].map(e=>y(t,e));return!Ac(
tt(t,Vt))&&!B(t)&&(Mn(t)&&o.push("close"),o.push(...p(t).slice(0,Ev).flatMap(vv)),o.unshift(...o.flatMap(Av).reverse()),
(c(t)==="\u2630"||o.some(e=>Wl.test(e)))&&o.push("menu")),U(t,"input")&&ct(t)&&o.push(...Tv[t.type]??[]),o.map(e=>e.replace(
/([a-z])([A-Z])/g,"$1 $2").replace(/[-_]+/g," "))}function Rv(t){let o=f(t,H("row"));if(!o)return[];let e=Gt(o).flatMap(
p),r=e.find(s=>I(s)==="cell"&&Ac(c(s))),n=!e.some(s=>s!==t&&I(s)===I(t)&&K(s));return r&&n&&!p(r).some(s=>B(s)&&!$t(s))?
[dt(c(r))]:[]}function Lv(t){return Yt(t).flatMap(o=>{let e=o.nextSibling;return e&&Ht(e)&&c(o)&&nt(l(o),l(e))&&e.data.trim()?
Dt(`${c(o)} ${e.data.replace(/\s+/g," ")}`):[]})}function Nv(t,o){xo(t,"nearby",Lv(o));let e=o.closest("td");e&&p(e).filter(
B).length===1&&xo(t,"row",ra(o))}var po=j(t=>{let o=[...ae(t)],e=o.some(([r])=>r==="text"||r==="label"||r==="aria");return!e&&
B(t)&&t.type!=="password"&&!$t(t)&&xo(o,"shown",[ct(t)?fe(t)??"":c(t)]),B(t)&&!o.some(([r])=>r==="label")&&xo(o,"row",Rv(
t)),$t(t)&&Nv(o,t),t.type==="file"&&C(t)&&xo(o,"shown",[ia(t)]),xo(o,"title",[kr(t)]),(!e||!Ac(o[0][1]))&&xo(o,"hint",Cv(
t)),o});var wh=4,xh=60,_v=2e3,Iv=5e3,yh=(t,o)=>Math.max(0,o.left-t.right,t.left-o.right),di=(t,o)=>Math.max(0,o.top-t.bottom,t.top-
o.bottom);function Sh(t,o){let e=[],r=t;for(;r&&!_(r,o);r=k(r))e.push(r);return e}function kv(t,o){let[e,r]=[l(t),l(J(o))];
return r.bottom<=e.top+wh&&Pt(l(k(t)??t),r)?[Sh(t,o).length,Math.round(di(e,r))]:null}function Mv(t,o){let[e,r]=[l(t),l(
J(o))],n=oi(t),s=r.top>=e.bottom-wh;return!s&&!(n&&r.left>=e.right&&M(o))?null:zt(yo(t),o)?s||f(t,"legend")?[0,n?0:Math.
round(di(e,r))]:null:n&&zt(Qd(n),o)?[1,0]:null}function Pv(t,o){let[e,r]=[k(t)??t,l(J(o))],n=Y(e).every(i=>!C(i)||nt(l(i),
l(t))),s=nt(l(t),r)&&yh(l(t),r)<xh;return I(t)==="item"&&n&&s&&!_(e,o)}function Dv(t,o){let[e,r]=[l(t),l(J(o))],n=Go(t,"\
item"),s=_(n,o);if(n&&(Qo(n)||Bt.has(I(n)))&&!s&&!Pv(n,o))return null;let a=Sh(t,o);if(nt(e,r))return[a.length,Math.round(
yh(e,r))+(r.right<=e.left?_v:0)];let d=a[a.length-1];if(a.length>1&&Fo(d).some(D=>D!==d&&_(D,o)))return null;let P=r.top>=
e.top&&di(e,r)<xh;return s||P?[a.length,Iv+Math.round(di(e,r))]:null}function mi(t,o,e){return o===t?null:e==="above"?kv(
t,o):e==="under"?Mv(t,o):Dv(t,o)}var Fv=2,Bv=2,Hv=3,Wv=3,Cc=8,$v=60,Uv=1.5,Vv=fo("section","form","table","list","menu","sidebar","frame"),Gv=fo("header",
"footer","sidebar","menu"),jv=fo("header","footer","sidebar","menu","form","table","list","frame"),hi=j(t=>p(t).filter(o=>rt(
o)&&C(o)&&lt(c(o)))),qv=Et(()=>m.groupBy(hi(document.documentElement),Rc)),Rc=t=>dt(At(t)),Kv=(t,o)=>!_(t,o)&&!_(o,t)&&!f(
o,B);function zv(t){let e=V(t,Cc).map(k).findLast(s=>s&&hi(s).length<=$v),r=f(t,H("row")),n=[...e?[e]:[],...r?Gt(r):[]];
return[...new u(n.flatMap(hi))].filter(s=>Kv(t,s)&&c(s)!==c(t))}function Eh(t){let o=Rc(t);return(qv().get(o)?.length??1)+
(/\p{L}{2}/u.test(o)?0:Uv)}var Xv=t=>I(t)==="section"&&!!jo(t),Yv=j(t=>Go(t,"row"));function Jv(t,o){let e=m.groupBy(o,n=>{
let s=Yv(n);return s&&Gt(s).find(i=>_(i,t))});return V(t).filter(n=>e.has(n)&&!Xv(n)).slice(0,Fv).flatMap(n=>{let s=I(n),
i=s==="item"||s==="card"?s:"row",a=(e.get(n)??[]).sort((d,P)=>Eh(d)-Eh(P));return[...new u(a.map(Rc))].slice(0,Bv).map(d=>Ve(
i,d))})}var Ve=(t,o)=>[t,o],Lc=t=>dt(tt(t,o=>Vt(o)||M(o))||c(t)),Th=Et(()=>{let t=hi(document.documentElement).flatMap(o=>{
let e=f(o,r=>gt(r)||r.matches("legend, caption, summary"))??o;return Jt(e)&&!f(e,"td, th")?[e]:[]});return[...new u(t)].
map(o=>({title:o,extent:yo(o)}))});function vh(t){let o=Th().filter(({title:r,extent:n})=>zt(n,t)&&!_(t,r));return V(t).
flatMap(r=>{let n=I(r),s=Vv.has(n)?Ro(r)[0]||y(r,"aria-label"):"",i=n==="frame"?y(r,"title")||y(r,"name"):"",a=o.filter(
({extent:P})=>P.includes(r)).map(P=>Lc(P.title));return[...n&&(s||i)?[Ve(n,s||i)]:[],...a.reverse().map(P=>Ve("section",
P))]}).slice(0,Hv)}function Ah(t){let o=ro(t);if(!o)return[];let e=jo(o),r=Ro(o)[0]||y(o,"aria-label")||e&&Lc(e);return[
Ve("dialog",""),...r?[Ve("dialog",r)]:[]]}function Ch(t){return[...new u(V(t).map(I))].flatMap(e=>e&&jv.has(e)?[Ve(e,"")]:
[])}function Rh(t){let o=Ch(t).findLast(([n])=>Gv.has(n)),e=Th().find(({title:n})=>_(n,t)),r=e?Ve("section",Lc(e.title)):
vh(t)[0];return Ah(t).at(-1)??o??r??Ve("page","")}function Zv(t,o){let e=o.flatMap(r=>{let n=mi(r,t,"next to");return n?
[{words:dt(c(r)),distance:n}]:[]});return e.sort((r,n)=>r.distance[0]-n.distance[0]||r.distance[1]-n.distance[1]),[...new u(
e.map(({words:r})=>r))].slice(0,Wv)}function Nc(t){let[o,e]=[f(t,H("cell")),f(t,H("table"))];if(!o||!e||he(o))return"";let r=Qv(
e).find(n=>Pt(l(n),l(o))&&c(n));return r?dt(tt(r,Vt)):""}var Qv=j(t=>p(t).filter(he));function tA(t){if(!M(t)&&t.localName!==
"iframe"){let e=c(t).split(`
`);return[...po(t),...e.map(r=>["line",r])]}let o=B(t)&&!$t(t)?fe(t):null;return po(t).filter(([e,r])=>e!=="shown"&&!(o&&
r.endsWith(` ${o}`)))}function oA(t){let o=Q(t);if(!o)return null;let e=zv(J(o)),r=vo(o).find(n=>n.label.trim()&&!n.matches(
":disabled, :checked"));return{role:I(o)??vt(o)??"text",names:tA(o),holders:Jv(o,e),regions:[...Ah(o),...vh(o),...Ch(o)],
neighbours:Zv(o,e),column:Nc(o),is_control:st(o)||o.localName==="option",typable:ct(o)&&!o.readOnly,upload:o.type==="fil\
e",checked:Zo(o),option:r?.label??null}}var Lh=t=>t.map(oA),_c=t=>wr(t)||V(t,Cc).some(o=>lo(o).includes(t)),eA=t=>M(t)||
ko(t)===t&&!p(t).some(M);function Ic(){let t=ot().filter(e=>st(e)&&K(e)&&uo(e)&&eA(e)&&!_c(e)),o=new u(t.filter(e=>J(e)!==
e).map(J));return t.filter(e=>!o.has(e)&&!_t(J(e)))}var Nh=()=>Ic().map(Z);function gi(t,o){if(!o)throw new S("pointedAt\
 must be called on an element.");let e=V(o,Cc).find(s=>lo(s).includes(o)),r=f(o,"label")?.control,n=f(o,M)??(r&&K(r)?r:null);
return Z(e??n??(o.localName==="iframe"?o:ko(o)??o))}var rA=/^(range|color|date|time|datetime-local|month|week)$/,nA=200,sA=3,iA=12,_h=new O;function kc(t){return t.matches(
"[type=password], [autocomplete$=-password]")&&_h.add(t),_h.has(t)}function aA(t){let o=Q(gi(null,t))??t;if(o.matches("a\
[href], select, textarea")||f(t,Uo))return o;let e=at(document,"select, input:is([type=checkbox], [type=radio], [role=co\
mbobox])"),r=n=>le(n)?_(Lo(n),t):J(n)!==n&&_(J(n),t);return(le(o)||!I(o)?e.find(r):null)??o}function cA(t,o){if(t.type===
"file")return"upload";if(t.localName==="select")return J(t)===t?"list":"dropdown";if($t(t))return"toggle";if(rA.test(t.type??
"")||I(t)==="slider"||lo(t).length)return"setting";if(le(t))return"dropdown";if(ct(t))return"field";if(st(t))return"cont\
rol";let{width:e,height:r}=l(o);return rt(o)||!yt(o)&&Math.max(e,r)<nA?"text":"blank"}function lA(t){let o=[];for(let e of V(
t,iA)){let r=[...e.parentElement?.children??[]].filter(i=>i.localName===e.localName),n=r.length>1?`:nth-of-type(${r.indexOf(
e)+1})`:"";o.unshift(/^[a-z][a-z_-]*$/i.test(e.id)?`#${e.id}`:CSS.escape(e.localName)+n);let s=at(document,o.join(">"));
if(s.length===1&&s[0]===t)return o.join(">")}return null}var fA=t=>V(t,sA+1).slice(1).filter(o=>!st(t)&&c(t)&&c(o)===c(t));
function uA(t){let{choices:o=[],value:e,text:r}=pe(t);return o.length?o:[e??r??""]}function bi(t,o,e=null){let n=f(o,i=>pt(
i)&&!mt(i)&&!_(i,e))??f(o,Uo),s=uh(t);return{ref:Z(t),wrappers:fA(t).map(Z),kind:cA(t,o),role:I(t)??"text",words:dt(c(f(
o,Uo)??o)),holds:uA(t),checked:pe(t).checked??null,is_password:kc(t),is_shown:K(t),is_draft:bn(t),layer:n&&Z(n),passwords:at(
document,"input[type=password]").filter(K).length,selector:lA(t),hovered:s&&Z(s)}}var Pn=(t,o)=>bi(aA(t),t,o);function Ih({
point:t,ref:o,in_hand:e}){let r=Q(o);if(o)return r&&bi(r,r);let n=t?Xt(t):ht();return n&&Pn(n,Q(e))}var pA=["Control","Alt","Meta","Shift"],Ph=/^(.|Backspace|Delete|Insert|Home|End|ArrowLeft|ArrowRight)$/u,dA=/^([acvxyz]|Backspace|Delete|Insert|Home|End|Arrow.*)$/i,
mA=/^(Control|Alt.*|Meta|Shift|.*Lock|Dead|Process|Unidentified|F5|F11|F12)$/,hA=/^([lnqrtw+=0-9-]|Tab|Page.*|Arrow(Left|Right))$/i,
gA=40,Mc=()=>{},Fn=0,Dn=null,Oi=!1,kh=!1,mr=null,Pc=null,wi=(t,o)=>Mc(Eo({note:{kind:t,touched:o}}));function Dc(t){t.stopImmediatePropagation(),
t.type.startsWith("pointer")||t.preventDefault()}var xi=(t,o={})=>({kind:t,point:[o.clientX??0,o.clientY??0],anchor:null,
button:o.button??0,count:o.detail||1,key:o.key??"",modifiers:pA.filter(e=>o.getModifierState?.(e))});function Fc(t){Fn||
Hc(),Fn+=1,Mc(Eo({held:t}))}function Dh(t){return Dn?.kind===t.kind&&Dn.key===t.key?(Dn=null,Ph.test(t.key)||(mr=null),ph(),
!0):!1}function bA(t){let[o]=t.composedPath();return!W(o)||!o.clientWidth?!1:o===document.documentElement?t.clientX>=o.clientWidth||
t.clientY>=o.clientHeight:(o.scrollHeight>o.clientHeight||o.scrollWidth>o.clientWidth)&&(t.offsetX>o.clientWidth||t.offsetY>
o.clientHeight)}function OA(t){if(!t.isTrusted)return;let o=t.type==="pointerdown",e=t.pointerType==="mouse"&&t.button<=
2,[r]=t.composedPath();if(Dh(xi(o?"down":"up",t))){Oi=!1;return}o&&(kh=e&&!bA(t)&&!(W(r)&&r.matches(":disabled"))),Oi=kh,
Oi&&Dc(t)}function wA(t){if(!t.isTrusted||!Oi||t.type==="click"&&!t.detail||(Dc(t),t.type!=="mousedown"&&t.type!=="mouse\
up"))return;let o=Xt([t.clientX,t.clientY]),e=o?.getBoundingClientRect(),r=o&&e?[Z(o),e.left,e.top]:null;Fc({...xi(t.type===
"mousedown"?"down":"up",t),anchor:r})}function Fh({point:t,anchor:o}){let e=o&&Q(o[0]);if(!o||!e?.checkVisibility())return t;
let r=()=>{let{left:s,top:i}=e.getBoundingClientRect();return[t[0]+s-o[1],t[1]+i-o[2]]};return r().some((s,i)=>s!==t[i])&&
!_(e,Xt(r()))&&e.scrollIntoView({block:"center",behavior:"instant"}),r()}function Bc({key:t,modifiers:o}){let e=ht(),r=f(
e,ct);return e?.localName==="select"?!0:r?o.includes("Control")||o.includes("Meta")?dA.test(t):Ph.test(t)||r.localName!==
"input"&&/^(Enter|Arrow.*|Page.*)$/.test(t):!1}function xA(t){let o=t.ctrlKey||t.metaKey||t.altKey;if(!t.isTrusted||t.isComposing||
mA.test(t.key))return;let[e,r]=[xi("key",t),ht()],n=Tt(()=>Bc(e));if(!(!n&&o&&hA.test(t.key))){if(Dh(e)||n&&!Fn){n&&r&&!r.
matches("input, select")&&Bh(r);return}Dc(t),Fc(e)}}function Bh(t){mr?.field!==t&&(mr={field:t,told:Eo(Tt(()=>Pn(t)).holds)}),
Ct.setTimeout(Hc,gA)}function Hc(){if(!mr?.field.isConnected)return;let{field:t,told:o}=mr,e=Tt(()=>Pn(t));mr.told=Eo(e.
holds),mr.told!==o&&wi("edit",e)}function Hh(t){let[o]=t.composedPath();!t.isTrusted||!W(o)||(U(o,"input")&&o.type==="fi\
le"?(t.stopImmediatePropagation(),Pc=o,t.type==="change"&&Fc(xi("files"))):t.type==="input"&&(mt(o)&&Tt(()=>I(o))?wi("ed\
it",Tt(()=>bi(o,o))):Bh(o)))}function Mh(t){if(t.type==="file"&&(wi("chooser",null),!t.isConnected))for(let o of["input",
"change"])t.addEventListener(o,Hh,!0)}function Wh(t){return Mc=o=>Reflect.get(window,t)(o),it(["pointerdown","pointerup"],
OA),it(["mousedown","mouseup","click","dblclick","auxclick","contextmenu"],wA),it(["keydown"],xA),it(["input","change"],
Hh),it(["focusin","click","drop"],o=>{let[e]=o.composedPath();W(e)&&(o.type==="focusin"&&kc(e),o.type==="click"&&U(e,"in\
put")&&Mh(e),o.type==="drop"&&wi("drop",Tt(()=>Pn(e))))}),ft(HTMLInputElement.prototype,"click",(o,e,r)=>(r.isConnected||
Mh(r),o())),dh(),!0}function $h(t){return Dn=t,!0}function Uh(){return Hc(),Dn=null,Fn=Math.max(Fn-1,0),!0}var yA=t=>new x(
o=>{let e=new FileReader;e.onloadend=()=>o([t.name,String(e.result).split("base64,")[1]??""]),e.readAsDataURL(t)});function Vh(t){
let o=[...Pc?.files??[]];return x.all(o.map(e=>yA(e.size>t?new File([],e.name):e)))}function Gh(){for(let t of["input","\
change"])Pc?.dispatchEvent(new E(t,{bubbles:!0}));return!0}var SA=t=>[...Io(t)].filter(Ht).some(o=>Er(o).some(e=>sr(e,t)));function EA(t,o){if(!o.isIn(c(t)))return"hidden";let e=Pe(
[t]);return e===null||o.isIn(e)?null:SA(t)?"covered":"cut_off"}function TA(t){return K(t)?io(J(t))?"cut_off":null:"hidde\
n"}function vA(t,o){return rt(t)&&o.isIn(t.textContent)?f(t,Ze)?[]:[[Dt(t.textContent),EA(t,o)]]:["aria-label","placehol\
der","title","alt",...qr(t)?["value"]:[]].map(n=>y(t,n)).filter(n=>n&&o.isIn(n)).map(n=>[n,TA(t)])}function jh({words:t,
within:o}){let e=It(t);return(Oo(o)??[]).flatMap(p).flatMap(n=>vA(n,e)).slice(0,40)}var CA=400,qh=H("row"),Wc=j(t=>qh(t)&&c(t).length<=CA&&!p(t).slice(1).some(qh)),RA=t=>M(t)&&t.localName!=="option"&&!uo(
t)&&K(t);function LA(t){let o=f(t,vt);return f(t,gt)?"heading":(o&&vt(o))??"text"}function $c(t,o,e,r){let n=f(t,Wc);return{
ref:Z(t),kind:o,role:e,text:r,region:Rh(t),row:n&&Z(n)}}function Kh(t,o){let{role:e,name:r,text:n}=pe(t);return $c(t,o,e,
r||(B(t)?"":n??""))}var Uc=t=>bt(t)||B(t)||!!t.control&&K(t.control);function NA(t){let o=tt(t,Uc);return lt(o)&&!_t(t)?
[$c(t,"line","row",o)]:[]}var zh=j(()=>new u);function _A(t){let o=LA(t);if(_t(t)&&o!=="alert"&&o!=="status")return[];let e=f(
t,s=>!Ft(s))??t,n=tt(e,s=>!Ft(s)||Uc(s)).split(`
`).filter(s=>lt(s)&&!zh(e).has(s));for(let s of n)zh(e).add(s);return n.map(s=>$c(t,"line",o,s))}function Xh(){let t=new u(
Ic()),o=n=>t.has(n)||M(n)||Uc(n)||Wc(n);function e(n){return t.has(n)?[Kh(n,"control")]:RA(n)&&!_t(J(n))?[Kh(n,"disabled")]:
Wc(n)?C(n)?NA(n):[]:rt(n)&&C(n)&&!f(n,o)?_A(n):[]}let r=[];for(let n of ot()){if(r.length>=5e3)break;r.push(...e(n))}return r}var Yh=/^[a-z][a-z_-]*$/i;function Vc(t){if(Yh.test(t.id))return`#${t.id}`;let o=[...t.parentNode?.children??[]].filter(
s=>s.localName===t.localName),e=[...t.classList].find(s=>Yh.test(s)),r=e?`${t.localName}.${e}`:t.localName;return o.filter(
s=>!e||s.classList.contains(e)).length===1?r:`${t.localName}:nth-of-type(${o.indexOf(t)+1})`}function Jh(t){let o=t.getRootNode(),
e=Vc(t),r=n=>o.querySelectorAll(e).length===1&&!/^[\w-]+(:|$)/.test(Vc(n));for(let n=t;!r(n)&&n.parentElement&&!yt(n);)n=
n.parentElement,e=`${Vc(n)}>${e}`;return e}function Gc(t,o){let{display:e,flexFlow:r}=b(t);if(o.length<2)return!1;let n=o.filter(a=>a.firstChild||b(a).position==="\
absolute");if(n.length>1&&n.every(a=>b(a).position==="absolute"))return!0;let s=e.includes("flex")&&r.includes("reverse"),
i=({order:a,gridRowStart:d,cssFloat:P})=>/flex|grid/.test(e)?a!=="0"||/^-?\d/.test(d):P==="right";return s||o.map(b).some(
i)}var IA=j(t=>{let o=[...Y(t)];if(Gc(t,o)){let e=b(t).direction==="rtl"?-1:1;o.sort((r,n)=>{let[s,i]=[l(r),l(n)];return nt(
s,i)?e*(s.left-i.left):s.top-i.top})}return new m(o.map((e,r)=>[e,r]))}),kA=t=>V(t).reverse().map(o=>{let e=k(o);return(e&&
IA(e).get(o))??0});function MA(t,o){let e=t.findIndex((r,n)=>r!==o[n]);return e<0||e>=o.length?t.length-o.length:t[e]-o[e]}
function yi(t){return t.length<2?t:t.map(e=>({thing:e,path:kA(e.element)})).sort((e,r)=>MA(e.path,r.path)).map(({thing:e})=>e)}function Qh([t,o]){let e=Q(t);return e&&(e.hasAttribute(o)?[e.getAttribute(o)??""]:[])}function tg(t){let o=n=>n.matches(
"a[href], area[href]"),e=p(t).filter(n=>o(n)&&K(n)),r=f(t,o)??(e.length===1?e[0]:null);return r&&[Jr(r),r.baseURI]}var Zh=t=>[
...t].filter(o=>!o.matches(":disabled, [hidden]")).map(o=>o.label||o.value);function og(t){if(U(t,"select"))return{options:Zh(
t.options),may_be_more:!1};if(U(t,"input")&&t.list)return{options:Zh(t.list.options),may_be_more:!1};let o=i=>i.matches(
Uo)||H("radio","checkbox","tab")(i),e=Ie(t),r=(e.length?e:[t]).flatMap(p),n=r.filter(i=>i!==t&&o(i)&&K(i));if(!n.length)
return null;let s=r.some(i=>ho(i)&&Wt(i));return{options:n.filter(uo).map(et),may_be_more:s}}function eg(t){let o=e=>Gc(
e,Y(e));return c(t)?p(t).some(o)?yi(Y(t).map(e=>({element:e}))).flatMap(e=>eg(e.element)):c(t).split(`
`):[]}var rg=t=>so(t)?.flatMap(eg)??null,ng=t=>!!f(t,"tfoot");var PA=3;function sg(t){let o=Mo(t).filter(e=>C(e)&&nt(l(e),l(t)));return o.length>1&&o.filter(Yr).length===1}function ig(t){
let o=k(t);if(!o||!c(t)||t.firstElementChild)return!1;let[e,r]=[b(t),b(o)];return!(e.color!==r.color||e.textDecorationLine!==
"none")&&!So(t)&&!X(t,z.button)}function ag(t,o){return o==="button"?X(t,z.button)||So(t)&&!sg(t):o==="tab"?V(t,PA).some(
e=>X(e,z.tab))||sg(t):!1}var DA=8,FA=1e3,BA=3,HA=199,fg=/[\p{L}\p{N}]+/gu,WA=H("item","card");function $A(t){let o=p(t).flatMap(r=>r.form?y(r,"ar\
ia-describedby").split(" "):[]);return lt(tt(t,r=>st(r)||r.matches("label")||!!r.id&&o.includes(r.id)))}var cg=t=>p(t).some(
o=>ct(o)||o.localName==="form"),UA=t=>t.classList.length>0&&[t.previousElementSibling,t.nextElementSibling].some(o=>o&&jt(
o)===jt(t)&&(C(o)||!cg(o)))&&!cg(t),Ge=j(t=>{if(f(t,"nav, [role=navigation], [role=tablist]"))return null;for(let o of V(
k(t),DA)){if(o.localName==="main"||I(o)==="dialog")break;if(I(o)==="row"||(WA(o)||UA(o))&&o.textContent.length<FA&&$A(o))
return o}return null}),Mr=j(t=>tt(t,o=>o.matches("label")||M(o)&&I(o)!=="link").split(`
`).filter(o=>o.length>=BA&&o.length<=HA)),jc=t=>t.replace(/[.*+?^${}()|[\]\\]/g,"\\$&");function Si(t,o){let e=o.filter(
n=>n!==t).sort((n,s)=>s.length-n.length);if(!e.length)return t;let r=`(?<![\\p{L}\\p{N}])(${e.map(jc).join("|")})(?![\\p{\
L}\\p{N}])`;return t.replace(new RegExp(r,"giu"),"*")}var lg=t=>t.toLowerCase().match(fg)??[];function ug(t,o,e){let r=new u(
Mr(o).flatMap(lg));for(let s of lg(e))r.delete(s);let n=s=>r.has(s.toLowerCase())||/\d/.test(s)?"*":s;return Object.fromEntries(
Object.entries(t).map(([s,i])=>[s,i.replace(fg,n)]))}var Kc=!1,Ei=[],qc=null,pg=t=>qc===null||c(t)===qc;function dg(){it(["pointerdown","keydown"],t=>{Kc||=t.isTrusted}),it(
["pointerdown"],t=>{let o=t.composedPath().filter(W),e=o.find(n=>n.matches("a, button, input, [role=button]"));qc=e?Tt(()=>c(
e)):null;let r=o.find(n=>n.matches("tr, li, article, [role=row], [role=listitem]"));r&&!r.closest("[role=menu]")&&(Ei=Tt(
()=>Mr(r)))})}var zc=j(t=>{let o=jo(t),e=Ro(t)[0]||y(t,"aria-label")||(o?c(o):""),r=dt(e).replace(/["“«][^"”»]*["”»]/g,"*");return Ei.
includes(r)?"":Si(r,Ei)});function Ti(t){let o=ro(t);return o&&zc(o)}function mg(t,o){if(!o.classList.length&&!Bt.has(I(o)))return!1;let e=f(k(t),n=>jt(n)===jt(o));if(!e||e===o||!_(o,e))return!1;
let[r]=tt(e,bt).split(`
`);return!et(t).includes(r)&&!c(e).startsWith(et(t))}var VA=4,GA=120;function Pr(t,o,e){if(t.control)return{element:t.control};if(B(t))return{element:t};if(e!=="next to")return gg(
t,e==="above"?-1:1);let r=o.is(c(t))?"":ZA(tt(t,ue),o);return r?{element:t,text:r}:jA(t)?gg(t,1):JA(t)}function jA(t){let o=f(
t,H("cell")),e=k(o);return!!e&&(!!f(o,"thead")||Y(e).every(he))}function qA(t){if(!U(t,"td")||!t.querySelector("button"))
return!1;let o=[...t.closest("table")?.rows??[]],e=r=>!r||!(tt(r,bt)||p(r).some(B));return o.length>1&&o.every(r=>e(r.cells[t.
cellIndex]))}function Xc(t){return W(t)?ue(t)||qA(t)?!1:t.matches("dd, td, output")||p(t).some(B)?!0:(!M(t)||I(t)==="lin\
k")&&lt(c(t)):lt(t.data)}var KA=t=>W(t)&&!c(t)&&Ft(t)&&!Vt(t),zA=t=>!!t&&Y(t).length>1&&Qo(t)&&I(t)!=="cell",te=t=>`${t.
localName} ${t.className}`;function XA(t){let o=k(t),e=o&&!rt(o)?Y(o).filter(C):[];if(e.length%2||!e.length||te(e[0])===
te(t))return null;let r=(n,s)=>s%2?te(n)===te(t):te(n)===te(e[0])&&/\d/.test(c(n));return e.every(r)?e[e.indexOf(t)-1]:null}
function YA(t,[o,e]){return!W(o)||!W(e)||Xc(o)||Vt(o)?null:te(e)===te(t)&&te(o)!==te(t)&&!o.firstElementChild?o:null}function JA(t){
for(let o of V(t)){let e=XA(o);if(e&&!/\d/.test(c(o)))return{element:e};let r=St(o,1),n=YA(o,r)??r.find(Xc)??r.find(KA);
if(n)return hg(n,r);let s=St(o,-1).filter(Xc);if(s.length)return s.length===1?hg(s[0],[]):null;if(Bt.has(I(o))||zA(k(o)))
return null}return null}function ZA(t,o){let e=t.split(`
`);for(let[r,n]of e.entries()){if(!o.isIn(n))continue;let s=e.slice(r,r+2).join(`
`),i=[...s.matchAll(/[\s:=]+/g)].find(a=>o.isIn(s.slice(0,a.index)));if(i)return dt(s.slice(i.index).replace(/^[\s:=]+([-–—]\s+)?/,
""))}return""}function hg(t,o){if(W(t)){let r=p(t).filter(n=>B(n)&&K(n));if(r.length===1&&(r[0]===t||!tt(t,B)))return{element:r[0]};
if(!Ft(t))return{element:t,text:tt(t,n=>bt(n)||ue(n))}}let e=W(t)?t:k(t);return e&&{element:e,text:tC(t,o)}}function QA(t){
return W(t)?ue(t)?" ":re(t)+bo(t,o=>ue(o)?" ":Re(o)):Ht(t)?t.data:""}function tC(t,o){let e=s=>W(s)&&!Ot(s)&&(!Ft(s)||s!==
t&&M(s)),r=t;for(;Ht(r.previousSibling)&&o.includes(r.previousSibling);)r=r.previousSibling;let n="";for(let s=r;s&&!e(s);s=
s.nextSibling){let i=QA(s);if(n.trim()&&/:\s*$/.test(i))break;n+=i}return Dt(n.replace(/\s+/g," ")).replace(/^[\s:=]+/,"")}
function gg(t,o){let e=l(t),r=s=>o>0?l(s).top-e.bottom:e.top-l(s).bottom,n=s=>(B(s)||s.localName==="td"||rt(s))&&C(s)&&!ue(
s)&&r(s)>-VA&&r(s)<GA&&Pt(l(s),e);for(let s=k(t);s;s=k(s)){let i=p(s).filter(n);if(i.length)return{element:i.reduce((a,d)=>r(
d)<r(a)?d:a)}}return null}var oC=3e3,Fr=H("button","link"),vi=t=>[...po(t).filter(([o])=>o!=="shown"&&o!=="row").map(([,o])=>o),...["name","id","a\
utocomplete","type"].map(o=>y(t,o))].join(" "),we=t=>ot().filter(o=>t(o)&&K(o)&&!_t(o)),_o=t=>o=>po(o).some(([e,r])=>e!==
"hint"&&t.test(r.replace(/[^\p{L}\p{N}×]+/gu," ").trim()));function je(t,...o){for(let e of o){let r=t.filter(e);if(r.length)
return r}return[]}var Yc=()=>!0,Jc=t=>U(t,"input")&&/^(text|email|tel|search)$/.test(t.type),Bn=t=>Jc(t)&&(t.type==="sea\
rch"||go(t)==="searchbox"||!!f(t,"[role=search], search")||bs.test(vi(t))),Og=t=>Bn(t)||fn.test(vi(t)),Dr=t=>t.form??f(k(
t),o=>p(o).some(e=>bt(e)&&c(e)))??document.body;function Zc(){let t=we(n=>n.localName==="input"&&n.type==="password"),o=t.
filter(n=>t.filter(s=>Dr(s)===Dr(n)).length===1),e=n=>y(n,"autocomplete")!=="new-password";return je(o,n=>e(n)&&p(Dr(n)).
filter(Fr).some(_o(Tr)),e,Yc)}var bg=[t=>y(t,"autocomplete").includes("username"),t=>Wu.test(vi(t))];function wg(){let t=Zc(),
o=we(e=>Jc(e)&&!Bn(e));if(!t.length){let e=n=>bt(n)&&(_o(Tr)(n)||_o(aa)(n)),r=o.filter(n=>p(Dr(n)).some(e));return je(r,
...bg,()=>o.length===1)}return t.flatMap(e=>{let r=p(Dr(e)),n=o.filter(s=>r.includes(s)&&r.indexOf(s)<r.indexOf(e));return je(
n,...bg,Yc).slice(-1)})}function eC(){let t=Zc()[0]??wg()[0];if(!t)return we(Fr).filter(_o(Tr));let o=Dr(t),e=we(n=>bt(n)&&
(n.form===o||_(o,n))),r=e.filter(n=>n.type==="submit"&&n.form);return je(e,n=>r.includes(n)&&_o(Tr)(n),_o(Tr),_o(aa),n=>r.
length===1&&n===r[0])}function xg(){let t=je(we(Jc),Bn,o=>fn.test(vi(o)));return je(t,o=>!f(o,"header, nav, aside, foote\
r"),Yc)}function rC(){let[t]=xg();if(!t)return we(Fr).filter(_o(gs));let o=t.form??k(k(t));return we(e=>Fr(e)&&_(o,e)).filter(
_o(Mu))}function nC(){let t=To().at(-1);if(!t)return[];let o=n=>Fr(n)||Qt(n)&&!p(n).some(M),e=we(n=>_(t,n)&&o(n)),r=n=>Mn(
n)||!et(n)&&X(n,z.close);return je(e,_o(ms),r,_o(Nu),_o(hs)).slice(0,1)}function sC(t){let o=f(t,e=>Os.test(`${eo(e)} ${y(
e,"aria-label")} ${c(e)}`));return!o||c(o).length>=oC?!1:window!==top||!o.matches("html, body, main")}function iC(){let t=[
Fu,Bu,Hu].map(_o),o=we(e=>Fr(e)&&t.some(r=>r(e)));return je(o.filter(sC),...t)}var Hn=new m([["user name field",wg],["pa\
ssword field",Zc],["log-in button",eC],["search field",xg],["search button",rC],["dialog's close button",nC],["button th\
at accepts cookies",iC]]),Br=t=>t.filter(o=>(o==="dialog"?To():Hn.get(o)?.())?.length);var Ai=class{found=new m;constructor(o,e){this.query=o,this.roots=e}inside(){return this.roots.flatMap(p)}covers(o){return zt(
this.roots,o)}aimsAt(...o){return o.includes(this.query.aim)}add(o,e,r=[],{line:n,...s}={}){let i=this.found.get(o)??{element:o,
role:e,names:[],lines:[]};i.names.push(...r),n&&i.lines.push(n),this.found.set(o,Object.assign(i,s))}addControl(o,e){this.
add(o,I(o)??"text",e,{control:M(o)||Qt(o)})}addRegion(o,e,r){this.add(o[0],e,[r],{extent:o,region:!0})}},xe=(t,o)=>o.map(
e=>[t,e]);var aC=300,cC=Et(()=>{let t=o=>!f(o,"nav, aside, header, footer")&&C(o);return new u([...Bt].filter(o=>ot().some(e=>I(e)===
o&&t(e))))});function Qc(t,o,e){if(I(t)==="row")return!0;let r=f(o,vt);return r&&_(r,t)&&c(r).length<2*c(t).length?!1:I(
t)===e||Qo(t)||p(t).some(i=>bt(i)&&!_(i,o))&&c(t).length<aC&&At(o)===c(o)?!0:!cC().has(e)||X(t,e)}function lC(t,o,e){if(Bt.
has(e)){let r=Go(o,e)??(t.aimsAt("miss")&&!Jt(o)?o:null);return r&&Qc(r,o,e)?r:null}return e==="dialog"?ro(o):e==="alert"||
e==="status"?f(o,vt):f(o,H(e))??(e==="section"?Go(o,"card"):null)}function fC(t,o){let e=f(t,s=>s===o||!Ft(s))??o,r=!Ft(
t)||M(t)||re(t),n=c(t).split(`
`).filter(s=>r||s===At(t));return[tt(e,M),...n]}function Ci(t,o,e){let r=(n,s)=>{let i=e==="row"?Ds(n):null,a=i?.[0]??lC(
t,n,e);if(!a||!t.covers(a))return;let d=s??At(n),P=s===null?[d,...fC(n,a)]:[d],D=Bt.has(e)&&I(a)!==e,G=i||e==="row"&&Od(
a)||Gt(a);t.add(G[0],e,xe("prose",P.filter(Boolean)),{line:d,region:!0,guessed:D,extent:G})};for(let n of qt(o,t.roots))
r(n,null);for(let n of t.inside())!U(n,"input")||!ct(n)||n.type==="password"||o.isIn(n.value)&&!Bn(n)&&C(n)&&r(n,n.value)}var uC=12,pC=4,dC=8,mC=12;function hC(t,o){if(I(o)==="row")return!1;let[e,r]=xt(o);return r&&!nt(l(e),l(r))?!0:qt(t,[o]).
some(n=>t.is(c(n)))}function gC(t,o){let e=V(o).findLast(H("list")),r=f(o,H("table"))??k(e??null)??k(k(o))??k(o)??o,n=q=>!_(
o,q)&&(l(q).top<l(o).top||s(q)),s=q=>q.matches("[role=columnheader], thead *")&&f(q,H("table"))===r,i=q=>p(q).filter(ut=>ut.
matches("th, [role=columnheader], thead td")&&n(ut)&&t.hasWords(c(ut))),[a]=I(r)==="table"?me(r):[];if(a&&En(a))return i(
a);let d=i(r);if(d.length||p(r).some(he))return d;let P=i(k(k(r))??r),D=P.length?P:qt(t,[r]).filter(n).filter(Tg).slice(
0,1);if(D.length)return D;let G=bC(t,r);return G.length?G:OC(t,o)}function bC(t,o){let e=V(o,dC).find(i=>St(i,-1).filter(
W).some(c)),r=e&&St(e,-1).filter(W).find(c);if(!r||Math.abs(l(e).top-l(r).bottom)>mC)return[];let n=p(r).filter(i=>rt(i)&&
C(i));return n.every(i=>nt(l(i),l(n[0])))?qt(t,[r]).filter(Tg).slice(0,1):[]}function OC(t,o){let e=r=>t.is(c(r))&&Sg(De(
r),o);return qt(t,[Ua(o)]).filter(e).slice(-1)}var Sg=(t,o)=>!!t&&!!o&&l(t).top<l(o).top&&f(t,H("table"))===f(o,H("table"))&&
$a(t,o);function Eg(t){let o=De(t);if(!o||p(o).some(ct))return[];let[e]=xt(o).filter(n=>_(n,t)),r=n=>{let[s]=Rt(l(J(n)));
return l(e).left<s&&s<l(e).right&&Sg(o,De(n))};return!e||dt(c(e))!==c(t)?[]:p(Ua(o)).filter(n=>B(n)&&K(n)&&r(n))}var Tg=t=>V(
t,pC).some(o=>[...St(o,-1),...St(o,1)].some(e=>nt(l(e),l(o))));function vg(t){let[o,...e]=xt(t);return e.some(r=>nt(l(r),
l(o)))}function wC(t,o){let e=f(o,s=>vg(k(s)??s)&&Y(k(s)??s).length>1),r=e?xt(k(e)??e).filter(s=>s!==e&&c(s)):[],n=s=>Rt(
l(s))[0]>l(t).left&&Rt(l(s))[0]<l(t).right;return I(t)!=="cell"&&r.some(s=>nt(l(s),l(o))&&n(s))}function Ag(t,o){let[e]=o,
r=o.length>1&&Ds(e)?.[1]===o[1];if(!r&&hC(t,e))return[];let n=r?o:Gt(e).flatMap(xt);return[...new u(Gt(e).flatMap(s=>gC(
t,s)))].flatMap(s=>{let i=l(s).left+Math.min(l(s).width/2,uC),a=yg(i,n,s);for(;a&&wC(a,s);)a=vg(a)?yg(i,xt(a),s):void 0;
return a?[{cell:a,header:s}]:[]})}function yg(t,o,e){let r=o.filter(d=>l(d).left<=t&&t<l(d).right),n=f(e,H("cell"))??e,s=d=>Math.
abs(l(d).left-l(n).left)+Math.abs(l(d).right-l(n).right),i=n.getAttribute("aria-colindex");return i&&o.find(d=>d.getAttribute(
"aria-colindex")===i)||r.sort((d,P)=>s(d)-s(P))[0]}function Cg(t){let o=De(t),e=o?xt(o):[],r=e.find(a=>lt(c(a)));if(!o||!r||c(r)!==c(t)||!_(r,t))return[];let[n,s]=p(o).filter(
a=>B(a)&&!$t(a)&&K(a)),i=e.slice(e.indexOf(r)+1).find(a=>n&&_(a,n));return i&&!s&&c(i)===c(n)?[n]:[]}function Rg(t,o){let[
e,r,n]=[yo(t),l(t),l(J(o))],s=f(t,q=>_(q,o)),i=q=>e.some(ut=>_(ut,q));if(!s||!i(s)||!nt(r,n))return e;let a=w(s).direction===
"rtl",d=(q,ut)=>a?q.left>=ut.right:q.right<=ut.left;if(d(n,r))return[];let P=q=>rt(q)&&C(q)&&d(l(q),n),D=St(s,1).filter(
W).filter(i),G=D.findIndex(q=>p(q).some(P));return[s,...G<0?D:D.slice(0,G)]}var xC=120,yC=4;function Lg(t,o){for(let e of t.inside())vC(t,o,e);for(let e of qt(o,t.roots))CC(t,o,e)}var Ng=t=>t.hasAttribute(
"aria-label")||t.hasAttribute("title")||t.hasAttribute("aria-labelledby");function SC(t,o){let e=I(t);return e==="option"&&
t.localName==="option"?o.aim==="option"||o.role==="option":ve.has(e)||e==="image"||t.localName==="output"||Ng(t)}var EC=t=>!B(
t)&&!Ng(t)&&!t.firstElementChild&&!oo(t)&&!Ce().has(t)&&t.localName!=="input"&&!t.labels?.length&&/\p{L}{2}/u.test(t.textContent);
function TC(t,o){let e=bt(t)&&y(t,"aria-labelledby")?f(t,"[aria-level]"):null,r=e&&Ne(e);return!!r&&!_(t,r)&&o.is(tt(r,M))}
function vC(t,o,e){if(t.query.role==="image"&&e.localName==="svg"&&AC(t,o,e),!SC(e,t.query)||EC(e)&&!o.hasWords(e.textContent))
return;let r=M(e);if(!t.query.role&&TC(e,o))return;let n=po(e).filter(([s,i])=>o.hasWords(i)&&(s!=="text"||r));!n.length||
!K(e)||wr(e)||(r||I(e)==="image"||!f(e,M))&&t.addControl(e,n)}function AC(t,o,e){let r=ae(e).filter(([n,s])=>n!=="text"&&
o.hasWords(s));r.length&&K(e)&&t.add(e,"image",r)}function CC(t,o,e){let r=t.aimsAt("click","point")?_f(e):null;if(r){t.
add(r,"text",[["line",At(e)]],{control:!!ko(r)});return}t.aimsAt("upload")&&LC(t,e),NC(t,o,e),RC(t,o,e);let n=kC(e);if(n&&
t.covers(n)&&MC(t,e,n),n&&t.found.has(n)&&!_C(e,t.query.role))return;let s=IC(e,t.query.role);FC(t,e,s),!n&&!s&&BC(t,o,e),
!(n&&M(n))&&t.aimsAt("type")&&o.is(c(e))&&GC(t,e)}function RC(t,o,e){if(!t.aimsAt("anchor"))return;let r=tt(e,M);r!==c(e)&&
!M(e)&&o.is(r)&&t.add(e,"text",[["prose",r]],{line:At(e)})}function LC(t,o){for(let e of V(o,yC)){let[r,n]=p(e).filter(a=>a.
matches("input[type=file]"));if(n)return;if(!r)continue;let s=nt(l(r),l(o))&&Pt(l(r),l(o))&&!C(r),i=b(e).borderTopStyle===
"dashed"&&!ko(o);(s||i)&&t.addControl(r,xe("line",[At(o),c(o)]))}}function NC(t,o,e){if(!(!t.aimsAt("type","set","choose",
"toggle")||!o.is(c(e))))for(let r of[...Eg(e),...Cg(e)])t.covers(r)&&!Yt(r).some(c)&&t.addControl(r,[["row",c(e)]])}var _C=(t,o)=>o===
"cell"||o==="alert"||o==="status"||!!f(t,gt);function IC(t,o){return o==="cell"?f(t,H("cell")):f(t,o==="alert"||o==="sta\
tus"?vt:gt)}function kC(t){let o=ko(t);return!o||M(o)?o:f(t,e=>{let r=k(e);return e===o||!r||I(r)==="list"||c(r)!==c(e)&&
re(e)})}function MC(t,o,e){let r=At(o);if(B(e)&&!$t(e))t.add(o,"text",[["prose",c(o)]],{line:r});else{let n=c(e).includes(
r)?r:c(e),s=n.includes(`
`)&&c(e).startsWith(n)?[dt(n)]:[];t.aimsAt("click")&&PC(o,e)&&s.push(c(o));let i=t.aimsAt("choose","set")&&gn(e);t.add(e,
i?"dropdown":I(e)??"text",xe("line",[n,...s]),{line:r,control:!0})}}var PC=(t,o)=>o.matches("summary, [aria-expanded]")&&
!gn(o)&&c(o).startsWith(c(t));function DC(t,o,e){return o?o===f(t,gt)?"heading":vt(o)??I(o)??"text":e==="heading"&&oi(t)?
"heading":"text"}function FC(t,o,e){let r=e??o,n=xe("prose",[c(r),tt(r,Vt)]);t.add(r,DC(o,e,t.query.role),n,{line:At(o)})}
function BC(t,o,e){let r=c(e).replace(/\(\w+\)/,"");if(!o.is(r))return;let n=f(e,"label")?.control;if(n&&K(n)&&!t.aimsAt(
"choose"))return;let s=$C(t,e);if(s)t.add(s,"dropdown",[["nearby",c(e)]],{control:!0,guessed:!0});else if(t.aimsAt("cont\
ent")){let i=Pr(e,o,"next to");if(!i)return;t.add(i.element,I(i.element)??"text",[["nearby",c(e)]],{text:i.text})}else t.
aimsAt("choose","toggle","set","upload","state")&&UC(t,e)}function HC(t){return f(t,WC)?!1:M(t)?K(t):C(t)&&(Qt(t)||tr(t))}
var WC=t=>t.matches("a[href]:not([role], [aria-haspopup], [aria-expanded])")&&/^(?!#|javascript:)./i.test(y(t,"href"));function _g(t){
let o=r=>l(J(r)).bottom<=l(t).top,e=yo(t).flatMap(p).find(r=>!_(r,t)&&HC(r)&&!o(r));return e&&l(J(e)).top-l(t).top<=xC?e:
null}function $C(t,o){let e=t.query.role==="dropdown";if(!e&&!t.aimsAt("content","set"))return null;let r=(e||f(o,"label"))&&
_g(o);return r&&nr(r)?r:null}function UC(t,o){let e=_g(o);if(!e)return;let r=M(e)&&c(e)&&!e.matches("[aria-haspopup], [a\
ria-expanded]");if(t.aimsAt("state")&&r&&Zo(e)===null)return;let n=["nearby",c(o)];if(sp(e)&&t.aimsAt("choose","set")){let s=Rg(
o,e);s.length&&t.addRegion(s,"dropdown",n)}else B(e)||t.add(e,VC(e,t.query.aim),[n],{control:!0,guessed:!0})}function VC(t,o){
return o==="toggle"&&Zo(t)!==null?"switch":o==="choose"?"dropdown":"button"}function GC(t,o){if(!Jt(o)&&!f(o,gt))return;
let[e,r]=yo(o).flatMap(p).filter(n=>ct(n)&&K(n));!e||r||t.found.has(e)||!Yt(e).some(c)&&!y(e,"placeholder")&&t.addControl(
e,[["hint",c(o)]])}var jC=3,tl=({effect:t,playState:o})=>o==="running"&&t?.getComputedTiming().endTime===1/0,qC=t=>t.getKeyframes().some(o=>o.
rotate??/rotate/.test(`${o.transform}`));function KC(t){return[...m.groupBy(t,({target:e,pseudoElement:r})=>r?e:e?.parentElement)].
flatMap(([e,r])=>r.length>=jC?[e]:[])}var Ig=Et(()=>{let t=document.getAnimations().filter(tl).map(({effect:r})=>r),o=at(
document,"animateTransform[type=rotate][repeatCount=indefinite]"),e=[...t.filter(qC).map(({target:r})=>r),...KC(t),...o].
filter(W);return new u(e.map(r=>f(r,"svg")??r).filter(r=>!c(r)))}),kg=t=>X(t,z.spinner)||t.matches("[role=progressbar]:n\
ot([aria-valuenow])");var zC=.45,XC=.7,YC=.6,ol=60,JC=200,Dg=t=>t==="header"||t==="footer"||t==="sidebar",ZC=t=>/^(fixed|sticky)$/.test(b(t).position);
function Fg(t){let{width:o,height:e}=l(t);return e>o&&o<zC*document.documentElement.clientWidth}function Bg(t,o){let{top:e,
bottom:r,left:n,right:s,width:i,height:a}=l(t),{clientWidth:d,clientHeight:P,scrollHeight:D,scrollTop:G}=document.documentElement;
if(o==="sidebar"){let mo=Math.min(Math.abs(n),Math.abs(d-s));return Fg(t)&&a>XC*P&&mo<ol}if(a>JC||i<YC*d)return!1;let[q,
ut]=f(t,ZC)?[0,P]:[-G,D-G];return Math.abs(o==="header"?e-q:ut-r)<ol}var Mg=(t,o)=>new RegExp(`(^|\\s)((${Pl})-)?${o}(\\s\
|$)`).test(eo(t));function Pg(t,o){let e=o!=="footer"&&t.matches("nav, [role=navigation]");return o==="sidebar"?(e||X(t,
z.sidebar))&&Fg(t):!e&&!X(t,o==="header"?z.topBar:z.bottomBar)?!1:Bg(t,o)&&!ro(t)&&!p(t).some(H(o))}function Hg(t,o){if(!Dg(
o))return!1;let e=r=>I(r)===o||Mg(r,o)||Pg(r,o);return Mg(t,o)||Pg(t,o)&&!f(k(t),e)}function Wg(t){if(!Dg(t))return[];let o=r=>So(
r)||/^[1-9]/.test(b(r)[l(r).left>ol?"borderLeftWidth":"borderRightWidth"]),e=r=>Bg(r,t)&&C(r)&&o(r)&&!ro(r);return Tn(ot().
filter(r=>!I(r)&&e(r)&&p(r).some(st)))}var QC=H("list","table"),tR=H("list","table","form");function $g(t,o){if(Bt.has(o)){let e=o==="row"&&t.query.within?fd(t.
roots):null;for(let r of e??Ya(t.roots,o).map(Gt))t.add(r[0],o,[],{extent:r})}else if(o==="dialog"){let e=t.inside();for(let r of To())
e.includes(r)&&t.add(r,o)}else if(o==="alert"||o==="status"||o==="text")rR(t,o);else{o==="dropdown"&&eR(t);for(let e of t.
inside())t.found.has(e)||cR(t,e,o);oR(t,o)}}function oR(t,o){if(!(t.found.size||t.query.within))for(let e of Wg(o))t.add(
e,o,[],{guessed:!0})}function eR(t){let o=t.inside().filter(e=>gn(e)&&K(e));for(let e of o)t.add(e,"dropdown",[],{control:!0,
guessed:!0})}function rR(t,o){for(let n of t.inside()){let s=vt(n);!s||!C(n)||!(c(n)||t.aimsAt("content"))||t.add(n,s,[],
{guessed:I(n)!==s||!c(n)})}let[e,r]=t.roots;o==="text"&&!t.found.size&&!r&&e!==document.documentElement&&t.add(e,"text")}
function nR(t,o){if(K(o)||QC(o)&&!Ot(o))return!0;let e=k(o);return t.aimsAt("upload")&&o.type==="file"&&!!e&&C(e)}function sR(t){
let o=J(t);if(o===t||c(o))return!1;let e=p(o).filter(C),r=e.filter(n=>n.localName==="svg");return r.length>0&&r.every(n=>/^rgba\(.*, 0\)$/.
test(b(n).color))&&!e.some(So)}function iR(t){if(sR(t))return!0;if(b(t).opacity!=="0")return!1;let o=p(k(t)??t).slice(1).
filter(e=>e!==t);return o.length>0&&!o.some(C)}function aR(t,o,e){let r=I(o)??(o.localName==="svg"&&t.aimsAt("miss")?"im\
age":null);if(e==="editor"&&r==="field"&&o.localName==="textarea")return e;let n=ve.has(e)&&ve.has(r)&&o.localName!=="op\
tion";return r===e||n?r:(!r||r==="menu"||e==="sidebar")&&Hg(o,e)?e:null}function cR(t,o,e){let r=aR(t,o,e);if(!r||!nR(t,
o)||wr(o))return;let n=tR(o)&&!!f(k(o),"nav, aside, header, footer, [role=navigation]"),s=H("header","footer")(o)&&!!f(o,
"article, section")&&!t.query.within,i=r==="button"&&ig(o),a=r!==I(o)||n||s||i||iR(o);if(I(o)==="table"){let d=me(o);t.add(
d[0],r,[],{extent:d,guessed:a||lR(o)})}else t.add(o,r,[],{control:M(o),guessed:a})}function lR(t){let o=t.localName==="t\
able"?[]:p(t).filter(H("row"));return o.length>0&&o.every(e=>de(e).length===1)}function Ug(t,o){if(!/^[a-z]+( [a-z]+)?$/i.
test(o))return;let e=$u.test(o),r=e?z.spinner:o.toLowerCase().replace(" ","-");for(let n of t.inside())(e&&(go(n)==="pro\
gressbar"||n.matches(Kt.spinner)||Ig().has(n))||X(n,r))&&C(n)&&t.add(n,t.query.role??"image",[["aria",o]])}function fR(t,o){let e=c(t).split(`
`).map(no).filter(Boolean);return no(o)?e.some(r=>no(o).includes(r)):!e.length}function Vg(t,o,e){let{role:r}=t.query;if(!ve.
has(r)&&r!=="heading"&&!(r===null&&t.aimsAt("click","point")))return;let n=[...t.found.values()],s=e.match(/\p{S}/gu)??[],
i=([,a])=>o.is(a)&&s.every(d=>a.includes(d));if(!n.some(({control:a,names:d})=>a&&d.some(i)))for(let a of t.inside()){if(!(r?
I(a)===r:M(a))||B(a)||!fR(a,e)||!K(a))continue;let P=vu(a);o.is(P)&&t.addControl(a,[["title",P]])}}var uR=H("table","list","row","item","card"),Gg=t=>t==="dialog"?Jo:H(t);function jg(t,o,e){let r=Gg(e);for(let n of t.inside()){
let s=qg(n).find(a=>a&&o.hasWords(a));if(!s||Ot(n)||M(n)&&!n.matches("[role=listbox]"))continue;let i=I(n)==="table"?me(
n):[n];t.addRegion(i,r(n)?e:"section",["aria",s])}for(let n of qt(o,t.roots))wR(t,n,e)}var qg=t=>[...Ro(t),y(t,"aria-lab\
el"),t.localName==="iframe"?y(t,"title")||y(t,"name"):""];function pR(t){let o=f(t,r=>gt(r)||r.matches("legend, caption,\
 summary"))??t;return f(t,r=>M(r)||nr(r))&&o===t&&!ei(t)?null:o}var dR=(t,o)=>!!f(t,"td, th, [role=columnheader]")||o.length===
1&&c(o[0])===c(t);function mR(t,o,e){if(e==="section")return{extent:o,role:e};let r=Gg(e),n=Tn(o.flatMap(p).filter(a=>r(
a)&&!Ot(a))),s=e==="table"&&n.length?me(n[0]):n.slice(0,1);if(n.length&&n.every(a=>s.includes(a)))return{extent:s,role:e};
let i=e==="form"&&!n.length&&f(t,r);return{extent:o,role:i?e:"section"}}function Kg(t){let[o,e]=[t.closest("th, td"),t.closest(
"table")];return o&&e?.rows[0].cells.length===1&&e.rows[0].cells[0]===o&&e.rows.length>1&&(o.matches("th, [colspan]")||Jt(
t))?e:null}var hR=(t,o)=>!!Kg(t)||Jt(o)>0&&!f(t,"td, th, li, [role=columnheader]");function gR(t,o){if(f(o,vt))return!0;
let e=tt(o,r=>Vt(r)||M(r)).replace(/\([^)]*\)/,"");return t.aimsAt("see")&&!It(t.query.name??"").is(e)}function bR(t){let[
o,e]=Y(t).filter(n=>c(n)&&!M(n)),r=!!e&&nt(l(o),l(e))&&!rt(t);return uR(t)||r||Fo(t).filter(c).length>1}function OR(t,o,e,r){
let n=e.flatMap(p).filter(s=>!_(r,s)&&(!_(s,r)||I(s)===o)&&!Ot(s));return o==="form"?n.some(s=>B(s)||I(s)===o):o!=="tabl\
e"&&o!=="list"?!0:n.some(bR)||t.aimsAt("miss")&&n.filter(rt).length>1}function wR(t,o,e){let r=pR(o),n=e==="dialog"?ro(o):
null;if(!r||e==="dialog"&&!n)return;let s=n??Kg(o),i=s?[s]:yo(r),a=hR(o,r)?"label":"nearby";if(a==="nearby"&&!n&&(dR(o,i)||
gR(t,r)))return;let d=mR(o,i,e);if(!(t.aimsAt("see","miss")&&!OR(t,e,i,r)))for(let P of xR(r,o))t.addRegion(d.extent,d.role,
[a,P])}function xR(t,o){let e=tt(t,n=>Vt(n)||M(n)),r=ei(o)&&re(o)&&c(t).startsWith(c(o));return new u([c(t),e,...r?[c(o)]:
[]])}function zg(t,o,e){let[r]=t.roots,n=Ag(o,t.roots);for(let{cell:s,header:i}of n)t.add(s,e,xe("label",[c(i),tt(i,Vt)]));
if(!(n.length||I(r)==="row"))for(let s of qt(o,t.roots)){if(!o.is(c(s))&&!c(s).includes(":"))continue;let i=Pr(s,o,"next\
 to");!i||!t.covers(i.element)||t.add(i.element,e,[["label",c(s).split(":")[0]]],{text:i.text})}}function Xg(t,o){for(let e of t.
inside()){if(!e.matches("fieldset, [role=radiogroup], [role=group]")||!e.querySelector("[type=radio], [role=radio], [ari\
a-pressed]"))continue;let r=e.querySelector("legend")?.textContent??"",n=[...qg(e),r].filter(s=>s&&o.hasWords(s));n.length&&
C(e)&&t.add(e,"dropdown",xe("label",n),{region:!0})}}var Yg=fo("section","form","table","list","menu","dialog","frame","sidebar","header","footer"),yR=/^((expand|collapse) )?(arrow|caret|chevron|triangle|expander|expand|collapse|plus)$/i;
function Jg(t,o){let{name:e,role:r,containing:n}=t.query,s=SR(t);if(s)for(let i of s)t.add(i,I(i)??"text",[],{control:!0});else
r==="page"?t.add(document.body,r,[],{region:!0}):o&&e===null&&(r==="text"||r==="cell")?ER(t,o,r):n!==null?Ci(t,It(n),r):
e===null?$g(t,r):(AR(t,e),yR.test(e)&&t.aimsAt("click","point")&&TR(t,e,o))}function SR(t){let{css:o,test_id:e,role:r}=t.
query;if(o){let i=a=>K(a)||t.aimsAt("upload")&&a.type==="file";return t.inside().filter(a=>a.matches(o)&&i(a))}if(e)return t.
inside().filter(i=>Or.some(a=>i.getAttribute(a)===e)&&K(i));let n=r&&Hn.get(r),s=i=>r==="password field"||r==="log-in bu\
tton"||!t.aimsAt("miss")||pg(i)&&!io(i);return n?n().filter(i=>t.covers(i)&&s(i)):null}function ER(t,o,e){let{anchor_name:r,
relation:n}=t.query,s=Pr(o,It(r??c(o)),n);s&&t.add(s.element,e,[],{text:s.text,placed:!0})}function TR(t,o,e){let r=e??(t.
query.within?t.roots[0]:null),n=r&&Ji(r);n&&t.add(n,"button",[["hint",o]],{control:!0,placed:!0})}function vR(t){let{role:o}=t.
query;return Yg.has(o)?o:o==="column"||!o&&t.aimsAt("scope","drop")?"section":null}function AR(t,o){let{role:e,within:r}=t.
query,n=It(o);if(e&&Bt.has(e)){Ci(t,n,e);return}r&&(e==="column"||e==="cell")&&zg(t,n,e);let s=e==="column"&&!!r&&t.roots.
some(i=>Bt.has(I(i)));!t.found.size&&!s&&CR(t,n,o)}function CR(t,o,e){let{role:r,quoted:n}=t.query,s=vR(t);s&&jg(t,o,s),
!r&&t.aimsAt("scope")?Ci(t,o,"item"):(!Yg.has(r)||t.aimsAt("click","expand","choose","point"))&&Lg(t,o),Vg(t,o,e),t.aimsAt(
"miss")&&!n&&Ug(t,e),t.aimsAt("choose","set","content")&&Xg(t,o)}function el(t){let o=Oo(t.within),e=Q(t.anchor);if(!o||t.anchor&&!e)return null;let r=new Ai(t,o);Jg(r,e),r.found.size||
ts();let n=r.aimsAt("see","miss")&&((t.name??t.containing)!==null||Bt.has(t.role)),s=[...r.found.values()].filter(a=>!(n&&
IR(a))).filter(a=>!(t.aim==="see"&&NR(a))).filter(a=>!_R(r,a)),i=yi(r.aimsAt("miss")?s:kR(s));return i.flatMap(a=>{let d=e&&
!a.placed?mi(e,a.element,t.relation):[0,0];return d?[{...MR(r,a,i.length),distance:d}]:[]})}function NR({element:t,role:o,
control:e,lines:r}){if(o==="image"&&Fp(t))return!0;let n=J(t);return(o==="image"||!!e&&(!r.length||M(t)))&&_s(n)}var _R=(t,{
element:o,control:e})=>!!e&&t.aimsAt("click")&&t.roots.length===1&&mg(o,t.roots[0]),IR=({element:t,extent:o})=>(o??[J(t)]).
every(io);function kR(t){let o=t.map(({element:r})=>r).filter(B),e=new u(o.map(r=>y(r,"aria-controls")));return t.filter(
({element:r})=>!(r.id&&e.has(r.id)))}function MR(t,o,e){let{element:r,role:n,names:s,lines:i,text:a,control:d,region:P,guessed:D}=o,
G=is(o.extent??[r]),q=f(k(r),ut=>t.found.has(ut));return{ref:G,role:n,names:s,lines:i,text:a,control:d,region:P,guessed:D,
around:q&&Z(q),parent:e>1&&t.aimsAt("scope")?Z(k(r)??r):null,drawn_as_asked:e>1&&!!d&&ag(r,t.query.role),does:e>1?WR(r):
null,focused:ht()===r,typable:ct(r),upload:r.type==="file",expands:t.aimsAt("expand")&&!!rs(r),wordless:!c(r)&&!fe(r),...t.
aimsAt("see","miss")?DR(t,o):BR(t,o,e),...t.aimsAt("see","miss","scope","anchor")?{}:HR(o,G,e),...PR(t,r)}}function PR(t,o){
let e={undrawn_columns:t.aimsAt("content")&&!!fi(o)},n=(t.query.anchor?[]:li(t.roots)).find(({list:s})=>s!==o&&_(s,o));return n?
{...e,undrawn:!0,undrawn_above:n.above,undrawn_below:n.below}:e}function DR({query:t},{element:o,extent:e,role:r,lines:n}){
return n.length?{painted:t.aim==="see"?Pe(e??[o]):null}:t.name!==null||!Bt.has(r)?{}:{placeholder:(e??[o]).every(Ws),undrawn:Td(
o)}}function FR(t){let o=I(t)==="dropdown"?Zt(t,y(t,"aria-controls")):null;return!!o&&C(o)&&!_t(o)}var BR=(t,{element:o,
control:e},r)=>({behind:_t(J(o))&&!(t.aimsAt("choose","set")&&FR(o)),uninvited:r>1&&!Kc&&!!wo(),label:e&&r<=50?et(o):""});
function HR({element:t,control:o},e,r){let n=Ti(t);return r===1||r<=3&&o?{dialog:n,inspection:Lr(e),clear:!!Sr(t)}:{dialog:n}}
function WR(t){return t.onclick?null:t.localName==="a"&&/^(?!#$|#!$|javascript:)./i.test(y(t,"href"))?`link ${Jr(t)}`:!t.
form||t.type!=="submit"||!y(t,"name")||f(t,"tr, li")?null:`submit ${Z(t.form)} ${t.name}=${t.value} ${y(t,"formaction")}`}var Qg=3,tb=5,rl=H("field","editor","dropdown"),hr=t=>t.form??f(t,"form, [role=form], [role=search]");function ob(t,o,e){
let r=i=>M(i)&&i.localName!=="option"&&!_(t,i)&&K(i)&&(o||!Ge(i)),n=p(e),s=n.indexOf(t);return[n.slice(Math.max(0,s-300),
s).filter(r),n.slice(s+1,s+300).filter(r)]}var eb=t=>t===document.body||t.matches("main, header, footer")||Jo(t);function $R(t){
let o=hr(t);return _(o,t)?o:f(k(t),e=>eb(e)||ob(t,null,e).flat().length>=Qg)}function Wn(t,o){let e=o??$R(t),[r,n]=e?ob(
t,o,e):[[],[]],s=Math.min(r.length,Math.max(8/2,8-n.length));return{nearest:[...r.slice(r.length-s),...n.slice(0,8-s)],before:s,
all:r.length+n.length}}var rb=(t,o)=>p(t).some(e=>rl(e)&&!_(o,e)&&K(e));function Li(t){if(!rl(t)||hr(t))return"";for(let o of V(
k(t),tb)){if(rb(o,t))break;let e=jo(o),r=!!f(e,"label"),n=Ro(o)[0]||y(o,"aria-label")||e&&!r&&c(e);if(n)return dt(n)}return""}
function nb(t,o){let e=f(k(o[0]??t),r=>o.every(n=>_(r,n))&&(o.length>=Qg||eb(r)||r.localName==="form"));return V(e).filter(
r=>!_(r,t)).length}function sb(t,o){let{nearest:e,before:r,all:n}=Wn(t,o),s=f(t,i=>e.some(a=>_(i,a)));return{before:r,outlying:n===
8,alone:rl(t)&&!!s&&!rb(s,t)}}function ib(t){let o=[...V(t,tb)].flatMap(e=>St(e,-1));return dt(o.map(Le).find(lt)??"")}function ab(t){if(kr(t))return"";if(!Bo(t).length)return st(t)?et(t).replace(/\s+/g," "):"";let o=t.querySelector("legen\
d"),e=o?c(o):et(t);return e.includes(`
`)?"":e.replace(/\s+/g," ")}function ub(t,o){let e=Bo(t).length?"dropdown":I(t)??"text";if(!o)return{role:e,name:ab(t),marks:ao(
t)};let r=Si(ab(t),Mr(o)),n=Zo(t)!==null&&Mr(o).includes(r);return{role:e,name:n?"":r,marks:ug(ao(t),o,r)}}function UR(t,o){
let e=o.nextElementSibling??o.previousElementSibling;return!e||!p(e).some(r=>I(r)==="link"&&c(r)===c(t))}function VR(t,o){
return t.map(e=>{let r=ub(e,o);return o&&r.role==="link"&&UR(e,o)?{role:"link",marks:r.marks}:r})}function cb(t,o){if(t===
"href")return o?.replace(/[^/]*\d[^/]*/g,"*");let e=o?.replace(/\d{3,}/g,"*");return e&&t!=="value"?An(e):e}function lb(t,o){
let e=n=>n.localName!=="option"&&K(n)&&!_(t,n)&&!_(Wo(n),t),r={};for(let[n,s]of Object.entries(ao(t))){let i=n==="testid"?
Or:[n],a=[];for(let d of o.flatMap(p)){if(a.length>3)break;i.some(P=>d.hasAttribute(P))&&cb(n,ao(d)[n])===cb(n,s)&&e(d)&&
a.push(d)}a.length&&(r[n]=a)}return r}function GR(t,o=[]){return o.length<=3&&o.every(r=>r.href===t.href&&et(r))?o.map(r=>({
role:"link",name:et(r)})):[]}function nl(t){let o=hr(t),e=r=>r!==t&&M(r)&&Fe(r)===Fe(t)&&K(r);return!!o&&M(t)&&!p(o).some(
e)}function jR(t,o){if(!M(t)||!et(t))return!1;let e=It(et(t));return o.flatMap(p).some(r=>r!==t&&I(r)===I(t)&&!K(r)&&e.is(
et(r)))}function qR(t){let o=hr(t);if(!o)return null;let e=ao(o);return e.testid??e.id??e.name??""}function sl(t,o,e){let r=Ge(
t),n=e&&zt(o,t)?o[0]:r,s=lb(t,o),i=GR(t,s.href),a=ub(t,n),{nearest:d}=Wn(t,n),P=()=>o[0]===document.documentElement?s:lb(
t,[document.documentElement]),D=!e&&(!n||a.marks.id===t.id)&&Object.keys(a.marks).length>0;return{...a,kind:Fe(t),shared:Object.
keys(s).filter(G=>G!=="href"||!i.length),unique:D&&!Object.keys(P()).length,plain:!st(t),in_row:!e&&!!r,form:qR(t),only:nl(
t),dialog:Ti(t),twinned:jR(t,o),tabbed:!!document.querySelector("[role=tab]"),beside:[...VR(d,n),...i],tipped:!!kr(t),apart:nb(
t,d),box:n?"":Li(t)}}function pb([t,o]){let e=Q(t);if(!e)return null;let r=p(e).filter(s=>c(s)===(o??c(e))),n=r.find(s=>Object.
keys(ao(s)).length&&c(s));return n&&n!==e?Z(n):r[0]===e?t:null}function db({refs:t,within:o,is_row:e}){let r=so(o)??[document.
documentElement];return t.map(n=>{let s=so(n);return s&&sl(s.find(i=>Bo(i).length)??s[0],r,e)})}var XR=t=>(M(t)||rt(t))&&!io(t);function YR(t){if(M(t)&&t.localName!=="option"&&K(t))return po(t).filter(([n])=>n!=="sho\
wn").map(([,n])=>[n,I(t)??"text"]);if(!rt(t)||!C(t))return[];let o=f(t,M);return o&&c(o)===c(t)?[]:(t.firstElementChild?
[At(t),tt(t,()=>!0)]:[At(t)]).map(r=>[r,gt(t)?"heading":"text"])}function mb(t){let o=(so(t)?.flatMap(p)??ot()).slice(0,
2e4),e=new m;for(let r of o){if(e.size>=3e3)break;for(let n of XR(r)?YR(r):[])e.set(n.join(),n)}return[...e.values()].filter(
([r])=>r&&r.length<2e3)}var Ob=fo("button","link","tab","menu item","option"),wb=fo("field","editor","dropdown","slider","checkbox","radio","swi\
tch"),JR=fo("table","list","form","menu","section","sidebar","header","footer","frame"),ZR=/…|\.\.\./,QR=4,tL=60,hb=t=>t.
matches("input, textarea")&&ct(t)&&t.type!=="password"&&!Og(t)?t.value??"":"",il=(t,o)=>!f(t,vt)&&o.is(c(t).replace(/\([^)]*\)|\d+$/,
""));function oL(t,o){if(!il(t,o))return!1;let e=V(t,QR).map(s=>p(s).filter(i=>B(i)&&K(i))),[r,n]=e.find(s=>s.length)??[];
return!!r&&!n&&!Yt(r).some(c)&&!r.hasAttribute("aria-label")}function eL(t,o,e){let r=H(e);if(f(t,vt))return!1;if(f(t,r)&&
(il(t,o)||Jt(t)||e!=="section"))return!0;if(!il(t,o)&&!Jt(t))return!1;let n=i=>{let a=l(i).top-l(t).bottom;return a>-l(t).
height&&a<tL&&Pt(l(t),l(i))},s=yo(t);return ot().some(i=>r(i)&&C(i)&&(zt(s,i)||n(i)))}function gb(t,o,e){if(!e)return!0;
if(Ob.has(e))return!!ko(t)&&!B(ko(t));if(wb.has(e))return oL(t,o);if(JR.has(e))return eL(t,o,e);if(e==="dialog")return!!ro(
t);if(e==="heading")return!!Jt(t)||!!f(t,H("heading"));if(e==="cell"||e==="column")return!!f(t,H("cell"));if(!Bt.has(e))
return e==="text"||e==="alert"||e==="status";let r=Go(t,e);return!!r&&Qc(r,t,e)}function rL(t,o){return o==="button"&&t.
matches("input[type=file]")||o==="image"&&t.localName==="svg"?!0:(Ob.has(o)||wb.has(o)||o==="heading"||o==="image")&&I(t)===
o}function bb(t){if(t.matches(":user-invalid:focus"))return String(Reflect.get(t,"validationMessage"));let o=y(t,"title");
return o&&ZR.test(c(t))?o:""}function xb({words:t,role:o,within:e}){ts();let r=Oo(e)??[],n=[...new u(r.flatMap(q=>I(q)===
"row"?wd(q):q))],[s,i]=[It(t),n.flatMap(p)],a=i.filter(q=>s.isIn(hb(q))&&!Ot(q)),d=[...qt(s,n),...o?[]:a].filter(q=>gb(q,
s,o)).map(q=>f(q,ut=>!Ft(ut)||n.includes(ut))??q),P=i.filter(q=>rL(q,o)&&K(q)&&!io(J(q))),D=[...new u(d)].slice(0,40).flatMap(
q=>{let ut=gu(q,hb),mo=ut.split(`
`).filter(s.isIn);return mo.length?mo:[ut]}),G=i.filter(q=>s.isIn(bb(q))&&C(q)&&gb(q,s,o));return[...D,...G.map(bb),...P.
flatMap(Au).filter(s.isIn)]}var Un=Date,yb=Date.now,qe=null;function $n(){if(!qe?.start)return yb()+(qe?.ahead??0);let t=qe.since===null?0:yb()-qe.since;
return Math.round(Un.parse(qe.start)+t+qe.ahead)}function nL(){ft(Un,"now",$n),window.Date=Un.prototype.constructor=new v(
Un,{construct:(o,e,r)=>Reflect.construct(o,e.length?e:[$n()],r),apply:()=>String(new Un($n()))});let t=Intl.DateTimeFormat.
prototype;Rd(t,"format",o=>e=>o(e??$n())),ft(t,"formatToParts",(o,e)=>(e[0]??=$n(),o()))}function Sb([t,o]){return qe||nL(),
qe=t,o&&$m(o),!0}var Tb=new h,Ni=t=>(t&&Tb.get(t))??0;function Eb(t){t&&Tb.set(t,Ni(t)+1)}function vb(){let t=["insertRule","deleteRule",
"addRule","removeRule","replace","replaceSync"];for(let o of t)ft(CSSStyleSheet.prototype,o,(e,r,n)=>{let s=e();return Eb(
n),s});for(let o of["insertRule","deleteRule"])ft(window.CSSGroupingRule?.prototype,o,(e,r,n)=>{let s=e();return Eb(n.parentStyleSheet),
s})}function al(t){try{return[...t.cssRules].map(o=>o.cssText).join(`
`)}catch{return null}}function Ab(t,o){let e=/^https?:/.test(o.href??""),r=Ni(o)||o.href&&!e?al(o):null;return r!==null?
[r,e?o.href??"":""]:[e?`@import url("${o.href}");`:t.textContent??"",""]}var sL=9,iL=new m([["http://www.w3.org/2000/svg","svg:"],["http://www.w3.org/1998/Math/MathML","math:"]]),aL=new u(["scr\
ipt","noscript","template","meta","base","link","style","source","track","param"]),cL=new u(["iframe","frame","canvas","\
video","audio","object","embed","textarea"]),lL=/^(on.+|src(set|doc)?|(form)?action|ping|nonce|integrity|data|cite|poster|background|(xlink:)?href)$/,
fL=/^(class|id|style|for|part|slot|title|alt|placeholder|label|aria-.+)$/,Cb=/token|secret|csrf|xsrf|passw|api-?key|session|nonce|signature|captcha/,
uL=/^\s*[{[]|^.{100}|(?=[a-z]*\d)(?=\d*[a-z])[a-z\d]{16}|\w{32}/is,pL=/^[\w.+/=-]{20,}$/,dL=/token|secret|passw|(api|access|private|licen[cs]e)[ _-]?key/i,
mL=100,hL=new u(["hidden","checkbox","radio","image"]),gL="\u2022\u2022\u2022\u2022\u2022\u2022\u2022\u2022",Rb=t=>t.sheet,
Lb=t=>!("nodeType"in t),cl=new h,bL=0;function ll(t){return t?(cl.has(t)||cl.set(t,++bL),`${cl.get(t)} ${Ni(t)} ${t.disabled}`):
""}function Nb(t){return Lb(t)?()=>ll(t):W(t)?U(t,"input")||U(t,"textarea")?()=>`${Ib(t)} ${kb(t)} ${t.value}`:U(t,"img")?
()=>`${t.currentSrc} ${t.naturalWidth} ${t.complete}`:U(t,"canvas")?()=>`${t.offsetWidth} ${t.offsetHeight}`:U(t,"style")||
U(t,"link")?()=>ll(Rb(t)):null:()=>[...t.adoptedStyleSheets].map(ll).join()}function _b(t,o){if(Lb(t))return["#sheet",{media:t.
media.mediaText},[t.disabled?"":al(t)??""]];if(W(t))return OL(t,o);let e=[...fl(t),...t.adoptedStyleSheets];if(t.nodeType!==
sL)return["#shadow-root",{},e];let r=N("(prefers-color-scheme: dark)").matches?"dark":"light";return["#document",{mode:document.
compatMode,scheme:r,base:document.baseURI},e]}function OL(t,o){let[e,r]=[t.localName,Rb(t)];if((e==="style"||e==="link")&&
r&&!r.disabled&&!t.matches("[rel~=alternate]")){let[a,d]=Ab(t,r);return["style",{media:r.media.mediaText,...d&&{base:d}},
[a]]}if(aL.has(e))return["template",{},[]];let n=iL.get(t.namespaceURI??"")??"",s={...wL(t,!!n),...xL(t,o)};if(cL.has(e))
return[n+e,s,[]];if(o&&t.textContent?.trim())return[n+e,s,[o]];let i=oo(t);return[n+e,s,i?[i,...fl(t)]:fl(t)]}function fl(t){
let o=[];for(let e=t.firstChild;e;e=e.nextSibling)Ht(e)?o.push(e.data):W(e)&&o.push(e);return o}function wL(t,o){let e={};
for(let r of t.getAttributeNames()){let n=t.getAttribute(r)??"";if((r==="href"||r==="xlink:href")&&(e.href=o&&!U(t,"a")?
n:"#"),lL.test(r))continue;let s=fL.test(r)||o&&!r.startsWith("data-");e[r]=s||!(Cb.test(r)||uL.test(n))?n:""}return e}function xL(t,o){
return U(t,"input")||U(t,"textarea")?SL(t,o):U(t,"img")&&t.currentSrc?EL(t):U(t,"video")&&t.poster?{poster:t.poster}:U(t,
"canvas")?{width:String(t.offsetWidth),height:String(t.offsetHeight)}:{}}function yL(t){if(!pL.test(t.value??""))return!1;
let o=["name","id","aria-label","placeholder"].map(r=>t.getAttribute(r)),e=[...t.labels??[]].map(r=>r.textContent);for(let r=t.
parentElement;r?.querySelectorAll("input, textarea").length===1;r=r.parentElement){let n=(r.textContent??"").replace(/\s+/g,
" ");if(n.length>mL)break;e.push(n)}return dL.test([...o,...e].join())}var Ib=t=>!!t.value&&(t.type==="password"||yL(t)||
/disc|circle|square/.test(w(t).getPropertyValue("-webkit-text-security"))),kb=t=>Cb.test(`${t.getAttribute("name")} ${t.
id}`.toLowerCase())&&!t.checkVisibility();function SL(t,o){return t.type==="image"?{value:"",src:t.getAttribute("src")??
""}:hL.has(t.type??"")||!t.value||kb(t)?{value:""}:t.type==="file"?{value:_e(t).join(`
`)}:{value:Ib(t)?gL:o??t.value}}function EL(t){if(t.complete&&!t.naturalWidth)return{src:"data:image/png,"};let e=(t.currentSrc!==
t.src||t.srcset)&&t.naturalWidth&&!t.matches("[width], [height]");return{src:t.currentSrc,...e&&{width:String(t.naturalWidth)}}}var TL=12,vL={subtree:!0,childList:!0,attributes:!0,characterData:!0},Pb=Object.entries({checked:":checked",indeterminate:"\
input[type=checkbox]:indeterminate",modal:"dialog:modal","popover-open":"[popover]:popover-open",hover:":is(*):hover",focus:"\
:focus","focus-visible":":focus-visible","focus-within":":focus-within","user-invalid":":user-invalid",undefined:":not(:\
defined)"}),AL=`:is(${Pb.map(([,t])=>t).join()})`,ye=new h,pl=new u,_i=new O,Db=new u,dl=new u,ml=new u,Mb=!1;function Fb(t){
for(let{target:o,addedNodes:e}of t){let r=Ht(o)?o.parentNode??o:o;ye.has(r)&&pl.add(r);for(let n of e)_i.add(n)}}var Bb=new MutationObserver(
Fb);function CL([t,o,e],[r,n,s]){let i=Object.keys(o);return t===r&&i.length===Object.keys(n).length&&e.length===s.length&&
i.every(a=>o[a]===n[a])&&e.every((a,d)=>a===s[d])}function RL(t,o){let[e,r,n]=_b(t,o),s=Nb(t);return{node:[e,r,n.map(i=>typeof i==
"string"?i:er(i))],parts:n.filter(i=>typeof i!="string"),stamp:s,stamped:s?.(),shownInstead:o}}function Ii(t){for(let o of t)
"isConnected"in o&&!o.isConnected&&t.delete(o);return[...t]}function LL({target:t}){W(t)&&dl.add(t)}function NL(){let t=Ii(
dl).filter(o=>o!==document.scrollingElement).map(o=>[o,o.scrollLeft,o.scrollTop]);return t.unshift([document,wt.scrollX(),
wt.scrollY()]),t.filter(([,o,e])=>o||e).map(([o,e,r])=>[er(o),Math.round(e),Math.round(r)])}function _L(){let t={};for(let o of Ii(
ml).flatMap(e=>[...e.querySelectorAll(AL)]))for(let[e,r]of Pb)o.matches(r)&&(t[e]??=[]).push(er(o));return t}var IL=([t,
,o],e)=>t!=="style"&&o.some(r=>typeof r=="string"&&r.trim()&&!e?.[2].includes(r)),ul=class{nodes={};appeared=[];constructor({
fields:o,most_nodes:e},r){this.standIns=new m(Object.entries(o).map(([n,s])=>[Q(n),s])),this.room=e,this.mostAppeared=r?
0:TL}hasChanged(o){let e=ye.get(o);return!!e&&(e.shownInstead!==this.standIns.get(o)||e.stamp?.()!==e.stamped)}stale(){let o=[
...this.standIns.keys()].filter(n=>n!==null),e=ge().filter(n=>!ml.has(n)).map(n=>n.host),r=[...Ii(Db),...o].filter(n=>this.
hasChanged(n));return Ii(new u([...pl,...e.filter(n=>ye.has(n)),...r]))}noteChange(o,e,r){this.nodes[er(o)]=e,this.appeared.
length<this.mostAppeared&&W(o)&&IL(e,r)&&o.checkVisibility({visibilityProperty:!0})&&this.appeared.push(er(o))}visit(o,e){
if(--this.room<0)return;e=_i.delete(o)||e;let[r,n]=[ye.get(o),RL(o,this.standIns.get(o))];ye.set(o,n),(!r||!CL(r.node,n.
node))&&this.noteChange(o,n.node,r?.node),kL(o,n);for(let s of n.parts)(e||!ye.has(s)||_i.has(s))&&this.visit(s,!0)}};function kL(t,{
node:[o,,e],stamp:r,shownInstead:n}){(r||n)&&Db.add(t),W(t)?(e.length||o==="textarea")&&(t.scrollTop||t.scrollLeft)&&dl.
add(t):"nodeType"in t&&(ml.add(t),Bb.observe(t,vL),t.addEventListener("scroll",LL,{capture:!0,passive:!0}))}function Hb(t){
let o=!t.known.includes(ne)||!ye.has(document);o&&(ye=new h),Fb(Bb.takeRecords());let e=new ul(t,o);if(o||Mb)e.visit(document,
!0);else for(let s of e.stale())e.visit(s,!1);if(pl.clear(),[_i,Mb]=[new O,document.readyState==="loading"],e.room<0)return ye=
new h,{document:ne,is_whole:!0};let{nodes:r,appeared:n}=e;return{document:ne,nodes:r,is_whole:o,states:_L(),scrolls:NL(),
appeared:n}}var PL=4,Wb=new O,$b=new O;function Ub(t){if(!(F.loading||!co()))for(let o of t){let[e,r]=o.type==="attributes"?[[o.target],
$b]:[[...o.addedNodes],Wb];for(let n of e.filter(W))r.add(n),F.touched.size<200&&F.touched.add(n)}}function gr(t){let[o]=(t.
innerText??"").trim().split(/[\n\t]/),e=!F.before?.has(o);return!!f(t,r=>Wb.has(r)||$b.has(r)&&(e||pt(r)))}function hl(t){
if(_t(J(t)))return wo();let o=null;for(let e=ss(t);e&&!_(e,t);e=k(e))(pt(e)||b(e).position==="sticky")&&(o=e);return o}function Vb(){
let t=[...F.touched].filter(o=>o.isConnected&&C(o)).flatMap(o=>p(o).slice(0,PL)).filter(o=>(go(o)==="menu"||pt(o))&&C(o)).
find(o=>p(o).some(st)&&!Jo(o));return t?Z(t):null}function Gb(t){if(!F.filled||_t(J(t)))return!1;let o=hl(t);return!!o&&
gr(o)}var DL=`nav, header, footer, aside, label, legend, th, [role=navigation], [role=banner], ${Kt.furniture}`,FL=3;function BL(t){
let o=t;for(let r of V(k(t),FL)){if(p(r).some(n=>n!==t&&M(n)))break;o=r}let e=`${y(t,"aria-describedby")} ${y(t,"aria-er\
rormessage")}`.split(/\s+/);return[o,...e.flatMap(r=>Zt(t,r)??[])]}function HL(t){return f(t,vt)?!1:!!(t.closest("h1")&&
document.querySelector("form[method=post i]")||f(t,DL)||f(t,M))}var jb=t=>F.before&&![...F.before].some(o=>no(o).includes(
no(t))),WL=t=>[...t.childNodes,t,f(t,vt)].some(o=>o&&F.rewritten.has(o));function qb(t){let o=tc().filter(e=>!F.invalid.
has(e)).flatMap(BL);return t.flatMap(e=>so(e)??[]).flatMap(e=>(At(e)||et(e)).split(`
`).map(r=>({element:e,line:r}))).slice(0,40).map(({element:e,line:r})=>{let[n=e]=qt(It(r),[e]);return{line:r,new:jb(r),furniture:HL(
n),by_invalid_field:zt(o,n),old_message:jb(r)===!1&&!!f(n,vt)&&!WL(n)}})}var $L=["before","after","marker"],gl={text:`
`},bl=[],Kb=t=>bl[t];function zb(){let t=[],o=[],e=r=>{let n=b(r);if(n.display==="none")return;let s=!Ft(r);s&&t.push(gl);
for(let i of UL(r))o.push(gl,i);for(let i of r.matches("textarea, select")?[]:Io(r))W(i)?e(i):Ht(i)&&n.visibility==="vis\
ible"&&t.push({text:i.data,node:i});s&&t.push(gl)};return document.documentElement&&e(document.documentElement),bl=[...t,
...o],bl.map(r=>r.text)}function UL(t){let o=$L.map(e=>({text:GL(t,e),element:t,pseudo:e}));return[...VL(t).map(e=>({text:e,
element:t})),...o.filter(({text:e})=>e)]}function VL(t){return U(t,"select")?vo(t).map(o=>o.label):U(t,"img")?t.naturalWidth?
[]:[t.alt||t.title]:t.matches("input, textarea")?[t.value,t.placeholder,t.alt,..._e(t)].flatMap(o=>o||[]):[]}function GL(t,o){
if(o==="marker"&&b(t).display!=="list-item")return"";let e=o==="marker"?yr(b(t).listStyleType,t):"";return yr(w(t,`::${o}`).
content,t)+e}var qL="data-cuelog-mask",Xb="#444",ki=2,KL=["color: transparent","-webkit-text-fill-color: transparent","-webkit-text-s\
troke: 0","text-shadow: none",`background: ${Xb}`,"transition: none"],Mi=[];async function Yb({parts:t,fields:o}){Mi.splice(
0).forEach(s=>s());let e=o.flatMap(s=>[...Q(s)?.getClientRects()??[]]);for(let[s,i,a]of t){let{node:d,element:P,pseudo:D}=Kb(
s);P&&D?ZL(P,D):P?e.push(...P.getClientRects()):d&&e.push(...zL(d,i,a))}let r=e.filter(s=>s.width&&s.height).map(XL),n=!r.
length||YL(r);return qs(),Mi.length&&window!==top&&await JL(),n?r:null}function zL(t,o,e){let r=document.createRange();return r.
setStart(t,Math.min(o,t.length)),r.setEnd(t,Math.min(e,t.length)),r.getClientRects()}var XL=({x:t,y:o,width:e,height:r})=>[
Math.floor(t)-ki,Math.floor(o)-ki,Math.ceil(e)+2*ki+1,Math.ceil(r)+2*ki+1];function YL(t){let o=()=>document.createElementNS(
"http://www.w3.org/1999/xhtml","div"),e=o();e.style.cssText="all: initial !important; position: absolute !important";let r=e.
attachShadow({mode:"closed"});return document.documentElement.append(e),Mi.push(()=>e.remove()),t.every(([n,s,i,a])=>{let d=r.
appendChild(o());return d.style.cssText=`all: initial; position: fixed; background: ${Xb};
      zoom: ${1/(e.currentCSSZoom??1)}; left: ${n}px; top: ${s}px; width: ${i}px; height: ${a}px`,d.popover="manual",d.showPopover(),
d.getBoundingClientRect().width>0})}var JL=()=>new x(t=>{Ct.requestAnimationFrame(()=>Ct.requestAnimationFrame(t)),Ct.setTimeout(
t,500)});function ZL(t,o){let e=t.getRootNode(),r=`${qL}-${o}`,n=new CSSStyleSheet,s=KL.map(i=>`${i} !important`).join("\
;");n.replaceSync(`@layer { [${r}]::${o} { ${s} } }`),e.adoptedStyleSheets=[...e.adoptedStyleSheets,n],t.setAttribute(r,
""),Mi.push(()=>{t.removeAttribute(r),e.adoptedStyleSheets=e.adoptedStyleSheets.filter(i=>i!==n)})}var Ol=12,QL=`all: initial; position: fixed; pointer-events: none; padding: 0 1px; opacity: 0.85;
  font: bold ${Ol}px/1 sans-serif; color: white; background: #c2185b`,Hr=null,Jb=()=>document.createElementNS("http://ww\
w.w3.org/1999/xhtml","div");function Zb(t){Hr?.remove(),Hr=null;let o=t.flatMap(([e,r])=>{let n=Q(e),s=n&&l(J(n));return s&&
s.bottom>0&&s.right>0?{box:s,number:r}:[]});if(o.length&&document.body){Hr=Jb(),Hr.style.cssText="all: initial !importan\
t; position: absolute !important";let e=Hr.attachShadow({mode:"closed"});document.documentElement.append(Hr);for(let{box:r,
number:n}of o){let s=e.appendChild(Jb());s.textContent=String(n),s.style.cssText=`${QL}; left: ${Math.max(r.left-Ol/2,0)}\
px; top: ${Math.max(r.top-Ol/2,0)}px`,s.popover="manual",s.showPopover()}}return qs(),!0}function Qb(t){let o=ss(t);return o&&(dt(c(o))||`<${o.localName}>`)}function tO(){let t=wo();return t&&(dt(c(t))||"an ov\
erlay")}function oO(t,o){if(!o)throw new S("frameStanding must be called on a frame's element.");return!C(o)||t&&!zt(so(
t)??[],o)||io(o)?null:_s(o)?"covered":_t(o)?"behind":"in front"}var tN=20,oN=500,eN=t=>U(t,"iframe")&&/^https?:/.test(t.src)&&t.contentDocument?.URL==="about:blank"&&!t.contentDocument.
body?.firstChild&&C(t)&&Math.min(l(t).width,l(t).height)>=tN,rN=t=>kg(t)&&!f(t,"tr, li, a, button, [role=row]")&&t.getAnimations(
{subtree:!0}).some(tl),wl=t=>C(t)&&!io(t)&&ie(l(t),Co());function nN(){let o=["loading","please wait"].flatMap(r=>qt(It(
r),[document.body])).find(r=>ds.test(At(r))&&xs.test(At(r))&&wl(r));return o?`"${At(o)}"`:document.getAnimations().length>
0&&ot().some(r=>rN(r)&&wl(r))?"a spinner":at(document,"[aria-busy=true], [class*=skeleton i]").some(sN)?"a placeholder":
null}var sN=t=>(t.ariaBusy==="true"||X(t,z.skeleton))&&!c(t)&&!t.matches("img, :has(img, canvas, svg)")&&!f(t,M)&&wl(t);
function iN(){let t=at(document,"h1, h2").find(o=>Gu.test(c(o))&&C(o));return t&&!ro(t)&&c(document.body).length<oN?c(t):
null}var aN=()=>document.readyState!=="loading"&&!!document.body&&(!!document.body.innerText.trim()||ot().some(t=>I(t)&&
C(t)));function eO(){if(!aN())return{has_content:!1};let t=Br(["password field","log-in button"]);return{has_content:!0,
unloaded_frame:ot().find(eN)?.src??null,loading_sign:nN(),crash_title:iN(),is_log_in:t.includes("password field"),offers_log_in:t.
length>0}}var cN=300,lN=56,fN=24;function uN(t,o){let e=p(t);if(e.some(a=>B(a)&&K(a)))return!1;let r=o.map(a=>et(a).replace(/^[^\p{L}]+|[^\p{L}]+$/gu,
""));if(r.some(a=>_u.test(a))||e.some(a=>X(a,z.tour)))return!0;let n=o[r.findIndex(a=>Iu.test(a))];if(!n)return!1;let s=`${et(
t)} ${c(t)}`,i=r.some(a=>hs.test(a));return Uu.test(s)||Vu.test(s)&&(i||pN(f(n,pt)))}function pN(t){if(!t)return!1;let o=l(
t);return o.height<wt.innerHeight()/2&&Math.abs(Rt(o)[0]-wt.innerWidth()/2)>fN}var dN=(t,o)=>l(t).top-l(o).top<lN&&(t.matches(
"[aria-expanded=true]:not([aria-haspopup])")||ku.test(et(t))||X(t,z.minimise));function mN(t,o){let e=Mn(t)||X(t,z.closeOrDismiss),
r=e?"":ae(t).find(([,i])=>lt(i))?.[1],n=dN(t,o),s=r||et(t)||(e?"close":"")||(n?"minimise":"");return{ref:Z(t),control:{role:I(
t)??"text",name:s},declared:n}}function hN(t){if(c(t)||p(t).some(e=>I(e)==="frame"||st(e)))return t;let o=[...St(t,1),...St(
t,-1)].filter(W).filter(e=>pt(e)&&_(e,ee(e))&&p(e).some(st));return o.length===1?o[0]:t}function xl(t){let o=hN(t),e=c(o),
r=e.slice(0,cN),n=Os.test(`${eo(o)} ${e}`),s=a=>C(a)&&c(a)&&(Nr(a)||I(a)==="alert"),i=p(o).filter(a=>st(a)&&!B(a)&&C(a)&&
uo(a)&&!ao(a).href).slice(0,12);return{ref:Z(o),title:zc(o)||dt(e),raised:gr(t)||gr(o),alarming:!n&&(un.test(r)||ju.test(
r)||p(o).some(s)),about_cookies:n,tour:uN(o,i),controls:i.map(a=>mN(a,o))}}var rO=()=>document.body&&xl(document.body);var iO=48,bN=5,ON=4,yl="circle, ellipse, rect, polygon",aO="[tabindex]:not([tabindex^='-'])",wN=/^(none|rgba\(.*, 0\))$/;
function cO(t,o){let e=pe(t);return e.value&&(t.type==="password"||o.has(t))?{...e,value:"[hidden]",text:""}:e}function lO(t){
let o=po(t).flatMap(([e,r])=>e==="hint"&&r.trim()?r.trim():[]);return o.length?[`markup: ${[...new u(o)].slice(-ON).join(
" ")}`]:[]}function fO(t){let o=t.matches(yl)?b(t).fill:b(t).backgroundColor;return wN.test(o)?[]:[o]}function xN(t,o){let e=cO(
t,o),r=po(t).find(([d])=>d!=="hint"&&d!=="shown")?.[1]??"",n=vo(t).map(d=>d.label),s=[...n.slice(0,30),...n[30]?["\u2026"]:
[]],i=[.../\p{L}/u.test(r)?[]:lO(t),...r||M(t)?[]:fO(t),...t.matches("input")&&I(t)==="field"&&t.type!=="text"?[y(t,"typ\
e")]:[],...n.length?[`options: ${s.join(" | ")}`]:[]];return{element:{...e,role:I(t)??"button",name:r||(B(t)?"":c(t))},is_control:!0,
is_password:t.type==="password",notes:i}}function yN(t){let o=et(t).trim()||y(t,"title").trim(),{width:e,height:r}=l(t),
s=[...t.matches(yl)?[t.localName]:[],...lO(t),...fO(t),`${Math.round(e)}\xD7${Math.round(r)}`];return{element:{role:Math.
max(e,r)>iO?"image":"icon",name:o},notes:[...o?[]:s,...t.matches(aO)?["takes keys"]:[]]}}function SN(t,o){let e=f(t,gt)?
"heading":"text",r=[...st(t)||Zs(t)?["clickable"]:[],...Wt(t)?["scrolls"]:[]];return{element:{role:e,text:o},notes:r}}var uO=t=>st(
t)&&K(t)&&(M(t)||!(c(t).includes(`
`)||p(t).some(M)));function EN(t){let{width:o,height:e}=l(t);if(Math.min(o,e)<=bN||!C(t))return!1;if(t.localName==="svg")
return Math.max(o,e)<=iO||I(t)==="image";if(I(t)==="image"||t.matches(`canvas, ${yl}`))return!0;if(c(t)||Y(t).length||mt(
t))return!1;let{backgroundImage:r,content:n}=b(t),s=Zs(t)||t.matches(aO);return Vt(t)||s||`${r}${n}`.includes("url(")}var pO=t=>!Ft(
t)||mt(t)||H("button","dropdown")(t),sO=t=>t.localName==="label"&&!!t.control&&K(t.control),TN=(t,{told:o})=>sO(t)||o&&(!pO(
t)||!!f(t,sO)),vN=t=>(rt(t)&&!!c(t)||I(t)==="cell"&&!Y(t).length)&&C(t);function AN(t){let o=f(t,H("cell"));return o&&c(
o)===c(t)&&!Zs(t)?o:t}var CN=t=>I(t)==="row"&&!p(t).slice(1).some(H("row")),RN=t=>p(t).filter(o=>(o===t||M(o))&&uO(o)&&!_c(
o));function LN(t,o){let[e,r]=[l(J(t??o)),l(J(o))];return e.right<=r.left+1&&e.height<2*r.height&&nt(e,r)}function NN(t){
let o=[],e=(n,s,{line:i})=>{let a=o.at(-1),P={line:a&&!a.in_row&&LN(Q(a.ref),n)?a.line:o.length},D=i===null?P:{line:i,in_row:!0,
column:Nc(n)};o.push({...s,...D,ref:Z(n)})},r=(n,s)=>{if(!(o.length>=1e4))if(uO(n)||Ot(n))for(let i of RN(n))e(i,xN(i,t),
s);else if(EN(n))e(n,yN(n),s);else{let i=TN(n,s),a={line:CN(n)?o.length:s.line,told:i||vN(n)};a.told&&!i&&e(AN(n),SN(n,tt(
n,pO)),s);for(let d of Y(n))r(d,a)}};return r(wo()??document.body??document.documentElement,{line:null,told:!1}),o}function _N(t){
let o=r=>{let{value:n,choices:s=[]}=cO(r,t);return s.join(", ")||(n??"")},e=ot().filter(r=>(M(r)||I(r)==="image")&&K(r)).
flatMap(r=>[...ae(r).map(([,n])=>n),B(r)?o(r):""]);return[c(document.documentElement),...new u(e)].join(`
`)}function dO(t){let o=new u(t.map(Q));return[NN(o),_N(o)]}var El=t=>ot().filter(o=>t(o)&&C(o)),mO=t=>Ro(t)[0]||y(t,"aria-label")||dt(c(jo(t)??t));function kN(t){let o=e=>p(t).filter(
r=>e(r)&&K(r)).slice(0,20).map(et).filter(Boolean);return{name:y(t,"aria-label")||(jo(t)?mO(t):""),fields:o(B),buttons:o(
bt)}}function hO(){let t=Br([...Hn.keys(),"dialog"]),o=s=>vt(s)==="alert"&&!X(s,z.goodNews)||t.includes("password field")&&
Qs(s),e=El(s=>o(s)&&c(s)),r=e.filter(s=>!e.some(i=>i!==s&&_(s,i))),n=El(s=>s.localName==="form");return{headings:El(gt).
slice(0,5).map(c),forms:n.slice(0,5).map(kN),dialogs:To().map(mO),errors:r.slice(0,5).map(c),offers:t}}var DN="\0",FN=H("checkbox","switch"),Tl=t=>new RegExp(`^${t.split("*").map(jc).join(".*")}$`,"s");function gO({marks:t={},
name:o="",kind:e,only:r,box:n}){let s=Object.entries(t).map(([G,q])=>({key:G,pattern:Tl(An(q))})),i=o.replaceAll("*"," ").
trim(),a=i?It(i):null,d=G=>s.some(({key:q,pattern:ut})=>ut.test(An(ao(G)[q]??DN))),P=G=>M(G)&&Fe(G)===e&&(r&&nl(G)||n&&Tl(
n).test(Li(G))),D=G=>!a||G.localName==="option"?!1:(B(G)||G.attributes.length||a.hasWords(G.textContent))&&st(G)&&a.hasWords(
et(G));return G=>d(G)||(r||n)&&P(G)||D(G)}function bO({role:t,name:o="",marks:e={},beside:r=[]},n,s){let i=new u(r.map(D=>no(
D.name??"")).filter(Boolean)),a=e.href?Tl(`${e.href.replace(/\/*([?#].*)?$/,"")}/*?*`):null,d=D=>i.has(no(et(D))),P=D=>(I(
D)===t||FN(D)&&(t==="checkbox"||t==="switch"))&&(B(D)||a?.test(ao(D).href??"")||no(c(D))[0]===no(o)[0]);return n.filter(
D=>P(D)&&K(D)&&(s||!Ge(D))&&!d(D)).slice(0,100).map(D=>({element:D,shared:Wn(D,s).nearest.filter(d).length})).filter(({shared:D})=>D||
!i.size).sort((D,G)=>G.shared-D.shared).slice(0,4).map(({element:D})=>D)}function OO({role:t,kind:o,name:e="",marks:r={}}){
let n=[o,e,...Object.values(r)].join(" "),s=t==="field"||t==="dropdown",i=[...bs.test(n)?[gs]:[],...fn.test(n)?[Pu]:[]],
a=d=>i.some(P=>P.test(d.trim()));return d=>s&&i.length>0&&st(d)&&po(d).some(([,P])=>a(P))}function wO(t,o){let e=hr(t),r=(o?.
beside??[]).filter(({role:s})=>s!=="button").flatMap(({marks:s})=>s?.name??[]);if(!e||!r.length)return!1;let n=new u(p(e).
filter(B).filter(K).map(s=>ao(s).name));return r.every(s=>n.has(s))}var Di=t=>(st(t)||t.hasAttribute("aria-expanded"))&&!B(t)&&Fe(t)!=="submit"&&!/^[^#]/.test(rc(t))&&!t.matches("[aria-has\
popup=dialog], [aria-haspopup=listbox], [aria-expanded=true], [aria-selected=true]")&&C(t)&&uo(t),vl=t=>t.matches("detai\
ls:not([open]) > summary, [aria-expanded=false], [aria-haspopup], [role=tab], [popovertarget]")||bt(t)&&Du.test(et(t)),xO=t=>[
...t.attributes].filter(({name:o})=>/^data-(?!test|state)/.test(o)).map(({value:o})=>o);function BN(t){let o=t.flatMap(s=>[
s.id,...xO(s)]),e=new u(o.filter(s=>s&&!/^(true|false)$/.test(s))),r=new u(t.flatMap(s=>y(s,"aria-labelledby").split(" ")).
filter(Boolean)),n=s=>r.has(s.id)||[...["aria-controls","aria-owns","popovertarget","href"].map(i=>y(s,i)),...xO(s)].flatMap(
i=>i.split(" ")).some(i=>e.has(i.replace(/^#/,"")));return ot().filter(s=>s.attributes.length&&n(s)&&Di(s))}function HN(t,o){
let e=Y(o).filter(i=>jt(i)===jt(t)&&go(i)===go(t)),r=p(k(o)??o).filter(i=>I(i)==="tab"&&C(i));if(r.length>1&&r.length===
e.length)return r[e.indexOf(t)];let n=St(t,-1).find(W),s=n?p(n).filter(i=>st(i)&&C(i)):[];return s.length===1?s[0]:null}
function yO(t){let o=[],e=t;for(;e&&!C(e);e=k(e))o.push(e);let r=o.at(-1);if(!r||!e||o.some(i=>I(i)==="dialog"||X(i,z.dialog)))
return null;if(e.matches("details:not([open])"))return e.querySelector(":scope > summary");if(r===t)return null;let n=BN(
o.slice(1));if(n.length===1)return n[0];let s=HN(r,e);return s&&Di(s)?s:null}function SO(t){let o=Bo(t)[0]??t;if(!o.matches("input[type=radio]"))return t;let e=o.form??o.getRootNode(),r=at(e,"input\
[type=radio]").filter(i=>i.name===o.name),n=f(o,i=>r.every(a=>_(i,a)));return[f(n,"fieldset, [role=radiogroup]"),n].find(
i=>i&&Bo(i).length)??o}var WN=t=>t.matches("a, button")&&!et(t)&&p(t).every(o=>o.matches("a, button, span")&&!$N(o));function $N(t){
let{backgroundImage:o,maskImage:e}=b(t),r=["::before","::after"].map(n=>w(t,n).content);return[o,e,...r].some(n=>n!=="no\
ne")}function Fi({query:t,scope:o},e){let r=ro(e);return{ref:Z(e),control:sl(e,o,t.is_row),uninvited:!!r&&!gr(r),blank:WN(
e),with_old_fields:wO(e,t.recorded)}}var EO=(t,o)=>({...Fi(t,o),declared:vl(o)||o.hasAttribute("aria-controls")});function UN(t){
let o=t.query.described,e=Q(o);return o&&e?[{...Fi(t,e),ref:o,described:!0}]:[]}function VN(t){let{recorded:o,chooses:e,
described:r,is_row:n}=t.query;if(!o)return[];let s=t.inside.filter(gO(o)).filter(D=>D.type!=="hidden"),i=[...new u(e?s.map(
SO):s)].filter(D=>D!==Q(r)).filter(D=>st(D)||o.plain||Bo(D).length||tr(D));if(i.length>12)return[];let a=n?t.scope[0]:null,
d=bO(o,t.inside,a).filter(D=>D!==Q(r)),P=D=>{let G=o.plain?ib(D):"";if(K(D))return[{...Fi(t,D),place:sb(D,a),label:G}];let q=yO(
D);return q?[{...Fi(t,D),opener:EO(t,q)}]:[]};return[...new u([...i,...e?d.map(SO):d])].flatMap(P)}function GN(t){let{recorded:o,
scope_name:e,is_row:r}=t.query;if(!o&&!e)return[];let n=It(e??""),s=o?OO(o):()=>!1;return t.inside.filter(i=>(M(i)&&vl(i)||
s(i))&&Di(i)).filter(i=>(r||!Ge(i))&&!_t(i)).filter(i=>o||n.is(et(i))).slice(0,12).map(i=>({...EO(t,i),described:!o||!!s(
i)}))}function jN({covered:t,minds_dialog:o}){let e=Q(t);if(e)return hl(e);if(t)return wo();let r=o?wo():null;return r&&
!gr(r)?r:null}function TO(t){let o=Oo(t.within);if(!o)return null;let e=[...o,...so(t.also)??[]],r={query:t,scope:o,inside:[
...new u(e.flatMap(p))]},n=[...UN(r),...VN(r)],s=GN(r),i=jN(t);return{leads:n,openers:s,overlay:i&&xl(i)}}var to=t=>o=>{let e=Q(o);return e&&t(e)},Al={gather:el,inspect:Lr,sights:mb,behind:to(t=>_t(J(t))),cover:to(Qb),modal:tO,
frameStanding:oO,scrollOn:Zm,scrollBack:t=>Jm(Q(t)),namelessIcons(t){return F.readsTooltips=!0,bh(t)},virtualLists:oh,scrollList:eh,
drawnRows:to(rh),wideGrids:nh,scrollAcross:sh,isDrawnAcross:to(Ym),readTooltip:Oh,controls:Nh,contents:Xh,pointedAt:gi,surroundings:Lh,
gatherEach:t=>t.map(el),concealments:jh,selector:to(Jh),record:Wh,touched:Ih,isTyping:Bc,pointOf:Fh,letPass:$h,settleInput:Uh,
heldFiles:Vh,releaseFiles:Gh,portray:db,holderOfValue:pb,survey:TO,framedOverlay:rO,revealed:Vb,underPicker:to(Gb),leaveField:Cp,
animationsEnd:Wf,begin:Gm,poll:jm,ending:Ks,mute:pm,setClock:Sb,expander:to(t=>Z(Rf(t))),hasFocus:to(Lp),keyUp:to(Cs),choose:Tp,
owner:to(t=>{let o=t.closest("select");return o&&Z(o)}),opening:to(ih),popup:to(ah),endOpening:to(yp),leavePopup:to(Rp),
showsChoice:to(lh),optionState:ch,scrollPopup:fh,scrollScreens:Qm,isScrollUndone:th,arrangement:Pp,holderApart:Dp,rememberFilled:Ys,
lostSteps:sc,uploaded:()=>F.upload&&_e(F.upload),title:()=>document.title,attributeOf:Qh,linkOf:to(tg),offerOf:to(og),linesInOrder:rg,
isFooterRow:to(ng),outlook:eO,traces:xb,offers:Br,summarise:hO,excerpts:qb,vanished:Dd,snapshot:dO,drawNumbers:Zb,scene:ii,
shownAmong:xm,writings:zb,mask:Yb,domChanges:Hb,reference:(t,o)=>o?Z(o):null};var XN=["log","info","debug","warn","trace","dir","table","error"],vO=g.now.bind(g),YN=console.warn.bind(console),Cl=0;function JN(){
YN(`cuelog left out ${Cl} lines, since the page logs too fast.`),Cl=0}function AO(t){let o=t,e=vO();return()=>{let r=vO();
return o=Math.min(t,o+(r-e)*t/1e4),e=r,o<1?!1:(o-=1,!0)}}var CO=()=>({mayLookUp:AO(500),mayCall:AO(50)});function ZN(t,{
mayLookUp:o,mayCall:e}){let r=console[t],n=new v(r,{apply(s,i,a){e()?Reflect.apply(s,i,a):Cl++||Ct.setTimeout(JN,1e3)}});
Object.defineProperty(console,t,{configurable:!0,enumerable:!0,get:()=>o()?r:n,set(s){Object.defineProperty(this,t,{value:s,
configurable:!0,enumerable:!0,writable:!0})}})}function RO(){let t=CO();for(let o of XN)ZN(o,o==="error"?CO():t)}var QN=/^(pointerdown|mousedown|focus|focusin)$/,LO="svg, img, canvas, video, input, button, a, [role]",Bi=new O,NO=new h;
function t_(t){if(!W(t)||t.textContent.trim()||t.matches(LO)||t.querySelector(LO))return;(t.isConnected&&w(t).position===
"absolute"||t.parentNode&&Bi.has(t.parentNode))&&Bi.add(t)}function o_({attributeName:t,oldValue:o},e){if(!t||t.startsWith(
"aria-"))return!1;let r=NO.get(e)??new m;return QN.test(fr())?(NO.set(e,r.has(t)?r:r.set(t,o)),!0):r.get(t)===e.getAttribute(
t)}function _O(t){let{type:o,target:e,addedNodes:r,removedNodes:n}=t,s=F.press?.parts.at(-1);return Bi.has(e)&&o==="attr\
ibutes"?!0:o==="attributes"?e===s&&s.matches("button, [role=button]")&&o_(t,s):o!=="childList"?!1:(s&&W(e)&&_(s,e)&&r.forEach(
t_),[...r,...n].every(i=>Bi.has(i)))}var e_="select, input:is([type=file], [type=color]), a[download], a[href^='mailto:'], a[href^='tel:']",r_="textarea, sel\
ect, input:not([type=submit], [type=button], [type=image], [type=reset])";function n_(){let{type:t,target:o}=window.event??
{};return t==="change"?o===F.typedIn&&o!==ht():t==="blur"||t==="focusout"}function s_(t){let o=F.press?.parts[0];if(!o||
!window.event.buttons)return!1;let e=new u(t.flatMap(r=>[...r.addedNodes]));return t.some(({target:r,removedNodes:n})=>[
...n].some(s=>e.has(s)&&(s.contains(o)||r.contains(o))))}var i_=({attributeName:t,target:o})=>t==="aria-expanded"&&W(o)&&
!!F.press?.parts.includes(o)&&o.matches("[aria-haspopup][aria-expanded=true]:hover");function a_(t){Bf(t),jl(t),fc(t.flatMap(
n=>n.type==="childList"?[...n.addedNodes]:[n.target])),Ub(t);for(let{type:n,target:s,addedNodes:i}of t)for(let a of n===
"childList"?i:[s])F.rewritten.add(a);let e=/^drag/.test(fr())&&t.every(n=>n.type==="attributes")||t.filter(_O).length===
t.length;(!(Nn()&&!s_(t)||n_()||e)||t.some(n=>n.attributeName==="aria-expanded"))&&Ho("dom"),t.some(i_)&&Ho("dom",{action:F,
depth:0})}function Wr(t,o,e){for(let r of e)ft(o,r,n=>(Ho(t),n()))}function Vn(t,o,e){Gs(o,e,(r,n,s)=>{s()!==n&&Ho(t)})}
function c_(){Wr("storage",Storage.prototype,["setItem","removeItem","clear"]),Wr("storage",window.IDBObjectStore?.prototype,
["put","add","delete","clear"]),Vn("storage",Document.prototype,"cookie"),Wr("navigation",History.prototype,["pushState",
"replaceState","back","forward","go"]),Wr("view",CanvasRenderingContext2D.prototype,["clearRect","fillRect","drawImage",
"stroke","fill"]),Wr("view",window,["print"]),Wr("tab",window,["open"]),Vn("field",HTMLInputElement.prototype,"value"),Vn(
"field",HTMLInputElement.prototype,"checked"),Vn("field",HTMLTextAreaElement.prototype,"value"),Vn("field",HTMLSelectElement.
prototype,"value")}function l_(){it(["input","reset","invalid"],()=>Ho("field")),it(["input"],t=>{let[o]=t.composedPath();
W(o)&&o.type==="file"&&(F.upload=o)}),it(["invalid"],()=>{F.blocked=!0}),it(["toggle","play","pause","copy","cut","fulls\
creenchange"],()=>Ho("view")),it(["hashchange","popstate"],()=>{(location.hash||F.hash||!location.href.endsWith("#"))&&Ho(
"navigation")}),it(["beforeunload"],()=>{F.leaving=!0}),it(["click"],t=>{let[o]=t.composedPath();W(o)&&o.matches(e_)&&Ho(
"view"),W(o)&&o.closest("a[href='#']")||(F.view=zs(!1))}),it(["keydown"],()=>{F.view??=zs(!0)}),it(["focusin"],t=>{let[o]=t.
composedPath();W(o)&&(o.isContentEditable||o.matches(r_))&&Ho("focus")})}function IO(){kd(a_),c_(),l_()}var u_=/^(Script error\.?$|ResizeObserver loop|AbortError)/,kO=new u;function MO(t,o){u_.test(t)||!co()||F.loading||F.errors.
length<5&&F.errors.push({message:t,rejection:o})}function PO(){Ae("error",t=>{t instanceof ErrorEvent&&MO(t.message,!1)}),
Ae("unhandledrejection",t=>{let o=t.reason instanceof S?String(t.reason):"A promise was rejected.";F.loading||F.settled?
kO.add(o):kO.has(o)||MO(o,!0)})}function p_(t){let o=Object.getOwnPropertyDescriptor(Array.prototype,"toJSON");o&&delete Array.prototype.toJSON;let e=Eo(
t);return e.includes("\\ud")&&(e=Eo(t,(r,n)=>typeof n=="string"?n.toWellFormed():n)),o&&Object.defineProperty(Array.prototype,
"toJSON",o),e}async function d_(t,o){let[e,r]=Ql(t);if(!Object.hasOwn(Al,e))throw new S(`cuelog's scripts have no call n\
amed ${e}`);return p_(await Tt(()=>Al[e](r,o))??null)}function m_(t,o){let e=Q(t);return e&&o?Tt(()=>ns(e)):e}Mp();IO();
Vm();Fm();Em();fm();PO();RO();sm();dg();Gd();pp();tp();$d();vb();tf();Xd();Rm();Object.defineProperty(window,"__cuelog",
{value:Object.freeze({call:d_,element:m_})});
})();
