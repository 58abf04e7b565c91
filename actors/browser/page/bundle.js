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
placeholder",disabled:"disabled|unavailable",remove:"remove|delete|clear|close|deselect"},Gl=/(^|[\s_-])(errors?|errornote|errorlist|danger|invalid-feedback)(?=$|[\s_-])/,
jl=/icon|material-symbols|badge|count|shortcut/,ql="site|page|app",Gr=/(^|\s|--)(is-)?(selected|active|current)(\s|$)/,Xi=/(^|[\s_-])(checked|on|active)(?=\s|$|--)/i,
jr=/(^|[\s_-])(checked|on)(?=\s|$|--)/i,Kl=/(^|[_-])(not?|un|focus|hover|ripple|anim\w*|enter|leave|transition)[_-]/i,Yi=/(^|[\s_-])(invalid|errors?)(?=\s|$)/i,
zn=/(^|\s)(is-)?disabled(\s|$)/,zl=/(?<!not?|non|un|:\S*)[_-]disabled(\s|$)/,Xl=/^(fa|bi|mdi|lucide|pi|btn|i|[\w-]*icons?)-|-(icon|btn|button)$|Icon$/g,
Ji=/(-(o|alt|can|fill|outline|solid|circle|square|lg|[hv]|horizontal|vertical))+$/,wr={plus:["add","new","create"],trash:[
"delete","remove","bin"],pencil:["edit","rename"],cog:["settings","gear"],gear:["settings","cog"],ellipsis:["more","dots"],
dots:["more","ellipsis"],kebab:["more","dots"],magnify:["search"]},Yl=[[/\b(edit|rename|modify|pen|pencil)\b/i,["pencil",
"pen"]],[/\b(delete|trash|bin)\b/i,["trash","trash can","bin","garbage","dustbin"]],[/\b(settings|preferences|configure|cog|gear)\b/i,
["gear","cog","cogwheel"]],[/\b(search|magnify)\b/i,["magnifying glass","magnifier","lens"]],[/\b(add|plus)\b/i,["plus"]],
[/\bfilters?\b/i,["funnel"]],[/\bnotifications?\b/i,["bell"]],[/\bhome\b/i,["house"]],[/\b(visibility|preview|(show|hide|reveal) password)\b/i,
["eye"]],[/\bsave\b/i,["floppy disk","floppy","disk"]],[/\b(menu|bars)\b/i,["hamburger","hamburger menu","burger"]],[/\battach(ment)?\b/i,
["paperclip"]],[/\bprint\b/i,["printer"]],[/\be?mail\b/i,["envelope"]],[/\b(close|times|xmark)\b/i,["cross"]],[/\b(more|ellipsis|kebab)\b/i,
["three dots","dots","kebab"]]],Jl=/^(check_?box|check-square(-o|-fill)?|square-check|checkbox-marked|☑)$/i,Zl=/^(check_?box_?outline_?blank|checkbox-blank(-outline)?|square(-o)?|☐)$/i,
Ql=[[/^(plus|add|new|➕|＋)$/,["+"]],[/^(minus|dash|➖|−)$/,["-","\u2212"]],[/^(close|times|x|xmark|cross|[×✕✖❌])$/,
["\xD7","x"]],[/^(ellipsis|dots|three-dots|kebab|more|more[_-]?(vert|horiz)|[⋮⋯…])$/,["...","\u2026","\u22EE","\u22EF"]],
[/^((chevron|angle|caret)-?left|[‹◀])$/,["<","\u2039"]],[/^((chevron|angle|caret)-?right|[›▶])$/,[">","\u203A"]],
[/^(question|help)$/,["?"]]],tf=/([a-z_-]+)\.(?:svg|png|gif)(?:$|\?)/i,of=/^(bars|(ham)?burger|navicon)$/i,ef=/(^|[\s_-])(chevron|caret|triangle|twist(ie|y)|switcher|toggler?|expand(er)?|collapse|disclosure|arrow|hitarea)(?=$|[\s_-])/i,
rf=/^[+−›>⌄▲-▿⊞⊟-]\ufe0f?$/,Vl=[{editor:".monaco-editor",line:".view-line"},{editor:".CodeMirror",line:".C\
odeMirror-line"},{editor:".ace_editor",line:".ace_line"}],Ht={codeEditor:Vl.map(({editor:t})=>t).join(", "),codeLine:Vl.
map(({line:t})=>t).join(", "),message:".toast, .flash, .alert",modal:".modal",namedIcon:"[data-icon], [data-testid$=Icon\
], [class*=fa-], [class*=bi-], [class*=mdi-], [class*=lucide-]",spinner:'progress:indeterminate, img:is([src*=spinner i]\
, [src*=loader i], [src*=loading i]):not([src^="data:"])',prompt:".default.text",choiceCalledPlaceholder:".el-select__pl\
aceholder:not(.is-transparent)",invalid:"[class*=invalid]",furniture:"#header, #footer"},xr=["data-testid","data-test-id",
"data-test","data-cy","data-qa"],nf=["data-tooltip","data-title","data-original-title","data-bs-original-title"];var qr=new m,j=t=>o=>{qr.has(t)||qr.set(t,new m);let e=qr.get(t);return e.has(o)||e.set(o,t(o)),e.get(o)},vt=j;function xt(t){
qr=new m;try{return t()}finally{qr=new m}}var sw=1,iw=3,aw=new u(["script","style","template","noscript","head","datalist","title","desc"]),H=t=>t?.nodeType===sw,
$t=t=>t?.nodeType===iw,U=(t,o)=>t.localName===o,Qe=t=>aw.has(t.localName),Et=t=>t===document.body||t===document.documentElement,
y=(t,o)=>t.getAttribute(o)??"",it=(t,o)=>[...t.querySelectorAll(o)],Qt=(t,o)=>t.getRootNode().getElementById?.(o)??null,
Zi=new h;function sf(t){Zi.set(t.host,t)}var Xn=t=>Zi.has(t),eo=t=>t&&(t.shadowRoot??Zi.get(t)??null);function Po(t){let o=eo(
t);if(o)return o.childNodes;let e=U(t,"slot")?t.assignedNodes():[];return e.length?e:t.childNodes}var Y=t=>[...Po(t)].filter(
H),nt=t=>[...Po(t)].some(o=>$t(o)&&o.data.trim()),I=t=>t?.assignedSlot??t?.parentElement??t?.parentNode?.host??null;function f(t,o){
let e=t??null;for(;e&&!(typeof o=="string"?e.matches(o):o(e));)e=I(e);return e}function V(t,o=1/0){let e=[];for(let r=t;r&&
r!==document.body&&e.length<o;r=I(r))e.push(r);return e}var C=(t,o)=>!!f(o,e=>e===t),Ut=(t,o)=>t.some(e=>C(e,o)),p=j(t=>{
let o=[],e=r=>{if(!Qe(r))if(o.push(r),eo(r)||r.localName==="slot")Y(r).forEach(e);else for(let n=r.firstElementChild;n;n=
n.nextElementSibling)e(n)};return e(t),o}),ot=()=>document.documentElement?p(document.documentElement):[];function dt(){
let t=document.activeElement;for(;eo(t)?.activeElement;)t=eo(t)?.activeElement??null;return t}var b=j(t=>w(t)),l=j(t=>{if(H(t)&&b(t).display!=="contents")return t.getBoundingClientRect();let o=document.createRange();
return o.selectNodeContents(t),o.getBoundingClientRect()}),cw="br, td, th, [role=cell], [role=gridcell], [role=columnhea\
der], [role=rowheader]",Bt=t=>/^(inline|contents|ruby)/.test(b(t).display)&&!t.matches(cw),lt=t=>/^(fixed|absolute)$/.test(
b(t).position);function vo(t){let{borderBottomWidth:o,boxShadow:e,backgroundColor:r}=b(t);return parseFloat(o)>0||e!=="n\
one"||!/^rgba\(.*, 0\)$/.test(r)}var wo=t=>t.scrollHeight>t.clientHeight+1,se=t=>t.scrollWidth>t.clientWidth+1,Vt=j(t=>t!==
document.documentElement&&/auto|scroll/.test(b(t).overflow)&&(wo(t)||se(t))),rt=(t,o)=>Math.min(t.bottom,o.bottom)-Math.
max(t.top,o.top)>Math.min(t.height,o.height)/2,Pt=(t,o)=>Math.min(t.right,o.right)>Math.max(t.left,o.left),Rt=t=>[t.left+
t.width/2,t.top+t.height/2];function Gt([t,o]){let e=document.elementFromPoint(t,o);for(;eo(e);){let r=eo(e)?.elementFromPoint(
t,o);if(!r||r===e)break;e=r}return e}var Ho=t=>Gt(Rt(l(t)));var ro=t=>`${y(t,"class")} ${y(t,"id")}`.replace(/([a-z])([A-Z])/g,"$1-$2").toLowerCase(),X=(t,o)=>new RegExp(`(^|[\\s_-]\
)(${o})(?=\\s|$|--)`).test(ro(t)),Qi=new h;function af(t){for(let{attributeName:o,target:e,oldValue:r}of t){if(o!=="clas\
s"||!H(e))continue;let[n,s]=[(r??"").split(/\s+/),[...e.classList]],i=[...n,...s].filter(a=>n.includes(a)!==s.includes(a));
Qi.set(e,new u([...Qi.get(e)??[],...i]))}}var Yn=t=>[...Qi.get(t)??[]],cf=(t,o)=>Yn(t).some(e=>o.test(e));var lw=7,fw=3,uw=3,Jn=t=>y(t,"role").trim().toLowerCase().split(/\s+/),fo=t=>Jn(t)[0];function uo(t){if(U(t,"input"))return pw(
t);if(fo(t)!=="group")return[];let o=it(t,"[role=spinbutton]:not(input)");return o.length>1&&o.length<=lw&&!t.querySelector(
":scope [role=group]")?o:[]}function pw(t){if(fo(t)!=="spinbutton"||t.ariaValueMax!=="23"||!t.parentElement)return[];let o=it(
t.parentElement,":scope > input[role=spinbutton][aria-valuemax='59']"),e=o.some(r=>r.labels?.length||r.ariaLabel||r.hasAttribute(
"aria-labelledby"));return o.length&&!e?[t,...o]:[]}var lf=t=>U(t,"input")&&t.maxLength===1,Ce=j(t=>{if(!lf(t))return null;
let o=I(t);for(let e=0;o&&e<uw;e++){let r=p(o).filter(lf);if(r.length>=fw)return{boxes:r,around:o};o=I(o)}return null}),
yr=t=>(Ce(t)?.boxes[0]??t)!==t;var ff={button:"button",link:"link",textbox:"field",searchbox:"field",spinbutton:"field",checkbox:"checkbox",radio:"radi\
o",combobox:"dropdown",listbox:"dropdown",radiogroup:"section",option:"option",tab:"tab",menuitem:"menu item",menuitemcheckbox:"\
menu item",menuitemradio:"menu item",treeitem:"menu item",switch:"switch",slider:"slider",heading:"heading",img:"image",
alert:"alert",status:"status",row:"row",cell:"cell",gridcell:"cell",columnheader:"cell",rowheader:"cell",listitem:"item",
article:"card",dialog:"dialog",alertdialog:"dialog",table:"table",grid:"table",treegrid:"table",list:"list",feed:"list",
tree:"list",log:"list",region:"section",group:"section",tabpanel:"section",form:"form",search:"form",menu:"menu",menubar:"\
menu",navigation:"menu",toolbar:"menu",tablist:"menu",banner:"header",contentinfo:"footer",complementary:"sidebar"},dw={
button:"button",summary:"button",select:"dropdown",textarea:"field",option:"option",img:"image",h1:"heading",h2:"heading",
h3:"heading",h4:"heading",h5:"heading",h6:"heading",output:"status",tr:"row",td:"cell",th:"cell",li:"item",article:"card",
dialog:"dialog",table:"table",ul:"list",ol:"list",section:"section",fieldset:"section",details:"section",form:"form",nav:"\
menu",menu:"menu",iframe:"frame",header:"header",footer:"footer",aside:"sidebar"},uf={tr:"table",td:"table",th:"table",li:"\
ul, ol, menu"},ta={submit:"button",button:"button",reset:"button",image:"button",checkbox:"checkbox",radio:"radio",range:"\
slider",hidden:null},po=(...t)=>new u(t),mw=po("checkbox","radio","switch"),df=po("field","editor","dropdown","slider","\
checkbox","radio","switch"),Re=new u([...df,...po("button","link","option","tab","menu item")]),Dt=po("row","item","card"),
hw=t=>t.hasAttribute("contenteditable")&&t.isContentEditable&&!t.parentElement?.isContentEditable;function pf(t){if(U(t,
"input"))return t.type in ta?ta[t.type]:"field";if(t.localName==="a"&&t.hasAttribute("href"))return"link";let o=Object.hasOwn(
uf,t.localName)?t.closest(uf[t.localName]):null;return o&&mf(o)?null:dw[t.localName]??null}var mf=t=>/^(presentation|none)$/.
test(Jn(t)[0])&&!t.matches("a, button, input, select, textarea, summary"),k=j(t=>{if(!t.attributes.length)return pf(t);if(t.
localName==="textarea"&&t.closest(Ht.codeEditor))return null;if(t.matches(Ht.codeEditor))return"editor";if(uo(t).length)
return"field";if(hw(t))return"editor";if(mf(t))return null;let o=Jn(t).find(e=>Object.hasOwn(ff,e));return o?ff[o]:pf(t)});
function W(...t){let o=po(...t);return e=>o.has(k(e))}var bt=W("button"),ht=W("heading"),F=t=>df.has(k(t)),P=t=>Re.has(k(
t)),jt=t=>mw.has(k(t)),gt=t=>/^(input|select|textarea)$/.test(t.localName),at=t=>k(t)==="editor"||uo(t).length>0||t.localName===
"textarea"||U(t,"input")&&!(t.type in ta)&&t.type!=="file";function gw(t){return typeof t.onclick!="function"?!1:!/\)\s*(=>\s*)?\{\s*\}$/.
test(Function.prototype.toString.call(t.onclick))||!(t.parentElement===document.body||p(t).slice(1).some(P))}var to=j(t=>{
if(Et(t)||t.localName==="label")return!1;if(gw(t)||y(t,"draggable")==="true"||t.localName==="a")return!0;let o=I(t);return b(
t).cursor==="pointer"&&!(o&&b(o).cursor==="pointer")}),ct=t=>(P(t)||to(t))&&t.localName!=="option",Ao=t=>f(t,o=>P(o)&&!o.
matches("[role=listbox]"))??f(t,to);var{parse:hf,stringify:Co}=window.JSON,Ct={setTimeout:window.setTimeout.bind(window),clearTimeout:window.clearTimeout.bind(
window),requestAnimationFrame:window.requestAnimationFrame.bind(window),queueMicrotask:window.queueMicrotask.bind(window)};
function Zn(t){let{get:o}=Object.getOwnPropertyDescriptor(window,t);return o.bind(window)}var yt={innerWidth:Zn("innerWi\
dth"),innerHeight:Zn("innerHeight"),scrollX:Zn("scrollX"),scrollY:Zn("scrollY")},Le=window.addEventListener.bind(window);
function st(t,o){for(let e of t)Le(e,o,!0)}function gf(){let t=window.eval,o=t,e=()=>/UtilityScript\.evaluate|^evaluate@/m.
test(new S().stack??"");Object.defineProperty(window,"eval",{configurable:!0,get:()=>o===t||e()?t:o,set(r){o=r}})}var bw=/\b(?:rgba?|(?:ok)?l(?:ab|ch)|color)\([^)]+\)/g,bf=new m;function Ow(t){let o=new OffscreenCanvas(1,1).getContext(
"2d",{willReadFrequently:!0});if(!o)return[0,0,0,1];o.fillStyle=t,o.fillRect(0,0,1,1);let[e,r,n,s]=o.getImageData(0,0,1,
1).data;return bf.set(t,[e,r,n,s/255]),[e,r,n,s/255]}var Jo=t=>(t.match(bw)??[]).map(o=>bf.get(o)??Ow(o)),Qn=t=>t[3]>.97,
Of=([t,o,e])=>t>2*Math.max(o,e)&&t>110,wf=(t,o)=>[0,1,2].every(e=>Math.abs(t[e]-o[e])<=10),tr=t=>t.backgroundImage!=="no\
ne"||Jo(t.backgroundColor)[0]?.[3]>0,ts=t=>tr(t)||!/\b0px/.test(t.borderWidth)||t.boxShadow!=="none";function os({backgroundImage:t,
backgroundColor:o,backgroundClip:e,backgroundSize:r}){let n=t==="none"||/^[\w-]+gradient\(/.test(t)&&r==="auto",s=Jo(t===
"none"?o:t);return n&&e!=="text"&&s.every(Qn)?s:[]}var Kr=(t,o)=>parseFloat(t.split(`${o}(`)[1]);var ww=-999,xw="http://www.w3.org/2000/svg",Ot=j(t=>{if(Qe(t))return!0;let o=I(t),e=b(t);return e.display==="contents"?!!o&&
Ot(o):!t.checkVisibility()||e.opacity==="0"||o&&Ot(o)&&!yw(t,e)?!0:!Et(t)&&Aw(t,e)}),yw=(t,o)=>t.matches(":modal, :popov\
er-open")||o.position==="fixed"&&t.checkVisibility({opacityProperty:!0}),xf=j(t=>{let o=I(t);if(!o||Et(o))return null;let{
position:e}=b(t);if(e==="fixed"||e==="absolute"&&t.offsetParent!==o)return null;let{overflowX:r}=b(o);return r==="visibl\
e"?xf(o):/hidden|clip/.test(r)?o:null});function Sw(t){let o=xf(t);return!!o&&l(t).width>0&&!Pt(l(t),l(o))&&!se(t)}function Ew(t){
let o=/^polygon\(([^()]+)\)/.exec(t)?.[1].replace(/\b0(px|%)/g,"0").split(", ")??[];return[0,1].some(e=>new u(o.map(r=>r.
split(" ")[e])).size===1)}var Tw=t=>Ew(t.clipPath)||/^inset\((50%|[^)]*100%)|^circle\(0(px|%)?[ )]/.test(t.clipPath)||/^(absolute|fixed)$/.
test(t.position)&&/^rect\(([01]px,? ?){4}\)$/.test(t.clip),vw=(t,o)=>o.overflowX!=="visible"&&t.width<=1||o.overflowY!==
"visible"&&t.height<=1;function Aw(t,o){if(Sw(t))return!0;let e=o.overflow!=="visible",r=o.position!=="static"||o.transform!==
"none"||o.translate!=="none";return Cw(o)||o.backfaceVisibility==="hidden"&&Rw(t)?!0:!e&&!r&&o.clipPath==="none"?!1:Tw(o)?
!0:e&&vw(l(t),o)?o.display!=="inline":r&&Lw(t,o)}var Cw=t=>/^matrix\((0, 0,|[^,]+, [^,]+, 0, 0,)/.test(t.transform)||/(^| )0( |$)/.
test(t.scale);function Rw(t){let o=new R(b(t).transform),e=I(t);for(;e&&b(e).transformStyle==="preserve-3d";e=I(e))o=new R(
b(e).transform).multiply(o);return o.m33<0}function Lw(t,o){let e=l(t);return!e.width||!e.height?!1:o.position==="fixed"?
e.right<=0||e.bottom<=0||e.left>=yt.innerWidth()||e.top>=yt.innerHeight():f(I(t),Vt)?!1:e.right+yt.scrollX()<=0&&b(document.
documentElement).direction!=="rtl"||e.bottom+yt.scrollY()<=0}function Sr(t){let o=b(t);return o.visibility!=="visible"||
o.fontSize==="0px"||o.contentVisibility==="hidden"||parseFloat(o.textIndent)<ww||U(t,"details")&&!t.open?!1:!/^rgba\(.*, 0\)$/.
test(t.namespaceURI===xw?o.fill:o.webkitTextFillColor)||!!f(t,n=>b(n).backgroundClip.includes("text")&&tr(b(n)))}var yf=/::?(before|after)\b/g,Nw=/\p{L}{2}|[\p{Lo}\p{N}\p{Sc}]/u,_w=/"[^"]*[\p{L}\p{N}\p{Sc}]|attr\(|var\(/u,kw=/^[^,]*(icon|symbol|awesome|glyph)/i,
oa=new h,ea=[],Iw=t=>t.replace(/\\(?:([\da-f]{1,6}) ?|(.))/gi,(o,e,r)=>r??String.fromCodePoint(parseInt(e,16)));function Er(t,o){
return[...t.matchAll(/url\("(?:[^"\\]|\\.)*"\)|"((?:[^"\\]|\\.)*)"|attr\(([\w-]+)\)|\/.*/g)].map(([,r="",n])=>n?y(o,n):Iw(
r)).join("")}function Sf(t,o){return[...t].flatMap(e=>{let{selectorText:r,style:n,cssRules:s,styleSheet:i}=e;if(i)return Ef(
i)??[];let a=r?.replaceAll("&",()=>`:is(${o})`)??o,d=s?.length?Sf(s,a):[];return a.search(yf)>=0&&_w.test(n?.content??"")?
[a.replace(yf,":where(*)"),...d]:d})}function Ef(t){try{let{cssRules:o}=t;return oa.get(t)?.rules!==o.length&&oa.set(t,{
rules:o.length,selectors:Sf(o,"*")}),oa.get(t)?.selectors??[]}catch{return null}}var Tf=vt(()=>[document,...ot().flatMap(
t=>eo(t)??[])].map(t=>({root:t,sheets:[...t.styleSheets,...t.adoptedStyleSheets].map(Ef)}))),Ne=vt(()=>{let t=Tf().flatMap(
({root:o,sheets:e})=>{let r=e.flatMap(s=>s??[]).join(),n="host"in o&&r.includes(":host")?[o.host]:[];return r?[...n,...it(
o,`:is(${r})`)]:[]});return new u([...t,...ea])});function rs(){Tf().some(({sheets:t})=>t.includes(null))&&(ea=ot().filter(
t=>es(t,"before")||es(t,"after")),ea.forEach(t=>Ne().add(t)))}var Mw=t=>t.display==="none"||t.visibility!=="visible"||t.
opacity==="0"||t.fontSize==="0px"||/^matrix\(0, /.test(t.transform)||/^rect\(([01]px,? ?){4}\)$/.test(t.clip)||/^rgba\(.*, 0\)$/.
test(t.color);function es(t,o){let e=w(t,`::${o}`),r=Er(e.content,t);return!Nw.test(r)||Mw(e)||kw.test(e.fontFamily)?"":
/^(inline|contents)/.test(e.display)?e.display!=="inline"||parseFloat(e.marginLeft)>1||parseFloat(e.marginRight)>1?` ${r}\
 `:r:`
${r}
`}var vf=j(t=>Ne().has(t)&&!t.isContentEditable&&b(t).display!=="none"?[es(t,"before"),es(t,"after")]:["",""]);var Pw={submit:"Submit",reset:"Reset"},Dw=new u(["a","button","label","select","input","img","svg"]),Af="",Fw=/(?<=[\p{LC}\p{N}]\0?)\x01+(?=\0?[\p{LC}\p{N}])/gu,
Bw=/\p{Sc}\s*[\d,]*\d ?$/u,Ww=20,Hw=.8,$w=4,ns="\0",ft=t=>/[\p{L}\p{N}]/u.test(t),mt=t=>t.split(`
`)[0],zr=t=>U(t,"input")&&/^(submit|button|reset)$/.test(t.type),Cf=t=>t.childNodes.length===1&&/^\d\d$/.test(t.firstChild?.
nodeValue??t.textContent)&&(/^(super|top|text-top)$/.test(b(t).verticalAlign)||Uw(t));function Uw(t){let o=t.previousSibling,
e=H(o)?o:I(t);if(!o||!e||!/\d$/.test(o.textContent))return!1;let r=parseFloat(b(t).fontSize)<=Hw*parseFloat(b(e).fontSize),
[n,s]=[l(t),l(o)];return r&&rt(n,s)&&Math.abs(n.left-s.right)<=$w}var Vw=(t,o,e)=>o&&Cf(e)&&Bw.test(t.slice(-Ww).trimEnd())?
`${t.trimEnd()}.`:t+o;function Gw(t,o,e,r){return(o===`
`&&r.startsWith(": ")&&b(I(e)??e).display.endsWith("flex")?t.trimEnd():Vw(t,o,e))+r}function ie(t){if(!Bt(t))return`
`;let o=b(t),e=parseFloat(o.marginLeft)>1||parseFloat(o.marginRight)>1;return o.display.startsWith("inline-")||e||Cf(t)?
" ":Dw.has(t.localName)||jw(t)?Af:""}function jw(t){let o=n=>/^"[^\p{L}\p{N}.,']+"$/u.test(w(t,n).content),[e,r]=[t.previousSibling?.
textContent??"",t.nextSibling?.textContent??""];return ft(r.slice(0,1))&&o("::after")||ft(e.slice(-1))&&o("::before")}function Xr(t,o){
return t.data.includes(`
`)&&/^(pre|break)/.test(b(o).whiteSpace)?t.data:t.data.replace(/\s+/g," ")}var qw=t=>[...t.multiple||t.size>1?t.options:
t.selectedOptions].map(o=>o.label).join(`
`),Kw=t=>t.hasAttribute("value")?t.value:Pw[t.type]??"";function xo(t,o,e=Xr){if(Ot(t)||t.localName==="textarea")return"";
if(U(t,"input"))return zr(t)&&Sr(t)?Kw(t):"";if(U(t,"select"))return Sr(t)?qw(t):"";let[r,n]=vf(t),s=r,i;for(let a of Po(
t))if($t(a))i??=Sr(t),i&&(s+=e(a,t));else if(H(a)&&!Ot(a)){let d=ie(a);s=Gw(s,d,a,o(a))+d}return s+n}var Ft=t=>t.replace(
Fw," ").replaceAll(Af,"").replace(/\s+/g,o=>o.includes(`
`)?`
`:" ").trim(),_e=j(t=>xo(t,_e)),c=j(t=>Ft(_e(t))),ke=t=>H(t)?c(t):Ft(t.data);function tt(t,o){let e=r=>o(r)?"":xo(r,e);return Ft(
xo(t,e))}function At(t){let o=c(t),e=f(t,i=>!Bt(i)||i.matches("button, input, select"))??t;if(e===t||o.includes(`
`))return o;let r=i=>i===t?ns+_e(i):C(i,t)?xo(i,r):_e(i),n=xo(e,r).replace(/\0(\s+)/,`$1${ns}`),s=Ft(n).split(`
`).find(i=>i.includes(ns));return s?Ft(s.replace(ns,"")):o}var Rf=2,zw=4,Xw=3,N=j(t=>{if(Ot(t)||b(t).visibility!=="visible")return!1;let o=l(t);return o.width>0&&o.height>0||!!c(t)||
Y(t).some(N)});function Yw(t){let o=y(t,"for");if(!o)return t.control;for(let e of V(I(t),Xw)){let r=e.querySelector(`[i\
d="${CSS.escape(o)}"]`);if(r&&"labels"in r)return r}return t.control}function Jw(t){let o=t.labels&&t.id?Qt(t,t.id):null;
return[...new u([...t.labels??[],...o?.labels??[]])].filter(r=>Yw(r)===t)}var qt=j(t=>{let o=Jw(t),e=f(I(t),"label");return!o.
length&&e&&p(e).filter(F).length===1&&o.push(e),o}),Lf=(t,o)=>l(t).width>o&&l(t).height>o,$o=j(t=>{if(t.localName==="opt\
ion")return N(t.closest("select")??t)?t:null;if(!gt(t))return N(t)?t:null;if(N(t)&&Lf(t,Rf))return t;let o=I(t);return o&&
N(o)?Qw(t,o):t.localName==="input"&&at(t)&&!t.checkVisibility()?null:qt(t).find(N)??Zw(t)}),q=t=>!!$o(t),J=t=>$o(t)??t;function Zw(t){
let o=I(t),e=I(o);return!o||!e?null:t.checkVisibility()&&l(o).width<=Rf&&!at(t)&&N(e)?e:null}function Qw(t,o){let e=t.localName===
"input",r=e?null:tx(t);return r||(at(t)?k(t)==="dropdown"&&t.checkVisibility()?o:null:ex(t)?t:ox(t.nextElementSibling,t)?
t.nextElementSibling:qt(t).find(N)??(e&&t.checkVisibility()?o:null))}function tx(t){let o=t.nextElementSibling;if(!o||!N(
o))return null;let e=W("dropdown","editor");return p(o).find(r=>N(r)&&e(r)&&!r.matches("select"))}var ox=(t,o)=>!!t&&k(o)===
"switch"&&!f(o,"label")&&!k(t)&&N(t)&&b(t).cursor==="pointer",ex=t=>b(t).opacity==="0"&&b(t).pointerEvents!=="none"&&t.checkVisibility(
{visibilityProperty:!0})&&Lf(t,zw)&&l(t).right>0;function Tt(t,o){let e=I(t),r=e?[...Po(e)]:[],n=r.indexOf(t);return(o>0?
r.slice(n+1):r.slice(0,n).reverse()).filter(i=>H(i)||$t(i)).filter(i=>H(i)?!Ot(i)&&i.localName!=="br":i.data.trim())}var rx=2;function Zo(t,...o){let e=o.map(r=>t.getAttribute(r)).find(r=>r!==null&&r!=="undefined");return typeof e!="stri\
ng"?null:{value:!/^(false|mixed|)$/i.test(e),basis:e==="mixed"?"mixed":"aria"}}function Yr(t,o,e){let r=i=>o.test(y(i,"c\
lass")),n=r(t),s=cf(t,o)||e.some(i=>r(i)!==n);return{value:n,basis:s?"change":"guess"}}function Do(t){let o=I(t),e=I(o);
if(!o||!e)return[];let r=n=>{let[s,i]=[n.classList,o.classList].sort((a,d)=>a.length-d.length);return n.localName===o.localName&&
[...s].every(a=>i.contains(a))};return Y(e).filter(r).flatMap(Y).filter(n=>n.localName===t.localName)}var ss=t=>t.parentElement?.
localName==="li"?[t,t.parentElement]:[t];function nx(t){let o=t.matches("[role=tab]")?Qt(t,y(t,"aria-controls")):null;return!!o&&
!o.checkVisibility()&&b(o).display==="none"}var Nf=t=>ss(t).some(o=>Gr.test(y(o,"class"))),sx=t=>t.matches("[role=tab], \
a")&&!Nf(t)&&Do(t).filter(Nf).length===1,ix=t=>t.hasAttribute("aria-pressed")&&!Do(t).some(o=>Gr.test(y(o,"class")));function Jr(t){
if(U(t,"option"))return{value:t.selected};let o=ss(t).map(n=>Zo(n,"aria-selected","aria-current"));if(o[0]?.value&&(nx(t)||
sx(t)))return{value:!0,basis:"conflict"};if(o.some(Boolean))return o.find(n=>n?.value)??o.find(Boolean)??null;let e=ss(t).
map(n=>Yr(n,Gr,Do(n))),r=e.find(n=>n.value)??e.find(n=>n.basis==="change");return r&&(r.value||!ix(t))?r:Do(t).some(n=>n.
hasAttribute("aria-current"))?{value:!1,basis:"aria"}:null}var Zr=t=>Jr(t)?.value??null,mo=t=>!t.matches(":disabled")&&!f(
t,"[aria-disabled=true]")&&!zn.test(y(t,"class")),ax=t=>!gt(t)&&b(t).pointerEvents==="none"&&b(I(t)??t).pointerEvents!==
"none",cx=t=>b(t).pointerEvents==="none"&&!!f(t,o=>b(o).pointerEvents==="none"&&parseFloat(b(o).opacity)%1>0),lx=t=>!!f(
t,"[inert]")||t.matches("[disabled], [data-disabled]")||zl.test(y(t,"class"))||ax(t)||cx(t);function kf(t){if(t.matches(
":disabled"))return{value:!1};if(f(t,"[aria-disabled=true]"))return{value:!1,basis:"aria"};let o=ss(t).find(r=>zn.test(y(
r,"class")));return o&&Gr.test(y(o,"class"))?{value:!1,basis:"guess"}:o?{value:!1,basis:Yr(o,zn,Do(o)).basis}:lx(t)?{value:!0,
basis:"guess"}:P(t)||to(t)||or(t)||t.matches(":enabled")?{value:!0}:{value:!0,basis:"none"}}function If(t){return!F(t)&&
!t.hasAttribute("aria-invalid")?null:!!Zo(t,"aria-invalid")?.value||t.matches(":user-invalid")||X(t,z.invalid)}function Mf(t){
let o=Zo(t,"aria-invalid");if(!F(t)||o?.value)return o;if(t.matches(":user-invalid"))return o?{value:!1,basis:"conflict"}:
{value:!0};let r=V(t,rx+1).filter(s=>p(s).filter(F).length===1).find(s=>Yi.test(y(s,"class")));if(r){let s=r===t&&t.form?
it(t.form,t.localName):Do(r);return o?{value:!1,basis:"conflict"}:Yr(r,Yi,s)}return t.matches(":invalid")&&!!t.value?{value:!1,
basis:"guess"}:o??{value:!1}}function Pf(t){if(t.matches(":required"))return{value:!0};let o=Zo(t,"aria-required");return o||
!F(t)?o:qt(t).some(r=>/\*|required/i.test(`${r.textContent} ${r.className}`))?{value:!0,basis:"guess"}:{value:!1}}function Df(t){
return at(t)&&t.readOnly?{value:!0}:Zo(t,"aria-readonly")??(F(t)?{value:!1}:null)}var or=t=>(t.tabIndex??-1)>=0,Qr=t=>typeof t.
href=="string"?t.href:T.parse(y(t,"href"),t.baseURI)?.href??"",_f=t=>t.replace(/#!?\/?$/,"").replace(/\/(?=$|[?#])/g,"");
function Ff(t){return!U(t,"a")||!/^(?!#!?$)./.test(y(t,"href"))?!1:!t.matches("[role=button], [onclick], [download], [da\
ta-method], [data-turbo-method], [aria-expanded]")&&_f(Qr(t))===_f(location.href)}var fx=8,ux=48,px=W("section","heading","item","card","row"),dx=W("list","section"),sa=t=>fo(t)==="treeitem",er=t=>sa(t)||
t.matches("li, tr, [role=row], [role=listitem]"),ra=t=>rf.test(c(t))||ef.test(mx(t)),mx=t=>[ro(t),...["aria-label","titl\
e","data-icon","part"].map(o=>y(t,o))].join(" "),na=j(t=>p(t).filter(o=>f(o,er)===t&&N(o))),Ie=t=>na(t).find(o=>nt(o)&&ft(
c(o))&&!ra(o))??na(t).find(o=>nt(o)&&ft(c(o))),Bf=t=>t.hasAttribute("aria-expanded")&&!F(t)&&!Zo(t,"aria-haspopup")?.value&&
N(t);function tn(t){let o=f(t,er);if(!o||o===t||k(o)==="row")return o;let e=Ie(o);return e&&(C(t,e)||rt(l(e),l(t)))?o:null}
var hx=t=>V(t,fx).filter(o=>c(o).replace(/\P{L}/gu,"")===c(t).replace(/\P{L}/gu,""));function Wf(t){let o=tn(t),e=o&&Ie(
o);if(o&&e)return na(o).filter(s=>rt(l(s),l(e)));let n=ft(c(t))&&!c(t).includes(`
`)?hx(t).at(-1):null;return n?p(n).filter(s=>N(s)&&rt(l(s),l(t))):[]}function gx(t){let o=px(t)||t.localName==="div"?p(t).
find(P):null;return o&&(ht(t)||c(o)&&c(t).startsWith(c(o)))&&o.matches("summary, [aria-expanded]")?o:null}function Hf(t){
let o=bt(t)?tn(t):null;return bt(t)&&!(o&&C(t,Ie(o)))}function $f(t){if(U(t,"details"))return t.querySelector(":scope > \
summary")??t;if(t.matches("summary, [aria-expanded]"))return t;if(F(t)||Hf(t))return null;let o=f(t,s=>s.matches("summar\
y, [aria-expanded]")||er(s));if(o?.matches("summary, button, a, [role=button], [role=tab], [role=menuitem]")&&!er(o)||o?.
hasAttribute("aria-expanded")&&tn(t)===o)return o;let e=gx(t);if(e)return e;let[r,n]=Wf(t).filter(Bf);return n?null:r??null}
function Uf(t){let o=tn(t);if(!o||k(o)==="row"||F(t)||Hf(t))return null;let e=r=>dx(r)&&!lt(r)&&Y(r).some(er);return p(o).
find(r=>r!==o&&e(r))??null}function bx(t){let o=Zo(t,"aria-expanded"),e=o?.value&&!F(t)?Qt(t,y(t,"aria-controls")):null;
return e&&Ot(e)?{value:!0,basis:"conflict"}:o}function is(t){let o=$f(t),e=o?.localName==="summary"?o.parentElement:o;if(e&&
U(e,"details"))return{value:e.open};if(o)return bx(o);let r=Uf(t);return r&&{value:!!c(r)&&N(r)}}function Ox(t){let{width:o,
height:e}=l(t);return o>0&&e>0&&Math.max(o,e)<=ux}function ia(t){let o=Wf(t),e=d=>p(d).some(F)||f(d,F),r=o.filter(d=>Ox(
d)&&(!ft(c(d))||ra(d))&&b(d).pointerEvents!=="none"&&!e(d)&&!f(d,"[aria-haspopup]:not([aria-haspopup=false])")),n=r.find(
Bf)??r.find(ra),s=tn(t),i=s&&Ie(s);if(n||!i||!(s.hasAttribute("aria-expanded")||Uf(t)))return n??null;let a=d=>d.matches(
"svg, img, i, button")||to(d)||w(d,"::before").content!=="none";return r.find(d=>l(d).right<=l(i).left+1&&a(d))??null}function Vf(t){
let o=$f(t);return o&&P(o)&&!er(o)?o:ia(t)??(o&&!er(o)?o:t)}var wx=8,Gf=t=>F(t)||bt(t);function as(t){if(sa(t))return Ie(t)??t;if(!Dt.has(k(t)))return J(t);let[o,e]=Rt(l(t)),r=a=>{
let{left:d,right:M,top:D,bottom:G}=l(a);return d<=o&&o<=M&&D<=e&&e<=G},n=p(t).slice(1).filter(N);return(n.some(a=>(Gf(a)||
k(a)===k(t))&&r(a))?n.find(a=>nt(a)&&!f(a,Gf)):null)??t}function jf(t){let o=as(t),e=[...o.getClientRects()].find(i=>i.width&&
i.height)??o.getBoundingClientRect(),r=Rt(e),n=Gt(r),s=C(J(t),n)||qt(t).some(i=>C(i,n));return{point:r,instead:s?null:n??
document.documentElement}}function qf(t){let o=a=>b(a).pointerEvents!=="none",e=t.closest("svg")&&!o(t)?f(t,o):null,[r,n]=Rt(
l(t)),s=a=>{let{left:d,right:M,top:D,bottom:G,height:K}=l(a);return d<r&&r<M&&D<n&&n<G&&K<wx*l(t).height};return(e?it(e,
"rect, circle, ellipse, polygon, path"):[]).findLast(a=>o(a)&&N(a)&&s(a))??null}function Tr(t){let{point:o,instead:e}=jf(
t);return e?null:o}function cs(t){let o=J(t),e=()=>{let{instead:i}=jf(t);return eo(i)&&C(i,o)?null:i};if(!e())return null;
as(t).scrollIntoView({block:"center",inline:"center",behavior:"instant"});let r=e();if(!r)return null;let n=C(r,o)&&r!==
document.documentElement&&P(r),s=gt(t)&&!lt(r)&&C(I(o),r);return n||s?null:f(r,i=>c(i)||lt(i))??r}var ae=Math.random().toString(36).slice(2,8),Xf=new m,Kf=new h,Yf=new h,zf=new h([[document,0]]),xx=0;function rr(t){let o=zf.
get(t);return o===void 0&&zf.set(t,o=++xx),o}function Z(t){let o=Kf.get(t);return o||(o=`${ae}-${rr(t)}`,Kf.set(t,o),Xf.
set(o,new L(t))),o}function ls(t){return t.length===1?Z(t[0]):(Yf.set(t[0],t),`${Z(t[0])}+`)}function Q(t){let o=t?Xf.get(
t.replace(/\+$/,""))?.deref():null;return o?.isConnected?o:null}function io(t){let o=Q(t);return o?t?.endsWith("+")?Yf.get(
o)??null:[o]:null}function yo(t){return t?io(t):document.body?[document.documentElement]:null}var Zf=new h;function Qf(t){for(let o of t)o.attributeName==="style"&&Zf.set(o.target,g.now())}function tu(t){let o=({playState:r,
effect:n})=>r==="running"&&C(n?.target,t),e=r=>g.now()-(Zf.get(r)??-1/0)<100;return document.getAnimations().some(o)||!!f(
t,e)}async function ou(){let t=document.getAnimations().filter(o=>Number(o.effect?.getComputedTiming().endTime)<=1e3);return await x.
race([x.allSettled(t.map(o=>o.finished)),new x(o=>Ct.setTimeout(o,1e3))]),!0}var on={left:-1/0,right:1/0,top:-1/0,bottom:1/0},Sx={left:0,right:0,top:0,bottom:0},Ex=1,Tx=/^(inline|contents|table-row|table-\w+-group)$/,
eu=new O;function ru(t){eu.add(t)}var fs=t=>!!t&&eu.has(t),ce=(t,o)=>({left:Math.max(t.left,o.left),right:Math.min(t.right,
o.right),top:Math.max(t.top,o.top),bottom:Math.min(t.bottom,o.bottom)});function Uo(t,o){let{left:e,right:r,top:n,bottom:s}=ce(
t,o);return e<r&&n<s}var Ro=(t,o,e=Ex)=>t.left-e<=o.left&&t.right+e>=o.right&&t.top-e<=o.top&&t.bottom+e>=o.bottom,ho=()=>({
left:0,right:yt.innerWidth(),top:0,bottom:yt.innerHeight()}),nu=vt(()=>{let{documentElement:t,body:o}=document;if(b(o??t).
direction==="rtl")return on;let e=[t,o??t].some(s=>/hidden|clip/.test(b(s).overflowX)),n=!!o&&(o.scrollTop>0||o.scrollLeft>
0)?{}:{left:-yt.scrollX(),top:-yt.scrollY()};return{...on,...n,right:e?yt.innerWidth():1/0}}),rn=j(t=>{let{position:o}=b(
t);if(o==="fixed")return t.offsetParent?en(t.offsetParent):ho();let e=o==="absolute"&&t.offsetParent?t.offsetParent:I(t);
return e?en(e):nu()}),su=t=>[t,I(t)].some(fs),aa=t=>Vt(t)||!Et(t)&&su(t)&&b(t).overflow==="hidden"&&(se(t)||wo(t));function vx(t){
let[o,{direction:e,flexFlow:r,writingMode:n}]=[l(t),b(t)],s=!!f(t,i=>b(i).transform!=="none"||b(i).zoom!=="1");return e===
"rtl"||r.includes("reverse")||n!=="horizontal-tb"||s?on:{...on,left:o.left-t.scrollLeft,top:o.top-t.scrollTop}}var en=j(
t=>{if(Et(t))return nu();let[o,e]=[rn(t),b(t)];if(/paint|strict|content/.test(e.contain)&&e.overflow==="visible")return ce(
o,l(t));if(e.overflow==="visible"||Tx.test(e.display))return o;let r=l(t);if(!Uo(o,r))return Sx;let n=(M,D)=>M==="visibl\
e"?o:su(t)&&D(t)?on:/auto|scroll/.test(M)&&D(t)?vx(t):ce(o,r),{left:s,right:i}=n(e.overflowX,se),{top:a,bottom:d}=n(e.overflowY,
wo);return{left:s,right:i,top:a,bottom:d}});function nr(t,o=0,e=t.length){let r=document.createRange();return r.setStart(
t,o),r.setEnd(t,e),[...r.getClientRects()].filter(n=>n.width&&n.height)}function iu(t,o){let e=nr(t);return e.length>0&&
!e.some(r=>Uo(r,en(o)))}function no(t){let[o,e]=[l(t),rn(t)];return!o.width||!o.height||Uo(o,e)?!1:b(t).overflow!=="visi\
ble"||!(se(t)||wo(t))}var au=.95,us=2,Ax=t=>lt(t)&&l(t).width>=au*document.documentElement.clientWidth&&l(t).height>=au*yt.innerHeight(),Cx=(t,o)=>(P(
t)||ht(t))&&!C(o,t)&&N(t)&&C(o,Ho(t)),nn=vt(()=>{let t=[[us,yt.innerHeight()-us],[document.documentElement.clientWidth-us,
us]];for(let o of t){let e=f(Gt(o),Ax);if(e&&ot().some(r=>Cx(r,e)))return e}return null}),ps=W("dialog"),ca=new h,Rx=t=>ca.
has(t)&&lt(t)&&(t.matches("[inert]")?Uo(l(t),ho()):C(t,Ho(t)))&&ca.get(t)===c(t),Lx=t=>ps(t)||Rx(t)||y(t,"aria-modal")===
"true"||t.hasAttribute("class")&&X(t,z.dialogOrPopup)&&!P(t)&&!!f(t,lt);function Nx(t,o){return o===t||ps(t)?!1:C(o,t)||
ps(o)&&C(t,o)}function _x(){let t=nn();if(!t)return[];let o=Gt([yt.innerWidth()/2,yt.innerHeight()/2]),e=c(t)?t:f(o,r=>b(
r).position==="fixed");return e&&p(e).some(r=>P(r)||to(r))?[e]:[]}var Lo=vt(()=>{let t=ot().filter(r=>r!==document.body&&
Lx(r)&&N(r)&&c(r)),o=t.filter(r=>!t.some(n=>Nx(r,n)));for(let r of o.filter(ps))ca.set(r,c(r));let e=r=>C(r,Ho(r))?1:0;return o.
length?o.sort((r,n)=>e(r)-e(n)):_x()}),Qo=t=>Lo().includes(t),Jt=t=>Lo().length?f(t,Qo):null,So=vt(()=>{let t=Lo().findLast(
o=>o.matches(":modal, [aria-modal=true]"));return t||(nn()?Lo().at(-1)??nn():null)});function _t(t){if(f(t,"[inert]"))return!0;
let o=So();if(!o||C(o,t))return!1;let e=f(t,r=>lt(r)&&k(r)!=="option")??t;return![t,e].some(r=>C(r,Ho(r))&&!C(r,o))}var kx=/^(\d+(?:\.\d+)?) ?%?$/;function Ix(t){let o=t.getAttribute("aria-valuenow"),e=o&&!t.hasAttribute("aria-valuetext")?
kx.exec(c(t))?.[1]:null;if(!e)return o;let[r,n]=[Number(t.ariaValueMin),Number(t.ariaValueMax??100)],s=100*(Number(o)-r)/
(n-r);return[Number(o),s].some(a=>Math.abs(a-Number(e))<1)||Number(e)<r||Number(e)>n?o:e}function Eo(t){return gt(t)?/^(checkbox|radio|submit|button|reset|image|file)$/.
test(t.type??"")?null:t.value??null:Ix(t)}var Me=t=>[...t.files??[]].map(o=>o.name);var No=t=>U(t,"select")?[...t.options]:[],cu=t=>No(t).filter(o=>o.selected).map(o=>o.label);function Mx(t){let o=p(t).filter(
N);return t.matches("label")||p(t).some(r=>r.matches("select"))?!1:o.some(r=>r.matches("[role=combobox], [aria-haspopup]\
, [aria-expanded]"))?!0:!(P(t)||o.some(r=>r.matches("button, a[href]")))&&o.some(r=>to(r)||or(r)&&!at(r))}var sn=j(t=>{if(!U(
t,"select")||$o(t)===t)return null;let o=t.nextElementSibling;return o&&N(o)&&Mx(o)?o:null});function Px(t){if($o(t)!==t||
N(t))return sn(t);let o=I(t),e=r=>rt(l(r),l(t))&&Pt(l(r),l(t));return(o&&p(o).find(r=>r!==o&&N(r)&&e(r)))??null}function lu(t){
let o=U(t,"select")&&Px(t);if(!o)return!1;let r=tt(o,a=>a.matches("[role=listbox], [role=menu], [role=option]")).split(`\

`).map(a=>a.replace(/^[×✕\s]+|[×✕▾▼\s]+$/g,"")),n=cu(t),s=No(t).filter(a=>a.label&&!n.includes(a.label));return!n.
every(a=>r.includes(a))&&s.some(a=>r.includes(a.label))}var fu={recognises:t=>t.localName==="select",value:Eo,choices:cu};var Dx=Object.prototype.toString;function uu(t){return typeof t=="function"||Dx.call(t)==="[object Function]"}function Fx(t){
var o=Number(t);return isNaN(o)?0:o===0||!isFinite(o)?o:(o>0?1:-1)*Math.floor(Math.abs(o))}var Bx=Math.pow(2,53)-1;function Wx(t){
var o=Fx(t);return Math.min(Math.max(o,0),Bx)}function _o(t,o){var e=Array,r=Object(t);if(t==null)throw new TypeError("A\
rray.from requires an array-like object - not null or undefined");if(typeof o<"u"&&!uu(o))throw new TypeError("Array.fro\
m: when provided, the second argument must be a function");for(var n=Wx(r.length),s=uu(e)?Object(new e(n)):new Array(n),
i=0,a;i<n;)a=r[i],o?s[i]=o(a,i):s[i]=a,i+=1;return s.length=n,s}function an(t){"@babel/helpers - typeof";return an=typeof Symbol=="function"&&typeof Symbol.iterator=="symbol"?function(o){
return typeof o}:function(o){return o&&typeof Symbol=="function"&&o.constructor===Symbol&&o!==Symbol.prototype?"symbol":
typeof o},an(t)}function Hx(t,o){if(!(t instanceof o))throw new TypeError("Cannot call a class as a function")}function pu(t,o){
for(var e=0;e<o.length;e++){var r=o[e];r.enumerable=r.enumerable||!1,r.configurable=!0,"value"in r&&(r.writable=!0),Object.
defineProperty(t,du(r.key),r)}}function $x(t,o,e){return o&&pu(t.prototype,o),e&&pu(t,e),Object.defineProperty(t,"protot\
ype",{writable:!1}),t}function Ux(t,o,e){return o=du(o),o in t?Object.defineProperty(t,o,{value:e,enumerable:!0,configurable:!0,
writable:!0}):t[o]=e,t}function du(t){var o=Vx(t,"string");return an(o)=="symbol"?o:o+""}function Vx(t,o){if(an(t)!="obj\
ect"||!t)return t;var e=t[Symbol.toPrimitive];if(e!==void 0){var r=e.call(t,o||"default");if(an(r)!="object")return r;throw new TypeError(
"@@toPrimitive must return a primitive value.")}return(o==="string"?String:Number)(t)}var Gx=(function(){function t(){var o=arguments.
length>0&&arguments[0]!==void 0?arguments[0]:[];Hx(this,t),Ux(this,"items",void 0),this.items=o}return $x(t,[{key:"add",
value:function(e){return this.has(e)===!1&&this.items.push(e),this}},{key:"clear",value:function(){this.items=[]}},{key:"\
delete",value:function(e){var r=this.items.length;return this.items=this.items.filter(function(n){return n!==e}),r!==this.
items.length}},{key:"forEach",value:function(e){var r=this;this.items.forEach(function(n){e(n,n,r)})}},{key:"has",value:function(e){
return this.items.indexOf(e)!==-1}},{key:"size",get:function(){return this.items.length}}])})(),mu=typeof u>"u"?u:Gx;function Kt(t){var o;return(o=t.localName)!==null&&o!==void 0?o:t.tagName.toLowerCase()}var jx={article:"article",aside:"\
complementary",button:"button",datalist:"listbox",dd:"definition",details:"group",dialog:"dialog",dt:"term",fieldset:"gr\
oup",figure:"figure",form:"form",footer:"contentinfo",h1:"heading",h2:"heading",h3:"heading",h4:"heading",h5:"heading",h6:"\
heading",header:"banner",hr:"separator",html:"document",legend:"legend",li:"listitem",math:"math",main:"main",menu:"list",
nav:"navigation",ol:"list",optgroup:"group",option:"option",output:"status",progress:"progressbar",section:"region",summary:"\
button",table:"table",tbody:"rowgroup",textarea:"textbox",tfoot:"rowgroup",td:"cell",th:"columnheader",thead:"rowgroup",
tr:"row",ul:"list"},qx={caption:new u(["aria-label","aria-labelledby"]),code:new u(["aria-label","aria-labelledby"]),deletion:new u(
["aria-label","aria-labelledby"]),emphasis:new u(["aria-label","aria-labelledby"]),generic:new u(["aria-label","aria-lab\
elledby","aria-roledescription"]),insertion:new u(["aria-label","aria-labelledby"]),none:new u(["aria-label","aria-label\
ledby"]),paragraph:new u(["aria-label","aria-labelledby"]),presentation:new u(["aria-label","aria-labelledby"]),strong:new u(
["aria-label","aria-labelledby"]),subscript:new u(["aria-label","aria-labelledby"]),superscript:new u(["aria-label","ari\
a-labelledby"])};function Kx(t,o){return["aria-atomic","aria-busy","aria-controls","aria-current","aria-description","ar\
ia-describedby","aria-details","aria-dropeffect","aria-flowto","aria-grabbed","aria-hidden","aria-keyshortcuts","aria-la\
bel","aria-labelledby","aria-live","aria-owns","aria-relevant","aria-roledescription"].some(function(e){var r;return t.hasAttribute(
e)&&!((r=qx[o])!==null&&r!==void 0&&r.has(e))})}function hu(t,o){return Kx(t,o)}function ds(t){var o=Xx(t);if(o===null||
cn.indexOf(o)!==-1){var e=zx(t);if(cn.indexOf(o||"")===-1||hu(t,e||""))return e}return o}function zx(t){var o=jx[Kt(t)];
if(o!==void 0)return o;switch(Kt(t)){case"a":case"area":case"link":if(t.hasAttribute("href"))return"link";break;case"img":
return t.getAttribute("alt")===""&&!hu(t,"img")?"presentation":"img";case"input":{var e=t,r=e.type;switch(r){case"button":case"\
image":case"reset":case"submit":return"button";case"checkbox":case"radio":return r;case"range":return"slider";case"email":case"\
tel":case"text":case"url":return t.hasAttribute("list")?"combobox":"textbox";case"search":return t.hasAttribute("list")?
"combobox":"searchbox";case"number":return"spinbutton";default:return null}}case"select":return t.hasAttribute("multiple")||
t.size>1?"listbox":"combobox"}return null}function Xx(t){var o=t.getAttribute("role");if(o!==null){var e=o.trim().split(
" ")[0];if(e.length>0)return e}return null}var cn=["presentation","none"];function Lt(t){return t!==null&&t.nodeType===t.ELEMENT_NODE}function la(t){return Lt(t)&&
Kt(t)==="caption"}function ln(t){return Lt(t)&&Kt(t)==="input"}function gu(t){return Lt(t)&&Kt(t)==="optgroup"}function bu(t){
return Lt(t)&&Kt(t)==="select"}function Ou(t){return Lt(t)&&Kt(t)==="table"}function wu(t){return Lt(t)&&Kt(t)==="textar\
ea"}function xu(t){var o=t.ownerDocument===null?t:t.ownerDocument,e=o.defaultView;if(e===null)throw new TypeError("no wi\
ndow available");return e}function yu(t){return Lt(t)&&Kt(t)==="fieldset"}function Su(t){return Lt(t)&&Kt(t)==="legend"}
function Eu(t){return Lt(t)&&Kt(t)==="slot"}function Yx(t){return Lt(t)&&t.ownerSVGElement!==void 0}function Tu(t){return Lt(
t)&&Kt(t)==="svg"}function vu(t){return Yx(t)&&Kt(t)==="title"}function fn(t,o){if(Lt(t)&&t.hasAttribute(o)){var e=t.getAttribute(
o).split(" "),r=t.getRootNode?t.getRootNode():t.ownerDocument;return e.map(function(n){return r.getElementById(n)}).filter(
function(n){return n!==null})}return[]}function Vo(t,o){return Lt(t)?o.indexOf(ds(t))!==-1:!1}function Jx(t){return t.trim().replace(/\s\s+/g," ")}function Zx(t,o){if(!Lt(t))return!1;if(t.hasAttribute("hidden")||t.
getAttribute("aria-hidden")==="true")return!0;var e=o(t);return e.getPropertyValue("display")==="none"||e.getPropertyValue(
"visibility")==="hidden"}function Qx(t){return Vo(t,["button","combobox","listbox","textbox"])||Ru(t,"range")}function Ru(t,o){
if(!Lt(t))return!1;if(o==="range")return Vo(t,["meter","progressbar","scrollbar","slider","spinbutton"]);throw new TypeError(
"No knowledge about abstract role '".concat(o,"'. This is likely a bug :("))}function Au(t,o){var e=_o(t.querySelectorAll(
o));return fn(t,"aria-owns").forEach(function(r){e.push.apply(e,_o(r.querySelectorAll(o)))}),e}function ty(t){return bu(
t)?t.selectedOptions||Au(t,"[selected]"):Au(t,'[aria-selected="true"]')}function oy(t){return Vo(t,cn)}function ey(t){return la(
t)}function ry(t){return Vo(t,["button","cell","checkbox","columnheader","gridcell","heading","label","legend","link","m\
enuitem","menuitemcheckbox","menuitemradio","option","radio","row","rowheader","switch","tab","tooltip","treeitem"])}function ny(t){
return!1}function sy(t){return ln(t)||wu(t)?t.value:t.textContent||""}function Cu(t){var o=t.getPropertyValue("content");
return/^["'].*["']$/.test(o)?o.slice(1,-1):""}function Lu(t){var o=Kt(t);return o==="button"||o==="input"&&t.getAttribute(
"type")!=="hidden"||o==="meter"||o==="output"||o==="progress"||o==="select"||o==="textarea"}function Nu(t){if(Lu(t))return t;
var o=null;return t.childNodes.forEach(function(e){if(o===null&&Lt(e)){var r=Nu(e);r!==null&&(o=r)}}),o}function iy(t){if(t.
control!==void 0)return t.control;var o=t.getAttribute("for");return o!==null?t.ownerDocument.getElementById(o):Nu(t)}function ay(t){
var o=t.labels;if(o===null)return o;if(o!==void 0)return _o(o);if(!Lu(t))return null;var e=t.ownerDocument;return _o(e.querySelectorAll(
"label")).filter(function(r){return iy(r)===t})}function cy(t){var o=t.assignedNodes();return o.length===0?_o(t.childNodes):
o}function fa(t){var o=arguments.length>1&&arguments[1]!==void 0?arguments[1]:{},e=new mu,r=typeof m>"u"?void 0:new m,n=xu(
t),s=o.compute,i=s===void 0?"name":s,a=o.computedStyleSupportsPseudoElements,d=a===void 0?o.getComputedStyle!==void 0:a,
M=o.getComputedStyle,D=M===void 0?n.getComputedStyle.bind(n):M,G=o.hidden,K=G===void 0?!1:G,pt=function(It,Mt){if(Mt!==void 0)
throw new S("use uncachedGetComputedStyle directly for pseudo elements");if(r===void 0)return D(It);var zo=r.get(It);if(zo)
return zo;var Xo=D(It,Mt);return r.set(It,Xo),Xo};function Oo($,It){var Mt="";if(Lt($)&&d){var zo=D($,"::before"),Xo=Cu(
zo);Mt="".concat(Xo," ").concat(Mt)}var ve=Eu($)?cy($):_o($.childNodes).concat(fn($,"aria-owns"));if(ve.forEach(function(Yo){
var Ze=Xe(Yo,{isEmbeddedInLabel:It.isEmbeddedInLabel,isReferenced:!1,recursion:!0}),Ae=Lt(Yo)?pt(Yo).getPropertyValue("d\
isplay"):"inline",Vr=Ae!=="inline"?" ":"";Mt+="".concat(Vr).concat(Ze).concat(Vr)}),Lt($)&&d){var Ye=D($,"::after"),Je=Cu(
Ye);Mt="".concat(Mt," ").concat(Je)}return Mt.trim()}function Nt($,It){var Mt=$.getAttributeNode(It);return Mt!==null&&!e.
has(Mt)&&Mt.value.trim()!==""?(e.add(Mt),Mt.value):null}function ze($){return Lt($)?Nt($,"title"):null}function Kn($){if(!Lt(
$))return null;if(yu($)){e.add($);for(var It=_o($.childNodes),Mt=0;Mt<It.length;Mt+=1){var zo=It[Mt];if(Su(zo))return Xe(
zo,{isEmbeddedInLabel:!1,isReferenced:!1,recursion:!1})}}else if(Ou($)){e.add($);for(var Xo=_o($.childNodes),ve=0;ve<Xo.
length;ve+=1){var Ye=Xo[ve];if(la(Ye))return Xe(Ye,{isEmbeddedInLabel:!1,isReferenced:!1,recursion:!1})}}else if(Tu($)){
e.add($);for(var Je=_o($.childNodes),Yo=0;Yo<Je.length;Yo+=1){var Ze=Je[Yo];if(vu(Ze))return Ze.textContent}return null}else if(Kt(
$)==="img"||Kt($)==="area"){var Ae=Nt($,"alt");if(Ae!==null)return Ae}else if(gu($)){var Vr=Nt($,"label");if(Vr!==null)return Vr}
if(ln($)&&($.type==="button"||$.type==="submit"||$.type==="reset")){var Wl=Nt($,"value");if(Wl!==null)return Wl;if($.type===
"submit")return"Submit";if($.type==="reset")return"Reset"}var Ki=ay($);if(Ki!==null&&Ki.length!==0)return e.add($),_o(Ki).
map(function(zi){return Xe(zi,{isEmbeddedInLabel:!0,isReferenced:!1,recursion:!0})}).filter(function(zi){return zi.length>
0}).join(" ");if(ln($)&&$.type==="image"){var Hl=Nt($,"alt");if(Hl!==null)return Hl;var $l=Nt($,"title");return $l!==null?
$l:"Submit Query"}if(Vo($,["button"])){var Ul=Oo($,{isEmbeddedInLabel:!1,isReferenced:!1});if(Ul!=="")return Ul}return null}
function Xe($,It){if(e.has($))return"";if(!K&&Zx($,pt)&&!It.isReferenced)return e.add($),"";var Mt=Lt($)?$.getAttributeNode(
"aria-labelledby"):null,zo=Mt!==null&&!e.has(Mt)?fn($,"aria-labelledby"):[];if(i==="name"&&!It.isReferenced&&zo.length>0)
return e.add(Mt),zo.map(function(Ae){return Xe(Ae,{isEmbeddedInLabel:It.isEmbeddedInLabel,isReferenced:!0,recursion:!1})}).
join(" ");var Xo=It.recursion&&Qx($)&&i==="name";if(!Xo){var ve=(Lt($)&&$.getAttribute("aria-label")||"").trim();if(ve!==
""&&i==="name")return e.add($),ve;if(!oy($)){var Ye=Kn($);if(Ye!==null)return e.add($),Ye}}if(Vo($,["menu"]))return e.add(
$),"";if(Xo||It.isEmbeddedInLabel||It.isReferenced){if(Vo($,["combobox","listbox"])){e.add($);var Je=ty($);return Je.length===
0?ln($)?$.value:"":_o(Je).map(function(Ae){return Xe(Ae,{isEmbeddedInLabel:It.isEmbeddedInLabel,isReferenced:!1,recursion:!0})}).
join(" ")}if(Ru($,"range"))return e.add($),$.hasAttribute("aria-valuetext")?$.getAttribute("aria-valuetext"):$.hasAttribute(
"aria-valuenow")?$.getAttribute("aria-valuenow"):$.getAttribute("value")||"";if(Vo($,["textbox"]))return e.add($),sy($)}
if(ry($)||Lt($)&&It.isReferenced||ey($)||ny($)){var Yo=Oo($,{isEmbeddedInLabel:It.isEmbeddedInLabel,isReferenced:!1});if(Yo!==
"")return e.add($),Yo}if($.nodeType===$.TEXT_NODE)return e.add($),$.textContent||"";if(It.recursion)return e.add($),Oo($,
{isEmbeddedInLabel:It.isEmbeddedInLabel,isReferenced:!1});var Ze=ze($);return Ze!==null?(e.add($),Ze):(e.add($),"")}return Jx(
Xe(t,{isEmbeddedInLabel:!1,isReferenced:i==="description",recursion:!1}))}function ly(t){return Vo(t,["caption","code","deletion","emphasis","generic","insertion","none","paragraph","presentatio\
n","strong","subscript","superscript"])}function ms(t){var o=arguments.length>1&&arguments[1]!==void 0?arguments[1]:{};return ly(
t)?"":fa(t,o)}var $0=new u(["button","fieldset","input","optgroup","option","select","textarea"]);var sr="\u2063",fy=(t,o)=>t.data.trim()&&iu(t,o)?" ":sr+Xr(t,o);function _u(t,o){let e=r=>{let n=Ot(r)?"":o(r);return n?
` ${n} `:sr+xo(r,e,fy)+sr};return Ft(e(t)).replace(/[\u2063\s]*\n[\u2063\s]*/g,`
`)}var uy=23,Iu=6,py=10,dy=3,my=120,hy=4,hs=600,gy=80,by=/^([([{]?\d+\+?[)\]}]?|((ctrl|alt|shift|cmd|meta)[-+])+\w+( \w)?)$/i,
Wt=t=>t.matches("kbd, svg, [aria-hidden=true]")||jl.test(ro(t))&&c(t).length<=uy&&!/\s/.test(c(t))||by.test(c(t));function ko(t){
let o=y(t,"aria-labelledby").split(/\s+/).flatMap(n=>n&&Qt(t,n)||[]),e=o.map(n=>c(n)||Ft(n.textContent)||y(n,"aria-label")),
r=t.hasAttribute("aria-haspopup")?o.findIndex(n=>!t.contains(n)):0;return e.length>1?[e.join(" "),e[Math.max(r,0)]]:e}function Mu(t){
let o=tt(t,e=>F(e)||e.matches("button"))||(N(t)?"":Ft(t.textContent));return[o,tt(t,e=>F(e)||Wt(e)),mt(o)]}function Pu(t){
let o=t.control===null?Qt(t,y(t,"for")):null;if(!o||F(o))return o;let[e,r]=p(o).filter(n=>F(n)&&q(n));return r?null:e??null}
var Oy=vt(()=>m.groupBy(ot().filter(t=>t.localName==="label"),Pu)),Du=t=>F(t)?[...qt(t),...Oy().get(t)??[]]:qt(t),un=t=>H(
t)&&p(t).some(o=>F(o)&&q(o)),Fu=(t,o)=>H(t)&&p(t).map(e=>e.control??Pu(e)).some(e=>e&&e!==o&&N(e)),wy=(t,o)=>ft(ke(t))&&
(!Bu(o)||/\p{L}/u.test(ke(t))),Bu=t=>k(t)==="editor"||t.localName==="textarea",xy=(t,o)=>Bu(o)&&H(t)&&(t.matches("[role=\
toolbar]")||X(t,z.toolbar)||t.localName.endsWith("-toolbar"))&&!t.querySelector("label"),yy=t=>!P(t)&&to(t)&&!!c(t);function Sy(t,o,e,r){
if(H(t)&&P(t)||H(t)&&!jt(r)&&p(t).some(yy))return!1;let n=H(t)&&t.localName==="label";return jt(r)?e===r||rt(l(t),l(e))||
n&&o<0&&!c(e):n?!0:o<0&&!Ey(t,r)}function Ey(t,o){let[e,r]=[l(t),l(J(o))];return r.width?(b(o).direction==="rtl"?e.right<
r.left:e.left>r.right)&&e.height>gy||e.top>r.bottom:!1}function Ty(t,o){if(jt(o))return[];let r=Tt(t,-1).slice(0,hy).filter(
H).find(n=>un(n)||n.localName==="label");return r&&!un(r)&&!Fu(r,o)?Mu(r):[]}function ku(t){let o=jt(t)?[1,-1]:[-1,1];for(let e of V(
t,W("editor","dropdown")(t)?py:Iu)){let r=!1,n=Ty(e,t);for(let s of o){let i=Tt(e,s).filter(a=>!xy(a,t)).find(a=>un(a)||
wy(a,t));if(i){if(un(i)||Fu(i,t))r=!0;else if(Sy(i,s,e,t)){let a=ke(i).split(`
`);return[...a.length<=dy?a.filter(M=>M.length<=my):[],...n]}}}if(n.length)return n;if(r)break}return[]}function vy(t){if(t.
tHead)return t.tHead.rows[0];let[o]=t.rows,e=p(o).filter(n=>nt(n)&&N(n));return e.length>1&&e.every(n=>Number(b(n).fontWeight)>=
hs)&&!un(o)?o:null}function pa(t){let o=t.closest("td")?.closest("table"),e=o?.rows.length?vy(o):null;return e?[...e.cells].
filter(r=>Pt(l(r),l(t))).map(c):[]}function Ay(){let t=window.frameElement;if(!t)return[];let o=null,e=t;for(let n=0;e&&
!o&&n<Iu;n++)e.previousElementSibling?.matches("textarea")&&(o=e.previousElementSibling),e=e.parentElement;return[...(o&&
!o.checkVisibility()?[...o.labels??[]]:[]).map(n=>n.textContent.trim()),t.ariaLabel??"",t.title??""]}function Cy(t){let{
host:o}=t.getRootNode();return!o||p(o).filter(P).length!==1?[]:["label","aria-label","title"].map(e=>y(o,e))}function Ry(t){
return t.firstElementChild?it(t,"img[alt], svg title, [aria-label], [title]").map(o=>y(o,"alt")||y(o,"aria-label")||y(o,
"title")||(o.localName==="title"?o.textContent:"")):[]}var da=t=>!F(t)||!gt(t)&&jt(t);function Ly(t){if(U(t,"option"))return[
t.label];if(!da(t))return[];let o=t.firstElementChild?[c(t),tt(t,Wt)]:[c(t)];return Ne().has(t)&&o[0]?[...o,Ft(t.textContent)]:
o}function Wu(t){let o=t.localName==="use"?y(t,"href")||y(t,"xlink:href"):"";return(o&&Qt(t,o.slice(1))?.querySelector("\
title")?.textContent)??""}function ma(t){let[o,e]=["::before","::after"].map(i=>Er(w(t,i).content,t)),r=y(t,"aria-label")||
y(t,"alt")||Wu(t),n=xo(t,ma),s=r||(Ft(n).replaceAll(sr,"").trim()?n:y(t,"title"));return["",o,s,e,""].join(sr)}var Hu=t=>Ft(
ma(t).replaceAll(sr,"")),ha=t=>t.hasAttribute("multiple")?"Choose Files":"Choose File";function $u(t){if(t.matches("inpu\
t[type=file]"))return[ha(t)];let o=ms(t,{computedStyleSupportsPseudoElements:!0}),e=it(t,"use").map(Wu);return[[o,...e].
join(" "),[...e,o].join(" "),Ft(xo(t,ma))]}function Ny(t){return![...qt(t),...da(t)?[t]:[]].some(r=>r.querySelector("img\
, svg, [aria-label], [aria-labelledby]"))&&!t.matches("[aria-labelledby], input[type=image]")?"":P(t)?ms(t,{computedStyleSupportsPseudoElements:!1}):
""}function _y(t){let o=[...ko(t),y(t,"aria-label"),y(t,"alt")];if(t===document.body&&k(t)==="editor"&&o.push(...Ay()),o.
push(...Cy(t)),!da(t))return o;let e=c(t)?"":Ft(t.textContent);return[...o,...Ry(t),e]}function ky(t){let o=Ce(t)?.around,
e=o?[...ko(o),y(o,"aria-label"),...ku(o)]:[];return F(t)&&!Du(t).some(n=>c(n))?[...e,...ku(t),...pa(t)]:e}function ao(t,o,e){
for(let r of e)r.trim()&&r.length<2e3&&!t.some(n=>n[1]===r)&&t.push([o,r])}var Iy=["placeholder","aria-placeholder","dat\
a-placeholder"],My=["title",...nf],te=j(t=>{let o=[],e=r=>y(t,r);return ao(o,"text",Ly(t)),ao(o,"label",Du(t).flatMap(Mu)),
ao(o,"aria",[..._y(t),Ny(t)]),ao(o,"placeholder",Iy.map(e)),ao(o,"title",My.map(e)),ao(o,"nearby",ky(t)),o}),et=t=>te(t)[0]?.[1]??
"";var gs=/^(?:(?:loading|please wait)(?: \w+)?(?:…|\.\.\.)|loading)$/i,Uu=/^(?:(?:no (?:[\w-]+ ){1,3}(?:found|available|yet|match\w*|to (?:show|display))|nothing (?:found|here|to))\b.*|no (?:data|results|items|records|rows|entries)\.?|(?:there are|you have) no [\w-]+(?: [\w-]+){0,3}[.!]?|(?:your|this) [\w-]+ is empty[.!]?|you (?:have not|haven.t|do not|don.t) (?:[\w-]+ ){1,4}yet[.!]?)$/i,
Vu=/^(?:ok|okay|apply|done|confirm|set|übernehmen|anwenden|fertig|appliquer|valider|aplicar|aceptar|确 ?定)$/i,bs=/^(?:(?:close|dismiss)(?: the| this)?(?: (?:dialog|modal|window|pop ?up))?|(?:schließen)(?: the| this)?(?: (?:dialog|modal|window|pop ?up))?|(?:fermer)(?: the| this)?(?: (?:dialog|modal|window|pop ?up))?|(?:cerrar)(?: the| this)?(?: (?:dialog|modal|window|pop ?up))?|(?:chiudi)(?: the| this)?(?: (?:dialog|modal|window|pop ?up))?|(?:sluiten)(?: the| this)?(?: (?:dialog|modal|window|pop ?up))?|[×✕✖✗╳x])$/i,
Gu=/^(?:[×✕✖✗╳x])$/i,Os=/^(?:no,? thanks?(?: you)?|not now|(?:maybe |remind me |ask me )?later|not interested|skip(?: for now| (?:the )?(?:tour|intro|survey))?|continue (?:without \w+|to (?:the )?site|browsing)|hide(?: the| this)?(?: (?:dialog|modal|window|pop ?up))?|(?:(?:close|dismiss|schließen|fermer|cerrar|chiudi|sluiten)|hide)(?: the| this)? (?:banner|message|notice|tour|survey|chat)|nein,? danke|non,? merci|no,? gracias)$/i,
ga=/^(?:cancel|(?:ok,? )?got it)$/i,ju=/^(?:(?:skip|end|exit|finish|close|dismiss)(?: the| this)? (?:tour|tutorial|walk-?through|intro|guide|tips))$/i,
qu=/^(?:next(?: tip| step)?|weiter|suivant|siguiente)$/i,Ku=/^(?:[-−–—_⌄˅∨▾▼])$/i,vr=/^(?:(?:log|sign) ?(?:me )?(?:in|on)|anmelden|se connecter|connexion|iniciar sesión|entrar|accedi)$/i,
ba=/^(?:next|continue|submit|enter|go|unlock|weiter)$/i,zu=/^(?:search|find|go)$/i,ws=/^(?:(?:(?:open|show|toggle) )?search(?: bar| box| field| form)?|🔍|🔎|⌕)$/i,
Xu=/^(?:(?:open|show|toggle) (?:\w+ ){0,2}filters?)$/i,Yu=/^(?:(?:more|actions|options)\b.{0,40}|.{0,20} (?:actions|options)|[⋮⋯…☰]|\.\.\.|•••)$/i,
Ju=/^(?:(?:accept|allow|agree to) all(?: cookies)?|alle akzeptieren|tout accepter|aceptar todas?)$/i,Zu=/^(?:(?:yes )?(?:i )?(?:accept|allow|agree)(?: cookies| and (?:close|continue))?|akzeptieren|zustimmen|accepter|aceptar|accetta)$/i,
Qu=/^(?:ok|okay|got it|ok got it|i understand|that s (?:fine|ok))$/i,tp=/(?:user|e-?mail|login|account|identifier)/i,xs=/(?:search|\b(?:q|query)\b)/i,
pn=/(?:filter|find)/i,op=/(?:spinner|loader|loading)/i,ys=/(?:cookie|consent)/i,ep=/(?:\b(?:tour|tutorial|walk-?through|intro|guide|tips)\b)/i,
rp=/(?:\b\d+ of \d+\b|\b\d ?\/ ?\d\b)/i,dn=/(?:\b(?:error|went wrong|failed|failure|exception)\b)/i,np=/(?:something went wrong|(?:application|unexpected|server) error|error (?:has )?occurred)/i,
sp=/(?:errors?\b|\b(?:could ?n[o'’]t|unable to|expired|timed out|denied|unavailable|(?:signed|logged) out)\b)/i,Ss=/(?:prev|\bback\b|(?:arrow|chevron|angle).left|[‹«<←◀])/i,
Oa=/(?:next|forward|(?:arrow|chevron|angle).right|[›»>→▶])/i,ip=/(?:year|super|double)/i,Es=/(?:…|\.\.\.)/;var Py=28,Dy=31,wa=12,cp=3,Fy=t=>nt(t)&&/^\d\d?$/.test(c(t));function By(t,o){let e=[t[o]];for(let r=o;;){let n=[1,2].find(
s=>t[r+s]&&Number(c(t[r+s]))===e.length+1);if(!n)return e;r+=n,e.push(t[r])}}function xa(t){let o=t.flatMap(p).filter(Fy),
e=r=>!!o[r]&&Number(c(o[r]))===1;return o.flatMap((r,n)=>e(n)&&!e(n+1)?[By(o,n)]:[]).filter(r=>r.length>=Py&&r.length<=Dy)}
var vs=(t,o=cp)=>!mo(t)||V(t,o).some(e=>!mo(e)||X(e,z.disabled)),Wy=t=>V(t,cp).flatMap(o=>["aria-label","title","data-da\
te","data-day"].map(e=>y(o,e))).filter(Boolean);function ap(t){return!N(t)||t.localName==="option"?"":U(t,"input")?t.value:
nt(t)||U(t,"select")?c(t):""}var Ts=t=>`${et(t)} ${p(t).map(ro).join(" ")}`;function Hy(t){let o=i=>ct(i)&&N(i)&&!F(i)&&
b(i).pointerEvents!=="none"&&!bs.test(et(i))&&!X(i,z.closeOrDismiss)&&(!ft(c(i))||Ss.test(c(i))||Oa.test(c(i))),e=t.filter(
o),r=e.filter(i=>!e.some(a=>a!==i&&C(a,i))),n=r.filter(i=>Ss.test(Ts(i))!==Oa.test(Ts(i)));return n.length?n.map(i=>{let a=ip.
test(Ts(i))?wa:1;return{arrow:i,months:Ss.test(Ts(i))?-a:a}}):(r.sort((i,a)=>Rt(l(i))[0]-Rt(l(a))[0]),({2:[-1,1],4:[-wa,
-1,1,wa]}[r.length]??[]).map((i,a)=>({arrow:r[a],months:i})))}function lp(t){let o=xa(t);if(!o.length)return null;let e=t.
flatMap(p),[[r]]=o,n=e.filter(i=>l(i).bottom<=l(r).top),s=n.find(i=>i.matches("input, select")&&/^\d{4}$/.test(ap(i)));return{
months:o.map(i=>i.map(a=>[Z(a),!vs(a)])),labels:Wy(r),heading:e.slice(0,e.indexOf(r)).map(ap).filter(Boolean),arrows:Hy(
n).map(({arrow:i,months:a})=>({ref:Z(i),months:a,enabled:!vs(i,1)})),year_field:s?Z(s):null}}var $y=8,mn=t=>p(t).slice(0,$y);function Ar(t){let o=y(t,"href").replace(/^[^#]*#?/,""),e=tf.exec(y(t,"src"))?.[1]??"";return[
...["class","data-icon","data-testid"].map(n=>y(t,n)),o,e].join(" ").split(/\s+/).map(n=>n.replace(Xl,""))}var Uy=["background","color","content","display","opacity","visibility","inset","margin","width","fill","mask-image"],Vy=[
"transform","translate","scale","rotate","clip-path","border-width","box-shadow","stroke-dashoffset","padding","justify-\
content","float","filter"],Gy=20,fp="[role=switch][aria-checked]:not(input), [role=checkbox][aria-checked]:not(input)",up=new h,
pp=t=>U(t,"input")?t.checked:t.ariaChecked==="true",ya=t=>N(t)&&!c(t)&&vo(t);function jy(t){if(U(t,"input")){let e=t.nextElementSibling;
return t.matches("[type=checkbox], [type=radio]")&&!N(t)&&!!e&&ya(e)}let o=ya(t)&&l(t).width>=Gy;return t.matches(fp)&&(o||
p(t).slice(1).some(ya))}function Sa(t){let o=f(t,"label")??I(t)??t;return qy(o)?Ky(t):p(o)}var qy=j(t=>Et(t)||p(t).filter(
P).length>1),Ky=t=>U(t,"input")&&t.nextElementSibling?[t,...p(t.nextElementSibling)]:p(t);function Ea(t){let o=["","::be\
fore","::after"].map(r=>w(t,r));return[...[t.textContent,...["d","src","href"].map(r=>y(t,r))],...o.flatMap(r=>[...Uy,...Vy].
map(n=>r.getPropertyValue(n)))]}var dp=t=>Sa(t).flatMap(Ea).join();function Ta(t){let o=up.get(t);return!o||o.checked===
pp(t)||o.looks!==dp(t)?!1:!I(t)?.getAnimations({subtree:!0}).length}function mp(){st(["pointerdown"],t=>{let[o]=t.composedPath();
H(o)&&xt(()=>{let e=f(o,"label")?.control??f(o,fp)??o;jy(e)&&up.set(e,{checked:pp(e),looks:dp(e)})})})}var Aa=(t,o)=>t.filter(e=>o.test(e)&&!Kl.test(e)&&!e.includes(":"));function va(t,o,e){let r=Aa(Yn(t),o),n=r.filter(s=>t.
classList.contains(s));return r.length>0&&n.length>0!==e}function bp(t,o){if(!jt(t))return va(t,jr,o);if(!o&&Aa([...t.classList],
jr).length)return!0;let e=Sa(t).filter(n=>Aa(Yn(n),jr).length);return e.length>0&&e.every(n=>va(n,jr,o))||!gt(t)&&va(t,Xi,
o)}function zy(t,o){return t.indeterminate||o?.basis==="mixed"?{value:t.checked,basis:"mixed"}:Ta(t)?{value:!t.checked,basis:"\
conflict"}:!N(t)&&bp(t,t.checked)?{value:t.checked,basis:"conflict"}:o&&o.value!==t.checked?{...o,basis:"conflict"}:{value:t.
checked}}var hp=new h;function Xy(t){let e=mn(t).filter(i=>i.matches("svg, i")).flatMap(i=>[...Ar(i),i.textContent.trim()]),
[r,n]=[Jl,Zl].map(i=>e.some(a=>i.test(a)));if(r===n||t.querySelector("input, [aria-checked]"))return null;let s=(hp.get(
t)??new u).add(!!r);return hp.set(t,s),{value:!!r,basis:s.size>1?"change":"guess"}}function Cr(t){let o=Zo(t,"aria-check\
ed","aria-pressed");return U(t,"input")&&t.matches("[type=checkbox], [type=radio]")?zy(t,o):o&&(bp(t,o.value)||Ta(t))?{...o,
basis:"conflict"}:!o&&t.matches("[role=menuitem], li")?Xy(t)??gp(t):o??gp(t)}function gp(t){if(gt(t)||!X(t,z.toggle))return null;
let o=y(t,"data-state");if(/^(checked|on|unchecked|off)$/.test(o))return{value:/^(checked|on)$/.test(o),basis:"aria"};let e=Do(
t).filter(r=>X(r,z.toggle));return Yr(t,Xi,e)}var hn=t=>Cr(t)?.value??null,Op={recognises:t=>hn(t)!==null,checked:hn};var wp=W("button","tab"),Yy=t=>W("radio","option")(t)||xp(t);function xp(t){return!wp(t)||t.matches("[aria-haspopup], [a\
ria-expanded]")?!1:Do(t).filter(wp).length>1&&(hn(t)??Zr(t))!==null}function yp(t){let o=p(t).find(e=>P(e)&&q(e));return!!o&&
(W("radio","checkbox")(o)||xp(o))}function Ca(t){return gt(t)||P(t)&&!t.matches("[role=listbox]")?[]:t.matches("fieldset\
, [role=listbox], [role=radiogroup], [role=group]")?p(t).filter(o=>Yy(o)&&o.localName!=="option").filter(o=>hn(o)??Zr(o)).
map(et):[]}var Sp={recognises:t=>t.matches("[role=listbox]")&&t.querySelector("[role=option]")?.checkVisibility(),choices:Ca};var Jy=5,Tp=2,Zy=3,Qy=60,bn="[role=listbox], [role=menu], [role=tree]",tS=`${bn}, [role=option], label, legend, [aria-li\
ve], [role=alert]`,gn=j(t=>{let o=s=>F(s)&&!C(s,t)&&N(s)&&!s.matches("[role=listbox]"),e=Zy*l(t).height+Qy,r=V(I(t),Jy),
n=r.findIndex(s=>l(s).height>e||p(s).some(o));return n<0?r:r.slice(0,n)});function On(t){return t.localName!=="input"?t:
gn(t).find(vo)??gn(t).at(-1)??t}var oS=t=>(/placeholder(?=$|[\s_-])/.test(ro(t).replace(/\S*:\S*/g,""))||La(t)||t.matches(
Ht.prompt))&&!t.matches(Ht.choiceCalledPlaceholder)&&!p(t).some(F),La=t=>t.matches('[data-placeholder=""], [data-placeho\
lder=true]'),vp=t=>/^(text|email)$/.test(t.type??"")&&!parseFloat(b(t).borderBottomWidth),Ap=t=>V(I(t),Tp).some(o=>X(o,z.
select)&&gn(t).includes(o))&&vp(t)&&!t.readOnly,ir=t=>t.matches("[tabindex]:not([tabindex='-1'], [role], a)")&&!k(t)&&(X(
t,z.dropdown)||V(t,Tp).some(o=>X(o,z.select))),le=t=>t.localName==="input"&&(t.matches("[role=combobox], [aria-haspopup=\
listbox]")||Ap(t))&&!t.matches("[aria-haspopup=dialog]"),fe=t=>t.localName!=="select"&&(k(t)==="dropdown"||t.matches("[a\
ria-haspopup=listbox]")||ir(t)||le(t)),wn=t=>!F(t)&&(t.matches("[aria-haspopup]:not([aria-haspopup=false], [aria-haspopu\
p=dialog]), [role=menu][aria-expanded]")||ir(t)),Ra=new h;function xn(t){let o=Na(t)??t;return!!o.value&&o.value===Ra.get(
o)}function Na(t){if(gt(t)||!t.matches("[role=combobox]"))return null;let[o,e]=p(t).filter(r=>gt(r)&&at(r)&&N(r));return o?.
value&&!e&&!ft(tt(t,Rr(t)))?o:null}var Cp=t=>(le(t)||!!Na(t))&&xn(t)&&C(t,dt())&&(t.matches("[aria-expanded=true]")||Ap(
t));function Rp(){st(["input"],t=>{let[o]=t.composedPath();t.isTrusted&&H(o)&&Ra.set(o,o.value)}),st(["pointerdown","key\
down"],t=>{let o=dt(),e="key"in t?t.key==="Enter":t.composedPath()[0]!==o;o&&e&&t.isTrusted&&Ra.delete(o)})}function Rr(t){
let o=`${y(t,"aria-labelledby")} ${y(t,"aria-describedby")}`.split(/\s+/),e=t.localName==="input"?o.filter(Boolean):[],r=s=>t.
localName==="input"&&lt(s)&&c(s)===t.ariaLabel,n=s=>{let[{top:i,bottom:a},[,d]]=[l(On(t)),Rt(l(s))];return lt(s)&&(d<i||
d>a)};return s=>s.matches(tS)||oS(s)||s.ariaHidden==="true"&&!ft(c(s))||e.includes(s.id)||r(s)||n(s)}function Lp(t){let o=tt(
On(t),Rr(t));return ft(o)?o:""}function As(t,o){let e=Rr(o);return Y(t).filter(r=>ft(c(r))&&!e(r)).flatMap(r=>vo(r)&&!p(
r).some(F)?[r]:As(r,o))}var Ep=t=>(tt(t,P)||c(t)).replace(/^[×✕]\s*|\s*[×✕]$/g,"");function eS(t){let[o,e]=[On(t),
Rr(t)],r=As(o,t);return ft(tt(o,n=>e(n)||r.includes(n)))?[]:r.length||t.localName!=="input"||t.value?r.map(Ep):As(gn(t).
at(-1)??o,t).filter(n=>!P(n)).map(Ep)}function rS(t){let o=vp(t)?gn(t).find(vo):null,e=r=>ct(r)&&!ft(c(r));return!!o&&As(
o,t).some(r=>!ct(r)&&p(r).some(e))}function nS(t){return t.type==="file"?Me(t):(t.localName==="input"?le(t)||rS(t):t.matches(
"[role=combobox]")||ir(t))?eS(t):Ca(t)}var _a={recognises:()=>!0,value:t=>Eo(Na(t)??t),choices:nS,checked:()=>null};var Np=24,_p=6,sS=4,Go="[role=option], [role^=menuitem], [role=treeitem]",Cs=new h,Ls=new h,kp=null,Io=t=>sn(t)??On(t);function Ia(t){
let o=Io(t),e=V(o,sS).filter(n=>n.matches("[role=combobox], [aria-haspopup]")),r=p(o).filter(n=>!f(n,s=>s.matches(Go)));
return[t,...r,...e]}function Ma(t){let o=Ia(t).flatMap(e=>e.getAttribute("aria-expanded")??[]);return o.length?o.includes(
"true"):null}var Ip=t=>`${y(t,"aria-controls")} ${y(t,"aria-owns")}`.split(/\s+/).flatMap(o=>o&&Qt(t,o)||[]);function Mp(t,o){
return V(t).filter(r=>!C(r,o)).find(r=>lt(r)&&N(r)&&c(r))??null}var Rs=t=>p(t).some(o=>o.matches(`${bn}, ${Go}`)&&N(o));
function iS(t){let o=Ia(t).flatMap(Ip).filter(e=>!C(e,t)).flatMap(e=>Mp(e,t)??(Rs(e)&&c(e)?e:[]));return Pa(o)}var Pa=t=>[
...new u(t)].filter(o=>!t.some(e=>e!==o&&C(e,o)));function Pp(t,o){if(!t.length)return[];let e=Ia(o),r=ot().filter(n=>n.
matches("[role=combobox], [aria-haspopup]")&&!e.includes(n)).filter(n=>!t.some(s=>C(s,n))).flatMap(Ip).filter(n=>!C(n,o));
return t.filter(n=>!r.some(s=>C(s,n)||C(n,s)))}function Dp(t){let o=e=>{(!Ot(e)||e.checkVisibility({opacityProperty:!0}))&&
(!N(e)||t(e))&&Y(e).forEach(o)};o(document.documentElement)}function aS(t){let o=Cs.get(t);if(!o)return[];let e=[];Dp(i=>{
let a=!o.has(i)&&!C(i,t);return a&&(c(i)||p(i).some(at))&&e.push(i),!a});let r=Io(t),n=i=>f(i,bn)||Rs(i)||p(i).some(lt),
s=e.flatMap(i=>{let a=Mp(i,t);if(a||n(i))return a??i;let d=t.localName==="input"&&C(r,i);return Pt(l(i),l(r))&&!d?i:[]});
return Pp(Pa(s),t)}var cS=(t,o)=>Pt(t,o)&&t.top<=o.bottom+Np&&t.bottom>=o.top-Np,lS=(t,o)=>Math.abs(l(t).left-l(o).left)<=
_p&&Math.abs(l(t).top-l(o).bottom)<=_p&&c(t).split(`
`).length>2;function fS(t){let o=Io(t),e=Ma(t);if(!(e??(C(o,dt())||t===kp)))return[];let r=a=>(lt(a)||a.matches(bn))&&!C(
a,t)&&N(a)&&c(a)&&cS(l(a),l(o)),n=Pp(Pa(ot().filter(r)),t),s=a=>Rs(a)||t===dt()&&lS(a,o),i=n.filter(a=>lt(a)&&s(a)||xa([
a]).length);return i.length||!e?i:n.filter(a=>Rs(a)||!C(o,a))}function ue(t){let o=iS(t);if(o.length)return o;let e=(Ls.
get(t)??[]).filter(r=>r.isConnected&&N(r));return e.length?e:aS(t)}var ka=t=>Ma(t)!==!1&&ue(t).length>0;function Fp(t){if(Cs.
delete(t),ka(t)||Ls.set(t,fS(t)),kp=t,ka(t))return!0;let o=new O;return Dp(e=>!!o.add(e)),Cs.set(t,o),!1}function Bp(t){
return Ls.set(t,ue(t)),Cs.delete(t),!0}var Wp=t=>Ls.get(t)??[],Da=t=>ka(t)&&(!!Ma(t)||ue(t).some(o=>p(o).some(lt)));var Ns=t=>t.dispatchEvent(new KeyboardEvent("keyup",{key:"Unidentified",bubbles:!0,composed:!0}));function Hp([t,o,e]){let r=Q(
t);if(!r||!U(r,"select"))return!1;let n=No(r);if(o.some(s=>n[s]?.label!==e[s]))return!1;r.selectedIndex=-1;for(let s of o)
n[s].selected=!0;return r.dispatchEvent(new E("input",{bubbles:!0,composed:!0})),r.dispatchEvent(new E("change",{bubbles:!0})),
!0}function $p(t){let o=n=>Qo(n)||lt(n)&&p(n).filter(P).length>1,e=f(I(Io(t)),o);return e?V(I(Io(t))).filter(n=>C(e,n)&&
!ct(n)).find(n=>c(n)===c(e))??e:document.body}function Up(t,o){let[e,r]=Rt(l(t)),n={bubbles:!0,composed:!0,pointerType:"\
mouse",detail:1,clientX:e,clientY:r};for(let s of o)t.dispatchEvent(new PointerEvent(s,n))}var Fa=["pointerdown","moused\
own","pointerup","mouseup"];function Vp(){let t=$p(dt()??document.body);return dt()?.blur?.(),Up(t,Fa),!0}function Gp(t){
let o=$p(t);return dt()?.blur?.(),Up(o,Qo(o)?Fa:[...Fa,"click"]),!0}var jp=t=>document.hasFocus()&&C(Ce(t)?.around??t,dt());var uS=/^(text|email|password|search|tel|url|textarea)$/,qp="cuelog-probe",Pe=null,Ba=null,yn=!1,Kp=t=>V(t).findLast(Xn)??
t;function pS(t){let o=J(t);if(visualViewport?.scale!==1||!mo(t)||tu(o))return null;let e=Tr(t);return e&&(Pe={accepted:[
o,...qt(t)].map(Kp),hit:null}),e}function dS(t){return!U(t,"input")&&!U(t,"textarea")||!uS.test(t.type)||t.readOnly||(t.
select(),t.focus(),dt()!==t)?!1:(Ba=t,Pe={accepted:[Kp(t)],hit:null},!0)}function zp({gesture:t,ref:o}){let e=Q(o);return e?
t==="click"?pS(e):dS(e)?[]:null:null}function Wa(){let[t,o]=[Pe?.hit===!1,Ba];return Pe=null,Ba=null,o?.isConnected&&!t&&
Ns(o),t}var mS=()=>!dispatchEvent(new E(qp,{cancelable:!0}));function Xp(t){let o=Q(t),e=r=>r.matches("iframe, frame, em\
bed, object");yn=!!o&&!p(J(o)).some(e)&&mS()}function hS(t){if(!Pe||!t.isTrusted)return;let{accepted:o}=Pe;Pe.hit??=t.composedPath().
some(e=>o.includes(e)),!Pe.hit&&(t.preventDefault(),t.stopImmediatePropagation())}function Yp(){st(["pointerdown","mouse\
down","pointerup","mouseup","click","beforeinput"],hS),st(["pointerdown"],t=>{t.isTrusted&&(yn=!1)}),Le(qp,t=>t.preventDefault())}function Jp(t){let[o,e]=t.map(Q),r=o&&I(o);if(!o||!e||!r)return null;let[n,s]=[l(o),l(r)],i=[n.left-s.left,n.top-s.top,s.
width,s.height].map(Math.round),a=[y(e,"class").trim(),y(e,"style"),y(e,"src")],d=[document.body.innerText,ot().filter(M=>M.
checkVisibility()).length];return[Z(r),i,a,d].join(`
`)}function Zp(t){let[o,e]=t.map(Q),r=o&&I(o);if(!o||!e||!r||C(e,o))return null;let[n,s]=[l(o),l(e)];return!(n.height>0&&
s.height>2*n.height)||Pt(n,s)||r===I(e)?null:{ref:Z(r),size:r.childElementCount,text:o.textContent}}function Qp(t){let[o,
e]=t.map(Q),r=f(I(o),M=>C(M,e)),n=r?Y(r).filter(M=>M.checkVisibility()):[],[s,i]=[o,e].map(M=>n.findIndex(D=>C(D,M)));if(!o||
!e||s<0||i<0)return null;let a=(M,D)=>c(n[M])===c(D);return n[s].localName===n[i].localName&&a(s,o)&&a(i,e)?[s,i]:null}var gS=400,Lr=16,bS=t=>t.naturalWidth===1&&t.naturalHeight===1&&t.matches("[data-src], [data-srcset], [data-original], [\
data-lazy-src]")&&Uo(l(t),ho());function td(t){return U(t,"img")?t.complete&&!t.naturalWidth||bS(t):t instanceof SVGSVGElement&&
t.querySelector("use")?!t.getBBox().width&&!t.getBBox().height:!c(t)&&Ha(t)}function Ha(t){let[,o]=/^url\("([^"]+)"\)$/.
exec(b(t).backgroundImage)??[];if(!o)return!1;let e=g.getEntriesByName(o);return Number(e.at(-1)?.responseStatus)>=gS}var od=j(
t=>{if(!(U(t,"img")||U(t,"canvas"))||!/fill|cover/.test(b(t).objectFit))return!1;let o=new OffscreenCanvas(Lr,Lr).getContext(
"2d",{willReadFrequently:!0});try{return o?.drawImage(t,0,0,Lr,Lr),!!o?.getImageData(0,0,Lr,Lr).data.every((e,r)=>r%4<3||
e===255)}catch{return!1}});var OS=[255,255,255,1],$a=.06,wS=3,xS=3.5,yS=/^linear-gradient\(rgb(?:(?!gradient).)*, 0\) ([\d.]+)(%|px)\)$/,Va=t=>b(t).
getPropertyValue("-webkit-text-security")!=="none";function ed(t,o){let e=V(o).map(b),{webkitTextFillColor:r,fill:n,fillOpacity:s,
stroke:i}=b(o);if(Va(o))return!0;let a=n==="none"||Number(s)<$a;if(o.closest("svg text")&&a&&i==="none")return!0;let d=Jo(
r)[0]?.[3]||1,M=e.reduce((G,K)=>G*Number(K.opacity),d),D=e.some(({filter:G})=>Kr(G,"blur")>xS||Kr(G,"opacity")<$a);return M<
$a||D||t.height<wS}function Ua(t){let o=b(t);if(!Ha(t))return o;let{backgroundColor:e,backgroundClip:r,backgroundSize:n}=o;
return{backgroundImage:"none",backgroundColor:e,backgroundClip:r,backgroundSize:n}}function _s(t,o){let{webkitTextFillColor:e,
textShadow:r,webkitTextStrokeWidth:n}=b(o),[s]=Jo(e),i=f(o,G=>tr(Ua(G))),a=i?os(Ua(i)):[OS];if(!s||!a.length||!a.every(G=>wf(
G,s)))return!1;let d=i??document.documentElement;if(!(!!i||!b(d).colorScheme.includes("dark"))||r!=="none"||parseFloat(n)||
o.closest("svg"))return!1;let D=G=>Ro(l(G),t,t.height)&&(G.matches("img, video, canvas, svg, iframe")||G!==i&&tr(Ua(G))||
["::before","::after"].some(K=>tr(w(G,K))));return(!!i||window===top)&&!p(d).some(D)}function rd(t,o){for(let e of V(o)){
if(Vt(e))return!1;let[,r,n]=yS.exec(b(e).maskImage)??[];if(r&&t.top>=l(e).top+Number(r)*(n==="%"?l(e).height/100:1))return!0}
return!1}function Sn(){let t=[document.documentElement,document.body].map(o=>o&&b(o).overflowY);return/hidden|clip/.test(t.find(o=>o!==
"visible")??"")}var SS=t=>t.matches("dialog, [role=dialog], [role=alertdialog], [role=menu], [role=listbox], [class*=mod\
al i]")&&!Et(t)&&t.checkVisibility({visibilityProperty:!0})&&!!f(t,lt),nd=vt(()=>{if(frameElement?.getAttribute("scrolli\
ng")==="no")return!0;let t=[window,document,document.documentElement,document.body].some(fs),o=!!document.body&&Vt(document.
body);return Sn()&&!t&&!o&&!ot().some(SS)}),ks=(t,o)=>!Uo(t,ho())&&nd()&&!f(o,e=>!Et(e)&&(Vt(e)||fs(e))),sd=()=>nd()&&[document.
documentElement,document.body].some(t=>t?.scrollHeight>ho().bottom+1);var ad=20,ES=4,TS=12,Is=t=>Jo(t.backgroundColor).some(Qn)||os(t).length>0||Kr(t.backdropFilter,"blur")>TS;function ja(t){
let o=b(t);return od(t)?!0:t.localName!=="rect"?Is(o):Jo(o.fill).some(Qn)&&o.fillOpacity==="1"}var Tn=t=>!!f(t,o=>b(o).opacity!==
"1"||b(o).mixBlendMode!=="normal"),Ga=j(t=>["::before","::after"].flatMap(o=>{let e=w(t,o);if(e.content==="none"||e.inset!==
"0px"||e.position!=="absolute")return[];let r=e.display!=="none"&&e.visibility==="visible"&&e.opacity==="1",n=parseFloat(
e.width)>=t.clientWidth-1&&parseFloat(e.height)>=t.clientHeight-1;return r&&n&&qa(e)&&e.mixBlendMode==="normal"&&Is(e)?[
{side:o,level:Number(e.zIndex)||0}]:[]})),qa=t=>[t.transform,t.scale,t.translate,t.clipPath,t.maskImage,t.filter].every(
o=>o==="none");function vS(t,o){let e=V(o);return e.some((r,n)=>{if(t===l(r)||b(r).position==="static"||!Ga(r).length)return!1;
let s=e.slice(0,n).filter(M=>{let D=b(M);return D.position!=="static"||D.zIndex!=="auto"||!qa(D)}),i=Math.max(0,...s.map(
En)),a=Ga(r).some(({side:M,level:D})=>D>i||D===i&&(M==="::after"||!s.length)),d=!s.some(M=>M.matches(":modal, :popover-o\
pen"))&&!Vt(r);return a&&d&&Ro(l(r),t)&&!Tn(r)})}function cd({left:t,right:o,top:e,bottom:r}){if(Sn())return{left:t,right:o,
top:e,bottom:r};let{scrollHeight:n,scrollWidth:s}=document.documentElement,[i,a,d]=[ho(),yt.scrollX(),yt.scrollY()];return ce(
i,{left:t+a-Math.max(0,s-i.right),right:o+a,top:e+d-Math.max(0,n-i.bottom),bottom:r+d})}function AS(t,o){let e=V(o).some(
n=>!C(n,t)&&Number(b(n).zIndex)<0),r=!Et(t)&&Is(b(t));return(e&&r||Ga(t).length>0)&&!Tn(t)}var ar=(t,o)=>CS(t,o)||NS(t,o)||
_S(t,o)||vS(t,o)||IS(t,o)||PS(o);function CS(t,o){let e=Ro(ho(),t)?Gt(Rt(t)):null;if(!e||C(o,e))return!1;if(C(e,o))return AS(
e,o)&&!id(o,t);let r=V(e).filter(M=>!C(M,o)),n=f(o,M=>aa(M)||b(M).position==="fixed"),s=!!n&&!aa(n),i=r.some(M=>/fixed|sticky/.
test(b(M).position)),a=!s&&(i||!C(n??document.documentElement,e)),d=M=>a&&Ro(l(M),ho(),ad)||!(a&&n)&&Ro(l(M),a?cd(t):t);
return r.some(M=>d(M)&&ja(M)&&!Tn(M))&&!id(o,t)}function id(t,o){if(b(t).pointerEvents!=="none")return!1;let e=t.animate(
{pointerEvents:["auto","auto"]},{fill:"both"}),r=b(t).pointerEvents==="none"||!!f(t,"[inert]")||C(t,Gt(Rt(o)));return e.
cancel(),r}function RS(t){if(!lt(t))return!1;let o=b(t),e=o.clip==="auto"&&t.checkVisibility({visibilityProperty:!0});return qa(
o)&&e&&ja(t)&&!Tn(t)}var ld=j(t=>Y(t).filter(RS)),LS=t=>b(t).position==="fixed"&&b(t).pointerEvents==="none",En=t=>Number(
b(t).zIndex)||0;function NS(t,o){let[e,r]=[0,!1];for(let n of V(o)){let s=I(n);if(!s||Vt(n)||b(n).position==="sticky"||(r||=
b(n).position==="fixed",n.matches(":modal, :popover-open")))return!1;e=Math.max(e,En(n));let i=d=>En(d)>e||En(d)===e&&!!(n.
compareDocumentPosition(d)&Node.DOCUMENT_POSITION_FOLLOWING),a=d=>{let M=ce(l(d),rn(d));return r?LS(d)&&Ro(M,t):b(d).position!==
"fixed"?Ro(M,t):Ro(M,ho(),ad)||!f(o,Vt)&&Ro(M,cd(t))};if(ld(s).some(d=>d!==n&&a(d)&&i(d)))return!0}return!1}var _S=(t,o)=>t!==
l(o)&&!Vt(o)&&ld(o).some(e=>En(e)>=0&&b(e).position==="absolute"&&Ro(ce(l(e),rn(e)),t)),kS=j(t=>it(t,"rect").filter(o=>{
if(b(o).pointerEvents!=="none"||o.closest("defs, clipPath, mask, pattern, symbol"))return!1;let e=f(o,n=>b(n).clipPath!==
"none"||b(n).maskImage!=="none");return o instanceof SVGGraphicsElement&&o.getScreenCTM()?.b===0&&!e&&b(o).visibility===
"visible"&&ja(o)&&!Tn(o)}));function IS(t,o){let e=o instanceof SVGElement&&f(o,"svg"),r=n=>!!(o.compareDocumentPosition(
n)&Node.DOCUMENT_POSITION_FOLLOWING)&&Ro(l(n),t);return!!e&&kS(e).some(r)}var MS=vt(()=>it(document,"dialog:modal").find(
t=>{let o=w(t,"::backdrop");return o.opacity==="1"&&Is(o)})),PS=t=>!!MS()&&!f(t,o=>o.matches(":modal, :popover-open"));function vn(t){
if(!ar(l(t),t))return!1;let o=Ho(t),e=V(o).filter(r=>!C(r,t));return!t.labels||e.some(r=>l(r).height>ES*l(t).height)}var pe="\u22EF",DS=.4,FS=2,fd=60,BS=/^[\s+(]*\d+\)?( \d+){2,}\s*$/;function Ka(t,o){let{left:e,right:r,top:n,bottom:s}=ce(
t,o);return r-e>=Math.min(FS,t.width)&&s-n>=DS*t.height}var WS=t=>b(t).transform.startsWith("matrix3d");function HS({left:t,
top:o,width:e,height:r},n){let s=Math.ceil(e/fd);return Array.from({length:s},(a,d)=>t+d*e/s).some(a=>ar(new DOMRect(a,o,
e/s,r),n))}function $S(t){if(!BS.test(t.data))return!1;let o=[...t.data.matchAll(/\d/g)].map(({index:n})=>nr(t,n,n+1)[0]),
[e,r]=[o[0],o.at(-1)];return!!e&&!!r&&rt(e,r)&&r.left<e.left}function US(t,o){if(b(o).direction==="rtl"&&$S(t))return pe;
let[e,r]=[en(o),t.data.trim()?nr(t):[]],n=D=>!Ka(D,e)||[ks,ar,_s,ed,rd].some(G=>G(D,o));if(t.data.trim()&&!r.length&&!l(
o).height&&f(o,WS)||r.length&&r.every(n))return pe;let s=r.every(D=>Ka(D,e)&&D.left>=e.left&&D.right<=e.right),a=(r.length>
1||r[0]?.width>fd)&&r.some(D=>HS(D,o));if(s&&!a)return Xr(t,o);let d=D=>Ka(D,e)&&!(a&&ar(D,o));return t.data.replace(/\p{Lo}|[^\s\p{Lo}]+/gu,
(D,G)=>nr(t,G,G+D.length).some(d)?D:pe).replace(/\s+/g," ")}var ud=j(t=>no(t)?_e(t).trim()&&pe:xo(t,ud,US));function De(t){
let o=t.map(e=>Ft(ud(e))).join(`
`);return!o.includes(pe)||o===t.map(c).join(`
`)?null:o.replace(/⋯(\s*⋯)+/g,pe)}var pd={recognises:Ce,value:t=>(Ce(t)?.boxes??[]).map(o=>o.value).join("")};var VS=t=>it(t,Ht.codeLine).sort((o,e)=>l(o).top-l(e).top).map(o=>o.textContent).join(`
`),dd={recognises:W("editor"),value(t){return gt(t)?Eo(t):t.matches(Ht.codeEditor)?VS(t):tt(t,o=>X(o,z.placeholder)&&!o.
isContentEditable)}};var md={period:/period|meridiem|am.?pm/,year:/year/,month:/month/,day:/day/,hour:/hour/,minute:/minute/,second:/second/},
GS={9999:"year",28:"day",29:"day",30:"day",31:"day",23:"hour",59:"minute"},jS=/^(date|time|datetime-local)$/,gd=t=>(U(t,
"input")?t.value:c(t)).replace(/\p{Cf}/gu,"");function qS(t){let o=(y(t,"data-type")||y(t,"aria-label").split(",")[0]).toLowerCase(),
e=Object.keys(md).find(r=>md[r].test(o));return e||(/^[ap]m$/i.test(gd(t))?"period":GS[y(t,"aria-valuemax")]??"")}function Ms(t){
let o=uo(t),e=o.map(qS);return e.map((r,n)=>r==="minute"&&e[n-1]==="minute"?"second":r||y(o[n],"aria-valuemax")!=="12"?r:
e[n+1]==="minute"?"hour":"month")}var hd=t=>t.flatMap(o=>/^(year|month|day)$/.test(o)?o[0]:[]).join("");function bd(t){return uo(
t).length?hd(Ms(t)):!U(t,"input")||!jS.test(t.type)?null:hd(new Intl.DateTimeFormat().formatToParts().map(o=>o.type))}function KS({
hour:t,minute:o,second:e,period:r}){let n=/^p/i.test(r??"")?1:0;return[r?String(Number(t)%12+12*n).padStart(2,"0"):t,o,...e?
[e]:[]].join(":")}var Od={recognises:t=>uo(t).length>0,value(t){let o=uo(t).map(a=>gd(a).replace(/^\d$/,"0$&"));if(!o.some(
a=>/\d/.test(a)))return"";let e=Ms(t),r=e.every((a,d)=>a&&(a==="period"?/^[ap]/i:/^\d+$/).test(o[d])),n=Object.fromEntries(
e.map((a,d)=>[a,o[d]])),s=n.year&&n.month&&n.day&&`${n.year}-${n.month}-${n.day}`,i=n.hour&&n.minute&&KS(n);return r&&(s||
i)?[s,i].filter(Boolean).join("T"):o.join(" ")}};var zS=40,za=new h;function wd(t){let o=p(I(t)??t);if(o.length>zS||o.some(n=>n.localName==="canvas"))return null;let e=l(
o[0]),r=n=>[n.left-e.left,n.top-e.top,n.width,n.height];return o.flatMap(n=>[...r(l(n)),...Ea(n)]).join()}function xd(t){
let o=za.get(t);return!o||o.value===Eo(t)||o.looks!==wd(t)?!1:!I(t)?.getAnimations({subtree:!0}).length}function yd(){st(
["keydown"],t=>{let[o]=t.composedPath();!H(o)||!o.matches("[role=slider]:not(input)")||za.has(o)||xt(()=>{let e=wd(o);e&&
za.set(o,{value:Eo(o),looks:e})})})}function Sd(t){if(k(t)!=="slider")return null;let[o,e]=gt(t)?[y(t,"min")||"0",y(t,"m\
ax")||"100"]:[y(t,"aria-valuemin"),y(t,"aria-valuemax")];return parseFloat(o)<=parseFloat(e)?[parseFloat(o),parseFloat(e)]:
null}var Ed={recognises:t=>k(t)==="slider"&&(!gt(t)||$o(t)!==t),value:Eo};var Xa={recognises:t=>t.matches("input[role=combobox][aria-haspopup=dialog]")||W("field","slider")(t)&&!le(t),value:Eo},
Td={recognises:t=>t.localName==="input"&&/^(text|search|email)$/.test(t.type??"")&&(t.matches("[aria-autocomplete=list],\
 [aria-autocomplete=both]")||[t,I(t)??t].some(o=>X(o,z.typeAhead)))&&Xa.recognises(t),value:Eo},vd={recognises:t=>t.list,
value:Eo};var XS={"native list":fu,"option group":Sp,toggle:Op,segments:Od,"code boxes":pd,editor:dd,slider:Ed,suggestions:vd,"typ\
e-ahead":Td,field:Xa,popup:_a},Ad=Object.entries(XS),Ps=t=>Ad.find(([,o])=>o.recognises(t))?.[0]??"popup";function Ya(t,o){
return Ad.find(([,r])=>r[t]&&r.recognises(o))?.[1][t]??_a[t]}var de=t=>Ya("value",t)(t),Ja=t=>Ya("choices",t)(t),oe=t=>Ya(
"checked",t)(t);var YS=/^(?:[\p{L}.:]{1,4}\s?)?[\p{Sc}\s-]*\d[\d.,'\s-]*(?:[\p{Sc}%]|\p{Lu}{3}|kr\.?|zł)?$/u,JS=2,Cd=t=>b(t).textDecorationLine.
includes("line-through"),me=t=>Cd(t)&&YS.test(c(t))&&V(I(t),JS).some(o=>/\d/.test(tt(o,Cd)));var ZS=W("image","frame");function Za(t){let o=Wp(t),e=fe(t)&&Ps(t)!=="option group";if(e&&La(t))return"";let r=Rr(t),n=s=>me(
s)||o.includes(s)||e&&r(s);return/\d/.test(c(t))||e||o.length?tt(t,n):c(t)}function QS(t){if(c(t))return!1;let o=n=>n.matches(
"img, video, iframe")&&l(n).width>1&&N(n),e=n=>(P(n)||r(n))&&N(n),r=n=>ZS(n)||n.matches("svg, canvas, video")||n!==t&&b(
n).backgroundImage.includes("url(");return F(t)?!!t.isContentEditable&&p(t).some(o):p(t).some(e)}function he(t){let o=k(
t)??"text",e=de(t),r=le(t)&&!e?Lp(t):"",n=Object.entries({checked:oe(t)===null?null:Cr(t),selected:Jr(t),enabled:kf(t),invalid:Mf(
t),expanded:is(t),required:Pf(t),read_only:Df(t)});return{role:o,name:P(t)||o==="image"?et(t):y(t,"aria-label"),text:y(t,
"aria-valuetext")||r||Za(t),value:r?null:e,choices:Ja(t),focused:dt()===t,is_draft:Cp(t),leads_here:Ff(t),is_belied:lu(t)||
xd(t),date_order:bd(t),has_wordless_content:QS(t)||U(t,"input")&&t.validity.badInput,...Object.fromEntries(n.map(([s,i])=>[
s,i?.value??null])),basis:Object.fromEntries(n.flatMap(([s,i])=>i?.basis?[[s,i.basis]]:[]))}}function cr(t){let o=oe(t);
return o!==null?String(o):t.matches("select, [type=file]")?Ja(t).join(", "):String(de(t))}var tE=600,oE=3,eE=160,Qa=W("row","item","card","option"),ge=t=>Y(t).flatMap(o=>k(o)?o:ge(o)).filter(W("cell"));function St(t){
let o=k(t)==="row"?ge(t).filter(N):[];if(o.length)return o;let e=Y(t).filter(N);return e.length===1&&k(e[0])!=="cell"&&!nt(
e[0])?St(e[0]):e}var Fs=t=>t.length>1&&t.every(o=>rt(l(o),l(t[0]))),Ld=t=>Y(t).flatMap(o=>b(o).display==="contents"?Ld(o):
o.checkVisibility()&&!lt(o)?[o]:[]),rE=t=>!c(t).includes(`
`)&&!p(t).some(o=>P(o)&&c(o)!==c(t)),nE=t=>[t.previousElementSibling,t.nextElementSibling].some(o=>o?.className===t.className&&
b(o).display===b(t).display),sE=j(t=>{if(!b(t).display.endsWith("grid")||Et(t)||f(t,Qa))return[];if(nE(t))return[];let o=Ld(
t),e=[];for(let s of o){let i=e.at(-1),a=i?.at(-1);i&&a&&l(s).left>l(a).left?i.push(s):e.push([s])}let r=e.filter(s=>s.length>=
oE),n=o.filter(rE).length>o.length/2&&!o.some(s=>Qa(s)||l(s).height>eE);return r.length>1&&n?r:[]}),iE=j(t=>{let o=Y(t).
filter(r=>k(r)==="list"&&N(r)),e=(r,n)=>Fs(St(r))&&St(r).length===St(o[0]).length&&St(r).every((s,i)=>Math.abs(l(s).left-
l(St(o[0])[i]).left)<1)&&(n===0||!rt(l(r),l(o[n-1])));return o.length>1&&o.every(e)?o:[]}),Ds=t=>[...sE(t),...iE(t).map(
o=>[o])];function Bs(t){let o=f(t,W("row","card")),e=f(I(t),r=>r===o||Ds(r).length);return(e&&Ds(e).find(r=>r.some(n=>C(
n,t))))??null}function Nd(t){let o=t.flatMap(p),e=o.find(i=>Ds(i).length);if(!e||o.some(i=>Qa(i)&&N(i)&&!C(e,i)))return null;
let r=Ds(e),[n,...s]=r.map(i=>i.length>1?i:St(i[0]));return Ws(n,s)?r.slice(1):r}var Rd=t=>p(t).filter(nt).every(o=>Number(
b(o).fontWeight)>=tE),aE=t=>!!t&&/^\P{L}*\d\P{L}*$/u.test(c(t));function Ws(t,o){let e=t.filter(c),r=i=>F(i)&&k(i)!=="ch\
eckbox"||bt(i);return e.some(i=>/\d/.test(c(i))||p(i).some(r))||!Fs(e)||!o.length?!1:e.every(Rd)&&!o.some(i=>i.every(Rd))||
t.some((i,a)=>c(i)&&o.every(d=>aE(d[a])))}var cE=80,_d=20,lE=10,kd=10,fE=4,Id=t=>l(t).height<=cE&&Fs(St(t)),Hs=(t,o)=>Math.abs(t-o)<=_d;function tc(t,o){let[e,r]=[
l(t),l(o)];if(rt(e,r)||!Hs(e.left,r.left)||!Hs(e.right,r.right)||!Id(o))return!1;let[n,s]=[t,o].map(a=>St(a).map(d=>l(d).
left)),i=n.slice(1).filter(a=>s.slice(1).some(d=>Hs(d,a)));return i.length>0&&2*i.length>=Math.max(n.length,s.length)-1}
function Md(t,o){return C(t,o)||l(t).width<l(o).width-_d?!1:tc(o,t)||Y(t).slice(0,fE).some(e=>Md(e,o))}var oc=t=>I(V(t,kd).
at(-1)??t)??t,uE=t=>V(t,kd).some(o=>Y(I(o)??o).some(e=>Md(e,t)));function Fe(t){return V(t,lE).filter(e=>Y(e).length>1).
findLast(e=>Id(e)&&uE(e))??null}function Pd(t){let[o,...e]=St(t).map(r=>l(r).width);return e.every(r=>Hs(r,o))}var pE=4,nc=12,Nr=2,An=W("table"),dE=W("row"),ec=vt(()=>ot().filter(t=>An(t)&&!Ot(t))),jo=j(t=>p(t).filter(o=>dE(o)&&f(o,
An)===t&&N(o))),sc=(t,o)=>o.left<=t.right+Nr&&o.right>=t.left-Nr&&Math.abs(o.top-t.top)<=Nr&&Math.abs(o.bottom-t.bottom)<=
Nr,mE=(t,o)=>!C(t,o)&&!C(o,t)&&Math.abs(l(t).top-l(o).top)<=nc&&jo(t).length>1&&jo(t).length===jo(o).length&&jo(t).every(
(e,r)=>sc(l(e),l(jo(o)[r]))),rc=j(t=>{let o=new u([t]);for(let e of o)for(let r of ec())mE(e,r)&&o.add(r);return ec().filter(
e=>o.has(e))});function Dd(t,o){let e=rc(o),r=e.length>1?jo(o).indexOf(t):-1;return r<0?[t]:e.map(n=>jo(n)[r])}var Fd=t=>t.
matches("thead th, thead td, [role=columnheader]")||hE(t),hE=t=>t.localName==="th"&&!t.parentElement?.querySelector(":sc\
ope > td"),Cn=t=>An(t)&&jo(t).length>0&&jo(t).every(o=>St(o).every(Fd)),gE=(t,o)=>Math.abs(l(t).left-l(o).left)<=Nr;function bE(t,o){
let[e]=Rt(l(o));return l(t).left<e&&e<l(t).right}function OE(t,o){let e=p(o).filter(i=>!Ot(i)),r=e.find(An);if(r){let i=jo(
r).some(a=>l(a).height>Nr&&St(a).some(Fd));return gE(r,t)&&l(r).top-l(o).top<=nc&&!i}let n=St(jo(t).at(-1)??t),s=i=>i.length===
n.length&&i.every((a,d)=>bE(a,n[d]));return n.length>1&&e.some(i=>c(i)&&s(St(i)))}var wE=j(t=>{if(!Cn(t))return null;let o=V(
t,pE).flatMap(r=>Tt(r,1)).find(H);return o&&Math.abs(l(o).top-l(t).bottom)<=nc&&OE(t,o)?o:null});function xE(t){let o=wE(
t);return o?[t,p(o).find(An)??o]:[t]}function be(t){let o=ec().map(xE).find(e=>e.length>1&&e.includes(t));return o||(rc(
t).length>1?rc(t):[t])}var yE=7,ac=W("row"),ic=t=>y(t,"aria-rowindex")||y(t,"row-index"),SE=j(t=>{let o=p(t).filter(e=>ac(e)&&N(e));return m.groupBy(
o,e=>f(e,W("table"))===t?ic(e):"")});function zt(t){let o=ac(t)?f(t,W("table")):null;return(o&&ic(t)?SE(o).get(ic(t)):null)??
(o?Dd(t,o):[t])}function Bd(t){let o=Y(t),e=s=>k(s)===k(t)&&Y(s)[0]?.localName===o[0].localName,n=(k(t)==="item"||fo(t)===
"treeitem")&&!nt(t)?o.filter(s=>!p(s).some(e)):o;return n.length&&n.length<o.length?n:null}function Wd(t){let o=n=>sc(l(
t),l(n)),e=V(t,yE).at(-1)??t,r=e.parentElement===document.body?document.body:e;return[...zt(t),...p(r).filter(n=>ac(n)&&
o(n)&&N(n))]}var EE=3,$s=W("row"),cc=W("row","item","card","option"),TE=W("table","list","dialog","form"),Xt=t=>`${t.localName}.${t.classList[0]??
""}`,Fo=j(t=>{let o=I(t);if(!o)return[];let e=s=>Y(s)[0]?.localName,[r,n]=[Xt(t),e(t)];return Y(o).filter(s=>Xt(s)===r&&
e(s)===n&&!Ot(s))}),ee=t=>Fo(t).length>1,lr=t=>p(t).some(o=>o!==t&&(P(o)||o.onclick)),Ud=t=>ee(t)&&lr(t),vE=t=>Bt(t)&&b(
t).display!=="inline-block"||k(t)==="cell",Vd=(t,o)=>c(t)!==c(o)||lr(t),AE=(t,o,e)=>X(t,e==="card"?z.card:z.holder)&&(Vd(
t,o)||ee(t));function CE(t,o){let e=Fo(t).filter(n=>n!==t);if(!e.length)return!1;let r=n=>k(n)==="card"||X(n,z.card);return o===
"card"&&f(I(t),r)?!1:lr(t)||e.some(lr)||!rt(l(t),l(e[0]))}var Hd=t=>ts(b(t))&&!bt(t)&&!!tt(t,P),RE=t=>Hd(t)&&Y(I(t)??t).
some(o=>Hd(o)&&lr(o)&&b(o).padding===b(t).padding&&(l(o).left>l(t).right||l(o).right<l(t).left)),LE=(t,o)=>!o||!lr(o)&&lr(
t)&&!RE(o)&&l(t).height<EE*l(o).height&&!p(t).some(Ud),NE=(t,o)=>Y(t).some(e=>C(e,o)&&Ud(e)),_E=t=>TE(t)||t.localName===
"main";function kE(t,o){let e=null;for(let r of V(t)){if(cc(r))return r;if(_E(r))return e??(k(r)==="form"?r:null);if(!vE(
r)){if(AE(r,t,o))return r;if(Vd(r,t)){if(CE(r,o))return e&&NE(r,t)?e:r;if(LE(r,e)&&(e=r),r.localName==="section")break}}}
return e}function qo(t,o){let e=o==="row"?f(t,$s):null;if(e)return e;let r=kE(t,o);return o==="row"&&r&&!cc(r)?IE(r,t):r}
function IE(t,o){let e=Fe(o);return!e||!C(e,t)?t:c(t)===c(o)&&!p(t).some(n=>bt(n)&&N(n))||!Pd(e)?e:t}var Oe=t=>t.matches(
"th, [role=columnheader]");function ME(t){let o=I(t);return!!o&&k(o)!=="table"&&X(o,z.notData)&&p(o).some(Oe)}function PE(t){
if(Uu.test(c(t))&&Fo(t).length<=2)return!1;if(!$s(t))return!X(t,z.notData);let o=ge(t);return t.closest("thead, tfoot")||
ME(t)||o.length&&o.every(Oe)?!1:!(o.length===1&&(o[0].colSpan??1)>1)&&!o.some(r=>r.matches("[role=columnheader]"))}function Us(t){
if(f(t,r=>X(r,z.skeleton)&&!c(r)||r.matches("[aria-busy=true]")))return!0;if(c(t))return DE(c(t));let e=r=>P(r)||r.matches(
"img, canvas, video, iframe")||b(r).backgroundImage.includes("url(");return!p(t).some(e)}var DE=t=>t.split(`
`).every(o=>gs.test(o));function Gd(t){let o=f(t,W("table")),e=Number(t.getAttribute("aria-setsize")??o?.getAttribute("a\
ria-rowcount")??0);if(!e)return!1;let r=t.hasAttribute("aria-setsize")||!o?Fo(t).length:FE(o);return e<0||e>r}var FE=j(t=>new u(
p(t).filter($s).map(o=>zt(o)[0])).size);function Rn(t){let o=new u(t);return t.filter(e=>!f(I(e),r=>o.has(r)))}function BE(t,o){
let e=i=>!Bt(i)&&c(i)&&!o.includes(i)&&!ht(i)&&!X(i,z.notData),r=t.filter(i=>N(i)&&e(i)&&Fo(i)[0]===i).map(i=>Fo(i).filter(
e)),n=r.find(i=>i.length>1),s=n?.length===2?r.find(i=>i!==n&&i.length>1&&C(n[1],i[0])):null;return n&&s&&Ws(St(n[0]),s.map(
St))?s:n??r.find(i=>Y(i[0]).length>1)??[]}function lc(t,o){if(t.length===2&&be(t[0])[1]===t[1]&&Cn(t[0]))return lc([t[1]],
o);let e=t.flatMap(p).filter(n=>t.length>1||n!==t[0]||k(n)!==o),r=[W(o),n=>o==="card"&&X(n,z.card),n=>cc(n)&&n.localName!==
"option",n=>X(n,z.holder)&&!t.includes(n)];for(let n of r){let s=e.filter(n);if(s.length)return $d(Rn(s.filter(N)).filter(
PE),o)}return t[0]===document.documentElement||e.some(n=>n.matches("table, ul, ol"))?[]:$d(BE(e,t),o)}function $d(t,o){let[
e,...r]=t;return o==="row"&&e&&!$s(e)&&Ws(St(e),r.map(St))?r:t}function _r(t){let o=io(t);if(!o)return null;let[e]=o,r=he(e);o.length>1&&(r.text=o.map(Za).join(`
`));let n=qo(e,"item"),s=l(J(e)),a=!!r.value&&(Va(e)||at(e)&&_s(s,e))?pe:null;return{element:r,painted:r.value===null?De(
o):a,widget:Ps(e),password:e.type==="password",native:gt(e)||e.localName==="option"?e.type??"option":null,hidden:$o(e)!==
e,has_double:!!sn(e),placeholder:y(e,"placeholder"),bounds:Sd(e),readonly:!!e.readOnly,segments:uo(e).map((d,M)=>[Z(d),Ms(
e)[M]]),options:No(e).map(d=>[d.label,!d.matches(":disabled")]),values:No(e).map(d=>d.value),out_of_reach:s.height>0&&ks(
s,J(e)),context:n?mt(c(n)):""}}var Vs=class{constructor(o){this.loading=o}before=null;lines=[];invalid=new u;hash="";typedIn=null;press=null;view=null;filled=!1;lost=null;reverted=[];readsTooltips=!1;changes=new u;touched=new u;frames=[];left=new u;errors=[];leaving=!1;blocked=!1;upload=null;rewritten=new O;activity=0;timers=new m;reading=0;awaitsFrame=!1;busyAt=0;postedAt=-1/0;handedOverAt=-1/0;settled=!1;activityTold=0;framesTold=0},
B=new Vs(!0);function jd(){B=new Vs(!1)}var so=j(t=>t.normalize("NFKC").toUpperCase().toLowerCase().replace(/[^\p{L}\p{N}]+/gu,"")),WE=t=>t.normalize("NFKC").replace(
/[\s\ufe0f]+/g,"");function kt(t){let o=t.split(/[^\p{L}\p{N}\p{M}]+/u).map(so).filter(Boolean),e=o.length?so:WE,r=e(t),
n=o.length?o:[r];return{hasWords(s){let i=e(s);return n.every(a=>i.includes(a))},isIn:s=>e(s).includes(r),is:s=>e(s)===r}}
var HE=vt(()=>{let t=new u;for(let o of ot()){if(!(eo(o)||o.localName==="slot")&&!zr(o)&&!Ne().has(o))continue;let r=o;for(;r&&
!t.has(r);r=I(r))t.add(r)}return t});function $E(t,o){let e=[...Po(o)].filter($t).map(r=>r.data);return t.isIn(e.join(""))&&
Sr(o)}function Yt(t,o){let e=[],r=n=>{if(Qe(n)||!HE().has(n)&&!t.hasWords(n.textContent))return!1;let s=n.localName!=="s\
elect"&&Y(n).filter(r).length>0,i=(!s||$E(t,n))&&t.isIn(c(n));return i&&e.push(n),i||s};return o.forEach(r),e}var qd=new O;function Gs(t,o){if(qd.has(t))throw new S("cuelog has wrapped one native twice.");let e=new v(t,o);return qd.
add(e),e}function ut(t,o,e){let r=t?.[o];!t||typeof r!="function"||(t[o]=Gs(r,{apply:(n,s,i)=>e(()=>Reflect.apply(n,s,i),
i,s)}))}function js(t,o){let e=window[t];if(typeof e!="function")return;let r=Gs(e,{construct:(n,s,i)=>o(()=>Reflect.construct(
n,s,i),s)});e.prototype.constructor=r,window[t]=r}function qs(t,o,e){let r=Object.getOwnPropertyDescriptor(t,o);r?.configurable&&
Object.defineProperty(t,o,{...r,set(n){e(this,n,()=>r.get?.call(this)),r.set?.call(this,n)}})}function Kd(t,o,e){let r=Object.
getOwnPropertyDescriptor(t,o);if(!r?.configurable||!r.get)return;let n=Gs(r.get,{apply(s,i){let a=Reflect.apply(s,i,[]);
return e(i,a),a}});Object.defineProperty(t,o,{...r,get:n})}function zd(t,o,e){let r=Object.getOwnPropertyDescriptor(t,o);
if(!r?.configurable||!r.get)return;let n=Gs(r.get,{apply:(s,i)=>e(Reflect.apply(s,i,[]))});Object.defineProperty(t,o,{...r,
get:n})}var Xd={subtree:!0,childList:!0,attributes:!0,characterData:!0,attributeOldValue:!0,characterDataOldValue:!0},Yd=()=>{},
Jd=[];function UE({type:t,target:o,attributeName:e,oldValue:r}){return t==="childList"?!0:r!==(H(o)?o.getAttribute(e??""):
o.nodeValue)}function Zd(t){let o=t.filter(UE);o.length&&Yd(o)}var Ks=new MutationObserver(Zd),Ln=()=>Zd(Ks.takeRecords());
function zs(){Ks.takeRecords()}function Qd(t){Yd=t,Ks.observe(document,Xd),ut(Element.prototype,"attachShadow",o=>{let e=o();
return e.mode==="closed"&&sf(e),Ks.observe(e,Xd),Jd.push(new L(e)),e})}var we=()=>Jd.flatMap(t=>t.deref()??[]);function Ys(){return[document.body,...we().flatMap(e=>[...e.children]).filter(e=>e.checkVisibility())].flatMap(e=>(e?.innerText??
"").split(/[\n\t]/)).map(e=>e.trim()).filter(Boolean)}function tm(t,o,e){let r=[];for(let n=400;n>0&&(o+=e)in t;n-=t[o].
length)r.push(t[o]);return e>0?r.join(`
`).slice(0,400):r.reverse().join(`
`).slice(-400)}function Xs(t,o,e,r){let n=new u(o),s=[];for(let[i,a]of t.entries()){if(s.length===e)break;n.has(a)||!r(a)||
(n.add(a),s.push([tm(t,i,-1),a,tm(t,i,1)]))}return s}var uc=()=>[document,...we()].flatMap(t=>it(t,`[aria-invalid], :use\
r-invalid, ${Ht.invalid}`)).filter(If);function om(){let t=dt();B.lines=Ys(),B.before=new u(B.lines),B.invalid=new u(xt(
uc)),B.hash=location.hash,B.typedIn=t?.matches("input, textarea")?t:null}function Js(t){if(B.settled=!0,!B.before||!B.changes.
has("dom"))return[document.title,[],[]];let[o,e]=[B.lines,Ys()],r=n=>n.length<5e3;return[document.title,Xs(e,o,t,r),Xs(o,
e,t,r)]}function em(t){let o=kt(t);return Xs(B.lines,Ys(),40,e=>o.isIn(e))}function Zs(t){let o=dt(),e=t?[o?.selectionStart,
o?.selectionEnd,String(getSelection()).length,getSelection()?.focusOffset]:[];return{byKey:t,focused:o,place:[yt.scrollX(),
yt.scrollY(),...e].join()}}function rm(t){let o=Zs(t.byKey);return o.place!==t.place||t.byKey&&o.focused!==t.focused}function nm(){
let t=it(document,"img, canvas, video, embed, iframe, [style*='url(']");return Xs(Ys(),B.lines,1,e=>!/\b(no|0)\b/i.test(
e)).length>0||t.some(e=>f(e,r=>B.rewritten.has(r)))}var jE=/\d|^[:«_]|[=+/]|[a-z][A-Z]{2}|[b-df-hj-np-tv-xz]{6}/,qE=/^[:«_]r/,KE=/^[a-z_-]{1,20}$/i,Bo=j(t=>{if(P(t)||!t.firstElementChild||
t.localName==="form")return[];let o=it(t,"input[type=radio], [role=radio]");return new u(o.map(e=>y(e,"name"))).size===1?
o:[]});function mc(t){let o=y(t,"href");if(!U(t,"a")||/^(#!?|javascript:.*|)$/i.test(o)||!/^https?:/.test(t.protocol))return"";
let e=[...new T(t.href).searchParams].map(([n,s])=>`/?${n}=/${KE.test(s)?s:"*"}`),r=o.startsWith("#")?"":t.pathname+e.join(
"");return t.origin===location.origin?r+t.hash:r.length>1?`elsewhere:${r}`:""}var zE=t=>gt(t)&&t.name&&(t.type==="hidden"||
!N(t));function XE(t){if(t.hasAttribute("name"))return y(t,"name");if(Bo(t).length)return y(Bo(t)[0],"name");if(!F(t)&&!t.
matches("[aria-haspopup=listbox]"))return"";let o=[t.previousElementSibling,t.nextElementSibling].filter(H).filter(zE),e=o.
length===1?y(o[0],"name"):"";return/csrf|token/i.test(e)?"":e}var Nn=t=>t.replace(/(?<=.)[-_]/g,"").toLowerCase(),pc=(t,o)=>o.
test(t)?"":t,co=j(t=>{let o=YE(t);return o?{...dc(o),...dc(t)}:dc(t)});function YE(t){let{host:o}=t.getRootNode();return o&&
P(t)&&p(o).filter(P).length===1?o:null}function dc(t){if(!t.attributes.length&&!Bo(t).length)return{};let o=t.matches("b\
utton, input[type=checkbox], input[type=radio]")&&t.value!=="on",e={testid:xr.map(r=>y(t,r)).find(Boolean)??"",id:pc(y(t,
"id"),jE),name:pc(XE(t),qE),value:o?y(t,"value"):"",href:mc(t),autocomplete:pc(y(t,"autocomplete"),/^(on|off|no\w*|false)$/)};
return Object.fromEntries(Object.entries(e).filter(([,r])=>r&&r.length<=200))}function Be(t){let o=k(t);return Bo(t).length?
"radios":o==="button"?t.form&&/^(submit|image)$/.test(t.type??"")?"submit":"button":o==="editor"||t.localName==="textare\
a"?"textarea":o==="field"&&U(t,"input")?t.type:o==="switch"?"checkbox":o??""}var sm=new h,Qs=new h,We=null,im=t=>t.toLowerCase().replace(/[^\p{L}1-9]/gu,"");function hc(){We&&We.field.value===We.old&&
Qs.set(We.field,We.old),We=null}function am(t){return We?.field===t&&hc(),Qs.has(t)&&Qs.get(t)===t.value}function cm(){st(
["focus","change","blur"],t=>{let[o]=t.composedPath();if(!H(o)||!o.matches("input, textarea")||le(o))return;let[e,r]=[sm.
get(o),o.value??""];t.type==="focus"?sm.set(o,r):e&&im(e)!==im(r)&&(hc(),We={field:o,old:e})}),st(["click","keydown","in\
put"],t=>{let[o]=t.composedPath();t.isTrusted&&hc(),t.type==="input"&&t.isTrusted&&H(o)&&Qs.delete(o)})}var xe=new m;function ti([t,o]){let e=Q(t);if(B.filled=!0,e&&xe.set(e,{step:o,held:cr(e),marks:Co(co(e))}),xe.size>100){
let[r]=xe.keys();xe.delete(r)}return!!e}function ZE(t,o){if(t.isConnected)return t;if(o==="{}")return null;let e=ot().filter(
r=>F(r)&&Co(co(r))===o);return e.length===1?e[0]:null}function lm(t,{held:o,marks:e}){let r=ZE(t,e);return!r||!q(r)||cr(
r)===o?!1:!at(r)||!cr(r).trim()||cr(r)===r.defaultValue}var gc=()=>[...xe].filter(t=>lm(...t)).map(([,{step:t}])=>t),QE=()=>[
...xe].filter(([t,{held:o}])=>am(t)&&t.value!==o).map(([,{step:t}])=>t);function fm(){if(!(!B.lost||B.filled))for(let[t,
o]of xe)!B.lost.includes(o.step)&&(!t.isConnected||lm(t,o))&&xe.delete(t)}function um(){st(["click","keydown"],t=>{let o=t.
type==="click"||"key"in t&&t.key==="Enter";!t.isTrusted||!o||!xe.size||(B.lost??=xt(gc),B.reverted=QE())})}var pm=["click","dblclick","auxclick","contextmenu","mousedown","mouseup","pointerdown","pointerup","keydown","keyup","k\
eypress","beforeinput","submit","dragstart","dragend","drop"],tT=new u(pm),bc=new h,dm=t=>t.handleEvent??t,Oc=t=>Function.
prototype.toString.call(dm(t));function oT(t,o,e){if(!tT.has(o)||!e||typeof dm(e)!="function"||t===window&&Oc(e).includes(
"_hitTargetInterceptor"))return;let r=bc.get(t)??new m;bc.set(t,r.set(o,(r.get(o)??new u).add(e)))}var oi=(t,o)=>t.flatMap(
e=>[...o].flatMap(r=>{let n=[...bc.get(e)?.get(r)??[]],s=Reflect.get(e,`on${r}`);return typeof s=="function"?[...n,s]:n})),
ei=t=>oi([t],["click","mousedown"]).length>0;function mm(t){let o=f(t,P)??t,e=[],r=t;for(;r&&r!==o;r=I(r))e.push(r);return[
...e,o]}function eT(t,o){let e=t.composedPath().filter(H),{clientX:r,clientY:n}=t;return{parts:xt(()=>mm(o)),point:"clie\
ntX"in t?[r,n]:null,types:new u,heardBy:new u,deaf:new u(e),heard:Xn(o)||e.some(s=>Reflect.get(s,"protocol")==="javascri\
pt:")}}function rT(t){let o=t.composedPath(),[e]=o;if(!H(e)||!(t.isTrusted||B.press))return;B.press??=eT(t,e);let{press:r}=B;
r.types.add(t.type);for(let n of o){let s=oi([n],[t.type]);s.length&&(r.heard=!0,r.deaf.delete(n),H(n)&&r.parts.includes(
n)&&s.forEach(i=>r.heardBy.add(i)))}}function hm({parts:t,point:o,types:e,heardBy:r,deaf:n,heard:s}){if(!s)return"lost";
let i=!t[t.length-1].isConnected,a=i&&(o?Gt(o):dt()),d=a?xt(()=>mm(a)):t,M=new u([...r].map(Oc));if(oi(d,e).some(G=>!M.has(
Oc(G))))return"lost";if(M.size)return"heard";let D=[...n].filter(G=>G!==document.body&&G!==document.documentElement);return i||
oi(D,e).length?"lost":"heard"}function gm(){st(pm,rT),ut(EventTarget.prototype,"addEventListener",(t,[o,e],r)=>{oT(r??window,
o,e),r&&/^(mouse)?wheel$/.test(o)&&ru(r),t()})}var kr=t=>Gl.test(ro(t))&&!p(t).some(o=>F(o)||o.localName==="form")&&!f(t,P),ri=t=>nt(t)&&Jo(b(t).color).some(Of)&&/\p{L} \p{L}/u.
test(c(t))&&!f(t,o=>P(o)||ht(o)||o.localName==="label"),wt=j(t=>{if(!t.attributes.length&&t.localName!=="output")return null;
let o=k(t);if(o==="alert"||o==="status")return o;if(P(t)||t===document.body)return null;let e=y(t,"aria-live");return e===
"assertive"||kr(t)||X(t,z.alert)?"alert":e==="polite"||X(t,z.status)?"status":null});var bm=7,nT=8,sT=9,iT=2,wc=1.15,aT=40,cT=80,lT=.2,xc="legend, caption, summary, figcaption";function Zt(t){if(ht(t)){let r=t.
localName.match(/^h(\d)$/)?.[1];return Number(r??(y(t,"aria-level")||iT))}if(t.matches(xc)||X(t,z.heading))return bm;let o=b(
t);return(Number(o.fontWeight)>=hs||parseFloat(o.fontSize)>wc*parseFloat(b(document.body).fontSize))&&At(t)===c(t)&&!f(t,
P)?nT:0}var si=t=>f(t,o=>ht(o)||o.matches(xc))??(Zt(t)?t:null);function Ko(t){let o=p(t).slice(0,aT).find(r=>nt(r)&&N(r));
if(!o)return null;let e=f(o,r=>ht(r)||r===t);return e&&ht(e)?e:Zt(o)?o:null}var fT=W("section","form","dialog","card","i\
tem","sidebar","menu"),ni=t=>fT(t)||t===document.body||t.localName==="main",uT=t=>Tt(t,1).map(l).every(o=>o.height>0&&o.
height<cT&&rt(o,l(t)));function Om(t){let o=t;for(let e=I(o);e&&!ni(e)&&!(!uT(o)&&e.localName!=="header"&&!X(e,z.headingBar));e=
I(o))o=e;return o}function pT(t,o){let[e,r,n]=[t,o,document.body].map(a=>parseFloat(b(a).fontSize)),s=Number(b(t).fontWeight)>=
Math.min(hs,Number(b(o).fontWeight)),i=e>wc*n&&Math.max(e/r,r/e)<wc;return!ht(t)&&i&&s&&!/\d/.test(c(t))}function wm(t,o,e){
let r=Ko(t);if(!r||t.localName==="table")return!1;let n=Zt(o)||sT;if(n<bm){let s=ts(b(t))&&!ee(t)&&c(t)!==c(r),i=t.previousElementSibling!==
e&&(r===t?!!t.nextElementSibling:s);return Zt(r)<=n||i&&pT(r,o)}return ht(r)||Xt(r)===Xt(o)&&Xt(t)===Xt(e)}function xm(t){
let[o,e]=To(t);if(e||ni(o)||p(o).some(dT))return[];let r=Om(o),n=Tt(r,1).filter(H),s=n.findIndex(i=>wm(i,t,r));return s<
0?n:n.slice(0,s)}var dT=t=>F(t)||W("table","list")(t);function ii(t){let o=f(t,P);if(!o||o.matches("summary, [aria-expan\
ded]"))return o;let e=Tt(o,1).find(H);if(!bt(o)||!e||P(e)||Tt(o,-1).length)return null;let[r,n]=[l(o),l(e)];return Math.
abs(r.width-n.width)<lT*r.width&&n.top>=r.bottom-1&&c(o).startsWith(c(t))?o:null}function mT(t,o){let e=p(t).find(P);return!!e&&
Xt(e)===Xt(o)&&c(t).startsWith(c(e))}function hT(t){let o=t.hasAttribute("aria-expanded")?Qt(t,y(t,"aria-controls")):null;
return o&&N(o)&&!C(o,t)?o:null}function To(t){let o=I(f(t,xc));if(o)return[o];let e=ii(t),r=f(t,ht)??t,n=Om(e&&C(e,r)?e:
r),s=e&&hT(e);if(s&&!C(n,s))return[n,s];let i=I(n);if(!i)return[n];let a=pt=>wm(pt,r,n)||!!e&&Xt(pt)===Xt(n)&&mT(pt,e),[
d,M]=[Tt(n,-1),Tt(n,1).filter(H)],D=M.findIndex(pt=>a(pt)||pt.localName==="footer"&&!ni(i));if(D<0&&!d.filter(H).some(a)&&
i!==document.body&&(ni(i)||!d.some(ke)))return[i];let K=D<0?M:M.slice(0,D);return[n,...K.filter(pt=>i!==document.body||pt.
localName!=="footer")]}var He=[],$e=new u,Sm=()=>He.map(({element:t,...o})=>({...o,is_still_in_frame:window!==top&&t.isConnected&&At(t)===o.text}));
function Em(){He.length=0}function wT(){let t=frameElement?.getBoundingClientRect();return!frameElement||!t?!1:!(t.right>
0&&t.bottom>0&&t.left<parent.innerWidth&&t.width>1&&t.height>1)||!frameElement.checkVisibility({opacityProperty:!0,visibilityProperty:!0})}
function yc(t){if(document.readyState==="loading")return;let o=!$e.size;for(let e of t){if($e.size>=30)break;$e.add(H(e)?
e:e.parentElement)}o&&$e.size&&Ct.requestAnimationFrame(ai)}function ai(){let t=[...$e].filter(H).filter(o=>o.isConnected&&
o.textContent.length<=400);$e.clear(),wT()||xt(()=>t.forEach(TT))}var xT=t=>t.playState==="running"&&t.effect?.getComputedTiming().
endTime!==1/0;function ym(t){!V(t).flatMap(e=>e.getAnimations({subtree:e===t})).some(xT)||!t.textContent.trim()||($e.size||
Ct.requestAnimationFrame(ai),$e.add(t))}var yT=t=>(t.innerText??c(t)).split(/[\n\t]/).every(o=>!o.trim()||B.before?.has(
o.trim())),ST=t=>!c(t).includes(`
`)&&!Zt(t)&&!f(t,"tr, li, a, button")&&Fo(t).length===1;function ET(t){if(p(t).some(F)||f(t,"tr"))return null;let o=f(t,
wt)??p(t).find(wt);return o?wt(o):lt(t)||ST(t)?"text":null}function TT(t){if(!c(t))return ym(t);let o=yT(t)?null:ET(t);if(!o)
return;let e=De([t]);if(e!==null&&ym(t),e!==null&&!ft(e))return;let r=He.find(n=>n.text===At(t)&&!n.replaced);r?r.painted&&
(e??r.text).length>=r.painted.length&&(r.painted=e):CT(t,o,e)}var Tm=t=>!!f(t,kr)||p(t).some(kr),vT=t=>t.matches("progre\
ss, [role=progressbar], [aria-busy=true]")||X(t,z.spinner);function AT(t,o){return Tm(t)||dn.test(c(t))?!1:o!=="alert"&&
Es.test(c(t))||p(t).some(vT)}function CT(t,o,e){let r=p(t).some(M=>X(M,z.goodNews)),n=Tm(t)||dn.test(c(t))||ri(t),s=n||o===
"alert"&&!r,i=M=>M.element===t||s&&!M.text.includes(c(t));for(let M of He)M.replaced||=!M.is_progress&&i(M);let a=AT(t,o);
if(He.push({element:t,text:At(t),painted:e,role:o,is_progress:a,is_error:n,is_bad_news:s,replaced:!1}),He.length<=20)return;
let d=He.findIndex(M=>M.replaced);He.splice(Math.max(d,0),1)}function vm(){Le("DOMContentLoaded",()=>{yc(it(document,`[r\
ole=alert], [role=status], [aria-live], ${Ht.message}`))})}var ye={timer:1,message:1,frame:.5,answer:.25,yield:.125},Ue={action:null,depth:0},_n=null,kn=null,Sc=new h;function Mo(){
if(_n)return _n;let t=window.event?.target;if(t instanceof MessagePort&&kn)return kn;let o=t&&Sc.get(t);return o||(t instanceof
WebSocket||t instanceof EventSource?B.frames.length||B.loading?{action:B,depth:ye.message}:Ue:{action:B,depth:0})}var lo=(t=Mo())=>t.
action===B;function In(t,o){Sc.set(t,o)}var Am=t=>Sc.get(t)??Mo();function Cm(){kn=Mo(),kn.action&&(kn.action.postedAt=g.
now())}function ur(t){Ln();let o={...t};_n=o;let e=12,r=()=>{if(_n===o){if(e>0){e--,Ct.queueMicrotask(r);return}Ln(),_n=
null}};Ct.queueMicrotask(r)}function Wo(t,o=Mo()){lo(o)&&(B.changes.add(t),B.activity++,B.busyAt=g.now())}var pr=()=>window.
event?.type??"",Mn=()=>/^(mouse|pointer)(over|out|enter|leave|move)$/.test(pr());var ci=null,Ve=null;function Lm(){let t=Ve&&(Ve.event.defaultPrevented?Ve.given:Ve.selected||null),o=ci??t;return[ci,Ve]=
[null,null],o}function LT(){let t=dt();return!t||!(U(t,"input")||U(t,"textarea"))?String(getSelection()??""):t.type==="p\
assword"?"":t.value.slice(t.selectionStart??0,t.selectionEnd??void 0)}function Rm(t,o){return Wo("view"),t.then(async()=>{
ci=await o()})}async function NT([t]){return t?.types.includes("text/plain")?(await t.getType("text/plain")).text():""}function Nm(){
let t=window.Clipboard?.prototype;ut(t,"writeText",(o,[e])=>Rm(o(),()=>String(e))),ut(t,"write",(o,[e])=>Rm(o(),()=>NT(e))),
ut(DataTransfer.prototype,"setData",(o,[e,r])=>(Ve?.event.eventPhase&&/^text(\/plain)?$/i.test(e)&&(Ve.given=String(r)),
o())),st(["copy","cut"],o=>{o.isTrusted&&([ci,Ve]=[null,{event:o,selected:LT(),given:null}])})}var li=null,_m=!1,Pn=()=>!!li;function km(t){return li=t,_m}function Im(t){return li?(B.loading||!lo())&&li.some(e=>e===
"*"||e===t.url.split("?")[0]):!0}function Mm(){_m||=B.loading}var IT=/[\p{L}\p{N}]+/gu,MT=/\\(?:u([\da-f]{4})|.)/gi,PT=/\S*\d\S*/g,dr=new u,Pm=t=>t.toLowerCase().match(IT)??[];function Tc(t){
let o=t.replace(MT,(e,r)=>r?String.fromCharCode(parseInt(r,16)):" ");for(let e of Pm(o))dr.delete(e),dr.add(e);for(let e of dr){
if(dr.size<=2e4)break;dr.delete(e)}}function DT(t){typeof t=="string"?Tc(t.slice(0,5e4)):t instanceof Blob?t.slice(0,5e4).
text().then(Tc,String):Tc(new TextDecoder().decode(t.slice(0,5e4)))}function Dm(){let t=new O,o=[WebSocket,EventSource];
Kd(MessageEvent.prototype,"data",(e,r)=>{t.has(e)||!o.some(n=>e.target instanceof n)||(t.add(e),DT(r))})}var Fm=t=>t.replace(
PT,"#").replace(/\s+/g," ").trim();function*Bm(t){for(let o of[document,...we()]){let e=document.createTreeWalker(o,NodeFilter.
SHOW_TEXT);for(let r=e.nextNode();r;r=e.nextNode()){let n=r.nodeValue??"";t(n)&&r.parentElement?.checkVisibility({visibilityProperty:!0})&&
(yield Fm(n))}}}function FT(t){let o=Pm(t);return o.length>0&&2*o.filter(e=>dr.has(e)).length>=o.length}function Wm(){let t=[];
for(let o of dr.size?Bm(FT):[])if(t.push(o)>=200)break;return t}function Hm(t){let o=new u(t);return[...Bm(e=>o.has(Fm(e)))]}var Ac=[],$m=()=>Ac.splice(0);function Dn(t){B.left.size<100&&B.left.add(t)}function Um(t){B.loading||(lo()&&B.press&&(B.
handedOverAt=g.now()),Dn(`a message to ${t}`))}function BT(){ut(Navigator.prototype,"sendBeacon",(t,[o])=>(Dn(`a beacon \
to ${o}`),Pn()?!0:t()))}function WT(){js("WebSocket",t=>{let o=t();return Ac.length<100&&Ac.push(o.url),o}),ut(WebSocket.
prototype,"send",(t,o,e)=>{lo()?B.frames.length<100&&(B.frames.push(e.url),B.busyAt=g.now()):Dn(`a WebSocket frame to ${e.
url}`),Im(e)?t():Mm()})}function HT(){js("EventSource",(t,o)=>{if(B.loading)return t();let e=Mo();Dn(`an event stream fr\
om ${o[0]}`),Pn()&&(o[0]="data:,");let r=t();return In(r,e),r})}var fi=t=>o=>{Um(t),o()};function $T(){ut(window.Worker?.
prototype,"postMessage",fi("a worker")),ut(window.ServiceWorker?.prototype,"postMessage",fi("a service worker")),ut(window.
BroadcastChannel?.prototype,"postMessage",fi("other tabs and workers")),ut(window.RTCDataChannel?.prototype,"send",fi("a\
 peer")),st(["message"],t=>{t.source!==window&&Dn("a message to a frame")})}function UT(){let t=new h,o=new O;js("Messag\
eChannel",e=>{let r=e();return t.set(r.port1,r.port2).set(r.port2,r.port1),r}),ut(MessagePort.prototype,"start",(e,r,n)=>{
o.add(n),e()}),qs(MessagePort.prototype,"onmessage",e=>o.add(e)),ut(MessagePort.prototype,"postMessage",(e,r,n)=>{let s=t.
get(n);(!s||!o.has(s))&&Um("a worker or a frame"),Cm(),e()})}function Vm(){BT(),WT(),HT(),Dm(),$T(),UT()}var GT=`input:not([type=hidden], [type=submit], [type=button]), select, textarea,
  [contenteditable=true], [contenteditable=''], [aria-checked]`,jT=`dialog[open], [role=dialog], [role=alertdialog], [ar\
ia-modal=true], ${Ht.modal}`,qm=!1,Cc=null,Gm=null,Ir=null,jm=0;function Km(){if(window!==top)return null;try{return[Object.
fromEntries(Object.entries(localStorage)),Object.fromEntries(Object.entries(sessionStorage))]}catch{return null}}function qT(){
try{return document.cookie}catch{return""}}function zm(){let t=Km();Cc=t&&{url:location.href,cookie:document.cookie,storages:t},
ut(window.IDBFactory?.prototype,"open",o=>(qm=!0,o()))}var Xm=t=>[document,...we().filter(o=>o.host.isConnected)].flatMap(
o=>it(o,t)),KT=t=>t.labels?.[0]?.textContent.trim()||y(t,"aria-label")||y(t,"placeholder")||y(t,"name"),zT=()=>Xm(GT).filter(
t=>t.checkVisibility()||t.labels?.[0]?.checkVisibility()).slice(0,500).map(t=>[KT(t),cr(t),t.type==="password"]);function XT(){
let t=Xm(jT).filter(e=>e.checkVisibility({visibilityProperty:!0}));return(!t.length&&nn()?Lo():t).map(e=>y(e,"aria-label")||
mt((e.innerText??"").trim()))}function ui(t){Ir&&t===Ir.name&&(Cc=null,Gm=Ir.storages);let o=Km();return Ir={name:`${ae}\
:${jm}`,storages:Co(o)},jm++,{name:Ir.name,beginning:Cc,storages:Ir.storages===Gm?null:o,cookie:qT(),uses_database:qm,dialogs:XT(),
fields:zT(),pushed:Wm()}}var Ym=[],Jm=[],Zm=[],Qm=[],th=()=>({background:Ym.splice(0),caused:Qm.splice(0),timed:Jm.splice(0),earlier:Zm.splice(0)});
function oh(t,o,e){let r=e.action&&!lo(e),n=[!e.action&&Ym,e.action&&Qm,e.action&&e.timed&&Jm,r&&Zm];for(let s of n)!s||
s.length>=200||!T.canParse(o,document.baseURI)||s.push([String(t).toUpperCase(),new T(o,document.baseURI).href.split("#")[0]])}
function eh(t,o){let r=o.action&&o.depth<7?{action:o.action,depth:o.depth+ye.answer,timed:o.timed}:Ue;return t.then(n=>(n instanceof
A&&In(n,r),ur(r),n),n=>(ur(r),x.reject(n)))}var{arrayBuffer:ZT,clone:QT}=A.prototype;function tv(t){let{headers:o}=t;return(o.
has("content-length")||/json|html/.test(o.get("content-type")??""))&&ZT.call(QT.call(t)).catch(()=>{}),t}function ov(t,[
o,e]){let r=/^(pagehide|unload|beforeunload|visibilitychange)$/.test(pr());if(Pn()&&r)return new x(()=>{});let n=Mo(),s=o,
i=e?.method??s?.method??"GET";return oh(i,s?.url??String(o),n),eh(/^(get|head)$/i.test(i)?t():t().then(tv),n)}function ev(t,o,e){
let r=Am(e);r.action&&r.action.reading++;let n=t().finally(()=>{r.action&&(r.action.reading--,r.action.activity++)});return eh(
n,r)}function rh(){ut(window,"fetch",ov);for(let t of["json","text","blob","arrayBuffer"])ut(A.prototype,t,ev);ut(XMLHttpRequest.
prototype,"open",(t,[o,e],r)=>(In(r,Mo()),oh(o,String(e),Mo()),t()))}var mr=new m,Mr=new m;function ah(t){for(let[o,e]of[...Mr].sort(([,r],[,n])=>r.due-n.due)){e.due-=t;let r=e.due-g.now();
if(e.repeats&&r>0)continue;e.repeats||Ct.clearTimeout(o),mr.has(o)&&mr.set(o,e.due),Ct.clearTimeout(e.standIn);let n=r>0?
null:{action:B,depth:ye.timer};e.standIn=Ct.setTimeout(()=>e.fire(n),Math.max(r,0))}}function ch(){return mr.size?([...mr.
values()].reduce((o,e)=>Math.min(o,e))-g.now())/1e3:null}function sv(t,o){let e=Mo(),r=o>20,n=e.depth+(r?ye.timer:ye.yield),
s=r&&e.callback===t&&e.delay===o;return!lo(e)||n>3.5||s||Mn()?Ue:{action:B,depth:n,callback:t,delay:o,timed:e.timed||r}}
var iv=t=>t<1e3||t===1e3&&!B.loading;function av(t){ut(t,"setTimeout",(o,e)=>{let[r,n]=[e[0],Number(e[1])||0];if(typeof r!=
"function")return o();let s=sv(r,n);B.readsTooltips&&Mn()&&n<=1500&&(e[1]=0);let i=d=>{s.action?.timers.delete(a)&&s.action.
activity++,mr.delete(a),Mr.delete(a),ur(d??s),r.apply(window,e.slice(2))};e[0]=()=>i(null);let a=o();return Mr.set(a,{due:g.
now()+n,fire:i,repeats:!1}),s.action&&(mr.set(a,g.now()+n),s.action.timers.set(a,iv(n))),a})}function cv(t){ut(t,"setInt\
erval",(o,e)=>{let r=e[0];if(typeof r!="function")return o();let n=lo()&&!B.loading?{action:B,depth:ye.timer,timed:!0}:Ue,
s=Number(e[1])||0,i={due:g.now()+s,repeats:!0,fire(d){i.due=g.now()+s,n.action?.timers.delete(a),ur(d??n),n=Ue,r.apply(window,
e.slice(2))}};e[0]=()=>i.fire(null);let a=o();return Mr.set(a,i),n.action?.timers.set(a,!1),a})}function lv(){ut(window,
"requestAnimationFrame",(t,o)=>{let e=o[0];if(typeof e!="function")return t();let r=Mo(),s=lo(r)&&r.depth<=3.5?{action:B,
depth:r.depth+ye.frame,timed:r.timed}:Ue;return s.action&&(s.action.awaitsFrame=!0),o[0]=i=>(s.action&&(s.action.awaitsFrame=
!1),ur(s),e(i)),t()})}function sh(t,[o=0]){B.timers.delete(o),mr.delete(o),Ct.clearTimeout(Mr.get(Number(o))?.standIn),Mr.
delete(Number(o)),t()}function lh(){av(window),cv(window),lv(),ut(window,"clearTimeout",sh),ut(window,"clearInterval",sh)}var mv=t=>t.frames.length>0&&g.now()-t.busyAt<600||g.now()-t.handedOverAt<300,hv=(t,o)=>t.activity!==o||[...t.timers.values()].
includes(!0)||mv(t)||document.readyState!=="complete";function gv(t){let o={leaving:t.leaving,frames:t.frames.slice(t.framesTold),
left:[...t.left],errors:t.errors.splice(0),sockets:$m(),copied:Lm(),...th()};return t.leaving=!1,t.framesTold=t.frames.length,
t.activityTold=t.activity,t.left.clear(),o}function Rc(t,o){return t.view&&rm(t.view)&&t.changes.add("view"),{document:ae,
reacting:hv(t,o),busy:!!document.querySelector("[aria-busy=true]")?.checkVisibility(),timer_pending:t.timers.size>0&&!t.
loading,timer_due:ch(),lost:t.lost??[],reverted:t.reverted,reading:t.reading>0,changes:t.loading?[]:[...t.changes],reception:t.
press&&!t.changes.size?hm(t.press):null,notices:Sm(),blocked:t.blocked,...gv(t)}}function fh({readying:t,pressing:o}){Wa(),
Xp(o),Ln();let e=Rc(B,B.activity);fm(),jd(),om(),Em();let r=it(document,"input[type=password]").some(n=>n.checkVisibility());
return{...e,has_password:r,ready:t&&zp(t)}}var bv=()=>new x(t=>Ct.setTimeout(t,0)),Ov=()=>new x(t=>{let o=!1;Ct.requestAnimationFrame(
()=>{o=!0,Ct.setTimeout(t,0)}),Ct.setTimeout(()=>{o||ai(),t()},50)}),wv=t=>t.awaitsFrame||g.now()-t.postedAt<17;async function uh({
whole_frame:t,afterwards:o}){if(window!==top)return{...Rc(B,B.activityTold),unpressed:yn};let e=Wa(),[r,n]=[B,B.activity];
o&&(r.settled=!1),t||await bv(),(t||wv(r))&&await Ov();let s={...Rc(r,n),missed:e,unpressed:yn},i=!(s.reacting||s.leaving||
s.reading||e);return o&&i?{...s,aftermath:xt(()=>xv(o))}:s}function xv({most:t,filled:o,scene_taken:e}){let r=o&&_r(o[0]);
return o&&r&&ti(o),{control:r,ending:Js(t),scene:ui(e)}}var yv=4,Sv=4,Ev=.5,Tv=.9,vv=["height","min-height","padding-top","padding-bottom"],ph=t=>t.hasAttribute("style")&&vv.some(
o=>t.style.getPropertyValue(o).endsWith("px")),dh=t=>(nt(t)||t.matches("img, svg, canvas, iframe, input"))&&N(t),Av=t=>[
t,t.firstElementChild].some(o=>o&&ph(o))&&!p(t).some(dh),pi=t=>({top:t.reduce((o,e)=>Math.min(o,e.top),1/0),bottom:t.reduce(
(o,e)=>Math.max(o,e.bottom),-1/0)});function Cv(t,o){let e=[];for(let{top:r,bottom:n}of t.toSorted((s,i)=>s.top-i.top)){
let s=e.at(-1);s&&r-s.bottom<o?s.bottom=Math.max(s.bottom,n):e.push({top:r,bottom:n})}return e.reduce((r,n)=>n.bottom-n.
top>r.bottom-r.top?n:r)}var Rv=t=>!Et(t)&&b(t).overflowY!=="visible"&&wo(t),di=t=>f(t,Rv)??document.scrollingElement;function Lv(t,o){
let e=V(t,Sv).filter(n=>n!==o&&C(o,n)),r=Et(o)?[]:e.flatMap(n=>Y(I(n)??n));return[...e.filter(ph),...[...Y(t),...r].filter(
Av)]}function Lc(t){let o=di(t),e=o&&wo(o)?Lv(t,o):[],r=e.length?Y(t).filter(Nt=>N(Nt)&&!Us(Nt)):[];if(!o||!r.length)return null;
let n=Et(o)?{top:0,bottom:yt.innerHeight()}:pi([l(o)]),s=Tv*Math.min(...r.map(Nt=>l(Nt).height||1/0)),i=Cv(r.map(l),s),a=pi(
e.map(l));if(i.top-a.top<s&&a.bottom-i.bottom<s)return{list:t,pane:o,view:n,drawn:i,above:!1,below:!1};let d=new u(p(t)),
M=p(o).filter(Nt=>!d.has(Nt)&&dh(Nt)&&Pt(l(Nt),l(t))),D=Nt=>f(Nt,ze=>/sticky|fixed/.test(b(ze).position)&&!C(ze,t)),G=M.
filter(Nt=>!D(Nt)).map(l),K=M.flatMap(Nt=>D(Nt)??[]).map(l),pt=Nv(a,K,o,n),Oo=(Nt,ze)=>ze-Nt>=s&&!G.some(Kn=>Kn.top>=Nt&&
Kn.bottom<=ze);return{list:t,pane:o,view:n,drawn:i,above:Oo(pt.top,i.top),below:Oo(i.bottom,pt.bottom)}}function Nv(t,o,e,r){
let n=(r.top+r.bottom)/2,s=e.scrollHeight-e.clientHeight-e.scrollTop;return{top:Math.max(t.top,pi(o.filter(i=>i.bottom<n)).
bottom-e.scrollTop),bottom:Math.min(t.bottom,pi(o.filter(i=>i.top>n)).top+s)}}function _v(t){if(t.childElementCount<yv)return!1;
let[o,e]=Y(t).slice(1);return!e||o.localName!==e.localName?!1:l(o).top!==l(e).top&&!f(t,W("editor","dropdown"))}var kv=({
view:t,drawn:o,above:e,below:r})=>(e||r)&&o.bottom-o.top>=Ev*(t.bottom-t.top),Iv=vt(()=>ot().filter(_v).flatMap(t=>Lc(t)??
[]).filter(kv)),mi=t=>Iv().filter(({list:o})=>Ut(t,o));var mh=24,hh=t=>p(t).findLast(o=>W("row")(o)&&N(o)),Mv=t=>/auto|scroll/.test(b(t).overflowX)&&se(t),Pv=t=>Number(t.getAttribute(
"aria-colspan")??t.colSpan??1);function hi(t){let o=Number(f(t,W("table"))?.getAttribute("aria-colcount")),e=o?hh(t):null,
r=e?zt(e):[];return r.flatMap(ge).reduce((s,i)=>s+Pv(i),0)<o?r.map(s=>f(s,Mv)).find(Boolean)??null:null}function gh(t){let o=hh(
t),e=(o?zt(o):[]).flatMap(ge).map(l),r=l(t).left;for(let n of e.sort((s,i)=>s.left-i.left))n.left-r<=mh&&(r=Math.max(r,n.
right));return l(t).left+t.clientWidth-r<=mh}var bi=.8,gi=new m;function bh(t){for(let[o,e]of gi)C(o,t)||o.scrollTo({top:e,behavior:"instant"});return gi.clear(),!0}
var Fn={text:"",strides:1};function Oh(t){let o=ot().filter(kc);document.scrollingElement&&o.push(document.scrollingElement);
let e=t?"":document.body?.textContent??"";Fn.strides=e&&e===Fn.text?2*Fn.strides:1,Fn.text=e;let r=!1;for(let n of o){let s=n.
scrollTop;gi.has(n)||gi.set(n,s),n.scrollTo({top:t?0:s+n.clientHeight*bi*Fn.strides,behavior:"instant"}),r||=n.scrollTop!==
s}return r}var kc=t=>wo(t)&&Vt(t)&&N(t),Nc=t=>t.filter(kc).sort((o,e)=>e.clientWidth*e.clientHeight-o.clientWidth*o.clientHeight)[0];
function Dv(){let t=document.scrollingElement,o=Nc(ot().filter(e=>!Et(e)&&!_t(e)));return o&&So()?o:t&&t.scrollHeight>t.
clientHeight+1&&!Sn()?t:o??Nc(ot())}var hr=null;function wh([t,o]){let e=Q(t),r=(e&&(Nc(p(e))??f(e,kc)))??Dv();if(hr=null,
!r)return o<0||!sd();let[n,s]=[r.scrollTop,r.scrollHeight];return r.scrollBy({top:r.clientHeight*bi*o,behavior:"instant"}),
r.scrollTop!==n&&(hr={pane:r,top:n,height:s}),!0}var xh=()=>!!hr?.pane.isConnected&&hr.pane.scrollTop===hr.top&&hr.pane.
scrollHeight===hr.height;function _c(t){let o=Y(t);return zt(o[Math.floor(o.length/2)])}function yh(t){let o=new m(mi(yo(
t)??[]).map(r=>[r.pane,r])),e=({list:r,pane:n})=>{let s=[...o.keys()].find(i=>_c(r).some(a=>di(a)===i));return!!s&&s!==n};
return[...o.values()].filter(r=>!e(r)).map(({list:r,pane:n})=>({ref:Z(r),parts:_c(r).length,top:n.scrollTop,height:n.scrollHeight,
view:n.clientHeight}))}function Sh([t,o]){let e=Q(t),r=e&&di(e);return r?.scrollTo({top:o,behavior:"instant"}),!!r}function Eh(t){
let o=Lc(t);if(!o)return null;let{pane:e,view:r,drawn:n,above:s,below:i}=o,a=r.top-e.scrollTop;return{parts:_c(t).length,
top:s?n.top-a:null,bottom:i?n.bottom-a:null}}function Th(t){let o=yo(t)??[],e=o.flatMap(p).filter(n=>n.hasAttribute("ari\
a-colcount"));return[...new u([...o,...e].flatMap(n=>hi(n)??[]))].map(n=>({ref:Z(n),left:n.scrollLeft,end:(n.scrollWidth-
n.clientWidth)*(b(n).direction==="rtl"?-1:1),view:n.clientWidth}))}function vh([t,o]){let e=Q(t);return e?.scrollTo({left:o,
behavior:"instant"}),!!e}var Fv=[.5,.7,.3,.1].flatMap(t=>[.5,.9].map(o=>[t,o])),Bv=500,Ic=8,Wv=(t,o)=>V(t).filter(e=>!C(e,o)).some(e=>e.matches("\
button, svg")||X(e,z.remove)||/^[×✕]$/.test(c(e)));function Hv(t){let o=Io(t),e=t.localName==="select"&&o!==t?o:J(t);
e.scrollIntoView({block:"nearest",inline:"nearest",behavior:"instant"});let{left:r,top:n,width:s,height:i}=e.getBoundingClientRect();
for(let[a,d]of Fv){let[M,D]=[r+s*a,n+i*d],G=Gt([M,D]);if(!G||!(C(o,G)||C(e,G))||Wv(G,e)&&ft(c(o)))continue;let K=f(e,Oo=>C(
Oo,G)&&Oo.getClientRects().length)??e,pt=K.getBoundingClientRect();return{surface:Z(K),point:[M-pt.left-K.clientLeft,D-pt.
top-K.clientTop]}}return{surface:Z(e),point:null}}function Ah(t){let o=Io(t),e=n=>n!==t&&ct(n)&&N(n)&&!c(n)&&!at(n),r=p(
o).findLast(n=>e(n)&&!X(n,z.remove));return{...Hv(t),is_open:Fp(t),button:r?Z(r):null}}function $v(t,o){let e=s=>at(s)&&
!s.readOnly&&!s.matches(":disabled"),r=dt();if(r&&e(r)&&Ut([Io(t),...o],r))return r;let n=o.flatMap(p).filter(s=>e(s)&&N(
s));return n.length===1?n[0]:void 0}var Mc=t=>t?Z(t):null;function Uv(t){let o=Io(t),e=Gt(Rt(l(o)));return!!f(o,"[inert]")||
!(C(o,e)||C(J(t),e))}function Vv(t){let o=Jt(t);if(!o||!Da(t))return null;let e=Gt([l(o).left+Ic,l(o).top+Ic]),r=l(o).left>
0&&l(o).top>0,n=!!e&&C(o,e)&&!Ao(e)&&!Ut(ue(t),e);return r&&n?[Z(o),Ic]:null}function Ch(t){let o=ue(t),e=o.flatMap(p),r=e.
find(i=>i.matches("button, [role=button]")&&!f(i,Go)&&N(i)&&Vu.test(et(i))),n=e.filter(i=>i.matches("input")&&N(i)&&/^\d\d?$/.
test(i.value??"")),s=e.find(i=>!i.firstElementChild&&/^[ap]m$/i.test(c(i)));return{ref:o.length?ls(o):null,is_open:Da(t),
is_modal:Uv(t),margin:Vv(t),lines:o.flatMap(i=>c(i).split(`
`)).slice(0,Bv),search:Mc($v(t,o)),confirm:Mc(r),calendar:lp(o),clock:n.map(Z),period:Mc(s),is_pm:!!s&&/^p/i.test(c(s))}}
function Gv(t){let o=p(t).find(e=>W("checkbox","radio")(e)&&q(e));return Cr(t)??(o?Cr(o):null)}var jv=t=>f(t,Go)??Ao(t)??
t;function Rh([t,o]){let[e,r]=[Q(t),Q(o)];if(!e||!r)return null;let n=jv(r),s=Gv(n),i=s??Jr(n),a=!!n.id&&y(dt()??e,"aria\
-activedescendant")===n.id,d=!!i?.value&&[void 0,"aria","change"].includes(i.basis),M=!fe(e)&&e.matches("[aria-haspopup=\
menu], [aria-haspopup=true]");return{enabled:!vs(r,V(r).indexOf(n)+2),is_marked:d,is_chosen:d&&(!!s||!!f(n,"[aria-multis\
electable=true]")&&!a),is_command:!s&&(M||W("menu item","button","link")(n))}}var Lh=t=>(t.localName==="select"||fe(t))&&
!xn(t);function Nh([t,o]){let e=Q(t),r=e?ue(e):[],n=a=>wo(a)&&b(a).overflowY!=="visible"&&c(a).includes(`
`),s=r.flatMap(p).findLast(n)??V(r[0]??null).find(a=>!C(a,e)&&n(a));if(!s)return!1;let i=s.scrollTop;return s.scrollTo({
top:o?0:i+s.clientHeight*bi,behavior:"instant"}),s.scrollTop!==i}var qv="a, button, [role^=menuitem], [role=button], [role=option]",Kv=1500,zv=3,Pc=new u,Dc=new h,Fc=null,Xv=t=>t.checkVisibility(
{visibilityProperty:!0});function Yv(t,o){let e=f(o,r=>C(r,t));return!!e&&e!==o&&!Et(e)&&V(t).indexOf(e)<=zv}function Jv(t){
let o=it(document,qv).slice(0,Kv),e=new u(o.filter(r=>!Xv(r)));for(let r of o.filter(n=>Pc.has(n)&&!e.has(n))){let n=[Fc,
t].find(s=>s&&Yv(s,r));n&&Dc.set(r,n)}for(let r of e)Dc.delete(r);[Pc,Fc]=[e,t]}var _h=t=>Dc.get(t)??null;function kh(){
[Pc,Fc]=[new u,null]}function Ih(){st(["pointerover"],t=>{let[o]=t.composedPath();t.isTrusted&&H(o)&&xt(()=>Jv(o))})}var Zv=30,Mh=new h,Ph=new O,Pr=t=>Mh.get(t)??"",Qv=t=>ct(t)&&!F(t)&&!f(I(t),P)&&N(t)&&!ft(c(t)+et(t)+Pr(t))&&!_t(t)&&!!Tr(
t),Dh=t=>Yt(kt(t),yo(null)??[]).filter(o=>!f(o,P));function Fh([t,o]){let e=t.split(/\s+/).map(so).filter(Boolean),r=Object.
keys(wr).filter(i=>wr[i].some(a=>e.includes(a))),n=i=>{let a=so(p(i).map(d=>`${d.id} ${y(d,"class")}`).join());return[...e,
...r].filter(d=>a.includes(d)).length};return Ph=new O(Dh(t)),(yo(o)??[]).flatMap(p).filter(Qv).sort((i,a)=>n(a)-n(i)).slice(
0,Zv).map(Z)}function Bh([t,o]){let e=Q(o),r=Dh(t).find(n=>!Ph.has(n));return e&&r&&Mh.set(e,mt(tt(r,Wt)||c(r))),!!e&&!!r}var tA={date:["date"],time:["time"],"datetime-local":["date","date and time"],month:["month"],week:["week"],number:["num\
ber"],email:["email"],password:["password"],tel:["phone"],url:["URL"],color:["color","colour"]},Oi=t=>/[\p{L}\p{N}]{2}/u.
test(t),Bn=t=>Gu.test(c(t));function Wh(t){let o=t.toLowerCase().replace(Ji,"");return Object.hasOwn(wr,o)?wr[o]:[]}var Bc=t=>t.
replace(/([a-z])([A-Z])/g,"$1 $2").replace(/[-_]+/g," ");function oA(t,o){let e=o.filter(Wt).flatMap(s=>[...Ar(s),c(s)]),
n=(o.some(s=>s.matches(Ht.namedIcon))?e:[...e,...te(t).map(([,s])=>s)]).map(Bc).join(", ");return Yl.flatMap(([s,i])=>s.
test(n)?i:[])}function Hh(t){if(Oi(tt(t,Wt))||F(t))return[];let o=mn(t),e=[...o.flatMap(Ar),c(t),...o.map(i=>y(i,"alt"))],
r=e.map(i=>i.toLowerCase().replace(Ji,"")),n=Ql.flatMap(([i,a])=>r.some(d=>i.test(d))?a:[]),s=[];return ao(s,"hint",[...[
...e,...r,...e.flatMap(Wh)].map(Bc),...n]),ao(s,"hint",oA(t,o)),s}function eA(t){let o=["name","id","data-testid","data-\
action"].map(e=>y(t,e));return!Oi(tt(t,Wt))&&!F(t)&&(Bn(t)&&o.push("close"),o.push(...mn(t).flatMap(Ar)),o.unshift(...o.
flatMap(Wh).reverse()),(c(t)==="\u2630"||o.some(e=>of.test(e)))&&o.push("menu")),U(t,"input")&&at(t)&&o.push(...tA[t.type]??
[]),o.map(Bc)}function rA(t){let o=f(t,W("row"));if(!o)return[];let e=zt(o).flatMap(p),r=e.find(s=>k(s)==="cell"&&Oi(c(s))),
n=!e.some(s=>s!==t&&k(s)===k(t)&&q(s));return r&&n&&!p(r).some(s=>F(s)&&!jt(s))?[mt(c(r))]:[]}function nA(t){return qt(t).
flatMap(o=>{let e=o.nextSibling;return e&&$t(e)&&c(o)&&rt(l(o),l(e))&&e.data.trim()?Ft(`${c(o)} ${e.data.replace(/\s+/g,
" ")}`):[]})}function sA(t,o){ao(t,"nearby",nA(o));let e=o.closest("td");e&&p(e).filter(F).length===1&&ao(t,"row",pa(o))}
var go=j(t=>{let o=[...te(t)],e=o.some(([r])=>r==="text"||r==="label"||r==="aria");return!e&&F(t)&&t.type!=="password"&&
!jt(t)&&ao(o,"shown",[at(t)?de(t)??"":c(t)]),F(t)&&!o.some(([r])=>r==="label")&&ao(o,"row",rA(t)),jt(t)&&sA(o,t),t.type===
"file"&&N(t)&&ao(o,"shown",[ha(t)]),ao(o,"title",[Pr(t)]),(!e||!Oi(o[0][1]))&&ao(o,"hint",eA(t)),o});var $h=4,Uh=60,iA=2e3,aA=5e3,Vh=(t,o)=>Math.max(0,o.left-t.right,t.left-o.right),wi=(t,o)=>Math.max(0,o.top-t.bottom,t.top-
o.bottom);function Gh(t,o){let e=[],r=t;for(;r&&!C(r,o);r=I(r))e.push(r);return e}function cA(t,o){let[e,r]=[l(t),l(J(o))];
return r.bottom<=e.top+$h&&Pt(l(I(t)??t),r)?[Gh(t,o).length,Math.round(wi(e,r))]:null}function lA(t,o){let[e,r]=[l(t),l(
J(o))],n=si(t),s=r.top>=e.bottom-$h;return!s&&!(n&&r.left>=e.right&&P(o))?null:Ut(To(t),o)?s||f(t,"legend")?[0,n?0:Math.
round(wi(e,r))]:null:n&&Ut(xm(n),o)?[1,0]:null}function fA(t,o){let[e,r]=[I(t)??t,l(J(o))],n=Y(e).every(i=>!N(i)||rt(l(i),
l(t))),s=rt(l(t),r)&&Vh(l(t),r)<Uh;return k(t)==="item"&&n&&s&&!C(e,o)}function uA(t,o){let[e,r]=[l(t),l(J(o))],n=qo(t,"\
item"),s=C(n,o);if(n&&(ee(n)||Dt.has(k(n)))&&!s&&!fA(n,o))return null;let a=Gh(t,o);if(rt(e,r))return[a.length,Math.round(
Vh(e,r))+(r.right<=e.left?iA:0)];let d=a[a.length-1];if(a.length>1&&Fo(d).some(D=>D!==d&&C(D,o)))return null;let M=r.top>=
e.top&&wi(e,r)<Uh;return s||M?[a.length,aA+Math.round(wi(e,r))]:null}function xi(t,o,e){return o===t?null:e==="above"?cA(
t,o):e==="under"?lA(t,o):uA(t,o)}var pA=2,dA=2,mA=3,hA=3,Wc=8,gA=60,bA=1.5,OA=po("section","form","table","list","menu","sidebar","frame"),wA=po("header",
"footer","sidebar","menu"),xA=po("header","footer","sidebar","menu","form","table","list","frame"),yi=j(t=>p(t).filter(o=>nt(
o)&&N(o)&&ft(c(o)))),yA=vt(()=>m.groupBy(yi(document.documentElement),Hc)),Hc=t=>mt(At(t)),SA=(t,o)=>!C(t,o)&&!C(o,t)&&!f(
o,F);function EA(t){let e=V(t,Wc).map(I).findLast(s=>s&&yi(s).length<=gA),r=f(t,W("row")),n=[...e?[e]:[],...r?zt(r):[]];
return[...new u(n.flatMap(yi))].filter(s=>SA(t,s)&&c(s)!==c(t))}function jh(t){let o=Hc(t);return(yA().get(o)?.length??1)+
(/\p{L}{2}/u.test(o)?0:bA)}var TA=t=>k(t)==="section"&&!!Ko(t),vA=j(t=>qo(t,"row"));function AA(t,o){let e=m.groupBy(o,n=>{
let s=vA(n);return s&&zt(s).find(i=>C(i,t))});return V(t).filter(n=>e.has(n)&&!TA(n)).slice(0,pA).flatMap(n=>{let s=k(n),
i=s==="item"||s==="card"?s:"row",a=(e.get(n)??[]).sort((d,M)=>jh(d)-jh(M));return[...new u(a.map(Hc))].slice(0,dA).map(d=>Ge(
i,d))})}var Ge=(t,o)=>[t,o],$c=t=>mt(tt(t,o=>Wt(o)||P(o))||c(t)),qh=vt(()=>{let t=yi(document.documentElement).flatMap(o=>{
let e=f(o,r=>ht(r)||r.matches("legend, caption, summary"))??o;return Zt(e)&&!f(e,"td, th")?[e]:[]});return[...new u(t)].
map(o=>({title:o,extent:To(o)}))});function Kh(t){let o=qh().filter(({title:r,extent:n})=>Ut(n,t)&&!C(t,r));return V(t).
flatMap(r=>{let n=k(r),s=OA.has(n)?ko(r)[0]||y(r,"aria-label"):"",i=n==="frame"?y(r,"title")||y(r,"name"):"",a=o.filter(
({extent:M})=>M.includes(r)).map(M=>$c(M.title));return[...n&&(s||i)?[Ge(n,s||i)]:[],...a.reverse().map(M=>Ge("section",
M))]}).slice(0,mA)}function zh(t){let o=Jt(t);if(!o)return[];let e=Ko(o),r=ko(o)[0]||y(o,"aria-label")||e&&$c(e);return[
Ge("dialog",""),...r?[Ge("dialog",r)]:[]]}function Xh(t){return[...new u(V(t).map(k))].flatMap(e=>e&&xA.has(e)?[Ge(e,"")]:
[])}function Yh(t){let o=Xh(t).findLast(([n])=>wA.has(n)),e=qh().find(({title:n})=>C(n,t)),r=e?Ge("section",$c(e.title)):
Kh(t)[0];return zh(t).at(-1)??o??r??Ge("page","")}function CA(t,o){let e=o.flatMap(r=>{let n=xi(r,t,"next to");return n?
[{words:mt(c(r)),distance:n}]:[]});return e.sort((r,n)=>r.distance[0]-n.distance[0]||r.distance[1]-n.distance[1]),[...new u(
e.map(({words:r})=>r))].slice(0,hA)}function Uc(t){let[o,e]=[f(t,W("cell")),f(t,W("table"))];if(!o||!e||Oe(o))return"";let r=RA(
e).find(n=>Pt(l(n),l(o))&&c(n));return r?mt(tt(r,Wt)):""}var RA=j(t=>p(t).filter(Oe));function LA(t){if(!P(t)&&t.localName!==
"iframe"){let e=c(t).split(`
`);return[...go(t),...e.map(r=>["line",r])]}let o=F(t)&&!jt(t)?de(t):null;return go(t).filter(([e,r])=>e!=="shown"&&!(o&&
r.endsWith(` ${o}`)))}function NA(t){let o=Q(t);if(!o)return null;let e=EA(J(o)),r=No(o).find(n=>n.label.trim()&&!n.matches(
":disabled, :checked"));return{role:k(o)??wt(o)??"text",names:LA(o),holders:AA(o,e),regions:[...zh(o),...Kh(o),...Xh(o)],
neighbours:CA(o,e),column:Uc(o),is_control:ct(o)||o.localName==="option",typable:at(o)&&!o.readOnly,upload:o.type==="fil\
e",checked:oe(o),option:r?.label??null}}var Jh=t=>t.map(NA),Vc=t=>yr(t)||V(t,Wc).some(o=>o!==t&&uo(o).includes(t)),_A=t=>P(
t)||Ao(t)===t&&!p(t).some(P);function Gc(){let t=ot().filter(e=>ct(e)&&q(e)&&mo(e)&&_A(e)&&!Vc(e)),o=new u(t.filter(e=>J(
e)!==e).map(J));return t.filter(e=>!o.has(e)&&!_t(J(e)))}var Zh=()=>Gc().map(Z);function Si(t,o){if(!o)throw new S("poin\
tedAt must be called on an element.");let e=V(o,Wc).find(s=>s!==o&&uo(s).includes(o)),r=f(o,"label")?.control,n=f(o,P)??
(r&&q(r)?r:null);return Z(e??n??(o.localName==="iframe"?o:Ao(o)??o))}var kA=/^(range|color|date|time|datetime-local|month|week)$/,IA=200,MA=3,PA=12,Qh=new O;function jc(t){return t.matches(
"[type=password], [autocomplete$=-password]")&&Qh.add(t),Qh.has(t)}function DA(t){let o=Q(Si(null,t))??t;if(o.matches("a\
[href], select, textarea")||f(t,Go))return o;let e=it(document,"select, input:is([type=checkbox], [type=radio], [role=co\
mbobox])"),r=n=>fe(n)?C(Io(n),t):J(n)!==n&&C(J(n),t);return(fe(o)||!k(o)?e.find(r):null)??o}function FA(t,o){if(t.type===
"file")return"upload";if(t.localName==="select")return J(t)===t?"list":"dropdown";if(jt(t))return"toggle";if(kA.test(t.type??
"")||k(t)==="slider"||uo(t).length)return"setting";if(fe(t))return"dropdown";if(at(t))return"field";if(ct(t))return"cont\
rol";let{width:e,height:r}=l(o);return nt(o)||!Et(o)&&Math.max(e,r)<IA?"text":"blank"}function BA(t){let o=[];for(let e of V(
t,PA)){let r=[...e.parentElement?.children??[]].filter(i=>i.localName===e.localName),n=r.length>1?`:nth-of-type(${r.indexOf(
e)+1})`:"";o.unshift(/^[a-z][a-z_-]*$/i.test(e.id)?`#${e.id}`:CSS.escape(e.localName)+n);let s=it(document,o.join(">"));
if(s.length===1&&s[0]===t)return o.join(">")}return null}var WA=t=>V(t,MA+1).slice(1).filter(o=>!ct(t)&&c(t)&&c(o)===c(t));
function HA(t){let{choices:o=[],value:e,text:r}=he(t);return o.length?o:[e??r??""]}function Ei(t,o,e=null){let n=f(o,i=>lt(
i)&&!gt(i)&&!C(i,e))??f(o,Go),s=_h(t);return{ref:Z(t),wrappers:WA(t).map(Z),kind:FA(t,o),role:k(t)??"text",words:mt(c(f(
o,Go)??o)),holds:HA(t),checked:he(t).checked??null,is_password:jc(t),is_shown:q(t),is_draft:xn(t),layer:n&&Z(n),passwords:it(
document,"input[type=password]").filter(q).length,selector:BA(t),hovered:s&&Z(s)}}var Wn=(t,o)=>Ei(DA(t),t,o);function tg({
point:t,ref:o,in_hand:e}){let r=Q(o);if(o)return r&&Ei(r,r);let n=t?Gt(t):dt();return n&&Wn(n,Q(e))}var $A=["Control","Alt","Meta","Shift"],rg=/^(.|Backspace|Delete|Insert|Home|End|ArrowLeft|ArrowRight)$/u,UA=/^([acvxyz]|Backspace|Delete|Insert|Home|End|Arrow.*)$/i,
VA=/^(Control|Alt.*|Meta|Shift|.*Lock|Dead|Process|Unidentified|F5|F11|F12)$/,GA=/^([lnqrtw+=0-9-]|Tab|Page.*|Arrow(Left|Right))$/i,
jA=40,qc=()=>{},$n=0,Hn=null,Ti=!1,og=!1,gr=null,Kc=null,vi=(t,o)=>qc(Co({note:{kind:t,touched:o}}));function zc(t){t.stopImmediatePropagation(),
t.type.startsWith("pointer")||t.preventDefault()}var Ai=(t,o={})=>({kind:t,point:[o.clientX??0,o.clientY??0],anchor:null,
button:o.button??0,count:o.detail||1,key:o.key??"",modifiers:$A.filter(e=>o.getModifierState?.(e))});function Xc(t){$n||
Jc(),$n+=1,qc(Co({held:t}))}function ng(t){return Hn?.kind===t.kind&&Hn.key===t.key?(Hn=null,rg.test(t.key)||(gr=null),kh(),
!0):!1}function qA(t){let[o]=t.composedPath();return!H(o)||!o.clientWidth?!1:o===document.documentElement?t.clientX>=o.clientWidth||
t.clientY>=o.clientHeight:(o.scrollHeight>o.clientHeight||o.scrollWidth>o.clientWidth)&&(t.offsetX>o.clientWidth||t.offsetY>
o.clientHeight)}function KA(t){if(!t.isTrusted)return;let o=t.type==="pointerdown",e=t.pointerType==="mouse"&&t.button<=
2,[r]=t.composedPath();if(ng(Ai(o?"down":"up",t))){Ti=!1;return}o&&(og=e&&!qA(t)&&!(H(r)&&r.matches(":disabled"))),Ti=og,
Ti&&zc(t)}function zA(t){if(!t.isTrusted||!Ti||t.type==="click"&&!t.detail||(zc(t),t.type!=="mousedown"&&t.type!=="mouse\
up"))return;let o=Gt([t.clientX,t.clientY]),e=o?.getBoundingClientRect(),r=o&&e?[Z(o),e.left,e.top]:null;Xc({...Ai(t.type===
"mousedown"?"down":"up",t),anchor:r})}function sg({point:t,anchor:o}){let e=o&&Q(o[0]);if(!o||!e?.checkVisibility())return t;
let r=()=>{let{left:s,top:i}=e.getBoundingClientRect();return[t[0]+s-o[1],t[1]+i-o[2]]};return r().some((s,i)=>s!==t[i])&&
!C(e,Gt(r()))&&e.scrollIntoView({block:"center",behavior:"instant"}),r()}function Yc({key:t,modifiers:o}){let e=dt(),r=f(
e,at);return e?.localName==="select"?!0:r?o.includes("Control")||o.includes("Meta")?UA.test(t):rg.test(t)||r.localName!==
"input"&&/^(Enter|Arrow.*|Page.*)$/.test(t):!1}function XA(t){let o=t.ctrlKey||t.metaKey||t.altKey;if(!t.isTrusted||t.isComposing||
VA.test(t.key))return;let[e,r]=[Ai("key",t),dt()],n=xt(()=>Yc(e));if(!(!n&&o&&GA.test(t.key))){if(ng(e)||n&&!$n){n&&r&&!r.
matches("input, select")&&ig(r);return}zc(t),Xc(e)}}function ig(t){gr?.field!==t&&(gr={field:t,told:Co(xt(()=>Wn(t)).holds)}),
Ct.setTimeout(Jc,jA)}function Jc(){if(!gr?.field.isConnected)return;let{field:t,told:o}=gr,e=xt(()=>Wn(t));gr.told=Co(e.
holds),gr.told!==o&&vi("edit",e)}function ag(t){let[o]=t.composedPath();!t.isTrusted||!H(o)||(U(o,"input")&&o.type==="fi\
le"?(t.stopImmediatePropagation(),Kc=o,t.type==="change"&&Xc(Ai("files"))):t.type==="input"&&(gt(o)&&xt(()=>k(o))?vi("ed\
it",xt(()=>Ei(o,o))):ig(o)))}function eg(t){if(t.type==="file"&&(vi("chooser",null),!t.isConnected))for(let o of["input",
"change"])t.addEventListener(o,ag,!0)}function cg(t){return qc=o=>Reflect.get(window,t)(o),st(["pointerdown","pointerup"],
KA),st(["mousedown","mouseup","click","dblclick","auxclick","contextmenu"],zA),st(["keydown"],XA),st(["input","change"],
ag),st(["focusin","click","drop"],o=>{let[e]=o.composedPath();H(e)&&(o.type==="focusin"&&jc(e),o.type==="click"&&U(e,"in\
put")&&eg(e),o.type==="drop"&&vi("drop",xt(()=>Wn(e))))}),ut(HTMLInputElement.prototype,"click",(o,e,r)=>(r.isConnected||
eg(r),o())),Ih(),!0}function lg(t){return Hn=t,!0}function fg(){return Jc(),Hn=null,$n=Math.max($n-1,0),!0}var YA=t=>new x(
o=>{let e=new FileReader;e.onloadend=()=>o([t.name,String(e.result).split("base64,")[1]??""]),e.readAsDataURL(t)});function ug(t){
let o=[...Kc?.files??[]];return x.all(o.map(e=>YA(e.size>t?new File([],e.name):e)))}function pg(){for(let t of["input","\
change"])Kc?.dispatchEvent(new E(t,{bubbles:!0}));return!0}var JA=t=>[...Po(t)].filter($t).some(o=>nr(o).some(e=>ar(e,t)));function ZA(t,o){if(!o.isIn(c(t)))return"hidden";let e=De(
[t]);return e===null||o.isIn(e)?null:JA(t)?"covered":"cut_off"}function QA(t){return q(t)?no(J(t))?"cut_off":null:"hidde\
n"}function tC(t,o){return nt(t)&&o.isIn(t.textContent)?f(t,Qe)?[]:[[Ft(t.textContent),ZA(t,o)]]:["aria-label","placehol\
der","title","alt",...zr(t)?["value"]:[]].map(n=>y(t,n)).filter(n=>n&&o.isIn(n)).map(n=>[n,QA(t)])}function dg({words:t,
within:o}){let e=kt(t);return(yo(o)??[]).flatMap(p).flatMap(n=>tC(n,e)).slice(0,40)}var eC=400,mg=W("row"),Zc=j(t=>mg(t)&&c(t).length<=eC&&!p(t).slice(1).some(mg)),rC=t=>P(t)&&t.localName!=="option"&&!mo(
t)&&q(t);function nC(t){let o=f(t,wt);return f(t,ht)?"heading":(o&&wt(o))??"text"}function Qc(t,o,e,r){let n=f(t,Zc);return{
ref:Z(t),kind:o,role:e,text:r,region:Yh(t),row:n&&Z(n)}}function hg(t,o){let{role:e,name:r,text:n}=he(t);return Qc(t,o,e,
r||(F(t)?"":n??""))}var tl=t=>bt(t)||F(t)||!!t.control&&q(t.control);function sC(t){let o=tt(t,tl);return ft(o)&&!_t(t)?
[Qc(t,"line","row",o)]:[]}var gg=j(()=>new u);function iC(t){let o=nC(t);if(_t(t)&&o!=="alert"&&o!=="status")return[];let e=f(
t,s=>!Bt(s))??t,n=tt(e,s=>!Bt(s)||tl(s)).split(`
`).filter(s=>ft(s)&&!gg(e).has(s));for(let s of n)gg(e).add(s);return n.map(s=>Qc(t,"line",o,s))}function bg(){let t=new u(
Gc()),o=n=>t.has(n)||P(n)||tl(n)||Zc(n);function e(n){return t.has(n)?[hg(n,"control")]:rC(n)&&!_t(J(n))?[hg(n,"disabled")]:
Zc(n)?N(n)?sC(n):[]:nt(n)&&N(n)&&!f(n,o)?iC(n):[]}let r=[];for(let n of ot()){if(r.length>=5e3)break;r.push(...e(n))}return r}var Og=/^[a-z][a-z_-]*$/i;function ol(t){if(Og.test(t.id))return`#${t.id}`;let o=[...t.parentNode?.children??[]].filter(
s=>s.localName===t.localName),e=[...t.classList].find(s=>Og.test(s)),r=e?`${t.localName}.${e}`:t.localName;return o.filter(
s=>!e||s.classList.contains(e)).length===1?r:`${t.localName}:nth-of-type(${o.indexOf(t)+1})`}function wg(t){let o=t.getRootNode(),
e=ol(t),r=n=>o.querySelectorAll(e).length===1&&!/^[\w-]+(:|$)/.test(ol(n));for(let n=t;!r(n)&&n.parentElement&&!Et(n);)n=
n.parentElement,e=`${ol(n)}>${e}`;return e}function el(t,o){let{display:e,flexFlow:r}=b(t);if(o.length<2)return!1;let n=o.filter(a=>a.firstChild||b(a).position==="\
absolute");if(n.length>1&&n.every(a=>b(a).position==="absolute"))return!0;let s=e.includes("flex")&&r.includes("reverse"),
i=({order:a,gridRowStart:d,cssFloat:M})=>/flex|grid/.test(e)?a!=="0"||/^-?\d/.test(d):M==="right";return s||o.map(b).some(
i)}var aC=j(t=>{let o=[...Y(t)];if(el(t,o)){let e=b(t).direction==="rtl"?-1:1;o.sort((r,n)=>{let[s,i]=[l(r),l(n)];return rt(
s,i)?e*(s.left-i.left):s.top-i.top})}return new m(o.map((e,r)=>[e,r]))}),cC=t=>V(t).reverse().map(o=>{let e=I(o);return(e&&
aC(e).get(o))??0});function lC(t,o){let e=t.findIndex((r,n)=>r!==o[n]);return e<0||e>=o.length?t.length-o.length:t[e]-o[e]}
function Ci(t){return t.length<2?t:t.map(e=>({thing:e,path:cC(e.element)})).sort((e,r)=>lC(e.path,r.path)).map(({thing:e})=>e)}function yg([t,o]){let e=Q(t);return e&&(e.hasAttribute(o)?[e.getAttribute(o)??""]:[])}function Sg(t){let o=n=>n.matches(
"a[href], area[href]"),e=p(t).filter(n=>o(n)&&q(n)),r=f(t,o)??(e.length===1?e[0]:null);return r&&[Qr(r),r.baseURI]}var xg=t=>[
...t].filter(o=>!o.matches(":disabled, [hidden]")).map(o=>o.label||o.value);function Eg(t){if(U(t,"select"))return{options:xg(
t.options),may_be_more:!1};if(U(t,"input")&&t.list)return{options:xg(t.list.options),may_be_more:!1};let o=i=>i.matches(
Go)||W("radio","checkbox","tab")(i),e=ue(t),r=(e.length?e:[t]).flatMap(p),n=r.filter(i=>i!==t&&o(i)&&q(i));if(!n.length)
return null;let s=r.some(i=>wo(i)&&Vt(i));return{options:n.filter(mo).map(et),may_be_more:s}}function Tg(t){let o=e=>el(
e,Y(e));return c(t)?p(t).some(o)?Ci(Y(t).map(e=>({element:e}))).flatMap(e=>Tg(e.element)):c(t).split(`
`):[]}var vg=t=>io(t)?.flatMap(Tg)??null,Ag=t=>!!f(t,"tfoot");var fC=3;function Cg(t){let o=Do(t).filter(e=>N(e)&&rt(l(e),l(t)));return o.length>1&&o.filter(Zr).length===1}function Rg(t){
let o=I(t);if(!o||!c(t)||t.firstElementChild)return!1;let[e,r]=[b(t),b(o)];return!(e.color!==r.color||e.textDecorationLine!==
"none")&&!vo(t)&&!X(t,z.button)}function Lg(t,o){return o==="button"?X(t,z.button)||vo(t)&&!Cg(t):o==="tab"?V(t,fC).some(
e=>X(e,z.tab))||Cg(t):!1}var uC=8,pC=1e3,dC=3,mC=199,kg=/[\p{L}\p{N}]+/gu,hC=W("item","card");function gC(t){let o=p(t).flatMap(r=>r.form?y(r,"ar\
ia-describedby").split(" "):[]);return ft(tt(t,r=>ct(r)||r.matches("label")||!!r.id&&o.includes(r.id)))}var Ng=t=>p(t).some(
o=>at(o)||o.localName==="form"),bC=t=>t.classList.length>0&&[t.previousElementSibling,t.nextElementSibling].some(o=>o&&Xt(
o)===Xt(t)&&(N(o)||!Ng(o)))&&!Ng(t),je=j(t=>{if(f(t,"nav, [role=navigation], [role=tablist]"))return null;for(let o of V(
I(t),uC)){if(o.localName==="main"||k(o)==="dialog")break;if(k(o)==="row"||(hC(o)||bC(o))&&o.textContent.length<pC&&gC(o))
return o}return null}),Dr=j(t=>tt(t,o=>o.matches("label")||P(o)&&k(o)!=="link").split(`
`).filter(o=>o.length>=dC&&o.length<=mC)),rl=t=>t.replace(/[.*+?^${}()|[\]\\]/g,"\\$&");function Ri(t,o){let e=o.filter(
n=>n!==t).sort((n,s)=>s.length-n.length);if(!e.length)return t;let r=`(?<![\\p{L}\\p{N}])(${e.map(rl).join("|")})(?![\\p{\
L}\\p{N}])`;return t.replace(new RegExp(r,"giu"),"*")}var _g=t=>t.toLowerCase().match(kg)??[];function Ig(t,o,e){let r=new u(
Dr(o).flatMap(_g));for(let s of _g(e))r.delete(s);let n=s=>r.has(s.toLowerCase())||/\d/.test(s)?"*":s;return Object.fromEntries(
Object.entries(t).map(([s,i])=>[s,i.replace(kg,n)]))}var sl=!1,Ni=[],nl=null,Li=null,Mg=()=>Li?.isConnected&&Li.matches(":disabled")?Li:null,Pg=t=>nl===null||c(t)===nl;function Dg(){
st(["pointerdown","keydown"],t=>{sl||=t.isTrusted}),st(["pointerdown"],t=>{let o=t.composedPath().filter(H),e=o.find(n=>n.
matches("a, button, input, [role=button]"));Li=e??null,nl=e?xt(()=>c(e)):null;let r=o.find(n=>n.matches("tr, li, article\
, [role=row], [role=listitem]"));r&&!r.closest("[role=menu]")&&(Ni=xt(()=>Dr(r)))})}var il=j(t=>{let o=Ko(t),e=ko(t)[0]||y(t,"aria-label")||(o?c(o):""),r=mt(e).replace(/["“«][^"”»]*["”»]/g,"*");return Ni.
includes(r)?"":Ri(r,Ni)});function _i(t){let o=Jt(t);return o&&il(o)}function Fg(t,o){if(!o.classList.length&&!Dt.has(k(o)))return!1;let e=f(I(t),n=>Xt(n)===Xt(o));if(!e||e===o||!C(o,e))return!1;
let[r]=tt(e,bt).split(`
`);return!et(t).includes(r)&&!c(e).startsWith(et(t))}var OC=4,wC=120;function Fr(t,o,e){if(t.control)return{element:t.control};if(F(t))return{element:t};if(e!=="next to")return Wg(
t,e==="above"?-1:1);let r=o.is(c(t))?"":CC(tt(t,me),o);return r?{element:t,text:r}:xC(t)?Wg(t,1):AC(t)}function xC(t){let o=f(
t,W("cell")),e=I(o);return!!e&&(!!f(o,"thead")||Y(e).every(Oe))}function yC(t){if(!U(t,"td")||!t.querySelector("button"))
return!1;let o=[...t.closest("table")?.rows??[]],e=r=>!r||!(tt(r,bt)||p(r).some(F));return o.length>1&&o.every(r=>e(r.cells[t.
cellIndex]))}function al(t){return H(t)?me(t)||yC(t)?!1:t.matches("dd, td, output")||p(t).some(F)?!0:(!P(t)||k(t)==="lin\
k")&&ft(c(t)):ft(t.data)}var SC=t=>H(t)&&!c(t)&&Bt(t)&&!Wt(t),EC=t=>!!t&&Y(t).length>1&&ee(t)&&k(t)!=="cell",re=t=>`${t.
localName} ${t.className}`;function TC(t){let o=I(t),e=o&&!nt(o)?Y(o).filter(N):[];if(e.length%2||!e.length||re(e[0])===
re(t))return null;let r=(n,s)=>s%2?re(n)===re(t):re(n)===re(e[0])&&/\d/.test(c(n));return e.every(r)?e[e.indexOf(t)-1]:null}
function vC(t,[o,e]){return!H(o)||!H(e)||al(o)||Wt(o)?null:re(e)===re(t)&&re(o)!==re(t)&&!o.firstElementChild?o:null}function AC(t){
for(let o of V(t)){let e=TC(o);if(e&&!/\d/.test(c(o)))return{element:e};let r=Tt(o,1),n=vC(o,r)??r.find(al)??r.find(SC);
if(n)return Bg(n,r);let s=Tt(o,-1).filter(al);if(s.length)return s.length===1?Bg(s[0],[]):null;if(Dt.has(k(o))||EC(I(o)))
return null}return null}function CC(t,o){let e=t.split(`
`);for(let[r,n]of e.entries()){if(!o.isIn(n))continue;let s=e.slice(r,r+2).join(`
`),i=[...s.matchAll(/[\s:=]+/g)].find(a=>o.isIn(s.slice(0,a.index)));if(i)return mt(s.slice(i.index).replace(/^[\s:=]+([-–—]\s+)?/,
""))}return""}function Bg(t,o){if(H(t)){let r=p(t).filter(n=>F(n)&&q(n));if(r.length===1&&(r[0]===t||!tt(t,F)))return{element:r[0]};
if(!Bt(t))return{element:t,text:tt(t,n=>bt(n)||me(n))}}let e=H(t)?t:I(t);return e&&{element:e,text:LC(t,o)}}function RC(t){
return H(t)?me(t)?" ":ie(t)+xo(t,o=>me(o)?" ":_e(o)):$t(t)?t.data:""}function LC(t,o){let e=s=>H(s)&&!Ot(s)&&(!Bt(s)||s!==
t&&P(s)),r=t;for(;$t(r.previousSibling)&&o.includes(r.previousSibling);)r=r.previousSibling;let n="";for(let s=r;s&&!e(s);s=
s.nextSibling){let i=RC(s);if(n.trim()&&/:\s*$/.test(i))break;n+=i}return Ft(n.replace(/\s+/g," ")).replace(/^[\s:=]+/,"")}
function Wg(t,o){let e=l(t),r=s=>o>0?l(s).top-e.bottom:e.top-l(s).bottom,n=s=>(F(s)||s.localName==="td"||nt(s))&&N(s)&&!me(
s)&&r(s)>-OC&&r(s)<wC&&Pt(l(s),e);for(let s=I(t);s;s=I(s)){let i=p(s).filter(n);if(i.length)return{element:i.reduce((a,d)=>r(
d)<r(a)?d:a)}}return null}var NC=3e3,Br=W("button","link"),ki=t=>[...go(t).filter(([o])=>o!=="shown"&&o!=="row").map(([,o])=>o),...["name","id","a\
utocomplete","type"].map(o=>y(t,o))].join(" "),ne=t=>ot().filter(o=>t(o)&&q(o)&&!_t(o)),bo=t=>o=>go(o).some(([e,r])=>e!==
"hint"&&t.test(r.replace(/[^\p{L}\p{N}×]+/gu," ").trim()));function Se(t,...o){for(let e of o){let r=t.filter(e);if(r.length)
return r}return[]}var cl=()=>!0,Ii=t=>U(t,"input")&&/^(text|email|tel|search)$/.test(t.type),Wr=t=>Ii(t)&&(t.type==="sea\
rch"||fo(t)==="searchbox"||!!f(t,"[role=search], search")||xs.test(ki(t))),$g=t=>Wr(t)||pn.test(ki(t)),qe=t=>t.form??f(I(
t),o=>p(o).some(e=>bt(e)&&c(e)))??document.body;function ll(){let t=ne(n=>n.localName==="input"&&n.type==="password"),o=t.
filter(n=>t.filter(s=>qe(s)===qe(n)).length===1),e=n=>y(n,"autocomplete")!=="new-password";return Se(o,n=>e(n)&&p(qe(n)).
filter(Br).some(bo(vr)),e,cl)}var Hg=[t=>y(t,"autocomplete").includes("username"),t=>tp.test(ki(t))];function Ug(){let t=ll(),
o=ne(e=>Ii(e)&&!Wr(e));if(!t.length){let e=n=>bt(n)&&(bo(vr)(n)||bo(ba)(n)),r=o.filter(n=>p(qe(n)).some(e));return Se(r,
...Hg,()=>o.length===1)}return t.flatMap(e=>{let r=p(qe(e)),n=o.filter(s=>r.includes(s)&&r.indexOf(s)<r.indexOf(e));return Se(
n,...Hg,cl).slice(-1)})}function _C(){let t=ll()[0]??Ug()[0];if(!t)return ne(Br).filter(bo(vr));let o=qe(t),e=ne(n=>bt(n)&&
(n.form===o||C(o,n))),r=e.filter(n=>n.type==="submit"&&n.form);return Se(e,n=>r.includes(n)&&bo(vr)(n),bo(vr),bo(ba),n=>r.
length===1&&n===r[0])}function Vg(){let t=Se(ne(Ii),Wr,o=>pn.test(ki(o)));return Se(t,o=>!f(o,"header, nav, aside, foote\
r"),cl)}function kC(){let[t]=Vg();if(!t)return ne(Br).filter(bo(ws));let o=t.form??I(I(t));return ne(e=>Br(e)&&C(o,e)).filter(
bo(zu))}function IC(){let t=ne(s=>bt(s)&&s.type==="submit"&&!!s.form),o=dt()?.form,e=s=>p(qe(s)).filter(Ii).some(Wr),r=s=>p(
qe(s)).some(i=>F(i)&&q(i)),n=o?t.filter(s=>s.form===o):t.filter(s=>r(s)&&!e(s));return Se(n,bo(/^submit$/i),s=>!bo(ga)(s))}
function MC(){let t=Lo().at(-1);if(!t)return[];let o=n=>Br(n)||to(n)&&!p(n).some(P),e=ne(n=>C(t,n)&&o(n)),r=n=>Bn(n)||!et(
n)&&X(n,z.close);return Se(e,bo(bs),r,bo(ga),bo(Os)).slice(0,1)}function PC(t){let o=f(t,e=>ys.test(`${ro(e)} ${y(e,"ari\
a-label")} ${c(e)}`));return!o||c(o).length>=NC?!1:window!==top||!o.matches("html, body, main")}function DC(){let t=[Ju,
Zu,Qu].map(bo),o=ne(e=>Br(e)&&t.some(r=>r(e)));return Se(o.filter(PC),...t)}var Un=new m([["user name field",Ug],["passw\
ord field",ll],["log-in button",_C],["search field",Vg],["search button",kC],["form's submit button",IC],["dialog's clos\
e button",MC],["button that accepts cookies",DC]]),Hr=t=>t.filter(o=>(o==="dialog"?Lo():Un.get(o)?.())?.length);var Mi=class{found=new m;constructor(o,e){this.query=o,this.roots=e}inside(){return this.roots.flatMap(p)}covers(o){return Ut(
this.roots,o)}aimsAt(...o){return o.includes(this.query.aim)}add(o,e,r=[],{line:n,...s}={}){let i=this.found.get(o)??{element:o,
role:e,names:[],lines:[]};i.names.push(...r),n&&i.lines.push(n),this.found.set(o,Object.assign(i,s))}addControl(o,e){this.
add(o,k(o)??"text",e,{control:P(o)||to(o)})}addRegion(o,e,r){this.add(o[0],e,[r],{extent:o,region:!0})}},Ee=(t,o)=>o.map(
e=>[t,e]);var FC=300,BC=vt(()=>{let t=o=>!f(o,"nav, aside, header, footer")&&N(o);return new u([...Dt].filter(o=>ot().some(e=>k(e)===
o&&t(e))))});function fl(t,o,e){if(k(t)==="row")return!0;let r=f(o,wt);return r&&C(r,t)&&c(r).length<2*c(t).length?!1:k(
t)===e||ee(t)||p(t).some(i=>bt(i)&&!C(i,o))&&c(t).length<FC&&At(o)===c(o)?!0:!BC().has(e)||X(t,e)}function WC(t,o,e){if(Dt.
has(e)){let r=qo(o,e)??(t.aimsAt("miss")&&!Zt(o)?o:null);return r&&fl(r,o,e)?r:null}return e==="dialog"?Jt(o):e==="alert"||
e==="status"?f(o,wt):f(o,W(e))??(e==="section"?qo(o,"card"):null)}function HC(t,o){let e=f(t,s=>s===o||!Bt(s))??o,r=!Bt(
t)||P(t)||ie(t),n=c(t).split(`
`).filter(s=>r||s===At(t));return[tt(e,P),...n]}function Pi(t,o,e){let r=(n,s)=>{let i=e==="row"?Bs(n):null,a=i?.[0]??WC(
t,n,e);if(!a||!t.covers(a))return;let d=s??At(n),M=s===null?[d,...HC(n,a)]:[d],D=Dt.has(e)&&k(a)!==e,G=i||e==="row"&&Bd(
a)||zt(a);t.add(G[0],e,Ee("prose",M.filter(Boolean)),{line:d,region:!0,guessed:D,extent:G})};for(let n of Yt(o,t.roots))
r(n,null);for(let n of t.inside())!U(n,"input")||!at(n)||n.type==="password"||o.isIn(n.value)&&!Wr(n)&&N(n)&&r(n,n.value)}var $C=12,UC=4,VC=8,GC=12;function jC(t,o){if(k(o)==="row")return!1;let[e,r]=St(o);return r&&!rt(l(e),l(r))?!0:Yt(t,[o]).
some(n=>t.is(c(n)))}function qC(t,o){let e=V(o).findLast(W("list")),r=f(o,W("table"))??I(e??null)??I(I(o))??I(o)??o,n=K=>!C(
o,K)&&(l(K).top<l(o).top||s(K)),s=K=>K.matches("[role=columnheader], thead *")&&f(K,W("table"))===r,i=K=>p(K).filter(pt=>pt.
matches("th, [role=columnheader], thead td")&&n(pt)&&t.hasWords(c(pt))),[a]=k(r)==="table"?be(r):[];if(a&&Cn(a))return i(
a);let d=i(r);if(d.length||p(r).some(Oe))return d;let M=i(I(I(r))??r),D=M.length?M:Yt(t,[r]).filter(n).filter(Kg).slice(
0,1);if(D.length)return D;let G=KC(t,r);return G.length?G:zC(t,o)}function KC(t,o){let e=V(o,VC).find(i=>Tt(i,-1).filter(
H).some(c)),r=e&&Tt(e,-1).filter(H).find(c);if(!r||Math.abs(l(e).top-l(r).bottom)>GC)return[];let n=p(r).filter(i=>nt(i)&&
N(i));return n.every(i=>rt(l(i),l(n[0])))?Yt(t,[r]).filter(Kg).slice(0,1):[]}function zC(t,o){let e=r=>t.is(c(r))&&jg(Fe(
r),o);return Yt(t,[oc(o)]).filter(e).slice(-1)}var jg=(t,o)=>!!t&&!!o&&l(t).top<l(o).top&&f(t,W("table"))===f(o,W("table"))&&
tc(t,o);function qg(t){let o=Fe(t);if(!o||p(o).some(at))return[];let[e]=St(o).filter(n=>C(n,t)),r=n=>{let[s]=Rt(l(J(n)));
return l(e).left<s&&s<l(e).right&&jg(o,Fe(n))};return!e||mt(c(e))!==c(t)?[]:p(oc(o)).filter(n=>F(n)&&q(n)&&r(n))}var Kg=t=>V(
t,UC).some(o=>[...Tt(o,-1),...Tt(o,1)].some(e=>rt(l(e),l(o))));function zg(t){let[o,...e]=St(t);return e.some(r=>rt(l(r),
l(o)))}function XC(t,o){let e=f(o,s=>zg(I(s)??s)&&Y(I(s)??s).length>1),r=e?St(I(e)??e).filter(s=>s!==e&&c(s)):[],n=s=>Rt(
l(s))[0]>l(t).left&&Rt(l(s))[0]<l(t).right;return k(t)!=="cell"&&r.some(s=>rt(l(s),l(o))&&n(s))}function Xg(t,o){let[e]=o,
r=o.length>1&&Bs(e)?.[1]===o[1];if(!r&&jC(t,e))return[];let n=r?o:zt(e).flatMap(St);return[...new u(zt(e).flatMap(s=>qC(
t,s)))].flatMap(s=>{let i=l(s).left+Math.min(l(s).width/2,$C),a=Gg(i,n,s);for(;a&&XC(a,s);)a=zg(a)?Gg(i,St(a),s):void 0;
return a?[{cell:a,header:s}]:[]})}function Gg(t,o,e){let r=o.filter(d=>l(d).left<=t&&t<l(d).right),n=f(e,W("cell"))??e,s=d=>Math.
abs(l(d).left-l(n).left)+Math.abs(l(d).right-l(n).right),i=n.getAttribute("aria-colindex");return i&&o.find(d=>d.getAttribute(
"aria-colindex")===i)||r.sort((d,M)=>s(d)-s(M))[0]}function Yg(t){let o=Fe(t),e=o?St(o):[],r=e.find(a=>ft(c(a)));if(!o||!r||c(r)!==c(t)||!C(r,t))return[];let[n,s]=p(o).filter(
a=>F(a)&&!jt(a)&&q(a)),i=e.slice(e.indexOf(r)+1).find(a=>n&&C(a,n));return i&&!s&&c(i)===c(n)?[n]:[]}function Jg(t,o){let[
e,r,n]=[To(t),l(t),l(J(o))],s=f(t,K=>C(K,o)),i=K=>e.some(pt=>C(pt,K));if(!s||!i(s)||!rt(r,n))return e;let a=w(s).direction===
"rtl",d=(K,pt)=>a?K.left>=pt.right:K.right<=pt.left;if(d(n,r))return[];let M=K=>nt(K)&&N(K)&&d(l(K),n),D=Tt(s,1).filter(
H).filter(i),G=D.findIndex(K=>p(K).some(M));return[s,...G<0?D:D.slice(0,G)]}var YC=120,JC=4;function Zg(t,o){for(let e of t.inside())eR(t,o,e);for(let e of Yt(o,t.roots))nR(t,o,e)}var Qg=t=>t.hasAttribute(
"aria-label")||t.hasAttribute("title")||t.hasAttribute("aria-labelledby");function ZC(t,o){let e=k(t);return e==="option"&&
t.localName==="option"?o.aim==="option"||o.role==="option":Re.has(e)||e==="image"||t.localName==="output"||Qg(t)}var QC=t=>!F(
t)&&!Qg(t)&&!t.firstElementChild&&!eo(t)&&!Ne().has(t)&&t.localName!=="input"&&!t.labels?.length&&/\p{L}{2}/u.test(t.textContent);
function tR(t,o){let e=bt(t)&&y(t,"aria-labelledby")?f(t,"[aria-level]"):null,r=e&&Ie(e);return!!r&&!C(t,r)&&o.is(tt(r,P))}
function oR(t,o){return(t.query.role==="icon"||!/[\p{L}\p{N}]{2}/u.test(t.query.name??""))&&t.aimsAt("click","point")&&P(
o)?Hh(o):[]}function eR(t,o,e){if(t.query.role==="image"&&e.localName==="svg"&&rR(t,o,e),!ZC(e,t.query)||QC(e)&&!o.hasWords(
e.textContent))return;let r=P(e);if(!t.query.role&&tR(e,o))return;let n=[...go(e),...oR(t,e)].filter(([s,i])=>o.hasWords(
i)&&(s!=="text"||r));!n.length||!q(e)||yr(e)||(r||k(e)==="image"||!f(e,P))&&t.addControl(e,n)}function rR(t,o,e){let r=te(
e).filter(([n,s])=>n!=="text"&&o.hasWords(s));r.length&&q(e)&&t.add(e,"image",r)}function nR(t,o,e){let r=t.aimsAt("clic\
k","point")?qf(e):null;if(r){t.add(r,"text",[["line",At(e)]],{control:!!Ao(r)});return}t.aimsAt("upload")&&aR(t,e),cR(t,
o,e),iR(t,o,e);let n=uR(e);if(n&&t.covers(n)&&pR(t,e,n),n&&t.found.has(n)&&!lR(e,t.query.role))return;let s=fR(e,t.query.
role);hR(t,e,s),!n&&!s&&gR(t,o,e),!(n&&P(n)||!t.aimsAt("type"))&&(o.is(c(e))?SR(t,e):sR(t,o,e))}function sR(t,o,e){let r=/^.+?(?=[.?:]\s)/.
exec(c(e))?.[0];if(!r||!o.is(r))return;let[n,s]=p(e).filter(i=>at(i)&&q(i));n&&!s&&!qt(n).some(c)&&t.addControl(n,[["nea\
rby",r]])}function iR(t,o,e){if(!t.aimsAt("anchor"))return;let r=tt(e,P);r!==c(e)&&!P(e)&&o.is(r)&&t.add(e,"text",[["pro\
se",r]],{line:At(e)})}function aR(t,o){for(let e of V(o,JC)){let[r,n]=p(e).filter(a=>a.matches("input[type=file]"));if(n)
return;if(!r)continue;let s=rt(l(r),l(o))&&Pt(l(r),l(o))&&!N(r),i=b(e).borderTopStyle==="dashed"&&!Ao(o);(s||i)&&t.addControl(
r,Ee("line",[At(o),c(o)]))}}function cR(t,o,e){if(!(!t.aimsAt("type","set","choose","toggle")||!o.is(c(e))))for(let r of[
...qg(e),...Yg(e)])t.covers(r)&&!qt(r).some(c)&&t.addControl(r,[["row",c(e)]])}var lR=(t,o)=>o==="cell"||o==="alert"||o===
"status"||!!f(t,ht);function fR(t,o){return o==="cell"?f(t,W("cell")):f(t,o==="alert"||o==="status"?wt:ht)}function uR(t){
let o=Ao(t);return!o||P(o)?o:f(t,e=>{let r=I(e);return e===o||!r||k(r)==="list"||c(r)!==c(e)&&ie(e)})}function pR(t,o,e){
let r=At(o);if(F(e)&&!jt(e))t.add(o,"text",[["prose",c(o)]],{line:r});else{let n=c(e).includes(r)?r:c(e),s=n.includes(`
`)&&c(e).startsWith(n)?[mt(n)]:[];t.aimsAt("click")&&dR(o,e)&&s.push(c(o));let i=t.aimsAt("choose","set")&&wn(e);t.add(e,
i?"dropdown":k(e)??"text",Ee("line",[n,...s]),{line:r,control:!0})}}var dR=(t,o)=>o.matches("summary, [aria-expanded]")&&
!wn(o)&&c(o).startsWith(c(t));function mR(t,o,e){return o?o===f(t,ht)?"heading":wt(o)??k(o)??"text":e==="heading"&&si(t)?
"heading":"text"}function hR(t,o,e){let r=e??o,n=Ee("prose",[c(r),tt(r,Wt)]);t.add(r,mR(o,e,t.query.role),n,{line:At(o)})}
function gR(t,o,e){let r=c(e).replace(/\(\w+\)/,"");if(!o.is(r))return;let n=f(e,"label")?.control;if(n&&q(n)&&!t.aimsAt(
"choose"))return;let s=wR(t,e);if(s)t.add(s,"dropdown",[["nearby",c(e)]],{control:!0,guessed:!0});else if(t.aimsAt("cont\
ent")){let i=Fr(e,o,"next to");if(!i)return;t.add(i.element,k(i.element)??"text",[["nearby",c(e)]],{text:i.text})}else t.
aimsAt("choose","toggle","set","upload","state")&&xR(t,e)}function bR(t){return f(t,OR)?!1:P(t)?q(t):N(t)&&(to(t)||or(t))}
var OR=t=>t.matches("a[href]:not([role], [aria-haspopup], [aria-expanded])")&&/^(?!#|javascript:)./i.test(y(t,"href"));function tb(t){
let o=r=>l(J(r)).bottom<=l(t).top,e=To(t).flatMap(p).find(r=>!C(r,t)&&bR(r)&&!o(r));return e&&l(J(e)).top-l(t).top<=YC?e:
null}function wR(t,o){let e=t.query.role==="dropdown";if(!e&&!t.aimsAt("content","set"))return null;let r=(e||f(o,"label"))&&
tb(o);return r&&ir(r)?r:null}function xR(t,o){let e=tb(o);if(!e)return;let r=P(e)&&c(e)&&!e.matches("[aria-haspopup], [a\
ria-expanded]");if(t.aimsAt("state")&&r&&oe(e)===null)return;let n=["nearby",c(o)];if(yp(e)&&t.aimsAt("choose","set")){let s=Jg(
o,e);s.length&&t.addRegion(s,"dropdown",n)}else F(e)||t.add(e,yR(e,t.query.aim),[n],{control:!0,guessed:!0})}function yR(t,o){
return o==="toggle"&&oe(t)!==null?"switch":o==="choose"?"dropdown":"button"}function SR(t,o){if(!Zt(o)&&!f(o,ht))return;
let[e,r]=To(o).flatMap(p).filter(n=>at(n)&&q(n));!e||r||t.found.has(e)||!qt(e).some(c)&&!y(e,"placeholder")&&t.addControl(
e,[["hint",c(o)]])}var ER=3,ul=({effect:t,playState:o})=>o==="running"&&t?.getComputedTiming().endTime===1/0,TR=t=>t.getKeyframes().some(o=>o.
rotate??/rotate/.test(`${o.transform}`));function vR(t){return[...m.groupBy(t,({target:e,pseudoElement:r})=>r?e:e?.parentElement)].
flatMap(([e,r])=>r.length>=ER?[e]:[])}var ob=vt(()=>{let t=document.getAnimations().filter(ul).map(({effect:r})=>r),o=it(
document,"animateTransform[type=rotate][repeatCount=indefinite]"),e=[...t.filter(TR).map(({target:r})=>r),...vR(t),...o].
filter(H);return new u(e.map(r=>f(r,"svg")??r).filter(r=>!c(r)))}),eb=t=>X(t,z.spinner)||t.matches("[role=progressbar]:n\
ot([aria-valuenow])");var AR=.45,CR=.7,RR=.6,pl=60,LR=200,sb=t=>t==="header"||t==="footer"||t==="sidebar",NR=t=>/^(fixed|sticky)$/.test(b(t).position);
function ib(t){let{width:o,height:e}=l(t);return e>o&&o<AR*document.documentElement.clientWidth}function ab(t,o){let{top:e,
bottom:r,left:n,right:s,width:i,height:a}=l(t),{clientWidth:d,clientHeight:M,scrollHeight:D,scrollTop:G}=document.documentElement;
if(o==="sidebar"){let Oo=Math.min(Math.abs(n),Math.abs(d-s));return ib(t)&&a>CR*M&&Oo<pl}if(a>LR||i<RR*d)return!1;let[K,
pt]=f(t,NR)?[0,M]:[-G,D-G];return Math.abs(o==="header"?e-K:pt-r)<pl}var rb=(t,o)=>new RegExp(`(^|\\s)((${ql})-)?${o}(\\s\
|$)`).test(ro(t));function nb(t,o){let e=o!=="footer"&&t.matches("nav, [role=navigation]");return o==="sidebar"?(e||X(t,
z.sidebar))&&ib(t):!e&&!X(t,o==="header"?z.topBar:z.bottomBar)?!1:ab(t,o)&&!Jt(t)&&!p(t).some(W(o))}function cb(t,o){if(!sb(
o)||wt(t))return!1;let e=r=>k(r)===o||rb(r,o)||nb(r,o);return rb(t,o)||nb(t,o)&&!f(I(t),e)}function lb(t){if(!sb(t))return[];
let o=r=>vo(r)||/^[1-9]/.test(b(r)[l(r).left>pl?"borderLeftWidth":"borderRightWidth"]),e=r=>ab(r,t)&&N(r)&&o(r)&&!Jt(r);
return Rn(ot().filter(r=>!k(r)&&e(r)&&!f(r,wt)&&p(r).some(ct)))}var _R=W("list","table"),kR=W("list","table","form");function fb(t,o){if(Dt.has(o)){let e=o==="row"&&t.query.within?Nd(t.
roots):null;for(let r of e??lc(t.roots,o).map(zt))t.add(r[0],o,[],{extent:r})}else if(o==="dialog"){let e=t.inside();for(let r of Lo())
e.includes(r)&&t.add(r,o)}else if(o==="alert"||o==="status"||o==="text")PR(t,o);else{o==="dropdown"&&MR(t);for(let e of t.
inside())t.found.has(e)||HR(t,e,o);IR(t,o)}}function IR(t,o){if(!(t.found.size||t.query.within))for(let e of lb(o))t.add(
e,o,[],{guessed:!0})}function MR(t){let o=t.inside().filter(e=>wn(e)&&q(e));for(let e of o)t.add(e,"dropdown",[],{control:!0,
guessed:!0})}function PR(t,o){for(let n of t.inside()){let s=wt(n);!s||!N(n)||!(c(n)||t.aimsAt("content"))||t.add(n,s,[],
{guessed:k(n)!==s||!c(n)})}let[e,r]=t.roots;o==="text"&&!t.found.size&&!r&&e!==document.documentElement&&t.add(e,"text")}
function DR(t,o){if(q(o)||_R(o)&&!Ot(o))return!0;let e=I(o);return t.aimsAt("upload")&&o.type==="file"&&!!e&&N(e)}function FR(t){
let o=J(t);if(o===t||c(o))return!1;let e=p(o).filter(N),r=e.filter(n=>n.localName==="svg");return r.length>0&&r.every(n=>/^rgba\(.*, 0\)$/.
test(b(n).color))&&!e.some(vo)}function BR(t){if(FR(t))return!0;if(b(t).opacity!=="0")return!1;let o=p(I(t)??t).slice(1).
filter(e=>e!==t);return o.length>0&&!o.some(N)}function WR(t,o,e){let r=k(o)??(o.localName==="svg"&&t.aimsAt("miss")?"im\
age":null);if(e==="editor"&&r==="field"&&o.localName==="textarea")return e;let n=Re.has(e)&&Re.has(r)&&o.localName!=="op\
tion";return r===e||n?r:(!r||r==="menu"||e==="sidebar")&&cb(o,e)?e:null}function HR(t,o,e){let r=WR(t,o,e);if(!r||!DR(t,
o)||yr(o))return;let n=kR(o)&&!!f(I(o),"nav, aside, header, footer, [role=navigation]"),s=W("header","footer")(o)&&!!f(o,
"article, section")&&!t.query.within,i=r==="button"&&Rg(o),a=r!==k(o)||n||s||i||BR(o);if(k(o)==="table"){let d=be(o);t.add(
d[0],r,[],{extent:d,guessed:a||$R(o)})}else t.add(o,r,[],{control:P(o),guessed:a})}function $R(t){let o=t.localName==="t\
able"?[]:p(t).filter(W("row"));return o.length>0&&o.every(e=>ge(e).length===1)}function ub(t,o){if(!/^[a-z]+( [a-z]+)?$/i.
test(o))return;let e=op.test(o),r=e?z.spinner:o.toLowerCase().replace(" ","-");for(let n of t.inside())(e&&(fo(n)==="pro\
gressbar"||n.matches(Ht.spinner)||ob().has(n))||X(n,r))&&N(n)&&t.add(n,t.query.role??"image",[["aria",o]])}function UR(t,o){let e=c(t).split(`
`).map(so).filter(Boolean);return so(o)?e.some(r=>so(o).includes(r)):!e.length}function pb(t,o,e){let{role:r}=t.query;if(!Re.
has(r)&&r!=="heading"&&!(r===null&&t.aimsAt("click","point")))return;let n=[...t.found.values()],s=e.match(/\p{S}/gu)??[],
i=([,a])=>o.is(a)&&s.every(d=>a.includes(d));if(!n.some(({control:a,names:d})=>a&&d.some(i)))for(let a of t.inside()){if(!(r?
k(a)===r:P(a))||F(a)||!UR(a,e)||!q(a))continue;let M=Hu(a);o.is(M)&&t.addControl(a,[["title",M]])}}var VR=W("table","list","row","item","card"),db=t=>t==="dialog"?Qo:W(t);function mb(t,o,e){let r=db(e);for(let n of t.inside()){
let s=hb(n).find(a=>a&&o.hasWords(a));if(!s||Ot(n)||P(n)&&!n.matches("[role=listbox]"))continue;let i=k(n)==="table"?be(
n):[n];t.addRegion(i,r(n)?e:"section",["aria",s])}for(let n of Yt(o,t.roots))t.aimsAt("drop")&&!t.query.role&&GR(n)||ZR(
t,n,e)}function GR(t){let o=f(t,"li, [role=listitem], [draggable=true]");return!!o&&c(o)===c(t)&&!f(t,ht)}var hb=t=>[...ko(
t),y(t,"aria-label"),t.localName==="iframe"?y(t,"title")||y(t,"name"):""];function jR(t){let o=f(t,r=>ht(r)||r.matches("\
legend, caption, summary"))??t;return f(t,r=>P(r)||ir(r))&&o===t&&!ii(t)?null:o}var qR=(t,o)=>!!f(t,"td, th, [role=colum\
nheader]")||o.length===1&&c(o[0])===c(t);function KR(t,o,e){if(e==="section")return{extent:o,role:e};let r=db(e),n=Rn(o.
flatMap(p).filter(a=>r(a)&&!Ot(a))),s=e==="table"&&n.length?be(n[0]):n.slice(0,1);if(n.length&&n.every(a=>s.includes(a)))
return{extent:s,role:e};let i=e==="form"&&!n.length&&f(t,r);return{extent:o,role:i?e:"section"}}function gb(t){let[o,e]=[
t.closest("th, td"),t.closest("table")];return o&&e?.rows[0].cells.length===1&&e.rows[0].cells[0]===o&&e.rows.length>1&&
(o.matches("th, [colspan]")||Zt(t))?e:null}var zR=(t,o)=>!!gb(t)||Zt(o)>0&&!f(t,"td, th, li, [role=columnheader]");function XR(t,o){
if(f(o,wt))return!0;let e=tt(o,r=>Wt(r)||P(r)).replace(/\([^)]*\)/,"");return t.aimsAt("see")&&!kt(t.query.name??"").is(
e)}function YR(t){let[o,e]=Y(t).filter(n=>c(n)&&!P(n)),r=!!e&&rt(l(o),l(e))&&!nt(t);return VR(t)||r||Fo(t).filter(c).length>
1}function JR(t,o,e,r){let n=e.flatMap(p).filter(s=>!C(r,s)&&(!C(s,r)||k(s)===o)&&!Ot(s));return o==="form"?n.some(s=>F(
s)||k(s)===o):o!=="table"&&o!=="list"?!0:n.some(YR)||t.aimsAt("miss")&&n.filter(nt).length>1}function ZR(t,o,e){let r=jR(
o),n=e==="dialog"?Jt(o):null;if(!r||e==="dialog"&&!n)return;let s=n??gb(o),i=s?[s]:To(r),a=zR(o,r)?"label":"nearby";if(a===
"nearby"&&!n&&(qR(o,i)||XR(t,r)))return;let d=KR(o,i,e);if(!(t.aimsAt("see","miss")&&!JR(t,e,i,r)))for(let M of QR(r,o))
t.addRegion(d.extent,d.role,[a,M])}function QR(t,o){let e=tt(t,n=>Wt(n)||P(n)),r=ii(o)&&ie(o)&&c(t).startsWith(c(o));return new u(
[c(t),e,...r?[c(o)]:[]])}function bb(t,o,e){let[r]=t.roots,n=Xg(o,t.roots);for(let{cell:s,header:i}of n)t.add(s,e,Ee("la\
bel",[c(i),tt(i,Wt)]));if(!(n.length||k(r)==="row"))for(let s of Yt(o,t.roots)){if(!o.is(c(s))&&!c(s).includes(":"))continue;
let i=Fr(s,o,"next to");!i||!t.covers(i.element)||t.add(i.element,e,[["label",c(s).split(":")[0]]],{text:i.text})}}function Ob(t,o){
for(let e of t.inside()){if(!e.matches("fieldset, [role=radiogroup], [role=group]")||!e.querySelector("[type=radio], [ro\
le=radio], [aria-pressed]"))continue;let r=e.querySelector("legend")?.textContent??"",n=[...hb(e),r].filter(s=>s&&o.hasWords(
s));n.length&&N(e)&&t.add(e,"dropdown",Ee("label",n),{region:!0})}}var wb=po("section","form","table","list","menu","dialog","frame","sidebar","header","footer"),tL=/^((expand|collapse) )?(arrow|caret|chevron|triangle|expander|expand|collapse|plus)$/i;
function xb(t,o){let{name:e,role:r,containing:n}=t.query,s=oL(t);if(s)for(let i of s)t.add(i,k(i)??"text",[],{control:!0});else
r==="page"?t.add(document.body,r,[],{region:!0}):o&&e===null&&(r==="text"||r==="cell")?eL(t,o,r):n!==null?Pi(t,kt(n),r):
e===null?fb(t,r):(sL(t,e),tL.test(e)&&t.aimsAt("click","point")&&rL(t,e,o))}function oL(t){let{css:o,test_id:e,role:r}=t.
query;if(o){let a=d=>q(d)||t.aimsAt("upload")&&d.type==="file";return t.inside().filter(d=>d.matches(o)&&a(d))}if(e)return t.
inside().filter(a=>xr.some(d=>a.getAttribute(d)===e)&&q(a));let n=r&&Un.get(r),s=a=>r==="password field"||r==="log-in bu\
tton"||!t.aimsAt("miss")||Pg(a)&&!no(a),i=r==="button that accepts cookies"&&t.aimsAt("miss")?Mg():null;return i&&q(i)&&
!no(i)?[i]:n?n().filter(a=>t.covers(a)&&s(a)):null}function eL(t,o,e){let{anchor_name:r,relation:n}=t.query,s=Fr(o,kt(r??
c(o)),n);s&&t.add(s.element,e,[],{text:s.text,placed:!0})}function rL(t,o,e){let r=e??(t.query.within?t.roots[0]:null),n=r&&
ia(r);n&&t.add(n,"button",[["hint",o]],{control:!0,placed:!0})}function nL(t){let{role:o}=t.query;return wb.has(o)?o:o===
"column"||!o&&t.aimsAt("scope","drop")?"section":null}function sL(t,o){let{role:e,within:r}=t.query,n=kt(o);if(e&&Dt.has(
e)){Pi(t,n,e);return}r&&(e==="column"||e==="cell")&&bb(t,n,e);let s=e==="column"&&!!r&&t.roots.some(i=>Dt.has(k(i)));!t.
found.size&&!s&&iL(t,n,o)}function iL(t,o,e){let{role:r,quoted:n}=t.query,s=nL(t);s&&mb(t,o,s),!r&&t.aimsAt("scope")?Pi(
t,o,"item"):(!wb.has(r)||t.aimsAt("click","expand","choose","point"))&&Zg(t,o),pb(t,o,e),t.aimsAt("miss")&&!n&&ub(t,e),t.
aimsAt("choose","set","content")&&Ob(t,o)}function dl(t){let o=yo(t.within),e=Q(t.anchor);if(!o||t.anchor&&!e)return null;let r=new Mi(t,o);xb(r,e),r.found.size||
rs();let n=r.aimsAt("see","miss")&&((t.name??t.containing)!==null||Dt.has(t.role)),s=[...r.found.values()].filter(a=>!(n&&
pL(a))).filter(a=>!(t.aim==="see"&&lL(a))).filter(a=>!uL(r,a)),i=Ci(r.aimsAt("miss")?s:dL(s));return i.flatMap(a=>{let d=e&&
!a.placed?xi(e,a.element,t.relation):[0,0];return d?[{...mL(r,a,i.length),distance:d}]:[]})}function lL({element:t,role:o,
control:e,lines:r}){if(o==="image"&&td(t))return!0;let n=J(t);return Dt.has(o)&&lt(n)&&fL(n)?!0:(o==="image"||!!e&&(!r.length||
P(t)))&&vn(n)}var fL=t=>vn(t)&&!!f(Ho(t),o=>I(o)===I(t)),uL=(t,{element:o,control:e})=>!!e&&t.aimsAt("click")&&t.roots.length===
1&&Fg(o,t.roots[0]),pL=({element:t,extent:o})=>(o??[J(t)]).every(no);function dL(t){let o=t.map(({element:r})=>r).filter(
F),e=new u(o.map(r=>y(r,"aria-controls")));return t.filter(({element:r})=>!(r.id&&e.has(r.id)))}function mL(t,o,e){let{element:r,
role:n,names:s,lines:i,text:a,control:d,region:M,guessed:D}=o,G=ls(o.extent??[r]),K=f(I(r),pt=>t.found.has(pt));return{ref:G,
role:n,names:s,lines:i,text:a,control:d,region:M,guessed:D,around:K&&Z(K),parent:e>1&&t.aimsAt("scope")?Z(I(r)??r):null,
drawn_as_asked:e>1&&!!d&&Lg(r,t.query.role),does:e>1?xL(r):null,focused:dt()===r,typable:at(r),upload:r.type==="file",expands:t.
aimsAt("expand")&&!!is(r),wordless:!c(r)&&!de(r),...t.aimsAt("see","miss")?gL(t,o):OL(t,o,e),...t.aimsAt("see","miss","s\
cope","anchor")?{}:wL(o,G,e),...hL(t,r)}}function hL(t,o){let e={undrawn_columns:t.aimsAt("content")&&!!hi(o)},n=(t.query.
anchor?[]:mi(t.roots)).find(({list:s})=>s!==o&&C(s,o));return n?{...e,undrawn:!0,undrawn_above:n.above,undrawn_below:n.below}:
e}function gL({query:t},{element:o,extent:e,role:r,lines:n}){return n.length?{painted:t.aim==="see"?De(e??[o]):null}:t.name!==
null||!Dt.has(r)?{}:{placeholder:(e??[o]).every(Us),undrawn:Gd(o)}}function bL(t){let o=k(t)==="dropdown"?Qt(t,y(t,"aria\
-controls")):null;return!!o&&N(o)&&!_t(o)}var OL=(t,{element:o,control:e},r)=>({behind:_t(J(o))&&!(t.aimsAt("choose","se\
t")&&bL(o)),uninvited:r>1&&!sl&&!!So(),label:e&&r<=50?et(o):""});function wL({element:t,control:o},e,r){let n=_i(t);return r===
1||r<=3&&o?{dialog:n,inspection:_r(e),clear:!!Tr(t)}:{dialog:n}}function xL(t){return t.onclick?null:t.localName==="a"&&
/^(?!#$|#!$|javascript:)./i.test(y(t,"href"))?`link ${Qr(t)}`:!t.form||t.type!=="submit"||!y(t,"name")||f(t,"tr, li")?null:
`submit ${Z(t.form)} ${t.name}=${t.value} ${y(t,"formaction")}`}var Sb=3,Eb=5,ml=W("field","editor","dropdown"),br=t=>t.form??f(t,"form, [role=form], [role=search]");function Tb(t,o,e){
let r=i=>P(i)&&i.localName!=="option"&&!C(t,i)&&q(i)&&(o||!je(i)),n=p(e),s=n.indexOf(t);return[n.slice(Math.max(0,s-300),
s).filter(r),n.slice(s+1,s+300).filter(r)]}var vb=t=>t===document.body||t.matches("main, header, footer")||Qo(t);function yL(t){
let o=br(t);return C(o,t)?o:f(I(t),e=>vb(e)||Tb(t,null,e).flat().length>=Sb)}function Vn(t,o){let e=o??yL(t),[r,n]=e?Tb(
t,o,e):[[],[]],s=Math.min(r.length,Math.max(8/2,8-n.length));return{nearest:[...r.slice(r.length-s),...n.slice(0,8-s)],before:s,
all:r.length+n.length}}var Ab=(t,o)=>p(t).some(e=>ml(e)&&!C(o,e)&&q(e));function Fi(t){if(!ml(t)||br(t))return"";for(let o of V(
I(t),Eb)){if(Ab(o,t))break;let e=Ko(o),r=!!f(e,"label"),n=ko(o)[0]||y(o,"aria-label")||e&&!r&&c(e);if(n)return mt(n)}return""}
function Cb(t,o){let e=f(I(o[0]??t),r=>o.every(n=>C(r,n))&&(o.length>=Sb||vb(r)||r.localName==="form"));return V(e).filter(
r=>!C(r,t)).length}function Rb(t,o){let{nearest:e,before:r,all:n}=Vn(t,o),s=f(t,i=>e.some(a=>C(i,a)));return{before:r,outlying:n===
8,alone:ml(t)&&!!s&&!Ab(s,t)}}function Lb(t){let o=[...V(t,Eb)].flatMap(e=>Tt(e,-1));return mt(o.map(ke).find(ft)??"")}function Nb(t){if(Pr(t))return"";if(!Bo(t).length)return ct(t)?et(t).replace(/\s+/g," "):"";let o=t.querySelector("legen\
d"),e=o?c(o):et(t);return e.includes(`
`)?"":e.replace(/\s+/g," ")}function Mb(t,o){let e=Bo(t).length?"dropdown":k(t)??"text";if(!o)return{role:e,name:Nb(t),marks:co(
t)};let r=Ri(Nb(t),Dr(o)),n=oe(t)!==null&&Dr(o).includes(r);return{role:e,name:n?"":r,marks:Ig(co(t),o,r)}}function SL(t,o){
let e=o.nextElementSibling??o.previousElementSibling;return!e||!p(e).some(r=>k(r)==="link"&&c(r)===c(t))}function EL(t,o){
return t.map(e=>{let r=Mb(e,o);return o&&r.role==="link"&&SL(e,o)?{role:"link",marks:r.marks}:r})}function _b(t,o){if(t===
"href")return o?.replace(/[^/]*\d[^/]*/g,"*");let e=o?.replace(/\d{3,}/g,"*");return e&&t!=="value"?Nn(e):e}function kb(t,o){
let e=n=>n.localName!=="option"&&q(n)&&!C(t,n)&&!C($o(n),t),r={};for(let[n,s]of Object.entries(co(t))){let i=n==="testid"?
xr:[n],a=[];for(let d of o.flatMap(p)){if(a.length>3)break;i.some(M=>d.hasAttribute(M))&&_b(n,co(d)[n])===_b(n,s)&&e(d)&&
a.push(d)}a.length&&(r[n]=a)}return r}function TL(t,o=[]){return o.length<=3&&o.every(r=>r.href===t.href&&et(r))?o.map(r=>({
role:"link",name:et(r)})):[]}function hl(t){let o=br(t),e=r=>r!==t&&P(r)&&Be(r)===Be(t)&&q(r);return!!o&&P(t)&&!p(o).some(
e)}function vL(t,o){if(!P(t)||!et(t))return!1;let e=kt(et(t));return o.flatMap(p).some(r=>r!==t&&k(r)===k(t)&&!q(r)&&e.is(
et(r)))}function AL(t){let o=br(t);if(!o)return null;let e=co(o);return e.testid??e.id??e.name??""}function gl(t,o,e){let r=je(
t),n=e&&Ut(o,t)?o[0]:r,s=kb(t,o),i=TL(t,s.href),a=Mb(t,n),{nearest:d}=Vn(t,n),M=()=>o[0]===document.documentElement?s:kb(
t,[document.documentElement]),D=!e&&(!n||a.marks.id===t.id)&&Object.keys(a.marks).length>0;return{...a,kind:Be(t),shared:Object.
keys(s).filter(G=>G!=="href"||!i.length),unique:D&&!Object.keys(M()).length,plain:!ct(t),in_row:!e&&!!r,form:AL(t),only:hl(
t),dialog:_i(t),twinned:vL(t,o),tabbed:!!document.querySelector("[role=tab]"),beside:[...EL(d,n),...i],tipped:!!Pr(t),apart:Cb(
t,d),box:n?"":Fi(t)}}function Pb([t,o]){let e=Q(t);if(!e)return null;let r=p(e).filter(s=>c(s)===(o??c(e))),n=r.find(s=>Object.
keys(co(s)).length&&c(s));return n&&n!==e?Z(n):r[0]===e?t:null}function Db({refs:t,within:o,is_row:e}){let r=io(o)??[document.
documentElement];return t.map(n=>{let s=io(n);return s&&gl(s.find(i=>Bo(i).length)??s[0],r,e)})}var LL=t=>(P(t)||nt(t))&&!no(t);function NL(t){if(P(t)&&t.localName!=="option"&&q(t))return go(t).filter(([n])=>n!=="sho\
wn").map(([,n])=>[n,k(t)??"text"]);if(!nt(t)||!N(t))return[];let o=f(t,P);return o&&c(o)===c(t)?[]:(t.firstElementChild?
[At(t),tt(t,()=>!0)]:[At(t)]).map(r=>[r,ht(t)?"heading":"text"])}function Fb(t){let o=(io(t)?.flatMap(p)??ot()).slice(0,
2e4),e=new m;for(let r of o){if(e.size>=3e3)break;for(let n of LL(r)?NL(r):[])e.set(n.join(),n)}return[...e.values()].filter(
([r])=>r&&r.length<2e3)}var $b=po("button","link","tab","menu item","option"),Ub=po("field","editor","dropdown","slider","checkbox","radio","swi\
tch"),_L=po("table","list","form","menu","section","sidebar","header","footer","frame"),kL=/…|\.\.\./,IL=4,ML=60,Bb=t=>t.
matches("input, textarea")&&at(t)&&t.type!=="password"&&!$g(t)?t.value||y(t,"placeholder"):"",bl=(t,o)=>!f(t,wt)&&o.is(c(
t).replace(/\([^)]*\)|\d+$/,""));function PL(t,o){if(!bl(t,o))return!1;let e=V(t,IL).map(s=>p(s).filter(i=>F(i)&&q(i))),
[r,n]=e.find(s=>s.length)??[];return!!r&&!n&&!qt(r).some(c)&&!r.hasAttribute("aria-label")}function DL(t,o,e){let r=W(e);
if(f(t,wt))return!1;if(f(t,r)&&(bl(t,o)||Zt(t)||e!=="section"))return!0;if(!bl(t,o)&&!Zt(t))return!1;let n=i=>{let a=l(i).
top-l(t).bottom;return a>-l(t).height&&a<ML&&Pt(l(t),l(i))},s=To(t);return ot().some(i=>r(i)&&N(i)&&(Ut(s,i)||n(i)))}function Wb(t,o,e){
if(!e)return!0;if($b.has(e))return!!Ao(t)&&!F(Ao(t));if(Ub.has(e))return PL(t,o);if(_L.has(e))return DL(t,o,e);if(e==="d\
ialog")return!!Jt(t);if(e==="heading")return!!Zt(t)||!!f(t,W("heading"));if(e==="cell"||e==="column")return!!f(t,W("cell"));
if(!Dt.has(e))return e==="text"||e==="alert"||e==="status";let r=qo(t,e);return!!r&&fl(r,t,e)}function FL(t,o){return o===
"button"&&t.matches("input[type=file]")||o==="image"&&t.localName==="svg"?!0:($b.has(o)||Ub.has(o)||o==="heading"||o==="\
image")&&k(t)===o}function Hb(t){if(t.matches(":user-invalid:focus"))return String(Reflect.get(t,"validationMessage"));let o=y(
t,"title");return o&&kL.test(c(t))?o:""}function Vb({words:t,role:o,within:e}){rs();let r=yo(e)??[],n=[...new u(r.flatMap(
K=>k(K)==="row"?Wd(K):K))],[s,i]=[kt(t),n.flatMap(p)],a=i.filter(K=>s.isIn(Bb(K))&&!Ot(K)),d=[...Yt(s,n),...o?[]:a].filter(
K=>Wb(K,s,o)).map(K=>f(K,pt=>!Bt(pt)||n.includes(pt))??K),M=i.filter(K=>FL(K,o)&&q(K)&&!no(J(K))),D=[...new u(d)].slice(
0,40).flatMap(K=>{let pt=_u(K,Bb),Oo=pt.split(`
`).filter(s.isIn);return Oo.length?Oo:[pt]}),G=i.filter(K=>s.isIn(Hb(K))&&N(K)&&Wb(K,s,o));return[...D,...G.map(Hb),...M.
flatMap($u).filter(s.isIn)]}var jn=Date,Gb=Date.now,Ke=null;function Gn(){if(!Ke?.start)return Gb()+(Ke?.ahead??0);let t=Ke.since===null?0:Gb()-Ke.since;
return Math.round(jn.parse(Ke.start)+t+Ke.ahead)}function BL(){ut(jn,"now",Gn),window.Date=jn.prototype.constructor=new v(
jn,{construct:(o,e,r)=>Reflect.construct(o,e.length?e:[Gn()],r),apply:()=>String(new jn(Gn()))});let t=Intl.DateTimeFormat.
prototype;zd(t,"format",o=>e=>o(e??Gn())),ut(t,"formatToParts",(o,e)=>(e[0]??=Gn(),o()))}function jb([t,o]){return Ke||BL(),
Ke=t,o&&ah(o),!0}var Kb=new h,Bi=t=>(t&&Kb.get(t))??0;function qb(t){t&&Kb.set(t,Bi(t)+1)}function zb(){let t=["insertRule","deleteRule",
"addRule","removeRule","replace","replaceSync"];for(let o of t)ut(CSSStyleSheet.prototype,o,(e,r,n)=>{let s=e();return qb(
n),s});for(let o of["insertRule","deleteRule"])ut(window.CSSGroupingRule?.prototype,o,(e,r,n)=>{let s=e();return qb(n.parentStyleSheet),
s})}function Ol(t){try{return[...t.cssRules].map(o=>o.cssText).join(`
`)}catch{return null}}function Xb(t,o){let e=/^https?:/.test(o.href??""),r=Bi(o)||o.href&&!e?Ol(o):null;return r!==null?
[r,e?o.href??"":""]:[e?`@import url("${o.href}");`:t.textContent??"",""]}var WL=9,HL=new m([["http://www.w3.org/2000/svg","svg:"],["http://www.w3.org/1998/Math/MathML","math:"]]),$L=new u(["scr\
ipt","noscript","template","meta","base","link","style","source","track","param"]),UL=new u(["iframe","frame","canvas","\
video","audio","object","embed","textarea"]),VL=/^(on.+|src(set|doc)?|(form)?action|ping|nonce|integrity|data|cite|poster|background|(xlink:)?href)$/,
GL=/^(class|id|style|for|part|slot|title|alt|placeholder|label|aria-.+)$/,Yb=/token|secret|csrf|xsrf|passw|api-?key|session|nonce|signature|captcha/,
jL=/^\s*[{[]|^.{100}|(?=[a-z]*\d)(?=\d*[a-z])[a-z\d]{16}|\w{32}/is,qL=/^[\w.+/=-]{20,}$/,KL=/token|secret|passw|(api|access|private|licen[cs]e)[ _-]?key/i,
zL=100,XL=new u(["hidden","checkbox","radio","image"]),YL="\u2022\u2022\u2022\u2022\u2022\u2022\u2022\u2022",Jb=t=>t.sheet,
Zb=t=>!("nodeType"in t),wl=new h,JL=0;function xl(t){return t?(wl.has(t)||wl.set(t,++JL),`${wl.get(t)} ${Bi(t)} ${t.disabled}`):
""}function Qb(t){return Zb(t)?()=>xl(t):H(t)?U(t,"input")||U(t,"textarea")?()=>`${oO(t)} ${eO(t)} ${t.value}`:U(t,"img")?
()=>`${t.currentSrc} ${t.naturalWidth} ${t.complete}`:U(t,"canvas")?()=>`${t.offsetWidth} ${t.offsetHeight}`:U(t,"style")||
U(t,"link")?()=>xl(Jb(t)):null:()=>[...t.adoptedStyleSheets].map(xl).join()}function tO(t,o){if(Zb(t))return["#sheet",{media:t.
media.mediaText},[t.disabled?"":Ol(t)??""]];if(H(t))return ZL(t,o);let e=[...yl(t),...t.adoptedStyleSheets];if(t.nodeType!==
WL)return["#shadow-root",{},e];let r=_("(prefers-color-scheme: dark)").matches?"dark":"light";return["#document",{mode:document.
compatMode,scheme:r,base:document.baseURI},e]}function ZL(t,o){let[e,r]=[t.localName,Jb(t)];if((e==="style"||e==="link")&&
r&&!r.disabled&&!t.matches("[rel~=alternate]")){let[a,d]=Xb(t,r);return["style",{media:r.media.mediaText,...d&&{base:d}},
[a]]}if($L.has(e))return["template",{},[]];let n=HL.get(t.namespaceURI??"")??"",s={...QL(t,!!n),...tN(t,o)};if(UL.has(e))
return[n+e,s,[]];if(o&&t.textContent?.trim())return[n+e,s,[o]];let i=eo(t);return[n+e,s,i?[i,...yl(t)]:yl(t)]}function yl(t){
let o=[];for(let e=t.firstChild;e;e=e.nextSibling)$t(e)?o.push(e.data):H(e)&&o.push(e);return o}function QL(t,o){let e={};
for(let r of t.getAttributeNames()){let n=t.getAttribute(r)??"";if((r==="href"||r==="xlink:href")&&(e.href=o&&!U(t,"a")?
n:"#"),VL.test(r))continue;let s=GL.test(r)||o&&!r.startsWith("data-");e[r]=s||!(Yb.test(r)||jL.test(n))?n:""}return e}function tN(t,o){
return U(t,"input")||U(t,"textarea")?eN(t,o):U(t,"img")&&t.currentSrc?rN(t):U(t,"video")&&t.poster?{poster:t.poster}:U(t,
"canvas")?{width:String(t.offsetWidth),height:String(t.offsetHeight)}:{}}function oN(t){if(!qL.test(t.value??""))return!1;
let o=["name","id","aria-label","placeholder"].map(r=>t.getAttribute(r)),e=[...t.labels??[]].map(r=>r.textContent);for(let r=t.
parentElement;r?.querySelectorAll("input, textarea").length===1;r=r.parentElement){let n=(r.textContent??"").replace(/\s+/g,
" ");if(n.length>zL)break;e.push(n)}return KL.test([...o,...e].join())}var oO=t=>!!t.value&&(t.type==="password"||oN(t)||
/disc|circle|square/.test(w(t).getPropertyValue("-webkit-text-security"))),eO=t=>Yb.test(`${t.getAttribute("name")} ${t.
id}`.toLowerCase())&&!t.checkVisibility();function eN(t,o){return t.type==="image"?{value:"",src:t.getAttribute("src")??
""}:XL.has(t.type??"")||!t.value||eO(t)?{value:""}:t.type==="file"?{value:Me(t).join(`
`)}:{value:oO(t)?YL:o??t.value}}function rN(t){if(t.complete&&!t.naturalWidth)return{src:"data:image/png,"};let e=(t.currentSrc!==
t.src||t.srcset)&&t.naturalWidth&&!t.matches("[width], [height]");return{src:t.currentSrc,...e&&{width:String(t.naturalWidth)}}}var nN=12,sN={subtree:!0,childList:!0,attributes:!0,characterData:!0},nO=Object.entries({checked:":checked",indeterminate:"\
input[type=checkbox]:indeterminate",modal:"dialog:modal","popover-open":"[popover]:popover-open",hover:":is(*):hover",focus:"\
:focus","focus-visible":":focus-visible","focus-within":":focus-within","user-invalid":":user-invalid",undefined:":not(:\
defined)"}),iN=`:is(${nO.map(([,t])=>t).join()})`,Te=new h,El=new u,Wi=new O,sO=new u,Tl=new u,vl=new u,rO=!1;function iO(t){
for(let{target:o,addedNodes:e}of t){let r=$t(o)?o.parentNode??o:o;Te.has(r)&&El.add(r);for(let n of e)Wi.add(n)}}var aO=new MutationObserver(
iO);function aN([t,o,e],[r,n,s]){let i=Object.keys(o);return t===r&&i.length===Object.keys(n).length&&e.length===s.length&&
i.every(a=>o[a]===n[a])&&e.every((a,d)=>a===s[d])}function cN(t,o){let[e,r,n]=tO(t,o),s=Qb(t);return{node:[e,r,n.map(i=>typeof i==
"string"?i:rr(i))],parts:n.filter(i=>typeof i!="string"),stamp:s,stamped:s?.(),shownInstead:o}}function Hi(t){for(let o of t)
"isConnected"in o&&!o.isConnected&&t.delete(o);return[...t]}function lN({target:t}){H(t)&&Tl.add(t)}function fN(){let t=Hi(
Tl).filter(o=>o!==document.scrollingElement).map(o=>[o,o.scrollLeft,o.scrollTop]);return t.unshift([document,yt.scrollX(),
yt.scrollY()]),t.filter(([,o,e])=>o||e).map(([o,e,r])=>[rr(o),Math.round(e),Math.round(r)])}function uN(){let t={};for(let o of Hi(
vl).flatMap(e=>[...e.querySelectorAll(iN)]))for(let[e,r]of nO)o.matches(r)&&(t[e]??=[]).push(rr(o));return t}var pN=([t,
,o],e)=>t!=="style"&&o.some(r=>typeof r=="string"&&r.trim()&&!e?.[2].includes(r)),Sl=class{nodes={};appeared=[];constructor({
fields:o,most_nodes:e},r){this.standIns=new m(Object.entries(o).map(([n,s])=>[Q(n),s])),this.room=e,this.mostAppeared=r?
0:nN}hasChanged(o){let e=Te.get(o);return!!e&&(e.shownInstead!==this.standIns.get(o)||e.stamp?.()!==e.stamped)}stale(){let o=[
...this.standIns.keys()].filter(n=>n!==null),e=we().filter(n=>!vl.has(n)).map(n=>n.host),r=[...Hi(sO),...o].filter(n=>this.
hasChanged(n));return Hi(new u([...El,...e.filter(n=>Te.has(n)),...r]))}noteChange(o,e,r){this.nodes[rr(o)]=e,this.appeared.
length<this.mostAppeared&&H(o)&&pN(e,r)&&o.checkVisibility({visibilityProperty:!0})&&this.appeared.push(rr(o))}visit(o,e){
if(--this.room<0)return;e=Wi.delete(o)||e;let[r,n]=[Te.get(o),cN(o,this.standIns.get(o))];Te.set(o,n),(!r||!aN(r.node,n.
node))&&this.noteChange(o,n.node,r?.node),dN(o,n);for(let s of n.parts)(e||!Te.has(s)||Wi.has(s))&&this.visit(s,!0)}};function dN(t,{
node:[o,,e],stamp:r,shownInstead:n}){(r||n)&&sO.add(t),H(t)?(e.length||o==="textarea")&&(t.scrollTop||t.scrollLeft)&&Tl.
add(t):"nodeType"in t&&(vl.add(t),aO.observe(t,sN),t.addEventListener("scroll",lN,{capture:!0,passive:!0}))}function cO(t){
let o=!t.known.includes(ae)||!Te.has(document);o&&(Te=new h),iO(aO.takeRecords());let e=new Sl(t,o);if(o||rO)e.visit(document,
!0);else for(let s of e.stale())e.visit(s,!1);if(El.clear(),[Wi,rO]=[new O,document.readyState==="loading"],e.room<0)return Te=
new h,{document:ae,is_whole:!0};let{nodes:r,appeared:n}=e;return{document:ae,nodes:r,is_whole:o,states:uN(),scrolls:fN(),
appeared:n}}var hN=4,lO=new O,fO=new O;function uO(t){if(!(B.loading||!lo()))for(let o of t){let[e,r]=o.type==="attributes"?[[o.target],
fO]:[[...o.addedNodes],lO];for(let n of e.filter(H))r.add(n),B.touched.size<200&&B.touched.add(n)}}function Or(t){let[o]=(t.
innerText??"").trim().split(/[\n\t]/),e=!B.before?.has(o);return!!f(t,r=>lO.has(r)||fO.has(r)&&(e||lt(r)))}function Al(t){
if(_t(J(t)))return So();let o=null;for(let e=cs(t);e&&!C(e,t);e=I(e))(lt(e)||b(e).position==="sticky")&&(o=e);return o}function pO(){
let t=[...B.touched].filter(o=>o.isConnected&&N(o)).flatMap(o=>p(o).slice(0,hN)).filter(o=>(fo(o)==="menu"||lt(o))&&N(o)).
find(o=>p(o).some(ct)&&!Qo(o));return t?Z(t):null}function dO(t){if(!B.filled||_t(J(t)))return!1;let o=Al(t);return!!o&&
Or(o)}var gN=`nav, header, footer, aside, label, legend, th, [role=navigation], [role=banner], ${Ht.furniture}`,bN=3;function ON(t){
let o=t;for(let r of V(I(t),bN)){if(p(r).some(n=>n!==t&&P(n)))break;o=r}let e=`${y(t,"aria-describedby")} ${y(t,"aria-er\
rormessage")}`.split(/\s+/);return[o,...e.flatMap(r=>Qt(t,r)??[])]}function wN(t){return f(t,wt)?!1:!!(t.closest("h1")&&
document.querySelector("form[method=post i]")||f(t,gN)||f(t,P))}var mO=t=>B.before&&![...B.before].some(o=>so(o).includes(
so(t))),xN=t=>[...t.childNodes,t,f(t,wt)].some(o=>o&&B.rewritten.has(o));function hO(t){let o=uc().filter(e=>!B.invalid.
has(e)).flatMap(ON);return t.flatMap(e=>io(e)??[]).flatMap(e=>(At(e)||et(e)).split(`
`).map(r=>({element:e,line:r}))).slice(0,40).map(({element:e,line:r})=>{let[n=e]=Yt(kt(r),[e]);return{line:r,new:mO(r),furniture:wN(
n),by_invalid_field:Ut(o,n),old_message:mO(r)===!1&&!!f(n,wt)&&!xN(n)}})}var yN=["before","after","marker"],Cl={text:`
`},Rl=[],gO=t=>Rl[t];function bO(){let t=[],o=[],e=r=>{let n=b(r);if(n.display==="none")return;let s=!Bt(r);s&&t.push(Cl);
for(let i of SN(r))o.push(Cl,i);for(let i of r.matches("textarea, select")?[]:Po(r))H(i)?e(i):$t(i)&&n.visibility==="vis\
ible"&&t.push({text:i.data,node:i});s&&t.push(Cl)};return document.documentElement&&e(document.documentElement),Rl=[...t,
...o],Rl.map(r=>r.text)}function SN(t){let o=yN.map(e=>({text:TN(t,e),element:t,pseudo:e}));return[...EN(t).map(e=>({text:e,
element:t})),...o.filter(({text:e})=>e)]}function EN(t){return U(t,"select")?No(t).map(o=>o.label):U(t,"img")?t.naturalWidth?
[]:[t.alt||t.title]:t.matches("input, textarea")?[t.value,t.placeholder,t.alt,...Me(t)].flatMap(o=>o||[]):[]}function TN(t,o){
if(o==="marker"&&b(t).display!=="list-item")return"";let e=o==="marker"?Er(b(t).listStyleType,t):"";return Er(w(t,`::${o}`).
content,t)+e}var AN="data-cuelog-mask",OO="#444",$i=2,CN=["color: transparent","-webkit-text-fill-color: transparent","-webkit-text-s\
troke: 0","text-shadow: none",`background: ${OO}`,"transition: none"],Ui=[];async function wO({parts:t,fields:o}){Ui.splice(
0).forEach(s=>s());let e=o.flatMap(s=>[...Q(s)?.getClientRects()??[]]);for(let[s,i,a]of t){let{node:d,element:M,pseudo:D}=gO(
s);M&&D?kN(M,D):M?e.push(...M.getClientRects()):d&&e.push(...RN(d,i,a))}let r=e.filter(s=>s.width&&s.height).map(LN),n=!r.
length||NN(r);return zs(),Ui.length&&window!==top&&await _N(),n?r:null}function RN(t,o,e){let r=document.createRange();return r.
setStart(t,Math.min(o,t.length)),r.setEnd(t,Math.min(e,t.length)),r.getClientRects()}var LN=({x:t,y:o,width:e,height:r})=>[
Math.floor(t)-$i,Math.floor(o)-$i,Math.ceil(e)+2*$i+1,Math.ceil(r)+2*$i+1];function NN(t){let o=()=>document.createElementNS(
"http://www.w3.org/1999/xhtml","div"),e=o();e.style.cssText="all: initial !important; position: absolute !important";let r=e.
attachShadow({mode:"closed"});return document.documentElement.append(e),Ui.push(()=>e.remove()),t.every(([n,s,i,a])=>{let d=r.
appendChild(o());return d.style.cssText=`all: initial; position: fixed; background: ${OO};
      zoom: ${1/(e.currentCSSZoom??1)}; left: ${n}px; top: ${s}px; width: ${i}px; height: ${a}px`,d.popover="manual",d.showPopover(),
d.getBoundingClientRect().width>0})}var _N=()=>new x(t=>{Ct.requestAnimationFrame(()=>Ct.requestAnimationFrame(t)),Ct.setTimeout(
t,500)});function kN(t,o){let e=t.getRootNode(),r=`${AN}-${o}`,n=new CSSStyleSheet,s=CN.map(i=>`${i} !important`).join("\
;");n.replaceSync(`@layer { [${r}]::${o} { ${s} } }`),e.adoptedStyleSheets=[...e.adoptedStyleSheets,n],t.setAttribute(r,
""),Ui.push(()=>{t.removeAttribute(r),e.adoptedStyleSheets=e.adoptedStyleSheets.filter(i=>i!==n)})}var Ll=12,IN=`all: initial; position: fixed; pointer-events: none; padding: 0 1px; opacity: 0.85;
  font: bold ${Ll}px/1 sans-serif; color: white; background: #c2185b`,$r=null,xO=()=>document.createElementNS("http://ww\
w.w3.org/1999/xhtml","div");function yO(t){$r?.remove(),$r=null;let o=t.flatMap(([e,r])=>{let n=Q(e),s=n&&l(J(n));return s&&
s.bottom>0&&s.right>0?{box:s,number:r}:[]});if(o.length&&document.body){$r=xO(),$r.style.cssText="all: initial !importan\
t; position: absolute !important";let e=$r.attachShadow({mode:"closed"});document.documentElement.append($r);for(let{box:r,
number:n}of o){let s=e.appendChild(xO());s.textContent=String(n),s.style.cssText=`${IN}; left: ${Math.max(r.left-Ll/2,0)}\
px; top: ${Math.max(r.top-Ll/2,0)}px`,s.popover="manual",s.showPopover()}}return zs(),!0}function SO(t){let o=cs(t);return o&&(mt(c(o))||`<${o.localName}>`)}function EO(){let t=So();return t&&(mt(c(t))||"an ov\
erlay")}function TO(t,o){if(!o)throw new S("frameStanding must be called on a frame's element.");return!N(o)||t&&!Ut(io(
t)??[],o)||no(o)?null:vn(o)?"covered":_t(o)?"behind":"in front"}var MN=20,PN=500,DN=t=>U(t,"iframe")&&/^https?:/.test(t.src)&&t.contentDocument?.URL==="about:blank"&&!t.contentDocument.
body?.firstChild&&N(t)&&Math.min(l(t).width,l(t).height)>=MN,FN=t=>eb(t)&&!f(t,"tr, li, a, button, [role=row]")&&t.getAnimations(
{subtree:!0}).some(ul),Nl=t=>N(t)&&!no(t)&&Uo(l(t),ho());function BN(){let o=["loading","please wait"].flatMap(r=>Yt(kt(
r),[document.body])).find(r=>gs.test(At(r))&&Es.test(At(r))&&Nl(r));return o?`"${At(o)}"`:document.getAnimations().length>
0&&ot().some(r=>FN(r)&&Nl(r))?"a spinner":it(document,"[aria-busy=true], [class*=skeleton i]").some(WN)?"a placeholder":
null}var WN=t=>(t.ariaBusy==="true"||X(t,z.skeleton))&&!c(t)&&!t.matches("img, :has(img, canvas, svg)")&&!f(t,P)&&Nl(t);
function HN(){let t=it(document,"h1, h2").find(o=>np.test(c(o))&&N(o));return t&&!Jt(t)&&c(document.body).length<PN?c(t):
null}var $N=()=>document.readyState!=="loading"&&!!document.body&&(!!document.body.innerText.trim()||ot().some(t=>k(t)&&
N(t)));function vO(){if(!$N())return{has_content:!1};let t=Hr(["password field","log-in button"]);return{has_content:!0,
unloaded_frame:ot().find(DN)?.src??null,loading_sign:BN(),crash_title:HN(),is_log_in:t.includes("password field"),offers_log_in:t.
length>0}}var UN=300,VN=56,GN=24;function jN(t,o){let e=p(t);if(e.some(a=>F(a)&&q(a)))return!1;let r=o.map(a=>et(a).replace(/^[^\p{L}]+|[^\p{L}]+$/gu,
""));if(r.some(a=>ju.test(a))||e.some(a=>X(a,z.tour)))return!0;let n=o[r.findIndex(a=>qu.test(a))];if(!n)return!1;let s=`${et(
t)} ${c(t)}`,i=r.some(a=>Os.test(a));return ep.test(s)||rp.test(s)&&(i||qN(f(n,lt)))}function qN(t){if(!t)return!1;let o=l(
t);return o.height<yt.innerHeight()/2&&Math.abs(Rt(o)[0]-yt.innerWidth()/2)>GN}var KN=(t,o)=>l(t).top-l(o).top<VN&&(t.matches(
"[aria-expanded=true]:not([aria-haspopup])")||Ku.test(et(t))||X(t,z.minimise));function zN(t,o){let e=Bn(t)||X(t,z.closeOrDismiss),
r=e?"":te(t).find(([,i])=>ft(i))?.[1],n=KN(t,o),s=r||et(t)||(e?"close":"")||(n?"minimise":"");return{ref:Z(t),control:{role:k(
t)??"text",name:s},declared:n}}function XN(t){if(c(t)||p(t).some(e=>k(e)==="frame"||ct(e)))return t;let o=[...Tt(t,1),...Tt(
t,-1)].filter(H).filter(e=>lt(e)&&C(e,Ho(e))&&p(e).some(ct));return o.length===1?o[0]:t}function _l(t){let o=XN(t),e=c(o),
r=e.slice(0,UN),n=ys.test(`${ro(o)} ${e}`),s=a=>N(a)&&c(a)&&(kr(a)||k(a)==="alert"),i=p(o).filter(a=>ct(a)&&!F(a)&&N(a)&&
mo(a)&&!co(a).href).slice(0,12);return{ref:Z(o),title:il(o)||mt(e),raised:Or(t)||Or(o),alarming:!n&&(dn.test(r)||sp.test(
r)||p(o).some(s)),about_cookies:n,tour:jN(o,i),controls:i.map(a=>zN(a,o))}}var AO=()=>document.body&&_l(document.body);var LO=48,JN=5,ZN=4,kl="circle, ellipse, rect, polygon",NO="[tabindex]:not([tabindex^='-'])",QN=/^(none|rgba\(.*, 0\))$/;
function _O(t,o){let e=he(t);return e.value&&(t.type==="password"||o.has(t))?{...e,value:"[hidden]",text:""}:e}function kO(t){
let o=go(t).flatMap(([e,r])=>e==="hint"&&r.trim()?r.trim():[]);return o.length?[`markup: ${[...new u(o)].slice(-ZN).join(
" ")}`]:[]}function IO(t){let o=t.matches(kl)?b(t).fill:b(t).backgroundColor;return QN.test(o)?[]:[o]}function t_(t,o){let e=_O(
t,o),r=go(t).find(([d])=>d!=="hint"&&d!=="shown")?.[1]??"",n=No(t).map(d=>d.label),s=[...n.slice(0,30),...n[30]?["\u2026"]:
[]],i=[.../\p{L}/u.test(r)?[]:kO(t),...r||P(t)?[]:IO(t),...t.matches("input")&&k(t)==="field"&&t.type!=="text"?[y(t,"typ\
e")]:[],...n.length?[`options: ${s.join(" | ")}`]:[]];return{element:{...e,role:k(t)??"button",name:r||(F(t)?"":c(t))},is_control:!0,
is_password:t.type==="password",notes:i}}function o_(t){let o=et(t).trim()||y(t,"title").trim(),{width:e,height:r}=l(t),
s=[...t.matches(kl)?[t.localName]:[],...kO(t),...IO(t),`${Math.round(e)}\xD7${Math.round(r)}`];return{element:{role:Math.
max(e,r)>LO?"image":"icon",name:o},notes:[...o?[]:s,...t.matches(NO)?["takes keys"]:[]]}}function e_(t,o){let e=f(t,ht)?
"heading":"text",r=[...ct(t)||ei(t)?["clickable"]:[],...Vt(t)?["scrolls"]:[]];return{element:{role:e,text:o},notes:r}}var MO=t=>ct(
t)&&q(t)&&(P(t)||!(c(t).includes(`
`)||p(t).some(P)));function r_(t){let{width:o,height:e}=l(t);if(Math.min(o,e)<=JN||!N(t))return!1;if(t.localName==="svg")
return Math.max(o,e)<=LO||k(t)==="image";if(k(t)==="image"||t.matches(`canvas, ${kl}`))return!0;if(c(t)||Y(t).length||gt(
t))return!1;let{backgroundImage:r,content:n}=b(t),s=ei(t)||t.matches(NO);return Wt(t)||s||`${r}${n}`.includes("url(")}var PO=t=>!Bt(
t)||gt(t)||W("button","dropdown")(t),RO=t=>t.localName==="label"&&!!t.control&&q(t.control),n_=(t,{told:o})=>RO(t)||o&&(!PO(
t)||!!f(t,RO)),s_=t=>(nt(t)&&!!c(t)||k(t)==="cell"&&!Y(t).length)&&N(t);function i_(t){let o=f(t,W("cell"));return o&&c(
o)===c(t)&&!ei(t)?o:t}var a_=t=>k(t)==="row"&&!p(t).slice(1).some(W("row")),c_=t=>p(t).filter(o=>(o===t||P(o))&&MO(o)&&!Vc(
o));function l_(t,o){let[e,r]=[l(J(t??o)),l(J(o))];return e.right<=r.left+1&&e.height<2*r.height&&rt(e,r)}function f_(t){
let o=[],e=(n,s,{line:i})=>{let a=o.at(-1),M={line:a&&!a.in_row&&l_(Q(a.ref),n)?a.line:o.length},D=i===null?M:{line:i,in_row:!0,
column:Uc(n)};o.push({...s,...D,ref:Z(n)})},r=(n,s)=>{if(!(o.length>=1e4))if(MO(n)||Ot(n))for(let i of c_(n))e(i,t_(i,t),
s);else if(r_(n))e(n,o_(n),s);else{let i=n_(n,s),a={line:a_(n)?o.length:s.line,told:i||s_(n)};a.told&&!i&&e(i_(n),e_(n,tt(
n,PO)),s);for(let d of Y(n))r(d,a)}};return r(So()??document.body??document.documentElement,{line:null,told:!1}),o}function u_(t){
let o=r=>{let{value:n,choices:s=[]}=_O(r,t);return s.join(", ")||(n??"")},e=ot().filter(r=>(P(r)||k(r)==="image")&&q(r)).
flatMap(r=>[...te(r).map(([,n])=>n),F(r)?o(r):""]);return[c(document.documentElement),...new u(e)].join(`
`)}function DO(t){let o=new u(t.map(Q));return[f_(o),u_(o)]}var Ml=t=>ot().filter(o=>t(o)&&N(o)),FO=t=>ko(t)[0]||y(t,"aria-label")||mt(c(Ko(t)??t));function d_(t){let o=e=>p(t).filter(
r=>e(r)&&q(r)).slice(0,20).map(et).filter(Boolean);return{name:y(t,"aria-label")||(Ko(t)?FO(t):""),fields:o(F),buttons:o(
bt)}}function BO(){let t=Hr([...Un.keys(),"dialog"]),o=s=>wt(s)==="alert"&&!X(s,z.goodNews)||t.includes("password field")&&
ri(s),e=Ml(s=>o(s)&&c(s)),r=e.filter(s=>!e.some(i=>i!==s&&C(s,i))),n=Ml(s=>s.localName==="form");return{headings:Ml(ht).
slice(0,5).map(c),forms:n.slice(0,5).map(d_),dialogs:Lo().map(FO),errors:r.slice(0,5).map(c),offers:t}}var g_="\0",b_=W("checkbox","switch"),Pl=t=>new RegExp(`^${t.split("*").map(rl).join(".*")}$`,"s");function WO({marks:t={},
name:o="",kind:e,only:r,box:n}){let s=Object.entries(t).map(([G,K])=>({key:G,pattern:Pl(Nn(K))})),i=o.replaceAll("*"," ").
trim(),a=i?kt(i):null,d=G=>s.some(({key:K,pattern:pt})=>pt.test(Nn(co(G)[K]??g_))),M=G=>P(G)&&Be(G)===e&&(r&&hl(G)||n&&Pl(
n).test(Fi(G))),D=G=>!a||G.localName==="option"?!1:(F(G)||G.attributes.length||a.hasWords(G.textContent))&&ct(G)&&a.hasWords(
et(G));return G=>d(G)||(r||n)&&M(G)||D(G)}function HO({role:t,name:o="",marks:e={},beside:r=[]},n,s){let i=new u(r.map(D=>so(
D.name??"")).filter(Boolean)),a=e.href?Pl(`${e.href.replace(/\/*([?#].*)?$/,"")}/*?*`):null,d=D=>i.has(so(et(D))),M=D=>(k(
D)===t||b_(D)&&(t==="checkbox"||t==="switch"))&&(F(D)||a?.test(co(D).href??"")||so(c(D))[0]===so(o)[0]);return n.filter(
D=>M(D)&&q(D)&&(s||!je(D))&&!d(D)).slice(0,100).map(D=>({element:D,shared:Vn(D,s).nearest.filter(d).length})).filter(({shared:D})=>D||
!i.size).sort((D,G)=>G.shared-D.shared).slice(0,4).map(({element:D})=>D)}function $O({role:t,kind:o,name:e="",marks:r={}}){
let n=[o,e,...Object.values(r)].join(" "),s=t==="field"||t==="dropdown",i=[...xs.test(n)?[ws]:[],...pn.test(n)?[Xu]:[]],
a=d=>i.some(M=>M.test(d.trim()));return d=>s&&i.length>0&&ct(d)&&go(d).some(([,M])=>a(M))}function UO(t,o){let e=br(t),r=(o?.
beside??[]).filter(({role:s})=>s!=="button").flatMap(({marks:s})=>s?.name??[]);if(!e||!r.length)return!1;let n=new u(p(e).
filter(F).filter(q).map(s=>co(s).name));return r.every(s=>n.has(s))}var Gi=t=>(ct(t)||t.hasAttribute("aria-expanded"))&&!F(t)&&Be(t)!=="submit"&&!/^[^#]/.test(mc(t))&&!t.matches("[aria-has\
popup=dialog], [aria-haspopup=listbox], [aria-expanded=true], [aria-selected=true]")&&N(t)&&mo(t),Dl=t=>t.matches("detai\
ls:not([open]) > summary, [aria-expanded=false], [aria-haspopup], [role=tab], [popovertarget]")||bt(t)&&Yu.test(et(t)),VO=t=>[
...t.attributes].filter(({name:o})=>/^data-(?!test|state)/.test(o)).map(({value:o})=>o);function O_(t){let o=t.flatMap(s=>[
s.id,...VO(s)]),e=new u(o.filter(s=>s&&!/^(true|false)$/.test(s))),r=new u(t.flatMap(s=>y(s,"aria-labelledby").split(" ")).
filter(Boolean)),n=s=>r.has(s.id)||[...["aria-controls","aria-owns","popovertarget","href"].map(i=>y(s,i)),...VO(s)].flatMap(
i=>i.split(" ")).some(i=>e.has(i.replace(/^#/,"")));return ot().filter(s=>s.attributes.length&&n(s)&&Gi(s))}function w_(t,o){
let e=Y(o).filter(i=>Xt(i)===Xt(t)&&fo(i)===fo(t)),r=p(I(o)??o).filter(i=>k(i)==="tab"&&N(i));if(r.length>1&&r.length===
e.length)return r[e.indexOf(t)];let n=Tt(t,-1).find(H),s=n?p(n).filter(i=>ct(i)&&N(i)):[];return s.length===1?s[0]:null}
function GO(t){let o=[],e=t;for(;e&&!N(e);e=I(e))o.push(e);let r=o.at(-1);if(!r||!e||o.some(i=>k(i)==="dialog"||X(i,z.dialog)))
return null;if(e.matches("details:not([open])"))return e.querySelector(":scope > summary");if(r===t)return null;let n=O_(
o.slice(1));if(n.length===1)return n[0];let s=w_(r,e);return s&&Gi(s)?s:null}function jO(t){let o=Bo(t)[0]??t;if(!o.matches("input[type=radio]"))return t;let e=o.form??o.getRootNode(),r=it(e,"input\
[type=radio]").filter(i=>i.name===o.name),n=f(o,i=>r.every(a=>C(i,a)));return[f(n,"fieldset, [role=radiogroup]"),n].find(
i=>i&&Bo(i).length)??o}var x_=t=>t.matches("a, button")&&!et(t)&&p(t).every(o=>o.matches("a, button, span")&&!y_(o));function y_(t){
let{backgroundImage:o,maskImage:e}=b(t),r=["::before","::after"].map(n=>w(t,n).content);return[o,e,...r].some(n=>n!=="no\
ne")}function ji({query:t,scope:o},e){let r=Jt(e);return{ref:Z(e),control:gl(e,o,t.is_row),uninvited:!!r&&!Or(r),blank:x_(
e),with_old_fields:UO(e,t.recorded)}}var qO=(t,o)=>({...ji(t,o),declared:Dl(o)||o.hasAttribute("aria-controls")});function S_(t){
let o=t.query.described,e=Q(o);return o&&e?[{...ji(t,e),ref:o,described:!0}]:[]}function E_(t){let{recorded:o,chooses:e,
described:r,is_row:n}=t.query;if(!o)return[];let s=t.inside.filter(WO(o)).filter(D=>D.type!=="hidden"),i=[...new u(e?s.map(
jO):s)].filter(D=>D!==Q(r)).filter(D=>ct(D)||o.plain||Bo(D).length||or(D));if(i.length>12)return[];let a=n?t.scope[0]:null,
d=HO(o,t.inside,a).filter(D=>D!==Q(r)),M=D=>{let G=o.plain?Lb(D):"";if(q(D))return[{...ji(t,D),place:Rb(D,a),label:G}];let K=GO(
D);return K?[{...ji(t,D),opener:qO(t,K)}]:[]};return[...new u([...i,...e?d.map(jO):d])].flatMap(M)}function T_(t){let{recorded:o,
scope_name:e,is_row:r}=t.query;if(!o&&!e)return[];let n=kt(e??""),s=o?$O(o):()=>!1;return t.inside.filter(i=>(P(i)&&Dl(i)||
s(i))&&Gi(i)).filter(i=>(r||!je(i))&&!_t(i)).filter(i=>o||n.is(et(i))).slice(0,12).map(i=>({...qO(t,i),described:!o||!!s(
i)}))}function v_({covered:t,minds_dialog:o}){let e=Q(t);if(e)return Al(e);if(t)return So();let r=o?So():null;return r&&
!Or(r)?r:null}function KO(t){let o=yo(t.within);if(!o)return null;let e=[...o,...io(t.also)??[]],r={query:t,scope:o,inside:[
...new u(e.flatMap(p))]},n=[...S_(r),...E_(r)],s=T_(r),i=v_(t);return{leads:n,openers:s,overlay:i&&_l(i)}}var oo=t=>o=>{let e=Q(o);return e&&t(e)},Fl={gather:dl,inspect:_r,sights:Fb,behind:oo(t=>_t(J(t))),cover:oo(SO),modal:EO,
frameStanding:TO,scrollOn:Oh,scrollBack:t=>bh(Q(t)),namelessIcons(t){return B.readsTooltips=!0,Fh(t)},virtualLists:yh,scrollList:Sh,
drawnRows:oo(Eh),wideGrids:Th,scrollAcross:vh,isDrawnAcross:oo(gh),readTooltip:Bh,controls:Zh,contents:bg,pointedAt:Si,surroundings:Jh,
gatherEach:t=>t.map(dl),concealments:dg,selector:oo(wg),record:cg,touched:tg,isTyping:Yc,pointOf:sg,letPass:lg,settleInput:fg,
heldFiles:ug,releaseFiles:pg,portray:Db,holderOfValue:Pb,survey:KO,framedOverlay:AO,revealed:pO,underPicker:oo(dO),leaveField:Vp,
animationsEnd:ou,begin:fh,poll:uh,ending:Js,mute:km,setClock:jb,expander:oo(t=>Z(Vf(t))),hasFocus:oo(jp),keyUp:oo(Ns),choose:Hp,
owner:oo(t=>{let o=t.closest("select");return o&&Z(o)}),opening:oo(Ah),popup:oo(Ch),endOpening:oo(Bp),leavePopup:oo(Gp),
showsChoice:oo(Lh),optionState:Rh,scrollPopup:Nh,scrollScreens:wh,isScrollUndone:xh,arrangement:Jp,holderApart:Zp,placesInList:Qp,
rememberFilled:ti,lostSteps:gc,showsMore:nm,uploaded:()=>B.upload&&Me(B.upload),title:()=>document.title,attributeOf:yg,
linkOf:oo(Sg),offerOf:oo(Eg),linesInOrder:vg,isFooterRow:oo(Ag),outlook:vO,traces:Vb,offers:Hr,summarise:BO,excerpts:hO,
vanished:em,snapshot:DO,drawNumbers:yO,scene:ui,shownAmong:Hm,writings:bO,mask:wO,domChanges:cO,reference:(t,o)=>o?Z(o):
null};var L_=["log","info","debug","warn","trace","dir","table","error"],zO=g.now.bind(g),N_=console.warn.bind(console),Bl=0;function __(){
N_(`cuelog left out ${Bl} lines, since the page logs too fast.`),Bl=0}function XO(t){let o=t,e=zO();return()=>{let r=zO();
return o=Math.min(t,o+(r-e)*t/1e4),e=r,o<1?!1:(o-=1,!0)}}var YO=()=>({mayLookUp:XO(500),mayCall:XO(50)});function k_(t,{
mayLookUp:o,mayCall:e}){let r=console[t],n=new v(r,{apply(s,i,a){e()?Reflect.apply(s,i,a):Bl++||Ct.setTimeout(__,1e3)}});
Object.defineProperty(console,t,{configurable:!0,enumerable:!0,get:()=>o()?r:n,set(s){Object.defineProperty(this,t,{value:s,
configurable:!0,enumerable:!0,writable:!0})}})}function JO(){let t=YO();for(let o of L_)k_(o,o==="error"?YO():t)}var I_=/^(pointerdown|mousedown|focus|focusin)$/,ZO="svg, img, canvas, video, input, button, a, [role]",qi=new O,QO=new h;
function M_(t){if(!H(t)||t.textContent.trim()||t.matches(ZO)||t.querySelector(ZO))return;(t.isConnected&&w(t).position===
"absolute"||t.parentNode&&qi.has(t.parentNode))&&qi.add(t)}function P_({attributeName:t,oldValue:o},e){if(!t||t.startsWith(
"aria-"))return!1;let r=QO.get(e)??new m;return I_.test(pr())?(QO.set(e,r.has(t)?r:r.set(t,o)),!0):r.get(t)===e.getAttribute(
t)}function tw(t){let{type:o,target:e,addedNodes:r,removedNodes:n}=t,s=B.press?.parts.at(-1);return qi.has(e)&&o==="attr\
ibutes"?!0:o==="attributes"?e===s&&s.matches("button, [role=button]")&&P_(t,s):o!=="childList"?!1:(s&&H(e)&&C(s,e)&&r.forEach(
M_),[...r,...n].every(i=>qi.has(i)))}var D_="select, input:is([type=file], [type=color]), a[download], a[href^='mailto:'], a[href^='tel:']",F_="textarea, sel\
ect, input:not([type=submit], [type=button], [type=image], [type=reset])";function B_(){let{type:t,target:o}=window.event??
{};return t==="change"?o===B.typedIn&&o!==dt():t==="blur"||t==="focusout"}function W_(t){let o=B.press?.parts[0];if(!o||
!window.event.buttons)return!1;let e=new u(t.flatMap(r=>[...r.addedNodes]));return t.some(({target:r,removedNodes:n})=>[
...n].some(s=>e.has(s)&&(s.contains(o)||r.contains(o))))}var H_=({attributeName:t,target:o})=>t==="aria-expanded"&&H(o)&&
!!B.press?.parts.includes(o)&&o.matches("[aria-haspopup][aria-expanded=true]:hover");function $_(t){Qf(t),af(t),yc(t.flatMap(
n=>n.type==="childList"?[...n.addedNodes]:[n.target])),uO(t);for(let{type:n,target:s,addedNodes:i}of t)for(let a of n===
"childList"?i:[s])B.rewritten.add(a);let e=/^drag/.test(pr())&&t.every(n=>n.type==="attributes")||t.filter(tw).length===
t.length;(!(Mn()&&!W_(t)||B_()||e)||t.some(n=>n.attributeName==="aria-expanded"))&&Wo("dom"),t.some(H_)&&Wo("dom",{action:B,
depth:0})}function Ur(t,o,e){for(let r of e)ut(o,r,n=>(Wo(t),n()))}function qn(t,o,e){qs(o,e,(r,n,s)=>{s()!==n&&Wo(t)})}
function U_(){Ur("storage",Storage.prototype,["setItem","removeItem","clear"]),Ur("storage",window.IDBObjectStore?.prototype,
["put","add","delete","clear"]),qn("storage",Document.prototype,"cookie"),Ur("navigation",History.prototype,["pushState",
"replaceState","back","forward","go"]),Ur("view",CanvasRenderingContext2D.prototype,["clearRect","fillRect","drawImage",
"stroke","fill"]),Ur("view",window,["print"]),Ur("tab",window,["open"]),qn("field",HTMLInputElement.prototype,"value"),qn(
"field",HTMLInputElement.prototype,"checked"),qn("field",HTMLTextAreaElement.prototype,"value"),qn("field",HTMLSelectElement.
prototype,"value")}function V_(){st(["input","reset","invalid"],()=>Wo("field")),st(["input"],t=>{let[o]=t.composedPath();
H(o)&&o.type==="file"&&(B.upload=o)}),st(["invalid"],()=>{B.blocked=!0}),st(["toggle","play","pause","copy","cut","fulls\
creenchange"],()=>Wo("view")),st(["hashchange","popstate"],()=>{(location.hash||B.hash||!location.href.endsWith("#"))&&Wo(
"navigation")}),st(["beforeunload"],()=>{B.leaving=!0}),st(["click"],t=>{let[o]=t.composedPath();H(o)&&o.matches(D_)&&Wo(
"view"),H(o)&&o.closest("a[href='#']")||(B.view=Zs(!1))}),st(["keydown"],()=>{B.view??=Zs(!0)}),st(["focusin"],t=>{let[o]=t.
composedPath();H(o)&&(o.isContentEditable||o.matches(F_))&&Wo("focus")})}function ow(){Qd($_),U_(),V_()}var j_=/^(Script error\.?$|ResizeObserver loop|AbortError)/,ew=new u;function rw(t,o){j_.test(t)||!lo()||B.loading||B.errors.
length<5&&B.errors.push({message:t,rejection:o})}function nw(){Le("error",t=>{t instanceof ErrorEvent&&rw(t.message,!1)}),
Le("unhandledrejection",t=>{let o=t.reason instanceof S?String(t.reason):"A promise was rejected.";B.loading||B.settled?
ew.add(o):ew.has(o)||rw(o,!0)})}function q_(t){let o=Object.getOwnPropertyDescriptor(Array.prototype,"toJSON");o&&delete Array.prototype.toJSON;let e=Co(
t);return e.includes("\\ud")&&(e=Co(t,(r,n)=>typeof n=="string"?n.toWellFormed():n)),o&&Object.defineProperty(Array.prototype,
"toJSON",o),e}async function K_(t,o){let[e,r]=hf(t);if(!Object.hasOwn(Fl,e))throw new S(`cuelog's scripts have no call n\
amed ${e}`);return q_(await xt(()=>Fl[e](r,o))??null)}function z_(t,o){let e=Q(t);return e&&o?xt(()=>as(e)):e}Yp();ow();
lh();rh();Vm();Nm();nw();JO();vm();Dg();um();Rp();mp();cm();yd();zb();gf();gm();zm();Object.defineProperty(window,"__cue\
log",{value:Object.freeze({call:K_,element:z_})});
})();
