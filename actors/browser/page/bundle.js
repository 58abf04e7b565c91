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

var{DOMMatrix:k,Error:T,Event:L,Map:g,Promise:E,Proxy:C,Response:R,Set:m,URL:v,WeakMap:h,WeakRef:N,WeakSet:y}=window,{getComputedStyle:b,
matchMedia:I,performance:O}=window;var Z={alert:"alert|warning",status:"toast|snackbar|flash|notification|notice|status|success|message|msg|banner",goodNews:"\
success|info",invalid:"invalid",spinner:"spinner|loader|loading|spinner-border",heading:"title|heading|header|headline",
headingBar:"header|head|heading|title|toolbar",holder:"row|item|card|tile",card:"card|tile",notData:"header|head|empty|p\
laceholder",skeleton:"skeleton|shimmer|placeholder-glow|placeholder-wave|animate-pulse|skeleton-\\w+",sidebar:"sidebar|s\
ide-bar|sidenav|side-nav|sider|side-panel",topBar:"header|masthead|navbar|nav-bar|topbar|top-bar|app-bar|appbar|top-nav|\
topnav|toolbar",bottomBar:"footer|status-bar|statusbar|bottom-bar",menu:"menu",toolbar:"toolbar",button:"btn|button",tab:"\
tabs?|tab-bar|tabbar|pills",dialog:"modal|dialog",dialogOrPopup:"modal|dialog|popup",close:"close",closeOrDismiss:"close\
|dismiss|close-(button|btn)",minimise:"minimi[sz]e|minimi[sz]e-(button|btn)",tour:"tour|walkthrough|coachmark|driver-pop\
over|shepherd-element|joyride__tooltip|introjs-tooltip",select:"select|selection|selectbox|multiselect",dropdown:"dropdo\
wn",typeAhead:"autocomplete|typeahead|autosuggest|autocomplete-input|tt-input|awesomplete",toggle:"checkbox|switch|toggl\
e|check|radio",placeholder:"placeholder",disabled:"disabled|unavailable",remove:"remove|delete|clear|close|deselect|dele\
te-icon"},jl=/(^|[\s_-])(errors?|errornote|errorlist|danger|invalid-feedback)(?=$|[\s_-])/,zl=/icon|material-symbols|badge|count|shortcut/,
Kl=/chip|\btag\b|multi-?value/,Xl=/\b(otp|pin)\b/i,Yl="site|page|app",kn=/(^|\s|--)(is-|uk-)?(selected|active|current)(\s|$)/,
Jl=/^(bg|text|border|font|btn)-[^:]+$/,Zl=/focus|hover|highlight|ripple|press|click|load|busy|pending|err|invalid|wrong|disabled/i,
ma=/(^|[\s_-])(checked|on|active)(?=\s|$|--)/i,Nn=/(^|[\s_-])(checked|on)(?=\s|$|--)/i,Ql=/(^|[_-])(not?|un|focus|hover|ripple|anim\w*|enter|leave|transition)[_-]/i,
ha=/(^|[\s_-])(invalid|errors?|danger)(?=\s|$)/i,U0=/(^|\s)(is-)?disabled(\s|$)/,tu=/(?<!not?|non|un|:\S*)[_-]disabled(\s|$)/,
ou=/^(fa|bi|mdi|lucide|feather|pi|ph|ri|ti|bxs?|btn|i|[\w-]*icons?)-|-(icon|btn|button)$|Icon$/g,ga=/^circle-|([-_](o|alt|can|fill|line|outlined?|border|solid|circle|square|lg|[hv2]|horizontal|vertical))+$/g,
Yr={plus:["add","new","create"],trash:["delete","remove","bin"],pencil:["edit","rename"],cog:["settings","gear"],gear:["\
settings","cog"],ellipsis:["more","dots"],dots:["more","ellipsis"],kebab:["more","dots"],magnify:["search"],x:["close"],
xmark:["close"],times:["close"]},eu=[[/\b(edit|rename|modify|pen|pencil)\b/i,["pencil","pen"]],[/\b(delete|trash|bin)\b/i,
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
["cross"]],[/\b(more|ellipsis|kebab)\b|(^|, )([⋮⋯…]|[•·.]{3})(,|$)/i,["three dots","dots","kebab"]]],ru=[[/\b(revert|roll ?back)\b/i,
["undo"]],[/\b(refresh|reload)\b/i,["refresh","reload"]],[/\b(duplicate|clone)\b/i,["copy"]]],V0={tick:/^(check|check-?mark|tick|done|[✓✔])$/i,
cross:/^(x|x-?mark|times|close|remove|cancel)$/i,downArrow:/^((chevron|caret|angle|arrow)s?-?(up-?)?down|caret|expand_?more|arrow_?drop_?down|keyboard_?arrow_?down)$/i},
nu=/^(check_?box|check-square(-o|-fill)?|square-check|checkbox-marked|☑)$/i,su=/^(check_?box_?outline_?blank|checkbox-blank(-outline)?|square(-o)?|☐)$/i,
iu=[[/^(plus|add|new|➕|＋)$/,["+"]],[/^(minus|dash|➖|−)$/,["-","\u2212"]],[/^(close|times|x|xmark|cross|[×✕✖❌])$/,
["\xD7","x"]],[/^(ellipsis|dots|three-dots|kebab|more|more[_-]?(vert|horiz)|[⋮⋯…]|[•·]{3})$/,["...","\u2026","\u22EE",
"\u22EF"]],[/^((chevron|angle|caret)-?left|[‹◀])$/,["<","\u2039"]],[/^((chevron|angle|caret)-?right|[›▶])$/,[">",
"\u203A"]],[/^(question|help)$/,["?"]]],Jr=/^[^,]*(icon|symbol|awesome|glyph)/i,au=/([a-z_-]+)\.(?:svg|png|gif)(?:$|\?)/i,
cu=/^(bars|(ham)?burger|navicon)$/i,fu=/(^|[\s_-])(chevron|caret|triangle|twist(ie|y)|switcher|toggler?|expand(er)?|collapse|disclosure|arrow|hitarea|ocl)(?=$|[\s_-])/i,
lu=/^[+−›>⌄▲-▿⊞⊟-]\ufe0f?$/,ql=[{editor:".monaco-editor",line:".view-line"},{editor:".CodeMirror",line:".C\
odeMirror-line"},{editor:".ace_editor",line:".ace_line"}],Wt={codeEditor:ql.map(({editor:t})=>t).join(", "),codeLine:ql.
map(({line:t})=>t).join(", "),message:".toast, .flash, .alert",modal:".modal",namedIcon:"[data-icon], [data-testid$=Icon\
], [class*=fa-], [class*=bi-], [class*=mdi-], [class*=lucide-], [class*=feather-], [class*=glyphicon-]",spinner:'progres\
s:indeterminate, img:is([src*=spinner i], [src*=loader i], [src*=loading i]):not([src^="data:"])',prompt:".default.text",
choiceCalledPlaceholder:".el-select__placeholder:not(.is-transparent)",invalid:"[class*=invalid]",furniture:"#header, #f\
ooter"},Zr=["data-testid","data-test-id","data-test","data-cy","data-qa"],uu=["data-tooltip","data-title","data-original\
-title","data-bs-original-title"];var In=new g,z=t=>o=>{In.has(t)||In.set(t,new g);let e=In.get(t);return e.has(o)||e.set(o,t(o)),e.get(o)},Nt=z;function xt(t){
In=new g;try{return t()}finally{In=new g}}var Ax=1,Lx=3,Cx=new m(["script","style","template","noscript","head","datalist","title","desc"]),F=t=>t?.nodeType===Ax,
so=t=>t?.nodeType===Lx,$=(t,o)=>t.localName===o,Ee=t=>Cx.has(t.localName),Ct=t=>t===document.body||t===document.documentElement,
_n=new h;function Mn(t,o){let[e,r]=[t.getAttribute(o),_n.get(t)];if(e!==null||!r||!/^(role$|aria-)/.test(o))return e;let n=Object.
keys(ElementInternals.prototype).find(s=>s.toLowerCase()===o.replace("-",""));return n?Reflect.get(r,n):null}var _=(t,o)=>Mn(
t,o)??"",it=(t,o)=>[...t.querySelectorAll(o)],Zt=(t,o)=>t.getRootNode().getElementById?.(o)??null,ba=new h;function pu(t){
ba.set(t.host,t)}var G0=t=>ba.has(t),xo=t=>t&&(t.shadowRoot??ba.get(t)??null),Qr=t=>t.getRootNode().host;function Qo(t){
let o=xo(t);if(o)return o.childNodes;let e=$(t,"slot")?t.assignedNodes():[];return e.length?e:t.childNodes}var G=t=>[...Qo(
t)].filter(F),Q=t=>[...Qo(t)].some(o=>so(o)&&o.data.trim()),S=t=>t?.assignedSlot??t?.parentElement??t?.parentNode?.host??
null;function u(t,o){let e=t??null;for(;e&&!(typeof o=="string"?e.matches(o):o(e));)e=S(e);return e}function U(t,o=1/0){
let e=[];for(let r=t;r&&r!==document.body&&e.length<o;r=S(r))e.push(r);return e}var w=(t,o)=>!!u(o,e=>e===t),Qt=(t,o)=>t.
some(e=>w(e,o)),p=z(t=>{let o=[],e=r=>{if(!Ee(r))if(o.push(r),xo(r)||r.localName==="slot")G(r).forEach(e);else for(let n=r.
firstElementChild;n;n=n.nextElementSibling)e(n)};return e(t),o}),ct=()=>document.documentElement?p(document.documentElement):
[];function lt(){let t=document.activeElement;for(;xo(t)?.activeElement;)t=xo(t)?.activeElement??null;return t}var Te=(t,o)=>_(
t,o).split(/\s+/).flatMap(e=>e&&Zt(t,e)||[]);var d=z(t=>b(t)),c=z(t=>{if(F(t)&&d(t).display!=="contents")return t.getBoundingClientRect();let o=document.createRange(),
e=F(t)&&$(t,"slot")?t.assignedNodes():[];return e.length?(o.setStartBefore(e[0]),o.setEndAfter(e[e.length-1])):o.selectNodeContents(
t),o.getBoundingClientRect()}),Rx="br, td, th, [role=cell], [role=gridcell], [role=columnheader], [role=rowheader]",Ht=t=>/^(inline|contents|ruby)/.
test(d(t).display)&&!t.matches(Rx),et=t=>/^(fixed|absolute)$/.test(d(t).position);function qt(t){let{borderBottomWidth:o,
boxShadow:e,backgroundColor:r}=d(t);return parseFloat(o)>0||e!=="none"||!/^rgba\(.*, 0\)$/.test(r)}var kx=({playState:t,
effect:o})=>t==="running"&&o?.getComputedTiming().endTime!==1/0,q0=t=>!!u(t,o=>o.getAnimations().some(kx)),Po=t=>t.scrollHeight>
t.clientHeight+1,ve=t=>t.scrollWidth>t.clientWidth+1,oo=z(t=>t!==document.documentElement&&/auto|scroll/.test(d(t).overflow)&&
(Po(t)||ve(t))),X=(t,o)=>Math.min(t.bottom,o.bottom)-Math.max(t.top,o.top)>Math.min(t.height,o.height)/2,It=(t,o)=>Math.
min(t.right,o.right)>Math.max(t.left,o.left),Et=t=>[t.left+t.width/2,t.top+t.height/2];function Pt([t,o]){let e=document.
elementFromPoint(t,o);for(;xo(e);){let r=xo(e)?.elementFromPoint(t,o);if(!r||r===e)break;e=r}return e}var te=t=>Pt(Et(c(
t)));var go=t=>`${_(t,"class")} ${_(t,"id")}`.replace(/([a-z])([A-Z])/g,"$1-$2").toLowerCase(),J=(t,o)=>new RegExp(`(^|[\\s_-]\
)(${o})(?=\\s|$|--)`).test(go(t)),Oa=new h;function du(t){for(let{attributeName:o,target:e,oldValue:r}of t){if(o!=="clas\
s"||!F(e))continue;let[n,s]=[(r??"").split(/\s+/),[...e.classList]],i=[...n,...s].filter(a=>n.includes(a)!==s.includes(a));
Oa.set(e,new m([...Oa.get(e)??[],...i]))}}var Je=t=>[...Oa.get(t)??[]],mu=(t,o)=>Je(t).some(e=>o.test(e));var Nx=/\b(?:rgba?|(?:ok)?l(?:ab|ch)|color)\([^)]+\)/g,hu=new g;function Ix(t){let o=new OffscreenCanvas(1,1).getContext(
"2d",{willReadFrequently:!0});if(!o)return[0,0,0,1];o.fillStyle=t,o.fillRect(0,0,1,1);let[e,r,n,s]=o.getImageData(0,0,1,
1).data;return hu.set(t,[e,r,n,s/255]),[e,r,n,s/255]}var $t=t=>(t.match(Nx)??[]).map(o=>hu.get(o)??Ix(o)),Ae=t=>t[3]>.945,
tn=([t,o,e])=>t>2*Math.max(o,e)&&t>110,on=(t,o)=>[0,1,2].every(e=>Math.abs(t[e]-o[e])<=10),eo=t=>t.backgroundImage!=="no\
ne"||$t(t.backgroundColor)[0]?.[3]>0,po=t=>eo(t)||!/\b0px/.test(t.borderWidth)||t.boxShadow!=="none";function Ze({backgroundImage:t,
backgroundColor:o,backgroundClip:e,backgroundSize:r}){let n=t==="none"||/^[\w-]+gradient\(/.test(t)&&r==="auto",s=$t(t===
"none"?o:t);return n&&e!=="text"&&s.every(Ae)?s:[]}var Pn=(t,o)=>parseFloat(t.split(`${o}(`)[1]),_x=/^linear-gradient\((?:(90deg|to right|180deg), )?(rgb(?:(?!gradient).)*)\)$/,
Mx=/(rgba?\([^)]+\))(?: (-?[\d.]+)(%|px))?/g;function gu(t,o,e){let[,r,n]=_x.exec(t.backgroundImage)??[];if(!n||!Ze(t).length)
return null;let s=r==="90deg"||r==="to right",[i,a,l]=s?[e.left-o.left,e.right-o.left,o.width]:[e.top-o.top,e.bottom-o.top,
o.height],M=[...n.matchAll(Mx)],P=M.map(([,,tt,K],Lt)=>tt?Number(tt)*(K==="%"?l/100:1):Lt*l/(M.length-1)),V=tt=>!(P[tt+1]<=
i)&&!(P[tt-1]>=a);return M.filter((tt,K)=>V(K)).flatMap(([,tt])=>$t(tt))}var Px=7,Ou=3,Dx=3,j0=t=>_(t,"role").trim().toLowerCase().split(/\s+/),Eo=t=>j0(t)[0];function No(t){if($(t,"input"))return Bx(
t);if(Eo(t)!=="group")return[];let o=it(t,"[role=spinbutton]:not(input)");return o.length>1&&o.length<=Px&&!t.querySelector(
":scope [role=group]")?o:[]}function Bx(t){if(Eo(t)!=="spinbutton"||t.ariaValueMax!=="23"||!t.parentElement)return[];let o=it(
t.parentElement,":scope > input[role=spinbutton][aria-valuemax='59']"),e=o.some(r=>r.labels?.length||r.ariaLabel||r.hasAttribute(
"aria-labelledby"));return o.length&&!e?[t,...o]:[]}var bu=t=>$(t,"input")&&(t.maxLength===1||t.size===1&&Xl.test(t.className)||
Fx(t));function Fx(t){if(t.maxLength<Ou||t.offsetWidth>2*t.offsetHeight)return!1;let o=t.parentElement?.querySelectorAll(
"input")??[];return o.length===t.maxLength&&o[0]===t&&o[1].maxLength===1}var Qe=z(t=>{if(!bu(t))return null;let o=S(t);for(let e=0;o&&
e<Dx;e++){let r=p(o).filter(bu);if(r.length>=Ou)return{boxes:r,around:o};o=S(o)}return null}),me=t=>(Qe(t)?.boxes[0]??t)!==
t;var wa={button:"button",link:"link",textbox:"field",searchbox:"field",spinbutton:"field",checkbox:"checkbox",radio:"radi\
o",combobox:"dropdown",listbox:"dropdown",radiogroup:"section",option:"option",tab:"tab",menuitem:"menu item",menuitemcheckbox:"\
menu item",menuitemradio:"menu item",treeitem:"menu item",switch:"switch",slider:"slider",heading:"heading",img:"image",
alert:"alert",status:"status",row:"row",cell:"cell",gridcell:"cell",columnheader:"cell",rowheader:"cell",listitem:"item",
article:"card",dialog:"dialog",alertdialog:"dialog",table:"table",grid:"table",treegrid:"table",list:"list",feed:"list",
tree:"list",log:"list",region:"section",group:"section",tabpanel:"section",form:"form",search:"form",menu:"menu",menubar:"\
menu",navigation:"menu",toolbar:"menu",tablist:"menu",banner:"header",contentinfo:"footer",complementary:"sidebar"},Wx={
button:"button",summary:"button",select:"dropdown",textarea:"field",option:"option",img:"image",h1:"heading",h2:"heading",
h3:"heading",h4:"heading",h5:"heading",h6:"heading",output:"status",tr:"row",td:"cell",th:"cell",li:"item",article:"card",
dialog:"dialog",table:"table",ul:"list",ol:"list",section:"section",fieldset:"section",details:"section",form:"form",nav:"\
menu",menu:"menu",iframe:"frame",header:"header",footer:"footer",aside:"sidebar"},wu={tr:"table",td:"table",th:"table",li:"\
ul, ol, menu"},xa={submit:"button",button:"button",reset:"button",image:"button",checkbox:"checkbox",radio:"radio",range:"\
slider",hidden:null},Io=(...t)=>new m(t),Dn=Io("checkbox","radio","switch"),z0=Io("field","editor","dropdown","slider","\
checkbox","radio","switch"),Le=new m([...z0,...Io("button","link","option","tab","menu item")]),Bt=Io("row","item","card"),
Hx=t=>t.hasAttribute("contenteditable")&&t.isContentEditable&&!t.parentElement?.isContentEditable;function xu(t){if($(t,
"input"))return t.type in xa?xa[t.type]:"field";if(t.localName==="a"&&t.hasAttribute("href"))return"link";let o=Object.hasOwn(
wu,t.localName)?t.closest(wu[t.localName]):null;return o&&yu(o)?null:Wx[t.localName]??null}var yu=t=>/^(presentation|none)$/.
test(j0(t)[0])&&!t.matches("a, button, input, select, textarea, summary"),$x=t=>t.role==="textbox"&&t.matches("[role=com\
bobox] > span[aria-readonly=true]");function Ux(t){let o=j0(t).find(e=>Object.hasOwn(wa,e));return o&&(Le.has(wa[o])||!wt(
t))?wa[o]:null}var A=z(t=>t.localName==="body"&&document.designMode==="on"?"editor":!t.attributes.length&&!_n.has(t)?xu(
t):t.localName==="textarea"&&t.closest(Wt.codeEditor)?null:t.matches(Wt.codeEditor)?"editor":No(t).length?"field":Hx(t)?
"editor":yu(t)||$x(t)?null:Ux(t)??xu(t)??(t.matches("[aria-pressed][tabindex]")?"button":null));function W(...t){let o=Io(
...t);return e=>o.has(A(e))}var ut=W("button"),bt=W("heading"),B=t=>z0.has(A(t)),D=t=>Le.has(A(t)),Tt=t=>Dn.has(A(t)),wt=t=>/^(input|select|textarea)$/.
test(t.localName),nt=t=>A(t)==="editor"||No(t).length>0||t.localName==="textarea"||$(t,"input")&&!(t.type in xa)&&t.type!==
"file";function Vx(t){return typeof t.onclick!="function"?!1:!/\)\s*(=>\s*)?\{\s*\}$/.test(Function.prototype.toString.call(
t.onclick))||!(t.parentElement===document.body||p(t).slice(1).some(D))}var Dt=z(t=>{if(Ct(t)||t.localName==="label")return!1;
if(Vx(t)||_(t,"draggable")==="true"||t.localName==="a")return!0;let o=S(t);return d(t).cursor==="pointer"&&!(o&&d(o).cursor===
"pointer")}),dt=t=>(D(t)||Dt(t))&&t.localName!=="option",To=t=>u(t,o=>D(o)&&!o.matches("[role=listbox]"))??u(t,Dt);var{parse:Su,stringify:Go}=window.JSON,vt={setTimeout:window.setTimeout.bind(window),clearTimeout:window.clearTimeout.bind(
window),requestAnimationFrame:window.requestAnimationFrame.bind(window),queueMicrotask:window.queueMicrotask.bind(window)};
function K0(t){let{get:o}=Object.getOwnPropertyDescriptor(window,t);return o.bind(window)}var _t={innerWidth:K0("innerWi\
dth"),innerHeight:K0("innerHeight"),scrollX:K0("scrollX"),scrollY:K0("scrollY")},tr=window.addEventListener.bind(window);
function mt(t,o){for(let e of t)tr(e,o,!0)}function Eu(){let t=window.eval,o=t,e=()=>/UtilityScript\.evaluate|^evaluate@/m.
test(new T().stack??"");Object.defineProperty(window,"eval",{configurable:!0,get:()=>o===t||e()?t:o,set(r){o=r}})}var Gx=-999,qx=new m(["symbol","defs"]),jx="http://www.w3.org/2000/svg",Rt=z(t=>{if(Ee(t)||qx.has(t.localName))return!0;
let o=S(t),e=d(t);return e.display==="contents"?!!o&&Rt(o):!t.checkVisibility()||e.opacity==="0"||o&&Rt(o)&&!zx(t,e)?!0:
!Ct(t)&&Qx(t,e)}),zx=(t,o)=>t.matches(":modal, :popover-open")||(o.position==="fixed"||Kx(t,o))&&t.checkVisibility({opacityProperty:!0}),
ya=t=>t.right<=0||t.bottom<=0||t.left>=_t.innerWidth()||t.top>=_t.innerHeight();function Kx(t,o){let e=o.position==="abs\
olute"?S(t):null;if(!e||!ya(c(e))||!c(t).width||ya(c(t)))return!1;let{position:r,overflow:n,clipPath:s}=d(e);return r===
"fixed"&&n==="visible"&&s==="none"}var Tu=z(t=>{let o=S(t);if(!o||Ct(o))return null;let{position:e}=d(t);if(e==="fixed"||
e==="absolute"&&t.offsetParent!==o)return null;let{overflowX:r,display:n}=d(o);return r==="visible"||n==="contents"?Tu(o):
/hidden|clip/.test(r)?o:null});function Xx(t){let o=Tu(t);if(!o||!c(t).width)return!1;let[e,r,n]=[c(t),c(o),o.clientLeft];
return(e.left>=r.right-n||e.right<=r.left+n)&&!ve(t)}function Yx(t){let o=/^polygon\(([^()]+)\)/.exec(t)?.[1].replace(/\b0(px|%)/g,
"0").split(", ")??[];return[0,1].some(e=>new m(o.map(r=>r.split(" ")[e])).size===1)}var Jx=t=>Yx(t.clipPath)||/^inset\((50%|[^)]*100%)|^circle\(0(px|%)?[ )]/.
test(t.clipPath)||/^(absolute|fixed)$/.test(t.position)&&/^rect\(([01]px,? ?){4}\)$/.test(t.clip),Zx=(t,o)=>o.overflowX!==
"visible"&&t.width<=1||o.overflowY!=="visible"&&t.height<=1;function Qx(t,o){if(Xx(t))return!0;let e=o.overflow!=="visib\
le",r=o.position!=="static"||o.transform!=="none"||o.translate!=="none";return ty(o)||o.backfaceVisibility==="hidden"&&oy(
t)?!0:!e&&!r&&o.clipPath==="none"?!1:Jx(o)?!0:e&&Zx(c(t),o)?o.display!=="inline":r&&ey(t,o)}var ty=t=>/^matrix\((0, 0,|[^,]+, [^,]+, 0, 0,)/.
test(t.transform)||/(^| )0( |$)/.test(t.scale);function oy(t){let o=new k(d(t).transform),e=S(t);for(;e&&d(e).transformStyle===
"preserve-3d";e=S(e))o=new k(d(e).transform).multiply(o);return o.m33<0}function ey(t,o){let e=c(t);if(!e.width||!e.height)
return!1;if(o.position==="fixed")return ya(e);if(u(S(t),oo))return!1;let[r,n]=o.overflow==="visible"?[t.scrollWidth,t.scrollHeight]:
[0,0],[s,i]=[Math.max(e.right,e.left+r),Math.max(e.bottom,e.top+n)];return s+_t.scrollX()<=0&&d(document.documentElement).
direction!=="rtl"||i+_t.scrollY()<=0}function en(t){let o=d(t);return o.visibility!=="visible"||o.fontSize==="0px"||o.contentVisibility===
"hidden"||parseFloat(o.textIndent)<Gx||$(t,"details")&&!t.open?!1:!/^rgba\(.*, 0\)$/.test(t.namespaceURI===jx?o.fill:o.webkitTextFillColor)||
!!u(t,n=>d(n).backgroundClip.includes("text")&&eo(d(n)))}var vu=/::?(before|after)\b/g,ry=/\p{L}{2}|[\p{Lo}\p{N}\p{Sc}]/u,ny=/"[^"]*[\p{L}\p{N}\p{Sc}]|^"[-−–]"$|attr\(|var\(/u,
sy=/^[-−–]$/,iy=/^\p{Sc}?\d[\d.,'\s]*(?:[\p{Sc}%]|\p{Lu}{3})?$/u,Sa=new h,Ea=[],ay=t=>t.replace(/\\(?:([\da-f]{1,6}) ?|(.))/gi,
(o,e,r)=>r??String.fromCodePoint(parseInt(e,16)));function Lr(t,o){return[...t.matchAll(/url\("(?:[^"\\]|\\.)*"\)|"((?:[^"\\]|\\.)*)"|attr\(([\w-]+)\)|\/.*/g)].
map(([,r="",n])=>n?_(o,n):ay(r)).join("")}function Au(t,o){return[...t].flatMap(e=>{let{selectorText:r,style:n,cssRules:s,
styleSheet:i}=e;if(i)return Lu(i)??[];let a=r?.replaceAll("&",()=>`:is(${o})`)??o,l=s?.length?Au(s,a):[];return a.search(
vu)>=0&&ny.test(n?.content??"")?[a.replace(vu,":where(*)"),...l]:l})}function Lu(t){try{let{cssRules:o}=t;return Sa.get(
t)?.rules!==o.length&&Sa.set(t,{rules:o.length,selectors:Au(o,"*")}),Sa.get(t)?.selectors??[]}catch{return null}}var Cu=Nt(
()=>[document,...ct().flatMap(t=>xo(t)??[])].map(t=>({root:t,sheets:[...t.styleSheets,...t.adoptedStyleSheets].map(Lu)}))),
or=Nt(()=>{let t=Cu().flatMap(({root:o,sheets:e})=>{let r=e.flatMap(s=>s??[]).join(),n="host"in o&&r.includes(":host")?[
o.host]:[];return r?[...n,...it(o,`:is(${r})`)]:[]});return new m([...t,...Ea])});function Y0(){Cu().some(({sheets:t})=>t.
includes(null))&&(Ea=ct().filter(t=>X0(t,"before")||X0(t,"after")),Ea.forEach(t=>or().add(t)))}var cy=t=>t.display==="no\
ne"||t.visibility!=="visible"||t.opacity==="0"||t.fontSize==="0px"||/^matrix\(0, /.test(t.transform)||/^rect\(([01]px,? ?){4}\)$/.
test(t.clip)||/^rgba\(.*, 0\)$/.test(t.color),fy=t=>t.display==="inline"&&!(parseFloat(t.marginLeft)>1||parseFloat(t.marginRight)>
1);function X0(t,o){let e=b(t,`::${o}`),r=Lr(e.content,t),n=o==="before"&&sy.test(r)&&iy.test(t.textContent.trim());return!(n||
ry.test(r))||cy(e)||Jr.test(e.fontFamily)?"":fy(e)?r:n?"":/^(inline|contents)/.test(e.display)?` ${r} `:`
${r}
`}var J0=z(t=>or().has(t)&&!t.isContentEditable&&d(t).display!=="none"?[X0(t,"before"),X0(t,"after")]:["",""]);var ly={submit:"Submit",reset:"Reset"},uy=new m(["a","button","label","select","input","img","svg"]),Ru="",py=/(?<=[\p{LC}\p{N}]\0?)\x01+(?=\0?[\p{LC}\p{N}])/gu,
dy=/\p{Sc}\s*[\d,]*\d ?$/u,my=/^(\p{Sc}\d|[−-]\p{Sc}|\d[/%]|\d[.,]\d)/u,hy=20,gy=.8,ku=4,Bn="\0",st=t=>/[\p{L}\p{N}]/u.
test(t),ht=t=>t.split(`
`)[0],Fn=t=>$(t,"input")&&/^(submit|button|reset)$/.test(t.type),Nu=t=>t.childNodes.length===1&&/^\d\d$/.test(t.firstChild?.
nodeValue??t.textContent)&&(/^(super|top|text-top)$/.test(d(t).verticalAlign)||by(t));function by(t){let o=t.previousSibling,
e=F(o)?o:S(t);if(!o||!e||!/\d$/.test(o.textContent))return!1;let r=parseFloat(d(t).fontSize)<=gy*parseFloat(d(e).fontSize),
[n,s]=[c(t),c(o)];return r&&X(n,s)&&Math.abs(n.left-s.right)<=ku}var Oy=(t,o,e)=>o&&Nu(e)&&dy.test(t.slice(-hy).trimEnd())?
`${t.trimEnd()}.`:t+o;function wy(t,o,e,r){return(o===`
`&&d(S(e)??e).display.endsWith("flex")&&(r.startsWith(": ")||Iu(t,e,r.replace(Bn,"")))?t.trimEnd():Oy(t,o,e))+r}function Iu(t,o,e){
if(!/^[\d/%.,\p{Sc}]/u.test(e)||!my.test(`${t.trimEnd().slice(-1)}${e.slice(0,2)}`))return!1;let r=o.previousElementSibling;
return!!r&&!r.matches("button, [role=button]")&&Math.abs(c(o).left-c(r).right)<=ku}function Ce(t){if(!Ht(t))return`
`;let o=d(t),e=parseFloat(o.marginLeft)>1||parseFloat(o.marginRight)>1;return o.display.startsWith("inline-")||e||Nu(t)?
" ":uy.has(t.localName)||xy(t)?Ru:""}function xy(t){let o=n=>/^"[^\p{L}\p{N}.,']+"$/u.test(b(t,n).content),[e,r]=[t.previousSibling?.
textContent??"",t.nextSibling?.textContent??""];return st(r.slice(0,1))&&o("::after")||st(e.slice(-1))&&o("::before")}function Wn(t,o){
return t.data.includes(`
`)&&/^(pre|break)/.test(d(o).whiteSpace)?t.data:t.data.replace(/\s+/g," ")}var yy=t=>[...t.multiple||t.size>1?t.options:
t.selectedOptions].map(o=>o.label).join(`
`),Sy=t=>t.hasAttribute("value")?t.value:ly[t.type]??"";function Do(t,o,e=Wn){if(Rt(t)||t.localName==="textarea")return"";
if($(t,"input"))return Fn(t)&&en(t)?Sy(t):"";if($(t,"select"))return en(t)?yy(t):"";let[r,n]=J0(t),s=r,i;for(let a of Qo(
t))if(so(a))i??=en(t),i&&(s+=e(a,t));else if(F(a)&&!Rt(a)){let l=Ce(a);s=wy(s,l,a,o(a))+l}return s+n}var Ut=t=>t.replace(
py," ").replaceAll(Ru,"").replace(/\s+/g,o=>o.includes(`
`)?`
`:" ").trim(),er=z(t=>Do(t,er)),f=z(t=>Ut(er(t))),jt=t=>F(t)?f(t):Ut(t.data);function Y(t,o){let e=r=>o(r)?"":Do(r,e);return Ut(
Do(t,e))}var Ey=t=>/^[−-]$/.test(t.previousElementSibling?.textContent.trim()??"")&&Iu("-",t,f(t));function kt(t){let o=f(
t),r=u(t,a=>!Ht(a)&&!Ey(a)||a.matches("button, input, select"))??t;if(r===t||o.includes(`
`))return o;let n=a=>a===t?Bn+er(a):w(a,t)?Do(a,n):er(a),s=Do(r,n).replace(/\0(\s+)/,`$1${Bn}`),i=Ut(s).split(`
`).find(a=>a.includes(Bn));return i?Ut(i.replace(Bn,"")):o}var rn=t=>jl.test(go(t))&&!p(t).some(o=>B(o)||o.localName==="form")&&!u(t,D),he=t=>Q(t)&&$t(d(t).color).some(tn)&&/\p{L} \p{L}/u.
test(f(t))&&!u(t,o=>D(o)||bt(o)||o.localName==="label"),Ta=new h;function _u(t){for(let{attributeName:o,oldValue:e,target:r}of t)
o==="role"&&e==="alert"&&Ta.set(r,r.textContent)}var St=z(t=>{if(Ta.has(t)&&Ta.get(t)===t.textContent)return"alert";if(!t.
attributes.length&&t.localName!=="output")return null;let o=A(t);if(o==="alert"||o==="status")return o;if(D(t)||t===document.
body)return null;let e=_(t,"aria-live");return e==="assertive"||rn(t)||J(t,Z.alert)?"alert":e==="polite"||J(t,Z.status)?
"status":null});var Mu=2,Pu=4,Ty=3,vy=7,x=z(t=>{if(Rt(t)||d(t).visibility!=="visible")return!1;let o=c(t);return o.width>0&&o.height>0&&
!t.matches("svg a:not(foreignObject a), svg g")||!!f(t)||G(t).some(x)});function Du(t){let[o,e]=[t.parentElement,"input:\
not([type=hidden]), select, textarea"];return o?.querySelectorAll(e).length===1&&o.querySelectorAll("label").length===1?
o.querySelector(e):null}function Bu(t){let o=t.parentElement?.querySelector("label");return o&&Du(o)===t?o:null}function Ay(t){
let[o,e]=[Du(t),t.control];return o&&e&&o!==e&&_(o,"type")===_(e,"type")&&Bu(e)&&o.checkVisibility()&&e.checkVisibility()?
o:null}function Ly(t){let o=_(t,"for");if(!o)return t.control;let e=Ay(t);if(e)return e;for(let r of U(S(t),Ty)){let n=r.
querySelector(`[id="${CSS.escape(o)}"]`);if(n&&"labels"in n)return n}return t.control}function Cy(t){let o=t.labels&&t.id?
Zt(t,t.id):null,e=[...t.labels??[],...o?.labels??[]],r=t.labels&&Bu(t);return[...new m(r?[...e,r]:e)].filter(n=>Ly(n)===
t)}var Ot=z(t=>{let o=Cy(t),e=u(S(t),"label");return!o.length&&e&&p(e).filter(B).length===1&&o.push(e),o}),va=(t,o)=>c(t).
width>o&&c(t).height>o,re=z(t=>{if(t.localName==="option")return x(t.closest("select")??t)?t:null;if(!wt(t))return x(t)?
t:ky(t);if(x(t)&&va(t,Mu))return t;let[o,e]=[S(t),Ny(t)];return e||(o&&x(o)?_y(t,o):t.matches("input, textarea")&&nt(t)&&
!t.checkVisibility()?null:Ry(t))});function Ry(t){let[o,e]=[Ot(t).find(x)??null,Iy(t)];return A(t)==="dropdown"?e??o:o??
e}var ky=t=>t.localName==="button"&&B(t)&&t.checkVisibility()&&Ot(t).find(x)||null;function Ny(t){if(A(t)!=="field"||t.value||
!t.checkVisibility({visibilityProperty:!0}))return null;let o=U(t,vy).find(f);if(!o||!va(t,Pu)||p(o).filter(B).length>1)
return null;let e=r=>Q(r)&&x(r)&&[X,It].every(n=>n(c(r),c(t)));return p(o).some(r=>!w(r,t)&&e(r))?o:null}var q=t=>!!re(t),
ot=t=>re(t)??t;function Iy(t){let o=S(t),e=S(o);return!o||!e?null:t.checkVisibility()&&c(o).width<=Mu&&(!nt(t)||A(t)==="\
dropdown")&&x(e)?e:null}function _y(t,o){let e=t.localName==="input",r=e?null:My(t);return r||(nt(t)?A(t)==="dropdown"&&
t.checkVisibility()?o:null:Dy(t)?t:Py(t.nextElementSibling,t)?t.nextElementSibling:Ot(t).find(x)??(e&&t.checkVisibility()?
o:null))}function My(t){let o=t.nextElementSibling;if(!o||!x(o))return null;let e=W("dropdown","editor");return p(o).find(
r=>x(r)&&e(r)&&!r.matches("select"))}var Py=(t,o)=>!!t&&A(o)==="switch"&&!u(o,"label")&&!A(t)&&x(t)&&d(t).cursor==="poin\
ter",Dy=t=>d(t).opacity==="0"&&d(t).pointerEvents!=="none"&&t.checkVisibility({visibilityProperty:!0})&&va(t,Pu)&&c(t).right>
0&&!By(t);function By(t){let o=S(t);return!o||f(o)||!c(o).width||!Ot(t).some(x)?!1:!It(c(t),c(o))}function ft(t,o){let e=S(
t),r=e?[...Qo(e)]:[],n=r.indexOf(t);return(o>0?r.slice(n+1):r.slice(0,n).reverse()).filter(i=>F(i)||so(i)).filter(i=>F(i)?
!Rt(i)&&i.localName!=="br":i.data.trim())}var Fy=2;function oe(t,...o){let e=o.map(r=>Mn(t,r)).find(r=>r!==null&&r!=="undefined");return typeof e!="string"?null:{
value:!/^(false|mixed|)$/i.test(e),basis:e==="mixed"?"mixed":"aria"}}function Hn(t,o,e){let r=i=>o.test(_(i,"class")),n=r(
t),s=mu(t,o)||e.some(i=>r(i)!==n);return{value:n,basis:s?"change":"guess"}}function qo(t){let o=S(t),e=S(o);if(!o||!e)return[];
let r=n=>{let[s,i]=[n.classList,o.classList].sort((a,l)=>a.length-l.length);return n.localName===o.localName&&[...s].every(
a=>i.contains(a))};return G(e).filter(r).flatMap(G).filter(n=>n.localName===t.localName)}var Z0=t=>t.parentElement?.localName===
"li"?[t,t.parentElement]:[t];function Wy(t){let o=t.matches("[role=tab]")?Zt(t,_(t,"aria-controls")):null;return!!o&&!o.
checkVisibility()&&d(o).display==="none"}var Fu=t=>Z0(t).some(o=>kn.test(_(o,"class"))),Hy=t=>t.matches("[role=tab], a")&&
!Fu(t)&&qo(t).filter(Fu).length===1,$y=t=>t.hasAttribute("aria-pressed")&&!qo(t).some(o=>kn.test(_(o,"class"))),Uy=t=>t.
localName==="tr"&&!!t.firstElementChild?.querySelector("input[type=checkbox]:not(:checked)");function $n(t){let o=Vy(t);
return o?.basis==="change"&&o.value&&Uy(t)?{value:!0,basis:"conflict"}:o}function Vy(t){if($(t,"option"))return{value:t.
selected};let o=Z0(t).map(n=>oe(n,"aria-selected","aria-current"));if(o[0]?.value&&(Wy(t)||Hy(t)))return{value:!0,basis:"\
conflict"};if(o.some(Boolean))return o.find(n=>n?.value)??o.find(Boolean)??null;let e=Z0(t).map(n=>Hn(n,kn,qo(n))),r=e.find(
n=>n.value)??e.find(n=>n.basis==="change");return r&&(r.value||!$y(t))?r:qo(t).some(n=>n.hasAttribute("aria-current"))?{
value:!1,basis:"aria"}:qy(t)}function Gy(t,o){let e=o.filter(n=>n!==t).map(n=>d(n).backgroundColor),r=d(t).backgroundColor;
return $t(r).every(Ae)&&new m(e).size===1&&r!==e[0]}function qy(t){let o=D(t)||Dt(t)?qo(t):[];if(o.length<=2||!o.some(s=>Je(
s).length))return null;let e=(s,i)=>(Jl.test(i)||!Zl.test(i)&&Gy(s,o))&&o.every(a=>a.classList.contains(i)===(a===s))&&o.
some(a=>a!==s&&Je(a).includes(i)),[r,n]=o.filter(s=>Je(s).some(i=>e(s,i)));return r&&!n&&vo(r)?{value:r===t,basis:"chang\
e"}:null}var Un=t=>$n(t)?.value??null,vo=t=>!t.matches(":disabled")&&!u(t,"[aria-disabled=true]")&&!U0.test(_(t,"class")),
jy=t=>!wt(t)&&d(t).pointerEvents==="none"&&d(S(t)??t).pointerEvents!=="none",zy=t=>d(t).pointerEvents==="none"&&!!u(t,o=>d(
o).pointerEvents==="none"&&parseFloat(d(o).opacity)%1>0),Ky=t=>!!u(t,"[inert]")||t.matches("[disabled]:not([disabled=fal\
se]), [data-disabled]:not([data-disabled=false])")||tu.test(_(t,"class"))||jy(t)||zy(t);function Hu(t){if(t.matches(":di\
sabled"))return{value:!1};if(u(t,"[aria-disabled=true]"))return{value:!1,basis:"aria"};let o=Z0(t).find(r=>U0.test(_(r,"\
class")));return o&&kn.test(_(o,"class"))?{value:!1,basis:"guess"}:o?{value:!1,basis:Hn(o,U0,qo(o)).basis}:Ky(t)?{value:!0,
basis:"guess"}:D(t)||Dt(t)||Re(t)||t.matches(":enabled")?{value:!0}:{value:!0,basis:"none"}}function $u(t){return!B(t)&&
!t.hasAttribute("aria-invalid")?null:!!oe(t,"aria-invalid")?.value||t.matches(":user-invalid")||J(t,Z.invalid)}var Uu=t=>$t(
d(t).borderBottomColor).some(tn),Xy=t=>!!t.form?.noValidate&&!Uu(t)&&!p(t.form).some(o=>f(o)&&(St(o)==="alert"||he(o)));
function Vu(t){let o=oe(t,"aria-invalid");if(!B(t)||o?.value)return o;if(t.matches(":user-invalid")&&!Xy(t))return o?{value:!1,
basis:"conflict"}:{value:!0};let r=U(t,Fy+1).filter(s=>p(s).filter(B).length===1).find(s=>ha.test(_(s,"class")));if(r){let s=r===
t&&t.form?it(t.form,t.localName):qo(r);return o?{value:!1,basis:"conflict"}:Hn(r,ha,s)}return t.matches(":invalid")&&!!t.
value||Uu(t)?{value:!1,basis:"guess"}:o??{value:!1}}function Gu(t){if(t.matches(":required"))return{value:!0};let o=oe(t,
"aria-required");return o||!B(t)?o:Ot(t).some(r=>/\*|required/i.test(`${r.textContent} ${r.className}`))?{value:!0,basis:"\
guess"}:{value:!1}}function qu(t){if(nt(t)&&t.readOnly)return{value:!0};let o=oe(t,"aria-readonly");return o?.value&&t.matches(
":read-write")?{value:!0,basis:"conflict"}:o??(B(t)?{value:!1}:null)}var Re=t=>(t.tabIndex??-1)>=0,Vn=t=>typeof t.href==
"string"?t.href:v.parse(_(t,"href"),t.baseURI)?.href??"",Wu=t=>t.replace(/#!?\/?$/,"").replace(/\/(?=$|[?#])/g,"");function ju(t){
return!$(t,"a")||!/^(?!#!?$)./.test(_(t,"href"))?!1:!t.matches("[role=button], [onclick], [download], [data-method], [da\
ta-turbo-method], [aria-expanded]")&&Wu(Vn(t))===Wu(location.href)}var Q0=/^(?:(?:loading|please wait|(?:sign|logg)ing(?: you)?)(?: \w+)?(?:…|\.\.\.)|loading)$/i,Aa=/^(?:(?:no (?:[\w-]+ ){1,3}(?:found|available|yet|match\w*|to (?:show|display))|nothing (?:found|here|to|match\w*)|(?:nobody|no one|none) (?:found|here|match\w*|yet))\b.*|no (?:data|results|items|records|rows|entries)\.?|(?:there are|you have) no [\w-]+(?: [\w-]+){0,3}[.!]?|(?:your|this) [\w-]+ is empty[.!]?|you (?:have not|haven.t|do not|don.t) (?:[\w-]+ ){1,4}yet[.!]?|you have yet to [\w -]+[.!]?|(?:you.re |you are )?all caught up[.!]?|(?:sorry,? )?(?:we (?:could ?n.t|could not|did ?n.t|did not|can.?t|cannot) find|no results for) .*)$/i,
zu=/^(?:(?:no more [\w-]+(?: to (?:show|load))?|(?:you(?:['’]ve| have) reached the )?end of (?:the )?(?:list|results))\W*)$/i,
Ku=/^(?:(?:(?:load|show|see|view) (?:\d+ )?(?:more|all)|\+ ?(?:add|new|create))(?: [\w-]+){0,2}\W*)$/i,Xu=/^(?:(?:grand |sub-? ?)?totals?:?|sum:?)$/i,
Yu=/^(?:(?:(?:your|my|shopping|order) )*(?:cart|basket|bag|summary)\W*\d*\W*)$/i,Ju=/^(?:.*\b(?:saved|later|wish ?list|recommended|suggested|also|recently|removed)\b.*)$/i,
Zu=/^(?:ok|okay|apply|done|confirm|set|übernehmen|anwenden|fertig|appliquer|valider|aplicar|aceptar|确 ?定)$/i,ts=/^(?:(?:close|dismiss)(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|(?:schließen)(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|(?:fermer)(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|(?:cerrar)(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|(?:chiudi)(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|(?:sluiten)(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|[×✕✖✗╳x])$/i,
os=/^(?:[×✕✖✗╳x])$/i,es=/^(?:no,? thanks?(?: you)?|not now|(?:maybe |remind me |ask me )?later|not interested|skip(?: for now| (?:the )?(?:tour|intro|survey))?|continue (?:without \w+|to (?:the )?site|browsing)|hide(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|(?:(?:close|dismiss|schließen|fermer|cerrar|chiudi|sluiten)|hide)(?: the| this)? (?:banner|message|notice|tour|survey|chat)|nein,? danke|non,? merci|no,? gracias)$/i,
La=/^(?:cancel|(?:ok,? )?got it)$/i,Qu=/^(?:(?:skip|end|exit|finish|close|dismiss)(?: the| this)? (?:tour|tutorial|walk-?through|intro|guide|tips))$/i,
tp=/^(?:next(?: tip| step)?|weiter|suivant|siguiente)$/i,op=/^(?:[-−–—_⌄˅∨▾▼])$/i,Cr=/^(?:(?:(?:register|sign ?up|join|create (?:an )?account) (?:or )?)?(?:log|sign) ?(?:me )?(?:in|on)(?: (?:or )?(?:register|sign ?up|join|create (?:an )?account))?|anmelden|se connecter|connexion|iniciar sesión|entrar|accedi)$/i,
Ca=/^(?:next|continue|submit|enter|go|unlock|weiter)$/i,ep=/^(?:search|find|go)$/i,rs=/^(?:(?:(?:open|show|toggle) )?search(?: bar| box| field| form)?|🔍|🔎|⌕)$/i,
rp=/^(?:(?:open|show|toggle) (?:\w+ ){0,2}filters?)$/i,np=/^(?:(?:more|actions|options)\b.{0,40}|.{0,20} (?:actions|options)|[⋮⋯…☰]|\.\.\.|•••)$/i,
sp=/^(?:(?:accept|allow|agree to) all(?: cookies)?|alle akzeptieren|tout accepter|aceptar todas?)$/i,ip=/^(?:(?:yes )?(?:i )?(?:accept|allow|agree)(?:(?: analytics| additional| optional)? cookies| and (?:close|continue))?|akzeptieren|zustimmen|accepter|aceptar|accetta)$/i,
ap=/^(?:ok|okay|got it|ok got it|i understand|that s (?:fine|ok)|sounds good|fine by me)$/i,cp=/^(?:ok|okay|done)$/i,fp=/(?:user|e-?mail|login|account|identifier)/i,
ns=/(?:search|\b(?:q|query)\b)/i,Gn=/(?:filter|find)/i,lp=/(?:spinner|loader|loading)/i,ss=/(?:cookie|consent)/i,up=/(?:\b(?:tour|tutorial|walk-?through|intro|guide|tips)\b)/i,
pp=/(?:\b\d+ of \d+\b|\b\d ?\/ ?\d\b)/i,rr=/(?:\b(?:error|went wrong|failed|failure|exception)\b)/i,dp=/(?:\b(?:no|0|without(?: an?| any)?) (?:error|fail|exception)|(?:error|failed|failure)\W+0\b)/i,
mp=/(?:something went wrong|(?:application|unexpected|server) error|error (?:has )?occurred)/i,hp=/(?:errors?\b|\b(?:could ?n[o'’]t|unable to|expired|timed out|denied|unavailable|(?:signed|logged) out)\b)/i,
gp=/(?:^(?:log|sign)[ -]?(?:in|on) (?:has )?failed|account (?:is|has been) (?:locked|disabled|suspended|deactivated)|(?:invalid|incorrect|wrong) (?:user ?name|e-?mail|password|credentials)|too many (?:\w+ ){0,2}attempts|session (?:has )?(?:ended|expired)|cookies (?:are )?(?:required|disabled|blocked)|(?:attempts?|tries) (?:left|remaining)|you are not (?:logged|signed) in|you(?: are| have been|.ve been)(?: now)? (?:logged|signed) out|n[o'’]t (?:recogni[sz]e \w+ (?:details|credentials|combination|e-?mail|user ?name|password))|n[o'’]t (?:(?:log|sign) you in|match our records)|(?:password|credentials|details) (?:is|are|was|were) (?:incorrect|invalid|wrong|not recogni[sz]ed)|(?:n[o'’]t|unable to|failed to) (?:(?:verify|confirm|validate) (?:you|\w+ (?:details|credentials|password))\b|authenticate|find (?:an|your|that) account)|(?:could ?n[o'’]t|unable to|failed to) (?:log|sign)(?: you)?[ -]?in|(?:is|are) (?:currently )?down for maintenance|^we(?:.ll| will) be (?:right )?back|(?:authentication|verification) (?:has )?failed|(?:log|sign)[ -]?in (?:was )?(?:unsuccessful|denied))/i,
bp=/(?:\b(?:errors?|failed|invalid|incorrect|wrong|denied|rejected|refused|unsupported|unable|cannot|sorry|must)\b|\b(?:skipped|ignored|discarded)\b|\b(?:can|could|do|does|did|is|was) ?n?[o'’]t\b|\bnot (?:allowed|permitted|supported|accepted|valid)\b|\btoo (?:large|big|many|long|small)\b|\b(?:exceeds|try again|another go)\b|^only\b|^please\b)/i,
Op=/(?:^warning\b|\b(?:could ?n[o'’]t|unable to|session (?:has )?(?:timed out|expired))\b|^(?:⚠|❌|⛔|❗))/i,is=/(?:prev|\bback\b|(?:arrow|chevron|angle).left|[‹«<←◀])/i,
Ra=/(?:next|forward|(?:arrow|chevron|angle).right|[›»>→▶])/i,wp=/(?:year|super|double)/i,as=/(?:…|\.\.\.)/;var Yy=8,Jy=23,Zy=/^([([{]?\d+\+?[)\]}]?|((ctrl|alt|shift|cmd|meta)[-+])+\w+( \w)?)$/i,Mt=t=>t.matches("kbd, svg, [aria-\
hidden=true]")||zl.test(go(t))&&f(t).length<=Jy&&!/\s/.test(f(t))||Zy.test(f(t)),ke=t=>Mt(t)||Ht(t)&&po(d(t)),ge=t=>p(t).
slice(0,Yy);function Rr(t){let o=_(t,"href").replace(/^[^#]*#?/,""),e=au.exec(_(t,"src"))?.[1]??"";return[...["class","d\
ata-icon","uk-icon","data-testid"].map(n=>_(t,n)),/-icon$/.test(t.localName)?_(t,"name")||_(t,"icon").replace(/.*:/,""):
"",o,e].join(" ").split(/\s+/).map(n=>n.replace(ou,""))}var ka=(t,o)=>[...Rr(t),f(t)].some(e=>o.test(e)),nr=t=>os.test(f(
t))||!f(t)&&(Na(t)||J(t,Z.remove)||Qy(t)),Qy=t=>/^remove\b/i.test(_(t,"aria-label"))&&qn(t),qn=t=>!!t.parentElement&&Kl.
test(go(t.parentElement));function cs(t){let o=ge(t).some(r=>r!==t&&ka(r,V0.downArrow)),e=f(t).replace(/\s*[▾▼⌄˅∨⏷]$/,
"");return(o||e!==f(t))&&!!e&&!e.includes(`
`)}var Na=t=>ka(t,V0.cross),Ia=t=>ka(t,V0.tick),xp=t=>Ia(t)||!f(t)&&!t.matches(Wt.namedIcon);function tS(t){let o=t.reduce((e,{length:r})=>e+r,0);return t.flatMap(({length:e,pointAt:r})=>{let n=Math.ceil(200*e/o)||
1;return Array.from({length:n+1},(s,i)=>r(e*i/n))})}function Sp(t){let o=tS(t),[e,r]=[o.map(({x:V})=>V),o.map(({y:V})=>V)],
[n,s,i,a]=[Math.min(...e),Math.max(...e),Math.min(...r),Math.max(...r)],l=Math.max(s-n,a-i);if(!(l>0))return"0";let M=V=>Math.
round((V/l+.5)*20+.013);return o.map(({x:V,y:tt})=>M(V-(n+s)/2)+21*M(tt-(i+a)/2)).reduce((V,tt)=>V|1n<<BigInt(tt),0n).toString(
16)}var _a=t=>[...BigInt(`0x${t}`).toString(2)].reverse().flatMap((o,e)=>o==="1"?[[e%21,Math.floor(e/21)]]:[]);function yp(t,o){
let e=0;for(let[r,n]of t)e+=o.reduce((s,i)=>Math.min(s,(i[0]-r)**2+(i[1]-n)**2),1/0);return e/t.length}var Ep=(t,o)=>Math.
max(yp(t,o),yp(o,t));//! Sketches of icons from Heroicons, Feather and Bootstrap Icons (MIT), Material Design Icons (Apache 2.0)
//! and Font Awesome Free (CC BY 4.0).
var Tp=[["trash","ffe008018040040200203311011084088620441102208811044088220441102208811044080020400106000c0fff80101000c1\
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
5000028000140000e00"]];var oS=.3,eS=16,rS=":is(path, line, polyline, polygon, rect, circle, ellipse):not(:is(defs, clipPath, mask, symbol) *)",
vp,Ma=new g;function nS(t){let{fill:o,stroke:e,strokeWidth:r,display:n}=d(t);return n!=="none"&&(o!=="none"||e!=="none"&&
parseFloat(r)>0)}function sS(t){let o=t.getScreenCTM()??void 0;return{length:t.getTotalLength(),pointAt:e=>t.getPointAtLength(
e).matrixTransform(o)}}function iS(t){vp??=Tp.map(([e,r])=>({name:e,cells:_a(r)}));let o=_a(t);return vp.map(({name:e,cells:r})=>({
name:e,gap:Ep(o,r)})).filter(({gap:e})=>e<oS).sort((e,r)=>e.gap-r.gap)[0]?.name}function aS(t){let o=[...t.querySelectorAll(
rS)].filter(nS);if(!o.length||o.length>eS)return;let e=o.map(r=>{let{a:n,b:s,c:i,d:a}=r.getScreenCTM()??{};return[r.outerHTML,
n,s,i,a]});return Ma.has(`${e}`)||Ma.set(`${e}`,iS(Sp(o.map(sS)))),Ma.get(`${e}`)}var kr=z(t=>ge(t).filter(o=>o.localName===
"svg"&&!o.matches(Wt.namedIcon)&&x(o)).flatMap(o=>aS(o)??[]));var cS=8,fS=48,lS=W("section","heading","item","card","row"),uS=W("list","section"),fs=t=>Eo(t)==="treeitem",sr=t=>fs(t)||
t.matches("li, tr, [role=row], [role=listitem]"),jn=t=>lu.test(f(t))||fu.test(dS(t)),pS=t=>kr(t).some(o=>/^chevron-(right|down|up)$/.
test(o)),dS=t=>[go(t),...["aria-label","title","alt","data-icon","part"].map(o=>_(t,o))].join(" "),Pa=z(t=>p(t).filter(o=>u(
o,sr)===t&&x(o))),ir=t=>Pa(t).find(o=>Q(o)&&st(f(o))&&!jn(o))??Pa(t).find(o=>Q(o)&&st(f(o))),Lp=t=>t.hasAttribute("aria-\
expanded")&&!B(t)&&!oe(t,"aria-haspopup")?.value&&x(t);function zn(t){let o=u(t,sr);if(!o||o===t||A(o)==="row")return o;
let e=ir(o);return e&&(w(t,e)||X(c(e),c(t)))?o:null}function Da(t){let o=n=>f(n).replace(/\P{L}/gu,""),e=U(t,cS),r=e.findIndex(
n=>o(n)!==o(t));return r<0?e:e.slice(0,r)}function mS(t){let o=t.previousElementSibling;return fs(t)&&o&&!sr(o)&&x(o)&&jn(
o)?[o]:[]}function Cp(t){let o=zn(t),e=o&&ir(o);if(o&&e)return[...mS(o),...Pa(o)].filter(s=>X(c(s),c(e)));let n=st(f(t))&&
!f(t).includes(`
`)?Da(t).at(-1):null;return n?p(n).filter(s=>x(s)&&X(c(s),c(t))):[]}function hS(t){let o=lS(t)||t.localName==="div"?p(t).
find(D):null;return o&&(bt(t)||f(o)&&f(t).startsWith(f(o)))&&o.matches("summary, [aria-expanded]")?o:null}function Rp(t){
let o=ut(t)?zn(t):null;return ut(t)&&!(o&&w(t,ir(o)))}function kp(t){if($(t,"details"))return t.querySelector(":scope > \
summary")??t;if(t.matches("summary, [aria-expanded]"))return t;if(B(t)||Rp(t))return null;let o=u(t,s=>s.matches("summar\
y, [aria-expanded]")||sr(s));if(o?.matches("summary, button, a, [role=button], [role=tab], [role=menuitem]")&&!sr(o)||o?.
hasAttribute("aria-expanded")&&zn(t)===o)return o;let e=hS(t);if(e)return e;let[r,n]=Cp(t).filter(Lp);return n?null:r??null}
function Np(t){let o=zn(t);if(!o||A(o)==="row"||B(t)||Rp(t))return null;let e=r=>uS(r)&&!et(r)&&G(r).some(sr);return p(o).
find(r=>r!==o&&e(r))??null}var ls=t=>!!t?.textContent.trim()&&t.checkVisibility()&&!c(t).height&&!f(t),gS=t=>Da(t).find(
o=>o.nextElementSibling)?.nextElementSibling??null,bS=t=>Rt(t)||ls(t)||d(t).visibility!=="visible"&&!f(t);function OS(t){
let o=oe(t,"aria-expanded"),e=o&&!B(t)?Zt(t,_(t,"aria-controls")):null;return o?.value&&!e&&ls(gS(t))?{value:!0,basis:"c\
onflict"}:!o||!e?o:(o.value?bS(e):e.hasAttribute("hidden")&&!!f(e))?{value:o.value,basis:"conflict"}:o}function wS(t){let o=G(
t).filter(e=>e.localName!=="summary"&&e.textContent.trim());return o.length>0&&o.every(e=>Rt(e)||ls(e))&&!Q(t)}function xS(t){
let[o,e,r,n]=t.parentElement?G(t.parentElement):[];return o!==t||!r?.textContent.trim()||n||!f(e)||t.labels?.length?null:
t.checked===!!f(r)?{value:t.checked}:{value:t.checked,basis:"conflict"}}function us(t){let o=$(t,"input")&&d(t).opacity===
"0"?xS(t):null;if(o)return o;let e=kp(t),r=e?.localName==="summary"?e.parentElement:e;if(r&&$(r,"details"))return r.open&&
wS(r)?{value:!0,basis:"conflict"}:{value:r.open};if(e)return OS(e);let n=Np(t);return n?{value:!!f(n)&&x(n)}:yS(t)}var Ap=new y;
function yS(t){let o=u(t,n=>ut(n)||Dt(n)),e=o&&Da(o).find(n=>n.nextElementSibling),r=e?.nextElementSibling??null;return!e||
!r||!r.textContent.trim()||et(r)||r.parentElement?.childElementCount!==2&&!p(e).slice(1).some(jn)?null:(ls(r)&&Ap.add(r),
Ap.has(r)?{value:!!f(r),basis:"change"}:null)}function SS(t){let{width:o,height:e}=c(t);return o>0&&e>0&&Math.max(o,e)<=
fS}function Ba(t){let o=Cp(t),e=l=>p(l).some(B)||u(l,B),r=o.filter(l=>SS(l)&&(!st(f(l))||jn(l))&&d(l).pointerEvents!=="n\
one"&&!e(l)&&!u(l,"[aria-haspopup]:not([aria-haspopup=false])")),n=r.find(Lp)??r.find(jn)??r.find(pS),s=zn(t),i=s&&ir(s);
if(n||!i||!(s.hasAttribute("aria-expanded")||Np(t)))return n??null;let a=l=>l.matches("svg, img, i, button")||Dt(l)||b(l,
"::before").content!=="none";return r.find(l=>c(l).right<=c(i).left+1&&a(l))??null}function Ip(t){let o=kp(t);return o&&
D(o)&&!sr(o)?o:Ba(t)??(o&&!sr(o)?o:t)}var Nr={left:-1/0,right:1/0,top:-1/0,bottom:1/0},ES={left:0,right:0,top:0,bottom:0},TS=1,vS=/^(inline|contents|table-row|table-\w+-group)$/,
_p=new y;function Mp(t){_p.add(t)}var ps=t=>!!t&&_p.has(t),_o=(t,o)=>({left:Math.max(t.left,o.left),right:Math.min(t.right,
o.right),top:Math.max(t.top,o.top),bottom:Math.min(t.bottom,o.bottom)});function Jt(t,o){let{left:e,right:r,top:n,bottom:s}=_o(
t,o);return e<r&&n<s}var Ft=(t,o,e=TS)=>t.left-e<=o.left&&t.right+e>=o.right&&t.top-e<=o.top&&t.bottom+e>=o.bottom,io=()=>({
left:0,right:_t.innerWidth(),top:0,bottom:_t.innerHeight()}),Pp=Nt(()=>{let{documentElement:t,body:o}=document;if(d(o??t).
direction==="rtl")return Nr;let e=[t,o??t].some(s=>/hidden|clip/.test(d(s).overflowX)),n=!!o&&(o.scrollTop>0||o.scrollLeft>
0)?{}:{left:-_t.scrollX(),top:-_t.scrollY()};return{...Nr,...n,right:e?_t.innerWidth():1/0}}),Kn=z(t=>{let{position:o}=d(
t);if(o==="fixed")return t.offsetParent?Ne(t.offsetParent):io();let e=o==="absolute"&&t.offsetParent?t.offsetParent:S(t);
return e?Ne(e):Pp()}),AS=({left:t,right:o,top:e,bottom:r},n)=>({left:t+parseFloat(n.borderLeftWidth),right:o-parseFloat(
n.borderRightWidth),top:e+parseFloat(n.borderTopWidth),bottom:r-parseFloat(n.borderBottomWidth)}),Dp=t=>[t,S(t)].some(ps),
Xn=t=>oo(t)||!Ct(t)&&Dp(t)&&d(t).overflow==="hidden"&&(ve(t)||Po(t));function LS(t,o){let[e,{direction:r,flexFlow:n,writingMode:s}]=[
c(t),d(t)],i=!!u(t,M=>d(M).transform!=="none"||d(M).zoom!=="1");if(r==="rtl"||n.includes("reverse")||s!=="horizontal-tb"||
i)return Nr;let a=t.scrollHeight-t.clientHeight-t.scrollTop,l=o.bottom<e.bottom?o.bottom+a:1/0;return{...Nr,left:e.left-
t.scrollLeft,top:e.top-t.scrollTop,bottom:l}}function CS(t){if(!(t instanceof SVGGraphicsElement))return Nr;let[,o]=/^url\("#(.+)"\)$/.
exec(d(t).clipPath)??[],[e,r]=[o?Zt(t,o):null,t.getScreenCTM()],n=e?.matches(":not([clipPathUnits=objectBoundingBox], [t\
ransform])")&&e.querySelector("rect:only-child");if(!(n instanceof SVGRectElement)||n.hasAttribute("transform")||!r||r.b||
r.a<0||r.d<0)return Nr;let[s,i,a,l]=[n.x,n.y,n.width,n.height].map(V=>V.animVal.value),[M,P]=[new DOMPoint(s,i),new DOMPoint(
s+a,i+l)].map(V=>V.matrixTransform(r));return{left:M.x,top:M.y,right:P.x,bottom:P.y}}var Ne=z(t=>{if(Ct(t))return Pp();let[
o,e]=[_o(Kn(t),CS(t)),d(t)];if(/paint|strict|content/.test(e.contain)&&e.overflow==="visible")return _o(o,c(t));let r=t instanceof
SVGSVGElement&&!t.ownerSVGElement;if(e.overflow==="visible"||vS.test(e.display)&&!r)return o;let n=c(t);if(!Jt(o,n))return ES;
let s=(P,V)=>P==="visible"?o:Dp(t)&&V(t)?Nr:/auto|scroll/.test(P)&&V(t)?LS(t,o):_o(o,AS(n,e)),{left:i,right:a}=s(e.overflowX,
ve),{top:l,bottom:M}=s(e.overflowY,Po);return{left:i,right:a,top:l,bottom:M}});function Ir(t,o=0,e=t.length){let r=document.
createRange();return r.setStart(t,o),r.setEnd(t,e),[...r.getClientRects()].filter(n=>n.width&&n.height)}var Bo=t=>[...Qo(
t)].filter(so).flatMap(o=>o.data.trim()?Ir(o):[]);function Bp(t,o){let e=Ir(t);return e.length>0&&!e.some(r=>Jt(r,Ne(o)))}
function mo(t){let[o,e]=[c(t),Kn(t)];return!o.width||!o.height||Jt(o,e)?!1:d(t).overflow!=="visible"||!(ve(t)||Po(t))}var RS=8,kS=80,Fp=t=>B(t)||ut(t);function ds(t){if(fs(t))return ir(t)??t;if(!Bt.has(A(t)))return ot(t);let[o,e]=Et(c(t)),
r=a=>{let{left:l,right:M,top:P,bottom:V}=c(a);return l<=o&&o<=M&&P<=e&&e<=V},n=p(t).slice(1).filter(x);return(n.some(a=>(Fp(
a)||A(a)===A(t))&&r(a))?n.find(a=>Q(a)&&!u(a,Fp)):null)??t}var NS=t=>[...t.getClientRects()].find(o=>o.width&&o.height)??
c(t);function Wp(t){let o=ot(t),e=o!==t&&o.localName==="label"?it(o,"a, button"):[],r=e.length?p(o).filter(s=>!e.some(i=>w(
i,s))):[],[n]=r.flatMap(Bo);return n?Et(n):null}function Hp(t){let[o,{left:e,top:r}]=[Wp(t),c(ot(t))];return o&&[o[0]-e,
o[1]-r]}function IS(t){let e=t.localName==="slot"||d(t).pointerEvents==="none"?Qr(t):null;return e&&c(e).height<=kS?[e]:
[]}var Yn=t=>[ot(t),...Ot(t),...IS(ot(t))];function $p(t){let o=Wp(t)??Et(NS(ds(t))),e=Pt(o),r=Yn(t).some(n=>w(n,e));return{
point:o,instead:r?null:e??document.documentElement}}function _S(t){let o=a=>d(a).pointerEvents!=="none",e=t.closest("svg")&&
!o(t)?u(t,o):null,[r,n]=Et(c(t)),s=a=>{let{left:l,right:M,top:P,bottom:V,height:tt}=c(a);return l<r&&r<M&&P<n&&n<V&&tt<RS*
c(t).height};return(e?it(e,"rect, circle, ellipse, polygon, path"):[]).findLast(a=>o(a)&&x(a)&&s(a))??null}function MS(t){
let o=u(t,i=>d(i).position!=="static");if(!o||o===t||To(t))return null;let e=i=>i.position==="absolute"&&i.inset==="0px",
r=i=>i.offsetParent===o&&(et(i)?!f(i)&&e(d(i)):PS(i,e)),[n,s]=it(o,"a[href]").filter(r);return n&&!s?n:null}var PS=(t,o)=>[
"::before","::after"].some(e=>{let r=b(t,e);return r.content!=="none"&&o(r)});function DS(t){let e=u(t,r=>!!r.previousElementSibling||
f(r)!==f(t))?.previousElementSibling;return!e?.matches("input:is([type=checkbox], [type=radio])")||d(e).opacity!=="0"?null:
!Ot(e).length&&ot(e)===e&&Ft(c(e),c(t),1)?e:null}var Up=t=>_S(t)??MS(t)??DS(t);function nn(t){let{point:o,instead:e}=$p(
t);return e?null:o}var Vp=t=>!!Pt(t)?.matches("iframe, frame");function ms(t){let o=ot(t),e=()=>{let{instead:i}=$p(t);return xo(
i)&&w(i,o)?null:i};if(!e())return null;ds(t).scrollIntoView({block:"center",inline:"center",behavior:"instant"});let r=e();
if(!r)return null;let n=w(r,o)&&r!==document.documentElement&&D(r),s=wt(t)&&!et(r)&&w(S(o),r);return n||s?null:u(r,i=>f(
i)||et(i))??r}var Ie=Math.random().toString(36).slice(2,8),jp=new g,Gp=new h,zp=new h,qp=new h([[document,0]]),BS=0;function _r(t){let o=qp.
get(t);return o===void 0&&qp.set(t,o=++BS),o}function at(t){let o=Gp.get(t);return o||(o=`${Ie}-${_r(t)}`,Gp.set(t,o),jp.
set(o,new N(t))),o}function hs(t){return t.length===1?at(t[0]):(zp.set(t[0],t),`${at(t[0])}+`)}function rt(t){let o=t?jp.
get(t.replace(/\+$/,""))?.deref():null;return o?.isConnected?o:null}function Ao(t){let o=rt(t);return o?t?.endsWith("+")?
zp.get(o)??null:[o]:null}function Fo(t){return t?Ao(t):document.body?[document.documentElement]:null}var Xp=new h;function Yp(t){for(let o of t)o.attributeName==="style"&&Xp.set(o.target,O.now())}function Jp(t){let o=({playState:r,
effect:n})=>r==="running"&&w(n?.target,t),e=r=>O.now()-(Xp.get(r)??-1/0)<100;return document.getAnimations().some(o)||!!u(
t,e)}async function Zp(){let t=document.getAnimations().filter(o=>Number(o.effect?.getComputedTiming().endTime)<=1e3);return await E.
race([E.allSettled(t.map(o=>o.finished)),new E(o=>vt.setTimeout(o,1e3))]),!0}var Qp=.95,gs=2,WS=150,HS=t=>et(t)&&c(t).width>=Qp*document.documentElement.clientWidth&&c(t).height>=Qp*_t.innerHeight(),
$S=t=>/, 0\.\d+\)$/.test(d(t).backgroundColor),US=(t,o)=>(D(t)||bt(t)||$S(o)&&Q(t))&&!w(o,t)&&x(t)&&w(o,te(t)),Jn=Nt(()=>{
let t=[[gs,_t.innerHeight()-gs],[document.documentElement.clientWidth-gs,gs]];for(let o of t){let e=u(Pt(o),HS);if(e&&ct().
some(r=>US(r,e)))return e}return null}),bs=W("dialog"),Os=new h,VS=t=>Os.has(t)&&et(t)&&(t.matches("[inert]")?Jt(c(t),io()):
w(t,te(t)))&&Os.get(t)===f(t),GS=t=>bs(t)||VS(t)||_(t,"aria-modal")==="true"||t.hasAttribute("class")&&J(t,Z.dialogOrPopup)&&
!D(t)&&!!u(t,et);function qS(t,o){return o===t||bs(t)?!1:w(o,t)||bs(o)&&w(t,o)}function jS(){let t=Jn();if(!t)return[];let o=Pt(
[_t.innerWidth()/2,_t.innerHeight()/2]),e=f(t)?t:u(o,r=>d(r).position==="fixed");return e&&p(e).some(r=>D(r)||Dt(r))?[e]:
[]}var td=()=>U(lt()).filter(t=>et(t)&&d(t).boxShadow!=="none"&&!u(t,W("menu","list","alert","status","header","sidebar"))&&
Math.min(c(t).width,c(t).height)>WS&&Math.min(c(t).left,c(t).top)>0&&x(t)&&p(t).filter(W("button")).length>1),zS=t=>!!f(
t)||t.matches(":modal")||Os.has(t)&&qt(t)&&w(t,te(t)),Wo=Nt(()=>{let t=ct().filter(r=>r!==document.body&&GS(r)&&x(r)&&zS(
r)),o=t.filter(r=>!t.some(n=>qS(r,n)));for(let r of o.filter(bs))Os.set(r,f(r));let e=r=>w(r,te(r))?1:0;return o.length?
o.sort((r,n)=>e(r)-e(n)):jS()}),be=t=>Wo().includes(t),ro=t=>Wo().length?u(t,be):null,Ho=Nt(()=>{let t=Wo().findLast(o=>o.
matches(":modal, [aria-modal=true]"));return t||(Jn()?Wo().at(-1)??Jn():null)});function zt(t){if(u(t,"[inert]"))return!0;
let o=Ho();if(!o||w(o,t))return!1;let e=u(t,r=>et(r)&&A(r)!=="option")??t;return![t,e].some(r=>w(r,te(r))&&!w(r,o))}function ws(t){
let o=t.control?.matches("[type=checkbox]")?ro(t):null;return!!o&&!w(o,t.control??null)}var KS=Object.prototype.toString;function od(t){return typeof t=="function"||KS.call(t)==="[object Function]"}function XS(t){
var o=Number(t);return isNaN(o)?0:o===0||!isFinite(o)?o:(o>0?1:-1)*Math.floor(Math.abs(o))}var YS=Math.pow(2,53)-1;function JS(t){
var o=XS(t);return Math.min(Math.max(o,0),YS)}function jo(t,o){var e=Array,r=Object(t);if(t==null)throw new TypeError("A\
rray.from requires an array-like object - not null or undefined");if(typeof o<"u"&&!od(o))throw new TypeError("Array.fro\
m: when provided, the second argument must be a function");for(var n=JS(r.length),s=od(e)?Object(new e(n)):new Array(n),
i=0,a;i<n;)a=r[i],o?s[i]=o(a,i):s[i]=a,i+=1;return s.length=n,s}function Zn(t){"@babel/helpers - typeof";return Zn=typeof Symbol=="function"&&typeof Symbol.iterator=="symbol"?function(o){
return typeof o}:function(o){return o&&typeof Symbol=="function"&&o.constructor===Symbol&&o!==Symbol.prototype?"symbol":
typeof o},Zn(t)}function ZS(t,o){if(!(t instanceof o))throw new TypeError("Cannot call a class as a function")}function ed(t,o){
for(var e=0;e<o.length;e++){var r=o[e];r.enumerable=r.enumerable||!1,r.configurable=!0,"value"in r&&(r.writable=!0),Object.
defineProperty(t,rd(r.key),r)}}function QS(t,o,e){return o&&ed(t.prototype,o),e&&ed(t,e),Object.defineProperty(t,"protot\
ype",{writable:!1}),t}function t4(t,o,e){return o=rd(o),o in t?Object.defineProperty(t,o,{value:e,enumerable:!0,configurable:!0,
writable:!0}):t[o]=e,t}function rd(t){var o=o4(t,"string");return Zn(o)=="symbol"?o:o+""}function o4(t,o){if(Zn(t)!="obj\
ect"||!t)return t;var e=t[Symbol.toPrimitive];if(e!==void 0){var r=e.call(t,o||"default");if(Zn(r)!="object")return r;throw new TypeError(
"@@toPrimitive must return a primitive value.")}return(o==="string"?String:Number)(t)}var e4=(function(){function t(){var o=arguments.
length>0&&arguments[0]!==void 0?arguments[0]:[];ZS(this,t),t4(this,"items",void 0),this.items=o}return QS(t,[{key:"add",
value:function(e){return this.has(e)===!1&&this.items.push(e),this}},{key:"clear",value:function(){this.items=[]}},{key:"\
delete",value:function(e){var r=this.items.length;return this.items=this.items.filter(function(n){return n!==e}),r!==this.
items.length}},{key:"forEach",value:function(e){var r=this;this.items.forEach(function(n){e(n,n,r)})}},{key:"has",value:function(e){
return this.items.indexOf(e)!==-1}},{key:"size",get:function(){return this.items.length}}])})(),nd=typeof m>"u"?m:e4;function ao(t){var o;return(o=t.localName)!==null&&o!==void 0?o:t.tagName.toLowerCase()}var r4={article:"article",aside:"\
complementary",button:"button",datalist:"listbox",dd:"definition",details:"group",dialog:"dialog",dt:"term",fieldset:"gr\
oup",figure:"figure",form:"form",footer:"contentinfo",h1:"heading",h2:"heading",h3:"heading",h4:"heading",h5:"heading",h6:"\
heading",header:"banner",hr:"separator",html:"document",legend:"legend",li:"listitem",math:"math",main:"main",menu:"list",
nav:"navigation",ol:"list",optgroup:"group",option:"option",output:"status",progress:"progressbar",section:"region",summary:"\
button",table:"table",tbody:"rowgroup",textarea:"textbox",tfoot:"rowgroup",td:"cell",th:"columnheader",thead:"rowgroup",
tr:"row",ul:"list"},n4={caption:new m(["aria-label","aria-labelledby"]),code:new m(["aria-label","aria-labelledby"]),deletion:new m(
["aria-label","aria-labelledby"]),emphasis:new m(["aria-label","aria-labelledby"]),generic:new m(["aria-label","aria-lab\
elledby","aria-roledescription"]),insertion:new m(["aria-label","aria-labelledby"]),none:new m(["aria-label","aria-label\
ledby"]),paragraph:new m(["aria-label","aria-labelledby"]),presentation:new m(["aria-label","aria-labelledby"]),strong:new m(
["aria-label","aria-labelledby"]),subscript:new m(["aria-label","aria-labelledby"]),superscript:new m(["aria-label","ari\
a-labelledby"])};function s4(t,o){return["aria-atomic","aria-busy","aria-controls","aria-current","aria-description","ar\
ia-describedby","aria-details","aria-dropeffect","aria-flowto","aria-grabbed","aria-hidden","aria-keyshortcuts","aria-la\
bel","aria-labelledby","aria-live","aria-owns","aria-relevant","aria-roledescription"].some(function(e){var r;return t.hasAttribute(
e)&&!((r=n4[o])!==null&&r!==void 0&&r.has(e))})}function sd(t,o){return s4(t,o)}function xs(t){var o=a4(t);if(o===null||
Qn.indexOf(o)!==-1){var e=i4(t);if(Qn.indexOf(o||"")===-1||sd(t,e||""))return e}return o}function i4(t){var o=r4[ao(t)];
if(o!==void 0)return o;switch(ao(t)){case"a":case"area":case"link":if(t.hasAttribute("href"))return"link";break;case"img":
return t.getAttribute("alt")===""&&!sd(t,"img")?"presentation":"img";case"input":{var e=t,r=e.type;switch(r){case"button":case"\
image":case"reset":case"submit":return"button";case"checkbox":case"radio":return r;case"range":return"slider";case"email":case"\
tel":case"text":case"url":return t.hasAttribute("list")?"combobox":"textbox";case"search":return t.hasAttribute("list")?
"combobox":"searchbox";case"number":return"spinbutton";default:return null}}case"select":return t.hasAttribute("multiple")||
t.size>1?"listbox":"combobox"}return null}function a4(t){var o=t.getAttribute("role");if(o!==null){var e=o.trim().split(
" ")[0];if(e.length>0)return e}return null}var Qn=["presentation","none"];function Vt(t){return t!==null&&t.nodeType===t.ELEMENT_NODE}function Fa(t){return Vt(t)&&
ao(t)==="caption"}function t0(t){return Vt(t)&&ao(t)==="input"}function id(t){return Vt(t)&&ao(t)==="optgroup"}function ad(t){
return Vt(t)&&ao(t)==="select"}function cd(t){return Vt(t)&&ao(t)==="table"}function fd(t){return Vt(t)&&ao(t)==="textar\
ea"}function ld(t){var o=t.ownerDocument===null?t:t.ownerDocument,e=o.defaultView;if(e===null)throw new TypeError("no wi\
ndow available");return e}function ud(t){return Vt(t)&&ao(t)==="fieldset"}function pd(t){return Vt(t)&&ao(t)==="legend"}
function dd(t){return Vt(t)&&ao(t)==="slot"}function c4(t){return Vt(t)&&t.ownerSVGElement!==void 0}function md(t){return Vt(
t)&&ao(t)==="svg"}function hd(t){return c4(t)&&ao(t)==="title"}function o0(t,o){if(Vt(t)&&t.hasAttribute(o)){var e=t.getAttribute(
o).split(" "),r=t.getRootNode?t.getRootNode():t.ownerDocument;return e.map(function(n){return r.getElementById(n)}).filter(
function(n){return n!==null})}return[]}function ne(t,o){return Vt(t)?o.indexOf(xs(t))!==-1:!1}function f4(t){return t.trim().replace(/\s\s+/g," ")}function l4(t,o){if(!Vt(t))return!1;if(t.hasAttribute("hidden")||t.
getAttribute("aria-hidden")==="true")return!0;var e=o(t);return e.getPropertyValue("display")==="none"||e.getPropertyValue(
"visibility")==="hidden"}function u4(t){return ne(t,["button","combobox","listbox","textbox"])||Od(t,"range")}function Od(t,o){
if(!Vt(t))return!1;if(o==="range")return ne(t,["meter","progressbar","scrollbar","slider","spinbutton"]);throw new TypeError(
"No knowledge about abstract role '".concat(o,"'. This is likely a bug :("))}function gd(t,o){var e=jo(t.querySelectorAll(
o));return o0(t,"aria-owns").forEach(function(r){e.push.apply(e,jo(r.querySelectorAll(o)))}),e}function p4(t){return ad(
t)?t.selectedOptions||gd(t,"[selected]"):gd(t,'[aria-selected="true"]')}function d4(t){return ne(t,Qn)}function m4(t){return Fa(
t)}function h4(t){return ne(t,["button","cell","checkbox","columnheader","gridcell","heading","label","legend","link","m\
enuitem","menuitemcheckbox","menuitemradio","option","radio","row","rowheader","switch","tab","tooltip","treeitem"])}function g4(t){
return!1}function b4(t){return t0(t)||fd(t)?t.value:t.textContent||""}function bd(t){var o=t.getPropertyValue("content");
return/^["'].*["']$/.test(o)?o.slice(1,-1):""}function wd(t){var o=ao(t);return o==="button"||o==="input"&&t.getAttribute(
"type")!=="hidden"||o==="meter"||o==="output"||o==="progress"||o==="select"||o==="textarea"}function xd(t){if(wd(t))return t;
var o=null;return t.childNodes.forEach(function(e){if(o===null&&Vt(e)){var r=xd(e);r!==null&&(o=r)}}),o}function O4(t){if(t.
control!==void 0)return t.control;var o=t.getAttribute("for");return o!==null?t.ownerDocument.getElementById(o):xd(t)}function w4(t){
var o=t.labels;if(o===null)return o;if(o!==void 0)return jo(o);if(!wd(t))return null;var e=t.ownerDocument;return jo(e.querySelectorAll(
"label")).filter(function(r){return O4(r)===t})}function x4(t){var o=t.assignedNodes();return o.length===0?jo(t.childNodes):
o}function Wa(t){var o=arguments.length>1&&arguments[1]!==void 0?arguments[1]:{},e=new nd,r=typeof g>"u"?void 0:new g,n=ld(
t),s=o.compute,i=s===void 0?"name":s,a=o.computedStyleSupportsPseudoElements,l=a===void 0?o.getComputedStyle!==void 0:a,
M=o.getComputedStyle,P=M===void 0?n.getComputedStyle.bind(n):M,V=o.hidden,tt=V===void 0?!1:V,K=function(Xt,Yt){if(Yt!==void 0)
throw new T("use uncachedGetComputedStyle directly for pseudo elements");if(r===void 0)return P(Xt);var ue=r.get(Xt);if(ue)
return ue;var pe=P(Xt,Yt);return r.set(Xt,pe),pe};function Lt(j,Xt){var Yt="";if(Vt(j)&&l){var ue=P(j,"::before"),pe=bd(
ue);Yt="".concat(pe," ").concat(Yt)}var Xe=dd(j)?x4(j):jo(j.childNodes).concat(o0(j,"aria-owns"));if(Xe.forEach(function(de){
var Ar=Er(de,{isEmbeddedInLabel:Xt.isEmbeddedInLabel,isReferenced:!1,recursion:!0}),Ye=Vt(de)?K(de).getPropertyValue("di\
splay"):"inline",Rn=Ye!=="inline"?" ":"";Yt+="".concat(Rn).concat(Ar).concat(Rn)}),Vt(j)&&l){var Tr=P(j,"::after"),vr=bd(
Tr);Yt="".concat(Yt," ").concat(vr)}return Yt.trim()}function yt(j,Xt){var Yt=j.getAttributeNode(Xt);return Yt!==null&&!e.
has(Yt)&&Yt.value.trim()!==""?(e.add(Yt),Yt.value):null}function Ke(j){return Vt(j)?yt(j,"title"):null}function $0(j){if(!Vt(
j))return null;if(ud(j)){e.add(j);for(var Xt=jo(j.childNodes),Yt=0;Yt<Xt.length;Yt+=1){var ue=Xt[Yt];if(pd(ue))return Er(
ue,{isEmbeddedInLabel:!1,isReferenced:!1,recursion:!1})}}else if(cd(j)){e.add(j);for(var pe=jo(j.childNodes),Xe=0;Xe<pe.
length;Xe+=1){var Tr=pe[Xe];if(Fa(Tr))return Er(Tr,{isEmbeddedInLabel:!1,isReferenced:!1,recursion:!1})}}else if(md(j)){
e.add(j);for(var vr=jo(j.childNodes),de=0;de<vr.length;de+=1){var Ar=vr[de];if(hd(Ar))return Ar.textContent}return null}else if(ao(
j)==="img"||ao(j)==="area"){var Ye=yt(j,"alt");if(Ye!==null)return Ye}else if(id(j)){var Rn=yt(j,"label");if(Rn!==null)return Rn}
if(t0(j)&&(j.type==="button"||j.type==="submit"||j.type==="reset")){var $l=yt(j,"value");if($l!==null)return $l;if(j.type===
"submit")return"Submit";if(j.type==="reset")return"Reset"}var pa=w4(j);if(pa!==null&&pa.length!==0)return e.add(j),jo(pa).
map(function(da){return Er(da,{isEmbeddedInLabel:!0,isReferenced:!1,recursion:!0})}).filter(function(da){return da.length>
0}).join(" ");if(t0(j)&&j.type==="image"){var Ul=yt(j,"alt");if(Ul!==null)return Ul;var Vl=yt(j,"title");return Vl!==null?
Vl:"Submit Query"}if(ne(j,["button"])){var Gl=Lt(j,{isEmbeddedInLabel:!1,isReferenced:!1});if(Gl!=="")return Gl}return null}
function Er(j,Xt){if(e.has(j))return"";if(!tt&&l4(j,K)&&!Xt.isReferenced)return e.add(j),"";var Yt=Vt(j)?j.getAttributeNode(
"aria-labelledby"):null,ue=Yt!==null&&!e.has(Yt)?o0(j,"aria-labelledby"):[];if(i==="name"&&!Xt.isReferenced&&ue.length>0)
return e.add(Yt),ue.map(function(Ye){return Er(Ye,{isEmbeddedInLabel:Xt.isEmbeddedInLabel,isReferenced:!0,recursion:!1})}).
join(" ");var pe=Xt.recursion&&u4(j)&&i==="name";if(!pe){var Xe=(Vt(j)&&j.getAttribute("aria-label")||"").trim();if(Xe!==
""&&i==="name")return e.add(j),Xe;if(!d4(j)){var Tr=$0(j);if(Tr!==null)return e.add(j),Tr}}if(ne(j,["menu"]))return e.add(
j),"";if(pe||Xt.isEmbeddedInLabel||Xt.isReferenced){if(ne(j,["combobox","listbox"])){e.add(j);var vr=p4(j);return vr.length===
0?t0(j)?j.value:"":jo(vr).map(function(Ye){return Er(Ye,{isEmbeddedInLabel:Xt.isEmbeddedInLabel,isReferenced:!1,recursion:!0})}).
join(" ")}if(Od(j,"range"))return e.add(j),j.hasAttribute("aria-valuetext")?j.getAttribute("aria-valuetext"):j.hasAttribute(
"aria-valuenow")?j.getAttribute("aria-valuenow"):j.getAttribute("value")||"";if(ne(j,["textbox"]))return e.add(j),b4(j)}
if(h4(j)||Vt(j)&&Xt.isReferenced||m4(j)||g4(j)){var de=Lt(j,{isEmbeddedInLabel:Xt.isEmbeddedInLabel,isReferenced:!1});if(de!==
"")return e.add(j),de}if(j.nodeType===j.TEXT_NODE)return e.add(j),j.textContent||"";if(Xt.recursion)return e.add(j),Lt(j,
{isEmbeddedInLabel:Xt.isEmbeddedInLabel,isReferenced:!1});var Ar=Ke(j);return Ar!==null?(e.add(j),Ar):(e.add(j),"")}return f4(
Er(t,{isEmbeddedInLabel:!1,isReferenced:i==="description",recursion:!1}))}function y4(t){return ne(t,["caption","code","deletion","emphasis","generic","insertion","none","paragraph","presentatio\
n","strong","subscript","superscript"])}function ys(t){var o=arguments.length>1&&arguments[1]!==void 0?arguments[1]:{};return y4(
t)?"":Wa(t,o)}var v7=new m(["button","fieldset","input","optgroup","option","select","textarea"]);var S4=(t,o)=>st(o)||t.querySelector("select, textarea, button, style")?[]:[Ut(t.textContent.replace(o,""))];function Ss(t){
let o=Y(t,r=>B(r)||r.matches("button"))||(x(t)?"":Ut(t.textContent)),e=t.control&&Tt(t.control)&&Q(t)?ke:Mt;return[o,Y(t,
r=>B(r)||e(r)),ht(o),...S4(t,o)]}function E4(t){let o=Zt(t,_(t,"for"));if(!o?.parentElement||!o.matches("input")||o.checkVisibility()||
Tt(o))return null;let[e,r]=p(o.parentElement).filter(n=>B(n)&&q(n));return e&&!r&&A(e)==="dropdown"&&!Ot(e).length?e:null}
function Ha(t){let o=t.hasAttribute("for")&&E4(t);if(o)return o;let e=t.control===null?Zt(t,_(t,"for")):null;if(!e||B(e))
return e;let[r,n]=p(e).filter(s=>B(s)&&q(s)&&!me(s));return n?null:r??null}var T4=Nt(()=>g.groupBy(ct().filter(t=>t.localName===
"label"),Ha)),$a=t=>B(t)?[...Ot(t),...T4().get(t)??[]]:Ot(t);var Ua=6,v4=10,A4=3,L4=120,C4=4,yd=3,R4=2,k4=80,N4=250,I4=/^(\P{L}+|[A-Z]{3}|\S*[/@]|www\.)$/u,bo=t=>F(t)&&p(t).some(o=>B(
o)&&q(o)),Sd=(t,o)=>F(t)&&p(t).map(e=>e.control??Ha(e)).some(e=>e&&e!==o&&x(e)),Va=(t,o)=>st(jt(t))&&(!Ed(o)||/\p{L}/u.test(
jt(t))),Ed=t=>A(t)==="editor"||t.localName==="textarea",_4=(t,o)=>Ed(o)&&F(t)&&(t.matches("[role=toolbar]")||J(t,Z.toolbar)||
t.localName.endsWith("-toolbar"))&&!t.querySelector("label"),M4=(t,o,e)=>Tt(e)&&F(t)&&A(t)==="link"&&!ft(o,1).length,P4=t=>!D(
t)&&Dt(t)&&!!f(t);function D4(t,o,e,r){if(F(t)&&D(t)||F(t)&&!Tt(r)&&p(t).some(P4))return!1;let n=F(t)&&t.localName==="la\
bel";return Tt(r)?e===r||X(c(t),c(e))||n&&o<0&&!f(e):n?!0:o<0&&!B4(t,r)}function B4(t,o){let[e,r]=[c(t),c(ot(o))];return r.
width?(d(o).direction==="rtl"?e.right<r.left:e.left>r.right)&&e.height>k4||e.top>r.bottom:!1}function F4(t,o){if(Tt(o))return[];
let r=ft(t,-1).slice(0,C4).filter(F).find(n=>bo(n)||n.localName==="label");return r&&!bo(r)&&!Sd(r,o)?Ss(r):[]}function W4(t,o){
let[e,r]=[...ft(t,-1),...ft(t,1)].filter(i=>bo(i)||jt(i));if(r||!F(e)||!bo(e)||!X(c(t),c(e)))return!1;let n=i=>i.localName===
"input"&&q(i)&&nt(i);return![o,...p(e)].some(i=>i.localName==="label"||Tt(i))&&p(e).some(n)!==n(o)}function Td(t,o){if(!F(
t)||!nt(o)||!x(t)||!et(t)&&(A(o)!=="dropdown"||d(t).gridRowStart==="auto"))return!1;let[e,r]=[c(t),c(o)],[n]=Et(r),s=d(o).
direction==="rtl"?e.right>=n:e.left<=n;return It(e,r)&&e.bottom>r.top&&e.top<r.bottom&&s&&!jt(t).includes(`
`)&&!p(t).some(D)}var vd=(t,o)=>nt(o)&&I4.test(jt(t))&&X(c(t),c(o))&&c(t).left<c(o).left,H4=(t,o)=>nt(o)&&F(t)&&!bo(t)&&
!t.querySelector("label")&&p(t).some(e=>qt(e)&&p(e).slice(1).some(nr));function Ga(t){let o=jt(t).split(`
`);return o.length<=A4?o.filter(e=>e.length<=L4):[]}var $4=(t,o)=>t.nodeName!=="LABEL"&&(Td(t,o)||vd(t,o)||H4(t,o));function U4(t){
let[o,e]=[ft(t,-1),ft(t,1)],r=[...o.reverse(),t,...e].filter(n=>bo(n)||st(jt(n)));return r.length>2&&r.length%2===0&&r.every(
(n,s)=>bo(n)===(s%2===1))}function Ad(t){return Tt(t)?U4(t)?[-1]:[1,-1]:[-1,1]}function Ld(t){let[o]=A(t)==="radio"&&!Ot(
t).length?ft(t,Ad(t)[0]):[];return o&&!F(o)&&X(c(o),c(t))?[jt(o)]:[]}function V4(t){let[o,e]=[t.closest("td"),t.closest(
"table")],[r,n,s]=[...e?.rows??[]];return!o||!n||s||o.parentElement!==r||f(r)||bo(n)?[]:r.childElementCount>1&&r.childElementCount===
n.childElementCount?[f(G(n)[o.cellIndex])]:[]}function G4(t){let o=U(t,yd).find(s=>d(s).position==="absolute"&&!f(s)),e=c(
t),r=(o?[...ft(o,-1),...ft(o,1)]:[]).filter(F).filter(s=>et(s)&&X(c(s),e)&&c(s).right<=e.left).filter(s=>bo(s)||Va(s,t)),
[n]=r.sort((s,i)=>c(i).right-c(s).right);return n&&!bo(n)&&e.left-c(n).right<N4?Ga(n):[]}function q4(t){let[o]=F(t)&&/\S\s\S/.
test(f(t))?ft(t,-1):[];return!F(t)||!F(o)||bo(o)||A(o)?[]:parseFloat(d(t).fontSize)<parseFloat(d(o).fontSize)?Ga(o):[]}function j4(t){
let o=[...V4(t),...G4(t)];if(o.length)return o;let e=Ad(t);for(let r of U(t,W("editor","dropdown")(t)?v4:Ua)){let n=!1,s=F4(
r,t);for(let i of e){let a=ft(r,i).filter(l=>!_4(l,t)&&!(i<0&&M4(l,r,t))).find(l=>bo(l)||Va(l,t)&&!$4(l,t));if(a){if(bo(
a)||Sd(a,t))n=!0;else if(D4(a,i,r,t))return[...Ga(a),...q4(a),...s]}}if(s.length)return s;if(n&&!W4(r,t))break}return[]}
function e0(t){let o=U(t,yd).flatMap(n=>[-1,1].flatMap(s=>ft(n,s).slice(0,R4))).filter(n=>!bo(n)&&Va(n,t)),e=o.filter(n=>Td(
n,t)),r=o.filter(n=>vd(n,t)).slice(0,1);return[...e.map(jt),...j4(t),...r.map(jt)]}var ar="\u2063",z4="\u2060",K4=t=>!!t.nextElementSibling&&d(t).textOverflow==="ellipsis",X4=(t,o)=>t.data.trim()&&Bp(t,o)?
" ":ar+Wn(t,o);function Cd(t,o){let e=r=>{let n=Rt(r)?"":o(r);return n?` ${n} `:ar+Do(r,e,X4)+(K4(r)?z4:ar)};return Ut(e(
t).replace(/\u2060\s*/g,ar)).replace(/[\u2063\s]*\n[\u2063\s]*/g,`
`)}var Es=600;function Lo(t){let o=Te(t,"aria-labelledby"),e=o.map(n=>f(n)||Ut(n.textContent)||_(n,"aria-label")),r=t.hasAttribute(
"aria-haspopup")?o.findIndex(n=>!t.contains(n)):0;return e.length>1?[e.join(" "),e[Math.max(r,0)]]:e}function Y4(t){if(t.
tHead)return t.tHead.rows[0];let[o]=t.rows,e=p(o).filter(n=>Q(n)&&x(n));return e.length>1&&e.every(n=>Number(d(n).fontWeight)>=
Es)&&!bo(o)?o:null}function ja(t){let o=t.closest("td")?.closest("table"),e=o?.rows.length?Y4(o):null,r=c(c(t).width?t:t.
closest("td")??t);return e?[...e.cells].filter(n=>It(c(n),r)).map(f):[]}function J4(){let t=window.frameElement;if(!t)return[];
let o=null,e=t;for(let s=0;e&&!o&&s<Ua;s++)o=[e.previousElementSibling,e.nextElementSibling].find(i=>i?.matches("textare\
a"))??null,e=e.parentElement;let r=o?.checkVisibility()?null:o;return[...(r?.labels?.length?[...r.labels]:[r?.closest("t\
d")?.previousElementSibling]).map(s=>s?.textContent.trim()??""),t.ariaLabel??"",t.title??""]}function Z4(t){let o=Qr(t),
e=i=>D(i)&&!w(t,i);if(!o||!D(t)||p(o).some(e))return[];let r=o.getRootNode(),n=o.id?it(r,`:not(output)[for="${CSS.escape(
o.id)}"]`):[];return[...["label","aria-label","title"].map(i=>_(o,i)),...Lo(o),...n.map(f)]}function Q4(t){return!t.firstElementChild||
!D(t)&&f(t).includes(`
`)?[]:it(t,"img[alt], svg title, [aria-label], [title]").map(o=>_(o,"alt")||_(o,"aria-label")||_(o,"title")||(o.localName===
"title"?o.textContent:""))}var za=t=>!B(t)||!wt(t)&&Tt(t);function tE(t){if($(t,"option"))return[t.label];if(!za(t))return[];
let o=t.firstElementChild?[f(t),Y(t,Mt)]:[f(t)];return or().has(t)&&o[0]?[...o,Ut(t.textContent)]:o}function Rd(t){let o=t.
localName==="use"?_(t,"href")||_(t,"xlink:href"):"";return(o&&Zt(t,o.slice(1))?.querySelector("title")?.textContent)??""}
function Ka(t){let[o,e]=["::before","::after"].map(i=>Lr(b(t,i).content,t)),r=_(t,"aria-label")||_(t,"alt")||Rd(t),n=Do(
t,Ka),s=r||(Ut(n).replaceAll(ar,"").trim()?n:_(t,"title"));return["",o,s,e,""].join(ar)}var kd=t=>Ut(Ka(t).replaceAll(ar,
"")),Xa=t=>t.hasAttribute("multiple")?"Choose Files":"Choose File";function Nd(t){if(t.matches("input[type=file]"))return[
Xa(t)];let o=ys(t,{computedStyleSupportsPseudoElements:!0}),e=it(t,"use").map(Rd);return[[o,...e].join(" "),[...e,o].join(
" "),Ut(Do(t,Ka))]}function oE(t){return![...Ot(t),...za(t)?[t]:[]].some(r=>r.querySelector("img, svg, [aria-label], [ar\
ia-labelledby]"))&&!t.matches("[aria-labelledby], input[type=image]")?"":D(t)?ys(t,{computedStyleSupportsPseudoElements:!1}):
""}function eE(t){let o=[...Lo(t),_(t,"aria-label"),_(t,"alt")];if(t===document.body&&A(t)==="editor"&&o.push(...J4()),o.
push(...Z4(t)),!za(t))return o;let e=f(t)?"":Ut(t.textContent);return[...o,...Q4(t),e]}function rE(t){let o=Qe(t)?.around,
e=o?[...Lo(o),_(o,"aria-label"),...e0(o)]:[];return B(t)&&!$a(t).some(n=>f(n))?[...e,...e0(t),...ja(t)]:e}function co(t,o,e){
for(let r of e)r.trim()&&r.length<2e3&&!t.some(n=>n[1]===r)&&t.push([o,r])}var nE=["placeholder","aria-placeholder","dat\
a-placeholder"],sE=["title",...uu];function iE(t){let o=t.parentElement;return o?.childElementCount===1&&o.hasAttribute(
"title")&&!o.textContent.trim()&&D(t)&&!D(o)?_(o,"title"):""}function aE(t){return A(t)!=="editor"||t.textContent.trim()?
[]:p(t).slice(0,2).map(o=>Lr(b(o,"::before").content,o))}var Co=z(t=>{let o=[],e=r=>_(t,r);return co(o,"text",tE(t)),co(
o,"label",$a(t).flatMap(Ss)),co(o,"aria",[...eE(t),oE(t)]),co(o,"placeholder",[...nE.map(e),...aE(t)]),co(o,"title",[...sE.
map(e),iE(t)]),co(o,"line",Ld(t)),co(o,"nearby",rE(t)),o}),pt=t=>Co(t)[0]?.[1]??"";var cE=28,fE=31,Ya=12,_d=3,lE=t=>Q(t)&&/^\d\d?$/.test(f(t));function uE(t,o){let e=[t[o]];for(let r=o;;){let n=[1,2].find(
s=>t[r+s]&&Number(f(t[r+s]))===e.length+1);if(!n)return e;r+=n,e.push(t[r])}}function Ja(t){let o=t.flatMap(p).filter(lE),
e=r=>!!o[r]&&Number(f(o[r]))===1;return o.flatMap((r,n)=>e(n)&&!e(n+1)?[uE(o,n)]:[]).filter(r=>r.length>=cE&&r.length<=fE)}
var vs=(t,o=_d)=>!vo(t)||U(t,o).some(e=>!vo(e)||J(e,Z.disabled)),pE=t=>U(t,_d).flatMap(o=>["aria-label","title","data-da\
te","data-day"].map(e=>_(o,e))).filter(Boolean);function Id(t){return!x(t)||t.localName==="option"?"":$(t,"input")?t.value:
Q(t)||$(t,"select")?f(t):""}var Ts=t=>`${pt(t)} ${p(t).map(go).join(" ")}`;function dE(t){let o=i=>dt(i)&&x(i)&&!B(i)&&d(
i).pointerEvents!=="none"&&!ts.test(pt(i))&&!J(i,Z.closeOrDismiss)&&(!st(f(i))||is.test(f(i))||Ra.test(f(i))),e=t.filter(
o),r=e.filter(i=>!e.some(a=>a!==i&&w(a,i))),n=r.filter(i=>is.test(Ts(i))!==Ra.test(Ts(i)));return n.length?n.map(i=>{let a=wp.
test(Ts(i))?Ya:1;return{arrow:i,months:is.test(Ts(i))?-a:a}}):(r.sort((i,a)=>Et(c(i))[0]-Et(c(a))[0]),({2:[-1,1],4:[-Ya,
-1,1,Ya]}[r.length]??[]).map((i,a)=>({arrow:r[a],months:i})))}function As(t){let o=Ja(t);if(!o.length)return null;let e=t.
flatMap(p),[[r]]=o,n=e.filter(i=>c(i).bottom<=c(r).top),s=n.find(i=>i.matches("input, select")&&/^\d{4}$/.test(Id(i)));return{
months:o.map(i=>i.map(a=>[at(a),!vs(a)])),labels:pE(r),heading:e.slice(0,e.indexOf(r)).map(Id).filter(Boolean),arrows:dE(
n).map(({arrow:i,months:a})=>({ref:at(i),months:a,enabled:!vs(i,1)})),year_field:s?at(s):null}}var mE=/^(\d+(?:\.\d+)?) ?%?$/;function hE(t){let o=Mn(t,"aria-valuenow"),e=o&&!t.hasAttribute("aria-valuetext")?mE.exec(
f(t))?.[1]:null;if(!e)return o;let[r,n]=[Number(t.ariaValueMin),Number(t.ariaValueMax??100)],s=100*(Number(o)-r)/(n-r);return[
Number(o),s].some(a=>Math.abs(a-Number(e))<1)||Number(e)<r||Number(e)>n?o:e}function $o(t){return wt(t)?/^(checkbox|radio|submit|button|reset|image|file)$/.
test(t.type??"")?null:t.value??null:hE(t)}var cr=t=>[...t.files??[]].map(o=>o.name);var zo=t=>$(t,"select")?[...t.options]:[],Md=t=>zo(t).filter(o=>o.selected).map(o=>o.label);function gE(t){let o=p(t).filter(
x);return t.matches("label")||p(t).some(r=>r.matches("select"))?!1:o.some(r=>r.matches("[role=combobox], [aria-haspopup]\
, [aria-expanded]"))?!0:!(D(t)||o.some(r=>r.matches("button, a[href]")))&&o.some(r=>Dt(r)||Re(r)&&!nt(r))}var fr=z(t=>{if(!$(
t,"select")||re(t)===t)return null;let o=t.nextElementSibling;return o&&x(o)&&gE(o)?o:null});function bE(t){if(re(t)!==t||
x(t))return fr(t);let o=S(t),e=r=>X(c(r),c(t))&&It(c(r),c(t));return(o&&p(o).find(r=>r!==o&&x(r)&&e(r)))??null}function Pd(t){
let o=$(t,"select")&&bE(t);if(!o)return!1;let r=Y(o,a=>a.matches("[role=listbox], [role=menu], [role=option]")).split(`
`).map(a=>a.replace(/^[×✕\s]+|[×✕▾▼\s]+$/g,"")),n=Md(t),s=zo(t).filter(a=>a.label&&!n.includes(a.label));return!n.
every(a=>r.includes(a))&&s.some(a=>r.includes(a.label))}var Dd={recognises:t=>t.localName==="select",value:$o,choices:Md};var OE=12,wE=44,xE=12,yE=28,SE=/^rgba\(.*, 0\)$|^rgb\(255, 255, 255\)$/;function Za(t){let o=d(t).borderTopLeftRadius;return qt(
t)&&parseFloat(o)>=(o.endsWith("%")?50:c(t).height/2-1)}function Hd(t){let[o,e]=G(t);return e&&c(o).width===c(t).width?o:
t}function EE(t){let{width:o,height:e}=c(t);return!(e>=OE&&e<=wE&&o>=1.5*e&&o<=3*e)||!Za(Hd(t))||t.querySelector("input")||
u(t,"label")?.control?!1:ut(t)||!B(t)&&Dt(t)}var $d=z(t=>{if(!t.firstElementChild||t.childElementCount>2||!EE(t))return null;
let[o,e]=G(t).filter(s=>c(s).width>1&&s!==Hd(t));if(!o||e||f(t))return null;let{width:r,height:n}=c(o);return Math.abs(r-
n)<=2&&n>=c(t).height/2&&Za(o)?o:null});function TE(t){let o=$d(t);if(!o)return null;let[[e],[r]]=[o,t].map(n=>Et(c(n)));
return d(t).direction==="rtl"?e<r:e>r}function Bd(t){let[{width:o,height:e},{borderTopWidth:r,backgroundImage:n}]=[c(t),
d(t)];return Math.abs(o-e)<=2&&e>=xE&&e<=yE&&parseFloat(r)>0&&n==="none"&&!st(f(t))}function Fd(t,o){if(!f(t)&&!p(t).slice(
1).some(x))return SE.test(d(t).backgroundColor)?!1:null;let e=p(t).filter(r=>x(r)&&(r.localName==="svg"||Q(r)));return e.
length>0&&e.every(o)||null}function vE(t){if(!(ut(t)||!A(t)&&Dt(t))||t.querySelector("input")||u(t,"label")?.control)return null;
if(Bd(t))return Fd(t,Ia);let[e]=ut(t)||!st(f(t))?[]:G(t);return e&&Bd(e)&&!Za(e)?Fd(e,xp):null}var Wd=new h;function Ud(t){
let o=$d(t)?TE:vE,e=o(t);if(e===null)return null;let r=(Wd.get(t)??new m).add(e);Wd.set(t,r);let n=ct().filter(s=>s.localName===
t.localName);return{value:e,basis:r.size>1||n.some(s=>o(s)===!e)?"change":"guess"}}var AE=400,Qa=16,Vd=512,LE=t=>t.naturalWidth===1&&t.naturalHeight===1&&t.matches("[data-src], [data-srcset], [data-origi\
nal], [data-lazy-src]")&&Jt(c(t),io());function Gd(t,o){let e=new OffscreenCanvas(o,o).getContext("2d",{willReadFrequently:!0});
try{return e?.drawImage(t,0,0,o,o),e&&e.getImageData(0,0,o,o).data}catch{return null}}var qd=(t,o)=>Gd(t,o)?.filter((e,r)=>r%
4===3),CE=t=>[Qa,Vd].every(o=>Gd(t,o)?.every(e=>e===255)),jd=t=>d(t).backgroundImage==="none"&&[Qa,Vd].every(o=>qd(t,o)?.
every(e=>!e)),RE=t=>t.complete&&t.naturalWidth>1&&jd(t),tc=new y;function zd(t){return $(t,"canvas")?!tc.has(t)&&(jd(t)||
CE(t)):$(t,"img")?t.complete&&!t.naturalWidth||LE(t)||RE(t):t instanceof SVGSVGElement&&d(t).backgroundImage==="none"?!t.
getBBox().width&&!t.getBBox().height||kE(t):$(t,"object")?Ls(t.data):$(t,"embed")?Ls(t.src):!f(t)&&sn(t)}function kE(t){
let{left:o,right:e,top:r,bottom:n}=c(t),s=a=>a.left>e||a.right<o||a.top>n||a.bottom<r,i=[...t.children].map(c).filter(a=>a.
width||a.height);return d(t).overflow!=="visible"&&i.length>0&&i.every(s)}function Kd(t){let o=t.childElementCount===1&&
!qt(t)&&!f(t)&&t.firstElementChild,[,e]=o&&/^url\("([^"]+)"\)$/.exec(d(o).maskImage)||[];return!!o&&(e?Ls(e):sn(o)&&!qt(
o))}function Ls(t){let o=O.getEntriesByName(t);return Number(o.at(-1)?.responseStatus)>=AE}function sn(t){let[,o]=/^url\("([^"]+)"\)$/.
exec(d(t).backgroundImage)??[];return!!o&&Ls(o)}var Xd=z(t=>!($(t,"img")||$(t,"canvas"))||!/fill|cover/.test(d(t).objectFit)?
!1:!!qd(t,Qa)?.every(o=>o===255));function an(t){mt(["pointerdown"],o=>{let[e]=o.composedPath();F(e)&&xt(()=>t(e))})}var NE=["color","content","display","opacity","visibility","inset","margin","width","fill","mask-image"],IE=["transform",
"translate","scale","rotate","clip-path","border-width","box-shadow","stroke-dashoffset","padding","justify-content","fl\
oat","filter"],_E=20,Jd="[role=switch][aria-checked]:not(input), [role=checkbox][aria-checked]:not(input)",Zd=new h,Qd=t=>$(
t,"input")?t.checked:t.ariaChecked==="true",oc=t=>x(t)&&!f(t)&&qt(t);function ME(t){if($(t,"input")){let e=t.nextElementSibling,
r=x(t)?d(t).appearance==="none":!!e&&oc(e);return t.matches("[type=checkbox], [type=radio]")&&r}let o=oc(t)&&c(t).width>=
_E;return t.matches(Jd)&&(o||p(t).slice(1).some(oc))}function r0(t){let o=u(t,"label")??S(t)??t;return PE(o)?DE(t):p(o)}
var PE=z(t=>Ct(t)||p(t).filter(D).length>1),DE=t=>$(t,"input")&&t.nextElementSibling?[t,...p(t.nextElementSibling)]:p(t);
function ec(t){let o=u(t,e=>eo(d(e)));return(o?Ze(d(o)):$t("rgb(255, 255, 255)")).at(0)}function BE(t,o){if(o.content!==
'""'&&!po(o))return eo(d(t))||$(t,"input")?o.color:"";let e=(o.borderTopWidth==="0px"||o.borderRightWidth==="0px")&&o.borderBottomWidth!==
"0px",r=b(t,"::before"),n=eo(o)||r.content!=="none"&&eo(r);return e&&!n?o.borderBottomColor:""}function tm(t,o){let[[e],
r]=[$t(BE(t,o)),ec(t)];return!!e&&!!r&&on(e,r)}var om=t=>["::before","::after"].map(o=>b(t,o)).filter(o=>o.content!=="no\
ne"),Yd=t=>[...NE,...IE].map(o=>t.getPropertyValue(o));function lr(t){let o=om(t).filter(i=>!tm(t,i)),e=b(t),n=e.backgroundImage===
"none"&&(!eo(e)||Ze(e).length>0)&&ec(t)?.join()||e.background;return[...[t.textContent,...["d","src","href"].map(i=>_(t,
i))],n,...Yd(e),...o.flatMap(i=>[i.background,...Yd(i)])]}function em(t){let o=r0(t),e=t.type==="radio"?Ot(t):[];return[
...o.flatMap(lr),...e.map(r=>b(r).outlineStyle)].join()}function rc(t){let o=Zd.get(t);return!o||o.checked===Qd(t)||o.looks!==
em(t)?!1:!S(t)?.getAnimations({subtree:!0}).length}function rm(t){if(d(t).appearance!=="none"||!x(t))return!1;let o=om(t);
if(!(o.length?o.every(n=>tm(t,n)):sn(t)))return!1;let[[e],r]=[$t(d(t).backgroundColor),ec(S(t)??t)];return!e?.[3]||!!r&&
on(e,r)}function nm(){an(t=>{let o=u(t,"label")?.control??u(t,Jd)??t;ME(o)&&Zd.set(o,{checked:Qd(o),looks:em(o)})})}var sm=new h;function im(t){let o=[...Ot(t),...r0(t)].filter(r=>r!==t),e=o.map(r=>["border-color","outline","font","text\
-decoration"].map(n=>b(r).getPropertyValue(n)));return[...o.flatMap(lr),...e].join()}var am=new h,cm=t=>Ot(t).flatMap(p).
flatMap(lr).join();function FE(t){let o=sm.get(t);return!!o&&!o.rival.checked&&o.paint===im(o.rival)}function WE(t){let o=[
...am.get(t)??[]].filter(([e,r])=>cm(e)!==r);return o.length===1&&o[0][0]!==t}var fm=t=>(FE(t)||WE(t))&&!document.getAnimations().
length;function lm(){an(t=>{let o=u(t,"label")?.control??t;if(!$(o,"input")||!o.matches("[type=radio][name]:not(:checked\
)")||x(o))return;let e=it(o.form??document,`[type=radio][name="${CSS.escape(o.name)}"]`),r=e.find(i=>i.matches(":checked"));
am.set(o,new g(e.filter(i=>i!==r).map(i=>[i,cm(i)])));let[n,s]=[o,r].map(i=>i&&Ot(i).map(a=>b(a).background).join());r&&
$(r,"input")&&n!==s&&sm.set(o,{rival:r,paint:im(r)})})}var sc=(t,o)=>t.filter(e=>o.test(e)&&!Ql.test(e)&&!e.includes(":"));function nc(t,o,e){let r=sc(Je(t),o),n=r.filter(s=>t.
classList.contains(s));return r.length>0&&n.length>0!==e}function dm(t,o){if(!Tt(t))return nc(t,Nn,o);if(!o&&sc([...t.classList],
Nn).length)return!0;let e=r0(t).filter(n=>sc(Je(n),Nn).length);return e.length>0&&e.every(n=>nc(n,Nn,o))||!wt(t)&&nc(t,ma,
o)}function HE(t,o){return t.indeterminate||o?.basis==="mixed"?{value:t.checked,basis:"mixed"}:rc(t)||t.checked&&(fm(t)||
rm(t))?{value:!t.checked,basis:"conflict"}:!x(t)&&dm(t,t.checked)?{value:t.checked,basis:"conflict"}:o&&o.value!==t.checked?
{...o,basis:"conflict"}:{value:t.checked}}var um=new h;function $E(t){let e=ge(t).filter(i=>i.matches("svg, i")).flatMap(
i=>[...Rr(i),i.textContent.trim()]),[r,n]=[nu,su].map(i=>e.some(a=>i.test(a)));if(r===n||t.querySelector("input, [aria-c\
hecked]"))return null;let s=(um.get(t)??new m).add(!!r);return um.set(t,s),{value:!!r,basis:s.size>1?"change":"guess"}}function fn(t){
let o=oe(t,"aria-checked","aria-pressed");return $(t,"input")&&t.matches("[type=checkbox], [type=radio]")?HE(t,o):o&&(dm(
t,o.value)||rc(t))?{...o,basis:"conflict"}:!o&&t.matches("[role=menuitem], li")?$E(t)??pm(t):o??UE(t)??pm(t)??VE(t)??Ud(
t)}function UE(t){let o=t.matches("[role=option]")?t.querySelector("input[type=checkbox]"):null,e=oe(t,"aria-selected");
return o&&$(o,"input")&&e?.value===o.checked?e:null}var VE=t=>t.matches("[role=treeitem]")&&G(t).some(o=>!o.matches("inp\
ut")&&J(o,"checkbox")&&x(o))?oe(t,"aria-selected"):null;function pm(t){if(wt(t)||!J(t,Z.toggle))return null;let o=_(t,"d\
ata-state");if(/^(checked|on|unchecked|off)$/.test(o))return{value:/^(checked|on)$/.test(o),basis:"aria"};let e=qo(t).filter(
r=>J(r,Z.toggle));return Hn(t,ma,e)}var cn=t=>fn(t)?.value??null,Mr=t=>!Tt(t)&&!t.hasAttribute("aria-pressed")&&!t.hasAttribute(
"aria-expanded")&&cn(t)!==null&&dt(t)&&x(t)&&!st(f(t))&&!p(t).slice(1).some(D)&&!u(t,o=>Tt(o)||o.control),mm={recognises:t=>cn(
t)!==null,checked:cn};var ic=W("button","tab"),GE=t=>W("radio","option")(t)||hm(t);function hm(t){return!ic(t)||t.matches("[aria-haspopup], [a\
ria-expanded]")?!1:qo(t).filter(ic).length>1&&(cn(t)??Un(t))!==null}function ln(t){let o=p(t).find(e=>D(e)&&q(e));return!!o&&
(W("radio","checkbox")(o)||hm(o))}function Cs(t){let o=G(S(t)??t).filter(q),e=r=>ic(r)&&!r.firstElementChild&&!r.matches(
"[aria-haspopup], [aria-expanded]")&&!cs(r);return o.length>1&&o.every(e)}function ac(t){return wt(t)||D(t)&&!t.matches(
"[role=listbox]")?[]:t.matches("fieldset, [role=listbox], [role=radiogroup], [role=group]")?p(t).filter(o=>GE(o)&&o.localName!==
"option").filter(o=>cn(o)??Un(o)).map(pt):[]}var gm={recognises:t=>t.matches("[role=listbox]")&&t.querySelector("[role=o\
ption]")?.checkVisibility(),choices:ac};var qE=5,Om=2,jE=3,zE=60,s0="[role=listbox], [role=menu], [role=tree]",KE=`${s0}, [role=option], label, legend, [aria-li\
ve], [role=alert]`,n0=z(t=>{let o=s=>B(s)&&!w(s,t)&&x(s)&&!s.matches("[role=listbox]"),e=jE*c(t).height+zE,r=U(S(t),qE),
n=r.findIndex(s=>c(s).height>e||p(s).some(o));return n<0?r:r.slice(0,n)});function i0(t){return t.localName!=="input"?t:
n0(t).find(qt)??n0(t).at(-1)??t}var XE=t=>(/placeholder(?=$|[\s_-])/.test(go(t).replace(/\S*:\S*/g,""))||fc(t)||t.matches(
Wt.prompt))&&!t.matches(Wt.choiceCalledPlaceholder)&&!p(t).some(B),fc=t=>t.matches('[data-placeholder=""], [data-placeho\
lder=true]'),wm=t=>/^(text|email)$/.test(t.type??"")&&!parseFloat(d(t).borderBottomWidth),xm=t=>U(S(t),Om).some(o=>J(o,Z.
select)&&n0(t).includes(o))&&wm(t)&&!t.readOnly,Pr=t=>t.matches("[tabindex]:not([tabindex='-1'], [role], a)")&&!A(t)&&(J(
t,Z.dropdown)||U(t,Om).some(o=>J(o,Z.select))),ks=t=>(ut(t)||!A(t)&&(Dt(t)||Re(t)))&&cs(t),_e=t=>t.localName==="input"&&
(t.matches("[role=combobox], [aria-haspopup=listbox]")||xm(t))&&!t.matches("[aria-haspopup=dialog]:not([aria-autocomplet\
e=both])"),Me=t=>t.localName!=="select"&&(A(t)==="dropdown"||t.matches("[aria-haspopup=listbox]")||Pr(t)||_e(t)),un=t=>!B(
t)&&(t.matches("[aria-haspopup]:not([aria-haspopup=false], [aria-haspopup=dialog]), [role=menu][aria-expanded]")||Pr(t)),
cc=new h;function a0(t){let o=lc(t)??t;return!!o.value&&o.value===cc.get(o)}function lc(t){if(wt(t)||!t.matches("[role=c\
ombobox]"))return null;let[o,e]=p(t).filter(r=>wt(r)&&nt(r)&&x(r));return o?.value&&!e&&!st(Y(t,pn(t)))?o:null}var ym=t=>(_e(
t)||!!lc(t))&&a0(t)&&w(t,lt())&&(t.matches("[aria-expanded=true]")||xm(t));function Sm(){mt(["input"],t=>{let[o]=t.composedPath();
t.isTrusted&&F(o)&&cc.set(o,o.value)}),mt(["pointerdown","keydown"],t=>{let o=lt(),e="key"in t?t.key==="Enter":t.composedPath()[0]!==
o;o&&e&&t.isTrusted&&cc.delete(o)})}var YE=(t,o)=>X(t,o)&&t.left<o.left&&t.height<2*o.height;function pn(t){let o=`${_(t,
"aria-labelledby")} ${_(t,"aria-describedby")}`.split(/\s+/),e=t.localName==="input"?o.filter(Boolean):[],r=i=>t.localName===
"input"&&et(i)&&f(i)===t.ariaLabel,n=i=>{let[{top:a,bottom:l},[,M]]=[c(i0(t)),Et(c(i))];return et(i)&&(M<a||M>l)},s=i=>{
let a=t.localName==="input"&&u(i,"[role=listbox]"),l=a&&!et(a)?p(a).filter(M=>M.matches("[role=option]")):[];return l.length>
0&&l.every(M=>YE(c(M),c(t)))};return i=>i.matches(KE)&&!s(i)||XE(i)||Jr.test(d(i).fontFamily)||i.ariaHidden==="true"&&!st(
f(i))||e.includes(i.id)||r(i)||n(i)}function Em(t){let o=Y(i0(t),pn(t));return st(o)?o:""}function Rs(t,o){let e=pn(o);return G(
t).filter(r=>!e(r)&&st(Y(r,e))).flatMap(r=>qt(r)&&!p(r).some(B)?[r]:Rs(r,o))}var bm=t=>(Y(t,D)||f(t)).replace(/^[×✕]\s*|\s*[×✕]$/g,
"");function JE(t){let[o,e]=[i0(t),pn(t)],r=Rs(o,t);return st(Y(o,n=>e(n)||r.includes(n)))?[]:r.length||t.localName!=="i\
nput"||t.value?r.map(bm):Rs(n0(t).at(-1)??o,t).filter(n=>!D(n)).map(bm)}function ZE(t){let o=wm(t)?n0(t).find(qt):null,e=n=>dt(
n)&&!st(f(n)),r=n=>/\s[×✕]$/.test(f(n))||!dt(n)&&p(n).some(e);return!!o&&Rs(o,t).some(r)}function QE(t){return t.type===
"file"?cr(t):(t.localName==="input"?_e(t)||ZE(t):t.matches("[role=combobox]")||Pr(t))?JE(t):ac(t)}var uc={recognises:()=>!0,
value:t=>$o(lc(t)??t),choices:QE,checked:()=>null};var Tm=24,vm=6,t2=.8,Am=4,o2=60,se="[role=option], [role^=menuitem], [role=treeitem]",Ns=new h,_s=new h,Lm=null,Ko=t=>fr(
t)??i0(t);function dc(t){let o=Ko(t),e=U(o,Am).filter(n=>n.matches("[role=combobox], [aria-haspopup]")),r=p(o).filter(n=>!u(
n,s=>s.matches(se)));return[t,...r,...e]}function mc(t){let o=dc(t).flatMap(e=>e.getAttribute("aria-expanded")??[]);return o.
length?o.includes("true"):null}var Cm=t=>[...Te(t,"aria-controls"),...Te(t,"aria-owns")];function Rm(t,o){return U(t).filter(
r=>!w(r,o)).find(r=>et(r)&&x(r)&&f(r))??null}var Is=t=>p(t).some(o=>o.matches(`${s0}, ${se}`)&&x(o));function e2(t){let o=dc(
t).flatMap(Cm).filter(e=>!w(e,t)).flatMap(e=>Rm(e,t)??(Is(e)&&f(e)?e:[]));return hc(o)}var hc=t=>[...new m(t)].filter(o=>!t.
some(e=>e!==o&&w(e,o)));function km(t,o){if(!t.length)return[];let e=dc(o),r=ct().filter(n=>n.matches("[role=combobox], \
[aria-haspopup]")&&!e.includes(n)).filter(n=>!t.some(s=>w(s,n))).flatMap(Cm).filter(n=>!w(n,o));return t.filter(n=>!r.some(
s=>w(s,n)||w(n,s)))}function Nm(t){let o=e=>{(!Rt(e)||e.checkVisibility({opacityProperty:!0}))&&(!x(e)||t(e))&&G(e).forEach(
o)};o(document.documentElement)}function r2(t){let o=Ns.get(t);if(!o)return[];let e=[];Nm(i=>{let a=!o.has(i)&&!w(i,t);return a&&
(f(i)||p(i).some(nt))&&e.push(i),!a});let r=Ko(t),n=i=>u(i,s0)||Is(i)||p(i).some(et),s=e.flatMap(i=>{let a=Rm(i,t);if(a||
n(i))return a??i;let l=t.localName==="input"&&w(r,i);return It(c(i),c(r))&&!l?i:[]});return km(hc(s),t)}var n2=(t,o)=>It(
t,o)&&t.top<=o.bottom+Tm&&t.bottom>=o.top-Tm,s2=(t,o)=>Math.abs(c(t).left-c(o).left)<=vm&&Math.abs(c(t).top-c(o).bottom)<=
vm&&f(t).split(`
`).length>2;function i2(t){let o=Ko(t),e=mc(t);if(!(e??(w(o,lt())||t===Lm)))return[];let r=a=>(et(a)||a.matches(s0))&&!w(
a,t)&&x(a)&&f(a)&&n2(c(a),c(o)),n=km(hc(ct().filter(r)),t),s=a=>Is(a)||t===lt()&&s2(a,o),i=n.filter(a=>et(a)&&s(a)||Ja([
a]).length);return i.length||!e?i:n.filter(a=>Is(a)||!w(o,a))}function ie(t){let o=e2(t);if(o.length)return o;let e=(_s.
get(t)??[]).filter(r=>r.isConnected&&x(r));return e.length?e:r2(t)}var pc=t=>mc(t)!==!1&&ie(t).length>0;function Im(t){if(Ns.
delete(t),pc(t)||_s.set(t,i2(t)),Lm=t,pc(t))return!0;let o=new y;Nm(e=>!!o.add(e));for(let e of U(lt()))o.add(e);return Ns.
set(t,o),!1}function _m(t){return _s.set(t,ie(t)),Ns.delete(t),!0}var Mm=t=>_s.get(t)??[],gc=t=>pc(t)&&(!!mc(t)||ie(t).some(
o=>p(o).some(et)));function bc(t){if(d(t).position!=="absolute"||d(t).boxShadow==="none")return!1;let[o,...e]=G(t).filter(
x);if(!o||![o,...e].every(n=>n.localName===o.localName&&c(n).height<o2))return!1;let r=e.length>0&&!X(c(o),c(e[0]));return o.
localName==="li"?r||!e.length:r&&[o,...e].every(n=>p(n).some(dt))}function Pm(t){let o=u(t,"[role=menu], [role=listbox]")??
u(t,bc),e=U(o,Am).find(et);if(!o||!e||u(o,"nav, aside, header"))return!1;let[{width:r,height:n},{clientWidth:s,clientHeight:i}]=[
c(e),document.documentElement];return Math.max(r/s,n/i)<t2&&f(e)===f(o)}var Dm=t=>o=>o.dispatchEvent(new KeyboardEvent(t,{key:"Unidentified",bubbles:!0,composed:!0})),Ms=Dm("keydown"),Ps=Dm("k\
eyup");function Bm([t,o,e]){let r=rt(t);if(!r||!$(r,"select"))return!1;let n=lt(),s=n&&nt(n)?n:null;s&&r.focus({preventScroll:!0});
let i=zo(r);if(!r.isConnected||o.some(a=>i[a]?.label!==e[a]))return!1;r.selectedIndex=-1;for(let a of o)i[a].selected=!0;
return r.dispatchEvent(new L("input",{bubbles:!0,composed:!0})),r.dispatchEvent(new L("change",{bubbles:!0})),lt()===r&&
s?.focus?.({preventScroll:!0}),!0}function Fm(t){let o=n=>be(n)||et(n)&&p(n).filter(D).length>1,e=u(S(Ko(t)),o);return e?
U(S(Ko(t))).filter(n=>w(e,n)&&!dt(n)).find(n=>f(n)===f(e))??e:document.body}function Oc(t,o){let[e,r]=Et(c(t)),n={bubbles:!0,
composed:!0,pointerType:"mouse",detail:1,clientX:e,clientY:r};for(let s of o)t.dispatchEvent(new PointerEvent(s,n))}var wc=[
"pointerdown","mousedown","pointerup","mouseup"];function Wm(){let t=Fm(lt()??document.body);return lt()?.blur?.(),Oc(t,
wc),!0}function Hm(t){let o=u(t,"details[open] > summary")??Fm(t);return nt(t)&&As(ie(t))&&(t.focus?.({preventScroll:!0}),
Oc(o,["mousedown"])),lt()?.blur?.(),Oc(o,be(o)?wc:[...wc,"click"]),!0}function $m(t){return(window===top||document.hasFocus())&&
w(Qe(t)?.around??t,lt())}var a2=/^(text|email|password|search|tel|url|textarea)$/,Um="cuelog-probe",ur=null,xc=null,c0=!1,Vm=t=>U(t).findLast(G0)??
t;function c2(t){let o=ot(t);if(visualViewport?.scale!==1||!vo(t)||Jp(o))return null;let e=nn(t);return e&&(ur={accepted:Yn(
t).map(Vm),hit:null}),e}function f2(t){return!$(t,"input")&&!$(t,"textarea")||!a2.test(t.type)||t.readOnly||(t.select(),
t.focus(),Ms(t),lt()!==t)?!1:(xc=t,ur={accepted:[Vm(t)],hit:null},!0)}function Gm({gesture:t,ref:o}){let e=rt(o);return e?
t==="click"?c2(e):f2(e)?[]:null:null}function yc(){let[t,o]=[ur?.hit===!1,xc];return ur=null,xc=null,o?.isConnected&&!t&&
Ps(o),t}var l2=()=>!dispatchEvent(new L(Um,{cancelable:!0}));function qm(t){let o=rt(t),e=r=>r.matches("iframe, frame, e\
mbed, object");c0=!!o&&!p(ot(o)).some(e)&&l2()}function u2(t){if(!ur||!t.isTrusted)return;let{accepted:o}=ur;ur.hit??=t.
composedPath().some(e=>o.includes(e)),!ur.hit&&(t.preventDefault(),t.stopImmediatePropagation())}function jm(){mt(["poin\
terdown","mousedown","pointerup","mouseup","click","beforeinput"],u2),mt(["pointerdown"],t=>{t.isTrusted&&(c0=!1)}),tr(Um,
t=>t.preventDefault())}var p2=3,d2=1e4,m2='img:is([alt=""], :not([alt])):is([src$=".gif" i], [src$=".svg" i], [src^="data:image/gif"], [src^="d\
ata:image/svg"])',h2=({effect:t,playState:o})=>o==="running"&&t?.getComputedTiming().endTime===1/0,Sc=t=>h2(t)&&Number(t.
effect?.getComputedTiming().duration)<=d2,g2=t=>t.getKeyframes().some(o=>o.rotate??/rotate/.test(`${o.transform}`));function b2(t){
return[...g.groupBy(t,({target:e,pseudoElement:r})=>r?e:e?.parentElement)].flatMap(([e,r])=>r.length>=p2?[e]:[])}var zm=Nt(
()=>{let t=document.getAnimations().filter(Sc).map(({effect:r})=>r),o=it(document,"animateTransform[type=rotate][repeatC\
ount=indefinite]"),e=[...t.filter(g2).map(({target:r})=>r),...b2(t),...o].filter(F);return new m(e.map(r=>u(r,"svg")??r).
filter(r=>!f(r)))}),Km=t=>J(t,Z.spinner)||t.matches("[role=progressbar]:not([aria-valuenow])"),Xm=new m;function Ym(t){Xm=
t}var Jm=t=>t.matches(m2)&&!u(t,o=>D(o)||o.matches("tr, li"))&&[...Xm].some(o=>w(o,t)&&!f(o===t?o.parentElement??o:o));var Ds=class{constructor(o){this.loading=o}before=null;lines=[];invalid=new m;hash="";typedIn=null;press=null;view=null;filled=!1;lost=null;reverted=[];readsTooltips=!1;changes=new m;touched=new m;frames=[];left=new m;errors=[];leaving=!1;blocked=!1;upload=null;rewritten=new y;activity=0;timers=new g;reading=0;awaitsFrame=!1;busyAt=0;postedAt=-1/0;handedOverAt=-1/0;settled=!1;activityTold=0;framesTold=0},
H=new Ds(!0);function Zm(){H=new Ds(!1),Ym(H.touched)}var Qm=new y;function Bs(t,o){if(Qm.has(t))throw new T("cuelog has wrapped one native twice.");let e=new C(t,o);return Qm.
add(e),e}function gt(t,o,e){let r=t?.[o];!t||typeof r!="function"||(t[o]=Bs(r,{apply:(n,s,i)=>e(()=>Reflect.apply(n,s,i),
i,s)}))}function Fs(t,o){let e=window[t];if(typeof e!="function")return;let r=Bs(e,{construct:(n,s,i)=>o(()=>Reflect.construct(
n,s,i),s)});e.prototype.constructor=r,window[t]=r}function Ws(t,o,e){let r=Object.getOwnPropertyDescriptor(t,o);r?.configurable&&
Object.defineProperty(t,o,{...r,set(n){e(this,n,()=>r.get?.call(this)),r.set?.call(this,n)}})}function th(t,o,e){let r=Object.
getOwnPropertyDescriptor(t,o);if(!r?.configurable||!r.get)return;let n=Bs(r.get,{apply(s,i){let a=Reflect.apply(s,i,[]);
return e(i,a),a}});Object.defineProperty(t,o,{...r,get:n})}function oh(t,o,e){let r=Object.getOwnPropertyDescriptor(t,o);
if(!r?.configurable||!r.get)return;let n=Bs(r.get,{apply:(s,i)=>e(Reflect.apply(s,i,[]))});Object.defineProperty(t,o,{...r,
get:n})}var eh=["click","dblclick","auxclick","contextmenu","mousedown","mouseup","pointerdown","pointerup","keydown","keyup","k\
eypress","beforeinput","submit","dragstart","dragend","drop"],O2=new m(eh),Ec=new h,rh=t=>t.handleEvent??t,Tc=t=>Function.
prototype.toString.call(rh(t));function w2(t,o,e){if(!O2.has(o)||!e||typeof rh(e)!="function"||t===window&&Tc(e).includes(
"_hitTargetInterceptor"))return;let r=Ec.get(t)??new g;Ec.set(t,r.set(o,(r.get(o)??new m).add(e)))}var f0=(t,o)=>t.flatMap(
e=>[...o].flatMap(r=>{let n=[...Ec.get(e)?.get(r)??[]],s=Reflect.get(e,`on${r}`);return typeof s=="function"?[...n,s]:n})),
Hs=t=>f0([t],["click","mousedown"]).length>0,nh=()=>f0([window,document,document.body],["keydown"]).length>0;function sh(t){
let o=u(t,D)??t,e=[],r=t;for(;r&&r!==o;r=S(r))e.push(r);return[...e,o]}function x2(t,o){let e=t.composedPath().filter(F),
{clientX:r,clientY:n}=t;return{parts:xt(()=>sh(o)),point:"clientX"in t?[r,n]:null,types:new m,heardBy:new m,deaf:new m(e),
slipped:!1,heard:G0(o)||e.some(s=>Reflect.get(s,"protocol")==="javascript:")}}function y2({parts:t,point:o,heardBy:e},r){
let n=t[t.length-1];if(!o||!H.typedIn||e.size||n.type!=="submit"||!n.form)return!1;let{top:s,bottom:i,height:a}=n.getBoundingClientRect();
return a>0&&(o[1]<s||o[1]>i)&&!r.includes(n)}function S2(t){let o=t.composedPath(),[e]=o;if(!F(e)||!(t.isTrusted||H.press))
return;H.press??=x2(t,e);let{press:r}=H;r.types.add(t.type),t.type==="click"&&t.isTrusted&&(r.slipped=y2(r,o));for(let n of o){
let s=f0([n],[t.type]);s.length&&(r.heard=!0,r.deaf.delete(n),F(n)&&r.parts.includes(n)&&s.forEach(i=>r.heardBy.add(i)))}}
function ih({parts:t,point:o,types:e,heardBy:r,deaf:n,heard:s,slipped:i}){if(!s||i)return"lost";let a=!t[t.length-1].isConnected,
l=a&&(o?Pt(o):lt()),M=l?xt(()=>sh(l)):t,P=new m([...r].map(Tc));if(f0(M,e).some(tt=>!P.has(Tc(tt))))return"lost";if(P.size)
return"heard";let V=[...n].filter(tt=>tt!==document.body&&tt!==document.documentElement);return a||f0(V,e).length?"lost":
"heard"}function ah(){mt(eh,S2),gt(EventTarget.prototype,"addEventListener",(t,[o,e],r)=>{w2(r??window,o,e),r&&/^(mouse)?wheel$/.
test(o)&&Mp(r),t()})}function E2(t,o){let e={key:o,code:o===" "?"Space":"Slash",bubbles:!0,composed:!0,cancelable:!0},r=new KeyboardEvent("ke\
ydown",e),n=null;return r.preventDefault=()=>n??=r.currentTarget,t.dispatchEvent(r),t.dispatchEvent(new KeyboardEvent("k\
eyup",e)),n?!U(t).some(s=>s===n):!w(t,lt())}function ch([t,o]){let e=rt(t);return!e||!nh()||!w(e,lt())?!1:[...o].some(r=>E2(
e,r))}function T2(t){let{anchorNode:o,anchorOffset:e,isCollapsed:r}=getSelection()??{};if(!t.isContentEditable||!o||!r||
!t.contains(o))return!1;let n=document.createRange();return n.setStart(t,0),n.setEnd(o,e??0),!`${n}`&&!!t.textContent.trim()}
var vc=null,fh=!1,lh=()=>fh||!!vc&&T2(vc);function uh(){mt(["input"],t=>{let[o]=t.composedPath();!t.isTrusted||!F(o)||(vc=
o,vt.setTimeout(()=>{fh=!o.isConnected&&Ct(lt()??document.body)},0))})}var v2=600,A2=3,L2=160,Ac=W("row","item","card","option"),ae=t=>G(t).flatMap(o=>A(o)?o:ae(o)).filter(W("cell"));function At(t){
let o=A(t)==="row"?ae(t).filter(x):[];if(o.length)return o;let e=G(t).filter(x);return e.length===1&&A(e[0])!=="cell"&&!Q(
e[0])?At(e[0]):e}var Us=t=>t.length>1&&t.every(o=>X(c(o),c(t[0]))),dh=t=>G(t).flatMap(o=>d(o).display==="contents"?dh(o):
o.checkVisibility()&&!et(o)?[o]:[]),C2=t=>!f(t).includes(`
`)&&!p(t).some(o=>D(o)&&f(o)!==f(t)),R2=t=>[t.previousElementSibling,t.nextElementSibling].some(o=>o?.className===t.className&&
d(o).display===d(t).display),k2=z(t=>{if(!d(t).display.endsWith("grid")||Ct(t)||u(t,Ac))return[];if(R2(t))return[];let o=dh(
t),e=[];for(let s of o){let i=e.at(-1),a=i?.at(-1);i&&a&&c(s).left>c(a).left?i.push(s):e.push([s])}let r=e.filter(s=>s.length>=
A2),n=o.filter(C2).length>o.length/2&&!o.some(s=>Ac(s)||c(s).height>L2);return r.length>1&&n?r:[]}),N2=z(t=>{let o=G(t).
filter(r=>A(r)==="list"&&x(r)),e=(r,n)=>Us(At(r))&&At(r).length===At(o[0]).length&&At(r).every((s,i)=>Math.abs(c(s).left-
c(At(o[0])[i]).left)<1)&&(n===0||!X(c(r),c(o[n-1])));return o.length>1&&o.every(e)?o:[]}),$s=t=>[...k2(t),...N2(t).map(o=>[
o])];function dn(t){let o=u(t,W("row","card")),e=u(S(t),r=>r===o||$s(r).length);return(e&&$s(e).find(r=>r.some(n=>w(n,t))))??
null}function mh(t){let o=t.flatMap(p),e=o.find(i=>$s(i).length);if(!e||o.some(i=>Ac(i)&&x(i)&&!w(e,i)))return null;let r=$s(
e),[n,...s]=r.map(i=>i.length>1?i:At(i[0]));return mn(n,s)?r.slice(1):r}var Dr=t=>p(t).filter(Q).every(o=>Number(d(o).fontWeight)>=
v2),I2=t=>!!t&&/^\P{L}*\d\P{L}*$/u.test(f(t));function mn(t,o){let e=t.filter(f),r=i=>B(i)&&A(i)!=="checkbox"||ut(i);return e.
some(i=>/\d/.test(f(i))||p(i).some(r))||!Us(e)||!o.length?!1:e.every(Dr)&&!o.some(i=>i.every(Dr))||t.some((i,a)=>f(i)&&o.
every(l=>I2(l[a])))}var ph=t=>t.childElementCount===1&&t.firstElementChild?.matches("[colspan]:not([colspan='1'])")&&!!t.
textContent.trim()&&!t.querySelector("input, select, textarea, table");function hh(t){let o=t.closest("tr"),e=[...o?.closest(
"table")?.rows??[]].filter(x);if(!o||!ph(o)||f(o)!==f(t))return[];let r=i=>ph(i)&&i.firstElementChild?.className===o.firstElementChild?.
className,[,...n]=e.slice(e.indexOf(o)),s=n.findIndex(r);return e.filter(r).length>1?[o,...s<0?n:n.slice(0,s)]:[]}var _2=80,gh=20,M2=10,bh=10,P2=4,D2=3,B2=20,Lc=t=>c(t).height<=_2&&Us(At(t)),Vs=(t,o)=>Math.abs(t-o)<=gh;function Gs(t,o){
let[e,r]=[c(t),c(o)];if(X(e,r)||!Vs(e.left,r.left)||!Vs(e.right,r.right)||!Lc(o))return!1;let[n,s]=[t,o].map(a=>At(a).map(
l=>c(l).left)),i=n.slice(1).filter(a=>s.slice(1).some(l=>Vs(l,a)));return i.length>0&&2*i.length>=Math.max(n.length,s.length)-
1}function Oh(t,o){return w(t,o)||c(t).width<c(o).width-gh?!1:Gs(o,t)||G(t).slice(0,P2).some(e=>Oh(e,o))}var qs=t=>S(U(t,
bh).at(-1)??t)??t,F2=t=>U(t,bh).some(o=>G(S(o)??o).some(e=>Oh(e,t)));function Oe(t){return U(t,M2).filter(e=>G(e).length>
1).findLast(e=>Lc(e)&&F2(e))??null}function wh(t){let[o,...e]=At(t).map(r=>c(r).width);return e.every(r=>Vs(r,o))}function js(t){
let o=t.filter(e=>e.childElementCount>=D2&&Lc(e));for(let[e,r]of o.slice(0,B2).entries()){let n=o.slice(e+1).filter(s=>Gs(
r,s));if(mn(At(r),n.map(At)))return n}return[]}var W2=4,kc=12,hn=2,l0=W("table"),H2=W("row"),Cc=Nt(()=>ct().filter(t=>l0(t)&&!Rt(t))),ce=z(t=>p(t).filter(o=>H2(o)&&u(o,
l0)===t&&x(o))),Nc=(t,o)=>o.left<=t.right+hn&&o.right>=t.left-hn&&Math.abs(o.top-t.top)<=hn&&Math.abs(o.bottom-t.bottom)<=
hn,$2=(t,o)=>!w(t,o)&&!w(o,t)&&Math.abs(c(t).top-c(o).top)<=kc&&ce(t).length>1&&ce(t).length===ce(o).length&&ce(t).every(
(e,r)=>Nc(c(e),c(ce(o)[r]))),Rc=z(t=>{let o=new m([t]);for(let e of o)for(let r of Cc())$2(e,r)&&o.add(r);return Cc().filter(
e=>o.has(e))});function xh(t,o){let e=Rc(o),r=e.length>1?ce(o).indexOf(t):-1;return r<0?[t]:e.map(n=>ce(n)[r])}var yh=t=>t.
matches("thead th, thead td, [role=columnheader]")||U2(t),U2=t=>t.localName==="th"&&!t.parentElement?.querySelector(":sc\
ope > td"),u0=t=>l0(t)&&ce(t).length>0&&ce(t).every(o=>At(o).every(yh)),V2=(t,o)=>Math.abs(c(t).left-c(o).left)<=hn;function G2(t,o){
let[e]=Et(c(o));return c(t).left<e&&e<c(t).right}function q2(t,o){let e=p(o).filter(i=>!Rt(i)),r=e.find(l0);if(r){let i=ce(
r).some(a=>c(a).height>hn&&At(a).some(yh));return V2(r,t)&&c(r).top-c(o).top<=kc&&!i}let n=At(ce(t).at(-1)??t),s=i=>i.length===
n.length&&i.every((a,l)=>G2(a,n[l]));return n.length>1&&e.some(i=>f(i)&&s(At(i)))}var j2=z(t=>{if(!u0(t))return null;let o=U(
t,W2).flatMap(r=>ft(r,1)).find(F);return o&&Math.abs(c(o).top-c(t).bottom)<=kc&&q2(t,o)?o:null});function z2(t){let o=j2(
t);return o?[t,p(o).find(l0)??o]:[t]}function Pe(t){let o=Cc().map(z2).find(e=>e.length>1&&e.includes(t));return o||(Rc(
t).length>1?Rc(t):[t])}var K2=7,_c=W("row"),Ic=t=>_(t,"aria-rowindex")||_(t,"row-index"),X2=z(t=>{let o=p(t).filter(e=>_c(e)&&x(e));return g.groupBy(
o,e=>u(e,W("table"))===t?Ic(e):"")});function fo(t){let o=_c(t)?u(t,W("table")):null;return(o&&Ic(t)?X2(o).get(Ic(t)):null)??
(o?xh(t,o):[t])}function Sh(t){let o=G(t),e=s=>A(s)===A(t)&&G(s)[0]?.localName===o[0].localName,n=(A(t)==="item"||Eo(t)===
"treeitem")&&!Q(t)?o.filter(s=>!p(s).some(e)):o;return n.length&&n.length<o.length?n:null}function Eh(t){let o=n=>Nc(c(t),
c(n)),e=U(t,K2).at(-1)??t,r=e.parentElement===document.body?document.body:e;return[...fo(t),...p(r).filter(n=>_c(n)&&o(n)&&
x(n))]}var Y2=3,J2=2,p0=W("row"),d0=W("row","item","card","option"),Z2=W("table","list","dialog","form"),to=t=>`${t.localName}.${t.
classList[0]??""}`,Ro=z(t=>{let o=S(t);if(!o)return[];let e=s=>G(s)[0]?.localName,[r,n]=[to(t),e(t)];return G(o).filter(
s=>to(s)===r&&e(s)===n&&!Rt(s))}),Oo=t=>Ro(t).length>1,we=t=>p(t).some(o=>o!==t&&(D(o)||o.onclick)),vh=t=>Oo(t)&&we(t),Q2=t=>Ht(
t)&&d(t).display!=="inline-block"||A(t)==="cell",Ah=(t,o)=>f(t)!==f(o)||we(t),tT=(t,o,e)=>J(t,e==="card"?Z.card:Z.holder)&&
(Ah(t,o)||Oo(t));function oT(t,o){let e=Ro(t).filter(n=>n!==t);if(!e.length)return!1;let r=n=>A(n)==="card"||J(n,Z.card);
return o==="card"&&u(S(t),r)?!1:we(t)||e.some(we)||!X(c(t),c(e[0]))}var Br=t=>po(d(t))&&!ut(t)&&!!Y(t,D);function eT(t,o){
if(o!=="card"||!Br(t)||u(t,r=>d0(r)||J(r,Z.card)))return!1;let e=r=>to(r)===to(t)&&Br(r)&&f(r).includes(`
`);return G(S(t)??t).some(r=>r!==t&&e(r)&&X(c(r),c(t)))}var rT=t=>Br(t)&&G(S(t)??t).some(o=>Br(o)&&we(o)&&d(o).padding===
d(t).padding&&(c(o).left>c(t).right||c(o).right<c(t).left)),nT=(t,o)=>!o||!we(o)&&we(t)&&!rT(o)&&c(t).height<Y2*c(o).height&&
!p(t).some(vh),sT=(t,o)=>G(t).some(e=>w(e,o)&&vh(e)),iT=(t,o,e)=>tT(t,o,e)||eT(t,e),aT=t=>Z2(t)||t.localName==="main",cT=(t,o)=>A(
t)==="form"&&(!o||!we(o)&&Oo(t)&&Br(t));function fT(t,o){let e=null;for(let r of U(t)){if(d0(r))return r;if(aT(r))return cT(
r,e)?r:e;if(!Q2(r)){if(iT(r,t,o))return r;if(Ah(r,t)){if(oT(r,o))return e&&sT(r,t)?e:r;if(nT(r,e)&&(e=r),r.localName==="\
section")break}}}return e}function lT(t){let o=d(t);return po(o)&&parseFloat(o.borderTopLeftRadius)>0&&parseFloat(o.borderBottomLeftRadius)>
0}function Xo(t,o){let e=o==="row"?u(t,p0):null;if(e)return e;let r=fT(t,o);return o==="card"&&r&&A(r)==="item"&&!lT(r)?
u(r,Xs)??r:o==="row"&&r&&!d0(r)?uT(r,t):r}function uT(t,o){let e=Oe(o);return!e||!w(e,t)?t:f(t)===f(o)&&!p(t).some(n=>ut(
n)&&x(n))||!wh(e)?e:t}var De=t=>t.matches("th, [role=columnheader]");function pT(t){let o=S(t);return!!o&&A(o)!=="table"&&
J(o,Z.notData)&&p(o).some(De)}var dT=t=>!f(t)&&c(t).height<=J2,mT=t=>!t.nextElementSibling&&(zu.test(f(t))||Ku.test(f(t))&&
!Y(t,D));function Mc(t){let[o]=t.nextElementSibling?[]:ae(t).filter(f);return!!t.closest("tfoot")||!!o&&Xu.test(f(o))}function hT(t){
if(mT(t)||dT(t)||Aa.test(f(t))&&Ro(t).length<=2)return!1;if(!p0(t))return!J(t,Z.notData);let o=ae(t);return t.closest("t\
head")||Mc(t)||pT(t)||o.length&&o.every(De)?!1:!(o.length===1&&(o[0].colSpan??1)>1)&&!o.some(r=>r.matches("[role=columnh\
eader]"))}var Lh=(t,o)=>d0(t)&&Aa.test(f(t).toLowerCase().replace(o.toLowerCase(),"\u2026"));function gT(t){let o=p0(t)&&
!t.previousElementSibling&&!t.nextElementSibling?ae(t):[],[e,r]=o.filter(n=>f(n)||n.firstElementChild);return o.length>2&&
!!e&&!r&&/^(\p{L}+ ){2}/u.test(f(e))&&!we(e)}var bT=t=>!t.previousElementSibling&&!t.nextElementSibling&&!t.firstElementChild&&
J(t,"muted");function zs(t){if(u(t,r=>J(r,Z.skeleton)&&!f(r)||r.matches("[aria-busy=true]"))||gT(t)||bT(t))return!0;if(f(
t))return OT(f(t));let e=r=>D(r)||r.matches("img, canvas, video, iframe")||d(r).backgroundImage.includes("url(");return!p(
t).some(e)}var OT=t=>t.split(`
`).every(o=>Q0.test(o));function Ks(t){let o=u(t,W("table")),e=Number(t.getAttribute("aria-setsize")??o?.getAttribute("a\
ria-rowcount")??0);if(!e)return!1;let r=t.hasAttribute("aria-setsize")||!o?Ro(t).length:wT(o);return e<0||e>r}var wT=z(t=>new m(
p(t).filter(p0).map(o=>fo(o)[0])).size);function fe(t){let o=new m(t);return t.filter(e=>!u(S(e),r=>o.has(r)))}function xT(t,o){
let e=w(t,p(o).find(s=>Q(s)&&x(s))??null),[r,...n]=e&&!Oo(t)?p(t).filter(Q):[];return!!r&&Dr(r)&&!n.some(s=>/\p{L}/u.test(
f(s)))&&S(t)===o}function yT(t,o){let e=i=>!Ht(i)&&f(i)&&!o.includes(i)&&!bt(i)&&!xT(i,o[0])&&!J(i,Z.notData),r=t.filter(
i=>x(i)&&e(i)&&Ro(i)[0]===i).map(i=>Ro(i).filter(e)),n=r.find(i=>i.length>1),s=n?.length===2?r.find(i=>i!==n&&i.length>1&&
w(n[1],i[0])):null;return n&&s&&mn(At(n[0]),s.map(At))?s:n??r.find(([i])=>G(i).length>1||Q(i)&&Br(i))??[]}var Xs=t=>Br(t)&&
f(t).includes(`
`)&&Oo(t);function ST(t){let o=fe(t.filter(e=>x(e)&&Xs(e)));return o.every(e=>S(e)===S(o[0]))?o:[]}function Pc(t,o){if(t.
length===2&&Pe(t[0])[1]===t[1]&&u0(t[0]))return Pc([t[1]],o);let e=t.flatMap(p).filter(n=>t.length>1||n!==t[0]||A(n)!==o),
r=[()=>e.filter(W(o)),()=>o==="card"?e.filter(n=>J(n,Z.card)):[],()=>o==="card"&&t[0]===document.documentElement?ST(e):[],
()=>e.filter(n=>d0(n)&&n.localName!=="option"),()=>e.filter(n=>J(n,Z.holder)&&!t.includes(n))];for(let n of r){let s=n();
if(s.length)return Th(fe(s.filter(x)).filter(hT),o)}return t[0]===document.documentElement?o==="row"?js(e):[]:e.some(n=>n.
matches("table, ul, ol"))?[]:Th(yT(e,t),o)}var ET=t=>t.closest("table")?.rows[0]===t&&Dr(t)&&!we(t);function Th(t,o){let[
e,...r]=t;return o==="row"&&e&&(!p0(e)||ET(e))&&mn(At(e),r.map(At))?r:t}function Ch(t){let o=e=>{let[r,n]=G(e).filter(x);
return!!n&&!X(c(r),c(n))&&!!r.className&&!!f(r)&&!p(r).some(nt)&&Ro(r).length===G(e).filter(x).length};return fe(t.filter(
e=>e.childElementCount>1&&o(e)))}function kh(t){let[o,e]=t.map(rt),r=o&&S(o);if(!o||!e||!r)return null;let[n,s]=[c(o),c(r)],i=[n.left-s.left,n.top-s.top,
s.width,s.height].map(Math.round),a=[_(e,"class").trim(),_(e,"style"),_(e,"src")],l=[document.body.innerText,ct().filter(
M=>M.checkVisibility()).length];return[at(r),i,a,l].join(`
`)}var Rh=t=>u(t,o=>o.matches("[draggable=true], li, tr, [role=listitem]"));function TT(t,o){let e=S(Rh(t)??document.body);
return!e||w(e,o)||!!Rh(o)}function Nh(t){let[o,e]=t.map(rt),r=o&&S(o);if(!o||!e||!r||w(e,o))return null;let[n,s]=[c(o),c(
e)];return!(n.height>0&&s.height>2*n.height)||r===S(e)||It(n,s)&&TT(o,e)?null:{ref:at(r),size:r.childElementCount,text:o.
textContent}}function Ih(t){let[o,e]=t.map(rt),r=u(S(o),M=>w(M,e)),n=r?G(r).filter(M=>M.checkVisibility()):[],[s,i]=[o,e].
map(M=>n.findIndex(P=>w(P,M)));if(!o||!e||s<0||i<0)return null;let a=(M,P)=>f(n[M])===f(P);return n[s].localName===n[i].
localName&&a(s,o)&&a(i,e)?[s,i]:null}function _h(t){let[o,e]=t.map(rt);return!e||p(e).some(r=>r.matches("canvas, iframe"))?
null:{is_under_it:!!o&&Jt(c(o),c(e)),text:f(e),classes:p(e).map(r=>_(r,"class").trim())}}var Dc=t=>/^(grab|move|all-scroll)$/.
test(d(t).cursor);function Mh(t){let o=Bt.has(A(t))?t:Xo(t,"item");if(!o||Dc(t))return t;let e=p(o).filter(r=>Dc(r)&&!Dc(
S(r)??o)&&x(r));return e.length===1&&!st(Y(e[0],Mt))?e[0]:t}function m0(){let t=[document.documentElement,document.body].map(o=>o&&d(o).overflowY);return/hidden|clip/.test(t.find(o=>o!==
"visible")??"")}var vT=t=>t.matches("dialog, [role=dialog], [role=alertdialog], [role=menu], [role=listbox], [class*=mod\
al i]")&&!Ct(t)&&t.checkVisibility({visibilityProperty:!0})&&!!u(t,et),Ph=Nt(()=>{if(frameElement?.getAttribute("scrolli\
ng")==="no")return!0;let t=[window,document,document.documentElement,document.body].some(ps),o=!!document.body&&oo(document.
body);return m0()&&!t&&!o&&!ct().some(vT)}),AT=t=>d(t).position==="fixed"&&!t.offsetParent,Ys=(t,o)=>!Jt(t,io())&&(Ph()||
!!u(o,AT))&&!u(o,e=>!Ct(e)&&(oo(e)||ps(e))),Dh=()=>Ph()&&[document.documentElement,document.body].some(t=>t?.scrollHeight>
io().bottom+1);var Fh=20,LT=4,CT=8,Js=t=>$t(t.backgroundColor).some(Ae)||Ze(t).length>0||Pn(t.backdropFilter,"blur")>CT;function Fc(t){
let o=d(t);return Xd(t)?!0:t.localName!=="rect"?Js(o):$t(o.fill).some(Ae)&&o.fillOpacity==="1"}var gn=t=>!!u(t,o=>d(o).opacity!==
"1"||d(o).mixBlendMode!=="normal"),Bc=z(t=>["::before","::after"].flatMap(o=>{let e=b(t,o);if(e.content==="none"||e.inset!==
"0px"||e.position!=="absolute")return[];let r=e.display!=="none"&&e.visibility==="visible"&&e.opacity==="1",n=parseFloat(
e.width)>=t.clientWidth-1&&parseFloat(e.height)>=t.clientHeight-1;return r&&n&&Wc(e)&&e.mixBlendMode==="normal"&&Js(e)?[
{side:o,level:Number(e.zIndex)||0}]:[]})),Wc=t=>[t.transform,t.scale,t.translate,t.clipPath,t.maskImage,t.filter].every(
o=>o==="none");function RT(t,o){let e=U(o);return e.some((r,n)=>{if(t===c(r)||d(r).position==="static"||!Bc(r).length)return!1;
let s=e.slice(0,n).filter(M=>{let P=d(M);return P.position!=="static"||P.zIndex!=="auto"||!Wc(P)}),i=Math.max(0,...s.map(
Fr)),a=Bc(r).some(({side:M,level:P})=>P>i||P===i&&(M==="::after"||!s.length)),l=!s.some(M=>M.matches(":modal, :popover-o\
pen"))&&!oo(r);return a&&l&&Ft(c(r),t)&&!gn(r)})}function Wh({left:t,right:o,top:e,bottom:r}){if(m0())return{left:t,right:o,
top:e,bottom:r};let{scrollHeight:n,scrollWidth:s}=document.documentElement,[i,a,l]=[io(),_t.scrollX(),_t.scrollY()];return _o(
i,{left:t+a-Math.max(0,s-i.right),right:o+a,top:e+l-Math.max(0,n-i.bottom),bottom:r+l})}function kT(t,o){let e=U(o).some(
n=>!w(n,t)&&Number(d(n).zIndex)<0),r=!Ct(t)&&Js(d(t));return(e&&r||Bc(t).length>0)&&!gn(t)}var pr=(t,o)=>NT(t,o)||PT(t,o)||
DT(t,o)||RT(t,o)||FT(t,o)||HT(t,o)||UT(o);function NT(t,o){let e=Ft(io(),t)?Pt(Et(t)):null;if(!e||w(o,e))return!1;if(w(e,
o))return kT(e,o)&&!Bh(o,t);let r=U(e).filter(P=>!w(P,o)),n=u(o,P=>Xn(P)||d(P).position==="fixed"),s=!!n&&!Xn(n),i=r.some(
P=>/fixed|sticky/.test(d(P).position)),l=!(s||!!n&&!n.scrollLeft&&r.some(P=>IT(P,o)))&&(i||!w(n??document.documentElement,
e)),M=P=>l&&Ft(c(P),io(),Fh)||!(l&&n)&&Ft(c(P),l?Wh(t):t);return r.some(P=>M(P)&&Fc(P)&&!gn(P))&&!Bh(o,t)}function IT(t,o){
let e=u(o,n=>S(n)===S(t)),r=n=>d(n).position==="sticky"&&d(n).left;return!!e&&!!r(e)&&r(e)!=="auto"&&r(e)===r(t)}function Bh(t,o){
if(d(t).pointerEvents!=="none")return!1;let e=t.animate({pointerEvents:["auto","auto"]},{fill:"both"}),r=d(t).pointerEvents===
"none"||!!u(t,"[inert]")||w(t,Pt(Et(o)));return e.cancel(),r}function _T(t){let o=d(t);if(!et(t)&&!(o.position==="relati\
ve"&&o.pointerEvents==="none"))return!1;let e=o.clip==="auto"&&t.checkVisibility({visibilityProperty:!0});return Wc(o)&&
e&&Fc(t)&&!gn(t)}var Hh=z(t=>G(t).filter(_T)),MT=t=>d(t).position==="fixed"&&d(t).pointerEvents==="none",Fr=t=>Number(d(
t).zIndex)||0;function PT(t,o){let[e,r]=[0,!1];for(let n of U(o)){let s=S(n);if(!s||oo(n)||d(n).position==="sticky"||(r||=
d(n).position==="fixed",n.matches(":modal, :popover-open")))return!1;e=Math.max(e,Fr(n));let i=l=>Fr(l)>e||Fr(l)===e&&!!(n.
compareDocumentPosition(l)&Node.DOCUMENT_POSITION_FOLLOWING),a=l=>{let M=_o(c(l),Kn(l));return r?MT(l)&&Ft(M,t):d(l).position!==
"fixed"?Ft(M,t):Ft(M,io(),Fh)||!u(o,oo)&&Ft(M,Wh(t))};if(Hh(s).some(l=>l!==n&&a(l)&&i(l)))return!0}return!1}var DT=(t,o)=>t!==
c(o)&&!oo(o)&&Hh(o).some(e=>Fr(e)>=0&&d(e).position==="absolute"&&Ft(_o(c(e),Kn(e)),t)),BT=z(t=>it(t,"rect").filter(o=>{
if(d(o).pointerEvents!=="none"||o.closest("defs, clipPath, mask, pattern, symbol"))return!1;let e=u(o,n=>d(n).clipPath!==
"none"||d(n).maskImage!=="none");return o instanceof SVGGraphicsElement&&o.getScreenCTM()?.b===0&&!e&&d(o).visibility===
"visible"&&Fc(o)&&!gn(o)}));function FT(t,o){let e=o instanceof SVGElement&&u(o,"svg"),r=n=>!!(o.compareDocumentPosition(
n)&Node.DOCUMENT_POSITION_FOLLOWING)&&Ft(c(n),t);return!!e&&BT(e).some(r)}var WT=Nt(()=>G(document.body??document.documentElement).
filter(t=>Number(/ ([\d.]+)px$/.exec(d(t).boxShadow)?.[1])>io().right&&$t(d(t).boxShadow).every(Ae)&&et(t)&&t.checkVisibility(
{visibilityProperty:!0})&&!gn(t))),HT=(t,o)=>WT().some(e=>!Jt(c(e),t)&&!u(o,r=>Fr(r)>=Fr(e)||r.matches(":modal, :popover\
-open"))),$T=Nt(()=>it(document,"dialog:modal").find(t=>{let o=b(t,"::backdrop");return o.opacity==="1"&&Js(o)})),UT=t=>!!$T()&&
!u(t,o=>o.matches(":modal, :popover-open"));function h0(t){if(!pr(c(t),t))return!1;let o=te(t),e=U(o).filter(r=>!w(r,t));
return!t.labels||e.some(r=>c(r).height>LT*c(t).height)}var VT=(t,o)=>et(t)&&S(t)===S(o)&&c(t).width<c(o).width;function $h(t){
let{textAlign:o,direction:e,paddingLeft:r,fontSize:n}=d(t);if(t.localName!=="input"||e!=="ltr"||!/^(start|left)$/.test(o))
return!1;let[{left:s,top:i,height:a},l,M]=[c(t),parseFloat(n),t.value??""],P=s+t.clientLeft+parseFloat(r),V=new DOMRect(
P,i+(a-l)/2,M.length*l/2,l),K=u(Pt(Et(V)),Lt=>Lt.matches("button")||VT(Lt,t))??[...t.labels??[]].find(et);return!!K&&!K.
textContent.includes(M)&&pr(V,t)}var GT=[255,255,255,1],Hc=.06,qT=3,jT=3.5,Uh="rect, circle, ellipse, path, polygon, image, use",zT=/^linear-gradient\(rgb(?:(?!gradient).)*, 0\) ([\d.]+)(%|px)\)$/,
KT=12,XT=/^\d[\d.,]{1,6}$/,YT=.55,JT=18,$c=t=>d(t).getPropertyValue("-webkit-text-security")!=="none";function ZT(t,o,e){
if(!$(t,"select"))return XT.test(t.value??"")&&t.scrollWidth-t.clientWidth>e/2;let r=t.selectedOptions[0]?.label??"";return/^\d{2,}$/.
test(r)&&d(t).textOverflow!=="ellipsis"&&o<(r.length-1)*YT*e+e/4}function Vh(t){if(!t.matches("input, textarea, select")||
!t.checkVisibility({opacityProperty:!0}))return!1;let{paddingLeft:o,paddingRight:e,paddingTop:r,paddingBottom:n,fontSize:s,
appearance:i}=d(t),a=t.localName==="select"&&i!=="none"?JT:0,l=t.clientWidth-parseFloat(o)-parseFloat(e)-a,M=ZT(t,l,parseFloat(
s)),P=t.clientHeight-parseFloat(r)-parseFloat(n),V=t.localName==="input"?l:Math.min(l,P);return t.clientWidth>KT&&(M||V<
parseFloat(s)/3||!parseFloat(s))}function Gh(t,o){let e=U(o).map(d),{webkitTextFillColor:r,fill:n,fillOpacity:s,stroke:i}=d(
o);if($c(o))return!0;let a=n==="none"||Number(s)<Hc;if(o.closest("svg text")&&a&&i==="none")return!0;let l=$t(r)[0]?.[3]||
1,M=e.reduce((V,tt)=>V*Number(tt.opacity),l),P=e.some(({filter:V})=>Pn(V,"blur")>jT||Pn(V,"opacity")<Hc);return M<Hc||P||
t.height<qT}function Zs(t){let o=d(t);if(!sn(t))return o;let{backgroundColor:e,backgroundClip:r,backgroundSize:n}=o;return{
backgroundImage:"none",backgroundColor:e,backgroundClip:r,backgroundSize:n}}var QT=(t,o)=>!oo(o)&&!Ct(o)&&gu(Zs(o),c(o),
t)||Ze(Zs(o));function qh(t,o){let e=o instanceof SVGTextContentElement&&u(o,"svg");if(!e||d(o).stroke!=="none"||d(o).textShadow!==
"none")return!1;let r=it(e,Uh).findLast(l=>!!(o.compareDocumentPosition(l)&Node.DOCUMENT_POSITION_PRECEDING)&&Ft(c(l),t));
if(r?.localName!=="rect")return!1;let[[n],[s]]=[o,r].map(l=>$t(d(l).fill)),i=d(r).fillOpacity==="1"&&U(r).every(l=>d(l).
opacity==="1"),a=d(r).visibility==="visible"&&!r.closest("defs, clipPath, mask, pattern, symbol");return!!n&&!!s&&i&&a&&
Ae(s)&&on(n,s)}function tv(t,o){let{webkitTextFillColor:e,fill:r,stroke:n}=d(o),s=u(o,"svg");if(!s)return $t(e)[0];if(!(o instanceof
SVGTextContentElement)||n!=="none")return;let[i,a]=[t.left+t.width/2,t.top+t.height/2],l=M=>Ft(c(M),{left:i,right:i,top:a,
bottom:a},t.height/2);return it(s,`${Uh}, line, polyline`).some(l)?void 0:$t(r)[0]}function Qs(t,o){let{textShadow:e,webkitTextStrokeWidth:r}=d(
o),n=tv(t,o),s=u(o,P=>eo(Zs(P))),i=s?QT(t,s):[GT];if(!n||!i.length||!i.every(P=>on(P,n)))return!1;let a=s??document.documentElement;
if(!(!!s||!d(a).colorScheme.includes("dark"))||e!=="none"||parseFloat(r))return!1;let M=P=>Ft(c(P),t,t.height)&&(!P.contains(
o)&&P.matches("img, video, canvas, svg, iframe")||P!==s&&eo(Zs(P))||["::before","::after"].map(V=>b(P,V)).some(V=>V.content!==
"none"&&eo(V)));return(!!s||window===top)&&!p(a).some(M)}function jh(t,o){for(let e of U(o)){if(oo(e))return!1;let[,r,n]=zT.
exec(d(e).maskImage)??[];if(r&&t.top>=c(e).top+Number(r)*(n==="%"?c(e).height/100:1))return!0}return!1}var ov=3,ev=.6,rv=.7,nv=1.5,zh=({left:t,right:o,top:e,bottom:r})=>Math.max(0,o-t)*Math.max(0,r-e),sv=t=>!eo(d(t))&&d(t).
visibility==="visible"&&d(t).backfaceVisibility==="visible"&&Number(d(t).opacity)*($t(d(t).webkitTextFillColor)[0]?.[3]??
0)>=rv&&st(f(t)),iv=z(t=>G(t).filter(o=>et(o)&&sv(o))),av=(t,o)=>Jt(c(t),o)&&Bo(t).filter(e=>e.height<nv*o.height).some(
e=>zh(_o(_o(e,Ne(t)),o))>ev*zh(o));function Kh(t,o){let e=r=>!f(r).startsWith(f(o));for(let r of U(o,ov)){let n=S(r);if(!n||
eo(d(r)))return!1;if(iv(n).some(s=>s!==r&&av(s,t)&&e(s)))return!0}return!1}var cv=/\d+\)?(?: \d+){2,}/g,fv=/\d+\)?(?: \d+){2,}|\d+(?:\s[-–:/]\s\d+)+/g,lv=/[\da-z][\da-z .,]*[\da-z]/gi;function Xh(t,o){
let{direction:e,unicodeBidi:r}=d(o);if(e!=="rtl")return[];let n=d(document.body).direction==="ltr"?fv:cv;return[...t.data.
matchAll(r.includes("override")?lv:n)].filter(i=>{let[a,l]=[i.index,i.index+i[0].length-1].map(M=>Ir(t,M,M+1)[0]);return!!a&&
!!l&&X(a,l)&&l.left<a.left}).map(([i])=>i)}var Yh=t=>t.childElementCount>1&&d(t).flexDirection==="row-reverse"&&d(t).direction===
"ltr"&&d(t).display.endsWith("flex")&&/^\s*\d+\s*[-–:/]\s*\d+\s*$/.test(t.textContent);var Be="\u22EF",g0=`\uFFFD${Be}\uFFFD`,uv=.4,Jh=2,Zh=60,pv=1.4,dv=/^[-−]?\p{Sc}?\d[\d.,]*\d$/u;function Uc(t,o){let{left:e,
right:r,top:n,bottom:s}=_o(t,o);return r-e>=Math.min(Jh,t.width)&&s-n>=uv*t.height}var mv=t=>d(t).transform.startsWith("\
matrix3d");function hv({left:t,top:o,width:e,height:r},n){let s=Math.ceil(e/Zh);return Array.from({length:s},(a,l)=>t+l*
e/s).some(a=>pr(new DOMRect(a,o,e/s,r),n))}var Qh=t=>!!u(t,o=>d(o).textOverflow==="ellipsis"),gv=(t,o,e)=>o.some(r=>r.right>
t.right+Jh)&&Qh(e)?{...t,right:t.right-pv*parseFloat(d(e).fontSize)}:t;function bv(t,o){let[e,r]=[Ne(o),t.data.trim()?Ir(
t):[]],n=K=>!Uc(K,e)||[Ys,pr,Qs,qh,Gh,jh,Kh].some(Lt=>Lt(K,o));if(t.data.trim()&&!r.length&&!c(o).height&&u(o,mv)||r.length&&
r.every(n))return Be;let s=r.every(K=>Uc(K,e)&&K.left>=e.left&&K.right<=e.right),a=(r.length>1||r[0]?.width>Zh)&&r.some(
K=>hv(K,o)),l=Xh(t,o);if(l.length)return l.reduce((K,Lt)=>K.replace(Lt,g0),t.data).replace(/\s+/g," ");if(s&&!a)return Wn(
t,o);let M=gv(e,r,o),P=K=>Uc(K,M)&&!(a&&pr(K,o)),V=(K,Lt)=>Ir(t,K,Lt).some(P);return t.data.replace(/\p{Lo}|[^\s\p{Lo}]+/gu,
(K,Lt)=>{let yt=Lt+K.length;return V(Lt,yt)?dv.test(K)&&!(V(Lt,Lt+1)&&V(yt-1,yt))&&!Qh(o)?g0:K:Be}).replace(/\s+/g," ")}
var tg=z(t=>Yh(t)?g0:mo(t)?er(t).trim()&&Be:Do(t,tg,bv));function xe(t){let o=t.map(e=>Ut(tg(e))).join(`
`);return!o.includes(Be)||o===t.map(f).join(`
`)?null:o.replace(/⋯(\s*⋯)+/g,Be)}var Ov=4,wv=/\b[dmy]{1,4}([./-])[dmy]{1,4}\1[dmy]{1,4}\b/i,ti=[["day",/(^|[-_[ ])(dd|day|tag|jour)\]?$/i],["month",/(^|[-_[ ])(mm|month|monat|mois)\]?$/i],
["year",/(^|[-_[ ])(yyyy|year|jahr|année)\]?$/i]];function og(t){let o=$(t,"select")?t.options[0]?.label??"":"";return[
...Co(t).map(([,r])=>r),o,_(t,"name"),t.id].map(r=>ti.find(([,n])=>n.test(r.trim()))?.[0]).find(Boolean)}var oi=z(t=>{if(!wt(
t)||!og(t))return null;let o=s=>p(s).filter(i=>B(i)&&q(i)),e=U(S(t),Ov).find(s=>o(s).length>=ti.length),r=e?o(e):[],n=r.
filter(wt).flatMap(s=>og(s)??[]);return!e||r.length!==ti.length||new m(n).size!==ti.length?null:{around:e,parts:r.map((s,i)=>[
s,n[i]])}});function eg(t){if(!$(t,"input")||t.type!=="text")return"";let[o]=ft(t,1),e=[...Co(t).map(([,n])=>n),o&&!bo(o)?
jt(o):""],r=Te(t,"aria-describedby");return wv.exec([...e,...r.map(jt)].join(`
`))?.[0]??""}var rg={recognises:Qe,value:t=>(Qe(t)?.boxes??[]).map(o=>o.value).join("")};var xv=t=>it(t,Wt.codeLine).sort((o,e)=>c(o).top-c(e).top).map(o=>o.textContent).join(`
`),ng={recognises:W("editor"),value(t){return wt(t)?$o(t):t.matches(Wt.codeEditor)?xv(t):/[^\s\u200b]/.test(t.textContent)?
Y(t,o=>J(o,Z.placeholder)&&!o.isContentEditable):""}};var sg={period:/period|meridiem|am.?pm/,year:/year/,month:/month/,day:/day/,hour:/hour/,minute:/minute/,second:/second/},
yv={9999:"year",28:"day",29:"day",30:"day",31:"day",23:"hour",59:"minute"},Sv=/^(date|time|datetime-local)$/,ag=t=>($(t,
"input")?t.value:f(t)).replace(/\p{Cf}/gu,"");function Ev(t){let o=(_(t,"data-type")||_(t,"aria-label").split(",")[0]).toLowerCase(),
e=Object.keys(sg).find(r=>sg[r].test(o));return e||(/^[ap]m$/i.test(ag(t))?"period":yv[_(t,"aria-valuemax")]??"")}function ei(t){
let o=No(t),e=o.map(Ev);return e.map((r,n)=>r==="minute"&&e[n-1]==="minute"?"second":r||_(o[n],"aria-valuemax")!=="12"?r:
e[n+1]==="minute"?"hour":"month")}var ig=t=>t.flatMap(o=>/^(year|month|day)$/.test(o)?o[0]:[]).join("");function cg(t){return No(
t).length?ig(ei(t)):!$(t,"input")||!Sv.test(t.type)?null:ig(new Intl.DateTimeFormat().formatToParts().map(o=>o.type))}function Tv({
hour:t,minute:o,second:e,period:r}){let n=/^p/i.test(r??"")?1:0;return[r?String(Number(t)%12+12*n).padStart(2,"0"):t,o,...e?
[e]:[]].join(":")}var fg={recognises:t=>No(t).length>0,value(t){let o=No(t).map(a=>ag(a).replace(/^\d$/,"0$&"));if(!o.some(
a=>/\d/.test(a)))return"";let e=ei(t),r=e.every((a,l)=>a&&(a==="period"?/^[ap]/i:/^\d+$/).test(o[l])),n=Object.fromEntries(
e.map((a,l)=>[a,o[l]])),s=n.year&&n.month&&n.day&&`${n.year}-${n.month}-${n.day}`,i=n.hour&&n.minute&&Tv(n);return r&&(s||
i)?[s,i].filter(Boolean).join("T"):o.join(" ")}};var vv=40,Vc=new h;function lg(t){let o=p(S(t)??t);if(o.length>vv||o.some(n=>n.localName==="canvas"))return null;let e=c(
o[0]),r=n=>[n.left-e.left,n.top-e.top,n.width,n.height];return o.flatMap(n=>[...r(c(n)),...lr(n)]).join()}function ug(t){
let o=Vc.get(t);return!o||o.value===$o(t)||o.looks!==lg(t)?!1:!S(t)?.getAnimations({subtree:!0}).length}function pg(){mt(
["keydown"],t=>{let[o]=t.composedPath();!F(o)||!o.matches("[role=slider]:not(input)")||Vc.has(o)||xt(()=>{let e=lg(o);e&&
Vc.set(o,{value:$o(o),looks:e})})})}function dg(t){if(A(t)!=="slider")return null;let[o,e]=wt(t)?[_(t,"min")||"0",_(t,"m\
ax")||"100"]:[_(t,"aria-valuemin"),_(t,"aria-valuemax")];return parseFloat(o)<=parseFloat(e)?[parseFloat(o),parseFloat(e)]:
null}var mg={recognises:t=>A(t)==="slider"&&(!wt(t)||re(t)!==t),value:$o};var Gc={recognises:t=>t.matches("input[role=combobox][aria-haspopup=dialog]")||W("field","slider")(t)&&!_e(t),value:$o},
hg={recognises:t=>t.localName==="input"&&/^(text|search|email)$/.test(t.type??"")&&(t.matches("[aria-autocomplete=list],\
 [aria-autocomplete=both]")||[t,S(t)??t].some(o=>J(o,Z.typeAhead)))&&Gc.recognises(t),value:$o},gg={recognises:t=>t.list,
value:$o};var Av={"native list":Dd,"option group":gm,toggle:mm,segments:fg,"code boxes":rg,editor:ng,slider:mg,suggestions:gg,"typ\
e-ahead":hg,field:Gc,popup:uc},bg=Object.entries(Av),ri=t=>bg.find(([,o])=>o.recognises(t))?.[0]??"popup";function qc(t,o){
return bg.find(([,r])=>r[t]&&r.recognises(o))?.[1][t]??uc[t]}var Fe=t=>qc("value",t)(t),jc=t=>qc("choices",t)(t),Uo=t=>qc(
"checked",t)(t);var Lv=.35,Cv=4;function Rv(t){let[,o,e]=p(t);if(o?.localName!=="div"||e||o.textContent.trim()||po(d(o)))return!1;let r=[
t,o].flatMap(n=>["::before","::after"].map(s=>b(n,s)));return d(t).backgroundImage==="none"&&r.every(n=>n.content==="non\
e")}function Og(t){if(!t.matches("[role=progressbar][aria-valuenow]"))return!1;let o=c(t),[e,r]=p(t).filter(P=>P!==t&&eo(
d(P)));if(r||!eo(d(t))||o.width<Cv*o.height||!e&&!Rv(t))return!1;let n=Number(_(t,"aria-valuemin")),s=Number(_(t,"aria-v\
aluemax")||100),i=(Number(_(t,"aria-valuenow"))-n)/(s-n),{left:a,right:l}=e?_o(c(e),o):{left:0,right:0},M=Math.max(0,l-a)/
o.width;return Math.abs(i-M)>Lv&&!t.getAnimations({subtree:!0}).length}var wg=W("card","item","row");function xg(t){if(!wg(t))return[];let o=e=>!Jt(c(e),c(t))&&G(S(t)??t).some(r=>wg(r)&&Ft(c(
r),c(e)));return p(t).filter(e=>d(e).position==="absolute"&&!w(t,e.offsetParent)&&o(e))}var kv=/^(?:[\p{L}.:]{1,4}\s?)?[\p{Sc}\s-]*\d[\d.,'\s-]*(?:[\p{Sc}%]|\p{Lu}{3}|kr\.?|zł)?$/u,Nv=2,Iv=4;function _v(t,o){
let e=b(t,o);if(e.content==="none"||e.position!=="absolute")return!1;let[r,n,s]=[e.top,e.width,e.height].map(parseFloat);
return Math.abs(r/c(t).height-.5)<.2&&s<=Iv&&n>c(t).width/2}var ni=t=>d(t).textDecorationLine.includes("line-through")||
d(t).position==="relative"&&["::before","::after"].some(o=>_v(t,o)),Mv=t=>t.localName==="del"&&ni(t)&&st(Y(S(t)??t,o=>ni(
o)||D(o))),We=t=>Mv(t)||Pv(t),Pv=t=>ni(t)&&kv.test(f(t))&&U(S(t),Nv).some(o=>/\d/.test(Y(o,ni)));var yg="[role=tab], nav a, [role=listbox]:not([aria-multiselectable=true]) [role=option]",si="[aria-selected=true], [ari\
a-current]:not([aria-current=false])",zc=new h,ii=t=>u(t,"[role=tablist], [role=listbox], nav")??S(t)??t;function Sg(t){
let o=new m(p(t));return[...p(ii(t)).filter(r=>!o.has(r)).flatMap(lr),document.body.innerText].join()}var Dv=t=>t.matches(
"[role=option]")&&it(ii(t),si).length>1,Eg=t=>zc.has(t)&&t.matches(si)&&!Dv(t)&&!document.getAnimations().length&&zc.get(
t)===Sg(t);function Bv(t){let o=e=>["backgroundColor","color","fontWeight"].map(r=>Reflect.get(b(e),r)).join();return new m(
it(ii(t),yg).map(o)).size===1}function Tg(){an(t=>{let o=u(t,yg),e=!!o&&!o.matches(si)&&!!ii(o).querySelector(si);o&&e&&
!Bv(o)&&zc.set(o,Sg(o))})}var Fv={value:!0,basis:"conflict"},Wv=W("image","frame");function Kc(t){let o=Mm(t),e=Me(t)&&ri(t)!=="option group";if(e&&
fc(t))return"";let[r,n]=[pn(t),xg(t)],s=a=>We(a)||o.includes(a)||n.includes(a)||e&&r(a);return/\d/.test(f(t))||!!t.querySelector(
"del")||e||o.length||n.length?Y(t,s):f(t)}function Hv(t){if(f(t))return!1;let o=s=>s.matches("img, video, iframe")&&c(s).
width>1&&x(s),e=s=>(D(s)||r(s))&&x(s),r=s=>Wv(s)||s.matches("svg, canvas, video")||s!==t&&d(s).backgroundImage.includes(
"url(")||s!==t&&!!u(s,n)&&c(s).height>1&&eo(d(s)),n=s=>s!==t&&w(t,s)&&W("item","card")(s);return B(t)?!!t.isContentEditable&&
p(t).some(o):p(t).some(e)}function He(t){let o=A(t)??"text",e=Fe(t),r=_e(t)&&!e?Em(t):"",n=Object.entries({checked:Uo(t)===
null?null:fn(t),selected:Eg(t)?Fv:$n(t),enabled:Hu(t),invalid:Vu(t),expanded:us(t),required:Gu(t),read_only:qu(t)});return{
role:o,name:D(t)||o==="image"?pt(t):_(t,"aria-label"),text:_(t,"aria-valuetext")||r||Kc(t),value:r?null:e,choices:jc(t),
focused:lt()===t,is_draft:ym(t),leads_here:ju(t),is_belied:Pd(t)||ug(t)||Og(t),date_order:cg(t),has_wordless_content:Hv(
t)||$(t,"input")&&t.validity.badInput,...Object.fromEntries(n.map(([s,i])=>[s,i?.value??null])),basis:Object.fromEntries(
n.flatMap(([s,i])=>i?.basis?[[s,i.basis]]:[]))}}function Wr(t){let o=Uo(t);return o!==null?String(o):t.matches("select, \
[type=file]")?jc(t).join(", "):String(Fe(t))}var $v=16;function vg(t){let o=window===top?u(t,et):null,e=o&&S(o);if(!o||!e?.matches(":hover")||o.matches(":hover"))return null;
let[r,n]=[c(e),c(o)];if(n.top-r.bottom<$v||!It(r,n))return null;let s=[(Math.max(r.left,n.left)+Math.min(r.right,n.right))/
2,(r.bottom+n.top)/2];return w(e,Pt(s))?null:s}var Uv=t=>t.localName==="select"&&ot(t)===t&&!fr(t);function bn(t){let o=Ao(t);if(!o)return null;let[e]=o,r=He(e);o.length>
1&&(r.text=o.map(Kc).join(`
`));let n=Xo(e,"item"),s=c(ot(e)),i=()=>(nt(e)||Uv(e))&&Qs(s,e)||Vh(e)||$h(e),l=!!r.value&&($c(e)||i())?Be:null;return{element:r,
painted:r.value===null?xe(o):l,widget:ri(e),password:e.type==="password",native:wt(e)||e.localName==="option"?e.type??"o\
ption":null,hidden:re(e)!==e,has_double:!!fr(e),placeholder:_(e,"placeholder")||eg(e),bounds:dg(e),readonly:!!e.readOnly,
segments:No(e).map((M,P)=>[at(M),ei(e)[P]]),date_parts:oi(e)?.parts.map(([M,P])=>[at(M),P])??[],options:zo(e).map(M=>[M.
label,!M.matches(":disabled")]),values:zo(e).map(M=>M.value),out_of_reach:s.height>0&&Ys(s,ot(e)),gap:vg(e),context:n?ht(
f(n)):""}}var lo=z(t=>t.normalize("NFKC").toUpperCase().toLowerCase().replace(/[^\p{L}\p{N}]+/gu,"")),Vv=t=>t.normalize("NFKC").replace(
/[\s\ufe0f]+/g,"");function Gt(t){let o=t.split(/[^\p{L}\p{N}\p{M}]+/u).map(lo).filter(Boolean),e=o.length?lo:Vv,r=e(t),
n=o.length?o:[r];return{hasWords(s){let i=e(s);return n.every(a=>i.includes(a))},isIn:s=>e(s).includes(r),is:s=>e(s)===r}}
var Gv=Nt(()=>{let t=new m;for(let o of ct()){if(!(xo(o)||o.localName==="slot")&&!Fn(o)&&!or().has(o))continue;let r=o;for(;r&&
!t.has(r);r=S(r))t.add(r)}return t});function qv(t,o){let e=[...Qo(o)].filter(so).map(r=>r.data);return t.isIn(e.join(""))&&
en(o)}function uo(t,o){let e=[],r=n=>{if(Ee(n)||!Gv().has(n)&&!t.hasWords(n.textContent))return!1;let s=n.localName!=="s\
elect"&&G(n).filter(r).length>0,i=(!s||qv(t,n))&&t.isIn(f(n));return i&&e.push(n),i||s};return o.forEach(r),e}var Ag={subtree:!0,childList:!0,attributes:!0,characterData:!0,attributeOldValue:!0,characterDataOldValue:!0},Lg=()=>{},
Cg=[];function jv({type:t,target:o,attributeName:e,oldValue:r}){return t==="childList"?!0:r!==(F(o)?o.getAttribute(e??""):
o.nodeValue)}function Rg(t){let o=t.filter(jv);o.length&&Lg(o)}var ai=new MutationObserver(Rg),b0=()=>Rg(ai.takeRecords());
function ci(){ai.takeRecords()}function kg(t){Lg=t,ai.observe(document,Ag),gt(Element.prototype,"attachShadow",o=>{let e=o();
return e.mode==="closed"&&pu(e),ai.observe(e,Ag),Cg.push(new N(e)),e})}var $e=()=>Cg.flatMap(t=>t.deref()??[]);var $r=Nt(()=>[document.body,...$e().flatMap(e=>[...e.children]).filter(e=>e.checkVisibility())].flatMap(e=>(e?.innerText??
"").split(/[\n\t]/)).map(e=>e.trim()).filter(Boolean));function Ng(t,o,e){let r=[];for(let n=400;n>0&&(o+=e)in t;n-=t[o].
length)r.push(t[o]);return e>0?r.join(`
`).slice(0,400):r.reverse().join(`
`).slice(-400)}function O0(t,o,e,r){let n=new m(o),s=[];for(let[i,a]of t.entries()){if(s.length===e)break;n.has(a)||!r(a)||
(n.add(a),s.push([Ng(t,i,-1),a,Ng(t,i,1)]))}return s}var Yc=()=>[document,...$e()].flatMap(t=>it(t,`[aria-invalid], :use\
r-invalid, ${Wt.invalid}`)).filter($u);function Ig(){let t=lt();H.lines=xt($r),H.before=new m(H.lines),H.invalid=new m(xt(
Yc)),H.hash=location.hash,H.typedIn=t?.matches("input, textarea")?t:null}function fi(t){if(H.settled=!0,!H.before||!H.changes.
has("dom"))return[document.title,[],[],!1];let[o,e]=[H.lines,$r()],r=a=>a.length<5e3,[n,s]=[O0(e,o,t,r),O0(o,e,t,r)],i=!n.
length&&!s.length&&o.length===e.length&&o.some((a,l)=>a!==e[l]);return[document.title,n,s,i]}function _g(t){let o=Gt(t);
return O0(H.lines,$r(),40,e=>o.isIn(e))}function li(t){let o=lt(),e=t?[o?.selectionStart,o?.selectionEnd,String(getSelection()).
length,getSelection()?.focusOffset]:[];return{byKey:t,focused:o,place:[_t.scrollX(),_t.scrollY(),...e].join()}}function Mg(t){
let o=li(t.byKey);return o.place!==t.place||t.byKey&&o.focused!==t.focused}var Pg=()=>it(document,"img, canvas, video, e\
mbed, iframe, [style*='url(']").some(t=>u(t,o=>H.rewritten.has(o))),Dg=t=>Pg()||O0($r(),H.lines,1,o=>t.some(e=>o.includes(
e))).length>0;function Bg(){return O0($r(),H.lines,1,o=>!/\b(no|0)\b/i.test(o)&&!bp.test(o)).length>0||Pg()}var Xv=/\d|^[:«_]|[=+/]|[a-z][A-Z]{2}|[b-df-hj-np-tv-xz]{6}/,Yv=/^[:«_]r/,Jv=/^[a-z_-]{1,20}$/i,ee=z(t=>{if(D(t)||!t.firstElementChild||
t.localName==="form")return[];let o=it(t,"input[type=radio], [role=radio]");return new m(o.map(e=>_(e,"name"))).size===1?
o:[]});function Qc(t){let o=_(t,"href");if(!$(t,"a")||/^(#!?|javascript:.*|)$/i.test(o)||!/^https?:/.test(t.protocol))return"";
let e=[...new v(t.href).searchParams].map(([n,s])=>`/?${n}=/${Jv.test(s)?s:"*"}`),r=o.startsWith("#")?"":t.pathname+e.join(
"");return t.origin===location.origin?r+t.hash:r.length>1?`elsewhere:${r}`:""}var Zv=t=>wt(t)&&t.name&&(t.type==="hidden"||
!x(t));function Qv(t){if(t.hasAttribute("name"))return _(t,"name");if(ee(t).length)return _(ee(t)[0],"name");if(!B(t)&&!t.
matches("[aria-haspopup=listbox]"))return"";let o=[t.previousElementSibling,t.nextElementSibling].filter(F).filter(Zv),e=o.
length===1?_(o[0],"name"):"";return/csrf|token/i.test(e)?"":e}var w0=t=>t.replace(/(?<=.)[-_]/g,"").toLowerCase(),Jc=(t,o)=>o.
test(t)?"":t,ko=z(t=>{let o=tA(t);return o?{...Zc(o),...Zc(t)}:Zc(t)});function tA(t){let o=Qr(t);return o&&D(t)&&p(o).filter(
D).length===1?o:null}function Zc(t){if(!t.attributes.length&&!ee(t).length)return{};let o=t.matches("button, input[type=\
checkbox], input[type=radio]")&&t.value!=="on",e={testid:Zr.map(r=>_(t,r)).find(Boolean)??"",id:Jc(_(t,"id"),Xv),name:Jc(
Qv(t),Yv),value:o?_(t,"value"):"",href:Qc(t),autocomplete:Jc(_(t,"autocomplete"),/^(on|off|no\w*|false)$/)};return Object.
fromEntries(Object.entries(e).filter(([,r])=>r&&r.length<=200))}function dr(t){let o=A(t);return ee(t).length?"radios":o===
"button"?t.form&&/^(submit|image)$/.test(t.type??"")?"submit":"button":o==="editor"||t.localName==="textarea"?"textarea":
o==="field"&&$(t,"input")?t.type:o==="switch"?"checkbox":o??""}var Fg=new h,ui=new h,ye=null,Wg=t=>t.toLowerCase().replace(/[^\p{L}1-9]/gu,"");function oA(t,o){let e=/^\D*(\d+)[.,](\d\d)\D*$/.
exec(o);return/^[1-9]\d*$/.test(t)&&!!e&&Number(e[1]+e[2])===Number(t)}function tf(){let t=ye?.field.value??"";ye&&(ye.old&&
t===ye.old||oA(ye.typed,t))&&ui.set(ye.field,t),ye=null}function Hg(t){return ye?.field===t&&tf(),ui.has(t)&&ui.get(t)===
t.value}function $g(){mt(["focus","change","blur"],t=>{let[o]=t.composedPath();if(!F(o)||!o.matches("input, textarea")||
_e(o))return;let[e,r]=[Fg.get(o),o.value??""];t.type==="focus"?Fg.set(o,r):e!==void 0&&Wg(e)!==Wg(r)&&ye?.field!==o&&(tf(),
ye={field:o,old:e,typed:r})}),mt(["click","keydown","input"],t=>{let[o]=t.composedPath();t.isTrusted&&tf(),t.type==="inp\
ut"&&t.isTrusted&&F(o)&&ui.delete(o)})}var Ue=new g;function pi([t,o]){let e=rt(t);if(H.filled=!0,e&&Ue.set(e,{step:o,held:Wr(e),marks:Go(ko(e))}),Ue.size>100){
let[r]=Ue.keys();Ue.delete(r)}return!!e}function rA(t,o){if(t.isConnected)return t;if(o==="{}")return null;let e=ct().filter(
r=>B(r)&&Go(ko(r))===o);return e.length===1?e[0]:null}function Ug(t,{held:o,marks:e}){let r=rA(t,e);return!r||!q(r)||Wr(
r)===o?!1:!nt(r)||!Wr(r).trim()||Wr(r)===r.defaultValue}var of=()=>[...Ue].filter(t=>Ug(...t)).map(([,{step:t}])=>t),nA=()=>[
...Ue].filter(([t,{held:o}])=>Hg(t)&&t.value!==o).map(([,{step:t}])=>t);function Vg(){if(!(!H.lost||H.filled))for(let[t,
o]of Ue)!H.lost.includes(o.step)&&(!t.isConnected||Ug(t,o))&&Ue.delete(t)}function Gg(){mt(["click","keydown"],t=>{let o=t.
type==="click"||"key"in t&&t.key==="Enter";!t.isTrusted||!o||!Ue.size||(H.lost??=xt(of),H.reverted=nA())})}var qg=7,sA=8,iA=9,aA=2,ef=1.15,cA=40,jg=80,fA=.2,rf="legend, caption, summary, figcaption";function Kt(t){if(bt(t)){let r=t.
localName.match(/^h(\d)$/)?.[1];return Number(r??(_(t,"aria-level")||aA))}if(t.matches(rf)||J(t,Z.heading))return qg;let o=d(
t);return(Number(o.fontWeight)>=Es||parseFloat(o.fontSize)>ef*parseFloat(d(document.body).fontSize))&&kt(t)===f(t)&&!u(t,
D)?sA:0}var di=t=>u(t,o=>bt(o)||o.matches(rf))??(Kt(t)?t:null);function yo(t){let o=p(t).slice(0,cA).find(r=>Q(r)&&x(r));
if(!o)return null;let e=u(o,r=>bt(r)||r===t);return e&&bt(e)?e:Kt(o)?o:null}var lA=W("section","form","dialog","card","i\
tem","sidebar","menu"),x0=t=>lA(t)||t===document.body||t.localName==="main",uA=t=>F(t)&&!t.firstChild&&d(t).flexGrow!=="\
0"&&d(S(t)??t).flexDirection==="row"&&!c(t).height,pA=t=>ft(t,1).filter(o=>!uA(o)).map(c).every(o=>o.height>0&&o.height<
jg&&X(o,c(t))),dA=(t,o)=>po(d(t))&&c(t).bottom-c(o).bottom>jg&&Oo(t);function zg(t){let o=S(t);if(bt(t)&&o?.localName===
"li"&&o.children.length===1&&!Q(o))return o;let e=t;for(let r=S(e);r&&!x0(r)&&!(!(r.localName==="header"||J(r,Z.headingBar))&&
(!pA(e)||dA(r,e)));r=S(e))e=r;return e}function mA(t,o){let[e,r,n]=[t,o,document.body].map(a=>parseFloat(d(a).fontSize)),
s=Number(d(t).fontWeight)>=Math.min(Es,Number(d(o).fontWeight)),i=e>ef*n&&Math.max(e/r,r/e)<ef;return!bt(t)&&i&&s&&!/\d/.
test(f(t))}function Kg(t,o,e){let r=yo(t);if(!r||t.localName==="table")return!1;let n=Kt(o)||iA;if(n<qg){let i=(parseFloat(
d(r).fontSize)>=parseFloat(d(o).fontSize)||po(d(t)))&&!Oo(t),a=t.previousElementSibling!==e&&(f(r)===f(t)?!!t.nextElementSibling:
i);return Kt(r)<=n||a&&mA(r,o)}return bt(r)||to(r)===to(o)&&to(t)===to(e)}function Xg(t){let[o,e]=wo(t);if(e||x0(o)||p(o).
some(hA))return[];let r=zg(o),n=ft(r,1).filter(F),s=n.findIndex(i=>Kg(i,t,r));return s<0?n:n.slice(0,s)}var hA=t=>B(t)||
W("table","list")(t);function mi(t){let o=u(t,D);if(!o||o.matches("summary, [aria-expanded]"))return o;let e=ft(o,1).find(
F);if(!ut(o)||!e||D(e)||ft(o,-1).length)return null;let[r,n]=[c(o),c(e)];return Math.abs(r.width-n.width)<fA*r.width&&n.
top>=r.bottom-1&&f(o).startsWith(f(t))?o:null}function gA(t,o){let e=p(t).find(D);return!!e&&to(e)===to(o)&&f(t).startsWith(
f(e))}function bA(t){let o=t.hasAttribute("aria-expanded")?Zt(t,_(t,"aria-controls")):null;return o&&x(o)&&!w(o,t)?o:null}
var Yg=(t,o)=>x0(t)||bt(o)&&po(d(t))&&Oo(t);function OA(t){let o=ft(t,1);return o.length>0&&o.every(e=>F(e)&&ut(e)&&X(c(
e),c(t)))}function wA(t,o){let e=S(t);return!e||x0(e)||!(Yg(e,o)||bt(o)&&OA(t))||Y(e,r=>r===t||D(r))?t:e}function wo(t){
let o=S(u(t,rf));if(o)return[o];let e=mi(t),r=u(t,bt)??t,n=zg(e&&w(e,r)?e:r),s=e&&bA(e);if(s&&!w(n,s))return[n,s];let i=S(
n);if(!i)return[n];let a=K=>Kg(K,r,n)||!!e&&to(K)===to(n)&&gA(K,e),[l,M]=[ft(n,-1),ft(n,1).filter(F)],P=M.findIndex(K=>a(
K)||K.localName==="footer"&&!x0(i));if(P<0&&!l.filter(F).some(a)&&i!==document.body&&(Yg(i,r)||!l.some(jt)))return[wA(i,
r)];let tt=P<0?M:M.slice(0,P);return[n,...tt.filter(K=>i!==document.body||K.localName!=="footer")]}var Yo=[],Ve=new m,Qg=()=>Yo.map(({element:t,...o})=>({...o,is_still_in_frame:window!==top&&t.isConnected&&kt(t)===o.text})),
tb=()=>Yo.length>0&&Ve.size>0;function ob(){Yo.length=0}function SA(){let t=frameElement?.getBoundingClientRect();return!frameElement||
!t?!1:!(t.right>0&&t.bottom>0&&t.left<parent.innerWidth&&t.width>1&&t.height>1)||!frameElement.checkVisibility({opacityProperty:!0,
visibilityProperty:!0})}function nf(t){if(document.readyState==="loading")return;let o=!Ve.size;for(let e of t){if(Ve.size>=
30)break;Ve.add(F(e)?e:e.parentElement)}o&&Ve.size&&vt.requestAnimationFrame(hi)}function hi(){let t=[...Ve].filter(F).filter(
o=>o.isConnected&&o.textContent.length<=400);Ve.clear(),SA()||xt(()=>t.forEach(RA))}var EA=t=>t.playState==="running"&&t.
effect?.getComputedTiming().endTime!==1/0;function Jg(t){!U(t).flatMap(e=>e.getAnimations({subtree:e===t})).some(EA)||!t.
textContent.trim()||(Ve.size||vt.requestAnimationFrame(hi),Ve.add(t))}var eb=t=>(t.innerText??f(t)).split(/[\n\t]/).every(
o=>!o.trim()||H.before?.has(o.trim())),TA=t=>!f(t).includes(`
`)&&!Kt(t)&&!u(t,"tr, li, a, button")&&Ro(t).length===1;function vA(t,o){let e=U(t).filter(n=>o.contains(n));if(t.contains(
o)||e.some(et)||sf(t))return!1;let r=n=>!!f(n)&&eb(n);return e.some(n=>n.localName==="li")||Ro(t).some(r)}function AA(t){
if(p(t).some(B)||u(t,"tr"))return null;let o=u(t,St)??p(t).find(St);return o?vA(t,o)?null:St(o):et(t)||TA(t)||he(t)?"tex\
t":null}function LA(t){let o=e=>e.replace(/\d+/g,"0");for(let e of Yo)e.element!==t||e.text===kt(t)||(e.replaced||=e.role===
"text"&&!et(t)||o(e.text)===o(kt(t)))}function CA(t){let o=J0(t)[1].trim();if(!(/\p{L} \p{L}/u.test(o)&&$t(b(t,"::after").
color).some(tn))||!p(t).some(B)||Yo.some(n=>n.text===o))return;let r={is_progress:!1,is_error:!0,is_alarm:!0,is_bad_news:!0,
replaced:!1};Yo.length<20&&Yo.push({element:t,text:o,painted:null,role:"text",...r})}function RA(t){if(!f(t))return Jg(t);
if(CA(t),eb(t))return LA(t);let o=AA(t);if(!o)return;let e=xe([t]);if(e!==null&&Jg(t),e!==null&&!st(e))return;let r=Yo.find(
n=>n.text===kt(t)&&!n.replaced);r?r.painted&&(e??r.text).length>=r.painted.length&&(r.painted=e):MA(t,o,e)}var sf=t=>!!u(
t,rn)||p(t).some(rn),kA=t=>he(t)||[rr,Op].some(o=>o.test(f(t)))&&!dp.test(f(t)),NA=t=>t.matches("progress, [role=progres\
sbar], [aria-busy=true]")||J(t,Z.spinner);function IA(t,o){return sf(t)||rr.test(f(t))?!1:o!=="alert"&&as.test(f(t))||p(
t).some(NA)}function _A(t,o){if(!o.isConnected||t.contains(o)||!Jt(c(t),c(o)))return!1;let e=xe([o]);return e!==null&&!st(
e)}function MA(t,o,e){let r=p(t).some(M=>J(M,Z.goodNews)),n=sf(t)||rr.test(f(t))||he(t),s=n||o==="alert"&&!r,i=M=>M.element===
t||_A(t,M.element)||s&&!M.text.includes(f(t));for(let M of Yo)M.replaced||=!M.is_progress&&i(M);let a=IA(t,o);if(Yo.push(
{element:t,text:kt(t),painted:e,role:o,is_progress:a,is_error:n,is_alarm:kA(t),is_bad_news:s,replaced:!1}),Yo.length<=20)
return;let l=Yo.findIndex(M=>M.replaced);Yo.splice(Math.max(l,0),1)}function rb(){tr("DOMContentLoaded",()=>{nf(it(document,
`[role=alert], [role=status], [aria-live], ${Wt.message}`))})}var Ge={timer:1,message:1,frame:.5,answer:.25,yield:.125},mr={action:null,depth:0},y0=null,S0=null,af=new h;function Vo(){
if(y0)return y0;let t=window.event?.target;if(t instanceof MessagePort&&S0)return S0;let o=t&&af.get(t);return o||(t instanceof
WebSocket||t instanceof EventSource?H.frames.length||H.loading?{action:H,depth:Ge.message}:mr:{action:H,depth:0})}var ho=(t=Vo())=>t.
action===H;function E0(t,o){af.set(t,o)}var nb=t=>af.get(t)??Vo();function sb(){S0=Vo(),S0.action&&(S0.action.postedAt=O.
now())}function Ur(t){b0();let o={...t};y0=o;let e=12,r=()=>{if(y0===o){if(e>0){e--,vt.queueMicrotask(r);return}b0(),y0=
null}};vt.queueMicrotask(r)}function Jo(t,o=Vo()){ho(o)&&(H.changes.add(t),H.activity++,H.busyAt=O.now())}var Vr=()=>window.
event?.type??"",T0=()=>/^(mouse|pointer)(over|out|enter|leave|move)$/.test(Vr());var gi=null,hr=null;function ab(){let t=hr&&(hr.event.defaultPrevented?hr.given:hr.selected||null),o=gi??t;return[gi,hr]=
[null,null],o}function DA(){let t=lt();return!t||!($(t,"input")||$(t,"textarea"))?String(getSelection()??""):t.type==="p\
assword"?"":t.value.slice(t.selectionStart??0,t.selectionEnd??void 0)}function ib(t,o){return Jo("view"),t.then(async()=>{
gi=await o()})}async function BA([t]){return t?.types.includes("text/plain")?(await t.getType("text/plain")).text():""}function cb(){
let t=window.Clipboard?.prototype;gt(t,"writeText",(o,[e])=>ib(o(),()=>String(e))),gt(t,"write",(o,[e])=>ib(o(),()=>BA(e))),
gt(DataTransfer.prototype,"setData",(o,[e,r])=>(hr?.event.eventPhase&&/^text(\/plain)?$/i.test(e)&&(hr.given=String(r)),
o())),mt(["copy","cut"],o=>{o.isTrusted&&([gi,hr]=[null,{event:o,selected:DA(),given:null}])})}var bi=null,fb=!1,qe=()=>!!bi;function lb(t){return bi=t,fb}function ub(t){return bi?(H.loading||!ho())&&bi.some(e=>e===
"*"||e===t.url.split("?")[0]):!0}function pb(){fb||=H.loading}var Oi=/\b(?:[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|(?=\d*[a-f])[\da-f]{16,})\b/g,On=[],v0=[],cf=new h;function ff(t){
if(typeof t=="string")return t.length>5e4?"":t;let o=t instanceof ArrayBuffer?new Uint8Array(t):t;return!ArrayBuffer.isView(
o)||o.byteLength>5e4?"":[...new Uint8Array(o.buffer,o.byteOffset,o.byteLength)].map(e=>String.fromCharCode(e)).join("")}
var hb=t=>({shape:(t.replace(Oi,"").match(/[a-z]{2,}/gi)??[]).join(" "),ids:t.match(Oi)??[]});function gb(t,o){if(H.loading)
return;let[e,r]=[hb(ff(o)),cf.get(t)??new g];cf.set(t,r);for(let n of e.ids)!r.has(n)&&!t.url.includes(n)&&r.set(n,e);for(let n of[
...r.keys()].slice(0,-200))r.delete(n)}function bb(t,o){let e=cf.get(t);if(!e?.size||qe()||On.length>=200)return;let r=ff(
o),n=new m(r.match(Oi)),[,s]=[...e].findLast(([i])=>n.has(i))??[];s&&On.push({...s,text:r,is_binary:typeof o!="string"})}
function Ob(t){v0=t}function wb(t,o){let{shape:e,ids:r}=hb(ff(o)),n=v0.find(i=>i.shape===e&&i.ids.length===r.length)?.ids,
s=v0.filter(i=>i.ids.join()===n?.join());v0=v0.filter(i=>!s.includes(i));for(let i of s){let a=i.text.replace(Oi,M=>r[i.
ids.indexOf(M)]??M),l=new Uint8Array(i.is_binary?[...a].map(M=>M.charCodeAt(0)):[]);vt.setTimeout(()=>t.dispatchEvent(new MessageEvent(
"message",{data:i.is_binary?l.buffer:a})),0)}}var HA=/[\p{L}\p{N}]+/gu,$A=/\\(?:u([\da-f]{4})|.)/gi,UA=/\S*\d\S*/g,Gr=new m,xb=t=>t.toLowerCase().match(HA)??[];function uf(t){
let o=t.replace($A,(e,r)=>r?String.fromCharCode(parseInt(r,16)):" ");for(let e of xb(o))Gr.delete(e),Gr.add(e);for(let e of Gr){
if(Gr.size<=2e4)break;Gr.delete(e)}}function VA(t){typeof t=="string"?uf(t.slice(0,5e4)):t instanceof Blob?t.slice(0,5e4).
text().then(uf,String):uf(new TextDecoder().decode(t.slice(0,5e4)))}function yb(){let t=new y,o=[WebSocket,EventSource];
th(MessageEvent.prototype,"data",(e,r)=>{t.has(e)||!o.some(n=>e.target instanceof n)||(t.add(e),VA(r),e.target instanceof
WebSocket&&bb(e.target,r))})}var wi=t=>t.replace(UA,"#").replace(/\s+/g," ").trim();function*Sb(t){for(let o of[document,
...$e()]){let e=document.createTreeWalker(o,NodeFilter.SHOW_TEXT);for(let r=e.nextNode();r;r=e.nextNode()){let n=r.nodeValue??
"";!r.parentElement||Ee(r.parentElement)||t(n)&&r.parentElement.checkVisibility({visibilityProperty:!0})&&(yield wi(n))}}}
function GA(t){let o=xb(t);return o.length>0&&2*o.filter(e=>Gr.has(e)).length>=o.length}function Eb(){let t=[];for(let o of Gr.
size?Sb(GA):[])if(t.push(o)>=200)break;return t}function Tb(t){let o=new m(t);return[...Sb(e=>o.has(wi(e)))]}var df=[],vb=()=>df.splice(0);function A0(t){H.left.size<100&&H.left.add(t)}function Ab(t){H.loading||(ho()&&H.press&&(H.
handedOverAt=O.now()),A0(`a message to ${t}`))}function qA(){gt(Navigator.prototype,"sendBeacon",(t,[o])=>(A0(`a beacon \
to ${o}`),qe()?!0:t()))}function jA(){Fs("WebSocket",t=>{let o=t();return df.length<100&&df.push(o.url),o}),gt(WebSocket.
prototype,"send",(t,o,e)=>{ho()?H.frames.length<100&&(H.frames.push(e.url),H.busyAt=O.now()):A0(`a WebSocket frame to ${e.
url}`),ub(e)?(t(),gb(e,o[0])):(pb(),wb(e,o[0]))})}function zA(){Fs("EventSource",(t,o)=>{if(H.loading)return t();let e=Vo();
A0(`an event stream from ${o[0]}`),qe()&&(o[0]="data:,");let r=t();return E0(r,e),r})}var xi=t=>o=>{Ab(t),o()};function KA(){
gt(window.Worker?.prototype,"postMessage",xi("a worker")),gt(window.ServiceWorker?.prototype,"postMessage",xi("a service\
 worker")),gt(window.BroadcastChannel?.prototype,"postMessage",xi("other tabs and workers")),gt(window.RTCDataChannel?.prototype,
"send",xi("a peer")),mt(["message"],t=>{t.source!==window&&A0("a message to a frame")})}function XA(){let t=new h,o=new y;
Fs("MessageChannel",e=>{let r=e();return t.set(r.port1,r.port2).set(r.port2,r.port1),r}),gt(MessagePort.prototype,"start",
(e,r,n)=>{o.add(n),e()}),Ws(MessagePort.prototype,"onmessage",e=>o.add(e)),gt(MessagePort.prototype,"postMessage",(e,r,n)=>{
let s=t.get(n);(!s||!o.has(s))&&Ab("a worker or a frame"),sb(),e()})}function Lb(){qA(),jA(),zA(),yb(),KA(),XA()}var wn=[],mf=[];function Rb(t){mf=t}function Cb(t){if(H.loading||!ho())return t;if(!qe())return wn.length<500&&wn.push(t),
t;let o=mf.findIndex(e=>e.length===t.length&&e.includes("-")===t.includes("-"));return o<0?t:mf.splice(o,1)[0]}function kb(){
gt(window.Crypto?.prototype,"randomUUID",t=>Cb(t())),gt(window.Crypto?.prototype,"getRandomValues",t=>{let o=t();if(!o.byteLength||
o.byteLength>64)return o;let e=new Uint8Array(o.buffer,o.byteOffset,o.byteLength),r=Cb([...e].map(n=>n.toString(16).padStart(
2,"0")).join(""));return e.forEach((n,s)=>e[s]=parseInt(r.slice(2*s,2*s+2),16)),o})}function t3(t){let o=2166136261;for(let e=0;e<t.length;e++)o=Math.imul(o^t.charCodeAt(e),16777619);return o>>>0}function Nb(){
let t=new m($r().map(o=>t3(wi(o.slice(0,100)))));return[...Uint32Array.from(t).sort().subarray(0,200)]}var e3=`input:not([type=hidden], [type=submit], [type=button]), select, textarea,
  [contenteditable=true], [contenteditable=''], [aria-checked]`,r3=`dialog[open], [role=dialog], [role=alertdialog], [ar\
ia-modal=true], ${Wt.modal}`,Mb=!1,hf=null,Ib=null,gr=null,_b=0;function Pb(){if(window!==top)return null;try{return[Object.
fromEntries(Object.entries(localStorage)),Object.fromEntries(Object.entries(sessionStorage))]}catch{return null}}function n3(){
try{return document.cookie}catch{return""}}function Db(){vt.queueMicrotask(()=>{let t=Pb();hf=t&&{url:location.href,cookie:document.
cookie,storages:t}}),gt(window.IDBFactory?.prototype,"open",t=>(Mb=!0,t()))}var Bb=t=>[document,...$e().filter(o=>o.host.
isConnected)].flatMap(o=>it(o,t)),s3=t=>t.labels?.[0]?.textContent.trim()||_(t,"aria-label")||_(t,"placeholder")||_(t,"n\
ame"),i3=()=>Bb(e3).filter(t=>t.checkVisibility()||t.labels?.[0]?.checkVisibility()).slice(0,500).map(t=>[s3(t),Wr(t),t.
type==="password"]);function a3(){let t=Bb(r3).filter(e=>e.checkVisibility({visibilityProperty:!0}));return(!t.length&&Jn()?
Wo():t).map(e=>_(e,"aria-label")||ht((e.innerText??"").trim()))}function yi(t){gr&&t===gr.name&&(hf=null,Ib=gr.storages,
wn.splice(0,gr.draws),On.splice(0,gr.replies));let o=Pb();return gr={name:`${Ie}:${_b}`,storages:Go(o),draws:wn.length,replies:On.
length},_b++,{name:gr.name,beginning:hf,storages:gr.storages===Ib?null:o,cookie:n3(),uses_database:Mb,dialogs:a3(),fields:i3(),
pushed:Eb(),lines:Nb(),givens:{draws:[...wn],replies:[...On]}}}function Fb({draws:t,replies:o}){return Rb(t??[]),Ob(o??[]),
!0}var Wb=[],Hb=[],$b=[],Ub=[],gf=new m,Vb=(t,o)=>[String(t).toUpperCase(),new v(o,document.baseURI).href.split("#")[0]],Gb=()=>[
...gf].filter(({by:t,at:o})=>ho(t)&&O.now()-o<2e3).map(({method:t,url:o})=>Vb(t,o));function qb(t,o,e){let r={method:t,url:o,
by:e,at:O.now()};return e.action&&u3()&&v.canParse(o,document.baseURI)&&gf.add(r),()=>gf.delete(r)}function u3(){try{return!!navigator.
serviceWorker?.controller}catch{return!1}}var jb=()=>({background:Wb.splice(0),caused:Ub.splice(0),timed:Hb.splice(0),earlier:$b.
splice(0)});function zb(t,o,e){let r=e.action&&!ho(e),n=[!e.action&&Wb,e.action&&Ub,e.action&&e.timed&&Hb,r&&$b];for(let s of n)
!s||s.length>=200||!v.canParse(o,document.baseURI)||s.push(Vb(t,o))}function Kb(t,o){let r=o.action&&o.depth<7?{action:o.
action,depth:o.depth+Ge.answer,timed:o.timed}:mr;return t.then(n=>(n instanceof R&&E0(n,r),Ur(r),n),n=>(Ur(r),E.reject(n)))}
var{arrayBuffer:p3,clone:d3}=R.prototype;function m3(t){let{headers:o}=t;return(o.has("content-length")||/json|html/.test(
o.get("content-type")??""))&&p3.call(d3.call(t)).catch(()=>{}),t}function h3(t,[o,e]){let r=/^(pagehide|unload|beforeunload|visibilitychange)$/.
test(Vr());if(qe()&&r)return new E(()=>{});let n=Vo(),s=o,i=e?.method??s?.method??"GET",a=s?.url??String(o);zb(i,a,n);let l=t(),
M=qb(i,a,n);return l.then(M,M),Kb(/^(get|head)$/i.test(i)?l:l.then(m3),n)}function g3(t,o,e){let r=nb(e);r.action&&r.action.
reading++;let n=t().finally(()=>{r.action&&(r.action.reading--,r.action.activity++)});return Kb(n,r)}function Xb(){gt(window,
"fetch",h3);for(let t of["json","text","blob","arrayBuffer"])gt(R.prototype,t,g3);gt(XMLHttpRequest.prototype,"open",(t,[
o,e],r)=>(E0(r,Vo()),zb(o,String(e),Vo()),r.addEventListener("loadend",qb(o,String(e),Vo()),{once:!0}),t()))}var w3=20,qr=new g,xn=new g;function Zb(t){for(let[o,e]of[...xn].sort(([,r],[,n])=>r.due-n.due)){e.due-=t;let r=e.due-O.
now();if(e.repeats&&r>0)continue;e.repeats||vt.clearTimeout(o),qr.has(o)&&qr.set(o,e.due),vt.clearTimeout(e.standIn);let n=r>
0?null:{action:H,depth:Ge.timer};e.standIn=vt.setTimeout(()=>e.fire(n),Math.max(r,0))}}function Qb(){return qr.size?([...qr.
values()].reduce((o,e)=>Math.min(o,e))-O.now())/1e3:null}function x3(t,o){let e=Vo(),r=o>20,n=e.depth+(r?Ge.timer:Ge.yield),
s=r&&e.callback===t&&e.delay===o;return!ho(e)||n>3.5||s||T0()?mr:{action:H,depth:n,callback:t,delay:o,timed:e.timed||r}}
var y3=t=>t<1e3||t===1e3&&!H.loading;function S3(t){gt(t,"setTimeout",(o,e)=>{let[r,n]=[e[0],Number(e[1])||0];if(typeof r!=
"function")return o();let s=x3(r,n);H.readsTooltips&&T0()&&n<=1500&&(e[1]=0);let i=l=>{s.action?.timers.delete(a)&&s.action.
activity++,qr.delete(a),xn.delete(a),Ur(l??s),r.apply(window,e.slice(2))};e[0]=()=>i(null);let a=o();return xn.set(a,{due:O.
now()+n,fire:i,repeats:!1}),s.action&&(qr.set(a,O.now()+n),s.action.timers.set(a,y3(n))),a})}function E3(t){gt(t,"setInt\
erval",(o,e)=>{let r=e[0];if(typeof r!="function")return o();let n=ho()&&!H.loading?{action:H,depth:Ge.timer,timed:!0}:mr,
s=Number(e[1])||0,i=s<=w3?O.now()+1e3:0,a={due:O.now()+s,repeats:!0,fire(M){a.due=O.now()+s,Ur(M??n),O.now()>i&&(n.action?.
timers.delete(l),n=mr),r.apply(window,e.slice(2))}};e[0]=()=>a.fire(null);let l=o();return xn.set(l,a),n.action?.timers.
set(l,i>0),l})}function T3(){gt(window,"requestAnimationFrame",(t,o)=>{let e=o[0];if(typeof e!="function")return t();let r=Vo(),
s=ho(r)&&r.depth<=3.5?{action:H,depth:r.depth+Ge.frame,timed:r.timed}:mr;return s.action&&(s.action.awaitsFrame=!0),o[0]=
i=>(s.action&&(s.action.awaitsFrame=!1),Ur(s),e(i)),t()})}function Yb(t,[o=0]){H.timers.delete(o),qr.delete(o),vt.clearTimeout(
xn.get(Number(o))?.standIn),xn.delete(Number(o)),t()}function t1(){S3(window),E3(window),T3(),gt(window,"clearTimeout",Yb),
gt(window,"clearInterval",Yb)}var v3="ul, ol, menu, nav, [role=menu], [class*=menu], [class*=dropdown]",A3="a[href]:not([href^='#'], [href^='javascrip\
t:']), :is(button, input, [role=button]):not([aria-haspopup])",Si=null,o1=t=>p(t).some(o=>(o.localName==="a"||W("button",
"menu item")(o))&&x(o)),L3=t=>!et(t)&&!!t.previousElementSibling&&X(c(t),c(t.previousElementSibling)),C3=t=>t.matches("[\
class*=dropdown] > [tabindex]:first-child:not(a, button, input)")&&t.parentElement?.childElementCount===2;function e1(t){
let o=rt(t),e=o&&(!o.matches(A3)||C3(o))?o.nextElementSibling:null;Si=e?.matches(v3)&&!xt(()=>o1(e))?e:null}var r1=()=>xt(
()=>!!Si&&o1(Si)&&!L3(Si));var _3=t=>t.frames.length>0&&O.now()-t.busyAt<600||O.now()-t.handedOverAt<300,M3=(t,o)=>t.activity!==o||[...t.timers.values()].
includes(!0)||_3(t)||document.readyState!=="complete";function P3(t){let o={leaving:t.leaving,frames:t.frames.slice(t.framesTold),
left:[...t.left],errors:t.errors.splice(0),sockets:vb(),copied:ab(),...jb()};return t.leaving=!1,t.framesTold=t.frames.length,
t.activityTold=t.activity,t.left.clear(),o}function Of(t,o){return(t.view&&Mg(t.view)||r1())&&t.changes.add("view"),{document:Ie,
reacting:M3(t,o),busy:it(document,"[aria-busy=true]").some(e=>e.checkVisibility({opacityProperty:!0,visibilityProperty:!0})),
timer_pending:t.timers.size>0&&!t.loading,timer_due:Qb(),lost:t.lost??[],reverted:t.reverted,reading:t.reading>0,with_worker:Gb(),
changes:t.loading?[]:[...t.changes],reception:t.press&&!t.changes.size?ih(t.press):null,notices:Qg(),blocked:t.blocked,...P3(
t)}}function Ei({readying:t,pressing:o}){yc(),qm(o),b0();let e=Of(H,H.activity);Vg(),Zm(),Ig(),e1(o),ob();let r=it(document,
"input[type=password]").some(n=>n.checkVisibility());return{...e,has_password:r,ready:t&&Gm(t)}}var D3=()=>new E(t=>vt.setTimeout(
t,0)),L0;function B3(){if(L0===void 0)return!1;let t=H.loading&&L0===H.activity;return L0=null,t}var F3=()=>new E(t=>{let o=!1;
vt.requestAnimationFrame(()=>{o=!0,L0===void 0&&document.readyState==="complete"&&(L0=H.activity),vt.setTimeout(t,0)}),vt.
setTimeout(()=>{o||hi(),t()},50)}),W3=t=>t.awaitsFrame||tb()||O.now()-t.postedAt<17;async function Ti({whole_frame:t,afterwards:o}){
if(window!==top)return{...Of(H,H.activityTold),unpressed:c0};let e=yc(),[r,n]=[H,H.activity];o&&(r.settled=!1);let s=!B3()&&
t;s||await D3(),(s||W3(r))&&await F3();let i={...Of(r,n),missed:e,unpressed:c0},a=!(i.reacting||i.leaving||i.reading||e);
return o&&a?{...i,aftermath:xt(()=>H3(o))}:i}function H3({most:t,filled:o,scene_taken:e}){let r=o&&bn(o[0]);return o&&r&&
pi(o),{control:r,ending:fi(t),scene:yi(e)}}var $3=4,U3=4,V3=.5,G3=.9,q3=["height","min-height","padding-top","padding-bottom"],n1=t=>t.hasAttribute("style")&&q3.some(
o=>t.style.getPropertyValue(o).endsWith("px")),s1=t=>(Q(t)||t.matches("img, svg, canvas, iframe, input"))&&x(t),j3=t=>[t,
t.firstElementChild].some(o=>o&&n1(o))&&t.checkVisibility()&&!p(t).some(s1),vi=t=>({top:t.reduce((o,e)=>Math.min(o,e.top),
1/0),bottom:t.reduce((o,e)=>Math.max(o,e.bottom),-1/0)});function z3(t,o){let e=[];for(let{top:r,bottom:n}of t.toSorted(
(s,i)=>s.top-i.top)){let s=e.at(-1);s&&r-s.bottom<o?s.bottom=Math.max(s.bottom,n):e.push({top:r,bottom:n})}return e.reduce(
(r,n)=>n.bottom-n.top>r.bottom-r.top?n:r)}var K3=t=>!Ct(t)&&d(t).overflowY!=="visible"&&Po(t),Ai=t=>u(t,K3)??document.scrollingElement;
function X3(t,o){let e=U(t,U3).filter(n=>n!==o&&w(o,n)),r=Ct(o)?[]:e.flatMap(n=>G(S(n)??n));return[...e.filter(n1),...[...G(
t),...r].filter(j3)]}function wf(t){let o=Ai(t),e=o&&Po(o)?X3(t,o):[],r=e.length?G(t).filter(yt=>x(yt)&&!zs(yt)):[];if(!o||
!r.length)return null;let n=Ct(o)?{top:0,bottom:_t.innerHeight()}:vi([c(o)]),s=G3*Math.min(...r.map(yt=>c(yt).height||1/0)),
i=z3(r.map(c),s),a=vi(e.map(c));if(i.top-a.top<s&&a.bottom-i.bottom<s)return{list:t,pane:o,view:n,drawn:i,above:!1,below:!1};
let l=new m(p(t)),M=p(o).filter(yt=>!l.has(yt)&&s1(yt)&&It(c(yt),c(t))),P=yt=>u(yt,Ke=>/sticky|fixed/.test(d(Ke).position)&&
!w(Ke,t)),V=M.filter(yt=>!P(yt)).map(c),tt=M.flatMap(yt=>P(yt)??[]).map(c),K=Y3(a,tt,o,n),Lt=(yt,Ke)=>Ke-yt>=s&&!V.some(
$0=>$0.top>=yt&&$0.bottom<=Ke);return{list:t,pane:o,view:n,drawn:i,above:Lt(K.top,i.top),below:Lt(i.bottom,K.bottom)}}function Y3(t,o,e,r){
let n=(r.top+r.bottom)/2,s=e.scrollHeight-e.clientHeight-e.scrollTop;return{top:Math.max(t.top,vi(o.filter(i=>i.bottom<n)).
bottom-e.scrollTop),bottom:Math.min(t.bottom,vi(o.filter(i=>i.top>n)).top+s)}}function J3(t){if(t.childElementCount<$3)return!1;
let[o,e]=G(t).slice(1);return!e||o.localName!==e.localName?!1:c(o).top!==c(e).top&&!u(t,W("editor","dropdown"))}var Z3=({
view:t,drawn:o,above:e,below:r})=>(e||r)&&o.bottom-o.top>=V3*(t.bottom-t.top),Q3=Nt(()=>ct().filter(J3).flatMap(t=>wf(t)??
[]).filter(Z3)),yn=t=>Q3().filter(({list:o})=>Qt(t,o));var i1=24,a1=t=>p(t).findLast(o=>W("row")(o)&&x(o)),tL=t=>/auto|scroll/.test(d(t).overflowX)&&ve(t),oL=t=>Number(t.getAttribute(
"aria-colspan")??t.colSpan??1);function Li(t){let o=Number(u(t,W("table"))?.getAttribute("aria-colcount")),e=o?a1(t):null,
r=e?fo(e):[];return r.flatMap(ae).reduce((s,i)=>s+oL(i),0)<o?r.map(s=>u(s,tL)).find(Boolean)??null:null}function c1(t){let o=a1(
t),e=(o?fo(o):[]).flatMap(ae).map(c),r=c(t).left;for(let n of e.sort((s,i)=>s.left-i.left))n.left-r<=i1&&(r=Math.max(r,n.
right));return c(t).left+t.clientWidth-r<=i1}var Ri=.8,Ci=new g;function f1(t){for(let[o,e]of Ci)w(o,t)||o.scrollTo({top:e,behavior:"instant"});return Ci.clear(),!0}
var C0={text:"",strides:1};function l1(t){let o=ct().filter(Sf);document.scrollingElement&&o.push(document.scrollingElement);
let e=t?"":document.body?.textContent??"";C0.strides=e&&e===C0.text?2*C0.strides:1,C0.text=e;let r=!1;for(let n of o){let s=n.
scrollTop;Ci.has(n)||Ci.set(n,s),n.scrollTo({top:t?0:s+n.clientHeight*Ri*C0.strides,behavior:"instant"}),r||=n.scrollTop!==
s}return r}var Sf=t=>Po(t)&&oo(t)&&x(t),xf=t=>t.filter(Sf).sort((o,e)=>e.clientWidth*e.clientHeight-o.clientWidth*o.clientHeight)[0];
function eL(){let t=document.scrollingElement,o=xf(ct().filter(e=>!Ct(e)&&!zt(e)));return o&&Ho()?o:t&&t.scrollHeight>t.
clientHeight+1&&!m0()?t:o??xf(ct())}var u1=t=>/hidden|clip/.test(d(t).overflowY)&&t.scrollHeight>2*t.clientHeight&&!Xn(t),
rL=t=>t.clientHeight>io().bottom/2&&u1(t)&&x(t)&&!!t.textContent.trim(),jr=null;function p1([t,o]){let e=rt(t),r=e&&xf(p(
e));if(jr=null,e&&!r&&o>0&&u1(e))return!1;let n=r??u(e,Sf)??eL();if(!n)return o<0||!(Dh()||ct().some(rL));let[s,i]=[n.scrollTop,
n.scrollHeight];return n.scrollBy({top:n.clientHeight*Ri*o,behavior:"instant"}),n.scrollTop!==s&&(jr={pane:n,top:s,height:i}),
!0}var d1=()=>!!jr?.pane.isConnected&&jr.pane.scrollTop===jr.top&&jr.pane.scrollHeight===jr.height;function yf(t){let o=G(
t);return fo(o[Math.floor(o.length/2)])}function m1(t){let o=new g(yn(Fo(t)??[]).map(r=>[r.pane,r])),e=({list:r,pane:n})=>{
let s=[...o.keys()].find(i=>yf(r).some(a=>Ai(a)===i));return!!s&&s!==n};return[...o.values()].filter(r=>!e(r)).map(({list:r,
pane:n})=>({ref:at(r),parts:yf(r).length,top:n.scrollTop,height:n.scrollHeight,view:n.clientHeight}))}function h1([t,o]){
let e=rt(t),r=e&&Ai(e);return r?.scrollTo({top:o,behavior:"instant"}),!!r}function g1(t){let o=wf(t);if(!o)return null;let{
pane:e,view:r,drawn:n,above:s,below:i}=o,a=r.top-e.scrollTop;return{parts:yf(t).length,top:s?n.top-a:null,bottom:i?n.bottom-
a:null}}function b1(t){let o=Fo(t)??[],e=o.flatMap(p).filter(n=>n.hasAttribute("aria-colcount"));return[...new m([...o,...e].
flatMap(n=>Li(n)??[]))].map(n=>({ref:at(n),left:n.scrollLeft,end:(n.scrollWidth-n.clientWidth)*(d(n).direction==="rtl"?-1:
1),view:n.clientWidth}))}function O1([t,o]){let e=rt(t);return e?.scrollTo({left:o,behavior:"instant"}),!!e}var nL=[.5,.7,.3,.1].flatMap(t=>[.5,.9].map(o=>[t,o])),sL=500,iL=3,Ef=8,aL=(t,o)=>U(t).filter(e=>!w(e,o)).some(e=>e.matches(
"button, svg")||J(e,Z.remove)||/^[×✕]$/.test(f(e))),cL=(t,o)=>et(t)&&!t.firstChild&&S(t)===S(o)&&c(t).height<=iL*c(o).
height;function fL(t){let o=Ko(t),e=t.localName==="select"&&o!==t?o:ot(t);e.scrollIntoView({block:"nearest",inline:"near\
est",behavior:"instant"});let{left:r,top:n,width:s,height:i}=e.getBoundingClientRect();for(let[a,l]of nL){let[M,P]=[r+s*
a,n+i*l],V=Pt([M,P]),tt=[o,...Yn(t)].some(yt=>w(yt,V));if(!V||!(tt||cL(V,t))||aL(V,e)&&st(f(o)))continue;let K=u(e,yt=>w(
yt,V)&&yt.getClientRects().length)??e,Lt=K.getBoundingClientRect();return{surface:at(K),point:[M-Lt.left-K.clientLeft,P-
Lt.top-K.clientTop]}}return{surface:at(e),point:null}}function w1(t){let o=Ko(t),e=n=>n!==t&&(dt(n)||n.localName==="img")&&
x(n)&&!f(n)&&!nt(n),r=p(o).findLast(n=>e(n)&&!J(n,Z.remove));return{...fL(t),is_open:Im(t),button:r?at(r):null}}function lL(t,o){
let e=s=>nt(s)&&!s.readOnly&&!s.matches(":disabled"),r=lt();if(r&&e(r)&&Qt([Ko(t),...o],r))return r;let n=o.flatMap(p).filter(
s=>e(s)&&x(s));return n.length===1?n[0]:void 0}var Tf=t=>t?at(t):null;function uL(t){let o=Ko(t),e=Pt(Et(c(o)));return!!u(
o,"[inert]")||!(w(o,e)||w(ot(t),e))}function pL(t){let o=ro(t);if(!o||!gc(t))return null;let e=Pt([c(o).left+Ef,c(o).top+
Ef]),r=c(o).left>0&&c(o).top>0,n=!!e&&w(o,e)&&!To(e)&&!Qt(ie(t),e);return r&&n?[at(o),Ef]:null}function x1(t){let o=ie(t),
e=o.flatMap(p),r=e.find(i=>i.matches("button, [role=button]")&&!u(i,se)&&x(i)&&Zu.test(pt(i))),n=e.filter(i=>i.matches("\
input")&&x(i)&&/^\d\d?$/.test(i.value??"")),s=e.find(i=>!i.firstElementChild&&/^[ap]m$/i.test(f(i)));return{ref:o.length?
hs(o):null,is_open:gc(t),is_modal:uL(t),margin:pL(t),lines:o.flatMap(i=>f(i).split(`
`)).slice(0,sL),search:Tf(lL(t,o)),confirm:Tf(r),calendar:As(o),clock:n.map(at),period:Tf(s),is_pm:!!s&&/^p/i.test(f(s))}}
function dL(t){let o=p(t).find(e=>W("checkbox","radio")(e)&&q(e));return fn(t)??(o?fn(o):null)}var mL=t=>u(t,se)??To(t)??
t;function y1([t,o]){let[e,r]=[rt(t),rt(o)];if(!e||!r)return null;let n=mL(r),s=dL(n),i=s??$n(n),a=!!n.id&&_(lt()??e,"ar\
ia-activedescendant")===n.id,l=!!i?.value&&[void 0,"aria","change"].includes(i.basis),M=!Me(e)&&e.matches("[aria-haspopu\
p=menu], [aria-haspopup=true]");return{enabled:!vs(r,U(r).indexOf(n)+2),is_marked:l,is_chosen:l&&(!!s||!!u(n,"[aria-mult\
iselectable=true]")&&!a),is_command:!s&&(M||W("menu item","button","link")(n))}}var S1=t=>(t.localName==="select"||Me(t))&&
!a0(t);function E1([t,o]){let e=rt(t),r=e?ie(e):[],n=a=>Po(a)&&d(a).overflowY!=="visible"&&f(a).includes(`
`),s=r.flatMap(p).findLast(n)??U(r[0]??null).find(a=>!w(a,e)&&n(a));if(!s)return!1;let i=s.scrollTop;return s.scrollTo({
top:o?0:i+s.clientHeight*Ri,behavior:"instant"}),s.scrollTop!==i}var hL=30,T1=new h,v1=new y,Sn=t=>T1.get(t)??"",gL=t=>dt(t)&&!B(t)&&!u(S(t),D)&&x(t)&&!st(f(t)+pt(t)+Sn(t))&&!zt(t)&&!!nn(
t),A1=t=>uo(Gt(t),Fo(null)??[]).filter(o=>!u(o,D));function L1([t,o]){let e=t.split(/\s+/).map(lo).filter(Boolean),r=Object.
keys(Yr).filter(i=>Yr[i].some(a=>e.includes(a))),n=i=>{let a=lo(p(i).map(l=>`${l.id} ${_(l,"class")}`).join());return[...e,
...r].filter(l=>a.includes(l)).length};return v1=new y(A1(t)),(Fo(o)??[]).flatMap(p).filter(gL).sort((i,a)=>n(a)-n(i)).slice(
0,hL).map(at)}function C1([t,o]){let e=rt(o),r=A1(t).find(n=>!v1.has(n));return e&&r&&T1.set(e,ht(Y(r,Mt)||f(r))),!!e&&!!r}var bL={date:["date"],time:["time"],"datetime-local":["date","date and time"],month:["month"],week:["week"],number:["num\
ber"],email:["email"],password:["password"],tel:["phone"],url:["URL"],color:["color","colour"]},ki=t=>/[\p{L}\p{N}]{2}/u.
test(t),vf=t=>!ki(Y(t,Mt))||Jr.test(d(t).fontFamily),R0=t=>os.test(f(t));function R1(t){let o=t.toLowerCase().replace(ga,
"");return Object.hasOwn(Yr,o)?Yr[o]:[]}var Af=t=>t.replace(/([a-z])([A-Z])/g,"$1 $2").replace(/[-_]+/g," ");function OL(t,o){
let e=o.filter(s=>s.matches(Wt.namedIcon)),r=[...e,...o.filter(Mt)].flatMap(s=>[...Rr(s),f(s)]);r.push(...kr(t));let n=(e.
length?r:[...r,...Co(t).map(([,s])=>s)]).map(Af).join(", ");return eu.flatMap(([s,i])=>s.test(n)?i:[])}function k0(t){if(!vf(
t)||B(t))return[];let o=ge(t),e=[...o.flatMap(Rr),f(t),...o.map(a=>_(a,"alt"))];e.push(...kr(t),...qn(t)&&nr(t)?["x"]:[]);
let r=e.map(a=>a.toLowerCase().replace(ga,"")),n=iu.flatMap(([a,l])=>r.some(M=>a.test(M))?l:[]),s=[];co(s,"hint",[...[...e,
...r,...e.flatMap(R1)].map(Af),...n]),co(s,"hint",OL(t,o));let i=Co(t).map(([,a])=>a).join(", ");return co(s,"hint",ru.flatMap(
([a,l])=>a.test(i)?l:[])),s}function wL(t){let o=["name","id","data-testid","data-action"].map(e=>_(t,e));return!ki(Y(t,
Mt))&&!B(t)&&(R0(t)&&o.push("close"),o.push(...ge(t).flatMap(Rr)),o.unshift(...o.flatMap(R1).reverse()),(f(t)==="\u2630"||
o.some(e=>cu.test(e)))&&o.push("menu")),$(t,"input")&&nt(t)&&o.push(...bL[t.type]??[]),o.map(Af)}function xL(t){let o=u(
t,W("row"));if(!o)return[];let e=fo(o).flatMap(p),r=e.find(s=>A(s)==="cell"&&ki(f(s))),n=!e.some(s=>s!==t&&A(s)===A(t)&&
q(s));return r&&n&&!p(r).some(s=>B(s)&&!Tt(s))?[ht(f(r))]:[]}function yL(t){let o=t.closest("[role=tabpanel]");return o&&
!p(o).some(r=>r!==t&&nt(r)&&q(r))?Lo(o):[]}function SL(t){return Ot(t).flatMap(o=>{let e=o.nextSibling;return e&&so(e)&&
f(o)&&X(c(o),c(e))&&e.data.trim()?Ut(`${f(o)} ${e.data.replace(/\s+/g," ")}`):[]})}function EL(t,o){co(t,"nearby",SL(o));
let e=o.closest("td");e&&p(e).filter(B).length===1&&co(t,"row",ja(o))}function TL(t,o){let e=$(t,"select")||$(t,"input")&&
!t.hasAttribute("aria-labelledby");return(!o||e&&!Ot(t).some(q)&&t.type!=="search")&&B(t)&&t.type!=="password"&&!Tt(t)}var vL=t=>t.
filter(([o])=>o==="label").map(([,o])=>o.replace(/ \([^()]+\)$/,"")),Mo=z(t=>{let o=[...Co(t)],e=o.some(([r])=>r==="text"||
r==="label"||r==="aria");return TL(t,e)&&co(o,"shown",[nt(t)?Fe(t)??"":f(t)]),B(t)&&!o.some(([r])=>r==="label")&&co(o,"r\
ow",xL(t)),A(t)==="editor"&&co(o,"row",yL(t)),Tt(t)?EL(o,t):B(t)&&co(o,"shown",vL(o)),t.type==="file"&&x(t)&&co(o,"shown",
[Xa(t)]),co(o,"title",[Sn(t)]),(!e||!ki(o[0][1]))&&co(o,"hint",wL(t)),o});var AL=3;function k1(t){let o=qo(t).filter(e=>x(e)&&X(c(e),c(t)));return o.length>1&&o.filter(Un).length===1}function N1(t){
let o=S(t);if(!o||!f(t)||t.firstElementChild)return!1;let[e,r]=[d(t),d(o)];return!(e.color!==r.color||e.textDecorationLine!==
"none")&&!qt(t)&&!J(t,Z.button)}function I1(t,o){return o==="button"?J(t,Z.button)||qt(t)&&!k1(t):o==="tab"?U(t,AL).some(
e=>J(e,Z.tab))||k1(t):o==="icon"&&vf(t)}var LL=8,CL=1e3,RL=3,kL=199,P1=/[\p{L}\p{N}]+/gu,NL=W("item","card");function IL(t){let o=p(t).flatMap(r=>r.form?_(r,"ar\
ia-describedby").split(" "):[]);return st(Y(t,r=>dt(r)||r.matches("label")||!!r.id&&o.includes(r.id)))}var _1=t=>p(t).some(
o=>nt(o)||o.localName==="form"),_L=t=>t.classList.length>0&&[t.previousElementSibling,t.nextElementSibling].some(o=>o&&to(
o)===to(t)&&(x(o)||!_1(o)))&&!_1(t),br=z(t=>{if(u(t,"nav, [role=navigation], [role=tablist]"))return null;for(let o of U(
S(t),LL)){if(o.localName==="main"||A(o)==="dialog")break;if(A(o)==="row"||(NL(o)||_L(o))&&o.textContent.length<CL&&IL(o))
return o}return null}),En=z(t=>Y(t,o=>o.matches("label")||D(o)&&A(o)!=="link").split(`
`).filter(o=>o.length>=RL&&o.length<=kL)),Lf=t=>t.replace(/[.*+?^${}()|[\]\\]/g,"\\$&");function Ni(t,o){let e=o.filter(
n=>n!==t).sort((n,s)=>s.length-n.length);if(!e.length)return t;let r=`(?<![\\p{L}\\p{N}])(${e.map(Lf).join("|")})(?![\\p{\
L}\\p{N}])`;return t.replace(new RegExp(r,"giu"),"*")}var M1=t=>t.toLowerCase().match(P1)??[];function D1(t,o,e){let r=new m(
En(o).flatMap(M1));for(let s of M1(e))r.delete(s);let n=s=>r.has(s.toLowerCase())||/\d/.test(s)?"*":s;return Object.fromEntries(
Object.entries(t).map(([s,i])=>[s,i.replace(P1,n)]))}var Rf=!1,_i=[],Cf=null,Ii=null,B1=()=>Ii?.isConnected&&Ii.matches(":disabled")?Ii:null,F1=t=>Cf===null||f(t)===Cf,Tn=null;
function W1(t){let o=Tn,e=t();return Tn=o,e}function H1(){let t=Tn&&!Tn.defaultPrevented?lt():null;return t?.matches(":u\
ser-invalid")&&!t.form?.noValidate?t:null}function $1(){mt(["invalid"],t=>{Tn??=t}),mt(["pointerdown","keydown"],t=>{Rf||=
t.isTrusted,Tn=null}),mt(["pointerdown"],t=>{let o=t.composedPath().filter(F),e=o.find(n=>n.matches("a, button, input, [\
role=button]"));Ii=e??null,Cf=e?xt(()=>f(e)):null;let r=o.find(n=>n.matches("tr, li, article, [role=row], [role=listitem\
]"));r&&!r.closest("[role=menu]")&&(_i=xt(()=>En(r)))})}var kf=z(t=>{let o=yo(t),e=Lo(t)[0]||_(t,"aria-label")||(o?f(o):""),r=ht(e).replace(/["“«][^"”»]*["”»]/g,"*");return _i.
includes(r)?"":Ni(r,_i)});function Mi(t){let o=ro(t);return o&&kf(o)}var Nf=4,U1=60,ML=2e3,PL=5e3,V1=(t,o)=>Math.max(0,o.left-t.right,t.left-o.right),Pi=(t,o)=>Math.max(0,o.top-t.bottom,t.top-
o.bottom);function If(t,o){let e=[],r=t;for(;r&&!w(r,o);r=S(r))e.push(r);return e}function DL(t,o){let[e,r]=[c(t),c(ot(o))];
return r.bottom<=e.top+Nf&&It(c(S(t)??t),r)?[If(t,o).length,Math.round(Pi(e,r))]:null}function BL(t,o){let e=u(t,"th");return!!e?.
parentElement?.querySelector("th + th")&&!It(c(e),c(ot(o)))}function FL(t,o){let e=w(t,o)?Bo(t)[0]:null,[r,n]=[e??c(t),c(
ot(o))];if(e)return n.top>=r.bottom-Nf?[0,0]:null;let s=di(t),i=n.top>=r.bottom-Nf;return!i&&!(s&&n.left>=r.right&&D(o))?
null:Qt(wo(t),o)?i||u(t,"legend")?[0,s?0:Math.round(Pi(r,n))]:null:s&&Qt(Xg(s),o)?[1,0]:null}function WL(t,o){let[e,r]=[
S(t)??t,c(ot(o))],n=G(e).every(i=>!x(i)||X(c(i),c(t))),s=X(c(t),r)&&V1(c(t),r)<U1;return A(t)==="item"&&n&&s&&!w(e,o)}function HL(t,o){
let[e,r]=w(t,o)?Bo(t):[];return e&&!r?e:c(t)}function $L(t,o){let[e]=ft(o,-1).filter(F);if(!e||e===t||S(e)!==S(t)||D(o))
return!1;let[r,n]=[c(t),c(e)];return e.localName===t.localName&&r.left===n.left&&X(n,c(o))}function UL(t,o){let e=Xo(t,"\
item");if(!e||A(e)||w(e,o))return e;let r=a=>X(c(a),c(e))&&!w(a,o),n=u(e,a=>w(a,o)),s=!!n&&Ro(n).some(a=>!X(c(a),c(n))),
i=!If(e,o).slice(1).some(Oo);return s&&i&&S(e)!==n&&Ro(e).every(r)?n:e}function VL(t,o){let[e,r]=[HL(t,o),c(ot(o))],n=UL(
t,o),s=w(n,o);if(n&&(Oo(n)||Bt.has(A(n)))&&!s&&!WL(n,o))return null;let a=If(t,o);if(X(e,r))return[a.length,Math.round(V1(
e,r))+(r.right<=e.left?ML:0)];let l=a[a.length-1];if(a.length>1&&Ro(l).some(P=>P!==l&&w(P,o))||$L(t,o))return null;let M=r.
top>=e.top&&Pi(e,r)<U1;return s||M?[a.length,PL+Math.round(Pi(e,r))]:null}function Di(t,o,e){return o===t?null:e==="abov\
e"?DL(t,o):e==="under"?BL(t,o)?null:FL(t,o):VL(t,o)}var G1=t=>ft(t,1).filter(F);function GL(t){if(!$(t,"tr")||!t.parentElement)return[];let o=it(t.parentElement,":scope > t\
r > [rowspan]").filter(r=>X(c(r),c(t))),e=t.cells[0]?.rowSpan>1&&it(t,":scope > [rowspan]").length===1?t.cells[0].rowSpan:
1;return[...o.filter(r=>!w(t,r)),...G1(t).slice(0,e-1)]}function qL(t){let o=t.nextElementSibling,[e,r]=o instanceof HTMLTableRowElement?
[...o.cells].filter(f):[],n=e&&(e.localName==="th"||Dr(e)&&!f(e).includes(`
`));return e&&!r&&e.colSpan>1&&!n?[e]:[]}var jL=(t,o)=>t.every(e=>!Y(e,r=>r===o||D(r))||e===o)&&!t.flatMap(p).some(e=>A(
e)==="list"||A(e)==="table");function zL(t,o){let e=S(o[0]??null);if(!e||!Yu.test(f(t))||!po(d(e))||yo(e)!==t)return[];let r=o.
findIndex(n=>Ju.test(f(yo(n)??t)));return r<0?o:o.slice(0,r)}function KL(t){let o=yo(t[0]);if(!o)return[];let e=G1(t[t.length-
1]),r=jL(t,o)?e.slice(0,1).filter(s=>!yo(s)):[],n=t.length>1||t[0]===o?e.flatMap(s=>yo(s)??[]):[];return[...r,...n,...zL(
o,e)]}function Bi(t){let o=t.filter(r=>A(r)==="row");if(o.length)return o.flatMap(r=>[...Eh(r),...GL(r),...qL(r)]);let e=t.
some(r=>A(r)==="item"||r===document.documentElement);return t.length&&!e?KL(t):[]}function q1(t,o){if(!o.classList.length&&!Bt.has(A(o)))return!1;let e=u(S(t),n=>to(n)===to(o));if(!e||e===o||!w(o,e))return!1;
let[r]=Y(e,n=>ut(n)||nt(n)).split(`
`);return!pt(t).includes(r)&&!f(e).startsWith(pt(t))}function _f(t,o){let{display:e,flexFlow:r,transform:n}=d(t);if(o.length<2)return!1;if(/^matrix\((-1, 0, 0, -?1|1, 0, 0, -1),/.
test(n))return!0;let s=o.filter(l=>l.firstChild||d(l).position==="absolute");if(s.length>1&&s.every(l=>d(l).position==="\
absolute"))return!0;let i=e.includes("flex")&&r.includes("reverse"),a=({order:l,gridRowStart:M,cssFloat:P})=>/flex|grid/.
test(e)?l!=="0"||/^-?\d/.test(M):P==="right";return i||o.map(d).some(a)}var XL=z(t=>{let o=[...G(t)];if(_f(t,o)){let e=d(
t).direction==="rtl"?-1:1;o.sort((r,n)=>{let[s,i]=[c(r),c(n)];return X(s,i)?e*(s.left-i.left):s.top-i.top})}return new g(
o.map((e,r)=>[e,r]))}),YL=t=>U(t).reverse().map(o=>{let e=S(o);return(e&&XL(e).get(o))??0});function JL(t,o){let e=t.findIndex(
(r,n)=>r!==o[n]);return e<0||e>=o.length?t.length-o.length:t[e]-o[e]}function Fi(t){return t.length<2?t:t.map(e=>({thing:e,
path:YL(e.element)})).sort((e,r)=>JL(e.path,r.path)).map(({thing:e})=>e)}var ZL=["filter","backdrop-filter","mask-image","clip-path"],j1=2,QL=30,tC="input:is([type=date], [type=time], [type=dat\
etime-local], [type=month])";function oC(t){let[{left:o,top:e,width:r,height:n},s]=[c(t),parseFloat(d(t).fontSize)];return new DOMRect(
o+s/2,e+(n-s/2)/2,r/2,s/2)}var eC=z(t=>{let o=d(t),e=o.mixBlendMode!=="normal"||o.boxShadow.includes("inset"),r=o.backgroundImage.
includes("url(")&&(o.backgroundRepeat!=="no-repeat"||o.backgroundSize==="cover");return e||r||ZL.some(n=>o.getPropertyValue(
n)!=="none")});function rC(t){if(t.matches(tC)&&t.value)return[oC(t)];if(ut(t)&&!f(t)&&!qt(t))return[c(t)];if(B(t)||t.getElementsByTagName(
"*").length>QL)return[];let o=p(t);return[...o,...U(t)].some(eC)?o.flatMap(Bo):[]}function nC(t){let[{x:o,y:e,width:r,height:n},
s]=[c(t),d(t)],[i,a]=[s.borderTopWidth,s.borderBottomWidth].map(l=>parseFloat(l)&&parseFloat(l)+j1+1);return parseFloat(
s.borderLeftWidth)?c(t):new DOMRect(o,e+i,r,Math.max(0,n-i-a))}function z1(t,o){if(window!==top)return null;let[e,r]=o===
"image"?[[nC(t)],j1]:[rC(t),0];if(!e.length||!e.every(l=>l.width&&l.height&&Ft(io(),l,-r))||!e.every(l=>w(t,Pt(Et(l)))))
return null;let[n,s]=[Math.min(...e.map(l=>l.left)),Math.min(...e.map(l=>l.top))],[i,a]=[Math.max(...e.map(l=>l.right)),
Math.max(...e.map(l=>l.bottom))];return[n-r,s-r,i-n+2*r,a-s+2*r]}var sC=/^[−-]?\p{Sc}? ?\d[\d.,]* ?[%\p{Sc}]?$/u,iC=4,aC=120;function vn(t,o,e){if(t.control)return{element:t.control};
if(B(t))return{element:t};let r=f(t).split(`
`).find((s,i,a)=>i>0&&o.is(a[i-1]));if(e==="under"&&r)return{element:t,text:r};if(e!=="next to")return X1(t,e==="above"?
-1:1);let n=o.is(f(t))?"":gC(Y(t,We),o);return n?{element:t,text:n}:cC(t)?X1(t,1):hC(t)}function cC(t){let o=u(t,W("cell")),
e=S(o);return!!e&&(!!u(o,"thead")||G(e).every(De))}function fC(t){if(!$(t,"td")||!t.querySelector("button"))return!1;let o=[
...t.closest("table")?.rows??[]],e=r=>!r||!(Y(r,ut)||p(r).some(B));return o.length>1&&o.every(r=>e(r.cells[t.cellIndex]))}
function Mf(t){return F(t)?We(t)||fC(t)?!1:t.matches("dd, td, output")||p(t).some(B)?!0:(!D(t)||A(t)==="link")&&st(f(t)):
st(t.data)}var lC=t=>F(t)&&!f(t)&&Ht(t)&&!Mt(t),uC=t=>!!t&&G(t).length>1&&Oo(t)&&A(t)!=="cell",Se=t=>`${t.localName} ${t.
className}`;function pC(t){let o=S(t),e=o&&!Q(o)?G(o).filter(x):[];if(e.length%2||!e.length||Se(e[0])===Se(t))return null;
let r=(n,s)=>s%2?Se(n)===Se(t):Se(n)===Se(e[0])&&/\d/.test(f(n));return e.every(r)?e[e.indexOf(t)-1]:null}function dC(t,[
o,e]){if(!F(o)||!F(e)||Mf(o)||Mt(o)||ut(o))return null;let[r,n,s]=[t,o,e].map(c),i=!!t.firstElementChild&&t.firstElementChild.
localName===e.firstElementChild?.localName,a=Se(e)===Se(t)&&(Se(o)!==Se(t)||i),l=n.left>=r.right&&Math.abs(s.left-r.left)<
1&&s.top>=r.bottom;return(a||l)&&!o.firstElementChild?o:null}var mC=(t,o)=>d(S(t)??t).display==="grid"&&c(o).right<=c(t).
left&&c(o).top>=c(t).bottom;function hC(t){for(let o of U(t)){let e=pC(o);if(e&&!/\d/.test(f(o)))return{element:e};let r=ft(
o,1),n=dC(o,r)??r.find(Mf)??r.find(lC);if(n)return mC(o,n)?null:K1(n,r);let s=ft(o,-1).filter(Mf);if(s.length)return s.length===
1?K1(s[0],[]):null;if(Bt.has(A(o))||uC(S(o)))return null}return null}function gC(t,o){let e=t.split(`
`);for(let[r,n]of e.entries()){if(!o.isIn(n))continue;let s=e.slice(r,r+2).join(`
`),i=[...s.matchAll(/[\s:=]+/g)].find(a=>o.isIn(s.slice(0,a.index)));if(i)return ht(s.slice(i.index).replace(/^[\s:=]+([-–—]\s+)?/,
""))}return""}function K1(t,o){if(F(t)){let r=p(t).filter(n=>B(n)&&q(n));if(r.length===1&&(r[0]===t||!Y(t,B)))return{element:r[0]};
if(!Ht(t))return{element:t,text:Y(t,n=>ut(n)||We(n))}}let e=F(t)?t:S(t);return e&&{element:e,text:OC(t,o)}}function bC(t){
return F(t)?We(t)?" ":Ce(t)+Do(t,o=>We(o)?" ":er(o)):so(t)?t.data:""}function OC(t,o){let e=s=>F(s)&&!Rt(s)&&(!Ht(s)||s!==
t&&D(s)),r=t;for(;so(r.previousSibling)&&o.includes(r.previousSibling);)r=r.previousSibling;let n="";for(let s=r;s&&!e(s);s=
s.nextSibling){let i=bC(s);if(n.trim()&&/:\s*$/.test(i))break;n+=i}return Ut(n.replace(/\s+/g," ")).replace(/^[\s:=]+/,"")}
function wC(t){let o=u(t,e=>!Ht(e));return o&&!B(t)&&f(o)!==f(t)&&sC.test(f(o))?o:t}function X1(t,o){let e=c(t),r=s=>o>0?
c(s).top-e.bottom:e.top-c(s).bottom,n=s=>(B(s)||s.localName==="td"||Q(s))&&x(s)&&!We(s)&&r(s)>-iC&&r(s)<aC&&It(c(s),e);for(let s=S(
t);s;s=S(s)){let i=p(s).filter(n);if(i.length)return{element:wC(i.reduce((a,l)=>r(l)<r(a)?l:a))}}return null}var xC=3e3,N0=W("button","link"),J1=t=>N0(t)||Dt(t)&&!p(t).some(D),Wi=t=>[...Mo(t).filter(([o])=>o!=="shown"&&o!=="row").
map(([,o])=>o),...["name","id","autocomplete","type"].map(o=>_(t,o))].join(" "),le=t=>ct().filter(o=>t(o)&&q(o)&&!zt(o)),
So=t=>o=>Mo(o).some(([e,r])=>e!=="hint"&&t.test(r.replace(/[^\p{L}\p{N}×]+/gu," ").trim()));function je(t,...o){for(let e of o){
let r=t.filter(e);if(r.length)return r}return[]}var Pf=()=>!0,Hi=t=>$(t,"input")&&/^(text|email|tel|search)$/.test(t.type),
wr=t=>Hi(t)&&(t.type==="search"||Eo(t)==="searchbox"||!!u(t,"[role=search], search")||ns.test(Wi(t))),Z1=t=>wr(t)||Gn.test(
Wi(t)),Or=t=>t.form??u(S(t),o=>p(o).some(e=>ut(e)&&f(e)))??document.body;function Df(){let t=le(n=>n.localName==="input"&&
n.type==="password"),o=t.filter(n=>t.filter(s=>Or(s)===Or(n)).length===1),e=n=>_(n,"autocomplete")!=="new-password";return je(
o,n=>e(n)&&p(Or(n)).filter(N0).some(So(Cr)),e,Pf)}var Y1=[t=>_(t,"autocomplete").includes("username"),t=>fp.test(Wi(t))];
function Q1(){let t=Df(),o=le(e=>Hi(e)&&!wr(e));if(!t.length){let e=n=>ut(n)&&(So(Cr)(n)||So(Ca)(n)),r=o.filter(n=>p(Or(
n)).some(e));return je(r,...Y1,()=>o.length===1)}return t.flatMap(e=>{let r=p(Or(e)),n=o.filter(s=>r.includes(s)&&r.indexOf(
s)<r.indexOf(e));return je(n,...Y1,Pf).slice(-1)})}function yC(){let t=Df()[0]??Q1()[0];if(!t)return le(N0).filter(So(Cr));
let o=Or(t),e=le(s=>ut(s)&&(s.form===o||w(o,s))),r=e.filter(s=>s.type==="submit"&&s.form),n=je(e,s=>r.includes(s)&&So(Cr)(
s),So(Cr),So(Ca),s=>r.length===1&&s===r[0]);return e.length||!t.form?n:le(s=>w(o,s)&&dt(s)).filter(So(Cr))}function tO(){
let t=je(le(Hi),wr,o=>Gn.test(Wi(o)));return je(t,o=>!u(o,"header, nav, aside, footer"),Pf)}function SC(){let[t]=tO();if(!t)
return le(N0).filter(So(rs));let o=t.form??S(S(t));return le(e=>N0(e)&&w(o,e)).filter(So(ep))}function EC(){let t=le(s=>ut(
s)&&s.type==="submit"&&!!s.form),o=lt()?.form,e=s=>p(Or(s)).filter(Hi).some(wr),r=s=>p(Or(s)).some(i=>B(i)&&q(i)),n=o?t.
filter(s=>s.form===o):t.filter(s=>r(s)&&!e(s));return je(n,So(/^submit$/i),s=>!So(La)(s))}function TC(t,o){let e=kr(t).includes(
"x")||!pt(t)&&ge(t).some(Na);if(f(t)||!e)return!1;let r=p(o).find(n=>Q(n)&&q(n));return!r||c(t).top<(Bo(r)[0]??c(r)).bottom}
function vC(){let t=Wo().at(-1);if(!t)return[];let o=le(n=>w(t,n)&&(J1(n)||ws(n))),e=n=>R0(n)||!pt(n)&&J(n,Z.close)||TC(
n,t),r=n=>o.length===1&&So(cp)(n)&&!f(t).includes("?")&&!p(t).some(B);return je(o,So(ts),e,So(La),So(es),r).slice(0,1)}function AC(t){
let o=u(t,e=>ss.test(`${go(e)} ${_(e,"aria-label")} ${f(e)}`));return!o||f(o).length>=xC?!1:window!==top||!o.matches("ht\
ml, body, main")}function LC(){let t=[sp,ip,ap].map(So),o=le(e=>J1(e)&&t.some(r=>r(e)));return je(o.filter(AC),...t)}var I0=new g(
[["user name field",Q1],["password field",Df],["log-in button",yC],["search field",tO],["search button",SC],["form's sub\
mit button",EC],["dialog's close button",vC],["button that accepts cookies",LC]]),An=t=>t.filter(o=>(o==="dialog"?Wo():I0.
get(o)?.())?.length);var $i=class{found=new g;constructor(o,e){this.query=o,this.roots=e}inside(){return this.roots.flatMap(p)}covers(o){return Qt(
this.roots,o)}aimsAt(...o){return o.includes(this.query.aim)}add(o,e,r=[],{line:n,...s}={}){let i=this.found.get(o)??{element:o,
role:e,names:[],lines:[]};i.names.push(...r),n&&i.lines.push(n),this.found.set(o,Object.assign(i,s))}addControl(o,e){this.
add(o,A(o)??"text",e,{control:D(o)||Dt(o)})}addRegion(o,e,r){this.add(o[0],e,[r],{extent:o,region:!0})}},Zo=(t,o)=>o.map(
e=>[t,e]);var CC=300,RC=Nt(()=>{let t=o=>!u(o,"nav, aside, header, footer")&&x(o);return new m([...Bt].filter(o=>ct().some(e=>A(e)===
o&&t(e))))});function Bf(t,o,e){if(A(t)==="row")return!0;let r=u(o,St);return r&&w(r,t)&&f(r).length<2*f(t).length?!1:A(
t)===e||Oo(t)||p(t).some(i=>ut(i)&&!w(i,o))&&f(t).length<CC&&kt(o)===f(o)?!0:!RC().has(e)||J(t,e)}function kC(t,o,e){if(Bt.
has(e)){let r=Xo(o,e)??(t.aimsAt("miss")&&!Kt(o)?o:null);return r&&Bf(r,o,e)?r:null}return e==="dialog"?ro(o):e==="alert"||
e==="status"?u(o,St):u(o,W(e))??(e==="section"?Xo(o,"card"):null)}var NC=(t,o)=>bt(t)?[Y(t,e=>!w(e,o)&&(e.localName==="s\
mall"||ke(e)))]:[],IC=t=>t.matches("b, strong")&&!!t.nextElementSibling&&!Q(S(t)??t)&&!t.previousElementSibling;function _C(t,o){
let e=u(t,i=>i===o||!Ht(i))??o,r=t.previousSibling instanceof Text&&/\p{L} \p{Ll}+ $/u.test(t.previousSibling.data),n=!Ht(
t)||!r&&(D(t)||Ce(t)||IC(t)),s=f(t).split(`
`).filter(i=>n||i===kt(t));return[Y(e,D),...NC(e,t),...s]}var MC=t=>A(t)!=="row"&&Xs(t),PC=(t,o)=>Bt.has(o)&&A(t)!==o&&!(o===
"card"&&MC(t));function DC(t){let o=u(t,"td");return!!o&&ft(o,-1).some(e=>/\p{L}{3}/u.test(jt(e)))}var BC=(t,o)=>t.found.
size||t.aimsAt("see")?[]:t.inside().filter(e=>$(e,"img")&&e.naturalWidth&&o.is(e.alt)&&x(e));function Ui(t,o,e){let r=(n,s)=>{
let i=e==="row"?dn(n):null,a=i?.[0]??kC(t,n,e);if(!a||!t.covers(a))return;let l=s??kt(n),M=s===null?[l,..._C(n,a)]:[l],P=PC(
a,e)||!!t.query.name&&DC(n),V=i||e==="row"&&Sh(a)||fo(a);t.add(V[0],e,Zo("prose",M.filter(Boolean)),{line:l,region:!0,guessed:P,
extent:V})};for(let n of uo(o,t.roots))r(n,null);for(let n of BC(t,o))r(n,_(n,"alt"));for(let n of t.inside())!$(n,"inpu\
t")||!nt(n)||n.type==="password"||t.aimsAt("see")&&n.closest("tr")?.querySelector("th, label")||o.isIn(n.value)&&!wr(n)&&
x(n)&&r(n,n.value)}function oO(t){let o=Oe(t),e=o?At(o):[],r=e.find(a=>st(f(a)));if(!o||!r||f(r)!==f(t)||!w(r,t))return[];let[n,s]=p(o).filter(
a=>B(a)&&!Tt(a)&&q(a)),i=e.slice(e.indexOf(r)+1).find(a=>n&&w(a,n));return i&&!s&&f(i)===f(n)?[n]:[]}function Vi(t,o){let[
e,r,n]=[wo(t),c(t),c(ot(o))],s=u(t,tt=>w(tt,o)),i=tt=>e.some(K=>w(K,tt));if(!s||!i(s)||!X(r,n))return FC(e,o);let a=b(s).
direction==="rtl",l=(tt,K)=>a?tt.left>=K.right:tt.right<=K.left;if(l(n,r))return[];let M=tt=>Q(tt)&&x(tt)&&l(c(tt),n),P=ft(
s,1).filter(F).filter(i),V=P.findIndex(tt=>p(tt).some(M));return[s,...V<0?P:P.slice(0,V)]}function FC(t,o){let e=o.type===
"radio"?t.flatMap(p).filter(n=>n.type==="radio"):[],r=e.filter(n=>n.name===o.name);return r.length<=1||r.length===e.length?
t:r.flatMap(n=>u(n,"label")??[n,...Ot(n)])}var WC=4,eO=t=>t.localName==="label"&&!t.control,rO=t=>u(t,o=>eO(o)&&d(o).cursor==="pointer");function HC(t,o){let[e,r,n]=G(
S(t)??t);return e===t&&!n&&Ot(o).includes(r)}var nO=(t,o)=>u(t,eO)?x(o)||!rO(t):HC(t,o);function sO(t,o){let e=rO(o);e&&
t.add(e,"button",[["line",kt(o)]],{control:!0});for(let r of U(o,WC)){let[n,s]=p(r).filter(l=>l.matches("input[type=file\
]"));if(s)return;if(!n)continue;let i=X(c(n),c(o))&&It(c(n),c(o))&&!x(n),a=d(r).borderTopStyle==="dashed"&&!To(o);(i||a)&&
t.addControl(n,Zo("line",[kt(o),f(o)]))}}var $C=120,UC=4,iO=/^(on|off|yes|no|(en|dis)abled|(in)?active)$/i,aO=t=>ut(t)&&/^[?ⓘℹi]?\ufe0f?$/u.test(f(t)),xr=t=>Y(
t,aO).replace(/^\d\d?[.)] /,"");function cO(t,o,e){if(zC(t,o,e)||!o.is(xr(e).replace(/\(\w+\)/g,""))||t.aimsAt("choose",
"set")&&KC(e))return;let r=u(e,"label")?.control;if(r&&q(r)&&!t.aimsAt("choose"))return;let n=YC(t,e);n?t.add(n,"dropdow\
n",[["nearby",xr(e)]],{control:!0,guessed:!0}):t.aimsAt("content")?VC(t,o,e):t.aimsAt("choose","toggle","set","upload","\
state")?ZC(t,e):qC(t,e)}function VC(t,o,e){let r=vn(e,o,"next to");r&&(!B(r.element)&&X(c(r.element),c(e))&&GC(t,r.element),
t.add(r.element,A(r.element)??"text",[["nearby",xr(e)]],{text:r.text}))}function GC({found:t},o){let e=/^\p{Sc} ?\d[\d.,]*$/u.
test(f(o));for(let{element:r,names:n}of t.values())nt(r)&&(e||!r.value)&&_(r,"placeholder")&&n.every(([i])=>i==="nearby")&&
t.delete(r)}function qC(t,o){if(!t.aimsAt("click")||t.query.role!=="button")return;let[e,r,n]=G(S(o)??o);e===o&&!n&&r&&A(
r)==="button"&&x(r)&&!Dt(o)&&c(r).top>=c(o).bottom&&/\d/.test(f(r))&&t.add(r,"button",[["hint",f(o)]],{control:!0,guessed:!0})}
function Wf(t){let o=ft(t,1).find(e=>st(jt(e)));return o&&X(c(o),c(t))&&!iO.test(jt(o))?o:null}function jC(t){let o=U(t,
UC).find(i=>p(i).some(Ff)),[e,r]=o?p(o).filter(i=>Ff(i)&&!w(i,t)):[];if(!o||!e||r)return null;let n=Wf(e);return(n?F(n)&&
w(n,t):!0)&&ht(jt(n??o))===f(t)?e:null}function zC(t,o,e){let r=t.query.role==="checkbox"?"checkbox":"switch";if(t.query.
role!==r&&(t.query.role||!t.aimsAt("toggle","set","state")))return!1;let n=Y(e,ke),s=o.is(n)?jC(e):null;return!s||!Mr(s)?
!1:(t.add(s,r,[["nearby",n]],{control:!0,guessed:!0}),!0)}var KC=t=>!!t.id&&it(document,`select[aria-labelledby~="${CSS.
escape(t.id)}"]`).some(x);function Ff(t){return u(t,XC)||nr(t)?!1:D(t)?q(t):x(t)&&(Dt(t)||Re(t))}var XC=t=>t.matches("a[\
href]:not([role], [aria-haspopup], [aria-expanded])")&&/^(?!#|javascript:)./i.test(_(t,"href"));function Gi(t,o=()=>!1){
let e=s=>c(ot(s)).bottom<=c(t).top,r=s=>w(t,s)&&!!u(s,aO)||A(s)==="link"&&X(c(s),c(t))&&f(s).startsWith(`${f(t)} `),n=wo(
t).flatMap(p).find(s=>!w(s,t)&&Ff(s)&&!e(s)&&!r(s)&&!o(s));return n&&c(ot(n)).top-c(t).top<=$C?n:null}function YC(t,o){let e=t.
query.role==="dropdown";if(!e&&!t.aimsAt("content","set"))return null;let r=(e||u(o,"label"))&&Gi(o);return r&&(Pr(r)||ks(
r))?r:null}var JC=t=>t.localName==="th"&&!!t.nextElementSibling?.matches("th");function ZC(t,o){let e=Gi(o);!e||JC(o)&&ln(
e)||(t.aimsAt("toggle","set","state")&&QC(o,e)?t.addControl(e,[["nearby",xr(o)]]):tR(t,o,e))}function QC(t,o){let[e]=o.type===
"checkbox"?Ot(o):[],r=e?f(e).split(/\s+/):[];if(!e||!r.every(i=>iO.test(i)))return!1;let n=u(t,i=>w(i,o)),s=p(n??t).filter(
i=>Q(i)&&x(i));return w(e,s[s.indexOf(t)+1]??null)&&!Wf(e)}function tR(t,o,e){if(Mr(e)&&Wf(e))return;let r=D(e)&&f(e)&&!e.
matches("[aria-haspopup], [aria-expanded]");if(t.aimsAt("state")&&r&&Uo(e)===null)return;let n=["nearby",xr(o)];(ln(e)||
Cs(e))&&t.aimsAt("choose","set")?Hf(t,Vi(o,e),n):B(e)?oR(t,e,o)&&t.addControl(e,[n]):eR(t,e,n)}var oR=(t,o,e)=>t.aimsAt(
"upload")?o.type==="file"&&nO(e,o):t.aimsAt("choose")&&o.localName==="select"&&rR(o,e);function Hf(t,o,e){let[r,n]=o.flatMap(
p).filter(i=>B(i)&&q(i));r&&!n&&A(r)==="checkbox"&&!Ot(r).some(f)&&t.aimsAt("set")?t.addControl(r,[e]):o.length&&t.addRegion(
o,"dropdown",e)}function eR(t,o,e){t.aimsAt("choose")&&(p(o).some(Tt)||q0(o))||t.add(o,nR(o,t.query.aim),[e],{control:!0,
guessed:!0})}var rR=(t,o)=>f(o).endsWith(":")&&!Co(t).some(([e])=>e!=="text");function nR(t,o){return o==="toggle"&&Uo(t)!==
null?"switch":o==="choose"?"dropdown":"button"}var sR=12,uO=4,iR=8,aR=12,cR=60,fR=40,lR=3;function uR(t,o){if(A(o)==="row")return!1;let[e,r]=At(o);return r&&!X(c(e),c(
r))?!0:uo(t,[o]).some(n=>t.is(f(n)))}function pR(t,o){let e=U(o).findLast(W("list")),r=u(o,W("table"))??S(e??null)??S(S(
o))??S(o)??o,n=tt=>!w(o,tt)&&(c(tt).top<c(o).top||s(tt)),s=tt=>tt.matches("[role=columnheader], thead *")&&u(tt,W("table"))===
r,i=tt=>p(tt).filter(K=>K.matches("th, [role=columnheader], thead td")&&n(K)&&t.hasWords(f(K))),[a]=A(r)==="table"?Pe(r):
[];if(a&&u0(a))return i(a);let l=i(r);if(l.length)return l;if(p(r).some(De))return fO(t,o).filter($f);let M=i(S(S(r))??r),
P=M.length?M:uo(t,[r]).filter(n).filter(hO).slice(0,1);if(P.length)return P;let V=dR(t,r);return V.length?V:fO(t,o)}function dR(t,o){
let e=U(o,iR).find(i=>ft(i,-1).filter(F).some(f)),r=e&&ft(e,-1).filter(F).find(f);if(!r||Math.abs(c(e).top-c(r).bottom)>
aR)return[];let n=p(r).filter(i=>Q(i)&&x(i));return n.every(i=>X(c(i),c(n[0])))?uo(t,[r]).filter(hO).slice(0,1):[]}function fO(t,o){
let e=r=>t.is(f(r))&&(pO(Oe(r),o)||hR(r,o));return uo(t,[qs(o)]).filter(e).slice(-1)}var pO=(t,o)=>!!t&&!!o&&c(t).top<c(
o).top&&u(t,W("table"))===u(o,W("table"))&&Gs(t,o);function dO(t){let o=Oe(t);if(!o||p(o).some(nt))return[];let[e]=At(o).
filter(n=>w(n,t)),r=n=>{let[s]=Et(c(ot(n)));return c(e).left<s&&s<c(e).right&&pO(o,Oe(n))};return!e||ht(f(e))!==f(t)?[]:
p(qs(o)).filter(n=>B(n)&&q(n)&&r(n))}var mR=t=>bt(t)||t.matches(".h1, .h2, .h3, .h4, .h5, .h6"),$f=t=>G(S(t)??t).filter(
o=>mR(o)&&X(c(o),c(t))).length>=lR;function hR(t,o){let[e,r]=[c(S(t)??t),c(o)];return Math.abs(e.width-r.width)>fR||!$f(
t)?!1:U(t,uO).flatMap(s=>ft(s,1)).filter(F).filter(s=>c(s).top>=e.bottom).some(s=>w(s,o))}function mO(t){let o=c(t);if(!$f(
t))return[];let r=p(qs(t)).filter(n=>nt(n)&&q(n)).filter(n=>c(n).top>=o.bottom&&o.left<=c(n).left&&c(n).right<=o.right);
return r.length&&c(r[0]).top-o.bottom<cR?r:[]}var hO=t=>U(t,uO).some(o=>[...ft(o,-1),...ft(o,1)].some(e=>X(c(e),c(o))));
function gO(t){let[o,...e]=At(t);return e.some(r=>X(c(r),c(o)))}function gR(t,o){let e=u(o,s=>gO(S(s)??s)&&G(S(s)??s).length>
1),r=e?At(S(e)??e).filter(s=>s!==e&&f(s)):[],n=s=>Et(c(s))[0]>c(t).left&&Et(c(s))[0]<c(t).right;return A(t)!=="cell"&&r.
some(s=>X(c(s),c(o))&&n(s))}function qi(t,o){let[e]=o,r=o.length>1&&dn(e)?.[1]===o[1];if(!r&&uR(t,e))return[];let n=r?o:
fo(e).flatMap(At);return[...new m(fo(e).flatMap(s=>pR(t,s)))].flatMap(s=>{let i=c(s).left+Math.min(c(s).width/2,sR),a=lO(
i,n,s);for(;a&&gR(a,s);)a=gO(a)?lO(i,At(a),s):void 0;return a?[{cell:a,header:s}]:[]})}function lO(t,o,e){let r=o.filter(
l=>c(l).left<=t&&t<c(l).right),n=u(e,W("cell"))??e,s=l=>Math.abs(c(l).left-c(n).left)+Math.abs(c(l).right-c(n).right),i=n.
getAttribute("aria-colindex"),a=i&&o.find(l=>l.getAttribute("aria-colindex")===i);return a?r.includes(a)||!r.length?a:void 0:
r.sort((l,M)=>s(l)-s(M))[0]}var bR=t=>o=>A(o)==="button"&&!f(o)&&X(c(o),c(t));function bO(t,o,e){let r=f(e).endsWith("?");if(!(r||o.is(f(e)))||!(Kt(
e)||u(e,bt)))return;let[n,s]=wo(e).flatMap(p).filter(i=>nt(i)&&q(i)&&!me(i));!n||s||t.found.has(n)||Ot(n).some(f)||(r&&!wr(
n)?t.addControl(n,[["nearby",xr(e)]]):_(n,"placeholder")||t.addControl(n,[["hint",f(e)]]))}function OO(t,o,e){let r=/^.+?(?=[.?:]\s)/.
exec(f(e))?.[0];if(!r||!o.is(r))return;let[n,s]=p(e).filter(i=>nt(i)&&q(i));n&&!s&&!Ot(n).some(f)&&t.addControl(n,[["nea\
rby",r]])}function wO(t,o,e){let r=t.aimsAt("choose")&&o.is(xr(e))?Gi(e,bR(e)):null;if(!r||!(ln(r)||Cs(r)))return;let n=Vi(
e,r);n.flatMap(p).some(i=>W("dropdown")(i)&&q(i))||Hf(t,n,["row",f(e)])}function xO(t,o,e){if(!t.aimsAt("choose","set")||
u(e,"label")||!ln(e))return;let r=Y(e,n=>p(n).some(s=>D(s)||s.control));o.is(r)&&t.addRegion([e],"dropdown",["nearby",r])}
function yO(t,o,e){if(!(!t.aimsAt("type","set","choose","toggle")||!o.is(f(e))))for(let r of new m([...dO(e),...mO(e),...oO(
e)]))t.covers(r)&&!Ot(r).some(f)&&t.addControl(r,[["row",f(e)]])}var SO="i, svg, span[class*=icon]",ji=t=>t.aimsAt("click","point")&&(t.query.role==="icon"||!/[\p{L}\p{N}]{2}/u.test(t.query.
name??"")),EO=(t,o)=>D(o)&&ji(t)?k0(o):[];function TO(t,o){let e=t.inside().filter(n=>n.matches(SO)).filter(n=>!u(n,D)||
qn(n)&&nr(n)).filter(n=>k0(n).some(([,s])=>o.is(s))&&x(n)),r=e.filter(n=>u(n,Dt));for(let n of r.length||t.found.size?r:
e)t.add(n,"icon",k0(n),{guessed:!0})}function vO(t,o){for(let e of t.inside().filter(r=>r.matches(SO))){let r=u(e,ut);if(!r||
t.found.has(r)||!f(r)||!x(e))continue;let n=k0(e).filter(([,i])=>o.is(i)),s=r===rt(t.query.anchor);n.length&&(s||!/\p{L}{2}/u.
test(Y(r,Mt)))&&t.add(r,"button",n,{control:!0,guessed:!0,placed:s})}}function AO(t,o,e){let r=Co(e).filter(([n,s])=>n!==
"text"&&o.hasWords(s));r.length&&q(e)&&t.add(e,"image",r)}var OR=6,wR=/^\p{Sc} ?\d[\d.,]*$/u;function LO(t,o,e){let r=kt(o);if(B(e)&&!Tt(e))t.add(o,bt(o)?"heading":"text",[["pros\
e",f(o)]],{line:r});else{let n=f(e).includes(r)?r:f(e),s=n.includes(`
`)&&f(e).startsWith(n)?[ht(n)]:[];n.includes(`
`)&&Q(o)&&A(e)==="option"&&s.push(ht(f(o))),t.aimsAt("click")&&(vR(o,e)||AR(o,e))&&s.push(f(o));let i=[...yR(o,e),...SR(
o,e),...TR(o),...ER(o,e)],a=[...Zo("line",[n,...s]),...Zo("nearby",i)];t.add(e,xR(t,e),a,{line:r,control:!0})}}function xR(t,o){
if(t.aimsAt("choose","set")&&un(o))return"dropdown";let e=t.query.role??(t.aimsAt("toggle")?"checkbox":null);return A(o)??
(e&&Dn.has(e)&&Uo(o)!==null?e:"text")}function yR(t,o){let e=ht(Y(o,r=>!w(r,t)&&(ke(r)||r.localName==="small")));return e===
ht(f(o))?[]:[e]}function SR(t,o){let e=t.nextElementSibling;return!e||!o.matches("li, [role=option]")||!f(o).startsWith(
f(t))?[]:c(e).left-c(t).right>OR&&d(e).color!==d(t).color?[f(t)]:[]}function ER(t,o){let[e,r]=[f(t),ht(f(o))];return t.matches(
"b, strong")&&r.startsWith(e)&&/^ \p{So}\ufe0f? ?\d+$/u.test(r.slice(e.length))?[e]:[]}function TR(t){let o=t.firstElementChild;
return!!o&&wR.test(f(o))&&f(t).startsWith(f(o))?[ht(Y(t,r=>r===o))]:[]}var vR=(t,o)=>o.matches("summary, [aria-expanded]")&&
!un(o)&&f(o).startsWith(f(t)),AR=(t,o)=>un(o)&&ke(t)&&f(o).startsWith(f(t));function CO(t,o){for(let e of t.inside())_R(t,o,e);for(let e of uo(o,t.roots))t.aimsAt("see")&&LR(o,e)||MR(t,o,e);ji(t)&&
TO(t,o),ji(t)&&t.query.role==="icon"&&vO(t,o)}function LR(t,o){let e=G(o).filter(f),r=s=>f(s).includes(`
`)&&po(d(s)),n=(s,i)=>!!i&&r(s)&&r(i)&&t.isIn(`${f(s).split(`
`).at(-1)} ${ht(f(i))}`);return!e.some(s=>t.isIn(f(s)))&&e.some((s,i)=>n(s,e[i+1]))}var RO=t=>t.hasAttribute("aria-label")||
t.hasAttribute("title")||t.hasAttribute("aria-labelledby");function CR(t,o){let e=A(t);return e==="option"&&t.localName===
"option"?o.aim==="option"||o.role==="option":Le.has(e)||e==="image"||t.localName==="output"||RO(t)}var RR=t=>!B(t)&&!RO(
t)&&!t.firstElementChild&&!xo(t)&&!or().has(t)&&t.localName!=="input"&&!t.labels?.length&&/\p{L}{2}/u.test(t.textContent);
function kR(t,o){let e=ut(t)&&_(t,"aria-labelledby")?u(t,"[aria-level]"):null,r=e&&ir(e);return!!r&&!w(t,r)&&o.is(Y(r,D))}
var NR=t=>A(t)==="checkbox"&&!!u(t,W("row"))&&Te(t,"aria-labelledby").some(o=>u(o,W("cell"))!==u(t,W("cell"))),IR=(t,o,e)=>kR(
e,o)||t.aimsAt("click","point")&&NR(e);function _R(t,o,e){if(t.query.role==="image"&&e.localName==="svg"&&AO(t,o,e),!CR(
e,t.query)||RR(e)&&!o.hasWords(e.textContent)||!q(e)||!t.query.role&&IR(t,o,e))return;let r=D(e),n=[...Mo(e),...EO(t,e)].
filter(([s,i])=>o.hasWords(i)&&(s!=="text"||r));!n.length||me(e)||(r||A(e)==="image"||!u(e,D))&&t.addControl(e,n)}function MR(t,o,e){
if(PR(t,e))return;t.aimsAt("upload")&&sO(t,e),yO(t,o,e),DR(t,o,e),xO(t,o,e);let r=WR(e);if(r&&t.covers(r)&&LO(t,e,r),r&&
t.found.has(r)&&!BR(e,t.query.role))return;let n=FR(e,t.query.role);$R(t,e,n),r||(n?wO:cO)(t,o,e),!(r&&D(r)||!t.aimsAt("\
type"))&&(bO(t,o,e),OO(t,o,e))}function PR(t,o){if(!t.aimsAt("click","point","expand"))return!1;let e=u(o,ws),r=e??Up(o);
if(!r||t.aimsAt("expand")&&!Tt(r))return!1;e?.control&&t.found.delete(e.control);let n=!!(e??To(r));return t.add(r,e?"bu\
tton":"text",[["line",kt(o)]],{control:n}),!0}function DR(t,o,e){if(!t.aimsAt("anchor"))return;let r=Y(e,D);r!==f(e)&&!D(
e)&&o.is(r)&&t.add(e,"text",[["prose",r]],{line:kt(e)})}var BR=(t,o)=>o==="cell"||o==="alert"||o==="status"||!!u(t,bt);function FR(t,o){
return o==="cell"?u(t,W("cell")):u(t,o==="alert"||o==="status"?St:bt)}function WR(t){let o=To(t);return!o||D(o)||Uo(o)!==
null?o:u(t,e=>{let r=S(e);return e===o||!r||A(r)==="list"||f(r)!==f(e)&&Ce(e)})}function HR(t,o,e){return o?o===u(t,bt)?
"heading":St(o)??A(o)??"text":e==="heading"&&di(t)?"heading":"text"}function $R(t,o,e){let r=e??o,n=t.aimsAt("click","po\
int","anchor")&&Q(r)?[ht(f(r))]:[],s=Zo("prose",[f(r),Y(r,Mt),...n]);t.add(r,HR(o,e,t.query.role),s,{line:kt(o)})}var UR=.45,VR=.7,GR=.6,zi=60,Uf=200,IO=t=>t==="header"||t==="footer"||t==="sidebar",qR=t=>/^(fixed|sticky)$/.test(d(t).position);
function Vf(t){let{width:o,height:e}=c(t);return e>o&&o<UR*document.documentElement.clientWidth}function _O(t,o){let{top:e,
bottom:r,left:n,right:s,width:i,height:a}=c(t),{clientWidth:l,clientHeight:M,scrollHeight:P,scrollTop:V}=document.documentElement;
if(o==="sidebar"){let Lt=Math.min(Math.abs(n),Math.abs(l-s));return Vf(t)&&a>VR*M&&Lt<zi}if(a>Uf||i<GR*l)return!1;let[tt,
K]=u(t,qR)?[0,M]:[-V,P-V];return Math.abs(o==="header"?e-tt:K-r)<zi}var kO=(t,o)=>new RegExp(`(^|\\s)((${Yl})-)?${o}(\\s|\
$)`).test(go(t));function NO(t,o){let e=o!=="footer"&&t.matches("nav, [role=navigation]");return o==="sidebar"?(e||J(t,Z.
sidebar))&&Vf(t):!e&&!J(t,o==="header"?Z.topBar:Z.bottomBar)?!1:_O(t,o)&&!ro(t)&&!p(t).some(W(o))}function MO(t,o){if(!IO(
o)||St(t))return!1;let e=r=>A(r)===o||kO(r,o)||NO(r,o);return kO(t,o)||NO(t,o)&&!u(S(t),e)}function jR(t){let[o,{clientWidth:e,
scrollTop:r}]=[c(t),document.documentElement];return Math.min(Math.abs(o.left),Math.abs(e-o.right))>zi||o.height<Uf||o.top+
r>Uf?!1:Vf(t)&&G(t).filter(W("menu")).length>1?!0:G(S(t)??t).map(c).some(s=>s.width>2*o.width&&X(s,o)&&!It(s,o))}function PO(t){
if(!IO(t))return[];let o=n=>qt(n)||/^[1-9]/.test(d(n)[c(n).left>zi?"borderLeftWidth":"borderRightWidth"]),e=n=>!A(n)||t===
"sidebar"&&A(n)==="header",r=n=>(_O(n,t)&&o(n)||t==="sidebar"&&jR(n))&&x(n)&&!ro(n);return fe(ct().filter(n=>e(n)&&r(n)&&
!u(n,St)&&p(n).some(dt)))}var DO=6,BO=28,zR=W("button","link"),KR=W("list","table"),XR=W("list","table","form");function FO(t,o){if(Bt.has(o)){let e=o===
"row"&&t.query.within?mh(t.roots):null;for(let r of e??Pc(t.roots,o).map(fo))t.add(r[0],o,[],{extent:r})}else if(o==="di\
alog"){let e=t.inside(),r=Wo().length||!t.aimsAt("scope")?Wo():td();for(let n of r)e.includes(n)&&t.add(n,o)}else o==="a\
lert"||o==="status"||o==="text"?(l6(t,o),o==="alert"&&c6(t)):(YR(t,o),t6(t,o))}function YR(t,o){if(o==="dropdown"&&s6(t),
(o==="checkbox"||o==="switch")&&i6(t,o),o==="icon"&&t.aimsAt("click","point")&&n6(t),o==="menu")for(let e of t.inside().
filter(Gf))t.add(e,o);for(let e of t.inside())t.found.has(e)||g6(t,e,o);t.aimsAt("choose")&&(o==="menu"?QR:ZR)(t),o==="h\
eading"&&t.aimsAt("content")&&JR(t)}function JR({found:t}){let o=[...t.values()],e=Math.min(...o.map(({element:r})=>Kt(r)));
for(let r of o)r.guessed=Kt(r.element)>e}function ZR(t){if(!(t.query.role!=="dropdown"||[...t.found.values()].some(o=>o.
role==="dropdown")))for(let o of t.inside().filter(Gf))t.add(o,"dropdown",[],{region:!0,guessed:!0})}function QR({found:t}){
let o=r=>Gf(r)||Eo(r)==="menu"&&!!u(r,et),e=[...t.keys()];if(e.some(o))for(let r of e.filter(n=>!o(n)))t.delete(r)}function t6(t,o){
o==="field"&&!t.found.size&&r6(t);let e=o==="sidebar"&&t.aimsAt("see");if(t.found.size&&!e||t.query.within)return;let r=n=>![
...t.found.keys()].some(s=>w(n,s)||w(s,n));for(let n of[...PO(o),...e6(t,o)].filter(r))t.add(n,o,[],{guessed:!0})}function o6(t){
let o=t.filter(e=>A(e)==="table"&&x(e));return fe([...o,...Ch(t)])}function e6(t,o){if(o==="list")return t.aimsAt("scope")?
o6(t.inside()):[];let e=o==="table"?js(t.inside()):[],r=u(S(e[0]??null),n=>e.every(s=>w(n,s)));return r?[r]:[]}function r6(t){
let[o,[e]]=[lt(),t.roots];o&&nt(o)&&A(e)==="cell"&&u(o,et)&&Ft(c(o),c(e),DO)&&Ft(c(e),c(o),DO)&&t.addControl(o,[])}function n6(t){
let o=e=>zR(e)&&!f(e)&&!!e.querySelector("svg, i, img");for(let e of t.inside().filter(o).filter(x))t.add(e,"icon",[],{control:!0,
guessed:!0})}function s6(t){let o=!!(t.query.within??t.query.anchor),e=t.inside().filter(r=>un(r)||o&&ks(r));for(let r of e.
filter(q))t.add(r,"dropdown",[],{control:!0,guessed:!0})}function i6(t,o){for(let e of t.inside().filter(Mr))t.add(e,o,[],
{control:!0,guessed:!0})}var a6=t=>Q(t)&&rr.test(t.textContent)&&he(t)&&!u(t,o=>St(o)||o.matches("tr, li, pre"));function c6(t){
let o=t.aimsAt("see","miss")&&!t.found.size?H1():null;o&&t.covers(o)&&t.add(o,"alert",[],{guessed:!0})}function f6({found:t}){
let o=[...t.keys()].filter(e=>e.localName==="output");if(o.length<t.size)for(let e of o)t.delete(e)}function l6(t,o){for(let n of t.
inside()){let s=St(n)??(o==="alert"&&a6(n)?"alert":null);!s||!x(n)||!(f(n)||t.aimsAt("content"))||t.add(n,s,[],{guessed:A(
n)!==s||!f(n)})}t.aimsAt("content")&&f6(t);let[e,r]=t.roots;o==="text"&&!t.found.size&&!r&&e!==document.documentElement&&
t.add(e,"text")}function u6(t,o){if(q(o)||KR(o)&&!Rt(o))return!0;let e=S(o);return t.aimsAt("upload")&&o.type==="file"&&
!!e&&x(e)}function p6(t){let o=ot(t);if(o===t||f(o))return!1;let e=p(o).filter(x),r=e.filter(n=>n.localName==="svg");return r.
length>0&&r.every(n=>/^rgba\(.*, 0\)$/.test(d(n).color))&&!e.some(qt)}function d6(t){if(p6(t))return!0;if(d(t).opacity!==
"0")return!1;let o=p(S(t)??t).slice(1).filter(e=>e!==t);return o.length>0&&!o.some(x)}var Gf=t=>(m6(t)||bc(t))&&x(t)&&!p(
t).some(W("menu")),m6=t=>J(t,Z.menu)&&d(t).position==="absolute"&&p(t).slice(1).some(D);function h6(t,o,e){let r=A(o)??(o.
localName==="svg"&&t.aimsAt("miss")?"image":null);if(e==="editor"&&r==="field"&&o.localName==="textarea")return e;let n=Le.
has(e)&&Le.has(r)&&o.localName!=="option";return r===e||n?r:(!r||r==="menu"||e==="sidebar")&&MO(o,e)?e:null}function g6(t,o,e){
let r=h6(t,o,e);if(!r||!u6(t,o)||me(o))return;let n=XR(o)&&!!u(S(o),"nav, aside, header, footer, [role=navigation]"),s=W(
"header","footer")(o)&&!!u(o,"article, section")&&!t.query.within,i=r==="button"&&N1(o),a=r!==A(o)||n||s||i||d6(o);if(A(
o)==="table"){let l=Pe(o);t.add(l[0],r,[],{extent:l,guessed:a||b6(o)})}else t.add(o,r,[],{control:D(o),guessed:a})}function b6(t){
let o=t.localName==="table"?[]:p(t).filter(W("row"));return o.length>0&&o.every(e=>ae(e).length===1)}function WO(t,o){if(!/^[a-z]+( [a-z]+)?$/.
test(o))return;let e=o.replace(" ","[_-]"),r=i=>J(i,e)||o==="calendar"&&w6(i)||o==="status"&&O6(i),[n,s]=fe(t.inside().filter(
i=>r(i)&&x(i)));n&&!s&&t.addRegion([n],"section",["hint",o])}var O6=t=>J(t,"badge|pill")&&/\p{L}/u.test(f(t))&&!u(t,"tr,\
 li, nav, aside, a, button"),w6=t=>t.childElementCount>=BO&&G(t).filter(o=>/^\d\d?(\n|$)/.test(f(o))).length>=BO;function HO(t,o){
if(!/^[a-z]+( [a-z]+)?$/i.test(o))return;let e=lp.test(o),r=e?Z.spinner:o.toLowerCase().replace(" ","-");for(let n of t.
inside())(e&&(Eo(n)==="progressbar"||n.matches(Wt.spinner)||zm().has(n)||Jm(n))||J(n,r))&&x(n)&&t.add(n,t.query.role??"i\
mage",[["aria",o]])}function x6(t,o){let e=f(t).split(`
`).map(lo).filter(Boolean);return lo(o)?e.some(r=>lo(o).includes(r)):!e.length}function $O(t,o,e){let{role:r}=t.query;if(!Le.
has(r)&&r!=="heading"&&!(r===null&&t.aimsAt("click","point")))return;let n=[...t.found.values()],s=e.match(/\p{S}/gu)??[],
i=([,a])=>o.is(a)&&s.every(l=>a.includes(l));if(!n.some(({control:a,names:l})=>a&&l.some(i)))for(let a of t.inside()){if(!(r?
A(a)===r:D(a))||B(a)||!x6(a,e)||!q(a))continue;let M=kd(a);o.is(M)&&t.addControl(a,[["title",M]])}}var y6=4,S6=W("table","list","row","item","card"),UO=t=>t==="dialog"?be:W(t);function VO(t,o,e){let r=UO(e);for(let n of t.
inside()){let s=qf(n).find(a=>a&&o.hasWords(a));if(!s||Rt(n)||D(n)&&!n.matches("[role=listbox]"))continue;let i=A(n)==="\
table"?Pe(n):[n];t.addRegion(i,r(n)?e:"section",["aria",s])}for(let n of uo(o,t.roots))t.aimsAt("drop")&&!t.query.role&&
T6(n)||I6(t,n,e)}var E6=(t,o)=>!t.matches("li, [draggable=true]")&&c(t).height>y6*c(o).height;function T6(t){let o=r=>r.
matches("li, [role=listitem], [draggable=true]")||Oo(r)&&!Kt(t),e=r=>lo(Y(r,n=>D(n)&&!w(n,t)))===lo(f(t));return!u(t,bt)&&
!!u(t,r=>o(r)&&e(r)&&!E6(r,t))}var qf=t=>[...Lo(t),_(t,"aria-label"),t.localName==="iframe"?_(t,"title")||_(t,"name"):""];
function v6(t){let o=u(t,r=>bt(r)||r.matches("legend, caption, summary"))??t;return u(t,r=>D(r)||Pr(r))&&o===t&&!mi(t)?null:
o}function GO(t){let o=u(t,"td, th, [role=columnheader]");return!!o&&!o.querySelector("table")}var qO=(t,o)=>GO(t)||o.length===
1&&f(o[0])===f(t),A6=t=>ft(t,1).slice(0,1).filter(F).filter(o=>ut(o)&&/^\W*add\b/i.test(f(o)));function L6(t,o,e){if(e===
"section")return{extent:o,role:e};let r=UO(e),n=fe(o.flatMap(p).filter(a=>r(a)&&!Rt(a))),s=e==="table"&&n.length?Pe(n[0]):
n.slice(0,1);if(n.length&&n.every(a=>s.includes(a)))return{extent:e==="list"?[...s,...A6(s[0])]:s,role:e};let i=e==="for\
m"&&!n.length&&u(t,r);return{extent:o,role:i?e:"section"}}function jO(t){let[o,e]=[t.closest("th, td"),t.closest("table")];
return o&&e?.rows[0].cells.length===1&&e.rows[0].cells[0]===o&&e.rows.length>1&&(o.matches("th, [colspan]")||Kt(t))?e:null}
var C6=(t,o)=>!!jO(t)||Kt(o)>0&&!GO(t)&&!u(t,"li");function R6(t,o){if(u(o,St))return!0;let e=Y(o,r=>Mt(r)||D(r)).replace(
/\([^)]*\)/,"");return t.aimsAt("see")&&!Gt(t.query.name??"").is(e)}function k6(t){let[o,e]=G(t).filter(n=>f(n)&&!D(n)),
r=!!e&&X(c(o),c(e))&&!Q(t);return S6(t)||r||Ro(t).filter(f).length>1}function N6(t,o,e,r){let n=e.flatMap(p).filter(s=>!w(
r,s)&&(!w(s,r)||A(s)===o)&&!Rt(s));return o==="form"?n.some(s=>B(s)||A(s)===o):o!=="table"&&o!=="list"?!0:n.some(k6)||t.
aimsAt("miss")&&n.filter(Q).length>1}function I6(t,o,e){let r=v6(o);if(!r||e==="dialog"&&!ro(o))return;let n=e==="sectio\
n"?hh(o):[],s=t.aimsAt("drop")&&!Kt(r)?P6(o):null;n.length?t.addRegion(n,e,["label",f(o)]):s?t.addRegion([s],"section",[
"nearby",f(o)]):D6(t,o,r,e)}function _6(t){let o=fe(t.flatMap(p).filter(e=>e.localName==="table"&&x(e)&&e.querySelector(
"th + th")));return new m(o.map(e=>f(e.querySelector("tr")??e))).size>1?o:[]}function M6(t,o,e,r){let n=L6(o,e,r),s=r===
"table"&&n.role!==r&&t.aimsAt("scope")?_6(e):[];return s.length?s.map(i=>({extent:[i],role:r})):[n]}var P6=t=>u(t,o=>f(o)===
f(t)&&po(d(o))&&o!==t);function D6(t,o,e,r){let n=r==="dialog"?ro(o):null,s=n??jO(o),i=s?[s]:wo(e),a=C6(o,e)?"label":"ne\
arby";if(!(a==="nearby"&&!n&&(qO(o,i)||R6(t,e)))&&!(t.aimsAt("see","miss")&&!N6(t,r,i,e)))for(let l of M6(t,o,i,r))for(let M of B6(
e,o))t.addRegion(l.extent,l.role,[a,M])}function B6(t,o){let e=Y(t,n=>Mt(n)||D(n)),r=mi(o)&&Ce(o)&&f(t).startsWith(f(o));
return new m([f(t),e,...r?[f(o)]:[]])}function F6(t,o){if(!t.aimsAt("state")||o.matches("[aria-selected], [aria-checked]\
, [aria-expanded]"))return o;let[e,r]=p(o).filter(n=>B(n)&&q(n)||Mr(n));return e&&!r?e:o}var W6=t=>[f(t),Y(t,Mt),ht(f(t))];
function zO(t,o,e){let[r]=t.roots,n=qi(o,t.roots);for(let{cell:s,header:i}of n)t.add(F6(t,s),e,Zo("label",W6(i)));if(!(n.
length||A(r)==="row"))for(let s of uo(o,t.roots)){if(!o.is(f(s))&&!f(s).includes(":"))continue;let i=vn(s,o,"next to");!i||
!t.covers(i.element)||t.add(i.element,e,[["label",f(s).split(":")[0]]],{text:i.text})}}function KO(t,o){for(let e of t.inside().
filter(r=>bt(r)&&o.is(f(r))&&x(r))){let r=wo(e);qO(e,r)||t.addRegion(r,"section",["shown",f(e)])}}function XO(t,o){if(!(!t.
aimsAt("scope")||[...t.found.values()].some(e=>e.region)))for(let e of t.inside().filter(W("table")).filter(x)){let r=p(
e).filter(W("row")).filter(x),n=r.at(-1);if(!(!n||Ks(n)||yn([e]).length))for(let{cell:s,header:i}of qi(o,[n])){let a=r.flatMap(
At).filter(l=>c(l).left===c(s).left&&!w(l,i));t.addRegion(a,"column",["label",f(i)])}}}function YO(t,o){for(let e of t.inside()){
if(!e.matches("fieldset, [role=radiogroup], [role=group]")||!e.querySelector("[type=radio], [role=radio], [aria-pressed]"))
continue;let r=e.querySelector("legend")?.textContent??"",n=[...qf(e),r].filter(s=>s&&o.hasWords(s));n.length&&x(e)&&t.add(
e,"dropdown",Zo("label",n),{region:!0})}}function JO(t,o){for(let{cell:e,header:r}of qi(o,t.roots)){let[n,s]=p(e).filter(
i=>B(i)&&q(i));n&&!s&&!Ot(n).some(f)&&t.addControl(n,[["row",f(r)]])}}function ZO(t,o){for(let e of t.inside().filter(wt)){
let r=oi(e);if(r?.parts[0][0]!==e)continue;let n=u(r.around,"fieldset, [role=group]"),s=n?.querySelector("legend"),a=[...n&&
p(n).filter(B).length===r.parts.length?qf(n).concat(s?f(s):[]):[],...e0(r.around)].filter(l=>l&&o.isIn(l));a.length&&t.addControl(
e,Zo("label",a))}}var QO=Io("section","form","table","list","menu","dialog","frame","sidebar","header","footer"),H6=/^((expand|collapse) )?(arrow|caret|chevron|triangle|expander|expand|collapse|plus)$/i;
function t8(t,o){let{name:e,role:r,containing:n}=t.query,s=V6(t);if(s)for(let i of s)t.add(i,A(i)??"text",[],{control:!0});else
r==="page"?t.add(document.body,r,[],{region:!0}):o&&e===null&&(r==="text"||r==="cell")?G6(t,o,r):n!==null?Ui(t,Gt(n),r):
e===null?FO(t,r):(K6(t,e),U6(t,e,o))}var $6=t=>!t.query.quoted&&(t.query.role??"text")==="text"&&(t.aimsAt("scope")||t.aimsAt(
"content","choose")&&!t.found.size);function U6(t,o,e){!t.query.role&&t.aimsAt("content")&&KO(t,Gt(o)),o==="tooltip"&&!t.
query.quoted&&j6(t,o),$6(t)&&WO(t,o),H6.test(o)&&t.aimsAt("click","point")&&q6(t,o,e)}function V6(t){let{css:o,test_id:e,
role:r}=t.query;if(o){let a=l=>q(l)||t.aimsAt("upload")&&l.type==="file";return t.inside().filter(l=>l.matches(o)&&a(l))}
if(e)return t.inside().filter(a=>Zr.some(l=>a.getAttribute(l)===e)&&q(a));let n=r&&I0.get(r),s=a=>r==="password field"||
r==="log-in button"||!t.aimsAt("miss")||F1(a)&&!mo(a),i=r==="button that accepts cookies"&&t.aimsAt("miss")?B1():null;return i&&
q(i)&&!mo(i)?[i]:n?n().filter(a=>t.covers(a)&&s(a)):null}function G6(t,o,e){let{anchor_name:r,relation:n}=t.query,s=vn(o,
Gt(r??f(o)),n);s&&t.add(s.element,e,[],{text:s.text,placed:!0})}function q6(t,o,e){let r=e??(t.query.within?t.roots[0]:null),
n=r&&Ba(r);n&&t.add(n,"button",[["hint",o]],{control:!0,placed:!0})}function j6(t,o){for(let e of t.inside().filter(r=>r.
matches("[role=tooltip]")&&f(r)&&q(r)))t.add(e,"text",[["label",o]])}function z6(t){let{role:o}=t.query;return QO.has(o)?
o:o==="column"||!o&&t.aimsAt("scope","drop")?"section":null}function K6(t,o){let{role:e,within:r}=t.query,n=Gt(o);if(e&&
Bt.has(e)){Ui(t,n,e);return}r&&(e==="column"||e==="cell")&&zO(t,n,e);let s=e==="column"&&!!r&&t.roots.some(i=>Bt.has(A(i)));
!t.found.size&&!s&&Y6(t,n,o)}var X6=t=>!!t.query.within&&(t.aimsAt("type","set","choose","toggle")||z0.has(t.query.role))&&
t.roots[0].localName!=="tr"&&![...t.found.keys()].some(B)&&t.roots.every(o=>X(c(o),c(t.roots[0])))&&!!(dn(t.roots[0])??Oe(
t.roots[0]));function Y6(t,o,e){let{role:r,quoted:n}=t.query,s=z6(t);s&&VO(t,o,s),!r&&t.aimsAt("scope")?Ui(t,o,"item"):(!QO.
has(r)||t.aimsAt("click","expand","choose","point"))&&CO(t,o),$O(t,o,e),t.aimsAt("miss")&&!n&&HO(t,e),t.aimsAt("choose",
"set","content")&&YO(t,o),t.aimsAt("set")&&ZO(t,o),X6(t)&&JO(t,o),r==="column"&&XO(t,o)}var Z6=/^\s*(?:window\.|document\.)?location(?:\.href)?\s*=\s*(["'])([^"'\\]+)\1\s*;?\s*$/,Q6=W("link","button","tab","m\
enu item");function _0(t){let o=Fo(t.within),e=rt(t.anchor);if(!o||t.anchor&&!e)return null;let r=new $i(t,o);t8(r,e),r.
found.size||Y0(),r.aimsAt("choose","set")&&ak(r);let n=r.aimsAt("see","miss")&&((t.name??t.containing)!==null||Bt.has(t.
role)),s=[...r.found.values()].filter(a=>!(n&&lk(a))).filter(a=>!(t.aim==="see"&&(ok(a)||ek(t,a)))).filter(a=>!ik(r,a)).
filter(a=>!ck(r,a)),i=Fi(r.aimsAt("miss")?s:uk(s));return i.flatMap(a=>{let l=e&&!a.placed?tk(r,e,a.element):[0,0];return l?
[{...pk(r,a,i.length),distance:l}]:[]})}function tk(t,o,e){let{relation:r}=t.query,n=r==="under"&&t.aimsAt("miss")&&Qt(Bi(
wo(o)),e);return Di(o,e,r)??(n?[1,0]:null)}function ok({element:t,role:o,control:e,lines:r}){if(o==="image"?zd(t):Kd(t))
return!0;let n=o==="dialog"?xe([t]):null;if(n!==null&&!st(n))return!0;let s=ot(t);return Bt.has(o)&&et(s)&&sk(s)?!0:(o===
"image"||!!e&&(!r.length||D(t)))&&h0(s)}function ek({name:t,containing:o,role:e},{element:r,control:n}){let s=t??o;return s?
e==="tab"&&A(r)!=="tab"&&rk(s)?!0:Bt.has(e)?Lh(r,s):!!n&&nk(s,r):!1}function rk(t){let o=s=>[s.replace(/\P{L}/gu,"").toLowerCase(),
s.replace(/\D/g,"")],[e,r]=o(t),n=ct().filter(s=>A(s)==="tab"&&x(s));return!!r&&n.map(s=>o(f(s))).some(([s,i])=>s===e&&i!==
r)}function nk(t,o){let[e,r]=[t,f(o)].map(n=>n.toLowerCase()).sort((n,s)=>n.length-s.length);return/^[a-z]{3,}$/.test(e)&&
new RegExp(`^(un${e}|${e.replace(/e$/,"")}(ed|ing))$`).test(r)}var sk=t=>h0(t)&&!!u(te(t),o=>S(o)===S(t)),ik=(t,{element:o,
control:e})=>!!e&&t.aimsAt("click")&&t.roots.length===1&&q1(o,t.roots[0]);function ak({found:t}){for(let o of[...t.values()]){
let e=fr(o.element),r=e?[...t.values()].filter(n=>n.control&&w(e,n.element)):[];for(let n of r.filter(s=>fk(o,s)))o.names.
push(...n.names),t.delete(n.element)}}var ck=(t,{element:o})=>(t.aimsAt("toggle")||Dn.has(t.query.role))&&!t.aimsAt("mis\
s")&&o.matches("button[aria-expanded]:not([aria-pressed], [aria-checked])")&&[...t.found.keys()].some(e=>Tt(e)&&X(c(ot(e)),
c(o))),fk=(t,o)=>t.names.some(([,e])=>o.names.some(([,r])=>r===e)),lk=({element:t,extent:o})=>(o??[ot(t)]).every(mo);function uk(t){
let o=t.map(({element:r})=>r).filter(B),e=new m(o.map(r=>_(r,"aria-controls")));return t.filter(({element:r})=>!(r.id&&e.
has(r.id)))}function pk(t,o,e){let{element:r,role:n,names:s,lines:i,text:a,control:l,region:M,guessed:P}=o,V=hs(o.extent??
[r]),tt=u(S(r),K=>t.found.has(K));return{ref:V,role:n,names:s,lines:i,text:a,control:l,region:M,guessed:P,around:tt&&at(
tt),parent:e>1&&t.aimsAt("scope")?at(S(r)??r):null,drawn_as_asked:e>1&&!!l&&I1(r,t.query.role),does:e>1?yk(r):null,focused:lt()===
r,typable:nt(r),upload:r.type==="file",expands:t.aimsAt("expand")&&!!us(r),wordless:!f(r)&&!Fe(r),is_caption:dk(t,o),...bk(
t,o,e),...t.aimsAt("see","miss")?gk(t,o):wk(t,o,e),...t.aimsAt("see","miss","scope","anchor")?{}:xk(o,V,e),...hk(t,r)}}function dk(t,{
element:o,extent:e}){if(!t.aimsAt("scope","content")||t.query.role||!t.query.name)return!1;let n=(e??[o]).map(f).join(`
`).split(`
`).filter(i=>/\p{L}/u.test(i)),s=i=>Q6(i)&&f(i).includes(n[0]);return n.length===1&&(!!u(o,s)||p(o).some(s))&&!mk(e??[o])}
var mk=t=>t.flatMap(p).some(W("list","table"));function hk(t,o){let e={undrawn_columns:t.aimsAt("content")&&!!Li(o)},n=(t.
query.anchor?[]:yn(t.roots)).find(({list:s})=>s!==o&&w(s,o));return n?{...e,undrawn:!0,undrawn_above:n.above,undrawn_below:n.
below}:e}function gk({query:t},{element:o,extent:e,role:r,lines:n}){return n.length?{painted:t.aim==="see"?xe(e??[o]):null}:
t.name!==null||!Bt.has(r)?{}:{placeholder:(e??[o]).every(zs),undrawn:Ks(o)}}var bk=(t,{element:o,role:e,extent:r},n)=>t.
aimsAt("see","content")&&n<=3&&!r?{patch:z1(o,e)}:{};function Ok(t){let o=A(t)==="dropdown"?Zt(t,_(t,"aria-controls")):null;
return!!o&&x(o)&&!zt(o)}var wk=(t,{element:o,control:e},r)=>({behind:o!==document.body&&zt(ot(o))&&!(t.aimsAt("choose","\
set")&&Ok(o)),in_open_list:r>1&&t.aimsAt("click","option")&&Pm(o),uninvited:r>1&&!Rf&&!!Ho(),label:e&&r<=50?pt(o):""});function xk({
element:t,control:o},e,r){let n=Mi(t);if(!(r===1||r<=3&&o))return{dialog:n};let i=!!nn(t);return{dialog:n,inspection:bn(
e),clear:i,sliding:!i&&q0(ot(t))}}function yk(t){let[,,o]=Z6.exec(_(t,"onclick"))??[];return t.onclick?o?`link ${v.parse(
o,t.baseURI)?.href}`:null:t.localName==="a"&&/^(?!#$|#!$|javascript:)./i.test(_(t,"href"))?`link ${Vn(t)}`:!t.form||t.type!==
"submit"||u(t,"tr, li")?null:_(t,"name")?`submit ${at(t.form)} ${t.name}=${t.value} ${_(t,"formaction")}`:t.localName!==
"input"?null:`submit ${at(t.form)} ${t.outerHTML.replace(/ class="[^"]*"/,"")}`}var r8=new h,Ki=t=>(t&&r8.get(t))??0;function e8(t){t&&r8.set(t,Ki(t)+1)}function n8(){let t=["insertRule","deleteRule",
"addRule","removeRule","replace","replaceSync"];for(let o of t)gt(CSSStyleSheet.prototype,o,(e,r,n)=>{let s=e();return e8(
n),s});for(let o of["insertRule","deleteRule"])gt(window.CSSGroupingRule?.prototype,o,(e,r,n)=>{let s=e();return e8(n.parentStyleSheet),
s})}function jf(t){try{return[...t.cssRules].map(o=>o.cssText).join(`
`)}catch{return null}}function s8(t,o){let e=/^https?:/.test(o.href??""),r=Ki(o)||o.href&&!e?jf(o):null;return r!==null?
[r,e?o.href??"":""]:[e?`@import url("${o.href}");`:t.textContent??"",""]}var Sk=9,Ek=new g([["http://www.w3.org/2000/svg","svg:"],["http://www.w3.org/1998/Math/MathML","math:"]]),Tk=new m(["scr\
ipt","noscript","template","meta","base","link","style","source","track","param"]),vk=new m(["iframe","frame","canvas","\
video","audio","object","embed","textarea"]),Ak=/^(on.+|src(set|doc)?|(form)?action|ping|nonce|integrity|data|cite|poster|background|(xlink:)?href)$/,
Lk=/^(class|id|style|for|part|slot|title|alt|placeholder|label|aria-.+)$/,i8=/token|secret|csrf|xsrf|passw|api-?key|session|nonce|signature|captcha/,
Ck=/^\s*[{[]|^.{100}|(?=[a-z]*\d)(?=\d*[a-z])[a-z\d]{16}|\w{32}/is,Rk=/^[\w.+/=-]{20,}$/,kk=/token|secret|passw|(api|access|private|licen[cs]e)[ _-]?key/i,
Nk=100,Ik=new m(["hidden","checkbox","radio","image"]),_k="\u2022\u2022\u2022\u2022\u2022\u2022\u2022\u2022",a8=t=>t.sheet,
c8=t=>!("nodeType"in t),zf=new h,Mk=0;function Kf(t){return t?(zf.has(t)||zf.set(t,++Mk),`${zf.get(t)} ${Ki(t)} ${t.disabled}`):
""}function f8(t){return c8(t)?()=>Kf(t):F(t)?$(t,"input")||$(t,"textarea")?()=>`${u8(t)} ${p8(t)} ${t.value}`:$(t,"img")?
()=>`${t.currentSrc} ${t.naturalWidth} ${t.complete}`:$(t,"canvas")?()=>`${t.offsetWidth} ${t.offsetHeight}`:$(t,"style")||
$(t,"link")?()=>Kf(a8(t)):null:()=>[...t.adoptedStyleSheets].map(Kf).join()}function l8(t,o){if(c8(t))return["#sheet",{media:t.
media.mediaText},[t.disabled?"":jf(t)??""]];if(F(t))return Pk(t,o);let e=[...Xf(t),...t.adoptedStyleSheets];if(t.nodeType!==
Sk)return["#shadow-root",{},e];let r=I("(prefers-color-scheme: dark)").matches?"dark":"light";return["#document",{mode:document.
compatMode,scheme:r,base:document.baseURI},e]}function Pk(t,o){let[e,r]=[t.localName,a8(t)];if((e==="style"||e==="link")&&
r&&!r.disabled&&!t.matches("[rel~=alternate]")){let[a,l]=s8(t,r);return["style",{media:r.media.mediaText,...l&&{base:l}},
[a]]}if(Tk.has(e))return["template",{},[]];let n=Ek.get(t.namespaceURI??"")??"",s={...Dk(t,!!n),...Bk(t,o)};if(vk.has(e))
return[n+e,s,[]];if(o&&t.textContent?.trim())return[n+e,s,[o]];let i=xo(t);return[n+e,s,i?[i,...Xf(t)]:Xf(t)]}function Xf(t){
let o=[];for(let e=t.firstChild;e;e=e.nextSibling)so(e)?o.push(e.data):F(e)&&o.push(e);return o}function Dk(t,o){let e={};
for(let r of t.getAttributeNames()){let n=t.getAttribute(r)??"";if((r==="href"||r==="xlink:href")&&(e.href=o&&!$(t,"a")?
n:"#"),Ak.test(r))continue;let s=Lk.test(r)||o&&!r.startsWith("data-");e[r]=s||!(i8.test(r)||Ck.test(n))?n:""}return e}function Bk(t,o){
return $(t,"input")||$(t,"textarea")?Wk(t,o):$(t,"img")&&t.currentSrc?Hk(t):$(t,"video")&&t.poster?{poster:t.poster}:$(t,
"canvas")?{width:String(t.offsetWidth),height:String(t.offsetHeight)}:{}}function Fk(t){if(!Rk.test(t.value??""))return!1;
let o=["name","id","aria-label","placeholder"].map(r=>t.getAttribute(r)),e=[...t.labels??[]].map(r=>r.textContent);for(let r=t.
parentElement;r?.querySelectorAll("input, textarea").length===1;r=r.parentElement){let n=(r.textContent??"").replace(/\s+/g,
" ");if(n.length>Nk)break;e.push(n)}return kk.test([...o,...e].join())}var u8=t=>!!t.value&&(t.type==="password"||Fk(t)||
/disc|circle|square/.test(b(t).getPropertyValue("-webkit-text-security"))),p8=t=>i8.test(`${t.getAttribute("name")} ${t.
id}`.toLowerCase())&&!t.checkVisibility();function Wk(t,o){return t.type==="image"?{value:"",src:t.getAttribute("src")??
""}:Ik.has(t.type??"")||!t.value||p8(t)?{value:""}:t.type==="file"?{value:cr(t).join(`
`)}:{value:u8(t)?_k:o??t.value}}function Hk(t){if(t.complete&&!t.naturalWidth)return{src:"data:image/png,"};let e=(t.currentSrc!==
t.src||t.srcset)&&t.naturalWidth&&!t.matches("[width], [height]");return{src:t.currentSrc,...e&&{width:String(t.naturalWidth)}}}var $k=12,Uk={subtree:!0,childList:!0,attributes:!0,characterData:!0},m8=Object.entries({checked:":checked",indeterminate:"\
input[type=checkbox]:indeterminate",modal:"dialog:modal","popover-open":"[popover]:popover-open",hover:":is(*):hover",focus:"\
:focus","focus-visible":":focus-visible","focus-within":":focus-within","user-invalid":":user-invalid",undefined:":not(:\
defined)"}),Vk=`:is(${m8.map(([,t])=>t).join()})`,ze=new h,Jf=new m,Xi=new y,h8=new m,Zf=new m,Qf=new m,d8=!1;function g8(t){
for(let{target:o,addedNodes:e}of t){let r=so(o)?o.parentNode??o:o;ze.has(r)&&Jf.add(r);for(let n of e)Xi.add(n)}}var b8=new MutationObserver(
g8);function Gk([t,o,e],[r,n,s]){let i=Object.keys(o);return t===r&&i.length===Object.keys(n).length&&e.length===s.length&&
i.every(a=>o[a]===n[a])&&e.every((a,l)=>a===s[l])}function qk(t,o){let[e,r,n]=l8(t,o),s=f8(t);return{node:[e,r,n.map(i=>typeof i==
"string"?i:_r(i))],parts:n.filter(i=>typeof i!="string"),stamp:s,stamped:s?.(),shownInstead:o}}function Yi(t){for(let o of t)
"isConnected"in o&&!o.isConnected&&t.delete(o);return[...t]}function jk({target:t}){F(t)&&Zf.add(t)}function zk(){let t=Yi(
Zf).filter(o=>o!==document.scrollingElement).map(o=>[o,o.scrollLeft,o.scrollTop]);return t.unshift([document,_t.scrollX(),
_t.scrollY()]),t.filter(([,o,e])=>o||e).map(([o,e,r])=>[_r(o),Math.round(e),Math.round(r)])}function Kk(){let t={};for(let o of Yi(
Qf).flatMap(e=>[...e.querySelectorAll(Vk)]))for(let[e,r]of m8)o.matches(r)&&(t[e]??=[]).push(_r(o));return t}var Xk=([t,
,o],e)=>t!=="style"&&o.some(r=>typeof r=="string"&&r.trim()&&!e?.[2].includes(r)),Yf=class{nodes={};appeared=[];constructor({
fields:o,most_nodes:e},r){this.standIns=new g(Object.entries(o).map(([n,s])=>[rt(n),s])),this.room=e,this.mostAppeared=r?
0:$k}hasChanged(o){let e=ze.get(o);return!!e&&(e.shownInstead!==this.standIns.get(o)||e.stamp?.()!==e.stamped)}stale(){let o=[
...this.standIns.keys()].filter(n=>n!==null),e=$e().filter(n=>!Qf.has(n)).map(n=>n.host),r=[...Yi(h8),...o].filter(n=>this.
hasChanged(n));return Yi(new m([...Jf,...e.filter(n=>ze.has(n)),...r]))}noteChange(o,e,r){this.nodes[_r(o)]=e,this.appeared.
length<this.mostAppeared&&F(o)&&Xk(e,r)&&o.checkVisibility({visibilityProperty:!0})&&this.appeared.push(_r(o))}visit(o,e){
if(--this.room<0)return;e=Xi.delete(o)||e;let[r,n]=[ze.get(o),qk(o,this.standIns.get(o))];ze.set(o,n),(!r||!Gk(r.node,n.
node))&&this.noteChange(o,n.node,r?.node),Yk(o,n);for(let s of n.parts)(e||!ze.has(s)||Xi.has(s))&&this.visit(s,!0)}};function Yk(t,{
node:[o,,e],stamp:r,shownInstead:n}){(r||n)&&h8.add(t),F(t)?(e.length||o==="textarea")&&(t.scrollTop||t.scrollLeft)&&Zf.
add(t):"nodeType"in t&&(Qf.add(t),b8.observe(t,Uk),t.addEventListener("scroll",jk,{capture:!0,passive:!0}))}function Ji(t){
let o=!t.known.includes(Ie)||!ze.has(document);o&&(ze=new h),g8(b8.takeRecords());let e=new Yf(t,o);if(o||d8)e.visit(document,
!0);else for(let s of e.stale())e.visit(s,!1);if(Jf.clear(),[Xi,d8]=[new y,document.readyState==="loading"],e.room<0)return ze=
new h,{document:Ie,is_whole:!0};let{nodes:r,appeared:n}=e;return{document:Ie,nodes:r,is_whole:o,states:Kk(),scrolls:zk(),
appeared:n}}var Jk="<h1>Name</h1><form><label>Name <input></label><button>Name</button></form>",Zk={role:null,containing:null,css:null,
test_id:null,within:null,anchor:null},Qk=["type","click","see"],O8=20;async function w8(){document.body.innerHTML=Jk;for(let t of Qk)
xt(()=>_0({...Zk,aim:t,name:"Name",quoted:!0,anchor_name:null,relation:null}));return Ei({readying:null,pressing:null}),
await Ti({whole_frame:!1,afterwards:{most:O8,filled:null,scene_taken:null}}),xt(()=>Ji({known:[],fields:{},most_nodes:O8})),
document.body.replaceChildren(),!0}var tN="a, button, [role^=menuitem], [role=button], [role=option]",oN=1500,eN=3,tl=new m,ol=new h,el=null,rN=t=>t.checkVisibility(
{visibilityProperty:!0});function nN(t,o){let e=u(o,r=>w(r,t));return!!e&&e!==o&&!Ct(e)&&U(t).indexOf(e)<=eN}function sN(t){
let o=it(document,tN).slice(0,oN),e=new m(o.filter(r=>!rN(r)));for(let r of o.filter(n=>tl.has(n)&&!e.has(n))){let n=[el,
t].find(s=>s&&nN(s,r));n&&ol.set(r,n)}for(let r of e)ol.delete(r);[tl,el]=[e,t]}var x8=t=>ol.get(t)??null;function y8(){
[tl,el]=[new m,null]}function S8(){mt(["pointerover"],t=>{let[o]=t.composedPath();t.isTrusted&&F(o)&&xt(()=>sN(o))})}var iN=2,aN=2,cN=3,fN=3,rl=8,lN=60,uN=1.5,pN=Io("section","form","table","list","menu","sidebar","frame"),dN=Io("header",
"footer","sidebar","menu"),mN=Io("header","footer","sidebar","menu","form","table","list","frame"),Zi=z(t=>p(t).filter(o=>Q(
o)&&x(o)&&st(f(o)))),hN=Nt(()=>g.groupBy(Zi(document.documentElement),nl)),nl=t=>ht(kt(t)),gN=(t,o)=>!w(t,o)&&!w(o,t)&&!u(
o,B);function bN(t){let e=U(t,rl).map(S).findLast(s=>s&&Zi(s).length<=lN),r=u(t,W("row")),n=[...e?[e]:[],...r?fo(r):[]];
return[...new m(n.flatMap(Zi))].filter(s=>gN(t,s)&&f(s)!==f(t))}function E8(t){let o=nl(t);return(hN().get(o)?.length??1)+
(/\p{L}{2}/u.test(o)?0:uN)}var ON=t=>A(t)==="section"&&!!yo(t),wN=z(t=>Xo(t,"row"));function xN(t,o){let e=g.groupBy(o,n=>{
let s=wN(n);return s&&fo(s).find(i=>w(i,t))});return U(t).filter(n=>e.has(n)&&!ON(n)).slice(0,iN).flatMap(n=>{let s=A(n),
i=s==="item"||s==="card"?s:"row",a=(e.get(n)??[]).sort((l,M)=>E8(l)-E8(M));return[...new m(a.map(nl))].slice(0,aN).map(l=>yr(
i,l))})}var yr=(t,o)=>[t,o],sl=t=>ht(Y(t,o=>Mt(o)||D(o))||f(t)),T8=Nt(()=>{let t=Zi(document.documentElement).flatMap(o=>{
let e=u(o,r=>bt(r)||r.matches("legend, caption, summary"))??o;return Kt(e)&&!u(e,"td, th")?[e]:[]});return[...new m(t)].
map(o=>({title:o,extent:wo(o)}))});function v8(t){let o=T8().filter(({title:r,extent:n})=>Qt(n,t)&&!w(t,r));return U(t).
flatMap(r=>{let n=A(r),s=pN.has(n)?Lo(r)[0]||_(r,"aria-label"):"",i=n==="frame"?_(r,"title")||_(r,"name"):"",a=o.filter(
({extent:M})=>M.includes(r)).map(M=>sl(M.title));return[...n&&(s||i)?[yr(n,s||i)]:[],...a.reverse().map(M=>yr("section",
M))]}).slice(0,cN)}function A8(t){let o=ro(t);if(!o)return[];let e=yo(o),r=Lo(o)[0]||_(o,"aria-label")||e&&sl(e);return[
yr("dialog",""),...r?[yr("dialog",r)]:[]]}function L8(t){return[...new m(U(t).map(A))].flatMap(e=>e&&mN.has(e)?[yr(e,"")]:
[])}function C8(t){let o=L8(t).findLast(([n])=>dN.has(n)),e=T8().find(({title:n})=>w(n,t)),r=e?yr("section",sl(e.title)):
v8(t)[0];return A8(t).at(-1)??o??r??yr("page","")}function yN(t,o){let e=o.flatMap(r=>{let n=Di(r,t,"next to");return n?
[{words:ht(f(r)),distance:n}]:[]});return e.sort((r,n)=>r.distance[0]-n.distance[0]||r.distance[1]-n.distance[1]),[...new m(
e.map(({words:r})=>r))].slice(0,fN)}function il(t){let[o,e]=[u(t,W("cell")),u(t,W("table"))];if(!o||!e||De(o))return"";let r=SN(
e).find(n=>It(c(n),c(o))&&f(n));return r?ht(Y(r,Mt)):""}var SN=z(t=>p(t).filter(De));function EN(t){if(!D(t)&&t.localName!==
"iframe"){let e=f(t).split(`
`);return[...Mo(t),...e.map(r=>["line",r])]}let o=B(t)&&!Tt(t)?Fe(t):null;return Mo(t).filter(([e,r])=>e!=="shown"&&!(o&&
r.endsWith(` ${o}`)))}function TN(t){let o=rt(t);if(!o)return null;let e=bN(ot(o)),r=zo(o).find(n=>n.label.trim()&&!n.matches(
":disabled, :checked"));return{role:A(o)??St(o)??"text",names:EN(o),holders:xN(o,e),regions:[...A8(o),...v8(o),...L8(o)],
neighbours:yN(o,e),column:il(o),is_control:dt(o)||o.localName==="option",typable:nt(o)&&!o.readOnly,upload:o.type==="fil\
e",checked:Uo(o),option:r?.label??null}}var R8=t=>t.map(TN),al=t=>me(t)||U(t,rl).some(o=>o!==t&&No(o).includes(t)),vN=t=>D(
t)||To(t)===t&&!p(t).some(D);function cl(){let t=ct().filter(e=>dt(e)&&q(e)&&vo(e)&&vN(e)&&!al(e)),o=new m(t.filter(e=>ot(
e)!==e).map(ot));return t.filter(e=>!o.has(e)&&!zt(ot(e)))}var k8=()=>cl().map(at);function Qi(t,o){if(!o)throw new T("p\
ointedAt must be called on an element.");let e=U(o,rl).find(s=>s!==o&&No(s).includes(o)),r=u(o,"label")?.control,n=u(o,D)??
(r&&q(r)?r:null);return at(e??n??(o.localName==="iframe"?o:To(o)??o))}var AN=/^(range|color|date|time|datetime-local|month|week)$/,LN=200,CN=3,RN=12,N8=new y;function fl(t){return t.matches(
"[type=password], [autocomplete$=-password]")&&N8.add(t),N8.has(t)}function kN(t){let o=rt(Qi(null,t))??t;if(o.matches("\
a[href], select, textarea")||u(t,se))return o;let e=it(document,"select, input:is([type=checkbox], [type=radio], [role=c\
ombobox])"),r=n=>Me(n)?w(Ko(n),t):ot(n)!==n&&w(ot(n),t);return(Me(o)||!A(o)?e.find(r):null)??o}function NN(t,o){if(t.type===
"file")return"upload";if(t.localName==="select")return ot(t)===t?"list":"dropdown";if(Tt(t))return"toggle";if(AN.test(t.
type??"")||A(t)==="slider"||No(t).length)return"setting";if(Me(t))return"dropdown";if(nt(t))return"field";if(dt(t))return"\
control";let{width:e,height:r}=c(o);return Q(o)||!Ct(o)&&Math.max(e,r)<LN?"text":"blank"}function IN(t){let o=[];for(let e of U(
t,RN)){let r=[...e.parentElement?.children??[]].filter(i=>i.localName===e.localName),n=r.length>1?`:nth-of-type(${r.indexOf(
e)+1})`:"";o.unshift(/^[a-z][a-z_-]*$/i.test(e.id)?`#${e.id}`:CSS.escape(e.localName)+n);let s=it(document,o.join(">"));
if(s.length===1&&s[0]===t)return o.join(">")}return null}var _N=t=>U(t,CN+1).slice(1).filter(o=>!dt(t)&&f(t)&&f(o)===f(t));
function MN(t){let{choices:o=[],value:e,text:r}=He(t);return o.length?o:[e??r??""]}function ta(t,o,e=null){let n=u(o,i=>et(
i)&&!wt(i)&&!w(i,e))??u(o,se),s=x8(t);return{ref:at(t),wrappers:_N(t).map(at),kind:NN(t,o),role:A(t)??"text",words:ht(f(
u(o,se)??o)),holds:MN(t),checked:He(t).checked??null,is_password:fl(t),is_shown:q(t),is_draft:a0(t),layer:n&&at(n),passwords:it(
document,"input[type=password]").filter(q).length,selector:IN(t),hovered:s&&at(s)}}var M0=(t,o)=>ta(kN(t),t,o);function I8({
point:t,ref:o,in_hand:e}){let r=rt(o);if(o)return r&&ta(r,r);let n=t?Pt(t):lt();return n&&M0(n,rt(e))}var PN=["Control","Alt","Meta","Shift"],P8=/^(.|Backspace|Delete|Insert|Home|End|ArrowLeft|ArrowRight)$/u,DN=/^([acvxyz]|Backspace|Delete|Insert|Home|End|Arrow.*)$/i,
BN=/^(Control|Alt.*|Meta|Shift|.*Lock|Dead|Process|Unidentified|F5|F11|F12)$/,FN=/^([lnqrtw+=0-9-]|Tab|Page.*|Arrow(Left|Right))$/i,
WN=40,ll=()=>{},D0=0,P0=null,oa=!1,_8=!1,zr=null,ul=null,ea=(t,o)=>ll(Go({note:{kind:t,touched:o}}));function pl(t){t.stopImmediatePropagation(),
t.type.startsWith("pointer")||t.preventDefault()}var ra=(t,o={})=>({kind:t,point:[o.clientX??0,o.clientY??0],anchor:null,
button:o.button??0,count:o.detail||1,key:o.key??"",modifiers:PN.filter(e=>o.getModifierState?.(e))});function dl(t){D0||
hl(),D0+=1,ll(Go({held:t}))}function D8(t){return P0?.kind===t.kind&&P0.key===t.key?(P0=null,P8.test(t.key)||(zr=null),y8(),
!0):!1}function HN(t){let[o]=t.composedPath();return!F(o)||!o.clientWidth?!1:o===document.documentElement?t.clientX>=o.clientWidth||
t.clientY>=o.clientHeight:(o.scrollHeight>o.clientHeight||o.scrollWidth>o.clientWidth)&&(t.offsetX>o.clientWidth||t.offsetY>
o.clientHeight)}function $N(t){if(!t.isTrusted)return;let o=t.type==="pointerdown",e=t.pointerType==="mouse"&&t.button<=
2,[r]=t.composedPath();if(D8(ra(o?"down":"up",t))){oa=!1;return}o&&(_8=e&&!HN(t)&&!(F(r)&&r.matches(":disabled"))),oa=_8,
oa&&pl(t)}function UN(t){if(!t.isTrusted||!oa||t.type==="click"&&!t.detail||(pl(t),t.type!=="mousedown"&&t.type!=="mouse\
up"))return;let o=Pt([t.clientX,t.clientY]),e=o?.getBoundingClientRect(),r=o&&e?[at(o),e.left,e.top]:null;dl({...ra(t.type===
"mousedown"?"down":"up",t),anchor:r})}function B8({point:t,anchor:o}){let e=o&&rt(o[0]);if(!o||!e?.checkVisibility())return t;
let r=()=>{let{left:s,top:i}=e.getBoundingClientRect();return[t[0]+s-o[1],t[1]+i-o[2]]};return r().some((s,i)=>s!==t[i])&&
!w(e,Pt(r()))&&e.scrollIntoView({block:"center",behavior:"instant"}),r()}function ml({key:t,modifiers:o}){let e=lt(),r=u(
e,nt);return e?.localName==="select"?!0:r?o.includes("Control")||o.includes("Meta")?DN.test(t):P8.test(t)||r.localName!==
"input"&&/^(Enter|Arrow.*|Page.*)$/.test(t):!1}function VN(t){let o=t.ctrlKey||t.metaKey||t.altKey;if(!t.isTrusted||t.isComposing||
BN.test(t.key))return;let[e,r]=[ra("key",t),lt()],n=xt(()=>ml(e));if(!(!n&&o&&FN.test(t.key))){if(D8(e)||n&&!D0){n&&r&&!r.
matches("input, select")&&F8(r);return}pl(t),dl(e)}}function F8(t){zr?.field!==t&&(zr={field:t,told:Go(xt(()=>M0(t)).holds)}),
vt.setTimeout(hl,WN)}function hl(){if(!zr?.field.isConnected)return;let{field:t,told:o}=zr,e=xt(()=>M0(t));zr.told=Go(e.
holds),zr.told!==o&&ea("edit",e)}function W8(t){let[o]=t.composedPath();!t.isTrusted||!F(o)||($(o,"input")&&o.type==="fi\
le"?(t.stopImmediatePropagation(),ul=o,t.type==="change"&&dl(ra("files"))):t.type==="input"&&(wt(o)&&xt(()=>A(o))?ea("ed\
it",xt(()=>ta(o,o))):F8(o)))}function M8(t){if(t.type==="file"&&(ea("chooser",null),!t.isConnected))for(let o of["input",
"change"])t.addEventListener(o,W8,!0)}function H8(t){return ll=o=>Reflect.get(window,t)(o),mt(["pointerdown","pointerup"],
$N),mt(["mousedown","mouseup","click","dblclick","auxclick","contextmenu"],UN),mt(["keydown"],VN),mt(["input","change"],
W8),mt(["focusin","click","drop"],o=>{let[e]=o.composedPath();F(e)&&(o.type==="focusin"&&fl(e),o.type==="click"&&$(e,"in\
put")&&M8(e),o.type==="drop"&&ea("drop",xt(()=>M0(e))))}),gt(HTMLInputElement.prototype,"click",(o,e,r)=>(r.isConnected||
M8(r),o())),S8(),!0}function $8(t){return P0=t,!0}function U8(){return hl(),P0=null,D0=Math.max(D0-1,0),!0}var GN=t=>new E(
o=>{let e=new FileReader;e.onloadend=()=>o([t.name,String(e.result).split("base64,")[1]??""]),e.readAsDataURL(t)});function V8(t){
let o=[...ul?.files??[]];return E.all(o.map(e=>GN(e.size>t?new File([],e.name):e)))}function G8(){for(let t of["input","\
change"])ul?.dispatchEvent(new L(t,{bubbles:!0}));return!0}function qN(t,o){if(!o.isIn(f(t)))return"hidden";let e=xe([t]);return e===null||o.isIn(e)?null:e.includes(g0)?"garbled":
Bo(t).some(r=>pr(r,t))?"covered":Bo(t).every(r=>Ft(Ne(t),r))?"hidden":"cut_off"}function jN(t){return q(t)?mo(ot(t))?"cu\
t_off":null:"hidden"}function zN(t,o){return Q(t)&&o.isIn(t.textContent)?u(t,Ee)?[]:[[Ut(t.textContent),qN(t,o)]]:["aria\
-label","placeholder","title","alt",...Fn(t)?["value"]:[]].map(n=>_(t,n)).filter(n=>n&&o.isIn(n)).map(n=>[n,jN(t)])}function q8({
words:t,within:o}){let e=Gt(t);return(Fo(o)??[]).flatMap(p).flatMap(n=>zN(n,e)).slice(0,40)}var XN=400,j8=W("row"),gl=z(t=>j8(t)&&f(t).length<=XN&&!p(t).slice(1).some(j8)),YN=t=>D(t)&&t.localName!=="option"&&!vo(
t)&&q(t);function JN(t){let o=u(t,St);return u(t,bt)?"heading":(o&&St(o))??"text"}function bl(t,o,e,r){let n=u(t,gl);return{
ref:at(t),kind:o,role:e,text:r,region:C8(t),row:n&&at(n)}}function z8(t,o){let{role:e,name:r,text:n}=He(t);return bl(t,o,
e,r||(B(t)?"":n??""))}var Ol=t=>ut(t)||B(t)||!!t.control&&q(t.control);function ZN(t){let o=Y(t,Ol);return st(o)&&!zt(t)?
[bl(t,"line","row",o)]:[]}var K8=z(()=>new m);function QN(t){let o=JN(t);if(zt(t)&&o!=="alert"&&o!=="status")return[];let e=u(
t,s=>!Ht(s))??t,n=Y(e,s=>!Ht(s)||Ol(s)).split(`
`).filter(s=>st(s)&&!K8(e).has(s));for(let s of n)K8(e).add(s);return n.map(s=>bl(t,"line",o,s))}function X8(){let t=new m(
cl()),o=n=>t.has(n)||D(n)||Ol(n)||gl(n);function e(n){return t.has(n)?[z8(n,"control")]:YN(n)&&!zt(ot(n))?[z8(n,"disable\
d")]:gl(n)?x(n)?ZN(n):[]:Q(n)&&x(n)&&!u(n,o)?QN(n):[]}let r=[];for(let n of ct()){if(r.length>=5e3)break;r.push(...e(n))}
return r}var Y8=/^[a-z][a-z_-]*$/i;function wl(t){if(Y8.test(t.id))return`#${t.id}`;let o=[...t.parentNode?.children??[]].filter(
s=>s.localName===t.localName),e=[...t.classList].find(s=>Y8.test(s)),r=e?`${t.localName}.${e}`:t.localName;return o.filter(
s=>!e||s.classList.contains(e)).length===1?r:`${t.localName}:nth-of-type(${o.indexOf(t)+1})`}function J8(t){let o=t.getRootNode(),
e=wl(t),r=n=>o.querySelectorAll(e).length===1&&!/^[\w-]+(:|$)/.test(wl(n));for(let n=t;!r(n)&&n.parentElement&&!Ct(n);)n=
n.parentElement,e=`${wl(n)}>${e}`;return e}function Q8([t,o]){let e=rt(t);return e&&(e.hasAttribute(o)?[e.getAttribute(o)??""]:[])}function tI(t){let o=c(t),e=u(Pt(
Et(o)),"a[href]");return e&&!w(e,t)&&!w(t,e)&&!Jt(c(e),o)?e:null}function tw(t){let o=n=>n.matches("a[href], area[href]"),
e=p(t).filter(n=>o(n)&&q(n)),r=u(t,o)??(e.length===1?e[0]:null);return r&&[Vn(tI(r)??r),r.baseURI]}var oI=t=>[t,t.closest(
"optgroup")].some(o=>o&&b(o).display==="none"),Z8=t=>[...t].filter(o=>!o.matches(":disabled, [hidden]")).map(o=>o.label||
o.value);function ow(t){if($(t,"select"))return{options:Z8([...t.options].filter(a=>!oI(a))),may_be_more:!1};if($(t,"inp\
ut")&&t.list)return{options:Z8(t.list.options),may_be_more:!1};let o=a=>a.matches(se)||W("radio","checkbox","tab")(a),e=ie(
t),r=(e.length?e:[t]).flatMap(p),n=r.filter(a=>a!==t&&o(a)&&q(a));if(!n.length)return null;let s=n.filter(a=>!mo(ot(a))),
i=s.length<n.length||r.some(a=>Po(a)&&oo(a));return{options:s.filter(vo).map(pt),may_be_more:i}}function ew(t,o){let e=r=>_f(
r,G(r));return!f(t)||o(t)?[]:p(t).some(e)?Fi(G(t).map(r=>({element:r}))).flatMap(r=>ew(r.element,o)):Y(t,o).split(`
`)}var xl=W("item","row"),eI=t=>!!St(t)&&!u(t,xl)&&!p(t).some(xl);function rw(t){let o=Ao(t),e=o?.flatMap(p).some(xl)?eI:
()=>!1;return o?.flatMap(r=>ew(r,e))??null}var sw=3,iw=5,yl=W("field","editor","dropdown"),Kr=t=>t.form??u(t,"form, [role=form], [role=search]");function aw(t,o,e){
let r=i=>D(i)&&i.localName!=="option"&&!w(t,i)&&q(i)&&(o||!br(i)),n=p(e),s=n.indexOf(t);return[n.slice(Math.max(0,s-300),
s).filter(r),n.slice(s+1,s+300).filter(r)]}var cw=t=>t===document.body||t.matches("main, header, footer")||be(t);function rI(t){
let o=Kr(t);return w(o,t)?o:u(S(t),e=>cw(e)||aw(t,null,e).flat().length>=sw)}function B0(t,o){let e=o??rI(t),[r,n]=e?aw(
t,o,e):[[],[]],s=Math.min(r.length,Math.max(8/2,8-n.length));return{nearest:[...r.slice(r.length-s),...n.slice(0,8-s)],before:s,
all:r.length+n.length}}var fw=(t,o)=>p(t).some(e=>yl(e)&&!w(o,e)&&q(e));function sa(t){if(!yl(t)||Kr(t))return"";for(let o of U(
S(t),iw)){if(fw(o,t))break;let e=yo(o),r=!!u(e,"label"),n=Lo(o)[0]||_(o,"aria-label")||e&&!r&&f(e);if(n)return ht(n)}return""}
function lw(t,o){let e=u(S(o[0]??t),r=>o.every(n=>w(r,n))&&(o.length>=sw||cw(r)||r.localName==="form"));return U(e).filter(
r=>!w(r,t)).length}function uw(t,o){let{nearest:e,before:r,all:n}=B0(t,o),s=u(t,i=>e.some(a=>w(i,a)));return{before:r,outlying:n===
8,alone:yl(t)&&!!s&&!fw(s,t)}}function pw(t){let o=[...U(t,iw)].flatMap(e=>ft(e,-1));return ht(o.map(jt).find(st)??"")}function dw(t){if(Sn(t))return"";if(!ee(t).length)return dt(t)?pt(t).replace(/\s+/g," "):"";let o=t.querySelector("legen\
d"),e=o?f(o):pt(t);return e.includes(`
`)?"":e.replace(/\s+/g," ")}function bw(t,o){let e=ee(t).length?"dropdown":A(t)??"text";if(!o)return{role:e,name:dw(t),marks:ko(
t)};let r=Ni(dw(t),En(o)),n=Uo(t)!==null&&En(o).includes(r);return{role:e,name:n?"":r,marks:D1(ko(t),o,r)}}function nI(t,o){
let e=o.nextElementSibling??o.previousElementSibling;return!e||!p(e).some(r=>A(r)==="link"&&f(r)===f(t))}function sI(t,o){
return t.map(e=>{let r=bw(e,o);return o&&r.role==="link"&&nI(e,o)?{role:"link",marks:r.marks}:r})}function mw(t,o){if(t===
"href")return o?.replace(/[^/]*\d[^/]*/g,"*");let e=o?.replace(/\d{3,}/g,"*");return e&&t!=="value"?w0(e):e}function hw(t,o){
let e=n=>n.localName!=="option"&&q(n)&&!w(t,n)&&!w(re(n),t),r={};for(let[n,s]of Object.entries(ko(t))){let i=n==="testid"?
Zr:[n],a=[];for(let l of o.flatMap(p)){if(a.length>3)break;i.some(M=>l.hasAttribute(M))&&mw(n,ko(l)[n])===mw(n,s)&&e(l)&&
a.push(l)}a.length&&(r[n]=a)}return r}function iI(t,o=[]){return o.length<=3&&o.every(r=>r.href===t.href&&pt(r))?o.map(r=>({
role:"link",name:pt(r)})):[]}function Sl(t){let o=Kr(t),e=r=>r!==t&&D(r)&&dr(r)===dr(t)&&q(r);return!!o&&D(t)&&!p(o).some(
e)}function aI(t,o){if(!D(t)||!pt(t))return!1;let e=Gt(pt(t));return o.flatMap(p).some(r=>r!==t&&A(r)===A(t)&&!q(r)&&e.is(
pt(r)))}function cI(t){let o=Kr(t);if(!o)return null;let e=ko(o);return e.testid??e.id??e.name??""}function El(t,o,e){let r=br(
t),n=e&&Qt(o,t)?o[0]:r,s=hw(t,o),i=iI(t,s.href),a=bw(t,n),{nearest:l}=B0(t,n),M=()=>o[0]===document.documentElement?s:hw(
t,[document.documentElement]),P=!e&&(!n||a.marks.id===t.id)&&Object.keys(a.marks).length>0;return{...a,kind:dr(t),shared:Object.
keys(s).filter(V=>V!=="href"||!i.length),unique:P&&!Object.keys(M()).length,plain:!dt(t),in_row:!e&&!!r,form:cI(t),only:Sl(
t),dialog:Mi(t),twinned:aI(t,o),tabbed:!!document.querySelector("[role=tab]"),beside:[...sI(l,n),...i],tipped:!!Sn(t),apart:lw(
t,l),box:n?"":sa(t)}}function Ow([t,o]){let e=rt(t);if(!e)return null;let r=p(e).filter(s=>f(s)===(o??f(e))),n=r.find(s=>Object.
keys(ko(s)).length&&f(s));return n&&n!==e?at(n):r[0]===e?t:null}function ww({refs:t,within:o,is_row:e}){let r=Ao(o)??[document.
documentElement];return t.map(n=>{let s=Ao(n);return s&&El(s.find(i=>ee(i).length)??s[0],r,e)})}var uI=t=>(D(t)||Q(t))&&!mo(t);function pI(t){if(D(t)&&t.localName!=="option"&&q(t))return Mo(t).filter(([n])=>n!=="show\
n").map(([,n])=>[n,A(t)??"text"]);if(!Q(t)||!x(t))return[];let o=u(t,D);return o&&f(o)===f(t)?[]:(t.firstElementChild?[kt(
t),Y(t,()=>!0)]:[kt(t)]).map(r=>[r,bt(t)?"heading":"text"])}function xw(t){let o=(Ao(t)?.flatMap(p)??ct()).slice(0,2e4),
e=new g;for(let r of o){if(e.size>=3e3)break;for(let n of uI(r)?pI(r):[])e.set(n.join(),n)}return[...e.values()].filter(
([r])=>r&&r.length<2e3)}var Ew=Io("button","link","tab","menu item","option"),Tw=Io("field","editor","dropdown","slider","checkbox","radio","swi\
tch"),dI=Io("table","list","form","menu","section","sidebar","header","footer","frame"),vw=/…|\.\.\./,mI=14,hI=7,gI=4,
bI=60,yw=t=>t.matches("input, textarea")&&nt(t)&&t.type!=="password"&&!Z1(t)?t.value||_(t,"placeholder"):"",vl=(t,o)=>!u(
t,St)&&o.is(f(t).replace(/\([^)]*\)|\d+$/,""));function OI(t,o){if(!vl(t,o))return!1;let e=U(t,gI).map(s=>p(s).filter(i=>B(
i)&&q(i))),[r,n]=e.find(s=>s.length)??[];return!!r&&!n&&!Ot(r).some(f)&&!r.hasAttribute("aria-label")}function wI(t,o,e){
let r=W(e);if(u(t,St))return!1;if(u(t,r)&&(vl(t,o)||Kt(t)||e!=="section"))return!0;if(!vl(t,o)&&!Kt(t))return!1;let n=i=>{
let a=c(i).top-c(t).bottom;return a>-c(t).height&&a<bI&&It(c(t),c(i))},s=wo(t);return ct().some(i=>r(i)&&x(i)&&(Qt(s,i)||
n(i)))}function Tl(t,o,e){if(!e)return!0;if(Ew.has(e))return!!To(t)&&!B(To(t));if(Tw.has(e))return OI(t,o);if(dI.has(e))
return wI(t,o,e);if(e==="dialog")return!!ro(t);if(e==="heading")return!!Kt(t)||!!u(t,W("heading"));if(e==="cell"||e==="c\
olumn")return!!u(t,W("cell"));if(!Bt.has(e))return e==="text"||e==="alert"||e==="status";let r=Xo(t,e);return!!r&&Bf(r,t,
e)}function xI(t,o){return o==="button"&&t.matches("input[type=file]")||o==="image"&&t.localName==="svg"?!0:(Ew.has(o)||
Tw.has(o)||o==="heading"||o==="image")&&A(t)===o}function yI(t){let o=_(t,"href")||_(t,"xlink:href"),e=o.startsWith("#")?
Zt(t,o.slice(1)):null;return(e?p(e).filter(n=>n.localName==="text"):[]).map(n=>n.textContent).join(`
`)}function Sw(t){if(t.localName==="use")return yI(t);if(t.matches(":user-invalid:focus"))return String(Reflect.get(t,"v\
alidationMessage"));let o=_(t,"title");return o&&vw.test(f(t))?o:""}function SI(t,o){if(t.firstElementChild||t.hasAttribute(
"title"))return!1;let e=t.textContent.toLowerCase().split(vw);if(e.length!==2)return!1;let[[r,n],s]=[e.map(a=>a.trim()),
o.toLowerCase()];return r.length+n.length>=(r&&n?hI:mI)&&s.startsWith(r)&&s.endsWith(n)&&x(t)}function Aw({words:t,role:o,
within:e}){Y0();let r=Fo(e)??[],n=[...new m([...r,...Bi(r)])],[s,i]=[Gt(t),n.flatMap(p)],a=i.filter(K=>s.isIn(yw(K))&&!Rt(
K)),l=[...uo(s,n),...o?[]:a].filter(K=>Tl(K,s,o)).map(K=>u(K,Lt=>!Ht(Lt)||n.includes(Lt))??K),M=i.filter(K=>xI(K,o)&&q(K)&&
!mo(ot(K))),P=[...new m(l)].slice(0,40).flatMap(K=>{let Lt=Cd(K,yw),yt=Lt.split(`
`).filter(s.isIn);return yt.length?yt:[Lt]}),V=i.filter(K=>s.isIn(Sw(K))&&x(K)&&Tl(K,s,o)),tt=i.filter(K=>SI(K,t)&&Tl(K,
s,o)).map(K=>`${f(K)} for ${t}`);return[...P,...tt,...V.map(Sw),...M.flatMap(Nd).filter(s.isIn)]}var W0=Date,Lw=Date.now,Sr=null;function F0(){if(!Sr?.start)return Lw()+(Sr?.ahead??0);let t=Sr.since===null?0:Lw()-Sr.since;
return Math.round(W0.parse(Sr.start)+t+Sr.ahead)}function EI(){gt(W0,"now",F0),window.Date=W0.prototype.constructor=new C(
W0,{construct:(o,e,r)=>Reflect.construct(o,e.length?e:[F0()],r),apply:()=>String(new W0(F0()))});let t=Intl.DateTimeFormat.
prototype;oh(t,"format",o=>e=>o(e??F0())),gt(t,"formatToParts",(o,e)=>(e[0]??=F0(),o()))}function Cw([t,o]){return Sr||EI(),
Sr=t,o&&Zb(o),!0}var vI=4,Rw=new y,kw=new y;function Nw(t){if(!(H.loading||!ho()))for(let o of t){let[e,r]=o.type==="attributes"?[[o.target],
kw]:[[...o.addedNodes],Rw];for(let n of e.filter(F))r.add(n),H.touched.size<200&&H.touched.add(n)}}function Xr(t){let[o]=(t.
innerText??"").trim().split(/[\n\t]/),e=!H.before?.has(o);return!!u(t,r=>Rw.has(r)||kw.has(r)&&(e||et(r)))}function Al(t){
if(zt(ot(t)))return Ho();let o=null;for(let e=ms(t);e&&!w(e,t);e=S(e))(et(e)||d(e).position==="sticky")&&(o=e);return o}
function Iw(){let t=[...H.touched].filter(o=>o.isConnected&&x(o)).flatMap(o=>p(o).slice(0,vI)).filter(o=>(Eo(o)==="menu"||
et(o))&&x(o)).find(o=>p(o).some(dt)&&!be(o));return t?at(t):null}function _w(t){if(!H.filled||zt(ot(t)))return!1;let o=Al(
t);return!!o&&Xr(o)}var AI=`nav, header, footer, aside, label, legend, th, [role=navigation], [role=banner], ${Wt.furniture}`,LI=3;function CI(t){
let o=t;for(let r of U(S(t),LI)){if(p(r).some(n=>n!==t&&D(n)))break;o=r}let e=`${_(t,"aria-describedby")} ${_(t,"aria-er\
rormessage")}`.split(/\s+/);return[o,...e.flatMap(r=>Zt(t,r)??[])]}function RI(t){return u(t,St)?!1:!!(t.closest("h1")&&
document.querySelector("form[method=post i]")||u(t,AI)||u(t,D))}var Mw=t=>H.before&&![...H.before].some(o=>lo(o).includes(
lo(t))),kI=t=>[...t.childNodes,t,u(t,St)].some(o=>o&&H.rewritten.has(o));function Pw(t){let o=Yc().filter(e=>!H.invalid.
has(e)).flatMap(CI);return t.flatMap(e=>Ao(e)??[]).flatMap(e=>(kt(e)||pt(e)).split(`
`).map(r=>({element:e,line:r}))).slice(0,40).map(({element:e,line:r})=>{let[n=e]=uo(Gt(r),[e]);return{line:r,new:Mw(r),furniture:RI(
n),by_invalid_field:Qt(o,n),old_message:Mw(r)===!1&&!!u(n,St)&&!kI(n)}})}var NI=["before","after","marker"],Ll={text:`
`},Cl=[],Dw=t=>Cl[t];function Bw(){let t=[],o=[],e=r=>{let n=d(r);if(n.display==="none")return;let s=!Ht(r);s&&t.push(Ll);
for(let i of II(r))o.push(Ll,i);for(let i of r.matches("textarea, select")?[]:Qo(r))F(i)?e(i):so(i)&&n.visibility==="vis\
ible"&&t.push({text:i.data,node:i});s&&t.push(Ll)};return document.documentElement&&e(document.documentElement),Cl=[...t,
...o],Cl.map(r=>r.text)}function II(t){let o=NI.map(e=>({text:MI(t,e),element:t,pseudo:e}));return[..._I(t).map(e=>({text:e,
element:t})),...o.filter(({text:e})=>e)]}function _I(t){return $(t,"select")?zo(t).map(o=>o.label):$(t,"img")?t.naturalWidth?
[]:[t.alt||t.title]:t.matches("input, textarea")?[t.value,t.placeholder,t.alt,...cr(t)].flatMap(o=>o||[]):[]}function MI(t,o){
if(o==="marker"&&d(t).display!=="list-item")return"";let e=o==="marker"?Lr(d(t).listStyleType,t):"";return Lr(b(t,`::${o}`).
content,t)+e}var DI="data-cuelog-mask",Fw="#444",ia=2,BI=["color: transparent","-webkit-text-fill-color: transparent","-webkit-text-s\
troke: 0","text-shadow: none",`background: ${Fw}`,"transition: none"],aa=[];async function Ww({parts:t,fields:o}){aa.splice(
0).forEach(s=>s());let e=o.flatMap(s=>[...rt(s)?.getClientRects()??[]]);for(let[s,i,a]of t){let{node:l,element:M,pseudo:P}=Dw(
s);M&&P?UI(M,P):M?e.push(...M.getClientRects()):l&&e.push(...FI(l,i,a))}let r=e.filter(s=>s.width&&s.height).map(WI),n=!r.
length||HI(r);return ci(),aa.length&&window!==top&&await $I(),n?r:null}function FI(t,o,e){let r=document.createRange();return r.
setStart(t,Math.min(o,t.length)),r.setEnd(t,Math.min(e,t.length)),r.getClientRects()}var WI=({x:t,y:o,width:e,height:r})=>[
Math.floor(t)-ia,Math.floor(o)-ia,Math.ceil(e)+2*ia+1,Math.ceil(r)+2*ia+1];function HI(t){let o=()=>document.createElementNS(
"http://www.w3.org/1999/xhtml","div"),e=o();e.style.cssText="all: initial !important; position: absolute !important";let r=e.
attachShadow({mode:"closed"});return document.documentElement.append(e),aa.push(()=>e.remove()),t.every(([n,s,i,a])=>{let l=r.
appendChild(o());return l.style.cssText=`all: initial; position: fixed; background: ${Fw};
      zoom: ${1/(e.currentCSSZoom??1)}; left: ${n}px; top: ${s}px; width: ${i}px; height: ${a}px`,l.popover="manual",l.showPopover(),
l.getBoundingClientRect().width>0})}var $I=()=>new E(t=>{vt.requestAnimationFrame(()=>vt.requestAnimationFrame(t)),vt.setTimeout(
t,500)});function UI(t,o){let e=t.getRootNode(),r=`${DI}-${o}`,n=new CSSStyleSheet,s=BI.map(i=>`${i} !important`).join("\
;");n.replaceSync(`@layer { [${r}]::${o} { ${s} } }`),e.adoptedStyleSheets=[...e.adoptedStyleSheets,n],t.setAttribute(r,
""),aa.push(()=>{t.removeAttribute(r),e.adoptedStyleSheets=e.adoptedStyleSheets.filter(i=>i!==n)})}var Rl=12,VI=`all: initial; position: fixed; pointer-events: none; padding: 0 1px; opacity: 0.85;
  font: bold ${Rl}px/1 sans-serif; color: white; background: #c2185b`,Ln=null,Hw=()=>document.createElementNS("http://ww\
w.w3.org/1999/xhtml","div");function $w(t){Ln?.remove(),Ln=null;let o=t.flatMap(([e,r])=>{let n=rt(e),s=n&&c(ot(n));return s&&
s.bottom>0&&s.right>0?{box:s,number:r}:[]});if(o.length&&document.body){Ln=Hw(),Ln.style.cssText="all: initial !importan\
t; position: absolute !important";let e=Ln.attachShadow({mode:"closed"});document.documentElement.append(Ln);for(let{box:r,
number:n}of o){let s=e.appendChild(Hw());s.textContent=String(n),s.style.cssText=`${VI}; left: ${Math.max(r.left-Rl/2,0)}\
px; top: ${Math.max(r.top-Rl/2,0)}px`,s.popover="manual",s.showPopover()}}return ci(),!0}function Uw(t){let o=ms(t);return o&&(ht(f(o))||`<${o.localName}>`)}function Vw(){let t=Ho();return t&&(ht(f(t))||"an ov\
erlay")}function Gw(t,o){if(!o)throw new T("frameStanding must be called on a frame's element.");return!x(o)||t&&!Qt(Ao(
t)??[],o)||mo(o)?null:h0(o)?"covered":zt(o)?"behind":"in front"}var GI=20,qI=500,jI=t=>$(t,"iframe")&&/^https?:/.test(t.src)&&t.contentDocument?.URL==="about:blank"&&!t.contentDocument.
body?.firstChild&&x(t)&&Math.min(c(t).width,c(t).height)>=GI,zI=t=>Km(t)&&!u(t,"tr, li, a, button, [role=row]")&&t.getAnimations(
{subtree:!0}).some(Sc),kl=t=>x(t)&&!mo(t)&&Jt(c(t),io());function Nl(){let o=["loading","please wait","signing","logging"].
flatMap(r=>uo(Gt(r),[document.body])).find(r=>Q0.test(kt(r))&&as.test(kt(r))&&kl(r));return o?`"${kt(o)}"`:document.getAnimations().
length>0&&ct().some(r=>zI(r)&&kl(r))?"a spinner":it(document,"[aria-busy=true], [class*=skeleton i]").some(KI)?"a placeh\
older":null}var KI=t=>(t.ariaBusy==="true"||J(t,Z.skeleton))&&!f(t)&&!t.matches("img, :has(img, canvas, svg)")&&!u(t,D)&&
kl(t);function XI(){let t=it(document,"h1, h2").find(o=>mp.test(f(o))&&x(o));return t&&!ro(t)&&f(document.body).length<qI?
f(t):null}var YI=()=>document.readyState!=="loading"&&!!document.body&&(!!document.body.innerText.trim()||ct().some(t=>A(
t)&&x(t)));function qw(){if(!YI())return{has_content:!1};let t=An(["password field","log-in button"]);return{has_content:!0,
unloaded_frame:ct().find(jI)?.src??null,loading_sign:Nl(),crash_title:XI(),is_log_in:t.includes("password field"),offers_log_in:t.
length>0}}var JI=300,ZI=56,QI=24;function t_(t,o){let e=p(t);if(e.some(a=>B(a)&&q(a)))return!1;let r=o.map(a=>pt(a).replace(/^[^\p{L}]+|[^\p{L}]+$/gu,
""));if(r.some(a=>Qu.test(a))||e.some(a=>J(a,Z.tour)))return!0;let n=o[r.findIndex(a=>tp.test(a))];if(!n)return!1;let s=`${pt(
t)} ${f(t)}`,i=r.some(a=>es.test(a));return up.test(s)||pp.test(s)&&(i||o_(u(n,et)))}function o_(t){if(!t)return!1;let o=c(
t);return o.height<_t.innerHeight()/2&&Math.abs(Et(o)[0]-_t.innerWidth()/2)>QI}var e_=(t,o)=>c(t).top-c(o).top<ZI&&(t.matches(
"[aria-expanded=true]:not([aria-haspopup])")||op.test(pt(t))||J(t,Z.minimise));function r_(t,o){let e=R0(t)||J(t,Z.closeOrDismiss),
r=e?"":Co(t).find(([,i])=>st(i))?.[1],n=e_(t,o),s=r||pt(t)||(e?"close":"")||(n?"minimise":"");return{ref:at(t),control:{
role:A(t)??"text",name:s},declared:n}}function n_(t){if(f(t)||p(t).some(e=>A(e)==="frame"||dt(e)))return t;let o=[...ft(
t,1),...ft(t,-1)].filter(F).filter(e=>et(e)&&w(e,te(e))&&p(e).some(dt));return o.length===1?o[0]:t}function Il(t){let o=n_(
t),e=f(o),r=e.slice(0,JI),n=ss.test(`${go(o)} ${e}`),s=a=>x(a)&&f(a)&&(rn(a)||A(a)==="alert"),i=p(o).filter(a=>dt(a)&&!B(
a)&&x(a)&&vo(a)&&!ko(a).href).slice(0,12);return{ref:at(o),title:kf(o)||ht(e),raised:Xr(t)||Xr(o),alarming:!n&&(rr.test(
r)||hp.test(r)||p(o).some(s)),about_cookies:n,tour:t_(o,i),controls:i.map(a=>r_(a,o))}}var jw=()=>document.body&&Il(document.
body);var Xw=48,i_=5,a_=4,_l="circle, ellipse, rect, polygon",Yw="[tabindex]:not([tabindex^='-'])",c_=/^(none|rgba\(.*, 0\))$/;
function Jw(t,o){let e=He(t);return e.value&&(t.type==="password"||o.has(t))?{...e,value:"[hidden]",text:""}:e}function Zw(t){
let o=Mo(t).flatMap(([e,r])=>e==="hint"&&r.trim()?r.trim():[]);return o.length?[`markup: ${[...new m(o)].slice(-a_).join(
" ")}`]:[]}function Qw(t){let o=t.matches(_l)?d(t).fill:d(t).backgroundColor;return c_.test(o)?[]:[o]}function f_(t,o){let e=Jw(
t,o),r=Mo(t).find(([l])=>l!=="hint"&&l!=="shown")?.[1]??"",n=zo(t).map(l=>l.label),s=[...n.slice(0,30),...n[30]?["\u2026"]:
[]],i=[.../\p{L}/u.test(r)?[]:Zw(t),...r||D(t)?[]:Qw(t),...t.matches("input")&&A(t)==="field"&&t.type!=="text"?[_(t,"typ\
e")]:[],...n.length?[`options: ${s.join(" | ")}`]:[]];return{element:{...e,role:A(t)??"button",name:r||(B(t)?"":f(t))},is_control:!0,
is_password:t.type==="password",notes:i}}function l_(t){let o=pt(t).trim()||_(t,"title").trim(),{width:e,height:r}=c(t),
s=[...t.matches(_l)?[t.localName]:[],...Zw(t),...Qw(t),`${Math.round(e)}\xD7${Math.round(r)}`];return{element:{role:Math.
max(e,r)>Xw?"image":"icon",name:o},notes:[...o?[]:s,...t.matches(Yw)?["takes keys"]:[]]}}function u_(t,o){let e=u(t,bt)?
"heading":"text",r=[...dt(t)||Hs(t)?["clickable"]:[],...oo(t)?["scrolls"]:[]];return{element:{role:e,text:o},notes:r}}var tx=t=>dt(
t)&&q(t)&&(D(t)||!(f(t).includes(`
`)||p(t).some(D)));function p_(t){let{width:o,height:e}=c(t);if(Math.min(o,e)<=i_||!x(t))return!1;if(t.localName==="svg")
return Math.max(o,e)<=Xw||A(t)==="image";if(A(t)==="image"||t.matches(`canvas, ${_l}`))return!0;if(f(t)||G(t).length||wt(
t))return!1;let{backgroundImage:r,content:n}=d(t),s=Hs(t)||t.matches(Yw);return Mt(t)||s||`${r}${n}`.includes("url(")}var ox=t=>!Ht(
t)||wt(t)||W("button","dropdown")(t),Kw=t=>t.localName==="label"&&!!t.control&&q(t.control),d_=(t,{told:o})=>Kw(t)||o&&(!ox(
t)||!!u(t,Kw)),m_=t=>(Q(t)&&!!f(t)||A(t)==="cell"&&!G(t).length)&&x(t);function h_(t){let o=u(t,W("cell"));return o&&f(o)===
f(t)&&!Hs(t)?o:t}var g_=t=>A(t)==="row"&&!p(t).slice(1).some(W("row")),b_=t=>p(t).filter(o=>(o===t||D(o))&&tx(o)&&!al(o));
function O_(t,o){let[e,r]=[c(ot(t??o)),c(ot(o))];return e.right<=r.left+1&&e.height<2*r.height&&X(e,r)}function w_(t){let o=[],
e=(n,s,{line:i})=>{let a=o.at(-1),M={line:a&&!a.in_row&&O_(rt(a.ref),n)?a.line:o.length},P=i===null?M:{line:i,in_row:!0,
column:il(n)};o.push({...s,...P,ref:at(n)})},r=(n,s)=>{if(!(o.length>=1e4))if(tx(n)||Rt(n))for(let i of b_(n))e(i,f_(i,t),
s);else if(p_(n))e(n,l_(n),s);else{let i=d_(n,s),a={line:g_(n)?o.length:s.line,told:i||m_(n)};a.told&&!i&&e(h_(n),u_(n,Y(
n,ox)),s);for(let l of G(n))r(l,a)}};return r(Ho()??document.body??document.documentElement,{line:null,told:!1}),o}function x_(t){
let o=r=>{let{value:n,choices:s=[]}=Jw(r,t);return s.join(", ")||(n??"")},e=ct().filter(r=>(D(r)||A(r)==="image")&&q(r)).
flatMap(r=>[...Co(r).map(([,n])=>n),B(r)?o(r):""]);return[f(document.documentElement),...new m(e)].join(`
`)}function ex(t){let o=new m(t.map(rt));return[w_(o),x_(o)]}var S_=8,Pl=t=>ct().filter(o=>t(o)&&x(o)),rx=t=>Lo(t)[0]||_(t,"aria-label")||ht(f(yo(t)??t));function E_(t){let o=e=>p(t).
filter(r=>e(r)&&q(r)).slice(0,20).map(pt).filter(Boolean);return{name:_(t,"aria-label")||(yo(t)?rx(t):""),fields:o(B),buttons:o(
ut)}}function nx(){let t=An([...I0.keys(),"dialog"]),o=l=>St(l)==="alert"&&!J(l,Z.goodNews)||t.includes("password field")&&
he(l),e=Pl(l=>o(l)&&f(l)),r=e.filter(l=>!e.some(M=>M!==l&&w(l,M))),n=f(document.documentElement).split(`
`),i=n.length<=S_&&!t.includes("password field")?n.filter(l=>gp.test(l)):[],a=Pl(l=>l.localName==="form");return{headings:Pl(
bt).slice(0,5).map(f),forms:a.slice(0,5).map(E_),dialogs:Wo().map(rx),errors:[...new m([...r.map(f),...i])].slice(0,5),offers:t,
is_loading:!!document.body&&!!Nl()}}var A_="\0",L_=W("checkbox","switch"),Dl=t=>new RegExp(`^${t.split("*").map(Lf).join(".*")}$`,"s");function sx({marks:t={},
name:o="",kind:e,only:r,box:n}){let s=Object.entries(t).map(([V,tt])=>({key:V,pattern:Dl(w0(tt))})),i=o.replaceAll("*","\
 ").trim(),a=i?Gt(i):null,l=V=>s.some(({key:tt,pattern:K})=>K.test(w0(ko(V)[tt]??A_))),M=V=>D(V)&&dr(V)===e&&(r&&Sl(V)||
n&&Dl(n).test(sa(V))),P=V=>!a||V.localName==="option"?!1:(B(V)||V.attributes.length||a.hasWords(V.textContent))&&dt(V)&&
a.hasWords(pt(V));return V=>l(V)||(r||n)&&M(V)||P(V)}function ix({role:t,name:o="",marks:e={},beside:r=[]},n,s){let i=new m(
r.map(P=>lo(P.name??"")).filter(Boolean)),a=e.href?Dl(`${e.href.replace(/\/*([?#].*)?$/,"")}/*?*`):null,l=P=>i.has(lo(pt(
P))),M=P=>(A(P)===t||L_(P)&&(t==="checkbox"||t==="switch"))&&(B(P)||a?.test(ko(P).href??"")||lo(f(P))[0]===lo(o)[0]);return n.
filter(P=>M(P)&&q(P)&&(s||!br(P))&&!l(P)).slice(0,100).map(P=>({element:P,shared:B0(P,s).nearest.filter(l).length})).filter(
({shared:P})=>P||!i.size).sort((P,V)=>V.shared-P.shared).slice(0,4).map(({element:P})=>P)}function ax({role:t,kind:o,name:e="",
marks:r={}}){let n=[o,e,...Object.values(r)].join(" "),s=t==="field"||t==="dropdown",i=[...ns.test(n)?[rs]:[],...Gn.test(
n)?[rp]:[]],a=l=>i.some(M=>M.test(l.trim()));return l=>s&&i.length>0&&dt(l)&&Mo(l).some(([,M])=>a(M))}function cx(t,o){let e=Kr(
t),r=(o?.beside??[]).filter(({role:s})=>s!=="button").flatMap(({marks:s})=>s?.name??[]);if(!e||!r.length)return!1;let n=new m(
p(e).filter(B).filter(q).map(s=>ko(s).name));return r.every(s=>n.has(s))}var fa=t=>(dt(t)||t.hasAttribute("aria-expanded"))&&!B(t)&&dr(t)!=="submit"&&!/^[^#]/.test(Qc(t))&&!t.matches("[aria-has\
popup=dialog], [aria-haspopup=listbox], [aria-expanded=true], [aria-selected=true]")&&x(t)&&vo(t),Bl=t=>t.matches("detai\
ls:not([open]) > summary, [aria-expanded=false], [aria-haspopup], [role=tab], [popovertarget]")||ut(t)&&np.test(pt(t)),fx=t=>[
...t.attributes].filter(({name:o})=>/^data-(?!test|state)/.test(o)).map(({value:o})=>o);function C_(t){let o=t.flatMap(s=>[
s.id,...fx(s)]),e=new m(o.filter(s=>s&&!/^(true|false)$/.test(s))),r=new m(t.flatMap(s=>_(s,"aria-labelledby").split(" ")).
filter(Boolean)),n=s=>r.has(s.id)||[...["aria-controls","aria-owns","popovertarget","href"].map(i=>_(s,i)),...fx(s)].flatMap(
i=>i.split(" ")).some(i=>e.has(i.replace(/^#/,"")));return ct().filter(s=>s.attributes.length&&n(s)&&fa(s))}function R_(t,o){
let e=G(o).filter(i=>to(i)===to(t)&&Eo(i)===Eo(t)),r=p(S(o)??o).filter(i=>A(i)==="tab"&&x(i));if(r.length>1&&r.length===
e.length)return r[e.indexOf(t)];let n=ft(t,-1).find(F),s=n?p(n).filter(i=>dt(i)&&x(i)):[];return s.length===1?s[0]:null}
function lx(t){let o=[],e=t;for(;e&&!x(e);e=S(e))o.push(e);let r=o.at(-1);if(!r||!e||o.some(i=>A(i)==="dialog"||J(i,Z.dialog)))
return null;if(e.matches("details:not([open])"))return e.querySelector(":scope > summary");if(r===t)return null;let n=C_(
o.slice(1));if(n.length===1)return n[0];let s=R_(r,e);return s&&fa(s)?s:null}function ux(t){let o=ee(t)[0]??t;if(!o.matches("input[type=radio]"))return t;let e=o.form??o.getRootNode(),r=it(e,"input\
[type=radio]").filter(i=>i.name===o.name),n=u(o,i=>r.every(a=>w(i,a)));return[u(n,"fieldset, [role=radiogroup]"),n].find(
i=>i&&ee(i).length)??o}var k_=t=>t.matches("a, button")&&!pt(t)&&p(t).every(o=>o.matches("a, button, span")&&!N_(o));function N_(t){
let{backgroundImage:o,maskImage:e}=d(t),r=["::before","::after"].map(n=>b(t,n).content);return[o,e,...r].some(n=>n!=="no\
ne")}function la({query:t,scope:o},e){let r=ro(e);return{ref:at(e),control:El(e,o,t.is_row),uninvited:!!r&&!Xr(r),blank:k_(
e),with_old_fields:cx(e,t.recorded)}}var px=(t,o)=>({...la(t,o),declared:Bl(o)||o.hasAttribute("aria-controls")});function I_(t){
let o=t.query.described,e=rt(o);return o&&e?[{...la(t,e),ref:o,described:!0}]:[]}function __(t){let{recorded:o,chooses:e,
described:r,is_row:n}=t.query;if(!o)return[];let s=t.inside.filter(sx(o)).filter(P=>P.type!=="hidden"),i=[...new m(e?s.map(
ux):s)].filter(P=>P!==rt(r)).filter(P=>dt(P)||o.plain||ee(P).length||Re(P));if(i.length>12)return[];let a=n?t.scope[0]:null,
l=ix(o,t.inside,a).filter(P=>P!==rt(r)),M=P=>{let V=o.plain?pw(P):"";if(q(P))return[{...la(t,P),place:uw(P,a),label:V}];
let tt=lx(P);return tt?[{...la(t,P),opener:px(t,tt)}]:[]};return[...new m([...i,...e?l.map(ux):l])].flatMap(M)}function M_(t){
let{recorded:o,scope_name:e,is_row:r}=t.query;if(!o&&!e)return[];let n=Gt(e??""),s=o?ax(o):()=>!1;return t.inside.filter(
i=>(D(i)&&Bl(i)||s(i))&&fa(i)).filter(i=>(r||!br(i))&&!zt(i)).filter(i=>o||n.is(pt(i))).slice(0,12).map(i=>({...px(t,i),
described:!o||!!s(i)}))}function P_({covered:t,minds_dialog:o}){let e=rt(t);if(e)return Al(e);if(t)return Ho();let r=o?Ho():
null;return r&&!Xr(r)?r:null}function dx(t){let o=Fo(t.within);if(!o)return null;let e=[...o,...Ao(t.also)??[]],r={query:t,
scope:o,inside:[...new m(e.flatMap(p))]},n=[...I_(r),...__(r)],s=M_(r),i=P_(t);return{leads:n,openers:s,overlay:i&&Il(i)}}var no=t=>o=>{let e=rt(o);return e&&t(e)},Fl={gather:_0,inspect:bn,sights:xw,behind:no(t=>zt(ot(t))),cover:no(Uw),offsetBesideLink:no(
Hp),modal:Vw,frameStanding:Gw,isFrameAt:Vp,scrollOn:l1,scrollBack:t=>f1(rt(t)),namelessIcons(t){return H.readsTooltips=!0,
L1(t)},virtualLists:m1,scrollList:h1,drawnRows:no(g1),wideGrids:b1,scrollAcross:O1,isDrawnAcross:no(c1),readTooltip:C1,controls:k8,
contents:X8,pointedAt:Qi,surroundings:R8,gatherEach:t=>t.map(_0),concealments:q8,selector:no(J8),record:H8,touched:I8,isTyping:ml,
pointOf:B8,letPass:$8,settleInput:U8,heldFiles:V8,releaseFiles:G8,portray:ww,holderOfValue:Ow,survey:dx,framedOverlay:jw,
revealed:Iw,underPicker:no(_w),leaveField:Wm,animationsEnd:Zp,warmUp:w8,begin:Ei,poll:Ti,ending:fi,mute:lb,giveAgain:Fb,
setClock:Cw,expander:no(t=>at(Ip(t))),hasFocus:no($m),losesKeys:ch,hasLostCaret:lh,keyDown:no(Ms),keyUp:no(Ps),choose:Bm,
owner:no(t=>{let o=t.closest("select");return o&&at(o)}),opening:no(w1),popup:no(x1),endOpening:no(_m),leavePopup:no(Hm),
showsChoice:no(S1),optionState:y1,scrollPopup:E1,scrollScreens:p1,isScrollUndone:d1,arrangement:kh,grip:no(t=>at(Mh(t))),
holderApart:Nh,zoneState:_h,placesInList:Ih,rememberFilled:pi,lostSteps:of,showsMore:Bg,showsFiles:Dg,uploaded:()=>H.upload&&
cr(H.upload),title:()=>document.title,attributeOf:Q8,linkOf:no(tw),offerOf:no(ow),linesInOrder:rw,isFooterRow:no(Mc),outlook:qw,
traces:Aw,offers:An,summarise:nx,excerpts:Pw,vanished:_g,snapshot:ex,drawNumbers:$w,scene:yi,shownAmong:Tb,writings:Bw,mask:Ww,
domChanges:Ji,reference:(t,o)=>o?at(o):null};var W_=["log","info","debug","warn","trace","dir","table","error"],mx=O.now.bind(O),H_=console.warn.bind(console),Wl=0;function $_(){
H_(`cuelog left out ${Wl} lines, since the page logs too fast.`),Wl=0}function hx(t){let o=t,e=mx();return()=>{let r=mx();
return o=Math.min(t,o+(r-e)*t/1e4),e=r,o<1?!1:(o-=1,!0)}}var gx=()=>({mayLookUp:hx(500),mayCall:hx(50)});function U_(t,{
mayLookUp:o,mayCall:e}){let r=console[t],n=new C(r,{apply(s,i,a){e()?Reflect.apply(s,i,a):Wl++||vt.setTimeout($_,1e3)}});
Object.defineProperty(console,t,{configurable:!0,enumerable:!0,get:()=>o()?r:n,set(s){Object.defineProperty(this,t,{value:s,
configurable:!0,enumerable:!0,writable:!0})}})}function bx(){let t=gx();for(let o of W_)U_(o,o==="error"?gx():t)}var V_=/^(pointerdown|mousedown|focus|focusin)$/,Ox="svg, img, canvas, video, input, button, a, [role]",ua=new y,wx=new h;
function G_(t){if(!F(t)||t.textContent.trim()||t.matches(Ox)||t.querySelector(Ox))return;(t.isConnected&&b(t).position===
"absolute"||t.parentNode&&ua.has(t.parentNode))&&ua.add(t)}function q_({attributeName:t,oldValue:o},e){if(!t||t.startsWith(
"aria-"))return!1;let r=wx.get(e)??new g;return V_.test(Vr())?(wx.set(e,r.has(t)?r:r.set(t,o)),!0):r.get(t)===e.getAttribute(
t)}function xx(t){let{type:o,target:e,addedNodes:r,removedNodes:n}=t,s=H.press?.parts.at(-1);return ua.has(e)&&o==="attr\
ibutes"?!0:o==="attributes"?e===s&&s.matches("button, [role=button]")&&q_(t,s):o!=="childList"?!1:(s&&F(e)&&w(s,e)&&r.forEach(
G_),[...r,...n].every(i=>ua.has(i)))}var j_="select, input:is([type=file], [type=color]), a[download], a[href^='mailto:'], a[href^='tel:']",z_="textarea, sel\
ect, input:not([type=submit], [type=button], [type=image], [type=reset])";function K_(){let{type:t,target:o}=window.event??
{};return t==="change"?o===H.typedIn&&o!==lt():t==="blur"||t==="focusout"}function X_(t){let o=H.press?.parts[0];if(!o||
!window.event.buttons)return!1;let e=new m(t.flatMap(r=>[...r.addedNodes]));return t.some(({target:r,removedNodes:n})=>[
...n].some(s=>e.has(s)&&(s.contains(o)||r.contains(o))))}var Y_=({attributeName:t,target:o})=>t==="aria-expanded"&&F(o)&&
!!H.press?.parts.includes(o)&&o.matches("[aria-haspopup][aria-expanded=true]:hover");function J_(t){Yp(t),du(t),_u(t),nf(
t.flatMap(n=>n.type==="childList"?[...n.addedNodes]:[n.target])),Nw(t);for(let{type:n,target:s,addedNodes:i}of t)for(let a of n===
"childList"?i:[s])H.rewritten.add(a);let e=/^drag/.test(Vr())&&t.every(n=>n.type==="attributes")||t.filter(xx).length===
t.length;(!(T0()&&!X_(t)||K_()||e)||t.some(n=>n.attributeName==="aria-expanded"))&&Jo("dom"),t.some(Y_)&&Jo("dom",{action:H,
depth:0})}function Cn(t,o,e){for(let r of e)gt(o,r,n=>(Jo(t),n()))}function H0(t,o,e){Ws(o,e,(r,n,s)=>{s()!==n&&Jo(t)})}
function Z_(){for(let t of["stepUp","stepDown"])gt(HTMLInputElement.prototype,t,(o,e,r)=>{let n=r.value;o(),r.value!==n&&
Jo("field")})}function Q_(){Z_(),Cn("storage",Storage.prototype,["setItem","removeItem","clear"]),Cn("storage",window.IDBObjectStore?.
prototype,["put","add","delete","clear"]),H0("storage",Document.prototype,"cookie"),Cn("navigation",History.prototype,["\
pushState","replaceState","back","forward","go"]),Cn("view",CanvasRenderingContext2D.prototype,["clearRect","fillRect","\
drawImage","stroke","fill"]),Cn("view",window,["print"]),Cn("tab",window,["open"]),H0("field",HTMLInputElement.prototype,
"value"),H0("field",HTMLInputElement.prototype,"checked"),H0("field",HTMLTextAreaElement.prototype,"value"),H0("field",HTMLSelectElement.
prototype,"value")}function tM(){mt(["input","reset","invalid"],()=>Jo("field")),mt(["input"],t=>{let[o]=t.composedPath();
F(o)&&o.type==="file"&&(H.upload=o)}),mt(["invalid"],()=>{H.blocked=!0}),mt(["toggle","play","pause","copy","cut","fulls\
creenchange"],()=>Jo("view")),mt(["hashchange","popstate"],()=>{(location.hash||H.hash||!location.href.endsWith("#"))&&Jo(
"navigation")}),mt(["beforeunload"],()=>{H.leaving=!0}),mt(["click"],t=>{let[o]=t.composedPath();F(o)&&o.matches(j_)&&Jo(
"view"),F(o)&&o.closest("a[href='#']")||(H.view=li(!1))}),mt(["keydown"],()=>{H.view??=li(!0)}),mt(["focusin"],t=>{let[o]=t.
composedPath();F(o)&&(o.isContentEditable||o.matches(z_))&&Jo("focus")})}function yx(){kg(J_),Q_(),tM()}var eM=/^(Script error\.?$|ResizeObserver loop|AbortError)/,Sx=new m,Hl=!1;function Ex(t,o){eM.test(t)||!ho()||H.loading||
Hl||H.errors.length<5&&H.errors.push({message:t,rejection:o})}function Tx(){mt(["beforeunload","pagehide"],()=>{Hl=!0,vt.
setTimeout(()=>Hl=!1,0)}),tr("error",t=>{t instanceof ErrorEvent&&Ex(t.message,!1)}),tr("unhandledrejection",t=>{let o=t.
reason instanceof T?String(t.reason):"A promise was rejected.";H.loading||H.settled?Sx.add(o):Sx.has(o)||Ex(o,!0)})}function vx(){for(let t of["getContext","transferControlToOffscreen"])gt(HTMLCanvasElement.prototype,t,(o,[e],r)=>{let n=o();
return n&&e!=="2d"&&tc.add(r),n});gt(HTMLElement.prototype,"attachInternals",(t,o,e)=>{let r=t();return _n.set(e,r),r});
for(let t of[HTMLFormElement,HTMLInputElement,HTMLSelectElement,HTMLTextAreaElement])gt(t.prototype,"checkValidity",W1)}function rM(t){let o=Object.getOwnPropertyDescriptor(Array.prototype,"toJSON");o&&delete Array.prototype.toJSON;let e=Go(
t);return e.includes("\\ud")&&(e=Go(t,(r,n)=>typeof n=="string"?n.toWellFormed():n)),o&&Object.defineProperty(Array.prototype,
"toJSON",o),e}async function nM(t,o){let[e,r]=Su(t);if(!Object.hasOwn(Fl,e))throw new T(`cuelog's scripts have no call n\
amed ${e}`);return rM(await xt(()=>Fl[e](r,o))??null)}function sM(t,o){let e=rt(t);return e&&o?xt(()=>ds(e)):e}jm();yx();
t1();Xb();Lb();kb();cb();Tx();bx();rb();$1();Gg();Sm();uh();nm();Tg();lm();$g();pg();n8();vx();Eu();ah();Db();Object.defineProperty(
window,"__cuelog",{value:Object.freeze({call:nM,element:sM})});
})();
