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

var{DOMMatrix:k,Error:T,Event:A,Map:g,Promise:E,Proxy:L,Response:C,Set:m,URL:v,WeakMap:h,WeakRef:N,WeakSet:y}=window,{getComputedStyle:b,
matchMedia:I,performance:w}=window;var Y={alert:"alert|warning",status:"toast|snackbar|flash|notification|notice|status|success|message|msg|banner",goodNews:"\
success|info",invalid:"invalid",spinner:"spinner|loader|loading|spinner-border",heading:"title|heading|header|headline",
headingBar:"header|head|heading|title|toolbar",holder:"row|item|card|tile",card:"card|tile",header:"header|head|heading",
headerRow:"head|header|thead|(head|header)-row",trail:"breadcrumbs?|breadcrumbs?-item",switch:"switch|toggle",notData:"h\
eader|head|empty|placeholder",skeleton:"skeleton|shimmer|placeholder-glow|placeholder-wave|animate-pulse|skeleton-\\w+",
sidebar:"sidebar|side-bar|sidenav|side-nav|sider|side-panel",topBar:"header|masthead|navbar|nav-bar|topbar|top-bar|app-b\
ar|appbar|top-nav|topnav|toolbar",bottomBar:"footer|status-bar|statusbar|bottom-bar",menu:"menu",toolbar:"toolbar",button:"\
btn|button",tab:"tabs?|tab-bar|tabbar|pills",dialog:"modal|dialog",dialogOrPopup:"modal|dialog|popup",close:"close",closeOrDismiss:"\
close|dismiss|close-(button|btn)",minimise:"minimi[sz]e|minimi[sz]e-(button|btn)",tour:"tour|walkthrough|coachmark|drive\
r-popover|shepherd-element|joyride__tooltip|introjs-tooltip",select:"select|selection|selectbox|multiselect",dropdown:"d\
ropdown",typeAhead:"autocomplete|typeahead|autosuggest|autocomplete-input|tt-input|awesomplete",toggle:"checkbox|switch|\
toggle|check|radio",placeholder:"placeholder",disabled:"disabled|unavailable",remove:"remove|delete|clear|close|deselect\
|delete-icon"},cu=/(^|[\s_-])(errors?|errornote|errorlist|danger|invalid-feedback)(?=$|[\s_-])/,fu=/icon|material-symbols|badge|count|shortcut/,
lu=/chip|\btag\b|multi-?value/,uu=/\b(otp|pin)\b/i,pu="site|page|app",Pn=/(^|\s|--)(is-|uk-)?(selected|active|current)(\s|$)/,
du=/^(bg|text|border|font|btn)-[^:]+$/,mu=/focus|hover|highlight|ripple|press|click|load|busy|pending|err|invalid|wrong|disabled/i,
Ca=/(^|[\s_-])(checked|on|active)(?=\s|$|--)/i,Dn=/(^|[\s_-])(checked|on)(?=\s|$|--)/i,hu=/(^|[_-])(not?|un|focus|hover|ripple|anim\w*|enter|leave|transition)[_-]/i,
Ra=/(^|[\s_-])(invalid|errors?|danger)(?=\s|$)/i,Z0=/(^|\s)(is-)?disabled(\s|$)/,gu=/(?<!not?|non|un|:\S*)[_-]disabled(\s|$)/,
bu=/^(fa|bi|mdi|lucide|feather|pi|ph|ri|ti|bxs?|btn|i|[\w-]*icons?)-|-(icon|btn|button)$|Icon$/g,ka=/^circle-|([-_](o|alt|can|fill|line|outlined?|border|solid|circle|square|lg|[hv2]|horizontal|vertical))+$/g,
Zr={plus:["add","new","create"],trash:["delete","remove","bin"],pencil:["edit","rename"],cog:["settings","gear"],gear:["\
settings","cog"],ellipsis:["more","dots"],dots:["more","ellipsis"],kebab:["more","dots"],magnify:["search"],x:["close"],
xmark:["close"],times:["close"]},Ou=[[/\b(edit|rename|modify|pen|pencil)\b/i,["pencil","pen"]],[/\b(delete|trash|bin)\b/i,
["trash","trash can","bin","garbage","dustbin"]],[/\b(settings|preferences|configure|cog|gear)\b/i,["gear","cog","cogwhe\
el"]],[/\b(search|magnify)\b/i,["magnifying glass","magnifier","lens"]],[/\b(add|plus)\b|(^|, )[+＋](,|$)/i,["plus"]],[
/(^|, )[−–-](,|$)/,["minus"]],[/\bfilters?\b/i,["funnel"]],[/\bnotifications?\b/i,["bell"]],[/[♡♥❤🤍]/u,["he\
art"]],[/[☆★⭐]/u,["star"]],[/\bhome\b/i,["house"]],[/\b(visibility|preview|(show|hide|reveal) password)\b/i,["eye"]],
[/\bsave\b/i,["floppy disk","floppy","disk"]],[/\b(menu|bars|toggle navigation|navbar toggler)\b/i,["menu","hamburger","\
hamburger menu","burger"]],[/\battach(ment)?\b/i,["paperclip"]],[/\b(revert|undo|reply|roll ?back)\b/i,["back arrow","cu\
rved arrow"]],[/\b(refresh|reload|sync)\b/i,["circular arrow"]],[/\b(user|person|account|profile)\b/i,["person","user","\
avatar"]],[/\b(users|people|group)\b/i,["people"]],[/\b(lock|unlock)\b/i,["padlock","lock"]],[/\b(check|checkmark|done|ok)\b/i,
["tick","check","check mark","checkmark"]],...["left","right","up","down"].map(t=>[new RegExp(`\\b(chevron|angle|caret|ar\
row) ${t}\\b|(^|, )${t}(,|$)`,"i"),[`${t} arrow`,`${t} chevron`,`arrow ${t}`,"arrow"]]),[/(^|, )[▾▼⌄](,|$)/,["down\
 arrow","arrow","caret"]],[/\bnext\b/i,["right arrow"]],[/\bprev(ious)?\b/i,["left arrow"]],[/\b(cart|basket)\b/i,["cart",
"shopping cart","basket","trolley"]],[/\b(comments?|chat)\b/i,["speech bubble"]],[/\b(help|question)\b/i,["question mark"]],
[/\b(link|chain)\b/i,["chain"]],[/\bsend\b/i,["paper plane"]],[/\bprint\b/i,["printer"]],[/\be?mail\b/i,["envelope"]],[/\b(close|times|xmark)\b/i,
["cross"]],[/\b(more|ellipsis|kebab)\b|(^|, )([⋮⋯…]|[•·.]{3})(,|$)/i,["three dots","dots","kebab"]]],wu=[[/\b(revert|roll ?back)\b/i,
["undo"]],[/\b(refresh|reload)\b/i,["refresh","reload"]],[/\b(duplicate|clone)\b/i,["copy"]]],Q0={tick:/^(check|check-?mark|tick|done|[✓✔])$/i,
cross:/^(x|x-?mark|times|close|remove|cancel)$/i,downArrow:/^((chevron|caret|angle|arrow)s?-?(up-?)?down|caret|expand_?more|arrow_?drop_?down|keyboard_?arrow_?down)$/i},
xu=/^(check_?box|check-square(-o|-fill)?|square-check|checkbox-marked|☑)$/i,yu=/^(check_?box_?outline_?blank|checkbox-blank(-outline)?|square(-o)?|☐)$/i,
Su=[[/^(plus|add|new|➕|＋)$/,["+"]],[/^(minus|dash|➖|−)$/,["-","\u2212"]],[/^(close|times|x|xmark|cross|[×✕✖❌])$/,
["\xD7","x"]],[/^(ellipsis|dots|three-dots|kebab|more|more[_-]?(vert|horiz)|[⋮⋯…]|[•·]{3})$/,["...","\u2026","\u22EE",
"\u22EF"]],[/^((chevron|angle|caret)-?left|[‹◀])$/,["<","\u2039"]],[/^((chevron|angle|caret)-?right|[›▶])$/,[">",
"\u203A"]],[/^(question|help)$/,["?"]]],Qr=/^[^,]*(icon|symbol|awesome|glyph)/i,Eu=/([a-z_-]+)\.(?:svg|png|gif)(?:$|\?)/i,
Tu=/^(bars|(ham)?burger|navicon)$/i,vu=/(^|[\s_-])(chevron|caret|triangle|twist(ie|y)|switcher|toggler?|expand(er)?|collapse|disclosure|arrow|hitarea|ocl)(?=$|[\s_-])/i,
Au=/^[+−›>⌄▲-▿⊞⊟-]\ufe0f?$/,au=[{editor:".monaco-editor",line:".view-line"},{editor:".CodeMirror",line:".C\
odeMirror-line"},{editor:".ace_editor",line:".ace_line"}],Ht={codeEditor:au.map(({editor:t})=>t).join(", "),codeLine:au.
map(({line:t})=>t).join(", "),message:".toast, .flash, .alert",modal:".modal",namedIcon:"[data-icon], [data-testid$=Icon\
], [class*=fa-], [class*=bi-], [class*=mdi-], [class*=lucide-], [class*=feather-], [class*=glyphicon-]",spinner:'progres\
s:indeterminate, img:is([src*=spinner i], [src*=loader i], [src*=loading i]):not([src^="data:"])',prompt:".default.text",
choiceCalledPlaceholder:".el-select__placeholder:not(.is-transparent)",invalid:"[class*=invalid]",furniture:"#header, #f\
ooter"},tn=["data-testid","data-test-id","data-test","data-cy","data-qa"],Lu=["data-tooltip","data-title","data-original\
-title","data-bs-original-title"],ts=/^\p{Sc} ?\d[\d.,]*$/u;var Bn=new g,z=t=>o=>{Bn.has(t)||Bn.set(t,new g);let e=Bn.get(t);return e.has(o)||e.set(o,t(o)),e.get(o)},Rt=z;function Tt(t){
Bn=new g;try{return t()}finally{Bn=new g}}var Ux=1,Vx=3,Gx=new m(["script","style","template","noscript","head","datalist","title","desc"]),W=t=>t?.nodeType===Ux,
uo=t=>t?.nodeType===Vx,$=(t,o)=>t.localName===o,Ce=t=>Gx.has(t.localName),kt=t=>t===document.body||t===document.documentElement,
Fn=new h;function Wn(t,o){let[e,r]=[t.getAttribute(o),Fn.get(t)];if(e!==null||!r||!/^(role$|aria-)/.test(o))return e;let n=Object.
keys(ElementInternals.prototype).find(s=>s.toLowerCase()===o.replace("-",""));return n?Reflect.get(r,n):null}var _=(t,o)=>Wn(
t,o)??"",at=(t,o)=>[...t.querySelectorAll(o)],Yt=(t,o)=>t.getRootNode().getElementById?.(o)??null,Na=new h;function Cu(t){
Na.set(t.host,t)}var os=t=>Na.has(t),yo=t=>t&&(t.shadowRoot??Na.get(t)??null),on=t=>t.getRootNode().host;function te(t){
let o=yo(t);if(o)return o.childNodes;let e=$(t,"slot")?t.assignedNodes():[];return e.length?e:t.childNodes}var V=t=>[...te(
t)].filter(W),Z=t=>[...te(t)].some(o=>uo(o)&&o.data.trim()),S=t=>t?.assignedSlot??t?.parentElement??t?.parentNode?.host??
null;function l(t,o){let e=t??null;for(;e&&!(typeof o=="string"?e.matches(o):o(e));)e=S(e);return e}function U(t,o=1/0){
let e=[];for(let r=t;r&&r!==document.body&&e.length<o;r=S(r))e.push(r);return e}var O=(t,o)=>!!l(o,e=>e===t),eo=(t,o)=>t.
some(e=>O(e,o)),p=z(t=>{let o=[],e=r=>{if(!Ce(r))if(o.push(r),yo(r)||r.localName==="slot")V(r).forEach(e);else for(let n=r.
firstElementChild;n;n=n.nextElementSibling)e(n)};return e(t),o}),nt=()=>document.documentElement?p(document.documentElement):
[];function pt(){let t=document.activeElement;for(;yo(t)?.activeElement;)t=yo(t)?.activeElement??null;return t}var ie=(t,o)=>_(
t,o).split(/\s+/).flatMap(e=>e&&Yt(t,e)||[]);var d=z(t=>b(t)),c=z(t=>{if(W(t)&&d(t).display!=="contents")return t.getBoundingClientRect();let o=document.createRange(),
e=W(t)&&$(t,"slot")?t.assignedNodes():[];return e.length?(o.setStartBefore(e[0]),o.setEndAfter(e[e.length-1])):o.selectNodeContents(
t),o.getBoundingClientRect()}),qx="br, td, th, [role=cell], [role=gridcell], [role=columnheader], [role=rowheader]",$t=t=>/^(inline|contents|ruby)/.
test(d(t).display)&&!t.matches(qx),ot=t=>/^(fixed|absolute)$/.test(d(t).position);function Jt(t){let{borderBottomWidth:o,
boxShadow:e,backgroundColor:r}=d(t);return parseFloat(o)>0||e!=="none"||!/^rgba\(.*, 0\)$/.test(r)}var jx=({playState:t,
effect:o})=>t==="running"&&o?.getComputedTiming().endTime!==1/0,es=t=>!!l(t,o=>o.getAnimations().some(jx)),Bo=t=>t.scrollHeight>
t.clientHeight+1,Re=t=>t.scrollWidth>t.clientWidth+1,so=z(t=>t!==document.documentElement&&/auto|scroll/.test(d(t).overflow)&&
(Bo(t)||Re(t))),J=(t,o)=>Math.min(t.bottom,o.bottom)-Math.max(t.top,o.top)>Math.min(t.height,o.height)/2,Nt=(t,o)=>Math.
min(t.right,o.right)>Math.max(t.left,o.left),At=t=>[t.left+t.width/2,t.top+t.height/2];function Dt([t,o]){let e=document.
elementFromPoint(t,o);for(;yo(e);){let r=yo(e)?.elementFromPoint(t,o);if(!r||r===e)break;e=r}return e}var oe=t=>Dt(At(c(
t)));var zx=/(__(?<=[^\s_]_[^\s_]+__)(?![a-z]+\b)[\w+-]{5}|_(?<=(^|\s)_\S+_)[a-z\d]{5}_\d+)(?=\s|$)/g,wo=t=>`${_(t,"class").replace(
zx,"")} ${_(t,"id")}`.replace(/([a-z])([A-Z])/g,"$1-$2").toLowerCase(),K=(t,o)=>new RegExp(`(^|[\\s_-])(${o})(?=\\s|$|--)`).
test(wo(t)),Ia=new h;function Ru(t){for(let{attributeName:o,target:e,oldValue:r}of t){if(o!=="class"||!W(e))continue;let[
n,s]=[(r??"").split(/\s+/),[...e.classList]],i=[...n,...s].filter(a=>n.includes(a)!==s.includes(a));Ia.set(e,new m([...Ia.
get(e)??[],...i]))}}var Qe=t=>[...Ia.get(t)??[]],ku=(t,o)=>Qe(t).some(e=>o.test(e));var Kx=/\b(?:rgba?|(?:ok)?l(?:ab|ch)|color)\([^)]+\)/g,Nu=new g;function Xx(t){let o=new OffscreenCanvas(1,1).getContext(
"2d",{willReadFrequently:!0});if(!o)return[0,0,0,1];o.fillStyle=t,o.fillRect(0,0,1,1);let[e,r,n,s]=o.getImageData(0,0,1,
1).data;return Nu.set(t,[e,r,n,s/255]),[e,r,n,s/255]}var Gt=t=>(t.match(Kx)??[]).map(o=>Nu.get(o)??Xx(o)),ke=t=>t[3]>.945,
en=([t,o,e])=>t>2*Math.max(o,e)&&t>110,rn=(t,o)=>[0,1,2].every(e=>Math.abs(t[e]-o[e])<=10),io=t=>t.backgroundImage!=="no\
ne"||Gt(t.backgroundColor)[0]?.[3]>0,Zt=t=>io(t)||!/\b0px/.test(t.borderWidth)||t.boxShadow!=="none";function tr({backgroundImage:t,
backgroundColor:o,backgroundClip:e,backgroundSize:r}){let n=t==="none"||/^[\w-]+gradient\(/.test(t)&&r==="auto",s=Gt(t===
"none"?o:t);return n&&e!=="text"&&s.every(ke)?s:[]}var Hn=(t,o)=>parseFloat(t.split(`${o}(`)[1]),Yx=/^linear-gradient\((?:(90deg|to right|180deg), )?(rgb(?:(?!gradient).)*)\)$/,
Jx=/(rgba?\([^)]+\))(?: (-?[\d.]+)(%|px))?/g;function Iu(t,o,e){let[,r,n]=Yx.exec(t.backgroundImage)??[];if(!n||!tr(t).length)
return null;let s=r==="90deg"||r==="to right",[i,a,u]=s?[e.left-o.left,e.right-o.left,o.width]:[e.top-o.top,e.bottom-o.top,
o.height],M=[...n.matchAll(Jx)],D=M.map(([,,tt,et],ut)=>tt?Number(tt)*(et==="%"?u/100:1):ut*u/(M.length-1)),G=tt=>!(D[tt+
1]<=i)&&!(D[tt-1]>=a);return M.filter((tt,et)=>G(et)).flatMap(([,tt])=>Gt(tt))}var Zx=7,Mu=3,Qx=3,rs=t=>_(t,"role").trim().toLowerCase().split(/\s+/),So=t=>rs(t)[0];function Io(t){if($(t,"input"))return ty(
t);if(So(t)!=="group")return[];let o=at(t,"[role=spinbutton]:not(input)");return o.length>1&&o.length<=Zx&&!t.querySelector(
":scope [role=group]")?o:[]}function ty(t){if(So(t)!=="spinbutton"||t.ariaValueMax!=="23"||!t.parentElement)return[];let o=at(
t.parentElement,":scope > input[role=spinbutton][aria-valuemax='59']"),e=o.some(r=>r.labels?.length||r.ariaLabel||r.hasAttribute(
"aria-labelledby"));return o.length&&!e?[t,...o]:[]}var _u=t=>$(t,"input")&&(t.maxLength===1||t.size===1&&uu.test(t.className)||
oy(t));function oy(t){if(t.maxLength<Mu||t.offsetWidth>2*t.offsetHeight)return!1;let o=t.parentElement?.querySelectorAll(
"input")??[];return o.length===t.maxLength&&o[0]===t&&o[1].maxLength===1}var or=z(t=>{if(!_u(t))return null;let o=S(t);for(let e=0;o&&
e<Qx;e++){let r=p(o).filter(_u);if(r.length>=Mu)return{boxes:r,around:o};o=S(o)}return null}),Oe=t=>(or(t)?.boxes[0]??t)!==
t;var _a={button:"button",link:"link",textbox:"field",searchbox:"field",spinbutton:"field",checkbox:"checkbox",radio:"radi\
o",combobox:"dropdown",listbox:"dropdown",radiogroup:"section",option:"option",tab:"tab",menuitem:"menu item",menuitemcheckbox:"\
menu item",menuitemradio:"menu item",treeitem:"menu item",switch:"switch",slider:"slider",heading:"heading",img:"image",
alert:"alert",status:"status",row:"row",cell:"cell",gridcell:"cell",columnheader:"cell",rowheader:"cell",listitem:"item",
article:"card",dialog:"dialog",alertdialog:"dialog",table:"table",grid:"table",treegrid:"table",list:"list",feed:"list",
tree:"list",log:"list",region:"section",group:"section",tabpanel:"section",form:"form",search:"form",menu:"menu",menubar:"\
menu",navigation:"menu",toolbar:"menu",tablist:"menu",banner:"header",contentinfo:"footer",complementary:"sidebar"},ey={
button:"button",summary:"button",select:"dropdown",textarea:"field",option:"option",img:"image",h1:"heading",h2:"heading",
h3:"heading",h4:"heading",h5:"heading",h6:"heading",output:"status",tr:"row",td:"cell",th:"cell",li:"item",article:"card",
dialog:"dialog",table:"table",ul:"list",ol:"list",section:"section",fieldset:"section",details:"section",form:"form",nav:"\
menu",menu:"menu",iframe:"frame",header:"header",footer:"footer",aside:"sidebar"},Pu={tr:"table",td:"table",th:"table",li:"\
ul, ol, menu"},Ma={submit:"button",button:"button",reset:"button",image:"button",checkbox:"checkbox",radio:"radio",range:"\
slider",hidden:null},_o=(...t)=>new m(t),$n=_o("checkbox","radio","switch"),ns=_o("field","editor","dropdown","slider","\
checkbox","radio","switch"),Ne=new m([...ns,..._o("button","link","option","tab","menu item")]),Ft=_o("row","item","card"),
ry=t=>t.hasAttribute("contenteditable")&&t.isContentEditable&&!t.parentElement?.isContentEditable;function Du(t){if($(t,
"input"))return t.type in Ma?Ma[t.type]:"field";if(t.localName==="a"&&t.hasAttribute("href"))return"link";let o=Object.hasOwn(
Pu,t.localName)?t.closest(Pu[t.localName]):null;return o&&Bu(o)?null:ey[t.localName]??null}var Bu=t=>/^(presentation|none)$/.
test(rs(t)[0])&&!t.matches("a, button, input, select, textarea, summary"),ny=t=>t.role==="textbox"&&t.matches("[role=com\
bobox] > span[aria-readonly=true]");function sy(t){let o=rs(t).find(e=>Object.hasOwn(_a,e));return o&&(Ne.has(_a[o])||!yt(
t))?_a[o]:null}var R=z(t=>t.localName==="body"&&document.designMode==="on"?"editor":!t.attributes.length&&!Fn.has(t)?Du(
t):t.localName==="textarea"&&t.closest(Ht.codeEditor)?null:t.matches(Ht.codeEditor)?"editor":Io(t).length?"field":ry(t)?
"editor":Bu(t)||ny(t)?null:sy(t)??Du(t)??(t.matches("[aria-pressed][tabindex]")?"button":null));function F(...t){let o=_o(
...t);return e=>o.has(R(e))}var dt=F("button"),lt=F("heading"),B=t=>ns.has(R(t)),P=t=>Ne.has(R(t)),Lt=t=>$n.has(R(t)),yt=t=>/^(input|select|textarea)$/.
test(t.localName),st=t=>R(t)==="editor"||Io(t).length>0||t.localName==="textarea"||$(t,"input")&&!(t.type in Ma)&&t.type!==
"file";function iy(t){return typeof t.onclick!="function"?!1:!/\)\s*(=>\s*)?\{\s*\}$/.test(Function.prototype.toString.call(
t.onclick))||!(t.parentElement===document.body||p(t).slice(1).some(P))}var Bt=z(t=>{if(kt(t)||t.localName==="label")return!1;
if(iy(t)||_(t,"draggable")==="true"||t.localName==="a")return!0;let o=S(t);return d(t).cursor==="pointer"&&!(o&&d(o).cursor===
"pointer")}),gt=t=>(P(t)||Bt(t))&&t.localName!=="option",Ao=t=>l(t,o=>P(o)&&!o.matches("[role=listbox]"))??l(t,Bt);var{parse:Fu,stringify:zo}=window.JSON,Ct={setTimeout:window.setTimeout.bind(window),clearTimeout:window.clearTimeout.bind(
window),requestAnimationFrame:window.requestAnimationFrame.bind(window),queueMicrotask:window.queueMicrotask.bind(window)};
function ss(t){let{get:o}=Object.getOwnPropertyDescriptor(window,t);return o.bind(window)}var Mt={innerWidth:ss("innerWi\
dth"),innerHeight:ss("innerHeight"),scrollX:ss("scrollX"),scrollY:ss("scrollY")},er=window.addEventListener.bind(window);
function bt(t,o){for(let e of t)er(e,o,!0)}function Wu(){let t=window.eval,o=t,e=()=>/UtilityScript\.evaluate|^evaluate@/m.
test(new T().stack??"");Object.defineProperty(window,"eval",{configurable:!0,get:()=>o===t||e()?t:o,set(r){o=r}})}var ay=-999,cy=new m(["symbol","defs"]),fy="http://www.w3.org/2000/svg",_t=z(t=>{if(Ce(t)||cy.has(t.localName))return!0;
let o=S(t),e=d(t);return e.display==="contents"?!!o&&_t(o):!t.checkVisibility()||e.opacity==="0"||o&&_t(o)&&!ly(t,e)?!0:
!kt(t)&&gy(t,e)}),ly=(t,o)=>t.matches(":modal, :popover-open")||(o.position==="fixed"||uy(t,o))&&t.checkVisibility({opacityProperty:!0}),
Pa=t=>t.right<=0||t.bottom<=0||t.left>=Mt.innerWidth()||t.top>=Mt.innerHeight();function uy(t,o){let e=o.position==="abs\
olute"?S(t):null;if(!e||!Pa(c(e))||!c(t).width||Pa(c(t)))return!1;let{position:r,overflow:n,clipPath:s}=d(e);return r===
"fixed"&&n==="visible"&&s==="none"}var Hu=z(t=>{let o=S(t);if(!o||kt(o))return null;let{position:e}=d(t);if(e==="fixed"||
e==="absolute"&&t.offsetParent!==o)return null;let{overflowX:r,display:n}=d(o);return r==="visible"||n==="contents"?Hu(o):
/hidden|clip/.test(r)?o:null});function py(t){let o=Hu(t);if(!o||!c(t).width)return!1;let[e,r,n]=[c(t),c(o),o.clientLeft];
return(e.left>=r.right-n||e.right<=r.left+n)&&!Re(t)}function dy(t){let o=/^polygon\(([^()]+)\)/.exec(t)?.[1].replace(/\b0(px|%)/g,
"0").split(", ")??[];return[0,1].some(e=>new m(o.map(r=>r.split(" ")[e])).size===1)}var my=t=>dy(t.clipPath)||/^inset\((50%|[^)]*100%)|^circle\(0(px|%)?[ )]/.
test(t.clipPath)||/^(absolute|fixed)$/.test(t.position)&&/^rect\(([01]px,? ?){4}\)$/.test(t.clip),hy=(t,o)=>o.overflowX!==
"visible"&&t.width<=1||o.overflowY!=="visible"&&t.height<=1;function gy(t,o){if(py(t))return!0;let e=o.overflow!=="visib\
le",r=o.position!=="static"||o.transform!=="none"||o.translate!=="none";return by(o)||o.backfaceVisibility==="hidden"&&Oy(
t)?!0:!e&&!r&&o.clipPath==="none"?!1:my(o)?!0:e&&hy(c(t),o)?o.display!=="inline":r&&wy(t,o)}var by=t=>/^matrix\((0, 0,|[^,]+, [^,]+, 0, 0,)/.
test(t.transform)||/(^| )0( |$)/.test(t.scale);function Oy(t){let o=new k(d(t).transform),e=S(t);for(;e&&d(e).transformStyle===
"preserve-3d";e=S(e))o=new k(d(e).transform).multiply(o);return o.m33<0}function wy(t,o){let e=c(t);if(!e.width||!e.height)
return!1;if(o.position==="fixed")return Pa(e);if(l(S(t),so))return!1;let[r,n]=o.overflow==="visible"?[t.scrollWidth,t.scrollHeight]:
[0,0],[s,i]=[Math.max(e.right,e.left+r),Math.max(e.bottom,e.top+n)];return s+Mt.scrollX()<=0&&d(document.documentElement).
direction!=="rtl"||i+Mt.scrollY()<=0}function nn(t){let o=d(t);return o.visibility!=="visible"||o.fontSize==="0px"||o.contentVisibility===
"hidden"||parseFloat(o.textIndent)<ay||$(t,"details")&&!t.open?!1:!/^rgba\(.*, 0\)$/.test(t.namespaceURI===fy?o.fill:o.webkitTextFillColor)||
!!l(t,n=>d(n).backgroundClip.includes("text")&&io(d(n)))}var $u=/::?(before|after)\b/g,xy=/\p{L}{2}|[\p{Lo}\p{N}\p{Sc}]/u,yy=/"[^"]*[\p{L}\p{N}\p{Sc}]|^"[-−–]"$|attr\(|var\(/u,
Sy=/^[-−–]$/,Ey=/^\p{Sc}?\d[\d.,'\s]*(?:[\p{Sc}%]|\p{Lu}{3})?$/u,Da=new h,Ba=[],Ty=t=>t.replace(/\\(?:([\da-f]{1,6}) ?|(.))/gi,
(o,e,r)=>r??String.fromCodePoint(parseInt(e,16)));function kr(t,o){return[...t.matchAll(/url\("(?:[^"\\]|\\.)*"\)|"((?:[^"\\]|\\.)*)"|attr\(([\w-]+)\)|\/.*/g)].
map(([,r="",n])=>n?_(o,n):Ty(r)).join("")}function Uu(t,o){return[...t].flatMap(e=>{let{selectorText:r,style:n,cssRules:s,
styleSheet:i}=e;if(i)return Vu(i)??[];let a=r?.replaceAll("&",()=>`:is(${o})`)??o,u=s?.length?Uu(s,a):[];return a.search(
$u)>=0&&yy.test(n?.content??"")?[a.replace($u,":where(*)"),...u]:u})}function Vu(t){try{let{cssRules:o}=t;return Da.get(
t)?.rules!==o.length&&Da.set(t,{rules:o.length,selectors:Uu(o,"*")}),Da.get(t)?.selectors??[]}catch{return null}}var Gu=Rt(
()=>[document,...nt().flatMap(t=>yo(t)??[])].map(t=>({root:t,sheets:[...t.styleSheets,...t.adoptedStyleSheets].map(Vu)}))),
rr=Rt(()=>{let t=Gu().flatMap(({root:o,sheets:e})=>{let r=e.flatMap(s=>s??[]).join(),n="host"in o&&r.includes(":host")?[
o.host]:[];return r?[...n,...at(o,`:is(${r})`)]:[]});return new m([...t,...Ba])});function as(){Gu().some(({sheets:t})=>t.
includes(null))&&(Ba=nt().filter(t=>is(t,"before")||is(t,"after")),Ba.forEach(t=>rr().add(t)))}var vy=t=>t.display==="no\
ne"||t.visibility!=="visible"||t.opacity==="0"||t.fontSize==="0px"||/^matrix\(0, /.test(t.transform)||/^rect\(([01]px,? ?){4}\)$/.
test(t.clip)||/^rgba\(.*, 0\)$/.test(t.color),Ay=t=>t.display==="inline"&&!(parseFloat(t.marginLeft)>1||parseFloat(t.marginRight)>
1);function is(t,o){let e=b(t,`::${o}`),r=kr(e.content,t),n=o==="before"&&Sy.test(r)&&Ey.test(t.textContent.trim());return!(n||
xy.test(r))||vy(e)||Qr.test(e.fontFamily)?"":Ay(e)?r:n?"":/^(inline|contents)/.test(e.display)?` ${r} `:`
${r}
`}var cs=z(t=>rr().has(t)&&!t.isContentEditable&&d(t).display!=="none"?[is(t,"before"),is(t,"after")]:["",""]);var Ly={submit:"Submit",reset:"Reset"},Cy=new m(["a","button","label","select","input","img","svg"]),qu="",Ry=/(?<=[\p{LC}\p{N}]\0?)\x01+(?=\0?[\p{LC}\p{N}])/gu,
ky=/\p{Sc}\s*[\d,]*\d ?$/u,Ny=/^(\p{Sc}\d|[−-]\p{Sc}|\d[/%]|\d[.,]\d)/u,Iy=20,_y=.8,ju=4,Un="\0",it=t=>/[\p{L}\p{N}]/u.
test(t),mt=t=>t.split(`
`)[0],Vn=t=>$(t,"input")&&/^(submit|button|reset)$/.test(t.type),zu=t=>t.childNodes.length===1&&/^\d\d$/.test(t.firstChild?.
nodeValue??t.textContent)&&(/^(super|top|text-top)$/.test(d(t).verticalAlign)||My(t));function My(t){let o=t.previousSibling,
e=W(o)?o:S(t);if(!o||!e||!/\d$/.test(o.textContent))return!1;let r=parseFloat(d(t).fontSize)<=_y*parseFloat(d(e).fontSize),
[n,s]=[c(t),c(o)];return r&&J(n,s)&&Math.abs(n.left-s.right)<=ju}var Py=(t,o,e)=>o&&zu(e)&&ky.test(t.slice(-Iy).trimEnd())?
`${t.trimEnd()}.`:t+o;function Dy(t,o,e,r){return(o===`
`&&d(S(e)??e).display.endsWith("flex")&&(r.startsWith(": ")||Ku(t,e,r.replace(Un,"")))?t.trimEnd():Py(t,o,e))+r}function Ku(t,o,e){
if(!/^[\d/%.,\p{Sc}]/u.test(e)||!Ny.test(`${t.trimEnd().slice(-1)}${e.slice(0,2)}`))return!1;let r=o.previousElementSibling;
return!!r&&!r.matches("button, [role=button]")&&Math.abs(c(o).left-c(r).right)<=ju}function Ie(t){if(!$t(t))return`
`;let o=d(t),e=parseFloat(o.marginLeft)>1||parseFloat(o.marginRight)>1;return o.display.startsWith("inline-")||e||zu(t)?
" ":Cy.has(t.localName)||By(t)?qu:""}function By(t){let o=n=>/^"[^\p{L}\p{N}.,']+"$/u.test(b(t,n).content),[e,r]=[t.previousSibling?.
textContent??"",t.nextSibling?.textContent??""];return it(r.slice(0,1))&&o("::after")||it(e.slice(-1))&&o("::before")}function Gn(t,o){
return t.data.includes(`
`)&&/^(pre|break)/.test(d(o).whiteSpace)?t.data:t.data.replace(/\s+/g," ")}var Fy=t=>[...t.multiple||t.size>1?t.options:
t.selectedOptions].map(o=>o.label).join(`
`),Wy=t=>t.hasAttribute("value")?t.value:Ly[t.type]??"";function Fo(t,o,e=Gn){if(_t(t)||t.localName==="textarea")return"";
if($(t,"input"))return Vn(t)&&nn(t)?Wy(t):"";if($(t,"select"))return nn(t)?Fy(t):"";let[r,n]=cs(t),s=r,i;for(let a of te(
t))if(uo(a))i??=nn(t),i&&(s+=e(a,t));else if(W(a)&&!_t(a)){let u=Ie(a);s=Dy(s,u,a,o(a))+u}return s+n}var qt=t=>t.replace(
Ry," ").replaceAll(qu,"").replace(/\s+/g,o=>o.includes(`
`)?`
`:" ").trim(),nr=z(t=>Fo(t,nr)),f=z(t=>qt(nr(t))),Ut=t=>W(t)?f(t):qt(t.data);function X(t,o){let e=r=>o(r)?"":Fo(r,e);return qt(
Fo(t,e))}var Hy=t=>/^[−-]$/.test(t.previousElementSibling?.textContent.trim()??"")&&Ku("-",t,f(t));function It(t){let o=f(
t),r=l(t,a=>!$t(a)&&!Hy(a)||a.matches("button, input, select"))??t;if(r===t||o.includes(`
`))return o;let n=a=>a===t?Un+nr(a):O(a,t)?Fo(a,n):nr(a),s=Fo(r,n).replace(/\0(\s+)/,`$1${Un}`),i=qt(s).split(`
`).find(a=>a.includes(Un));return i?qt(i.replace(Un,"")):o}var sn=t=>cu.test(wo(t))&&!p(t).some(o=>B(o)||o.localName==="form")&&!l(t,P),we=t=>Z(t)&&Gt(d(t).color).some(en)&&/\p{L} \p{L}/u.
test(f(t))&&!l(t,o=>P(o)||lt(o)||o.localName==="label"),Fa=new h;function Xu(t){for(let{attributeName:o,oldValue:e,target:r}of t)
o==="role"&&e==="alert"&&Fa.set(r,r.textContent)}var Et=z(t=>{if(Fa.has(t)&&Fa.get(t)===t.textContent)return"alert";if(!t.
attributes.length&&t.localName!=="output")return null;let o=R(t);if(o==="alert"||o==="status")return o;if(P(t)||t===document.
body)return null;let e=_(t,"aria-live");return e==="assertive"||sn(t)||K(t,Y.alert)?"alert":e==="polite"||K(t,Y.status)?
"status":null});var Yu=2,Ju=4,$y=3,Uy=7,x=z(t=>{if(_t(t)||d(t).visibility!=="visible")return!1;let o=c(t);return o.width>0&&o.height>0&&
!t.matches("svg a:not(foreignObject a), svg g")||!!f(t)||V(t).some(x)});function Zu(t){let[o,e]=[t.parentElement,"input:\
not([type=hidden]), select, textarea"];return o?.querySelectorAll(e).length===1&&o.querySelectorAll("label").length===1?
o.querySelector(e):null}function Qu(t){let o=t.parentElement?.querySelector("label");return o&&Zu(o)===t?o:null}function Vy(t){
let[o,e]=[Zu(t),t.control];return o&&e&&o!==e&&_(o,"type")===_(e,"type")&&Qu(e)&&o.checkVisibility()&&e.checkVisibility()?
o:null}function Gy(t){let o=_(t,"for");if(!o)return t.control;let e=Vy(t);if(e)return e;for(let r of U(S(t),$y)){let n=r.
querySelector(`[id="${CSS.escape(o)}"]`);if(n&&"labels"in n)return n}return t.control}function qy(t){let o=t.labels&&t.id?
Yt(t,t.id):null,e=[...t.labels??[],...o?.labels??[]],r=t.labels&&Qu(t);return[...new m(r?[...e,r]:e)].filter(n=>Gy(n)===
t)}var xt=z(t=>{let o=qy(t),e=l(S(t),"label");return!o.length&&e&&p(e).filter(B).length===1&&o.push(e),o}),Wa=(t,o)=>c(t).
width>o&&c(t).height>o,ae=z(t=>{if(t.localName==="option")return x(t.closest("select")??t)?t:null;if(!yt(t))return x(t)?
t:zy(t);if(x(t)&&Wa(t,Yu))return t;let[o,e]=[S(t),Ky(t)];return e||(o&&x(o)?Yy(t,o):t.matches("input, textarea")&&st(t)&&
!t.checkVisibility()?null:jy(t))});function jy(t){let[o,e]=[xt(t).find(x)??null,Xy(t)];return R(t)==="dropdown"?e??o:o??
e}var zy=t=>t.localName==="button"&&B(t)&&t.checkVisibility()&&xt(t).find(x)||null;function Ky(t){if(R(t)!=="field"||t.value||
!t.checkVisibility({visibilityProperty:!0}))return null;let o=U(t,Uy).find(f);if(!o||!Wa(t,Ju)||p(o).filter(B).length>1)
return null;let e=r=>Z(r)&&x(r)&&[J,Nt].every(n=>n(c(r),c(t)));return p(o).some(r=>!O(r,t)&&e(r))?o:null}var q=t=>!!ae(t),
Q=t=>ae(t)??t;function Xy(t){let o=S(t),e=S(o);return!o||!e?null:t.checkVisibility()&&c(o).width<=Yu&&(!st(t)||R(t)==="d\
ropdown")&&x(e)?e:null}function Yy(t,o){let e=t.localName==="input",r=e?null:Jy(t);return r||(st(t)?R(t)==="dropdown"&&t.
checkVisibility()?o:null:Qy(t)?t:Zy(t.nextElementSibling,t)?t.nextElementSibling:xt(t).find(x)??(e&&t.checkVisibility()?
o:null))}function Jy(t){let o=t.nextElementSibling;if(!o||!x(o))return null;let e=F("dropdown","editor");return p(o).find(
r=>x(r)&&e(r)&&!r.matches("select"))}var Zy=(t,o)=>!!t&&R(o)==="switch"&&!l(o,"label")&&!R(t)&&x(t)&&d(t).cursor==="poin\
ter",Qy=t=>d(t).opacity==="0"&&d(t).pointerEvents!=="none"&&t.checkVisibility({visibilityProperty:!0})&&Wa(t,Ju)&&c(t).right>
0&&!tS(t);function tS(t){let o=S(t);return!o||f(o)||!c(o).width||!xt(t).some(x)?!1:!Nt(c(t),c(o))}function ct(t,o){let e=S(
t),r=e?[...te(e)]:[],n=r.indexOf(t);return(o>0?r.slice(n+1):r.slice(0,n).reverse()).filter(i=>W(i)||uo(i)).filter(i=>W(i)?
!_t(i)&&i.localName!=="br":i.data.trim())}var oS=2;function ee(t,...o){let e=o.map(r=>Wn(t,r)).find(r=>r!==null&&r!=="undefined");return typeof e!="string"?null:{
value:!/^(false|mixed|)$/i.test(e),basis:e==="mixed"?"mixed":"aria"}}function qn(t,o,e){let r=i=>o.test(_(i,"class")),n=r(
t),s=ku(t,o)||e.some(i=>r(i)!==n);return{value:n,basis:s?"change":"guess"}}function Ko(t){let o=S(t),e=S(o);if(!o||!e)return[];
let r=n=>{let[s,i]=[n.classList,o.classList].sort((a,u)=>a.length-u.length);return n.localName===o.localName&&[...s].every(
a=>i.contains(a))};return V(e).filter(r).flatMap(V).filter(n=>n.localName===t.localName)}var fs=t=>t.parentElement?.localName===
"li"?[t,t.parentElement]:[t];function eS(t){let o=t.matches("[role=tab]")?Yt(t,_(t,"aria-controls")):null;return!!o&&!o.
checkVisibility()&&d(o).display==="none"}var tp=t=>fs(t).some(o=>Pn.test(_(o,"class"))),rS=t=>t.matches("[role=tab], a")&&
!tp(t)&&Ko(t).filter(tp).length===1,nS=t=>t.hasAttribute("aria-pressed")&&!Ko(t).some(o=>Pn.test(_(o,"class"))),sS=t=>t.
localName==="tr"&&!!t.firstElementChild?.querySelector("input[type=checkbox]:not(:checked)");function jn(t){let o=iS(t);
return o?.basis==="change"&&o.value&&sS(t)?{value:!0,basis:"conflict"}:o}function iS(t){if($(t,"option"))return{value:t.
selected};let o=fs(t).map(n=>ee(n,"aria-selected","aria-current"));if(o[0]?.value&&(eS(t)||rS(t)))return{value:!0,basis:"\
conflict"};if(o.some(Boolean))return o.find(n=>n?.value)??o.find(Boolean)??null;let e=fs(t).map(n=>qn(n,Pn,Ko(n))),r=e.find(
n=>n.value)??e.find(n=>n.basis==="change");return r&&(r.value||!nS(t))?r:Ko(t).some(n=>n.hasAttribute("aria-current"))?{
value:!1,basis:"aria"}:cS(t)}function aS(t,o){let e=o.filter(n=>n!==t).map(n=>d(n).backgroundColor),r=d(t).backgroundColor;
return Gt(r).every(ke)&&new m(e).size===1&&r!==e[0]}function cS(t){let o=P(t)||Bt(t)?Ko(t):[];if(o.length<=2||!o.some(s=>Qe(
s).length))return null;let e=(s,i)=>(du.test(i)||!mu.test(i)&&aS(s,o))&&o.every(a=>a.classList.contains(i)===(a===s))&&o.
some(a=>a!==s&&Qe(a).includes(i)),[r,n]=o.filter(s=>Qe(s).some(i=>e(s,i)));return r&&!n&&Lo(r)?{value:r===t,basis:"chang\
e"}:null}var zn=t=>jn(t)?.value??null,Lo=t=>!t.matches(":disabled")&&!l(t,"[aria-disabled=true]")&&!Z0.test(_(t,"class")),
fS=t=>!yt(t)&&d(t).pointerEvents==="none"&&d(S(t)??t).pointerEvents!=="none",lS=t=>d(t).pointerEvents==="none"&&!!l(t,o=>d(
o).pointerEvents==="none"&&parseFloat(d(o).opacity)%1>0),uS=t=>!!l(t,"[inert]")||t.matches("[disabled]:not([disabled=fal\
se]), [data-disabled]:not([data-disabled=false])")||gu.test(_(t,"class"))||fS(t)||lS(t);function ep(t){if(t.matches(":di\
sabled"))return{value:!1};if(l(t,"[aria-disabled=true]"))return{value:!1,basis:"aria"};let o=fs(t).find(r=>Z0.test(_(r,"\
class")));return o&&Pn.test(_(o,"class"))?{value:!1,basis:"guess"}:o?{value:!1,basis:qn(o,Z0,Ko(o)).basis}:uS(t)?{value:!0,
basis:"guess"}:P(t)||Bt(t)||_e(t)||t.matches(":enabled")?{value:!0}:{value:!0,basis:"none"}}function rp(t){return!B(t)&&
!t.hasAttribute("aria-invalid")?null:!!ee(t,"aria-invalid")?.value||t.matches(":user-invalid")||K(t,Y.invalid)}var np=t=>Gt(
d(t).borderBottomColor).some(en),pS=t=>!!t.form?.noValidate&&!np(t)&&!p(t.form).some(o=>f(o)&&(Et(o)==="alert"||we(o)));
function sp(t){let o=ee(t,"aria-invalid");if(!B(t)||o?.value)return o;if(t.matches(":user-invalid")&&!pS(t))return o?{value:!1,
basis:"conflict"}:{value:!0};let r=U(t,oS+1).filter(s=>p(s).filter(B).length===1).find(s=>Ra.test(_(s,"class")));if(r){let s=r===
t&&t.form?at(t.form,t.localName):Ko(r);return o?{value:!1,basis:"conflict"}:qn(r,Ra,s)}return t.matches(":invalid")&&!!t.
value||np(t)?{value:!1,basis:"guess"}:o??{value:!1}}function ip(t){if(t.matches(":required"))return{value:!0};let o=ee(t,
"aria-required");return o||!B(t)?o:xt(t).some(r=>/\*|required/i.test(`${r.textContent} ${r.className}`))?{value:!0,basis:"\
guess"}:{value:!1}}function ap(t){if(st(t)&&t.readOnly)return{value:!0};let o=ee(t,"aria-readonly");return o?.value&&t.matches(
":read-write")?{value:!0,basis:"conflict"}:o??(B(t)?{value:!1}:null)}var _e=t=>(t.tabIndex??-1)>=0,Kn=t=>typeof t.href==
"string"?t.href:v.parse(_(t,"href"),t.baseURI)?.href??"",op=t=>t.replace(/#!?\/?$/,"").replace(/\/(?=$|[?#])/g,"");function cp(t){
return!$(t,"a")||!/^(?!#!?$)./.test(_(t,"href"))?!1:!t.matches("[role=button], [onclick], [download], [data-method], [da\
ta-turbo-method], [aria-expanded]")&&op(Kn(t))===op(location.href)}var ls=/^(?:(?:loading|please wait|(?:sign|logg)ing(?: you)?)(?: \w+)?(?:…|\.\.\.)|loading)$/i,us=/^(?:(?:no (?:[\w-]+ ){1,3}(?:found|available|yet|match\w*|to (?:show|display))|nothing (?:found|here|to|match\w*)|(?:nobody|no one|none) (?:found|here|match\w*|yet))\b.*|no (?:data|results|items|records|rows|entries)\.?|(?:there are|you have) no [\w-]+(?: [\w-]+){0,3}[.!]?|(?:your|this) [\w-]+ is empty[.!]?|you (?:have not|haven.t|do not|don.t) (?:[\w-]+ ){1,4}yet[.!]?|you have yet to [\w -]+[.!]?|(?:you.re |you are )?all caught up[.!]?|(?:sorry,? )?(?:we (?:could ?n.t|could not|did ?n.t|did not|can.?t|cannot) find|no results for) .*)$/i,
fp=/^(?:(?:no more [\w-]+(?: to (?:show|load))?|(?:you(?:['’]ve| have) reached the )?end of (?:the )?(?:list|results))\W*)$/i,
lp=/^(?:(?:(?:load|show|see|view) (?:\d+ )?(?:more|all)|\+ ?(?:add|new|create))(?: [\w-]+){0,2}\W*)$/i,up=/^(?:(?:grand |sub-? ?)?totals?:?|sum:?)$/i,
pp=/^(?:.*\b(?:no|none|nobody|nothing|empty|0)\b.*)$/i,dp=/^(?:(?:(?:your|my|shopping|order) )*(?:cart|basket|bag|summary)\W*\d*\W*)$/i,
ps=/^(?:(?:(?:your|my|shopping) )*(?:cart|basket|bag|wish ?list|favou?rites)\W*(?:\d+\D*)?)$/i,Xn=/^(?:(?:saved (?:for later|items)|(?:your )?wish ?list|(?:recommended|suggested) \D+|recently viewed\D*|removed items|\D*\balso (?:like|bought|viewed)\D*)\W*(?:\d+\D*)?)$/i,
mp=/^(?:ok|okay|apply|done|confirm|set|übernehmen|anwenden|fertig|appliquer|valider|aplicar|aceptar|确 ?定)$/i,ds=/^(?:(?:close|dismiss)(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|(?:schließen)(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|(?:fermer)(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|(?:cerrar)(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|(?:chiudi)(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|(?:sluiten)(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|[×✕✖✗╳x])$/i,
ms=/^(?:[×✕✖✗╳x])$/i,hs=/^(?:no,? thanks?(?: you)?|not now|(?:maybe |remind me |ask me )?later|not interested|skip(?: for now| (?:the )?(?:tour|intro|survey))?|continue (?:without \w+|to (?:the )?site|browsing)|hide(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|(?:(?:close|dismiss|schließen|fermer|cerrar|chiudi|sluiten)|hide)(?: the| this)? (?:banner|message|notice|tour|survey|chat)|nein,? danke|non,? merci|no,? gracias)$/i,
Ha=/^(?:cancel|(?:ok,? )?got it)$/i,hp=/^(?:(?:skip|end|exit|finish|close|dismiss)(?: the| this)? (?:tour|tutorial|walk-?through|intro|guide|tips))$/i,
gp=/^(?:next(?: tip| step)?|weiter|suivant|siguiente)$/i,bp=/^(?:[-−–—_⌄˅∨▾▼])$/i,Nr=/^(?:(?:(?:register|sign ?up|join|create (?:an )?account) (?:or )?)?(?:log|sign) ?(?:me )?(?:in|on)(?: (?:or )?(?:register|sign ?up|join|create (?:an )?account))?|anmelden|se connecter|connexion|iniciar sesión|entrar|accedi)$/i,
$a=/^(?:next|continue|submit|enter|go|unlock|weiter)$/i,Op=/^(?:search|find|go)$/i,gs=/^(?:(?:(?:open|show|toggle) )?search(?: bar| box| field| form)?|🔍|🔎|⌕)$/i,
wp=/^(?:(?:open|show|toggle) (?:\w+ ){0,2}filters?)$/i,xp=/^(?:(?:more|actions|options)\b.{0,40}|.{0,20} (?:actions|options)|[⋮⋯…☰]|\.\.\.|•••)$/i,
yp=/^(?:(?:accept|allow|agree to) all(?: cookies)?|alle akzeptieren|tout accepter|aceptar todas?)$/i,Sp=/^(?:(?:yes )?(?:i )?(?:accept|allow|agree)(?:(?: analytics| additional| optional)? cookies| and (?:close|continue))?|akzeptieren|zustimmen|accepter|aceptar|accetta)$/i,
Ep=/^(?:ok|okay|got it|ok got it|i understand|that s (?:fine|ok)|sounds good|fine by me)$/i,Tp=/^(?:ok|okay|done)$/i,vp=/(?:user|e-?mail|login|account|identifier)/i,
bs=/(?:search|\b(?:q|query)\b)/i,Yn=/(?:filter|find)/i,Ap=/(?:spinner|loader|loading)/i,Os=/(?:cookie|consent)/i,Lp=/(?:\b(?:tour|tutorial|walk-?through|intro|guide|tips)\b)/i,
Cp=/(?:\b\d+ of \d+\b|\b\d ?\/ ?\d\b)/i,sr=/(?:\b(?:error|went wrong|failed|failure|exception)\b)/i,Rp=/(?:\b(?:no|0|without(?: an?| any)?) (?:error|fail|exception)|(?:error|failed|failure)\W+0\b)/i,
kp=/(?:something went wrong|(?:application|unexpected|server) error|error (?:has )?occurred)/i,Np=/(?:errors?\b|\b(?:could ?n[o'’]t|unable to|expired|timed out|denied|unavailable|(?:signed|logged) out)\b)/i,
Ip=/(?:^(?:log|sign)[ -]?(?:in|on) (?:has )?failed|account (?:is|has been) (?:locked|disabled|suspended|deactivated)|(?:invalid|incorrect|wrong) (?:user ?name|e-?mail|password|credentials)|too many (?:\w+ ){0,2}attempts|session (?:has )?(?:ended|expired)|cookies (?:are )?(?:required|disabled|blocked)|(?:attempts?|tries) (?:left|remaining)|you are not (?:logged|signed) in|you(?: are| have been|.ve been)(?: now)? (?:logged|signed) out|n[o'’]t (?:recogni[sz]e \w+ (?:details|credentials|combination|e-?mail|user ?name|password))|n[o'’]t (?:(?:log|sign) you in|match our records)|(?:password|credentials|details) (?:is|are|was|were) (?:incorrect|invalid|wrong|not recogni[sz]ed)|(?:n[o'’]t|unable to|failed to) (?:(?:verify|confirm|validate) (?:you|\w+ (?:details|credentials|password))\b|authenticate|find (?:an|your|that) account)|(?:could ?n[o'’]t|unable to|failed to) (?:log|sign)(?: you)?[ -]?in|(?:is|are) (?:currently )?down for maintenance|^we(?:.ll| will) be (?:right )?back|(?:authentication|verification) (?:has )?failed|(?:log|sign)[ -]?in (?:was )?(?:unsuccessful|denied))/i,
_p=/(?:\b(?:errors?|failed|invalid|incorrect|wrong|denied|rejected|refused|unsupported|unable|cannot|sorry|must)\b|\b(?:skipped|ignored|discarded)\b|\b(?:can|could|do|does|did|is|was) ?n?[o'’]t\b|\bnot (?:allowed|permitted|supported|accepted|valid)\b|\btoo (?:large|big|many|long|small)\b|\b(?:exceeds|try again|another go)\b|^only\b|^please\b)/i,
Mp=/(?:^warning\b|\b(?:could ?n[o'’]t|unable to|session (?:has )?(?:timed out|expired))\b|^(?:⚠|❌|⛔|❗))/i,ws=/(?:prev|\bback\b|(?:arrow|chevron|angle).left|[‹«<←◀])/i,
Ua=/(?:next|forward|(?:arrow|chevron|angle).right|[›»>→▶])/i,Pp=/(?:year|super|double)/i,xs=/(?:…|\.\.\.)/;var dS=8,mS=23,hS=/^([([{]?\d+\+?[)\]}]?|((ctrl|alt|shift|cmd|meta)[-+])+\w+( \w)?)$/i,Pt=t=>t.matches("kbd, svg, [aria-\
hidden=true]")||fu.test(wo(t))&&f(t).length<=mS&&!/\s/.test(f(t))||hS.test(f(t)),Me=t=>Pt(t)||$t(t)&&Zt(d(t)),xe=t=>p(t).
slice(0,dS);function Ir(t){let o=_(t,"href").replace(/^[^#]*#?/,""),e=Eu.exec(_(t,"src"))?.[1]??"";return[...["class","d\
ata-icon","uk-icon","data-testid"].map(n=>_(t,n)),/-icon$/.test(t.localName)?_(t,"name")||_(t,"icon").replace(/.*:/,""):
"",o,e].join(" ").split(/\s+/).map(n=>n.replace(bu,""))}var Va=(t,o)=>[...Ir(t),f(t)].some(e=>o.test(e)),ir=t=>ms.test(f(
t))||!f(t)&&(Ga(t)||K(t,Y.remove)||gS(t)),gS=t=>/^remove\b/i.test(_(t,"aria-label"))&&Jn(t),Jn=t=>!!t.parentElement&&lu.
test(wo(t.parentElement));function ys(t){let o=xe(t).some(r=>r!==t&&Va(r,Q0.downArrow)),e=f(t).replace(/\s*[▾▼⌄˅∨⏷]$/,
"");return(o||e!==f(t))&&!!e&&!e.includes(`
`)}var Ga=t=>Va(t,Q0.cross),qa=t=>Va(t,Q0.tick),Dp=t=>qa(t)||!f(t)&&!t.matches(Ht.namedIcon);function bS(t){let o=t.reduce((e,{length:r})=>e+r,0);return t.flatMap(({length:e,pointAt:r})=>{let n=Math.ceil(200*e/o)||
1;return Array.from({length:n+1},(s,i)=>r(e*i/n))})}function Fp(t){let o=bS(t),[e,r]=[o.map(({x:G})=>G),o.map(({y:G})=>G)],
[n,s,i,a]=[Math.min(...e),Math.max(...e),Math.min(...r),Math.max(...r)],u=Math.max(s-n,a-i);if(!(u>0))return"0";let M=G=>Math.
round((G/u+.5)*20+.013);return o.map(({x:G,y:tt})=>M(G-(n+s)/2)+21*M(tt-(i+a)/2)).reduce((G,tt)=>G|1n<<BigInt(tt),0n).toString(
16)}var ja=t=>[...BigInt(`0x${t}`).toString(2)].reverse().flatMap((o,e)=>o==="1"?[[e%21,Math.floor(e/21)]]:[]);function Bp(t,o){
let e=0;for(let[r,n]of t)e+=o.reduce((s,i)=>Math.min(s,(i[0]-r)**2+(i[1]-n)**2),1/0);return e/t.length}var Wp=(t,o)=>Math.
max(Bp(t,o),Bp(o,t));//! Sketches of icons from Heroicons, Feather and Bootstrap Icons (MIT), Material Design Icons (Apache 2.0)
//! and Font Awesome Free (CC BY 4.0).
var Hp=[["trash","ffe008018040040200203311011084088620441102208811044088220441102208811044080020400106000c0fff80101000c1\
8003f80"],["trash","ffe00c0180400404001023188118c408c6204631023188118c408c6204631023188118c408822080018c00061fffc01c7000\
df8003f80"],["trash","7fc0040300600402222012b900954804aa402552012a900954804aa402672033190118cc080020800187803803fe0017f0\
00c18003f80"],["trash","1fff01000c08002040010200081000408002040010200081000408002040010200081000408002040010ffffe0202001\
01000818003f80"],["trash","1fff01000c08002040010200081088408442042210211081088408442042210200081000408002040010ffffe0202\
00101000c18003f80"],["trash","1fff008008080020400102000810004080020400102000810004080020400102000810004080020400103fff03\
fffe000010fc1f803f80"],["trash","1fff00800809ff20480902404812024090120480902404812024090120480902404813fe4080020400101ff\
f03fffe100010fc1f803f80"],["trash","ffe00bfe80a00c0541502eee8170740baba05d5d02eae8175740baba05d5d02eae8162540a00a0cffd8b\
ffea5ffed1000087c1f801f00"],["trash","ffe0080080800604dd9026ac81356409ab204d59026ac81356409ab204d59026ac813664080021c001\
88000240001300010fc1f001f00"],["trash","fde00bfe80600c017f601bba815d540aee805773033b9819ccc0d6d606b6b035b581adac0d9b6060\
030dffe63effe01450007f0003f00"],["trash","1fff01800c08002040010200081000408002040010200081000408002040010200081000408002\
07fff07fffc40001200009fc1f803f80"],["trash","3fff8100041100208dd9046ac82356411ab208d59046ac82356411ab208d59046ec82000410\
0020ffff07fffc40001200008fc1f803f80"],["pencil","70000e8000cc000c4000c6000c6000c6000c6000c6000c6000c6000c6000c6000c6000c\
6000c6000f6000ce00046000260000e0000"],["pencil","70001c8001840018400182001830018300183001830018300183001830018300183000c\
3001f3001bf0008f00042000330000f0000"],["pencil","70000e80018c00184001820018200183001830018300183001830018300183001830018\
300183001830008300043000330000f0000"],["pencil","fffe0c00184000420032100f9080c8840844208620082100820808604086020c6010c60\
08c6004c6006f60fe8e00042000260000e0000"],["pencil","7ffc0dffd87001430076181cb0c18586184c31826198130d81181010c10106101031\
01019c1015b37f52f3fe8b00043000310000f0000"],["pencil","3fffc3000117ffe54000aa0035500eaa818954184aa186551022a90314d030a10\
305101029010158100b8100d817fdc3203930ff070000"],["pencil","3fffe3000090000480002400012000090070480e82408c120840808204082\
020820108200886004820028200182001c20ffb20000e0000"],["pencil","70001e80010c001040010200301003010010100101001010030100301\
00101001010010100101001010008100041000310000f0000"],["pencil","1ffc010000f8000c4000c6000c200081000c3000c300083000c1000c3\
0008300081000c3000c300083000c100043000230001f000030000"],["pencil","1f00030800304003020030100301803018030100101803018030\
10010180101802c1000b18022d0011b800c2000318000d800030000"],["pencil","70000e8003fc003ec0034a003b6003bf002cb8038780383802c\
3803878038380387803a7802eb8014e800778001780005800018000"],["pencil","70000e80038c00304003c6003b20037d0030f80302003018030\
1803018030180381803e1803398010f800638001180005800018000"],["pencil","7fffe5ffffb0001d80006c0063600c9b0088d80c46c08636086\
1b0820d8c606086030860188200c46006d6003d6001c47ff5e1ffc60000"],["pencil","3f000208002040020200201002018020080200802008020\
0802008020080380803e0802788021e80107800c1800308000d800038000"],["pencil","1f000788002f40027a0020e00207002008020c8060e802\
0e8020e8020e8010f803ee8027a8021c80107800c1000308000c800038000"],["pencil","7fff02000c27ffa12085093e284b1142f08a1f0450704\
28306143060a2060510602bc7ff7770031f80344fff360000e000000000"],["plus","4000020000100000800004000020000100000800004000020\
07ffffc0080000400002000010000080000400002000010000080000400"],["plus","e00005000028000140000a00005000028000140000a00ffdf\
fc00007ff7fe00a00005000028000140000a00005000028000140000e00"],["plus","e00005000028000140000a00005000028000140000a00ff8f\
fc00007fe3fe00a00005000028000140000a00005000028000140000e00"],["plus","1f000088000440002200011000088000440002201ff1ff800\
00c0000600003ff1ff008800044000220001100008800044000220001f00"],["minus","7ffffc00000000000000000000000000000000000000000\
00000000000"],["minus","fffffc00007ffffe00000000000000000000000000000000000000000000000"],["minus","1fffff80000c00006000\
03fffff000000000000000000000000000000000000000000"],["x","10000140001100010400101001004010010100041000110000500001000014\
0001100010400101001004010010100041000110000500001"],["x","1c0007b0006ec006db006c6c06c1b06c06c6c01b6c006ec0018c0004400063\
0006ec006db006c6c06c1b06c06c6c01b6c006ec001bc0007"],["x","e000e90004c4004510046c60c611044044440114600c4600104000c4000410\
004440045180c444046110460c44403144004660012e000e"],["x","4000c500054400471004444044110440444401144004440010400044000c100\
0444004510044c404411044044440114400454001440004"],["x","1c000790004c400c5100444404c1104404444011440044400104000440004100\
0444004510044440c4110440444c01144004640013c0007"],["x","180003b0006a80029a002c2c0680a02806c6c00b68002ac001a8000280006b00\
06ac002ca00686c0680a02c0686801b28002ac001b80003"],["x","7001c4c01943018e0c1838318360d83183830600301803006030010100180c01\
80301800c1838318360d8318383060c3018db006c7001c"],["check","80000e0000cc0004200060800602002008030030300081000018000180000\
80000c0000c000040000600006000020000000000"],["check","1c0001b0000ac000fb000d6c0051b00586c0681b0280682c01c340001400016000\
1e0000a0000b0000f00005000038000000000"],["check","c0000f0000cc0005b0006ec0069b006c6c02c1b0340683401c36000160001a0001a000\
1b0001b0000900007000010000000000"],["check","180001e00019800186001818018060180181800018000180001800018000180001800008000\
00000000000000000"],["check","100001c0001300010c0013b00136c0131b01307813018130001300013000130001300013000070000100000000\
0000000"],["check","e00009800086000c1800c0600c718046c6046218620c4630326300f230002100031000118000d80003800000000000000"],
["check","e000058000460004180066600659806466066198260642601e32006320003200033000130000b00003000000000000000"],["check","\
78000660006180060600601806186061e1861984618666181e618006180021800198000780000000000000000000"],["ellipsis","e00005000038\
0000000000000000000000000000000000070000280001c0000000000000000000000000000000000038000140000e00"],["ellipsis","e0000d80\
0044000360000e00000000000000000000e0000d800044000360000e00000000000000000000e0000d800044000360000e00"],["ellipsis","e000\
0c800044000220001f00000000000000000000e00008800044000220001f00000000000000000001f00008800044000360000e00"],["ellipsis","\
e0703d0281781c0e00000000000000000000000000000000000000000000000"],["ellipsis","e0e0ed8d8dc4444763636e0e0e000000000000000\
000000000000000000000000000"],["ellipsis","f0f1e88889c4444722226f0f1e000000000000000000000000000000000000000000"],["elli\
psis","e000050000380000000000000000000000000000000000070000280001c0000000000000000000000000000002000038000140000e00"],["\
ellipsis","e0703d0283781c0e00000000000000000000000000000000000000000000000"],["ellipsis","e000088000c4000620001100007000\
000000080001f000088000c4000220001f000000000000001c00011000188000c4000220000e00"],["ellipsis","c0818f1f1e84890c2c48612242\
f1f1e000000000000000000000000000000000000000000"],["bars","1fffff000000000000000000000000007ffffc00000000000000000000000\
001fffff000000000000000000000"],["bars","3ffffd00001fffff8000000000000000fffffc00007ffffe0000000000000003fffff00001fffff\
0000000000000000"],["bars","3ffffa00007fffff000000000000000000000fffffc00007ffffe000000000000000000001ffffffffff80000000\
00000000"],["bars","3ffffe00000000000000000000000000000007ffffc0000000000000000000000000000000fffff8000000000000000"],["\
bars","3fffff0000180000fffffc0000000000fffffc00007ffffe00000000007ffffe0000300001fffff8000000000000000"],["bars","7ffffe\
00002ffffe000000000000000000000fffffc00007ffffe000000000000000000000ffffe80000fffffc0000000000"],["bars","7ffff400006000\
03fffff0000000000000000ffffe80000c0000600002ffffe0000000000000001fffff80000c00007ffffc00000"],["magnify","10000040000100\
00040f0013c700700c0300303000c10002080018c00044000220001100008400042000418002060020180200706000fc0"],["magnify","180000a0\
000680000a1f806b8700affc02c0d03c0141c00e1c0028a00145000a28005140028a001c3801c1401e0581a01ffa00706000fc0"],["magnify","1c\
0000b00002c0801b7fc06e73818e760480d0280142800a140028e00146000a30005140028a0034580141601a0d836033f60060e000fc0"],["magnif\
y","10000040000103e00470e01c0180c00604001840004200033000090000480002400012000088000c40004300060c0060300600e0e001fc0"],["\
magnify","c0000f00006c0001b0000440001b3f006f0c01e31802e7602c0d03402c120120a005050028240341a0160481a0373b00c73003870007e0"],
["magnify","1c0000900006c0001900004cfe019bec0460f01403c1c0060e00386001c30006180030c0018600143800e0e00e0780e01f1e007fe000\
fc0"],["magnify","e0000d800046000318000c6fe03181c0c003031f8c09822088098480642401212009090048480642206608c62063c201802007\
06000fc0"],["cog","1f0001040008200ec1384c0746000320000b03e02c318621042108230841088318680f81a000098000c5c0643906e00820004\
10001f00"],["cog","1f00018c0008200ec1b04c064600012078090630486086220221101108808886082418c12078098000c4c0641b06c00820006\
30001f00"],["cog","1f0001880008200cc198580344000120000903e04c31862104210821084108c318640f812000098000c5c0341b06600820002\
20001f00"],["cog","1f00008800e44c04e3d0400043000608002043e10c208e81040c0820604102e208f10f84080020c000840004378f40e44c002\
20000e00"],["cog","e00008800644c0de190400042000208382046310c208682020c1010608082c608e118c40878208001840004178e40644c0026\
0000e00"],["cog","1f00008800e44c0ce3d0400042000608002043e10e218f81040c0820604102c318f10f84080020c001840004138740e44c0022\
0001f00"],["cog","e00009800644c07e3d04000c3000608002041c10e1b0ec18c0c0820706306e1b0e10704080020c001860004178fc0644400360\
000e00"],["cog","1f0001040008200ec1385c0746000320100b03e02c208631046110220c4118c208680f81a00009000045c0743b06e0082000410\
003f00"],["cog","e0000e8006edc05d3b05f1f4380061c386067f38f31d6e3067e1830e8c19af515e19fcc0c7c60e00285f1f417564066cc003a00\
00e00"],["cog","1f00010400082006c1b8580744000320000a03e06c31862104210821084108c318680f81a000090000c5c0741b06c00820004100\
01f00"],["eye","10000ff80180301800c18001181c0c8110281040c08206041028110260703180030600301803003fe00000000000000000"],["e\
ye","7c001e3c01803018f0c10c61109c8c85b63858d0c282861414285b424272110c61063e3018030078f00078000000000000"],["eye","ff801c\
0701800c107c1104b0485bc2838e0c183060e38285bc2617c3187c30600301803003fe00000000000000000"],["eye","40000100000c7f80100701\
c00c1900318400c8100281400c0b0060440283102607c3180110400401803003de40038100000400000"],["eye","60000287800ac3802a0300af04\
1a86112be8d8aae284ad0c3aa8616a428eaa242ea910c2b041ea0180a8078ea007c280000c00000"],["eye","180000a7f802b0301ac0c10fc11821\
0c86c4283a20c189060e2c685ab2417bf187cb0400201802803ffa0000300000000000"],["eye","7f800c0600801818002081c08c1b06c18c1c082\
0706306c1b0620702080020200600c06001fc00000000000000000"],["eye","1000004000010000047f001c0600401801002085c08c1906c04c1c0\
1207007068010220046180120300600c01001f840000100000400001"],["eye","7e000e0e01870818ee318dd8c85342870e0c282861e3828534263\
76218ee30218200e0e000f800000000000000000"],["eye","100001c0000b00003ffc00c0180a7c60eb1089bec6428a14322861ed4285bc362e811\
0823063ed0180ac03feb0000380000000000"],["eye","7e000eec00f8f80fffa0afda8e71cee3063d1831fcc19ee714e3df5e0f7de03e3e00eee00\
0f800000000000000000"],["eye","80000a7e002aee00a8f80abea0ead28a394ea2a6371ab0e8ce8ae52ca2beae0bebe03eda00efa800f8e000030\
0000000000"],["eye","3e00061e00cf9818c2318be888b1e2c5050c28287147468f26222f2209c62033e600f1e000f000000000000000000"],["e\
ye","300002c0001b1f8066c700dbec0461104484443321228c898c33c4526c11fd80cee60198cc03fb30000680001c0000000000"],["copy","3ff\
c02002010010080087c004220021100108c00847e042108210c410822084090420342100f90800f84004027f601e0e0010c0007800"],["copy","3f\
fc0200201000808004340022a001350009260049ff0247f41228a091e50485a82416c1207d9101a78803c023e201f1f0017c0007c00"],["copy","f\
fe0080100400802004010023e8012140090a0048500242801216009058048140240d012037f900c0080100679801bd000618001f000"],["copy","7\
ffc0200201001008008040043ffe2100110800884004420022100110800884004430022178110420f821040088200341000f08001f80"],["copy","\
7ffc020020100080ff843ffa220039200149000a48005240029300148800a4600522f8291fc148850a8228580942002a1000f88001780"],["copy",
"3ffc0300301000808004040023a00135000928004940024a001258009140048d0024340120d019037f840c00101e00401001018007f80"],["copy",
"fff80c002040010200041000208001f40008e000430002180010c000860004300061c0020b00704ffe0208001040008200041000607ffe"],["copy",
"7ff80400604000820004100020800164000aa000530002980014c000a600053000298001ca00344fff62000c107f808200040800403ffc"],["copy",
"7ff00c0040400102000810004080020400172000a50005180028c00146000a3000f1600d09ffd840038207f01020008100040400601ffe"],["copy",
"fff00800c04002020010100080800404002020011d0008380040c0020600103801817ff808000040000200001010008080040600601ffe"],["copy",
"7ffc0200102ffe8100140800a0400572002a900154800aa400552002a900154800aa400552002a93ff547ffea0000501ffe80800807ffc"],["copy",
"7ffe03fff03001c180060c0037ffe1bfff0f000c780063c0031e0018f000c780063c0033e001fb000fd80060c0030600381ffe80fffc0"],["copy",
"3ffc0200101fc08001c4fffe240031200189000c48006240031200189000c48006240031200189f80c47807e660201b0100780801ff80"],["clipb\
oard","3fff810004100010800084000420002100010800084000420002100010800084000420002100010800084000433fe60f01e00c18003f80"],
["clipboard","1fff830004100010800084000420002100010800084000420002100010800084000420002100010800084000431fc60fc7e00ff800\
3f80"],["clipboard","3fff8100041000108000840004200021000108000840004200021000108000840004200021000108000863f8c1d05c037d8\
00c18003f80"],["clipboard","3fff8200021000108000840004200021000108000840004200021000108000840004200021000108000847fc4320\
260f01e00808007fc0"],["send","30000f8003cc0070400e0201c03018010300086000c60004403fe180010700040c0020380100700c00e02001c1\
0001cc0003e00003"],["send","30001e80038400e0600c02018010300187000860004c07fe40400303ff8600041c0020300180600400c020038100\
03840007a00007"],["send","1f80070401c02038020300106000860008c0004c0ffe40400303ff840004180030600080c004038020070080078400\
07e00000"],["send","2000018000140000b00004800044000210003080010200081800c1780410702100e31001910070901c0f078051e00378003e\
000180000"],["send","80001c00072000e1003808030040e0021c00f703fc61f001c1fe01c00f0380080700400702000e10001c80003c000020000\
0"],["send","18000160000f0000f4000760003380028a00183801c2f00e2bc0628f85381e3380d2b83f1e8fe0e9b80af7006fc004b8002e0001c00\
00"],["send","380181400b92004790060080200c0100cc080c9c4048320580b07819078388787047860230c01318019380083000460002c0001c00\
00"],["download","ffffec0001c0000600003000018020080380002a00024800222002108000800004000020000100000800004000020000100000\
80000400"],["download","ffffe400015ffff68000b40005a0702e0640c0770007bc005df003ab80194c000a00005000028000140000a000050000\
28000140000c00"],["download","7fffc600035fffe68000b40005a0702d06c178630e0208006db002ee802d5a01ca70005100028000140000a000\
05000028000140000e00"],["download","ffffec0001c00006000030000180000c0000601c0201f0001ac0019300188c0184300020000100000800\
00400002000010000080000400"],["download","7fffc200001ffff0000000000000700006c0006300060c0060300600c0600306000c3e03e01010\
00808004040020200101000808007fc0"],["download","3fffe20000bfffff80003c0301e06c0f0770707bc203de001ab000140000a00005000028\
000140000a00005000038000080000000"],["download","1fffff9e000d700065800300e0181e80ffeffc06300060c0020300600c0200303e0f801\
0800084000420002100010800084000620001f00"],["upload","ffffec0001c0000600003000018020080100000800004000020000100000800004\
0000200001000108400c4400324000d60003e0000e00"],["upload","ffffe400015ffff68000b40005a0702e0280c0140000a00005000028000140\
000a0000500032980155400fb60035600046000360000600"],["upload","7fffc600035ffff68000b40005a0702d028178140e00a0000500002800\
0140000a200e53805ab40177400db600104000c6000360000e00"],["upload","ffffec0001c00006000030000180000c0000600802004000020000\
1000008000040000200041040108c00444001240005c0001c0000400"],["upload","7fffc200021ffff0000000000003fe00101000808004040020\
20010100080807c07c10004040040100400c040030400044000140000400"],["upload","3fffe20000bfffff80003c0201e0280f0140700a020050\
00028000140000a000050001ab000f78002a8000c800038000080000000"],["upload","1fffff9e000d700065800303f8183fe0ff85fc042000210\
00108000840004200021001f0fc0c0060300400c0600104000c6000160000e00"],["refresh","1fc003018430062200093000290000d0007e00000\
000000000000000000002fe003700012c0019300088c01843018007f0000000"],["refresh","1fc103399c2e3ea2c06d3c00a9c0025401f2e007f2\
000000000000009fc00a9f005480072a00696c068ab8f873398107f0000000"],["refresh","e01fc50383a833f74260da340f1140808a07fca0000\
30000000000000180000a3fc0f2060511e050b60d85cf982b838143e0060000"],["refresh","fe001c1c2180311800c880034c000e0003f0000000\
000000001f8000e000658002260031180308707000fe000000000000"],["refresh","3f8006070041060cff104c0644c0192c004bc001200009000\
04800027ff0130100981005c1006a100650c064b1fe4540043180c103f80"],["filter","1000078000640002200031000108000840004200021800\
3060030180300603001830006300019000050000180000c00007c001e3fff8"],["filter","30000680006400022000110000880004400062000208\
00206002008020020200182000220000b000070000180000c00007c001e3fff8"],["filter","300006800064000220001100008800044000220003\
10001040010300100401003010004100031000048000240001200009c001c3fff8"],["filter","c000078000260001100008800044000220001100\
0088000c6000c18004040040100600c0600306000c6000320000bffffe00000"],["filter","1c0000b00004c000220001100008800044000220001\
1000088000c40004100040c0060300600c060020200082000630001900004ffffc"],["filter","3e000110000880007c0000000000001fffc08000\
07ffe000000000007ffffe0000300001800008000000000000000"],["filter","78000e4000ba000550002a800154000aa000550002a800154001c\
5001e1c01e0f01e03c1e00f0e003ca000a600033000197fffcffffe"],["filter","180001300008c00042000210001080008400042000210001080\
00840004300060c0060300600c0600306000c6000360000e00003fffff"],["share","700004400022000110000de00019c0000380000600000fe00\
031000088000c4000fe00180003800e7000de000440002200011000070000"],["share","7800066000210001080008700067e000efc0001b780036\
6000e100010800184003e6006de0cf8019f80087000420002100019800078000"],["share","f8000c60004100020800107000c4e003f9c00033fc0\
0662000c0800104003020066300cff3f9c0313801070008200041000118000f0000"],["share","3c000230002080010400082000238000f700000e\
78001c60004100020800104001c60039e0f70008e00082000410002080008c0003c000"],["share","38000630002080010400083000236000edc00\
01bf800746000c100020800304006c400ede0fdc018b80083000410002080018c00038000"],["attach","1f00018c001810018cc019b2019890198\
c8198881988c1988c0188c018cc0188c0188c0180c0180c0080c0040c0020c0008c0003c000"],["attach","1f00016c0036d0015d40157a0155b01\
d5681555417554155540d55401554017540155401cd40141400a1400714003f4000a40003c000"],["attach","f0001860013c800a340060501e028\
118141740a1650a1678d1668d1668f0a6890a6c9052c9029cd0140d0050f00279000c30001e000"],["attach","3f00030c00301002004031e20319\
1021848218443186221843218431186301843018430086300863004030020300083000630001f000"],["attach","1f0001ec0014d00141400e0a00\
6f30037d801b6c00db6006db0036d801b6c00db6006db0036d801b6c00186000c300057800148000780"],["bell","1f00018c00082000410007fc0\
3c01e2000098000c400041000408002040010200081000408002060030100100c0180301800c18003f00"],["bell","1f00018c001fe000a2801df7\
07800f2000098000c400043000608002040010200081000408002040010100100c0180200800c18001f00"],["bell","1f00018c001f9000a2807df\
7c600032000098000c40004200021000108000840008300040800204001020018080080200c00c18003f00"],["bell","e0000d8000000000000000\
007ffff100010c0018200081000c0400402002010010080080400402002010030040100301800e18001f00"],["bell","e0000d80004401ffffcc00\
063000608002040010200081000408002040010200081800c040040300600c0600306000c4000360000e00"],["bell","e0000880007c0000000fff\
fe2fffa1c00606003030038140140a00e030060180300c0180600c0280a01e0e003df001d6000340000e00"],["bell","e000088000fc0000000fff\
fe40001300018c0018200081800c040040200201001008008040040300600c06003060006c000140000e00"],["heart","70000ee000c1800c0600c\
0180c0060c0018400044000320000b000070000180000c00006000030040340701386c387c3f000000"],["heart","70000c6000c1800c0600c0180\
c0060c0018400044000120000a000070000180000c00006000038000340201183c307e3f000000"],["heart","700006c000c3800c0600c0180c006\
0c0018c00064000120000a000030000180000c000060000280002607031cee703c1e000000"],["heart","200003800036000318003060030180300\
60300183000630001b000070000180000c000060000380402605031cc670380e000000"],["heart","700006c0006300060c0060300600c06003060\
00c6000320000b000070000180000c00006000038000340201187c307e3f000000"],["heart","7000076000f7000f1e00f0380e01e0f00387001c7\
000530001a8000f80003c0001e0000f8000fc04067858517fff07f7f000000"],["star","100100e03805c74023620104100c018020080100401803\
01800c1800330000700001ff07f808200022000110000d8000280001c0000400"],["star","180301f07c08c62061c2010010080080400403006030\
0183000630001b0000700001f800f8783c0041000118000880006c0001c0000400"],["star","180301e03c0cc66023e20104100800806004010040\
100381000630001b0000700001fe03f81830004300011000088000680001c0000400"],["star","100100e03805c740236201041004010020080100\
40180301800c1800318000dc00073f07e00c6000220001100005000028000080000000"],["star","100100c0180583402772008e20040100200801\
0040180301800c1800318000de000f1f07c00c6000220001b00005000038000080000000"],["star","e0380587403ffe01b9b00e728050140280c0\
140501c0163c0073c001d7e0fdfc8bf81cf000570001f0000e8000280001c0000000"],["bookmark","600043c01e1303908770840e042000210001\
0800084000420002100010800084000420002100010800084000420002100010c00183fff0"],["bookmark","6000c2c01a11871083608404042000\
2100010800084000420002100010800084000420002100010800084000420002100010c00181fff0"],["bookmark","e000e4c01921830903e04804\
0240001200009000048000240001200009000048000240001200009000048000240001300018c00183fff8"],["bookmark","6000c3800e1201d08c\
1884318420702100010800084000420002100010800084000420002100010800084000420002100010c00183fff8"],["bookmark","6000c2e03a11\
c71083e084000420002100010800084000420002100010800084000420002100010800084000420002100010c00183fff8"],["cart","1800e0c007\
000000000003fffe000020000303ffe020010100081800608001040008400043800307e00800ffc0000200001e00000"],["cart","1c01c09009070\
0787fff8400021fffd07fff060018200101000c100020800104000840002300010fc00801ffc00005c0001e00000"],["cart","3803836016110110\
700707fffc400033fffe80003c7ffe46000c20004100020800108000840002200011c00081fe04001fb8000220001f"],["cart","20080380e01c07\
000000000000000001ffe01800808004040020200181000418002080010400083fffc00001000008000040000200001f"],["cart","380e0360d811\
044088260380e03fff01000c0fffa0000d00ffd0040080400c020020200183000410002180008800067fffdc0002200009"],["cart","3c1e03a1d0\
3b8fc1546607c3f01fff0100080fffa060050500182800c180060c0030600145000e280031ffff8ffffc0000500003e0000f"],["cart","380e0120\
c81104404ff20200201000807ff407ffa06001020008100020800104000840004200021000187fff78000840007e00000"],["user","7fc01c03c10\
0030c00182000810004040040300600e0e001fc00000000000000e00019c00082000808004040020200182000630001f00"],["user","7fc01e03c1\
8003080008400041000408002060030180300306000fe0001c0003b80030600101000808004040020200183000630001f00"],["user","3f800e038\
0c006080008400042000218003060030180300707000fe00000000040000f800082000c18004040020200082000630001f00"],["user","80002400\
0120000900004c0006200020c00601ffc0000000000000000003e0003180030600101000808004040020200183000630001f00"],["user","1fffff\
80000c000060000380003600031c00703ffe00000000000007c000630004040040300200801004008020060300101000630001f00"],["user","fff\
fe80000dffff68000aa000f4800f1b87b073e300ffe000000007c000410005f4007850028280141400a0a0070d0017d000e30001f00"],["user","7\
fffc60003200009000048000260003100010c001839f38070f0007c000e30004040060300200801004008020040300101000630001f00"],["home",
"3fffe10441082208411042088210441083e08400042000250001d8000c400041000c0600c010040040c0010c000440001c0000000"],["home","3f\
8fe104410822084110420882107c10800084000450005dc0077d005e5c0743d05607c5c0377600f5e00154000f60001c0000000"],["home","3e0f8\
310c4108420842104210821884107c208001040008e0003c0000700006c0006300060c0060300600c0600306000c6000360000e00"],["home","7ff\
fc4104120820904104820824104120820904104820824104120fe0900004800024000118003060030180300306000c6000360000400"],["home","1\
f8fc0844204221021108108840844204221021f081000478003d8000c6000c1800c0600800808002180009800038000080000000"],["calendar","\
ffffec0001c00006000030000180000c00006000030000180000c000060000300003fffffc0000600003000017ffff0400402002010010"],["calen\
dar","7fffc400015ffff68000b40005a0002d000168000b40005a0002d000168000b7fffd80000c000060000300001600031ffff03006018030"],[
"calendar","7fffc400016ffffe8000b40005a0002d000168000b40005a0002d000168000b40005bfffec0000600003800037bfef050140280a0180\
30"],["calendar","7fffc4000320000900004800024000120000900004800024000120000900004ffffe400012000090000484042620211ffff008\
08004040"],["calendar","7fffc400032fffe9000148fc0a44205221029108148840a47e05200029000148000a5fffd2000090000480002400031d\
ff70280a014070"],["moon","3f800e0700c00c0c0030c0004400037fc00803806006010018080060400102000c1000208001080008400046000260\
00160000e000040"],["moon","7f800e0700c00c0c0030c000c4000340000bfe00401c0100300800c04002020018100040800208001040008600046\
00026000160000c0"],["moon","1f00078f00600c0400304000c4000320000a000073f001e0e0080180400602001010004080020800104000860004\
60002600016000040"],["moon","3f80070700e00e040010400044000320000a00007ff001c06008018040040200301000818004080020c00104000\
840004e0007c000380"],["sun","40000200001000600101801004010007c0006300060c00202071011c08080060c0018c0007c0010060100181000\
40010000080000400"],["sun","600005000028006147028c280a72803ef800c18004040f403f4600c7f809c040400306003ef80298b028c681850c\
0028000140000e00"],["sun","e0000500002800714702c6281a02c0238c00630002080fa06fc50147c819e02080019c00638c0680b02c6281c51c0\
028000140000e00"],["sun","4000020000100040030100100070000ee000c180040400603072009c180c0040400306000ee0000800300101000400\
10000080000400"],["chevron-left","80000200000800002000008000020000080000200000800002000018000180001800018000180001800018\
00018000180001800008000"],["chevron-left","c0000700003c0000f00003c0000f00003c0000f00003c0000f0000280003c0003c0003c0003c0\
003c0003c0003c0003c0001c0000c000"],["chevron-left","e0000d80006600019800066000198000660001980006600019800044000460004600\
0460004600046000460004600046000360000e000"],["chevron-left","600007800066000318000c6000318000c6000318000c600031800084000\
c6000c6000c6000c6000c6000c6000c6000660001e00006000"],["chevron-right","6000060000600006000060000600006000060000600006000\
0200000800002000008000020000080000200000800002000008000020"],["chevron-right","60000700007800078000780007800078000780007\
800078000280001e0000780001e0000780001e0000780001e0000780001c000060"],["chevron-right","e0000d8000cc000cc000cc000cc000cc0\
00cc000cc000cc00044000310000c4000310000c4000310000c4000310000c4000360000e0"],["chevron-right","c0000f0000cc000c6000c6000\
c6000c6000c6000c6000c600042000318000c6000318000c6000318000c6000318000cc0003c0000c0"],["chevron-up","80001a00018800182001\
8080180201800818002180009800038000080000000000000000000000000000"],["chevron-up","e0003f8003de003c7803c1e03c0783c01e3c00\
7bc001fc0006c0001c0000000000000000000000000000"],["chevron-up","c0006b0007cc006730066cc066310660c4660316600c6600306000c6\
000360000e00000000000000000000000"],["chevron-up","6000c7800f6600cf180c6c60c6318c60c6c6031c600c0600306000c6000360000e000\
00000000000000000000"],["chevron-down","60000680006200060800602006008060020600086000260000a00002000000000000000000000000\
00"],["chevron-down","700006c0007f0007bc0078f00783c0780f07803c7800f78003f8000e00000000000000000000000000"],["chevron-dow\
n","e0000d8000c6000c1800ce600cd980cc660cc118cc046cc011cc0047c001ec0006000000000000000000000"],["chevron-down","e0000d800\
0c6000c1800c0600c7180c6c60c6318c60c6c6031e600cde003c6000c000000000000000000000"],["arrow-left","400001000004000010000040\
0001000004000017ffffc0000400004000040000400004000040000400004000000000000"],["arrow-left","e0000580001e00005800016000058\
00016ffffdc00007ffff6000160001e000160001e000160001e0000e000000000000"],["arrow-left","1000014000098000340000980003600009\
800036ffff9c00007fffe600036000260003400026000340002600014000040000000"],["arrow-left","400001000004000010000040000100000\
400001000004000017ffffc00004000040000400004000040000400004000040000c0000400"],["arrow-left","400005000064000190000640001\
900006400019000066ffff1400007fffc400064000640006400064000640006400064000140000400"],["arrow-right","40000400004000040000\
4000040000c0000400007ffffd0000040000100000400001000004000010000040000000000000"],["arrow-right","e0000d0000f0000d0000d00\
00f0000d0000dffffc000077fffed00003c0000d00003c0000d00003c0000e0000000000000"],["arrow-right","4000050000c800058000c8000d\
8000d8000d8000cffffc000073fffed8000360000d80003200005800032000050000100000000"],["arrow-right","c00004000040000400004000\
040000400004000040000c00007ffffd0000040000100000400001000004000010000040000100000400"],["arrow-right","40000500004c0004c\
0004c0004c0004c0004c000cc00047fffc000051fffe4c0001300004c0001300004c0001300004c000340000400"],["arrow-up","4000020000100\
000800004000020000100000800004000020000100000800404041020404104010840044400124000540001c0000400"],["arrow-up","e00005000\
028000140000a00005000028000140000a0000500002800c1418f0a143c51e0d29603d5e00db6003de000c6000360000e00"],["arrow-up","e0000\
5000028000140000a00005000028000140000a0000500182831a142448a34125240dab60177600db600306000c6000360000e00"],["arrow-up","4\
000020000100000800004000020000100000800004000020040100d00804404041020404104010840044400124000540001c0000400"],["arrow-up",
"e00005000028000140000a00005000028000140040a04705074c2865314644ca641356404ee403364004040010400044000140000400"],["arrow-\
down","400007800054000490004440042100410404081040404002000010000080000400002000010000080000400002000010000080000400"],["\
arrow-down","e0000d8000c6000d5800fbe00d5580f29e0d145870a1c305060028000140000a00005000028000140000a00005000028000140000e0\
0"],["arrow-down","e0000d8000c6000c1800db6005dd00dab604949058a34485091828300140000a00005000028000140000a0000500002800014\
0000e00"],["arrow-down","c00007000054000490004440042100410404081040404c0201401004008000040000200001000008000040000200001\
0000080000400"],["arrow-down","40000d00004400041000404004d9004ee404d5904ca664c5194c2865c141c40a04005000028000140000a0000\
5000028000140000e00"]];var OS=.3,wS=16,xS=":is(path, line, polyline, polygon, rect, circle, ellipse):not(:is(defs, clipPath, mask, symbol) *)",
$p,za=new g;function yS(t){let{fill:o,stroke:e,strokeWidth:r,display:n}=d(t);return n!=="none"&&(o!=="none"||e!=="none"&&
parseFloat(r)>0)}function SS(t){let o=t.getScreenCTM()??void 0;return{length:t.getTotalLength(),pointAt:e=>t.getPointAtLength(
e).matrixTransform(o)}}function ES(t){$p??=Hp.map(([e,r])=>({name:e,cells:ja(r)}));let o=ja(t);return $p.map(({name:e,cells:r})=>({
name:e,gap:Wp(o,r)})).filter(({gap:e})=>e<OS).sort((e,r)=>e.gap-r.gap)[0]?.name}function TS(t){let o=[...t.querySelectorAll(
xS)].filter(yS);if(!o.length||o.length>wS)return;let e=o.map(r=>{let{a:n,b:s,c:i,d:a}=r.getScreenCTM()??{};return[r.outerHTML,
n,s,i,a]});return za.has(`${e}`)||za.set(`${e}`,ES(Fp(o.map(SS)))),za.get(`${e}`)}var _r=z(t=>xe(t).filter(o=>o.localName===
"svg"&&!o.matches(Ht.namedIcon)&&x(o)).flatMap(o=>TS(o)??[]));var vS=8,AS=48,LS=F("section","heading","item","card","row"),CS=F("list","section"),Ss=t=>So(t)==="treeitem",ar=t=>Ss(t)||
t.matches("li, tr, [role=row], [role=listitem]"),Zn=t=>Au.test(f(t))||vu.test(kS(t)),RS=t=>_r(t).some(o=>/^chevron-(right|down|up)$/.
test(o)),kS=t=>[wo(t),...["aria-label","title","alt","data-icon","part"].map(o=>_(t,o))].join(" "),Ka=z(t=>p(t).filter(o=>l(
o,ar)===t&&x(o))),cr=t=>Ka(t).find(o=>Z(o)&&it(f(o))&&!Zn(o))??Ka(t).find(o=>Z(o)&&it(f(o))),Vp=t=>t.hasAttribute("aria-\
expanded")&&!B(t)&&!ee(t,"aria-haspopup")?.value&&x(t);function Qn(t){let o=l(t,ar);if(!o||o===t||R(o)==="row")return o;
let e=cr(o);return e&&(O(t,e)||J(c(e),c(t)))?o:null}function Xa(t){let o=n=>f(n).replace(/\P{L}/gu,""),e=U(t,vS),r=e.findIndex(
n=>o(n)!==o(t));return r<0?e:e.slice(0,r)}function NS(t){let o=t.previousElementSibling;return Ss(t)&&o&&!ar(o)&&x(o)&&Zn(
o)?[o]:[]}function Gp(t){let o=Qn(t),e=o&&cr(o);if(o&&e)return[...NS(o),...Ka(o)].filter(s=>J(c(s),c(e)));let n=it(f(t))&&
!f(t).includes(`
`)?Xa(t).at(-1):null;return n?p(n).filter(s=>x(s)&&J(c(s),c(t))):[]}function IS(t){let o=LS(t)||t.localName==="div"?p(t).
find(P):null;return o&&(lt(t)||f(o)&&f(t).startsWith(f(o)))&&o.matches("summary, [aria-expanded]")?o:null}function qp(t){
let o=dt(t)?Qn(t):null;return dt(t)&&!(o&&O(t,cr(o)))}function jp(t){if($(t,"details"))return t.querySelector(":scope > \
summary")??t;if(t.matches("summary, [aria-expanded]"))return t;if(B(t)||qp(t))return null;let o=l(t,s=>s.matches("summar\
y, [aria-expanded]")||ar(s));if(o?.matches("summary, button, a, [role=button], [role=tab], [role=menuitem]")&&!ar(o)||o?.
hasAttribute("aria-expanded")&&Qn(t)===o)return o;let e=IS(t);if(e)return e;let[r,n]=Gp(t).filter(Vp);return n?null:r??null}
function zp(t){let o=Qn(t);if(!o||R(o)==="row"||B(t)||qp(t))return null;let e=r=>CS(r)&&!ot(r)&&V(r).some(ar);return p(o).
find(r=>r!==o&&e(r))??null}var Es=t=>!!t?.textContent.trim()&&t.checkVisibility()&&!c(t).height&&!f(t),_S=t=>Xa(t).find(
o=>o.nextElementSibling)?.nextElementSibling??null,MS=t=>_t(t)||Es(t)||d(t).visibility!=="visible"&&!f(t);function PS(t){
let o=ee(t,"aria-expanded"),e=o&&!B(t)?Yt(t,_(t,"aria-controls")):null;return o?.value&&!e&&Es(_S(t))?{value:!0,basis:"c\
onflict"}:!o||!e?o:(o.value?MS(e):e.hasAttribute("hidden")&&!!f(e))?{value:o.value,basis:"conflict"}:o}function DS(t){let o=V(
t).filter(e=>e.localName!=="summary"&&e.textContent.trim());return o.length>0&&o.every(e=>_t(e)||Es(e))&&!Z(t)}function BS(t){
let[o,e,r,n]=t.parentElement?V(t.parentElement):[];return o!==t||!r?.textContent.trim()||n||!f(e)||t.labels?.length?null:
t.checked===!!f(r)?{value:t.checked}:{value:t.checked,basis:"conflict"}}function Ts(t){let o=$(t,"input")&&d(t).opacity===
"0"?BS(t):null;if(o)return o;let e=jp(t),r=e?.localName==="summary"?e.parentElement:e;if(r&&$(r,"details"))return r.open&&
DS(r)?{value:!0,basis:"conflict"}:{value:r.open};if(e)return PS(e);let n=zp(t);return n?{value:!!f(n)&&x(n)}:FS(t)}var Up=new y;
function FS(t){let o=l(t,n=>dt(n)||Bt(n)),e=o&&Xa(o).find(n=>n.nextElementSibling),r=e?.nextElementSibling??null;return!e||
!r||!r.textContent.trim()||ot(r)||r.parentElement?.childElementCount!==2&&!p(e).slice(1).some(Zn)?null:(Es(r)&&Up.add(r),
Up.has(r)?{value:!!f(r),basis:"change"}:null)}function WS(t){let{width:o,height:e}=c(t);return o>0&&e>0&&Math.max(o,e)<=
AS}function Ya(t){let o=Gp(t),e=u=>p(u).some(B)||l(u,B),r=o.filter(u=>WS(u)&&(!it(f(u))||Zn(u))&&d(u).pointerEvents!=="n\
one"&&!e(u)&&!l(u,"[aria-haspopup]:not([aria-haspopup=false])")),n=r.find(Vp)??r.find(Zn)??r.find(RS),s=Qn(t),i=s&&cr(s);
if(n||!i||!(s.hasAttribute("aria-expanded")||zp(t)))return n??null;let a=u=>u.matches("svg, img, i, button")||Bt(u)||b(u,
"::before").content!=="none";return r.find(u=>c(u).right<=c(i).left+1&&a(u))??null}function Kp(t){let o=jp(t);return o&&
P(o)&&!ar(o)?o:Ya(t)??(o&&!ar(o)?o:t)}var Mr={left:-1/0,right:1/0,top:-1/0,bottom:1/0},HS={left:0,right:0,top:0,bottom:0},$S=1,US=/^(inline|contents|table-row|table-\w+-group)$/,
Xp=new y;function Yp(t){Xp.add(t)}var vs=t=>!!t&&Xp.has(t),Mo=(t,o)=>({left:Math.max(t.left,o.left),right:Math.min(t.right,
o.right),top:Math.max(t.top,o.top),bottom:Math.min(t.bottom,o.bottom)});function jt(t,o){let{left:e,right:r,top:n,bottom:s}=Mo(
t,o);return e<r&&n<s}var Vt=(t,o,e=$S)=>t.left-e<=o.left&&t.right+e>=o.right&&t.top-e<=o.top&&t.bottom+e>=o.bottom,po=()=>({
left:0,right:Mt.innerWidth(),top:0,bottom:Mt.innerHeight()}),Jp=Rt(()=>{let{documentElement:t,body:o}=document;if(d(o??t).
direction==="rtl")return Mr;let e=[t,o??t].some(s=>/hidden|clip/.test(d(s).overflowX)),n=!!o&&(o.scrollTop>0||o.scrollLeft>
0)?{}:{left:-Mt.scrollX(),top:-Mt.scrollY()};return{...Mr,...n,right:e?Mt.innerWidth():1/0}}),t0=z(t=>{let{position:o}=d(
t);if(o==="fixed")return t.offsetParent?Pe(t.offsetParent):po();let e=o==="absolute"&&t.offsetParent?t.offsetParent:S(t);
return e?Pe(e):Jp()}),VS=({left:t,right:o,top:e,bottom:r},n)=>({left:t+parseFloat(n.borderLeftWidth),right:o-parseFloat(
n.borderRightWidth),top:e+parseFloat(n.borderTopWidth),bottom:r-parseFloat(n.borderBottomWidth)}),Zp=t=>[t,S(t)].some(vs),
o0=t=>so(t)||!kt(t)&&Zp(t)&&d(t).overflow==="hidden"&&(Re(t)||Bo(t));function GS(t,o){let[e,{direction:r,flexFlow:n,writingMode:s}]=[
c(t),d(t)],i=!!l(t,M=>d(M).transform!=="none"||d(M).zoom!=="1");if(r==="rtl"||n.includes("reverse")||s!=="horizontal-tb"||
i)return Mr;let a=t.scrollHeight-t.clientHeight-t.scrollTop,u=o.bottom<e.bottom?o.bottom+a:1/0;return{...Mr,left:e.left-
t.scrollLeft,top:e.top-t.scrollTop,bottom:u}}function qS(t){if(!(t instanceof SVGGraphicsElement))return Mr;let[,o]=/^url\("#(.+)"\)$/.
exec(d(t).clipPath)??[],[e,r]=[o?Yt(t,o):null,t.getScreenCTM()],n=e?.matches(":not([clipPathUnits=objectBoundingBox], [t\
ransform])")&&e.querySelector("rect:only-child");if(!(n instanceof SVGRectElement)||n.hasAttribute("transform")||!r||r.b||
r.a<0||r.d<0)return Mr;let[s,i,a,u]=[n.x,n.y,n.width,n.height].map(G=>G.animVal.value),[M,D]=[new DOMPoint(s,i),new DOMPoint(
s+a,i+u)].map(G=>G.matrixTransform(r));return{left:M.x,top:M.y,right:D.x,bottom:D.y}}var Pe=z(t=>{if(kt(t))return Jp();let[
o,e]=[Mo(t0(t),qS(t)),d(t)];if(/paint|strict|content/.test(e.contain)&&e.overflow==="visible")return Mo(o,c(t));let r=t instanceof
SVGSVGElement&&!t.ownerSVGElement;if(e.overflow==="visible"||US.test(e.display)&&!r)return o;let n=c(t);if(!jt(o,n))return HS;
let s=(D,G)=>D==="visible"?o:Zp(t)&&G(t)?Mr:/auto|scroll/.test(D)&&G(t)?GS(t,o):Mo(o,VS(n,e)),{left:i,right:a}=s(e.overflowX,
Re),{top:u,bottom:M}=s(e.overflowY,Bo);return{left:i,right:a,top:u,bottom:M}});function Pr(t,o=0,e=t.length){let r=document.
createRange();return r.setStart(t,o),r.setEnd(t,e),[...r.getClientRects()].filter(n=>n.width&&n.height)}var Wo=t=>[...te(
t)].filter(uo).flatMap(o=>o.data.trim()?Pr(o):[]);function Qp(t,o){let e=Pr(t);return e.length>0&&!e.some(r=>jt(r,Pe(o)))}
function Oo(t){let[o,e]=[c(t),t0(t)];return!o.width||!o.height||jt(o,e)?!1:d(t).overflow!=="visible"||!(Re(t)||Bo(t))}var jS=8,zS=80,td=t=>B(t)||dt(t);function As(t){if(Ss(t))return cr(t)??t;if(!Ft.has(R(t)))return Q(t);let[o,e]=At(c(t)),
r=a=>{let{left:u,right:M,top:D,bottom:G}=c(a);return u<=o&&o<=M&&D<=e&&e<=G},n=p(t).slice(1).filter(x);return(n.some(a=>(td(
a)||R(a)===R(t))&&r(a))?n.find(a=>Z(a)&&!l(a,td)):null)??t}var KS=t=>[...t.getClientRects()].find(o=>o.width&&o.height)??
c(t);function od(t){let o=Q(t),e=o!==t&&o.localName==="label"?at(o,"a, button"):[],r=e.length?p(o).filter(s=>!e.some(i=>O(
i,s))):[],[n]=r.flatMap(Wo);return n?At(n):null}function ed(t){let[o,{left:e,top:r}]=[od(t),c(Q(t))];return o&&[o[0]-e,o[1]-
r]}function XS(t){let e=t.localName==="slot"||d(t).pointerEvents==="none"?on(t):null;return e&&c(e).height<=zS?[e]:[]}var e0=t=>[
Q(t),...xt(t),...XS(Q(t))];function rd(t){let o=od(t)??At(KS(As(t))),e=Dt(o),r=e0(t).some(n=>O(n,e));return{point:o,instead:r?
null:e??document.documentElement}}function YS(t){let o=a=>d(a).pointerEvents!=="none",e=t.closest("svg")&&!o(t)?l(t,o):null,
[r,n]=At(c(t)),s=a=>{let{left:u,right:M,top:D,bottom:G,height:tt}=c(a);return u<r&&r<M&&D<n&&n<G&&tt<jS*c(t).height};return(e?
at(e,"rect, circle, ellipse, polygon, path"):[]).findLast(a=>o(a)&&x(a)&&s(a))??null}function JS(t){let o=l(t,i=>d(i).position!==
"static");if(!o||o===t||Ao(t))return null;let e=i=>i.position==="absolute"&&i.inset==="0px",r=i=>i.offsetParent===o&&(ot(
i)?!f(i)&&e(d(i)):ZS(i,e)),[n,s]=at(o,"a[href]").filter(r);return n&&!s?n:null}var ZS=(t,o)=>["::before","::after"].some(
e=>{let r=b(t,e);return r.content!=="none"&&o(r)});function QS(t){let e=l(t,r=>!!r.previousElementSibling||f(r)!==f(t))?.
previousElementSibling;return!e?.matches("input:is([type=checkbox], [type=radio])")||d(e).opacity!=="0"?null:!xt(e).length&&
Q(e)===e&&Vt(c(e),c(t),1)?e:null}var nd=t=>YS(t)??JS(t)??QS(t);function an(t){let{point:o,instead:e}=rd(t);return e?null:
o}var sd=t=>!!Dt(t)?.matches("iframe, frame");function Ls(t){let o=Q(t),e=()=>{let{instead:i}=rd(t);return yo(i)&&O(i,o)?
null:i};if(!e())return null;As(t).scrollIntoView({block:"center",inline:"center",behavior:"instant"});let r=e();if(!r)return null;
let n=O(r,o)&&r!==document.documentElement&&P(r),s=yt(t)&&!ot(r)&&O(S(o),r);return n||s?null:l(r,i=>f(i)||ot(i))??r}var ye=Math.random().toString(36).slice(2,8),cd=new g,id=new h,fd=new h,ad=new h([[document,0]]),tE=0;function Dr(t){let o=ad.
get(t);return o===void 0&&ad.set(t,o=++tE),o}function ft(t){let o=id.get(t);return o||(o=`${ye}-${Dr(t)}`,id.set(t,o),cd.
set(o,new N(t))),o}function Cs(t){return t.length===1?ft(t[0]):(fd.set(t[0],t),`${ft(t[0])}+`)}function rt(t){let o=t?cd.
get(t.replace(/\+$/,""))?.deref():null;return o?.isConnected?o:null}function Co(t){let o=rt(t);return o?t?.endsWith("+")?
fd.get(o)??null:[o]:null}function Ho(t){return t?Co(t):document.body?[document.documentElement]:null}var ud=new h;function pd(t){for(let o of t)o.attributeName==="style"&&ud.set(o.target,w.now())}function dd(t){let o=({playState:r,
effect:n})=>r==="running"&&O(n?.target,t),e=r=>w.now()-(ud.get(r)??-1/0)<100;return document.getAnimations().some(o)||!!l(
t,e)}async function md(){let t=document.getAnimations().filter(o=>Number(o.effect?.getComputedTiming().endTime)<=1e3);return await E.
race([E.allSettled(t.map(o=>o.finished)),new E(o=>Ct.setTimeout(o,1e3))]),!0}var hd=.95,Rs=2,eE=150,rE=t=>ot(t)&&c(t).width>=hd*document.documentElement.clientWidth&&c(t).height>=hd*Mt.innerHeight(),
nE=t=>/, 0\.\d+\)$/.test(d(t).backgroundColor),sE=(t,o)=>(P(t)||lt(t)||nE(o)&&Z(t))&&!O(o,t)&&x(t)&&O(o,oe(t)),r0=Rt(()=>{
let t=[[Rs,Mt.innerHeight()-Rs],[document.documentElement.clientWidth-Rs,Rs]];for(let o of t){let e=l(Dt(o),rE);if(e&&nt().
some(r=>sE(r,e)))return e}return null}),ks=F("dialog"),Ns=new h,iE=t=>Ns.has(t)&&ot(t)&&(t.matches("[inert]")?jt(c(t),po()):
O(t,oe(t)))&&Ns.get(t)===f(t),aE=t=>ks(t)||iE(t)||_(t,"aria-modal")==="true"||t.hasAttribute("class")&&K(t,Y.dialogOrPopup)&&
!P(t)&&!!l(t,ot);function cE(t,o){return o===t||ks(t)?!1:O(o,t)||ks(o)&&O(t,o)}function fE(){let t=r0();if(!t)return[];let o=Dt(
[Mt.innerWidth()/2,Mt.innerHeight()/2]),e=f(t)?t:l(o,r=>d(r).position==="fixed");return e&&p(e).some(r=>P(r)||Bt(r))?[e]:
[]}var gd=()=>U(pt()).filter(t=>ot(t)&&d(t).boxShadow!=="none"&&!l(t,F("menu","list","alert","status","header","sidebar"))&&
Math.min(c(t).width,c(t).height)>eE&&Math.min(c(t).left,c(t).top)>0&&x(t)&&p(t).filter(F("button")).length>1),lE=t=>!!f(
t)||t.matches(":modal")||Ns.has(t)&&Jt(t)&&O(t,oe(t)),$o=Rt(()=>{let t=nt().filter(r=>r!==document.body&&aE(r)&&x(r)&&lE(
r)),o=t.filter(r=>!t.some(n=>cE(r,n)));for(let r of o.filter(ks))Ns.set(r,f(r));let e=r=>O(r,oe(r))?1:0;return o.length?
o.sort((r,n)=>e(r)-e(n)):fE()}),Se=t=>$o().includes(t),ro=t=>$o().length?l(t,Se):null,Uo=Rt(()=>{let t=$o().findLast(o=>o.
matches(":modal, [aria-modal=true]"));return t||(r0()?$o().at(-1)??r0():null)});function Qt(t){if(l(t,"[inert]"))return!0;
let o=Uo();if(!o||O(o,t))return!1;let e=l(t,r=>ot(r)&&R(r)!=="option")??t;return![t,e].some(r=>O(r,oe(r))&&!O(r,o))}function Is(t){
let o=t.control?.matches("[type=checkbox]")?ro(t):null;return!!o&&!O(o,t.control??null)}var uE=Object.prototype.toString;function bd(t){return typeof t=="function"||uE.call(t)==="[object Function]"}function pE(t){
var o=Number(t);return isNaN(o)?0:o===0||!isFinite(o)?o:(o>0?1:-1)*Math.floor(Math.abs(o))}var dE=Math.pow(2,53)-1;function mE(t){
var o=pE(t);return Math.min(Math.max(o,0),dE)}function Xo(t,o){var e=Array,r=Object(t);if(t==null)throw new TypeError("A\
rray.from requires an array-like object - not null or undefined");if(typeof o<"u"&&!bd(o))throw new TypeError("Array.fro\
m: when provided, the second argument must be a function");for(var n=mE(r.length),s=bd(e)?Object(new e(n)):new Array(n),
i=0,a;i<n;)a=r[i],o?s[i]=o(a,i):s[i]=a,i+=1;return s.length=n,s}function n0(t){"@babel/helpers - typeof";return n0=typeof Symbol=="function"&&typeof Symbol.iterator=="symbol"?function(o){
return typeof o}:function(o){return o&&typeof Symbol=="function"&&o.constructor===Symbol&&o!==Symbol.prototype?"symbol":
typeof o},n0(t)}function hE(t,o){if(!(t instanceof o))throw new TypeError("Cannot call a class as a function")}function Od(t,o){
for(var e=0;e<o.length;e++){var r=o[e];r.enumerable=r.enumerable||!1,r.configurable=!0,"value"in r&&(r.writable=!0),Object.
defineProperty(t,wd(r.key),r)}}function gE(t,o,e){return o&&Od(t.prototype,o),e&&Od(t,e),Object.defineProperty(t,"protot\
ype",{writable:!1}),t}function bE(t,o,e){return o=wd(o),o in t?Object.defineProperty(t,o,{value:e,enumerable:!0,configurable:!0,
writable:!0}):t[o]=e,t}function wd(t){var o=OE(t,"string");return n0(o)=="symbol"?o:o+""}function OE(t,o){if(n0(t)!="obj\
ect"||!t)return t;var e=t[Symbol.toPrimitive];if(e!==void 0){var r=e.call(t,o||"default");if(n0(r)!="object")return r;throw new TypeError(
"@@toPrimitive must return a primitive value.")}return(o==="string"?String:Number)(t)}var wE=(function(){function t(){var o=arguments.
length>0&&arguments[0]!==void 0?arguments[0]:[];hE(this,t),bE(this,"items",void 0),this.items=o}return gE(t,[{key:"add",
value:function(e){return this.has(e)===!1&&this.items.push(e),this}},{key:"clear",value:function(){this.items=[]}},{key:"\
delete",value:function(e){var r=this.items.length;return this.items=this.items.filter(function(n){return n!==e}),r!==this.
items.length}},{key:"forEach",value:function(e){var r=this;this.items.forEach(function(n){e(n,n,r)})}},{key:"has",value:function(e){
return this.items.indexOf(e)!==-1}},{key:"size",get:function(){return this.items.length}}])})(),xd=typeof m>"u"?m:wE;function mo(t){var o;return(o=t.localName)!==null&&o!==void 0?o:t.tagName.toLowerCase()}var xE={article:"article",aside:"\
complementary",button:"button",datalist:"listbox",dd:"definition",details:"group",dialog:"dialog",dt:"term",fieldset:"gr\
oup",figure:"figure",form:"form",footer:"contentinfo",h1:"heading",h2:"heading",h3:"heading",h4:"heading",h5:"heading",h6:"\
heading",header:"banner",hr:"separator",html:"document",legend:"legend",li:"listitem",math:"math",main:"main",menu:"list",
nav:"navigation",ol:"list",optgroup:"group",option:"option",output:"status",progress:"progressbar",section:"region",summary:"\
button",table:"table",tbody:"rowgroup",textarea:"textbox",tfoot:"rowgroup",td:"cell",th:"columnheader",thead:"rowgroup",
tr:"row",ul:"list"},yE={caption:new m(["aria-label","aria-labelledby"]),code:new m(["aria-label","aria-labelledby"]),deletion:new m(
["aria-label","aria-labelledby"]),emphasis:new m(["aria-label","aria-labelledby"]),generic:new m(["aria-label","aria-lab\
elledby","aria-roledescription"]),insertion:new m(["aria-label","aria-labelledby"]),none:new m(["aria-label","aria-label\
ledby"]),paragraph:new m(["aria-label","aria-labelledby"]),presentation:new m(["aria-label","aria-labelledby"]),strong:new m(
["aria-label","aria-labelledby"]),subscript:new m(["aria-label","aria-labelledby"]),superscript:new m(["aria-label","ari\
a-labelledby"])};function SE(t,o){return["aria-atomic","aria-busy","aria-controls","aria-current","aria-description","ar\
ia-describedby","aria-details","aria-dropeffect","aria-flowto","aria-grabbed","aria-hidden","aria-keyshortcuts","aria-la\
bel","aria-labelledby","aria-live","aria-owns","aria-relevant","aria-roledescription"].some(function(e){var r;return t.hasAttribute(
e)&&!((r=yE[o])!==null&&r!==void 0&&r.has(e))})}function yd(t,o){return SE(t,o)}function _s(t){var o=TE(t);if(o===null||
s0.indexOf(o)!==-1){var e=EE(t);if(s0.indexOf(o||"")===-1||yd(t,e||""))return e}return o}function EE(t){var o=xE[mo(t)];
if(o!==void 0)return o;switch(mo(t)){case"a":case"area":case"link":if(t.hasAttribute("href"))return"link";break;case"img":
return t.getAttribute("alt")===""&&!yd(t,"img")?"presentation":"img";case"input":{var e=t,r=e.type;switch(r){case"button":case"\
image":case"reset":case"submit":return"button";case"checkbox":case"radio":return r;case"range":return"slider";case"email":case"\
tel":case"text":case"url":return t.hasAttribute("list")?"combobox":"textbox";case"search":return t.hasAttribute("list")?
"combobox":"searchbox";case"number":return"spinbutton";default:return null}}case"select":return t.hasAttribute("multiple")||
t.size>1?"listbox":"combobox"}return null}function TE(t){var o=t.getAttribute("role");if(o!==null){var e=o.trim().split(
" ")[0];if(e.length>0)return e}return null}var s0=["presentation","none"];function zt(t){return t!==null&&t.nodeType===t.ELEMENT_NODE}function Ja(t){return zt(t)&&
mo(t)==="caption"}function i0(t){return zt(t)&&mo(t)==="input"}function Sd(t){return zt(t)&&mo(t)==="optgroup"}function Ed(t){
return zt(t)&&mo(t)==="select"}function Td(t){return zt(t)&&mo(t)==="table"}function vd(t){return zt(t)&&mo(t)==="textar\
ea"}function Ad(t){var o=t.ownerDocument===null?t:t.ownerDocument,e=o.defaultView;if(e===null)throw new TypeError("no wi\
ndow available");return e}function Ld(t){return zt(t)&&mo(t)==="fieldset"}function Cd(t){return zt(t)&&mo(t)==="legend"}
function Rd(t){return zt(t)&&mo(t)==="slot"}function vE(t){return zt(t)&&t.ownerSVGElement!==void 0}function kd(t){return zt(
t)&&mo(t)==="svg"}function Nd(t){return vE(t)&&mo(t)==="title"}function a0(t,o){if(zt(t)&&t.hasAttribute(o)){var e=t.getAttribute(
o).split(" "),r=t.getRootNode?t.getRootNode():t.ownerDocument;return e.map(function(n){return r.getElementById(n)}).filter(
function(n){return n!==null})}return[]}function ce(t,o){return zt(t)?o.indexOf(_s(t))!==-1:!1}function AE(t){return t.trim().replace(/\s\s+/g," ")}function LE(t,o){if(!zt(t))return!1;if(t.hasAttribute("hidden")||t.
getAttribute("aria-hidden")==="true")return!0;var e=o(t);return e.getPropertyValue("display")==="none"||e.getPropertyValue(
"visibility")==="hidden"}function CE(t){return ce(t,["button","combobox","listbox","textbox"])||Md(t,"range")}function Md(t,o){
if(!zt(t))return!1;if(o==="range")return ce(t,["meter","progressbar","scrollbar","slider","spinbutton"]);throw new TypeError(
"No knowledge about abstract role '".concat(o,"'. This is likely a bug :("))}function Id(t,o){var e=Xo(t.querySelectorAll(
o));return a0(t,"aria-owns").forEach(function(r){e.push.apply(e,Xo(r.querySelectorAll(o)))}),e}function RE(t){return Ed(
t)?t.selectedOptions||Id(t,"[selected]"):Id(t,'[aria-selected="true"]')}function kE(t){return ce(t,s0)}function NE(t){return Ja(
t)}function IE(t){return ce(t,["button","cell","checkbox","columnheader","gridcell","heading","label","legend","link","m\
enuitem","menuitemcheckbox","menuitemradio","option","radio","row","rowheader","switch","tab","tooltip","treeitem"])}function _E(t){
return!1}function ME(t){return i0(t)||vd(t)?t.value:t.textContent||""}function _d(t){var o=t.getPropertyValue("content");
return/^["'].*["']$/.test(o)?o.slice(1,-1):""}function Pd(t){var o=mo(t);return o==="button"||o==="input"&&t.getAttribute(
"type")!=="hidden"||o==="meter"||o==="output"||o==="progress"||o==="select"||o==="textarea"}function Dd(t){if(Pd(t))return t;
var o=null;return t.childNodes.forEach(function(e){if(o===null&&zt(e)){var r=Dd(e);r!==null&&(o=r)}}),o}function PE(t){if(t.
control!==void 0)return t.control;var o=t.getAttribute("for");return o!==null?t.ownerDocument.getElementById(o):Dd(t)}function DE(t){
var o=t.labels;if(o===null)return o;if(o!==void 0)return Xo(o);if(!Pd(t))return null;var e=t.ownerDocument;return Xo(e.querySelectorAll(
"label")).filter(function(r){return PE(r)===t})}function BE(t){var o=t.assignedNodes();return o.length===0?Xo(t.childNodes):
o}function Za(t){var o=arguments.length>1&&arguments[1]!==void 0?arguments[1]:{},e=new xd,r=typeof g>"u"?void 0:new g,n=Ad(
t),s=o.compute,i=s===void 0?"name":s,a=o.computedStyleSupportsPseudoElements,u=a===void 0?o.getComputedStyle!==void 0:a,
M=o.getComputedStyle,D=M===void 0?n.getComputedStyle.bind(n):M,G=o.hidden,tt=G===void 0?!1:G,et=function(to,oo){if(oo!==
void 0)throw new T("use uncachedGetComputedStyle directly for pseudo elements");if(r===void 0)return D(to);var he=r.get(
to);if(he)return he;var ge=D(to,oo);return r.set(to,ge),ge};function ut(j,to){var oo="";if(zt(j)&&u){var he=D(j,"::befor\
e"),ge=_d(he);oo="".concat(ge," ").concat(oo)}var Je=Rd(j)?BE(j):Xo(j.childNodes).concat(a0(j,"aria-owns"));if(Je.forEach(
function(be){var Rr=Ar(be,{isEmbeddedInLabel:to.isEmbeddedInLabel,isReferenced:!1,recursion:!0}),Ze=zt(be)?et(be).getPropertyValue(
"display"):"inline",Mn=Ze!=="inline"?" ":"";oo+="".concat(Mn).concat(Rr).concat(Mn)}),zt(j)&&u){var Lr=D(j,"::after"),Cr=_d(
Lr);oo="".concat(oo," ").concat(Cr)}return oo.trim()}function St(j,to){var oo=j.getAttributeNode(to);return oo!==null&&!e.
has(oo)&&oo.value.trim()!==""?(e.add(oo),oo.value):null}function se(j){return zt(j)?St(j,"title"):null}function J0(j){if(!zt(
j))return null;if(Ld(j)){e.add(j);for(var to=Xo(j.childNodes),oo=0;oo<to.length;oo+=1){var he=to[oo];if(Cd(he))return Ar(
he,{isEmbeddedInLabel:!1,isReferenced:!1,recursion:!1})}}else if(Td(j)){e.add(j);for(var ge=Xo(j.childNodes),Je=0;Je<ge.
length;Je+=1){var Lr=ge[Je];if(Ja(Lr))return Ar(Lr,{isEmbeddedInLabel:!1,isReferenced:!1,recursion:!1})}}else if(kd(j)){
e.add(j);for(var Cr=Xo(j.childNodes),be=0;be<Cr.length;be+=1){var Rr=Cr[be];if(Nd(Rr))return Rr.textContent}return null}else if(mo(
j)==="img"||mo(j)==="area"){var Ze=St(j,"alt");if(Ze!==null)return Ze}else if(Sd(j)){var Mn=St(j,"label");if(Mn!==null)return Mn}
if(i0(j)&&(j.type==="button"||j.type==="submit"||j.type==="reset")){var ru=St(j,"value");if(ru!==null)return ru;if(j.type===
"submit")return"Submit";if(j.type==="reset")return"Reset"}var Aa=DE(j);if(Aa!==null&&Aa.length!==0)return e.add(j),Xo(Aa).
map(function(La){return Ar(La,{isEmbeddedInLabel:!0,isReferenced:!1,recursion:!0})}).filter(function(La){return La.length>
0}).join(" ");if(i0(j)&&j.type==="image"){var nu=St(j,"alt");if(nu!==null)return nu;var su=St(j,"title");return su!==null?
su:"Submit Query"}if(ce(j,["button"])){var iu=ut(j,{isEmbeddedInLabel:!1,isReferenced:!1});if(iu!=="")return iu}return null}
function Ar(j,to){if(e.has(j))return"";if(!tt&&LE(j,et)&&!to.isReferenced)return e.add(j),"";var oo=zt(j)?j.getAttributeNode(
"aria-labelledby"):null,he=oo!==null&&!e.has(oo)?a0(j,"aria-labelledby"):[];if(i==="name"&&!to.isReferenced&&he.length>0)
return e.add(oo),he.map(function(Ze){return Ar(Ze,{isEmbeddedInLabel:to.isEmbeddedInLabel,isReferenced:!0,recursion:!1})}).
join(" ");var ge=to.recursion&&CE(j)&&i==="name";if(!ge){var Je=(zt(j)&&j.getAttribute("aria-label")||"").trim();if(Je!==
""&&i==="name")return e.add(j),Je;if(!kE(j)){var Lr=J0(j);if(Lr!==null)return e.add(j),Lr}}if(ce(j,["menu"]))return e.add(
j),"";if(ge||to.isEmbeddedInLabel||to.isReferenced){if(ce(j,["combobox","listbox"])){e.add(j);var Cr=RE(j);return Cr.length===
0?i0(j)?j.value:"":Xo(Cr).map(function(Ze){return Ar(Ze,{isEmbeddedInLabel:to.isEmbeddedInLabel,isReferenced:!1,recursion:!0})}).
join(" ")}if(Md(j,"range"))return e.add(j),j.hasAttribute("aria-valuetext")?j.getAttribute("aria-valuetext"):j.hasAttribute(
"aria-valuenow")?j.getAttribute("aria-valuenow"):j.getAttribute("value")||"";if(ce(j,["textbox"]))return e.add(j),ME(j)}
if(IE(j)||zt(j)&&to.isReferenced||NE(j)||_E(j)){var be=ut(j,{isEmbeddedInLabel:to.isEmbeddedInLabel,isReferenced:!1});if(be!==
"")return e.add(j),be}if(j.nodeType===j.TEXT_NODE)return e.add(j),j.textContent||"";if(to.recursion)return e.add(j),ut(j,
{isEmbeddedInLabel:to.isEmbeddedInLabel,isReferenced:!1});var Rr=se(j);return Rr!==null?(e.add(j),Rr):(e.add(j),"")}return AE(
Ar(t,{isEmbeddedInLabel:!1,isReferenced:i==="description",recursion:!1}))}function FE(t){return ce(t,["caption","code","deletion","emphasis","generic","insertion","none","paragraph","presentatio\
n","strong","subscript","superscript"])}function Ms(t){var o=arguments.length>1&&arguments[1]!==void 0?arguments[1]:{};return FE(
t)?"":Za(t,o)}var gF=new m(["button","fieldset","input","optgroup","option","select","textarea"]);var WE=(t,o)=>it(o)||t.querySelector("select, textarea, button, style")?[]:[qt(t.textContent.replace(o,""))];function Ps(t){
let o=X(t,r=>B(r)||r.matches("button"))||(x(t)?"":qt(t.textContent)),e=t.control&&Lt(t.control)&&Z(t)?Me:Pt;return[o,X(t,
r=>B(r)||e(r)),mt(o),...WE(t,o)]}function HE(t){let o=Yt(t,_(t,"for"));if(!o?.parentElement||!o.matches("input")||o.checkVisibility()||
Lt(o))return null;let[e,r]=p(o.parentElement).filter(n=>B(n)&&q(n));return e&&!r&&R(e)==="dropdown"&&!xt(e).length?e:null}
function Qa(t){let o=t.hasAttribute("for")&&HE(t);if(o)return o;let e=t.control===null?Yt(t,_(t,"for")):null;if(!e||B(e))
return e;let[r,n]=p(e).filter(s=>B(s)&&q(s)&&!Oe(s));return n?null:r??null}var $E=Rt(()=>g.groupBy(nt().filter(t=>t.localName===
"label"),Qa)),tc=t=>B(t)?[...xt(t),...$E().get(t)??[]]:xt(t);var oc=6,UE=10,VE=3,GE=120,qE=4,Bd=3,jE=2,zE=80,KE=250,XE=/^(\P{L}+|[A-Z]{3}|\S*[/@]|www\.)$/u,xo=t=>W(t)&&p(t).some(o=>B(
o)&&q(o)),Fd=(t,o)=>W(t)&&p(t).map(e=>e.control??Qa(e)).some(e=>e&&e!==o&&x(e)),ec=(t,o)=>it(Ut(t))&&(!Wd(o)||/\p{L}/u.test(
Ut(t))),Wd=t=>R(t)==="editor"||t.localName==="textarea",YE=(t,o)=>Wd(o)&&W(t)&&(t.matches("[role=toolbar]")||K(t,Y.toolbar)||
t.localName.endsWith("-toolbar"))&&!t.querySelector("label"),JE=(t,o,e)=>Lt(e)&&W(t)&&R(t)==="link"&&!ct(o,1).length,ZE=(t,o)=>W(
t)&&o.matches("[placeholder], [aria-label]")&&!X(t,F("link")),QE=t=>!P(t)&&Bt(t)&&!!f(t);function t4(t,o,e,r){if(W(t)&&P(
t)||W(t)&&!Lt(r)&&p(t).some(QE))return!1;let n=W(t)&&t.localName==="label";return Lt(r)?e===r||J(c(t),c(e))||n&&o<0&&!f(
e):n?!0:o<0&&!o4(t,r)}function o4(t,o){let[e,r]=[c(t),c(Q(o))];return r.width?(d(o).direction==="rtl"?e.right<r.left:e.left>
r.right)&&e.height>zE||e.top>r.bottom:!1}function e4(t,o){if(Lt(o))return[];let r=ct(t,-1).slice(0,qE).filter(W).find(n=>xo(
n)||n.localName==="label");return r&&!xo(r)&&!Fd(r,o)?Ps(r):[]}function r4(t,o){let[e,r]=[...ct(t,-1),...ct(t,1)].filter(
i=>xo(i)||Ut(i));if(r||!W(e)||!xo(e)||!J(c(t),c(e)))return!1;let n=i=>i.localName==="input"&&q(i)&&st(i);return![o,...p(
e)].some(i=>i.localName==="label"||Lt(i))&&p(e).some(n)!==n(o)}function Hd(t,o){if(!W(t)||!st(o)||!x(t)||!ot(t)&&(R(o)!==
"dropdown"||d(t).gridRowStart==="auto"))return!1;let[e,r]=[c(t),c(o)],[n]=At(r),s=d(o).direction==="rtl"?e.right>=n:e.left<=
n;return Nt(e,r)&&e.bottom>r.top&&e.top<r.bottom&&s&&!Ut(t).includes(`
`)&&!p(t).some(P)}var $d=(t,o)=>st(o)&&XE.test(Ut(t))&&J(c(t),c(o))&&c(t).left<c(o).left,n4=(t,o)=>st(o)&&W(t)&&!xo(t)&&
!t.querySelector("label")&&p(t).some(e=>Jt(e)&&p(e).slice(1).some(ir));function rc(t){let o=Ut(t).split(`
`);return o.length<=VE?o.filter(e=>e.length<=GE):[]}var s4=(t,o)=>t.nodeName!=="LABEL"&&(Hd(t,o)||$d(t,o)||n4(t,o));function i4(t){
let[o,e]=[ct(t,-1),ct(t,1)],r=[...o.reverse(),t,...e].filter(n=>xo(n)||it(Ut(n)));return r.length>2&&r.length%2===0&&r.every(
(n,s)=>xo(n)===(s%2===1))}function Ud(t){return Lt(t)?i4(t)?[-1]:[1,-1]:[-1,1]}function Vd(t){let[o]=R(t)==="radio"&&!xt(
t).length?ct(t,Ud(t)[0]):[];return o&&!W(o)&&J(c(o),c(t))?[Ut(o)]:[]}function a4(t){let[o,e]=[t.closest("td"),t.closest(
"table")],[r,n,s]=[...e?.rows??[]];return!o||!n||s||o.parentElement!==r||f(r)||xo(n)?[]:r.childElementCount>1&&r.childElementCount===
n.childElementCount?[f(V(n)[o.cellIndex])]:[]}function c4(t){let o=U(t,Bd).find(s=>d(s).position==="absolute"&&!f(s)),e=c(
t),r=(o?[...ct(o,-1),...ct(o,1)]:[]).filter(W).filter(s=>ot(s)&&J(c(s),e)&&c(s).right<=e.left).filter(s=>xo(s)||ec(s,t)),
[n]=r.sort((s,i)=>c(i).right-c(s).right);return n&&!xo(n)&&e.left-c(n).right<KE?rc(n):[]}function f4(t){let[o]=W(t)&&/\S\s\S/.
test(f(t))?ct(t,-1):[];return!W(t)||!W(o)||xo(o)||R(o)?[]:parseFloat(d(t).fontSize)<parseFloat(d(o).fontSize)?rc(o):[]}function l4(t){
let o=[...a4(t),...c4(t)];if(o.length)return o;let e=Ud(t);for(let r of U(t,F("editor","dropdown")(t)?UE:oc)){let n=!1,s=e4(
r,t);for(let i of e){let a=ct(r,i).filter(u=>!YE(u,t)&&!(i<0&&JE(u,r,t))).find(u=>xo(u)||ec(u,t)&&!s4(u,t));if(a){if(xo(
a)||Fd(a,t))n=!0;else if(t4(a,i,r,t)&&!ZE(a,t))return[...rc(a),...f4(a),...s]}}if(s.length)return s;if(n&&!r4(r,t))break}
return[]}function c0(t){let o=U(t,Bd).flatMap(n=>[-1,1].flatMap(s=>ct(n,s).slice(0,jE))).filter(n=>!xo(n)&&ec(n,t)),e=o.
filter(n=>Hd(n,t)),r=o.filter(n=>$d(n,t)).slice(0,1);return[...e.map(Ut),...l4(t),...r.map(Ut)]}var fr="\u2063",u4="\u2060",p4=t=>!!t.nextElementSibling&&d(t).textOverflow==="ellipsis",d4=(t,o)=>t.data.trim()&&Qp(t,o)?
" ":fr+Gn(t,o);function Gd(t,o){let e=r=>{let n=_t(r)?"":o(r);return n?` ${n} `:fr+Fo(r,e,d4)+(p4(r)?u4:fr)};return qt(e(
t).replace(/\u2060\s*/g,fr)).replace(/[\u2063\s]*\n[\u2063\s]*/g,`
`)}var f0=600;function Ro(t){let o=ie(t,"aria-labelledby"),e=o.map(n=>f(n)||qt(n.textContent)||_(n,"aria-label")),r=t.hasAttribute(
"aria-haspopup")?o.findIndex(n=>!t.contains(n)):0;return e.length>1?[e.join(" "),e[Math.max(r,0)]]:e}function m4(t){if(t.
tHead)return t.tHead.rows[0];let[o]=t.rows,e=p(o).filter(n=>Z(n)&&x(n));return e.length>1&&e.every(n=>Number(d(n).fontWeight)>=
f0)&&!xo(o)?o:null}function sc(t){let o=t.closest("td")?.closest("table"),e=o?.rows.length?m4(o):null,r=c(c(t).width?t:t.
closest("td")??t);return e?[...e.cells].filter(n=>Nt(c(n),r)).map(f):[]}function h4(){let t=window.frameElement;if(!t)return[];
let o=null,e=t;for(let s=0;e&&!o&&s<oc;s++)o=[e.previousElementSibling,e.nextElementSibling].find(i=>i?.matches("textare\
a"))??null,e=e.parentElement;let r=o?.checkVisibility()?null:o;return[...(r?.labels?.length?[...r.labels]:[r?.closest("t\
d")?.previousElementSibling]).map(s=>s?.textContent.trim()??""),t.ariaLabel??"",t.title??""]}function g4(t){let o=on(t),
e=i=>P(i)&&!O(t,i);if(!o||!P(t)||p(o).some(e))return[];let r=o.getRootNode(),n=o.id?at(r,`:not(output)[for="${CSS.escape(
o.id)}"]`):[];return[...["label","aria-label","title"].map(i=>_(o,i)),...Ro(o),...n.map(f)]}function b4(t){return!t.firstElementChild||
!P(t)&&f(t).includes(`
`)?[]:at(t,"img[alt], svg title, [aria-label], [title]").map(o=>_(o,"alt")||_(o,"aria-label")||_(o,"title")||(o.localName===
"title"?o.textContent:""))}var ic=t=>!B(t)||!yt(t)&&Lt(t);function O4(t){if($(t,"option"))return[t.label];if(!ic(t))return[];
let o=t.firstElementChild?[f(t),X(t,Pt)]:[f(t)];return rr().has(t)&&o[0]?[...o,qt(t.textContent)]:o}function qd(t){let o=t.
localName==="use"?_(t,"href")||_(t,"xlink:href"):"";return(o&&Yt(t,o.slice(1))?.querySelector("title")?.textContent)??""}
function ac(t){let[o,e]=["::before","::after"].map(i=>kr(b(t,i).content,t)),r=_(t,"aria-label")||_(t,"alt")||qd(t),n=Fo(
t,ac),s=r||(qt(n).replaceAll(fr,"").trim()?n:_(t,"title"));return["",o,s,e,""].join(fr)}var jd=t=>qt(ac(t).replaceAll(fr,
"")),cc=t=>t.hasAttribute("multiple")?"Choose Files":"Choose File";function zd(t){if(t.matches("input[type=file]"))return[
cc(t)];let o=Ms(t,{computedStyleSupportsPseudoElements:!0}),e=at(t,"use").map(qd);return[[o,...e].join(" "),[...e,o].join(
" "),qt(Fo(t,ac))]}function w4(t){return![...xt(t),...ic(t)?[t]:[]].some(r=>r.querySelector("img, svg, [aria-label], [ar\
ia-labelledby]"))&&!t.matches("[aria-labelledby], input[type=image]")?"":P(t)?Ms(t,{computedStyleSupportsPseudoElements:!1}):
""}function x4(t){let o=[...Ro(t),_(t,"aria-label"),_(t,"alt")];if(t===document.body&&R(t)==="editor"&&o.push(...h4()),o.
push(...g4(t)),!ic(t))return o;let e=f(t)?"":qt(t.textContent);return[...o,...b4(t),e]}function y4(t){let o=or(t)?.around,
e=o?[...Ro(o),_(o,"aria-label"),...c0(o)]:[];return B(t)&&!tc(t).some(n=>f(n))?[...e,...c0(t),...sc(t)]:e}function ao(t,o,e){
for(let r of e)r.trim()&&r.length<2e3&&!t.some(n=>n[1]===r)&&t.push([o,r])}var S4=["placeholder","aria-placeholder","dat\
a-placeholder"],E4=["title",...Lu];function T4(t){let o=t.parentElement;return o?.childElementCount===1&&o.hasAttribute(
"title")&&!o.textContent.trim()&&P(t)&&!P(o)?_(o,"title"):""}function v4(t){return R(t)!=="editor"||t.textContent.trim()?
[]:p(t).slice(0,2).map(o=>kr(b(o,"::before").content,o))}var ko=z(t=>{let o=[],e=r=>_(t,r);return ao(o,"text",O4(t)),ao(
o,"label",tc(t).flatMap(Ps)),ao(o,"aria",[...x4(t),w4(t)]),ao(o,"placeholder",[...S4.map(e),...v4(t)]),ao(o,"title",[...E4.
map(e),T4(t)]),ao(o,"line",Vd(t)),ao(o,"nearby",y4(t)),o}),ht=t=>ko(t)[0]?.[1]??"";var A4=28,L4=31,fc=12,Xd=3,C4=t=>Z(t)&&/^\d\d?$/.test(f(t));function R4(t,o){let e=[t[o]];for(let r=o;;){let n=[1,2].find(
s=>t[r+s]&&Number(f(t[r+s]))===e.length+1);if(!n)return e;r+=n,e.push(t[r])}}function lc(t){let o=t.flatMap(p).filter(C4),
e=r=>!!o[r]&&Number(f(o[r]))===1;return o.flatMap((r,n)=>e(n)&&!e(n+1)?[R4(o,n)]:[]).filter(r=>r.length>=A4&&r.length<=L4)}
var Bs=(t,o=Xd)=>!Lo(t)||U(t,o).some(e=>!Lo(e)||K(e,Y.disabled)),k4=t=>U(t,Xd).flatMap(o=>["aria-label","title","data-da\
te","data-day"].map(e=>_(o,e))).filter(Boolean);function Kd(t){return!x(t)||t.localName==="option"?"":$(t,"input")?t.value:
Z(t)||$(t,"select")?f(t):""}var Ds=t=>`${ht(t)} ${p(t).map(wo).join(" ")}`;function N4(t){let o=i=>gt(i)&&x(i)&&!B(i)&&d(
i).pointerEvents!=="none"&&!ds.test(ht(i))&&!K(i,Y.closeOrDismiss)&&(!it(f(i))||ws.test(f(i))||Ua.test(f(i))),e=t.filter(
o),r=e.filter(i=>!e.some(a=>a!==i&&O(a,i))),n=r.filter(i=>ws.test(Ds(i))!==Ua.test(Ds(i)));return n.length?n.map(i=>{let a=Pp.
test(Ds(i))?fc:1;return{arrow:i,months:ws.test(Ds(i))?-a:a}}):(r.sort((i,a)=>At(c(i))[0]-At(c(a))[0]),({2:[-1,1],4:[-fc,
-1,1,fc]}[r.length]??[]).map((i,a)=>({arrow:r[a],months:i})))}function Fs(t){let o=lc(t);if(!o.length)return null;let e=t.
flatMap(p),[[r]]=o,n=e.filter(i=>c(i).bottom<=c(r).top),s=n.find(i=>i.matches("input, select")&&/^\d{4}$/.test(Kd(i)));return{
months:o.map(i=>i.map(a=>[ft(a),!Bs(a)])),labels:k4(r),heading:e.slice(0,e.indexOf(r)).map(Kd).filter(Boolean),arrows:N4(
n).map(({arrow:i,months:a})=>({ref:ft(i),months:a,enabled:!Bs(i,1)})),year_field:s?ft(s):null}}var I4=/^(\d+(?:\.\d+)?) ?%?$/;function _4(t){let o=Wn(t,"aria-valuenow"),e=o&&!t.hasAttribute("aria-valuetext")?I4.exec(
f(t))?.[1]:null;if(!e)return o;let[r,n]=[Number(t.ariaValueMin),Number(t.ariaValueMax??100)],s=100*(Number(o)-r)/(n-r);return[
Number(o),s].some(a=>Math.abs(a-Number(e))<1)||Number(e)<r||Number(e)>n?o:e}function Vo(t){return yt(t)?/^(checkbox|radio|submit|button|reset|image|file)$/.
test(t.type??"")?null:t.value??null:_4(t)}var lr=t=>[...t.files??[]].map(o=>o.name);var Yo=t=>$(t,"select")?[...t.options]:[],Yd=t=>Yo(t).filter(o=>o.selected).map(o=>o.label);function M4(t){let o=p(t).filter(
x);return t.matches("label")||p(t).some(r=>r.matches("select"))?!1:o.some(r=>r.matches("[role=combobox], [aria-haspopup]\
, [aria-expanded]"))?!0:!(P(t)||o.some(r=>r.matches("button, a[href]")))&&o.some(r=>Bt(r)||_e(r)&&!st(r))}var ur=z(t=>{if(!$(
t,"select")||ae(t)===t)return null;let o=t.nextElementSibling;return o&&x(o)&&M4(o)?o:null});function P4(t){if(ae(t)!==t||
x(t))return ur(t);let o=S(t),e=r=>J(c(r),c(t))&&Nt(c(r),c(t));return(o&&p(o).find(r=>r!==o&&x(r)&&e(r)))??null}function Jd(t){
let o=$(t,"select")&&P4(t);if(!o)return!1;let r=X(o,a=>a.matches("[role=listbox], [role=menu], [role=option]")).split(`
`).map(a=>a.replace(/^[×✕\s]+|[×✕▾▼\s]+$/g,"")),n=Yd(t),s=Yo(t).filter(a=>a.label&&!n.includes(a.label));return!n.
every(a=>r.includes(a))&&s.some(a=>r.includes(a.label))}var Zd={recognises:t=>t.localName==="select",value:Vo,choices:Yd};var D4=12,B4=44,F4=12,W4=28,H4=/^rgba\(.*, 0\)$|^rgb\(255, 255, 255\)$/;function uc(t){let o=d(t).borderTopLeftRadius;return Jt(
t)&&parseFloat(o)>=(o.endsWith("%")?50:c(t).height/2-1)}function em(t){let[o,e]=V(t);return e&&c(o).width===c(t).width?o:
t}function $4(t){let{width:o,height:e}=c(t);return!(e>=D4&&e<=B4&&o>=1.5*e&&o<=3*e)||!uc(em(t))||t.querySelector("input")||
l(t,"label")?.control?!1:dt(t)||!B(t)&&Bt(t)}var rm=z(t=>{if(!t.firstElementChild||t.childElementCount>2||!$4(t))return null;
let[o,e]=V(t).filter(s=>c(s).width>1&&s!==em(t));if(!o||e||f(t))return null;let{width:r,height:n}=c(o);return Math.abs(r-
n)<=2&&n>=c(t).height/2&&uc(o)?o:null});function U4(t){let o=rm(t);if(!o)return null;let[[e],[r]]=[o,t].map(n=>At(c(n)));
return d(t).direction==="rtl"?e<r:e>r}function Qd(t){let[{width:o,height:e},{borderTopWidth:r,backgroundImage:n}]=[c(t),
d(t)];return Math.abs(o-e)<=2&&e>=F4&&e<=W4&&parseFloat(r)>0&&n==="none"&&!it(f(t))}function tm(t,o){if(!f(t)&&!p(t).slice(
1).some(x))return H4.test(d(t).backgroundColor)?!1:null;let e=p(t).filter(r=>x(r)&&(r.localName==="svg"||Z(r)));return e.
length>0&&e.every(o)||null}function V4(t){if(!(dt(t)||!R(t)&&Bt(t))||t.querySelector("input")||l(t,"label")?.control)return null;
if(Qd(t))return tm(t,qa);let[e]=dt(t)||!it(f(t))?[]:V(t);return e&&Qd(e)&&!uc(e)?tm(e,Dp):null}var om=new h;function nm(t){
let o=rm(t)?U4:V4,e=o(t);if(e===null)return null;let r=(om.get(t)??new m).add(e);om.set(t,r);let n=nt().filter(s=>s.localName===
t.localName);return{value:e,basis:r.size>1||n.some(s=>o(s)===!e)?"change":"guess"}}var G4=400,pc=16,sm=512,q4=t=>t.naturalWidth===1&&t.naturalHeight===1&&t.matches("[data-src], [data-srcset], [data-origi\
nal], [data-lazy-src]")&&jt(c(t),po());function im(t,o){let e=new OffscreenCanvas(o,o).getContext("2d",{willReadFrequently:!0});
try{return e?.drawImage(t,0,0,o,o),e&&e.getImageData(0,0,o,o).data}catch{return null}}var am=(t,o)=>im(t,o)?.filter((e,r)=>r%
4===3),j4=t=>[pc,sm].every(o=>im(t,o)?.every(e=>e===255)),cm=t=>d(t).backgroundImage==="none"&&[pc,sm].every(o=>am(t,o)?.
every(e=>!e)),z4=t=>t.complete&&t.naturalWidth>1&&cm(t),dc=new y;function fm(t){return $(t,"canvas")?!dc.has(t)&&(cm(t)||
j4(t)):$(t,"img")?t.complete&&!t.naturalWidth||q4(t)||z4(t):t instanceof SVGSVGElement&&d(t).backgroundImage==="none"?!t.
getBBox().width&&!t.getBBox().height||K4(t):$(t,"object")?Ws(t.data):$(t,"embed")?Ws(t.src):!f(t)&&cn(t)}function K4(t){
let{left:o,right:e,top:r,bottom:n}=c(t),s=a=>a.left>e||a.right<o||a.top>n||a.bottom<r,i=[...t.children].map(c).filter(a=>a.
width||a.height);return d(t).overflow!=="visible"&&i.length>0&&i.every(s)}function lm(t){let o=t.childElementCount===1&&
!Jt(t)&&!f(t)&&t.firstElementChild,[,e]=o&&/^url\("([^"]+)"\)$/.exec(d(o).maskImage)||[];return!!o&&(e?Ws(e):cn(o)&&!Jt(
o))}function Ws(t){let o=w.getEntriesByName(t);return Number(o.at(-1)?.responseStatus)>=G4}function cn(t){let[,o]=/^url\("([^"]+)"\)$/.
exec(d(t).backgroundImage)??[];return!!o&&Ws(o)}var um=z(t=>!($(t,"img")||$(t,"canvas"))||!/fill|cover/.test(d(t).objectFit)?
!1:!!am(t,pc)?.every(o=>o===255));function fn(t){bt(["pointerdown"],o=>{let[e]=o.composedPath();W(e)&&Tt(()=>t(e))})}var X4=["color","content","display","opacity","visibility","inset","margin","width","fill","mask-image"],Y4=["transform",
"translate","scale","rotate","clip-path","border-width","box-shadow","stroke-dashoffset","padding","justify-content","fl\
oat","filter"],J4=20,dm="[role=switch][aria-checked]:not(input), [role=checkbox][aria-checked]:not(input)",mm=new h,hm=t=>$(
t,"input")?t.checked:t.ariaChecked==="true",mc=t=>x(t)&&!f(t)&&Jt(t);function Z4(t){if($(t,"input")){let e=t.nextElementSibling,
r=x(t)?d(t).appearance==="none":!!e&&mc(e);return t.matches("[type=checkbox], [type=radio]")&&r}let o=mc(t)&&c(t).width>=
J4;return t.matches(dm)&&(o||p(t).slice(1).some(mc))}function l0(t){let o=l(t,"label")??S(t)??t;return Q4(o)?t2(t):p(o)}
var Q4=z(t=>kt(t)||p(t).filter(P).length>1),t2=t=>$(t,"input")&&t.nextElementSibling?[t,...p(t.nextElementSibling)]:p(t);
function hc(t){let o=l(t,e=>io(d(e)));return(o?tr(d(o)):Gt("rgb(255, 255, 255)")).at(0)}function o2(t,o){if(o.content!==
'""'&&!Zt(o))return io(d(t))||$(t,"input")?o.color:"";let e=(o.borderTopWidth==="0px"||o.borderRightWidth==="0px")&&o.borderBottomWidth!==
"0px",r=b(t,"::before"),n=io(o)||r.content!=="none"&&io(r);return e&&!n?o.borderBottomColor:""}function gm(t,o){let[[e],
r]=[Gt(o2(t,o)),hc(t)];return!!e&&!!r&&rn(e,r)}var bm=t=>["::before","::after"].map(o=>b(t,o)).filter(o=>o.content!=="no\
ne"),pm=t=>[...X4,...Y4].map(o=>t.getPropertyValue(o));function pr(t){let o=bm(t).filter(i=>!gm(t,i)),e=b(t),n=e.backgroundImage===
"none"&&(!io(e)||tr(e).length>0)&&hc(t)?.join()||e.background;return[...[t.textContent,...["d","src","href"].map(i=>_(t,
i))],n,...pm(e),...o.flatMap(i=>[i.background,...pm(i)])]}function Om(t){let o=l0(t),e=t.type==="radio"?xt(t):[];return[
...o.flatMap(pr),...e.map(r=>b(r).outlineStyle)].join()}function gc(t){let o=mm.get(t);return!o||o.checked===hm(t)||o.looks!==
Om(t)?!1:!S(t)?.getAnimations({subtree:!0}).length}function wm(t){if(d(t).appearance!=="none"||!x(t))return!1;let o=bm(t);
if(!(o.length?o.every(n=>gm(t,n)):cn(t)))return!1;let[[e],r]=[Gt(d(t).backgroundColor),hc(S(t)??t)];return!e?.[3]||!!r&&
rn(e,r)}function xm(){fn(t=>{let o=l(t,"label")?.control??l(t,dm)??t;Z4(o)&&mm.set(o,{checked:hm(o),looks:Om(o)})})}var ym=new h;function Sm(t){let o=[...xt(t),...l0(t)].filter(r=>r!==t),e=o.map(r=>["border-color","outline","font","text\
-decoration"].map(n=>b(r).getPropertyValue(n)));return[...o.flatMap(pr),...e].join()}var Em=new h,Tm=t=>xt(t).flatMap(p).
flatMap(pr).join();function e2(t){let o=ym.get(t);return!!o&&!o.rival.checked&&o.paint===Sm(o.rival)}function r2(t){let o=[
...Em.get(t)??[]].filter(([e,r])=>Tm(e)!==r);return o.length===1&&o[0][0]!==t}var vm=t=>(e2(t)||r2(t))&&!document.getAnimations().
length;function Am(){fn(t=>{let o=l(t,"label")?.control??t;if(!$(o,"input")||!o.matches("[type=radio][name]:not(:checked\
)")||x(o))return;let e=at(o.form??document,`[type=radio][name="${CSS.escape(o.name)}"]`),r=e.find(i=>i.matches(":checked"));
Em.set(o,new g(e.filter(i=>i!==r).map(i=>[i,Tm(i)])));let[n,s]=[o,r].map(i=>i&&xt(i).map(a=>b(a).background).join());r&&
$(r,"input")&&n!==s&&ym.set(o,{rival:r,paint:Sm(r)})})}var Oc=(t,o)=>t.filter(e=>o.test(e)&&!hu.test(e)&&!e.includes(":"));function bc(t,o,e){let r=Oc(Qe(t),o),n=r.filter(s=>t.
classList.contains(s));return r.length>0&&n.length>0!==e}function Rm(t,o){if(!Lt(t))return bc(t,Dn,o);if(!o&&Oc([...t.classList],
Dn).length)return!0;let e=l0(t).filter(n=>Oc(Qe(n),Dn).length);return e.length>0&&e.every(n=>bc(n,Dn,o))||!yt(t)&&bc(t,Ca,
o)}function n2(t,o){return t.indeterminate||o?.basis==="mixed"?{value:t.checked,basis:"mixed"}:gc(t)||t.checked&&(vm(t)||
wm(t))?{value:!t.checked,basis:"conflict"}:!x(t)&&Rm(t,t.checked)?{value:t.checked,basis:"conflict"}:o&&o.value!==t.checked?
{...o,basis:"conflict"}:{value:t.checked}}var Lm=new h;function s2(t){let e=xe(t).filter(i=>i.matches("svg, i")).flatMap(
i=>[...Ir(i),i.textContent.trim()]),[r,n]=[xu,yu].map(i=>e.some(a=>i.test(a)));if(r===n||t.querySelector("input, [aria-c\
hecked]"))return null;let s=(Lm.get(t)??new m).add(!!r);return Lm.set(t,s),{value:!!r,basis:s.size>1?"change":"guess"}}function un(t){
let o=ee(t,"aria-checked","aria-pressed");return $(t,"input")&&t.matches("[type=checkbox], [type=radio]")?n2(t,o):o&&(Rm(
t,o.value)||gc(t))?{...o,basis:"conflict"}:!o&&t.matches("[role=menuitem], li")?s2(t)??Cm(t):o??i2(t)??Cm(t)??a2(t)??nm(
t)}function i2(t){let o=t.matches("[role=option]")?t.querySelector("input[type=checkbox]"):null,e=ee(t,"aria-selected");
return o&&$(o,"input")&&e?.value===o.checked?e:null}var a2=t=>t.matches("[role=treeitem]")&&V(t).some(o=>!o.matches("inp\
ut")&&K(o,"checkbox")&&x(o))?ee(t,"aria-selected"):null;function Cm(t){if(yt(t)||!K(t,Y.toggle))return null;let o=_(t,"d\
ata-state");if(/^(checked|on|unchecked|off)$/.test(o))return{value:/^(checked|on)$/.test(o),basis:"aria"};let e=Ko(t).filter(
r=>K(r,Y.toggle));return qn(t,Ca,e)}var ln=t=>un(t)?.value??null,Br=t=>!Lt(t)&&!t.hasAttribute("aria-pressed")&&!t.hasAttribute(
"aria-expanded")&&ln(t)!==null&&gt(t)&&x(t)&&!it(f(t))&&!p(t).slice(1).some(P)&&!l(t,o=>Lt(o)||o.control),km={recognises:t=>ln(
t)!==null,checked:ln};var wc=F("button","tab"),c2=t=>F("radio","option")(t)||Nm(t);function Nm(t){return!wc(t)||t.matches("[aria-haspopup], [a\
ria-expanded]")?!1:Ko(t).filter(wc).length>1&&(ln(t)??zn(t))!==null}function pn(t){let o=p(t).find(e=>P(e)&&q(e));return!!o&&
(F("radio","checkbox")(o)||Nm(o))}function Hs(t){let o=V(S(t)??t).filter(q),e=r=>wc(r)&&!r.firstElementChild&&!r.matches(
"[aria-haspopup], [aria-expanded]")&&!ys(r);return o.length>1&&o.every(e)}function xc(t){return yt(t)||P(t)&&!t.matches(
"[role=listbox]")?[]:t.matches("fieldset, [role=listbox], [role=radiogroup], [role=group]")?p(t).filter(o=>c2(o)&&o.localName!==
"option").filter(o=>ln(o)??zn(o)).map(ht):[]}var Im={recognises:t=>t.matches("[role=listbox]")&&t.querySelector("[role=o\
ption]")?.checkVisibility(),choices:xc};var f2=5,Mm=2,l2=3,u2=60,p0="[role=listbox], [role=menu], [role=tree]",p2=`${p0}, [role=option], label, legend, [aria-li\
ve], [role=alert]`,u0=z(t=>{let o=s=>B(s)&&!O(s,t)&&x(s)&&!s.matches("[role=listbox]"),e=l2*c(t).height+u2,r=U(S(t),f2),
n=r.findIndex(s=>c(s).height>e||p(s).some(o));return n<0?r:r.slice(0,n)});function d0(t){return t.localName!=="input"?t:
u0(t).find(Jt)??u0(t).at(-1)??t}var d2=t=>(/placeholder(?=$|[\s_-])/.test(wo(t).replace(/\S*:\S*/g,""))||Sc(t)||t.matches(
Ht.prompt))&&!t.matches(Ht.choiceCalledPlaceholder)&&!p(t).some(B),Sc=t=>t.matches('[data-placeholder=""], [data-placeho\
lder=true]'),Pm=t=>/^(text|email)$/.test(t.type??"")&&!parseFloat(d(t).borderBottomWidth),Dm=t=>U(S(t),Mm).some(o=>K(o,Y.
select)&&u0(t).includes(o))&&Pm(t)&&!t.readOnly,Fr=t=>t.matches("[tabindex]:not([tabindex='-1'], [role], a)")&&!R(t)&&(K(
t,Y.dropdown)||U(t,Mm).some(o=>K(o,Y.select))),Us=t=>(dt(t)||!R(t)&&(Bt(t)||_e(t)))&&ys(t),De=t=>t.localName==="input"&&
(t.matches("[role=combobox], [aria-haspopup=listbox]")||Dm(t))&&!t.matches("[aria-haspopup=dialog]:not([aria-autocomplet\
e=both])"),Be=t=>t.localName!=="select"&&(R(t)==="dropdown"||t.matches("[aria-haspopup=listbox]")||Fr(t)||De(t)),dn=t=>!B(
t)&&(t.matches("[aria-haspopup]:not([aria-haspopup=false], [aria-haspopup=dialog]), [role=menu][aria-expanded]")||Fr(t)),
yc=new h;function m0(t){let o=Ec(t)??t;return!!o.value&&o.value===yc.get(o)}function Ec(t){if(yt(t)||!t.matches("[role=c\
ombobox]"))return null;let[o,e]=p(t).filter(r=>yt(r)&&st(r)&&x(r));return o?.value&&!e&&!it(X(t,mn(t)))?o:null}var Bm=t=>(De(
t)||!!Ec(t))&&m0(t)&&O(t,pt())&&(t.matches("[aria-expanded=true]")||Dm(t));function Fm(){bt(["input"],t=>{let[o]=t.composedPath();
t.isTrusted&&W(o)&&yc.set(o,o.value)}),bt(["pointerdown","keydown"],t=>{let o=pt(),e="key"in t?t.key==="Enter":t.composedPath()[0]!==
o;o&&e&&t.isTrusted&&yc.delete(o)})}var m2=(t,o)=>J(t,o)&&t.left<o.left&&t.height<2*o.height;function mn(t){let o=`${_(t,
"aria-labelledby")} ${_(t,"aria-describedby")}`.split(/\s+/),e=t.localName==="input"?o.filter(Boolean):[],r=i=>t.localName===
"input"&&ot(i)&&f(i)===t.ariaLabel,n=i=>{let[{top:a,bottom:u},[,M]]=[c(d0(t)),At(c(i))];return ot(i)&&(M<a||M>u)},s=i=>{
let a=t.localName==="input"&&l(i,"[role=listbox]"),u=a&&!ot(a)?p(a).filter(M=>M.matches("[role=option]")):[];return u.length>
0&&u.every(M=>m2(c(M),c(t)))};return i=>i.matches(p2)&&!s(i)||d2(i)||Qr.test(d(i).fontFamily)||i.ariaHidden==="true"&&!it(
f(i))||e.includes(i.id)||r(i)||n(i)}function Wm(t){let o=X(d0(t),mn(t));return it(o)?o:""}function $s(t,o){let e=mn(o);return V(
t).filter(r=>!e(r)&&it(X(r,e))).flatMap(r=>Jt(r)&&!p(r).some(B)?[r]:$s(r,o))}var _m=t=>(X(t,P)||f(t)).replace(/^[×✕]\s*|\s*[×✕]$/g,
"");function h2(t){let[o,e]=[d0(t),mn(t)],r=$s(o,t);return it(X(o,n=>e(n)||r.includes(n)))?[]:r.length||t.localName!=="i\
nput"||t.value?r.map(_m):$s(u0(t).at(-1)??o,t).filter(n=>!P(n)).map(_m)}function g2(t){let o=Pm(t)?u0(t).find(Jt):null,e=n=>gt(
n)&&!it(f(n)),r=n=>/\s[×✕]$/.test(f(n))||!gt(n)&&p(n).some(e);return!!o&&$s(o,t).some(r)}function b2(t){return t.type===
"file"?lr(t):(t.localName==="input"?De(t)||g2(t):t.matches("[role=combobox]")||Fr(t))?h2(t):xc(t)}var Tc={recognises:()=>!0,
value:t=>Vo(Ec(t)??t),choices:b2,checked:()=>null};var Hm=24,$m=6,O2=.8,Um=4,w2=60,fe="[role=option], [role^=menuitem], [role=treeitem]",Vs=new h,qs=new h,Vm=null,Jo=t=>ur(
t)??d0(t);function Ac(t){let o=Jo(t),e=U(o,Um).filter(n=>n.matches("[role=combobox], [aria-haspopup]")),r=p(o).filter(n=>!l(
n,s=>s.matches(fe)));return[t,...r,...e]}function Lc(t){let o=Ac(t).flatMap(e=>e.getAttribute("aria-expanded")??[]);return o.
length?o.includes("true"):null}var Gm=t=>[...ie(t,"aria-controls"),...ie(t,"aria-owns")];function qm(t,o){return U(t).filter(
r=>!O(r,o)).find(r=>ot(r)&&x(r)&&f(r))??null}var Gs=t=>p(t).some(o=>o.matches(`${p0}, ${fe}`)&&x(o));function x2(t){let o=Ac(
t).flatMap(Gm).filter(e=>!O(e,t)).flatMap(e=>qm(e,t)??(Gs(e)&&f(e)?e:[]));return Cc(o)}var Cc=t=>[...new m(t)].filter(o=>!t.
some(e=>e!==o&&O(e,o)));function jm(t,o){if(!t.length)return[];let e=Ac(o),r=nt().filter(n=>n.matches("[role=combobox], \
[aria-haspopup]")&&!e.includes(n)).filter(n=>!t.some(s=>O(s,n))).flatMap(Gm).filter(n=>!O(n,o));return t.filter(n=>!r.some(
s=>O(s,n)||O(n,s)))}function zm(t){let o=e=>{(!_t(e)||e.checkVisibility({opacityProperty:!0}))&&(!x(e)||t(e))&&V(e).forEach(
o)};o(document.documentElement)}function y2(t){let o=Vs.get(t);if(!o)return[];let e=[];zm(i=>{let a=!o.has(i)&&!O(i,t);return a&&
(f(i)||p(i).some(st))&&e.push(i),!a});let r=Jo(t),n=i=>l(i,p0)||Gs(i)||p(i).some(ot),s=e.flatMap(i=>{let a=qm(i,t);if(a||
n(i))return a??i;let u=t.localName==="input"&&O(r,i);return Nt(c(i),c(r))&&!u?i:[]});return jm(Cc(s),t)}var S2=(t,o)=>Nt(
t,o)&&t.top<=o.bottom+Hm&&t.bottom>=o.top-Hm,E2=(t,o)=>Math.abs(c(t).left-c(o).left)<=$m&&Math.abs(c(t).top-c(o).bottom)<=
$m&&f(t).split(`
`).length>2;function T2(t){let o=Jo(t),e=Lc(t);if(!(e??(O(o,pt())||t===Vm)))return[];let r=a=>(ot(a)||a.matches(p0))&&!O(
a,t)&&x(a)&&f(a)&&S2(c(a),c(o)),n=jm(Cc(nt().filter(r)),t),s=a=>Gs(a)||t===pt()&&E2(a,o),i=n.filter(a=>ot(a)&&s(a)||lc([
a]).length);return i.length||!e?i:n.filter(a=>Gs(a)||!O(o,a))}function le(t){let o=x2(t);if(o.length)return o;let e=(qs.
get(t)??[]).filter(r=>r.isConnected&&x(r));return e.length?e:y2(t)}var vc=t=>Lc(t)!==!1&&le(t).length>0;function Km(t){if(Vs.
delete(t),vc(t)||qs.set(t,T2(t)),Vm=t,vc(t))return!0;let o=new y;zm(e=>!!o.add(e));for(let e of U(pt()))o.add(e);return Vs.
set(t,o),!1}function Xm(t){return qs.set(t,le(t)),Vs.delete(t),!0}var Ym=t=>qs.get(t)??[],Rc=t=>vc(t)&&(!!Lc(t)||le(t).some(
o=>p(o).some(ot)));function h0(t){if(d(t).position!=="absolute"||d(t).boxShadow==="none")return!1;let[o,...e]=V(t).filter(
x);if(!o||![o,...e].every(n=>n.localName===o.localName&&c(n).height<w2))return!1;let r=e.length>0&&!J(c(o),c(e[0]));return o.
localName==="li"?r||!e.length:r&&[o,...e].every(n=>p(n).some(gt))}function js(t){let o=l(t,"[role=menu], [role=listbox]")??
l(t,h0),e=U(o,Um).find(ot);if(!o||!e||l(o,"nav, aside, header"))return!1;let[{width:r,height:n},{clientWidth:s,clientHeight:i}]=[
c(e),document.documentElement];return Math.max(r/s,n/i)<O2&&f(e)===f(o)}var Jm=t=>o=>o.dispatchEvent(new KeyboardEvent(t,{key:"Unidentified",bubbles:!0,composed:!0})),zs=Jm("keydown"),Ks=Jm("k\
eyup");function Zm([t,o,e]){let r=rt(t);if(!r||!$(r,"select"))return!1;let n=pt(),s=n&&st(n)?n:null;s&&r.focus({preventScroll:!0});
let i=Yo(r);if(!r.isConnected||o.some(a=>i[a]?.label!==e[a]))return!1;r.selectedIndex=-1;for(let a of o)i[a].selected=!0;
return r.dispatchEvent(new A("input",{bubbles:!0,composed:!0})),r.dispatchEvent(new A("change",{bubbles:!0})),pt()===r&&
s?.focus?.({preventScroll:!0}),!0}function Qm(t){let o=n=>Se(n)||ot(n)&&p(n).filter(P).length>1,e=l(S(Jo(t)),o);return e?
U(S(Jo(t))).filter(n=>O(e,n)&&!gt(n)).find(n=>f(n)===f(e))??e:document.body}function kc(t,o){let[e,r]=At(c(t)),n={bubbles:!0,
composed:!0,pointerType:"mouse",detail:1,clientX:e,clientY:r};for(let s of o)t.dispatchEvent(new PointerEvent(s,n))}var Nc=[
"pointerdown","mousedown","pointerup","mouseup"];function th(){let t=Qm(pt()??document.body);return pt()?.blur?.(),kc(t,
Nc),!0}function oh(t){let o=l(t,"details[open] > summary")??Qm(t);return st(t)&&Fs(le(t))&&(t.focus?.({preventScroll:!0}),
kc(o,["mousedown"])),pt()?.blur?.(),kc(o,Se(o)?Nc:[...Nc,"click"]),!0}function eh(t){return(window===top||document.hasFocus())&&
O(or(t)?.around??t,pt())}var v2=/^(text|email|password|search|tel|url|textarea)$/,rh="cuelog-probe",dr=null,Ic=null,g0=!1,nh=t=>U(t).findLast(os)??
t;function A2(t){let o=Q(t);if(visualViewport?.scale!==1||!Lo(t)||dd(o))return null;let e=an(t);return e&&(dr={accepted:e0(
t).map(nh),hit:null}),e}function L2(t){return!$(t,"input")&&!$(t,"textarea")||!v2.test(t.type)||t.readOnly||(t.select(),
t.focus(),zs(t),pt()!==t)?!1:(Ic=t,dr={accepted:[nh(t)],hit:null},!0)}function sh({gesture:t,ref:o}){let e=rt(o);return e?
t==="click"?A2(e):L2(e)?[]:null:null}function _c(){let[t,o]=[dr?.hit===!1,Ic];return dr=null,Ic=null,o?.isConnected&&!t&&
Ks(o),t}var C2=()=>!dispatchEvent(new A(rh,{cancelable:!0}));function ih(t){let o=rt(t),e=r=>r.matches("iframe, frame, e\
mbed, object");g0=!!o&&!p(Q(o)).some(e)&&C2()}function R2(t){if(!dr||!t.isTrusted)return;let{accepted:o}=dr;dr.hit??=t.composedPath().
some(e=>o.includes(e)),!dr.hit&&(t.preventDefault(),t.stopImmediatePropagation())}function ah(){bt(["pointerdown","mouse\
down","pointerup","mouseup","click","beforeinput"],R2),bt(["pointerdown"],t=>{t.isTrusted&&(g0=!1)}),er(rh,t=>t.preventDefault())}var k2=3,N2=1e4,I2='img:is([alt=""], :not([alt])):is([src$=".gif" i], [src$=".svg" i], [src^="data:image/gif"], [src^="d\
ata:image/svg"])',_2=({effect:t,playState:o})=>o==="running"&&t?.getComputedTiming().endTime===1/0,Mc=t=>_2(t)&&Number(t.
effect?.getComputedTiming().duration)<=N2,M2=t=>t.getKeyframes().some(o=>o.rotate??/rotate/.test(`${o.transform}`));function P2(t){
return[...g.groupBy(t,({target:e,pseudoElement:r})=>r?e:e?.parentElement)].flatMap(([e,r])=>r.length>=k2?[e]:[])}var ch=Rt(
()=>{let t=document.getAnimations().filter(Mc).map(({effect:r})=>r),o=at(document,"animateTransform[type=rotate][repeatC\
ount=indefinite]"),e=[...t.filter(M2).map(({target:r})=>r),...P2(t),...o].filter(W);return new m(e.map(r=>l(r,"svg")??r).
filter(r=>!f(r)))}),fh=t=>K(t,Y.spinner)||t.matches("[role=progressbar]:not([aria-valuenow])"),lh=new m;function uh(t){lh=
t}var ph=t=>t.matches(I2)&&!l(t,o=>P(o)||o.matches("tr, li"))&&[...lh].some(o=>O(o,t)&&!f(o===t?o.parentElement??o:o));var Xs=class{constructor(o){this.loading=o}before=null;lines=[];invalid=new m;hash="";typedIn=null;press=null;view=null;filled=!1;lost=null;reverted=[];readsTooltips=!1;changes=new m;touched=new m;frames=[];left=new m;errors=[];leaving=!1;downloads=0;blocked=!1;upload=null;rewritten=new y;activity=0;timers=new g;reading=0;awaitsFrame=!1;busyAt=0;postedAt=-1/0;handedOverAt=-1/0;settled=!1;activityTold=0;framesTold=0},
H=new Xs(!0);function dh(){H=new Xs(!1),uh(H.touched)}var mh=new y;function Ys(t,o){if(mh.has(t))throw new T("cuelog has wrapped one native twice.");let e=new L(t,o);return mh.
add(e),e}function Ot(t,o,e){let r=t?.[o];!t||typeof r!="function"||(t[o]=Ys(r,{apply:(n,s,i)=>e(()=>Reflect.apply(n,s,i),
i,s)}))}function Js(t,o){let e=window[t];if(typeof e!="function")return;let r=Ys(e,{construct:(n,s,i)=>o(()=>Reflect.construct(
n,s,i),s)});e.prototype.constructor=r,window[t]=r}function Zs(t,o,e){let r=Object.getOwnPropertyDescriptor(t,o);r?.configurable&&
Object.defineProperty(t,o,{...r,set(n){e(this,n,()=>r.get?.call(this)),r.set?.call(this,n)}})}function hh(t,o,e){let r=Object.
getOwnPropertyDescriptor(t,o);if(!r?.configurable||!r.get)return;let n=Ys(r.get,{apply(s,i){let a=Reflect.apply(s,i,[]);
return e(i,a),a}});Object.defineProperty(t,o,{...r,get:n})}function gh(t,o,e){let r=Object.getOwnPropertyDescriptor(t,o);
if(!r?.configurable||!r.get)return;let n=Ys(r.get,{apply:(s,i)=>e(Reflect.apply(s,i,[]))});Object.defineProperty(t,o,{...r,
get:n})}var bh=["click","dblclick","auxclick","contextmenu","mousedown","mouseup","pointerdown","pointerup","keydown","keyup","k\
eypress","beforeinput","submit","dragstart","dragend","drop"],D2=new m(bh),Pc=new h,Oh=t=>t.handleEvent??t,Dc=t=>Function.
prototype.toString.call(Oh(t));function B2(t,o,e){if(!D2.has(o)||!e||typeof Oh(e)!="function"||t===window&&Dc(e).includes(
"_hitTargetInterceptor"))return;let r=Pc.get(t)??new g;Pc.set(t,r.set(o,(r.get(o)??new m).add(e)))}var b0=(t,o)=>t.flatMap(
e=>[...o].flatMap(r=>{let n=[...Pc.get(e)?.get(r)??[]],s=Reflect.get(e,`on${r}`);return typeof s=="function"?[...n,s]:n})),
Qs=t=>b0([t],["click","mousedown"]).length>0,wh=()=>b0([window,document,document.body],["keydown"]).length>0;function xh(t){
let o=l(t,P)??t,e=[],r=t;for(;r&&r!==o;r=S(r))e.push(r);return[...e,o]}function F2(t,o){let e=t.composedPath().filter(W),
{clientX:r,clientY:n}=t;return{parts:Tt(()=>xh(o)),point:"clientX"in t?[r,n]:null,types:new m,heardBy:new m,deaf:new m(e),
slipped:!1,heard:os(o)||e.some(s=>Reflect.get(s,"protocol")==="javascript:")}}function W2({parts:t,point:o,heardBy:e},r){
let n=t[t.length-1];if(!o||!H.typedIn||e.size||n.type!=="submit"||!n.form)return!1;let{top:s,bottom:i,height:a}=n.getBoundingClientRect();
return a>0&&(o[1]<s||o[1]>i)&&!r.includes(n)}function H2(t){let o=t.composedPath(),[e]=o;if(!W(e)||!(t.isTrusted||H.press))
return;H.press??=F2(t,e);let{press:r}=H;r.types.add(t.type),t.type==="click"&&t.isTrusted&&(r.slipped=W2(r,o));for(let n of o){
let s=b0([n],[t.type]);s.length&&(r.heard=!0,r.deaf.delete(n),W(n)&&r.parts.includes(n)&&s.forEach(i=>r.heardBy.add(i)))}}
function yh({parts:t,point:o,types:e,heardBy:r,deaf:n,heard:s,slipped:i}){if(!s||i)return"lost";let a=!t[t.length-1].isConnected,
u=a&&(o?Dt(o):pt()),M=u?Tt(()=>xh(u)):t,D=new m([...r].map(Dc));if(b0(M,e).some(tt=>!D.has(Dc(tt))))return"lost";if(D.size)
return"heard";let G=[...n].filter(tt=>tt!==document.body&&tt!==document.documentElement);return a||b0(G,e).length?"lost":
"heard"}function Sh(){bt(bh,H2),Ot(EventTarget.prototype,"addEventListener",(t,[o,e],r)=>{B2(r??window,o,e),r&&/^(mouse)?wheel$/.
test(o)&&Yp(r),t()})}function $2(t,o){let e={key:o,code:o===" "?"Space":"Slash",bubbles:!0,composed:!0,cancelable:!0},r=new KeyboardEvent("ke\
ydown",e),n=null;return r.preventDefault=()=>n??=r.currentTarget,t.dispatchEvent(r),t.dispatchEvent(new KeyboardEvent("k\
eyup",e)),n?!U(t).some(s=>s===n):!O(t,pt())}function Eh([t,o]){let e=rt(t);return!e||!wh()||!O(e,pt())?!1:[...o].some(r=>$2(
e,r))}function U2(t){let{anchorNode:o,anchorOffset:e,isCollapsed:r}=getSelection()??{};if(!t.isContentEditable||!o||!r||
!t.contains(o))return!1;let n=document.createRange();return n.setStart(t,0),n.setEnd(o,e??0),!`${n}`&&!!t.textContent.trim()}
var Bc=null,Th=!1,vh=()=>Th||!!Bc&&U2(Bc);function Ah(){bt(["input"],t=>{let[o]=t.composedPath();!t.isTrusted||!W(o)||(Bc=
o,Ct.setTimeout(()=>{Th=!o.isConnected&&kt(pt()??document.body)},0))})}var V2=600,G2=3,q2=160,Fc=F("row","item","card","option"),re=t=>V(t).flatMap(o=>R(o)?o:re(o)).filter(F("cell"));function vt(t){
let o=R(t)==="row"?re(t).filter(x):[];if(o.length)return o;let e=V(t).filter(x);return e.length===1&&R(e[0])!=="cell"&&!Z(
e[0])?vt(e[0]):e}var ei=t=>t.length>1&&t.every(o=>J(c(o),c(t[0]))),Lh=t=>V(t).flatMap(o=>d(o).display==="contents"?Lh(o):
o.checkVisibility()&&!ot(o)?[o]:[]),j2=t=>!f(t).includes(`
`)&&!p(t).some(o=>P(o)&&f(o)!==f(t)),z2=t=>[t.previousElementSibling,t.nextElementSibling].some(o=>o?.className===t.className&&
d(o).display===d(t).display),K2=z(t=>{if(!d(t).display.endsWith("grid")||kt(t)||l(t,Fc))return[];if(z2(t))return[];let o=Lh(
t),e=[];for(let s of o){let i=e.at(-1),a=i?.at(-1);i&&a&&c(s).left>c(a).left?i.push(s):e.push([s])}let r=e.filter(s=>s.length>=
G2),n=o.filter(j2).length>o.length/2&&!o.some(s=>Fc(s)||c(s).height>q2);return r.length>1&&n?r:[]}),X2=z(t=>{let o=V(t).
filter(r=>R(r)==="list"&&x(r)),e=(r,n)=>ei(vt(r))&&vt(r).length===vt(o[0]).length&&vt(r).every((s,i)=>Math.abs(c(s).left-
c(vt(o[0])[i]).left)<1)&&(n===0||!J(c(r),c(o[n-1])));return o.length>1&&o.every(e)?o:[]}),ti=t=>[...K2(t),...X2(t).map(o=>[
o])];function hn(t){let o=l(t,F("row","card")),e=l(S(t),r=>r===o||ti(r).length);return(e&&ti(e).find(r=>r.some(n=>O(n,t))))??
null}function Ch(t){let o=t.flatMap(p),e=o.find(i=>ti(i).length);if(!e||o.some(i=>Fc(i)&&x(i)&&!O(e,i)))return null;let r=ti(
e),[n,...s]=r.map(i=>i.length>1?i:vt(i[0]));return gn(n,s)?r.slice(1):r}var Fe=t=>p(t).filter(Z).every(o=>Number(d(o).fontWeight)>=
V2),Y2=t=>!!t&&/^\P{L}*\d\P{L}*$/u.test(f(t));function gn(t,o){let e=t.filter(f),r=i=>B(i)&&R(i)!=="checkbox"||dt(i);return e.
some(i=>/\d/.test(f(i))||p(i).some(r))||!ei(e)||!o.length?!1:e.every(Fe)&&!o.some(i=>i.every(Fe))||t.some((i,a)=>f(i)&&o.
every(u=>Y2(u[a])))}var oi=t=>t.childElementCount===1&&t.firstElementChild?.matches("[colspan]:not([colspan='1'])")&&!!t.
textContent.trim()&&!t.querySelector("input, select, textarea, table");function Rh(t){let o=t.closest("tr"),e=[...o?.closest(
"table")?.rows??[]].filter(x);if(!o||!oi(o)||f(o)!==f(t))return[];let r=i=>oi(i)&&(i.firstElementChild?.className===o.firstElementChild?.
className||Fe(i)&&Fe(o)),[,...n]=e.slice(e.indexOf(o)),s=n.findIndex(r);return e.filter(r).length>1?[o,...s<0?n:n.slice(
0,s)]:[]}var J2=80,kh=20,Z2=10,Nh=10,Q2=4,tT=3,oT=20,Wc=t=>c(t).height<=J2&&ei(vt(t)),O0=(t,o)=>Math.abs(t-o)<=kh;function ri(t,o){
let[e,r]=[c(t),c(o)];if(J(e,r)||!O0(e.left,r.left)||!O0(e.right,r.right)||!Wc(o))return!1;let[n,s]=[t,o].map(a=>vt(a).map(
u=>c(u).left)),i=n.slice(1).filter(a=>s.slice(1).some(u=>O0(u,a)));return i.length>0&&2*i.length>=Math.max(n.length,s.length)-
1}function Ih(t,o){return O(t,o)||c(t).width<c(o).width-kh?!1:ri(o,t)||V(t).slice(0,Q2).some(e=>Ih(e,o))}var ni=t=>S(U(t,
Nh).at(-1)??t)??t,eT=t=>U(t,Nh).some(o=>V(S(o)??o).some(e=>Ih(e,t)));function Ee(t){return U(t,Z2).filter(e=>V(e).length>
1).findLast(e=>Wc(e)&&eT(e))??null}function _h(t){let[o,...e]=vt(t).map(r=>c(r).width);return e.every(r=>O0(r,o))}var rT=(t,[
o,e])=>!!e&&U(t,2).some(r=>K(r,Y.headerRow)&&f(r)===f(t))&&O0(c(t).bottom,c(o).top);function si(t){let o=t.filter(e=>e.childElementCount>=
tT&&Wc(e));for(let[e,r]of o.slice(0,oT).entries()){let n=o.slice(e+1).filter(s=>ri(r,s));if(gn(vt(r),n.map(vt))||rT(r,n))
return n}return[]}var nT=4,Uc=12,bn=2,w0=F("table"),sT=F("row"),Hc=Rt(()=>nt().filter(t=>w0(t)&&!_t(t))),ue=z(t=>p(t).filter(o=>sT(o)&&l(o,
w0)===t&&x(o))),Vc=(t,o)=>o.left<=t.right+bn&&o.right>=t.left-bn&&Math.abs(o.top-t.top)<=bn&&Math.abs(o.bottom-t.bottom)<=
bn,iT=(t,o)=>!O(t,o)&&!O(o,t)&&Math.abs(c(t).top-c(o).top)<=Uc&&ue(t).length>1&&ue(t).length===ue(o).length&&ue(t).every(
(e,r)=>Vc(c(e),c(ue(o)[r]))),$c=z(t=>{let o=new m([t]);for(let e of o)for(let r of Hc())iT(e,r)&&o.add(r);return Hc().filter(
e=>o.has(e))});function Mh(t,o){let e=$c(o),r=e.length>1?ue(o).indexOf(t):-1;return r<0?[t]:e.map(n=>ue(n)[r])}var Ph=t=>t.
matches("thead th, thead td, [role=columnheader]")||aT(t),aT=t=>t.localName==="th"&&!t.parentElement?.querySelector(":sc\
ope > td"),x0=t=>w0(t)&&ue(t).length>0&&ue(t).every(o=>vt(o).every(Ph)),cT=(t,o)=>Math.abs(c(t).left-c(o).left)<=bn;function fT(t,o){
let[e]=At(c(o));return c(t).left<e&&e<c(t).right}function lT(t,o){let e=p(o).filter(i=>!_t(i)),r=e.find(w0);if(r){let i=ue(
r).some(a=>c(a).height>bn&&vt(a).some(Ph));return cT(r,t)&&c(r).top-c(o).top<=Uc&&!i}let n=vt(ue(t).at(-1)??t),s=i=>i.length===
n.length&&i.every((a,u)=>fT(a,n[u]));return n.length>1&&e.some(i=>f(i)&&s(vt(i)))}var uT=z(t=>{if(!x0(t))return null;let o=U(
t,nT).flatMap(r=>ct(r,1)).find(W);return o&&Math.abs(c(o).top-c(t).bottom)<=Uc&&lT(t,o)?o:null});function pT(t){let o=uT(
t);return o?[t,p(o).find(w0)??o]:[t]}function We(t){let o=Hc().map(pT).find(e=>e.length>1&&e.includes(t));return o||($c(
t).length>1?$c(t):[t])}var dT=7,qc=F("row"),Gc=t=>_(t,"aria-rowindex")||_(t,"row-index"),mT=z(t=>{let o=p(t).filter(e=>qc(e)&&x(e));return g.groupBy(
o,e=>l(e,F("table"))===t?Gc(e):"")});function ho(t){let o=qc(t)?l(t,F("table")):null;return(o&&Gc(t)?mT(o).get(Gc(t)):null)??
(o?Mh(t,o):[t])}function Dh(t){let o=V(t),e=s=>R(s)===R(t)&&V(s)[0]?.localName===o[0].localName,n=(R(t)==="item"||So(t)===
"treeitem")&&!Z(t)?o.filter(s=>!p(s).some(e)):o;return n.length&&n.length<o.length?n:null}function Bh(t){let o=n=>Vc(c(t),
c(n)),e=U(t,dT).at(-1)??t,r=e.parentElement===document.body?document.body:e;return[...ho(t),...p(r).filter(n=>qc(n)&&o(n)&&
x(n))]}var hT=3,On=F("row"),wn=F("row","item","card","option"),gT=F("table","list","dialog","form"),wt=t=>`${t.localName}.${t.classList[0]??
""}`,Eo=z(t=>{let o=S(t);if(!o)return[];let e=s=>V(s)[0]?.localName,[r,n]=[wt(t),e(t)];return V(o).filter(s=>wt(s)===r&&
e(s)===n&&!_t(s))}),co=t=>Eo(t).length>1,pe=t=>p(t).some(o=>o!==t&&(P(o)||o.onclick)),Fh=t=>co(t)&&pe(t),bT=t=>$t(t)&&d(
t).display!=="inline-block"||R(t)==="cell",Wh=(t,o)=>f(t)!==f(o)||pe(t),OT=(t,o,e)=>K(t,e==="card"?Y.card:Y.holder)&&(Wh(
t,o)||co(t));function wT(t,o){let e=Eo(t).filter(n=>n!==t);if(!e.length)return!1;let r=n=>R(n)==="card"||K(n,Y.card);return o===
"card"&&l(S(t),r)?!1:pe(t)||e.some(pe)||!J(c(t),c(e[0]))}var mr=t=>Zt(d(t))&&!dt(t)&&!!X(t,P);function xT(t,o){if(o!=="c\
ard"||!mr(t)||l(t,r=>wn(r)||K(r,Y.card)))return!1;let e=r=>wt(r)===wt(t)&&mr(r)&&f(r).includes(`
`);return V(S(t)??t).some(r=>r!==t&&e(r)&&J(c(r),c(t)))}var yT=t=>mr(t)&&V(S(t)??t).some(o=>mr(o)&&pe(o)&&d(o).padding===
d(t).padding&&(c(o).left>c(t).right||c(o).right<c(t).left)),ST=(t,o)=>!o||!pe(o)&&pe(t)&&!yT(o)&&c(t).height<hT*c(o).height&&
!p(t).some(Fh),ET=(t,o)=>V(t).some(e=>O(e,o)&&Fh(e)),TT=(t,o,e)=>OT(t,o,e)||xT(t,e),vT=t=>gT(t)||t.localName==="main",AT=(t,o)=>R(
t)==="form"&&(!o||!pe(o)&&co(t)&&mr(t));function LT(t,o){let e=null;for(let r of U(t)){if(wn(r))return r;if(vT(r))return AT(
r,e)?r:e;if(!bT(r)){if(TT(r,t,o))return r;if(Wh(r,t)){if(wT(r,o))return e&&ET(r,t)?e:r;if(ST(r,e)&&(e=r),r.localName==="\
section")break}}}return e}function CT(t){let o=d(t);return Zt(o)&&parseFloat(o.borderTopLeftRadius)>0&&parseFloat(o.borderBottomLeftRadius)>
0}function To(t,o){let e=o==="row"?l(t,On):null;if(e)return e;let r=LT(t,o);return o==="card"&&r&&R(r)==="item"&&!CT(r)?
l(r,Wr)??r:o==="row"&&r&&!wn(r)?RT(r,t):r}function RT(t,o){let e=Ee(o);return!e||!O(e,t)?t:f(t)===f(o)&&!p(t).some(n=>dt(
n)&&x(n))||!_h(e)?e:t}function y0(t){let o=l(t,"td");return!!o&&ct(o,-1).some(e=>/\p{L}{3}/u.test(Ut(e)))}var Te=t=>t.matches(
"th, [role=columnheader]"),Hh=(t,o)=>wn(t)&&us.test(f(t).toLowerCase().replace(o.toLowerCase(),"\u2026"));function kT(t){
let o=On(t)&&!t.previousElementSibling&&!t.nextElementSibling?re(t):[],[e,r]=o.filter(n=>f(n)||n.firstElementChild);return o.
length>2&&!!e&&!r&&/^(\p{L}+ ){2}/u.test(f(e))&&!pe(e)}var NT=t=>!t.previousElementSibling&&!t.nextElementSibling&&!t.firstElementChild&&
K(t,"muted");function ii(t){if(l(t,r=>K(r,Y.skeleton)&&!f(r)||r.matches("[aria-busy=true]"))||kT(t)||NT(t))return!0;if(f(
t))return IT(f(t));let e=r=>P(r)||r.matches("img, canvas, video, iframe")||d(r).backgroundImage.includes("url(");return!p(
t).some(e)}var IT=t=>t.split(`
`).every(o=>ls.test(o));function ai(t){let o=l(t,F("table")),e=Number(t.getAttribute("aria-setsize")??o?.getAttribute("a\
ria-rowcount")??0);if(!e)return!1;let r=t.hasAttribute("aria-setsize")||!o?Eo(t).length:_T(o);return e<0||e>r}var _T=z(t=>new m(
p(t).filter(On).map(o=>ho(o)[0])).size);function Zo(t){let o=new m(t);return t.filter(e=>!l(S(e),r=>o.has(r)))}var Wr=t=>mr(
t)&&f(t).includes(`
`)&&co(t);function Uh(t){let[o,e]=t.map(rt),r=o&&S(o);if(!o||!e||!r)return null;let[n,s]=[c(o),c(r)],i=[n.left-s.left,n.top-s.top,
s.width,s.height].map(Math.round),a=[_(e,"class").trim(),_(e,"style"),_(e,"src")],u=[document.body.innerText,nt().filter(
M=>M.checkVisibility()).length];return[ft(r),i,a,u].join(`
`)}var $h=t=>l(t,o=>o.matches("[draggable=true], li, tr, [role=listitem]"));function MT(t,o){let e=S($h(t)??document.body);
return!e||O(e,o)||!!$h(o)}function Vh(t){let[o,e]=t.map(rt),r=o&&S(o);if(!o||!e||!r||O(e,o))return null;let[n,s]=[c(o),c(
e)];return!(n.height>0&&s.height>2*n.height)||r===S(e)||Nt(n,s)&&MT(o,e)?null:{ref:ft(r),size:r.childElementCount,text:o.
textContent}}function Gh(t){let[o,e]=t.map(rt),r=l(S(o),M=>O(M,e)),n=r?V(r).filter(M=>M.checkVisibility()):[],[s,i]=[o,e].
map(M=>n.findIndex(D=>O(D,M)));if(!o||!e||s<0||i<0)return null;let a=(M,D)=>f(n[M])===f(D);return n[s].localName===n[i].
localName&&a(s,o)&&a(i,e)?[s,i]:null}function qh(t){let[o,e]=t.map(rt);return!e||p(e).some(r=>r.matches("canvas, iframe"))?
null:{is_under_it:!!o&&jt(c(o),c(e)),text:f(e),classes:p(e).map(r=>_(r,"class").trim())}}var jc=t=>/^(grab|move|all-scroll)$/.
test(d(t).cursor);function jh(t){let o=Ft.has(R(t))?t:To(t,"item");if(!o||jc(t))return t;let e=p(o).filter(r=>jc(r)&&!jc(
S(r)??o)&&x(r));return e.length===1&&!it(X(e[0],Pt))?e[0]:t}function S0(){let t=[document.documentElement,document.body].map(o=>o&&d(o).overflowY);return/hidden|clip/.test(t.find(o=>o!==
"visible")??"")}var PT=t=>t.matches("dialog, [role=dialog], [role=alertdialog], [role=menu], [role=listbox], [class*=mod\
al i]")&&!kt(t)&&t.checkVisibility({visibilityProperty:!0})&&!!l(t,ot),zh=Rt(()=>{if(frameElement?.getAttribute("scrolli\
ng")==="no")return!0;let t=[window,document,document.documentElement,document.body].some(vs),o=!!document.body&&so(document.
body);return S0()&&!t&&!o&&!nt().some(PT)}),DT=t=>d(t).position==="fixed"&&!t.offsetParent,ci=(t,o)=>!jt(t,po())&&(zh()||
!!l(o,DT))&&!l(o,e=>!kt(e)&&(so(e)||vs(e))),Kh=()=>zh()&&[document.documentElement,document.body].some(t=>t?.scrollHeight>
po().bottom+1);var Yh=20,BT=4,FT=8,fi=t=>Gt(t.backgroundColor).some(ke)||tr(t).length>0||Hn(t.backdropFilter,"blur")>FT;function Kc(t){
let o=d(t);return um(t)?!0:t.localName!=="rect"?fi(o):Gt(o.fill).some(ke)&&o.fillOpacity==="1"}var xn=t=>!!l(t,o=>d(o).opacity!==
"1"||d(o).mixBlendMode!=="normal"),zc=z(t=>["::before","::after"].flatMap(o=>{let e=b(t,o);if(e.content==="none"||e.inset!==
"0px"||e.position!=="absolute")return[];let r=e.display!=="none"&&e.visibility==="visible"&&e.opacity==="1",n=parseFloat(
e.width)>=t.clientWidth-1&&parseFloat(e.height)>=t.clientHeight-1;return r&&n&&Xc(e)&&e.mixBlendMode==="normal"&&fi(e)?[
{side:o,level:Number(e.zIndex)||0}]:[]})),Xc=t=>[t.transform,t.scale,t.translate,t.clipPath,t.maskImage,t.filter].every(
o=>o==="none");function WT(t,o){let e=U(o);return e.some((r,n)=>{if(t===c(r)||d(r).position==="static"||!zc(r).length)return!1;
let s=e.slice(0,n).filter(M=>{let D=d(M);return D.position!=="static"||D.zIndex!=="auto"||!Xc(D)}),i=Math.max(0,...s.map(
Hr)),a=zc(r).some(({side:M,level:D})=>D>i||D===i&&(M==="::after"||!s.length)),u=!s.some(M=>M.matches(":modal, :popover-o\
pen"))&&!so(r);return a&&u&&Vt(c(r),t)&&!xn(r)})}function Jh({left:t,right:o,top:e,bottom:r}){if(S0())return{left:t,right:o,
top:e,bottom:r};let{scrollHeight:n,scrollWidth:s}=document.documentElement,[i,a,u]=[po(),Mt.scrollX(),Mt.scrollY()];return Mo(
i,{left:t+a-Math.max(0,s-i.right),right:o+a,top:e+u-Math.max(0,n-i.bottom),bottom:r+u})}function HT(t,o){let e=U(o).some(
n=>!O(n,t)&&Number(d(n).zIndex)<0),r=!kt(t)&&fi(d(t));return(e&&r||zc(t).length>0)&&!xn(t)}var hr=(t,o)=>$T(t,o)||qT(t,o)||
jT(t,o)||WT(t,o)||KT(t,o)||YT(t,o)||ZT(o);function $T(t,o){let e=Vt(po(),t)?Dt(At(t)):null;if(!e||O(o,e))return!1;if(O(e,
o))return HT(e,o)&&!Xh(o,t);let r=U(e).filter(D=>!O(D,o)),n=l(o,D=>o0(D)||d(D).position==="fixed"),s=!!n&&!o0(n),i=r.some(
D=>/fixed|sticky/.test(d(D).position)),u=!(s||!!n&&!n.scrollLeft&&r.some(D=>UT(D,o)))&&(i||!O(n??document.documentElement,
e)),M=D=>u&&Vt(c(D),po(),Yh)||!(u&&n)&&Vt(c(D),u?Jh(t):t);return r.some(D=>M(D)&&Kc(D)&&!xn(D))&&!Xh(o,t)}function UT(t,o){
let e=l(o,n=>S(n)===S(t)),r=n=>d(n).position==="sticky"&&d(n).left;return!!e&&!!r(e)&&r(e)!=="auto"&&r(e)===r(t)}function Xh(t,o){
if(d(t).pointerEvents!=="none")return!1;let e=t.animate({pointerEvents:["auto","auto"]},{fill:"both"}),r=d(t).pointerEvents===
"none"||!!l(t,"[inert]")||O(t,Dt(At(o)));return e.cancel(),r}function VT(t){let o=d(t);if(!ot(t)&&!(o.position==="relati\
ve"&&o.pointerEvents==="none"))return!1;let e=o.clip==="auto"&&t.checkVisibility({visibilityProperty:!0});return Xc(o)&&
e&&Kc(t)&&!xn(t)}var Zh=z(t=>V(t).filter(VT)),GT=t=>d(t).position==="fixed"&&d(t).pointerEvents==="none",Hr=t=>Number(d(
t).zIndex)||0;function qT(t,o){let[e,r]=[0,!1];for(let n of U(o)){let s=S(n);if(!s||so(n)||d(n).position==="sticky"||(r||=
d(n).position==="fixed",n.matches(":modal, :popover-open")))return!1;e=Math.max(e,Hr(n));let i=u=>Hr(u)>e||Hr(u)===e&&!!(n.
compareDocumentPosition(u)&Node.DOCUMENT_POSITION_FOLLOWING),a=u=>{let M=Mo(c(u),t0(u));return r?GT(u)&&Vt(M,t):d(u).position!==
"fixed"?Vt(M,t):Vt(M,po(),Yh)||!l(o,so)&&Vt(M,Jh(t))};if(Zh(s).some(u=>u!==n&&a(u)&&i(u)))return!0}return!1}var jT=(t,o)=>t!==
c(o)&&!so(o)&&Zh(o).some(e=>Hr(e)>=0&&d(e).position==="absolute"&&Vt(Mo(c(e),t0(e)),t)),zT=z(t=>at(t,"rect").filter(o=>{
if(d(o).pointerEvents!=="none"||o.closest("defs, clipPath, mask, pattern, symbol"))return!1;let e=l(o,n=>d(n).clipPath!==
"none"||d(n).maskImage!=="none");return o instanceof SVGGraphicsElement&&o.getScreenCTM()?.b===0&&!e&&d(o).visibility===
"visible"&&Kc(o)&&!xn(o)}));function KT(t,o){let e=o instanceof SVGElement&&l(o,"svg"),r=n=>!!(o.compareDocumentPosition(
n)&Node.DOCUMENT_POSITION_FOLLOWING)&&Vt(c(n),t);return!!e&&zT(e).some(r)}var XT=Rt(()=>V(document.body??document.documentElement).
filter(t=>Number(/ ([\d.]+)px$/.exec(d(t).boxShadow)?.[1])>po().right&&Gt(d(t).boxShadow).every(ke)&&ot(t)&&t.checkVisibility(
{visibilityProperty:!0})&&!xn(t))),YT=(t,o)=>XT().some(e=>!jt(c(e),t)&&!l(o,r=>Hr(r)>=Hr(e)||r.matches(":modal, :popover\
-open"))),JT=Rt(()=>at(document,"dialog:modal").find(t=>{let o=b(t,"::backdrop");return o.opacity==="1"&&fi(o)})),ZT=t=>!!JT()&&
!l(t,o=>o.matches(":modal, :popover-open"));function E0(t){if(!hr(c(t),t))return!1;let o=oe(t),e=U(o).filter(r=>!O(r,t));
return!t.labels||e.some(r=>c(r).height>BT*c(t).height)}var QT=(t,o)=>ot(t)&&S(t)===S(o)&&c(t).width<c(o).width;function Qh(t){
let{textAlign:o,direction:e,paddingLeft:r,fontSize:n}=d(t);if(t.localName!=="input"||e!=="ltr"||!/^(start|left)$/.test(o))
return!1;let[{left:s,top:i,height:a},u,M]=[c(t),parseFloat(n),t.value??""],D=s+t.clientLeft+parseFloat(r),G=new DOMRect(
D,i+(a-u)/2,M.length*u/2,u),et=l(Dt(At(G)),ut=>ut.matches("button")||QT(ut,t))??[...t.labels??[]].find(ot);return!!et&&!et.
textContent.includes(M)&&hr(G,t)}var tv=[255,255,255,1],Yc=.06,ov=3,ev=3.5,tg="rect, circle, ellipse, path, polygon, image, use",rv=/^linear-gradient\(rgb(?:(?!gradient).)*, 0\) ([\d.]+)(%|px)\)$/,
nv=12,sv=/^\d[\d.,]{1,6}$/,iv=.55,av=18,Jc=t=>d(t).getPropertyValue("-webkit-text-security")!=="none";function cv(t,o,e){
if(!$(t,"select"))return sv.test(t.value??"")&&t.scrollWidth-t.clientWidth>e/2;let r=t.selectedOptions[0]?.label??"";return/^\d{2,}$/.
test(r)&&d(t).textOverflow!=="ellipsis"&&o<(r.length-1)*iv*e+e/4}function og(t){if(!t.matches("input, textarea, select")||
!t.checkVisibility({opacityProperty:!0}))return!1;let{paddingLeft:o,paddingRight:e,paddingTop:r,paddingBottom:n,fontSize:s,
appearance:i}=d(t),a=t.localName==="select"&&i!=="none"?av:0,u=t.clientWidth-parseFloat(o)-parseFloat(e)-a,M=cv(t,u,parseFloat(
s)),D=t.clientHeight-parseFloat(r)-parseFloat(n),G=t.localName==="input"?u:Math.min(u,D);return t.clientWidth>nv&&(M||G<
parseFloat(s)/3||!parseFloat(s))}function eg(t,o){let e=U(o).map(d),{webkitTextFillColor:r,fill:n,fillOpacity:s,stroke:i}=d(
o);if(Jc(o))return!0;let a=n==="none"||Number(s)<Yc;if(o.closest("svg text")&&a&&i==="none")return!0;let u=Gt(r)[0]?.[3]||
1,M=e.reduce((G,tt)=>G*Number(tt.opacity),u),D=e.some(({filter:G})=>Hn(G,"blur")>ev||Hn(G,"opacity")<Yc);return M<Yc||D||
t.height<ov}function li(t){let o=d(t);if(!cn(t))return o;let{backgroundColor:e,backgroundClip:r,backgroundSize:n}=o;return{
backgroundImage:"none",backgroundColor:e,backgroundClip:r,backgroundSize:n}}var fv=(t,o)=>!so(o)&&!kt(o)&&Iu(li(o),c(o),
t)||tr(li(o));function rg(t,o){let e=o instanceof SVGTextContentElement&&l(o,"svg");if(!e||d(o).stroke!=="none"||d(o).textShadow!==
"none")return!1;let r=at(e,tg).findLast(u=>!!(o.compareDocumentPosition(u)&Node.DOCUMENT_POSITION_PRECEDING)&&Vt(c(u),t));
if(r?.localName!=="rect")return!1;let[[n],[s]]=[o,r].map(u=>Gt(d(u).fill)),i=d(r).fillOpacity==="1"&&U(r).every(u=>d(u).
opacity==="1"),a=d(r).visibility==="visible"&&!r.closest("defs, clipPath, mask, pattern, symbol");return!!n&&!!s&&i&&a&&
ke(s)&&rn(n,s)}function lv(t,o){let{webkitTextFillColor:e,fill:r,stroke:n}=d(o),s=l(o,"svg");if(!s)return Gt(e)[0];if(!(o instanceof
SVGTextContentElement)||n!=="none")return;let[i,a]=[t.left+t.width/2,t.top+t.height/2],u=M=>Vt(c(M),{left:i,right:i,top:a,
bottom:a},t.height/2);return at(s,`${tg}, line, polyline`).some(u)?void 0:Gt(r)[0]}function ui(t,o){let{textShadow:e,webkitTextStrokeWidth:r}=d(
o),n=lv(t,o),s=l(o,D=>io(li(D))),i=s?fv(t,s):[tv];if(!n||!i.length||!i.every(D=>rn(D,n)))return!1;let a=s??document.documentElement;
if(!(!!s||!d(a).colorScheme.includes("dark"))||e!=="none"||parseFloat(r))return!1;let M=D=>Vt(c(D),t,t.height)&&(!D.contains(
o)&&D.matches("img, video, canvas, svg, iframe")||D!==s&&io(li(D))||["::before","::after"].map(G=>b(D,G)).some(G=>G.content!==
"none"&&io(G)));return(!!s||window===top)&&!p(a).some(M)}function ng(t,o){for(let e of U(o)){if(so(e))return!1;let[,r,n]=rv.
exec(d(e).maskImage)??[];if(r&&t.top>=c(e).top+Number(r)*(n==="%"?c(e).height/100:1))return!0}return!1}var uv=3,pv=.6,dv=.7,mv=1.5,sg=({left:t,right:o,top:e,bottom:r})=>Math.max(0,o-t)*Math.max(0,r-e),hv=t=>!io(d(t))&&d(t).
visibility==="visible"&&d(t).backfaceVisibility==="visible"&&Number(d(t).opacity)*(Gt(d(t).webkitTextFillColor)[0]?.[3]??
0)>=dv&&it(f(t)),gv=z(t=>V(t).filter(o=>ot(o)&&hv(o))),bv=(t,o)=>jt(c(t),o)&&Wo(t).filter(e=>e.height<mv*o.height).some(
e=>sg(Mo(Mo(e,Pe(t)),o))>pv*sg(o));function ig(t,o){let e=r=>!f(r).startsWith(f(o));for(let r of U(o,uv)){let n=S(r);if(!n||
io(d(r)))return!1;if(gv(n).some(s=>s!==r&&bv(s,t)&&e(s)))return!0}return!1}var Ov=/\d+\)?(?: \d+){2,}/g,wv=/\d+\)?(?: \d+){2,}|\d+(?:\s[-–:/]\s\d+)+/g,xv=/[\da-z][\da-z .,]*[\da-z]/gi;function ag(t,o){
let{direction:e,unicodeBidi:r}=d(o);if(e!=="rtl")return[];let n=d(document.body).direction==="ltr"?wv:Ov;return[...t.data.
matchAll(r.includes("override")?xv:n)].filter(i=>{let[a,u]=[i.index,i.index+i[0].length-1].map(M=>Pr(t,M,M+1)[0]);return!!a&&
!!u&&J(a,u)&&u.left<a.left}).map(([i])=>i)}var cg=t=>t.childElementCount>1&&d(t).flexDirection==="row-reverse"&&d(t).direction===
"ltr"&&d(t).display.endsWith("flex")&&/^\s*\d+\s*[-–:/]\s*\d+\s*$/.test(t.textContent);var He="\u22EF",T0=`\uFFFD${He}\uFFFD`,yv=.4,fg=2,lg=60,Sv=1.4,Ev=/^[-−]?\p{Sc}?\d[\d.,]*\d$/u;function Zc(t,o){let{left:e,
right:r,top:n,bottom:s}=Mo(t,o);return r-e>=Math.min(fg,t.width)&&s-n>=yv*t.height}var Tv=t=>d(t).transform.startsWith("\
matrix3d");function vv({left:t,top:o,width:e,height:r},n){let s=Math.ceil(e/lg);return Array.from({length:s},(a,u)=>t+u*
e/s).some(a=>hr(new DOMRect(a,o,e/s,r),n))}var ug=t=>!!l(t,o=>d(o).textOverflow==="ellipsis"),Av=(t,o,e)=>o.some(r=>r.right>
t.right+fg)&&ug(e)?{...t,right:t.right-Sv*parseFloat(d(e).fontSize)}:t;function Lv(t,o){let[e,r]=[Pe(o),t.data.trim()?Pr(
t):[]],n=et=>!Zc(et,e)||[ci,hr,ui,rg,eg,ng,ig].some(ut=>ut(et,o));if(t.data.trim()&&!r.length&&!c(o).height&&l(o,Tv)||r.
length&&r.every(n))return He;let s=r.every(et=>Zc(et,e)&&et.left>=e.left&&et.right<=e.right),a=(r.length>1||r[0]?.width>
lg)&&r.some(et=>vv(et,o)),u=ag(t,o);if(u.length)return u.reduce((et,ut)=>et.replace(ut,T0),t.data).replace(/\s+/g," ");if(s&&
!a)return Gn(t,o);let M=Av(e,r,o),D=et=>Zc(et,M)&&!(a&&hr(et,o)),G=(et,ut)=>Pr(t,et,ut).some(D);return t.data.replace(/\p{Lo}|[^\s\p{Lo}]+/gu,
(et,ut)=>{let St=ut+et.length;return G(ut,St)?Ev.test(et)&&!(G(ut,ut+1)&&G(St-1,St))&&!ug(o)?T0:et:He}).replace(/\s+/g,"\
 ")}var pg=z(t=>cg(t)?T0:Oo(t)?nr(t).trim()&&He:Fo(t,pg,Lv));function de(t){let o=t.map(e=>qt(pg(e))).join(`
`);return!o.includes(He)||o===t.map(f).join(`
`)?null:o.replace(/⋯(\s*⋯)+/g,He)}var Cv=4,Rv=/\b[dmy]{1,4}([./-])[dmy]{1,4}\1[dmy]{1,4}\b/i,pi=[["day",/(^|[-_[ ])(dd|day|tag|jour)\]?$/i],["month",/(^|[-_[ ])(mm|month|monat|mois)\]?$/i],
["year",/(^|[-_[ ])(yyyy|year|jahr|année)\]?$/i]];function dg(t){let o=$(t,"select")?t.options[0]?.label??"":"";return[
...ko(t).map(([,r])=>r),o,_(t,"name"),t.id].map(r=>pi.find(([,n])=>n.test(r.trim()))?.[0]).find(Boolean)}var di=z(t=>{if(!yt(
t)||!dg(t))return null;let o=s=>p(s).filter(i=>B(i)&&q(i)),e=U(S(t),Cv).find(s=>o(s).length>=pi.length),r=e?o(e):[],n=r.
filter(yt).flatMap(s=>dg(s)??[]);return!e||r.length!==pi.length||new m(n).size!==pi.length?null:{around:e,parts:r.map((s,i)=>[
s,n[i]])}});function mg(t){if(!$(t,"input")||t.type!=="text")return"";let[o]=ct(t,1),e=[...ko(t).map(([,n])=>n),o&&!xo(o)?
Ut(o):""],r=ie(t,"aria-describedby");return Rv.exec([...e,...r.map(Ut)].join(`
`))?.[0]??""}var hg={recognises:or,value:t=>(or(t)?.boxes??[]).map(o=>o.value).join("")};var kv=t=>at(t,Ht.codeLine).sort((o,e)=>c(o).top-c(e).top).map(o=>o.textContent).join(`
`),gg={recognises:F("editor"),value(t){return yt(t)?Vo(t):t.matches(Ht.codeEditor)?kv(t):/[^\s\u200b]/.test(t.textContent)?
X(t,o=>K(o,Y.placeholder)&&!o.isContentEditable):""}};var bg={period:/period|meridiem|am.?pm/,year:/year/,month:/month/,day:/day/,hour:/hour/,minute:/minute/,second:/second/},
Nv={9999:"year",28:"day",29:"day",30:"day",31:"day",23:"hour",59:"minute"},Iv=/^(date|time|datetime-local)$/,wg=t=>($(t,
"input")?t.value:f(t)).replace(/\p{Cf}/gu,"");function _v(t){let o=(_(t,"data-type")||_(t,"aria-label").split(",")[0]).toLowerCase(),
e=Object.keys(bg).find(r=>bg[r].test(o));return e||(/^[ap]m$/i.test(wg(t))?"period":Nv[_(t,"aria-valuemax")]??"")}function mi(t){
let o=Io(t),e=o.map(_v);return e.map((r,n)=>r==="minute"&&e[n-1]==="minute"?"second":r||_(o[n],"aria-valuemax")!=="12"?r:
e[n+1]==="minute"?"hour":"month")}var Og=t=>t.flatMap(o=>/^(year|month|day)$/.test(o)?o[0]:[]).join("");function xg(t){return Io(
t).length?Og(mi(t)):!$(t,"input")||!Iv.test(t.type)?null:Og(new Intl.DateTimeFormat().formatToParts().map(o=>o.type))}function Mv({
hour:t,minute:o,second:e,period:r}){let n=/^p/i.test(r??"")?1:0;return[r?String(Number(t)%12+12*n).padStart(2,"0"):t,o,...e?
[e]:[]].join(":")}var yg={recognises:t=>Io(t).length>0,value(t){let o=Io(t).map(a=>wg(a).replace(/^\d$/,"0$&"));if(!o.some(
a=>/\d/.test(a)))return"";let e=mi(t),r=e.every((a,u)=>a&&(a==="period"?/^[ap]/i:/^\d+$/).test(o[u])),n=Object.fromEntries(
e.map((a,u)=>[a,o[u]])),s=n.year&&n.month&&n.day&&`${n.year}-${n.month}-${n.day}`,i=n.hour&&n.minute&&Mv(n);return r&&(s||
i)?[s,i].filter(Boolean).join("T"):o.join(" ")}};var Pv=40,Qc=new h;function Sg(t){let o=p(S(t)??t);if(o.length>Pv||o.some(n=>n.localName==="canvas"))return null;let e=c(
o[0]),r=n=>[n.left-e.left,n.top-e.top,n.width,n.height];return o.flatMap(n=>[...r(c(n)),...pr(n)]).join()}function Eg(t){
let o=Qc.get(t);return!o||o.value===Vo(t)||o.looks!==Sg(t)?!1:!S(t)?.getAnimations({subtree:!0}).length}function Tg(){bt(
["keydown"],t=>{let[o]=t.composedPath();!W(o)||!o.matches("[role=slider]:not(input)")||Qc.has(o)||Tt(()=>{let e=Sg(o);e&&
Qc.set(o,{value:Vo(o),looks:e})})})}function vg(t){if(R(t)!=="slider")return null;let[o,e]=yt(t)?[_(t,"min")||"0",_(t,"m\
ax")||"100"]:[_(t,"aria-valuemin"),_(t,"aria-valuemax")];return parseFloat(o)<=parseFloat(e)?[parseFloat(o),parseFloat(e)]:
null}var Ag={recognises:t=>R(t)==="slider"&&(!yt(t)||ae(t)!==t),value:Vo};var tf={recognises:t=>t.matches("input[role=combobox][aria-haspopup=dialog]")||F("field","slider")(t)&&!De(t),value:Vo},
Lg={recognises:t=>t.localName==="input"&&/^(text|search|email)$/.test(t.type??"")&&(t.matches("[aria-autocomplete=list],\
 [aria-autocomplete=both]")||[t,S(t)??t].some(o=>K(o,Y.typeAhead)))&&tf.recognises(t),value:Vo},Cg={recognises:t=>t.list,
value:Vo};var Dv={"native list":Zd,"option group":Im,toggle:km,segments:yg,"code boxes":hg,editor:gg,slider:Ag,suggestions:Cg,"typ\
e-ahead":Lg,field:tf,popup:Tc},Rg=Object.entries(Dv),hi=t=>Rg.find(([,o])=>o.recognises(t))?.[0]??"popup";function of(t,o){
return Rg.find(([,r])=>r[t]&&r.recognises(o))?.[1][t]??Tc[t]}var $e=t=>of("value",t)(t),ef=t=>of("choices",t)(t),Go=t=>of(
"checked",t)(t);var Bv=.35,Fv=4;function Wv(t){let[,o,e]=p(t);if(o?.localName!=="div"||e||o.textContent.trim()||Zt(d(o)))return!1;let r=[
t,o].flatMap(n=>["::before","::after"].map(s=>b(n,s)));return d(t).backgroundImage==="none"&&r.every(n=>n.content==="non\
e")}function kg(t){if(!t.matches("[role=progressbar][aria-valuenow]"))return!1;let o=c(t),[e,r]=p(t).filter(D=>D!==t&&io(
d(D)));if(r||!io(d(t))||o.width<Fv*o.height||!e&&!Wv(t))return!1;let n=Number(_(t,"aria-valuemin")),s=Number(_(t,"aria-v\
aluemax")||100),i=(Number(_(t,"aria-valuenow"))-n)/(s-n),{left:a,right:u}=e?Mo(c(e),o):{left:0,right:0},M=Math.max(0,u-a)/
o.width;return Math.abs(i-M)>Bv&&!t.getAnimations({subtree:!0}).length}var Ng=F("card","item","row");function Ig(t){if(!Ng(t))return[];let o=e=>!jt(c(e),c(t))&&V(S(t)??t).some(r=>Ng(r)&&Vt(c(
r),c(e)));return p(t).filter(e=>d(e).position==="absolute"&&!O(t,e.offsetParent)&&o(e))}var Hv=/^(?:[\p{L}.:]{1,4}\s?)?[\p{Sc}\s-]*\d[\d.,'\s-]*(?:[\p{Sc}%]|\p{Lu}{3}|kr\.?|zł)?$/u,$v=2,Uv=4;function Vv(t,o){
let e=b(t,o);if(e.content==="none"||e.position!=="absolute")return!1;let[r,n,s]=[e.top,e.width,e.height].map(parseFloat);
return Math.abs(r/c(t).height-.5)<.2&&s<=Uv&&n>c(t).width/2}var gi=t=>d(t).textDecorationLine.includes("line-through")||
d(t).position==="relative"&&["::before","::after"].some(o=>Vv(t,o)),Gv=t=>t.localName==="del"&&gi(t)&&it(X(S(t)??t,o=>gi(
o)||P(o))),Ue=t=>Gv(t)||qv(t),qv=t=>gi(t)&&Hv.test(f(t))&&U(S(t),$v).some(o=>/\d/.test(X(o,gi)));var _g="[role=tab], nav a, [role=listbox]:not([aria-multiselectable=true]) [role=option]",bi="[aria-selected=true], [ari\
a-current]:not([aria-current=false])",rf=new h,Oi=t=>l(t,"[role=tablist], [role=listbox], nav")??S(t)??t;function Mg(t){
let o=new m(p(t));return[...p(Oi(t)).filter(r=>!o.has(r)).flatMap(pr),document.body.innerText].join()}var jv=t=>t.matches(
"[role=option]")&&at(Oi(t),bi).length>1,Pg=t=>rf.has(t)&&t.matches(bi)&&!jv(t)&&!document.getAnimations().length&&rf.get(
t)===Mg(t);function zv(t){let o=e=>["backgroundColor","color","fontWeight"].map(r=>Reflect.get(b(e),r)).join();return new m(
at(Oi(t),_g).map(o)).size===1}function Dg(){fn(t=>{let o=l(t,_g),e=!!o&&!o.matches(bi)&&!!Oi(o).querySelector(bi);o&&e&&
!zv(o)&&rf.set(o,Mg(o))})}var Kv={value:!0,basis:"conflict"},Xv=F("image","frame");function nf(t){let o=Ym(t),e=Be(t)&&hi(t)!=="option group";if(e&&
Sc(t))return"";let[r,n]=[mn(t),Ig(t)],s=a=>Ue(a)||o.includes(a)||n.includes(a)||e&&r(a);return/\d/.test(f(t))||!!t.querySelector(
"del")||e||o.length||n.length?X(t,s):f(t)}function Yv(t){if(f(t))return!1;let o=s=>s.matches("img, video, iframe")&&c(s).
width>1&&x(s),e=s=>(P(s)||r(s))&&x(s),r=s=>Xv(s)||s.matches("svg, canvas, video")||s!==t&&d(s).backgroundImage.includes(
"url(")||s!==t&&!!l(s,n)&&c(s).height>1&&io(d(s)),n=s=>s!==t&&O(t,s)&&F("item","card")(s);return B(t)?!!t.isContentEditable&&
p(t).some(o):p(t).some(e)}function Ve(t){let o=R(t)??"text",e=$e(t),r=De(t)&&!e?Wm(t):"",n=Object.entries({checked:Go(t)===
null?null:un(t),selected:Pg(t)?Kv:jn(t),enabled:ep(t),invalid:sp(t),expanded:Ts(t),required:ip(t),read_only:ap(t)});return{
role:o,name:P(t)||o==="image"?ht(t):_(t,"aria-label"),text:_(t,"aria-valuetext")||r||nf(t),value:r?null:e,choices:ef(t),
focused:pt()===t,is_draft:Bm(t),leads_here:cp(t),is_belied:Jd(t)||Eg(t)||kg(t),date_order:xg(t),has_wordless_content:Yv(
t)||$(t,"input")&&t.validity.badInput,...Object.fromEntries(n.map(([s,i])=>[s,i?.value??null])),basis:Object.fromEntries(
n.flatMap(([s,i])=>i?.basis?[[s,i.basis]]:[]))}}function $r(t){let o=Go(t);return o!==null?String(o):t.matches("select, \
[type=file]")?ef(t).join(", "):String($e(t))}var Jv=16;function Bg(t){let o=window===top?l(t,ot):null,e=o&&S(o);if(!o||!e?.matches(":hover")||o.matches(":hover"))return null;
let[r,n]=[c(e),c(o)];if(n.top-r.bottom<Jv||!Nt(r,n))return null;let s=[(Math.max(r.left,n.left)+Math.min(r.right,n.right))/
2,(r.bottom+n.top)/2];return O(e,Dt(s))?null:s}var Zv=t=>t.localName==="select"&&Q(t)===t&&!ur(t);function yn(t){let o=Co(t);if(!o)return null;let[e]=o,r=Ve(e);o.length>
1&&(r.text=o.map(nf).join(`
`));let n=To(e,"item"),s=c(Q(e)),i=()=>(st(e)||Zv(e))&&ui(s,e)||og(e)||Qh(e),u=!!r.value&&(Jc(e)||i())?He:null;return{element:r,
painted:r.value===null?de(o):u,widget:hi(e),password:e.type==="password",native:yt(e)||e.localName==="option"?e.type??"o\
ption":null,hidden:ae(e)!==e,has_double:!!ur(e),placeholder:_(e,"placeholder")||mg(e),bounds:vg(e),readonly:!!e.readOnly,
segments:Io(e).map((M,D)=>[ft(M),mi(e)[D]]),date_parts:di(e)?.parts.map(([M,D])=>[ft(M),D])??[],options:Yo(e).map(M=>[M.
label,!M.matches(":disabled")]),values:Yo(e).map(M=>M.value),out_of_reach:s.height>0&&ci(s,Q(e)),gap:Bg(e),context:n?mt(
f(n)):""}}var go=z(t=>t.normalize("NFKC").toUpperCase().toLowerCase().replace(/[^\p{L}\p{N}]+/gu,"")),Qv=t=>t.normalize("NFKC").replace(
/[\s\ufe0f]+/g,"");function Kt(t){let o=t.split(/[^\p{L}\p{N}\p{M}]+/u).map(go).filter(Boolean),e=o.length?go:Qv,r=e(t),
n=o.length?o:[r];return{hasWords(s){let i=e(s);return n.every(a=>i.includes(a))},isIn:s=>e(s).includes(r),is:s=>e(s)===r}}
var tA=Rt(()=>{let t=new m;for(let o of nt()){if(!(yo(o)||o.localName==="slot")&&!Vn(o)&&!rr().has(o))continue;let r=o;for(;r&&
!t.has(r);r=S(r))t.add(r)}return t});function oA(t,o){let e=[...te(o)].filter(uo).map(r=>r.data);return t.isIn(e.join(""))&&
nn(o)}function no(t,o){let e=[],r=n=>{if(Ce(n)||!tA().has(n)&&!t.hasWords(n.textContent))return!1;let s=n.localName!=="s\
elect"&&V(n).filter(r).length>0,i=(!s||oA(t,n))&&t.isIn(f(n));return i&&e.push(n),i||s};return o.forEach(r),e}var Fg={subtree:!0,childList:!0,attributes:!0,characterData:!0,attributeOldValue:!0,characterDataOldValue:!0},Wg=()=>{},
Hg=[];function eA({type:t,target:o,attributeName:e,oldValue:r}){return t==="childList"?!0:r!==(W(o)?o.getAttribute(e??""):
o.nodeValue)}function $g(t){let o=t.filter(eA);o.length&&Wg(o)}var wi=new MutationObserver($g),v0=()=>$g(wi.takeRecords());
function xi(){wi.takeRecords()}function Ug(t){Wg=t,wi.observe(document,Fg),Ot(Element.prototype,"attachShadow",o=>{let e=o();
return e.mode==="closed"&&Cu(e),wi.observe(e,Fg),Hg.push(new N(e)),e})}var ve=()=>Hg.flatMap(t=>t.deref()??[]);var Vr=Rt(()=>[document.body,...ve().flatMap(e=>[...e.children]).filter(e=>e.checkVisibility())].flatMap(e=>(e?.innerText??
"").split(/[\n\t]/)).map(e=>e.trim()).filter(Boolean));function Vg(t,o,e){let r=[];for(let n=400;n>0&&(o+=e)in t;n-=t[o].
length)r.push(t[o]);return e>0?r.join(`
`).slice(0,400):r.reverse().join(`
`).slice(-400)}function A0(t,o,e,r){let n=new m(o),s=[];for(let[i,a]of t.entries()){if(s.length===e)break;n.has(a)||!r(a)||
(n.add(a),s.push([Vg(t,i,-1),a,Vg(t,i,1)]))}return s}var af=()=>[document,...ve()].flatMap(t=>at(t,`[aria-invalid], :use\
r-invalid, ${Ht.invalid}`)).filter(rp);function Gg(){let t=pt();H.lines=Tt(Vr),H.before=new m(H.lines),H.invalid=new m(Tt(
af)),H.hash=location.hash,H.typedIn=t?.matches("input, textarea")?t:null}function yi(t){if(H.settled=!0,!H.before||!H.changes.
has("dom"))return[document.title,[],[],!1];let[o,e]=[H.lines,Vr()],r=a=>a.length<5e3,[n,s]=[A0(e,o,t,r),A0(o,e,t,r)],i=!n.
length&&!s.length&&o.length===e.length&&o.some((a,u)=>a!==e[u]);return[document.title,n,s,i]}function qg(t){let o=Kt(t);
return A0(H.lines,Vr(),40,e=>o.isIn(e))}function Si(t){let o=pt(),e=t?[o?.selectionStart,o?.selectionEnd,String(getSelection()).
length,getSelection()?.focusOffset]:[];return{byKey:t,focused:o,place:[Mt.scrollX(),Mt.scrollY(),...e].join()}}function jg(t){
let o=Si(t.byKey);return o.place!==t.place||t.byKey&&o.focused!==t.focused}var zg=()=>at(document,"img, canvas, video, e\
mbed, iframe, [style*='url(']").some(t=>l(t,o=>H.rewritten.has(o))),Kg=t=>zg()||A0(Vr(),H.lines,1,o=>t.some(e=>o.includes(
e))).length>0;function Xg(){return A0(Vr(),H.lines,1,o=>!/\b(no|0)\b/i.test(o)&&!_p.test(o)).length>0||zg()}var sA=/\d|^[:«_]|[=+/]|[a-z][A-Z]{2}|[b-df-hj-np-tv-xz]{6}/,iA=/^[:«_]r/,aA=/^[a-z_-]{1,20}$/i,ne=z(t=>{if(P(t)||!t.firstElementChild||
t.localName==="form")return[];let o=at(t,"input[type=radio], [role=radio]");return new m(o.map(e=>_(e,"name"))).size===1?
o:[]});function lf(t){let o=_(t,"href");if(!$(t,"a")||/^(#!?|javascript:.*|)$/i.test(o)||!/^https?:/.test(t.protocol))return"";
let e=[...new v(t.href).searchParams].map(([n,s])=>`/?${n}=/${aA.test(s)?s:"*"}`),r=o.startsWith("#")?"":t.pathname+e.join(
"");return t.origin===location.origin?r+t.hash:r.length>1?`elsewhere:${r}`:""}var cA=t=>yt(t)&&t.name&&(t.type==="hidden"||
!x(t));function fA(t){if(t.hasAttribute("name"))return _(t,"name");if(ne(t).length)return _(ne(t)[0],"name");if(!B(t)&&!t.
matches("[aria-haspopup=listbox]"))return"";let o=[t.previousElementSibling,t.nextElementSibling].filter(W).filter(cA),e=o.
length===1?_(o[0],"name"):"";return/csrf|token/i.test(e)?"":e}var L0=t=>t.replace(/(?<=.)[-_]/g,"").toLowerCase(),cf=(t,o)=>o.
test(t)?"":t,No=z(t=>{let o=lA(t);return o?{...ff(o),...ff(t)}:ff(t)});function lA(t){let o=on(t);return o&&P(t)&&p(o).filter(
P).length===1?o:null}function ff(t){if(!t.attributes.length&&!ne(t).length)return{};let o=t.matches("button, input[type=\
checkbox], input[type=radio]")&&t.value!=="on",e={testid:tn.map(r=>_(t,r)).find(Boolean)??"",id:cf(_(t,"id"),sA),name:cf(
fA(t),iA),value:o?_(t,"value"):"",href:lf(t),autocomplete:cf(_(t,"autocomplete"),/^(on|off|no\w*|false)$/)};return Object.
fromEntries(Object.entries(e).filter(([,r])=>r&&r.length<=200))}function gr(t){let o=R(t);return ne(t).length?"radios":o===
"button"?t.form&&/^(submit|image)$/.test(t.type??"")?"submit":"button":o==="editor"||t.localName==="textarea"?"textarea":
o==="field"&&$(t,"input")?t.type:o==="switch"?"checkbox":o??""}var Yg=new h,Ei=new h,Ae=null,Jg=t=>t.toLowerCase().replace(/[^\p{L}1-9]/gu,"");function uA(t,o){let e=/^\D*(\d+)[.,](\d\d)\D*$/.
exec(o);return/^[1-9]\d*$/.test(t)&&!!e&&Number(e[1]+e[2])===Number(t)}function uf(){let t=Ae?.field.value??"";Ae&&(Ae.old&&
t===Ae.old||uA(Ae.typed,t))&&Ei.set(Ae.field,t),Ae=null}function Zg(t){return Ae?.field===t&&uf(),Ei.has(t)&&Ei.get(t)===
t.value}function Qg(){bt(["focus","change","blur"],t=>{let[o]=t.composedPath();if(!W(o)||!o.matches("input, textarea")||
De(o))return;let[e,r]=[Yg.get(o),o.value??""];t.type==="focus"?Yg.set(o,r):e!==void 0&&Jg(e)!==Jg(r)&&Ae?.field!==o&&(uf(),
Ae={field:o,old:e,typed:r})}),bt(["click","keydown","input"],t=>{let[o]=t.composedPath();t.isTrusted&&uf(),t.type==="inp\
ut"&&t.isTrusted&&W(o)&&Ei.delete(o)})}var Ge=new g;function Ti([t,o]){let e=rt(t);if(H.filled=!0,e&&Ge.set(e,{step:o,held:$r(e),marks:zo(No(e))}),Ge.size>100){
let[r]=Ge.keys();Ge.delete(r)}return!!e}function dA(t,o){if(t.isConnected)return t;if(o==="{}")return null;let e=nt().filter(
r=>B(r)&&zo(No(r))===o);return e.length===1?e[0]:null}function tb(t,{held:o,marks:e}){let r=dA(t,e);return!r||!q(r)||$r(
r)===o?!1:!st(r)||!$r(r).trim()||$r(r)===r.defaultValue}var pf=()=>[...Ge].filter(t=>tb(...t)).map(([,{step:t}])=>t),mA=()=>[
...Ge].filter(([t,{held:o}])=>Zg(t)&&t.value!==o).map(([,{step:t}])=>t);function ob(){if(!(!H.lost||H.filled))for(let[t,
o]of Ge)!H.lost.includes(o.step)&&(!t.isConnected||tb(t,o))&&Ge.delete(t)}function eb(){bt(["click","keydown"],t=>{let o=t.
type==="click"||"key"in t&&t.key==="Enter";!t.isTrusted||!o||!Ge.size||(H.lost??=Tt(pf),H.reverted=mA())})}var vi=7,hA=8,gA=2,Ai=1.15,bA=40,Li="legend, caption, summary, figcaption";function Wt(t){if(lt(t)){let r=t.localName.match(
/^h(\d)$/)?.[1];return Number(r??(_(t,"aria-level")||gA))}if(t.matches(Li)||K(t,Y.heading))return vi;let o=d(t);return(Number(
o.fontWeight)>=f0||parseFloat(o.fontSize)>Ai*parseFloat(d(document.body).fontSize))&&It(t)===f(t)&&!l(t,P)?hA:0}var br=t=>l(
t,o=>lt(o)||o.matches(Li))??(Wt(t)?t:null);function Xt(t){let o=p(t).slice(0,bA).find(r=>Z(r)&&x(r));if(!o)return null;let e=l(
o,r=>lt(r)||r===t);return e&&lt(e)?e:Wt(o)?o:null}var Qo=[],qe=new m,sb=()=>Qo.map(({element:t,...o})=>({...o,is_still_in_frame:window!==top&&t.isConnected&&It(t)===o.text})),
ib=()=>Qo.length>0&&qe.size>0;function ab(){Qo.length=0}function xA(){let t=frameElement?.getBoundingClientRect();return!frameElement||
!t?!1:!(t.right>0&&t.bottom>0&&t.left<parent.innerWidth&&t.width>1&&t.height>1)||!frameElement.checkVisibility({opacityProperty:!0,
visibilityProperty:!0})}function df(t){if(document.readyState==="loading")return;let o=!qe.size;for(let e of t){if(qe.size>=
30)break;qe.add(W(e)?e:e.parentElement)}o&&qe.size&&Ct.requestAnimationFrame(Ci)}function Ci(){let t=[...qe].filter(W).filter(
o=>o.isConnected&&o.textContent.length<=400);qe.clear(),xA()||Tt(()=>t.forEach(LA))}var yA=t=>t.playState==="running"&&t.
effect?.getComputedTiming().endTime!==1/0;function rb(t){!U(t).flatMap(e=>e.getAnimations({subtree:e===t})).some(yA)||!t.
textContent.trim()||(qe.size||Ct.requestAnimationFrame(Ci),qe.add(t))}var cb=t=>(t.innerText??f(t)).split(/[\n\t]/).every(
o=>!o.trim()||H.before?.has(o.trim())),SA=t=>!f(t).includes(`
`)&&!Wt(t)&&!l(t,"tr, li, a, button")&&Eo(t).length===1;function EA(t,o){let e=U(t).filter(n=>o.contains(n));if(t.contains(
o)||e.some(ot)||mf(t))return!1;let r=n=>!!f(n)&&cb(n);return e.some(n=>n.localName==="li")||Eo(t).some(r)}function TA(t){
if(p(t).some(B)||l(t,"tr"))return null;let o=l(t,Et)??p(t).find(Et);return o?EA(t,o)?null:Et(o):ot(t)||SA(t)||we(t)?"tex\
t":null}function vA(t){let o=e=>e.replace(/\d+/g,"0");for(let e of Qo)e.element!==t||e.text===It(t)||(e.replaced||=e.role===
"text"&&!ot(t)||o(e.text)===o(It(t)))}function AA(t){let o=cs(t)[1].trim();if(!(/\p{L} \p{L}/u.test(o)&&Gt(b(t,"::after").
color).some(en))||!p(t).some(B)||Qo.some(n=>n.text===o))return;let r={is_progress:!1,is_error:!0,is_alarm:!0,is_bad_news:!0,
replaced:!1};Qo.length<20&&Qo.push({element:t,text:o,painted:null,role:"text",...r})}function LA(t){if(!f(t))return rb(t);
if(AA(t),cb(t))return vA(t);let o=TA(t);if(!o)return;let e=de([t]);if(e!==null&&rb(t),e!==null&&!it(e))return;let r=Qo.find(
n=>n.text===It(t)&&!n.replaced);r?r.painted&&(e??r.text).length>=r.painted.length&&(r.painted=e):IA(t,o,e)}var mf=t=>!!l(
t,sn)||p(t).some(sn),CA=t=>we(t)||[sr,Mp].some(o=>o.test(f(t)))&&!Rp.test(f(t)),RA=t=>t.matches("progress, [role=progres\
sbar], [aria-busy=true]")||K(t,Y.spinner);function kA(t,o){return mf(t)||sr.test(f(t))?!1:o!=="alert"&&xs.test(f(t))||p(
t).some(RA)}function NA(t,o){if(!o.isConnected||t.contains(o)||!jt(c(t),c(o)))return!1;let e=de([o]);return e!==null&&!it(
e)}function IA(t,o,e){let r=p(t).some(M=>K(M,Y.goodNews)),n=mf(t)||sr.test(f(t))||we(t),s=n||o==="alert"&&!r,i=M=>M.element===
t||NA(t,M.element)||s&&!M.text.includes(f(t));for(let M of Qo)M.replaced||=!M.is_progress&&i(M);let a=kA(t,o);if(Qo.push(
{element:t,text:It(t),painted:e,role:o,is_progress:a,is_error:n,is_alarm:CA(t),is_bad_news:s,replaced:!1}),Qo.length<=20)
return;let u=Qo.findIndex(M=>M.replaced);Qo.splice(Math.max(u,0),1)}function fb(){er("DOMContentLoaded",()=>{df(at(document,
`[role=alert], [role=status], [aria-live], ${Ht.message}`))})}var je={timer:1,message:1,frame:.5,answer:.25,yield:.125},Or={action:null,depth:0},C0=null,R0=null,hf=new h;function qo(){
if(C0)return C0;let t=window.event?.target;if(t instanceof MessagePort&&R0)return R0;let o=t&&hf.get(t);return o||(t instanceof
WebSocket||t instanceof EventSource?H.frames.length||H.loading?{action:H,depth:je.message}:Or:{action:H,depth:0})}var fo=(t=qo())=>t.
action===H;function k0(t,o){hf.set(t,o)}var lb=t=>hf.get(t)??qo();function ub(){R0=qo(),R0.action&&(R0.action.postedAt=w.
now())}function Gr(t){v0();let o={...t};C0=o;let e=12,r=()=>{if(C0===o){if(e>0){e--,Ct.queueMicrotask(r);return}v0(),C0=
null}};Ct.queueMicrotask(r)}function jo(t,o=qo()){fo(o)&&(H.changes.add(t),H.activity++,H.busyAt=w.now())}var qr=()=>window.
event?.type??"",N0=()=>/^(mouse|pointer)(over|out|enter|leave|move)$/.test(qr());var Ri=null,wr=null;function db(){let t=wr&&(wr.event.defaultPrevented?wr.given:wr.selected||null),o=Ri??t;return[Ri,wr]=
[null,null],o}function MA(){let t=pt();return!t||!($(t,"input")||$(t,"textarea"))?String(getSelection()??""):t.type==="p\
assword"?"":t.value.slice(t.selectionStart??0,t.selectionEnd??void 0)}function pb(t,o){return jo("view"),t.then(async()=>{
Ri=await o()})}async function PA([t]){return t?.types.includes("text/plain")?(await t.getType("text/plain")).text():""}function mb(){
let t=window.Clipboard?.prototype;Ot(t,"writeText",(o,[e])=>pb(o(),()=>String(e))),Ot(t,"write",(o,[e])=>pb(o(),()=>PA(e))),
Ot(DataTransfer.prototype,"setData",(o,[e,r])=>(wr?.event.eventPhase&&/^text(\/plain)?$/i.test(e)&&(wr.given=String(r)),
o())),bt(["copy","cut"],o=>{o.isTrusted&&([Ri,wr]=[null,{event:o,selected:MA(),given:null}])})}var ki=null,hb=!1,ze=()=>!!ki;function gb(t){return ki=t,hb}function bb(t){return ki?(H.loading||!fo())&&ki.some(e=>e===
"*"||e===t.url.split("?")[0]):!0}function Ob(){hb||=H.loading}var Ni=/\b(?:[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|(?=\d*[a-f])[\da-f]{16,})\b/g,Sn=[],I0=[],gf=new h;function bf(t){
if(typeof t=="string")return t.length>5e4?"":t;let o=t instanceof ArrayBuffer?new Uint8Array(t):t;return!ArrayBuffer.isView(
o)||o.byteLength>5e4?"":[...new Uint8Array(o.buffer,o.byteOffset,o.byteLength)].map(e=>String.fromCharCode(e)).join("")}
var yb=t=>({shape:(t.replace(Ni,"").match(/[a-z]{2,}/gi)??[]).join(" "),ids:t.match(Ni)??[]});function Sb(t,o){if(H.loading)
return;let[e,r]=[yb(bf(o)),gf.get(t)??new g];gf.set(t,r);for(let n of e.ids)!r.has(n)&&!t.url.includes(n)&&r.set(n,e);for(let n of[
...r.keys()].slice(0,-200))r.delete(n)}function Eb(t,o){let e=gf.get(t);if(!e?.size||ze()||Sn.length>=200)return;let r=bf(
o),n=new m(r.match(Ni)),[,s]=[...e].findLast(([i])=>n.has(i))??[];s&&Sn.push({...s,text:r,is_binary:typeof o!="string"})}
function Tb(t){I0=t}function vb(t,o){let{shape:e,ids:r}=yb(bf(o)),n=I0.find(i=>i.shape===e&&i.ids.length===r.length)?.ids,
s=I0.filter(i=>i.ids.join()===n?.join());I0=I0.filter(i=>!s.includes(i));for(let i of s){let a=i.text.replace(Ni,M=>r[i.
ids.indexOf(M)]??M),u=new Uint8Array(i.is_binary?[...a].map(M=>M.charCodeAt(0)):[]);Ct.setTimeout(()=>t.dispatchEvent(new MessageEvent(
"message",{data:i.is_binary?u.buffer:a})),0)}}var FA=/[\p{L}\p{N}]+/gu,WA=/\\(?:u([\da-f]{4})|.)/gi,HA=/\S*\d\S*/g,jr=new m,Ab=t=>t.toLowerCase().match(FA)??[];function wf(t){
let o=t.replace(WA,(e,r)=>r?String.fromCharCode(parseInt(r,16)):" ");for(let e of Ab(o))jr.delete(e),jr.add(e);for(let e of jr){
if(jr.size<=2e4)break;jr.delete(e)}}function $A(t){typeof t=="string"?wf(t.slice(0,5e4)):t instanceof Blob?t.slice(0,5e4).
text().then(wf,String):wf(new TextDecoder().decode(t.slice(0,5e4)))}function Lb(){let t=new y,o=[WebSocket,EventSource];
hh(MessageEvent.prototype,"data",(e,r)=>{t.has(e)||!o.some(n=>e.target instanceof n)||(t.add(e),$A(r),e.target instanceof
WebSocket&&Eb(e.target,r))})}var Ii=t=>t.replace(HA,"#").replace(/\s+/g," ").trim();function*Cb(t){for(let o of[document,
...ve()]){let e=document.createTreeWalker(o,NodeFilter.SHOW_TEXT);for(let r=e.nextNode();r;r=e.nextNode()){let n=r.nodeValue??
"";!r.parentElement||Ce(r.parentElement)||t(n)&&r.parentElement.checkVisibility({visibilityProperty:!0})&&(yield Ii(n))}}}
function UA(t){let o=Ab(t);return o.length>0&&2*o.filter(e=>jr.has(e)).length>=o.length}function Rb(){let t=[];for(let o of jr.
size?Cb(UA):[])if(t.push(o)>=200)break;return t}function kb(t){let o=new m(t);return[...Cb(e=>o.has(Ii(e)))]}var yf=[],Nb=()=>yf.splice(0);function _0(t){H.left.size<100&&H.left.add(t)}function Ib(t){H.loading||(fo()&&H.press&&(H.
handedOverAt=w.now()),_0(`a message to ${t}`))}function VA(){Ot(Navigator.prototype,"sendBeacon",(t,[o])=>(_0(`a beacon \
to ${o}`),ze()?!0:t()))}function GA(){Js("WebSocket",t=>{let o=t();return yf.length<100&&yf.push(o.url),o}),Ot(WebSocket.
prototype,"send",(t,o,e)=>{fo()?H.frames.length<100&&(H.frames.push(e.url),H.busyAt=w.now()):_0(`a WebSocket frame to ${e.
url}`),bb(e)?(t(),Sb(e,o[0])):(Ob(),vb(e,o[0]))})}function qA(){Js("EventSource",(t,o)=>{if(H.loading)return t();let e=qo();
_0(`an event stream from ${o[0]}`),ze()&&(o[0]="data:,");let r=t();return k0(r,e),r})}var _i=t=>o=>{Ib(t),o()};function jA(){
Ot(window.Worker?.prototype,"postMessage",_i("a worker")),Ot(window.ServiceWorker?.prototype,"postMessage",_i("a service\
 worker")),Ot(window.BroadcastChannel?.prototype,"postMessage",_i("other tabs and workers")),Ot(window.RTCDataChannel?.prototype,
"send",_i("a peer")),bt(["message"],t=>{t.source!==window&&_0("a message to a frame")})}function zA(){let t=new h,o=new y;
Js("MessageChannel",e=>{let r=e();return t.set(r.port1,r.port2).set(r.port2,r.port1),r}),Ot(MessagePort.prototype,"start",
(e,r,n)=>{o.add(n),e()}),Zs(MessagePort.prototype,"onmessage",e=>o.add(e)),Ot(MessagePort.prototype,"postMessage",(e,r,n)=>{
let s=t.get(n);(!s||!o.has(s))&&Ib("a worker or a frame"),ub(),e()})}function _b(){VA(),GA(),qA(),Lb(),jA(),zA()}var En=[],Sf=[];function Pb(t){Sf=t}function Mb(t){if(H.loading||!fo())return t;if(!ze())return En.length<500&&En.push(t),
t;let o=Sf.findIndex(e=>e.length===t.length&&e.includes("-")===t.includes("-"));return o<0?t:Sf.splice(o,1)[0]}function Db(){
Ot(window.Crypto?.prototype,"randomUUID",t=>Mb(t())),Ot(window.Crypto?.prototype,"getRandomValues",t=>{let o=t();if(!o.byteLength||
o.byteLength>64)return o;let e=new Uint8Array(o.buffer,o.byteOffset,o.byteLength),r=Mb([...e].map(n=>n.toString(16).padStart(
2,"0")).join(""));return e.forEach((n,s)=>e[s]=parseInt(r.slice(2*s,2*s+2),16)),o})}function ZA(t){let o=2166136261;for(let e=0;e<t.length;e++)o=Math.imul(o^t.charCodeAt(e),16777619);return o>>>0}function Bb(){
let t=new m(Vr().map(o=>ZA(Ii(o.slice(0,100)))));return[...Uint32Array.from(t).sort().subarray(0,200)]}var t3=`input:not([type=hidden], [type=submit], [type=button]), select, textarea,
  [contenteditable=true], [contenteditable=''], [aria-checked]`,o3=`dialog[open], [role=dialog], [role=alertdialog], [ar\
ia-modal=true], ${Ht.modal}`,Hb=!1,Ef=null,Fb=null,xr=null,Wb=0;function $b(){if(window!==top)return null;try{return[Object.
fromEntries(Object.entries(localStorage)),Object.fromEntries(Object.entries(sessionStorage))]}catch{return null}}function e3(){
try{return document.cookie}catch{return""}}function Ub(){Ct.queueMicrotask(()=>{let t=$b();Ef=t&&{url:location.href,cookie:document.
cookie,storages:t}}),Ot(window.IDBFactory?.prototype,"open",t=>(Hb=!0,t()))}var Vb=t=>[document,...ve().filter(o=>o.host.
isConnected)].flatMap(o=>at(o,t)),r3=t=>t.labels?.[0]?.textContent.trim()||_(t,"aria-label")||_(t,"placeholder")||_(t,"n\
ame"),n3=()=>Vb(t3).filter(t=>t.checkVisibility()||t.labels?.[0]?.checkVisibility()).slice(0,500).map(t=>[r3(t),$r(t),t.
type==="password"]);function s3(){let t=Vb(o3).filter(e=>e.checkVisibility({visibilityProperty:!0}));return(!t.length&&r0()?
$o():t).map(e=>_(e,"aria-label")||mt((e.innerText??"").trim()))}function Mi(t){xr&&t===xr.name&&(Ef=null,Fb=xr.storages,
En.splice(0,xr.draws),Sn.splice(0,xr.replies));let o=$b();return xr={name:`${ye}:${Wb}`,storages:zo(o),draws:En.length,replies:Sn.
length},Wb++,{name:xr.name,beginning:Ef,storages:xr.storages===Fb?null:o,cookie:e3(),uses_database:Hb,dialogs:s3(),fields:n3(),
pushed:Rb(),lines:Bb(),givens:{draws:[...En],replies:[...Sn]}}}function Gb({draws:t,replies:o}){return Pb(t??[]),Tb(o??[]),
!0}var qb=[],jb=[],zb=[],Kb=[],Tf=new m,Xb=(t,o)=>[String(t).toUpperCase(),new v(o,document.baseURI).href.split("#")[0]],Yb=()=>[
...Tf].filter(({by:t,at:o})=>fo(t)&&w.now()-o<2e3).map(({method:t,url:o})=>Xb(t,o));function Jb(t,o,e,r){if(!e.action||!f3()||
!v.canParse(o,document.baseURI))return;let n={method:t,url:o,by:e,at:w.now()};Tf.add(n),r(()=>Tf.delete(n))}function f3(){
try{return!!navigator.serviceWorker?.controller}catch{return!1}}var Zb=()=>({background:qb.splice(0),caused:Kb.splice(0),
timed:jb.splice(0),earlier:zb.splice(0)});function Qb(t,o,e){let r=e.action&&!fo(e),n=[!e.action&&qb,e.action&&Kb,e.action&&
e.timed&&jb,r&&zb];for(let s of n)!s||s.length>=200||!v.canParse(o,document.baseURI)||s.push(Xb(t,o))}function t1(t,o){let r=o.
action&&o.depth<7?{action:o.action,depth:o.depth+je.answer,timed:o.timed}:Or;return t.then(n=>(n instanceof C&&k0(n,r),Gr(
r),n),n=>(Gr(r),E.reject(n)))}var{arrayBuffer:l3,clone:u3}=C.prototype;function p3(t){let{headers:o}=t;return(o.has("con\
tent-length")||/json|html/.test(o.get("content-type")??""))&&l3.call(u3.call(t)).catch(()=>{}),t}function d3(t,[o,e]){let r=/^(pagehide|unload|beforeunload|visibilitychange)$/.
test(qr());if(ze()&&r)return new E(()=>{});let n=qo(),s=o,i=e?.method??s?.method??"GET",a=s?.url??String(o);Qb(i,a,n);let u=t();
return Jb(i,a,n,M=>u.then(M,M)),t1(/^(get|head)$/i.test(i)?u:u.then(p3),n)}function m3(t,o,e){let r=lb(e);r.action&&r.action.
reading++;let n=t().finally(()=>{r.action&&(r.action.reading--,r.action.activity++)});return t1(n,r)}function o1(){Ot(window,
"fetch",d3);for(let t of["json","text","blob","arrayBuffer"])Ot(C.prototype,t,m3);Ot(XMLHttpRequest.prototype,"open",(t,[
o,e],r)=>(k0(r,qo()),Qb(o,String(e),qo()),Jb(o,String(e),qo(),n=>r.addEventListener("loadend",n,{once:!0})),t()))}var b3=20,zr=new g,Tn=new g;function n1(t){for(let[o,e]of[...Tn].sort(([,r],[,n])=>r.due-n.due)){e.due-=t;let r=e.due-w.
now();if(e.repeats&&r>0)continue;e.repeats||Ct.clearTimeout(o),zr.has(o)&&zr.set(o,e.due),Ct.clearTimeout(e.standIn);let n=r>
0?null:{action:H,depth:je.timer};e.standIn=Ct.setTimeout(()=>e.fire(n),Math.max(r,0))}}function s1(){return zr.size?([...zr.
values()].reduce((o,e)=>Math.min(o,e))-w.now())/1e3:null}function O3(t,o){let e=qo(),r=o>20,n=e.depth+(r?je.timer:je.yield),
s=r&&e.callback===t&&e.delay===o;return!fo(e)||n>3.5||s||N0()?Or:{action:H,depth:n,callback:t,delay:o,timed:e.timed||r}}
var w3=t=>t<1e3||t===1e3&&!H.loading;function x3(t){Ot(t,"setTimeout",(o,e)=>{let[r,n]=[e[0],Number(e[1])||0];if(typeof r!=
"function")return o();let s=O3(r,n);H.readsTooltips&&N0()&&n<=1500&&(e[1]=0);let i=u=>{s.action?.timers.delete(a)&&s.action.
activity++,zr.delete(a),Tn.delete(a),Gr(u??s),r.apply(window,e.slice(2))};e[0]=()=>i(null);let a=o();return Tn.set(a,{due:w.
now()+n,fire:i,repeats:!1}),s.action&&(zr.set(a,w.now()+n),s.action.timers.set(a,w3(n))),a})}function y3(t){Ot(t,"setInt\
erval",(o,e)=>{let r=e[0];if(typeof r!="function")return o();let n=fo()&&!H.loading?{action:H,depth:je.timer,timed:!0}:Or,
s=Number(e[1])||0,i=s<=b3?w.now()+1e3:0,a={due:w.now()+s,repeats:!0,fire(M){a.due=w.now()+s,Gr(M??n),w.now()>i&&(n.action?.
timers.delete(u),n=Or),r.apply(window,e.slice(2))}};e[0]=()=>a.fire(null);let u=o();return Tn.set(u,a),n.action?.timers.
set(u,i>0),u})}function S3(){Ot(window,"requestAnimationFrame",(t,o)=>{let e=o[0];if(typeof e!="function")return t();let r=qo(),
s=fo(r)&&r.depth<=3.5?{action:H,depth:r.depth+je.frame,timed:r.timed}:Or;return s.action&&(s.action.awaitsFrame=!0),o[0]=
i=>(s.action&&(s.action.awaitsFrame=!1),Gr(s),e(i)),t()})}function e1(t,[o=0]){H.timers.delete(o),zr.delete(o),Ct.clearTimeout(
Tn.get(Number(o))?.standIn),Tn.delete(Number(o)),t()}function i1(){x3(window),y3(window),S3(),Ot(window,"clearTimeout",e1),
Ot(window,"clearInterval",e1)}var E3="ul, ol, menu, nav, [role=menu], [class*=menu], [class*=dropdown]",T3="a[href]:not([href^='#'], [href^='javascrip\
t:']), :is(button, input, [role=button]):not([aria-haspopup])",Pi=null,a1=t=>p(t).some(o=>(o.localName==="a"||F("button",
"menu item")(o))&&x(o)),v3=t=>!ot(t)&&!!t.previousElementSibling&&J(c(t),c(t.previousElementSibling)),A3=t=>t.matches("[\
class*=dropdown] > [tabindex]:first-child:not(a, button, input)")&&t.parentElement?.childElementCount===2;function c1(t){
let o=rt(t),e=o&&(!o.matches(T3)||A3(o))?o.nextElementSibling:null;Pi=e?.matches(E3)&&!Tt(()=>a1(e))?e:null}var f1=()=>Tt(
()=>!!Pi&&a1(Pi)&&!v3(Pi));var N3=t=>t.frames.length>0&&w.now()-t.busyAt<600||w.now()-t.handedOverAt<300,I3=(t,o)=>t.activity!==o||[...t.timers.values()].
includes(!0)||N3(t)||document.readyState!=="complete";function _3(t){let o={leaving:t.leaving,frames:t.frames.slice(t.framesTold),
left:[...t.left],errors:t.errors.splice(0),sockets:Nb(),copied:db(),...Zb()};return t.leaving=!1,t.framesTold=t.frames.length,
t.activityTold=t.activity,t.left.clear(),o}function Af(t,o){return(t.view&&jg(t.view)||f1())&&t.changes.add("view"),{document:ye,
reacting:I3(t,o),busy:at(document,"[aria-busy=true]").some(e=>e.checkVisibility({opacityProperty:!0,visibilityProperty:!0})),
timer_pending:t.timers.size>0&&!t.loading,timer_due:s1(),lost:t.lost??[],reverted:t.reverted,reading:t.reading>0,downloads:t.
downloads,with_worker:Yb(),changes:t.loading?[]:[...t.changes],reception:t.press&&!t.changes.size?yh(t.press):null,notices:sb(),
blocked:t.blocked,..._3(t)}}function Di({readying:t,pressing:o}){_c(),ih(o),v0();let e=Af(H,H.activity);ob(),dh(),Gg(),c1(
o),ab();let r=at(document,"input[type=password]").some(n=>n.checkVisibility());return{...e,has_password:r,ready:t&&sh(t)}}
var M3=()=>new E(t=>Ct.setTimeout(t,0)),M0;function P3(){if(M0===void 0)return!1;let t=H.loading&&M0===H.activity;return M0=
null,t}var D3=()=>new E(t=>{let o=!1;Ct.requestAnimationFrame(()=>{o=!0,M0===void 0&&document.readyState==="complete"&&(M0=
H.activity),Ct.setTimeout(t,0)}),Ct.setTimeout(()=>{o||Ci(),t()},50)}),B3=t=>t.awaitsFrame||ib()||w.now()-t.postedAt<17;
async function Bi({whole_frame:t,afterwards:o}){if(window!==top)return{...Af(H,H.activityTold),unpressed:g0};let e=_c(),
[r,n]=[H,H.activity];o&&(r.settled=!1);let s=!P3()&&t;s||await M3(),(s||B3(r))&&await D3();let i={...Af(r,n),missed:e,unpressed:g0},
a=!(i.reacting||i.leaving||i.reading||e);return o&&a?{...i,aftermath:Tt(()=>F3(o))}:i}function F3({most:t,filled:o,scene_taken:e}){
let r=o&&yn(o[0]);return o&&r&&Ti(o),{control:r,ending:yi(t),scene:Mi(e)}}var W3=4,H3=4,$3=.5,U3=.9,V3=["height","min-height","padding-top","padding-bottom"],l1=t=>t.hasAttribute("style")&&V3.some(
o=>t.style.getPropertyValue(o).endsWith("px")),u1=t=>(Z(t)||t.matches("img, svg, canvas, iframe, input"))&&x(t),G3=t=>[t,
t.firstElementChild].some(o=>o&&l1(o))&&t.checkVisibility()&&!p(t).some(u1),Fi=t=>({top:t.reduce((o,e)=>Math.min(o,e.top),
1/0),bottom:t.reduce((o,e)=>Math.max(o,e.bottom),-1/0)});function q3(t,o){let e=[];for(let{top:r,bottom:n}of t.toSorted(
(s,i)=>s.top-i.top)){let s=e.at(-1);s&&r-s.bottom<o?s.bottom=Math.max(s.bottom,n):e.push({top:r,bottom:n})}return e.reduce(
(r,n)=>n.bottom-n.top>r.bottom-r.top?n:r)}var j3=t=>!kt(t)&&d(t).overflowY!=="visible"&&Bo(t),Wi=t=>l(t,j3)??document.scrollingElement;
function z3(t,o){let e=U(t,H3).filter(n=>n!==o&&O(o,n)),r=kt(o)?[]:e.flatMap(n=>V(S(n)??n));return[...e.filter(l1),...[...V(
t),...r].filter(G3)]}function Lf(t){let o=Wi(t),e=o&&Bo(o)?z3(t,o):[],r=e.length?V(t).filter(St=>x(St)&&!ii(St)):[];if(!o||
!r.length)return null;let n=kt(o)?{top:0,bottom:Mt.innerHeight()}:Fi([c(o)]),s=U3*Math.min(...r.map(St=>c(St).height||1/0)),
i=q3(r.map(c),s),a=Fi(e.map(c));if(i.top-a.top<s&&a.bottom-i.bottom<s)return{list:t,pane:o,view:n,drawn:i,above:!1,below:!1};
let u=new m(p(t)),M=p(o).filter(St=>!u.has(St)&&u1(St)&&Nt(c(St),c(t))),D=St=>l(St,se=>/sticky|fixed/.test(d(se).position)&&
!O(se,t)),G=M.filter(St=>!D(St)).map(c),tt=M.flatMap(St=>D(St)??[]).map(c),et=K3(a,tt,o,n),ut=(St,se)=>se-St>=s&&!G.some(
J0=>J0.top>=St&&J0.bottom<=se);return{list:t,pane:o,view:n,drawn:i,above:ut(et.top,i.top),below:ut(i.bottom,et.bottom)}}
function K3(t,o,e,r){let n=(r.top+r.bottom)/2,s=e.scrollHeight-e.clientHeight-e.scrollTop;return{top:Math.max(t.top,Fi(o.
filter(i=>i.bottom<n)).bottom-e.scrollTop),bottom:Math.min(t.bottom,Fi(o.filter(i=>i.top>n)).top+s)}}function X3(t){if(t.
childElementCount<W3)return!1;let[o,e]=V(t).slice(1);return!e||o.localName!==e.localName?!1:c(o).top!==c(e).top&&!l(t,F(
"editor","dropdown"))}var Y3=({view:t,drawn:o,above:e,below:r})=>(e||r)&&o.bottom-o.top>=$3*(t.bottom-t.top),J3=Rt(()=>nt().
filter(X3).flatMap(t=>Lf(t)??[]).filter(Y3)),vn=t=>J3().filter(({list:o})=>eo(t,o));var p1=24,d1=t=>p(t).findLast(o=>F("row")(o)&&x(o)),Z3=t=>/auto|scroll/.test(d(t).overflowX)&&Re(t),Q3=t=>Number(t.getAttribute(
"aria-colspan")??t.colSpan??1);function Hi(t){let o=Number(l(t,F("table"))?.getAttribute("aria-colcount")),e=o?d1(t):null,
r=e?ho(e):[];return r.flatMap(re).reduce((s,i)=>s+Q3(i),0)<o?r.map(s=>l(s,Z3)).find(Boolean)??null:null}function m1(t){let o=d1(
t),e=(o?ho(o):[]).flatMap(re).map(c),r=c(t).left;for(let n of e.sort((s,i)=>s.left-i.left))n.left-r<=p1&&(r=Math.max(r,n.
right));return c(t).left+t.clientWidth-r<=p1}var Ui=.8,$i=new g;function h1(t){for(let[o,e]of $i)O(o,t)||o.scrollTo({top:e,behavior:"instant"});return $i.clear(),!0}
var P0={text:"",strides:1};function g1(t){let o=nt().filter(kf);document.scrollingElement&&o.push(document.scrollingElement);
let e=t?"":document.body?.textContent??"";P0.strides=e&&e===P0.text?2*P0.strides:1,P0.text=e;let r=!1;for(let n of o){let s=n.
scrollTop;$i.has(n)||$i.set(n,s),n.scrollTo({top:t?0:s+n.clientHeight*Ui*P0.strides,behavior:"instant"}),r||=n.scrollTop!==
s}return r}var kf=t=>Bo(t)&&so(t)&&x(t),Cf=t=>t.filter(kf).sort((o,e)=>e.clientWidth*e.clientHeight-o.clientWidth*o.clientHeight)[0];
function tL(){let t=document.scrollingElement,o=Cf(nt().filter(e=>!kt(e)&&!Qt(e)));return o&&Uo()?o:t&&t.scrollHeight>t.
clientHeight+1&&!S0()?t:o??Cf(nt())}var b1=t=>/hidden|clip/.test(d(t).overflowY)&&t.scrollHeight>2*t.clientHeight&&!o0(t),
oL=t=>t.clientHeight>po().bottom/2&&b1(t)&&x(t)&&!!t.textContent.trim(),Kr=null;function O1([t,o]){let e=rt(t),r=e&&Cf(p(
e));if(Kr=null,e&&!r&&o>0&&b1(e))return!1;let n=r??l(e,kf)??tL();if(!n)return o<0||!(Kh()||nt().some(oL));let[s,i]=[n.scrollTop,
n.scrollHeight];return n.scrollBy({top:n.clientHeight*Ui*o,behavior:"instant"}),n.scrollTop!==s&&(Kr={pane:n,top:s,height:i}),
!0}var w1=()=>!!Kr?.pane.isConnected&&Kr.pane.scrollTop===Kr.top&&Kr.pane.scrollHeight===Kr.height;function Rf(t){let o=V(
t);return ho(o[Math.floor(o.length/2)])}function x1(t){let o=new g(vn(Ho(t)??[]).map(r=>[r.pane,r])),e=({list:r,pane:n})=>{
let s=[...o.keys()].find(i=>Rf(r).some(a=>Wi(a)===i));return!!s&&s!==n};return[...o.values()].filter(r=>!e(r)).map(({list:r,
pane:n})=>({ref:ft(r),parts:Rf(r).length,top:n.scrollTop,height:n.scrollHeight,view:n.clientHeight}))}function y1([t,o]){
let e=rt(t),r=e&&Wi(e);return r?.scrollTo({top:o,behavior:"instant"}),!!r}function S1(t){let o=Lf(t);if(!o)return null;let{
pane:e,view:r,drawn:n,above:s,below:i}=o,a=r.top-e.scrollTop;return{parts:Rf(t).length,top:s?n.top-a:null,bottom:i?n.bottom-
a:null}}function E1(t){let o=Ho(t)??[],e=o.flatMap(p).filter(n=>n.hasAttribute("aria-colcount"));return[...new m([...o,...e].
flatMap(n=>Hi(n)??[]))].map(n=>({ref:ft(n),left:n.scrollLeft,end:(n.scrollWidth-n.clientWidth)*(d(n).direction==="rtl"?-1:
1),view:n.clientWidth}))}function T1([t,o]){let e=rt(t);return e?.scrollTo({left:o,behavior:"instant"}),!!e}var eL=[.5,.7,.3,.1].flatMap(t=>[.5,.9].map(o=>[t,o])),rL=500,nL=3,Nf=8,sL=(t,o)=>U(t).filter(e=>!O(e,o)).some(e=>e.matches(
"button, svg")||K(e,Y.remove)||/^[×✕]$/.test(f(e))),iL=(t,o)=>ot(t)&&!t.firstChild&&S(t)===S(o)&&c(t).height<=nL*c(o).
height;function aL(t){let o=Jo(t),e=t.localName==="select"&&o!==t?o:Q(t);e.scrollIntoView({block:"nearest",inline:"neare\
st",behavior:"instant"});let{left:r,top:n,width:s,height:i}=e.getBoundingClientRect();for(let[a,u]of eL){let[M,D]=[r+s*a,
n+i*u],G=Dt([M,D]),tt=[o,...e0(t)].some(St=>O(St,G));if(!G||!(tt||iL(G,t))||sL(G,e)&&it(f(o)))continue;let et=l(e,St=>O(
St,G)&&St.getClientRects().length)??e,ut=et.getBoundingClientRect();return{surface:ft(et),point:[M-ut.left-et.clientLeft,
D-ut.top-et.clientTop]}}return{surface:ft(e),point:null}}function v1(t){let o=Jo(t),e=n=>n!==t&&(gt(n)||n.localName==="i\
mg")&&x(n)&&!f(n)&&!st(n),r=p(o).findLast(n=>e(n)&&!K(n,Y.remove));return{...aL(t),is_open:Km(t),button:r?ft(r):null}}function cL(t,o){
let e=s=>st(s)&&!s.readOnly&&!s.matches(":disabled"),r=pt();if(r&&e(r)&&eo([Jo(t),...o],r))return r;let n=o.flatMap(p).filter(
s=>e(s)&&x(s));return n.length===1?n[0]:void 0}var If=t=>t?ft(t):null;function fL(t){let o=Jo(t),e=Dt(At(c(o)));return!!l(
o,"[inert]")||!(O(o,e)||O(Q(t),e))}function lL(t){let o=ro(t);if(!o||!Rc(t))return null;let e=Dt([c(o).left+Nf,c(o).top+
Nf]),r=c(o).left>0&&c(o).top>0,n=!!e&&O(o,e)&&!Ao(e)&&!eo(le(t),e);return r&&n?[ft(o),Nf]:null}function A1(t){let o=le(t),
e=o.flatMap(p),r=e.find(i=>i.matches("button, [role=button]")&&!l(i,fe)&&x(i)&&mp.test(ht(i))),n=e.filter(i=>i.matches("\
input")&&x(i)&&/^\d\d?$/.test(i.value??"")),s=e.find(i=>!i.firstElementChild&&/^[ap]m$/i.test(f(i)));return{ref:o.length?
Cs(o):null,is_open:Rc(t),is_modal:fL(t),margin:lL(t),lines:o.flatMap(i=>f(i).split(`
`)).slice(0,rL),search:If(cL(t,o)),confirm:If(r),calendar:Fs(o),clock:n.map(ft),period:If(s),is_pm:!!s&&/^p/i.test(f(s))}}
function uL(t){let o=p(t).find(e=>F("checkbox","radio")(e)&&q(e));return un(t)??(o?un(o):null)}var pL=t=>l(t,fe)??Ao(t)??
t;function L1([t,o]){let[e,r]=[rt(t),rt(o)];if(!e||!r)return null;let n=pL(r),s=uL(n),i=s??jn(n),a=!!n.id&&_(pt()??e,"ar\
ia-activedescendant")===n.id,u=!!i?.value&&[void 0,"aria","change"].includes(i.basis),M=!Be(e)&&e.matches("[aria-haspopu\
p=menu], [aria-haspopup=true]");return{enabled:!Bs(r,U(r).indexOf(n)+2),is_marked:u,is_chosen:u&&(!!s||!!l(n,"[aria-mult\
iselectable=true]")&&!a),is_command:!s&&(M||F("menu item","button","link")(n))}}var C1=t=>(t.localName==="select"||Be(t))&&
!m0(t);function R1([t,o]){let e=rt(t),r=e?le(e):[],n=a=>Bo(a)&&d(a).overflowY!=="visible"&&f(a).includes(`
`),s=r.flatMap(p).findLast(n)??U(r[0]??null).find(a=>!O(a,e)&&n(a));if(!s)return!1;let i=s.scrollTop;return s.scrollTo({
top:o?0:i+s.clientHeight*Ui,behavior:"instant"}),s.scrollTop!==i}var dL=30,k1=new h,N1=new y,An=t=>k1.get(t)??"",mL=t=>gt(t)&&!B(t)&&!l(S(t),P)&&x(t)&&!it(f(t)+ht(t)+An(t))&&!Qt(t)&&!!an(
t),I1=t=>no(Kt(t),Ho(null)??[]).filter(o=>!l(o,P));function _1([t,o]){let e=t.split(/\s+/).map(go).filter(Boolean),r=Object.
keys(Zr).filter(i=>Zr[i].some(a=>e.includes(a))),n=i=>{let a=go(p(i).map(u=>`${u.id} ${_(u,"class")}`).join());return[...e,
...r].filter(u=>a.includes(u)).length};return N1=new y(I1(t)),(Ho(o)??[]).flatMap(p).filter(mL).sort((i,a)=>n(a)-n(i)).slice(
0,dL).map(ft)}function M1([t,o]){let e=rt(o),r=I1(t).find(n=>!N1.has(n));return e&&r&&k1.set(e,mt(X(r,Pt)||f(r))),!!e&&!!r}var hL={date:["date"],time:["time"],"datetime-local":["date","date and time"],month:["month"],week:["week"],number:["num\
ber"],email:["email"],password:["password"],tel:["phone"],url:["URL"],color:["color","colour"]},Vi=t=>/[\p{L}\p{N}]{2}/u.
test(t),_f=t=>!Vi(X(t,Pt))||Qr.test(d(t).fontFamily),D0=t=>ms.test(f(t));function P1(t){let o=t.toLowerCase().replace(ka,
"");return Object.hasOwn(Zr,o)?Zr[o]:[]}var Mf=t=>t.replace(/([a-z])([A-Z])/g,"$1 $2").replace(/[-_]+/g," ");function gL(t,o){
let e=o.filter(s=>s.matches(Ht.namedIcon)),r=[...e,...o.filter(Pt)].flatMap(s=>[...Ir(s),f(s)]);r.push(..._r(t));let n=(e.
length?r:[...r,...ko(t).map(([,s])=>s)]).map(Mf).join(", ");return Ou.flatMap(([s,i])=>s.test(n)?i:[])}var bL=t=>_(t,t.matches(
"[role=img]")?"aria-label":"alt");function B0(t){if(!_f(t)||B(t))return[];let o=xe(t),e=[...o.flatMap(Ir),f(t),...o.map(
bL)];e.push(..._r(t),...Jn(t)&&ir(t)?["x"]:[]);let r=e.map(a=>a.toLowerCase().replace(ka,"")),n=Su.flatMap(([a,u])=>r.some(
M=>a.test(M))?u:[]),s=[];ao(s,"hint",[...[...e,...r,...e.flatMap(P1)].map(Mf),...n]),ao(s,"hint",gL(t,o));let i=ko(t).map(
([,a])=>a).join(", ");return ao(s,"hint",wu.flatMap(([a,u])=>a.test(i)?u:[])),s}function OL(t){let o=["name","id","data-\
testid","data-action"].map(e=>_(t,e));return!Vi(X(t,Pt))&&!B(t)&&(D0(t)&&o.push("close"),o.push(...xe(t).flatMap(Ir)),o.
unshift(...o.flatMap(P1).reverse()),(f(t)==="\u2630"||o.some(e=>Tu.test(e)))&&o.push("menu")),$(t,"input")&&st(t)&&o.push(
...hL[t.type]??[]),o.map(Mf)}function wL(t){let o=l(t,F("row"));if(!o)return[];let e=ho(o).flatMap(p),r=e.find(s=>R(s)===
"cell"&&Vi(f(s))),n=!e.some(s=>s!==t&&R(s)===R(t)&&q(s));return r&&n&&!p(r).some(s=>B(s)&&!Lt(s))?[mt(f(r))]:[]}function xL(t){
let o=t.closest("[role=tabpanel]");return o&&!p(o).some(r=>r!==t&&st(r)&&q(r))?Ro(o):[]}function yL(t,o){let e=o.matches(
Ht.codeEditor)?o.querySelector("textarea"):null;ao(t,"row",xL(o)),e&&ao(t,"title",[_(e,"aria-label")])}function SL(t){return xt(
t).flatMap(o=>{let e=o.nextSibling;return e&&uo(e)&&f(o)&&J(c(o),c(e))&&e.data.trim()?qt(`${f(o)} ${e.data.replace(/\s+/g,
" ")}`):[]})}function EL(t,o){ao(t,"nearby",SL(o));let e=o.closest("td");e&&p(e).filter(B).length===1&&ao(t,"row",sc(o))}
function TL(t,o){let e=$(t,"select")||$(t,"input")&&!t.hasAttribute("aria-labelledby");return(!o||e&&!xt(t).some(q)&&t.type!==
"search")&&B(t)&&t.type!=="password"&&!Lt(t)}var vL=t=>t.filter(([o])=>o==="label").map(([,o])=>o.replace(/ \([^()]+\)$/,
"")),Po=z(t=>{let o=[...ko(t)],e=o.some(([r])=>r==="text"||r==="label"||r==="aria");return TL(t,e)&&ao(o,"shown",[st(t)?
$e(t)??"":f(t)]),B(t)&&!o.some(([r])=>r==="label")&&ao(o,"row",wL(t)),R(t)==="editor"&&yL(o,t),Lt(t)?EL(o,t):B(t)&&ao(o,
"shown",vL(o)),t.type==="file"&&x(t)&&ao(o,"shown",[cc(t)]),ao(o,"title",[An(t)]),(!e||!Vi(o[0][1]))&&ao(o,"hint",OL(t)),
o});var AL=3;function D1(t){let o=Ko(t).filter(e=>x(e)&&J(c(e),c(t)));return o.length>1&&o.filter(zn).length===1}function B1(t){
let o=S(t);if(!o||!f(t)||t.firstElementChild)return!1;let[e,r]=[d(t),d(o)];return!(e.color!==r.color||e.textDecorationLine!==
"none")&&!Jt(t)&&!K(t,Y.button)}function F1(t,o){return o==="button"?K(t,Y.button)||Jt(t)&&!D1(t):o==="switch"?U(t,2).some(
e=>K(e,Y.switch)):o==="tab"?U(t,AL).some(e=>K(e,Y.tab))||D1(t):o==="icon"&&_f(t)}var LL=8,CL=1e3,RL=3,kL=199,$1=/[\p{L}\p{N}]+/gu,NL=F("item","card");function IL(t){let o=p(t).flatMap(r=>r.form?_(r,"ar\
ia-describedby").split(" "):[]);return it(X(t,r=>gt(r)||r.matches("label")||!!r.id&&o.includes(r.id)))}var W1=t=>p(t).some(
o=>st(o)||o.localName==="form"),_L=t=>t.classList.length>0&&[t.previousElementSibling,t.nextElementSibling].some(o=>o&&wt(
o)===wt(t)&&(x(o)||!W1(o)))&&!W1(t),yr=z(t=>{if(l(t,"nav, [role=navigation], [role=tablist]"))return null;for(let o of U(
S(t),LL)){if(o.localName==="main"||R(o)==="dialog")break;if(R(o)==="row"||(NL(o)||_L(o))&&o.textContent.length<CL&&IL(o))
return o}return null}),Ln=z(t=>X(t,o=>o.matches("label")||P(o)&&R(o)!=="link").split(`
`).filter(o=>o.length>=RL&&o.length<=kL)),Pf=t=>t.replace(/[.*+?^${}()|[\]\\]/g,"\\$&");function Gi(t,o){let e=o.filter(
n=>n!==t).sort((n,s)=>s.length-n.length);if(!e.length)return t;let r=`(?<![\\p{L}\\p{N}])(${e.map(Pf).join("|")})(?![\\p{\
L}\\p{N}])`;return t.replace(new RegExp(r,"giu"),"*")}var H1=t=>t.toLowerCase().match($1)??[];function U1(t,o,e){let r=new m(
Ln(o).flatMap(H1));for(let s of H1(e))r.delete(s);let n=s=>r.has(s.toLowerCase())||/\d/.test(s)?"*":s;return Object.fromEntries(
Object.entries(t).map(([s,i])=>[s,i.replace($1,n)]))}var Bf=!1,ji=[],Df=null,qi=null,V1=()=>qi?.isConnected&&qi.matches(":disabled")?qi:null,G1=t=>Df===null||f(t)===Df,Cn=null;
function q1(t){let o=Cn,e=t();return Cn=o,e}function j1(){let t=Cn&&!Cn.defaultPrevented?pt():null;return t?.matches(":u\
ser-invalid")&&!t.form?.noValidate?t:null}function z1(){bt(["invalid"],t=>{Cn??=t}),bt(["pointerdown","keydown"],t=>{Bf||=
t.isTrusted,Cn=null}),bt(["pointerdown"],t=>{let o=t.composedPath().filter(W),e=o.find(n=>n.matches("a, button, input, [\
role=button]"));qi=e??null,Df=e?Tt(()=>f(e)):null;let r=o.find(n=>n.matches("tr, li, article, [role=row], [role=listitem\
]"));r&&!r.closest("[role=menu]")&&(ji=Tt(()=>Ln(r)))})}var Ff=z(t=>{let o=Xt(t),e=Ro(t)[0]||_(t,"aria-label")||(o?f(o):""),r=mt(e).replace(/["“«][^"”»]*["”»]/g,"*");return ji.
includes(r)?"":Gi(r,ji)});function zi(t){let o=ro(t);return o&&Ff(o)}var ML=9;function PL(t,o){let[e,r,n]=[t,o,document.body].map(a=>parseFloat(d(a).fontSize)),s=Number(d(t).fontWeight)>=Math.
min(f0,Number(d(o).fontWeight)),i=e>Ai*n&&Math.max(e/r,r/e)<Ai;return!lt(t)&&i&&s&&!/\d/.test(f(t))}var DL=t=>t instanceof
HTMLTableElement?t.rows[0]?.textContent:null;function Wf(t,o,e){let[r,n]=[Xt(t),e.nextElementSibling];if(!r||lt(r)||!lt(
o)||!t.nextElementSibling||!n||Xt(n)&&wt(n)===wt(t))return!1;let[s,i]=[t.previousElementSibling,t.nextElementSibling].map(
DL);return s&&i?s!==i:f(r)===f(t)&&d(r).fontSize===d(o).fontSize&&!/\d/.test(f(r))}var BL=(t,o)=>!/\p{L}{2}/u.test(f(t))&&
wt(t)!==wt(o);function Hf(t,o,e){let r=Xt(t);if(!r||t.localName==="table"||BL(r,o))return!1;let n=Wt(o)||ML;if(n<vi){let i=(parseFloat(
d(r).fontSize)>=parseFloat(d(o).fontSize)||Zt(d(t)))&&!co(t),a=t.previousElementSibling!==e&&(f(r)===f(t)?!!t.nextElementSibling:
i);return Wt(r)<=n||a&&PL(r,o)}return lt(r)||wt(r)===wt(o)&&wt(t)===wt(e)}function FL(t,o,e,r){if(o===t||wt(t)===wt(r)||
wt(o)===wt(e)&&Wt(o)<vi)return!1;if(O(t,l(o,"li"))&&t.localName!=="li")return!0;if(ct(r,-1).some(Ut))return!1;let n=r.localName===
"header"||K(r,Y.header);return t.previousElementSibling===r||n&&Zt(d(S(r)??r))}function K1(t,o,e){let r=Xt(t);return r?ps.
test(f(o))&&Xn.test(f(r))||Wf(t,o,e)||[e,t].every(oi)?!0:Hf(t,o,e)&&!FL(t,r,o,e):!1}var X1=80,WL=.2,HL=F("section","form","dialog","card","item","sidebar","menu"),F0=t=>HL(t)||t===document.body||t.localName===
"main",$L=t=>W(t)&&!t.firstChild&&d(t).flexGrow!=="0"&&d(S(t)??t).flexDirection==="row"&&!c(t).height,UL=t=>ct(t,1).filter(
o=>!$L(o)).map(c).every(o=>o.height>0&&o.height<X1&&J(o,c(t))),VL=(t,o)=>Zt(d(t))&&c(t).bottom-c(o).bottom>X1&&co(t);function Y1(t){
let o=S(t);if(lt(t)&&o?.localName==="li"&&o.children.length===1&&!Z(o))return o;let e=t;for(let r=S(e);r&&!F0(r)&&!(!(r.
localName==="header"||K(r,Y.headingBar))&&(!UL(e)||VL(r,e)));r=S(e))e=r;return e}function J1(t){let[o,e]=bo(t);if(e||F0(
o)||p(o).some(GL))return[];let r=Y1(o),n=ct(r,1).filter(W),s=n.findIndex(i=>Hf(i,t,r));return s<0?n:n.slice(0,s)}var GL=t=>B(
t)||F("table","list")(t);function Ki(t){let o=l(t,P);if(!o||o.matches("summary, [aria-expanded]"))return o;let e=ct(o,1).
find(W);if(!dt(o)||!e||P(e)||ct(o,-1).length)return null;let[r,n]=[c(o),c(e)];return Math.abs(r.width-n.width)<WL*r.width&&
n.top>=r.bottom-1&&f(o).startsWith(f(t))?o:null}function qL(t,o){let e=p(t).find(P);return!!e&&wt(e)===wt(o)&&f(t).startsWith(
f(e))}function jL(t){let o=t.hasAttribute("aria-expanded")?Yt(t,_(t,"aria-controls")):null;return o&&x(o)&&!O(o,t)?o:null}
var Z1=(t,o)=>F0(t)||lt(o)&&Zt(d(t))&&co(t);function zL(t){let o=ct(t,1);return o.length>0&&o.every(e=>W(e)&&dt(e)&&J(c(
e),c(t)))}function KL(t,o){let e=S(t);return!e||F0(e)||!(Z1(e,o)||lt(o)&&zL(t))||X(e,r=>r===t||P(r))?t:e}function bo(t){
let o=S(l(t,Li));if(o)return[o];let e=Ki(t),r=l(t,lt)??t,n=Y1(e&&O(e,r)?e:r),s=e&&jL(e);if(s&&!O(n,s))return[n,s];let i=S(
n);if(!i)return[n];let a=et=>K1(et,r,n)||!!e&&wt(et)===wt(n)&&qL(et,e),[u,M]=[ct(n,-1),ct(n,1).filter(W)],D=M.findIndex(
et=>a(et)||et.localName==="footer"&&!F0(i));if(D<0&&!u.filter(W).some(a)&&i!==document.body&&(Z1(i,r)||!u.some(Ut)))return[
KL(i,r)];let tt=D<0?M:M.slice(0,D);return[n,...tt.filter(et=>i!==document.body||et.localName!=="footer")]}var $f=4,Q1=60,XL=2e3,YL=5e3,Uf=(t,o)=>Math.max(0,o.left-t.right,t.left-o.right),W0=(t,o)=>Math.max(0,o.top-t.bottom,t.top-
o.bottom);function Vf(t,o){let e=[],r=t;for(;r&&!O(r,o);r=S(r))e.push(r);return e}function JL(t,o){let[e,r]=[c(t),c(Q(o))];
return r.bottom<=e.top+$f&&Nt(c(S(t)??t),r)?[Vf(t,o).length,Math.round(W0(e,r))]:null}var tO=t=>d(S(t)??t).display==="gr\
id";function ZL(t,o){let e=l(t,"th")??t,r=s=>s!==e&&wt(s)===wt(e)&&J(c(s),c(e));return(e.localName==="th"||tO(e))&&V(S(e)??
e).some(r)&&!Nt(c(e),c(Q(o)))}function QL(t,o){let e=O(t,o)?Wo(t)[0]:null,[r,n]=[e??c(t),c(Q(o))];if(e)return n.top>=r.bottom-
$f?[0,0]:null;let s=br(t),i=n.top>=r.bottom-$f;return!i&&!(s&&n.left>=r.right&&P(o))?null:eo(bo(t),o)?i||l(t,"legend")?[
0,s?0:Math.round(W0(r,n))]:null:s&&eo(J1(s),o)?[1,0]:null}function tC(t,o){let[e,r]=[S(t)??t,c(Q(o))],n=V(e).every(i=>!x(
i)||J(c(i),c(t))),s=J(c(t),r)&&Uf(c(t),r)<Q1;return R(t)==="item"&&n&&s&&!O(e,o)}function oC(t,o){let[e,r]=O(t,o)?Wo(t):
[];return e&&!r?e:c(t)}function eC(t,o){let[e]=ct(o,-1).filter(W);if(!e||e===t||S(e)!==S(t)||P(o)&&!(B(o)&&tO(o)))return!1;
let[r,n]=[c(t),c(e)];return e.localName===t.localName&&r.left===n.left&&J(n,c(o))}function rC(t,o){let e=To(t,"item");if(!e||
R(e)||O(e,o))return e;let r=a=>J(c(a),c(e))&&!O(a,o),n=l(e,a=>O(a,o)),s=!!n&&Eo(n).some(a=>!J(c(a),c(n))),i=!Vf(e,o).slice(
1).some(co);return s&&i&&S(e)!==n&&Eo(e).every(r)?n:e}function nC(t,o){let e=t&&V(S(t)??t).find(i=>i!==t&&O(i,o));if(!e||
e===o||!t.classList.length||wt(e)!==wt(t))return!1;let[r,n]=[c(t),c(e)];return Uf(r,n)+W0(r,n)>0&&[t,e].map(d).every(Zt)&&
R(t)!=="cell"&&P(o)&&!!X(e,P)}function sC(t,o){let[e,r]=[l(t,"dt"),l(o,"dd")];return!e||!r||S(e)!==S(r)?!1:ct(r,-1).find(
s=>W(s)&&s.localName==="dt")!==e&&S(e)?.firstElementChild?.localName==="dt"}function iC(t,o){let[e,r]=[oC(t,o),c(Q(o))],
n=rC(t,o),s=O(n,o);if(n&&(co(n)||Ft.has(R(n)))&&!s&&!tC(n,o))return null;let a=Vf(t,o);if(nC(a.at(-1),o))return null;if(J(
e,r))return[a.length,Math.round(Uf(e,r))+(r.right<=e.left?XL:0)];let u=a[a.length-1];if(a.length>1&&Eo(u).some(D=>D!==u&&
O(D,o))||eC(t,o))return null;let M=r.top>=e.top&&W0(e,r)<Q1;return s||M?[a.length,YL+Math.round(W0(e,r))]:null}function Xi(t,o,e){
return o===t?null:e==="above"?JL(t,o):e==="under"?ZL(t,o)?null:QL(t,o):sC(t,o)?null:iC(t,o)}var Rn=t=>ct(t,1).filter(W);function aC(t){if(!$(t,"tr")||!t.parentElement)return[];let o=at(t.parentElement,":scope > t\
r > [rowspan]").filter(r=>J(c(r),c(t))),e=t.cells[0]?.rowSpan>1&&at(t,":scope > [rowspan]").length===1?t.cells[0].rowSpan:
1;return[...o.filter(r=>!O(t,r)),...Rn(t).slice(0,e-1)]}function cC(t){let o=t.nextElementSibling,[e,r]=o instanceof HTMLTableRowElement?
[...o.cells].filter(f):[],n=e&&(e.localName==="th"||Fe(e)&&!f(e).includes(`
`));return e&&!r&&e.colSpan>1&&!n?[e]:[]}function fC(t,o){let e=s=>s===o?"":X(s,i=>i===o||P(i)),[r="",n]=t.flatMap(s=>e(
s).split(`
`)).filter(Boolean);return!n&&!pp.test(r)&&!t.flatMap(p).some(F("list","table"))}var oO=t=>parseFloat(d(t).fontSize);function lC(t,o){
if(!fC(t,o))return[];let e=t[t.length-1],r=l(e,i=>Rn(i).length||f(i)!==f(e)),[n]=r&&f(r)===f(e)?Rn(r):[];if(!n)return[];
let s=Xt(n);return!s||oO(s)<oO(o)&&!Xn.test(f(s))?[n]:[]}function uC(t,o){let e=S(o[0]??null);if(!e||!dp.test(f(t))||!Zt(
d(e))||Xt(e)!==t)return[];let r=o.findIndex(n=>Xn.test(f(Xt(n)??t)));return r<0?o:o.slice(0,r)}function eO(t){let[o,e]=[
S(t),Rn(t)];return o&&e.slice(0,1).some(lt)&&Zt(d(o))&&Xt(o)===t?e:[]}function pC(t,o,e){if(!e.length||!Wf(e[0],t,o))return[];
let r=e.findIndex(n=>p(n).some(lt));return r<0?e:e.slice(0,r)}function dC(t){let o=l(t,Wr);return o&&!p(o).some(r=>r!==t&&
wt(r)===wt(t))&&Xt(o)===t?[o]:[]}function mC(t){let o=Xt(t[0]);if(!o)return[];let e=Rn(t[t.length-1]),r=t.length>1||t[0]===
o?e.flatMap(s=>Xt(s)??[]):[],n=[uC(o,e),pC(o,t[0],e),dC(o)];return[...lC(t,o),...r,...n.flat()]}function hC(t){let[o,...e]=Rn(
t);return!t.previousElementSibling&&!f(t).includes(`
`)&&!p(t).some(P)&&o&&wt(o)!==wt(t)&&f(o).includes(`
`)?[o,...e]:[]}var gC=t=>[...ct(t,-1),...ct(t,1)].filter(W).filter(o=>d(o).position==="absolute"&&jt(c(o),c(t))).filter(
o=>c(o).width<c(t).width/2&&!f(o).includes(`
`));function Yi(t){let o=t.filter(r=>R(r)==="row");if(o.length)return o.flatMap(r=>[...Bh(r),...aC(r),...cC(r)]);if(!t.length||
t.includes(document.documentElement))return[];let e=t.filter(F("item"));return[...gC(t[0]),...e.length?e.flatMap(hC):mC(
t)]}function Gf(t,o){let{display:e,flexFlow:r,transform:n}=d(t);if(o.length<2)return!1;if(/^matrix\((-1, 0, 0, -?1|1, 0, 0, -1),/.
test(n))return!0;let s=o.filter(u=>u.firstChild||d(u).position==="absolute");if(s.length>1&&s.every(u=>d(u).position==="\
absolute"))return!0;let i=e.includes("flex")&&r.includes("reverse"),a=({order:u,gridRowStart:M,cssFloat:D})=>/flex|grid/.
test(e)?u!=="0"||/^-?\d/.test(M):D==="right";return i||o.map(d).some(a)}var bC=z(t=>{let o=[...V(t)];if(Gf(t,o)){let e=d(
t).direction==="rtl"?-1:1;o.sort((r,n)=>{let[s,i]=[c(r),c(n)];return J(s,i)?e*(s.left-i.left):s.top-i.top})}return new g(
o.map((e,r)=>[e,r]))}),OC=t=>U(t).reverse().map(o=>{let e=S(o);return(e&&bC(e).get(o))??0});function wC(t,o){let e=t.findIndex(
(r,n)=>r!==o[n]);return e<0||e>=o.length?t.length-o.length:t[e]-o[e]}function Ji(t){return t.length<2?t:t.map(e=>({thing:e,
path:OC(e.element)})).sort((e,r)=>wC(e.path,r.path)).map(({thing:e})=>e)}var xC=["filter","backdrop-filter","mask-image","clip-path"],rO=2,yC=30,SC="input:is([type=date], [type=time], [type=dat\
etime-local], [type=month])";function EC(t){let[{left:o,top:e,width:r,height:n},s]=[c(t),parseFloat(d(t).fontSize)];return new DOMRect(
o+s/2,e+(n-s/2)/2,r/2,s/2)}var TC=z(t=>{let o=d(t),e=o.mixBlendMode!=="normal"||o.boxShadow.includes("inset"),r=o.backgroundImage.
includes("url(")&&(o.backgroundRepeat!=="no-repeat"||o.backgroundSize==="cover");return e||r||xC.some(n=>o.getPropertyValue(
n)!=="none")});function vC(t){if(t.matches(SC)&&t.value)return[EC(t)];if(dt(t)&&!f(t)&&!Jt(t))return[c(t)];if(B(t)||t.getElementsByTagName(
"*").length>yC)return[];let o=p(t);return[...o,...U(t)].some(TC)?o.flatMap(Wo):[]}function AC(t){let[{x:o,y:e,width:r,height:n},
s]=[c(t),d(t)],[i,a]=[s.borderTopWidth,s.borderBottomWidth].map(u=>parseFloat(u)&&parseFloat(u)+rO+1);return parseFloat(
s.borderLeftWidth)?c(t):new DOMRect(o,e+i,r,Math.max(0,n-i-a))}function nO(t,o){if(window!==top)return null;let[e,r]=o===
"image"?[[AC(t)],rO]:[vC(t),0];if(!e.length||!e.every(u=>u.width&&u.height&&Vt(po(),u,-r))||!e.every(u=>O(t,Dt(At(u)))))
return null;let[n,s]=[Math.min(...e.map(u=>u.left)),Math.min(...e.map(u=>u.top))],[i,a]=[Math.max(...e.map(u=>u.right)),
Math.max(...e.map(u=>u.bottom))];return[n-r,s-r,i-n+2*r,a-s+2*r]}var LC=/^[−-]?\p{Sc}? ?\d[\d.,]* ?[%\p{Sc}]?$/u,CC=/^(\d[\d.,]*)\s+(\D+)$/,jf=/\s*\((?:[A-Z]{3}|\p{Sc}|%|(?:in|ex)cl?\b[^)]*)\):?$/u,
RC=/^\([\d.,]+ ?%\)$/,kC=4,NC=120;function kn(t,o,e){if(t.control)return{element:t.control};if(B(t))return{element:t};let r=f(
t).split(`
`).find((s,i,a)=>i>0&&o.is(a[i-1]));if(e==="under"&&r)return{element:t,text:r};if(e!=="next to")return iO(t,e==="above"?
-1:1);let n=o.is(f(t))?"":IC(t,o);return n?{element:t,text:n}:zf(t)?iO(t,1):WC(t)}function IC(t,o){let e=HC(X(t,Ue),o),r=RC.
test(e)&&t.matches(":is(th, dt, td):not(:last-child)");if(e)return jf.test(e)||r?"":e;let[,n,s]=CC.exec(f(t))??[];return n&&
o.is(s)?n:""}function zf(t){let o=l(t,F("cell")),e=S(o);return!!e&&(!!l(o,"thead")||V(e).every(Te))}function _C(t){if(!$(
t,"td")||!t.querySelector("button"))return!1;let o=[...t.closest("table")?.rows??[]],e=r=>!r||!(X(r,dt)||p(r).some(B));return o.
length>1&&o.every(r=>e(r.cells[t.cellIndex]))}function qf(t){return W(t)?Ue(t)||_C(t)?!1:t.matches("dd, td, output")||p(
t).some(B)?!0:(!P(t)||R(t)==="link")&&it(f(t)):it(t.data)}var MC=t=>W(t)&&!f(t)&&$t(t)&&!Pt(t),PC=t=>!!t&&V(t).length>1&&
co(t)&&R(t)!=="cell",Le=t=>`${t.localName} ${t.className}`;function DC(t){let o=S(t),e=o&&!Z(o)?V(o).filter(x):[];if(e.length%
2||!e.length||Le(e[0])===Le(t))return null;let r=(n,s)=>s%2?Le(n)===Le(t):Le(n)===Le(e[0])&&/\d/.test(f(n));return e.every(
r)?e[e.indexOf(t)-1]:null}function BC(t,[o,e]){if(!W(o)||!W(e)||qf(o)||Pt(o)||dt(o))return null;let[r,n,s]=[t,o,e].map(c),
i=!!t.firstElementChild&&t.firstElementChild.localName===e.firstElementChild?.localName,a=Le(e)===Le(t)&&(Le(o)!==Le(t)||
i),u=n.left>=r.right&&Math.abs(s.left-r.left)<1&&s.top>=r.bottom;return(a||u)&&!o.firstElementChild?o:null}var FC=(t,o)=>d(
S(t)??t).display==="grid"&&c(o).right<=c(t).left&&c(o).top>=c(t).bottom;function WC(t){for(let o of U(t)){let e=DC(o);if(e&&
!/\d/.test(f(o)))return{element:e};let r=ct(o,1),n=BC(o,r)??r.find(qf)??r.find(MC);if(n)return FC(o,n)?null:sO(n,r);let s=ct(
o,-1).filter(qf);if(s.length)return s.length===1?sO(s[0],[]):null;if(Ft.has(R(o))||PC(S(o)))return null}return null}function HC(t,o){
let e=t.split(`
`);for(let[r,n]of e.entries()){if(!o.isIn(n))continue;let s=e.slice(r,r+2).join(`
`),i=[...s.matchAll(/[\s:=]+/g)].find(a=>o.isIn(s.slice(0,a.index)));if(i)return mt(s.slice(i.index).replace(/^[\s:=]+([-–—]\s+)?/,
""))}return""}function sO(t,o){if(W(t)){let r=p(t).filter(n=>B(n)&&q(n));if(r.length===1&&(r[0]===t||!X(t,B)))return{element:r[0]};
if(!$t(t))return{element:t,text:X(t,n=>dt(n)||Ue(n))}}let e=W(t)?t:S(t);return e&&{element:e,text:UC(t,o)}}function $C(t){
return W(t)?Ue(t)?" ":Ie(t)+Fo(t,o=>Ue(o)?" ":nr(o)):uo(t)?t.data:""}function UC(t,o){let e=s=>W(s)&&!_t(s)&&(!$t(s)||s!==
t&&P(s)),r=t;for(;uo(r.previousSibling)&&o.includes(r.previousSibling);)r=r.previousSibling;let n="";for(let s=r;s&&!e(s);s=
s.nextSibling){let i=$C(s);if(n.trim()&&/:\s*$/.test(i))break;n+=i}return qt(n.replace(/\s+/g," ")).replace(/^[\s:=]+/,"")}
function VC(t){let o=l(t,e=>!$t(e));return o&&!B(t)&&f(o)!==f(t)&&LC.test(f(o))?o:t}function iO(t,o){let e=c(t),r=s=>o>0?
c(s).top-e.bottom:e.top-c(s).bottom,n=s=>(B(s)||s.localName==="td"||Z(s))&&x(s)&&!Ue(s)&&r(s)>-kC&&r(s)<NC&&Nt(c(s),e);for(let s=S(
t);s;s=S(s)){let i=p(s).filter(n);if(i.length)return{element:VC(i.reduce((a,u)=>r(u)<r(a)?u:a))}}return null}var GC=3e3,H0=F("button","link"),cO=t=>H0(t)||Bt(t)&&!p(t).some(P),Zi=t=>[...Po(t).filter(([o])=>o!=="shown"&&o!=="row").
map(([,o])=>o),...["name","id","autocomplete","type"].map(o=>_(t,o))].join(" "),me=t=>nt().filter(o=>t(o)&&q(o)&&!Qt(o)),
vo=t=>o=>Po(o).some(([e,r])=>e!=="hint"&&t.test(r.replace(/[^\p{L}\p{N}×]+/gu," ").trim()));function Ke(t,...o){for(let e of o){
let r=t.filter(e);if(r.length)return r}return[]}var Kf=()=>!0,Qi=t=>$(t,"input")&&/^(text|email|tel|search)$/.test(t.type),
Er=t=>Qi(t)&&(t.type==="search"||So(t)==="searchbox"||!!l(t,"[role=search], search")||bs.test(Zi(t))),fO=t=>Er(t)||Yn.test(
Zi(t)),Sr=t=>t.form??l(S(t),o=>p(o).some(e=>dt(e)&&f(e)))??document.body;function Xf(){let t=me(n=>n.localName==="input"&&
n.type==="password"),o=t.filter(n=>t.filter(s=>Sr(s)===Sr(n)).length===1),e=n=>_(n,"autocomplete")!=="new-password";return Ke(
o,n=>e(n)&&p(Sr(n)).filter(H0).some(vo(Nr)),e,Kf)}var aO=[t=>_(t,"autocomplete").includes("username"),t=>vp.test(Zi(t))];
function lO(){let t=Xf(),o=me(e=>Qi(e)&&!Er(e));if(!t.length){let e=n=>dt(n)&&(vo(Nr)(n)||vo($a)(n)),r=o.filter(n=>p(Sr(
n)).some(e));return Ke(r,...aO,()=>o.length===1)}return t.flatMap(e=>{let r=p(Sr(e)),n=o.filter(s=>r.includes(s)&&r.indexOf(
s)<r.indexOf(e));return Ke(n,...aO,Kf).slice(-1)})}function qC(){let t=Xf()[0]??lO()[0];if(!t)return me(H0).filter(vo(Nr));
let o=Sr(t),e=me(s=>dt(s)&&(s.form===o||O(o,s))),r=e.filter(s=>s.type==="submit"&&s.form),n=Ke(e,s=>r.includes(s)&&vo(Nr)(
s),vo(Nr),vo($a),s=>r.length===1&&s===r[0]);return e.length||!t.form?n:me(s=>O(o,s)&&gt(s)).filter(vo(Nr))}function uO(){
let t=Ke(me(Qi),Er,o=>Yn.test(Zi(o)));return Ke(t,o=>!l(o,"header, nav, aside, footer"),Kf)}function jC(){let[t]=uO();if(!t)
return me(H0).filter(vo(gs));let o=t.form??S(S(t));return me(e=>H0(e)&&O(o,e)).filter(vo(Op))}function zC(){let t=me(s=>dt(
s)&&s.type==="submit"&&!!s.form),o=pt()?.form,e=s=>p(Sr(s)).filter(Qi).some(Er),r=s=>p(Sr(s)).some(i=>B(i)&&q(i)),n=o?t.
filter(s=>s.form===o):t.filter(s=>r(s)&&!e(s));return Ke(n,vo(/^submit$/i),s=>!vo(Ha)(s))}function KC(t,o){let e=_r(t).includes(
"x")||!ht(t)&&xe(t).some(Ga);if(f(t)||!e)return!1;let r=p(o).find(n=>Z(n)&&q(n));return!r||c(t).top<(Wo(r)[0]??c(r)).bottom}
function XC(){let t=$o().at(-1);if(!t)return[];let o=me(n=>O(t,n)&&(cO(n)||Is(n))),e=n=>D0(n)||!ht(n)&&K(n,Y.close)||KC(
n,t),r=n=>o.length===1&&vo(Tp)(n)&&!f(t).includes("?")&&!p(t).some(B);return Ke(o,vo(ds),e,vo(Ha),vo(hs),r).slice(0,1)}function YC(t){
let o=l(t,e=>Os.test(`${wo(e)} ${_(e,"aria-label")} ${f(e)}`));return!o||f(o).length>=GC?!1:window!==top||!o.matches("ht\
ml, body, main")}function JC(){let t=[yp,Sp,Ep].map(vo),o=me(e=>cO(e)&&t.some(r=>r(e)));return Ke(o.filter(YC),...t)}var $0=new g(
[["user name field",lO],["password field",Xf],["log-in button",qC],["search field",uO],["search button",jC],["form's sub\
mit button",zC],["dialog's close button",XC],["button that accepts cookies",JC]]),Nn=t=>t.filter(o=>(o==="dialog"?$o():$0.
get(o)?.())?.length);var ta=class{found=new g;constructor(o,e){this.query=o,this.roots=e}inside(){return this.roots.flatMap(p)}covers(o){return eo(
this.roots,o)}aimsAt(...o){return o.includes(this.query.aim)}add(o,e,r=[],{line:n,...s}={}){let i=this.found.get(o)??{element:o,
role:e,names:[],lines:[]};i.names.push(...r),n&&i.lines.push(n),this.found.set(o,Object.assign(i,s))}addControl(o,e){this.
add(o,R(o)??"text",e,{control:P(o)||Bt(o)})}addRegion(o,e,r){this.add(o[0],e,[r],{extent:o,region:!0})}},Do=(t,o)=>o.map(
e=>[t,e]);var ZC=300,QC=Rt(()=>{let t=o=>!l(o,"nav, aside, header, footer")&&x(o);return new m([...Ft].filter(o=>nt().some(e=>R(e)===
o&&t(e))))});function Yf(t,o,e){if(R(t)==="row")return!0;let r=l(o,Et);return r&&O(r,t)&&f(r).length<2*f(t).length?!1:R(
t)===e||co(t)||p(t).some(i=>dt(i)&&!O(i,o))&&f(t).length<ZC&&It(o)===f(o)?!0:!QC().has(e)||K(t,e)}function tR(t,o,e){if(Ft.
has(e)){let r=To(o,e)??(t.aimsAt("miss")&&!Wt(o)?o:null);return r&&Yf(r,o,e)?r:null}return e==="dialog"?ro(o):e==="alert"||
e==="status"?l(o,Et):l(o,F(e))??(e==="section"?To(o,"card"):null)}var oR=(t,o)=>lt(t)?[X(t,e=>!O(e,o)&&(e.localName==="s\
mall"||Me(e)))]:[],eR=t=>t.matches("b, strong")&&!!t.nextElementSibling&&!Z(S(t)??t)&&!t.previousElementSibling;function rR(t,o){
let e=l(t,i=>i===o||!$t(i))??o,r=t.previousSibling instanceof Text&&/\p{L} \p{Ll}+ $/u.test(t.previousSibling.data),n=!$t(
t)||!r&&(P(t)||Ie(t)||eR(t)),s=f(t).split(`
`).filter(i=>n||i===It(t));return[X(e,P),...oR(e,t),...s]}var nR=t=>R(t)!=="row"&&(Wr(t)||K(t,Y.card)),sR=(t,o)=>Ft.has(
o)&&R(t)!==o&&!(o==="card"&&nR(t));function iR(t,o,e){let r=no(o,t.roots);if(!t.aimsAt("see")||!t.query.name||!t.query.within)
return r;let n=a=>f(a).split(`
`).some(o.is)&&!!To(a,e)&&!l(a,Et),s=r.some(n)?null:no(o,[document.documentElement]).find(n),i=a=>mt(f(To(a,e)??a))===It(
a);return s?r.filter(a=>i(a)&&!(a.className&&wt(a)===wt(s))):r}var aR=(t,o)=>t.found.size||t.aimsAt("see")?[]:t.inside().
filter(e=>$(e,"img")&&e.naturalWidth&&o.is(e.alt)&&x(e));function oa(t,o,e){let r=(n,s)=>{let i=e==="row"?hn(n):null,a=i?.[0]??
tR(t,n,e);if(!a||!t.covers(a))return;let u=s??It(n),M=s===null?[u,...rR(n,a)]:[u],D=sR(a,e)||!!t.query.name&&(y0(n)||!!n.
closest("thead")),G=i||e==="row"&&Dh(a)||ho(a);t.add(G[0],e,Do("prose",M.filter(Boolean)),{line:u,region:!0,guessed:D,extent:G})};
for(let n of iR(t,o,e))r(n,null);for(let n of aR(t,o))r(n,_(n,"alt"));for(let n of t.inside())!$(n,"input")||!st(n)||n.type===
"password"||t.aimsAt("see")&&n.closest("tr")?.querySelector("th, label")||o.isIn(n.value)&&!Er(n)&&x(n)&&r(n,n.value)}var pO=28;function dO(t,o){if(!/^[a-z]+( [a-z]+)?$/.test(o))return;let e=o.replace(" ","[_-]"),r=i=>K(i,e)||o==="calenda\
r"&&fR(i)||o==="status"&&cR(i),[n,s]=Zo(t.inside().filter(i=>r(i)&&x(i)));n&&!s&&t.addRegion([n],"section",["hint",o])}var cR=t=>K(
t,"badge|pill")&&/\p{L}/u.test(f(t))&&!l(t,"tr, li, nav, aside, a, button"),fR=t=>t.childElementCount>=pO&&V(t).filter(o=>/^\d\d?(\n|$)/.
test(f(o))).length>=pO;function mO(t,o){if(!/^[a-z]+( [a-z]+)?$/i.test(o))return;let e=Ap.test(o),r=e?Y.spinner:o.toLowerCase().
replace(" ","-");for(let n of t.inside())(e&&(So(n)==="progressbar"||n.matches(Ht.spinner)||ch().has(n)||ph(n))||K(n,r))&&
x(n)&&t.add(n,t.query.role??"image",[["aria",o]])}function hO(t){let o=Ee(t),e=o?vt(o):[],r=e.find(a=>it(f(a)));if(!o||!r||f(r)!==f(t)||!O(r,t))return[];let[n,s]=p(o).filter(
a=>B(a)&&!Lt(a)&&q(a)),i=e.slice(e.indexOf(r)+1).find(a=>n&&O(a,n));return i&&!s&&f(i)===f(n)?[n]:[]}function ea(t,o){let[
e,r,n]=[bo(t),c(t),c(Q(o))],s=l(t,tt=>O(tt,o)),i=tt=>e.some(et=>O(et,tt));if(!s||!i(s)||!J(r,n))return lR(e,o);let a=b(s).
direction==="rtl",u=(tt,et)=>a?tt.left>=et.right:tt.right<=et.left;if(u(n,r))return[];let M=tt=>Z(tt)&&x(tt)&&u(c(tt),n),
D=ct(s,1).filter(W).filter(i),G=D.findIndex(tt=>p(tt).some(M));return[s,...G<0?D:D.slice(0,G)]}function lR(t,o){let e=o.
type==="radio"?t.flatMap(p).filter(n=>n.type==="radio"):[],r=e.filter(n=>n.name===o.name);return r.length<=1||r.length===
e.length?t:r.flatMap(n=>l(n,"label")??[n,...xt(n)])}var uR=2;function pR(t){let o=S(t);return!!o&&R(o)!=="table"&&K(o,Y.notData)&&p(o).some(Te)}var dR=t=>!f(t)&&c(t).height<=
uR,mR=t=>!t.nextElementSibling&&(fp.test(f(t))||lp.test(f(t))&&!X(t,P));function Jf(t){let[o]=t.nextElementSibling?[]:re(
t).filter(f);return!!t.closest("tfoot")||!!o&&up.test(f(o))}function hR(t){if(mR(t)||dR(t)||us.test(f(t))&&Eo(t).length<=
2)return!1;if(!On(t))return!K(t,Y.notData);let o=re(t);return t.closest("thead")||Jf(t)||pR(t)||o.length&&o.every(Te)?!1:
!(o.length===1&&(o[0].colSpan??1)>1)&&!o.some(r=>r.matches("[role=columnheader]"))}function gR(t,o){let e=O(t,p(o).find(
s=>Z(s)&&x(s))??null),[r,...n]=e&&!co(t)?p(t).filter(Z):[];return!!r&&Fe(r)&&!n.some(s=>/\p{L}/u.test(f(s)))&&S(t)===o}function bR(t,o){
let e=i=>!$t(i)&&f(i)&&!o.includes(i)&&!lt(i)&&!gR(i,o[0])&&!K(i,Y.notData),r=t.filter(i=>x(i)&&e(i)&&Eo(i)[0]===i).map(
i=>Eo(i).filter(e)),n=r.find(i=>i.length>1),s=n?.length===2?r.find(i=>i!==n&&i.length>1&&O(n[1],i[0])):null;return n&&s&&
gn(vt(n[0]),s.map(vt))?s:n??r.find(([i])=>V(i).length>1||Z(i)&&mr(i))??[]}function OR(t){let o=Zo(t.filter(e=>x(e)&&Wr(e)));
return o.every(e=>S(e)===S(o[0]))?o:[]}function wR(t,o){let r=l(t,n=>n.matches("nav, [role=navigation]")||K(n,Y.trail)||
n.localName==="aside"&&!X(t,P));return!!r&&!O(r,o[0])}var xR=(t,o)=>o==="row"&&R(t)==="card"&&!co(t)&&p(t).some(F("item"));
function U0(t,o){if(t.length===2&&We(t[0])[1]===t[1]&&x0(t[0]))return U0([t[1]],o);let e=t.flatMap(p).filter(n=>t.length>
1||n!==t[0]||R(n)!==o),r=[()=>e.filter(F(o)),()=>o==="card"?e.filter(n=>K(n,Y.card)&&!(t.length===1&&n===t[0])):[],()=>o===
"card"&&t[0]===document.documentElement?OR(e):[],()=>o==="row"?si(e):[],()=>e.filter(n=>wn(n)&&n.localName!=="option"&&!xR(
n,o)),()=>e.filter(n=>K(n,Y.holder)&&!t.includes(n))];for(let n of r){let s=n().filter(i=>R(i)===o||!wR(i,t));if(s.length)
return gO(Zo(s.filter(x)).filter(hR),o)}return t[0]===document.documentElement?[]:e.some(n=>n.matches("table, ul, ol"))?
[]:gO(bR(e,t),o)}var yR=t=>t.closest("table")?.rows[0]===t&&Fe(t)&&!pe(t);function gO(t,o){let[e,...r]=t;return o==="row"&&
e&&(!On(e)||yR(e))&&gn(vt(e),r.map(vt))?r:t}function bO(t){let o=e=>{let[r,n]=V(e).filter(x);return!!n&&!J(c(r),c(n))&&!!r.
className&&!!f(r)&&!p(r).some(st)&&Eo(r).length===V(e).filter(x).length};return Zo(t.filter(e=>e.childElementCount>1&&o(
e)))}var SR=4,OO=t=>t.localName==="label"&&!t.control,wO=t=>l(t,o=>OO(o)&&d(o).cursor==="pointer");function ER(t,o){let[e,r,n]=V(
S(t)??t);return e===t&&!n&&xt(o).includes(r)}var xO=(t,o)=>l(t,OO)?x(o)||!wO(t):ER(t,o);function yO(t,o){let e=wO(o);e&&
t.add(e,"button",[["line",It(o)]],{control:!0});for(let r of U(o,SR)){let[n,s]=p(r).filter(u=>u.matches("input[type=file\
]"));if(s)return;if(!n)continue;let i=J(c(n),c(o))&&Nt(c(n),c(o))&&!x(n),a=d(r).borderTopStyle==="dashed"&&!Ao(o);(i||a)&&
t.addControl(n,Do("line",[It(o),f(o)]))}}var TR=120,vR=4,SO=/^(on|off|yes|no|(en|dis)abled|(in)?active)$/i,EO=t=>dt(t)&&/^[?ⓘℹi]?\ufe0f?$/u.test(f(t)),Xe=t=>X(
t,EO).replace(/^\d\d?[.)] /,"");function TO(t,o,e){if(NR(t,o,e)||!o.is(Xe(e).replace(/\(\w+\)/g,""))||t.aimsAt("choose",
"set")&&IR(e))return;let r=l(e,"label")?.control;if(r&&q(r)&&!t.aimsAt("choose"))return;let n=MR(t,e);n?t.add(n,"dropdow\
n",[["nearby",Xe(e)]],{control:!0,guessed:!0}):t.aimsAt("content")?AR(t,o,e):t.aimsAt("choose","toggle","set","upload","\
state")?DR(t,e):RR(t,e)}function AR(t,o,e){let r=kn(e,o,"next to");if(!r)return;!B(r.element)&&J(c(r.element),c(e))&&CR(
t,r.element);let n=Do("nearby",[Xe(e),Xe(e).replace(jf,"")]),s=zf(e);t.add(r.element,R(r.element)??"text",n,{text:r.text,
guessed:s});for(let i of s?LR(t,r.element):[])t.add(i,"cell",n,{guessed:s})}function LR(t,o){let e=l(o,F("table"));return(e?
U0([e],"row").filter(n=>t.covers(n)&&!O(n,o)):[]).flatMap(vt).filter(n=>Nt(c(n),c(o)))}function CR({found:t},o){let e=ts.
test(f(o));for(let{element:r,names:n}of t.values())st(r)&&(e||!r.value)&&_(r,"placeholder")&&n.every(([i])=>i==="nearby")&&
t.delete(r)}function RR(t,o){if(!t.aimsAt("click")||t.query.role!=="button")return;let[e,r,n]=V(S(o)??o);e===o&&!n&&r&&R(
r)==="button"&&x(r)&&!Bt(o)&&c(r).top>=c(o).bottom&&/\d/.test(f(r))&&t.add(r,"button",[["hint",f(o)]],{control:!0,guessed:!0})}
function Qf(t){let o=ct(t,1).find(e=>it(Ut(e)));return o&&J(c(o),c(t))&&!SO.test(Ut(o))?o:null}function kR(t){let o=U(t,
vR).find(i=>p(i).some(Zf)),[e,r]=o?p(o).filter(i=>Zf(i)&&!O(i,t)):[];if(!o||!e||r)return null;let n=Qf(e);return(n?W(n)&&
O(n,t):!0)&&mt(Ut(n??o))===f(t)?e:null}function NR(t,o,e){let r=t.query.role==="checkbox"?"checkbox":"switch";if(t.query.
role!==r&&(t.query.role||!t.aimsAt("toggle","set","state")))return!1;let n=X(e,Me),s=o.is(n)?kR(e):null;return!s||!Br(s)?
!1:(t.add(s,r,[["nearby",n]],{control:!0,guessed:!0}),!0)}var IR=t=>!!t.id&&at(document,`select[aria-labelledby~="${CSS.
escape(t.id)}"]`).some(x);function Zf(t){return l(t,_R)||ir(t)?!1:P(t)?q(t):x(t)&&(Bt(t)||_e(t))}var _R=t=>t.matches("a[\
href]:not([role], [aria-haspopup], [aria-expanded])")&&/^(?!#|javascript:)./i.test(_(t,"href"));function ra(t,o=()=>!1){
let e=s=>c(Q(s)).bottom<=c(t).top,r=s=>O(t,s)&&!!l(s,EO)||R(s)==="link"&&J(c(s),c(t))&&f(s).startsWith(`${f(t)} `),n=bo(
t).flatMap(p).find(s=>!O(s,t)&&Zf(s)&&!e(s)&&!r(s)&&!o(s));return n&&c(Q(n)).top-c(t).top<=TR?n:null}function MR(t,o){let e=t.
query.role==="dropdown";if(!e&&!t.aimsAt("content","set"))return null;let r=(e||l(o,"label"))&&ra(o);return r&&(Fr(r)||Us(
r))?r:null}var PR=t=>t.localName==="th"&&!!t.nextElementSibling?.matches("th");function DR(t,o){let e=ra(o);!e||PR(o)&&pn(
e)||(t.aimsAt("toggle","set","state")&&BR(o,e)?t.addControl(e,[["nearby",Xe(o)]]):FR(t,o,e))}function BR(t,o){let[e]=o.type===
"checkbox"?xt(o):[],r=e?f(e).split(/\s+/):[];if(!e||!r.every(i=>SO.test(i)))return!1;let n=l(t,i=>O(i,o)),s=p(n??t).filter(
i=>Z(i)&&x(i));return O(e,s[s.indexOf(t)+1]??null)&&!Qf(e)}function FR(t,o,e){if(Br(e)&&Qf(e))return;let r=P(e)&&f(e)&&!e.
matches("[aria-haspopup], [aria-expanded]");if(t.aimsAt("state")&&r&&Go(e)===null)return;let n=["nearby",Xe(o)];(pn(e)||
Hs(e))&&t.aimsAt("choose","set")?tl(t,ea(o,e),n):B(e)?WR(t,e,o)&&t.addControl(e,[n]):HR(t,e,n)}var WR=(t,o,e)=>t.aimsAt(
"upload")?o.type==="file"&&xO(e,o):t.aimsAt("choose")&&o.localName==="select"&&$R(o,e);function tl(t,o,e){let[r,n]=o.flatMap(
p).filter(i=>B(i)&&q(i));r&&!n&&R(r)==="checkbox"&&!xt(r).some(f)&&t.aimsAt("set")?t.addControl(r,[e]):o.length&&t.addRegion(
o,"dropdown",e)}function HR(t,o,e){t.aimsAt("choose")&&(p(o).some(Lt)||es(o))||t.add(o,UR(o,t.query.aim),[e],{control:!0,
guessed:!0})}var $R=(t,o)=>f(o).endsWith(":")&&!ko(t).some(([e])=>e!=="text");function UR(t,o){return o==="toggle"&&Go(t)!==
null?"switch":o==="choose"?"dropdown":"button"}var VR=12,LO=4,GR=8,qR=12,jR=60,zR=40,KR=3;function XR(t,o){if(R(o)==="row")return!1;let[e,r]=vt(o);return r&&!J(c(e),c(
r))?!0:no(t,[o]).some(n=>t.is(f(n)))}function YR(t,o){let e=U(o).findLast(F("list")),r=l(o,F("table"))??S(e??null)??S(S(
o))??S(o)??o,n=tt=>!O(o,tt)&&(c(tt).top<c(o).top||s(tt)),s=tt=>tt.matches("[role=columnheader], thead *")&&l(tt,F("table"))===
r,i=tt=>p(tt).filter(et=>et.matches("th, [role=columnheader], thead td")&&n(et)&&t.hasWords(f(et))),[a]=R(r)==="table"?We(
r):[];if(a&&x0(a))return i(a);let u=i(r);if(u.length)return u;if(p(r).some(Te))return vO(t,o).filter(ol);let M=i(S(S(r))??
r),D=M.length?M:no(t,[r]).filter(n).filter(NO).slice(0,1);if(D.length)return D;let G=JR(t,r);return G.length?G:vO(t,o)}function JR(t,o){
let e=U(o,GR).find(i=>ct(i,-1).filter(W).some(f)),r=e&&ct(e,-1).filter(W).find(f);if(!r||Math.abs(c(e).top-c(r).bottom)>
qR)return[];let n=p(r).filter(i=>Z(i)&&x(i));return n.every(i=>J(c(i),c(n[0])))?no(t,[r]).filter(NO).slice(0,1):[]}function vO(t,o){
let e=r=>t.is(f(r))&&(CO(Ee(r),o)||QR(r,o));return no(t,[ni(o)]).filter(e).slice(-1)}var CO=(t,o)=>!!t&&!!o&&c(t).top<c(
o).top&&l(t,F("table"))===l(o,F("table"))&&ri(t,o);function RO(t){let o=Ee(t);if(!o||p(o).some(st))return[];let[e]=vt(o).
filter(n=>O(n,t)),r=n=>{let[s]=At(c(Q(n)));return c(e).left<s&&s<c(e).right&&CO(o,Ee(n))};return!e||mt(f(e))!==f(t)?[]:p(
ni(o)).filter(n=>B(n)&&q(n)&&r(n))}var ZR=t=>lt(t)||t.matches(".h1, .h2, .h3, .h4, .h5, .h6"),ol=t=>V(S(t)??t).filter(o=>ZR(
o)&&J(c(o),c(t))).length>=KR;function QR(t,o){let[e,r]=[c(S(t)??t),c(o)];return Math.abs(e.width-r.width)>zR||!ol(t)?!1:
U(t,LO).flatMap(s=>ct(s,1)).filter(W).filter(s=>c(s).top>=e.bottom).some(s=>O(s,o))}function kO(t){let o=c(t);if(!ol(t))
return[];let r=p(ni(t)).filter(n=>st(n)&&q(n)).filter(n=>c(n).top>=o.bottom&&o.left<=c(n).left&&c(n).right<=o.right);return r.
length&&c(r[0]).top-o.bottom<jR?r:[]}var NO=t=>U(t,LO).some(o=>[...ct(o,-1),...ct(o,1)].some(e=>J(c(e),c(o))));function IO(t){
let[o,...e]=vt(t);return e.some(r=>J(c(r),c(o)))}function t6(t,o){let e=l(o,s=>IO(S(s)??s)&&V(S(s)??s).length>1),r=e?vt(
S(e)??e).filter(s=>s!==e&&f(s)):[],n=s=>At(c(s))[0]>c(t).left&&At(c(s))[0]<c(t).right;return R(t)!=="cell"&&r.some(s=>J(
c(s),c(o))&&n(s))}function na(t,o){let[e]=o,r=o.length>1&&hn(e)?.[1]===o[1];if(!r&&XR(t,e))return[];let n=r?o:ho(e).flatMap(
vt);return[...new m(ho(e).flatMap(s=>YR(t,s)))].flatMap(s=>{let i=c(s).left+Math.min(c(s).width/2,VR),a=AO(i,n,s);for(;a&&
t6(a,s);)a=IO(a)?AO(i,vt(a),s):void 0;return a?[{cell:a,header:s}]:[]})}function AO(t,o,e){let r=o.filter(u=>c(u).left<=
t&&t<c(u).right),n=l(e,F("cell"))??e,s=u=>Math.abs(c(u).left-c(n).left)+Math.abs(c(u).right-c(n).right),i=n.getAttribute(
"aria-colindex"),a=i&&o.find(u=>u.getAttribute("aria-colindex")===i);return a?r.includes(a)||!r.length?a:void 0:r.sort((u,M)=>s(
u)-s(M))[0]}var o6=t=>o=>R(o)==="button"&&!f(o)&&J(c(o),c(t));function _O(t,o,e){let r=f(e).endsWith("?");if(!(r||o.is(f(e)))||!(Wt(
e)||l(e,lt)))return;let[n,s]=bo(e).flatMap(p).filter(i=>st(i)&&q(i)&&!Oe(i));!n||s||t.found.has(n)||xt(n).some(f)||(r&&!Er(
n)?t.addControl(n,[["nearby",Xe(e)]]):_(n,"placeholder")||t.addControl(n,[["hint",f(e)]]))}function MO(t,o,e){let r=/^.+?(?=[.?:]\s)/.
exec(f(e))?.[0];if(!r||!o.is(r))return;let[n,s]=p(e).filter(i=>st(i)&&q(i));n&&!s&&!xt(n).some(f)&&t.addControl(n,[["nea\
rby",r]])}function PO(t,o,e){let r=t.aimsAt("choose")&&o.is(Xe(e))?ra(e,o6(e)):null;if(!r||!(pn(r)||Hs(r)))return;let n=ea(
e,r);n.flatMap(p).some(i=>F("dropdown")(i)&&q(i))||tl(t,n,["row",f(e)])}function DO(t,o,e){if(!t.aimsAt("choose","set")||
l(e,"label")||!pn(e))return;let r=X(e,n=>p(n).some(s=>P(s)||s.control));o.is(r)&&t.addRegion([e],"dropdown",["nearby",r])}
function BO(t,o,e){if(!(!t.aimsAt("type","set","choose","toggle")||!o.is(f(e))))for(let r of new m([...RO(e),...kO(e),...hO(
e)]))t.covers(r)&&!xt(r).some(f)&&t.addControl(r,[["row",f(e)]])}var FO="i, svg, span[class*=icon]",sa=t=>t.aimsAt("click","point")&&(t.query.role==="icon"||!/[\p{L}\p{N}]{2}/u.test(t.query.
name??"")),WO=(t,o)=>P(o)&&sa(t)?B0(o):[];function HO(t,o){let e=t.inside().filter(n=>n.matches(FO)).filter(n=>!l(n,P)||
Jn(n)&&ir(n)).filter(n=>B0(n).some(([,s])=>o.is(s))&&x(n)),r=e.filter(n=>l(n,Bt));for(let n of r.length||t.found.size?r:
e)t.add(n,"icon",B0(n),{guessed:!0})}function $O(t,o){for(let e of t.inside().filter(r=>r.matches(FO))){let r=l(e,dt);if(!r||
t.found.has(r)||!f(r)||!x(e))continue;let n=B0(e).filter(([,i])=>o.is(i)),s=r===rt(t.query.anchor);n.length&&(s||!/\p{L}{2}/u.
test(X(r,Pt)))&&t.add(r,"button",n,{control:!0,guessed:!0,placed:s})}}function UO(t,o,e){let r=ko(e).filter(([n,s])=>n!==
"text"&&o.hasWords(s));r.length&&q(e)&&t.add(e,"image",r)}var e6=6;function VO(t,o,e){let r=It(o);if(B(e)&&!Lt(e))t.add(o,lt(o)?"heading":"text",[["prose",f(o)]],{line:r});else{let n=f(
e).includes(r)?r:f(e),s=n.includes(`
`)&&f(e).startsWith(n)?[mt(n)]:[];n.includes(`
`)&&Z(o)&&R(e)==="option"&&s.push(mt(f(o))),t.aimsAt("click")&&(c6(o,e)||f6(o,e))&&s.push(f(o));let i=[...n6(o,e),...s6(
o,e),...a6(o),...i6(o,e)],a=[...Do("line",[n,...s]),...Do("nearby",i)];t.add(e,r6(t,e),a,{line:r,control:!0})}}function r6(t,o){
if(t.aimsAt("choose","set")&&dn(o))return"dropdown";let e=t.query.role??(t.aimsAt("toggle")?"checkbox":null);return R(o)??
(e&&$n.has(e)&&Go(o)!==null?e:"text")}function n6(t,o){let e=mt(X(o,r=>!O(r,t)&&(Me(r)||r.localName==="small")));return e===
mt(f(o))?[]:[e]}function s6(t,o){let e=t.nextElementSibling;return!e||!o.matches("li, [role=option]")||!f(o).startsWith(
f(t))?[]:c(e).left-c(t).right>e6&&d(e).color!==d(t).color?[f(t)]:[]}function i6(t,o){let[e,r]=[f(t),mt(f(o))];return t.matches(
"b, strong")&&r.startsWith(e)&&/^ \p{So}\ufe0f? ?\d+$/u.test(r.slice(e.length))?[e]:[]}function a6(t){let o=t.firstElementChild;
return!!o&&ts.test(f(o))&&f(t).startsWith(f(o))?[mt(X(t,r=>r===o))]:[]}var c6=(t,o)=>o.matches("summary, [aria-expanded]")&&
!dn(o)&&f(o).startsWith(f(t)),f6=(t,o)=>dn(o)&&Me(t)&&f(o).startsWith(f(t));function GO(t,o){for(let e of t.inside())g6(t,o,e);for(let e of no(o,t.roots))t.aimsAt("see")&&l6(o,e)||b6(t,o,e);sa(t)&&
HO(t,o),sa(t)&&t.query.role==="icon"&&$O(t,o)}function l6(t,o){let e=V(o).filter(f),r=s=>f(s).includes(`
`)&&Zt(d(s)),n=(s,i)=>!!i&&r(s)&&r(i)&&t.isIn(`${f(s).split(`
`).at(-1)} ${mt(f(i))}`);return!e.some(s=>t.isIn(f(s)))&&e.some((s,i)=>n(s,e[i+1]))}var qO=t=>t.hasAttribute("aria-label")||
t.hasAttribute("title")||t.hasAttribute("aria-labelledby");function u6(t,o){let e=R(t);return e==="option"&&t.localName===
"option"?o.aim==="option"||o.role==="option":Ne.has(e)||e==="image"||t.localName==="output"||qO(t)}var p6=t=>!B(t)&&!qO(
t)&&!t.firstElementChild&&!yo(t)&&!rr().has(t)&&t.localName!=="input"&&!t.labels?.length&&/\p{L}{2}/u.test(t.textContent);
function d6(t,o){let e=dt(t)&&_(t,"aria-labelledby")?l(t,"[aria-level]"):null,r=e&&cr(e);return!!r&&!O(t,r)&&o.is(X(r,P))}
var m6=t=>R(t)==="checkbox"&&!!l(t,F("row"))&&ie(t,"aria-labelledby").some(o=>l(o,F("cell"))!==l(t,F("cell"))),h6=(t,o,e)=>d6(
e,o)||t.aimsAt("click","point")&&m6(e);function g6(t,o,e){if(t.query.role==="image"&&e.localName==="svg"&&UO(t,o,e),!u6(
e,t.query)||p6(e)&&!o.hasWords(e.textContent)||!q(e)||!t.query.role&&h6(t,o,e))return;let r=P(e),n=[...Po(e),...WO(t,e)].
filter(([s,i])=>o.hasWords(i)&&(s!=="text"||r));!n.length||Oe(e)||(r||R(e)==="image"||!l(e,P))&&t.addControl(e,n)}function b6(t,o,e){
if(O6(t,e))return;t.aimsAt("upload")&&yO(t,e),BO(t,o,e),w6(t,o,e),DO(t,o,e);let r=S6(e);if(r&&t.covers(r)&&VO(t,e,r),r&&
t.found.has(r)&&!x6(e,t.query.role))return;let n=y6(e,t.query.role);T6(t,e,n),r||(n?PO:TO)(t,o,e),!(r&&P(r)||!t.aimsAt("\
type"))&&(_O(t,o,e),MO(t,o,e))}function O6(t,o){if(!t.aimsAt("click","point","expand"))return!1;let e=l(o,Is),r=e??nd(o);
if(!r||t.aimsAt("expand")&&!Lt(r))return!1;e?.control&&t.found.delete(e.control);let n=!!(e??Ao(r));return t.add(r,e?"bu\
tton":"text",[["line",It(o)]],{control:n}),!0}function w6(t,o,e){if(!t.aimsAt("anchor"))return;let r=X(e,P);r!==f(e)&&!P(
e)&&o.is(r)&&t.add(e,"text",[["prose",r]],{line:It(e)})}var x6=(t,o)=>o==="cell"||o==="alert"||o==="status"||!!l(t,lt);function y6(t,o){
return o==="cell"?l(t,F("cell")):l(t,o==="alert"||o==="status"?Et:lt)}function S6(t){let o=Ao(t);return!o||P(o)||Go(o)!==
null?o:l(t,e=>{let r=S(e);return e===o||!r||R(r)==="list"||f(r)!==f(e)&&Ie(e)})}function E6(t,o,e){return o?o===l(t,lt)?
"heading":Et(o)??R(o)??"text":e==="heading"&&br(t)?"heading":"text"}function T6(t,o,e){let r=e??o,n=t.aimsAt("click","po\
int","anchor")&&Z(r)?[mt(f(r))]:[],s=Do("prose",[f(r),X(r,Pt),...n]);t.add(r,E6(o,e,t.query.role),s,{line:It(o)})}var v6=.45,A6=.7,L6=.6,ia=60,el=200,KO=t=>t==="header"||t==="footer"||t==="sidebar",C6=t=>/^(fixed|sticky)$/.test(d(t).position);
function rl(t){let{width:o,height:e}=c(t);return e>o&&o<v6*document.documentElement.clientWidth}function XO(t,o){let{top:e,
bottom:r,left:n,right:s,width:i,height:a}=c(t),{clientWidth:u,clientHeight:M,scrollHeight:D,scrollTop:G}=document.documentElement;
if(o==="sidebar"){let ut=Math.min(Math.abs(n),Math.abs(u-s));return rl(t)&&a>A6*M&&ut<ia}if(a>el||i<L6*u)return!1;let[tt,
et]=l(t,C6)?[0,M]:[-G,D-G];return Math.abs(o==="header"?e-tt:et-r)<ia}var jO=(t,o)=>new RegExp(`(^|\\s)((${pu})-)?${o}(\\\
s|$)`).test(wo(t));function zO(t,o){let e=o!=="footer"&&t.matches("nav, [role=navigation]");return o==="sidebar"?(e||K(t,
Y.sidebar))&&rl(t):!e&&!K(t,o==="header"?Y.topBar:Y.bottomBar)?!1:XO(t,o)&&!ro(t)&&!p(t).some(F(o))}function aa(t,o){if(!KO(
o)||Et(t))return!1;let e=r=>R(r)===o||jO(r,o)||zO(r,o);return jO(t,o)||zO(t,o)&&!l(S(t),e)}function R6(t){let[o,{clientWidth:e,
scrollTop:r}]=[c(t),document.documentElement];return Math.min(Math.abs(o.left),Math.abs(e-o.right))>ia||o.height<el||o.top+
r>el?!1:rl(t)&&V(t).filter(F("menu")).length>1?!0:V(S(t)??t).map(c).some(s=>s.width>2*o.width&&J(s,o)&&!Nt(s,o))}function YO(t){
if(!KO(t))return[];let o=n=>Jt(n)||/^[1-9]/.test(d(n)[c(n).left>ia?"borderLeftWidth":"borderRightWidth"]),e=n=>!R(n)||t===
"sidebar"&&R(n)==="header",r=n=>(XO(n,t)&&o(n)||t==="sidebar"&&R6(n))&&x(n)&&!ro(n);return Zo(nt().filter(n=>e(n)&&r(n)&&
!l(n,Et)&&p(n).some(gt)))}var JO=6,k6=F("button","link"),N6=F("list","table"),I6=F("list","table","form");function ZO(t,o,e){if(Ft.has(o)){let r=o===
"row"&&t.query.within?Ch(t.roots):null;for(let n of r??U0(_6(t,o,e),o).map(ho))t.add(n[0],o,[],{extent:n})}else if(o==="\
dialog"){let r=t.inside(),n=$o().length||!t.aimsAt("scope")?$o():gd();for(let s of n)r.includes(s)&&t.add(s,o)}else o===
"alert"||o==="status"||o==="text"?(X6(t,o),o==="alert"&&j6(t)):(M6(t,o),F6(t,o))}var _6=({query:t,roots:o},e,r)=>e==="ca\
rd"&&r&&t.relation==="under"&&br(r)?bo(r):o;function M6(t,o){if(o==="dropdown"&&V6(t),(o==="checkbox"||o==="switch")&&G6(
t,o),o==="icon"&&t.aimsAt("click","point")&&U6(t),o==="menu")for(let e of t.inside().filter(nl))t.add(e,o);for(let e of t.
inside())t.found.has(e)||ok(t,e,o);o==="menu"&&t.aimsAt("choose","content")?B6(t):t.aimsAt("choose")&&D6(t),o==="heading"&&
t.aimsAt("content")&&P6(t)}function P6({found:t}){let o=[...t.values()],e=Math.min(...o.map(({element:n})=>Wt(n)));if(!o.
some(({element:n})=>Wt(n)===e&&l(n,"a, body > header, nav")))for(let n of o)n.guessed=Wt(n.element)>e}function D6(t){if(!(t.
query.role!=="dropdown"||[...t.found.values()].some(o=>o.role==="dropdown")))for(let o of t.inside().filter(nl))t.add(o,
"dropdown",[],{region:!0,guessed:!0})}function B6({found:t}){let o=r=>nl(r)||So(r)==="menu"&&!!l(r,ot),e=[...t.keys()];if(e.
some(o))for(let r of e.filter(n=>!o(n)))t.delete(r)}function F6(t,o){o==="field"&&!t.found.size&&$6(t);let e=o==="sideba\
r"&&t.aimsAt("see");if(t.found.size&&!e||t.query.within)return;let r=n=>![...t.found.keys()].some(s=>O(n,s)||O(s,n));for(let n of[
...YO(o),...H6(t,o)].filter(r))t.add(n,o,[],{guessed:!0})}function W6(t){let o=t.filter(e=>R(e)==="table"&&x(e));return Zo(
[...o,...bO(t)])}function H6(t,o){if(o==="list")return t.aimsAt("scope")?W6(t.inside()):[];let e=o==="table"?si(t.inside()):
[],r=l(S(e[0]??null),n=>e.every(s=>O(n,s)));return r?[r]:[]}function $6(t){let[o,[e]]=[pt(),t.roots];o&&st(o)&&R(e)==="c\
ell"&&l(o,ot)&&Vt(c(o),c(e),JO)&&Vt(c(e),c(o),JO)&&t.addControl(o,[])}function U6(t){let o=e=>k6(e)&&!f(e)&&!!e.querySelector(
"svg, i, img");for(let e of t.inside().filter(o).filter(x))t.add(e,"icon",[],{control:!0,guessed:!0})}function V6(t){let o=!!(t.
query.within??t.query.anchor),e=t.inside().filter(r=>dn(r)||o&&Us(r));for(let r of e.filter(q))t.add(r,"dropdown",[],{control:!0,
guessed:!0})}function G6(t,o){for(let e of t.inside().filter(Br))t.add(e,o,[],{control:!0,guessed:!0})}var q6=t=>Z(t)&&sr.
test(t.textContent)&&we(t)&&!l(t,o=>Et(o)||o.matches("tr, li, pre"));function j6(t){let o=t.aimsAt("see","miss")&&!t.found.
size?j1():null;o&&t.covers(o)&&t.add(o,"alert",[],{guessed:!0})}function z6({found:t}){let o=[...t.keys()].filter(e=>e.localName===
"output");if(o.length<t.size)for(let e of o)t.delete(e)}var K6=(t,o,e)=>e==="status"&&K(t,"success")?e:o;function X6(t,o){
for(let n of t.inside()){let s=Et(n)??(o==="alert"&&q6(n)?"alert":null);!s||!x(n)||!(f(n)||t.aimsAt("content"))||t.add(n,
K6(n,s,o),[],{guessed:R(n)!==s||!f(n)})}t.aimsAt("content")&&z6(t);let[e,r]=t.roots;o==="text"&&!t.found.size&&!r&&e!==document.
documentElement&&t.add(e,"text")}function Y6(t,o){if(q(o)||N6(o)&&!_t(o))return!0;let e=S(o);return t.aimsAt("upload")&&
o.type==="file"&&!!e&&x(e)}function J6(t){let o=Q(t);if(o===t||f(o))return!1;let e=p(o).filter(x),r=e.filter(n=>n.localName===
"svg");return r.length>0&&r.every(n=>/^rgba\(.*, 0\)$/.test(d(n).color))&&!e.some(Jt)}function Z6(t){if(J6(t))return!0;if(d(
t).opacity!=="0")return!1;let o=p(S(t)??t).slice(1).filter(e=>e!==t);return o.length>0&&!o.some(x)}var nl=t=>(Q6(t)||h0(
t))&&x(t)&&!p(t).some(F("menu")),Q6=t=>K(t,Y.menu)&&d(t).position==="absolute"&&p(t).slice(1).some(P);function tk(t,o,e){
let r=R(o)??(o.localName==="svg"&&t.aimsAt("miss")?"image":null);if(e==="editor"&&r==="field"&&o.localName==="textarea")
return e;let n=Ne.has(e)&&Ne.has(r)&&o.localName!=="option";return r===e||n?r:(!r||r==="menu"||e==="sidebar")&&aa(o,e)?e:
null}function ok(t,o,e){let r=tk(t,o,e);if(!r||!Y6(t,o)||Oe(o))return;let n=I6(o)&&!!l(S(o),"nav, aside, header, footer,\
 [role=navigation]"),s=F("header","footer")(o)&&!!l(o,"article, section, main")&&!t.query.within,i=r==="button"&&B1(o),a=r!==
R(o)||n||s||i||Z6(o);if(R(o)==="table"){let u=We(o);t.add(u[0],r,[],{extent:u,guessed:a||ek(o)})}else t.add(o,r,[],{control:P(
o),guessed:a})}function ek(t){let o=t.localName==="table"?[]:p(t).filter(F("row"));return o.length>0&&o.every(e=>re(e).length===
1)}function rk(t,o){let e=f(t).split(`
`).map(go).filter(Boolean);return go(o)?e.some(r=>go(o).includes(r)):!e.length}function QO(t,o,e){let{role:r}=t.query;if(!Ne.
has(r)&&r!=="heading"&&!(r===null&&t.aimsAt("click","point")))return;let n=[...t.found.values()],s=e.match(/\p{S}/gu)??[],
i=([,a])=>o.is(a)&&s.every(u=>a.includes(u));if(!n.some(({control:a,names:u})=>a&&u.some(i)))for(let a of t.inside()){if(!(r?
R(a)===r:P(a))||B(a)||!rk(a,e)||!q(a))continue;let M=jd(a);o.is(M)&&t.addControl(a,[["title",M]])}}var nk=4,sk=F("table","list","row","item","card"),tw=t=>t==="dialog"?Se:F(t);function ow(t,o,e){let r=tw(e);for(let n of t.
inside()){let s=sl(n).find(a=>a&&o.hasWords(a));if(!s||_t(n)||P(n)&&!n.matches("[role=listbox]"))continue;let i=R(n)==="\
table"?We(n):[n];t.addRegion(i,r(n)?e:"section",["aria",s])}for(let n of no(o,t.roots))t.aimsAt("drop")&&!t.query.role&&
ak(n)||gk(t,n,e)}var ik=(t,o)=>!t.matches("li, [draggable=true]")&&c(t).height>nk*c(o).height;function ak(t){let o=r=>r.
matches("li, [role=listitem], [draggable=true]")||co(r)&&!Wt(t),e=r=>go(X(r,n=>P(n)&&!O(n,t)))===go(f(t));return!l(t,lt)&&
!!l(t,r=>o(r)&&e(r)&&!ik(r,t))}var sl=t=>[...Ro(t),_(t,"aria-label"),t.localName==="iframe"?_(t,"title")||_(t,"name"):""];
function ck(t){let o=l(t,r=>lt(r)||r.matches("legend, caption, summary"))??t;return l(t,r=>P(r)||Fr(r))&&o===t&&!Ki(t)?null:
o}function ew(t){let o=l(t,"td, th, [role=columnheader]");return!!o&&!o.querySelector("table")}var rw=(t,o)=>ew(t)||o.length===
1&&f(o[0])===f(t),fk=t=>ct(t,1).slice(0,1).filter(W).filter(o=>dt(o)&&/^\W*add\b/i.test(f(o)));function lk(t,o,e){if(e===
"section")return{extent:o,role:e};let r=tw(e),n=Zo(o.flatMap(p).filter(a=>r(a)&&!_t(a))),s=e==="table"&&n.length?We(n[0]):
n.slice(0,1);if(n.length&&n.every(a=>s.includes(a)))return{extent:e==="list"?[...s,...fk(s[0])]:s,role:e};let i=e==="for\
m"&&!n.length&&l(t,r);return{extent:o,role:i?e:"section"}}function nw(t){let[o,e]=[t.closest("th, td"),t.closest("table")];
return o&&e?.rows[0].cells.length===1&&e.rows[0].cells[0]===o&&e.rows.length>1&&(o.matches("th, [colspan]")||Wt(t))?e:null}
var uk=(t,o)=>!!nw(t)||Wt(o)>0&&!ew(t)&&!l(t,"li");function pk(t,o){if(l(o,Et))return!0;let e=X(o,r=>Pt(r)||P(r)).replace(
/\([^)]*\)/,"");return t.aimsAt("see")&&!Kt(t.query.name??"").is(e)}function dk(t){let[o,e]=V(t).filter(n=>f(n)&&!P(n)),
r=!!e&&J(c(o),c(e))&&!Z(t);return sk(t)||r||Eo(t).filter(f).length>1}function mk(t,o,e,r){let n=e.flatMap(p).filter(s=>!O(
r,s)&&(!O(s,r)||R(s)===o)&&!_t(s));return o==="form"?n.some(s=>B(s)||R(s)===o):o!=="table"&&o!=="list"?!0:n.some(dk)||t.
aimsAt("miss")&&n.filter(Z).length>1}function hk(t){let o=ro(t),e=l(t,"dd, td");return!!o&&!(e&&O(o,e)&&p(o).some(lt)&&!l(
t,lt))}function gk(t,o,e){let r=ck(o);if(!r||e==="dialog"&&!(t.aimsAt("miss")?ro(o):hk(o)))return;let n=e==="section"?Rh(
o):[],s=t.aimsAt("drop")&&!Wt(r)?wk(o):null;n.length?t.addRegion(n,e,["label",f(o)]):s?t.addRegion([s],"section",["nearb\
y",f(o)]):xk(t,o,r,e)}function bk(t){let o=Zo(t.flatMap(p).filter(e=>e.localName==="table"&&x(e)&&e.querySelector("th + \
th")));return new m(o.map(e=>f(e.querySelector("tr")??e))).size>1?o:[]}function Ok(t,o,e,r){let n=lk(o,e,r),s=r==="table"&&
n.role!==r&&t.aimsAt("scope")?bk(e):[];return s.length?s.map(i=>({extent:[i],role:r})):[n]}var wk=t=>l(t,o=>f(o)===f(t)&&
Zt(d(o))&&o!==t);function xk(t,o,e,r){let n=r==="dialog"?ro(o):null,s=n??nw(o),i=s?[s]:bo(e),a=uk(o,e)?"label":"nearby";
if(!(a==="nearby"&&!n&&(rw(o,i)||pk(t,e)))&&!(t.aimsAt("see","miss")&&!mk(t,r,i,e)))for(let u of Ok(t,o,i,r))for(let M of yk(
e,o))t.addRegion(u.extent,u.role,[a,M])}function yk(t,o){let e=X(t,n=>Pt(n)||P(n)),r=Ki(o)&&Ie(o)&&f(t).startsWith(f(o));
return new m([f(t),e,...r?[f(o)]:[]])}function Sk(t,o){if(!t.aimsAt("state")||o.matches("[aria-selected], [aria-checked]\
, [aria-expanded]"))return o;let[e,r]=p(o).filter(n=>B(n)&&q(n)||Br(n));return e&&!r?e:o}var Ek=t=>[f(t),X(t,Pt),mt(f(t))];
function sw(t,o,e){let[r]=t.roots,n=na(o,t.roots);for(let{cell:s,header:i}of n)t.add(Sk(t,s),e,Do("label",Ek(i)));if(!(n.
length||R(r)==="row"))for(let s of no(o,t.roots)){if(!o.is(f(s))&&!f(s).includes(":"))continue;let i=kn(s,o,"next to");!i||
!t.covers(i.element)||t.add(i.element,e,[["label",f(s).split(":")[0]]],{text:i.text})}}function iw(t,o){let e=[...t.found.
keys()].filter(B);for(let r of no(o,t.roots)){let n=br(r),s=n&&Tk(n,o);if(!n||!s||!x(n))continue;let i=bo(n),[a,u]=i.flatMap(
p).filter(B);!rw(n,i)&&(u||!e.includes(a))&&t.addRegion(i,"section",["shown",s])}}function Tk(t,o){return lt(t)&&o.is(f(
t))?f(t):ps.test(f(t).replace(/\n/g," "))?f(t).split(/\s+/).find(o.is):void 0}function aw(t,o){if(!(!t.aimsAt("scope")||
[...t.found.values()].some(e=>e.region)))for(let e of t.inside().filter(F("table")).filter(x)){let r=p(e).filter(F("row")).
filter(x),n=r.at(-1);if(!(!n||ai(n)||vn([e]).length))for(let{cell:s,header:i}of na(o,[n])){let a=r.flatMap(vt).filter(u=>c(
u).left===c(s).left&&!O(u,i));t.addRegion(a,"column",["label",f(i)])}}}function cw(t,o){for(let e of t.inside()){if(!e.matches(
"fieldset, [role=radiogroup], [role=group]")||!e.querySelector("[type=radio], [role=radio], [aria-pressed]"))continue;let r=e.
querySelector("legend")?.textContent??"",n=[...sl(e),r].filter(s=>s&&o.hasWords(s));n.length&&x(e)&&t.add(e,"dropdown",Do(
"label",n),{region:!0})}}function fw(t,o){for(let{cell:e,header:r}of na(o,t.roots)){let[n,s]=p(e).filter(i=>B(i)&&q(i));
n&&!s&&!xt(n).some(f)&&t.addControl(n,[["row",f(r)]])}}function lw(t,o){for(let e of t.inside().filter(yt)){let r=di(e);
if(r?.parts[0][0]!==e)continue;let n=l(r.around,"fieldset, [role=group]"),s=n?.querySelector("legend"),a=[...n&&p(n).filter(
B).length===r.parts.length?sl(n).concat(s?f(s):[]):[],...c0(r.around)].filter(u=>u&&o.isIn(u));a.length&&t.addControl(e,
Do("label",a))}}function vk(t){let o=["aria-controls","href","data-bs-target"].map(r=>_(t,r).replace(/^#/,"")),e=nt().filter(r=>r.matches(
"[role=tabpanel]")&&ie(r,"aria-labelledby").includes(t));return[...o.map(r=>r&&Yt(t,r)),...e].find(r=>r&&x(r))}function uw({
found:t}){for(let o of t.values()){let e=o.element.matches("[role=tab][aria-selected=true]")&&vk(o.element);e&&(o.extent=
[o.element,e])}}var pw=_o("section","form","table","list","menu","dialog","frame","sidebar","header","footer"),Ak=/^((expand|collapse) )?(arrow|caret|chevron|triangle|expander|expand|collapse|plus)$/i;
function dw(t,o){let{name:e,role:r,containing:n}=t.query,s=Rk(t);if(s)for(let i of s)t.add(i,R(i)??"text",[],{control:!0});else
r==="page"?t.add(document.body,r,[],{region:!0}):o&&e===null&&(r==="text"||r==="cell")?kk(t,o,r):n!==null?oa(t,Kt(n),r):
e===null?ZO(t,r,o):(Mk(t,e),Ck(t,e,o))}var Lk=t=>!t.query.quoted&&(t.query.role??"text")==="text"&&(t.aimsAt("scope")||t.
aimsAt("content","choose")&&!t.found.size);function Ck(t,o,e){!t.query.role&&t.aimsAt("content")&&iw(t,Kt(o)),o==="toolt\
ip"&&!t.query.quoted&&Ik(t,o),t.query.role==="tab"&&t.aimsAt("scope")&&uw(t),Lk(t)&&dO(t,o),Ak.test(o)&&t.aimsAt("click",
"point")&&Nk(t,o,e)}function Rk(t){let{css:o,test_id:e,role:r}=t.query;if(o){let a=u=>q(u)||t.aimsAt("upload")&&u.type===
"file";return t.inside().filter(u=>u.matches(o)&&a(u))}if(e)return t.inside().filter(a=>tn.some(u=>a.getAttribute(u)===e)&&
q(a));let n=r&&$0.get(r),s=a=>r==="password field"||r==="log-in button"||!t.aimsAt("miss")||G1(a)&&!Oo(a),i=r==="button \
that accepts cookies"&&t.aimsAt("miss")?V1():null;return i&&q(i)&&!Oo(i)?[i]:n?n().filter(a=>t.covers(a)&&s(a)):null}function kk(t,o,e){
let{anchor_name:r,relation:n}=t.query,s=kn(o,Kt(r??f(o)),n);s&&t.add(s.element,e,[],{text:s.text,placed:!0})}function Nk(t,o,e){
let r=e??(t.query.within?t.roots[0]:null),n=r&&Ya(r);n&&t.add(n,"button",[["hint",o]],{control:!0,placed:!0})}function Ik(t,o){
for(let e of t.inside().filter(r=>r.matches("[role=tooltip]")&&f(r)&&q(r)))t.add(e,"text",[["label",o]])}function _k(t){
let{role:o}=t.query;return pw.has(o)?o:o==="column"||!o&&t.aimsAt("scope","drop")?"section":null}function Mk(t,o){let{role:e,
within:r}=t.query,n=Kt(o);if(e&&Ft.has(e)){oa(t,n,e);return}r&&(e==="column"||e==="cell")&&sw(t,n,e);let s=e==="column"&&
!!r&&t.roots.some(i=>Ft.has(R(i)));!t.found.size&&!s&&Dk(t,n,o)}var Pk=t=>!!t.query.within&&(t.aimsAt("type","set","choo\
se","toggle")||ns.has(t.query.role))&&t.roots[0].localName!=="tr"&&![...t.found.keys()].some(B)&&t.roots.every(o=>J(c(o),
c(t.roots[0])))&&!!(hn(t.roots[0])??Ee(t.roots[0]));function Dk(t,o,e){let{role:r,quoted:n}=t.query,s=_k(t);s&&ow(t,o,s),
!r&&t.aimsAt("scope")?oa(t,o,"item"):(!pw.has(r)||t.aimsAt("click","expand","choose","point"))&&GO(t,o),QO(t,o,e),t.aimsAt(
"miss")&&!n&&mO(t,e),t.aimsAt("choose","set","content")&&cw(t,o),t.aimsAt("set")&&lw(t,o),Pk(t)&&fw(t,o),r==="column"&&aw(
t,o)}function il(t,o){if(!o.classList.length&&!Ft.has(R(o)))return!1;let e=l(S(t),n=>wt(n)===wt(o));if(!e||e===o||!O(o,e)||O(
e,p(o).find(Z)??null))return!1;let[r]=X(e,n=>dt(n)||st(n)).split(`
`);return!ht(t).includes(r)&&!f(e).startsWith(ht(t))}function mw(t,o){let{query:e}=t,r=t.aimsAt("see","miss")&&((e.name??e.containing)!==null||Ft.has(e.role)),n=[...t.found.
values()].filter(s=>!(r&&Kk(s))).filter(s=>!(e.aim==="see"&&($k(s)||Uk(e,s)))).filter(s=>!jk(t,s,o)).filter(s=>!zk(t,s)&&
!Fk(t,s)&&!Hk(t,s));return t.aimsAt("miss")?n:Xk(n)}var Bk=Rt(()=>nt().filter(t=>(t.matches("[role=menu], [role=listbox]")||
h0(t))&&x(t)&&!!f(t)&&js(t)));function Fk(t,{element:o,role:e}){let r=t.query.role;return!t.aimsAt("click")||e===r||t.query.
within||t.query.anchor?!1:r==="tab"?e==="link"&&Wk(o)&&nt().some(hw):(r==="option"||r==="menu item")&&!l(o,ot)&&Bk().length>
0}var Wk=t=>!!l(t,o=>o.localName==="aside"||aa(o,"sidebar"))||!!l(t,"header, footer")&&!l(t,"nav, ul"),hw=t=>R(t)==="tab"&&
x(t);function Hk(t,{element:o}){let e=t.aimsAt("anchor")&&y0(o)?l(o,"table"):null;if(!e)return!1;let r=n=>l(n.element,"t\
d")?.closest("table")===e&&!y0(n.element)&&n.names.some(([,s])=>s===f(o));return[...t.found.values()].some(r)}function $k({
element:t,role:o,control:e,lines:r}){if(o==="image"?fm(t):lm(t))return!0;let n=o==="dialog"?de([t]):null;if(n!==null&&!it(
n))return!0;let s=Q(t);return Ft.has(o)&&ot(s)&&qk(s)?!0:(o==="image"||!!e&&(!r.length||P(t)))&&E0(s)}function Uk({name:t,
containing:o,role:e},{element:r,control:n}){let s=t??o;return s?e==="tab"&&R(r)!=="tab"&&Vk(s)?!0:Ft.has(e)?Hh(r,s):!!n&&
Gk(s,r):!1}function Vk(t){let o=s=>[s.replace(/\P{L}/gu,"").toLowerCase(),s.replace(/\D/g,"")],[e,r]=o(t),n=nt().filter(
hw);return!!r&&n.map(s=>o(f(s))).some(([s,i])=>s===e&&i!==r)}function Gk(t,o){let[e,r]=[t,f(o)].map(n=>n.toLowerCase()).
sort((n,s)=>n.length-s.length);return/^[a-z]{3,}$/.test(e)&&new RegExp(`^(un${e}|${e.replace(/e$/,"")}(ed|ing))$`).test(
r)}var qk=t=>E0(t)&&!!l(oe(t),o=>S(o)===S(t));function jk(t,{element:o,control:e},r){if(!e||!t.aimsAt("click"))return!1;
let n=r&&t.query.relation==="next to"?To(r,"item"):null;return n?il(o,n):t.roots.length===1&&il(o,t.roots[0])}var zk=(t,{
element:o})=>(t.aimsAt("toggle")||$n.has(t.query.role))&&!t.aimsAt("miss")&&o.matches("button[aria-expanded]:not([aria-p\
ressed], [aria-checked])")&&[...t.found.keys()].some(e=>Lt(e)&&J(c(Q(e)),c(o))),Kk=({element:t,extent:o})=>(o??[Q(t)]).every(
Oo);function Xk(t){let o=t.map(({element:r})=>r).filter(B),e=new m(o.map(r=>_(r,"aria-controls")));return t.filter(({element:r})=>!(r.
id&&e.has(r.id)))}var Jk=/^\s*(?:window\.|document\.)?location(?:\.href)?\s*=\s*(["'])([^"'\\]+)\1\s*;?\s*$/,Zk=F("link","button","tab","m\
enu item");function V0(t){let o=Ho(t.within),e=rt(t.anchor);if(!o||t.anchor&&!e)return null;let r=new ta(t,o);dw(r,e),r.
found.size||as(),r.aimsAt("choose","set")&&tN(r);let n=Ji(mw(r,e));return n.flatMap(s=>{let i=e&&!s.placed?Qk(r,e,s.element):
[0,0];return i?[{...eN(r,s,n.length),distance:i}]:[]})}function Qk(t,o,e){let{relation:r}=t.query,n=Xi(o,e,r);if(n||r!==
"under"||!t.aimsAt("miss")||l(o,"th"))return n;let s=bo(o);return c(e).top>c(o).top&&eo([...s,...Yi(s)],e)?[1,0]:null}function tN({
found:t}){for(let o of[...t.values()]){let e=ur(o.element),r=e?[...t.values()].filter(n=>n.control&&O(e,n.element)):[];for(let n of r.
filter(s=>oN(o,s)))o.names.push(...n.names),t.delete(n.element)}}var oN=(t,o)=>t.names.some(([,e])=>o.names.some(([,r])=>r===
e));function eN(t,o,e){let{element:r,role:n,names:s,lines:i,text:a,control:u,region:M,guessed:D}=o,G=Cs(o.extent??[r]),tt=l(
S(r),et=>t.found.has(et));return{ref:G,role:n,names:s,lines:i,text:a,control:u,region:M,guessed:D,around:tt&&ft(tt),parent:e>
1&&t.aimsAt("scope")?ft(S(r)??r):null,drawn_as_asked:e>1&&!!u&&F1(r,t.query.role),does:e>1?uN(r):null,focused:pt()===r,typable:st(
r),upload:r.type==="file",expands:t.aimsAt("expand")&&!!Ts(r),wordless:!f(r)&&!$e(r),is_caption:rN(t,o),...aN(t,o,e),...t.
aimsAt("see","miss")?iN(t,o):fN(t,o,e),...t.aimsAt("see","miss","scope","anchor")?{}:lN(o,G,e),...sN(t,r)}}function rN(t,{
element:o,extent:e}){if(t.aimsAt("scope")&&t.query.role==="tab")return!e;if(!t.aimsAt("scope","content")||t.query.role||
!t.query.name)return!1;let n=(e??[o]).map(f).join(`
`).split(`
`).filter(i=>/\p{L}/u.test(i)),s=i=>Zk(i)&&f(i).includes(n[0]);return n.length===1&&(!!l(o,s)||p(o).some(s))&&!nN(e??[o])}
var nN=t=>t.flatMap(p).some(F("list","table"));function sN(t,o){let e={undrawn_columns:t.aimsAt("content")&&!!Hi(o)},n=(t.
query.anchor?[]:vn(t.roots)).find(({list:s})=>s!==o&&O(s,o));return n?{...e,undrawn:!0,undrawn_above:n.above,undrawn_below:n.
below}:e}function iN({query:t},{element:o,extent:e,role:r,lines:n}){return n.length?{painted:t.aim==="see"?de(e??[o]):null}:
t.name!==null||!Ft.has(r)?{}:{placeholder:(e??[o]).every(ii),undrawn:ai(o)}}var aN=(t,{element:o,role:e,extent:r},n)=>t.
aimsAt("see","content")&&n<=3&&!r?{patch:nO(o,e)}:{};function cN(t){let o=R(t)==="dropdown"?Yt(t,_(t,"aria-controls")):null;
return!!o&&x(o)&&!Qt(o)}var fN=(t,{element:o,control:e},r)=>({behind:o!==document.body&&Qt(Q(o))&&!(t.aimsAt("choose","s\
et")&&cN(o)),in_open_list:r>1&&t.aimsAt("click","option")&&js(o),uninvited:r>1&&!Bf&&!!Uo(),label:e&&r<=50?ht(o):""});function lN({
element:t,control:o},e,r){let n=zi(t);if(!(r===1||r<=3&&o))return{dialog:n};let i=!!an(t);return{dialog:n,inspection:yn(
e),clear:i,sliding:!i&&es(Q(t))}}function uN(t){let[,,o]=Jk.exec(_(t,"onclick"))??[];return t.onclick?o?`link ${v.parse(
o,t.baseURI)?.href}`:null:t.localName==="a"&&/^(?!#$|#!$|javascript:)./i.test(_(t,"href"))?`link ${Kn(t)}`:!t.form||t.type!==
"submit"||l(t,"tr, li")?null:_(t,"name")?`submit ${ft(t.form)} ${t.name}=${t.value} ${_(t,"formaction")}`:t.localName!==
"input"?null:`submit ${ft(t.form)} ${t.outerHTML.replace(/ class="[^"]*"/,"")}`}var Ow=new h,ca=t=>(t&&Ow.get(t))??0;function bw(t){t&&Ow.set(t,ca(t)+1)}function ww(){let t=["insertRule","deleteRule",
"addRule","removeRule","replace","replaceSync"];for(let o of t)Ot(CSSStyleSheet.prototype,o,(e,r,n)=>{let s=e();return bw(
n),s});for(let o of["insertRule","deleteRule"])Ot(window.CSSGroupingRule?.prototype,o,(e,r,n)=>{let s=e();return bw(n.parentStyleSheet),
s})}function al(t){try{return[...t.cssRules].map(o=>o.cssText).join(`
`)}catch{return null}}function xw(t,o){let e=/^https?:/.test(o.href??""),r=ca(o)||o.href&&!e?al(o):null;return r!==null?
[r,e?o.href??"":""]:[e?`@import url("${o.href}");`:t.textContent??"",""]}var pN=9,dN=new g([["http://www.w3.org/2000/svg","svg:"],["http://www.w3.org/1998/Math/MathML","math:"]]),mN=new m(["scr\
ipt","noscript","template","meta","base","link","style","source","track","param"]),hN=new m(["iframe","frame","canvas","\
video","audio","object","embed","textarea"]),gN=/^(on.+|src(set|doc)?|(form)?action|ping|nonce|integrity|data|cite|poster|background|(xlink:)?href)$/,
bN=/^(class|id|style|for|part|slot|title|alt|placeholder|label|aria-.+)$/,yw=/token|secret|csrf|xsrf|passw|api-?key|session|nonce|signature|captcha/,
ON=/^\s*[{[]|^.{100}|(?=[a-z]*\d)(?=\d*[a-z])[a-z\d]{16}|\w{32}/is,wN=/^[\w.+/=-]{20,}$/,xN=/token|secret|passw|(api|access|private|licen[cs]e)[ _-]?key/i,
yN=100,SN=new m(["hidden","checkbox","radio","image"]),EN="\u2022\u2022\u2022\u2022\u2022\u2022\u2022\u2022",Sw=t=>t.sheet,
Ew=t=>!("nodeType"in t),cl=new h,TN=0;function fl(t){return t?(cl.has(t)||cl.set(t,++TN),`${cl.get(t)} ${ca(t)} ${t.disabled}`):
""}function Tw(t){return Ew(t)?()=>fl(t):W(t)?$(t,"input")||$(t,"textarea")?()=>`${Aw(t)} ${Lw(t)} ${t.value}`:$(t,"img")?
()=>`${t.currentSrc} ${t.naturalWidth} ${t.complete}`:$(t,"canvas")?()=>`${t.offsetWidth} ${t.offsetHeight}`:$(t,"style")||
$(t,"link")?()=>fl(Sw(t)):null:()=>[...t.adoptedStyleSheets].map(fl).join()}function vw(t,o){if(Ew(t))return["#sheet",{media:t.
media.mediaText},[t.disabled?"":al(t)??""]];if(W(t))return vN(t,o);let e=[...ll(t),...t.adoptedStyleSheets];if(t.nodeType!==
pN)return["#shadow-root",{},e];let r=I("(prefers-color-scheme: dark)").matches?"dark":"light";return["#document",{mode:document.
compatMode,scheme:r,base:document.baseURI},e]}function vN(t,o){let[e,r]=[t.localName,Sw(t)];if((e==="style"||e==="link")&&
r&&!r.disabled&&!t.matches("[rel~=alternate]")){let[a,u]=xw(t,r);return["style",{media:r.media.mediaText,...u&&{base:u}},
[a]]}if(mN.has(e))return["template",{},[]];let n=dN.get(t.namespaceURI??"")??"",s={...AN(t,!!n),...LN(t,o)};if(hN.has(e))
return[n+e,s,[]];if(o&&t.textContent?.trim())return[n+e,s,[o]];let i=yo(t);return[n+e,s,i?[i,...ll(t)]:ll(t)]}function ll(t){
let o=[];for(let e=t.firstChild;e;e=e.nextSibling)uo(e)?o.push(e.data):W(e)&&o.push(e);return o}function AN(t,o){let e={};
for(let r of t.getAttributeNames()){let n=t.getAttribute(r)??"";if((r==="href"||r==="xlink:href")&&(e.href=o&&!$(t,"a")?
n:"#"),gN.test(r))continue;let s=bN.test(r)||o&&!r.startsWith("data-");e[r]=s||!(yw.test(r)||ON.test(n))?n:""}return e}function LN(t,o){
return $(t,"input")||$(t,"textarea")?RN(t,o):$(t,"img")&&t.currentSrc?kN(t):$(t,"video")&&t.poster?{poster:t.poster}:$(t,
"canvas")?{width:String(t.offsetWidth),height:String(t.offsetHeight)}:{}}function CN(t){if(!wN.test(t.value??""))return!1;
let o=["name","id","aria-label","placeholder"].map(r=>t.getAttribute(r)),e=[...t.labels??[]].map(r=>r.textContent);for(let r=t.
parentElement;r?.querySelectorAll("input, textarea").length===1;r=r.parentElement){let n=(r.textContent??"").replace(/\s+/g,
" ");if(n.length>yN)break;e.push(n)}return xN.test([...o,...e].join())}var Aw=t=>!!t.value&&(t.type==="password"||CN(t)||
/disc|circle|square/.test(b(t).getPropertyValue("-webkit-text-security"))),Lw=t=>yw.test(`${t.getAttribute("name")} ${t.
id}`.toLowerCase())&&!t.checkVisibility();function RN(t,o){return t.type==="image"?{value:"",src:t.getAttribute("src")??
""}:SN.has(t.type??"")||!t.value||Lw(t)?{value:""}:t.type==="file"?{value:lr(t).join(`
`)}:{value:Aw(t)?EN:o??t.value}}function kN(t){if(t.complete&&!t.naturalWidth)return{src:"data:image/png,"};let e=(t.currentSrc!==
t.src||t.srcset)&&t.naturalWidth&&!t.matches("[width], [height]");return{src:t.currentSrc,...e&&{width:String(t.naturalWidth)}}}var NN=12,IN={subtree:!0,childList:!0,attributes:!0,characterData:!0},kw=Object.entries({checked:":checked",indeterminate:"\
input[type=checkbox]:indeterminate",modal:"dialog:modal","popover-open":"[popover]:popover-open",hover:":is(*):hover",focus:"\
:focus","focus-visible":":focus-visible","focus-within":":focus-within","user-invalid":":user-invalid",undefined:":not(:\
defined)"}),_N=`:is(${kw.map(([,t])=>t).join()})`,Ye=new h,dl=new m,fa=new y,Nw=new m,ml=new m,hl=new m,Cw=!1,ul=1/0,Rw=()=>[
document,...ve()].reduce((t,o)=>t+o.querySelectorAll("*").length,0);function Iw(t){for(let{target:o,addedNodes:e}of t){let r=uo(
o)?o.parentNode??o:o;Ye.has(r)&&dl.add(r);for(let n of e)fa.add(n)}}var _w=new MutationObserver(Iw);function MN([t,o,e],[
r,n,s]){let i=Object.keys(o);return t===r&&i.length===Object.keys(n).length&&e.length===s.length&&i.every(a=>o[a]===n[a])&&
e.every((a,u)=>a===s[u])}function PN(t,o){let[e,r,n]=vw(t,o),s=Tw(t);return{node:[e,r,n.map(i=>typeof i=="string"?i:Dr(i))],
parts:n.filter(i=>typeof i!="string"),stamp:s,stamped:s?.(),shownInstead:o}}function la(t){for(let o of t)"isConnected"in
o&&!o.isConnected&&t.delete(o);return[...t]}function DN({target:t}){W(t)&&ml.add(t)}function BN(){let t=la(ml).filter(o=>o!==
document.scrollingElement).map(o=>[o,o.scrollLeft,o.scrollTop]);return t.unshift([document,Mt.scrollX(),Mt.scrollY()]),t.
filter(([,o,e])=>o||e).map(([o,e,r])=>[Dr(o),Math.round(e),Math.round(r)])}function FN(){let t={};for(let o of la(hl).flatMap(
e=>[...e.querySelectorAll(_N)]))for(let[e,r]of kw)o.matches(r)&&(t[e]??=[]).push(Dr(o));return t}var WN=([t,,o],e)=>t!==
"style"&&o.some(r=>typeof r=="string"&&r.trim()&&!e?.[2].includes(r)),pl=class{nodes={};appeared=[];constructor({fields:o,
most_nodes:e},r){this.standIns=new g(Object.entries(o).map(([n,s])=>[rt(n),s])),this.room=e,this.mostAppeared=r?0:NN}hasChanged(o){
let e=Ye.get(o);return!!e&&(e.shownInstead!==this.standIns.get(o)||e.stamp?.()!==e.stamped)}stale(){let o=[...this.standIns.
keys()].filter(n=>n!==null),e=ve().filter(n=>!hl.has(n)).map(n=>n.host),r=[...la(Nw),...o].filter(n=>this.hasChanged(n));
return la(new m([...dl,...e.filter(n=>Ye.has(n)),...r]))}noteChange(o,e,r){this.nodes[Dr(o)]=e,this.appeared.length<this.
mostAppeared&&W(o)&&WN(e,r)&&o.checkVisibility({visibilityProperty:!0})&&this.appeared.push(Dr(o))}visit(o,e){if(--this.
room<0)return;e=fa.delete(o)||e;let[r,n]=[Ye.get(o),PN(o,this.standIns.get(o))];Ye.set(o,n),(!r||!MN(r.node,n.node))&&this.
noteChange(o,n.node,r?.node),HN(o,n);for(let s of n.parts)(e||!Ye.has(s)||fa.has(s))&&this.visit(s,!0)}};function HN(t,{
node:[o,,e],stamp:r,shownInstead:n}){(r||n)&&Nw.add(t),W(t)?(e.length||o==="textarea")&&(t.scrollTop||t.scrollLeft)&&ml.
add(t):"nodeType"in t&&(hl.add(t),_w.observe(t,IN),t.addEventListener("scroll",DN,{capture:!0,passive:!0}))}function ua(t){
if(ul<1/0&&Rw()>=ul)return{document:ye,is_whole:!0};let o=!t.known.includes(ye)||!Ye.has(document);o&&(Ye=new h),Iw(_w.takeRecords());
let e=new pl(t,o);if(o||Cw)e.visit(document,!0);else for(let s of e.stale())e.visit(s,!1);if(dl.clear(),[fa,Cw]=[new y,document.
readyState==="loading"],ul=e.room<0?Rw():1/0,e.room<0)return Ye=new h,{document:ye,is_whole:!0};let{nodes:r,appeared:n}=e;
return{document:ye,nodes:r,is_whole:o,states:FN(),scrolls:BN(),appeared:n}}var $N="<h1>Name</h1><form><label>Name <input></label><button>Name</button></form>",UN={role:null,containing:null,css:null,
test_id:null,within:null,anchor:null},VN=["type","click","see"],Mw=20;async function Pw(){document.body.innerHTML=$N;for(let t of VN)
Tt(()=>V0({...UN,aim:t,name:"Name",quoted:!0,anchor_name:null,relation:null}));return Di({readying:null,pressing:null}),
await Bi({whole_frame:!1,afterwards:{most:Mw,filled:null,scene_taken:null}}),Tt(()=>ua({known:[],fields:{},most_nodes:Mw})),
document.body.replaceChildren(),!0}var GN="a, button, [role^=menuitem], [role=button], [role=option]",qN=1500,jN=3,gl=new m,bl=new h,Ol=null,zN=t=>t.checkVisibility(
{visibilityProperty:!0});function KN(t,o){let e=l(o,r=>O(r,t));return!!e&&e!==o&&!kt(e)&&U(t).indexOf(e)<=jN}function XN(t){
let o=at(document,GN).slice(0,qN),e=new m(o.filter(r=>!zN(r)));for(let r of o.filter(n=>gl.has(n)&&!e.has(n))){let n=[Ol,
t].find(s=>s&&KN(s,r));n&&bl.set(r,n)}for(let r of e)bl.delete(r);[gl,Ol]=[e,t]}var Dw=t=>bl.get(t)??null;function Bw(){
[gl,Ol]=[new m,null]}function Fw(){bt(["pointerover"],t=>{let[o]=t.composedPath();t.isTrusted&&W(o)&&Tt(()=>XN(o))})}var YN=2,JN=2,ZN=3,QN=3,wl=8,tI=60,oI=1.5,eI=_o("section","form","table","list","menu","sidebar","frame"),rI=_o("header",
"footer","sidebar","menu"),nI=_o("header","footer","sidebar","menu","form","table","list","frame"),pa=z(t=>p(t).filter(o=>Z(
o)&&x(o)&&it(f(o)))),sI=Rt(()=>g.groupBy(pa(document.documentElement),xl)),xl=t=>mt(It(t)),iI=(t,o)=>!O(t,o)&&!O(o,t)&&!l(
o,B);function aI(t){let e=U(t,wl).map(S).findLast(s=>s&&pa(s).length<=tI),r=l(t,F("row")),n=[...e?[e]:[],...r?ho(r):[]];
return[...new m(n.flatMap(pa))].filter(s=>iI(t,s)&&f(s)!==f(t))}function Ww(t){let o=xl(t);return(sI().get(o)?.length??1)+
(/\p{L}{2}/u.test(o)?0:oI)}var cI=t=>R(t)==="section"&&!!Xt(t),fI=z(t=>To(t,"row"));function lI(t,o){let e=g.groupBy(o,n=>{
let s=fI(n);return s&&ho(s).find(i=>O(i,t))});return U(t).filter(n=>e.has(n)&&!cI(n)).slice(0,YN).flatMap(n=>{let s=R(n),
i=s==="item"||s==="card"?s:"row",a=(e.get(n)??[]).sort((u,M)=>Ww(u)-Ww(M));return[...new m(a.map(xl))].slice(0,JN).map(u=>Tr(
i,u))})}var Tr=(t,o)=>[t,o],yl=t=>mt(X(t,o=>Pt(o)||P(o))||f(t)),Hw=Rt(()=>{let t=pa(document.documentElement).flatMap(o=>{
let e=l(o,r=>lt(r)||r.matches("legend, caption, summary"))??o;return Wt(e)&&!l(e,"td, th")?[e]:[]});return[...new m(t)].
map(o=>({title:o,extent:bo(o)}))});function $w(t){let o=Hw().filter(({title:r,extent:n})=>eo(n,t)&&!O(t,r));return U(t).
flatMap(r=>{let n=R(r),s=eI.has(n)?Ro(r)[0]||_(r,"aria-label"):"",i=n==="frame"?_(r,"title")||_(r,"name"):"",a=o.filter(
({extent:M})=>M.includes(r)).map(M=>yl(M.title));return[...n&&(s||i)?[Tr(n,s||i)]:[],...a.reverse().map(M=>Tr("section",
M))]}).slice(0,ZN)}function Uw(t){let o=ro(t);if(!o)return[];let e=Xt(o),r=Ro(o)[0]||_(o,"aria-label")||e&&yl(e);return[
Tr("dialog",""),...r?[Tr("dialog",r)]:[]]}function Vw(t){return[...new m(U(t).map(R))].flatMap(e=>e&&nI.has(e)?[Tr(e,"")]:
[])}function Gw(t){let o=Vw(t).findLast(([n])=>rI.has(n)),e=Hw().find(({title:n})=>O(n,t)),r=e?Tr("section",yl(e.title)):
$w(t)[0];return Uw(t).at(-1)??o??r??Tr("page","")}function uI(t,o){let e=o.flatMap(r=>{let n=Xi(r,t,"next to");return n?
[{words:mt(f(r)),distance:n}]:[]});return e.sort((r,n)=>r.distance[0]-n.distance[0]||r.distance[1]-n.distance[1]),[...new m(
e.map(({words:r})=>r))].slice(0,QN)}function Sl(t){let[o,e]=[l(t,F("cell")),l(t,F("table"))];if(!o||!e||Te(o))return"";let r=pI(
e).find(n=>Nt(c(n),c(o))&&f(n));return r?mt(X(r,Pt)):""}var pI=z(t=>p(t).filter(Te));function dI(t){if(!P(t)&&t.localName!==
"iframe"){let e=f(t).split(`
`);return[...Po(t),...e.map(r=>["line",r])]}let o=B(t)&&!Lt(t)?$e(t):null;return Po(t).filter(([e,r])=>e!=="shown"&&!(o&&
r.endsWith(` ${o}`)))}function mI(t){let o=rt(t);if(!o)return null;let e=aI(Q(o)),r=Yo(o).find(n=>n.label.trim()&&!n.matches(
":disabled, :checked"));return{role:R(o)??Et(o)??"text",names:dI(o),holders:lI(o,e),regions:[...Uw(o),...$w(o),...Vw(o)],
neighbours:uI(o,e),column:Sl(o),is_control:gt(o)||o.localName==="option",typable:st(o)&&!o.readOnly,upload:o.type==="fil\
e",checked:Go(o),option:r?.label??null}}var qw=t=>t.map(mI),El=t=>Oe(t)||U(t,wl).some(o=>o!==t&&Io(o).includes(t)),hI=t=>P(
t)||Ao(t)===t&&!p(t).some(P);function Tl(){let t=nt().filter(e=>gt(e)&&q(e)&&Lo(e)&&hI(e)&&!El(e)),o=new m(t.filter(e=>Q(
e)!==e).map(Q));return t.filter(e=>!o.has(e)&&!Qt(Q(e)))}var jw=()=>Tl().map(ft);function da(t,o){if(!o)throw new T("poi\
ntedAt must be called on an element.");let e=U(o,wl).find(s=>s!==o&&Io(s).includes(o)),r=l(o,"label")?.control,n=l(o,P)??
(r&&q(r)?r:null);return ft(e??n??(o.localName==="iframe"?o:Ao(o)??o))}var gI=/^(range|color|date|time|datetime-local|month|week)$/,bI=200,OI=3,wI=12,zw=new y;function vl(t){return t.matches(
"[type=password], [autocomplete$=-password]")&&zw.add(t),zw.has(t)}function xI(t){let o=rt(da(null,t))??t;if(o.matches("\
a[href], select, textarea")||l(t,fe))return o;let e=at(document,"select, input:is([type=checkbox], [type=radio], [role=c\
ombobox])"),r=n=>Be(n)?O(Jo(n),t):Q(n)!==n&&O(Q(n),t);return(Be(o)||!R(o)?e.find(r):null)??o}function yI(t,o){if(t.type===
"file")return"upload";if(t.localName==="select")return Q(t)===t?"list":"dropdown";if(Lt(t))return"toggle";if(gI.test(t.type??
"")||R(t)==="slider"||Io(t).length)return"setting";if(Be(t))return"dropdown";if(st(t))return"field";if(gt(t))return"cont\
rol";let{width:e,height:r}=c(o);return Z(o)||!kt(o)&&Math.max(e,r)<bI?"text":"blank"}function SI(t){let o=[];for(let e of U(
t,wI)){let r=[...e.parentElement?.children??[]].filter(i=>i.localName===e.localName),n=r.length>1?`:nth-of-type(${r.indexOf(
e)+1})`:"";o.unshift(/^[a-z][a-z_-]*$/i.test(e.id)?`#${e.id}`:CSS.escape(e.localName)+n);let s=at(document,o.join(">"));
if(s.length===1&&s[0]===t)return o.join(">")}return null}var EI=t=>U(t,OI+1).slice(1).filter(o=>!gt(t)&&f(t)&&f(o)===f(t));
function TI(t){let{choices:o=[],value:e,text:r}=Ve(t);return o.length?o:[e??r??""]}function ma(t,o,e=null){let n=l(o,i=>ot(
i)&&!yt(i)&&!O(i,e))??l(o,fe),s=Dw(t);return{ref:ft(t),wrappers:EI(t).map(ft),kind:yI(t,o),role:R(t)??"text",words:mt(f(
l(o,fe)??o)),holds:TI(t),checked:Ve(t).checked??null,is_password:vl(t),is_shown:q(t),is_draft:m0(t),layer:n&&ft(n),passwords:at(
document,"input[type=password]").filter(q).length,selector:SI(t),hovered:s&&ft(s)}}var G0=(t,o)=>ma(xI(t),t,o);function Kw({
point:t,ref:o,in_hand:e}){let r=rt(o);if(o)return r&&ma(r,r);let n=t?Dt(t):pt();return n&&G0(n,rt(e))}var vI=["Control","Alt","Meta","Shift"],Jw=/^(.|Backspace|Delete|Insert|Home|End|ArrowLeft|ArrowRight)$/u,AI=/^([acvxyz]|Backspace|Delete|Insert|Home|End|Arrow.*)$/i,
LI=/^(Control|Alt.*|Meta|Shift|.*Lock|Dead|Process|Unidentified|F5|F11|F12)$/,CI=/^([lnqrtw+=0-9-]|Tab|Page.*|Arrow(Left|Right))$/i,
RI=40,Al=()=>{},j0=0,q0=null,ha=!1,Xw=!1,Xr=null,Ll=null,ga=(t,o)=>Al(zo({note:{kind:t,touched:o}}));function Cl(t){t.stopImmediatePropagation(),
t.type.startsWith("pointer")||t.preventDefault()}var ba=(t,o={})=>({kind:t,point:[o.clientX??0,o.clientY??0],anchor:null,
button:o.button??0,count:o.detail||1,key:o.key??"",modifiers:vI.filter(e=>o.getModifierState?.(e))});function Rl(t){j0||
Nl(),j0+=1,Al(zo({held:t}))}function Zw(t){return q0?.kind===t.kind&&q0.key===t.key?(q0=null,Jw.test(t.key)||(Xr=null),Bw(),
!0):!1}function kI(t){let[o]=t.composedPath();return!W(o)||!o.clientWidth?!1:o===document.documentElement?t.clientX>=o.clientWidth||
t.clientY>=o.clientHeight:(o.scrollHeight>o.clientHeight||o.scrollWidth>o.clientWidth)&&(t.offsetX>o.clientWidth||t.offsetY>
o.clientHeight)}function NI(t){if(!t.isTrusted)return;let o=t.type==="pointerdown",e=t.pointerType==="mouse"&&t.button<=
2,[r]=t.composedPath();if(Zw(ba(o?"down":"up",t))){ha=!1;return}o&&(Xw=e&&!kI(t)&&!(W(r)&&r.matches(":disabled"))),ha=Xw,
ha&&Cl(t)}function II(t){if(!t.isTrusted||!ha||t.type==="click"&&!t.detail||(Cl(t),t.type!=="mousedown"&&t.type!=="mouse\
up"))return;let o=Dt([t.clientX,t.clientY]),e=o?.getBoundingClientRect(),r=o&&e?[ft(o),e.left,e.top]:null;Rl({...ba(t.type===
"mousedown"?"down":"up",t),anchor:r})}function Qw({point:t,anchor:o}){let e=o&&rt(o[0]);if(!o||!e?.checkVisibility())return t;
let r=()=>{let{left:s,top:i}=e.getBoundingClientRect();return[t[0]+s-o[1],t[1]+i-o[2]]};return r().some((s,i)=>s!==t[i])&&
!O(e,Dt(r()))&&e.scrollIntoView({block:"center",behavior:"instant"}),r()}function kl({key:t,modifiers:o}){let e=pt(),r=l(
e,st);return e?.localName==="select"?!0:r?o.includes("Control")||o.includes("Meta")?AI.test(t):Jw.test(t)||r.localName!==
"input"&&/^(Enter|Arrow.*|Page.*)$/.test(t):!1}function _I(t){let o=t.ctrlKey||t.metaKey||t.altKey;if(!t.isTrusted||t.isComposing||
LI.test(t.key))return;let[e,r]=[ba("key",t),pt()],n=Tt(()=>kl(e));if(!(!n&&o&&CI.test(t.key))){if(Zw(e)||n&&!j0){n&&r&&!r.
matches("input, select")&&t8(r);return}Cl(t),Rl(e)}}function t8(t){Xr?.field!==t&&(Xr={field:t,told:zo(Tt(()=>G0(t)).holds)}),
Ct.setTimeout(Nl,RI)}function Nl(){if(!Xr?.field.isConnected)return;let{field:t,told:o}=Xr,e=Tt(()=>G0(t));Xr.told=zo(e.
holds),Xr.told!==o&&ga("edit",e)}function o8(t){let[o]=t.composedPath();!t.isTrusted||!W(o)||($(o,"input")&&o.type==="fi\
le"?(t.stopImmediatePropagation(),Ll=o,t.type==="change"&&Rl(ba("files"))):t.type==="input"&&(yt(o)&&Tt(()=>R(o))?ga("ed\
it",Tt(()=>ma(o,o))):t8(o)))}function Yw(t){if(t.type==="file"&&(ga("chooser",null),!t.isConnected))for(let o of["input",
"change"])t.addEventListener(o,o8,!0)}function e8(t){return Al=o=>Reflect.get(window,t)(o),bt(["pointerdown","pointerup"],
NI),bt(["mousedown","mouseup","click","dblclick","auxclick","contextmenu"],II),bt(["keydown"],_I),bt(["input","change"],
o8),bt(["focusin","click","drop"],o=>{let[e]=o.composedPath();W(e)&&(o.type==="focusin"&&vl(e),o.type==="click"&&$(e,"in\
put")&&Yw(e),o.type==="drop"&&ga("drop",Tt(()=>G0(e))))}),Ot(HTMLInputElement.prototype,"click",(o,e,r)=>(r.isConnected||
Yw(r),o())),Fw(),!0}function r8(t){return q0=t,!0}function n8(){return Nl(),q0=null,j0=Math.max(j0-1,0),!0}var MI=t=>new E(
o=>{let e=new FileReader;e.onloadend=()=>o([t.name,String(e.result).split("base64,")[1]??""]),e.readAsDataURL(t)});function s8(t){
let o=[...Ll?.files??[]];return E.all(o.map(e=>MI(e.size>t?new File([],e.name):e)))}function i8(){for(let t of["input","\
change"])Ll?.dispatchEvent(new A(t,{bubbles:!0}));return!0}function PI(t,o){if(!o.isIn(f(t)))return"hidden";let e=de([t]);return e===null||o.isIn(e)?null:e.includes(T0)?"garbled":
Wo(t).some(r=>hr(r,t))?"covered":Wo(t).every(r=>Vt(Pe(t),r))?"hidden":"cut_off"}function DI(t){return q(t)?Oo(Q(t))?"cut\
_off":null:"hidden"}function BI(t,o){return Z(t)&&o.isIn(t.textContent)?l(t,Ce)?[]:[[qt(t.textContent),PI(t,o)]]:["aria-\
label","placeholder","title","alt",...Vn(t)?["value"]:[]].map(n=>_(t,n)).filter(n=>n&&o.isIn(n)).map(n=>[n,DI(t)])}function a8({
words:t,within:o}){let e=Kt(t);return(Ho(o)??[]).flatMap(p).flatMap(n=>BI(n,e)).slice(0,40)}var WI=400,c8=F("row"),Il=z(t=>c8(t)&&f(t).length<=WI&&!p(t).slice(1).some(c8)),HI=t=>P(t)&&t.localName!=="option"&&!Lo(
t)&&q(t);function $I(t){let o=l(t,Et);return l(t,lt)?"heading":(o&&Et(o))??"text"}function _l(t,o,e,r){let n=l(t,Il);return{
ref:ft(t),kind:o,role:e,text:r,region:Gw(t),row:n&&ft(n)}}function f8(t,o){let{role:e,name:r,text:n}=Ve(t);return _l(t,o,
e,r||(B(t)?"":n??""))}var Ml=t=>dt(t)||B(t)||!!t.control&&q(t.control);function UI(t){let o=X(t,Ml);return it(o)&&!Qt(t)?
[_l(t,"line","row",o)]:[]}var l8=z(()=>new m);function VI(t){let o=$I(t);if(Qt(t)&&o!=="alert"&&o!=="status")return[];let e=l(
t,s=>!$t(s))??t,n=X(e,s=>!$t(s)||Ml(s)).split(`
`).filter(s=>it(s)&&!l8(e).has(s));for(let s of n)l8(e).add(s);return n.map(s=>_l(t,"line",o,s))}function u8(){let t=new m(
Tl()),o=n=>t.has(n)||P(n)||Ml(n)||Il(n);function e(n){return t.has(n)?[f8(n,"control")]:HI(n)&&!Qt(Q(n))?[f8(n,"disabled")]:
Il(n)?x(n)?UI(n):[]:Z(n)&&x(n)&&!l(n,o)?VI(n):[]}let r=[];for(let n of nt()){if(r.length>=5e3)break;r.push(...e(n))}return r}var p8=/^[a-z][a-z_-]*$/i;function Pl(t){if(p8.test(t.id))return`#${t.id}`;let o=[...t.parentNode?.children??[]].filter(
s=>s.localName===t.localName),e=[...t.classList].find(s=>p8.test(s)),r=e?`${t.localName}.${e}`:t.localName;return o.filter(
s=>!e||s.classList.contains(e)).length===1?r:`${t.localName}:nth-of-type(${o.indexOf(t)+1})`}function d8(t){let o=t.getRootNode(),
e=Pl(t),r=n=>o.querySelectorAll(e).length===1&&!/^[\w-]+(:|$)/.test(Pl(n));for(let n=t;!r(n)&&n.parentElement&&!kt(n);)n=
n.parentElement,e=`${Pl(n)}>${e}`;return e}function h8([t,o]){let e=rt(t);return e&&(e.hasAttribute(o)?[e.getAttribute(o)??""]:[])}function GI(t){let o=c(t),e=l(Dt(
At(o)),"a[href]");return e&&!O(e,t)&&!O(t,e)&&!jt(c(e),o)?e:null}function g8(t){let o=n=>n.matches("a[href], area[href]"),
e=p(t).filter(n=>o(n)&&q(n)),r=l(t,o)??(e.length===1?e[0]:null);return r&&[Kn(GI(r)??r),r.baseURI]}var qI=t=>[t,t.closest(
"optgroup")].some(o=>o&&b(o).display==="none"),m8=t=>[...t].filter(o=>!o.matches(":disabled, [hidden]")).map(o=>o.label||
o.value);function b8(t){if($(t,"select"))return{options:m8([...t.options].filter(a=>!qI(a))),may_be_more:!1};if($(t,"inp\
ut")&&t.list)return{options:m8(t.list.options),may_be_more:!1};let o=a=>a.matches(fe)||F("radio","checkbox","tab")(a),e=le(
t),r=(e.length?e:[t]).flatMap(p),n=r.filter(a=>a!==t&&o(a)&&q(a));if(!n.length)return null;let s=n.filter(a=>!Oo(Q(a))),
i=s.length<n.length||r.some(a=>Bo(a)&&so(a));return{options:s.filter(Lo).map(ht),may_be_more:i}}function O8(t,o){let e=r=>Gf(
r,V(r));return!f(t)||o(t)?[]:p(t).some(e)?Ji(V(t).map(r=>({element:r}))).flatMap(r=>O8(r.element,o)):X(t,o).split(`
`)}var Dl=F("item","row"),jI=t=>!!Et(t)&&!l(t,Dl)&&!p(t).some(Dl);function w8(t){let o=Co(t);if(!o)return null;let e=o.flatMap(
p).some(Dl)?jI:()=>!1;return[n=>e(n)||n.matches("nav, aside, [role=navigation], [role=complementary]"),e].map(n=>o.flatMap(
s=>O8(s,n)))}var y8=3,S8=5,Bl=F("field","editor","dropdown"),Yr=t=>t.form??l(t,"form, [role=form], [role=search]");function E8(t,o,e){
let r=i=>P(i)&&i.localName!=="option"&&!O(t,i)&&q(i)&&(o||!yr(i)),n=p(e),s=n.indexOf(t);return[n.slice(Math.max(0,s-300),
s).filter(r),n.slice(s+1,s+300).filter(r)]}var T8=t=>t===document.body||t.matches("main, header, footer")||Se(t);function zI(t){
let o=Yr(t);return O(o,t)?o:l(S(t),e=>T8(e)||E8(t,null,e).flat().length>=y8)}function z0(t,o){let e=o??zI(t),[r,n]=e?E8(
t,o,e):[[],[]],s=Math.min(r.length,Math.max(8/2,8-n.length));return{nearest:[...r.slice(r.length-s),...n.slice(0,8-s)],before:s,
all:r.length+n.length}}var v8=(t,o)=>p(t).some(e=>Bl(e)&&!O(o,e)&&q(e));function wa(t){if(!Bl(t)||Yr(t))return"";for(let o of U(
S(t),S8)){if(v8(o,t))break;let e=Xt(o),r=!!l(e,"label"),n=Ro(o)[0]||_(o,"aria-label")||e&&!r&&f(e);if(n)return mt(n)}return""}
function A8(t,o){let e=l(S(o[0]??t),r=>o.every(n=>O(r,n))&&(o.length>=y8||T8(r)||r.localName==="form"));return U(e).filter(
r=>!O(r,t)).length}function L8(t,o){let{nearest:e,before:r,all:n}=z0(t,o),s=l(t,i=>e.some(a=>O(i,a)));return{before:r,outlying:n===
8,alone:Bl(t)&&!!s&&!v8(s,t)}}function C8(t){let o=[...U(t,S8)].flatMap(e=>ct(e,-1));return mt(o.map(Ut).find(it)??"")}function R8(t){if(An(t))return"";if(!ne(t).length)return gt(t)?ht(t).replace(/\s+/g," "):"";let o=t.querySelector("legen\
d"),e=o?f(o):ht(t);return e.includes(`
`)?"":e.replace(/\s+/g," ")}function _8(t,o){let e=ne(t).length?"dropdown":R(t)??"text";if(!o)return{role:e,name:R8(t),marks:No(
t)};let r=Gi(R8(t),Ln(o)),n=Go(t)!==null&&Ln(o).includes(r);return{role:e,name:n?"":r,marks:U1(No(t),o,r)}}function KI(t,o){
let e=o.nextElementSibling??o.previousElementSibling;return!e||!p(e).some(r=>R(r)==="link"&&f(r)===f(t))}function XI(t,o){
return t.map(e=>{let r=_8(e,o);return o&&r.role==="link"&&KI(e,o)?{role:"link",marks:r.marks}:r})}function k8(t,o){if(t===
"href")return o?.replace(/[^/]*\d[^/]*/g,"*");let e=o?.replace(/\d{3,}/g,"*");return e&&t!=="value"?L0(e):e}function N8(t,o){
let e=n=>n.localName!=="option"&&q(n)&&!O(t,n)&&!O(ae(n),t),r={};for(let[n,s]of Object.entries(No(t))){let i=n==="testid"?
tn:[n],a=[];for(let u of o.flatMap(p)){if(a.length>3)break;i.some(M=>u.hasAttribute(M))&&k8(n,No(u)[n])===k8(n,s)&&e(u)&&
a.push(u)}a.length&&(r[n]=a)}return r}function YI(t,o=[]){return o.length<=3&&o.every(r=>r.href===t.href&&ht(r))?o.map(r=>({
role:"link",name:ht(r)})):[]}function Fl(t){let o=Yr(t),e=r=>r!==t&&P(r)&&gr(r)===gr(t)&&q(r);return!!o&&P(t)&&!p(o).some(
e)}function JI(t,o){if(!P(t)||!ht(t))return!1;let e=Kt(ht(t));return o.flatMap(p).some(r=>r!==t&&R(r)===R(t)&&!q(r)&&e.is(
ht(r)))}function ZI(t){let o=Yr(t);if(!o)return null;let e=No(o);return e.testid??e.id??e.name??""}function Wl(t,o,e){let r=yr(
t),n=e&&eo(o,t)?o[0]:r,s=N8(t,o),i=YI(t,s.href),a=_8(t,n),{nearest:u}=z0(t,n),M=()=>o[0]===document.documentElement?s:N8(
t,[document.documentElement]),D=!e&&(!n||a.marks.id===t.id)&&Object.keys(a.marks).length>0;return{...a,kind:gr(t),shared:Object.
keys(s).filter(G=>G!=="href"||!i.length),unique:D&&!Object.keys(M()).length,plain:!gt(t),in_row:!e&&!!r,form:ZI(t),only:Fl(
t),dialog:zi(t),twinned:JI(t,o),tabbed:!!document.querySelector("[role=tab]"),beside:[...XI(u,n),...i],tipped:!!An(t),apart:A8(
t,u),box:n?"":wa(t)}}function M8([t,o]){let e=rt(t);if(!e)return null;let r=p(e).filter(s=>f(s)===(o??f(e))),n=r.find(s=>Object.
keys(No(s)).length&&f(s));return n&&n!==e?ft(n):r[0]===e?t:null}function P8({refs:t,within:o,is_row:e}){let r=Co(o)??[document.
documentElement];return t.map(n=>{let s=Co(n);return s&&Wl(s.find(i=>ne(i).length)??s[0],r,e)})}var o_=t=>(P(t)||Z(t))&&!Oo(t);function e_(t){if(P(t)&&t.localName!=="option"&&q(t))return Po(t).filter(([n])=>n!=="show\
n").map(([,n])=>[n,R(t)??"text"]);if(!Z(t)||!x(t))return[];let o=l(t,P);return o&&f(o)===f(t)?[]:(t.firstElementChild?[It(
t),X(t,()=>!0)]:[It(t)]).map(r=>[r,lt(t)?"heading":"text"])}function D8(t){let o=(Co(t)?.flatMap(p)??nt()).slice(0,2e4),
e=new g;for(let r of o){if(e.size>=3e3)break;for(let n of o_(r)?e_(r):[])e.set(n.join(),n)}return[...e.values()].filter(
([r])=>r&&r.length<2e3)}var W8=_o("button","link","tab","menu item","option"),H8=_o("field","editor","dropdown","slider","checkbox","radio","swi\
tch"),r_=_o("table","list","form","menu","section","sidebar","header","footer","frame"),$8=/…|\.\.\./,n_=14,s_=7,i_=4,
a_=60,B8=t=>t.matches("input, textarea")&&st(t)&&t.type!=="password"&&!fO(t)?t.value||_(t,"placeholder"):"",$l=(t,o)=>!l(
t,Et)&&o.is(f(t).replace(/\([^)]*\)|\d+$/,""));function c_(t,o){if(!$l(t,o))return!1;let e=U(t,i_).map(s=>p(s).filter(i=>B(
i)&&q(i))),[r,n]=e.find(s=>s.length)??[];return!!r&&!n&&!xt(r).some(f)&&!r.hasAttribute("aria-label")}function f_(t,o,e){
let r=F(e);if(l(t,Et))return!1;if(l(t,r)&&($l(t,o)||Wt(t)||e!=="section"))return!0;if(!$l(t,o)&&!Wt(t))return!1;let n=i=>{
let a=c(i).top-c(t).bottom;return a>-c(t).height&&a<a_&&Nt(c(t),c(i))},s=bo(t);return nt().some(i=>r(i)&&x(i)&&(eo(s,i)||
n(i)))}function Hl(t,o,e){if(!e)return!0;if(W8.has(e))return!!Ao(t)&&!B(Ao(t));if(H8.has(e))return c_(t,o);if(r_.has(e))
return f_(t,o,e);if(e==="dialog")return!!ro(t);if(e==="heading")return!!Wt(t)||!!l(t,F("heading"));if(e==="cell"||e==="c\
olumn")return!!l(t,F("cell"));if(!Ft.has(e))return e==="text"||e==="alert"||e==="status";let r=To(t,e);return!!r&&Yf(r,t,
e)}function l_(t,o){return o==="button"&&t.matches("input[type=file]")||o==="image"&&t.localName==="svg"?!0:(W8.has(o)||
H8.has(o)||o==="heading"||o==="image")&&R(t)===o}function u_(t){let o=_(t,"href")||_(t,"xlink:href"),e=o.startsWith("#")?
Yt(t,o.slice(1)):null;return(e?p(e).filter(n=>n.localName==="text"):[]).map(n=>n.textContent).join(`
`)}function F8(t){if(t.localName==="use")return u_(t);if(t.matches(":user-invalid:focus"))return String(Reflect.get(t,"v\
alidationMessage"));let o=_(t,"title");return o&&$8.test(f(t))?o:""}function p_(t,o){if(t.firstElementChild||t.hasAttribute(
"title"))return!1;let e=t.textContent.toLowerCase().split($8);if(e.length!==2)return!1;let[[r,n],s]=[e.map(a=>a.trim()),
o.toLowerCase()];return r.length+n.length>=(r&&n?s_:n_)&&s.startsWith(r)&&s.endsWith(n)&&x(t)}function U8({words:t,role:o,
within:e}){as();let r=Ho(e)??[],n=r.length===1&&(Xt(r[0])===r[0]||!!Et(r[0])),s=[...new m([...r,...n&&R(r[0])!=="row"?eO(
r[0]):Yi(r)])],[i,a]=[Kt(t),s.flatMap(p)],u=a.filter(ut=>i.isIn(B8(ut))&&!_t(ut)),M=[...no(i,s),...o?[]:u].filter(ut=>Hl(
ut,i,o)).map(ut=>l(ut,St=>!$t(St)||s.includes(St))??ut),D=a.filter(ut=>l_(ut,o)&&q(ut)&&!Oo(Q(ut))),G=[...new m(M)].slice(
0,40).flatMap(ut=>{let St=Gd(ut,B8),se=St.split(`
`).filter(i.isIn);return se.length?se:[St]}),tt=a.filter(ut=>i.isIn(F8(ut))&&x(ut)&&Hl(ut,i,o)),et=a.filter(ut=>p_(ut,t)&&
Hl(ut,i,o)).map(ut=>`${f(ut)} for ${t}`);return[...G,...et,...tt.map(F8),...D.flatMap(zd).filter(i.isIn)]}var X0=Date,V8=Date.now,vr=null;function K0(){if(!vr?.start)return V8()+(vr?.ahead??0);let t=vr.since===null?0:V8()-vr.since;
return Math.round(X0.parse(vr.start)+t+vr.ahead)}function d_(){Ot(X0,"now",K0),window.Date=X0.prototype.constructor=new L(
X0,{construct:(o,e,r)=>Reflect.construct(o,e.length?e:[K0()],r),apply:()=>String(new X0(K0()))});let t=Intl.DateTimeFormat.
prototype;gh(t,"format",o=>e=>o(e??K0())),Ot(t,"formatToParts",(o,e)=>(e[0]??=K0(),o()))}function G8([t,o]){return vr||d_(),
vr=t,o&&n1(o),!0}var h_=4,q8=new y,j8=new y;function z8(t){if(!(H.loading||!fo()))for(let o of t){let[e,r]=o.type==="attributes"?[[o.target],
j8]:[[...o.addedNodes],q8];for(let n of e.filter(W))r.add(n),H.touched.size<200&&H.touched.add(n)}}function Jr(t){let[o]=(t.
innerText??"").trim().split(/[\n\t]/),e=!H.before?.has(o);return!!l(t,r=>q8.has(r)||j8.has(r)&&(e||ot(r)))}function Ul(t){
if(Qt(Q(t)))return Uo();let o=null;for(let e=Ls(t);e&&!O(e,t);e=S(e))(ot(e)||d(e).position==="sticky")&&(o=e);return o}function K8(){
let t=[...H.touched].filter(o=>o.isConnected&&x(o)).flatMap(o=>p(o).slice(0,h_)).filter(o=>(So(o)==="menu"||ot(o))&&x(o)).
find(o=>p(o).some(gt)&&!Se(o));return t?ft(t):null}function X8(t){if(!H.filled||Qt(Q(t)))return!1;let o=Ul(t);return!!o&&
Jr(o)}var g_=`nav, header, footer, aside, label, legend, th, [role=navigation], [role=banner], ${Ht.furniture}`,b_=3;function O_(t){
let o=t;for(let r of U(S(t),b_)){if(p(r).some(n=>n!==t&&P(n)))break;o=r}let e=`${_(t,"aria-describedby")} ${_(t,"aria-er\
rormessage")}`.split(/\s+/);return[o,...e.flatMap(r=>Yt(t,r)??[])]}function w_(t){return l(t,Et)?!1:!!(t.closest("h1")&&
document.querySelector("form[method=post i]")||l(t,g_)||l(t,P))}var Y8=t=>H.before&&![...H.before].some(o=>go(o).includes(
go(t))),x_=t=>[...t.childNodes,t,l(t,Et)].some(o=>o&&H.rewritten.has(o));function J8(t){let o=af().filter(e=>!H.invalid.
has(e)).flatMap(O_);return t.flatMap(e=>Co(e)??[]).flatMap(e=>(It(e)||ht(e)).split(`
`).map(r=>({element:e,line:r}))).slice(0,40).map(({element:e,line:r})=>{let[n=e]=no(Kt(r),[e]);return{line:r,new:Y8(r),furniture:w_(
n),by_invalid_field:eo(o,n),old_message:Y8(r)===!1&&!!l(n,Et)&&!x_(n)}})}var y_=["before","after","marker"],Vl={text:`
`},Gl=[],Z8=t=>Gl[t];function Q8(){let t=[],o=[],e=r=>{let n=d(r);if(n.display==="none")return;let s=!$t(r);s&&t.push(Vl);
for(let i of S_(r))o.push(Vl,i);for(let i of r.matches("textarea, select")?[]:te(r))W(i)?e(i):uo(i)&&n.visibility==="vis\
ible"&&t.push({text:i.data,node:i});s&&t.push(Vl)};return document.documentElement&&e(document.documentElement),Gl=[...t,
...o],Gl.map(r=>r.text)}function S_(t){let o=y_.map(e=>({text:T_(t,e),element:t,pseudo:e}));return[...E_(t).map(e=>({text:e,
element:t})),...o.filter(({text:e})=>e)]}function E_(t){return $(t,"select")?Yo(t).map(o=>o.label):$(t,"img")?t.naturalWidth?
[]:[t.alt||t.title]:t.matches("input, textarea")?[t.value,t.placeholder,t.alt,...lr(t)].flatMap(o=>o||[]):[]}function T_(t,o){
if(o==="marker"&&d(t).display!=="list-item")return"";let e=o==="marker"?kr(d(t).listStyleType,t):"";return kr(b(t,`::${o}`).
content,t)+e}var A_="data-cuelog-mask",tx="#444",xa=2,L_=["color: transparent","-webkit-text-fill-color: transparent","-webkit-text-s\
troke: 0","text-shadow: none",`background: ${tx}`,"transition: none"],ya=[];async function ox({parts:t,fields:o}){ya.splice(
0).forEach(s=>s());let e=o.flatMap(s=>[...rt(s)?.getClientRects()??[]]);for(let[s,i,a]of t){let{node:u,element:M,pseudo:D}=Z8(
s);M&&D?I_(M,D):M?e.push(...M.getClientRects()):u&&e.push(...C_(u,i,a))}let r=e.filter(s=>s.width&&s.height).map(R_),n=!r.
length||k_(r);return xi(),ya.length&&window!==top&&await N_(),n?r:null}function C_(t,o,e){let r=document.createRange();return r.
setStart(t,Math.min(o,t.length)),r.setEnd(t,Math.min(e,t.length)),r.getClientRects()}var R_=({x:t,y:o,width:e,height:r})=>[
Math.floor(t)-xa,Math.floor(o)-xa,Math.ceil(e)+2*xa+1,Math.ceil(r)+2*xa+1];function k_(t){let o=()=>document.createElementNS(
"http://www.w3.org/1999/xhtml","div"),e=o();e.style.cssText="all: initial !important; position: absolute !important";let r=e.
attachShadow({mode:"closed"});return document.documentElement.append(e),ya.push(()=>e.remove()),t.every(([n,s,i,a])=>{let u=r.
appendChild(o());return u.style.cssText=`all: initial; position: fixed; background: ${tx};
      zoom: ${1/(e.currentCSSZoom??1)}; left: ${n}px; top: ${s}px; width: ${i}px; height: ${a}px`,u.popover="manual",u.showPopover(),
u.getBoundingClientRect().width>0})}var N_=()=>new E(t=>{Ct.requestAnimationFrame(()=>Ct.requestAnimationFrame(t)),Ct.setTimeout(
t,500)});function I_(t,o){let e=t.getRootNode(),r=`${A_}-${o}`,n=new CSSStyleSheet,s=L_.map(i=>`${i} !important`).join("\
;");n.replaceSync(`@layer { [${r}]::${o} { ${s} } }`),e.adoptedStyleSheets=[...e.adoptedStyleSheets,n],t.setAttribute(r,
""),ya.push(()=>{t.removeAttribute(r),e.adoptedStyleSheets=e.adoptedStyleSheets.filter(i=>i!==n)})}var ql=12,__=`all: initial; position: fixed; pointer-events: none; padding: 0 1px; opacity: 0.85;
  font: bold ${ql}px/1 sans-serif; color: white; background: #c2185b`,In=null,ex=()=>document.createElementNS("http://ww\
w.w3.org/1999/xhtml","div");function rx(t){In?.remove(),In=null;let o=t.flatMap(([e,r])=>{let n=rt(e),s=n&&c(Q(n));return s&&
s.bottom>0&&s.right>0?{box:s,number:r}:[]});if(o.length&&document.body){In=ex(),In.style.cssText="all: initial !importan\
t; position: absolute !important";let e=In.attachShadow({mode:"closed"});document.documentElement.append(In);for(let{box:r,
number:n}of o){let s=e.appendChild(ex());s.textContent=String(n),s.style.cssText=`${__}; left: ${Math.max(r.left-ql/2,0)}\
px; top: ${Math.max(r.top-ql/2,0)}px`,s.popover="manual",s.showPopover()}}return xi(),!0}function nx(t){let o=Ls(t);return o&&(mt(f(o))||`<${o.localName}>`)}function sx(){let t=Uo();return t&&(mt(f(t))||"an ov\
erlay")}function ix(t,o){if(!o)throw new T("frameStanding must be called on a frame's element.");return!x(o)||t&&!eo(Co(
t)??[],o)||Oo(o)?null:E0(o)?"covered":Qt(o)?"behind":"in front"}var M_=20,P_=500,D_=t=>$(t,"iframe")&&/^https?:/.test(t.src)&&t.contentDocument?.URL==="about:blank"&&!t.contentDocument.
body?.firstChild&&x(t)&&Math.min(c(t).width,c(t).height)>=M_,B_=t=>fh(t)&&!l(t,"tr, li, a, button, [role=row]")&&t.getAnimations(
{subtree:!0}).some(Mc),jl=t=>x(t)&&!Oo(t)&&jt(c(t),po());function zl(){let o=["loading","please wait","signing","logging"].
flatMap(r=>no(Kt(r),[document.body])).find(r=>ls.test(It(r))&&xs.test(It(r))&&jl(r));return o?`"${It(o)}"`:document.getAnimations().
length>0&&nt().some(r=>B_(r)&&jl(r))?"a spinner":at(document,"[aria-busy=true], [class*=skeleton i]").some(F_)?"a placeh\
older":null}var F_=t=>(t.ariaBusy==="true"||K(t,Y.skeleton))&&!f(t)&&!t.matches("img, :has(img, canvas, svg)")&&!l(t,P)&&
jl(t);function W_(){let t=at(document,"h1, h2").find(o=>kp.test(f(o))&&x(o));return t&&!ro(t)&&f(document.body).length<P_?
f(t):null}var H_=()=>document.readyState!=="loading"&&!!document.body&&(!!document.body.innerText.trim()||nt().some(t=>R(
t)&&x(t)));function ax(){if(!H_())return{has_content:!1};let t=Nn(["password field","log-in button"]);return{has_content:!0,
unloaded_frame:nt().find(D_)?.src??null,loading_sign:zl(),crash_title:W_(),is_log_in:t.includes("password field"),offers_log_in:t.
length>0}}var $_=300,U_=56,V_=24;function G_(t,o){let e=p(t);if(e.some(a=>B(a)&&q(a)))return!1;let r=o.map(a=>ht(a).replace(/^[^\p{L}]+|[^\p{L}]+$/gu,
""));if(r.some(a=>hp.test(a))||e.some(a=>K(a,Y.tour)))return!0;let n=o[r.findIndex(a=>gp.test(a))];if(!n)return!1;let s=`${ht(
t)} ${f(t)}`,i=r.some(a=>hs.test(a));return Lp.test(s)||Cp.test(s)&&(i||q_(l(n,ot)))}function q_(t){if(!t)return!1;let o=c(
t);return o.height<Mt.innerHeight()/2&&Math.abs(At(o)[0]-Mt.innerWidth()/2)>V_}var j_=(t,o)=>c(t).top-c(o).top<U_&&(t.matches(
"[aria-expanded=true]:not([aria-haspopup])")||bp.test(ht(t))||K(t,Y.minimise));function z_(t,o){let e=D0(t)||K(t,Y.closeOrDismiss),
r=e?"":ko(t).find(([,i])=>it(i))?.[1],n=j_(t,o),s=r||ht(t)||(e?"close":"")||(n?"minimise":"");return{ref:ft(t),control:{
role:R(t)??"text",name:s},declared:n}}function K_(t){if(f(t)||p(t).some(e=>R(e)==="frame"||gt(e)))return t;let o=[...ct(
t,1),...ct(t,-1)].filter(W).filter(e=>ot(e)&&O(e,oe(e))&&p(e).some(gt));return o.length===1?o[0]:t}function Kl(t){let o=K_(
t),e=f(o),r=e.slice(0,$_),n=Os.test(`${wo(o)} ${e}`),s=a=>x(a)&&f(a)&&(sn(a)||R(a)==="alert"),i=p(o).filter(a=>gt(a)&&!B(
a)&&x(a)&&Lo(a)&&!No(a).href).slice(0,12);return{ref:ft(o),title:Ff(o)||mt(e),raised:Jr(t)||Jr(o),alarming:!n&&(sr.test(
r)||Np.test(r)||p(o).some(s)),about_cookies:n,tour:G_(o,i),controls:i.map(a=>z_(a,o))}}var cx=()=>document.body&&Kl(document.
body);var ux=48,Y_=5,J_=4,Xl="circle, ellipse, rect, polygon",px="[tabindex]:not([tabindex^='-'])",Z_=/^(none|rgba\(.*, 0\))$/;
function dx(t,o){let e=Ve(t);return e.value&&(t.type==="password"||o.has(t))?{...e,value:"[hidden]",text:""}:e}function mx(t){
let o=Po(t).flatMap(([e,r])=>e==="hint"&&r.trim()?r.trim():[]);return o.length?[`markup: ${[...new m(o)].slice(-J_).join(
" ")}`]:[]}function hx(t){let o=t.matches(Xl)?d(t).fill:d(t).backgroundColor;return Z_.test(o)?[]:[o]}function Q_(t,o){let e=dx(
t,o),r=Po(t).find(([u])=>u!=="hint"&&u!=="shown")?.[1]??"",n=Yo(t).map(u=>u.label),s=[...n.slice(0,30),...n[30]?["\u2026"]:
[]],i=[.../\p{L}/u.test(r)?[]:mx(t),...r||P(t)?[]:hx(t),...t.matches("input")&&R(t)==="field"&&t.type!=="text"?[_(t,"typ\
e")]:[],...n.length?[`options: ${s.join(" | ")}`]:[]];return{element:{...e,role:R(t)??"button",name:r||(B(t)?"":f(t))},is_control:!0,
is_password:t.type==="password",notes:i}}function tM(t){let o=ht(t).trim()||_(t,"title").trim(),{width:e,height:r}=c(t),
s=[...t.matches(Xl)?[t.localName]:[],...mx(t),...hx(t),`${Math.round(e)}\xD7${Math.round(r)}`];return{element:{role:Math.
max(e,r)>ux?"image":"icon",name:o},notes:[...o?[]:s,...t.matches(px)?["takes keys"]:[]]}}function oM(t,o){let e=l(t,lt)?
"heading":"text",r=[...gt(t)||Qs(t)?["clickable"]:[],...so(t)?["scrolls"]:[]];return{element:{role:e,text:o},notes:r}}var gx=t=>gt(
t)&&q(t)&&(P(t)||!(f(t).includes(`
`)||p(t).some(P)));function eM(t){let{width:o,height:e}=c(t);if(Math.min(o,e)<=Y_||!x(t))return!1;if(t.localName==="svg")
return Math.max(o,e)<=ux||R(t)==="image";if(R(t)==="image"||t.matches(`canvas, ${Xl}`))return!0;if(f(t)||V(t).length||yt(
t))return!1;let{backgroundImage:r,content:n}=d(t),s=Qs(t)||t.matches(px);return Pt(t)||s||`${r}${n}`.includes("url(")}var bx=t=>!$t(
t)||yt(t)||F("button","dropdown")(t),lx=t=>t.localName==="label"&&!!t.control&&q(t.control),rM=(t,{told:o})=>lx(t)||o&&(!bx(
t)||!!l(t,lx)),nM=t=>(Z(t)&&!!f(t)||R(t)==="cell"&&!V(t).length)&&x(t);function sM(t){let o=l(t,F("cell"));return o&&f(o)===
f(t)&&!Qs(t)?o:t}var iM=t=>R(t)==="row"&&!p(t).slice(1).some(F("row")),aM=t=>p(t).filter(o=>(o===t||P(o))&&gx(o)&&!El(o));
function cM(t,o){let[e,r]=[c(Q(t??o)),c(Q(o))];return e.right<=r.left+1&&e.height<2*r.height&&J(e,r)}function fM(t){let o=[],
e=(n,s,{line:i})=>{let a=o.at(-1),M={line:a&&!a.in_row&&cM(rt(a.ref),n)?a.line:o.length},D=i===null?M:{line:i,in_row:!0,
column:Sl(n)};o.push({...s,...D,ref:ft(n)})},r=(n,s)=>{if(!(o.length>=1e4))if(gx(n)||_t(n))for(let i of aM(n))e(i,Q_(i,t),
s);else if(eM(n))e(n,tM(n),s);else{let i=rM(n,s),a={line:iM(n)?o.length:s.line,told:i||nM(n)};a.told&&!i&&e(sM(n),oM(n,X(
n,bx)),s);for(let u of V(n))r(u,a)}};return r(Uo()??document.body??document.documentElement,{line:null,told:!1}),o}function lM(t){
let o=r=>{let{value:n,choices:s=[]}=dx(r,t);return s.join(", ")||(n??"")},e=nt().filter(r=>(P(r)||R(r)==="image")&&q(r)).
flatMap(r=>[...ko(r).map(([,n])=>n),B(r)?o(r):""]);return[f(document.documentElement),...new m(e)].join(`
`)}function Ox(t){let o=new m(t.map(rt));return[fM(o),lM(o)]}var pM=8,Jl=t=>nt().filter(o=>t(o)&&x(o)),wx=t=>Ro(t)[0]||_(t,"aria-label")||mt(f(Xt(t)??t));function dM(t){let o=e=>p(t).
filter(r=>e(r)&&q(r)).slice(0,20).map(ht).filter(Boolean);return{name:_(t,"aria-label")||(Xt(t)?wx(t):""),fields:o(B),buttons:o(
dt)}}function xx(){let t=Nn([...$0.keys(),"dialog"]),o=u=>Et(u)==="alert"&&!K(u,Y.goodNews)||t.includes("password field")&&
we(u),e=Jl(u=>o(u)&&f(u)),r=e.filter(u=>!e.some(M=>M!==u&&O(u,M))),n=f(document.documentElement).split(`
`),i=n.length<=pM&&!t.includes("password field")?n.filter(u=>Ip.test(u)):[],a=Jl(u=>u.localName==="form");return{headings:Jl(
lt).slice(0,5).map(f),forms:a.slice(0,5).map(dM),dialogs:$o().map(wx),errors:[...new m([...r.map(f),...i])].slice(0,5),offers:t,
is_loading:!!document.body&&!!zl()}}var gM="\0",bM=F("checkbox","switch"),Zl=t=>new RegExp(`^${t.split("*").map(Pf).join(".*")}$`,"s");function yx({marks:t={},
name:o="",kind:e,only:r,box:n}){let s=Object.entries(t).map(([G,tt])=>({key:G,pattern:Zl(L0(tt))})),i=o.replaceAll("*","\
 ").trim(),a=i?Kt(i):null,u=G=>s.some(({key:tt,pattern:et})=>et.test(L0(No(G)[tt]??gM))),M=G=>P(G)&&gr(G)===e&&(r&&Fl(G)||
n&&Zl(n).test(wa(G))),D=G=>!a||G.localName==="option"?!1:(B(G)||G.attributes.length||a.hasWords(G.textContent))&&gt(G)&&
a.hasWords(ht(G));return G=>u(G)||(r||n)&&M(G)||D(G)}function Sx({role:t,name:o="",marks:e={},beside:r=[]},n,s){let i=new m(
r.map(D=>go(D.name??"")).filter(Boolean)),a=e.href?Zl(`${e.href.replace(/\/*([?#].*)?$/,"")}/*?*`):null,u=D=>i.has(go(ht(
D))),M=D=>(R(D)===t||bM(D)&&(t==="checkbox"||t==="switch"))&&(B(D)||a?.test(No(D).href??"")||go(f(D))[0]===go(o)[0]);return n.
filter(D=>M(D)&&q(D)&&(s||!yr(D))&&!u(D)).slice(0,100).map(D=>({element:D,shared:z0(D,s).nearest.filter(u).length})).filter(
({shared:D})=>D||!i.size).sort((D,G)=>G.shared-D.shared).slice(0,4).map(({element:D})=>D)}function Ex({role:t,kind:o,name:e="",
marks:r={}}){let n=[o,e,...Object.values(r)].join(" "),s=t==="field"||t==="dropdown",i=[...bs.test(n)?[gs]:[],...Yn.test(
n)?[wp]:[]],a=u=>i.some(M=>M.test(u.trim()));return u=>s&&i.length>0&&gt(u)&&Po(u).some(([,M])=>a(M))}function Tx(t,o){let e=Yr(
t),r=(o?.beside??[]).filter(({role:s})=>s!=="button").flatMap(({marks:s})=>s?.name??[]);if(!e||!r.length)return!1;let n=new m(
p(e).filter(B).filter(q).map(s=>No(s).name));return r.every(s=>n.has(s))}var Ea=t=>(gt(t)||t.hasAttribute("aria-expanded"))&&!B(t)&&gr(t)!=="submit"&&!/^[^#]/.test(lf(t))&&!t.matches("[aria-has\
popup=dialog], [aria-haspopup=listbox], [aria-expanded=true], [aria-selected=true]")&&x(t)&&Lo(t),Ql=t=>t.matches("detai\
ls:not([open]) > summary, [aria-expanded=false], [aria-haspopup], [role=tab], [popovertarget]")||dt(t)&&xp.test(ht(t)),vx=t=>[
...t.attributes].filter(({name:o})=>/^data-(?!test|state)/.test(o)).map(({value:o})=>o);function OM(t){let o=t.flatMap(s=>[
s.id,...vx(s)]),e=new m(o.filter(s=>s&&!/^(true|false)$/.test(s))),r=new m(t.flatMap(s=>_(s,"aria-labelledby").split(" ")).
filter(Boolean)),n=s=>r.has(s.id)||[...["aria-controls","aria-owns","popovertarget","href"].map(i=>_(s,i)),...vx(s)].flatMap(
i=>i.split(" ")).some(i=>e.has(i.replace(/^#/,"")));return nt().filter(s=>s.attributes.length&&n(s)&&Ea(s))}function wM(t,o){
let e=V(o).filter(i=>wt(i)===wt(t)&&So(i)===So(t)),r=p(S(o)??o).filter(i=>R(i)==="tab"&&x(i));if(r.length>1&&r.length===
e.length)return r[e.indexOf(t)];let n=ct(t,-1).find(W),s=n?p(n).filter(i=>gt(i)&&x(i)):[];return s.length===1?s[0]:null}
function Ax(t){let o=[],e=t;for(;e&&!x(e);e=S(e))o.push(e);let r=o.at(-1);if(!r||!e||o.some(i=>R(i)==="dialog"||K(i,Y.dialog)))
return null;if(e.matches("details:not([open])"))return e.querySelector(":scope > summary");if(r===t)return null;let n=OM(
o.slice(1));if(n.length===1)return n[0];let s=wM(r,e);return s&&Ea(s)?s:null}function Lx(t){let o=ne(t)[0]??t;if(!o.matches("input[type=radio]"))return t;let e=o.form??o.getRootNode(),r=at(e,"input\
[type=radio]").filter(i=>i.name===o.name),n=l(o,i=>r.every(a=>O(i,a)));return[l(n,"fieldset, [role=radiogroup]"),n].find(
i=>i&&ne(i).length)??o}var xM=t=>t.matches("a, button")&&!ht(t)&&p(t).every(o=>o.matches("a, button, span")&&!yM(o));function yM(t){
let{backgroundImage:o,maskImage:e}=d(t),r=["::before","::after"].map(n=>b(t,n).content);return[o,e,...r].some(n=>n!=="no\
ne")}function Ta({query:t,scope:o},e){let r=ro(e);return{ref:ft(e),control:Wl(e,o,t.is_row),uninvited:!!r&&!Jr(r),blank:xM(
e),with_old_fields:Tx(e,t.recorded)}}var Cx=(t,o)=>({...Ta(t,o),declared:Ql(o)||o.hasAttribute("aria-controls")});function SM(t){
let o=t.query.described,e=rt(o);return o&&e?[{...Ta(t,e),ref:o,described:!0}]:[]}function EM(t){let{recorded:o,chooses:e,
described:r,is_row:n}=t.query;if(!o)return[];let s=t.inside.filter(yx(o)).filter(D=>D.type!=="hidden"),i=[...new m(e?s.map(
Lx):s)].filter(D=>D!==rt(r)).filter(D=>gt(D)||o.plain||ne(D).length||_e(D));if(i.length>12)return[];let a=n?t.scope[0]:null,
u=Sx(o,t.inside,a).filter(D=>D!==rt(r)),M=D=>{let G=o.plain?C8(D):"";if(q(D))return[{...Ta(t,D),place:L8(D,a),label:G}];
let tt=Ax(D);return tt?[{...Ta(t,D),opener:Cx(t,tt)}]:[]};return[...new m([...i,...e?u.map(Lx):u])].flatMap(M)}function TM(t){
let{recorded:o,scope_name:e,is_row:r}=t.query;if(!o&&!e)return[];let n=Kt(e??""),s=o?Ex(o):()=>!1;return t.inside.filter(
i=>(P(i)&&Ql(i)||s(i))&&Ea(i)).filter(i=>(r||!yr(i))&&!Qt(i)).filter(i=>o||n.is(ht(i))).slice(0,12).map(i=>({...Cx(t,i),
described:!o||!!s(i)}))}function vM({covered:t,minds_dialog:o}){let e=rt(t);if(e)return Ul(e);if(t)return Uo();let r=o?Uo():
null;return r&&!Jr(r)?r:null}function Rx(t){let o=Ho(t.within);if(!o)return null;let e=[...o,...Co(t.also)??[]],r={query:t,
scope:o,inside:[...new m(e.flatMap(p))]},n=[...SM(r),...EM(r)],s=TM(r),i=vM(t);return{leads:n,openers:s,overlay:i&&Kl(i)}}var lo=t=>o=>{let e=rt(o);return e&&t(e)},tu={gather:V0,inspect:yn,sights:D8,behind:lo(t=>Qt(Q(t))),cover:lo(nx),offsetBesideLink:lo(
ed),modal:sx,frameStanding:ix,isFrameAt:sd,scrollOn:g1,scrollBack:t=>h1(rt(t)),namelessIcons(t){return H.readsTooltips=!0,
_1(t)},virtualLists:x1,scrollList:y1,drawnRows:lo(S1),wideGrids:E1,scrollAcross:T1,isDrawnAcross:lo(m1),readTooltip:M1,controls:jw,
contents:u8,pointedAt:da,surroundings:qw,gatherEach:t=>t.map(V0),concealments:a8,selector:lo(d8),record:e8,touched:Kw,isTyping:kl,
pointOf:Qw,letPass:r8,settleInput:n8,heldFiles:s8,releaseFiles:i8,portray:P8,holderOfValue:M8,survey:Rx,framedOverlay:cx,
revealed:K8,underPicker:lo(X8),leaveField:th,animationsEnd:md,warmUp:Pw,begin:Di,poll:Bi,ending:yi,mute:gb,giveAgain:Gb,
setClock:G8,expander:lo(t=>ft(Kp(t))),hasFocus:lo(eh),losesKeys:Eh,hasLostCaret:vh,keyDown:lo(zs),keyUp:lo(Ks),choose:Zm,
owner:lo(t=>{let o=t.closest("select");return o&&ft(o)}),opening:lo(v1),popup:lo(A1),endOpening:lo(Xm),leavePopup:lo(oh),
showsChoice:lo(C1),optionState:L1,scrollPopup:R1,scrollScreens:O1,isScrollUndone:w1,arrangement:Uh,grip:lo(t=>ft(jh(t))),
holderApart:Vh,zoneState:qh,placesInList:Gh,rememberFilled:Ti,lostSteps:pf,showsMore:Xg,showsFiles:Kg,uploaded:()=>H.upload&&
lr(H.upload),title:()=>document.title,attributeOf:h8,linkOf:lo(g8),offerOf:lo(b8),linesInOrder:w8,isFooterRow:lo(Jf),outlook:ax,
traces:U8,offers:Nn,summarise:xx,excerpts:J8,vanished:qg,snapshot:Ox,drawNumbers:rx,scene:Mi,shownAmong:kb,writings:Q8,mask:ox,
domChanges:ua,reference:(t,o)=>o?ft(o):null};var RM=["log","info","debug","warn","trace","dir","table","error"],kx=w.now.bind(w),kM=console.warn.bind(console),ou=0;function NM(){
kM(`cuelog left out ${ou} lines, since the page logs too fast.`),ou=0}function Nx(t){let o=t,e=kx();return()=>{let r=kx();
return o=Math.min(t,o+(r-e)*t/1e4),e=r,o<1?!1:(o-=1,!0)}}var Ix=()=>({mayLookUp:Nx(500),mayCall:Nx(50)});function IM(t,{
mayLookUp:o,mayCall:e}){let r=console[t],n=new L(r,{apply(s,i,a){e()?Reflect.apply(s,i,a):ou++||Ct.setTimeout(NM,1e3)}});
Object.defineProperty(console,t,{configurable:!0,enumerable:!0,get:()=>o()?r:n,set(s){Object.defineProperty(this,t,{value:s,
configurable:!0,enumerable:!0,writable:!0})}})}function _x(){let t=Ix();for(let o of RM)IM(o,o==="error"?Ix():t)}var _M=/^(pointerdown|mousedown|focus|focusin)$/,Mx="svg, img, canvas, video, input, button, a, [role]",va=new y,Px=new h;
function MM(t){if(!W(t)||t.textContent.trim()||t.matches(Mx)||t.querySelector(Mx))return;(t.isConnected&&b(t).position===
"absolute"||t.parentNode&&va.has(t.parentNode))&&va.add(t)}function PM({attributeName:t,oldValue:o},e){if(!t||t.startsWith(
"aria-"))return!1;let r=Px.get(e)??new g;return _M.test(qr())?(Px.set(e,r.has(t)?r:r.set(t,o)),!0):r.get(t)===e.getAttribute(
t)}function Dx(t){let{type:o,target:e,addedNodes:r,removedNodes:n}=t,s=H.press?.parts.at(-1);return va.has(e)&&o==="attr\
ibutes"?!0:o==="attributes"?e===s&&s.matches("button, [role=button]")&&PM(t,s):o!=="childList"?!1:(s&&W(e)&&O(s,e)&&r.forEach(
MM),[...r,...n].every(i=>va.has(i)))}var DM="select, input:is([type=file], [type=color]), a[href^='mailto:'], a[href^='tel:']",BM="textarea, select, input:no\
t([type=submit], [type=button], [type=image], [type=reset])";function FM(){let{type:t,target:o}=window.event??{};return t===
"change"?o===H.typedIn&&o!==pt():t==="blur"||t==="focusout"}function WM(t){let o=H.press?.parts[0];if(!o||!window.event.
buttons)return!1;let e=new m(t.flatMap(r=>[...r.addedNodes]));return t.some(({target:r,removedNodes:n})=>[...n].some(s=>e.
has(s)&&(s.contains(o)||r.contains(o))))}var HM=({attributeName:t,target:o})=>t==="aria-expanded"&&W(o)&&!!H.press?.parts.
includes(o)&&o.matches("[aria-haspopup][aria-expanded=true]:hover");function $M(t){pd(t),Ru(t),Xu(t),df(t.flatMap(n=>n.type===
"childList"?[...n.addedNodes]:[n.target])),z8(t);for(let{type:n,target:s,addedNodes:i}of t)for(let a of n==="childList"?
i:[s])H.rewritten.add(a);let e=/^drag/.test(qr())&&t.every(n=>n.type==="attributes")||t.filter(Dx).length===t.length;(!(N0()&&
!WM(t)||FM()||e)||t.some(n=>n.attributeName==="aria-expanded"))&&jo("dom"),t.some(HM)&&jo("dom",{action:H,depth:0})}function _n(t,o,e){
for(let r of e)Ot(o,r,n=>(jo(t),n()))}function Y0(t,o,e){Zs(o,e,(r,n,s)=>{s()!==n&&jo(t)})}function UM(){for(let t of["s\
tepUp","stepDown"])Ot(HTMLInputElement.prototype,t,(o,e,r)=>{let n=r.value;o(),r.value!==n&&jo("field")})}function VM(){
UM(),_n("storage",Storage.prototype,["setItem","removeItem","clear"]),_n("storage",window.IDBObjectStore?.prototype,["pu\
t","add","delete","clear"]),Y0("storage",Document.prototype,"cookie"),_n("navigation",History.prototype,["pushState","re\
placeState","back","forward","go"]),_n("view",CanvasRenderingContext2D.prototype,["clearRect","fillRect","drawImage","st\
roke","fill"]),_n("view",window,["print"]),_n("tab",window,["open"]),Y0("field",HTMLInputElement.prototype,"value"),Y0("\
field",HTMLInputElement.prototype,"checked"),Y0("field",HTMLTextAreaElement.prototype,"value"),Y0("field",HTMLSelectElement.
prototype,"value")}function GM(){bt(["input","reset","invalid"],()=>jo("field")),bt(["input"],t=>{let[o]=t.composedPath();
W(o)&&o.type==="file"&&(H.upload=o)}),bt(["invalid"],()=>{H.blocked=!0}),bt(["toggle","play","pause","copy","cut","fulls\
creenchange"],()=>jo("view")),bt(["hashchange","popstate"],()=>{(location.hash||H.hash||!location.href.endsWith("#"))&&jo(
"navigation")}),bt(["beforeunload"],()=>{H.leaving=!0}),bt(["click"],t=>{let[o]=t.composedPath();W(o)&&o.matches(DM)&&jo(
"view"),W(o)&&o.closest("a[href='#']")||(H.view=Si(!1))}),bt(["keydown"],()=>{H.view??=Si(!0)}),bt(["focusin"],t=>{let[o]=t.
composedPath();W(o)&&(o.isContentEditable||o.matches(BM))&&jo("focus")})}function qM(){window.navigation?.addEventListener(
"navigate",({downloadRequest:t})=>{t===null||!fo()||(H.downloads++,jo("view"))})}function Bx(){qM(),Ug($M),VM(),GM()}var zM=/^(Script error\.?$|ResizeObserver loop|AbortError)/,Fx=new m,eu=!1;function Wx(t,o){zM.test(t)||!fo()||H.loading||
eu||H.errors.length<5&&H.errors.push({message:t,rejection:o})}function Hx(){bt(["beforeunload","pagehide"],()=>{eu=!0,Ct.
setTimeout(()=>eu=!1,0)}),er("error",t=>{t instanceof ErrorEvent&&Wx(t.message,!1)}),er("unhandledrejection",t=>{let o=t.
reason instanceof T?String(t.reason):"A promise was rejected.";H.loading||H.settled?Fx.add(o):Fx.has(o)||Wx(o,!0)})}function $x(){for(let t of["getContext","transferControlToOffscreen"])Ot(HTMLCanvasElement.prototype,t,(o,[e],r)=>{let n=o();
return n&&e!=="2d"&&dc.add(r),n});Ot(HTMLElement.prototype,"attachInternals",(t,o,e)=>{let r=t();return Fn.set(e,r),r});
for(let t of[HTMLFormElement,HTMLInputElement,HTMLSelectElement,HTMLTextAreaElement])Ot(t.prototype,"checkValidity",q1)}function KM(t){let o=Object.getOwnPropertyDescriptor(Array.prototype,"toJSON");o&&delete Array.prototype.toJSON;let e=zo(
t);return e.includes("\\ud")&&(e=zo(t,(r,n)=>typeof n=="string"?n.toWellFormed():n)),o&&Object.defineProperty(Array.prototype,
"toJSON",o),e}async function XM(t,o){let[e,r]=Fu(t);if(!Object.hasOwn(tu,e))throw new T(`cuelog's scripts have no call n\
amed ${e}`);return KM(await Tt(()=>tu[e](r,o))??null)}function YM(t,o){let e=rt(t);return e&&o?Tt(()=>As(e)):e}ah();Bx();
i1();o1();_b();Db();mb();Hx();_x();fb();z1();eb();Fm();Ah();xm();Dg();Am();Qg();Tg();ww();$x();Wu();Sh();Ub();Object.defineProperty(
window,"__cuelog",{value:Object.freeze({call:XM,element:YM})});
})();
