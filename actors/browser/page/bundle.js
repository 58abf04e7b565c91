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

var{DOMMatrix:C,Error:S,Event:E,Map:m,Promise:y,Proxy:v,Response:A,Set:u,URL:T,WeakMap:h,WeakRef:L,WeakSet:O}=window,{getComputedStyle:w,
matchMedia:N,performance:b}=window;var z={alert:"alert|warning",status:"toast|snackbar|flash|notification|notice|status|success|message|msg|banner",goodNews:"\
success|info",invalid:"invalid",spinner:"spinner|loader|loading|spinner-border",heading:"title|heading|header|headline",
headingBar:"header|head|heading|title|toolbar",holder:"row|item|card|tile",card:"card|tile",notData:"header|head|empty|p\
laceholder",skeleton:"skeleton|shimmer|placeholder-glow|placeholder-wave|animate-pulse|skeleton-\\w+",sidebar:"sidebar|s\
ide-bar|sidenav|side-nav|sider|side-panel",topBar:"header|masthead|navbar|nav-bar|topbar|top-bar|app-bar|appbar|top-nav|\
topnav|toolbar",bottomBar:"footer|status-bar|statusbar|bottom-bar",toolbar:"toolbar",button:"btn|button",tab:"tabs?|tab-\
bar|tabbar|pills",dialog:"modal|dialog",dialogOrPopup:"modal|dialog|popup",close:"close",closeOrDismiss:"close|dismiss|c\
lose-(button|btn)",minimise:"minimi[sz]e|minimi[sz]e-(button|btn)",tour:"tour|walkthrough|coachmark|driver-popover|sheph\
erd-element|joyride__tooltip|introjs-tooltip",select:"select|selection|selectbox|multiselect",dropdown:"dropdown",typeAhead:"\
autocomplete|typeahead|autosuggest|autocomplete-input|tt-input|awesomplete",toggle:"checkbox|switch|toggle|check",placeholder:"\
placeholder",disabled:"disabled|unavailable",remove:"remove|delete|clear|close|deselect"},ql=/(^|[\s_-])(errors?|errornote|errorlist|danger|invalid-feedback)(?=$|[\s_-])/,
Kl=/icon|material-symbols|badge|count|shortcut/,zl="site|page|app",jr=/(^|\s|--)(is-)?(selected|active|current)(\s|$)/,Xi=/(^|[\s_-])(checked|on|active)(?=\s|$|--)/i,
qr=/(^|[\s_-])(checked|on)(?=\s|$|--)/i,Xl=/(^|[_-])(not?|un|focus|hover|ripple|anim\w*|enter|leave|transition)[_-]/i,Yi=/(^|[\s_-])(invalid|errors?)(?=\s|$)/i,
Xn=/(^|\s)(is-)?disabled(\s|$)/,Yl=/(?<!not?|non|un|:\S*)[_-]disabled(\s|$)/,Jl=/^(fa|bi|mdi|lucide|pi|btn|i|[\w-]*icons?)-|-(icon|btn|button)$|Icon$/g,
Ji=/(-(o|alt|can|fill|outline|solid|circle|square|lg|[hv]|horizontal|vertical))+$/,wr={plus:["add","new","create"],trash:[
"delete","remove","bin"],pencil:["edit","rename"],cog:["settings","gear"],gear:["settings","cog"],ellipsis:["more","dots"],
dots:["more","ellipsis"],kebab:["more","dots"],magnify:["search"]},Zl=[[/\b(edit|rename|modify|pen|pencil)\b/i,["pencil",
"pen"]],[/\b(delete|trash|bin)\b/i,["trash","trash can","bin","garbage","dustbin"]],[/\b(settings|preferences|configure|cog|gear)\b/i,
["gear","cog","cogwheel"]],[/\b(search|magnify)\b/i,["magnifying glass","magnifier","lens"]],[/\b(add|plus)\b/i,["plus"]],
[/\bfilters?\b/i,["funnel"]],[/\bnotifications?\b/i,["bell"]],[/\bhome\b/i,["house"]],[/\b(visibility|preview|(show|hide|reveal) password)\b/i,
["eye"]],[/\bsave\b/i,["floppy disk","floppy","disk"]],[/\b(menu|bars)\b/i,["hamburger","hamburger menu","burger"]],[/\battach(ment)?\b/i,
["paperclip"]],[/\bprint\b/i,["printer"]],[/\be?mail\b/i,["envelope"]],[/\b(close|times|xmark)\b/i,["cross"]],[/\b(more|ellipsis|kebab)\b/i,
["three dots","dots","kebab"]]],Ql=/^(check_?box|check-square(-o|-fill)?|square-check|checkbox-marked|☑)$/i,tf=/^(check_?box_?outline_?blank|checkbox-blank(-outline)?|square(-o)?|☐)$/i,
of=[[/^(plus|add|new|➕|＋)$/,["+"]],[/^(minus|dash|➖|−)$/,["-","\u2212"]],[/^(close|times|x|xmark|cross|[×✕✖❌])$/,
["\xD7","x"]],[/^(ellipsis|dots|three-dots|kebab|more|more[_-]?(vert|horiz)|[⋮⋯…])$/,["...","\u2026","\u22EE","\u22EF"]],
[/^((chevron|angle|caret)-?left|[‹◀])$/,["<","\u2039"]],[/^((chevron|angle|caret)-?right|[›▶])$/,[">","\u203A"]],
[/^(question|help)$/,["?"]]],ef=/([a-z_-]+)\.(?:svg|png|gif)(?:$|\?)/i,rf=/^(bars|(ham)?burger|navicon)$/i,nf=/(^|[\s_-])(chevron|caret|triangle|twist(ie|y)|switcher|toggler?|expand(er)?|collapse|disclosure|arrow|hitarea)(?=$|[\s_-])/i,
sf=/^[+−›>⌄▲-▿⊞⊟-]\ufe0f?$/,jl=[{editor:".monaco-editor",line:".view-line"},{editor:".CodeMirror",line:".C\
odeMirror-line"},{editor:".ace_editor",line:".ace_line"}],Wt={codeEditor:jl.map(({editor:t})=>t).join(", "),codeLine:jl.
map(({line:t})=>t).join(", "),message:".toast, .flash, .alert",modal:".modal",namedIcon:"[data-icon], [data-testid$=Icon\
], [class*=fa-], [class*=bi-], [class*=mdi-], [class*=lucide-]",spinner:'progress:indeterminate, img:is([src*=spinner i]\
, [src*=loader i], [src*=loading i]):not([src^="data:"])',prompt:".default.text",choiceCalledPlaceholder:".el-select__pl\
aceholder:not(.is-transparent)",invalid:"[class*=invalid]",furniture:"#header, #footer"},xr=["data-testid","data-test-id",
"data-test","data-cy","data-qa"],af=["data-tooltip","data-title","data-original-title","data-bs-original-title"];var Kr=new m,j=t=>o=>{Kr.has(t)||Kr.set(t,new m);let e=Kr.get(t);return e.has(o)||e.set(o,t(o)),e.get(o)},vt=j;function xt(t){
Kr=new m;try{return t()}finally{Kr=new m}}var cw=1,lw=3,fw=new u(["script","style","template","noscript","head","datalist","title","desc"]),W=t=>t?.nodeType===cw,
Ut=t=>t?.nodeType===lw,U=(t,o)=>t.localName===o,tr=t=>fw.has(t.localName),Et=t=>t===document.body||t===document.documentElement,
x=(t,o)=>t.getAttribute(o)??"",it=(t,o)=>[...t.querySelectorAll(o)],Qt=(t,o)=>t.getRootNode().getElementById?.(o)??null,
Zi=new h;function cf(t){Zi.set(t.host,t)}var Yn=t=>Zi.has(t),eo=t=>t&&(t.shadowRoot??Zi.get(t)??null);function Po(t){let o=eo(
t);if(o)return o.childNodes;let e=U(t,"slot")?t.assignedNodes():[];return e.length?e:t.childNodes}var Y=t=>[...Po(t)].filter(
W),nt=t=>[...Po(t)].some(o=>Ut(o)&&o.data.trim()),I=t=>t?.assignedSlot??t?.parentElement??t?.parentNode?.host??null;function f(t,o){
let e=t??null;for(;e&&!(typeof o=="string"?e.matches(o):o(e));)e=I(e);return e}function V(t,o=1/0){let e=[];for(let r=t;r&&
r!==document.body&&e.length<o;r=I(r))e.push(r);return e}var R=(t,o)=>!!f(o,e=>e===t),Vt=(t,o)=>t.some(e=>R(e,o)),d=j(t=>{
let o=[],e=r=>{if(!tr(r))if(o.push(r),eo(r)||r.localName==="slot")Y(r).forEach(e);else for(let n=r.firstElementChild;n;n=
n.nextElementSibling)e(n)};return e(t),o}),ot=()=>document.documentElement?d(document.documentElement):[];function dt(){
let t=document.activeElement;for(;eo(t)?.activeElement;)t=eo(t)?.activeElement??null;return t}var g=j(t=>w(t)),l=j(t=>{if(W(t)&&g(t).display!=="contents")return t.getBoundingClientRect();let o=document.createRange();
return o.selectNodeContents(t),o.getBoundingClientRect()}),uw="br, td, th, [role=cell], [role=gridcell], [role=columnhea\
der], [role=rowheader]",Bt=t=>/^(inline|contents|ruby)/.test(g(t).display)&&!t.matches(uw),lt=t=>/^(fixed|absolute)$/.test(
g(t).position);function Ao(t){let{borderBottomWidth:o,boxShadow:e,backgroundColor:r}=g(t);return parseFloat(o)>0||e!=="n\
one"||!/^rgba\(.*, 0\)$/.test(r)}var wo=t=>t.scrollHeight>t.clientHeight+1,ae=t=>t.scrollWidth>t.clientWidth+1,Gt=j(t=>t!==
document.documentElement&&/auto|scroll/.test(g(t).overflow)&&(wo(t)||ae(t))),rt=(t,o)=>Math.min(t.bottom,o.bottom)-Math.
max(t.top,o.top)>Math.min(t.height,o.height)/2,Pt=(t,o)=>Math.min(t.right,o.right)>Math.max(t.left,o.left),Lt=t=>[t.left+
t.width/2,t.top+t.height/2];function jt([t,o]){let e=document.elementFromPoint(t,o);for(;eo(e);){let r=eo(e)?.elementFromPoint(
t,o);if(!r||r===e)break;e=r}return e}var Wo=t=>jt(Lt(l(t)));var ro=t=>`${x(t,"class")} ${x(t,"id")}`.replace(/([a-z])([A-Z])/g,"$1-$2").toLowerCase(),X=(t,o)=>new RegExp(`(^|[\\s_-]\
)(${o})(?=\\s|$|--)`).test(ro(t)),Qi=new h;function lf(t){for(let{attributeName:o,target:e,oldValue:r}of t){if(o!=="clas\
s"||!W(e))continue;let[n,s]=[(r??"").split(/\s+/),[...e.classList]],i=[...n,...s].filter(a=>n.includes(a)!==s.includes(a));
Qi.set(e,new u([...Qi.get(e)??[],...i]))}}var Jn=t=>[...Qi.get(t)??[]],ff=(t,o)=>Jn(t).some(e=>o.test(e));var pw=7,dw=3,mw=3,Zn=t=>x(t,"role").trim().toLowerCase().split(/\s+/),fo=t=>Zn(t)[0];function uo(t){if(U(t,"input"))return hw(
t);if(fo(t)!=="group")return[];let o=it(t,"[role=spinbutton]:not(input)");return o.length>1&&o.length<=pw&&!t.querySelector(
":scope [role=group]")?o:[]}function hw(t){if(fo(t)!=="spinbutton"||t.ariaValueMax!=="23"||!t.parentElement)return[];let o=it(
t.parentElement,":scope > input[role=spinbutton][aria-valuemax='59']"),e=o.some(r=>r.labels?.length||r.ariaLabel||r.hasAttribute(
"aria-labelledby"));return o.length&&!e?[t,...o]:[]}var uf=t=>U(t,"input")&&t.maxLength===1,Le=j(t=>{if(!uf(t))return null;
let o=I(t);for(let e=0;o&&e<mw;e++){let r=d(o).filter(uf);if(r.length>=dw)return{boxes:r,around:o};o=I(o)}return null}),
yr=t=>(Le(t)?.boxes[0]??t)!==t;var pf={button:"button",link:"link",textbox:"field",searchbox:"field",spinbutton:"field",checkbox:"checkbox",radio:"radi\
o",combobox:"dropdown",listbox:"dropdown",radiogroup:"section",option:"option",tab:"tab",menuitem:"menu item",menuitemcheckbox:"\
menu item",menuitemradio:"menu item",treeitem:"menu item",switch:"switch",slider:"slider",heading:"heading",img:"image",
alert:"alert",status:"status",row:"row",cell:"cell",gridcell:"cell",columnheader:"cell",rowheader:"cell",listitem:"item",
article:"card",dialog:"dialog",alertdialog:"dialog",table:"table",grid:"table",treegrid:"table",list:"list",feed:"list",
tree:"list",log:"list",region:"section",group:"section",tabpanel:"section",form:"form",search:"form",menu:"menu",menubar:"\
menu",navigation:"menu",toolbar:"menu",tablist:"menu",banner:"header",contentinfo:"footer",complementary:"sidebar"},gw={
button:"button",summary:"button",select:"dropdown",textarea:"field",option:"option",img:"image",h1:"heading",h2:"heading",
h3:"heading",h4:"heading",h5:"heading",h6:"heading",output:"status",tr:"row",td:"cell",th:"cell",li:"item",article:"card",
dialog:"dialog",table:"table",ul:"list",ol:"list",section:"section",fieldset:"section",details:"section",form:"form",nav:"\
menu",menu:"menu",iframe:"frame",header:"header",footer:"footer",aside:"sidebar"},df={tr:"table",td:"table",th:"table",li:"\
ul, ol, menu"},ta={submit:"button",button:"button",reset:"button",image:"button",checkbox:"checkbox",radio:"radio",range:"\
slider",hidden:null},po=(...t)=>new u(t),bw=po("checkbox","radio","switch"),hf=po("field","editor","dropdown","slider","\
checkbox","radio","switch"),Re=new u([...hf,...po("button","link","option","tab","menu item")]),Dt=po("row","item","card"),
Ow=t=>t.hasAttribute("contenteditable")&&t.isContentEditable&&!t.parentElement?.isContentEditable;function mf(t){if(U(t,
"input"))return t.type in ta?ta[t.type]:"field";if(t.localName==="a"&&t.hasAttribute("href"))return"link";let o=Object.hasOwn(
df,t.localName)?t.closest(df[t.localName]):null;return o&&gf(o)?null:gw[t.localName]??null}var gf=t=>/^(presentation|none)$/.
test(Zn(t)[0])&&!t.matches("a, button, input, select, textarea, summary"),k=j(t=>{if(!t.attributes.length)return mf(t);if(t.
localName==="textarea"&&t.closest(Wt.codeEditor))return null;if(t.matches(Wt.codeEditor))return"editor";if(uo(t).length)
return"field";if(Ow(t))return"editor";if(gf(t))return null;let o=Zn(t).find(e=>Object.hasOwn(pf,e));return o?pf[o]:mf(t)});
function H(...t){let o=po(...t);return e=>o.has(k(e))}var bt=H("button"),ht=H("heading"),F=t=>hf.has(k(t)),P=t=>Re.has(k(
t)),qt=t=>bw.has(k(t)),gt=t=>/^(input|select|textarea)$/.test(t.localName),at=t=>k(t)==="editor"||uo(t).length>0||t.localName===
"textarea"||U(t,"input")&&!(t.type in ta)&&t.type!=="file";function ww(t){return typeof t.onclick!="function"?!1:!/\)\s*(=>\s*)?\{\s*\}$/.
test(Function.prototype.toString.call(t.onclick))||!(t.parentElement===document.body||d(t).slice(1).some(P))}var to=j(t=>{
if(Et(t)||t.localName==="label")return!1;if(ww(t)||x(t,"draggable")==="true"||t.localName==="a")return!0;let o=I(t);return g(
t).cursor==="pointer"&&!(o&&g(o).cursor==="pointer")}),ct=t=>(P(t)||to(t))&&t.localName!=="option",Co=t=>f(t,o=>P(o)&&!o.
matches("[role=listbox]"))??f(t,to);var{parse:bf,stringify:Lo}=window.JSON,At={setTimeout:window.setTimeout.bind(window),clearTimeout:window.clearTimeout.bind(
window),requestAnimationFrame:window.requestAnimationFrame.bind(window),queueMicrotask:window.queueMicrotask.bind(window)};
function Qn(t){let{get:o}=Object.getOwnPropertyDescriptor(window,t);return o.bind(window)}var yt={innerWidth:Qn("innerWi\
dth"),innerHeight:Qn("innerHeight"),scrollX:Qn("scrollX"),scrollY:Qn("scrollY")},Ne=window.addEventListener.bind(window);
function st(t,o){for(let e of t)Ne(e,o,!0)}function Of(){let t=window.eval,o=t,e=()=>/UtilityScript\.evaluate|^evaluate@/m.
test(new S().stack??"");Object.defineProperty(window,"eval",{configurable:!0,get:()=>o===t||e()?t:o,set(r){o=r}})}var xw=/\b(?:rgba?|(?:ok)?l(?:ab|ch)|color)\([^)]+\)/g,wf=new m;function yw(t){let o=new OffscreenCanvas(1,1).getContext(
"2d",{willReadFrequently:!0});if(!o)return[0,0,0,1];o.fillStyle=t,o.fillRect(0,0,1,1);let[e,r,n,s]=o.getImageData(0,0,1,
1).data;return wf.set(t,[e,r,n,s/255]),[e,r,n,s/255]}var $o=t=>(t.match(xw)??[]).map(o=>wf.get(o)??yw(o)),Sr=t=>t[3]>.97,
xf=([t,o,e])=>t>2*Math.max(o,e)&&t>110,oa=(t,o)=>[0,1,2].every(e=>Math.abs(t[e]-o[e])<=10),Qo=t=>t.backgroundImage!=="no\
ne"||$o(t.backgroundColor)[0]?.[3]>0,ts=t=>Qo(t)||!/\b0px/.test(t.borderWidth)||t.boxShadow!=="none";function os({backgroundImage:t,
backgroundColor:o,backgroundClip:e,backgroundSize:r}){let n=t==="none"||/^[\w-]+gradient\(/.test(t)&&r==="auto",s=$o(t===
"none"?o:t);return n&&e!=="text"&&s.every(Sr)?s:[]}var zr=(t,o)=>parseFloat(t.split(`${o}(`)[1]);var Sw=-999,Ew="http://www.w3.org/2000/svg",Ot=j(t=>{if(tr(t))return!0;let o=I(t),e=g(t);return e.display==="contents"?!!o&&
Ot(o):!t.checkVisibility()||e.opacity==="0"||o&&Ot(o)&&!Tw(t,e)?!0:!Et(t)&&Rw(t,e)}),Tw=(t,o)=>t.matches(":modal, :popov\
er-open")||o.position==="fixed"&&t.checkVisibility({opacityProperty:!0}),yf=j(t=>{let o=I(t);if(!o||Et(o))return null;let{
position:e}=g(t);if(e==="fixed"||e==="absolute"&&t.offsetParent!==o)return null;let{overflowX:r}=g(o);return r==="visibl\
e"?yf(o):/hidden|clip/.test(r)?o:null});function vw(t){let o=yf(t);return!!o&&l(t).width>0&&!Pt(l(t),l(o))&&!ae(t)}function Aw(t){
let o=/^polygon\(([^()]+)\)/.exec(t)?.[1].replace(/\b0(px|%)/g,"0").split(", ")??[];return[0,1].some(e=>new u(o.map(r=>r.
split(" ")[e])).size===1)}var Cw=t=>Aw(t.clipPath)||/^inset\((50%|[^)]*100%)|^circle\(0(px|%)?[ )]/.test(t.clipPath)||/^(absolute|fixed)$/.
test(t.position)&&/^rect\(([01]px,? ?){4}\)$/.test(t.clip),Lw=(t,o)=>o.overflowX!=="visible"&&t.width<=1||o.overflowY!==
"visible"&&t.height<=1;function Rw(t,o){if(vw(t))return!0;let e=o.overflow!=="visible",r=o.position!=="static"||o.transform!==
"none"||o.translate!=="none";return Nw(o)||o.backfaceVisibility==="hidden"&&_w(t)?!0:!e&&!r&&o.clipPath==="none"?!1:Cw(o)?
!0:e&&Lw(l(t),o)?o.display!=="inline":r&&kw(t,o)}var Nw=t=>/^matrix\((0, 0,|[^,]+, [^,]+, 0, 0,)/.test(t.transform)||/(^| )0( |$)/.
test(t.scale);function _w(t){let o=new C(g(t).transform),e=I(t);for(;e&&g(e).transformStyle==="preserve-3d";e=I(e))o=new C(
g(e).transform).multiply(o);return o.m33<0}function kw(t,o){let e=l(t);return!e.width||!e.height?!1:o.position==="fixed"?
e.right<=0||e.bottom<=0||e.left>=yt.innerWidth()||e.top>=yt.innerHeight():f(I(t),Gt)?!1:e.right+yt.scrollX()<=0&&g(document.
documentElement).direction!=="rtl"||e.bottom+yt.scrollY()<=0}function Er(t){let o=g(t);return o.visibility!=="visible"||
o.fontSize==="0px"||o.contentVisibility==="hidden"||parseFloat(o.textIndent)<Sw||U(t,"details")&&!t.open?!1:!/^rgba\(.*, 0\)$/.
test(t.namespaceURI===Ew?o.fill:o.webkitTextFillColor)||!!f(t,n=>g(n).backgroundClip.includes("text")&&Qo(g(n)))}var Sf=/::?(before|after)\b/g,Iw=/\p{L}{2}|[\p{Lo}\p{N}\p{Sc}]/u,Mw=/"[^"]*[\p{L}\p{N}\p{Sc}]|^"[-−–]"$|attr\(|var\(/u,
Pw=/^[-−–]$/,Dw=/^\p{Sc}?\d[\d.,'\s]*(?:[\p{Sc}%]|\p{Lu}{3})?$/u,Fw=/^[^,]*(icon|symbol|awesome|glyph)/i,ea=new h,ra=[],
Bw=t=>t.replace(/\\(?:([\da-f]{1,6}) ?|(.))/gi,(o,e,r)=>r??String.fromCodePoint(parseInt(e,16)));function Tr(t,o){return[
...t.matchAll(/url\("(?:[^"\\]|\\.)*"\)|"((?:[^"\\]|\\.)*)"|attr\(([\w-]+)\)|\/.*/g)].map(([,r="",n])=>n?x(o,n):Bw(r)).join(
"")}function Ef(t,o){return[...t].flatMap(e=>{let{selectorText:r,style:n,cssRules:s,styleSheet:i}=e;if(i)return Tf(i)??[];
let a=r?.replaceAll("&",()=>`:is(${o})`)??o,p=s?.length?Ef(s,a):[];return a.search(Sf)>=0&&Mw.test(n?.content??"")?[a.replace(
Sf,":where(*)"),...p]:p})}function Tf(t){try{let{cssRules:o}=t;return ea.get(t)?.rules!==o.length&&ea.set(t,{rules:o.length,
selectors:Ef(o,"*")}),ea.get(t)?.selectors??[]}catch{return null}}var vf=vt(()=>[document,...ot().flatMap(t=>eo(t)??[])].
map(t=>({root:t,sheets:[...t.styleSheets,...t.adoptedStyleSheets].map(Tf)}))),_e=vt(()=>{let t=vf().flatMap(({root:o,sheets:e})=>{
let r=e.flatMap(s=>s??[]).join(),n="host"in o&&r.includes(":host")?[o.host]:[];return r?[...n,...it(o,`:is(${r})`)]:[]});
return new u([...t,...ra])});function rs(){vf().some(({sheets:t})=>t.includes(null))&&(ra=ot().filter(t=>es(t,"before")||
es(t,"after")),ra.forEach(t=>_e().add(t)))}var Hw=t=>t.display==="none"||t.visibility!=="visible"||t.opacity==="0"||t.fontSize===
"0px"||/^matrix\(0, /.test(t.transform)||/^rect\(([01]px,? ?){4}\)$/.test(t.clip)||/^rgba\(.*, 0\)$/.test(t.color),Ww=t=>t.
display==="inline"&&!(parseFloat(t.marginLeft)>1||parseFloat(t.marginRight)>1);function es(t,o){let e=w(t,`::${o}`),r=Tr(
e.content,t),n=o==="before"&&Pw.test(r)&&Dw.test(t.textContent.trim());return!(n||Iw.test(r))||Hw(e)||Fw.test(e.fontFamily)?
"":Ww(e)?r:n?"":/^(inline|contents)/.test(e.display)?` ${r} `:`
${r}
`}var Af=j(t=>_e().has(t)&&!t.isContentEditable&&g(t).display!=="none"?[es(t,"before"),es(t,"after")]:["",""]);var $w={submit:"Submit",reset:"Reset"},Uw=new u(["a","button","label","select","input","img","svg"]),Cf="",Vw=/(?<=[\p{LC}\p{N}]\0?)\x01+(?=\0?[\p{LC}\p{N}])/gu,
Gw=/\p{Sc}\s*[\d,]*\d ?$/u,jw=20,qw=.8,Kw=4,ns="\0",ft=t=>/[\p{L}\p{N}]/u.test(t),mt=t=>t.split(`
`)[0],Xr=t=>U(t,"input")&&/^(submit|button|reset)$/.test(t.type),Lf=t=>t.childNodes.length===1&&/^\d\d$/.test(t.firstChild?.
nodeValue??t.textContent)&&(/^(super|top|text-top)$/.test(g(t).verticalAlign)||zw(t));function zw(t){let o=t.previousSibling,
e=W(o)?o:I(t);if(!o||!e||!/\d$/.test(o.textContent))return!1;let r=parseFloat(g(t).fontSize)<=qw*parseFloat(g(e).fontSize),
[n,s]=[l(t),l(o)];return r&&rt(n,s)&&Math.abs(n.left-s.right)<=Kw}var Xw=(t,o,e)=>o&&Lf(e)&&Gw.test(t.slice(-jw).trimEnd())?
`${t.trimEnd()}.`:t+o;function Yw(t,o,e,r){return(o===`
`&&r.startsWith(": ")&&g(I(e)??e).display.endsWith("flex")?t.trimEnd():Xw(t,o,e))+r}function ce(t){if(!Bt(t))return`
`;let o=g(t),e=parseFloat(o.marginLeft)>1||parseFloat(o.marginRight)>1;return o.display.startsWith("inline-")||e||Lf(t)?
" ":Uw.has(t.localName)||Jw(t)?Cf:""}function Jw(t){let o=n=>/^"[^\p{L}\p{N}.,']+"$/u.test(w(t,n).content),[e,r]=[t.previousSibling?.
textContent??"",t.nextSibling?.textContent??""];return ft(r.slice(0,1))&&o("::after")||ft(e.slice(-1))&&o("::before")}function Yr(t,o){
return t.data.includes(`
`)&&/^(pre|break)/.test(g(o).whiteSpace)?t.data:t.data.replace(/\s+/g," ")}var Zw=t=>[...t.multiple||t.size>1?t.options:
t.selectedOptions].map(o=>o.label).join(`
`),Qw=t=>t.hasAttribute("value")?t.value:$w[t.type]??"";function xo(t,o,e=Yr){if(Ot(t)||t.localName==="textarea")return"";
if(U(t,"input"))return Xr(t)&&Er(t)?Qw(t):"";if(U(t,"select"))return Er(t)?Zw(t):"";let[r,n]=Af(t),s=r,i;for(let a of Po(
t))if(Ut(a))i??=Er(t),i&&(s+=e(a,t));else if(W(a)&&!Ot(a)){let p=ce(a);s=Yw(s,p,a,o(a))+p}return s+n}var Ft=t=>t.replace(
Vw," ").replaceAll(Cf,"").replace(/\s+/g,o=>o.includes(`
`)?`
`:" ").trim(),ke=j(t=>xo(t,ke)),c=j(t=>Ft(ke(t))),Ie=t=>W(t)?c(t):Ft(t.data);function tt(t,o){let e=r=>o(r)?"":xo(r,e);return Ft(
xo(t,e))}function Ct(t){let o=c(t),e=f(t,i=>!Bt(i)||i.matches("button, input, select"))??t;if(e===t||o.includes(`
`))return o;let r=i=>i===t?ns+ke(i):R(i,t)?xo(i,r):ke(i),n=xo(e,r).replace(/\0(\s+)/,`$1${ns}`),s=Ft(n).split(`
`).find(i=>i.includes(ns));return s?Ft(s.replace(ns,"")):o}var Rf=2,tx=4,ox=3,_=j(t=>{if(Ot(t)||g(t).visibility!=="visible")return!1;let o=l(t);return o.width>0&&o.height>0||!!c(t)||
Y(t).some(_)});function ex(t){let o=x(t,"for");if(!o)return t.control;for(let e of V(I(t),ox)){let r=e.querySelector(`[i\
d="${CSS.escape(o)}"]`);if(r&&"labels"in r)return r}return t.control}function rx(t){let o=t.labels&&t.id?Qt(t,t.id):null;
return[...new u([...t.labels??[],...o?.labels??[]])].filter(r=>ex(r)===t)}var $t=j(t=>{let o=rx(t),e=f(I(t),"label");return!o.
length&&e&&d(e).filter(F).length===1&&o.push(e),o}),Nf=(t,o)=>l(t).width>o&&l(t).height>o,Uo=j(t=>{if(t.localName==="opt\
ion")return _(t.closest("select")??t)?t:null;if(!gt(t))return _(t)?t:null;if(_(t)&&Nf(t,Rf))return t;let o=I(t);return o&&
_(o)?sx(t,o):t.localName==="input"&&at(t)&&!t.checkVisibility()?null:$t(t).find(_)??nx(t)}),q=t=>!!Uo(t),J=t=>Uo(t)??t;function nx(t){
let o=I(t),e=I(o);return!o||!e?null:t.checkVisibility()&&l(o).width<=Rf&&!at(t)&&_(e)?e:null}function sx(t,o){let e=t.localName===
"input",r=e?null:ix(t);return r||(at(t)?k(t)==="dropdown"&&t.checkVisibility()?o:null:cx(t)?t:ax(t.nextElementSibling,t)?
t.nextElementSibling:$t(t).find(_)??(e&&t.checkVisibility()?o:null))}function ix(t){let o=t.nextElementSibling;if(!o||!_(
o))return null;let e=H("dropdown","editor");return d(o).find(r=>_(r)&&e(r)&&!r.matches("select"))}var ax=(t,o)=>!!t&&k(o)===
"switch"&&!f(o,"label")&&!k(t)&&_(t)&&g(t).cursor==="pointer",cx=t=>g(t).opacity==="0"&&g(t).pointerEvents!=="none"&&t.checkVisibility(
{visibilityProperty:!0})&&Nf(t,tx)&&l(t).right>0;function Tt(t,o){let e=I(t),r=e?[...Po(e)]:[],n=r.indexOf(t);return(o>0?
r.slice(n+1):r.slice(0,n).reverse()).filter(i=>W(i)||Ut(i)).filter(i=>W(i)?!Ot(i)&&i.localName!=="br":i.data.trim())}var lx=2;function te(t,...o){let e=o.map(r=>t.getAttribute(r)).find(r=>r!==null&&r!=="undefined");return typeof e!="stri\
ng"?null:{value:!/^(false|mixed|)$/i.test(e),basis:e==="mixed"?"mixed":"aria"}}function Jr(t,o,e){let r=i=>o.test(x(i,"c\
lass")),n=r(t),s=ff(t,o)||e.some(i=>r(i)!==n);return{value:n,basis:s?"change":"guess"}}function Do(t){let o=I(t),e=I(o);
if(!o||!e)return[];let r=n=>{let[s,i]=[n.classList,o.classList].sort((a,p)=>a.length-p.length);return n.localName===o.localName&&
[...s].every(a=>i.contains(a))};return Y(e).filter(r).flatMap(Y).filter(n=>n.localName===t.localName)}var ss=t=>t.parentElement?.
localName==="li"?[t,t.parentElement]:[t];function fx(t){let o=t.matches("[role=tab]")?Qt(t,x(t,"aria-controls")):null;return!!o&&
!o.checkVisibility()&&g(o).display==="none"}var _f=t=>ss(t).some(o=>jr.test(x(o,"class"))),ux=t=>t.matches("[role=tab], \
a")&&!_f(t)&&Do(t).filter(_f).length===1,px=t=>t.hasAttribute("aria-pressed")&&!Do(t).some(o=>jr.test(x(o,"class")));function Zr(t){
if(U(t,"option"))return{value:t.selected};let o=ss(t).map(n=>te(n,"aria-selected","aria-current"));if(o[0]?.value&&(fx(t)||
ux(t)))return{value:!0,basis:"conflict"};if(o.some(Boolean))return o.find(n=>n?.value)??o.find(Boolean)??null;let e=ss(t).
map(n=>Jr(n,jr,Do(n))),r=e.find(n=>n.value)??e.find(n=>n.basis==="change");return r&&(r.value||!px(t))?r:Do(t).some(n=>n.
hasAttribute("aria-current"))?{value:!1,basis:"aria"}:null}var Qr=t=>Zr(t)?.value??null,mo=t=>!t.matches(":disabled")&&!f(
t,"[aria-disabled=true]")&&!Xn.test(x(t,"class")),dx=t=>!gt(t)&&g(t).pointerEvents==="none"&&g(I(t)??t).pointerEvents!==
"none",mx=t=>g(t).pointerEvents==="none"&&!!f(t,o=>g(o).pointerEvents==="none"&&parseFloat(g(o).opacity)%1>0),hx=t=>!!f(
t,"[inert]")||t.matches("[disabled], [data-disabled]")||Yl.test(x(t,"class"))||dx(t)||mx(t);function If(t){if(t.matches(
":disabled"))return{value:!1};if(f(t,"[aria-disabled=true]"))return{value:!1,basis:"aria"};let o=ss(t).find(r=>Xn.test(x(
r,"class")));return o&&jr.test(x(o,"class"))?{value:!1,basis:"guess"}:o?{value:!1,basis:Jr(o,Xn,Do(o)).basis}:hx(t)?{value:!0,
basis:"guess"}:P(t)||to(t)||or(t)||t.matches(":enabled")?{value:!0}:{value:!0,basis:"none"}}function Mf(t){return!F(t)&&
!t.hasAttribute("aria-invalid")?null:!!te(t,"aria-invalid")?.value||t.matches(":user-invalid")||X(t,z.invalid)}function Pf(t){
let o=te(t,"aria-invalid");if(!F(t)||o?.value)return o;if(t.matches(":user-invalid"))return o?{value:!1,basis:"conflict"}:
{value:!0};let r=V(t,lx+1).filter(s=>d(s).filter(F).length===1).find(s=>Yi.test(x(s,"class")));if(r){let s=r===t&&t.form?
it(t.form,t.localName):Do(r);return o?{value:!1,basis:"conflict"}:Jr(r,Yi,s)}return t.matches(":invalid")&&!!t.value?{value:!1,
basis:"guess"}:o??{value:!1}}function Df(t){if(t.matches(":required"))return{value:!0};let o=te(t,"aria-required");return o||
!F(t)?o:$t(t).some(r=>/\*|required/i.test(`${r.textContent} ${r.className}`))?{value:!0,basis:"guess"}:{value:!1}}function Ff(t){
return at(t)&&t.readOnly?{value:!0}:te(t,"aria-readonly")??(F(t)?{value:!1}:null)}var or=t=>(t.tabIndex??-1)>=0,tn=t=>typeof t.
href=="string"?t.href:T.parse(x(t,"href"),t.baseURI)?.href??"",kf=t=>t.replace(/#!?\/?$/,"").replace(/\/(?=$|[?#])/g,"");
function Bf(t){return!U(t,"a")||!/^(?!#!?$)./.test(x(t,"href"))?!1:!t.matches("[role=button], [onclick], [download], [da\
ta-method], [data-turbo-method], [aria-expanded]")&&kf(tn(t))===kf(location.href)}var gx=8,bx=48,Ox=H("section","heading","item","card","row"),wx=H("list","section"),ia=t=>fo(t)==="treeitem",er=t=>ia(t)||
t.matches("li, tr, [role=row], [role=listitem]"),na=t=>sf.test(c(t))||nf.test(xx(t)),xx=t=>[ro(t),...["aria-label","titl\
e","data-icon","part"].map(o=>x(t,o))].join(" "),sa=j(t=>d(t).filter(o=>f(o,er)===t&&_(o))),Me=t=>sa(t).find(o=>nt(o)&&ft(
c(o))&&!na(o))??sa(t).find(o=>nt(o)&&ft(c(o))),Hf=t=>t.hasAttribute("aria-expanded")&&!F(t)&&!te(t,"aria-haspopup")?.value&&
_(t);function on(t){let o=f(t,er);if(!o||o===t||k(o)==="row")return o;let e=Me(o);return e&&(R(t,e)||rt(l(e),l(t)))?o:null}
var yx=t=>V(t,gx).filter(o=>c(o).replace(/\P{L}/gu,"")===c(t).replace(/\P{L}/gu,""));function Wf(t){let o=on(t),e=o&&Me(
o);if(o&&e)return sa(o).filter(s=>rt(l(s),l(e)));let n=ft(c(t))&&!c(t).includes(`
`)?yx(t).at(-1):null;return n?d(n).filter(s=>_(s)&&rt(l(s),l(t))):[]}function Sx(t){let o=Ox(t)||t.localName==="div"?d(t).
find(P):null;return o&&(ht(t)||c(o)&&c(t).startsWith(c(o)))&&o.matches("summary, [aria-expanded]")?o:null}function $f(t){
let o=bt(t)?on(t):null;return bt(t)&&!(o&&R(t,Me(o)))}function Uf(t){if(U(t,"details"))return t.querySelector(":scope > \
summary")??t;if(t.matches("summary, [aria-expanded]"))return t;if(F(t)||$f(t))return null;let o=f(t,s=>s.matches("summar\
y, [aria-expanded]")||er(s));if(o?.matches("summary, button, a, [role=button], [role=tab], [role=menuitem]")&&!er(o)||o?.
hasAttribute("aria-expanded")&&on(t)===o)return o;let e=Sx(t);if(e)return e;let[r,n]=Wf(t).filter(Hf);return n?null:r??null}
function Vf(t){let o=on(t);if(!o||k(o)==="row"||F(t)||$f(t))return null;let e=r=>wx(r)&&!lt(r)&&Y(r).some(er);return d(o).
find(r=>r!==o&&e(r))??null}function Ex(t){let o=te(t,"aria-expanded"),e=o?.value&&!F(t)?Qt(t,x(t,"aria-controls")):null;
return e&&Ot(e)?{value:!0,basis:"conflict"}:o}function is(t){let o=Uf(t),e=o?.localName==="summary"?o.parentElement:o;if(e&&
U(e,"details"))return{value:e.open};if(o)return Ex(o);let r=Vf(t);return r&&{value:!!c(r)&&_(r)}}function Tx(t){let{width:o,
height:e}=l(t);return o>0&&e>0&&Math.max(o,e)<=bx}function aa(t){let o=Wf(t),e=p=>d(p).some(F)||f(p,F),r=o.filter(p=>Tx(
p)&&(!ft(c(p))||na(p))&&g(p).pointerEvents!=="none"&&!e(p)&&!f(p,"[aria-haspopup]:not([aria-haspopup=false])")),n=r.find(
Hf)??r.find(na),s=on(t),i=s&&Me(s);if(n||!i||!(s.hasAttribute("aria-expanded")||Vf(t)))return n??null;let a=p=>p.matches(
"svg, img, i, button")||to(p)||w(p,"::before").content!=="none";return r.find(p=>l(p).right<=l(i).left+1&&a(p))??null}function Gf(t){
let o=Uf(t);return o&&P(o)&&!er(o)?o:aa(t)??(o&&!er(o)?o:t)}var vx=8,jf=t=>F(t)||bt(t);function as(t){if(ia(t))return Me(t)??t;if(!Dt.has(k(t)))return J(t);let[o,e]=Lt(l(t)),r=a=>{
let{left:p,right:M,top:D,bottom:G}=l(a);return p<=o&&o<=M&&D<=e&&e<=G},n=d(t).slice(1).filter(_);return(n.some(a=>(jf(a)||
k(a)===k(t))&&r(a))?n.find(a=>nt(a)&&!f(a,jf)):null)??t}function qf(t){let o=as(t),e=[...o.getClientRects()].find(i=>i.width&&
i.height)??o.getBoundingClientRect(),r=Lt(e),n=jt(r),s=R(J(t),n)||$t(t).some(i=>R(i,n));return{point:r,instead:s?null:n??
document.documentElement}}function Kf(t){let o=a=>g(a).pointerEvents!=="none",e=t.closest("svg")&&!o(t)?f(t,o):null,[r,n]=Lt(
l(t)),s=a=>{let{left:p,right:M,top:D,bottom:G,height:K}=l(a);return p<r&&r<M&&D<n&&n<G&&K<vx*l(t).height};return(e?it(e,
"rect, circle, ellipse, polygon, path"):[]).findLast(a=>o(a)&&_(a)&&s(a))??null}function vr(t){let{point:o,instead:e}=qf(
t);return e?null:o}function cs(t){let o=J(t),e=()=>{let{instead:i}=qf(t);return eo(i)&&R(i,o)?null:i};if(!e())return null;
as(t).scrollIntoView({block:"center",inline:"center",behavior:"instant"});let r=e();if(!r)return null;let n=R(r,o)&&r!==
document.documentElement&&P(r),s=gt(t)&&!lt(r)&&R(I(o),r);return n||s?null:f(r,i=>c(i)||lt(i))??r}var le=Math.random().toString(36).slice(2,8),Yf=new m,zf=new h,Jf=new h,Xf=new h([[document,0]]),Ax=0;function rr(t){let o=Xf.
get(t);return o===void 0&&Xf.set(t,o=++Ax),o}function Z(t){let o=zf.get(t);return o||(o=`${le}-${rr(t)}`,zf.set(t,o),Yf.
set(o,new L(t))),o}function ls(t){return t.length===1?Z(t[0]):(Jf.set(t[0],t),`${Z(t[0])}+`)}function Q(t){let o=t?Yf.get(
t.replace(/\+$/,""))?.deref():null;return o?.isConnected?o:null}function io(t){let o=Q(t);return o?t?.endsWith("+")?Jf.get(
o)??null:[o]:null}function yo(t){return t?io(t):document.body?[document.documentElement]:null}var Qf=new h;function tu(t){for(let o of t)o.attributeName==="style"&&Qf.set(o.target,b.now())}function ou(t){let o=({playState:r,
effect:n})=>r==="running"&&R(n?.target,t),e=r=>b.now()-(Qf.get(r)??-1/0)<100;return document.getAnimations().some(o)||!!f(
t,e)}async function eu(){let t=document.getAnimations().filter(o=>Number(o.effect?.getComputedTiming().endTime)<=1e3);return await y.
race([y.allSettled(t.map(o=>o.finished)),new y(o=>At.setTimeout(o,1e3))]),!0}var en={left:-1/0,right:1/0,top:-1/0,bottom:1/0},Lx={left:0,right:0,top:0,bottom:0},Rx=1,Nx=/^(inline|contents|table-row|table-\w+-group)$/,
ru=new O;function nu(t){ru.add(t)}var fs=t=>!!t&&ru.has(t),Vo=(t,o)=>({left:Math.max(t.left,o.left),right:Math.min(t.right,
o.right),top:Math.max(t.top,o.top),bottom:Math.min(t.bottom,o.bottom)});function Go(t,o){let{left:e,right:r,top:n,bottom:s}=Vo(
t,o);return e<r&&n<s}var So=(t,o,e=Rx)=>t.left-e<=o.left&&t.right+e>=o.right&&t.top-e<=o.top&&t.bottom+e>=o.bottom,ho=()=>({
left:0,right:yt.innerWidth(),top:0,bottom:yt.innerHeight()}),su=vt(()=>{let{documentElement:t,body:o}=document;if(g(o??t).
direction==="rtl")return en;let e=[t,o??t].some(s=>/hidden|clip/.test(g(s).overflowX)),n=!!o&&(o.scrollTop>0||o.scrollLeft>
0)?{}:{left:-yt.scrollX(),top:-yt.scrollY()};return{...en,...n,right:e?yt.innerWidth():1/0}}),nn=j(t=>{let{position:o}=g(
t);if(o==="fixed")return t.offsetParent?rn(t.offsetParent):ho();let e=o==="absolute"&&t.offsetParent?t.offsetParent:I(t);
return e?rn(e):su()}),iu=t=>[t,I(t)].some(fs),ca=t=>Gt(t)||!Et(t)&&iu(t)&&g(t).overflow==="hidden"&&(ae(t)||wo(t));function _x(t){
let[o,{direction:e,flexFlow:r,writingMode:n}]=[l(t),g(t)],s=!!f(t,i=>g(i).transform!=="none"||g(i).zoom!=="1");return e===
"rtl"||r.includes("reverse")||n!=="horizontal-tb"||s?en:{...en,left:o.left-t.scrollLeft,top:o.top-t.scrollTop}}var rn=j(
t=>{if(Et(t))return su();let[o,e]=[nn(t),g(t)];if(/paint|strict|content/.test(e.contain)&&e.overflow==="visible")return Vo(
o,l(t));if(e.overflow==="visible"||Nx.test(e.display))return o;let r=l(t);if(!Go(o,r))return Lx;let n=(M,D)=>M==="visibl\
e"?o:iu(t)&&D(t)?en:/auto|scroll/.test(M)&&D(t)?_x(t):Vo(o,r),{left:s,right:i}=n(e.overflowX,ae),{top:a,bottom:p}=n(e.overflowY,
wo);return{left:s,right:i,top:a,bottom:p}});function nr(t,o=0,e=t.length){let r=document.createRange();return r.setStart(
t,o),r.setEnd(t,e),[...r.getClientRects()].filter(n=>n.width&&n.height)}function au(t,o){let e=nr(t);return e.length>0&&
!e.some(r=>Go(r,rn(o)))}function no(t){let[o,e]=[l(t),nn(t)];return!o.width||!o.height||Go(o,e)?!1:g(t).overflow!=="visi\
ble"||!(ae(t)||wo(t))}var cu=.95,us=2,kx=t=>lt(t)&&l(t).width>=cu*document.documentElement.clientWidth&&l(t).height>=cu*yt.innerHeight(),Ix=(t,o)=>(P(
t)||ht(t))&&!R(o,t)&&_(t)&&R(o,Wo(t)),sn=vt(()=>{let t=[[us,yt.innerHeight()-us],[document.documentElement.clientWidth-us,
us]];for(let o of t){let e=f(jt(o),kx);if(e&&ot().some(r=>Ix(r,e)))return e}return null}),ps=H("dialog"),la=new h,Mx=t=>la.
has(t)&&lt(t)&&(t.matches("[inert]")?Go(l(t),ho()):R(t,Wo(t)))&&la.get(t)===c(t),Px=t=>ps(t)||Mx(t)||x(t,"aria-modal")===
"true"||t.hasAttribute("class")&&X(t,z.dialogOrPopup)&&!P(t)&&!!f(t,lt);function Dx(t,o){return o===t||ps(t)?!1:R(o,t)||
ps(o)&&R(t,o)}function Fx(){let t=sn();if(!t)return[];let o=jt([yt.innerWidth()/2,yt.innerHeight()/2]),e=c(t)?t:f(o,r=>g(
r).position==="fixed");return e&&d(e).some(r=>P(r)||to(r))?[e]:[]}var Ro=vt(()=>{let t=ot().filter(r=>r!==document.body&&
Px(r)&&_(r)&&c(r)),o=t.filter(r=>!t.some(n=>Dx(r,n)));for(let r of o.filter(ps))la.set(r,c(r));let e=r=>R(r,Wo(r))?1:0;return o.
length?o.sort((r,n)=>e(r)-e(n)):Fx()}),oe=t=>Ro().includes(t),Jt=t=>Ro().length?f(t,oe):null,Eo=vt(()=>{let t=Ro().findLast(
o=>o.matches(":modal, [aria-modal=true]"));return t||(sn()?Ro().at(-1)??sn():null)});function _t(t){if(f(t,"[inert]"))return!0;
let o=Eo();if(!o||R(o,t))return!1;let e=f(t,r=>lt(r)&&k(r)!=="option")??t;return![t,e].some(r=>R(r,Wo(r))&&!R(r,o))}var Bx=/^(\d+(?:\.\d+)?) ?%?$/;function Hx(t){let o=t.getAttribute("aria-valuenow"),e=o&&!t.hasAttribute("aria-valuetext")?
Bx.exec(c(t))?.[1]:null;if(!e)return o;let[r,n]=[Number(t.ariaValueMin),Number(t.ariaValueMax??100)],s=100*(Number(o)-r)/
(n-r);return[Number(o),s].some(a=>Math.abs(a-Number(e))<1)||Number(e)<r||Number(e)>n?o:e}function To(t){return gt(t)?/^(checkbox|radio|submit|button|reset|image|file)$/.
test(t.type??"")?null:t.value??null:Hx(t)}var Pe=t=>[...t.files??[]].map(o=>o.name);var No=t=>U(t,"select")?[...t.options]:[],lu=t=>No(t).filter(o=>o.selected).map(o=>o.label);function Wx(t){let o=d(t).filter(
_);return t.matches("label")||d(t).some(r=>r.matches("select"))?!1:o.some(r=>r.matches("[role=combobox], [aria-haspopup]\
, [aria-expanded]"))?!0:!(P(t)||o.some(r=>r.matches("button, a[href]")))&&o.some(r=>to(r)||or(r)&&!at(r))}var an=j(t=>{if(!U(
t,"select")||Uo(t)===t)return null;let o=t.nextElementSibling;return o&&_(o)&&Wx(o)?o:null});function $x(t){if(Uo(t)!==t||
_(t))return an(t);let o=I(t),e=r=>rt(l(r),l(t))&&Pt(l(r),l(t));return(o&&d(o).find(r=>r!==o&&_(r)&&e(r)))??null}function fu(t){
let o=U(t,"select")&&$x(t);if(!o)return!1;let r=tt(o,a=>a.matches("[role=listbox], [role=menu], [role=option]")).split(`\

`).map(a=>a.replace(/^[×✕\s]+|[×✕▾▼\s]+$/g,"")),n=lu(t),s=No(t).filter(a=>a.label&&!n.includes(a.label));return!n.
every(a=>r.includes(a))&&s.some(a=>r.includes(a.label))}var uu={recognises:t=>t.localName==="select",value:To,choices:lu};var Ux=Object.prototype.toString;function pu(t){return typeof t=="function"||Ux.call(t)==="[object Function]"}function Vx(t){
var o=Number(t);return isNaN(o)?0:o===0||!isFinite(o)?o:(o>0?1:-1)*Math.floor(Math.abs(o))}var Gx=Math.pow(2,53)-1;function jx(t){
var o=Vx(t);return Math.min(Math.max(o,0),Gx)}function _o(t,o){var e=Array,r=Object(t);if(t==null)throw new TypeError("A\
rray.from requires an array-like object - not null or undefined");if(typeof o<"u"&&!pu(o))throw new TypeError("Array.fro\
m: when provided, the second argument must be a function");for(var n=jx(r.length),s=pu(e)?Object(new e(n)):new Array(n),
i=0,a;i<n;)a=r[i],o?s[i]=o(a,i):s[i]=a,i+=1;return s.length=n,s}function cn(t){"@babel/helpers - typeof";return cn=typeof Symbol=="function"&&typeof Symbol.iterator=="symbol"?function(o){
return typeof o}:function(o){return o&&typeof Symbol=="function"&&o.constructor===Symbol&&o!==Symbol.prototype?"symbol":
typeof o},cn(t)}function qx(t,o){if(!(t instanceof o))throw new TypeError("Cannot call a class as a function")}function du(t,o){
for(var e=0;e<o.length;e++){var r=o[e];r.enumerable=r.enumerable||!1,r.configurable=!0,"value"in r&&(r.writable=!0),Object.
defineProperty(t,mu(r.key),r)}}function Kx(t,o,e){return o&&du(t.prototype,o),e&&du(t,e),Object.defineProperty(t,"protot\
ype",{writable:!1}),t}function zx(t,o,e){return o=mu(o),o in t?Object.defineProperty(t,o,{value:e,enumerable:!0,configurable:!0,
writable:!0}):t[o]=e,t}function mu(t){var o=Xx(t,"string");return cn(o)=="symbol"?o:o+""}function Xx(t,o){if(cn(t)!="obj\
ect"||!t)return t;var e=t[Symbol.toPrimitive];if(e!==void 0){var r=e.call(t,o||"default");if(cn(r)!="object")return r;throw new TypeError(
"@@toPrimitive must return a primitive value.")}return(o==="string"?String:Number)(t)}var Yx=(function(){function t(){var o=arguments.
length>0&&arguments[0]!==void 0?arguments[0]:[];qx(this,t),zx(this,"items",void 0),this.items=o}return Kx(t,[{key:"add",
value:function(e){return this.has(e)===!1&&this.items.push(e),this}},{key:"clear",value:function(){this.items=[]}},{key:"\
delete",value:function(e){var r=this.items.length;return this.items=this.items.filter(function(n){return n!==e}),r!==this.
items.length}},{key:"forEach",value:function(e){var r=this;this.items.forEach(function(n){e(n,n,r)})}},{key:"has",value:function(e){
return this.items.indexOf(e)!==-1}},{key:"size",get:function(){return this.items.length}}])})(),hu=typeof u>"u"?u:Yx;function Kt(t){var o;return(o=t.localName)!==null&&o!==void 0?o:t.tagName.toLowerCase()}var Jx={article:"article",aside:"\
complementary",button:"button",datalist:"listbox",dd:"definition",details:"group",dialog:"dialog",dt:"term",fieldset:"gr\
oup",figure:"figure",form:"form",footer:"contentinfo",h1:"heading",h2:"heading",h3:"heading",h4:"heading",h5:"heading",h6:"\
heading",header:"banner",hr:"separator",html:"document",legend:"legend",li:"listitem",math:"math",main:"main",menu:"list",
nav:"navigation",ol:"list",optgroup:"group",option:"option",output:"status",progress:"progressbar",section:"region",summary:"\
button",table:"table",tbody:"rowgroup",textarea:"textbox",tfoot:"rowgroup",td:"cell",th:"columnheader",thead:"rowgroup",
tr:"row",ul:"list"},Zx={caption:new u(["aria-label","aria-labelledby"]),code:new u(["aria-label","aria-labelledby"]),deletion:new u(
["aria-label","aria-labelledby"]),emphasis:new u(["aria-label","aria-labelledby"]),generic:new u(["aria-label","aria-lab\
elledby","aria-roledescription"]),insertion:new u(["aria-label","aria-labelledby"]),none:new u(["aria-label","aria-label\
ledby"]),paragraph:new u(["aria-label","aria-labelledby"]),presentation:new u(["aria-label","aria-labelledby"]),strong:new u(
["aria-label","aria-labelledby"]),subscript:new u(["aria-label","aria-labelledby"]),superscript:new u(["aria-label","ari\
a-labelledby"])};function Qx(t,o){return["aria-atomic","aria-busy","aria-controls","aria-current","aria-description","ar\
ia-describedby","aria-details","aria-dropeffect","aria-flowto","aria-grabbed","aria-hidden","aria-keyshortcuts","aria-la\
bel","aria-labelledby","aria-live","aria-owns","aria-relevant","aria-roledescription"].some(function(e){var r;return t.hasAttribute(
e)&&!((r=Zx[o])!==null&&r!==void 0&&r.has(e))})}function gu(t,o){return Qx(t,o)}function ds(t){var o=oy(t);if(o===null||
ln.indexOf(o)!==-1){var e=ty(t);if(ln.indexOf(o||"")===-1||gu(t,e||""))return e}return o}function ty(t){var o=Jx[Kt(t)];
if(o!==void 0)return o;switch(Kt(t)){case"a":case"area":case"link":if(t.hasAttribute("href"))return"link";break;case"img":
return t.getAttribute("alt")===""&&!gu(t,"img")?"presentation":"img";case"input":{var e=t,r=e.type;switch(r){case"button":case"\
image":case"reset":case"submit":return"button";case"checkbox":case"radio":return r;case"range":return"slider";case"email":case"\
tel":case"text":case"url":return t.hasAttribute("list")?"combobox":"textbox";case"search":return t.hasAttribute("list")?
"combobox":"searchbox";case"number":return"spinbutton";default:return null}}case"select":return t.hasAttribute("multiple")||
t.size>1?"listbox":"combobox"}return null}function oy(t){var o=t.getAttribute("role");if(o!==null){var e=o.trim().split(
" ")[0];if(e.length>0)return e}return null}var ln=["presentation","none"];function Rt(t){return t!==null&&t.nodeType===t.ELEMENT_NODE}function fa(t){return Rt(t)&&
Kt(t)==="caption"}function fn(t){return Rt(t)&&Kt(t)==="input"}function bu(t){return Rt(t)&&Kt(t)==="optgroup"}function Ou(t){
return Rt(t)&&Kt(t)==="select"}function wu(t){return Rt(t)&&Kt(t)==="table"}function xu(t){return Rt(t)&&Kt(t)==="textar\
ea"}function yu(t){var o=t.ownerDocument===null?t:t.ownerDocument,e=o.defaultView;if(e===null)throw new TypeError("no wi\
ndow available");return e}function Su(t){return Rt(t)&&Kt(t)==="fieldset"}function Eu(t){return Rt(t)&&Kt(t)==="legend"}
function Tu(t){return Rt(t)&&Kt(t)==="slot"}function ey(t){return Rt(t)&&t.ownerSVGElement!==void 0}function vu(t){return Rt(
t)&&Kt(t)==="svg"}function Au(t){return ey(t)&&Kt(t)==="title"}function un(t,o){if(Rt(t)&&t.hasAttribute(o)){var e=t.getAttribute(
o).split(" "),r=t.getRootNode?t.getRootNode():t.ownerDocument;return e.map(function(n){return r.getElementById(n)}).filter(
function(n){return n!==null})}return[]}function jo(t,o){return Rt(t)?o.indexOf(ds(t))!==-1:!1}function ry(t){return t.trim().replace(/\s\s+/g," ")}function ny(t,o){if(!Rt(t))return!1;if(t.hasAttribute("hidden")||t.
getAttribute("aria-hidden")==="true")return!0;var e=o(t);return e.getPropertyValue("display")==="none"||e.getPropertyValue(
"visibility")==="hidden"}function sy(t){return jo(t,["button","combobox","listbox","textbox"])||Ru(t,"range")}function Ru(t,o){
if(!Rt(t))return!1;if(o==="range")return jo(t,["meter","progressbar","scrollbar","slider","spinbutton"]);throw new TypeError(
"No knowledge about abstract role '".concat(o,"'. This is likely a bug :("))}function Cu(t,o){var e=_o(t.querySelectorAll(
o));return un(t,"aria-owns").forEach(function(r){e.push.apply(e,_o(r.querySelectorAll(o)))}),e}function iy(t){return Ou(
t)?t.selectedOptions||Cu(t,"[selected]"):Cu(t,'[aria-selected="true"]')}function ay(t){return jo(t,ln)}function cy(t){return fa(
t)}function ly(t){return jo(t,["button","cell","checkbox","columnheader","gridcell","heading","label","legend","link","m\
enuitem","menuitemcheckbox","menuitemradio","option","radio","row","rowheader","switch","tab","tooltip","treeitem"])}function fy(t){
return!1}function uy(t){return fn(t)||xu(t)?t.value:t.textContent||""}function Lu(t){var o=t.getPropertyValue("content");
return/^["'].*["']$/.test(o)?o.slice(1,-1):""}function Nu(t){var o=Kt(t);return o==="button"||o==="input"&&t.getAttribute(
"type")!=="hidden"||o==="meter"||o==="output"||o==="progress"||o==="select"||o==="textarea"}function _u(t){if(Nu(t))return t;
var o=null;return t.childNodes.forEach(function(e){if(o===null&&Rt(e)){var r=_u(e);r!==null&&(o=r)}}),o}function py(t){if(t.
control!==void 0)return t.control;var o=t.getAttribute("for");return o!==null?t.ownerDocument.getElementById(o):_u(t)}function dy(t){
var o=t.labels;if(o===null)return o;if(o!==void 0)return _o(o);if(!Nu(t))return null;var e=t.ownerDocument;return _o(e.querySelectorAll(
"label")).filter(function(r){return py(r)===t})}function my(t){var o=t.assignedNodes();return o.length===0?_o(t.childNodes):
o}function ua(t){var o=arguments.length>1&&arguments[1]!==void 0?arguments[1]:{},e=new hu,r=typeof m>"u"?void 0:new m,n=yu(
t),s=o.compute,i=s===void 0?"name":s,a=o.computedStyleSupportsPseudoElements,p=a===void 0?o.getComputedStyle!==void 0:a,
M=o.getComputedStyle,D=M===void 0?n.getComputedStyle.bind(n):M,G=o.hidden,K=G===void 0?!1:G,pt=function(It,Mt){if(Mt!==void 0)
throw new S("use uncachedGetComputedStyle directly for pseudo elements");if(r===void 0)return D(It);var Yo=r.get(It);if(Yo)
return Yo;var Jo=D(It,Mt);return r.set(It,Jo),Jo};function Oo($,It){var Mt="";if(Rt($)&&p){var Yo=D($,"::before"),Jo=Lu(
Yo);Mt="".concat(Jo," ").concat(Mt)}var Ae=Tu($)?my($):_o($.childNodes).concat(un($,"aria-owns"));if(Ae.forEach(function(Zo){
var Qe=Ye(Zo,{isEmbeddedInLabel:It.isEmbeddedInLabel,isReferenced:!1,recursion:!0}),Ce=Rt(Zo)?pt(Zo).getPropertyValue("d\
isplay"):"inline",Gr=Ce!=="inline"?" ":"";Mt+="".concat(Gr).concat(Qe).concat(Gr)}),Rt($)&&p){var Je=D($,"::after"),Ze=Lu(
Je);Mt="".concat(Mt," ").concat(Ze)}return Mt.trim()}function Nt($,It){var Mt=$.getAttributeNode(It);return Mt!==null&&!e.
has(Mt)&&Mt.value.trim()!==""?(e.add(Mt),Mt.value):null}function Xe($){return Rt($)?Nt($,"title"):null}function zn($){if(!Rt(
$))return null;if(Su($)){e.add($);for(var It=_o($.childNodes),Mt=0;Mt<It.length;Mt+=1){var Yo=It[Mt];if(Eu(Yo))return Ye(
Yo,{isEmbeddedInLabel:!1,isReferenced:!1,recursion:!1})}}else if(wu($)){e.add($);for(var Jo=_o($.childNodes),Ae=0;Ae<Jo.
length;Ae+=1){var Je=Jo[Ae];if(fa(Je))return Ye(Je,{isEmbeddedInLabel:!1,isReferenced:!1,recursion:!1})}}else if(vu($)){
e.add($);for(var Ze=_o($.childNodes),Zo=0;Zo<Ze.length;Zo+=1){var Qe=Ze[Zo];if(Au(Qe))return Qe.textContent}return null}else if(Kt(
$)==="img"||Kt($)==="area"){var Ce=Nt($,"alt");if(Ce!==null)return Ce}else if(bu($)){var Gr=Nt($,"label");if(Gr!==null)return Gr}
if(fn($)&&($.type==="button"||$.type==="submit"||$.type==="reset")){var $l=Nt($,"value");if($l!==null)return $l;if($.type===
"submit")return"Submit";if($.type==="reset")return"Reset"}var Ki=dy($);if(Ki!==null&&Ki.length!==0)return e.add($),_o(Ki).
map(function(zi){return Ye(zi,{isEmbeddedInLabel:!0,isReferenced:!1,recursion:!0})}).filter(function(zi){return zi.length>
0}).join(" ");if(fn($)&&$.type==="image"){var Ul=Nt($,"alt");if(Ul!==null)return Ul;var Vl=Nt($,"title");return Vl!==null?
Vl:"Submit Query"}if(jo($,["button"])){var Gl=Oo($,{isEmbeddedInLabel:!1,isReferenced:!1});if(Gl!=="")return Gl}return null}
function Ye($,It){if(e.has($))return"";if(!K&&ny($,pt)&&!It.isReferenced)return e.add($),"";var Mt=Rt($)?$.getAttributeNode(
"aria-labelledby"):null,Yo=Mt!==null&&!e.has(Mt)?un($,"aria-labelledby"):[];if(i==="name"&&!It.isReferenced&&Yo.length>0)
return e.add(Mt),Yo.map(function(Ce){return Ye(Ce,{isEmbeddedInLabel:It.isEmbeddedInLabel,isReferenced:!0,recursion:!1})}).
join(" ");var Jo=It.recursion&&sy($)&&i==="name";if(!Jo){var Ae=(Rt($)&&$.getAttribute("aria-label")||"").trim();if(Ae!==
""&&i==="name")return e.add($),Ae;if(!ay($)){var Je=zn($);if(Je!==null)return e.add($),Je}}if(jo($,["menu"]))return e.add(
$),"";if(Jo||It.isEmbeddedInLabel||It.isReferenced){if(jo($,["combobox","listbox"])){e.add($);var Ze=iy($);return Ze.length===
0?fn($)?$.value:"":_o(Ze).map(function(Ce){return Ye(Ce,{isEmbeddedInLabel:It.isEmbeddedInLabel,isReferenced:!1,recursion:!0})}).
join(" ")}if(Ru($,"range"))return e.add($),$.hasAttribute("aria-valuetext")?$.getAttribute("aria-valuetext"):$.hasAttribute(
"aria-valuenow")?$.getAttribute("aria-valuenow"):$.getAttribute("value")||"";if(jo($,["textbox"]))return e.add($),uy($)}
if(ly($)||Rt($)&&It.isReferenced||cy($)||fy($)){var Zo=Oo($,{isEmbeddedInLabel:It.isEmbeddedInLabel,isReferenced:!1});if(Zo!==
"")return e.add($),Zo}if($.nodeType===$.TEXT_NODE)return e.add($),$.textContent||"";if(It.recursion)return e.add($),Oo($,
{isEmbeddedInLabel:It.isEmbeddedInLabel,isReferenced:!1});var Qe=Xe($);return Qe!==null?(e.add($),Qe):(e.add($),"")}return ry(
Ye(t,{isEmbeddedInLabel:!1,isReferenced:i==="description",recursion:!1}))}function hy(t){return jo(t,["caption","code","deletion","emphasis","generic","insertion","none","paragraph","presentatio\
n","strong","subscript","superscript"])}function ms(t){var o=arguments.length>1&&arguments[1]!==void 0?arguments[1]:{};return hy(
t)?"":ua(t,o)}var Q0=new u(["button","fieldset","input","optgroup","option","select","textarea"]);var sr="\u2063",gy=(t,o)=>t.data.trim()&&au(t,o)?" ":sr+Yr(t,o);function ku(t,o){let e=r=>{let n=Ot(r)?"":o(r);return n?
` ${n} `:sr+xo(r,e,gy)+sr};return Ft(e(t)).replace(/[\u2063\s]*\n[\u2063\s]*/g,`
`)}var by=23,Mu=6,Oy=10,wy=3,xy=120,yy=4,hs=600,Sy=80,Ey=/^([([{]?\d+\+?[)\]}]?|((ctrl|alt|shift|cmd|meta)[-+])+\w+( \w)?)$/i,
Ht=t=>t.matches("kbd, svg, [aria-hidden=true]")||Kl.test(ro(t))&&c(t).length<=by&&!/\s/.test(c(t))||Ey.test(c(t));function ko(t){
let o=x(t,"aria-labelledby").split(/\s+/).flatMap(n=>n&&Qt(t,n)||[]),e=o.map(n=>c(n)||Ft(n.textContent)||x(n,"aria-label")),
r=t.hasAttribute("aria-haspopup")?o.findIndex(n=>!t.contains(n)):0;return e.length>1?[e.join(" "),e[Math.max(r,0)]]:e}function Pu(t){
let o=tt(t,e=>F(e)||e.matches("button"))||(_(t)?"":Ft(t.textContent));return[o,tt(t,e=>F(e)||Ht(e)),mt(o)]}function Du(t){
let o=t.control===null?Qt(t,x(t,"for")):null;if(!o||F(o))return o;let[e,r]=d(o).filter(n=>F(n)&&q(n));return r?null:e??null}
var Ty=vt(()=>m.groupBy(ot().filter(t=>t.localName==="label"),Du)),Fu=t=>F(t)?[...$t(t),...Ty().get(t)??[]]:$t(t),pn=t=>W(
t)&&d(t).some(o=>F(o)&&q(o)),Bu=(t,o)=>W(t)&&d(t).map(e=>e.control??Du(e)).some(e=>e&&e!==o&&_(e)),vy=(t,o)=>ft(Ie(t))&&
(!Hu(o)||/\p{L}/u.test(Ie(t))),Hu=t=>k(t)==="editor"||t.localName==="textarea",Ay=(t,o)=>Hu(o)&&W(t)&&(t.matches("[role=\
toolbar]")||X(t,z.toolbar)||t.localName.endsWith("-toolbar"))&&!t.querySelector("label"),Cy=t=>!P(t)&&to(t)&&!!c(t);function Ly(t,o,e,r){
if(W(t)&&P(t)||W(t)&&!qt(r)&&d(t).some(Cy))return!1;let n=W(t)&&t.localName==="label";return qt(r)?e===r||rt(l(t),l(e))||
n&&o<0&&!c(e):n?!0:o<0&&!Ry(t,r)}function Ry(t,o){let[e,r]=[l(t),l(J(o))];return r.width?(g(o).direction==="rtl"?e.right<
r.left:e.left>r.right)&&e.height>Sy||e.top>r.bottom:!1}function Ny(t,o){if(qt(o))return[];let r=Tt(t,-1).slice(0,yy).filter(
W).find(n=>pn(n)||n.localName==="label");return r&&!pn(r)&&!Bu(r,o)?Pu(r):[]}function Iu(t){let o=qt(t)?[1,-1]:[-1,1];for(let e of V(
t,H("editor","dropdown")(t)?Oy:Mu)){let r=!1,n=Ny(e,t);for(let s of o){let i=Tt(e,s).filter(a=>!Ay(a,t)).find(a=>pn(a)||
vy(a,t));if(i){if(pn(i)||Bu(i,t))r=!0;else if(Ly(i,s,e,t)){let a=Ie(i).split(`
`);return[...a.length<=wy?a.filter(M=>M.length<=xy):[],...n]}}}if(n.length)return n;if(r)break}return[]}function _y(t){if(t.
tHead)return t.tHead.rows[0];let[o]=t.rows,e=d(o).filter(n=>nt(n)&&_(n));return e.length>1&&e.every(n=>Number(g(n).fontWeight)>=
hs)&&!pn(o)?o:null}function da(t){let o=t.closest("td")?.closest("table"),e=o?.rows.length?_y(o):null;return e?[...e.cells].
filter(r=>Pt(l(r),l(t))).map(c):[]}function ky(){let t=window.frameElement;if(!t)return[];let o=null,e=t;for(let n=0;e&&
!o&&n<Mu;n++)e.previousElementSibling?.matches("textarea")&&(o=e.previousElementSibling),e=e.parentElement;return[...(o&&
!o.checkVisibility()?[...o.labels??[]]:[]).map(n=>n.textContent.trim()),t.ariaLabel??"",t.title??""]}function Iy(t){let{
host:o}=t.getRootNode();return!o||d(o).filter(P).length!==1?[]:["label","aria-label","title"].map(e=>x(o,e))}function My(t){
return t.firstElementChild?it(t,"img[alt], svg title, [aria-label], [title]").map(o=>x(o,"alt")||x(o,"aria-label")||x(o,
"title")||(o.localName==="title"?o.textContent:"")):[]}var ma=t=>!F(t)||!gt(t)&&qt(t);function Py(t){if(U(t,"option"))return[
t.label];if(!ma(t))return[];let o=t.firstElementChild?[c(t),tt(t,Ht)]:[c(t)];return _e().has(t)&&o[0]?[...o,Ft(t.textContent)]:
o}function Wu(t){let o=t.localName==="use"?x(t,"href")||x(t,"xlink:href"):"";return(o&&Qt(t,o.slice(1))?.querySelector("\
title")?.textContent)??""}function ha(t){let[o,e]=["::before","::after"].map(i=>Tr(w(t,i).content,t)),r=x(t,"aria-label")||
x(t,"alt")||Wu(t),n=xo(t,ha),s=r||(Ft(n).replaceAll(sr,"").trim()?n:x(t,"title"));return["",o,s,e,""].join(sr)}var $u=t=>Ft(
ha(t).replaceAll(sr,"")),ga=t=>t.hasAttribute("multiple")?"Choose Files":"Choose File";function Uu(t){if(t.matches("inpu\
t[type=file]"))return[ga(t)];let o=ms(t,{computedStyleSupportsPseudoElements:!0}),e=it(t,"use").map(Wu);return[[o,...e].
join(" "),[...e,o].join(" "),Ft(xo(t,ha))]}function Dy(t){return![...$t(t),...ma(t)?[t]:[]].some(r=>r.querySelector("img\
, svg, [aria-label], [aria-labelledby]"))&&!t.matches("[aria-labelledby], input[type=image]")?"":P(t)?ms(t,{computedStyleSupportsPseudoElements:!1}):
""}function Fy(t){let o=[...ko(t),x(t,"aria-label"),x(t,"alt")];if(t===document.body&&k(t)==="editor"&&o.push(...ky()),o.
push(...Iy(t)),!ma(t))return o;let e=c(t)?"":Ft(t.textContent);return[...o,...My(t),e]}function By(t){let o=Le(t)?.around,
e=o?[...ko(o),x(o,"aria-label"),...Iu(o)]:[];return F(t)&&!Fu(t).some(n=>c(n))?[...e,...Iu(t),...da(t)]:e}function ao(t,o,e){
for(let r of e)r.trim()&&r.length<2e3&&!t.some(n=>n[1]===r)&&t.push([o,r])}var Hy=["placeholder","aria-placeholder","dat\
a-placeholder"],Wy=["title",...af],ee=j(t=>{let o=[],e=r=>x(t,r);return ao(o,"text",Py(t)),ao(o,"label",Fu(t).flatMap(Pu)),
ao(o,"aria",[...Fy(t),Dy(t)]),ao(o,"placeholder",Hy.map(e)),ao(o,"title",Wy.map(e)),ao(o,"nearby",By(t)),o}),et=t=>ee(t)[0]?.[1]??
"";var gs=/^(?:(?:loading|please wait)(?: \w+)?(?:…|\.\.\.)|loading)$/i,Vu=/^(?:(?:no (?:[\w-]+ ){1,3}(?:found|available|yet|match\w*|to (?:show|display))|nothing (?:found|here|to))\b.*|no (?:data|results|items|records|rows|entries)\.?|(?:there are|you have) no [\w-]+(?: [\w-]+){0,3}[.!]?|(?:your|this) [\w-]+ is empty[.!]?|you (?:have not|haven.t|do not|don.t) (?:[\w-]+ ){1,4}yet[.!]?)$/i,
Gu=/^(?:ok|okay|apply|done|confirm|set|übernehmen|anwenden|fertig|appliquer|valider|aplicar|aceptar|确 ?定)$/i,bs=/^(?:(?:close|dismiss)(?: the| this)?(?: (?:dialog|modal|window|pop ?up))?|(?:schließen)(?: the| this)?(?: (?:dialog|modal|window|pop ?up))?|(?:fermer)(?: the| this)?(?: (?:dialog|modal|window|pop ?up))?|(?:cerrar)(?: the| this)?(?: (?:dialog|modal|window|pop ?up))?|(?:chiudi)(?: the| this)?(?: (?:dialog|modal|window|pop ?up))?|(?:sluiten)(?: the| this)?(?: (?:dialog|modal|window|pop ?up))?|[×✕✖✗╳x])$/i,
ju=/^(?:[×✕✖✗╳x])$/i,Os=/^(?:no,? thanks?(?: you)?|not now|(?:maybe |remind me |ask me )?later|not interested|skip(?: for now| (?:the )?(?:tour|intro|survey))?|continue (?:without \w+|to (?:the )?site|browsing)|hide(?: the| this)?(?: (?:dialog|modal|window|pop ?up))?|(?:(?:close|dismiss|schließen|fermer|cerrar|chiudi|sluiten)|hide)(?: the| this)? (?:banner|message|notice|tour|survey|chat)|nein,? danke|non,? merci|no,? gracias)$/i,
ba=/^(?:cancel|(?:ok,? )?got it)$/i,qu=/^(?:(?:skip|end|exit|finish|close|dismiss)(?: the| this)? (?:tour|tutorial|walk-?through|intro|guide|tips))$/i,
Ku=/^(?:next(?: tip| step)?|weiter|suivant|siguiente)$/i,zu=/^(?:[-−–—_⌄˅∨▾▼])$/i,Ar=/^(?:(?:log|sign) ?(?:me )?(?:in|on)|anmelden|se connecter|connexion|iniciar sesión|entrar|accedi)$/i,
Oa=/^(?:next|continue|submit|enter|go|unlock|weiter)$/i,Xu=/^(?:search|find|go)$/i,ws=/^(?:(?:(?:open|show|toggle) )?search(?: bar| box| field| form)?|🔍|🔎|⌕)$/i,
Yu=/^(?:(?:open|show|toggle) (?:\w+ ){0,2}filters?)$/i,Ju=/^(?:(?:more|actions|options)\b.{0,40}|.{0,20} (?:actions|options)|[⋮⋯…☰]|\.\.\.|•••)$/i,
Zu=/^(?:(?:accept|allow|agree to) all(?: cookies)?|alle akzeptieren|tout accepter|aceptar todas?)$/i,Qu=/^(?:(?:yes )?(?:i )?(?:accept|allow|agree)(?: cookies| and (?:close|continue))?|akzeptieren|zustimmen|accepter|aceptar|accetta)$/i,
tp=/^(?:ok|okay|got it|ok got it|i understand|that s (?:fine|ok))$/i,op=/(?:user|e-?mail|login|account|identifier)/i,xs=/(?:search|\b(?:q|query)\b)/i,
dn=/(?:filter|find)/i,ep=/(?:spinner|loader|loading)/i,ys=/(?:cookie|consent)/i,rp=/(?:\b(?:tour|tutorial|walk-?through|intro|guide|tips)\b)/i,
np=/(?:\b\d+ of \d+\b|\b\d ?\/ ?\d\b)/i,mn=/(?:\b(?:error|went wrong|failed|failure|exception)\b)/i,sp=/(?:something went wrong|(?:application|unexpected|server) error|error (?:has )?occurred)/i,
ip=/(?:errors?\b|\b(?:could ?n[o'’]t|unable to|expired|timed out|denied|unavailable|(?:signed|logged) out)\b)/i,Ss=/(?:prev|\bback\b|(?:arrow|chevron|angle).left|[‹«<←◀])/i,
wa=/(?:next|forward|(?:arrow|chevron|angle).right|[›»>→▶])/i,ap=/(?:year|super|double)/i,Es=/(?:…|\.\.\.)/;var $y=28,Uy=31,xa=12,lp=3,Vy=t=>nt(t)&&/^\d\d?$/.test(c(t));function Gy(t,o){let e=[t[o]];for(let r=o;;){let n=[1,2].find(
s=>t[r+s]&&Number(c(t[r+s]))===e.length+1);if(!n)return e;r+=n,e.push(t[r])}}function ya(t){let o=t.flatMap(d).filter(Vy),
e=r=>!!o[r]&&Number(c(o[r]))===1;return o.flatMap((r,n)=>e(n)&&!e(n+1)?[Gy(o,n)]:[]).filter(r=>r.length>=$y&&r.length<=Uy)}
var vs=(t,o=lp)=>!mo(t)||V(t,o).some(e=>!mo(e)||X(e,z.disabled)),jy=t=>V(t,lp).flatMap(o=>["aria-label","title","data-da\
te","data-day"].map(e=>x(o,e))).filter(Boolean);function cp(t){return!_(t)||t.localName==="option"?"":U(t,"input")?t.value:
nt(t)||U(t,"select")?c(t):""}var Ts=t=>`${et(t)} ${d(t).map(ro).join(" ")}`;function qy(t){let o=i=>ct(i)&&_(i)&&!F(i)&&
g(i).pointerEvents!=="none"&&!bs.test(et(i))&&!X(i,z.closeOrDismiss)&&(!ft(c(i))||Ss.test(c(i))||wa.test(c(i))),e=t.filter(
o),r=e.filter(i=>!e.some(a=>a!==i&&R(a,i))),n=r.filter(i=>Ss.test(Ts(i))!==wa.test(Ts(i)));return n.length?n.map(i=>{let a=ap.
test(Ts(i))?xa:1;return{arrow:i,months:Ss.test(Ts(i))?-a:a}}):(r.sort((i,a)=>Lt(l(i))[0]-Lt(l(a))[0]),({2:[-1,1],4:[-xa,
-1,1,xa]}[r.length]??[]).map((i,a)=>({arrow:r[a],months:i})))}function fp(t){let o=ya(t);if(!o.length)return null;let e=t.
flatMap(d),[[r]]=o,n=e.filter(i=>l(i).bottom<=l(r).top),s=n.find(i=>i.matches("input, select")&&/^\d{4}$/.test(cp(i)));return{
months:o.map(i=>i.map(a=>[Z(a),!vs(a)])),labels:jy(r),heading:e.slice(0,e.indexOf(r)).map(cp).filter(Boolean),arrows:qy(
n).map(({arrow:i,months:a})=>({ref:Z(i),months:a,enabled:!vs(i,1)})),year_field:s?Z(s):null}}var Ky=8,hn=t=>d(t).slice(0,Ky);function Cr(t){let o=x(t,"href").replace(/^[^#]*#?/,""),e=ef.exec(x(t,"src"))?.[1]??"";return[
...["class","data-icon","data-testid"].map(n=>x(t,n)),o,e].join(" ").split(/\s+/).map(n=>n.replace(Jl,""))}var zy=["background","color","content","display","opacity","visibility","inset","margin","width","fill","mask-image"],Xy=[
"transform","translate","scale","rotate","clip-path","border-width","box-shadow","stroke-dashoffset","padding","justify-\
content","float","filter"],Yy=20,up="[role=switch][aria-checked]:not(input), [role=checkbox][aria-checked]:not(input)",pp=new h,
dp=t=>U(t,"input")?t.checked:t.ariaChecked==="true",Sa=t=>_(t)&&!c(t)&&Ao(t);function Jy(t){if(U(t,"input")){let e=t.nextElementSibling;
return t.matches("[type=checkbox], [type=radio]")&&!_(t)&&!!e&&Sa(e)}let o=Sa(t)&&l(t).width>=Yy;return t.matches(up)&&(o||
d(t).slice(1).some(Sa))}function Ea(t){let o=f(t,"label")??I(t)??t;return Zy(o)?Qy(t):d(o)}var Zy=j(t=>Et(t)||d(t).filter(
P).length>1),Qy=t=>U(t,"input")&&t.nextElementSibling?[t,...d(t.nextElementSibling)]:d(t);function Ta(t){let o=["","::be\
fore","::after"].map(r=>w(t,r));return[...[t.textContent,...["d","src","href"].map(r=>x(t,r))],...o.flatMap(r=>[...zy,...Xy].
map(n=>r.getPropertyValue(n)))]}var mp=t=>Ea(t).flatMap(Ta).join();function va(t){let o=pp.get(t);return!o||o.checked===
dp(t)||o.looks!==mp(t)?!1:!I(t)?.getAnimations({subtree:!0}).length}function hp(){st(["pointerdown"],t=>{let[o]=t.composedPath();
W(o)&&xt(()=>{let e=f(o,"label")?.control??f(o,up)??o;Jy(e)&&pp.set(e,{checked:dp(e),looks:mp(e)})})})}var Ca=(t,o)=>t.filter(e=>o.test(e)&&!Xl.test(e)&&!e.includes(":"));function Aa(t,o,e){let r=Ca(Jn(t),o),n=r.filter(s=>t.
classList.contains(s));return r.length>0&&n.length>0!==e}function Op(t,o){if(!qt(t))return Aa(t,qr,o);if(!o&&Ca([...t.classList],
qr).length)return!0;let e=Ea(t).filter(n=>Ca(Jn(n),qr).length);return e.length>0&&e.every(n=>Aa(n,qr,o))||!gt(t)&&Aa(t,Xi,
o)}function tS(t,o){return t.indeterminate||o?.basis==="mixed"?{value:t.checked,basis:"mixed"}:va(t)?{value:!t.checked,basis:"\
conflict"}:!_(t)&&Op(t,t.checked)?{value:t.checked,basis:"conflict"}:o&&o.value!==t.checked?{...o,basis:"conflict"}:{value:t.
checked}}var gp=new h;function oS(t){let e=hn(t).filter(i=>i.matches("svg, i")).flatMap(i=>[...Cr(i),i.textContent.trim()]),
[r,n]=[Ql,tf].map(i=>e.some(a=>i.test(a)));if(r===n||t.querySelector("input, [aria-checked]"))return null;let s=(gp.get(
t)??new u).add(!!r);return gp.set(t,s),{value:!!r,basis:s.size>1?"change":"guess"}}function Lr(t){let o=te(t,"aria-check\
ed","aria-pressed");return U(t,"input")&&t.matches("[type=checkbox], [type=radio]")?tS(t,o):o&&(Op(t,o.value)||va(t))?{...o,
basis:"conflict"}:!o&&t.matches("[role=menuitem], li")?oS(t)??bp(t):o??bp(t)}function bp(t){if(gt(t)||!X(t,z.toggle))return null;
let o=x(t,"data-state");if(/^(checked|on|unchecked|off)$/.test(o))return{value:/^(checked|on)$/.test(o),basis:"aria"};let e=Do(
t).filter(r=>X(r,z.toggle));return Jr(t,Xi,e)}var gn=t=>Lr(t)?.value??null,wp={recognises:t=>gn(t)!==null,checked:gn};var xp=H("button","tab"),eS=t=>H("radio","option")(t)||yp(t);function yp(t){return!xp(t)||t.matches("[aria-haspopup], [a\
ria-expanded]")?!1:Do(t).filter(xp).length>1&&(gn(t)??Qr(t))!==null}function Sp(t){let o=d(t).find(e=>P(e)&&q(e));return!!o&&
(H("radio","checkbox")(o)||yp(o))}function La(t){return gt(t)||P(t)&&!t.matches("[role=listbox]")?[]:t.matches("fieldset\
, [role=listbox], [role=radiogroup], [role=group]")?d(t).filter(o=>eS(o)&&o.localName!=="option").filter(o=>gn(o)??Qr(o)).
map(et):[]}var Ep={recognises:t=>t.matches("[role=listbox]")&&t.querySelector("[role=option]")?.checkVisibility(),choices:La};var rS=5,vp=2,nS=3,sS=60,On="[role=listbox], [role=menu], [role=tree]",iS=`${On}, [role=option], label, legend, [aria-li\
ve], [role=alert]`,bn=j(t=>{let o=s=>F(s)&&!R(s,t)&&_(s)&&!s.matches("[role=listbox]"),e=nS*l(t).height+sS,r=V(I(t),rS),
n=r.findIndex(s=>l(s).height>e||d(s).some(o));return n<0?r:r.slice(0,n)});function wn(t){return t.localName!=="input"?t:
bn(t).find(Ao)??bn(t).at(-1)??t}var aS=t=>(/placeholder(?=$|[\s_-])/.test(ro(t).replace(/\S*:\S*/g,""))||Na(t)||t.matches(
Wt.prompt))&&!t.matches(Wt.choiceCalledPlaceholder)&&!d(t).some(F),Na=t=>t.matches('[data-placeholder=""], [data-placeho\
lder=true]'),Ap=t=>/^(text|email)$/.test(t.type??"")&&!parseFloat(g(t).borderBottomWidth),Cp=t=>V(I(t),vp).some(o=>X(o,z.
select)&&bn(t).includes(o))&&Ap(t)&&!t.readOnly,ir=t=>t.matches("[tabindex]:not([tabindex='-1'], [role], a)")&&!k(t)&&(X(
t,z.dropdown)||V(t,vp).some(o=>X(o,z.select))),fe=t=>t.localName==="input"&&(t.matches("[role=combobox], [aria-haspopup=\
listbox]")||Cp(t))&&!t.matches("[aria-haspopup=dialog]"),ue=t=>t.localName!=="select"&&(k(t)==="dropdown"||t.matches("[a\
ria-haspopup=listbox]")||ir(t)||fe(t)),xn=t=>!F(t)&&(t.matches("[aria-haspopup]:not([aria-haspopup=false], [aria-haspopu\
p=dialog]), [role=menu][aria-expanded]")||ir(t)),Ra=new h;function yn(t){let o=_a(t)??t;return!!o.value&&o.value===Ra.get(
o)}function _a(t){if(gt(t)||!t.matches("[role=combobox]"))return null;let[o,e]=d(t).filter(r=>gt(r)&&at(r)&&_(r));return o?.
value&&!e&&!ft(tt(t,Rr(t)))?o:null}var Lp=t=>(fe(t)||!!_a(t))&&yn(t)&&R(t,dt())&&(t.matches("[aria-expanded=true]")||Cp(
t));function Rp(){st(["input"],t=>{let[o]=t.composedPath();t.isTrusted&&W(o)&&Ra.set(o,o.value)}),st(["pointerdown","key\
down"],t=>{let o=dt(),e="key"in t?t.key==="Enter":t.composedPath()[0]!==o;o&&e&&t.isTrusted&&Ra.delete(o)})}function Rr(t){
let o=`${x(t,"aria-labelledby")} ${x(t,"aria-describedby")}`.split(/\s+/),e=t.localName==="input"?o.filter(Boolean):[],r=s=>t.
localName==="input"&&lt(s)&&c(s)===t.ariaLabel,n=s=>{let[{top:i,bottom:a},[,p]]=[l(wn(t)),Lt(l(s))];return lt(s)&&(p<i||
p>a)};return s=>s.matches(iS)||aS(s)||s.ariaHidden==="true"&&!ft(c(s))||e.includes(s.id)||r(s)||n(s)}function Np(t){let o=tt(
wn(t),Rr(t));return ft(o)?o:""}function As(t,o){let e=Rr(o);return Y(t).filter(r=>ft(c(r))&&!e(r)).flatMap(r=>Ao(r)&&!d(
r).some(F)?[r]:As(r,o))}var Tp=t=>(tt(t,P)||c(t)).replace(/^[×✕]\s*|\s*[×✕]$/g,"");function cS(t){let[o,e]=[wn(t),
Rr(t)],r=As(o,t);return ft(tt(o,n=>e(n)||r.includes(n)))?[]:r.length||t.localName!=="input"||t.value?r.map(Tp):As(bn(t).
at(-1)??o,t).filter(n=>!P(n)).map(Tp)}function lS(t){let o=Ap(t)?bn(t).find(Ao):null,e=r=>ct(r)&&!ft(c(r));return!!o&&As(
o,t).some(r=>!ct(r)&&d(r).some(e))}function fS(t){return t.type==="file"?Pe(t):(t.localName==="input"?fe(t)||lS(t):t.matches(
"[role=combobox]")||ir(t))?cS(t):La(t)}var ka={recognises:()=>!0,value:t=>To(_a(t)??t),choices:fS,checked:()=>null};var _p=24,kp=6,uS=4,qo="[role=option], [role^=menuitem], [role=treeitem]",Cs=new h,Rs=new h,Ip=null,Io=t=>an(t)??wn(t);function Ma(t){
let o=Io(t),e=V(o,uS).filter(n=>n.matches("[role=combobox], [aria-haspopup]")),r=d(o).filter(n=>!f(n,s=>s.matches(qo)));
return[t,...r,...e]}function Pa(t){let o=Ma(t).flatMap(e=>e.getAttribute("aria-expanded")??[]);return o.length?o.includes(
"true"):null}var Mp=t=>`${x(t,"aria-controls")} ${x(t,"aria-owns")}`.split(/\s+/).flatMap(o=>o&&Qt(t,o)||[]);function Pp(t,o){
return V(t).filter(r=>!R(r,o)).find(r=>lt(r)&&_(r)&&c(r))??null}var Ls=t=>d(t).some(o=>o.matches(`${On}, ${qo}`)&&_(o));
function pS(t){let o=Ma(t).flatMap(Mp).filter(e=>!R(e,t)).flatMap(e=>Pp(e,t)??(Ls(e)&&c(e)?e:[]));return Da(o)}var Da=t=>[
...new u(t)].filter(o=>!t.some(e=>e!==o&&R(e,o)));function Dp(t,o){if(!t.length)return[];let e=Ma(o),r=ot().filter(n=>n.
matches("[role=combobox], [aria-haspopup]")&&!e.includes(n)).filter(n=>!t.some(s=>R(s,n))).flatMap(Mp).filter(n=>!R(n,o));
return t.filter(n=>!r.some(s=>R(s,n)||R(n,s)))}function Fp(t){let o=e=>{(!Ot(e)||e.checkVisibility({opacityProperty:!0}))&&
(!_(e)||t(e))&&Y(e).forEach(o)};o(document.documentElement)}function dS(t){let o=Cs.get(t);if(!o)return[];let e=[];Fp(i=>{
let a=!o.has(i)&&!R(i,t);return a&&(c(i)||d(i).some(at))&&e.push(i),!a});let r=Io(t),n=i=>f(i,On)||Ls(i)||d(i).some(lt),
s=e.flatMap(i=>{let a=Pp(i,t);if(a||n(i))return a??i;let p=t.localName==="input"&&R(r,i);return Pt(l(i),l(r))&&!p?i:[]});
return Dp(Da(s),t)}var mS=(t,o)=>Pt(t,o)&&t.top<=o.bottom+_p&&t.bottom>=o.top-_p,hS=(t,o)=>Math.abs(l(t).left-l(o).left)<=
kp&&Math.abs(l(t).top-l(o).bottom)<=kp&&c(t).split(`
`).length>2;function gS(t){let o=Io(t),e=Pa(t);if(!(e??(R(o,dt())||t===Ip)))return[];let r=a=>(lt(a)||a.matches(On))&&!R(
a,t)&&_(a)&&c(a)&&mS(l(a),l(o)),n=Dp(Da(ot().filter(r)),t),s=a=>Ls(a)||t===dt()&&hS(a,o),i=n.filter(a=>lt(a)&&s(a)||ya([
a]).length);return i.length||!e?i:n.filter(a=>Ls(a)||!R(o,a))}function pe(t){let o=pS(t);if(o.length)return o;let e=(Rs.
get(t)??[]).filter(r=>r.isConnected&&_(r));return e.length?e:dS(t)}var Ia=t=>Pa(t)!==!1&&pe(t).length>0;function Bp(t){if(Cs.
delete(t),Ia(t)||Rs.set(t,gS(t)),Ip=t,Ia(t))return!0;let o=new O;return Fp(e=>!!o.add(e)),Cs.set(t,o),!1}function Hp(t){
return Rs.set(t,pe(t)),Cs.delete(t),!0}var Wp=t=>Rs.get(t)??[],Fa=t=>Ia(t)&&(!!Pa(t)||pe(t).some(o=>d(o).some(lt)));var Ns=t=>t.dispatchEvent(new KeyboardEvent("keyup",{key:"Unidentified",bubbles:!0,composed:!0}));function $p([t,o,e]){let r=Q(
t);if(!r||!U(r,"select"))return!1;let n=No(r);if(o.some(s=>n[s]?.label!==e[s]))return!1;r.selectedIndex=-1;for(let s of o)
n[s].selected=!0;return r.dispatchEvent(new E("input",{bubbles:!0,composed:!0})),r.dispatchEvent(new E("change",{bubbles:!0})),
!0}function Up(t){let o=n=>oe(n)||lt(n)&&d(n).filter(P).length>1,e=f(I(Io(t)),o);return e?V(I(Io(t))).filter(n=>R(e,n)&&
!ct(n)).find(n=>c(n)===c(e))??e:document.body}function Vp(t,o){let[e,r]=Lt(l(t)),n={bubbles:!0,composed:!0,pointerType:"\
mouse",detail:1,clientX:e,clientY:r};for(let s of o)t.dispatchEvent(new PointerEvent(s,n))}var Ba=["pointerdown","moused\
own","pointerup","mouseup"];function Gp(){let t=Up(dt()??document.body);return dt()?.blur?.(),Vp(t,Ba),!0}function jp(t){
let o=Up(t);return dt()?.blur?.(),Vp(o,oe(o)?Ba:[...Ba,"click"]),!0}function qp(t){return(window===top||document.hasFocus())&&
R(Le(t)?.around??t,dt())}var bS=/^(text|email|password|search|tel|url|textarea)$/,Kp="cuelog-probe",De=null,Ha=null,Sn=!1,zp=t=>V(t).findLast(Yn)??
t;function OS(t){let o=J(t);if(visualViewport?.scale!==1||!mo(t)||ou(o))return null;let e=vr(t);return e&&(De={accepted:[
o,...$t(t)].map(zp),hit:null}),e}function wS(t){return!U(t,"input")&&!U(t,"textarea")||!bS.test(t.type)||t.readOnly||(t.
select(),t.focus(),dt()!==t)?!1:(Ha=t,De={accepted:[zp(t)],hit:null},!0)}function Xp({gesture:t,ref:o}){let e=Q(o);return e?
t==="click"?OS(e):wS(e)?[]:null:null}function Wa(){let[t,o]=[De?.hit===!1,Ha];return De=null,Ha=null,o?.isConnected&&!t&&
Ns(o),t}var xS=()=>!dispatchEvent(new E(Kp,{cancelable:!0}));function Yp(t){let o=Q(t),e=r=>r.matches("iframe, frame, em\
bed, object");Sn=!!o&&!d(J(o)).some(e)&&xS()}function yS(t){if(!De||!t.isTrusted)return;let{accepted:o}=De;De.hit??=t.composedPath().
some(e=>o.includes(e)),!De.hit&&(t.preventDefault(),t.stopImmediatePropagation())}function Jp(){st(["pointerdown","mouse\
down","pointerup","mouseup","click","beforeinput"],yS),st(["pointerdown"],t=>{t.isTrusted&&(Sn=!1)}),Ne(Kp,t=>t.preventDefault())}function Zp(t){let[o,e]=t.map(Q),r=o&&I(o);if(!o||!e||!r)return null;let[n,s]=[l(o),l(r)],i=[n.left-s.left,n.top-s.top,s.
width,s.height].map(Math.round),a=[x(e,"class").trim(),x(e,"style"),x(e,"src")],p=[document.body.innerText,ot().filter(M=>M.
checkVisibility()).length];return[Z(r),i,a,p].join(`
`)}function Qp(t){let[o,e]=t.map(Q),r=o&&I(o);if(!o||!e||!r||R(e,o))return null;let[n,s]=[l(o),l(e)];return!(n.height>0&&
s.height>2*n.height)||Pt(n,s)||r===I(e)?null:{ref:Z(r),size:r.childElementCount,text:o.textContent}}function td(t){let[o,
e]=t.map(Q),r=f(I(o),M=>R(M,e)),n=r?Y(r).filter(M=>M.checkVisibility()):[],[s,i]=[o,e].map(M=>n.findIndex(D=>R(D,M)));if(!o||
!e||s<0||i<0)return null;let a=(M,D)=>c(n[M])===c(D);return n[s].localName===n[i].localName&&a(s,o)&&a(i,e)?[s,i]:null}var SS=400,Nr=16,ES=t=>t.naturalWidth===1&&t.naturalHeight===1&&t.matches("[data-src], [data-srcset], [data-original], [\
data-lazy-src]")&&Go(l(t),ho());function od(t){return U(t,"img")?t.complete&&!t.naturalWidth||ES(t):t instanceof SVGSVGElement&&
t.querySelector("use")?!t.getBBox().width&&!t.getBBox().height:!c(t)&&$a(t)}function $a(t){let[,o]=/^url\("([^"]+)"\)$/.
exec(g(t).backgroundImage)??[];if(!o)return!1;let e=b.getEntriesByName(o);return Number(e.at(-1)?.responseStatus)>=SS}var ed=j(
t=>{if(!(U(t,"img")||U(t,"canvas"))||!/fill|cover/.test(g(t).objectFit))return!1;let o=new OffscreenCanvas(Nr,Nr).getContext(
"2d",{willReadFrequently:!0});try{return o?.drawImage(t,0,0,Nr,Nr),!!o?.getImageData(0,0,Nr,Nr).data.every((e,r)=>r%4<3||
e===255)}catch{return!1}});var TS=[255,255,255,1],Ua=.06,vS=3,AS=3.5,CS="rect, circle, ellipse, path, polygon, image, use",LS=/^linear-gradient\(rgb(?:(?!gradient).)*, 0\) ([\d.]+)(%|px)\)$/,
Ga=t=>g(t).getPropertyValue("-webkit-text-security")!=="none";function rd(t,o){let e=V(o).map(g),{webkitTextFillColor:r,
fill:n,fillOpacity:s,stroke:i}=g(o);if(Ga(o))return!0;let a=n==="none"||Number(s)<Ua;if(o.closest("svg text")&&a&&i==="n\
one")return!0;let p=$o(r)[0]?.[3]||1,M=e.reduce((G,K)=>G*Number(K.opacity),p),D=e.some(({filter:G})=>zr(G,"blur")>AS||zr(
G,"opacity")<Ua);return M<Ua||D||t.height<vS}function Va(t){let o=g(t);if(!$a(t))return o;let{backgroundColor:e,backgroundClip:r,
backgroundSize:n}=o;return{backgroundImage:"none",backgroundColor:e,backgroundClip:r,backgroundSize:n}}function nd(t,o){
let e=o instanceof SVGTextContentElement&&f(o,"svg");if(!e||g(o).stroke!=="none"||g(o).textShadow!=="none")return!1;let r=it(
e,CS).findLast(p=>!!(o.compareDocumentPosition(p)&Node.DOCUMENT_POSITION_PRECEDING)&&So(l(p),t));if(r?.localName!=="rect")
return!1;let[[n],[s]]=[o,r].map(p=>$o(g(p).fill)),i=g(r).fillOpacity==="1"&&V(r).every(p=>g(p).opacity==="1"),a=g(r).visibility===
"visible"&&!r.closest("defs, clipPath, mask, pattern, symbol");return!!n&&!!s&&i&&a&&Sr(s)&&oa(n,s)}function _s(t,o){let{
webkitTextFillColor:e,textShadow:r,webkitTextStrokeWidth:n}=g(o),[s]=$o(e),i=f(o,G=>Qo(Va(G))),a=i?os(Va(i)):[TS];if(!s||
!a.length||!a.every(G=>oa(G,s)))return!1;let p=i??document.documentElement;if(!(!!i||!g(p).colorScheme.includes("dark"))||
r!=="none"||parseFloat(n)||o.closest("svg"))return!1;let D=G=>So(l(G),t,t.height)&&(G.matches("img, video, canvas, svg, \
iframe")||G!==i&&Qo(Va(G))||["::before","::after"].some(K=>Qo(w(G,K))));return(!!i||window===top)&&!d(p).some(D)}function sd(t,o){
for(let e of V(o)){if(Gt(e))return!1;let[,r,n]=LS.exec(g(e).maskImage)??[];if(r&&t.top>=l(e).top+Number(r)*(n==="%"?l(e).
height/100:1))return!0}return!1}function En(){let t=[document.documentElement,document.body].map(o=>o&&g(o).overflowY);return/hidden|clip/.test(t.find(o=>o!==
"visible")??"")}var RS=t=>t.matches("dialog, [role=dialog], [role=alertdialog], [role=menu], [role=listbox], [class*=mod\
al i]")&&!Et(t)&&t.checkVisibility({visibilityProperty:!0})&&!!f(t,lt),id=vt(()=>{if(frameElement?.getAttribute("scrolli\
ng")==="no")return!0;let t=[window,document,document.documentElement,document.body].some(fs),o=!!document.body&&Gt(document.
body);return En()&&!t&&!o&&!ot().some(RS)}),ks=(t,o)=>!Go(t,ho())&&id()&&!f(o,e=>!Et(e)&&(Gt(e)||fs(e))),ad=()=>id()&&[document.
documentElement,document.body].some(t=>t?.scrollHeight>ho().bottom+1);var ld=20,NS=4,_S=12,Is=t=>$o(t.backgroundColor).some(Sr)||os(t).length>0||zr(t.backdropFilter,"blur")>_S;function qa(t){
let o=g(t);return ed(t)?!0:t.localName!=="rect"?Is(o):$o(o.fill).some(Sr)&&o.fillOpacity==="1"}var vn=t=>!!f(t,o=>g(o).opacity!==
"1"||g(o).mixBlendMode!=="normal"),ja=j(t=>["::before","::after"].flatMap(o=>{let e=w(t,o);if(e.content==="none"||e.inset!==
"0px"||e.position!=="absolute")return[];let r=e.display!=="none"&&e.visibility==="visible"&&e.opacity==="1",n=parseFloat(
e.width)>=t.clientWidth-1&&parseFloat(e.height)>=t.clientHeight-1;return r&&n&&Ka(e)&&e.mixBlendMode==="normal"&&Is(e)?[
{side:o,level:Number(e.zIndex)||0}]:[]})),Ka=t=>[t.transform,t.scale,t.translate,t.clipPath,t.maskImage,t.filter].every(
o=>o==="none");function kS(t,o){let e=V(o);return e.some((r,n)=>{if(t===l(r)||g(r).position==="static"||!ja(r).length)return!1;
let s=e.slice(0,n).filter(M=>{let D=g(M);return D.position!=="static"||D.zIndex!=="auto"||!Ka(D)}),i=Math.max(0,...s.map(
Tn)),a=ja(r).some(({side:M,level:D})=>D>i||D===i&&(M==="::after"||!s.length)),p=!s.some(M=>M.matches(":modal, :popover-o\
pen"))&&!Gt(r);return a&&p&&So(l(r),t)&&!vn(r)})}function fd({left:t,right:o,top:e,bottom:r}){if(En())return{left:t,right:o,
top:e,bottom:r};let{scrollHeight:n,scrollWidth:s}=document.documentElement,[i,a,p]=[ho(),yt.scrollX(),yt.scrollY()];return Vo(
i,{left:t+a-Math.max(0,s-i.right),right:o+a,top:e+p-Math.max(0,n-i.bottom),bottom:r+p})}function IS(t,o){let e=V(o).some(
n=>!R(n,t)&&Number(g(n).zIndex)<0),r=!Et(t)&&Is(g(t));return(e&&r||ja(t).length>0)&&!vn(t)}var ar=(t,o)=>MS(t,o)||FS(t,o)||
BS(t,o)||kS(t,o)||WS(t,o)||US(o);function MS(t,o){let e=So(ho(),t)?jt(Lt(t)):null;if(!e||R(o,e))return!1;if(R(e,o))return IS(
e,o)&&!cd(o,t);let r=V(e).filter(M=>!R(M,o)),n=f(o,M=>ca(M)||g(M).position==="fixed"),s=!!n&&!ca(n),i=r.some(M=>/fixed|sticky/.
test(g(M).position)),a=!s&&(i||!R(n??document.documentElement,e)),p=M=>a&&So(l(M),ho(),ld)||!(a&&n)&&So(l(M),a?fd(t):t);
return r.some(M=>p(M)&&qa(M)&&!vn(M))&&!cd(o,t)}function cd(t,o){if(g(t).pointerEvents!=="none")return!1;let e=t.animate(
{pointerEvents:["auto","auto"]},{fill:"both"}),r=g(t).pointerEvents==="none"||!!f(t,"[inert]")||R(t,jt(Lt(o)));return e.
cancel(),r}function PS(t){if(!lt(t))return!1;let o=g(t),e=o.clip==="auto"&&t.checkVisibility({visibilityProperty:!0});return Ka(
o)&&e&&qa(t)&&!vn(t)}var ud=j(t=>Y(t).filter(PS)),DS=t=>g(t).position==="fixed"&&g(t).pointerEvents==="none",Tn=t=>Number(
g(t).zIndex)||0;function FS(t,o){let[e,r]=[0,!1];for(let n of V(o)){let s=I(n);if(!s||Gt(n)||g(n).position==="sticky"||(r||=
g(n).position==="fixed",n.matches(":modal, :popover-open")))return!1;e=Math.max(e,Tn(n));let i=p=>Tn(p)>e||Tn(p)===e&&!!(n.
compareDocumentPosition(p)&Node.DOCUMENT_POSITION_FOLLOWING),a=p=>{let M=Vo(l(p),nn(p));return r?DS(p)&&So(M,t):g(p).position!==
"fixed"?So(M,t):So(M,ho(),ld)||!f(o,Gt)&&So(M,fd(t))};if(ud(s).some(p=>p!==n&&a(p)&&i(p)))return!0}return!1}var BS=(t,o)=>t!==
l(o)&&!Gt(o)&&ud(o).some(e=>Tn(e)>=0&&g(e).position==="absolute"&&So(Vo(l(e),nn(e)),t)),HS=j(t=>it(t,"rect").filter(o=>{
if(g(o).pointerEvents!=="none"||o.closest("defs, clipPath, mask, pattern, symbol"))return!1;let e=f(o,n=>g(n).clipPath!==
"none"||g(n).maskImage!=="none");return o instanceof SVGGraphicsElement&&o.getScreenCTM()?.b===0&&!e&&g(o).visibility===
"visible"&&qa(o)&&!vn(o)}));function WS(t,o){let e=o instanceof SVGElement&&f(o,"svg"),r=n=>!!(o.compareDocumentPosition(
n)&Node.DOCUMENT_POSITION_FOLLOWING)&&So(l(n),t);return!!e&&HS(e).some(r)}var $S=vt(()=>it(document,"dialog:modal").find(
t=>{let o=w(t,"::backdrop");return o.opacity==="1"&&Is(o)})),US=t=>!!$S()&&!f(t,o=>o.matches(":modal, :popover-open"));function An(t){
if(!ar(l(t),t))return!1;let o=Wo(t),e=V(o).filter(r=>!R(r,t));return!t.labels||e.some(r=>l(r).height>NS*l(t).height)}var de="\u22EF",VS=.4,GS=2,pd=60,jS=/^[\s+(]*\d+\)?( \d+){2,}\s*$/;function za(t,o){let{left:e,right:r,top:n,bottom:s}=Vo(
t,o);return r-e>=Math.min(GS,t.width)&&s-n>=VS*t.height}var qS=t=>g(t).transform.startsWith("matrix3d");function KS({left:t,
top:o,width:e,height:r},n){let s=Math.ceil(e/pd);return Array.from({length:s},(a,p)=>t+p*e/s).some(a=>ar(new DOMRect(a,o,
e/s,r),n))}function zS(t){if(!jS.test(t.data))return!1;let o=[...t.data.matchAll(/\d/g)].map(({index:n})=>nr(t,n,n+1)[0]),
[e,r]=[o[0],o.at(-1)];return!!e&&!!r&&rt(e,r)&&r.left<e.left}function XS(t,o){if(g(o).direction==="rtl"&&zS(t))return de;
let[e,r]=[rn(o),t.data.trim()?nr(t):[]],n=D=>!za(D,e)||[ks,ar,_s,nd,rd,sd].some(G=>G(D,o));if(t.data.trim()&&!r.length&&
!l(o).height&&f(o,qS)||r.length&&r.every(n))return de;let s=r.every(D=>za(D,e)&&D.left>=e.left&&D.right<=e.right),a=(r.length>
1||r[0]?.width>pd)&&r.some(D=>KS(D,o));if(s&&!a)return Yr(t,o);let p=D=>za(D,e)&&!(a&&ar(D,o));return t.data.replace(/\p{Lo}|[^\s\p{Lo}]+/gu,
(D,G)=>nr(t,G,G+D.length).some(p)?D:de).replace(/\s+/g," ")}var dd=j(t=>no(t)?ke(t).trim()&&de:xo(t,dd,XS));function Fe(t){
let o=t.map(e=>Ft(dd(e))).join(`
`);return!o.includes(de)||o===t.map(c).join(`
`)?null:o.replace(/⋯(\s*⋯)+/g,de)}var md={recognises:Le,value:t=>(Le(t)?.boxes??[]).map(o=>o.value).join("")};var YS=t=>it(t,Wt.codeLine).sort((o,e)=>l(o).top-l(e).top).map(o=>o.textContent).join(`
`),hd={recognises:H("editor"),value(t){return gt(t)?To(t):t.matches(Wt.codeEditor)?YS(t):tt(t,o=>X(o,z.placeholder)&&!o.
isContentEditable)}};var gd={period:/period|meridiem|am.?pm/,year:/year/,month:/month/,day:/day/,hour:/hour/,minute:/minute/,second:/second/},
JS={9999:"year",28:"day",29:"day",30:"day",31:"day",23:"hour",59:"minute"},ZS=/^(date|time|datetime-local)$/,Od=t=>(U(t,
"input")?t.value:c(t)).replace(/\p{Cf}/gu,"");function QS(t){let o=(x(t,"data-type")||x(t,"aria-label").split(",")[0]).toLowerCase(),
e=Object.keys(gd).find(r=>gd[r].test(o));return e||(/^[ap]m$/i.test(Od(t))?"period":JS[x(t,"aria-valuemax")]??"")}function Ms(t){
let o=uo(t),e=o.map(QS);return e.map((r,n)=>r==="minute"&&e[n-1]==="minute"?"second":r||x(o[n],"aria-valuemax")!=="12"?r:
e[n+1]==="minute"?"hour":"month")}var bd=t=>t.flatMap(o=>/^(year|month|day)$/.test(o)?o[0]:[]).join("");function wd(t){return uo(
t).length?bd(Ms(t)):!U(t,"input")||!ZS.test(t.type)?null:bd(new Intl.DateTimeFormat().formatToParts().map(o=>o.type))}function tE({
hour:t,minute:o,second:e,period:r}){let n=/^p/i.test(r??"")?1:0;return[r?String(Number(t)%12+12*n).padStart(2,"0"):t,o,...e?
[e]:[]].join(":")}var xd={recognises:t=>uo(t).length>0,value(t){let o=uo(t).map(a=>Od(a).replace(/^\d$/,"0$&"));if(!o.some(
a=>/\d/.test(a)))return"";let e=Ms(t),r=e.every((a,p)=>a&&(a==="period"?/^[ap]/i:/^\d+$/).test(o[p])),n=Object.fromEntries(
e.map((a,p)=>[a,o[p]])),s=n.year&&n.month&&n.day&&`${n.year}-${n.month}-${n.day}`,i=n.hour&&n.minute&&tE(n);return r&&(s||
i)?[s,i].filter(Boolean).join("T"):o.join(" ")}};var oE=40,Xa=new h;function yd(t){let o=d(I(t)??t);if(o.length>oE||o.some(n=>n.localName==="canvas"))return null;let e=l(
o[0]),r=n=>[n.left-e.left,n.top-e.top,n.width,n.height];return o.flatMap(n=>[...r(l(n)),...Ta(n)]).join()}function Sd(t){
let o=Xa.get(t);return!o||o.value===To(t)||o.looks!==yd(t)?!1:!I(t)?.getAnimations({subtree:!0}).length}function Ed(){st(
["keydown"],t=>{let[o]=t.composedPath();!W(o)||!o.matches("[role=slider]:not(input)")||Xa.has(o)||xt(()=>{let e=yd(o);e&&
Xa.set(o,{value:To(o),looks:e})})})}function Td(t){if(k(t)!=="slider")return null;let[o,e]=gt(t)?[x(t,"min")||"0",x(t,"m\
ax")||"100"]:[x(t,"aria-valuemin"),x(t,"aria-valuemax")];return parseFloat(o)<=parseFloat(e)?[parseFloat(o),parseFloat(e)]:
null}var vd={recognises:t=>k(t)==="slider"&&(!gt(t)||Uo(t)!==t),value:To};var Ya={recognises:t=>t.matches("input[role=combobox][aria-haspopup=dialog]")||H("field","slider")(t)&&!fe(t),value:To},
Ad={recognises:t=>t.localName==="input"&&/^(text|search|email)$/.test(t.type??"")&&(t.matches("[aria-autocomplete=list],\
 [aria-autocomplete=both]")||[t,I(t)??t].some(o=>X(o,z.typeAhead)))&&Ya.recognises(t),value:To},Cd={recognises:t=>t.list,
value:To};var eE={"native list":uu,"option group":Ep,toggle:wp,segments:xd,"code boxes":md,editor:hd,slider:vd,suggestions:Cd,"typ\
e-ahead":Ad,field:Ya,popup:ka},Ld=Object.entries(eE),Ps=t=>Ld.find(([,o])=>o.recognises(t))?.[0]??"popup";function Ja(t,o){
return Ld.find(([,r])=>r[t]&&r.recognises(o))?.[1][t]??ka[t]}var me=t=>Ja("value",t)(t),Za=t=>Ja("choices",t)(t),re=t=>Ja(
"checked",t)(t);var rE=.35,nE=4;function Rd(t){if(!t.matches("[role=progressbar][aria-valuenow]"))return!1;let o=l(t),[e,r]=d(t).filter(
D=>D!==t&&Qo(g(D)));if(!e||r||!Qo(g(t))||o.width<nE*o.height)return!1;let n=Number(x(t,"aria-valuemin")),s=Number(x(t,"a\
ria-valuemax")||100),i=(Number(x(t,"aria-valuenow"))-n)/(s-n),{left:a,right:p}=Vo(l(e),o),M=Math.max(0,p-a)/o.width;return i-
M>rE&&!t.getAnimations({subtree:!0}).length}var sE=/^(?:[\p{L}.:]{1,4}\s?)?[\p{Sc}\s-]*\d[\d.,'\s-]*(?:[\p{Sc}%]|\p{Lu}{3}|kr\.?|zł)?$/u,iE=2,Nd=t=>g(t).textDecorationLine.
includes("line-through"),he=t=>Nd(t)&&sE.test(c(t))&&V(I(t),iE).some(o=>/\d/.test(tt(o,Nd)));var aE=H("image","frame");function Qa(t){let o=Wp(t),e=ue(t)&&Ps(t)!=="option group";if(e&&Na(t))return"";let r=Rr(t),n=s=>he(
s)||o.includes(s)||e&&r(s);return/\d/.test(c(t))||e||o.length?tt(t,n):c(t)}function cE(t){if(c(t))return!1;let o=n=>n.matches(
"img, video, iframe")&&l(n).width>1&&_(n),e=n=>(P(n)||r(n))&&_(n),r=n=>aE(n)||n.matches("svg, canvas, video")||n!==t&&g(
n).backgroundImage.includes("url(");return F(t)?!!t.isContentEditable&&d(t).some(o):d(t).some(e)}function ge(t){let o=k(
t)??"text",e=me(t),r=fe(t)&&!e?Np(t):"",n=Object.entries({checked:re(t)===null?null:Lr(t),selected:Zr(t),enabled:If(t),invalid:Pf(
t),expanded:is(t),required:Df(t),read_only:Ff(t)});return{role:o,name:P(t)||o==="image"?et(t):x(t,"aria-label"),text:x(t,
"aria-valuetext")||r||Qa(t),value:r?null:e,choices:Za(t),focused:dt()===t,is_draft:Lp(t),leads_here:Bf(t),is_belied:fu(t)||
Sd(t)||Rd(t),date_order:wd(t),has_wordless_content:cE(t)||U(t,"input")&&t.validity.badInput,...Object.fromEntries(n.map(
([s,i])=>[s,i?.value??null])),basis:Object.fromEntries(n.flatMap(([s,i])=>i?.basis?[[s,i.basis]]:[]))}}function cr(t){let o=re(
t);return o!==null?String(o):t.matches("select, [type=file]")?Za(t).join(", "):String(me(t))}var lE=600,fE=3,uE=160,tc=H("row","item","card","option"),be=t=>Y(t).flatMap(o=>k(o)?o:be(o)).filter(H("cell"));function St(t){
let o=k(t)==="row"?be(t).filter(_):[];if(o.length)return o;let e=Y(t).filter(_);return e.length===1&&k(e[0])!=="cell"&&!nt(
e[0])?St(e[0]):e}var Fs=t=>t.length>1&&t.every(o=>rt(l(o),l(t[0]))),kd=t=>Y(t).flatMap(o=>g(o).display==="contents"?kd(o):
o.checkVisibility()&&!lt(o)?[o]:[]),pE=t=>!c(t).includes(`
`)&&!d(t).some(o=>P(o)&&c(o)!==c(t)),dE=t=>[t.previousElementSibling,t.nextElementSibling].some(o=>o?.className===t.className&&
g(o).display===g(t).display),mE=j(t=>{if(!g(t).display.endsWith("grid")||Et(t)||f(t,tc))return[];if(dE(t))return[];let o=kd(
t),e=[];for(let s of o){let i=e.at(-1),a=i?.at(-1);i&&a&&l(s).left>l(a).left?i.push(s):e.push([s])}let r=e.filter(s=>s.length>=
fE),n=o.filter(pE).length>o.length/2&&!o.some(s=>tc(s)||l(s).height>uE);return r.length>1&&n?r:[]}),hE=j(t=>{let o=Y(t).
filter(r=>k(r)==="list"&&_(r)),e=(r,n)=>Fs(St(r))&&St(r).length===St(o[0]).length&&St(r).every((s,i)=>Math.abs(l(s).left-
l(St(o[0])[i]).left)<1)&&(n===0||!rt(l(r),l(o[n-1])));return o.length>1&&o.every(e)?o:[]}),Ds=t=>[...mE(t),...hE(t).map(
o=>[o])];function Bs(t){let o=f(t,H("row","card")),e=f(I(t),r=>r===o||Ds(r).length);return(e&&Ds(e).find(r=>r.some(n=>R(
n,t))))??null}function Id(t){let o=t.flatMap(d),e=o.find(i=>Ds(i).length);if(!e||o.some(i=>tc(i)&&_(i)&&!R(e,i)))return null;
let r=Ds(e),[n,...s]=r.map(i=>i.length>1?i:St(i[0]));return Hs(n,s)?r.slice(1):r}var _d=t=>d(t).filter(nt).every(o=>Number(
g(o).fontWeight)>=lE),gE=t=>!!t&&/^\P{L}*\d\P{L}*$/u.test(c(t));function Hs(t,o){let e=t.filter(c),r=i=>F(i)&&k(i)!=="ch\
eckbox"||bt(i);return e.some(i=>/\d/.test(c(i))||d(i).some(r))||!Fs(e)||!o.length?!1:e.every(_d)&&!o.some(i=>i.every(_d))||
t.some((i,a)=>c(i)&&o.every(p=>gE(p[a])))}var bE=80,Md=20,OE=10,Pd=10,wE=4,Dd=t=>l(t).height<=bE&&Fs(St(t)),Ws=(t,o)=>Math.abs(t-o)<=Md;function oc(t,o){let[e,r]=[
l(t),l(o)];if(rt(e,r)||!Ws(e.left,r.left)||!Ws(e.right,r.right)||!Dd(o))return!1;let[n,s]=[t,o].map(a=>St(a).map(p=>l(p).
left)),i=n.slice(1).filter(a=>s.slice(1).some(p=>Ws(p,a)));return i.length>0&&2*i.length>=Math.max(n.length,s.length)-1}
function Fd(t,o){return R(t,o)||l(t).width<l(o).width-Md?!1:oc(o,t)||Y(t).slice(0,wE).some(e=>Fd(e,o))}var ec=t=>I(V(t,Pd).
at(-1)??t)??t,xE=t=>V(t,Pd).some(o=>Y(I(o)??o).some(e=>Fd(e,t)));function Be(t){return V(t,OE).filter(e=>Y(e).length>1).
findLast(e=>Dd(e)&&xE(e))??null}function Bd(t){let[o,...e]=St(t).map(r=>l(r).width);return e.every(r=>Ws(r,o))}var yE=4,sc=12,_r=2,Cn=H("table"),SE=H("row"),rc=vt(()=>ot().filter(t=>Cn(t)&&!Ot(t))),Ko=j(t=>d(t).filter(o=>SE(o)&&f(o,
Cn)===t&&_(o))),ic=(t,o)=>o.left<=t.right+_r&&o.right>=t.left-_r&&Math.abs(o.top-t.top)<=_r&&Math.abs(o.bottom-t.bottom)<=
_r,EE=(t,o)=>!R(t,o)&&!R(o,t)&&Math.abs(l(t).top-l(o).top)<=sc&&Ko(t).length>1&&Ko(t).length===Ko(o).length&&Ko(t).every(
(e,r)=>ic(l(e),l(Ko(o)[r]))),nc=j(t=>{let o=new u([t]);for(let e of o)for(let r of rc())EE(e,r)&&o.add(r);return rc().filter(
e=>o.has(e))});function Hd(t,o){let e=nc(o),r=e.length>1?Ko(o).indexOf(t):-1;return r<0?[t]:e.map(n=>Ko(n)[r])}var Wd=t=>t.
matches("thead th, thead td, [role=columnheader]")||TE(t),TE=t=>t.localName==="th"&&!t.parentElement?.querySelector(":sc\
ope > td"),Ln=t=>Cn(t)&&Ko(t).length>0&&Ko(t).every(o=>St(o).every(Wd)),vE=(t,o)=>Math.abs(l(t).left-l(o).left)<=_r;function AE(t,o){
let[e]=Lt(l(o));return l(t).left<e&&e<l(t).right}function CE(t,o){let e=d(o).filter(i=>!Ot(i)),r=e.find(Cn);if(r){let i=Ko(
r).some(a=>l(a).height>_r&&St(a).some(Wd));return vE(r,t)&&l(r).top-l(o).top<=sc&&!i}let n=St(Ko(t).at(-1)??t),s=i=>i.length===
n.length&&i.every((a,p)=>AE(a,n[p]));return n.length>1&&e.some(i=>c(i)&&s(St(i)))}var LE=j(t=>{if(!Ln(t))return null;let o=V(
t,yE).flatMap(r=>Tt(r,1)).find(W);return o&&Math.abs(l(o).top-l(t).bottom)<=sc&&CE(t,o)?o:null});function RE(t){let o=LE(
t);return o?[t,d(o).find(Cn)??o]:[t]}function Oe(t){let o=rc().map(RE).find(e=>e.length>1&&e.includes(t));return o||(nc(
t).length>1?nc(t):[t])}var NE=7,cc=H("row"),ac=t=>x(t,"aria-rowindex")||x(t,"row-index"),_E=j(t=>{let o=d(t).filter(e=>cc(e)&&_(e));return m.groupBy(
o,e=>f(e,H("table"))===t?ac(e):"")});function zt(t){let o=cc(t)?f(t,H("table")):null;return(o&&ac(t)?_E(o).get(ac(t)):null)??
(o?Hd(t,o):[t])}function $d(t){let o=Y(t),e=s=>k(s)===k(t)&&Y(s)[0]?.localName===o[0].localName,n=(k(t)==="item"||fo(t)===
"treeitem")&&!nt(t)?o.filter(s=>!d(s).some(e)):o;return n.length&&n.length<o.length?n:null}function Ud(t){let o=n=>ic(l(
t),l(n)),e=V(t,NE).at(-1)??t,r=e.parentElement===document.body?document.body:e;return[...zt(t),...d(r).filter(n=>cc(n)&&
o(n)&&_(n))]}var kE=3,$s=H("row"),lc=H("row","item","card","option"),IE=H("table","list","dialog","form"),Xt=t=>`${t.localName}.${t.classList[0]??
""}`,Fo=j(t=>{let o=I(t);if(!o)return[];let e=s=>Y(s)[0]?.localName,[r,n]=[Xt(t),e(t)];return Y(o).filter(s=>Xt(s)===r&&
e(s)===n&&!Ot(s))}),ne=t=>Fo(t).length>1,lr=t=>d(t).some(o=>o!==t&&(P(o)||o.onclick)),jd=t=>ne(t)&&lr(t),ME=t=>Bt(t)&&g(
t).display!=="inline-block"||k(t)==="cell",qd=(t,o)=>c(t)!==c(o)||lr(t),PE=(t,o,e)=>X(t,e==="card"?z.card:z.holder)&&(qd(
t,o)||ne(t));function DE(t,o){let e=Fo(t).filter(n=>n!==t);if(!e.length)return!1;let r=n=>k(n)==="card"||X(n,z.card);return o===
"card"&&f(I(t),r)?!1:lr(t)||e.some(lr)||!rt(l(t),l(e[0]))}var Vd=t=>ts(g(t))&&!bt(t)&&!!tt(t,P),FE=t=>Vd(t)&&Y(I(t)??t).
some(o=>Vd(o)&&lr(o)&&g(o).padding===g(t).padding&&(l(o).left>l(t).right||l(o).right<l(t).left)),BE=(t,o)=>!o||!lr(o)&&lr(
t)&&!FE(o)&&l(t).height<kE*l(o).height&&!d(t).some(jd),HE=(t,o)=>Y(t).some(e=>R(e,o)&&jd(e)),WE=t=>IE(t)||t.localName===
"main";function $E(t,o){let e=null;for(let r of V(t)){if(lc(r))return r;if(WE(r))return e??(k(r)==="form"?r:null);if(!ME(
r)){if(PE(r,t,o))return r;if(qd(r,t)){if(DE(r,o))return e&&HE(r,t)?e:r;if(BE(r,e)&&(e=r),r.localName==="section")break}}}
return e}function zo(t,o){let e=o==="row"?f(t,$s):null;if(e)return e;let r=$E(t,o);return o==="row"&&r&&!lc(r)?UE(r,t):r}
function UE(t,o){let e=Be(o);return!e||!R(e,t)?t:c(t)===c(o)&&!d(t).some(n=>bt(n)&&_(n))||!Bd(e)?e:t}var we=t=>t.matches(
"th, [role=columnheader]");function VE(t){let o=I(t);return!!o&&k(o)!=="table"&&X(o,z.notData)&&d(o).some(we)}function GE(t){
if(Vu.test(c(t))&&Fo(t).length<=2)return!1;if(!$s(t))return!X(t,z.notData);let o=be(t);return t.closest("thead, tfoot")||
VE(t)||o.length&&o.every(we)?!1:!(o.length===1&&(o[0].colSpan??1)>1)&&!o.some(r=>r.matches("[role=columnheader]"))}function Us(t){
if(f(t,r=>X(r,z.skeleton)&&!c(r)||r.matches("[aria-busy=true]")))return!0;if(c(t))return jE(c(t));let e=r=>P(r)||r.matches(
"img, canvas, video, iframe")||g(r).backgroundImage.includes("url(");return!d(t).some(e)}var jE=t=>t.split(`
`).every(o=>gs.test(o));function Kd(t){let o=f(t,H("table")),e=Number(t.getAttribute("aria-setsize")??o?.getAttribute("a\
ria-rowcount")??0);if(!e)return!1;let r=t.hasAttribute("aria-setsize")||!o?Fo(t).length:qE(o);return e<0||e>r}var qE=j(t=>new u(
d(t).filter($s).map(o=>zt(o)[0])).size);function Rn(t){let o=new u(t);return t.filter(e=>!f(I(e),r=>o.has(r)))}function KE(t,o){
let e=i=>!Bt(i)&&c(i)&&!o.includes(i)&&!ht(i)&&!X(i,z.notData),r=t.filter(i=>_(i)&&e(i)&&Fo(i)[0]===i).map(i=>Fo(i).filter(
e)),n=r.find(i=>i.length>1),s=n?.length===2?r.find(i=>i!==n&&i.length>1&&R(n[1],i[0])):null;return n&&s&&Hs(St(n[0]),s.map(
St))?s:n??r.find(i=>Y(i[0]).length>1)??[]}function fc(t,o){if(t.length===2&&Oe(t[0])[1]===t[1]&&Ln(t[0]))return fc([t[1]],
o);let e=t.flatMap(d).filter(n=>t.length>1||n!==t[0]||k(n)!==o),r=[H(o),n=>o==="card"&&X(n,z.card),n=>lc(n)&&n.localName!==
"option",n=>X(n,z.holder)&&!t.includes(n)];for(let n of r){let s=e.filter(n);if(s.length)return Gd(Rn(s.filter(_)).filter(
GE),o)}return t[0]===document.documentElement||e.some(n=>n.matches("table, ul, ol"))?[]:Gd(KE(e,t),o)}function Gd(t,o){let[
e,...r]=t;return o==="row"&&e&&!$s(e)&&Hs(St(e),r.map(St))?r:t}function kr(t){let o=io(t);if(!o)return null;let[e]=o,r=ge(e);o.length>1&&(r.text=o.map(Qa).join(`
`));let n=zo(e,"item"),s=l(J(e)),a=!!r.value&&(Ga(e)||at(e)&&_s(s,e))?de:null;return{element:r,painted:r.value===null?Fe(
o):a,widget:Ps(e),password:e.type==="password",native:gt(e)||e.localName==="option"?e.type??"option":null,hidden:Uo(e)!==
e,has_double:!!an(e),placeholder:x(e,"placeholder"),bounds:Td(e),readonly:!!e.readOnly,segments:uo(e).map((p,M)=>[Z(p),Ms(
e)[M]]),options:No(e).map(p=>[p.label,!p.matches(":disabled")]),values:No(e).map(p=>p.value),out_of_reach:s.height>0&&ks(
s,J(e)),context:n?mt(c(n)):""}}var Vs=class{constructor(o){this.loading=o}before=null;lines=[];invalid=new u;hash="";typedIn=null;press=null;view=null;filled=!1;lost=null;reverted=[];readsTooltips=!1;changes=new u;touched=new u;frames=[];left=new u;errors=[];leaving=!1;blocked=!1;upload=null;rewritten=new O;activity=0;timers=new m;reading=0;awaitsFrame=!1;busyAt=0;postedAt=-1/0;handedOverAt=-1/0;settled=!1;activityTold=0;framesTold=0},
B=new Vs(!0);function zd(){B=new Vs(!1)}var so=j(t=>t.normalize("NFKC").toUpperCase().toLowerCase().replace(/[^\p{L}\p{N}]+/gu,"")),zE=t=>t.normalize("NFKC").replace(
/[\s\ufe0f]+/g,"");function kt(t){let o=t.split(/[^\p{L}\p{N}\p{M}]+/u).map(so).filter(Boolean),e=o.length?so:zE,r=e(t),
n=o.length?o:[r];return{hasWords(s){let i=e(s);return n.every(a=>i.includes(a))},isIn:s=>e(s).includes(r),is:s=>e(s)===r}}
var XE=vt(()=>{let t=new u;for(let o of ot()){if(!(eo(o)||o.localName==="slot")&&!Xr(o)&&!_e().has(o))continue;let r=o;for(;r&&
!t.has(r);r=I(r))t.add(r)}return t});function YE(t,o){let e=[...Po(o)].filter(Ut).map(r=>r.data);return t.isIn(e.join(""))&&
Er(o)}function Yt(t,o){let e=[],r=n=>{if(tr(n)||!XE().has(n)&&!t.hasWords(n.textContent))return!1;let s=n.localName!=="s\
elect"&&Y(n).filter(r).length>0,i=(!s||YE(t,n))&&t.isIn(c(n));return i&&e.push(n),i||s};return o.forEach(r),e}var Xd=new O;function Gs(t,o){if(Xd.has(t))throw new S("cuelog has wrapped one native twice.");let e=new v(t,o);return Xd.
add(e),e}function ut(t,o,e){let r=t?.[o];!t||typeof r!="function"||(t[o]=Gs(r,{apply:(n,s,i)=>e(()=>Reflect.apply(n,s,i),
i,s)}))}function js(t,o){let e=window[t];if(typeof e!="function")return;let r=Gs(e,{construct:(n,s,i)=>o(()=>Reflect.construct(
n,s,i),s)});e.prototype.constructor=r,window[t]=r}function qs(t,o,e){let r=Object.getOwnPropertyDescriptor(t,o);r?.configurable&&
Object.defineProperty(t,o,{...r,set(n){e(this,n,()=>r.get?.call(this)),r.set?.call(this,n)}})}function Yd(t,o,e){let r=Object.
getOwnPropertyDescriptor(t,o);if(!r?.configurable||!r.get)return;let n=Gs(r.get,{apply(s,i){let a=Reflect.apply(s,i,[]);
return e(i,a),a}});Object.defineProperty(t,o,{...r,get:n})}function Jd(t,o,e){let r=Object.getOwnPropertyDescriptor(t,o);
if(!r?.configurable||!r.get)return;let n=Gs(r.get,{apply:(s,i)=>e(Reflect.apply(s,i,[]))});Object.defineProperty(t,o,{...r,
get:n})}var Zd={subtree:!0,childList:!0,attributes:!0,characterData:!0,attributeOldValue:!0,characterDataOldValue:!0},Qd=()=>{},
tm=[];function JE({type:t,target:o,attributeName:e,oldValue:r}){return t==="childList"?!0:r!==(W(o)?o.getAttribute(e??""):
o.nodeValue)}function om(t){let o=t.filter(JE);o.length&&Qd(o)}var Ks=new MutationObserver(om),Nn=()=>om(Ks.takeRecords());
function zs(){Ks.takeRecords()}function em(t){Qd=t,Ks.observe(document,Zd),ut(Element.prototype,"attachShadow",o=>{let e=o();
return e.mode==="closed"&&cf(e),Ks.observe(e,Zd),tm.push(new L(e)),e})}var xe=()=>tm.flatMap(t=>t.deref()??[]);function Ys(){return[document.body,...xe().flatMap(e=>[...e.children]).filter(e=>e.checkVisibility())].flatMap(e=>(e?.innerText??
"").split(/[\n\t]/)).map(e=>e.trim()).filter(Boolean)}function rm(t,o,e){let r=[];for(let n=400;n>0&&(o+=e)in t;n-=t[o].
length)r.push(t[o]);return e>0?r.join(`
`).slice(0,400):r.reverse().join(`
`).slice(-400)}function Xs(t,o,e,r){let n=new u(o),s=[];for(let[i,a]of t.entries()){if(s.length===e)break;n.has(a)||!r(a)||
(n.add(a),s.push([rm(t,i,-1),a,rm(t,i,1)]))}return s}var pc=()=>[document,...xe()].flatMap(t=>it(t,`[aria-invalid], :use\
r-invalid, ${Wt.invalid}`)).filter(Mf);function nm(){let t=dt();B.lines=Ys(),B.before=new u(B.lines),B.invalid=new u(xt(
pc)),B.hash=location.hash,B.typedIn=t?.matches("input, textarea")?t:null}function Js(t){if(B.settled=!0,!B.before||!B.changes.
has("dom"))return[document.title,[],[]];let[o,e]=[B.lines,Ys()],r=n=>n.length<5e3;return[document.title,Xs(e,o,t,r),Xs(o,
e,t,r)]}function sm(t){let o=kt(t);return Xs(B.lines,Ys(),40,e=>o.isIn(e))}function Zs(t){let o=dt(),e=t?[o?.selectionStart,
o?.selectionEnd,String(getSelection()).length,getSelection()?.focusOffset]:[];return{byKey:t,focused:o,place:[yt.scrollX(),
yt.scrollY(),...e].join()}}function im(t){let o=Zs(t.byKey);return o.place!==t.place||t.byKey&&o.focused!==t.focused}function am(){
let t=it(document,"img, canvas, video, embed, iframe, [style*='url(']");return Xs(Ys(),B.lines,1,e=>!/\b(no|0)\b/i.test(
e)).length>0||t.some(e=>f(e,r=>B.rewritten.has(r)))}var tT=/\d|^[:«_]|[=+/]|[a-z][A-Z]{2}|[b-df-hj-np-tv-xz]{6}/,oT=/^[:«_]r/,eT=/^[a-z_-]{1,20}$/i,Bo=j(t=>{if(P(t)||!t.firstElementChild||
t.localName==="form")return[];let o=it(t,"input[type=radio], [role=radio]");return new u(o.map(e=>x(e,"name"))).size===1?
o:[]});function hc(t){let o=x(t,"href");if(!U(t,"a")||/^(#!?|javascript:.*|)$/i.test(o)||!/^https?:/.test(t.protocol))return"";
let e=[...new T(t.href).searchParams].map(([n,s])=>`/?${n}=/${eT.test(s)?s:"*"}`),r=o.startsWith("#")?"":t.pathname+e.join(
"");return t.origin===location.origin?r+t.hash:r.length>1?`elsewhere:${r}`:""}var rT=t=>gt(t)&&t.name&&(t.type==="hidden"||
!_(t));function nT(t){if(t.hasAttribute("name"))return x(t,"name");if(Bo(t).length)return x(Bo(t)[0],"name");if(!F(t)&&!t.
matches("[aria-haspopup=listbox]"))return"";let o=[t.previousElementSibling,t.nextElementSibling].filter(W).filter(rT),e=o.
length===1?x(o[0],"name"):"";return/csrf|token/i.test(e)?"":e}var _n=t=>t.replace(/(?<=.)[-_]/g,"").toLowerCase(),dc=(t,o)=>o.
test(t)?"":t,co=j(t=>{let o=sT(t);return o?{...mc(o),...mc(t)}:mc(t)});function sT(t){let{host:o}=t.getRootNode();return o&&
P(t)&&d(o).filter(P).length===1?o:null}function mc(t){if(!t.attributes.length&&!Bo(t).length)return{};let o=t.matches("b\
utton, input[type=checkbox], input[type=radio]")&&t.value!=="on",e={testid:xr.map(r=>x(t,r)).find(Boolean)??"",id:dc(x(t,
"id"),tT),name:dc(nT(t),oT),value:o?x(t,"value"):"",href:hc(t),autocomplete:dc(x(t,"autocomplete"),/^(on|off|no\w*|false)$/)};
return Object.fromEntries(Object.entries(e).filter(([,r])=>r&&r.length<=200))}function He(t){let o=k(t);return Bo(t).length?
"radios":o==="button"?t.form&&/^(submit|image)$/.test(t.type??"")?"submit":"button":o==="editor"||t.localName==="textare\
a"?"textarea":o==="field"&&U(t,"input")?t.type:o==="switch"?"checkbox":o??""}var cm=new h,Qs=new h,We=null,lm=t=>t.toLowerCase().replace(/[^\p{L}1-9]/gu,"");function gc(){We&&We.field.value===We.old&&
Qs.set(We.field,We.old),We=null}function fm(t){return We?.field===t&&gc(),Qs.has(t)&&Qs.get(t)===t.value}function um(){st(
["focus","change","blur"],t=>{let[o]=t.composedPath();if(!W(o)||!o.matches("input, textarea")||fe(o))return;let[e,r]=[cm.
get(o),o.value??""];t.type==="focus"?cm.set(o,r):e&&lm(e)!==lm(r)&&(gc(),We={field:o,old:e})}),st(["click","keydown","in\
put"],t=>{let[o]=t.composedPath();t.isTrusted&&gc(),t.type==="input"&&t.isTrusted&&W(o)&&Qs.delete(o)})}var ye=new m;function ti([t,o]){let e=Q(t);if(B.filled=!0,e&&ye.set(e,{step:o,held:cr(e),marks:Lo(co(e))}),ye.size>100){
let[r]=ye.keys();ye.delete(r)}return!!e}function aT(t,o){if(t.isConnected)return t;if(o==="{}")return null;let e=ot().filter(
r=>F(r)&&Lo(co(r))===o);return e.length===1?e[0]:null}function pm(t,{held:o,marks:e}){let r=aT(t,e);return!r||!q(r)||cr(
r)===o?!1:!at(r)||!cr(r).trim()||cr(r)===r.defaultValue}var bc=()=>[...ye].filter(t=>pm(...t)).map(([,{step:t}])=>t),cT=()=>[
...ye].filter(([t,{held:o}])=>fm(t)&&t.value!==o).map(([,{step:t}])=>t);function dm(){if(!(!B.lost||B.filled))for(let[t,
o]of ye)!B.lost.includes(o.step)&&(!t.isConnected||pm(t,o))&&ye.delete(t)}function mm(){st(["click","keydown"],t=>{let o=t.
type==="click"||"key"in t&&t.key==="Enter";!t.isTrusted||!o||!ye.size||(B.lost??=xt(bc),B.reverted=cT())})}var hm=["click","dblclick","auxclick","contextmenu","mousedown","mouseup","pointerdown","pointerup","keydown","keyup","k\
eypress","beforeinput","submit","dragstart","dragend","drop"],lT=new u(hm),Oc=new h,gm=t=>t.handleEvent??t,wc=t=>Function.
prototype.toString.call(gm(t));function fT(t,o,e){if(!lT.has(o)||!e||typeof gm(e)!="function"||t===window&&wc(e).includes(
"_hitTargetInterceptor"))return;let r=Oc.get(t)??new m;Oc.set(t,r.set(o,(r.get(o)??new u).add(e)))}var oi=(t,o)=>t.flatMap(
e=>[...o].flatMap(r=>{let n=[...Oc.get(e)?.get(r)??[]],s=Reflect.get(e,`on${r}`);return typeof s=="function"?[...n,s]:n})),
ei=t=>oi([t],["click","mousedown"]).length>0;function bm(t){let o=f(t,P)??t,e=[],r=t;for(;r&&r!==o;r=I(r))e.push(r);return[
...e,o]}function uT(t,o){let e=t.composedPath().filter(W),{clientX:r,clientY:n}=t;return{parts:xt(()=>bm(o)),point:"clie\
ntX"in t?[r,n]:null,types:new u,heardBy:new u,deaf:new u(e),heard:Yn(o)||e.some(s=>Reflect.get(s,"protocol")==="javascri\
pt:")}}function pT(t){let o=t.composedPath(),[e]=o;if(!W(e)||!(t.isTrusted||B.press))return;B.press??=uT(t,e);let{press:r}=B;
r.types.add(t.type);for(let n of o){let s=oi([n],[t.type]);s.length&&(r.heard=!0,r.deaf.delete(n),W(n)&&r.parts.includes(
n)&&s.forEach(i=>r.heardBy.add(i)))}}function Om({parts:t,point:o,types:e,heardBy:r,deaf:n,heard:s}){if(!s)return"lost";
let i=!t[t.length-1].isConnected,a=i&&(o?jt(o):dt()),p=a?xt(()=>bm(a)):t,M=new u([...r].map(wc));if(oi(p,e).some(G=>!M.has(
wc(G))))return"lost";if(M.size)return"heard";let D=[...n].filter(G=>G!==document.body&&G!==document.documentElement);return i||
oi(D,e).length?"lost":"heard"}function wm(){st(hm,pT),ut(EventTarget.prototype,"addEventListener",(t,[o,e],r)=>{fT(r??window,
o,e),r&&/^(mouse)?wheel$/.test(o)&&nu(r),t()})}var Ir=t=>ql.test(ro(t))&&!d(t).some(o=>F(o)||o.localName==="form")&&!f(t,P),ri=t=>nt(t)&&$o(g(t).color).some(xf)&&/\p{L} \p{L}/u.
test(c(t))&&!f(t,o=>P(o)||ht(o)||o.localName==="label"),wt=j(t=>{if(!t.attributes.length&&t.localName!=="output")return null;
let o=k(t);if(o==="alert"||o==="status")return o;if(P(t)||t===document.body)return null;let e=x(t,"aria-live");return e===
"assertive"||Ir(t)||X(t,z.alert)?"alert":e==="polite"||X(t,z.status)?"status":null});var xm=7,dT=8,mT=9,hT=2,xc=1.15,gT=40,bT=80,OT=.2,yc="legend, caption, summary, figcaption";function Zt(t){if(ht(t)){let r=t.
localName.match(/^h(\d)$/)?.[1];return Number(r??(x(t,"aria-level")||hT))}if(t.matches(yc)||X(t,z.heading))return xm;let o=g(
t);return(Number(o.fontWeight)>=hs||parseFloat(o.fontSize)>xc*parseFloat(g(document.body).fontSize))&&Ct(t)===c(t)&&!f(t,
P)?dT:0}var si=t=>f(t,o=>ht(o)||o.matches(yc))??(Zt(t)?t:null);function Xo(t){let o=d(t).slice(0,gT).find(r=>nt(r)&&_(r));
if(!o)return null;let e=f(o,r=>ht(r)||r===t);return e&&ht(e)?e:Zt(o)?o:null}var wT=H("section","form","dialog","card","i\
tem","sidebar","menu"),ni=t=>wT(t)||t===document.body||t.localName==="main",xT=t=>Tt(t,1).map(l).every(o=>o.height>0&&o.
height<bT&&rt(o,l(t)));function ym(t){let o=t;for(let e=I(o);e&&!ni(e)&&!(!xT(o)&&e.localName!=="header"&&!X(e,z.headingBar));e=
I(o))o=e;return o}function yT(t,o){let[e,r,n]=[t,o,document.body].map(a=>parseFloat(g(a).fontSize)),s=Number(g(t).fontWeight)>=
Math.min(hs,Number(g(o).fontWeight)),i=e>xc*n&&Math.max(e/r,r/e)<xc;return!ht(t)&&i&&s&&!/\d/.test(c(t))}function Sm(t,o,e){
let r=Xo(t);if(!r||t.localName==="table")return!1;let n=Zt(o)||mT;if(n<xm){let s=ts(g(t))&&!ne(t)&&c(t)!==c(r),i=t.previousElementSibling!==
e&&(r===t?!!t.nextElementSibling:s);return Zt(r)<=n||i&&yT(r,o)}return ht(r)||Xt(r)===Xt(o)&&Xt(t)===Xt(e)}function Em(t){
let[o,e]=vo(t);if(e||ni(o)||d(o).some(ST))return[];let r=ym(o),n=Tt(r,1).filter(W),s=n.findIndex(i=>Sm(i,t,r));return s<
0?n:n.slice(0,s)}var ST=t=>F(t)||H("table","list")(t);function ii(t){let o=f(t,P);if(!o||o.matches("summary, [aria-expan\
ded]"))return o;let e=Tt(o,1).find(W);if(!bt(o)||!e||P(e)||Tt(o,-1).length)return null;let[r,n]=[l(o),l(e)];return Math.
abs(r.width-n.width)<OT*r.width&&n.top>=r.bottom-1&&c(o).startsWith(c(t))?o:null}function ET(t,o){let e=d(t).find(P);return!!e&&
Xt(e)===Xt(o)&&c(t).startsWith(c(e))}function TT(t){let o=t.hasAttribute("aria-expanded")?Qt(t,x(t,"aria-controls")):null;
return o&&_(o)&&!R(o,t)?o:null}function vo(t){let o=I(f(t,yc));if(o)return[o];let e=ii(t),r=f(t,ht)??t,n=ym(e&&R(e,r)?e:
r),s=e&&TT(e);if(s&&!R(n,s))return[n,s];let i=I(n);if(!i)return[n];let a=pt=>Sm(pt,r,n)||!!e&&Xt(pt)===Xt(n)&&ET(pt,e),[
p,M]=[Tt(n,-1),Tt(n,1).filter(W)],D=M.findIndex(pt=>a(pt)||pt.localName==="footer"&&!ni(i));if(D<0&&!p.filter(W).some(a)&&
i!==document.body&&(ni(i)||!p.some(Ie)))return[i];let K=D<0?M:M.slice(0,D);return[n,...K.filter(pt=>i!==document.body||pt.
localName!=="footer")]}var $e=[],Ue=new u,vm=()=>$e.map(({element:t,...o})=>({...o,is_still_in_frame:window!==top&&t.isConnected&&Ct(t)===o.text}));
function Am(){$e.length=0}function LT(){let t=frameElement?.getBoundingClientRect();return!frameElement||!t?!1:!(t.right>
0&&t.bottom>0&&t.left<parent.innerWidth&&t.width>1&&t.height>1)||!frameElement.checkVisibility({opacityProperty:!0,visibilityProperty:!0})}
function Sc(t){if(document.readyState==="loading")return;let o=!Ue.size;for(let e of t){if(Ue.size>=30)break;Ue.add(W(e)?
e:e.parentElement)}o&&Ue.size&&At.requestAnimationFrame(ai)}function ai(){let t=[...Ue].filter(W).filter(o=>o.isConnected&&
o.textContent.length<=400);Ue.clear(),LT()||xt(()=>t.forEach(IT))}var RT=t=>t.playState==="running"&&t.effect?.getComputedTiming().
endTime!==1/0;function Tm(t){!V(t).flatMap(e=>e.getAnimations({subtree:e===t})).some(RT)||!t.textContent.trim()||(Ue.size||
At.requestAnimationFrame(ai),Ue.add(t))}var NT=t=>(t.innerText??c(t)).split(/[\n\t]/).every(o=>!o.trim()||B.before?.has(
o.trim())),_T=t=>!c(t).includes(`
`)&&!Zt(t)&&!f(t,"tr, li, a, button")&&Fo(t).length===1;function kT(t){if(d(t).some(F)||f(t,"tr"))return null;let o=f(t,
wt)??d(t).find(wt);return o?wt(o):lt(t)||_T(t)?"text":null}function IT(t){if(!c(t))return Tm(t);let o=NT(t)?null:kT(t);if(!o)
return;let e=Fe([t]);if(e!==null&&Tm(t),e!==null&&!ft(e))return;let r=$e.find(n=>n.text===Ct(t)&&!n.replaced);r?r.painted&&
(e??r.text).length>=r.painted.length&&(r.painted=e):DT(t,o,e)}var Cm=t=>!!f(t,Ir)||d(t).some(Ir),MT=t=>t.matches("progre\
ss, [role=progressbar], [aria-busy=true]")||X(t,z.spinner);function PT(t,o){return Cm(t)||mn.test(c(t))?!1:o!=="alert"&&
Es.test(c(t))||d(t).some(MT)}function DT(t,o,e){let r=d(t).some(M=>X(M,z.goodNews)),n=Cm(t)||mn.test(c(t))||ri(t),s=n||o===
"alert"&&!r,i=M=>M.element===t||s&&!M.text.includes(c(t));for(let M of $e)M.replaced||=!M.is_progress&&i(M);let a=PT(t,o);
if($e.push({element:t,text:Ct(t),painted:e,role:o,is_progress:a,is_error:n,is_bad_news:s,replaced:!1}),$e.length<=20)return;
let p=$e.findIndex(M=>M.replaced);$e.splice(Math.max(p,0),1)}function Lm(){Ne("DOMContentLoaded",()=>{Sc(it(document,`[r\
ole=alert], [role=status], [aria-live], ${Wt.message}`))})}var Se={timer:1,message:1,frame:.5,answer:.25,yield:.125},Ve={action:null,depth:0},kn=null,In=null,Ec=new h;function Mo(){
if(kn)return kn;let t=window.event?.target;if(t instanceof MessagePort&&In)return In;let o=t&&Ec.get(t);return o||(t instanceof
WebSocket||t instanceof EventSource?B.frames.length||B.loading?{action:B,depth:Se.message}:Ve:{action:B,depth:0})}var lo=(t=Mo())=>t.
action===B;function Mn(t,o){Ec.set(t,o)}var Rm=t=>Ec.get(t)??Mo();function Nm(){In=Mo(),In.action&&(In.action.postedAt=b.
now())}function ur(t){Nn();let o={...t};kn=o;let e=12,r=()=>{if(kn===o){if(e>0){e--,At.queueMicrotask(r);return}Nn(),kn=
null}};At.queueMicrotask(r)}function Ho(t,o=Mo()){lo(o)&&(B.changes.add(t),B.activity++,B.busyAt=b.now())}var pr=()=>window.
event?.type??"",Pn=()=>/^(mouse|pointer)(over|out|enter|leave|move)$/.test(pr());var ci=null,Ge=null;function km(){let t=Ge&&(Ge.event.defaultPrevented?Ge.given:Ge.selected||null),o=ci??t;return[ci,Ge]=
[null,null],o}function BT(){let t=dt();return!t||!(U(t,"input")||U(t,"textarea"))?String(getSelection()??""):t.type==="p\
assword"?"":t.value.slice(t.selectionStart??0,t.selectionEnd??void 0)}function _m(t,o){return Ho("view"),t.then(async()=>{
ci=await o()})}async function HT([t]){return t?.types.includes("text/plain")?(await t.getType("text/plain")).text():""}function Im(){
let t=window.Clipboard?.prototype;ut(t,"writeText",(o,[e])=>_m(o(),()=>String(e))),ut(t,"write",(o,[e])=>_m(o(),()=>HT(e))),
ut(DataTransfer.prototype,"setData",(o,[e,r])=>(Ge?.event.eventPhase&&/^text(\/plain)?$/i.test(e)&&(Ge.given=String(r)),
o())),st(["copy","cut"],o=>{o.isTrusted&&([ci,Ge]=[null,{event:o,selected:BT(),given:null}])})}var li=null,Mm=!1,Dn=()=>!!li;function Pm(t){return li=t,Mm}function Dm(t){return li?(B.loading||!lo())&&li.some(e=>e===
"*"||e===t.url.split("?")[0]):!0}function Fm(){Mm||=B.loading}var UT=/[\p{L}\p{N}]+/gu,VT=/\\(?:u([\da-f]{4})|.)/gi,GT=/\S*\d\S*/g,dr=new u,Bm=t=>t.toLowerCase().match(UT)??[];function vc(t){
let o=t.replace(VT,(e,r)=>r?String.fromCharCode(parseInt(r,16)):" ");for(let e of Bm(o))dr.delete(e),dr.add(e);for(let e of dr){
if(dr.size<=2e4)break;dr.delete(e)}}function jT(t){typeof t=="string"?vc(t.slice(0,5e4)):t instanceof Blob?t.slice(0,5e4).
text().then(vc,String):vc(new TextDecoder().decode(t.slice(0,5e4)))}function Hm(){let t=new O,o=[WebSocket,EventSource];
Yd(MessageEvent.prototype,"data",(e,r)=>{t.has(e)||!o.some(n=>e.target instanceof n)||(t.add(e),jT(r))})}var Wm=t=>t.replace(
GT,"#").replace(/\s+/g," ").trim();function*$m(t){for(let o of[document,...xe()]){let e=document.createTreeWalker(o,NodeFilter.
SHOW_TEXT);for(let r=e.nextNode();r;r=e.nextNode()){let n=r.nodeValue??"";t(n)&&r.parentElement?.checkVisibility({visibilityProperty:!0})&&
(yield Wm(n))}}}function qT(t){let o=Bm(t);return o.length>0&&2*o.filter(e=>dr.has(e)).length>=o.length}function Um(){let t=[];
for(let o of dr.size?$m(qT):[])if(t.push(o)>=200)break;return t}function Vm(t){let o=new u(t);return[...$m(e=>o.has(Wm(e)))]}var Cc=[],Gm=()=>Cc.splice(0);function Fn(t){B.left.size<100&&B.left.add(t)}function jm(t){B.loading||(lo()&&B.press&&(B.
handedOverAt=b.now()),Fn(`a message to ${t}`))}function KT(){ut(Navigator.prototype,"sendBeacon",(t,[o])=>(Fn(`a beacon \
to ${o}`),Dn()?!0:t()))}function zT(){js("WebSocket",t=>{let o=t();return Cc.length<100&&Cc.push(o.url),o}),ut(WebSocket.
prototype,"send",(t,o,e)=>{lo()?B.frames.length<100&&(B.frames.push(e.url),B.busyAt=b.now()):Fn(`a WebSocket frame to ${e.
url}`),Dm(e)?t():Fm()})}function XT(){js("EventSource",(t,o)=>{if(B.loading)return t();let e=Mo();Fn(`an event stream fr\
om ${o[0]}`),Dn()&&(o[0]="data:,");let r=t();return Mn(r,e),r})}var fi=t=>o=>{jm(t),o()};function YT(){ut(window.Worker?.
prototype,"postMessage",fi("a worker")),ut(window.ServiceWorker?.prototype,"postMessage",fi("a service worker")),ut(window.
BroadcastChannel?.prototype,"postMessage",fi("other tabs and workers")),ut(window.RTCDataChannel?.prototype,"send",fi("a\
 peer")),st(["message"],t=>{t.source!==window&&Fn("a message to a frame")})}function JT(){let t=new h,o=new O;js("Messag\
eChannel",e=>{let r=e();return t.set(r.port1,r.port2).set(r.port2,r.port1),r}),ut(MessagePort.prototype,"start",(e,r,n)=>{
o.add(n),e()}),qs(MessagePort.prototype,"onmessage",e=>o.add(e)),ut(MessagePort.prototype,"postMessage",(e,r,n)=>{let s=t.
get(n);(!s||!o.has(s))&&jm("a worker or a frame"),Nm(),e()})}function qm(){KT(),zT(),XT(),Hm(),YT(),JT()}var QT=`input:not([type=hidden], [type=submit], [type=button]), select, textarea,
  [contenteditable=true], [contenteditable=''], [aria-checked]`,tv=`dialog[open], [role=dialog], [role=alertdialog], [ar\
ia-modal=true], ${Wt.modal}`,Xm=!1,Lc=null,Km=null,Mr=null,zm=0;function Ym(){if(window!==top)return null;try{return[Object.
fromEntries(Object.entries(localStorage)),Object.fromEntries(Object.entries(sessionStorage))]}catch{return null}}function ov(){
try{return document.cookie}catch{return""}}function Jm(){let t=Ym();Lc=t&&{url:location.href,cookie:document.cookie,storages:t},
ut(window.IDBFactory?.prototype,"open",o=>(Xm=!0,o()))}var Zm=t=>[document,...xe().filter(o=>o.host.isConnected)].flatMap(
o=>it(o,t)),ev=t=>t.labels?.[0]?.textContent.trim()||x(t,"aria-label")||x(t,"placeholder")||x(t,"name"),rv=()=>Zm(QT).filter(
t=>t.checkVisibility()||t.labels?.[0]?.checkVisibility()).slice(0,500).map(t=>[ev(t),cr(t),t.type==="password"]);function nv(){
let t=Zm(tv).filter(e=>e.checkVisibility({visibilityProperty:!0}));return(!t.length&&sn()?Ro():t).map(e=>x(e,"aria-label")||
mt((e.innerText??"").trim()))}function ui(t){Mr&&t===Mr.name&&(Lc=null,Km=Mr.storages);let o=Ym();return Mr={name:`${le}\
:${zm}`,storages:Lo(o)},zm++,{name:Mr.name,beginning:Lc,storages:Mr.storages===Km?null:o,cookie:ov(),uses_database:Xm,dialogs:nv(),
fields:rv(),pushed:Um()}}var Qm=[],th=[],oh=[],eh=[],rh=()=>({background:Qm.splice(0),caused:eh.splice(0),timed:th.splice(0),earlier:oh.splice(0)});
function nh(t,o,e){let r=e.action&&!lo(e),n=[!e.action&&Qm,e.action&&eh,e.action&&e.timed&&th,r&&oh];for(let s of n)!s||
s.length>=200||!T.canParse(o,document.baseURI)||s.push([String(t).toUpperCase(),new T(o,document.baseURI).href.split("#")[0]])}
function sh(t,o){let r=o.action&&o.depth<7?{action:o.action,depth:o.depth+Se.answer,timed:o.timed}:Ve;return t.then(n=>(n instanceof
A&&Mn(n,r),ur(r),n),n=>(ur(r),y.reject(n)))}var{arrayBuffer:av,clone:cv}=A.prototype;function lv(t){let{headers:o}=t;return(o.
has("content-length")||/json|html/.test(o.get("content-type")??""))&&av.call(cv.call(t)).catch(()=>{}),t}function fv(t,[
o,e]){let r=/^(pagehide|unload|beforeunload|visibilitychange)$/.test(pr());if(Dn()&&r)return new y(()=>{});let n=Mo(),s=o,
i=e?.method??s?.method??"GET";return nh(i,s?.url??String(o),n),sh(/^(get|head)$/i.test(i)?t():t().then(lv),n)}function uv(t,o,e){
let r=Rm(e);r.action&&r.action.reading++;let n=t().finally(()=>{r.action&&(r.action.reading--,r.action.activity++)});return sh(
n,r)}function ih(){ut(window,"fetch",fv);for(let t of["json","text","blob","arrayBuffer"])ut(A.prototype,t,uv);ut(XMLHttpRequest.
prototype,"open",(t,[o,e],r)=>(Mn(r,Mo()),nh(o,String(e),Mo()),t()))}var mr=new m,Pr=new m;function fh(t){for(let[o,e]of[...Pr].sort(([,r],[,n])=>r.due-n.due)){e.due-=t;let r=e.due-b.now();
if(e.repeats&&r>0)continue;e.repeats||At.clearTimeout(o),mr.has(o)&&mr.set(o,e.due),At.clearTimeout(e.standIn);let n=r>0?
null:{action:B,depth:Se.timer};e.standIn=At.setTimeout(()=>e.fire(n),Math.max(r,0))}}function uh(){return mr.size?([...mr.
values()].reduce((o,e)=>Math.min(o,e))-b.now())/1e3:null}function mv(t,o){let e=Mo(),r=o>20,n=e.depth+(r?Se.timer:Se.yield),
s=r&&e.callback===t&&e.delay===o;return!lo(e)||n>3.5||s||Pn()?Ve:{action:B,depth:n,callback:t,delay:o,timed:e.timed||r}}
var hv=t=>t<1e3||t===1e3&&!B.loading;function gv(t){ut(t,"setTimeout",(o,e)=>{let[r,n]=[e[0],Number(e[1])||0];if(typeof r!=
"function")return o();let s=mv(r,n);B.readsTooltips&&Pn()&&n<=1500&&(e[1]=0);let i=p=>{s.action?.timers.delete(a)&&s.action.
activity++,mr.delete(a),Pr.delete(a),ur(p??s),r.apply(window,e.slice(2))};e[0]=()=>i(null);let a=o();return Pr.set(a,{due:b.
now()+n,fire:i,repeats:!1}),s.action&&(mr.set(a,b.now()+n),s.action.timers.set(a,hv(n))),a})}function bv(t){ut(t,"setInt\
erval",(o,e)=>{let r=e[0];if(typeof r!="function")return o();let n=lo()&&!B.loading?{action:B,depth:Se.timer,timed:!0}:Ve,
s=Number(e[1])||0,i={due:b.now()+s,repeats:!0,fire(p){i.due=b.now()+s,n.action?.timers.delete(a),ur(p??n),n=Ve,r.apply(window,
e.slice(2))}};e[0]=()=>i.fire(null);let a=o();return Pr.set(a,i),n.action?.timers.set(a,!1),a})}function Ov(){ut(window,
"requestAnimationFrame",(t,o)=>{let e=o[0];if(typeof e!="function")return t();let r=Mo(),s=lo(r)&&r.depth<=3.5?{action:B,
depth:r.depth+Se.frame,timed:r.timed}:Ve;return s.action&&(s.action.awaitsFrame=!0),o[0]=i=>(s.action&&(s.action.awaitsFrame=
!1),ur(s),e(i)),t()})}function ch(t,[o=0]){B.timers.delete(o),mr.delete(o),At.clearTimeout(Pr.get(Number(o))?.standIn),Pr.
delete(Number(o)),t()}function ph(){gv(window),bv(window),Ov(),ut(window,"clearTimeout",ch),ut(window,"clearInterval",ch)}var Ev=t=>t.frames.length>0&&b.now()-t.busyAt<600||b.now()-t.handedOverAt<300,Tv=(t,o)=>t.activity!==o||[...t.timers.values()].
includes(!0)||Ev(t)||document.readyState!=="complete";function vv(t){let o={leaving:t.leaving,frames:t.frames.slice(t.framesTold),
left:[...t.left],errors:t.errors.splice(0),sockets:Gm(),copied:km(),...rh()};return t.leaving=!1,t.framesTold=t.frames.length,
t.activityTold=t.activity,t.left.clear(),o}function Rc(t,o){return t.view&&im(t.view)&&t.changes.add("view"),{document:le,
reacting:Tv(t,o),busy:!!document.querySelector("[aria-busy=true]")?.checkVisibility(),timer_pending:t.timers.size>0&&!t.
loading,timer_due:uh(),lost:t.lost??[],reverted:t.reverted,reading:t.reading>0,changes:t.loading?[]:[...t.changes],reception:t.
press&&!t.changes.size?Om(t.press):null,notices:vm(),blocked:t.blocked,...vv(t)}}function dh({readying:t,pressing:o}){Wa(),
Yp(o),Nn();let e=Rc(B,B.activity);dm(),zd(),nm(),Am();let r=it(document,"input[type=password]").some(n=>n.checkVisibility());
return{...e,has_password:r,ready:t&&Xp(t)}}var Av=()=>new y(t=>At.setTimeout(t,0)),Cv=()=>new y(t=>{let o=!1;At.requestAnimationFrame(
()=>{o=!0,At.setTimeout(t,0)}),At.setTimeout(()=>{o||ai(),t()},50)}),Lv=t=>t.awaitsFrame||b.now()-t.postedAt<17;async function mh({
whole_frame:t,afterwards:o}){if(window!==top)return{...Rc(B,B.activityTold),unpressed:Sn};let e=Wa(),[r,n]=[B,B.activity];
o&&(r.settled=!1),t||await Av(),(t||Lv(r))&&await Cv();let s={...Rc(r,n),missed:e,unpressed:Sn},i=!(s.reacting||s.leaving||
s.reading||e);return o&&i?{...s,aftermath:xt(()=>Rv(o))}:s}function Rv({most:t,filled:o,scene_taken:e}){let r=o&&kr(o[0]);
return o&&r&&ti(o),{control:r,ending:Js(t),scene:ui(e)}}var Nv=4,_v=4,kv=.5,Iv=.9,Mv=["height","min-height","padding-top","padding-bottom"],hh=t=>t.hasAttribute("style")&&Mv.some(
o=>t.style.getPropertyValue(o).endsWith("px")),gh=t=>(nt(t)||t.matches("img, svg, canvas, iframe, input"))&&_(t),Pv=t=>[
t,t.firstElementChild].some(o=>o&&hh(o))&&!d(t).some(gh),pi=t=>({top:t.reduce((o,e)=>Math.min(o,e.top),1/0),bottom:t.reduce(
(o,e)=>Math.max(o,e.bottom),-1/0)});function Dv(t,o){let e=[];for(let{top:r,bottom:n}of t.toSorted((s,i)=>s.top-i.top)){
let s=e.at(-1);s&&r-s.bottom<o?s.bottom=Math.max(s.bottom,n):e.push({top:r,bottom:n})}return e.reduce((r,n)=>n.bottom-n.
top>r.bottom-r.top?n:r)}var Fv=t=>!Et(t)&&g(t).overflowY!=="visible"&&wo(t),di=t=>f(t,Fv)??document.scrollingElement;function Bv(t,o){
let e=V(t,_v).filter(n=>n!==o&&R(o,n)),r=Et(o)?[]:e.flatMap(n=>Y(I(n)??n));return[...e.filter(hh),...[...Y(t),...r].filter(
Pv)]}function Nc(t){let o=di(t),e=o&&wo(o)?Bv(t,o):[],r=e.length?Y(t).filter(Nt=>_(Nt)&&!Us(Nt)):[];if(!o||!r.length)return null;
let n=Et(o)?{top:0,bottom:yt.innerHeight()}:pi([l(o)]),s=Iv*Math.min(...r.map(Nt=>l(Nt).height||1/0)),i=Dv(r.map(l),s),a=pi(
e.map(l));if(i.top-a.top<s&&a.bottom-i.bottom<s)return{list:t,pane:o,view:n,drawn:i,above:!1,below:!1};let p=new u(d(t)),
M=d(o).filter(Nt=>!p.has(Nt)&&gh(Nt)&&Pt(l(Nt),l(t))),D=Nt=>f(Nt,Xe=>/sticky|fixed/.test(g(Xe).position)&&!R(Xe,t)),G=M.
filter(Nt=>!D(Nt)).map(l),K=M.flatMap(Nt=>D(Nt)??[]).map(l),pt=Hv(a,K,o,n),Oo=(Nt,Xe)=>Xe-Nt>=s&&!G.some(zn=>zn.top>=Nt&&
zn.bottom<=Xe);return{list:t,pane:o,view:n,drawn:i,above:Oo(pt.top,i.top),below:Oo(i.bottom,pt.bottom)}}function Hv(t,o,e,r){
let n=(r.top+r.bottom)/2,s=e.scrollHeight-e.clientHeight-e.scrollTop;return{top:Math.max(t.top,pi(o.filter(i=>i.bottom<n)).
bottom-e.scrollTop),bottom:Math.min(t.bottom,pi(o.filter(i=>i.top>n)).top+s)}}function Wv(t){if(t.childElementCount<Nv)return!1;
let[o,e]=Y(t).slice(1);return!e||o.localName!==e.localName?!1:l(o).top!==l(e).top&&!f(t,H("editor","dropdown"))}var $v=({
view:t,drawn:o,above:e,below:r})=>(e||r)&&o.bottom-o.top>=kv*(t.bottom-t.top),Uv=vt(()=>ot().filter(Wv).flatMap(t=>Nc(t)??
[]).filter($v)),mi=t=>Uv().filter(({list:o})=>Vt(t,o));var bh=24,Oh=t=>d(t).findLast(o=>H("row")(o)&&_(o)),Vv=t=>/auto|scroll/.test(g(t).overflowX)&&ae(t),Gv=t=>Number(t.getAttribute(
"aria-colspan")??t.colSpan??1);function hi(t){let o=Number(f(t,H("table"))?.getAttribute("aria-colcount")),e=o?Oh(t):null,
r=e?zt(e):[];return r.flatMap(be).reduce((s,i)=>s+Gv(i),0)<o?r.map(s=>f(s,Vv)).find(Boolean)??null:null}function wh(t){let o=Oh(
t),e=(o?zt(o):[]).flatMap(be).map(l),r=l(t).left;for(let n of e.sort((s,i)=>s.left-i.left))n.left-r<=bh&&(r=Math.max(r,n.
right));return l(t).left+t.clientWidth-r<=bh}var bi=.8,gi=new m;function xh(t){for(let[o,e]of gi)R(o,t)||o.scrollTo({top:e,behavior:"instant"});return gi.clear(),!0}
var Bn={text:"",strides:1};function yh(t){let o=ot().filter(Ic);document.scrollingElement&&o.push(document.scrollingElement);
let e=t?"":document.body?.textContent??"";Bn.strides=e&&e===Bn.text?2*Bn.strides:1,Bn.text=e;let r=!1;for(let n of o){let s=n.
scrollTop;gi.has(n)||gi.set(n,s),n.scrollTo({top:t?0:s+n.clientHeight*bi*Bn.strides,behavior:"instant"}),r||=n.scrollTop!==
s}return r}var Ic=t=>wo(t)&&Gt(t)&&_(t),_c=t=>t.filter(Ic).sort((o,e)=>e.clientWidth*e.clientHeight-o.clientWidth*o.clientHeight)[0];
function jv(){let t=document.scrollingElement,o=_c(ot().filter(e=>!Et(e)&&!_t(e)));return o&&Eo()?o:t&&t.scrollHeight>t.
clientHeight+1&&!En()?t:o??_c(ot())}var hr=null;function Sh([t,o]){let e=Q(t),r=(e&&(_c(d(e))??f(e,Ic)))??jv();if(hr=null,
!r)return o<0||!ad();let[n,s]=[r.scrollTop,r.scrollHeight];return r.scrollBy({top:r.clientHeight*bi*o,behavior:"instant"}),
r.scrollTop!==n&&(hr={pane:r,top:n,height:s}),!0}var Eh=()=>!!hr?.pane.isConnected&&hr.pane.scrollTop===hr.top&&hr.pane.
scrollHeight===hr.height;function kc(t){let o=Y(t);return zt(o[Math.floor(o.length/2)])}function Th(t){let o=new m(mi(yo(
t)??[]).map(r=>[r.pane,r])),e=({list:r,pane:n})=>{let s=[...o.keys()].find(i=>kc(r).some(a=>di(a)===i));return!!s&&s!==n};
return[...o.values()].filter(r=>!e(r)).map(({list:r,pane:n})=>({ref:Z(r),parts:kc(r).length,top:n.scrollTop,height:n.scrollHeight,
view:n.clientHeight}))}function vh([t,o]){let e=Q(t),r=e&&di(e);return r?.scrollTo({top:o,behavior:"instant"}),!!r}function Ah(t){
let o=Nc(t);if(!o)return null;let{pane:e,view:r,drawn:n,above:s,below:i}=o,a=r.top-e.scrollTop;return{parts:kc(t).length,
top:s?n.top-a:null,bottom:i?n.bottom-a:null}}function Ch(t){let o=yo(t)??[],e=o.flatMap(d).filter(n=>n.hasAttribute("ari\
a-colcount"));return[...new u([...o,...e].flatMap(n=>hi(n)??[]))].map(n=>({ref:Z(n),left:n.scrollLeft,end:(n.scrollWidth-
n.clientWidth)*(g(n).direction==="rtl"?-1:1),view:n.clientWidth}))}function Lh([t,o]){let e=Q(t);return e?.scrollTo({left:o,
behavior:"instant"}),!!e}var qv=[.5,.7,.3,.1].flatMap(t=>[.5,.9].map(o=>[t,o])),Kv=500,Mc=8,zv=(t,o)=>V(t).filter(e=>!R(e,o)).some(e=>e.matches("\
button, svg")||X(e,z.remove)||/^[×✕]$/.test(c(e)));function Xv(t){let o=Io(t),e=t.localName==="select"&&o!==t?o:J(t);
e.scrollIntoView({block:"nearest",inline:"nearest",behavior:"instant"});let{left:r,top:n,width:s,height:i}=e.getBoundingClientRect();
for(let[a,p]of qv){let[M,D]=[r+s*a,n+i*p],G=jt([M,D]);if(!G||!(R(o,G)||R(e,G))||zv(G,e)&&ft(c(o)))continue;let K=f(e,Oo=>R(
Oo,G)&&Oo.getClientRects().length)??e,pt=K.getBoundingClientRect();return{surface:Z(K),point:[M-pt.left-K.clientLeft,D-pt.
top-K.clientTop]}}return{surface:Z(e),point:null}}function Rh(t){let o=Io(t),e=n=>n!==t&&ct(n)&&_(n)&&!c(n)&&!at(n),r=d(
o).findLast(n=>e(n)&&!X(n,z.remove));return{...Xv(t),is_open:Bp(t),button:r?Z(r):null}}function Yv(t,o){let e=s=>at(s)&&
!s.readOnly&&!s.matches(":disabled"),r=dt();if(r&&e(r)&&Vt([Io(t),...o],r))return r;let n=o.flatMap(d).filter(s=>e(s)&&_(
s));return n.length===1?n[0]:void 0}var Pc=t=>t?Z(t):null;function Jv(t){let o=Io(t),e=jt(Lt(l(o)));return!!f(o,"[inert]")||
!(R(o,e)||R(J(t),e))}function Zv(t){let o=Jt(t);if(!o||!Fa(t))return null;let e=jt([l(o).left+Mc,l(o).top+Mc]),r=l(o).left>
0&&l(o).top>0,n=!!e&&R(o,e)&&!Co(e)&&!Vt(pe(t),e);return r&&n?[Z(o),Mc]:null}function Nh(t){let o=pe(t),e=o.flatMap(d),r=e.
find(i=>i.matches("button, [role=button]")&&!f(i,qo)&&_(i)&&Gu.test(et(i))),n=e.filter(i=>i.matches("input")&&_(i)&&/^\d\d?$/.
test(i.value??"")),s=e.find(i=>!i.firstElementChild&&/^[ap]m$/i.test(c(i)));return{ref:o.length?ls(o):null,is_open:Fa(t),
is_modal:Jv(t),margin:Zv(t),lines:o.flatMap(i=>c(i).split(`
`)).slice(0,Kv),search:Pc(Yv(t,o)),confirm:Pc(r),calendar:fp(o),clock:n.map(Z),period:Pc(s),is_pm:!!s&&/^p/i.test(c(s))}}
function Qv(t){let o=d(t).find(e=>H("checkbox","radio")(e)&&q(e));return Lr(t)??(o?Lr(o):null)}var tA=t=>f(t,qo)??Co(t)??
t;function _h([t,o]){let[e,r]=[Q(t),Q(o)];if(!e||!r)return null;let n=tA(r),s=Qv(n),i=s??Zr(n),a=!!n.id&&x(dt()??e,"aria\
-activedescendant")===n.id,p=!!i?.value&&[void 0,"aria","change"].includes(i.basis),M=!ue(e)&&e.matches("[aria-haspopup=\
menu], [aria-haspopup=true]");return{enabled:!vs(r,V(r).indexOf(n)+2),is_marked:p,is_chosen:p&&(!!s||!!f(n,"[aria-multis\
electable=true]")&&!a),is_command:!s&&(M||H("menu item","button","link")(n))}}var kh=t=>(t.localName==="select"||ue(t))&&
!yn(t);function Ih([t,o]){let e=Q(t),r=e?pe(e):[],n=a=>wo(a)&&g(a).overflowY!=="visible"&&c(a).includes(`
`),s=r.flatMap(d).findLast(n)??V(r[0]??null).find(a=>!R(a,e)&&n(a));if(!s)return!1;let i=s.scrollTop;return s.scrollTo({
top:o?0:i+s.clientHeight*bi,behavior:"instant"}),s.scrollTop!==i}var oA="a, button, [role^=menuitem], [role=button], [role=option]",eA=1500,rA=3,Dc=new u,Fc=new h,Bc=null,nA=t=>t.checkVisibility(
{visibilityProperty:!0});function sA(t,o){let e=f(o,r=>R(r,t));return!!e&&e!==o&&!Et(e)&&V(t).indexOf(e)<=rA}function iA(t){
let o=it(document,oA).slice(0,eA),e=new u(o.filter(r=>!nA(r)));for(let r of o.filter(n=>Dc.has(n)&&!e.has(n))){let n=[Bc,
t].find(s=>s&&sA(s,r));n&&Fc.set(r,n)}for(let r of e)Fc.delete(r);[Dc,Bc]=[e,t]}var Mh=t=>Fc.get(t)??null;function Ph(){
[Dc,Bc]=[new u,null]}function Dh(){st(["pointerover"],t=>{let[o]=t.composedPath();t.isTrusted&&W(o)&&xt(()=>iA(o))})}var aA=30,Fh=new h,Bh=new O,Dr=t=>Fh.get(t)??"",cA=t=>ct(t)&&!F(t)&&!f(I(t),P)&&_(t)&&!ft(c(t)+et(t)+Dr(t))&&!_t(t)&&!!vr(
t),Hh=t=>Yt(kt(t),yo(null)??[]).filter(o=>!f(o,P));function Wh([t,o]){let e=t.split(/\s+/).map(so).filter(Boolean),r=Object.
keys(wr).filter(i=>wr[i].some(a=>e.includes(a))),n=i=>{let a=so(d(i).map(p=>`${p.id} ${x(p,"class")}`).join());return[...e,
...r].filter(p=>a.includes(p)).length};return Bh=new O(Hh(t)),(yo(o)??[]).flatMap(d).filter(cA).sort((i,a)=>n(a)-n(i)).slice(
0,aA).map(Z)}function $h([t,o]){let e=Q(o),r=Hh(t).find(n=>!Bh.has(n));return e&&r&&Fh.set(e,mt(tt(r,Ht)||c(r))),!!e&&!!r}var lA={date:["date"],time:["time"],"datetime-local":["date","date and time"],month:["month"],week:["week"],number:["num\
ber"],email:["email"],password:["password"],tel:["phone"],url:["URL"],color:["color","colour"]},Oi=t=>/[\p{L}\p{N}]{2}/u.
test(t),Hn=t=>ju.test(c(t));function Uh(t){let o=t.toLowerCase().replace(Ji,"");return Object.hasOwn(wr,o)?wr[o]:[]}var Hc=t=>t.
replace(/([a-z])([A-Z])/g,"$1 $2").replace(/[-_]+/g," ");function fA(t,o){let e=o.filter(s=>s.matches(Wt.namedIcon)),r=[
...e,...o.filter(Ht)].flatMap(s=>[...Cr(s),c(s)]),n=(e.length?r:[...r,...ee(t).map(([,s])=>s)]).map(Hc).join(", ");return Zl.
flatMap(([s,i])=>s.test(n)?i:[])}function Vh(t){if(Oi(tt(t,Ht))||F(t))return[];let o=hn(t),e=[...o.flatMap(Cr),c(t),...o.
map(i=>x(i,"alt"))],r=e.map(i=>i.toLowerCase().replace(Ji,"")),n=of.flatMap(([i,a])=>r.some(p=>i.test(p))?a:[]),s=[];return ao(
s,"hint",[...[...e,...r,...e.flatMap(Uh)].map(Hc),...n]),ao(s,"hint",fA(t,o)),s}function uA(t){let o=["name","id","data-\
testid","data-action"].map(e=>x(t,e));return!Oi(tt(t,Ht))&&!F(t)&&(Hn(t)&&o.push("close"),o.push(...hn(t).flatMap(Cr)),o.
unshift(...o.flatMap(Uh).reverse()),(c(t)==="\u2630"||o.some(e=>rf.test(e)))&&o.push("menu")),U(t,"input")&&at(t)&&o.push(
...lA[t.type]??[]),o.map(Hc)}function pA(t){let o=f(t,H("row"));if(!o)return[];let e=zt(o).flatMap(d),r=e.find(s=>k(s)===
"cell"&&Oi(c(s))),n=!e.some(s=>s!==t&&k(s)===k(t)&&q(s));return r&&n&&!d(r).some(s=>F(s)&&!qt(s))?[mt(c(r))]:[]}function dA(t){
return $t(t).flatMap(o=>{let e=o.nextSibling;return e&&Ut(e)&&c(o)&&rt(l(o),l(e))&&e.data.trim()?Ft(`${c(o)} ${e.data.replace(
/\s+/g," ")}`):[]})}function mA(t,o){ao(t,"nearby",dA(o));let e=o.closest("td");e&&d(e).filter(F).length===1&&ao(t,"row",
da(o))}function hA(t,o){return(!o||U(t,"select")&&!$t(t).some(q))&&F(t)&&t.type!=="password"&&!qt(t)}var go=j(t=>{let o=[
...ee(t)],e=o.some(([r])=>r==="text"||r==="label"||r==="aria");return hA(t,e)&&ao(o,"shown",[at(t)?me(t)??"":c(t)]),F(t)&&
!o.some(([r])=>r==="label")&&ao(o,"row",pA(t)),qt(t)&&mA(o,t),t.type==="file"&&_(t)&&ao(o,"shown",[ga(t)]),ao(o,"title",
[Dr(t)]),(!e||!Oi(o[0][1]))&&ao(o,"hint",uA(t)),o});var Gh=4,jh=60,gA=2e3,bA=5e3,qh=(t,o)=>Math.max(0,o.left-t.right,t.left-o.right),wi=(t,o)=>Math.max(0,o.top-t.bottom,t.top-
o.bottom);function Kh(t,o){let e=[],r=t;for(;r&&!R(r,o);r=I(r))e.push(r);return e}function OA(t,o){let[e,r]=[l(t),l(J(o))];
return r.bottom<=e.top+Gh&&Pt(l(I(t)??t),r)?[Kh(t,o).length,Math.round(wi(e,r))]:null}function wA(t,o){let[e,r]=[l(t),l(
J(o))],n=si(t),s=r.top>=e.bottom-Gh;return!s&&!(n&&r.left>=e.right&&P(o))?null:Vt(vo(t),o)?s||f(t,"legend")?[0,n?0:Math.
round(wi(e,r))]:null:n&&Vt(Em(n),o)?[1,0]:null}function xA(t,o){let[e,r]=[I(t)??t,l(J(o))],n=Y(e).every(i=>!_(i)||rt(l(i),
l(t))),s=rt(l(t),r)&&qh(l(t),r)<jh;return k(t)==="item"&&n&&s&&!R(e,o)}function yA(t,o){let[e,r]=[l(t),l(J(o))],n=zo(t,"\
item"),s=R(n,o);if(n&&(ne(n)||Dt.has(k(n)))&&!s&&!xA(n,o))return null;let a=Kh(t,o);if(rt(e,r))return[a.length,Math.round(
qh(e,r))+(r.right<=e.left?gA:0)];let p=a[a.length-1];if(a.length>1&&Fo(p).some(D=>D!==p&&R(D,o)))return null;let M=r.top>=
e.top&&wi(e,r)<jh;return s||M?[a.length,bA+Math.round(wi(e,r))]:null}function xi(t,o,e){return o===t?null:e==="above"?OA(
t,o):e==="under"?wA(t,o):yA(t,o)}var SA=2,EA=2,TA=3,vA=3,Wc=8,AA=60,CA=1.5,LA=po("section","form","table","list","menu","sidebar","frame"),RA=po("header",
"footer","sidebar","menu"),NA=po("header","footer","sidebar","menu","form","table","list","frame"),yi=j(t=>d(t).filter(o=>nt(
o)&&_(o)&&ft(c(o)))),_A=vt(()=>m.groupBy(yi(document.documentElement),$c)),$c=t=>mt(Ct(t)),kA=(t,o)=>!R(t,o)&&!R(o,t)&&!f(
o,F);function IA(t){let e=V(t,Wc).map(I).findLast(s=>s&&yi(s).length<=AA),r=f(t,H("row")),n=[...e?[e]:[],...r?zt(r):[]];
return[...new u(n.flatMap(yi))].filter(s=>kA(t,s)&&c(s)!==c(t))}function zh(t){let o=$c(t);return(_A().get(o)?.length??1)+
(/\p{L}{2}/u.test(o)?0:CA)}var MA=t=>k(t)==="section"&&!!Xo(t),PA=j(t=>zo(t,"row"));function DA(t,o){let e=m.groupBy(o,n=>{
let s=PA(n);return s&&zt(s).find(i=>R(i,t))});return V(t).filter(n=>e.has(n)&&!MA(n)).slice(0,SA).flatMap(n=>{let s=k(n),
i=s==="item"||s==="card"?s:"row",a=(e.get(n)??[]).sort((p,M)=>zh(p)-zh(M));return[...new u(a.map($c))].slice(0,EA).map(p=>je(
i,p))})}var je=(t,o)=>[t,o],Uc=t=>mt(tt(t,o=>Ht(o)||P(o))||c(t)),Xh=vt(()=>{let t=yi(document.documentElement).flatMap(o=>{
let e=f(o,r=>ht(r)||r.matches("legend, caption, summary"))??o;return Zt(e)&&!f(e,"td, th")?[e]:[]});return[...new u(t)].
map(o=>({title:o,extent:vo(o)}))});function Yh(t){let o=Xh().filter(({title:r,extent:n})=>Vt(n,t)&&!R(t,r));return V(t).
flatMap(r=>{let n=k(r),s=LA.has(n)?ko(r)[0]||x(r,"aria-label"):"",i=n==="frame"?x(r,"title")||x(r,"name"):"",a=o.filter(
({extent:M})=>M.includes(r)).map(M=>Uc(M.title));return[...n&&(s||i)?[je(n,s||i)]:[],...a.reverse().map(M=>je("section",
M))]}).slice(0,TA)}function Jh(t){let o=Jt(t);if(!o)return[];let e=Xo(o),r=ko(o)[0]||x(o,"aria-label")||e&&Uc(e);return[
je("dialog",""),...r?[je("dialog",r)]:[]]}function Zh(t){return[...new u(V(t).map(k))].flatMap(e=>e&&NA.has(e)?[je(e,"")]:
[])}function Qh(t){let o=Zh(t).findLast(([n])=>RA.has(n)),e=Xh().find(({title:n})=>R(n,t)),r=e?je("section",Uc(e.title)):
Yh(t)[0];return Jh(t).at(-1)??o??r??je("page","")}function FA(t,o){let e=o.flatMap(r=>{let n=xi(r,t,"next to");return n?
[{words:mt(c(r)),distance:n}]:[]});return e.sort((r,n)=>r.distance[0]-n.distance[0]||r.distance[1]-n.distance[1]),[...new u(
e.map(({words:r})=>r))].slice(0,vA)}function Vc(t){let[o,e]=[f(t,H("cell")),f(t,H("table"))];if(!o||!e||we(o))return"";let r=BA(
e).find(n=>Pt(l(n),l(o))&&c(n));return r?mt(tt(r,Ht)):""}var BA=j(t=>d(t).filter(we));function HA(t){if(!P(t)&&t.localName!==
"iframe"){let e=c(t).split(`
`);return[...go(t),...e.map(r=>["line",r])]}let o=F(t)&&!qt(t)?me(t):null;return go(t).filter(([e,r])=>e!=="shown"&&!(o&&
r.endsWith(` ${o}`)))}function WA(t){let o=Q(t);if(!o)return null;let e=IA(J(o)),r=No(o).find(n=>n.label.trim()&&!n.matches(
":disabled, :checked"));return{role:k(o)??wt(o)??"text",names:HA(o),holders:DA(o,e),regions:[...Jh(o),...Yh(o),...Zh(o)],
neighbours:FA(o,e),column:Vc(o),is_control:ct(o)||o.localName==="option",typable:at(o)&&!o.readOnly,upload:o.type==="fil\
e",checked:re(o),option:r?.label??null}}var tg=t=>t.map(WA),Gc=t=>yr(t)||V(t,Wc).some(o=>o!==t&&uo(o).includes(t)),$A=t=>P(
t)||Co(t)===t&&!d(t).some(P);function jc(){let t=ot().filter(e=>ct(e)&&q(e)&&mo(e)&&$A(e)&&!Gc(e)),o=new u(t.filter(e=>J(
e)!==e).map(J));return t.filter(e=>!o.has(e)&&!_t(J(e)))}var og=()=>jc().map(Z);function Si(t,o){if(!o)throw new S("poin\
tedAt must be called on an element.");let e=V(o,Wc).find(s=>s!==o&&uo(s).includes(o)),r=f(o,"label")?.control,n=f(o,P)??
(r&&q(r)?r:null);return Z(e??n??(o.localName==="iframe"?o:Co(o)??o))}var UA=/^(range|color|date|time|datetime-local|month|week)$/,VA=200,GA=3,jA=12,eg=new O;function qc(t){return t.matches(
"[type=password], [autocomplete$=-password]")&&eg.add(t),eg.has(t)}function qA(t){let o=Q(Si(null,t))??t;if(o.matches("a\
[href], select, textarea")||f(t,qo))return o;let e=it(document,"select, input:is([type=checkbox], [type=radio], [role=co\
mbobox])"),r=n=>ue(n)?R(Io(n),t):J(n)!==n&&R(J(n),t);return(ue(o)||!k(o)?e.find(r):null)??o}function KA(t,o){if(t.type===
"file")return"upload";if(t.localName==="select")return J(t)===t?"list":"dropdown";if(qt(t))return"toggle";if(UA.test(t.type??
"")||k(t)==="slider"||uo(t).length)return"setting";if(ue(t))return"dropdown";if(at(t))return"field";if(ct(t))return"cont\
rol";let{width:e,height:r}=l(o);return nt(o)||!Et(o)&&Math.max(e,r)<VA?"text":"blank"}function zA(t){let o=[];for(let e of V(
t,jA)){let r=[...e.parentElement?.children??[]].filter(i=>i.localName===e.localName),n=r.length>1?`:nth-of-type(${r.indexOf(
e)+1})`:"";o.unshift(/^[a-z][a-z_-]*$/i.test(e.id)?`#${e.id}`:CSS.escape(e.localName)+n);let s=it(document,o.join(">"));
if(s.length===1&&s[0]===t)return o.join(">")}return null}var XA=t=>V(t,GA+1).slice(1).filter(o=>!ct(t)&&c(t)&&c(o)===c(t));
function YA(t){let{choices:o=[],value:e,text:r}=ge(t);return o.length?o:[e??r??""]}function Ei(t,o,e=null){let n=f(o,i=>lt(
i)&&!gt(i)&&!R(i,e))??f(o,qo),s=Mh(t);return{ref:Z(t),wrappers:XA(t).map(Z),kind:KA(t,o),role:k(t)??"text",words:mt(c(f(
o,qo)??o)),holds:YA(t),checked:ge(t).checked??null,is_password:qc(t),is_shown:q(t),is_draft:yn(t),layer:n&&Z(n),passwords:it(
document,"input[type=password]").filter(q).length,selector:zA(t),hovered:s&&Z(s)}}var Wn=(t,o)=>Ei(qA(t),t,o);function rg({
point:t,ref:o,in_hand:e}){let r=Q(o);if(o)return r&&Ei(r,r);let n=t?jt(t):dt();return n&&Wn(n,Q(e))}var JA=["Control","Alt","Meta","Shift"],ig=/^(.|Backspace|Delete|Insert|Home|End|ArrowLeft|ArrowRight)$/u,ZA=/^([acvxyz]|Backspace|Delete|Insert|Home|End|Arrow.*)$/i,
QA=/^(Control|Alt.*|Meta|Shift|.*Lock|Dead|Process|Unidentified|F5|F11|F12)$/,tC=/^([lnqrtw+=0-9-]|Tab|Page.*|Arrow(Left|Right))$/i,
oC=40,Kc=()=>{},Un=0,$n=null,Ti=!1,ng=!1,gr=null,zc=null,vi=(t,o)=>Kc(Lo({note:{kind:t,touched:o}}));function Xc(t){t.stopImmediatePropagation(),
t.type.startsWith("pointer")||t.preventDefault()}var Ai=(t,o={})=>({kind:t,point:[o.clientX??0,o.clientY??0],anchor:null,
button:o.button??0,count:o.detail||1,key:o.key??"",modifiers:JA.filter(e=>o.getModifierState?.(e))});function Yc(t){Un||
Zc(),Un+=1,Kc(Lo({held:t}))}function ag(t){return $n?.kind===t.kind&&$n.key===t.key?($n=null,ig.test(t.key)||(gr=null),Ph(),
!0):!1}function eC(t){let[o]=t.composedPath();return!W(o)||!o.clientWidth?!1:o===document.documentElement?t.clientX>=o.clientWidth||
t.clientY>=o.clientHeight:(o.scrollHeight>o.clientHeight||o.scrollWidth>o.clientWidth)&&(t.offsetX>o.clientWidth||t.offsetY>
o.clientHeight)}function rC(t){if(!t.isTrusted)return;let o=t.type==="pointerdown",e=t.pointerType==="mouse"&&t.button<=
2,[r]=t.composedPath();if(ag(Ai(o?"down":"up",t))){Ti=!1;return}o&&(ng=e&&!eC(t)&&!(W(r)&&r.matches(":disabled"))),Ti=ng,
Ti&&Xc(t)}function nC(t){if(!t.isTrusted||!Ti||t.type==="click"&&!t.detail||(Xc(t),t.type!=="mousedown"&&t.type!=="mouse\
up"))return;let o=jt([t.clientX,t.clientY]),e=o?.getBoundingClientRect(),r=o&&e?[Z(o),e.left,e.top]:null;Yc({...Ai(t.type===
"mousedown"?"down":"up",t),anchor:r})}function cg({point:t,anchor:o}){let e=o&&Q(o[0]);if(!o||!e?.checkVisibility())return t;
let r=()=>{let{left:s,top:i}=e.getBoundingClientRect();return[t[0]+s-o[1],t[1]+i-o[2]]};return r().some((s,i)=>s!==t[i])&&
!R(e,jt(r()))&&e.scrollIntoView({block:"center",behavior:"instant"}),r()}function Jc({key:t,modifiers:o}){let e=dt(),r=f(
e,at);return e?.localName==="select"?!0:r?o.includes("Control")||o.includes("Meta")?ZA.test(t):ig.test(t)||r.localName!==
"input"&&/^(Enter|Arrow.*|Page.*)$/.test(t):!1}function sC(t){let o=t.ctrlKey||t.metaKey||t.altKey;if(!t.isTrusted||t.isComposing||
QA.test(t.key))return;let[e,r]=[Ai("key",t),dt()],n=xt(()=>Jc(e));if(!(!n&&o&&tC.test(t.key))){if(ag(e)||n&&!Un){n&&r&&!r.
matches("input, select")&&lg(r);return}Xc(t),Yc(e)}}function lg(t){gr?.field!==t&&(gr={field:t,told:Lo(xt(()=>Wn(t)).holds)}),
At.setTimeout(Zc,oC)}function Zc(){if(!gr?.field.isConnected)return;let{field:t,told:o}=gr,e=xt(()=>Wn(t));gr.told=Lo(e.
holds),gr.told!==o&&vi("edit",e)}function fg(t){let[o]=t.composedPath();!t.isTrusted||!W(o)||(U(o,"input")&&o.type==="fi\
le"?(t.stopImmediatePropagation(),zc=o,t.type==="change"&&Yc(Ai("files"))):t.type==="input"&&(gt(o)&&xt(()=>k(o))?vi("ed\
it",xt(()=>Ei(o,o))):lg(o)))}function sg(t){if(t.type==="file"&&(vi("chooser",null),!t.isConnected))for(let o of["input",
"change"])t.addEventListener(o,fg,!0)}function ug(t){return Kc=o=>Reflect.get(window,t)(o),st(["pointerdown","pointerup"],
rC),st(["mousedown","mouseup","click","dblclick","auxclick","contextmenu"],nC),st(["keydown"],sC),st(["input","change"],
fg),st(["focusin","click","drop"],o=>{let[e]=o.composedPath();W(e)&&(o.type==="focusin"&&qc(e),o.type==="click"&&U(e,"in\
put")&&sg(e),o.type==="drop"&&vi("drop",xt(()=>Wn(e))))}),ut(HTMLInputElement.prototype,"click",(o,e,r)=>(r.isConnected||
sg(r),o())),Dh(),!0}function pg(t){return $n=t,!0}function dg(){return Zc(),$n=null,Un=Math.max(Un-1,0),!0}var iC=t=>new y(
o=>{let e=new FileReader;e.onloadend=()=>o([t.name,String(e.result).split("base64,")[1]??""]),e.readAsDataURL(t)});function mg(t){
let o=[...zc?.files??[]];return y.all(o.map(e=>iC(e.size>t?new File([],e.name):e)))}function hg(){for(let t of["input","\
change"])zc?.dispatchEvent(new E(t,{bubbles:!0}));return!0}var aC=t=>[...Po(t)].filter(Ut).some(o=>nr(o).some(e=>ar(e,t)));function cC(t,o){if(!o.isIn(c(t)))return"hidden";let e=Fe(
[t]);return e===null||o.isIn(e)?null:aC(t)?"covered":"cut_off"}function lC(t){return q(t)?no(J(t))?"cut_off":null:"hidde\
n"}function fC(t,o){return nt(t)&&o.isIn(t.textContent)?f(t,tr)?[]:[[Ft(t.textContent),cC(t,o)]]:["aria-label","placehol\
der","title","alt",...Xr(t)?["value"]:[]].map(n=>x(t,n)).filter(n=>n&&o.isIn(n)).map(n=>[n,lC(t)])}function gg({words:t,
within:o}){let e=kt(t);return(yo(o)??[]).flatMap(d).flatMap(n=>fC(n,e)).slice(0,40)}var pC=400,bg=H("row"),Qc=j(t=>bg(t)&&c(t).length<=pC&&!d(t).slice(1).some(bg)),dC=t=>P(t)&&t.localName!=="option"&&!mo(
t)&&q(t);function mC(t){let o=f(t,wt);return f(t,ht)?"heading":(o&&wt(o))??"text"}function tl(t,o,e,r){let n=f(t,Qc);return{
ref:Z(t),kind:o,role:e,text:r,region:Qh(t),row:n&&Z(n)}}function Og(t,o){let{role:e,name:r,text:n}=ge(t);return tl(t,o,e,
r||(F(t)?"":n??""))}var ol=t=>bt(t)||F(t)||!!t.control&&q(t.control);function hC(t){let o=tt(t,ol);return ft(o)&&!_t(t)?
[tl(t,"line","row",o)]:[]}var wg=j(()=>new u);function gC(t){let o=mC(t);if(_t(t)&&o!=="alert"&&o!=="status")return[];let e=f(
t,s=>!Bt(s))??t,n=tt(e,s=>!Bt(s)||ol(s)).split(`
`).filter(s=>ft(s)&&!wg(e).has(s));for(let s of n)wg(e).add(s);return n.map(s=>tl(t,"line",o,s))}function xg(){let t=new u(
jc()),o=n=>t.has(n)||P(n)||ol(n)||Qc(n);function e(n){return t.has(n)?[Og(n,"control")]:dC(n)&&!_t(J(n))?[Og(n,"disabled")]:
Qc(n)?_(n)?hC(n):[]:nt(n)&&_(n)&&!f(n,o)?gC(n):[]}let r=[];for(let n of ot()){if(r.length>=5e3)break;r.push(...e(n))}return r}var yg=/^[a-z][a-z_-]*$/i;function el(t){if(yg.test(t.id))return`#${t.id}`;let o=[...t.parentNode?.children??[]].filter(
s=>s.localName===t.localName),e=[...t.classList].find(s=>yg.test(s)),r=e?`${t.localName}.${e}`:t.localName;return o.filter(
s=>!e||s.classList.contains(e)).length===1?r:`${t.localName}:nth-of-type(${o.indexOf(t)+1})`}function Sg(t){let o=t.getRootNode(),
e=el(t),r=n=>o.querySelectorAll(e).length===1&&!/^[\w-]+(:|$)/.test(el(n));for(let n=t;!r(n)&&n.parentElement&&!Et(n);)n=
n.parentElement,e=`${el(n)}>${e}`;return e}function rl(t,o){let{display:e,flexFlow:r}=g(t);if(o.length<2)return!1;let n=o.filter(a=>a.firstChild||g(a).position==="\
absolute");if(n.length>1&&n.every(a=>g(a).position==="absolute"))return!0;let s=e.includes("flex")&&r.includes("reverse"),
i=({order:a,gridRowStart:p,cssFloat:M})=>/flex|grid/.test(e)?a!=="0"||/^-?\d/.test(p):M==="right";return s||o.map(g).some(
i)}var bC=j(t=>{let o=[...Y(t)];if(rl(t,o)){let e=g(t).direction==="rtl"?-1:1;o.sort((r,n)=>{let[s,i]=[l(r),l(n)];return rt(
s,i)?e*(s.left-i.left):s.top-i.top})}return new m(o.map((e,r)=>[e,r]))}),OC=t=>V(t).reverse().map(o=>{let e=I(o);return(e&&
bC(e).get(o))??0});function wC(t,o){let e=t.findIndex((r,n)=>r!==o[n]);return e<0||e>=o.length?t.length-o.length:t[e]-o[e]}
function Ci(t){return t.length<2?t:t.map(e=>({thing:e,path:OC(e.element)})).sort((e,r)=>wC(e.path,r.path)).map(({thing:e})=>e)}function Tg([t,o]){let e=Q(t);return e&&(e.hasAttribute(o)?[e.getAttribute(o)??""]:[])}function vg(t){let o=n=>n.matches(
"a[href], area[href]"),e=d(t).filter(n=>o(n)&&q(n)),r=f(t,o)??(e.length===1?e[0]:null);return r&&[tn(r),r.baseURI]}var Eg=t=>[
...t].filter(o=>!o.matches(":disabled, [hidden]")).map(o=>o.label||o.value);function Ag(t){if(U(t,"select"))return{options:Eg(
t.options),may_be_more:!1};if(U(t,"input")&&t.list)return{options:Eg(t.list.options),may_be_more:!1};let o=i=>i.matches(
qo)||H("radio","checkbox","tab")(i),e=pe(t),r=(e.length?e:[t]).flatMap(d),n=r.filter(i=>i!==t&&o(i)&&q(i));if(!n.length)
return null;let s=r.some(i=>wo(i)&&Gt(i));return{options:n.filter(mo).map(et),may_be_more:s}}function Cg(t){let o=e=>rl(
e,Y(e));return c(t)?d(t).some(o)?Ci(Y(t).map(e=>({element:e}))).flatMap(e=>Cg(e.element)):c(t).split(`
`):[]}var Lg=t=>io(t)?.flatMap(Cg)??null,Rg=t=>!!f(t,"tfoot");var xC=3;function Ng(t){let o=Do(t).filter(e=>_(e)&&rt(l(e),l(t)));return o.length>1&&o.filter(Qr).length===1}function _g(t){
let o=I(t);if(!o||!c(t)||t.firstElementChild)return!1;let[e,r]=[g(t),g(o)];return!(e.color!==r.color||e.textDecorationLine!==
"none")&&!Ao(t)&&!X(t,z.button)}function kg(t,o){return o==="button"?X(t,z.button)||Ao(t)&&!Ng(t):o==="tab"?V(t,xC).some(
e=>X(e,z.tab))||Ng(t):!1}var yC=8,SC=1e3,EC=3,TC=199,Pg=/[\p{L}\p{N}]+/gu,vC=H("item","card");function AC(t){let o=d(t).flatMap(r=>r.form?x(r,"ar\
ia-describedby").split(" "):[]);return ft(tt(t,r=>ct(r)||r.matches("label")||!!r.id&&o.includes(r.id)))}var Ig=t=>d(t).some(
o=>at(o)||o.localName==="form"),CC=t=>t.classList.length>0&&[t.previousElementSibling,t.nextElementSibling].some(o=>o&&Xt(
o)===Xt(t)&&(_(o)||!Ig(o)))&&!Ig(t),qe=j(t=>{if(f(t,"nav, [role=navigation], [role=tablist]"))return null;for(let o of V(
I(t),yC)){if(o.localName==="main"||k(o)==="dialog")break;if(k(o)==="row"||(vC(o)||CC(o))&&o.textContent.length<SC&&AC(o))
return o}return null}),Fr=j(t=>tt(t,o=>o.matches("label")||P(o)&&k(o)!=="link").split(`
`).filter(o=>o.length>=EC&&o.length<=TC)),nl=t=>t.replace(/[.*+?^${}()|[\]\\]/g,"\\$&");function Li(t,o){let e=o.filter(
n=>n!==t).sort((n,s)=>s.length-n.length);if(!e.length)return t;let r=`(?<![\\p{L}\\p{N}])(${e.map(nl).join("|")})(?![\\p{\
L}\\p{N}])`;return t.replace(new RegExp(r,"giu"),"*")}var Mg=t=>t.toLowerCase().match(Pg)??[];function Dg(t,o,e){let r=new u(
Fr(o).flatMap(Mg));for(let s of Mg(e))r.delete(s);let n=s=>r.has(s.toLowerCase())||/\d/.test(s)?"*":s;return Object.fromEntries(
Object.entries(t).map(([s,i])=>[s,i.replace(Pg,n)]))}var il=!1,Ni=[],sl=null,Ri=null,Fg=()=>Ri?.isConnected&&Ri.matches(":disabled")?Ri:null,Bg=t=>sl===null||c(t)===sl;function Hg(){
st(["pointerdown","keydown"],t=>{il||=t.isTrusted}),st(["pointerdown"],t=>{let o=t.composedPath().filter(W),e=o.find(n=>n.
matches("a, button, input, [role=button]"));Ri=e??null,sl=e?xt(()=>c(e)):null;let r=o.find(n=>n.matches("tr, li, article\
, [role=row], [role=listitem]"));r&&!r.closest("[role=menu]")&&(Ni=xt(()=>Fr(r)))})}var al=j(t=>{let o=Xo(t),e=ko(t)[0]||x(t,"aria-label")||(o?c(o):""),r=mt(e).replace(/["“«][^"”»]*["”»]/g,"*");return Ni.
includes(r)?"":Li(r,Ni)});function _i(t){let o=Jt(t);return o&&al(o)}function Wg(t,o){if(!o.classList.length&&!Dt.has(k(o)))return!1;let e=f(I(t),n=>Xt(n)===Xt(o));if(!e||e===o||!R(o,e))return!1;
let[r]=tt(e,bt).split(`
`);return!et(t).includes(r)&&!c(e).startsWith(et(t))}var LC=4,RC=120;function Br(t,o,e){if(t.control)return{element:t.control};if(F(t))return{element:t};if(e!=="next to")return Ug(
t,e==="above"?-1:1);let r=o.is(c(t))?"":FC(tt(t,he),o);return r?{element:t,text:r}:NC(t)?Ug(t,1):DC(t)}function NC(t){let o=f(
t,H("cell")),e=I(o);return!!e&&(!!f(o,"thead")||Y(e).every(we))}function _C(t){if(!U(t,"td")||!t.querySelector("button"))
return!1;let o=[...t.closest("table")?.rows??[]],e=r=>!r||!(tt(r,bt)||d(r).some(F));return o.length>1&&o.every(r=>e(r.cells[t.
cellIndex]))}function cl(t){return W(t)?he(t)||_C(t)?!1:t.matches("dd, td, output")||d(t).some(F)?!0:(!P(t)||k(t)==="lin\
k")&&ft(c(t)):ft(t.data)}var kC=t=>W(t)&&!c(t)&&Bt(t)&&!Ht(t),IC=t=>!!t&&Y(t).length>1&&ne(t)&&k(t)!=="cell",se=t=>`${t.
localName} ${t.className}`;function MC(t){let o=I(t),e=o&&!nt(o)?Y(o).filter(_):[];if(e.length%2||!e.length||se(e[0])===
se(t))return null;let r=(n,s)=>s%2?se(n)===se(t):se(n)===se(e[0])&&/\d/.test(c(n));return e.every(r)?e[e.indexOf(t)-1]:null}
function PC(t,[o,e]){return!W(o)||!W(e)||cl(o)||Ht(o)?null:se(e)===se(t)&&se(o)!==se(t)&&!o.firstElementChild?o:null}function DC(t){
for(let o of V(t)){let e=MC(o);if(e&&!/\d/.test(c(o)))return{element:e};let r=Tt(o,1),n=PC(o,r)??r.find(cl)??r.find(kC);
if(n)return $g(n,r);let s=Tt(o,-1).filter(cl);if(s.length)return s.length===1?$g(s[0],[]):null;if(Dt.has(k(o))||IC(I(o)))
return null}return null}function FC(t,o){let e=t.split(`
`);for(let[r,n]of e.entries()){if(!o.isIn(n))continue;let s=e.slice(r,r+2).join(`
`),i=[...s.matchAll(/[\s:=]+/g)].find(a=>o.isIn(s.slice(0,a.index)));if(i)return mt(s.slice(i.index).replace(/^[\s:=]+([-–—]\s+)?/,
""))}return""}function $g(t,o){if(W(t)){let r=d(t).filter(n=>F(n)&&q(n));if(r.length===1&&(r[0]===t||!tt(t,F)))return{element:r[0]};
if(!Bt(t))return{element:t,text:tt(t,n=>bt(n)||he(n))}}let e=W(t)?t:I(t);return e&&{element:e,text:HC(t,o)}}function BC(t){
return W(t)?he(t)?" ":ce(t)+xo(t,o=>he(o)?" ":ke(o)):Ut(t)?t.data:""}function HC(t,o){let e=s=>W(s)&&!Ot(s)&&(!Bt(s)||s!==
t&&P(s)),r=t;for(;Ut(r.previousSibling)&&o.includes(r.previousSibling);)r=r.previousSibling;let n="";for(let s=r;s&&!e(s);s=
s.nextSibling){let i=BC(s);if(n.trim()&&/:\s*$/.test(i))break;n+=i}return Ft(n.replace(/\s+/g," ")).replace(/^[\s:=]+/,"")}
function Ug(t,o){let e=l(t),r=s=>o>0?l(s).top-e.bottom:e.top-l(s).bottom,n=s=>(F(s)||s.localName==="td"||nt(s))&&_(s)&&!he(
s)&&r(s)>-LC&&r(s)<RC&&Pt(l(s),e);for(let s=I(t);s;s=I(s)){let i=d(s).filter(n);if(i.length)return{element:i.reduce((a,p)=>r(
p)<r(a)?p:a)}}return null}var WC=3e3,Hr=H("button","link"),ki=t=>[...go(t).filter(([o])=>o!=="shown"&&o!=="row").map(([,o])=>o),...["name","id","a\
utocomplete","type"].map(o=>x(t,o))].join(" "),ie=t=>ot().filter(o=>t(o)&&q(o)&&!_t(o)),bo=t=>o=>go(o).some(([e,r])=>e!==
"hint"&&t.test(r.replace(/[^\p{L}\p{N}×]+/gu," ").trim()));function Ee(t,...o){for(let e of o){let r=t.filter(e);if(r.length)
return r}return[]}var ll=()=>!0,Ii=t=>U(t,"input")&&/^(text|email|tel|search)$/.test(t.type),Wr=t=>Ii(t)&&(t.type==="sea\
rch"||fo(t)==="searchbox"||!!f(t,"[role=search], search")||xs.test(ki(t))),Gg=t=>Wr(t)||dn.test(ki(t)),Ke=t=>t.form??f(I(
t),o=>d(o).some(e=>bt(e)&&c(e)))??document.body;function fl(){let t=ie(n=>n.localName==="input"&&n.type==="password"),o=t.
filter(n=>t.filter(s=>Ke(s)===Ke(n)).length===1),e=n=>x(n,"autocomplete")!=="new-password";return Ee(o,n=>e(n)&&d(Ke(n)).
filter(Hr).some(bo(Ar)),e,ll)}var Vg=[t=>x(t,"autocomplete").includes("username"),t=>op.test(ki(t))];function jg(){let t=fl(),
o=ie(e=>Ii(e)&&!Wr(e));if(!t.length){let e=n=>bt(n)&&(bo(Ar)(n)||bo(Oa)(n)),r=o.filter(n=>d(Ke(n)).some(e));return Ee(r,
...Vg,()=>o.length===1)}return t.flatMap(e=>{let r=d(Ke(e)),n=o.filter(s=>r.includes(s)&&r.indexOf(s)<r.indexOf(e));return Ee(
n,...Vg,ll).slice(-1)})}function $C(){let t=fl()[0]??jg()[0];if(!t)return ie(Hr).filter(bo(Ar));let o=Ke(t),e=ie(n=>bt(n)&&
(n.form===o||R(o,n))),r=e.filter(n=>n.type==="submit"&&n.form);return Ee(e,n=>r.includes(n)&&bo(Ar)(n),bo(Ar),bo(Oa),n=>r.
length===1&&n===r[0])}function qg(){let t=Ee(ie(Ii),Wr,o=>dn.test(ki(o)));return Ee(t,o=>!f(o,"header, nav, aside, foote\
r"),ll)}function UC(){let[t]=qg();if(!t)return ie(Hr).filter(bo(ws));let o=t.form??I(I(t));return ie(e=>Hr(e)&&R(o,e)).filter(
bo(Xu))}function VC(){let t=ie(s=>bt(s)&&s.type==="submit"&&!!s.form),o=dt()?.form,e=s=>d(Ke(s)).filter(Ii).some(Wr),r=s=>d(
Ke(s)).some(i=>F(i)&&q(i)),n=o?t.filter(s=>s.form===o):t.filter(s=>r(s)&&!e(s));return Ee(n,bo(/^submit$/i),s=>!bo(ba)(s))}
function GC(){let t=Ro().at(-1);if(!t)return[];let o=n=>Hr(n)||to(n)&&!d(n).some(P),e=ie(n=>R(t,n)&&o(n)),r=n=>Hn(n)||!et(
n)&&X(n,z.close);return Ee(e,bo(bs),r,bo(ba),bo(Os)).slice(0,1)}function jC(t){let o=f(t,e=>ys.test(`${ro(e)} ${x(e,"ari\
a-label")} ${c(e)}`));return!o||c(o).length>=WC?!1:window!==top||!o.matches("html, body, main")}function qC(){let t=[Zu,
Qu,tp].map(bo),o=ie(e=>Hr(e)&&t.some(r=>r(e)));return Ee(o.filter(jC),...t)}var Vn=new m([["user name field",jg],["passw\
ord field",fl],["log-in button",$C],["search field",qg],["search button",UC],["form's submit button",VC],["dialog's clos\
e button",GC],["button that accepts cookies",qC]]),$r=t=>t.filter(o=>(o==="dialog"?Ro():Vn.get(o)?.())?.length);var Mi=class{found=new m;constructor(o,e){this.query=o,this.roots=e}inside(){return this.roots.flatMap(d)}covers(o){return Vt(
this.roots,o)}aimsAt(...o){return o.includes(this.query.aim)}add(o,e,r=[],{line:n,...s}={}){let i=this.found.get(o)??{element:o,
role:e,names:[],lines:[]};i.names.push(...r),n&&i.lines.push(n),this.found.set(o,Object.assign(i,s))}addControl(o,e){this.
add(o,k(o)??"text",e,{control:P(o)||to(o)})}addRegion(o,e,r){this.add(o[0],e,[r],{extent:o,region:!0})}},Te=(t,o)=>o.map(
e=>[t,e]);var KC=300,zC=vt(()=>{let t=o=>!f(o,"nav, aside, header, footer")&&_(o);return new u([...Dt].filter(o=>ot().some(e=>k(e)===
o&&t(e))))});function ul(t,o,e){if(k(t)==="row")return!0;let r=f(o,wt);return r&&R(r,t)&&c(r).length<2*c(t).length?!1:k(
t)===e||ne(t)||d(t).some(i=>bt(i)&&!R(i,o))&&c(t).length<KC&&Ct(o)===c(o)?!0:!zC().has(e)||X(t,e)}function XC(t,o,e){if(Dt.
has(e)){let r=zo(o,e)??(t.aimsAt("miss")&&!Zt(o)?o:null);return r&&ul(r,o,e)?r:null}return e==="dialog"?Jt(o):e==="alert"||
e==="status"?f(o,wt):f(o,H(e))??(e==="section"?zo(o,"card"):null)}function YC(t,o){let e=f(t,s=>s===o||!Bt(s))??o,r=!Bt(
t)||P(t)||ce(t),n=c(t).split(`
`).filter(s=>r||s===Ct(t));return[tt(e,P),...n]}function Pi(t,o,e){let r=(n,s)=>{let i=e==="row"?Bs(n):null,a=i?.[0]??XC(
t,n,e);if(!a||!t.covers(a))return;let p=s??Ct(n),M=s===null?[p,...YC(n,a)]:[p],D=Dt.has(e)&&k(a)!==e,G=i||e==="row"&&$d(
a)||zt(a);t.add(G[0],e,Te("prose",M.filter(Boolean)),{line:p,region:!0,guessed:D,extent:G})};for(let n of Yt(o,t.roots))
r(n,null);for(let n of t.inside())!U(n,"input")||!at(n)||n.type==="password"||o.isIn(n.value)&&!Wr(n)&&_(n)&&r(n,n.value)}var JC=12,ZC=4,QC=8,tL=12;function oL(t,o){if(k(o)==="row")return!1;let[e,r]=St(o);return r&&!rt(l(e),l(r))?!0:Yt(t,[o]).
some(n=>t.is(c(n)))}function eL(t,o){let e=V(o).findLast(H("list")),r=f(o,H("table"))??I(e??null)??I(I(o))??I(o)??o,n=K=>!R(
o,K)&&(l(K).top<l(o).top||s(K)),s=K=>K.matches("[role=columnheader], thead *")&&f(K,H("table"))===r,i=K=>d(K).filter(pt=>pt.
matches("th, [role=columnheader], thead td")&&n(pt)&&t.hasWords(c(pt))),[a]=k(r)==="table"?Oe(r):[];if(a&&Ln(a))return i(
a);let p=i(r);if(p.length||d(r).some(we))return p;let M=i(I(I(r))??r),D=M.length?M:Yt(t,[r]).filter(n).filter(Yg).slice(
0,1);if(D.length)return D;let G=rL(t,r);return G.length?G:nL(t,o)}function rL(t,o){let e=V(o,QC).find(i=>Tt(i,-1).filter(
W).some(c)),r=e&&Tt(e,-1).filter(W).find(c);if(!r||Math.abs(l(e).top-l(r).bottom)>tL)return[];let n=d(r).filter(i=>nt(i)&&
_(i));return n.every(i=>rt(l(i),l(n[0])))?Yt(t,[r]).filter(Yg).slice(0,1):[]}function nL(t,o){let e=r=>t.is(c(r))&&zg(Be(
r),o);return Yt(t,[ec(o)]).filter(e).slice(-1)}var zg=(t,o)=>!!t&&!!o&&l(t).top<l(o).top&&f(t,H("table"))===f(o,H("table"))&&
oc(t,o);function Xg(t){let o=Be(t);if(!o||d(o).some(at))return[];let[e]=St(o).filter(n=>R(n,t)),r=n=>{let[s]=Lt(l(J(n)));
return l(e).left<s&&s<l(e).right&&zg(o,Be(n))};return!e||mt(c(e))!==c(t)?[]:d(ec(o)).filter(n=>F(n)&&q(n)&&r(n))}var Yg=t=>V(
t,ZC).some(o=>[...Tt(o,-1),...Tt(o,1)].some(e=>rt(l(e),l(o))));function Jg(t){let[o,...e]=St(t);return e.some(r=>rt(l(r),
l(o)))}function sL(t,o){let e=f(o,s=>Jg(I(s)??s)&&Y(I(s)??s).length>1),r=e?St(I(e)??e).filter(s=>s!==e&&c(s)):[],n=s=>Lt(
l(s))[0]>l(t).left&&Lt(l(s))[0]<l(t).right;return k(t)!=="cell"&&r.some(s=>rt(l(s),l(o))&&n(s))}function Zg(t,o){let[e]=o,
r=o.length>1&&Bs(e)?.[1]===o[1];if(!r&&oL(t,e))return[];let n=r?o:zt(e).flatMap(St);return[...new u(zt(e).flatMap(s=>eL(
t,s)))].flatMap(s=>{let i=l(s).left+Math.min(l(s).width/2,JC),a=Kg(i,n,s);for(;a&&sL(a,s);)a=Jg(a)?Kg(i,St(a),s):void 0;
return a?[{cell:a,header:s}]:[]})}function Kg(t,o,e){let r=o.filter(p=>l(p).left<=t&&t<l(p).right),n=f(e,H("cell"))??e,s=p=>Math.
abs(l(p).left-l(n).left)+Math.abs(l(p).right-l(n).right),i=n.getAttribute("aria-colindex");return i&&o.find(p=>p.getAttribute(
"aria-colindex")===i)||r.sort((p,M)=>s(p)-s(M))[0]}function Qg(t){let o=Be(t),e=o?St(o):[],r=e.find(a=>ft(c(a)));if(!o||!r||c(r)!==c(t)||!R(r,t))return[];let[n,s]=d(o).filter(
a=>F(a)&&!qt(a)&&q(a)),i=e.slice(e.indexOf(r)+1).find(a=>n&&R(a,n));return i&&!s&&c(i)===c(n)?[n]:[]}function tb(t,o){let[
e,r,n]=[vo(t),l(t),l(J(o))],s=f(t,K=>R(K,o)),i=K=>e.some(pt=>R(pt,K));if(!s||!i(s)||!rt(r,n))return e;let a=w(s).direction===
"rtl",p=(K,pt)=>a?K.left>=pt.right:K.right<=pt.left;if(p(n,r))return[];let M=K=>nt(K)&&_(K)&&p(l(K),n),D=Tt(s,1).filter(
W).filter(i),G=D.findIndex(K=>d(K).some(M));return[s,...G<0?D:D.slice(0,G)]}var iL=120,aL=4;function ob(t,o){for(let e of t.inside())pL(t,o,e);for(let e of Yt(o,t.roots))mL(t,o,e)}var eb=t=>t.hasAttribute(
"aria-label")||t.hasAttribute("title")||t.hasAttribute("aria-labelledby");function cL(t,o){let e=k(t);return e==="option"&&
t.localName==="option"?o.aim==="option"||o.role==="option":Re.has(e)||e==="image"||t.localName==="output"||eb(t)}var lL=t=>!F(
t)&&!eb(t)&&!t.firstElementChild&&!eo(t)&&!_e().has(t)&&t.localName!=="input"&&!t.labels?.length&&/\p{L}{2}/u.test(t.textContent);
function fL(t,o){let e=bt(t)&&x(t,"aria-labelledby")?f(t,"[aria-level]"):null,r=e&&Me(e);return!!r&&!R(t,r)&&o.is(tt(r,P))}
function uL(t,o){return(t.query.role==="icon"||!/[\p{L}\p{N}]{2}/u.test(t.query.name??""))&&t.aimsAt("click","point")&&P(
o)?Vh(o):[]}function pL(t,o,e){if(t.query.role==="image"&&e.localName==="svg"&&dL(t,o,e),!cL(e,t.query)||lL(e)&&!o.hasWords(
e.textContent))return;let r=P(e);if(!t.query.role&&fL(e,o))return;let n=[...go(e),...uL(t,e)].filter(([s,i])=>o.hasWords(
i)&&(s!=="text"||r));!n.length||!q(e)||yr(e)||(r||k(e)==="image"||!f(e,P))&&t.addControl(e,n)}function dL(t,o,e){let r=ee(
e).filter(([n,s])=>n!=="text"&&o.hasWords(s));r.length&&q(e)&&t.add(e,"image",r)}function mL(t,o,e){let r=t.aimsAt("clic\
k","point")?Kf(e):null;if(r){t.add(r,"text",[["line",Ct(e)]],{control:!!Co(r)});return}t.aimsAt("upload")&&bL(t,e),OL(t,
o,e),gL(t,o,e);let n=yL(e);if(n&&t.covers(n)&&SL(t,e,n),n&&t.found.has(n)&&!wL(e,t.query.role))return;let s=xL(e,t.query.
role);vL(t,e,s),!n&&!s&&AL(t,o,e),!(n&&P(n)||!t.aimsAt("type"))&&(o.is(c(e))?kL(t,e):hL(t,o,e))}function hL(t,o,e){let r=/^.+?(?=[.?:]\s)/.
exec(c(e))?.[0];if(!r||!o.is(r))return;let[n,s]=d(e).filter(i=>at(i)&&q(i));n&&!s&&!$t(n).some(c)&&t.addControl(n,[["nea\
rby",r]])}function gL(t,o,e){if(!t.aimsAt("anchor"))return;let r=tt(e,P);r!==c(e)&&!P(e)&&o.is(r)&&t.add(e,"text",[["pro\
se",r]],{line:Ct(e)})}function bL(t,o){for(let e of V(o,aL)){let[r,n]=d(e).filter(a=>a.matches("input[type=file]"));if(n)
return;if(!r)continue;let s=rt(l(r),l(o))&&Pt(l(r),l(o))&&!_(r),i=g(e).borderTopStyle==="dashed"&&!Co(o);(s||i)&&t.addControl(
r,Te("line",[Ct(o),c(o)]))}}function OL(t,o,e){if(!(!t.aimsAt("type","set","choose","toggle")||!o.is(c(e))))for(let r of[
...Xg(e),...Qg(e)])t.covers(r)&&!$t(r).some(c)&&t.addControl(r,[["row",c(e)]])}var wL=(t,o)=>o==="cell"||o==="alert"||o===
"status"||!!f(t,ht);function xL(t,o){return o==="cell"?f(t,H("cell")):f(t,o==="alert"||o==="status"?wt:ht)}function yL(t){
let o=Co(t);return!o||P(o)?o:f(t,e=>{let r=I(e);return e===o||!r||k(r)==="list"||c(r)!==c(e)&&ce(e)})}function SL(t,o,e){
let r=Ct(o);if(F(e)&&!qt(e))t.add(o,"text",[["prose",c(o)]],{line:r});else{let n=c(e).includes(r)?r:c(e),s=n.includes(`
`)&&c(e).startsWith(n)?[mt(n)]:[];t.aimsAt("click")&&EL(o,e)&&s.push(c(o));let i=t.aimsAt("choose","set")&&xn(e);t.add(e,
i?"dropdown":k(e)??"text",Te("line",[n,...s]),{line:r,control:!0})}}var EL=(t,o)=>o.matches("summary, [aria-expanded]")&&
!xn(o)&&c(o).startsWith(c(t));function TL(t,o,e){return o?o===f(t,ht)?"heading":wt(o)??k(o)??"text":e==="heading"&&si(t)?
"heading":"text"}function vL(t,o,e){let r=e??o,n=Te("prose",[c(r),tt(r,Ht)]);t.add(r,TL(o,e,t.query.role),n,{line:Ct(o)})}
function AL(t,o,e){let r=c(e).replace(/\(\w+\)/,"");if(!o.is(r))return;let n=f(e,"label")?.control;if(n&&q(n)&&!t.aimsAt(
"choose"))return;let s=RL(t,e);if(s)t.add(s,"dropdown",[["nearby",c(e)]],{control:!0,guessed:!0});else if(t.aimsAt("cont\
ent")){let i=Br(e,o,"next to");if(!i)return;t.add(i.element,k(i.element)??"text",[["nearby",c(e)]],{text:i.text})}else t.
aimsAt("choose","toggle","set","upload","state")&&NL(t,e)}function CL(t){return f(t,LL)?!1:P(t)?q(t):_(t)&&(to(t)||or(t))}
var LL=t=>t.matches("a[href]:not([role], [aria-haspopup], [aria-expanded])")&&/^(?!#|javascript:)./i.test(x(t,"href"));function rb(t){
let o=r=>l(J(r)).bottom<=l(t).top,e=vo(t).flatMap(d).find(r=>!R(r,t)&&CL(r)&&!o(r));return e&&l(J(e)).top-l(t).top<=iL?e:
null}function RL(t,o){let e=t.query.role==="dropdown";if(!e&&!t.aimsAt("content","set"))return null;let r=(e||f(o,"label"))&&
rb(o);return r&&ir(r)?r:null}function NL(t,o){let e=rb(o);if(!e)return;let r=P(e)&&c(e)&&!e.matches("[aria-haspopup], [a\
ria-expanded]");if(t.aimsAt("state")&&r&&re(e)===null)return;let n=["nearby",c(o)];if(Sp(e)&&t.aimsAt("choose","set")){let s=tb(
o,e);s.length&&t.addRegion(s,"dropdown",n)}else F(e)||t.add(e,_L(e,t.query.aim),[n],{control:!0,guessed:!0})}function _L(t,o){
return o==="toggle"&&re(t)!==null?"switch":o==="choose"?"dropdown":"button"}function kL(t,o){if(!Zt(o)&&!f(o,ht))return;
let[e,r]=vo(o).flatMap(d).filter(n=>at(n)&&q(n));!e||r||t.found.has(e)||!$t(e).some(c)&&!x(e,"placeholder")&&t.addControl(
e,[["hint",c(o)]])}var IL=3,ML=1e4,PL=({effect:t,playState:o})=>o==="running"&&t?.getComputedTiming().endTime===1/0,pl=t=>PL(t)&&Number(t.effect?.
getComputedTiming().duration)<=ML,DL=t=>t.getKeyframes().some(o=>o.rotate??/rotate/.test(`${o.transform}`));function FL(t){
return[...m.groupBy(t,({target:e,pseudoElement:r})=>r?e:e?.parentElement)].flatMap(([e,r])=>r.length>=IL?[e]:[])}var nb=vt(
()=>{let t=document.getAnimations().filter(pl).map(({effect:r})=>r),o=it(document,"animateTransform[type=rotate][repeatC\
ount=indefinite]"),e=[...t.filter(DL).map(({target:r})=>r),...FL(t),...o].filter(W);return new u(e.map(r=>f(r,"svg")??r).
filter(r=>!c(r)))}),sb=t=>X(t,z.spinner)||t.matches("[role=progressbar]:not([aria-valuenow])");var BL=.45,HL=.7,WL=.6,dl=60,$L=200,cb=t=>t==="header"||t==="footer"||t==="sidebar",UL=t=>/^(fixed|sticky)$/.test(g(t).position);
function lb(t){let{width:o,height:e}=l(t);return e>o&&o<BL*document.documentElement.clientWidth}function fb(t,o){let{top:e,
bottom:r,left:n,right:s,width:i,height:a}=l(t),{clientWidth:p,clientHeight:M,scrollHeight:D,scrollTop:G}=document.documentElement;
if(o==="sidebar"){let Oo=Math.min(Math.abs(n),Math.abs(p-s));return lb(t)&&a>HL*M&&Oo<dl}if(a>$L||i<WL*p)return!1;let[K,
pt]=f(t,UL)?[0,M]:[-G,D-G];return Math.abs(o==="header"?e-K:pt-r)<dl}var ib=(t,o)=>new RegExp(`(^|\\s)((${zl})-)?${o}(\\s\
|$)`).test(ro(t));function ab(t,o){let e=o!=="footer"&&t.matches("nav, [role=navigation]");return o==="sidebar"?(e||X(t,
z.sidebar))&&lb(t):!e&&!X(t,o==="header"?z.topBar:z.bottomBar)?!1:fb(t,o)&&!Jt(t)&&!d(t).some(H(o))}function ub(t,o){if(!cb(
o)||wt(t))return!1;let e=r=>k(r)===o||ib(r,o)||ab(r,o);return ib(t,o)||ab(t,o)&&!f(I(t),e)}function pb(t){if(!cb(t))return[];
let o=r=>Ao(r)||/^[1-9]/.test(g(r)[l(r).left>dl?"borderLeftWidth":"borderRightWidth"]),e=r=>fb(r,t)&&_(r)&&o(r)&&!Jt(r);
return Rn(ot().filter(r=>!k(r)&&e(r)&&!f(r,wt)&&d(r).some(ct)))}var VL=H("list","table"),GL=H("list","table","form");function db(t,o){if(Dt.has(o)){let e=o==="row"&&t.query.within?Id(t.
roots):null;for(let r of e??fc(t.roots,o).map(zt))t.add(r[0],o,[],{extent:r})}else if(o==="dialog"){let e=t.inside();for(let r of Ro())
e.includes(r)&&t.add(r,o)}else if(o==="alert"||o==="status"||o==="text")KL(t,o);else{o==="dropdown"&&qL(t);for(let e of t.
inside())t.found.has(e)||ZL(t,e,o);jL(t,o)}}function jL(t,o){if(!(t.found.size||t.query.within))for(let e of pb(o))t.add(
e,o,[],{guessed:!0})}function qL(t){let o=t.inside().filter(e=>xn(e)&&q(e));for(let e of o)t.add(e,"dropdown",[],{control:!0,
guessed:!0})}function KL(t,o){for(let n of t.inside()){let s=wt(n);!s||!_(n)||!(c(n)||t.aimsAt("content"))||t.add(n,s,[],
{guessed:k(n)!==s||!c(n)})}let[e,r]=t.roots;o==="text"&&!t.found.size&&!r&&e!==document.documentElement&&t.add(e,"text")}
function zL(t,o){if(q(o)||VL(o)&&!Ot(o))return!0;let e=I(o);return t.aimsAt("upload")&&o.type==="file"&&!!e&&_(e)}function XL(t){
let o=J(t);if(o===t||c(o))return!1;let e=d(o).filter(_),r=e.filter(n=>n.localName==="svg");return r.length>0&&r.every(n=>/^rgba\(.*, 0\)$/.
test(g(n).color))&&!e.some(Ao)}function YL(t){if(XL(t))return!0;if(g(t).opacity!=="0")return!1;let o=d(I(t)??t).slice(1).
filter(e=>e!==t);return o.length>0&&!o.some(_)}function JL(t,o,e){let r=k(o)??(o.localName==="svg"&&t.aimsAt("miss")?"im\
age":null);if(e==="editor"&&r==="field"&&o.localName==="textarea")return e;let n=Re.has(e)&&Re.has(r)&&o.localName!=="op\
tion";return r===e||n?r:(!r||r==="menu"||e==="sidebar")&&ub(o,e)?e:null}function ZL(t,o,e){let r=JL(t,o,e);if(!r||!zL(t,
o)||yr(o))return;let n=GL(o)&&!!f(I(o),"nav, aside, header, footer, [role=navigation]"),s=H("header","footer")(o)&&!!f(o,
"article, section")&&!t.query.within,i=r==="button"&&_g(o),a=r!==k(o)||n||s||i||YL(o);if(k(o)==="table"){let p=Oe(o);t.add(
p[0],r,[],{extent:p,guessed:a||QL(o)})}else t.add(o,r,[],{control:P(o),guessed:a})}function QL(t){let o=t.localName==="t\
able"?[]:d(t).filter(H("row"));return o.length>0&&o.every(e=>be(e).length===1)}function mb(t,o){if(!/^[a-z]+( [a-z]+)?$/i.
test(o))return;let e=ep.test(o),r=e?z.spinner:o.toLowerCase().replace(" ","-");for(let n of t.inside())(e&&(fo(n)==="pro\
gressbar"||n.matches(Wt.spinner)||nb().has(n))||X(n,r))&&_(n)&&t.add(n,t.query.role??"image",[["aria",o]])}function tR(t,o){let e=c(t).split(`
`).map(so).filter(Boolean);return so(o)?e.some(r=>so(o).includes(r)):!e.length}function hb(t,o,e){let{role:r}=t.query;if(!Re.
has(r)&&r!=="heading"&&!(r===null&&t.aimsAt("click","point")))return;let n=[...t.found.values()],s=e.match(/\p{S}/gu)??[],
i=([,a])=>o.is(a)&&s.every(p=>a.includes(p));if(!n.some(({control:a,names:p})=>a&&p.some(i)))for(let a of t.inside()){if(!(r?
k(a)===r:P(a))||F(a)||!tR(a,e)||!q(a))continue;let M=$u(a);o.is(M)&&t.addControl(a,[["title",M]])}}var oR=H("table","list","row","item","card"),gb=t=>t==="dialog"?oe:H(t);function bb(t,o,e){let r=gb(e);for(let n of t.inside()){
let s=Ob(n).find(a=>a&&o.hasWords(a));if(!s||Ot(n)||P(n)&&!n.matches("[role=listbox]"))continue;let i=k(n)==="table"?Oe(
n):[n];t.addRegion(i,r(n)?e:"section",["aria",s])}for(let n of Yt(o,t.roots))t.aimsAt("drop")&&!t.query.role&&eR(n)||fR(
t,n,e)}function eR(t){let o=f(t,"li, [role=listitem], [draggable=true]");return!!o&&c(o)===c(t)&&!f(t,ht)}var Ob=t=>[...ko(
t),x(t,"aria-label"),t.localName==="iframe"?x(t,"title")||x(t,"name"):""];function rR(t){let o=f(t,r=>ht(r)||r.matches("\
legend, caption, summary"))??t;return f(t,r=>P(r)||ir(r))&&o===t&&!ii(t)?null:o}var nR=(t,o)=>!!f(t,"td, th, [role=colum\
nheader]")||o.length===1&&c(o[0])===c(t);function sR(t,o,e){if(e==="section")return{extent:o,role:e};let r=gb(e),n=Rn(o.
flatMap(d).filter(a=>r(a)&&!Ot(a))),s=e==="table"&&n.length?Oe(n[0]):n.slice(0,1);if(n.length&&n.every(a=>s.includes(a)))
return{extent:s,role:e};let i=e==="form"&&!n.length&&f(t,r);return{extent:o,role:i?e:"section"}}function wb(t){let[o,e]=[
t.closest("th, td"),t.closest("table")];return o&&e?.rows[0].cells.length===1&&e.rows[0].cells[0]===o&&e.rows.length>1&&
(o.matches("th, [colspan]")||Zt(t))?e:null}var iR=(t,o)=>!!wb(t)||Zt(o)>0&&!f(t,"td, th, li, [role=columnheader]");function aR(t,o){
if(f(o,wt))return!0;let e=tt(o,r=>Ht(r)||P(r)).replace(/\([^)]*\)/,"");return t.aimsAt("see")&&!kt(t.query.name??"").is(
e)}function cR(t){let[o,e]=Y(t).filter(n=>c(n)&&!P(n)),r=!!e&&rt(l(o),l(e))&&!nt(t);return oR(t)||r||Fo(t).filter(c).length>
1}function lR(t,o,e,r){let n=e.flatMap(d).filter(s=>!R(r,s)&&(!R(s,r)||k(s)===o)&&!Ot(s));return o==="form"?n.some(s=>F(
s)||k(s)===o):o!=="table"&&o!=="list"?!0:n.some(cR)||t.aimsAt("miss")&&n.filter(nt).length>1}function fR(t,o,e){let r=rR(
o),n=e==="dialog"?Jt(o):null;if(!r||e==="dialog"&&!n)return;let s=n??wb(o),i=s?[s]:vo(r),a=iR(o,r)?"label":"nearby";if(a===
"nearby"&&!n&&(nR(o,i)||aR(t,r)))return;let p=sR(o,i,e);if(!(t.aimsAt("see","miss")&&!lR(t,e,i,r)))for(let M of uR(r,o))
t.addRegion(p.extent,p.role,[a,M])}function uR(t,o){let e=tt(t,n=>Ht(n)||P(n)),r=ii(o)&&ce(o)&&c(t).startsWith(c(o));return new u(
[c(t),e,...r?[c(o)]:[]])}function xb(t,o,e){let[r]=t.roots,n=Zg(o,t.roots);for(let{cell:s,header:i}of n)t.add(s,e,Te("la\
bel",[c(i),tt(i,Ht)]));if(!(n.length||k(r)==="row"))for(let s of Yt(o,t.roots)){if(!o.is(c(s))&&!c(s).includes(":"))continue;
let i=Br(s,o,"next to");!i||!t.covers(i.element)||t.add(i.element,e,[["label",c(s).split(":")[0]]],{text:i.text})}}function yb(t,o){
for(let e of t.inside()){if(!e.matches("fieldset, [role=radiogroup], [role=group]")||!e.querySelector("[type=radio], [ro\
le=radio], [aria-pressed]"))continue;let r=e.querySelector("legend")?.textContent??"",n=[...Ob(e),r].filter(s=>s&&o.hasWords(
s));n.length&&_(e)&&t.add(e,"dropdown",Te("label",n),{region:!0})}}var Sb=po("section","form","table","list","menu","dialog","frame","sidebar","header","footer"),pR=/^((expand|collapse) )?(arrow|caret|chevron|triangle|expander|expand|collapse|plus)$/i;
function Eb(t,o){let{name:e,role:r,containing:n}=t.query,s=dR(t);if(s)for(let i of s)t.add(i,k(i)??"text",[],{control:!0});else
r==="page"?t.add(document.body,r,[],{region:!0}):o&&e===null&&(r==="text"||r==="cell")?mR(t,o,r):n!==null?Pi(t,kt(n),r):
e===null?db(t,r):(bR(t,e),pR.test(e)&&t.aimsAt("click","point")&&hR(t,e,o))}function dR(t){let{css:o,test_id:e,role:r}=t.
query;if(o){let a=p=>q(p)||t.aimsAt("upload")&&p.type==="file";return t.inside().filter(p=>p.matches(o)&&a(p))}if(e)return t.
inside().filter(a=>xr.some(p=>a.getAttribute(p)===e)&&q(a));let n=r&&Vn.get(r),s=a=>r==="password field"||r==="log-in bu\
tton"||!t.aimsAt("miss")||Bg(a)&&!no(a),i=r==="button that accepts cookies"&&t.aimsAt("miss")?Fg():null;return i&&q(i)&&
!no(i)?[i]:n?n().filter(a=>t.covers(a)&&s(a)):null}function mR(t,o,e){let{anchor_name:r,relation:n}=t.query,s=Br(o,kt(r??
c(o)),n);s&&t.add(s.element,e,[],{text:s.text,placed:!0})}function hR(t,o,e){let r=e??(t.query.within?t.roots[0]:null),n=r&&
aa(r);n&&t.add(n,"button",[["hint",o]],{control:!0,placed:!0})}function gR(t){let{role:o}=t.query;return Sb.has(o)?o:o===
"column"||!o&&t.aimsAt("scope","drop")?"section":null}function bR(t,o){let{role:e,within:r}=t.query,n=kt(o);if(e&&Dt.has(
e)){Pi(t,n,e);return}r&&(e==="column"||e==="cell")&&xb(t,n,e);let s=e==="column"&&!!r&&t.roots.some(i=>Dt.has(k(i)));!t.
found.size&&!s&&OR(t,n,o)}function OR(t,o,e){let{role:r,quoted:n}=t.query,s=gR(t);s&&bb(t,o,s),!r&&t.aimsAt("scope")?Pi(
t,o,"item"):(!Sb.has(r)||t.aimsAt("click","expand","choose","point"))&&ob(t,o),hb(t,o,e),t.aimsAt("miss")&&!n&&mb(t,e),t.
aimsAt("choose","set","content")&&yb(t,o)}function ml(t){let o=yo(t.within),e=Q(t.anchor);if(!o||t.anchor&&!e)return null;let r=new Mi(t,o);Eb(r,e),r.found.size||
rs();let n=r.aimsAt("see","miss")&&((t.name??t.containing)!==null||Dt.has(t.role)),s=[...r.found.values()].filter(a=>!(n&&
TR(a))).filter(a=>!(t.aim==="see"&&yR(a))).filter(a=>!ER(r,a)),i=Ci(r.aimsAt("miss")?s:vR(s));return i.flatMap(a=>{let p=e&&
!a.placed?xi(e,a.element,t.relation):[0,0];return p?[{...AR(r,a,i.length),distance:p}]:[]})}function yR({element:t,role:o,
control:e,lines:r}){if(o==="image"&&od(t))return!0;let n=J(t);return Dt.has(o)&&lt(n)&&SR(n)?!0:(o==="image"||!!e&&(!r.length||
P(t)))&&An(n)}var SR=t=>An(t)&&!!f(Wo(t),o=>I(o)===I(t)),ER=(t,{element:o,control:e})=>!!e&&t.aimsAt("click")&&t.roots.length===
1&&Wg(o,t.roots[0]),TR=({element:t,extent:o})=>(o??[J(t)]).every(no);function vR(t){let o=t.map(({element:r})=>r).filter(
F),e=new u(o.map(r=>x(r,"aria-controls")));return t.filter(({element:r})=>!(r.id&&e.has(r.id)))}function AR(t,o,e){let{element:r,
role:n,names:s,lines:i,text:a,control:p,region:M,guessed:D}=o,G=ls(o.extent??[r]),K=f(I(r),pt=>t.found.has(pt));return{ref:G,
role:n,names:s,lines:i,text:a,control:p,region:M,guessed:D,around:K&&Z(K),parent:e>1&&t.aimsAt("scope")?Z(I(r)??r):null,
drawn_as_asked:e>1&&!!p&&kg(r,t.query.role),does:e>1?kR(r):null,focused:dt()===r,typable:at(r),upload:r.type==="file",expands:t.
aimsAt("expand")&&!!is(r),wordless:!c(r)&&!me(r),...t.aimsAt("see","miss")?LR(t,o):NR(t,o,e),...t.aimsAt("see","miss","s\
cope","anchor")?{}:_R(o,G,e),...CR(t,r)}}function CR(t,o){let e={undrawn_columns:t.aimsAt("content")&&!!hi(o)},n=(t.query.
anchor?[]:mi(t.roots)).find(({list:s})=>s!==o&&R(s,o));return n?{...e,undrawn:!0,undrawn_above:n.above,undrawn_below:n.below}:
e}function LR({query:t},{element:o,extent:e,role:r,lines:n}){return n.length?{painted:t.aim==="see"?Fe(e??[o]):null}:t.name!==
null||!Dt.has(r)?{}:{placeholder:(e??[o]).every(Us),undrawn:Kd(o)}}function RR(t){let o=k(t)==="dropdown"?Qt(t,x(t,"aria\
-controls")):null;return!!o&&_(o)&&!_t(o)}var NR=(t,{element:o,control:e},r)=>({behind:_t(J(o))&&!(t.aimsAt("choose","se\
t")&&RR(o)),uninvited:r>1&&!il&&!!Eo(),label:e&&r<=50?et(o):""});function _R({element:t,control:o},e,r){let n=_i(t);return r===
1||r<=3&&o?{dialog:n,inspection:kr(e),clear:!!vr(t)}:{dialog:n}}function kR(t){return t.onclick?null:t.localName==="a"&&
/^(?!#$|#!$|javascript:)./i.test(x(t,"href"))?`link ${tn(t)}`:!t.form||t.type!=="submit"||!x(t,"name")||f(t,"tr, li")?null:
`submit ${Z(t.form)} ${t.name}=${t.value} ${x(t,"formaction")}`}var vb=3,Ab=5,hl=H("field","editor","dropdown"),br=t=>t.form??f(t,"form, [role=form], [role=search]");function Cb(t,o,e){
let r=i=>P(i)&&i.localName!=="option"&&!R(t,i)&&q(i)&&(o||!qe(i)),n=d(e),s=n.indexOf(t);return[n.slice(Math.max(0,s-300),
s).filter(r),n.slice(s+1,s+300).filter(r)]}var Lb=t=>t===document.body||t.matches("main, header, footer")||oe(t);function IR(t){
let o=br(t);return R(o,t)?o:f(I(t),e=>Lb(e)||Cb(t,null,e).flat().length>=vb)}function Gn(t,o){let e=o??IR(t),[r,n]=e?Cb(
t,o,e):[[],[]],s=Math.min(r.length,Math.max(8/2,8-n.length));return{nearest:[...r.slice(r.length-s),...n.slice(0,8-s)],before:s,
all:r.length+n.length}}var Rb=(t,o)=>d(t).some(e=>hl(e)&&!R(o,e)&&q(e));function Fi(t){if(!hl(t)||br(t))return"";for(let o of V(
I(t),Ab)){if(Rb(o,t))break;let e=Xo(o),r=!!f(e,"label"),n=ko(o)[0]||x(o,"aria-label")||e&&!r&&c(e);if(n)return mt(n)}return""}
function Nb(t,o){let e=f(I(o[0]??t),r=>o.every(n=>R(r,n))&&(o.length>=vb||Lb(r)||r.localName==="form"));return V(e).filter(
r=>!R(r,t)).length}function _b(t,o){let{nearest:e,before:r,all:n}=Gn(t,o),s=f(t,i=>e.some(a=>R(i,a)));return{before:r,outlying:n===
8,alone:hl(t)&&!!s&&!Rb(s,t)}}function kb(t){let o=[...V(t,Ab)].flatMap(e=>Tt(e,-1));return mt(o.map(Ie).find(ft)??"")}function Ib(t){if(Dr(t))return"";if(!Bo(t).length)return ct(t)?et(t).replace(/\s+/g," "):"";let o=t.querySelector("legen\
d"),e=o?c(o):et(t);return e.includes(`
`)?"":e.replace(/\s+/g," ")}function Fb(t,o){let e=Bo(t).length?"dropdown":k(t)??"text";if(!o)return{role:e,name:Ib(t),marks:co(
t)};let r=Li(Ib(t),Fr(o)),n=re(t)!==null&&Fr(o).includes(r);return{role:e,name:n?"":r,marks:Dg(co(t),o,r)}}function MR(t,o){
let e=o.nextElementSibling??o.previousElementSibling;return!e||!d(e).some(r=>k(r)==="link"&&c(r)===c(t))}function PR(t,o){
return t.map(e=>{let r=Fb(e,o);return o&&r.role==="link"&&MR(e,o)?{role:"link",marks:r.marks}:r})}function Mb(t,o){if(t===
"href")return o?.replace(/[^/]*\d[^/]*/g,"*");let e=o?.replace(/\d{3,}/g,"*");return e&&t!=="value"?_n(e):e}function Pb(t,o){
let e=n=>n.localName!=="option"&&q(n)&&!R(t,n)&&!R(Uo(n),t),r={};for(let[n,s]of Object.entries(co(t))){let i=n==="testid"?
xr:[n],a=[];for(let p of o.flatMap(d)){if(a.length>3)break;i.some(M=>p.hasAttribute(M))&&Mb(n,co(p)[n])===Mb(n,s)&&e(p)&&
a.push(p)}a.length&&(r[n]=a)}return r}function DR(t,o=[]){return o.length<=3&&o.every(r=>r.href===t.href&&et(r))?o.map(r=>({
role:"link",name:et(r)})):[]}function gl(t){let o=br(t),e=r=>r!==t&&P(r)&&He(r)===He(t)&&q(r);return!!o&&P(t)&&!d(o).some(
e)}function FR(t,o){if(!P(t)||!et(t))return!1;let e=kt(et(t));return o.flatMap(d).some(r=>r!==t&&k(r)===k(t)&&!q(r)&&e.is(
et(r)))}function BR(t){let o=br(t);if(!o)return null;let e=co(o);return e.testid??e.id??e.name??""}function bl(t,o,e){let r=qe(
t),n=e&&Vt(o,t)?o[0]:r,s=Pb(t,o),i=DR(t,s.href),a=Fb(t,n),{nearest:p}=Gn(t,n),M=()=>o[0]===document.documentElement?s:Pb(
t,[document.documentElement]),D=!e&&(!n||a.marks.id===t.id)&&Object.keys(a.marks).length>0;return{...a,kind:He(t),shared:Object.
keys(s).filter(G=>G!=="href"||!i.length),unique:D&&!Object.keys(M()).length,plain:!ct(t),in_row:!e&&!!r,form:BR(t),only:gl(
t),dialog:_i(t),twinned:FR(t,o),tabbed:!!document.querySelector("[role=tab]"),beside:[...PR(p,n),...i],tipped:!!Dr(t),apart:Nb(
t,p),box:n?"":Fi(t)}}function Bb([t,o]){let e=Q(t);if(!e)return null;let r=d(e).filter(s=>c(s)===(o??c(e))),n=r.find(s=>Object.
keys(co(s)).length&&c(s));return n&&n!==e?Z(n):r[0]===e?t:null}function Hb({refs:t,within:o,is_row:e}){let r=io(o)??[document.
documentElement];return t.map(n=>{let s=io(n);return s&&bl(s.find(i=>Bo(i).length)??s[0],r,e)})}var $R=t=>(P(t)||nt(t))&&!no(t);function UR(t){if(P(t)&&t.localName!=="option"&&q(t))return go(t).filter(([n])=>n!=="sho\
wn").map(([,n])=>[n,k(t)??"text"]);if(!nt(t)||!_(t))return[];let o=f(t,P);return o&&c(o)===c(t)?[]:(t.firstElementChild?
[Ct(t),tt(t,()=>!0)]:[Ct(t)]).map(r=>[r,ht(t)?"heading":"text"])}function Wb(t){let o=(io(t)?.flatMap(d)??ot()).slice(0,
2e4),e=new m;for(let r of o){if(e.size>=3e3)break;for(let n of $R(r)?UR(r):[])e.set(n.join(),n)}return[...e.values()].filter(
([r])=>r&&r.length<2e3)}var Gb=po("button","link","tab","menu item","option"),jb=po("field","editor","dropdown","slider","checkbox","radio","swi\
tch"),VR=po("table","list","form","menu","section","sidebar","header","footer","frame"),GR=/…|\.\.\./,jR=4,qR=60,$b=t=>t.
matches("input, textarea")&&at(t)&&t.type!=="password"&&!Gg(t)?t.value||x(t,"placeholder"):"",Ol=(t,o)=>!f(t,wt)&&o.is(c(
t).replace(/\([^)]*\)|\d+$/,""));function KR(t,o){if(!Ol(t,o))return!1;let e=V(t,jR).map(s=>d(s).filter(i=>F(i)&&q(i))),
[r,n]=e.find(s=>s.length)??[];return!!r&&!n&&!$t(r).some(c)&&!r.hasAttribute("aria-label")}function zR(t,o,e){let r=H(e);
if(f(t,wt))return!1;if(f(t,r)&&(Ol(t,o)||Zt(t)||e!=="section"))return!0;if(!Ol(t,o)&&!Zt(t))return!1;let n=i=>{let a=l(i).
top-l(t).bottom;return a>-l(t).height&&a<qR&&Pt(l(t),l(i))},s=vo(t);return ot().some(i=>r(i)&&_(i)&&(Vt(s,i)||n(i)))}function Ub(t,o,e){
if(!e)return!0;if(Gb.has(e))return!!Co(t)&&!F(Co(t));if(jb.has(e))return KR(t,o);if(VR.has(e))return zR(t,o,e);if(e==="d\
ialog")return!!Jt(t);if(e==="heading")return!!Zt(t)||!!f(t,H("heading"));if(e==="cell"||e==="column")return!!f(t,H("cell"));
if(!Dt.has(e))return e==="text"||e==="alert"||e==="status";let r=zo(t,e);return!!r&&ul(r,t,e)}function XR(t,o){return o===
"button"&&t.matches("input[type=file]")||o==="image"&&t.localName==="svg"?!0:(Gb.has(o)||jb.has(o)||o==="heading"||o==="\
image")&&k(t)===o}function Vb(t){if(t.matches(":user-invalid:focus"))return String(Reflect.get(t,"validationMessage"));let o=x(
t,"title");return o&&GR.test(c(t))?o:""}function qb({words:t,role:o,within:e}){rs();let r=yo(e)??[],n=[...new u(r.flatMap(
K=>k(K)==="row"?Ud(K):K))],[s,i]=[kt(t),n.flatMap(d)],a=i.filter(K=>s.isIn($b(K))&&!Ot(K)),p=[...Yt(s,n),...o?[]:a].filter(
K=>Ub(K,s,o)).map(K=>f(K,pt=>!Bt(pt)||n.includes(pt))??K),M=i.filter(K=>XR(K,o)&&q(K)&&!no(J(K))),D=[...new u(p)].slice(
0,40).flatMap(K=>{let pt=ku(K,$b),Oo=pt.split(`
`).filter(s.isIn);return Oo.length?Oo:[pt]}),G=i.filter(K=>s.isIn(Vb(K))&&_(K)&&Ub(K,s,o));return[...D,...G.map(Vb),...M.
flatMap(Uu).filter(s.isIn)]}var qn=Date,Kb=Date.now,ze=null;function jn(){if(!ze?.start)return Kb()+(ze?.ahead??0);let t=ze.since===null?0:Kb()-ze.since;
return Math.round(qn.parse(ze.start)+t+ze.ahead)}function YR(){ut(qn,"now",jn),window.Date=qn.prototype.constructor=new v(
qn,{construct:(o,e,r)=>Reflect.construct(o,e.length?e:[jn()],r),apply:()=>String(new qn(jn()))});let t=Intl.DateTimeFormat.
prototype;Jd(t,"format",o=>e=>o(e??jn())),ut(t,"formatToParts",(o,e)=>(e[0]??=jn(),o()))}function zb([t,o]){return ze||YR(),
ze=t,o&&fh(o),!0}var Yb=new h,Bi=t=>(t&&Yb.get(t))??0;function Xb(t){t&&Yb.set(t,Bi(t)+1)}function Jb(){let t=["insertRule","deleteRule",
"addRule","removeRule","replace","replaceSync"];for(let o of t)ut(CSSStyleSheet.prototype,o,(e,r,n)=>{let s=e();return Xb(
n),s});for(let o of["insertRule","deleteRule"])ut(window.CSSGroupingRule?.prototype,o,(e,r,n)=>{let s=e();return Xb(n.parentStyleSheet),
s})}function wl(t){try{return[...t.cssRules].map(o=>o.cssText).join(`
`)}catch{return null}}function Zb(t,o){let e=/^https?:/.test(o.href??""),r=Bi(o)||o.href&&!e?wl(o):null;return r!==null?
[r,e?o.href??"":""]:[e?`@import url("${o.href}");`:t.textContent??"",""]}var JR=9,ZR=new m([["http://www.w3.org/2000/svg","svg:"],["http://www.w3.org/1998/Math/MathML","math:"]]),QR=new u(["scr\
ipt","noscript","template","meta","base","link","style","source","track","param"]),tN=new u(["iframe","frame","canvas","\
video","audio","object","embed","textarea"]),oN=/^(on.+|src(set|doc)?|(form)?action|ping|nonce|integrity|data|cite|poster|background|(xlink:)?href)$/,
eN=/^(class|id|style|for|part|slot|title|alt|placeholder|label|aria-.+)$/,Qb=/token|secret|csrf|xsrf|passw|api-?key|session|nonce|signature|captcha/,
rN=/^\s*[{[]|^.{100}|(?=[a-z]*\d)(?=\d*[a-z])[a-z\d]{16}|\w{32}/is,nN=/^[\w.+/=-]{20,}$/,sN=/token|secret|passw|(api|access|private|licen[cs]e)[ _-]?key/i,
iN=100,aN=new u(["hidden","checkbox","radio","image"]),cN="\u2022\u2022\u2022\u2022\u2022\u2022\u2022\u2022",tO=t=>t.sheet,
oO=t=>!("nodeType"in t),xl=new h,lN=0;function yl(t){return t?(xl.has(t)||xl.set(t,++lN),`${xl.get(t)} ${Bi(t)} ${t.disabled}`):
""}function eO(t){return oO(t)?()=>yl(t):W(t)?U(t,"input")||U(t,"textarea")?()=>`${nO(t)} ${sO(t)} ${t.value}`:U(t,"img")?
()=>`${t.currentSrc} ${t.naturalWidth} ${t.complete}`:U(t,"canvas")?()=>`${t.offsetWidth} ${t.offsetHeight}`:U(t,"style")||
U(t,"link")?()=>yl(tO(t)):null:()=>[...t.adoptedStyleSheets].map(yl).join()}function rO(t,o){if(oO(t))return["#sheet",{media:t.
media.mediaText},[t.disabled?"":wl(t)??""]];if(W(t))return fN(t,o);let e=[...Sl(t),...t.adoptedStyleSheets];if(t.nodeType!==
JR)return["#shadow-root",{},e];let r=N("(prefers-color-scheme: dark)").matches?"dark":"light";return["#document",{mode:document.
compatMode,scheme:r,base:document.baseURI},e]}function fN(t,o){let[e,r]=[t.localName,tO(t)];if((e==="style"||e==="link")&&
r&&!r.disabled&&!t.matches("[rel~=alternate]")){let[a,p]=Zb(t,r);return["style",{media:r.media.mediaText,...p&&{base:p}},
[a]]}if(QR.has(e))return["template",{},[]];let n=ZR.get(t.namespaceURI??"")??"",s={...uN(t,!!n),...pN(t,o)};if(tN.has(e))
return[n+e,s,[]];if(o&&t.textContent?.trim())return[n+e,s,[o]];let i=eo(t);return[n+e,s,i?[i,...Sl(t)]:Sl(t)]}function Sl(t){
let o=[];for(let e=t.firstChild;e;e=e.nextSibling)Ut(e)?o.push(e.data):W(e)&&o.push(e);return o}function uN(t,o){let e={};
for(let r of t.getAttributeNames()){let n=t.getAttribute(r)??"";if((r==="href"||r==="xlink:href")&&(e.href=o&&!U(t,"a")?
n:"#"),oN.test(r))continue;let s=eN.test(r)||o&&!r.startsWith("data-");e[r]=s||!(Qb.test(r)||rN.test(n))?n:""}return e}function pN(t,o){
return U(t,"input")||U(t,"textarea")?mN(t,o):U(t,"img")&&t.currentSrc?hN(t):U(t,"video")&&t.poster?{poster:t.poster}:U(t,
"canvas")?{width:String(t.offsetWidth),height:String(t.offsetHeight)}:{}}function dN(t){if(!nN.test(t.value??""))return!1;
let o=["name","id","aria-label","placeholder"].map(r=>t.getAttribute(r)),e=[...t.labels??[]].map(r=>r.textContent);for(let r=t.
parentElement;r?.querySelectorAll("input, textarea").length===1;r=r.parentElement){let n=(r.textContent??"").replace(/\s+/g,
" ");if(n.length>iN)break;e.push(n)}return sN.test([...o,...e].join())}var nO=t=>!!t.value&&(t.type==="password"||dN(t)||
/disc|circle|square/.test(w(t).getPropertyValue("-webkit-text-security"))),sO=t=>Qb.test(`${t.getAttribute("name")} ${t.
id}`.toLowerCase())&&!t.checkVisibility();function mN(t,o){return t.type==="image"?{value:"",src:t.getAttribute("src")??
""}:aN.has(t.type??"")||!t.value||sO(t)?{value:""}:t.type==="file"?{value:Pe(t).join(`
`)}:{value:nO(t)?cN:o??t.value}}function hN(t){if(t.complete&&!t.naturalWidth)return{src:"data:image/png,"};let e=(t.currentSrc!==
t.src||t.srcset)&&t.naturalWidth&&!t.matches("[width], [height]");return{src:t.currentSrc,...e&&{width:String(t.naturalWidth)}}}var gN=12,bN={subtree:!0,childList:!0,attributes:!0,characterData:!0},aO=Object.entries({checked:":checked",indeterminate:"\
input[type=checkbox]:indeterminate",modal:"dialog:modal","popover-open":"[popover]:popover-open",hover:":is(*):hover",focus:"\
:focus","focus-visible":":focus-visible","focus-within":":focus-within","user-invalid":":user-invalid",undefined:":not(:\
defined)"}),ON=`:is(${aO.map(([,t])=>t).join()})`,ve=new h,Tl=new u,Hi=new O,cO=new u,vl=new u,Al=new u,iO=!1;function lO(t){
for(let{target:o,addedNodes:e}of t){let r=Ut(o)?o.parentNode??o:o;ve.has(r)&&Tl.add(r);for(let n of e)Hi.add(n)}}var fO=new MutationObserver(
lO);function wN([t,o,e],[r,n,s]){let i=Object.keys(o);return t===r&&i.length===Object.keys(n).length&&e.length===s.length&&
i.every(a=>o[a]===n[a])&&e.every((a,p)=>a===s[p])}function xN(t,o){let[e,r,n]=rO(t,o),s=eO(t);return{node:[e,r,n.map(i=>typeof i==
"string"?i:rr(i))],parts:n.filter(i=>typeof i!="string"),stamp:s,stamped:s?.(),shownInstead:o}}function Wi(t){for(let o of t)
"isConnected"in o&&!o.isConnected&&t.delete(o);return[...t]}function yN({target:t}){W(t)&&vl.add(t)}function SN(){let t=Wi(
vl).filter(o=>o!==document.scrollingElement).map(o=>[o,o.scrollLeft,o.scrollTop]);return t.unshift([document,yt.scrollX(),
yt.scrollY()]),t.filter(([,o,e])=>o||e).map(([o,e,r])=>[rr(o),Math.round(e),Math.round(r)])}function EN(){let t={};for(let o of Wi(
Al).flatMap(e=>[...e.querySelectorAll(ON)]))for(let[e,r]of aO)o.matches(r)&&(t[e]??=[]).push(rr(o));return t}var TN=([t,
,o],e)=>t!=="style"&&o.some(r=>typeof r=="string"&&r.trim()&&!e?.[2].includes(r)),El=class{nodes={};appeared=[];constructor({
fields:o,most_nodes:e},r){this.standIns=new m(Object.entries(o).map(([n,s])=>[Q(n),s])),this.room=e,this.mostAppeared=r?
0:gN}hasChanged(o){let e=ve.get(o);return!!e&&(e.shownInstead!==this.standIns.get(o)||e.stamp?.()!==e.stamped)}stale(){let o=[
...this.standIns.keys()].filter(n=>n!==null),e=xe().filter(n=>!Al.has(n)).map(n=>n.host),r=[...Wi(cO),...o].filter(n=>this.
hasChanged(n));return Wi(new u([...Tl,...e.filter(n=>ve.has(n)),...r]))}noteChange(o,e,r){this.nodes[rr(o)]=e,this.appeared.
length<this.mostAppeared&&W(o)&&TN(e,r)&&o.checkVisibility({visibilityProperty:!0})&&this.appeared.push(rr(o))}visit(o,e){
if(--this.room<0)return;e=Hi.delete(o)||e;let[r,n]=[ve.get(o),xN(o,this.standIns.get(o))];ve.set(o,n),(!r||!wN(r.node,n.
node))&&this.noteChange(o,n.node,r?.node),vN(o,n);for(let s of n.parts)(e||!ve.has(s)||Hi.has(s))&&this.visit(s,!0)}};function vN(t,{
node:[o,,e],stamp:r,shownInstead:n}){(r||n)&&cO.add(t),W(t)?(e.length||o==="textarea")&&(t.scrollTop||t.scrollLeft)&&vl.
add(t):"nodeType"in t&&(Al.add(t),fO.observe(t,bN),t.addEventListener("scroll",yN,{capture:!0,passive:!0}))}function uO(t){
let o=!t.known.includes(le)||!ve.has(document);o&&(ve=new h),lO(fO.takeRecords());let e=new El(t,o);if(o||iO)e.visit(document,
!0);else for(let s of e.stale())e.visit(s,!1);if(Tl.clear(),[Hi,iO]=[new O,document.readyState==="loading"],e.room<0)return ve=
new h,{document:le,is_whole:!0};let{nodes:r,appeared:n}=e;return{document:le,nodes:r,is_whole:o,states:EN(),scrolls:SN(),
appeared:n}}var CN=4,pO=new O,dO=new O;function mO(t){if(!(B.loading||!lo()))for(let o of t){let[e,r]=o.type==="attributes"?[[o.target],
dO]:[[...o.addedNodes],pO];for(let n of e.filter(W))r.add(n),B.touched.size<200&&B.touched.add(n)}}function Or(t){let[o]=(t.
innerText??"").trim().split(/[\n\t]/),e=!B.before?.has(o);return!!f(t,r=>pO.has(r)||dO.has(r)&&(e||lt(r)))}function Cl(t){
if(_t(J(t)))return Eo();let o=null;for(let e=cs(t);e&&!R(e,t);e=I(e))(lt(e)||g(e).position==="sticky")&&(o=e);return o}function hO(){
let t=[...B.touched].filter(o=>o.isConnected&&_(o)).flatMap(o=>d(o).slice(0,CN)).filter(o=>(fo(o)==="menu"||lt(o))&&_(o)).
find(o=>d(o).some(ct)&&!oe(o));return t?Z(t):null}function gO(t){if(!B.filled||_t(J(t)))return!1;let o=Cl(t);return!!o&&
Or(o)}var LN=`nav, header, footer, aside, label, legend, th, [role=navigation], [role=banner], ${Wt.furniture}`,RN=3;function NN(t){
let o=t;for(let r of V(I(t),RN)){if(d(r).some(n=>n!==t&&P(n)))break;o=r}let e=`${x(t,"aria-describedby")} ${x(t,"aria-er\
rormessage")}`.split(/\s+/);return[o,...e.flatMap(r=>Qt(t,r)??[])]}function _N(t){return f(t,wt)?!1:!!(t.closest("h1")&&
document.querySelector("form[method=post i]")||f(t,LN)||f(t,P))}var bO=t=>B.before&&![...B.before].some(o=>so(o).includes(
so(t))),kN=t=>[...t.childNodes,t,f(t,wt)].some(o=>o&&B.rewritten.has(o));function OO(t){let o=pc().filter(e=>!B.invalid.
has(e)).flatMap(NN);return t.flatMap(e=>io(e)??[]).flatMap(e=>(Ct(e)||et(e)).split(`
`).map(r=>({element:e,line:r}))).slice(0,40).map(({element:e,line:r})=>{let[n=e]=Yt(kt(r),[e]);return{line:r,new:bO(r),furniture:_N(
n),by_invalid_field:Vt(o,n),old_message:bO(r)===!1&&!!f(n,wt)&&!kN(n)}})}var IN=["before","after","marker"],Ll={text:`
`},Rl=[],wO=t=>Rl[t];function xO(){let t=[],o=[],e=r=>{let n=g(r);if(n.display==="none")return;let s=!Bt(r);s&&t.push(Ll);
for(let i of MN(r))o.push(Ll,i);for(let i of r.matches("textarea, select")?[]:Po(r))W(i)?e(i):Ut(i)&&n.visibility==="vis\
ible"&&t.push({text:i.data,node:i});s&&t.push(Ll)};return document.documentElement&&e(document.documentElement),Rl=[...t,
...o],Rl.map(r=>r.text)}function MN(t){let o=IN.map(e=>({text:DN(t,e),element:t,pseudo:e}));return[...PN(t).map(e=>({text:e,
element:t})),...o.filter(({text:e})=>e)]}function PN(t){return U(t,"select")?No(t).map(o=>o.label):U(t,"img")?t.naturalWidth?
[]:[t.alt||t.title]:t.matches("input, textarea")?[t.value,t.placeholder,t.alt,...Pe(t)].flatMap(o=>o||[]):[]}function DN(t,o){
if(o==="marker"&&g(t).display!=="list-item")return"";let e=o==="marker"?Tr(g(t).listStyleType,t):"";return Tr(w(t,`::${o}`).
content,t)+e}var BN="data-cuelog-mask",yO="#444",$i=2,HN=["color: transparent","-webkit-text-fill-color: transparent","-webkit-text-s\
troke: 0","text-shadow: none",`background: ${yO}`,"transition: none"],Ui=[];async function SO({parts:t,fields:o}){Ui.splice(
0).forEach(s=>s());let e=o.flatMap(s=>[...Q(s)?.getClientRects()??[]]);for(let[s,i,a]of t){let{node:p,element:M,pseudo:D}=wO(
s);M&&D?GN(M,D):M?e.push(...M.getClientRects()):p&&e.push(...WN(p,i,a))}let r=e.filter(s=>s.width&&s.height).map($N),n=!r.
length||UN(r);return zs(),Ui.length&&window!==top&&await VN(),n?r:null}function WN(t,o,e){let r=document.createRange();return r.
setStart(t,Math.min(o,t.length)),r.setEnd(t,Math.min(e,t.length)),r.getClientRects()}var $N=({x:t,y:o,width:e,height:r})=>[
Math.floor(t)-$i,Math.floor(o)-$i,Math.ceil(e)+2*$i+1,Math.ceil(r)+2*$i+1];function UN(t){let o=()=>document.createElementNS(
"http://www.w3.org/1999/xhtml","div"),e=o();e.style.cssText="all: initial !important; position: absolute !important";let r=e.
attachShadow({mode:"closed"});return document.documentElement.append(e),Ui.push(()=>e.remove()),t.every(([n,s,i,a])=>{let p=r.
appendChild(o());return p.style.cssText=`all: initial; position: fixed; background: ${yO};
      zoom: ${1/(e.currentCSSZoom??1)}; left: ${n}px; top: ${s}px; width: ${i}px; height: ${a}px`,p.popover="manual",p.showPopover(),
p.getBoundingClientRect().width>0})}var VN=()=>new y(t=>{At.requestAnimationFrame(()=>At.requestAnimationFrame(t)),At.setTimeout(
t,500)});function GN(t,o){let e=t.getRootNode(),r=`${BN}-${o}`,n=new CSSStyleSheet,s=HN.map(i=>`${i} !important`).join("\
;");n.replaceSync(`@layer { [${r}]::${o} { ${s} } }`),e.adoptedStyleSheets=[...e.adoptedStyleSheets,n],t.setAttribute(r,
""),Ui.push(()=>{t.removeAttribute(r),e.adoptedStyleSheets=e.adoptedStyleSheets.filter(i=>i!==n)})}var Nl=12,jN=`all: initial; position: fixed; pointer-events: none; padding: 0 1px; opacity: 0.85;
  font: bold ${Nl}px/1 sans-serif; color: white; background: #c2185b`,Ur=null,EO=()=>document.createElementNS("http://ww\
w.w3.org/1999/xhtml","div");function TO(t){Ur?.remove(),Ur=null;let o=t.flatMap(([e,r])=>{let n=Q(e),s=n&&l(J(n));return s&&
s.bottom>0&&s.right>0?{box:s,number:r}:[]});if(o.length&&document.body){Ur=EO(),Ur.style.cssText="all: initial !importan\
t; position: absolute !important";let e=Ur.attachShadow({mode:"closed"});document.documentElement.append(Ur);for(let{box:r,
number:n}of o){let s=e.appendChild(EO());s.textContent=String(n),s.style.cssText=`${jN}; left: ${Math.max(r.left-Nl/2,0)}\
px; top: ${Math.max(r.top-Nl/2,0)}px`,s.popover="manual",s.showPopover()}}return zs(),!0}function vO(t){let o=cs(t);return o&&(mt(c(o))||`<${o.localName}>`)}function AO(){let t=Eo();return t&&(mt(c(t))||"an ov\
erlay")}function CO(t,o){if(!o)throw new S("frameStanding must be called on a frame's element.");return!_(o)||t&&!Vt(io(
t)??[],o)||no(o)?null:An(o)?"covered":_t(o)?"behind":"in front"}var qN=20,KN=500,zN=t=>U(t,"iframe")&&/^https?:/.test(t.src)&&t.contentDocument?.URL==="about:blank"&&!t.contentDocument.
body?.firstChild&&_(t)&&Math.min(l(t).width,l(t).height)>=qN,XN=t=>sb(t)&&!f(t,"tr, li, a, button, [role=row]")&&t.getAnimations(
{subtree:!0}).some(pl),_l=t=>_(t)&&!no(t)&&Go(l(t),ho());function YN(){let o=["loading","please wait"].flatMap(r=>Yt(kt(
r),[document.body])).find(r=>gs.test(Ct(r))&&Es.test(Ct(r))&&_l(r));return o?`"${Ct(o)}"`:document.getAnimations().length>
0&&ot().some(r=>XN(r)&&_l(r))?"a spinner":it(document,"[aria-busy=true], [class*=skeleton i]").some(JN)?"a placeholder":
null}var JN=t=>(t.ariaBusy==="true"||X(t,z.skeleton))&&!c(t)&&!t.matches("img, :has(img, canvas, svg)")&&!f(t,P)&&_l(t);
function ZN(){let t=it(document,"h1, h2").find(o=>sp.test(c(o))&&_(o));return t&&!Jt(t)&&c(document.body).length<KN?c(t):
null}var QN=()=>document.readyState!=="loading"&&!!document.body&&(!!document.body.innerText.trim()||ot().some(t=>k(t)&&
_(t)));function LO(){if(!QN())return{has_content:!1};let t=$r(["password field","log-in button"]);return{has_content:!0,
unloaded_frame:ot().find(zN)?.src??null,loading_sign:YN(),crash_title:ZN(),is_log_in:t.includes("password field"),offers_log_in:t.
length>0}}var t_=300,o_=56,e_=24;function r_(t,o){let e=d(t);if(e.some(a=>F(a)&&q(a)))return!1;let r=o.map(a=>et(a).replace(/^[^\p{L}]+|[^\p{L}]+$/gu,
""));if(r.some(a=>qu.test(a))||e.some(a=>X(a,z.tour)))return!0;let n=o[r.findIndex(a=>Ku.test(a))];if(!n)return!1;let s=`${et(
t)} ${c(t)}`,i=r.some(a=>Os.test(a));return rp.test(s)||np.test(s)&&(i||n_(f(n,lt)))}function n_(t){if(!t)return!1;let o=l(
t);return o.height<yt.innerHeight()/2&&Math.abs(Lt(o)[0]-yt.innerWidth()/2)>e_}var s_=(t,o)=>l(t).top-l(o).top<o_&&(t.matches(
"[aria-expanded=true]:not([aria-haspopup])")||zu.test(et(t))||X(t,z.minimise));function i_(t,o){let e=Hn(t)||X(t,z.closeOrDismiss),
r=e?"":ee(t).find(([,i])=>ft(i))?.[1],n=s_(t,o),s=r||et(t)||(e?"close":"")||(n?"minimise":"");return{ref:Z(t),control:{role:k(
t)??"text",name:s},declared:n}}function a_(t){if(c(t)||d(t).some(e=>k(e)==="frame"||ct(e)))return t;let o=[...Tt(t,1),...Tt(
t,-1)].filter(W).filter(e=>lt(e)&&R(e,Wo(e))&&d(e).some(ct));return o.length===1?o[0]:t}function kl(t){let o=a_(t),e=c(o),
r=e.slice(0,t_),n=ys.test(`${ro(o)} ${e}`),s=a=>_(a)&&c(a)&&(Ir(a)||k(a)==="alert"),i=d(o).filter(a=>ct(a)&&!F(a)&&_(a)&&
mo(a)&&!co(a).href).slice(0,12);return{ref:Z(o),title:al(o)||mt(e),raised:Or(t)||Or(o),alarming:!n&&(mn.test(r)||ip.test(
r)||d(o).some(s)),about_cookies:n,tour:r_(o,i),controls:i.map(a=>i_(a,o))}}var RO=()=>document.body&&kl(document.body);var kO=48,l_=5,f_=4,Il="circle, ellipse, rect, polygon",IO="[tabindex]:not([tabindex^='-'])",u_=/^(none|rgba\(.*, 0\))$/;
function MO(t,o){let e=ge(t);return e.value&&(t.type==="password"||o.has(t))?{...e,value:"[hidden]",text:""}:e}function PO(t){
let o=go(t).flatMap(([e,r])=>e==="hint"&&r.trim()?r.trim():[]);return o.length?[`markup: ${[...new u(o)].slice(-f_).join(
" ")}`]:[]}function DO(t){let o=t.matches(Il)?g(t).fill:g(t).backgroundColor;return u_.test(o)?[]:[o]}function p_(t,o){let e=MO(
t,o),r=go(t).find(([p])=>p!=="hint"&&p!=="shown")?.[1]??"",n=No(t).map(p=>p.label),s=[...n.slice(0,30),...n[30]?["\u2026"]:
[]],i=[.../\p{L}/u.test(r)?[]:PO(t),...r||P(t)?[]:DO(t),...t.matches("input")&&k(t)==="field"&&t.type!=="text"?[x(t,"typ\
e")]:[],...n.length?[`options: ${s.join(" | ")}`]:[]];return{element:{...e,role:k(t)??"button",name:r||(F(t)?"":c(t))},is_control:!0,
is_password:t.type==="password",notes:i}}function d_(t){let o=et(t).trim()||x(t,"title").trim(),{width:e,height:r}=l(t),
s=[...t.matches(Il)?[t.localName]:[],...PO(t),...DO(t),`${Math.round(e)}\xD7${Math.round(r)}`];return{element:{role:Math.
max(e,r)>kO?"image":"icon",name:o},notes:[...o?[]:s,...t.matches(IO)?["takes keys"]:[]]}}function m_(t,o){let e=f(t,ht)?
"heading":"text",r=[...ct(t)||ei(t)?["clickable"]:[],...Gt(t)?["scrolls"]:[]];return{element:{role:e,text:o},notes:r}}var FO=t=>ct(
t)&&q(t)&&(P(t)||!(c(t).includes(`
`)||d(t).some(P)));function h_(t){let{width:o,height:e}=l(t);if(Math.min(o,e)<=l_||!_(t))return!1;if(t.localName==="svg")
return Math.max(o,e)<=kO||k(t)==="image";if(k(t)==="image"||t.matches(`canvas, ${Il}`))return!0;if(c(t)||Y(t).length||gt(
t))return!1;let{backgroundImage:r,content:n}=g(t),s=ei(t)||t.matches(IO);return Ht(t)||s||`${r}${n}`.includes("url(")}var BO=t=>!Bt(
t)||gt(t)||H("button","dropdown")(t),_O=t=>t.localName==="label"&&!!t.control&&q(t.control),g_=(t,{told:o})=>_O(t)||o&&(!BO(
t)||!!f(t,_O)),b_=t=>(nt(t)&&!!c(t)||k(t)==="cell"&&!Y(t).length)&&_(t);function O_(t){let o=f(t,H("cell"));return o&&c(
o)===c(t)&&!ei(t)?o:t}var w_=t=>k(t)==="row"&&!d(t).slice(1).some(H("row")),x_=t=>d(t).filter(o=>(o===t||P(o))&&FO(o)&&!Gc(
o));function y_(t,o){let[e,r]=[l(J(t??o)),l(J(o))];return e.right<=r.left+1&&e.height<2*r.height&&rt(e,r)}function S_(t){
let o=[],e=(n,s,{line:i})=>{let a=o.at(-1),M={line:a&&!a.in_row&&y_(Q(a.ref),n)?a.line:o.length},D=i===null?M:{line:i,in_row:!0,
column:Vc(n)};o.push({...s,...D,ref:Z(n)})},r=(n,s)=>{if(!(o.length>=1e4))if(FO(n)||Ot(n))for(let i of x_(n))e(i,p_(i,t),
s);else if(h_(n))e(n,d_(n),s);else{let i=g_(n,s),a={line:w_(n)?o.length:s.line,told:i||b_(n)};a.told&&!i&&e(O_(n),m_(n,tt(
n,BO)),s);for(let p of Y(n))r(p,a)}};return r(Eo()??document.body??document.documentElement,{line:null,told:!1}),o}function E_(t){
let o=r=>{let{value:n,choices:s=[]}=MO(r,t);return s.join(", ")||(n??"")},e=ot().filter(r=>(P(r)||k(r)==="image")&&q(r)).
flatMap(r=>[...ee(r).map(([,n])=>n),F(r)?o(r):""]);return[c(document.documentElement),...new u(e)].join(`
`)}function HO(t){let o=new u(t.map(Q));return[S_(o),E_(o)]}var Pl=t=>ot().filter(o=>t(o)&&_(o)),WO=t=>ko(t)[0]||x(t,"aria-label")||mt(c(Xo(t)??t));function v_(t){let o=e=>d(t).filter(
r=>e(r)&&q(r)).slice(0,20).map(et).filter(Boolean);return{name:x(t,"aria-label")||(Xo(t)?WO(t):""),fields:o(F),buttons:o(
bt)}}function $O(){let t=$r([...Vn.keys(),"dialog"]),o=s=>wt(s)==="alert"&&!X(s,z.goodNews)||t.includes("password field")&&
ri(s),e=Pl(s=>o(s)&&c(s)),r=e.filter(s=>!e.some(i=>i!==s&&R(s,i))),n=Pl(s=>s.localName==="form");return{headings:Pl(ht).
slice(0,5).map(c),forms:n.slice(0,5).map(v_),dialogs:Ro().map(WO),errors:r.slice(0,5).map(c),offers:t}}var L_="\0",R_=H("checkbox","switch"),Dl=t=>new RegExp(`^${t.split("*").map(nl).join(".*")}$`,"s");function UO({marks:t={},
name:o="",kind:e,only:r,box:n}){let s=Object.entries(t).map(([G,K])=>({key:G,pattern:Dl(_n(K))})),i=o.replaceAll("*"," ").
trim(),a=i?kt(i):null,p=G=>s.some(({key:K,pattern:pt})=>pt.test(_n(co(G)[K]??L_))),M=G=>P(G)&&He(G)===e&&(r&&gl(G)||n&&Dl(
n).test(Fi(G))),D=G=>!a||G.localName==="option"?!1:(F(G)||G.attributes.length||a.hasWords(G.textContent))&&ct(G)&&a.hasWords(
et(G));return G=>p(G)||(r||n)&&M(G)||D(G)}function VO({role:t,name:o="",marks:e={},beside:r=[]},n,s){let i=new u(r.map(D=>so(
D.name??"")).filter(Boolean)),a=e.href?Dl(`${e.href.replace(/\/*([?#].*)?$/,"")}/*?*`):null,p=D=>i.has(so(et(D))),M=D=>(k(
D)===t||R_(D)&&(t==="checkbox"||t==="switch"))&&(F(D)||a?.test(co(D).href??"")||so(c(D))[0]===so(o)[0]);return n.filter(
D=>M(D)&&q(D)&&(s||!qe(D))&&!p(D)).slice(0,100).map(D=>({element:D,shared:Gn(D,s).nearest.filter(p).length})).filter(({shared:D})=>D||
!i.size).sort((D,G)=>G.shared-D.shared).slice(0,4).map(({element:D})=>D)}function GO({role:t,kind:o,name:e="",marks:r={}}){
let n=[o,e,...Object.values(r)].join(" "),s=t==="field"||t==="dropdown",i=[...xs.test(n)?[ws]:[],...dn.test(n)?[Yu]:[]],
a=p=>i.some(M=>M.test(p.trim()));return p=>s&&i.length>0&&ct(p)&&go(p).some(([,M])=>a(M))}function jO(t,o){let e=br(t),r=(o?.
beside??[]).filter(({role:s})=>s!=="button").flatMap(({marks:s})=>s?.name??[]);if(!e||!r.length)return!1;let n=new u(d(e).
filter(F).filter(q).map(s=>co(s).name));return r.every(s=>n.has(s))}var Gi=t=>(ct(t)||t.hasAttribute("aria-expanded"))&&!F(t)&&He(t)!=="submit"&&!/^[^#]/.test(hc(t))&&!t.matches("[aria-has\
popup=dialog], [aria-haspopup=listbox], [aria-expanded=true], [aria-selected=true]")&&_(t)&&mo(t),Fl=t=>t.matches("detai\
ls:not([open]) > summary, [aria-expanded=false], [aria-haspopup], [role=tab], [popovertarget]")||bt(t)&&Ju.test(et(t)),qO=t=>[
...t.attributes].filter(({name:o})=>/^data-(?!test|state)/.test(o)).map(({value:o})=>o);function N_(t){let o=t.flatMap(s=>[
s.id,...qO(s)]),e=new u(o.filter(s=>s&&!/^(true|false)$/.test(s))),r=new u(t.flatMap(s=>x(s,"aria-labelledby").split(" ")).
filter(Boolean)),n=s=>r.has(s.id)||[...["aria-controls","aria-owns","popovertarget","href"].map(i=>x(s,i)),...qO(s)].flatMap(
i=>i.split(" ")).some(i=>e.has(i.replace(/^#/,"")));return ot().filter(s=>s.attributes.length&&n(s)&&Gi(s))}function __(t,o){
let e=Y(o).filter(i=>Xt(i)===Xt(t)&&fo(i)===fo(t)),r=d(I(o)??o).filter(i=>k(i)==="tab"&&_(i));if(r.length>1&&r.length===
e.length)return r[e.indexOf(t)];let n=Tt(t,-1).find(W),s=n?d(n).filter(i=>ct(i)&&_(i)):[];return s.length===1?s[0]:null}
function KO(t){let o=[],e=t;for(;e&&!_(e);e=I(e))o.push(e);let r=o.at(-1);if(!r||!e||o.some(i=>k(i)==="dialog"||X(i,z.dialog)))
return null;if(e.matches("details:not([open])"))return e.querySelector(":scope > summary");if(r===t)return null;let n=N_(
o.slice(1));if(n.length===1)return n[0];let s=__(r,e);return s&&Gi(s)?s:null}function zO(t){let o=Bo(t)[0]??t;if(!o.matches("input[type=radio]"))return t;let e=o.form??o.getRootNode(),r=it(e,"input\
[type=radio]").filter(i=>i.name===o.name),n=f(o,i=>r.every(a=>R(i,a)));return[f(n,"fieldset, [role=radiogroup]"),n].find(
i=>i&&Bo(i).length)??o}var k_=t=>t.matches("a, button")&&!et(t)&&d(t).every(o=>o.matches("a, button, span")&&!I_(o));function I_(t){
let{backgroundImage:o,maskImage:e}=g(t),r=["::before","::after"].map(n=>w(t,n).content);return[o,e,...r].some(n=>n!=="no\
ne")}function ji({query:t,scope:o},e){let r=Jt(e);return{ref:Z(e),control:bl(e,o,t.is_row),uninvited:!!r&&!Or(r),blank:k_(
e),with_old_fields:jO(e,t.recorded)}}var XO=(t,o)=>({...ji(t,o),declared:Fl(o)||o.hasAttribute("aria-controls")});function M_(t){
let o=t.query.described,e=Q(o);return o&&e?[{...ji(t,e),ref:o,described:!0}]:[]}function P_(t){let{recorded:o,chooses:e,
described:r,is_row:n}=t.query;if(!o)return[];let s=t.inside.filter(UO(o)).filter(D=>D.type!=="hidden"),i=[...new u(e?s.map(
zO):s)].filter(D=>D!==Q(r)).filter(D=>ct(D)||o.plain||Bo(D).length||or(D));if(i.length>12)return[];let a=n?t.scope[0]:null,
p=VO(o,t.inside,a).filter(D=>D!==Q(r)),M=D=>{let G=o.plain?kb(D):"";if(q(D))return[{...ji(t,D),place:_b(D,a),label:G}];let K=KO(
D);return K?[{...ji(t,D),opener:XO(t,K)}]:[]};return[...new u([...i,...e?p.map(zO):p])].flatMap(M)}function D_(t){let{recorded:o,
scope_name:e,is_row:r}=t.query;if(!o&&!e)return[];let n=kt(e??""),s=o?GO(o):()=>!1;return t.inside.filter(i=>(P(i)&&Fl(i)||
s(i))&&Gi(i)).filter(i=>(r||!qe(i))&&!_t(i)).filter(i=>o||n.is(et(i))).slice(0,12).map(i=>({...XO(t,i),described:!o||!!s(
i)}))}function F_({covered:t,minds_dialog:o}){let e=Q(t);if(e)return Cl(e);if(t)return Eo();let r=o?Eo():null;return r&&
!Or(r)?r:null}function YO(t){let o=yo(t.within);if(!o)return null;let e=[...o,...io(t.also)??[]],r={query:t,scope:o,inside:[
...new u(e.flatMap(d))]},n=[...M_(r),...P_(r)],s=D_(r),i=F_(t);return{leads:n,openers:s,overlay:i&&kl(i)}}var oo=t=>o=>{let e=Q(o);return e&&t(e)},Bl={gather:ml,inspect:kr,sights:Wb,behind:oo(t=>_t(J(t))),cover:oo(vO),modal:AO,
frameStanding:CO,scrollOn:yh,scrollBack:t=>xh(Q(t)),namelessIcons(t){return B.readsTooltips=!0,Wh(t)},virtualLists:Th,scrollList:vh,
drawnRows:oo(Ah),wideGrids:Ch,scrollAcross:Lh,isDrawnAcross:oo(wh),readTooltip:$h,controls:og,contents:xg,pointedAt:Si,surroundings:tg,
gatherEach:t=>t.map(ml),concealments:gg,selector:oo(Sg),record:ug,touched:rg,isTyping:Jc,pointOf:cg,letPass:pg,settleInput:dg,
heldFiles:mg,releaseFiles:hg,portray:Hb,holderOfValue:Bb,survey:YO,framedOverlay:RO,revealed:hO,underPicker:oo(gO),leaveField:Gp,
animationsEnd:eu,begin:dh,poll:mh,ending:Js,mute:Pm,setClock:zb,expander:oo(t=>Z(Gf(t))),hasFocus:oo(qp),keyUp:oo(Ns),choose:$p,
owner:oo(t=>{let o=t.closest("select");return o&&Z(o)}),opening:oo(Rh),popup:oo(Nh),endOpening:oo(Hp),leavePopup:oo(jp),
showsChoice:oo(kh),optionState:_h,scrollPopup:Ih,scrollScreens:Sh,isScrollUndone:Eh,arrangement:Zp,holderApart:Qp,placesInList:td,
rememberFilled:ti,lostSteps:bc,showsMore:am,uploaded:()=>B.upload&&Pe(B.upload),title:()=>document.title,attributeOf:Tg,
linkOf:oo(vg),offerOf:oo(Ag),linesInOrder:Lg,isFooterRow:oo(Rg),outlook:LO,traces:qb,offers:$r,summarise:$O,excerpts:OO,
vanished:sm,snapshot:HO,drawNumbers:TO,scene:ui,shownAmong:Vm,writings:xO,mask:SO,domChanges:uO,reference:(t,o)=>o?Z(o):
null};var $_=["log","info","debug","warn","trace","dir","table","error"],JO=b.now.bind(b),U_=console.warn.bind(console),Hl=0;function V_(){
U_(`cuelog left out ${Hl} lines, since the page logs too fast.`),Hl=0}function ZO(t){let o=t,e=JO();return()=>{let r=JO();
return o=Math.min(t,o+(r-e)*t/1e4),e=r,o<1?!1:(o-=1,!0)}}var QO=()=>({mayLookUp:ZO(500),mayCall:ZO(50)});function G_(t,{
mayLookUp:o,mayCall:e}){let r=console[t],n=new v(r,{apply(s,i,a){e()?Reflect.apply(s,i,a):Hl++||At.setTimeout(V_,1e3)}});
Object.defineProperty(console,t,{configurable:!0,enumerable:!0,get:()=>o()?r:n,set(s){Object.defineProperty(this,t,{value:s,
configurable:!0,enumerable:!0,writable:!0})}})}function tw(){let t=QO();for(let o of $_)G_(o,o==="error"?QO():t)}var j_=/^(pointerdown|mousedown|focus|focusin)$/,ow="svg, img, canvas, video, input, button, a, [role]",qi=new O,ew=new h;
function q_(t){if(!W(t)||t.textContent.trim()||t.matches(ow)||t.querySelector(ow))return;(t.isConnected&&w(t).position===
"absolute"||t.parentNode&&qi.has(t.parentNode))&&qi.add(t)}function K_({attributeName:t,oldValue:o},e){if(!t||t.startsWith(
"aria-"))return!1;let r=ew.get(e)??new m;return j_.test(pr())?(ew.set(e,r.has(t)?r:r.set(t,o)),!0):r.get(t)===e.getAttribute(
t)}function rw(t){let{type:o,target:e,addedNodes:r,removedNodes:n}=t,s=B.press?.parts.at(-1);return qi.has(e)&&o==="attr\
ibutes"?!0:o==="attributes"?e===s&&s.matches("button, [role=button]")&&K_(t,s):o!=="childList"?!1:(s&&W(e)&&R(s,e)&&r.forEach(
q_),[...r,...n].every(i=>qi.has(i)))}var z_="select, input:is([type=file], [type=color]), a[download], a[href^='mailto:'], a[href^='tel:']",X_="textarea, sel\
ect, input:not([type=submit], [type=button], [type=image], [type=reset])";function Y_(){let{type:t,target:o}=window.event??
{};return t==="change"?o===B.typedIn&&o!==dt():t==="blur"||t==="focusout"}function J_(t){let o=B.press?.parts[0];if(!o||
!window.event.buttons)return!1;let e=new u(t.flatMap(r=>[...r.addedNodes]));return t.some(({target:r,removedNodes:n})=>[
...n].some(s=>e.has(s)&&(s.contains(o)||r.contains(o))))}var Z_=({attributeName:t,target:o})=>t==="aria-expanded"&&W(o)&&
!!B.press?.parts.includes(o)&&o.matches("[aria-haspopup][aria-expanded=true]:hover");function Q_(t){tu(t),lf(t),Sc(t.flatMap(
n=>n.type==="childList"?[...n.addedNodes]:[n.target])),mO(t);for(let{type:n,target:s,addedNodes:i}of t)for(let a of n===
"childList"?i:[s])B.rewritten.add(a);let e=/^drag/.test(pr())&&t.every(n=>n.type==="attributes")||t.filter(rw).length===
t.length;(!(Pn()&&!J_(t)||Y_()||e)||t.some(n=>n.attributeName==="aria-expanded"))&&Ho("dom"),t.some(Z_)&&Ho("dom",{action:B,
depth:0})}function Vr(t,o,e){for(let r of e)ut(o,r,n=>(Ho(t),n()))}function Kn(t,o,e){qs(o,e,(r,n,s)=>{s()!==n&&Ho(t)})}
function tk(){Vr("storage",Storage.prototype,["setItem","removeItem","clear"]),Vr("storage",window.IDBObjectStore?.prototype,
["put","add","delete","clear"]),Kn("storage",Document.prototype,"cookie"),Vr("navigation",History.prototype,["pushState",
"replaceState","back","forward","go"]),Vr("view",CanvasRenderingContext2D.prototype,["clearRect","fillRect","drawImage",
"stroke","fill"]),Vr("view",window,["print"]),Vr("tab",window,["open"]),Kn("field",HTMLInputElement.prototype,"value"),Kn(
"field",HTMLInputElement.prototype,"checked"),Kn("field",HTMLTextAreaElement.prototype,"value"),Kn("field",HTMLSelectElement.
prototype,"value")}function ok(){st(["input","reset","invalid"],()=>Ho("field")),st(["input"],t=>{let[o]=t.composedPath();
W(o)&&o.type==="file"&&(B.upload=o)}),st(["invalid"],()=>{B.blocked=!0}),st(["toggle","play","pause","copy","cut","fulls\
creenchange"],()=>Ho("view")),st(["hashchange","popstate"],()=>{(location.hash||B.hash||!location.href.endsWith("#"))&&Ho(
"navigation")}),st(["beforeunload"],()=>{B.leaving=!0}),st(["click"],t=>{let[o]=t.composedPath();W(o)&&o.matches(z_)&&Ho(
"view"),W(o)&&o.closest("a[href='#']")||(B.view=Zs(!1))}),st(["keydown"],()=>{B.view??=Zs(!0)}),st(["focusin"],t=>{let[o]=t.
composedPath();W(o)&&(o.isContentEditable||o.matches(X_))&&Ho("focus")})}function nw(){em(Q_),tk(),ok()}var rk=/^(Script error\.?$|ResizeObserver loop|AbortError)/,sw=new u,Wl=!1;function iw(t,o){rk.test(t)||!lo()||B.loading||
Wl||B.errors.length<5&&B.errors.push({message:t,rejection:o})}function aw(){st(["beforeunload","pagehide"],()=>{Wl=!0,At.
setTimeout(()=>Wl=!1,0)}),Ne("error",t=>{t instanceof ErrorEvent&&iw(t.message,!1)}),Ne("unhandledrejection",t=>{let o=t.
reason instanceof S?String(t.reason):"A promise was rejected.";B.loading||B.settled?sw.add(o):sw.has(o)||iw(o,!0)})}function nk(t){let o=Object.getOwnPropertyDescriptor(Array.prototype,"toJSON");o&&delete Array.prototype.toJSON;let e=Lo(
t);return e.includes("\\ud")&&(e=Lo(t,(r,n)=>typeof n=="string"?n.toWellFormed():n)),o&&Object.defineProperty(Array.prototype,
"toJSON",o),e}async function sk(t,o){let[e,r]=bf(t);if(!Object.hasOwn(Bl,e))throw new S(`cuelog's scripts have no call n\
amed ${e}`);return nk(await xt(()=>Bl[e](r,o))??null)}function ik(t,o){let e=Q(t);return e&&o?xt(()=>as(e)):e}Jp();nw();
ph();ih();qm();Im();aw();tw();Lm();Hg();mm();Rp();hp();um();Ed();Jb();Of();wm();Jm();Object.defineProperty(window,"__cue\
log",{value:Object.freeze({call:sk,element:ik})});
})();
