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
placeholder",disabled:"disabled|unavailable",remove:"remove|delete|clear|close|deselect"},jl=/(^|[\s_-])(errors?|errornote|errorlist|danger|invalid-feedback)(?=$|[\s_-])/,
ql=/icon|material-symbols|badge|count|shortcut/,Kl="site|page|app",Gr=/(^|\s|--)(is-)?(selected|active|current)(\s|$)/,Xi=/(^|[\s_-])(checked|on|active)(?=\s|$|--)/i,
jr=/(^|[\s_-])(checked|on)(?=\s|$|--)/i,zl=/(^|[_-])(not?|un|focus|hover|ripple|anim\w*|enter|leave|transition)[_-]/i,Yi=/(^|[\s_-])(invalid|errors?)(?=\s|$)/i,
zn=/(^|\s)(is-)?disabled(\s|$)/,Xl=/(?<!not?|non|un|:\S*)[_-]disabled(\s|$)/,Yl=/^(fa|bi|mdi|lucide|pi|btn|i|[\w-]*icons?)-|-(icon|btn|button)$|Icon$/g,
Ji=/(-(o|alt|can|fill|outline|solid|circle|square|lg|[hv]|horizontal|vertical))+$/,wr={plus:["add","new","create"],trash:[
"delete","remove","bin"],pencil:["edit","rename"],cog:["settings","gear"],gear:["settings","cog"],ellipsis:["more","dots"],
dots:["more","ellipsis"],kebab:["more","dots"],magnify:["search"]},Jl=[[/\b(edit|rename|modify|pen|pencil)\b/i,["pencil",
"pen"]],[/\b(delete|trash|bin)\b/i,["trash","trash can","bin","garbage","dustbin"]],[/\b(settings|preferences|configure|cog|gear)\b/i,
["gear","cog","cogwheel"]],[/\b(search|magnify)\b/i,["magnifying glass","magnifier","lens"]],[/\b(add|plus)\b/i,["plus"]],
[/\bfilters?\b/i,["funnel"]],[/\bnotifications?\b/i,["bell"]],[/\bhome\b/i,["house"]],[/\b(visibility|preview|(show|hide|reveal) password)\b/i,
["eye"]],[/\bsave\b/i,["floppy disk","floppy","disk"]],[/\b(menu|bars)\b/i,["hamburger","hamburger menu","burger"]],[/\battach(ment)?\b/i,
["paperclip"]],[/\bprint\b/i,["printer"]],[/\be?mail\b/i,["envelope"]],[/\b(close|times|xmark)\b/i,["cross"]],[/\b(more|ellipsis|kebab)\b/i,
["three dots","dots","kebab"]]],Zl=/^(check_?box|check-square(-o|-fill)?|square-check|checkbox-marked|☑)$/i,Ql=/^(check_?box_?outline_?blank|checkbox-blank(-outline)?|square(-o)?|☐)$/i,
tf=[[/^(plus|add|new|➕|＋)$/,["+"]],[/^(minus|dash|➖|−)$/,["-","\u2212"]],[/^(close|times|x|xmark|cross|[×✕✖❌])$/,
["\xD7","x"]],[/^(ellipsis|dots|three-dots|kebab|more|more[_-]?(vert|horiz)|[⋮⋯…])$/,["...","\u2026","\u22EE","\u22EF"]],
[/^((chevron|angle|caret)-?left|[‹◀])$/,["<","\u2039"]],[/^((chevron|angle|caret)-?right|[›▶])$/,[">","\u203A"]],
[/^(question|help)$/,["?"]]],of=/([a-z_-]+)\.(?:svg|png|gif)(?:$|\?)/i,ef=/^(bars|(ham)?burger|navicon)$/i,rf=/(^|[\s_-])(chevron|caret|triangle|twist(ie|y)|switcher|toggler?|expand(er)?|collapse|disclosure|arrow|hitarea)(?=$|[\s_-])/i,
nf=/^[+−›>⌄▲-▿⊞⊟-]\ufe0f?$/,Gl=[{editor:".monaco-editor",line:".view-line"},{editor:".CodeMirror",line:".C\
odeMirror-line"},{editor:".ace_editor",line:".ace_line"}],Ht={codeEditor:Gl.map(({editor:t})=>t).join(", "),codeLine:Gl.
map(({line:t})=>t).join(", "),message:".toast, .flash, .alert",modal:".modal",namedIcon:"[data-icon], [data-testid$=Icon\
], [class*=fa-], [class*=bi-], [class*=mdi-], [class*=lucide-]",spinner:'progress:indeterminate, img:is([src*=spinner i]\
, [src*=loader i], [src*=loading i]):not([src^="data:"])',prompt:".default.text",choiceCalledPlaceholder:".el-select__pl\
aceholder:not(.is-transparent)",invalid:"[class*=invalid]",furniture:"#header, #footer"},xr=["data-testid","data-test-id",
"data-test","data-cy","data-qa"],sf=["data-tooltip","data-title","data-original-title","data-bs-original-title"];var qr=new m,j=t=>o=>{qr.has(t)||qr.set(t,new m);let e=qr.get(t);return e.has(o)||e.set(o,t(o)),e.get(o)},vt=j;function xt(t){
qr=new m;try{return t()}finally{qr=new m}}var iw=1,aw=3,cw=new u(["script","style","template","noscript","head","datalist","title","desc"]),H=t=>t?.nodeType===iw,
Ut=t=>t?.nodeType===aw,U=(t,o)=>t.localName===o,Qe=t=>cw.has(t.localName),Et=t=>t===document.body||t===document.documentElement,
y=(t,o)=>t.getAttribute(o)??"",it=(t,o)=>[...t.querySelectorAll(o)],Qt=(t,o)=>t.getRootNode().getElementById?.(o)??null,
Zi=new h;function af(t){Zi.set(t.host,t)}var Xn=t=>Zi.has(t),eo=t=>t&&(t.shadowRoot??Zi.get(t)??null);function Po(t){let o=eo(
t);if(o)return o.childNodes;let e=U(t,"slot")?t.assignedNodes():[];return e.length?e:t.childNodes}var Y=t=>[...Po(t)].filter(
H),nt=t=>[...Po(t)].some(o=>Ut(o)&&o.data.trim()),I=t=>t?.assignedSlot??t?.parentElement??t?.parentNode?.host??null;function f(t,o){
let e=t??null;for(;e&&!(typeof o=="string"?e.matches(o):o(e));)e=I(e);return e}function V(t,o=1/0){let e=[];for(let r=t;r&&
r!==document.body&&e.length<o;r=I(r))e.push(r);return e}var C=(t,o)=>!!f(o,e=>e===t),Vt=(t,o)=>t.some(e=>C(e,o)),p=j(t=>{
let o=[],e=r=>{if(!Qe(r))if(o.push(r),eo(r)||r.localName==="slot")Y(r).forEach(e);else for(let n=r.firstElementChild;n;n=
n.nextElementSibling)e(n)};return e(t),o}),ot=()=>document.documentElement?p(document.documentElement):[];function dt(){
let t=document.activeElement;for(;eo(t)?.activeElement;)t=eo(t)?.activeElement??null;return t}var b=j(t=>w(t)),l=j(t=>{if(H(t)&&b(t).display!=="contents")return t.getBoundingClientRect();let o=document.createRange();
return o.selectNodeContents(t),o.getBoundingClientRect()}),lw="br, td, th, [role=cell], [role=gridcell], [role=columnhea\
der], [role=rowheader]",Bt=t=>/^(inline|contents|ruby)/.test(b(t).display)&&!t.matches(lw),lt=t=>/^(fixed|absolute)$/.test(
b(t).position);function vo(t){let{borderBottomWidth:o,boxShadow:e,backgroundColor:r}=b(t);return parseFloat(o)>0||e!=="n\
one"||!/^rgba\(.*, 0\)$/.test(r)}var wo=t=>t.scrollHeight>t.clientHeight+1,se=t=>t.scrollWidth>t.clientWidth+1,Gt=j(t=>t!==
document.documentElement&&/auto|scroll/.test(b(t).overflow)&&(wo(t)||se(t))),rt=(t,o)=>Math.min(t.bottom,o.bottom)-Math.
max(t.top,o.top)>Math.min(t.height,o.height)/2,Pt=(t,o)=>Math.min(t.right,o.right)>Math.max(t.left,o.left),Rt=t=>[t.left+
t.width/2,t.top+t.height/2];function jt([t,o]){let e=document.elementFromPoint(t,o);for(;eo(e);){let r=eo(e)?.elementFromPoint(
t,o);if(!r||r===e)break;e=r}return e}var Ho=t=>jt(Rt(l(t)));var ro=t=>`${y(t,"class")} ${y(t,"id")}`.replace(/([a-z])([A-Z])/g,"$1-$2").toLowerCase(),X=(t,o)=>new RegExp(`(^|[\\s_-]\
)(${o})(?=\\s|$|--)`).test(ro(t)),Qi=new h;function cf(t){for(let{attributeName:o,target:e,oldValue:r}of t){if(o!=="clas\
s"||!H(e))continue;let[n,s]=[(r??"").split(/\s+/),[...e.classList]],i=[...n,...s].filter(a=>n.includes(a)!==s.includes(a));
Qi.set(e,new u([...Qi.get(e)??[],...i]))}}var Yn=t=>[...Qi.get(t)??[]],lf=(t,o)=>Yn(t).some(e=>o.test(e));var fw=7,uw=3,pw=3,Jn=t=>y(t,"role").trim().toLowerCase().split(/\s+/),fo=t=>Jn(t)[0];function uo(t){if(U(t,"input"))return dw(
t);if(fo(t)!=="group")return[];let o=it(t,"[role=spinbutton]:not(input)");return o.length>1&&o.length<=fw&&!t.querySelector(
":scope [role=group]")?o:[]}function dw(t){if(fo(t)!=="spinbutton"||t.ariaValueMax!=="23"||!t.parentElement)return[];let o=it(
t.parentElement,":scope > input[role=spinbutton][aria-valuemax='59']"),e=o.some(r=>r.labels?.length||r.ariaLabel||r.hasAttribute(
"aria-labelledby"));return o.length&&!e?[t,...o]:[]}var ff=t=>U(t,"input")&&t.maxLength===1,Ce=j(t=>{if(!ff(t))return null;
let o=I(t);for(let e=0;o&&e<pw;e++){let r=p(o).filter(ff);if(r.length>=uw)return{boxes:r,around:o};o=I(o)}return null}),
yr=t=>(Ce(t)?.boxes[0]??t)!==t;var uf={button:"button",link:"link",textbox:"field",searchbox:"field",spinbutton:"field",checkbox:"checkbox",radio:"radi\
o",combobox:"dropdown",listbox:"dropdown",radiogroup:"section",option:"option",tab:"tab",menuitem:"menu item",menuitemcheckbox:"\
menu item",menuitemradio:"menu item",treeitem:"menu item",switch:"switch",slider:"slider",heading:"heading",img:"image",
alert:"alert",status:"status",row:"row",cell:"cell",gridcell:"cell",columnheader:"cell",rowheader:"cell",listitem:"item",
article:"card",dialog:"dialog",alertdialog:"dialog",table:"table",grid:"table",treegrid:"table",list:"list",feed:"list",
tree:"list",log:"list",region:"section",group:"section",tabpanel:"section",form:"form",search:"form",menu:"menu",menubar:"\
menu",navigation:"menu",toolbar:"menu",tablist:"menu",banner:"header",contentinfo:"footer",complementary:"sidebar"},mw={
button:"button",summary:"button",select:"dropdown",textarea:"field",option:"option",img:"image",h1:"heading",h2:"heading",
h3:"heading",h4:"heading",h5:"heading",h6:"heading",output:"status",tr:"row",td:"cell",th:"cell",li:"item",article:"card",
dialog:"dialog",table:"table",ul:"list",ol:"list",section:"section",fieldset:"section",details:"section",form:"form",nav:"\
menu",menu:"menu",iframe:"frame",header:"header",footer:"footer",aside:"sidebar"},pf={tr:"table",td:"table",th:"table",li:"\
ul, ol, menu"},ta={submit:"button",button:"button",reset:"button",image:"button",checkbox:"checkbox",radio:"radio",range:"\
slider",hidden:null},po=(...t)=>new u(t),hw=po("checkbox","radio","switch"),mf=po("field","editor","dropdown","slider","\
checkbox","radio","switch"),Re=new u([...mf,...po("button","link","option","tab","menu item")]),Dt=po("row","item","card"),
gw=t=>t.hasAttribute("contenteditable")&&t.isContentEditable&&!t.parentElement?.isContentEditable;function df(t){if(U(t,
"input"))return t.type in ta?ta[t.type]:"field";if(t.localName==="a"&&t.hasAttribute("href"))return"link";let o=Object.hasOwn(
pf,t.localName)?t.closest(pf[t.localName]):null;return o&&hf(o)?null:mw[t.localName]??null}var hf=t=>/^(presentation|none)$/.
test(Jn(t)[0])&&!t.matches("a, button, input, select, textarea, summary"),k=j(t=>{if(!t.attributes.length)return df(t);if(t.
localName==="textarea"&&t.closest(Ht.codeEditor))return null;if(t.matches(Ht.codeEditor))return"editor";if(uo(t).length)
return"field";if(gw(t))return"editor";if(hf(t))return null;let o=Jn(t).find(e=>Object.hasOwn(uf,e));return o?uf[o]:df(t)});
function W(...t){let o=po(...t);return e=>o.has(k(e))}var bt=W("button"),ht=W("heading"),F=t=>mf.has(k(t)),P=t=>Re.has(k(
t)),qt=t=>hw.has(k(t)),gt=t=>/^(input|select|textarea)$/.test(t.localName),at=t=>k(t)==="editor"||uo(t).length>0||t.localName===
"textarea"||U(t,"input")&&!(t.type in ta)&&t.type!=="file";function bw(t){return typeof t.onclick!="function"?!1:!/\)\s*(=>\s*)?\{\s*\}$/.
test(Function.prototype.toString.call(t.onclick))||!(t.parentElement===document.body||p(t).slice(1).some(P))}var to=j(t=>{
if(Et(t)||t.localName==="label")return!1;if(bw(t)||y(t,"draggable")==="true"||t.localName==="a")return!0;let o=I(t);return b(
t).cursor==="pointer"&&!(o&&b(o).cursor==="pointer")}),ct=t=>(P(t)||to(t))&&t.localName!=="option",Ao=t=>f(t,o=>P(o)&&!o.
matches("[role=listbox]"))??f(t,to);var{parse:gf,stringify:Co}=window.JSON,At={setTimeout:window.setTimeout.bind(window),clearTimeout:window.clearTimeout.bind(
window),requestAnimationFrame:window.requestAnimationFrame.bind(window),queueMicrotask:window.queueMicrotask.bind(window)};
function Zn(t){let{get:o}=Object.getOwnPropertyDescriptor(window,t);return o.bind(window)}var yt={innerWidth:Zn("innerWi\
dth"),innerHeight:Zn("innerHeight"),scrollX:Zn("scrollX"),scrollY:Zn("scrollY")},Le=window.addEventListener.bind(window);
function st(t,o){for(let e of t)Le(e,o,!0)}function bf(){let t=window.eval,o=t,e=()=>/UtilityScript\.evaluate|^evaluate@/m.
test(new S().stack??"");Object.defineProperty(window,"eval",{configurable:!0,get:()=>o===t||e()?t:o,set(r){o=r}})}var Ow=/\b(?:rgba?|(?:ok)?l(?:ab|ch)|color)\([^)]+\)/g,Of=new m;function ww(t){let o=new OffscreenCanvas(1,1).getContext(
"2d",{willReadFrequently:!0});if(!o)return[0,0,0,1];o.fillStyle=t,o.fillRect(0,0,1,1);let[e,r,n,s]=o.getImageData(0,0,1,
1).data;return Of.set(t,[e,r,n,s/255]),[e,r,n,s/255]}var Jo=t=>(t.match(Ow)??[]).map(o=>Of.get(o)??ww(o)),Qn=t=>t[3]>.97,
wf=([t,o,e])=>t>2*Math.max(o,e)&&t>110,xf=(t,o)=>[0,1,2].every(e=>Math.abs(t[e]-o[e])<=10),tr=t=>t.backgroundImage!=="no\
ne"||Jo(t.backgroundColor)[0]?.[3]>0,ts=t=>tr(t)||!/\b0px/.test(t.borderWidth)||t.boxShadow!=="none";function os({backgroundImage:t,
backgroundColor:o,backgroundClip:e,backgroundSize:r}){let n=t==="none"||/^[\w-]+gradient\(/.test(t)&&r==="auto",s=Jo(t===
"none"?o:t);return n&&e!=="text"&&s.every(Qn)?s:[]}var Kr=(t,o)=>parseFloat(t.split(`${o}(`)[1]);var xw=-999,yw="http://www.w3.org/2000/svg",Ot=j(t=>{if(Qe(t))return!0;let o=I(t),e=b(t);return e.display==="contents"?!!o&&
Ot(o):!t.checkVisibility()||e.opacity==="0"||o&&Ot(o)&&!Sw(t,e)?!0:!Et(t)&&Cw(t,e)}),Sw=(t,o)=>t.matches(":modal, :popov\
er-open")||o.position==="fixed"&&t.checkVisibility({opacityProperty:!0}),yf=j(t=>{let o=I(t);if(!o||Et(o))return null;let{
position:e}=b(t);if(e==="fixed"||e==="absolute"&&t.offsetParent!==o)return null;let{overflowX:r}=b(o);return r==="visibl\
e"?yf(o):/hidden|clip/.test(r)?o:null});function Ew(t){let o=yf(t);return!!o&&l(t).width>0&&!Pt(l(t),l(o))&&!se(t)}function Tw(t){
let o=/^polygon\(([^()]+)\)/.exec(t)?.[1].replace(/\b0(px|%)/g,"0").split(", ")??[];return[0,1].some(e=>new u(o.map(r=>r.
split(" ")[e])).size===1)}var vw=t=>Tw(t.clipPath)||/^inset\((50%|[^)]*100%)|^circle\(0(px|%)?[ )]/.test(t.clipPath)||/^(absolute|fixed)$/.
test(t.position)&&/^rect\(([01]px,? ?){4}\)$/.test(t.clip),Aw=(t,o)=>o.overflowX!=="visible"&&t.width<=1||o.overflowY!==
"visible"&&t.height<=1;function Cw(t,o){if(Ew(t))return!0;let e=o.overflow!=="visible",r=o.position!=="static"||o.transform!==
"none"||o.translate!=="none";return Rw(o)||o.backfaceVisibility==="hidden"&&Lw(t)?!0:!e&&!r&&o.clipPath==="none"?!1:vw(o)?
!0:e&&Aw(l(t),o)?o.display!=="inline":r&&Nw(t,o)}var Rw=t=>/^matrix\((0, 0,|[^,]+, [^,]+, 0, 0,)/.test(t.transform)||/(^| )0( |$)/.
test(t.scale);function Lw(t){let o=new R(b(t).transform),e=I(t);for(;e&&b(e).transformStyle==="preserve-3d";e=I(e))o=new R(
b(e).transform).multiply(o);return o.m33<0}function Nw(t,o){let e=l(t);return!e.width||!e.height?!1:o.position==="fixed"?
e.right<=0||e.bottom<=0||e.left>=yt.innerWidth()||e.top>=yt.innerHeight():f(I(t),Gt)?!1:e.right+yt.scrollX()<=0&&b(document.
documentElement).direction!=="rtl"||e.bottom+yt.scrollY()<=0}function Sr(t){let o=b(t);return o.visibility!=="visible"||
o.fontSize==="0px"||o.contentVisibility==="hidden"||parseFloat(o.textIndent)<xw||U(t,"details")&&!t.open?!1:!/^rgba\(.*, 0\)$/.
test(t.namespaceURI===yw?o.fill:o.webkitTextFillColor)||!!f(t,n=>b(n).backgroundClip.includes("text")&&tr(b(n)))}var Sf=/::?(before|after)\b/g,_w=/\p{L}{2}|[\p{Lo}\p{N}\p{Sc}]/u,kw=/"[^"]*[\p{L}\p{N}\p{Sc}]|attr\(|var\(/u,Iw=/^[^,]*(icon|symbol|awesome|glyph)/i,
oa=new h,ea=[],Mw=t=>t.replace(/\\(?:([\da-f]{1,6}) ?|(.))/gi,(o,e,r)=>r??String.fromCodePoint(parseInt(e,16)));function Er(t,o){
return[...t.matchAll(/url\("(?:[^"\\]|\\.)*"\)|"((?:[^"\\]|\\.)*)"|attr\(([\w-]+)\)|\/.*/g)].map(([,r="",n])=>n?y(o,n):Mw(
r)).join("")}function Ef(t,o){return[...t].flatMap(e=>{let{selectorText:r,style:n,cssRules:s,styleSheet:i}=e;if(i)return Tf(
i)??[];let a=r?.replaceAll("&",()=>`:is(${o})`)??o,d=s?.length?Ef(s,a):[];return a.search(Sf)>=0&&kw.test(n?.content??"")?
[a.replace(Sf,":where(*)"),...d]:d})}function Tf(t){try{let{cssRules:o}=t;return oa.get(t)?.rules!==o.length&&oa.set(t,{
rules:o.length,selectors:Ef(o,"*")}),oa.get(t)?.selectors??[]}catch{return null}}var vf=vt(()=>[document,...ot().flatMap(
t=>eo(t)??[])].map(t=>({root:t,sheets:[...t.styleSheets,...t.adoptedStyleSheets].map(Tf)}))),Ne=vt(()=>{let t=vf().flatMap(
({root:o,sheets:e})=>{let r=e.flatMap(s=>s??[]).join(),n="host"in o&&r.includes(":host")?[o.host]:[];return r?[...n,...it(
o,`:is(${r})`)]:[]});return new u([...t,...ea])});function rs(){vf().some(({sheets:t})=>t.includes(null))&&(ea=ot().filter(
t=>es(t,"before")||es(t,"after")),ea.forEach(t=>Ne().add(t)))}var Pw=t=>t.display==="none"||t.visibility!=="visible"||t.
opacity==="0"||t.fontSize==="0px"||/^matrix\(0, /.test(t.transform)||/^rect\(([01]px,? ?){4}\)$/.test(t.clip)||/^rgba\(.*, 0\)$/.
test(t.color);function es(t,o){let e=w(t,`::${o}`),r=Er(e.content,t);return!_w.test(r)||Pw(e)||Iw.test(e.fontFamily)?"":
/^(inline|contents)/.test(e.display)?e.display!=="inline"||parseFloat(e.marginLeft)>1||parseFloat(e.marginRight)>1?` ${r}\
 `:r:`
${r}
`}var Af=j(t=>Ne().has(t)&&!t.isContentEditable&&b(t).display!=="none"?[es(t,"before"),es(t,"after")]:["",""]);var Dw={submit:"Submit",reset:"Reset"},Fw=new u(["a","button","label","select","input","img","svg"]),Cf="",Bw=/(?<=[\p{LC}\p{N}]\0?)\x01+(?=\0?[\p{LC}\p{N}])/gu,
Ww=/\p{Sc}\s*[\d,]*\d ?$/u,Hw=20,$w=.8,Uw=4,ns="\0",ft=t=>/[\p{L}\p{N}]/u.test(t),mt=t=>t.split(`
`)[0],zr=t=>U(t,"input")&&/^(submit|button|reset)$/.test(t.type),Rf=t=>t.childNodes.length===1&&/^\d\d$/.test(t.firstChild?.
nodeValue??t.textContent)&&(/^(super|top|text-top)$/.test(b(t).verticalAlign)||Vw(t));function Vw(t){let o=t.previousSibling,
e=H(o)?o:I(t);if(!o||!e||!/\d$/.test(o.textContent))return!1;let r=parseFloat(b(t).fontSize)<=$w*parseFloat(b(e).fontSize),
[n,s]=[l(t),l(o)];return r&&rt(n,s)&&Math.abs(n.left-s.right)<=Uw}var Gw=(t,o,e)=>o&&Rf(e)&&Ww.test(t.slice(-Hw).trimEnd())?
`${t.trimEnd()}.`:t+o;function jw(t,o,e,r){return(o===`
`&&r.startsWith(": ")&&b(I(e)??e).display.endsWith("flex")?t.trimEnd():Gw(t,o,e))+r}function ie(t){if(!Bt(t))return`
`;let o=b(t),e=parseFloat(o.marginLeft)>1||parseFloat(o.marginRight)>1;return o.display.startsWith("inline-")||e||Rf(t)?
" ":Fw.has(t.localName)||qw(t)?Cf:""}function qw(t){let o=n=>/^"[^\p{L}\p{N}.,']+"$/u.test(w(t,n).content),[e,r]=[t.previousSibling?.
textContent??"",t.nextSibling?.textContent??""];return ft(r.slice(0,1))&&o("::after")||ft(e.slice(-1))&&o("::before")}function Xr(t,o){
return t.data.includes(`
`)&&/^(pre|break)/.test(b(o).whiteSpace)?t.data:t.data.replace(/\s+/g," ")}var Kw=t=>[...t.multiple||t.size>1?t.options:
t.selectedOptions].map(o=>o.label).join(`
`),zw=t=>t.hasAttribute("value")?t.value:Dw[t.type]??"";function xo(t,o,e=Xr){if(Ot(t)||t.localName==="textarea")return"";
if(U(t,"input"))return zr(t)&&Sr(t)?zw(t):"";if(U(t,"select"))return Sr(t)?Kw(t):"";let[r,n]=Af(t),s=r,i;for(let a of Po(
t))if(Ut(a))i??=Sr(t),i&&(s+=e(a,t));else if(H(a)&&!Ot(a)){let d=ie(a);s=jw(s,d,a,o(a))+d}return s+n}var Ft=t=>t.replace(
Bw," ").replaceAll(Cf,"").replace(/\s+/g,o=>o.includes(`
`)?`
`:" ").trim(),_e=j(t=>xo(t,_e)),c=j(t=>Ft(_e(t))),ke=t=>H(t)?c(t):Ft(t.data);function tt(t,o){let e=r=>o(r)?"":xo(r,e);return Ft(
xo(t,e))}function Ct(t){let o=c(t),e=f(t,i=>!Bt(i)||i.matches("button, input, select"))??t;if(e===t||o.includes(`
`))return o;let r=i=>i===t?ns+_e(i):C(i,t)?xo(i,r):_e(i),n=xo(e,r).replace(/\0(\s+)/,`$1${ns}`),s=Ft(n).split(`
`).find(i=>i.includes(ns));return s?Ft(s.replace(ns,"")):o}var Lf=2,Xw=4,Yw=3,N=j(t=>{if(Ot(t)||b(t).visibility!=="visible")return!1;let o=l(t);return o.width>0&&o.height>0||!!c(t)||
Y(t).some(N)});function Jw(t){let o=y(t,"for");if(!o)return t.control;for(let e of V(I(t),Yw)){let r=e.querySelector(`[i\
d="${CSS.escape(o)}"]`);if(r&&"labels"in r)return r}return t.control}function Zw(t){let o=t.labels&&t.id?Qt(t,t.id):null;
return[...new u([...t.labels??[],...o?.labels??[]])].filter(r=>Jw(r)===t)}var $t=j(t=>{let o=Zw(t),e=f(I(t),"label");return!o.
length&&e&&p(e).filter(F).length===1&&o.push(e),o}),Nf=(t,o)=>l(t).width>o&&l(t).height>o,$o=j(t=>{if(t.localName==="opt\
ion")return N(t.closest("select")??t)?t:null;if(!gt(t))return N(t)?t:null;if(N(t)&&Nf(t,Lf))return t;let o=I(t);return o&&
N(o)?tx(t,o):t.localName==="input"&&at(t)&&!t.checkVisibility()?null:$t(t).find(N)??Qw(t)}),q=t=>!!$o(t),J=t=>$o(t)??t;function Qw(t){
let o=I(t),e=I(o);return!o||!e?null:t.checkVisibility()&&l(o).width<=Lf&&!at(t)&&N(e)?e:null}function tx(t,o){let e=t.localName===
"input",r=e?null:ox(t);return r||(at(t)?k(t)==="dropdown"&&t.checkVisibility()?o:null:rx(t)?t:ex(t.nextElementSibling,t)?
t.nextElementSibling:$t(t).find(N)??(e&&t.checkVisibility()?o:null))}function ox(t){let o=t.nextElementSibling;if(!o||!N(
o))return null;let e=W("dropdown","editor");return p(o).find(r=>N(r)&&e(r)&&!r.matches("select"))}var ex=(t,o)=>!!t&&k(o)===
"switch"&&!f(o,"label")&&!k(t)&&N(t)&&b(t).cursor==="pointer",rx=t=>b(t).opacity==="0"&&b(t).pointerEvents!=="none"&&t.checkVisibility(
{visibilityProperty:!0})&&Nf(t,Xw)&&l(t).right>0;function Tt(t,o){let e=I(t),r=e?[...Po(e)]:[],n=r.indexOf(t);return(o>0?
r.slice(n+1):r.slice(0,n).reverse()).filter(i=>H(i)||Ut(i)).filter(i=>H(i)?!Ot(i)&&i.localName!=="br":i.data.trim())}var nx=2;function Zo(t,...o){let e=o.map(r=>t.getAttribute(r)).find(r=>r!==null&&r!=="undefined");return typeof e!="stri\
ng"?null:{value:!/^(false|mixed|)$/i.test(e),basis:e==="mixed"?"mixed":"aria"}}function Yr(t,o,e){let r=i=>o.test(y(i,"c\
lass")),n=r(t),s=lf(t,o)||e.some(i=>r(i)!==n);return{value:n,basis:s?"change":"guess"}}function Do(t){let o=I(t),e=I(o);
if(!o||!e)return[];let r=n=>{let[s,i]=[n.classList,o.classList].sort((a,d)=>a.length-d.length);return n.localName===o.localName&&
[...s].every(a=>i.contains(a))};return Y(e).filter(r).flatMap(Y).filter(n=>n.localName===t.localName)}var ss=t=>t.parentElement?.
localName==="li"?[t,t.parentElement]:[t];function sx(t){let o=t.matches("[role=tab]")?Qt(t,y(t,"aria-controls")):null;return!!o&&
!o.checkVisibility()&&b(o).display==="none"}var _f=t=>ss(t).some(o=>Gr.test(y(o,"class"))),ix=t=>t.matches("[role=tab], \
a")&&!_f(t)&&Do(t).filter(_f).length===1,ax=t=>t.hasAttribute("aria-pressed")&&!Do(t).some(o=>Gr.test(y(o,"class")));function Jr(t){
if(U(t,"option"))return{value:t.selected};let o=ss(t).map(n=>Zo(n,"aria-selected","aria-current"));if(o[0]?.value&&(sx(t)||
ix(t)))return{value:!0,basis:"conflict"};if(o.some(Boolean))return o.find(n=>n?.value)??o.find(Boolean)??null;let e=ss(t).
map(n=>Yr(n,Gr,Do(n))),r=e.find(n=>n.value)??e.find(n=>n.basis==="change");return r&&(r.value||!ax(t))?r:Do(t).some(n=>n.
hasAttribute("aria-current"))?{value:!1,basis:"aria"}:null}var Zr=t=>Jr(t)?.value??null,mo=t=>!t.matches(":disabled")&&!f(
t,"[aria-disabled=true]")&&!zn.test(y(t,"class")),cx=t=>!gt(t)&&b(t).pointerEvents==="none"&&b(I(t)??t).pointerEvents!==
"none",lx=t=>b(t).pointerEvents==="none"&&!!f(t,o=>b(o).pointerEvents==="none"&&parseFloat(b(o).opacity)%1>0),fx=t=>!!f(
t,"[inert]")||t.matches("[disabled], [data-disabled]")||Xl.test(y(t,"class"))||cx(t)||lx(t);function If(t){if(t.matches(
":disabled"))return{value:!1};if(f(t,"[aria-disabled=true]"))return{value:!1,basis:"aria"};let o=ss(t).find(r=>zn.test(y(
r,"class")));return o&&Gr.test(y(o,"class"))?{value:!1,basis:"guess"}:o?{value:!1,basis:Yr(o,zn,Do(o)).basis}:fx(t)?{value:!0,
basis:"guess"}:P(t)||to(t)||or(t)||t.matches(":enabled")?{value:!0}:{value:!0,basis:"none"}}function Mf(t){return!F(t)&&
!t.hasAttribute("aria-invalid")?null:!!Zo(t,"aria-invalid")?.value||t.matches(":user-invalid")||X(t,z.invalid)}function Pf(t){
let o=Zo(t,"aria-invalid");if(!F(t)||o?.value)return o;if(t.matches(":user-invalid"))return o?{value:!1,basis:"conflict"}:
{value:!0};let r=V(t,nx+1).filter(s=>p(s).filter(F).length===1).find(s=>Yi.test(y(s,"class")));if(r){let s=r===t&&t.form?
it(t.form,t.localName):Do(r);return o?{value:!1,basis:"conflict"}:Yr(r,Yi,s)}return t.matches(":invalid")&&!!t.value?{value:!1,
basis:"guess"}:o??{value:!1}}function Df(t){if(t.matches(":required"))return{value:!0};let o=Zo(t,"aria-required");return o||
!F(t)?o:$t(t).some(r=>/\*|required/i.test(`${r.textContent} ${r.className}`))?{value:!0,basis:"guess"}:{value:!1}}function Ff(t){
return at(t)&&t.readOnly?{value:!0}:Zo(t,"aria-readonly")??(F(t)?{value:!1}:null)}var or=t=>(t.tabIndex??-1)>=0,Qr=t=>typeof t.
href=="string"?t.href:T.parse(y(t,"href"),t.baseURI)?.href??"",kf=t=>t.replace(/#!?\/?$/,"").replace(/\/(?=$|[?#])/g,"");
function Bf(t){return!U(t,"a")||!/^(?!#!?$)./.test(y(t,"href"))?!1:!t.matches("[role=button], [onclick], [download], [da\
ta-method], [data-turbo-method], [aria-expanded]")&&kf(Qr(t))===kf(location.href)}var ux=8,px=48,dx=W("section","heading","item","card","row"),mx=W("list","section"),sa=t=>fo(t)==="treeitem",er=t=>sa(t)||
t.matches("li, tr, [role=row], [role=listitem]"),ra=t=>nf.test(c(t))||rf.test(hx(t)),hx=t=>[ro(t),...["aria-label","titl\
e","data-icon","part"].map(o=>y(t,o))].join(" "),na=j(t=>p(t).filter(o=>f(o,er)===t&&N(o))),Ie=t=>na(t).find(o=>nt(o)&&ft(
c(o))&&!ra(o))??na(t).find(o=>nt(o)&&ft(c(o))),Wf=t=>t.hasAttribute("aria-expanded")&&!F(t)&&!Zo(t,"aria-haspopup")?.value&&
N(t);function tn(t){let o=f(t,er);if(!o||o===t||k(o)==="row")return o;let e=Ie(o);return e&&(C(t,e)||rt(l(e),l(t)))?o:null}
var gx=t=>V(t,ux).filter(o=>c(o).replace(/\P{L}/gu,"")===c(t).replace(/\P{L}/gu,""));function Hf(t){let o=tn(t),e=o&&Ie(
o);if(o&&e)return na(o).filter(s=>rt(l(s),l(e)));let n=ft(c(t))&&!c(t).includes(`
`)?gx(t).at(-1):null;return n?p(n).filter(s=>N(s)&&rt(l(s),l(t))):[]}function bx(t){let o=dx(t)||t.localName==="div"?p(t).
find(P):null;return o&&(ht(t)||c(o)&&c(t).startsWith(c(o)))&&o.matches("summary, [aria-expanded]")?o:null}function $f(t){
let o=bt(t)?tn(t):null;return bt(t)&&!(o&&C(t,Ie(o)))}function Uf(t){if(U(t,"details"))return t.querySelector(":scope > \
summary")??t;if(t.matches("summary, [aria-expanded]"))return t;if(F(t)||$f(t))return null;let o=f(t,s=>s.matches("summar\
y, [aria-expanded]")||er(s));if(o?.matches("summary, button, a, [role=button], [role=tab], [role=menuitem]")&&!er(o)||o?.
hasAttribute("aria-expanded")&&tn(t)===o)return o;let e=bx(t);if(e)return e;let[r,n]=Hf(t).filter(Wf);return n?null:r??null}
function Vf(t){let o=tn(t);if(!o||k(o)==="row"||F(t)||$f(t))return null;let e=r=>mx(r)&&!lt(r)&&Y(r).some(er);return p(o).
find(r=>r!==o&&e(r))??null}function Ox(t){let o=Zo(t,"aria-expanded"),e=o?.value&&!F(t)?Qt(t,y(t,"aria-controls")):null;
return e&&Ot(e)?{value:!0,basis:"conflict"}:o}function is(t){let o=Uf(t),e=o?.localName==="summary"?o.parentElement:o;if(e&&
U(e,"details"))return{value:e.open};if(o)return Ox(o);let r=Vf(t);return r&&{value:!!c(r)&&N(r)}}function wx(t){let{width:o,
height:e}=l(t);return o>0&&e>0&&Math.max(o,e)<=px}function ia(t){let o=Hf(t),e=d=>p(d).some(F)||f(d,F),r=o.filter(d=>wx(
d)&&(!ft(c(d))||ra(d))&&b(d).pointerEvents!=="none"&&!e(d)&&!f(d,"[aria-haspopup]:not([aria-haspopup=false])")),n=r.find(
Wf)??r.find(ra),s=tn(t),i=s&&Ie(s);if(n||!i||!(s.hasAttribute("aria-expanded")||Vf(t)))return n??null;let a=d=>d.matches(
"svg, img, i, button")||to(d)||w(d,"::before").content!=="none";return r.find(d=>l(d).right<=l(i).left+1&&a(d))??null}function Gf(t){
let o=Uf(t);return o&&P(o)&&!er(o)?o:ia(t)??(o&&!er(o)?o:t)}var xx=8,jf=t=>F(t)||bt(t);function as(t){if(sa(t))return Ie(t)??t;if(!Dt.has(k(t)))return J(t);let[o,e]=Rt(l(t)),r=a=>{
let{left:d,right:M,top:D,bottom:G}=l(a);return d<=o&&o<=M&&D<=e&&e<=G},n=p(t).slice(1).filter(N);return(n.some(a=>(jf(a)||
k(a)===k(t))&&r(a))?n.find(a=>nt(a)&&!f(a,jf)):null)??t}function qf(t){let o=as(t),e=[...o.getClientRects()].find(i=>i.width&&
i.height)??o.getBoundingClientRect(),r=Rt(e),n=jt(r),s=C(J(t),n)||$t(t).some(i=>C(i,n));return{point:r,instead:s?null:n??
document.documentElement}}function Kf(t){let o=a=>b(a).pointerEvents!=="none",e=t.closest("svg")&&!o(t)?f(t,o):null,[r,n]=Rt(
l(t)),s=a=>{let{left:d,right:M,top:D,bottom:G,height:K}=l(a);return d<r&&r<M&&D<n&&n<G&&K<xx*l(t).height};return(e?it(e,
"rect, circle, ellipse, polygon, path"):[]).findLast(a=>o(a)&&N(a)&&s(a))??null}function Tr(t){let{point:o,instead:e}=qf(
t);return e?null:o}function cs(t){let o=J(t),e=()=>{let{instead:i}=qf(t);return eo(i)&&C(i,o)?null:i};if(!e())return null;
as(t).scrollIntoView({block:"center",inline:"center",behavior:"instant"});let r=e();if(!r)return null;let n=C(r,o)&&r!==
document.documentElement&&P(r),s=gt(t)&&!lt(r)&&C(I(o),r);return n||s?null:f(r,i=>c(i)||lt(i))??r}var ae=Math.random().toString(36).slice(2,8),Yf=new m,zf=new h,Jf=new h,Xf=new h([[document,0]]),yx=0;function rr(t){let o=Xf.
get(t);return o===void 0&&Xf.set(t,o=++yx),o}function Z(t){let o=zf.get(t);return o||(o=`${ae}-${rr(t)}`,zf.set(t,o),Yf.
set(o,new L(t))),o}function ls(t){return t.length===1?Z(t[0]):(Jf.set(t[0],t),`${Z(t[0])}+`)}function Q(t){let o=t?Yf.get(
t.replace(/\+$/,""))?.deref():null;return o?.isConnected?o:null}function io(t){let o=Q(t);return o?t?.endsWith("+")?Jf.get(
o)??null:[o]:null}function yo(t){return t?io(t):document.body?[document.documentElement]:null}var Qf=new h;function tu(t){for(let o of t)o.attributeName==="style"&&Qf.set(o.target,g.now())}function ou(t){let o=({playState:r,
effect:n})=>r==="running"&&C(n?.target,t),e=r=>g.now()-(Qf.get(r)??-1/0)<100;return document.getAnimations().some(o)||!!f(
t,e)}async function eu(){let t=document.getAnimations().filter(o=>Number(o.effect?.getComputedTiming().endTime)<=1e3);return await x.
race([x.allSettled(t.map(o=>o.finished)),new x(o=>At.setTimeout(o,1e3))]),!0}var on={left:-1/0,right:1/0,top:-1/0,bottom:1/0},Ex={left:0,right:0,top:0,bottom:0},Tx=1,vx=/^(inline|contents|table-row|table-\w+-group)$/,
ru=new O;function nu(t){ru.add(t)}var fs=t=>!!t&&ru.has(t),ce=(t,o)=>({left:Math.max(t.left,o.left),right:Math.min(t.right,
o.right),top:Math.max(t.top,o.top),bottom:Math.min(t.bottom,o.bottom)});function Uo(t,o){let{left:e,right:r,top:n,bottom:s}=ce(
t,o);return e<r&&n<s}var Ro=(t,o,e=Tx)=>t.left-e<=o.left&&t.right+e>=o.right&&t.top-e<=o.top&&t.bottom+e>=o.bottom,ho=()=>({
left:0,right:yt.innerWidth(),top:0,bottom:yt.innerHeight()}),su=vt(()=>{let{documentElement:t,body:o}=document;if(b(o??t).
direction==="rtl")return on;let e=[t,o??t].some(s=>/hidden|clip/.test(b(s).overflowX)),n=!!o&&(o.scrollTop>0||o.scrollLeft>
0)?{}:{left:-yt.scrollX(),top:-yt.scrollY()};return{...on,...n,right:e?yt.innerWidth():1/0}}),rn=j(t=>{let{position:o}=b(
t);if(o==="fixed")return t.offsetParent?en(t.offsetParent):ho();let e=o==="absolute"&&t.offsetParent?t.offsetParent:I(t);
return e?en(e):su()}),iu=t=>[t,I(t)].some(fs),aa=t=>Gt(t)||!Et(t)&&iu(t)&&b(t).overflow==="hidden"&&(se(t)||wo(t));function Ax(t){
let[o,{direction:e,flexFlow:r,writingMode:n}]=[l(t),b(t)],s=!!f(t,i=>b(i).transform!=="none"||b(i).zoom!=="1");return e===
"rtl"||r.includes("reverse")||n!=="horizontal-tb"||s?on:{...on,left:o.left-t.scrollLeft,top:o.top-t.scrollTop}}var en=j(
t=>{if(Et(t))return su();let[o,e]=[rn(t),b(t)];if(/paint|strict|content/.test(e.contain)&&e.overflow==="visible")return ce(
o,l(t));if(e.overflow==="visible"||vx.test(e.display))return o;let r=l(t);if(!Uo(o,r))return Ex;let n=(M,D)=>M==="visibl\
e"?o:iu(t)&&D(t)?on:/auto|scroll/.test(M)&&D(t)?Ax(t):ce(o,r),{left:s,right:i}=n(e.overflowX,se),{top:a,bottom:d}=n(e.overflowY,
wo);return{left:s,right:i,top:a,bottom:d}});function nr(t,o=0,e=t.length){let r=document.createRange();return r.setStart(
t,o),r.setEnd(t,e),[...r.getClientRects()].filter(n=>n.width&&n.height)}function au(t,o){let e=nr(t);return e.length>0&&
!e.some(r=>Uo(r,en(o)))}function no(t){let[o,e]=[l(t),rn(t)];return!o.width||!o.height||Uo(o,e)?!1:b(t).overflow!=="visi\
ble"||!(se(t)||wo(t))}var cu=.95,us=2,Cx=t=>lt(t)&&l(t).width>=cu*document.documentElement.clientWidth&&l(t).height>=cu*yt.innerHeight(),Rx=(t,o)=>(P(
t)||ht(t))&&!C(o,t)&&N(t)&&C(o,Ho(t)),nn=vt(()=>{let t=[[us,yt.innerHeight()-us],[document.documentElement.clientWidth-us,
us]];for(let o of t){let e=f(jt(o),Cx);if(e&&ot().some(r=>Rx(r,e)))return e}return null}),ps=W("dialog"),ca=new h,Lx=t=>ca.
has(t)&&lt(t)&&(t.matches("[inert]")?Uo(l(t),ho()):C(t,Ho(t)))&&ca.get(t)===c(t),Nx=t=>ps(t)||Lx(t)||y(t,"aria-modal")===
"true"||t.hasAttribute("class")&&X(t,z.dialogOrPopup)&&!P(t)&&!!f(t,lt);function _x(t,o){return o===t||ps(t)?!1:C(o,t)||
ps(o)&&C(t,o)}function kx(){let t=nn();if(!t)return[];let o=jt([yt.innerWidth()/2,yt.innerHeight()/2]),e=c(t)?t:f(o,r=>b(
r).position==="fixed");return e&&p(e).some(r=>P(r)||to(r))?[e]:[]}var Lo=vt(()=>{let t=ot().filter(r=>r!==document.body&&
Nx(r)&&N(r)&&c(r)),o=t.filter(r=>!t.some(n=>_x(r,n)));for(let r of o.filter(ps))ca.set(r,c(r));let e=r=>C(r,Ho(r))?1:0;return o.
length?o.sort((r,n)=>e(r)-e(n)):kx()}),Qo=t=>Lo().includes(t),Jt=t=>Lo().length?f(t,Qo):null,So=vt(()=>{let t=Lo().findLast(
o=>o.matches(":modal, [aria-modal=true]"));return t||(nn()?Lo().at(-1)??nn():null)});function _t(t){if(f(t,"[inert]"))return!0;
let o=So();if(!o||C(o,t))return!1;let e=f(t,r=>lt(r)&&k(r)!=="option")??t;return![t,e].some(r=>C(r,Ho(r))&&!C(r,o))}var Ix=/^(\d+(?:\.\d+)?) ?%?$/;function Mx(t){let o=t.getAttribute("aria-valuenow"),e=o&&!t.hasAttribute("aria-valuetext")?
Ix.exec(c(t))?.[1]:null;if(!e)return o;let[r,n]=[Number(t.ariaValueMin),Number(t.ariaValueMax??100)],s=100*(Number(o)-r)/
(n-r);return[Number(o),s].some(a=>Math.abs(a-Number(e))<1)||Number(e)<r||Number(e)>n?o:e}function Eo(t){return gt(t)?/^(checkbox|radio|submit|button|reset|image|file)$/.
test(t.type??"")?null:t.value??null:Mx(t)}var Me=t=>[...t.files??[]].map(o=>o.name);var No=t=>U(t,"select")?[...t.options]:[],lu=t=>No(t).filter(o=>o.selected).map(o=>o.label);function Px(t){let o=p(t).filter(
N);return t.matches("label")||p(t).some(r=>r.matches("select"))?!1:o.some(r=>r.matches("[role=combobox], [aria-haspopup]\
, [aria-expanded]"))?!0:!(P(t)||o.some(r=>r.matches("button, a[href]")))&&o.some(r=>to(r)||or(r)&&!at(r))}var sn=j(t=>{if(!U(
t,"select")||$o(t)===t)return null;let o=t.nextElementSibling;return o&&N(o)&&Px(o)?o:null});function Dx(t){if($o(t)!==t||
N(t))return sn(t);let o=I(t),e=r=>rt(l(r),l(t))&&Pt(l(r),l(t));return(o&&p(o).find(r=>r!==o&&N(r)&&e(r)))??null}function fu(t){
let o=U(t,"select")&&Dx(t);if(!o)return!1;let r=tt(o,a=>a.matches("[role=listbox], [role=menu], [role=option]")).split(`\

`).map(a=>a.replace(/^[×✕\s]+|[×✕▾▼\s]+$/g,"")),n=lu(t),s=No(t).filter(a=>a.label&&!n.includes(a.label));return!n.
every(a=>r.includes(a))&&s.some(a=>r.includes(a.label))}var uu={recognises:t=>t.localName==="select",value:Eo,choices:lu};var Fx=Object.prototype.toString;function pu(t){return typeof t=="function"||Fx.call(t)==="[object Function]"}function Bx(t){
var o=Number(t);return isNaN(o)?0:o===0||!isFinite(o)?o:(o>0?1:-1)*Math.floor(Math.abs(o))}var Wx=Math.pow(2,53)-1;function Hx(t){
var o=Bx(t);return Math.min(Math.max(o,0),Wx)}function _o(t,o){var e=Array,r=Object(t);if(t==null)throw new TypeError("A\
rray.from requires an array-like object - not null or undefined");if(typeof o<"u"&&!pu(o))throw new TypeError("Array.fro\
m: when provided, the second argument must be a function");for(var n=Hx(r.length),s=pu(e)?Object(new e(n)):new Array(n),
i=0,a;i<n;)a=r[i],o?s[i]=o(a,i):s[i]=a,i+=1;return s.length=n,s}function an(t){"@babel/helpers - typeof";return an=typeof Symbol=="function"&&typeof Symbol.iterator=="symbol"?function(o){
return typeof o}:function(o){return o&&typeof Symbol=="function"&&o.constructor===Symbol&&o!==Symbol.prototype?"symbol":
typeof o},an(t)}function $x(t,o){if(!(t instanceof o))throw new TypeError("Cannot call a class as a function")}function du(t,o){
for(var e=0;e<o.length;e++){var r=o[e];r.enumerable=r.enumerable||!1,r.configurable=!0,"value"in r&&(r.writable=!0),Object.
defineProperty(t,mu(r.key),r)}}function Ux(t,o,e){return o&&du(t.prototype,o),e&&du(t,e),Object.defineProperty(t,"protot\
ype",{writable:!1}),t}function Vx(t,o,e){return o=mu(o),o in t?Object.defineProperty(t,o,{value:e,enumerable:!0,configurable:!0,
writable:!0}):t[o]=e,t}function mu(t){var o=Gx(t,"string");return an(o)=="symbol"?o:o+""}function Gx(t,o){if(an(t)!="obj\
ect"||!t)return t;var e=t[Symbol.toPrimitive];if(e!==void 0){var r=e.call(t,o||"default");if(an(r)!="object")return r;throw new TypeError(
"@@toPrimitive must return a primitive value.")}return(o==="string"?String:Number)(t)}var jx=(function(){function t(){var o=arguments.
length>0&&arguments[0]!==void 0?arguments[0]:[];$x(this,t),Vx(this,"items",void 0),this.items=o}return Ux(t,[{key:"add",
value:function(e){return this.has(e)===!1&&this.items.push(e),this}},{key:"clear",value:function(){this.items=[]}},{key:"\
delete",value:function(e){var r=this.items.length;return this.items=this.items.filter(function(n){return n!==e}),r!==this.
items.length}},{key:"forEach",value:function(e){var r=this;this.items.forEach(function(n){e(n,n,r)})}},{key:"has",value:function(e){
return this.items.indexOf(e)!==-1}},{key:"size",get:function(){return this.items.length}}])})(),hu=typeof u>"u"?u:jx;function Kt(t){var o;return(o=t.localName)!==null&&o!==void 0?o:t.tagName.toLowerCase()}var qx={article:"article",aside:"\
complementary",button:"button",datalist:"listbox",dd:"definition",details:"group",dialog:"dialog",dt:"term",fieldset:"gr\
oup",figure:"figure",form:"form",footer:"contentinfo",h1:"heading",h2:"heading",h3:"heading",h4:"heading",h5:"heading",h6:"\
heading",header:"banner",hr:"separator",html:"document",legend:"legend",li:"listitem",math:"math",main:"main",menu:"list",
nav:"navigation",ol:"list",optgroup:"group",option:"option",output:"status",progress:"progressbar",section:"region",summary:"\
button",table:"table",tbody:"rowgroup",textarea:"textbox",tfoot:"rowgroup",td:"cell",th:"columnheader",thead:"rowgroup",
tr:"row",ul:"list"},Kx={caption:new u(["aria-label","aria-labelledby"]),code:new u(["aria-label","aria-labelledby"]),deletion:new u(
["aria-label","aria-labelledby"]),emphasis:new u(["aria-label","aria-labelledby"]),generic:new u(["aria-label","aria-lab\
elledby","aria-roledescription"]),insertion:new u(["aria-label","aria-labelledby"]),none:new u(["aria-label","aria-label\
ledby"]),paragraph:new u(["aria-label","aria-labelledby"]),presentation:new u(["aria-label","aria-labelledby"]),strong:new u(
["aria-label","aria-labelledby"]),subscript:new u(["aria-label","aria-labelledby"]),superscript:new u(["aria-label","ari\
a-labelledby"])};function zx(t,o){return["aria-atomic","aria-busy","aria-controls","aria-current","aria-description","ar\
ia-describedby","aria-details","aria-dropeffect","aria-flowto","aria-grabbed","aria-hidden","aria-keyshortcuts","aria-la\
bel","aria-labelledby","aria-live","aria-owns","aria-relevant","aria-roledescription"].some(function(e){var r;return t.hasAttribute(
e)&&!((r=Kx[o])!==null&&r!==void 0&&r.has(e))})}function gu(t,o){return zx(t,o)}function ds(t){var o=Yx(t);if(o===null||
cn.indexOf(o)!==-1){var e=Xx(t);if(cn.indexOf(o||"")===-1||gu(t,e||""))return e}return o}function Xx(t){var o=qx[Kt(t)];
if(o!==void 0)return o;switch(Kt(t)){case"a":case"area":case"link":if(t.hasAttribute("href"))return"link";break;case"img":
return t.getAttribute("alt")===""&&!gu(t,"img")?"presentation":"img";case"input":{var e=t,r=e.type;switch(r){case"button":case"\
image":case"reset":case"submit":return"button";case"checkbox":case"radio":return r;case"range":return"slider";case"email":case"\
tel":case"text":case"url":return t.hasAttribute("list")?"combobox":"textbox";case"search":return t.hasAttribute("list")?
"combobox":"searchbox";case"number":return"spinbutton";default:return null}}case"select":return t.hasAttribute("multiple")||
t.size>1?"listbox":"combobox"}return null}function Yx(t){var o=t.getAttribute("role");if(o!==null){var e=o.trim().split(
" ")[0];if(e.length>0)return e}return null}var cn=["presentation","none"];function Lt(t){return t!==null&&t.nodeType===t.ELEMENT_NODE}function la(t){return Lt(t)&&
Kt(t)==="caption"}function ln(t){return Lt(t)&&Kt(t)==="input"}function bu(t){return Lt(t)&&Kt(t)==="optgroup"}function Ou(t){
return Lt(t)&&Kt(t)==="select"}function wu(t){return Lt(t)&&Kt(t)==="table"}function xu(t){return Lt(t)&&Kt(t)==="textar\
ea"}function yu(t){var o=t.ownerDocument===null?t:t.ownerDocument,e=o.defaultView;if(e===null)throw new TypeError("no wi\
ndow available");return e}function Su(t){return Lt(t)&&Kt(t)==="fieldset"}function Eu(t){return Lt(t)&&Kt(t)==="legend"}
function Tu(t){return Lt(t)&&Kt(t)==="slot"}function Jx(t){return Lt(t)&&t.ownerSVGElement!==void 0}function vu(t){return Lt(
t)&&Kt(t)==="svg"}function Au(t){return Jx(t)&&Kt(t)==="title"}function fn(t,o){if(Lt(t)&&t.hasAttribute(o)){var e=t.getAttribute(
o).split(" "),r=t.getRootNode?t.getRootNode():t.ownerDocument;return e.map(function(n){return r.getElementById(n)}).filter(
function(n){return n!==null})}return[]}function Vo(t,o){return Lt(t)?o.indexOf(ds(t))!==-1:!1}function Zx(t){return t.trim().replace(/\s\s+/g," ")}function Qx(t,o){if(!Lt(t))return!1;if(t.hasAttribute("hidden")||t.
getAttribute("aria-hidden")==="true")return!0;var e=o(t);return e.getPropertyValue("display")==="none"||e.getPropertyValue(
"visibility")==="hidden"}function ty(t){return Vo(t,["button","combobox","listbox","textbox"])||Lu(t,"range")}function Lu(t,o){
if(!Lt(t))return!1;if(o==="range")return Vo(t,["meter","progressbar","scrollbar","slider","spinbutton"]);throw new TypeError(
"No knowledge about abstract role '".concat(o,"'. This is likely a bug :("))}function Cu(t,o){var e=_o(t.querySelectorAll(
o));return fn(t,"aria-owns").forEach(function(r){e.push.apply(e,_o(r.querySelectorAll(o)))}),e}function oy(t){return Ou(
t)?t.selectedOptions||Cu(t,"[selected]"):Cu(t,'[aria-selected="true"]')}function ey(t){return Vo(t,cn)}function ry(t){return la(
t)}function ny(t){return Vo(t,["button","cell","checkbox","columnheader","gridcell","heading","label","legend","link","m\
enuitem","menuitemcheckbox","menuitemradio","option","radio","row","rowheader","switch","tab","tooltip","treeitem"])}function sy(t){
return!1}function iy(t){return ln(t)||xu(t)?t.value:t.textContent||""}function Ru(t){var o=t.getPropertyValue("content");
return/^["'].*["']$/.test(o)?o.slice(1,-1):""}function Nu(t){var o=Kt(t);return o==="button"||o==="input"&&t.getAttribute(
"type")!=="hidden"||o==="meter"||o==="output"||o==="progress"||o==="select"||o==="textarea"}function _u(t){if(Nu(t))return t;
var o=null;return t.childNodes.forEach(function(e){if(o===null&&Lt(e)){var r=_u(e);r!==null&&(o=r)}}),o}function ay(t){if(t.
control!==void 0)return t.control;var o=t.getAttribute("for");return o!==null?t.ownerDocument.getElementById(o):_u(t)}function cy(t){
var o=t.labels;if(o===null)return o;if(o!==void 0)return _o(o);if(!Nu(t))return null;var e=t.ownerDocument;return _o(e.querySelectorAll(
"label")).filter(function(r){return ay(r)===t})}function ly(t){var o=t.assignedNodes();return o.length===0?_o(t.childNodes):
o}function fa(t){var o=arguments.length>1&&arguments[1]!==void 0?arguments[1]:{},e=new hu,r=typeof m>"u"?void 0:new m,n=yu(
t),s=o.compute,i=s===void 0?"name":s,a=o.computedStyleSupportsPseudoElements,d=a===void 0?o.getComputedStyle!==void 0:a,
M=o.getComputedStyle,D=M===void 0?n.getComputedStyle.bind(n):M,G=o.hidden,K=G===void 0?!1:G,pt=function(It,Mt){if(Mt!==void 0)
throw new S("use uncachedGetComputedStyle directly for pseudo elements");if(r===void 0)return D(It);var zo=r.get(It);if(zo)
return zo;var Xo=D(It,Mt);return r.set(It,Xo),Xo};function Oo($,It){var Mt="";if(Lt($)&&d){var zo=D($,"::before"),Xo=Ru(
zo);Mt="".concat(Xo," ").concat(Mt)}var ve=Tu($)?ly($):_o($.childNodes).concat(fn($,"aria-owns"));if(ve.forEach(function(Yo){
var Ze=Xe(Yo,{isEmbeddedInLabel:It.isEmbeddedInLabel,isReferenced:!1,recursion:!0}),Ae=Lt(Yo)?pt(Yo).getPropertyValue("d\
isplay"):"inline",Vr=Ae!=="inline"?" ":"";Mt+="".concat(Vr).concat(Ze).concat(Vr)}),Lt($)&&d){var Ye=D($,"::after"),Je=Ru(
Ye);Mt="".concat(Mt," ").concat(Je)}return Mt.trim()}function Nt($,It){var Mt=$.getAttributeNode(It);return Mt!==null&&!e.
has(Mt)&&Mt.value.trim()!==""?(e.add(Mt),Mt.value):null}function ze($){return Lt($)?Nt($,"title"):null}function Kn($){if(!Lt(
$))return null;if(Su($)){e.add($);for(var It=_o($.childNodes),Mt=0;Mt<It.length;Mt+=1){var zo=It[Mt];if(Eu(zo))return Xe(
zo,{isEmbeddedInLabel:!1,isReferenced:!1,recursion:!1})}}else if(wu($)){e.add($);for(var Xo=_o($.childNodes),ve=0;ve<Xo.
length;ve+=1){var Ye=Xo[ve];if(la(Ye))return Xe(Ye,{isEmbeddedInLabel:!1,isReferenced:!1,recursion:!1})}}else if(vu($)){
e.add($);for(var Je=_o($.childNodes),Yo=0;Yo<Je.length;Yo+=1){var Ze=Je[Yo];if(Au(Ze))return Ze.textContent}return null}else if(Kt(
$)==="img"||Kt($)==="area"){var Ae=Nt($,"alt");if(Ae!==null)return Ae}else if(bu($)){var Vr=Nt($,"label");if(Vr!==null)return Vr}
if(ln($)&&($.type==="button"||$.type==="submit"||$.type==="reset")){var Hl=Nt($,"value");if(Hl!==null)return Hl;if($.type===
"submit")return"Submit";if($.type==="reset")return"Reset"}var Ki=cy($);if(Ki!==null&&Ki.length!==0)return e.add($),_o(Ki).
map(function(zi){return Xe(zi,{isEmbeddedInLabel:!0,isReferenced:!1,recursion:!0})}).filter(function(zi){return zi.length>
0}).join(" ");if(ln($)&&$.type==="image"){var $l=Nt($,"alt");if($l!==null)return $l;var Ul=Nt($,"title");return Ul!==null?
Ul:"Submit Query"}if(Vo($,["button"])){var Vl=Oo($,{isEmbeddedInLabel:!1,isReferenced:!1});if(Vl!=="")return Vl}return null}
function Xe($,It){if(e.has($))return"";if(!K&&Qx($,pt)&&!It.isReferenced)return e.add($),"";var Mt=Lt($)?$.getAttributeNode(
"aria-labelledby"):null,zo=Mt!==null&&!e.has(Mt)?fn($,"aria-labelledby"):[];if(i==="name"&&!It.isReferenced&&zo.length>0)
return e.add(Mt),zo.map(function(Ae){return Xe(Ae,{isEmbeddedInLabel:It.isEmbeddedInLabel,isReferenced:!0,recursion:!1})}).
join(" ");var Xo=It.recursion&&ty($)&&i==="name";if(!Xo){var ve=(Lt($)&&$.getAttribute("aria-label")||"").trim();if(ve!==
""&&i==="name")return e.add($),ve;if(!ey($)){var Ye=Kn($);if(Ye!==null)return e.add($),Ye}}if(Vo($,["menu"]))return e.add(
$),"";if(Xo||It.isEmbeddedInLabel||It.isReferenced){if(Vo($,["combobox","listbox"])){e.add($);var Je=oy($);return Je.length===
0?ln($)?$.value:"":_o(Je).map(function(Ae){return Xe(Ae,{isEmbeddedInLabel:It.isEmbeddedInLabel,isReferenced:!1,recursion:!0})}).
join(" ")}if(Lu($,"range"))return e.add($),$.hasAttribute("aria-valuetext")?$.getAttribute("aria-valuetext"):$.hasAttribute(
"aria-valuenow")?$.getAttribute("aria-valuenow"):$.getAttribute("value")||"";if(Vo($,["textbox"]))return e.add($),iy($)}
if(ny($)||Lt($)&&It.isReferenced||ry($)||sy($)){var Yo=Oo($,{isEmbeddedInLabel:It.isEmbeddedInLabel,isReferenced:!1});if(Yo!==
"")return e.add($),Yo}if($.nodeType===$.TEXT_NODE)return e.add($),$.textContent||"";if(It.recursion)return e.add($),Oo($,
{isEmbeddedInLabel:It.isEmbeddedInLabel,isReferenced:!1});var Ze=ze($);return Ze!==null?(e.add($),Ze):(e.add($),"")}return Zx(
Xe(t,{isEmbeddedInLabel:!1,isReferenced:i==="description",recursion:!1}))}function fy(t){return Vo(t,["caption","code","deletion","emphasis","generic","insertion","none","paragraph","presentatio\
n","strong","subscript","superscript"])}function ms(t){var o=arguments.length>1&&arguments[1]!==void 0?arguments[1]:{};return fy(
t)?"":fa(t,o)}var j0=new u(["button","fieldset","input","optgroup","option","select","textarea"]);var sr="\u2063",uy=(t,o)=>t.data.trim()&&au(t,o)?" ":sr+Xr(t,o);function ku(t,o){let e=r=>{let n=Ot(r)?"":o(r);return n?
` ${n} `:sr+xo(r,e,uy)+sr};return Ft(e(t)).replace(/[\u2063\s]*\n[\u2063\s]*/g,`
`)}var py=23,Mu=6,dy=10,my=3,hy=120,gy=4,hs=600,by=80,Oy=/^([([{]?\d+\+?[)\]}]?|((ctrl|alt|shift|cmd|meta)[-+])+\w+( \w)?)$/i,
Wt=t=>t.matches("kbd, svg, [aria-hidden=true]")||ql.test(ro(t))&&c(t).length<=py&&!/\s/.test(c(t))||Oy.test(c(t));function ko(t){
let o=y(t,"aria-labelledby").split(/\s+/).flatMap(n=>n&&Qt(t,n)||[]),e=o.map(n=>c(n)||Ft(n.textContent)||y(n,"aria-label")),
r=t.hasAttribute("aria-haspopup")?o.findIndex(n=>!t.contains(n)):0;return e.length>1?[e.join(" "),e[Math.max(r,0)]]:e}function Pu(t){
let o=tt(t,e=>F(e)||e.matches("button"))||(N(t)?"":Ft(t.textContent));return[o,tt(t,e=>F(e)||Wt(e)),mt(o)]}function Du(t){
let o=t.control===null?Qt(t,y(t,"for")):null;if(!o||F(o))return o;let[e,r]=p(o).filter(n=>F(n)&&q(n));return r?null:e??null}
var wy=vt(()=>m.groupBy(ot().filter(t=>t.localName==="label"),Du)),Fu=t=>F(t)?[...$t(t),...wy().get(t)??[]]:$t(t),un=t=>H(
t)&&p(t).some(o=>F(o)&&q(o)),Bu=(t,o)=>H(t)&&p(t).map(e=>e.control??Du(e)).some(e=>e&&e!==o&&N(e)),xy=(t,o)=>ft(ke(t))&&
(!Wu(o)||/\p{L}/u.test(ke(t))),Wu=t=>k(t)==="editor"||t.localName==="textarea",yy=(t,o)=>Wu(o)&&H(t)&&(t.matches("[role=\
toolbar]")||X(t,z.toolbar)||t.localName.endsWith("-toolbar"))&&!t.querySelector("label"),Sy=t=>!P(t)&&to(t)&&!!c(t);function Ey(t,o,e,r){
if(H(t)&&P(t)||H(t)&&!qt(r)&&p(t).some(Sy))return!1;let n=H(t)&&t.localName==="label";return qt(r)?e===r||rt(l(t),l(e))||
n&&o<0&&!c(e):n?!0:o<0&&!Ty(t,r)}function Ty(t,o){let[e,r]=[l(t),l(J(o))];return r.width?(b(o).direction==="rtl"?e.right<
r.left:e.left>r.right)&&e.height>by||e.top>r.bottom:!1}function vy(t,o){if(qt(o))return[];let r=Tt(t,-1).slice(0,gy).filter(
H).find(n=>un(n)||n.localName==="label");return r&&!un(r)&&!Bu(r,o)?Pu(r):[]}function Iu(t){let o=qt(t)?[1,-1]:[-1,1];for(let e of V(
t,W("editor","dropdown")(t)?dy:Mu)){let r=!1,n=vy(e,t);for(let s of o){let i=Tt(e,s).filter(a=>!yy(a,t)).find(a=>un(a)||
xy(a,t));if(i){if(un(i)||Bu(i,t))r=!0;else if(Ey(i,s,e,t)){let a=ke(i).split(`
`);return[...a.length<=my?a.filter(M=>M.length<=hy):[],...n]}}}if(n.length)return n;if(r)break}return[]}function Ay(t){if(t.
tHead)return t.tHead.rows[0];let[o]=t.rows,e=p(o).filter(n=>nt(n)&&N(n));return e.length>1&&e.every(n=>Number(b(n).fontWeight)>=
hs)&&!un(o)?o:null}function pa(t){let o=t.closest("td")?.closest("table"),e=o?.rows.length?Ay(o):null;return e?[...e.cells].
filter(r=>Pt(l(r),l(t))).map(c):[]}function Cy(){let t=window.frameElement;if(!t)return[];let o=null,e=t;for(let n=0;e&&
!o&&n<Mu;n++)e.previousElementSibling?.matches("textarea")&&(o=e.previousElementSibling),e=e.parentElement;return[...(o&&
!o.checkVisibility()?[...o.labels??[]]:[]).map(n=>n.textContent.trim()),t.ariaLabel??"",t.title??""]}function Ry(t){let{
host:o}=t.getRootNode();return!o||p(o).filter(P).length!==1?[]:["label","aria-label","title"].map(e=>y(o,e))}function Ly(t){
return t.firstElementChild?it(t,"img[alt], svg title, [aria-label], [title]").map(o=>y(o,"alt")||y(o,"aria-label")||y(o,
"title")||(o.localName==="title"?o.textContent:"")):[]}var da=t=>!F(t)||!gt(t)&&qt(t);function Ny(t){if(U(t,"option"))return[
t.label];if(!da(t))return[];let o=t.firstElementChild?[c(t),tt(t,Wt)]:[c(t)];return Ne().has(t)&&o[0]?[...o,Ft(t.textContent)]:
o}function Hu(t){let o=t.localName==="use"?y(t,"href")||y(t,"xlink:href"):"";return(o&&Qt(t,o.slice(1))?.querySelector("\
title")?.textContent)??""}function ma(t){let[o,e]=["::before","::after"].map(i=>Er(w(t,i).content,t)),r=y(t,"aria-label")||
y(t,"alt")||Hu(t),n=xo(t,ma),s=r||(Ft(n).replaceAll(sr,"").trim()?n:y(t,"title"));return["",o,s,e,""].join(sr)}var $u=t=>Ft(
ma(t).replaceAll(sr,"")),ha=t=>t.hasAttribute("multiple")?"Choose Files":"Choose File";function Uu(t){if(t.matches("inpu\
t[type=file]"))return[ha(t)];let o=ms(t,{computedStyleSupportsPseudoElements:!0}),e=it(t,"use").map(Hu);return[[o,...e].
join(" "),[...e,o].join(" "),Ft(xo(t,ma))]}function _y(t){return![...$t(t),...da(t)?[t]:[]].some(r=>r.querySelector("img\
, svg, [aria-label], [aria-labelledby]"))&&!t.matches("[aria-labelledby], input[type=image]")?"":P(t)?ms(t,{computedStyleSupportsPseudoElements:!1}):
""}function ky(t){let o=[...ko(t),y(t,"aria-label"),y(t,"alt")];if(t===document.body&&k(t)==="editor"&&o.push(...Cy()),o.
push(...Ry(t)),!da(t))return o;let e=c(t)?"":Ft(t.textContent);return[...o,...Ly(t),e]}function Iy(t){let o=Ce(t)?.around,
e=o?[...ko(o),y(o,"aria-label"),...Iu(o)]:[];return F(t)&&!Fu(t).some(n=>c(n))?[...e,...Iu(t),...pa(t)]:e}function ao(t,o,e){
for(let r of e)r.trim()&&r.length<2e3&&!t.some(n=>n[1]===r)&&t.push([o,r])}var My=["placeholder","aria-placeholder","dat\
a-placeholder"],Py=["title",...sf],te=j(t=>{let o=[],e=r=>y(t,r);return ao(o,"text",Ny(t)),ao(o,"label",Fu(t).flatMap(Pu)),
ao(o,"aria",[...ky(t),_y(t)]),ao(o,"placeholder",My.map(e)),ao(o,"title",Py.map(e)),ao(o,"nearby",Iy(t)),o}),et=t=>te(t)[0]?.[1]??
"";var gs=/^(?:(?:loading|please wait)(?: \w+)?(?:…|\.\.\.)|loading)$/i,Vu=/^(?:(?:no (?:[\w-]+ ){1,3}(?:found|available|yet|match\w*|to (?:show|display))|nothing (?:found|here|to))\b.*|no (?:data|results|items|records|rows|entries)\.?|(?:there are|you have) no [\w-]+(?: [\w-]+){0,3}[.!]?|(?:your|this) [\w-]+ is empty[.!]?|you (?:have not|haven.t|do not|don.t) (?:[\w-]+ ){1,4}yet[.!]?)$/i,
Gu=/^(?:ok|okay|apply|done|confirm|set|übernehmen|anwenden|fertig|appliquer|valider|aplicar|aceptar|确 ?定)$/i,bs=/^(?:(?:close|dismiss)(?: the| this)?(?: (?:dialog|modal|window|pop ?up))?|(?:schließen)(?: the| this)?(?: (?:dialog|modal|window|pop ?up))?|(?:fermer)(?: the| this)?(?: (?:dialog|modal|window|pop ?up))?|(?:cerrar)(?: the| this)?(?: (?:dialog|modal|window|pop ?up))?|(?:chiudi)(?: the| this)?(?: (?:dialog|modal|window|pop ?up))?|(?:sluiten)(?: the| this)?(?: (?:dialog|modal|window|pop ?up))?|[×✕✖✗╳x])$/i,
ju=/^(?:[×✕✖✗╳x])$/i,Os=/^(?:no,? thanks?(?: you)?|not now|(?:maybe |remind me |ask me )?later|not interested|skip(?: for now| (?:the )?(?:tour|intro|survey))?|continue (?:without \w+|to (?:the )?site|browsing)|hide(?: the| this)?(?: (?:dialog|modal|window|pop ?up))?|(?:(?:close|dismiss|schließen|fermer|cerrar|chiudi|sluiten)|hide)(?: the| this)? (?:banner|message|notice|tour|survey|chat)|nein,? danke|non,? merci|no,? gracias)$/i,
ga=/^(?:cancel|(?:ok,? )?got it)$/i,qu=/^(?:(?:skip|end|exit|finish|close|dismiss)(?: the| this)? (?:tour|tutorial|walk-?through|intro|guide|tips))$/i,
Ku=/^(?:next(?: tip| step)?|weiter|suivant|siguiente)$/i,zu=/^(?:[-−–—_⌄˅∨▾▼])$/i,vr=/^(?:(?:log|sign) ?(?:me )?(?:in|on)|anmelden|se connecter|connexion|iniciar sesión|entrar|accedi)$/i,
ba=/^(?:next|continue|submit|enter|go|unlock|weiter)$/i,Xu=/^(?:search|find|go)$/i,ws=/^(?:(?:(?:open|show|toggle) )?search(?: bar| box| field| form)?|🔍|🔎|⌕)$/i,
Yu=/^(?:(?:open|show|toggle) (?:\w+ ){0,2}filters?)$/i,Ju=/^(?:(?:more|actions|options)\b.{0,40}|.{0,20} (?:actions|options)|[⋮⋯…☰]|\.\.\.|•••)$/i,
Zu=/^(?:(?:accept|allow|agree to) all(?: cookies)?|alle akzeptieren|tout accepter|aceptar todas?)$/i,Qu=/^(?:(?:yes )?(?:i )?(?:accept|allow|agree)(?: cookies| and (?:close|continue))?|akzeptieren|zustimmen|accepter|aceptar|accetta)$/i,
tp=/^(?:ok|okay|got it|ok got it|i understand|that s (?:fine|ok))$/i,op=/(?:user|e-?mail|login|account|identifier)/i,xs=/(?:search|\b(?:q|query)\b)/i,
pn=/(?:filter|find)/i,ep=/(?:spinner|loader|loading)/i,ys=/(?:cookie|consent)/i,rp=/(?:\b(?:tour|tutorial|walk-?through|intro|guide|tips)\b)/i,
np=/(?:\b\d+ of \d+\b|\b\d ?\/ ?\d\b)/i,dn=/(?:\b(?:error|went wrong|failed|failure|exception)\b)/i,sp=/(?:something went wrong|(?:application|unexpected|server) error|error (?:has )?occurred)/i,
ip=/(?:errors?\b|\b(?:could ?n[o'’]t|unable to|expired|timed out|denied|unavailable|(?:signed|logged) out)\b)/i,Ss=/(?:prev|\bback\b|(?:arrow|chevron|angle).left|[‹«<←◀])/i,
Oa=/(?:next|forward|(?:arrow|chevron|angle).right|[›»>→▶])/i,ap=/(?:year|super|double)/i,Es=/(?:…|\.\.\.)/;var Dy=28,Fy=31,wa=12,lp=3,By=t=>nt(t)&&/^\d\d?$/.test(c(t));function Wy(t,o){let e=[t[o]];for(let r=o;;){let n=[1,2].find(
s=>t[r+s]&&Number(c(t[r+s]))===e.length+1);if(!n)return e;r+=n,e.push(t[r])}}function xa(t){let o=t.flatMap(p).filter(By),
e=r=>!!o[r]&&Number(c(o[r]))===1;return o.flatMap((r,n)=>e(n)&&!e(n+1)?[Wy(o,n)]:[]).filter(r=>r.length>=Dy&&r.length<=Fy)}
var vs=(t,o=lp)=>!mo(t)||V(t,o).some(e=>!mo(e)||X(e,z.disabled)),Hy=t=>V(t,lp).flatMap(o=>["aria-label","title","data-da\
te","data-day"].map(e=>y(o,e))).filter(Boolean);function cp(t){return!N(t)||t.localName==="option"?"":U(t,"input")?t.value:
nt(t)||U(t,"select")?c(t):""}var Ts=t=>`${et(t)} ${p(t).map(ro).join(" ")}`;function $y(t){let o=i=>ct(i)&&N(i)&&!F(i)&&
b(i).pointerEvents!=="none"&&!bs.test(et(i))&&!X(i,z.closeOrDismiss)&&(!ft(c(i))||Ss.test(c(i))||Oa.test(c(i))),e=t.filter(
o),r=e.filter(i=>!e.some(a=>a!==i&&C(a,i))),n=r.filter(i=>Ss.test(Ts(i))!==Oa.test(Ts(i)));return n.length?n.map(i=>{let a=ap.
test(Ts(i))?wa:1;return{arrow:i,months:Ss.test(Ts(i))?-a:a}}):(r.sort((i,a)=>Rt(l(i))[0]-Rt(l(a))[0]),({2:[-1,1],4:[-wa,
-1,1,wa]}[r.length]??[]).map((i,a)=>({arrow:r[a],months:i})))}function fp(t){let o=xa(t);if(!o.length)return null;let e=t.
flatMap(p),[[r]]=o,n=e.filter(i=>l(i).bottom<=l(r).top),s=n.find(i=>i.matches("input, select")&&/^\d{4}$/.test(cp(i)));return{
months:o.map(i=>i.map(a=>[Z(a),!vs(a)])),labels:Hy(r),heading:e.slice(0,e.indexOf(r)).map(cp).filter(Boolean),arrows:$y(
n).map(({arrow:i,months:a})=>({ref:Z(i),months:a,enabled:!vs(i,1)})),year_field:s?Z(s):null}}var Uy=8,mn=t=>p(t).slice(0,Uy);function Ar(t){let o=y(t,"href").replace(/^[^#]*#?/,""),e=of.exec(y(t,"src"))?.[1]??"";return[
...["class","data-icon","data-testid"].map(n=>y(t,n)),o,e].join(" ").split(/\s+/).map(n=>n.replace(Yl,""))}var Vy=["background","color","content","display","opacity","visibility","inset","margin","width","fill","mask-image"],Gy=[
"transform","translate","scale","rotate","clip-path","border-width","box-shadow","stroke-dashoffset","padding","justify-\
content","float","filter"],jy=20,up="[role=switch][aria-checked]:not(input), [role=checkbox][aria-checked]:not(input)",pp=new h,
dp=t=>U(t,"input")?t.checked:t.ariaChecked==="true",ya=t=>N(t)&&!c(t)&&vo(t);function qy(t){if(U(t,"input")){let e=t.nextElementSibling;
return t.matches("[type=checkbox], [type=radio]")&&!N(t)&&!!e&&ya(e)}let o=ya(t)&&l(t).width>=jy;return t.matches(up)&&(o||
p(t).slice(1).some(ya))}function Sa(t){let o=f(t,"label")??I(t)??t;return Ky(o)?zy(t):p(o)}var Ky=j(t=>Et(t)||p(t).filter(
P).length>1),zy=t=>U(t,"input")&&t.nextElementSibling?[t,...p(t.nextElementSibling)]:p(t);function Ea(t){let o=["","::be\
fore","::after"].map(r=>w(t,r));return[...[t.textContent,...["d","src","href"].map(r=>y(t,r))],...o.flatMap(r=>[...Vy,...Gy].
map(n=>r.getPropertyValue(n)))]}var mp=t=>Sa(t).flatMap(Ea).join();function Ta(t){let o=pp.get(t);return!o||o.checked===
dp(t)||o.looks!==mp(t)?!1:!I(t)?.getAnimations({subtree:!0}).length}function hp(){st(["pointerdown"],t=>{let[o]=t.composedPath();
H(o)&&xt(()=>{let e=f(o,"label")?.control??f(o,up)??o;qy(e)&&pp.set(e,{checked:dp(e),looks:mp(e)})})})}var Aa=(t,o)=>t.filter(e=>o.test(e)&&!zl.test(e)&&!e.includes(":"));function va(t,o,e){let r=Aa(Yn(t),o),n=r.filter(s=>t.
classList.contains(s));return r.length>0&&n.length>0!==e}function Op(t,o){if(!qt(t))return va(t,jr,o);if(!o&&Aa([...t.classList],
jr).length)return!0;let e=Sa(t).filter(n=>Aa(Yn(n),jr).length);return e.length>0&&e.every(n=>va(n,jr,o))||!gt(t)&&va(t,Xi,
o)}function Xy(t,o){return t.indeterminate||o?.basis==="mixed"?{value:t.checked,basis:"mixed"}:Ta(t)?{value:!t.checked,basis:"\
conflict"}:!N(t)&&Op(t,t.checked)?{value:t.checked,basis:"conflict"}:o&&o.value!==t.checked?{...o,basis:"conflict"}:{value:t.
checked}}var gp=new h;function Yy(t){let e=mn(t).filter(i=>i.matches("svg, i")).flatMap(i=>[...Ar(i),i.textContent.trim()]),
[r,n]=[Zl,Ql].map(i=>e.some(a=>i.test(a)));if(r===n||t.querySelector("input, [aria-checked]"))return null;let s=(gp.get(
t)??new u).add(!!r);return gp.set(t,s),{value:!!r,basis:s.size>1?"change":"guess"}}function Cr(t){let o=Zo(t,"aria-check\
ed","aria-pressed");return U(t,"input")&&t.matches("[type=checkbox], [type=radio]")?Xy(t,o):o&&(Op(t,o.value)||Ta(t))?{...o,
basis:"conflict"}:!o&&t.matches("[role=menuitem], li")?Yy(t)??bp(t):o??bp(t)}function bp(t){if(gt(t)||!X(t,z.toggle))return null;
let o=y(t,"data-state");if(/^(checked|on|unchecked|off)$/.test(o))return{value:/^(checked|on)$/.test(o),basis:"aria"};let e=Do(
t).filter(r=>X(r,z.toggle));return Yr(t,Xi,e)}var hn=t=>Cr(t)?.value??null,wp={recognises:t=>hn(t)!==null,checked:hn};var xp=W("button","tab"),Jy=t=>W("radio","option")(t)||yp(t);function yp(t){return!xp(t)||t.matches("[aria-haspopup], [a\
ria-expanded]")?!1:Do(t).filter(xp).length>1&&(hn(t)??Zr(t))!==null}function Sp(t){let o=p(t).find(e=>P(e)&&q(e));return!!o&&
(W("radio","checkbox")(o)||yp(o))}function Ca(t){return gt(t)||P(t)&&!t.matches("[role=listbox]")?[]:t.matches("fieldset\
, [role=listbox], [role=radiogroup], [role=group]")?p(t).filter(o=>Jy(o)&&o.localName!=="option").filter(o=>hn(o)??Zr(o)).
map(et):[]}var Ep={recognises:t=>t.matches("[role=listbox]")&&t.querySelector("[role=option]")?.checkVisibility(),choices:Ca};var Zy=5,vp=2,Qy=3,tS=60,bn="[role=listbox], [role=menu], [role=tree]",oS=`${bn}, [role=option], label, legend, [aria-li\
ve], [role=alert]`,gn=j(t=>{let o=s=>F(s)&&!C(s,t)&&N(s)&&!s.matches("[role=listbox]"),e=Qy*l(t).height+tS,r=V(I(t),Zy),
n=r.findIndex(s=>l(s).height>e||p(s).some(o));return n<0?r:r.slice(0,n)});function On(t){return t.localName!=="input"?t:
gn(t).find(vo)??gn(t).at(-1)??t}var eS=t=>(/placeholder(?=$|[\s_-])/.test(ro(t).replace(/\S*:\S*/g,""))||La(t)||t.matches(
Ht.prompt))&&!t.matches(Ht.choiceCalledPlaceholder)&&!p(t).some(F),La=t=>t.matches('[data-placeholder=""], [data-placeho\
lder=true]'),Ap=t=>/^(text|email)$/.test(t.type??"")&&!parseFloat(b(t).borderBottomWidth),Cp=t=>V(I(t),vp).some(o=>X(o,z.
select)&&gn(t).includes(o))&&Ap(t)&&!t.readOnly,ir=t=>t.matches("[tabindex]:not([tabindex='-1'], [role], a)")&&!k(t)&&(X(
t,z.dropdown)||V(t,vp).some(o=>X(o,z.select))),le=t=>t.localName==="input"&&(t.matches("[role=combobox], [aria-haspopup=\
listbox]")||Cp(t))&&!t.matches("[aria-haspopup=dialog]"),fe=t=>t.localName!=="select"&&(k(t)==="dropdown"||t.matches("[a\
ria-haspopup=listbox]")||ir(t)||le(t)),wn=t=>!F(t)&&(t.matches("[aria-haspopup]:not([aria-haspopup=false], [aria-haspopu\
p=dialog]), [role=menu][aria-expanded]")||ir(t)),Ra=new h;function xn(t){let o=Na(t)??t;return!!o.value&&o.value===Ra.get(
o)}function Na(t){if(gt(t)||!t.matches("[role=combobox]"))return null;let[o,e]=p(t).filter(r=>gt(r)&&at(r)&&N(r));return o?.
value&&!e&&!ft(tt(t,Rr(t)))?o:null}var Rp=t=>(le(t)||!!Na(t))&&xn(t)&&C(t,dt())&&(t.matches("[aria-expanded=true]")||Cp(
t));function Lp(){st(["input"],t=>{let[o]=t.composedPath();t.isTrusted&&H(o)&&Ra.set(o,o.value)}),st(["pointerdown","key\
down"],t=>{let o=dt(),e="key"in t?t.key==="Enter":t.composedPath()[0]!==o;o&&e&&t.isTrusted&&Ra.delete(o)})}function Rr(t){
let o=`${y(t,"aria-labelledby")} ${y(t,"aria-describedby")}`.split(/\s+/),e=t.localName==="input"?o.filter(Boolean):[],r=s=>t.
localName==="input"&&lt(s)&&c(s)===t.ariaLabel,n=s=>{let[{top:i,bottom:a},[,d]]=[l(On(t)),Rt(l(s))];return lt(s)&&(d<i||
d>a)};return s=>s.matches(oS)||eS(s)||s.ariaHidden==="true"&&!ft(c(s))||e.includes(s.id)||r(s)||n(s)}function Np(t){let o=tt(
On(t),Rr(t));return ft(o)?o:""}function As(t,o){let e=Rr(o);return Y(t).filter(r=>ft(c(r))&&!e(r)).flatMap(r=>vo(r)&&!p(
r).some(F)?[r]:As(r,o))}var Tp=t=>(tt(t,P)||c(t)).replace(/^[×✕]\s*|\s*[×✕]$/g,"");function rS(t){let[o,e]=[On(t),
Rr(t)],r=As(o,t);return ft(tt(o,n=>e(n)||r.includes(n)))?[]:r.length||t.localName!=="input"||t.value?r.map(Tp):As(gn(t).
at(-1)??o,t).filter(n=>!P(n)).map(Tp)}function nS(t){let o=Ap(t)?gn(t).find(vo):null,e=r=>ct(r)&&!ft(c(r));return!!o&&As(
o,t).some(r=>!ct(r)&&p(r).some(e))}function sS(t){return t.type==="file"?Me(t):(t.localName==="input"?le(t)||nS(t):t.matches(
"[role=combobox]")||ir(t))?rS(t):Ca(t)}var _a={recognises:()=>!0,value:t=>Eo(Na(t)??t),choices:sS,checked:()=>null};var _p=24,kp=6,iS=4,Go="[role=option], [role^=menuitem], [role=treeitem]",Cs=new h,Ls=new h,Ip=null,Io=t=>sn(t)??On(t);function Ia(t){
let o=Io(t),e=V(o,iS).filter(n=>n.matches("[role=combobox], [aria-haspopup]")),r=p(o).filter(n=>!f(n,s=>s.matches(Go)));
return[t,...r,...e]}function Ma(t){let o=Ia(t).flatMap(e=>e.getAttribute("aria-expanded")??[]);return o.length?o.includes(
"true"):null}var Mp=t=>`${y(t,"aria-controls")} ${y(t,"aria-owns")}`.split(/\s+/).flatMap(o=>o&&Qt(t,o)||[]);function Pp(t,o){
return V(t).filter(r=>!C(r,o)).find(r=>lt(r)&&N(r)&&c(r))??null}var Rs=t=>p(t).some(o=>o.matches(`${bn}, ${Go}`)&&N(o));
function aS(t){let o=Ia(t).flatMap(Mp).filter(e=>!C(e,t)).flatMap(e=>Pp(e,t)??(Rs(e)&&c(e)?e:[]));return Pa(o)}var Pa=t=>[
...new u(t)].filter(o=>!t.some(e=>e!==o&&C(e,o)));function Dp(t,o){if(!t.length)return[];let e=Ia(o),r=ot().filter(n=>n.
matches("[role=combobox], [aria-haspopup]")&&!e.includes(n)).filter(n=>!t.some(s=>C(s,n))).flatMap(Mp).filter(n=>!C(n,o));
return t.filter(n=>!r.some(s=>C(s,n)||C(n,s)))}function Fp(t){let o=e=>{(!Ot(e)||e.checkVisibility({opacityProperty:!0}))&&
(!N(e)||t(e))&&Y(e).forEach(o)};o(document.documentElement)}function cS(t){let o=Cs.get(t);if(!o)return[];let e=[];Fp(i=>{
let a=!o.has(i)&&!C(i,t);return a&&(c(i)||p(i).some(at))&&e.push(i),!a});let r=Io(t),n=i=>f(i,bn)||Rs(i)||p(i).some(lt),
s=e.flatMap(i=>{let a=Pp(i,t);if(a||n(i))return a??i;let d=t.localName==="input"&&C(r,i);return Pt(l(i),l(r))&&!d?i:[]});
return Dp(Pa(s),t)}var lS=(t,o)=>Pt(t,o)&&t.top<=o.bottom+_p&&t.bottom>=o.top-_p,fS=(t,o)=>Math.abs(l(t).left-l(o).left)<=
kp&&Math.abs(l(t).top-l(o).bottom)<=kp&&c(t).split(`
`).length>2;function uS(t){let o=Io(t),e=Ma(t);if(!(e??(C(o,dt())||t===Ip)))return[];let r=a=>(lt(a)||a.matches(bn))&&!C(
a,t)&&N(a)&&c(a)&&lS(l(a),l(o)),n=Dp(Pa(ot().filter(r)),t),s=a=>Rs(a)||t===dt()&&fS(a,o),i=n.filter(a=>lt(a)&&s(a)||xa([
a]).length);return i.length||!e?i:n.filter(a=>Rs(a)||!C(o,a))}function ue(t){let o=aS(t);if(o.length)return o;let e=(Ls.
get(t)??[]).filter(r=>r.isConnected&&N(r));return e.length?e:cS(t)}var ka=t=>Ma(t)!==!1&&ue(t).length>0;function Bp(t){if(Cs.
delete(t),ka(t)||Ls.set(t,uS(t)),Ip=t,ka(t))return!0;let o=new O;return Fp(e=>!!o.add(e)),Cs.set(t,o),!1}function Wp(t){
return Ls.set(t,ue(t)),Cs.delete(t),!0}var Hp=t=>Ls.get(t)??[],Da=t=>ka(t)&&(!!Ma(t)||ue(t).some(o=>p(o).some(lt)));var Ns=t=>t.dispatchEvent(new KeyboardEvent("keyup",{key:"Unidentified",bubbles:!0,composed:!0}));function $p([t,o,e]){let r=Q(
t);if(!r||!U(r,"select"))return!1;let n=No(r);if(o.some(s=>n[s]?.label!==e[s]))return!1;r.selectedIndex=-1;for(let s of o)
n[s].selected=!0;return r.dispatchEvent(new E("input",{bubbles:!0,composed:!0})),r.dispatchEvent(new E("change",{bubbles:!0})),
!0}function Up(t){let o=n=>Qo(n)||lt(n)&&p(n).filter(P).length>1,e=f(I(Io(t)),o);return e?V(I(Io(t))).filter(n=>C(e,n)&&
!ct(n)).find(n=>c(n)===c(e))??e:document.body}function Vp(t,o){let[e,r]=Rt(l(t)),n={bubbles:!0,composed:!0,pointerType:"\
mouse",detail:1,clientX:e,clientY:r};for(let s of o)t.dispatchEvent(new PointerEvent(s,n))}var Fa=["pointerdown","moused\
own","pointerup","mouseup"];function Gp(){let t=Up(dt()??document.body);return dt()?.blur?.(),Vp(t,Fa),!0}function jp(t){
let o=Up(t);return dt()?.blur?.(),Vp(o,Qo(o)?Fa:[...Fa,"click"]),!0}function qp(t){return(window===top||document.hasFocus())&&
C(Ce(t)?.around??t,dt())}var pS=/^(text|email|password|search|tel|url|textarea)$/,Kp="cuelog-probe",Pe=null,Ba=null,yn=!1,zp=t=>V(t).findLast(Xn)??
t;function dS(t){let o=J(t);if(visualViewport?.scale!==1||!mo(t)||ou(o))return null;let e=Tr(t);return e&&(Pe={accepted:[
o,...$t(t)].map(zp),hit:null}),e}function mS(t){return!U(t,"input")&&!U(t,"textarea")||!pS.test(t.type)||t.readOnly||(t.
select(),t.focus(),dt()!==t)?!1:(Ba=t,Pe={accepted:[zp(t)],hit:null},!0)}function Xp({gesture:t,ref:o}){let e=Q(o);return e?
t==="click"?dS(e):mS(e)?[]:null:null}function Wa(){let[t,o]=[Pe?.hit===!1,Ba];return Pe=null,Ba=null,o?.isConnected&&!t&&
Ns(o),t}var hS=()=>!dispatchEvent(new E(Kp,{cancelable:!0}));function Yp(t){let o=Q(t),e=r=>r.matches("iframe, frame, em\
bed, object");yn=!!o&&!p(J(o)).some(e)&&hS()}function gS(t){if(!Pe||!t.isTrusted)return;let{accepted:o}=Pe;Pe.hit??=t.composedPath().
some(e=>o.includes(e)),!Pe.hit&&(t.preventDefault(),t.stopImmediatePropagation())}function Jp(){st(["pointerdown","mouse\
down","pointerup","mouseup","click","beforeinput"],gS),st(["pointerdown"],t=>{t.isTrusted&&(yn=!1)}),Le(Kp,t=>t.preventDefault())}function Zp(t){let[o,e]=t.map(Q),r=o&&I(o);if(!o||!e||!r)return null;let[n,s]=[l(o),l(r)],i=[n.left-s.left,n.top-s.top,s.
width,s.height].map(Math.round),a=[y(e,"class").trim(),y(e,"style"),y(e,"src")],d=[document.body.innerText,ot().filter(M=>M.
checkVisibility()).length];return[Z(r),i,a,d].join(`
`)}function Qp(t){let[o,e]=t.map(Q),r=o&&I(o);if(!o||!e||!r||C(e,o))return null;let[n,s]=[l(o),l(e)];return!(n.height>0&&
s.height>2*n.height)||Pt(n,s)||r===I(e)?null:{ref:Z(r),size:r.childElementCount,text:o.textContent}}function td(t){let[o,
e]=t.map(Q),r=f(I(o),M=>C(M,e)),n=r?Y(r).filter(M=>M.checkVisibility()):[],[s,i]=[o,e].map(M=>n.findIndex(D=>C(D,M)));if(!o||
!e||s<0||i<0)return null;let a=(M,D)=>c(n[M])===c(D);return n[s].localName===n[i].localName&&a(s,o)&&a(i,e)?[s,i]:null}var bS=400,Lr=16,OS=t=>t.naturalWidth===1&&t.naturalHeight===1&&t.matches("[data-src], [data-srcset], [data-original], [\
data-lazy-src]")&&Uo(l(t),ho());function od(t){return U(t,"img")?t.complete&&!t.naturalWidth||OS(t):t instanceof SVGSVGElement&&
t.querySelector("use")?!t.getBBox().width&&!t.getBBox().height:!c(t)&&Ha(t)}function Ha(t){let[,o]=/^url\("([^"]+)"\)$/.
exec(b(t).backgroundImage)??[];if(!o)return!1;let e=g.getEntriesByName(o);return Number(e.at(-1)?.responseStatus)>=bS}var ed=j(
t=>{if(!(U(t,"img")||U(t,"canvas"))||!/fill|cover/.test(b(t).objectFit))return!1;let o=new OffscreenCanvas(Lr,Lr).getContext(
"2d",{willReadFrequently:!0});try{return o?.drawImage(t,0,0,Lr,Lr),!!o?.getImageData(0,0,Lr,Lr).data.every((e,r)=>r%4<3||
e===255)}catch{return!1}});var wS=[255,255,255,1],$a=.06,xS=3,yS=3.5,SS=/^linear-gradient\(rgb(?:(?!gradient).)*, 0\) ([\d.]+)(%|px)\)$/,Va=t=>b(t).
getPropertyValue("-webkit-text-security")!=="none";function rd(t,o){let e=V(o).map(b),{webkitTextFillColor:r,fill:n,fillOpacity:s,
stroke:i}=b(o);if(Va(o))return!0;let a=n==="none"||Number(s)<$a;if(o.closest("svg text")&&a&&i==="none")return!0;let d=Jo(
r)[0]?.[3]||1,M=e.reduce((G,K)=>G*Number(K.opacity),d),D=e.some(({filter:G})=>Kr(G,"blur")>yS||Kr(G,"opacity")<$a);return M<
$a||D||t.height<xS}function Ua(t){let o=b(t);if(!Ha(t))return o;let{backgroundColor:e,backgroundClip:r,backgroundSize:n}=o;
return{backgroundImage:"none",backgroundColor:e,backgroundClip:r,backgroundSize:n}}function _s(t,o){let{webkitTextFillColor:e,
textShadow:r,webkitTextStrokeWidth:n}=b(o),[s]=Jo(e),i=f(o,G=>tr(Ua(G))),a=i?os(Ua(i)):[wS];if(!s||!a.length||!a.every(G=>xf(
G,s)))return!1;let d=i??document.documentElement;if(!(!!i||!b(d).colorScheme.includes("dark"))||r!=="none"||parseFloat(n)||
o.closest("svg"))return!1;let D=G=>Ro(l(G),t,t.height)&&(G.matches("img, video, canvas, svg, iframe")||G!==i&&tr(Ua(G))||
["::before","::after"].some(K=>tr(w(G,K))));return(!!i||window===top)&&!p(d).some(D)}function nd(t,o){for(let e of V(o)){
if(Gt(e))return!1;let[,r,n]=SS.exec(b(e).maskImage)??[];if(r&&t.top>=l(e).top+Number(r)*(n==="%"?l(e).height/100:1))return!0}
return!1}function Sn(){let t=[document.documentElement,document.body].map(o=>o&&b(o).overflowY);return/hidden|clip/.test(t.find(o=>o!==
"visible")??"")}var ES=t=>t.matches("dialog, [role=dialog], [role=alertdialog], [role=menu], [role=listbox], [class*=mod\
al i]")&&!Et(t)&&t.checkVisibility({visibilityProperty:!0})&&!!f(t,lt),sd=vt(()=>{if(frameElement?.getAttribute("scrolli\
ng")==="no")return!0;let t=[window,document,document.documentElement,document.body].some(fs),o=!!document.body&&Gt(document.
body);return Sn()&&!t&&!o&&!ot().some(ES)}),ks=(t,o)=>!Uo(t,ho())&&sd()&&!f(o,e=>!Et(e)&&(Gt(e)||fs(e))),id=()=>sd()&&[document.
documentElement,document.body].some(t=>t?.scrollHeight>ho().bottom+1);var cd=20,TS=4,vS=12,Is=t=>Jo(t.backgroundColor).some(Qn)||os(t).length>0||Kr(t.backdropFilter,"blur")>vS;function ja(t){
let o=b(t);return ed(t)?!0:t.localName!=="rect"?Is(o):Jo(o.fill).some(Qn)&&o.fillOpacity==="1"}var Tn=t=>!!f(t,o=>b(o).opacity!==
"1"||b(o).mixBlendMode!=="normal"),Ga=j(t=>["::before","::after"].flatMap(o=>{let e=w(t,o);if(e.content==="none"||e.inset!==
"0px"||e.position!=="absolute")return[];let r=e.display!=="none"&&e.visibility==="visible"&&e.opacity==="1",n=parseFloat(
e.width)>=t.clientWidth-1&&parseFloat(e.height)>=t.clientHeight-1;return r&&n&&qa(e)&&e.mixBlendMode==="normal"&&Is(e)?[
{side:o,level:Number(e.zIndex)||0}]:[]})),qa=t=>[t.transform,t.scale,t.translate,t.clipPath,t.maskImage,t.filter].every(
o=>o==="none");function AS(t,o){let e=V(o);return e.some((r,n)=>{if(t===l(r)||b(r).position==="static"||!Ga(r).length)return!1;
let s=e.slice(0,n).filter(M=>{let D=b(M);return D.position!=="static"||D.zIndex!=="auto"||!qa(D)}),i=Math.max(0,...s.map(
En)),a=Ga(r).some(({side:M,level:D})=>D>i||D===i&&(M==="::after"||!s.length)),d=!s.some(M=>M.matches(":modal, :popover-o\
pen"))&&!Gt(r);return a&&d&&Ro(l(r),t)&&!Tn(r)})}function ld({left:t,right:o,top:e,bottom:r}){if(Sn())return{left:t,right:o,
top:e,bottom:r};let{scrollHeight:n,scrollWidth:s}=document.documentElement,[i,a,d]=[ho(),yt.scrollX(),yt.scrollY()];return ce(
i,{left:t+a-Math.max(0,s-i.right),right:o+a,top:e+d-Math.max(0,n-i.bottom),bottom:r+d})}function CS(t,o){let e=V(o).some(
n=>!C(n,t)&&Number(b(n).zIndex)<0),r=!Et(t)&&Is(b(t));return(e&&r||Ga(t).length>0)&&!Tn(t)}var ar=(t,o)=>RS(t,o)||_S(t,o)||
kS(t,o)||AS(t,o)||MS(t,o)||DS(o);function RS(t,o){let e=Ro(ho(),t)?jt(Rt(t)):null;if(!e||C(o,e))return!1;if(C(e,o))return CS(
e,o)&&!ad(o,t);let r=V(e).filter(M=>!C(M,o)),n=f(o,M=>aa(M)||b(M).position==="fixed"),s=!!n&&!aa(n),i=r.some(M=>/fixed|sticky/.
test(b(M).position)),a=!s&&(i||!C(n??document.documentElement,e)),d=M=>a&&Ro(l(M),ho(),cd)||!(a&&n)&&Ro(l(M),a?ld(t):t);
return r.some(M=>d(M)&&ja(M)&&!Tn(M))&&!ad(o,t)}function ad(t,o){if(b(t).pointerEvents!=="none")return!1;let e=t.animate(
{pointerEvents:["auto","auto"]},{fill:"both"}),r=b(t).pointerEvents==="none"||!!f(t,"[inert]")||C(t,jt(Rt(o)));return e.
cancel(),r}function LS(t){if(!lt(t))return!1;let o=b(t),e=o.clip==="auto"&&t.checkVisibility({visibilityProperty:!0});return qa(
o)&&e&&ja(t)&&!Tn(t)}var fd=j(t=>Y(t).filter(LS)),NS=t=>b(t).position==="fixed"&&b(t).pointerEvents==="none",En=t=>Number(
b(t).zIndex)||0;function _S(t,o){let[e,r]=[0,!1];for(let n of V(o)){let s=I(n);if(!s||Gt(n)||b(n).position==="sticky"||(r||=
b(n).position==="fixed",n.matches(":modal, :popover-open")))return!1;e=Math.max(e,En(n));let i=d=>En(d)>e||En(d)===e&&!!(n.
compareDocumentPosition(d)&Node.DOCUMENT_POSITION_FOLLOWING),a=d=>{let M=ce(l(d),rn(d));return r?NS(d)&&Ro(M,t):b(d).position!==
"fixed"?Ro(M,t):Ro(M,ho(),cd)||!f(o,Gt)&&Ro(M,ld(t))};if(fd(s).some(d=>d!==n&&a(d)&&i(d)))return!0}return!1}var kS=(t,o)=>t!==
l(o)&&!Gt(o)&&fd(o).some(e=>En(e)>=0&&b(e).position==="absolute"&&Ro(ce(l(e),rn(e)),t)),IS=j(t=>it(t,"rect").filter(o=>{
if(b(o).pointerEvents!=="none"||o.closest("defs, clipPath, mask, pattern, symbol"))return!1;let e=f(o,n=>b(n).clipPath!==
"none"||b(n).maskImage!=="none");return o instanceof SVGGraphicsElement&&o.getScreenCTM()?.b===0&&!e&&b(o).visibility===
"visible"&&ja(o)&&!Tn(o)}));function MS(t,o){let e=o instanceof SVGElement&&f(o,"svg"),r=n=>!!(o.compareDocumentPosition(
n)&Node.DOCUMENT_POSITION_FOLLOWING)&&Ro(l(n),t);return!!e&&IS(e).some(r)}var PS=vt(()=>it(document,"dialog:modal").find(
t=>{let o=w(t,"::backdrop");return o.opacity==="1"&&Is(o)})),DS=t=>!!PS()&&!f(t,o=>o.matches(":modal, :popover-open"));function vn(t){
if(!ar(l(t),t))return!1;let o=Ho(t),e=V(o).filter(r=>!C(r,t));return!t.labels||e.some(r=>l(r).height>TS*l(t).height)}var pe="\u22EF",FS=.4,BS=2,ud=60,WS=/^[\s+(]*\d+\)?( \d+){2,}\s*$/;function Ka(t,o){let{left:e,right:r,top:n,bottom:s}=ce(
t,o);return r-e>=Math.min(BS,t.width)&&s-n>=FS*t.height}var HS=t=>b(t).transform.startsWith("matrix3d");function $S({left:t,
top:o,width:e,height:r},n){let s=Math.ceil(e/ud);return Array.from({length:s},(a,d)=>t+d*e/s).some(a=>ar(new DOMRect(a,o,
e/s,r),n))}function US(t){if(!WS.test(t.data))return!1;let o=[...t.data.matchAll(/\d/g)].map(({index:n})=>nr(t,n,n+1)[0]),
[e,r]=[o[0],o.at(-1)];return!!e&&!!r&&rt(e,r)&&r.left<e.left}function VS(t,o){if(b(o).direction==="rtl"&&US(t))return pe;
let[e,r]=[en(o),t.data.trim()?nr(t):[]],n=D=>!Ka(D,e)||[ks,ar,_s,rd,nd].some(G=>G(D,o));if(t.data.trim()&&!r.length&&!l(
o).height&&f(o,HS)||r.length&&r.every(n))return pe;let s=r.every(D=>Ka(D,e)&&D.left>=e.left&&D.right<=e.right),a=(r.length>
1||r[0]?.width>ud)&&r.some(D=>$S(D,o));if(s&&!a)return Xr(t,o);let d=D=>Ka(D,e)&&!(a&&ar(D,o));return t.data.replace(/\p{Lo}|[^\s\p{Lo}]+/gu,
(D,G)=>nr(t,G,G+D.length).some(d)?D:pe).replace(/\s+/g," ")}var pd=j(t=>no(t)?_e(t).trim()&&pe:xo(t,pd,VS));function De(t){
let o=t.map(e=>Ft(pd(e))).join(`
`);return!o.includes(pe)||o===t.map(c).join(`
`)?null:o.replace(/⋯(\s*⋯)+/g,pe)}var dd={recognises:Ce,value:t=>(Ce(t)?.boxes??[]).map(o=>o.value).join("")};var GS=t=>it(t,Ht.codeLine).sort((o,e)=>l(o).top-l(e).top).map(o=>o.textContent).join(`
`),md={recognises:W("editor"),value(t){return gt(t)?Eo(t):t.matches(Ht.codeEditor)?GS(t):tt(t,o=>X(o,z.placeholder)&&!o.
isContentEditable)}};var hd={period:/period|meridiem|am.?pm/,year:/year/,month:/month/,day:/day/,hour:/hour/,minute:/minute/,second:/second/},
jS={9999:"year",28:"day",29:"day",30:"day",31:"day",23:"hour",59:"minute"},qS=/^(date|time|datetime-local)$/,bd=t=>(U(t,
"input")?t.value:c(t)).replace(/\p{Cf}/gu,"");function KS(t){let o=(y(t,"data-type")||y(t,"aria-label").split(",")[0]).toLowerCase(),
e=Object.keys(hd).find(r=>hd[r].test(o));return e||(/^[ap]m$/i.test(bd(t))?"period":jS[y(t,"aria-valuemax")]??"")}function Ms(t){
let o=uo(t),e=o.map(KS);return e.map((r,n)=>r==="minute"&&e[n-1]==="minute"?"second":r||y(o[n],"aria-valuemax")!=="12"?r:
e[n+1]==="minute"?"hour":"month")}var gd=t=>t.flatMap(o=>/^(year|month|day)$/.test(o)?o[0]:[]).join("");function Od(t){return uo(
t).length?gd(Ms(t)):!U(t,"input")||!qS.test(t.type)?null:gd(new Intl.DateTimeFormat().formatToParts().map(o=>o.type))}function zS({
hour:t,minute:o,second:e,period:r}){let n=/^p/i.test(r??"")?1:0;return[r?String(Number(t)%12+12*n).padStart(2,"0"):t,o,...e?
[e]:[]].join(":")}var wd={recognises:t=>uo(t).length>0,value(t){let o=uo(t).map(a=>bd(a).replace(/^\d$/,"0$&"));if(!o.some(
a=>/\d/.test(a)))return"";let e=Ms(t),r=e.every((a,d)=>a&&(a==="period"?/^[ap]/i:/^\d+$/).test(o[d])),n=Object.fromEntries(
e.map((a,d)=>[a,o[d]])),s=n.year&&n.month&&n.day&&`${n.year}-${n.month}-${n.day}`,i=n.hour&&n.minute&&zS(n);return r&&(s||
i)?[s,i].filter(Boolean).join("T"):o.join(" ")}};var XS=40,za=new h;function xd(t){let o=p(I(t)??t);if(o.length>XS||o.some(n=>n.localName==="canvas"))return null;let e=l(
o[0]),r=n=>[n.left-e.left,n.top-e.top,n.width,n.height];return o.flatMap(n=>[...r(l(n)),...Ea(n)]).join()}function yd(t){
let o=za.get(t);return!o||o.value===Eo(t)||o.looks!==xd(t)?!1:!I(t)?.getAnimations({subtree:!0}).length}function Sd(){st(
["keydown"],t=>{let[o]=t.composedPath();!H(o)||!o.matches("[role=slider]:not(input)")||za.has(o)||xt(()=>{let e=xd(o);e&&
za.set(o,{value:Eo(o),looks:e})})})}function Ed(t){if(k(t)!=="slider")return null;let[o,e]=gt(t)?[y(t,"min")||"0",y(t,"m\
ax")||"100"]:[y(t,"aria-valuemin"),y(t,"aria-valuemax")];return parseFloat(o)<=parseFloat(e)?[parseFloat(o),parseFloat(e)]:
null}var Td={recognises:t=>k(t)==="slider"&&(!gt(t)||$o(t)!==t),value:Eo};var Xa={recognises:t=>t.matches("input[role=combobox][aria-haspopup=dialog]")||W("field","slider")(t)&&!le(t),value:Eo},
vd={recognises:t=>t.localName==="input"&&/^(text|search|email)$/.test(t.type??"")&&(t.matches("[aria-autocomplete=list],\
 [aria-autocomplete=both]")||[t,I(t)??t].some(o=>X(o,z.typeAhead)))&&Xa.recognises(t),value:Eo},Ad={recognises:t=>t.list,
value:Eo};var YS={"native list":uu,"option group":Ep,toggle:wp,segments:wd,"code boxes":dd,editor:md,slider:Td,suggestions:Ad,"typ\
e-ahead":vd,field:Xa,popup:_a},Cd=Object.entries(YS),Ps=t=>Cd.find(([,o])=>o.recognises(t))?.[0]??"popup";function Ya(t,o){
return Cd.find(([,r])=>r[t]&&r.recognises(o))?.[1][t]??_a[t]}var de=t=>Ya("value",t)(t),Ja=t=>Ya("choices",t)(t),oe=t=>Ya(
"checked",t)(t);var JS=/^(?:[\p{L}.:]{1,4}\s?)?[\p{Sc}\s-]*\d[\d.,'\s-]*(?:[\p{Sc}%]|\p{Lu}{3}|kr\.?|zł)?$/u,ZS=2,Rd=t=>b(t).textDecorationLine.
includes("line-through"),me=t=>Rd(t)&&JS.test(c(t))&&V(I(t),ZS).some(o=>/\d/.test(tt(o,Rd)));var QS=W("image","frame");function Za(t){let o=Hp(t),e=fe(t)&&Ps(t)!=="option group";if(e&&La(t))return"";let r=Rr(t),n=s=>me(
s)||o.includes(s)||e&&r(s);return/\d/.test(c(t))||e||o.length?tt(t,n):c(t)}function tE(t){if(c(t))return!1;let o=n=>n.matches(
"img, video, iframe")&&l(n).width>1&&N(n),e=n=>(P(n)||r(n))&&N(n),r=n=>QS(n)||n.matches("svg, canvas, video")||n!==t&&b(
n).backgroundImage.includes("url(");return F(t)?!!t.isContentEditable&&p(t).some(o):p(t).some(e)}function he(t){let o=k(
t)??"text",e=de(t),r=le(t)&&!e?Np(t):"",n=Object.entries({checked:oe(t)===null?null:Cr(t),selected:Jr(t),enabled:If(t),invalid:Pf(
t),expanded:is(t),required:Df(t),read_only:Ff(t)});return{role:o,name:P(t)||o==="image"?et(t):y(t,"aria-label"),text:y(t,
"aria-valuetext")||r||Za(t),value:r?null:e,choices:Ja(t),focused:dt()===t,is_draft:Rp(t),leads_here:Bf(t),is_belied:fu(t)||
yd(t),date_order:Od(t),has_wordless_content:tE(t)||U(t,"input")&&t.validity.badInput,...Object.fromEntries(n.map(([s,i])=>[
s,i?.value??null])),basis:Object.fromEntries(n.flatMap(([s,i])=>i?.basis?[[s,i.basis]]:[]))}}function cr(t){let o=oe(t);
return o!==null?String(o):t.matches("select, [type=file]")?Ja(t).join(", "):String(de(t))}var oE=600,eE=3,rE=160,Qa=W("row","item","card","option"),ge=t=>Y(t).flatMap(o=>k(o)?o:ge(o)).filter(W("cell"));function St(t){
let o=k(t)==="row"?ge(t).filter(N):[];if(o.length)return o;let e=Y(t).filter(N);return e.length===1&&k(e[0])!=="cell"&&!nt(
e[0])?St(e[0]):e}var Fs=t=>t.length>1&&t.every(o=>rt(l(o),l(t[0]))),Nd=t=>Y(t).flatMap(o=>b(o).display==="contents"?Nd(o):
o.checkVisibility()&&!lt(o)?[o]:[]),nE=t=>!c(t).includes(`
`)&&!p(t).some(o=>P(o)&&c(o)!==c(t)),sE=t=>[t.previousElementSibling,t.nextElementSibling].some(o=>o?.className===t.className&&
b(o).display===b(t).display),iE=j(t=>{if(!b(t).display.endsWith("grid")||Et(t)||f(t,Qa))return[];if(sE(t))return[];let o=Nd(
t),e=[];for(let s of o){let i=e.at(-1),a=i?.at(-1);i&&a&&l(s).left>l(a).left?i.push(s):e.push([s])}let r=e.filter(s=>s.length>=
eE),n=o.filter(nE).length>o.length/2&&!o.some(s=>Qa(s)||l(s).height>rE);return r.length>1&&n?r:[]}),aE=j(t=>{let o=Y(t).
filter(r=>k(r)==="list"&&N(r)),e=(r,n)=>Fs(St(r))&&St(r).length===St(o[0]).length&&St(r).every((s,i)=>Math.abs(l(s).left-
l(St(o[0])[i]).left)<1)&&(n===0||!rt(l(r),l(o[n-1])));return o.length>1&&o.every(e)?o:[]}),Ds=t=>[...iE(t),...aE(t).map(
o=>[o])];function Bs(t){let o=f(t,W("row","card")),e=f(I(t),r=>r===o||Ds(r).length);return(e&&Ds(e).find(r=>r.some(n=>C(
n,t))))??null}function _d(t){let o=t.flatMap(p),e=o.find(i=>Ds(i).length);if(!e||o.some(i=>Qa(i)&&N(i)&&!C(e,i)))return null;
let r=Ds(e),[n,...s]=r.map(i=>i.length>1?i:St(i[0]));return Ws(n,s)?r.slice(1):r}var Ld=t=>p(t).filter(nt).every(o=>Number(
b(o).fontWeight)>=oE),cE=t=>!!t&&/^\P{L}*\d\P{L}*$/u.test(c(t));function Ws(t,o){let e=t.filter(c),r=i=>F(i)&&k(i)!=="ch\
eckbox"||bt(i);return e.some(i=>/\d/.test(c(i))||p(i).some(r))||!Fs(e)||!o.length?!1:e.every(Ld)&&!o.some(i=>i.every(Ld))||
t.some((i,a)=>c(i)&&o.every(d=>cE(d[a])))}var lE=80,kd=20,fE=10,Id=10,uE=4,Md=t=>l(t).height<=lE&&Fs(St(t)),Hs=(t,o)=>Math.abs(t-o)<=kd;function tc(t,o){let[e,r]=[
l(t),l(o)];if(rt(e,r)||!Hs(e.left,r.left)||!Hs(e.right,r.right)||!Md(o))return!1;let[n,s]=[t,o].map(a=>St(a).map(d=>l(d).
left)),i=n.slice(1).filter(a=>s.slice(1).some(d=>Hs(d,a)));return i.length>0&&2*i.length>=Math.max(n.length,s.length)-1}
function Pd(t,o){return C(t,o)||l(t).width<l(o).width-kd?!1:tc(o,t)||Y(t).slice(0,uE).some(e=>Pd(e,o))}var oc=t=>I(V(t,Id).
at(-1)??t)??t,pE=t=>V(t,Id).some(o=>Y(I(o)??o).some(e=>Pd(e,t)));function Fe(t){return V(t,fE).filter(e=>Y(e).length>1).
findLast(e=>Md(e)&&pE(e))??null}function Dd(t){let[o,...e]=St(t).map(r=>l(r).width);return e.every(r=>Hs(r,o))}var dE=4,nc=12,Nr=2,An=W("table"),mE=W("row"),ec=vt(()=>ot().filter(t=>An(t)&&!Ot(t))),jo=j(t=>p(t).filter(o=>mE(o)&&f(o,
An)===t&&N(o))),sc=(t,o)=>o.left<=t.right+Nr&&o.right>=t.left-Nr&&Math.abs(o.top-t.top)<=Nr&&Math.abs(o.bottom-t.bottom)<=
Nr,hE=(t,o)=>!C(t,o)&&!C(o,t)&&Math.abs(l(t).top-l(o).top)<=nc&&jo(t).length>1&&jo(t).length===jo(o).length&&jo(t).every(
(e,r)=>sc(l(e),l(jo(o)[r]))),rc=j(t=>{let o=new u([t]);for(let e of o)for(let r of ec())hE(e,r)&&o.add(r);return ec().filter(
e=>o.has(e))});function Fd(t,o){let e=rc(o),r=e.length>1?jo(o).indexOf(t):-1;return r<0?[t]:e.map(n=>jo(n)[r])}var Bd=t=>t.
matches("thead th, thead td, [role=columnheader]")||gE(t),gE=t=>t.localName==="th"&&!t.parentElement?.querySelector(":sc\
ope > td"),Cn=t=>An(t)&&jo(t).length>0&&jo(t).every(o=>St(o).every(Bd)),bE=(t,o)=>Math.abs(l(t).left-l(o).left)<=Nr;function OE(t,o){
let[e]=Rt(l(o));return l(t).left<e&&e<l(t).right}function wE(t,o){let e=p(o).filter(i=>!Ot(i)),r=e.find(An);if(r){let i=jo(
r).some(a=>l(a).height>Nr&&St(a).some(Bd));return bE(r,t)&&l(r).top-l(o).top<=nc&&!i}let n=St(jo(t).at(-1)??t),s=i=>i.length===
n.length&&i.every((a,d)=>OE(a,n[d]));return n.length>1&&e.some(i=>c(i)&&s(St(i)))}var xE=j(t=>{if(!Cn(t))return null;let o=V(
t,dE).flatMap(r=>Tt(r,1)).find(H);return o&&Math.abs(l(o).top-l(t).bottom)<=nc&&wE(t,o)?o:null});function yE(t){let o=xE(
t);return o?[t,p(o).find(An)??o]:[t]}function be(t){let o=ec().map(yE).find(e=>e.length>1&&e.includes(t));return o||(rc(
t).length>1?rc(t):[t])}var SE=7,ac=W("row"),ic=t=>y(t,"aria-rowindex")||y(t,"row-index"),EE=j(t=>{let o=p(t).filter(e=>ac(e)&&N(e));return m.groupBy(
o,e=>f(e,W("table"))===t?ic(e):"")});function zt(t){let o=ac(t)?f(t,W("table")):null;return(o&&ic(t)?EE(o).get(ic(t)):null)??
(o?Fd(t,o):[t])}function Wd(t){let o=Y(t),e=s=>k(s)===k(t)&&Y(s)[0]?.localName===o[0].localName,n=(k(t)==="item"||fo(t)===
"treeitem")&&!nt(t)?o.filter(s=>!p(s).some(e)):o;return n.length&&n.length<o.length?n:null}function Hd(t){let o=n=>sc(l(
t),l(n)),e=V(t,SE).at(-1)??t,r=e.parentElement===document.body?document.body:e;return[...zt(t),...p(r).filter(n=>ac(n)&&
o(n)&&N(n))]}var TE=3,$s=W("row"),cc=W("row","item","card","option"),vE=W("table","list","dialog","form"),Xt=t=>`${t.localName}.${t.classList[0]??
""}`,Fo=j(t=>{let o=I(t);if(!o)return[];let e=s=>Y(s)[0]?.localName,[r,n]=[Xt(t),e(t)];return Y(o).filter(s=>Xt(s)===r&&
e(s)===n&&!Ot(s))}),ee=t=>Fo(t).length>1,lr=t=>p(t).some(o=>o!==t&&(P(o)||o.onclick)),Vd=t=>ee(t)&&lr(t),AE=t=>Bt(t)&&b(
t).display!=="inline-block"||k(t)==="cell",Gd=(t,o)=>c(t)!==c(o)||lr(t),CE=(t,o,e)=>X(t,e==="card"?z.card:z.holder)&&(Gd(
t,o)||ee(t));function RE(t,o){let e=Fo(t).filter(n=>n!==t);if(!e.length)return!1;let r=n=>k(n)==="card"||X(n,z.card);return o===
"card"&&f(I(t),r)?!1:lr(t)||e.some(lr)||!rt(l(t),l(e[0]))}var $d=t=>ts(b(t))&&!bt(t)&&!!tt(t,P),LE=t=>$d(t)&&Y(I(t)??t).
some(o=>$d(o)&&lr(o)&&b(o).padding===b(t).padding&&(l(o).left>l(t).right||l(o).right<l(t).left)),NE=(t,o)=>!o||!lr(o)&&lr(
t)&&!LE(o)&&l(t).height<TE*l(o).height&&!p(t).some(Vd),_E=(t,o)=>Y(t).some(e=>C(e,o)&&Vd(e)),kE=t=>vE(t)||t.localName===
"main";function IE(t,o){let e=null;for(let r of V(t)){if(cc(r))return r;if(kE(r))return e??(k(r)==="form"?r:null);if(!AE(
r)){if(CE(r,t,o))return r;if(Gd(r,t)){if(RE(r,o))return e&&_E(r,t)?e:r;if(NE(r,e)&&(e=r),r.localName==="section")break}}}
return e}function qo(t,o){let e=o==="row"?f(t,$s):null;if(e)return e;let r=IE(t,o);return o==="row"&&r&&!cc(r)?ME(r,t):r}
function ME(t,o){let e=Fe(o);return!e||!C(e,t)?t:c(t)===c(o)&&!p(t).some(n=>bt(n)&&N(n))||!Dd(e)?e:t}var Oe=t=>t.matches(
"th, [role=columnheader]");function PE(t){let o=I(t);return!!o&&k(o)!=="table"&&X(o,z.notData)&&p(o).some(Oe)}function DE(t){
if(Vu.test(c(t))&&Fo(t).length<=2)return!1;if(!$s(t))return!X(t,z.notData);let o=ge(t);return t.closest("thead, tfoot")||
PE(t)||o.length&&o.every(Oe)?!1:!(o.length===1&&(o[0].colSpan??1)>1)&&!o.some(r=>r.matches("[role=columnheader]"))}function Us(t){
if(f(t,r=>X(r,z.skeleton)&&!c(r)||r.matches("[aria-busy=true]")))return!0;if(c(t))return FE(c(t));let e=r=>P(r)||r.matches(
"img, canvas, video, iframe")||b(r).backgroundImage.includes("url(");return!p(t).some(e)}var FE=t=>t.split(`
`).every(o=>gs.test(o));function jd(t){let o=f(t,W("table")),e=Number(t.getAttribute("aria-setsize")??o?.getAttribute("a\
ria-rowcount")??0);if(!e)return!1;let r=t.hasAttribute("aria-setsize")||!o?Fo(t).length:BE(o);return e<0||e>r}var BE=j(t=>new u(
p(t).filter($s).map(o=>zt(o)[0])).size);function Rn(t){let o=new u(t);return t.filter(e=>!f(I(e),r=>o.has(r)))}function WE(t,o){
let e=i=>!Bt(i)&&c(i)&&!o.includes(i)&&!ht(i)&&!X(i,z.notData),r=t.filter(i=>N(i)&&e(i)&&Fo(i)[0]===i).map(i=>Fo(i).filter(
e)),n=r.find(i=>i.length>1),s=n?.length===2?r.find(i=>i!==n&&i.length>1&&C(n[1],i[0])):null;return n&&s&&Ws(St(n[0]),s.map(
St))?s:n??r.find(i=>Y(i[0]).length>1)??[]}function lc(t,o){if(t.length===2&&be(t[0])[1]===t[1]&&Cn(t[0]))return lc([t[1]],
o);let e=t.flatMap(p).filter(n=>t.length>1||n!==t[0]||k(n)!==o),r=[W(o),n=>o==="card"&&X(n,z.card),n=>cc(n)&&n.localName!==
"option",n=>X(n,z.holder)&&!t.includes(n)];for(let n of r){let s=e.filter(n);if(s.length)return Ud(Rn(s.filter(N)).filter(
DE),o)}return t[0]===document.documentElement||e.some(n=>n.matches("table, ul, ol"))?[]:Ud(WE(e,t),o)}function Ud(t,o){let[
e,...r]=t;return o==="row"&&e&&!$s(e)&&Ws(St(e),r.map(St))?r:t}function _r(t){let o=io(t);if(!o)return null;let[e]=o,r=he(e);o.length>1&&(r.text=o.map(Za).join(`
`));let n=qo(e,"item"),s=l(J(e)),a=!!r.value&&(Va(e)||at(e)&&_s(s,e))?pe:null;return{element:r,painted:r.value===null?De(
o):a,widget:Ps(e),password:e.type==="password",native:gt(e)||e.localName==="option"?e.type??"option":null,hidden:$o(e)!==
e,has_double:!!sn(e),placeholder:y(e,"placeholder"),bounds:Ed(e),readonly:!!e.readOnly,segments:uo(e).map((d,M)=>[Z(d),Ms(
e)[M]]),options:No(e).map(d=>[d.label,!d.matches(":disabled")]),values:No(e).map(d=>d.value),out_of_reach:s.height>0&&ks(
s,J(e)),context:n?mt(c(n)):""}}var Vs=class{constructor(o){this.loading=o}before=null;lines=[];invalid=new u;hash="";typedIn=null;press=null;view=null;filled=!1;lost=null;reverted=[];readsTooltips=!1;changes=new u;touched=new u;frames=[];left=new u;errors=[];leaving=!1;blocked=!1;upload=null;rewritten=new O;activity=0;timers=new m;reading=0;awaitsFrame=!1;busyAt=0;postedAt=-1/0;handedOverAt=-1/0;settled=!1;activityTold=0;framesTold=0},
B=new Vs(!0);function qd(){B=new Vs(!1)}var so=j(t=>t.normalize("NFKC").toUpperCase().toLowerCase().replace(/[^\p{L}\p{N}]+/gu,"")),HE=t=>t.normalize("NFKC").replace(
/[\s\ufe0f]+/g,"");function kt(t){let o=t.split(/[^\p{L}\p{N}\p{M}]+/u).map(so).filter(Boolean),e=o.length?so:HE,r=e(t),
n=o.length?o:[r];return{hasWords(s){let i=e(s);return n.every(a=>i.includes(a))},isIn:s=>e(s).includes(r),is:s=>e(s)===r}}
var $E=vt(()=>{let t=new u;for(let o of ot()){if(!(eo(o)||o.localName==="slot")&&!zr(o)&&!Ne().has(o))continue;let r=o;for(;r&&
!t.has(r);r=I(r))t.add(r)}return t});function UE(t,o){let e=[...Po(o)].filter(Ut).map(r=>r.data);return t.isIn(e.join(""))&&
Sr(o)}function Yt(t,o){let e=[],r=n=>{if(Qe(n)||!$E().has(n)&&!t.hasWords(n.textContent))return!1;let s=n.localName!=="s\
elect"&&Y(n).filter(r).length>0,i=(!s||UE(t,n))&&t.isIn(c(n));return i&&e.push(n),i||s};return o.forEach(r),e}var Kd=new O;function Gs(t,o){if(Kd.has(t))throw new S("cuelog has wrapped one native twice.");let e=new v(t,o);return Kd.
add(e),e}function ut(t,o,e){let r=t?.[o];!t||typeof r!="function"||(t[o]=Gs(r,{apply:(n,s,i)=>e(()=>Reflect.apply(n,s,i),
i,s)}))}function js(t,o){let e=window[t];if(typeof e!="function")return;let r=Gs(e,{construct:(n,s,i)=>o(()=>Reflect.construct(
n,s,i),s)});e.prototype.constructor=r,window[t]=r}function qs(t,o,e){let r=Object.getOwnPropertyDescriptor(t,o);r?.configurable&&
Object.defineProperty(t,o,{...r,set(n){e(this,n,()=>r.get?.call(this)),r.set?.call(this,n)}})}function zd(t,o,e){let r=Object.
getOwnPropertyDescriptor(t,o);if(!r?.configurable||!r.get)return;let n=Gs(r.get,{apply(s,i){let a=Reflect.apply(s,i,[]);
return e(i,a),a}});Object.defineProperty(t,o,{...r,get:n})}function Xd(t,o,e){let r=Object.getOwnPropertyDescriptor(t,o);
if(!r?.configurable||!r.get)return;let n=Gs(r.get,{apply:(s,i)=>e(Reflect.apply(s,i,[]))});Object.defineProperty(t,o,{...r,
get:n})}var Yd={subtree:!0,childList:!0,attributes:!0,characterData:!0,attributeOldValue:!0,characterDataOldValue:!0},Jd=()=>{},
Zd=[];function VE({type:t,target:o,attributeName:e,oldValue:r}){return t==="childList"?!0:r!==(H(o)?o.getAttribute(e??""):
o.nodeValue)}function Qd(t){let o=t.filter(VE);o.length&&Jd(o)}var Ks=new MutationObserver(Qd),Ln=()=>Qd(Ks.takeRecords());
function zs(){Ks.takeRecords()}function tm(t){Jd=t,Ks.observe(document,Yd),ut(Element.prototype,"attachShadow",o=>{let e=o();
return e.mode==="closed"&&af(e),Ks.observe(e,Yd),Zd.push(new L(e)),e})}var we=()=>Zd.flatMap(t=>t.deref()??[]);function Ys(){return[document.body,...we().flatMap(e=>[...e.children]).filter(e=>e.checkVisibility())].flatMap(e=>(e?.innerText??
"").split(/[\n\t]/)).map(e=>e.trim()).filter(Boolean)}function om(t,o,e){let r=[];for(let n=400;n>0&&(o+=e)in t;n-=t[o].
length)r.push(t[o]);return e>0?r.join(`
`).slice(0,400):r.reverse().join(`
`).slice(-400)}function Xs(t,o,e,r){let n=new u(o),s=[];for(let[i,a]of t.entries()){if(s.length===e)break;n.has(a)||!r(a)||
(n.add(a),s.push([om(t,i,-1),a,om(t,i,1)]))}return s}var uc=()=>[document,...we()].flatMap(t=>it(t,`[aria-invalid], :use\
r-invalid, ${Ht.invalid}`)).filter(Mf);function em(){let t=dt();B.lines=Ys(),B.before=new u(B.lines),B.invalid=new u(xt(
uc)),B.hash=location.hash,B.typedIn=t?.matches("input, textarea")?t:null}function Js(t){if(B.settled=!0,!B.before||!B.changes.
has("dom"))return[document.title,[],[]];let[o,e]=[B.lines,Ys()],r=n=>n.length<5e3;return[document.title,Xs(e,o,t,r),Xs(o,
e,t,r)]}function rm(t){let o=kt(t);return Xs(B.lines,Ys(),40,e=>o.isIn(e))}function Zs(t){let o=dt(),e=t?[o?.selectionStart,
o?.selectionEnd,String(getSelection()).length,getSelection()?.focusOffset]:[];return{byKey:t,focused:o,place:[yt.scrollX(),
yt.scrollY(),...e].join()}}function nm(t){let o=Zs(t.byKey);return o.place!==t.place||t.byKey&&o.focused!==t.focused}function sm(){
let t=it(document,"img, canvas, video, embed, iframe, [style*='url(']");return Xs(Ys(),B.lines,1,e=>!/\b(no|0)\b/i.test(
e)).length>0||t.some(e=>f(e,r=>B.rewritten.has(r)))}var qE=/\d|^[:«_]|[=+/]|[a-z][A-Z]{2}|[b-df-hj-np-tv-xz]{6}/,KE=/^[:«_]r/,zE=/^[a-z_-]{1,20}$/i,Bo=j(t=>{if(P(t)||!t.firstElementChild||
t.localName==="form")return[];let o=it(t,"input[type=radio], [role=radio]");return new u(o.map(e=>y(e,"name"))).size===1?
o:[]});function mc(t){let o=y(t,"href");if(!U(t,"a")||/^(#!?|javascript:.*|)$/i.test(o)||!/^https?:/.test(t.protocol))return"";
let e=[...new T(t.href).searchParams].map(([n,s])=>`/?${n}=/${zE.test(s)?s:"*"}`),r=o.startsWith("#")?"":t.pathname+e.join(
"");return t.origin===location.origin?r+t.hash:r.length>1?`elsewhere:${r}`:""}var XE=t=>gt(t)&&t.name&&(t.type==="hidden"||
!N(t));function YE(t){if(t.hasAttribute("name"))return y(t,"name");if(Bo(t).length)return y(Bo(t)[0],"name");if(!F(t)&&!t.
matches("[aria-haspopup=listbox]"))return"";let o=[t.previousElementSibling,t.nextElementSibling].filter(H).filter(XE),e=o.
length===1?y(o[0],"name"):"";return/csrf|token/i.test(e)?"":e}var Nn=t=>t.replace(/(?<=.)[-_]/g,"").toLowerCase(),pc=(t,o)=>o.
test(t)?"":t,co=j(t=>{let o=JE(t);return o?{...dc(o),...dc(t)}:dc(t)});function JE(t){let{host:o}=t.getRootNode();return o&&
P(t)&&p(o).filter(P).length===1?o:null}function dc(t){if(!t.attributes.length&&!Bo(t).length)return{};let o=t.matches("b\
utton, input[type=checkbox], input[type=radio]")&&t.value!=="on",e={testid:xr.map(r=>y(t,r)).find(Boolean)??"",id:pc(y(t,
"id"),qE),name:pc(YE(t),KE),value:o?y(t,"value"):"",href:mc(t),autocomplete:pc(y(t,"autocomplete"),/^(on|off|no\w*|false)$/)};
return Object.fromEntries(Object.entries(e).filter(([,r])=>r&&r.length<=200))}function Be(t){let o=k(t);return Bo(t).length?
"radios":o==="button"?t.form&&/^(submit|image)$/.test(t.type??"")?"submit":"button":o==="editor"||t.localName==="textare\
a"?"textarea":o==="field"&&U(t,"input")?t.type:o==="switch"?"checkbox":o??""}var im=new h,Qs=new h,We=null,am=t=>t.toLowerCase().replace(/[^\p{L}1-9]/gu,"");function hc(){We&&We.field.value===We.old&&
Qs.set(We.field,We.old),We=null}function cm(t){return We?.field===t&&hc(),Qs.has(t)&&Qs.get(t)===t.value}function lm(){st(
["focus","change","blur"],t=>{let[o]=t.composedPath();if(!H(o)||!o.matches("input, textarea")||le(o))return;let[e,r]=[im.
get(o),o.value??""];t.type==="focus"?im.set(o,r):e&&am(e)!==am(r)&&(hc(),We={field:o,old:e})}),st(["click","keydown","in\
put"],t=>{let[o]=t.composedPath();t.isTrusted&&hc(),t.type==="input"&&t.isTrusted&&H(o)&&Qs.delete(o)})}var xe=new m;function ti([t,o]){let e=Q(t);if(B.filled=!0,e&&xe.set(e,{step:o,held:cr(e),marks:Co(co(e))}),xe.size>100){
let[r]=xe.keys();xe.delete(r)}return!!e}function QE(t,o){if(t.isConnected)return t;if(o==="{}")return null;let e=ot().filter(
r=>F(r)&&Co(co(r))===o);return e.length===1?e[0]:null}function fm(t,{held:o,marks:e}){let r=QE(t,e);return!r||!q(r)||cr(
r)===o?!1:!at(r)||!cr(r).trim()||cr(r)===r.defaultValue}var gc=()=>[...xe].filter(t=>fm(...t)).map(([,{step:t}])=>t),tT=()=>[
...xe].filter(([t,{held:o}])=>cm(t)&&t.value!==o).map(([,{step:t}])=>t);function um(){if(!(!B.lost||B.filled))for(let[t,
o]of xe)!B.lost.includes(o.step)&&(!t.isConnected||fm(t,o))&&xe.delete(t)}function pm(){st(["click","keydown"],t=>{let o=t.
type==="click"||"key"in t&&t.key==="Enter";!t.isTrusted||!o||!xe.size||(B.lost??=xt(gc),B.reverted=tT())})}var dm=["click","dblclick","auxclick","contextmenu","mousedown","mouseup","pointerdown","pointerup","keydown","keyup","k\
eypress","beforeinput","submit","dragstart","dragend","drop"],oT=new u(dm),bc=new h,mm=t=>t.handleEvent??t,Oc=t=>Function.
prototype.toString.call(mm(t));function eT(t,o,e){if(!oT.has(o)||!e||typeof mm(e)!="function"||t===window&&Oc(e).includes(
"_hitTargetInterceptor"))return;let r=bc.get(t)??new m;bc.set(t,r.set(o,(r.get(o)??new u).add(e)))}var oi=(t,o)=>t.flatMap(
e=>[...o].flatMap(r=>{let n=[...bc.get(e)?.get(r)??[]],s=Reflect.get(e,`on${r}`);return typeof s=="function"?[...n,s]:n})),
ei=t=>oi([t],["click","mousedown"]).length>0;function hm(t){let o=f(t,P)??t,e=[],r=t;for(;r&&r!==o;r=I(r))e.push(r);return[
...e,o]}function rT(t,o){let e=t.composedPath().filter(H),{clientX:r,clientY:n}=t;return{parts:xt(()=>hm(o)),point:"clie\
ntX"in t?[r,n]:null,types:new u,heardBy:new u,deaf:new u(e),heard:Xn(o)||e.some(s=>Reflect.get(s,"protocol")==="javascri\
pt:")}}function nT(t){let o=t.composedPath(),[e]=o;if(!H(e)||!(t.isTrusted||B.press))return;B.press??=rT(t,e);let{press:r}=B;
r.types.add(t.type);for(let n of o){let s=oi([n],[t.type]);s.length&&(r.heard=!0,r.deaf.delete(n),H(n)&&r.parts.includes(
n)&&s.forEach(i=>r.heardBy.add(i)))}}function gm({parts:t,point:o,types:e,heardBy:r,deaf:n,heard:s}){if(!s)return"lost";
let i=!t[t.length-1].isConnected,a=i&&(o?jt(o):dt()),d=a?xt(()=>hm(a)):t,M=new u([...r].map(Oc));if(oi(d,e).some(G=>!M.has(
Oc(G))))return"lost";if(M.size)return"heard";let D=[...n].filter(G=>G!==document.body&&G!==document.documentElement);return i||
oi(D,e).length?"lost":"heard"}function bm(){st(dm,nT),ut(EventTarget.prototype,"addEventListener",(t,[o,e],r)=>{eT(r??window,
o,e),r&&/^(mouse)?wheel$/.test(o)&&nu(r),t()})}var kr=t=>jl.test(ro(t))&&!p(t).some(o=>F(o)||o.localName==="form")&&!f(t,P),ri=t=>nt(t)&&Jo(b(t).color).some(wf)&&/\p{L} \p{L}/u.
test(c(t))&&!f(t,o=>P(o)||ht(o)||o.localName==="label"),wt=j(t=>{if(!t.attributes.length&&t.localName!=="output")return null;
let o=k(t);if(o==="alert"||o==="status")return o;if(P(t)||t===document.body)return null;let e=y(t,"aria-live");return e===
"assertive"||kr(t)||X(t,z.alert)?"alert":e==="polite"||X(t,z.status)?"status":null});var Om=7,sT=8,iT=9,aT=2,wc=1.15,cT=40,lT=80,fT=.2,xc="legend, caption, summary, figcaption";function Zt(t){if(ht(t)){let r=t.
localName.match(/^h(\d)$/)?.[1];return Number(r??(y(t,"aria-level")||aT))}if(t.matches(xc)||X(t,z.heading))return Om;let o=b(
t);return(Number(o.fontWeight)>=hs||parseFloat(o.fontSize)>wc*parseFloat(b(document.body).fontSize))&&Ct(t)===c(t)&&!f(t,
P)?sT:0}var si=t=>f(t,o=>ht(o)||o.matches(xc))??(Zt(t)?t:null);function Ko(t){let o=p(t).slice(0,cT).find(r=>nt(r)&&N(r));
if(!o)return null;let e=f(o,r=>ht(r)||r===t);return e&&ht(e)?e:Zt(o)?o:null}var uT=W("section","form","dialog","card","i\
tem","sidebar","menu"),ni=t=>uT(t)||t===document.body||t.localName==="main",pT=t=>Tt(t,1).map(l).every(o=>o.height>0&&o.
height<lT&&rt(o,l(t)));function wm(t){let o=t;for(let e=I(o);e&&!ni(e)&&!(!pT(o)&&e.localName!=="header"&&!X(e,z.headingBar));e=
I(o))o=e;return o}function dT(t,o){let[e,r,n]=[t,o,document.body].map(a=>parseFloat(b(a).fontSize)),s=Number(b(t).fontWeight)>=
Math.min(hs,Number(b(o).fontWeight)),i=e>wc*n&&Math.max(e/r,r/e)<wc;return!ht(t)&&i&&s&&!/\d/.test(c(t))}function xm(t,o,e){
let r=Ko(t);if(!r||t.localName==="table")return!1;let n=Zt(o)||iT;if(n<Om){let s=ts(b(t))&&!ee(t)&&c(t)!==c(r),i=t.previousElementSibling!==
e&&(r===t?!!t.nextElementSibling:s);return Zt(r)<=n||i&&dT(r,o)}return ht(r)||Xt(r)===Xt(o)&&Xt(t)===Xt(e)}function ym(t){
let[o,e]=To(t);if(e||ni(o)||p(o).some(mT))return[];let r=wm(o),n=Tt(r,1).filter(H),s=n.findIndex(i=>xm(i,t,r));return s<
0?n:n.slice(0,s)}var mT=t=>F(t)||W("table","list")(t);function ii(t){let o=f(t,P);if(!o||o.matches("summary, [aria-expan\
ded]"))return o;let e=Tt(o,1).find(H);if(!bt(o)||!e||P(e)||Tt(o,-1).length)return null;let[r,n]=[l(o),l(e)];return Math.
abs(r.width-n.width)<fT*r.width&&n.top>=r.bottom-1&&c(o).startsWith(c(t))?o:null}function hT(t,o){let e=p(t).find(P);return!!e&&
Xt(e)===Xt(o)&&c(t).startsWith(c(e))}function gT(t){let o=t.hasAttribute("aria-expanded")?Qt(t,y(t,"aria-controls")):null;
return o&&N(o)&&!C(o,t)?o:null}function To(t){let o=I(f(t,xc));if(o)return[o];let e=ii(t),r=f(t,ht)??t,n=wm(e&&C(e,r)?e:
r),s=e&&gT(e);if(s&&!C(n,s))return[n,s];let i=I(n);if(!i)return[n];let a=pt=>xm(pt,r,n)||!!e&&Xt(pt)===Xt(n)&&hT(pt,e),[
d,M]=[Tt(n,-1),Tt(n,1).filter(H)],D=M.findIndex(pt=>a(pt)||pt.localName==="footer"&&!ni(i));if(D<0&&!d.filter(H).some(a)&&
i!==document.body&&(ni(i)||!d.some(ke)))return[i];let K=D<0?M:M.slice(0,D);return[n,...K.filter(pt=>i!==document.body||pt.
localName!=="footer")]}var He=[],$e=new u,Em=()=>He.map(({element:t,...o})=>({...o,is_still_in_frame:window!==top&&t.isConnected&&Ct(t)===o.text}));
function Tm(){He.length=0}function xT(){let t=frameElement?.getBoundingClientRect();return!frameElement||!t?!1:!(t.right>
0&&t.bottom>0&&t.left<parent.innerWidth&&t.width>1&&t.height>1)||!frameElement.checkVisibility({opacityProperty:!0,visibilityProperty:!0})}
function yc(t){if(document.readyState==="loading")return;let o=!$e.size;for(let e of t){if($e.size>=30)break;$e.add(H(e)?
e:e.parentElement)}o&&$e.size&&At.requestAnimationFrame(ai)}function ai(){let t=[...$e].filter(H).filter(o=>o.isConnected&&
o.textContent.length<=400);$e.clear(),xT()||xt(()=>t.forEach(vT))}var yT=t=>t.playState==="running"&&t.effect?.getComputedTiming().
endTime!==1/0;function Sm(t){!V(t).flatMap(e=>e.getAnimations({subtree:e===t})).some(yT)||!t.textContent.trim()||($e.size||
At.requestAnimationFrame(ai),$e.add(t))}var ST=t=>(t.innerText??c(t)).split(/[\n\t]/).every(o=>!o.trim()||B.before?.has(
o.trim())),ET=t=>!c(t).includes(`
`)&&!Zt(t)&&!f(t,"tr, li, a, button")&&Fo(t).length===1;function TT(t){if(p(t).some(F)||f(t,"tr"))return null;let o=f(t,
wt)??p(t).find(wt);return o?wt(o):lt(t)||ET(t)?"text":null}function vT(t){if(!c(t))return Sm(t);let o=ST(t)?null:TT(t);if(!o)
return;let e=De([t]);if(e!==null&&Sm(t),e!==null&&!ft(e))return;let r=He.find(n=>n.text===Ct(t)&&!n.replaced);r?r.painted&&
(e??r.text).length>=r.painted.length&&(r.painted=e):RT(t,o,e)}var vm=t=>!!f(t,kr)||p(t).some(kr),AT=t=>t.matches("progre\
ss, [role=progressbar], [aria-busy=true]")||X(t,z.spinner);function CT(t,o){return vm(t)||dn.test(c(t))?!1:o!=="alert"&&
Es.test(c(t))||p(t).some(AT)}function RT(t,o,e){let r=p(t).some(M=>X(M,z.goodNews)),n=vm(t)||dn.test(c(t))||ri(t),s=n||o===
"alert"&&!r,i=M=>M.element===t||s&&!M.text.includes(c(t));for(let M of He)M.replaced||=!M.is_progress&&i(M);let a=CT(t,o);
if(He.push({element:t,text:Ct(t),painted:e,role:o,is_progress:a,is_error:n,is_bad_news:s,replaced:!1}),He.length<=20)return;
let d=He.findIndex(M=>M.replaced);He.splice(Math.max(d,0),1)}function Am(){Le("DOMContentLoaded",()=>{yc(it(document,`[r\
ole=alert], [role=status], [aria-live], ${Ht.message}`))})}var ye={timer:1,message:1,frame:.5,answer:.25,yield:.125},Ue={action:null,depth:0},_n=null,kn=null,Sc=new h;function Mo(){
if(_n)return _n;let t=window.event?.target;if(t instanceof MessagePort&&kn)return kn;let o=t&&Sc.get(t);return o||(t instanceof
WebSocket||t instanceof EventSource?B.frames.length||B.loading?{action:B,depth:ye.message}:Ue:{action:B,depth:0})}var lo=(t=Mo())=>t.
action===B;function In(t,o){Sc.set(t,o)}var Cm=t=>Sc.get(t)??Mo();function Rm(){kn=Mo(),kn.action&&(kn.action.postedAt=g.
now())}function ur(t){Ln();let o={...t};_n=o;let e=12,r=()=>{if(_n===o){if(e>0){e--,At.queueMicrotask(r);return}Ln(),_n=
null}};At.queueMicrotask(r)}function Wo(t,o=Mo()){lo(o)&&(B.changes.add(t),B.activity++,B.busyAt=g.now())}var pr=()=>window.
event?.type??"",Mn=()=>/^(mouse|pointer)(over|out|enter|leave|move)$/.test(pr());var ci=null,Ve=null;function Nm(){let t=Ve&&(Ve.event.defaultPrevented?Ve.given:Ve.selected||null),o=ci??t;return[ci,Ve]=
[null,null],o}function NT(){let t=dt();return!t||!(U(t,"input")||U(t,"textarea"))?String(getSelection()??""):t.type==="p\
assword"?"":t.value.slice(t.selectionStart??0,t.selectionEnd??void 0)}function Lm(t,o){return Wo("view"),t.then(async()=>{
ci=await o()})}async function _T([t]){return t?.types.includes("text/plain")?(await t.getType("text/plain")).text():""}function _m(){
let t=window.Clipboard?.prototype;ut(t,"writeText",(o,[e])=>Lm(o(),()=>String(e))),ut(t,"write",(o,[e])=>Lm(o(),()=>_T(e))),
ut(DataTransfer.prototype,"setData",(o,[e,r])=>(Ve?.event.eventPhase&&/^text(\/plain)?$/i.test(e)&&(Ve.given=String(r)),
o())),st(["copy","cut"],o=>{o.isTrusted&&([ci,Ve]=[null,{event:o,selected:NT(),given:null}])})}var li=null,km=!1,Pn=()=>!!li;function Im(t){return li=t,km}function Mm(t){return li?(B.loading||!lo())&&li.some(e=>e===
"*"||e===t.url.split("?")[0]):!0}function Pm(){km||=B.loading}var MT=/[\p{L}\p{N}]+/gu,PT=/\\(?:u([\da-f]{4})|.)/gi,DT=/\S*\d\S*/g,dr=new u,Dm=t=>t.toLowerCase().match(MT)??[];function Tc(t){
let o=t.replace(PT,(e,r)=>r?String.fromCharCode(parseInt(r,16)):" ");for(let e of Dm(o))dr.delete(e),dr.add(e);for(let e of dr){
if(dr.size<=2e4)break;dr.delete(e)}}function FT(t){typeof t=="string"?Tc(t.slice(0,5e4)):t instanceof Blob?t.slice(0,5e4).
text().then(Tc,String):Tc(new TextDecoder().decode(t.slice(0,5e4)))}function Fm(){let t=new O,o=[WebSocket,EventSource];
zd(MessageEvent.prototype,"data",(e,r)=>{t.has(e)||!o.some(n=>e.target instanceof n)||(t.add(e),FT(r))})}var Bm=t=>t.replace(
DT,"#").replace(/\s+/g," ").trim();function*Wm(t){for(let o of[document,...we()]){let e=document.createTreeWalker(o,NodeFilter.
SHOW_TEXT);for(let r=e.nextNode();r;r=e.nextNode()){let n=r.nodeValue??"";t(n)&&r.parentElement?.checkVisibility({visibilityProperty:!0})&&
(yield Bm(n))}}}function BT(t){let o=Dm(t);return o.length>0&&2*o.filter(e=>dr.has(e)).length>=o.length}function Hm(){let t=[];
for(let o of dr.size?Wm(BT):[])if(t.push(o)>=200)break;return t}function $m(t){let o=new u(t);return[...Wm(e=>o.has(Bm(e)))]}var Ac=[],Um=()=>Ac.splice(0);function Dn(t){B.left.size<100&&B.left.add(t)}function Vm(t){B.loading||(lo()&&B.press&&(B.
handedOverAt=g.now()),Dn(`a message to ${t}`))}function WT(){ut(Navigator.prototype,"sendBeacon",(t,[o])=>(Dn(`a beacon \
to ${o}`),Pn()?!0:t()))}function HT(){js("WebSocket",t=>{let o=t();return Ac.length<100&&Ac.push(o.url),o}),ut(WebSocket.
prototype,"send",(t,o,e)=>{lo()?B.frames.length<100&&(B.frames.push(e.url),B.busyAt=g.now()):Dn(`a WebSocket frame to ${e.
url}`),Mm(e)?t():Pm()})}function $T(){js("EventSource",(t,o)=>{if(B.loading)return t();let e=Mo();Dn(`an event stream fr\
om ${o[0]}`),Pn()&&(o[0]="data:,");let r=t();return In(r,e),r})}var fi=t=>o=>{Vm(t),o()};function UT(){ut(window.Worker?.
prototype,"postMessage",fi("a worker")),ut(window.ServiceWorker?.prototype,"postMessage",fi("a service worker")),ut(window.
BroadcastChannel?.prototype,"postMessage",fi("other tabs and workers")),ut(window.RTCDataChannel?.prototype,"send",fi("a\
 peer")),st(["message"],t=>{t.source!==window&&Dn("a message to a frame")})}function VT(){let t=new h,o=new O;js("Messag\
eChannel",e=>{let r=e();return t.set(r.port1,r.port2).set(r.port2,r.port1),r}),ut(MessagePort.prototype,"start",(e,r,n)=>{
o.add(n),e()}),qs(MessagePort.prototype,"onmessage",e=>o.add(e)),ut(MessagePort.prototype,"postMessage",(e,r,n)=>{let s=t.
get(n);(!s||!o.has(s))&&Vm("a worker or a frame"),Rm(),e()})}function Gm(){WT(),HT(),$T(),Fm(),UT(),VT()}var jT=`input:not([type=hidden], [type=submit], [type=button]), select, textarea,
  [contenteditable=true], [contenteditable=''], [aria-checked]`,qT=`dialog[open], [role=dialog], [role=alertdialog], [ar\
ia-modal=true], ${Ht.modal}`,Km=!1,Cc=null,jm=null,Ir=null,qm=0;function zm(){if(window!==top)return null;try{return[Object.
fromEntries(Object.entries(localStorage)),Object.fromEntries(Object.entries(sessionStorage))]}catch{return null}}function KT(){
try{return document.cookie}catch{return""}}function Xm(){let t=zm();Cc=t&&{url:location.href,cookie:document.cookie,storages:t},
ut(window.IDBFactory?.prototype,"open",o=>(Km=!0,o()))}var Ym=t=>[document,...we().filter(o=>o.host.isConnected)].flatMap(
o=>it(o,t)),zT=t=>t.labels?.[0]?.textContent.trim()||y(t,"aria-label")||y(t,"placeholder")||y(t,"name"),XT=()=>Ym(jT).filter(
t=>t.checkVisibility()||t.labels?.[0]?.checkVisibility()).slice(0,500).map(t=>[zT(t),cr(t),t.type==="password"]);function YT(){
let t=Ym(qT).filter(e=>e.checkVisibility({visibilityProperty:!0}));return(!t.length&&nn()?Lo():t).map(e=>y(e,"aria-label")||
mt((e.innerText??"").trim()))}function ui(t){Ir&&t===Ir.name&&(Cc=null,jm=Ir.storages);let o=zm();return Ir={name:`${ae}\
:${qm}`,storages:Co(o)},qm++,{name:Ir.name,beginning:Cc,storages:Ir.storages===jm?null:o,cookie:KT(),uses_database:Km,dialogs:YT(),
fields:XT(),pushed:Hm()}}var Jm=[],Zm=[],Qm=[],th=[],oh=()=>({background:Jm.splice(0),caused:th.splice(0),timed:Zm.splice(0),earlier:Qm.splice(0)});
function eh(t,o,e){let r=e.action&&!lo(e),n=[!e.action&&Jm,e.action&&th,e.action&&e.timed&&Zm,r&&Qm];for(let s of n)!s||
s.length>=200||!T.canParse(o,document.baseURI)||s.push([String(t).toUpperCase(),new T(o,document.baseURI).href.split("#")[0]])}
function rh(t,o){let r=o.action&&o.depth<7?{action:o.action,depth:o.depth+ye.answer,timed:o.timed}:Ue;return t.then(n=>(n instanceof
A&&In(n,r),ur(r),n),n=>(ur(r),x.reject(n)))}var{arrayBuffer:QT,clone:tv}=A.prototype;function ov(t){let{headers:o}=t;return(o.
has("content-length")||/json|html/.test(o.get("content-type")??""))&&QT.call(tv.call(t)).catch(()=>{}),t}function ev(t,[
o,e]){let r=/^(pagehide|unload|beforeunload|visibilitychange)$/.test(pr());if(Pn()&&r)return new x(()=>{});let n=Mo(),s=o,
i=e?.method??s?.method??"GET";return eh(i,s?.url??String(o),n),rh(/^(get|head)$/i.test(i)?t():t().then(ov),n)}function rv(t,o,e){
let r=Cm(e);r.action&&r.action.reading++;let n=t().finally(()=>{r.action&&(r.action.reading--,r.action.activity++)});return rh(
n,r)}function nh(){ut(window,"fetch",ev);for(let t of["json","text","blob","arrayBuffer"])ut(A.prototype,t,rv);ut(XMLHttpRequest.
prototype,"open",(t,[o,e],r)=>(In(r,Mo()),eh(o,String(e),Mo()),t()))}var mr=new m,Mr=new m;function ch(t){for(let[o,e]of[...Mr].sort(([,r],[,n])=>r.due-n.due)){e.due-=t;let r=e.due-g.now();
if(e.repeats&&r>0)continue;e.repeats||At.clearTimeout(o),mr.has(o)&&mr.set(o,e.due),At.clearTimeout(e.standIn);let n=r>0?
null:{action:B,depth:ye.timer};e.standIn=At.setTimeout(()=>e.fire(n),Math.max(r,0))}}function lh(){return mr.size?([...mr.
values()].reduce((o,e)=>Math.min(o,e))-g.now())/1e3:null}function iv(t,o){let e=Mo(),r=o>20,n=e.depth+(r?ye.timer:ye.yield),
s=r&&e.callback===t&&e.delay===o;return!lo(e)||n>3.5||s||Mn()?Ue:{action:B,depth:n,callback:t,delay:o,timed:e.timed||r}}
var av=t=>t<1e3||t===1e3&&!B.loading;function cv(t){ut(t,"setTimeout",(o,e)=>{let[r,n]=[e[0],Number(e[1])||0];if(typeof r!=
"function")return o();let s=iv(r,n);B.readsTooltips&&Mn()&&n<=1500&&(e[1]=0);let i=d=>{s.action?.timers.delete(a)&&s.action.
activity++,mr.delete(a),Mr.delete(a),ur(d??s),r.apply(window,e.slice(2))};e[0]=()=>i(null);let a=o();return Mr.set(a,{due:g.
now()+n,fire:i,repeats:!1}),s.action&&(mr.set(a,g.now()+n),s.action.timers.set(a,av(n))),a})}function lv(t){ut(t,"setInt\
erval",(o,e)=>{let r=e[0];if(typeof r!="function")return o();let n=lo()&&!B.loading?{action:B,depth:ye.timer,timed:!0}:Ue,
s=Number(e[1])||0,i={due:g.now()+s,repeats:!0,fire(d){i.due=g.now()+s,n.action?.timers.delete(a),ur(d??n),n=Ue,r.apply(window,
e.slice(2))}};e[0]=()=>i.fire(null);let a=o();return Mr.set(a,i),n.action?.timers.set(a,!1),a})}function fv(){ut(window,
"requestAnimationFrame",(t,o)=>{let e=o[0];if(typeof e!="function")return t();let r=Mo(),s=lo(r)&&r.depth<=3.5?{action:B,
depth:r.depth+ye.frame,timed:r.timed}:Ue;return s.action&&(s.action.awaitsFrame=!0),o[0]=i=>(s.action&&(s.action.awaitsFrame=
!1),ur(s),e(i)),t()})}function ih(t,[o=0]){B.timers.delete(o),mr.delete(o),At.clearTimeout(Mr.get(Number(o))?.standIn),Mr.
delete(Number(o)),t()}function fh(){cv(window),lv(window),fv(),ut(window,"clearTimeout",ih),ut(window,"clearInterval",ih)}var hv=t=>t.frames.length>0&&g.now()-t.busyAt<600||g.now()-t.handedOverAt<300,gv=(t,o)=>t.activity!==o||[...t.timers.values()].
includes(!0)||hv(t)||document.readyState!=="complete";function bv(t){let o={leaving:t.leaving,frames:t.frames.slice(t.framesTold),
left:[...t.left],errors:t.errors.splice(0),sockets:Um(),copied:Nm(),...oh()};return t.leaving=!1,t.framesTold=t.frames.length,
t.activityTold=t.activity,t.left.clear(),o}function Rc(t,o){return t.view&&nm(t.view)&&t.changes.add("view"),{document:ae,
reacting:gv(t,o),busy:!!document.querySelector("[aria-busy=true]")?.checkVisibility(),timer_pending:t.timers.size>0&&!t.
loading,timer_due:lh(),lost:t.lost??[],reverted:t.reverted,reading:t.reading>0,changes:t.loading?[]:[...t.changes],reception:t.
press&&!t.changes.size?gm(t.press):null,notices:Em(),blocked:t.blocked,...bv(t)}}function uh({readying:t,pressing:o}){Wa(),
Yp(o),Ln();let e=Rc(B,B.activity);um(),qd(),em(),Tm();let r=it(document,"input[type=password]").some(n=>n.checkVisibility());
return{...e,has_password:r,ready:t&&Xp(t)}}var Ov=()=>new x(t=>At.setTimeout(t,0)),wv=()=>new x(t=>{let o=!1;At.requestAnimationFrame(
()=>{o=!0,At.setTimeout(t,0)}),At.setTimeout(()=>{o||ai(),t()},50)}),xv=t=>t.awaitsFrame||g.now()-t.postedAt<17;async function ph({
whole_frame:t,afterwards:o}){if(window!==top)return{...Rc(B,B.activityTold),unpressed:yn};let e=Wa(),[r,n]=[B,B.activity];
o&&(r.settled=!1),t||await Ov(),(t||xv(r))&&await wv();let s={...Rc(r,n),missed:e,unpressed:yn},i=!(s.reacting||s.leaving||
s.reading||e);return o&&i?{...s,aftermath:xt(()=>yv(o))}:s}function yv({most:t,filled:o,scene_taken:e}){let r=o&&_r(o[0]);
return o&&r&&ti(o),{control:r,ending:Js(t),scene:ui(e)}}var Sv=4,Ev=4,Tv=.5,vv=.9,Av=["height","min-height","padding-top","padding-bottom"],dh=t=>t.hasAttribute("style")&&Av.some(
o=>t.style.getPropertyValue(o).endsWith("px")),mh=t=>(nt(t)||t.matches("img, svg, canvas, iframe, input"))&&N(t),Cv=t=>[
t,t.firstElementChild].some(o=>o&&dh(o))&&!p(t).some(mh),pi=t=>({top:t.reduce((o,e)=>Math.min(o,e.top),1/0),bottom:t.reduce(
(o,e)=>Math.max(o,e.bottom),-1/0)});function Rv(t,o){let e=[];for(let{top:r,bottom:n}of t.toSorted((s,i)=>s.top-i.top)){
let s=e.at(-1);s&&r-s.bottom<o?s.bottom=Math.max(s.bottom,n):e.push({top:r,bottom:n})}return e.reduce((r,n)=>n.bottom-n.
top>r.bottom-r.top?n:r)}var Lv=t=>!Et(t)&&b(t).overflowY!=="visible"&&wo(t),di=t=>f(t,Lv)??document.scrollingElement;function Nv(t,o){
let e=V(t,Ev).filter(n=>n!==o&&C(o,n)),r=Et(o)?[]:e.flatMap(n=>Y(I(n)??n));return[...e.filter(dh),...[...Y(t),...r].filter(
Cv)]}function Lc(t){let o=di(t),e=o&&wo(o)?Nv(t,o):[],r=e.length?Y(t).filter(Nt=>N(Nt)&&!Us(Nt)):[];if(!o||!r.length)return null;
let n=Et(o)?{top:0,bottom:yt.innerHeight()}:pi([l(o)]),s=vv*Math.min(...r.map(Nt=>l(Nt).height||1/0)),i=Rv(r.map(l),s),a=pi(
e.map(l));if(i.top-a.top<s&&a.bottom-i.bottom<s)return{list:t,pane:o,view:n,drawn:i,above:!1,below:!1};let d=new u(p(t)),
M=p(o).filter(Nt=>!d.has(Nt)&&mh(Nt)&&Pt(l(Nt),l(t))),D=Nt=>f(Nt,ze=>/sticky|fixed/.test(b(ze).position)&&!C(ze,t)),G=M.
filter(Nt=>!D(Nt)).map(l),K=M.flatMap(Nt=>D(Nt)??[]).map(l),pt=_v(a,K,o,n),Oo=(Nt,ze)=>ze-Nt>=s&&!G.some(Kn=>Kn.top>=Nt&&
Kn.bottom<=ze);return{list:t,pane:o,view:n,drawn:i,above:Oo(pt.top,i.top),below:Oo(i.bottom,pt.bottom)}}function _v(t,o,e,r){
let n=(r.top+r.bottom)/2,s=e.scrollHeight-e.clientHeight-e.scrollTop;return{top:Math.max(t.top,pi(o.filter(i=>i.bottom<n)).
bottom-e.scrollTop),bottom:Math.min(t.bottom,pi(o.filter(i=>i.top>n)).top+s)}}function kv(t){if(t.childElementCount<Sv)return!1;
let[o,e]=Y(t).slice(1);return!e||o.localName!==e.localName?!1:l(o).top!==l(e).top&&!f(t,W("editor","dropdown"))}var Iv=({
view:t,drawn:o,above:e,below:r})=>(e||r)&&o.bottom-o.top>=Tv*(t.bottom-t.top),Mv=vt(()=>ot().filter(kv).flatMap(t=>Lc(t)??
[]).filter(Iv)),mi=t=>Mv().filter(({list:o})=>Vt(t,o));var hh=24,gh=t=>p(t).findLast(o=>W("row")(o)&&N(o)),Pv=t=>/auto|scroll/.test(b(t).overflowX)&&se(t),Dv=t=>Number(t.getAttribute(
"aria-colspan")??t.colSpan??1);function hi(t){let o=Number(f(t,W("table"))?.getAttribute("aria-colcount")),e=o?gh(t):null,
r=e?zt(e):[];return r.flatMap(ge).reduce((s,i)=>s+Dv(i),0)<o?r.map(s=>f(s,Pv)).find(Boolean)??null:null}function bh(t){let o=gh(
t),e=(o?zt(o):[]).flatMap(ge).map(l),r=l(t).left;for(let n of e.sort((s,i)=>s.left-i.left))n.left-r<=hh&&(r=Math.max(r,n.
right));return l(t).left+t.clientWidth-r<=hh}var bi=.8,gi=new m;function Oh(t){for(let[o,e]of gi)C(o,t)||o.scrollTo({top:e,behavior:"instant"});return gi.clear(),!0}
var Fn={text:"",strides:1};function wh(t){let o=ot().filter(kc);document.scrollingElement&&o.push(document.scrollingElement);
let e=t?"":document.body?.textContent??"";Fn.strides=e&&e===Fn.text?2*Fn.strides:1,Fn.text=e;let r=!1;for(let n of o){let s=n.
scrollTop;gi.has(n)||gi.set(n,s),n.scrollTo({top:t?0:s+n.clientHeight*bi*Fn.strides,behavior:"instant"}),r||=n.scrollTop!==
s}return r}var kc=t=>wo(t)&&Gt(t)&&N(t),Nc=t=>t.filter(kc).sort((o,e)=>e.clientWidth*e.clientHeight-o.clientWidth*o.clientHeight)[0];
function Fv(){let t=document.scrollingElement,o=Nc(ot().filter(e=>!Et(e)&&!_t(e)));return o&&So()?o:t&&t.scrollHeight>t.
clientHeight+1&&!Sn()?t:o??Nc(ot())}var hr=null;function xh([t,o]){let e=Q(t),r=(e&&(Nc(p(e))??f(e,kc)))??Fv();if(hr=null,
!r)return o<0||!id();let[n,s]=[r.scrollTop,r.scrollHeight];return r.scrollBy({top:r.clientHeight*bi*o,behavior:"instant"}),
r.scrollTop!==n&&(hr={pane:r,top:n,height:s}),!0}var yh=()=>!!hr?.pane.isConnected&&hr.pane.scrollTop===hr.top&&hr.pane.
scrollHeight===hr.height;function _c(t){let o=Y(t);return zt(o[Math.floor(o.length/2)])}function Sh(t){let o=new m(mi(yo(
t)??[]).map(r=>[r.pane,r])),e=({list:r,pane:n})=>{let s=[...o.keys()].find(i=>_c(r).some(a=>di(a)===i));return!!s&&s!==n};
return[...o.values()].filter(r=>!e(r)).map(({list:r,pane:n})=>({ref:Z(r),parts:_c(r).length,top:n.scrollTop,height:n.scrollHeight,
view:n.clientHeight}))}function Eh([t,o]){let e=Q(t),r=e&&di(e);return r?.scrollTo({top:o,behavior:"instant"}),!!r}function Th(t){
let o=Lc(t);if(!o)return null;let{pane:e,view:r,drawn:n,above:s,below:i}=o,a=r.top-e.scrollTop;return{parts:_c(t).length,
top:s?n.top-a:null,bottom:i?n.bottom-a:null}}function vh(t){let o=yo(t)??[],e=o.flatMap(p).filter(n=>n.hasAttribute("ari\
a-colcount"));return[...new u([...o,...e].flatMap(n=>hi(n)??[]))].map(n=>({ref:Z(n),left:n.scrollLeft,end:(n.scrollWidth-
n.clientWidth)*(b(n).direction==="rtl"?-1:1),view:n.clientWidth}))}function Ah([t,o]){let e=Q(t);return e?.scrollTo({left:o,
behavior:"instant"}),!!e}var Bv=[.5,.7,.3,.1].flatMap(t=>[.5,.9].map(o=>[t,o])),Wv=500,Ic=8,Hv=(t,o)=>V(t).filter(e=>!C(e,o)).some(e=>e.matches("\
button, svg")||X(e,z.remove)||/^[×✕]$/.test(c(e)));function $v(t){let o=Io(t),e=t.localName==="select"&&o!==t?o:J(t);
e.scrollIntoView({block:"nearest",inline:"nearest",behavior:"instant"});let{left:r,top:n,width:s,height:i}=e.getBoundingClientRect();
for(let[a,d]of Bv){let[M,D]=[r+s*a,n+i*d],G=jt([M,D]);if(!G||!(C(o,G)||C(e,G))||Hv(G,e)&&ft(c(o)))continue;let K=f(e,Oo=>C(
Oo,G)&&Oo.getClientRects().length)??e,pt=K.getBoundingClientRect();return{surface:Z(K),point:[M-pt.left-K.clientLeft,D-pt.
top-K.clientTop]}}return{surface:Z(e),point:null}}function Ch(t){let o=Io(t),e=n=>n!==t&&ct(n)&&N(n)&&!c(n)&&!at(n),r=p(
o).findLast(n=>e(n)&&!X(n,z.remove));return{...$v(t),is_open:Bp(t),button:r?Z(r):null}}function Uv(t,o){let e=s=>at(s)&&
!s.readOnly&&!s.matches(":disabled"),r=dt();if(r&&e(r)&&Vt([Io(t),...o],r))return r;let n=o.flatMap(p).filter(s=>e(s)&&N(
s));return n.length===1?n[0]:void 0}var Mc=t=>t?Z(t):null;function Vv(t){let o=Io(t),e=jt(Rt(l(o)));return!!f(o,"[inert]")||
!(C(o,e)||C(J(t),e))}function Gv(t){let o=Jt(t);if(!o||!Da(t))return null;let e=jt([l(o).left+Ic,l(o).top+Ic]),r=l(o).left>
0&&l(o).top>0,n=!!e&&C(o,e)&&!Ao(e)&&!Vt(ue(t),e);return r&&n?[Z(o),Ic]:null}function Rh(t){let o=ue(t),e=o.flatMap(p),r=e.
find(i=>i.matches("button, [role=button]")&&!f(i,Go)&&N(i)&&Gu.test(et(i))),n=e.filter(i=>i.matches("input")&&N(i)&&/^\d\d?$/.
test(i.value??"")),s=e.find(i=>!i.firstElementChild&&/^[ap]m$/i.test(c(i)));return{ref:o.length?ls(o):null,is_open:Da(t),
is_modal:Vv(t),margin:Gv(t),lines:o.flatMap(i=>c(i).split(`
`)).slice(0,Wv),search:Mc(Uv(t,o)),confirm:Mc(r),calendar:fp(o),clock:n.map(Z),period:Mc(s),is_pm:!!s&&/^p/i.test(c(s))}}
function jv(t){let o=p(t).find(e=>W("checkbox","radio")(e)&&q(e));return Cr(t)??(o?Cr(o):null)}var qv=t=>f(t,Go)??Ao(t)??
t;function Lh([t,o]){let[e,r]=[Q(t),Q(o)];if(!e||!r)return null;let n=qv(r),s=jv(n),i=s??Jr(n),a=!!n.id&&y(dt()??e,"aria\
-activedescendant")===n.id,d=!!i?.value&&[void 0,"aria","change"].includes(i.basis),M=!fe(e)&&e.matches("[aria-haspopup=\
menu], [aria-haspopup=true]");return{enabled:!vs(r,V(r).indexOf(n)+2),is_marked:d,is_chosen:d&&(!!s||!!f(n,"[aria-multis\
electable=true]")&&!a),is_command:!s&&(M||W("menu item","button","link")(n))}}var Nh=t=>(t.localName==="select"||fe(t))&&
!xn(t);function _h([t,o]){let e=Q(t),r=e?ue(e):[],n=a=>wo(a)&&b(a).overflowY!=="visible"&&c(a).includes(`
`),s=r.flatMap(p).findLast(n)??V(r[0]??null).find(a=>!C(a,e)&&n(a));if(!s)return!1;let i=s.scrollTop;return s.scrollTo({
top:o?0:i+s.clientHeight*bi,behavior:"instant"}),s.scrollTop!==i}var Kv="a, button, [role^=menuitem], [role=button], [role=option]",zv=1500,Xv=3,Pc=new u,Dc=new h,Fc=null,Yv=t=>t.checkVisibility(
{visibilityProperty:!0});function Jv(t,o){let e=f(o,r=>C(r,t));return!!e&&e!==o&&!Et(e)&&V(t).indexOf(e)<=Xv}function Zv(t){
let o=it(document,Kv).slice(0,zv),e=new u(o.filter(r=>!Yv(r)));for(let r of o.filter(n=>Pc.has(n)&&!e.has(n))){let n=[Fc,
t].find(s=>s&&Jv(s,r));n&&Dc.set(r,n)}for(let r of e)Dc.delete(r);[Pc,Fc]=[e,t]}var kh=t=>Dc.get(t)??null;function Ih(){
[Pc,Fc]=[new u,null]}function Mh(){st(["pointerover"],t=>{let[o]=t.composedPath();t.isTrusted&&H(o)&&xt(()=>Zv(o))})}var Qv=30,Ph=new h,Dh=new O,Pr=t=>Ph.get(t)??"",tA=t=>ct(t)&&!F(t)&&!f(I(t),P)&&N(t)&&!ft(c(t)+et(t)+Pr(t))&&!_t(t)&&!!Tr(
t),Fh=t=>Yt(kt(t),yo(null)??[]).filter(o=>!f(o,P));function Bh([t,o]){let e=t.split(/\s+/).map(so).filter(Boolean),r=Object.
keys(wr).filter(i=>wr[i].some(a=>e.includes(a))),n=i=>{let a=so(p(i).map(d=>`${d.id} ${y(d,"class")}`).join());return[...e,
...r].filter(d=>a.includes(d)).length};return Dh=new O(Fh(t)),(yo(o)??[]).flatMap(p).filter(tA).sort((i,a)=>n(a)-n(i)).slice(
0,Qv).map(Z)}function Wh([t,o]){let e=Q(o),r=Fh(t).find(n=>!Dh.has(n));return e&&r&&Ph.set(e,mt(tt(r,Wt)||c(r))),!!e&&!!r}var oA={date:["date"],time:["time"],"datetime-local":["date","date and time"],month:["month"],week:["week"],number:["num\
ber"],email:["email"],password:["password"],tel:["phone"],url:["URL"],color:["color","colour"]},Oi=t=>/[\p{L}\p{N}]{2}/u.
test(t),Bn=t=>ju.test(c(t));function Hh(t){let o=t.toLowerCase().replace(Ji,"");return Object.hasOwn(wr,o)?wr[o]:[]}var Bc=t=>t.
replace(/([a-z])([A-Z])/g,"$1 $2").replace(/[-_]+/g," ");function eA(t,o){let e=o.filter(s=>s.matches(Ht.namedIcon)),r=[
...e,...o.filter(Wt)].flatMap(s=>[...Ar(s),c(s)]),n=(e.length?r:[...r,...te(t).map(([,s])=>s)]).map(Bc).join(", ");return Jl.
flatMap(([s,i])=>s.test(n)?i:[])}function $h(t){if(Oi(tt(t,Wt))||F(t))return[];let o=mn(t),e=[...o.flatMap(Ar),c(t),...o.
map(i=>y(i,"alt"))],r=e.map(i=>i.toLowerCase().replace(Ji,"")),n=tf.flatMap(([i,a])=>r.some(d=>i.test(d))?a:[]),s=[];return ao(
s,"hint",[...[...e,...r,...e.flatMap(Hh)].map(Bc),...n]),ao(s,"hint",eA(t,o)),s}function rA(t){let o=["name","id","data-\
testid","data-action"].map(e=>y(t,e));return!Oi(tt(t,Wt))&&!F(t)&&(Bn(t)&&o.push("close"),o.push(...mn(t).flatMap(Ar)),o.
unshift(...o.flatMap(Hh).reverse()),(c(t)==="\u2630"||o.some(e=>ef.test(e)))&&o.push("menu")),U(t,"input")&&at(t)&&o.push(
...oA[t.type]??[]),o.map(Bc)}function nA(t){let o=f(t,W("row"));if(!o)return[];let e=zt(o).flatMap(p),r=e.find(s=>k(s)===
"cell"&&Oi(c(s))),n=!e.some(s=>s!==t&&k(s)===k(t)&&q(s));return r&&n&&!p(r).some(s=>F(s)&&!qt(s))?[mt(c(r))]:[]}function sA(t){
return $t(t).flatMap(o=>{let e=o.nextSibling;return e&&Ut(e)&&c(o)&&rt(l(o),l(e))&&e.data.trim()?Ft(`${c(o)} ${e.data.replace(
/\s+/g," ")}`):[]})}function iA(t,o){ao(t,"nearby",sA(o));let e=o.closest("td");e&&p(e).filter(F).length===1&&ao(t,"row",
pa(o))}function aA(t,o){return(!o||U(t,"select")&&!$t(t).some(q))&&F(t)&&t.type!=="password"&&!qt(t)}var go=j(t=>{let o=[
...te(t)],e=o.some(([r])=>r==="text"||r==="label"||r==="aria");return aA(t,e)&&ao(o,"shown",[at(t)?de(t)??"":c(t)]),F(t)&&
!o.some(([r])=>r==="label")&&ao(o,"row",nA(t)),qt(t)&&iA(o,t),t.type==="file"&&N(t)&&ao(o,"shown",[ha(t)]),ao(o,"title",
[Pr(t)]),(!e||!Oi(o[0][1]))&&ao(o,"hint",rA(t)),o});var Uh=4,Vh=60,cA=2e3,lA=5e3,Gh=(t,o)=>Math.max(0,o.left-t.right,t.left-o.right),wi=(t,o)=>Math.max(0,o.top-t.bottom,t.top-
o.bottom);function jh(t,o){let e=[],r=t;for(;r&&!C(r,o);r=I(r))e.push(r);return e}function fA(t,o){let[e,r]=[l(t),l(J(o))];
return r.bottom<=e.top+Uh&&Pt(l(I(t)??t),r)?[jh(t,o).length,Math.round(wi(e,r))]:null}function uA(t,o){let[e,r]=[l(t),l(
J(o))],n=si(t),s=r.top>=e.bottom-Uh;return!s&&!(n&&r.left>=e.right&&P(o))?null:Vt(To(t),o)?s||f(t,"legend")?[0,n?0:Math.
round(wi(e,r))]:null:n&&Vt(ym(n),o)?[1,0]:null}function pA(t,o){let[e,r]=[I(t)??t,l(J(o))],n=Y(e).every(i=>!N(i)||rt(l(i),
l(t))),s=rt(l(t),r)&&Gh(l(t),r)<Vh;return k(t)==="item"&&n&&s&&!C(e,o)}function dA(t,o){let[e,r]=[l(t),l(J(o))],n=qo(t,"\
item"),s=C(n,o);if(n&&(ee(n)||Dt.has(k(n)))&&!s&&!pA(n,o))return null;let a=jh(t,o);if(rt(e,r))return[a.length,Math.round(
Gh(e,r))+(r.right<=e.left?cA:0)];let d=a[a.length-1];if(a.length>1&&Fo(d).some(D=>D!==d&&C(D,o)))return null;let M=r.top>=
e.top&&wi(e,r)<Vh;return s||M?[a.length,lA+Math.round(wi(e,r))]:null}function xi(t,o,e){return o===t?null:e==="above"?fA(
t,o):e==="under"?uA(t,o):dA(t,o)}var mA=2,hA=2,gA=3,bA=3,Wc=8,OA=60,wA=1.5,xA=po("section","form","table","list","menu","sidebar","frame"),yA=po("header",
"footer","sidebar","menu"),SA=po("header","footer","sidebar","menu","form","table","list","frame"),yi=j(t=>p(t).filter(o=>nt(
o)&&N(o)&&ft(c(o)))),EA=vt(()=>m.groupBy(yi(document.documentElement),Hc)),Hc=t=>mt(Ct(t)),TA=(t,o)=>!C(t,o)&&!C(o,t)&&!f(
o,F);function vA(t){let e=V(t,Wc).map(I).findLast(s=>s&&yi(s).length<=OA),r=f(t,W("row")),n=[...e?[e]:[],...r?zt(r):[]];
return[...new u(n.flatMap(yi))].filter(s=>TA(t,s)&&c(s)!==c(t))}function qh(t){let o=Hc(t);return(EA().get(o)?.length??1)+
(/\p{L}{2}/u.test(o)?0:wA)}var AA=t=>k(t)==="section"&&!!Ko(t),CA=j(t=>qo(t,"row"));function RA(t,o){let e=m.groupBy(o,n=>{
let s=CA(n);return s&&zt(s).find(i=>C(i,t))});return V(t).filter(n=>e.has(n)&&!AA(n)).slice(0,mA).flatMap(n=>{let s=k(n),
i=s==="item"||s==="card"?s:"row",a=(e.get(n)??[]).sort((d,M)=>qh(d)-qh(M));return[...new u(a.map(Hc))].slice(0,hA).map(d=>Ge(
i,d))})}var Ge=(t,o)=>[t,o],$c=t=>mt(tt(t,o=>Wt(o)||P(o))||c(t)),Kh=vt(()=>{let t=yi(document.documentElement).flatMap(o=>{
let e=f(o,r=>ht(r)||r.matches("legend, caption, summary"))??o;return Zt(e)&&!f(e,"td, th")?[e]:[]});return[...new u(t)].
map(o=>({title:o,extent:To(o)}))});function zh(t){let o=Kh().filter(({title:r,extent:n})=>Vt(n,t)&&!C(t,r));return V(t).
flatMap(r=>{let n=k(r),s=xA.has(n)?ko(r)[0]||y(r,"aria-label"):"",i=n==="frame"?y(r,"title")||y(r,"name"):"",a=o.filter(
({extent:M})=>M.includes(r)).map(M=>$c(M.title));return[...n&&(s||i)?[Ge(n,s||i)]:[],...a.reverse().map(M=>Ge("section",
M))]}).slice(0,gA)}function Xh(t){let o=Jt(t);if(!o)return[];let e=Ko(o),r=ko(o)[0]||y(o,"aria-label")||e&&$c(e);return[
Ge("dialog",""),...r?[Ge("dialog",r)]:[]]}function Yh(t){return[...new u(V(t).map(k))].flatMap(e=>e&&SA.has(e)?[Ge(e,"")]:
[])}function Jh(t){let o=Yh(t).findLast(([n])=>yA.has(n)),e=Kh().find(({title:n})=>C(n,t)),r=e?Ge("section",$c(e.title)):
zh(t)[0];return Xh(t).at(-1)??o??r??Ge("page","")}function LA(t,o){let e=o.flatMap(r=>{let n=xi(r,t,"next to");return n?
[{words:mt(c(r)),distance:n}]:[]});return e.sort((r,n)=>r.distance[0]-n.distance[0]||r.distance[1]-n.distance[1]),[...new u(
e.map(({words:r})=>r))].slice(0,bA)}function Uc(t){let[o,e]=[f(t,W("cell")),f(t,W("table"))];if(!o||!e||Oe(o))return"";let r=NA(
e).find(n=>Pt(l(n),l(o))&&c(n));return r?mt(tt(r,Wt)):""}var NA=j(t=>p(t).filter(Oe));function _A(t){if(!P(t)&&t.localName!==
"iframe"){let e=c(t).split(`
`);return[...go(t),...e.map(r=>["line",r])]}let o=F(t)&&!qt(t)?de(t):null;return go(t).filter(([e,r])=>e!=="shown"&&!(o&&
r.endsWith(` ${o}`)))}function kA(t){let o=Q(t);if(!o)return null;let e=vA(J(o)),r=No(o).find(n=>n.label.trim()&&!n.matches(
":disabled, :checked"));return{role:k(o)??wt(o)??"text",names:_A(o),holders:RA(o,e),regions:[...Xh(o),...zh(o),...Yh(o)],
neighbours:LA(o,e),column:Uc(o),is_control:ct(o)||o.localName==="option",typable:at(o)&&!o.readOnly,upload:o.type==="fil\
e",checked:oe(o),option:r?.label??null}}var Zh=t=>t.map(kA),Vc=t=>yr(t)||V(t,Wc).some(o=>o!==t&&uo(o).includes(t)),IA=t=>P(
t)||Ao(t)===t&&!p(t).some(P);function Gc(){let t=ot().filter(e=>ct(e)&&q(e)&&mo(e)&&IA(e)&&!Vc(e)),o=new u(t.filter(e=>J(
e)!==e).map(J));return t.filter(e=>!o.has(e)&&!_t(J(e)))}var Qh=()=>Gc().map(Z);function Si(t,o){if(!o)throw new S("poin\
tedAt must be called on an element.");let e=V(o,Wc).find(s=>s!==o&&uo(s).includes(o)),r=f(o,"label")?.control,n=f(o,P)??
(r&&q(r)?r:null);return Z(e??n??(o.localName==="iframe"?o:Ao(o)??o))}var MA=/^(range|color|date|time|datetime-local|month|week)$/,PA=200,DA=3,FA=12,tg=new O;function jc(t){return t.matches(
"[type=password], [autocomplete$=-password]")&&tg.add(t),tg.has(t)}function BA(t){let o=Q(Si(null,t))??t;if(o.matches("a\
[href], select, textarea")||f(t,Go))return o;let e=it(document,"select, input:is([type=checkbox], [type=radio], [role=co\
mbobox])"),r=n=>fe(n)?C(Io(n),t):J(n)!==n&&C(J(n),t);return(fe(o)||!k(o)?e.find(r):null)??o}function WA(t,o){if(t.type===
"file")return"upload";if(t.localName==="select")return J(t)===t?"list":"dropdown";if(qt(t))return"toggle";if(MA.test(t.type??
"")||k(t)==="slider"||uo(t).length)return"setting";if(fe(t))return"dropdown";if(at(t))return"field";if(ct(t))return"cont\
rol";let{width:e,height:r}=l(o);return nt(o)||!Et(o)&&Math.max(e,r)<PA?"text":"blank"}function HA(t){let o=[];for(let e of V(
t,FA)){let r=[...e.parentElement?.children??[]].filter(i=>i.localName===e.localName),n=r.length>1?`:nth-of-type(${r.indexOf(
e)+1})`:"";o.unshift(/^[a-z][a-z_-]*$/i.test(e.id)?`#${e.id}`:CSS.escape(e.localName)+n);let s=it(document,o.join(">"));
if(s.length===1&&s[0]===t)return o.join(">")}return null}var $A=t=>V(t,DA+1).slice(1).filter(o=>!ct(t)&&c(t)&&c(o)===c(t));
function UA(t){let{choices:o=[],value:e,text:r}=he(t);return o.length?o:[e??r??""]}function Ei(t,o,e=null){let n=f(o,i=>lt(
i)&&!gt(i)&&!C(i,e))??f(o,Go),s=kh(t);return{ref:Z(t),wrappers:$A(t).map(Z),kind:WA(t,o),role:k(t)??"text",words:mt(c(f(
o,Go)??o)),holds:UA(t),checked:he(t).checked??null,is_password:jc(t),is_shown:q(t),is_draft:xn(t),layer:n&&Z(n),passwords:it(
document,"input[type=password]").filter(q).length,selector:HA(t),hovered:s&&Z(s)}}var Wn=(t,o)=>Ei(BA(t),t,o);function og({
point:t,ref:o,in_hand:e}){let r=Q(o);if(o)return r&&Ei(r,r);let n=t?jt(t):dt();return n&&Wn(n,Q(e))}var VA=["Control","Alt","Meta","Shift"],ng=/^(.|Backspace|Delete|Insert|Home|End|ArrowLeft|ArrowRight)$/u,GA=/^([acvxyz]|Backspace|Delete|Insert|Home|End|Arrow.*)$/i,
jA=/^(Control|Alt.*|Meta|Shift|.*Lock|Dead|Process|Unidentified|F5|F11|F12)$/,qA=/^([lnqrtw+=0-9-]|Tab|Page.*|Arrow(Left|Right))$/i,
KA=40,qc=()=>{},$n=0,Hn=null,Ti=!1,eg=!1,gr=null,Kc=null,vi=(t,o)=>qc(Co({note:{kind:t,touched:o}}));function zc(t){t.stopImmediatePropagation(),
t.type.startsWith("pointer")||t.preventDefault()}var Ai=(t,o={})=>({kind:t,point:[o.clientX??0,o.clientY??0],anchor:null,
button:o.button??0,count:o.detail||1,key:o.key??"",modifiers:VA.filter(e=>o.getModifierState?.(e))});function Xc(t){$n||
Jc(),$n+=1,qc(Co({held:t}))}function sg(t){return Hn?.kind===t.kind&&Hn.key===t.key?(Hn=null,ng.test(t.key)||(gr=null),Ih(),
!0):!1}function zA(t){let[o]=t.composedPath();return!H(o)||!o.clientWidth?!1:o===document.documentElement?t.clientX>=o.clientWidth||
t.clientY>=o.clientHeight:(o.scrollHeight>o.clientHeight||o.scrollWidth>o.clientWidth)&&(t.offsetX>o.clientWidth||t.offsetY>
o.clientHeight)}function XA(t){if(!t.isTrusted)return;let o=t.type==="pointerdown",e=t.pointerType==="mouse"&&t.button<=
2,[r]=t.composedPath();if(sg(Ai(o?"down":"up",t))){Ti=!1;return}o&&(eg=e&&!zA(t)&&!(H(r)&&r.matches(":disabled"))),Ti=eg,
Ti&&zc(t)}function YA(t){if(!t.isTrusted||!Ti||t.type==="click"&&!t.detail||(zc(t),t.type!=="mousedown"&&t.type!=="mouse\
up"))return;let o=jt([t.clientX,t.clientY]),e=o?.getBoundingClientRect(),r=o&&e?[Z(o),e.left,e.top]:null;Xc({...Ai(t.type===
"mousedown"?"down":"up",t),anchor:r})}function ig({point:t,anchor:o}){let e=o&&Q(o[0]);if(!o||!e?.checkVisibility())return t;
let r=()=>{let{left:s,top:i}=e.getBoundingClientRect();return[t[0]+s-o[1],t[1]+i-o[2]]};return r().some((s,i)=>s!==t[i])&&
!C(e,jt(r()))&&e.scrollIntoView({block:"center",behavior:"instant"}),r()}function Yc({key:t,modifiers:o}){let e=dt(),r=f(
e,at);return e?.localName==="select"?!0:r?o.includes("Control")||o.includes("Meta")?GA.test(t):ng.test(t)||r.localName!==
"input"&&/^(Enter|Arrow.*|Page.*)$/.test(t):!1}function JA(t){let o=t.ctrlKey||t.metaKey||t.altKey;if(!t.isTrusted||t.isComposing||
jA.test(t.key))return;let[e,r]=[Ai("key",t),dt()],n=xt(()=>Yc(e));if(!(!n&&o&&qA.test(t.key))){if(sg(e)||n&&!$n){n&&r&&!r.
matches("input, select")&&ag(r);return}zc(t),Xc(e)}}function ag(t){gr?.field!==t&&(gr={field:t,told:Co(xt(()=>Wn(t)).holds)}),
At.setTimeout(Jc,KA)}function Jc(){if(!gr?.field.isConnected)return;let{field:t,told:o}=gr,e=xt(()=>Wn(t));gr.told=Co(e.
holds),gr.told!==o&&vi("edit",e)}function cg(t){let[o]=t.composedPath();!t.isTrusted||!H(o)||(U(o,"input")&&o.type==="fi\
le"?(t.stopImmediatePropagation(),Kc=o,t.type==="change"&&Xc(Ai("files"))):t.type==="input"&&(gt(o)&&xt(()=>k(o))?vi("ed\
it",xt(()=>Ei(o,o))):ag(o)))}function rg(t){if(t.type==="file"&&(vi("chooser",null),!t.isConnected))for(let o of["input",
"change"])t.addEventListener(o,cg,!0)}function lg(t){return qc=o=>Reflect.get(window,t)(o),st(["pointerdown","pointerup"],
XA),st(["mousedown","mouseup","click","dblclick","auxclick","contextmenu"],YA),st(["keydown"],JA),st(["input","change"],
cg),st(["focusin","click","drop"],o=>{let[e]=o.composedPath();H(e)&&(o.type==="focusin"&&jc(e),o.type==="click"&&U(e,"in\
put")&&rg(e),o.type==="drop"&&vi("drop",xt(()=>Wn(e))))}),ut(HTMLInputElement.prototype,"click",(o,e,r)=>(r.isConnected||
rg(r),o())),Mh(),!0}function fg(t){return Hn=t,!0}function ug(){return Jc(),Hn=null,$n=Math.max($n-1,0),!0}var ZA=t=>new x(
o=>{let e=new FileReader;e.onloadend=()=>o([t.name,String(e.result).split("base64,")[1]??""]),e.readAsDataURL(t)});function pg(t){
let o=[...Kc?.files??[]];return x.all(o.map(e=>ZA(e.size>t?new File([],e.name):e)))}function dg(){for(let t of["input","\
change"])Kc?.dispatchEvent(new E(t,{bubbles:!0}));return!0}var QA=t=>[...Po(t)].filter(Ut).some(o=>nr(o).some(e=>ar(e,t)));function tC(t,o){if(!o.isIn(c(t)))return"hidden";let e=De(
[t]);return e===null||o.isIn(e)?null:QA(t)?"covered":"cut_off"}function oC(t){return q(t)?no(J(t))?"cut_off":null:"hidde\
n"}function eC(t,o){return nt(t)&&o.isIn(t.textContent)?f(t,Qe)?[]:[[Ft(t.textContent),tC(t,o)]]:["aria-label","placehol\
der","title","alt",...zr(t)?["value"]:[]].map(n=>y(t,n)).filter(n=>n&&o.isIn(n)).map(n=>[n,oC(t)])}function mg({words:t,
within:o}){let e=kt(t);return(yo(o)??[]).flatMap(p).flatMap(n=>eC(n,e)).slice(0,40)}var nC=400,hg=W("row"),Zc=j(t=>hg(t)&&c(t).length<=nC&&!p(t).slice(1).some(hg)),sC=t=>P(t)&&t.localName!=="option"&&!mo(
t)&&q(t);function iC(t){let o=f(t,wt);return f(t,ht)?"heading":(o&&wt(o))??"text"}function Qc(t,o,e,r){let n=f(t,Zc);return{
ref:Z(t),kind:o,role:e,text:r,region:Jh(t),row:n&&Z(n)}}function gg(t,o){let{role:e,name:r,text:n}=he(t);return Qc(t,o,e,
r||(F(t)?"":n??""))}var tl=t=>bt(t)||F(t)||!!t.control&&q(t.control);function aC(t){let o=tt(t,tl);return ft(o)&&!_t(t)?
[Qc(t,"line","row",o)]:[]}var bg=j(()=>new u);function cC(t){let o=iC(t);if(_t(t)&&o!=="alert"&&o!=="status")return[];let e=f(
t,s=>!Bt(s))??t,n=tt(e,s=>!Bt(s)||tl(s)).split(`
`).filter(s=>ft(s)&&!bg(e).has(s));for(let s of n)bg(e).add(s);return n.map(s=>Qc(t,"line",o,s))}function Og(){let t=new u(
Gc()),o=n=>t.has(n)||P(n)||tl(n)||Zc(n);function e(n){return t.has(n)?[gg(n,"control")]:sC(n)&&!_t(J(n))?[gg(n,"disabled")]:
Zc(n)?N(n)?aC(n):[]:nt(n)&&N(n)&&!f(n,o)?cC(n):[]}let r=[];for(let n of ot()){if(r.length>=5e3)break;r.push(...e(n))}return r}var wg=/^[a-z][a-z_-]*$/i;function ol(t){if(wg.test(t.id))return`#${t.id}`;let o=[...t.parentNode?.children??[]].filter(
s=>s.localName===t.localName),e=[...t.classList].find(s=>wg.test(s)),r=e?`${t.localName}.${e}`:t.localName;return o.filter(
s=>!e||s.classList.contains(e)).length===1?r:`${t.localName}:nth-of-type(${o.indexOf(t)+1})`}function xg(t){let o=t.getRootNode(),
e=ol(t),r=n=>o.querySelectorAll(e).length===1&&!/^[\w-]+(:|$)/.test(ol(n));for(let n=t;!r(n)&&n.parentElement&&!Et(n);)n=
n.parentElement,e=`${ol(n)}>${e}`;return e}function el(t,o){let{display:e,flexFlow:r}=b(t);if(o.length<2)return!1;let n=o.filter(a=>a.firstChild||b(a).position==="\
absolute");if(n.length>1&&n.every(a=>b(a).position==="absolute"))return!0;let s=e.includes("flex")&&r.includes("reverse"),
i=({order:a,gridRowStart:d,cssFloat:M})=>/flex|grid/.test(e)?a!=="0"||/^-?\d/.test(d):M==="right";return s||o.map(b).some(
i)}var lC=j(t=>{let o=[...Y(t)];if(el(t,o)){let e=b(t).direction==="rtl"?-1:1;o.sort((r,n)=>{let[s,i]=[l(r),l(n)];return rt(
s,i)?e*(s.left-i.left):s.top-i.top})}return new m(o.map((e,r)=>[e,r]))}),fC=t=>V(t).reverse().map(o=>{let e=I(o);return(e&&
lC(e).get(o))??0});function uC(t,o){let e=t.findIndex((r,n)=>r!==o[n]);return e<0||e>=o.length?t.length-o.length:t[e]-o[e]}
function Ci(t){return t.length<2?t:t.map(e=>({thing:e,path:fC(e.element)})).sort((e,r)=>uC(e.path,r.path)).map(({thing:e})=>e)}function Sg([t,o]){let e=Q(t);return e&&(e.hasAttribute(o)?[e.getAttribute(o)??""]:[])}function Eg(t){let o=n=>n.matches(
"a[href], area[href]"),e=p(t).filter(n=>o(n)&&q(n)),r=f(t,o)??(e.length===1?e[0]:null);return r&&[Qr(r),r.baseURI]}var yg=t=>[
...t].filter(o=>!o.matches(":disabled, [hidden]")).map(o=>o.label||o.value);function Tg(t){if(U(t,"select"))return{options:yg(
t.options),may_be_more:!1};if(U(t,"input")&&t.list)return{options:yg(t.list.options),may_be_more:!1};let o=i=>i.matches(
Go)||W("radio","checkbox","tab")(i),e=ue(t),r=(e.length?e:[t]).flatMap(p),n=r.filter(i=>i!==t&&o(i)&&q(i));if(!n.length)
return null;let s=r.some(i=>wo(i)&&Gt(i));return{options:n.filter(mo).map(et),may_be_more:s}}function vg(t){let o=e=>el(
e,Y(e));return c(t)?p(t).some(o)?Ci(Y(t).map(e=>({element:e}))).flatMap(e=>vg(e.element)):c(t).split(`
`):[]}var Ag=t=>io(t)?.flatMap(vg)??null,Cg=t=>!!f(t,"tfoot");var pC=3;function Rg(t){let o=Do(t).filter(e=>N(e)&&rt(l(e),l(t)));return o.length>1&&o.filter(Zr).length===1}function Lg(t){
let o=I(t);if(!o||!c(t)||t.firstElementChild)return!1;let[e,r]=[b(t),b(o)];return!(e.color!==r.color||e.textDecorationLine!==
"none")&&!vo(t)&&!X(t,z.button)}function Ng(t,o){return o==="button"?X(t,z.button)||vo(t)&&!Rg(t):o==="tab"?V(t,pC).some(
e=>X(e,z.tab))||Rg(t):!1}var dC=8,mC=1e3,hC=3,gC=199,Ig=/[\p{L}\p{N}]+/gu,bC=W("item","card");function OC(t){let o=p(t).flatMap(r=>r.form?y(r,"ar\
ia-describedby").split(" "):[]);return ft(tt(t,r=>ct(r)||r.matches("label")||!!r.id&&o.includes(r.id)))}var _g=t=>p(t).some(
o=>at(o)||o.localName==="form"),wC=t=>t.classList.length>0&&[t.previousElementSibling,t.nextElementSibling].some(o=>o&&Xt(
o)===Xt(t)&&(N(o)||!_g(o)))&&!_g(t),je=j(t=>{if(f(t,"nav, [role=navigation], [role=tablist]"))return null;for(let o of V(
I(t),dC)){if(o.localName==="main"||k(o)==="dialog")break;if(k(o)==="row"||(bC(o)||wC(o))&&o.textContent.length<mC&&OC(o))
return o}return null}),Dr=j(t=>tt(t,o=>o.matches("label")||P(o)&&k(o)!=="link").split(`
`).filter(o=>o.length>=hC&&o.length<=gC)),rl=t=>t.replace(/[.*+?^${}()|[\]\\]/g,"\\$&");function Ri(t,o){let e=o.filter(
n=>n!==t).sort((n,s)=>s.length-n.length);if(!e.length)return t;let r=`(?<![\\p{L}\\p{N}])(${e.map(rl).join("|")})(?![\\p{\
L}\\p{N}])`;return t.replace(new RegExp(r,"giu"),"*")}var kg=t=>t.toLowerCase().match(Ig)??[];function Mg(t,o,e){let r=new u(
Dr(o).flatMap(kg));for(let s of kg(e))r.delete(s);let n=s=>r.has(s.toLowerCase())||/\d/.test(s)?"*":s;return Object.fromEntries(
Object.entries(t).map(([s,i])=>[s,i.replace(Ig,n)]))}var sl=!1,Ni=[],nl=null,Li=null,Pg=()=>Li?.isConnected&&Li.matches(":disabled")?Li:null,Dg=t=>nl===null||c(t)===nl;function Fg(){
st(["pointerdown","keydown"],t=>{sl||=t.isTrusted}),st(["pointerdown"],t=>{let o=t.composedPath().filter(H),e=o.find(n=>n.
matches("a, button, input, [role=button]"));Li=e??null,nl=e?xt(()=>c(e)):null;let r=o.find(n=>n.matches("tr, li, article\
, [role=row], [role=listitem]"));r&&!r.closest("[role=menu]")&&(Ni=xt(()=>Dr(r)))})}var il=j(t=>{let o=Ko(t),e=ko(t)[0]||y(t,"aria-label")||(o?c(o):""),r=mt(e).replace(/["“«][^"”»]*["”»]/g,"*");return Ni.
includes(r)?"":Ri(r,Ni)});function _i(t){let o=Jt(t);return o&&il(o)}function Bg(t,o){if(!o.classList.length&&!Dt.has(k(o)))return!1;let e=f(I(t),n=>Xt(n)===Xt(o));if(!e||e===o||!C(o,e))return!1;
let[r]=tt(e,bt).split(`
`);return!et(t).includes(r)&&!c(e).startsWith(et(t))}var xC=4,yC=120;function Fr(t,o,e){if(t.control)return{element:t.control};if(F(t))return{element:t};if(e!=="next to")return Hg(
t,e==="above"?-1:1);let r=o.is(c(t))?"":LC(tt(t,me),o);return r?{element:t,text:r}:SC(t)?Hg(t,1):RC(t)}function SC(t){let o=f(
t,W("cell")),e=I(o);return!!e&&(!!f(o,"thead")||Y(e).every(Oe))}function EC(t){if(!U(t,"td")||!t.querySelector("button"))
return!1;let o=[...t.closest("table")?.rows??[]],e=r=>!r||!(tt(r,bt)||p(r).some(F));return o.length>1&&o.every(r=>e(r.cells[t.
cellIndex]))}function al(t){return H(t)?me(t)||EC(t)?!1:t.matches("dd, td, output")||p(t).some(F)?!0:(!P(t)||k(t)==="lin\
k")&&ft(c(t)):ft(t.data)}var TC=t=>H(t)&&!c(t)&&Bt(t)&&!Wt(t),vC=t=>!!t&&Y(t).length>1&&ee(t)&&k(t)!=="cell",re=t=>`${t.
localName} ${t.className}`;function AC(t){let o=I(t),e=o&&!nt(o)?Y(o).filter(N):[];if(e.length%2||!e.length||re(e[0])===
re(t))return null;let r=(n,s)=>s%2?re(n)===re(t):re(n)===re(e[0])&&/\d/.test(c(n));return e.every(r)?e[e.indexOf(t)-1]:null}
function CC(t,[o,e]){return!H(o)||!H(e)||al(o)||Wt(o)?null:re(e)===re(t)&&re(o)!==re(t)&&!o.firstElementChild?o:null}function RC(t){
for(let o of V(t)){let e=AC(o);if(e&&!/\d/.test(c(o)))return{element:e};let r=Tt(o,1),n=CC(o,r)??r.find(al)??r.find(TC);
if(n)return Wg(n,r);let s=Tt(o,-1).filter(al);if(s.length)return s.length===1?Wg(s[0],[]):null;if(Dt.has(k(o))||vC(I(o)))
return null}return null}function LC(t,o){let e=t.split(`
`);for(let[r,n]of e.entries()){if(!o.isIn(n))continue;let s=e.slice(r,r+2).join(`
`),i=[...s.matchAll(/[\s:=]+/g)].find(a=>o.isIn(s.slice(0,a.index)));if(i)return mt(s.slice(i.index).replace(/^[\s:=]+([-–—]\s+)?/,
""))}return""}function Wg(t,o){if(H(t)){let r=p(t).filter(n=>F(n)&&q(n));if(r.length===1&&(r[0]===t||!tt(t,F)))return{element:r[0]};
if(!Bt(t))return{element:t,text:tt(t,n=>bt(n)||me(n))}}let e=H(t)?t:I(t);return e&&{element:e,text:_C(t,o)}}function NC(t){
return H(t)?me(t)?" ":ie(t)+xo(t,o=>me(o)?" ":_e(o)):Ut(t)?t.data:""}function _C(t,o){let e=s=>H(s)&&!Ot(s)&&(!Bt(s)||s!==
t&&P(s)),r=t;for(;Ut(r.previousSibling)&&o.includes(r.previousSibling);)r=r.previousSibling;let n="";for(let s=r;s&&!e(s);s=
s.nextSibling){let i=NC(s);if(n.trim()&&/:\s*$/.test(i))break;n+=i}return Ft(n.replace(/\s+/g," ")).replace(/^[\s:=]+/,"")}
function Hg(t,o){let e=l(t),r=s=>o>0?l(s).top-e.bottom:e.top-l(s).bottom,n=s=>(F(s)||s.localName==="td"||nt(s))&&N(s)&&!me(
s)&&r(s)>-xC&&r(s)<yC&&Pt(l(s),e);for(let s=I(t);s;s=I(s)){let i=p(s).filter(n);if(i.length)return{element:i.reduce((a,d)=>r(
d)<r(a)?d:a)}}return null}var kC=3e3,Br=W("button","link"),ki=t=>[...go(t).filter(([o])=>o!=="shown"&&o!=="row").map(([,o])=>o),...["name","id","a\
utocomplete","type"].map(o=>y(t,o))].join(" "),ne=t=>ot().filter(o=>t(o)&&q(o)&&!_t(o)),bo=t=>o=>go(o).some(([e,r])=>e!==
"hint"&&t.test(r.replace(/[^\p{L}\p{N}×]+/gu," ").trim()));function Se(t,...o){for(let e of o){let r=t.filter(e);if(r.length)
return r}return[]}var cl=()=>!0,Ii=t=>U(t,"input")&&/^(text|email|tel|search)$/.test(t.type),Wr=t=>Ii(t)&&(t.type==="sea\
rch"||fo(t)==="searchbox"||!!f(t,"[role=search], search")||xs.test(ki(t))),Ug=t=>Wr(t)||pn.test(ki(t)),qe=t=>t.form??f(I(
t),o=>p(o).some(e=>bt(e)&&c(e)))??document.body;function ll(){let t=ne(n=>n.localName==="input"&&n.type==="password"),o=t.
filter(n=>t.filter(s=>qe(s)===qe(n)).length===1),e=n=>y(n,"autocomplete")!=="new-password";return Se(o,n=>e(n)&&p(qe(n)).
filter(Br).some(bo(vr)),e,cl)}var $g=[t=>y(t,"autocomplete").includes("username"),t=>op.test(ki(t))];function Vg(){let t=ll(),
o=ne(e=>Ii(e)&&!Wr(e));if(!t.length){let e=n=>bt(n)&&(bo(vr)(n)||bo(ba)(n)),r=o.filter(n=>p(qe(n)).some(e));return Se(r,
...$g,()=>o.length===1)}return t.flatMap(e=>{let r=p(qe(e)),n=o.filter(s=>r.includes(s)&&r.indexOf(s)<r.indexOf(e));return Se(
n,...$g,cl).slice(-1)})}function IC(){let t=ll()[0]??Vg()[0];if(!t)return ne(Br).filter(bo(vr));let o=qe(t),e=ne(n=>bt(n)&&
(n.form===o||C(o,n))),r=e.filter(n=>n.type==="submit"&&n.form);return Se(e,n=>r.includes(n)&&bo(vr)(n),bo(vr),bo(ba),n=>r.
length===1&&n===r[0])}function Gg(){let t=Se(ne(Ii),Wr,o=>pn.test(ki(o)));return Se(t,o=>!f(o,"header, nav, aside, foote\
r"),cl)}function MC(){let[t]=Gg();if(!t)return ne(Br).filter(bo(ws));let o=t.form??I(I(t));return ne(e=>Br(e)&&C(o,e)).filter(
bo(Xu))}function PC(){let t=ne(s=>bt(s)&&s.type==="submit"&&!!s.form),o=dt()?.form,e=s=>p(qe(s)).filter(Ii).some(Wr),r=s=>p(
qe(s)).some(i=>F(i)&&q(i)),n=o?t.filter(s=>s.form===o):t.filter(s=>r(s)&&!e(s));return Se(n,bo(/^submit$/i),s=>!bo(ga)(s))}
function DC(){let t=Lo().at(-1);if(!t)return[];let o=n=>Br(n)||to(n)&&!p(n).some(P),e=ne(n=>C(t,n)&&o(n)),r=n=>Bn(n)||!et(
n)&&X(n,z.close);return Se(e,bo(bs),r,bo(ga),bo(Os)).slice(0,1)}function FC(t){let o=f(t,e=>ys.test(`${ro(e)} ${y(e,"ari\
a-label")} ${c(e)}`));return!o||c(o).length>=kC?!1:window!==top||!o.matches("html, body, main")}function BC(){let t=[Zu,
Qu,tp].map(bo),o=ne(e=>Br(e)&&t.some(r=>r(e)));return Se(o.filter(FC),...t)}var Un=new m([["user name field",Vg],["passw\
ord field",ll],["log-in button",IC],["search field",Gg],["search button",MC],["form's submit button",PC],["dialog's clos\
e button",DC],["button that accepts cookies",BC]]),Hr=t=>t.filter(o=>(o==="dialog"?Lo():Un.get(o)?.())?.length);var Mi=class{found=new m;constructor(o,e){this.query=o,this.roots=e}inside(){return this.roots.flatMap(p)}covers(o){return Vt(
this.roots,o)}aimsAt(...o){return o.includes(this.query.aim)}add(o,e,r=[],{line:n,...s}={}){let i=this.found.get(o)??{element:o,
role:e,names:[],lines:[]};i.names.push(...r),n&&i.lines.push(n),this.found.set(o,Object.assign(i,s))}addControl(o,e){this.
add(o,k(o)??"text",e,{control:P(o)||to(o)})}addRegion(o,e,r){this.add(o[0],e,[r],{extent:o,region:!0})}},Ee=(t,o)=>o.map(
e=>[t,e]);var WC=300,HC=vt(()=>{let t=o=>!f(o,"nav, aside, header, footer")&&N(o);return new u([...Dt].filter(o=>ot().some(e=>k(e)===
o&&t(e))))});function fl(t,o,e){if(k(t)==="row")return!0;let r=f(o,wt);return r&&C(r,t)&&c(r).length<2*c(t).length?!1:k(
t)===e||ee(t)||p(t).some(i=>bt(i)&&!C(i,o))&&c(t).length<WC&&Ct(o)===c(o)?!0:!HC().has(e)||X(t,e)}function $C(t,o,e){if(Dt.
has(e)){let r=qo(o,e)??(t.aimsAt("miss")&&!Zt(o)?o:null);return r&&fl(r,o,e)?r:null}return e==="dialog"?Jt(o):e==="alert"||
e==="status"?f(o,wt):f(o,W(e))??(e==="section"?qo(o,"card"):null)}function UC(t,o){let e=f(t,s=>s===o||!Bt(s))??o,r=!Bt(
t)||P(t)||ie(t),n=c(t).split(`
`).filter(s=>r||s===Ct(t));return[tt(e,P),...n]}function Pi(t,o,e){let r=(n,s)=>{let i=e==="row"?Bs(n):null,a=i?.[0]??$C(
t,n,e);if(!a||!t.covers(a))return;let d=s??Ct(n),M=s===null?[d,...UC(n,a)]:[d],D=Dt.has(e)&&k(a)!==e,G=i||e==="row"&&Wd(
a)||zt(a);t.add(G[0],e,Ee("prose",M.filter(Boolean)),{line:d,region:!0,guessed:D,extent:G})};for(let n of Yt(o,t.roots))
r(n,null);for(let n of t.inside())!U(n,"input")||!at(n)||n.type==="password"||o.isIn(n.value)&&!Wr(n)&&N(n)&&r(n,n.value)}var VC=12,GC=4,jC=8,qC=12;function KC(t,o){if(k(o)==="row")return!1;let[e,r]=St(o);return r&&!rt(l(e),l(r))?!0:Yt(t,[o]).
some(n=>t.is(c(n)))}function zC(t,o){let e=V(o).findLast(W("list")),r=f(o,W("table"))??I(e??null)??I(I(o))??I(o)??o,n=K=>!C(
o,K)&&(l(K).top<l(o).top||s(K)),s=K=>K.matches("[role=columnheader], thead *")&&f(K,W("table"))===r,i=K=>p(K).filter(pt=>pt.
matches("th, [role=columnheader], thead td")&&n(pt)&&t.hasWords(c(pt))),[a]=k(r)==="table"?be(r):[];if(a&&Cn(a))return i(
a);let d=i(r);if(d.length||p(r).some(Oe))return d;let M=i(I(I(r))??r),D=M.length?M:Yt(t,[r]).filter(n).filter(zg).slice(
0,1);if(D.length)return D;let G=XC(t,r);return G.length?G:YC(t,o)}function XC(t,o){let e=V(o,jC).find(i=>Tt(i,-1).filter(
H).some(c)),r=e&&Tt(e,-1).filter(H).find(c);if(!r||Math.abs(l(e).top-l(r).bottom)>qC)return[];let n=p(r).filter(i=>nt(i)&&
N(i));return n.every(i=>rt(l(i),l(n[0])))?Yt(t,[r]).filter(zg).slice(0,1):[]}function YC(t,o){let e=r=>t.is(c(r))&&qg(Fe(
r),o);return Yt(t,[oc(o)]).filter(e).slice(-1)}var qg=(t,o)=>!!t&&!!o&&l(t).top<l(o).top&&f(t,W("table"))===f(o,W("table"))&&
tc(t,o);function Kg(t){let o=Fe(t);if(!o||p(o).some(at))return[];let[e]=St(o).filter(n=>C(n,t)),r=n=>{let[s]=Rt(l(J(n)));
return l(e).left<s&&s<l(e).right&&qg(o,Fe(n))};return!e||mt(c(e))!==c(t)?[]:p(oc(o)).filter(n=>F(n)&&q(n)&&r(n))}var zg=t=>V(
t,GC).some(o=>[...Tt(o,-1),...Tt(o,1)].some(e=>rt(l(e),l(o))));function Xg(t){let[o,...e]=St(t);return e.some(r=>rt(l(r),
l(o)))}function JC(t,o){let e=f(o,s=>Xg(I(s)??s)&&Y(I(s)??s).length>1),r=e?St(I(e)??e).filter(s=>s!==e&&c(s)):[],n=s=>Rt(
l(s))[0]>l(t).left&&Rt(l(s))[0]<l(t).right;return k(t)!=="cell"&&r.some(s=>rt(l(s),l(o))&&n(s))}function Yg(t,o){let[e]=o,
r=o.length>1&&Bs(e)?.[1]===o[1];if(!r&&KC(t,e))return[];let n=r?o:zt(e).flatMap(St);return[...new u(zt(e).flatMap(s=>zC(
t,s)))].flatMap(s=>{let i=l(s).left+Math.min(l(s).width/2,VC),a=jg(i,n,s);for(;a&&JC(a,s);)a=Xg(a)?jg(i,St(a),s):void 0;
return a?[{cell:a,header:s}]:[]})}function jg(t,o,e){let r=o.filter(d=>l(d).left<=t&&t<l(d).right),n=f(e,W("cell"))??e,s=d=>Math.
abs(l(d).left-l(n).left)+Math.abs(l(d).right-l(n).right),i=n.getAttribute("aria-colindex");return i&&o.find(d=>d.getAttribute(
"aria-colindex")===i)||r.sort((d,M)=>s(d)-s(M))[0]}function Jg(t){let o=Fe(t),e=o?St(o):[],r=e.find(a=>ft(c(a)));if(!o||!r||c(r)!==c(t)||!C(r,t))return[];let[n,s]=p(o).filter(
a=>F(a)&&!qt(a)&&q(a)),i=e.slice(e.indexOf(r)+1).find(a=>n&&C(a,n));return i&&!s&&c(i)===c(n)?[n]:[]}function Zg(t,o){let[
e,r,n]=[To(t),l(t),l(J(o))],s=f(t,K=>C(K,o)),i=K=>e.some(pt=>C(pt,K));if(!s||!i(s)||!rt(r,n))return e;let a=w(s).direction===
"rtl",d=(K,pt)=>a?K.left>=pt.right:K.right<=pt.left;if(d(n,r))return[];let M=K=>nt(K)&&N(K)&&d(l(K),n),D=Tt(s,1).filter(
H).filter(i),G=D.findIndex(K=>p(K).some(M));return[s,...G<0?D:D.slice(0,G)]}var ZC=120,QC=4;function Qg(t,o){for(let e of t.inside())nR(t,o,e);for(let e of Yt(o,t.roots))iR(t,o,e)}var tb=t=>t.hasAttribute(
"aria-label")||t.hasAttribute("title")||t.hasAttribute("aria-labelledby");function tR(t,o){let e=k(t);return e==="option"&&
t.localName==="option"?o.aim==="option"||o.role==="option":Re.has(e)||e==="image"||t.localName==="output"||tb(t)}var oR=t=>!F(
t)&&!tb(t)&&!t.firstElementChild&&!eo(t)&&!Ne().has(t)&&t.localName!=="input"&&!t.labels?.length&&/\p{L}{2}/u.test(t.textContent);
function eR(t,o){let e=bt(t)&&y(t,"aria-labelledby")?f(t,"[aria-level]"):null,r=e&&Ie(e);return!!r&&!C(t,r)&&o.is(tt(r,P))}
function rR(t,o){return(t.query.role==="icon"||!/[\p{L}\p{N}]{2}/u.test(t.query.name??""))&&t.aimsAt("click","point")&&P(
o)?$h(o):[]}function nR(t,o,e){if(t.query.role==="image"&&e.localName==="svg"&&sR(t,o,e),!tR(e,t.query)||oR(e)&&!o.hasWords(
e.textContent))return;let r=P(e);if(!t.query.role&&eR(e,o))return;let n=[...go(e),...rR(t,e)].filter(([s,i])=>o.hasWords(
i)&&(s!=="text"||r));!n.length||!q(e)||yr(e)||(r||k(e)==="image"||!f(e,P))&&t.addControl(e,n)}function sR(t,o,e){let r=te(
e).filter(([n,s])=>n!=="text"&&o.hasWords(s));r.length&&q(e)&&t.add(e,"image",r)}function iR(t,o,e){let r=t.aimsAt("clic\
k","point")?Kf(e):null;if(r){t.add(r,"text",[["line",Ct(e)]],{control:!!Ao(r)});return}t.aimsAt("upload")&&lR(t,e),fR(t,
o,e),cR(t,o,e);let n=dR(e);if(n&&t.covers(n)&&mR(t,e,n),n&&t.found.has(n)&&!uR(e,t.query.role))return;let s=pR(e,t.query.
role);bR(t,e,s),!n&&!s&&OR(t,o,e),!(n&&P(n)||!t.aimsAt("type"))&&(o.is(c(e))?TR(t,e):aR(t,o,e))}function aR(t,o,e){let r=/^.+?(?=[.?:]\s)/.
exec(c(e))?.[0];if(!r||!o.is(r))return;let[n,s]=p(e).filter(i=>at(i)&&q(i));n&&!s&&!$t(n).some(c)&&t.addControl(n,[["nea\
rby",r]])}function cR(t,o,e){if(!t.aimsAt("anchor"))return;let r=tt(e,P);r!==c(e)&&!P(e)&&o.is(r)&&t.add(e,"text",[["pro\
se",r]],{line:Ct(e)})}function lR(t,o){for(let e of V(o,QC)){let[r,n]=p(e).filter(a=>a.matches("input[type=file]"));if(n)
return;if(!r)continue;let s=rt(l(r),l(o))&&Pt(l(r),l(o))&&!N(r),i=b(e).borderTopStyle==="dashed"&&!Ao(o);(s||i)&&t.addControl(
r,Ee("line",[Ct(o),c(o)]))}}function fR(t,o,e){if(!(!t.aimsAt("type","set","choose","toggle")||!o.is(c(e))))for(let r of[
...Kg(e),...Jg(e)])t.covers(r)&&!$t(r).some(c)&&t.addControl(r,[["row",c(e)]])}var uR=(t,o)=>o==="cell"||o==="alert"||o===
"status"||!!f(t,ht);function pR(t,o){return o==="cell"?f(t,W("cell")):f(t,o==="alert"||o==="status"?wt:ht)}function dR(t){
let o=Ao(t);return!o||P(o)?o:f(t,e=>{let r=I(e);return e===o||!r||k(r)==="list"||c(r)!==c(e)&&ie(e)})}function mR(t,o,e){
let r=Ct(o);if(F(e)&&!qt(e))t.add(o,"text",[["prose",c(o)]],{line:r});else{let n=c(e).includes(r)?r:c(e),s=n.includes(`
`)&&c(e).startsWith(n)?[mt(n)]:[];t.aimsAt("click")&&hR(o,e)&&s.push(c(o));let i=t.aimsAt("choose","set")&&wn(e);t.add(e,
i?"dropdown":k(e)??"text",Ee("line",[n,...s]),{line:r,control:!0})}}var hR=(t,o)=>o.matches("summary, [aria-expanded]")&&
!wn(o)&&c(o).startsWith(c(t));function gR(t,o,e){return o?o===f(t,ht)?"heading":wt(o)??k(o)??"text":e==="heading"&&si(t)?
"heading":"text"}function bR(t,o,e){let r=e??o,n=Ee("prose",[c(r),tt(r,Wt)]);t.add(r,gR(o,e,t.query.role),n,{line:Ct(o)})}
function OR(t,o,e){let r=c(e).replace(/\(\w+\)/,"");if(!o.is(r))return;let n=f(e,"label")?.control;if(n&&q(n)&&!t.aimsAt(
"choose"))return;let s=yR(t,e);if(s)t.add(s,"dropdown",[["nearby",c(e)]],{control:!0,guessed:!0});else if(t.aimsAt("cont\
ent")){let i=Fr(e,o,"next to");if(!i)return;t.add(i.element,k(i.element)??"text",[["nearby",c(e)]],{text:i.text})}else t.
aimsAt("choose","toggle","set","upload","state")&&SR(t,e)}function wR(t){return f(t,xR)?!1:P(t)?q(t):N(t)&&(to(t)||or(t))}
var xR=t=>t.matches("a[href]:not([role], [aria-haspopup], [aria-expanded])")&&/^(?!#|javascript:)./i.test(y(t,"href"));function ob(t){
let o=r=>l(J(r)).bottom<=l(t).top,e=To(t).flatMap(p).find(r=>!C(r,t)&&wR(r)&&!o(r));return e&&l(J(e)).top-l(t).top<=ZC?e:
null}function yR(t,o){let e=t.query.role==="dropdown";if(!e&&!t.aimsAt("content","set"))return null;let r=(e||f(o,"label"))&&
ob(o);return r&&ir(r)?r:null}function SR(t,o){let e=ob(o);if(!e)return;let r=P(e)&&c(e)&&!e.matches("[aria-haspopup], [a\
ria-expanded]");if(t.aimsAt("state")&&r&&oe(e)===null)return;let n=["nearby",c(o)];if(Sp(e)&&t.aimsAt("choose","set")){let s=Zg(
o,e);s.length&&t.addRegion(s,"dropdown",n)}else F(e)||t.add(e,ER(e,t.query.aim),[n],{control:!0,guessed:!0})}function ER(t,o){
return o==="toggle"&&oe(t)!==null?"switch":o==="choose"?"dropdown":"button"}function TR(t,o){if(!Zt(o)&&!f(o,ht))return;
let[e,r]=To(o).flatMap(p).filter(n=>at(n)&&q(n));!e||r||t.found.has(e)||!$t(e).some(c)&&!y(e,"placeholder")&&t.addControl(
e,[["hint",c(o)]])}var vR=3,AR=1e4,CR=({effect:t,playState:o})=>o==="running"&&t?.getComputedTiming().endTime===1/0,ul=t=>CR(t)&&Number(t.effect?.
getComputedTiming().duration)<=AR,RR=t=>t.getKeyframes().some(o=>o.rotate??/rotate/.test(`${o.transform}`));function LR(t){
return[...m.groupBy(t,({target:e,pseudoElement:r})=>r?e:e?.parentElement)].flatMap(([e,r])=>r.length>=vR?[e]:[])}var eb=vt(
()=>{let t=document.getAnimations().filter(ul).map(({effect:r})=>r),o=it(document,"animateTransform[type=rotate][repeatC\
ount=indefinite]"),e=[...t.filter(RR).map(({target:r})=>r),...LR(t),...o].filter(H);return new u(e.map(r=>f(r,"svg")??r).
filter(r=>!c(r)))}),rb=t=>X(t,z.spinner)||t.matches("[role=progressbar]:not([aria-valuenow])");var NR=.45,_R=.7,kR=.6,pl=60,IR=200,ib=t=>t==="header"||t==="footer"||t==="sidebar",MR=t=>/^(fixed|sticky)$/.test(b(t).position);
function ab(t){let{width:o,height:e}=l(t);return e>o&&o<NR*document.documentElement.clientWidth}function cb(t,o){let{top:e,
bottom:r,left:n,right:s,width:i,height:a}=l(t),{clientWidth:d,clientHeight:M,scrollHeight:D,scrollTop:G}=document.documentElement;
if(o==="sidebar"){let Oo=Math.min(Math.abs(n),Math.abs(d-s));return ab(t)&&a>_R*M&&Oo<pl}if(a>IR||i<kR*d)return!1;let[K,
pt]=f(t,MR)?[0,M]:[-G,D-G];return Math.abs(o==="header"?e-K:pt-r)<pl}var nb=(t,o)=>new RegExp(`(^|\\s)((${Kl})-)?${o}(\\s\
|$)`).test(ro(t));function sb(t,o){let e=o!=="footer"&&t.matches("nav, [role=navigation]");return o==="sidebar"?(e||X(t,
z.sidebar))&&ab(t):!e&&!X(t,o==="header"?z.topBar:z.bottomBar)?!1:cb(t,o)&&!Jt(t)&&!p(t).some(W(o))}function lb(t,o){if(!ib(
o)||wt(t))return!1;let e=r=>k(r)===o||nb(r,o)||sb(r,o);return nb(t,o)||sb(t,o)&&!f(I(t),e)}function fb(t){if(!ib(t))return[];
let o=r=>vo(r)||/^[1-9]/.test(b(r)[l(r).left>pl?"borderLeftWidth":"borderRightWidth"]),e=r=>cb(r,t)&&N(r)&&o(r)&&!Jt(r);
return Rn(ot().filter(r=>!k(r)&&e(r)&&!f(r,wt)&&p(r).some(ct)))}var PR=W("list","table"),DR=W("list","table","form");function ub(t,o){if(Dt.has(o)){let e=o==="row"&&t.query.within?_d(t.
roots):null;for(let r of e??lc(t.roots,o).map(zt))t.add(r[0],o,[],{extent:r})}else if(o==="dialog"){let e=t.inside();for(let r of Lo())
e.includes(r)&&t.add(r,o)}else if(o==="alert"||o==="status"||o==="text")WR(t,o);else{o==="dropdown"&&BR(t);for(let e of t.
inside())t.found.has(e)||GR(t,e,o);FR(t,o)}}function FR(t,o){if(!(t.found.size||t.query.within))for(let e of fb(o))t.add(
e,o,[],{guessed:!0})}function BR(t){let o=t.inside().filter(e=>wn(e)&&q(e));for(let e of o)t.add(e,"dropdown",[],{control:!0,
guessed:!0})}function WR(t,o){for(let n of t.inside()){let s=wt(n);!s||!N(n)||!(c(n)||t.aimsAt("content"))||t.add(n,s,[],
{guessed:k(n)!==s||!c(n)})}let[e,r]=t.roots;o==="text"&&!t.found.size&&!r&&e!==document.documentElement&&t.add(e,"text")}
function HR(t,o){if(q(o)||PR(o)&&!Ot(o))return!0;let e=I(o);return t.aimsAt("upload")&&o.type==="file"&&!!e&&N(e)}function $R(t){
let o=J(t);if(o===t||c(o))return!1;let e=p(o).filter(N),r=e.filter(n=>n.localName==="svg");return r.length>0&&r.every(n=>/^rgba\(.*, 0\)$/.
test(b(n).color))&&!e.some(vo)}function UR(t){if($R(t))return!0;if(b(t).opacity!=="0")return!1;let o=p(I(t)??t).slice(1).
filter(e=>e!==t);return o.length>0&&!o.some(N)}function VR(t,o,e){let r=k(o)??(o.localName==="svg"&&t.aimsAt("miss")?"im\
age":null);if(e==="editor"&&r==="field"&&o.localName==="textarea")return e;let n=Re.has(e)&&Re.has(r)&&o.localName!=="op\
tion";return r===e||n?r:(!r||r==="menu"||e==="sidebar")&&lb(o,e)?e:null}function GR(t,o,e){let r=VR(t,o,e);if(!r||!HR(t,
o)||yr(o))return;let n=DR(o)&&!!f(I(o),"nav, aside, header, footer, [role=navigation]"),s=W("header","footer")(o)&&!!f(o,
"article, section")&&!t.query.within,i=r==="button"&&Lg(o),a=r!==k(o)||n||s||i||UR(o);if(k(o)==="table"){let d=be(o);t.add(
d[0],r,[],{extent:d,guessed:a||jR(o)})}else t.add(o,r,[],{control:P(o),guessed:a})}function jR(t){let o=t.localName==="t\
able"?[]:p(t).filter(W("row"));return o.length>0&&o.every(e=>ge(e).length===1)}function pb(t,o){if(!/^[a-z]+( [a-z]+)?$/i.
test(o))return;let e=ep.test(o),r=e?z.spinner:o.toLowerCase().replace(" ","-");for(let n of t.inside())(e&&(fo(n)==="pro\
gressbar"||n.matches(Ht.spinner)||eb().has(n))||X(n,r))&&N(n)&&t.add(n,t.query.role??"image",[["aria",o]])}function qR(t,o){let e=c(t).split(`
`).map(so).filter(Boolean);return so(o)?e.some(r=>so(o).includes(r)):!e.length}function db(t,o,e){let{role:r}=t.query;if(!Re.
has(r)&&r!=="heading"&&!(r===null&&t.aimsAt("click","point")))return;let n=[...t.found.values()],s=e.match(/\p{S}/gu)??[],
i=([,a])=>o.is(a)&&s.every(d=>a.includes(d));if(!n.some(({control:a,names:d})=>a&&d.some(i)))for(let a of t.inside()){if(!(r?
k(a)===r:P(a))||F(a)||!qR(a,e)||!q(a))continue;let M=$u(a);o.is(M)&&t.addControl(a,[["title",M]])}}var KR=W("table","list","row","item","card"),mb=t=>t==="dialog"?Qo:W(t);function hb(t,o,e){let r=mb(e);for(let n of t.inside()){
let s=gb(n).find(a=>a&&o.hasWords(a));if(!s||Ot(n)||P(n)&&!n.matches("[role=listbox]"))continue;let i=k(n)==="table"?be(
n):[n];t.addRegion(i,r(n)?e:"section",["aria",s])}for(let n of Yt(o,t.roots))t.aimsAt("drop")&&!t.query.role&&zR(n)||eL(
t,n,e)}function zR(t){let o=f(t,"li, [role=listitem], [draggable=true]");return!!o&&c(o)===c(t)&&!f(t,ht)}var gb=t=>[...ko(
t),y(t,"aria-label"),t.localName==="iframe"?y(t,"title")||y(t,"name"):""];function XR(t){let o=f(t,r=>ht(r)||r.matches("\
legend, caption, summary"))??t;return f(t,r=>P(r)||ir(r))&&o===t&&!ii(t)?null:o}var YR=(t,o)=>!!f(t,"td, th, [role=colum\
nheader]")||o.length===1&&c(o[0])===c(t);function JR(t,o,e){if(e==="section")return{extent:o,role:e};let r=mb(e),n=Rn(o.
flatMap(p).filter(a=>r(a)&&!Ot(a))),s=e==="table"&&n.length?be(n[0]):n.slice(0,1);if(n.length&&n.every(a=>s.includes(a)))
return{extent:s,role:e};let i=e==="form"&&!n.length&&f(t,r);return{extent:o,role:i?e:"section"}}function bb(t){let[o,e]=[
t.closest("th, td"),t.closest("table")];return o&&e?.rows[0].cells.length===1&&e.rows[0].cells[0]===o&&e.rows.length>1&&
(o.matches("th, [colspan]")||Zt(t))?e:null}var ZR=(t,o)=>!!bb(t)||Zt(o)>0&&!f(t,"td, th, li, [role=columnheader]");function QR(t,o){
if(f(o,wt))return!0;let e=tt(o,r=>Wt(r)||P(r)).replace(/\([^)]*\)/,"");return t.aimsAt("see")&&!kt(t.query.name??"").is(
e)}function tL(t){let[o,e]=Y(t).filter(n=>c(n)&&!P(n)),r=!!e&&rt(l(o),l(e))&&!nt(t);return KR(t)||r||Fo(t).filter(c).length>
1}function oL(t,o,e,r){let n=e.flatMap(p).filter(s=>!C(r,s)&&(!C(s,r)||k(s)===o)&&!Ot(s));return o==="form"?n.some(s=>F(
s)||k(s)===o):o!=="table"&&o!=="list"?!0:n.some(tL)||t.aimsAt("miss")&&n.filter(nt).length>1}function eL(t,o,e){let r=XR(
o),n=e==="dialog"?Jt(o):null;if(!r||e==="dialog"&&!n)return;let s=n??bb(o),i=s?[s]:To(r),a=ZR(o,r)?"label":"nearby";if(a===
"nearby"&&!n&&(YR(o,i)||QR(t,r)))return;let d=JR(o,i,e);if(!(t.aimsAt("see","miss")&&!oL(t,e,i,r)))for(let M of rL(r,o))
t.addRegion(d.extent,d.role,[a,M])}function rL(t,o){let e=tt(t,n=>Wt(n)||P(n)),r=ii(o)&&ie(o)&&c(t).startsWith(c(o));return new u(
[c(t),e,...r?[c(o)]:[]])}function Ob(t,o,e){let[r]=t.roots,n=Yg(o,t.roots);for(let{cell:s,header:i}of n)t.add(s,e,Ee("la\
bel",[c(i),tt(i,Wt)]));if(!(n.length||k(r)==="row"))for(let s of Yt(o,t.roots)){if(!o.is(c(s))&&!c(s).includes(":"))continue;
let i=Fr(s,o,"next to");!i||!t.covers(i.element)||t.add(i.element,e,[["label",c(s).split(":")[0]]],{text:i.text})}}function wb(t,o){
for(let e of t.inside()){if(!e.matches("fieldset, [role=radiogroup], [role=group]")||!e.querySelector("[type=radio], [ro\
le=radio], [aria-pressed]"))continue;let r=e.querySelector("legend")?.textContent??"",n=[...gb(e),r].filter(s=>s&&o.hasWords(
s));n.length&&N(e)&&t.add(e,"dropdown",Ee("label",n),{region:!0})}}var xb=po("section","form","table","list","menu","dialog","frame","sidebar","header","footer"),nL=/^((expand|collapse) )?(arrow|caret|chevron|triangle|expander|expand|collapse|plus)$/i;
function yb(t,o){let{name:e,role:r,containing:n}=t.query,s=sL(t);if(s)for(let i of s)t.add(i,k(i)??"text",[],{control:!0});else
r==="page"?t.add(document.body,r,[],{region:!0}):o&&e===null&&(r==="text"||r==="cell")?iL(t,o,r):n!==null?Pi(t,kt(n),r):
e===null?ub(t,r):(lL(t,e),nL.test(e)&&t.aimsAt("click","point")&&aL(t,e,o))}function sL(t){let{css:o,test_id:e,role:r}=t.
query;if(o){let a=d=>q(d)||t.aimsAt("upload")&&d.type==="file";return t.inside().filter(d=>d.matches(o)&&a(d))}if(e)return t.
inside().filter(a=>xr.some(d=>a.getAttribute(d)===e)&&q(a));let n=r&&Un.get(r),s=a=>r==="password field"||r==="log-in bu\
tton"||!t.aimsAt("miss")||Dg(a)&&!no(a),i=r==="button that accepts cookies"&&t.aimsAt("miss")?Pg():null;return i&&q(i)&&
!no(i)?[i]:n?n().filter(a=>t.covers(a)&&s(a)):null}function iL(t,o,e){let{anchor_name:r,relation:n}=t.query,s=Fr(o,kt(r??
c(o)),n);s&&t.add(s.element,e,[],{text:s.text,placed:!0})}function aL(t,o,e){let r=e??(t.query.within?t.roots[0]:null),n=r&&
ia(r);n&&t.add(n,"button",[["hint",o]],{control:!0,placed:!0})}function cL(t){let{role:o}=t.query;return xb.has(o)?o:o===
"column"||!o&&t.aimsAt("scope","drop")?"section":null}function lL(t,o){let{role:e,within:r}=t.query,n=kt(o);if(e&&Dt.has(
e)){Pi(t,n,e);return}r&&(e==="column"||e==="cell")&&Ob(t,n,e);let s=e==="column"&&!!r&&t.roots.some(i=>Dt.has(k(i)));!t.
found.size&&!s&&fL(t,n,o)}function fL(t,o,e){let{role:r,quoted:n}=t.query,s=cL(t);s&&hb(t,o,s),!r&&t.aimsAt("scope")?Pi(
t,o,"item"):(!xb.has(r)||t.aimsAt("click","expand","choose","point"))&&Qg(t,o),db(t,o,e),t.aimsAt("miss")&&!n&&pb(t,e),t.
aimsAt("choose","set","content")&&wb(t,o)}function dl(t){let o=yo(t.within),e=Q(t.anchor);if(!o||t.anchor&&!e)return null;let r=new Mi(t,o);yb(r,e),r.found.size||
rs();let n=r.aimsAt("see","miss")&&((t.name??t.containing)!==null||Dt.has(t.role)),s=[...r.found.values()].filter(a=>!(n&&
gL(a))).filter(a=>!(t.aim==="see"&&dL(a))).filter(a=>!hL(r,a)),i=Ci(r.aimsAt("miss")?s:bL(s));return i.flatMap(a=>{let d=e&&
!a.placed?xi(e,a.element,t.relation):[0,0];return d?[{...OL(r,a,i.length),distance:d}]:[]})}function dL({element:t,role:o,
control:e,lines:r}){if(o==="image"&&od(t))return!0;let n=J(t);return Dt.has(o)&&lt(n)&&mL(n)?!0:(o==="image"||!!e&&(!r.length||
P(t)))&&vn(n)}var mL=t=>vn(t)&&!!f(Ho(t),o=>I(o)===I(t)),hL=(t,{element:o,control:e})=>!!e&&t.aimsAt("click")&&t.roots.length===
1&&Bg(o,t.roots[0]),gL=({element:t,extent:o})=>(o??[J(t)]).every(no);function bL(t){let o=t.map(({element:r})=>r).filter(
F),e=new u(o.map(r=>y(r,"aria-controls")));return t.filter(({element:r})=>!(r.id&&e.has(r.id)))}function OL(t,o,e){let{element:r,
role:n,names:s,lines:i,text:a,control:d,region:M,guessed:D}=o,G=ls(o.extent??[r]),K=f(I(r),pt=>t.found.has(pt));return{ref:G,
role:n,names:s,lines:i,text:a,control:d,region:M,guessed:D,around:K&&Z(K),parent:e>1&&t.aimsAt("scope")?Z(I(r)??r):null,
drawn_as_asked:e>1&&!!d&&Ng(r,t.query.role),does:e>1?TL(r):null,focused:dt()===r,typable:at(r),upload:r.type==="file",expands:t.
aimsAt("expand")&&!!is(r),wordless:!c(r)&&!de(r),...t.aimsAt("see","miss")?xL(t,o):SL(t,o,e),...t.aimsAt("see","miss","s\
cope","anchor")?{}:EL(o,G,e),...wL(t,r)}}function wL(t,o){let e={undrawn_columns:t.aimsAt("content")&&!!hi(o)},n=(t.query.
anchor?[]:mi(t.roots)).find(({list:s})=>s!==o&&C(s,o));return n?{...e,undrawn:!0,undrawn_above:n.above,undrawn_below:n.below}:
e}function xL({query:t},{element:o,extent:e,role:r,lines:n}){return n.length?{painted:t.aim==="see"?De(e??[o]):null}:t.name!==
null||!Dt.has(r)?{}:{placeholder:(e??[o]).every(Us),undrawn:jd(o)}}function yL(t){let o=k(t)==="dropdown"?Qt(t,y(t,"aria\
-controls")):null;return!!o&&N(o)&&!_t(o)}var SL=(t,{element:o,control:e},r)=>({behind:_t(J(o))&&!(t.aimsAt("choose","se\
t")&&yL(o)),uninvited:r>1&&!sl&&!!So(),label:e&&r<=50?et(o):""});function EL({element:t,control:o},e,r){let n=_i(t);return r===
1||r<=3&&o?{dialog:n,inspection:_r(e),clear:!!Tr(t)}:{dialog:n}}function TL(t){return t.onclick?null:t.localName==="a"&&
/^(?!#$|#!$|javascript:)./i.test(y(t,"href"))?`link ${Qr(t)}`:!t.form||t.type!=="submit"||!y(t,"name")||f(t,"tr, li")?null:
`submit ${Z(t.form)} ${t.name}=${t.value} ${y(t,"formaction")}`}var Eb=3,Tb=5,ml=W("field","editor","dropdown"),br=t=>t.form??f(t,"form, [role=form], [role=search]");function vb(t,o,e){
let r=i=>P(i)&&i.localName!=="option"&&!C(t,i)&&q(i)&&(o||!je(i)),n=p(e),s=n.indexOf(t);return[n.slice(Math.max(0,s-300),
s).filter(r),n.slice(s+1,s+300).filter(r)]}var Ab=t=>t===document.body||t.matches("main, header, footer")||Qo(t);function vL(t){
let o=br(t);return C(o,t)?o:f(I(t),e=>Ab(e)||vb(t,null,e).flat().length>=Eb)}function Vn(t,o){let e=o??vL(t),[r,n]=e?vb(
t,o,e):[[],[]],s=Math.min(r.length,Math.max(8/2,8-n.length));return{nearest:[...r.slice(r.length-s),...n.slice(0,8-s)],before:s,
all:r.length+n.length}}var Cb=(t,o)=>p(t).some(e=>ml(e)&&!C(o,e)&&q(e));function Fi(t){if(!ml(t)||br(t))return"";for(let o of V(
I(t),Tb)){if(Cb(o,t))break;let e=Ko(o),r=!!f(e,"label"),n=ko(o)[0]||y(o,"aria-label")||e&&!r&&c(e);if(n)return mt(n)}return""}
function Rb(t,o){let e=f(I(o[0]??t),r=>o.every(n=>C(r,n))&&(o.length>=Eb||Ab(r)||r.localName==="form"));return V(e).filter(
r=>!C(r,t)).length}function Lb(t,o){let{nearest:e,before:r,all:n}=Vn(t,o),s=f(t,i=>e.some(a=>C(i,a)));return{before:r,outlying:n===
8,alone:ml(t)&&!!s&&!Cb(s,t)}}function Nb(t){let o=[...V(t,Tb)].flatMap(e=>Tt(e,-1));return mt(o.map(ke).find(ft)??"")}function _b(t){if(Pr(t))return"";if(!Bo(t).length)return ct(t)?et(t).replace(/\s+/g," "):"";let o=t.querySelector("legen\
d"),e=o?c(o):et(t);return e.includes(`
`)?"":e.replace(/\s+/g," ")}function Pb(t,o){let e=Bo(t).length?"dropdown":k(t)??"text";if(!o)return{role:e,name:_b(t),marks:co(
t)};let r=Ri(_b(t),Dr(o)),n=oe(t)!==null&&Dr(o).includes(r);return{role:e,name:n?"":r,marks:Mg(co(t),o,r)}}function AL(t,o){
let e=o.nextElementSibling??o.previousElementSibling;return!e||!p(e).some(r=>k(r)==="link"&&c(r)===c(t))}function CL(t,o){
return t.map(e=>{let r=Pb(e,o);return o&&r.role==="link"&&AL(e,o)?{role:"link",marks:r.marks}:r})}function kb(t,o){if(t===
"href")return o?.replace(/[^/]*\d[^/]*/g,"*");let e=o?.replace(/\d{3,}/g,"*");return e&&t!=="value"?Nn(e):e}function Ib(t,o){
let e=n=>n.localName!=="option"&&q(n)&&!C(t,n)&&!C($o(n),t),r={};for(let[n,s]of Object.entries(co(t))){let i=n==="testid"?
xr:[n],a=[];for(let d of o.flatMap(p)){if(a.length>3)break;i.some(M=>d.hasAttribute(M))&&kb(n,co(d)[n])===kb(n,s)&&e(d)&&
a.push(d)}a.length&&(r[n]=a)}return r}function RL(t,o=[]){return o.length<=3&&o.every(r=>r.href===t.href&&et(r))?o.map(r=>({
role:"link",name:et(r)})):[]}function hl(t){let o=br(t),e=r=>r!==t&&P(r)&&Be(r)===Be(t)&&q(r);return!!o&&P(t)&&!p(o).some(
e)}function LL(t,o){if(!P(t)||!et(t))return!1;let e=kt(et(t));return o.flatMap(p).some(r=>r!==t&&k(r)===k(t)&&!q(r)&&e.is(
et(r)))}function NL(t){let o=br(t);if(!o)return null;let e=co(o);return e.testid??e.id??e.name??""}function gl(t,o,e){let r=je(
t),n=e&&Vt(o,t)?o[0]:r,s=Ib(t,o),i=RL(t,s.href),a=Pb(t,n),{nearest:d}=Vn(t,n),M=()=>o[0]===document.documentElement?s:Ib(
t,[document.documentElement]),D=!e&&(!n||a.marks.id===t.id)&&Object.keys(a.marks).length>0;return{...a,kind:Be(t),shared:Object.
keys(s).filter(G=>G!=="href"||!i.length),unique:D&&!Object.keys(M()).length,plain:!ct(t),in_row:!e&&!!r,form:NL(t),only:hl(
t),dialog:_i(t),twinned:LL(t,o),tabbed:!!document.querySelector("[role=tab]"),beside:[...CL(d,n),...i],tipped:!!Pr(t),apart:Rb(
t,d),box:n?"":Fi(t)}}function Db([t,o]){let e=Q(t);if(!e)return null;let r=p(e).filter(s=>c(s)===(o??c(e))),n=r.find(s=>Object.
keys(co(s)).length&&c(s));return n&&n!==e?Z(n):r[0]===e?t:null}function Fb({refs:t,within:o,is_row:e}){let r=io(o)??[document.
documentElement];return t.map(n=>{let s=io(n);return s&&gl(s.find(i=>Bo(i).length)??s[0],r,e)})}var IL=t=>(P(t)||nt(t))&&!no(t);function ML(t){if(P(t)&&t.localName!=="option"&&q(t))return go(t).filter(([n])=>n!=="sho\
wn").map(([,n])=>[n,k(t)??"text"]);if(!nt(t)||!N(t))return[];let o=f(t,P);return o&&c(o)===c(t)?[]:(t.firstElementChild?
[Ct(t),tt(t,()=>!0)]:[Ct(t)]).map(r=>[r,ht(t)?"heading":"text"])}function Bb(t){let o=(io(t)?.flatMap(p)??ot()).slice(0,
2e4),e=new m;for(let r of o){if(e.size>=3e3)break;for(let n of IL(r)?ML(r):[])e.set(n.join(),n)}return[...e.values()].filter(
([r])=>r&&r.length<2e3)}var Ub=po("button","link","tab","menu item","option"),Vb=po("field","editor","dropdown","slider","checkbox","radio","swi\
tch"),PL=po("table","list","form","menu","section","sidebar","header","footer","frame"),DL=/…|\.\.\./,FL=4,BL=60,Wb=t=>t.
matches("input, textarea")&&at(t)&&t.type!=="password"&&!Ug(t)?t.value||y(t,"placeholder"):"",bl=(t,o)=>!f(t,wt)&&o.is(c(
t).replace(/\([^)]*\)|\d+$/,""));function WL(t,o){if(!bl(t,o))return!1;let e=V(t,FL).map(s=>p(s).filter(i=>F(i)&&q(i))),
[r,n]=e.find(s=>s.length)??[];return!!r&&!n&&!$t(r).some(c)&&!r.hasAttribute("aria-label")}function HL(t,o,e){let r=W(e);
if(f(t,wt))return!1;if(f(t,r)&&(bl(t,o)||Zt(t)||e!=="section"))return!0;if(!bl(t,o)&&!Zt(t))return!1;let n=i=>{let a=l(i).
top-l(t).bottom;return a>-l(t).height&&a<BL&&Pt(l(t),l(i))},s=To(t);return ot().some(i=>r(i)&&N(i)&&(Vt(s,i)||n(i)))}function Hb(t,o,e){
if(!e)return!0;if(Ub.has(e))return!!Ao(t)&&!F(Ao(t));if(Vb.has(e))return WL(t,o);if(PL.has(e))return HL(t,o,e);if(e==="d\
ialog")return!!Jt(t);if(e==="heading")return!!Zt(t)||!!f(t,W("heading"));if(e==="cell"||e==="column")return!!f(t,W("cell"));
if(!Dt.has(e))return e==="text"||e==="alert"||e==="status";let r=qo(t,e);return!!r&&fl(r,t,e)}function $L(t,o){return o===
"button"&&t.matches("input[type=file]")||o==="image"&&t.localName==="svg"?!0:(Ub.has(o)||Vb.has(o)||o==="heading"||o==="\
image")&&k(t)===o}function $b(t){if(t.matches(":user-invalid:focus"))return String(Reflect.get(t,"validationMessage"));let o=y(
t,"title");return o&&DL.test(c(t))?o:""}function Gb({words:t,role:o,within:e}){rs();let r=yo(e)??[],n=[...new u(r.flatMap(
K=>k(K)==="row"?Hd(K):K))],[s,i]=[kt(t),n.flatMap(p)],a=i.filter(K=>s.isIn(Wb(K))&&!Ot(K)),d=[...Yt(s,n),...o?[]:a].filter(
K=>Hb(K,s,o)).map(K=>f(K,pt=>!Bt(pt)||n.includes(pt))??K),M=i.filter(K=>$L(K,o)&&q(K)&&!no(J(K))),D=[...new u(d)].slice(
0,40).flatMap(K=>{let pt=ku(K,Wb),Oo=pt.split(`
`).filter(s.isIn);return Oo.length?Oo:[pt]}),G=i.filter(K=>s.isIn($b(K))&&N(K)&&Hb(K,s,o));return[...D,...G.map($b),...M.
flatMap(Uu).filter(s.isIn)]}var jn=Date,jb=Date.now,Ke=null;function Gn(){if(!Ke?.start)return jb()+(Ke?.ahead??0);let t=Ke.since===null?0:jb()-Ke.since;
return Math.round(jn.parse(Ke.start)+t+Ke.ahead)}function UL(){ut(jn,"now",Gn),window.Date=jn.prototype.constructor=new v(
jn,{construct:(o,e,r)=>Reflect.construct(o,e.length?e:[Gn()],r),apply:()=>String(new jn(Gn()))});let t=Intl.DateTimeFormat.
prototype;Xd(t,"format",o=>e=>o(e??Gn())),ut(t,"formatToParts",(o,e)=>(e[0]??=Gn(),o()))}function qb([t,o]){return Ke||UL(),
Ke=t,o&&ch(o),!0}var zb=new h,Bi=t=>(t&&zb.get(t))??0;function Kb(t){t&&zb.set(t,Bi(t)+1)}function Xb(){let t=["insertRule","deleteRule",
"addRule","removeRule","replace","replaceSync"];for(let o of t)ut(CSSStyleSheet.prototype,o,(e,r,n)=>{let s=e();return Kb(
n),s});for(let o of["insertRule","deleteRule"])ut(window.CSSGroupingRule?.prototype,o,(e,r,n)=>{let s=e();return Kb(n.parentStyleSheet),
s})}function Ol(t){try{return[...t.cssRules].map(o=>o.cssText).join(`
`)}catch{return null}}function Yb(t,o){let e=/^https?:/.test(o.href??""),r=Bi(o)||o.href&&!e?Ol(o):null;return r!==null?
[r,e?o.href??"":""]:[e?`@import url("${o.href}");`:t.textContent??"",""]}var VL=9,GL=new m([["http://www.w3.org/2000/svg","svg:"],["http://www.w3.org/1998/Math/MathML","math:"]]),jL=new u(["scr\
ipt","noscript","template","meta","base","link","style","source","track","param"]),qL=new u(["iframe","frame","canvas","\
video","audio","object","embed","textarea"]),KL=/^(on.+|src(set|doc)?|(form)?action|ping|nonce|integrity|data|cite|poster|background|(xlink:)?href)$/,
zL=/^(class|id|style|for|part|slot|title|alt|placeholder|label|aria-.+)$/,Jb=/token|secret|csrf|xsrf|passw|api-?key|session|nonce|signature|captcha/,
XL=/^\s*[{[]|^.{100}|(?=[a-z]*\d)(?=\d*[a-z])[a-z\d]{16}|\w{32}/is,YL=/^[\w.+/=-]{20,}$/,JL=/token|secret|passw|(api|access|private|licen[cs]e)[ _-]?key/i,
ZL=100,QL=new u(["hidden","checkbox","radio","image"]),tN="\u2022\u2022\u2022\u2022\u2022\u2022\u2022\u2022",Zb=t=>t.sheet,
Qb=t=>!("nodeType"in t),wl=new h,oN=0;function xl(t){return t?(wl.has(t)||wl.set(t,++oN),`${wl.get(t)} ${Bi(t)} ${t.disabled}`):
""}function tO(t){return Qb(t)?()=>xl(t):H(t)?U(t,"input")||U(t,"textarea")?()=>`${eO(t)} ${rO(t)} ${t.value}`:U(t,"img")?
()=>`${t.currentSrc} ${t.naturalWidth} ${t.complete}`:U(t,"canvas")?()=>`${t.offsetWidth} ${t.offsetHeight}`:U(t,"style")||
U(t,"link")?()=>xl(Zb(t)):null:()=>[...t.adoptedStyleSheets].map(xl).join()}function oO(t,o){if(Qb(t))return["#sheet",{media:t.
media.mediaText},[t.disabled?"":Ol(t)??""]];if(H(t))return eN(t,o);let e=[...yl(t),...t.adoptedStyleSheets];if(t.nodeType!==
VL)return["#shadow-root",{},e];let r=_("(prefers-color-scheme: dark)").matches?"dark":"light";return["#document",{mode:document.
compatMode,scheme:r,base:document.baseURI},e]}function eN(t,o){let[e,r]=[t.localName,Zb(t)];if((e==="style"||e==="link")&&
r&&!r.disabled&&!t.matches("[rel~=alternate]")){let[a,d]=Yb(t,r);return["style",{media:r.media.mediaText,...d&&{base:d}},
[a]]}if(jL.has(e))return["template",{},[]];let n=GL.get(t.namespaceURI??"")??"",s={...rN(t,!!n),...nN(t,o)};if(qL.has(e))
return[n+e,s,[]];if(o&&t.textContent?.trim())return[n+e,s,[o]];let i=eo(t);return[n+e,s,i?[i,...yl(t)]:yl(t)]}function yl(t){
let o=[];for(let e=t.firstChild;e;e=e.nextSibling)Ut(e)?o.push(e.data):H(e)&&o.push(e);return o}function rN(t,o){let e={};
for(let r of t.getAttributeNames()){let n=t.getAttribute(r)??"";if((r==="href"||r==="xlink:href")&&(e.href=o&&!U(t,"a")?
n:"#"),KL.test(r))continue;let s=zL.test(r)||o&&!r.startsWith("data-");e[r]=s||!(Jb.test(r)||XL.test(n))?n:""}return e}function nN(t,o){
return U(t,"input")||U(t,"textarea")?iN(t,o):U(t,"img")&&t.currentSrc?aN(t):U(t,"video")&&t.poster?{poster:t.poster}:U(t,
"canvas")?{width:String(t.offsetWidth),height:String(t.offsetHeight)}:{}}function sN(t){if(!YL.test(t.value??""))return!1;
let o=["name","id","aria-label","placeholder"].map(r=>t.getAttribute(r)),e=[...t.labels??[]].map(r=>r.textContent);for(let r=t.
parentElement;r?.querySelectorAll("input, textarea").length===1;r=r.parentElement){let n=(r.textContent??"").replace(/\s+/g,
" ");if(n.length>ZL)break;e.push(n)}return JL.test([...o,...e].join())}var eO=t=>!!t.value&&(t.type==="password"||sN(t)||
/disc|circle|square/.test(w(t).getPropertyValue("-webkit-text-security"))),rO=t=>Jb.test(`${t.getAttribute("name")} ${t.
id}`.toLowerCase())&&!t.checkVisibility();function iN(t,o){return t.type==="image"?{value:"",src:t.getAttribute("src")??
""}:QL.has(t.type??"")||!t.value||rO(t)?{value:""}:t.type==="file"?{value:Me(t).join(`
`)}:{value:eO(t)?tN:o??t.value}}function aN(t){if(t.complete&&!t.naturalWidth)return{src:"data:image/png,"};let e=(t.currentSrc!==
t.src||t.srcset)&&t.naturalWidth&&!t.matches("[width], [height]");return{src:t.currentSrc,...e&&{width:String(t.naturalWidth)}}}var cN=12,lN={subtree:!0,childList:!0,attributes:!0,characterData:!0},sO=Object.entries({checked:":checked",indeterminate:"\
input[type=checkbox]:indeterminate",modal:"dialog:modal","popover-open":"[popover]:popover-open",hover:":is(*):hover",focus:"\
:focus","focus-visible":":focus-visible","focus-within":":focus-within","user-invalid":":user-invalid",undefined:":not(:\
defined)"}),fN=`:is(${sO.map(([,t])=>t).join()})`,Te=new h,El=new u,Wi=new O,iO=new u,Tl=new u,vl=new u,nO=!1;function aO(t){
for(let{target:o,addedNodes:e}of t){let r=Ut(o)?o.parentNode??o:o;Te.has(r)&&El.add(r);for(let n of e)Wi.add(n)}}var cO=new MutationObserver(
aO);function uN([t,o,e],[r,n,s]){let i=Object.keys(o);return t===r&&i.length===Object.keys(n).length&&e.length===s.length&&
i.every(a=>o[a]===n[a])&&e.every((a,d)=>a===s[d])}function pN(t,o){let[e,r,n]=oO(t,o),s=tO(t);return{node:[e,r,n.map(i=>typeof i==
"string"?i:rr(i))],parts:n.filter(i=>typeof i!="string"),stamp:s,stamped:s?.(),shownInstead:o}}function Hi(t){for(let o of t)
"isConnected"in o&&!o.isConnected&&t.delete(o);return[...t]}function dN({target:t}){H(t)&&Tl.add(t)}function mN(){let t=Hi(
Tl).filter(o=>o!==document.scrollingElement).map(o=>[o,o.scrollLeft,o.scrollTop]);return t.unshift([document,yt.scrollX(),
yt.scrollY()]),t.filter(([,o,e])=>o||e).map(([o,e,r])=>[rr(o),Math.round(e),Math.round(r)])}function hN(){let t={};for(let o of Hi(
vl).flatMap(e=>[...e.querySelectorAll(fN)]))for(let[e,r]of sO)o.matches(r)&&(t[e]??=[]).push(rr(o));return t}var gN=([t,
,o],e)=>t!=="style"&&o.some(r=>typeof r=="string"&&r.trim()&&!e?.[2].includes(r)),Sl=class{nodes={};appeared=[];constructor({
fields:o,most_nodes:e},r){this.standIns=new m(Object.entries(o).map(([n,s])=>[Q(n),s])),this.room=e,this.mostAppeared=r?
0:cN}hasChanged(o){let e=Te.get(o);return!!e&&(e.shownInstead!==this.standIns.get(o)||e.stamp?.()!==e.stamped)}stale(){let o=[
...this.standIns.keys()].filter(n=>n!==null),e=we().filter(n=>!vl.has(n)).map(n=>n.host),r=[...Hi(iO),...o].filter(n=>this.
hasChanged(n));return Hi(new u([...El,...e.filter(n=>Te.has(n)),...r]))}noteChange(o,e,r){this.nodes[rr(o)]=e,this.appeared.
length<this.mostAppeared&&H(o)&&gN(e,r)&&o.checkVisibility({visibilityProperty:!0})&&this.appeared.push(rr(o))}visit(o,e){
if(--this.room<0)return;e=Wi.delete(o)||e;let[r,n]=[Te.get(o),pN(o,this.standIns.get(o))];Te.set(o,n),(!r||!uN(r.node,n.
node))&&this.noteChange(o,n.node,r?.node),bN(o,n);for(let s of n.parts)(e||!Te.has(s)||Wi.has(s))&&this.visit(s,!0)}};function bN(t,{
node:[o,,e],stamp:r,shownInstead:n}){(r||n)&&iO.add(t),H(t)?(e.length||o==="textarea")&&(t.scrollTop||t.scrollLeft)&&Tl.
add(t):"nodeType"in t&&(vl.add(t),cO.observe(t,lN),t.addEventListener("scroll",dN,{capture:!0,passive:!0}))}function lO(t){
let o=!t.known.includes(ae)||!Te.has(document);o&&(Te=new h),aO(cO.takeRecords());let e=new Sl(t,o);if(o||nO)e.visit(document,
!0);else for(let s of e.stale())e.visit(s,!1);if(El.clear(),[Wi,nO]=[new O,document.readyState==="loading"],e.room<0)return Te=
new h,{document:ae,is_whole:!0};let{nodes:r,appeared:n}=e;return{document:ae,nodes:r,is_whole:o,states:hN(),scrolls:mN(),
appeared:n}}var wN=4,fO=new O,uO=new O;function pO(t){if(!(B.loading||!lo()))for(let o of t){let[e,r]=o.type==="attributes"?[[o.target],
uO]:[[...o.addedNodes],fO];for(let n of e.filter(H))r.add(n),B.touched.size<200&&B.touched.add(n)}}function Or(t){let[o]=(t.
innerText??"").trim().split(/[\n\t]/),e=!B.before?.has(o);return!!f(t,r=>fO.has(r)||uO.has(r)&&(e||lt(r)))}function Al(t){
if(_t(J(t)))return So();let o=null;for(let e=cs(t);e&&!C(e,t);e=I(e))(lt(e)||b(e).position==="sticky")&&(o=e);return o}function dO(){
let t=[...B.touched].filter(o=>o.isConnected&&N(o)).flatMap(o=>p(o).slice(0,wN)).filter(o=>(fo(o)==="menu"||lt(o))&&N(o)).
find(o=>p(o).some(ct)&&!Qo(o));return t?Z(t):null}function mO(t){if(!B.filled||_t(J(t)))return!1;let o=Al(t);return!!o&&
Or(o)}var xN=`nav, header, footer, aside, label, legend, th, [role=navigation], [role=banner], ${Ht.furniture}`,yN=3;function SN(t){
let o=t;for(let r of V(I(t),yN)){if(p(r).some(n=>n!==t&&P(n)))break;o=r}let e=`${y(t,"aria-describedby")} ${y(t,"aria-er\
rormessage")}`.split(/\s+/);return[o,...e.flatMap(r=>Qt(t,r)??[])]}function EN(t){return f(t,wt)?!1:!!(t.closest("h1")&&
document.querySelector("form[method=post i]")||f(t,xN)||f(t,P))}var hO=t=>B.before&&![...B.before].some(o=>so(o).includes(
so(t))),TN=t=>[...t.childNodes,t,f(t,wt)].some(o=>o&&B.rewritten.has(o));function gO(t){let o=uc().filter(e=>!B.invalid.
has(e)).flatMap(SN);return t.flatMap(e=>io(e)??[]).flatMap(e=>(Ct(e)||et(e)).split(`
`).map(r=>({element:e,line:r}))).slice(0,40).map(({element:e,line:r})=>{let[n=e]=Yt(kt(r),[e]);return{line:r,new:hO(r),furniture:EN(
n),by_invalid_field:Vt(o,n),old_message:hO(r)===!1&&!!f(n,wt)&&!TN(n)}})}var vN=["before","after","marker"],Cl={text:`
`},Rl=[],bO=t=>Rl[t];function OO(){let t=[],o=[],e=r=>{let n=b(r);if(n.display==="none")return;let s=!Bt(r);s&&t.push(Cl);
for(let i of AN(r))o.push(Cl,i);for(let i of r.matches("textarea, select")?[]:Po(r))H(i)?e(i):Ut(i)&&n.visibility==="vis\
ible"&&t.push({text:i.data,node:i});s&&t.push(Cl)};return document.documentElement&&e(document.documentElement),Rl=[...t,
...o],Rl.map(r=>r.text)}function AN(t){let o=vN.map(e=>({text:RN(t,e),element:t,pseudo:e}));return[...CN(t).map(e=>({text:e,
element:t})),...o.filter(({text:e})=>e)]}function CN(t){return U(t,"select")?No(t).map(o=>o.label):U(t,"img")?t.naturalWidth?
[]:[t.alt||t.title]:t.matches("input, textarea")?[t.value,t.placeholder,t.alt,...Me(t)].flatMap(o=>o||[]):[]}function RN(t,o){
if(o==="marker"&&b(t).display!=="list-item")return"";let e=o==="marker"?Er(b(t).listStyleType,t):"";return Er(w(t,`::${o}`).
content,t)+e}var NN="data-cuelog-mask",wO="#444",$i=2,_N=["color: transparent","-webkit-text-fill-color: transparent","-webkit-text-s\
troke: 0","text-shadow: none",`background: ${wO}`,"transition: none"],Ui=[];async function xO({parts:t,fields:o}){Ui.splice(
0).forEach(s=>s());let e=o.flatMap(s=>[...Q(s)?.getClientRects()??[]]);for(let[s,i,a]of t){let{node:d,element:M,pseudo:D}=bO(
s);M&&D?DN(M,D):M?e.push(...M.getClientRects()):d&&e.push(...kN(d,i,a))}let r=e.filter(s=>s.width&&s.height).map(IN),n=!r.
length||MN(r);return zs(),Ui.length&&window!==top&&await PN(),n?r:null}function kN(t,o,e){let r=document.createRange();return r.
setStart(t,Math.min(o,t.length)),r.setEnd(t,Math.min(e,t.length)),r.getClientRects()}var IN=({x:t,y:o,width:e,height:r})=>[
Math.floor(t)-$i,Math.floor(o)-$i,Math.ceil(e)+2*$i+1,Math.ceil(r)+2*$i+1];function MN(t){let o=()=>document.createElementNS(
"http://www.w3.org/1999/xhtml","div"),e=o();e.style.cssText="all: initial !important; position: absolute !important";let r=e.
attachShadow({mode:"closed"});return document.documentElement.append(e),Ui.push(()=>e.remove()),t.every(([n,s,i,a])=>{let d=r.
appendChild(o());return d.style.cssText=`all: initial; position: fixed; background: ${wO};
      zoom: ${1/(e.currentCSSZoom??1)}; left: ${n}px; top: ${s}px; width: ${i}px; height: ${a}px`,d.popover="manual",d.showPopover(),
d.getBoundingClientRect().width>0})}var PN=()=>new x(t=>{At.requestAnimationFrame(()=>At.requestAnimationFrame(t)),At.setTimeout(
t,500)});function DN(t,o){let e=t.getRootNode(),r=`${NN}-${o}`,n=new CSSStyleSheet,s=_N.map(i=>`${i} !important`).join("\
;");n.replaceSync(`@layer { [${r}]::${o} { ${s} } }`),e.adoptedStyleSheets=[...e.adoptedStyleSheets,n],t.setAttribute(r,
""),Ui.push(()=>{t.removeAttribute(r),e.adoptedStyleSheets=e.adoptedStyleSheets.filter(i=>i!==n)})}var Ll=12,FN=`all: initial; position: fixed; pointer-events: none; padding: 0 1px; opacity: 0.85;
  font: bold ${Ll}px/1 sans-serif; color: white; background: #c2185b`,$r=null,yO=()=>document.createElementNS("http://ww\
w.w3.org/1999/xhtml","div");function SO(t){$r?.remove(),$r=null;let o=t.flatMap(([e,r])=>{let n=Q(e),s=n&&l(J(n));return s&&
s.bottom>0&&s.right>0?{box:s,number:r}:[]});if(o.length&&document.body){$r=yO(),$r.style.cssText="all: initial !importan\
t; position: absolute !important";let e=$r.attachShadow({mode:"closed"});document.documentElement.append($r);for(let{box:r,
number:n}of o){let s=e.appendChild(yO());s.textContent=String(n),s.style.cssText=`${FN}; left: ${Math.max(r.left-Ll/2,0)}\
px; top: ${Math.max(r.top-Ll/2,0)}px`,s.popover="manual",s.showPopover()}}return zs(),!0}function EO(t){let o=cs(t);return o&&(mt(c(o))||`<${o.localName}>`)}function TO(){let t=So();return t&&(mt(c(t))||"an ov\
erlay")}function vO(t,o){if(!o)throw new S("frameStanding must be called on a frame's element.");return!N(o)||t&&!Vt(io(
t)??[],o)||no(o)?null:vn(o)?"covered":_t(o)?"behind":"in front"}var BN=20,WN=500,HN=t=>U(t,"iframe")&&/^https?:/.test(t.src)&&t.contentDocument?.URL==="about:blank"&&!t.contentDocument.
body?.firstChild&&N(t)&&Math.min(l(t).width,l(t).height)>=BN,$N=t=>rb(t)&&!f(t,"tr, li, a, button, [role=row]")&&t.getAnimations(
{subtree:!0}).some(ul),Nl=t=>N(t)&&!no(t)&&Uo(l(t),ho());function UN(){let o=["loading","please wait"].flatMap(r=>Yt(kt(
r),[document.body])).find(r=>gs.test(Ct(r))&&Es.test(Ct(r))&&Nl(r));return o?`"${Ct(o)}"`:document.getAnimations().length>
0&&ot().some(r=>$N(r)&&Nl(r))?"a spinner":it(document,"[aria-busy=true], [class*=skeleton i]").some(VN)?"a placeholder":
null}var VN=t=>(t.ariaBusy==="true"||X(t,z.skeleton))&&!c(t)&&!t.matches("img, :has(img, canvas, svg)")&&!f(t,P)&&Nl(t);
function GN(){let t=it(document,"h1, h2").find(o=>sp.test(c(o))&&N(o));return t&&!Jt(t)&&c(document.body).length<WN?c(t):
null}var jN=()=>document.readyState!=="loading"&&!!document.body&&(!!document.body.innerText.trim()||ot().some(t=>k(t)&&
N(t)));function AO(){if(!jN())return{has_content:!1};let t=Hr(["password field","log-in button"]);return{has_content:!0,
unloaded_frame:ot().find(HN)?.src??null,loading_sign:UN(),crash_title:GN(),is_log_in:t.includes("password field"),offers_log_in:t.
length>0}}var qN=300,KN=56,zN=24;function XN(t,o){let e=p(t);if(e.some(a=>F(a)&&q(a)))return!1;let r=o.map(a=>et(a).replace(/^[^\p{L}]+|[^\p{L}]+$/gu,
""));if(r.some(a=>qu.test(a))||e.some(a=>X(a,z.tour)))return!0;let n=o[r.findIndex(a=>Ku.test(a))];if(!n)return!1;let s=`${et(
t)} ${c(t)}`,i=r.some(a=>Os.test(a));return rp.test(s)||np.test(s)&&(i||YN(f(n,lt)))}function YN(t){if(!t)return!1;let o=l(
t);return o.height<yt.innerHeight()/2&&Math.abs(Rt(o)[0]-yt.innerWidth()/2)>zN}var JN=(t,o)=>l(t).top-l(o).top<KN&&(t.matches(
"[aria-expanded=true]:not([aria-haspopup])")||zu.test(et(t))||X(t,z.minimise));function ZN(t,o){let e=Bn(t)||X(t,z.closeOrDismiss),
r=e?"":te(t).find(([,i])=>ft(i))?.[1],n=JN(t,o),s=r||et(t)||(e?"close":"")||(n?"minimise":"");return{ref:Z(t),control:{role:k(
t)??"text",name:s},declared:n}}function QN(t){if(c(t)||p(t).some(e=>k(e)==="frame"||ct(e)))return t;let o=[...Tt(t,1),...Tt(
t,-1)].filter(H).filter(e=>lt(e)&&C(e,Ho(e))&&p(e).some(ct));return o.length===1?o[0]:t}function _l(t){let o=QN(t),e=c(o),
r=e.slice(0,qN),n=ys.test(`${ro(o)} ${e}`),s=a=>N(a)&&c(a)&&(kr(a)||k(a)==="alert"),i=p(o).filter(a=>ct(a)&&!F(a)&&N(a)&&
mo(a)&&!co(a).href).slice(0,12);return{ref:Z(o),title:il(o)||mt(e),raised:Or(t)||Or(o),alarming:!n&&(dn.test(r)||ip.test(
r)||p(o).some(s)),about_cookies:n,tour:XN(o,i),controls:i.map(a=>ZN(a,o))}}var CO=()=>document.body&&_l(document.body);var NO=48,o_=5,e_=4,kl="circle, ellipse, rect, polygon",_O="[tabindex]:not([tabindex^='-'])",r_=/^(none|rgba\(.*, 0\))$/;
function kO(t,o){let e=he(t);return e.value&&(t.type==="password"||o.has(t))?{...e,value:"[hidden]",text:""}:e}function IO(t){
let o=go(t).flatMap(([e,r])=>e==="hint"&&r.trim()?r.trim():[]);return o.length?[`markup: ${[...new u(o)].slice(-e_).join(
" ")}`]:[]}function MO(t){let o=t.matches(kl)?b(t).fill:b(t).backgroundColor;return r_.test(o)?[]:[o]}function n_(t,o){let e=kO(
t,o),r=go(t).find(([d])=>d!=="hint"&&d!=="shown")?.[1]??"",n=No(t).map(d=>d.label),s=[...n.slice(0,30),...n[30]?["\u2026"]:
[]],i=[.../\p{L}/u.test(r)?[]:IO(t),...r||P(t)?[]:MO(t),...t.matches("input")&&k(t)==="field"&&t.type!=="text"?[y(t,"typ\
e")]:[],...n.length?[`options: ${s.join(" | ")}`]:[]];return{element:{...e,role:k(t)??"button",name:r||(F(t)?"":c(t))},is_control:!0,
is_password:t.type==="password",notes:i}}function s_(t){let o=et(t).trim()||y(t,"title").trim(),{width:e,height:r}=l(t),
s=[...t.matches(kl)?[t.localName]:[],...IO(t),...MO(t),`${Math.round(e)}\xD7${Math.round(r)}`];return{element:{role:Math.
max(e,r)>NO?"image":"icon",name:o},notes:[...o?[]:s,...t.matches(_O)?["takes keys"]:[]]}}function i_(t,o){let e=f(t,ht)?
"heading":"text",r=[...ct(t)||ei(t)?["clickable"]:[],...Gt(t)?["scrolls"]:[]];return{element:{role:e,text:o},notes:r}}var PO=t=>ct(
t)&&q(t)&&(P(t)||!(c(t).includes(`
`)||p(t).some(P)));function a_(t){let{width:o,height:e}=l(t);if(Math.min(o,e)<=o_||!N(t))return!1;if(t.localName==="svg")
return Math.max(o,e)<=NO||k(t)==="image";if(k(t)==="image"||t.matches(`canvas, ${kl}`))return!0;if(c(t)||Y(t).length||gt(
t))return!1;let{backgroundImage:r,content:n}=b(t),s=ei(t)||t.matches(_O);return Wt(t)||s||`${r}${n}`.includes("url(")}var DO=t=>!Bt(
t)||gt(t)||W("button","dropdown")(t),LO=t=>t.localName==="label"&&!!t.control&&q(t.control),c_=(t,{told:o})=>LO(t)||o&&(!DO(
t)||!!f(t,LO)),l_=t=>(nt(t)&&!!c(t)||k(t)==="cell"&&!Y(t).length)&&N(t);function f_(t){let o=f(t,W("cell"));return o&&c(
o)===c(t)&&!ei(t)?o:t}var u_=t=>k(t)==="row"&&!p(t).slice(1).some(W("row")),p_=t=>p(t).filter(o=>(o===t||P(o))&&PO(o)&&!Vc(
o));function d_(t,o){let[e,r]=[l(J(t??o)),l(J(o))];return e.right<=r.left+1&&e.height<2*r.height&&rt(e,r)}function m_(t){
let o=[],e=(n,s,{line:i})=>{let a=o.at(-1),M={line:a&&!a.in_row&&d_(Q(a.ref),n)?a.line:o.length},D=i===null?M:{line:i,in_row:!0,
column:Uc(n)};o.push({...s,...D,ref:Z(n)})},r=(n,s)=>{if(!(o.length>=1e4))if(PO(n)||Ot(n))for(let i of p_(n))e(i,n_(i,t),
s);else if(a_(n))e(n,s_(n),s);else{let i=c_(n,s),a={line:u_(n)?o.length:s.line,told:i||l_(n)};a.told&&!i&&e(f_(n),i_(n,tt(
n,DO)),s);for(let d of Y(n))r(d,a)}};return r(So()??document.body??document.documentElement,{line:null,told:!1}),o}function h_(t){
let o=r=>{let{value:n,choices:s=[]}=kO(r,t);return s.join(", ")||(n??"")},e=ot().filter(r=>(P(r)||k(r)==="image")&&q(r)).
flatMap(r=>[...te(r).map(([,n])=>n),F(r)?o(r):""]);return[c(document.documentElement),...new u(e)].join(`
`)}function FO(t){let o=new u(t.map(Q));return[m_(o),h_(o)]}var Ml=t=>ot().filter(o=>t(o)&&N(o)),BO=t=>ko(t)[0]||y(t,"aria-label")||mt(c(Ko(t)??t));function b_(t){let o=e=>p(t).filter(
r=>e(r)&&q(r)).slice(0,20).map(et).filter(Boolean);return{name:y(t,"aria-label")||(Ko(t)?BO(t):""),fields:o(F),buttons:o(
bt)}}function WO(){let t=Hr([...Un.keys(),"dialog"]),o=s=>wt(s)==="alert"&&!X(s,z.goodNews)||t.includes("password field")&&
ri(s),e=Ml(s=>o(s)&&c(s)),r=e.filter(s=>!e.some(i=>i!==s&&C(s,i))),n=Ml(s=>s.localName==="form");return{headings:Ml(ht).
slice(0,5).map(c),forms:n.slice(0,5).map(b_),dialogs:Lo().map(BO),errors:r.slice(0,5).map(c),offers:t}}var x_="\0",y_=W("checkbox","switch"),Pl=t=>new RegExp(`^${t.split("*").map(rl).join(".*")}$`,"s");function HO({marks:t={},
name:o="",kind:e,only:r,box:n}){let s=Object.entries(t).map(([G,K])=>({key:G,pattern:Pl(Nn(K))})),i=o.replaceAll("*"," ").
trim(),a=i?kt(i):null,d=G=>s.some(({key:K,pattern:pt})=>pt.test(Nn(co(G)[K]??x_))),M=G=>P(G)&&Be(G)===e&&(r&&hl(G)||n&&Pl(
n).test(Fi(G))),D=G=>!a||G.localName==="option"?!1:(F(G)||G.attributes.length||a.hasWords(G.textContent))&&ct(G)&&a.hasWords(
et(G));return G=>d(G)||(r||n)&&M(G)||D(G)}function $O({role:t,name:o="",marks:e={},beside:r=[]},n,s){let i=new u(r.map(D=>so(
D.name??"")).filter(Boolean)),a=e.href?Pl(`${e.href.replace(/\/*([?#].*)?$/,"")}/*?*`):null,d=D=>i.has(so(et(D))),M=D=>(k(
D)===t||y_(D)&&(t==="checkbox"||t==="switch"))&&(F(D)||a?.test(co(D).href??"")||so(c(D))[0]===so(o)[0]);return n.filter(
D=>M(D)&&q(D)&&(s||!je(D))&&!d(D)).slice(0,100).map(D=>({element:D,shared:Vn(D,s).nearest.filter(d).length})).filter(({shared:D})=>D||
!i.size).sort((D,G)=>G.shared-D.shared).slice(0,4).map(({element:D})=>D)}function UO({role:t,kind:o,name:e="",marks:r={}}){
let n=[o,e,...Object.values(r)].join(" "),s=t==="field"||t==="dropdown",i=[...xs.test(n)?[ws]:[],...pn.test(n)?[Yu]:[]],
a=d=>i.some(M=>M.test(d.trim()));return d=>s&&i.length>0&&ct(d)&&go(d).some(([,M])=>a(M))}function VO(t,o){let e=br(t),r=(o?.
beside??[]).filter(({role:s})=>s!=="button").flatMap(({marks:s})=>s?.name??[]);if(!e||!r.length)return!1;let n=new u(p(e).
filter(F).filter(q).map(s=>co(s).name));return r.every(s=>n.has(s))}var Gi=t=>(ct(t)||t.hasAttribute("aria-expanded"))&&!F(t)&&Be(t)!=="submit"&&!/^[^#]/.test(mc(t))&&!t.matches("[aria-has\
popup=dialog], [aria-haspopup=listbox], [aria-expanded=true], [aria-selected=true]")&&N(t)&&mo(t),Dl=t=>t.matches("detai\
ls:not([open]) > summary, [aria-expanded=false], [aria-haspopup], [role=tab], [popovertarget]")||bt(t)&&Ju.test(et(t)),GO=t=>[
...t.attributes].filter(({name:o})=>/^data-(?!test|state)/.test(o)).map(({value:o})=>o);function S_(t){let o=t.flatMap(s=>[
s.id,...GO(s)]),e=new u(o.filter(s=>s&&!/^(true|false)$/.test(s))),r=new u(t.flatMap(s=>y(s,"aria-labelledby").split(" ")).
filter(Boolean)),n=s=>r.has(s.id)||[...["aria-controls","aria-owns","popovertarget","href"].map(i=>y(s,i)),...GO(s)].flatMap(
i=>i.split(" ")).some(i=>e.has(i.replace(/^#/,"")));return ot().filter(s=>s.attributes.length&&n(s)&&Gi(s))}function E_(t,o){
let e=Y(o).filter(i=>Xt(i)===Xt(t)&&fo(i)===fo(t)),r=p(I(o)??o).filter(i=>k(i)==="tab"&&N(i));if(r.length>1&&r.length===
e.length)return r[e.indexOf(t)];let n=Tt(t,-1).find(H),s=n?p(n).filter(i=>ct(i)&&N(i)):[];return s.length===1?s[0]:null}
function jO(t){let o=[],e=t;for(;e&&!N(e);e=I(e))o.push(e);let r=o.at(-1);if(!r||!e||o.some(i=>k(i)==="dialog"||X(i,z.dialog)))
return null;if(e.matches("details:not([open])"))return e.querySelector(":scope > summary");if(r===t)return null;let n=S_(
o.slice(1));if(n.length===1)return n[0];let s=E_(r,e);return s&&Gi(s)?s:null}function qO(t){let o=Bo(t)[0]??t;if(!o.matches("input[type=radio]"))return t;let e=o.form??o.getRootNode(),r=it(e,"input\
[type=radio]").filter(i=>i.name===o.name),n=f(o,i=>r.every(a=>C(i,a)));return[f(n,"fieldset, [role=radiogroup]"),n].find(
i=>i&&Bo(i).length)??o}var T_=t=>t.matches("a, button")&&!et(t)&&p(t).every(o=>o.matches("a, button, span")&&!v_(o));function v_(t){
let{backgroundImage:o,maskImage:e}=b(t),r=["::before","::after"].map(n=>w(t,n).content);return[o,e,...r].some(n=>n!=="no\
ne")}function ji({query:t,scope:o},e){let r=Jt(e);return{ref:Z(e),control:gl(e,o,t.is_row),uninvited:!!r&&!Or(r),blank:T_(
e),with_old_fields:VO(e,t.recorded)}}var KO=(t,o)=>({...ji(t,o),declared:Dl(o)||o.hasAttribute("aria-controls")});function A_(t){
let o=t.query.described,e=Q(o);return o&&e?[{...ji(t,e),ref:o,described:!0}]:[]}function C_(t){let{recorded:o,chooses:e,
described:r,is_row:n}=t.query;if(!o)return[];let s=t.inside.filter(HO(o)).filter(D=>D.type!=="hidden"),i=[...new u(e?s.map(
qO):s)].filter(D=>D!==Q(r)).filter(D=>ct(D)||o.plain||Bo(D).length||or(D));if(i.length>12)return[];let a=n?t.scope[0]:null,
d=$O(o,t.inside,a).filter(D=>D!==Q(r)),M=D=>{let G=o.plain?Nb(D):"";if(q(D))return[{...ji(t,D),place:Lb(D,a),label:G}];let K=jO(
D);return K?[{...ji(t,D),opener:KO(t,K)}]:[]};return[...new u([...i,...e?d.map(qO):d])].flatMap(M)}function R_(t){let{recorded:o,
scope_name:e,is_row:r}=t.query;if(!o&&!e)return[];let n=kt(e??""),s=o?UO(o):()=>!1;return t.inside.filter(i=>(P(i)&&Dl(i)||
s(i))&&Gi(i)).filter(i=>(r||!je(i))&&!_t(i)).filter(i=>o||n.is(et(i))).slice(0,12).map(i=>({...KO(t,i),described:!o||!!s(
i)}))}function L_({covered:t,minds_dialog:o}){let e=Q(t);if(e)return Al(e);if(t)return So();let r=o?So():null;return r&&
!Or(r)?r:null}function zO(t){let o=yo(t.within);if(!o)return null;let e=[...o,...io(t.also)??[]],r={query:t,scope:o,inside:[
...new u(e.flatMap(p))]},n=[...A_(r),...C_(r)],s=R_(r),i=L_(t);return{leads:n,openers:s,overlay:i&&_l(i)}}var oo=t=>o=>{let e=Q(o);return e&&t(e)},Fl={gather:dl,inspect:_r,sights:Bb,behind:oo(t=>_t(J(t))),cover:oo(EO),modal:TO,
frameStanding:vO,scrollOn:wh,scrollBack:t=>Oh(Q(t)),namelessIcons(t){return B.readsTooltips=!0,Bh(t)},virtualLists:Sh,scrollList:Eh,
drawnRows:oo(Th),wideGrids:vh,scrollAcross:Ah,isDrawnAcross:oo(bh),readTooltip:Wh,controls:Qh,contents:Og,pointedAt:Si,surroundings:Zh,
gatherEach:t=>t.map(dl),concealments:mg,selector:oo(xg),record:lg,touched:og,isTyping:Yc,pointOf:ig,letPass:fg,settleInput:ug,
heldFiles:pg,releaseFiles:dg,portray:Fb,holderOfValue:Db,survey:zO,framedOverlay:CO,revealed:dO,underPicker:oo(mO),leaveField:Gp,
animationsEnd:eu,begin:uh,poll:ph,ending:Js,mute:Im,setClock:qb,expander:oo(t=>Z(Gf(t))),hasFocus:oo(qp),keyUp:oo(Ns),choose:$p,
owner:oo(t=>{let o=t.closest("select");return o&&Z(o)}),opening:oo(Ch),popup:oo(Rh),endOpening:oo(Wp),leavePopup:oo(jp),
showsChoice:oo(Nh),optionState:Lh,scrollPopup:_h,scrollScreens:xh,isScrollUndone:yh,arrangement:Zp,holderApart:Qp,placesInList:td,
rememberFilled:ti,lostSteps:gc,showsMore:sm,uploaded:()=>B.upload&&Me(B.upload),title:()=>document.title,attributeOf:Sg,
linkOf:oo(Eg),offerOf:oo(Tg),linesInOrder:Ag,isFooterRow:oo(Cg),outlook:AO,traces:Gb,offers:Hr,summarise:WO,excerpts:gO,
vanished:rm,snapshot:FO,drawNumbers:SO,scene:ui,shownAmong:$m,writings:OO,mask:xO,domChanges:lO,reference:(t,o)=>o?Z(o):
null};var I_=["log","info","debug","warn","trace","dir","table","error"],XO=g.now.bind(g),M_=console.warn.bind(console),Bl=0;function P_(){
M_(`cuelog left out ${Bl} lines, since the page logs too fast.`),Bl=0}function YO(t){let o=t,e=XO();return()=>{let r=XO();
return o=Math.min(t,o+(r-e)*t/1e4),e=r,o<1?!1:(o-=1,!0)}}var JO=()=>({mayLookUp:YO(500),mayCall:YO(50)});function D_(t,{
mayLookUp:o,mayCall:e}){let r=console[t],n=new v(r,{apply(s,i,a){e()?Reflect.apply(s,i,a):Bl++||At.setTimeout(P_,1e3)}});
Object.defineProperty(console,t,{configurable:!0,enumerable:!0,get:()=>o()?r:n,set(s){Object.defineProperty(this,t,{value:s,
configurable:!0,enumerable:!0,writable:!0})}})}function ZO(){let t=JO();for(let o of I_)D_(o,o==="error"?JO():t)}var F_=/^(pointerdown|mousedown|focus|focusin)$/,QO="svg, img, canvas, video, input, button, a, [role]",qi=new O,tw=new h;
function B_(t){if(!H(t)||t.textContent.trim()||t.matches(QO)||t.querySelector(QO))return;(t.isConnected&&w(t).position===
"absolute"||t.parentNode&&qi.has(t.parentNode))&&qi.add(t)}function W_({attributeName:t,oldValue:o},e){if(!t||t.startsWith(
"aria-"))return!1;let r=tw.get(e)??new m;return F_.test(pr())?(tw.set(e,r.has(t)?r:r.set(t,o)),!0):r.get(t)===e.getAttribute(
t)}function ow(t){let{type:o,target:e,addedNodes:r,removedNodes:n}=t,s=B.press?.parts.at(-1);return qi.has(e)&&o==="attr\
ibutes"?!0:o==="attributes"?e===s&&s.matches("button, [role=button]")&&W_(t,s):o!=="childList"?!1:(s&&H(e)&&C(s,e)&&r.forEach(
B_),[...r,...n].every(i=>qi.has(i)))}var H_="select, input:is([type=file], [type=color]), a[download], a[href^='mailto:'], a[href^='tel:']",$_="textarea, sel\
ect, input:not([type=submit], [type=button], [type=image], [type=reset])";function U_(){let{type:t,target:o}=window.event??
{};return t==="change"?o===B.typedIn&&o!==dt():t==="blur"||t==="focusout"}function V_(t){let o=B.press?.parts[0];if(!o||
!window.event.buttons)return!1;let e=new u(t.flatMap(r=>[...r.addedNodes]));return t.some(({target:r,removedNodes:n})=>[
...n].some(s=>e.has(s)&&(s.contains(o)||r.contains(o))))}var G_=({attributeName:t,target:o})=>t==="aria-expanded"&&H(o)&&
!!B.press?.parts.includes(o)&&o.matches("[aria-haspopup][aria-expanded=true]:hover");function j_(t){tu(t),cf(t),yc(t.flatMap(
n=>n.type==="childList"?[...n.addedNodes]:[n.target])),pO(t);for(let{type:n,target:s,addedNodes:i}of t)for(let a of n===
"childList"?i:[s])B.rewritten.add(a);let e=/^drag/.test(pr())&&t.every(n=>n.type==="attributes")||t.filter(ow).length===
t.length;(!(Mn()&&!V_(t)||U_()||e)||t.some(n=>n.attributeName==="aria-expanded"))&&Wo("dom"),t.some(G_)&&Wo("dom",{action:B,
depth:0})}function Ur(t,o,e){for(let r of e)ut(o,r,n=>(Wo(t),n()))}function qn(t,o,e){qs(o,e,(r,n,s)=>{s()!==n&&Wo(t)})}
function q_(){Ur("storage",Storage.prototype,["setItem","removeItem","clear"]),Ur("storage",window.IDBObjectStore?.prototype,
["put","add","delete","clear"]),qn("storage",Document.prototype,"cookie"),Ur("navigation",History.prototype,["pushState",
"replaceState","back","forward","go"]),Ur("view",CanvasRenderingContext2D.prototype,["clearRect","fillRect","drawImage",
"stroke","fill"]),Ur("view",window,["print"]),Ur("tab",window,["open"]),qn("field",HTMLInputElement.prototype,"value"),qn(
"field",HTMLInputElement.prototype,"checked"),qn("field",HTMLTextAreaElement.prototype,"value"),qn("field",HTMLSelectElement.
prototype,"value")}function K_(){st(["input","reset","invalid"],()=>Wo("field")),st(["input"],t=>{let[o]=t.composedPath();
H(o)&&o.type==="file"&&(B.upload=o)}),st(["invalid"],()=>{B.blocked=!0}),st(["toggle","play","pause","copy","cut","fulls\
creenchange"],()=>Wo("view")),st(["hashchange","popstate"],()=>{(location.hash||B.hash||!location.href.endsWith("#"))&&Wo(
"navigation")}),st(["beforeunload"],()=>{B.leaving=!0}),st(["click"],t=>{let[o]=t.composedPath();H(o)&&o.matches(H_)&&Wo(
"view"),H(o)&&o.closest("a[href='#']")||(B.view=Zs(!1))}),st(["keydown"],()=>{B.view??=Zs(!0)}),st(["focusin"],t=>{let[o]=t.
composedPath();H(o)&&(o.isContentEditable||o.matches($_))&&Wo("focus")})}function ew(){tm(j_),q_(),K_()}var X_=/^(Script error\.?$|ResizeObserver loop|AbortError)/,rw=new u,Wl=!1;function nw(t,o){X_.test(t)||!lo()||B.loading||
Wl||B.errors.length<5&&B.errors.push({message:t,rejection:o})}function sw(){st(["beforeunload","pagehide"],()=>{Wl=!0,At.
setTimeout(()=>Wl=!1,0)}),Le("error",t=>{t instanceof ErrorEvent&&nw(t.message,!1)}),Le("unhandledrejection",t=>{let o=t.
reason instanceof S?String(t.reason):"A promise was rejected.";B.loading||B.settled?rw.add(o):rw.has(o)||nw(o,!0)})}function Y_(t){let o=Object.getOwnPropertyDescriptor(Array.prototype,"toJSON");o&&delete Array.prototype.toJSON;let e=Co(
t);return e.includes("\\ud")&&(e=Co(t,(r,n)=>typeof n=="string"?n.toWellFormed():n)),o&&Object.defineProperty(Array.prototype,
"toJSON",o),e}async function J_(t,o){let[e,r]=gf(t);if(!Object.hasOwn(Fl,e))throw new S(`cuelog's scripts have no call n\
amed ${e}`);return Y_(await xt(()=>Fl[e](r,o))??null)}function Z_(t,o){let e=Q(t);return e&&o?xt(()=>as(e)):e}Jp();ew();
fh();nh();Gm();_m();sw();ZO();Am();Fg();pm();Lp();hp();lm();Sd();Xb();bf();bm();Xm();Object.defineProperty(window,"__cue\
log",{value:Object.freeze({call:J_,element:Z_})});
})();
