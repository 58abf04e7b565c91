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

var{DOMMatrix:R,Error:T,Event:A,Map:g,Promise:S,Proxy:C,Response:L,Set:m,URL:v,WeakMap:h,WeakRef:k,WeakSet:y}=window,{getComputedStyle:b,
matchMedia:N,performance:w}=window;var J={alert:"alert|warning",status:"toast|snackbar|flash|notification|notice|status|success|message|msg|banner",goodNews:"\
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
te-icon"},ql=/(^|[\s_-])(errors?|errornote|errorlist|danger|invalid-feedback)(?=$|[\s_-])/,jl=/icon|material-symbols|badge|count|shortcut/,
zl=/chip|\btag\b|multi-?value/,Kl=/\b(otp|pin)\b/i,Xl="site|page|app",Rn=/(^|\s|--)(is-|uk-)?(selected|active|current)(\s|$)/,
Yl=/^(bg|text|border|font|btn)-[^:]+$/,Jl=/focus|hover|highlight|ripple|press|click|load|busy|pending|err|invalid|wrong|disabled/i,
da=/(^|[\s_-])(checked|on|active)(?=\s|$|--)/i,kn=/(^|[\s_-])(checked|on)(?=\s|$|--)/i,Zl=/(^|[_-])(not?|un|focus|hover|ripple|anim\w*|enter|leave|transition)[_-]/i,
ma=/(^|[\s_-])(invalid|errors?|danger)(?=\s|$)/i,U0=/(^|\s)(is-)?disabled(\s|$)/,Ql=/(?<!not?|non|un|:\S*)[_-]disabled(\s|$)/,
tu=/^(fa|bi|mdi|lucide|feather|pi|ph|ri|ti|bxs?|btn|i|[\w-]*icons?)-|-(icon|btn|button)$|Icon$/g,ha=/^circle-|([-_](o|alt|can|fill|line|outlined?|border|solid|circle|square|lg|[hv2]|horizontal|vertical))+$/g,
Xr={plus:["add","new","create"],trash:["delete","remove","bin"],pencil:["edit","rename"],cog:["settings","gear"],gear:["\
settings","cog"],ellipsis:["more","dots"],dots:["more","ellipsis"],kebab:["more","dots"],magnify:["search"],x:["close"],
xmark:["close"],times:["close"]},ou=[[/\b(edit|rename|modify|pen|pencil)\b/i,["pencil","pen"]],[/\b(delete|trash|bin)\b/i,
["trash","trash can","bin","garbage","dustbin"]],[/\b(settings|preferences|configure|cog|gear)\b/i,["gear","cog","cogwhe\
el"]],[/\b(search|magnify)\b/i,["magnifying glass","magnifier","lens"]],[/\b(add|plus)\b|^[+＋]$/i,["plus"]],[/^[−–-]$/,
["minus"]],[/\bfilters?\b/i,["funnel"]],[/\bnotifications?\b/i,["bell"]],[/[♡♥❤🤍]/u,["heart"]],[/[☆★⭐]/u,
["star"]],[/\bhome\b/i,["house"]],[/\b(visibility|preview|(show|hide|reveal) password)\b/i,["eye"]],[/\bsave\b/i,["flopp\
y disk","floppy","disk"]],[/\b(menu|bars|toggle navigation|navbar toggler)\b/i,["menu","hamburger","hamburger menu","bur\
ger"]],[/\battach(ment)?\b/i,["paperclip"]],[/\b(revert|undo|reply|roll ?back)\b/i,["back arrow","curved arrow"]],[/\b(refresh|reload|sync)\b/i,
["circular arrow"]],[/\b(user|person|account|profile)\b/i,["person","user","avatar"]],[/\b(users|people|group)\b/i,["peo\
ple"]],[/\b(lock|unlock)\b/i,["padlock","lock"]],[/\b(check|checkmark|done|ok)\b/i,["tick","check","check mark","checkma\
rk"]],...["left","right","up","down"].map(t=>[new RegExp(`\\b(chevron|angle|caret|arrow) ${t}\\b|(^|, )${t}(,|$)`,"i"),[
`${t} arrow`,`${t} chevron`,`arrow ${t}`,"arrow"]]),[/\bnext\b/i,["right arrow"]],[/\bprev(ious)?\b/i,["left arrow"]],[/\b(cart|basket)\b/i,
["cart","shopping cart","basket","trolley"]],[/\b(comments?|chat)\b/i,["speech bubble"]],[/\b(help|question)\b/i,["quest\
ion mark"]],[/\b(link|chain)\b/i,["chain"]],[/\bsend\b/i,["paper plane"]],[/\bprint\b/i,["printer"]],[/\be?mail\b/i,["en\
velope"]],[/\b(close|times|xmark)\b/i,["cross"]],[/\b(more|ellipsis|kebab)\b|^([⋮⋯…]|[•·.]{3})$/i,["three dots",
"dots","kebab"]]],eu=[[/\b(revert|roll ?back)\b/i,["undo"]],[/\b(refresh|reload)\b/i,["refresh","reload"]],[/\b(duplicate|clone)\b/i,
["copy"]]],V0={tick:/^(check|check-?mark|tick|done|[✓✔])$/i,cross:/^(x|x-?mark|times|close|remove|cancel)$/i,downArrow:/^((chevron|caret|angle|arrow)s?-?(up-?)?down|caret|expand_?more|arrow_?drop_?down|keyboard_?arrow_?down)$/i},
ru=/^(check_?box|check-square(-o|-fill)?|square-check|checkbox-marked|☑)$/i,nu=/^(check_?box_?outline_?blank|checkbox-blank(-outline)?|square(-o)?|☐)$/i,
su=[[/^(plus|add|new|➕|＋)$/,["+"]],[/^(minus|dash|➖|−)$/,["-","\u2212"]],[/^(close|times|x|xmark|cross|[×✕✖❌])$/,
["\xD7","x"]],[/^(ellipsis|dots|three-dots|kebab|more|more[_-]?(vert|horiz)|[⋮⋯…]|[•·]{3})$/,["...","\u2026","\u22EE",
"\u22EF"]],[/^((chevron|angle|caret)-?left|[‹◀])$/,["<","\u2039"]],[/^((chevron|angle|caret)-?right|[›▶])$/,[">",
"\u203A"]],[/^(question|help)$/,["?"]]],Yr=/^[^,]*(icon|symbol|awesome|glyph)/i,iu=/([a-z_-]+)\.(?:svg|png|gif)(?:$|\?)/i,
au=/^(bars|(ham)?burger|navicon)$/i,cu=/(^|[\s_-])(chevron|caret|triangle|twist(ie|y)|switcher|toggler?|expand(er)?|collapse|disclosure|arrow|hitarea|ocl)(?=$|[\s_-])/i,
fu=/^[+−›>⌄▲-▿⊞⊟-]\ufe0f?$/,Gl=[{editor:".monaco-editor",line:".view-line"},{editor:".CodeMirror",line:".C\
odeMirror-line"},{editor:".ace_editor",line:".ace_line"}],Wt={codeEditor:Gl.map(({editor:t})=>t).join(", "),codeLine:Gl.
map(({line:t})=>t).join(", "),message:".toast, .flash, .alert",modal:".modal",namedIcon:"[data-icon], [data-testid$=Icon\
], [class*=fa-], [class*=bi-], [class*=mdi-], [class*=lucide-], [class*=feather-], [class*=glyphicon-]",spinner:'progres\
s:indeterminate, img:is([src*=spinner i], [src*=loader i], [src*=loading i]):not([src^="data:"])',prompt:".default.text",
choiceCalledPlaceholder:".el-select__placeholder:not(.is-transparent)",invalid:"[class*=invalid]",furniture:"#header, #f\
ooter"},Jr=["data-testid","data-test-id","data-test","data-cy","data-qa"],lu=["data-tooltip","data-title","data-original\
-title","data-bs-original-title"];var Nn=new g,z=t=>o=>{Nn.has(t)||Nn.set(t,new g);let e=Nn.get(t);return e.has(o)||e.set(o,t(o)),e.get(o)},Nt=z;function St(t){
Nn=new g;try{return t()}finally{Nn=new g}}var Sx=1,Ex=3,Tx=new m(["script","style","template","noscript","head","datalist","title","desc"]),W=t=>t?.nodeType===Sx,
no=t=>t?.nodeType===Ex,$=(t,o)=>t.localName===o,Ee=t=>Tx.has(t.localName),Lt=t=>t===document.body||t===document.documentElement,
In=new h;function _n(t,o){let[e,r]=[t.getAttribute(o),In.get(t)];if(e!==null||!r||!/^(role$|aria-)/.test(o))return e;let n=Object.
keys(ElementInternals.prototype).find(s=>s.toLowerCase()===o.replace("-",""));return n?Reflect.get(r,n):null}var I=(t,o)=>_n(
t,o)??"",at=(t,o)=>[...t.querySelectorAll(o)],Yt=(t,o)=>t.getRootNode().getElementById?.(o)??null,ga=new h;function uu(t){
ga.set(t.host,t)}var G0=t=>ga.has(t),Oo=t=>t&&(t.shadowRoot??ga.get(t)??null),Zr=t=>t.getRootNode().host;function Zo(t){
let o=Oo(t);if(o)return o.childNodes;let e=$(t,"slot")?t.assignedNodes():[];return e.length?e:t.childNodes}var G=t=>[...Zo(
t)].filter(W),Q=t=>[...Zo(t)].some(o=>no(o)&&o.data.trim()),E=t=>t?.assignedSlot??t?.parentElement??t?.parentNode?.host??
null;function u(t,o){let e=t??null;for(;e&&!(typeof o=="string"?e.matches(o):o(e));)e=E(e);return e}function U(t,o=1/0){
let e=[];for(let r=t;r&&r!==document.body&&e.length<o;r=E(r))e.push(r);return e}var O=(t,o)=>!!u(o,e=>e===t),so=(t,o)=>t.
some(e=>O(e,o)),p=z(t=>{let o=[],e=r=>{if(!Ee(r))if(o.push(r),Oo(r)||r.localName==="slot")G(r).forEach(e);else for(let n=r.
firstElementChild;n;n=n.nextElementSibling)e(n)};return e(t),o}),ft=()=>document.documentElement?p(document.documentElement):
[];function lt(){let t=document.activeElement;for(;Oo(t)?.activeElement;)t=Oo(t)?.activeElement??null;return t}var Te=(t,o)=>I(
t,o).split(/\s+/).flatMap(e=>e&&Yt(t,e)||[]);var d=z(t=>b(t)),c=z(t=>{if(W(t)&&d(t).display!=="contents")return t.getBoundingClientRect();let o=document.createRange(),
e=W(t)&&$(t,"slot")?t.assignedNodes():[];return e.length?(o.setStartBefore(e[0]),o.setEndAfter(e[e.length-1])):o.selectNodeContents(
t),o.getBoundingClientRect()}),vx="br, td, th, [role=cell], [role=gridcell], [role=columnheader], [role=rowheader]",Ht=t=>/^(inline|contents|ruby)/.
test(d(t).display)&&!t.matches(vx),ot=t=>/^(fixed|absolute)$/.test(d(t).position);function qt(t){let{borderBottomWidth:o,
boxShadow:e,backgroundColor:r}=d(t);return parseFloat(o)>0||e!=="none"||!/^rgba\(.*, 0\)$/.test(r)}var Ax=({playState:t,
effect:o})=>t==="running"&&o?.getComputedTiming().endTime!==1/0,q0=t=>!!u(t,o=>o.getAnimations().some(Ax)),Mo=t=>t.scrollHeight>
t.clientHeight+1,ve=t=>t.scrollWidth>t.clientWidth+1,Qt=z(t=>t!==document.documentElement&&/auto|scroll/.test(d(t).overflow)&&
(Mo(t)||ve(t))),K=(t,o)=>Math.min(t.bottom,o.bottom)-Math.max(t.top,o.top)>Math.min(t.height,o.height)/2,It=(t,o)=>Math.
min(t.right,o.right)>Math.max(t.left,o.left),Tt=t=>[t.left+t.width/2,t.top+t.height/2];function Pt([t,o]){let e=document.
elementFromPoint(t,o);for(;Oo(e);){let r=Oo(e)?.elementFromPoint(t,o);if(!r||r===e)break;e=r}return e}var Qo=t=>Pt(Tt(c(
t)));var ho=t=>`${I(t,"class")} ${I(t,"id")}`.replace(/([a-z])([A-Z])/g,"$1-$2").toLowerCase(),Y=(t,o)=>new RegExp(`(^|[\\s_-]\
)(${o})(?=\\s|$|--)`).test(ho(t)),ba=new h;function pu(t){for(let{attributeName:o,target:e,oldValue:r}of t){if(o!=="clas\
s"||!W(e))continue;let[n,s]=[(r??"").split(/\s+/),[...e.classList]],i=[...n,...s].filter(a=>n.includes(a)!==s.includes(a));
ba.set(e,new m([...ba.get(e)??[],...i]))}}var Je=t=>[...ba.get(t)??[]],du=(t,o)=>Je(t).some(e=>o.test(e));var Cx=/\b(?:rgba?|(?:ok)?l(?:ab|ch)|color)\([^)]+\)/g,mu=new g;function Lx(t){let o=new OffscreenCanvas(1,1).getContext(
"2d",{willReadFrequently:!0});if(!o)return[0,0,0,1];o.fillStyle=t,o.fillRect(0,0,1,1);let[e,r,n,s]=o.getImageData(0,0,1,
1).data;return mu.set(t,[e,r,n,s/255]),[e,r,n,s/255]}var $t=t=>(t.match(Cx)??[]).map(o=>mu.get(o)??Lx(o)),Ae=t=>t[3]>.945,
Qr=([t,o,e])=>t>2*Math.max(o,e)&&t>110,tn=(t,o)=>[0,1,2].every(e=>Math.abs(t[e]-o[e])<=10),to=t=>t.backgroundImage!=="no\
ne"||$t(t.backgroundColor)[0]?.[3]>0,wo=t=>to(t)||!/\b0px/.test(t.borderWidth)||t.boxShadow!=="none";function Ze({backgroundImage:t,
backgroundColor:o,backgroundClip:e,backgroundSize:r}){let n=t==="none"||/^[\w-]+gradient\(/.test(t)&&r==="auto",s=$t(t===
"none"?o:t);return n&&e!=="text"&&s.every(Ae)?s:[]}var Mn=(t,o)=>parseFloat(t.split(`${o}(`)[1]),Rx=/^linear-gradient\((?:(90deg|to right|180deg), )?(rgb(?:(?!gradient).)*)\)$/,
kx=/(rgba?\([^)]+\))(?: (-?[\d.]+)(%|px))?/g;function hu(t,o,e){let[,r,n]=Rx.exec(t.backgroundImage)??[];if(!n||!Ze(t).length)
return null;let s=r==="90deg"||r==="to right",[i,a,l]=s?[e.left-o.left,e.right-o.left,o.width]:[e.top-o.top,e.bottom-o.top,
o.height],M=[...n.matchAll(kx)],P=M.map(([,,Z,et],ct)=>Z?Number(Z)*(et==="%"?l/100:1):ct*l/(M.length-1)),V=Z=>!(P[Z+1]<=
i)&&!(P[Z-1]>=a);return M.filter((Z,et)=>V(et)).flatMap(([,Z])=>$t(Z))}var Nx=7,bu=3,Ix=3,j0=t=>I(t,"role").trim().toLowerCase().split(/\s+/),yo=t=>j0(t)[0];function ko(t){if($(t,"input"))return _x(
t);if(yo(t)!=="group")return[];let o=at(t,"[role=spinbutton]:not(input)");return o.length>1&&o.length<=Nx&&!t.querySelector(
":scope [role=group]")?o:[]}function _x(t){if(yo(t)!=="spinbutton"||t.ariaValueMax!=="23"||!t.parentElement)return[];let o=at(
t.parentElement,":scope > input[role=spinbutton][aria-valuemax='59']"),e=o.some(r=>r.labels?.length||r.ariaLabel||r.hasAttribute(
"aria-labelledby"));return o.length&&!e?[t,...o]:[]}var gu=t=>$(t,"input")&&(t.maxLength===1||t.size===1&&Kl.test(t.className)||
Mx(t));function Mx(t){if(t.maxLength<bu||t.offsetWidth>2*t.offsetHeight)return!1;let o=t.parentElement?.querySelectorAll(
"input")??[];return o.length===t.maxLength&&o[0]===t&&o[1].maxLength===1}var Qe=z(t=>{if(!gu(t))return null;let o=E(t);for(let e=0;o&&
e<Ix;e++){let r=p(o).filter(gu);if(r.length>=bu)return{boxes:r,around:o};o=E(o)}return null}),me=t=>(Qe(t)?.boxes[0]??t)!==
t;var Oa={button:"button",link:"link",textbox:"field",searchbox:"field",spinbutton:"field",checkbox:"checkbox",radio:"radi\
o",combobox:"dropdown",listbox:"dropdown",radiogroup:"section",option:"option",tab:"tab",menuitem:"menu item",menuitemcheckbox:"\
menu item",menuitemradio:"menu item",treeitem:"menu item",switch:"switch",slider:"slider",heading:"heading",img:"image",
alert:"alert",status:"status",row:"row",cell:"cell",gridcell:"cell",columnheader:"cell",rowheader:"cell",listitem:"item",
article:"card",dialog:"dialog",alertdialog:"dialog",table:"table",grid:"table",treegrid:"table",list:"list",feed:"list",
tree:"list",log:"list",region:"section",group:"section",tabpanel:"section",form:"form",search:"form",menu:"menu",menubar:"\
menu",navigation:"menu",toolbar:"menu",tablist:"menu",banner:"header",contentinfo:"footer",complementary:"sidebar"},Px={
button:"button",summary:"button",select:"dropdown",textarea:"field",option:"option",img:"image",h1:"heading",h2:"heading",
h3:"heading",h4:"heading",h5:"heading",h6:"heading",output:"status",tr:"row",td:"cell",th:"cell",li:"item",article:"card",
dialog:"dialog",table:"table",ul:"list",ol:"list",section:"section",fieldset:"section",details:"section",form:"form",nav:"\
menu",menu:"menu",iframe:"frame",header:"header",footer:"footer",aside:"sidebar"},Ou={tr:"table",td:"table",th:"table",li:"\
ul, ol, menu"},wa={submit:"button",button:"button",reset:"button",image:"button",checkbox:"checkbox",radio:"radio",range:"\
slider",hidden:null},No=(...t)=>new m(t),Pn=No("checkbox","radio","switch"),z0=No("field","editor","dropdown","slider","\
checkbox","radio","switch"),Ce=new m([...z0,...No("button","link","option","tab","menu item")]),Ft=No("row","item","card"),
Dx=t=>t.hasAttribute("contenteditable")&&t.isContentEditable&&!t.parentElement?.isContentEditable;function wu(t){if($(t,
"input"))return t.type in wa?wa[t.type]:"field";if(t.localName==="a"&&t.hasAttribute("href"))return"link";let o=Object.hasOwn(
Ou,t.localName)?t.closest(Ou[t.localName]):null;return o&&xu(o)?null:Px[t.localName]??null}var xu=t=>/^(presentation|none)$/.
test(j0(t)[0])&&!t.matches("a, button, input, select, textarea, summary"),Fx=t=>t.role==="textbox"&&t.matches("[role=com\
bobox] > span[aria-readonly=true]");function Bx(t){let o=j0(t).find(e=>Object.hasOwn(Oa,e));return o&&(Ce.has(Oa[o])||!xt(
t))?Oa[o]:null}var _=z(t=>t.localName==="body"&&document.designMode==="on"?"editor":!t.attributes.length&&!In.has(t)?wu(
t):t.localName==="textarea"&&t.closest(Wt.codeEditor)?null:t.matches(Wt.codeEditor)?"editor":ko(t).length?"field":Dx(t)?
"editor":xu(t)||Fx(t)?null:Bx(t)??wu(t)??(t.matches("[aria-pressed][tabindex]")?"button":null));function B(...t){let o=No(
...t);return e=>o.has(_(e))}var ut=B("button"),Ot=B("heading"),F=t=>z0.has(_(t)),D=t=>Ce.has(_(t)),vt=t=>Pn.has(_(t)),xt=t=>/^(input|select|textarea)$/.
test(t.localName),nt=t=>_(t)==="editor"||ko(t).length>0||t.localName==="textarea"||$(t,"input")&&!(t.type in wa)&&t.type!==
"file";function Wx(t){return typeof t.onclick!="function"?!1:!/\)\s*(=>\s*)?\{\s*\}$/.test(Function.prototype.toString.call(
t.onclick))||!(t.parentElement===document.body||p(t).slice(1).some(D))}var Dt=z(t=>{if(Lt(t)||t.localName==="label")return!1;
if(Wx(t)||I(t,"draggable")==="true"||t.localName==="a")return!0;let o=E(t);return d(t).cursor==="pointer"&&!(o&&d(o).cursor===
"pointer")}),mt=t=>(D(t)||Dt(t))&&t.localName!=="option",So=t=>u(t,o=>D(o)&&!o.matches("[role=listbox]"))??u(t,Dt);var{parse:yu,stringify:Vo}=window.JSON,At={setTimeout:window.setTimeout.bind(window),clearTimeout:window.clearTimeout.bind(
window),requestAnimationFrame:window.requestAnimationFrame.bind(window),queueMicrotask:window.queueMicrotask.bind(window)};
function K0(t){let{get:o}=Object.getOwnPropertyDescriptor(window,t);return o.bind(window)}var _t={innerWidth:K0("innerWi\
dth"),innerHeight:K0("innerHeight"),scrollX:K0("scrollX"),scrollY:K0("scrollY")},tr=window.addEventListener.bind(window);
function ht(t,o){for(let e of t)tr(e,o,!0)}function Su(){let t=window.eval,o=t,e=()=>/UtilityScript\.evaluate|^evaluate@/m.
test(new T().stack??"");Object.defineProperty(window,"eval",{configurable:!0,get:()=>o===t||e()?t:o,set(r){o=r}})}var Hx=-999,$x=new m(["symbol","defs"]),Ux="http://www.w3.org/2000/svg",Rt=z(t=>{if(Ee(t)||$x.has(t.localName))return!0;
let o=E(t),e=d(t);return e.display==="contents"?!!o&&Rt(o):!t.checkVisibility()||e.opacity==="0"||o&&Rt(o)&&!Vx(t,e)?!0:
!Lt(t)&&Xx(t,e)}),Vx=(t,o)=>t.matches(":modal, :popover-open")||(o.position==="fixed"||Gx(t,o))&&t.checkVisibility({opacityProperty:!0}),
xa=t=>t.right<=0||t.bottom<=0||t.left>=_t.innerWidth()||t.top>=_t.innerHeight();function Gx(t,o){let e=o.position==="abs\
olute"?E(t):null;if(!e||!xa(c(e))||!c(t).width||xa(c(t)))return!1;let{position:r,overflow:n,clipPath:s}=d(e);return r===
"fixed"&&n==="visible"&&s==="none"}var Eu=z(t=>{let o=E(t);if(!o||Lt(o))return null;let{position:e}=d(t);if(e==="fixed"||
e==="absolute"&&t.offsetParent!==o)return null;let{overflowX:r,display:n}=d(o);return r==="visible"||n==="contents"?Eu(o):
/hidden|clip/.test(r)?o:null});function qx(t){let o=Eu(t);if(!o||!c(t).width)return!1;let[e,r,n]=[c(t),c(o),o.clientLeft];
return(e.left>=r.right-n||e.right<=r.left+n)&&!ve(t)}function jx(t){let o=/^polygon\(([^()]+)\)/.exec(t)?.[1].replace(/\b0(px|%)/g,
"0").split(", ")??[];return[0,1].some(e=>new m(o.map(r=>r.split(" ")[e])).size===1)}var zx=t=>jx(t.clipPath)||/^inset\((50%|[^)]*100%)|^circle\(0(px|%)?[ )]/.
test(t.clipPath)||/^(absolute|fixed)$/.test(t.position)&&/^rect\(([01]px,? ?){4}\)$/.test(t.clip),Kx=(t,o)=>o.overflowX!==
"visible"&&t.width<=1||o.overflowY!=="visible"&&t.height<=1;function Xx(t,o){if(qx(t))return!0;let e=o.overflow!=="visib\
le",r=o.position!=="static"||o.transform!=="none"||o.translate!=="none";return Yx(o)||o.backfaceVisibility==="hidden"&&Jx(
t)?!0:!e&&!r&&o.clipPath==="none"?!1:zx(o)?!0:e&&Kx(c(t),o)?o.display!=="inline":r&&Zx(t,o)}var Yx=t=>/^matrix\((0, 0,|[^,]+, [^,]+, 0, 0,)/.
test(t.transform)||/(^| )0( |$)/.test(t.scale);function Jx(t){let o=new R(d(t).transform),e=E(t);for(;e&&d(e).transformStyle===
"preserve-3d";e=E(e))o=new R(d(e).transform).multiply(o);return o.m33<0}function Zx(t,o){let e=c(t);if(!e.width||!e.height)
return!1;if(o.position==="fixed")return xa(e);if(u(E(t),Qt))return!1;let[r,n]=o.overflow==="visible"?[t.scrollWidth,t.scrollHeight]:
[0,0],[s,i]=[Math.max(e.right,e.left+r),Math.max(e.bottom,e.top+n)];return s+_t.scrollX()<=0&&d(document.documentElement).
direction!=="rtl"||i+_t.scrollY()<=0}function on(t){let o=d(t);return o.visibility!=="visible"||o.fontSize==="0px"||o.contentVisibility===
"hidden"||parseFloat(o.textIndent)<Hx||$(t,"details")&&!t.open?!1:!/^rgba\(.*, 0\)$/.test(t.namespaceURI===Ux?o.fill:o.webkitTextFillColor)||
!!u(t,n=>d(n).backgroundClip.includes("text")&&to(d(n)))}var Tu=/::?(before|after)\b/g,Qx=/\p{L}{2}|[\p{Lo}\p{N}\p{Sc}]/u,ty=/"[^"]*[\p{L}\p{N}\p{Sc}]|^"[-−–]"$|attr\(|var\(/u,
oy=/^[-−–]$/,ey=/^\p{Sc}?\d[\d.,'\s]*(?:[\p{Sc}%]|\p{Lu}{3})?$/u,ya=new h,Sa=[],ry=t=>t.replace(/\\(?:([\da-f]{1,6}) ?|(.))/gi,
(o,e,r)=>r??String.fromCodePoint(parseInt(e,16)));function Cr(t,o){return[...t.matchAll(/url\("(?:[^"\\]|\\.)*"\)|"((?:[^"\\]|\\.)*)"|attr\(([\w-]+)\)|\/.*/g)].
map(([,r="",n])=>n?I(o,n):ry(r)).join("")}function vu(t,o){return[...t].flatMap(e=>{let{selectorText:r,style:n,cssRules:s,
styleSheet:i}=e;if(i)return Au(i)??[];let a=r?.replaceAll("&",()=>`:is(${o})`)??o,l=s?.length?vu(s,a):[];return a.search(
Tu)>=0&&ty.test(n?.content??"")?[a.replace(Tu,":where(*)"),...l]:l})}function Au(t){try{let{cssRules:o}=t;return ya.get(
t)?.rules!==o.length&&ya.set(t,{rules:o.length,selectors:vu(o,"*")}),ya.get(t)?.selectors??[]}catch{return null}}var Cu=Nt(
()=>[document,...ft().flatMap(t=>Oo(t)??[])].map(t=>({root:t,sheets:[...t.styleSheets,...t.adoptedStyleSheets].map(Au)}))),
or=Nt(()=>{let t=Cu().flatMap(({root:o,sheets:e})=>{let r=e.flatMap(s=>s??[]).join(),n="host"in o&&r.includes(":host")?[
o.host]:[];return r?[...n,...at(o,`:is(${r})`)]:[]});return new m([...t,...Sa])});function Y0(){Cu().some(({sheets:t})=>t.
includes(null))&&(Sa=ft().filter(t=>X0(t,"before")||X0(t,"after")),Sa.forEach(t=>or().add(t)))}var ny=t=>t.display==="no\
ne"||t.visibility!=="visible"||t.opacity==="0"||t.fontSize==="0px"||/^matrix\(0, /.test(t.transform)||/^rect\(([01]px,? ?){4}\)$/.
test(t.clip)||/^rgba\(.*, 0\)$/.test(t.color),sy=t=>t.display==="inline"&&!(parseFloat(t.marginLeft)>1||parseFloat(t.marginRight)>
1);function X0(t,o){let e=b(t,`::${o}`),r=Cr(e.content,t),n=o==="before"&&oy.test(r)&&ey.test(t.textContent.trim());return!(n||
Qx.test(r))||ny(e)||Yr.test(e.fontFamily)?"":sy(e)?r:n?"":/^(inline|contents)/.test(e.display)?` ${r} `:`
${r}
`}var J0=z(t=>or().has(t)&&!t.isContentEditable&&d(t).display!=="none"?[X0(t,"before"),X0(t,"after")]:["",""]);var iy={submit:"Submit",reset:"Reset"},ay=new m(["a","button","label","select","input","img","svg"]),Lu="",cy=/(?<=[\p{LC}\p{N}]\0?)\x01+(?=\0?[\p{LC}\p{N}])/gu,
fy=/\p{Sc}\s*[\d,]*\d ?$/u,ly=/^(\p{Sc}\d|[−-]\p{Sc}|\d[/%]|\d[.,]\d)/u,uy=20,py=.8,Ru=4,Dn="\0",st=t=>/[\p{L}\p{N}]/u.
test(t),gt=t=>t.split(`
`)[0],Fn=t=>$(t,"input")&&/^(submit|button|reset)$/.test(t.type),ku=t=>t.childNodes.length===1&&/^\d\d$/.test(t.firstChild?.
nodeValue??t.textContent)&&(/^(super|top|text-top)$/.test(d(t).verticalAlign)||dy(t));function dy(t){let o=t.previousSibling,
e=W(o)?o:E(t);if(!o||!e||!/\d$/.test(o.textContent))return!1;let r=parseFloat(d(t).fontSize)<=py*parseFloat(d(e).fontSize),
[n,s]=[c(t),c(o)];return r&&K(n,s)&&Math.abs(n.left-s.right)<=Ru}var my=(t,o,e)=>o&&ku(e)&&fy.test(t.slice(-uy).trimEnd())?
`${t.trimEnd()}.`:t+o;function hy(t,o,e,r){return(o===`
`&&d(E(e)??e).display.endsWith("flex")&&(r.startsWith(": ")||Nu(t,e,r.replace(Dn,"")))?t.trimEnd():my(t,o,e))+r}function Nu(t,o,e){
if(!/^[\d/%.,\p{Sc}]/u.test(e)||!ly.test(`${t.trimEnd().slice(-1)}${e.slice(0,2)}`))return!1;let r=o.previousElementSibling;
return!!r&&!r.matches("button, [role=button]")&&Math.abs(c(o).left-c(r).right)<=Ru}function Le(t){if(!Ht(t))return`
`;let o=d(t),e=parseFloat(o.marginLeft)>1||parseFloat(o.marginRight)>1;return o.display.startsWith("inline-")||e||ku(t)?
" ":ay.has(t.localName)||gy(t)?Lu:""}function gy(t){let o=n=>/^"[^\p{L}\p{N}.,']+"$/u.test(b(t,n).content),[e,r]=[t.previousSibling?.
textContent??"",t.nextSibling?.textContent??""];return st(r.slice(0,1))&&o("::after")||st(e.slice(-1))&&o("::before")}function Bn(t,o){
return t.data.includes(`
`)&&/^(pre|break)/.test(d(o).whiteSpace)?t.data:t.data.replace(/\s+/g," ")}var by=t=>[...t.multiple||t.size>1?t.options:
t.selectedOptions].map(o=>o.label).join(`
`),Oy=t=>t.hasAttribute("value")?t.value:iy[t.type]??"";function Po(t,o,e=Bn){if(Rt(t)||t.localName==="textarea")return"";
if($(t,"input"))return Fn(t)&&on(t)?Oy(t):"";if($(t,"select"))return on(t)?by(t):"";let[r,n]=J0(t),s=r,i;for(let a of Zo(
t))if(no(a))i??=on(t),i&&(s+=e(a,t));else if(W(a)&&!Rt(a)){let l=Le(a);s=hy(s,l,a,o(a))+l}return s+n}var Ut=t=>t.replace(
cy," ").replaceAll(Lu,"").replace(/\s+/g,o=>o.includes(`
`)?`
`:" ").trim(),er=z(t=>Po(t,er)),f=z(t=>Ut(er(t))),Jt=t=>W(t)?f(t):Ut(t.data);function X(t,o){let e=r=>o(r)?"":Po(r,e);return Ut(
Po(t,e))}var wy=t=>/^[−-]$/.test(t.previousElementSibling?.textContent.trim()??"")&&Nu("-",t,f(t));function kt(t){let o=f(
t),r=u(t,a=>!Ht(a)&&!wy(a)||a.matches("button, input, select"))??t;if(r===t||o.includes(`
`))return o;let n=a=>a===t?Dn+er(a):O(a,t)?Po(a,n):er(a),s=Po(r,n).replace(/\0(\s+)/,`$1${Dn}`),i=Ut(s).split(`
`).find(a=>a.includes(Dn));return i?Ut(i.replace(Dn,"")):o}var en=t=>ql.test(ho(t))&&!p(t).some(o=>F(o)||o.localName==="form")&&!u(t,D),he=t=>Q(t)&&$t(d(t).color).some(Qr)&&/\p{L} \p{L}/u.
test(f(t))&&!u(t,o=>D(o)||Ot(o)||o.localName==="label"),Ea=new h;function Iu(t){for(let{attributeName:o,oldValue:e,target:r}of t)
o==="role"&&e==="alert"&&Ea.set(r,r.textContent)}var Et=z(t=>{if(Ea.has(t)&&Ea.get(t)===t.textContent)return"alert";if(!t.
attributes.length&&t.localName!=="output")return null;let o=_(t);if(o==="alert"||o==="status")return o;if(D(t)||t===document.
body)return null;let e=I(t,"aria-live");return e==="assertive"||en(t)||Y(t,J.alert)?"alert":e==="polite"||Y(t,J.status)?
"status":null});var _u=2,Mu=4,xy=3,yy=7,x=z(t=>{if(Rt(t)||d(t).visibility!=="visible")return!1;let o=c(t);return o.width>0&&o.height>0&&
!t.matches("svg a:not(foreignObject a), svg g")||!!f(t)||G(t).some(x)});function Pu(t){let[o,e]=[t.parentElement,"input:\
not([type=hidden]), select, textarea"];return o?.querySelectorAll(e).length===1&&o.querySelectorAll("label").length===1?
o.querySelector(e):null}function Du(t){let o=t.parentElement?.querySelector("label");return o&&Pu(o)===t?o:null}function Sy(t){
let[o,e]=[Pu(t),t.control];return o&&e&&o!==e&&I(o,"type")===I(e,"type")&&Du(e)&&o.checkVisibility()&&e.checkVisibility()?
o:null}function Ey(t){let o=I(t,"for");if(!o)return t.control;let e=Sy(t);if(e)return e;for(let r of U(E(t),xy)){let n=r.
querySelector(`[id="${CSS.escape(o)}"]`);if(n&&"labels"in n)return n}return t.control}function Ty(t){let o=t.labels&&t.id?
Yt(t,t.id):null,e=[...t.labels??[],...o?.labels??[]],r=t.labels&&Du(t);return[...new m(r?[...e,r]:e)].filter(n=>Ey(n)===
t)}var wt=z(t=>{let o=Ty(t),e=u(E(t),"label");return!o.length&&e&&p(e).filter(F).length===1&&o.push(e),o}),Ta=(t,o)=>c(t).
width>o&&c(t).height>o,re=z(t=>{if(t.localName==="option")return x(t.closest("select")??t)?t:null;if(!xt(t))return x(t)?
t:Ay(t);if(x(t)&&Ta(t,_u))return t;let[o,e]=[E(t),Cy(t)];return e||(o&&x(o)?Ry(t,o):t.matches("input, textarea")&&nt(t)&&
!t.checkVisibility()?null:vy(t))});function vy(t){let[o,e]=[wt(t).find(x)??null,Ly(t)];return _(t)==="dropdown"?e??o:o??
e}var Ay=t=>t.localName==="button"&&F(t)&&t.checkVisibility()&&wt(t).find(x)||null;function Cy(t){if(_(t)!=="field"||t.value||
!t.checkVisibility({visibilityProperty:!0}))return null;let o=U(t,yy).find(f);if(!o||!Ta(t,Mu)||p(o).filter(F).length>1)
return null;let e=r=>Q(r)&&x(r)&&[K,It].every(n=>n(c(r),c(t)));return p(o).some(r=>!O(r,t)&&e(r))?o:null}var q=t=>!!re(t),
tt=t=>re(t)??t;function Ly(t){let o=E(t),e=E(o);return!o||!e?null:t.checkVisibility()&&c(o).width<=_u&&(!nt(t)||_(t)==="\
dropdown")&&x(e)?e:null}function Ry(t,o){let e=t.localName==="input",r=e?null:ky(t);return r||(nt(t)?_(t)==="dropdown"&&
t.checkVisibility()?o:null:Iy(t)?t:Ny(t.nextElementSibling,t)?t.nextElementSibling:wt(t).find(x)??(e&&t.checkVisibility()?
o:null))}function ky(t){let o=t.nextElementSibling;if(!o||!x(o))return null;let e=B("dropdown","editor");return p(o).find(
r=>x(r)&&e(r)&&!r.matches("select"))}var Ny=(t,o)=>!!t&&_(o)==="switch"&&!u(o,"label")&&!_(t)&&x(t)&&d(t).cursor==="poin\
ter",Iy=t=>d(t).opacity==="0"&&d(t).pointerEvents!=="none"&&t.checkVisibility({visibilityProperty:!0})&&Ta(t,Mu)&&c(t).right>
0&&!_y(t);function _y(t){let o=E(t);return!o||f(o)||!c(o).width||!wt(t).some(x)?!1:!It(c(t),c(o))}function pt(t,o){let e=E(
t),r=e?[...Zo(e)]:[],n=r.indexOf(t);return(o>0?r.slice(n+1):r.slice(0,n).reverse()).filter(i=>W(i)||no(i)).filter(i=>W(i)?
!Rt(i)&&i.localName!=="br":i.data.trim())}var My=2;function te(t,...o){let e=o.map(r=>_n(t,r)).find(r=>r!==null&&r!=="undefined");return typeof e!="string"?null:{
value:!/^(false|mixed|)$/i.test(e),basis:e==="mixed"?"mixed":"aria"}}function Wn(t,o,e){let r=i=>o.test(I(i,"class")),n=r(
t),s=du(t,o)||e.some(i=>r(i)!==n);return{value:n,basis:s?"change":"guess"}}function Go(t){let o=E(t),e=E(o);if(!o||!e)return[];
let r=n=>{let[s,i]=[n.classList,o.classList].sort((a,l)=>a.length-l.length);return n.localName===o.localName&&[...s].every(
a=>i.contains(a))};return G(e).filter(r).flatMap(G).filter(n=>n.localName===t.localName)}var Z0=t=>t.parentElement?.localName===
"li"?[t,t.parentElement]:[t];function Py(t){let o=t.matches("[role=tab]")?Yt(t,I(t,"aria-controls")):null;return!!o&&!o.
checkVisibility()&&d(o).display==="none"}var Fu=t=>Z0(t).some(o=>Rn.test(I(o,"class"))),Dy=t=>t.matches("[role=tab], a")&&
!Fu(t)&&Go(t).filter(Fu).length===1,Fy=t=>t.hasAttribute("aria-pressed")&&!Go(t).some(o=>Rn.test(I(o,"class"))),By=t=>t.
localName==="tr"&&!!t.firstElementChild?.querySelector("input[type=checkbox]:not(:checked)");function Hn(t){let o=Wy(t);
return o?.basis==="change"&&o.value&&By(t)?{value:!0,basis:"conflict"}:o}function Wy(t){if($(t,"option"))return{value:t.
selected};let o=Z0(t).map(n=>te(n,"aria-selected","aria-current"));if(o[0]?.value&&(Py(t)||Dy(t)))return{value:!0,basis:"\
conflict"};if(o.some(Boolean))return o.find(n=>n?.value)??o.find(Boolean)??null;let e=Z0(t).map(n=>Wn(n,Rn,Go(n))),r=e.find(
n=>n.value)??e.find(n=>n.basis==="change");return r&&(r.value||!Fy(t))?r:Go(t).some(n=>n.hasAttribute("aria-current"))?{
value:!1,basis:"aria"}:$y(t)}function Hy(t,o){let e=o.filter(n=>n!==t).map(n=>d(n).backgroundColor),r=d(t).backgroundColor;
return $t(r).every(Ae)&&new m(e).size===1&&r!==e[0]}function $y(t){let o=D(t)||Dt(t)?Go(t):[];if(o.length<=2||!o.some(s=>Je(
s).length))return null;let e=(s,i)=>(Yl.test(i)||!Jl.test(i)&&Hy(s,o))&&o.every(a=>a.classList.contains(i)===(a===s))&&o.
some(a=>a!==s&&Je(a).includes(i)),[r,n]=o.filter(s=>Je(s).some(i=>e(s,i)));return r&&!n&&Eo(r)?{value:r===t,basis:"chang\
e"}:null}var $n=t=>Hn(t)?.value??null,Eo=t=>!t.matches(":disabled")&&!u(t,"[aria-disabled=true]")&&!U0.test(I(t,"class")),
Uy=t=>!xt(t)&&d(t).pointerEvents==="none"&&d(E(t)??t).pointerEvents!=="none",Vy=t=>d(t).pointerEvents==="none"&&!!u(t,o=>d(
o).pointerEvents==="none"&&parseFloat(d(o).opacity)%1>0),Gy=t=>!!u(t,"[inert]")||t.matches("[disabled]:not([disabled=fal\
se]), [data-disabled]:not([data-disabled=false])")||Ql.test(I(t,"class"))||Uy(t)||Vy(t);function Wu(t){if(t.matches(":di\
sabled"))return{value:!1};if(u(t,"[aria-disabled=true]"))return{value:!1,basis:"aria"};let o=Z0(t).find(r=>U0.test(I(r,"\
class")));return o&&Rn.test(I(o,"class"))?{value:!1,basis:"guess"}:o?{value:!1,basis:Wn(o,U0,Go(o)).basis}:Gy(t)?{value:!0,
basis:"guess"}:D(t)||Dt(t)||Re(t)||t.matches(":enabled")?{value:!0}:{value:!0,basis:"none"}}function Hu(t){return!F(t)&&
!t.hasAttribute("aria-invalid")?null:!!te(t,"aria-invalid")?.value||t.matches(":user-invalid")||Y(t,J.invalid)}var $u=t=>$t(
d(t).borderBottomColor).some(Qr),qy=t=>!!t.form?.noValidate&&!$u(t)&&!p(t.form).some(o=>f(o)&&(Et(o)==="alert"||he(o)));
function Uu(t){let o=te(t,"aria-invalid");if(!F(t)||o?.value)return o;if(t.matches(":user-invalid")&&!qy(t))return o?{value:!1,
basis:"conflict"}:{value:!0};let r=U(t,My+1).filter(s=>p(s).filter(F).length===1).find(s=>ma.test(I(s,"class")));if(r){let s=r===
t&&t.form?at(t.form,t.localName):Go(r);return o?{value:!1,basis:"conflict"}:Wn(r,ma,s)}return t.matches(":invalid")&&!!t.
value||$u(t)?{value:!1,basis:"guess"}:o??{value:!1}}function Vu(t){if(t.matches(":required"))return{value:!0};let o=te(t,
"aria-required");return o||!F(t)?o:wt(t).some(r=>/\*|required/i.test(`${r.textContent} ${r.className}`))?{value:!0,basis:"\
guess"}:{value:!1}}function Gu(t){if(nt(t)&&t.readOnly)return{value:!0};let o=te(t,"aria-readonly");return o?.value&&t.matches(
":read-write")?{value:!0,basis:"conflict"}:o??(F(t)?{value:!1}:null)}var Re=t=>(t.tabIndex??-1)>=0,Un=t=>typeof t.href==
"string"?t.href:v.parse(I(t,"href"),t.baseURI)?.href??"",Bu=t=>t.replace(/#!?\/?$/,"").replace(/\/(?=$|[?#])/g,"");function qu(t){
return!$(t,"a")||!/^(?!#!?$)./.test(I(t,"href"))?!1:!t.matches("[role=button], [onclick], [download], [data-method], [da\
ta-turbo-method], [aria-expanded]")&&Bu(Un(t))===Bu(location.href)}var Q0=/^(?:(?:loading|please wait|(?:sign|logg)ing(?: you)?)(?: \w+)?(?:…|\.\.\.)|loading)$/i,va=/^(?:(?:no (?:[\w-]+ ){1,3}(?:found|available|yet|match\w*|to (?:show|display))|nothing (?:found|here|to|match\w*)|(?:nobody|no one|none) (?:found|here|match\w*|yet))\b.*|no (?:data|results|items|records|rows|entries)\.?|(?:there are|you have) no [\w-]+(?: [\w-]+){0,3}[.!]?|(?:your|this) [\w-]+ is empty[.!]?|you (?:have not|haven.t|do not|don.t) (?:[\w-]+ ){1,4}yet[.!]?|you have yet to [\w -]+[.!]?|(?:you.re |you are )?all caught up[.!]?|(?:sorry,? )?(?:we (?:could ?n.t|could not|did ?n.t|did not|can.?t|cannot) find|no results for) .*)$/i,
ju=/^(?:(?:no more [\w-]+(?: to (?:show|load))?|(?:you(?:['’]ve| have) reached the )?end of (?:the )?(?:list|results))\W*)$/i,
zu=/^(?:(?:(?:load|show|see|view) (?:\d+ )?(?:more|all)|\+ ?(?:add|new|create))(?: [\w-]+){0,2}\W*)$/i,Ku=/^(?:(?:grand |sub-? ?)?totals?:?|sum:?)$/i,
Xu=/^(?:ok|okay|apply|done|confirm|set|übernehmen|anwenden|fertig|appliquer|valider|aplicar|aceptar|确 ?定)$/i,ts=/^(?:(?:close|dismiss)(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|(?:schließen)(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|(?:fermer)(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|(?:cerrar)(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|(?:chiudi)(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|(?:sluiten)(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|[×✕✖✗╳x])$/i,
os=/^(?:[×✕✖✗╳x])$/i,es=/^(?:no,? thanks?(?: you)?|not now|(?:maybe |remind me |ask me )?later|not interested|skip(?: for now| (?:the )?(?:tour|intro|survey))?|continue (?:without \w+|to (?:the )?site|browsing)|hide(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|(?:(?:close|dismiss|schließen|fermer|cerrar|chiudi|sluiten)|hide)(?: the| this)? (?:banner|message|notice|tour|survey|chat)|nein,? danke|non,? merci|no,? gracias)$/i,
Aa=/^(?:cancel|(?:ok,? )?got it)$/i,Yu=/^(?:(?:skip|end|exit|finish|close|dismiss)(?: the| this)? (?:tour|tutorial|walk-?through|intro|guide|tips))$/i,
Ju=/^(?:next(?: tip| step)?|weiter|suivant|siguiente)$/i,Zu=/^(?:[-−–—_⌄˅∨▾▼])$/i,Lr=/^(?:(?:(?:register|sign ?up|join|create (?:an )?account) (?:or )?)?(?:log|sign) ?(?:me )?(?:in|on)(?: (?:or )?(?:register|sign ?up|join|create (?:an )?account))?|anmelden|se connecter|connexion|iniciar sesión|entrar|accedi)$/i,
Ca=/^(?:next|continue|submit|enter|go|unlock|weiter)$/i,Qu=/^(?:search|find|go)$/i,rs=/^(?:(?:(?:open|show|toggle) )?search(?: bar| box| field| form)?|🔍|🔎|⌕)$/i,
tp=/^(?:(?:open|show|toggle) (?:\w+ ){0,2}filters?)$/i,op=/^(?:(?:more|actions|options)\b.{0,40}|.{0,20} (?:actions|options)|[⋮⋯…☰]|\.\.\.|•••)$/i,
ep=/^(?:(?:accept|allow|agree to) all(?: cookies)?|alle akzeptieren|tout accepter|aceptar todas?)$/i,rp=/^(?:(?:yes )?(?:i )?(?:accept|allow|agree)(?:(?: analytics| additional| optional)? cookies| and (?:close|continue))?|akzeptieren|zustimmen|accepter|aceptar|accetta)$/i,
np=/^(?:ok|okay|got it|ok got it|i understand|that s (?:fine|ok)|sounds good|fine by me)$/i,sp=/^(?:ok|okay|done)$/i,ip=/(?:user|e-?mail|login|account|identifier)/i,
ns=/(?:search|\b(?:q|query)\b)/i,Vn=/(?:filter|find)/i,ap=/(?:spinner|loader|loading)/i,ss=/(?:cookie|consent)/i,cp=/(?:\b(?:tour|tutorial|walk-?through|intro|guide|tips)\b)/i,
fp=/(?:\b\d+ of \d+\b|\b\d ?\/ ?\d\b)/i,rr=/(?:\b(?:error|went wrong|failed|failure|exception)\b)/i,lp=/(?:\b(?:no|0|without(?: an?| any)?) (?:error|fail|exception)|(?:error|failed|failure)\W+0\b)/i,
up=/(?:something went wrong|(?:application|unexpected|server) error|error (?:has )?occurred)/i,pp=/(?:errors?\b|\b(?:could ?n[o'’]t|unable to|expired|timed out|denied|unavailable|(?:signed|logged) out)\b)/i,
dp=/(?:^(?:log|sign)[ -]?(?:in|on) (?:has )?failed|account (?:is|has been) (?:locked|disabled|suspended|deactivated)|(?:invalid|incorrect|wrong) (?:user ?name|e-?mail|password|credentials)|too many (?:\w+ ){0,2}attempts|session (?:has )?(?:ended|expired)|cookies (?:are )?(?:required|disabled|blocked)|(?:attempts?|tries) (?:left|remaining)|you are not (?:logged|signed) in|you(?: are| have been|.ve been)(?: now)? (?:logged|signed) out|n[o'’]t (?:recogni[sz]e \w+ (?:details|credentials|combination|e-?mail|user ?name|password))|n[o'’]t (?:(?:log|sign) you in|match our records)|(?:password|credentials|details) (?:is|are|was|were) (?:incorrect|invalid|wrong|not recogni[sz]ed)|(?:n[o'’]t|unable to|failed to) (?:(?:verify|confirm|validate) (?:you|\w+ (?:details|credentials|password))\b|authenticate|find (?:an|your|that) account)|(?:could ?n[o'’]t|unable to|failed to) (?:log|sign)(?: you)?[ -]?in|(?:is|are) (?:currently )?down for maintenance|^we(?:.ll| will) be (?:right )?back|(?:authentication|verification) (?:has )?failed|(?:log|sign)[ -]?in (?:was )?(?:unsuccessful|denied))/i,
mp=/(?:\b(?:errors?|failed|invalid|incorrect|wrong|denied|rejected|refused|unsupported|unable|cannot|sorry|must)\b|\b(?:skipped|ignored|discarded)\b|\b(?:can|could|do|does|did|is|was) ?n?[o'’]t\b|\bnot (?:allowed|permitted|supported|accepted|valid)\b|\btoo (?:large|big|many|long|small)\b|\b(?:exceeds|try again|another go)\b|^only\b|^please\b)/i,
hp=/(?:^warning\b|\b(?:could ?n[o'’]t|unable to|session (?:has )?(?:timed out|expired))\b|^(?:⚠|❌|⛔|❗))/i,is=/(?:prev|\bback\b|(?:arrow|chevron|angle).left|[‹«<←◀])/i,
La=/(?:next|forward|(?:arrow|chevron|angle).right|[›»>→▶])/i,gp=/(?:year|super|double)/i,as=/(?:…|\.\.\.)/;var jy=8,zy=23,Ky=/^([([{]?\d+\+?[)\]}]?|((ctrl|alt|shift|cmd|meta)[-+])+\w+( \w)?)$/i,Mt=t=>t.matches("kbd, svg, [aria-\
hidden=true]")||jl.test(ho(t))&&f(t).length<=zy&&!/\s/.test(f(t))||Ky.test(f(t)),ke=t=>Mt(t)||Ht(t)&&wo(d(t)),ge=t=>p(t).
slice(0,jy);function Rr(t){let o=I(t,"href").replace(/^[^#]*#?/,""),e=iu.exec(I(t,"src"))?.[1]??"";return[...["class","d\
ata-icon","uk-icon","data-testid"].map(n=>I(t,n)),/-icon$/.test(t.localName)?I(t,"name")||I(t,"icon").replace(/.*:/,""):
"",o,e].join(" ").split(/\s+/).map(n=>n.replace(tu,""))}var Ra=(t,o)=>[...Rr(t),f(t)].some(e=>o.test(e)),nr=t=>os.test(f(
t))||!f(t)&&(ka(t)||Y(t,J.remove)||Xy(t)),Xy=t=>/^remove\b/i.test(I(t,"aria-label"))&&Gn(t),Gn=t=>!!t.parentElement&&zl.
test(ho(t.parentElement));function cs(t){let o=ge(t).some(r=>r!==t&&Ra(r,V0.downArrow)),e=f(t).replace(/\s*[▾▼⌄˅∨⏷]$/,
"");return(o||e!==f(t))&&!!e&&!e.includes(`
`)}var ka=t=>Ra(t,V0.cross),Na=t=>Ra(t,V0.tick),bp=t=>Na(t)||!f(t)&&!t.matches(Wt.namedIcon);function Yy(t){let o=t.reduce((e,{length:r})=>e+r,0);return t.flatMap(({length:e,pointAt:r})=>{let n=Math.ceil(200*e/o)||
1;return Array.from({length:n+1},(s,i)=>r(e*i/n))})}function wp(t){let o=Yy(t),[e,r]=[o.map(({x:V})=>V),o.map(({y:V})=>V)],
[n,s,i,a]=[Math.min(...e),Math.max(...e),Math.min(...r),Math.max(...r)],l=Math.max(s-n,a-i);if(!(l>0))return"0";let M=V=>Math.
round((V/l+.5)*20+.013);return o.map(({x:V,y:Z})=>M(V-(n+s)/2)+21*M(Z-(i+a)/2)).reduce((V,Z)=>V|1n<<BigInt(Z),0n).toString(
16)}var Ia=t=>[...BigInt(`0x${t}`).toString(2)].reverse().flatMap((o,e)=>o==="1"?[[e%21,Math.floor(e/21)]]:[]);function Op(t,o){
let e=0;for(let[r,n]of t)e+=o.reduce((s,i)=>Math.min(s,(i[0]-r)**2+(i[1]-n)**2),1/0);return e/t.length}var xp=(t,o)=>Math.
max(Op(t,o),Op(o,t));//! Sketches of icons from Heroicons, Feather and Bootstrap Icons (MIT), Material Design Icons (Apache 2.0)
//! and Font Awesome Free (CC BY 4.0).
var yp=[["trash","ffe008018040040200203311011084088620441102208811044088220441102208811044080020400106000c0fff80101000c1\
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
5000028000140000e00"]];var Jy=.3,Zy=16,Qy=":is(path, line, polyline, polygon, rect, circle, ellipse):not(:is(defs, clipPath, mask, symbol) *)",
Sp,_a=new g;function tS(t){let{fill:o,stroke:e,strokeWidth:r,display:n}=d(t);return n!=="none"&&(o!=="none"||e!=="none"&&
parseFloat(r)>0)}function oS(t){let o=t.getScreenCTM()??void 0;return{length:t.getTotalLength(),pointAt:e=>t.getPointAtLength(
e).matrixTransform(o)}}function eS(t){Sp??=yp.map(([e,r])=>({name:e,cells:Ia(r)}));let o=Ia(t);return Sp.map(({name:e,cells:r})=>({
name:e,gap:xp(o,r)})).filter(({gap:e})=>e<Jy).sort((e,r)=>e.gap-r.gap)[0]?.name}function rS(t){let o=[...t.querySelectorAll(
Qy)].filter(tS);if(!o.length||o.length>Zy)return;let e=o.map(r=>{let{a:n,b:s,c:i,d:a}=r.getScreenCTM()??{};return[r.outerHTML,
n,s,i,a]});return _a.has(`${e}`)||_a.set(`${e}`,eS(wp(o.map(oS)))),_a.get(`${e}`)}var kr=z(t=>ge(t).filter(o=>o.localName===
"svg"&&!o.matches(Wt.namedIcon)&&x(o)).flatMap(o=>rS(o)??[]));var nS=8,sS=48,iS=B("section","heading","item","card","row"),aS=B("list","section"),fs=t=>yo(t)==="treeitem",sr=t=>fs(t)||
t.matches("li, tr, [role=row], [role=listitem]"),qn=t=>fu.test(f(t))||cu.test(fS(t)),cS=t=>kr(t).some(o=>/^chevron-(right|down|up)$/.
test(o)),fS=t=>[ho(t),...["aria-label","title","alt","data-icon","part"].map(o=>I(t,o))].join(" "),Ma=z(t=>p(t).filter(o=>u(
o,sr)===t&&x(o))),ir=t=>Ma(t).find(o=>Q(o)&&st(f(o))&&!qn(o))??Ma(t).find(o=>Q(o)&&st(f(o))),Tp=t=>t.hasAttribute("aria-\
expanded")&&!F(t)&&!te(t,"aria-haspopup")?.value&&x(t);function jn(t){let o=u(t,sr);if(!o||o===t||_(o)==="row")return o;
let e=ir(o);return e&&(O(t,e)||K(c(e),c(t)))?o:null}function Pa(t){let o=n=>f(n).replace(/\P{L}/gu,""),e=U(t,nS),r=e.findIndex(
n=>o(n)!==o(t));return r<0?e:e.slice(0,r)}function lS(t){let o=t.previousElementSibling;return fs(t)&&o&&!sr(o)&&x(o)&&qn(
o)?[o]:[]}function vp(t){let o=jn(t),e=o&&ir(o);if(o&&e)return[...lS(o),...Ma(o)].filter(s=>K(c(s),c(e)));let n=st(f(t))&&
!f(t).includes(`
`)?Pa(t).at(-1):null;return n?p(n).filter(s=>x(s)&&K(c(s),c(t))):[]}function uS(t){let o=iS(t)||t.localName==="div"?p(t).
find(D):null;return o&&(Ot(t)||f(o)&&f(t).startsWith(f(o)))&&o.matches("summary, [aria-expanded]")?o:null}function Ap(t){
let o=ut(t)?jn(t):null;return ut(t)&&!(o&&O(t,ir(o)))}function Cp(t){if($(t,"details"))return t.querySelector(":scope > \
summary")??t;if(t.matches("summary, [aria-expanded]"))return t;if(F(t)||Ap(t))return null;let o=u(t,s=>s.matches("summar\
y, [aria-expanded]")||sr(s));if(o?.matches("summary, button, a, [role=button], [role=tab], [role=menuitem]")&&!sr(o)||o?.
hasAttribute("aria-expanded")&&jn(t)===o)return o;let e=uS(t);if(e)return e;let[r,n]=vp(t).filter(Tp);return n?null:r??null}
function Lp(t){let o=jn(t);if(!o||_(o)==="row"||F(t)||Ap(t))return null;let e=r=>aS(r)&&!ot(r)&&G(r).some(sr);return p(o).
find(r=>r!==o&&e(r))??null}var ls=t=>!!t?.textContent.trim()&&t.checkVisibility()&&!c(t).height&&!f(t),pS=t=>Pa(t).find(
o=>o.nextElementSibling)?.nextElementSibling??null,dS=t=>Rt(t)||ls(t)||d(t).visibility!=="visible"&&!f(t);function mS(t){
let o=te(t,"aria-expanded"),e=o&&!F(t)?Yt(t,I(t,"aria-controls")):null;return o?.value&&!e&&ls(pS(t))?{value:!0,basis:"c\
onflict"}:!o||!e?o:(o.value?dS(e):e.hasAttribute("hidden")&&!!f(e))?{value:o.value,basis:"conflict"}:o}function hS(t){let o=G(
t).filter(e=>e.localName!=="summary"&&e.textContent.trim());return o.length>0&&o.every(e=>Rt(e)||ls(e))&&!Q(t)}function gS(t){
let[o,e,r,n]=t.parentElement?G(t.parentElement):[];return o!==t||!r?.textContent.trim()||n||!f(e)||t.labels?.length?null:
t.checked===!!f(r)?{value:t.checked}:{value:t.checked,basis:"conflict"}}function us(t){let o=$(t,"input")&&d(t).opacity===
"0"?gS(t):null;if(o)return o;let e=Cp(t),r=e?.localName==="summary"?e.parentElement:e;if(r&&$(r,"details"))return r.open&&
hS(r)?{value:!0,basis:"conflict"}:{value:r.open};if(e)return mS(e);let n=Lp(t);return n?{value:!!f(n)&&x(n)}:bS(t)}var Ep=new y;
function bS(t){let o=u(t,n=>ut(n)||Dt(n)),e=o&&Pa(o).find(n=>n.nextElementSibling),r=e?.nextElementSibling??null;return!e||
!r||!r.textContent.trim()||ot(r)||r.parentElement?.childElementCount!==2&&!p(e).slice(1).some(qn)?null:(ls(r)&&Ep.add(r),
Ep.has(r)?{value:!!f(r),basis:"change"}:null)}function OS(t){let{width:o,height:e}=c(t);return o>0&&e>0&&Math.max(o,e)<=
sS}function Da(t){let o=vp(t),e=l=>p(l).some(F)||u(l,F),r=o.filter(l=>OS(l)&&(!st(f(l))||qn(l))&&d(l).pointerEvents!=="n\
one"&&!e(l)&&!u(l,"[aria-haspopup]:not([aria-haspopup=false])")),n=r.find(Tp)??r.find(qn)??r.find(cS),s=jn(t),i=s&&ir(s);
if(n||!i||!(s.hasAttribute("aria-expanded")||Lp(t)))return n??null;let a=l=>l.matches("svg, img, i, button")||Dt(l)||b(l,
"::before").content!=="none";return r.find(l=>c(l).right<=c(i).left+1&&a(l))??null}function Rp(t){let o=Cp(t);return o&&
D(o)&&!sr(o)?o:Da(t)??(o&&!sr(o)?o:t)}var Nr={left:-1/0,right:1/0,top:-1/0,bottom:1/0},wS={left:0,right:0,top:0,bottom:0},xS=1,yS=/^(inline|contents|table-row|table-\w+-group)$/,
kp=new y;function Np(t){kp.add(t)}var ps=t=>!!t&&kp.has(t),Io=(t,o)=>({left:Math.max(t.left,o.left),right:Math.min(t.right,
o.right),top:Math.max(t.top,o.top),bottom:Math.min(t.bottom,o.bottom)});function Xt(t,o){let{left:e,right:r,top:n,bottom:s}=Io(
t,o);return e<r&&n<s}var Bt=(t,o,e=xS)=>t.left-e<=o.left&&t.right+e>=o.right&&t.top-e<=o.top&&t.bottom+e>=o.bottom,io=()=>({
left:0,right:_t.innerWidth(),top:0,bottom:_t.innerHeight()}),Ip=Nt(()=>{let{documentElement:t,body:o}=document;if(d(o??t).
direction==="rtl")return Nr;let e=[t,o??t].some(s=>/hidden|clip/.test(d(s).overflowX)),n=!!o&&(o.scrollTop>0||o.scrollLeft>
0)?{}:{left:-_t.scrollX(),top:-_t.scrollY()};return{...Nr,...n,right:e?_t.innerWidth():1/0}}),zn=z(t=>{let{position:o}=d(
t);if(o==="fixed")return t.offsetParent?Ne(t.offsetParent):io();let e=o==="absolute"&&t.offsetParent?t.offsetParent:E(t);
return e?Ne(e):Ip()}),SS=({left:t,right:o,top:e,bottom:r},n)=>({left:t+parseFloat(n.borderLeftWidth),right:o-parseFloat(
n.borderRightWidth),top:e+parseFloat(n.borderTopWidth),bottom:r-parseFloat(n.borderBottomWidth)}),_p=t=>[t,E(t)].some(ps),
Kn=t=>Qt(t)||!Lt(t)&&_p(t)&&d(t).overflow==="hidden"&&(ve(t)||Mo(t));function ES(t,o){let[e,{direction:r,flexFlow:n,writingMode:s}]=[
c(t),d(t)],i=!!u(t,M=>d(M).transform!=="none"||d(M).zoom!=="1");if(r==="rtl"||n.includes("reverse")||s!=="horizontal-tb"||
i)return Nr;let a=t.scrollHeight-t.clientHeight-t.scrollTop,l=o.bottom<e.bottom?o.bottom+a:1/0;return{...Nr,left:e.left-
t.scrollLeft,top:e.top-t.scrollTop,bottom:l}}function TS(t){if(!(t instanceof SVGGraphicsElement))return Nr;let[,o]=/^url\("#(.+)"\)$/.
exec(d(t).clipPath)??[],[e,r]=[o?Yt(t,o):null,t.getScreenCTM()],n=e?.matches(":not([clipPathUnits=objectBoundingBox], [t\
ransform])")&&e.querySelector("rect:only-child");if(!(n instanceof SVGRectElement)||n.hasAttribute("transform")||!r||r.b||
r.a<0||r.d<0)return Nr;let[s,i,a,l]=[n.x,n.y,n.width,n.height].map(V=>V.animVal.value),[M,P]=[new DOMPoint(s,i),new DOMPoint(
s+a,i+l)].map(V=>V.matrixTransform(r));return{left:M.x,top:M.y,right:P.x,bottom:P.y}}var Ne=z(t=>{if(Lt(t))return Ip();let[
o,e]=[Io(zn(t),TS(t)),d(t)];if(/paint|strict|content/.test(e.contain)&&e.overflow==="visible")return Io(o,c(t));let r=t instanceof
SVGSVGElement&&!t.ownerSVGElement;if(e.overflow==="visible"||yS.test(e.display)&&!r)return o;let n=c(t);if(!Xt(o,n))return wS;
let s=(P,V)=>P==="visible"?o:_p(t)&&V(t)?Nr:/auto|scroll/.test(P)&&V(t)?ES(t,o):Io(o,SS(n,e)),{left:i,right:a}=s(e.overflowX,
ve),{top:l,bottom:M}=s(e.overflowY,Mo);return{left:i,right:a,top:l,bottom:M}});function Ir(t,o=0,e=t.length){let r=document.
createRange();return r.setStart(t,o),r.setEnd(t,e),[...r.getClientRects()].filter(n=>n.width&&n.height)}var Do=t=>[...Zo(
t)].filter(no).flatMap(o=>o.data.trim()?Ir(o):[]);function Mp(t,o){let e=Ir(t);return e.length>0&&!e.some(r=>Xt(r,Ne(o)))}
function po(t){let[o,e]=[c(t),zn(t)];return!o.width||!o.height||Xt(o,e)?!1:d(t).overflow!=="visible"||!(ve(t)||Mo(t))}var vS=8,AS=80,Pp=t=>F(t)||ut(t);function ds(t){if(fs(t))return ir(t)??t;if(!Ft.has(_(t)))return tt(t);let[o,e]=Tt(c(t)),
r=a=>{let{left:l,right:M,top:P,bottom:V}=c(a);return l<=o&&o<=M&&P<=e&&e<=V},n=p(t).slice(1).filter(x);return(n.some(a=>(Pp(
a)||_(a)===_(t))&&r(a))?n.find(a=>Q(a)&&!u(a,Pp)):null)??t}var CS=t=>[...t.getClientRects()].find(o=>o.width&&o.height)??
c(t);function Dp(t){let o=tt(t),e=o!==t&&o.localName==="label"?at(o,"a, button"):[],r=e.length?p(o).filter(s=>!e.some(i=>O(
i,s))):[],[n]=r.flatMap(Do);return n?Tt(n):null}function Fp(t){let[o,{left:e,top:r}]=[Dp(t),c(tt(t))];return o&&[o[0]-e,
o[1]-r]}function LS(t){let e=t.localName==="slot"||d(t).pointerEvents==="none"?Zr(t):null;return e&&c(e).height<=AS?[e]:
[]}var Xn=t=>[tt(t),...wt(t),...LS(tt(t))];function Bp(t){let o=Dp(t)??Tt(CS(ds(t))),e=Pt(o),r=Xn(t).some(n=>O(n,e));return{
point:o,instead:r?null:e??document.documentElement}}function RS(t){let o=a=>d(a).pointerEvents!=="none",e=t.closest("svg")&&
!o(t)?u(t,o):null,[r,n]=Tt(c(t)),s=a=>{let{left:l,right:M,top:P,bottom:V,height:Z}=c(a);return l<r&&r<M&&P<n&&n<V&&Z<vS*
c(t).height};return(e?at(e,"rect, circle, ellipse, polygon, path"):[]).findLast(a=>o(a)&&x(a)&&s(a))??null}function kS(t){
let o=u(t,i=>d(i).position!=="static");if(!o||o===t||So(t))return null;let e=i=>i.position==="absolute"&&i.inset==="0px",
r=i=>i.offsetParent===o&&(ot(i)?!f(i)&&e(d(i)):NS(i,e)),[n,s]=at(o,"a[href]").filter(r);return n&&!s?n:null}var NS=(t,o)=>[
"::before","::after"].some(e=>{let r=b(t,e);return r.content!=="none"&&o(r)});function IS(t){let e=u(t,r=>!!r.previousElementSibling||
f(r)!==f(t))?.previousElementSibling;return!e?.matches("input:is([type=checkbox], [type=radio])")||d(e).opacity!=="0"?null:
!wt(e).length&&tt(e)===e&&Bt(c(e),c(t),1)?e:null}var Wp=t=>RS(t)??kS(t)??IS(t);function rn(t){let{point:o,instead:e}=Bp(
t);return e?null:o}var Hp=t=>!!Pt(t)?.matches("iframe, frame");function ms(t){let o=tt(t),e=()=>{let{instead:i}=Bp(t);return Oo(
i)&&O(i,o)?null:i};if(!e())return null;ds(t).scrollIntoView({block:"center",inline:"center",behavior:"instant"});let r=e();
if(!r)return null;let n=O(r,o)&&r!==document.documentElement&&D(r),s=xt(t)&&!ot(r)&&O(E(o),r);return n||s?null:u(r,i=>f(
i)||ot(i))??r}var Ie=Math.random().toString(36).slice(2,8),Vp=new g,$p=new h,Gp=new h,Up=new h([[document,0]]),_S=0;function _r(t){let o=Up.
get(t);return o===void 0&&Up.set(t,o=++_S),o}function it(t){let o=$p.get(t);return o||(o=`${Ie}-${_r(t)}`,$p.set(t,o),Vp.
set(o,new k(t))),o}function hs(t){return t.length===1?it(t[0]):(Gp.set(t[0],t),`${it(t[0])}+`)}function rt(t){let o=t?Vp.
get(t.replace(/\+$/,""))?.deref():null;return o?.isConnected?o:null}function To(t){let o=rt(t);return o?t?.endsWith("+")?
Gp.get(o)??null:[o]:null}function Fo(t){return t?To(t):document.body?[document.documentElement]:null}var jp=new h;function zp(t){for(let o of t)o.attributeName==="style"&&jp.set(o.target,w.now())}function Kp(t){let o=({playState:r,
effect:n})=>r==="running"&&O(n?.target,t),e=r=>w.now()-(jp.get(r)??-1/0)<100;return document.getAnimations().some(o)||!!u(
t,e)}async function Xp(){let t=document.getAnimations().filter(o=>Number(o.effect?.getComputedTiming().endTime)<=1e3);return await S.
race([S.allSettled(t.map(o=>o.finished)),new S(o=>At.setTimeout(o,1e3))]),!0}var Yp=.95,gs=2,PS=150,DS=t=>ot(t)&&c(t).width>=Yp*document.documentElement.clientWidth&&c(t).height>=Yp*_t.innerHeight(),
FS=t=>/, 0\.\d+\)$/.test(d(t).backgroundColor),BS=(t,o)=>(D(t)||Ot(t)||FS(o)&&Q(t))&&!O(o,t)&&x(t)&&O(o,Qo(t)),Yn=Nt(()=>{
let t=[[gs,_t.innerHeight()-gs],[document.documentElement.clientWidth-gs,gs]];for(let o of t){let e=u(Pt(o),DS);if(e&&ft().
some(r=>BS(r,e)))return e}return null}),bs=B("dialog"),Os=new h,WS=t=>Os.has(t)&&ot(t)&&(t.matches("[inert]")?Xt(c(t),io()):
O(t,Qo(t)))&&Os.get(t)===f(t),HS=t=>bs(t)||WS(t)||I(t,"aria-modal")==="true"||t.hasAttribute("class")&&Y(t,J.dialogOrPopup)&&
!D(t)&&!!u(t,ot);function $S(t,o){return o===t||bs(t)?!1:O(o,t)||bs(o)&&O(t,o)}function US(){let t=Yn();if(!t)return[];let o=Pt(
[_t.innerWidth()/2,_t.innerHeight()/2]),e=f(t)?t:u(o,r=>d(r).position==="fixed");return e&&p(e).some(r=>D(r)||Dt(r))?[e]:
[]}var Jp=()=>U(lt()).filter(t=>ot(t)&&d(t).boxShadow!=="none"&&!u(t,B("menu","list","alert","status","header","sidebar"))&&
Math.min(c(t).width,c(t).height)>PS&&Math.min(c(t).left,c(t).top)>0&&x(t)&&p(t).filter(B("button")).length>1),VS=t=>!!f(
t)||t.matches(":modal")||Os.has(t)&&qt(t)&&O(t,Qo(t)),Bo=Nt(()=>{let t=ft().filter(r=>r!==document.body&&HS(r)&&x(r)&&VS(
r)),o=t.filter(r=>!t.some(n=>$S(r,n)));for(let r of o.filter(bs))Os.set(r,f(r));let e=r=>O(r,Qo(r))?1:0;return o.length?
o.sort((r,n)=>e(r)-e(n)):US()}),be=t=>Bo().includes(t),oo=t=>Bo().length?u(t,be):null,Wo=Nt(()=>{let t=Bo().findLast(o=>o.
matches(":modal, [aria-modal=true]"));return t||(Yn()?Bo().at(-1)??Yn():null)});function jt(t){if(u(t,"[inert]"))return!0;
let o=Wo();if(!o||O(o,t))return!1;let e=u(t,r=>ot(r)&&_(r)!=="option")??t;return![t,e].some(r=>O(r,Qo(r))&&!O(r,o))}function ws(t){
let o=t.control?.matches("[type=checkbox]")?oo(t):null;return!!o&&!O(o,t.control??null)}var GS=Object.prototype.toString;function Zp(t){return typeof t=="function"||GS.call(t)==="[object Function]"}function qS(t){
var o=Number(t);return isNaN(o)?0:o===0||!isFinite(o)?o:(o>0?1:-1)*Math.floor(Math.abs(o))}var jS=Math.pow(2,53)-1;function zS(t){
var o=qS(t);return Math.min(Math.max(o,0),jS)}function qo(t,o){var e=Array,r=Object(t);if(t==null)throw new TypeError("A\
rray.from requires an array-like object - not null or undefined");if(typeof o<"u"&&!Zp(o))throw new TypeError("Array.fro\
m: when provided, the second argument must be a function");for(var n=zS(r.length),s=Zp(e)?Object(new e(n)):new Array(n),
i=0,a;i<n;)a=r[i],o?s[i]=o(a,i):s[i]=a,i+=1;return s.length=n,s}function Jn(t){"@babel/helpers - typeof";return Jn=typeof Symbol=="function"&&typeof Symbol.iterator=="symbol"?function(o){
return typeof o}:function(o){return o&&typeof Symbol=="function"&&o.constructor===Symbol&&o!==Symbol.prototype?"symbol":
typeof o},Jn(t)}function KS(t,o){if(!(t instanceof o))throw new TypeError("Cannot call a class as a function")}function Qp(t,o){
for(var e=0;e<o.length;e++){var r=o[e];r.enumerable=r.enumerable||!1,r.configurable=!0,"value"in r&&(r.writable=!0),Object.
defineProperty(t,td(r.key),r)}}function XS(t,o,e){return o&&Qp(t.prototype,o),e&&Qp(t,e),Object.defineProperty(t,"protot\
ype",{writable:!1}),t}function YS(t,o,e){return o=td(o),o in t?Object.defineProperty(t,o,{value:e,enumerable:!0,configurable:!0,
writable:!0}):t[o]=e,t}function td(t){var o=JS(t,"string");return Jn(o)=="symbol"?o:o+""}function JS(t,o){if(Jn(t)!="obj\
ect"||!t)return t;var e=t[Symbol.toPrimitive];if(e!==void 0){var r=e.call(t,o||"default");if(Jn(r)!="object")return r;throw new TypeError(
"@@toPrimitive must return a primitive value.")}return(o==="string"?String:Number)(t)}var ZS=(function(){function t(){var o=arguments.
length>0&&arguments[0]!==void 0?arguments[0]:[];KS(this,t),YS(this,"items",void 0),this.items=o}return XS(t,[{key:"add",
value:function(e){return this.has(e)===!1&&this.items.push(e),this}},{key:"clear",value:function(){this.items=[]}},{key:"\
delete",value:function(e){var r=this.items.length;return this.items=this.items.filter(function(n){return n!==e}),r!==this.
items.length}},{key:"forEach",value:function(e){var r=this;this.items.forEach(function(n){e(n,n,r)})}},{key:"has",value:function(e){
return this.items.indexOf(e)!==-1}},{key:"size",get:function(){return this.items.length}}])})(),od=typeof m>"u"?m:ZS;function ao(t){var o;return(o=t.localName)!==null&&o!==void 0?o:t.tagName.toLowerCase()}var QS={article:"article",aside:"\
complementary",button:"button",datalist:"listbox",dd:"definition",details:"group",dialog:"dialog",dt:"term",fieldset:"gr\
oup",figure:"figure",form:"form",footer:"contentinfo",h1:"heading",h2:"heading",h3:"heading",h4:"heading",h5:"heading",h6:"\
heading",header:"banner",hr:"separator",html:"document",legend:"legend",li:"listitem",math:"math",main:"main",menu:"list",
nav:"navigation",ol:"list",optgroup:"group",option:"option",output:"status",progress:"progressbar",section:"region",summary:"\
button",table:"table",tbody:"rowgroup",textarea:"textbox",tfoot:"rowgroup",td:"cell",th:"columnheader",thead:"rowgroup",
tr:"row",ul:"list"},t4={caption:new m(["aria-label","aria-labelledby"]),code:new m(["aria-label","aria-labelledby"]),deletion:new m(
["aria-label","aria-labelledby"]),emphasis:new m(["aria-label","aria-labelledby"]),generic:new m(["aria-label","aria-lab\
elledby","aria-roledescription"]),insertion:new m(["aria-label","aria-labelledby"]),none:new m(["aria-label","aria-label\
ledby"]),paragraph:new m(["aria-label","aria-labelledby"]),presentation:new m(["aria-label","aria-labelledby"]),strong:new m(
["aria-label","aria-labelledby"]),subscript:new m(["aria-label","aria-labelledby"]),superscript:new m(["aria-label","ari\
a-labelledby"])};function o4(t,o){return["aria-atomic","aria-busy","aria-controls","aria-current","aria-description","ar\
ia-describedby","aria-details","aria-dropeffect","aria-flowto","aria-grabbed","aria-hidden","aria-keyshortcuts","aria-la\
bel","aria-labelledby","aria-live","aria-owns","aria-relevant","aria-roledescription"].some(function(e){var r;return t.hasAttribute(
e)&&!((r=t4[o])!==null&&r!==void 0&&r.has(e))})}function ed(t,o){return o4(t,o)}function xs(t){var o=r4(t);if(o===null||
Zn.indexOf(o)!==-1){var e=e4(t);if(Zn.indexOf(o||"")===-1||ed(t,e||""))return e}return o}function e4(t){var o=QS[ao(t)];
if(o!==void 0)return o;switch(ao(t)){case"a":case"area":case"link":if(t.hasAttribute("href"))return"link";break;case"img":
return t.getAttribute("alt")===""&&!ed(t,"img")?"presentation":"img";case"input":{var e=t,r=e.type;switch(r){case"button":case"\
image":case"reset":case"submit":return"button";case"checkbox":case"radio":return r;case"range":return"slider";case"email":case"\
tel":case"text":case"url":return t.hasAttribute("list")?"combobox":"textbox";case"search":return t.hasAttribute("list")?
"combobox":"searchbox";case"number":return"spinbutton";default:return null}}case"select":return t.hasAttribute("multiple")||
t.size>1?"listbox":"combobox"}return null}function r4(t){var o=t.getAttribute("role");if(o!==null){var e=o.trim().split(
" ")[0];if(e.length>0)return e}return null}var Zn=["presentation","none"];function Vt(t){return t!==null&&t.nodeType===t.ELEMENT_NODE}function Fa(t){return Vt(t)&&
ao(t)==="caption"}function Qn(t){return Vt(t)&&ao(t)==="input"}function rd(t){return Vt(t)&&ao(t)==="optgroup"}function nd(t){
return Vt(t)&&ao(t)==="select"}function sd(t){return Vt(t)&&ao(t)==="table"}function id(t){return Vt(t)&&ao(t)==="textar\
ea"}function ad(t){var o=t.ownerDocument===null?t:t.ownerDocument,e=o.defaultView;if(e===null)throw new TypeError("no wi\
ndow available");return e}function cd(t){return Vt(t)&&ao(t)==="fieldset"}function fd(t){return Vt(t)&&ao(t)==="legend"}
function ld(t){return Vt(t)&&ao(t)==="slot"}function n4(t){return Vt(t)&&t.ownerSVGElement!==void 0}function ud(t){return Vt(
t)&&ao(t)==="svg"}function pd(t){return n4(t)&&ao(t)==="title"}function t0(t,o){if(Vt(t)&&t.hasAttribute(o)){var e=t.getAttribute(
o).split(" "),r=t.getRootNode?t.getRootNode():t.ownerDocument;return e.map(function(n){return r.getElementById(n)}).filter(
function(n){return n!==null})}return[]}function ne(t,o){return Vt(t)?o.indexOf(xs(t))!==-1:!1}function s4(t){return t.trim().replace(/\s\s+/g," ")}function i4(t,o){if(!Vt(t))return!1;if(t.hasAttribute("hidden")||t.
getAttribute("aria-hidden")==="true")return!0;var e=o(t);return e.getPropertyValue("display")==="none"||e.getPropertyValue(
"visibility")==="hidden"}function a4(t){return ne(t,["button","combobox","listbox","textbox"])||hd(t,"range")}function hd(t,o){
if(!Vt(t))return!1;if(o==="range")return ne(t,["meter","progressbar","scrollbar","slider","spinbutton"]);throw new TypeError(
"No knowledge about abstract role '".concat(o,"'. This is likely a bug :("))}function dd(t,o){var e=qo(t.querySelectorAll(
o));return t0(t,"aria-owns").forEach(function(r){e.push.apply(e,qo(r.querySelectorAll(o)))}),e}function c4(t){return nd(
t)?t.selectedOptions||dd(t,"[selected]"):dd(t,'[aria-selected="true"]')}function f4(t){return ne(t,Zn)}function l4(t){return Fa(
t)}function u4(t){return ne(t,["button","cell","checkbox","columnheader","gridcell","heading","label","legend","link","m\
enuitem","menuitemcheckbox","menuitemradio","option","radio","row","rowheader","switch","tab","tooltip","treeitem"])}function p4(t){
return!1}function d4(t){return Qn(t)||id(t)?t.value:t.textContent||""}function md(t){var o=t.getPropertyValue("content");
return/^["'].*["']$/.test(o)?o.slice(1,-1):""}function gd(t){var o=ao(t);return o==="button"||o==="input"&&t.getAttribute(
"type")!=="hidden"||o==="meter"||o==="output"||o==="progress"||o==="select"||o==="textarea"}function bd(t){if(gd(t))return t;
var o=null;return t.childNodes.forEach(function(e){if(o===null&&Vt(e)){var r=bd(e);r!==null&&(o=r)}}),o}function m4(t){if(t.
control!==void 0)return t.control;var o=t.getAttribute("for");return o!==null?t.ownerDocument.getElementById(o):bd(t)}function h4(t){
var o=t.labels;if(o===null)return o;if(o!==void 0)return qo(o);if(!gd(t))return null;var e=t.ownerDocument;return qo(e.querySelectorAll(
"label")).filter(function(r){return m4(r)===t})}function g4(t){var o=t.assignedNodes();return o.length===0?qo(t.childNodes):
o}function Ba(t){var o=arguments.length>1&&arguments[1]!==void 0?arguments[1]:{},e=new od,r=typeof g>"u"?void 0:new g,n=ad(
t),s=o.compute,i=s===void 0?"name":s,a=o.computedStyleSupportsPseudoElements,l=a===void 0?o.getComputedStyle!==void 0:a,
M=o.getComputedStyle,P=M===void 0?n.getComputedStyle.bind(n):M,V=o.hidden,Z=V===void 0?!1:V,et=function(zt,Kt){if(Kt!==void 0)
throw new T("use uncachedGetComputedStyle directly for pseudo elements");if(r===void 0)return P(zt);var ue=r.get(zt);if(ue)
return ue;var pe=P(zt,Kt);return r.set(zt,pe),pe};function ct(j,zt){var Kt="";if(Vt(j)&&l){var ue=P(j,"::before"),pe=md(
ue);Kt="".concat(pe," ").concat(Kt)}var Xe=ld(j)?g4(j):qo(j.childNodes).concat(t0(j,"aria-owns"));if(Xe.forEach(function(de){
var Ar=Er(de,{isEmbeddedInLabel:zt.isEmbeddedInLabel,isReferenced:!1,recursion:!0}),Ye=Vt(de)?et(de).getPropertyValue("d\
isplay"):"inline",Ln=Ye!=="inline"?" ":"";Kt+="".concat(Ln).concat(Ar).concat(Ln)}),Vt(j)&&l){var Tr=P(j,"::after"),vr=md(
Tr);Kt="".concat(Kt," ").concat(vr)}return Kt.trim()}function yt(j,zt){var Kt=j.getAttributeNode(zt);return Kt!==null&&!e.
has(Kt)&&Kt.value.trim()!==""?(e.add(Kt),Kt.value):null}function ee(j){return Vt(j)?yt(j,"title"):null}function $0(j){if(!Vt(
j))return null;if(cd(j)){e.add(j);for(var zt=qo(j.childNodes),Kt=0;Kt<zt.length;Kt+=1){var ue=zt[Kt];if(fd(ue))return Er(
ue,{isEmbeddedInLabel:!1,isReferenced:!1,recursion:!1})}}else if(sd(j)){e.add(j);for(var pe=qo(j.childNodes),Xe=0;Xe<pe.
length;Xe+=1){var Tr=pe[Xe];if(Fa(Tr))return Er(Tr,{isEmbeddedInLabel:!1,isReferenced:!1,recursion:!1})}}else if(ud(j)){
e.add(j);for(var vr=qo(j.childNodes),de=0;de<vr.length;de+=1){var Ar=vr[de];if(pd(Ar))return Ar.textContent}return null}else if(ao(
j)==="img"||ao(j)==="area"){var Ye=yt(j,"alt");if(Ye!==null)return Ye}else if(rd(j)){var Ln=yt(j,"label");if(Ln!==null)return Ln}
if(Qn(j)&&(j.type==="button"||j.type==="submit"||j.type==="reset")){var Hl=yt(j,"value");if(Hl!==null)return Hl;if(j.type===
"submit")return"Submit";if(j.type==="reset")return"Reset"}var ua=h4(j);if(ua!==null&&ua.length!==0)return e.add(j),qo(ua).
map(function(pa){return Er(pa,{isEmbeddedInLabel:!0,isReferenced:!1,recursion:!0})}).filter(function(pa){return pa.length>
0}).join(" ");if(Qn(j)&&j.type==="image"){var $l=yt(j,"alt");if($l!==null)return $l;var Ul=yt(j,"title");return Ul!==null?
Ul:"Submit Query"}if(ne(j,["button"])){var Vl=ct(j,{isEmbeddedInLabel:!1,isReferenced:!1});if(Vl!=="")return Vl}return null}
function Er(j,zt){if(e.has(j))return"";if(!Z&&i4(j,et)&&!zt.isReferenced)return e.add(j),"";var Kt=Vt(j)?j.getAttributeNode(
"aria-labelledby"):null,ue=Kt!==null&&!e.has(Kt)?t0(j,"aria-labelledby"):[];if(i==="name"&&!zt.isReferenced&&ue.length>0)
return e.add(Kt),ue.map(function(Ye){return Er(Ye,{isEmbeddedInLabel:zt.isEmbeddedInLabel,isReferenced:!0,recursion:!1})}).
join(" ");var pe=zt.recursion&&a4(j)&&i==="name";if(!pe){var Xe=(Vt(j)&&j.getAttribute("aria-label")||"").trim();if(Xe!==
""&&i==="name")return e.add(j),Xe;if(!f4(j)){var Tr=$0(j);if(Tr!==null)return e.add(j),Tr}}if(ne(j,["menu"]))return e.add(
j),"";if(pe||zt.isEmbeddedInLabel||zt.isReferenced){if(ne(j,["combobox","listbox"])){e.add(j);var vr=c4(j);return vr.length===
0?Qn(j)?j.value:"":qo(vr).map(function(Ye){return Er(Ye,{isEmbeddedInLabel:zt.isEmbeddedInLabel,isReferenced:!1,recursion:!0})}).
join(" ")}if(hd(j,"range"))return e.add(j),j.hasAttribute("aria-valuetext")?j.getAttribute("aria-valuetext"):j.hasAttribute(
"aria-valuenow")?j.getAttribute("aria-valuenow"):j.getAttribute("value")||"";if(ne(j,["textbox"]))return e.add(j),d4(j)}
if(u4(j)||Vt(j)&&zt.isReferenced||l4(j)||p4(j)){var de=ct(j,{isEmbeddedInLabel:zt.isEmbeddedInLabel,isReferenced:!1});if(de!==
"")return e.add(j),de}if(j.nodeType===j.TEXT_NODE)return e.add(j),j.textContent||"";if(zt.recursion)return e.add(j),ct(j,
{isEmbeddedInLabel:zt.isEmbeddedInLabel,isReferenced:!1});var Ar=ee(j);return Ar!==null?(e.add(j),Ar):(e.add(j),"")}return s4(
Er(t,{isEmbeddedInLabel:!1,isReferenced:i==="description",recursion:!1}))}function b4(t){return ne(t,["caption","code","deletion","emphasis","generic","insertion","none","paragraph","presentatio\
n","strong","subscript","superscript"])}function ys(t){var o=arguments.length>1&&arguments[1]!==void 0?arguments[1]:{};return b4(
t)?"":Ba(t,o)}var s7=new m(["button","fieldset","input","optgroup","option","select","textarea"]);var O4=(t,o)=>st(o)||t.querySelector("select, textarea, button, style")?[]:[Ut(t.textContent.replace(o,""))];function Ss(t){
let o=X(t,r=>F(r)||r.matches("button"))||(x(t)?"":Ut(t.textContent)),e=t.control&&vt(t.control)&&Q(t)?ke:Mt;return[o,X(t,
r=>F(r)||e(r)),gt(o),...O4(t,o)]}function w4(t){let o=Yt(t,I(t,"for"));if(!o?.parentElement||!o.matches("input")||o.checkVisibility()||
vt(o))return null;let[e,r]=p(o.parentElement).filter(n=>F(n)&&q(n));return e&&!r&&_(e)==="dropdown"&&!wt(e).length?e:null}
function Wa(t){let o=t.hasAttribute("for")&&w4(t);if(o)return o;let e=t.control===null?Yt(t,I(t,"for")):null;if(!e||F(e))
return e;let[r,n]=p(e).filter(s=>F(s)&&q(s)&&!me(s));return n?null:r??null}var x4=Nt(()=>g.groupBy(ft().filter(t=>t.localName===
"label"),Wa)),Ha=t=>F(t)?[...wt(t),...x4().get(t)??[]]:wt(t);var $a=6,y4=10,S4=3,E4=120,T4=4,Od=3,v4=2,A4=80,C4=250,L4=/^(\P{L}+|[A-Z]{3}|\S*[/@]|www\.)$/u,go=t=>W(t)&&p(t).some(o=>F(
o)&&q(o)),wd=(t,o)=>W(t)&&p(t).map(e=>e.control??Wa(e)).some(e=>e&&e!==o&&x(e)),Ua=(t,o)=>st(Jt(t))&&(!xd(o)||/\p{L}/u.test(
Jt(t))),xd=t=>_(t)==="editor"||t.localName==="textarea",R4=(t,o)=>xd(o)&&W(t)&&(t.matches("[role=toolbar]")||Y(t,J.toolbar)||
t.localName.endsWith("-toolbar"))&&!t.querySelector("label"),k4=(t,o,e)=>vt(e)&&W(t)&&_(t)==="link"&&!pt(o,1).length,N4=t=>!D(
t)&&Dt(t)&&!!f(t);function I4(t,o,e,r){if(W(t)&&D(t)||W(t)&&!vt(r)&&p(t).some(N4))return!1;let n=W(t)&&t.localName==="la\
bel";return vt(r)?e===r||K(c(t),c(e))||n&&o<0&&!f(e):n?!0:o<0&&!_4(t,r)}function _4(t,o){let[e,r]=[c(t),c(tt(o))];return r.
width?(d(o).direction==="rtl"?e.right<r.left:e.left>r.right)&&e.height>A4||e.top>r.bottom:!1}function M4(t,o){if(vt(o))return[];
let r=pt(t,-1).slice(0,T4).filter(W).find(n=>go(n)||n.localName==="label");return r&&!go(r)&&!wd(r,o)?Ss(r):[]}function P4(t,o){
let[e,r]=[...pt(t,-1),...pt(t,1)].filter(i=>go(i)||Jt(i));if(r||!W(e)||!go(e)||!K(c(t),c(e)))return!1;let n=i=>i.localName===
"input"&&q(i)&&nt(i);return![o,...p(e)].some(i=>i.localName==="label"||vt(i))&&p(e).some(n)!==n(o)}function yd(t,o){if(!W(
t)||!nt(o)||!x(t)||!ot(t)&&(_(o)!=="dropdown"||d(t).gridRowStart==="auto"))return!1;let[e,r]=[c(t),c(o)],[n]=Tt(r),s=d(o).
direction==="rtl"?e.right>=n:e.left<=n;return It(e,r)&&e.bottom>r.top&&e.top<r.bottom&&s&&!Jt(t).includes(`
`)&&!p(t).some(D)}var Sd=(t,o)=>nt(o)&&L4.test(Jt(t))&&K(c(t),c(o))&&c(t).left<c(o).left,D4=(t,o)=>nt(o)&&W(t)&&!go(t)&&
!t.querySelector("label")&&p(t).some(e=>qt(e)&&p(e).slice(1).some(nr));function Va(t){let o=Jt(t).split(`
`);return o.length<=S4?o.filter(e=>e.length<=E4):[]}var F4=(t,o)=>t.nodeName!=="LABEL"&&(yd(t,o)||Sd(t,o)||D4(t,o));function B4(t){
let[o,e]=[pt(t,-1),pt(t,1)],r=[...o.reverse(),t,...e].filter(n=>go(n)||st(Jt(n)));return r.length>2&&r.length%2===0&&r.every(
(n,s)=>go(n)===(s%2===1))}function Ed(t){return vt(t)?B4(t)?[-1]:[1,-1]:[-1,1]}function Td(t){let[o]=_(t)==="radio"&&!wt(
t).length?pt(t,Ed(t)[0]):[];return o&&!W(o)&&K(c(o),c(t))?[Jt(o)]:[]}function W4(t){let[o,e]=[t.closest("td"),t.closest(
"table")],[r,n,s]=[...e?.rows??[]];return!o||!n||s||o.parentElement!==r||f(r)||go(n)?[]:r.childElementCount>1&&r.childElementCount===
n.childElementCount?[f(G(n)[o.cellIndex])]:[]}function H4(t){let o=U(t,Od).find(s=>d(s).position==="absolute"&&!f(s)),e=c(
t),r=(o?[...pt(o,-1),...pt(o,1)]:[]).filter(W).filter(s=>ot(s)&&K(c(s),e)&&c(s).right<=e.left).filter(s=>go(s)||Ua(s,t)),
[n]=r.sort((s,i)=>c(i).right-c(s).right);return n&&!go(n)&&e.left-c(n).right<C4?Va(n):[]}function $4(t){let[o]=W(t)&&/\S\s\S/.
test(f(t))?pt(t,-1):[];return!W(t)||!W(o)||go(o)||_(o)?[]:parseFloat(d(t).fontSize)<parseFloat(d(o).fontSize)?Va(o):[]}function U4(t){
let o=[...W4(t),...H4(t)];if(o.length)return o;let e=Ed(t);for(let r of U(t,B("editor","dropdown")(t)?y4:$a)){let n=!1,s=M4(
r,t);for(let i of e){let a=pt(r,i).filter(l=>!R4(l,t)&&!(i<0&&k4(l,r,t))).find(l=>go(l)||Ua(l,t)&&!F4(l,t));if(a){if(go(
a)||wd(a,t))n=!0;else if(I4(a,i,r,t))return[...Va(a),...$4(a),...s]}}if(s.length)return s;if(n&&!P4(r,t))break}return[]}
function o0(t){let o=U(t,Od).flatMap(n=>[-1,1].flatMap(s=>pt(n,s).slice(0,v4))).filter(n=>!go(n)&&Ua(n,t)),e=o.filter(n=>yd(
n,t)),r=o.filter(n=>Sd(n,t)).slice(0,1);return[...e.map(Jt),...U4(t),...r.map(Jt)]}var ar="\u2063",V4="\u2060",G4=t=>!!t.nextElementSibling&&d(t).textOverflow==="ellipsis",q4=(t,o)=>t.data.trim()&&Mp(t,o)?
" ":ar+Bn(t,o);function vd(t,o){let e=r=>{let n=Rt(r)?"":o(r);return n?` ${n} `:ar+Po(r,e,q4)+(G4(r)?V4:ar)};return Ut(e(
t).replace(/\u2060\s*/g,ar)).replace(/[\u2063\s]*\n[\u2063\s]*/g,`
`)}var Es=600;function vo(t){let o=Te(t,"aria-labelledby"),e=o.map(n=>f(n)||Ut(n.textContent)||I(n,"aria-label")),r=t.hasAttribute(
"aria-haspopup")?o.findIndex(n=>!t.contains(n)):0;return e.length>1?[e.join(" "),e[Math.max(r,0)]]:e}function j4(t){if(t.
tHead)return t.tHead.rows[0];let[o]=t.rows,e=p(o).filter(n=>Q(n)&&x(n));return e.length>1&&e.every(n=>Number(d(n).fontWeight)>=
Es)&&!go(o)?o:null}function qa(t){let o=t.closest("td")?.closest("table"),e=o?.rows.length?j4(o):null,r=c(c(t).width?t:t.
closest("td")??t);return e?[...e.cells].filter(n=>It(c(n),r)).map(f):[]}function z4(){let t=window.frameElement;if(!t)return[];
let o=null,e=t;for(let s=0;e&&!o&&s<$a;s++)o=[e.previousElementSibling,e.nextElementSibling].find(i=>i?.matches("textare\
a"))??null,e=e.parentElement;let r=o?.checkVisibility()?null:o;return[...(r?.labels?.length?[...r.labels]:[r?.closest("t\
d")?.previousElementSibling]).map(s=>s?.textContent.trim()??""),t.ariaLabel??"",t.title??""]}function K4(t){let o=Zr(t),
e=i=>D(i)&&!O(t,i);if(!o||!D(t)||p(o).some(e))return[];let r=o.getRootNode(),n=o.id?at(r,`:not(output)[for="${CSS.escape(
o.id)}"]`):[];return[...["label","aria-label","title"].map(i=>I(o,i)),...vo(o),...n.map(f)]}function X4(t){return!t.firstElementChild||
!D(t)&&f(t).includes(`
`)?[]:at(t,"img[alt], svg title, [aria-label], [title]").map(o=>I(o,"alt")||I(o,"aria-label")||I(o,"title")||(o.localName===
"title"?o.textContent:""))}var ja=t=>!F(t)||!xt(t)&&vt(t);function Y4(t){if($(t,"option"))return[t.label];if(!ja(t))return[];
let o=t.firstElementChild?[f(t),X(t,Mt)]:[f(t)];return or().has(t)&&o[0]?[...o,Ut(t.textContent)]:o}function Ad(t){let o=t.
localName==="use"?I(t,"href")||I(t,"xlink:href"):"";return(o&&Yt(t,o.slice(1))?.querySelector("title")?.textContent)??""}
function za(t){let[o,e]=["::before","::after"].map(i=>Cr(b(t,i).content,t)),r=I(t,"aria-label")||I(t,"alt")||Ad(t),n=Po(
t,za),s=r||(Ut(n).replaceAll(ar,"").trim()?n:I(t,"title"));return["",o,s,e,""].join(ar)}var Cd=t=>Ut(za(t).replaceAll(ar,
"")),Ka=t=>t.hasAttribute("multiple")?"Choose Files":"Choose File";function Ld(t){if(t.matches("input[type=file]"))return[
Ka(t)];let o=ys(t,{computedStyleSupportsPseudoElements:!0}),e=at(t,"use").map(Ad);return[[o,...e].join(" "),[...e,o].join(
" "),Ut(Po(t,za))]}function J4(t){return![...wt(t),...ja(t)?[t]:[]].some(r=>r.querySelector("img, svg, [aria-label], [ar\
ia-labelledby]"))&&!t.matches("[aria-labelledby], input[type=image]")?"":D(t)?ys(t,{computedStyleSupportsPseudoElements:!1}):
""}function Z4(t){let o=[...vo(t),I(t,"aria-label"),I(t,"alt")];if(t===document.body&&_(t)==="editor"&&o.push(...z4()),o.
push(...K4(t)),!ja(t))return o;let e=f(t)?"":Ut(t.textContent);return[...o,...X4(t),e]}function Q4(t){let o=Qe(t)?.around,
e=o?[...vo(o),I(o,"aria-label"),...o0(o)]:[];return F(t)&&!Ha(t).some(n=>f(n))?[...e,...o0(t),...qa(t)]:e}function co(t,o,e){
for(let r of e)r.trim()&&r.length<2e3&&!t.some(n=>n[1]===r)&&t.push([o,r])}var tE=["placeholder","aria-placeholder","dat\
a-placeholder"],oE=["title",...lu];function eE(t){let o=t.parentElement;return o?.childElementCount===1&&o.hasAttribute(
"title")&&!o.textContent.trim()&&D(t)&&!D(o)?I(o,"title"):""}function rE(t){return _(t)!=="editor"||t.textContent.trim()?
[]:p(t).slice(0,2).map(o=>Cr(b(o,"::before").content,o))}var Ao=z(t=>{let o=[],e=r=>I(t,r);return co(o,"text",Y4(t)),co(
o,"label",Ha(t).flatMap(Ss)),co(o,"aria",[...Z4(t),J4(t)]),co(o,"placeholder",[...tE.map(e),...rE(t)]),co(o,"title",[...oE.
map(e),eE(t)]),co(o,"line",Td(t)),co(o,"nearby",Q4(t)),o}),dt=t=>Ao(t)[0]?.[1]??"";var nE=28,sE=31,Xa=12,kd=3,iE=t=>Q(t)&&/^\d\d?$/.test(f(t));function aE(t,o){let e=[t[o]];for(let r=o;;){let n=[1,2].find(
s=>t[r+s]&&Number(f(t[r+s]))===e.length+1);if(!n)return e;r+=n,e.push(t[r])}}function Ya(t){let o=t.flatMap(p).filter(iE),
e=r=>!!o[r]&&Number(f(o[r]))===1;return o.flatMap((r,n)=>e(n)&&!e(n+1)?[aE(o,n)]:[]).filter(r=>r.length>=nE&&r.length<=sE)}
var vs=(t,o=kd)=>!Eo(t)||U(t,o).some(e=>!Eo(e)||Y(e,J.disabled)),cE=t=>U(t,kd).flatMap(o=>["aria-label","title","data-da\
te","data-day"].map(e=>I(o,e))).filter(Boolean);function Rd(t){return!x(t)||t.localName==="option"?"":$(t,"input")?t.value:
Q(t)||$(t,"select")?f(t):""}var Ts=t=>`${dt(t)} ${p(t).map(ho).join(" ")}`;function fE(t){let o=i=>mt(i)&&x(i)&&!F(i)&&d(
i).pointerEvents!=="none"&&!ts.test(dt(i))&&!Y(i,J.closeOrDismiss)&&(!st(f(i))||is.test(f(i))||La.test(f(i))),e=t.filter(
o),r=e.filter(i=>!e.some(a=>a!==i&&O(a,i))),n=r.filter(i=>is.test(Ts(i))!==La.test(Ts(i)));return n.length?n.map(i=>{let a=gp.
test(Ts(i))?Xa:1;return{arrow:i,months:is.test(Ts(i))?-a:a}}):(r.sort((i,a)=>Tt(c(i))[0]-Tt(c(a))[0]),({2:[-1,1],4:[-Xa,
-1,1,Xa]}[r.length]??[]).map((i,a)=>({arrow:r[a],months:i})))}function As(t){let o=Ya(t);if(!o.length)return null;let e=t.
flatMap(p),[[r]]=o,n=e.filter(i=>c(i).bottom<=c(r).top),s=n.find(i=>i.matches("input, select")&&/^\d{4}$/.test(Rd(i)));return{
months:o.map(i=>i.map(a=>[it(a),!vs(a)])),labels:cE(r),heading:e.slice(0,e.indexOf(r)).map(Rd).filter(Boolean),arrows:fE(
n).map(({arrow:i,months:a})=>({ref:it(i),months:a,enabled:!vs(i,1)})),year_field:s?it(s):null}}var lE=/^(\d+(?:\.\d+)?) ?%?$/;function uE(t){let o=_n(t,"aria-valuenow"),e=o&&!t.hasAttribute("aria-valuetext")?lE.exec(
f(t))?.[1]:null;if(!e)return o;let[r,n]=[Number(t.ariaValueMin),Number(t.ariaValueMax??100)],s=100*(Number(o)-r)/(n-r);return[
Number(o),s].some(a=>Math.abs(a-Number(e))<1)||Number(e)<r||Number(e)>n?o:e}function Ho(t){return xt(t)?/^(checkbox|radio|submit|button|reset|image|file)$/.
test(t.type??"")?null:t.value??null:uE(t)}var cr=t=>[...t.files??[]].map(o=>o.name);var jo=t=>$(t,"select")?[...t.options]:[],Nd=t=>jo(t).filter(o=>o.selected).map(o=>o.label);function pE(t){let o=p(t).filter(
x);return t.matches("label")||p(t).some(r=>r.matches("select"))?!1:o.some(r=>r.matches("[role=combobox], [aria-haspopup]\
, [aria-expanded]"))?!0:!(D(t)||o.some(r=>r.matches("button, a[href]")))&&o.some(r=>Dt(r)||Re(r)&&!nt(r))}var fr=z(t=>{if(!$(
t,"select")||re(t)===t)return null;let o=t.nextElementSibling;return o&&x(o)&&pE(o)?o:null});function dE(t){if(re(t)!==t||
x(t))return fr(t);let o=E(t),e=r=>K(c(r),c(t))&&It(c(r),c(t));return(o&&p(o).find(r=>r!==o&&x(r)&&e(r)))??null}function Id(t){
let o=$(t,"select")&&dE(t);if(!o)return!1;let r=X(o,a=>a.matches("[role=listbox], [role=menu], [role=option]")).split(`
`).map(a=>a.replace(/^[×✕\s]+|[×✕▾▼\s]+$/g,"")),n=Nd(t),s=jo(t).filter(a=>a.label&&!n.includes(a.label));return!n.
every(a=>r.includes(a))&&s.some(a=>r.includes(a.label))}var _d={recognises:t=>t.localName==="select",value:Ho,choices:Nd};var mE=12,hE=44,gE=12,bE=28,OE=/^rgba\(.*, 0\)$|^rgb\(255, 255, 255\)$/;function Ja(t){let o=d(t).borderTopLeftRadius;return qt(
t)&&parseFloat(o)>=(o.endsWith("%")?50:c(t).height/2-1)}function Fd(t){let[o,e]=G(t);return e&&c(o).width===c(t).width?o:
t}function wE(t){let{width:o,height:e}=c(t);return!(e>=mE&&e<=hE&&o>=1.5*e&&o<=3*e)||!Ja(Fd(t))||t.querySelector("input")||
u(t,"label")?.control?!1:ut(t)||!F(t)&&Dt(t)}var Bd=z(t=>{if(!t.firstElementChild||t.childElementCount>2||!wE(t))return null;
let[o,e]=G(t).filter(s=>c(s).width>1&&s!==Fd(t));if(!o||e||f(t))return null;let{width:r,height:n}=c(o);return Math.abs(r-
n)<=2&&n>=c(t).height/2&&Ja(o)?o:null});function xE(t){let o=Bd(t);if(!o)return null;let[[e],[r]]=[o,t].map(n=>Tt(c(n)));
return d(t).direction==="rtl"?e<r:e>r}function Md(t){let[{width:o,height:e},{borderTopWidth:r,backgroundImage:n}]=[c(t),
d(t)];return Math.abs(o-e)<=2&&e>=gE&&e<=bE&&parseFloat(r)>0&&n==="none"&&!st(f(t))}function Pd(t,o){if(!f(t)&&!p(t).slice(
1).some(x))return OE.test(d(t).backgroundColor)?!1:null;let e=p(t).filter(r=>x(r)&&(r.localName==="svg"||Q(r)));return e.
length>0&&e.every(o)||null}function yE(t){if(!(ut(t)||!_(t)&&Dt(t))||t.querySelector("input")||u(t,"label")?.control)return null;
if(Md(t))return Pd(t,Na);let[e]=ut(t)||!st(f(t))?[]:G(t);return e&&Md(e)&&!Ja(e)?Pd(e,bp):null}var Dd=new h;function Wd(t){
let o=Bd(t)?xE:yE,e=o(t);if(e===null)return null;let r=(Dd.get(t)??new m).add(e);Dd.set(t,r);let n=ft().filter(s=>s.localName===
t.localName);return{value:e,basis:r.size>1||n.some(s=>o(s)===!e)?"change":"guess"}}var SE=400,Za=16,Hd=512,EE=t=>t.naturalWidth===1&&t.naturalHeight===1&&t.matches("[data-src], [data-srcset], [data-origi\
nal], [data-lazy-src]")&&Xt(c(t),io());function $d(t,o){let e=new OffscreenCanvas(o,o).getContext("2d",{willReadFrequently:!0});
try{return e?.drawImage(t,0,0,o,o),e&&e.getImageData(0,0,o,o).data}catch{return null}}var Ud=(t,o)=>$d(t,o)?.filter((e,r)=>r%
4===3),TE=t=>[Za,Hd].every(o=>$d(t,o)?.every(e=>e===255)),Vd=t=>d(t).backgroundImage==="none"&&[Za,Hd].every(o=>Ud(t,o)?.
every(e=>!e)),vE=t=>t.complete&&t.naturalWidth>1&&Vd(t),Qa=new y;function Gd(t){return $(t,"canvas")?!Qa.has(t)&&(Vd(t)||
TE(t)):$(t,"img")?t.complete&&!t.naturalWidth||EE(t)||vE(t):t instanceof SVGSVGElement&&d(t).backgroundImage==="none"?!t.
getBBox().width&&!t.getBBox().height||AE(t):$(t,"object")?Cs(t.data):$(t,"embed")?Cs(t.src):!f(t)&&nn(t)}function AE(t){
let{left:o,right:e,top:r,bottom:n}=c(t),s=a=>a.left>e||a.right<o||a.top>n||a.bottom<r,i=[...t.children].map(c).filter(a=>a.
width||a.height);return d(t).overflow!=="visible"&&i.length>0&&i.every(s)}function qd(t){let o=t.childElementCount===1&&
!qt(t)&&!f(t)&&t.firstElementChild,[,e]=o&&/^url\("([^"]+)"\)$/.exec(d(o).maskImage)||[];return!!o&&(e?Cs(e):nn(o)&&!qt(
o))}function Cs(t){let o=w.getEntriesByName(t);return Number(o.at(-1)?.responseStatus)>=SE}function nn(t){let[,o]=/^url\("([^"]+)"\)$/.
exec(d(t).backgroundImage)??[];return!!o&&Cs(o)}var jd=z(t=>!($(t,"img")||$(t,"canvas"))||!/fill|cover/.test(d(t).objectFit)?
!1:!!Ud(t,Za)?.every(o=>o===255));function sn(t){ht(["pointerdown"],o=>{let[e]=o.composedPath();W(e)&&St(()=>t(e))})}var CE=["color","content","display","opacity","visibility","inset","margin","width","fill","mask-image"],LE=["transform",
"translate","scale","rotate","clip-path","border-width","box-shadow","stroke-dashoffset","padding","justify-content","fl\
oat","filter"],RE=20,Kd="[role=switch][aria-checked]:not(input), [role=checkbox][aria-checked]:not(input)",Xd=new h,Yd=t=>$(
t,"input")?t.checked:t.ariaChecked==="true",tc=t=>x(t)&&!f(t)&&qt(t);function kE(t){if($(t,"input")){let e=t.nextElementSibling,
r=x(t)?d(t).appearance==="none":!!e&&tc(e);return t.matches("[type=checkbox], [type=radio]")&&r}let o=tc(t)&&c(t).width>=
RE;return t.matches(Kd)&&(o||p(t).slice(1).some(tc))}function e0(t){let o=u(t,"label")??E(t)??t;return NE(o)?IE(t):p(o)}
var NE=z(t=>Lt(t)||p(t).filter(D).length>1),IE=t=>$(t,"input")&&t.nextElementSibling?[t,...p(t.nextElementSibling)]:p(t);
function oc(t){let o=u(t,e=>to(d(e)));return(o?Ze(d(o)):$t("rgb(255, 255, 255)")).at(0)}function _E(t,o){if(o.content!==
'""'&&!wo(o))return to(d(t))||$(t,"input")?o.color:"";let e=(o.borderTopWidth==="0px"||o.borderRightWidth==="0px")&&o.borderBottomWidth!==
"0px",r=b(t,"::before"),n=to(o)||r.content!=="none"&&to(r);return e&&!n?o.borderBottomColor:""}function Jd(t,o){let[[e],
r]=[$t(_E(t,o)),oc(t)];return!!e&&!!r&&tn(e,r)}var Zd=t=>["::before","::after"].map(o=>b(t,o)).filter(o=>o.content!=="no\
ne"),zd=t=>[...CE,...LE].map(o=>t.getPropertyValue(o));function lr(t){let o=Zd(t).filter(i=>!Jd(t,i)),e=b(t),n=e.backgroundImage===
"none"&&(!to(e)||Ze(e).length>0)&&oc(t)?.join()||e.background;return[...[t.textContent,...["d","src","href"].map(i=>I(t,
i))],n,...zd(e),...o.flatMap(i=>[i.background,...zd(i)])]}function Qd(t){let o=e0(t),e=t.type==="radio"?wt(t):[];return[
...o.flatMap(lr),...e.map(r=>b(r).outlineStyle)].join()}function ec(t){let o=Xd.get(t);return!o||o.checked===Yd(t)||o.looks!==
Qd(t)?!1:!E(t)?.getAnimations({subtree:!0}).length}function tm(t){if(d(t).appearance!=="none"||!x(t))return!1;let o=Zd(t);
if(!(o.length?o.every(n=>Jd(t,n)):nn(t)))return!1;let[[e],r]=[$t(d(t).backgroundColor),oc(E(t)??t)];return!e?.[3]||!!r&&
tn(e,r)}function om(){sn(t=>{let o=u(t,"label")?.control??u(t,Kd)??t;kE(o)&&Xd.set(o,{checked:Yd(o),looks:Qd(o)})})}var em=new h;function rm(t){let o=[...wt(t),...e0(t)].filter(r=>r!==t),e=o.map(r=>["border-color","outline","font","text\
-decoration"].map(n=>b(r).getPropertyValue(n)));return[...o.flatMap(lr),...e].join()}var nm=new h,sm=t=>wt(t).flatMap(p).
flatMap(lr).join();function ME(t){let o=em.get(t);return!!o&&!o.rival.checked&&o.paint===rm(o.rival)}function PE(t){let o=[
...nm.get(t)??[]].filter(([e,r])=>sm(e)!==r);return o.length===1&&o[0][0]!==t}var im=t=>(ME(t)||PE(t))&&!document.getAnimations().
length;function am(){sn(t=>{let o=u(t,"label")?.control??t;if(!$(o,"input")||!o.matches("[type=radio][name]:not(:checked\
)")||x(o))return;let e=at(o.form??document,`[type=radio][name="${CSS.escape(o.name)}"]`),r=e.find(i=>i.matches(":checked"));
nm.set(o,new g(e.filter(i=>i!==r).map(i=>[i,sm(i)])));let[n,s]=[o,r].map(i=>i&&wt(i).map(a=>b(a).background).join());r&&
$(r,"input")&&n!==s&&em.set(o,{rival:r,paint:rm(r)})})}var nc=(t,o)=>t.filter(e=>o.test(e)&&!Zl.test(e)&&!e.includes(":"));function rc(t,o,e){let r=nc(Je(t),o),n=r.filter(s=>t.
classList.contains(s));return r.length>0&&n.length>0!==e}function lm(t,o){if(!vt(t))return rc(t,kn,o);if(!o&&nc([...t.classList],
kn).length)return!0;let e=e0(t).filter(n=>nc(Je(n),kn).length);return e.length>0&&e.every(n=>rc(n,kn,o))||!xt(t)&&rc(t,da,
o)}function DE(t,o){return t.indeterminate||o?.basis==="mixed"?{value:t.checked,basis:"mixed"}:ec(t)||t.checked&&(im(t)||
tm(t))?{value:!t.checked,basis:"conflict"}:!x(t)&&lm(t,t.checked)?{value:t.checked,basis:"conflict"}:o&&o.value!==t.checked?
{...o,basis:"conflict"}:{value:t.checked}}var cm=new h;function FE(t){let e=ge(t).filter(i=>i.matches("svg, i")).flatMap(
i=>[...Rr(i),i.textContent.trim()]),[r,n]=[ru,nu].map(i=>e.some(a=>i.test(a)));if(r===n||t.querySelector("input, [aria-c\
hecked]"))return null;let s=(cm.get(t)??new m).add(!!r);return cm.set(t,s),{value:!!r,basis:s.size>1?"change":"guess"}}function cn(t){
let o=te(t,"aria-checked","aria-pressed");return $(t,"input")&&t.matches("[type=checkbox], [type=radio]")?DE(t,o):o&&(lm(
t,o.value)||ec(t))?{...o,basis:"conflict"}:!o&&t.matches("[role=menuitem], li")?FE(t)??fm(t):o??BE(t)??fm(t)??WE(t)??Wd(
t)}function BE(t){let o=t.matches("[role=option]")?t.querySelector("input[type=checkbox]"):null,e=te(t,"aria-selected");
return o&&$(o,"input")&&e?.value===o.checked?e:null}var WE=t=>t.matches("[role=treeitem]")&&G(t).some(o=>!o.matches("inp\
ut")&&Y(o,"checkbox")&&x(o))?te(t,"aria-selected"):null;function fm(t){if(xt(t)||!Y(t,J.toggle))return null;let o=I(t,"d\
ata-state");if(/^(checked|on|unchecked|off)$/.test(o))return{value:/^(checked|on)$/.test(o),basis:"aria"};let e=Go(t).filter(
r=>Y(r,J.toggle));return Wn(t,da,e)}var an=t=>cn(t)?.value??null,Mr=t=>!vt(t)&&!t.hasAttribute("aria-pressed")&&!t.hasAttribute(
"aria-expanded")&&an(t)!==null&&mt(t)&&x(t)&&!st(f(t))&&!p(t).slice(1).some(D)&&!u(t,o=>vt(o)||o.control),um={recognises:t=>an(
t)!==null,checked:an};var sc=B("button","tab"),HE=t=>B("radio","option")(t)||pm(t);function pm(t){return!sc(t)||t.matches("[aria-haspopup], [a\
ria-expanded]")?!1:Go(t).filter(sc).length>1&&(an(t)??$n(t))!==null}function fn(t){let o=p(t).find(e=>D(e)&&q(e));return!!o&&
(B("radio","checkbox")(o)||pm(o))}function Ls(t){let o=G(E(t)??t).filter(q),e=r=>sc(r)&&!r.firstElementChild&&!r.matches(
"[aria-haspopup], [aria-expanded]")&&!cs(r);return o.length>1&&o.every(e)}function ic(t){return xt(t)||D(t)&&!t.matches(
"[role=listbox]")?[]:t.matches("fieldset, [role=listbox], [role=radiogroup], [role=group]")?p(t).filter(o=>HE(o)&&o.localName!==
"option").filter(o=>an(o)??$n(o)).map(dt):[]}var dm={recognises:t=>t.matches("[role=listbox]")&&t.querySelector("[role=o\
ption]")?.checkVisibility(),choices:ic};var $E=5,hm=2,UE=3,VE=60,n0="[role=listbox], [role=menu], [role=tree]",GE=`${n0}, [role=option], label, legend, [aria-li\
ve], [role=alert]`,r0=z(t=>{let o=s=>F(s)&&!O(s,t)&&x(s)&&!s.matches("[role=listbox]"),e=UE*c(t).height+VE,r=U(E(t),$E),
n=r.findIndex(s=>c(s).height>e||p(s).some(o));return n<0?r:r.slice(0,n)});function s0(t){return t.localName!=="input"?t:
r0(t).find(qt)??r0(t).at(-1)??t}var qE=t=>(/placeholder(?=$|[\s_-])/.test(ho(t).replace(/\S*:\S*/g,""))||cc(t)||t.matches(
Wt.prompt))&&!t.matches(Wt.choiceCalledPlaceholder)&&!p(t).some(F),cc=t=>t.matches('[data-placeholder=""], [data-placeho\
lder=true]'),gm=t=>/^(text|email)$/.test(t.type??"")&&!parseFloat(d(t).borderBottomWidth),bm=t=>U(E(t),hm).some(o=>Y(o,J.
select)&&r0(t).includes(o))&&gm(t)&&!t.readOnly,Pr=t=>t.matches("[tabindex]:not([tabindex='-1'], [role], a)")&&!_(t)&&(Y(
t,J.dropdown)||U(t,hm).some(o=>Y(o,J.select))),ks=t=>(ut(t)||!_(t)&&(Dt(t)||Re(t)))&&cs(t),_e=t=>t.localName==="input"&&
(t.matches("[role=combobox], [aria-haspopup=listbox]")||bm(t))&&!t.matches("[aria-haspopup=dialog]:not([aria-autocomplet\
e=both])"),Me=t=>t.localName!=="select"&&(_(t)==="dropdown"||t.matches("[aria-haspopup=listbox]")||Pr(t)||_e(t)),ln=t=>!F(
t)&&(t.matches("[aria-haspopup]:not([aria-haspopup=false], [aria-haspopup=dialog]), [role=menu][aria-expanded]")||Pr(t)),
ac=new h;function i0(t){let o=fc(t)??t;return!!o.value&&o.value===ac.get(o)}function fc(t){if(xt(t)||!t.matches("[role=c\
ombobox]"))return null;let[o,e]=p(t).filter(r=>xt(r)&&nt(r)&&x(r));return o?.value&&!e&&!st(X(t,un(t)))?o:null}var Om=t=>(_e(
t)||!!fc(t))&&i0(t)&&O(t,lt())&&(t.matches("[aria-expanded=true]")||bm(t));function wm(){ht(["input"],t=>{let[o]=t.composedPath();
t.isTrusted&&W(o)&&ac.set(o,o.value)}),ht(["pointerdown","keydown"],t=>{let o=lt(),e="key"in t?t.key==="Enter":t.composedPath()[0]!==
o;o&&e&&t.isTrusted&&ac.delete(o)})}var jE=(t,o)=>K(t,o)&&t.left<o.left&&t.height<2*o.height;function un(t){let o=`${I(t,
"aria-labelledby")} ${I(t,"aria-describedby")}`.split(/\s+/),e=t.localName==="input"?o.filter(Boolean):[],r=i=>t.localName===
"input"&&ot(i)&&f(i)===t.ariaLabel,n=i=>{let[{top:a,bottom:l},[,M]]=[c(s0(t)),Tt(c(i))];return ot(i)&&(M<a||M>l)},s=i=>{
let a=t.localName==="input"&&u(i,"[role=listbox]"),l=a&&!ot(a)?p(a).filter(M=>M.matches("[role=option]")):[];return l.length>
0&&l.every(M=>jE(c(M),c(t)))};return i=>i.matches(GE)&&!s(i)||qE(i)||Yr.test(d(i).fontFamily)||i.ariaHidden==="true"&&!st(
f(i))||e.includes(i.id)||r(i)||n(i)}function xm(t){let o=X(s0(t),un(t));return st(o)?o:""}function Rs(t,o){let e=un(o);return G(
t).filter(r=>!e(r)&&st(X(r,e))).flatMap(r=>qt(r)&&!p(r).some(F)?[r]:Rs(r,o))}var mm=t=>(X(t,D)||f(t)).replace(/^[×✕]\s*|\s*[×✕]$/g,
"");function zE(t){let[o,e]=[s0(t),un(t)],r=Rs(o,t);return st(X(o,n=>e(n)||r.includes(n)))?[]:r.length||t.localName!=="i\
nput"||t.value?r.map(mm):Rs(r0(t).at(-1)??o,t).filter(n=>!D(n)).map(mm)}function KE(t){let o=gm(t)?r0(t).find(qt):null,e=n=>mt(
n)&&!st(f(n)),r=n=>/\s[×✕]$/.test(f(n))||!mt(n)&&p(n).some(e);return!!o&&Rs(o,t).some(r)}function XE(t){return t.type===
"file"?cr(t):(t.localName==="input"?_e(t)||KE(t):t.matches("[role=combobox]")||Pr(t))?zE(t):ic(t)}var lc={recognises:()=>!0,
value:t=>Ho(fc(t)??t),choices:XE,checked:()=>null};var ym=24,Sm=6,YE=.8,Em=4,JE=60,se="[role=option], [role^=menuitem], [role=treeitem]",Ns=new h,_s=new h,Tm=null,zo=t=>fr(
t)??s0(t);function pc(t){let o=zo(t),e=U(o,Em).filter(n=>n.matches("[role=combobox], [aria-haspopup]")),r=p(o).filter(n=>!u(
n,s=>s.matches(se)));return[t,...r,...e]}function dc(t){let o=pc(t).flatMap(e=>e.getAttribute("aria-expanded")??[]);return o.
length?o.includes("true"):null}var vm=t=>[...Te(t,"aria-controls"),...Te(t,"aria-owns")];function Am(t,o){return U(t).filter(
r=>!O(r,o)).find(r=>ot(r)&&x(r)&&f(r))??null}var Is=t=>p(t).some(o=>o.matches(`${n0}, ${se}`)&&x(o));function ZE(t){let o=pc(
t).flatMap(vm).filter(e=>!O(e,t)).flatMap(e=>Am(e,t)??(Is(e)&&f(e)?e:[]));return mc(o)}var mc=t=>[...new m(t)].filter(o=>!t.
some(e=>e!==o&&O(e,o)));function Cm(t,o){if(!t.length)return[];let e=pc(o),r=ft().filter(n=>n.matches("[role=combobox], \
[aria-haspopup]")&&!e.includes(n)).filter(n=>!t.some(s=>O(s,n))).flatMap(vm).filter(n=>!O(n,o));return t.filter(n=>!r.some(
s=>O(s,n)||O(n,s)))}function Lm(t){let o=e=>{(!Rt(e)||e.checkVisibility({opacityProperty:!0}))&&(!x(e)||t(e))&&G(e).forEach(
o)};o(document.documentElement)}function QE(t){let o=Ns.get(t);if(!o)return[];let e=[];Lm(i=>{let a=!o.has(i)&&!O(i,t);return a&&
(f(i)||p(i).some(nt))&&e.push(i),!a});let r=zo(t),n=i=>u(i,n0)||Is(i)||p(i).some(ot),s=e.flatMap(i=>{let a=Am(i,t);if(a||
n(i))return a??i;let l=t.localName==="input"&&O(r,i);return It(c(i),c(r))&&!l?i:[]});return Cm(mc(s),t)}var t2=(t,o)=>It(
t,o)&&t.top<=o.bottom+ym&&t.bottom>=o.top-ym,o2=(t,o)=>Math.abs(c(t).left-c(o).left)<=Sm&&Math.abs(c(t).top-c(o).bottom)<=
Sm&&f(t).split(`
`).length>2;function e2(t){let o=zo(t),e=dc(t);if(!(e??(O(o,lt())||t===Tm)))return[];let r=a=>(ot(a)||a.matches(n0))&&!O(
a,t)&&x(a)&&f(a)&&t2(c(a),c(o)),n=Cm(mc(ft().filter(r)),t),s=a=>Is(a)||t===lt()&&o2(a,o),i=n.filter(a=>ot(a)&&s(a)||Ya([
a]).length);return i.length||!e?i:n.filter(a=>Is(a)||!O(o,a))}function ie(t){let o=ZE(t);if(o.length)return o;let e=(_s.
get(t)??[]).filter(r=>r.isConnected&&x(r));return e.length?e:QE(t)}var uc=t=>dc(t)!==!1&&ie(t).length>0;function Rm(t){if(Ns.
delete(t),uc(t)||_s.set(t,e2(t)),Tm=t,uc(t))return!0;let o=new y;Lm(e=>!!o.add(e));for(let e of U(lt()))o.add(e);return Ns.
set(t,o),!1}function km(t){return _s.set(t,ie(t)),Ns.delete(t),!0}var Nm=t=>_s.get(t)??[],hc=t=>uc(t)&&(!!dc(t)||ie(t).some(
o=>p(o).some(ot)));function gc(t){if(t.childElementCount<2||d(t).position!=="absolute"||d(t).boxShadow==="none")return!1;
let[o,...e]=G(t).filter(x),r=n=>n.localName===o.localName&&c(n).height<JE&&p(n).some(mt);return e.length>0&&[o,...e].every(
r)&&!K(c(o),c(e[0]))}function Im(t){let o=u(t,"[role=menu], [role=listbox]")??u(t,gc),e=U(o,Em).find(ot);if(!o||!e||u(o,
"nav, aside, header"))return!1;let[{width:r,height:n},{clientWidth:s,clientHeight:i}]=[c(e),document.documentElement];return Math.
max(r/s,n/i)<YE&&f(e)===f(o)}var _m=t=>o=>o.dispatchEvent(new KeyboardEvent(t,{key:"Unidentified",bubbles:!0,composed:!0})),Ms=_m("keydown"),Ps=_m("k\
eyup");function Mm([t,o,e]){let r=rt(t);if(!r||!$(r,"select"))return!1;let n=lt(),s=n&&nt(n)?n:null;s&&r.focus({preventScroll:!0});
let i=jo(r);if(!r.isConnected||o.some(a=>i[a]?.label!==e[a]))return!1;r.selectedIndex=-1;for(let a of o)i[a].selected=!0;
return r.dispatchEvent(new A("input",{bubbles:!0,composed:!0})),r.dispatchEvent(new A("change",{bubbles:!0})),lt()===r&&
s?.focus?.({preventScroll:!0}),!0}function Pm(t){let o=n=>be(n)||ot(n)&&p(n).filter(D).length>1,e=u(E(zo(t)),o);return e?
U(E(zo(t))).filter(n=>O(e,n)&&!mt(n)).find(n=>f(n)===f(e))??e:document.body}function bc(t,o){let[e,r]=Tt(c(t)),n={bubbles:!0,
composed:!0,pointerType:"mouse",detail:1,clientX:e,clientY:r};for(let s of o)t.dispatchEvent(new PointerEvent(s,n))}var Oc=[
"pointerdown","mousedown","pointerup","mouseup"];function Dm(){let t=Pm(lt()??document.body);return lt()?.blur?.(),bc(t,
Oc),!0}function Fm(t){let o=u(t,"details[open] > summary")??Pm(t);return nt(t)&&As(ie(t))&&(t.focus?.({preventScroll:!0}),
bc(o,["mousedown"])),lt()?.blur?.(),bc(o,be(o)?Oc:[...Oc,"click"]),!0}function Bm(t){return(window===top||document.hasFocus())&&
O(Qe(t)?.around??t,lt())}var r2=/^(text|email|password|search|tel|url|textarea)$/,Wm="cuelog-probe",ur=null,wc=null,a0=!1,Hm=t=>U(t).findLast(G0)??
t;function n2(t){let o=tt(t);if(visualViewport?.scale!==1||!Eo(t)||Kp(o))return null;let e=rn(t);return e&&(ur={accepted:Xn(
t).map(Hm),hit:null}),e}function s2(t){return!$(t,"input")&&!$(t,"textarea")||!r2.test(t.type)||t.readOnly||(t.select(),
t.focus(),Ms(t),lt()!==t)?!1:(wc=t,ur={accepted:[Hm(t)],hit:null},!0)}function $m({gesture:t,ref:o}){let e=rt(o);return e?
t==="click"?n2(e):s2(e)?[]:null:null}function xc(){let[t,o]=[ur?.hit===!1,wc];return ur=null,wc=null,o?.isConnected&&!t&&
Ps(o),t}var i2=()=>!dispatchEvent(new A(Wm,{cancelable:!0}));function Um(t){let o=rt(t),e=r=>r.matches("iframe, frame, e\
mbed, object");a0=!!o&&!p(tt(o)).some(e)&&i2()}function a2(t){if(!ur||!t.isTrusted)return;let{accepted:o}=ur;ur.hit??=t.
composedPath().some(e=>o.includes(e)),!ur.hit&&(t.preventDefault(),t.stopImmediatePropagation())}function Vm(){ht(["poin\
terdown","mousedown","pointerup","mouseup","click","beforeinput"],a2),ht(["pointerdown"],t=>{t.isTrusted&&(a0=!1)}),tr(Wm,
t=>t.preventDefault())}var c2=3,f2=1e4,l2='img:is([alt=""], :not([alt])):is([src$=".gif" i], [src$=".svg" i], [src^="data:image/gif"], [src^="d\
ata:image/svg"])',u2=({effect:t,playState:o})=>o==="running"&&t?.getComputedTiming().endTime===1/0,yc=t=>u2(t)&&Number(t.
effect?.getComputedTiming().duration)<=f2,p2=t=>t.getKeyframes().some(o=>o.rotate??/rotate/.test(`${o.transform}`));function d2(t){
return[...g.groupBy(t,({target:e,pseudoElement:r})=>r?e:e?.parentElement)].flatMap(([e,r])=>r.length>=c2?[e]:[])}var Gm=Nt(
()=>{let t=document.getAnimations().filter(yc).map(({effect:r})=>r),o=at(document,"animateTransform[type=rotate][repeatC\
ount=indefinite]"),e=[...t.filter(p2).map(({target:r})=>r),...d2(t),...o].filter(W);return new m(e.map(r=>u(r,"svg")??r).
filter(r=>!f(r)))}),qm=t=>Y(t,J.spinner)||t.matches("[role=progressbar]:not([aria-valuenow])"),jm=new m;function zm(t){jm=
t}var Km=t=>t.matches(l2)&&!u(t,o=>D(o)||o.matches("tr, li"))&&[...jm].some(o=>O(o,t)&&!f(o===t?o.parentElement??o:o));var Ds=class{constructor(o){this.loading=o}before=null;lines=[];invalid=new m;hash="";typedIn=null;press=null;view=null;filled=!1;lost=null;reverted=[];readsTooltips=!1;changes=new m;touched=new m;frames=[];left=new m;errors=[];leaving=!1;blocked=!1;upload=null;rewritten=new y;activity=0;timers=new g;reading=0;awaitsFrame=!1;busyAt=0;postedAt=-1/0;handedOverAt=-1/0;settled=!1;activityTold=0;framesTold=0},
H=new Ds(!0);function Xm(){H=new Ds(!1),zm(H.touched)}var Ym=new y;function Fs(t,o){if(Ym.has(t))throw new T("cuelog has wrapped one native twice.");let e=new C(t,o);return Ym.
add(e),e}function bt(t,o,e){let r=t?.[o];!t||typeof r!="function"||(t[o]=Fs(r,{apply:(n,s,i)=>e(()=>Reflect.apply(n,s,i),
i,s)}))}function Bs(t,o){let e=window[t];if(typeof e!="function")return;let r=Fs(e,{construct:(n,s,i)=>o(()=>Reflect.construct(
n,s,i),s)});e.prototype.constructor=r,window[t]=r}function Ws(t,o,e){let r=Object.getOwnPropertyDescriptor(t,o);r?.configurable&&
Object.defineProperty(t,o,{...r,set(n){e(this,n,()=>r.get?.call(this)),r.set?.call(this,n)}})}function Jm(t,o,e){let r=Object.
getOwnPropertyDescriptor(t,o);if(!r?.configurable||!r.get)return;let n=Fs(r.get,{apply(s,i){let a=Reflect.apply(s,i,[]);
return e(i,a),a}});Object.defineProperty(t,o,{...r,get:n})}function Zm(t,o,e){let r=Object.getOwnPropertyDescriptor(t,o);
if(!r?.configurable||!r.get)return;let n=Fs(r.get,{apply:(s,i)=>e(Reflect.apply(s,i,[]))});Object.defineProperty(t,o,{...r,
get:n})}var Qm=["click","dblclick","auxclick","contextmenu","mousedown","mouseup","pointerdown","pointerup","keydown","keyup","k\
eypress","beforeinput","submit","dragstart","dragend","drop"],m2=new m(Qm),Sc=new h,th=t=>t.handleEvent??t,Ec=t=>Function.
prototype.toString.call(th(t));function h2(t,o,e){if(!m2.has(o)||!e||typeof th(e)!="function"||t===window&&Ec(e).includes(
"_hitTargetInterceptor"))return;let r=Sc.get(t)??new g;Sc.set(t,r.set(o,(r.get(o)??new m).add(e)))}var c0=(t,o)=>t.flatMap(
e=>[...o].flatMap(r=>{let n=[...Sc.get(e)?.get(r)??[]],s=Reflect.get(e,`on${r}`);return typeof s=="function"?[...n,s]:n})),
Hs=t=>c0([t],["click","mousedown"]).length>0,oh=()=>c0([window,document,document.body],["keydown"]).length>0;function eh(t){
let o=u(t,D)??t,e=[],r=t;for(;r&&r!==o;r=E(r))e.push(r);return[...e,o]}function g2(t,o){let e=t.composedPath().filter(W),
{clientX:r,clientY:n}=t;return{parts:St(()=>eh(o)),point:"clientX"in t?[r,n]:null,types:new m,heardBy:new m,deaf:new m(e),
slipped:!1,heard:G0(o)||e.some(s=>Reflect.get(s,"protocol")==="javascript:")}}function b2({parts:t,point:o,heardBy:e},r){
let n=t[t.length-1];if(!o||!H.typedIn||e.size||n.type!=="submit"||!n.form)return!1;let{top:s,bottom:i,height:a}=n.getBoundingClientRect();
return a>0&&(o[1]<s||o[1]>i)&&!r.includes(n)}function O2(t){let o=t.composedPath(),[e]=o;if(!W(e)||!(t.isTrusted||H.press))
return;H.press??=g2(t,e);let{press:r}=H;r.types.add(t.type),t.type==="click"&&t.isTrusted&&(r.slipped=b2(r,o));for(let n of o){
let s=c0([n],[t.type]);s.length&&(r.heard=!0,r.deaf.delete(n),W(n)&&r.parts.includes(n)&&s.forEach(i=>r.heardBy.add(i)))}}
function rh({parts:t,point:o,types:e,heardBy:r,deaf:n,heard:s,slipped:i}){if(!s||i)return"lost";let a=!t[t.length-1].isConnected,
l=a&&(o?Pt(o):lt()),M=l?St(()=>eh(l)):t,P=new m([...r].map(Ec));if(c0(M,e).some(Z=>!P.has(Ec(Z))))return"lost";if(P.size)
return"heard";let V=[...n].filter(Z=>Z!==document.body&&Z!==document.documentElement);return a||c0(V,e).length?"lost":"h\
eard"}function nh(){ht(Qm,O2),bt(EventTarget.prototype,"addEventListener",(t,[o,e],r)=>{h2(r??window,o,e),r&&/^(mouse)?wheel$/.
test(o)&&Np(r),t()})}function w2(t,o){let e={key:o,code:o===" "?"Space":"Slash",bubbles:!0,composed:!0,cancelable:!0},r=new KeyboardEvent("ke\
ydown",e),n=null;return r.preventDefault=()=>n??=r.currentTarget,t.dispatchEvent(r),t.dispatchEvent(new KeyboardEvent("k\
eyup",e)),n?!U(t).some(s=>s===n):!O(t,lt())}function sh([t,o]){let e=rt(t);return!e||!oh()||!O(e,lt())?!1:[...o].some(r=>w2(
e,r))}function x2(t){let{anchorNode:o,anchorOffset:e,isCollapsed:r}=getSelection()??{};if(!t.isContentEditable||!o||!r||
!t.contains(o))return!1;let n=document.createRange();return n.setStart(t,0),n.setEnd(o,e??0),!`${n}`&&!!t.textContent.trim()}
var Tc=null,ih=!1,ah=()=>ih||!!Tc&&x2(Tc);function ch(){ht(["input"],t=>{let[o]=t.composedPath();!t.isTrusted||!W(o)||(Tc=
o,At.setTimeout(()=>{ih=!o.isConnected&&Lt(lt()??document.body)},0))})}var y2=600,S2=3,E2=160,vc=B("row","item","card","option"),ae=t=>G(t).flatMap(o=>_(o)?o:ae(o)).filter(B("cell"));function Ct(t){
let o=_(t)==="row"?ae(t).filter(x):[];if(o.length)return o;let e=G(t).filter(x);return e.length===1&&_(e[0])!=="cell"&&!Q(
e[0])?Ct(e[0]):e}var Us=t=>t.length>1&&t.every(o=>K(c(o),c(t[0]))),lh=t=>G(t).flatMap(o=>d(o).display==="contents"?lh(o):
o.checkVisibility()&&!ot(o)?[o]:[]),T2=t=>!f(t).includes(`
`)&&!p(t).some(o=>D(o)&&f(o)!==f(t)),v2=t=>[t.previousElementSibling,t.nextElementSibling].some(o=>o?.className===t.className&&
d(o).display===d(t).display),A2=z(t=>{if(!d(t).display.endsWith("grid")||Lt(t)||u(t,vc))return[];if(v2(t))return[];let o=lh(
t),e=[];for(let s of o){let i=e.at(-1),a=i?.at(-1);i&&a&&c(s).left>c(a).left?i.push(s):e.push([s])}let r=e.filter(s=>s.length>=
S2),n=o.filter(T2).length>o.length/2&&!o.some(s=>vc(s)||c(s).height>E2);return r.length>1&&n?r:[]}),C2=z(t=>{let o=G(t).
filter(r=>_(r)==="list"&&x(r)),e=(r,n)=>Us(Ct(r))&&Ct(r).length===Ct(o[0]).length&&Ct(r).every((s,i)=>Math.abs(c(s).left-
c(Ct(o[0])[i]).left)<1)&&(n===0||!K(c(r),c(o[n-1])));return o.length>1&&o.every(e)?o:[]}),$s=t=>[...A2(t),...C2(t).map(o=>[
o])];function pn(t){let o=u(t,B("row","card")),e=u(E(t),r=>r===o||$s(r).length);return(e&&$s(e).find(r=>r.some(n=>O(n,t))))??
null}function uh(t){let o=t.flatMap(p),e=o.find(i=>$s(i).length);if(!e||o.some(i=>vc(i)&&x(i)&&!O(e,i)))return null;let r=$s(
e),[n,...s]=r.map(i=>i.length>1?i:Ct(i[0]));return dn(n,s)?r.slice(1):r}var f0=t=>p(t).filter(Q).every(o=>Number(d(o).fontWeight)>=
y2),L2=t=>!!t&&/^\P{L}*\d\P{L}*$/u.test(f(t));function dn(t,o){let e=t.filter(f),r=i=>F(i)&&_(i)!=="checkbox"||ut(i);return e.
some(i=>/\d/.test(f(i))||p(i).some(r))||!Us(e)||!o.length?!1:e.every(f0)&&!o.some(i=>i.every(f0))||t.some((i,a)=>f(i)&&o.
every(l=>L2(l[a])))}var fh=t=>t.childElementCount===1&&t.firstElementChild?.matches("[colspan]:not([colspan='1'])")&&!!t.
textContent.trim()&&!t.querySelector("input, select, textarea, table");function ph(t){let o=t.closest("tr"),e=[...o?.closest(
"table")?.rows??[]].filter(x);if(!o||!fh(o)||f(o)!==f(t))return[];let r=i=>fh(i)&&i.firstElementChild?.className===o.firstElementChild?.
className,[,...n]=e.slice(e.indexOf(o)),s=n.findIndex(r);return e.filter(r).length>1?[o,...s<0?n:n.slice(0,s)]:[]}var R2=80,dh=20,k2=10,mh=10,N2=4,I2=3,_2=20,Ac=t=>c(t).height<=R2&&Us(Ct(t)),Vs=(t,o)=>Math.abs(t-o)<=dh;function Gs(t,o){
let[e,r]=[c(t),c(o)];if(K(e,r)||!Vs(e.left,r.left)||!Vs(e.right,r.right)||!Ac(o))return!1;let[n,s]=[t,o].map(a=>Ct(a).map(
l=>c(l).left)),i=n.slice(1).filter(a=>s.slice(1).some(l=>Vs(l,a)));return i.length>0&&2*i.length>=Math.max(n.length,s.length)-
1}function hh(t,o){return O(t,o)||c(t).width<c(o).width-dh?!1:Gs(o,t)||G(t).slice(0,N2).some(e=>hh(e,o))}var qs=t=>E(U(t,
mh).at(-1)??t)??t,M2=t=>U(t,mh).some(o=>G(E(o)??o).some(e=>hh(e,t)));function Oe(t){return U(t,k2).filter(e=>G(e).length>
1).findLast(e=>Ac(e)&&M2(e))??null}function gh(t){let[o,...e]=Ct(t).map(r=>c(r).width);return e.every(r=>Vs(r,o))}function js(t){
let o=t.filter(e=>e.childElementCount>=I2&&Ac(e));for(let[e,r]of o.slice(0,_2).entries()){let n=o.slice(e+1).filter(s=>Gs(
r,s));if(dn(Ct(r),n.map(Ct)))return n}return[]}var P2=4,Rc=12,mn=2,l0=B("table"),D2=B("row"),Cc=Nt(()=>ft().filter(t=>l0(t)&&!Rt(t))),ce=z(t=>p(t).filter(o=>D2(o)&&u(o,
l0)===t&&x(o))),kc=(t,o)=>o.left<=t.right+mn&&o.right>=t.left-mn&&Math.abs(o.top-t.top)<=mn&&Math.abs(o.bottom-t.bottom)<=
mn,F2=(t,o)=>!O(t,o)&&!O(o,t)&&Math.abs(c(t).top-c(o).top)<=Rc&&ce(t).length>1&&ce(t).length===ce(o).length&&ce(t).every(
(e,r)=>kc(c(e),c(ce(o)[r]))),Lc=z(t=>{let o=new m([t]);for(let e of o)for(let r of Cc())F2(e,r)&&o.add(r);return Cc().filter(
e=>o.has(e))});function bh(t,o){let e=Lc(o),r=e.length>1?ce(o).indexOf(t):-1;return r<0?[t]:e.map(n=>ce(n)[r])}var Oh=t=>t.
matches("thead th, thead td, [role=columnheader]")||B2(t),B2=t=>t.localName==="th"&&!t.parentElement?.querySelector(":sc\
ope > td"),u0=t=>l0(t)&&ce(t).length>0&&ce(t).every(o=>Ct(o).every(Oh)),W2=(t,o)=>Math.abs(c(t).left-c(o).left)<=mn;function H2(t,o){
let[e]=Tt(c(o));return c(t).left<e&&e<c(t).right}function $2(t,o){let e=p(o).filter(i=>!Rt(i)),r=e.find(l0);if(r){let i=ce(
r).some(a=>c(a).height>mn&&Ct(a).some(Oh));return W2(r,t)&&c(r).top-c(o).top<=Rc&&!i}let n=Ct(ce(t).at(-1)??t),s=i=>i.length===
n.length&&i.every((a,l)=>H2(a,n[l]));return n.length>1&&e.some(i=>f(i)&&s(Ct(i)))}var U2=z(t=>{if(!u0(t))return null;let o=U(
t,P2).flatMap(r=>pt(r,1)).find(W);return o&&Math.abs(c(o).top-c(t).bottom)<=Rc&&$2(t,o)?o:null});function V2(t){let o=U2(
t);return o?[t,p(o).find(l0)??o]:[t]}function Pe(t){let o=Cc().map(V2).find(e=>e.length>1&&e.includes(t));return o||(Lc(
t).length>1?Lc(t):[t])}var G2=7,Ic=B("row"),Nc=t=>I(t,"aria-rowindex")||I(t,"row-index"),q2=z(t=>{let o=p(t).filter(e=>Ic(e)&&x(e));return g.groupBy(
o,e=>u(e,B("table"))===t?Nc(e):"")});function fo(t){let o=Ic(t)?u(t,B("table")):null;return(o&&Nc(t)?q2(o).get(Nc(t)):null)??
(o?bh(t,o):[t])}function wh(t){let o=G(t),e=s=>_(s)===_(t)&&G(s)[0]?.localName===o[0].localName,n=(_(t)==="item"||yo(t)===
"treeitem")&&!Q(t)?o.filter(s=>!p(s).some(e)):o;return n.length&&n.length<o.length?n:null}function xh(t){let o=n=>kc(c(t),
c(n)),e=U(t,G2).at(-1)??t,r=e.parentElement===document.body?document.body:e;return[...fo(t),...p(r).filter(n=>Ic(n)&&o(n)&&
x(n))]}var j2=3,z2=2,p0=B("row"),d0=B("row","item","card","option"),K2=B("table","list","dialog","form"),Zt=t=>`${t.localName}.${t.
classList[0]??""}`,Co=z(t=>{let o=E(t);if(!o)return[];let e=s=>G(s)[0]?.localName,[r,n]=[Zt(t),e(t)];return G(o).filter(
s=>Zt(s)===r&&e(s)===n&&!Rt(s))}),bo=t=>Co(t).length>1,we=t=>p(t).some(o=>o!==t&&(D(o)||o.onclick)),Sh=t=>bo(t)&&we(t),X2=t=>Ht(
t)&&d(t).display!=="inline-block"||_(t)==="cell",Eh=(t,o)=>f(t)!==f(o)||we(t),Y2=(t,o,e)=>Y(t,e==="card"?J.card:J.holder)&&
(Eh(t,o)||bo(t));function J2(t,o){let e=Co(t).filter(n=>n!==t);if(!e.length)return!1;let r=n=>_(n)==="card"||Y(n,J.card);
return o==="card"&&u(E(t),r)?!1:we(t)||e.some(we)||!K(c(t),c(e[0]))}var Dr=t=>wo(d(t))&&!ut(t)&&!!X(t,D);function Z2(t,o){
if(o!=="card"||!Dr(t)||u(t,r=>d0(r)||Y(r,J.card)))return!1;let e=r=>Zt(r)===Zt(t)&&Dr(r)&&f(r).includes(`
`);return G(E(t)??t).some(r=>r!==t&&e(r)&&K(c(r),c(t)))}var Q2=t=>Dr(t)&&G(E(t)??t).some(o=>Dr(o)&&we(o)&&d(o).padding===
d(t).padding&&(c(o).left>c(t).right||c(o).right<c(t).left)),tT=(t,o)=>!o||!we(o)&&we(t)&&!Q2(o)&&c(t).height<j2*c(o).height&&
!p(t).some(Sh),oT=(t,o)=>G(t).some(e=>O(e,o)&&Sh(e)),eT=(t,o,e)=>Y2(t,o,e)||Z2(t,e),rT=t=>K2(t)||t.localName==="main",nT=(t,o)=>_(
t)==="form"&&(!o||!we(o)&&bo(t)&&Dr(t));function sT(t,o){let e=null;for(let r of U(t)){if(d0(r))return r;if(rT(r))return nT(
r,e)?r:e;if(!X2(r)){if(eT(r,t,o))return r;if(Eh(r,t)){if(J2(r,o))return e&&oT(r,t)?e:r;if(tT(r,e)&&(e=r),r.localName==="\
section")break}}}return e}function iT(t){let o=d(t);return wo(o)&&parseFloat(o.borderTopLeftRadius)>0&&parseFloat(o.borderBottomLeftRadius)>
0}function Ko(t,o){let e=o==="row"?u(t,p0):null;if(e)return e;let r=sT(t,o);return o==="card"&&r&&_(r)==="item"&&!iT(r)?
u(r,Xs)??r:o==="row"&&r&&!d0(r)?aT(r,t):r}function aT(t,o){let e=Oe(o);return!e||!O(e,t)?t:f(t)===f(o)&&!p(t).some(n=>ut(
n)&&x(n))||!gh(e)?e:t}var De=t=>t.matches("th, [role=columnheader]");function cT(t){let o=E(t);return!!o&&_(o)!=="table"&&
Y(o,J.notData)&&p(o).some(De)}var fT=t=>!f(t)&&c(t).height<=z2,lT=t=>!t.nextElementSibling&&(ju.test(f(t))||zu.test(f(t))&&
!X(t,D));function _c(t){let[o]=t.nextElementSibling?[]:ae(t).filter(f);return!!t.closest("tfoot")||!!o&&Ku.test(f(o))}function uT(t){
if(lT(t)||fT(t)||va.test(f(t))&&Co(t).length<=2)return!1;if(!p0(t))return!Y(t,J.notData);let o=ae(t);return t.closest("t\
head")||_c(t)||cT(t)||o.length&&o.every(De)?!1:!(o.length===1&&(o[0].colSpan??1)>1)&&!o.some(r=>r.matches("[role=columnh\
eader]"))}var Th=(t,o)=>d0(t)&&va.test(f(t).toLowerCase().replace(o.toLowerCase(),"\u2026"));function pT(t){let o=p0(t)&&
!t.previousElementSibling&&!t.nextElementSibling?ae(t):[],[e,r]=o.filter(n=>f(n)||n.firstElementChild);return o.length>2&&
!!e&&!r&&/^(\p{L}+ ){2}/u.test(f(e))&&!we(e)}var dT=t=>!t.previousElementSibling&&!t.nextElementSibling&&!t.firstElementChild&&
Y(t,"muted");function zs(t){if(u(t,r=>Y(r,J.skeleton)&&!f(r)||r.matches("[aria-busy=true]"))||pT(t)||dT(t))return!0;if(f(
t))return mT(f(t));let e=r=>D(r)||r.matches("img, canvas, video, iframe")||d(r).backgroundImage.includes("url(");return!p(
t).some(e)}var mT=t=>t.split(`
`).every(o=>Q0.test(o));function Ks(t){let o=u(t,B("table")),e=Number(t.getAttribute("aria-setsize")??o?.getAttribute("a\
ria-rowcount")??0);if(!e)return!1;let r=t.hasAttribute("aria-setsize")||!o?Co(t).length:hT(o);return e<0||e>r}var hT=z(t=>new m(
p(t).filter(p0).map(o=>fo(o)[0])).size);function Fe(t){let o=new m(t);return t.filter(e=>!u(E(e),r=>o.has(r)))}function gT(t,o){
let e=O(t,p(o).find(s=>Q(s)&&x(s))??null),[r,...n]=e&&!bo(t)?p(t).filter(Q):[];return!!r&&f0(r)&&!n.some(s=>/\p{L}/u.test(
f(s)))&&E(t)===o}function bT(t,o){let e=i=>!Ht(i)&&f(i)&&!o.includes(i)&&!Ot(i)&&!gT(i,o[0])&&!Y(i,J.notData),r=t.filter(
i=>x(i)&&e(i)&&Co(i)[0]===i).map(i=>Co(i).filter(e)),n=r.find(i=>i.length>1),s=n?.length===2?r.find(i=>i!==n&&i.length>1&&
O(n[1],i[0])):null;return n&&s&&dn(Ct(n[0]),s.map(Ct))?s:n??r.find(([i])=>G(i).length>1||Q(i)&&Dr(i))??[]}var Xs=t=>Dr(t)&&
f(t).includes(`
`)&&bo(t);function OT(t){let o=Fe(t.filter(e=>x(e)&&Xs(e)));return o.every(e=>E(e)===E(o[0]))?o:[]}function Mc(t,o){if(t.
length===2&&Pe(t[0])[1]===t[1]&&u0(t[0]))return Mc([t[1]],o);let e=t.flatMap(p).filter(n=>t.length>1||n!==t[0]||_(n)!==o),
r=[()=>e.filter(B(o)),()=>o==="card"?e.filter(n=>Y(n,J.card)):[],()=>o==="card"&&t[0]===document.documentElement?OT(e):[],
()=>e.filter(n=>d0(n)&&n.localName!=="option"),()=>e.filter(n=>Y(n,J.holder)&&!t.includes(n))];for(let n of r){let s=n();
if(s.length)return yh(Fe(s.filter(x)).filter(uT),o)}return t[0]===document.documentElement?o==="row"?js(e):[]:e.some(n=>n.
matches("table, ul, ol"))?[]:yh(bT(e,t),o)}var wT=t=>t.closest("table")?.rows[0]===t&&f0(t)&&!we(t);function yh(t,o){let[
e,...r]=t;return o==="row"&&e&&(!p0(e)||wT(e))&&dn(Ct(e),r.map(Ct))?r:t}function vh(t){let o=e=>{let[r,n]=G(e).filter(x);
return!!n&&!K(c(r),c(n))&&!!r.className&&!!f(r)&&!p(r).some(nt)&&Co(r).length===G(e).filter(x).length};return Fe(t.filter(
e=>e.childElementCount>1&&o(e)))}function Ch(t){let[o,e]=t.map(rt),r=o&&E(o);if(!o||!e||!r)return null;let[n,s]=[c(o),c(r)],i=[n.left-s.left,n.top-s.top,
s.width,s.height].map(Math.round),a=[I(e,"class").trim(),I(e,"style"),I(e,"src")],l=[document.body.innerText,ft().filter(
M=>M.checkVisibility()).length];return[it(r),i,a,l].join(`
`)}var Ah=t=>u(t,o=>o.matches("[draggable=true], li, tr, [role=listitem]"));function xT(t,o){let e=E(Ah(t)??document.body);
return!e||O(e,o)||!!Ah(o)}function Lh(t){let[o,e]=t.map(rt),r=o&&E(o);if(!o||!e||!r||O(e,o))return null;let[n,s]=[c(o),c(
e)];return!(n.height>0&&s.height>2*n.height)||r===E(e)||It(n,s)&&xT(o,e)?null:{ref:it(r),size:r.childElementCount,text:o.
textContent}}function Rh(t){let[o,e]=t.map(rt),r=u(E(o),M=>O(M,e)),n=r?G(r).filter(M=>M.checkVisibility()):[],[s,i]=[o,e].
map(M=>n.findIndex(P=>O(P,M)));if(!o||!e||s<0||i<0)return null;let a=(M,P)=>f(n[M])===f(P);return n[s].localName===n[i].
localName&&a(s,o)&&a(i,e)?[s,i]:null}function kh(t){let[o,e]=t.map(rt);return!e||p(e).some(r=>r.matches("canvas, iframe"))?
null:{is_under_it:!!o&&Xt(c(o),c(e)),text:f(e),classes:p(e).map(r=>I(r,"class").trim())}}var Pc=t=>/^(grab|move|all-scroll)$/.
test(d(t).cursor);function Nh(t){let o=Ft.has(_(t))?t:Ko(t,"item");if(!o||Pc(t))return t;let e=p(o).filter(r=>Pc(r)&&!Pc(
E(r)??o)&&x(r));return e.length===1&&!st(X(e[0],Mt))?e[0]:t}function m0(){let t=[document.documentElement,document.body].map(o=>o&&d(o).overflowY);return/hidden|clip/.test(t.find(o=>o!==
"visible")??"")}var yT=t=>t.matches("dialog, [role=dialog], [role=alertdialog], [role=menu], [role=listbox], [class*=mod\
al i]")&&!Lt(t)&&t.checkVisibility({visibilityProperty:!0})&&!!u(t,ot),Ih=Nt(()=>{if(frameElement?.getAttribute("scrolli\
ng")==="no")return!0;let t=[window,document,document.documentElement,document.body].some(ps),o=!!document.body&&Qt(document.
body);return m0()&&!t&&!o&&!ft().some(yT)}),ST=t=>d(t).position==="fixed"&&!t.offsetParent,Ys=(t,o)=>!Xt(t,io())&&(Ih()||
!!u(o,ST))&&!u(o,e=>!Lt(e)&&(Qt(e)||ps(e))),_h=()=>Ih()&&[document.documentElement,document.body].some(t=>t?.scrollHeight>
io().bottom+1);var Ph=20,ET=4,TT=8,Js=t=>$t(t.backgroundColor).some(Ae)||Ze(t).length>0||Mn(t.backdropFilter,"blur")>TT;function Fc(t){
let o=d(t);return jd(t)?!0:t.localName!=="rect"?Js(o):$t(o.fill).some(Ae)&&o.fillOpacity==="1"}var hn=t=>!!u(t,o=>d(o).opacity!==
"1"||d(o).mixBlendMode!=="normal"),Dc=z(t=>["::before","::after"].flatMap(o=>{let e=b(t,o);if(e.content==="none"||e.inset!==
"0px"||e.position!=="absolute")return[];let r=e.display!=="none"&&e.visibility==="visible"&&e.opacity==="1",n=parseFloat(
e.width)>=t.clientWidth-1&&parseFloat(e.height)>=t.clientHeight-1;return r&&n&&Bc(e)&&e.mixBlendMode==="normal"&&Js(e)?[
{side:o,level:Number(e.zIndex)||0}]:[]})),Bc=t=>[t.transform,t.scale,t.translate,t.clipPath,t.maskImage,t.filter].every(
o=>o==="none");function vT(t,o){let e=U(o);return e.some((r,n)=>{if(t===c(r)||d(r).position==="static"||!Dc(r).length)return!1;
let s=e.slice(0,n).filter(M=>{let P=d(M);return P.position!=="static"||P.zIndex!=="auto"||!Bc(P)}),i=Math.max(0,...s.map(
Fr)),a=Dc(r).some(({side:M,level:P})=>P>i||P===i&&(M==="::after"||!s.length)),l=!s.some(M=>M.matches(":modal, :popover-o\
pen"))&&!Qt(r);return a&&l&&Bt(c(r),t)&&!hn(r)})}function Dh({left:t,right:o,top:e,bottom:r}){if(m0())return{left:t,right:o,
top:e,bottom:r};let{scrollHeight:n,scrollWidth:s}=document.documentElement,[i,a,l]=[io(),_t.scrollX(),_t.scrollY()];return Io(
i,{left:t+a-Math.max(0,s-i.right),right:o+a,top:e+l-Math.max(0,n-i.bottom),bottom:r+l})}function AT(t,o){let e=U(o).some(
n=>!O(n,t)&&Number(d(n).zIndex)<0),r=!Lt(t)&&Js(d(t));return(e&&r||Dc(t).length>0)&&!hn(t)}var pr=(t,o)=>CT(t,o)||NT(t,o)||
IT(t,o)||vT(t,o)||MT(t,o)||DT(t,o)||BT(o);function CT(t,o){let e=Bt(io(),t)?Pt(Tt(t)):null;if(!e||O(o,e))return!1;if(O(e,
o))return AT(e,o)&&!Mh(o,t);let r=U(e).filter(P=>!O(P,o)),n=u(o,P=>Kn(P)||d(P).position==="fixed"),s=!!n&&!Kn(n),i=r.some(
P=>/fixed|sticky/.test(d(P).position)),l=!(s||!!n&&!n.scrollLeft&&r.some(P=>LT(P,o)))&&(i||!O(n??document.documentElement,
e)),M=P=>l&&Bt(c(P),io(),Ph)||!(l&&n)&&Bt(c(P),l?Dh(t):t);return r.some(P=>M(P)&&Fc(P)&&!hn(P))&&!Mh(o,t)}function LT(t,o){
let e=u(o,n=>E(n)===E(t)),r=n=>d(n).position==="sticky"&&d(n).left;return!!e&&!!r(e)&&r(e)!=="auto"&&r(e)===r(t)}function Mh(t,o){
if(d(t).pointerEvents!=="none")return!1;let e=t.animate({pointerEvents:["auto","auto"]},{fill:"both"}),r=d(t).pointerEvents===
"none"||!!u(t,"[inert]")||O(t,Pt(Tt(o)));return e.cancel(),r}function RT(t){let o=d(t);if(!ot(t)&&!(o.position==="relati\
ve"&&o.pointerEvents==="none"))return!1;let e=o.clip==="auto"&&t.checkVisibility({visibilityProperty:!0});return Bc(o)&&
e&&Fc(t)&&!hn(t)}var Fh=z(t=>G(t).filter(RT)),kT=t=>d(t).position==="fixed"&&d(t).pointerEvents==="none",Fr=t=>Number(d(
t).zIndex)||0;function NT(t,o){let[e,r]=[0,!1];for(let n of U(o)){let s=E(n);if(!s||Qt(n)||d(n).position==="sticky"||(r||=
d(n).position==="fixed",n.matches(":modal, :popover-open")))return!1;e=Math.max(e,Fr(n));let i=l=>Fr(l)>e||Fr(l)===e&&!!(n.
compareDocumentPosition(l)&Node.DOCUMENT_POSITION_FOLLOWING),a=l=>{let M=Io(c(l),zn(l));return r?kT(l)&&Bt(M,t):d(l).position!==
"fixed"?Bt(M,t):Bt(M,io(),Ph)||!u(o,Qt)&&Bt(M,Dh(t))};if(Fh(s).some(l=>l!==n&&a(l)&&i(l)))return!0}return!1}var IT=(t,o)=>t!==
c(o)&&!Qt(o)&&Fh(o).some(e=>Fr(e)>=0&&d(e).position==="absolute"&&Bt(Io(c(e),zn(e)),t)),_T=z(t=>at(t,"rect").filter(o=>{
if(d(o).pointerEvents!=="none"||o.closest("defs, clipPath, mask, pattern, symbol"))return!1;let e=u(o,n=>d(n).clipPath!==
"none"||d(n).maskImage!=="none");return o instanceof SVGGraphicsElement&&o.getScreenCTM()?.b===0&&!e&&d(o).visibility===
"visible"&&Fc(o)&&!hn(o)}));function MT(t,o){let e=o instanceof SVGElement&&u(o,"svg"),r=n=>!!(o.compareDocumentPosition(
n)&Node.DOCUMENT_POSITION_FOLLOWING)&&Bt(c(n),t);return!!e&&_T(e).some(r)}var PT=Nt(()=>G(document.body??document.documentElement).
filter(t=>Number(/ ([\d.]+)px$/.exec(d(t).boxShadow)?.[1])>io().right&&$t(d(t).boxShadow).every(Ae)&&ot(t)&&t.checkVisibility(
{visibilityProperty:!0})&&!hn(t))),DT=(t,o)=>PT().some(e=>!Xt(c(e),t)&&!u(o,r=>Fr(r)>=Fr(e)||r.matches(":modal, :popover\
-open"))),FT=Nt(()=>at(document,"dialog:modal").find(t=>{let o=b(t,"::backdrop");return o.opacity==="1"&&Js(o)})),BT=t=>!!FT()&&
!u(t,o=>o.matches(":modal, :popover-open"));function h0(t){if(!pr(c(t),t))return!1;let o=Qo(t),e=U(o).filter(r=>!O(r,t));
return!t.labels||e.some(r=>c(r).height>ET*c(t).height)}var WT=(t,o)=>ot(t)&&E(t)===E(o)&&c(t).width<c(o).width;function Bh(t){
let{textAlign:o,direction:e,paddingLeft:r,fontSize:n}=d(t);if(t.localName!=="input"||e!=="ltr"||!/^(start|left)$/.test(o))
return!1;let[{left:s,top:i,height:a},l,M]=[c(t),parseFloat(n),t.value??""],P=s+t.clientLeft+parseFloat(r),V=new DOMRect(
P,i+(a-l)/2,M.length*l/2,l),et=u(Pt(Tt(V)),ct=>ct.matches("button")||WT(ct,t))??[...t.labels??[]].find(ot);return!!et&&!et.
textContent.includes(M)&&pr(V,t)}var HT=[255,255,255,1],Wc=.06,$T=3,UT=3.5,Wh="rect, circle, ellipse, path, polygon, image, use",VT=/^linear-gradient\(rgb(?:(?!gradient).)*, 0\) ([\d.]+)(%|px)\)$/,
GT=12,qT=/^\d[\d.,]{1,6}$/,jT=.55,zT=18,Hc=t=>d(t).getPropertyValue("-webkit-text-security")!=="none";function KT(t,o,e){
if(!$(t,"select"))return qT.test(t.value??"")&&t.scrollWidth-t.clientWidth>e/2;let r=t.selectedOptions[0]?.label??"";return/^\d{2,}$/.
test(r)&&d(t).textOverflow!=="ellipsis"&&o<(r.length-1)*jT*e+e/4}function Hh(t){if(!t.matches("input, textarea, select")||
!t.checkVisibility({opacityProperty:!0}))return!1;let{paddingLeft:o,paddingRight:e,paddingTop:r,paddingBottom:n,fontSize:s,
appearance:i}=d(t),a=t.localName==="select"&&i!=="none"?zT:0,l=t.clientWidth-parseFloat(o)-parseFloat(e)-a,M=KT(t,l,parseFloat(
s)),P=t.clientHeight-parseFloat(r)-parseFloat(n),V=t.localName==="input"?l:Math.min(l,P);return t.clientWidth>GT&&(M||V<
parseFloat(s)/3||!parseFloat(s))}function $h(t,o){let e=U(o).map(d),{webkitTextFillColor:r,fill:n,fillOpacity:s,stroke:i}=d(
o);if(Hc(o))return!0;let a=n==="none"||Number(s)<Wc;if(o.closest("svg text")&&a&&i==="none")return!0;let l=$t(r)[0]?.[3]||
1,M=e.reduce((V,Z)=>V*Number(Z.opacity),l),P=e.some(({filter:V})=>Mn(V,"blur")>UT||Mn(V,"opacity")<Wc);return M<Wc||P||t.
height<$T}function Zs(t){let o=d(t);if(!nn(t))return o;let{backgroundColor:e,backgroundClip:r,backgroundSize:n}=o;return{
backgroundImage:"none",backgroundColor:e,backgroundClip:r,backgroundSize:n}}var XT=(t,o)=>!Qt(o)&&!Lt(o)&&hu(Zs(o),c(o),
t)||Ze(Zs(o));function Uh(t,o){let e=o instanceof SVGTextContentElement&&u(o,"svg");if(!e||d(o).stroke!=="none"||d(o).textShadow!==
"none")return!1;let r=at(e,Wh).findLast(l=>!!(o.compareDocumentPosition(l)&Node.DOCUMENT_POSITION_PRECEDING)&&Bt(c(l),t));
if(r?.localName!=="rect")return!1;let[[n],[s]]=[o,r].map(l=>$t(d(l).fill)),i=d(r).fillOpacity==="1"&&U(r).every(l=>d(l).
opacity==="1"),a=d(r).visibility==="visible"&&!r.closest("defs, clipPath, mask, pattern, symbol");return!!n&&!!s&&i&&a&&
Ae(s)&&tn(n,s)}function YT(t,o){let{webkitTextFillColor:e,fill:r,stroke:n}=d(o),s=u(o,"svg");if(!s)return $t(e)[0];if(!(o instanceof
SVGTextContentElement)||n!=="none")return;let[i,a]=[t.left+t.width/2,t.top+t.height/2],l=M=>Bt(c(M),{left:i,right:i,top:a,
bottom:a},t.height/2);return at(s,`${Wh}, line, polyline`).some(l)?void 0:$t(r)[0]}function Qs(t,o){let{textShadow:e,webkitTextStrokeWidth:r}=d(
o),n=YT(t,o),s=u(o,P=>to(Zs(P))),i=s?XT(t,s):[HT];if(!n||!i.length||!i.every(P=>tn(P,n)))return!1;let a=s??document.documentElement;
if(!(!!s||!d(a).colorScheme.includes("dark"))||e!=="none"||parseFloat(r))return!1;let M=P=>Bt(c(P),t,t.height)&&(!P.contains(
o)&&P.matches("img, video, canvas, svg, iframe")||P!==s&&to(Zs(P))||["::before","::after"].map(V=>b(P,V)).some(V=>V.content!==
"none"&&to(V)));return(!!s||window===top)&&!p(a).some(M)}function Vh(t,o){for(let e of U(o)){if(Qt(e))return!1;let[,r,n]=VT.
exec(d(e).maskImage)??[];if(r&&t.top>=c(e).top+Number(r)*(n==="%"?c(e).height/100:1))return!0}return!1}var JT=3,ZT=.6,QT=.7,tv=1.5,Gh=({left:t,right:o,top:e,bottom:r})=>Math.max(0,o-t)*Math.max(0,r-e),ov=t=>!to(d(t))&&d(t).
visibility==="visible"&&d(t).backfaceVisibility==="visible"&&Number(d(t).opacity)*($t(d(t).webkitTextFillColor)[0]?.[3]??
0)>=QT&&st(f(t)),ev=z(t=>G(t).filter(o=>ot(o)&&ov(o))),rv=(t,o)=>Xt(c(t),o)&&Do(t).filter(e=>e.height<tv*o.height).some(
e=>Gh(Io(Io(e,Ne(t)),o))>ZT*Gh(o));function qh(t,o){let e=r=>!f(r).startsWith(f(o));for(let r of U(o,JT)){let n=E(r);if(!n||
to(d(r)))return!1;if(ev(n).some(s=>s!==r&&rv(s,t)&&e(s)))return!0}return!1}var nv=/\d+\)?(?: \d+){2,}/g,sv=/\d+\)?(?: \d+){2,}|\d+(?:\s[-–:/]\s\d+)+/g,iv=/[\da-z][\da-z .,]*[\da-z]/gi;function jh(t,o){
let{direction:e,unicodeBidi:r}=d(o);if(e!=="rtl")return[];let n=d(document.body).direction==="ltr"?sv:nv;return[...t.data.
matchAll(r.includes("override")?iv:n)].filter(i=>{let[a,l]=[i.index,i.index+i[0].length-1].map(M=>Ir(t,M,M+1)[0]);return!!a&&
!!l&&K(a,l)&&l.left<a.left}).map(([i])=>i)}var zh=t=>t.childElementCount>1&&d(t).flexDirection==="row-reverse"&&d(t).direction===
"ltr"&&d(t).display.endsWith("flex")&&/^\s*\d+\s*[-–:/]\s*\d+\s*$/.test(t.textContent);var Be="\u22EF",g0=`\uFFFD${Be}\uFFFD`,av=.4,Kh=2,Xh=60,cv=1.4,fv=/^[-−]?\p{Sc}?\d[\d.,]*\d$/u;function $c(t,o){let{left:e,
right:r,top:n,bottom:s}=Io(t,o);return r-e>=Math.min(Kh,t.width)&&s-n>=av*t.height}var lv=t=>d(t).transform.startsWith("\
matrix3d");function uv({left:t,top:o,width:e,height:r},n){let s=Math.ceil(e/Xh);return Array.from({length:s},(a,l)=>t+l*
e/s).some(a=>pr(new DOMRect(a,o,e/s,r),n))}var Yh=t=>!!u(t,o=>d(o).textOverflow==="ellipsis"),pv=(t,o,e)=>o.some(r=>r.right>
t.right+Kh)&&Yh(e)?{...t,right:t.right-cv*parseFloat(d(e).fontSize)}:t;function dv(t,o){let[e,r]=[Ne(o),t.data.trim()?Ir(
t):[]],n=et=>!$c(et,e)||[Ys,pr,Qs,Uh,$h,Vh,qh].some(ct=>ct(et,o));if(t.data.trim()&&!r.length&&!c(o).height&&u(o,lv)||r.
length&&r.every(n))return Be;let s=r.every(et=>$c(et,e)&&et.left>=e.left&&et.right<=e.right),a=(r.length>1||r[0]?.width>
Xh)&&r.some(et=>uv(et,o)),l=jh(t,o);if(l.length)return l.reduce((et,ct)=>et.replace(ct,g0),t.data).replace(/\s+/g," ");if(s&&
!a)return Bn(t,o);let M=pv(e,r,o),P=et=>$c(et,M)&&!(a&&pr(et,o)),V=(et,ct)=>Ir(t,et,ct).some(P);return t.data.replace(/\p{Lo}|[^\s\p{Lo}]+/gu,
(et,ct)=>{let yt=ct+et.length;return V(ct,yt)?fv.test(et)&&!(V(ct,ct+1)&&V(yt-1,yt))&&!Yh(o)?g0:et:Be}).replace(/\s+/g,"\
 ")}var Jh=z(t=>zh(t)?g0:po(t)?er(t).trim()&&Be:Po(t,Jh,dv));function xe(t){let o=t.map(e=>Ut(Jh(e))).join(`
`);return!o.includes(Be)||o===t.map(f).join(`
`)?null:o.replace(/⋯(\s*⋯)+/g,Be)}var mv=4,hv=/\b[dmy]{1,4}([./-])[dmy]{1,4}\1[dmy]{1,4}\b/i,ti=[["day",/(^|[-_[ ])(dd|day|tag|jour)\]?$/i],["month",/(^|[-_[ ])(mm|month|monat|mois)\]?$/i],
["year",/(^|[-_[ ])(yyyy|year|jahr|année)\]?$/i]];function Zh(t){let o=$(t,"select")?t.options[0]?.label??"":"";return[
...Ao(t).map(([,r])=>r),o,I(t,"name"),t.id].map(r=>ti.find(([,n])=>n.test(r.trim()))?.[0]).find(Boolean)}var oi=z(t=>{if(!xt(
t)||!Zh(t))return null;let o=s=>p(s).filter(i=>F(i)&&q(i)),e=U(E(t),mv).find(s=>o(s).length>=ti.length),r=e?o(e):[],n=r.
filter(xt).flatMap(s=>Zh(s)??[]);return!e||r.length!==ti.length||new m(n).size!==ti.length?null:{around:e,parts:r.map((s,i)=>[
s,n[i]])}});function Qh(t){if(!$(t,"input")||t.type!=="text")return"";let[o]=pt(t,1),e=[...Ao(t).map(([,n])=>n),o&&!go(o)?
Jt(o):""],r=Te(t,"aria-describedby");return hv.exec([...e,...r.map(Jt)].join(`
`))?.[0]??""}var tg={recognises:Qe,value:t=>(Qe(t)?.boxes??[]).map(o=>o.value).join("")};var gv=t=>at(t,Wt.codeLine).sort((o,e)=>c(o).top-c(e).top).map(o=>o.textContent).join(`
`),og={recognises:B("editor"),value(t){return xt(t)?Ho(t):t.matches(Wt.codeEditor)?gv(t):/[^\s\u200b]/.test(t.textContent)?
X(t,o=>Y(o,J.placeholder)&&!o.isContentEditable):""}};var eg={period:/period|meridiem|am.?pm/,year:/year/,month:/month/,day:/day/,hour:/hour/,minute:/minute/,second:/second/},
bv={9999:"year",28:"day",29:"day",30:"day",31:"day",23:"hour",59:"minute"},Ov=/^(date|time|datetime-local)$/,ng=t=>($(t,
"input")?t.value:f(t)).replace(/\p{Cf}/gu,"");function wv(t){let o=(I(t,"data-type")||I(t,"aria-label").split(",")[0]).toLowerCase(),
e=Object.keys(eg).find(r=>eg[r].test(o));return e||(/^[ap]m$/i.test(ng(t))?"period":bv[I(t,"aria-valuemax")]??"")}function ei(t){
let o=ko(t),e=o.map(wv);return e.map((r,n)=>r==="minute"&&e[n-1]==="minute"?"second":r||I(o[n],"aria-valuemax")!=="12"?r:
e[n+1]==="minute"?"hour":"month")}var rg=t=>t.flatMap(o=>/^(year|month|day)$/.test(o)?o[0]:[]).join("");function sg(t){return ko(
t).length?rg(ei(t)):!$(t,"input")||!Ov.test(t.type)?null:rg(new Intl.DateTimeFormat().formatToParts().map(o=>o.type))}function xv({
hour:t,minute:o,second:e,period:r}){let n=/^p/i.test(r??"")?1:0;return[r?String(Number(t)%12+12*n).padStart(2,"0"):t,o,...e?
[e]:[]].join(":")}var ig={recognises:t=>ko(t).length>0,value(t){let o=ko(t).map(a=>ng(a).replace(/^\d$/,"0$&"));if(!o.some(
a=>/\d/.test(a)))return"";let e=ei(t),r=e.every((a,l)=>a&&(a==="period"?/^[ap]/i:/^\d+$/).test(o[l])),n=Object.fromEntries(
e.map((a,l)=>[a,o[l]])),s=n.year&&n.month&&n.day&&`${n.year}-${n.month}-${n.day}`,i=n.hour&&n.minute&&xv(n);return r&&(s||
i)?[s,i].filter(Boolean).join("T"):o.join(" ")}};var yv=40,Uc=new h;function ag(t){let o=p(E(t)??t);if(o.length>yv||o.some(n=>n.localName==="canvas"))return null;let e=c(
o[0]),r=n=>[n.left-e.left,n.top-e.top,n.width,n.height];return o.flatMap(n=>[...r(c(n)),...lr(n)]).join()}function cg(t){
let o=Uc.get(t);return!o||o.value===Ho(t)||o.looks!==ag(t)?!1:!E(t)?.getAnimations({subtree:!0}).length}function fg(){ht(
["keydown"],t=>{let[o]=t.composedPath();!W(o)||!o.matches("[role=slider]:not(input)")||Uc.has(o)||St(()=>{let e=ag(o);e&&
Uc.set(o,{value:Ho(o),looks:e})})})}function lg(t){if(_(t)!=="slider")return null;let[o,e]=xt(t)?[I(t,"min")||"0",I(t,"m\
ax")||"100"]:[I(t,"aria-valuemin"),I(t,"aria-valuemax")];return parseFloat(o)<=parseFloat(e)?[parseFloat(o),parseFloat(e)]:
null}var ug={recognises:t=>_(t)==="slider"&&(!xt(t)||re(t)!==t),value:Ho};var Vc={recognises:t=>t.matches("input[role=combobox][aria-haspopup=dialog]")||B("field","slider")(t)&&!_e(t),value:Ho},
pg={recognises:t=>t.localName==="input"&&/^(text|search|email)$/.test(t.type??"")&&(t.matches("[aria-autocomplete=list],\
 [aria-autocomplete=both]")||[t,E(t)??t].some(o=>Y(o,J.typeAhead)))&&Vc.recognises(t),value:Ho},dg={recognises:t=>t.list,
value:Ho};var Sv={"native list":_d,"option group":dm,toggle:um,segments:ig,"code boxes":tg,editor:og,slider:ug,suggestions:dg,"typ\
e-ahead":pg,field:Vc,popup:lc},mg=Object.entries(Sv),ri=t=>mg.find(([,o])=>o.recognises(t))?.[0]??"popup";function Gc(t,o){
return mg.find(([,r])=>r[t]&&r.recognises(o))?.[1][t]??lc[t]}var We=t=>Gc("value",t)(t),qc=t=>Gc("choices",t)(t),$o=t=>Gc(
"checked",t)(t);var Ev=.35,Tv=4;function vv(t){let[,o,e]=p(t);if(o?.localName!=="div"||e||o.textContent.trim()||wo(d(o)))return!1;let r=[
t,o].flatMap(n=>["::before","::after"].map(s=>b(n,s)));return d(t).backgroundImage==="none"&&r.every(n=>n.content==="non\
e")}function hg(t){if(!t.matches("[role=progressbar][aria-valuenow]"))return!1;let o=c(t),[e,r]=p(t).filter(P=>P!==t&&to(
d(P)));if(r||!to(d(t))||o.width<Tv*o.height||!e&&!vv(t))return!1;let n=Number(I(t,"aria-valuemin")),s=Number(I(t,"aria-v\
aluemax")||100),i=(Number(I(t,"aria-valuenow"))-n)/(s-n),{left:a,right:l}=e?Io(c(e),o):{left:0,right:0},M=Math.max(0,l-a)/
o.width;return Math.abs(i-M)>Ev&&!t.getAnimations({subtree:!0}).length}var gg=B("card","item","row");function bg(t){if(!gg(t))return[];let o=e=>!Xt(c(e),c(t))&&G(E(t)??t).some(r=>gg(r)&&Bt(c(
r),c(e)));return p(t).filter(e=>d(e).position==="absolute"&&!O(t,e.offsetParent)&&o(e))}var Av=/^(?:[\p{L}.:]{1,4}\s?)?[\p{Sc}\s-]*\d[\d.,'\s-]*(?:[\p{Sc}%]|\p{Lu}{3}|kr\.?|zł)?$/u,Cv=2,Lv=4;function Rv(t,o){
let e=b(t,o);if(e.content==="none"||e.position!=="absolute")return!1;let[r,n,s]=[e.top,e.width,e.height].map(parseFloat);
return Math.abs(r/c(t).height-.5)<.2&&s<=Lv&&n>c(t).width/2}var ni=t=>d(t).textDecorationLine.includes("line-through")||
d(t).position==="relative"&&["::before","::after"].some(o=>Rv(t,o)),kv=t=>t.localName==="del"&&ni(t)&&st(X(E(t)??t,o=>ni(
o)||D(o))),He=t=>kv(t)||Nv(t),Nv=t=>ni(t)&&Av.test(f(t))&&U(E(t),Cv).some(o=>/\d/.test(X(o,ni)));var Og="[role=tab], nav a, [role=listbox]:not([aria-multiselectable=true]) [role=option]",si="[aria-selected=true], [ari\
a-current]:not([aria-current=false])",jc=new h,ii=t=>u(t,"[role=tablist], [role=listbox], nav")??E(t)??t;function wg(t){
let o=new m(p(t));return[...p(ii(t)).filter(r=>!o.has(r)).flatMap(lr),document.body.innerText].join()}var Iv=t=>t.matches(
"[role=option]")&&at(ii(t),si).length>1,xg=t=>jc.has(t)&&t.matches(si)&&!Iv(t)&&!document.getAnimations().length&&jc.get(
t)===wg(t);function _v(t){let o=e=>["backgroundColor","color","fontWeight"].map(r=>Reflect.get(b(e),r)).join();return new m(
at(ii(t),Og).map(o)).size===1}function yg(){sn(t=>{let o=u(t,Og),e=!!o&&!o.matches(si)&&!!ii(o).querySelector(si);o&&e&&
!_v(o)&&jc.set(o,wg(o))})}var Mv={value:!0,basis:"conflict"},Pv=B("image","frame");function zc(t){let o=Nm(t),e=Me(t)&&ri(t)!=="option group";if(e&&
cc(t))return"";let[r,n]=[un(t),bg(t)],s=a=>He(a)||o.includes(a)||n.includes(a)||e&&r(a);return/\d/.test(f(t))||!!t.querySelector(
"del")||e||o.length||n.length?X(t,s):f(t)}function Dv(t){if(f(t))return!1;let o=s=>s.matches("img, video, iframe")&&c(s).
width>1&&x(s),e=s=>(D(s)||r(s))&&x(s),r=s=>Pv(s)||s.matches("svg, canvas, video")||s!==t&&d(s).backgroundImage.includes(
"url(")||s!==t&&!!u(s,n)&&c(s).height>1&&to(d(s)),n=s=>s!==t&&O(t,s)&&B("item","card")(s);return F(t)?!!t.isContentEditable&&
p(t).some(o):p(t).some(e)}function $e(t){let o=_(t)??"text",e=We(t),r=_e(t)&&!e?xm(t):"",n=Object.entries({checked:$o(t)===
null?null:cn(t),selected:xg(t)?Mv:Hn(t),enabled:Wu(t),invalid:Uu(t),expanded:us(t),required:Vu(t),read_only:Gu(t)});return{
role:o,name:D(t)||o==="image"?dt(t):I(t,"aria-label"),text:I(t,"aria-valuetext")||r||zc(t),value:r?null:e,choices:qc(t),
focused:lt()===t,is_draft:Om(t),leads_here:qu(t),is_belied:Id(t)||cg(t)||hg(t),date_order:sg(t),has_wordless_content:Dv(
t)||$(t,"input")&&t.validity.badInput,...Object.fromEntries(n.map(([s,i])=>[s,i?.value??null])),basis:Object.fromEntries(
n.flatMap(([s,i])=>i?.basis?[[s,i.basis]]:[]))}}function Br(t){let o=$o(t);return o!==null?String(o):t.matches("select, \
[type=file]")?qc(t).join(", "):String(We(t))}var Fv=16;function Sg(t){let o=window===top?u(t,ot):null,e=o&&E(o);if(!o||!e?.matches(":hover")||o.matches(":hover"))return null;
let[r,n]=[c(e),c(o)];if(n.top-r.bottom<Fv||!It(r,n))return null;let s=[(Math.max(r.left,n.left)+Math.min(r.right,n.right))/
2,(r.bottom+n.top)/2];return O(e,Pt(s))?null:s}var Bv=t=>t.localName==="select"&&tt(t)===t&&!fr(t);function gn(t){let o=To(t);if(!o)return null;let[e]=o,r=$e(e);o.length>
1&&(r.text=o.map(zc).join(`
`));let n=Ko(e,"item"),s=c(tt(e)),i=()=>(nt(e)||Bv(e))&&Qs(s,e)||Hh(e)||Bh(e),l=!!r.value&&(Hc(e)||i())?Be:null;return{element:r,
painted:r.value===null?xe(o):l,widget:ri(e),password:e.type==="password",native:xt(e)||e.localName==="option"?e.type??"o\
ption":null,hidden:re(e)!==e,has_double:!!fr(e),placeholder:I(e,"placeholder")||Qh(e),bounds:lg(e),readonly:!!e.readOnly,
segments:ko(e).map((M,P)=>[it(M),ei(e)[P]]),date_parts:oi(e)?.parts.map(([M,P])=>[it(M),P])??[],options:jo(e).map(M=>[M.
label,!M.matches(":disabled")]),values:jo(e).map(M=>M.value),out_of_reach:s.height>0&&Ys(s,tt(e)),gap:Sg(e),context:n?gt(
f(n)):""}}var lo=z(t=>t.normalize("NFKC").toUpperCase().toLowerCase().replace(/[^\p{L}\p{N}]+/gu,"")),Wv=t=>t.normalize("NFKC").replace(
/[\s\ufe0f]+/g,"");function Gt(t){let o=t.split(/[^\p{L}\p{N}\p{M}]+/u).map(lo).filter(Boolean),e=o.length?lo:Wv,r=e(t),
n=o.length?o:[r];return{hasWords(s){let i=e(s);return n.every(a=>i.includes(a))},isIn:s=>e(s).includes(r),is:s=>e(s)===r}}
var Hv=Nt(()=>{let t=new m;for(let o of ft()){if(!(Oo(o)||o.localName==="slot")&&!Fn(o)&&!or().has(o))continue;let r=o;for(;r&&
!t.has(r);r=E(r))t.add(r)}return t});function $v(t,o){let e=[...Zo(o)].filter(no).map(r=>r.data);return t.isIn(e.join(""))&&
on(o)}function uo(t,o){let e=[],r=n=>{if(Ee(n)||!Hv().has(n)&&!t.hasWords(n.textContent))return!1;let s=n.localName!=="s\
elect"&&G(n).filter(r).length>0,i=(!s||$v(t,n))&&t.isIn(f(n));return i&&e.push(n),i||s};return o.forEach(r),e}var Eg={subtree:!0,childList:!0,attributes:!0,characterData:!0,attributeOldValue:!0,characterDataOldValue:!0},Tg=()=>{},
vg=[];function Uv({type:t,target:o,attributeName:e,oldValue:r}){return t==="childList"?!0:r!==(W(o)?o.getAttribute(e??""):
o.nodeValue)}function Ag(t){let o=t.filter(Uv);o.length&&Tg(o)}var ai=new MutationObserver(Ag),b0=()=>Ag(ai.takeRecords());
function ci(){ai.takeRecords()}function Cg(t){Tg=t,ai.observe(document,Eg),bt(Element.prototype,"attachShadow",o=>{let e=o();
return e.mode==="closed"&&uu(e),ai.observe(e,Eg),vg.push(new k(e)),e})}var Ue=()=>vg.flatMap(t=>t.deref()??[]);var Hr=Nt(()=>[document.body,...Ue().flatMap(e=>[...e.children]).filter(e=>e.checkVisibility())].flatMap(e=>(e?.innerText??
"").split(/[\n\t]/)).map(e=>e.trim()).filter(Boolean));function Lg(t,o,e){let r=[];for(let n=400;n>0&&(o+=e)in t;n-=t[o].
length)r.push(t[o]);return e>0?r.join(`
`).slice(0,400):r.reverse().join(`
`).slice(-400)}function O0(t,o,e,r){let n=new m(o),s=[];for(let[i,a]of t.entries()){if(s.length===e)break;n.has(a)||!r(a)||
(n.add(a),s.push([Lg(t,i,-1),a,Lg(t,i,1)]))}return s}var Xc=()=>[document,...Ue()].flatMap(t=>at(t,`[aria-invalid], :use\
r-invalid, ${Wt.invalid}`)).filter(Hu);function Rg(){let t=lt();H.lines=St(Hr),H.before=new m(H.lines),H.invalid=new m(St(
Xc)),H.hash=location.hash,H.typedIn=t?.matches("input, textarea")?t:null}function fi(t){if(H.settled=!0,!H.before||!H.changes.
has("dom"))return[document.title,[],[],!1];let[o,e]=[H.lines,Hr()],r=a=>a.length<5e3,[n,s]=[O0(e,o,t,r),O0(o,e,t,r)],i=!n.
length&&!s.length&&o.length===e.length&&o.some((a,l)=>a!==e[l]);return[document.title,n,s,i]}function kg(t){let o=Gt(t);
return O0(H.lines,Hr(),40,e=>o.isIn(e))}function li(t){let o=lt(),e=t?[o?.selectionStart,o?.selectionEnd,String(getSelection()).
length,getSelection()?.focusOffset]:[];return{byKey:t,focused:o,place:[_t.scrollX(),_t.scrollY(),...e].join()}}function Ng(t){
let o=li(t.byKey);return o.place!==t.place||t.byKey&&o.focused!==t.focused}var Ig=()=>at(document,"img, canvas, video, e\
mbed, iframe, [style*='url(']").some(t=>u(t,o=>H.rewritten.has(o))),_g=t=>Ig()||O0(Hr(),H.lines,1,o=>t.some(e=>o.includes(
e))).length>0;function Mg(){return O0(Hr(),H.lines,1,o=>!/\b(no|0)\b/i.test(o)&&!mp.test(o)).length>0||Ig()}var qv=/\d|^[:«_]|[=+/]|[a-z][A-Z]{2}|[b-df-hj-np-tv-xz]{6}/,jv=/^[:«_]r/,zv=/^[a-z_-]{1,20}$/i,oe=z(t=>{if(D(t)||!t.firstElementChild||
t.localName==="form")return[];let o=at(t,"input[type=radio], [role=radio]");return new m(o.map(e=>I(e,"name"))).size===1?
o:[]});function Zc(t){let o=I(t,"href");if(!$(t,"a")||/^(#!?|javascript:.*|)$/i.test(o)||!/^https?:/.test(t.protocol))return"";
let e=[...new v(t.href).searchParams].map(([n,s])=>`/?${n}=/${zv.test(s)?s:"*"}`),r=o.startsWith("#")?"":t.pathname+e.join(
"");return t.origin===location.origin?r+t.hash:r.length>1?`elsewhere:${r}`:""}var Kv=t=>xt(t)&&t.name&&(t.type==="hidden"||
!x(t));function Xv(t){if(t.hasAttribute("name"))return I(t,"name");if(oe(t).length)return I(oe(t)[0],"name");if(!F(t)&&!t.
matches("[aria-haspopup=listbox]"))return"";let o=[t.previousElementSibling,t.nextElementSibling].filter(W).filter(Kv),e=o.
length===1?I(o[0],"name"):"";return/csrf|token/i.test(e)?"":e}var w0=t=>t.replace(/(?<=.)[-_]/g,"").toLowerCase(),Yc=(t,o)=>o.
test(t)?"":t,Lo=z(t=>{let o=Yv(t);return o?{...Jc(o),...Jc(t)}:Jc(t)});function Yv(t){let o=Zr(t);return o&&D(t)&&p(o).filter(
D).length===1?o:null}function Jc(t){if(!t.attributes.length&&!oe(t).length)return{};let o=t.matches("button, input[type=\
checkbox], input[type=radio]")&&t.value!=="on",e={testid:Jr.map(r=>I(t,r)).find(Boolean)??"",id:Yc(I(t,"id"),qv),name:Yc(
Xv(t),jv),value:o?I(t,"value"):"",href:Zc(t),autocomplete:Yc(I(t,"autocomplete"),/^(on|off|no\w*|false)$/)};return Object.
fromEntries(Object.entries(e).filter(([,r])=>r&&r.length<=200))}function dr(t){let o=_(t);return oe(t).length?"radios":o===
"button"?t.form&&/^(submit|image)$/.test(t.type??"")?"submit":"button":o==="editor"||t.localName==="textarea"?"textarea":
o==="field"&&$(t,"input")?t.type:o==="switch"?"checkbox":o??""}var Pg=new h,ui=new h,ye=null,Dg=t=>t.toLowerCase().replace(/[^\p{L}1-9]/gu,"");function Jv(t,o){let e=/^\D*(\d+)[.,](\d\d)\D*$/.
exec(o);return/^[1-9]\d*$/.test(t)&&!!e&&Number(e[1]+e[2])===Number(t)}function Qc(){let t=ye?.field.value??"";ye&&(ye.old&&
t===ye.old||Jv(ye.typed,t))&&ui.set(ye.field,t),ye=null}function Fg(t){return ye?.field===t&&Qc(),ui.has(t)&&ui.get(t)===
t.value}function Bg(){ht(["focus","change","blur"],t=>{let[o]=t.composedPath();if(!W(o)||!o.matches("input, textarea")||
_e(o))return;let[e,r]=[Pg.get(o),o.value??""];t.type==="focus"?Pg.set(o,r):e!==void 0&&Dg(e)!==Dg(r)&&ye?.field!==o&&(Qc(),
ye={field:o,old:e,typed:r})}),ht(["click","keydown","input"],t=>{let[o]=t.composedPath();t.isTrusted&&Qc(),t.type==="inp\
ut"&&t.isTrusted&&W(o)&&ui.delete(o)})}var Ve=new g;function pi([t,o]){let e=rt(t);if(H.filled=!0,e&&Ve.set(e,{step:o,held:Br(e),marks:Vo(Lo(e))}),Ve.size>100){
let[r]=Ve.keys();Ve.delete(r)}return!!e}function Qv(t,o){if(t.isConnected)return t;if(o==="{}")return null;let e=ft().filter(
r=>F(r)&&Vo(Lo(r))===o);return e.length===1?e[0]:null}function Wg(t,{held:o,marks:e}){let r=Qv(t,e);return!r||!q(r)||Br(
r)===o?!1:!nt(r)||!Br(r).trim()||Br(r)===r.defaultValue}var tf=()=>[...Ve].filter(t=>Wg(...t)).map(([,{step:t}])=>t),tA=()=>[
...Ve].filter(([t,{held:o}])=>Fg(t)&&t.value!==o).map(([,{step:t}])=>t);function Hg(){if(!(!H.lost||H.filled))for(let[t,
o]of Ve)!H.lost.includes(o.step)&&(!t.isConnected||Wg(t,o))&&Ve.delete(t)}function $g(){ht(["click","keydown"],t=>{let o=t.
type==="click"||"key"in t&&t.key==="Enter";!t.isTrusted||!o||!Ve.size||(H.lost??=St(tf),H.reverted=tA())})}var Ug=7,oA=8,eA=9,rA=2,of=1.15,nA=40,Vg=80,sA=.2,ef="legend, caption, summary, figcaption";function eo(t){if(Ot(t)){let r=t.
localName.match(/^h(\d)$/)?.[1];return Number(r??(I(t,"aria-level")||rA))}if(t.matches(ef)||Y(t,J.heading))return Ug;let o=d(
t);return(Number(o.fontWeight)>=Es||parseFloat(o.fontSize)>of*parseFloat(d(document.body).fontSize))&&kt(t)===f(t)&&!u(t,
D)?oA:0}var di=t=>u(t,o=>Ot(o)||o.matches(ef))??(eo(t)?t:null);function fe(t){let o=p(t).slice(0,nA).find(r=>Q(r)&&x(r));
if(!o)return null;let e=u(o,r=>Ot(r)||r===t);return e&&Ot(e)?e:eo(o)?o:null}var iA=B("section","form","dialog","card","i\
tem","sidebar","menu"),x0=t=>iA(t)||t===document.body||t.localName==="main",aA=t=>W(t)&&!t.firstChild&&d(t).flexGrow!=="\
0"&&d(E(t)??t).flexDirection==="row"&&!c(t).height,cA=t=>pt(t,1).filter(o=>!aA(o)).map(c).every(o=>o.height>0&&o.height<
Vg&&K(o,c(t))),fA=(t,o)=>wo(d(t))&&c(t).bottom-c(o).bottom>Vg&&bo(t);function Gg(t){let o=E(t);if(Ot(t)&&o?.localName===
"li"&&o.children.length===1&&!Q(o))return o;let e=t;for(let r=E(e);r&&!x0(r)&&!(!(r.localName==="header"||Y(r,J.headingBar))&&
(!cA(e)||fA(r,e)));r=E(e))e=r;return e}function lA(t,o){let[e,r,n]=[t,o,document.body].map(a=>parseFloat(d(a).fontSize)),
s=Number(d(t).fontWeight)>=Math.min(Es,Number(d(o).fontWeight)),i=e>of*n&&Math.max(e/r,r/e)<of;return!Ot(t)&&i&&s&&!/\d/.
test(f(t))}function qg(t,o,e){let r=fe(t);if(!r||t.localName==="table")return!1;let n=eo(o)||eA;if(n<Ug){let i=(parseFloat(
d(r).fontSize)>=parseFloat(d(o).fontSize)||wo(d(t)))&&!bo(t),a=t.previousElementSibling!==e&&(f(r)===f(t)?!!t.nextElementSibling:
i);return eo(r)<=n||a&&lA(r,o)}return Ot(r)||Zt(r)===Zt(o)&&Zt(t)===Zt(e)}function jg(t){let[o,e]=Ro(t);if(e||x0(o)||p(o).
some(uA))return[];let r=Gg(o),n=pt(r,1).filter(W),s=n.findIndex(i=>qg(i,t,r));return s<0?n:n.slice(0,s)}var uA=t=>F(t)||
B("table","list")(t);function mi(t){let o=u(t,D);if(!o||o.matches("summary, [aria-expanded]"))return o;let e=pt(o,1).find(
W);if(!ut(o)||!e||D(e)||pt(o,-1).length)return null;let[r,n]=[c(o),c(e)];return Math.abs(r.width-n.width)<sA*r.width&&n.
top>=r.bottom-1&&f(o).startsWith(f(t))?o:null}function pA(t,o){let e=p(t).find(D);return!!e&&Zt(e)===Zt(o)&&f(t).startsWith(
f(e))}function dA(t){let o=t.hasAttribute("aria-expanded")?Yt(t,I(t,"aria-controls")):null;return o&&x(o)&&!O(o,t)?o:null}
var zg=(t,o)=>x0(t)||Ot(o)&&wo(d(t))&&bo(t);function mA(t,o){let e=E(t);return!e||x0(e)||!zg(e,o)||X(e,r=>r===t||D(r))?t:
e}function Ro(t){let o=E(u(t,ef));if(o)return[o];let e=mi(t),r=u(t,Ot)??t,n=Gg(e&&O(e,r)?e:r),s=e&&dA(e);if(s&&!O(n,s))return[
n,s];let i=E(n);if(!i)return[n];let a=et=>qg(et,r,n)||!!e&&Zt(et)===Zt(n)&&pA(et,e),[l,M]=[pt(n,-1),pt(n,1).filter(W)],P=M.
findIndex(et=>a(et)||et.localName==="footer"&&!x0(i));if(P<0&&!l.filter(W).some(a)&&i!==document.body&&(zg(i,r)||!l.some(
Jt)))return[mA(i,r)];let Z=P<0?M:M.slice(0,P);return[n,...Z.filter(et=>i!==document.body||et.localName!=="footer")]}var Xo=[],Ge=new m,Yg=()=>Xo.map(({element:t,...o})=>({...o,is_still_in_frame:window!==top&&t.isConnected&&kt(t)===o.text})),
Jg=()=>Xo.length>0&&Ge.size>0;function Zg(){Xo.length=0}function bA(){let t=frameElement?.getBoundingClientRect();return!frameElement||
!t?!1:!(t.right>0&&t.bottom>0&&t.left<parent.innerWidth&&t.width>1&&t.height>1)||!frameElement.checkVisibility({opacityProperty:!0,
visibilityProperty:!0})}function rf(t){if(document.readyState==="loading")return;let o=!Ge.size;for(let e of t){if(Ge.size>=
30)break;Ge.add(W(e)?e:e.parentElement)}o&&Ge.size&&At.requestAnimationFrame(hi)}function hi(){let t=[...Ge].filter(W).filter(
o=>o.isConnected&&o.textContent.length<=400);Ge.clear(),bA()||St(()=>t.forEach(TA))}var OA=t=>t.playState==="running"&&t.
effect?.getComputedTiming().endTime!==1/0;function Kg(t){!U(t).flatMap(e=>e.getAnimations({subtree:e===t})).some(OA)||!t.
textContent.trim()||(Ge.size||At.requestAnimationFrame(hi),Ge.add(t))}var Qg=t=>(t.innerText??f(t)).split(/[\n\t]/).every(
o=>!o.trim()||H.before?.has(o.trim())),wA=t=>!f(t).includes(`
`)&&!eo(t)&&!u(t,"tr, li, a, button")&&Co(t).length===1;function xA(t,o){let e=U(t).filter(n=>o.contains(n));if(t.contains(
o)||e.some(ot)||nf(t))return!1;let r=n=>!!f(n)&&Qg(n);return e.some(n=>n.localName==="li")||Co(t).some(r)}function yA(t){
if(p(t).some(F)||u(t,"tr"))return null;let o=u(t,Et)??p(t).find(Et);return o?xA(t,o)?null:Et(o):ot(t)||wA(t)||he(t)?"tex\
t":null}function SA(t){let o=e=>e.replace(/\d+/g,"0");for(let e of Xo)e.element!==t||e.text===kt(t)||(e.replaced||=e.role===
"text"&&!ot(t)||o(e.text)===o(kt(t)))}function EA(t){let o=J0(t)[1].trim();if(!(/\p{L} \p{L}/u.test(o)&&$t(b(t,"::after").
color).some(Qr))||!p(t).some(F)||Xo.some(n=>n.text===o))return;let r={is_progress:!1,is_error:!0,is_alarm:!0,is_bad_news:!0,
replaced:!1};Xo.length<20&&Xo.push({element:t,text:o,painted:null,role:"text",...r})}function TA(t){if(!f(t))return Kg(t);
if(EA(t),Qg(t))return SA(t);let o=yA(t);if(!o)return;let e=xe([t]);if(e!==null&&Kg(t),e!==null&&!st(e))return;let r=Xo.find(
n=>n.text===kt(t)&&!n.replaced);r?r.painted&&(e??r.text).length>=r.painted.length&&(r.painted=e):RA(t,o,e)}var nf=t=>!!u(
t,en)||p(t).some(en),vA=t=>he(t)||[rr,hp].some(o=>o.test(f(t)))&&!lp.test(f(t)),AA=t=>t.matches("progress, [role=progres\
sbar], [aria-busy=true]")||Y(t,J.spinner);function CA(t,o){return nf(t)||rr.test(f(t))?!1:o!=="alert"&&as.test(f(t))||p(
t).some(AA)}function LA(t,o){if(!o.isConnected||t.contains(o)||!Xt(c(t),c(o)))return!1;let e=xe([o]);return e!==null&&!st(
e)}function RA(t,o,e){let r=p(t).some(M=>Y(M,J.goodNews)),n=nf(t)||rr.test(f(t))||he(t),s=n||o==="alert"&&!r,i=M=>M.element===
t||LA(t,M.element)||s&&!M.text.includes(f(t));for(let M of Xo)M.replaced||=!M.is_progress&&i(M);let a=CA(t,o);if(Xo.push(
{element:t,text:kt(t),painted:e,role:o,is_progress:a,is_error:n,is_alarm:vA(t),is_bad_news:s,replaced:!1}),Xo.length<=20)
return;let l=Xo.findIndex(M=>M.replaced);Xo.splice(Math.max(l,0),1)}function tb(){tr("DOMContentLoaded",()=>{rf(at(document,
`[role=alert], [role=status], [aria-live], ${Wt.message}`))})}var qe={timer:1,message:1,frame:.5,answer:.25,yield:.125},mr={action:null,depth:0},y0=null,S0=null,sf=new h;function Uo(){
if(y0)return y0;let t=window.event?.target;if(t instanceof MessagePort&&S0)return S0;let o=t&&sf.get(t);return o||(t instanceof
WebSocket||t instanceof EventSource?H.frames.length||H.loading?{action:H,depth:qe.message}:mr:{action:H,depth:0})}var mo=(t=Uo())=>t.
action===H;function E0(t,o){sf.set(t,o)}var ob=t=>sf.get(t)??Uo();function eb(){S0=Uo(),S0.action&&(S0.action.postedAt=w.
now())}function $r(t){b0();let o={...t};y0=o;let e=12,r=()=>{if(y0===o){if(e>0){e--,At.queueMicrotask(r);return}b0(),y0=
null}};At.queueMicrotask(r)}function Yo(t,o=Uo()){mo(o)&&(H.changes.add(t),H.activity++,H.busyAt=w.now())}var Ur=()=>window.
event?.type??"",T0=()=>/^(mouse|pointer)(over|out|enter|leave|move)$/.test(Ur());var gi=null,hr=null;function nb(){let t=hr&&(hr.event.defaultPrevented?hr.given:hr.selected||null),o=gi??t;return[gi,hr]=
[null,null],o}function NA(){let t=lt();return!t||!($(t,"input")||$(t,"textarea"))?String(getSelection()??""):t.type==="p\
assword"?"":t.value.slice(t.selectionStart??0,t.selectionEnd??void 0)}function rb(t,o){return Yo("view"),t.then(async()=>{
gi=await o()})}async function IA([t]){return t?.types.includes("text/plain")?(await t.getType("text/plain")).text():""}function sb(){
let t=window.Clipboard?.prototype;bt(t,"writeText",(o,[e])=>rb(o(),()=>String(e))),bt(t,"write",(o,[e])=>rb(o(),()=>IA(e))),
bt(DataTransfer.prototype,"setData",(o,[e,r])=>(hr?.event.eventPhase&&/^text(\/plain)?$/i.test(e)&&(hr.given=String(r)),
o())),ht(["copy","cut"],o=>{o.isTrusted&&([gi,hr]=[null,{event:o,selected:NA(),given:null}])})}var bi=null,ib=!1,je=()=>!!bi;function ab(t){return bi=t,ib}function cb(t){return bi?(H.loading||!mo())&&bi.some(e=>e===
"*"||e===t.url.split("?")[0]):!0}function fb(){ib||=H.loading}var Oi=/\b(?:[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|(?=\d*[a-f])[\da-f]{16,})\b/g,bn=[],v0=[],af=new h;function cf(t){
if(typeof t=="string")return t.length>5e4?"":t;let o=t instanceof ArrayBuffer?new Uint8Array(t):t;return!ArrayBuffer.isView(
o)||o.byteLength>5e4?"":[...new Uint8Array(o.buffer,o.byteOffset,o.byteLength)].map(e=>String.fromCharCode(e)).join("")}
var pb=t=>({shape:(t.replace(Oi,"").match(/[a-z]{2,}/gi)??[]).join(" "),ids:t.match(Oi)??[]});function db(t,o){if(H.loading)
return;let[e,r]=[pb(cf(o)),af.get(t)??new g];af.set(t,r);for(let n of e.ids)!r.has(n)&&!t.url.includes(n)&&r.set(n,e);for(let n of[
...r.keys()].slice(0,-200))r.delete(n)}function mb(t,o){let e=af.get(t);if(!e?.size||je()||bn.length>=200)return;let r=cf(
o),n=new m(r.match(Oi)),[,s]=[...e].findLast(([i])=>n.has(i))??[];s&&bn.push({...s,text:r,is_binary:typeof o!="string"})}
function hb(t){v0=t}function gb(t,o){let{shape:e,ids:r}=pb(cf(o)),n=v0.find(i=>i.shape===e&&i.ids.length===r.length)?.ids,
s=v0.filter(i=>i.ids.join()===n?.join());v0=v0.filter(i=>!s.includes(i));for(let i of s){let a=i.text.replace(Oi,M=>r[i.
ids.indexOf(M)]??M),l=new Uint8Array(i.is_binary?[...a].map(M=>M.charCodeAt(0)):[]);At.setTimeout(()=>t.dispatchEvent(new MessageEvent(
"message",{data:i.is_binary?l.buffer:a})),0)}}var PA=/[\p{L}\p{N}]+/gu,DA=/\\(?:u([\da-f]{4})|.)/gi,FA=/\S*\d\S*/g,Vr=new m,bb=t=>t.toLowerCase().match(PA)??[];function lf(t){
let o=t.replace(DA,(e,r)=>r?String.fromCharCode(parseInt(r,16)):" ");for(let e of bb(o))Vr.delete(e),Vr.add(e);for(let e of Vr){
if(Vr.size<=2e4)break;Vr.delete(e)}}function BA(t){typeof t=="string"?lf(t.slice(0,5e4)):t instanceof Blob?t.slice(0,5e4).
text().then(lf,String):lf(new TextDecoder().decode(t.slice(0,5e4)))}function Ob(){let t=new y,o=[WebSocket,EventSource];
Jm(MessageEvent.prototype,"data",(e,r)=>{t.has(e)||!o.some(n=>e.target instanceof n)||(t.add(e),BA(r),e.target instanceof
WebSocket&&mb(e.target,r))})}var wi=t=>t.replace(FA,"#").replace(/\s+/g," ").trim();function*wb(t){for(let o of[document,
...Ue()]){let e=document.createTreeWalker(o,NodeFilter.SHOW_TEXT);for(let r=e.nextNode();r;r=e.nextNode()){let n=r.nodeValue??
"";!r.parentElement||Ee(r.parentElement)||t(n)&&r.parentElement.checkVisibility({visibilityProperty:!0})&&(yield wi(n))}}}
function WA(t){let o=bb(t);return o.length>0&&2*o.filter(e=>Vr.has(e)).length>=o.length}function xb(){let t=[];for(let o of Vr.
size?wb(WA):[])if(t.push(o)>=200)break;return t}function yb(t){let o=new m(t);return[...wb(e=>o.has(wi(e)))]}var pf=[],Sb=()=>pf.splice(0);function A0(t){H.left.size<100&&H.left.add(t)}function Eb(t){H.loading||(mo()&&H.press&&(H.
handedOverAt=w.now()),A0(`a message to ${t}`))}function HA(){bt(Navigator.prototype,"sendBeacon",(t,[o])=>(A0(`a beacon \
to ${o}`),je()?!0:t()))}function $A(){Bs("WebSocket",t=>{let o=t();return pf.length<100&&pf.push(o.url),o}),bt(WebSocket.
prototype,"send",(t,o,e)=>{mo()?H.frames.length<100&&(H.frames.push(e.url),H.busyAt=w.now()):A0(`a WebSocket frame to ${e.
url}`),cb(e)?(t(),db(e,o[0])):(fb(),gb(e,o[0]))})}function UA(){Bs("EventSource",(t,o)=>{if(H.loading)return t();let e=Uo();
A0(`an event stream from ${o[0]}`),je()&&(o[0]="data:,");let r=t();return E0(r,e),r})}var xi=t=>o=>{Eb(t),o()};function VA(){
bt(window.Worker?.prototype,"postMessage",xi("a worker")),bt(window.ServiceWorker?.prototype,"postMessage",xi("a service\
 worker")),bt(window.BroadcastChannel?.prototype,"postMessage",xi("other tabs and workers")),bt(window.RTCDataChannel?.prototype,
"send",xi("a peer")),ht(["message"],t=>{t.source!==window&&A0("a message to a frame")})}function GA(){let t=new h,o=new y;
Bs("MessageChannel",e=>{let r=e();return t.set(r.port1,r.port2).set(r.port2,r.port1),r}),bt(MessagePort.prototype,"start",
(e,r,n)=>{o.add(n),e()}),Ws(MessagePort.prototype,"onmessage",e=>o.add(e)),bt(MessagePort.prototype,"postMessage",(e,r,n)=>{
let s=t.get(n);(!s||!o.has(s))&&Eb("a worker or a frame"),eb(),e()})}function Tb(){HA(),$A(),UA(),Ob(),VA(),GA()}var On=[],df=[];function Ab(t){df=t}function vb(t){if(H.loading||!mo())return t;if(!je())return On.length<500&&On.push(t),
t;let o=df.findIndex(e=>e.length===t.length&&e.includes("-")===t.includes("-"));return o<0?t:df.splice(o,1)[0]}function Cb(){
bt(window.Crypto?.prototype,"randomUUID",t=>vb(t())),bt(window.Crypto?.prototype,"getRandomValues",t=>{let o=t();if(!o.byteLength||
o.byteLength>64)return o;let e=new Uint8Array(o.buffer,o.byteOffset,o.byteLength),r=vb([...e].map(n=>n.toString(16).padStart(
2,"0")).join(""));return e.forEach((n,s)=>e[s]=parseInt(r.slice(2*s,2*s+2),16)),o})}function XA(t){let o=2166136261;for(let e=0;e<t.length;e++)o=Math.imul(o^t.charCodeAt(e),16777619);return o>>>0}function Lb(){
let t=new m(Hr().map(o=>XA(wi(o.slice(0,100)))));return[...Uint32Array.from(t).sort().subarray(0,200)]}var JA=`input:not([type=hidden], [type=submit], [type=button]), select, textarea,
  [contenteditable=true], [contenteditable=''], [aria-checked]`,ZA=`dialog[open], [role=dialog], [role=alertdialog], [ar\
ia-modal=true], ${Wt.modal}`,Nb=!1,mf=null,Rb=null,gr=null,kb=0;function Ib(){if(window!==top)return null;try{return[Object.
fromEntries(Object.entries(localStorage)),Object.fromEntries(Object.entries(sessionStorage))]}catch{return null}}function QA(){
try{return document.cookie}catch{return""}}function _b(){At.queueMicrotask(()=>{let t=Ib();mf=t&&{url:location.href,cookie:document.
cookie,storages:t}}),bt(window.IDBFactory?.prototype,"open",t=>(Nb=!0,t()))}var Mb=t=>[document,...Ue().filter(o=>o.host.
isConnected)].flatMap(o=>at(o,t)),t3=t=>t.labels?.[0]?.textContent.trim()||I(t,"aria-label")||I(t,"placeholder")||I(t,"n\
ame"),o3=()=>Mb(JA).filter(t=>t.checkVisibility()||t.labels?.[0]?.checkVisibility()).slice(0,500).map(t=>[t3(t),Br(t),t.
type==="password"]);function e3(){let t=Mb(ZA).filter(e=>e.checkVisibility({visibilityProperty:!0}));return(!t.length&&Yn()?
Bo():t).map(e=>I(e,"aria-label")||gt((e.innerText??"").trim()))}function yi(t){gr&&t===gr.name&&(mf=null,Rb=gr.storages,
On.splice(0,gr.draws),bn.splice(0,gr.replies));let o=Ib();return gr={name:`${Ie}:${kb}`,storages:Vo(o),draws:On.length,replies:bn.
length},kb++,{name:gr.name,beginning:mf,storages:gr.storages===Rb?null:o,cookie:QA(),uses_database:Nb,dialogs:e3(),fields:o3(),
pushed:xb(),lines:Lb(),givens:{draws:[...On],replies:[...bn]}}}function Pb({draws:t,replies:o}){return Ab(t??[]),hb(o??[]),
!0}var Db=[],Fb=[],Bb=[],Wb=[],hf=new m,Hb=(t,o)=>[String(t).toUpperCase(),new v(o,document.baseURI).href.split("#")[0]],$b=()=>[
...hf].filter(({by:t,at:o})=>mo(t)&&w.now()-o<2e3).map(({method:t,url:o})=>Hb(t,o));function Ub(t,o,e){let r={method:t,url:o,
by:e,at:w.now()};return e.action&&i3()&&v.canParse(o,document.baseURI)&&hf.add(r),()=>hf.delete(r)}function i3(){try{return!!navigator.
serviceWorker?.controller}catch{return!1}}var Vb=()=>({background:Db.splice(0),caused:Wb.splice(0),timed:Fb.splice(0),earlier:Bb.
splice(0)});function Gb(t,o,e){let r=e.action&&!mo(e),n=[!e.action&&Db,e.action&&Wb,e.action&&e.timed&&Fb,r&&Bb];for(let s of n)
!s||s.length>=200||!v.canParse(o,document.baseURI)||s.push(Hb(t,o))}function qb(t,o){let r=o.action&&o.depth<7?{action:o.
action,depth:o.depth+qe.answer,timed:o.timed}:mr;return t.then(n=>(n instanceof L&&E0(n,r),$r(r),n),n=>($r(r),S.reject(n)))}
var{arrayBuffer:a3,clone:c3}=L.prototype;function f3(t){let{headers:o}=t;return(o.has("content-length")||/json|html/.test(
o.get("content-type")??""))&&a3.call(c3.call(t)).catch(()=>{}),t}function l3(t,[o,e]){let r=/^(pagehide|unload|beforeunload|visibilitychange)$/.
test(Ur());if(je()&&r)return new S(()=>{});let n=Uo(),s=o,i=e?.method??s?.method??"GET",a=s?.url??String(o);Gb(i,a,n);let l=t(),
M=Ub(i,a,n);return l.then(M,M),qb(/^(get|head)$/i.test(i)?l:l.then(f3),n)}function u3(t,o,e){let r=ob(e);r.action&&r.action.
reading++;let n=t().finally(()=>{r.action&&(r.action.reading--,r.action.activity++)});return qb(n,r)}function jb(){bt(window,
"fetch",l3);for(let t of["json","text","blob","arrayBuffer"])bt(L.prototype,t,u3);bt(XMLHttpRequest.prototype,"open",(t,[
o,e],r)=>(E0(r,Uo()),Gb(o,String(e),Uo()),r.addEventListener("loadend",Ub(o,String(e),Uo()),{once:!0}),t()))}var m3=20,Gr=new g,wn=new g;function Xb(t){for(let[o,e]of[...wn].sort(([,r],[,n])=>r.due-n.due)){e.due-=t;let r=e.due-w.
now();if(e.repeats&&r>0)continue;e.repeats||At.clearTimeout(o),Gr.has(o)&&Gr.set(o,e.due),At.clearTimeout(e.standIn);let n=r>
0?null:{action:H,depth:qe.timer};e.standIn=At.setTimeout(()=>e.fire(n),Math.max(r,0))}}function Yb(){return Gr.size?([...Gr.
values()].reduce((o,e)=>Math.min(o,e))-w.now())/1e3:null}function h3(t,o){let e=Uo(),r=o>20,n=e.depth+(r?qe.timer:qe.yield),
s=r&&e.callback===t&&e.delay===o;return!mo(e)||n>3.5||s||T0()?mr:{action:H,depth:n,callback:t,delay:o,timed:e.timed||r}}
var g3=t=>t<1e3||t===1e3&&!H.loading;function b3(t){bt(t,"setTimeout",(o,e)=>{let[r,n]=[e[0],Number(e[1])||0];if(typeof r!=
"function")return o();let s=h3(r,n);H.readsTooltips&&T0()&&n<=1500&&(e[1]=0);let i=l=>{s.action?.timers.delete(a)&&s.action.
activity++,Gr.delete(a),wn.delete(a),$r(l??s),r.apply(window,e.slice(2))};e[0]=()=>i(null);let a=o();return wn.set(a,{due:w.
now()+n,fire:i,repeats:!1}),s.action&&(Gr.set(a,w.now()+n),s.action.timers.set(a,g3(n))),a})}function O3(t){bt(t,"setInt\
erval",(o,e)=>{let r=e[0];if(typeof r!="function")return o();let n=mo()&&!H.loading?{action:H,depth:qe.timer,timed:!0}:mr,
s=Number(e[1])||0,i=s<=m3?w.now()+1e3:0,a={due:w.now()+s,repeats:!0,fire(M){a.due=w.now()+s,$r(M??n),w.now()>i&&(n.action?.
timers.delete(l),n=mr),r.apply(window,e.slice(2))}};e[0]=()=>a.fire(null);let l=o();return wn.set(l,a),n.action?.timers.
set(l,i>0),l})}function w3(){bt(window,"requestAnimationFrame",(t,o)=>{let e=o[0];if(typeof e!="function")return t();let r=Uo(),
s=mo(r)&&r.depth<=3.5?{action:H,depth:r.depth+qe.frame,timed:r.timed}:mr;return s.action&&(s.action.awaitsFrame=!0),o[0]=
i=>(s.action&&(s.action.awaitsFrame=!1),$r(s),e(i)),t()})}function zb(t,[o=0]){H.timers.delete(o),Gr.delete(o),At.clearTimeout(
wn.get(Number(o))?.standIn),wn.delete(Number(o)),t()}function Jb(){b3(window),O3(window),w3(),bt(window,"clearTimeout",zb),
bt(window,"clearInterval",zb)}var x3="ul, ol, menu, nav, [role=menu], [class*=menu], [class*=dropdown]",y3="a[href]:not([href^='#'], [href^='javascrip\
t:']), :is(button, input, [role=button]):not([aria-haspopup])",Si=null,Zb=t=>p(t).some(o=>(o.localName==="a"||B("button",
"menu item")(o))&&x(o)),S3=t=>!ot(t)&&!!t.previousElementSibling&&K(c(t),c(t.previousElementSibling)),E3=t=>t.matches("[\
class*=dropdown] > [tabindex]:first-child:not(a, button, input)")&&t.parentElement?.childElementCount===2;function Qb(t){
let o=rt(t),e=o&&(!o.matches(y3)||E3(o))?o.nextElementSibling:null;Si=e?.matches(x3)&&!St(()=>Zb(e))?e:null}var t1=()=>St(
()=>!!Si&&Zb(Si)&&!S3(Si));var L3=t=>t.frames.length>0&&w.now()-t.busyAt<600||w.now()-t.handedOverAt<300,R3=(t,o)=>t.activity!==o||[...t.timers.values()].
includes(!0)||L3(t)||document.readyState!=="complete";function k3(t){let o={leaving:t.leaving,frames:t.frames.slice(t.framesTold),
left:[...t.left],errors:t.errors.splice(0),sockets:Sb(),copied:nb(),...Vb()};return t.leaving=!1,t.framesTold=t.frames.length,
t.activityTold=t.activity,t.left.clear(),o}function bf(t,o){return(t.view&&Ng(t.view)||t1())&&t.changes.add("view"),{document:Ie,
reacting:R3(t,o),busy:at(document,"[aria-busy=true]").some(e=>e.checkVisibility({opacityProperty:!0,visibilityProperty:!0})),
timer_pending:t.timers.size>0&&!t.loading,timer_due:Yb(),lost:t.lost??[],reverted:t.reverted,reading:t.reading>0,with_worker:$b(),
changes:t.loading?[]:[...t.changes],reception:t.press&&!t.changes.size?rh(t.press):null,notices:Yg(),blocked:t.blocked,...k3(
t)}}function Ei({readying:t,pressing:o}){xc(),Um(o),b0();let e=bf(H,H.activity);Hg(),Xm(),Rg(),Qb(o),Zg();let r=at(document,
"input[type=password]").some(n=>n.checkVisibility());return{...e,has_password:r,ready:t&&$m(t)}}var N3=()=>new S(t=>At.setTimeout(
t,0)),C0;function I3(){if(C0===void 0)return!1;let t=H.loading&&C0===H.activity;return C0=null,t}var _3=()=>new S(t=>{let o=!1;
At.requestAnimationFrame(()=>{o=!0,C0===void 0&&document.readyState==="complete"&&(C0=H.activity),At.setTimeout(t,0)}),At.
setTimeout(()=>{o||hi(),t()},50)}),M3=t=>t.awaitsFrame||Jg()||w.now()-t.postedAt<17;async function Ti({whole_frame:t,afterwards:o}){
if(window!==top)return{...bf(H,H.activityTold),unpressed:a0};let e=xc(),[r,n]=[H,H.activity];o&&(r.settled=!1);let s=!I3()&&
t;s||await N3(),(s||M3(r))&&await _3();let i={...bf(r,n),missed:e,unpressed:a0},a=!(i.reacting||i.leaving||i.reading||e);
return o&&a?{...i,aftermath:St(()=>P3(o))}:i}function P3({most:t,filled:o,scene_taken:e}){let r=o&&gn(o[0]);return o&&r&&
pi(o),{control:r,ending:fi(t),scene:yi(e)}}var D3=4,F3=4,B3=.5,W3=.9,H3=["height","min-height","padding-top","padding-bottom"],o1=t=>t.hasAttribute("style")&&H3.some(
o=>t.style.getPropertyValue(o).endsWith("px")),e1=t=>(Q(t)||t.matches("img, svg, canvas, iframe, input"))&&x(t),$3=t=>[t,
t.firstElementChild].some(o=>o&&o1(o))&&t.checkVisibility()&&!p(t).some(e1),vi=t=>({top:t.reduce((o,e)=>Math.min(o,e.top),
1/0),bottom:t.reduce((o,e)=>Math.max(o,e.bottom),-1/0)});function U3(t,o){let e=[];for(let{top:r,bottom:n}of t.toSorted(
(s,i)=>s.top-i.top)){let s=e.at(-1);s&&r-s.bottom<o?s.bottom=Math.max(s.bottom,n):e.push({top:r,bottom:n})}return e.reduce(
(r,n)=>n.bottom-n.top>r.bottom-r.top?n:r)}var V3=t=>!Lt(t)&&d(t).overflowY!=="visible"&&Mo(t),Ai=t=>u(t,V3)??document.scrollingElement;
function G3(t,o){let e=U(t,F3).filter(n=>n!==o&&O(o,n)),r=Lt(o)?[]:e.flatMap(n=>G(E(n)??n));return[...e.filter(o1),...[...G(
t),...r].filter($3)]}function Of(t){let o=Ai(t),e=o&&Mo(o)?G3(t,o):[],r=e.length?G(t).filter(yt=>x(yt)&&!zs(yt)):[];if(!o||
!r.length)return null;let n=Lt(o)?{top:0,bottom:_t.innerHeight()}:vi([c(o)]),s=W3*Math.min(...r.map(yt=>c(yt).height||1/0)),
i=U3(r.map(c),s),a=vi(e.map(c));if(i.top-a.top<s&&a.bottom-i.bottom<s)return{list:t,pane:o,view:n,drawn:i,above:!1,below:!1};
let l=new m(p(t)),M=p(o).filter(yt=>!l.has(yt)&&e1(yt)&&It(c(yt),c(t))),P=yt=>u(yt,ee=>/sticky|fixed/.test(d(ee).position)&&
!O(ee,t)),V=M.filter(yt=>!P(yt)).map(c),Z=M.flatMap(yt=>P(yt)??[]).map(c),et=q3(a,Z,o,n),ct=(yt,ee)=>ee-yt>=s&&!V.some($0=>$0.
top>=yt&&$0.bottom<=ee);return{list:t,pane:o,view:n,drawn:i,above:ct(et.top,i.top),below:ct(i.bottom,et.bottom)}}function q3(t,o,e,r){
let n=(r.top+r.bottom)/2,s=e.scrollHeight-e.clientHeight-e.scrollTop;return{top:Math.max(t.top,vi(o.filter(i=>i.bottom<n)).
bottom-e.scrollTop),bottom:Math.min(t.bottom,vi(o.filter(i=>i.top>n)).top+s)}}function j3(t){if(t.childElementCount<D3)return!1;
let[o,e]=G(t).slice(1);return!e||o.localName!==e.localName?!1:c(o).top!==c(e).top&&!u(t,B("editor","dropdown"))}var z3=({
view:t,drawn:o,above:e,below:r})=>(e||r)&&o.bottom-o.top>=B3*(t.bottom-t.top),K3=Nt(()=>ft().filter(j3).flatMap(t=>Of(t)??
[]).filter(z3)),xn=t=>K3().filter(({list:o})=>so(t,o));var r1=24,n1=t=>p(t).findLast(o=>B("row")(o)&&x(o)),X3=t=>/auto|scroll/.test(d(t).overflowX)&&ve(t),Y3=t=>Number(t.getAttribute(
"aria-colspan")??t.colSpan??1);function Ci(t){let o=Number(u(t,B("table"))?.getAttribute("aria-colcount")),e=o?n1(t):null,
r=e?fo(e):[];return r.flatMap(ae).reduce((s,i)=>s+Y3(i),0)<o?r.map(s=>u(s,X3)).find(Boolean)??null:null}function s1(t){let o=n1(
t),e=(o?fo(o):[]).flatMap(ae).map(c),r=c(t).left;for(let n of e.sort((s,i)=>s.left-i.left))n.left-r<=r1&&(r=Math.max(r,n.
right));return c(t).left+t.clientWidth-r<=r1}var Ri=.8,Li=new g;function i1(t){for(let[o,e]of Li)O(o,t)||o.scrollTo({top:e,behavior:"instant"});return Li.clear(),!0}
var L0={text:"",strides:1};function a1(t){let o=ft().filter(yf);document.scrollingElement&&o.push(document.scrollingElement);
let e=t?"":document.body?.textContent??"";L0.strides=e&&e===L0.text?2*L0.strides:1,L0.text=e;let r=!1;for(let n of o){let s=n.
scrollTop;Li.has(n)||Li.set(n,s),n.scrollTo({top:t?0:s+n.clientHeight*Ri*L0.strides,behavior:"instant"}),r||=n.scrollTop!==
s}return r}var yf=t=>Mo(t)&&Qt(t)&&x(t),wf=t=>t.filter(yf).sort((o,e)=>e.clientWidth*e.clientHeight-o.clientWidth*o.clientHeight)[0];
function J3(){let t=document.scrollingElement,o=wf(ft().filter(e=>!Lt(e)&&!jt(e)));return o&&Wo()?o:t&&t.scrollHeight>t.
clientHeight+1&&!m0()?t:o??wf(ft())}var c1=t=>/hidden|clip/.test(d(t).overflowY)&&t.scrollHeight>2*t.clientHeight&&!Kn(t),
Z3=t=>t.clientHeight>io().bottom/2&&c1(t)&&x(t)&&!!t.textContent.trim(),qr=null;function f1([t,o]){let e=rt(t),r=e&&wf(p(
e));if(qr=null,e&&!r&&o>0&&c1(e))return!1;let n=r??u(e,yf)??J3();if(!n)return o<0||!(_h()||ft().some(Z3));let[s,i]=[n.scrollTop,
n.scrollHeight];return n.scrollBy({top:n.clientHeight*Ri*o,behavior:"instant"}),n.scrollTop!==s&&(qr={pane:n,top:s,height:i}),
!0}var l1=()=>!!qr?.pane.isConnected&&qr.pane.scrollTop===qr.top&&qr.pane.scrollHeight===qr.height;function xf(t){let o=G(
t);return fo(o[Math.floor(o.length/2)])}function u1(t){let o=new g(xn(Fo(t)??[]).map(r=>[r.pane,r])),e=({list:r,pane:n})=>{
let s=[...o.keys()].find(i=>xf(r).some(a=>Ai(a)===i));return!!s&&s!==n};return[...o.values()].filter(r=>!e(r)).map(({list:r,
pane:n})=>({ref:it(r),parts:xf(r).length,top:n.scrollTop,height:n.scrollHeight,view:n.clientHeight}))}function p1([t,o]){
let e=rt(t),r=e&&Ai(e);return r?.scrollTo({top:o,behavior:"instant"}),!!r}function d1(t){let o=Of(t);if(!o)return null;let{
pane:e,view:r,drawn:n,above:s,below:i}=o,a=r.top-e.scrollTop;return{parts:xf(t).length,top:s?n.top-a:null,bottom:i?n.bottom-
a:null}}function m1(t){let o=Fo(t)??[],e=o.flatMap(p).filter(n=>n.hasAttribute("aria-colcount"));return[...new m([...o,...e].
flatMap(n=>Ci(n)??[]))].map(n=>({ref:it(n),left:n.scrollLeft,end:(n.scrollWidth-n.clientWidth)*(d(n).direction==="rtl"?-1:
1),view:n.clientWidth}))}function h1([t,o]){let e=rt(t);return e?.scrollTo({left:o,behavior:"instant"}),!!e}var Q3=[.5,.7,.3,.1].flatMap(t=>[.5,.9].map(o=>[t,o])),tC=500,oC=3,Sf=8,eC=(t,o)=>U(t).filter(e=>!O(e,o)).some(e=>e.matches(
"button, svg")||Y(e,J.remove)||/^[×✕]$/.test(f(e))),rC=(t,o)=>ot(t)&&!t.firstChild&&E(t)===E(o)&&c(t).height<=oC*c(o).
height;function nC(t){let o=zo(t),e=t.localName==="select"&&o!==t?o:tt(t);e.scrollIntoView({block:"nearest",inline:"near\
est",behavior:"instant"});let{left:r,top:n,width:s,height:i}=e.getBoundingClientRect();for(let[a,l]of Q3){let[M,P]=[r+s*
a,n+i*l],V=Pt([M,P]),Z=[o,...Xn(t)].some(yt=>O(yt,V));if(!V||!(Z||rC(V,t))||eC(V,e)&&st(f(o)))continue;let et=u(e,yt=>O(
yt,V)&&yt.getClientRects().length)??e,ct=et.getBoundingClientRect();return{surface:it(et),point:[M-ct.left-et.clientLeft,
P-ct.top-et.clientTop]}}return{surface:it(e),point:null}}function g1(t){let o=zo(t),e=n=>n!==t&&(mt(n)||n.localName==="i\
mg")&&x(n)&&!f(n)&&!nt(n),r=p(o).findLast(n=>e(n)&&!Y(n,J.remove));return{...nC(t),is_open:Rm(t),button:r?it(r):null}}function sC(t,o){
let e=s=>nt(s)&&!s.readOnly&&!s.matches(":disabled"),r=lt();if(r&&e(r)&&so([zo(t),...o],r))return r;let n=o.flatMap(p).filter(
s=>e(s)&&x(s));return n.length===1?n[0]:void 0}var Ef=t=>t?it(t):null;function iC(t){let o=zo(t),e=Pt(Tt(c(o)));return!!u(
o,"[inert]")||!(O(o,e)||O(tt(t),e))}function aC(t){let o=oo(t);if(!o||!hc(t))return null;let e=Pt([c(o).left+Sf,c(o).top+
Sf]),r=c(o).left>0&&c(o).top>0,n=!!e&&O(o,e)&&!So(e)&&!so(ie(t),e);return r&&n?[it(o),Sf]:null}function b1(t){let o=ie(t),
e=o.flatMap(p),r=e.find(i=>i.matches("button, [role=button]")&&!u(i,se)&&x(i)&&Xu.test(dt(i))),n=e.filter(i=>i.matches("\
input")&&x(i)&&/^\d\d?$/.test(i.value??"")),s=e.find(i=>!i.firstElementChild&&/^[ap]m$/i.test(f(i)));return{ref:o.length?
hs(o):null,is_open:hc(t),is_modal:iC(t),margin:aC(t),lines:o.flatMap(i=>f(i).split(`
`)).slice(0,tC),search:Ef(sC(t,o)),confirm:Ef(r),calendar:As(o),clock:n.map(it),period:Ef(s),is_pm:!!s&&/^p/i.test(f(s))}}
function cC(t){let o=p(t).find(e=>B("checkbox","radio")(e)&&q(e));return cn(t)??(o?cn(o):null)}var fC=t=>u(t,se)??So(t)??
t;function O1([t,o]){let[e,r]=[rt(t),rt(o)];if(!e||!r)return null;let n=fC(r),s=cC(n),i=s??Hn(n),a=!!n.id&&I(lt()??e,"ar\
ia-activedescendant")===n.id,l=!!i?.value&&[void 0,"aria","change"].includes(i.basis),M=!Me(e)&&e.matches("[aria-haspopu\
p=menu], [aria-haspopup=true]");return{enabled:!vs(r,U(r).indexOf(n)+2),is_marked:l,is_chosen:l&&(!!s||!!u(n,"[aria-mult\
iselectable=true]")&&!a),is_command:!s&&(M||B("menu item","button","link")(n))}}var w1=t=>(t.localName==="select"||Me(t))&&
!i0(t);function x1([t,o]){let e=rt(t),r=e?ie(e):[],n=a=>Mo(a)&&d(a).overflowY!=="visible"&&f(a).includes(`
`),s=r.flatMap(p).findLast(n)??U(r[0]??null).find(a=>!O(a,e)&&n(a));if(!s)return!1;let i=s.scrollTop;return s.scrollTo({
top:o?0:i+s.clientHeight*Ri,behavior:"instant"}),s.scrollTop!==i}var lC=30,y1=new h,S1=new y,yn=t=>y1.get(t)??"",uC=t=>mt(t)&&!F(t)&&!u(E(t),D)&&x(t)&&!st(f(t)+dt(t)+yn(t))&&!jt(t)&&!!rn(
t),E1=t=>uo(Gt(t),Fo(null)??[]).filter(o=>!u(o,D));function T1([t,o]){let e=t.split(/\s+/).map(lo).filter(Boolean),r=Object.
keys(Xr).filter(i=>Xr[i].some(a=>e.includes(a))),n=i=>{let a=lo(p(i).map(l=>`${l.id} ${I(l,"class")}`).join());return[...e,
...r].filter(l=>a.includes(l)).length};return S1=new y(E1(t)),(Fo(o)??[]).flatMap(p).filter(uC).sort((i,a)=>n(a)-n(i)).slice(
0,lC).map(it)}function v1([t,o]){let e=rt(o),r=E1(t).find(n=>!S1.has(n));return e&&r&&y1.set(e,gt(X(r,Mt)||f(r))),!!e&&!!r}var pC={date:["date"],time:["time"],"datetime-local":["date","date and time"],month:["month"],week:["week"],number:["num\
ber"],email:["email"],password:["password"],tel:["phone"],url:["URL"],color:["color","colour"]},ki=t=>/[\p{L}\p{N}]{2}/u.
test(t),Tf=t=>!ki(X(t,Mt))||Yr.test(d(t).fontFamily),R0=t=>os.test(f(t));function A1(t){let o=t.toLowerCase().replace(ha,
"");return Object.hasOwn(Xr,o)?Xr[o]:[]}var vf=t=>t.replace(/([a-z])([A-Z])/g,"$1 $2").replace(/[-_]+/g," ");function dC(t,o){
let e=o.filter(s=>s.matches(Wt.namedIcon)),r=[...e,...o.filter(Mt)].flatMap(s=>[...Rr(s),f(s)]);r.push(...kr(t));let n=(e.
length?r:[...r,...Ao(t).map(([,s])=>s)]).map(vf).join(", ");return ou.flatMap(([s,i])=>s.test(n)?i:[])}function k0(t){if(!Tf(
t)||F(t))return[];let o=ge(t),e=[...o.flatMap(Rr),f(t),...o.map(a=>I(a,"alt"))];e.push(...kr(t),...Gn(t)&&nr(t)?["x"]:[]);
let r=e.map(a=>a.toLowerCase().replace(ha,"")),n=su.flatMap(([a,l])=>r.some(M=>a.test(M))?l:[]),s=[];co(s,"hint",[...[...e,
...r,...e.flatMap(A1)].map(vf),...n]),co(s,"hint",dC(t,o));let i=Ao(t).map(([,a])=>a).join(", ");return co(s,"hint",eu.flatMap(
([a,l])=>a.test(i)?l:[])),s}function mC(t){let o=["name","id","data-testid","data-action"].map(e=>I(t,e));return!ki(X(t,
Mt))&&!F(t)&&(R0(t)&&o.push("close"),o.push(...ge(t).flatMap(Rr)),o.unshift(...o.flatMap(A1).reverse()),(f(t)==="\u2630"||
o.some(e=>au.test(e)))&&o.push("menu")),$(t,"input")&&nt(t)&&o.push(...pC[t.type]??[]),o.map(vf)}function hC(t){let o=u(
t,B("row"));if(!o)return[];let e=fo(o).flatMap(p),r=e.find(s=>_(s)==="cell"&&ki(f(s))),n=!e.some(s=>s!==t&&_(s)===_(t)&&
q(s));return r&&n&&!p(r).some(s=>F(s)&&!vt(s))?[gt(f(r))]:[]}function gC(t){let o=t.closest("[role=tabpanel]");return o&&
!p(o).some(r=>r!==t&&nt(r)&&q(r))?vo(o):[]}function bC(t){return wt(t).flatMap(o=>{let e=o.nextSibling;return e&&no(e)&&
f(o)&&K(c(o),c(e))&&e.data.trim()?Ut(`${f(o)} ${e.data.replace(/\s+/g," ")}`):[]})}function OC(t,o){co(t,"nearby",bC(o));
let e=o.closest("td");e&&p(e).filter(F).length===1&&co(t,"row",qa(o))}function wC(t,o){let e=$(t,"select")||$(t,"input")&&
!t.hasAttribute("aria-labelledby");return(!o||e&&!wt(t).some(q)&&t.type!=="search")&&F(t)&&t.type!=="password"&&!vt(t)}var xC=t=>t.
filter(([o])=>o==="label").map(([,o])=>o.replace(/ \([^()]+\)$/,"")),_o=z(t=>{let o=[...Ao(t)],e=o.some(([r])=>r==="text"||
r==="label"||r==="aria");return wC(t,e)&&co(o,"shown",[nt(t)?We(t)??"":f(t)]),F(t)&&!o.some(([r])=>r==="label")&&co(o,"r\
ow",hC(t)),_(t)==="editor"&&co(o,"row",gC(t)),vt(t)?OC(o,t):F(t)&&co(o,"shown",xC(o)),t.type==="file"&&x(t)&&co(o,"shown",
[Ka(t)]),co(o,"title",[yn(t)]),(!e||!ki(o[0][1]))&&co(o,"hint",mC(t)),o});var yC=3;function C1(t){let o=Go(t).filter(e=>x(e)&&K(c(e),c(t)));return o.length>1&&o.filter($n).length===1}function L1(t){
let o=E(t);if(!o||!f(t)||t.firstElementChild)return!1;let[e,r]=[d(t),d(o)];return!(e.color!==r.color||e.textDecorationLine!==
"none")&&!qt(t)&&!Y(t,J.button)}function R1(t,o){return o==="button"?Y(t,J.button)||qt(t)&&!C1(t):o==="tab"?U(t,yC).some(
e=>Y(e,J.tab))||C1(t):o==="icon"&&Tf(t)}var SC=8,EC=1e3,TC=3,vC=199,I1=/[\p{L}\p{N}]+/gu,AC=B("item","card");function CC(t){let o=p(t).flatMap(r=>r.form?I(r,"ar\
ia-describedby").split(" "):[]);return st(X(t,r=>mt(r)||r.matches("label")||!!r.id&&o.includes(r.id)))}var k1=t=>p(t).some(
o=>nt(o)||o.localName==="form"),LC=t=>t.classList.length>0&&[t.previousElementSibling,t.nextElementSibling].some(o=>o&&Zt(
o)===Zt(t)&&(x(o)||!k1(o)))&&!k1(t),br=z(t=>{if(u(t,"nav, [role=navigation], [role=tablist]"))return null;for(let o of U(
E(t),SC)){if(o.localName==="main"||_(o)==="dialog")break;if(_(o)==="row"||(AC(o)||LC(o))&&o.textContent.length<EC&&CC(o))
return o}return null}),Sn=z(t=>X(t,o=>o.matches("label")||D(o)&&_(o)!=="link").split(`
`).filter(o=>o.length>=TC&&o.length<=vC)),Af=t=>t.replace(/[.*+?^${}()|[\]\\]/g,"\\$&");function Ni(t,o){let e=o.filter(
n=>n!==t).sort((n,s)=>s.length-n.length);if(!e.length)return t;let r=`(?<![\\p{L}\\p{N}])(${e.map(Af).join("|")})(?![\\p{\
L}\\p{N}])`;return t.replace(new RegExp(r,"giu"),"*")}var N1=t=>t.toLowerCase().match(I1)??[];function _1(t,o,e){let r=new m(
Sn(o).flatMap(N1));for(let s of N1(e))r.delete(s);let n=s=>r.has(s.toLowerCase())||/\d/.test(s)?"*":s;return Object.fromEntries(
Object.entries(t).map(([s,i])=>[s,i.replace(I1,n)]))}var Lf=!1,_i=[],Cf=null,Ii=null,M1=()=>Ii?.isConnected&&Ii.matches(":disabled")?Ii:null,P1=t=>Cf===null||f(t)===Cf,En=null;
function D1(t){let o=En,e=t();return En=o,e}function F1(){let t=En&&!En.defaultPrevented?lt():null;return t?.matches(":u\
ser-invalid")&&!t.form?.noValidate?t:null}function B1(){ht(["invalid"],t=>{En??=t}),ht(["pointerdown","keydown"],t=>{Lf||=
t.isTrusted,En=null}),ht(["pointerdown"],t=>{let o=t.composedPath().filter(W),e=o.find(n=>n.matches("a, button, input, [\
role=button]"));Ii=e??null,Cf=e?St(()=>f(e)):null;let r=o.find(n=>n.matches("tr, li, article, [role=row], [role=listitem\
]"));r&&!r.closest("[role=menu]")&&(_i=St(()=>Sn(r)))})}var Rf=z(t=>{let o=fe(t),e=vo(t)[0]||I(t,"aria-label")||(o?f(o):""),r=gt(e).replace(/["“«][^"”»]*["”»]/g,"*");return _i.
includes(r)?"":Ni(r,_i)});function Mi(t){let o=oo(t);return o&&Rf(o)}var kf=4,W1=60,RC=2e3,kC=5e3,H1=(t,o)=>Math.max(0,o.left-t.right,t.left-o.right),Pi=(t,o)=>Math.max(0,o.top-t.bottom,t.top-
o.bottom);function Nf(t,o){let e=[],r=t;for(;r&&!O(r,o);r=E(r))e.push(r);return e}function NC(t,o){let[e,r]=[c(t),c(tt(o))];
return r.bottom<=e.top+kf&&It(c(E(t)??t),r)?[Nf(t,o).length,Math.round(Pi(e,r))]:null}function IC(t,o){let e=O(t,o)?Do(t)[0]:
null,[r,n]=[e??c(t),c(tt(o))];if(e)return n.top>=r.bottom-kf?[0,0]:null;let s=di(t),i=n.top>=r.bottom-kf;return!i&&!(s&&
n.left>=r.right&&D(o))?null:so(Ro(t),o)?i||u(t,"legend")?[0,s?0:Math.round(Pi(r,n))]:null:s&&so(jg(s),o)?[1,0]:null}function _C(t,o){
let[e,r]=[E(t)??t,c(tt(o))],n=G(e).every(i=>!x(i)||K(c(i),c(t))),s=K(c(t),r)&&H1(c(t),r)<W1;return _(t)==="item"&&n&&s&&
!O(e,o)}function MC(t,o){let[e,r]=O(t,o)?Do(t):[];return e&&!r?e:c(t)}function PC(t,o){let[e]=pt(o,-1).filter(W);if(!e||
e===t||E(e)!==E(t)||D(o))return!1;let[r,n]=[c(t),c(e)];return e.localName===t.localName&&r.left===n.left&&K(n,c(o))}function DC(t,o){
let e=Ko(t,"item");if(!e||_(e)||O(e,o))return e;let r=a=>K(c(a),c(e))&&!O(a,o),n=u(e,a=>O(a,o)),s=!!n&&Co(n).some(a=>!K(
c(a),c(n))),i=!Nf(e,o).slice(1).some(bo);return s&&i&&E(e)!==n&&Co(e).every(r)?n:e}function FC(t,o){let[e,r]=[MC(t,o),c(
tt(o))],n=DC(t,o),s=O(n,o);if(n&&(bo(n)||Ft.has(_(n)))&&!s&&!_C(n,o))return null;let a=Nf(t,o);if(K(e,r))return[a.length,
Math.round(H1(e,r))+(r.right<=e.left?RC:0)];let l=a[a.length-1];if(a.length>1&&Co(l).some(P=>P!==l&&O(P,o))||PC(t,o))return null;
let M=r.top>=e.top&&Pi(e,r)<W1;return s||M?[a.length,kC+Math.round(Pi(e,r))]:null}function Di(t,o,e){return o===t?null:e===
"above"?NC(t,o):e==="under"?IC(t,o):FC(t,o)}function $1(t,o){if(!o.classList.length&&!Ft.has(_(o)))return!1;let e=u(E(t),n=>Zt(n)===Zt(o));if(!e||e===o||!O(o,e))return!1;
let[r]=X(e,n=>ut(n)||nt(n)).split(`
`);return!dt(t).includes(r)&&!f(e).startsWith(dt(t))}function If(t,o){let{display:e,flexFlow:r,transform:n}=d(t);if(o.length<2)return!1;if(/^matrix\((-1, 0, 0, -?1|1, 0, 0, -1),/.
test(n))return!0;let s=o.filter(l=>l.firstChild||d(l).position==="absolute");if(s.length>1&&s.every(l=>d(l).position==="\
absolute"))return!0;let i=e.includes("flex")&&r.includes("reverse"),a=({order:l,gridRowStart:M,cssFloat:P})=>/flex|grid/.
test(e)?l!=="0"||/^-?\d/.test(M):P==="right";return i||o.map(d).some(a)}var BC=z(t=>{let o=[...G(t)];if(If(t,o)){let e=d(
t).direction==="rtl"?-1:1;o.sort((r,n)=>{let[s,i]=[c(r),c(n)];return K(s,i)?e*(s.left-i.left):s.top-i.top})}return new g(
o.map((e,r)=>[e,r]))}),WC=t=>U(t).reverse().map(o=>{let e=E(o);return(e&&BC(e).get(o))??0});function HC(t,o){let e=t.findIndex(
(r,n)=>r!==o[n]);return e<0||e>=o.length?t.length-o.length:t[e]-o[e]}function Fi(t){return t.length<2?t:t.map(e=>({thing:e,
path:WC(e.element)})).sort((e,r)=>HC(e.path,r.path)).map(({thing:e})=>e)}var $C=["filter","backdrop-filter","mask-image","clip-path"],U1=2,UC=30,VC="input:is([type=date], [type=time], [type=dat\
etime-local], [type=month])";function GC(t){let[{left:o,top:e,width:r,height:n},s]=[c(t),parseFloat(d(t).fontSize)];return new DOMRect(
o+s/2,e+(n-s/2)/2,r/2,s/2)}var qC=z(t=>{let o=d(t),e=o.mixBlendMode!=="normal"||o.boxShadow.includes("inset"),r=o.backgroundImage.
includes("url(")&&(o.backgroundRepeat!=="no-repeat"||o.backgroundSize==="cover");return e||r||$C.some(n=>o.getPropertyValue(
n)!=="none")});function jC(t){if(t.matches(VC)&&t.value)return[GC(t)];if(ut(t)&&!f(t)&&!qt(t))return[c(t)];if(F(t)||t.getElementsByTagName(
"*").length>UC)return[];let o=p(t);return[...o,...U(t)].some(qC)?o.flatMap(Do):[]}function zC(t){let[{x:o,y:e,width:r,height:n},
s]=[c(t),d(t)],[i,a]=[s.borderTopWidth,s.borderBottomWidth].map(l=>parseFloat(l)&&parseFloat(l)+U1+1);return parseFloat(
s.borderLeftWidth)?c(t):new DOMRect(o,e+i,r,Math.max(0,n-i-a))}function V1(t,o){if(window!==top)return null;let[e,r]=o===
"image"?[[zC(t)],U1]:[jC(t),0];if(!e.length||!e.every(l=>l.width&&l.height&&Bt(io(),l,-r))||!e.every(l=>O(t,Pt(Tt(l)))))
return null;let[n,s]=[Math.min(...e.map(l=>l.left)),Math.min(...e.map(l=>l.top))],[i,a]=[Math.max(...e.map(l=>l.right)),
Math.max(...e.map(l=>l.bottom))];return[n-r,s-r,i-n+2*r,a-s+2*r]}var KC=/^[−-]?\p{Sc}? ?\d[\d.,]* ?[%\p{Sc}]?$/u,XC=4,YC=120;function Tn(t,o,e){if(t.control)return{element:t.control};
if(F(t))return{element:t};let r=f(t).split(`
`).find((s,i,a)=>i>0&&o.is(a[i-1]));if(e==="under"&&r)return{element:t,text:r};if(e!=="next to")return q1(t,e==="above"?
-1:1);let n=o.is(f(t))?"":sL(X(t,He),o);return n?{element:t,text:n}:JC(t)?q1(t,1):nL(t)}function JC(t){let o=u(t,B("cell")),
e=E(o);return!!e&&(!!u(o,"thead")||G(e).every(De))}function ZC(t){if(!$(t,"td")||!t.querySelector("button"))return!1;let o=[
...t.closest("table")?.rows??[]],e=r=>!r||!(X(r,ut)||p(r).some(F));return o.length>1&&o.every(r=>e(r.cells[t.cellIndex]))}
function _f(t){return W(t)?He(t)||ZC(t)?!1:t.matches("dd, td, output")||p(t).some(F)?!0:(!D(t)||_(t)==="link")&&st(f(t)):
st(t.data)}var QC=t=>W(t)&&!f(t)&&Ht(t)&&!Mt(t),tL=t=>!!t&&G(t).length>1&&bo(t)&&_(t)!=="cell",Se=t=>`${t.localName} ${t.
className}`;function oL(t){let o=E(t),e=o&&!Q(o)?G(o).filter(x):[];if(e.length%2||!e.length||Se(e[0])===Se(t))return null;
let r=(n,s)=>s%2?Se(n)===Se(t):Se(n)===Se(e[0])&&/\d/.test(f(n));return e.every(r)?e[e.indexOf(t)-1]:null}function eL(t,[
o,e]){if(!W(o)||!W(e)||_f(o)||Mt(o)||ut(o))return null;let[r,n,s]=[t,o,e].map(c),i=!!t.firstElementChild&&t.firstElementChild.
localName===e.firstElementChild?.localName,a=Se(e)===Se(t)&&(Se(o)!==Se(t)||i),l=n.left>=r.right&&Math.abs(s.left-r.left)<
1&&s.top>=r.bottom;return(a||l)&&!o.firstElementChild?o:null}var rL=(t,o)=>d(E(t)??t).display==="grid"&&c(o).right<=c(t).
left&&c(o).top>=c(t).bottom;function nL(t){for(let o of U(t)){let e=oL(o);if(e&&!/\d/.test(f(o)))return{element:e};let r=pt(
o,1),n=eL(o,r)??r.find(_f)??r.find(QC);if(n)return rL(o,n)?null:G1(n,r);let s=pt(o,-1).filter(_f);if(s.length)return s.length===
1?G1(s[0],[]):null;if(Ft.has(_(o))||tL(E(o)))return null}return null}function sL(t,o){let e=t.split(`
`);for(let[r,n]of e.entries()){if(!o.isIn(n))continue;let s=e.slice(r,r+2).join(`
`),i=[...s.matchAll(/[\s:=]+/g)].find(a=>o.isIn(s.slice(0,a.index)));if(i)return gt(s.slice(i.index).replace(/^[\s:=]+([-–—]\s+)?/,
""))}return""}function G1(t,o){if(W(t)){let r=p(t).filter(n=>F(n)&&q(n));if(r.length===1&&(r[0]===t||!X(t,F)))return{element:r[0]};
if(!Ht(t))return{element:t,text:X(t,n=>ut(n)||He(n))}}let e=W(t)?t:E(t);return e&&{element:e,text:aL(t,o)}}function iL(t){
return W(t)?He(t)?" ":Le(t)+Po(t,o=>He(o)?" ":er(o)):no(t)?t.data:""}function aL(t,o){let e=s=>W(s)&&!Rt(s)&&(!Ht(s)||s!==
t&&D(s)),r=t;for(;no(r.previousSibling)&&o.includes(r.previousSibling);)r=r.previousSibling;let n="";for(let s=r;s&&!e(s);s=
s.nextSibling){let i=iL(s);if(n.trim()&&/:\s*$/.test(i))break;n+=i}return Ut(n.replace(/\s+/g," ")).replace(/^[\s:=]+/,"")}
function cL(t){let o=u(t,e=>!Ht(e));return o&&!F(t)&&f(o)!==f(t)&&KC.test(f(o))?o:t}function q1(t,o){let e=c(t),r=s=>o>0?
c(s).top-e.bottom:e.top-c(s).bottom,n=s=>(F(s)||s.localName==="td"||Q(s))&&x(s)&&!He(s)&&r(s)>-XC&&r(s)<YC&&It(c(s),e);for(let s=E(
t);s;s=E(s)){let i=p(s).filter(n);if(i.length)return{element:cL(i.reduce((a,l)=>r(l)<r(a)?l:a))}}return null}var fL=3e3,N0=B("button","link"),z1=t=>N0(t)||Dt(t)&&!p(t).some(D),Bi=t=>[..._o(t).filter(([o])=>o!=="shown"&&o!=="row").
map(([,o])=>o),...["name","id","autocomplete","type"].map(o=>I(t,o))].join(" "),le=t=>ft().filter(o=>t(o)&&q(o)&&!jt(o)),
xo=t=>o=>_o(o).some(([e,r])=>e!=="hint"&&t.test(r.replace(/[^\p{L}\p{N}×]+/gu," ").trim()));function ze(t,...o){for(let e of o){
let r=t.filter(e);if(r.length)return r}return[]}var Mf=()=>!0,Wi=t=>$(t,"input")&&/^(text|email|tel|search)$/.test(t.type),
wr=t=>Wi(t)&&(t.type==="search"||yo(t)==="searchbox"||!!u(t,"[role=search], search")||ns.test(Bi(t))),K1=t=>wr(t)||Vn.test(
Bi(t)),Or=t=>t.form??u(E(t),o=>p(o).some(e=>ut(e)&&f(e)))??document.body;function Pf(){let t=le(n=>n.localName==="input"&&
n.type==="password"),o=t.filter(n=>t.filter(s=>Or(s)===Or(n)).length===1),e=n=>I(n,"autocomplete")!=="new-password";return ze(
o,n=>e(n)&&p(Or(n)).filter(N0).some(xo(Lr)),e,Mf)}var j1=[t=>I(t,"autocomplete").includes("username"),t=>ip.test(Bi(t))];
function X1(){let t=Pf(),o=le(e=>Wi(e)&&!wr(e));if(!t.length){let e=n=>ut(n)&&(xo(Lr)(n)||xo(Ca)(n)),r=o.filter(n=>p(Or(
n)).some(e));return ze(r,...j1,()=>o.length===1)}return t.flatMap(e=>{let r=p(Or(e)),n=o.filter(s=>r.includes(s)&&r.indexOf(
s)<r.indexOf(e));return ze(n,...j1,Mf).slice(-1)})}function lL(){let t=Pf()[0]??X1()[0];if(!t)return le(N0).filter(xo(Lr));
let o=Or(t),e=le(s=>ut(s)&&(s.form===o||O(o,s))),r=e.filter(s=>s.type==="submit"&&s.form),n=ze(e,s=>r.includes(s)&&xo(Lr)(
s),xo(Lr),xo(Ca),s=>r.length===1&&s===r[0]);return e.length||!t.form?n:le(s=>O(o,s)&&mt(s)).filter(xo(Lr))}function Y1(){
let t=ze(le(Wi),wr,o=>Vn.test(Bi(o)));return ze(t,o=>!u(o,"header, nav, aside, footer"),Mf)}function uL(){let[t]=Y1();if(!t)
return le(N0).filter(xo(rs));let o=t.form??E(E(t));return le(e=>N0(e)&&O(o,e)).filter(xo(Qu))}function pL(){let t=le(s=>ut(
s)&&s.type==="submit"&&!!s.form),o=lt()?.form,e=s=>p(Or(s)).filter(Wi).some(wr),r=s=>p(Or(s)).some(i=>F(i)&&q(i)),n=o?t.
filter(s=>s.form===o):t.filter(s=>r(s)&&!e(s));return ze(n,xo(/^submit$/i),s=>!xo(Aa)(s))}function dL(t,o){let e=kr(t).includes(
"x")||!dt(t)&&ge(t).some(ka);if(f(t)||!e)return!1;let r=p(o).find(n=>Q(n)&&q(n));return!r||c(t).top<(Do(r)[0]??c(r)).bottom}
function mL(){let t=Bo().at(-1);if(!t)return[];let o=le(n=>O(t,n)&&(z1(n)||ws(n))),e=n=>R0(n)||!dt(n)&&Y(n,J.close)||dL(
n,t),r=n=>o.length===1&&xo(sp)(n)&&!f(t).includes("?")&&!p(t).some(F);return ze(o,xo(ts),e,xo(Aa),xo(es),r).slice(0,1)}function hL(t){
let o=u(t,e=>ss.test(`${ho(e)} ${I(e,"aria-label")} ${f(e)}`));return!o||f(o).length>=fL?!1:window!==top||!o.matches("ht\
ml, body, main")}function gL(){let t=[ep,rp,np].map(xo),o=le(e=>z1(e)&&t.some(r=>r(e)));return ze(o.filter(hL),...t)}var I0=new g(
[["user name field",X1],["password field",Pf],["log-in button",lL],["search field",Y1],["search button",uL],["form's sub\
mit button",pL],["dialog's close button",mL],["button that accepts cookies",gL]]),vn=t=>t.filter(o=>(o==="dialog"?Bo():I0.
get(o)?.())?.length);var Hi=class{found=new g;constructor(o,e){this.query=o,this.roots=e}inside(){return this.roots.flatMap(p)}covers(o){return so(
this.roots,o)}aimsAt(...o){return o.includes(this.query.aim)}add(o,e,r=[],{line:n,...s}={}){let i=this.found.get(o)??{element:o,
role:e,names:[],lines:[]};i.names.push(...r),n&&i.lines.push(n),this.found.set(o,Object.assign(i,s))}addControl(o,e){this.
add(o,_(o)??"text",e,{control:D(o)||Dt(o)})}addRegion(o,e,r){this.add(o[0],e,[r],{extent:o,region:!0})}},Jo=(t,o)=>o.map(
e=>[t,e]);var bL=300,OL=Nt(()=>{let t=o=>!u(o,"nav, aside, header, footer")&&x(o);return new m([...Ft].filter(o=>ft().some(e=>_(e)===
o&&t(e))))});function Df(t,o,e){if(_(t)==="row")return!0;let r=u(o,Et);return r&&O(r,t)&&f(r).length<2*f(t).length?!1:_(
t)===e||bo(t)||p(t).some(i=>ut(i)&&!O(i,o))&&f(t).length<bL&&kt(o)===f(o)?!0:!OL().has(e)||Y(t,e)}function wL(t,o,e){if(Ft.
has(e)){let r=Ko(o,e)??(t.aimsAt("miss")&&!eo(o)?o:null);return r&&Df(r,o,e)?r:null}return e==="dialog"?oo(o):e==="alert"||
e==="status"?u(o,Et):u(o,B(e))??(e==="section"?Ko(o,"card"):null)}var xL=(t,o)=>Ot(t)?[X(t,e=>!O(e,o)&&(e.localName==="s\
mall"||ke(e)))]:[];function yL(t,o){let e=u(t,i=>i===o||!Ht(i))??o,r=t.previousSibling instanceof Text&&/\p{L} \p{Ll}+ $/u.
test(t.previousSibling.data),n=!Ht(t)||!r&&(D(t)||Le(t)),s=f(t).split(`
`).filter(i=>n||i===kt(t));return[X(e,D),...xL(e,t),...s]}var SL=t=>_(t)!=="row"&&Xs(t),EL=(t,o)=>t.found.size||t.aimsAt(
"see")?[]:t.inside().filter(e=>$(e,"img")&&e.naturalWidth&&o.is(e.alt)&&x(e));function $i(t,o,e){let r=(n,s)=>{let i=e===
"row"?pn(n):null,a=i?.[0]??wL(t,n,e);if(!a||!t.covers(a))return;let l=s??kt(n),M=s===null?[l,...yL(n,a)]:[l],P=Ft.has(e)&&
_(a)!==e&&!(e==="card"&&SL(a)),V=i||e==="row"&&wh(a)||fo(a);t.add(V[0],e,Jo("prose",M.filter(Boolean)),{line:l,region:!0,
guessed:P,extent:V})};for(let n of uo(o,t.roots))r(n,null);for(let n of EL(t,o))r(n,I(n,"alt"));for(let n of t.inside())
!$(n,"input")||!nt(n)||n.type==="password"||t.aimsAt("see")&&n.closest("tr")?.querySelector("th, label")||o.isIn(n.value)&&
!wr(n)&&x(n)&&r(n,n.value)}function J1(t){let o=Oe(t),e=o?Ct(o):[],r=e.find(a=>st(f(a)));if(!o||!r||f(r)!==f(t)||!O(r,t))return[];let[n,s]=p(o).filter(
a=>F(a)&&!vt(a)&&q(a)),i=e.slice(e.indexOf(r)+1).find(a=>n&&O(a,n));return i&&!s&&f(i)===f(n)?[n]:[]}function Ui(t,o){let[
e,r,n]=[Ro(t),c(t),c(tt(o))],s=u(t,Z=>O(Z,o)),i=Z=>e.some(et=>O(et,Z));if(!s||!i(s)||!K(r,n))return TL(e,o);let a=b(s).direction===
"rtl",l=(Z,et)=>a?Z.left>=et.right:Z.right<=et.left;if(l(n,r))return[];let M=Z=>Q(Z)&&x(Z)&&l(c(Z),n),P=pt(s,1).filter(W).
filter(i),V=P.findIndex(Z=>p(Z).some(M));return[s,...V<0?P:P.slice(0,V)]}function TL(t,o){let e=o.type==="radio"?t.flatMap(
p).filter(n=>n.type==="radio"):[],r=e.filter(n=>n.name===o.name);return r.length<=1||r.length===e.length?t:r.flatMap(n=>u(
n,"label")??[n,...wt(n)])}var vL=4,Z1=t=>t.localName==="label"&&!t.control,Q1=t=>u(t,o=>Z1(o)&&d(o).cursor==="pointer");function AL(t,o){let[e,r,n]=G(
E(t)??t);return e===t&&!n&&wt(o).includes(r)}var tO=(t,o)=>u(t,Z1)?x(o)||!Q1(t):AL(t,o);function oO(t,o){let e=Q1(o);e&&
t.add(e,"button",[["line",kt(o)]],{control:!0});for(let r of U(o,vL)){let[n,s]=p(r).filter(l=>l.matches("input[type=file\
]"));if(s)return;if(!n)continue;let i=K(c(n),c(o))&&It(c(n),c(o))&&!x(n),a=d(r).borderTopStyle==="dashed"&&!So(o);(i||a)&&
t.addControl(n,Jo("line",[kt(o),f(o)]))}}var CL=120,LL=4,eO=/^(on|off|yes|no|(en|dis)abled|(in)?active)$/i,rO=t=>ut(t)&&/^[?ⓘℹi]?\ufe0f?$/u.test(f(t)),xr=t=>X(
t,rO).replace(/^\d\d?[.)] /,"");function nO(t,o,e){if(_L(t,o,e)||!o.is(xr(e).replace(/\(\w+\)/g,""))||t.aimsAt("choose",
"set")&&ML(e))return;let r=u(e,"label")?.control;if(r&&q(r)&&!t.aimsAt("choose"))return;let n=DL(t,e);n?t.add(n,"dropdow\
n",[["nearby",xr(e)]],{control:!0,guessed:!0}):t.aimsAt("content")?RL(t,o,e):t.aimsAt("choose","toggle","set","upload","\
state")?BL(t,e):NL(t,e)}function RL(t,o,e){let r=Tn(e,o,"next to");r&&(!F(r.element)&&K(c(r.element),c(e))&&kL(t),t.add(
r.element,_(r.element)??"text",[["nearby",xr(e)]],{text:r.text}))}function kL({found:t}){for(let{element:o,names:e}of t.
values())nt(o)&&!o.value&&I(o,"placeholder")&&e.every(([n])=>n==="nearby")&&t.delete(o)}function NL(t,o){if(!t.aimsAt("c\
lick")||t.query.role!=="button")return;let[e,r,n]=G(E(o)??o);e===o&&!n&&r&&_(r)==="button"&&x(r)&&!Dt(o)&&c(r).top>=c(o).
bottom&&/\d/.test(f(r))&&t.add(r,"button",[["hint",f(o)]],{control:!0,guessed:!0})}function Bf(t){let o=pt(t,1).find(e=>st(
Jt(e)));return o&&K(c(o),c(t))&&!eO.test(Jt(o))?o:null}function IL(t){let o=U(t,LL).find(i=>p(i).some(Ff)),[e,r]=o?p(o).
filter(i=>Ff(i)&&!O(i,t)):[];if(!o||!e||r)return null;let n=Bf(e);return(n?W(n)&&O(n,t):!0)&&gt(Jt(n??o))===f(t)?e:null}
function _L(t,o,e){let r=t.query.role==="checkbox"?"checkbox":"switch";if(t.query.role!==r&&(t.query.role||!t.aimsAt("to\
ggle","set","state")))return!1;let n=X(e,ke),s=o.is(n)?IL(e):null;return!s||!Mr(s)?!1:(t.add(s,r,[["nearby",n]],{control:!0,
guessed:!0}),!0)}var ML=t=>!!t.id&&at(document,`select[aria-labelledby~="${CSS.escape(t.id)}"]`).some(x);function Ff(t){
return u(t,PL)||nr(t)?!1:D(t)?q(t):x(t)&&(Dt(t)||Re(t))}var PL=t=>t.matches("a[href]:not([role], [aria-haspopup], [aria-\
expanded])")&&/^(?!#|javascript:)./i.test(I(t,"href"));function Vi(t,o=()=>!1){let e=s=>c(tt(s)).bottom<=c(t).top,r=s=>O(
t,s)&&!!u(s,rO)||_(s)==="link"&&K(c(s),c(t))&&f(s).startsWith(`${f(t)} `),n=Ro(t).flatMap(p).find(s=>!O(s,t)&&Ff(s)&&!e(
s)&&!r(s)&&!o(s));return n&&c(tt(n)).top-c(t).top<=CL?n:null}function DL(t,o){let e=t.query.role==="dropdown";if(!e&&!t.
aimsAt("content","set"))return null;let r=(e||u(o,"label"))&&Vi(o);return r&&(Pr(r)||ks(r))?r:null}var FL=t=>t.localName===
"th"&&!!t.nextElementSibling?.matches("th");function BL(t,o){let e=Vi(o);!e||FL(o)&&fn(e)||(t.aimsAt("toggle","set","sta\
te")&&WL(o,e)?t.addControl(e,[["nearby",xr(o)]]):HL(t,o,e))}function WL(t,o){let[e]=o.type==="checkbox"?wt(o):[],r=e?f(e).
split(/\s+/):[];if(!e||!r.every(i=>eO.test(i)))return!1;let n=u(t,i=>O(i,o)),s=p(n??t).filter(i=>Q(i)&&x(i));return O(e,
s[s.indexOf(t)+1]??null)&&!Bf(e)}function HL(t,o,e){if(Mr(e)&&Bf(e))return;let r=D(e)&&f(e)&&!e.matches("[aria-haspopup]\
, [aria-expanded]");if(t.aimsAt("state")&&r&&$o(e)===null)return;let n=["nearby",xr(o)];(fn(e)||Ls(e))&&t.aimsAt("choose",
"set")?Wf(t,Ui(o,e),n):F(e)?$L(t,e,o)&&t.addControl(e,[n]):UL(t,e,n)}var $L=(t,o,e)=>t.aimsAt("upload")?o.type==="file"&&
tO(e,o):t.aimsAt("choose")&&o.localName==="select"&&VL(o,e);function Wf(t,o,e){let[r,n]=o.flatMap(p).filter(i=>F(i)&&q(i));
r&&!n&&_(r)==="checkbox"&&!wt(r).some(f)&&t.aimsAt("set")?t.addControl(r,[e]):o.length&&t.addRegion(o,"dropdown",e)}function UL(t,o,e){
t.aimsAt("choose")&&(p(o).some(vt)||q0(o))||t.add(o,GL(o,t.query.aim),[e],{control:!0,guessed:!0})}var VL=(t,o)=>f(o).endsWith(
":")&&!Ao(t).some(([e])=>e!=="text");function GL(t,o){return o==="toggle"&&$o(t)!==null?"switch":o==="choose"?"dropdown":
"button"}var qL=12,aO=4,jL=8,zL=12,KL=60,XL=40,YL=3;function JL(t,o){if(_(o)==="row")return!1;let[e,r]=Ct(o);return r&&!K(c(e),c(
r))?!0:uo(t,[o]).some(n=>t.is(f(n)))}function ZL(t,o){let e=U(o).findLast(B("list")),r=u(o,B("table"))??E(e??null)??E(E(
o))??E(o)??o,n=Z=>!O(o,Z)&&(c(Z).top<c(o).top||s(Z)),s=Z=>Z.matches("[role=columnheader], thead *")&&u(Z,B("table"))===r,
i=Z=>p(Z).filter(et=>et.matches("th, [role=columnheader], thead td")&&n(et)&&t.hasWords(f(et))),[a]=_(r)==="table"?Pe(r):
[];if(a&&u0(a))return i(a);let l=i(r);if(l.length)return l;if(p(r).some(De))return sO(t,o).filter(Hf);let M=i(E(E(r))??r),
P=M.length?M:uo(t,[r]).filter(n).filter(uO).slice(0,1);if(P.length)return P;let V=QL(t,r);return V.length?V:sO(t,o)}function QL(t,o){
let e=U(o,jL).find(i=>pt(i,-1).filter(W).some(f)),r=e&&pt(e,-1).filter(W).find(f);if(!r||Math.abs(c(e).top-c(r).bottom)>
zL)return[];let n=p(r).filter(i=>Q(i)&&x(i));return n.every(i=>K(c(i),c(n[0])))?uo(t,[r]).filter(uO).slice(0,1):[]}function sO(t,o){
let e=r=>t.is(f(r))&&(cO(Oe(r),o)||oR(r,o));return uo(t,[qs(o)]).filter(e).slice(-1)}var cO=(t,o)=>!!t&&!!o&&c(t).top<c(
o).top&&u(t,B("table"))===u(o,B("table"))&&Gs(t,o);function fO(t){let o=Oe(t);if(!o||p(o).some(nt))return[];let[e]=Ct(o).
filter(n=>O(n,t)),r=n=>{let[s]=Tt(c(tt(n)));return c(e).left<s&&s<c(e).right&&cO(o,Oe(n))};return!e||gt(f(e))!==f(t)?[]:
p(qs(o)).filter(n=>F(n)&&q(n)&&r(n))}var tR=t=>Ot(t)||t.matches(".h1, .h2, .h3, .h4, .h5, .h6"),Hf=t=>G(E(t)??t).filter(
o=>tR(o)&&K(c(o),c(t))).length>=YL;function oR(t,o){let[e,r]=[c(E(t)??t),c(o)];return Math.abs(e.width-r.width)>XL||!Hf(
t)?!1:U(t,aO).flatMap(s=>pt(s,1)).filter(W).filter(s=>c(s).top>=e.bottom).some(s=>O(s,o))}function lO(t){let o=c(t);if(!Hf(
t))return[];let r=p(qs(t)).filter(n=>nt(n)&&q(n)).filter(n=>c(n).top>=o.bottom&&o.left<=c(n).left&&c(n).right<=o.right);
return r.length&&c(r[0]).top-o.bottom<KL?r:[]}var uO=t=>U(t,aO).some(o=>[...pt(o,-1),...pt(o,1)].some(e=>K(c(e),c(o))));
function pO(t){let[o,...e]=Ct(t);return e.some(r=>K(c(r),c(o)))}function eR(t,o){let e=u(o,s=>pO(E(s)??s)&&G(E(s)??s).length>
1),r=e?Ct(E(e)??e).filter(s=>s!==e&&f(s)):[],n=s=>Tt(c(s))[0]>c(t).left&&Tt(c(s))[0]<c(t).right;return _(t)!=="cell"&&r.
some(s=>K(c(s),c(o))&&n(s))}function Gi(t,o){let[e]=o,r=o.length>1&&pn(e)?.[1]===o[1];if(!r&&JL(t,e))return[];let n=r?o:
fo(e).flatMap(Ct);return[...new m(fo(e).flatMap(s=>ZL(t,s)))].flatMap(s=>{let i=c(s).left+Math.min(c(s).width/2,qL),a=iO(
i,n,s);for(;a&&eR(a,s);)a=pO(a)?iO(i,Ct(a),s):void 0;return a?[{cell:a,header:s}]:[]})}function iO(t,o,e){let r=o.filter(
l=>c(l).left<=t&&t<c(l).right),n=u(e,B("cell"))??e,s=l=>Math.abs(c(l).left-c(n).left)+Math.abs(c(l).right-c(n).right),i=n.
getAttribute("aria-colindex"),a=i&&o.find(l=>l.getAttribute("aria-colindex")===i);return a?r.includes(a)||!r.length?a:void 0:
r.sort((l,M)=>s(l)-s(M))[0]}var rR=t=>o=>_(o)==="button"&&!f(o)&&K(c(o),c(t));function dO(t,o,e){let r=f(e).endsWith("?");if(!(r||o.is(f(e)))||!(eo(
e)||u(e,Ot)))return;let[n,s]=Ro(e).flatMap(p).filter(i=>nt(i)&&q(i)&&!me(i));!n||s||t.found.has(n)||wt(n).some(f)||(r&&!wr(
n)?t.addControl(n,[["nearby",xr(e)]]):I(n,"placeholder")||t.addControl(n,[["hint",f(e)]]))}function mO(t,o,e){let r=/^.+?(?=[.?:]\s)/.
exec(f(e))?.[0];if(!r||!o.is(r))return;let[n,s]=p(e).filter(i=>nt(i)&&q(i));n&&!s&&!wt(n).some(f)&&t.addControl(n,[["nea\
rby",r]])}function hO(t,o,e){let r=t.aimsAt("choose")&&o.is(xr(e))?Vi(e,rR(e)):null;if(!r||!(fn(r)||Ls(r)))return;let n=Ui(
e,r);n.flatMap(p).some(i=>B("dropdown")(i)&&q(i))||Wf(t,n,["row",f(e)])}function gO(t,o,e){if(!t.aimsAt("choose","set")||
u(e,"label")||!fn(e))return;let r=X(e,n=>p(n).some(s=>D(s)||s.control));o.is(r)&&t.addRegion([e],"dropdown",["nearby",r])}
function bO(t,o,e){if(!(!t.aimsAt("type","set","choose","toggle")||!o.is(f(e))))for(let r of new m([...fO(e),...lO(e),...J1(
e)]))t.covers(r)&&!wt(r).some(f)&&t.addControl(r,[["row",f(e)]])}var OO="i, svg, span[class*=icon]",qi=t=>t.aimsAt("click","point")&&(t.query.role==="icon"||!/[\p{L}\p{N}]{2}/u.test(t.query.
name??"")),wO=(t,o)=>D(o)&&qi(t)?k0(o):[];function xO(t,o){let e=t.inside().filter(n=>n.matches(OO)).filter(n=>!u(n,D)||
Gn(n)&&nr(n)).filter(n=>k0(n).some(([,s])=>o.is(s))&&x(n)),r=e.filter(n=>u(n,Dt));for(let n of r.length||t.found.size?r:
e)t.add(n,"icon",k0(n),{guessed:!0})}function yO(t,o){for(let e of t.inside().filter(r=>r.matches(OO))){let r=u(e,ut);if(!r||
t.found.has(r)||!f(r)||!x(e))continue;let n=k0(e).filter(([,i])=>o.is(i)),s=r===rt(t.query.anchor);n.length&&(s||!/\p{L}{2}/u.
test(X(r,Mt)))&&t.add(r,"button",n,{control:!0,guessed:!0,placed:s})}}function SO(t,o,e){let r=Ao(e).filter(([n,s])=>n!==
"text"&&o.hasWords(s));r.length&&q(e)&&t.add(e,"image",r)}var nR=6,sR=/^\p{Sc} ?\d[\d.,]*$/u;function EO(t,o,e){let r=kt(o);if(F(e)&&!vt(e))t.add(o,Ot(o)?"heading":"text",[["pros\
e",f(o)]],{line:r});else{let n=f(e).includes(r)?r:f(e),s=n.includes(`
`)&&f(e).startsWith(n)?[gt(n)]:[];n.includes(`
`)&&Q(o)&&_(e)==="option"&&s.push(gt(f(o))),t.aimsAt("click")&&(uR(o,e)||pR(o,e))&&s.push(f(o));let i=[...aR(o,e),...cR(
o,e),...lR(o),...fR(o,e)],a=[...Jo("line",[n,...s]),...Jo("nearby",i)];t.add(e,iR(t,e),a,{line:r,control:!0})}}function iR(t,o){
if(t.aimsAt("choose","set")&&ln(o))return"dropdown";let e=t.query.role??(t.aimsAt("toggle")?"checkbox":null);return _(o)??
(e&&Pn.has(e)&&$o(o)!==null?e:"text")}function aR(t,o){let e=gt(X(o,r=>!O(r,t)&&(ke(r)||r.localName==="small")));return e===
gt(f(o))?[]:[e]}function cR(t,o){let e=t.nextElementSibling;return!e||!o.matches("li, [role=option]")||!f(o).startsWith(
f(t))?[]:c(e).left-c(t).right>nR&&d(e).color!==d(t).color?[f(t)]:[]}function fR(t,o){let[e,r]=[f(t),gt(f(o))];return t.matches(
"b, strong")&&r.startsWith(e)&&/^ \p{So}\ufe0f? ?\d+$/u.test(r.slice(e.length))?[e]:[]}function lR(t){let o=t.firstElementChild;
return!!o&&sR.test(f(o))&&f(t).startsWith(f(o))?[gt(X(t,r=>r===o))]:[]}var uR=(t,o)=>o.matches("summary, [aria-expanded]")&&
!ln(o)&&f(o).startsWith(f(t)),pR=(t,o)=>ln(o)&&ke(t)&&f(o).startsWith(f(t));function TO(t,o){for(let e of t.inside())wR(t,o,e);for(let e of uo(o,t.roots))t.aimsAt("see")&&dR(o,e)||xR(t,o,e);qi(t)&&
xO(t,o),qi(t)&&t.query.role==="icon"&&yO(t,o)}function dR(t,o){let e=G(o).filter(f),r=s=>f(s).includes(`
`)&&wo(d(s)),n=(s,i)=>!!i&&r(s)&&r(i)&&t.isIn(`${f(s).split(`
`).at(-1)} ${gt(f(i))}`);return!e.some(s=>t.isIn(f(s)))&&e.some((s,i)=>n(s,e[i+1]))}var vO=t=>t.hasAttribute("aria-label")||
t.hasAttribute("title")||t.hasAttribute("aria-labelledby");function mR(t,o){let e=_(t);return e==="option"&&t.localName===
"option"?o.aim==="option"||o.role==="option":Ce.has(e)||e==="image"||t.localName==="output"||vO(t)}var hR=t=>!F(t)&&!vO(
t)&&!t.firstElementChild&&!Oo(t)&&!or().has(t)&&t.localName!=="input"&&!t.labels?.length&&/\p{L}{2}/u.test(t.textContent);
function gR(t,o){let e=ut(t)&&I(t,"aria-labelledby")?u(t,"[aria-level]"):null,r=e&&ir(e);return!!r&&!O(t,r)&&o.is(X(r,D))}
var bR=t=>_(t)==="checkbox"&&!!u(t,B("row"))&&Te(t,"aria-labelledby").some(o=>u(o,B("cell"))!==u(t,B("cell"))),OR=(t,o,e)=>gR(
e,o)||t.aimsAt("click","point")&&bR(e);function wR(t,o,e){if(t.query.role==="image"&&e.localName==="svg"&&SO(t,o,e),!mR(
e,t.query)||hR(e)&&!o.hasWords(e.textContent)||!q(e)||!t.query.role&&OR(t,o,e))return;let r=D(e),n=[..._o(e),...wO(t,e)].
filter(([s,i])=>o.hasWords(i)&&(s!=="text"||r));!n.length||me(e)||(r||_(e)==="image"||!u(e,D))&&t.addControl(e,n)}function xR(t,o,e){
if(yR(t,e))return;t.aimsAt("upload")&&oO(t,e),bO(t,o,e),SR(t,o,e),gO(t,o,e);let r=vR(e);if(r&&t.covers(r)&&EO(t,e,r),r&&
t.found.has(r)&&!ER(e,t.query.role))return;let n=TR(e,t.query.role);CR(t,e,n),r||(n?hO:nO)(t,o,e),!(r&&D(r)||!t.aimsAt("\
type"))&&(dO(t,o,e),mO(t,o,e))}function yR(t,o){if(!t.aimsAt("click","point","expand"))return!1;let e=u(o,ws),r=e??Wp(o);
if(!r||t.aimsAt("expand")&&!vt(r))return!1;e?.control&&t.found.delete(e.control);let n=!!(e??So(r));return t.add(r,e?"bu\
tton":"text",[["line",kt(o)]],{control:n}),!0}function SR(t,o,e){if(!t.aimsAt("anchor"))return;let r=X(e,D);r!==f(e)&&!D(
e)&&o.is(r)&&t.add(e,"text",[["prose",r]],{line:kt(e)})}var ER=(t,o)=>o==="cell"||o==="alert"||o==="status"||!!u(t,Ot);function TR(t,o){
return o==="cell"?u(t,B("cell")):u(t,o==="alert"||o==="status"?Et:Ot)}function vR(t){let o=So(t);return!o||D(o)||$o(o)!==
null?o:u(t,e=>{let r=E(e);return e===o||!r||_(r)==="list"||f(r)!==f(e)&&Le(e)})}function AR(t,o,e){return o?o===u(t,Ot)?
"heading":Et(o)??_(o)??"text":e==="heading"&&di(t)?"heading":"text"}function CR(t,o,e){let r=e??o,n=t.aimsAt("click","po\
int","anchor")&&Q(r)?[gt(f(r))]:[],s=Jo("prose",[f(r),X(r,Mt),...n]);t.add(r,AR(o,e,t.query.role),s,{line:kt(o)})}var LR=.45,RR=.7,kR=.6,ji=60,$f=200,LO=t=>t==="header"||t==="footer"||t==="sidebar",NR=t=>/^(fixed|sticky)$/.test(d(t).position);
function Uf(t){let{width:o,height:e}=c(t);return e>o&&o<LR*document.documentElement.clientWidth}function RO(t,o){let{top:e,
bottom:r,left:n,right:s,width:i,height:a}=c(t),{clientWidth:l,clientHeight:M,scrollHeight:P,scrollTop:V}=document.documentElement;
if(o==="sidebar"){let ct=Math.min(Math.abs(n),Math.abs(l-s));return Uf(t)&&a>RR*M&&ct<ji}if(a>$f||i<kR*l)return!1;let[Z,
et]=u(t,NR)?[0,M]:[-V,P-V];return Math.abs(o==="header"?e-Z:et-r)<ji}var AO=(t,o)=>new RegExp(`(^|\\s)((${Xl})-)?${o}(\\s\
|$)`).test(ho(t));function CO(t,o){let e=o!=="footer"&&t.matches("nav, [role=navigation]");return o==="sidebar"?(e||Y(t,
J.sidebar))&&Uf(t):!e&&!Y(t,o==="header"?J.topBar:J.bottomBar)?!1:RO(t,o)&&!oo(t)&&!p(t).some(B(o))}function kO(t,o){if(!LO(
o)||Et(t))return!1;let e=r=>_(r)===o||AO(r,o)||CO(r,o);return AO(t,o)||CO(t,o)&&!u(E(t),e)}function IR(t){let[o,{clientWidth:e,
scrollTop:r}]=[c(t),document.documentElement];return Math.min(Math.abs(o.left),Math.abs(e-o.right))>ji||o.height<$f||o.top+
r>$f?!1:Uf(t)&&G(t).filter(B("menu")).length>1?!0:G(E(t)??t).map(c).some(s=>s.width>2*o.width&&K(s,o)&&!It(s,o))}function NO(t){
if(!LO(t))return[];let o=n=>qt(n)||/^[1-9]/.test(d(n)[c(n).left>ji?"borderLeftWidth":"borderRightWidth"]),e=n=>!_(n)||t===
"sidebar"&&_(n)==="header",r=n=>(RO(n,t)&&o(n)||t==="sidebar"&&IR(n))&&x(n)&&!oo(n);return Fe(ft().filter(n=>e(n)&&r(n)&&
!u(n,Et)&&p(n).some(mt)))}var IO=6,_O=28,_R=B("button","link"),MR=B("list","table"),PR=B("list","table","form");function MO(t,o){if(Ft.has(o)){let e=o===
"row"&&t.query.within?uh(t.roots):null;for(let r of e??Mc(t.roots,o).map(fo))t.add(r[0],o,[],{extent:r})}else if(o==="di\
alog"){let e=t.inside(),r=Bo().length||!t.aimsAt("scope")?Bo():Jp();for(let n of r)e.includes(n)&&t.add(n,o)}else o==="a\
lert"||o==="status"||o==="text"?(KR(t,o),o==="alert"&&jR(t)):(DR(t,o),WR(t,o))}function DR(t,o){if(o==="dropdown"&&VR(t),
(o==="checkbox"||o==="switch")&&GR(t,o),o==="icon"&&t.aimsAt("click","point")&&UR(t),o==="menu")for(let e of t.inside().
filter(Vf))t.add(e,o);for(let e of t.inside())t.found.has(e)||t6(t,e,o);o==="menu"&&t.aimsAt("choose")&&BR(t),o==="dropd\
own"&&t.aimsAt("choose")&&FR(t)}function FR(t){if(![...t.found.values()].some(o=>o.role==="dropdown"))for(let o of t.inside().
filter(Vf))t.add(o,"dropdown",[],{region:!0,guessed:!0})}function BR({found:t}){let o=r=>Vf(r)||yo(r)==="menu"&&!!u(r,ot),
e=[...t.keys()];if(e.some(o))for(let r of e.filter(n=>!o(n)))t.delete(r)}function WR(t,o){o==="field"&&!t.found.size&&$R(
t);let e=o==="sidebar"&&t.aimsAt("see");if(t.found.size&&!e||t.query.within)return;let r=n=>![...t.found.keys()].some(s=>O(
n,s)||O(s,n));for(let n of[...NO(o),...HR(t,o)].filter(r))t.add(n,o,[],{guessed:!0})}function HR(t,o){if(o==="list")return t.
aimsAt("scope")?vh(t.inside()):[];let e=o==="table"?js(t.inside()):[],r=u(E(e[0]??null),n=>e.every(s=>O(n,s)));return r?
[r]:[]}function $R(t){let[o,[e]]=[lt(),t.roots];o&&nt(o)&&_(e)==="cell"&&u(o,ot)&&Bt(c(o),c(e),IO)&&Bt(c(e),c(o),IO)&&t.
addControl(o,[])}function UR(t){let o=e=>_R(e)&&!f(e)&&!!e.querySelector("svg, i, img");for(let e of t.inside().filter(o).
filter(x))t.add(e,"icon",[],{control:!0,guessed:!0})}function VR(t){let o=!!(t.query.within??t.query.anchor),e=t.inside().
filter(r=>ln(r)||o&&ks(r));for(let r of e.filter(q))t.add(r,"dropdown",[],{control:!0,guessed:!0})}function GR(t,o){for(let e of t.
inside().filter(Mr))t.add(e,o,[],{control:!0,guessed:!0})}var qR=t=>Q(t)&&rr.test(t.textContent)&&he(t)&&!u(t,o=>Et(o)||
o.matches("tr, li, pre"));function jR(t){let o=t.aimsAt("see","miss")&&!t.found.size?F1():null;o&&t.covers(o)&&t.add(o,"\
alert",[],{guessed:!0})}function zR({found:t}){let o=[...t.keys()].filter(e=>e.localName==="output");if(o.length<t.size)
for(let e of o)t.delete(e)}function KR(t,o){for(let n of t.inside()){let s=Et(n)??(o==="alert"&&qR(n)?"alert":null);!s||
!x(n)||!(f(n)||t.aimsAt("content"))||t.add(n,s,[],{guessed:_(n)!==s||!f(n)})}t.aimsAt("content")&&zR(t);let[e,r]=t.roots;
o==="text"&&!t.found.size&&!r&&e!==document.documentElement&&t.add(e,"text")}function XR(t,o){if(q(o)||MR(o)&&!Rt(o))return!0;
let e=E(o);return t.aimsAt("upload")&&o.type==="file"&&!!e&&x(e)}function YR(t){let o=tt(t);if(o===t||f(o))return!1;let e=p(
o).filter(x),r=e.filter(n=>n.localName==="svg");return r.length>0&&r.every(n=>/^rgba\(.*, 0\)$/.test(d(n).color))&&!e.some(
qt)}function JR(t){if(YR(t))return!0;if(d(t).opacity!=="0")return!1;let o=p(E(t)??t).slice(1).filter(e=>e!==t);return o.
length>0&&!o.some(x)}var Vf=t=>(ZR(t)||gc(t))&&x(t)&&!p(t).some(B("menu")),ZR=t=>Y(t,J.menu)&&d(t).position==="absolute"&&
p(t).slice(1).some(D);function QR(t,o,e){let r=_(o)??(o.localName==="svg"&&t.aimsAt("miss")?"image":null);if(e==="editor"&&
r==="field"&&o.localName==="textarea")return e;let n=Ce.has(e)&&Ce.has(r)&&o.localName!=="option";return r===e||n?r:(!r||
r==="menu"||e==="sidebar")&&kO(o,e)?e:null}function t6(t,o,e){let r=QR(t,o,e);if(!r||!XR(t,o)||me(o))return;let n=PR(o)&&
!!u(E(o),"nav, aside, header, footer, [role=navigation]"),s=B("header","footer")(o)&&!!u(o,"article, section")&&!t.query.
within,i=r==="button"&&L1(o),a=r!==_(o)||n||s||i||JR(o);if(_(o)==="table"){let l=Pe(o);t.add(l[0],r,[],{extent:l,guessed:a||
o6(o)})}else t.add(o,r,[],{control:D(o),guessed:a})}function o6(t){let o=t.localName==="table"?[]:p(t).filter(B("row"));
return o.length>0&&o.every(e=>ae(e).length===1)}function PO(t,o){if(!/^[a-z]+( [a-z]+)?$/.test(o))return;let e=o.replace(
" ","[_-]"),r=n=>Y(n,e)||o==="calendar"&&e6(n);for(let n of Fe(t.inside().filter(s=>r(s)&&x(s))))t.addRegion([n],"sectio\
n",["hint",o])}var e6=t=>t.childElementCount>=_O&&G(t).filter(o=>/^\d\d?(\n|$)/.test(f(o))).length>=_O;function DO(t,o){
if(!/^[a-z]+( [a-z]+)?$/i.test(o))return;let e=ap.test(o),r=e?J.spinner:o.toLowerCase().replace(" ","-");for(let n of t.
inside())(e&&(yo(n)==="progressbar"||n.matches(Wt.spinner)||Gm().has(n)||Km(n))||Y(n,r))&&x(n)&&t.add(n,t.query.role??"i\
mage",[["aria",o]])}function r6(t,o){let e=f(t).split(`
`).map(lo).filter(Boolean);return lo(o)?e.some(r=>lo(o).includes(r)):!e.length}function FO(t,o,e){let{role:r}=t.query;if(!Ce.
has(r)&&r!=="heading"&&!(r===null&&t.aimsAt("click","point")))return;let n=[...t.found.values()],s=e.match(/\p{S}/gu)??[],
i=([,a])=>o.is(a)&&s.every(l=>a.includes(l));if(!n.some(({control:a,names:l})=>a&&l.some(i)))for(let a of t.inside()){if(!(r?
_(a)===r:D(a))||F(a)||!r6(a,e)||!q(a))continue;let M=Cd(a);o.is(M)&&t.addControl(a,[["title",M]])}}var n6=4,s6=B("table","list","row","item","card"),BO=t=>t==="dialog"?be:B(t);function WO(t,o,e){let r=BO(e);for(let n of t.
inside()){let s=Gf(n).find(a=>a&&o.hasWords(a));if(!s||Rt(n)||D(n)&&!n.matches("[role=listbox]"))continue;let i=_(n)==="\
table"?Pe(n):[n];t.addRegion(i,r(n)?e:"section",["aria",s])}for(let n of uo(o,t.roots))t.aimsAt("drop")&&!t.query.role&&
a6(n)||h6(t,n,e)}var i6=(t,o)=>!t.matches("li, [draggable=true]")&&c(t).height>n6*c(o).height;function a6(t){let o=r=>r.
matches("li, [role=listitem], [draggable=true]")||bo(r)&&!eo(t),e=r=>lo(X(r,n=>D(n)&&!O(n,t)))===lo(f(t));return!u(t,Ot)&&
!!u(t,r=>o(r)&&e(r)&&!i6(r,t))}var Gf=t=>[...vo(t),I(t,"aria-label"),t.localName==="iframe"?I(t,"title")||I(t,"name"):""];
function c6(t){let o=u(t,r=>Ot(r)||r.matches("legend, caption, summary"))??t;return u(t,r=>D(r)||Pr(r))&&o===t&&!mi(t)?null:
o}function HO(t){let o=u(t,"td, th, [role=columnheader]");return!!o&&!o.querySelector("table")}var $O=(t,o)=>HO(t)||o.length===
1&&f(o[0])===f(t),f6=t=>pt(t,1).slice(0,1).filter(W).filter(o=>ut(o)&&/^\W*add\b/i.test(f(o)));function l6(t,o,e){if(e===
"section")return{extent:o,role:e};let r=BO(e),n=Fe(o.flatMap(p).filter(a=>r(a)&&!Rt(a))),s=e==="table"&&n.length?Pe(n[0]):
n.slice(0,1);if(n.length&&n.every(a=>s.includes(a)))return{extent:e==="list"?[...s,...f6(s[0])]:s,role:e};let i=e==="for\
m"&&!n.length&&u(t,r);return{extent:o,role:i?e:"section"}}function UO(t){let[o,e]=[t.closest("th, td"),t.closest("table")];
return o&&e?.rows[0].cells.length===1&&e.rows[0].cells[0]===o&&e.rows.length>1&&(o.matches("th, [colspan]")||eo(t))?e:null}
var u6=(t,o)=>!!UO(t)||eo(o)>0&&!HO(t)&&!u(t,"li");function p6(t,o){if(u(o,Et))return!0;let e=X(o,r=>Mt(r)||D(r)).replace(
/\([^)]*\)/,"");return t.aimsAt("see")&&!Gt(t.query.name??"").is(e)}function d6(t){let[o,e]=G(t).filter(n=>f(n)&&!D(n)),
r=!!e&&K(c(o),c(e))&&!Q(t);return s6(t)||r||Co(t).filter(f).length>1}function m6(t,o,e,r){let n=e.flatMap(p).filter(s=>!O(
r,s)&&(!O(s,r)||_(s)===o)&&!Rt(s));return o==="form"?n.some(s=>F(s)||_(s)===o):o!=="table"&&o!=="list"?!0:n.some(d6)||t.
aimsAt("miss")&&n.filter(Q).length>1}function h6(t,o,e){let r=c6(o);if(!r||e==="dialog"&&!oo(o))return;let n=e==="sectio\
n"?ph(o):[];n.length?t.addRegion(n,e,["label",f(o)]):b6(t,o,r,e)}var g6=t=>u(t,o=>f(o)===f(t)&&wo(d(o))&&o!==t);function b6(t,o,e,r){
let n=r==="dialog"?oo(o):null,s=n??UO(o),i=t.aimsAt("drop")&&!eo(e)?g6(o):null;if(i)return t.addRegion([i],"section",["n\
earby",f(o)]);let a=s?[s]:Ro(e),l=u6(o,e)?"label":"nearby";if(l==="nearby"&&!n&&($O(o,a)||p6(t,e)))return;let M=l6(o,a,r);
if(!(t.aimsAt("see","miss")&&!m6(t,r,a,e)))for(let P of O6(e,o))t.addRegion(M.extent,M.role,[l,P])}function O6(t,o){let e=X(
t,n=>Mt(n)||D(n)),r=mi(o)&&Le(o)&&f(t).startsWith(f(o));return new m([f(t),e,...r?[f(o)]:[]])}function w6(t,o){if(!t.aimsAt(
"state")||o.matches("[aria-selected], [aria-checked], [aria-expanded]"))return o;let[e,r]=p(o).filter(n=>F(n)&&q(n)||Mr(
n));return e&&!r?e:o}var x6=t=>[f(t),X(t,Mt),gt(f(t))];function VO(t,o,e){let[r]=t.roots,n=Gi(o,t.roots);for(let{cell:s,
header:i}of n)t.add(w6(t,s),e,Jo("label",x6(i)));if(!(n.length||_(r)==="row"))for(let s of uo(o,t.roots)){if(!o.is(f(s))&&
!f(s).includes(":"))continue;let i=Tn(s,o,"next to");!i||!t.covers(i.element)||t.add(i.element,e,[["label",f(s).split(":")[0]]],
{text:i.text})}}function GO(t,o){for(let e of t.inside().filter(r=>Ot(r)&&o.is(f(r))&&x(r))){let r=Ro(e);$O(e,r)||t.addRegion(
r,"section",["shown",f(e)])}}function qO(t,o){if(!(!t.aimsAt("scope")||[...t.found.values()].some(e=>e.region)))for(let e of t.
inside().filter(B("table")).filter(x)){let r=p(e).filter(B("row")).filter(x),n=r.at(-1);if(!(!n||Ks(n)||xn([e]).length))
for(let{cell:s,header:i}of Gi(o,[n])){let a=r.flatMap(Ct).filter(l=>c(l).left===c(s).left&&!O(l,i));t.addRegion(a,"colum\
n",["label",f(i)])}}}function jO(t,o){for(let e of t.inside()){if(!e.matches("fieldset, [role=radiogroup], [role=group]")||
!e.querySelector("[type=radio], [role=radio], [aria-pressed]"))continue;let r=e.querySelector("legend")?.textContent??"",
n=[...Gf(e),r].filter(s=>s&&o.hasWords(s));n.length&&x(e)&&t.add(e,"dropdown",Jo("label",n),{region:!0})}}function zO(t,o){
for(let{cell:e,header:r}of Gi(o,t.roots)){let[n,s]=p(e).filter(i=>F(i)&&q(i));n&&!s&&!wt(n).some(f)&&t.addControl(n,[["r\
ow",f(r)]])}}function KO(t,o){for(let e of t.inside().filter(xt)){let r=oi(e);if(r?.parts[0][0]!==e)continue;let n=u(r.around,
"fieldset, [role=group]"),s=n?.querySelector("legend"),a=[...n&&p(n).filter(F).length===r.parts.length?Gf(n).concat(s?f(
s):[]):[],...o0(r.around)].filter(l=>l&&o.isIn(l));a.length&&t.addControl(e,Jo("label",a))}}var XO=No("section","form","table","list","menu","dialog","frame","sidebar","header","footer"),y6=/^((expand|collapse) )?(arrow|caret|chevron|triangle|expander|expand|collapse|plus)$/i;
function YO(t,o){let{name:e,role:r,containing:n}=t.query,s=T6(t);if(s)for(let i of s)t.add(i,_(i)??"text",[],{control:!0});else
r==="page"?t.add(document.body,r,[],{region:!0}):o&&e===null&&(r==="text"||r==="cell")?v6(t,o,r):n!==null?$i(t,Gt(n),r):
e===null?MO(t,r):(R6(t,e),E6(t,e,o))}var S6=t=>!t.query.quoted&&!t.query.role&&(t.aimsAt("scope")||t.aimsAt("content","c\
hoose")&&!t.found.size);function E6(t,o,e){!t.query.role&&t.aimsAt("content")&&GO(t,Gt(o)),o==="tooltip"&&!t.query.quoted&&
C6(t,o),S6(t)&&PO(t,o),y6.test(o)&&t.aimsAt("click","point")&&A6(t,o,e)}function T6(t){let{css:o,test_id:e,role:r}=t.query;
if(o){let a=l=>q(l)||t.aimsAt("upload")&&l.type==="file";return t.inside().filter(l=>l.matches(o)&&a(l))}if(e)return t.inside().
filter(a=>Jr.some(l=>a.getAttribute(l)===e)&&q(a));let n=r&&I0.get(r),s=a=>r==="password field"||r==="log-in button"||!t.
aimsAt("miss")||P1(a)&&!po(a),i=r==="button that accepts cookies"&&t.aimsAt("miss")?M1():null;return i&&q(i)&&!po(i)?[i]:
n?n().filter(a=>t.covers(a)&&s(a)):null}function v6(t,o,e){let{anchor_name:r,relation:n}=t.query,s=Tn(o,Gt(r??f(o)),n);s&&
t.add(s.element,e,[],{text:s.text,placed:!0})}function A6(t,o,e){let r=e??(t.query.within?t.roots[0]:null),n=r&&Da(r);n&&
t.add(n,"button",[["hint",o]],{control:!0,placed:!0})}function C6(t,o){for(let e of t.inside().filter(r=>r.matches("[rol\
e=tooltip]")&&f(r)&&q(r)))t.add(e,"text",[["label",o]])}function L6(t){let{role:o}=t.query;return XO.has(o)?o:o==="colum\
n"||!o&&t.aimsAt("scope","drop")?"section":null}function R6(t,o){let{role:e,within:r}=t.query,n=Gt(o);if(e&&Ft.has(e)){$i(
t,n,e);return}r&&(e==="column"||e==="cell")&&VO(t,n,e);let s=e==="column"&&!!r&&t.roots.some(i=>Ft.has(_(i)));!t.found.size&&
!s&&N6(t,n,o)}var k6=t=>!!t.query.within&&(t.aimsAt("type","set","choose","toggle")||z0.has(t.query.role))&&t.roots[0].localName!==
"tr"&&![...t.found.keys()].some(F)&&t.roots.every(o=>K(c(o),c(t.roots[0])))&&!!(pn(t.roots[0])??Oe(t.roots[0]));function N6(t,o,e){
let{role:r,quoted:n}=t.query,s=L6(t);s&&WO(t,o,s),!r&&t.aimsAt("scope")?$i(t,o,"item"):(!XO.has(r)||t.aimsAt("click","ex\
pand","choose","point"))&&TO(t,o),FO(t,o,e),t.aimsAt("miss")&&!n&&DO(t,e),t.aimsAt("choose","set","content")&&jO(t,o),t.
aimsAt("set")&&KO(t,o),k6(t)&&zO(t,o),r==="column"&&qO(t,o)}var _6=/^\s*(?:window\.|document\.)?location(?:\.href)?\s*=\s*(["'])([^"'\\]+)\1\s*;?\s*$/,M6=B("link","button","tab","m\
enu item");function _0(t){let o=Fo(t.within),e=rt(t.anchor);if(!o||t.anchor&&!e)return null;let r=new Hi(t,o);YO(r,e),r.
found.size||Y0(),r.aimsAt("choose","set")&&H6(r);let n=r.aimsAt("see","miss")&&((t.name??t.containing)!==null||Ft.has(t.
role)),s=[...r.found.values()].filter(a=>!(n&&V6(a))).filter(a=>!(t.aim==="see"&&(P6(a)||D6(t,a)))).filter(a=>!W6(r,a)).
filter(a=>!$6(r,a)),i=Fi(r.aimsAt("miss")?s:G6(s));return i.flatMap(a=>{let l=e&&!a.placed?Di(e,a.element,t.relation):[0,
0];return l?[{...q6(r,a,i.length),distance:l}]:[]})}function P6({element:t,role:o,control:e,lines:r}){if(o==="image"?Gd(
t):qd(t))return!0;let n=o==="dialog"?xe([t]):null;if(n!==null&&!st(n))return!0;let s=tt(t);return Ft.has(o)&&ot(s)&&B6(s)?
!0:(o==="image"||!!e&&(!r.length||D(t)))&&h0(s)}function D6({name:t,containing:o,role:e},{element:r,control:n}){let s=t??
o;return s?Ft.has(e)?Th(r,s):!!n&&F6(s,r):!1}function F6(t,o){let[e,r]=[t,f(o)].map(n=>n.toLowerCase()).sort((n,s)=>n.length-
s.length);return/^[a-z]{3,}$/.test(e)&&new RegExp(`^(un${e}|${e.replace(/e$/,"")}(ed|ing))$`).test(r)}var B6=t=>h0(t)&&!!u(
Qo(t),o=>E(o)===E(t)),W6=(t,{element:o,control:e})=>!!e&&t.aimsAt("click")&&t.roots.length===1&&$1(o,t.roots[0]);function H6({
found:t}){for(let o of[...t.values()]){let e=fr(o.element),r=e?[...t.values()].filter(n=>n.control&&O(e,n.element)):[];for(let n of r.
filter(s=>U6(o,s)))o.names.push(...n.names),t.delete(n.element)}}var $6=(t,{element:o})=>(t.aimsAt("toggle")||Pn.has(t.query.
role))&&!t.aimsAt("miss")&&o.matches("button[aria-expanded]:not([aria-pressed], [aria-checked])")&&[...t.found.keys()].some(
e=>vt(e)&&K(c(tt(e)),c(o))),U6=(t,o)=>t.names.some(([,e])=>o.names.some(([,r])=>r===e)),V6=({element:t,extent:o})=>(o??[
tt(t)]).every(po);function G6(t){let o=t.map(({element:r})=>r).filter(F),e=new m(o.map(r=>I(r,"aria-controls")));return t.
filter(({element:r})=>!(r.id&&e.has(r.id)))}function q6(t,o,e){let{element:r,role:n,names:s,lines:i,text:a,control:l,region:M,
guessed:P}=o,V=hs(o.extent??[r]),Z=u(E(r),et=>t.found.has(et));return{ref:V,role:n,names:s,lines:i,text:a,control:l,region:M,
guessed:P,around:Z&&it(Z),parent:e>1&&t.aimsAt("scope")?it(E(r)??r):null,drawn_as_asked:e>1&&!!l&&R1(r,t.query.role),does:e>
1?tk(r):null,focused:lt()===r,typable:nt(r),upload:r.type==="file",expands:t.aimsAt("expand")&&!!us(r),wordless:!f(r)&&!We(
r),is_caption:j6(t,o),...Y6(t,o,e),...t.aimsAt("see","miss")?X6(t,o):Z6(t,o,e),...t.aimsAt("see","miss","scope","anchor")?
{}:Q6(o,V,e),...K6(t,r)}}function j6(t,{element:o,extent:e}){if(!t.aimsAt("scope","content")||t.query.role||!t.query.name)
return!1;let n=(e??[o]).map(f).join(`
`).split(`
`).filter(i=>/\p{L}/u.test(i)),s=i=>M6(i)&&f(i).includes(n[0]);return n.length===1&&(!!u(o,s)||p(o).some(s))&&!z6(e??[o])}
var z6=t=>t.flatMap(p).some(B("list","table"));function K6(t,o){let e={undrawn_columns:t.aimsAt("content")&&!!Ci(o)},n=(t.
query.anchor?[]:xn(t.roots)).find(({list:s})=>s!==o&&O(s,o));return n?{...e,undrawn:!0,undrawn_above:n.above,undrawn_below:n.
below}:e}function X6({query:t},{element:o,extent:e,role:r,lines:n}){return n.length?{painted:t.aim==="see"?xe(e??[o]):null}:
t.name!==null||!Ft.has(r)?{}:{placeholder:(e??[o]).every(zs),undrawn:Ks(o)}}var Y6=(t,{element:o,role:e,extent:r},n)=>t.
aimsAt("see","content")&&n<=3&&!r?{patch:V1(o,e)}:{};function J6(t){let o=_(t)==="dropdown"?Yt(t,I(t,"aria-controls")):null;
return!!o&&x(o)&&!jt(o)}var Z6=(t,{element:o,control:e},r)=>({behind:o!==document.body&&jt(tt(o))&&!(t.aimsAt("choose","\
set")&&J6(o)),in_open_list:r>1&&t.aimsAt("click","option")&&Im(o),uninvited:r>1&&!Lf&&!!Wo(),label:e&&r<=50?dt(o):""});function Q6({
element:t,control:o},e,r){let n=Mi(t);if(!(r===1||r<=3&&o))return{dialog:n};let i=!!rn(t);return{dialog:n,inspection:gn(
e),clear:i,sliding:!i&&q0(tt(t))}}function tk(t){let[,,o]=_6.exec(I(t,"onclick"))??[];return t.onclick?o?`link ${v.parse(
o,t.baseURI)?.href}`:null:t.localName==="a"&&/^(?!#$|#!$|javascript:)./i.test(I(t,"href"))?`link ${Un(t)}`:!t.form||t.type!==
"submit"||u(t,"tr, li")?null:I(t,"name")?`submit ${it(t.form)} ${t.name}=${t.value} ${I(t,"formaction")}`:t.localName!==
"input"?null:`submit ${it(t.form)} ${t.outerHTML.replace(/ class="[^"]*"/,"")}`}var QO=new h,zi=t=>(t&&QO.get(t))??0;function ZO(t){t&&QO.set(t,zi(t)+1)}function t8(){let t=["insertRule","deleteRule",
"addRule","removeRule","replace","replaceSync"];for(let o of t)bt(CSSStyleSheet.prototype,o,(e,r,n)=>{let s=e();return ZO(
n),s});for(let o of["insertRule","deleteRule"])bt(window.CSSGroupingRule?.prototype,o,(e,r,n)=>{let s=e();return ZO(n.parentStyleSheet),
s})}function qf(t){try{return[...t.cssRules].map(o=>o.cssText).join(`
`)}catch{return null}}function o8(t,o){let e=/^https?:/.test(o.href??""),r=zi(o)||o.href&&!e?qf(o):null;return r!==null?
[r,e?o.href??"":""]:[e?`@import url("${o.href}");`:t.textContent??"",""]}var ok=9,ek=new g([["http://www.w3.org/2000/svg","svg:"],["http://www.w3.org/1998/Math/MathML","math:"]]),rk=new m(["scr\
ipt","noscript","template","meta","base","link","style","source","track","param"]),nk=new m(["iframe","frame","canvas","\
video","audio","object","embed","textarea"]),sk=/^(on.+|src(set|doc)?|(form)?action|ping|nonce|integrity|data|cite|poster|background|(xlink:)?href)$/,
ik=/^(class|id|style|for|part|slot|title|alt|placeholder|label|aria-.+)$/,e8=/token|secret|csrf|xsrf|passw|api-?key|session|nonce|signature|captcha/,
ak=/^\s*[{[]|^.{100}|(?=[a-z]*\d)(?=\d*[a-z])[a-z\d]{16}|\w{32}/is,ck=/^[\w.+/=-]{20,}$/,fk=/token|secret|passw|(api|access|private|licen[cs]e)[ _-]?key/i,
lk=100,uk=new m(["hidden","checkbox","radio","image"]),pk="\u2022\u2022\u2022\u2022\u2022\u2022\u2022\u2022",r8=t=>t.sheet,
n8=t=>!("nodeType"in t),jf=new h,dk=0;function zf(t){return t?(jf.has(t)||jf.set(t,++dk),`${jf.get(t)} ${zi(t)} ${t.disabled}`):
""}function s8(t){return n8(t)?()=>zf(t):W(t)?$(t,"input")||$(t,"textarea")?()=>`${a8(t)} ${c8(t)} ${t.value}`:$(t,"img")?
()=>`${t.currentSrc} ${t.naturalWidth} ${t.complete}`:$(t,"canvas")?()=>`${t.offsetWidth} ${t.offsetHeight}`:$(t,"style")||
$(t,"link")?()=>zf(r8(t)):null:()=>[...t.adoptedStyleSheets].map(zf).join()}function i8(t,o){if(n8(t))return["#sheet",{media:t.
media.mediaText},[t.disabled?"":qf(t)??""]];if(W(t))return mk(t,o);let e=[...Kf(t),...t.adoptedStyleSheets];if(t.nodeType!==
ok)return["#shadow-root",{},e];let r=N("(prefers-color-scheme: dark)").matches?"dark":"light";return["#document",{mode:document.
compatMode,scheme:r,base:document.baseURI},e]}function mk(t,o){let[e,r]=[t.localName,r8(t)];if((e==="style"||e==="link")&&
r&&!r.disabled&&!t.matches("[rel~=alternate]")){let[a,l]=o8(t,r);return["style",{media:r.media.mediaText,...l&&{base:l}},
[a]]}if(rk.has(e))return["template",{},[]];let n=ek.get(t.namespaceURI??"")??"",s={...hk(t,!!n),...gk(t,o)};if(nk.has(e))
return[n+e,s,[]];if(o&&t.textContent?.trim())return[n+e,s,[o]];let i=Oo(t);return[n+e,s,i?[i,...Kf(t)]:Kf(t)]}function Kf(t){
let o=[];for(let e=t.firstChild;e;e=e.nextSibling)no(e)?o.push(e.data):W(e)&&o.push(e);return o}function hk(t,o){let e={};
for(let r of t.getAttributeNames()){let n=t.getAttribute(r)??"";if((r==="href"||r==="xlink:href")&&(e.href=o&&!$(t,"a")?
n:"#"),sk.test(r))continue;let s=ik.test(r)||o&&!r.startsWith("data-");e[r]=s||!(e8.test(r)||ak.test(n))?n:""}return e}function gk(t,o){
return $(t,"input")||$(t,"textarea")?Ok(t,o):$(t,"img")&&t.currentSrc?wk(t):$(t,"video")&&t.poster?{poster:t.poster}:$(t,
"canvas")?{width:String(t.offsetWidth),height:String(t.offsetHeight)}:{}}function bk(t){if(!ck.test(t.value??""))return!1;
let o=["name","id","aria-label","placeholder"].map(r=>t.getAttribute(r)),e=[...t.labels??[]].map(r=>r.textContent);for(let r=t.
parentElement;r?.querySelectorAll("input, textarea").length===1;r=r.parentElement){let n=(r.textContent??"").replace(/\s+/g,
" ");if(n.length>lk)break;e.push(n)}return fk.test([...o,...e].join())}var a8=t=>!!t.value&&(t.type==="password"||bk(t)||
/disc|circle|square/.test(b(t).getPropertyValue("-webkit-text-security"))),c8=t=>e8.test(`${t.getAttribute("name")} ${t.
id}`.toLowerCase())&&!t.checkVisibility();function Ok(t,o){return t.type==="image"?{value:"",src:t.getAttribute("src")??
""}:uk.has(t.type??"")||!t.value||c8(t)?{value:""}:t.type==="file"?{value:cr(t).join(`
`)}:{value:a8(t)?pk:o??t.value}}function wk(t){if(t.complete&&!t.naturalWidth)return{src:"data:image/png,"};let e=(t.currentSrc!==
t.src||t.srcset)&&t.naturalWidth&&!t.matches("[width], [height]");return{src:t.currentSrc,...e&&{width:String(t.naturalWidth)}}}var xk=12,yk={subtree:!0,childList:!0,attributes:!0,characterData:!0},l8=Object.entries({checked:":checked",indeterminate:"\
input[type=checkbox]:indeterminate",modal:"dialog:modal","popover-open":"[popover]:popover-open",hover:":is(*):hover",focus:"\
:focus","focus-visible":":focus-visible","focus-within":":focus-within","user-invalid":":user-invalid",undefined:":not(:\
defined)"}),Sk=`:is(${l8.map(([,t])=>t).join()})`,Ke=new h,Yf=new m,Ki=new y,u8=new m,Jf=new m,Zf=new m,f8=!1;function p8(t){
for(let{target:o,addedNodes:e}of t){let r=no(o)?o.parentNode??o:o;Ke.has(r)&&Yf.add(r);for(let n of e)Ki.add(n)}}var d8=new MutationObserver(
p8);function Ek([t,o,e],[r,n,s]){let i=Object.keys(o);return t===r&&i.length===Object.keys(n).length&&e.length===s.length&&
i.every(a=>o[a]===n[a])&&e.every((a,l)=>a===s[l])}function Tk(t,o){let[e,r,n]=i8(t,o),s=s8(t);return{node:[e,r,n.map(i=>typeof i==
"string"?i:_r(i))],parts:n.filter(i=>typeof i!="string"),stamp:s,stamped:s?.(),shownInstead:o}}function Xi(t){for(let o of t)
"isConnected"in o&&!o.isConnected&&t.delete(o);return[...t]}function vk({target:t}){W(t)&&Jf.add(t)}function Ak(){let t=Xi(
Jf).filter(o=>o!==document.scrollingElement).map(o=>[o,o.scrollLeft,o.scrollTop]);return t.unshift([document,_t.scrollX(),
_t.scrollY()]),t.filter(([,o,e])=>o||e).map(([o,e,r])=>[_r(o),Math.round(e),Math.round(r)])}function Ck(){let t={};for(let o of Xi(
Zf).flatMap(e=>[...e.querySelectorAll(Sk)]))for(let[e,r]of l8)o.matches(r)&&(t[e]??=[]).push(_r(o));return t}var Lk=([t,
,o],e)=>t!=="style"&&o.some(r=>typeof r=="string"&&r.trim()&&!e?.[2].includes(r)),Xf=class{nodes={};appeared=[];constructor({
fields:o,most_nodes:e},r){this.standIns=new g(Object.entries(o).map(([n,s])=>[rt(n),s])),this.room=e,this.mostAppeared=r?
0:xk}hasChanged(o){let e=Ke.get(o);return!!e&&(e.shownInstead!==this.standIns.get(o)||e.stamp?.()!==e.stamped)}stale(){let o=[
...this.standIns.keys()].filter(n=>n!==null),e=Ue().filter(n=>!Zf.has(n)).map(n=>n.host),r=[...Xi(u8),...o].filter(n=>this.
hasChanged(n));return Xi(new m([...Yf,...e.filter(n=>Ke.has(n)),...r]))}noteChange(o,e,r){this.nodes[_r(o)]=e,this.appeared.
length<this.mostAppeared&&W(o)&&Lk(e,r)&&o.checkVisibility({visibilityProperty:!0})&&this.appeared.push(_r(o))}visit(o,e){
if(--this.room<0)return;e=Ki.delete(o)||e;let[r,n]=[Ke.get(o),Tk(o,this.standIns.get(o))];Ke.set(o,n),(!r||!Ek(r.node,n.
node))&&this.noteChange(o,n.node,r?.node),Rk(o,n);for(let s of n.parts)(e||!Ke.has(s)||Ki.has(s))&&this.visit(s,!0)}};function Rk(t,{
node:[o,,e],stamp:r,shownInstead:n}){(r||n)&&u8.add(t),W(t)?(e.length||o==="textarea")&&(t.scrollTop||t.scrollLeft)&&Jf.
add(t):"nodeType"in t&&(Zf.add(t),d8.observe(t,yk),t.addEventListener("scroll",vk,{capture:!0,passive:!0}))}function Yi(t){
let o=!t.known.includes(Ie)||!Ke.has(document);o&&(Ke=new h),p8(d8.takeRecords());let e=new Xf(t,o);if(o||f8)e.visit(document,
!0);else for(let s of e.stale())e.visit(s,!1);if(Yf.clear(),[Ki,f8]=[new y,document.readyState==="loading"],e.room<0)return Ke=
new h,{document:Ie,is_whole:!0};let{nodes:r,appeared:n}=e;return{document:Ie,nodes:r,is_whole:o,states:Ck(),scrolls:Ak(),
appeared:n}}var kk="<h1>Name</h1><form><label>Name <input></label><button>Name</button></form>",Nk={role:null,containing:null,css:null,
test_id:null,within:null,anchor:null},Ik=["type","click","see"],m8=20;async function h8(){document.body.innerHTML=kk;for(let t of Ik)
St(()=>_0({...Nk,aim:t,name:"Name",quoted:!0,anchor_name:null,relation:null}));return Ei({readying:null,pressing:null}),
await Ti({whole_frame:!1,afterwards:{most:m8,filled:null,scene_taken:null}}),St(()=>Yi({known:[],fields:{},most_nodes:m8})),
document.body.replaceChildren(),!0}var _k="a, button, [role^=menuitem], [role=button], [role=option]",Mk=1500,Pk=3,Qf=new m,tl=new h,ol=null,Dk=t=>t.checkVisibility(
{visibilityProperty:!0});function Fk(t,o){let e=u(o,r=>O(r,t));return!!e&&e!==o&&!Lt(e)&&U(t).indexOf(e)<=Pk}function Bk(t){
let o=at(document,_k).slice(0,Mk),e=new m(o.filter(r=>!Dk(r)));for(let r of o.filter(n=>Qf.has(n)&&!e.has(n))){let n=[ol,
t].find(s=>s&&Fk(s,r));n&&tl.set(r,n)}for(let r of e)tl.delete(r);[Qf,ol]=[e,t]}var g8=t=>tl.get(t)??null;function b8(){
[Qf,ol]=[new m,null]}function O8(){ht(["pointerover"],t=>{let[o]=t.composedPath();t.isTrusted&&W(o)&&St(()=>Bk(o))})}var Wk=2,Hk=2,$k=3,Uk=3,el=8,Vk=60,Gk=1.5,qk=No("section","form","table","list","menu","sidebar","frame"),jk=No("header",
"footer","sidebar","menu"),zk=No("header","footer","sidebar","menu","form","table","list","frame"),Ji=z(t=>p(t).filter(o=>Q(
o)&&x(o)&&st(f(o)))),Kk=Nt(()=>g.groupBy(Ji(document.documentElement),rl)),rl=t=>gt(kt(t)),Xk=(t,o)=>!O(t,o)&&!O(o,t)&&!u(
o,F);function Yk(t){let e=U(t,el).map(E).findLast(s=>s&&Ji(s).length<=Vk),r=u(t,B("row")),n=[...e?[e]:[],...r?fo(r):[]];
return[...new m(n.flatMap(Ji))].filter(s=>Xk(t,s)&&f(s)!==f(t))}function w8(t){let o=rl(t);return(Kk().get(o)?.length??1)+
(/\p{L}{2}/u.test(o)?0:Gk)}var Jk=t=>_(t)==="section"&&!!fe(t),Zk=z(t=>Ko(t,"row"));function Qk(t,o){let e=g.groupBy(o,n=>{
let s=Zk(n);return s&&fo(s).find(i=>O(i,t))});return U(t).filter(n=>e.has(n)&&!Jk(n)).slice(0,Wk).flatMap(n=>{let s=_(n),
i=s==="item"||s==="card"?s:"row",a=(e.get(n)??[]).sort((l,M)=>w8(l)-w8(M));return[...new m(a.map(rl))].slice(0,Hk).map(l=>yr(
i,l))})}var yr=(t,o)=>[t,o],nl=t=>gt(X(t,o=>Mt(o)||D(o))||f(t)),x8=Nt(()=>{let t=Ji(document.documentElement).flatMap(o=>{
let e=u(o,r=>Ot(r)||r.matches("legend, caption, summary"))??o;return eo(e)&&!u(e,"td, th")?[e]:[]});return[...new m(t)].
map(o=>({title:o,extent:Ro(o)}))});function y8(t){let o=x8().filter(({title:r,extent:n})=>so(n,t)&&!O(t,r));return U(t).
flatMap(r=>{let n=_(r),s=qk.has(n)?vo(r)[0]||I(r,"aria-label"):"",i=n==="frame"?I(r,"title")||I(r,"name"):"",a=o.filter(
({extent:M})=>M.includes(r)).map(M=>nl(M.title));return[...n&&(s||i)?[yr(n,s||i)]:[],...a.reverse().map(M=>yr("section",
M))]}).slice(0,$k)}function S8(t){let o=oo(t);if(!o)return[];let e=fe(o),r=vo(o)[0]||I(o,"aria-label")||e&&nl(e);return[
yr("dialog",""),...r?[yr("dialog",r)]:[]]}function E8(t){return[...new m(U(t).map(_))].flatMap(e=>e&&zk.has(e)?[yr(e,"")]:
[])}function T8(t){let o=E8(t).findLast(([n])=>jk.has(n)),e=x8().find(({title:n})=>O(n,t)),r=e?yr("section",nl(e.title)):
y8(t)[0];return S8(t).at(-1)??o??r??yr("page","")}function tN(t,o){let e=o.flatMap(r=>{let n=Di(r,t,"next to");return n?
[{words:gt(f(r)),distance:n}]:[]});return e.sort((r,n)=>r.distance[0]-n.distance[0]||r.distance[1]-n.distance[1]),[...new m(
e.map(({words:r})=>r))].slice(0,Uk)}function sl(t){let[o,e]=[u(t,B("cell")),u(t,B("table"))];if(!o||!e||De(o))return"";let r=oN(
e).find(n=>It(c(n),c(o))&&f(n));return r?gt(X(r,Mt)):""}var oN=z(t=>p(t).filter(De));function eN(t){if(!D(t)&&t.localName!==
"iframe"){let e=f(t).split(`
`);return[..._o(t),...e.map(r=>["line",r])]}let o=F(t)&&!vt(t)?We(t):null;return _o(t).filter(([e,r])=>e!=="shown"&&!(o&&
r.endsWith(` ${o}`)))}function rN(t){let o=rt(t);if(!o)return null;let e=Yk(tt(o)),r=jo(o).find(n=>n.label.trim()&&!n.matches(
":disabled, :checked"));return{role:_(o)??Et(o)??"text",names:eN(o),holders:Qk(o,e),regions:[...S8(o),...y8(o),...E8(o)],
neighbours:tN(o,e),column:sl(o),is_control:mt(o)||o.localName==="option",typable:nt(o)&&!o.readOnly,upload:o.type==="fil\
e",checked:$o(o),option:r?.label??null}}var v8=t=>t.map(rN),il=t=>me(t)||U(t,el).some(o=>o!==t&&ko(o).includes(t)),nN=t=>D(
t)||So(t)===t&&!p(t).some(D);function al(){let t=ft().filter(e=>mt(e)&&q(e)&&Eo(e)&&nN(e)&&!il(e)),o=new m(t.filter(e=>tt(
e)!==e).map(tt));return t.filter(e=>!o.has(e)&&!jt(tt(e)))}var A8=()=>al().map(it);function Zi(t,o){if(!o)throw new T("p\
ointedAt must be called on an element.");let e=U(o,el).find(s=>s!==o&&ko(s).includes(o)),r=u(o,"label")?.control,n=u(o,D)??
(r&&q(r)?r:null);return it(e??n??(o.localName==="iframe"?o:So(o)??o))}var sN=/^(range|color|date|time|datetime-local|month|week)$/,iN=200,aN=3,cN=12,C8=new y;function cl(t){return t.matches(
"[type=password], [autocomplete$=-password]")&&C8.add(t),C8.has(t)}function fN(t){let o=rt(Zi(null,t))??t;if(o.matches("\
a[href], select, textarea")||u(t,se))return o;let e=at(document,"select, input:is([type=checkbox], [type=radio], [role=c\
ombobox])"),r=n=>Me(n)?O(zo(n),t):tt(n)!==n&&O(tt(n),t);return(Me(o)||!_(o)?e.find(r):null)??o}function lN(t,o){if(t.type===
"file")return"upload";if(t.localName==="select")return tt(t)===t?"list":"dropdown";if(vt(t))return"toggle";if(sN.test(t.
type??"")||_(t)==="slider"||ko(t).length)return"setting";if(Me(t))return"dropdown";if(nt(t))return"field";if(mt(t))return"\
control";let{width:e,height:r}=c(o);return Q(o)||!Lt(o)&&Math.max(e,r)<iN?"text":"blank"}function uN(t){let o=[];for(let e of U(
t,cN)){let r=[...e.parentElement?.children??[]].filter(i=>i.localName===e.localName),n=r.length>1?`:nth-of-type(${r.indexOf(
e)+1})`:"";o.unshift(/^[a-z][a-z_-]*$/i.test(e.id)?`#${e.id}`:CSS.escape(e.localName)+n);let s=at(document,o.join(">"));
if(s.length===1&&s[0]===t)return o.join(">")}return null}var pN=t=>U(t,aN+1).slice(1).filter(o=>!mt(t)&&f(t)&&f(o)===f(t));
function dN(t){let{choices:o=[],value:e,text:r}=$e(t);return o.length?o:[e??r??""]}function Qi(t,o,e=null){let n=u(o,i=>ot(
i)&&!xt(i)&&!O(i,e))??u(o,se),s=g8(t);return{ref:it(t),wrappers:pN(t).map(it),kind:lN(t,o),role:_(t)??"text",words:gt(f(
u(o,se)??o)),holds:dN(t),checked:$e(t).checked??null,is_password:cl(t),is_shown:q(t),is_draft:i0(t),layer:n&&it(n),passwords:at(
document,"input[type=password]").filter(q).length,selector:uN(t),hovered:s&&it(s)}}var M0=(t,o)=>Qi(fN(t),t,o);function L8({
point:t,ref:o,in_hand:e}){let r=rt(o);if(o)return r&&Qi(r,r);let n=t?Pt(t):lt();return n&&M0(n,rt(e))}var mN=["Control","Alt","Meta","Shift"],N8=/^(.|Backspace|Delete|Insert|Home|End|ArrowLeft|ArrowRight)$/u,hN=/^([acvxyz]|Backspace|Delete|Insert|Home|End|Arrow.*)$/i,
gN=/^(Control|Alt.*|Meta|Shift|.*Lock|Dead|Process|Unidentified|F5|F11|F12)$/,bN=/^([lnqrtw+=0-9-]|Tab|Page.*|Arrow(Left|Right))$/i,
ON=40,fl=()=>{},D0=0,P0=null,ta=!1,R8=!1,jr=null,ll=null,oa=(t,o)=>fl(Vo({note:{kind:t,touched:o}}));function ul(t){t.stopImmediatePropagation(),
t.type.startsWith("pointer")||t.preventDefault()}var ea=(t,o={})=>({kind:t,point:[o.clientX??0,o.clientY??0],anchor:null,
button:o.button??0,count:o.detail||1,key:o.key??"",modifiers:mN.filter(e=>o.getModifierState?.(e))});function pl(t){D0||
ml(),D0+=1,fl(Vo({held:t}))}function I8(t){return P0?.kind===t.kind&&P0.key===t.key?(P0=null,N8.test(t.key)||(jr=null),b8(),
!0):!1}function wN(t){let[o]=t.composedPath();return!W(o)||!o.clientWidth?!1:o===document.documentElement?t.clientX>=o.clientWidth||
t.clientY>=o.clientHeight:(o.scrollHeight>o.clientHeight||o.scrollWidth>o.clientWidth)&&(t.offsetX>o.clientWidth||t.offsetY>
o.clientHeight)}function xN(t){if(!t.isTrusted)return;let o=t.type==="pointerdown",e=t.pointerType==="mouse"&&t.button<=
2,[r]=t.composedPath();if(I8(ea(o?"down":"up",t))){ta=!1;return}o&&(R8=e&&!wN(t)&&!(W(r)&&r.matches(":disabled"))),ta=R8,
ta&&ul(t)}function yN(t){if(!t.isTrusted||!ta||t.type==="click"&&!t.detail||(ul(t),t.type!=="mousedown"&&t.type!=="mouse\
up"))return;let o=Pt([t.clientX,t.clientY]),e=o?.getBoundingClientRect(),r=o&&e?[it(o),e.left,e.top]:null;pl({...ea(t.type===
"mousedown"?"down":"up",t),anchor:r})}function _8({point:t,anchor:o}){let e=o&&rt(o[0]);if(!o||!e?.checkVisibility())return t;
let r=()=>{let{left:s,top:i}=e.getBoundingClientRect();return[t[0]+s-o[1],t[1]+i-o[2]]};return r().some((s,i)=>s!==t[i])&&
!O(e,Pt(r()))&&e.scrollIntoView({block:"center",behavior:"instant"}),r()}function dl({key:t,modifiers:o}){let e=lt(),r=u(
e,nt);return e?.localName==="select"?!0:r?o.includes("Control")||o.includes("Meta")?hN.test(t):N8.test(t)||r.localName!==
"input"&&/^(Enter|Arrow.*|Page.*)$/.test(t):!1}function SN(t){let o=t.ctrlKey||t.metaKey||t.altKey;if(!t.isTrusted||t.isComposing||
gN.test(t.key))return;let[e,r]=[ea("key",t),lt()],n=St(()=>dl(e));if(!(!n&&o&&bN.test(t.key))){if(I8(e)||n&&!D0){n&&r&&!r.
matches("input, select")&&M8(r);return}ul(t),pl(e)}}function M8(t){jr?.field!==t&&(jr={field:t,told:Vo(St(()=>M0(t)).holds)}),
At.setTimeout(ml,ON)}function ml(){if(!jr?.field.isConnected)return;let{field:t,told:o}=jr,e=St(()=>M0(t));jr.told=Vo(e.
holds),jr.told!==o&&oa("edit",e)}function P8(t){let[o]=t.composedPath();!t.isTrusted||!W(o)||($(o,"input")&&o.type==="fi\
le"?(t.stopImmediatePropagation(),ll=o,t.type==="change"&&pl(ea("files"))):t.type==="input"&&(xt(o)&&St(()=>_(o))?oa("ed\
it",St(()=>Qi(o,o))):M8(o)))}function k8(t){if(t.type==="file"&&(oa("chooser",null),!t.isConnected))for(let o of["input",
"change"])t.addEventListener(o,P8,!0)}function D8(t){return fl=o=>Reflect.get(window,t)(o),ht(["pointerdown","pointerup"],
xN),ht(["mousedown","mouseup","click","dblclick","auxclick","contextmenu"],yN),ht(["keydown"],SN),ht(["input","change"],
P8),ht(["focusin","click","drop"],o=>{let[e]=o.composedPath();W(e)&&(o.type==="focusin"&&cl(e),o.type==="click"&&$(e,"in\
put")&&k8(e),o.type==="drop"&&oa("drop",St(()=>M0(e))))}),bt(HTMLInputElement.prototype,"click",(o,e,r)=>(r.isConnected||
k8(r),o())),O8(),!0}function F8(t){return P0=t,!0}function B8(){return ml(),P0=null,D0=Math.max(D0-1,0),!0}var EN=t=>new S(
o=>{let e=new FileReader;e.onloadend=()=>o([t.name,String(e.result).split("base64,")[1]??""]),e.readAsDataURL(t)});function W8(t){
let o=[...ll?.files??[]];return S.all(o.map(e=>EN(e.size>t?new File([],e.name):e)))}function H8(){for(let t of["input","\
change"])ll?.dispatchEvent(new A(t,{bubbles:!0}));return!0}function TN(t,o){if(!o.isIn(f(t)))return"hidden";let e=xe([t]);return e===null||o.isIn(e)?null:e.includes(g0)?"garbled":
Do(t).some(r=>pr(r,t))?"covered":Do(t).every(r=>Bt(Ne(t),r))?"hidden":"cut_off"}function vN(t){return q(t)?po(tt(t))?"cu\
t_off":null:"hidden"}function AN(t,o){return Q(t)&&o.isIn(t.textContent)?u(t,Ee)?[]:[[Ut(t.textContent),TN(t,o)]]:["aria\
-label","placeholder","title","alt",...Fn(t)?["value"]:[]].map(n=>I(t,n)).filter(n=>n&&o.isIn(n)).map(n=>[n,vN(t)])}function $8({
words:t,within:o}){let e=Gt(t);return(Fo(o)??[]).flatMap(p).flatMap(n=>AN(n,e)).slice(0,40)}var LN=400,U8=B("row"),hl=z(t=>U8(t)&&f(t).length<=LN&&!p(t).slice(1).some(U8)),RN=t=>D(t)&&t.localName!=="option"&&!Eo(
t)&&q(t);function kN(t){let o=u(t,Et);return u(t,Ot)?"heading":(o&&Et(o))??"text"}function gl(t,o,e,r){let n=u(t,hl);return{
ref:it(t),kind:o,role:e,text:r,region:T8(t),row:n&&it(n)}}function V8(t,o){let{role:e,name:r,text:n}=$e(t);return gl(t,o,
e,r||(F(t)?"":n??""))}var bl=t=>ut(t)||F(t)||!!t.control&&q(t.control);function NN(t){let o=X(t,bl);return st(o)&&!jt(t)?
[gl(t,"line","row",o)]:[]}var G8=z(()=>new m);function IN(t){let o=kN(t);if(jt(t)&&o!=="alert"&&o!=="status")return[];let e=u(
t,s=>!Ht(s))??t,n=X(e,s=>!Ht(s)||bl(s)).split(`
`).filter(s=>st(s)&&!G8(e).has(s));for(let s of n)G8(e).add(s);return n.map(s=>gl(t,"line",o,s))}function q8(){let t=new m(
al()),o=n=>t.has(n)||D(n)||bl(n)||hl(n);function e(n){return t.has(n)?[V8(n,"control")]:RN(n)&&!jt(tt(n))?[V8(n,"disable\
d")]:hl(n)?x(n)?NN(n):[]:Q(n)&&x(n)&&!u(n,o)?IN(n):[]}let r=[];for(let n of ft()){if(r.length>=5e3)break;r.push(...e(n))}
return r}var j8=/^[a-z][a-z_-]*$/i;function Ol(t){if(j8.test(t.id))return`#${t.id}`;let o=[...t.parentNode?.children??[]].filter(
s=>s.localName===t.localName),e=[...t.classList].find(s=>j8.test(s)),r=e?`${t.localName}.${e}`:t.localName;return o.filter(
s=>!e||s.classList.contains(e)).length===1?r:`${t.localName}:nth-of-type(${o.indexOf(t)+1})`}function z8(t){let o=t.getRootNode(),
e=Ol(t),r=n=>o.querySelectorAll(e).length===1&&!/^[\w-]+(:|$)/.test(Ol(n));for(let n=t;!r(n)&&n.parentElement&&!Lt(n);)n=
n.parentElement,e=`${Ol(n)}>${e}`;return e}function X8([t,o]){let e=rt(t);return e&&(e.hasAttribute(o)?[e.getAttribute(o)??""]:[])}function _N(t){let o=c(t),e=u(Pt(
Tt(o)),"a[href]");return e&&!O(e,t)&&!O(t,e)&&!Xt(c(e),o)?e:null}function Y8(t){let o=n=>n.matches("a[href], area[href]"),
e=p(t).filter(n=>o(n)&&q(n)),r=u(t,o)??(e.length===1?e[0]:null);return r&&[Un(_N(r)??r),r.baseURI]}var MN=t=>[t,t.closest(
"optgroup")].some(o=>o&&b(o).display==="none"),K8=t=>[...t].filter(o=>!o.matches(":disabled, [hidden]")).map(o=>o.label||
o.value);function J8(t){if($(t,"select"))return{options:K8([...t.options].filter(a=>!MN(a))),may_be_more:!1};if($(t,"inp\
ut")&&t.list)return{options:K8(t.list.options),may_be_more:!1};let o=a=>a.matches(se)||B("radio","checkbox","tab")(a),e=ie(
t),r=(e.length?e:[t]).flatMap(p),n=r.filter(a=>a!==t&&o(a)&&q(a));if(!n.length)return null;let s=n.filter(a=>!po(tt(a))),
i=s.length<n.length||r.some(a=>Mo(a)&&Qt(a));return{options:s.filter(Eo).map(dt),may_be_more:i}}function Z8(t,o){let e=r=>If(
r,G(r));return!f(t)||o(t)?[]:p(t).some(e)?Fi(G(t).map(r=>({element:r}))).flatMap(r=>Z8(r.element,o)):X(t,o).split(`
`)}var wl=B("item","row"),PN=t=>!!Et(t)&&!u(t,wl)&&!p(t).some(wl);function Q8(t){let o=To(t),e=o?.flatMap(p).some(wl)?PN:
()=>!1;return o?.flatMap(r=>Z8(r,e))??null}var ow=3,ew=5,xl=B("field","editor","dropdown"),zr=t=>t.form??u(t,"form, [role=form], [role=search]");function rw(t,o,e){
let r=i=>D(i)&&i.localName!=="option"&&!O(t,i)&&q(i)&&(o||!br(i)),n=p(e),s=n.indexOf(t);return[n.slice(Math.max(0,s-300),
s).filter(r),n.slice(s+1,s+300).filter(r)]}var nw=t=>t===document.body||t.matches("main, header, footer")||be(t);function DN(t){
let o=zr(t);return O(o,t)?o:u(E(t),e=>nw(e)||rw(t,null,e).flat().length>=ow)}function F0(t,o){let e=o??DN(t),[r,n]=e?rw(
t,o,e):[[],[]],s=Math.min(r.length,Math.max(8/2,8-n.length));return{nearest:[...r.slice(r.length-s),...n.slice(0,8-s)],before:s,
all:r.length+n.length}}var sw=(t,o)=>p(t).some(e=>xl(e)&&!O(o,e)&&q(e));function na(t){if(!xl(t)||zr(t))return"";for(let o of U(
E(t),ew)){if(sw(o,t))break;let e=fe(o),r=!!u(e,"label"),n=vo(o)[0]||I(o,"aria-label")||e&&!r&&f(e);if(n)return gt(n)}return""}
function iw(t,o){let e=u(E(o[0]??t),r=>o.every(n=>O(r,n))&&(o.length>=ow||nw(r)||r.localName==="form"));return U(e).filter(
r=>!O(r,t)).length}function aw(t,o){let{nearest:e,before:r,all:n}=F0(t,o),s=u(t,i=>e.some(a=>O(i,a)));return{before:r,outlying:n===
8,alone:xl(t)&&!!s&&!sw(s,t)}}function cw(t){let o=[...U(t,ew)].flatMap(e=>pt(e,-1));return gt(o.map(Jt).find(st)??"")}function fw(t){if(yn(t))return"";if(!oe(t).length)return mt(t)?dt(t).replace(/\s+/g," "):"";let o=t.querySelector("legen\
d"),e=o?f(o):dt(t);return e.includes(`
`)?"":e.replace(/\s+/g," ")}function dw(t,o){let e=oe(t).length?"dropdown":_(t)??"text";if(!o)return{role:e,name:fw(t),marks:Lo(
t)};let r=Ni(fw(t),Sn(o)),n=$o(t)!==null&&Sn(o).includes(r);return{role:e,name:n?"":r,marks:_1(Lo(t),o,r)}}function FN(t,o){
let e=o.nextElementSibling??o.previousElementSibling;return!e||!p(e).some(r=>_(r)==="link"&&f(r)===f(t))}function BN(t,o){
return t.map(e=>{let r=dw(e,o);return o&&r.role==="link"&&FN(e,o)?{role:"link",marks:r.marks}:r})}function lw(t,o){if(t===
"href")return o?.replace(/[^/]*\d[^/]*/g,"*");let e=o?.replace(/\d{3,}/g,"*");return e&&t!=="value"?w0(e):e}function uw(t,o){
let e=n=>n.localName!=="option"&&q(n)&&!O(t,n)&&!O(re(n),t),r={};for(let[n,s]of Object.entries(Lo(t))){let i=n==="testid"?
Jr:[n],a=[];for(let l of o.flatMap(p)){if(a.length>3)break;i.some(M=>l.hasAttribute(M))&&lw(n,Lo(l)[n])===lw(n,s)&&e(l)&&
a.push(l)}a.length&&(r[n]=a)}return r}function WN(t,o=[]){return o.length<=3&&o.every(r=>r.href===t.href&&dt(r))?o.map(r=>({
role:"link",name:dt(r)})):[]}function yl(t){let o=zr(t),e=r=>r!==t&&D(r)&&dr(r)===dr(t)&&q(r);return!!o&&D(t)&&!p(o).some(
e)}function HN(t,o){if(!D(t)||!dt(t))return!1;let e=Gt(dt(t));return o.flatMap(p).some(r=>r!==t&&_(r)===_(t)&&!q(r)&&e.is(
dt(r)))}function $N(t){let o=zr(t);if(!o)return null;let e=Lo(o);return e.testid??e.id??e.name??""}function Sl(t,o,e){let r=br(
t),n=e&&so(o,t)?o[0]:r,s=uw(t,o),i=WN(t,s.href),a=dw(t,n),{nearest:l}=F0(t,n),M=()=>o[0]===document.documentElement?s:uw(
t,[document.documentElement]),P=!e&&(!n||a.marks.id===t.id)&&Object.keys(a.marks).length>0;return{...a,kind:dr(t),shared:Object.
keys(s).filter(V=>V!=="href"||!i.length),unique:P&&!Object.keys(M()).length,plain:!mt(t),in_row:!e&&!!r,form:$N(t),only:yl(
t),dialog:Mi(t),twinned:HN(t,o),tabbed:!!document.querySelector("[role=tab]"),beside:[...BN(l,n),...i],tipped:!!yn(t),apart:iw(
t,l),box:n?"":na(t)}}function mw([t,o]){let e=rt(t);if(!e)return null;let r=p(e).filter(s=>f(s)===(o??f(e))),n=r.find(s=>Object.
keys(Lo(s)).length&&f(s));return n&&n!==e?it(n):r[0]===e?t:null}function hw({refs:t,within:o,is_row:e}){let r=To(o)??[document.
documentElement];return t.map(n=>{let s=To(n);return s&&Sl(s.find(i=>oe(i).length)??s[0],r,e)})}var GN=t=>(D(t)||Q(t))&&!po(t);function qN(t){if(D(t)&&t.localName!=="option"&&q(t))return _o(t).filter(([n])=>n!=="show\
n").map(([,n])=>[n,_(t)??"text"]);if(!Q(t)||!x(t))return[];let o=u(t,D);return o&&f(o)===f(t)?[]:(t.firstElementChild?[kt(
t),X(t,()=>!0)]:[kt(t)]).map(r=>[r,Ot(t)?"heading":"text"])}function gw(t){let o=(To(t)?.flatMap(p)??ft()).slice(0,2e4),
e=new g;for(let r of o){if(e.size>=3e3)break;for(let n of GN(r)?qN(r):[])e.set(n.join(),n)}return[...e.values()].filter(
([r])=>r&&r.length<2e3)}var ww=No("button","link","tab","menu item","option"),xw=No("field","editor","dropdown","slider","checkbox","radio","swi\
tch"),jN=No("table","list","form","menu","section","sidebar","header","footer","frame"),yw=/…|\.\.\./,zN=14,KN=7,XN=4,
YN=60,bw=t=>t.matches("input, textarea")&&nt(t)&&t.type!=="password"&&!K1(t)?t.value||I(t,"placeholder"):"",Tl=(t,o)=>!u(
t,Et)&&o.is(f(t).replace(/\([^)]*\)|\d+$/,""));function JN(t,o){if(!Tl(t,o))return!1;let e=U(t,XN).map(s=>p(s).filter(i=>F(
i)&&q(i))),[r,n]=e.find(s=>s.length)??[];return!!r&&!n&&!wt(r).some(f)&&!r.hasAttribute("aria-label")}function ZN(t,o,e){
let r=B(e);if(u(t,Et))return!1;if(u(t,r)&&(Tl(t,o)||eo(t)||e!=="section"))return!0;if(!Tl(t,o)&&!eo(t))return!1;let n=i=>{
let a=c(i).top-c(t).bottom;return a>-c(t).height&&a<YN&&It(c(t),c(i))},s=Ro(t);return ft().some(i=>r(i)&&x(i)&&(so(s,i)||
n(i)))}function El(t,o,e){if(!e)return!0;if(ww.has(e))return!!So(t)&&!F(So(t));if(xw.has(e))return JN(t,o);if(jN.has(e))
return ZN(t,o,e);if(e==="dialog")return!!oo(t);if(e==="heading")return!!eo(t)||!!u(t,B("heading"));if(e==="cell"||e==="c\
olumn")return!!u(t,B("cell"));if(!Ft.has(e))return e==="text"||e==="alert"||e==="status";let r=Ko(t,e);return!!r&&Df(r,t,
e)}function QN(t,o){return o==="button"&&t.matches("input[type=file]")||o==="image"&&t.localName==="svg"?!0:(ww.has(o)||
xw.has(o)||o==="heading"||o==="image")&&_(t)===o}function tI(t){let o=I(t,"href")||I(t,"xlink:href"),e=o.startsWith("#")?
Yt(t,o.slice(1)):null;return(e?p(e).filter(n=>n.localName==="text"):[]).map(n=>n.textContent).join(`
`)}function oI(t){return!$(t,"tr")||!t.parentElement?[]:at(t.parentElement,":scope > tr > [rowspan]").filter(o=>!O(t,o)&&
K(c(o),c(t)))}function Ow(t){if(t.localName==="use")return tI(t);if(t.matches(":user-invalid:focus"))return String(Reflect.
get(t,"validationMessage"));let o=I(t,"title");return o&&yw.test(f(t))?o:""}function eI(t,o){if(t.firstElementChild||t.hasAttribute(
"title"))return!1;let e=t.textContent.toLowerCase().split(yw);if(e.length!==2)return!1;let[[r,n],s]=[e.map(a=>a.trim()),
o.toLowerCase()];return r.length+n.length>=(r&&n?KN:zN)&&s.startsWith(r)&&s.endsWith(n)&&x(t)}function Sw({words:t,role:o,
within:e}){Y0();let r=Fo(e)??[],n=ct=>_(ct)==="row"?[...xh(ct),...oI(ct)]:ct,s=[...new m(r.flatMap(n))],[i,a]=[Gt(t),s.flatMap(
p)],l=a.filter(ct=>i.isIn(bw(ct))&&!Rt(ct)),M=[...uo(i,s),...o?[]:l].filter(ct=>El(ct,i,o)).map(ct=>u(ct,yt=>!Ht(yt)||s.
includes(yt))??ct),P=a.filter(ct=>QN(ct,o)&&q(ct)&&!po(tt(ct))),V=[...new m(M)].slice(0,40).flatMap(ct=>{let yt=vd(ct,bw),
ee=yt.split(`
`).filter(i.isIn);return ee.length?ee:[yt]}),Z=a.filter(ct=>i.isIn(Ow(ct))&&x(ct)&&El(ct,i,o)),et=a.filter(ct=>eI(ct,t)&&
El(ct,i,o)).map(ct=>`${f(ct)} for ${t}`);return[...V,...et,...Z.map(Ow),...P.flatMap(Ld).filter(i.isIn)]}var W0=Date,Ew=Date.now,Sr=null;function B0(){if(!Sr?.start)return Ew()+(Sr?.ahead??0);let t=Sr.since===null?0:Ew()-Sr.since;
return Math.round(W0.parse(Sr.start)+t+Sr.ahead)}function rI(){bt(W0,"now",B0),window.Date=W0.prototype.constructor=new C(
W0,{construct:(o,e,r)=>Reflect.construct(o,e.length?e:[B0()],r),apply:()=>String(new W0(B0()))});let t=Intl.DateTimeFormat.
prototype;Zm(t,"format",o=>e=>o(e??B0())),bt(t,"formatToParts",(o,e)=>(e[0]??=B0(),o()))}function Tw([t,o]){return Sr||rI(),
Sr=t,o&&Xb(o),!0}var sI=4,vw=new y,Aw=new y;function Cw(t){if(!(H.loading||!mo()))for(let o of t){let[e,r]=o.type==="attributes"?[[o.target],
Aw]:[[...o.addedNodes],vw];for(let n of e.filter(W))r.add(n),H.touched.size<200&&H.touched.add(n)}}function Kr(t){let[o]=(t.
innerText??"").trim().split(/[\n\t]/),e=!H.before?.has(o);return!!u(t,r=>vw.has(r)||Aw.has(r)&&(e||ot(r)))}function vl(t){
if(jt(tt(t)))return Wo();let o=null;for(let e=ms(t);e&&!O(e,t);e=E(e))(ot(e)||d(e).position==="sticky")&&(o=e);return o}
function Lw(){let t=[...H.touched].filter(o=>o.isConnected&&x(o)).flatMap(o=>p(o).slice(0,sI)).filter(o=>(yo(o)==="menu"||
ot(o))&&x(o)).find(o=>p(o).some(mt)&&!be(o));return t?it(t):null}function Rw(t){if(!H.filled||jt(tt(t)))return!1;let o=vl(
t);return!!o&&Kr(o)}var iI=`nav, header, footer, aside, label, legend, th, [role=navigation], [role=banner], ${Wt.furniture}`,aI=3;function cI(t){
let o=t;for(let r of U(E(t),aI)){if(p(r).some(n=>n!==t&&D(n)))break;o=r}let e=`${I(t,"aria-describedby")} ${I(t,"aria-er\
rormessage")}`.split(/\s+/);return[o,...e.flatMap(r=>Yt(t,r)??[])]}function fI(t){return u(t,Et)?!1:!!(t.closest("h1")&&
document.querySelector("form[method=post i]")||u(t,iI)||u(t,D))}var kw=t=>H.before&&![...H.before].some(o=>lo(o).includes(
lo(t))),lI=t=>[...t.childNodes,t,u(t,Et)].some(o=>o&&H.rewritten.has(o));function Nw(t){let o=Xc().filter(e=>!H.invalid.
has(e)).flatMap(cI);return t.flatMap(e=>To(e)??[]).flatMap(e=>(kt(e)||dt(e)).split(`
`).map(r=>({element:e,line:r}))).slice(0,40).map(({element:e,line:r})=>{let[n=e]=uo(Gt(r),[e]);return{line:r,new:kw(r),furniture:fI(
n),by_invalid_field:so(o,n),old_message:kw(r)===!1&&!!u(n,Et)&&!lI(n)}})}var uI=["before","after","marker"],Al={text:`
`},Cl=[],Iw=t=>Cl[t];function _w(){let t=[],o=[],e=r=>{let n=d(r);if(n.display==="none")return;let s=!Ht(r);s&&t.push(Al);
for(let i of pI(r))o.push(Al,i);for(let i of r.matches("textarea, select")?[]:Zo(r))W(i)?e(i):no(i)&&n.visibility==="vis\
ible"&&t.push({text:i.data,node:i});s&&t.push(Al)};return document.documentElement&&e(document.documentElement),Cl=[...t,
...o],Cl.map(r=>r.text)}function pI(t){let o=uI.map(e=>({text:mI(t,e),element:t,pseudo:e}));return[...dI(t).map(e=>({text:e,
element:t})),...o.filter(({text:e})=>e)]}function dI(t){return $(t,"select")?jo(t).map(o=>o.label):$(t,"img")?t.naturalWidth?
[]:[t.alt||t.title]:t.matches("input, textarea")?[t.value,t.placeholder,t.alt,...cr(t)].flatMap(o=>o||[]):[]}function mI(t,o){
if(o==="marker"&&d(t).display!=="list-item")return"";let e=o==="marker"?Cr(d(t).listStyleType,t):"";return Cr(b(t,`::${o}`).
content,t)+e}var gI="data-cuelog-mask",Mw="#444",sa=2,bI=["color: transparent","-webkit-text-fill-color: transparent","-webkit-text-s\
troke: 0","text-shadow: none",`background: ${Mw}`,"transition: none"],ia=[];async function Pw({parts:t,fields:o}){ia.splice(
0).forEach(s=>s());let e=o.flatMap(s=>[...rt(s)?.getClientRects()??[]]);for(let[s,i,a]of t){let{node:l,element:M,pseudo:P}=Iw(
s);M&&P?SI(M,P):M?e.push(...M.getClientRects()):l&&e.push(...OI(l,i,a))}let r=e.filter(s=>s.width&&s.height).map(wI),n=!r.
length||xI(r);return ci(),ia.length&&window!==top&&await yI(),n?r:null}function OI(t,o,e){let r=document.createRange();return r.
setStart(t,Math.min(o,t.length)),r.setEnd(t,Math.min(e,t.length)),r.getClientRects()}var wI=({x:t,y:o,width:e,height:r})=>[
Math.floor(t)-sa,Math.floor(o)-sa,Math.ceil(e)+2*sa+1,Math.ceil(r)+2*sa+1];function xI(t){let o=()=>document.createElementNS(
"http://www.w3.org/1999/xhtml","div"),e=o();e.style.cssText="all: initial !important; position: absolute !important";let r=e.
attachShadow({mode:"closed"});return document.documentElement.append(e),ia.push(()=>e.remove()),t.every(([n,s,i,a])=>{let l=r.
appendChild(o());return l.style.cssText=`all: initial; position: fixed; background: ${Mw};
      zoom: ${1/(e.currentCSSZoom??1)}; left: ${n}px; top: ${s}px; width: ${i}px; height: ${a}px`,l.popover="manual",l.showPopover(),
l.getBoundingClientRect().width>0})}var yI=()=>new S(t=>{At.requestAnimationFrame(()=>At.requestAnimationFrame(t)),At.setTimeout(
t,500)});function SI(t,o){let e=t.getRootNode(),r=`${gI}-${o}`,n=new CSSStyleSheet,s=bI.map(i=>`${i} !important`).join("\
;");n.replaceSync(`@layer { [${r}]::${o} { ${s} } }`),e.adoptedStyleSheets=[...e.adoptedStyleSheets,n],t.setAttribute(r,
""),ia.push(()=>{t.removeAttribute(r),e.adoptedStyleSheets=e.adoptedStyleSheets.filter(i=>i!==n)})}var Ll=12,EI=`all: initial; position: fixed; pointer-events: none; padding: 0 1px; opacity: 0.85;
  font: bold ${Ll}px/1 sans-serif; color: white; background: #c2185b`,An=null,Dw=()=>document.createElementNS("http://ww\
w.w3.org/1999/xhtml","div");function Fw(t){An?.remove(),An=null;let o=t.flatMap(([e,r])=>{let n=rt(e),s=n&&c(tt(n));return s&&
s.bottom>0&&s.right>0?{box:s,number:r}:[]});if(o.length&&document.body){An=Dw(),An.style.cssText="all: initial !importan\
t; position: absolute !important";let e=An.attachShadow({mode:"closed"});document.documentElement.append(An);for(let{box:r,
number:n}of o){let s=e.appendChild(Dw());s.textContent=String(n),s.style.cssText=`${EI}; left: ${Math.max(r.left-Ll/2,0)}\
px; top: ${Math.max(r.top-Ll/2,0)}px`,s.popover="manual",s.showPopover()}}return ci(),!0}function Bw(t){let o=ms(t);return o&&(gt(f(o))||`<${o.localName}>`)}function Ww(){let t=Wo();return t&&(gt(f(t))||"an ov\
erlay")}function Hw(t,o){if(!o)throw new T("frameStanding must be called on a frame's element.");return!x(o)||t&&!so(To(
t)??[],o)||po(o)?null:h0(o)?"covered":jt(o)?"behind":"in front"}var TI=20,vI=500,AI=t=>$(t,"iframe")&&/^https?:/.test(t.src)&&t.contentDocument?.URL==="about:blank"&&!t.contentDocument.
body?.firstChild&&x(t)&&Math.min(c(t).width,c(t).height)>=TI,CI=t=>qm(t)&&!u(t,"tr, li, a, button, [role=row]")&&t.getAnimations(
{subtree:!0}).some(yc),Rl=t=>x(t)&&!po(t)&&Xt(c(t),io());function kl(){let o=["loading","please wait","signing","logging"].
flatMap(r=>uo(Gt(r),[document.body])).find(r=>Q0.test(kt(r))&&as.test(kt(r))&&Rl(r));return o?`"${kt(o)}"`:document.getAnimations().
length>0&&ft().some(r=>CI(r)&&Rl(r))?"a spinner":at(document,"[aria-busy=true], [class*=skeleton i]").some(LI)?"a placeh\
older":null}var LI=t=>(t.ariaBusy==="true"||Y(t,J.skeleton))&&!f(t)&&!t.matches("img, :has(img, canvas, svg)")&&!u(t,D)&&
Rl(t);function RI(){let t=at(document,"h1, h2").find(o=>up.test(f(o))&&x(o));return t&&!oo(t)&&f(document.body).length<vI?
f(t):null}var kI=()=>document.readyState!=="loading"&&!!document.body&&(!!document.body.innerText.trim()||ft().some(t=>_(
t)&&x(t)));function $w(){if(!kI())return{has_content:!1};let t=vn(["password field","log-in button"]);return{has_content:!0,
unloaded_frame:ft().find(AI)?.src??null,loading_sign:kl(),crash_title:RI(),is_log_in:t.includes("password field"),offers_log_in:t.
length>0}}var NI=300,II=56,_I=24;function MI(t,o){let e=p(t);if(e.some(a=>F(a)&&q(a)))return!1;let r=o.map(a=>dt(a).replace(/^[^\p{L}]+|[^\p{L}]+$/gu,
""));if(r.some(a=>Yu.test(a))||e.some(a=>Y(a,J.tour)))return!0;let n=o[r.findIndex(a=>Ju.test(a))];if(!n)return!1;let s=`${dt(
t)} ${f(t)}`,i=r.some(a=>es.test(a));return cp.test(s)||fp.test(s)&&(i||PI(u(n,ot)))}function PI(t){if(!t)return!1;let o=c(
t);return o.height<_t.innerHeight()/2&&Math.abs(Tt(o)[0]-_t.innerWidth()/2)>_I}var DI=(t,o)=>c(t).top-c(o).top<II&&(t.matches(
"[aria-expanded=true]:not([aria-haspopup])")||Zu.test(dt(t))||Y(t,J.minimise));function FI(t,o){let e=R0(t)||Y(t,J.closeOrDismiss),
r=e?"":Ao(t).find(([,i])=>st(i))?.[1],n=DI(t,o),s=r||dt(t)||(e?"close":"")||(n?"minimise":"");return{ref:it(t),control:{
role:_(t)??"text",name:s},declared:n}}function BI(t){if(f(t)||p(t).some(e=>_(e)==="frame"||mt(e)))return t;let o=[...pt(
t,1),...pt(t,-1)].filter(W).filter(e=>ot(e)&&O(e,Qo(e))&&p(e).some(mt));return o.length===1?o[0]:t}function Nl(t){let o=BI(
t),e=f(o),r=e.slice(0,NI),n=ss.test(`${ho(o)} ${e}`),s=a=>x(a)&&f(a)&&(en(a)||_(a)==="alert"),i=p(o).filter(a=>mt(a)&&!F(
a)&&x(a)&&Eo(a)&&!Lo(a).href).slice(0,12);return{ref:it(o),title:Rf(o)||gt(e),raised:Kr(t)||Kr(o),alarming:!n&&(rr.test(
r)||pp.test(r)||p(o).some(s)),about_cookies:n,tour:MI(o,i),controls:i.map(a=>FI(a,o))}}var Uw=()=>document.body&&Nl(document.
body);var qw=48,HI=5,$I=4,Il="circle, ellipse, rect, polygon",jw="[tabindex]:not([tabindex^='-'])",UI=/^(none|rgba\(.*, 0\))$/;
function zw(t,o){let e=$e(t);return e.value&&(t.type==="password"||o.has(t))?{...e,value:"[hidden]",text:""}:e}function Kw(t){
let o=_o(t).flatMap(([e,r])=>e==="hint"&&r.trim()?r.trim():[]);return o.length?[`markup: ${[...new m(o)].slice(-$I).join(
" ")}`]:[]}function Xw(t){let o=t.matches(Il)?d(t).fill:d(t).backgroundColor;return UI.test(o)?[]:[o]}function VI(t,o){let e=zw(
t,o),r=_o(t).find(([l])=>l!=="hint"&&l!=="shown")?.[1]??"",n=jo(t).map(l=>l.label),s=[...n.slice(0,30),...n[30]?["\u2026"]:
[]],i=[.../\p{L}/u.test(r)?[]:Kw(t),...r||D(t)?[]:Xw(t),...t.matches("input")&&_(t)==="field"&&t.type!=="text"?[I(t,"typ\
e")]:[],...n.length?[`options: ${s.join(" | ")}`]:[]];return{element:{...e,role:_(t)??"button",name:r||(F(t)?"":f(t))},is_control:!0,
is_password:t.type==="password",notes:i}}function GI(t){let o=dt(t).trim()||I(t,"title").trim(),{width:e,height:r}=c(t),
s=[...t.matches(Il)?[t.localName]:[],...Kw(t),...Xw(t),`${Math.round(e)}\xD7${Math.round(r)}`];return{element:{role:Math.
max(e,r)>qw?"image":"icon",name:o},notes:[...o?[]:s,...t.matches(jw)?["takes keys"]:[]]}}function qI(t,o){let e=u(t,Ot)?
"heading":"text",r=[...mt(t)||Hs(t)?["clickable"]:[],...Qt(t)?["scrolls"]:[]];return{element:{role:e,text:o},notes:r}}var Yw=t=>mt(
t)&&q(t)&&(D(t)||!(f(t).includes(`
`)||p(t).some(D)));function jI(t){let{width:o,height:e}=c(t);if(Math.min(o,e)<=HI||!x(t))return!1;if(t.localName==="svg")
return Math.max(o,e)<=qw||_(t)==="image";if(_(t)==="image"||t.matches(`canvas, ${Il}`))return!0;if(f(t)||G(t).length||xt(
t))return!1;let{backgroundImage:r,content:n}=d(t),s=Hs(t)||t.matches(jw);return Mt(t)||s||`${r}${n}`.includes("url(")}var Jw=t=>!Ht(
t)||xt(t)||B("button","dropdown")(t),Gw=t=>t.localName==="label"&&!!t.control&&q(t.control),zI=(t,{told:o})=>Gw(t)||o&&(!Jw(
t)||!!u(t,Gw)),KI=t=>(Q(t)&&!!f(t)||_(t)==="cell"&&!G(t).length)&&x(t);function XI(t){let o=u(t,B("cell"));return o&&f(o)===
f(t)&&!Hs(t)?o:t}var YI=t=>_(t)==="row"&&!p(t).slice(1).some(B("row")),JI=t=>p(t).filter(o=>(o===t||D(o))&&Yw(o)&&!il(o));
function ZI(t,o){let[e,r]=[c(tt(t??o)),c(tt(o))];return e.right<=r.left+1&&e.height<2*r.height&&K(e,r)}function QI(t){let o=[],
e=(n,s,{line:i})=>{let a=o.at(-1),M={line:a&&!a.in_row&&ZI(rt(a.ref),n)?a.line:o.length},P=i===null?M:{line:i,in_row:!0,
column:sl(n)};o.push({...s,...P,ref:it(n)})},r=(n,s)=>{if(!(o.length>=1e4))if(Yw(n)||Rt(n))for(let i of JI(n))e(i,VI(i,t),
s);else if(jI(n))e(n,GI(n),s);else{let i=zI(n,s),a={line:YI(n)?o.length:s.line,told:i||KI(n)};a.told&&!i&&e(XI(n),qI(n,X(
n,Jw)),s);for(let l of G(n))r(l,a)}};return r(Wo()??document.body??document.documentElement,{line:null,told:!1}),o}function t_(t){
let o=r=>{let{value:n,choices:s=[]}=zw(r,t);return s.join(", ")||(n??"")},e=ft().filter(r=>(D(r)||_(r)==="image")&&q(r)).
flatMap(r=>[...Ao(r).map(([,n])=>n),F(r)?o(r):""]);return[f(document.documentElement),...new m(e)].join(`
`)}function Zw(t){let o=new m(t.map(rt));return[QI(o),t_(o)]}var e_=8,Ml=t=>ft().filter(o=>t(o)&&x(o)),Qw=t=>vo(t)[0]||I(t,"aria-label")||gt(f(fe(t)??t));function r_(t){let o=e=>p(t).
filter(r=>e(r)&&q(r)).slice(0,20).map(dt).filter(Boolean);return{name:I(t,"aria-label")||(fe(t)?Qw(t):""),fields:o(F),buttons:o(
ut)}}function tx(){let t=vn([...I0.keys(),"dialog"]),o=l=>Et(l)==="alert"&&!Y(l,J.goodNews)||t.includes("password field")&&
he(l),e=Ml(l=>o(l)&&f(l)),r=e.filter(l=>!e.some(M=>M!==l&&O(l,M))),n=f(document.documentElement).split(`
`),i=n.length<=e_&&!t.includes("password field")?n.filter(l=>dp.test(l)):[],a=Ml(l=>l.localName==="form");return{headings:Ml(
Ot).slice(0,5).map(f),forms:a.slice(0,5).map(r_),dialogs:Bo().map(Qw),errors:[...new m([...r.map(f),...i])].slice(0,5),offers:t,
is_loading:!!document.body&&!!kl()}}var i_="\0",a_=B("checkbox","switch"),Pl=t=>new RegExp(`^${t.split("*").map(Af).join(".*")}$`,"s");function ox({marks:t={},
name:o="",kind:e,only:r,box:n}){let s=Object.entries(t).map(([V,Z])=>({key:V,pattern:Pl(w0(Z))})),i=o.replaceAll("*"," ").
trim(),a=i?Gt(i):null,l=V=>s.some(({key:Z,pattern:et})=>et.test(w0(Lo(V)[Z]??i_))),M=V=>D(V)&&dr(V)===e&&(r&&yl(V)||n&&Pl(
n).test(na(V))),P=V=>!a||V.localName==="option"?!1:(F(V)||V.attributes.length||a.hasWords(V.textContent))&&mt(V)&&a.hasWords(
dt(V));return V=>l(V)||(r||n)&&M(V)||P(V)}function ex({role:t,name:o="",marks:e={},beside:r=[]},n,s){let i=new m(r.map(P=>lo(
P.name??"")).filter(Boolean)),a=e.href?Pl(`${e.href.replace(/\/*([?#].*)?$/,"")}/*?*`):null,l=P=>i.has(lo(dt(P))),M=P=>(_(
P)===t||a_(P)&&(t==="checkbox"||t==="switch"))&&(F(P)||a?.test(Lo(P).href??"")||lo(f(P))[0]===lo(o)[0]);return n.filter(
P=>M(P)&&q(P)&&(s||!br(P))&&!l(P)).slice(0,100).map(P=>({element:P,shared:F0(P,s).nearest.filter(l).length})).filter(({shared:P})=>P||
!i.size).sort((P,V)=>V.shared-P.shared).slice(0,4).map(({element:P})=>P)}function rx({role:t,kind:o,name:e="",marks:r={}}){
let n=[o,e,...Object.values(r)].join(" "),s=t==="field"||t==="dropdown",i=[...ns.test(n)?[rs]:[],...Vn.test(n)?[tp]:[]],
a=l=>i.some(M=>M.test(l.trim()));return l=>s&&i.length>0&&mt(l)&&_o(l).some(([,M])=>a(M))}function nx(t,o){let e=zr(t),r=(o?.
beside??[]).filter(({role:s})=>s!=="button").flatMap(({marks:s})=>s?.name??[]);if(!e||!r.length)return!1;let n=new m(p(e).
filter(F).filter(q).map(s=>Lo(s).name));return r.every(s=>n.has(s))}var ca=t=>(mt(t)||t.hasAttribute("aria-expanded"))&&!F(t)&&dr(t)!=="submit"&&!/^[^#]/.test(Zc(t))&&!t.matches("[aria-has\
popup=dialog], [aria-haspopup=listbox], [aria-expanded=true], [aria-selected=true]")&&x(t)&&Eo(t),Dl=t=>t.matches("detai\
ls:not([open]) > summary, [aria-expanded=false], [aria-haspopup], [role=tab], [popovertarget]")||ut(t)&&op.test(dt(t)),sx=t=>[
...t.attributes].filter(({name:o})=>/^data-(?!test|state)/.test(o)).map(({value:o})=>o);function c_(t){let o=t.flatMap(s=>[
s.id,...sx(s)]),e=new m(o.filter(s=>s&&!/^(true|false)$/.test(s))),r=new m(t.flatMap(s=>I(s,"aria-labelledby").split(" ")).
filter(Boolean)),n=s=>r.has(s.id)||[...["aria-controls","aria-owns","popovertarget","href"].map(i=>I(s,i)),...sx(s)].flatMap(
i=>i.split(" ")).some(i=>e.has(i.replace(/^#/,"")));return ft().filter(s=>s.attributes.length&&n(s)&&ca(s))}function f_(t,o){
let e=G(o).filter(i=>Zt(i)===Zt(t)&&yo(i)===yo(t)),r=p(E(o)??o).filter(i=>_(i)==="tab"&&x(i));if(r.length>1&&r.length===
e.length)return r[e.indexOf(t)];let n=pt(t,-1).find(W),s=n?p(n).filter(i=>mt(i)&&x(i)):[];return s.length===1?s[0]:null}
function ix(t){let o=[],e=t;for(;e&&!x(e);e=E(e))o.push(e);let r=o.at(-1);if(!r||!e||o.some(i=>_(i)==="dialog"||Y(i,J.dialog)))
return null;if(e.matches("details:not([open])"))return e.querySelector(":scope > summary");if(r===t)return null;let n=c_(
o.slice(1));if(n.length===1)return n[0];let s=f_(r,e);return s&&ca(s)?s:null}function ax(t){let o=oe(t)[0]??t;if(!o.matches("input[type=radio]"))return t;let e=o.form??o.getRootNode(),r=at(e,"input\
[type=radio]").filter(i=>i.name===o.name),n=u(o,i=>r.every(a=>O(i,a)));return[u(n,"fieldset, [role=radiogroup]"),n].find(
i=>i&&oe(i).length)??o}var l_=t=>t.matches("a, button")&&!dt(t)&&p(t).every(o=>o.matches("a, button, span")&&!u_(o));function u_(t){
let{backgroundImage:o,maskImage:e}=d(t),r=["::before","::after"].map(n=>b(t,n).content);return[o,e,...r].some(n=>n!=="no\
ne")}function fa({query:t,scope:o},e){let r=oo(e);return{ref:it(e),control:Sl(e,o,t.is_row),uninvited:!!r&&!Kr(r),blank:l_(
e),with_old_fields:nx(e,t.recorded)}}var cx=(t,o)=>({...fa(t,o),declared:Dl(o)||o.hasAttribute("aria-controls")});function p_(t){
let o=t.query.described,e=rt(o);return o&&e?[{...fa(t,e),ref:o,described:!0}]:[]}function d_(t){let{recorded:o,chooses:e,
described:r,is_row:n}=t.query;if(!o)return[];let s=t.inside.filter(ox(o)).filter(P=>P.type!=="hidden"),i=[...new m(e?s.map(
ax):s)].filter(P=>P!==rt(r)).filter(P=>mt(P)||o.plain||oe(P).length||Re(P));if(i.length>12)return[];let a=n?t.scope[0]:null,
l=ex(o,t.inside,a).filter(P=>P!==rt(r)),M=P=>{let V=o.plain?cw(P):"";if(q(P))return[{...fa(t,P),place:aw(P,a),label:V}];
let Z=ix(P);return Z?[{...fa(t,P),opener:cx(t,Z)}]:[]};return[...new m([...i,...e?l.map(ax):l])].flatMap(M)}function m_(t){
let{recorded:o,scope_name:e,is_row:r}=t.query;if(!o&&!e)return[];let n=Gt(e??""),s=o?rx(o):()=>!1;return t.inside.filter(
i=>(D(i)&&Dl(i)||s(i))&&ca(i)).filter(i=>(r||!br(i))&&!jt(i)).filter(i=>o||n.is(dt(i))).slice(0,12).map(i=>({...cx(t,i),
described:!o||!!s(i)}))}function h_({covered:t,minds_dialog:o}){let e=rt(t);if(e)return vl(e);if(t)return Wo();let r=o?Wo():
null;return r&&!Kr(r)?r:null}function fx(t){let o=Fo(t.within);if(!o)return null;let e=[...o,...To(t.also)??[]],r={query:t,
scope:o,inside:[...new m(e.flatMap(p))]},n=[...p_(r),...d_(r)],s=m_(r),i=h_(t);return{leads:n,openers:s,overlay:i&&Nl(i)}}var ro=t=>o=>{let e=rt(o);return e&&t(e)},Fl={gather:_0,inspect:gn,sights:gw,behind:ro(t=>jt(tt(t))),cover:ro(Bw),offsetBesideLink:ro(
Fp),modal:Ww,frameStanding:Hw,isFrameAt:Hp,scrollOn:a1,scrollBack:t=>i1(rt(t)),namelessIcons(t){return H.readsTooltips=!0,
T1(t)},virtualLists:u1,scrollList:p1,drawnRows:ro(d1),wideGrids:m1,scrollAcross:h1,isDrawnAcross:ro(s1),readTooltip:v1,controls:A8,
contents:q8,pointedAt:Zi,surroundings:v8,gatherEach:t=>t.map(_0),concealments:$8,selector:ro(z8),record:D8,touched:L8,isTyping:dl,
pointOf:_8,letPass:F8,settleInput:B8,heldFiles:W8,releaseFiles:H8,portray:hw,holderOfValue:mw,survey:fx,framedOverlay:Uw,
revealed:Lw,underPicker:ro(Rw),leaveField:Dm,animationsEnd:Xp,warmUp:h8,begin:Ei,poll:Ti,ending:fi,mute:ab,giveAgain:Pb,
setClock:Tw,expander:ro(t=>it(Rp(t))),hasFocus:ro(Bm),losesKeys:sh,hasLostCaret:ah,keyDown:ro(Ms),keyUp:ro(Ps),choose:Mm,
owner:ro(t=>{let o=t.closest("select");return o&&it(o)}),opening:ro(g1),popup:ro(b1),endOpening:ro(km),leavePopup:ro(Fm),
showsChoice:ro(w1),optionState:O1,scrollPopup:x1,scrollScreens:f1,isScrollUndone:l1,arrangement:Ch,grip:ro(t=>it(Nh(t))),
holderApart:Lh,zoneState:kh,placesInList:Rh,rememberFilled:pi,lostSteps:tf,showsMore:Mg,showsFiles:_g,uploaded:()=>H.upload&&
cr(H.upload),title:()=>document.title,attributeOf:X8,linkOf:ro(Y8),offerOf:ro(J8),linesInOrder:Q8,isFooterRow:ro(_c),outlook:$w,
traces:Sw,offers:vn,summarise:tx,excerpts:Nw,vanished:kg,snapshot:Zw,drawNumbers:Fw,scene:yi,shownAmong:yb,writings:_w,mask:Pw,
domChanges:Yi,reference:(t,o)=>o?it(o):null};var w_=["log","info","debug","warn","trace","dir","table","error"],lx=w.now.bind(w),x_=console.warn.bind(console),Bl=0;function y_(){
x_(`cuelog left out ${Bl} lines, since the page logs too fast.`),Bl=0}function ux(t){let o=t,e=lx();return()=>{let r=lx();
return o=Math.min(t,o+(r-e)*t/1e4),e=r,o<1?!1:(o-=1,!0)}}var px=()=>({mayLookUp:ux(500),mayCall:ux(50)});function S_(t,{
mayLookUp:o,mayCall:e}){let r=console[t],n=new C(r,{apply(s,i,a){e()?Reflect.apply(s,i,a):Bl++||At.setTimeout(y_,1e3)}});
Object.defineProperty(console,t,{configurable:!0,enumerable:!0,get:()=>o()?r:n,set(s){Object.defineProperty(this,t,{value:s,
configurable:!0,enumerable:!0,writable:!0})}})}function dx(){let t=px();for(let o of w_)S_(o,o==="error"?px():t)}var E_=/^(pointerdown|mousedown|focus|focusin)$/,mx="svg, img, canvas, video, input, button, a, [role]",la=new y,hx=new h;
function T_(t){if(!W(t)||t.textContent.trim()||t.matches(mx)||t.querySelector(mx))return;(t.isConnected&&b(t).position===
"absolute"||t.parentNode&&la.has(t.parentNode))&&la.add(t)}function v_({attributeName:t,oldValue:o},e){if(!t||t.startsWith(
"aria-"))return!1;let r=hx.get(e)??new g;return E_.test(Ur())?(hx.set(e,r.has(t)?r:r.set(t,o)),!0):r.get(t)===e.getAttribute(
t)}function gx(t){let{type:o,target:e,addedNodes:r,removedNodes:n}=t,s=H.press?.parts.at(-1);return la.has(e)&&o==="attr\
ibutes"?!0:o==="attributes"?e===s&&s.matches("button, [role=button]")&&v_(t,s):o!=="childList"?!1:(s&&W(e)&&O(s,e)&&r.forEach(
T_),[...r,...n].every(i=>la.has(i)))}var A_="select, input:is([type=file], [type=color]), a[download], a[href^='mailto:'], a[href^='tel:']",C_="textarea, sel\
ect, input:not([type=submit], [type=button], [type=image], [type=reset])";function L_(){let{type:t,target:o}=window.event??
{};return t==="change"?o===H.typedIn&&o!==lt():t==="blur"||t==="focusout"}function R_(t){let o=H.press?.parts[0];if(!o||
!window.event.buttons)return!1;let e=new m(t.flatMap(r=>[...r.addedNodes]));return t.some(({target:r,removedNodes:n})=>[
...n].some(s=>e.has(s)&&(s.contains(o)||r.contains(o))))}var k_=({attributeName:t,target:o})=>t==="aria-expanded"&&W(o)&&
!!H.press?.parts.includes(o)&&o.matches("[aria-haspopup][aria-expanded=true]:hover");function N_(t){zp(t),pu(t),Iu(t),rf(
t.flatMap(n=>n.type==="childList"?[...n.addedNodes]:[n.target])),Cw(t);for(let{type:n,target:s,addedNodes:i}of t)for(let a of n===
"childList"?i:[s])H.rewritten.add(a);let e=/^drag/.test(Ur())&&t.every(n=>n.type==="attributes")||t.filter(gx).length===
t.length;(!(T0()&&!R_(t)||L_()||e)||t.some(n=>n.attributeName==="aria-expanded"))&&Yo("dom"),t.some(k_)&&Yo("dom",{action:H,
depth:0})}function Cn(t,o,e){for(let r of e)bt(o,r,n=>(Yo(t),n()))}function H0(t,o,e){Ws(o,e,(r,n,s)=>{s()!==n&&Yo(t)})}
function I_(){for(let t of["stepUp","stepDown"])bt(HTMLInputElement.prototype,t,(o,e,r)=>{let n=r.value;o(),r.value!==n&&
Yo("field")})}function __(){I_(),Cn("storage",Storage.prototype,["setItem","removeItem","clear"]),Cn("storage",window.IDBObjectStore?.
prototype,["put","add","delete","clear"]),H0("storage",Document.prototype,"cookie"),Cn("navigation",History.prototype,["\
pushState","replaceState","back","forward","go"]),Cn("view",CanvasRenderingContext2D.prototype,["clearRect","fillRect","\
drawImage","stroke","fill"]),Cn("view",window,["print"]),Cn("tab",window,["open"]),H0("field",HTMLInputElement.prototype,
"value"),H0("field",HTMLInputElement.prototype,"checked"),H0("field",HTMLTextAreaElement.prototype,"value"),H0("field",HTMLSelectElement.
prototype,"value")}function M_(){ht(["input","reset","invalid"],()=>Yo("field")),ht(["input"],t=>{let[o]=t.composedPath();
W(o)&&o.type==="file"&&(H.upload=o)}),ht(["invalid"],()=>{H.blocked=!0}),ht(["toggle","play","pause","copy","cut","fulls\
creenchange"],()=>Yo("view")),ht(["hashchange","popstate"],()=>{(location.hash||H.hash||!location.href.endsWith("#"))&&Yo(
"navigation")}),ht(["beforeunload"],()=>{H.leaving=!0}),ht(["click"],t=>{let[o]=t.composedPath();W(o)&&o.matches(A_)&&Yo(
"view"),W(o)&&o.closest("a[href='#']")||(H.view=li(!1))}),ht(["keydown"],()=>{H.view??=li(!0)}),ht(["focusin"],t=>{let[o]=t.
composedPath();W(o)&&(o.isContentEditable||o.matches(C_))&&Yo("focus")})}function bx(){Cg(N_),__(),M_()}var D_=/^(Script error\.?$|ResizeObserver loop|AbortError)/,Ox=new m,Wl=!1;function wx(t,o){D_.test(t)||!mo()||H.loading||
Wl||H.errors.length<5&&H.errors.push({message:t,rejection:o})}function xx(){ht(["beforeunload","pagehide"],()=>{Wl=!0,At.
setTimeout(()=>Wl=!1,0)}),tr("error",t=>{t instanceof ErrorEvent&&wx(t.message,!1)}),tr("unhandledrejection",t=>{let o=t.
reason instanceof T?String(t.reason):"A promise was rejected.";H.loading||H.settled?Ox.add(o):Ox.has(o)||wx(o,!0)})}function yx(){for(let t of["getContext","transferControlToOffscreen"])bt(HTMLCanvasElement.prototype,t,(o,[e],r)=>{let n=o();
return n&&e!=="2d"&&Qa.add(r),n});bt(HTMLElement.prototype,"attachInternals",(t,o,e)=>{let r=t();return In.set(e,r),r});
for(let t of[HTMLFormElement,HTMLInputElement,HTMLSelectElement,HTMLTextAreaElement])bt(t.prototype,"checkValidity",D1)}function F_(t){let o=Object.getOwnPropertyDescriptor(Array.prototype,"toJSON");o&&delete Array.prototype.toJSON;let e=Vo(
t);return e.includes("\\ud")&&(e=Vo(t,(r,n)=>typeof n=="string"?n.toWellFormed():n)),o&&Object.defineProperty(Array.prototype,
"toJSON",o),e}async function B_(t,o){let[e,r]=yu(t);if(!Object.hasOwn(Fl,e))throw new T(`cuelog's scripts have no call n\
amed ${e}`);return F_(await St(()=>Fl[e](r,o))??null)}function W_(t,o){let e=rt(t);return e&&o?St(()=>ds(e)):e}Vm();bx();
Jb();jb();Tb();Cb();sb();xx();dx();tb();B1();$g();wm();ch();om();yg();am();Bg();fg();t8();yx();Su();nh();_b();Object.defineProperty(
window,"__cuelog",{value:Object.freeze({call:B_,element:W_})});
})();
