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
placeholder",disabled:"disabled|unavailable",remove:"remove|delete|clear|close|deselect"},Vl=/(^|[\s_-])(errors?|errornote|errorlist|danger|invalid-feedback)(?=$|[\s_-])/,
Gl=/icon|material-symbols|badge|count|shortcut/,jl="site|page|app",Vr=/(^|\s|--)(is-)?(selected|active|current)(\s|$)/,zi=/(^|[\s_-])(checked|on|active)(?=\s|$|--)/i,
Gr=/(^|[\s_-])(checked|on)(?=\s|$|--)/i,ql=/(^|[_-])(not?|un|focus|hover|ripple|anim\w*|enter|leave|transition)[_-]/i,Xi=/(^|[\s_-])(invalid|errors?)(?=\s|$)/i,
zn=/(^|\s)(is-)?disabled(\s|$)/,Kl=/(?<!not?|non|un|:\S*)[_-]disabled(\s|$)/,zl=/^(fa|bi|mdi|lucide|pi|btn|i|[\w-]*icons?)-|-(icon|btn|button)$|Icon$/g,
Yi=/(-(o|alt|can|fill|outline|solid|circle|square|lg|[hv]|horizontal|vertical))+$/,Or={plus:["add","new","create"],trash:[
"delete","remove","bin"],pencil:["edit","rename"],cog:["settings","gear"],gear:["settings","cog"],ellipsis:["more","dots"],
dots:["more","ellipsis"],kebab:["more","dots"],magnify:["search"]},Xl=[[/\b(edit|rename|modify|pen|pencil)\b/i,["pencil",
"pen"]],[/\b(delete|trash|bin)\b/i,["trash","trash can","bin","garbage","dustbin"]],[/\b(settings|preferences|configure|cog|gear)\b/i,
["gear","cog","cogwheel"]],[/\b(search|magnify)\b/i,["magnifying glass","magnifier","lens"]],[/\b(add|plus)\b/i,["plus"]],
[/\bfilters?\b/i,["funnel"]],[/\bnotifications?\b/i,["bell"]],[/\bhome\b/i,["house"]],[/\b(visibility|preview|(show|hide|reveal) password)\b/i,
["eye"]],[/\bsave\b/i,["floppy disk","floppy","disk"]],[/\b(menu|bars)\b/i,["hamburger","hamburger menu","burger"]],[/\battach(ment)?\b/i,
["paperclip"]],[/\bprint\b/i,["printer"]],[/\be?mail\b/i,["envelope"]],[/\b(close|times|xmark)\b/i,["cross"]],[/\b(more|ellipsis|kebab)\b/i,
["three dots","dots","kebab"]]],Yl=/^(check_?box|check-square(-o|-fill)?|square-check|checkbox-marked|☑)$/i,Jl=/^(check_?box_?outline_?blank|checkbox-blank(-outline)?|square(-o)?|☐)$/i,
Zl=[[/^(plus|add|new|➕|＋)$/,["+"]],[/^(minus|dash|➖|−)$/,["-","\u2212"]],[/^(close|times|x|xmark|cross|[×✕✖❌])$/,
["\xD7","x"]],[/^(ellipsis|dots|three-dots|kebab|more|more[_-]?(vert|horiz)|[⋮⋯…])$/,["...","\u2026","\u22EE","\u22EF"]],
[/^((chevron|angle|caret)-?left|[‹◀])$/,["<","\u2039"]],[/^((chevron|angle|caret)-?right|[›▶])$/,[">","\u203A"]],
[/^(question|help)$/,["?"]]],Ql=/([a-z_-]+)\.(?:svg|png|gif)(?:$|\?)/i,tf=/^(bars|(ham)?burger|navicon)$/i,of=/(^|[\s_-])(chevron|caret|triangle|twist(ie|y)|switcher|toggler?|expand(er)?|collapse|disclosure|arrow|hitarea)(?=$|[\s_-])/i,
ef=/^[+−›>⌄▲-▿⊞⊟-]\ufe0f?$/,Ul=[{editor:".monaco-editor",line:".view-line"},{editor:".CodeMirror",line:".C\
odeMirror-line"},{editor:".ace_editor",line:".ace_line"}],Ht={codeEditor:Ul.map(({editor:t})=>t).join(", "),codeLine:Ul.
map(({line:t})=>t).join(", "),message:".toast, .flash, .alert",modal:".modal",namedIcon:"[data-icon], [data-testid$=Icon\
], [class*=fa-], [class*=bi-], [class*=mdi-], [class*=lucide-]",spinner:'progress:indeterminate, img:is([src*=spinner i]\
, [src*=loader i], [src*=loading i]):not([src^="data:"])',prompt:".default.text",choiceCalledPlaceholder:".el-select__pl\
aceholder:not(.is-transparent)",invalid:"[class*=invalid]",furniture:"#header, #footer"},wr=["data-testid","data-test-id",
"data-test","data-cy","data-qa"],rf=["data-tooltip","data-title","data-original-title","data-bs-original-title"];var jr=new m,j=t=>o=>{jr.has(t)||jr.set(t,new m);let e=jr.get(t);return e.has(o)||e.set(o,t(o)),e.get(o)},Tt=j;function wt(t){
jr=new m;try{return t()}finally{jr=new m}}var sw=1,iw=3,aw=new u(["script","style","template","noscript","head","datalist","title","desc"]),H=t=>t?.nodeType===sw,
$t=t=>t?.nodeType===iw,U=(t,o)=>t.localName===o,Ze=t=>aw.has(t.localName),St=t=>t===document.body||t===document.documentElement,
y=(t,o)=>t.getAttribute(o)??"",it=(t,o)=>[...t.querySelectorAll(o)],Qt=(t,o)=>t.getRootNode().getElementById?.(o)??null,
Ji=new h;function nf(t){Ji.set(t.host,t)}var Xn=t=>Ji.has(t),eo=t=>t&&(t.shadowRoot??Ji.get(t)??null);function Po(t){let o=eo(
t);if(o)return o.childNodes;let e=U(t,"slot")?t.assignedNodes():[];return e.length?e:t.childNodes}var Y=t=>[...Po(t)].filter(
H),nt=t=>[...Po(t)].some(o=>$t(o)&&o.data.trim()),I=t=>t?.assignedSlot??t?.parentElement??t?.parentNode?.host??null;function f(t,o){
let e=t??null;for(;e&&!(typeof o=="string"?e.matches(o):o(e));)e=I(e);return e}function V(t,o=1/0){let e=[];for(let r=t;r&&
r!==document.body&&e.length<o;r=I(r))e.push(r);return e}var C=(t,o)=>!!f(o,e=>e===t),Ut=(t,o)=>t.some(e=>C(e,o)),d=j(t=>{
let o=[],e=r=>{if(!Ze(r))if(o.push(r),eo(r)||r.localName==="slot")Y(r).forEach(e);else for(let n=r.firstElementChild;n;n=
n.nextElementSibling)e(n)};return e(t),o}),ot=()=>document.documentElement?d(document.documentElement):[];function mt(){
let t=document.activeElement;for(;eo(t)?.activeElement;)t=eo(t)?.activeElement??null;return t}var b=j(t=>w(t)),l=j(t=>{if(H(t)&&b(t).display!=="contents")return t.getBoundingClientRect();let o=document.createRange();
return o.selectNodeContents(t),o.getBoundingClientRect()}),cw="br, td, th, [role=cell], [role=gridcell], [role=columnhea\
der], [role=rowheader]",Bt=t=>/^(inline|contents|ruby)/.test(b(t).display)&&!t.matches(cw),ct=t=>/^(fixed|absolute)$/.test(
b(t).position);function To(t){let{borderBottomWidth:o,boxShadow:e,backgroundColor:r}=b(t);return parseFloat(o)>0||e!=="n\
one"||!/^rgba\(.*, 0\)$/.test(r)}var Oo=t=>t.scrollHeight>t.clientHeight+1,ne=t=>t.scrollWidth>t.clientWidth+1,Vt=j(t=>t!==
document.documentElement&&/auto|scroll/.test(b(t).overflow)&&(Oo(t)||ne(t))),rt=(t,o)=>Math.min(t.bottom,o.bottom)-Math.
max(t.top,o.top)>Math.min(t.height,o.height)/2,Pt=(t,o)=>Math.min(t.right,o.right)>Math.max(t.left,o.left),Rt=t=>[t.left+
t.width/2,t.top+t.height/2];function Gt([t,o]){let e=document.elementFromPoint(t,o);for(;eo(e);){let r=eo(e)?.elementFromPoint(
t,o);if(!r||r===e)break;e=r}return e}var Ho=t=>Gt(Rt(l(t)));var ro=t=>`${y(t,"class")} ${y(t,"id")}`.replace(/([a-z])([A-Z])/g,"$1-$2").toLowerCase(),X=(t,o)=>new RegExp(`(^|[\\s_-]\
)(${o})(?=\\s|$|--)`).test(ro(t)),Zi=new h;function sf(t){for(let{attributeName:o,target:e,oldValue:r}of t){if(o!=="clas\
s"||!H(e))continue;let[n,s]=[(r??"").split(/\s+/),[...e.classList]],i=[...n,...s].filter(a=>n.includes(a)!==s.includes(a));
Zi.set(e,new u([...Zi.get(e)??[],...i]))}}var Yn=t=>[...Zi.get(t)??[]],af=(t,o)=>Yn(t).some(e=>o.test(e));var lw=7,fw=3,uw=3,Jn=t=>y(t,"role").trim().toLowerCase().split(/\s+/),fo=t=>Jn(t)[0];function uo(t){if(U(t,"input"))return pw(
t);if(fo(t)!=="group")return[];let o=it(t,"[role=spinbutton]:not(input)");return o.length>1&&o.length<=lw&&!t.querySelector(
":scope [role=group]")?o:[]}function pw(t){if(fo(t)!=="spinbutton"||t.ariaValueMax!=="23"||!t.parentElement)return[];let o=it(
t.parentElement,":scope > input[role=spinbutton][aria-valuemax='59']"),e=o.some(r=>r.labels?.length||r.ariaLabel||r.hasAttribute(
"aria-labelledby"));return o.length&&!e?[t,...o]:[]}var cf=t=>U(t,"input")&&t.maxLength===1,Ae=j(t=>{if(!cf(t))return null;
let o=I(t);for(let e=0;o&&e<uw;e++){let r=d(o).filter(cf);if(r.length>=fw)return{boxes:r,around:o};o=I(o)}return null}),
xr=t=>(Ae(t)?.boxes[0]??t)!==t;var lf={button:"button",link:"link",textbox:"field",searchbox:"field",spinbutton:"field",checkbox:"checkbox",radio:"radi\
o",combobox:"dropdown",listbox:"dropdown",radiogroup:"section",option:"option",tab:"tab",menuitem:"menu item",menuitemcheckbox:"\
menu item",menuitemradio:"menu item",treeitem:"menu item",switch:"switch",slider:"slider",heading:"heading",img:"image",
alert:"alert",status:"status",row:"row",cell:"cell",gridcell:"cell",columnheader:"cell",rowheader:"cell",listitem:"item",
article:"card",dialog:"dialog",alertdialog:"dialog",table:"table",grid:"table",treegrid:"table",list:"list",feed:"list",
tree:"list",log:"list",region:"section",group:"section",tabpanel:"section",form:"form",search:"form",menu:"menu",menubar:"\
menu",navigation:"menu",toolbar:"menu",tablist:"menu",banner:"header",contentinfo:"footer",complementary:"sidebar"},dw={
button:"button",summary:"button",select:"dropdown",textarea:"field",option:"option",img:"image",h1:"heading",h2:"heading",
h3:"heading",h4:"heading",h5:"heading",h6:"heading",output:"status",tr:"row",td:"cell",th:"cell",li:"item",article:"card",
dialog:"dialog",table:"table",ul:"list",ol:"list",section:"section",fieldset:"section",details:"section",form:"form",nav:"\
menu",menu:"menu",iframe:"frame",header:"header",footer:"footer",aside:"sidebar"},ff={tr:"table",td:"table",th:"table",li:"\
ul, ol, menu"},Qi={submit:"button",button:"button",reset:"button",image:"button",checkbox:"checkbox",radio:"radio",range:"\
slider",hidden:null},po=(...t)=>new u(t),mw=po("checkbox","radio","switch"),pf=po("field","editor","dropdown","slider","\
checkbox","radio","switch"),Ce=new u([...pf,...po("button","link","option","tab","menu item")]),Dt=po("row","item","card"),
hw=t=>t.hasAttribute("contenteditable")&&t.isContentEditable&&!t.parentElement?.isContentEditable;function uf(t){if(U(t,
"input"))return t.type in Qi?Qi[t.type]:"field";if(t.localName==="a"&&t.hasAttribute("href"))return"link";let o=Object.hasOwn(
ff,t.localName)?t.closest(ff[t.localName]):null;return o&&df(o)?null:dw[t.localName]??null}var df=t=>/^(presentation|none)$/.
test(Jn(t)[0])&&!t.matches("a, button, input, select, textarea, summary"),k=j(t=>{if(!t.attributes.length)return uf(t);if(t.
localName==="textarea"&&t.closest(Ht.codeEditor))return null;if(t.matches(Ht.codeEditor))return"editor";if(uo(t).length)
return"field";if(hw(t))return"editor";if(df(t))return null;let o=Jn(t).find(e=>Object.hasOwn(lf,e));return o?lf[o]:uf(t)});
function W(...t){let o=po(...t);return e=>o.has(k(e))}var bt=W("button"),ht=W("heading"),B=t=>pf.has(k(t)),P=t=>Ce.has(k(
t)),jt=t=>mw.has(k(t)),gt=t=>/^(input|select|textarea)$/.test(t.localName),lt=t=>k(t)==="editor"||uo(t).length>0||t.localName===
"textarea"||U(t,"input")&&!(t.type in Qi)&&t.type!=="file";function gw(t){return typeof t.onclick!="function"?!1:!/\)\s*(=>\s*)?\{\s*\}$/.
test(Function.prototype.toString.call(t.onclick))||!(t.parentElement===document.body||d(t).slice(1).some(P))}var to=j(t=>{
if(St(t)||t.localName==="label")return!1;if(gw(t)||y(t,"draggable")==="true"||t.localName==="a")return!0;let o=I(t);return b(
t).cursor==="pointer"&&!(o&&b(o).cursor==="pointer")}),at=t=>(P(t)||to(t))&&t.localName!=="option",vo=t=>f(t,o=>P(o)&&!o.
matches("[role=listbox]"))??f(t,to);var{parse:mf,stringify:Ao}=window.JSON,Ct={setTimeout:window.setTimeout.bind(window),clearTimeout:window.clearTimeout.bind(
window),requestAnimationFrame:window.requestAnimationFrame.bind(window),queueMicrotask:window.queueMicrotask.bind(window)};
function Zn(t){let{get:o}=Object.getOwnPropertyDescriptor(window,t);return o.bind(window)}var xt={innerWidth:Zn("innerWi\
dth"),innerHeight:Zn("innerHeight"),scrollX:Zn("scrollX"),scrollY:Zn("scrollY")},Re=window.addEventListener.bind(window);
function st(t,o){for(let e of t)Re(e,o,!0)}function hf(){let t=window.eval,o=t,e=()=>/UtilityScript\.evaluate|^evaluate@/m.
test(new S().stack??"");Object.defineProperty(window,"eval",{configurable:!0,get:()=>o===t||e()?t:o,set(r){o=r}})}var bw=/\b(?:rgba?|(?:ok)?l(?:ab|ch)|color)\([^)]+\)/g,gf=new m;function Ow(t){let o=new OffscreenCanvas(1,1).getContext(
"2d",{willReadFrequently:!0});if(!o)return[0,0,0,1];o.fillStyle=t,o.fillRect(0,0,1,1);let[e,r,n,s]=o.getImageData(0,0,1,
1).data;return gf.set(t,[e,r,n,s/255]),[e,r,n,s/255]}var Jo=t=>(t.match(bw)??[]).map(o=>gf.get(o)??Ow(o)),Qn=t=>t[3]>.97,
bf=([t,o,e])=>t>2*Math.max(o,e)&&t>110,Of=(t,o)=>[0,1,2].every(e=>Math.abs(t[e]-o[e])<=10),Qe=t=>t.backgroundImage!=="no\
ne"||Jo(t.backgroundColor)[0]?.[3]>0,ts=t=>Qe(t)||!/\b0px/.test(t.borderWidth)||t.boxShadow!=="none";function os({backgroundImage:t,
backgroundColor:o,backgroundClip:e,backgroundSize:r}){let n=t==="none"||/^[\w-]+gradient\(/.test(t)&&r==="auto",s=Jo(t===
"none"?o:t);return n&&e!=="text"&&s.every(Qn)?s:[]}var qr=(t,o)=>parseFloat(t.split(`${o}(`)[1]);var ww=-999,xw="http://www.w3.org/2000/svg",Ot=j(t=>{if(Ze(t))return!0;let o=I(t),e=b(t);return e.display==="contents"?!!o&&
Ot(o):!t.checkVisibility()||e.opacity==="0"||o&&Ot(o)&&!yw(t,e)?!0:!St(t)&&Aw(t,e)}),yw=(t,o)=>t.matches(":modal, :popov\
er-open")||o.position==="fixed"&&t.checkVisibility({opacityProperty:!0}),wf=j(t=>{let o=I(t);if(!o||St(o))return null;let{
position:e}=b(t);if(e==="fixed"||e==="absolute"&&t.offsetParent!==o)return null;let{overflowX:r}=b(o);return r==="visibl\
e"?wf(o):/hidden|clip/.test(r)?o:null});function Sw(t){let o=wf(t);return!!o&&l(t).width>0&&!Pt(l(t),l(o))&&!ne(t)}function Ew(t){
let o=/^polygon\(([^()]+)\)/.exec(t)?.[1].replace(/\b0(px|%)/g,"0").split(", ")??[];return[0,1].some(e=>new u(o.map(r=>r.
split(" ")[e])).size===1)}var Tw=t=>Ew(t.clipPath)||/^inset\((50%|[^)]*100%)|^circle\(0(px|%)?[ )]/.test(t.clipPath)||/^(absolute|fixed)$/.
test(t.position)&&/^rect\(([01]px,? ?){4}\)$/.test(t.clip),vw=(t,o)=>o.overflowX!=="visible"&&t.width<=1||o.overflowY!==
"visible"&&t.height<=1;function Aw(t,o){if(Sw(t))return!0;let e=o.overflow!=="visible",r=o.position!=="static"||o.transform!==
"none"||o.translate!=="none";return Cw(o)||o.backfaceVisibility==="hidden"&&Rw(t)?!0:!e&&!r&&o.clipPath==="none"?!1:Tw(o)?
!0:e&&vw(l(t),o)?o.display!=="inline":r&&Lw(t,o)}var Cw=t=>/^matrix\((0, 0,|[^,]+, [^,]+, 0, 0,)/.test(t.transform)||/(^| )0( |$)/.
test(t.scale);function Rw(t){let o=new R(b(t).transform),e=I(t);for(;e&&b(e).transformStyle==="preserve-3d";e=I(e))o=new R(
b(e).transform).multiply(o);return o.m33<0}function Lw(t,o){let e=l(t);return!e.width||!e.height?!1:o.position==="fixed"?
e.right<=0||e.bottom<=0||e.left>=xt.innerWidth()||e.top>=xt.innerHeight():f(I(t),Vt)?!1:e.right+xt.scrollX()<=0&&b(document.
documentElement).direction!=="rtl"||e.bottom+xt.scrollY()<=0}function yr(t){let o=b(t);return o.visibility!=="visible"||
o.fontSize==="0px"||o.contentVisibility==="hidden"||parseFloat(o.textIndent)<ww||U(t,"details")&&!t.open?!1:!/^rgba\(.*, 0\)$/.
test(t.namespaceURI===xw?o.fill:o.webkitTextFillColor)||!!f(t,n=>b(n).backgroundClip.includes("text")&&Qe(b(n)))}var xf=/::?(before|after)\b/g,Nw=/\p{L}{2}|[\p{Lo}\p{N}\p{Sc}]/u,_w=/"[^"]*[\p{L}\p{N}\p{Sc}]|attr\(|var\(/u,kw=/^[^,]*(icon|symbol|awesome|glyph)/i,
ta=new h,oa=[],Iw=t=>t.replace(/\\(?:([\da-f]{1,6}) ?|(.))/gi,(o,e,r)=>r??String.fromCodePoint(parseInt(e,16)));function Sr(t,o){
return[...t.matchAll(/url\("(?:[^"\\]|\\.)*"\)|"((?:[^"\\]|\\.)*)"|attr\(([\w-]+)\)|\/.*/g)].map(([,r="",n])=>n?y(o,n):Iw(
r)).join("")}function yf(t,o){return[...t].flatMap(e=>{let{selectorText:r,style:n,cssRules:s,styleSheet:i}=e;if(i)return Sf(
i)??[];let a=r?.replaceAll("&",()=>`:is(${o})`)??o,p=s?.length?yf(s,a):[];return a.search(xf)>=0&&_w.test(n?.content??"")?
[a.replace(xf,":where(*)"),...p]:p})}function Sf(t){try{let{cssRules:o}=t;return ta.get(t)?.rules!==o.length&&ta.set(t,{
rules:o.length,selectors:yf(o,"*")}),ta.get(t)?.selectors??[]}catch{return null}}var Ef=Tt(()=>[document,...ot().flatMap(
t=>eo(t)??[])].map(t=>({root:t,sheets:[...t.styleSheets,...t.adoptedStyleSheets].map(Sf)}))),Le=Tt(()=>{let t=Ef().flatMap(
({root:o,sheets:e})=>{let r=e.flatMap(s=>s??[]).join(),n="host"in o&&r.includes(":host")?[o.host]:[];return r?[...n,...it(
o,`:is(${r})`)]:[]});return new u([...t,...oa])});function rs(){Ef().some(({sheets:t})=>t.includes(null))&&(oa=ot().filter(
t=>es(t,"before")||es(t,"after")),oa.forEach(t=>Le().add(t)))}var Mw=t=>t.display==="none"||t.visibility!=="visible"||t.
opacity==="0"||t.fontSize==="0px"||/^matrix\(0, /.test(t.transform)||/^rect\(([01]px,? ?){4}\)$/.test(t.clip)||/^rgba\(.*, 0\)$/.
test(t.color);function es(t,o){let e=w(t,`::${o}`),r=Sr(e.content,t);return!Nw.test(r)||Mw(e)||kw.test(e.fontFamily)?"":
/^(inline|contents)/.test(e.display)?e.display!=="inline"||parseFloat(e.marginLeft)>1||parseFloat(e.marginRight)>1?` ${r}\
 `:r:`
${r}
`}var Tf=j(t=>Le().has(t)&&!t.isContentEditable&&b(t).display!=="none"?[es(t,"before"),es(t,"after")]:["",""]);var Pw={submit:"Submit",reset:"Reset"},Dw=new u(["a","button","label","select","input","img","svg"]),vf="",Fw=/(?<=[\p{LC}\p{N}]\0?)\x01+(?=\0?[\p{LC}\p{N}])/gu,
Bw=/\p{Sc}\s*[\d,]*\d ?$/u,Ww=20,Hw=.8,$w=4,ns="\0",ft=t=>/[\p{L}\p{N}]/u.test(t),dt=t=>t.split(`
`)[0],Kr=t=>U(t,"input")&&/^(submit|button|reset)$/.test(t.type),Af=t=>t.childNodes.length===1&&/^\d\d$/.test(t.firstChild?.
nodeValue??t.textContent)&&(/^(super|top|text-top)$/.test(b(t).verticalAlign)||Uw(t));function Uw(t){let o=t.previousSibling,
e=H(o)?o:I(t);if(!o||!e||!/\d$/.test(o.textContent))return!1;let r=parseFloat(b(t).fontSize)<=Hw*parseFloat(b(e).fontSize),
[n,s]=[l(t),l(o)];return r&&rt(n,s)&&Math.abs(n.left-s.right)<=$w}var Vw=(t,o,e)=>o&&Af(e)&&Bw.test(t.slice(-Ww).trimEnd())?
`${t.trimEnd()}.`:t+o;function Gw(t,o,e,r){return(o===`
`&&r.startsWith(": ")&&b(I(e)??e).display.endsWith("flex")?t.trimEnd():Vw(t,o,e))+r}function se(t){if(!Bt(t))return`
`;let o=b(t),e=parseFloat(o.marginLeft)>1||parseFloat(o.marginRight)>1;return o.display.startsWith("inline-")||e||Af(t)?
" ":Dw.has(t.localName)||jw(t)?vf:""}function jw(t){let o=n=>/^"[^\p{L}\p{N}.,']+"$/u.test(w(t,n).content),[e,r]=[t.previousSibling?.
textContent??"",t.nextSibling?.textContent??""];return ft(r.slice(0,1))&&o("::after")||ft(e.slice(-1))&&o("::before")}function zr(t,o){
return t.data.includes(`
`)&&/^(pre|break)/.test(b(o).whiteSpace)?t.data:t.data.replace(/\s+/g," ")}var qw=t=>[...t.multiple||t.size>1?t.options:
t.selectedOptions].map(o=>o.label).join(`
`),Kw=t=>t.hasAttribute("value")?t.value:Pw[t.type]??"";function wo(t,o,e=zr){if(Ot(t)||t.localName==="textarea")return"";
if(U(t,"input"))return Kr(t)&&yr(t)?Kw(t):"";if(U(t,"select"))return yr(t)?qw(t):"";let[r,n]=Tf(t),s=r,i;for(let a of Po(
t))if($t(a))i??=yr(t),i&&(s+=e(a,t));else if(H(a)&&!Ot(a)){let p=se(a);s=Gw(s,p,a,o(a))+p}return s+n}var Ft=t=>t.replace(
Fw," ").replaceAll(vf,"").replace(/\s+/g,o=>o.includes(`
`)?`
`:" ").trim(),Ne=j(t=>wo(t,Ne)),c=j(t=>Ft(Ne(t))),_e=t=>H(t)?c(t):Ft(t.data);function tt(t,o){let e=r=>o(r)?"":wo(r,e);return Ft(
wo(t,e))}function At(t){let o=c(t),e=f(t,i=>!Bt(i)||i.matches("button, input, select"))??t;if(e===t||o.includes(`
`))return o;let r=i=>i===t?ns+Ne(i):C(i,t)?wo(i,r):Ne(i),n=wo(e,r).replace(/\0(\s+)/,`$1${ns}`),s=Ft(n).split(`
`).find(i=>i.includes(ns));return s?Ft(s.replace(ns,"")):o}var Cf=2,zw=4,Xw=3,N=j(t=>{if(Ot(t)||b(t).visibility!=="visible")return!1;let o=l(t);return o.width>0&&o.height>0||!!c(t)||
Y(t).some(N)});function Yw(t){let o=y(t,"for");if(!o)return t.control;for(let e of V(I(t),Xw)){let r=e.querySelector(`[i\
d="${CSS.escape(o)}"]`);if(r&&"labels"in r)return r}return t.control}function Jw(t){let o=t.labels&&t.id?Qt(t,t.id):null;
return[...new u([...t.labels??[],...o?.labels??[]])].filter(r=>Yw(r)===t)}var Yt=j(t=>{let o=Jw(t),e=f(I(t),"label");return!o.
length&&e&&d(e).filter(B).length===1&&o.push(e),o}),Rf=(t,o)=>l(t).width>o&&l(t).height>o,$o=j(t=>{if(t.localName==="opt\
ion")return N(t.closest("select")??t)?t:null;if(!gt(t))return N(t)?t:null;if(N(t)&&Rf(t,Cf))return t;let o=I(t);return o&&
N(o)?Qw(t,o):t.localName==="input"&&lt(t)&&!t.checkVisibility()?null:Yt(t).find(N)??Zw(t)}),K=t=>!!$o(t),J=t=>$o(t)??t;function Zw(t){
let o=I(t),e=I(o);return!o||!e?null:t.checkVisibility()&&l(o).width<=Cf&&!lt(t)&&N(e)?e:null}function Qw(t,o){let e=t.localName===
"input",r=e?null:tx(t);return r||(lt(t)?k(t)==="dropdown"&&t.checkVisibility()?o:null:ex(t)?t:ox(t.nextElementSibling,t)?
t.nextElementSibling:Yt(t).find(N)??(e&&t.checkVisibility()?o:null))}function tx(t){let o=t.nextElementSibling;if(!o||!N(
o))return null;let e=W("dropdown","editor");return d(o).find(r=>N(r)&&e(r)&&!r.matches("select"))}var ox=(t,o)=>!!t&&k(o)===
"switch"&&!f(o,"label")&&!k(t)&&N(t)&&b(t).cursor==="pointer",ex=t=>b(t).opacity==="0"&&b(t).pointerEvents!=="none"&&t.checkVisibility(
{visibilityProperty:!0})&&Rf(t,zw)&&l(t).right>0;function Et(t,o){let e=I(t),r=e?[...Po(e)]:[],n=r.indexOf(t);return(o>0?
r.slice(n+1):r.slice(0,n).reverse()).filter(i=>H(i)||$t(i)).filter(i=>H(i)?!Ot(i)&&i.localName!=="br":i.data.trim())}var rx=2;function Zo(t,...o){let e=o.map(r=>t.getAttribute(r)).find(r=>r!==null&&r!=="undefined");return typeof e!="stri\
ng"?null:{value:!/^(false|mixed|)$/i.test(e),basis:e==="mixed"?"mixed":"aria"}}function Xr(t,o,e){let r=i=>o.test(y(i,"c\
lass")),n=r(t),s=af(t,o)||e.some(i=>r(i)!==n);return{value:n,basis:s?"change":"guess"}}function Do(t){let o=I(t),e=I(o);
if(!o||!e)return[];let r=n=>{let[s,i]=[n.classList,o.classList].sort((a,p)=>a.length-p.length);return n.localName===o.localName&&
[...s].every(a=>i.contains(a))};return Y(e).filter(r).flatMap(Y).filter(n=>n.localName===t.localName)}var ss=t=>t.parentElement?.
localName==="li"?[t,t.parentElement]:[t];function nx(t){let o=t.matches("[role=tab]")?Qt(t,y(t,"aria-controls")):null;return!!o&&
!o.checkVisibility()&&b(o).display==="none"}var Lf=t=>ss(t).some(o=>Vr.test(y(o,"class"))),sx=t=>t.matches("[role=tab], \
a")&&!Lf(t)&&Do(t).filter(Lf).length===1,ix=t=>t.hasAttribute("aria-pressed")&&!Do(t).some(o=>Vr.test(y(o,"class")));function Yr(t){
if(U(t,"option"))return{value:t.selected};let o=ss(t).map(n=>Zo(n,"aria-selected","aria-current"));if(o[0]?.value&&(nx(t)||
sx(t)))return{value:!0,basis:"conflict"};if(o.some(Boolean))return o.find(n=>n?.value)??o.find(Boolean)??null;let e=ss(t).
map(n=>Xr(n,Vr,Do(n))),r=e.find(n=>n.value)??e.find(n=>n.basis==="change");return r&&(r.value||!ix(t))?r:Do(t).some(n=>n.
hasAttribute("aria-current"))?{value:!1,basis:"aria"}:null}var Jr=t=>Yr(t)?.value??null,mo=t=>!t.matches(":disabled")&&!f(
t,"[aria-disabled=true]")&&!zn.test(y(t,"class")),ax=t=>!gt(t)&&b(t).pointerEvents==="none"&&b(I(t)??t).pointerEvents!==
"none",cx=t=>b(t).pointerEvents==="none"&&!!f(t,o=>b(o).pointerEvents==="none"&&parseFloat(b(o).opacity)%1>0),lx=t=>!!f(
t,"[inert]")||t.matches("[disabled], [data-disabled]")||Kl.test(y(t,"class"))||ax(t)||cx(t);function _f(t){if(t.matches(
":disabled"))return{value:!1};if(f(t,"[aria-disabled=true]"))return{value:!1,basis:"aria"};let o=ss(t).find(r=>zn.test(y(
r,"class")));return o&&Vr.test(y(o,"class"))?{value:!1,basis:"guess"}:o?{value:!1,basis:Xr(o,zn,Do(o)).basis}:lx(t)?{value:!0,
basis:"guess"}:P(t)||to(t)||tr(t)||t.matches(":enabled")?{value:!0}:{value:!0,basis:"none"}}function kf(t){return!B(t)&&
!t.hasAttribute("aria-invalid")?null:!!Zo(t,"aria-invalid")?.value||t.matches(":user-invalid")||X(t,z.invalid)}function If(t){
let o=Zo(t,"aria-invalid");if(!B(t)||o?.value)return o;if(t.matches(":user-invalid"))return o?{value:!1,basis:"conflict"}:
{value:!0};let r=V(t,rx+1).filter(s=>d(s).filter(B).length===1).find(s=>Xi.test(y(s,"class")));if(r){let s=r===t&&t.form?
it(t.form,t.localName):Do(r);return o?{value:!1,basis:"conflict"}:Xr(r,Xi,s)}return t.matches(":invalid")&&!!t.value?{value:!1,
basis:"guess"}:o??{value:!1}}function Mf(t){if(t.matches(":required"))return{value:!0};let o=Zo(t,"aria-required");return o||
!B(t)?o:Yt(t).some(r=>/\*|required/i.test(`${r.textContent} ${r.className}`))?{value:!0,basis:"guess"}:{value:!1}}function Pf(t){
return lt(t)&&t.readOnly?{value:!0}:Zo(t,"aria-readonly")??(B(t)?{value:!1}:null)}var tr=t=>(t.tabIndex??-1)>=0,Zr=t=>typeof t.
href=="string"?t.href:T.parse(y(t,"href"),t.baseURI)?.href??"",Nf=t=>t.replace(/#!?\/?$/,"").replace(/\/(?=$|[?#])/g,"");
function Df(t){return!U(t,"a")||!/^(?!#!?$)./.test(y(t,"href"))?!1:!t.matches("[role=button], [onclick], [download], [da\
ta-method], [data-turbo-method], [aria-expanded]")&&Nf(Zr(t))===Nf(location.href)}var fx=8,ux=48,px=W("section","heading","item","card","row"),dx=W("list","section"),na=t=>fo(t)==="treeitem",or=t=>na(t)||
t.matches("li, tr, [role=row], [role=listitem]"),ea=t=>ef.test(c(t))||of.test(mx(t)),mx=t=>[ro(t),...["aria-label","titl\
e","data-icon","part"].map(o=>y(t,o))].join(" "),ra=j(t=>d(t).filter(o=>f(o,or)===t&&N(o))),ke=t=>ra(t).find(o=>nt(o)&&ft(
c(o))&&!ea(o))??ra(t).find(o=>nt(o)&&ft(c(o))),Ff=t=>t.hasAttribute("aria-expanded")&&!B(t)&&!Zo(t,"aria-haspopup")?.value&&
N(t);function Qr(t){let o=f(t,or);if(!o||o===t||k(o)==="row")return o;let e=ke(o);return e&&(C(t,e)||rt(l(e),l(t)))?o:null}
var hx=t=>V(t,fx).filter(o=>c(o).replace(/\P{L}/gu,"")===c(t).replace(/\P{L}/gu,""));function Bf(t){let o=Qr(t),e=o&&ke(
o);if(o&&e)return ra(o).filter(s=>rt(l(s),l(e)));let n=ft(c(t))&&!c(t).includes(`
`)?hx(t).at(-1):null;return n?d(n).filter(s=>N(s)&&rt(l(s),l(t))):[]}function gx(t){let o=px(t)||t.localName==="div"?d(t).
find(P):null;return o&&(ht(t)||c(o)&&c(t).startsWith(c(o)))&&o.matches("summary, [aria-expanded]")?o:null}function Wf(t){
let o=bt(t)?Qr(t):null;return bt(t)&&!(o&&C(t,ke(o)))}function Hf(t){if(U(t,"details"))return t.querySelector(":scope > \
summary")??t;if(t.matches("summary, [aria-expanded]"))return t;if(B(t)||Wf(t))return null;let o=f(t,s=>s.matches("summar\
y, [aria-expanded]")||or(s));if(o?.matches("summary, button, a, [role=button], [role=tab], [role=menuitem]")&&!or(o)||o?.
hasAttribute("aria-expanded")&&Qr(t)===o)return o;let e=gx(t);if(e)return e;let[r,n]=Bf(t).filter(Ff);return n?null:r??null}
function $f(t){let o=Qr(t);if(!o||k(o)==="row"||B(t)||Wf(t))return null;let e=r=>dx(r)&&!ct(r)&&Y(r).some(or);return d(o).
find(r=>r!==o&&e(r))??null}function bx(t){let o=Zo(t,"aria-expanded"),e=o?.value&&!B(t)?Qt(t,y(t,"aria-controls")):null;
return e&&Ot(e)?{value:!0,basis:"conflict"}:o}function is(t){let o=Hf(t),e=o?.localName==="summary"?o.parentElement:o;if(e&&
U(e,"details"))return{value:e.open};if(o)return bx(o);let r=$f(t);return r&&{value:!!c(r)&&N(r)}}function Ox(t){let{width:o,
height:e}=l(t);return o>0&&e>0&&Math.max(o,e)<=ux}function sa(t){let o=Bf(t),e=p=>d(p).some(B)||f(p,B),r=o.filter(p=>Ox(
p)&&(!ft(c(p))||ea(p))&&b(p).pointerEvents!=="none"&&!e(p)&&!f(p,"[aria-haspopup]:not([aria-haspopup=false])")),n=r.find(
Ff)??r.find(ea),s=Qr(t),i=s&&ke(s);if(n||!i||!(s.hasAttribute("aria-expanded")||$f(t)))return n??null;let a=p=>p.matches(
"svg, img, i, button")||to(p)||w(p,"::before").content!=="none";return r.find(p=>l(p).right<=l(i).left+1&&a(p))??null}function Uf(t){
let o=Hf(t);return o&&P(o)&&!or(o)?o:sa(t)??(o&&!or(o)?o:t)}var wx=8,Vf=t=>B(t)||bt(t);function as(t){if(na(t))return ke(t)??t;if(!Dt.has(k(t)))return J(t);let[o,e]=Rt(l(t)),r=a=>{
let{left:p,right:M,top:D,bottom:G}=l(a);return p<=o&&o<=M&&D<=e&&e<=G},n=d(t).slice(1).filter(N);return(n.some(a=>(Vf(a)||
k(a)===k(t))&&r(a))?n.find(a=>nt(a)&&!f(a,Vf)):null)??t}function Gf(t){let o=as(t),e=[...o.getClientRects()].find(i=>i.width&&
i.height)??o.getBoundingClientRect(),r=Rt(e),n=Gt(r),s=C(J(t),n)||Yt(t).some(i=>C(i,n));return{point:r,instead:s?null:n??
document.documentElement}}function jf(t){let o=a=>b(a).pointerEvents!=="none",e=t.closest("svg")&&!o(t)?f(t,o):null,[r,n]=Rt(
l(t)),s=a=>{let{left:p,right:M,top:D,bottom:G,height:q}=l(a);return p<r&&r<M&&D<n&&n<G&&q<wx*l(t).height};return(e?it(e,
"rect, circle, ellipse, polygon, path"):[]).findLast(a=>o(a)&&N(a)&&s(a))??null}function Er(t){let{point:o,instead:e}=Gf(
t);return e?null:o}function cs(t){let o=J(t),e=()=>{let{instead:i}=Gf(t);return eo(i)&&C(i,o)?null:i};if(!e())return null;
as(t).scrollIntoView({block:"center",inline:"center",behavior:"instant"});let r=e();if(!r)return null;let n=C(r,o)&&r!==
document.documentElement&&P(r),s=gt(t)&&!ct(r)&&C(I(o),r);return n||s?null:f(r,i=>c(i)||ct(i))??r}var ie=Math.random().toString(36).slice(2,8),zf=new m,qf=new h,Xf=new h,Kf=new h([[document,0]]),xx=0;function er(t){let o=Kf.
get(t);return o===void 0&&Kf.set(t,o=++xx),o}function Z(t){let o=qf.get(t);return o||(o=`${ie}-${er(t)}`,qf.set(t,o),zf.
set(o,new L(t))),o}function ls(t){return t.length===1?Z(t[0]):(Xf.set(t[0],t),`${Z(t[0])}+`)}function Q(t){let o=t?zf.get(
t.replace(/\+$/,""))?.deref():null;return o?.isConnected?o:null}function io(t){let o=Q(t);return o?t?.endsWith("+")?Xf.get(
o)??null:[o]:null}function xo(t){return t?io(t):document.body?[document.documentElement]:null}var Jf=new h;function Zf(t){for(let o of t)o.attributeName==="style"&&Jf.set(o.target,g.now())}function Qf(t){let o=({playState:r,
effect:n})=>r==="running"&&C(n?.target,t),e=r=>g.now()-(Jf.get(r)??-1/0)<100;return document.getAnimations().some(o)||!!f(
t,e)}async function tu(){let t=document.getAnimations().filter(o=>Number(o.effect?.getComputedTiming().endTime)<=1e3);return await x.
race([x.allSettled(t.map(o=>o.finished)),new x(o=>Ct.setTimeout(o,1e3))]),!0}var tn={left:-1/0,right:1/0,top:-1/0,bottom:1/0},Sx={left:0,right:0,top:0,bottom:0},Ex=1,Tx=/^(inline|contents|table-row|table-\w+-group)$/,
ou=new O;function eu(t){ou.add(t)}var fs=t=>!!t&&ou.has(t),ae=(t,o)=>({left:Math.max(t.left,o.left),right:Math.min(t.right,
o.right),top:Math.max(t.top,o.top),bottom:Math.min(t.bottom,o.bottom)});function Uo(t,o){let{left:e,right:r,top:n,bottom:s}=ae(
t,o);return e<r&&n<s}var Co=(t,o,e=Ex)=>t.left-e<=o.left&&t.right+e>=o.right&&t.top-e<=o.top&&t.bottom+e>=o.bottom,ho=()=>({
left:0,right:xt.innerWidth(),top:0,bottom:xt.innerHeight()}),ru=Tt(()=>{let{documentElement:t,body:o}=document;if(b(o??t).
direction==="rtl")return tn;let e=[t,o??t].some(s=>/hidden|clip/.test(b(s).overflowX)),n=!!o&&(o.scrollTop>0||o.scrollLeft>
0)?{}:{left:-xt.scrollX(),top:-xt.scrollY()};return{...tn,...n,right:e?xt.innerWidth():1/0}}),en=j(t=>{let{position:o}=b(
t);if(o==="fixed")return t.offsetParent?on(t.offsetParent):ho();let e=o==="absolute"&&t.offsetParent?t.offsetParent:I(t);
return e?on(e):ru()}),nu=t=>[t,I(t)].some(fs),ia=t=>Vt(t)||!St(t)&&nu(t)&&b(t).overflow==="hidden"&&(ne(t)||Oo(t));function vx(t){
let[o,{direction:e,flexFlow:r,writingMode:n}]=[l(t),b(t)],s=!!f(t,i=>b(i).transform!=="none"||b(i).zoom!=="1");return e===
"rtl"||r.includes("reverse")||n!=="horizontal-tb"||s?tn:{...tn,left:o.left-t.scrollLeft,top:o.top-t.scrollTop}}var on=j(
t=>{if(St(t))return ru();let[o,e]=[en(t),b(t)];if(/paint|strict|content/.test(e.contain)&&e.overflow==="visible")return ae(
o,l(t));if(e.overflow==="visible"||Tx.test(e.display))return o;let r=l(t);if(!Uo(o,r))return Sx;let n=(M,D)=>M==="visibl\
e"?o:nu(t)&&D(t)?tn:/auto|scroll/.test(M)&&D(t)?vx(t):ae(o,r),{left:s,right:i}=n(e.overflowX,ne),{top:a,bottom:p}=n(e.overflowY,
Oo);return{left:s,right:i,top:a,bottom:p}});function rr(t,o=0,e=t.length){let r=document.createRange();return r.setStart(
t,o),r.setEnd(t,e),[...r.getClientRects()].filter(n=>n.width&&n.height)}function su(t,o){let e=rr(t);return e.length>0&&
!e.some(r=>Uo(r,on(o)))}function no(t){let[o,e]=[l(t),en(t)];return!o.width||!o.height||Uo(o,e)?!1:b(t).overflow!=="visi\
ble"||!(ne(t)||Oo(t))}var iu=.95,us=2,Ax=t=>ct(t)&&l(t).width>=iu*document.documentElement.clientWidth&&l(t).height>=iu*xt.innerHeight(),Cx=(t,o)=>(P(
t)||ht(t))&&!C(o,t)&&N(t)&&C(o,Ho(t)),rn=Tt(()=>{let t=[[us,xt.innerHeight()-us],[document.documentElement.clientWidth-us,
us]];for(let o of t){let e=f(Gt(o),Ax);if(e&&ot().some(r=>Cx(r,e)))return e}return null}),ps=W("dialog"),aa=new h,Rx=t=>aa.
has(t)&&ct(t)&&(t.matches("[inert]")?Uo(l(t),ho()):C(t,Ho(t)))&&aa.get(t)===c(t),Lx=t=>ps(t)||Rx(t)||y(t,"aria-modal")===
"true"||t.hasAttribute("class")&&X(t,z.dialogOrPopup)&&!P(t)&&!!f(t,ct);function Nx(t,o){return o===t||ps(t)?!1:C(o,t)||
ps(o)&&C(t,o)}function _x(){let t=rn();if(!t)return[];let o=Gt([xt.innerWidth()/2,xt.innerHeight()/2]),e=c(t)?t:f(o,r=>b(
r).position==="fixed");return e&&d(e).some(r=>P(r)||to(r))?[e]:[]}var Ro=Tt(()=>{let t=ot().filter(r=>r!==document.body&&
Lx(r)&&N(r)&&c(r)),o=t.filter(r=>!t.some(n=>Nx(r,n)));for(let r of o.filter(ps))aa.set(r,c(r));let e=r=>C(r,Ho(r))?1:0;return o.
length?o.sort((r,n)=>e(r)-e(n)):_x()}),Qo=t=>Ro().includes(t),Jt=t=>Ro().length?f(t,Qo):null,yo=Tt(()=>{let t=Ro().findLast(
o=>o.matches(":modal, [aria-modal=true]"));return t||(rn()?Ro().at(-1)??rn():null)});function _t(t){if(f(t,"[inert]"))return!0;
let o=yo();if(!o||C(o,t))return!1;let e=f(t,r=>ct(r)&&k(r)!=="option")??t;return![t,e].some(r=>C(r,Ho(r))&&!C(r,o))}var kx=/^(\d+(?:\.\d+)?) ?%?$/;function Ix(t){let o=t.getAttribute("aria-valuenow"),e=o&&!t.hasAttribute("aria-valuetext")?
kx.exec(c(t))?.[1]:null;if(!e)return o;let[r,n]=[Number(t.ariaValueMin),Number(t.ariaValueMax??100)],s=100*(Number(o)-r)/
(n-r);return[Number(o),s].some(a=>Math.abs(a-Number(e))<1)||Number(e)<r||Number(e)>n?o:e}function So(t){return gt(t)?/^(checkbox|radio|submit|button|reset|image|file)$/.
test(t.type??"")?null:t.value??null:Ix(t)}var Ie=t=>[...t.files??[]].map(o=>o.name);var Lo=t=>U(t,"select")?[...t.options]:[],au=t=>Lo(t).filter(o=>o.selected).map(o=>o.label);function Mx(t){let o=d(t).filter(
N);return t.matches("label")||d(t).some(r=>r.matches("select"))?!1:o.some(r=>r.matches("[role=combobox], [aria-haspopup]\
, [aria-expanded]"))?!0:!(P(t)||o.some(r=>r.matches("button, a[href]")))&&o.some(r=>to(r)||tr(r)&&!lt(r))}var nn=j(t=>{if(!U(
t,"select")||$o(t)===t)return null;let o=t.nextElementSibling;return o&&N(o)&&Mx(o)?o:null});function Px(t){if($o(t)!==t||
N(t))return nn(t);let o=I(t),e=r=>rt(l(r),l(t))&&Pt(l(r),l(t));return(o&&d(o).find(r=>r!==o&&N(r)&&e(r)))??null}function cu(t){
let o=U(t,"select")&&Px(t);if(!o)return!1;let r=tt(o,a=>a.matches("[role=listbox], [role=menu], [role=option]")).split(`\

`).map(a=>a.replace(/^[×✕\s]+|[×✕▾▼\s]+$/g,"")),n=au(t),s=Lo(t).filter(a=>a.label&&!n.includes(a.label));return!n.
every(a=>r.includes(a))&&s.some(a=>r.includes(a.label))}var lu={recognises:t=>t.localName==="select",value:So,choices:au};var Dx=Object.prototype.toString;function fu(t){return typeof t=="function"||Dx.call(t)==="[object Function]"}function Fx(t){
var o=Number(t);return isNaN(o)?0:o===0||!isFinite(o)?o:(o>0?1:-1)*Math.floor(Math.abs(o))}var Bx=Math.pow(2,53)-1;function Wx(t){
var o=Fx(t);return Math.min(Math.max(o,0),Bx)}function No(t,o){var e=Array,r=Object(t);if(t==null)throw new TypeError("A\
rray.from requires an array-like object - not null or undefined");if(typeof o<"u"&&!fu(o))throw new TypeError("Array.fro\
m: when provided, the second argument must be a function");for(var n=Wx(r.length),s=fu(e)?Object(new e(n)):new Array(n),
i=0,a;i<n;)a=r[i],o?s[i]=o(a,i):s[i]=a,i+=1;return s.length=n,s}function sn(t){"@babel/helpers - typeof";return sn=typeof Symbol=="function"&&typeof Symbol.iterator=="symbol"?function(o){
return typeof o}:function(o){return o&&typeof Symbol=="function"&&o.constructor===Symbol&&o!==Symbol.prototype?"symbol":
typeof o},sn(t)}function Hx(t,o){if(!(t instanceof o))throw new TypeError("Cannot call a class as a function")}function uu(t,o){
for(var e=0;e<o.length;e++){var r=o[e];r.enumerable=r.enumerable||!1,r.configurable=!0,"value"in r&&(r.writable=!0),Object.
defineProperty(t,pu(r.key),r)}}function $x(t,o,e){return o&&uu(t.prototype,o),e&&uu(t,e),Object.defineProperty(t,"protot\
ype",{writable:!1}),t}function Ux(t,o,e){return o=pu(o),o in t?Object.defineProperty(t,o,{value:e,enumerable:!0,configurable:!0,
writable:!0}):t[o]=e,t}function pu(t){var o=Vx(t,"string");return sn(o)=="symbol"?o:o+""}function Vx(t,o){if(sn(t)!="obj\
ect"||!t)return t;var e=t[Symbol.toPrimitive];if(e!==void 0){var r=e.call(t,o||"default");if(sn(r)!="object")return r;throw new TypeError(
"@@toPrimitive must return a primitive value.")}return(o==="string"?String:Number)(t)}var Gx=(function(){function t(){var o=arguments.
length>0&&arguments[0]!==void 0?arguments[0]:[];Hx(this,t),Ux(this,"items",void 0),this.items=o}return $x(t,[{key:"add",
value:function(e){return this.has(e)===!1&&this.items.push(e),this}},{key:"clear",value:function(){this.items=[]}},{key:"\
delete",value:function(e){var r=this.items.length;return this.items=this.items.filter(function(n){return n!==e}),r!==this.
items.length}},{key:"forEach",value:function(e){var r=this;this.items.forEach(function(n){e(n,n,r)})}},{key:"has",value:function(e){
return this.items.indexOf(e)!==-1}},{key:"size",get:function(){return this.items.length}}])})(),du=typeof u>"u"?u:Gx;function qt(t){var o;return(o=t.localName)!==null&&o!==void 0?o:t.tagName.toLowerCase()}var jx={article:"article",aside:"\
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
e)&&!((r=qx[o])!==null&&r!==void 0&&r.has(e))})}function mu(t,o){return Kx(t,o)}function ds(t){var o=Xx(t);if(o===null||
an.indexOf(o)!==-1){var e=zx(t);if(an.indexOf(o||"")===-1||mu(t,e||""))return e}return o}function zx(t){var o=jx[qt(t)];
if(o!==void 0)return o;switch(qt(t)){case"a":case"area":case"link":if(t.hasAttribute("href"))return"link";break;case"img":
return t.getAttribute("alt")===""&&!mu(t,"img")?"presentation":"img";case"input":{var e=t,r=e.type;switch(r){case"button":case"\
image":case"reset":case"submit":return"button";case"checkbox":case"radio":return r;case"range":return"slider";case"email":case"\
tel":case"text":case"url":return t.hasAttribute("list")?"combobox":"textbox";case"search":return t.hasAttribute("list")?
"combobox":"searchbox";case"number":return"spinbutton";default:return null}}case"select":return t.hasAttribute("multiple")||
t.size>1?"listbox":"combobox"}return null}function Xx(t){var o=t.getAttribute("role");if(o!==null){var e=o.trim().split(
" ")[0];if(e.length>0)return e}return null}var an=["presentation","none"];function Lt(t){return t!==null&&t.nodeType===t.ELEMENT_NODE}function ca(t){return Lt(t)&&
qt(t)==="caption"}function cn(t){return Lt(t)&&qt(t)==="input"}function hu(t){return Lt(t)&&qt(t)==="optgroup"}function gu(t){
return Lt(t)&&qt(t)==="select"}function bu(t){return Lt(t)&&qt(t)==="table"}function Ou(t){return Lt(t)&&qt(t)==="textar\
ea"}function wu(t){var o=t.ownerDocument===null?t:t.ownerDocument,e=o.defaultView;if(e===null)throw new TypeError("no wi\
ndow available");return e}function xu(t){return Lt(t)&&qt(t)==="fieldset"}function yu(t){return Lt(t)&&qt(t)==="legend"}
function Su(t){return Lt(t)&&qt(t)==="slot"}function Yx(t){return Lt(t)&&t.ownerSVGElement!==void 0}function Eu(t){return Lt(
t)&&qt(t)==="svg"}function Tu(t){return Yx(t)&&qt(t)==="title"}function ln(t,o){if(Lt(t)&&t.hasAttribute(o)){var e=t.getAttribute(
o).split(" "),r=t.getRootNode?t.getRootNode():t.ownerDocument;return e.map(function(n){return r.getElementById(n)}).filter(
function(n){return n!==null})}return[]}function Vo(t,o){return Lt(t)?o.indexOf(ds(t))!==-1:!1}function Jx(t){return t.trim().replace(/\s\s+/g," ")}function Zx(t,o){if(!Lt(t))return!1;if(t.hasAttribute("hidden")||t.
getAttribute("aria-hidden")==="true")return!0;var e=o(t);return e.getPropertyValue("display")==="none"||e.getPropertyValue(
"visibility")==="hidden"}function Qx(t){return Vo(t,["button","combobox","listbox","textbox"])||Cu(t,"range")}function Cu(t,o){
if(!Lt(t))return!1;if(o==="range")return Vo(t,["meter","progressbar","scrollbar","slider","spinbutton"]);throw new TypeError(
"No knowledge about abstract role '".concat(o,"'. This is likely a bug :("))}function vu(t,o){var e=No(t.querySelectorAll(
o));return ln(t,"aria-owns").forEach(function(r){e.push.apply(e,No(r.querySelectorAll(o)))}),e}function ty(t){return gu(
t)?t.selectedOptions||vu(t,"[selected]"):vu(t,'[aria-selected="true"]')}function oy(t){return Vo(t,an)}function ey(t){return ca(
t)}function ry(t){return Vo(t,["button","cell","checkbox","columnheader","gridcell","heading","label","legend","link","m\
enuitem","menuitemcheckbox","menuitemradio","option","radio","row","rowheader","switch","tab","tooltip","treeitem"])}function ny(t){
return!1}function sy(t){return cn(t)||Ou(t)?t.value:t.textContent||""}function Au(t){var o=t.getPropertyValue("content");
return/^["'].*["']$/.test(o)?o.slice(1,-1):""}function Ru(t){var o=qt(t);return o==="button"||o==="input"&&t.getAttribute(
"type")!=="hidden"||o==="meter"||o==="output"||o==="progress"||o==="select"||o==="textarea"}function Lu(t){if(Ru(t))return t;
var o=null;return t.childNodes.forEach(function(e){if(o===null&&Lt(e)){var r=Lu(e);r!==null&&(o=r)}}),o}function iy(t){if(t.
control!==void 0)return t.control;var o=t.getAttribute("for");return o!==null?t.ownerDocument.getElementById(o):Lu(t)}function ay(t){
var o=t.labels;if(o===null)return o;if(o!==void 0)return No(o);if(!Ru(t))return null;var e=t.ownerDocument;return No(e.querySelectorAll(
"label")).filter(function(r){return iy(r)===t})}function cy(t){var o=t.assignedNodes();return o.length===0?No(t.childNodes):
o}function la(t){var o=arguments.length>1&&arguments[1]!==void 0?arguments[1]:{},e=new du,r=typeof m>"u"?void 0:new m,n=wu(
t),s=o.compute,i=s===void 0?"name":s,a=o.computedStyleSupportsPseudoElements,p=a===void 0?o.getComputedStyle!==void 0:a,
M=o.getComputedStyle,D=M===void 0?n.getComputedStyle.bind(n):M,G=o.hidden,q=G===void 0?!1:G,pt=function(It,Mt){if(Mt!==void 0)
throw new S("use uncachedGetComputedStyle directly for pseudo elements");if(r===void 0)return D(It);var zo=r.get(It);if(zo)
return zo;var Xo=D(It,Mt);return r.set(It,Xo),Xo};function bo($,It){var Mt="";if(Lt($)&&p){var zo=D($,"::before"),Xo=Au(
zo);Mt="".concat(Xo," ").concat(Mt)}var Te=Su($)?cy($):No($.childNodes).concat(ln($,"aria-owns"));if(Te.forEach(function(Yo){
var Je=ze(Yo,{isEmbeddedInLabel:It.isEmbeddedInLabel,isReferenced:!1,recursion:!0}),ve=Lt(Yo)?pt(Yo).getPropertyValue("d\
isplay"):"inline",Ur=ve!=="inline"?" ":"";Mt+="".concat(Ur).concat(Je).concat(Ur)}),Lt($)&&p){var Xe=D($,"::after"),Ye=Au(
Xe);Mt="".concat(Mt," ").concat(Ye)}return Mt.trim()}function Nt($,It){var Mt=$.getAttributeNode(It);return Mt!==null&&!e.
has(Mt)&&Mt.value.trim()!==""?(e.add(Mt),Mt.value):null}function Ke($){return Lt($)?Nt($,"title"):null}function Kn($){if(!Lt(
$))return null;if(xu($)){e.add($);for(var It=No($.childNodes),Mt=0;Mt<It.length;Mt+=1){var zo=It[Mt];if(yu(zo))return ze(
zo,{isEmbeddedInLabel:!1,isReferenced:!1,recursion:!1})}}else if(bu($)){e.add($);for(var Xo=No($.childNodes),Te=0;Te<Xo.
length;Te+=1){var Xe=Xo[Te];if(ca(Xe))return ze(Xe,{isEmbeddedInLabel:!1,isReferenced:!1,recursion:!1})}}else if(Eu($)){
e.add($);for(var Ye=No($.childNodes),Yo=0;Yo<Ye.length;Yo+=1){var Je=Ye[Yo];if(Tu(Je))return Je.textContent}return null}else if(qt(
$)==="img"||qt($)==="area"){var ve=Nt($,"alt");if(ve!==null)return ve}else if(hu($)){var Ur=Nt($,"label");if(Ur!==null)return Ur}
if(cn($)&&($.type==="button"||$.type==="submit"||$.type==="reset")){var Bl=Nt($,"value");if(Bl!==null)return Bl;if($.type===
"submit")return"Submit";if($.type==="reset")return"Reset"}var qi=ay($);if(qi!==null&&qi.length!==0)return e.add($),No(qi).
map(function(Ki){return ze(Ki,{isEmbeddedInLabel:!0,isReferenced:!1,recursion:!0})}).filter(function(Ki){return Ki.length>
0}).join(" ");if(cn($)&&$.type==="image"){var Wl=Nt($,"alt");if(Wl!==null)return Wl;var Hl=Nt($,"title");return Hl!==null?
Hl:"Submit Query"}if(Vo($,["button"])){var $l=bo($,{isEmbeddedInLabel:!1,isReferenced:!1});if($l!=="")return $l}return null}
function ze($,It){if(e.has($))return"";if(!q&&Zx($,pt)&&!It.isReferenced)return e.add($),"";var Mt=Lt($)?$.getAttributeNode(
"aria-labelledby"):null,zo=Mt!==null&&!e.has(Mt)?ln($,"aria-labelledby"):[];if(i==="name"&&!It.isReferenced&&zo.length>0)
return e.add(Mt),zo.map(function(ve){return ze(ve,{isEmbeddedInLabel:It.isEmbeddedInLabel,isReferenced:!0,recursion:!1})}).
join(" ");var Xo=It.recursion&&Qx($)&&i==="name";if(!Xo){var Te=(Lt($)&&$.getAttribute("aria-label")||"").trim();if(Te!==
""&&i==="name")return e.add($),Te;if(!oy($)){var Xe=Kn($);if(Xe!==null)return e.add($),Xe}}if(Vo($,["menu"]))return e.add(
$),"";if(Xo||It.isEmbeddedInLabel||It.isReferenced){if(Vo($,["combobox","listbox"])){e.add($);var Ye=ty($);return Ye.length===
0?cn($)?$.value:"":No(Ye).map(function(ve){return ze(ve,{isEmbeddedInLabel:It.isEmbeddedInLabel,isReferenced:!1,recursion:!0})}).
join(" ")}if(Cu($,"range"))return e.add($),$.hasAttribute("aria-valuetext")?$.getAttribute("aria-valuetext"):$.hasAttribute(
"aria-valuenow")?$.getAttribute("aria-valuenow"):$.getAttribute("value")||"";if(Vo($,["textbox"]))return e.add($),sy($)}
if(ry($)||Lt($)&&It.isReferenced||ey($)||ny($)){var Yo=bo($,{isEmbeddedInLabel:It.isEmbeddedInLabel,isReferenced:!1});if(Yo!==
"")return e.add($),Yo}if($.nodeType===$.TEXT_NODE)return e.add($),$.textContent||"";if(It.recursion)return e.add($),bo($,
{isEmbeddedInLabel:It.isEmbeddedInLabel,isReferenced:!1});var Je=Ke($);return Je!==null?(e.add($),Je):(e.add($),"")}return Jx(
ze(t,{isEmbeddedInLabel:!1,isReferenced:i==="description",recursion:!1}))}function ly(t){return Vo(t,["caption","code","deletion","emphasis","generic","insertion","none","paragraph","presentatio\
n","strong","subscript","superscript"])}function ms(t){var o=arguments.length>1&&arguments[1]!==void 0?arguments[1]:{};return ly(
t)?"":la(t,o)}var W0=new u(["button","fieldset","input","optgroup","option","select","textarea"]);var nr="\u2063",fy=(t,o)=>t.data.trim()&&su(t,o)?" ":nr+zr(t,o);function Nu(t,o){let e=r=>{let n=Ot(r)?"":o(r);return n?
` ${n} `:nr+wo(r,e,fy)+nr};return Ft(e(t)).replace(/[\u2063\s]*\n[\u2063\s]*/g,`
`)}var uy=23,ku=6,py=10,dy=3,my=120,hy=4,hs=600,gy=80,by=/^([([{]?\d+\+?[)\]}]?|((ctrl|alt|shift|cmd|meta)[-+])+\w+( \w)?)$/i,
Wt=t=>t.matches("kbd, svg, [aria-hidden=true]")||Gl.test(ro(t))&&c(t).length<=uy&&!/\s/.test(c(t))||by.test(c(t));function _o(t){
let o=y(t,"aria-labelledby").split(/\s+/).flatMap(n=>n&&Qt(t,n)||[]),e=o.map(n=>c(n)||Ft(n.textContent)||y(n,"aria-label")),
r=t.hasAttribute("aria-haspopup")?o.findIndex(n=>!t.contains(n)):0;return e.length>1?[e.join(" "),e[Math.max(r,0)]]:e}function Iu(t){
let o=tt(t,e=>B(e)||e.matches("button"))||(N(t)?"":Ft(t.textContent));return[o,tt(t,e=>B(e)||Wt(e)),dt(o)]}function Mu(t){
let o=t.control===null?Qt(t,y(t,"for")):null;if(!o||B(o))return o;let[e,r]=d(o).filter(n=>B(n)&&K(n));return r?null:e??null}
var Oy=Tt(()=>m.groupBy(ot().filter(t=>t.localName==="label"),Mu)),Pu=t=>B(t)?[...Yt(t),...Oy().get(t)??[]]:Yt(t),fn=t=>H(
t)&&d(t).some(o=>B(o)&&K(o)),Du=(t,o)=>H(t)&&d(t).map(e=>e.control??Mu(e)).some(e=>e&&e!==o&&N(e)),wy=(t,o)=>ft(_e(t))&&
(!Fu(o)||/\p{L}/u.test(_e(t))),Fu=t=>k(t)==="editor"||t.localName==="textarea",xy=(t,o)=>Fu(o)&&H(t)&&(t.matches("[role=\
toolbar]")||X(t,z.toolbar)||t.localName.endsWith("-toolbar"))&&!t.querySelector("label"),yy=t=>!P(t)&&to(t)&&!!c(t);function Sy(t,o,e,r){
if(H(t)&&P(t)||H(t)&&!jt(r)&&d(t).some(yy))return!1;let n=H(t)&&t.localName==="label";return jt(r)?e===r||rt(l(t),l(e))||
n&&o<0&&!c(e):n?!0:o<0&&!Ey(t,r)}function Ey(t,o){let[e,r]=[l(t),l(J(o))];return r.width?(b(o).direction==="rtl"?e.right<
r.left:e.left>r.right)&&e.height>gy||e.top>r.bottom:!1}function Ty(t,o){if(jt(o))return[];let r=Et(t,-1).slice(0,hy).filter(
H).find(n=>fn(n)||n.localName==="label");return r&&!fn(r)&&!Du(r,o)?Iu(r):[]}function _u(t){let o=jt(t)?[1,-1]:[-1,1];for(let e of V(
t,W("editor","dropdown")(t)?py:ku)){let r=!1,n=Ty(e,t);for(let s of o){let i=Et(e,s).filter(a=>!xy(a,t)).find(a=>fn(a)||
wy(a,t));if(i){if(fn(i)||Du(i,t))r=!0;else if(Sy(i,s,e,t)){let a=_e(i).split(`
`);return[...a.length<=dy?a.filter(M=>M.length<=my):[],...n]}}}if(n.length)return n;if(r)break}return[]}function vy(t){if(t.
tHead)return t.tHead.rows[0];let[o]=t.rows,e=d(o).filter(n=>nt(n)&&N(n));return e.length>1&&e.every(n=>Number(b(n).fontWeight)>=
hs)&&!fn(o)?o:null}function ua(t){let o=t.closest("td")?.closest("table"),e=o?.rows.length?vy(o):null;return e?[...e.cells].
filter(r=>Pt(l(r),l(t))).map(c):[]}function Ay(){let t=window.frameElement;if(!t)return[];let o=null,e=t;for(let n=0;e&&
!o&&n<ku;n++)e.previousElementSibling?.matches("textarea")&&(o=e.previousElementSibling),e=e.parentElement;return[...(o&&
!o.checkVisibility()?[...o.labels??[]]:[]).map(n=>n.textContent.trim()),t.ariaLabel??"",t.title??""]}function Cy(t){let{
host:o}=t.getRootNode();return!o||d(o).filter(P).length!==1?[]:["label","aria-label","title"].map(e=>y(o,e))}function Ry(t){
return t.firstElementChild?it(t,"img[alt], svg title, [aria-label], [title]").map(o=>y(o,"alt")||y(o,"aria-label")||y(o,
"title")||(o.localName==="title"?o.textContent:"")):[]}var pa=t=>!B(t)||!gt(t)&&jt(t);function Ly(t){if(U(t,"option"))return[
t.label];if(!pa(t))return[];let o=t.firstElementChild?[c(t),tt(t,Wt)]:[c(t)];return Le().has(t)&&o[0]?[...o,Ft(t.textContent)]:
o}function Bu(t){let o=t.localName==="use"?y(t,"href")||y(t,"xlink:href"):"";return(o&&Qt(t,o.slice(1))?.querySelector("\
title")?.textContent)??""}function da(t){let[o,e]=["::before","::after"].map(i=>Sr(w(t,i).content,t)),r=y(t,"aria-label")||
y(t,"alt")||Bu(t),n=wo(t,da),s=r||(Ft(n).replaceAll(nr,"").trim()?n:y(t,"title"));return["",o,s,e,""].join(nr)}var Wu=t=>Ft(
da(t).replaceAll(nr,"")),ma=t=>t.hasAttribute("multiple")?"Choose Files":"Choose File";function Hu(t){if(t.matches("inpu\
t[type=file]"))return[ma(t)];let o=ms(t,{computedStyleSupportsPseudoElements:!0}),e=it(t,"use").map(Bu);return[[o,...e].
join(" "),[...e,o].join(" "),Ft(wo(t,da))]}function Ny(t){return![...Yt(t),...pa(t)?[t]:[]].some(r=>r.querySelector("img\
, svg, [aria-label], [aria-labelledby]"))&&!t.matches("[aria-labelledby], input[type=image]")?"":P(t)?ms(t,{computedStyleSupportsPseudoElements:!1}):
""}function _y(t){let o=[..._o(t),y(t,"aria-label"),y(t,"alt")];if(t===document.body&&k(t)==="editor"&&o.push(...Ay()),o.
push(...Cy(t)),!pa(t))return o;let e=c(t)?"":Ft(t.textContent);return[...o,...Ry(t),e]}function ky(t){let o=Ae(t)?.around,
e=o?[..._o(o),y(o,"aria-label"),..._u(o)]:[];return B(t)&&!Pu(t).some(n=>c(n))?[...e,..._u(t),...ua(t)]:e}function ao(t,o,e){
for(let r of e)r.trim()&&r.length<2e3&&!t.some(n=>n[1]===r)&&t.push([o,r])}var Iy=["placeholder","aria-placeholder","dat\
a-placeholder"],My=["title",...rf],te=j(t=>{let o=[],e=r=>y(t,r);return ao(o,"text",Ly(t)),ao(o,"label",Pu(t).flatMap(Iu)),
ao(o,"aria",[..._y(t),Ny(t)]),ao(o,"placeholder",Iy.map(e)),ao(o,"title",My.map(e)),ao(o,"nearby",ky(t)),o}),et=t=>te(t)[0]?.[1]??
"";var gs=/^(?:(?:loading|please wait)(?: \w+)?(?:…|\.\.\.)|loading)$/i,$u=/^(?:(?:no (?:[\w-]+ ){1,3}(?:found|available|yet|match\w*|to (?:show|display))|nothing (?:found|here|to))\b.*|no (?:data|results|items|records|rows|entries)\.?|(?:there are|you have) no [\w-]+(?: [\w-]+){0,3}[.!]?|(?:your|this) [\w-]+ is empty[.!]?|you (?:have not|haven.t|do not|don.t) (?:[\w-]+ ){1,4}yet[.!]?)$/i,
Uu=/^(?:ok|okay|apply|done|confirm|set|übernehmen|anwenden|fertig|appliquer|valider|aplicar|aceptar|确 ?定)$/i,bs=/^(?:(?:close|dismiss)(?: the| this)?(?: (?:dialog|modal|window|pop ?up))?|(?:schließen)(?: the| this)?(?: (?:dialog|modal|window|pop ?up))?|(?:fermer)(?: the| this)?(?: (?:dialog|modal|window|pop ?up))?|(?:cerrar)(?: the| this)?(?: (?:dialog|modal|window|pop ?up))?|(?:chiudi)(?: the| this)?(?: (?:dialog|modal|window|pop ?up))?|(?:sluiten)(?: the| this)?(?: (?:dialog|modal|window|pop ?up))?|[×✕✖✗╳x])$/i,
Vu=/^(?:[×✕✖✗╳x])$/i,Os=/^(?:no,? thanks?(?: you)?|not now|(?:maybe |remind me |ask me )?later|not interested|skip(?: for now| (?:the )?(?:tour|intro|survey))?|continue (?:without \w+|to (?:the )?site|browsing)|hide(?: the| this)?(?: (?:dialog|modal|window|pop ?up))?|(?:(?:close|dismiss|schließen|fermer|cerrar|chiudi|sluiten)|hide)(?: the| this)? (?:banner|message|notice|tour|survey|chat)|nein,? danke|non,? merci|no,? gracias)$/i,
Gu=/^(?:cancel|(?:ok,? )?got it)$/i,ju=/^(?:(?:skip|end|exit|finish|close|dismiss)(?: the| this)? (?:tour|tutorial|walk-?through|intro|guide|tips))$/i,
qu=/^(?:next(?: tip| step)?|weiter|suivant|siguiente)$/i,Ku=/^(?:[-−–—_⌄˅∨▾▼])$/i,Tr=/^(?:(?:log|sign) ?(?:me )?(?:in|on)|anmelden|se connecter|connexion|iniciar sesión|entrar|accedi)$/i,
ha=/^(?:next|continue|submit|enter|go|unlock|weiter)$/i,zu=/^(?:search|find|go)$/i,ws=/^(?:(?:(?:open|show|toggle) )?search(?: bar| box| field| form)?|🔍|🔎|⌕)$/i,
Xu=/^(?:(?:open|show|toggle) (?:\w+ ){0,2}filters?)$/i,Yu=/^(?:(?:more|actions|options)\b.{0,40}|.{0,20} (?:actions|options)|[⋮⋯…☰]|\.\.\.|•••)$/i,
Ju=/^(?:(?:accept|allow|agree to) all(?: cookies)?|alle akzeptieren|tout accepter|aceptar todas?)$/i,Zu=/^(?:(?:yes )?(?:i )?(?:accept|allow|agree)(?: cookies| and (?:close|continue))?|akzeptieren|zustimmen|accepter|aceptar|accetta)$/i,
Qu=/^(?:ok|okay|got it|ok got it|i understand|that s (?:fine|ok))$/i,tp=/(?:user|e-?mail|login|account|identifier)/i,xs=/(?:search|\b(?:q|query)\b)/i,
un=/(?:filter|find)/i,op=/(?:spinner|loader|loading)/i,ys=/(?:cookie|consent)/i,ep=/(?:\b(?:tour|tutorial|walk-?through|intro|guide|tips)\b)/i,
rp=/(?:\b\d+ of \d+\b|\b\d ?\/ ?\d\b)/i,pn=/(?:\b(?:error|went wrong|failed|failure|exception)\b)/i,np=/(?:something went wrong|(?:application|unexpected|server) error|error (?:has )?occurred)/i,
sp=/(?:errors?\b|\b(?:could ?n[o'’]t|unable to|expired|timed out|denied|unavailable|(?:signed|logged) out)\b)/i,Ss=/(?:prev|\bback\b|(?:arrow|chevron|angle).left|[‹«<←◀])/i,
ga=/(?:next|forward|(?:arrow|chevron|angle).right|[›»>→▶])/i,ip=/(?:year|super|double)/i,Es=/(?:…|\.\.\.)/;var Py=28,Dy=31,ba=12,cp=3,Fy=t=>nt(t)&&/^\d\d?$/.test(c(t));function By(t,o){let e=[t[o]];for(let r=o;;){let n=[1,2].find(
s=>t[r+s]&&Number(c(t[r+s]))===e.length+1);if(!n)return e;r+=n,e.push(t[r])}}function Oa(t){let o=t.flatMap(d).filter(Fy),
e=r=>!!o[r]&&Number(c(o[r]))===1;return o.flatMap((r,n)=>e(n)&&!e(n+1)?[By(o,n)]:[]).filter(r=>r.length>=Py&&r.length<=Dy)}
var vs=(t,o=cp)=>!mo(t)||V(t,o).some(e=>!mo(e)||X(e,z.disabled)),Wy=t=>V(t,cp).flatMap(o=>["aria-label","title","data-da\
te","data-day"].map(e=>y(o,e))).filter(Boolean);function ap(t){return!N(t)||t.localName==="option"?"":U(t,"input")?t.value:
nt(t)||U(t,"select")?c(t):""}var Ts=t=>`${et(t)} ${d(t).map(ro).join(" ")}`;function Hy(t){let o=i=>at(i)&&N(i)&&!B(i)&&
b(i).pointerEvents!=="none"&&!bs.test(et(i))&&!X(i,z.closeOrDismiss)&&(!ft(c(i))||Ss.test(c(i))||ga.test(c(i))),e=t.filter(
o),r=e.filter(i=>!e.some(a=>a!==i&&C(a,i))),n=r.filter(i=>Ss.test(Ts(i))!==ga.test(Ts(i)));return n.length?n.map(i=>{let a=ip.
test(Ts(i))?ba:1;return{arrow:i,months:Ss.test(Ts(i))?-a:a}}):(r.sort((i,a)=>Rt(l(i))[0]-Rt(l(a))[0]),({2:[-1,1],4:[-ba,
-1,1,ba]}[r.length]??[]).map((i,a)=>({arrow:r[a],months:i})))}function lp(t){let o=Oa(t);if(!o.length)return null;let e=t.
flatMap(d),[[r]]=o,n=e.filter(i=>l(i).bottom<=l(r).top),s=n.find(i=>i.matches("input, select")&&/^\d{4}$/.test(ap(i)));return{
months:o.map(i=>i.map(a=>[Z(a),!vs(a)])),labels:Wy(r),heading:e.slice(0,e.indexOf(r)).map(ap).filter(Boolean),arrows:Hy(
n).map(({arrow:i,months:a})=>({ref:Z(i),months:a,enabled:!vs(i,1)})),year_field:s?Z(s):null}}var $y=8,dn=t=>d(t).slice(0,$y);function vr(t){let o=y(t,"href").replace(/^[^#]*#?/,""),e=Ql.exec(y(t,"src"))?.[1]??"";return[
...["class","data-icon","data-testid"].map(n=>y(t,n)),o,e].join(" ").split(/\s+/).map(n=>n.replace(zl,""))}var Uy=["background","color","content","display","opacity","visibility","inset","margin","width","fill","mask-image"],Vy=[
"transform","translate","scale","rotate","clip-path","border-width","box-shadow","stroke-dashoffset","padding","justify-\
content","float","filter"],Gy=20,fp="[role=switch][aria-checked]:not(input), [role=checkbox][aria-checked]:not(input)",up=new h,
pp=t=>U(t,"input")?t.checked:t.ariaChecked==="true",wa=t=>N(t)&&!c(t)&&To(t);function jy(t){if(U(t,"input")){let e=t.nextElementSibling;
return t.matches("[type=checkbox], [type=radio]")&&!N(t)&&!!e&&wa(e)}let o=wa(t)&&l(t).width>=Gy;return t.matches(fp)&&(o||
d(t).slice(1).some(wa))}function xa(t){let o=f(t,"label")??I(t)??t;return qy(o)?Ky(t):d(o)}var qy=j(t=>St(t)||d(t).filter(
P).length>1),Ky=t=>U(t,"input")&&t.nextElementSibling?[t,...d(t.nextElementSibling)]:d(t);function ya(t){let o=["","::be\
fore","::after"].map(r=>w(t,r));return[...[t.textContent,...["d","src","href"].map(r=>y(t,r))],...o.flatMap(r=>[...Uy,...Vy].
map(n=>r.getPropertyValue(n)))]}var dp=t=>xa(t).flatMap(ya).join();function Sa(t){let o=up.get(t);return!o||o.checked===
pp(t)||o.looks!==dp(t)?!1:!I(t)?.getAnimations({subtree:!0}).length}function mp(){st(["pointerdown"],t=>{let[o]=t.composedPath();
H(o)&&wt(()=>{let e=f(o,"label")?.control??f(o,fp)??o;jy(e)&&up.set(e,{checked:pp(e),looks:dp(e)})})})}var Ta=(t,o)=>t.filter(e=>o.test(e)&&!ql.test(e)&&!e.includes(":"));function Ea(t,o,e){let r=Ta(Yn(t),o),n=r.filter(s=>t.
classList.contains(s));return r.length>0&&n.length>0!==e}function bp(t,o){if(!jt(t))return Ea(t,Gr,o);if(!o&&Ta([...t.classList],
Gr).length)return!0;let e=xa(t).filter(n=>Ta(Yn(n),Gr).length);return e.length>0&&e.every(n=>Ea(n,Gr,o))||!gt(t)&&Ea(t,zi,
o)}function zy(t,o){return t.indeterminate||o?.basis==="mixed"?{value:t.checked,basis:"mixed"}:Sa(t)?{value:!t.checked,basis:"\
conflict"}:!N(t)&&bp(t,t.checked)?{value:t.checked,basis:"conflict"}:o&&o.value!==t.checked?{...o,basis:"conflict"}:{value:t.
checked}}var hp=new h;function Xy(t){let e=dn(t).filter(i=>i.matches("svg, i")).flatMap(i=>[...vr(i),i.textContent.trim()]),
[r,n]=[Yl,Jl].map(i=>e.some(a=>i.test(a)));if(r===n||t.querySelector("input, [aria-checked]"))return null;let s=(hp.get(
t)??new u).add(!!r);return hp.set(t,s),{value:!!r,basis:s.size>1?"change":"guess"}}function Ar(t){let o=Zo(t,"aria-check\
ed","aria-pressed");return U(t,"input")&&t.matches("[type=checkbox], [type=radio]")?zy(t,o):o&&(bp(t,o.value)||Sa(t))?{...o,
basis:"conflict"}:!o&&t.matches("[role=menuitem], li")?Xy(t)??gp(t):o??gp(t)}function gp(t){if(gt(t)||!X(t,z.toggle))return null;
let o=y(t,"data-state");if(/^(checked|on|unchecked|off)$/.test(o))return{value:/^(checked|on)$/.test(o),basis:"aria"};let e=Do(
t).filter(r=>X(r,z.toggle));return Xr(t,zi,e)}var mn=t=>Ar(t)?.value??null,Op={recognises:t=>mn(t)!==null,checked:mn};var wp=W("button","tab"),Yy=t=>W("radio","option")(t)||xp(t);function xp(t){return!wp(t)||t.matches("[aria-haspopup], [a\
ria-expanded]")?!1:Do(t).filter(wp).length>1&&(mn(t)??Jr(t))!==null}function yp(t){let o=d(t).find(e=>P(e)&&K(e));return!!o&&
(W("radio","checkbox")(o)||xp(o))}function va(t){return gt(t)||P(t)&&!t.matches("[role=listbox]")?[]:t.matches("fieldset\
, [role=listbox], [role=radiogroup], [role=group]")?d(t).filter(o=>Yy(o)&&o.localName!=="option").filter(o=>mn(o)??Jr(o)).
map(et):[]}var Sp={recognises:t=>t.matches("[role=listbox]")&&t.querySelector("[role=option]")?.checkVisibility(),choices:va};var Jy=5,Tp=2,Zy=3,Qy=60,gn="[role=listbox], [role=menu], [role=tree]",tS=`${gn}, [role=option], label, legend, [aria-li\
ve], [role=alert]`,hn=j(t=>{let o=s=>B(s)&&!C(s,t)&&N(s)&&!s.matches("[role=listbox]"),e=Zy*l(t).height+Qy,r=V(I(t),Jy),
n=r.findIndex(s=>l(s).height>e||d(s).some(o));return n<0?r:r.slice(0,n)});function bn(t){return t.localName!=="input"?t:
hn(t).find(To)??hn(t).at(-1)??t}var oS=t=>(/placeholder(?=$|[\s_-])/.test(ro(t).replace(/\S*:\S*/g,""))||Ca(t)||t.matches(
Ht.prompt))&&!t.matches(Ht.choiceCalledPlaceholder)&&!d(t).some(B),Ca=t=>t.matches('[data-placeholder=""], [data-placeho\
lder=true]'),vp=t=>/^(text|email)$/.test(t.type??"")&&!parseFloat(b(t).borderBottomWidth),Ap=t=>V(I(t),Tp).some(o=>X(o,z.
select)&&hn(t).includes(o))&&vp(t)&&!t.readOnly,sr=t=>t.matches("[tabindex]:not([tabindex='-1'], [role], a)")&&!k(t)&&(X(
t,z.dropdown)||V(t,Tp).some(o=>X(o,z.select))),ce=t=>t.localName==="input"&&(t.matches("[role=combobox], [aria-haspopup=\
listbox]")||Ap(t))&&!t.matches("[aria-haspopup=dialog]"),le=t=>t.localName!=="select"&&(k(t)==="dropdown"||t.matches("[a\
ria-haspopup=listbox]")||sr(t)||ce(t)),On=t=>!B(t)&&(t.matches("[aria-haspopup]:not([aria-haspopup=false], [aria-haspopu\
p=dialog]), [role=menu][aria-expanded]")||sr(t)),Aa=new h;function wn(t){let o=Ra(t)??t;return!!o.value&&o.value===Aa.get(
o)}function Ra(t){if(gt(t)||!t.matches("[role=combobox]"))return null;let[o,e]=d(t).filter(r=>gt(r)&&lt(r)&&N(r));return o?.
value&&!e&&!ft(tt(t,Cr(t)))?o:null}var Cp=t=>(ce(t)||!!Ra(t))&&wn(t)&&C(t,mt())&&(t.matches("[aria-expanded=true]")||Ap(
t));function Rp(){st(["input"],t=>{let[o]=t.composedPath();t.isTrusted&&H(o)&&Aa.set(o,o.value)}),st(["pointerdown","key\
down"],t=>{let o=mt(),e="key"in t?t.key==="Enter":t.composedPath()[0]!==o;o&&e&&t.isTrusted&&Aa.delete(o)})}function Cr(t){
let o=`${y(t,"aria-labelledby")} ${y(t,"aria-describedby")}`.split(/\s+/),e=t.localName==="input"?o.filter(Boolean):[],r=s=>t.
localName==="input"&&ct(s)&&c(s)===t.ariaLabel,n=s=>{let[{top:i,bottom:a},[,p]]=[l(bn(t)),Rt(l(s))];return ct(s)&&(p<i||
p>a)};return s=>s.matches(tS)||oS(s)||s.ariaHidden==="true"&&!ft(c(s))||e.includes(s.id)||r(s)||n(s)}function Lp(t){let o=tt(
bn(t),Cr(t));return ft(o)?o:""}function As(t,o){let e=Cr(o);return Y(t).filter(r=>ft(c(r))&&!e(r)).flatMap(r=>To(r)&&!d(
r).some(B)?[r]:As(r,o))}var Ep=t=>(tt(t,P)||c(t)).replace(/^[×✕]\s*|\s*[×✕]$/g,"");function eS(t){let[o,e]=[bn(t),
Cr(t)],r=As(o,t);return ft(tt(o,n=>e(n)||r.includes(n)))?[]:r.length||t.localName!=="input"||t.value?r.map(Ep):As(hn(t).
at(-1)??o,t).filter(n=>!P(n)).map(Ep)}function rS(t){let o=vp(t)?hn(t).find(To):null,e=r=>at(r)&&!ft(c(r));return!!o&&As(
o,t).some(r=>!at(r)&&d(r).some(e))}function nS(t){return t.type==="file"?Ie(t):(t.localName==="input"?ce(t)||rS(t):t.matches(
"[role=combobox]")||sr(t))?eS(t):va(t)}var La={recognises:()=>!0,value:t=>So(Ra(t)??t),choices:nS,checked:()=>null};var Np=24,_p=6,sS=4,Go="[role=option], [role^=menuitem], [role=treeitem]",Cs=new h,Ls=new h,kp=null,ko=t=>nn(t)??bn(t);function _a(t){
let o=ko(t),e=V(o,sS).filter(n=>n.matches("[role=combobox], [aria-haspopup]")),r=d(o).filter(n=>!f(n,s=>s.matches(Go)));
return[t,...r,...e]}function ka(t){let o=_a(t).flatMap(e=>e.getAttribute("aria-expanded")??[]);return o.length?o.includes(
"true"):null}var Ip=t=>`${y(t,"aria-controls")} ${y(t,"aria-owns")}`.split(/\s+/).flatMap(o=>o&&Qt(t,o)||[]);function Mp(t,o){
return V(t).filter(r=>!C(r,o)).find(r=>ct(r)&&N(r)&&c(r))??null}var Rs=t=>d(t).some(o=>o.matches(`${gn}, ${Go}`)&&N(o));
function iS(t){let o=_a(t).flatMap(Ip).filter(e=>!C(e,t)).flatMap(e=>Mp(e,t)??(Rs(e)&&c(e)?e:[]));return Ia(o)}var Ia=t=>[
...new u(t)].filter(o=>!t.some(e=>e!==o&&C(e,o)));function Pp(t,o){if(!t.length)return[];let e=_a(o),r=ot().filter(n=>n.
matches("[role=combobox], [aria-haspopup]")&&!e.includes(n)).filter(n=>!t.some(s=>C(s,n))).flatMap(Ip).filter(n=>!C(n,o));
return t.filter(n=>!r.some(s=>C(s,n)||C(n,s)))}function Dp(t){let o=e=>{(!Ot(e)||e.checkVisibility({opacityProperty:!0}))&&
(!N(e)||t(e))&&Y(e).forEach(o)};o(document.documentElement)}function aS(t){let o=Cs.get(t);if(!o)return[];let e=[];Dp(i=>{
let a=!o.has(i)&&!C(i,t);return a&&(c(i)||d(i).some(lt))&&e.push(i),!a});let r=ko(t),n=i=>f(i,gn)||Rs(i)||d(i).some(ct),
s=e.flatMap(i=>{let a=Mp(i,t);if(a||n(i))return a??i;let p=t.localName==="input"&&C(r,i);return Pt(l(i),l(r))&&!p?i:[]});
return Pp(Ia(s),t)}var cS=(t,o)=>Pt(t,o)&&t.top<=o.bottom+Np&&t.bottom>=o.top-Np,lS=(t,o)=>Math.abs(l(t).left-l(o).left)<=
_p&&Math.abs(l(t).top-l(o).bottom)<=_p&&c(t).split(`
`).length>2;function fS(t){let o=ko(t),e=ka(t);if(!(e??(C(o,mt())||t===kp)))return[];let r=a=>(ct(a)||a.matches(gn))&&!C(
a,t)&&N(a)&&c(a)&&cS(l(a),l(o)),n=Pp(Ia(ot().filter(r)),t),s=a=>Rs(a)||t===mt()&&lS(a,o),i=n.filter(a=>ct(a)&&s(a)||Oa([
a]).length);return i.length||!e?i:n.filter(a=>Rs(a)||!C(o,a))}function fe(t){let o=iS(t);if(o.length)return o;let e=(Ls.
get(t)??[]).filter(r=>r.isConnected&&N(r));return e.length?e:aS(t)}var Na=t=>ka(t)!==!1&&fe(t).length>0;function Fp(t){if(Cs.
delete(t),Na(t)||Ls.set(t,fS(t)),kp=t,Na(t))return!0;let o=new O;return Dp(e=>!!o.add(e)),Cs.set(t,o),!1}function Bp(t){
return Ls.set(t,fe(t)),Cs.delete(t),!0}var Wp=t=>Ls.get(t)??[],Ma=t=>Na(t)&&(!!ka(t)||fe(t).some(o=>d(o).some(ct)));var Ns=t=>t.dispatchEvent(new KeyboardEvent("keyup",{key:"Unidentified",bubbles:!0,composed:!0}));function Hp([t,o,e]){let r=Q(
t);if(!r||!U(r,"select"))return!1;let n=Lo(r);if(o.some(s=>n[s]?.label!==e[s]))return!1;r.selectedIndex=-1;for(let s of o)
n[s].selected=!0;return r.dispatchEvent(new E("input",{bubbles:!0,composed:!0})),r.dispatchEvent(new E("change",{bubbles:!0})),
!0}function $p(t){let o=n=>Qo(n)||ct(n)&&d(n).filter(P).length>1,e=f(I(ko(t)),o);return e?V(I(ko(t))).filter(n=>C(e,n)&&
!at(n)).find(n=>c(n)===c(e))??e:document.body}function Up(t,o){let[e,r]=Rt(l(t)),n={bubbles:!0,composed:!0,pointerType:"\
mouse",detail:1,clientX:e,clientY:r};for(let s of o)t.dispatchEvent(new PointerEvent(s,n))}var Pa=["pointerdown","moused\
own","pointerup","mouseup"];function Vp(){let t=$p(mt()??document.body);return mt()?.blur?.(),Up(t,Pa),!0}function Gp(t){
let o=$p(t);return mt()?.blur?.(),Up(o,Qo(o)?Pa:[...Pa,"click"]),!0}var jp=t=>document.hasFocus()&&C(Ae(t)?.around??t,mt());var uS=/^(text|email|password|search|tel|url|textarea)$/,qp="cuelog-probe",Me=null,Da=null,xn=!1,Kp=t=>V(t).findLast(Xn)??
t;function pS(t){let o=J(t);if(visualViewport?.scale!==1||!mo(t)||Qf(o))return null;let e=Er(t);return e&&(Me={accepted:[
o,...Yt(t)].map(Kp),hit:null}),e}function dS(t){return!U(t,"input")&&!U(t,"textarea")||!uS.test(t.type)||t.readOnly||(t.
select(),t.focus(),mt()!==t)?!1:(Da=t,Me={accepted:[Kp(t)],hit:null},!0)}function zp({gesture:t,ref:o}){let e=Q(o);return e?
t==="click"?pS(e):dS(e)?[]:null:null}function Fa(){let[t,o]=[Me?.hit===!1,Da];return Me=null,Da=null,o?.isConnected&&!t&&
Ns(o),t}var mS=()=>!dispatchEvent(new E(qp,{cancelable:!0}));function Xp(t){let o=Q(t),e=r=>r.matches("iframe, frame, em\
bed, object");xn=!!o&&!d(J(o)).some(e)&&mS()}function hS(t){if(!Me||!t.isTrusted)return;let{accepted:o}=Me;Me.hit??=t.composedPath().
some(e=>o.includes(e)),!Me.hit&&(t.preventDefault(),t.stopImmediatePropagation())}function Yp(){st(["pointerdown","mouse\
down","pointerup","mouseup","click","beforeinput"],hS),st(["pointerdown"],t=>{t.isTrusted&&(xn=!1)}),Re(qp,t=>t.preventDefault())}function Jp(t){let[o,e]=t.map(Q),r=o&&I(o);if(!o||!e||!r)return null;let[n,s]=[l(o),l(r)],i=[n.left-s.left,n.top-s.top,s.
width,s.height].map(Math.round),a=[y(e,"class").trim(),y(e,"style"),y(e,"src")],p=[document.body.innerText,ot().filter(M=>M.
checkVisibility()).length];return[Z(r),i,a,p].join(`
`)}function Zp(t){let[o,e]=t.map(Q),r=o&&I(o);if(!o||!e||!r||C(e,o))return null;let[n,s]=[l(o),l(e)];return!(n.height>0&&
s.height>2*n.height)||Pt(n,s)||r===I(e)?null:{ref:Z(r),size:r.childElementCount,text:o.textContent}}function Qp(t){let[o,
e]=t.map(Q),r=f(I(o),M=>C(M,e)),n=r?Y(r).filter(M=>M.checkVisibility()):[],[s,i]=[o,e].map(M=>n.findIndex(D=>C(D,M)));if(!o||
!e||s<0||i<0)return null;let a=(M,D)=>c(n[M])===c(D);return n[s].localName===n[i].localName&&a(s,o)&&a(i,e)?[s,i]:null}var gS=400,Rr=16,bS=t=>t.naturalWidth===1&&t.naturalHeight===1&&t.matches("[data-src], [data-srcset], [data-original], [\
data-lazy-src]")&&Uo(l(t),ho());function td(t){return U(t,"img")?t.complete&&!t.naturalWidth||bS(t):t instanceof SVGSVGElement&&
t.querySelector("use")?!t.getBBox().width&&!t.getBBox().height:!c(t)&&Ba(t)}function Ba(t){let[,o]=/^url\("([^"]+)"\)$/.
exec(b(t).backgroundImage)??[];if(!o)return!1;let e=g.getEntriesByName(o);return Number(e.at(-1)?.responseStatus)>=gS}var od=j(
t=>{if(!(U(t,"img")||U(t,"canvas"))||!/fill|cover/.test(b(t).objectFit))return!1;let o=new OffscreenCanvas(Rr,Rr).getContext(
"2d",{willReadFrequently:!0});try{return o?.drawImage(t,0,0,Rr,Rr),!!o?.getImageData(0,0,Rr,Rr).data.every((e,r)=>r%4<3||
e===255)}catch{return!1}});var OS=[255,255,255,1],Wa=.06,wS=3,xS=3.5,yS=/^linear-gradient\(rgb(?:(?!gradient).)*, 0\) ([\d.]+)(%|px)\)$/,$a=t=>b(t).
getPropertyValue("-webkit-text-security")!=="none";function ed(t,o){let e=V(o).map(b),{webkitTextFillColor:r,fill:n,fillOpacity:s,
stroke:i}=b(o);if($a(o))return!0;let a=n==="none"||Number(s)<Wa;if(o.closest("svg text")&&a&&i==="none")return!0;let p=Jo(
r)[0]?.[3]||1,M=e.reduce((G,q)=>G*Number(q.opacity),p),D=e.some(({filter:G})=>qr(G,"blur")>xS||qr(G,"opacity")<Wa);return M<
Wa||D||t.height<wS}function Ha(t){let o=b(t);if(!Ba(t))return o;let{backgroundColor:e,backgroundClip:r,backgroundSize:n}=o;
return{backgroundImage:"none",backgroundColor:e,backgroundClip:r,backgroundSize:n}}function _s(t,o){let{webkitTextFillColor:e,
textShadow:r,webkitTextStrokeWidth:n}=b(o),[s]=Jo(e),i=f(o,G=>Qe(Ha(G))),a=i?os(Ha(i)):[OS];if(!s||!a.length||!a.every(G=>Of(
G,s)))return!1;let p=i??document.documentElement;if(!(!!i||!b(p).colorScheme.includes("dark"))||r!=="none"||parseFloat(n)||
o.closest("svg"))return!1;let D=G=>Co(l(G),t,t.height)&&(G.matches("img, video, canvas, svg, iframe")||G!==i&&Qe(Ha(G))||
["::before","::after"].some(q=>Qe(w(G,q))));return(!!i||window===top)&&!d(p).some(D)}function rd(t,o){for(let e of V(o)){
if(Vt(e))return!1;let[,r,n]=yS.exec(b(e).maskImage)??[];if(r&&t.top>=l(e).top+Number(r)*(n==="%"?l(e).height/100:1))return!0}
return!1}function yn(){let t=[document.documentElement,document.body].map(o=>o&&b(o).overflowY);return/hidden|clip/.test(t.find(o=>o!==
"visible")??"")}var SS=t=>t.matches("dialog, [role=dialog], [role=alertdialog], [role=menu], [role=listbox], [class*=mod\
al i]")&&!St(t)&&t.checkVisibility({visibilityProperty:!0})&&!!f(t,ct),nd=Tt(()=>{if(frameElement?.getAttribute("scrolli\
ng")==="no")return!0;let t=[window,document,document.documentElement,document.body].some(fs),o=!!document.body&&Vt(document.
body);return yn()&&!t&&!o&&!ot().some(SS)}),ks=(t,o)=>!Uo(t,ho())&&nd()&&!f(o,e=>!St(e)&&(Vt(e)||fs(e))),sd=()=>nd()&&[document.
documentElement,document.body].some(t=>t?.scrollHeight>ho().bottom+1);var ad=20,ES=4,TS=12,Is=t=>Jo(t.backgroundColor).some(Qn)||os(t).length>0||qr(t.backdropFilter,"blur")>TS;function Va(t){
let o=b(t);return od(t)?!0:t.localName!=="rect"?Is(o):Jo(o.fill).some(Qn)&&o.fillOpacity==="1"}var En=t=>!!f(t,o=>b(o).opacity!==
"1"||b(o).mixBlendMode!=="normal"),Ua=j(t=>["::before","::after"].flatMap(o=>{let e=w(t,o);if(e.content==="none"||e.inset!==
"0px"||e.position!=="absolute")return[];let r=e.display!=="none"&&e.visibility==="visible"&&e.opacity==="1",n=parseFloat(
e.width)>=t.clientWidth-1&&parseFloat(e.height)>=t.clientHeight-1;return r&&n&&Ga(e)&&e.mixBlendMode==="normal"&&Is(e)?[
{side:o,level:Number(e.zIndex)||0}]:[]})),Ga=t=>[t.transform,t.scale,t.translate,t.clipPath,t.maskImage,t.filter].every(
o=>o==="none");function vS(t,o){let e=V(o);return e.some((r,n)=>{if(t===l(r)||b(r).position==="static"||!Ua(r).length)return!1;
let s=e.slice(0,n).filter(M=>{let D=b(M);return D.position!=="static"||D.zIndex!=="auto"||!Ga(D)}),i=Math.max(0,...s.map(
Sn)),a=Ua(r).some(({side:M,level:D})=>D>i||D===i&&(M==="::after"||!s.length)),p=!s.some(M=>M.matches(":modal, :popover-o\
pen"))&&!Vt(r);return a&&p&&Co(l(r),t)&&!En(r)})}function cd({left:t,right:o,top:e,bottom:r}){if(yn())return{left:t,right:o,
top:e,bottom:r};let{scrollHeight:n,scrollWidth:s}=document.documentElement,[i,a,p]=[ho(),xt.scrollX(),xt.scrollY()];return ae(
i,{left:t+a-Math.max(0,s-i.right),right:o+a,top:e+p-Math.max(0,n-i.bottom),bottom:r+p})}function AS(t,o){let e=V(o).some(
n=>!C(n,t)&&Number(b(n).zIndex)<0),r=!St(t)&&Is(b(t));return(e&&r||Ua(t).length>0)&&!En(t)}var ir=(t,o)=>CS(t,o)||NS(t,o)||
_S(t,o)||vS(t,o)||IS(t,o)||PS(o);function CS(t,o){let e=Co(ho(),t)?Gt(Rt(t)):null;if(!e||C(o,e))return!1;if(C(e,o))return AS(
e,o)&&!id(o,t);let r=V(e).filter(M=>!C(M,o)),n=f(o,M=>ia(M)||b(M).position==="fixed"),s=!!n&&!ia(n),i=r.some(M=>/fixed|sticky/.
test(b(M).position)),a=!s&&(i||!C(n??document.documentElement,e)),p=M=>a&&Co(l(M),ho(),ad)||!(a&&n)&&Co(l(M),a?cd(t):t);
return r.some(M=>p(M)&&Va(M)&&!En(M))&&!id(o,t)}function id(t,o){if(b(t).pointerEvents!=="none")return!1;let e=t.animate(
{pointerEvents:["auto","auto"]},{fill:"both"}),r=b(t).pointerEvents==="none"||!!f(t,"[inert]")||C(t,Gt(Rt(o)));return e.
cancel(),r}function RS(t){if(!ct(t))return!1;let o=b(t),e=o.clip==="auto"&&t.checkVisibility({visibilityProperty:!0});return Ga(
o)&&e&&Va(t)&&!En(t)}var ld=j(t=>Y(t).filter(RS)),LS=t=>b(t).position==="fixed"&&b(t).pointerEvents==="none",Sn=t=>Number(
b(t).zIndex)||0;function NS(t,o){let[e,r]=[0,!1];for(let n of V(o)){let s=I(n);if(!s||Vt(n)||b(n).position==="sticky"||(r||=
b(n).position==="fixed",n.matches(":modal, :popover-open")))return!1;e=Math.max(e,Sn(n));let i=p=>Sn(p)>e||Sn(p)===e&&!!(n.
compareDocumentPosition(p)&Node.DOCUMENT_POSITION_FOLLOWING),a=p=>{let M=ae(l(p),en(p));return r?LS(p)&&Co(M,t):b(p).position!==
"fixed"?Co(M,t):Co(M,ho(),ad)||!f(o,Vt)&&Co(M,cd(t))};if(ld(s).some(p=>p!==n&&a(p)&&i(p)))return!0}return!1}var _S=(t,o)=>t!==
l(o)&&!Vt(o)&&ld(o).some(e=>Sn(e)>=0&&b(e).position==="absolute"&&Co(ae(l(e),en(e)),t)),kS=j(t=>it(t,"rect").filter(o=>{
if(b(o).pointerEvents!=="none"||o.closest("defs, clipPath, mask, pattern, symbol"))return!1;let e=f(o,n=>b(n).clipPath!==
"none"||b(n).maskImage!=="none");return o instanceof SVGGraphicsElement&&o.getScreenCTM()?.b===0&&!e&&b(o).visibility===
"visible"&&Va(o)&&!En(o)}));function IS(t,o){let e=o instanceof SVGElement&&f(o,"svg"),r=n=>!!(o.compareDocumentPosition(
n)&Node.DOCUMENT_POSITION_FOLLOWING)&&Co(l(n),t);return!!e&&kS(e).some(r)}var MS=Tt(()=>it(document,"dialog:modal").find(
t=>{let o=w(t,"::backdrop");return o.opacity==="1"&&Is(o)})),PS=t=>!!MS()&&!f(t,o=>o.matches(":modal, :popover-open"));function Tn(t){
if(!ir(l(t),t))return!1;let o=Ho(t),e=V(o).filter(r=>!C(r,t));return!t.labels||e.some(r=>l(r).height>ES*l(t).height)}var ue="\u22EF",DS=.4,FS=2,fd=60,BS=/^[\s+(]*\d+\)?( \d+){2,}\s*$/;function ja(t,o){let{left:e,right:r,top:n,bottom:s}=ae(
t,o);return r-e>=Math.min(FS,t.width)&&s-n>=DS*t.height}var WS=t=>b(t).transform.startsWith("matrix3d");function HS({left:t,
top:o,width:e,height:r},n){let s=Math.ceil(e/fd);return Array.from({length:s},(a,p)=>t+p*e/s).some(a=>ir(new DOMRect(a,o,
e/s,r),n))}function $S(t){if(!BS.test(t.data))return!1;let o=[...t.data.matchAll(/\d/g)].map(({index:n})=>rr(t,n,n+1)[0]),
[e,r]=[o[0],o.at(-1)];return!!e&&!!r&&rt(e,r)&&r.left<e.left}function US(t,o){if(b(o).direction==="rtl"&&$S(t))return ue;
let[e,r]=[on(o),t.data.trim()?rr(t):[]],n=D=>!ja(D,e)||[ks,ir,_s,ed,rd].some(G=>G(D,o));if(t.data.trim()&&!r.length&&!l(
o).height&&f(o,WS)||r.length&&r.every(n))return ue;let s=r.every(D=>ja(D,e)&&D.left>=e.left&&D.right<=e.right),a=(r.length>
1||r[0]?.width>fd)&&r.some(D=>HS(D,o));if(s&&!a)return zr(t,o);let p=D=>ja(D,e)&&!(a&&ir(D,o));return t.data.replace(/\p{Lo}|[^\s\p{Lo}]+/gu,
(D,G)=>rr(t,G,G+D.length).some(p)?D:ue).replace(/\s+/g," ")}var ud=j(t=>no(t)?Ne(t).trim()&&ue:wo(t,ud,US));function Pe(t){
let o=t.map(e=>Ft(ud(e))).join(`
`);return!o.includes(ue)||o===t.map(c).join(`
`)?null:o.replace(/⋯(\s*⋯)+/g,ue)}var pd={recognises:Ae,value:t=>(Ae(t)?.boxes??[]).map(o=>o.value).join("")};var VS=t=>it(t,Ht.codeLine).sort((o,e)=>l(o).top-l(e).top).map(o=>o.textContent).join(`
`),dd={recognises:W("editor"),value(t){return gt(t)?So(t):t.matches(Ht.codeEditor)?VS(t):tt(t,o=>X(o,z.placeholder)&&!o.
isContentEditable)}};var md={period:/period|meridiem|am.?pm/,year:/year/,month:/month/,day:/day/,hour:/hour/,minute:/minute/,second:/second/},
GS={9999:"year",28:"day",29:"day",30:"day",31:"day",23:"hour",59:"minute"},jS=/^(date|time|datetime-local)$/,gd=t=>(U(t,
"input")?t.value:c(t)).replace(/\p{Cf}/gu,"");function qS(t){let o=(y(t,"data-type")||y(t,"aria-label").split(",")[0]).toLowerCase(),
e=Object.keys(md).find(r=>md[r].test(o));return e||(/^[ap]m$/i.test(gd(t))?"period":GS[y(t,"aria-valuemax")]??"")}function Ms(t){
let o=uo(t),e=o.map(qS);return e.map((r,n)=>r==="minute"&&e[n-1]==="minute"?"second":r||y(o[n],"aria-valuemax")!=="12"?r:
e[n+1]==="minute"?"hour":"month")}var hd=t=>t.flatMap(o=>/^(year|month|day)$/.test(o)?o[0]:[]).join("");function bd(t){return uo(
t).length?hd(Ms(t)):!U(t,"input")||!jS.test(t.type)?null:hd(new Intl.DateTimeFormat().formatToParts().map(o=>o.type))}function KS({
hour:t,minute:o,second:e,period:r}){let n=/^p/i.test(r??"")?1:0;return[r?String(Number(t)%12+12*n).padStart(2,"0"):t,o,...e?
[e]:[]].join(":")}var Od={recognises:t=>uo(t).length>0,value(t){let o=uo(t).map(a=>gd(a).replace(/^\d$/,"0$&"));if(!o.some(
a=>/\d/.test(a)))return"";let e=Ms(t),r=e.every((a,p)=>a&&(a==="period"?/^[ap]/i:/^\d+$/).test(o[p])),n=Object.fromEntries(
e.map((a,p)=>[a,o[p]])),s=n.year&&n.month&&n.day&&`${n.year}-${n.month}-${n.day}`,i=n.hour&&n.minute&&KS(n);return r&&(s||
i)?[s,i].filter(Boolean).join("T"):o.join(" ")}};var zS=40,qa=new h;function wd(t){let o=d(I(t)??t);if(o.length>zS||o.some(n=>n.localName==="canvas"))return null;let e=l(
o[0]),r=n=>[n.left-e.left,n.top-e.top,n.width,n.height];return o.flatMap(n=>[...r(l(n)),...ya(n)]).join()}function xd(t){
let o=qa.get(t);return!o||o.value===So(t)||o.looks!==wd(t)?!1:!I(t)?.getAnimations({subtree:!0}).length}function yd(){st(
["keydown"],t=>{let[o]=t.composedPath();!H(o)||!o.matches("[role=slider]:not(input)")||qa.has(o)||wt(()=>{let e=wd(o);e&&
qa.set(o,{value:So(o),looks:e})})})}function Sd(t){if(k(t)!=="slider")return null;let[o,e]=gt(t)?[y(t,"min")||"0",y(t,"m\
ax")||"100"]:[y(t,"aria-valuemin"),y(t,"aria-valuemax")];return parseFloat(o)<=parseFloat(e)?[parseFloat(o),parseFloat(e)]:
null}var Ed={recognises:t=>k(t)==="slider"&&(!gt(t)||$o(t)!==t),value:So};var Ka={recognises:t=>t.matches("input[role=combobox][aria-haspopup=dialog]")||W("field","slider")(t)&&!ce(t),value:So},
Td={recognises:t=>t.localName==="input"&&/^(text|search|email)$/.test(t.type??"")&&(t.matches("[aria-autocomplete=list],\
 [aria-autocomplete=both]")||[t,I(t)??t].some(o=>X(o,z.typeAhead)))&&Ka.recognises(t),value:So},vd={recognises:t=>t.list,
value:So};var XS={"native list":lu,"option group":Sp,toggle:Op,segments:Od,"code boxes":pd,editor:dd,slider:Ed,suggestions:vd,"typ\
e-ahead":Td,field:Ka,popup:La},Ad=Object.entries(XS),Ps=t=>Ad.find(([,o])=>o.recognises(t))?.[0]??"popup";function za(t,o){
return Ad.find(([,r])=>r[t]&&r.recognises(o))?.[1][t]??La[t]}var pe=t=>za("value",t)(t),Xa=t=>za("choices",t)(t),oe=t=>za(
"checked",t)(t);var YS=/^(?:[\p{L}.:]{1,4}\s?)?[\p{Sc}\s-]*\d[\d.,'\s-]*(?:[\p{Sc}%]|\p{Lu}{3}|kr\.?|zł)?$/u,JS=2,Cd=t=>b(t).textDecorationLine.
includes("line-through"),de=t=>Cd(t)&&YS.test(c(t))&&V(I(t),JS).some(o=>/\d/.test(tt(o,Cd)));var ZS=W("image","frame");function Ya(t){let o=Wp(t),e=le(t)&&Ps(t)!=="option group";if(e&&Ca(t))return"";let r=Cr(t),n=s=>de(
s)||o.includes(s)||e&&r(s);return/\d/.test(c(t))||e||o.length?tt(t,n):c(t)}function QS(t){if(c(t))return!1;let o=n=>n.matches(
"img, video, iframe")&&l(n).width>1&&N(n),e=n=>(P(n)||r(n))&&N(n),r=n=>ZS(n)||n.matches("svg, canvas, video")||n!==t&&b(
n).backgroundImage.includes("url(");return B(t)?!!t.isContentEditable&&d(t).some(o):d(t).some(e)}function me(t){let o=k(
t)??"text",e=pe(t),r=ce(t)&&!e?Lp(t):"",n=Object.entries({checked:oe(t)===null?null:Ar(t),selected:Yr(t),enabled:_f(t),invalid:If(
t),expanded:is(t),required:Mf(t),read_only:Pf(t)});return{role:o,name:P(t)||o==="image"?et(t):y(t,"aria-label"),text:y(t,
"aria-valuetext")||r||Ya(t),value:r?null:e,choices:Xa(t),focused:mt()===t,is_draft:Cp(t),leads_here:Df(t),is_belied:cu(t)||
xd(t),date_order:bd(t),has_wordless_content:QS(t)||U(t,"input")&&t.validity.badInput,...Object.fromEntries(n.map(([s,i])=>[
s,i?.value??null])),basis:Object.fromEntries(n.flatMap(([s,i])=>i?.basis?[[s,i.basis]]:[]))}}function ar(t){let o=oe(t);
return o!==null?String(o):t.matches("select, [type=file]")?Xa(t).join(", "):String(pe(t))}var tE=600,oE=3,eE=160,Ja=W("row","item","card","option"),he=t=>Y(t).flatMap(o=>k(o)?o:he(o)).filter(W("cell"));function yt(t){
let o=k(t)==="row"?he(t).filter(N):[];if(o.length)return o;let e=Y(t).filter(N);return e.length===1&&k(e[0])!=="cell"&&!nt(
e[0])?yt(e[0]):e}var Fs=t=>t.length>1&&t.every(o=>rt(l(o),l(t[0]))),Ld=t=>Y(t).flatMap(o=>b(o).display==="contents"?Ld(o):
o.checkVisibility()&&!ct(o)?[o]:[]),rE=t=>!c(t).includes(`
`)&&!d(t).some(o=>P(o)&&c(o)!==c(t)),nE=t=>[t.previousElementSibling,t.nextElementSibling].some(o=>o?.className===t.className&&
b(o).display===b(t).display),sE=j(t=>{if(!b(t).display.endsWith("grid")||St(t)||f(t,Ja))return[];if(nE(t))return[];let o=Ld(
t),e=[];for(let s of o){let i=e.at(-1),a=i?.at(-1);i&&a&&l(s).left>l(a).left?i.push(s):e.push([s])}let r=e.filter(s=>s.length>=
oE),n=o.filter(rE).length>o.length/2&&!o.some(s=>Ja(s)||l(s).height>eE);return r.length>1&&n?r:[]}),iE=j(t=>{let o=Y(t).
filter(r=>k(r)==="list"&&N(r)),e=(r,n)=>Fs(yt(r))&&yt(r).length===yt(o[0]).length&&yt(r).every((s,i)=>Math.abs(l(s).left-
l(yt(o[0])[i]).left)<1)&&(n===0||!rt(l(r),l(o[n-1])));return o.length>1&&o.every(e)?o:[]}),Ds=t=>[...sE(t),...iE(t).map(
o=>[o])];function Bs(t){let o=f(t,W("row","card")),e=f(I(t),r=>r===o||Ds(r).length);return(e&&Ds(e).find(r=>r.some(n=>C(
n,t))))??null}function Nd(t){let o=t.flatMap(d),e=o.find(i=>Ds(i).length);if(!e||o.some(i=>Ja(i)&&N(i)&&!C(e,i)))return null;
let r=Ds(e),[n,...s]=r.map(i=>i.length>1?i:yt(i[0]));return Ws(n,s)?r.slice(1):r}var Rd=t=>d(t).filter(nt).every(o=>Number(
b(o).fontWeight)>=tE),aE=t=>!!t&&/^\P{L}*\d\P{L}*$/u.test(c(t));function Ws(t,o){let e=t.filter(c),r=i=>B(i)&&k(i)!=="ch\
eckbox"||bt(i);return e.some(i=>/\d/.test(c(i))||d(i).some(r))||!Fs(e)||!o.length?!1:e.every(Rd)&&!o.some(i=>i.every(Rd))||
t.some((i,a)=>c(i)&&o.every(p=>aE(p[a])))}var cE=80,_d=20,lE=10,kd=10,fE=4,Id=t=>l(t).height<=cE&&Fs(yt(t)),Hs=(t,o)=>Math.abs(t-o)<=_d;function Za(t,o){let[e,r]=[
l(t),l(o)];if(rt(e,r)||!Hs(e.left,r.left)||!Hs(e.right,r.right)||!Id(o))return!1;let[n,s]=[t,o].map(a=>yt(a).map(p=>l(p).
left)),i=n.slice(1).filter(a=>s.slice(1).some(p=>Hs(p,a)));return i.length>0&&2*i.length>=Math.max(n.length,s.length)-1}
function Md(t,o){return C(t,o)||l(t).width<l(o).width-_d?!1:Za(o,t)||Y(t).slice(0,fE).some(e=>Md(e,o))}var Qa=t=>I(V(t,kd).
at(-1)??t)??t,uE=t=>V(t,kd).some(o=>Y(I(o)??o).some(e=>Md(e,t)));function De(t){return V(t,lE).filter(e=>Y(e).length>1).
findLast(e=>Id(e)&&uE(e))??null}function Pd(t){let[o,...e]=yt(t).map(r=>l(r).width);return e.every(r=>Hs(r,o))}var pE=4,ec=12,Lr=2,vn=W("table"),dE=W("row"),tc=Tt(()=>ot().filter(t=>vn(t)&&!Ot(t))),jo=j(t=>d(t).filter(o=>dE(o)&&f(o,
vn)===t&&N(o))),rc=(t,o)=>o.left<=t.right+Lr&&o.right>=t.left-Lr&&Math.abs(o.top-t.top)<=Lr&&Math.abs(o.bottom-t.bottom)<=
Lr,mE=(t,o)=>!C(t,o)&&!C(o,t)&&Math.abs(l(t).top-l(o).top)<=ec&&jo(t).length>1&&jo(t).length===jo(o).length&&jo(t).every(
(e,r)=>rc(l(e),l(jo(o)[r]))),oc=j(t=>{let o=new u([t]);for(let e of o)for(let r of tc())mE(e,r)&&o.add(r);return tc().filter(
e=>o.has(e))});function Dd(t,o){let e=oc(o),r=e.length>1?jo(o).indexOf(t):-1;return r<0?[t]:e.map(n=>jo(n)[r])}var Fd=t=>t.
matches("thead th, thead td, [role=columnheader]")||hE(t),hE=t=>t.localName==="th"&&!t.parentElement?.querySelector(":sc\
ope > td"),An=t=>vn(t)&&jo(t).length>0&&jo(t).every(o=>yt(o).every(Fd)),gE=(t,o)=>Math.abs(l(t).left-l(o).left)<=Lr;function bE(t,o){
let[e]=Rt(l(o));return l(t).left<e&&e<l(t).right}function OE(t,o){let e=d(o).filter(i=>!Ot(i)),r=e.find(vn);if(r){let i=jo(
r).some(a=>l(a).height>Lr&&yt(a).some(Fd));return gE(r,t)&&l(r).top-l(o).top<=ec&&!i}let n=yt(jo(t).at(-1)??t),s=i=>i.length===
n.length&&i.every((a,p)=>bE(a,n[p]));return n.length>1&&e.some(i=>c(i)&&s(yt(i)))}var wE=j(t=>{if(!An(t))return null;let o=V(
t,pE).flatMap(r=>Et(r,1)).find(H);return o&&Math.abs(l(o).top-l(t).bottom)<=ec&&OE(t,o)?o:null});function xE(t){let o=wE(
t);return o?[t,d(o).find(vn)??o]:[t]}function ge(t){let o=tc().map(xE).find(e=>e.length>1&&e.includes(t));return o||(oc(
t).length>1?oc(t):[t])}var yE=7,sc=W("row"),nc=t=>y(t,"aria-rowindex")||y(t,"row-index"),SE=j(t=>{let o=d(t).filter(e=>sc(e)&&N(e));return m.groupBy(
o,e=>f(e,W("table"))===t?nc(e):"")});function Kt(t){let o=sc(t)?f(t,W("table")):null;return(o&&nc(t)?SE(o).get(nc(t)):null)??
(o?Dd(t,o):[t])}function Bd(t){let o=Y(t),e=s=>k(s)===k(t)&&Y(s)[0]?.localName===o[0].localName,n=(k(t)==="item"||fo(t)===
"treeitem")&&!nt(t)?o.filter(s=>!d(s).some(e)):o;return n.length&&n.length<o.length?n:null}function Wd(t){let o=n=>rc(l(
t),l(n)),e=V(t,yE).at(-1)??t,r=e.parentElement===document.body?document.body:e;return[...Kt(t),...d(r).filter(n=>sc(n)&&
o(n)&&N(n))]}var EE=3,$s=W("row"),ic=W("row","item","card","option"),TE=W("table","list","dialog","form"),zt=t=>`${t.localName}.${t.classList[0]??
""}`,Fo=j(t=>{let o=I(t);if(!o)return[];let e=s=>Y(s)[0]?.localName,[r,n]=[zt(t),e(t)];return Y(o).filter(s=>zt(s)===r&&
e(s)===n&&!Ot(s))}),ee=t=>Fo(t).length>1,cr=t=>d(t).some(o=>o!==t&&(P(o)||o.onclick)),Ud=t=>ee(t)&&cr(t),vE=t=>Bt(t)&&b(
t).display!=="inline-block"||k(t)==="cell",Vd=(t,o)=>c(t)!==c(o)||cr(t),AE=(t,o,e)=>X(t,e==="card"?z.card:z.holder)&&(Vd(
t,o)||ee(t));function CE(t,o){let e=Fo(t).filter(n=>n!==t);if(!e.length)return!1;let r=n=>k(n)==="card"||X(n,z.card);return o===
"card"&&f(I(t),r)?!1:cr(t)||e.some(cr)||!rt(l(t),l(e[0]))}var Hd=t=>ts(b(t))&&!bt(t)&&!!tt(t,P),RE=t=>Hd(t)&&Y(I(t)??t).
some(o=>Hd(o)&&cr(o)&&b(o).padding===b(t).padding&&(l(o).left>l(t).right||l(o).right<l(t).left)),LE=(t,o)=>!o||!cr(o)&&cr(
t)&&!RE(o)&&l(t).height<EE*l(o).height&&!d(t).some(Ud),NE=(t,o)=>Y(t).some(e=>C(e,o)&&Ud(e)),_E=t=>TE(t)||t.localName===
"main";function kE(t,o){let e=null;for(let r of V(t)){if(ic(r))return r;if(_E(r))return e??(k(r)==="form"?r:null);if(!vE(
r)){if(AE(r,t,o))return r;if(Vd(r,t)){if(CE(r,o))return e&&NE(r,t)?e:r;if(LE(r,e)&&(e=r),r.localName==="section")break}}}
return e}function qo(t,o){let e=o==="row"?f(t,$s):null;if(e)return e;let r=kE(t,o);return o==="row"&&r&&!ic(r)?IE(r,t):r}
function IE(t,o){let e=De(o);return!e||!C(e,t)?t:c(t)===c(o)&&!d(t).some(n=>bt(n)&&N(n))||!Pd(e)?e:t}var be=t=>t.matches(
"th, [role=columnheader]");function ME(t){let o=I(t);return!!o&&k(o)!=="table"&&X(o,z.notData)&&d(o).some(be)}function PE(t){
if($u.test(c(t))&&Fo(t).length<=2)return!1;if(!$s(t))return!X(t,z.notData);let o=he(t);return t.closest("thead, tfoot")||
ME(t)||o.length&&o.every(be)?!1:!(o.length===1&&(o[0].colSpan??1)>1)&&!o.some(r=>r.matches("[role=columnheader]"))}function Us(t){
if(f(t,r=>X(r,z.skeleton)&&!c(r)||r.matches("[aria-busy=true]")))return!0;if(c(t))return DE(c(t));let e=r=>P(r)||r.matches(
"img, canvas, video, iframe")||b(r).backgroundImage.includes("url(");return!d(t).some(e)}var DE=t=>t.split(`
`).every(o=>gs.test(o));function Gd(t){let o=f(t,W("table")),e=Number(t.getAttribute("aria-setsize")??o?.getAttribute("a\
ria-rowcount")??0);if(!e)return!1;let r=t.hasAttribute("aria-setsize")||!o?Fo(t).length:FE(o);return e<0||e>r}var FE=j(t=>new u(
d(t).filter($s).map(o=>Kt(o)[0])).size);function Cn(t){let o=new u(t);return t.filter(e=>!f(I(e),r=>o.has(r)))}function BE(t,o){
let e=i=>!Bt(i)&&c(i)&&!o.includes(i)&&!ht(i)&&!X(i,z.notData),r=t.filter(i=>N(i)&&e(i)&&Fo(i)[0]===i).map(i=>Fo(i).filter(
e)),n=r.find(i=>i.length>1),s=n?.length===2?r.find(i=>i!==n&&i.length>1&&C(n[1],i[0])):null;return n&&s&&Ws(yt(n[0]),s.map(
yt))?s:n??r.find(i=>Y(i[0]).length>1)??[]}function ac(t,o){if(t.length===2&&ge(t[0])[1]===t[1]&&An(t[0]))return ac([t[1]],
o);let e=t.flatMap(d).filter(n=>t.length>1||n!==t[0]||k(n)!==o),r=[W(o),n=>o==="card"&&X(n,z.card),n=>ic(n)&&n.localName!==
"option",n=>X(n,z.holder)&&!t.includes(n)];for(let n of r){let s=e.filter(n);if(s.length)return $d(Cn(s.filter(N)).filter(
PE),o)}return t[0]===document.documentElement||e.some(n=>n.matches("table, ul, ol"))?[]:$d(BE(e,t),o)}function $d(t,o){let[
e,...r]=t;return o==="row"&&e&&!$s(e)&&Ws(yt(e),r.map(yt))?r:t}function Nr(t){let o=io(t);if(!o)return null;let[e]=o,r=me(e);o.length>1&&(r.text=o.map(Ya).join(`
`));let n=qo(e,"item"),s=l(J(e)),a=!!r.value&&($a(e)||lt(e)&&_s(s,e))?ue:null;return{element:r,painted:r.value===null?Pe(
o):a,widget:Ps(e),password:e.type==="password",native:gt(e)||e.localName==="option"?e.type??"option":null,hidden:$o(e)!==
e,has_double:!!nn(e),placeholder:y(e,"placeholder"),bounds:Sd(e),readonly:!!e.readOnly,segments:uo(e).map((p,M)=>[Z(p),Ms(
e)[M]]),options:Lo(e).map(p=>[p.label,!p.matches(":disabled")]),values:Lo(e).map(p=>p.value),out_of_reach:s.height>0&&ks(
s,J(e)),context:n?dt(c(n)):""}}var Vs=class{constructor(o){this.loading=o}before=null;lines=[];invalid=new u;hash="";typedIn=null;press=null;view=null;filled=!1;lost=null;reverted=[];readsTooltips=!1;changes=new u;touched=new u;frames=[];left=new u;errors=[];leaving=!1;blocked=!1;upload=null;rewritten=new O;activity=0;timers=new m;reading=0;awaitsFrame=!1;busyAt=0;postedAt=-1/0;handedOverAt=-1/0;settled=!1;activityTold=0;framesTold=0},
F=new Vs(!0);function jd(){F=new Vs(!1)}var so=j(t=>t.normalize("NFKC").toUpperCase().toLowerCase().replace(/[^\p{L}\p{N}]+/gu,"")),WE=t=>t.normalize("NFKC").replace(
/[\s\ufe0f]+/g,"");function kt(t){let o=t.split(/[^\p{L}\p{N}\p{M}]+/u).map(so).filter(Boolean),e=o.length?so:WE,r=e(t),
n=o.length?o:[r];return{hasWords(s){let i=e(s);return n.every(a=>i.includes(a))},isIn:s=>e(s).includes(r),is:s=>e(s)===r}}
var HE=Tt(()=>{let t=new u;for(let o of ot()){if(!(eo(o)||o.localName==="slot")&&!Kr(o)&&!Le().has(o))continue;let r=o;for(;r&&
!t.has(r);r=I(r))t.add(r)}return t});function $E(t,o){let e=[...Po(o)].filter($t).map(r=>r.data);return t.isIn(e.join(""))&&
yr(o)}function Xt(t,o){let e=[],r=n=>{if(Ze(n)||!HE().has(n)&&!t.hasWords(n.textContent))return!1;let s=n.localName!=="s\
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
o.nodeValue)}function Zd(t){let o=t.filter(UE);o.length&&Yd(o)}var Ks=new MutationObserver(Zd),Rn=()=>Zd(Ks.takeRecords());
function zs(){Ks.takeRecords()}function Qd(t){Yd=t,Ks.observe(document,Xd),ut(Element.prototype,"attachShadow",o=>{let e=o();
return e.mode==="closed"&&nf(e),Ks.observe(e,Xd),Jd.push(new L(e)),e})}var Oe=()=>Jd.flatMap(t=>t.deref()??[]);function Ys(){return[document.body,...Oe().flatMap(e=>[...e.children]).filter(e=>e.checkVisibility())].flatMap(e=>(e?.innerText??
"").split(/[\n\t]/)).map(e=>e.trim()).filter(Boolean)}function tm(t,o,e){let r=[];for(let n=400;n>0&&(o+=e)in t;n-=t[o].
length)r.push(t[o]);return e>0?r.join(`
`).slice(0,400):r.reverse().join(`
`).slice(-400)}function Xs(t,o,e,r){let n=new u(o),s=[];for(let[i,a]of t.entries()){if(s.length===e)break;n.has(a)||!r(a)||
(n.add(a),s.push([tm(t,i,-1),a,tm(t,i,1)]))}return s}var lc=()=>[document,...Oe()].flatMap(t=>it(t,`[aria-invalid], :use\
r-invalid, ${Ht.invalid}`)).filter(kf);function om(){let t=mt();F.lines=Ys(),F.before=new u(F.lines),F.invalid=new u(wt(
lc)),F.hash=location.hash,F.typedIn=t?.matches("input, textarea")?t:null}function Js(t){if(F.settled=!0,!F.before||!F.changes.
has("dom"))return[document.title,[],[]];let[o,e]=[F.lines,Ys()],r=n=>n.length<5e3;return[document.title,Xs(e,o,t,r),Xs(o,
e,t,r)]}function em(t){let o=kt(t);return Xs(F.lines,Ys(),40,e=>o.isIn(e))}function Zs(t){let o=mt(),e=t?[o?.selectionStart,
o?.selectionEnd,String(getSelection()).length,getSelection()?.focusOffset]:[];return{byKey:t,focused:o,place:[xt.scrollX(),
xt.scrollY(),...e].join()}}function rm(t){let o=Zs(t.byKey);return o.place!==t.place||t.byKey&&o.focused!==t.focused}function nm(){
let t=it(document,"img, canvas, video, embed, iframe, [style*='url(']");return Xs(Ys(),F.lines,1,e=>!/\b(no|0)\b/i.test(
e)).length>0||t.some(e=>f(e,r=>F.rewritten.has(r)))}var jE=/\d|^[:«_]|[=+/]|[a-z][A-Z]{2}|[b-df-hj-np-tv-xz]{6}/,qE=/^[:«_]r/,KE=/^[a-z_-]{1,20}$/i,Bo=j(t=>{if(P(t)||!t.firstElementChild||
t.localName==="form")return[];let o=it(t,"input[type=radio], [role=radio]");return new u(o.map(e=>y(e,"name"))).size===1?
o:[]});function pc(t){let o=y(t,"href");if(!U(t,"a")||/^(#!?|javascript:.*|)$/i.test(o)||!/^https?:/.test(t.protocol))return"";
let e=[...new T(t.href).searchParams].map(([n,s])=>`/?${n}=/${KE.test(s)?s:"*"}`),r=o.startsWith("#")?"":t.pathname+e.join(
"");return t.origin===location.origin?r+t.hash:r.length>1?`elsewhere:${r}`:""}var zE=t=>gt(t)&&t.name&&(t.type==="hidden"||
!N(t));function XE(t){if(t.hasAttribute("name"))return y(t,"name");if(Bo(t).length)return y(Bo(t)[0],"name");if(!B(t)&&!t.
matches("[aria-haspopup=listbox]"))return"";let o=[t.previousElementSibling,t.nextElementSibling].filter(H).filter(zE),e=o.
length===1?y(o[0],"name"):"";return/csrf|token/i.test(e)?"":e}var Ln=t=>t.replace(/(?<=.)[-_]/g,"").toLowerCase(),fc=(t,o)=>o.
test(t)?"":t,co=j(t=>{let o=YE(t);return o?{...uc(o),...uc(t)}:uc(t)});function YE(t){let{host:o}=t.getRootNode();return o&&
P(t)&&d(o).filter(P).length===1?o:null}function uc(t){if(!t.attributes.length&&!Bo(t).length)return{};let o=t.matches("b\
utton, input[type=checkbox], input[type=radio]")&&t.value!=="on",e={testid:wr.map(r=>y(t,r)).find(Boolean)??"",id:fc(y(t,
"id"),jE),name:fc(XE(t),qE),value:o?y(t,"value"):"",href:pc(t),autocomplete:fc(y(t,"autocomplete"),/^(on|off|no\w*|false)$/)};
return Object.fromEntries(Object.entries(e).filter(([,r])=>r&&r.length<=200))}function Fe(t){let o=k(t);return Bo(t).length?
"radios":o==="button"?t.form&&/^(submit|image)$/.test(t.type??"")?"submit":"button":o==="editor"||t.localName==="textare\
a"?"textarea":o==="field"&&U(t,"input")?t.type:o==="switch"?"checkbox":o??""}var sm=new h,Qs=new h,Be=null,im=t=>t.toLowerCase().replace(/[^\p{L}1-9]/gu,"");function dc(){Be&&Be.field.value===Be.old&&
Qs.set(Be.field,Be.old),Be=null}function am(t){return Be?.field===t&&dc(),Qs.has(t)&&Qs.get(t)===t.value}function cm(){st(
["focus","change","blur"],t=>{let[o]=t.composedPath();if(!H(o)||!o.matches("input, textarea")||ce(o))return;let[e,r]=[sm.
get(o),o.value??""];t.type==="focus"?sm.set(o,r):e&&im(e)!==im(r)&&(dc(),Be={field:o,old:e})}),st(["click","keydown","in\
put"],t=>{let[o]=t.composedPath();t.isTrusted&&dc(),t.type==="input"&&t.isTrusted&&H(o)&&Qs.delete(o)})}var we=new m;function ti([t,o]){let e=Q(t);if(F.filled=!0,e&&we.set(e,{step:o,held:ar(e),marks:Ao(co(e))}),we.size>100){
let[r]=we.keys();we.delete(r)}return!!e}function ZE(t,o){if(t.isConnected)return t;if(o==="{}")return null;let e=ot().filter(
r=>B(r)&&Ao(co(r))===o);return e.length===1?e[0]:null}function lm(t,{held:o,marks:e}){let r=ZE(t,e);return!r||!K(r)||ar(
r)===o?!1:!lt(r)||!ar(r).trim()||ar(r)===r.defaultValue}var mc=()=>[...we].filter(t=>lm(...t)).map(([,{step:t}])=>t),QE=()=>[
...we].filter(([t,{held:o}])=>am(t)&&t.value!==o).map(([,{step:t}])=>t);function fm(){if(!(!F.lost||F.filled))for(let[t,
o]of we)!F.lost.includes(o.step)&&(!t.isConnected||lm(t,o))&&we.delete(t)}function um(){st(["click","keydown"],t=>{let o=t.
type==="click"||"key"in t&&t.key==="Enter";!t.isTrusted||!o||!we.size||(F.lost??=wt(mc),F.reverted=QE())})}var pm=["click","dblclick","auxclick","contextmenu","mousedown","mouseup","pointerdown","pointerup","keydown","keyup","k\
eypress","beforeinput","submit","dragstart","dragend","drop"],tT=new u(pm),hc=new h,dm=t=>t.handleEvent??t,gc=t=>Function.
prototype.toString.call(dm(t));function oT(t,o,e){if(!tT.has(o)||!e||typeof dm(e)!="function"||t===window&&gc(e).includes(
"_hitTargetInterceptor"))return;let r=hc.get(t)??new m;hc.set(t,r.set(o,(r.get(o)??new u).add(e)))}var oi=(t,o)=>t.flatMap(
e=>[...o].flatMap(r=>{let n=[...hc.get(e)?.get(r)??[]],s=Reflect.get(e,`on${r}`);return typeof s=="function"?[...n,s]:n})),
ei=t=>oi([t],["click","mousedown"]).length>0;function mm(t){let o=f(t,P)??t,e=[],r=t;for(;r&&r!==o;r=I(r))e.push(r);return[
...e,o]}function eT(t,o){let e=t.composedPath().filter(H),{clientX:r,clientY:n}=t;return{parts:wt(()=>mm(o)),point:"clie\
ntX"in t?[r,n]:null,types:new u,heardBy:new u,deaf:new u(e),heard:Xn(o)||e.some(s=>Reflect.get(s,"protocol")==="javascri\
pt:")}}function rT(t){let o=t.composedPath(),[e]=o;if(!H(e)||!(t.isTrusted||F.press))return;F.press??=eT(t,e);let{press:r}=F;
r.types.add(t.type);for(let n of o){let s=oi([n],[t.type]);s.length&&(r.heard=!0,r.deaf.delete(n),H(n)&&r.parts.includes(
n)&&s.forEach(i=>r.heardBy.add(i)))}}function hm({parts:t,point:o,types:e,heardBy:r,deaf:n,heard:s}){if(!s)return"lost";
let i=!t[t.length-1].isConnected,a=i&&(o?Gt(o):mt()),p=a?wt(()=>mm(a)):t,M=new u([...r].map(gc));if(oi(p,e).some(G=>!M.has(
gc(G))))return"lost";if(M.size)return"heard";let D=[...n].filter(G=>G!==document.body&&G!==document.documentElement);return i||
oi(D,e).length?"lost":"heard"}function gm(){st(pm,rT),ut(EventTarget.prototype,"addEventListener",(t,[o,e],r)=>{oT(r??window,
o,e),r&&/^(mouse)?wheel$/.test(o)&&eu(r),t()})}var _r=t=>Vl.test(ro(t))&&!d(t).some(o=>B(o)||o.localName==="form")&&!f(t,P),ri=t=>nt(t)&&Jo(b(t).color).some(bf)&&/\p{L} \p{L}/u.
test(c(t))&&!f(t,o=>P(o)||ht(o)||o.localName==="label"),vt=j(t=>{if(!t.attributes.length&&t.localName!=="output")return null;
let o=k(t);if(o==="alert"||o==="status")return o;if(P(t)||t===document.body)return null;let e=y(t,"aria-live");return e===
"assertive"||_r(t)||X(t,z.alert)?"alert":e==="polite"||X(t,z.status)?"status":null});var bm=7,nT=8,sT=9,iT=2,bc=1.15,aT=40,cT=80,lT=.2,Oc="legend, caption, summary, figcaption";function Zt(t){if(ht(t)){let r=t.
localName.match(/^h(\d)$/)?.[1];return Number(r??(y(t,"aria-level")||iT))}if(t.matches(Oc)||X(t,z.heading))return bm;let o=b(
t);return(Number(o.fontWeight)>=hs||parseFloat(o.fontSize)>bc*parseFloat(b(document.body).fontSize))&&At(t)===c(t)&&!f(t,
P)?nT:0}var si=t=>f(t,o=>ht(o)||o.matches(Oc))??(Zt(t)?t:null);function Ko(t){let o=d(t).slice(0,aT).find(r=>nt(r)&&N(r));
if(!o)return null;let e=f(o,r=>ht(r)||r===t);return e&&ht(e)?e:Zt(o)?o:null}var fT=W("section","form","dialog","card","i\
tem","sidebar","menu"),ni=t=>fT(t)||t===document.body||t.localName==="main",uT=t=>Et(t,1).map(l).every(o=>o.height>0&&o.
height<cT&&rt(o,l(t)));function Om(t){let o=t;for(let e=I(o);e&&!ni(e)&&!(!uT(o)&&e.localName!=="header"&&!X(e,z.headingBar));e=
I(o))o=e;return o}function pT(t,o){let[e,r,n]=[t,o,document.body].map(a=>parseFloat(b(a).fontSize)),s=Number(b(t).fontWeight)>=
Math.min(hs,Number(b(o).fontWeight)),i=e>bc*n&&Math.max(e/r,r/e)<bc;return!ht(t)&&i&&s&&!/\d/.test(c(t))}function wm(t,o,e){
let r=Ko(t);if(!r||t.localName==="table")return!1;let n=Zt(o)||sT;if(n<bm){let s=ts(b(t))&&!ee(t)&&c(t)!==c(r),i=t.previousElementSibling!==
e&&(r===t?!!t.nextElementSibling:s);return Zt(r)<=n||i&&pT(r,o)}return ht(r)||zt(r)===zt(o)&&zt(t)===zt(e)}function xm(t){
let[o,e]=Eo(t);if(e||ni(o)||d(o).some(dT))return[];let r=Om(o),n=Et(r,1).filter(H),s=n.findIndex(i=>wm(i,t,r));return s<
0?n:n.slice(0,s)}var dT=t=>B(t)||W("table","list")(t);function ii(t){let o=f(t,P);if(!o||o.matches("summary, [aria-expan\
ded]"))return o;let e=Et(o,1).find(H);if(!bt(o)||!e||P(e)||Et(o,-1).length)return null;let[r,n]=[l(o),l(e)];return Math.
abs(r.width-n.width)<lT*r.width&&n.top>=r.bottom-1&&c(o).startsWith(c(t))?o:null}function mT(t,o){let e=d(t).find(P);return!!e&&
zt(e)===zt(o)&&c(t).startsWith(c(e))}function hT(t){let o=t.hasAttribute("aria-expanded")?Qt(t,y(t,"aria-controls")):null;
return o&&N(o)&&!C(o,t)?o:null}function Eo(t){let o=I(f(t,Oc));if(o)return[o];let e=ii(t),r=f(t,ht)??t,n=Om(e&&C(e,r)?e:
r),s=e&&hT(e);if(s&&!C(n,s))return[n,s];let i=I(n);if(!i)return[n];let a=pt=>wm(pt,r,n)||!!e&&zt(pt)===zt(n)&&mT(pt,e),[
p,M]=[Et(n,-1),Et(n,1).filter(H)],D=M.findIndex(pt=>a(pt)||pt.localName==="footer"&&!ni(i));if(D<0&&!p.filter(H).some(a)&&
i!==document.body&&(ni(i)||!p.some(_e)))return[i];let q=D<0?M:M.slice(0,D);return[n,...q.filter(pt=>i!==document.body||pt.
localName!=="footer")]}var We=[],He=new u,Sm=()=>We.map(({element:t,...o})=>({...o,is_still_in_frame:window!==top&&t.isConnected&&At(t)===o.text}));
function Em(){We.length=0}function wT(){let t=frameElement?.getBoundingClientRect();return!frameElement||!t?!1:!(t.right>
0&&t.bottom>0&&t.left<parent.innerWidth&&t.width>1&&t.height>1)||!frameElement.checkVisibility({opacityProperty:!0,visibilityProperty:!0})}
function wc(t){if(document.readyState==="loading")return;let o=!He.size;for(let e of t){if(He.size>=30)break;He.add(H(e)?
e:e.parentElement)}o&&He.size&&Ct.requestAnimationFrame(ai)}function ai(){let t=[...He].filter(H).filter(o=>o.isConnected&&
o.textContent.length<=400);He.clear(),wT()||wt(()=>t.forEach(TT))}var xT=t=>t.playState==="running"&&t.effect?.getComputedTiming().
endTime!==1/0;function ym(t){!V(t).flatMap(e=>e.getAnimations({subtree:e===t})).some(xT)||!t.textContent.trim()||(He.size||
Ct.requestAnimationFrame(ai),He.add(t))}var yT=t=>(t.innerText??c(t)).split(/[\n\t]/).every(o=>!o.trim()||F.before?.has(
o.trim())),ST=t=>!c(t).includes(`
`)&&!Zt(t)&&!f(t,"tr, li, a, button")&&Fo(t).length===1;function ET(t){if(d(t).some(B)||f(t,"tr"))return null;let o=f(t,
vt)??d(t).find(vt);return o?vt(o):ct(t)||ST(t)?"text":null}function TT(t){if(!c(t))return ym(t);let o=yT(t)?null:ET(t);if(!o)
return;let e=Pe([t]);if(e!==null&&ym(t),e!==null&&!ft(e))return;let r=We.find(n=>n.text===At(t)&&!n.replaced);r?r.painted&&
(e??r.text).length>=r.painted.length&&(r.painted=e):CT(t,o,e)}var Tm=t=>!!f(t,_r)||d(t).some(_r),vT=t=>t.matches("progre\
ss, [role=progressbar], [aria-busy=true]")||X(t,z.spinner);function AT(t,o){return Tm(t)||pn.test(c(t))?!1:o!=="alert"&&
Es.test(c(t))||d(t).some(vT)}function CT(t,o,e){let r=d(t).some(M=>X(M,z.goodNews)),n=Tm(t)||pn.test(c(t))||ri(t),s=n||o===
"alert"&&!r,i=M=>M.element===t||s&&!M.text.includes(c(t));for(let M of We)M.replaced||=!M.is_progress&&i(M);let a=AT(t,o);
if(We.push({element:t,text:At(t),painted:e,role:o,is_progress:a,is_error:n,is_bad_news:s,replaced:!1}),We.length<=20)return;
let p=We.findIndex(M=>M.replaced);We.splice(Math.max(p,0),1)}function vm(){Re("DOMContentLoaded",()=>{wc(it(document,`[r\
ole=alert], [role=status], [aria-live], ${Ht.message}`))})}var xe={timer:1,message:1,frame:.5,answer:.25,yield:.125},$e={action:null,depth:0},Nn=null,_n=null,xc=new h;function Io(){
if(Nn)return Nn;let t=window.event?.target;if(t instanceof MessagePort&&_n)return _n;let o=t&&xc.get(t);return o||(t instanceof
WebSocket||t instanceof EventSource?F.frames.length||F.loading?{action:F,depth:xe.message}:$e:{action:F,depth:0})}var lo=(t=Io())=>t.
action===F;function kn(t,o){xc.set(t,o)}var Am=t=>xc.get(t)??Io();function Cm(){_n=Io(),_n.action&&(_n.action.postedAt=g.
now())}function fr(t){Rn();let o={...t};Nn=o;let e=12,r=()=>{if(Nn===o){if(e>0){e--,Ct.queueMicrotask(r);return}Rn(),Nn=
null}};Ct.queueMicrotask(r)}function Wo(t,o=Io()){lo(o)&&(F.changes.add(t),F.activity++,F.busyAt=g.now())}var ur=()=>window.
event?.type??"",In=()=>/^(mouse|pointer)(over|out|enter|leave|move)$/.test(ur());var ci=null,Ue=null;function Lm(){let t=Ue&&(Ue.event.defaultPrevented?Ue.given:Ue.selected||null),o=ci??t;return[ci,Ue]=
[null,null],o}function LT(){let t=mt();return!t||!(U(t,"input")||U(t,"textarea"))?String(getSelection()??""):t.type==="p\
assword"?"":t.value.slice(t.selectionStart??0,t.selectionEnd??void 0)}function Rm(t,o){return Wo("view"),t.then(async()=>{
ci=await o()})}async function NT([t]){return t?.types.includes("text/plain")?(await t.getType("text/plain")).text():""}function Nm(){
let t=window.Clipboard?.prototype;ut(t,"writeText",(o,[e])=>Rm(o(),()=>String(e))),ut(t,"write",(o,[e])=>Rm(o(),()=>NT(e))),
ut(DataTransfer.prototype,"setData",(o,[e,r])=>(Ue?.event.eventPhase&&/^text(\/plain)?$/i.test(e)&&(Ue.given=String(r)),
o())),st(["copy","cut"],o=>{o.isTrusted&&([ci,Ue]=[null,{event:o,selected:LT(),given:null}])})}var li=null,_m=!1,Mn=()=>!!li;function km(t){return li=t,_m}function Im(t){return li?(F.loading||!lo())&&li.some(e=>e===
"*"||e===t.url.split("?")[0]):!0}function Mm(){_m||=F.loading}var IT=/[\p{L}\p{N}]+/gu,MT=/\\(?:u([\da-f]{4})|.)/gi,PT=/\S*\d\S*/g,pr=new u,Pm=t=>t.toLowerCase().match(IT)??[];function Sc(t){
let o=t.replace(MT,(e,r)=>r?String.fromCharCode(parseInt(r,16)):" ");for(let e of Pm(o))pr.delete(e),pr.add(e);for(let e of pr){
if(pr.size<=2e4)break;pr.delete(e)}}function DT(t){typeof t=="string"?Sc(t.slice(0,5e4)):t instanceof Blob?t.slice(0,5e4).
text().then(Sc,String):Sc(new TextDecoder().decode(t.slice(0,5e4)))}function Dm(){let t=new O,o=[WebSocket,EventSource];
Kd(MessageEvent.prototype,"data",(e,r)=>{t.has(e)||!o.some(n=>e.target instanceof n)||(t.add(e),DT(r))})}var Fm=t=>t.replace(
PT,"#").replace(/\s+/g," ").trim();function*Bm(t){for(let o of[document,...Oe()]){let e=document.createTreeWalker(o,NodeFilter.
SHOW_TEXT);for(let r=e.nextNode();r;r=e.nextNode()){let n=r.nodeValue??"";t(n)&&r.parentElement?.checkVisibility({visibilityProperty:!0})&&
(yield Fm(n))}}}function FT(t){let o=Pm(t);return o.length>0&&2*o.filter(e=>pr.has(e)).length>=o.length}function Wm(){let t=[];
for(let o of pr.size?Bm(FT):[])if(t.push(o)>=200)break;return t}function Hm(t){let o=new u(t);return[...Bm(e=>o.has(Fm(e)))]}var Tc=[],$m=()=>Tc.splice(0);function Pn(t){F.left.size<100&&F.left.add(t)}function Um(t){F.loading||(lo()&&F.press&&(F.
handedOverAt=g.now()),Pn(`a message to ${t}`))}function BT(){ut(Navigator.prototype,"sendBeacon",(t,[o])=>(Pn(`a beacon \
to ${o}`),Mn()?!0:t()))}function WT(){js("WebSocket",t=>{let o=t();return Tc.length<100&&Tc.push(o.url),o}),ut(WebSocket.
prototype,"send",(t,o,e)=>{lo()?F.frames.length<100&&(F.frames.push(e.url),F.busyAt=g.now()):Pn(`a WebSocket frame to ${e.
url}`),Im(e)?t():Mm()})}function HT(){js("EventSource",(t,o)=>{if(F.loading)return t();let e=Io();Pn(`an event stream fr\
om ${o[0]}`),Mn()&&(o[0]="data:,");let r=t();return kn(r,e),r})}var fi=t=>o=>{Um(t),o()};function $T(){ut(window.Worker?.
prototype,"postMessage",fi("a worker")),ut(window.ServiceWorker?.prototype,"postMessage",fi("a service worker")),ut(window.
BroadcastChannel?.prototype,"postMessage",fi("other tabs and workers")),ut(window.RTCDataChannel?.prototype,"send",fi("a\
 peer")),st(["message"],t=>{t.source!==window&&Pn("a message to a frame")})}function UT(){let t=new h,o=new O;js("Messag\
eChannel",e=>{let r=e();return t.set(r.port1,r.port2).set(r.port2,r.port1),r}),ut(MessagePort.prototype,"start",(e,r,n)=>{
o.add(n),e()}),qs(MessagePort.prototype,"onmessage",e=>o.add(e)),ut(MessagePort.prototype,"postMessage",(e,r,n)=>{let s=t.
get(n);(!s||!o.has(s))&&Um("a worker or a frame"),Cm(),e()})}function Vm(){BT(),WT(),HT(),Dm(),$T(),UT()}var GT=`input:not([type=hidden], [type=submit], [type=button]), select, textarea,
  [contenteditable=true], [contenteditable=''], [aria-checked]`,jT=`dialog[open], [role=dialog], [role=alertdialog], [ar\
ia-modal=true], ${Ht.modal}`,qm=!1,vc=null,Gm=null,kr=null,jm=0;function Km(){if(window!==top)return null;try{return[Object.
fromEntries(Object.entries(localStorage)),Object.fromEntries(Object.entries(sessionStorage))]}catch{return null}}function qT(){
try{return document.cookie}catch{return""}}function zm(){let t=Km();vc=t&&{url:location.href,cookie:document.cookie,storages:t},
ut(window.IDBFactory?.prototype,"open",o=>(qm=!0,o()))}var Xm=t=>[document,...Oe().filter(o=>o.host.isConnected)].flatMap(
o=>it(o,t)),KT=t=>t.labels?.[0]?.textContent.trim()||y(t,"aria-label")||y(t,"placeholder")||y(t,"name"),zT=()=>Xm(GT).filter(
t=>t.checkVisibility()||t.labels?.[0]?.checkVisibility()).slice(0,500).map(t=>[KT(t),ar(t),t.type==="password"]);function XT(){
let t=Xm(jT).filter(e=>e.checkVisibility({visibilityProperty:!0}));return(!t.length&&rn()?Ro():t).map(e=>y(e,"aria-label")||
dt((e.innerText??"").trim()))}function ui(t){kr&&t===kr.name&&(vc=null,Gm=kr.storages);let o=Km();return kr={name:`${ie}\
:${jm}`,storages:Ao(o)},jm++,{name:kr.name,beginning:vc,storages:kr.storages===Gm?null:o,cookie:qT(),uses_database:qm,dialogs:XT(),
fields:zT(),pushed:Wm()}}var Ym=[],Jm=[],Zm=[],Qm=[],th=()=>({background:Ym.splice(0),caused:Qm.splice(0),timed:Jm.splice(0),earlier:Zm.splice(0)});
function oh(t,o,e){let r=e.action&&!lo(e),n=[!e.action&&Ym,e.action&&Qm,e.action&&e.timed&&Jm,r&&Zm];for(let s of n)!s||
s.length>=200||!T.canParse(o,document.baseURI)||s.push([String(t).toUpperCase(),new T(o,document.baseURI).href.split("#")[0]])}
function eh(t,o){let r=o.action&&o.depth<7?{action:o.action,depth:o.depth+xe.answer,timed:o.timed}:$e;return t.then(n=>(n instanceof
A&&kn(n,r),fr(r),n),n=>(fr(r),x.reject(n)))}var{arrayBuffer:ZT,clone:QT}=A.prototype;function tv(t){let{headers:o}=t;return(o.
has("content-length")||/json|html/.test(o.get("content-type")??""))&&ZT.call(QT.call(t)).catch(()=>{}),t}function ov(t,[
o,e]){let r=/^(pagehide|unload|beforeunload|visibilitychange)$/.test(ur());if(Mn()&&r)return new x(()=>{});let n=Io(),s=o,
i=e?.method??s?.method??"GET";return oh(i,s?.url??String(o),n),eh(/^(get|head)$/i.test(i)?t():t().then(tv),n)}function ev(t,o,e){
let r=Am(e);r.action&&r.action.reading++;let n=t().finally(()=>{r.action&&(r.action.reading--,r.action.activity++)});return eh(
n,r)}function rh(){ut(window,"fetch",ov);for(let t of["json","text","blob","arrayBuffer"])ut(A.prototype,t,ev);ut(XMLHttpRequest.
prototype,"open",(t,[o,e],r)=>(kn(r,Io()),oh(o,String(e),Io()),t()))}var dr=new m,Ir=new m;function ah(t){for(let[o,e]of[...Ir].sort(([,r],[,n])=>r.due-n.due)){e.due-=t;let r=e.due-g.now();
if(e.repeats&&r>0)continue;e.repeats||Ct.clearTimeout(o),dr.has(o)&&dr.set(o,e.due),Ct.clearTimeout(e.standIn);let n=r>0?
null:{action:F,depth:xe.timer};e.standIn=Ct.setTimeout(()=>e.fire(n),Math.max(r,0))}}function ch(){return dr.size?([...dr.
values()].reduce((o,e)=>Math.min(o,e))-g.now())/1e3:null}function sv(t,o){let e=Io(),r=o>20,n=e.depth+(r?xe.timer:xe.yield),
s=r&&e.callback===t&&e.delay===o;return!lo(e)||n>3.5||s||In()?$e:{action:F,depth:n,callback:t,delay:o,timed:e.timed||r}}
var iv=t=>t<1e3||t===1e3&&!F.loading;function av(t){ut(t,"setTimeout",(o,e)=>{let[r,n]=[e[0],Number(e[1])||0];if(typeof r!=
"function")return o();let s=sv(r,n);F.readsTooltips&&In()&&n<=1500&&(e[1]=0);let i=p=>{s.action?.timers.delete(a)&&s.action.
activity++,dr.delete(a),Ir.delete(a),fr(p??s),r.apply(window,e.slice(2))};e[0]=()=>i(null);let a=o();return Ir.set(a,{due:g.
now()+n,fire:i,repeats:!1}),s.action&&(dr.set(a,g.now()+n),s.action.timers.set(a,iv(n))),a})}function cv(t){ut(t,"setInt\
erval",(o,e)=>{let r=e[0];if(typeof r!="function")return o();let n=lo()&&!F.loading?{action:F,depth:xe.timer,timed:!0}:$e,
s=Number(e[1])||0,i={due:g.now()+s,repeats:!0,fire(p){i.due=g.now()+s,n.action?.timers.delete(a),fr(p??n),n=$e,r.apply(window,
e.slice(2))}};e[0]=()=>i.fire(null);let a=o();return Ir.set(a,i),n.action?.timers.set(a,!1),a})}function lv(){ut(window,
"requestAnimationFrame",(t,o)=>{let e=o[0];if(typeof e!="function")return t();let r=Io(),s=lo(r)&&r.depth<=3.5?{action:F,
depth:r.depth+xe.frame,timed:r.timed}:$e;return s.action&&(s.action.awaitsFrame=!0),o[0]=i=>(s.action&&(s.action.awaitsFrame=
!1),fr(s),e(i)),t()})}function sh(t,[o=0]){F.timers.delete(o),dr.delete(o),Ct.clearTimeout(Ir.get(Number(o))?.standIn),Ir.
delete(Number(o)),t()}function lh(){av(window),cv(window),lv(),ut(window,"clearTimeout",sh),ut(window,"clearInterval",sh)}var mv=t=>t.frames.length>0&&g.now()-t.busyAt<600||g.now()-t.handedOverAt<300,hv=(t,o)=>t.activity!==o||[...t.timers.values()].
includes(!0)||mv(t)||document.readyState!=="complete";function gv(t){let o={leaving:t.leaving,frames:t.frames.slice(t.framesTold),
left:[...t.left],errors:t.errors.splice(0),sockets:$m(),copied:Lm(),...th()};return t.leaving=!1,t.framesTold=t.frames.length,
t.activityTold=t.activity,t.left.clear(),o}function Ac(t,o){return t.view&&rm(t.view)&&t.changes.add("view"),{document:ie,
reacting:hv(t,o),busy:!!document.querySelector("[aria-busy=true]")?.checkVisibility(),timer_pending:t.timers.size>0&&!t.
loading,timer_due:ch(),lost:t.lost??[],reverted:t.reverted,reading:t.reading>0,changes:t.loading?[]:[...t.changes],reception:t.
press&&!t.changes.size?hm(t.press):null,notices:Sm(),blocked:t.blocked,...gv(t)}}function fh({readying:t,pressing:o}){Fa(),
Xp(o),Rn();let e=Ac(F,F.activity);fm(),jd(),om(),Em();let r=it(document,"input[type=password]").some(n=>n.checkVisibility());
return{...e,has_password:r,ready:t&&zp(t)}}var bv=()=>new x(t=>Ct.setTimeout(t,0)),Ov=()=>new x(t=>{let o=!1;Ct.requestAnimationFrame(
()=>{o=!0,Ct.setTimeout(t,0)}),Ct.setTimeout(()=>{o||ai(),t()},50)}),wv=t=>t.awaitsFrame||g.now()-t.postedAt<17;async function uh({
whole_frame:t,afterwards:o}){if(window!==top)return{...Ac(F,F.activityTold),unpressed:xn};let e=Fa(),[r,n]=[F,F.activity];
o&&(r.settled=!1),t||await bv(),(t||wv(r))&&await Ov();let s={...Ac(r,n),missed:e,unpressed:xn},i=!(s.reacting||s.leaving||
s.reading||e);return o&&i?{...s,aftermath:wt(()=>xv(o))}:s}function xv({most:t,filled:o,scene_taken:e}){let r=o&&Nr(o[0]);
return o&&r&&ti(o),{control:r,ending:Js(t),scene:ui(e)}}var yv=4,Sv=4,Ev=.5,Tv=.9,vv=["height","min-height","padding-top","padding-bottom"],ph=t=>t.hasAttribute("style")&&vv.some(
o=>t.style.getPropertyValue(o).endsWith("px")),dh=t=>(nt(t)||t.matches("img, svg, canvas, iframe, input"))&&N(t),Av=t=>[
t,t.firstElementChild].some(o=>o&&ph(o))&&!d(t).some(dh),pi=t=>({top:t.reduce((o,e)=>Math.min(o,e.top),1/0),bottom:t.reduce(
(o,e)=>Math.max(o,e.bottom),-1/0)});function Cv(t,o){let e=[];for(let{top:r,bottom:n}of t.toSorted((s,i)=>s.top-i.top)){
let s=e.at(-1);s&&r-s.bottom<o?s.bottom=Math.max(s.bottom,n):e.push({top:r,bottom:n})}return e.reduce((r,n)=>n.bottom-n.
top>r.bottom-r.top?n:r)}var Rv=t=>!St(t)&&b(t).overflowY!=="visible"&&Oo(t),di=t=>f(t,Rv)??document.scrollingElement;function Lv(t,o){
let e=V(t,Sv).filter(n=>n!==o&&C(o,n)),r=St(o)?[]:e.flatMap(n=>Y(I(n)??n));return[...e.filter(ph),...[...Y(t),...r].filter(
Av)]}function Cc(t){let o=di(t),e=o&&Oo(o)?Lv(t,o):[],r=e.length?Y(t).filter(Nt=>N(Nt)&&!Us(Nt)):[];if(!o||!r.length)return null;
let n=St(o)?{top:0,bottom:xt.innerHeight()}:pi([l(o)]),s=Tv*Math.min(...r.map(Nt=>l(Nt).height||1/0)),i=Cv(r.map(l),s),a=pi(
e.map(l));if(i.top-a.top<s&&a.bottom-i.bottom<s)return{list:t,pane:o,view:n,drawn:i,above:!1,below:!1};let p=new u(d(t)),
M=d(o).filter(Nt=>!p.has(Nt)&&dh(Nt)&&Pt(l(Nt),l(t))),D=Nt=>f(Nt,Ke=>/sticky|fixed/.test(b(Ke).position)&&!C(Ke,t)),G=M.
filter(Nt=>!D(Nt)).map(l),q=M.flatMap(Nt=>D(Nt)??[]).map(l),pt=Nv(a,q,o,n),bo=(Nt,Ke)=>Ke-Nt>=s&&!G.some(Kn=>Kn.top>=Nt&&
Kn.bottom<=Ke);return{list:t,pane:o,view:n,drawn:i,above:bo(pt.top,i.top),below:bo(i.bottom,pt.bottom)}}function Nv(t,o,e,r){
let n=(r.top+r.bottom)/2,s=e.scrollHeight-e.clientHeight-e.scrollTop;return{top:Math.max(t.top,pi(o.filter(i=>i.bottom<n)).
bottom-e.scrollTop),bottom:Math.min(t.bottom,pi(o.filter(i=>i.top>n)).top+s)}}function _v(t){if(t.childElementCount<yv)return!1;
let[o,e]=Y(t).slice(1);return!e||o.localName!==e.localName?!1:l(o).top!==l(e).top&&!f(t,W("editor","dropdown"))}var kv=({
view:t,drawn:o,above:e,below:r})=>(e||r)&&o.bottom-o.top>=Ev*(t.bottom-t.top),Iv=Tt(()=>ot().filter(_v).flatMap(t=>Cc(t)??
[]).filter(kv)),mi=t=>Iv().filter(({list:o})=>Ut(t,o));var mh=24,hh=t=>d(t).findLast(o=>W("row")(o)&&N(o)),Mv=t=>/auto|scroll/.test(b(t).overflowX)&&ne(t),Pv=t=>Number(t.getAttribute(
"aria-colspan")??t.colSpan??1);function hi(t){let o=Number(f(t,W("table"))?.getAttribute("aria-colcount")),e=o?hh(t):null,
r=e?Kt(e):[];return r.flatMap(he).reduce((s,i)=>s+Pv(i),0)<o?r.map(s=>f(s,Mv)).find(Boolean)??null:null}function gh(t){let o=hh(
t),e=(o?Kt(o):[]).flatMap(he).map(l),r=l(t).left;for(let n of e.sort((s,i)=>s.left-i.left))n.left-r<=mh&&(r=Math.max(r,n.
right));return l(t).left+t.clientWidth-r<=mh}var bi=.8,gi=new m;function bh(t){for(let[o,e]of gi)C(o,t)||o.scrollTo({top:e,behavior:"instant"});return gi.clear(),!0}
var Dn={text:"",strides:1};function Oh(t){let o=ot().filter(Nc);document.scrollingElement&&o.push(document.scrollingElement);
let e=t?"":document.body?.textContent??"";Dn.strides=e&&e===Dn.text?2*Dn.strides:1,Dn.text=e;let r=!1;for(let n of o){let s=n.
scrollTop;gi.has(n)||gi.set(n,s),n.scrollTo({top:t?0:s+n.clientHeight*bi*Dn.strides,behavior:"instant"}),r||=n.scrollTop!==
s}return r}var Nc=t=>Oo(t)&&Vt(t)&&N(t),Rc=t=>t.filter(Nc).sort((o,e)=>e.clientWidth*e.clientHeight-o.clientWidth*o.clientHeight)[0];
function Dv(){let t=document.scrollingElement,o=Rc(ot().filter(e=>!St(e)&&!_t(e)));return o&&yo()?o:t&&t.scrollHeight>t.
clientHeight+1&&!yn()?t:o??Rc(ot())}var mr=null;function wh([t,o]){let e=Q(t),r=(e&&(Rc(d(e))??f(e,Nc)))??Dv();if(mr=null,
!r)return o<0||!sd();let[n,s]=[r.scrollTop,r.scrollHeight];return r.scrollBy({top:r.clientHeight*bi*o,behavior:"instant"}),
r.scrollTop!==n&&(mr={pane:r,top:n,height:s}),!0}var xh=()=>!!mr?.pane.isConnected&&mr.pane.scrollTop===mr.top&&mr.pane.
scrollHeight===mr.height;function Lc(t){let o=Y(t);return Kt(o[Math.floor(o.length/2)])}function yh(t){let o=new m(mi(xo(
t)??[]).map(r=>[r.pane,r])),e=({list:r,pane:n})=>{let s=[...o.keys()].find(i=>Lc(r).some(a=>di(a)===i));return!!s&&s!==n};
return[...o.values()].filter(r=>!e(r)).map(({list:r,pane:n})=>({ref:Z(r),parts:Lc(r).length,top:n.scrollTop,height:n.scrollHeight,
view:n.clientHeight}))}function Sh([t,o]){let e=Q(t),r=e&&di(e);return r?.scrollTo({top:o,behavior:"instant"}),!!r}function Eh(t){
let o=Cc(t);if(!o)return null;let{pane:e,view:r,drawn:n,above:s,below:i}=o,a=r.top-e.scrollTop;return{parts:Lc(t).length,
top:s?n.top-a:null,bottom:i?n.bottom-a:null}}function Th(t){let o=xo(t)??[],e=o.flatMap(d).filter(n=>n.hasAttribute("ari\
a-colcount"));return[...new u([...o,...e].flatMap(n=>hi(n)??[]))].map(n=>({ref:Z(n),left:n.scrollLeft,end:(n.scrollWidth-
n.clientWidth)*(b(n).direction==="rtl"?-1:1),view:n.clientWidth}))}function vh([t,o]){let e=Q(t);return e?.scrollTo({left:o,
behavior:"instant"}),!!e}var Fv=[.5,.7,.3,.1].flatMap(t=>[.5,.9].map(o=>[t,o])),Bv=500,_c=8,Wv=(t,o)=>V(t).filter(e=>!C(e,o)).some(e=>e.matches("\
button, svg")||X(e,z.remove)||/^[×✕]$/.test(c(e)));function Hv(t){let o=ko(t),e=t.localName==="select"&&o!==t?o:J(t);
e.scrollIntoView({block:"nearest",inline:"nearest",behavior:"instant"});let{left:r,top:n,width:s,height:i}=e.getBoundingClientRect();
for(let[a,p]of Fv){let[M,D]=[r+s*a,n+i*p],G=Gt([M,D]);if(!G||!(C(o,G)||C(e,G))||Wv(G,e)&&ft(c(o)))continue;let q=f(e,bo=>C(
bo,G)&&bo.getClientRects().length)??e,pt=q.getBoundingClientRect();return{surface:Z(q),point:[M-pt.left-q.clientLeft,D-pt.
top-q.clientTop]}}return{surface:Z(e),point:null}}function Ah(t){let o=ko(t),e=n=>n!==t&&at(n)&&N(n)&&!c(n)&&!lt(n),r=d(
o).findLast(n=>e(n)&&!X(n,z.remove));return{...Hv(t),is_open:Fp(t),button:r?Z(r):null}}function $v(t,o){let e=s=>lt(s)&&
!s.readOnly&&!s.matches(":disabled"),r=mt();if(r&&e(r)&&Ut([ko(t),...o],r))return r;let n=o.flatMap(d).filter(s=>e(s)&&N(
s));return n.length===1?n[0]:void 0}var kc=t=>t?Z(t):null;function Uv(t){let o=ko(t),e=Gt(Rt(l(o)));return!!f(o,"[inert]")||
!(C(o,e)||C(J(t),e))}function Vv(t){let o=Jt(t);if(!o||!Ma(t))return null;let e=Gt([l(o).left+_c,l(o).top+_c]),r=l(o).left>
0&&l(o).top>0,n=!!e&&C(o,e)&&!vo(e)&&!Ut(fe(t),e);return r&&n?[Z(o),_c]:null}function Ch(t){let o=fe(t),e=o.flatMap(d),r=e.
find(i=>i.matches("button, [role=button]")&&!f(i,Go)&&N(i)&&Uu.test(et(i))),n=e.filter(i=>i.matches("input")&&N(i)&&/^\d\d?$/.
test(i.value??"")),s=e.find(i=>!i.firstElementChild&&/^[ap]m$/i.test(c(i)));return{ref:o.length?ls(o):null,is_open:Ma(t),
is_modal:Uv(t),margin:Vv(t),lines:o.flatMap(i=>c(i).split(`
`)).slice(0,Bv),search:kc($v(t,o)),confirm:kc(r),calendar:lp(o),clock:n.map(Z),period:kc(s),is_pm:!!s&&/^p/i.test(c(s))}}
function Gv(t){let o=d(t).find(e=>W("checkbox","radio")(e)&&K(e));return Ar(t)??(o?Ar(o):null)}var jv=t=>f(t,Go)??vo(t)??
t;function Rh([t,o]){let[e,r]=[Q(t),Q(o)];if(!e||!r)return null;let n=jv(r),s=Gv(n),i=s??Yr(n),a=!!n.id&&y(mt()??e,"aria\
-activedescendant")===n.id,p=!!i?.value&&[void 0,"aria","change"].includes(i.basis),M=!le(e)&&e.matches("[aria-haspopup=\
menu], [aria-haspopup=true]");return{enabled:!vs(r,V(r).indexOf(n)+2),is_marked:p,is_chosen:p&&(!!s||!!f(n,"[aria-multis\
electable=true]")&&!a),is_command:!s&&(M||W("menu item","button","link")(n))}}var Lh=t=>(t.localName==="select"||le(t))&&
!wn(t);function Nh([t,o]){let e=Q(t),r=e?fe(e):[],n=a=>Oo(a)&&b(a).overflowY!=="visible"&&c(a).includes(`
`),s=r.flatMap(d).findLast(n)??V(r[0]??null).find(a=>!C(a,e)&&n(a));if(!s)return!1;let i=s.scrollTop;return s.scrollTo({
top:o?0:i+s.clientHeight*bi,behavior:"instant"}),s.scrollTop!==i}var qv="a, button, [role^=menuitem], [role=button], [role=option]",Kv=1500,zv=3,Ic=new u,Mc=new h,Pc=null,Xv=t=>t.checkVisibility(
{visibilityProperty:!0});function Yv(t,o){let e=f(o,r=>C(r,t));return!!e&&e!==o&&!St(e)&&V(t).indexOf(e)<=zv}function Jv(t){
let o=it(document,qv).slice(0,Kv),e=new u(o.filter(r=>!Xv(r)));for(let r of o.filter(n=>Ic.has(n)&&!e.has(n))){let n=[Pc,
t].find(s=>s&&Yv(s,r));n&&Mc.set(r,n)}for(let r of e)Mc.delete(r);[Ic,Pc]=[e,t]}var _h=t=>Mc.get(t)??null;function kh(){
[Ic,Pc]=[new u,null]}function Ih(){st(["pointerover"],t=>{let[o]=t.composedPath();t.isTrusted&&H(o)&&wt(()=>Jv(o))})}var Zv=30,Mh=new h,Ph=new O,Mr=t=>Mh.get(t)??"",Qv=t=>at(t)&&!B(t)&&!f(I(t),P)&&N(t)&&!ft(c(t)+et(t)+Mr(t))&&!_t(t)&&!!Er(
t),Dh=t=>Xt(kt(t),xo(null)??[]).filter(o=>!f(o,P));function Fh([t,o]){let e=t.split(/\s+/).map(so).filter(Boolean),r=Object.
keys(Or).filter(i=>Or[i].some(a=>e.includes(a))),n=i=>{let a=so(d(i).map(p=>`${p.id} ${y(p,"class")}`).join());return[...e,
...r].filter(p=>a.includes(p)).length};return Ph=new O(Dh(t)),(xo(o)??[]).flatMap(d).filter(Qv).sort((i,a)=>n(a)-n(i)).slice(
0,Zv).map(Z)}function Bh([t,o]){let e=Q(o),r=Dh(t).find(n=>!Ph.has(n));return e&&r&&Mh.set(e,dt(tt(r,Wt)||c(r))),!!e&&!!r}var tA={date:["date"],time:["time"],"datetime-local":["date","date and time"],month:["month"],week:["week"],number:["num\
ber"],email:["email"],password:["password"],tel:["phone"],url:["URL"],color:["color","colour"]},Oi=t=>/[\p{L}\p{N}]{2}/u.
test(t),Fn=t=>Vu.test(c(t));function Wh(t){let o=t.toLowerCase().replace(Yi,"");return Object.hasOwn(Or,o)?Or[o]:[]}var Dc=t=>t.
replace(/([a-z])([A-Z])/g,"$1 $2").replace(/[-_]+/g," ");function oA(t,o){let e=o.filter(Wt).flatMap(s=>[...vr(s),c(s)]),
n=(o.some(s=>s.matches(Ht.namedIcon))?e:[...e,...te(t).map(([,s])=>s)]).map(Dc).join(", ");return Xl.flatMap(([s,i])=>s.
test(n)?i:[])}function Hh(t){if(Oi(tt(t,Wt))||B(t))return[];let o=dn(t),e=[...o.flatMap(vr),c(t),...o.map(i=>y(i,"alt"))],
r=e.map(i=>i.toLowerCase().replace(Yi,"")),n=Zl.flatMap(([i,a])=>r.some(p=>i.test(p))?a:[]),s=[];return ao(s,"hint",[...[
...e,...r,...e.flatMap(Wh)].map(Dc),...n]),ao(s,"hint",oA(t,o)),s}function eA(t){let o=["name","id","data-testid","data-\
action"].map(e=>y(t,e));return!Oi(tt(t,Wt))&&!B(t)&&(Fn(t)&&o.push("close"),o.push(...dn(t).flatMap(vr)),o.unshift(...o.
flatMap(Wh).reverse()),(c(t)==="\u2630"||o.some(e=>tf.test(e)))&&o.push("menu")),U(t,"input")&&lt(t)&&o.push(...tA[t.type]??
[]),o.map(Dc)}function rA(t){let o=f(t,W("row"));if(!o)return[];let e=Kt(o).flatMap(d),r=e.find(s=>k(s)==="cell"&&Oi(c(s))),
n=!e.some(s=>s!==t&&k(s)===k(t)&&K(s));return r&&n&&!d(r).some(s=>B(s)&&!jt(s))?[dt(c(r))]:[]}function nA(t){return Yt(t).
flatMap(o=>{let e=o.nextSibling;return e&&$t(e)&&c(o)&&rt(l(o),l(e))&&e.data.trim()?Ft(`${c(o)} ${e.data.replace(/\s+/g,
" ")}`):[]})}function sA(t,o){ao(t,"nearby",nA(o));let e=o.closest("td");e&&d(e).filter(B).length===1&&ao(t,"row",ua(o))}
var go=j(t=>{let o=[...te(t)],e=o.some(([r])=>r==="text"||r==="label"||r==="aria");return!e&&B(t)&&t.type!=="password"&&
!jt(t)&&ao(o,"shown",[lt(t)?pe(t)??"":c(t)]),B(t)&&!o.some(([r])=>r==="label")&&ao(o,"row",rA(t)),jt(t)&&sA(o,t),t.type===
"file"&&N(t)&&ao(o,"shown",[ma(t)]),ao(o,"title",[Mr(t)]),(!e||!Oi(o[0][1]))&&ao(o,"hint",eA(t)),o});var $h=4,Uh=60,iA=2e3,aA=5e3,Vh=(t,o)=>Math.max(0,o.left-t.right,t.left-o.right),wi=(t,o)=>Math.max(0,o.top-t.bottom,t.top-
o.bottom);function Gh(t,o){let e=[],r=t;for(;r&&!C(r,o);r=I(r))e.push(r);return e}function cA(t,o){let[e,r]=[l(t),l(J(o))];
return r.bottom<=e.top+$h&&Pt(l(I(t)??t),r)?[Gh(t,o).length,Math.round(wi(e,r))]:null}function lA(t,o){let[e,r]=[l(t),l(
J(o))],n=si(t),s=r.top>=e.bottom-$h;return!s&&!(n&&r.left>=e.right&&P(o))?null:Ut(Eo(t),o)?s||f(t,"legend")?[0,n?0:Math.
round(wi(e,r))]:null:n&&Ut(xm(n),o)?[1,0]:null}function fA(t,o){let[e,r]=[I(t)??t,l(J(o))],n=Y(e).every(i=>!N(i)||rt(l(i),
l(t))),s=rt(l(t),r)&&Vh(l(t),r)<Uh;return k(t)==="item"&&n&&s&&!C(e,o)}function uA(t,o){let[e,r]=[l(t),l(J(o))],n=qo(t,"\
item"),s=C(n,o);if(n&&(ee(n)||Dt.has(k(n)))&&!s&&!fA(n,o))return null;let a=Gh(t,o);if(rt(e,r))return[a.length,Math.round(
Vh(e,r))+(r.right<=e.left?iA:0)];let p=a[a.length-1];if(a.length>1&&Fo(p).some(D=>D!==p&&C(D,o)))return null;let M=r.top>=
e.top&&wi(e,r)<Uh;return s||M?[a.length,aA+Math.round(wi(e,r))]:null}function xi(t,o,e){return o===t?null:e==="above"?cA(
t,o):e==="under"?lA(t,o):uA(t,o)}var pA=2,dA=2,mA=3,hA=3,Fc=8,gA=60,bA=1.5,OA=po("section","form","table","list","menu","sidebar","frame"),wA=po("header",
"footer","sidebar","menu"),xA=po("header","footer","sidebar","menu","form","table","list","frame"),yi=j(t=>d(t).filter(o=>nt(
o)&&N(o)&&ft(c(o)))),yA=Tt(()=>m.groupBy(yi(document.documentElement),Bc)),Bc=t=>dt(At(t)),SA=(t,o)=>!C(t,o)&&!C(o,t)&&!f(
o,B);function EA(t){let e=V(t,Fc).map(I).findLast(s=>s&&yi(s).length<=gA),r=f(t,W("row")),n=[...e?[e]:[],...r?Kt(r):[]];
return[...new u(n.flatMap(yi))].filter(s=>SA(t,s)&&c(s)!==c(t))}function jh(t){let o=Bc(t);return(yA().get(o)?.length??1)+
(/\p{L}{2}/u.test(o)?0:bA)}var TA=t=>k(t)==="section"&&!!Ko(t),vA=j(t=>qo(t,"row"));function AA(t,o){let e=m.groupBy(o,n=>{
let s=vA(n);return s&&Kt(s).find(i=>C(i,t))});return V(t).filter(n=>e.has(n)&&!TA(n)).slice(0,pA).flatMap(n=>{let s=k(n),
i=s==="item"||s==="card"?s:"row",a=(e.get(n)??[]).sort((p,M)=>jh(p)-jh(M));return[...new u(a.map(Bc))].slice(0,dA).map(p=>Ve(
i,p))})}var Ve=(t,o)=>[t,o],Wc=t=>dt(tt(t,o=>Wt(o)||P(o))||c(t)),qh=Tt(()=>{let t=yi(document.documentElement).flatMap(o=>{
let e=f(o,r=>ht(r)||r.matches("legend, caption, summary"))??o;return Zt(e)&&!f(e,"td, th")?[e]:[]});return[...new u(t)].
map(o=>({title:o,extent:Eo(o)}))});function Kh(t){let o=qh().filter(({title:r,extent:n})=>Ut(n,t)&&!C(t,r));return V(t).
flatMap(r=>{let n=k(r),s=OA.has(n)?_o(r)[0]||y(r,"aria-label"):"",i=n==="frame"?y(r,"title")||y(r,"name"):"",a=o.filter(
({extent:M})=>M.includes(r)).map(M=>Wc(M.title));return[...n&&(s||i)?[Ve(n,s||i)]:[],...a.reverse().map(M=>Ve("section",
M))]}).slice(0,mA)}function zh(t){let o=Jt(t);if(!o)return[];let e=Ko(o),r=_o(o)[0]||y(o,"aria-label")||e&&Wc(e);return[
Ve("dialog",""),...r?[Ve("dialog",r)]:[]]}function Xh(t){return[...new u(V(t).map(k))].flatMap(e=>e&&xA.has(e)?[Ve(e,"")]:
[])}function Yh(t){let o=Xh(t).findLast(([n])=>wA.has(n)),e=qh().find(({title:n})=>C(n,t)),r=e?Ve("section",Wc(e.title)):
Kh(t)[0];return zh(t).at(-1)??o??r??Ve("page","")}function CA(t,o){let e=o.flatMap(r=>{let n=xi(r,t,"next to");return n?
[{words:dt(c(r)),distance:n}]:[]});return e.sort((r,n)=>r.distance[0]-n.distance[0]||r.distance[1]-n.distance[1]),[...new u(
e.map(({words:r})=>r))].slice(0,hA)}function Hc(t){let[o,e]=[f(t,W("cell")),f(t,W("table"))];if(!o||!e||be(o))return"";let r=RA(
e).find(n=>Pt(l(n),l(o))&&c(n));return r?dt(tt(r,Wt)):""}var RA=j(t=>d(t).filter(be));function LA(t){if(!P(t)&&t.localName!==
"iframe"){let e=c(t).split(`
`);return[...go(t),...e.map(r=>["line",r])]}let o=B(t)&&!jt(t)?pe(t):null;return go(t).filter(([e,r])=>e!=="shown"&&!(o&&
r.endsWith(` ${o}`)))}function NA(t){let o=Q(t);if(!o)return null;let e=EA(J(o)),r=Lo(o).find(n=>n.label.trim()&&!n.matches(
":disabled, :checked"));return{role:k(o)??vt(o)??"text",names:LA(o),holders:AA(o,e),regions:[...zh(o),...Kh(o),...Xh(o)],
neighbours:CA(o,e),column:Hc(o),is_control:at(o)||o.localName==="option",typable:lt(o)&&!o.readOnly,upload:o.type==="fil\
e",checked:oe(o),option:r?.label??null}}var Jh=t=>t.map(NA),$c=t=>xr(t)||V(t,Fc).some(o=>o!==t&&uo(o).includes(t)),_A=t=>P(
t)||vo(t)===t&&!d(t).some(P);function Uc(){let t=ot().filter(e=>at(e)&&K(e)&&mo(e)&&_A(e)&&!$c(e)),o=new u(t.filter(e=>J(
e)!==e).map(J));return t.filter(e=>!o.has(e)&&!_t(J(e)))}var Zh=()=>Uc().map(Z);function Si(t,o){if(!o)throw new S("poin\
tedAt must be called on an element.");let e=V(o,Fc).find(s=>s!==o&&uo(s).includes(o)),r=f(o,"label")?.control,n=f(o,P)??
(r&&K(r)?r:null);return Z(e??n??(o.localName==="iframe"?o:vo(o)??o))}var kA=/^(range|color|date|time|datetime-local|month|week)$/,IA=200,MA=3,PA=12,Qh=new O;function Vc(t){return t.matches(
"[type=password], [autocomplete$=-password]")&&Qh.add(t),Qh.has(t)}function DA(t){let o=Q(Si(null,t))??t;if(o.matches("a\
[href], select, textarea")||f(t,Go))return o;let e=it(document,"select, input:is([type=checkbox], [type=radio], [role=co\
mbobox])"),r=n=>le(n)?C(ko(n),t):J(n)!==n&&C(J(n),t);return(le(o)||!k(o)?e.find(r):null)??o}function FA(t,o){if(t.type===
"file")return"upload";if(t.localName==="select")return J(t)===t?"list":"dropdown";if(jt(t))return"toggle";if(kA.test(t.type??
"")||k(t)==="slider"||uo(t).length)return"setting";if(le(t))return"dropdown";if(lt(t))return"field";if(at(t))return"cont\
rol";let{width:e,height:r}=l(o);return nt(o)||!St(o)&&Math.max(e,r)<IA?"text":"blank"}function BA(t){let o=[];for(let e of V(
t,PA)){let r=[...e.parentElement?.children??[]].filter(i=>i.localName===e.localName),n=r.length>1?`:nth-of-type(${r.indexOf(
e)+1})`:"";o.unshift(/^[a-z][a-z_-]*$/i.test(e.id)?`#${e.id}`:CSS.escape(e.localName)+n);let s=it(document,o.join(">"));
if(s.length===1&&s[0]===t)return o.join(">")}return null}var WA=t=>V(t,MA+1).slice(1).filter(o=>!at(t)&&c(t)&&c(o)===c(t));
function HA(t){let{choices:o=[],value:e,text:r}=me(t);return o.length?o:[e??r??""]}function Ei(t,o,e=null){let n=f(o,i=>ct(
i)&&!gt(i)&&!C(i,e))??f(o,Go),s=_h(t);return{ref:Z(t),wrappers:WA(t).map(Z),kind:FA(t,o),role:k(t)??"text",words:dt(c(f(
o,Go)??o)),holds:HA(t),checked:me(t).checked??null,is_password:Vc(t),is_shown:K(t),is_draft:wn(t),layer:n&&Z(n),passwords:it(
document,"input[type=password]").filter(K).length,selector:BA(t),hovered:s&&Z(s)}}var Bn=(t,o)=>Ei(DA(t),t,o);function tg({
point:t,ref:o,in_hand:e}){let r=Q(o);if(o)return r&&Ei(r,r);let n=t?Gt(t):mt();return n&&Bn(n,Q(e))}var $A=["Control","Alt","Meta","Shift"],rg=/^(.|Backspace|Delete|Insert|Home|End|ArrowLeft|ArrowRight)$/u,UA=/^([acvxyz]|Backspace|Delete|Insert|Home|End|Arrow.*)$/i,
VA=/^(Control|Alt.*|Meta|Shift|.*Lock|Dead|Process|Unidentified|F5|F11|F12)$/,GA=/^([lnqrtw+=0-9-]|Tab|Page.*|Arrow(Left|Right))$/i,
jA=40,Gc=()=>{},Hn=0,Wn=null,Ti=!1,og=!1,hr=null,jc=null,vi=(t,o)=>Gc(Ao({note:{kind:t,touched:o}}));function qc(t){t.stopImmediatePropagation(),
t.type.startsWith("pointer")||t.preventDefault()}var Ai=(t,o={})=>({kind:t,point:[o.clientX??0,o.clientY??0],anchor:null,
button:o.button??0,count:o.detail||1,key:o.key??"",modifiers:$A.filter(e=>o.getModifierState?.(e))});function Kc(t){Hn||
Xc(),Hn+=1,Gc(Ao({held:t}))}function ng(t){return Wn?.kind===t.kind&&Wn.key===t.key?(Wn=null,rg.test(t.key)||(hr=null),kh(),
!0):!1}function qA(t){let[o]=t.composedPath();return!H(o)||!o.clientWidth?!1:o===document.documentElement?t.clientX>=o.clientWidth||
t.clientY>=o.clientHeight:(o.scrollHeight>o.clientHeight||o.scrollWidth>o.clientWidth)&&(t.offsetX>o.clientWidth||t.offsetY>
o.clientHeight)}function KA(t){if(!t.isTrusted)return;let o=t.type==="pointerdown",e=t.pointerType==="mouse"&&t.button<=
2,[r]=t.composedPath();if(ng(Ai(o?"down":"up",t))){Ti=!1;return}o&&(og=e&&!qA(t)&&!(H(r)&&r.matches(":disabled"))),Ti=og,
Ti&&qc(t)}function zA(t){if(!t.isTrusted||!Ti||t.type==="click"&&!t.detail||(qc(t),t.type!=="mousedown"&&t.type!=="mouse\
up"))return;let o=Gt([t.clientX,t.clientY]),e=o?.getBoundingClientRect(),r=o&&e?[Z(o),e.left,e.top]:null;Kc({...Ai(t.type===
"mousedown"?"down":"up",t),anchor:r})}function sg({point:t,anchor:o}){let e=o&&Q(o[0]);if(!o||!e?.checkVisibility())return t;
let r=()=>{let{left:s,top:i}=e.getBoundingClientRect();return[t[0]+s-o[1],t[1]+i-o[2]]};return r().some((s,i)=>s!==t[i])&&
!C(e,Gt(r()))&&e.scrollIntoView({block:"center",behavior:"instant"}),r()}function zc({key:t,modifiers:o}){let e=mt(),r=f(
e,lt);return e?.localName==="select"?!0:r?o.includes("Control")||o.includes("Meta")?UA.test(t):rg.test(t)||r.localName!==
"input"&&/^(Enter|Arrow.*|Page.*)$/.test(t):!1}function XA(t){let o=t.ctrlKey||t.metaKey||t.altKey;if(!t.isTrusted||t.isComposing||
VA.test(t.key))return;let[e,r]=[Ai("key",t),mt()],n=wt(()=>zc(e));if(!(!n&&o&&GA.test(t.key))){if(ng(e)||n&&!Hn){n&&r&&!r.
matches("input, select")&&ig(r);return}qc(t),Kc(e)}}function ig(t){hr?.field!==t&&(hr={field:t,told:Ao(wt(()=>Bn(t)).holds)}),
Ct.setTimeout(Xc,jA)}function Xc(){if(!hr?.field.isConnected)return;let{field:t,told:o}=hr,e=wt(()=>Bn(t));hr.told=Ao(e.
holds),hr.told!==o&&vi("edit",e)}function ag(t){let[o]=t.composedPath();!t.isTrusted||!H(o)||(U(o,"input")&&o.type==="fi\
le"?(t.stopImmediatePropagation(),jc=o,t.type==="change"&&Kc(Ai("files"))):t.type==="input"&&(gt(o)&&wt(()=>k(o))?vi("ed\
it",wt(()=>Ei(o,o))):ig(o)))}function eg(t){if(t.type==="file"&&(vi("chooser",null),!t.isConnected))for(let o of["input",
"change"])t.addEventListener(o,ag,!0)}function cg(t){return Gc=o=>Reflect.get(window,t)(o),st(["pointerdown","pointerup"],
KA),st(["mousedown","mouseup","click","dblclick","auxclick","contextmenu"],zA),st(["keydown"],XA),st(["input","change"],
ag),st(["focusin","click","drop"],o=>{let[e]=o.composedPath();H(e)&&(o.type==="focusin"&&Vc(e),o.type==="click"&&U(e,"in\
put")&&eg(e),o.type==="drop"&&vi("drop",wt(()=>Bn(e))))}),ut(HTMLInputElement.prototype,"click",(o,e,r)=>(r.isConnected||
eg(r),o())),Ih(),!0}function lg(t){return Wn=t,!0}function fg(){return Xc(),Wn=null,Hn=Math.max(Hn-1,0),!0}var YA=t=>new x(
o=>{let e=new FileReader;e.onloadend=()=>o([t.name,String(e.result).split("base64,")[1]??""]),e.readAsDataURL(t)});function ug(t){
let o=[...jc?.files??[]];return x.all(o.map(e=>YA(e.size>t?new File([],e.name):e)))}function pg(){for(let t of["input","\
change"])jc?.dispatchEvent(new E(t,{bubbles:!0}));return!0}var JA=t=>[...Po(t)].filter($t).some(o=>rr(o).some(e=>ir(e,t)));function ZA(t,o){if(!o.isIn(c(t)))return"hidden";let e=Pe(
[t]);return e===null||o.isIn(e)?null:JA(t)?"covered":"cut_off"}function QA(t){return K(t)?no(J(t))?"cut_off":null:"hidde\
n"}function tC(t,o){return nt(t)&&o.isIn(t.textContent)?f(t,Ze)?[]:[[Ft(t.textContent),ZA(t,o)]]:["aria-label","placehol\
der","title","alt",...Kr(t)?["value"]:[]].map(n=>y(t,n)).filter(n=>n&&o.isIn(n)).map(n=>[n,QA(t)])}function dg({words:t,
within:o}){let e=kt(t);return(xo(o)??[]).flatMap(d).flatMap(n=>tC(n,e)).slice(0,40)}var eC=400,mg=W("row"),Yc=j(t=>mg(t)&&c(t).length<=eC&&!d(t).slice(1).some(mg)),rC=t=>P(t)&&t.localName!=="option"&&!mo(
t)&&K(t);function nC(t){let o=f(t,vt);return f(t,ht)?"heading":(o&&vt(o))??"text"}function Jc(t,o,e,r){let n=f(t,Yc);return{
ref:Z(t),kind:o,role:e,text:r,region:Yh(t),row:n&&Z(n)}}function hg(t,o){let{role:e,name:r,text:n}=me(t);return Jc(t,o,e,
r||(B(t)?"":n??""))}var Zc=t=>bt(t)||B(t)||!!t.control&&K(t.control);function sC(t){let o=tt(t,Zc);return ft(o)&&!_t(t)?
[Jc(t,"line","row",o)]:[]}var gg=j(()=>new u);function iC(t){let o=nC(t);if(_t(t)&&o!=="alert"&&o!=="status")return[];let e=f(
t,s=>!Bt(s))??t,n=tt(e,s=>!Bt(s)||Zc(s)).split(`
`).filter(s=>ft(s)&&!gg(e).has(s));for(let s of n)gg(e).add(s);return n.map(s=>Jc(t,"line",o,s))}function bg(){let t=new u(
Uc()),o=n=>t.has(n)||P(n)||Zc(n)||Yc(n);function e(n){return t.has(n)?[hg(n,"control")]:rC(n)&&!_t(J(n))?[hg(n,"disabled")]:
Yc(n)?N(n)?sC(n):[]:nt(n)&&N(n)&&!f(n,o)?iC(n):[]}let r=[];for(let n of ot()){if(r.length>=5e3)break;r.push(...e(n))}return r}var Og=/^[a-z][a-z_-]*$/i;function Qc(t){if(Og.test(t.id))return`#${t.id}`;let o=[...t.parentNode?.children??[]].filter(
s=>s.localName===t.localName),e=[...t.classList].find(s=>Og.test(s)),r=e?`${t.localName}.${e}`:t.localName;return o.filter(
s=>!e||s.classList.contains(e)).length===1?r:`${t.localName}:nth-of-type(${o.indexOf(t)+1})`}function wg(t){let o=t.getRootNode(),
e=Qc(t),r=n=>o.querySelectorAll(e).length===1&&!/^[\w-]+(:|$)/.test(Qc(n));for(let n=t;!r(n)&&n.parentElement&&!St(n);)n=
n.parentElement,e=`${Qc(n)}>${e}`;return e}function tl(t,o){let{display:e,flexFlow:r}=b(t);if(o.length<2)return!1;let n=o.filter(a=>a.firstChild||b(a).position==="\
absolute");if(n.length>1&&n.every(a=>b(a).position==="absolute"))return!0;let s=e.includes("flex")&&r.includes("reverse"),
i=({order:a,gridRowStart:p,cssFloat:M})=>/flex|grid/.test(e)?a!=="0"||/^-?\d/.test(p):M==="right";return s||o.map(b).some(
i)}var aC=j(t=>{let o=[...Y(t)];if(tl(t,o)){let e=b(t).direction==="rtl"?-1:1;o.sort((r,n)=>{let[s,i]=[l(r),l(n)];return rt(
s,i)?e*(s.left-i.left):s.top-i.top})}return new m(o.map((e,r)=>[e,r]))}),cC=t=>V(t).reverse().map(o=>{let e=I(o);return(e&&
aC(e).get(o))??0});function lC(t,o){let e=t.findIndex((r,n)=>r!==o[n]);return e<0||e>=o.length?t.length-o.length:t[e]-o[e]}
function Ci(t){return t.length<2?t:t.map(e=>({thing:e,path:cC(e.element)})).sort((e,r)=>lC(e.path,r.path)).map(({thing:e})=>e)}function yg([t,o]){let e=Q(t);return e&&(e.hasAttribute(o)?[e.getAttribute(o)??""]:[])}function Sg(t){let o=n=>n.matches(
"a[href], area[href]"),e=d(t).filter(n=>o(n)&&K(n)),r=f(t,o)??(e.length===1?e[0]:null);return r&&[Zr(r),r.baseURI]}var xg=t=>[
...t].filter(o=>!o.matches(":disabled, [hidden]")).map(o=>o.label||o.value);function Eg(t){if(U(t,"select"))return{options:xg(
t.options),may_be_more:!1};if(U(t,"input")&&t.list)return{options:xg(t.list.options),may_be_more:!1};let o=i=>i.matches(
Go)||W("radio","checkbox","tab")(i),e=fe(t),r=(e.length?e:[t]).flatMap(d),n=r.filter(i=>i!==t&&o(i)&&K(i));if(!n.length)
return null;let s=r.some(i=>Oo(i)&&Vt(i));return{options:n.filter(mo).map(et),may_be_more:s}}function Tg(t){let o=e=>tl(
e,Y(e));return c(t)?d(t).some(o)?Ci(Y(t).map(e=>({element:e}))).flatMap(e=>Tg(e.element)):c(t).split(`
`):[]}var vg=t=>io(t)?.flatMap(Tg)??null,Ag=t=>!!f(t,"tfoot");var fC=3;function Cg(t){let o=Do(t).filter(e=>N(e)&&rt(l(e),l(t)));return o.length>1&&o.filter(Jr).length===1}function Rg(t){
let o=I(t);if(!o||!c(t)||t.firstElementChild)return!1;let[e,r]=[b(t),b(o)];return!(e.color!==r.color||e.textDecorationLine!==
"none")&&!To(t)&&!X(t,z.button)}function Lg(t,o){return o==="button"?X(t,z.button)||To(t)&&!Cg(t):o==="tab"?V(t,fC).some(
e=>X(e,z.tab))||Cg(t):!1}var uC=8,pC=1e3,dC=3,mC=199,kg=/[\p{L}\p{N}]+/gu,hC=W("item","card");function gC(t){let o=d(t).flatMap(r=>r.form?y(r,"ar\
ia-describedby").split(" "):[]);return ft(tt(t,r=>at(r)||r.matches("label")||!!r.id&&o.includes(r.id)))}var Ng=t=>d(t).some(
o=>lt(o)||o.localName==="form"),bC=t=>t.classList.length>0&&[t.previousElementSibling,t.nextElementSibling].some(o=>o&&zt(
o)===zt(t)&&(N(o)||!Ng(o)))&&!Ng(t),Ge=j(t=>{if(f(t,"nav, [role=navigation], [role=tablist]"))return null;for(let o of V(
I(t),uC)){if(o.localName==="main"||k(o)==="dialog")break;if(k(o)==="row"||(hC(o)||bC(o))&&o.textContent.length<pC&&gC(o))
return o}return null}),Pr=j(t=>tt(t,o=>o.matches("label")||P(o)&&k(o)!=="link").split(`
`).filter(o=>o.length>=dC&&o.length<=mC)),ol=t=>t.replace(/[.*+?^${}()|[\]\\]/g,"\\$&");function Ri(t,o){let e=o.filter(
n=>n!==t).sort((n,s)=>s.length-n.length);if(!e.length)return t;let r=`(?<![\\p{L}\\p{N}])(${e.map(ol).join("|")})(?![\\p{\
L}\\p{N}])`;return t.replace(new RegExp(r,"giu"),"*")}var _g=t=>t.toLowerCase().match(kg)??[];function Ig(t,o,e){let r=new u(
Pr(o).flatMap(_g));for(let s of _g(e))r.delete(s);let n=s=>r.has(s.toLowerCase())||/\d/.test(s)?"*":s;return Object.fromEntries(
Object.entries(t).map(([s,i])=>[s,i.replace(kg,n)]))}var rl=!1,Ni=[],el=null,Li=null,Mg=()=>Li?.isConnected&&Li.matches(":disabled")?Li:null,Pg=t=>el===null||c(t)===el;function Dg(){
st(["pointerdown","keydown"],t=>{rl||=t.isTrusted}),st(["pointerdown"],t=>{let o=t.composedPath().filter(H),e=o.find(n=>n.
matches("a, button, input, [role=button]"));Li=e??null,el=e?wt(()=>c(e)):null;let r=o.find(n=>n.matches("tr, li, article\
, [role=row], [role=listitem]"));r&&!r.closest("[role=menu]")&&(Ni=wt(()=>Pr(r)))})}var nl=j(t=>{let o=Ko(t),e=_o(t)[0]||y(t,"aria-label")||(o?c(o):""),r=dt(e).replace(/["“«][^"”»]*["”»]/g,"*");return Ni.
includes(r)?"":Ri(r,Ni)});function _i(t){let o=Jt(t);return o&&nl(o)}function Fg(t,o){if(!o.classList.length&&!Dt.has(k(o)))return!1;let e=f(I(t),n=>zt(n)===zt(o));if(!e||e===o||!C(o,e))return!1;
let[r]=tt(e,bt).split(`
`);return!et(t).includes(r)&&!c(e).startsWith(et(t))}var OC=4,wC=120;function Dr(t,o,e){if(t.control)return{element:t.control};if(B(t))return{element:t};if(e!=="next to")return Wg(
t,e==="above"?-1:1);let r=o.is(c(t))?"":CC(tt(t,de),o);return r?{element:t,text:r}:xC(t)?Wg(t,1):AC(t)}function xC(t){let o=f(
t,W("cell")),e=I(o);return!!e&&(!!f(o,"thead")||Y(e).every(be))}function yC(t){if(!U(t,"td")||!t.querySelector("button"))
return!1;let o=[...t.closest("table")?.rows??[]],e=r=>!r||!(tt(r,bt)||d(r).some(B));return o.length>1&&o.every(r=>e(r.cells[t.
cellIndex]))}function sl(t){return H(t)?de(t)||yC(t)?!1:t.matches("dd, td, output")||d(t).some(B)?!0:(!P(t)||k(t)==="lin\
k")&&ft(c(t)):ft(t.data)}var SC=t=>H(t)&&!c(t)&&Bt(t)&&!Wt(t),EC=t=>!!t&&Y(t).length>1&&ee(t)&&k(t)!=="cell",re=t=>`${t.
localName} ${t.className}`;function TC(t){let o=I(t),e=o&&!nt(o)?Y(o).filter(N):[];if(e.length%2||!e.length||re(e[0])===
re(t))return null;let r=(n,s)=>s%2?re(n)===re(t):re(n)===re(e[0])&&/\d/.test(c(n));return e.every(r)?e[e.indexOf(t)-1]:null}
function vC(t,[o,e]){return!H(o)||!H(e)||sl(o)||Wt(o)?null:re(e)===re(t)&&re(o)!==re(t)&&!o.firstElementChild?o:null}function AC(t){
for(let o of V(t)){let e=TC(o);if(e&&!/\d/.test(c(o)))return{element:e};let r=Et(o,1),n=vC(o,r)??r.find(sl)??r.find(SC);
if(n)return Bg(n,r);let s=Et(o,-1).filter(sl);if(s.length)return s.length===1?Bg(s[0],[]):null;if(Dt.has(k(o))||EC(I(o)))
return null}return null}function CC(t,o){let e=t.split(`
`);for(let[r,n]of e.entries()){if(!o.isIn(n))continue;let s=e.slice(r,r+2).join(`
`),i=[...s.matchAll(/[\s:=]+/g)].find(a=>o.isIn(s.slice(0,a.index)));if(i)return dt(s.slice(i.index).replace(/^[\s:=]+([-–—]\s+)?/,
""))}return""}function Bg(t,o){if(H(t)){let r=d(t).filter(n=>B(n)&&K(n));if(r.length===1&&(r[0]===t||!tt(t,B)))return{element:r[0]};
if(!Bt(t))return{element:t,text:tt(t,n=>bt(n)||de(n))}}let e=H(t)?t:I(t);return e&&{element:e,text:LC(t,o)}}function RC(t){
return H(t)?de(t)?" ":se(t)+wo(t,o=>de(o)?" ":Ne(o)):$t(t)?t.data:""}function LC(t,o){let e=s=>H(s)&&!Ot(s)&&(!Bt(s)||s!==
t&&P(s)),r=t;for(;$t(r.previousSibling)&&o.includes(r.previousSibling);)r=r.previousSibling;let n="";for(let s=r;s&&!e(s);s=
s.nextSibling){let i=RC(s);if(n.trim()&&/:\s*$/.test(i))break;n+=i}return Ft(n.replace(/\s+/g," ")).replace(/^[\s:=]+/,"")}
function Wg(t,o){let e=l(t),r=s=>o>0?l(s).top-e.bottom:e.top-l(s).bottom,n=s=>(B(s)||s.localName==="td"||nt(s))&&N(s)&&!de(
s)&&r(s)>-OC&&r(s)<wC&&Pt(l(s),e);for(let s=I(t);s;s=I(s)){let i=d(s).filter(n);if(i.length)return{element:i.reduce((a,p)=>r(
p)<r(a)?p:a)}}return null}var NC=3e3,Br=W("button","link"),ki=t=>[...go(t).filter(([o])=>o!=="shown"&&o!=="row").map(([,o])=>o),...["name","id","a\
utocomplete","type"].map(o=>y(t,o))].join(" "),ye=t=>ot().filter(o=>t(o)&&K(o)&&!_t(o)),Mo=t=>o=>go(o).some(([e,r])=>e!==
"hint"&&t.test(r.replace(/[^\p{L}\p{N}×]+/gu," ").trim()));function je(t,...o){for(let e of o){let r=t.filter(e);if(r.length)
return r}return[]}var il=()=>!0,al=t=>U(t,"input")&&/^(text|email|tel|search)$/.test(t.type),$n=t=>al(t)&&(t.type==="sea\
rch"||fo(t)==="searchbox"||!!f(t,"[role=search], search")||xs.test(ki(t))),$g=t=>$n(t)||un.test(ki(t)),Fr=t=>t.form??f(I(
t),o=>d(o).some(e=>bt(e)&&c(e)))??document.body;function cl(){let t=ye(n=>n.localName==="input"&&n.type==="password"),o=t.
filter(n=>t.filter(s=>Fr(s)===Fr(n)).length===1),e=n=>y(n,"autocomplete")!=="new-password";return je(o,n=>e(n)&&d(Fr(n)).
filter(Br).some(Mo(Tr)),e,il)}var Hg=[t=>y(t,"autocomplete").includes("username"),t=>tp.test(ki(t))];function Ug(){let t=cl(),
o=ye(e=>al(e)&&!$n(e));if(!t.length){let e=n=>bt(n)&&(Mo(Tr)(n)||Mo(ha)(n)),r=o.filter(n=>d(Fr(n)).some(e));return je(r,
...Hg,()=>o.length===1)}return t.flatMap(e=>{let r=d(Fr(e)),n=o.filter(s=>r.includes(s)&&r.indexOf(s)<r.indexOf(e));return je(
n,...Hg,il).slice(-1)})}function _C(){let t=cl()[0]??Ug()[0];if(!t)return ye(Br).filter(Mo(Tr));let o=Fr(t),e=ye(n=>bt(n)&&
(n.form===o||C(o,n))),r=e.filter(n=>n.type==="submit"&&n.form);return je(e,n=>r.includes(n)&&Mo(Tr)(n),Mo(Tr),Mo(ha),n=>r.
length===1&&n===r[0])}function Vg(){let t=je(ye(al),$n,o=>un.test(ki(o)));return je(t,o=>!f(o,"header, nav, aside, foote\
r"),il)}function kC(){let[t]=Vg();if(!t)return ye(Br).filter(Mo(ws));let o=t.form??I(I(t));return ye(e=>Br(e)&&C(o,e)).filter(
Mo(zu))}function IC(){let t=Ro().at(-1);if(!t)return[];let o=n=>Br(n)||to(n)&&!d(n).some(P),e=ye(n=>C(t,n)&&o(n)),r=n=>Fn(
n)||!et(n)&&X(n,z.close);return je(e,Mo(bs),r,Mo(Gu),Mo(Os)).slice(0,1)}function MC(t){let o=f(t,e=>ys.test(`${ro(e)} ${y(
e,"aria-label")} ${c(e)}`));return!o||c(o).length>=NC?!1:window!==top||!o.matches("html, body, main")}function PC(){let t=[
Ju,Zu,Qu].map(Mo),o=ye(e=>Br(e)&&t.some(r=>r(e)));return je(o.filter(MC),...t)}var Un=new m([["user name field",Ug],["pa\
ssword field",cl],["log-in button",_C],["search field",Vg],["search button",kC],["dialog's close button",IC],["button th\
at accepts cookies",PC]]),Wr=t=>t.filter(o=>(o==="dialog"?Ro():Un.get(o)?.())?.length);var Ii=class{found=new m;constructor(o,e){this.query=o,this.roots=e}inside(){return this.roots.flatMap(d)}covers(o){return Ut(
this.roots,o)}aimsAt(...o){return o.includes(this.query.aim)}add(o,e,r=[],{line:n,...s}={}){let i=this.found.get(o)??{element:o,
role:e,names:[],lines:[]};i.names.push(...r),n&&i.lines.push(n),this.found.set(o,Object.assign(i,s))}addControl(o,e){this.
add(o,k(o)??"text",e,{control:P(o)||to(o)})}addRegion(o,e,r){this.add(o[0],e,[r],{extent:o,region:!0})}},Se=(t,o)=>o.map(
e=>[t,e]);var DC=300,FC=Tt(()=>{let t=o=>!f(o,"nav, aside, header, footer")&&N(o);return new u([...Dt].filter(o=>ot().some(e=>k(e)===
o&&t(e))))});function ll(t,o,e){if(k(t)==="row")return!0;let r=f(o,vt);return r&&C(r,t)&&c(r).length<2*c(t).length?!1:k(
t)===e||ee(t)||d(t).some(i=>bt(i)&&!C(i,o))&&c(t).length<DC&&At(o)===c(o)?!0:!FC().has(e)||X(t,e)}function BC(t,o,e){if(Dt.
has(e)){let r=qo(o,e)??(t.aimsAt("miss")&&!Zt(o)?o:null);return r&&ll(r,o,e)?r:null}return e==="dialog"?Jt(o):e==="alert"||
e==="status"?f(o,vt):f(o,W(e))??(e==="section"?qo(o,"card"):null)}function WC(t,o){let e=f(t,s=>s===o||!Bt(s))??o,r=!Bt(
t)||P(t)||se(t),n=c(t).split(`
`).filter(s=>r||s===At(t));return[tt(e,P),...n]}function Mi(t,o,e){let r=(n,s)=>{let i=e==="row"?Bs(n):null,a=i?.[0]??BC(
t,n,e);if(!a||!t.covers(a))return;let p=s??At(n),M=s===null?[p,...WC(n,a)]:[p],D=Dt.has(e)&&k(a)!==e,G=i||e==="row"&&Bd(
a)||Kt(a);t.add(G[0],e,Se("prose",M.filter(Boolean)),{line:p,region:!0,guessed:D,extent:G})};for(let n of Xt(o,t.roots))
r(n,null);for(let n of t.inside())!U(n,"input")||!lt(n)||n.type==="password"||o.isIn(n.value)&&!$n(n)&&N(n)&&r(n,n.value)}var HC=12,$C=4,UC=8,VC=12;function GC(t,o){if(k(o)==="row")return!1;let[e,r]=yt(o);return r&&!rt(l(e),l(r))?!0:Xt(t,[o]).
some(n=>t.is(c(n)))}function jC(t,o){let e=V(o).findLast(W("list")),r=f(o,W("table"))??I(e??null)??I(I(o))??I(o)??o,n=q=>!C(
o,q)&&(l(q).top<l(o).top||s(q)),s=q=>q.matches("[role=columnheader], thead *")&&f(q,W("table"))===r,i=q=>d(q).filter(pt=>pt.
matches("th, [role=columnheader], thead td")&&n(pt)&&t.hasWords(c(pt))),[a]=k(r)==="table"?ge(r):[];if(a&&An(a))return i(
a);let p=i(r);if(p.length||d(r).some(be))return p;let M=i(I(I(r))??r),D=M.length?M:Xt(t,[r]).filter(n).filter(Kg).slice(
0,1);if(D.length)return D;let G=qC(t,r);return G.length?G:KC(t,o)}function qC(t,o){let e=V(o,UC).find(i=>Et(i,-1).filter(
H).some(c)),r=e&&Et(e,-1).filter(H).find(c);if(!r||Math.abs(l(e).top-l(r).bottom)>VC)return[];let n=d(r).filter(i=>nt(i)&&
N(i));return n.every(i=>rt(l(i),l(n[0])))?Xt(t,[r]).filter(Kg).slice(0,1):[]}function KC(t,o){let e=r=>t.is(c(r))&&jg(De(
r),o);return Xt(t,[Qa(o)]).filter(e).slice(-1)}var jg=(t,o)=>!!t&&!!o&&l(t).top<l(o).top&&f(t,W("table"))===f(o,W("table"))&&
Za(t,o);function qg(t){let o=De(t);if(!o||d(o).some(lt))return[];let[e]=yt(o).filter(n=>C(n,t)),r=n=>{let[s]=Rt(l(J(n)));
return l(e).left<s&&s<l(e).right&&jg(o,De(n))};return!e||dt(c(e))!==c(t)?[]:d(Qa(o)).filter(n=>B(n)&&K(n)&&r(n))}var Kg=t=>V(
t,$C).some(o=>[...Et(o,-1),...Et(o,1)].some(e=>rt(l(e),l(o))));function zg(t){let[o,...e]=yt(t);return e.some(r=>rt(l(r),
l(o)))}function zC(t,o){let e=f(o,s=>zg(I(s)??s)&&Y(I(s)??s).length>1),r=e?yt(I(e)??e).filter(s=>s!==e&&c(s)):[],n=s=>Rt(
l(s))[0]>l(t).left&&Rt(l(s))[0]<l(t).right;return k(t)!=="cell"&&r.some(s=>rt(l(s),l(o))&&n(s))}function Xg(t,o){let[e]=o,
r=o.length>1&&Bs(e)?.[1]===o[1];if(!r&&GC(t,e))return[];let n=r?o:Kt(e).flatMap(yt);return[...new u(Kt(e).flatMap(s=>jC(
t,s)))].flatMap(s=>{let i=l(s).left+Math.min(l(s).width/2,HC),a=Gg(i,n,s);for(;a&&zC(a,s);)a=zg(a)?Gg(i,yt(a),s):void 0;
return a?[{cell:a,header:s}]:[]})}function Gg(t,o,e){let r=o.filter(p=>l(p).left<=t&&t<l(p).right),n=f(e,W("cell"))??e,s=p=>Math.
abs(l(p).left-l(n).left)+Math.abs(l(p).right-l(n).right),i=n.getAttribute("aria-colindex");return i&&o.find(p=>p.getAttribute(
"aria-colindex")===i)||r.sort((p,M)=>s(p)-s(M))[0]}function Yg(t){let o=De(t),e=o?yt(o):[],r=e.find(a=>ft(c(a)));if(!o||!r||c(r)!==c(t)||!C(r,t))return[];let[n,s]=d(o).filter(
a=>B(a)&&!jt(a)&&K(a)),i=e.slice(e.indexOf(r)+1).find(a=>n&&C(a,n));return i&&!s&&c(i)===c(n)?[n]:[]}function Jg(t,o){let[
e,r,n]=[Eo(t),l(t),l(J(o))],s=f(t,q=>C(q,o)),i=q=>e.some(pt=>C(pt,q));if(!s||!i(s)||!rt(r,n))return e;let a=w(s).direction===
"rtl",p=(q,pt)=>a?q.left>=pt.right:q.right<=pt.left;if(p(n,r))return[];let M=q=>nt(q)&&N(q)&&p(l(q),n),D=Et(s,1).filter(
H).filter(i),G=D.findIndex(q=>d(q).some(M));return[s,...G<0?D:D.slice(0,G)]}var XC=120,YC=4;function Zg(t,o){for(let e of t.inside())oR(t,o,e);for(let e of Xt(o,t.roots))rR(t,o,e)}var Qg=t=>t.hasAttribute(
"aria-label")||t.hasAttribute("title")||t.hasAttribute("aria-labelledby");function JC(t,o){let e=k(t);return e==="option"&&
t.localName==="option"?o.aim==="option"||o.role==="option":Ce.has(e)||e==="image"||t.localName==="output"||Qg(t)}var ZC=t=>!B(
t)&&!Qg(t)&&!t.firstElementChild&&!eo(t)&&!Le().has(t)&&t.localName!=="input"&&!t.labels?.length&&/\p{L}{2}/u.test(t.textContent);
function QC(t,o){let e=bt(t)&&y(t,"aria-labelledby")?f(t,"[aria-level]"):null,r=e&&ke(e);return!!r&&!C(t,r)&&o.is(tt(r,P))}
function tR(t,o){return(t.query.role==="icon"||!/[\p{L}\p{N}]{2}/u.test(t.query.name??""))&&t.aimsAt("click","point")&&P(
o)?Hh(o):[]}function oR(t,o,e){if(t.query.role==="image"&&e.localName==="svg"&&eR(t,o,e),!JC(e,t.query)||ZC(e)&&!o.hasWords(
e.textContent))return;let r=P(e);if(!t.query.role&&QC(e,o))return;let n=[...go(e),...tR(t,e)].filter(([s,i])=>o.hasWords(
i)&&(s!=="text"||r));!n.length||!K(e)||xr(e)||(r||k(e)==="image"||!f(e,P))&&t.addControl(e,n)}function eR(t,o,e){let r=te(
e).filter(([n,s])=>n!=="text"&&o.hasWords(s));r.length&&K(e)&&t.add(e,"image",r)}function rR(t,o,e){let r=t.aimsAt("clic\
k","point")?jf(e):null;if(r){t.add(r,"text",[["line",At(e)]],{control:!!vo(r)});return}t.aimsAt("upload")&&sR(t,e),iR(t,
o,e),nR(t,o,e);let n=lR(e);if(n&&t.covers(n)&&fR(t,e,n),n&&t.found.has(n)&&!aR(e,t.query.role))return;let s=cR(e,t.query.
role);dR(t,e,s),!n&&!s&&mR(t,o,e),!(n&&P(n))&&t.aimsAt("type")&&o.is(c(e))&&xR(t,e)}function nR(t,o,e){if(!t.aimsAt("anc\
hor"))return;let r=tt(e,P);r!==c(e)&&!P(e)&&o.is(r)&&t.add(e,"text",[["prose",r]],{line:At(e)})}function sR(t,o){for(let e of V(
o,YC)){let[r,n]=d(e).filter(a=>a.matches("input[type=file]"));if(n)return;if(!r)continue;let s=rt(l(r),l(o))&&Pt(l(r),l(
o))&&!N(r),i=b(e).borderTopStyle==="dashed"&&!vo(o);(s||i)&&t.addControl(r,Se("line",[At(o),c(o)]))}}function iR(t,o,e){
if(!(!t.aimsAt("type","set","choose","toggle")||!o.is(c(e))))for(let r of[...qg(e),...Yg(e)])t.covers(r)&&!Yt(r).some(c)&&
t.addControl(r,[["row",c(e)]])}var aR=(t,o)=>o==="cell"||o==="alert"||o==="status"||!!f(t,ht);function cR(t,o){return o===
"cell"?f(t,W("cell")):f(t,o==="alert"||o==="status"?vt:ht)}function lR(t){let o=vo(t);return!o||P(o)?o:f(t,e=>{let r=I(e);
return e===o||!r||k(r)==="list"||c(r)!==c(e)&&se(e)})}function fR(t,o,e){let r=At(o);if(B(e)&&!jt(e))t.add(o,"text",[["p\
rose",c(o)]],{line:r});else{let n=c(e).includes(r)?r:c(e),s=n.includes(`
`)&&c(e).startsWith(n)?[dt(n)]:[];t.aimsAt("click")&&uR(o,e)&&s.push(c(o));let i=t.aimsAt("choose","set")&&On(e);t.add(e,
i?"dropdown":k(e)??"text",Se("line",[n,...s]),{line:r,control:!0})}}var uR=(t,o)=>o.matches("summary, [aria-expanded]")&&
!On(o)&&c(o).startsWith(c(t));function pR(t,o,e){return o?o===f(t,ht)?"heading":vt(o)??k(o)??"text":e==="heading"&&si(t)?
"heading":"text"}function dR(t,o,e){let r=e??o,n=Se("prose",[c(r),tt(r,Wt)]);t.add(r,pR(o,e,t.query.role),n,{line:At(o)})}
function mR(t,o,e){let r=c(e).replace(/\(\w+\)/,"");if(!o.is(r))return;let n=f(e,"label")?.control;if(n&&K(n)&&!t.aimsAt(
"choose"))return;let s=bR(t,e);if(s)t.add(s,"dropdown",[["nearby",c(e)]],{control:!0,guessed:!0});else if(t.aimsAt("cont\
ent")){let i=Dr(e,o,"next to");if(!i)return;t.add(i.element,k(i.element)??"text",[["nearby",c(e)]],{text:i.text})}else t.
aimsAt("choose","toggle","set","upload","state")&&OR(t,e)}function hR(t){return f(t,gR)?!1:P(t)?K(t):N(t)&&(to(t)||tr(t))}
var gR=t=>t.matches("a[href]:not([role], [aria-haspopup], [aria-expanded])")&&/^(?!#|javascript:)./i.test(y(t,"href"));function tb(t){
let o=r=>l(J(r)).bottom<=l(t).top,e=Eo(t).flatMap(d).find(r=>!C(r,t)&&hR(r)&&!o(r));return e&&l(J(e)).top-l(t).top<=XC?e:
null}function bR(t,o){let e=t.query.role==="dropdown";if(!e&&!t.aimsAt("content","set"))return null;let r=(e||f(o,"label"))&&
tb(o);return r&&sr(r)?r:null}function OR(t,o){let e=tb(o);if(!e)return;let r=P(e)&&c(e)&&!e.matches("[aria-haspopup], [a\
ria-expanded]");if(t.aimsAt("state")&&r&&oe(e)===null)return;let n=["nearby",c(o)];if(yp(e)&&t.aimsAt("choose","set")){let s=Jg(
o,e);s.length&&t.addRegion(s,"dropdown",n)}else B(e)||t.add(e,wR(e,t.query.aim),[n],{control:!0,guessed:!0})}function wR(t,o){
return o==="toggle"&&oe(t)!==null?"switch":o==="choose"?"dropdown":"button"}function xR(t,o){if(!Zt(o)&&!f(o,ht))return;
let[e,r]=Eo(o).flatMap(d).filter(n=>lt(n)&&K(n));!e||r||t.found.has(e)||!Yt(e).some(c)&&!y(e,"placeholder")&&t.addControl(
e,[["hint",c(o)]])}var yR=3,fl=({effect:t,playState:o})=>o==="running"&&t?.getComputedTiming().endTime===1/0,SR=t=>t.getKeyframes().some(o=>o.
rotate??/rotate/.test(`${o.transform}`));function ER(t){return[...m.groupBy(t,({target:e,pseudoElement:r})=>r?e:e?.parentElement)].
flatMap(([e,r])=>r.length>=yR?[e]:[])}var ob=Tt(()=>{let t=document.getAnimations().filter(fl).map(({effect:r})=>r),o=it(
document,"animateTransform[type=rotate][repeatCount=indefinite]"),e=[...t.filter(SR).map(({target:r})=>r),...ER(t),...o].
filter(H);return new u(e.map(r=>f(r,"svg")??r).filter(r=>!c(r)))}),eb=t=>X(t,z.spinner)||t.matches("[role=progressbar]:n\
ot([aria-valuenow])");var TR=.45,vR=.7,AR=.6,ul=60,CR=200,sb=t=>t==="header"||t==="footer"||t==="sidebar",RR=t=>/^(fixed|sticky)$/.test(b(t).position);
function ib(t){let{width:o,height:e}=l(t);return e>o&&o<TR*document.documentElement.clientWidth}function ab(t,o){let{top:e,
bottom:r,left:n,right:s,width:i,height:a}=l(t),{clientWidth:p,clientHeight:M,scrollHeight:D,scrollTop:G}=document.documentElement;
if(o==="sidebar"){let bo=Math.min(Math.abs(n),Math.abs(p-s));return ib(t)&&a>vR*M&&bo<ul}if(a>CR||i<AR*p)return!1;let[q,
pt]=f(t,RR)?[0,M]:[-G,D-G];return Math.abs(o==="header"?e-q:pt-r)<ul}var rb=(t,o)=>new RegExp(`(^|\\s)((${jl})-)?${o}(\\s\
|$)`).test(ro(t));function nb(t,o){let e=o!=="footer"&&t.matches("nav, [role=navigation]");return o==="sidebar"?(e||X(t,
z.sidebar))&&ib(t):!e&&!X(t,o==="header"?z.topBar:z.bottomBar)?!1:ab(t,o)&&!Jt(t)&&!d(t).some(W(o))}function cb(t,o){if(!sb(
o))return!1;let e=r=>k(r)===o||rb(r,o)||nb(r,o);return rb(t,o)||nb(t,o)&&!f(I(t),e)}function lb(t){if(!sb(t))return[];let o=r=>To(
r)||/^[1-9]/.test(b(r)[l(r).left>ul?"borderLeftWidth":"borderRightWidth"]),e=r=>ab(r,t)&&N(r)&&o(r)&&!Jt(r);return Cn(ot().
filter(r=>!k(r)&&e(r)&&d(r).some(at)))}var LR=W("list","table"),NR=W("list","table","form");function fb(t,o){if(Dt.has(o)){let e=o==="row"&&t.query.within?Nd(t.
roots):null;for(let r of e??ac(t.roots,o).map(Kt))t.add(r[0],o,[],{extent:r})}else if(o==="dialog"){let e=t.inside();for(let r of Ro())
e.includes(r)&&t.add(r,o)}else if(o==="alert"||o==="status"||o==="text")IR(t,o);else{o==="dropdown"&&kR(t);for(let e of t.
inside())t.found.has(e)||BR(t,e,o);_R(t,o)}}function _R(t,o){if(!(t.found.size||t.query.within))for(let e of lb(o))t.add(
e,o,[],{guessed:!0})}function kR(t){let o=t.inside().filter(e=>On(e)&&K(e));for(let e of o)t.add(e,"dropdown",[],{control:!0,
guessed:!0})}function IR(t,o){for(let n of t.inside()){let s=vt(n);!s||!N(n)||!(c(n)||t.aimsAt("content"))||t.add(n,s,[],
{guessed:k(n)!==s||!c(n)})}let[e,r]=t.roots;o==="text"&&!t.found.size&&!r&&e!==document.documentElement&&t.add(e,"text")}
function MR(t,o){if(K(o)||LR(o)&&!Ot(o))return!0;let e=I(o);return t.aimsAt("upload")&&o.type==="file"&&!!e&&N(e)}function PR(t){
let o=J(t);if(o===t||c(o))return!1;let e=d(o).filter(N),r=e.filter(n=>n.localName==="svg");return r.length>0&&r.every(n=>/^rgba\(.*, 0\)$/.
test(b(n).color))&&!e.some(To)}function DR(t){if(PR(t))return!0;if(b(t).opacity!=="0")return!1;let o=d(I(t)??t).slice(1).
filter(e=>e!==t);return o.length>0&&!o.some(N)}function FR(t,o,e){let r=k(o)??(o.localName==="svg"&&t.aimsAt("miss")?"im\
age":null);if(e==="editor"&&r==="field"&&o.localName==="textarea")return e;let n=Ce.has(e)&&Ce.has(r)&&o.localName!=="op\
tion";return r===e||n?r:(!r||r==="menu"||e==="sidebar")&&cb(o,e)?e:null}function BR(t,o,e){let r=FR(t,o,e);if(!r||!MR(t,
o)||xr(o))return;let n=NR(o)&&!!f(I(o),"nav, aside, header, footer, [role=navigation]"),s=W("header","footer")(o)&&!!f(o,
"article, section")&&!t.query.within,i=r==="button"&&Rg(o),a=r!==k(o)||n||s||i||DR(o);if(k(o)==="table"){let p=ge(o);t.add(
p[0],r,[],{extent:p,guessed:a||WR(o)})}else t.add(o,r,[],{control:P(o),guessed:a})}function WR(t){let o=t.localName==="t\
able"?[]:d(t).filter(W("row"));return o.length>0&&o.every(e=>he(e).length===1)}function ub(t,o){if(!/^[a-z]+( [a-z]+)?$/i.
test(o))return;let e=op.test(o),r=e?z.spinner:o.toLowerCase().replace(" ","-");for(let n of t.inside())(e&&(fo(n)==="pro\
gressbar"||n.matches(Ht.spinner)||ob().has(n))||X(n,r))&&N(n)&&t.add(n,t.query.role??"image",[["aria",o]])}function HR(t,o){let e=c(t).split(`
`).map(so).filter(Boolean);return so(o)?e.some(r=>so(o).includes(r)):!e.length}function pb(t,o,e){let{role:r}=t.query;if(!Ce.
has(r)&&r!=="heading"&&!(r===null&&t.aimsAt("click","point")))return;let n=[...t.found.values()],s=e.match(/\p{S}/gu)??[],
i=([,a])=>o.is(a)&&s.every(p=>a.includes(p));if(!n.some(({control:a,names:p})=>a&&p.some(i)))for(let a of t.inside()){if(!(r?
k(a)===r:P(a))||B(a)||!HR(a,e)||!K(a))continue;let M=Wu(a);o.is(M)&&t.addControl(a,[["title",M]])}}var $R=W("table","list","row","item","card"),db=t=>t==="dialog"?Qo:W(t);function mb(t,o,e){let r=db(e);for(let n of t.inside()){
let s=hb(n).find(a=>a&&o.hasWords(a));if(!s||Ot(n)||P(n)&&!n.matches("[role=listbox]"))continue;let i=k(n)==="table"?ge(
n):[n];t.addRegion(i,r(n)?e:"section",["aria",s])}for(let n of Xt(o,t.roots))t.aimsAt("drop")&&!t.query.role&&UR(n)||YR(
t,n,e)}function UR(t){let o=f(t,"li, [role=listitem], [draggable=true]");return!!o&&c(o)===c(t)&&!f(t,ht)}var hb=t=>[..._o(
t),y(t,"aria-label"),t.localName==="iframe"?y(t,"title")||y(t,"name"):""];function VR(t){let o=f(t,r=>ht(r)||r.matches("\
legend, caption, summary"))??t;return f(t,r=>P(r)||sr(r))&&o===t&&!ii(t)?null:o}var GR=(t,o)=>!!f(t,"td, th, [role=colum\
nheader]")||o.length===1&&c(o[0])===c(t);function jR(t,o,e){if(e==="section")return{extent:o,role:e};let r=db(e),n=Cn(o.
flatMap(d).filter(a=>r(a)&&!Ot(a))),s=e==="table"&&n.length?ge(n[0]):n.slice(0,1);if(n.length&&n.every(a=>s.includes(a)))
return{extent:s,role:e};let i=e==="form"&&!n.length&&f(t,r);return{extent:o,role:i?e:"section"}}function gb(t){let[o,e]=[
t.closest("th, td"),t.closest("table")];return o&&e?.rows[0].cells.length===1&&e.rows[0].cells[0]===o&&e.rows.length>1&&
(o.matches("th, [colspan]")||Zt(t))?e:null}var qR=(t,o)=>!!gb(t)||Zt(o)>0&&!f(t,"td, th, li, [role=columnheader]");function KR(t,o){
if(f(o,vt))return!0;let e=tt(o,r=>Wt(r)||P(r)).replace(/\([^)]*\)/,"");return t.aimsAt("see")&&!kt(t.query.name??"").is(
e)}function zR(t){let[o,e]=Y(t).filter(n=>c(n)&&!P(n)),r=!!e&&rt(l(o),l(e))&&!nt(t);return $R(t)||r||Fo(t).filter(c).length>
1}function XR(t,o,e,r){let n=e.flatMap(d).filter(s=>!C(r,s)&&(!C(s,r)||k(s)===o)&&!Ot(s));return o==="form"?n.some(s=>B(
s)||k(s)===o):o!=="table"&&o!=="list"?!0:n.some(zR)||t.aimsAt("miss")&&n.filter(nt).length>1}function YR(t,o,e){let r=VR(
o),n=e==="dialog"?Jt(o):null;if(!r||e==="dialog"&&!n)return;let s=n??gb(o),i=s?[s]:Eo(r),a=qR(o,r)?"label":"nearby";if(a===
"nearby"&&!n&&(GR(o,i)||KR(t,r)))return;let p=jR(o,i,e);if(!(t.aimsAt("see","miss")&&!XR(t,e,i,r)))for(let M of JR(r,o))
t.addRegion(p.extent,p.role,[a,M])}function JR(t,o){let e=tt(t,n=>Wt(n)||P(n)),r=ii(o)&&se(o)&&c(t).startsWith(c(o));return new u(
[c(t),e,...r?[c(o)]:[]])}function bb(t,o,e){let[r]=t.roots,n=Xg(o,t.roots);for(let{cell:s,header:i}of n)t.add(s,e,Se("la\
bel",[c(i),tt(i,Wt)]));if(!(n.length||k(r)==="row"))for(let s of Xt(o,t.roots)){if(!o.is(c(s))&&!c(s).includes(":"))continue;
let i=Dr(s,o,"next to");!i||!t.covers(i.element)||t.add(i.element,e,[["label",c(s).split(":")[0]]],{text:i.text})}}function Ob(t,o){
for(let e of t.inside()){if(!e.matches("fieldset, [role=radiogroup], [role=group]")||!e.querySelector("[type=radio], [ro\
le=radio], [aria-pressed]"))continue;let r=e.querySelector("legend")?.textContent??"",n=[...hb(e),r].filter(s=>s&&o.hasWords(
s));n.length&&N(e)&&t.add(e,"dropdown",Se("label",n),{region:!0})}}var wb=po("section","form","table","list","menu","dialog","frame","sidebar","header","footer"),ZR=/^((expand|collapse) )?(arrow|caret|chevron|triangle|expander|expand|collapse|plus)$/i;
function xb(t,o){let{name:e,role:r,containing:n}=t.query,s=QR(t);if(s)for(let i of s)t.add(i,k(i)??"text",[],{control:!0});else
r==="page"?t.add(document.body,r,[],{region:!0}):o&&e===null&&(r==="text"||r==="cell")?tL(t,o,r):n!==null?Mi(t,kt(n),r):
e===null?fb(t,r):(rL(t,e),ZR.test(e)&&t.aimsAt("click","point")&&oL(t,e,o))}function QR(t){let{css:o,test_id:e,role:r}=t.
query;if(o){let a=p=>K(p)||t.aimsAt("upload")&&p.type==="file";return t.inside().filter(p=>p.matches(o)&&a(p))}if(e)return t.
inside().filter(a=>wr.some(p=>a.getAttribute(p)===e)&&K(a));let n=r&&Un.get(r),s=a=>r==="password field"||r==="log-in bu\
tton"||!t.aimsAt("miss")||Pg(a)&&!no(a),i=r==="button that accepts cookies"&&t.aimsAt("miss")?Mg():null;return i&&K(i)&&
!no(i)?[i]:n?n().filter(a=>t.covers(a)&&s(a)):null}function tL(t,o,e){let{anchor_name:r,relation:n}=t.query,s=Dr(o,kt(r??
c(o)),n);s&&t.add(s.element,e,[],{text:s.text,placed:!0})}function oL(t,o,e){let r=e??(t.query.within?t.roots[0]:null),n=r&&
sa(r);n&&t.add(n,"button",[["hint",o]],{control:!0,placed:!0})}function eL(t){let{role:o}=t.query;return wb.has(o)?o:o===
"column"||!o&&t.aimsAt("scope","drop")?"section":null}function rL(t,o){let{role:e,within:r}=t.query,n=kt(o);if(e&&Dt.has(
e)){Mi(t,n,e);return}r&&(e==="column"||e==="cell")&&bb(t,n,e);let s=e==="column"&&!!r&&t.roots.some(i=>Dt.has(k(i)));!t.
found.size&&!s&&nL(t,n,o)}function nL(t,o,e){let{role:r,quoted:n}=t.query,s=eL(t);s&&mb(t,o,s),!r&&t.aimsAt("scope")?Mi(
t,o,"item"):(!wb.has(r)||t.aimsAt("click","expand","choose","point"))&&Zg(t,o),pb(t,o,e),t.aimsAt("miss")&&!n&&ub(t,e),t.
aimsAt("choose","set","content")&&Ob(t,o)}function pl(t){let o=xo(t.within),e=Q(t.anchor);if(!o||t.anchor&&!e)return null;let r=new Ii(t,o);xb(r,e),r.found.size||
rs();let n=r.aimsAt("see","miss")&&((t.name??t.containing)!==null||Dt.has(t.role)),s=[...r.found.values()].filter(a=>!(n&&
fL(a))).filter(a=>!(t.aim==="see"&&aL(a))).filter(a=>!lL(r,a)),i=Ci(r.aimsAt("miss")?s:uL(s));return i.flatMap(a=>{let p=e&&
!a.placed?xi(e,a.element,t.relation):[0,0];return p?[{...pL(r,a,i.length),distance:p}]:[]})}function aL({element:t,role:o,
control:e,lines:r}){if(o==="image"&&td(t))return!0;let n=J(t);return Dt.has(o)&&ct(n)&&cL(n)?!0:(o==="image"||!!e&&(!r.length||
P(t)))&&Tn(n)}var cL=t=>Tn(t)&&!!f(Ho(t),o=>I(o)===I(t)),lL=(t,{element:o,control:e})=>!!e&&t.aimsAt("click")&&t.roots.length===
1&&Fg(o,t.roots[0]),fL=({element:t,extent:o})=>(o??[J(t)]).every(no);function uL(t){let o=t.map(({element:r})=>r).filter(
B),e=new u(o.map(r=>y(r,"aria-controls")));return t.filter(({element:r})=>!(r.id&&e.has(r.id)))}function pL(t,o,e){let{element:r,
role:n,names:s,lines:i,text:a,control:p,region:M,guessed:D}=o,G=ls(o.extent??[r]),q=f(I(r),pt=>t.found.has(pt));return{ref:G,
role:n,names:s,lines:i,text:a,control:p,region:M,guessed:D,around:q&&Z(q),parent:e>1&&t.aimsAt("scope")?Z(I(r)??r):null,
drawn_as_asked:e>1&&!!p&&Lg(r,t.query.role),does:e>1?OL(r):null,focused:mt()===r,typable:lt(r),upload:r.type==="file",expands:t.
aimsAt("expand")&&!!is(r),wordless:!c(r)&&!pe(r),...t.aimsAt("see","miss")?mL(t,o):gL(t,o,e),...t.aimsAt("see","miss","s\
cope","anchor")?{}:bL(o,G,e),...dL(t,r)}}function dL(t,o){let e={undrawn_columns:t.aimsAt("content")&&!!hi(o)},n=(t.query.
anchor?[]:mi(t.roots)).find(({list:s})=>s!==o&&C(s,o));return n?{...e,undrawn:!0,undrawn_above:n.above,undrawn_below:n.below}:
e}function mL({query:t},{element:o,extent:e,role:r,lines:n}){return n.length?{painted:t.aim==="see"?Pe(e??[o]):null}:t.name!==
null||!Dt.has(r)?{}:{placeholder:(e??[o]).every(Us),undrawn:Gd(o)}}function hL(t){let o=k(t)==="dropdown"?Qt(t,y(t,"aria\
-controls")):null;return!!o&&N(o)&&!_t(o)}var gL=(t,{element:o,control:e},r)=>({behind:_t(J(o))&&!(t.aimsAt("choose","se\
t")&&hL(o)),uninvited:r>1&&!rl&&!!yo(),label:e&&r<=50?et(o):""});function bL({element:t,control:o},e,r){let n=_i(t);return r===
1||r<=3&&o?{dialog:n,inspection:Nr(e),clear:!!Er(t)}:{dialog:n}}function OL(t){return t.onclick?null:t.localName==="a"&&
/^(?!#$|#!$|javascript:)./i.test(y(t,"href"))?`link ${Zr(t)}`:!t.form||t.type!=="submit"||!y(t,"name")||f(t,"tr, li")?null:
`submit ${Z(t.form)} ${t.name}=${t.value} ${y(t,"formaction")}`}var Sb=3,Eb=5,dl=W("field","editor","dropdown"),gr=t=>t.form??f(t,"form, [role=form], [role=search]");function Tb(t,o,e){
let r=i=>P(i)&&i.localName!=="option"&&!C(t,i)&&K(i)&&(o||!Ge(i)),n=d(e),s=n.indexOf(t);return[n.slice(Math.max(0,s-300),
s).filter(r),n.slice(s+1,s+300).filter(r)]}var vb=t=>t===document.body||t.matches("main, header, footer")||Qo(t);function wL(t){
let o=gr(t);return C(o,t)?o:f(I(t),e=>vb(e)||Tb(t,null,e).flat().length>=Sb)}function Vn(t,o){let e=o??wL(t),[r,n]=e?Tb(
t,o,e):[[],[]],s=Math.min(r.length,Math.max(8/2,8-n.length));return{nearest:[...r.slice(r.length-s),...n.slice(0,8-s)],before:s,
all:r.length+n.length}}var Ab=(t,o)=>d(t).some(e=>dl(e)&&!C(o,e)&&K(e));function Di(t){if(!dl(t)||gr(t))return"";for(let o of V(
I(t),Eb)){if(Ab(o,t))break;let e=Ko(o),r=!!f(e,"label"),n=_o(o)[0]||y(o,"aria-label")||e&&!r&&c(e);if(n)return dt(n)}return""}
function Cb(t,o){let e=f(I(o[0]??t),r=>o.every(n=>C(r,n))&&(o.length>=Sb||vb(r)||r.localName==="form"));return V(e).filter(
r=>!C(r,t)).length}function Rb(t,o){let{nearest:e,before:r,all:n}=Vn(t,o),s=f(t,i=>e.some(a=>C(i,a)));return{before:r,outlying:n===
8,alone:dl(t)&&!!s&&!Ab(s,t)}}function Lb(t){let o=[...V(t,Eb)].flatMap(e=>Et(e,-1));return dt(o.map(_e).find(ft)??"")}function Nb(t){if(Mr(t))return"";if(!Bo(t).length)return at(t)?et(t).replace(/\s+/g," "):"";let o=t.querySelector("legen\
d"),e=o?c(o):et(t);return e.includes(`
`)?"":e.replace(/\s+/g," ")}function Mb(t,o){let e=Bo(t).length?"dropdown":k(t)??"text";if(!o)return{role:e,name:Nb(t),marks:co(
t)};let r=Ri(Nb(t),Pr(o)),n=oe(t)!==null&&Pr(o).includes(r);return{role:e,name:n?"":r,marks:Ig(co(t),o,r)}}function xL(t,o){
let e=o.nextElementSibling??o.previousElementSibling;return!e||!d(e).some(r=>k(r)==="link"&&c(r)===c(t))}function yL(t,o){
return t.map(e=>{let r=Mb(e,o);return o&&r.role==="link"&&xL(e,o)?{role:"link",marks:r.marks}:r})}function _b(t,o){if(t===
"href")return o?.replace(/[^/]*\d[^/]*/g,"*");let e=o?.replace(/\d{3,}/g,"*");return e&&t!=="value"?Ln(e):e}function kb(t,o){
let e=n=>n.localName!=="option"&&K(n)&&!C(t,n)&&!C($o(n),t),r={};for(let[n,s]of Object.entries(co(t))){let i=n==="testid"?
wr:[n],a=[];for(let p of o.flatMap(d)){if(a.length>3)break;i.some(M=>p.hasAttribute(M))&&_b(n,co(p)[n])===_b(n,s)&&e(p)&&
a.push(p)}a.length&&(r[n]=a)}return r}function SL(t,o=[]){return o.length<=3&&o.every(r=>r.href===t.href&&et(r))?o.map(r=>({
role:"link",name:et(r)})):[]}function ml(t){let o=gr(t),e=r=>r!==t&&P(r)&&Fe(r)===Fe(t)&&K(r);return!!o&&P(t)&&!d(o).some(
e)}function EL(t,o){if(!P(t)||!et(t))return!1;let e=kt(et(t));return o.flatMap(d).some(r=>r!==t&&k(r)===k(t)&&!K(r)&&e.is(
et(r)))}function TL(t){let o=gr(t);if(!o)return null;let e=co(o);return e.testid??e.id??e.name??""}function hl(t,o,e){let r=Ge(
t),n=e&&Ut(o,t)?o[0]:r,s=kb(t,o),i=SL(t,s.href),a=Mb(t,n),{nearest:p}=Vn(t,n),M=()=>o[0]===document.documentElement?s:kb(
t,[document.documentElement]),D=!e&&(!n||a.marks.id===t.id)&&Object.keys(a.marks).length>0;return{...a,kind:Fe(t),shared:Object.
keys(s).filter(G=>G!=="href"||!i.length),unique:D&&!Object.keys(M()).length,plain:!at(t),in_row:!e&&!!r,form:TL(t),only:ml(
t),dialog:_i(t),twinned:EL(t,o),tabbed:!!document.querySelector("[role=tab]"),beside:[...yL(p,n),...i],tipped:!!Mr(t),apart:Cb(
t,p),box:n?"":Di(t)}}function Pb([t,o]){let e=Q(t);if(!e)return null;let r=d(e).filter(s=>c(s)===(o??c(e))),n=r.find(s=>Object.
keys(co(s)).length&&c(s));return n&&n!==e?Z(n):r[0]===e?t:null}function Db({refs:t,within:o,is_row:e}){let r=io(o)??[document.
documentElement];return t.map(n=>{let s=io(n);return s&&hl(s.find(i=>Bo(i).length)??s[0],r,e)})}var CL=t=>(P(t)||nt(t))&&!no(t);function RL(t){if(P(t)&&t.localName!=="option"&&K(t))return go(t).filter(([n])=>n!=="sho\
wn").map(([,n])=>[n,k(t)??"text"]);if(!nt(t)||!N(t))return[];let o=f(t,P);return o&&c(o)===c(t)?[]:(t.firstElementChild?
[At(t),tt(t,()=>!0)]:[At(t)]).map(r=>[r,ht(t)?"heading":"text"])}function Fb(t){let o=(io(t)?.flatMap(d)??ot()).slice(0,
2e4),e=new m;for(let r of o){if(e.size>=3e3)break;for(let n of CL(r)?RL(r):[])e.set(n.join(),n)}return[...e.values()].filter(
([r])=>r&&r.length<2e3)}var $b=po("button","link","tab","menu item","option"),Ub=po("field","editor","dropdown","slider","checkbox","radio","swi\
tch"),LL=po("table","list","form","menu","section","sidebar","header","footer","frame"),NL=/…|\.\.\./,_L=4,kL=60,Bb=t=>t.
matches("input, textarea")&&lt(t)&&t.type!=="password"&&!$g(t)?t.value||y(t,"placeholder"):"",gl=(t,o)=>!f(t,vt)&&o.is(c(
t).replace(/\([^)]*\)|\d+$/,""));function IL(t,o){if(!gl(t,o))return!1;let e=V(t,_L).map(s=>d(s).filter(i=>B(i)&&K(i))),
[r,n]=e.find(s=>s.length)??[];return!!r&&!n&&!Yt(r).some(c)&&!r.hasAttribute("aria-label")}function ML(t,o,e){let r=W(e);
if(f(t,vt))return!1;if(f(t,r)&&(gl(t,o)||Zt(t)||e!=="section"))return!0;if(!gl(t,o)&&!Zt(t))return!1;let n=i=>{let a=l(i).
top-l(t).bottom;return a>-l(t).height&&a<kL&&Pt(l(t),l(i))},s=Eo(t);return ot().some(i=>r(i)&&N(i)&&(Ut(s,i)||n(i)))}function Wb(t,o,e){
if(!e)return!0;if($b.has(e))return!!vo(t)&&!B(vo(t));if(Ub.has(e))return IL(t,o);if(LL.has(e))return ML(t,o,e);if(e==="d\
ialog")return!!Jt(t);if(e==="heading")return!!Zt(t)||!!f(t,W("heading"));if(e==="cell"||e==="column")return!!f(t,W("cell"));
if(!Dt.has(e))return e==="text"||e==="alert"||e==="status";let r=qo(t,e);return!!r&&ll(r,t,e)}function PL(t,o){return o===
"button"&&t.matches("input[type=file]")||o==="image"&&t.localName==="svg"?!0:($b.has(o)||Ub.has(o)||o==="heading"||o==="\
image")&&k(t)===o}function Hb(t){if(t.matches(":user-invalid:focus"))return String(Reflect.get(t,"validationMessage"));let o=y(
t,"title");return o&&NL.test(c(t))?o:""}function Vb({words:t,role:o,within:e}){rs();let r=xo(e)??[],n=[...new u(r.flatMap(
q=>k(q)==="row"?Wd(q):q))],[s,i]=[kt(t),n.flatMap(d)],a=i.filter(q=>s.isIn(Bb(q))&&!Ot(q)),p=[...Xt(s,n),...o?[]:a].filter(
q=>Wb(q,s,o)).map(q=>f(q,pt=>!Bt(pt)||n.includes(pt))??q),M=i.filter(q=>PL(q,o)&&K(q)&&!no(J(q))),D=[...new u(p)].slice(
0,40).flatMap(q=>{let pt=Nu(q,Bb),bo=pt.split(`
`).filter(s.isIn);return bo.length?bo:[pt]}),G=i.filter(q=>s.isIn(Hb(q))&&N(q)&&Wb(q,s,o));return[...D,...G.map(Hb),...M.
flatMap(Hu).filter(s.isIn)]}var jn=Date,Gb=Date.now,qe=null;function Gn(){if(!qe?.start)return Gb()+(qe?.ahead??0);let t=qe.since===null?0:Gb()-qe.since;
return Math.round(jn.parse(qe.start)+t+qe.ahead)}function DL(){ut(jn,"now",Gn),window.Date=jn.prototype.constructor=new v(
jn,{construct:(o,e,r)=>Reflect.construct(o,e.length?e:[Gn()],r),apply:()=>String(new jn(Gn()))});let t=Intl.DateTimeFormat.
prototype;zd(t,"format",o=>e=>o(e??Gn())),ut(t,"formatToParts",(o,e)=>(e[0]??=Gn(),o()))}function jb([t,o]){return qe||DL(),
qe=t,o&&ah(o),!0}var Kb=new h,Fi=t=>(t&&Kb.get(t))??0;function qb(t){t&&Kb.set(t,Fi(t)+1)}function zb(){let t=["insertRule","deleteRule",
"addRule","removeRule","replace","replaceSync"];for(let o of t)ut(CSSStyleSheet.prototype,o,(e,r,n)=>{let s=e();return qb(
n),s});for(let o of["insertRule","deleteRule"])ut(window.CSSGroupingRule?.prototype,o,(e,r,n)=>{let s=e();return qb(n.parentStyleSheet),
s})}function bl(t){try{return[...t.cssRules].map(o=>o.cssText).join(`
`)}catch{return null}}function Xb(t,o){let e=/^https?:/.test(o.href??""),r=Fi(o)||o.href&&!e?bl(o):null;return r!==null?
[r,e?o.href??"":""]:[e?`@import url("${o.href}");`:t.textContent??"",""]}var FL=9,BL=new m([["http://www.w3.org/2000/svg","svg:"],["http://www.w3.org/1998/Math/MathML","math:"]]),WL=new u(["scr\
ipt","noscript","template","meta","base","link","style","source","track","param"]),HL=new u(["iframe","frame","canvas","\
video","audio","object","embed","textarea"]),$L=/^(on.+|src(set|doc)?|(form)?action|ping|nonce|integrity|data|cite|poster|background|(xlink:)?href)$/,
UL=/^(class|id|style|for|part|slot|title|alt|placeholder|label|aria-.+)$/,Yb=/token|secret|csrf|xsrf|passw|api-?key|session|nonce|signature|captcha/,
VL=/^\s*[{[]|^.{100}|(?=[a-z]*\d)(?=\d*[a-z])[a-z\d]{16}|\w{32}/is,GL=/^[\w.+/=-]{20,}$/,jL=/token|secret|passw|(api|access|private|licen[cs]e)[ _-]?key/i,
qL=100,KL=new u(["hidden","checkbox","radio","image"]),zL="\u2022\u2022\u2022\u2022\u2022\u2022\u2022\u2022",Jb=t=>t.sheet,
Zb=t=>!("nodeType"in t),Ol=new h,XL=0;function wl(t){return t?(Ol.has(t)||Ol.set(t,++XL),`${Ol.get(t)} ${Fi(t)} ${t.disabled}`):
""}function Qb(t){return Zb(t)?()=>wl(t):H(t)?U(t,"input")||U(t,"textarea")?()=>`${oO(t)} ${eO(t)} ${t.value}`:U(t,"img")?
()=>`${t.currentSrc} ${t.naturalWidth} ${t.complete}`:U(t,"canvas")?()=>`${t.offsetWidth} ${t.offsetHeight}`:U(t,"style")||
U(t,"link")?()=>wl(Jb(t)):null:()=>[...t.adoptedStyleSheets].map(wl).join()}function tO(t,o){if(Zb(t))return["#sheet",{media:t.
media.mediaText},[t.disabled?"":bl(t)??""]];if(H(t))return YL(t,o);let e=[...xl(t),...t.adoptedStyleSheets];if(t.nodeType!==
FL)return["#shadow-root",{},e];let r=_("(prefers-color-scheme: dark)").matches?"dark":"light";return["#document",{mode:document.
compatMode,scheme:r,base:document.baseURI},e]}function YL(t,o){let[e,r]=[t.localName,Jb(t)];if((e==="style"||e==="link")&&
r&&!r.disabled&&!t.matches("[rel~=alternate]")){let[a,p]=Xb(t,r);return["style",{media:r.media.mediaText,...p&&{base:p}},
[a]]}if(WL.has(e))return["template",{},[]];let n=BL.get(t.namespaceURI??"")??"",s={...JL(t,!!n),...ZL(t,o)};if(HL.has(e))
return[n+e,s,[]];if(o&&t.textContent?.trim())return[n+e,s,[o]];let i=eo(t);return[n+e,s,i?[i,...xl(t)]:xl(t)]}function xl(t){
let o=[];for(let e=t.firstChild;e;e=e.nextSibling)$t(e)?o.push(e.data):H(e)&&o.push(e);return o}function JL(t,o){let e={};
for(let r of t.getAttributeNames()){let n=t.getAttribute(r)??"";if((r==="href"||r==="xlink:href")&&(e.href=o&&!U(t,"a")?
n:"#"),$L.test(r))continue;let s=UL.test(r)||o&&!r.startsWith("data-");e[r]=s||!(Yb.test(r)||VL.test(n))?n:""}return e}function ZL(t,o){
return U(t,"input")||U(t,"textarea")?tN(t,o):U(t,"img")&&t.currentSrc?oN(t):U(t,"video")&&t.poster?{poster:t.poster}:U(t,
"canvas")?{width:String(t.offsetWidth),height:String(t.offsetHeight)}:{}}function QL(t){if(!GL.test(t.value??""))return!1;
let o=["name","id","aria-label","placeholder"].map(r=>t.getAttribute(r)),e=[...t.labels??[]].map(r=>r.textContent);for(let r=t.
parentElement;r?.querySelectorAll("input, textarea").length===1;r=r.parentElement){let n=(r.textContent??"").replace(/\s+/g,
" ");if(n.length>qL)break;e.push(n)}return jL.test([...o,...e].join())}var oO=t=>!!t.value&&(t.type==="password"||QL(t)||
/disc|circle|square/.test(w(t).getPropertyValue("-webkit-text-security"))),eO=t=>Yb.test(`${t.getAttribute("name")} ${t.
id}`.toLowerCase())&&!t.checkVisibility();function tN(t,o){return t.type==="image"?{value:"",src:t.getAttribute("src")??
""}:KL.has(t.type??"")||!t.value||eO(t)?{value:""}:t.type==="file"?{value:Ie(t).join(`
`)}:{value:oO(t)?zL:o??t.value}}function oN(t){if(t.complete&&!t.naturalWidth)return{src:"data:image/png,"};let e=(t.currentSrc!==
t.src||t.srcset)&&t.naturalWidth&&!t.matches("[width], [height]");return{src:t.currentSrc,...e&&{width:String(t.naturalWidth)}}}var eN=12,rN={subtree:!0,childList:!0,attributes:!0,characterData:!0},nO=Object.entries({checked:":checked",indeterminate:"\
input[type=checkbox]:indeterminate",modal:"dialog:modal","popover-open":"[popover]:popover-open",hover:":is(*):hover",focus:"\
:focus","focus-visible":":focus-visible","focus-within":":focus-within","user-invalid":":user-invalid",undefined:":not(:\
defined)"}),nN=`:is(${nO.map(([,t])=>t).join()})`,Ee=new h,Sl=new u,Bi=new O,sO=new u,El=new u,Tl=new u,rO=!1;function iO(t){
for(let{target:o,addedNodes:e}of t){let r=$t(o)?o.parentNode??o:o;Ee.has(r)&&Sl.add(r);for(let n of e)Bi.add(n)}}var aO=new MutationObserver(
iO);function sN([t,o,e],[r,n,s]){let i=Object.keys(o);return t===r&&i.length===Object.keys(n).length&&e.length===s.length&&
i.every(a=>o[a]===n[a])&&e.every((a,p)=>a===s[p])}function iN(t,o){let[e,r,n]=tO(t,o),s=Qb(t);return{node:[e,r,n.map(i=>typeof i==
"string"?i:er(i))],parts:n.filter(i=>typeof i!="string"),stamp:s,stamped:s?.(),shownInstead:o}}function Wi(t){for(let o of t)
"isConnected"in o&&!o.isConnected&&t.delete(o);return[...t]}function aN({target:t}){H(t)&&El.add(t)}function cN(){let t=Wi(
El).filter(o=>o!==document.scrollingElement).map(o=>[o,o.scrollLeft,o.scrollTop]);return t.unshift([document,xt.scrollX(),
xt.scrollY()]),t.filter(([,o,e])=>o||e).map(([o,e,r])=>[er(o),Math.round(e),Math.round(r)])}function lN(){let t={};for(let o of Wi(
Tl).flatMap(e=>[...e.querySelectorAll(nN)]))for(let[e,r]of nO)o.matches(r)&&(t[e]??=[]).push(er(o));return t}var fN=([t,
,o],e)=>t!=="style"&&o.some(r=>typeof r=="string"&&r.trim()&&!e?.[2].includes(r)),yl=class{nodes={};appeared=[];constructor({
fields:o,most_nodes:e},r){this.standIns=new m(Object.entries(o).map(([n,s])=>[Q(n),s])),this.room=e,this.mostAppeared=r?
0:eN}hasChanged(o){let e=Ee.get(o);return!!e&&(e.shownInstead!==this.standIns.get(o)||e.stamp?.()!==e.stamped)}stale(){let o=[
...this.standIns.keys()].filter(n=>n!==null),e=Oe().filter(n=>!Tl.has(n)).map(n=>n.host),r=[...Wi(sO),...o].filter(n=>this.
hasChanged(n));return Wi(new u([...Sl,...e.filter(n=>Ee.has(n)),...r]))}noteChange(o,e,r){this.nodes[er(o)]=e,this.appeared.
length<this.mostAppeared&&H(o)&&fN(e,r)&&o.checkVisibility({visibilityProperty:!0})&&this.appeared.push(er(o))}visit(o,e){
if(--this.room<0)return;e=Bi.delete(o)||e;let[r,n]=[Ee.get(o),iN(o,this.standIns.get(o))];Ee.set(o,n),(!r||!sN(r.node,n.
node))&&this.noteChange(o,n.node,r?.node),uN(o,n);for(let s of n.parts)(e||!Ee.has(s)||Bi.has(s))&&this.visit(s,!0)}};function uN(t,{
node:[o,,e],stamp:r,shownInstead:n}){(r||n)&&sO.add(t),H(t)?(e.length||o==="textarea")&&(t.scrollTop||t.scrollLeft)&&El.
add(t):"nodeType"in t&&(Tl.add(t),aO.observe(t,rN),t.addEventListener("scroll",aN,{capture:!0,passive:!0}))}function cO(t){
let o=!t.known.includes(ie)||!Ee.has(document);o&&(Ee=new h),iO(aO.takeRecords());let e=new yl(t,o);if(o||rO)e.visit(document,
!0);else for(let s of e.stale())e.visit(s,!1);if(Sl.clear(),[Bi,rO]=[new O,document.readyState==="loading"],e.room<0)return Ee=
new h,{document:ie,is_whole:!0};let{nodes:r,appeared:n}=e;return{document:ie,nodes:r,is_whole:o,states:lN(),scrolls:cN(),
appeared:n}}var dN=4,lO=new O,fO=new O;function uO(t){if(!(F.loading||!lo()))for(let o of t){let[e,r]=o.type==="attributes"?[[o.target],
fO]:[[...o.addedNodes],lO];for(let n of e.filter(H))r.add(n),F.touched.size<200&&F.touched.add(n)}}function br(t){let[o]=(t.
innerText??"").trim().split(/[\n\t]/),e=!F.before?.has(o);return!!f(t,r=>lO.has(r)||fO.has(r)&&(e||ct(r)))}function vl(t){
if(_t(J(t)))return yo();let o=null;for(let e=cs(t);e&&!C(e,t);e=I(e))(ct(e)||b(e).position==="sticky")&&(o=e);return o}function pO(){
let t=[...F.touched].filter(o=>o.isConnected&&N(o)).flatMap(o=>d(o).slice(0,dN)).filter(o=>(fo(o)==="menu"||ct(o))&&N(o)).
find(o=>d(o).some(at)&&!Qo(o));return t?Z(t):null}function dO(t){if(!F.filled||_t(J(t)))return!1;let o=vl(t);return!!o&&
br(o)}var mN=`nav, header, footer, aside, label, legend, th, [role=navigation], [role=banner], ${Ht.furniture}`,hN=3;function gN(t){
let o=t;for(let r of V(I(t),hN)){if(d(r).some(n=>n!==t&&P(n)))break;o=r}let e=`${y(t,"aria-describedby")} ${y(t,"aria-er\
rormessage")}`.split(/\s+/);return[o,...e.flatMap(r=>Qt(t,r)??[])]}function bN(t){return f(t,vt)?!1:!!(t.closest("h1")&&
document.querySelector("form[method=post i]")||f(t,mN)||f(t,P))}var mO=t=>F.before&&![...F.before].some(o=>so(o).includes(
so(t))),ON=t=>[...t.childNodes,t,f(t,vt)].some(o=>o&&F.rewritten.has(o));function hO(t){let o=lc().filter(e=>!F.invalid.
has(e)).flatMap(gN);return t.flatMap(e=>io(e)??[]).flatMap(e=>(At(e)||et(e)).split(`
`).map(r=>({element:e,line:r}))).slice(0,40).map(({element:e,line:r})=>{let[n=e]=Xt(kt(r),[e]);return{line:r,new:mO(r),furniture:bN(
n),by_invalid_field:Ut(o,n),old_message:mO(r)===!1&&!!f(n,vt)&&!ON(n)}})}var wN=["before","after","marker"],Al={text:`
`},Cl=[],gO=t=>Cl[t];function bO(){let t=[],o=[],e=r=>{let n=b(r);if(n.display==="none")return;let s=!Bt(r);s&&t.push(Al);
for(let i of xN(r))o.push(Al,i);for(let i of r.matches("textarea, select")?[]:Po(r))H(i)?e(i):$t(i)&&n.visibility==="vis\
ible"&&t.push({text:i.data,node:i});s&&t.push(Al)};return document.documentElement&&e(document.documentElement),Cl=[...t,
...o],Cl.map(r=>r.text)}function xN(t){let o=wN.map(e=>({text:SN(t,e),element:t,pseudo:e}));return[...yN(t).map(e=>({text:e,
element:t})),...o.filter(({text:e})=>e)]}function yN(t){return U(t,"select")?Lo(t).map(o=>o.label):U(t,"img")?t.naturalWidth?
[]:[t.alt||t.title]:t.matches("input, textarea")?[t.value,t.placeholder,t.alt,...Ie(t)].flatMap(o=>o||[]):[]}function SN(t,o){
if(o==="marker"&&b(t).display!=="list-item")return"";let e=o==="marker"?Sr(b(t).listStyleType,t):"";return Sr(w(t,`::${o}`).
content,t)+e}var TN="data-cuelog-mask",OO="#444",Hi=2,vN=["color: transparent","-webkit-text-fill-color: transparent","-webkit-text-s\
troke: 0","text-shadow: none",`background: ${OO}`,"transition: none"],$i=[];async function wO({parts:t,fields:o}){$i.splice(
0).forEach(s=>s());let e=o.flatMap(s=>[...Q(s)?.getClientRects()??[]]);for(let[s,i,a]of t){let{node:p,element:M,pseudo:D}=gO(
s);M&&D?NN(M,D):M?e.push(...M.getClientRects()):p&&e.push(...AN(p,i,a))}let r=e.filter(s=>s.width&&s.height).map(CN),n=!r.
length||RN(r);return zs(),$i.length&&window!==top&&await LN(),n?r:null}function AN(t,o,e){let r=document.createRange();return r.
setStart(t,Math.min(o,t.length)),r.setEnd(t,Math.min(e,t.length)),r.getClientRects()}var CN=({x:t,y:o,width:e,height:r})=>[
Math.floor(t)-Hi,Math.floor(o)-Hi,Math.ceil(e)+2*Hi+1,Math.ceil(r)+2*Hi+1];function RN(t){let o=()=>document.createElementNS(
"http://www.w3.org/1999/xhtml","div"),e=o();e.style.cssText="all: initial !important; position: absolute !important";let r=e.
attachShadow({mode:"closed"});return document.documentElement.append(e),$i.push(()=>e.remove()),t.every(([n,s,i,a])=>{let p=r.
appendChild(o());return p.style.cssText=`all: initial; position: fixed; background: ${OO};
      zoom: ${1/(e.currentCSSZoom??1)}; left: ${n}px; top: ${s}px; width: ${i}px; height: ${a}px`,p.popover="manual",p.showPopover(),
p.getBoundingClientRect().width>0})}var LN=()=>new x(t=>{Ct.requestAnimationFrame(()=>Ct.requestAnimationFrame(t)),Ct.setTimeout(
t,500)});function NN(t,o){let e=t.getRootNode(),r=`${TN}-${o}`,n=new CSSStyleSheet,s=vN.map(i=>`${i} !important`).join("\
;");n.replaceSync(`@layer { [${r}]::${o} { ${s} } }`),e.adoptedStyleSheets=[...e.adoptedStyleSheets,n],t.setAttribute(r,
""),$i.push(()=>{t.removeAttribute(r),e.adoptedStyleSheets=e.adoptedStyleSheets.filter(i=>i!==n)})}var Rl=12,_N=`all: initial; position: fixed; pointer-events: none; padding: 0 1px; opacity: 0.85;
  font: bold ${Rl}px/1 sans-serif; color: white; background: #c2185b`,Hr=null,xO=()=>document.createElementNS("http://ww\
w.w3.org/1999/xhtml","div");function yO(t){Hr?.remove(),Hr=null;let o=t.flatMap(([e,r])=>{let n=Q(e),s=n&&l(J(n));return s&&
s.bottom>0&&s.right>0?{box:s,number:r}:[]});if(o.length&&document.body){Hr=xO(),Hr.style.cssText="all: initial !importan\
t; position: absolute !important";let e=Hr.attachShadow({mode:"closed"});document.documentElement.append(Hr);for(let{box:r,
number:n}of o){let s=e.appendChild(xO());s.textContent=String(n),s.style.cssText=`${_N}; left: ${Math.max(r.left-Rl/2,0)}\
px; top: ${Math.max(r.top-Rl/2,0)}px`,s.popover="manual",s.showPopover()}}return zs(),!0}function SO(t){let o=cs(t);return o&&(dt(c(o))||`<${o.localName}>`)}function EO(){let t=yo();return t&&(dt(c(t))||"an ov\
erlay")}function TO(t,o){if(!o)throw new S("frameStanding must be called on a frame's element.");return!N(o)||t&&!Ut(io(
t)??[],o)||no(o)?null:Tn(o)?"covered":_t(o)?"behind":"in front"}var kN=20,IN=500,MN=t=>U(t,"iframe")&&/^https?:/.test(t.src)&&t.contentDocument?.URL==="about:blank"&&!t.contentDocument.
body?.firstChild&&N(t)&&Math.min(l(t).width,l(t).height)>=kN,PN=t=>eb(t)&&!f(t,"tr, li, a, button, [role=row]")&&t.getAnimations(
{subtree:!0}).some(fl),Ll=t=>N(t)&&!no(t)&&Uo(l(t),ho());function DN(){let o=["loading","please wait"].flatMap(r=>Xt(kt(
r),[document.body])).find(r=>gs.test(At(r))&&Es.test(At(r))&&Ll(r));return o?`"${At(o)}"`:document.getAnimations().length>
0&&ot().some(r=>PN(r)&&Ll(r))?"a spinner":it(document,"[aria-busy=true], [class*=skeleton i]").some(FN)?"a placeholder":
null}var FN=t=>(t.ariaBusy==="true"||X(t,z.skeleton))&&!c(t)&&!t.matches("img, :has(img, canvas, svg)")&&!f(t,P)&&Ll(t);
function BN(){let t=it(document,"h1, h2").find(o=>np.test(c(o))&&N(o));return t&&!Jt(t)&&c(document.body).length<IN?c(t):
null}var WN=()=>document.readyState!=="loading"&&!!document.body&&(!!document.body.innerText.trim()||ot().some(t=>k(t)&&
N(t)));function vO(){if(!WN())return{has_content:!1};let t=Wr(["password field","log-in button"]);return{has_content:!0,
unloaded_frame:ot().find(MN)?.src??null,loading_sign:DN(),crash_title:BN(),is_log_in:t.includes("password field"),offers_log_in:t.
length>0}}var HN=300,$N=56,UN=24;function VN(t,o){let e=d(t);if(e.some(a=>B(a)&&K(a)))return!1;let r=o.map(a=>et(a).replace(/^[^\p{L}]+|[^\p{L}]+$/gu,
""));if(r.some(a=>ju.test(a))||e.some(a=>X(a,z.tour)))return!0;let n=o[r.findIndex(a=>qu.test(a))];if(!n)return!1;let s=`${et(
t)} ${c(t)}`,i=r.some(a=>Os.test(a));return ep.test(s)||rp.test(s)&&(i||GN(f(n,ct)))}function GN(t){if(!t)return!1;let o=l(
t);return o.height<xt.innerHeight()/2&&Math.abs(Rt(o)[0]-xt.innerWidth()/2)>UN}var jN=(t,o)=>l(t).top-l(o).top<$N&&(t.matches(
"[aria-expanded=true]:not([aria-haspopup])")||Ku.test(et(t))||X(t,z.minimise));function qN(t,o){let e=Fn(t)||X(t,z.closeOrDismiss),
r=e?"":te(t).find(([,i])=>ft(i))?.[1],n=jN(t,o),s=r||et(t)||(e?"close":"")||(n?"minimise":"");return{ref:Z(t),control:{role:k(
t)??"text",name:s},declared:n}}function KN(t){if(c(t)||d(t).some(e=>k(e)==="frame"||at(e)))return t;let o=[...Et(t,1),...Et(
t,-1)].filter(H).filter(e=>ct(e)&&C(e,Ho(e))&&d(e).some(at));return o.length===1?o[0]:t}function Nl(t){let o=KN(t),e=c(o),
r=e.slice(0,HN),n=ys.test(`${ro(o)} ${e}`),s=a=>N(a)&&c(a)&&(_r(a)||k(a)==="alert"),i=d(o).filter(a=>at(a)&&!B(a)&&N(a)&&
mo(a)&&!co(a).href).slice(0,12);return{ref:Z(o),title:nl(o)||dt(e),raised:br(t)||br(o),alarming:!n&&(pn.test(r)||sp.test(
r)||d(o).some(s)),about_cookies:n,tour:VN(o,i),controls:i.map(a=>qN(a,o))}}var AO=()=>document.body&&Nl(document.body);var LO=48,XN=5,YN=4,_l="circle, ellipse, rect, polygon",NO="[tabindex]:not([tabindex^='-'])",JN=/^(none|rgba\(.*, 0\))$/;
function _O(t,o){let e=me(t);return e.value&&(t.type==="password"||o.has(t))?{...e,value:"[hidden]",text:""}:e}function kO(t){
let o=go(t).flatMap(([e,r])=>e==="hint"&&r.trim()?r.trim():[]);return o.length?[`markup: ${[...new u(o)].slice(-YN).join(
" ")}`]:[]}function IO(t){let o=t.matches(_l)?b(t).fill:b(t).backgroundColor;return JN.test(o)?[]:[o]}function ZN(t,o){let e=_O(
t,o),r=go(t).find(([p])=>p!=="hint"&&p!=="shown")?.[1]??"",n=Lo(t).map(p=>p.label),s=[...n.slice(0,30),...n[30]?["\u2026"]:
[]],i=[.../\p{L}/u.test(r)?[]:kO(t),...r||P(t)?[]:IO(t),...t.matches("input")&&k(t)==="field"&&t.type!=="text"?[y(t,"typ\
e")]:[],...n.length?[`options: ${s.join(" | ")}`]:[]];return{element:{...e,role:k(t)??"button",name:r||(B(t)?"":c(t))},is_control:!0,
is_password:t.type==="password",notes:i}}function QN(t){let o=et(t).trim()||y(t,"title").trim(),{width:e,height:r}=l(t),
s=[...t.matches(_l)?[t.localName]:[],...kO(t),...IO(t),`${Math.round(e)}\xD7${Math.round(r)}`];return{element:{role:Math.
max(e,r)>LO?"image":"icon",name:o},notes:[...o?[]:s,...t.matches(NO)?["takes keys"]:[]]}}function t_(t,o){let e=f(t,ht)?
"heading":"text",r=[...at(t)||ei(t)?["clickable"]:[],...Vt(t)?["scrolls"]:[]];return{element:{role:e,text:o},notes:r}}var MO=t=>at(
t)&&K(t)&&(P(t)||!(c(t).includes(`
`)||d(t).some(P)));function o_(t){let{width:o,height:e}=l(t);if(Math.min(o,e)<=XN||!N(t))return!1;if(t.localName==="svg")
return Math.max(o,e)<=LO||k(t)==="image";if(k(t)==="image"||t.matches(`canvas, ${_l}`))return!0;if(c(t)||Y(t).length||gt(
t))return!1;let{backgroundImage:r,content:n}=b(t),s=ei(t)||t.matches(NO);return Wt(t)||s||`${r}${n}`.includes("url(")}var PO=t=>!Bt(
t)||gt(t)||W("button","dropdown")(t),RO=t=>t.localName==="label"&&!!t.control&&K(t.control),e_=(t,{told:o})=>RO(t)||o&&(!PO(
t)||!!f(t,RO)),r_=t=>(nt(t)&&!!c(t)||k(t)==="cell"&&!Y(t).length)&&N(t);function n_(t){let o=f(t,W("cell"));return o&&c(
o)===c(t)&&!ei(t)?o:t}var s_=t=>k(t)==="row"&&!d(t).slice(1).some(W("row")),i_=t=>d(t).filter(o=>(o===t||P(o))&&MO(o)&&!$c(
o));function a_(t,o){let[e,r]=[l(J(t??o)),l(J(o))];return e.right<=r.left+1&&e.height<2*r.height&&rt(e,r)}function c_(t){
let o=[],e=(n,s,{line:i})=>{let a=o.at(-1),M={line:a&&!a.in_row&&a_(Q(a.ref),n)?a.line:o.length},D=i===null?M:{line:i,in_row:!0,
column:Hc(n)};o.push({...s,...D,ref:Z(n)})},r=(n,s)=>{if(!(o.length>=1e4))if(MO(n)||Ot(n))for(let i of i_(n))e(i,ZN(i,t),
s);else if(o_(n))e(n,QN(n),s);else{let i=e_(n,s),a={line:s_(n)?o.length:s.line,told:i||r_(n)};a.told&&!i&&e(n_(n),t_(n,tt(
n,PO)),s);for(let p of Y(n))r(p,a)}};return r(yo()??document.body??document.documentElement,{line:null,told:!1}),o}function l_(t){
let o=r=>{let{value:n,choices:s=[]}=_O(r,t);return s.join(", ")||(n??"")},e=ot().filter(r=>(P(r)||k(r)==="image")&&K(r)).
flatMap(r=>[...te(r).map(([,n])=>n),B(r)?o(r):""]);return[c(document.documentElement),...new u(e)].join(`
`)}function DO(t){let o=new u(t.map(Q));return[c_(o),l_(o)]}var Il=t=>ot().filter(o=>t(o)&&N(o)),FO=t=>_o(t)[0]||y(t,"aria-label")||dt(c(Ko(t)??t));function u_(t){let o=e=>d(t).filter(
r=>e(r)&&K(r)).slice(0,20).map(et).filter(Boolean);return{name:y(t,"aria-label")||(Ko(t)?FO(t):""),fields:o(B),buttons:o(
bt)}}function BO(){let t=Wr([...Un.keys(),"dialog"]),o=s=>vt(s)==="alert"&&!X(s,z.goodNews)||t.includes("password field")&&
ri(s),e=Il(s=>o(s)&&c(s)),r=e.filter(s=>!e.some(i=>i!==s&&C(s,i))),n=Il(s=>s.localName==="form");return{headings:Il(ht).
slice(0,5).map(c),forms:n.slice(0,5).map(u_),dialogs:Ro().map(FO),errors:r.slice(0,5).map(c),offers:t}}var m_="\0",h_=W("checkbox","switch"),Ml=t=>new RegExp(`^${t.split("*").map(ol).join(".*")}$`,"s");function WO({marks:t={},
name:o="",kind:e,only:r,box:n}){let s=Object.entries(t).map(([G,q])=>({key:G,pattern:Ml(Ln(q))})),i=o.replaceAll("*"," ").
trim(),a=i?kt(i):null,p=G=>s.some(({key:q,pattern:pt})=>pt.test(Ln(co(G)[q]??m_))),M=G=>P(G)&&Fe(G)===e&&(r&&ml(G)||n&&Ml(
n).test(Di(G))),D=G=>!a||G.localName==="option"?!1:(B(G)||G.attributes.length||a.hasWords(G.textContent))&&at(G)&&a.hasWords(
et(G));return G=>p(G)||(r||n)&&M(G)||D(G)}function HO({role:t,name:o="",marks:e={},beside:r=[]},n,s){let i=new u(r.map(D=>so(
D.name??"")).filter(Boolean)),a=e.href?Ml(`${e.href.replace(/\/*([?#].*)?$/,"")}/*?*`):null,p=D=>i.has(so(et(D))),M=D=>(k(
D)===t||h_(D)&&(t==="checkbox"||t==="switch"))&&(B(D)||a?.test(co(D).href??"")||so(c(D))[0]===so(o)[0]);return n.filter(
D=>M(D)&&K(D)&&(s||!Ge(D))&&!p(D)).slice(0,100).map(D=>({element:D,shared:Vn(D,s).nearest.filter(p).length})).filter(({shared:D})=>D||
!i.size).sort((D,G)=>G.shared-D.shared).slice(0,4).map(({element:D})=>D)}function $O({role:t,kind:o,name:e="",marks:r={}}){
let n=[o,e,...Object.values(r)].join(" "),s=t==="field"||t==="dropdown",i=[...xs.test(n)?[ws]:[],...un.test(n)?[Xu]:[]],
a=p=>i.some(M=>M.test(p.trim()));return p=>s&&i.length>0&&at(p)&&go(p).some(([,M])=>a(M))}function UO(t,o){let e=gr(t),r=(o?.
beside??[]).filter(({role:s})=>s!=="button").flatMap(({marks:s})=>s?.name??[]);if(!e||!r.length)return!1;let n=new u(d(e).
filter(B).filter(K).map(s=>co(s).name));return r.every(s=>n.has(s))}var Vi=t=>(at(t)||t.hasAttribute("aria-expanded"))&&!B(t)&&Fe(t)!=="submit"&&!/^[^#]/.test(pc(t))&&!t.matches("[aria-has\
popup=dialog], [aria-haspopup=listbox], [aria-expanded=true], [aria-selected=true]")&&N(t)&&mo(t),Pl=t=>t.matches("detai\
ls:not([open]) > summary, [aria-expanded=false], [aria-haspopup], [role=tab], [popovertarget]")||bt(t)&&Yu.test(et(t)),VO=t=>[
...t.attributes].filter(({name:o})=>/^data-(?!test|state)/.test(o)).map(({value:o})=>o);function g_(t){let o=t.flatMap(s=>[
s.id,...VO(s)]),e=new u(o.filter(s=>s&&!/^(true|false)$/.test(s))),r=new u(t.flatMap(s=>y(s,"aria-labelledby").split(" ")).
filter(Boolean)),n=s=>r.has(s.id)||[...["aria-controls","aria-owns","popovertarget","href"].map(i=>y(s,i)),...VO(s)].flatMap(
i=>i.split(" ")).some(i=>e.has(i.replace(/^#/,"")));return ot().filter(s=>s.attributes.length&&n(s)&&Vi(s))}function b_(t,o){
let e=Y(o).filter(i=>zt(i)===zt(t)&&fo(i)===fo(t)),r=d(I(o)??o).filter(i=>k(i)==="tab"&&N(i));if(r.length>1&&r.length===
e.length)return r[e.indexOf(t)];let n=Et(t,-1).find(H),s=n?d(n).filter(i=>at(i)&&N(i)):[];return s.length===1?s[0]:null}
function GO(t){let o=[],e=t;for(;e&&!N(e);e=I(e))o.push(e);let r=o.at(-1);if(!r||!e||o.some(i=>k(i)==="dialog"||X(i,z.dialog)))
return null;if(e.matches("details:not([open])"))return e.querySelector(":scope > summary");if(r===t)return null;let n=g_(
o.slice(1));if(n.length===1)return n[0];let s=b_(r,e);return s&&Vi(s)?s:null}function jO(t){let o=Bo(t)[0]??t;if(!o.matches("input[type=radio]"))return t;let e=o.form??o.getRootNode(),r=it(e,"input\
[type=radio]").filter(i=>i.name===o.name),n=f(o,i=>r.every(a=>C(i,a)));return[f(n,"fieldset, [role=radiogroup]"),n].find(
i=>i&&Bo(i).length)??o}var O_=t=>t.matches("a, button")&&!et(t)&&d(t).every(o=>o.matches("a, button, span")&&!w_(o));function w_(t){
let{backgroundImage:o,maskImage:e}=b(t),r=["::before","::after"].map(n=>w(t,n).content);return[o,e,...r].some(n=>n!=="no\
ne")}function Gi({query:t,scope:o},e){let r=Jt(e);return{ref:Z(e),control:hl(e,o,t.is_row),uninvited:!!r&&!br(r),blank:O_(
e),with_old_fields:UO(e,t.recorded)}}var qO=(t,o)=>({...Gi(t,o),declared:Pl(o)||o.hasAttribute("aria-controls")});function x_(t){
let o=t.query.described,e=Q(o);return o&&e?[{...Gi(t,e),ref:o,described:!0}]:[]}function y_(t){let{recorded:o,chooses:e,
described:r,is_row:n}=t.query;if(!o)return[];let s=t.inside.filter(WO(o)).filter(D=>D.type!=="hidden"),i=[...new u(e?s.map(
jO):s)].filter(D=>D!==Q(r)).filter(D=>at(D)||o.plain||Bo(D).length||tr(D));if(i.length>12)return[];let a=n?t.scope[0]:null,
p=HO(o,t.inside,a).filter(D=>D!==Q(r)),M=D=>{let G=o.plain?Lb(D):"";if(K(D))return[{...Gi(t,D),place:Rb(D,a),label:G}];let q=GO(
D);return q?[{...Gi(t,D),opener:qO(t,q)}]:[]};return[...new u([...i,...e?p.map(jO):p])].flatMap(M)}function S_(t){let{recorded:o,
scope_name:e,is_row:r}=t.query;if(!o&&!e)return[];let n=kt(e??""),s=o?$O(o):()=>!1;return t.inside.filter(i=>(P(i)&&Pl(i)||
s(i))&&Vi(i)).filter(i=>(r||!Ge(i))&&!_t(i)).filter(i=>o||n.is(et(i))).slice(0,12).map(i=>({...qO(t,i),described:!o||!!s(
i)}))}function E_({covered:t,minds_dialog:o}){let e=Q(t);if(e)return vl(e);if(t)return yo();let r=o?yo():null;return r&&
!br(r)?r:null}function KO(t){let o=xo(t.within);if(!o)return null;let e=[...o,...io(t.also)??[]],r={query:t,scope:o,inside:[
...new u(e.flatMap(d))]},n=[...x_(r),...y_(r)],s=S_(r),i=E_(t);return{leads:n,openers:s,overlay:i&&Nl(i)}}var oo=t=>o=>{let e=Q(o);return e&&t(e)},Dl={gather:pl,inspect:Nr,sights:Fb,behind:oo(t=>_t(J(t))),cover:oo(SO),modal:EO,
frameStanding:TO,scrollOn:Oh,scrollBack:t=>bh(Q(t)),namelessIcons(t){return F.readsTooltips=!0,Fh(t)},virtualLists:yh,scrollList:Sh,
drawnRows:oo(Eh),wideGrids:Th,scrollAcross:vh,isDrawnAcross:oo(gh),readTooltip:Bh,controls:Zh,contents:bg,pointedAt:Si,surroundings:Jh,
gatherEach:t=>t.map(pl),concealments:dg,selector:oo(wg),record:cg,touched:tg,isTyping:zc,pointOf:sg,letPass:lg,settleInput:fg,
heldFiles:ug,releaseFiles:pg,portray:Db,holderOfValue:Pb,survey:KO,framedOverlay:AO,revealed:pO,underPicker:oo(dO),leaveField:Vp,
animationsEnd:tu,begin:fh,poll:uh,ending:Js,mute:km,setClock:jb,expander:oo(t=>Z(Uf(t))),hasFocus:oo(jp),keyUp:oo(Ns),choose:Hp,
owner:oo(t=>{let o=t.closest("select");return o&&Z(o)}),opening:oo(Ah),popup:oo(Ch),endOpening:oo(Bp),leavePopup:oo(Gp),
showsChoice:oo(Lh),optionState:Rh,scrollPopup:Nh,scrollScreens:wh,isScrollUndone:xh,arrangement:Jp,holderApart:Zp,placesInList:Qp,
rememberFilled:ti,lostSteps:mc,showsMore:nm,uploaded:()=>F.upload&&Ie(F.upload),title:()=>document.title,attributeOf:yg,
linkOf:oo(Sg),offerOf:oo(Eg),linesInOrder:vg,isFooterRow:oo(Ag),outlook:vO,traces:Vb,offers:Wr,summarise:BO,excerpts:hO,
vanished:em,snapshot:DO,drawNumbers:yO,scene:ui,shownAmong:Hm,writings:bO,mask:wO,domChanges:cO,reference:(t,o)=>o?Z(o):
null};var C_=["log","info","debug","warn","trace","dir","table","error"],zO=g.now.bind(g),R_=console.warn.bind(console),Fl=0;function L_(){
R_(`cuelog left out ${Fl} lines, since the page logs too fast.`),Fl=0}function XO(t){let o=t,e=zO();return()=>{let r=zO();
return o=Math.min(t,o+(r-e)*t/1e4),e=r,o<1?!1:(o-=1,!0)}}var YO=()=>({mayLookUp:XO(500),mayCall:XO(50)});function N_(t,{
mayLookUp:o,mayCall:e}){let r=console[t],n=new v(r,{apply(s,i,a){e()?Reflect.apply(s,i,a):Fl++||Ct.setTimeout(L_,1e3)}});
Object.defineProperty(console,t,{configurable:!0,enumerable:!0,get:()=>o()?r:n,set(s){Object.defineProperty(this,t,{value:s,
configurable:!0,enumerable:!0,writable:!0})}})}function JO(){let t=YO();for(let o of C_)N_(o,o==="error"?YO():t)}var __=/^(pointerdown|mousedown|focus|focusin)$/,ZO="svg, img, canvas, video, input, button, a, [role]",ji=new O,QO=new h;
function k_(t){if(!H(t)||t.textContent.trim()||t.matches(ZO)||t.querySelector(ZO))return;(t.isConnected&&w(t).position===
"absolute"||t.parentNode&&ji.has(t.parentNode))&&ji.add(t)}function I_({attributeName:t,oldValue:o},e){if(!t||t.startsWith(
"aria-"))return!1;let r=QO.get(e)??new m;return __.test(ur())?(QO.set(e,r.has(t)?r:r.set(t,o)),!0):r.get(t)===e.getAttribute(
t)}function tw(t){let{type:o,target:e,addedNodes:r,removedNodes:n}=t,s=F.press?.parts.at(-1);return ji.has(e)&&o==="attr\
ibutes"?!0:o==="attributes"?e===s&&s.matches("button, [role=button]")&&I_(t,s):o!=="childList"?!1:(s&&H(e)&&C(s,e)&&r.forEach(
k_),[...r,...n].every(i=>ji.has(i)))}var M_="select, input:is([type=file], [type=color]), a[download], a[href^='mailto:'], a[href^='tel:']",P_="textarea, sel\
ect, input:not([type=submit], [type=button], [type=image], [type=reset])";function D_(){let{type:t,target:o}=window.event??
{};return t==="change"?o===F.typedIn&&o!==mt():t==="blur"||t==="focusout"}function F_(t){let o=F.press?.parts[0];if(!o||
!window.event.buttons)return!1;let e=new u(t.flatMap(r=>[...r.addedNodes]));return t.some(({target:r,removedNodes:n})=>[
...n].some(s=>e.has(s)&&(s.contains(o)||r.contains(o))))}var B_=({attributeName:t,target:o})=>t==="aria-expanded"&&H(o)&&
!!F.press?.parts.includes(o)&&o.matches("[aria-haspopup][aria-expanded=true]:hover");function W_(t){Zf(t),sf(t),wc(t.flatMap(
n=>n.type==="childList"?[...n.addedNodes]:[n.target])),uO(t);for(let{type:n,target:s,addedNodes:i}of t)for(let a of n===
"childList"?i:[s])F.rewritten.add(a);let e=/^drag/.test(ur())&&t.every(n=>n.type==="attributes")||t.filter(tw).length===
t.length;(!(In()&&!F_(t)||D_()||e)||t.some(n=>n.attributeName==="aria-expanded"))&&Wo("dom"),t.some(B_)&&Wo("dom",{action:F,
depth:0})}function $r(t,o,e){for(let r of e)ut(o,r,n=>(Wo(t),n()))}function qn(t,o,e){qs(o,e,(r,n,s)=>{s()!==n&&Wo(t)})}
function H_(){$r("storage",Storage.prototype,["setItem","removeItem","clear"]),$r("storage",window.IDBObjectStore?.prototype,
["put","add","delete","clear"]),qn("storage",Document.prototype,"cookie"),$r("navigation",History.prototype,["pushState",
"replaceState","back","forward","go"]),$r("view",CanvasRenderingContext2D.prototype,["clearRect","fillRect","drawImage",
"stroke","fill"]),$r("view",window,["print"]),$r("tab",window,["open"]),qn("field",HTMLInputElement.prototype,"value"),qn(
"field",HTMLInputElement.prototype,"checked"),qn("field",HTMLTextAreaElement.prototype,"value"),qn("field",HTMLSelectElement.
prototype,"value")}function $_(){st(["input","reset","invalid"],()=>Wo("field")),st(["input"],t=>{let[o]=t.composedPath();
H(o)&&o.type==="file"&&(F.upload=o)}),st(["invalid"],()=>{F.blocked=!0}),st(["toggle","play","pause","copy","cut","fulls\
creenchange"],()=>Wo("view")),st(["hashchange","popstate"],()=>{(location.hash||F.hash||!location.href.endsWith("#"))&&Wo(
"navigation")}),st(["beforeunload"],()=>{F.leaving=!0}),st(["click"],t=>{let[o]=t.composedPath();H(o)&&o.matches(M_)&&Wo(
"view"),H(o)&&o.closest("a[href='#']")||(F.view=Zs(!1))}),st(["keydown"],()=>{F.view??=Zs(!0)}),st(["focusin"],t=>{let[o]=t.
composedPath();H(o)&&(o.isContentEditable||o.matches(P_))&&Wo("focus")})}function ow(){Qd(W_),H_(),$_()}var V_=/^(Script error\.?$|ResizeObserver loop|AbortError)/,ew=new u;function rw(t,o){V_.test(t)||!lo()||F.loading||F.errors.
length<5&&F.errors.push({message:t,rejection:o})}function nw(){Re("error",t=>{t instanceof ErrorEvent&&rw(t.message,!1)}),
Re("unhandledrejection",t=>{let o=t.reason instanceof S?String(t.reason):"A promise was rejected.";F.loading||F.settled?
ew.add(o):ew.has(o)||rw(o,!0)})}function G_(t){let o=Object.getOwnPropertyDescriptor(Array.prototype,"toJSON");o&&delete Array.prototype.toJSON;let e=Ao(
t);return e.includes("\\ud")&&(e=Ao(t,(r,n)=>typeof n=="string"?n.toWellFormed():n)),o&&Object.defineProperty(Array.prototype,
"toJSON",o),e}async function j_(t,o){let[e,r]=mf(t);if(!Object.hasOwn(Dl,e))throw new S(`cuelog's scripts have no call n\
amed ${e}`);return G_(await wt(()=>Dl[e](r,o))??null)}function q_(t,o){let e=Q(t);return e&&o?wt(()=>as(e)):e}Yp();ow();
lh();rh();Vm();Nm();nw();JO();vm();Dg();um();Rp();mp();cm();yd();zb();hf();gm();zm();Object.defineProperty(window,"__cue\
log",{value:Object.freeze({call:j_,element:q_})});
})();
