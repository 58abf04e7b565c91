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
te-icon"},Xl=/(^|[\s_-])(errors?|errornote|errorlist|danger|invalid-feedback)(?=$|[\s_-])/,Yl=/icon|material-symbols|badge|count|shortcut/,
Jl=/chip|\btag\b|multi-?value/,Zl=/\b(otp|pin)\b/i,Ql="site|page|app",kn=/(^|\s|--)(is-|uk-)?(selected|active|current)(\s|$)/,
tu=/^(bg|text|border|font|btn)-[^:]+$/,ou=/focus|hover|highlight|ripple|press|click|load|busy|pending|err|invalid|wrong|disabled/i,
ba=/(^|[\s_-])(checked|on|active)(?=\s|$|--)/i,Nn=/(^|[\s_-])(checked|on)(?=\s|$|--)/i,eu=/(^|[_-])(not?|un|focus|hover|ripple|anim\w*|enter|leave|transition)[_-]/i,
Oa=/(^|[\s_-])(invalid|errors?|danger)(?=\s|$)/i,G0=/(^|\s)(is-)?disabled(\s|$)/,ru=/(?<!not?|non|un|:\S*)[_-]disabled(\s|$)/,
nu=/^(fa|bi|mdi|lucide|feather|pi|ph|ri|ti|bxs?|btn|i|[\w-]*icons?)-|-(icon|btn|button)$|Icon$/g,wa=/^circle-|([-_](o|alt|can|fill|line|outlined?|border|solid|circle|square|lg|[hv2]|horizontal|vertical))+$/g,
Yr={plus:["add","new","create"],trash:["delete","remove","bin"],pencil:["edit","rename"],cog:["settings","gear"],gear:["\
settings","cog"],ellipsis:["more","dots"],dots:["more","ellipsis"],kebab:["more","dots"],magnify:["search"],x:["close"],
xmark:["close"],times:["close"]},su=[[/\b(edit|rename|modify|pen|pencil)\b/i,["pencil","pen"]],[/\b(delete|trash|bin)\b/i,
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
["cross"]],[/\b(more|ellipsis|kebab)\b|(^|, )([⋮⋯…]|[•·.]{3})(,|$)/i,["three dots","dots","kebab"]]],iu=[[/\b(revert|roll ?back)\b/i,
["undo"]],[/\b(refresh|reload)\b/i,["refresh","reload"]],[/\b(duplicate|clone)\b/i,["copy"]]],q0={tick:/^(check|check-?mark|tick|done|[✓✔])$/i,
cross:/^(x|x-?mark|times|close|remove|cancel)$/i,downArrow:/^((chevron|caret|angle|arrow)s?-?(up-?)?down|caret|expand_?more|arrow_?drop_?down|keyboard_?arrow_?down)$/i},
au=/^(check_?box|check-square(-o|-fill)?|square-check|checkbox-marked|☑)$/i,cu=/^(check_?box_?outline_?blank|checkbox-blank(-outline)?|square(-o)?|☐)$/i,
fu=[[/^(plus|add|new|➕|＋)$/,["+"]],[/^(minus|dash|➖|−)$/,["-","\u2212"]],[/^(close|times|x|xmark|cross|[×✕✖❌])$/,
["\xD7","x"]],[/^(ellipsis|dots|three-dots|kebab|more|more[_-]?(vert|horiz)|[⋮⋯…]|[•·]{3})$/,["...","\u2026","\u22EE",
"\u22EF"]],[/^((chevron|angle|caret)-?left|[‹◀])$/,["<","\u2039"]],[/^((chevron|angle|caret)-?right|[›▶])$/,[">",
"\u203A"]],[/^(question|help)$/,["?"]]],Jr=/^[^,]*(icon|symbol|awesome|glyph)/i,lu=/([a-z_-]+)\.(?:svg|png|gif)(?:$|\?)/i,
uu=/^(bars|(ham)?burger|navicon)$/i,pu=/(^|[\s_-])(chevron|caret|triangle|twist(ie|y)|switcher|toggler?|expand(er)?|collapse|disclosure|arrow|hitarea|ocl)(?=$|[\s_-])/i,
du=/^[+−›>⌄▲-▿⊞⊟-]\ufe0f?$/,Kl=[{editor:".monaco-editor",line:".view-line"},{editor:".CodeMirror",line:".C\
odeMirror-line"},{editor:".ace_editor",line:".ace_line"}],Wt={codeEditor:Kl.map(({editor:t})=>t).join(", "),codeLine:Kl.
map(({line:t})=>t).join(", "),message:".toast, .flash, .alert",modal:".modal",namedIcon:"[data-icon], [data-testid$=Icon\
], [class*=fa-], [class*=bi-], [class*=mdi-], [class*=lucide-], [class*=feather-], [class*=glyphicon-]",spinner:'progres\
s:indeterminate, img:is([src*=spinner i], [src*=loader i], [src*=loading i]):not([src^="data:"])',prompt:".default.text",
choiceCalledPlaceholder:".el-select__placeholder:not(.is-transparent)",invalid:"[class*=invalid]",furniture:"#header, #f\
ooter"},Zr=["data-testid","data-test-id","data-test","data-cy","data-qa"],mu=["data-tooltip","data-title","data-original\
-title","data-bs-original-title"];var In=new g,z=t=>o=>{In.has(t)||In.set(t,new g);let e=In.get(t);return e.has(o)||e.set(o,t(o)),e.get(o)},Ct=z;function xt(t){
In=new g;try{return t()}finally{In=new g}}var kx=1,Nx=3,Ix=new m(["script","style","template","noscript","head","datalist","title","desc"]),F=t=>t?.nodeType===kx,
io=t=>t?.nodeType===Nx,$=(t,o)=>t.localName===o,Ee=t=>Ix.has(t.localName),Rt=t=>t===document.body||t===document.documentElement,
_n=new h;function Mn(t,o){let[e,r]=[t.getAttribute(o),_n.get(t)];if(e!==null||!r||!/^(role$|aria-)/.test(o))return e;let n=Object.
keys(ElementInternals.prototype).find(s=>s.toLowerCase()===o.replace("-",""));return n?Reflect.get(r,n):null}var _=(t,o)=>Mn(
t,o)??"",it=(t,o)=>[...t.querySelectorAll(o)],Qt=(t,o)=>t.getRootNode().getElementById?.(o)??null,xa=new h;function hu(t){
xa.set(t.host,t)}var j0=t=>xa.has(t),xo=t=>t&&(t.shadowRoot??xa.get(t)??null),Qr=t=>t.getRootNode().host;function Qo(t){
let o=xo(t);if(o)return o.childNodes;let e=$(t,"slot")?t.assignedNodes():[];return e.length?e:t.childNodes}var G=t=>[...Qo(
t)].filter(F),Q=t=>[...Qo(t)].some(o=>io(o)&&o.data.trim()),S=t=>t?.assignedSlot??t?.parentElement??t?.parentNode?.host??
null;function l(t,o){let e=t??null;for(;e&&!(typeof o=="string"?e.matches(o):o(e));)e=S(e);return e}function U(t,o=1/0){
let e=[];for(let r=t;r&&r!==document.body&&e.length<o;r=S(r))e.push(r);return e}var x=(t,o)=>!!l(o,e=>e===t),to=(t,o)=>t.
some(e=>x(e,o)),p=z(t=>{let o=[],e=r=>{if(!Ee(r))if(o.push(r),xo(r)||r.localName==="slot")G(r).forEach(e);else for(let n=r.
firstElementChild;n;n=n.nextElementSibling)e(n)};return e(t),o}),at=()=>document.documentElement?p(document.documentElement):
[];function lt(){let t=document.activeElement;for(;xo(t)?.activeElement;)t=xo(t)?.activeElement??null;return t}var Te=(t,o)=>_(
t,o).split(/\s+/).flatMap(e=>e&&Qt(t,e)||[]);var d=z(t=>b(t)),c=z(t=>{if(F(t)&&d(t).display!=="contents")return t.getBoundingClientRect();let o=document.createRange(),
e=F(t)&&$(t,"slot")?t.assignedNodes():[];return e.length?(o.setStartBefore(e[0]),o.setEndAfter(e[e.length-1])):o.selectNodeContents(
t),o.getBoundingClientRect()}),_x="br, td, th, [role=cell], [role=gridcell], [role=columnheader], [role=rowheader]",Ht=t=>/^(inline|contents|ruby)/.
test(d(t).display)&&!t.matches(_x),et=t=>/^(fixed|absolute)$/.test(d(t).position);function jt(t){let{borderBottomWidth:o,
boxShadow:e,backgroundColor:r}=d(t);return parseFloat(o)>0||e!=="none"||!/^rgba\(.*, 0\)$/.test(r)}var Mx=({playState:t,
effect:o})=>t==="running"&&o?.getComputedTiming().endTime!==1/0,z0=t=>!!l(t,o=>o.getAnimations().some(Mx)),Do=t=>t.scrollHeight>
t.clientHeight+1,ve=t=>t.scrollWidth>t.clientWidth+1,oo=z(t=>t!==document.documentElement&&/auto|scroll/.test(d(t).overflow)&&
(Do(t)||ve(t))),X=(t,o)=>Math.min(t.bottom,o.bottom)-Math.max(t.top,o.top)>Math.min(t.height,o.height)/2,It=(t,o)=>Math.
min(t.right,o.right)>Math.max(t.left,o.left),Et=t=>[t.left+t.width/2,t.top+t.height/2];function Pt([t,o]){let e=document.
elementFromPoint(t,o);for(;xo(e);){let r=xo(e)?.elementFromPoint(t,o);if(!r||r===e)break;e=r}return e}var te=t=>Pt(Et(c(
t)));var go=t=>`${_(t,"class")} ${_(t,"id")}`.replace(/([a-z])([A-Z])/g,"$1-$2").toLowerCase(),J=(t,o)=>new RegExp(`(^|[\\s_-]\
)(${o})(?=\\s|$|--)`).test(go(t)),ya=new h;function gu(t){for(let{attributeName:o,target:e,oldValue:r}of t){if(o!=="clas\
s"||!F(e))continue;let[n,s]=[(r??"").split(/\s+/),[...e.classList]],i=[...n,...s].filter(a=>n.includes(a)!==s.includes(a));
ya.set(e,new m([...ya.get(e)??[],...i]))}}var Je=t=>[...ya.get(t)??[]],bu=(t,o)=>Je(t).some(e=>o.test(e));var Px=/\b(?:rgba?|(?:ok)?l(?:ab|ch)|color)\([^)]+\)/g,Ou=new g;function Dx(t){let o=new OffscreenCanvas(1,1).getContext(
"2d",{willReadFrequently:!0});if(!o)return[0,0,0,1];o.fillStyle=t,o.fillRect(0,0,1,1);let[e,r,n,s]=o.getImageData(0,0,1,
1).data;return Ou.set(t,[e,r,n,s/255]),[e,r,n,s/255]}var $t=t=>(t.match(Px)??[]).map(o=>Ou.get(o)??Dx(o)),Ae=t=>t[3]>.945,
tn=([t,o,e])=>t>2*Math.max(o,e)&&t>110,on=(t,o)=>[0,1,2].every(e=>Math.abs(t[e]-o[e])<=10),eo=t=>t.backgroundImage!=="no\
ne"||$t(t.backgroundColor)[0]?.[3]>0,po=t=>eo(t)||!/\b0px/.test(t.borderWidth)||t.boxShadow!=="none";function Ze({backgroundImage:t,
backgroundColor:o,backgroundClip:e,backgroundSize:r}){let n=t==="none"||/^[\w-]+gradient\(/.test(t)&&r==="auto",s=$t(t===
"none"?o:t);return n&&e!=="text"&&s.every(Ae)?s:[]}var Pn=(t,o)=>parseFloat(t.split(`${o}(`)[1]),Bx=/^linear-gradient\((?:(90deg|to right|180deg), )?(rgb(?:(?!gradient).)*)\)$/,
Fx=/(rgba?\([^)]+\))(?: (-?[\d.]+)(%|px))?/g;function wu(t,o,e){let[,r,n]=Bx.exec(t.backgroundImage)??[];if(!n||!Ze(t).length)
return null;let s=r==="90deg"||r==="to right",[i,a,u]=s?[e.left-o.left,e.right-o.left,o.width]:[e.top-o.top,e.bottom-o.top,
o.height],M=[...n.matchAll(Fx)],P=M.map(([,,ot,K],Lt)=>ot?Number(ot)*(K==="%"?u/100:1):Lt*u/(M.length-1)),V=ot=>!(P[ot+1]<=
i)&&!(P[ot-1]>=a);return M.filter((ot,K)=>V(K)).flatMap(([,ot])=>$t(ot))}var Wx=7,yu=3,Hx=3,K0=t=>_(t,"role").trim().toLowerCase().split(/\s+/),To=t=>K0(t)[0];function Io(t){if($(t,"input"))return $x(
t);if(To(t)!=="group")return[];let o=it(t,"[role=spinbutton]:not(input)");return o.length>1&&o.length<=Wx&&!t.querySelector(
":scope [role=group]")?o:[]}function $x(t){if(To(t)!=="spinbutton"||t.ariaValueMax!=="23"||!t.parentElement)return[];let o=it(
t.parentElement,":scope > input[role=spinbutton][aria-valuemax='59']"),e=o.some(r=>r.labels?.length||r.ariaLabel||r.hasAttribute(
"aria-labelledby"));return o.length&&!e?[t,...o]:[]}var xu=t=>$(t,"input")&&(t.maxLength===1||t.size===1&&Zl.test(t.className)||
Ux(t));function Ux(t){if(t.maxLength<yu||t.offsetWidth>2*t.offsetHeight)return!1;let o=t.parentElement?.querySelectorAll(
"input")??[];return o.length===t.maxLength&&o[0]===t&&o[1].maxLength===1}var Qe=z(t=>{if(!xu(t))return null;let o=S(t);for(let e=0;o&&
e<Hx;e++){let r=p(o).filter(xu);if(r.length>=yu)return{boxes:r,around:o};o=S(o)}return null}),he=t=>(Qe(t)?.boxes[0]??t)!==
t;var Sa={button:"button",link:"link",textbox:"field",searchbox:"field",spinbutton:"field",checkbox:"checkbox",radio:"radi\
o",combobox:"dropdown",listbox:"dropdown",radiogroup:"section",option:"option",tab:"tab",menuitem:"menu item",menuitemcheckbox:"\
menu item",menuitemradio:"menu item",treeitem:"menu item",switch:"switch",slider:"slider",heading:"heading",img:"image",
alert:"alert",status:"status",row:"row",cell:"cell",gridcell:"cell",columnheader:"cell",rowheader:"cell",listitem:"item",
article:"card",dialog:"dialog",alertdialog:"dialog",table:"table",grid:"table",treegrid:"table",list:"list",feed:"list",
tree:"list",log:"list",region:"section",group:"section",tabpanel:"section",form:"form",search:"form",menu:"menu",menubar:"\
menu",navigation:"menu",toolbar:"menu",tablist:"menu",banner:"header",contentinfo:"footer",complementary:"sidebar"},Vx={
button:"button",summary:"button",select:"dropdown",textarea:"field",option:"option",img:"image",h1:"heading",h2:"heading",
h3:"heading",h4:"heading",h5:"heading",h6:"heading",output:"status",tr:"row",td:"cell",th:"cell",li:"item",article:"card",
dialog:"dialog",table:"table",ul:"list",ol:"list",section:"section",fieldset:"section",details:"section",form:"form",nav:"\
menu",menu:"menu",iframe:"frame",header:"header",footer:"footer",aside:"sidebar"},Su={tr:"table",td:"table",th:"table",li:"\
ul, ol, menu"},Ea={submit:"button",button:"button",reset:"button",image:"button",checkbox:"checkbox",radio:"radio",range:"\
slider",hidden:null},_o=(...t)=>new m(t),Dn=_o("checkbox","radio","switch"),X0=_o("field","editor","dropdown","slider","\
checkbox","radio","switch"),Le=new m([...X0,..._o("button","link","option","tab","menu item")]),Bt=_o("row","item","card"),
Gx=t=>t.hasAttribute("contenteditable")&&t.isContentEditable&&!t.parentElement?.isContentEditable;function Eu(t){if($(t,
"input"))return t.type in Ea?Ea[t.type]:"field";if(t.localName==="a"&&t.hasAttribute("href"))return"link";let o=Object.hasOwn(
Su,t.localName)?t.closest(Su[t.localName]):null;return o&&Tu(o)?null:Vx[t.localName]??null}var Tu=t=>/^(presentation|none)$/.
test(K0(t)[0])&&!t.matches("a, button, input, select, textarea, summary"),qx=t=>t.role==="textbox"&&t.matches("[role=com\
bobox] > span[aria-readonly=true]");function jx(t){let o=K0(t).find(e=>Object.hasOwn(Sa,e));return o&&(Le.has(Sa[o])||!wt(
t))?Sa[o]:null}var A=z(t=>t.localName==="body"&&document.designMode==="on"?"editor":!t.attributes.length&&!_n.has(t)?Eu(
t):t.localName==="textarea"&&t.closest(Wt.codeEditor)?null:t.matches(Wt.codeEditor)?"editor":Io(t).length?"field":Gx(t)?
"editor":Tu(t)||qx(t)?null:jx(t)??Eu(t)??(t.matches("[aria-pressed][tabindex]")?"button":null));function W(...t){let o=_o(
...t);return e=>o.has(A(e))}var ut=W("button"),bt=W("heading"),B=t=>X0.has(A(t)),D=t=>Le.has(A(t)),Tt=t=>Dn.has(A(t)),wt=t=>/^(input|select|textarea)$/.
test(t.localName),nt=t=>A(t)==="editor"||Io(t).length>0||t.localName==="textarea"||$(t,"input")&&!(t.type in Ea)&&t.type!==
"file";function zx(t){return typeof t.onclick!="function"?!1:!/\)\s*(=>\s*)?\{\s*\}$/.test(Function.prototype.toString.call(
t.onclick))||!(t.parentElement===document.body||p(t).slice(1).some(D))}var Dt=z(t=>{if(Rt(t)||t.localName==="label")return!1;
if(zx(t)||_(t,"draggable")==="true"||t.localName==="a")return!0;let o=S(t);return d(t).cursor==="pointer"&&!(o&&d(o).cursor===
"pointer")}),mt=t=>(D(t)||Dt(t))&&t.localName!=="option",vo=t=>l(t,o=>D(o)&&!o.matches("[role=listbox]"))??l(t,Dt);var{parse:vu,stringify:qo}=window.JSON,vt={setTimeout:window.setTimeout.bind(window),clearTimeout:window.clearTimeout.bind(
window),requestAnimationFrame:window.requestAnimationFrame.bind(window),queueMicrotask:window.queueMicrotask.bind(window)};
function Y0(t){let{get:o}=Object.getOwnPropertyDescriptor(window,t);return o.bind(window)}var _t={innerWidth:Y0("innerWi\
dth"),innerHeight:Y0("innerHeight"),scrollX:Y0("scrollX"),scrollY:Y0("scrollY")},tr=window.addEventListener.bind(window);
function ht(t,o){for(let e of t)tr(e,o,!0)}function Au(){let t=window.eval,o=t,e=()=>/UtilityScript\.evaluate|^evaluate@/m.
test(new T().stack??"");Object.defineProperty(window,"eval",{configurable:!0,get:()=>o===t||e()?t:o,set(r){o=r}})}var Kx=-999,Xx=new m(["symbol","defs"]),Yx="http://www.w3.org/2000/svg",Nt=z(t=>{if(Ee(t)||Xx.has(t.localName))return!0;
let o=S(t),e=d(t);return e.display==="contents"?!!o&&Nt(o):!t.checkVisibility()||e.opacity==="0"||o&&Nt(o)&&!Jx(t,e)?!0:
!Rt(t)&&ry(t,e)}),Jx=(t,o)=>t.matches(":modal, :popover-open")||(o.position==="fixed"||Zx(t,o))&&t.checkVisibility({opacityProperty:!0}),
Ta=t=>t.right<=0||t.bottom<=0||t.left>=_t.innerWidth()||t.top>=_t.innerHeight();function Zx(t,o){let e=o.position==="abs\
olute"?S(t):null;if(!e||!Ta(c(e))||!c(t).width||Ta(c(t)))return!1;let{position:r,overflow:n,clipPath:s}=d(e);return r===
"fixed"&&n==="visible"&&s==="none"}var Lu=z(t=>{let o=S(t);if(!o||Rt(o))return null;let{position:e}=d(t);if(e==="fixed"||
e==="absolute"&&t.offsetParent!==o)return null;let{overflowX:r,display:n}=d(o);return r==="visible"||n==="contents"?Lu(o):
/hidden|clip/.test(r)?o:null});function Qx(t){let o=Lu(t);if(!o||!c(t).width)return!1;let[e,r,n]=[c(t),c(o),o.clientLeft];
return(e.left>=r.right-n||e.right<=r.left+n)&&!ve(t)}function ty(t){let o=/^polygon\(([^()]+)\)/.exec(t)?.[1].replace(/\b0(px|%)/g,
"0").split(", ")??[];return[0,1].some(e=>new m(o.map(r=>r.split(" ")[e])).size===1)}var oy=t=>ty(t.clipPath)||/^inset\((50%|[^)]*100%)|^circle\(0(px|%)?[ )]/.
test(t.clipPath)||/^(absolute|fixed)$/.test(t.position)&&/^rect\(([01]px,? ?){4}\)$/.test(t.clip),ey=(t,o)=>o.overflowX!==
"visible"&&t.width<=1||o.overflowY!=="visible"&&t.height<=1;function ry(t,o){if(Qx(t))return!0;let e=o.overflow!=="visib\
le",r=o.position!=="static"||o.transform!=="none"||o.translate!=="none";return ny(o)||o.backfaceVisibility==="hidden"&&sy(
t)?!0:!e&&!r&&o.clipPath==="none"?!1:oy(o)?!0:e&&ey(c(t),o)?o.display!=="inline":r&&iy(t,o)}var ny=t=>/^matrix\((0, 0,|[^,]+, [^,]+, 0, 0,)/.
test(t.transform)||/(^| )0( |$)/.test(t.scale);function sy(t){let o=new k(d(t).transform),e=S(t);for(;e&&d(e).transformStyle===
"preserve-3d";e=S(e))o=new k(d(e).transform).multiply(o);return o.m33<0}function iy(t,o){let e=c(t);if(!e.width||!e.height)
return!1;if(o.position==="fixed")return Ta(e);if(l(S(t),oo))return!1;let[r,n]=o.overflow==="visible"?[t.scrollWidth,t.scrollHeight]:
[0,0],[s,i]=[Math.max(e.right,e.left+r),Math.max(e.bottom,e.top+n)];return s+_t.scrollX()<=0&&d(document.documentElement).
direction!=="rtl"||i+_t.scrollY()<=0}function en(t){let o=d(t);return o.visibility!=="visible"||o.fontSize==="0px"||o.contentVisibility===
"hidden"||parseFloat(o.textIndent)<Kx||$(t,"details")&&!t.open?!1:!/^rgba\(.*, 0\)$/.test(t.namespaceURI===Yx?o.fill:o.webkitTextFillColor)||
!!l(t,n=>d(n).backgroundClip.includes("text")&&eo(d(n)))}var Cu=/::?(before|after)\b/g,ay=/\p{L}{2}|[\p{Lo}\p{N}\p{Sc}]/u,cy=/"[^"]*[\p{L}\p{N}\p{Sc}]|^"[-−–]"$|attr\(|var\(/u,
fy=/^[-−–]$/,ly=/^\p{Sc}?\d[\d.,'\s]*(?:[\p{Sc}%]|\p{Lu}{3})?$/u,va=new h,Aa=[],uy=t=>t.replace(/\\(?:([\da-f]{1,6}) ?|(.))/gi,
(o,e,r)=>r??String.fromCodePoint(parseInt(e,16)));function Lr(t,o){return[...t.matchAll(/url\("(?:[^"\\]|\\.)*"\)|"((?:[^"\\]|\\.)*)"|attr\(([\w-]+)\)|\/.*/g)].
map(([,r="",n])=>n?_(o,n):uy(r)).join("")}function Ru(t,o){return[...t].flatMap(e=>{let{selectorText:r,style:n,cssRules:s,
styleSheet:i}=e;if(i)return ku(i)??[];let a=r?.replaceAll("&",()=>`:is(${o})`)??o,u=s?.length?Ru(s,a):[];return a.search(
Cu)>=0&&cy.test(n?.content??"")?[a.replace(Cu,":where(*)"),...u]:u})}function ku(t){try{let{cssRules:o}=t;return va.get(
t)?.rules!==o.length&&va.set(t,{rules:o.length,selectors:Ru(o,"*")}),va.get(t)?.selectors??[]}catch{return null}}var Nu=Ct(
()=>[document,...at().flatMap(t=>xo(t)??[])].map(t=>({root:t,sheets:[...t.styleSheets,...t.adoptedStyleSheets].map(ku)}))),
or=Ct(()=>{let t=Nu().flatMap(({root:o,sheets:e})=>{let r=e.flatMap(s=>s??[]).join(),n="host"in o&&r.includes(":host")?[
o.host]:[];return r?[...n,...it(o,`:is(${r})`)]:[]});return new m([...t,...Aa])});function Z0(){Nu().some(({sheets:t})=>t.
includes(null))&&(Aa=at().filter(t=>J0(t,"before")||J0(t,"after")),Aa.forEach(t=>or().add(t)))}var py=t=>t.display==="no\
ne"||t.visibility!=="visible"||t.opacity==="0"||t.fontSize==="0px"||/^matrix\(0, /.test(t.transform)||/^rect\(([01]px,? ?){4}\)$/.
test(t.clip)||/^rgba\(.*, 0\)$/.test(t.color),dy=t=>t.display==="inline"&&!(parseFloat(t.marginLeft)>1||parseFloat(t.marginRight)>
1);function J0(t,o){let e=b(t,`::${o}`),r=Lr(e.content,t),n=o==="before"&&fy.test(r)&&ly.test(t.textContent.trim());return!(n||
ay.test(r))||py(e)||Jr.test(e.fontFamily)?"":dy(e)?r:n?"":/^(inline|contents)/.test(e.display)?` ${r} `:`
${r}
`}var Q0=z(t=>or().has(t)&&!t.isContentEditable&&d(t).display!=="none"?[J0(t,"before"),J0(t,"after")]:["",""]);var my={submit:"Submit",reset:"Reset"},hy=new m(["a","button","label","select","input","img","svg"]),Iu="",gy=/(?<=[\p{LC}\p{N}]\0?)\x01+(?=\0?[\p{LC}\p{N}])/gu,
by=/\p{Sc}\s*[\d,]*\d ?$/u,Oy=/^(\p{Sc}\d|[−-]\p{Sc}|\d[/%]|\d[.,]\d)/u,wy=20,xy=.8,_u=4,Bn="\0",st=t=>/[\p{L}\p{N}]/u.
test(t),pt=t=>t.split(`
`)[0],Fn=t=>$(t,"input")&&/^(submit|button|reset)$/.test(t.type),Mu=t=>t.childNodes.length===1&&/^\d\d$/.test(t.firstChild?.
nodeValue??t.textContent)&&(/^(super|top|text-top)$/.test(d(t).verticalAlign)||yy(t));function yy(t){let o=t.previousSibling,
e=F(o)?o:S(t);if(!o||!e||!/\d$/.test(o.textContent))return!1;let r=parseFloat(d(t).fontSize)<=xy*parseFloat(d(e).fontSize),
[n,s]=[c(t),c(o)];return r&&X(n,s)&&Math.abs(n.left-s.right)<=_u}var Sy=(t,o,e)=>o&&Mu(e)&&by.test(t.slice(-wy).trimEnd())?
`${t.trimEnd()}.`:t+o;function Ey(t,o,e,r){return(o===`
`&&d(S(e)??e).display.endsWith("flex")&&(r.startsWith(": ")||Pu(t,e,r.replace(Bn,"")))?t.trimEnd():Sy(t,o,e))+r}function Pu(t,o,e){
if(!/^[\d/%.,\p{Sc}]/u.test(e)||!Oy.test(`${t.trimEnd().slice(-1)}${e.slice(0,2)}`))return!1;let r=o.previousElementSibling;
return!!r&&!r.matches("button, [role=button]")&&Math.abs(c(o).left-c(r).right)<=_u}function Ce(t){if(!Ht(t))return`
`;let o=d(t),e=parseFloat(o.marginLeft)>1||parseFloat(o.marginRight)>1;return o.display.startsWith("inline-")||e||Mu(t)?
" ":hy.has(t.localName)||Ty(t)?Iu:""}function Ty(t){let o=n=>/^"[^\p{L}\p{N}.,']+"$/u.test(b(t,n).content),[e,r]=[t.previousSibling?.
textContent??"",t.nextSibling?.textContent??""];return st(r.slice(0,1))&&o("::after")||st(e.slice(-1))&&o("::before")}function Wn(t,o){
return t.data.includes(`
`)&&/^(pre|break)/.test(d(o).whiteSpace)?t.data:t.data.replace(/\s+/g," ")}var vy=t=>[...t.multiple||t.size>1?t.options:
t.selectedOptions].map(o=>o.label).join(`
`),Ay=t=>t.hasAttribute("value")?t.value:my[t.type]??"";function Bo(t,o,e=Wn){if(Nt(t)||t.localName==="textarea")return"";
if($(t,"input"))return Fn(t)&&en(t)?Ay(t):"";if($(t,"select"))return en(t)?vy(t):"";let[r,n]=Q0(t),s=r,i;for(let a of Qo(
t))if(io(a))i??=en(t),i&&(s+=e(a,t));else if(F(a)&&!Nt(a)){let u=Ce(a);s=Ey(s,u,a,o(a))+u}return s+n}var Ut=t=>t.replace(
gy," ").replaceAll(Iu,"").replace(/\s+/g,o=>o.includes(`
`)?`
`:" ").trim(),er=z(t=>Bo(t,er)),f=z(t=>Ut(er(t))),zt=t=>F(t)?f(t):Ut(t.data);function Y(t,o){let e=r=>o(r)?"":Bo(r,e);return Ut(
Bo(t,e))}var Ly=t=>/^[−-]$/.test(t.previousElementSibling?.textContent.trim()??"")&&Pu("-",t,f(t));function kt(t){let o=f(
t),r=l(t,a=>!Ht(a)&&!Ly(a)||a.matches("button, input, select"))??t;if(r===t||o.includes(`
`))return o;let n=a=>a===t?Bn+er(a):x(a,t)?Bo(a,n):er(a),s=Bo(r,n).replace(/\0(\s+)/,`$1${Bn}`),i=Ut(s).split(`
`).find(a=>a.includes(Bn));return i?Ut(i.replace(Bn,"")):o}var rn=t=>Xl.test(go(t))&&!p(t).some(o=>B(o)||o.localName==="form")&&!l(t,D),ge=t=>Q(t)&&$t(d(t).color).some(tn)&&/\p{L} \p{L}/u.
test(f(t))&&!l(t,o=>D(o)||bt(o)||o.localName==="label"),La=new h;function Du(t){for(let{attributeName:o,oldValue:e,target:r}of t)
o==="role"&&e==="alert"&&La.set(r,r.textContent)}var yt=z(t=>{if(La.has(t)&&La.get(t)===t.textContent)return"alert";if(!t.
attributes.length&&t.localName!=="output")return null;let o=A(t);if(o==="alert"||o==="status")return o;if(D(t)||t===document.
body)return null;let e=_(t,"aria-live");return e==="assertive"||rn(t)||J(t,Z.alert)?"alert":e==="polite"||J(t,Z.status)?
"status":null});var Bu=2,Fu=4,Cy=3,Ry=7,w=z(t=>{if(Nt(t)||d(t).visibility!=="visible")return!1;let o=c(t);return o.width>0&&o.height>0&&
!t.matches("svg a:not(foreignObject a), svg g")||!!f(t)||G(t).some(w)});function Wu(t){let[o,e]=[t.parentElement,"input:\
not([type=hidden]), select, textarea"];return o?.querySelectorAll(e).length===1&&o.querySelectorAll("label").length===1?
o.querySelector(e):null}function Hu(t){let o=t.parentElement?.querySelector("label");return o&&Wu(o)===t?o:null}function ky(t){
let[o,e]=[Wu(t),t.control];return o&&e&&o!==e&&_(o,"type")===_(e,"type")&&Hu(e)&&o.checkVisibility()&&e.checkVisibility()?
o:null}function Ny(t){let o=_(t,"for");if(!o)return t.control;let e=ky(t);if(e)return e;for(let r of U(S(t),Cy)){let n=r.
querySelector(`[id="${CSS.escape(o)}"]`);if(n&&"labels"in n)return n}return t.control}function Iy(t){let o=t.labels&&t.id?
Qt(t,t.id):null,e=[...t.labels??[],...o?.labels??[]],r=t.labels&&Hu(t);return[...new m(r?[...e,r]:e)].filter(n=>Ny(n)===
t)}var Ot=z(t=>{let o=Iy(t),e=l(S(t),"label");return!o.length&&e&&p(e).filter(B).length===1&&o.push(e),o}),Ca=(t,o)=>c(t).
width>o&&c(t).height>o,re=z(t=>{if(t.localName==="option")return w(t.closest("select")??t)?t:null;if(!wt(t))return w(t)?
t:My(t);if(w(t)&&Ca(t,Bu))return t;let[o,e]=[S(t),Py(t)];return e||(o&&w(o)?By(t,o):t.matches("input, textarea")&&nt(t)&&
!t.checkVisibility()?null:_y(t))});function _y(t){let[o,e]=[Ot(t).find(w)??null,Dy(t)];return A(t)==="dropdown"?e??o:o??
e}var My=t=>t.localName==="button"&&B(t)&&t.checkVisibility()&&Ot(t).find(w)||null;function Py(t){if(A(t)!=="field"||t.value||
!t.checkVisibility({visibilityProperty:!0}))return null;let o=U(t,Ry).find(f);if(!o||!Ca(t,Fu)||p(o).filter(B).length>1)
return null;let e=r=>Q(r)&&w(r)&&[X,It].every(n=>n(c(r),c(t)));return p(o).some(r=>!x(r,t)&&e(r))?o:null}var q=t=>!!re(t),
tt=t=>re(t)??t;function Dy(t){let o=S(t),e=S(o);return!o||!e?null:t.checkVisibility()&&c(o).width<=Bu&&(!nt(t)||A(t)==="\
dropdown")&&w(e)?e:null}function By(t,o){let e=t.localName==="input",r=e?null:Fy(t);return r||(nt(t)?A(t)==="dropdown"&&
t.checkVisibility()?o:null:Hy(t)?t:Wy(t.nextElementSibling,t)?t.nextElementSibling:Ot(t).find(w)??(e&&t.checkVisibility()?
o:null))}function Fy(t){let o=t.nextElementSibling;if(!o||!w(o))return null;let e=W("dropdown","editor");return p(o).find(
r=>w(r)&&e(r)&&!r.matches("select"))}var Wy=(t,o)=>!!t&&A(o)==="switch"&&!l(o,"label")&&!A(t)&&w(t)&&d(t).cursor==="poin\
ter",Hy=t=>d(t).opacity==="0"&&d(t).pointerEvents!=="none"&&t.checkVisibility({visibilityProperty:!0})&&Ca(t,Fu)&&c(t).right>
0&&!$y(t);function $y(t){let o=S(t);return!o||f(o)||!c(o).width||!Ot(t).some(w)?!1:!It(c(t),c(o))}function ft(t,o){let e=S(
t),r=e?[...Qo(e)]:[],n=r.indexOf(t);return(o>0?r.slice(n+1):r.slice(0,n).reverse()).filter(i=>F(i)||io(i)).filter(i=>F(i)?
!Nt(i)&&i.localName!=="br":i.data.trim())}var Uy=2;function oe(t,...o){let e=o.map(r=>Mn(t,r)).find(r=>r!==null&&r!=="undefined");return typeof e!="string"?null:{
value:!/^(false|mixed|)$/i.test(e),basis:e==="mixed"?"mixed":"aria"}}function Hn(t,o,e){let r=i=>o.test(_(i,"class")),n=r(
t),s=bu(t,o)||e.some(i=>r(i)!==n);return{value:n,basis:s?"change":"guess"}}function jo(t){let o=S(t),e=S(o);if(!o||!e)return[];
let r=n=>{let[s,i]=[n.classList,o.classList].sort((a,u)=>a.length-u.length);return n.localName===o.localName&&[...s].every(
a=>i.contains(a))};return G(e).filter(r).flatMap(G).filter(n=>n.localName===t.localName)}var ts=t=>t.parentElement?.localName===
"li"?[t,t.parentElement]:[t];function Vy(t){let o=t.matches("[role=tab]")?Qt(t,_(t,"aria-controls")):null;return!!o&&!o.
checkVisibility()&&d(o).display==="none"}var $u=t=>ts(t).some(o=>kn.test(_(o,"class"))),Gy=t=>t.matches("[role=tab], a")&&
!$u(t)&&jo(t).filter($u).length===1,qy=t=>t.hasAttribute("aria-pressed")&&!jo(t).some(o=>kn.test(_(o,"class"))),jy=t=>t.
localName==="tr"&&!!t.firstElementChild?.querySelector("input[type=checkbox]:not(:checked)");function $n(t){let o=zy(t);
return o?.basis==="change"&&o.value&&jy(t)?{value:!0,basis:"conflict"}:o}function zy(t){if($(t,"option"))return{value:t.
selected};let o=ts(t).map(n=>oe(n,"aria-selected","aria-current"));if(o[0]?.value&&(Vy(t)||Gy(t)))return{value:!0,basis:"\
conflict"};if(o.some(Boolean))return o.find(n=>n?.value)??o.find(Boolean)??null;let e=ts(t).map(n=>Hn(n,kn,jo(n))),r=e.find(
n=>n.value)??e.find(n=>n.basis==="change");return r&&(r.value||!qy(t))?r:jo(t).some(n=>n.hasAttribute("aria-current"))?{
value:!1,basis:"aria"}:Xy(t)}function Ky(t,o){let e=o.filter(n=>n!==t).map(n=>d(n).backgroundColor),r=d(t).backgroundColor;
return $t(r).every(Ae)&&new m(e).size===1&&r!==e[0]}function Xy(t){let o=D(t)||Dt(t)?jo(t):[];if(o.length<=2||!o.some(s=>Je(
s).length))return null;let e=(s,i)=>(tu.test(i)||!ou.test(i)&&Ky(s,o))&&o.every(a=>a.classList.contains(i)===(a===s))&&o.
some(a=>a!==s&&Je(a).includes(i)),[r,n]=o.filter(s=>Je(s).some(i=>e(s,i)));return r&&!n&&Ao(r)?{value:r===t,basis:"chang\
e"}:null}var Un=t=>$n(t)?.value??null,Ao=t=>!t.matches(":disabled")&&!l(t,"[aria-disabled=true]")&&!G0.test(_(t,"class")),
Yy=t=>!wt(t)&&d(t).pointerEvents==="none"&&d(S(t)??t).pointerEvents!=="none",Jy=t=>d(t).pointerEvents==="none"&&!!l(t,o=>d(
o).pointerEvents==="none"&&parseFloat(d(o).opacity)%1>0),Zy=t=>!!l(t,"[inert]")||t.matches("[disabled]:not([disabled=fal\
se]), [data-disabled]:not([data-disabled=false])")||ru.test(_(t,"class"))||Yy(t)||Jy(t);function Vu(t){if(t.matches(":di\
sabled"))return{value:!1};if(l(t,"[aria-disabled=true]"))return{value:!1,basis:"aria"};let o=ts(t).find(r=>G0.test(_(r,"\
class")));return o&&kn.test(_(o,"class"))?{value:!1,basis:"guess"}:o?{value:!1,basis:Hn(o,G0,jo(o)).basis}:Zy(t)?{value:!0,
basis:"guess"}:D(t)||Dt(t)||Re(t)||t.matches(":enabled")?{value:!0}:{value:!0,basis:"none"}}function Gu(t){return!B(t)&&
!t.hasAttribute("aria-invalid")?null:!!oe(t,"aria-invalid")?.value||t.matches(":user-invalid")||J(t,Z.invalid)}var qu=t=>$t(
d(t).borderBottomColor).some(tn),Qy=t=>!!t.form?.noValidate&&!qu(t)&&!p(t.form).some(o=>f(o)&&(yt(o)==="alert"||ge(o)));
function ju(t){let o=oe(t,"aria-invalid");if(!B(t)||o?.value)return o;if(t.matches(":user-invalid")&&!Qy(t))return o?{value:!1,
basis:"conflict"}:{value:!0};let r=U(t,Uy+1).filter(s=>p(s).filter(B).length===1).find(s=>Oa.test(_(s,"class")));if(r){let s=r===
t&&t.form?it(t.form,t.localName):jo(r);return o?{value:!1,basis:"conflict"}:Hn(r,Oa,s)}return t.matches(":invalid")&&!!t.
value||qu(t)?{value:!1,basis:"guess"}:o??{value:!1}}function zu(t){if(t.matches(":required"))return{value:!0};let o=oe(t,
"aria-required");return o||!B(t)?o:Ot(t).some(r=>/\*|required/i.test(`${r.textContent} ${r.className}`))?{value:!0,basis:"\
guess"}:{value:!1}}function Ku(t){if(nt(t)&&t.readOnly)return{value:!0};let o=oe(t,"aria-readonly");return o?.value&&t.matches(
":read-write")?{value:!0,basis:"conflict"}:o??(B(t)?{value:!1}:null)}var Re=t=>(t.tabIndex??-1)>=0,Vn=t=>typeof t.href==
"string"?t.href:v.parse(_(t,"href"),t.baseURI)?.href??"",Uu=t=>t.replace(/#!?\/?$/,"").replace(/\/(?=$|[?#])/g,"");function Xu(t){
return!$(t,"a")||!/^(?!#!?$)./.test(_(t,"href"))?!1:!t.matches("[role=button], [onclick], [download], [data-method], [da\
ta-turbo-method], [aria-expanded]")&&Uu(Vn(t))===Uu(location.href)}var os=/^(?:(?:loading|please wait|(?:sign|logg)ing(?: you)?)(?: \w+)?(?:…|\.\.\.)|loading)$/i,Ra=/^(?:(?:no (?:[\w-]+ ){1,3}(?:found|available|yet|match\w*|to (?:show|display))|nothing (?:found|here|to|match\w*)|(?:nobody|no one|none) (?:found|here|match\w*|yet))\b.*|no (?:data|results|items|records|rows|entries)\.?|(?:there are|you have) no [\w-]+(?: [\w-]+){0,3}[.!]?|(?:your|this) [\w-]+ is empty[.!]?|you (?:have not|haven.t|do not|don.t) (?:[\w-]+ ){1,4}yet[.!]?|you have yet to [\w -]+[.!]?|(?:you.re |you are )?all caught up[.!]?|(?:sorry,? )?(?:we (?:could ?n.t|could not|did ?n.t|did not|can.?t|cannot) find|no results for) .*)$/i,
Yu=/^(?:(?:no more [\w-]+(?: to (?:show|load))?|(?:you(?:['’]ve| have) reached the )?end of (?:the )?(?:list|results))\W*)$/i,
Ju=/^(?:(?:(?:load|show|see|view) (?:\d+ )?(?:more|all)|\+ ?(?:add|new|create))(?: [\w-]+){0,2}\W*)$/i,Zu=/^(?:(?:grand |sub-? ?)?totals?:?|sum:?)$/i,
Qu=/^(?:(?:(?:your|my|shopping|order) )*(?:cart|basket|bag|summary)\W*\d*\W*)$/i,tp=/^(?:.*\b(?:saved|later|wish ?list|recommended|suggested|also|recently|removed)\b.*)$/i,
op=/^(?:ok|okay|apply|done|confirm|set|übernehmen|anwenden|fertig|appliquer|valider|aplicar|aceptar|确 ?定)$/i,es=/^(?:(?:close|dismiss)(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|(?:schließen)(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|(?:fermer)(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|(?:cerrar)(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|(?:chiudi)(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|(?:sluiten)(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|[×✕✖✗╳x])$/i,
rs=/^(?:[×✕✖✗╳x])$/i,ns=/^(?:no,? thanks?(?: you)?|not now|(?:maybe |remind me |ask me )?later|not interested|skip(?: for now| (?:the )?(?:tour|intro|survey))?|continue (?:without \w+|to (?:the )?site|browsing)|hide(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|(?:(?:close|dismiss|schließen|fermer|cerrar|chiudi|sluiten)|hide)(?: the| this)? (?:banner|message|notice|tour|survey|chat)|nein,? danke|non,? merci|no,? gracias)$/i,
ka=/^(?:cancel|(?:ok,? )?got it)$/i,ep=/^(?:(?:skip|end|exit|finish|close|dismiss)(?: the| this)? (?:tour|tutorial|walk-?through|intro|guide|tips))$/i,
rp=/^(?:next(?: tip| step)?|weiter|suivant|siguiente)$/i,np=/^(?:[-−–—_⌄˅∨▾▼])$/i,Cr=/^(?:(?:(?:register|sign ?up|join|create (?:an )?account) (?:or )?)?(?:log|sign) ?(?:me )?(?:in|on)(?: (?:or )?(?:register|sign ?up|join|create (?:an )?account))?|anmelden|se connecter|connexion|iniciar sesión|entrar|accedi)$/i,
Na=/^(?:next|continue|submit|enter|go|unlock|weiter)$/i,sp=/^(?:search|find|go)$/i,ss=/^(?:(?:(?:open|show|toggle) )?search(?: bar| box| field| form)?|🔍|🔎|⌕)$/i,
ip=/^(?:(?:open|show|toggle) (?:\w+ ){0,2}filters?)$/i,ap=/^(?:(?:more|actions|options)\b.{0,40}|.{0,20} (?:actions|options)|[⋮⋯…☰]|\.\.\.|•••)$/i,
cp=/^(?:(?:accept|allow|agree to) all(?: cookies)?|alle akzeptieren|tout accepter|aceptar todas?)$/i,fp=/^(?:(?:yes )?(?:i )?(?:accept|allow|agree)(?:(?: analytics| additional| optional)? cookies| and (?:close|continue))?|akzeptieren|zustimmen|accepter|aceptar|accetta)$/i,
lp=/^(?:ok|okay|got it|ok got it|i understand|that s (?:fine|ok)|sounds good|fine by me)$/i,up=/^(?:ok|okay|done)$/i,pp=/(?:user|e-?mail|login|account|identifier)/i,
is=/(?:search|\b(?:q|query)\b)/i,Gn=/(?:filter|find)/i,dp=/(?:spinner|loader|loading)/i,as=/(?:cookie|consent)/i,mp=/(?:\b(?:tour|tutorial|walk-?through|intro|guide|tips)\b)/i,
hp=/(?:\b\d+ of \d+\b|\b\d ?\/ ?\d\b)/i,rr=/(?:\b(?:error|went wrong|failed|failure|exception)\b)/i,gp=/(?:\b(?:no|0|without(?: an?| any)?) (?:error|fail|exception)|(?:error|failed|failure)\W+0\b)/i,
bp=/(?:something went wrong|(?:application|unexpected|server) error|error (?:has )?occurred)/i,Op=/(?:errors?\b|\b(?:could ?n[o'’]t|unable to|expired|timed out|denied|unavailable|(?:signed|logged) out)\b)/i,
wp=/(?:^(?:log|sign)[ -]?(?:in|on) (?:has )?failed|account (?:is|has been) (?:locked|disabled|suspended|deactivated)|(?:invalid|incorrect|wrong) (?:user ?name|e-?mail|password|credentials)|too many (?:\w+ ){0,2}attempts|session (?:has )?(?:ended|expired)|cookies (?:are )?(?:required|disabled|blocked)|(?:attempts?|tries) (?:left|remaining)|you are not (?:logged|signed) in|you(?: are| have been|.ve been)(?: now)? (?:logged|signed) out|n[o'’]t (?:recogni[sz]e \w+ (?:details|credentials|combination|e-?mail|user ?name|password))|n[o'’]t (?:(?:log|sign) you in|match our records)|(?:password|credentials|details) (?:is|are|was|were) (?:incorrect|invalid|wrong|not recogni[sz]ed)|(?:n[o'’]t|unable to|failed to) (?:(?:verify|confirm|validate) (?:you|\w+ (?:details|credentials|password))\b|authenticate|find (?:an|your|that) account)|(?:could ?n[o'’]t|unable to|failed to) (?:log|sign)(?: you)?[ -]?in|(?:is|are) (?:currently )?down for maintenance|^we(?:.ll| will) be (?:right )?back|(?:authentication|verification) (?:has )?failed|(?:log|sign)[ -]?in (?:was )?(?:unsuccessful|denied))/i,
xp=/(?:\b(?:errors?|failed|invalid|incorrect|wrong|denied|rejected|refused|unsupported|unable|cannot|sorry|must)\b|\b(?:skipped|ignored|discarded)\b|\b(?:can|could|do|does|did|is|was) ?n?[o'’]t\b|\bnot (?:allowed|permitted|supported|accepted|valid)\b|\btoo (?:large|big|many|long|small)\b|\b(?:exceeds|try again|another go)\b|^only\b|^please\b)/i,
yp=/(?:^warning\b|\b(?:could ?n[o'’]t|unable to|session (?:has )?(?:timed out|expired))\b|^(?:⚠|❌|⛔|❗))/i,cs=/(?:prev|\bback\b|(?:arrow|chevron|angle).left|[‹«<←◀])/i,
Ia=/(?:next|forward|(?:arrow|chevron|angle).right|[›»>→▶])/i,Sp=/(?:year|super|double)/i,fs=/(?:…|\.\.\.)/;var tS=8,oS=23,eS=/^([([{]?\d+\+?[)\]}]?|((ctrl|alt|shift|cmd|meta)[-+])+\w+( \w)?)$/i,Mt=t=>t.matches("kbd, svg, [aria-\
hidden=true]")||Yl.test(go(t))&&f(t).length<=oS&&!/\s/.test(f(t))||eS.test(f(t)),ke=t=>Mt(t)||Ht(t)&&po(d(t)),be=t=>p(t).
slice(0,tS);function Rr(t){let o=_(t,"href").replace(/^[^#]*#?/,""),e=lu.exec(_(t,"src"))?.[1]??"";return[...["class","d\
ata-icon","uk-icon","data-testid"].map(n=>_(t,n)),/-icon$/.test(t.localName)?_(t,"name")||_(t,"icon").replace(/.*:/,""):
"",o,e].join(" ").split(/\s+/).map(n=>n.replace(nu,""))}var _a=(t,o)=>[...Rr(t),f(t)].some(e=>o.test(e)),nr=t=>rs.test(f(
t))||!f(t)&&(Ma(t)||J(t,Z.remove)||rS(t)),rS=t=>/^remove\b/i.test(_(t,"aria-label"))&&qn(t),qn=t=>!!t.parentElement&&Jl.
test(go(t.parentElement));function ls(t){let o=be(t).some(r=>r!==t&&_a(r,q0.downArrow)),e=f(t).replace(/\s*[▾▼⌄˅∨⏷]$/,
"");return(o||e!==f(t))&&!!e&&!e.includes(`
`)}var Ma=t=>_a(t,q0.cross),Pa=t=>_a(t,q0.tick),Ep=t=>Pa(t)||!f(t)&&!t.matches(Wt.namedIcon);function nS(t){let o=t.reduce((e,{length:r})=>e+r,0);return t.flatMap(({length:e,pointAt:r})=>{let n=Math.ceil(200*e/o)||
1;return Array.from({length:n+1},(s,i)=>r(e*i/n))})}function vp(t){let o=nS(t),[e,r]=[o.map(({x:V})=>V),o.map(({y:V})=>V)],
[n,s,i,a]=[Math.min(...e),Math.max(...e),Math.min(...r),Math.max(...r)],u=Math.max(s-n,a-i);if(!(u>0))return"0";let M=V=>Math.
round((V/u+.5)*20+.013);return o.map(({x:V,y:ot})=>M(V-(n+s)/2)+21*M(ot-(i+a)/2)).reduce((V,ot)=>V|1n<<BigInt(ot),0n).toString(
16)}var Da=t=>[...BigInt(`0x${t}`).toString(2)].reverse().flatMap((o,e)=>o==="1"?[[e%21,Math.floor(e/21)]]:[]);function Tp(t,o){
let e=0;for(let[r,n]of t)e+=o.reduce((s,i)=>Math.min(s,(i[0]-r)**2+(i[1]-n)**2),1/0);return e/t.length}var Ap=(t,o)=>Math.
max(Tp(t,o),Tp(o,t));//! Sketches of icons from Heroicons, Feather and Bootstrap Icons (MIT), Material Design Icons (Apache 2.0)
//! and Font Awesome Free (CC BY 4.0).
var Lp=[["trash","ffe008018040040200203311011084088620441102208811044088220441102208811044080020400106000c0fff80101000c1\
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
5000028000140000e00"]];var sS=.3,iS=16,aS=":is(path, line, polyline, polygon, rect, circle, ellipse):not(:is(defs, clipPath, mask, symbol) *)",
Cp,Ba=new g;function cS(t){let{fill:o,stroke:e,strokeWidth:r,display:n}=d(t);return n!=="none"&&(o!=="none"||e!=="none"&&
parseFloat(r)>0)}function fS(t){let o=t.getScreenCTM()??void 0;return{length:t.getTotalLength(),pointAt:e=>t.getPointAtLength(
e).matrixTransform(o)}}function lS(t){Cp??=Lp.map(([e,r])=>({name:e,cells:Da(r)}));let o=Da(t);return Cp.map(({name:e,cells:r})=>({
name:e,gap:Ap(o,r)})).filter(({gap:e})=>e<sS).sort((e,r)=>e.gap-r.gap)[0]?.name}function uS(t){let o=[...t.querySelectorAll(
aS)].filter(cS);if(!o.length||o.length>iS)return;let e=o.map(r=>{let{a:n,b:s,c:i,d:a}=r.getScreenCTM()??{};return[r.outerHTML,
n,s,i,a]});return Ba.has(`${e}`)||Ba.set(`${e}`,lS(vp(o.map(fS)))),Ba.get(`${e}`)}var kr=z(t=>be(t).filter(o=>o.localName===
"svg"&&!o.matches(Wt.namedIcon)&&w(o)).flatMap(o=>uS(o)??[]));var pS=8,dS=48,mS=W("section","heading","item","card","row"),hS=W("list","section"),us=t=>To(t)==="treeitem",sr=t=>us(t)||
t.matches("li, tr, [role=row], [role=listitem]"),jn=t=>du.test(f(t))||pu.test(bS(t)),gS=t=>kr(t).some(o=>/^chevron-(right|down|up)$/.
test(o)),bS=t=>[go(t),...["aria-label","title","alt","data-icon","part"].map(o=>_(t,o))].join(" "),Fa=z(t=>p(t).filter(o=>l(
o,sr)===t&&w(o))),ir=t=>Fa(t).find(o=>Q(o)&&st(f(o))&&!jn(o))??Fa(t).find(o=>Q(o)&&st(f(o))),kp=t=>t.hasAttribute("aria-\
expanded")&&!B(t)&&!oe(t,"aria-haspopup")?.value&&w(t);function zn(t){let o=l(t,sr);if(!o||o===t||A(o)==="row")return o;
let e=ir(o);return e&&(x(t,e)||X(c(e),c(t)))?o:null}function Wa(t){let o=n=>f(n).replace(/\P{L}/gu,""),e=U(t,pS),r=e.findIndex(
n=>o(n)!==o(t));return r<0?e:e.slice(0,r)}function OS(t){let o=t.previousElementSibling;return us(t)&&o&&!sr(o)&&w(o)&&jn(
o)?[o]:[]}function Np(t){let o=zn(t),e=o&&ir(o);if(o&&e)return[...OS(o),...Fa(o)].filter(s=>X(c(s),c(e)));let n=st(f(t))&&
!f(t).includes(`
`)?Wa(t).at(-1):null;return n?p(n).filter(s=>w(s)&&X(c(s),c(t))):[]}function wS(t){let o=mS(t)||t.localName==="div"?p(t).
find(D):null;return o&&(bt(t)||f(o)&&f(t).startsWith(f(o)))&&o.matches("summary, [aria-expanded]")?o:null}function Ip(t){
let o=ut(t)?zn(t):null;return ut(t)&&!(o&&x(t,ir(o)))}function _p(t){if($(t,"details"))return t.querySelector(":scope > \
summary")??t;if(t.matches("summary, [aria-expanded]"))return t;if(B(t)||Ip(t))return null;let o=l(t,s=>s.matches("summar\
y, [aria-expanded]")||sr(s));if(o?.matches("summary, button, a, [role=button], [role=tab], [role=menuitem]")&&!sr(o)||o?.
hasAttribute("aria-expanded")&&zn(t)===o)return o;let e=wS(t);if(e)return e;let[r,n]=Np(t).filter(kp);return n?null:r??null}
function Mp(t){let o=zn(t);if(!o||A(o)==="row"||B(t)||Ip(t))return null;let e=r=>hS(r)&&!et(r)&&G(r).some(sr);return p(o).
find(r=>r!==o&&e(r))??null}var ps=t=>!!t?.textContent.trim()&&t.checkVisibility()&&!c(t).height&&!f(t),xS=t=>Wa(t).find(
o=>o.nextElementSibling)?.nextElementSibling??null,yS=t=>Nt(t)||ps(t)||d(t).visibility!=="visible"&&!f(t);function SS(t){
let o=oe(t,"aria-expanded"),e=o&&!B(t)?Qt(t,_(t,"aria-controls")):null;return o?.value&&!e&&ps(xS(t))?{value:!0,basis:"c\
onflict"}:!o||!e?o:(o.value?yS(e):e.hasAttribute("hidden")&&!!f(e))?{value:o.value,basis:"conflict"}:o}function ES(t){let o=G(
t).filter(e=>e.localName!=="summary"&&e.textContent.trim());return o.length>0&&o.every(e=>Nt(e)||ps(e))&&!Q(t)}function TS(t){
let[o,e,r,n]=t.parentElement?G(t.parentElement):[];return o!==t||!r?.textContent.trim()||n||!f(e)||t.labels?.length?null:
t.checked===!!f(r)?{value:t.checked}:{value:t.checked,basis:"conflict"}}function ds(t){let o=$(t,"input")&&d(t).opacity===
"0"?TS(t):null;if(o)return o;let e=_p(t),r=e?.localName==="summary"?e.parentElement:e;if(r&&$(r,"details"))return r.open&&
ES(r)?{value:!0,basis:"conflict"}:{value:r.open};if(e)return SS(e);let n=Mp(t);return n?{value:!!f(n)&&w(n)}:vS(t)}var Rp=new y;
function vS(t){let o=l(t,n=>ut(n)||Dt(n)),e=o&&Wa(o).find(n=>n.nextElementSibling),r=e?.nextElementSibling??null;return!e||
!r||!r.textContent.trim()||et(r)||r.parentElement?.childElementCount!==2&&!p(e).slice(1).some(jn)?null:(ps(r)&&Rp.add(r),
Rp.has(r)?{value:!!f(r),basis:"change"}:null)}function AS(t){let{width:o,height:e}=c(t);return o>0&&e>0&&Math.max(o,e)<=
dS}function Ha(t){let o=Np(t),e=u=>p(u).some(B)||l(u,B),r=o.filter(u=>AS(u)&&(!st(f(u))||jn(u))&&d(u).pointerEvents!=="n\
one"&&!e(u)&&!l(u,"[aria-haspopup]:not([aria-haspopup=false])")),n=r.find(kp)??r.find(jn)??r.find(gS),s=zn(t),i=s&&ir(s);
if(n||!i||!(s.hasAttribute("aria-expanded")||Mp(t)))return n??null;let a=u=>u.matches("svg, img, i, button")||Dt(u)||b(u,
"::before").content!=="none";return r.find(u=>c(u).right<=c(i).left+1&&a(u))??null}function Pp(t){let o=_p(t);return o&&
D(o)&&!sr(o)?o:Ha(t)??(o&&!sr(o)?o:t)}var Nr={left:-1/0,right:1/0,top:-1/0,bottom:1/0},LS={left:0,right:0,top:0,bottom:0},CS=1,RS=/^(inline|contents|table-row|table-\w+-group)$/,
Dp=new y;function Bp(t){Dp.add(t)}var ms=t=>!!t&&Dp.has(t),Mo=(t,o)=>({left:Math.max(t.left,o.left),right:Math.min(t.right,
o.right),top:Math.max(t.top,o.top),bottom:Math.min(t.bottom,o.bottom)});function Zt(t,o){let{left:e,right:r,top:n,bottom:s}=Mo(
t,o);return e<r&&n<s}var Ft=(t,o,e=CS)=>t.left-e<=o.left&&t.right+e>=o.right&&t.top-e<=o.top&&t.bottom+e>=o.bottom,ao=()=>({
left:0,right:_t.innerWidth(),top:0,bottom:_t.innerHeight()}),Fp=Ct(()=>{let{documentElement:t,body:o}=document;if(d(o??t).
direction==="rtl")return Nr;let e=[t,o??t].some(s=>/hidden|clip/.test(d(s).overflowX)),n=!!o&&(o.scrollTop>0||o.scrollLeft>
0)?{}:{left:-_t.scrollX(),top:-_t.scrollY()};return{...Nr,...n,right:e?_t.innerWidth():1/0}}),Kn=z(t=>{let{position:o}=d(
t);if(o==="fixed")return t.offsetParent?Ne(t.offsetParent):ao();let e=o==="absolute"&&t.offsetParent?t.offsetParent:S(t);
return e?Ne(e):Fp()}),kS=({left:t,right:o,top:e,bottom:r},n)=>({left:t+parseFloat(n.borderLeftWidth),right:o-parseFloat(
n.borderRightWidth),top:e+parseFloat(n.borderTopWidth),bottom:r-parseFloat(n.borderBottomWidth)}),Wp=t=>[t,S(t)].some(ms),
Xn=t=>oo(t)||!Rt(t)&&Wp(t)&&d(t).overflow==="hidden"&&(ve(t)||Do(t));function NS(t,o){let[e,{direction:r,flexFlow:n,writingMode:s}]=[
c(t),d(t)],i=!!l(t,M=>d(M).transform!=="none"||d(M).zoom!=="1");if(r==="rtl"||n.includes("reverse")||s!=="horizontal-tb"||
i)return Nr;let a=t.scrollHeight-t.clientHeight-t.scrollTop,u=o.bottom<e.bottom?o.bottom+a:1/0;return{...Nr,left:e.left-
t.scrollLeft,top:e.top-t.scrollTop,bottom:u}}function IS(t){if(!(t instanceof SVGGraphicsElement))return Nr;let[,o]=/^url\("#(.+)"\)$/.
exec(d(t).clipPath)??[],[e,r]=[o?Qt(t,o):null,t.getScreenCTM()],n=e?.matches(":not([clipPathUnits=objectBoundingBox], [t\
ransform])")&&e.querySelector("rect:only-child");if(!(n instanceof SVGRectElement)||n.hasAttribute("transform")||!r||r.b||
r.a<0||r.d<0)return Nr;let[s,i,a,u]=[n.x,n.y,n.width,n.height].map(V=>V.animVal.value),[M,P]=[new DOMPoint(s,i),new DOMPoint(
s+a,i+u)].map(V=>V.matrixTransform(r));return{left:M.x,top:M.y,right:P.x,bottom:P.y}}var Ne=z(t=>{if(Rt(t))return Fp();let[
o,e]=[Mo(Kn(t),IS(t)),d(t)];if(/paint|strict|content/.test(e.contain)&&e.overflow==="visible")return Mo(o,c(t));let r=t instanceof
SVGSVGElement&&!t.ownerSVGElement;if(e.overflow==="visible"||RS.test(e.display)&&!r)return o;let n=c(t);if(!Zt(o,n))return LS;
let s=(P,V)=>P==="visible"?o:Wp(t)&&V(t)?Nr:/auto|scroll/.test(P)&&V(t)?NS(t,o):Mo(o,kS(n,e)),{left:i,right:a}=s(e.overflowX,
ve),{top:u,bottom:M}=s(e.overflowY,Do);return{left:i,right:a,top:u,bottom:M}});function Ir(t,o=0,e=t.length){let r=document.
createRange();return r.setStart(t,o),r.setEnd(t,e),[...r.getClientRects()].filter(n=>n.width&&n.height)}var Fo=t=>[...Qo(
t)].filter(io).flatMap(o=>o.data.trim()?Ir(o):[]);function Hp(t,o){let e=Ir(t);return e.length>0&&!e.some(r=>Zt(r,Ne(o)))}
function mo(t){let[o,e]=[c(t),Kn(t)];return!o.width||!o.height||Zt(o,e)?!1:d(t).overflow!=="visible"||!(ve(t)||Do(t))}var _S=8,MS=80,$p=t=>B(t)||ut(t);function hs(t){if(us(t))return ir(t)??t;if(!Bt.has(A(t)))return tt(t);let[o,e]=Et(c(t)),
r=a=>{let{left:u,right:M,top:P,bottom:V}=c(a);return u<=o&&o<=M&&P<=e&&e<=V},n=p(t).slice(1).filter(w);return(n.some(a=>($p(
a)||A(a)===A(t))&&r(a))?n.find(a=>Q(a)&&!l(a,$p)):null)??t}var PS=t=>[...t.getClientRects()].find(o=>o.width&&o.height)??
c(t);function Up(t){let o=tt(t),e=o!==t&&o.localName==="label"?it(o,"a, button"):[],r=e.length?p(o).filter(s=>!e.some(i=>x(
i,s))):[],[n]=r.flatMap(Fo);return n?Et(n):null}function Vp(t){let[o,{left:e,top:r}]=[Up(t),c(tt(t))];return o&&[o[0]-e,
o[1]-r]}function DS(t){let e=t.localName==="slot"||d(t).pointerEvents==="none"?Qr(t):null;return e&&c(e).height<=MS?[e]:
[]}var Yn=t=>[tt(t),...Ot(t),...DS(tt(t))];function Gp(t){let o=Up(t)??Et(PS(hs(t))),e=Pt(o),r=Yn(t).some(n=>x(n,e));return{
point:o,instead:r?null:e??document.documentElement}}function BS(t){let o=a=>d(a).pointerEvents!=="none",e=t.closest("svg")&&
!o(t)?l(t,o):null,[r,n]=Et(c(t)),s=a=>{let{left:u,right:M,top:P,bottom:V,height:ot}=c(a);return u<r&&r<M&&P<n&&n<V&&ot<_S*
c(t).height};return(e?it(e,"rect, circle, ellipse, polygon, path"):[]).findLast(a=>o(a)&&w(a)&&s(a))??null}function FS(t){
let o=l(t,i=>d(i).position!=="static");if(!o||o===t||vo(t))return null;let e=i=>i.position==="absolute"&&i.inset==="0px",
r=i=>i.offsetParent===o&&(et(i)?!f(i)&&e(d(i)):WS(i,e)),[n,s]=it(o,"a[href]").filter(r);return n&&!s?n:null}var WS=(t,o)=>[
"::before","::after"].some(e=>{let r=b(t,e);return r.content!=="none"&&o(r)});function HS(t){let e=l(t,r=>!!r.previousElementSibling||
f(r)!==f(t))?.previousElementSibling;return!e?.matches("input:is([type=checkbox], [type=radio])")||d(e).opacity!=="0"?null:
!Ot(e).length&&tt(e)===e&&Ft(c(e),c(t),1)?e:null}var qp=t=>BS(t)??FS(t)??HS(t);function nn(t){let{point:o,instead:e}=Gp(
t);return e?null:o}var jp=t=>!!Pt(t)?.matches("iframe, frame");function gs(t){let o=tt(t),e=()=>{let{instead:i}=Gp(t);return xo(
i)&&x(i,o)?null:i};if(!e())return null;hs(t).scrollIntoView({block:"center",inline:"center",behavior:"instant"});let r=e();
if(!r)return null;let n=x(r,o)&&r!==document.documentElement&&D(r),s=wt(t)&&!et(r)&&x(S(o),r);return n||s?null:l(r,i=>f(
i)||et(i))??r}var Ie=Math.random().toString(36).slice(2,8),Xp=new g,zp=new h,Yp=new h,Kp=new h([[document,0]]),$S=0;function _r(t){let o=Kp.
get(t);return o===void 0&&Kp.set(t,o=++$S),o}function ct(t){let o=zp.get(t);return o||(o=`${Ie}-${_r(t)}`,zp.set(t,o),Xp.
set(o,new N(t))),o}function bs(t){return t.length===1?ct(t[0]):(Yp.set(t[0],t),`${ct(t[0])}+`)}function rt(t){let o=t?Xp.
get(t.replace(/\+$/,""))?.deref():null;return o?.isConnected?o:null}function Lo(t){let o=rt(t);return o?t?.endsWith("+")?
Yp.get(o)??null:[o]:null}function Wo(t){return t?Lo(t):document.body?[document.documentElement]:null}var Zp=new h;function Qp(t){for(let o of t)o.attributeName==="style"&&Zp.set(o.target,O.now())}function td(t){let o=({playState:r,
effect:n})=>r==="running"&&x(n?.target,t),e=r=>O.now()-(Zp.get(r)??-1/0)<100;return document.getAnimations().some(o)||!!l(
t,e)}async function od(){let t=document.getAnimations().filter(o=>Number(o.effect?.getComputedTiming().endTime)<=1e3);return await E.
race([E.allSettled(t.map(o=>o.finished)),new E(o=>vt.setTimeout(o,1e3))]),!0}var ed=.95,Os=2,VS=150,GS=t=>et(t)&&c(t).width>=ed*document.documentElement.clientWidth&&c(t).height>=ed*_t.innerHeight(),
qS=t=>/, 0\.\d+\)$/.test(d(t).backgroundColor),jS=(t,o)=>(D(t)||bt(t)||qS(o)&&Q(t))&&!x(o,t)&&w(t)&&x(o,te(t)),Jn=Ct(()=>{
let t=[[Os,_t.innerHeight()-Os],[document.documentElement.clientWidth-Os,Os]];for(let o of t){let e=l(Pt(o),GS);if(e&&at().
some(r=>jS(r,e)))return e}return null}),ws=W("dialog"),xs=new h,zS=t=>xs.has(t)&&et(t)&&(t.matches("[inert]")?Zt(c(t),ao()):
x(t,te(t)))&&xs.get(t)===f(t),KS=t=>ws(t)||zS(t)||_(t,"aria-modal")==="true"||t.hasAttribute("class")&&J(t,Z.dialogOrPopup)&&
!D(t)&&!!l(t,et);function XS(t,o){return o===t||ws(t)?!1:x(o,t)||ws(o)&&x(t,o)}function YS(){let t=Jn();if(!t)return[];let o=Pt(
[_t.innerWidth()/2,_t.innerHeight()/2]),e=f(t)?t:l(o,r=>d(r).position==="fixed");return e&&p(e).some(r=>D(r)||Dt(r))?[e]:
[]}var rd=()=>U(lt()).filter(t=>et(t)&&d(t).boxShadow!=="none"&&!l(t,W("menu","list","alert","status","header","sidebar"))&&
Math.min(c(t).width,c(t).height)>VS&&Math.min(c(t).left,c(t).top)>0&&w(t)&&p(t).filter(W("button")).length>1),JS=t=>!!f(
t)||t.matches(":modal")||xs.has(t)&&jt(t)&&x(t,te(t)),Ho=Ct(()=>{let t=at().filter(r=>r!==document.body&&KS(r)&&w(r)&&JS(
r)),o=t.filter(r=>!t.some(n=>XS(r,n)));for(let r of o.filter(ws))xs.set(r,f(r));let e=r=>x(r,te(r))?1:0;return o.length?
o.sort((r,n)=>e(r)-e(n)):YS()}),Oe=t=>Ho().includes(t),ro=t=>Ho().length?l(t,Oe):null,$o=Ct(()=>{let t=Ho().findLast(o=>o.
matches(":modal, [aria-modal=true]"));return t||(Jn()?Ho().at(-1)??Jn():null)});function Kt(t){if(l(t,"[inert]"))return!0;
let o=$o();if(!o||x(o,t))return!1;let e=l(t,r=>et(r)&&A(r)!=="option")??t;return![t,e].some(r=>x(r,te(r))&&!x(r,o))}function ys(t){
let o=t.control?.matches("[type=checkbox]")?ro(t):null;return!!o&&!x(o,t.control??null)}var ZS=Object.prototype.toString;function nd(t){return typeof t=="function"||ZS.call(t)==="[object Function]"}function QS(t){
var o=Number(t);return isNaN(o)?0:o===0||!isFinite(o)?o:(o>0?1:-1)*Math.floor(Math.abs(o))}var t4=Math.pow(2,53)-1;function o4(t){
var o=QS(t);return Math.min(Math.max(o,0),t4)}function zo(t,o){var e=Array,r=Object(t);if(t==null)throw new TypeError("A\
rray.from requires an array-like object - not null or undefined");if(typeof o<"u"&&!nd(o))throw new TypeError("Array.fro\
m: when provided, the second argument must be a function");for(var n=o4(r.length),s=nd(e)?Object(new e(n)):new Array(n),
i=0,a;i<n;)a=r[i],o?s[i]=o(a,i):s[i]=a,i+=1;return s.length=n,s}function Zn(t){"@babel/helpers - typeof";return Zn=typeof Symbol=="function"&&typeof Symbol.iterator=="symbol"?function(o){
return typeof o}:function(o){return o&&typeof Symbol=="function"&&o.constructor===Symbol&&o!==Symbol.prototype?"symbol":
typeof o},Zn(t)}function e4(t,o){if(!(t instanceof o))throw new TypeError("Cannot call a class as a function")}function sd(t,o){
for(var e=0;e<o.length;e++){var r=o[e];r.enumerable=r.enumerable||!1,r.configurable=!0,"value"in r&&(r.writable=!0),Object.
defineProperty(t,id(r.key),r)}}function r4(t,o,e){return o&&sd(t.prototype,o),e&&sd(t,e),Object.defineProperty(t,"protot\
ype",{writable:!1}),t}function n4(t,o,e){return o=id(o),o in t?Object.defineProperty(t,o,{value:e,enumerable:!0,configurable:!0,
writable:!0}):t[o]=e,t}function id(t){var o=s4(t,"string");return Zn(o)=="symbol"?o:o+""}function s4(t,o){if(Zn(t)!="obj\
ect"||!t)return t;var e=t[Symbol.toPrimitive];if(e!==void 0){var r=e.call(t,o||"default");if(Zn(r)!="object")return r;throw new TypeError(
"@@toPrimitive must return a primitive value.")}return(o==="string"?String:Number)(t)}var i4=(function(){function t(){var o=arguments.
length>0&&arguments[0]!==void 0?arguments[0]:[];e4(this,t),n4(this,"items",void 0),this.items=o}return r4(t,[{key:"add",
value:function(e){return this.has(e)===!1&&this.items.push(e),this}},{key:"clear",value:function(){this.items=[]}},{key:"\
delete",value:function(e){var r=this.items.length;return this.items=this.items.filter(function(n){return n!==e}),r!==this.
items.length}},{key:"forEach",value:function(e){var r=this;this.items.forEach(function(n){e(n,n,r)})}},{key:"has",value:function(e){
return this.items.indexOf(e)!==-1}},{key:"size",get:function(){return this.items.length}}])})(),ad=typeof m>"u"?m:i4;function co(t){var o;return(o=t.localName)!==null&&o!==void 0?o:t.tagName.toLowerCase()}var a4={article:"article",aside:"\
complementary",button:"button",datalist:"listbox",dd:"definition",details:"group",dialog:"dialog",dt:"term",fieldset:"gr\
oup",figure:"figure",form:"form",footer:"contentinfo",h1:"heading",h2:"heading",h3:"heading",h4:"heading",h5:"heading",h6:"\
heading",header:"banner",hr:"separator",html:"document",legend:"legend",li:"listitem",math:"math",main:"main",menu:"list",
nav:"navigation",ol:"list",optgroup:"group",option:"option",output:"status",progress:"progressbar",section:"region",summary:"\
button",table:"table",tbody:"rowgroup",textarea:"textbox",tfoot:"rowgroup",td:"cell",th:"columnheader",thead:"rowgroup",
tr:"row",ul:"list"},c4={caption:new m(["aria-label","aria-labelledby"]),code:new m(["aria-label","aria-labelledby"]),deletion:new m(
["aria-label","aria-labelledby"]),emphasis:new m(["aria-label","aria-labelledby"]),generic:new m(["aria-label","aria-lab\
elledby","aria-roledescription"]),insertion:new m(["aria-label","aria-labelledby"]),none:new m(["aria-label","aria-label\
ledby"]),paragraph:new m(["aria-label","aria-labelledby"]),presentation:new m(["aria-label","aria-labelledby"]),strong:new m(
["aria-label","aria-labelledby"]),subscript:new m(["aria-label","aria-labelledby"]),superscript:new m(["aria-label","ari\
a-labelledby"])};function f4(t,o){return["aria-atomic","aria-busy","aria-controls","aria-current","aria-description","ar\
ia-describedby","aria-details","aria-dropeffect","aria-flowto","aria-grabbed","aria-hidden","aria-keyshortcuts","aria-la\
bel","aria-labelledby","aria-live","aria-owns","aria-relevant","aria-roledescription"].some(function(e){var r;return t.hasAttribute(
e)&&!((r=c4[o])!==null&&r!==void 0&&r.has(e))})}function cd(t,o){return f4(t,o)}function Ss(t){var o=u4(t);if(o===null||
Qn.indexOf(o)!==-1){var e=l4(t);if(Qn.indexOf(o||"")===-1||cd(t,e||""))return e}return o}function l4(t){var o=a4[co(t)];
if(o!==void 0)return o;switch(co(t)){case"a":case"area":case"link":if(t.hasAttribute("href"))return"link";break;case"img":
return t.getAttribute("alt")===""&&!cd(t,"img")?"presentation":"img";case"input":{var e=t,r=e.type;switch(r){case"button":case"\
image":case"reset":case"submit":return"button";case"checkbox":case"radio":return r;case"range":return"slider";case"email":case"\
tel":case"text":case"url":return t.hasAttribute("list")?"combobox":"textbox";case"search":return t.hasAttribute("list")?
"combobox":"searchbox";case"number":return"spinbutton";default:return null}}case"select":return t.hasAttribute("multiple")||
t.size>1?"listbox":"combobox"}return null}function u4(t){var o=t.getAttribute("role");if(o!==null){var e=o.trim().split(
" ")[0];if(e.length>0)return e}return null}var Qn=["presentation","none"];function Vt(t){return t!==null&&t.nodeType===t.ELEMENT_NODE}function $a(t){return Vt(t)&&
co(t)==="caption"}function t0(t){return Vt(t)&&co(t)==="input"}function fd(t){return Vt(t)&&co(t)==="optgroup"}function ld(t){
return Vt(t)&&co(t)==="select"}function ud(t){return Vt(t)&&co(t)==="table"}function pd(t){return Vt(t)&&co(t)==="textar\
ea"}function dd(t){var o=t.ownerDocument===null?t:t.ownerDocument,e=o.defaultView;if(e===null)throw new TypeError("no wi\
ndow available");return e}function md(t){return Vt(t)&&co(t)==="fieldset"}function hd(t){return Vt(t)&&co(t)==="legend"}
function gd(t){return Vt(t)&&co(t)==="slot"}function p4(t){return Vt(t)&&t.ownerSVGElement!==void 0}function bd(t){return Vt(
t)&&co(t)==="svg"}function Od(t){return p4(t)&&co(t)==="title"}function o0(t,o){if(Vt(t)&&t.hasAttribute(o)){var e=t.getAttribute(
o).split(" "),r=t.getRootNode?t.getRootNode():t.ownerDocument;return e.map(function(n){return r.getElementById(n)}).filter(
function(n){return n!==null})}return[]}function ne(t,o){return Vt(t)?o.indexOf(Ss(t))!==-1:!1}function d4(t){return t.trim().replace(/\s\s+/g," ")}function m4(t,o){if(!Vt(t))return!1;if(t.hasAttribute("hidden")||t.
getAttribute("aria-hidden")==="true")return!0;var e=o(t);return e.getPropertyValue("display")==="none"||e.getPropertyValue(
"visibility")==="hidden"}function h4(t){return ne(t,["button","combobox","listbox","textbox"])||yd(t,"range")}function yd(t,o){
if(!Vt(t))return!1;if(o==="range")return ne(t,["meter","progressbar","scrollbar","slider","spinbutton"]);throw new TypeError(
"No knowledge about abstract role '".concat(o,"'. This is likely a bug :("))}function wd(t,o){var e=zo(t.querySelectorAll(
o));return o0(t,"aria-owns").forEach(function(r){e.push.apply(e,zo(r.querySelectorAll(o)))}),e}function g4(t){return ld(
t)?t.selectedOptions||wd(t,"[selected]"):wd(t,'[aria-selected="true"]')}function b4(t){return ne(t,Qn)}function O4(t){return $a(
t)}function w4(t){return ne(t,["button","cell","checkbox","columnheader","gridcell","heading","label","legend","link","m\
enuitem","menuitemcheckbox","menuitemradio","option","radio","row","rowheader","switch","tab","tooltip","treeitem"])}function x4(t){
return!1}function y4(t){return t0(t)||pd(t)?t.value:t.textContent||""}function xd(t){var o=t.getPropertyValue("content");
return/^["'].*["']$/.test(o)?o.slice(1,-1):""}function Sd(t){var o=co(t);return o==="button"||o==="input"&&t.getAttribute(
"type")!=="hidden"||o==="meter"||o==="output"||o==="progress"||o==="select"||o==="textarea"}function Ed(t){if(Sd(t))return t;
var o=null;return t.childNodes.forEach(function(e){if(o===null&&Vt(e)){var r=Ed(e);r!==null&&(o=r)}}),o}function S4(t){if(t.
control!==void 0)return t.control;var o=t.getAttribute("for");return o!==null?t.ownerDocument.getElementById(o):Ed(t)}function E4(t){
var o=t.labels;if(o===null)return o;if(o!==void 0)return zo(o);if(!Sd(t))return null;var e=t.ownerDocument;return zo(e.querySelectorAll(
"label")).filter(function(r){return S4(r)===t})}function T4(t){var o=t.assignedNodes();return o.length===0?zo(t.childNodes):
o}function Ua(t){var o=arguments.length>1&&arguments[1]!==void 0?arguments[1]:{},e=new ad,r=typeof g>"u"?void 0:new g,n=dd(
t),s=o.compute,i=s===void 0?"name":s,a=o.computedStyleSupportsPseudoElements,u=a===void 0?o.getComputedStyle!==void 0:a,
M=o.getComputedStyle,P=M===void 0?n.getComputedStyle.bind(n):M,V=o.hidden,ot=V===void 0?!1:V,K=function(Yt,Jt){if(Jt!==void 0)
throw new T("use uncachedGetComputedStyle directly for pseudo elements");if(r===void 0)return P(Yt);var pe=r.get(Yt);if(pe)
return pe;var de=P(Yt,Jt);return r.set(Yt,de),de};function Lt(j,Yt){var Jt="";if(Vt(j)&&u){var pe=P(j,"::before"),de=xd(
pe);Jt="".concat(de," ").concat(Jt)}var Xe=gd(j)?T4(j):zo(j.childNodes).concat(o0(j,"aria-owns"));if(Xe.forEach(function(me){
var Ar=Er(me,{isEmbeddedInLabel:Yt.isEmbeddedInLabel,isReferenced:!1,recursion:!0}),Ye=Vt(me)?K(me).getPropertyValue("di\
splay"):"inline",Rn=Ye!=="inline"?" ":"";Jt+="".concat(Rn).concat(Ar).concat(Rn)}),Vt(j)&&u){var Tr=P(j,"::after"),vr=xd(
Tr);Jt="".concat(Jt," ").concat(vr)}return Jt.trim()}function St(j,Yt){var Jt=j.getAttributeNode(Yt);return Jt!==null&&!e.
has(Jt)&&Jt.value.trim()!==""?(e.add(Jt),Jt.value):null}function Ke(j){return Vt(j)?St(j,"title"):null}function V0(j){if(!Vt(
j))return null;if(md(j)){e.add(j);for(var Yt=zo(j.childNodes),Jt=0;Jt<Yt.length;Jt+=1){var pe=Yt[Jt];if(hd(pe))return Er(
pe,{isEmbeddedInLabel:!1,isReferenced:!1,recursion:!1})}}else if(ud(j)){e.add(j);for(var de=zo(j.childNodes),Xe=0;Xe<de.
length;Xe+=1){var Tr=de[Xe];if($a(Tr))return Er(Tr,{isEmbeddedInLabel:!1,isReferenced:!1,recursion:!1})}}else if(bd(j)){
e.add(j);for(var vr=zo(j.childNodes),me=0;me<vr.length;me+=1){var Ar=vr[me];if(Od(Ar))return Ar.textContent}return null}else if(co(
j)==="img"||co(j)==="area"){var Ye=St(j,"alt");if(Ye!==null)return Ye}else if(fd(j)){var Rn=St(j,"label");if(Rn!==null)return Rn}
if(t0(j)&&(j.type==="button"||j.type==="submit"||j.type==="reset")){var Gl=St(j,"value");if(Gl!==null)return Gl;if(j.type===
"submit")return"Submit";if(j.type==="reset")return"Reset"}var ha=E4(j);if(ha!==null&&ha.length!==0)return e.add(j),zo(ha).
map(function(ga){return Er(ga,{isEmbeddedInLabel:!0,isReferenced:!1,recursion:!0})}).filter(function(ga){return ga.length>
0}).join(" ");if(t0(j)&&j.type==="image"){var ql=St(j,"alt");if(ql!==null)return ql;var jl=St(j,"title");return jl!==null?
jl:"Submit Query"}if(ne(j,["button"])){var zl=Lt(j,{isEmbeddedInLabel:!1,isReferenced:!1});if(zl!=="")return zl}return null}
function Er(j,Yt){if(e.has(j))return"";if(!ot&&m4(j,K)&&!Yt.isReferenced)return e.add(j),"";var Jt=Vt(j)?j.getAttributeNode(
"aria-labelledby"):null,pe=Jt!==null&&!e.has(Jt)?o0(j,"aria-labelledby"):[];if(i==="name"&&!Yt.isReferenced&&pe.length>0)
return e.add(Jt),pe.map(function(Ye){return Er(Ye,{isEmbeddedInLabel:Yt.isEmbeddedInLabel,isReferenced:!0,recursion:!1})}).
join(" ");var de=Yt.recursion&&h4(j)&&i==="name";if(!de){var Xe=(Vt(j)&&j.getAttribute("aria-label")||"").trim();if(Xe!==
""&&i==="name")return e.add(j),Xe;if(!b4(j)){var Tr=V0(j);if(Tr!==null)return e.add(j),Tr}}if(ne(j,["menu"]))return e.add(
j),"";if(de||Yt.isEmbeddedInLabel||Yt.isReferenced){if(ne(j,["combobox","listbox"])){e.add(j);var vr=g4(j);return vr.length===
0?t0(j)?j.value:"":zo(vr).map(function(Ye){return Er(Ye,{isEmbeddedInLabel:Yt.isEmbeddedInLabel,isReferenced:!1,recursion:!0})}).
join(" ")}if(yd(j,"range"))return e.add(j),j.hasAttribute("aria-valuetext")?j.getAttribute("aria-valuetext"):j.hasAttribute(
"aria-valuenow")?j.getAttribute("aria-valuenow"):j.getAttribute("value")||"";if(ne(j,["textbox"]))return e.add(j),y4(j)}
if(w4(j)||Vt(j)&&Yt.isReferenced||O4(j)||x4(j)){var me=Lt(j,{isEmbeddedInLabel:Yt.isEmbeddedInLabel,isReferenced:!1});if(me!==
"")return e.add(j),me}if(j.nodeType===j.TEXT_NODE)return e.add(j),j.textContent||"";if(Yt.recursion)return e.add(j),Lt(j,
{isEmbeddedInLabel:Yt.isEmbeddedInLabel,isReferenced:!1});var Ar=Ke(j);return Ar!==null?(e.add(j),Ar):(e.add(j),"")}return d4(
Er(t,{isEmbeddedInLabel:!1,isReferenced:i==="description",recursion:!1}))}function v4(t){return ne(t,["caption","code","deletion","emphasis","generic","insertion","none","paragraph","presentatio\
n","strong","subscript","superscript"])}function Es(t){var o=arguments.length>1&&arguments[1]!==void 0?arguments[1]:{};return v4(
t)?"":Ua(t,o)}var I7=new m(["button","fieldset","input","optgroup","option","select","textarea"]);var A4=(t,o)=>st(o)||t.querySelector("select, textarea, button, style")?[]:[Ut(t.textContent.replace(o,""))];function Ts(t){
let o=Y(t,r=>B(r)||r.matches("button"))||(w(t)?"":Ut(t.textContent)),e=t.control&&Tt(t.control)&&Q(t)?ke:Mt;return[o,Y(t,
r=>B(r)||e(r)),pt(o),...A4(t,o)]}function L4(t){let o=Qt(t,_(t,"for"));if(!o?.parentElement||!o.matches("input")||o.checkVisibility()||
Tt(o))return null;let[e,r]=p(o.parentElement).filter(n=>B(n)&&q(n));return e&&!r&&A(e)==="dropdown"&&!Ot(e).length?e:null}
function Va(t){let o=t.hasAttribute("for")&&L4(t);if(o)return o;let e=t.control===null?Qt(t,_(t,"for")):null;if(!e||B(e))
return e;let[r,n]=p(e).filter(s=>B(s)&&q(s)&&!he(s));return n?null:r??null}var C4=Ct(()=>g.groupBy(at().filter(t=>t.localName===
"label"),Va)),Ga=t=>B(t)?[...Ot(t),...C4().get(t)??[]]:Ot(t);var qa=6,R4=10,k4=3,N4=120,I4=4,Td=3,_4=2,M4=80,P4=250,D4=/^(\P{L}+|[A-Z]{3}|\S*[/@]|www\.)$/u,bo=t=>F(t)&&p(t).some(o=>B(
o)&&q(o)),vd=(t,o)=>F(t)&&p(t).map(e=>e.control??Va(e)).some(e=>e&&e!==o&&w(e)),ja=(t,o)=>st(zt(t))&&(!Ad(o)||/\p{L}/u.test(
zt(t))),Ad=t=>A(t)==="editor"||t.localName==="textarea",B4=(t,o)=>Ad(o)&&F(t)&&(t.matches("[role=toolbar]")||J(t,Z.toolbar)||
t.localName.endsWith("-toolbar"))&&!t.querySelector("label"),F4=(t,o,e)=>Tt(e)&&F(t)&&A(t)==="link"&&!ft(o,1).length,W4=t=>!D(
t)&&Dt(t)&&!!f(t);function H4(t,o,e,r){if(F(t)&&D(t)||F(t)&&!Tt(r)&&p(t).some(W4))return!1;let n=F(t)&&t.localName==="la\
bel";return Tt(r)?e===r||X(c(t),c(e))||n&&o<0&&!f(e):n?!0:o<0&&!$4(t,r)}function $4(t,o){let[e,r]=[c(t),c(tt(o))];return r.
width?(d(o).direction==="rtl"?e.right<r.left:e.left>r.right)&&e.height>M4||e.top>r.bottom:!1}function U4(t,o){if(Tt(o))return[];
let r=ft(t,-1).slice(0,I4).filter(F).find(n=>bo(n)||n.localName==="label");return r&&!bo(r)&&!vd(r,o)?Ts(r):[]}function V4(t,o){
let[e,r]=[...ft(t,-1),...ft(t,1)].filter(i=>bo(i)||zt(i));if(r||!F(e)||!bo(e)||!X(c(t),c(e)))return!1;let n=i=>i.localName===
"input"&&q(i)&&nt(i);return![o,...p(e)].some(i=>i.localName==="label"||Tt(i))&&p(e).some(n)!==n(o)}function Ld(t,o){if(!F(
t)||!nt(o)||!w(t)||!et(t)&&(A(o)!=="dropdown"||d(t).gridRowStart==="auto"))return!1;let[e,r]=[c(t),c(o)],[n]=Et(r),s=d(o).
direction==="rtl"?e.right>=n:e.left<=n;return It(e,r)&&e.bottom>r.top&&e.top<r.bottom&&s&&!zt(t).includes(`
`)&&!p(t).some(D)}var Cd=(t,o)=>nt(o)&&D4.test(zt(t))&&X(c(t),c(o))&&c(t).left<c(o).left,G4=(t,o)=>nt(o)&&F(t)&&!bo(t)&&
!t.querySelector("label")&&p(t).some(e=>jt(e)&&p(e).slice(1).some(nr));function za(t){let o=zt(t).split(`
`);return o.length<=k4?o.filter(e=>e.length<=N4):[]}var q4=(t,o)=>t.nodeName!=="LABEL"&&(Ld(t,o)||Cd(t,o)||G4(t,o));function j4(t){
let[o,e]=[ft(t,-1),ft(t,1)],r=[...o.reverse(),t,...e].filter(n=>bo(n)||st(zt(n)));return r.length>2&&r.length%2===0&&r.every(
(n,s)=>bo(n)===(s%2===1))}function Rd(t){return Tt(t)?j4(t)?[-1]:[1,-1]:[-1,1]}function kd(t){let[o]=A(t)==="radio"&&!Ot(
t).length?ft(t,Rd(t)[0]):[];return o&&!F(o)&&X(c(o),c(t))?[zt(o)]:[]}function z4(t){let[o,e]=[t.closest("td"),t.closest(
"table")],[r,n,s]=[...e?.rows??[]];return!o||!n||s||o.parentElement!==r||f(r)||bo(n)?[]:r.childElementCount>1&&r.childElementCount===
n.childElementCount?[f(G(n)[o.cellIndex])]:[]}function K4(t){let o=U(t,Td).find(s=>d(s).position==="absolute"&&!f(s)),e=c(
t),r=(o?[...ft(o,-1),...ft(o,1)]:[]).filter(F).filter(s=>et(s)&&X(c(s),e)&&c(s).right<=e.left).filter(s=>bo(s)||ja(s,t)),
[n]=r.sort((s,i)=>c(i).right-c(s).right);return n&&!bo(n)&&e.left-c(n).right<P4?za(n):[]}function X4(t){let[o]=F(t)&&/\S\s\S/.
test(f(t))?ft(t,-1):[];return!F(t)||!F(o)||bo(o)||A(o)?[]:parseFloat(d(t).fontSize)<parseFloat(d(o).fontSize)?za(o):[]}function Y4(t){
let o=[...z4(t),...K4(t)];if(o.length)return o;let e=Rd(t);for(let r of U(t,W("editor","dropdown")(t)?R4:qa)){let n=!1,s=U4(
r,t);for(let i of e){let a=ft(r,i).filter(u=>!B4(u,t)&&!(i<0&&F4(u,r,t))).find(u=>bo(u)||ja(u,t)&&!q4(u,t));if(a){if(bo(
a)||vd(a,t))n=!0;else if(H4(a,i,r,t))return[...za(a),...X4(a),...s]}}if(s.length)return s;if(n&&!V4(r,t))break}return[]}
function e0(t){let o=U(t,Td).flatMap(n=>[-1,1].flatMap(s=>ft(n,s).slice(0,_4))).filter(n=>!bo(n)&&ja(n,t)),e=o.filter(n=>Ld(
n,t)),r=o.filter(n=>Cd(n,t)).slice(0,1);return[...e.map(zt),...Y4(t),...r.map(zt)]}var ar="\u2063",J4="\u2060",Z4=t=>!!t.nextElementSibling&&d(t).textOverflow==="ellipsis",Q4=(t,o)=>t.data.trim()&&Hp(t,o)?
" ":ar+Wn(t,o);function Nd(t,o){let e=r=>{let n=Nt(r)?"":o(r);return n?` ${n} `:ar+Bo(r,e,Q4)+(Z4(r)?J4:ar)};return Ut(e(
t).replace(/\u2060\s*/g,ar)).replace(/[\u2063\s]*\n[\u2063\s]*/g,`
`)}var vs=600;function Co(t){let o=Te(t,"aria-labelledby"),e=o.map(n=>f(n)||Ut(n.textContent)||_(n,"aria-label")),r=t.hasAttribute(
"aria-haspopup")?o.findIndex(n=>!t.contains(n)):0;return e.length>1?[e.join(" "),e[Math.max(r,0)]]:e}function tE(t){if(t.
tHead)return t.tHead.rows[0];let[o]=t.rows,e=p(o).filter(n=>Q(n)&&w(n));return e.length>1&&e.every(n=>Number(d(n).fontWeight)>=
vs)&&!bo(o)?o:null}function Xa(t){let o=t.closest("td")?.closest("table"),e=o?.rows.length?tE(o):null,r=c(c(t).width?t:t.
closest("td")??t);return e?[...e.cells].filter(n=>It(c(n),r)).map(f):[]}function oE(){let t=window.frameElement;if(!t)return[];
let o=null,e=t;for(let s=0;e&&!o&&s<qa;s++)o=[e.previousElementSibling,e.nextElementSibling].find(i=>i?.matches("textare\
a"))??null,e=e.parentElement;let r=o?.checkVisibility()?null:o;return[...(r?.labels?.length?[...r.labels]:[r?.closest("t\
d")?.previousElementSibling]).map(s=>s?.textContent.trim()??""),t.ariaLabel??"",t.title??""]}function eE(t){let o=Qr(t),
e=i=>D(i)&&!x(t,i);if(!o||!D(t)||p(o).some(e))return[];let r=o.getRootNode(),n=o.id?it(r,`:not(output)[for="${CSS.escape(
o.id)}"]`):[];return[...["label","aria-label","title"].map(i=>_(o,i)),...Co(o),...n.map(f)]}function rE(t){return!t.firstElementChild||
!D(t)&&f(t).includes(`
`)?[]:it(t,"img[alt], svg title, [aria-label], [title]").map(o=>_(o,"alt")||_(o,"aria-label")||_(o,"title")||(o.localName===
"title"?o.textContent:""))}var Ya=t=>!B(t)||!wt(t)&&Tt(t);function nE(t){if($(t,"option"))return[t.label];if(!Ya(t))return[];
let o=t.firstElementChild?[f(t),Y(t,Mt)]:[f(t)];return or().has(t)&&o[0]?[...o,Ut(t.textContent)]:o}function Id(t){let o=t.
localName==="use"?_(t,"href")||_(t,"xlink:href"):"";return(o&&Qt(t,o.slice(1))?.querySelector("title")?.textContent)??""}
function Ja(t){let[o,e]=["::before","::after"].map(i=>Lr(b(t,i).content,t)),r=_(t,"aria-label")||_(t,"alt")||Id(t),n=Bo(
t,Ja),s=r||(Ut(n).replaceAll(ar,"").trim()?n:_(t,"title"));return["",o,s,e,""].join(ar)}var _d=t=>Ut(Ja(t).replaceAll(ar,
"")),Za=t=>t.hasAttribute("multiple")?"Choose Files":"Choose File";function Md(t){if(t.matches("input[type=file]"))return[
Za(t)];let o=Es(t,{computedStyleSupportsPseudoElements:!0}),e=it(t,"use").map(Id);return[[o,...e].join(" "),[...e,o].join(
" "),Ut(Bo(t,Ja))]}function sE(t){return![...Ot(t),...Ya(t)?[t]:[]].some(r=>r.querySelector("img, svg, [aria-label], [ar\
ia-labelledby]"))&&!t.matches("[aria-labelledby], input[type=image]")?"":D(t)?Es(t,{computedStyleSupportsPseudoElements:!1}):
""}function iE(t){let o=[...Co(t),_(t,"aria-label"),_(t,"alt")];if(t===document.body&&A(t)==="editor"&&o.push(...oE()),o.
push(...eE(t)),!Ya(t))return o;let e=f(t)?"":Ut(t.textContent);return[...o,...rE(t),e]}function aE(t){let o=Qe(t)?.around,
e=o?[...Co(o),_(o,"aria-label"),...e0(o)]:[];return B(t)&&!Ga(t).some(n=>f(n))?[...e,...e0(t),...Xa(t)]:e}function fo(t,o,e){
for(let r of e)r.trim()&&r.length<2e3&&!t.some(n=>n[1]===r)&&t.push([o,r])}var cE=["placeholder","aria-placeholder","dat\
a-placeholder"],fE=["title",...mu];function lE(t){let o=t.parentElement;return o?.childElementCount===1&&o.hasAttribute(
"title")&&!o.textContent.trim()&&D(t)&&!D(o)?_(o,"title"):""}function uE(t){return A(t)!=="editor"||t.textContent.trim()?
[]:p(t).slice(0,2).map(o=>Lr(b(o,"::before").content,o))}var Ro=z(t=>{let o=[],e=r=>_(t,r);return fo(o,"text",nE(t)),fo(
o,"label",Ga(t).flatMap(Ts)),fo(o,"aria",[...iE(t),sE(t)]),fo(o,"placeholder",[...cE.map(e),...uE(t)]),fo(o,"title",[...fE.
map(e),lE(t)]),fo(o,"line",kd(t)),fo(o,"nearby",aE(t)),o}),dt=t=>Ro(t)[0]?.[1]??"";var pE=28,dE=31,Qa=12,Dd=3,mE=t=>Q(t)&&/^\d\d?$/.test(f(t));function hE(t,o){let e=[t[o]];for(let r=o;;){let n=[1,2].find(
s=>t[r+s]&&Number(f(t[r+s]))===e.length+1);if(!n)return e;r+=n,e.push(t[r])}}function tc(t){let o=t.flatMap(p).filter(mE),
e=r=>!!o[r]&&Number(f(o[r]))===1;return o.flatMap((r,n)=>e(n)&&!e(n+1)?[hE(o,n)]:[]).filter(r=>r.length>=pE&&r.length<=dE)}
var Ls=(t,o=Dd)=>!Ao(t)||U(t,o).some(e=>!Ao(e)||J(e,Z.disabled)),gE=t=>U(t,Dd).flatMap(o=>["aria-label","title","data-da\
te","data-day"].map(e=>_(o,e))).filter(Boolean);function Pd(t){return!w(t)||t.localName==="option"?"":$(t,"input")?t.value:
Q(t)||$(t,"select")?f(t):""}var As=t=>`${dt(t)} ${p(t).map(go).join(" ")}`;function bE(t){let o=i=>mt(i)&&w(i)&&!B(i)&&d(
i).pointerEvents!=="none"&&!es.test(dt(i))&&!J(i,Z.closeOrDismiss)&&(!st(f(i))||cs.test(f(i))||Ia.test(f(i))),e=t.filter(
o),r=e.filter(i=>!e.some(a=>a!==i&&x(a,i))),n=r.filter(i=>cs.test(As(i))!==Ia.test(As(i)));return n.length?n.map(i=>{let a=Sp.
test(As(i))?Qa:1;return{arrow:i,months:cs.test(As(i))?-a:a}}):(r.sort((i,a)=>Et(c(i))[0]-Et(c(a))[0]),({2:[-1,1],4:[-Qa,
-1,1,Qa]}[r.length]??[]).map((i,a)=>({arrow:r[a],months:i})))}function Cs(t){let o=tc(t);if(!o.length)return null;let e=t.
flatMap(p),[[r]]=o,n=e.filter(i=>c(i).bottom<=c(r).top),s=n.find(i=>i.matches("input, select")&&/^\d{4}$/.test(Pd(i)));return{
months:o.map(i=>i.map(a=>[ct(a),!Ls(a)])),labels:gE(r),heading:e.slice(0,e.indexOf(r)).map(Pd).filter(Boolean),arrows:bE(
n).map(({arrow:i,months:a})=>({ref:ct(i),months:a,enabled:!Ls(i,1)})),year_field:s?ct(s):null}}var OE=/^(\d+(?:\.\d+)?) ?%?$/;function wE(t){let o=Mn(t,"aria-valuenow"),e=o&&!t.hasAttribute("aria-valuetext")?OE.exec(
f(t))?.[1]:null;if(!e)return o;let[r,n]=[Number(t.ariaValueMin),Number(t.ariaValueMax??100)],s=100*(Number(o)-r)/(n-r);return[
Number(o),s].some(a=>Math.abs(a-Number(e))<1)||Number(e)<r||Number(e)>n?o:e}function Uo(t){return wt(t)?/^(checkbox|radio|submit|button|reset|image|file)$/.
test(t.type??"")?null:t.value??null:wE(t)}var cr=t=>[...t.files??[]].map(o=>o.name);var Ko=t=>$(t,"select")?[...t.options]:[],Bd=t=>Ko(t).filter(o=>o.selected).map(o=>o.label);function xE(t){let o=p(t).filter(
w);return t.matches("label")||p(t).some(r=>r.matches("select"))?!1:o.some(r=>r.matches("[role=combobox], [aria-haspopup]\
, [aria-expanded]"))?!0:!(D(t)||o.some(r=>r.matches("button, a[href]")))&&o.some(r=>Dt(r)||Re(r)&&!nt(r))}var fr=z(t=>{if(!$(
t,"select")||re(t)===t)return null;let o=t.nextElementSibling;return o&&w(o)&&xE(o)?o:null});function yE(t){if(re(t)!==t||
w(t))return fr(t);let o=S(t),e=r=>X(c(r),c(t))&&It(c(r),c(t));return(o&&p(o).find(r=>r!==o&&w(r)&&e(r)))??null}function Fd(t){
let o=$(t,"select")&&yE(t);if(!o)return!1;let r=Y(o,a=>a.matches("[role=listbox], [role=menu], [role=option]")).split(`
`).map(a=>a.replace(/^[×✕\s]+|[×✕▾▼\s]+$/g,"")),n=Bd(t),s=Ko(t).filter(a=>a.label&&!n.includes(a.label));return!n.
every(a=>r.includes(a))&&s.some(a=>r.includes(a.label))}var Wd={recognises:t=>t.localName==="select",value:Uo,choices:Bd};var SE=12,EE=44,TE=12,vE=28,AE=/^rgba\(.*, 0\)$|^rgb\(255, 255, 255\)$/;function oc(t){let o=d(t).borderTopLeftRadius;return jt(
t)&&parseFloat(o)>=(o.endsWith("%")?50:c(t).height/2-1)}function Vd(t){let[o,e]=G(t);return e&&c(o).width===c(t).width?o:
t}function LE(t){let{width:o,height:e}=c(t);return!(e>=SE&&e<=EE&&o>=1.5*e&&o<=3*e)||!oc(Vd(t))||t.querySelector("input")||
l(t,"label")?.control?!1:ut(t)||!B(t)&&Dt(t)}var Gd=z(t=>{if(!t.firstElementChild||t.childElementCount>2||!LE(t))return null;
let[o,e]=G(t).filter(s=>c(s).width>1&&s!==Vd(t));if(!o||e||f(t))return null;let{width:r,height:n}=c(o);return Math.abs(r-
n)<=2&&n>=c(t).height/2&&oc(o)?o:null});function CE(t){let o=Gd(t);if(!o)return null;let[[e],[r]]=[o,t].map(n=>Et(c(n)));
return d(t).direction==="rtl"?e<r:e>r}function Hd(t){let[{width:o,height:e},{borderTopWidth:r,backgroundImage:n}]=[c(t),
d(t)];return Math.abs(o-e)<=2&&e>=TE&&e<=vE&&parseFloat(r)>0&&n==="none"&&!st(f(t))}function $d(t,o){if(!f(t)&&!p(t).slice(
1).some(w))return AE.test(d(t).backgroundColor)?!1:null;let e=p(t).filter(r=>w(r)&&(r.localName==="svg"||Q(r)));return e.
length>0&&e.every(o)||null}function RE(t){if(!(ut(t)||!A(t)&&Dt(t))||t.querySelector("input")||l(t,"label")?.control)return null;
if(Hd(t))return $d(t,Pa);let[e]=ut(t)||!st(f(t))?[]:G(t);return e&&Hd(e)&&!oc(e)?$d(e,Ep):null}var Ud=new h;function qd(t){
let o=Gd(t)?CE:RE,e=o(t);if(e===null)return null;let r=(Ud.get(t)??new m).add(e);Ud.set(t,r);let n=at().filter(s=>s.localName===
t.localName);return{value:e,basis:r.size>1||n.some(s=>o(s)===!e)?"change":"guess"}}var kE=400,ec=16,jd=512,NE=t=>t.naturalWidth===1&&t.naturalHeight===1&&t.matches("[data-src], [data-srcset], [data-origi\
nal], [data-lazy-src]")&&Zt(c(t),ao());function zd(t,o){let e=new OffscreenCanvas(o,o).getContext("2d",{willReadFrequently:!0});
try{return e?.drawImage(t,0,0,o,o),e&&e.getImageData(0,0,o,o).data}catch{return null}}var Kd=(t,o)=>zd(t,o)?.filter((e,r)=>r%
4===3),IE=t=>[ec,jd].every(o=>zd(t,o)?.every(e=>e===255)),Xd=t=>d(t).backgroundImage==="none"&&[ec,jd].every(o=>Kd(t,o)?.
every(e=>!e)),_E=t=>t.complete&&t.naturalWidth>1&&Xd(t),rc=new y;function Yd(t){return $(t,"canvas")?!rc.has(t)&&(Xd(t)||
IE(t)):$(t,"img")?t.complete&&!t.naturalWidth||NE(t)||_E(t):t instanceof SVGSVGElement&&d(t).backgroundImage==="none"?!t.
getBBox().width&&!t.getBBox().height||ME(t):$(t,"object")?Rs(t.data):$(t,"embed")?Rs(t.src):!f(t)&&sn(t)}function ME(t){
let{left:o,right:e,top:r,bottom:n}=c(t),s=a=>a.left>e||a.right<o||a.top>n||a.bottom<r,i=[...t.children].map(c).filter(a=>a.
width||a.height);return d(t).overflow!=="visible"&&i.length>0&&i.every(s)}function Jd(t){let o=t.childElementCount===1&&
!jt(t)&&!f(t)&&t.firstElementChild,[,e]=o&&/^url\("([^"]+)"\)$/.exec(d(o).maskImage)||[];return!!o&&(e?Rs(e):sn(o)&&!jt(
o))}function Rs(t){let o=O.getEntriesByName(t);return Number(o.at(-1)?.responseStatus)>=kE}function sn(t){let[,o]=/^url\("([^"]+)"\)$/.
exec(d(t).backgroundImage)??[];return!!o&&Rs(o)}var Zd=z(t=>!($(t,"img")||$(t,"canvas"))||!/fill|cover/.test(d(t).objectFit)?
!1:!!Kd(t,ec)?.every(o=>o===255));function an(t){ht(["pointerdown"],o=>{let[e]=o.composedPath();F(e)&&xt(()=>t(e))})}var PE=["color","content","display","opacity","visibility","inset","margin","width","fill","mask-image"],DE=["transform",
"translate","scale","rotate","clip-path","border-width","box-shadow","stroke-dashoffset","padding","justify-content","fl\
oat","filter"],BE=20,tm="[role=switch][aria-checked]:not(input), [role=checkbox][aria-checked]:not(input)",om=new h,em=t=>$(
t,"input")?t.checked:t.ariaChecked==="true",nc=t=>w(t)&&!f(t)&&jt(t);function FE(t){if($(t,"input")){let e=t.nextElementSibling,
r=w(t)?d(t).appearance==="none":!!e&&nc(e);return t.matches("[type=checkbox], [type=radio]")&&r}let o=nc(t)&&c(t).width>=
BE;return t.matches(tm)&&(o||p(t).slice(1).some(nc))}function r0(t){let o=l(t,"label")??S(t)??t;return WE(o)?HE(t):p(o)}
var WE=z(t=>Rt(t)||p(t).filter(D).length>1),HE=t=>$(t,"input")&&t.nextElementSibling?[t,...p(t.nextElementSibling)]:p(t);
function sc(t){let o=l(t,e=>eo(d(e)));return(o?Ze(d(o)):$t("rgb(255, 255, 255)")).at(0)}function $E(t,o){if(o.content!==
'""'&&!po(o))return eo(d(t))||$(t,"input")?o.color:"";let e=(o.borderTopWidth==="0px"||o.borderRightWidth==="0px")&&o.borderBottomWidth!==
"0px",r=b(t,"::before"),n=eo(o)||r.content!=="none"&&eo(r);return e&&!n?o.borderBottomColor:""}function rm(t,o){let[[e],
r]=[$t($E(t,o)),sc(t)];return!!e&&!!r&&on(e,r)}var nm=t=>["::before","::after"].map(o=>b(t,o)).filter(o=>o.content!=="no\
ne"),Qd=t=>[...PE,...DE].map(o=>t.getPropertyValue(o));function lr(t){let o=nm(t).filter(i=>!rm(t,i)),e=b(t),n=e.backgroundImage===
"none"&&(!eo(e)||Ze(e).length>0)&&sc(t)?.join()||e.background;return[...[t.textContent,...["d","src","href"].map(i=>_(t,
i))],n,...Qd(e),...o.flatMap(i=>[i.background,...Qd(i)])]}function sm(t){let o=r0(t),e=t.type==="radio"?Ot(t):[];return[
...o.flatMap(lr),...e.map(r=>b(r).outlineStyle)].join()}function ic(t){let o=om.get(t);return!o||o.checked===em(t)||o.looks!==
sm(t)?!1:!S(t)?.getAnimations({subtree:!0}).length}function im(t){if(d(t).appearance!=="none"||!w(t))return!1;let o=nm(t);
if(!(o.length?o.every(n=>rm(t,n)):sn(t)))return!1;let[[e],r]=[$t(d(t).backgroundColor),sc(S(t)??t)];return!e?.[3]||!!r&&
on(e,r)}function am(){an(t=>{let o=l(t,"label")?.control??l(t,tm)??t;FE(o)&&om.set(o,{checked:em(o),looks:sm(o)})})}var cm=new h;function fm(t){let o=[...Ot(t),...r0(t)].filter(r=>r!==t),e=o.map(r=>["border-color","outline","font","text\
-decoration"].map(n=>b(r).getPropertyValue(n)));return[...o.flatMap(lr),...e].join()}var lm=new h,um=t=>Ot(t).flatMap(p).
flatMap(lr).join();function UE(t){let o=cm.get(t);return!!o&&!o.rival.checked&&o.paint===fm(o.rival)}function VE(t){let o=[
...lm.get(t)??[]].filter(([e,r])=>um(e)!==r);return o.length===1&&o[0][0]!==t}var pm=t=>(UE(t)||VE(t))&&!document.getAnimations().
length;function dm(){an(t=>{let o=l(t,"label")?.control??t;if(!$(o,"input")||!o.matches("[type=radio][name]:not(:checked\
)")||w(o))return;let e=it(o.form??document,`[type=radio][name="${CSS.escape(o.name)}"]`),r=e.find(i=>i.matches(":checked"));
lm.set(o,new g(e.filter(i=>i!==r).map(i=>[i,um(i)])));let[n,s]=[o,r].map(i=>i&&Ot(i).map(a=>b(a).background).join());r&&
$(r,"input")&&n!==s&&cm.set(o,{rival:r,paint:fm(r)})})}var cc=(t,o)=>t.filter(e=>o.test(e)&&!eu.test(e)&&!e.includes(":"));function ac(t,o,e){let r=cc(Je(t),o),n=r.filter(s=>t.
classList.contains(s));return r.length>0&&n.length>0!==e}function gm(t,o){if(!Tt(t))return ac(t,Nn,o);if(!o&&cc([...t.classList],
Nn).length)return!0;let e=r0(t).filter(n=>cc(Je(n),Nn).length);return e.length>0&&e.every(n=>ac(n,Nn,o))||!wt(t)&&ac(t,ba,
o)}function GE(t,o){return t.indeterminate||o?.basis==="mixed"?{value:t.checked,basis:"mixed"}:ic(t)||t.checked&&(pm(t)||
im(t))?{value:!t.checked,basis:"conflict"}:!w(t)&&gm(t,t.checked)?{value:t.checked,basis:"conflict"}:o&&o.value!==t.checked?
{...o,basis:"conflict"}:{value:t.checked}}var mm=new h;function qE(t){let e=be(t).filter(i=>i.matches("svg, i")).flatMap(
i=>[...Rr(i),i.textContent.trim()]),[r,n]=[au,cu].map(i=>e.some(a=>i.test(a)));if(r===n||t.querySelector("input, [aria-c\
hecked]"))return null;let s=(mm.get(t)??new m).add(!!r);return mm.set(t,s),{value:!!r,basis:s.size>1?"change":"guess"}}function fn(t){
let o=oe(t,"aria-checked","aria-pressed");return $(t,"input")&&t.matches("[type=checkbox], [type=radio]")?GE(t,o):o&&(gm(
t,o.value)||ic(t))?{...o,basis:"conflict"}:!o&&t.matches("[role=menuitem], li")?qE(t)??hm(t):o??jE(t)??hm(t)??zE(t)??qd(
t)}function jE(t){let o=t.matches("[role=option]")?t.querySelector("input[type=checkbox]"):null,e=oe(t,"aria-selected");
return o&&$(o,"input")&&e?.value===o.checked?e:null}var zE=t=>t.matches("[role=treeitem]")&&G(t).some(o=>!o.matches("inp\
ut")&&J(o,"checkbox")&&w(o))?oe(t,"aria-selected"):null;function hm(t){if(wt(t)||!J(t,Z.toggle))return null;let o=_(t,"d\
ata-state");if(/^(checked|on|unchecked|off)$/.test(o))return{value:/^(checked|on)$/.test(o),basis:"aria"};let e=jo(t).filter(
r=>J(r,Z.toggle));return Hn(t,ba,e)}var cn=t=>fn(t)?.value??null,Mr=t=>!Tt(t)&&!t.hasAttribute("aria-pressed")&&!t.hasAttribute(
"aria-expanded")&&cn(t)!==null&&mt(t)&&w(t)&&!st(f(t))&&!p(t).slice(1).some(D)&&!l(t,o=>Tt(o)||o.control),bm={recognises:t=>cn(
t)!==null,checked:cn};var fc=W("button","tab"),KE=t=>W("radio","option")(t)||Om(t);function Om(t){return!fc(t)||t.matches("[aria-haspopup], [a\
ria-expanded]")?!1:jo(t).filter(fc).length>1&&(cn(t)??Un(t))!==null}function ln(t){let o=p(t).find(e=>D(e)&&q(e));return!!o&&
(W("radio","checkbox")(o)||Om(o))}function ks(t){let o=G(S(t)??t).filter(q),e=r=>fc(r)&&!r.firstElementChild&&!r.matches(
"[aria-haspopup], [aria-expanded]")&&!ls(r);return o.length>1&&o.every(e)}function lc(t){return wt(t)||D(t)&&!t.matches(
"[role=listbox]")?[]:t.matches("fieldset, [role=listbox], [role=radiogroup], [role=group]")?p(t).filter(o=>KE(o)&&o.localName!==
"option").filter(o=>cn(o)??Un(o)).map(dt):[]}var wm={recognises:t=>t.matches("[role=listbox]")&&t.querySelector("[role=o\
ption]")?.checkVisibility(),choices:lc};var XE=5,ym=2,YE=3,JE=60,s0="[role=listbox], [role=menu], [role=tree]",ZE=`${s0}, [role=option], label, legend, [aria-li\
ve], [role=alert]`,n0=z(t=>{let o=s=>B(s)&&!x(s,t)&&w(s)&&!s.matches("[role=listbox]"),e=YE*c(t).height+JE,r=U(S(t),XE),
n=r.findIndex(s=>c(s).height>e||p(s).some(o));return n<0?r:r.slice(0,n)});function i0(t){return t.localName!=="input"?t:
n0(t).find(jt)??n0(t).at(-1)??t}var QE=t=>(/placeholder(?=$|[\s_-])/.test(go(t).replace(/\S*:\S*/g,""))||pc(t)||t.matches(
Wt.prompt))&&!t.matches(Wt.choiceCalledPlaceholder)&&!p(t).some(B),pc=t=>t.matches('[data-placeholder=""], [data-placeho\
lder=true]'),Sm=t=>/^(text|email)$/.test(t.type??"")&&!parseFloat(d(t).borderBottomWidth),Em=t=>U(S(t),ym).some(o=>J(o,Z.
select)&&n0(t).includes(o))&&Sm(t)&&!t.readOnly,Pr=t=>t.matches("[tabindex]:not([tabindex='-1'], [role], a)")&&!A(t)&&(J(
t,Z.dropdown)||U(t,ym).some(o=>J(o,Z.select))),Is=t=>(ut(t)||!A(t)&&(Dt(t)||Re(t)))&&ls(t),_e=t=>t.localName==="input"&&
(t.matches("[role=combobox], [aria-haspopup=listbox]")||Em(t))&&!t.matches("[aria-haspopup=dialog]:not([aria-autocomplet\
e=both])"),Me=t=>t.localName!=="select"&&(A(t)==="dropdown"||t.matches("[aria-haspopup=listbox]")||Pr(t)||_e(t)),un=t=>!B(
t)&&(t.matches("[aria-haspopup]:not([aria-haspopup=false], [aria-haspopup=dialog]), [role=menu][aria-expanded]")||Pr(t)),
uc=new h;function a0(t){let o=dc(t)??t;return!!o.value&&o.value===uc.get(o)}function dc(t){if(wt(t)||!t.matches("[role=c\
ombobox]"))return null;let[o,e]=p(t).filter(r=>wt(r)&&nt(r)&&w(r));return o?.value&&!e&&!st(Y(t,pn(t)))?o:null}var Tm=t=>(_e(
t)||!!dc(t))&&a0(t)&&x(t,lt())&&(t.matches("[aria-expanded=true]")||Em(t));function vm(){ht(["input"],t=>{let[o]=t.composedPath();
t.isTrusted&&F(o)&&uc.set(o,o.value)}),ht(["pointerdown","keydown"],t=>{let o=lt(),e="key"in t?t.key==="Enter":t.composedPath()[0]!==
o;o&&e&&t.isTrusted&&uc.delete(o)})}var t2=(t,o)=>X(t,o)&&t.left<o.left&&t.height<2*o.height;function pn(t){let o=`${_(t,
"aria-labelledby")} ${_(t,"aria-describedby")}`.split(/\s+/),e=t.localName==="input"?o.filter(Boolean):[],r=i=>t.localName===
"input"&&et(i)&&f(i)===t.ariaLabel,n=i=>{let[{top:a,bottom:u},[,M]]=[c(i0(t)),Et(c(i))];return et(i)&&(M<a||M>u)},s=i=>{
let a=t.localName==="input"&&l(i,"[role=listbox]"),u=a&&!et(a)?p(a).filter(M=>M.matches("[role=option]")):[];return u.length>
0&&u.every(M=>t2(c(M),c(t)))};return i=>i.matches(ZE)&&!s(i)||QE(i)||Jr.test(d(i).fontFamily)||i.ariaHidden==="true"&&!st(
f(i))||e.includes(i.id)||r(i)||n(i)}function Am(t){let o=Y(i0(t),pn(t));return st(o)?o:""}function Ns(t,o){let e=pn(o);return G(
t).filter(r=>!e(r)&&st(Y(r,e))).flatMap(r=>jt(r)&&!p(r).some(B)?[r]:Ns(r,o))}var xm=t=>(Y(t,D)||f(t)).replace(/^[×✕]\s*|\s*[×✕]$/g,
"");function o2(t){let[o,e]=[i0(t),pn(t)],r=Ns(o,t);return st(Y(o,n=>e(n)||r.includes(n)))?[]:r.length||t.localName!=="i\
nput"||t.value?r.map(xm):Ns(n0(t).at(-1)??o,t).filter(n=>!D(n)).map(xm)}function e2(t){let o=Sm(t)?n0(t).find(jt):null,e=n=>mt(
n)&&!st(f(n)),r=n=>/\s[×✕]$/.test(f(n))||!mt(n)&&p(n).some(e);return!!o&&Ns(o,t).some(r)}function r2(t){return t.type===
"file"?cr(t):(t.localName==="input"?_e(t)||e2(t):t.matches("[role=combobox]")||Pr(t))?o2(t):lc(t)}var mc={recognises:()=>!0,
value:t=>Uo(dc(t)??t),choices:r2,checked:()=>null};var Lm=24,Cm=6,n2=.8,Rm=4,s2=60,se="[role=option], [role^=menuitem], [role=treeitem]",_s=new h,Ps=new h,km=null,Xo=t=>fr(
t)??i0(t);function gc(t){let o=Xo(t),e=U(o,Rm).filter(n=>n.matches("[role=combobox], [aria-haspopup]")),r=p(o).filter(n=>!l(
n,s=>s.matches(se)));return[t,...r,...e]}function bc(t){let o=gc(t).flatMap(e=>e.getAttribute("aria-expanded")??[]);return o.
length?o.includes("true"):null}var Nm=t=>[...Te(t,"aria-controls"),...Te(t,"aria-owns")];function Im(t,o){return U(t).filter(
r=>!x(r,o)).find(r=>et(r)&&w(r)&&f(r))??null}var Ms=t=>p(t).some(o=>o.matches(`${s0}, ${se}`)&&w(o));function i2(t){let o=gc(
t).flatMap(Nm).filter(e=>!x(e,t)).flatMap(e=>Im(e,t)??(Ms(e)&&f(e)?e:[]));return Oc(o)}var Oc=t=>[...new m(t)].filter(o=>!t.
some(e=>e!==o&&x(e,o)));function _m(t,o){if(!t.length)return[];let e=gc(o),r=at().filter(n=>n.matches("[role=combobox], \
[aria-haspopup]")&&!e.includes(n)).filter(n=>!t.some(s=>x(s,n))).flatMap(Nm).filter(n=>!x(n,o));return t.filter(n=>!r.some(
s=>x(s,n)||x(n,s)))}function Mm(t){let o=e=>{(!Nt(e)||e.checkVisibility({opacityProperty:!0}))&&(!w(e)||t(e))&&G(e).forEach(
o)};o(document.documentElement)}function a2(t){let o=_s.get(t);if(!o)return[];let e=[];Mm(i=>{let a=!o.has(i)&&!x(i,t);return a&&
(f(i)||p(i).some(nt))&&e.push(i),!a});let r=Xo(t),n=i=>l(i,s0)||Ms(i)||p(i).some(et),s=e.flatMap(i=>{let a=Im(i,t);if(a||
n(i))return a??i;let u=t.localName==="input"&&x(r,i);return It(c(i),c(r))&&!u?i:[]});return _m(Oc(s),t)}var c2=(t,o)=>It(
t,o)&&t.top<=o.bottom+Lm&&t.bottom>=o.top-Lm,f2=(t,o)=>Math.abs(c(t).left-c(o).left)<=Cm&&Math.abs(c(t).top-c(o).bottom)<=
Cm&&f(t).split(`
`).length>2;function l2(t){let o=Xo(t),e=bc(t);if(!(e??(x(o,lt())||t===km)))return[];let r=a=>(et(a)||a.matches(s0))&&!x(
a,t)&&w(a)&&f(a)&&c2(c(a),c(o)),n=_m(Oc(at().filter(r)),t),s=a=>Ms(a)||t===lt()&&f2(a,o),i=n.filter(a=>et(a)&&s(a)||tc([
a]).length);return i.length||!e?i:n.filter(a=>Ms(a)||!x(o,a))}function ie(t){let o=i2(t);if(o.length)return o;let e=(Ps.
get(t)??[]).filter(r=>r.isConnected&&w(r));return e.length?e:a2(t)}var hc=t=>bc(t)!==!1&&ie(t).length>0;function Pm(t){if(_s.
delete(t),hc(t)||Ps.set(t,l2(t)),km=t,hc(t))return!0;let o=new y;Mm(e=>!!o.add(e));for(let e of U(lt()))o.add(e);return _s.
set(t,o),!1}function Dm(t){return Ps.set(t,ie(t)),_s.delete(t),!0}var Bm=t=>Ps.get(t)??[],wc=t=>hc(t)&&(!!bc(t)||ie(t).some(
o=>p(o).some(et)));function c0(t){if(d(t).position!=="absolute"||d(t).boxShadow==="none")return!1;let[o,...e]=G(t).filter(
w);if(!o||![o,...e].every(n=>n.localName===o.localName&&c(n).height<s2))return!1;let r=e.length>0&&!X(c(o),c(e[0]));return o.
localName==="li"?r||!e.length:r&&[o,...e].every(n=>p(n).some(mt))}function Ds(t){let o=l(t,"[role=menu], [role=listbox]")??
l(t,c0),e=U(o,Rm).find(et);if(!o||!e||l(o,"nav, aside, header"))return!1;let[{width:r,height:n},{clientWidth:s,clientHeight:i}]=[
c(e),document.documentElement];return Math.max(r/s,n/i)<n2&&f(e)===f(o)}var Fm=t=>o=>o.dispatchEvent(new KeyboardEvent(t,{key:"Unidentified",bubbles:!0,composed:!0})),Bs=Fm("keydown"),Fs=Fm("k\
eyup");function Wm([t,o,e]){let r=rt(t);if(!r||!$(r,"select"))return!1;let n=lt(),s=n&&nt(n)?n:null;s&&r.focus({preventScroll:!0});
let i=Ko(r);if(!r.isConnected||o.some(a=>i[a]?.label!==e[a]))return!1;r.selectedIndex=-1;for(let a of o)i[a].selected=!0;
return r.dispatchEvent(new L("input",{bubbles:!0,composed:!0})),r.dispatchEvent(new L("change",{bubbles:!0})),lt()===r&&
s?.focus?.({preventScroll:!0}),!0}function Hm(t){let o=n=>Oe(n)||et(n)&&p(n).filter(D).length>1,e=l(S(Xo(t)),o);return e?
U(S(Xo(t))).filter(n=>x(e,n)&&!mt(n)).find(n=>f(n)===f(e))??e:document.body}function xc(t,o){let[e,r]=Et(c(t)),n={bubbles:!0,
composed:!0,pointerType:"mouse",detail:1,clientX:e,clientY:r};for(let s of o)t.dispatchEvent(new PointerEvent(s,n))}var yc=[
"pointerdown","mousedown","pointerup","mouseup"];function $m(){let t=Hm(lt()??document.body);return lt()?.blur?.(),xc(t,
yc),!0}function Um(t){let o=l(t,"details[open] > summary")??Hm(t);return nt(t)&&Cs(ie(t))&&(t.focus?.({preventScroll:!0}),
xc(o,["mousedown"])),lt()?.blur?.(),xc(o,Oe(o)?yc:[...yc,"click"]),!0}function Vm(t){return(window===top||document.hasFocus())&&
x(Qe(t)?.around??t,lt())}var u2=/^(text|email|password|search|tel|url|textarea)$/,Gm="cuelog-probe",ur=null,Sc=null,f0=!1,qm=t=>U(t).findLast(j0)??
t;function p2(t){let o=tt(t);if(visualViewport?.scale!==1||!Ao(t)||td(o))return null;let e=nn(t);return e&&(ur={accepted:Yn(
t).map(qm),hit:null}),e}function d2(t){return!$(t,"input")&&!$(t,"textarea")||!u2.test(t.type)||t.readOnly||(t.select(),
t.focus(),Bs(t),lt()!==t)?!1:(Sc=t,ur={accepted:[qm(t)],hit:null},!0)}function jm({gesture:t,ref:o}){let e=rt(o);return e?
t==="click"?p2(e):d2(e)?[]:null:null}function Ec(){let[t,o]=[ur?.hit===!1,Sc];return ur=null,Sc=null,o?.isConnected&&!t&&
Fs(o),t}var m2=()=>!dispatchEvent(new L(Gm,{cancelable:!0}));function zm(t){let o=rt(t),e=r=>r.matches("iframe, frame, e\
mbed, object");f0=!!o&&!p(tt(o)).some(e)&&m2()}function h2(t){if(!ur||!t.isTrusted)return;let{accepted:o}=ur;ur.hit??=t.
composedPath().some(e=>o.includes(e)),!ur.hit&&(t.preventDefault(),t.stopImmediatePropagation())}function Km(){ht(["poin\
terdown","mousedown","pointerup","mouseup","click","beforeinput"],h2),ht(["pointerdown"],t=>{t.isTrusted&&(f0=!1)}),tr(Gm,
t=>t.preventDefault())}var g2=3,b2=1e4,O2='img:is([alt=""], :not([alt])):is([src$=".gif" i], [src$=".svg" i], [src^="data:image/gif"], [src^="d\
ata:image/svg"])',w2=({effect:t,playState:o})=>o==="running"&&t?.getComputedTiming().endTime===1/0,Tc=t=>w2(t)&&Number(t.
effect?.getComputedTiming().duration)<=b2,x2=t=>t.getKeyframes().some(o=>o.rotate??/rotate/.test(`${o.transform}`));function y2(t){
return[...g.groupBy(t,({target:e,pseudoElement:r})=>r?e:e?.parentElement)].flatMap(([e,r])=>r.length>=g2?[e]:[])}var Xm=Ct(
()=>{let t=document.getAnimations().filter(Tc).map(({effect:r})=>r),o=it(document,"animateTransform[type=rotate][repeatC\
ount=indefinite]"),e=[...t.filter(x2).map(({target:r})=>r),...y2(t),...o].filter(F);return new m(e.map(r=>l(r,"svg")??r).
filter(r=>!f(r)))}),Ym=t=>J(t,Z.spinner)||t.matches("[role=progressbar]:not([aria-valuenow])"),Jm=new m;function Zm(t){Jm=
t}var Qm=t=>t.matches(O2)&&!l(t,o=>D(o)||o.matches("tr, li"))&&[...Jm].some(o=>x(o,t)&&!f(o===t?o.parentElement??o:o));var Ws=class{constructor(o){this.loading=o}before=null;lines=[];invalid=new m;hash="";typedIn=null;press=null;view=null;filled=!1;lost=null;reverted=[];readsTooltips=!1;changes=new m;touched=new m;frames=[];left=new m;errors=[];leaving=!1;blocked=!1;upload=null;rewritten=new y;activity=0;timers=new g;reading=0;awaitsFrame=!1;busyAt=0;postedAt=-1/0;handedOverAt=-1/0;settled=!1;activityTold=0;framesTold=0},
H=new Ws(!0);function th(){H=new Ws(!1),Zm(H.touched)}var oh=new y;function Hs(t,o){if(oh.has(t))throw new T("cuelog has wrapped one native twice.");let e=new C(t,o);return oh.
add(e),e}function gt(t,o,e){let r=t?.[o];!t||typeof r!="function"||(t[o]=Hs(r,{apply:(n,s,i)=>e(()=>Reflect.apply(n,s,i),
i,s)}))}function $s(t,o){let e=window[t];if(typeof e!="function")return;let r=Hs(e,{construct:(n,s,i)=>o(()=>Reflect.construct(
n,s,i),s)});e.prototype.constructor=r,window[t]=r}function Us(t,o,e){let r=Object.getOwnPropertyDescriptor(t,o);r?.configurable&&
Object.defineProperty(t,o,{...r,set(n){e(this,n,()=>r.get?.call(this)),r.set?.call(this,n)}})}function eh(t,o,e){let r=Object.
getOwnPropertyDescriptor(t,o);if(!r?.configurable||!r.get)return;let n=Hs(r.get,{apply(s,i){let a=Reflect.apply(s,i,[]);
return e(i,a),a}});Object.defineProperty(t,o,{...r,get:n})}function rh(t,o,e){let r=Object.getOwnPropertyDescriptor(t,o);
if(!r?.configurable||!r.get)return;let n=Hs(r.get,{apply:(s,i)=>e(Reflect.apply(s,i,[]))});Object.defineProperty(t,o,{...r,
get:n})}var nh=["click","dblclick","auxclick","contextmenu","mousedown","mouseup","pointerdown","pointerup","keydown","keyup","k\
eypress","beforeinput","submit","dragstart","dragend","drop"],S2=new m(nh),vc=new h,sh=t=>t.handleEvent??t,Ac=t=>Function.
prototype.toString.call(sh(t));function E2(t,o,e){if(!S2.has(o)||!e||typeof sh(e)!="function"||t===window&&Ac(e).includes(
"_hitTargetInterceptor"))return;let r=vc.get(t)??new g;vc.set(t,r.set(o,(r.get(o)??new m).add(e)))}var l0=(t,o)=>t.flatMap(
e=>[...o].flatMap(r=>{let n=[...vc.get(e)?.get(r)??[]],s=Reflect.get(e,`on${r}`);return typeof s=="function"?[...n,s]:n})),
Vs=t=>l0([t],["click","mousedown"]).length>0,ih=()=>l0([window,document,document.body],["keydown"]).length>0;function ah(t){
let o=l(t,D)??t,e=[],r=t;for(;r&&r!==o;r=S(r))e.push(r);return[...e,o]}function T2(t,o){let e=t.composedPath().filter(F),
{clientX:r,clientY:n}=t;return{parts:xt(()=>ah(o)),point:"clientX"in t?[r,n]:null,types:new m,heardBy:new m,deaf:new m(e),
slipped:!1,heard:j0(o)||e.some(s=>Reflect.get(s,"protocol")==="javascript:")}}function v2({parts:t,point:o,heardBy:e},r){
let n=t[t.length-1];if(!o||!H.typedIn||e.size||n.type!=="submit"||!n.form)return!1;let{top:s,bottom:i,height:a}=n.getBoundingClientRect();
return a>0&&(o[1]<s||o[1]>i)&&!r.includes(n)}function A2(t){let o=t.composedPath(),[e]=o;if(!F(e)||!(t.isTrusted||H.press))
return;H.press??=T2(t,e);let{press:r}=H;r.types.add(t.type),t.type==="click"&&t.isTrusted&&(r.slipped=v2(r,o));for(let n of o){
let s=l0([n],[t.type]);s.length&&(r.heard=!0,r.deaf.delete(n),F(n)&&r.parts.includes(n)&&s.forEach(i=>r.heardBy.add(i)))}}
function ch({parts:t,point:o,types:e,heardBy:r,deaf:n,heard:s,slipped:i}){if(!s||i)return"lost";let a=!t[t.length-1].isConnected,
u=a&&(o?Pt(o):lt()),M=u?xt(()=>ah(u)):t,P=new m([...r].map(Ac));if(l0(M,e).some(ot=>!P.has(Ac(ot))))return"lost";if(P.size)
return"heard";let V=[...n].filter(ot=>ot!==document.body&&ot!==document.documentElement);return a||l0(V,e).length?"lost":
"heard"}function fh(){ht(nh,A2),gt(EventTarget.prototype,"addEventListener",(t,[o,e],r)=>{E2(r??window,o,e),r&&/^(mouse)?wheel$/.
test(o)&&Bp(r),t()})}function L2(t,o){let e={key:o,code:o===" "?"Space":"Slash",bubbles:!0,composed:!0,cancelable:!0},r=new KeyboardEvent("ke\
ydown",e),n=null;return r.preventDefault=()=>n??=r.currentTarget,t.dispatchEvent(r),t.dispatchEvent(new KeyboardEvent("k\
eyup",e)),n?!U(t).some(s=>s===n):!x(t,lt())}function lh([t,o]){let e=rt(t);return!e||!ih()||!x(e,lt())?!1:[...o].some(r=>L2(
e,r))}function C2(t){let{anchorNode:o,anchorOffset:e,isCollapsed:r}=getSelection()??{};if(!t.isContentEditable||!o||!r||
!t.contains(o))return!1;let n=document.createRange();return n.setStart(t,0),n.setEnd(o,e??0),!`${n}`&&!!t.textContent.trim()}
var Lc=null,uh=!1,ph=()=>uh||!!Lc&&C2(Lc);function dh(){ht(["input"],t=>{let[o]=t.composedPath();!t.isTrusted||!F(o)||(Lc=
o,vt.setTimeout(()=>{uh=!o.isConnected&&Rt(lt()??document.body)},0))})}var R2=600,k2=3,N2=160,Cc=W("row","item","card","option"),ae=t=>G(t).flatMap(o=>A(o)?o:ae(o)).filter(W("cell"));function At(t){
let o=A(t)==="row"?ae(t).filter(w):[];if(o.length)return o;let e=G(t).filter(w);return e.length===1&&A(e[0])!=="cell"&&!Q(
e[0])?At(e[0]):e}var qs=t=>t.length>1&&t.every(o=>X(c(o),c(t[0]))),hh=t=>G(t).flatMap(o=>d(o).display==="contents"?hh(o):
o.checkVisibility()&&!et(o)?[o]:[]),I2=t=>!f(t).includes(`
`)&&!p(t).some(o=>D(o)&&f(o)!==f(t)),_2=t=>[t.previousElementSibling,t.nextElementSibling].some(o=>o?.className===t.className&&
d(o).display===d(t).display),M2=z(t=>{if(!d(t).display.endsWith("grid")||Rt(t)||l(t,Cc))return[];if(_2(t))return[];let o=hh(
t),e=[];for(let s of o){let i=e.at(-1),a=i?.at(-1);i&&a&&c(s).left>c(a).left?i.push(s):e.push([s])}let r=e.filter(s=>s.length>=
k2),n=o.filter(I2).length>o.length/2&&!o.some(s=>Cc(s)||c(s).height>N2);return r.length>1&&n?r:[]}),P2=z(t=>{let o=G(t).
filter(r=>A(r)==="list"&&w(r)),e=(r,n)=>qs(At(r))&&At(r).length===At(o[0]).length&&At(r).every((s,i)=>Math.abs(c(s).left-
c(At(o[0])[i]).left)<1)&&(n===0||!X(c(r),c(o[n-1])));return o.length>1&&o.every(e)?o:[]}),Gs=t=>[...M2(t),...P2(t).map(o=>[
o])];function dn(t){let o=l(t,W("row","card")),e=l(S(t),r=>r===o||Gs(r).length);return(e&&Gs(e).find(r=>r.some(n=>x(n,t))))??
null}function gh(t){let o=t.flatMap(p),e=o.find(i=>Gs(i).length);if(!e||o.some(i=>Cc(i)&&w(i)&&!x(e,i)))return null;let r=Gs(
e),[n,...s]=r.map(i=>i.length>1?i:At(i[0]));return mn(n,s)?r.slice(1):r}var Dr=t=>p(t).filter(Q).every(o=>Number(d(o).fontWeight)>=
R2),D2=t=>!!t&&/^\P{L}*\d\P{L}*$/u.test(f(t));function mn(t,o){let e=t.filter(f),r=i=>B(i)&&A(i)!=="checkbox"||ut(i);return e.
some(i=>/\d/.test(f(i))||p(i).some(r))||!qs(e)||!o.length?!1:e.every(Dr)&&!o.some(i=>i.every(Dr))||t.some((i,a)=>f(i)&&o.
every(u=>D2(u[a])))}var mh=t=>t.childElementCount===1&&t.firstElementChild?.matches("[colspan]:not([colspan='1'])")&&!!t.
textContent.trim()&&!t.querySelector("input, select, textarea, table");function bh(t){let o=t.closest("tr"),e=[...o?.closest(
"table")?.rows??[]].filter(w);if(!o||!mh(o)||f(o)!==f(t))return[];let r=i=>mh(i)&&i.firstElementChild?.className===o.firstElementChild?.
className,[,...n]=e.slice(e.indexOf(o)),s=n.findIndex(r);return e.filter(r).length>1?[o,...s<0?n:n.slice(0,s)]:[]}var B2=80,Oh=20,F2=10,wh=10,W2=4,H2=3,$2=20,Rc=t=>c(t).height<=B2&&qs(At(t)),js=(t,o)=>Math.abs(t-o)<=Oh;function zs(t,o){
let[e,r]=[c(t),c(o)];if(X(e,r)||!js(e.left,r.left)||!js(e.right,r.right)||!Rc(o))return!1;let[n,s]=[t,o].map(a=>At(a).map(
u=>c(u).left)),i=n.slice(1).filter(a=>s.slice(1).some(u=>js(u,a)));return i.length>0&&2*i.length>=Math.max(n.length,s.length)-
1}function xh(t,o){return x(t,o)||c(t).width<c(o).width-Oh?!1:zs(o,t)||G(t).slice(0,W2).some(e=>xh(e,o))}var Ks=t=>S(U(t,
wh).at(-1)??t)??t,U2=t=>U(t,wh).some(o=>G(S(o)??o).some(e=>xh(e,t)));function we(t){return U(t,F2).filter(e=>G(e).length>
1).findLast(e=>Rc(e)&&U2(e))??null}function yh(t){let[o,...e]=At(t).map(r=>c(r).width);return e.every(r=>js(r,o))}function Xs(t){
let o=t.filter(e=>e.childElementCount>=H2&&Rc(e));for(let[e,r]of o.slice(0,$2).entries()){let n=o.slice(e+1).filter(s=>zs(
r,s));if(mn(At(r),n.map(At)))return n}return[]}var V2=4,Ic=12,hn=2,u0=W("table"),G2=W("row"),kc=Ct(()=>at().filter(t=>u0(t)&&!Nt(t))),ce=z(t=>p(t).filter(o=>G2(o)&&l(o,
u0)===t&&w(o))),_c=(t,o)=>o.left<=t.right+hn&&o.right>=t.left-hn&&Math.abs(o.top-t.top)<=hn&&Math.abs(o.bottom-t.bottom)<=
hn,q2=(t,o)=>!x(t,o)&&!x(o,t)&&Math.abs(c(t).top-c(o).top)<=Ic&&ce(t).length>1&&ce(t).length===ce(o).length&&ce(t).every(
(e,r)=>_c(c(e),c(ce(o)[r]))),Nc=z(t=>{let o=new m([t]);for(let e of o)for(let r of kc())q2(e,r)&&o.add(r);return kc().filter(
e=>o.has(e))});function Sh(t,o){let e=Nc(o),r=e.length>1?ce(o).indexOf(t):-1;return r<0?[t]:e.map(n=>ce(n)[r])}var Eh=t=>t.
matches("thead th, thead td, [role=columnheader]")||j2(t),j2=t=>t.localName==="th"&&!t.parentElement?.querySelector(":sc\
ope > td"),p0=t=>u0(t)&&ce(t).length>0&&ce(t).every(o=>At(o).every(Eh)),z2=(t,o)=>Math.abs(c(t).left-c(o).left)<=hn;function K2(t,o){
let[e]=Et(c(o));return c(t).left<e&&e<c(t).right}function X2(t,o){let e=p(o).filter(i=>!Nt(i)),r=e.find(u0);if(r){let i=ce(
r).some(a=>c(a).height>hn&&At(a).some(Eh));return z2(r,t)&&c(r).top-c(o).top<=Ic&&!i}let n=At(ce(t).at(-1)??t),s=i=>i.length===
n.length&&i.every((a,u)=>K2(a,n[u]));return n.length>1&&e.some(i=>f(i)&&s(At(i)))}var Y2=z(t=>{if(!p0(t))return null;let o=U(
t,V2).flatMap(r=>ft(r,1)).find(F);return o&&Math.abs(c(o).top-c(t).bottom)<=Ic&&X2(t,o)?o:null});function J2(t){let o=Y2(
t);return o?[t,p(o).find(u0)??o]:[t]}function Pe(t){let o=kc().map(J2).find(e=>e.length>1&&e.includes(t));return o||(Nc(
t).length>1?Nc(t):[t])}var Z2=7,Pc=W("row"),Mc=t=>_(t,"aria-rowindex")||_(t,"row-index"),Q2=z(t=>{let o=p(t).filter(e=>Pc(e)&&w(e));return g.groupBy(
o,e=>l(e,W("table"))===t?Mc(e):"")});function lo(t){let o=Pc(t)?l(t,W("table")):null;return(o&&Mc(t)?Q2(o).get(Mc(t)):null)??
(o?Sh(t,o):[t])}function Th(t){let o=G(t),e=s=>A(s)===A(t)&&G(s)[0]?.localName===o[0].localName,n=(A(t)==="item"||To(t)===
"treeitem")&&!Q(t)?o.filter(s=>!p(s).some(e)):o;return n.length&&n.length<o.length?n:null}function vh(t){let o=n=>_c(c(t),
c(n)),e=U(t,Z2).at(-1)??t,r=e.parentElement===document.body?document.body:e;return[...lo(t),...p(r).filter(n=>Pc(n)&&o(n)&&
w(n))]}var tT=3,oT=2,d0=W("row"),m0=W("row","item","card","option"),eT=W("table","list","dialog","form"),Gt=t=>`${t.localName}.${t.
classList[0]??""}`,ko=z(t=>{let o=S(t);if(!o)return[];let e=s=>G(s)[0]?.localName,[r,n]=[Gt(t),e(t)];return G(o).filter(
s=>Gt(s)===r&&e(s)===n&&!Nt(s))}),Oo=t=>ko(t).length>1,xe=t=>p(t).some(o=>o!==t&&(D(o)||o.onclick)),Lh=t=>Oo(t)&&xe(t),rT=t=>Ht(
t)&&d(t).display!=="inline-block"||A(t)==="cell",Ch=(t,o)=>f(t)!==f(o)||xe(t),nT=(t,o,e)=>J(t,e==="card"?Z.card:Z.holder)&&
(Ch(t,o)||Oo(t));function sT(t,o){let e=ko(t).filter(n=>n!==t);if(!e.length)return!1;let r=n=>A(n)==="card"||J(n,Z.card);
return o==="card"&&l(S(t),r)?!1:xe(t)||e.some(xe)||!X(c(t),c(e[0]))}var Br=t=>po(d(t))&&!ut(t)&&!!Y(t,D);function iT(t,o){
if(o!=="card"||!Br(t)||l(t,r=>m0(r)||J(r,Z.card)))return!1;let e=r=>Gt(r)===Gt(t)&&Br(r)&&f(r).includes(`
`);return G(S(t)??t).some(r=>r!==t&&e(r)&&X(c(r),c(t)))}var aT=t=>Br(t)&&G(S(t)??t).some(o=>Br(o)&&xe(o)&&d(o).padding===
d(t).padding&&(c(o).left>c(t).right||c(o).right<c(t).left)),cT=(t,o)=>!o||!xe(o)&&xe(t)&&!aT(o)&&c(t).height<tT*c(o).height&&
!p(t).some(Lh),fT=(t,o)=>G(t).some(e=>x(e,o)&&Lh(e)),lT=(t,o,e)=>nT(t,o,e)||iT(t,e),uT=t=>eT(t)||t.localName==="main",pT=(t,o)=>A(
t)==="form"&&(!o||!xe(o)&&Oo(t)&&Br(t));function dT(t,o){let e=null;for(let r of U(t)){if(m0(r))return r;if(uT(r))return pT(
r,e)?r:e;if(!rT(r)){if(lT(r,t,o))return r;if(Ch(r,t)){if(sT(r,o))return e&&fT(r,t)?e:r;if(cT(r,e)&&(e=r),r.localName==="\
section")break}}}return e}function mT(t){let o=d(t);return po(o)&&parseFloat(o.borderTopLeftRadius)>0&&parseFloat(o.borderBottomLeftRadius)>
0}function yo(t,o){let e=o==="row"?l(t,d0):null;if(e)return e;let r=dT(t,o);return o==="card"&&r&&A(r)==="item"&&!mT(r)?
l(r,Zs)??r:o==="row"&&r&&!m0(r)?hT(r,t):r}function hT(t,o){let e=we(o);return!e||!x(e,t)?t:f(t)===f(o)&&!p(t).some(n=>ut(
n)&&w(n))||!yh(e)?e:t}function h0(t){let o=l(t,"td");return!!o&&ft(o,-1).some(e=>/\p{L}{3}/u.test(zt(e)))}var De=t=>t.matches(
"th, [role=columnheader]");function gT(t){let o=S(t);return!!o&&A(o)!=="table"&&J(o,Z.notData)&&p(o).some(De)}var bT=t=>!f(
t)&&c(t).height<=oT,OT=t=>!t.nextElementSibling&&(Yu.test(f(t))||Ju.test(f(t))&&!Y(t,D));function Dc(t){let[o]=t.nextElementSibling?
[]:ae(t).filter(f);return!!t.closest("tfoot")||!!o&&Zu.test(f(o))}function wT(t){if(OT(t)||bT(t)||Ra.test(f(t))&&ko(t).length<=
2)return!1;if(!d0(t))return!J(t,Z.notData);let o=ae(t);return t.closest("thead")||Dc(t)||gT(t)||o.length&&o.every(De)?!1:
!(o.length===1&&(o[0].colSpan??1)>1)&&!o.some(r=>r.matches("[role=columnheader]"))}var Rh=(t,o)=>m0(t)&&Ra.test(f(t).toLowerCase().
replace(o.toLowerCase(),"\u2026"));function xT(t){let o=d0(t)&&!t.previousElementSibling&&!t.nextElementSibling?ae(t):[],
[e,r]=o.filter(n=>f(n)||n.firstElementChild);return o.length>2&&!!e&&!r&&/^(\p{L}+ ){2}/u.test(f(e))&&!xe(e)}var yT=t=>!t.
previousElementSibling&&!t.nextElementSibling&&!t.firstElementChild&&J(t,"muted");function Ys(t){if(l(t,r=>J(r,Z.skeleton)&&
!f(r)||r.matches("[aria-busy=true]"))||xT(t)||yT(t))return!0;if(f(t))return ST(f(t));let e=r=>D(r)||r.matches("img, canv\
as, video, iframe")||d(r).backgroundImage.includes("url(");return!p(t).some(e)}var ST=t=>t.split(`
`).every(o=>os.test(o));function Js(t){let o=l(t,W("table")),e=Number(t.getAttribute("aria-setsize")??o?.getAttribute("a\
ria-rowcount")??0);if(!e)return!1;let r=t.hasAttribute("aria-setsize")||!o?ko(t).length:ET(o);return e<0||e>r}var ET=z(t=>new m(
p(t).filter(d0).map(o=>lo(o)[0])).size);function fe(t){let o=new m(t);return t.filter(e=>!l(S(e),r=>o.has(r)))}function TT(t,o){
let e=x(t,p(o).find(s=>Q(s)&&w(s))??null),[r,...n]=e&&!Oo(t)?p(t).filter(Q):[];return!!r&&Dr(r)&&!n.some(s=>/\p{L}/u.test(
f(s)))&&S(t)===o}function vT(t,o){let e=i=>!Ht(i)&&f(i)&&!o.includes(i)&&!bt(i)&&!TT(i,o[0])&&!J(i,Z.notData),r=t.filter(
i=>w(i)&&e(i)&&ko(i)[0]===i).map(i=>ko(i).filter(e)),n=r.find(i=>i.length>1),s=n?.length===2?r.find(i=>i!==n&&i.length>1&&
x(n[1],i[0])):null;return n&&s&&mn(At(n[0]),s.map(At))?s:n??r.find(([i])=>G(i).length>1||Q(i)&&Br(i))??[]}var Zs=t=>Br(t)&&
f(t).includes(`
`)&&Oo(t);function AT(t){let o=fe(t.filter(e=>w(e)&&Zs(e)));return o.every(e=>S(e)===S(o[0]))?o:[]}function Bc(t,o){if(t.
length===2&&Pe(t[0])[1]===t[1]&&p0(t[0]))return Bc([t[1]],o);let e=t.flatMap(p).filter(n=>t.length>1||n!==t[0]||A(n)!==o),
r=[()=>e.filter(W(o)),()=>o==="card"?e.filter(n=>J(n,Z.card)):[],()=>o==="card"&&t[0]===document.documentElement?AT(e):[],
()=>e.filter(n=>m0(n)&&n.localName!=="option"),()=>e.filter(n=>J(n,Z.holder)&&!t.includes(n))];for(let n of r){let s=n();
if(s.length)return Ah(fe(s.filter(w)).filter(wT),o)}return t[0]===document.documentElement?o==="row"?Xs(e):[]:e.some(n=>n.
matches("table, ul, ol"))?[]:Ah(vT(e,t),o)}var LT=t=>t.closest("table")?.rows[0]===t&&Dr(t)&&!xe(t);function Ah(t,o){let[
e,...r]=t;return o==="row"&&e&&(!d0(e)||LT(e))&&mn(At(e),r.map(At))?r:t}function kh(t){let o=e=>{let[r,n]=G(e).filter(w);
return!!n&&!X(c(r),c(n))&&!!r.className&&!!f(r)&&!p(r).some(nt)&&ko(r).length===G(e).filter(w).length};return fe(t.filter(
e=>e.childElementCount>1&&o(e)))}function Ih(t){let[o,e]=t.map(rt),r=o&&S(o);if(!o||!e||!r)return null;let[n,s]=[c(o),c(r)],i=[n.left-s.left,n.top-s.top,
s.width,s.height].map(Math.round),a=[_(e,"class").trim(),_(e,"style"),_(e,"src")],u=[document.body.innerText,at().filter(
M=>M.checkVisibility()).length];return[ct(r),i,a,u].join(`
`)}var Nh=t=>l(t,o=>o.matches("[draggable=true], li, tr, [role=listitem]"));function CT(t,o){let e=S(Nh(t)??document.body);
return!e||x(e,o)||!!Nh(o)}function _h(t){let[o,e]=t.map(rt),r=o&&S(o);if(!o||!e||!r||x(e,o))return null;let[n,s]=[c(o),c(
e)];return!(n.height>0&&s.height>2*n.height)||r===S(e)||It(n,s)&&CT(o,e)?null:{ref:ct(r),size:r.childElementCount,text:o.
textContent}}function Mh(t){let[o,e]=t.map(rt),r=l(S(o),M=>x(M,e)),n=r?G(r).filter(M=>M.checkVisibility()):[],[s,i]=[o,e].
map(M=>n.findIndex(P=>x(P,M)));if(!o||!e||s<0||i<0)return null;let a=(M,P)=>f(n[M])===f(P);return n[s].localName===n[i].
localName&&a(s,o)&&a(i,e)?[s,i]:null}function Ph(t){let[o,e]=t.map(rt);return!e||p(e).some(r=>r.matches("canvas, iframe"))?
null:{is_under_it:!!o&&Zt(c(o),c(e)),text:f(e),classes:p(e).map(r=>_(r,"class").trim())}}var Fc=t=>/^(grab|move|all-scroll)$/.
test(d(t).cursor);function Dh(t){let o=Bt.has(A(t))?t:yo(t,"item");if(!o||Fc(t))return t;let e=p(o).filter(r=>Fc(r)&&!Fc(
S(r)??o)&&w(r));return e.length===1&&!st(Y(e[0],Mt))?e[0]:t}function g0(){let t=[document.documentElement,document.body].map(o=>o&&d(o).overflowY);return/hidden|clip/.test(t.find(o=>o!==
"visible")??"")}var RT=t=>t.matches("dialog, [role=dialog], [role=alertdialog], [role=menu], [role=listbox], [class*=mod\
al i]")&&!Rt(t)&&t.checkVisibility({visibilityProperty:!0})&&!!l(t,et),Bh=Ct(()=>{if(frameElement?.getAttribute("scrolli\
ng")==="no")return!0;let t=[window,document,document.documentElement,document.body].some(ms),o=!!document.body&&oo(document.
body);return g0()&&!t&&!o&&!at().some(RT)}),kT=t=>d(t).position==="fixed"&&!t.offsetParent,Qs=(t,o)=>!Zt(t,ao())&&(Bh()||
!!l(o,kT))&&!l(o,e=>!Rt(e)&&(oo(e)||ms(e))),Fh=()=>Bh()&&[document.documentElement,document.body].some(t=>t?.scrollHeight>
ao().bottom+1);var Hh=20,NT=4,IT=8,ti=t=>$t(t.backgroundColor).some(Ae)||Ze(t).length>0||Pn(t.backdropFilter,"blur")>IT;function Hc(t){
let o=d(t);return Zd(t)?!0:t.localName!=="rect"?ti(o):$t(o.fill).some(Ae)&&o.fillOpacity==="1"}var gn=t=>!!l(t,o=>d(o).opacity!==
"1"||d(o).mixBlendMode!=="normal"),Wc=z(t=>["::before","::after"].flatMap(o=>{let e=b(t,o);if(e.content==="none"||e.inset!==
"0px"||e.position!=="absolute")return[];let r=e.display!=="none"&&e.visibility==="visible"&&e.opacity==="1",n=parseFloat(
e.width)>=t.clientWidth-1&&parseFloat(e.height)>=t.clientHeight-1;return r&&n&&$c(e)&&e.mixBlendMode==="normal"&&ti(e)?[
{side:o,level:Number(e.zIndex)||0}]:[]})),$c=t=>[t.transform,t.scale,t.translate,t.clipPath,t.maskImage,t.filter].every(
o=>o==="none");function _T(t,o){let e=U(o);return e.some((r,n)=>{if(t===c(r)||d(r).position==="static"||!Wc(r).length)return!1;
let s=e.slice(0,n).filter(M=>{let P=d(M);return P.position!=="static"||P.zIndex!=="auto"||!$c(P)}),i=Math.max(0,...s.map(
Fr)),a=Wc(r).some(({side:M,level:P})=>P>i||P===i&&(M==="::after"||!s.length)),u=!s.some(M=>M.matches(":modal, :popover-o\
pen"))&&!oo(r);return a&&u&&Ft(c(r),t)&&!gn(r)})}function $h({left:t,right:o,top:e,bottom:r}){if(g0())return{left:t,right:o,
top:e,bottom:r};let{scrollHeight:n,scrollWidth:s}=document.documentElement,[i,a,u]=[ao(),_t.scrollX(),_t.scrollY()];return Mo(
i,{left:t+a-Math.max(0,s-i.right),right:o+a,top:e+u-Math.max(0,n-i.bottom),bottom:r+u})}function MT(t,o){let e=U(o).some(
n=>!x(n,t)&&Number(d(n).zIndex)<0),r=!Rt(t)&&ti(d(t));return(e&&r||Wc(t).length>0)&&!gn(t)}var pr=(t,o)=>PT(t,o)||WT(t,o)||
HT(t,o)||_T(t,o)||UT(t,o)||GT(t,o)||jT(o);function PT(t,o){let e=Ft(ao(),t)?Pt(Et(t)):null;if(!e||x(o,e))return!1;if(x(e,
o))return MT(e,o)&&!Wh(o,t);let r=U(e).filter(P=>!x(P,o)),n=l(o,P=>Xn(P)||d(P).position==="fixed"),s=!!n&&!Xn(n),i=r.some(
P=>/fixed|sticky/.test(d(P).position)),u=!(s||!!n&&!n.scrollLeft&&r.some(P=>DT(P,o)))&&(i||!x(n??document.documentElement,
e)),M=P=>u&&Ft(c(P),ao(),Hh)||!(u&&n)&&Ft(c(P),u?$h(t):t);return r.some(P=>M(P)&&Hc(P)&&!gn(P))&&!Wh(o,t)}function DT(t,o){
let e=l(o,n=>S(n)===S(t)),r=n=>d(n).position==="sticky"&&d(n).left;return!!e&&!!r(e)&&r(e)!=="auto"&&r(e)===r(t)}function Wh(t,o){
if(d(t).pointerEvents!=="none")return!1;let e=t.animate({pointerEvents:["auto","auto"]},{fill:"both"}),r=d(t).pointerEvents===
"none"||!!l(t,"[inert]")||x(t,Pt(Et(o)));return e.cancel(),r}function BT(t){let o=d(t);if(!et(t)&&!(o.position==="relati\
ve"&&o.pointerEvents==="none"))return!1;let e=o.clip==="auto"&&t.checkVisibility({visibilityProperty:!0});return $c(o)&&
e&&Hc(t)&&!gn(t)}var Uh=z(t=>G(t).filter(BT)),FT=t=>d(t).position==="fixed"&&d(t).pointerEvents==="none",Fr=t=>Number(d(
t).zIndex)||0;function WT(t,o){let[e,r]=[0,!1];for(let n of U(o)){let s=S(n);if(!s||oo(n)||d(n).position==="sticky"||(r||=
d(n).position==="fixed",n.matches(":modal, :popover-open")))return!1;e=Math.max(e,Fr(n));let i=u=>Fr(u)>e||Fr(u)===e&&!!(n.
compareDocumentPosition(u)&Node.DOCUMENT_POSITION_FOLLOWING),a=u=>{let M=Mo(c(u),Kn(u));return r?FT(u)&&Ft(M,t):d(u).position!==
"fixed"?Ft(M,t):Ft(M,ao(),Hh)||!l(o,oo)&&Ft(M,$h(t))};if(Uh(s).some(u=>u!==n&&a(u)&&i(u)))return!0}return!1}var HT=(t,o)=>t!==
c(o)&&!oo(o)&&Uh(o).some(e=>Fr(e)>=0&&d(e).position==="absolute"&&Ft(Mo(c(e),Kn(e)),t)),$T=z(t=>it(t,"rect").filter(o=>{
if(d(o).pointerEvents!=="none"||o.closest("defs, clipPath, mask, pattern, symbol"))return!1;let e=l(o,n=>d(n).clipPath!==
"none"||d(n).maskImage!=="none");return o instanceof SVGGraphicsElement&&o.getScreenCTM()?.b===0&&!e&&d(o).visibility===
"visible"&&Hc(o)&&!gn(o)}));function UT(t,o){let e=o instanceof SVGElement&&l(o,"svg"),r=n=>!!(o.compareDocumentPosition(
n)&Node.DOCUMENT_POSITION_FOLLOWING)&&Ft(c(n),t);return!!e&&$T(e).some(r)}var VT=Ct(()=>G(document.body??document.documentElement).
filter(t=>Number(/ ([\d.]+)px$/.exec(d(t).boxShadow)?.[1])>ao().right&&$t(d(t).boxShadow).every(Ae)&&et(t)&&t.checkVisibility(
{visibilityProperty:!0})&&!gn(t))),GT=(t,o)=>VT().some(e=>!Zt(c(e),t)&&!l(o,r=>Fr(r)>=Fr(e)||r.matches(":modal, :popover\
-open"))),qT=Ct(()=>it(document,"dialog:modal").find(t=>{let o=b(t,"::backdrop");return o.opacity==="1"&&ti(o)})),jT=t=>!!qT()&&
!l(t,o=>o.matches(":modal, :popover-open"));function b0(t){if(!pr(c(t),t))return!1;let o=te(t),e=U(o).filter(r=>!x(r,t));
return!t.labels||e.some(r=>c(r).height>NT*c(t).height)}var zT=(t,o)=>et(t)&&S(t)===S(o)&&c(t).width<c(o).width;function Vh(t){
let{textAlign:o,direction:e,paddingLeft:r,fontSize:n}=d(t);if(t.localName!=="input"||e!=="ltr"||!/^(start|left)$/.test(o))
return!1;let[{left:s,top:i,height:a},u,M]=[c(t),parseFloat(n),t.value??""],P=s+t.clientLeft+parseFloat(r),V=new DOMRect(
P,i+(a-u)/2,M.length*u/2,u),K=l(Pt(Et(V)),Lt=>Lt.matches("button")||zT(Lt,t))??[...t.labels??[]].find(et);return!!K&&!K.
textContent.includes(M)&&pr(V,t)}var KT=[255,255,255,1],Uc=.06,XT=3,YT=3.5,Gh="rect, circle, ellipse, path, polygon, image, use",JT=/^linear-gradient\(rgb(?:(?!gradient).)*, 0\) ([\d.]+)(%|px)\)$/,
ZT=12,QT=/^\d[\d.,]{1,6}$/,tv=.55,ov=18,Vc=t=>d(t).getPropertyValue("-webkit-text-security")!=="none";function ev(t,o,e){
if(!$(t,"select"))return QT.test(t.value??"")&&t.scrollWidth-t.clientWidth>e/2;let r=t.selectedOptions[0]?.label??"";return/^\d{2,}$/.
test(r)&&d(t).textOverflow!=="ellipsis"&&o<(r.length-1)*tv*e+e/4}function qh(t){if(!t.matches("input, textarea, select")||
!t.checkVisibility({opacityProperty:!0}))return!1;let{paddingLeft:o,paddingRight:e,paddingTop:r,paddingBottom:n,fontSize:s,
appearance:i}=d(t),a=t.localName==="select"&&i!=="none"?ov:0,u=t.clientWidth-parseFloat(o)-parseFloat(e)-a,M=ev(t,u,parseFloat(
s)),P=t.clientHeight-parseFloat(r)-parseFloat(n),V=t.localName==="input"?u:Math.min(u,P);return t.clientWidth>ZT&&(M||V<
parseFloat(s)/3||!parseFloat(s))}function jh(t,o){let e=U(o).map(d),{webkitTextFillColor:r,fill:n,fillOpacity:s,stroke:i}=d(
o);if(Vc(o))return!0;let a=n==="none"||Number(s)<Uc;if(o.closest("svg text")&&a&&i==="none")return!0;let u=$t(r)[0]?.[3]||
1,M=e.reduce((V,ot)=>V*Number(ot.opacity),u),P=e.some(({filter:V})=>Pn(V,"blur")>YT||Pn(V,"opacity")<Uc);return M<Uc||P||
t.height<XT}function oi(t){let o=d(t);if(!sn(t))return o;let{backgroundColor:e,backgroundClip:r,backgroundSize:n}=o;return{
backgroundImage:"none",backgroundColor:e,backgroundClip:r,backgroundSize:n}}var rv=(t,o)=>!oo(o)&&!Rt(o)&&wu(oi(o),c(o),
t)||Ze(oi(o));function zh(t,o){let e=o instanceof SVGTextContentElement&&l(o,"svg");if(!e||d(o).stroke!=="none"||d(o).textShadow!==
"none")return!1;let r=it(e,Gh).findLast(u=>!!(o.compareDocumentPosition(u)&Node.DOCUMENT_POSITION_PRECEDING)&&Ft(c(u),t));
if(r?.localName!=="rect")return!1;let[[n],[s]]=[o,r].map(u=>$t(d(u).fill)),i=d(r).fillOpacity==="1"&&U(r).every(u=>d(u).
opacity==="1"),a=d(r).visibility==="visible"&&!r.closest("defs, clipPath, mask, pattern, symbol");return!!n&&!!s&&i&&a&&
Ae(s)&&on(n,s)}function nv(t,o){let{webkitTextFillColor:e,fill:r,stroke:n}=d(o),s=l(o,"svg");if(!s)return $t(e)[0];if(!(o instanceof
SVGTextContentElement)||n!=="none")return;let[i,a]=[t.left+t.width/2,t.top+t.height/2],u=M=>Ft(c(M),{left:i,right:i,top:a,
bottom:a},t.height/2);return it(s,`${Gh}, line, polyline`).some(u)?void 0:$t(r)[0]}function ei(t,o){let{textShadow:e,webkitTextStrokeWidth:r}=d(
o),n=nv(t,o),s=l(o,P=>eo(oi(P))),i=s?rv(t,s):[KT];if(!n||!i.length||!i.every(P=>on(P,n)))return!1;let a=s??document.documentElement;
if(!(!!s||!d(a).colorScheme.includes("dark"))||e!=="none"||parseFloat(r))return!1;let M=P=>Ft(c(P),t,t.height)&&(!P.contains(
o)&&P.matches("img, video, canvas, svg, iframe")||P!==s&&eo(oi(P))||["::before","::after"].map(V=>b(P,V)).some(V=>V.content!==
"none"&&eo(V)));return(!!s||window===top)&&!p(a).some(M)}function Kh(t,o){for(let e of U(o)){if(oo(e))return!1;let[,r,n]=JT.
exec(d(e).maskImage)??[];if(r&&t.top>=c(e).top+Number(r)*(n==="%"?c(e).height/100:1))return!0}return!1}var sv=3,iv=.6,av=.7,cv=1.5,Xh=({left:t,right:o,top:e,bottom:r})=>Math.max(0,o-t)*Math.max(0,r-e),fv=t=>!eo(d(t))&&d(t).
visibility==="visible"&&d(t).backfaceVisibility==="visible"&&Number(d(t).opacity)*($t(d(t).webkitTextFillColor)[0]?.[3]??
0)>=av&&st(f(t)),lv=z(t=>G(t).filter(o=>et(o)&&fv(o))),uv=(t,o)=>Zt(c(t),o)&&Fo(t).filter(e=>e.height<cv*o.height).some(
e=>Xh(Mo(Mo(e,Ne(t)),o))>iv*Xh(o));function Yh(t,o){let e=r=>!f(r).startsWith(f(o));for(let r of U(o,sv)){let n=S(r);if(!n||
eo(d(r)))return!1;if(lv(n).some(s=>s!==r&&uv(s,t)&&e(s)))return!0}return!1}var pv=/\d+\)?(?: \d+){2,}/g,dv=/\d+\)?(?: \d+){2,}|\d+(?:\s[-–:/]\s\d+)+/g,mv=/[\da-z][\da-z .,]*[\da-z]/gi;function Jh(t,o){
let{direction:e,unicodeBidi:r}=d(o);if(e!=="rtl")return[];let n=d(document.body).direction==="ltr"?dv:pv;return[...t.data.
matchAll(r.includes("override")?mv:n)].filter(i=>{let[a,u]=[i.index,i.index+i[0].length-1].map(M=>Ir(t,M,M+1)[0]);return!!a&&
!!u&&X(a,u)&&u.left<a.left}).map(([i])=>i)}var Zh=t=>t.childElementCount>1&&d(t).flexDirection==="row-reverse"&&d(t).direction===
"ltr"&&d(t).display.endsWith("flex")&&/^\s*\d+\s*[-–:/]\s*\d+\s*$/.test(t.textContent);var Be="\u22EF",O0=`\uFFFD${Be}\uFFFD`,hv=.4,Qh=2,tg=60,gv=1.4,bv=/^[-−]?\p{Sc}?\d[\d.,]*\d$/u;function Gc(t,o){let{left:e,
right:r,top:n,bottom:s}=Mo(t,o);return r-e>=Math.min(Qh,t.width)&&s-n>=hv*t.height}var Ov=t=>d(t).transform.startsWith("\
matrix3d");function wv({left:t,top:o,width:e,height:r},n){let s=Math.ceil(e/tg);return Array.from({length:s},(a,u)=>t+u*
e/s).some(a=>pr(new DOMRect(a,o,e/s,r),n))}var og=t=>!!l(t,o=>d(o).textOverflow==="ellipsis"),xv=(t,o,e)=>o.some(r=>r.right>
t.right+Qh)&&og(e)?{...t,right:t.right-gv*parseFloat(d(e).fontSize)}:t;function yv(t,o){let[e,r]=[Ne(o),t.data.trim()?Ir(
t):[]],n=K=>!Gc(K,e)||[Qs,pr,ei,zh,jh,Kh,Yh].some(Lt=>Lt(K,o));if(t.data.trim()&&!r.length&&!c(o).height&&l(o,Ov)||r.length&&
r.every(n))return Be;let s=r.every(K=>Gc(K,e)&&K.left>=e.left&&K.right<=e.right),a=(r.length>1||r[0]?.width>tg)&&r.some(
K=>wv(K,o)),u=Jh(t,o);if(u.length)return u.reduce((K,Lt)=>K.replace(Lt,O0),t.data).replace(/\s+/g," ");if(s&&!a)return Wn(
t,o);let M=xv(e,r,o),P=K=>Gc(K,M)&&!(a&&pr(K,o)),V=(K,Lt)=>Ir(t,K,Lt).some(P);return t.data.replace(/\p{Lo}|[^\s\p{Lo}]+/gu,
(K,Lt)=>{let St=Lt+K.length;return V(Lt,St)?bv.test(K)&&!(V(Lt,Lt+1)&&V(St-1,St))&&!og(o)?O0:K:Be}).replace(/\s+/g," ")}
var eg=z(t=>Zh(t)?O0:mo(t)?er(t).trim()&&Be:Bo(t,eg,yv));function le(t){let o=t.map(e=>Ut(eg(e))).join(`
`);return!o.includes(Be)||o===t.map(f).join(`
`)?null:o.replace(/⋯(\s*⋯)+/g,Be)}var Sv=4,Ev=/\b[dmy]{1,4}([./-])[dmy]{1,4}\1[dmy]{1,4}\b/i,ri=[["day",/(^|[-_[ ])(dd|day|tag|jour)\]?$/i],["month",/(^|[-_[ ])(mm|month|monat|mois)\]?$/i],
["year",/(^|[-_[ ])(yyyy|year|jahr|année)\]?$/i]];function rg(t){let o=$(t,"select")?t.options[0]?.label??"":"";return[
...Ro(t).map(([,r])=>r),o,_(t,"name"),t.id].map(r=>ri.find(([,n])=>n.test(r.trim()))?.[0]).find(Boolean)}var ni=z(t=>{if(!wt(
t)||!rg(t))return null;let o=s=>p(s).filter(i=>B(i)&&q(i)),e=U(S(t),Sv).find(s=>o(s).length>=ri.length),r=e?o(e):[],n=r.
filter(wt).flatMap(s=>rg(s)??[]);return!e||r.length!==ri.length||new m(n).size!==ri.length?null:{around:e,parts:r.map((s,i)=>[
s,n[i]])}});function ng(t){if(!$(t,"input")||t.type!=="text")return"";let[o]=ft(t,1),e=[...Ro(t).map(([,n])=>n),o&&!bo(o)?
zt(o):""],r=Te(t,"aria-describedby");return Ev.exec([...e,...r.map(zt)].join(`
`))?.[0]??""}var sg={recognises:Qe,value:t=>(Qe(t)?.boxes??[]).map(o=>o.value).join("")};var Tv=t=>it(t,Wt.codeLine).sort((o,e)=>c(o).top-c(e).top).map(o=>o.textContent).join(`
`),ig={recognises:W("editor"),value(t){return wt(t)?Uo(t):t.matches(Wt.codeEditor)?Tv(t):/[^\s\u200b]/.test(t.textContent)?
Y(t,o=>J(o,Z.placeholder)&&!o.isContentEditable):""}};var ag={period:/period|meridiem|am.?pm/,year:/year/,month:/month/,day:/day/,hour:/hour/,minute:/minute/,second:/second/},
vv={9999:"year",28:"day",29:"day",30:"day",31:"day",23:"hour",59:"minute"},Av=/^(date|time|datetime-local)$/,fg=t=>($(t,
"input")?t.value:f(t)).replace(/\p{Cf}/gu,"");function Lv(t){let o=(_(t,"data-type")||_(t,"aria-label").split(",")[0]).toLowerCase(),
e=Object.keys(ag).find(r=>ag[r].test(o));return e||(/^[ap]m$/i.test(fg(t))?"period":vv[_(t,"aria-valuemax")]??"")}function si(t){
let o=Io(t),e=o.map(Lv);return e.map((r,n)=>r==="minute"&&e[n-1]==="minute"?"second":r||_(o[n],"aria-valuemax")!=="12"?r:
e[n+1]==="minute"?"hour":"month")}var cg=t=>t.flatMap(o=>/^(year|month|day)$/.test(o)?o[0]:[]).join("");function lg(t){return Io(
t).length?cg(si(t)):!$(t,"input")||!Av.test(t.type)?null:cg(new Intl.DateTimeFormat().formatToParts().map(o=>o.type))}function Cv({
hour:t,minute:o,second:e,period:r}){let n=/^p/i.test(r??"")?1:0;return[r?String(Number(t)%12+12*n).padStart(2,"0"):t,o,...e?
[e]:[]].join(":")}var ug={recognises:t=>Io(t).length>0,value(t){let o=Io(t).map(a=>fg(a).replace(/^\d$/,"0$&"));if(!o.some(
a=>/\d/.test(a)))return"";let e=si(t),r=e.every((a,u)=>a&&(a==="period"?/^[ap]/i:/^\d+$/).test(o[u])),n=Object.fromEntries(
e.map((a,u)=>[a,o[u]])),s=n.year&&n.month&&n.day&&`${n.year}-${n.month}-${n.day}`,i=n.hour&&n.minute&&Cv(n);return r&&(s||
i)?[s,i].filter(Boolean).join("T"):o.join(" ")}};var Rv=40,qc=new h;function pg(t){let o=p(S(t)??t);if(o.length>Rv||o.some(n=>n.localName==="canvas"))return null;let e=c(
o[0]),r=n=>[n.left-e.left,n.top-e.top,n.width,n.height];return o.flatMap(n=>[...r(c(n)),...lr(n)]).join()}function dg(t){
let o=qc.get(t);return!o||o.value===Uo(t)||o.looks!==pg(t)?!1:!S(t)?.getAnimations({subtree:!0}).length}function mg(){ht(
["keydown"],t=>{let[o]=t.composedPath();!F(o)||!o.matches("[role=slider]:not(input)")||qc.has(o)||xt(()=>{let e=pg(o);e&&
qc.set(o,{value:Uo(o),looks:e})})})}function hg(t){if(A(t)!=="slider")return null;let[o,e]=wt(t)?[_(t,"min")||"0",_(t,"m\
ax")||"100"]:[_(t,"aria-valuemin"),_(t,"aria-valuemax")];return parseFloat(o)<=parseFloat(e)?[parseFloat(o),parseFloat(e)]:
null}var gg={recognises:t=>A(t)==="slider"&&(!wt(t)||re(t)!==t),value:Uo};var jc={recognises:t=>t.matches("input[role=combobox][aria-haspopup=dialog]")||W("field","slider")(t)&&!_e(t),value:Uo},
bg={recognises:t=>t.localName==="input"&&/^(text|search|email)$/.test(t.type??"")&&(t.matches("[aria-autocomplete=list],\
 [aria-autocomplete=both]")||[t,S(t)??t].some(o=>J(o,Z.typeAhead)))&&jc.recognises(t),value:Uo},Og={recognises:t=>t.list,
value:Uo};var kv={"native list":Wd,"option group":wm,toggle:bm,segments:ug,"code boxes":sg,editor:ig,slider:gg,suggestions:Og,"typ\
e-ahead":bg,field:jc,popup:mc},wg=Object.entries(kv),ii=t=>wg.find(([,o])=>o.recognises(t))?.[0]??"popup";function zc(t,o){
return wg.find(([,r])=>r[t]&&r.recognises(o))?.[1][t]??mc[t]}var Fe=t=>zc("value",t)(t),Kc=t=>zc("choices",t)(t),Vo=t=>zc(
"checked",t)(t);var Nv=.35,Iv=4;function _v(t){let[,o,e]=p(t);if(o?.localName!=="div"||e||o.textContent.trim()||po(d(o)))return!1;let r=[
t,o].flatMap(n=>["::before","::after"].map(s=>b(n,s)));return d(t).backgroundImage==="none"&&r.every(n=>n.content==="non\
e")}function xg(t){if(!t.matches("[role=progressbar][aria-valuenow]"))return!1;let o=c(t),[e,r]=p(t).filter(P=>P!==t&&eo(
d(P)));if(r||!eo(d(t))||o.width<Iv*o.height||!e&&!_v(t))return!1;let n=Number(_(t,"aria-valuemin")),s=Number(_(t,"aria-v\
aluemax")||100),i=(Number(_(t,"aria-valuenow"))-n)/(s-n),{left:a,right:u}=e?Mo(c(e),o):{left:0,right:0},M=Math.max(0,u-a)/
o.width;return Math.abs(i-M)>Nv&&!t.getAnimations({subtree:!0}).length}var yg=W("card","item","row");function Sg(t){if(!yg(t))return[];let o=e=>!Zt(c(e),c(t))&&G(S(t)??t).some(r=>yg(r)&&Ft(c(
r),c(e)));return p(t).filter(e=>d(e).position==="absolute"&&!x(t,e.offsetParent)&&o(e))}var Mv=/^(?:[\p{L}.:]{1,4}\s?)?[\p{Sc}\s-]*\d[\d.,'\s-]*(?:[\p{Sc}%]|\p{Lu}{3}|kr\.?|zł)?$/u,Pv=2,Dv=4;function Bv(t,o){
let e=b(t,o);if(e.content==="none"||e.position!=="absolute")return!1;let[r,n,s]=[e.top,e.width,e.height].map(parseFloat);
return Math.abs(r/c(t).height-.5)<.2&&s<=Dv&&n>c(t).width/2}var ai=t=>d(t).textDecorationLine.includes("line-through")||
d(t).position==="relative"&&["::before","::after"].some(o=>Bv(t,o)),Fv=t=>t.localName==="del"&&ai(t)&&st(Y(S(t)??t,o=>ai(
o)||D(o))),We=t=>Fv(t)||Wv(t),Wv=t=>ai(t)&&Mv.test(f(t))&&U(S(t),Pv).some(o=>/\d/.test(Y(o,ai)));var Eg="[role=tab], nav a, [role=listbox]:not([aria-multiselectable=true]) [role=option]",ci="[aria-selected=true], [ari\
a-current]:not([aria-current=false])",Xc=new h,fi=t=>l(t,"[role=tablist], [role=listbox], nav")??S(t)??t;function Tg(t){
let o=new m(p(t));return[...p(fi(t)).filter(r=>!o.has(r)).flatMap(lr),document.body.innerText].join()}var Hv=t=>t.matches(
"[role=option]")&&it(fi(t),ci).length>1,vg=t=>Xc.has(t)&&t.matches(ci)&&!Hv(t)&&!document.getAnimations().length&&Xc.get(
t)===Tg(t);function $v(t){let o=e=>["backgroundColor","color","fontWeight"].map(r=>Reflect.get(b(e),r)).join();return new m(
it(fi(t),Eg).map(o)).size===1}function Ag(){an(t=>{let o=l(t,Eg),e=!!o&&!o.matches(ci)&&!!fi(o).querySelector(ci);o&&e&&
!$v(o)&&Xc.set(o,Tg(o))})}var Uv={value:!0,basis:"conflict"},Vv=W("image","frame");function Yc(t){let o=Bm(t),e=Me(t)&&ii(t)!=="option group";if(e&&
pc(t))return"";let[r,n]=[pn(t),Sg(t)],s=a=>We(a)||o.includes(a)||n.includes(a)||e&&r(a);return/\d/.test(f(t))||!!t.querySelector(
"del")||e||o.length||n.length?Y(t,s):f(t)}function Gv(t){if(f(t))return!1;let o=s=>s.matches("img, video, iframe")&&c(s).
width>1&&w(s),e=s=>(D(s)||r(s))&&w(s),r=s=>Vv(s)||s.matches("svg, canvas, video")||s!==t&&d(s).backgroundImage.includes(
"url(")||s!==t&&!!l(s,n)&&c(s).height>1&&eo(d(s)),n=s=>s!==t&&x(t,s)&&W("item","card")(s);return B(t)?!!t.isContentEditable&&
p(t).some(o):p(t).some(e)}function He(t){let o=A(t)??"text",e=Fe(t),r=_e(t)&&!e?Am(t):"",n=Object.entries({checked:Vo(t)===
null?null:fn(t),selected:vg(t)?Uv:$n(t),enabled:Vu(t),invalid:ju(t),expanded:ds(t),required:zu(t),read_only:Ku(t)});return{
role:o,name:D(t)||o==="image"?dt(t):_(t,"aria-label"),text:_(t,"aria-valuetext")||r||Yc(t),value:r?null:e,choices:Kc(t),
focused:lt()===t,is_draft:Tm(t),leads_here:Xu(t),is_belied:Fd(t)||dg(t)||xg(t),date_order:lg(t),has_wordless_content:Gv(
t)||$(t,"input")&&t.validity.badInput,...Object.fromEntries(n.map(([s,i])=>[s,i?.value??null])),basis:Object.fromEntries(
n.flatMap(([s,i])=>i?.basis?[[s,i.basis]]:[]))}}function Wr(t){let o=Vo(t);return o!==null?String(o):t.matches("select, \
[type=file]")?Kc(t).join(", "):String(Fe(t))}var qv=16;function Lg(t){let o=window===top?l(t,et):null,e=o&&S(o);if(!o||!e?.matches(":hover")||o.matches(":hover"))return null;
let[r,n]=[c(e),c(o)];if(n.top-r.bottom<qv||!It(r,n))return null;let s=[(Math.max(r.left,n.left)+Math.min(r.right,n.right))/
2,(r.bottom+n.top)/2];return x(e,Pt(s))?null:s}var jv=t=>t.localName==="select"&&tt(t)===t&&!fr(t);function bn(t){let o=Lo(t);if(!o)return null;let[e]=o,r=He(e);o.length>
1&&(r.text=o.map(Yc).join(`
`));let n=yo(e,"item"),s=c(tt(e)),i=()=>(nt(e)||jv(e))&&ei(s,e)||qh(e)||Vh(e),u=!!r.value&&(Vc(e)||i())?Be:null;return{element:r,
painted:r.value===null?le(o):u,widget:ii(e),password:e.type==="password",native:wt(e)||e.localName==="option"?e.type??"o\
ption":null,hidden:re(e)!==e,has_double:!!fr(e),placeholder:_(e,"placeholder")||ng(e),bounds:hg(e),readonly:!!e.readOnly,
segments:Io(e).map((M,P)=>[ct(M),si(e)[P]]),date_parts:ni(e)?.parts.map(([M,P])=>[ct(M),P])??[],options:Ko(e).map(M=>[M.
label,!M.matches(":disabled")]),values:Ko(e).map(M=>M.value),out_of_reach:s.height>0&&Qs(s,tt(e)),gap:Lg(e),context:n?pt(
f(n)):""}}var uo=z(t=>t.normalize("NFKC").toUpperCase().toLowerCase().replace(/[^\p{L}\p{N}]+/gu,"")),zv=t=>t.normalize("NFKC").replace(
/[\s\ufe0f]+/g,"");function qt(t){let o=t.split(/[^\p{L}\p{N}\p{M}]+/u).map(uo).filter(Boolean),e=o.length?uo:zv,r=e(t),
n=o.length?o:[r];return{hasWords(s){let i=e(s);return n.every(a=>i.includes(a))},isIn:s=>e(s).includes(r),is:s=>e(s)===r}}
var Kv=Ct(()=>{let t=new m;for(let o of at()){if(!(xo(o)||o.localName==="slot")&&!Fn(o)&&!or().has(o))continue;let r=o;for(;r&&
!t.has(r);r=S(r))t.add(r)}return t});function Xv(t,o){let e=[...Qo(o)].filter(io).map(r=>r.data);return t.isIn(e.join(""))&&
en(o)}function no(t,o){let e=[],r=n=>{if(Ee(n)||!Kv().has(n)&&!t.hasWords(n.textContent))return!1;let s=n.localName!=="s\
elect"&&G(n).filter(r).length>0,i=(!s||Xv(t,n))&&t.isIn(f(n));return i&&e.push(n),i||s};return o.forEach(r),e}var Cg={subtree:!0,childList:!0,attributes:!0,characterData:!0,attributeOldValue:!0,characterDataOldValue:!0},Rg=()=>{},
kg=[];function Yv({type:t,target:o,attributeName:e,oldValue:r}){return t==="childList"?!0:r!==(F(o)?o.getAttribute(e??""):
o.nodeValue)}function Ng(t){let o=t.filter(Yv);o.length&&Rg(o)}var li=new MutationObserver(Ng),w0=()=>Ng(li.takeRecords());
function ui(){li.takeRecords()}function Ig(t){Rg=t,li.observe(document,Cg),gt(Element.prototype,"attachShadow",o=>{let e=o();
return e.mode==="closed"&&hu(e),li.observe(e,Cg),kg.push(new N(e)),e})}var $e=()=>kg.flatMap(t=>t.deref()??[]);var $r=Ct(()=>[document.body,...$e().flatMap(e=>[...e.children]).filter(e=>e.checkVisibility())].flatMap(e=>(e?.innerText??
"").split(/[\n\t]/)).map(e=>e.trim()).filter(Boolean));function _g(t,o,e){let r=[];for(let n=400;n>0&&(o+=e)in t;n-=t[o].
length)r.push(t[o]);return e>0?r.join(`
`).slice(0,400):r.reverse().join(`
`).slice(-400)}function x0(t,o,e,r){let n=new m(o),s=[];for(let[i,a]of t.entries()){if(s.length===e)break;n.has(a)||!r(a)||
(n.add(a),s.push([_g(t,i,-1),a,_g(t,i,1)]))}return s}var Zc=()=>[document,...$e()].flatMap(t=>it(t,`[aria-invalid], :use\
r-invalid, ${Wt.invalid}`)).filter(Gu);function Mg(){let t=lt();H.lines=xt($r),H.before=new m(H.lines),H.invalid=new m(xt(
Zc)),H.hash=location.hash,H.typedIn=t?.matches("input, textarea")?t:null}function pi(t){if(H.settled=!0,!H.before||!H.changes.
has("dom"))return[document.title,[],[],!1];let[o,e]=[H.lines,$r()],r=a=>a.length<5e3,[n,s]=[x0(e,o,t,r),x0(o,e,t,r)],i=!n.
length&&!s.length&&o.length===e.length&&o.some((a,u)=>a!==e[u]);return[document.title,n,s,i]}function Pg(t){let o=qt(t);
return x0(H.lines,$r(),40,e=>o.isIn(e))}function di(t){let o=lt(),e=t?[o?.selectionStart,o?.selectionEnd,String(getSelection()).
length,getSelection()?.focusOffset]:[];return{byKey:t,focused:o,place:[_t.scrollX(),_t.scrollY(),...e].join()}}function Dg(t){
let o=di(t.byKey);return o.place!==t.place||t.byKey&&o.focused!==t.focused}var Bg=()=>it(document,"img, canvas, video, e\
mbed, iframe, [style*='url(']").some(t=>l(t,o=>H.rewritten.has(o))),Fg=t=>Bg()||x0($r(),H.lines,1,o=>t.some(e=>o.includes(
e))).length>0;function Wg(){return x0($r(),H.lines,1,o=>!/\b(no|0)\b/i.test(o)&&!xp.test(o)).length>0||Bg()}var Qv=/\d|^[:«_]|[=+/]|[a-z][A-Z]{2}|[b-df-hj-np-tv-xz]{6}/,tA=/^[:«_]r/,oA=/^[a-z_-]{1,20}$/i,ee=z(t=>{if(D(t)||!t.firstElementChild||
t.localName==="form")return[];let o=it(t,"input[type=radio], [role=radio]");return new m(o.map(e=>_(e,"name"))).size===1?
o:[]});function of(t){let o=_(t,"href");if(!$(t,"a")||/^(#!?|javascript:.*|)$/i.test(o)||!/^https?:/.test(t.protocol))return"";
let e=[...new v(t.href).searchParams].map(([n,s])=>`/?${n}=/${oA.test(s)?s:"*"}`),r=o.startsWith("#")?"":t.pathname+e.join(
"");return t.origin===location.origin?r+t.hash:r.length>1?`elsewhere:${r}`:""}var eA=t=>wt(t)&&t.name&&(t.type==="hidden"||
!w(t));function rA(t){if(t.hasAttribute("name"))return _(t,"name");if(ee(t).length)return _(ee(t)[0],"name");if(!B(t)&&!t.
matches("[aria-haspopup=listbox]"))return"";let o=[t.previousElementSibling,t.nextElementSibling].filter(F).filter(eA),e=o.
length===1?_(o[0],"name"):"";return/csrf|token/i.test(e)?"":e}var y0=t=>t.replace(/(?<=.)[-_]/g,"").toLowerCase(),Qc=(t,o)=>o.
test(t)?"":t,No=z(t=>{let o=nA(t);return o?{...tf(o),...tf(t)}:tf(t)});function nA(t){let o=Qr(t);return o&&D(t)&&p(o).filter(
D).length===1?o:null}function tf(t){if(!t.attributes.length&&!ee(t).length)return{};let o=t.matches("button, input[type=\
checkbox], input[type=radio]")&&t.value!=="on",e={testid:Zr.map(r=>_(t,r)).find(Boolean)??"",id:Qc(_(t,"id"),Qv),name:Qc(
rA(t),tA),value:o?_(t,"value"):"",href:of(t),autocomplete:Qc(_(t,"autocomplete"),/^(on|off|no\w*|false)$/)};return Object.
fromEntries(Object.entries(e).filter(([,r])=>r&&r.length<=200))}function dr(t){let o=A(t);return ee(t).length?"radios":o===
"button"?t.form&&/^(submit|image)$/.test(t.type??"")?"submit":"button":o==="editor"||t.localName==="textarea"?"textarea":
o==="field"&&$(t,"input")?t.type:o==="switch"?"checkbox":o??""}var Hg=new h,mi=new h,ye=null,$g=t=>t.toLowerCase().replace(/[^\p{L}1-9]/gu,"");function sA(t,o){let e=/^\D*(\d+)[.,](\d\d)\D*$/.
exec(o);return/^[1-9]\d*$/.test(t)&&!!e&&Number(e[1]+e[2])===Number(t)}function ef(){let t=ye?.field.value??"";ye&&(ye.old&&
t===ye.old||sA(ye.typed,t))&&mi.set(ye.field,t),ye=null}function Ug(t){return ye?.field===t&&ef(),mi.has(t)&&mi.get(t)===
t.value}function Vg(){ht(["focus","change","blur"],t=>{let[o]=t.composedPath();if(!F(o)||!o.matches("input, textarea")||
_e(o))return;let[e,r]=[Hg.get(o),o.value??""];t.type==="focus"?Hg.set(o,r):e!==void 0&&$g(e)!==$g(r)&&ye?.field!==o&&(ef(),
ye={field:o,old:e,typed:r})}),ht(["click","keydown","input"],t=>{let[o]=t.composedPath();t.isTrusted&&ef(),t.type==="inp\
ut"&&t.isTrusted&&F(o)&&mi.delete(o)})}var Ue=new g;function hi([t,o]){let e=rt(t);if(H.filled=!0,e&&Ue.set(e,{step:o,held:Wr(e),marks:qo(No(e))}),Ue.size>100){
let[r]=Ue.keys();Ue.delete(r)}return!!e}function aA(t,o){if(t.isConnected)return t;if(o==="{}")return null;let e=at().filter(
r=>B(r)&&qo(No(r))===o);return e.length===1?e[0]:null}function Gg(t,{held:o,marks:e}){let r=aA(t,e);return!r||!q(r)||Wr(
r)===o?!1:!nt(r)||!Wr(r).trim()||Wr(r)===r.defaultValue}var rf=()=>[...Ue].filter(t=>Gg(...t)).map(([,{step:t}])=>t),cA=()=>[
...Ue].filter(([t,{held:o}])=>Ug(t)&&t.value!==o).map(([,{step:t}])=>t);function qg(){if(!(!H.lost||H.filled))for(let[t,
o]of Ue)!H.lost.includes(o.step)&&(!t.isConnected||Gg(t,o))&&Ue.delete(t)}function jg(){ht(["click","keydown"],t=>{let o=t.
type==="click"||"key"in t&&t.key==="Enter";!t.isTrusted||!o||!Ue.size||(H.lost??=xt(rf),H.reverted=cA())})}var zg=7,fA=8,lA=9,uA=2,nf=1.15,pA=40,Kg=80,dA=.2,sf="legend, caption, summary, figcaption";function Xt(t){if(bt(t)){let r=t.
localName.match(/^h(\d)$/)?.[1];return Number(r??(_(t,"aria-level")||uA))}if(t.matches(sf)||J(t,Z.heading))return zg;let o=d(
t);return(Number(o.fontWeight)>=vs||parseFloat(o.fontSize)>nf*parseFloat(d(document.body).fontSize))&&kt(t)===f(t)&&!l(t,
D)?fA:0}var gi=t=>l(t,o=>bt(o)||o.matches(sf))??(Xt(t)?t:null);function So(t){let o=p(t).slice(0,pA).find(r=>Q(r)&&w(r));
if(!o)return null;let e=l(o,r=>bt(r)||r===t);return e&&bt(e)?e:Xt(o)?o:null}var mA=W("section","form","dialog","card","i\
tem","sidebar","menu"),S0=t=>mA(t)||t===document.body||t.localName==="main",hA=t=>F(t)&&!t.firstChild&&d(t).flexGrow!=="\
0"&&d(S(t)??t).flexDirection==="row"&&!c(t).height,gA=t=>ft(t,1).filter(o=>!hA(o)).map(c).every(o=>o.height>0&&o.height<
Kg&&X(o,c(t))),bA=(t,o)=>po(d(t))&&c(t).bottom-c(o).bottom>Kg&&Oo(t);function Xg(t){let o=S(t);if(bt(t)&&o?.localName===
"li"&&o.children.length===1&&!Q(o))return o;let e=t;for(let r=S(e);r&&!S0(r)&&!(!(r.localName==="header"||J(r,Z.headingBar))&&
(!gA(e)||bA(r,e)));r=S(e))e=r;return e}function OA(t,o){let[e,r,n]=[t,o,document.body].map(a=>parseFloat(d(a).fontSize)),
s=Number(d(t).fontWeight)>=Math.min(vs,Number(d(o).fontWeight)),i=e>nf*n&&Math.max(e/r,r/e)<nf;return!bt(t)&&i&&s&&!/\d/.
test(f(t))}function Yg(t,o,e){let r=So(t);if(!r||t.localName==="table")return!1;let n=Xt(o)||lA;if(n<zg){let i=(parseFloat(
d(r).fontSize)>=parseFloat(d(o).fontSize)||po(d(t)))&&!Oo(t),a=t.previousElementSibling!==e&&(f(r)===f(t)?!!t.nextElementSibling:
i);return Xt(r)<=n||a&&OA(r,o)}return bt(r)||Gt(r)===Gt(o)&&Gt(t)===Gt(e)}function Jg(t){let[o,e]=wo(t);if(e||S0(o)||p(o).
some(wA))return[];let r=Xg(o),n=ft(r,1).filter(F),s=n.findIndex(i=>Yg(i,t,r));return s<0?n:n.slice(0,s)}var wA=t=>B(t)||
W("table","list")(t);function bi(t){let o=l(t,D);if(!o||o.matches("summary, [aria-expanded]"))return o;let e=ft(o,1).find(
F);if(!ut(o)||!e||D(e)||ft(o,-1).length)return null;let[r,n]=[c(o),c(e)];return Math.abs(r.width-n.width)<dA*r.width&&n.
top>=r.bottom-1&&f(o).startsWith(f(t))?o:null}function xA(t,o){let e=p(t).find(D);return!!e&&Gt(e)===Gt(o)&&f(t).startsWith(
f(e))}function yA(t){let o=t.hasAttribute("aria-expanded")?Qt(t,_(t,"aria-controls")):null;return o&&w(o)&&!x(o,t)?o:null}
var Zg=(t,o)=>S0(t)||bt(o)&&po(d(t))&&Oo(t);function SA(t){let o=ft(t,1);return o.length>0&&o.every(e=>F(e)&&ut(e)&&X(c(
e),c(t)))}function EA(t,o){let e=S(t);return!e||S0(e)||!(Zg(e,o)||bt(o)&&SA(t))||Y(e,r=>r===t||D(r))?t:e}function wo(t){
let o=S(l(t,sf));if(o)return[o];let e=bi(t),r=l(t,bt)??t,n=Xg(e&&x(e,r)?e:r),s=e&&yA(e);if(s&&!x(n,s))return[n,s];let i=S(
n);if(!i)return[n];let a=K=>Yg(K,r,n)||!!e&&Gt(K)===Gt(n)&&xA(K,e),[u,M]=[ft(n,-1),ft(n,1).filter(F)],P=M.findIndex(K=>a(
K)||K.localName==="footer"&&!S0(i));if(P<0&&!u.filter(F).some(a)&&i!==document.body&&(Zg(i,r)||!u.some(zt)))return[EA(i,
r)];let ot=P<0?M:M.slice(0,P);return[n,...ot.filter(K=>i!==document.body||K.localName!=="footer")]}var Yo=[],Ve=new m,ob=()=>Yo.map(({element:t,...o})=>({...o,is_still_in_frame:window!==top&&t.isConnected&&kt(t)===o.text})),
eb=()=>Yo.length>0&&Ve.size>0;function rb(){Yo.length=0}function AA(){let t=frameElement?.getBoundingClientRect();return!frameElement||
!t?!1:!(t.right>0&&t.bottom>0&&t.left<parent.innerWidth&&t.width>1&&t.height>1)||!frameElement.checkVisibility({opacityProperty:!0,
visibilityProperty:!0})}function af(t){if(document.readyState==="loading")return;let o=!Ve.size;for(let e of t){if(Ve.size>=
30)break;Ve.add(F(e)?e:e.parentElement)}o&&Ve.size&&vt.requestAnimationFrame(Oi)}function Oi(){let t=[...Ve].filter(F).filter(
o=>o.isConnected&&o.textContent.length<=400);Ve.clear(),AA()||xt(()=>t.forEach(_A))}var LA=t=>t.playState==="running"&&t.
effect?.getComputedTiming().endTime!==1/0;function Qg(t){!U(t).flatMap(e=>e.getAnimations({subtree:e===t})).some(LA)||!t.
textContent.trim()||(Ve.size||vt.requestAnimationFrame(Oi),Ve.add(t))}var nb=t=>(t.innerText??f(t)).split(/[\n\t]/).every(
o=>!o.trim()||H.before?.has(o.trim())),CA=t=>!f(t).includes(`
`)&&!Xt(t)&&!l(t,"tr, li, a, button")&&ko(t).length===1;function RA(t,o){let e=U(t).filter(n=>o.contains(n));if(t.contains(
o)||e.some(et)||cf(t))return!1;let r=n=>!!f(n)&&nb(n);return e.some(n=>n.localName==="li")||ko(t).some(r)}function kA(t){
if(p(t).some(B)||l(t,"tr"))return null;let o=l(t,yt)??p(t).find(yt);return o?RA(t,o)?null:yt(o):et(t)||CA(t)||ge(t)?"tex\
t":null}function NA(t){let o=e=>e.replace(/\d+/g,"0");for(let e of Yo)e.element!==t||e.text===kt(t)||(e.replaced||=e.role===
"text"&&!et(t)||o(e.text)===o(kt(t)))}function IA(t){let o=Q0(t)[1].trim();if(!(/\p{L} \p{L}/u.test(o)&&$t(b(t,"::after").
color).some(tn))||!p(t).some(B)||Yo.some(n=>n.text===o))return;let r={is_progress:!1,is_error:!0,is_alarm:!0,is_bad_news:!0,
replaced:!1};Yo.length<20&&Yo.push({element:t,text:o,painted:null,role:"text",...r})}function _A(t){if(!f(t))return Qg(t);
if(IA(t),nb(t))return NA(t);let o=kA(t);if(!o)return;let e=le([t]);if(e!==null&&Qg(t),e!==null&&!st(e))return;let r=Yo.find(
n=>n.text===kt(t)&&!n.replaced);r?r.painted&&(e??r.text).length>=r.painted.length&&(r.painted=e):FA(t,o,e)}var cf=t=>!!l(
t,rn)||p(t).some(rn),MA=t=>ge(t)||[rr,yp].some(o=>o.test(f(t)))&&!gp.test(f(t)),PA=t=>t.matches("progress, [role=progres\
sbar], [aria-busy=true]")||J(t,Z.spinner);function DA(t,o){return cf(t)||rr.test(f(t))?!1:o!=="alert"&&fs.test(f(t))||p(
t).some(PA)}function BA(t,o){if(!o.isConnected||t.contains(o)||!Zt(c(t),c(o)))return!1;let e=le([o]);return e!==null&&!st(
e)}function FA(t,o,e){let r=p(t).some(M=>J(M,Z.goodNews)),n=cf(t)||rr.test(f(t))||ge(t),s=n||o==="alert"&&!r,i=M=>M.element===
t||BA(t,M.element)||s&&!M.text.includes(f(t));for(let M of Yo)M.replaced||=!M.is_progress&&i(M);let a=DA(t,o);if(Yo.push(
{element:t,text:kt(t),painted:e,role:o,is_progress:a,is_error:n,is_alarm:MA(t),is_bad_news:s,replaced:!1}),Yo.length<=20)
return;let u=Yo.findIndex(M=>M.replaced);Yo.splice(Math.max(u,0),1)}function sb(){tr("DOMContentLoaded",()=>{af(it(document,
`[role=alert], [role=status], [aria-live], ${Wt.message}`))})}var Ge={timer:1,message:1,frame:.5,answer:.25,yield:.125},mr={action:null,depth:0},E0=null,T0=null,ff=new h;function Go(){
if(E0)return E0;let t=window.event?.target;if(t instanceof MessagePort&&T0)return T0;let o=t&&ff.get(t);return o||(t instanceof
WebSocket||t instanceof EventSource?H.frames.length||H.loading?{action:H,depth:Ge.message}:mr:{action:H,depth:0})}var ho=(t=Go())=>t.
action===H;function v0(t,o){ff.set(t,o)}var ib=t=>ff.get(t)??Go();function ab(){T0=Go(),T0.action&&(T0.action.postedAt=O.
now())}function Ur(t){w0();let o={...t};E0=o;let e=12,r=()=>{if(E0===o){if(e>0){e--,vt.queueMicrotask(r);return}w0(),E0=
null}};vt.queueMicrotask(r)}function Jo(t,o=Go()){ho(o)&&(H.changes.add(t),H.activity++,H.busyAt=O.now())}var Vr=()=>window.
event?.type??"",A0=()=>/^(mouse|pointer)(over|out|enter|leave|move)$/.test(Vr());var wi=null,hr=null;function fb(){let t=hr&&(hr.event.defaultPrevented?hr.given:hr.selected||null),o=wi??t;return[wi,hr]=
[null,null],o}function HA(){let t=lt();return!t||!($(t,"input")||$(t,"textarea"))?String(getSelection()??""):t.type==="p\
assword"?"":t.value.slice(t.selectionStart??0,t.selectionEnd??void 0)}function cb(t,o){return Jo("view"),t.then(async()=>{
wi=await o()})}async function $A([t]){return t?.types.includes("text/plain")?(await t.getType("text/plain")).text():""}function lb(){
let t=window.Clipboard?.prototype;gt(t,"writeText",(o,[e])=>cb(o(),()=>String(e))),gt(t,"write",(o,[e])=>cb(o(),()=>$A(e))),
gt(DataTransfer.prototype,"setData",(o,[e,r])=>(hr?.event.eventPhase&&/^text(\/plain)?$/i.test(e)&&(hr.given=String(r)),
o())),ht(["copy","cut"],o=>{o.isTrusted&&([wi,hr]=[null,{event:o,selected:HA(),given:null}])})}var xi=null,ub=!1,qe=()=>!!xi;function pb(t){return xi=t,ub}function db(t){return xi?(H.loading||!ho())&&xi.some(e=>e===
"*"||e===t.url.split("?")[0]):!0}function mb(){ub||=H.loading}var yi=/\b(?:[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|(?=\d*[a-f])[\da-f]{16,})\b/g,On=[],L0=[],lf=new h;function uf(t){
if(typeof t=="string")return t.length>5e4?"":t;let o=t instanceof ArrayBuffer?new Uint8Array(t):t;return!ArrayBuffer.isView(
o)||o.byteLength>5e4?"":[...new Uint8Array(o.buffer,o.byteOffset,o.byteLength)].map(e=>String.fromCharCode(e)).join("")}
var bb=t=>({shape:(t.replace(yi,"").match(/[a-z]{2,}/gi)??[]).join(" "),ids:t.match(yi)??[]});function Ob(t,o){if(H.loading)
return;let[e,r]=[bb(uf(o)),lf.get(t)??new g];lf.set(t,r);for(let n of e.ids)!r.has(n)&&!t.url.includes(n)&&r.set(n,e);for(let n of[
...r.keys()].slice(0,-200))r.delete(n)}function wb(t,o){let e=lf.get(t);if(!e?.size||qe()||On.length>=200)return;let r=uf(
o),n=new m(r.match(yi)),[,s]=[...e].findLast(([i])=>n.has(i))??[];s&&On.push({...s,text:r,is_binary:typeof o!="string"})}
function xb(t){L0=t}function yb(t,o){let{shape:e,ids:r}=bb(uf(o)),n=L0.find(i=>i.shape===e&&i.ids.length===r.length)?.ids,
s=L0.filter(i=>i.ids.join()===n?.join());L0=L0.filter(i=>!s.includes(i));for(let i of s){let a=i.text.replace(yi,M=>r[i.
ids.indexOf(M)]??M),u=new Uint8Array(i.is_binary?[...a].map(M=>M.charCodeAt(0)):[]);vt.setTimeout(()=>t.dispatchEvent(new MessageEvent(
"message",{data:i.is_binary?u.buffer:a})),0)}}var GA=/[\p{L}\p{N}]+/gu,qA=/\\(?:u([\da-f]{4})|.)/gi,jA=/\S*\d\S*/g,Gr=new m,Sb=t=>t.toLowerCase().match(GA)??[];function df(t){
let o=t.replace(qA,(e,r)=>r?String.fromCharCode(parseInt(r,16)):" ");for(let e of Sb(o))Gr.delete(e),Gr.add(e);for(let e of Gr){
if(Gr.size<=2e4)break;Gr.delete(e)}}function zA(t){typeof t=="string"?df(t.slice(0,5e4)):t instanceof Blob?t.slice(0,5e4).
text().then(df,String):df(new TextDecoder().decode(t.slice(0,5e4)))}function Eb(){let t=new y,o=[WebSocket,EventSource];
eh(MessageEvent.prototype,"data",(e,r)=>{t.has(e)||!o.some(n=>e.target instanceof n)||(t.add(e),zA(r),e.target instanceof
WebSocket&&wb(e.target,r))})}var Si=t=>t.replace(jA,"#").replace(/\s+/g," ").trim();function*Tb(t){for(let o of[document,
...$e()]){let e=document.createTreeWalker(o,NodeFilter.SHOW_TEXT);for(let r=e.nextNode();r;r=e.nextNode()){let n=r.nodeValue??
"";!r.parentElement||Ee(r.parentElement)||t(n)&&r.parentElement.checkVisibility({visibilityProperty:!0})&&(yield Si(n))}}}
function KA(t){let o=Sb(t);return o.length>0&&2*o.filter(e=>Gr.has(e)).length>=o.length}function vb(){let t=[];for(let o of Gr.
size?Tb(KA):[])if(t.push(o)>=200)break;return t}function Ab(t){let o=new m(t);return[...Tb(e=>o.has(Si(e)))]}var hf=[],Lb=()=>hf.splice(0);function C0(t){H.left.size<100&&H.left.add(t)}function Cb(t){H.loading||(ho()&&H.press&&(H.
handedOverAt=O.now()),C0(`a message to ${t}`))}function XA(){gt(Navigator.prototype,"sendBeacon",(t,[o])=>(C0(`a beacon \
to ${o}`),qe()?!0:t()))}function YA(){$s("WebSocket",t=>{let o=t();return hf.length<100&&hf.push(o.url),o}),gt(WebSocket.
prototype,"send",(t,o,e)=>{ho()?H.frames.length<100&&(H.frames.push(e.url),H.busyAt=O.now()):C0(`a WebSocket frame to ${e.
url}`),db(e)?(t(),Ob(e,o[0])):(mb(),yb(e,o[0]))})}function JA(){$s("EventSource",(t,o)=>{if(H.loading)return t();let e=Go();
C0(`an event stream from ${o[0]}`),qe()&&(o[0]="data:,");let r=t();return v0(r,e),r})}var Ei=t=>o=>{Cb(t),o()};function ZA(){
gt(window.Worker?.prototype,"postMessage",Ei("a worker")),gt(window.ServiceWorker?.prototype,"postMessage",Ei("a service\
 worker")),gt(window.BroadcastChannel?.prototype,"postMessage",Ei("other tabs and workers")),gt(window.RTCDataChannel?.prototype,
"send",Ei("a peer")),ht(["message"],t=>{t.source!==window&&C0("a message to a frame")})}function QA(){let t=new h,o=new y;
$s("MessageChannel",e=>{let r=e();return t.set(r.port1,r.port2).set(r.port2,r.port1),r}),gt(MessagePort.prototype,"start",
(e,r,n)=>{o.add(n),e()}),Us(MessagePort.prototype,"onmessage",e=>o.add(e)),gt(MessagePort.prototype,"postMessage",(e,r,n)=>{
let s=t.get(n);(!s||!o.has(s))&&Cb("a worker or a frame"),ab(),e()})}function Rb(){XA(),YA(),JA(),Eb(),ZA(),QA()}var wn=[],gf=[];function Nb(t){gf=t}function kb(t){if(H.loading||!ho())return t;if(!qe())return wn.length<500&&wn.push(t),
t;let o=gf.findIndex(e=>e.length===t.length&&e.includes("-")===t.includes("-"));return o<0?t:gf.splice(o,1)[0]}function Ib(){
gt(window.Crypto?.prototype,"randomUUID",t=>kb(t())),gt(window.Crypto?.prototype,"getRandomValues",t=>{let o=t();if(!o.byteLength||
o.byteLength>64)return o;let e=new Uint8Array(o.buffer,o.byteOffset,o.byteLength),r=kb([...e].map(n=>n.toString(16).padStart(
2,"0")).join(""));return e.forEach((n,s)=>e[s]=parseInt(r.slice(2*s,2*s+2),16)),o})}function n3(t){let o=2166136261;for(let e=0;e<t.length;e++)o=Math.imul(o^t.charCodeAt(e),16777619);return o>>>0}function _b(){
let t=new m($r().map(o=>n3(Si(o.slice(0,100)))));return[...Uint32Array.from(t).sort().subarray(0,200)]}var i3=`input:not([type=hidden], [type=submit], [type=button]), select, textarea,
  [contenteditable=true], [contenteditable=''], [aria-checked]`,a3=`dialog[open], [role=dialog], [role=alertdialog], [ar\
ia-modal=true], ${Wt.modal}`,Db=!1,bf=null,Mb=null,gr=null,Pb=0;function Bb(){if(window!==top)return null;try{return[Object.
fromEntries(Object.entries(localStorage)),Object.fromEntries(Object.entries(sessionStorage))]}catch{return null}}function c3(){
try{return document.cookie}catch{return""}}function Fb(){vt.queueMicrotask(()=>{let t=Bb();bf=t&&{url:location.href,cookie:document.
cookie,storages:t}}),gt(window.IDBFactory?.prototype,"open",t=>(Db=!0,t()))}var Wb=t=>[document,...$e().filter(o=>o.host.
isConnected)].flatMap(o=>it(o,t)),f3=t=>t.labels?.[0]?.textContent.trim()||_(t,"aria-label")||_(t,"placeholder")||_(t,"n\
ame"),l3=()=>Wb(i3).filter(t=>t.checkVisibility()||t.labels?.[0]?.checkVisibility()).slice(0,500).map(t=>[f3(t),Wr(t),t.
type==="password"]);function u3(){let t=Wb(a3).filter(e=>e.checkVisibility({visibilityProperty:!0}));return(!t.length&&Jn()?
Ho():t).map(e=>_(e,"aria-label")||pt((e.innerText??"").trim()))}function Ti(t){gr&&t===gr.name&&(bf=null,Mb=gr.storages,
wn.splice(0,gr.draws),On.splice(0,gr.replies));let o=Bb();return gr={name:`${Ie}:${Pb}`,storages:qo(o),draws:wn.length,replies:On.
length},Pb++,{name:gr.name,beginning:bf,storages:gr.storages===Mb?null:o,cookie:c3(),uses_database:Db,dialogs:u3(),fields:l3(),
pushed:vb(),lines:_b(),givens:{draws:[...wn],replies:[...On]}}}function Hb({draws:t,replies:o}){return Nb(t??[]),xb(o??[]),
!0}var $b=[],Ub=[],Vb=[],Gb=[],Of=new m,qb=(t,o)=>[String(t).toUpperCase(),new v(o,document.baseURI).href.split("#")[0]],jb=()=>[
...Of].filter(({by:t,at:o})=>ho(t)&&O.now()-o<2e3).map(({method:t,url:o})=>qb(t,o));function zb(t,o,e){let r={method:t,url:o,
by:e,at:O.now()};return e.action&&h3()&&v.canParse(o,document.baseURI)&&Of.add(r),()=>Of.delete(r)}function h3(){try{return!!navigator.
serviceWorker?.controller}catch{return!1}}var Kb=()=>({background:$b.splice(0),caused:Gb.splice(0),timed:Ub.splice(0),earlier:Vb.
splice(0)});function Xb(t,o,e){let r=e.action&&!ho(e),n=[!e.action&&$b,e.action&&Gb,e.action&&e.timed&&Ub,r&&Vb];for(let s of n)
!s||s.length>=200||!v.canParse(o,document.baseURI)||s.push(qb(t,o))}function Yb(t,o){let r=o.action&&o.depth<7?{action:o.
action,depth:o.depth+Ge.answer,timed:o.timed}:mr;return t.then(n=>(n instanceof R&&v0(n,r),Ur(r),n),n=>(Ur(r),E.reject(n)))}
var{arrayBuffer:g3,clone:b3}=R.prototype;function O3(t){let{headers:o}=t;return(o.has("content-length")||/json|html/.test(
o.get("content-type")??""))&&g3.call(b3.call(t)).catch(()=>{}),t}function w3(t,[o,e]){let r=/^(pagehide|unload|beforeunload|visibilitychange)$/.
test(Vr());if(qe()&&r)return new E(()=>{});let n=Go(),s=o,i=e?.method??s?.method??"GET",a=s?.url??String(o);Xb(i,a,n);let u=t(),
M=zb(i,a,n);return u.then(M,M),Yb(/^(get|head)$/i.test(i)?u:u.then(O3),n)}function x3(t,o,e){let r=ib(e);r.action&&r.action.
reading++;let n=t().finally(()=>{r.action&&(r.action.reading--,r.action.activity++)});return Yb(n,r)}function Jb(){gt(window,
"fetch",w3);for(let t of["json","text","blob","arrayBuffer"])gt(R.prototype,t,x3);gt(XMLHttpRequest.prototype,"open",(t,[
o,e],r)=>(v0(r,Go()),Xb(o,String(e),Go()),r.addEventListener("loadend",zb(o,String(e),Go()),{once:!0}),t()))}var E3=20,qr=new g,xn=new g;function t1(t){for(let[o,e]of[...xn].sort(([,r],[,n])=>r.due-n.due)){e.due-=t;let r=e.due-O.
now();if(e.repeats&&r>0)continue;e.repeats||vt.clearTimeout(o),qr.has(o)&&qr.set(o,e.due),vt.clearTimeout(e.standIn);let n=r>
0?null:{action:H,depth:Ge.timer};e.standIn=vt.setTimeout(()=>e.fire(n),Math.max(r,0))}}function o1(){return qr.size?([...qr.
values()].reduce((o,e)=>Math.min(o,e))-O.now())/1e3:null}function T3(t,o){let e=Go(),r=o>20,n=e.depth+(r?Ge.timer:Ge.yield),
s=r&&e.callback===t&&e.delay===o;return!ho(e)||n>3.5||s||A0()?mr:{action:H,depth:n,callback:t,delay:o,timed:e.timed||r}}
var v3=t=>t<1e3||t===1e3&&!H.loading;function A3(t){gt(t,"setTimeout",(o,e)=>{let[r,n]=[e[0],Number(e[1])||0];if(typeof r!=
"function")return o();let s=T3(r,n);H.readsTooltips&&A0()&&n<=1500&&(e[1]=0);let i=u=>{s.action?.timers.delete(a)&&s.action.
activity++,qr.delete(a),xn.delete(a),Ur(u??s),r.apply(window,e.slice(2))};e[0]=()=>i(null);let a=o();return xn.set(a,{due:O.
now()+n,fire:i,repeats:!1}),s.action&&(qr.set(a,O.now()+n),s.action.timers.set(a,v3(n))),a})}function L3(t){gt(t,"setInt\
erval",(o,e)=>{let r=e[0];if(typeof r!="function")return o();let n=ho()&&!H.loading?{action:H,depth:Ge.timer,timed:!0}:mr,
s=Number(e[1])||0,i=s<=E3?O.now()+1e3:0,a={due:O.now()+s,repeats:!0,fire(M){a.due=O.now()+s,Ur(M??n),O.now()>i&&(n.action?.
timers.delete(u),n=mr),r.apply(window,e.slice(2))}};e[0]=()=>a.fire(null);let u=o();return xn.set(u,a),n.action?.timers.
set(u,i>0),u})}function C3(){gt(window,"requestAnimationFrame",(t,o)=>{let e=o[0];if(typeof e!="function")return t();let r=Go(),
s=ho(r)&&r.depth<=3.5?{action:H,depth:r.depth+Ge.frame,timed:r.timed}:mr;return s.action&&(s.action.awaitsFrame=!0),o[0]=
i=>(s.action&&(s.action.awaitsFrame=!1),Ur(s),e(i)),t()})}function Zb(t,[o=0]){H.timers.delete(o),qr.delete(o),vt.clearTimeout(
xn.get(Number(o))?.standIn),xn.delete(Number(o)),t()}function e1(){A3(window),L3(window),C3(),gt(window,"clearTimeout",Zb),
gt(window,"clearInterval",Zb)}var R3="ul, ol, menu, nav, [role=menu], [class*=menu], [class*=dropdown]",k3="a[href]:not([href^='#'], [href^='javascrip\
t:']), :is(button, input, [role=button]):not([aria-haspopup])",vi=null,r1=t=>p(t).some(o=>(o.localName==="a"||W("button",
"menu item")(o))&&w(o)),N3=t=>!et(t)&&!!t.previousElementSibling&&X(c(t),c(t.previousElementSibling)),I3=t=>t.matches("[\
class*=dropdown] > [tabindex]:first-child:not(a, button, input)")&&t.parentElement?.childElementCount===2;function n1(t){
let o=rt(t),e=o&&(!o.matches(k3)||I3(o))?o.nextElementSibling:null;vi=e?.matches(R3)&&!xt(()=>r1(e))?e:null}var s1=()=>xt(
()=>!!vi&&r1(vi)&&!N3(vi));var B3=t=>t.frames.length>0&&O.now()-t.busyAt<600||O.now()-t.handedOverAt<300,F3=(t,o)=>t.activity!==o||[...t.timers.values()].
includes(!0)||B3(t)||document.readyState!=="complete";function W3(t){let o={leaving:t.leaving,frames:t.frames.slice(t.framesTold),
left:[...t.left],errors:t.errors.splice(0),sockets:Lb(),copied:fb(),...Kb()};return t.leaving=!1,t.framesTold=t.frames.length,
t.activityTold=t.activity,t.left.clear(),o}function xf(t,o){return(t.view&&Dg(t.view)||s1())&&t.changes.add("view"),{document:Ie,
reacting:F3(t,o),busy:it(document,"[aria-busy=true]").some(e=>e.checkVisibility({opacityProperty:!0,visibilityProperty:!0})),
timer_pending:t.timers.size>0&&!t.loading,timer_due:o1(),lost:t.lost??[],reverted:t.reverted,reading:t.reading>0,with_worker:jb(),
changes:t.loading?[]:[...t.changes],reception:t.press&&!t.changes.size?ch(t.press):null,notices:ob(),blocked:t.blocked,...W3(
t)}}function Ai({readying:t,pressing:o}){Ec(),zm(o),w0();let e=xf(H,H.activity);qg(),th(),Mg(),n1(o),rb();let r=it(document,
"input[type=password]").some(n=>n.checkVisibility());return{...e,has_password:r,ready:t&&jm(t)}}var H3=()=>new E(t=>vt.setTimeout(
t,0)),R0;function $3(){if(R0===void 0)return!1;let t=H.loading&&R0===H.activity;return R0=null,t}var U3=()=>new E(t=>{let o=!1;
vt.requestAnimationFrame(()=>{o=!0,R0===void 0&&document.readyState==="complete"&&(R0=H.activity),vt.setTimeout(t,0)}),vt.
setTimeout(()=>{o||Oi(),t()},50)}),V3=t=>t.awaitsFrame||eb()||O.now()-t.postedAt<17;async function Li({whole_frame:t,afterwards:o}){
if(window!==top)return{...xf(H,H.activityTold),unpressed:f0};let e=Ec(),[r,n]=[H,H.activity];o&&(r.settled=!1);let s=!$3()&&
t;s||await H3(),(s||V3(r))&&await U3();let i={...xf(r,n),missed:e,unpressed:f0},a=!(i.reacting||i.leaving||i.reading||e);
return o&&a?{...i,aftermath:xt(()=>G3(o))}:i}function G3({most:t,filled:o,scene_taken:e}){let r=o&&bn(o[0]);return o&&r&&
hi(o),{control:r,ending:pi(t),scene:Ti(e)}}var q3=4,j3=4,z3=.5,K3=.9,X3=["height","min-height","padding-top","padding-bottom"],i1=t=>t.hasAttribute("style")&&X3.some(
o=>t.style.getPropertyValue(o).endsWith("px")),a1=t=>(Q(t)||t.matches("img, svg, canvas, iframe, input"))&&w(t),Y3=t=>[t,
t.firstElementChild].some(o=>o&&i1(o))&&t.checkVisibility()&&!p(t).some(a1),Ci=t=>({top:t.reduce((o,e)=>Math.min(o,e.top),
1/0),bottom:t.reduce((o,e)=>Math.max(o,e.bottom),-1/0)});function J3(t,o){let e=[];for(let{top:r,bottom:n}of t.toSorted(
(s,i)=>s.top-i.top)){let s=e.at(-1);s&&r-s.bottom<o?s.bottom=Math.max(s.bottom,n):e.push({top:r,bottom:n})}return e.reduce(
(r,n)=>n.bottom-n.top>r.bottom-r.top?n:r)}var Z3=t=>!Rt(t)&&d(t).overflowY!=="visible"&&Do(t),Ri=t=>l(t,Z3)??document.scrollingElement;
function Q3(t,o){let e=U(t,j3).filter(n=>n!==o&&x(o,n)),r=Rt(o)?[]:e.flatMap(n=>G(S(n)??n));return[...e.filter(i1),...[...G(
t),...r].filter(Y3)]}function yf(t){let o=Ri(t),e=o&&Do(o)?Q3(t,o):[],r=e.length?G(t).filter(St=>w(St)&&!Ys(St)):[];if(!o||
!r.length)return null;let n=Rt(o)?{top:0,bottom:_t.innerHeight()}:Ci([c(o)]),s=K3*Math.min(...r.map(St=>c(St).height||1/0)),
i=J3(r.map(c),s),a=Ci(e.map(c));if(i.top-a.top<s&&a.bottom-i.bottom<s)return{list:t,pane:o,view:n,drawn:i,above:!1,below:!1};
let u=new m(p(t)),M=p(o).filter(St=>!u.has(St)&&a1(St)&&It(c(St),c(t))),P=St=>l(St,Ke=>/sticky|fixed/.test(d(Ke).position)&&
!x(Ke,t)),V=M.filter(St=>!P(St)).map(c),ot=M.flatMap(St=>P(St)??[]).map(c),K=tL(a,ot,o,n),Lt=(St,Ke)=>Ke-St>=s&&!V.some(
V0=>V0.top>=St&&V0.bottom<=Ke);return{list:t,pane:o,view:n,drawn:i,above:Lt(K.top,i.top),below:Lt(i.bottom,K.bottom)}}function tL(t,o,e,r){
let n=(r.top+r.bottom)/2,s=e.scrollHeight-e.clientHeight-e.scrollTop;return{top:Math.max(t.top,Ci(o.filter(i=>i.bottom<n)).
bottom-e.scrollTop),bottom:Math.min(t.bottom,Ci(o.filter(i=>i.top>n)).top+s)}}function oL(t){if(t.childElementCount<q3)return!1;
let[o,e]=G(t).slice(1);return!e||o.localName!==e.localName?!1:c(o).top!==c(e).top&&!l(t,W("editor","dropdown"))}var eL=({
view:t,drawn:o,above:e,below:r})=>(e||r)&&o.bottom-o.top>=z3*(t.bottom-t.top),rL=Ct(()=>at().filter(oL).flatMap(t=>yf(t)??
[]).filter(eL)),yn=t=>rL().filter(({list:o})=>to(t,o));var c1=24,f1=t=>p(t).findLast(o=>W("row")(o)&&w(o)),nL=t=>/auto|scroll/.test(d(t).overflowX)&&ve(t),sL=t=>Number(t.getAttribute(
"aria-colspan")??t.colSpan??1);function ki(t){let o=Number(l(t,W("table"))?.getAttribute("aria-colcount")),e=o?f1(t):null,
r=e?lo(e):[];return r.flatMap(ae).reduce((s,i)=>s+sL(i),0)<o?r.map(s=>l(s,nL)).find(Boolean)??null:null}function l1(t){let o=f1(
t),e=(o?lo(o):[]).flatMap(ae).map(c),r=c(t).left;for(let n of e.sort((s,i)=>s.left-i.left))n.left-r<=c1&&(r=Math.max(r,n.
right));return c(t).left+t.clientWidth-r<=c1}var Ii=.8,Ni=new g;function u1(t){for(let[o,e]of Ni)x(o,t)||o.scrollTo({top:e,behavior:"instant"});return Ni.clear(),!0}
var k0={text:"",strides:1};function p1(t){let o=at().filter(Tf);document.scrollingElement&&o.push(document.scrollingElement);
let e=t?"":document.body?.textContent??"";k0.strides=e&&e===k0.text?2*k0.strides:1,k0.text=e;let r=!1;for(let n of o){let s=n.
scrollTop;Ni.has(n)||Ni.set(n,s),n.scrollTo({top:t?0:s+n.clientHeight*Ii*k0.strides,behavior:"instant"}),r||=n.scrollTop!==
s}return r}var Tf=t=>Do(t)&&oo(t)&&w(t),Sf=t=>t.filter(Tf).sort((o,e)=>e.clientWidth*e.clientHeight-o.clientWidth*o.clientHeight)[0];
function iL(){let t=document.scrollingElement,o=Sf(at().filter(e=>!Rt(e)&&!Kt(e)));return o&&$o()?o:t&&t.scrollHeight>t.
clientHeight+1&&!g0()?t:o??Sf(at())}var d1=t=>/hidden|clip/.test(d(t).overflowY)&&t.scrollHeight>2*t.clientHeight&&!Xn(t),
aL=t=>t.clientHeight>ao().bottom/2&&d1(t)&&w(t)&&!!t.textContent.trim(),jr=null;function m1([t,o]){let e=rt(t),r=e&&Sf(p(
e));if(jr=null,e&&!r&&o>0&&d1(e))return!1;let n=r??l(e,Tf)??iL();if(!n)return o<0||!(Fh()||at().some(aL));let[s,i]=[n.scrollTop,
n.scrollHeight];return n.scrollBy({top:n.clientHeight*Ii*o,behavior:"instant"}),n.scrollTop!==s&&(jr={pane:n,top:s,height:i}),
!0}var h1=()=>!!jr?.pane.isConnected&&jr.pane.scrollTop===jr.top&&jr.pane.scrollHeight===jr.height;function Ef(t){let o=G(
t);return lo(o[Math.floor(o.length/2)])}function g1(t){let o=new g(yn(Wo(t)??[]).map(r=>[r.pane,r])),e=({list:r,pane:n})=>{
let s=[...o.keys()].find(i=>Ef(r).some(a=>Ri(a)===i));return!!s&&s!==n};return[...o.values()].filter(r=>!e(r)).map(({list:r,
pane:n})=>({ref:ct(r),parts:Ef(r).length,top:n.scrollTop,height:n.scrollHeight,view:n.clientHeight}))}function b1([t,o]){
let e=rt(t),r=e&&Ri(e);return r?.scrollTo({top:o,behavior:"instant"}),!!r}function O1(t){let o=yf(t);if(!o)return null;let{
pane:e,view:r,drawn:n,above:s,below:i}=o,a=r.top-e.scrollTop;return{parts:Ef(t).length,top:s?n.top-a:null,bottom:i?n.bottom-
a:null}}function w1(t){let o=Wo(t)??[],e=o.flatMap(p).filter(n=>n.hasAttribute("aria-colcount"));return[...new m([...o,...e].
flatMap(n=>ki(n)??[]))].map(n=>({ref:ct(n),left:n.scrollLeft,end:(n.scrollWidth-n.clientWidth)*(d(n).direction==="rtl"?-1:
1),view:n.clientWidth}))}function x1([t,o]){let e=rt(t);return e?.scrollTo({left:o,behavior:"instant"}),!!e}var cL=[.5,.7,.3,.1].flatMap(t=>[.5,.9].map(o=>[t,o])),fL=500,lL=3,vf=8,uL=(t,o)=>U(t).filter(e=>!x(e,o)).some(e=>e.matches(
"button, svg")||J(e,Z.remove)||/^[×✕]$/.test(f(e))),pL=(t,o)=>et(t)&&!t.firstChild&&S(t)===S(o)&&c(t).height<=lL*c(o).
height;function dL(t){let o=Xo(t),e=t.localName==="select"&&o!==t?o:tt(t);e.scrollIntoView({block:"nearest",inline:"near\
est",behavior:"instant"});let{left:r,top:n,width:s,height:i}=e.getBoundingClientRect();for(let[a,u]of cL){let[M,P]=[r+s*
a,n+i*u],V=Pt([M,P]),ot=[o,...Yn(t)].some(St=>x(St,V));if(!V||!(ot||pL(V,t))||uL(V,e)&&st(f(o)))continue;let K=l(e,St=>x(
St,V)&&St.getClientRects().length)??e,Lt=K.getBoundingClientRect();return{surface:ct(K),point:[M-Lt.left-K.clientLeft,P-
Lt.top-K.clientTop]}}return{surface:ct(e),point:null}}function y1(t){let o=Xo(t),e=n=>n!==t&&(mt(n)||n.localName==="img")&&
w(n)&&!f(n)&&!nt(n),r=p(o).findLast(n=>e(n)&&!J(n,Z.remove));return{...dL(t),is_open:Pm(t),button:r?ct(r):null}}function mL(t,o){
let e=s=>nt(s)&&!s.readOnly&&!s.matches(":disabled"),r=lt();if(r&&e(r)&&to([Xo(t),...o],r))return r;let n=o.flatMap(p).filter(
s=>e(s)&&w(s));return n.length===1?n[0]:void 0}var Af=t=>t?ct(t):null;function hL(t){let o=Xo(t),e=Pt(Et(c(o)));return!!l(
o,"[inert]")||!(x(o,e)||x(tt(t),e))}function gL(t){let o=ro(t);if(!o||!wc(t))return null;let e=Pt([c(o).left+vf,c(o).top+
vf]),r=c(o).left>0&&c(o).top>0,n=!!e&&x(o,e)&&!vo(e)&&!to(ie(t),e);return r&&n?[ct(o),vf]:null}function S1(t){let o=ie(t),
e=o.flatMap(p),r=e.find(i=>i.matches("button, [role=button]")&&!l(i,se)&&w(i)&&op.test(dt(i))),n=e.filter(i=>i.matches("\
input")&&w(i)&&/^\d\d?$/.test(i.value??"")),s=e.find(i=>!i.firstElementChild&&/^[ap]m$/i.test(f(i)));return{ref:o.length?
bs(o):null,is_open:wc(t),is_modal:hL(t),margin:gL(t),lines:o.flatMap(i=>f(i).split(`
`)).slice(0,fL),search:Af(mL(t,o)),confirm:Af(r),calendar:Cs(o),clock:n.map(ct),period:Af(s),is_pm:!!s&&/^p/i.test(f(s))}}
function bL(t){let o=p(t).find(e=>W("checkbox","radio")(e)&&q(e));return fn(t)??(o?fn(o):null)}var OL=t=>l(t,se)??vo(t)??
t;function E1([t,o]){let[e,r]=[rt(t),rt(o)];if(!e||!r)return null;let n=OL(r),s=bL(n),i=s??$n(n),a=!!n.id&&_(lt()??e,"ar\
ia-activedescendant")===n.id,u=!!i?.value&&[void 0,"aria","change"].includes(i.basis),M=!Me(e)&&e.matches("[aria-haspopu\
p=menu], [aria-haspopup=true]");return{enabled:!Ls(r,U(r).indexOf(n)+2),is_marked:u,is_chosen:u&&(!!s||!!l(n,"[aria-mult\
iselectable=true]")&&!a),is_command:!s&&(M||W("menu item","button","link")(n))}}var T1=t=>(t.localName==="select"||Me(t))&&
!a0(t);function v1([t,o]){let e=rt(t),r=e?ie(e):[],n=a=>Do(a)&&d(a).overflowY!=="visible"&&f(a).includes(`
`),s=r.flatMap(p).findLast(n)??U(r[0]??null).find(a=>!x(a,e)&&n(a));if(!s)return!1;let i=s.scrollTop;return s.scrollTo({
top:o?0:i+s.clientHeight*Ii,behavior:"instant"}),s.scrollTop!==i}var wL=30,A1=new h,L1=new y,Sn=t=>A1.get(t)??"",xL=t=>mt(t)&&!B(t)&&!l(S(t),D)&&w(t)&&!st(f(t)+dt(t)+Sn(t))&&!Kt(t)&&!!nn(
t),C1=t=>no(qt(t),Wo(null)??[]).filter(o=>!l(o,D));function R1([t,o]){let e=t.split(/\s+/).map(uo).filter(Boolean),r=Object.
keys(Yr).filter(i=>Yr[i].some(a=>e.includes(a))),n=i=>{let a=uo(p(i).map(u=>`${u.id} ${_(u,"class")}`).join());return[...e,
...r].filter(u=>a.includes(u)).length};return L1=new y(C1(t)),(Wo(o)??[]).flatMap(p).filter(xL).sort((i,a)=>n(a)-n(i)).slice(
0,wL).map(ct)}function k1([t,o]){let e=rt(o),r=C1(t).find(n=>!L1.has(n));return e&&r&&A1.set(e,pt(Y(r,Mt)||f(r))),!!e&&!!r}var yL={date:["date"],time:["time"],"datetime-local":["date","date and time"],month:["month"],week:["week"],number:["num\
ber"],email:["email"],password:["password"],tel:["phone"],url:["URL"],color:["color","colour"]},_i=t=>/[\p{L}\p{N}]{2}/u.
test(t),Lf=t=>!_i(Y(t,Mt))||Jr.test(d(t).fontFamily),N0=t=>rs.test(f(t));function N1(t){let o=t.toLowerCase().replace(wa,
"");return Object.hasOwn(Yr,o)?Yr[o]:[]}var Cf=t=>t.replace(/([a-z])([A-Z])/g,"$1 $2").replace(/[-_]+/g," ");function SL(t,o){
let e=o.filter(s=>s.matches(Wt.namedIcon)),r=[...e,...o.filter(Mt)].flatMap(s=>[...Rr(s),f(s)]);r.push(...kr(t));let n=(e.
length?r:[...r,...Ro(t).map(([,s])=>s)]).map(Cf).join(", ");return su.flatMap(([s,i])=>s.test(n)?i:[])}function I0(t){if(!Lf(
t)||B(t))return[];let o=be(t),e=[...o.flatMap(Rr),f(t),...o.map(a=>_(a,"alt"))];e.push(...kr(t),...qn(t)&&nr(t)?["x"]:[]);
let r=e.map(a=>a.toLowerCase().replace(wa,"")),n=fu.flatMap(([a,u])=>r.some(M=>a.test(M))?u:[]),s=[];fo(s,"hint",[...[...e,
...r,...e.flatMap(N1)].map(Cf),...n]),fo(s,"hint",SL(t,o));let i=Ro(t).map(([,a])=>a).join(", ");return fo(s,"hint",iu.flatMap(
([a,u])=>a.test(i)?u:[])),s}function EL(t){let o=["name","id","data-testid","data-action"].map(e=>_(t,e));return!_i(Y(t,
Mt))&&!B(t)&&(N0(t)&&o.push("close"),o.push(...be(t).flatMap(Rr)),o.unshift(...o.flatMap(N1).reverse()),(f(t)==="\u2630"||
o.some(e=>uu.test(e)))&&o.push("menu")),$(t,"input")&&nt(t)&&o.push(...yL[t.type]??[]),o.map(Cf)}function TL(t){let o=l(
t,W("row"));if(!o)return[];let e=lo(o).flatMap(p),r=e.find(s=>A(s)==="cell"&&_i(f(s))),n=!e.some(s=>s!==t&&A(s)===A(t)&&
q(s));return r&&n&&!p(r).some(s=>B(s)&&!Tt(s))?[pt(f(r))]:[]}function vL(t){let o=t.closest("[role=tabpanel]");return o&&
!p(o).some(r=>r!==t&&nt(r)&&q(r))?Co(o):[]}function AL(t){return Ot(t).flatMap(o=>{let e=o.nextSibling;return e&&io(e)&&
f(o)&&X(c(o),c(e))&&e.data.trim()?Ut(`${f(o)} ${e.data.replace(/\s+/g," ")}`):[]})}function LL(t,o){fo(t,"nearby",AL(o));
let e=o.closest("td");e&&p(e).filter(B).length===1&&fo(t,"row",Xa(o))}function CL(t,o){let e=$(t,"select")||$(t,"input")&&
!t.hasAttribute("aria-labelledby");return(!o||e&&!Ot(t).some(q)&&t.type!=="search")&&B(t)&&t.type!=="password"&&!Tt(t)}var RL=t=>t.
filter(([o])=>o==="label").map(([,o])=>o.replace(/ \([^()]+\)$/,"")),Po=z(t=>{let o=[...Ro(t)],e=o.some(([r])=>r==="text"||
r==="label"||r==="aria");return CL(t,e)&&fo(o,"shown",[nt(t)?Fe(t)??"":f(t)]),B(t)&&!o.some(([r])=>r==="label")&&fo(o,"r\
ow",TL(t)),A(t)==="editor"&&fo(o,"row",vL(t)),Tt(t)?LL(o,t):B(t)&&fo(o,"shown",RL(o)),t.type==="file"&&w(t)&&fo(o,"shown",
[Za(t)]),fo(o,"title",[Sn(t)]),(!e||!_i(o[0][1]))&&fo(o,"hint",EL(t)),o});var kL=3;function I1(t){let o=jo(t).filter(e=>w(e)&&X(c(e),c(t)));return o.length>1&&o.filter(Un).length===1}function _1(t){
let o=S(t);if(!o||!f(t)||t.firstElementChild)return!1;let[e,r]=[d(t),d(o)];return!(e.color!==r.color||e.textDecorationLine!==
"none")&&!jt(t)&&!J(t,Z.button)}function M1(t,o){return o==="button"?J(t,Z.button)||jt(t)&&!I1(t):o==="tab"?U(t,kL).some(
e=>J(e,Z.tab))||I1(t):o==="icon"&&Lf(t)}var NL=8,IL=1e3,_L=3,ML=199,B1=/[\p{L}\p{N}]+/gu,PL=W("item","card");function DL(t){let o=p(t).flatMap(r=>r.form?_(r,"ar\
ia-describedby").split(" "):[]);return st(Y(t,r=>mt(r)||r.matches("label")||!!r.id&&o.includes(r.id)))}var P1=t=>p(t).some(
o=>nt(o)||o.localName==="form"),BL=t=>t.classList.length>0&&[t.previousElementSibling,t.nextElementSibling].some(o=>o&&Gt(
o)===Gt(t)&&(w(o)||!P1(o)))&&!P1(t),br=z(t=>{if(l(t,"nav, [role=navigation], [role=tablist]"))return null;for(let o of U(
S(t),NL)){if(o.localName==="main"||A(o)==="dialog")break;if(A(o)==="row"||(PL(o)||BL(o))&&o.textContent.length<IL&&DL(o))
return o}return null}),En=z(t=>Y(t,o=>o.matches("label")||D(o)&&A(o)!=="link").split(`
`).filter(o=>o.length>=_L&&o.length<=ML)),Rf=t=>t.replace(/[.*+?^${}()|[\]\\]/g,"\\$&");function Mi(t,o){let e=o.filter(
n=>n!==t).sort((n,s)=>s.length-n.length);if(!e.length)return t;let r=`(?<![\\p{L}\\p{N}])(${e.map(Rf).join("|")})(?![\\p{\
L}\\p{N}])`;return t.replace(new RegExp(r,"giu"),"*")}var D1=t=>t.toLowerCase().match(B1)??[];function F1(t,o,e){let r=new m(
En(o).flatMap(D1));for(let s of D1(e))r.delete(s);let n=s=>r.has(s.toLowerCase())||/\d/.test(s)?"*":s;return Object.fromEntries(
Object.entries(t).map(([s,i])=>[s,i.replace(B1,n)]))}var Nf=!1,Di=[],kf=null,Pi=null,W1=()=>Pi?.isConnected&&Pi.matches(":disabled")?Pi:null,H1=t=>kf===null||f(t)===kf,Tn=null;
function $1(t){let o=Tn,e=t();return Tn=o,e}function U1(){let t=Tn&&!Tn.defaultPrevented?lt():null;return t?.matches(":u\
ser-invalid")&&!t.form?.noValidate?t:null}function V1(){ht(["invalid"],t=>{Tn??=t}),ht(["pointerdown","keydown"],t=>{Nf||=
t.isTrusted,Tn=null}),ht(["pointerdown"],t=>{let o=t.composedPath().filter(F),e=o.find(n=>n.matches("a, button, input, [\
role=button]"));Pi=e??null,kf=e?xt(()=>f(e)):null;let r=o.find(n=>n.matches("tr, li, article, [role=row], [role=listitem\
]"));r&&!r.closest("[role=menu]")&&(Di=xt(()=>En(r)))})}var If=z(t=>{let o=So(t),e=Co(t)[0]||_(t,"aria-label")||(o?f(o):""),r=pt(e).replace(/["“«][^"”»]*["”»]/g,"*");return Di.
includes(r)?"":Mi(r,Di)});function Bi(t){let o=ro(t);return o&&If(o)}var _f=4,G1=60,FL=2e3,WL=5e3,q1=(t,o)=>Math.max(0,o.left-t.right,t.left-o.right),Fi=(t,o)=>Math.max(0,o.top-t.bottom,t.top-
o.bottom);function Mf(t,o){let e=[],r=t;for(;r&&!x(r,o);r=S(r))e.push(r);return e}function HL(t,o){let[e,r]=[c(t),c(tt(o))];
return r.bottom<=e.top+_f&&It(c(S(t)??t),r)?[Mf(t,o).length,Math.round(Fi(e,r))]:null}var j1=t=>d(S(t)??t).display==="gr\
id";function $L(t,o){let e=l(t,"th")??t,r=s=>s!==e&&Gt(s)===Gt(e)&&X(c(s),c(e));return(e.localName==="th"||j1(e))&&G(S(e)??
e).some(r)&&!It(c(e),c(tt(o)))}function UL(t,o){let e=x(t,o)?Fo(t)[0]:null,[r,n]=[e??c(t),c(tt(o))];if(e)return n.top>=r.
bottom-_f?[0,0]:null;let s=gi(t),i=n.top>=r.bottom-_f;return!i&&!(s&&n.left>=r.right&&D(o))?null:to(wo(t),o)?i||l(t,"leg\
end")?[0,s?0:Math.round(Fi(r,n))]:null:s&&to(Jg(s),o)?[1,0]:null}function VL(t,o){let[e,r]=[S(t)??t,c(tt(o))],n=G(e).every(
i=>!w(i)||X(c(i),c(t))),s=X(c(t),r)&&q1(c(t),r)<G1;return A(t)==="item"&&n&&s&&!x(e,o)}function GL(t,o){let[e,r]=x(t,o)?
Fo(t):[];return e&&!r?e:c(t)}function qL(t,o){let[e]=ft(o,-1).filter(F);if(!e||e===t||S(e)!==S(t)||D(o)&&!(B(o)&&j1(o)))
return!1;let[r,n]=[c(t),c(e)];return e.localName===t.localName&&r.left===n.left&&X(n,c(o))}function jL(t,o){let e=yo(t,"\
item");if(!e||A(e)||x(e,o))return e;let r=a=>X(c(a),c(e))&&!x(a,o),n=l(e,a=>x(a,o)),s=!!n&&ko(n).some(a=>!X(c(a),c(n))),
i=!Mf(e,o).slice(1).some(Oo);return s&&i&&S(e)!==n&&ko(e).every(r)?n:e}function zL(t,o){let[e,r]=[GL(t,o),c(tt(o))],n=jL(
t,o),s=x(n,o);if(n&&(Oo(n)||Bt.has(A(n)))&&!s&&!VL(n,o))return null;let a=Mf(t,o);if(X(e,r))return[a.length,Math.round(q1(
e,r))+(r.right<=e.left?FL:0)];let u=a[a.length-1];if(a.length>1&&ko(u).some(P=>P!==u&&x(P,o))||qL(t,o))return null;let M=r.
top>=e.top&&Fi(e,r)<G1;return s||M?[a.length,WL+Math.round(Fi(e,r))]:null}function Wi(t,o,e){return o===t?null:e==="abov\
e"?HL(t,o):e==="under"?$L(t,o)?null:UL(t,o):zL(t,o)}var z1=t=>ft(t,1).filter(F);function KL(t){if(!$(t,"tr")||!t.parentElement)return[];let o=it(t.parentElement,":scope > t\
r > [rowspan]").filter(r=>X(c(r),c(t))),e=t.cells[0]?.rowSpan>1&&it(t,":scope > [rowspan]").length===1?t.cells[0].rowSpan:
1;return[...o.filter(r=>!x(t,r)),...z1(t).slice(0,e-1)]}function XL(t){let o=t.nextElementSibling,[e,r]=o instanceof HTMLTableRowElement?
[...o.cells].filter(f):[],n=e&&(e.localName==="th"||Dr(e)&&!f(e).includes(`
`));return e&&!r&&e.colSpan>1&&!n?[e]:[]}var YL=(t,o)=>t.every(e=>!Y(e,r=>r===o||D(r))||e===o)&&!t.flatMap(p).some(e=>A(
e)==="list"||A(e)==="table");function JL(t,o){let e=S(o[0]??null);if(!e||!Qu.test(f(t))||!po(d(e))||So(e)!==t)return[];let r=o.
findIndex(n=>tp.test(f(So(n)??t)));return r<0?o:o.slice(0,r)}function ZL(t){let o=So(t[0]);if(!o)return[];let e=z1(t[t.length-
1]),r=YL(t,o)?e.slice(0,1).filter(s=>!So(s)):[],n=t.length>1||t[0]===o?e.flatMap(s=>So(s)??[]):[];return[...r,...n,...JL(
o,e)]}function Hi(t){let o=t.filter(r=>A(r)==="row");if(o.length)return o.flatMap(r=>[...vh(r),...KL(r),...XL(r)]);let e=t.
some(r=>A(r)==="item"||r===document.documentElement);return t.length&&!e?ZL(t):[]}function Pf(t,o){let{display:e,flexFlow:r,transform:n}=d(t);if(o.length<2)return!1;if(/^matrix\((-1, 0, 0, -?1|1, 0, 0, -1),/.
test(n))return!0;let s=o.filter(u=>u.firstChild||d(u).position==="absolute");if(s.length>1&&s.every(u=>d(u).position==="\
absolute"))return!0;let i=e.includes("flex")&&r.includes("reverse"),a=({order:u,gridRowStart:M,cssFloat:P})=>/flex|grid/.
test(e)?u!=="0"||/^-?\d/.test(M):P==="right";return i||o.map(d).some(a)}var QL=z(t=>{let o=[...G(t)];if(Pf(t,o)){let e=d(
t).direction==="rtl"?-1:1;o.sort((r,n)=>{let[s,i]=[c(r),c(n)];return X(s,i)?e*(s.left-i.left):s.top-i.top})}return new g(
o.map((e,r)=>[e,r]))}),tC=t=>U(t).reverse().map(o=>{let e=S(o);return(e&&QL(e).get(o))??0});function oC(t,o){let e=t.findIndex(
(r,n)=>r!==o[n]);return e<0||e>=o.length?t.length-o.length:t[e]-o[e]}function $i(t){return t.length<2?t:t.map(e=>({thing:e,
path:tC(e.element)})).sort((e,r)=>oC(e.path,r.path)).map(({thing:e})=>e)}var eC=["filter","backdrop-filter","mask-image","clip-path"],K1=2,rC=30,nC="input:is([type=date], [type=time], [type=dat\
etime-local], [type=month])";function sC(t){let[{left:o,top:e,width:r,height:n},s]=[c(t),parseFloat(d(t).fontSize)];return new DOMRect(
o+s/2,e+(n-s/2)/2,r/2,s/2)}var iC=z(t=>{let o=d(t),e=o.mixBlendMode!=="normal"||o.boxShadow.includes("inset"),r=o.backgroundImage.
includes("url(")&&(o.backgroundRepeat!=="no-repeat"||o.backgroundSize==="cover");return e||r||eC.some(n=>o.getPropertyValue(
n)!=="none")});function aC(t){if(t.matches(nC)&&t.value)return[sC(t)];if(ut(t)&&!f(t)&&!jt(t))return[c(t)];if(B(t)||t.getElementsByTagName(
"*").length>rC)return[];let o=p(t);return[...o,...U(t)].some(iC)?o.flatMap(Fo):[]}function cC(t){let[{x:o,y:e,width:r,height:n},
s]=[c(t),d(t)],[i,a]=[s.borderTopWidth,s.borderBottomWidth].map(u=>parseFloat(u)&&parseFloat(u)+K1+1);return parseFloat(
s.borderLeftWidth)?c(t):new DOMRect(o,e+i,r,Math.max(0,n-i-a))}function X1(t,o){if(window!==top)return null;let[e,r]=o===
"image"?[[cC(t)],K1]:[aC(t),0];if(!e.length||!e.every(u=>u.width&&u.height&&Ft(ao(),u,-r))||!e.every(u=>x(t,Pt(Et(u)))))
return null;let[n,s]=[Math.min(...e.map(u=>u.left)),Math.min(...e.map(u=>u.top))],[i,a]=[Math.max(...e.map(u=>u.right)),
Math.max(...e.map(u=>u.bottom))];return[n-r,s-r,i-n+2*r,a-s+2*r]}var fC=/^[−-]?\p{Sc}? ?\d[\d.,]* ?[%\p{Sc}]?$/u,lC=4,uC=120;function vn(t,o,e){if(t.control)return{element:t.control};
if(B(t))return{element:t};let r=f(t).split(`
`).find((s,i,a)=>i>0&&o.is(a[i-1]));if(e==="under"&&r)return{element:t,text:r};if(e!=="next to")return J1(t,e==="above"?
-1:1);let n=o.is(f(t))?"":xC(Y(t,We),o);return n?{element:t,text:n}:pC(t)?J1(t,1):wC(t)}function pC(t){let o=l(t,W("cell")),
e=S(o);return!!e&&(!!l(o,"thead")||G(e).every(De))}function dC(t){if(!$(t,"td")||!t.querySelector("button"))return!1;let o=[
...t.closest("table")?.rows??[]],e=r=>!r||!(Y(r,ut)||p(r).some(B));return o.length>1&&o.every(r=>e(r.cells[t.cellIndex]))}
function Df(t){return F(t)?We(t)||dC(t)?!1:t.matches("dd, td, output")||p(t).some(B)?!0:(!D(t)||A(t)==="link")&&st(f(t)):
st(t.data)}var mC=t=>F(t)&&!f(t)&&Ht(t)&&!Mt(t),hC=t=>!!t&&G(t).length>1&&Oo(t)&&A(t)!=="cell",Se=t=>`${t.localName} ${t.
className}`;function gC(t){let o=S(t),e=o&&!Q(o)?G(o).filter(w):[];if(e.length%2||!e.length||Se(e[0])===Se(t))return null;
let r=(n,s)=>s%2?Se(n)===Se(t):Se(n)===Se(e[0])&&/\d/.test(f(n));return e.every(r)?e[e.indexOf(t)-1]:null}function bC(t,[
o,e]){if(!F(o)||!F(e)||Df(o)||Mt(o)||ut(o))return null;let[r,n,s]=[t,o,e].map(c),i=!!t.firstElementChild&&t.firstElementChild.
localName===e.firstElementChild?.localName,a=Se(e)===Se(t)&&(Se(o)!==Se(t)||i),u=n.left>=r.right&&Math.abs(s.left-r.left)<
1&&s.top>=r.bottom;return(a||u)&&!o.firstElementChild?o:null}var OC=(t,o)=>d(S(t)??t).display==="grid"&&c(o).right<=c(t).
left&&c(o).top>=c(t).bottom;function wC(t){for(let o of U(t)){let e=gC(o);if(e&&!/\d/.test(f(o)))return{element:e};let r=ft(
o,1),n=bC(o,r)??r.find(Df)??r.find(mC);if(n)return OC(o,n)?null:Y1(n,r);let s=ft(o,-1).filter(Df);if(s.length)return s.length===
1?Y1(s[0],[]):null;if(Bt.has(A(o))||hC(S(o)))return null}return null}function xC(t,o){let e=t.split(`
`);for(let[r,n]of e.entries()){if(!o.isIn(n))continue;let s=e.slice(r,r+2).join(`
`),i=[...s.matchAll(/[\s:=]+/g)].find(a=>o.isIn(s.slice(0,a.index)));if(i)return pt(s.slice(i.index).replace(/^[\s:=]+([-–—]\s+)?/,
""))}return""}function Y1(t,o){if(F(t)){let r=p(t).filter(n=>B(n)&&q(n));if(r.length===1&&(r[0]===t||!Y(t,B)))return{element:r[0]};
if(!Ht(t))return{element:t,text:Y(t,n=>ut(n)||We(n))}}let e=F(t)?t:S(t);return e&&{element:e,text:SC(t,o)}}function yC(t){
return F(t)?We(t)?" ":Ce(t)+Bo(t,o=>We(o)?" ":er(o)):io(t)?t.data:""}function SC(t,o){let e=s=>F(s)&&!Nt(s)&&(!Ht(s)||s!==
t&&D(s)),r=t;for(;io(r.previousSibling)&&o.includes(r.previousSibling);)r=r.previousSibling;let n="";for(let s=r;s&&!e(s);s=
s.nextSibling){let i=yC(s);if(n.trim()&&/:\s*$/.test(i))break;n+=i}return Ut(n.replace(/\s+/g," ")).replace(/^[\s:=]+/,"")}
function EC(t){let o=l(t,e=>!Ht(e));return o&&!B(t)&&f(o)!==f(t)&&fC.test(f(o))?o:t}function J1(t,o){let e=c(t),r=s=>o>0?
c(s).top-e.bottom:e.top-c(s).bottom,n=s=>(B(s)||s.localName==="td"||Q(s))&&w(s)&&!We(s)&&r(s)>-lC&&r(s)<uC&&It(c(s),e);for(let s=S(
t);s;s=S(s)){let i=p(s).filter(n);if(i.length)return{element:EC(i.reduce((a,u)=>r(u)<r(a)?u:a))}}return null}var TC=3e3,_0=W("button","link"),Q1=t=>_0(t)||Dt(t)&&!p(t).some(D),Ui=t=>[...Po(t).filter(([o])=>o!=="shown"&&o!=="row").
map(([,o])=>o),...["name","id","autocomplete","type"].map(o=>_(t,o))].join(" "),ue=t=>at().filter(o=>t(o)&&q(o)&&!Kt(o)),
Eo=t=>o=>Po(o).some(([e,r])=>e!=="hint"&&t.test(r.replace(/[^\p{L}\p{N}×]+/gu," ").trim()));function je(t,...o){for(let e of o){
let r=t.filter(e);if(r.length)return r}return[]}var Bf=()=>!0,Vi=t=>$(t,"input")&&/^(text|email|tel|search)$/.test(t.type),
wr=t=>Vi(t)&&(t.type==="search"||To(t)==="searchbox"||!!l(t,"[role=search], search")||is.test(Ui(t))),tO=t=>wr(t)||Gn.test(
Ui(t)),Or=t=>t.form??l(S(t),o=>p(o).some(e=>ut(e)&&f(e)))??document.body;function Ff(){let t=ue(n=>n.localName==="input"&&
n.type==="password"),o=t.filter(n=>t.filter(s=>Or(s)===Or(n)).length===1),e=n=>_(n,"autocomplete")!=="new-password";return je(
o,n=>e(n)&&p(Or(n)).filter(_0).some(Eo(Cr)),e,Bf)}var Z1=[t=>_(t,"autocomplete").includes("username"),t=>pp.test(Ui(t))];
function oO(){let t=Ff(),o=ue(e=>Vi(e)&&!wr(e));if(!t.length){let e=n=>ut(n)&&(Eo(Cr)(n)||Eo(Na)(n)),r=o.filter(n=>p(Or(
n)).some(e));return je(r,...Z1,()=>o.length===1)}return t.flatMap(e=>{let r=p(Or(e)),n=o.filter(s=>r.includes(s)&&r.indexOf(
s)<r.indexOf(e));return je(n,...Z1,Bf).slice(-1)})}function vC(){let t=Ff()[0]??oO()[0];if(!t)return ue(_0).filter(Eo(Cr));
let o=Or(t),e=ue(s=>ut(s)&&(s.form===o||x(o,s))),r=e.filter(s=>s.type==="submit"&&s.form),n=je(e,s=>r.includes(s)&&Eo(Cr)(
s),Eo(Cr),Eo(Na),s=>r.length===1&&s===r[0]);return e.length||!t.form?n:ue(s=>x(o,s)&&mt(s)).filter(Eo(Cr))}function eO(){
let t=je(ue(Vi),wr,o=>Gn.test(Ui(o)));return je(t,o=>!l(o,"header, nav, aside, footer"),Bf)}function AC(){let[t]=eO();if(!t)
return ue(_0).filter(Eo(ss));let o=t.form??S(S(t));return ue(e=>_0(e)&&x(o,e)).filter(Eo(sp))}function LC(){let t=ue(s=>ut(
s)&&s.type==="submit"&&!!s.form),o=lt()?.form,e=s=>p(Or(s)).filter(Vi).some(wr),r=s=>p(Or(s)).some(i=>B(i)&&q(i)),n=o?t.
filter(s=>s.form===o):t.filter(s=>r(s)&&!e(s));return je(n,Eo(/^submit$/i),s=>!Eo(ka)(s))}function CC(t,o){let e=kr(t).includes(
"x")||!dt(t)&&be(t).some(Ma);if(f(t)||!e)return!1;let r=p(o).find(n=>Q(n)&&q(n));return!r||c(t).top<(Fo(r)[0]??c(r)).bottom}
function RC(){let t=Ho().at(-1);if(!t)return[];let o=ue(n=>x(t,n)&&(Q1(n)||ys(n))),e=n=>N0(n)||!dt(n)&&J(n,Z.close)||CC(
n,t),r=n=>o.length===1&&Eo(up)(n)&&!f(t).includes("?")&&!p(t).some(B);return je(o,Eo(es),e,Eo(ka),Eo(ns),r).slice(0,1)}function kC(t){
let o=l(t,e=>as.test(`${go(e)} ${_(e,"aria-label")} ${f(e)}`));return!o||f(o).length>=TC?!1:window!==top||!o.matches("ht\
ml, body, main")}function NC(){let t=[cp,fp,lp].map(Eo),o=ue(e=>Q1(e)&&t.some(r=>r(e)));return je(o.filter(kC),...t)}var M0=new g(
[["user name field",oO],["password field",Ff],["log-in button",vC],["search field",eO],["search button",AC],["form's sub\
mit button",LC],["dialog's close button",RC],["button that accepts cookies",NC]]),An=t=>t.filter(o=>(o==="dialog"?Ho():M0.
get(o)?.())?.length);var Gi=class{found=new g;constructor(o,e){this.query=o,this.roots=e}inside(){return this.roots.flatMap(p)}covers(o){return to(
this.roots,o)}aimsAt(...o){return o.includes(this.query.aim)}add(o,e,r=[],{line:n,...s}={}){let i=this.found.get(o)??{element:o,
role:e,names:[],lines:[]};i.names.push(...r),n&&i.lines.push(n),this.found.set(o,Object.assign(i,s))}addControl(o,e){this.
add(o,A(o)??"text",e,{control:D(o)||Dt(o)})}addRegion(o,e,r){this.add(o[0],e,[r],{extent:o,region:!0})}},Zo=(t,o)=>o.map(
e=>[t,e]);var IC=300,_C=Ct(()=>{let t=o=>!l(o,"nav, aside, header, footer")&&w(o);return new m([...Bt].filter(o=>at().some(e=>A(e)===
o&&t(e))))});function Wf(t,o,e){if(A(t)==="row")return!0;let r=l(o,yt);return r&&x(r,t)&&f(r).length<2*f(t).length?!1:A(
t)===e||Oo(t)||p(t).some(i=>ut(i)&&!x(i,o))&&f(t).length<IC&&kt(o)===f(o)?!0:!_C().has(e)||J(t,e)}function MC(t,o,e){if(Bt.
has(e)){let r=yo(o,e)??(t.aimsAt("miss")&&!Xt(o)?o:null);return r&&Wf(r,o,e)?r:null}return e==="dialog"?ro(o):e==="alert"||
e==="status"?l(o,yt):l(o,W(e))??(e==="section"?yo(o,"card"):null)}var PC=(t,o)=>bt(t)?[Y(t,e=>!x(e,o)&&(e.localName==="s\
mall"||ke(e)))]:[],DC=t=>t.matches("b, strong")&&!!t.nextElementSibling&&!Q(S(t)??t)&&!t.previousElementSibling;function BC(t,o){
let e=l(t,i=>i===o||!Ht(i))??o,r=t.previousSibling instanceof Text&&/\p{L} \p{Ll}+ $/u.test(t.previousSibling.data),n=!Ht(
t)||!r&&(D(t)||Ce(t)||DC(t)),s=f(t).split(`
`).filter(i=>n||i===kt(t));return[Y(e,D),...PC(e,t),...s]}var FC=t=>A(t)!=="row"&&Zs(t),WC=(t,o)=>Bt.has(o)&&A(t)!==o&&!(o===
"card"&&FC(t));function HC(t,o,e){let r=no(o,t.roots);if(!t.aimsAt("see")||!t.query.name||!t.query.within)return r;let n=i=>f(
i).split(`
`).some(o.is)&&!!yo(i,e)&&!l(i,yt);return!r.some(n)&&no(o,[document.documentElement]).some(n)?r.filter(i=>pt(f(yo(i,e)??
i))===kt(i)):r}var $C=(t,o)=>t.found.size||t.aimsAt("see")?[]:t.inside().filter(e=>$(e,"img")&&e.naturalWidth&&o.is(e.alt)&&
w(e));function qi(t,o,e){let r=(n,s)=>{let i=e==="row"?dn(n):null,a=i?.[0]??MC(t,n,e);if(!a||!t.covers(a))return;let u=s??
kt(n),M=s===null?[u,...BC(n,a)]:[u],P=WC(a,e)||!!t.query.name&&h0(n),V=i||e==="row"&&Th(a)||lo(a);t.add(V[0],e,Zo("prose",
M.filter(Boolean)),{line:u,region:!0,guessed:P,extent:V})};for(let n of HC(t,o,e))r(n,null);for(let n of $C(t,o))r(n,_(n,
"alt"));for(let n of t.inside())!$(n,"input")||!nt(n)||n.type==="password"||t.aimsAt("see")&&n.closest("tr")?.querySelector(
"th, label")||o.isIn(n.value)&&!wr(n)&&w(n)&&r(n,n.value)}function rO(t){let o=we(t),e=o?At(o):[],r=e.find(a=>st(f(a)));if(!o||!r||f(r)!==f(t)||!x(r,t))return[];let[n,s]=p(o).filter(
a=>B(a)&&!Tt(a)&&q(a)),i=e.slice(e.indexOf(r)+1).find(a=>n&&x(a,n));return i&&!s&&f(i)===f(n)?[n]:[]}function ji(t,o){let[
e,r,n]=[wo(t),c(t),c(tt(o))],s=l(t,ot=>x(ot,o)),i=ot=>e.some(K=>x(K,ot));if(!s||!i(s)||!X(r,n))return UC(e,o);let a=b(s).
direction==="rtl",u=(ot,K)=>a?ot.left>=K.right:ot.right<=K.left;if(u(n,r))return[];let M=ot=>Q(ot)&&w(ot)&&u(c(ot),n),P=ft(
s,1).filter(F).filter(i),V=P.findIndex(ot=>p(ot).some(M));return[s,...V<0?P:P.slice(0,V)]}function UC(t,o){let e=o.type===
"radio"?t.flatMap(p).filter(n=>n.type==="radio"):[],r=e.filter(n=>n.name===o.name);return r.length<=1||r.length===e.length?
t:r.flatMap(n=>l(n,"label")??[n,...Ot(n)])}var VC=4,nO=t=>t.localName==="label"&&!t.control,sO=t=>l(t,o=>nO(o)&&d(o).cursor==="pointer");function GC(t,o){let[e,r,n]=G(
S(t)??t);return e===t&&!n&&Ot(o).includes(r)}var iO=(t,o)=>l(t,nO)?w(o)||!sO(t):GC(t,o);function aO(t,o){let e=sO(o);e&&
t.add(e,"button",[["line",kt(o)]],{control:!0});for(let r of U(o,VC)){let[n,s]=p(r).filter(u=>u.matches("input[type=file\
]"));if(s)return;if(!n)continue;let i=X(c(n),c(o))&&It(c(n),c(o))&&!w(n),a=d(r).borderTopStyle==="dashed"&&!vo(o);(i||a)&&
t.addControl(n,Zo("line",[kt(o),f(o)]))}}var qC=120,jC=4,cO=/^(on|off|yes|no|(en|dis)abled|(in)?active)$/i,fO=t=>ut(t)&&/^[?ⓘℹi]?\ufe0f?$/u.test(f(t)),xr=t=>Y(
t,fO).replace(/^\d\d?[.)] /,"");function lO(t,o,e){if(JC(t,o,e)||!o.is(xr(e).replace(/\(\w+\)/g,""))||t.aimsAt("choose",
"set")&&ZC(e))return;let r=l(e,"label")?.control;if(r&&q(r)&&!t.aimsAt("choose"))return;let n=tR(t,e);n?t.add(n,"dropdow\
n",[["nearby",xr(e)]],{control:!0,guessed:!0}):t.aimsAt("content")?zC(t,o,e):t.aimsAt("choose","toggle","set","upload","\
state")?eR(t,e):XC(t,e)}function zC(t,o,e){let r=vn(e,o,"next to");r&&(!B(r.element)&&X(c(r.element),c(e))&&KC(t,r.element),
t.add(r.element,A(r.element)??"text",[["nearby",xr(e)]],{text:r.text}))}function KC({found:t},o){let e=/^\p{Sc} ?\d[\d.,]*$/u.
test(f(o));for(let{element:r,names:n}of t.values())nt(r)&&(e||!r.value)&&_(r,"placeholder")&&n.every(([i])=>i==="nearby")&&
t.delete(r)}function XC(t,o){if(!t.aimsAt("click")||t.query.role!=="button")return;let[e,r,n]=G(S(o)??o);e===o&&!n&&r&&A(
r)==="button"&&w(r)&&!Dt(o)&&c(r).top>=c(o).bottom&&/\d/.test(f(r))&&t.add(r,"button",[["hint",f(o)]],{control:!0,guessed:!0})}
function $f(t){let o=ft(t,1).find(e=>st(zt(e)));return o&&X(c(o),c(t))&&!cO.test(zt(o))?o:null}function YC(t){let o=U(t,
jC).find(i=>p(i).some(Hf)),[e,r]=o?p(o).filter(i=>Hf(i)&&!x(i,t)):[];if(!o||!e||r)return null;let n=$f(e);return(n?F(n)&&
x(n,t):!0)&&pt(zt(n??o))===f(t)?e:null}function JC(t,o,e){let r=t.query.role==="checkbox"?"checkbox":"switch";if(t.query.
role!==r&&(t.query.role||!t.aimsAt("toggle","set","state")))return!1;let n=Y(e,ke),s=o.is(n)?YC(e):null;return!s||!Mr(s)?
!1:(t.add(s,r,[["nearby",n]],{control:!0,guessed:!0}),!0)}var ZC=t=>!!t.id&&it(document,`select[aria-labelledby~="${CSS.
escape(t.id)}"]`).some(w);function Hf(t){return l(t,QC)||nr(t)?!1:D(t)?q(t):w(t)&&(Dt(t)||Re(t))}var QC=t=>t.matches("a[\
href]:not([role], [aria-haspopup], [aria-expanded])")&&/^(?!#|javascript:)./i.test(_(t,"href"));function zi(t,o=()=>!1){
let e=s=>c(tt(s)).bottom<=c(t).top,r=s=>x(t,s)&&!!l(s,fO)||A(s)==="link"&&X(c(s),c(t))&&f(s).startsWith(`${f(t)} `),n=wo(
t).flatMap(p).find(s=>!x(s,t)&&Hf(s)&&!e(s)&&!r(s)&&!o(s));return n&&c(tt(n)).top-c(t).top<=qC?n:null}function tR(t,o){let e=t.
query.role==="dropdown";if(!e&&!t.aimsAt("content","set"))return null;let r=(e||l(o,"label"))&&zi(o);return r&&(Pr(r)||Is(
r))?r:null}var oR=t=>t.localName==="th"&&!!t.nextElementSibling?.matches("th");function eR(t,o){let e=zi(o);!e||oR(o)&&ln(
e)||(t.aimsAt("toggle","set","state")&&rR(o,e)?t.addControl(e,[["nearby",xr(o)]]):nR(t,o,e))}function rR(t,o){let[e]=o.type===
"checkbox"?Ot(o):[],r=e?f(e).split(/\s+/):[];if(!e||!r.every(i=>cO.test(i)))return!1;let n=l(t,i=>x(i,o)),s=p(n??t).filter(
i=>Q(i)&&w(i));return x(e,s[s.indexOf(t)+1]??null)&&!$f(e)}function nR(t,o,e){if(Mr(e)&&$f(e))return;let r=D(e)&&f(e)&&!e.
matches("[aria-haspopup], [aria-expanded]");if(t.aimsAt("state")&&r&&Vo(e)===null)return;let n=["nearby",xr(o)];(ln(e)||
ks(e))&&t.aimsAt("choose","set")?Uf(t,ji(o,e),n):B(e)?sR(t,e,o)&&t.addControl(e,[n]):iR(t,e,n)}var sR=(t,o,e)=>t.aimsAt(
"upload")?o.type==="file"&&iO(e,o):t.aimsAt("choose")&&o.localName==="select"&&aR(o,e);function Uf(t,o,e){let[r,n]=o.flatMap(
p).filter(i=>B(i)&&q(i));r&&!n&&A(r)==="checkbox"&&!Ot(r).some(f)&&t.aimsAt("set")?t.addControl(r,[e]):o.length&&t.addRegion(
o,"dropdown",e)}function iR(t,o,e){t.aimsAt("choose")&&(p(o).some(Tt)||z0(o))||t.add(o,cR(o,t.query.aim),[e],{control:!0,
guessed:!0})}var aR=(t,o)=>f(o).endsWith(":")&&!Ro(t).some(([e])=>e!=="text");function cR(t,o){return o==="toggle"&&Vo(t)!==
null?"switch":o==="choose"?"dropdown":"button"}var fR=12,dO=4,lR=8,uR=12,pR=60,dR=40,mR=3;function hR(t,o){if(A(o)==="row")return!1;let[e,r]=At(o);return r&&!X(c(e),c(
r))?!0:no(t,[o]).some(n=>t.is(f(n)))}function gR(t,o){let e=U(o).findLast(W("list")),r=l(o,W("table"))??S(e??null)??S(S(
o))??S(o)??o,n=ot=>!x(o,ot)&&(c(ot).top<c(o).top||s(ot)),s=ot=>ot.matches("[role=columnheader], thead *")&&l(ot,W("table"))===
r,i=ot=>p(ot).filter(K=>K.matches("th, [role=columnheader], thead td")&&n(K)&&t.hasWords(f(K))),[a]=A(r)==="table"?Pe(r):
[];if(a&&p0(a))return i(a);let u=i(r);if(u.length)return u;if(p(r).some(De))return uO(t,o).filter(Vf);let M=i(S(S(r))??r),
P=M.length?M:no(t,[r]).filter(n).filter(bO).slice(0,1);if(P.length)return P;let V=bR(t,r);return V.length?V:uO(t,o)}function bR(t,o){
let e=U(o,lR).find(i=>ft(i,-1).filter(F).some(f)),r=e&&ft(e,-1).filter(F).find(f);if(!r||Math.abs(c(e).top-c(r).bottom)>
uR)return[];let n=p(r).filter(i=>Q(i)&&w(i));return n.every(i=>X(c(i),c(n[0])))?no(t,[r]).filter(bO).slice(0,1):[]}function uO(t,o){
let e=r=>t.is(f(r))&&(mO(we(r),o)||wR(r,o));return no(t,[Ks(o)]).filter(e).slice(-1)}var mO=(t,o)=>!!t&&!!o&&c(t).top<c(
o).top&&l(t,W("table"))===l(o,W("table"))&&zs(t,o);function hO(t){let o=we(t);if(!o||p(o).some(nt))return[];let[e]=At(o).
filter(n=>x(n,t)),r=n=>{let[s]=Et(c(tt(n)));return c(e).left<s&&s<c(e).right&&mO(o,we(n))};return!e||pt(f(e))!==f(t)?[]:
p(Ks(o)).filter(n=>B(n)&&q(n)&&r(n))}var OR=t=>bt(t)||t.matches(".h1, .h2, .h3, .h4, .h5, .h6"),Vf=t=>G(S(t)??t).filter(
o=>OR(o)&&X(c(o),c(t))).length>=mR;function wR(t,o){let[e,r]=[c(S(t)??t),c(o)];return Math.abs(e.width-r.width)>dR||!Vf(
t)?!1:U(t,dO).flatMap(s=>ft(s,1)).filter(F).filter(s=>c(s).top>=e.bottom).some(s=>x(s,o))}function gO(t){let o=c(t);if(!Vf(
t))return[];let r=p(Ks(t)).filter(n=>nt(n)&&q(n)).filter(n=>c(n).top>=o.bottom&&o.left<=c(n).left&&c(n).right<=o.right);
return r.length&&c(r[0]).top-o.bottom<pR?r:[]}var bO=t=>U(t,dO).some(o=>[...ft(o,-1),...ft(o,1)].some(e=>X(c(e),c(o))));
function OO(t){let[o,...e]=At(t);return e.some(r=>X(c(r),c(o)))}function xR(t,o){let e=l(o,s=>OO(S(s)??s)&&G(S(s)??s).length>
1),r=e?At(S(e)??e).filter(s=>s!==e&&f(s)):[],n=s=>Et(c(s))[0]>c(t).left&&Et(c(s))[0]<c(t).right;return A(t)!=="cell"&&r.
some(s=>X(c(s),c(o))&&n(s))}function Ki(t,o){let[e]=o,r=o.length>1&&dn(e)?.[1]===o[1];if(!r&&hR(t,e))return[];let n=r?o:
lo(e).flatMap(At);return[...new m(lo(e).flatMap(s=>gR(t,s)))].flatMap(s=>{let i=c(s).left+Math.min(c(s).width/2,fR),a=pO(
i,n,s);for(;a&&xR(a,s);)a=OO(a)?pO(i,At(a),s):void 0;return a?[{cell:a,header:s}]:[]})}function pO(t,o,e){let r=o.filter(
u=>c(u).left<=t&&t<c(u).right),n=l(e,W("cell"))??e,s=u=>Math.abs(c(u).left-c(n).left)+Math.abs(c(u).right-c(n).right),i=n.
getAttribute("aria-colindex"),a=i&&o.find(u=>u.getAttribute("aria-colindex")===i);return a?r.includes(a)||!r.length?a:void 0:
r.sort((u,M)=>s(u)-s(M))[0]}var yR=t=>o=>A(o)==="button"&&!f(o)&&X(c(o),c(t));function wO(t,o,e){let r=f(e).endsWith("?");if(!(r||o.is(f(e)))||!(Xt(
e)||l(e,bt)))return;let[n,s]=wo(e).flatMap(p).filter(i=>nt(i)&&q(i)&&!he(i));!n||s||t.found.has(n)||Ot(n).some(f)||(r&&!wr(
n)?t.addControl(n,[["nearby",xr(e)]]):_(n,"placeholder")||t.addControl(n,[["hint",f(e)]]))}function xO(t,o,e){let r=/^.+?(?=[.?:]\s)/.
exec(f(e))?.[0];if(!r||!o.is(r))return;let[n,s]=p(e).filter(i=>nt(i)&&q(i));n&&!s&&!Ot(n).some(f)&&t.addControl(n,[["nea\
rby",r]])}function yO(t,o,e){let r=t.aimsAt("choose")&&o.is(xr(e))?zi(e,yR(e)):null;if(!r||!(ln(r)||ks(r)))return;let n=ji(
e,r);n.flatMap(p).some(i=>W("dropdown")(i)&&q(i))||Uf(t,n,["row",f(e)])}function SO(t,o,e){if(!t.aimsAt("choose","set")||
l(e,"label")||!ln(e))return;let r=Y(e,n=>p(n).some(s=>D(s)||s.control));o.is(r)&&t.addRegion([e],"dropdown",["nearby",r])}
function EO(t,o,e){if(!(!t.aimsAt("type","set","choose","toggle")||!o.is(f(e))))for(let r of new m([...hO(e),...gO(e),...rO(
e)]))t.covers(r)&&!Ot(r).some(f)&&t.addControl(r,[["row",f(e)]])}var TO="i, svg, span[class*=icon]",Xi=t=>t.aimsAt("click","point")&&(t.query.role==="icon"||!/[\p{L}\p{N}]{2}/u.test(t.query.
name??"")),vO=(t,o)=>D(o)&&Xi(t)?I0(o):[];function AO(t,o){let e=t.inside().filter(n=>n.matches(TO)).filter(n=>!l(n,D)||
qn(n)&&nr(n)).filter(n=>I0(n).some(([,s])=>o.is(s))&&w(n)),r=e.filter(n=>l(n,Dt));for(let n of r.length||t.found.size?r:
e)t.add(n,"icon",I0(n),{guessed:!0})}function LO(t,o){for(let e of t.inside().filter(r=>r.matches(TO))){let r=l(e,ut);if(!r||
t.found.has(r)||!f(r)||!w(e))continue;let n=I0(e).filter(([,i])=>o.is(i)),s=r===rt(t.query.anchor);n.length&&(s||!/\p{L}{2}/u.
test(Y(r,Mt)))&&t.add(r,"button",n,{control:!0,guessed:!0,placed:s})}}function CO(t,o,e){let r=Ro(e).filter(([n,s])=>n!==
"text"&&o.hasWords(s));r.length&&q(e)&&t.add(e,"image",r)}var SR=6,ER=/^\p{Sc} ?\d[\d.,]*$/u;function RO(t,o,e){let r=kt(o);if(B(e)&&!Tt(e))t.add(o,bt(o)?"heading":"text",[["pros\
e",f(o)]],{line:r});else{let n=f(e).includes(r)?r:f(e),s=n.includes(`
`)&&f(e).startsWith(n)?[pt(n)]:[];n.includes(`
`)&&Q(o)&&A(e)==="option"&&s.push(pt(f(o))),t.aimsAt("click")&&(RR(o,e)||kR(o,e))&&s.push(f(o));let i=[...vR(o,e),...AR(
o,e),...CR(o),...LR(o,e)],a=[...Zo("line",[n,...s]),...Zo("nearby",i)];t.add(e,TR(t,e),a,{line:r,control:!0})}}function TR(t,o){
if(t.aimsAt("choose","set")&&un(o))return"dropdown";let e=t.query.role??(t.aimsAt("toggle")?"checkbox":null);return A(o)??
(e&&Dn.has(e)&&Vo(o)!==null?e:"text")}function vR(t,o){let e=pt(Y(o,r=>!x(r,t)&&(ke(r)||r.localName==="small")));return e===
pt(f(o))?[]:[e]}function AR(t,o){let e=t.nextElementSibling;return!e||!o.matches("li, [role=option]")||!f(o).startsWith(
f(t))?[]:c(e).left-c(t).right>SR&&d(e).color!==d(t).color?[f(t)]:[]}function LR(t,o){let[e,r]=[f(t),pt(f(o))];return t.matches(
"b, strong")&&r.startsWith(e)&&/^ \p{So}\ufe0f? ?\d+$/u.test(r.slice(e.length))?[e]:[]}function CR(t){let o=t.firstElementChild;
return!!o&&ER.test(f(o))&&f(t).startsWith(f(o))?[pt(Y(t,r=>r===o))]:[]}var RR=(t,o)=>o.matches("summary, [aria-expanded]")&&
!un(o)&&f(o).startsWith(f(t)),kR=(t,o)=>un(o)&&ke(t)&&f(o).startsWith(f(t));function kO(t,o){for(let e of t.inside())BR(t,o,e);for(let e of no(o,t.roots))t.aimsAt("see")&&NR(o,e)||FR(t,o,e);Xi(t)&&
AO(t,o),Xi(t)&&t.query.role==="icon"&&LO(t,o)}function NR(t,o){let e=G(o).filter(f),r=s=>f(s).includes(`
`)&&po(d(s)),n=(s,i)=>!!i&&r(s)&&r(i)&&t.isIn(`${f(s).split(`
`).at(-1)} ${pt(f(i))}`);return!e.some(s=>t.isIn(f(s)))&&e.some((s,i)=>n(s,e[i+1]))}var NO=t=>t.hasAttribute("aria-label")||
t.hasAttribute("title")||t.hasAttribute("aria-labelledby");function IR(t,o){let e=A(t);return e==="option"&&t.localName===
"option"?o.aim==="option"||o.role==="option":Le.has(e)||e==="image"||t.localName==="output"||NO(t)}var _R=t=>!B(t)&&!NO(
t)&&!t.firstElementChild&&!xo(t)&&!or().has(t)&&t.localName!=="input"&&!t.labels?.length&&/\p{L}{2}/u.test(t.textContent);
function MR(t,o){let e=ut(t)&&_(t,"aria-labelledby")?l(t,"[aria-level]"):null,r=e&&ir(e);return!!r&&!x(t,r)&&o.is(Y(r,D))}
var PR=t=>A(t)==="checkbox"&&!!l(t,W("row"))&&Te(t,"aria-labelledby").some(o=>l(o,W("cell"))!==l(t,W("cell"))),DR=(t,o,e)=>MR(
e,o)||t.aimsAt("click","point")&&PR(e);function BR(t,o,e){if(t.query.role==="image"&&e.localName==="svg"&&CO(t,o,e),!IR(
e,t.query)||_R(e)&&!o.hasWords(e.textContent)||!q(e)||!t.query.role&&DR(t,o,e))return;let r=D(e),n=[...Po(e),...vO(t,e)].
filter(([s,i])=>o.hasWords(i)&&(s!=="text"||r));!n.length||he(e)||(r||A(e)==="image"||!l(e,D))&&t.addControl(e,n)}function FR(t,o,e){
if(WR(t,e))return;t.aimsAt("upload")&&aO(t,e),EO(t,o,e),HR(t,o,e),SO(t,o,e);let r=VR(e);if(r&&t.covers(r)&&RO(t,e,r),r&&
t.found.has(r)&&!$R(e,t.query.role))return;let n=UR(e,t.query.role);qR(t,e,n),r||(n?yO:lO)(t,o,e),!(r&&D(r)||!t.aimsAt("\
type"))&&(wO(t,o,e),xO(t,o,e))}function WR(t,o){if(!t.aimsAt("click","point","expand"))return!1;let e=l(o,ys),r=e??qp(o);
if(!r||t.aimsAt("expand")&&!Tt(r))return!1;e?.control&&t.found.delete(e.control);let n=!!(e??vo(r));return t.add(r,e?"bu\
tton":"text",[["line",kt(o)]],{control:n}),!0}function HR(t,o,e){if(!t.aimsAt("anchor"))return;let r=Y(e,D);r!==f(e)&&!D(
e)&&o.is(r)&&t.add(e,"text",[["prose",r]],{line:kt(e)})}var $R=(t,o)=>o==="cell"||o==="alert"||o==="status"||!!l(t,bt);function UR(t,o){
return o==="cell"?l(t,W("cell")):l(t,o==="alert"||o==="status"?yt:bt)}function VR(t){let o=vo(t);return!o||D(o)||Vo(o)!==
null?o:l(t,e=>{let r=S(e);return e===o||!r||A(r)==="list"||f(r)!==f(e)&&Ce(e)})}function GR(t,o,e){return o?o===l(t,bt)?
"heading":yt(o)??A(o)??"text":e==="heading"&&gi(t)?"heading":"text"}function qR(t,o,e){let r=e??o,n=t.aimsAt("click","po\
int","anchor")&&Q(r)?[pt(f(r))]:[],s=Zo("prose",[f(r),Y(r,Mt),...n]);t.add(r,GR(o,e,t.query.role),s,{line:kt(o)})}var jR=.45,zR=.7,KR=.6,Yi=60,Gf=200,MO=t=>t==="header"||t==="footer"||t==="sidebar",XR=t=>/^(fixed|sticky)$/.test(d(t).position);
function qf(t){let{width:o,height:e}=c(t);return e>o&&o<jR*document.documentElement.clientWidth}function PO(t,o){let{top:e,
bottom:r,left:n,right:s,width:i,height:a}=c(t),{clientWidth:u,clientHeight:M,scrollHeight:P,scrollTop:V}=document.documentElement;
if(o==="sidebar"){let Lt=Math.min(Math.abs(n),Math.abs(u-s));return qf(t)&&a>zR*M&&Lt<Yi}if(a>Gf||i<KR*u)return!1;let[ot,
K]=l(t,XR)?[0,M]:[-V,P-V];return Math.abs(o==="header"?e-ot:K-r)<Yi}var IO=(t,o)=>new RegExp(`(^|\\s)((${Ql})-)?${o}(\\s|\
$)`).test(go(t));function _O(t,o){let e=o!=="footer"&&t.matches("nav, [role=navigation]");return o==="sidebar"?(e||J(t,Z.
sidebar))&&qf(t):!e&&!J(t,o==="header"?Z.topBar:Z.bottomBar)?!1:PO(t,o)&&!ro(t)&&!p(t).some(W(o))}function DO(t,o){if(!MO(
o)||yt(t))return!1;let e=r=>A(r)===o||IO(r,o)||_O(r,o);return IO(t,o)||_O(t,o)&&!l(S(t),e)}function YR(t){let[o,{clientWidth:e,
scrollTop:r}]=[c(t),document.documentElement];return Math.min(Math.abs(o.left),Math.abs(e-o.right))>Yi||o.height<Gf||o.top+
r>Gf?!1:qf(t)&&G(t).filter(W("menu")).length>1?!0:G(S(t)??t).map(c).some(s=>s.width>2*o.width&&X(s,o)&&!It(s,o))}function BO(t){
if(!MO(t))return[];let o=n=>jt(n)||/^[1-9]/.test(d(n)[c(n).left>Yi?"borderLeftWidth":"borderRightWidth"]),e=n=>!A(n)||t===
"sidebar"&&A(n)==="header",r=n=>(PO(n,t)&&o(n)||t==="sidebar"&&YR(n))&&w(n)&&!ro(n);return fe(at().filter(n=>e(n)&&r(n)&&
!l(n,yt)&&p(n).some(mt)))}var FO=6,WO=28,JR=W("button","link"),ZR=W("list","table"),QR=W("list","table","form");function HO(t,o){if(Bt.has(o)){let e=o===
"row"&&t.query.within?gh(t.roots):null;for(let r of e??Bc(t.roots,o).map(lo))t.add(r[0],o,[],{extent:r})}else if(o==="di\
alog"){let e=t.inside(),r=Ho().length||!t.aimsAt("scope")?Ho():rd();for(let n of r)e.includes(n)&&t.add(n,o)}else o==="a\
lert"||o==="status"||o==="text"?(m6(t,o),o==="alert"&&p6(t)):(t6(t,o),n6(t,o))}function t6(t,o){if(o==="dropdown"&&f6(t),
(o==="checkbox"||o==="switch")&&l6(t,o),o==="icon"&&t.aimsAt("click","point")&&c6(t),o==="menu")for(let e of t.inside().
filter(jf))t.add(e,o);for(let e of t.inside())t.found.has(e)||x6(t,e,o);t.aimsAt("choose")&&(o==="menu"?r6:e6)(t),o==="h\
eading"&&t.aimsAt("content")&&o6(t)}function o6({found:t}){let o=[...t.values()],e=Math.min(...o.map(({element:r})=>Xt(r)));
for(let r of o)r.guessed=Xt(r.element)>e}function e6(t){if(!(t.query.role!=="dropdown"||[...t.found.values()].some(o=>o.
role==="dropdown")))for(let o of t.inside().filter(jf))t.add(o,"dropdown",[],{region:!0,guessed:!0})}function r6({found:t}){
let o=r=>jf(r)||To(r)==="menu"&&!!l(r,et),e=[...t.keys()];if(e.some(o))for(let r of e.filter(n=>!o(n)))t.delete(r)}function n6(t,o){
o==="field"&&!t.found.size&&a6(t);let e=o==="sidebar"&&t.aimsAt("see");if(t.found.size&&!e||t.query.within)return;let r=n=>![
...t.found.keys()].some(s=>x(n,s)||x(s,n));for(let n of[...BO(o),...i6(t,o)].filter(r))t.add(n,o,[],{guessed:!0})}function s6(t){
let o=t.filter(e=>A(e)==="table"&&w(e));return fe([...o,...kh(t)])}function i6(t,o){if(o==="list")return t.aimsAt("scope")?
s6(t.inside()):[];let e=o==="table"?Xs(t.inside()):[],r=l(S(e[0]??null),n=>e.every(s=>x(n,s)));return r?[r]:[]}function a6(t){
let[o,[e]]=[lt(),t.roots];o&&nt(o)&&A(e)==="cell"&&l(o,et)&&Ft(c(o),c(e),FO)&&Ft(c(e),c(o),FO)&&t.addControl(o,[])}function c6(t){
let o=e=>JR(e)&&!f(e)&&!!e.querySelector("svg, i, img");for(let e of t.inside().filter(o).filter(w))t.add(e,"icon",[],{control:!0,
guessed:!0})}function f6(t){let o=!!(t.query.within??t.query.anchor),e=t.inside().filter(r=>un(r)||o&&Is(r));for(let r of e.
filter(q))t.add(r,"dropdown",[],{control:!0,guessed:!0})}function l6(t,o){for(let e of t.inside().filter(Mr))t.add(e,o,[],
{control:!0,guessed:!0})}var u6=t=>Q(t)&&rr.test(t.textContent)&&ge(t)&&!l(t,o=>yt(o)||o.matches("tr, li, pre"));function p6(t){
let o=t.aimsAt("see","miss")&&!t.found.size?U1():null;o&&t.covers(o)&&t.add(o,"alert",[],{guessed:!0})}function d6({found:t}){
let o=[...t.keys()].filter(e=>e.localName==="output");if(o.length<t.size)for(let e of o)t.delete(e)}function m6(t,o){for(let n of t.
inside()){let s=yt(n)??(o==="alert"&&u6(n)?"alert":null);!s||!w(n)||!(f(n)||t.aimsAt("content"))||t.add(n,s,[],{guessed:A(
n)!==s||!f(n)})}t.aimsAt("content")&&d6(t);let[e,r]=t.roots;o==="text"&&!t.found.size&&!r&&e!==document.documentElement&&
t.add(e,"text")}function h6(t,o){if(q(o)||ZR(o)&&!Nt(o))return!0;let e=S(o);return t.aimsAt("upload")&&o.type==="file"&&
!!e&&w(e)}function g6(t){let o=tt(t);if(o===t||f(o))return!1;let e=p(o).filter(w),r=e.filter(n=>n.localName==="svg");return r.
length>0&&r.every(n=>/^rgba\(.*, 0\)$/.test(d(n).color))&&!e.some(jt)}function b6(t){if(g6(t))return!0;if(d(t).opacity!==
"0")return!1;let o=p(S(t)??t).slice(1).filter(e=>e!==t);return o.length>0&&!o.some(w)}var jf=t=>(O6(t)||c0(t))&&w(t)&&!p(
t).some(W("menu")),O6=t=>J(t,Z.menu)&&d(t).position==="absolute"&&p(t).slice(1).some(D);function w6(t,o,e){let r=A(o)??(o.
localName==="svg"&&t.aimsAt("miss")?"image":null);if(e==="editor"&&r==="field"&&o.localName==="textarea")return e;let n=Le.
has(e)&&Le.has(r)&&o.localName!=="option";return r===e||n?r:(!r||r==="menu"||e==="sidebar")&&DO(o,e)?e:null}function x6(t,o,e){
let r=w6(t,o,e);if(!r||!h6(t,o)||he(o))return;let n=QR(o)&&!!l(S(o),"nav, aside, header, footer, [role=navigation]"),s=W(
"header","footer")(o)&&!!l(o,"article, section, main")&&!t.query.within,i=r==="button"&&_1(o),a=r!==A(o)||n||s||i||b6(o);
if(A(o)==="table"){let u=Pe(o);t.add(u[0],r,[],{extent:u,guessed:a||y6(o)})}else t.add(o,r,[],{control:D(o),guessed:a})}
function y6(t){let o=t.localName==="table"?[]:p(t).filter(W("row"));return o.length>0&&o.every(e=>ae(e).length===1)}function $O(t,o){
if(!/^[a-z]+( [a-z]+)?$/.test(o))return;let e=o.replace(" ","[_-]"),r=i=>J(i,e)||o==="calendar"&&E6(i)||o==="status"&&S6(
i),[n,s]=fe(t.inside().filter(i=>r(i)&&w(i)));n&&!s&&t.addRegion([n],"section",["hint",o])}var S6=t=>J(t,"badge|pill")&&
/\p{L}/u.test(f(t))&&!l(t,"tr, li, nav, aside, a, button"),E6=t=>t.childElementCount>=WO&&G(t).filter(o=>/^\d\d?(\n|$)/.
test(f(o))).length>=WO;function UO(t,o){if(!/^[a-z]+( [a-z]+)?$/i.test(o))return;let e=dp.test(o),r=e?Z.spinner:o.toLowerCase().
replace(" ","-");for(let n of t.inside())(e&&(To(n)==="progressbar"||n.matches(Wt.spinner)||Xm().has(n)||Qm(n))||J(n,r))&&
w(n)&&t.add(n,t.query.role??"image",[["aria",o]])}function T6(t,o){let e=f(t).split(`
`).map(uo).filter(Boolean);return uo(o)?e.some(r=>uo(o).includes(r)):!e.length}function VO(t,o,e){let{role:r}=t.query;if(!Le.
has(r)&&r!=="heading"&&!(r===null&&t.aimsAt("click","point")))return;let n=[...t.found.values()],s=e.match(/\p{S}/gu)??[],
i=([,a])=>o.is(a)&&s.every(u=>a.includes(u));if(!n.some(({control:a,names:u})=>a&&u.some(i)))for(let a of t.inside()){if(!(r?
A(a)===r:D(a))||B(a)||!T6(a,e)||!q(a))continue;let M=_d(a);o.is(M)&&t.addControl(a,[["title",M]])}}var v6=4,A6=W("table","list","row","item","card"),GO=t=>t==="dialog"?Oe:W(t);function qO(t,o,e){let r=GO(e);for(let n of t.
inside()){let s=zf(n).find(a=>a&&o.hasWords(a));if(!s||Nt(n)||D(n)&&!n.matches("[role=listbox]"))continue;let i=A(n)==="\
table"?Pe(n):[n];t.addRegion(i,r(n)?e:"section",["aria",s])}for(let n of no(o,t.roots))t.aimsAt("drop")&&!t.query.role&&
C6(n)||D6(t,n,e)}var L6=(t,o)=>!t.matches("li, [draggable=true]")&&c(t).height>v6*c(o).height;function C6(t){let o=r=>r.
matches("li, [role=listitem], [draggable=true]")||Oo(r)&&!Xt(t),e=r=>uo(Y(r,n=>D(n)&&!x(n,t)))===uo(f(t));return!l(t,bt)&&
!!l(t,r=>o(r)&&e(r)&&!L6(r,t))}var zf=t=>[...Co(t),_(t,"aria-label"),t.localName==="iframe"?_(t,"title")||_(t,"name"):""];
function R6(t){let o=l(t,r=>bt(r)||r.matches("legend, caption, summary"))??t;return l(t,r=>D(r)||Pr(r))&&o===t&&!bi(t)?null:
o}function jO(t){let o=l(t,"td, th, [role=columnheader]");return!!o&&!o.querySelector("table")}var zO=(t,o)=>jO(t)||o.length===
1&&f(o[0])===f(t),k6=t=>ft(t,1).slice(0,1).filter(F).filter(o=>ut(o)&&/^\W*add\b/i.test(f(o)));function N6(t,o,e){if(e===
"section")return{extent:o,role:e};let r=GO(e),n=fe(o.flatMap(p).filter(a=>r(a)&&!Nt(a))),s=e==="table"&&n.length?Pe(n[0]):
n.slice(0,1);if(n.length&&n.every(a=>s.includes(a)))return{extent:e==="list"?[...s,...k6(s[0])]:s,role:e};let i=e==="for\
m"&&!n.length&&l(t,r);return{extent:o,role:i?e:"section"}}function KO(t){let[o,e]=[t.closest("th, td"),t.closest("table")];
return o&&e?.rows[0].cells.length===1&&e.rows[0].cells[0]===o&&e.rows.length>1&&(o.matches("th, [colspan]")||Xt(t))?e:null}
var I6=(t,o)=>!!KO(t)||Xt(o)>0&&!jO(t)&&!l(t,"li");function _6(t,o){if(l(o,yt))return!0;let e=Y(o,r=>Mt(r)||D(r)).replace(
/\([^)]*\)/,"");return t.aimsAt("see")&&!qt(t.query.name??"").is(e)}function M6(t){let[o,e]=G(t).filter(n=>f(n)&&!D(n)),
r=!!e&&X(c(o),c(e))&&!Q(t);return A6(t)||r||ko(t).filter(f).length>1}function P6(t,o,e,r){let n=e.flatMap(p).filter(s=>!x(
r,s)&&(!x(s,r)||A(s)===o)&&!Nt(s));return o==="form"?n.some(s=>B(s)||A(s)===o):o!=="table"&&o!=="list"?!0:n.some(M6)||t.
aimsAt("miss")&&n.filter(Q).length>1}function D6(t,o,e){let r=R6(o);if(!r||e==="dialog"&&!ro(o))return;let n=e==="sectio\
n"?bh(o):[],s=t.aimsAt("drop")&&!Xt(r)?W6(o):null;n.length?t.addRegion(n,e,["label",f(o)]):s?t.addRegion([s],"section",[
"nearby",f(o)]):H6(t,o,r,e)}function B6(t){let o=fe(t.flatMap(p).filter(e=>e.localName==="table"&&w(e)&&e.querySelector(
"th + th")));return new m(o.map(e=>f(e.querySelector("tr")??e))).size>1?o:[]}function F6(t,o,e,r){let n=N6(o,e,r),s=r===
"table"&&n.role!==r&&t.aimsAt("scope")?B6(e):[];return s.length?s.map(i=>({extent:[i],role:r})):[n]}var W6=t=>l(t,o=>f(o)===
f(t)&&po(d(o))&&o!==t);function H6(t,o,e,r){let n=r==="dialog"?ro(o):null,s=n??KO(o),i=s?[s]:wo(e),a=I6(o,e)?"label":"ne\
arby";if(!(a==="nearby"&&!n&&(zO(o,i)||_6(t,e)))&&!(t.aimsAt("see","miss")&&!P6(t,r,i,e)))for(let u of F6(t,o,i,r))for(let M of $6(
e,o))t.addRegion(u.extent,u.role,[a,M])}function $6(t,o){let e=Y(t,n=>Mt(n)||D(n)),r=bi(o)&&Ce(o)&&f(t).startsWith(f(o));
return new m([f(t),e,...r?[f(o)]:[]])}function U6(t,o){if(!t.aimsAt("state")||o.matches("[aria-selected], [aria-checked]\
, [aria-expanded]"))return o;let[e,r]=p(o).filter(n=>B(n)&&q(n)||Mr(n));return e&&!r?e:o}var V6=t=>[f(t),Y(t,Mt),pt(f(t))];
function XO(t,o,e){let[r]=t.roots,n=Ki(o,t.roots);for(let{cell:s,header:i}of n)t.add(U6(t,s),e,Zo("label",V6(i)));if(!(n.
length||A(r)==="row"))for(let s of no(o,t.roots)){if(!o.is(f(s))&&!f(s).includes(":"))continue;let i=vn(s,o,"next to");!i||
!t.covers(i.element)||t.add(i.element,e,[["label",f(s).split(":")[0]]],{text:i.text})}}function YO(t,o){for(let e of t.inside().
filter(r=>bt(r)&&o.is(f(r))&&w(r))){let r=wo(e);zO(e,r)||t.addRegion(r,"section",["shown",f(e)])}}function JO(t,o){if(!(!t.
aimsAt("scope")||[...t.found.values()].some(e=>e.region)))for(let e of t.inside().filter(W("table")).filter(w)){let r=p(
e).filter(W("row")).filter(w),n=r.at(-1);if(!(!n||Js(n)||yn([e]).length))for(let{cell:s,header:i}of Ki(o,[n])){let a=r.flatMap(
At).filter(u=>c(u).left===c(s).left&&!x(u,i));t.addRegion(a,"column",["label",f(i)])}}}function ZO(t,o){for(let e of t.inside()){
if(!e.matches("fieldset, [role=radiogroup], [role=group]")||!e.querySelector("[type=radio], [role=radio], [aria-pressed]"))
continue;let r=e.querySelector("legend")?.textContent??"",n=[...zf(e),r].filter(s=>s&&o.hasWords(s));n.length&&w(e)&&t.add(
e,"dropdown",Zo("label",n),{region:!0})}}function QO(t,o){for(let{cell:e,header:r}of Ki(o,t.roots)){let[n,s]=p(e).filter(
i=>B(i)&&q(i));n&&!s&&!Ot(n).some(f)&&t.addControl(n,[["row",f(r)]])}}function t8(t,o){for(let e of t.inside().filter(wt)){
let r=ni(e);if(r?.parts[0][0]!==e)continue;let n=l(r.around,"fieldset, [role=group]"),s=n?.querySelector("legend"),a=[...n&&
p(n).filter(B).length===r.parts.length?zf(n).concat(s?f(s):[]):[],...e0(r.around)].filter(u=>u&&o.isIn(u));a.length&&t.addControl(
e,Zo("label",a))}}var o8=_o("section","form","table","list","menu","dialog","frame","sidebar","header","footer"),G6=/^((expand|collapse) )?(arrow|caret|chevron|triangle|expander|expand|collapse|plus)$/i;
function e8(t,o){let{name:e,role:r,containing:n}=t.query,s=z6(t);if(s)for(let i of s)t.add(i,A(i)??"text",[],{control:!0});else
r==="page"?t.add(document.body,r,[],{region:!0}):o&&e===null&&(r==="text"||r==="cell")?K6(t,o,r):n!==null?qi(t,qt(n),r):
e===null?HO(t,r):(Z6(t,e),j6(t,e,o))}var q6=t=>!t.query.quoted&&(t.query.role??"text")==="text"&&(t.aimsAt("scope")||t.aimsAt(
"content","choose")&&!t.found.size);function j6(t,o,e){!t.query.role&&t.aimsAt("content")&&YO(t,qt(o)),o==="tooltip"&&!t.
query.quoted&&Y6(t,o),q6(t)&&$O(t,o),G6.test(o)&&t.aimsAt("click","point")&&X6(t,o,e)}function z6(t){let{css:o,test_id:e,
role:r}=t.query;if(o){let a=u=>q(u)||t.aimsAt("upload")&&u.type==="file";return t.inside().filter(u=>u.matches(o)&&a(u))}
if(e)return t.inside().filter(a=>Zr.some(u=>a.getAttribute(u)===e)&&q(a));let n=r&&M0.get(r),s=a=>r==="password field"||
r==="log-in button"||!t.aimsAt("miss")||H1(a)&&!mo(a),i=r==="button that accepts cookies"&&t.aimsAt("miss")?W1():null;return i&&
q(i)&&!mo(i)?[i]:n?n().filter(a=>t.covers(a)&&s(a)):null}function K6(t,o,e){let{anchor_name:r,relation:n}=t.query,s=vn(o,
qt(r??f(o)),n);s&&t.add(s.element,e,[],{text:s.text,placed:!0})}function X6(t,o,e){let r=e??(t.query.within?t.roots[0]:null),
n=r&&Ha(r);n&&t.add(n,"button",[["hint",o]],{control:!0,placed:!0})}function Y6(t,o){for(let e of t.inside().filter(r=>r.
matches("[role=tooltip]")&&f(r)&&q(r)))t.add(e,"text",[["label",o]])}function J6(t){let{role:o}=t.query;return o8.has(o)?
o:o==="column"||!o&&t.aimsAt("scope","drop")?"section":null}function Z6(t,o){let{role:e,within:r}=t.query,n=qt(o);if(e&&
Bt.has(e)){qi(t,n,e);return}r&&(e==="column"||e==="cell")&&XO(t,n,e);let s=e==="column"&&!!r&&t.roots.some(i=>Bt.has(A(i)));
!t.found.size&&!s&&tk(t,n,o)}var Q6=t=>!!t.query.within&&(t.aimsAt("type","set","choose","toggle")||X0.has(t.query.role))&&
t.roots[0].localName!=="tr"&&![...t.found.keys()].some(B)&&t.roots.every(o=>X(c(o),c(t.roots[0])))&&!!(dn(t.roots[0])??we(
t.roots[0]));function tk(t,o,e){let{role:r,quoted:n}=t.query,s=J6(t);s&&qO(t,o,s),!r&&t.aimsAt("scope")?qi(t,o,"item"):(!o8.
has(r)||t.aimsAt("click","expand","choose","point"))&&kO(t,o),VO(t,o,e),t.aimsAt("miss")&&!n&&UO(t,e),t.aimsAt("choose",
"set","content")&&ZO(t,o),t.aimsAt("set")&&t8(t,o),Q6(t)&&QO(t,o),r==="column"&&JO(t,o)}function Kf(t,o){if(!o.classList.length&&!Bt.has(A(o)))return!1;let e=l(S(t),n=>Gt(n)===Gt(o));if(!e||e===o||!x(o,e))return!1;
let[r]=Y(e,n=>ut(n)||nt(n)).split(`
`);return!dt(t).includes(r)&&!f(e).startsWith(dt(t))}function r8(t,o){let{query:e}=t,r=t.aimsAt("see","miss")&&((e.name??e.containing)!==null||Bt.has(e.role)),n=[...t.found.
values()].filter(s=>!(r&&uk(s))).filter(s=>!(e.aim==="see"&&(nk(s)||sk(e,s)))).filter(s=>!fk(t,s,o)).filter(s=>!lk(t,s)&&
!ek(t,s)&&!rk(t,s));return t.aimsAt("miss")?n:pk(n)}var ok=Ct(()=>at().filter(t=>(t.matches("[role=menu], [role=listbox]")||
c0(t))&&w(t)&&!!f(t)&&Ds(t)));function ek(t,{element:o,role:e}){let r=t.query.role;return!t.aimsAt("click")||e===r||t.query.
within||t.query.anchor?!1:r==="tab"?e==="link"&&!!l(o,"aside")&&at().some(n8):(r==="option"||r==="menu item")&&!l(o,et)&&
ok().length>0}var n8=t=>A(t)==="tab"&&w(t);function rk(t,{element:o}){let e=t.aimsAt("anchor")&&h0(o)?l(o,"table"):null;
if(!e)return!1;let r=n=>l(n.element,"td")?.closest("table")===e&&!h0(n.element)&&n.names.some(([,s])=>s===f(o));return[...t.
found.values()].some(r)}function nk({element:t,role:o,control:e,lines:r}){if(o==="image"?Yd(t):Jd(t))return!0;let n=o===
"dialog"?le([t]):null;if(n!==null&&!st(n))return!0;let s=tt(t);return Bt.has(o)&&et(s)&&ck(s)?!0:(o==="image"||!!e&&(!r.
length||D(t)))&&b0(s)}function sk({name:t,containing:o,role:e},{element:r,control:n}){let s=t??o;return s?e==="tab"&&A(r)!==
"tab"&&ik(s)?!0:Bt.has(e)?Rh(r,s):!!n&&ak(s,r):!1}function ik(t){let o=s=>[s.replace(/\P{L}/gu,"").toLowerCase(),s.replace(
/\D/g,"")],[e,r]=o(t),n=at().filter(n8);return!!r&&n.map(s=>o(f(s))).some(([s,i])=>s===e&&i!==r)}function ak(t,o){let[e,
r]=[t,f(o)].map(n=>n.toLowerCase()).sort((n,s)=>n.length-s.length);return/^[a-z]{3,}$/.test(e)&&new RegExp(`^(un${e}|${e.
replace(/e$/,"")}(ed|ing))$`).test(r)}var ck=t=>b0(t)&&!!l(te(t),o=>S(o)===S(t));function fk(t,{element:o,control:e},r){
if(!e||!t.aimsAt("click"))return!1;let n=r&&t.query.relation==="next to"?yo(r,"item"):null;return n?Kf(o,n):t.roots.length===
1&&Kf(o,t.roots[0])}var lk=(t,{element:o})=>(t.aimsAt("toggle")||Dn.has(t.query.role))&&!t.aimsAt("miss")&&o.matches("bu\
tton[aria-expanded]:not([aria-pressed], [aria-checked])")&&[...t.found.keys()].some(e=>Tt(e)&&X(c(tt(e)),c(o))),uk=({element:t,
extent:o})=>(o??[tt(t)]).every(mo);function pk(t){let o=t.map(({element:r})=>r).filter(B),e=new m(o.map(r=>_(r,"aria-con\
trols")));return t.filter(({element:r})=>!(r.id&&e.has(r.id)))}var mk=/^\s*(?:window\.|document\.)?location(?:\.href)?\s*=\s*(["'])([^"'\\]+)\1\s*;?\s*$/,hk=W("link","button","tab","m\
enu item");function P0(t){let o=Wo(t.within),e=rt(t.anchor);if(!o||t.anchor&&!e)return null;let r=new Gi(t,o);e8(r,e),r.
found.size||Z0(),r.aimsAt("choose","set")&&bk(r);let n=$i(r8(r,e));return n.flatMap(s=>{let i=e&&!s.placed?gk(r,e,s.element):
[0,0];return i?[{...wk(r,s,n.length),distance:i}]:[]})}function gk(t,o,e){let{relation:r}=t.query,n=r==="under"&&t.aimsAt(
"miss")&&to(Hi(wo(o)),e);return Wi(o,e,r)??(n?[1,0]:null)}function bk({found:t}){for(let o of[...t.values()]){let e=fr(o.
element),r=e?[...t.values()].filter(n=>n.control&&x(e,n.element)):[];for(let n of r.filter(s=>Ok(o,s)))o.names.push(...n.
names),t.delete(n.element)}}var Ok=(t,o)=>t.names.some(([,e])=>o.names.some(([,r])=>r===e));function wk(t,o,e){let{element:r,
role:n,names:s,lines:i,text:a,control:u,region:M,guessed:P}=o,V=bs(o.extent??[r]),ot=l(S(r),K=>t.found.has(K));return{ref:V,
role:n,names:s,lines:i,text:a,control:u,region:M,guessed:P,around:ot&&ct(ot),parent:e>1&&t.aimsAt("scope")?ct(S(r)??r):null,
drawn_as_asked:e>1&&!!u&&M1(r,t.query.role),does:e>1?Ck(r):null,focused:lt()===r,typable:nt(r),upload:r.type==="file",expands:t.
aimsAt("expand")&&!!ds(r),wordless:!f(r)&&!Fe(r),is_caption:xk(t,o),...Tk(t,o,e),...t.aimsAt("see","miss")?Ek(t,o):Ak(t,
o,e),...t.aimsAt("see","miss","scope","anchor")?{}:Lk(o,V,e),...Sk(t,r)}}function xk(t,{element:o,extent:e}){if(!t.aimsAt(
"scope","content")||t.query.role||!t.query.name)return!1;let n=(e??[o]).map(f).join(`
`).split(`
`).filter(i=>/\p{L}/u.test(i)),s=i=>hk(i)&&f(i).includes(n[0]);return n.length===1&&(!!l(o,s)||p(o).some(s))&&!yk(e??[o])}
var yk=t=>t.flatMap(p).some(W("list","table"));function Sk(t,o){let e={undrawn_columns:t.aimsAt("content")&&!!ki(o)},n=(t.
query.anchor?[]:yn(t.roots)).find(({list:s})=>s!==o&&x(s,o));return n?{...e,undrawn:!0,undrawn_above:n.above,undrawn_below:n.
below}:e}function Ek({query:t},{element:o,extent:e,role:r,lines:n}){return n.length?{painted:t.aim==="see"?le(e??[o]):null}:
t.name!==null||!Bt.has(r)?{}:{placeholder:(e??[o]).every(Ys),undrawn:Js(o)}}var Tk=(t,{element:o,role:e,extent:r},n)=>t.
aimsAt("see","content")&&n<=3&&!r?{patch:X1(o,e)}:{};function vk(t){let o=A(t)==="dropdown"?Qt(t,_(t,"aria-controls")):null;
return!!o&&w(o)&&!Kt(o)}var Ak=(t,{element:o,control:e},r)=>({behind:o!==document.body&&Kt(tt(o))&&!(t.aimsAt("choose","\
set")&&vk(o)),in_open_list:r>1&&t.aimsAt("click","option")&&Ds(o),uninvited:r>1&&!Nf&&!!$o(),label:e&&r<=50?dt(o):""});function Lk({
element:t,control:o},e,r){let n=Bi(t);if(!(r===1||r<=3&&o))return{dialog:n};let i=!!nn(t);return{dialog:n,inspection:bn(
e),clear:i,sliding:!i&&z0(tt(t))}}function Ck(t){let[,,o]=mk.exec(_(t,"onclick"))??[];return t.onclick?o?`link ${v.parse(
o,t.baseURI)?.href}`:null:t.localName==="a"&&/^(?!#$|#!$|javascript:)./i.test(_(t,"href"))?`link ${Vn(t)}`:!t.form||t.type!==
"submit"||l(t,"tr, li")?null:_(t,"name")?`submit ${ct(t.form)} ${t.name}=${t.value} ${_(t,"formaction")}`:t.localName!==
"input"?null:`submit ${ct(t.form)} ${t.outerHTML.replace(/ class="[^"]*"/,"")}`}var a8=new h,Ji=t=>(t&&a8.get(t))??0;function i8(t){t&&a8.set(t,Ji(t)+1)}function c8(){let t=["insertRule","deleteRule",
"addRule","removeRule","replace","replaceSync"];for(let o of t)gt(CSSStyleSheet.prototype,o,(e,r,n)=>{let s=e();return i8(
n),s});for(let o of["insertRule","deleteRule"])gt(window.CSSGroupingRule?.prototype,o,(e,r,n)=>{let s=e();return i8(n.parentStyleSheet),
s})}function Xf(t){try{return[...t.cssRules].map(o=>o.cssText).join(`
`)}catch{return null}}function f8(t,o){let e=/^https?:/.test(o.href??""),r=Ji(o)||o.href&&!e?Xf(o):null;return r!==null?
[r,e?o.href??"":""]:[e?`@import url("${o.href}");`:t.textContent??"",""]}var Rk=9,kk=new g([["http://www.w3.org/2000/svg","svg:"],["http://www.w3.org/1998/Math/MathML","math:"]]),Nk=new m(["scr\
ipt","noscript","template","meta","base","link","style","source","track","param"]),Ik=new m(["iframe","frame","canvas","\
video","audio","object","embed","textarea"]),_k=/^(on.+|src(set|doc)?|(form)?action|ping|nonce|integrity|data|cite|poster|background|(xlink:)?href)$/,
Mk=/^(class|id|style|for|part|slot|title|alt|placeholder|label|aria-.+)$/,l8=/token|secret|csrf|xsrf|passw|api-?key|session|nonce|signature|captcha/,
Pk=/^\s*[{[]|^.{100}|(?=[a-z]*\d)(?=\d*[a-z])[a-z\d]{16}|\w{32}/is,Dk=/^[\w.+/=-]{20,}$/,Bk=/token|secret|passw|(api|access|private|licen[cs]e)[ _-]?key/i,
Fk=100,Wk=new m(["hidden","checkbox","radio","image"]),Hk="\u2022\u2022\u2022\u2022\u2022\u2022\u2022\u2022",u8=t=>t.sheet,
p8=t=>!("nodeType"in t),Yf=new h,$k=0;function Jf(t){return t?(Yf.has(t)||Yf.set(t,++$k),`${Yf.get(t)} ${Ji(t)} ${t.disabled}`):
""}function d8(t){return p8(t)?()=>Jf(t):F(t)?$(t,"input")||$(t,"textarea")?()=>`${h8(t)} ${g8(t)} ${t.value}`:$(t,"img")?
()=>`${t.currentSrc} ${t.naturalWidth} ${t.complete}`:$(t,"canvas")?()=>`${t.offsetWidth} ${t.offsetHeight}`:$(t,"style")||
$(t,"link")?()=>Jf(u8(t)):null:()=>[...t.adoptedStyleSheets].map(Jf).join()}function m8(t,o){if(p8(t))return["#sheet",{media:t.
media.mediaText},[t.disabled?"":Xf(t)??""]];if(F(t))return Uk(t,o);let e=[...Zf(t),...t.adoptedStyleSheets];if(t.nodeType!==
Rk)return["#shadow-root",{},e];let r=I("(prefers-color-scheme: dark)").matches?"dark":"light";return["#document",{mode:document.
compatMode,scheme:r,base:document.baseURI},e]}function Uk(t,o){let[e,r]=[t.localName,u8(t)];if((e==="style"||e==="link")&&
r&&!r.disabled&&!t.matches("[rel~=alternate]")){let[a,u]=f8(t,r);return["style",{media:r.media.mediaText,...u&&{base:u}},
[a]]}if(Nk.has(e))return["template",{},[]];let n=kk.get(t.namespaceURI??"")??"",s={...Vk(t,!!n),...Gk(t,o)};if(Ik.has(e))
return[n+e,s,[]];if(o&&t.textContent?.trim())return[n+e,s,[o]];let i=xo(t);return[n+e,s,i?[i,...Zf(t)]:Zf(t)]}function Zf(t){
let o=[];for(let e=t.firstChild;e;e=e.nextSibling)io(e)?o.push(e.data):F(e)&&o.push(e);return o}function Vk(t,o){let e={};
for(let r of t.getAttributeNames()){let n=t.getAttribute(r)??"";if((r==="href"||r==="xlink:href")&&(e.href=o&&!$(t,"a")?
n:"#"),_k.test(r))continue;let s=Mk.test(r)||o&&!r.startsWith("data-");e[r]=s||!(l8.test(r)||Pk.test(n))?n:""}return e}function Gk(t,o){
return $(t,"input")||$(t,"textarea")?jk(t,o):$(t,"img")&&t.currentSrc?zk(t):$(t,"video")&&t.poster?{poster:t.poster}:$(t,
"canvas")?{width:String(t.offsetWidth),height:String(t.offsetHeight)}:{}}function qk(t){if(!Dk.test(t.value??""))return!1;
let o=["name","id","aria-label","placeholder"].map(r=>t.getAttribute(r)),e=[...t.labels??[]].map(r=>r.textContent);for(let r=t.
parentElement;r?.querySelectorAll("input, textarea").length===1;r=r.parentElement){let n=(r.textContent??"").replace(/\s+/g,
" ");if(n.length>Fk)break;e.push(n)}return Bk.test([...o,...e].join())}var h8=t=>!!t.value&&(t.type==="password"||qk(t)||
/disc|circle|square/.test(b(t).getPropertyValue("-webkit-text-security"))),g8=t=>l8.test(`${t.getAttribute("name")} ${t.
id}`.toLowerCase())&&!t.checkVisibility();function jk(t,o){return t.type==="image"?{value:"",src:t.getAttribute("src")??
""}:Wk.has(t.type??"")||!t.value||g8(t)?{value:""}:t.type==="file"?{value:cr(t).join(`
`)}:{value:h8(t)?Hk:o??t.value}}function zk(t){if(t.complete&&!t.naturalWidth)return{src:"data:image/png,"};let e=(t.currentSrc!==
t.src||t.srcset)&&t.naturalWidth&&!t.matches("[width], [height]");return{src:t.currentSrc,...e&&{width:String(t.naturalWidth)}}}var Kk=12,Xk={subtree:!0,childList:!0,attributes:!0,characterData:!0},O8=Object.entries({checked:":checked",indeterminate:"\
input[type=checkbox]:indeterminate",modal:"dialog:modal","popover-open":"[popover]:popover-open",hover:":is(*):hover",focus:"\
:focus","focus-visible":":focus-visible","focus-within":":focus-within","user-invalid":":user-invalid",undefined:":not(:\
defined)"}),Yk=`:is(${O8.map(([,t])=>t).join()})`,ze=new h,tl=new m,Zi=new y,w8=new m,ol=new m,el=new m,b8=!1;function x8(t){
for(let{target:o,addedNodes:e}of t){let r=io(o)?o.parentNode??o:o;ze.has(r)&&tl.add(r);for(let n of e)Zi.add(n)}}var y8=new MutationObserver(
x8);function Jk([t,o,e],[r,n,s]){let i=Object.keys(o);return t===r&&i.length===Object.keys(n).length&&e.length===s.length&&
i.every(a=>o[a]===n[a])&&e.every((a,u)=>a===s[u])}function Zk(t,o){let[e,r,n]=m8(t,o),s=d8(t);return{node:[e,r,n.map(i=>typeof i==
"string"?i:_r(i))],parts:n.filter(i=>typeof i!="string"),stamp:s,stamped:s?.(),shownInstead:o}}function Qi(t){for(let o of t)
"isConnected"in o&&!o.isConnected&&t.delete(o);return[...t]}function Qk({target:t}){F(t)&&ol.add(t)}function tN(){let t=Qi(
ol).filter(o=>o!==document.scrollingElement).map(o=>[o,o.scrollLeft,o.scrollTop]);return t.unshift([document,_t.scrollX(),
_t.scrollY()]),t.filter(([,o,e])=>o||e).map(([o,e,r])=>[_r(o),Math.round(e),Math.round(r)])}function oN(){let t={};for(let o of Qi(
el).flatMap(e=>[...e.querySelectorAll(Yk)]))for(let[e,r]of O8)o.matches(r)&&(t[e]??=[]).push(_r(o));return t}var eN=([t,
,o],e)=>t!=="style"&&o.some(r=>typeof r=="string"&&r.trim()&&!e?.[2].includes(r)),Qf=class{nodes={};appeared=[];constructor({
fields:o,most_nodes:e},r){this.standIns=new g(Object.entries(o).map(([n,s])=>[rt(n),s])),this.room=e,this.mostAppeared=r?
0:Kk}hasChanged(o){let e=ze.get(o);return!!e&&(e.shownInstead!==this.standIns.get(o)||e.stamp?.()!==e.stamped)}stale(){let o=[
...this.standIns.keys()].filter(n=>n!==null),e=$e().filter(n=>!el.has(n)).map(n=>n.host),r=[...Qi(w8),...o].filter(n=>this.
hasChanged(n));return Qi(new m([...tl,...e.filter(n=>ze.has(n)),...r]))}noteChange(o,e,r){this.nodes[_r(o)]=e,this.appeared.
length<this.mostAppeared&&F(o)&&eN(e,r)&&o.checkVisibility({visibilityProperty:!0})&&this.appeared.push(_r(o))}visit(o,e){
if(--this.room<0)return;e=Zi.delete(o)||e;let[r,n]=[ze.get(o),Zk(o,this.standIns.get(o))];ze.set(o,n),(!r||!Jk(r.node,n.
node))&&this.noteChange(o,n.node,r?.node),rN(o,n);for(let s of n.parts)(e||!ze.has(s)||Zi.has(s))&&this.visit(s,!0)}};function rN(t,{
node:[o,,e],stamp:r,shownInstead:n}){(r||n)&&w8.add(t),F(t)?(e.length||o==="textarea")&&(t.scrollTop||t.scrollLeft)&&ol.
add(t):"nodeType"in t&&(el.add(t),y8.observe(t,Xk),t.addEventListener("scroll",Qk,{capture:!0,passive:!0}))}function ta(t){
let o=!t.known.includes(Ie)||!ze.has(document);o&&(ze=new h),x8(y8.takeRecords());let e=new Qf(t,o);if(o||b8)e.visit(document,
!0);else for(let s of e.stale())e.visit(s,!1);if(tl.clear(),[Zi,b8]=[new y,document.readyState==="loading"],e.room<0)return ze=
new h,{document:Ie,is_whole:!0};let{nodes:r,appeared:n}=e;return{document:Ie,nodes:r,is_whole:o,states:oN(),scrolls:tN(),
appeared:n}}var nN="<h1>Name</h1><form><label>Name <input></label><button>Name</button></form>",sN={role:null,containing:null,css:null,
test_id:null,within:null,anchor:null},iN=["type","click","see"],S8=20;async function E8(){document.body.innerHTML=nN;for(let t of iN)
xt(()=>P0({...sN,aim:t,name:"Name",quoted:!0,anchor_name:null,relation:null}));return Ai({readying:null,pressing:null}),
await Li({whole_frame:!1,afterwards:{most:S8,filled:null,scene_taken:null}}),xt(()=>ta({known:[],fields:{},most_nodes:S8})),
document.body.replaceChildren(),!0}var aN="a, button, [role^=menuitem], [role=button], [role=option]",cN=1500,fN=3,rl=new m,nl=new h,sl=null,lN=t=>t.checkVisibility(
{visibilityProperty:!0});function uN(t,o){let e=l(o,r=>x(r,t));return!!e&&e!==o&&!Rt(e)&&U(t).indexOf(e)<=fN}function pN(t){
let o=it(document,aN).slice(0,cN),e=new m(o.filter(r=>!lN(r)));for(let r of o.filter(n=>rl.has(n)&&!e.has(n))){let n=[sl,
t].find(s=>s&&uN(s,r));n&&nl.set(r,n)}for(let r of e)nl.delete(r);[rl,sl]=[e,t]}var T8=t=>nl.get(t)??null;function v8(){
[rl,sl]=[new m,null]}function A8(){ht(["pointerover"],t=>{let[o]=t.composedPath();t.isTrusted&&F(o)&&xt(()=>pN(o))})}var dN=2,mN=2,hN=3,gN=3,il=8,bN=60,ON=1.5,wN=_o("section","form","table","list","menu","sidebar","frame"),xN=_o("header",
"footer","sidebar","menu"),yN=_o("header","footer","sidebar","menu","form","table","list","frame"),oa=z(t=>p(t).filter(o=>Q(
o)&&w(o)&&st(f(o)))),SN=Ct(()=>g.groupBy(oa(document.documentElement),al)),al=t=>pt(kt(t)),EN=(t,o)=>!x(t,o)&&!x(o,t)&&!l(
o,B);function TN(t){let e=U(t,il).map(S).findLast(s=>s&&oa(s).length<=bN),r=l(t,W("row")),n=[...e?[e]:[],...r?lo(r):[]];
return[...new m(n.flatMap(oa))].filter(s=>EN(t,s)&&f(s)!==f(t))}function L8(t){let o=al(t);return(SN().get(o)?.length??1)+
(/\p{L}{2}/u.test(o)?0:ON)}var vN=t=>A(t)==="section"&&!!So(t),AN=z(t=>yo(t,"row"));function LN(t,o){let e=g.groupBy(o,n=>{
let s=AN(n);return s&&lo(s).find(i=>x(i,t))});return U(t).filter(n=>e.has(n)&&!vN(n)).slice(0,dN).flatMap(n=>{let s=A(n),
i=s==="item"||s==="card"?s:"row",a=(e.get(n)??[]).sort((u,M)=>L8(u)-L8(M));return[...new m(a.map(al))].slice(0,mN).map(u=>yr(
i,u))})}var yr=(t,o)=>[t,o],cl=t=>pt(Y(t,o=>Mt(o)||D(o))||f(t)),C8=Ct(()=>{let t=oa(document.documentElement).flatMap(o=>{
let e=l(o,r=>bt(r)||r.matches("legend, caption, summary"))??o;return Xt(e)&&!l(e,"td, th")?[e]:[]});return[...new m(t)].
map(o=>({title:o,extent:wo(o)}))});function R8(t){let o=C8().filter(({title:r,extent:n})=>to(n,t)&&!x(t,r));return U(t).
flatMap(r=>{let n=A(r),s=wN.has(n)?Co(r)[0]||_(r,"aria-label"):"",i=n==="frame"?_(r,"title")||_(r,"name"):"",a=o.filter(
({extent:M})=>M.includes(r)).map(M=>cl(M.title));return[...n&&(s||i)?[yr(n,s||i)]:[],...a.reverse().map(M=>yr("section",
M))]}).slice(0,hN)}function k8(t){let o=ro(t);if(!o)return[];let e=So(o),r=Co(o)[0]||_(o,"aria-label")||e&&cl(e);return[
yr("dialog",""),...r?[yr("dialog",r)]:[]]}function N8(t){return[...new m(U(t).map(A))].flatMap(e=>e&&yN.has(e)?[yr(e,"")]:
[])}function I8(t){let o=N8(t).findLast(([n])=>xN.has(n)),e=C8().find(({title:n})=>x(n,t)),r=e?yr("section",cl(e.title)):
R8(t)[0];return k8(t).at(-1)??o??r??yr("page","")}function CN(t,o){let e=o.flatMap(r=>{let n=Wi(r,t,"next to");return n?
[{words:pt(f(r)),distance:n}]:[]});return e.sort((r,n)=>r.distance[0]-n.distance[0]||r.distance[1]-n.distance[1]),[...new m(
e.map(({words:r})=>r))].slice(0,gN)}function fl(t){let[o,e]=[l(t,W("cell")),l(t,W("table"))];if(!o||!e||De(o))return"";let r=RN(
e).find(n=>It(c(n),c(o))&&f(n));return r?pt(Y(r,Mt)):""}var RN=z(t=>p(t).filter(De));function kN(t){if(!D(t)&&t.localName!==
"iframe"){let e=f(t).split(`
`);return[...Po(t),...e.map(r=>["line",r])]}let o=B(t)&&!Tt(t)?Fe(t):null;return Po(t).filter(([e,r])=>e!=="shown"&&!(o&&
r.endsWith(` ${o}`)))}function NN(t){let o=rt(t);if(!o)return null;let e=TN(tt(o)),r=Ko(o).find(n=>n.label.trim()&&!n.matches(
":disabled, :checked"));return{role:A(o)??yt(o)??"text",names:kN(o),holders:LN(o,e),regions:[...k8(o),...R8(o),...N8(o)],
neighbours:CN(o,e),column:fl(o),is_control:mt(o)||o.localName==="option",typable:nt(o)&&!o.readOnly,upload:o.type==="fil\
e",checked:Vo(o),option:r?.label??null}}var _8=t=>t.map(NN),ll=t=>he(t)||U(t,il).some(o=>o!==t&&Io(o).includes(t)),IN=t=>D(
t)||vo(t)===t&&!p(t).some(D);function ul(){let t=at().filter(e=>mt(e)&&q(e)&&Ao(e)&&IN(e)&&!ll(e)),o=new m(t.filter(e=>tt(
e)!==e).map(tt));return t.filter(e=>!o.has(e)&&!Kt(tt(e)))}var M8=()=>ul().map(ct);function ea(t,o){if(!o)throw new T("p\
ointedAt must be called on an element.");let e=U(o,il).find(s=>s!==o&&Io(s).includes(o)),r=l(o,"label")?.control,n=l(o,D)??
(r&&q(r)?r:null);return ct(e??n??(o.localName==="iframe"?o:vo(o)??o))}var _N=/^(range|color|date|time|datetime-local|month|week)$/,MN=200,PN=3,DN=12,P8=new y;function pl(t){return t.matches(
"[type=password], [autocomplete$=-password]")&&P8.add(t),P8.has(t)}function BN(t){let o=rt(ea(null,t))??t;if(o.matches("\
a[href], select, textarea")||l(t,se))return o;let e=it(document,"select, input:is([type=checkbox], [type=radio], [role=c\
ombobox])"),r=n=>Me(n)?x(Xo(n),t):tt(n)!==n&&x(tt(n),t);return(Me(o)||!A(o)?e.find(r):null)??o}function FN(t,o){if(t.type===
"file")return"upload";if(t.localName==="select")return tt(t)===t?"list":"dropdown";if(Tt(t))return"toggle";if(_N.test(t.
type??"")||A(t)==="slider"||Io(t).length)return"setting";if(Me(t))return"dropdown";if(nt(t))return"field";if(mt(t))return"\
control";let{width:e,height:r}=c(o);return Q(o)||!Rt(o)&&Math.max(e,r)<MN?"text":"blank"}function WN(t){let o=[];for(let e of U(
t,DN)){let r=[...e.parentElement?.children??[]].filter(i=>i.localName===e.localName),n=r.length>1?`:nth-of-type(${r.indexOf(
e)+1})`:"";o.unshift(/^[a-z][a-z_-]*$/i.test(e.id)?`#${e.id}`:CSS.escape(e.localName)+n);let s=it(document,o.join(">"));
if(s.length===1&&s[0]===t)return o.join(">")}return null}var HN=t=>U(t,PN+1).slice(1).filter(o=>!mt(t)&&f(t)&&f(o)===f(t));
function $N(t){let{choices:o=[],value:e,text:r}=He(t);return o.length?o:[e??r??""]}function ra(t,o,e=null){let n=l(o,i=>et(
i)&&!wt(i)&&!x(i,e))??l(o,se),s=T8(t);return{ref:ct(t),wrappers:HN(t).map(ct),kind:FN(t,o),role:A(t)??"text",words:pt(f(
l(o,se)??o)),holds:$N(t),checked:He(t).checked??null,is_password:pl(t),is_shown:q(t),is_draft:a0(t),layer:n&&ct(n),passwords:it(
document,"input[type=password]").filter(q).length,selector:WN(t),hovered:s&&ct(s)}}var D0=(t,o)=>ra(BN(t),t,o);function D8({
point:t,ref:o,in_hand:e}){let r=rt(o);if(o)return r&&ra(r,r);let n=t?Pt(t):lt();return n&&D0(n,rt(e))}var UN=["Control","Alt","Meta","Shift"],W8=/^(.|Backspace|Delete|Insert|Home|End|ArrowLeft|ArrowRight)$/u,VN=/^([acvxyz]|Backspace|Delete|Insert|Home|End|Arrow.*)$/i,
GN=/^(Control|Alt.*|Meta|Shift|.*Lock|Dead|Process|Unidentified|F5|F11|F12)$/,qN=/^([lnqrtw+=0-9-]|Tab|Page.*|Arrow(Left|Right))$/i,
jN=40,dl=()=>{},F0=0,B0=null,na=!1,B8=!1,zr=null,ml=null,sa=(t,o)=>dl(qo({note:{kind:t,touched:o}}));function hl(t){t.stopImmediatePropagation(),
t.type.startsWith("pointer")||t.preventDefault()}var ia=(t,o={})=>({kind:t,point:[o.clientX??0,o.clientY??0],anchor:null,
button:o.button??0,count:o.detail||1,key:o.key??"",modifiers:UN.filter(e=>o.getModifierState?.(e))});function gl(t){F0||
Ol(),F0+=1,dl(qo({held:t}))}function H8(t){return B0?.kind===t.kind&&B0.key===t.key?(B0=null,W8.test(t.key)||(zr=null),v8(),
!0):!1}function zN(t){let[o]=t.composedPath();return!F(o)||!o.clientWidth?!1:o===document.documentElement?t.clientX>=o.clientWidth||
t.clientY>=o.clientHeight:(o.scrollHeight>o.clientHeight||o.scrollWidth>o.clientWidth)&&(t.offsetX>o.clientWidth||t.offsetY>
o.clientHeight)}function KN(t){if(!t.isTrusted)return;let o=t.type==="pointerdown",e=t.pointerType==="mouse"&&t.button<=
2,[r]=t.composedPath();if(H8(ia(o?"down":"up",t))){na=!1;return}o&&(B8=e&&!zN(t)&&!(F(r)&&r.matches(":disabled"))),na=B8,
na&&hl(t)}function XN(t){if(!t.isTrusted||!na||t.type==="click"&&!t.detail||(hl(t),t.type!=="mousedown"&&t.type!=="mouse\
up"))return;let o=Pt([t.clientX,t.clientY]),e=o?.getBoundingClientRect(),r=o&&e?[ct(o),e.left,e.top]:null;gl({...ia(t.type===
"mousedown"?"down":"up",t),anchor:r})}function $8({point:t,anchor:o}){let e=o&&rt(o[0]);if(!o||!e?.checkVisibility())return t;
let r=()=>{let{left:s,top:i}=e.getBoundingClientRect();return[t[0]+s-o[1],t[1]+i-o[2]]};return r().some((s,i)=>s!==t[i])&&
!x(e,Pt(r()))&&e.scrollIntoView({block:"center",behavior:"instant"}),r()}function bl({key:t,modifiers:o}){let e=lt(),r=l(
e,nt);return e?.localName==="select"?!0:r?o.includes("Control")||o.includes("Meta")?VN.test(t):W8.test(t)||r.localName!==
"input"&&/^(Enter|Arrow.*|Page.*)$/.test(t):!1}function YN(t){let o=t.ctrlKey||t.metaKey||t.altKey;if(!t.isTrusted||t.isComposing||
GN.test(t.key))return;let[e,r]=[ia("key",t),lt()],n=xt(()=>bl(e));if(!(!n&&o&&qN.test(t.key))){if(H8(e)||n&&!F0){n&&r&&!r.
matches("input, select")&&U8(r);return}hl(t),gl(e)}}function U8(t){zr?.field!==t&&(zr={field:t,told:qo(xt(()=>D0(t)).holds)}),
vt.setTimeout(Ol,jN)}function Ol(){if(!zr?.field.isConnected)return;let{field:t,told:o}=zr,e=xt(()=>D0(t));zr.told=qo(e.
holds),zr.told!==o&&sa("edit",e)}function V8(t){let[o]=t.composedPath();!t.isTrusted||!F(o)||($(o,"input")&&o.type==="fi\
le"?(t.stopImmediatePropagation(),ml=o,t.type==="change"&&gl(ia("files"))):t.type==="input"&&(wt(o)&&xt(()=>A(o))?sa("ed\
it",xt(()=>ra(o,o))):U8(o)))}function F8(t){if(t.type==="file"&&(sa("chooser",null),!t.isConnected))for(let o of["input",
"change"])t.addEventListener(o,V8,!0)}function G8(t){return dl=o=>Reflect.get(window,t)(o),ht(["pointerdown","pointerup"],
KN),ht(["mousedown","mouseup","click","dblclick","auxclick","contextmenu"],XN),ht(["keydown"],YN),ht(["input","change"],
V8),ht(["focusin","click","drop"],o=>{let[e]=o.composedPath();F(e)&&(o.type==="focusin"&&pl(e),o.type==="click"&&$(e,"in\
put")&&F8(e),o.type==="drop"&&sa("drop",xt(()=>D0(e))))}),gt(HTMLInputElement.prototype,"click",(o,e,r)=>(r.isConnected||
F8(r),o())),A8(),!0}function q8(t){return B0=t,!0}function j8(){return Ol(),B0=null,F0=Math.max(F0-1,0),!0}var JN=t=>new E(
o=>{let e=new FileReader;e.onloadend=()=>o([t.name,String(e.result).split("base64,")[1]??""]),e.readAsDataURL(t)});function z8(t){
let o=[...ml?.files??[]];return E.all(o.map(e=>JN(e.size>t?new File([],e.name):e)))}function K8(){for(let t of["input","\
change"])ml?.dispatchEvent(new L(t,{bubbles:!0}));return!0}function ZN(t,o){if(!o.isIn(f(t)))return"hidden";let e=le([t]);return e===null||o.isIn(e)?null:e.includes(O0)?"garbled":
Fo(t).some(r=>pr(r,t))?"covered":Fo(t).every(r=>Ft(Ne(t),r))?"hidden":"cut_off"}function QN(t){return q(t)?mo(tt(t))?"cu\
t_off":null:"hidden"}function tI(t,o){return Q(t)&&o.isIn(t.textContent)?l(t,Ee)?[]:[[Ut(t.textContent),ZN(t,o)]]:["aria\
-label","placeholder","title","alt",...Fn(t)?["value"]:[]].map(n=>_(t,n)).filter(n=>n&&o.isIn(n)).map(n=>[n,QN(t)])}function X8({
words:t,within:o}){let e=qt(t);return(Wo(o)??[]).flatMap(p).flatMap(n=>tI(n,e)).slice(0,40)}var eI=400,Y8=W("row"),wl=z(t=>Y8(t)&&f(t).length<=eI&&!p(t).slice(1).some(Y8)),rI=t=>D(t)&&t.localName!=="option"&&!Ao(
t)&&q(t);function nI(t){let o=l(t,yt);return l(t,bt)?"heading":(o&&yt(o))??"text"}function xl(t,o,e,r){let n=l(t,wl);return{
ref:ct(t),kind:o,role:e,text:r,region:I8(t),row:n&&ct(n)}}function J8(t,o){let{role:e,name:r,text:n}=He(t);return xl(t,o,
e,r||(B(t)?"":n??""))}var yl=t=>ut(t)||B(t)||!!t.control&&q(t.control);function sI(t){let o=Y(t,yl);return st(o)&&!Kt(t)?
[xl(t,"line","row",o)]:[]}var Z8=z(()=>new m);function iI(t){let o=nI(t);if(Kt(t)&&o!=="alert"&&o!=="status")return[];let e=l(
t,s=>!Ht(s))??t,n=Y(e,s=>!Ht(s)||yl(s)).split(`
`).filter(s=>st(s)&&!Z8(e).has(s));for(let s of n)Z8(e).add(s);return n.map(s=>xl(t,"line",o,s))}function Q8(){let t=new m(
ul()),o=n=>t.has(n)||D(n)||yl(n)||wl(n);function e(n){return t.has(n)?[J8(n,"control")]:rI(n)&&!Kt(tt(n))?[J8(n,"disable\
d")]:wl(n)?w(n)?sI(n):[]:Q(n)&&w(n)&&!l(n,o)?iI(n):[]}let r=[];for(let n of at()){if(r.length>=5e3)break;r.push(...e(n))}
return r}var tw=/^[a-z][a-z_-]*$/i;function Sl(t){if(tw.test(t.id))return`#${t.id}`;let o=[...t.parentNode?.children??[]].filter(
s=>s.localName===t.localName),e=[...t.classList].find(s=>tw.test(s)),r=e?`${t.localName}.${e}`:t.localName;return o.filter(
s=>!e||s.classList.contains(e)).length===1?r:`${t.localName}:nth-of-type(${o.indexOf(t)+1})`}function ow(t){let o=t.getRootNode(),
e=Sl(t),r=n=>o.querySelectorAll(e).length===1&&!/^[\w-]+(:|$)/.test(Sl(n));for(let n=t;!r(n)&&n.parentElement&&!Rt(n);)n=
n.parentElement,e=`${Sl(n)}>${e}`;return e}function rw([t,o]){let e=rt(t);return e&&(e.hasAttribute(o)?[e.getAttribute(o)??""]:[])}function aI(t){let o=c(t),e=l(Pt(
Et(o)),"a[href]");return e&&!x(e,t)&&!x(t,e)&&!Zt(c(e),o)?e:null}function nw(t){let o=n=>n.matches("a[href], area[href]"),
e=p(t).filter(n=>o(n)&&q(n)),r=l(t,o)??(e.length===1?e[0]:null);return r&&[Vn(aI(r)??r),r.baseURI]}var cI=t=>[t,t.closest(
"optgroup")].some(o=>o&&b(o).display==="none"),ew=t=>[...t].filter(o=>!o.matches(":disabled, [hidden]")).map(o=>o.label||
o.value);function sw(t){if($(t,"select"))return{options:ew([...t.options].filter(a=>!cI(a))),may_be_more:!1};if($(t,"inp\
ut")&&t.list)return{options:ew(t.list.options),may_be_more:!1};let o=a=>a.matches(se)||W("radio","checkbox","tab")(a),e=ie(
t),r=(e.length?e:[t]).flatMap(p),n=r.filter(a=>a!==t&&o(a)&&q(a));if(!n.length)return null;let s=n.filter(a=>!mo(tt(a))),
i=s.length<n.length||r.some(a=>Do(a)&&oo(a));return{options:s.filter(Ao).map(dt),may_be_more:i}}function iw(t,o){let e=r=>Pf(
r,G(r));return!f(t)||o(t)?[]:p(t).some(e)?$i(G(t).map(r=>({element:r}))).flatMap(r=>iw(r.element,o)):Y(t,o).split(`
`)}var El=W("item","row"),fI=t=>!!yt(t)&&!l(t,El)&&!p(t).some(El);function aw(t){let o=Lo(t),e=o?.flatMap(p).some(El)?fI:
()=>!1;return o?.flatMap(r=>iw(r,e))??null}var fw=3,lw=5,Tl=W("field","editor","dropdown"),Kr=t=>t.form??l(t,"form, [role=form], [role=search]");function uw(t,o,e){
let r=i=>D(i)&&i.localName!=="option"&&!x(t,i)&&q(i)&&(o||!br(i)),n=p(e),s=n.indexOf(t);return[n.slice(Math.max(0,s-300),
s).filter(r),n.slice(s+1,s+300).filter(r)]}var pw=t=>t===document.body||t.matches("main, header, footer")||Oe(t);function lI(t){
let o=Kr(t);return x(o,t)?o:l(S(t),e=>pw(e)||uw(t,null,e).flat().length>=fw)}function W0(t,o){let e=o??lI(t),[r,n]=e?uw(
t,o,e):[[],[]],s=Math.min(r.length,Math.max(8/2,8-n.length));return{nearest:[...r.slice(r.length-s),...n.slice(0,8-s)],before:s,
all:r.length+n.length}}var dw=(t,o)=>p(t).some(e=>Tl(e)&&!x(o,e)&&q(e));function ca(t){if(!Tl(t)||Kr(t))return"";for(let o of U(
S(t),lw)){if(dw(o,t))break;let e=So(o),r=!!l(e,"label"),n=Co(o)[0]||_(o,"aria-label")||e&&!r&&f(e);if(n)return pt(n)}return""}
function mw(t,o){let e=l(S(o[0]??t),r=>o.every(n=>x(r,n))&&(o.length>=fw||pw(r)||r.localName==="form"));return U(e).filter(
r=>!x(r,t)).length}function hw(t,o){let{nearest:e,before:r,all:n}=W0(t,o),s=l(t,i=>e.some(a=>x(i,a)));return{before:r,outlying:n===
8,alone:Tl(t)&&!!s&&!dw(s,t)}}function gw(t){let o=[...U(t,lw)].flatMap(e=>ft(e,-1));return pt(o.map(zt).find(st)??"")}function bw(t){if(Sn(t))return"";if(!ee(t).length)return mt(t)?dt(t).replace(/\s+/g," "):"";let o=t.querySelector("legen\
d"),e=o?f(o):dt(t);return e.includes(`
`)?"":e.replace(/\s+/g," ")}function yw(t,o){let e=ee(t).length?"dropdown":A(t)??"text";if(!o)return{role:e,name:bw(t),marks:No(
t)};let r=Mi(bw(t),En(o)),n=Vo(t)!==null&&En(o).includes(r);return{role:e,name:n?"":r,marks:F1(No(t),o,r)}}function uI(t,o){
let e=o.nextElementSibling??o.previousElementSibling;return!e||!p(e).some(r=>A(r)==="link"&&f(r)===f(t))}function pI(t,o){
return t.map(e=>{let r=yw(e,o);return o&&r.role==="link"&&uI(e,o)?{role:"link",marks:r.marks}:r})}function Ow(t,o){if(t===
"href")return o?.replace(/[^/]*\d[^/]*/g,"*");let e=o?.replace(/\d{3,}/g,"*");return e&&t!=="value"?y0(e):e}function ww(t,o){
let e=n=>n.localName!=="option"&&q(n)&&!x(t,n)&&!x(re(n),t),r={};for(let[n,s]of Object.entries(No(t))){let i=n==="testid"?
Zr:[n],a=[];for(let u of o.flatMap(p)){if(a.length>3)break;i.some(M=>u.hasAttribute(M))&&Ow(n,No(u)[n])===Ow(n,s)&&e(u)&&
a.push(u)}a.length&&(r[n]=a)}return r}function dI(t,o=[]){return o.length<=3&&o.every(r=>r.href===t.href&&dt(r))?o.map(r=>({
role:"link",name:dt(r)})):[]}function vl(t){let o=Kr(t),e=r=>r!==t&&D(r)&&dr(r)===dr(t)&&q(r);return!!o&&D(t)&&!p(o).some(
e)}function mI(t,o){if(!D(t)||!dt(t))return!1;let e=qt(dt(t));return o.flatMap(p).some(r=>r!==t&&A(r)===A(t)&&!q(r)&&e.is(
dt(r)))}function hI(t){let o=Kr(t);if(!o)return null;let e=No(o);return e.testid??e.id??e.name??""}function Al(t,o,e){let r=br(
t),n=e&&to(o,t)?o[0]:r,s=ww(t,o),i=dI(t,s.href),a=yw(t,n),{nearest:u}=W0(t,n),M=()=>o[0]===document.documentElement?s:ww(
t,[document.documentElement]),P=!e&&(!n||a.marks.id===t.id)&&Object.keys(a.marks).length>0;return{...a,kind:dr(t),shared:Object.
keys(s).filter(V=>V!=="href"||!i.length),unique:P&&!Object.keys(M()).length,plain:!mt(t),in_row:!e&&!!r,form:hI(t),only:vl(
t),dialog:Bi(t),twinned:mI(t,o),tabbed:!!document.querySelector("[role=tab]"),beside:[...pI(u,n),...i],tipped:!!Sn(t),apart:mw(
t,u),box:n?"":ca(t)}}function Sw([t,o]){let e=rt(t);if(!e)return null;let r=p(e).filter(s=>f(s)===(o??f(e))),n=r.find(s=>Object.
keys(No(s)).length&&f(s));return n&&n!==e?ct(n):r[0]===e?t:null}function Ew({refs:t,within:o,is_row:e}){let r=Lo(o)??[document.
documentElement];return t.map(n=>{let s=Lo(n);return s&&Al(s.find(i=>ee(i).length)??s[0],r,e)})}var OI=t=>(D(t)||Q(t))&&!mo(t);function wI(t){if(D(t)&&t.localName!=="option"&&q(t))return Po(t).filter(([n])=>n!=="show\
n").map(([,n])=>[n,A(t)??"text"]);if(!Q(t)||!w(t))return[];let o=l(t,D);return o&&f(o)===f(t)?[]:(t.firstElementChild?[kt(
t),Y(t,()=>!0)]:[kt(t)]).map(r=>[r,bt(t)?"heading":"text"])}function Tw(t){let o=(Lo(t)?.flatMap(p)??at()).slice(0,2e4),
e=new g;for(let r of o){if(e.size>=3e3)break;for(let n of OI(r)?wI(r):[])e.set(n.join(),n)}return[...e.values()].filter(
([r])=>r&&r.length<2e3)}var Lw=_o("button","link","tab","menu item","option"),Cw=_o("field","editor","dropdown","slider","checkbox","radio","swi\
tch"),xI=_o("table","list","form","menu","section","sidebar","header","footer","frame"),Rw=/…|\.\.\./,yI=14,SI=7,EI=4,
TI=60,vw=t=>t.matches("input, textarea")&&nt(t)&&t.type!=="password"&&!tO(t)?t.value||_(t,"placeholder"):"",Cl=(t,o)=>!l(
t,yt)&&o.is(f(t).replace(/\([^)]*\)|\d+$/,""));function vI(t,o){if(!Cl(t,o))return!1;let e=U(t,EI).map(s=>p(s).filter(i=>B(
i)&&q(i))),[r,n]=e.find(s=>s.length)??[];return!!r&&!n&&!Ot(r).some(f)&&!r.hasAttribute("aria-label")}function AI(t,o,e){
let r=W(e);if(l(t,yt))return!1;if(l(t,r)&&(Cl(t,o)||Xt(t)||e!=="section"))return!0;if(!Cl(t,o)&&!Xt(t))return!1;let n=i=>{
let a=c(i).top-c(t).bottom;return a>-c(t).height&&a<TI&&It(c(t),c(i))},s=wo(t);return at().some(i=>r(i)&&w(i)&&(to(s,i)||
n(i)))}function Ll(t,o,e){if(!e)return!0;if(Lw.has(e))return!!vo(t)&&!B(vo(t));if(Cw.has(e))return vI(t,o);if(xI.has(e))
return AI(t,o,e);if(e==="dialog")return!!ro(t);if(e==="heading")return!!Xt(t)||!!l(t,W("heading"));if(e==="cell"||e==="c\
olumn")return!!l(t,W("cell"));if(!Bt.has(e))return e==="text"||e==="alert"||e==="status";let r=yo(t,e);return!!r&&Wf(r,t,
e)}function LI(t,o){return o==="button"&&t.matches("input[type=file]")||o==="image"&&t.localName==="svg"?!0:(Lw.has(o)||
Cw.has(o)||o==="heading"||o==="image")&&A(t)===o}function CI(t){let o=_(t,"href")||_(t,"xlink:href"),e=o.startsWith("#")?
Qt(t,o.slice(1)):null;return(e?p(e).filter(n=>n.localName==="text"):[]).map(n=>n.textContent).join(`
`)}function Aw(t){if(t.localName==="use")return CI(t);if(t.matches(":user-invalid:focus"))return String(Reflect.get(t,"v\
alidationMessage"));let o=_(t,"title");return o&&Rw.test(f(t))?o:""}function RI(t,o){if(t.firstElementChild||t.hasAttribute(
"title"))return!1;let e=t.textContent.toLowerCase().split(Rw);if(e.length!==2)return!1;let[[r,n],s]=[e.map(a=>a.trim()),
o.toLowerCase()];return r.length+n.length>=(r&&n?SI:yI)&&s.startsWith(r)&&s.endsWith(n)&&w(t)}function kw({words:t,role:o,
within:e}){Z0();let r=Wo(e)??[],n=[...new m([...r,...Hi(r)])],[s,i]=[qt(t),n.flatMap(p)],a=i.filter(K=>s.isIn(vw(K))&&!Nt(
K)),u=[...no(s,n),...o?[]:a].filter(K=>Ll(K,s,o)).map(K=>l(K,Lt=>!Ht(Lt)||n.includes(Lt))??K),M=i.filter(K=>LI(K,o)&&q(K)&&
!mo(tt(K))),P=[...new m(u)].slice(0,40).flatMap(K=>{let Lt=Nd(K,vw),St=Lt.split(`
`).filter(s.isIn);return St.length?St:[Lt]}),V=i.filter(K=>s.isIn(Aw(K))&&w(K)&&Ll(K,s,o)),ot=i.filter(K=>RI(K,t)&&Ll(K,
s,o)).map(K=>`${f(K)} for ${t}`);return[...P,...ot,...V.map(Aw),...M.flatMap(Md).filter(s.isIn)]}var $0=Date,Nw=Date.now,Sr=null;function H0(){if(!Sr?.start)return Nw()+(Sr?.ahead??0);let t=Sr.since===null?0:Nw()-Sr.since;
return Math.round($0.parse(Sr.start)+t+Sr.ahead)}function kI(){gt($0,"now",H0),window.Date=$0.prototype.constructor=new C(
$0,{construct:(o,e,r)=>Reflect.construct(o,e.length?e:[H0()],r),apply:()=>String(new $0(H0()))});let t=Intl.DateTimeFormat.
prototype;rh(t,"format",o=>e=>o(e??H0())),gt(t,"formatToParts",(o,e)=>(e[0]??=H0(),o()))}function Iw([t,o]){return Sr||kI(),
Sr=t,o&&t1(o),!0}var II=4,_w=new y,Mw=new y;function Pw(t){if(!(H.loading||!ho()))for(let o of t){let[e,r]=o.type==="attributes"?[[o.target],
Mw]:[[...o.addedNodes],_w];for(let n of e.filter(F))r.add(n),H.touched.size<200&&H.touched.add(n)}}function Xr(t){let[o]=(t.
innerText??"").trim().split(/[\n\t]/),e=!H.before?.has(o);return!!l(t,r=>_w.has(r)||Mw.has(r)&&(e||et(r)))}function Rl(t){
if(Kt(tt(t)))return $o();let o=null;for(let e=gs(t);e&&!x(e,t);e=S(e))(et(e)||d(e).position==="sticky")&&(o=e);return o}
function Dw(){let t=[...H.touched].filter(o=>o.isConnected&&w(o)).flatMap(o=>p(o).slice(0,II)).filter(o=>(To(o)==="menu"||
et(o))&&w(o)).find(o=>p(o).some(mt)&&!Oe(o));return t?ct(t):null}function Bw(t){if(!H.filled||Kt(tt(t)))return!1;let o=Rl(
t);return!!o&&Xr(o)}var _I=`nav, header, footer, aside, label, legend, th, [role=navigation], [role=banner], ${Wt.furniture}`,MI=3;function PI(t){
let o=t;for(let r of U(S(t),MI)){if(p(r).some(n=>n!==t&&D(n)))break;o=r}let e=`${_(t,"aria-describedby")} ${_(t,"aria-er\
rormessage")}`.split(/\s+/);return[o,...e.flatMap(r=>Qt(t,r)??[])]}function DI(t){return l(t,yt)?!1:!!(t.closest("h1")&&
document.querySelector("form[method=post i]")||l(t,_I)||l(t,D))}var Fw=t=>H.before&&![...H.before].some(o=>uo(o).includes(
uo(t))),BI=t=>[...t.childNodes,t,l(t,yt)].some(o=>o&&H.rewritten.has(o));function Ww(t){let o=Zc().filter(e=>!H.invalid.
has(e)).flatMap(PI);return t.flatMap(e=>Lo(e)??[]).flatMap(e=>(kt(e)||dt(e)).split(`
`).map(r=>({element:e,line:r}))).slice(0,40).map(({element:e,line:r})=>{let[n=e]=no(qt(r),[e]);return{line:r,new:Fw(r),furniture:DI(
n),by_invalid_field:to(o,n),old_message:Fw(r)===!1&&!!l(n,yt)&&!BI(n)}})}var FI=["before","after","marker"],kl={text:`
`},Nl=[],Hw=t=>Nl[t];function $w(){let t=[],o=[],e=r=>{let n=d(r);if(n.display==="none")return;let s=!Ht(r);s&&t.push(kl);
for(let i of WI(r))o.push(kl,i);for(let i of r.matches("textarea, select")?[]:Qo(r))F(i)?e(i):io(i)&&n.visibility==="vis\
ible"&&t.push({text:i.data,node:i});s&&t.push(kl)};return document.documentElement&&e(document.documentElement),Nl=[...t,
...o],Nl.map(r=>r.text)}function WI(t){let o=FI.map(e=>({text:$I(t,e),element:t,pseudo:e}));return[...HI(t).map(e=>({text:e,
element:t})),...o.filter(({text:e})=>e)]}function HI(t){return $(t,"select")?Ko(t).map(o=>o.label):$(t,"img")?t.naturalWidth?
[]:[t.alt||t.title]:t.matches("input, textarea")?[t.value,t.placeholder,t.alt,...cr(t)].flatMap(o=>o||[]):[]}function $I(t,o){
if(o==="marker"&&d(t).display!=="list-item")return"";let e=o==="marker"?Lr(d(t).listStyleType,t):"";return Lr(b(t,`::${o}`).
content,t)+e}var VI="data-cuelog-mask",Uw="#444",fa=2,GI=["color: transparent","-webkit-text-fill-color: transparent","-webkit-text-s\
troke: 0","text-shadow: none",`background: ${Uw}`,"transition: none"],la=[];async function Vw({parts:t,fields:o}){la.splice(
0).forEach(s=>s());let e=o.flatMap(s=>[...rt(s)?.getClientRects()??[]]);for(let[s,i,a]of t){let{node:u,element:M,pseudo:P}=Hw(
s);M&&P?XI(M,P):M?e.push(...M.getClientRects()):u&&e.push(...qI(u,i,a))}let r=e.filter(s=>s.width&&s.height).map(jI),n=!r.
length||zI(r);return ui(),la.length&&window!==top&&await KI(),n?r:null}function qI(t,o,e){let r=document.createRange();return r.
setStart(t,Math.min(o,t.length)),r.setEnd(t,Math.min(e,t.length)),r.getClientRects()}var jI=({x:t,y:o,width:e,height:r})=>[
Math.floor(t)-fa,Math.floor(o)-fa,Math.ceil(e)+2*fa+1,Math.ceil(r)+2*fa+1];function zI(t){let o=()=>document.createElementNS(
"http://www.w3.org/1999/xhtml","div"),e=o();e.style.cssText="all: initial !important; position: absolute !important";let r=e.
attachShadow({mode:"closed"});return document.documentElement.append(e),la.push(()=>e.remove()),t.every(([n,s,i,a])=>{let u=r.
appendChild(o());return u.style.cssText=`all: initial; position: fixed; background: ${Uw};
      zoom: ${1/(e.currentCSSZoom??1)}; left: ${n}px; top: ${s}px; width: ${i}px; height: ${a}px`,u.popover="manual",u.showPopover(),
u.getBoundingClientRect().width>0})}var KI=()=>new E(t=>{vt.requestAnimationFrame(()=>vt.requestAnimationFrame(t)),vt.setTimeout(
t,500)});function XI(t,o){let e=t.getRootNode(),r=`${VI}-${o}`,n=new CSSStyleSheet,s=GI.map(i=>`${i} !important`).join("\
;");n.replaceSync(`@layer { [${r}]::${o} { ${s} } }`),e.adoptedStyleSheets=[...e.adoptedStyleSheets,n],t.setAttribute(r,
""),la.push(()=>{t.removeAttribute(r),e.adoptedStyleSheets=e.adoptedStyleSheets.filter(i=>i!==n)})}var Il=12,YI=`all: initial; position: fixed; pointer-events: none; padding: 0 1px; opacity: 0.85;
  font: bold ${Il}px/1 sans-serif; color: white; background: #c2185b`,Ln=null,Gw=()=>document.createElementNS("http://ww\
w.w3.org/1999/xhtml","div");function qw(t){Ln?.remove(),Ln=null;let o=t.flatMap(([e,r])=>{let n=rt(e),s=n&&c(tt(n));return s&&
s.bottom>0&&s.right>0?{box:s,number:r}:[]});if(o.length&&document.body){Ln=Gw(),Ln.style.cssText="all: initial !importan\
t; position: absolute !important";let e=Ln.attachShadow({mode:"closed"});document.documentElement.append(Ln);for(let{box:r,
number:n}of o){let s=e.appendChild(Gw());s.textContent=String(n),s.style.cssText=`${YI}; left: ${Math.max(r.left-Il/2,0)}\
px; top: ${Math.max(r.top-Il/2,0)}px`,s.popover="manual",s.showPopover()}}return ui(),!0}function jw(t){let o=gs(t);return o&&(pt(f(o))||`<${o.localName}>`)}function zw(){let t=$o();return t&&(pt(f(t))||"an ov\
erlay")}function Kw(t,o){if(!o)throw new T("frameStanding must be called on a frame's element.");return!w(o)||t&&!to(Lo(
t)??[],o)||mo(o)?null:b0(o)?"covered":Kt(o)?"behind":"in front"}var JI=20,ZI=500,QI=t=>$(t,"iframe")&&/^https?:/.test(t.src)&&t.contentDocument?.URL==="about:blank"&&!t.contentDocument.
body?.firstChild&&w(t)&&Math.min(c(t).width,c(t).height)>=JI,t_=t=>Ym(t)&&!l(t,"tr, li, a, button, [role=row]")&&t.getAnimations(
{subtree:!0}).some(Tc),_l=t=>w(t)&&!mo(t)&&Zt(c(t),ao());function Ml(){let o=["loading","please wait","signing","logging"].
flatMap(r=>no(qt(r),[document.body])).find(r=>os.test(kt(r))&&fs.test(kt(r))&&_l(r));return o?`"${kt(o)}"`:document.getAnimations().
length>0&&at().some(r=>t_(r)&&_l(r))?"a spinner":it(document,"[aria-busy=true], [class*=skeleton i]").some(o_)?"a placeh\
older":null}var o_=t=>(t.ariaBusy==="true"||J(t,Z.skeleton))&&!f(t)&&!t.matches("img, :has(img, canvas, svg)")&&!l(t,D)&&
_l(t);function e_(){let t=it(document,"h1, h2").find(o=>bp.test(f(o))&&w(o));return t&&!ro(t)&&f(document.body).length<ZI?
f(t):null}var r_=()=>document.readyState!=="loading"&&!!document.body&&(!!document.body.innerText.trim()||at().some(t=>A(
t)&&w(t)));function Xw(){if(!r_())return{has_content:!1};let t=An(["password field","log-in button"]);return{has_content:!0,
unloaded_frame:at().find(QI)?.src??null,loading_sign:Ml(),crash_title:e_(),is_log_in:t.includes("password field"),offers_log_in:t.
length>0}}var n_=300,s_=56,i_=24;function a_(t,o){let e=p(t);if(e.some(a=>B(a)&&q(a)))return!1;let r=o.map(a=>dt(a).replace(/^[^\p{L}]+|[^\p{L}]+$/gu,
""));if(r.some(a=>ep.test(a))||e.some(a=>J(a,Z.tour)))return!0;let n=o[r.findIndex(a=>rp.test(a))];if(!n)return!1;let s=`${dt(
t)} ${f(t)}`,i=r.some(a=>ns.test(a));return mp.test(s)||hp.test(s)&&(i||c_(l(n,et)))}function c_(t){if(!t)return!1;let o=c(
t);return o.height<_t.innerHeight()/2&&Math.abs(Et(o)[0]-_t.innerWidth()/2)>i_}var f_=(t,o)=>c(t).top-c(o).top<s_&&(t.matches(
"[aria-expanded=true]:not([aria-haspopup])")||np.test(dt(t))||J(t,Z.minimise));function l_(t,o){let e=N0(t)||J(t,Z.closeOrDismiss),
r=e?"":Ro(t).find(([,i])=>st(i))?.[1],n=f_(t,o),s=r||dt(t)||(e?"close":"")||(n?"minimise":"");return{ref:ct(t),control:{
role:A(t)??"text",name:s},declared:n}}function u_(t){if(f(t)||p(t).some(e=>A(e)==="frame"||mt(e)))return t;let o=[...ft(
t,1),...ft(t,-1)].filter(F).filter(e=>et(e)&&x(e,te(e))&&p(e).some(mt));return o.length===1?o[0]:t}function Pl(t){let o=u_(
t),e=f(o),r=e.slice(0,n_),n=as.test(`${go(o)} ${e}`),s=a=>w(a)&&f(a)&&(rn(a)||A(a)==="alert"),i=p(o).filter(a=>mt(a)&&!B(
a)&&w(a)&&Ao(a)&&!No(a).href).slice(0,12);return{ref:ct(o),title:If(o)||pt(e),raised:Xr(t)||Xr(o),alarming:!n&&(rr.test(
r)||Op.test(r)||p(o).some(s)),about_cookies:n,tour:a_(o,i),controls:i.map(a=>l_(a,o))}}var Yw=()=>document.body&&Pl(document.
body);var Qw=48,d_=5,m_=4,Dl="circle, ellipse, rect, polygon",tx="[tabindex]:not([tabindex^='-'])",h_=/^(none|rgba\(.*, 0\))$/;
function ox(t,o){let e=He(t);return e.value&&(t.type==="password"||o.has(t))?{...e,value:"[hidden]",text:""}:e}function ex(t){
let o=Po(t).flatMap(([e,r])=>e==="hint"&&r.trim()?r.trim():[]);return o.length?[`markup: ${[...new m(o)].slice(-m_).join(
" ")}`]:[]}function rx(t){let o=t.matches(Dl)?d(t).fill:d(t).backgroundColor;return h_.test(o)?[]:[o]}function g_(t,o){let e=ox(
t,o),r=Po(t).find(([u])=>u!=="hint"&&u!=="shown")?.[1]??"",n=Ko(t).map(u=>u.label),s=[...n.slice(0,30),...n[30]?["\u2026"]:
[]],i=[.../\p{L}/u.test(r)?[]:ex(t),...r||D(t)?[]:rx(t),...t.matches("input")&&A(t)==="field"&&t.type!=="text"?[_(t,"typ\
e")]:[],...n.length?[`options: ${s.join(" | ")}`]:[]];return{element:{...e,role:A(t)??"button",name:r||(B(t)?"":f(t))},is_control:!0,
is_password:t.type==="password",notes:i}}function b_(t){let o=dt(t).trim()||_(t,"title").trim(),{width:e,height:r}=c(t),
s=[...t.matches(Dl)?[t.localName]:[],...ex(t),...rx(t),`${Math.round(e)}\xD7${Math.round(r)}`];return{element:{role:Math.
max(e,r)>Qw?"image":"icon",name:o},notes:[...o?[]:s,...t.matches(tx)?["takes keys"]:[]]}}function O_(t,o){let e=l(t,bt)?
"heading":"text",r=[...mt(t)||Vs(t)?["clickable"]:[],...oo(t)?["scrolls"]:[]];return{element:{role:e,text:o},notes:r}}var nx=t=>mt(
t)&&q(t)&&(D(t)||!(f(t).includes(`
`)||p(t).some(D)));function w_(t){let{width:o,height:e}=c(t);if(Math.min(o,e)<=d_||!w(t))return!1;if(t.localName==="svg")
return Math.max(o,e)<=Qw||A(t)==="image";if(A(t)==="image"||t.matches(`canvas, ${Dl}`))return!0;if(f(t)||G(t).length||wt(
t))return!1;let{backgroundImage:r,content:n}=d(t),s=Vs(t)||t.matches(tx);return Mt(t)||s||`${r}${n}`.includes("url(")}var sx=t=>!Ht(
t)||wt(t)||W("button","dropdown")(t),Zw=t=>t.localName==="label"&&!!t.control&&q(t.control),x_=(t,{told:o})=>Zw(t)||o&&(!sx(
t)||!!l(t,Zw)),y_=t=>(Q(t)&&!!f(t)||A(t)==="cell"&&!G(t).length)&&w(t);function S_(t){let o=l(t,W("cell"));return o&&f(o)===
f(t)&&!Vs(t)?o:t}var E_=t=>A(t)==="row"&&!p(t).slice(1).some(W("row")),T_=t=>p(t).filter(o=>(o===t||D(o))&&nx(o)&&!ll(o));
function v_(t,o){let[e,r]=[c(tt(t??o)),c(tt(o))];return e.right<=r.left+1&&e.height<2*r.height&&X(e,r)}function A_(t){let o=[],
e=(n,s,{line:i})=>{let a=o.at(-1),M={line:a&&!a.in_row&&v_(rt(a.ref),n)?a.line:o.length},P=i===null?M:{line:i,in_row:!0,
column:fl(n)};o.push({...s,...P,ref:ct(n)})},r=(n,s)=>{if(!(o.length>=1e4))if(nx(n)||Nt(n))for(let i of T_(n))e(i,g_(i,t),
s);else if(w_(n))e(n,b_(n),s);else{let i=x_(n,s),a={line:E_(n)?o.length:s.line,told:i||y_(n)};a.told&&!i&&e(S_(n),O_(n,Y(
n,sx)),s);for(let u of G(n))r(u,a)}};return r($o()??document.body??document.documentElement,{line:null,told:!1}),o}function L_(t){
let o=r=>{let{value:n,choices:s=[]}=ox(r,t);return s.join(", ")||(n??"")},e=at().filter(r=>(D(r)||A(r)==="image")&&q(r)).
flatMap(r=>[...Ro(r).map(([,n])=>n),B(r)?o(r):""]);return[f(document.documentElement),...new m(e)].join(`
`)}function ix(t){let o=new m(t.map(rt));return[A_(o),L_(o)]}var R_=8,Fl=t=>at().filter(o=>t(o)&&w(o)),ax=t=>Co(t)[0]||_(t,"aria-label")||pt(f(So(t)??t));function k_(t){let o=e=>p(t).
filter(r=>e(r)&&q(r)).slice(0,20).map(dt).filter(Boolean);return{name:_(t,"aria-label")||(So(t)?ax(t):""),fields:o(B),buttons:o(
ut)}}function cx(){let t=An([...M0.keys(),"dialog"]),o=u=>yt(u)==="alert"&&!J(u,Z.goodNews)||t.includes("password field")&&
ge(u),e=Fl(u=>o(u)&&f(u)),r=e.filter(u=>!e.some(M=>M!==u&&x(u,M))),n=f(document.documentElement).split(`
`),i=n.length<=R_&&!t.includes("password field")?n.filter(u=>wp.test(u)):[],a=Fl(u=>u.localName==="form");return{headings:Fl(
bt).slice(0,5).map(f),forms:a.slice(0,5).map(k_),dialogs:Ho().map(ax),errors:[...new m([...r.map(f),...i])].slice(0,5),offers:t,
is_loading:!!document.body&&!!Ml()}}var __="\0",M_=W("checkbox","switch"),Wl=t=>new RegExp(`^${t.split("*").map(Rf).join(".*")}$`,"s");function fx({marks:t={},
name:o="",kind:e,only:r,box:n}){let s=Object.entries(t).map(([V,ot])=>({key:V,pattern:Wl(y0(ot))})),i=o.replaceAll("*","\
 ").trim(),a=i?qt(i):null,u=V=>s.some(({key:ot,pattern:K})=>K.test(y0(No(V)[ot]??__))),M=V=>D(V)&&dr(V)===e&&(r&&vl(V)||
n&&Wl(n).test(ca(V))),P=V=>!a||V.localName==="option"?!1:(B(V)||V.attributes.length||a.hasWords(V.textContent))&&mt(V)&&
a.hasWords(dt(V));return V=>u(V)||(r||n)&&M(V)||P(V)}function lx({role:t,name:o="",marks:e={},beside:r=[]},n,s){let i=new m(
r.map(P=>uo(P.name??"")).filter(Boolean)),a=e.href?Wl(`${e.href.replace(/\/*([?#].*)?$/,"")}/*?*`):null,u=P=>i.has(uo(dt(
P))),M=P=>(A(P)===t||M_(P)&&(t==="checkbox"||t==="switch"))&&(B(P)||a?.test(No(P).href??"")||uo(f(P))[0]===uo(o)[0]);return n.
filter(P=>M(P)&&q(P)&&(s||!br(P))&&!u(P)).slice(0,100).map(P=>({element:P,shared:W0(P,s).nearest.filter(u).length})).filter(
({shared:P})=>P||!i.size).sort((P,V)=>V.shared-P.shared).slice(0,4).map(({element:P})=>P)}function ux({role:t,kind:o,name:e="",
marks:r={}}){let n=[o,e,...Object.values(r)].join(" "),s=t==="field"||t==="dropdown",i=[...is.test(n)?[ss]:[],...Gn.test(
n)?[ip]:[]],a=u=>i.some(M=>M.test(u.trim()));return u=>s&&i.length>0&&mt(u)&&Po(u).some(([,M])=>a(M))}function px(t,o){let e=Kr(
t),r=(o?.beside??[]).filter(({role:s})=>s!=="button").flatMap(({marks:s})=>s?.name??[]);if(!e||!r.length)return!1;let n=new m(
p(e).filter(B).filter(q).map(s=>No(s).name));return r.every(s=>n.has(s))}var pa=t=>(mt(t)||t.hasAttribute("aria-expanded"))&&!B(t)&&dr(t)!=="submit"&&!/^[^#]/.test(of(t))&&!t.matches("[aria-has\
popup=dialog], [aria-haspopup=listbox], [aria-expanded=true], [aria-selected=true]")&&w(t)&&Ao(t),Hl=t=>t.matches("detai\
ls:not([open]) > summary, [aria-expanded=false], [aria-haspopup], [role=tab], [popovertarget]")||ut(t)&&ap.test(dt(t)),dx=t=>[
...t.attributes].filter(({name:o})=>/^data-(?!test|state)/.test(o)).map(({value:o})=>o);function P_(t){let o=t.flatMap(s=>[
s.id,...dx(s)]),e=new m(o.filter(s=>s&&!/^(true|false)$/.test(s))),r=new m(t.flatMap(s=>_(s,"aria-labelledby").split(" ")).
filter(Boolean)),n=s=>r.has(s.id)||[...["aria-controls","aria-owns","popovertarget","href"].map(i=>_(s,i)),...dx(s)].flatMap(
i=>i.split(" ")).some(i=>e.has(i.replace(/^#/,"")));return at().filter(s=>s.attributes.length&&n(s)&&pa(s))}function D_(t,o){
let e=G(o).filter(i=>Gt(i)===Gt(t)&&To(i)===To(t)),r=p(S(o)??o).filter(i=>A(i)==="tab"&&w(i));if(r.length>1&&r.length===
e.length)return r[e.indexOf(t)];let n=ft(t,-1).find(F),s=n?p(n).filter(i=>mt(i)&&w(i)):[];return s.length===1?s[0]:null}
function mx(t){let o=[],e=t;for(;e&&!w(e);e=S(e))o.push(e);let r=o.at(-1);if(!r||!e||o.some(i=>A(i)==="dialog"||J(i,Z.dialog)))
return null;if(e.matches("details:not([open])"))return e.querySelector(":scope > summary");if(r===t)return null;let n=P_(
o.slice(1));if(n.length===1)return n[0];let s=D_(r,e);return s&&pa(s)?s:null}function hx(t){let o=ee(t)[0]??t;if(!o.matches("input[type=radio]"))return t;let e=o.form??o.getRootNode(),r=it(e,"input\
[type=radio]").filter(i=>i.name===o.name),n=l(o,i=>r.every(a=>x(i,a)));return[l(n,"fieldset, [role=radiogroup]"),n].find(
i=>i&&ee(i).length)??o}var B_=t=>t.matches("a, button")&&!dt(t)&&p(t).every(o=>o.matches("a, button, span")&&!F_(o));function F_(t){
let{backgroundImage:o,maskImage:e}=d(t),r=["::before","::after"].map(n=>b(t,n).content);return[o,e,...r].some(n=>n!=="no\
ne")}function da({query:t,scope:o},e){let r=ro(e);return{ref:ct(e),control:Al(e,o,t.is_row),uninvited:!!r&&!Xr(r),blank:B_(
e),with_old_fields:px(e,t.recorded)}}var gx=(t,o)=>({...da(t,o),declared:Hl(o)||o.hasAttribute("aria-controls")});function W_(t){
let o=t.query.described,e=rt(o);return o&&e?[{...da(t,e),ref:o,described:!0}]:[]}function H_(t){let{recorded:o,chooses:e,
described:r,is_row:n}=t.query;if(!o)return[];let s=t.inside.filter(fx(o)).filter(P=>P.type!=="hidden"),i=[...new m(e?s.map(
hx):s)].filter(P=>P!==rt(r)).filter(P=>mt(P)||o.plain||ee(P).length||Re(P));if(i.length>12)return[];let a=n?t.scope[0]:null,
u=lx(o,t.inside,a).filter(P=>P!==rt(r)),M=P=>{let V=o.plain?gw(P):"";if(q(P))return[{...da(t,P),place:hw(P,a),label:V}];
let ot=mx(P);return ot?[{...da(t,P),opener:gx(t,ot)}]:[]};return[...new m([...i,...e?u.map(hx):u])].flatMap(M)}function $_(t){
let{recorded:o,scope_name:e,is_row:r}=t.query;if(!o&&!e)return[];let n=qt(e??""),s=o?ux(o):()=>!1;return t.inside.filter(
i=>(D(i)&&Hl(i)||s(i))&&pa(i)).filter(i=>(r||!br(i))&&!Kt(i)).filter(i=>o||n.is(dt(i))).slice(0,12).map(i=>({...gx(t,i),
described:!o||!!s(i)}))}function U_({covered:t,minds_dialog:o}){let e=rt(t);if(e)return Rl(e);if(t)return $o();let r=o?$o():
null;return r&&!Xr(r)?r:null}function bx(t){let o=Wo(t.within);if(!o)return null;let e=[...o,...Lo(t.also)??[]],r={query:t,
scope:o,inside:[...new m(e.flatMap(p))]},n=[...W_(r),...H_(r)],s=$_(r),i=U_(t);return{leads:n,openers:s,overlay:i&&Pl(i)}}var so=t=>o=>{let e=rt(o);return e&&t(e)},$l={gather:P0,inspect:bn,sights:Tw,behind:so(t=>Kt(tt(t))),cover:so(jw),offsetBesideLink:so(
Vp),modal:zw,frameStanding:Kw,isFrameAt:jp,scrollOn:p1,scrollBack:t=>u1(rt(t)),namelessIcons(t){return H.readsTooltips=!0,
R1(t)},virtualLists:g1,scrollList:b1,drawnRows:so(O1),wideGrids:w1,scrollAcross:x1,isDrawnAcross:so(l1),readTooltip:k1,controls:M8,
contents:Q8,pointedAt:ea,surroundings:_8,gatherEach:t=>t.map(P0),concealments:X8,selector:so(ow),record:G8,touched:D8,isTyping:bl,
pointOf:$8,letPass:q8,settleInput:j8,heldFiles:z8,releaseFiles:K8,portray:Ew,holderOfValue:Sw,survey:bx,framedOverlay:Yw,
revealed:Dw,underPicker:so(Bw),leaveField:$m,animationsEnd:od,warmUp:E8,begin:Ai,poll:Li,ending:pi,mute:pb,giveAgain:Hb,
setClock:Iw,expander:so(t=>ct(Pp(t))),hasFocus:so(Vm),losesKeys:lh,hasLostCaret:ph,keyDown:so(Bs),keyUp:so(Fs),choose:Wm,
owner:so(t=>{let o=t.closest("select");return o&&ct(o)}),opening:so(y1),popup:so(S1),endOpening:so(Dm),leavePopup:so(Um),
showsChoice:so(T1),optionState:E1,scrollPopup:v1,scrollScreens:m1,isScrollUndone:h1,arrangement:Ih,grip:so(t=>ct(Dh(t))),
holderApart:_h,zoneState:Ph,placesInList:Mh,rememberFilled:hi,lostSteps:rf,showsMore:Wg,showsFiles:Fg,uploaded:()=>H.upload&&
cr(H.upload),title:()=>document.title,attributeOf:rw,linkOf:so(nw),offerOf:so(sw),linesInOrder:aw,isFooterRow:so(Dc),outlook:Xw,
traces:kw,offers:An,summarise:cx,excerpts:Ww,vanished:Pg,snapshot:ix,drawNumbers:qw,scene:Ti,shownAmong:Ab,writings:$w,mask:Vw,
domChanges:ta,reference:(t,o)=>o?ct(o):null};var j_=["log","info","debug","warn","trace","dir","table","error"],Ox=O.now.bind(O),z_=console.warn.bind(console),Ul=0;function K_(){
z_(`cuelog left out ${Ul} lines, since the page logs too fast.`),Ul=0}function wx(t){let o=t,e=Ox();return()=>{let r=Ox();
return o=Math.min(t,o+(r-e)*t/1e4),e=r,o<1?!1:(o-=1,!0)}}var xx=()=>({mayLookUp:wx(500),mayCall:wx(50)});function X_(t,{
mayLookUp:o,mayCall:e}){let r=console[t],n=new C(r,{apply(s,i,a){e()?Reflect.apply(s,i,a):Ul++||vt.setTimeout(K_,1e3)}});
Object.defineProperty(console,t,{configurable:!0,enumerable:!0,get:()=>o()?r:n,set(s){Object.defineProperty(this,t,{value:s,
configurable:!0,enumerable:!0,writable:!0})}})}function yx(){let t=xx();for(let o of j_)X_(o,o==="error"?xx():t)}var Y_=/^(pointerdown|mousedown|focus|focusin)$/,Sx="svg, img, canvas, video, input, button, a, [role]",ma=new y,Ex=new h;
function J_(t){if(!F(t)||t.textContent.trim()||t.matches(Sx)||t.querySelector(Sx))return;(t.isConnected&&b(t).position===
"absolute"||t.parentNode&&ma.has(t.parentNode))&&ma.add(t)}function Z_({attributeName:t,oldValue:o},e){if(!t||t.startsWith(
"aria-"))return!1;let r=Ex.get(e)??new g;return Y_.test(Vr())?(Ex.set(e,r.has(t)?r:r.set(t,o)),!0):r.get(t)===e.getAttribute(
t)}function Tx(t){let{type:o,target:e,addedNodes:r,removedNodes:n}=t,s=H.press?.parts.at(-1);return ma.has(e)&&o==="attr\
ibutes"?!0:o==="attributes"?e===s&&s.matches("button, [role=button]")&&Z_(t,s):o!=="childList"?!1:(s&&F(e)&&x(s,e)&&r.forEach(
J_),[...r,...n].every(i=>ma.has(i)))}var Q_="select, input:is([type=file], [type=color]), a[download], a[href^='mailto:'], a[href^='tel:']",tM="textarea, sel\
ect, input:not([type=submit], [type=button], [type=image], [type=reset])";function oM(){let{type:t,target:o}=window.event??
{};return t==="change"?o===H.typedIn&&o!==lt():t==="blur"||t==="focusout"}function eM(t){let o=H.press?.parts[0];if(!o||
!window.event.buttons)return!1;let e=new m(t.flatMap(r=>[...r.addedNodes]));return t.some(({target:r,removedNodes:n})=>[
...n].some(s=>e.has(s)&&(s.contains(o)||r.contains(o))))}var rM=({attributeName:t,target:o})=>t==="aria-expanded"&&F(o)&&
!!H.press?.parts.includes(o)&&o.matches("[aria-haspopup][aria-expanded=true]:hover");function nM(t){Qp(t),gu(t),Du(t),af(
t.flatMap(n=>n.type==="childList"?[...n.addedNodes]:[n.target])),Pw(t);for(let{type:n,target:s,addedNodes:i}of t)for(let a of n===
"childList"?i:[s])H.rewritten.add(a);let e=/^drag/.test(Vr())&&t.every(n=>n.type==="attributes")||t.filter(Tx).length===
t.length;(!(A0()&&!eM(t)||oM()||e)||t.some(n=>n.attributeName==="aria-expanded"))&&Jo("dom"),t.some(rM)&&Jo("dom",{action:H,
depth:0})}function Cn(t,o,e){for(let r of e)gt(o,r,n=>(Jo(t),n()))}function U0(t,o,e){Us(o,e,(r,n,s)=>{s()!==n&&Jo(t)})}
function sM(){for(let t of["stepUp","stepDown"])gt(HTMLInputElement.prototype,t,(o,e,r)=>{let n=r.value;o(),r.value!==n&&
Jo("field")})}function iM(){sM(),Cn("storage",Storage.prototype,["setItem","removeItem","clear"]),Cn("storage",window.IDBObjectStore?.
prototype,["put","add","delete","clear"]),U0("storage",Document.prototype,"cookie"),Cn("navigation",History.prototype,["\
pushState","replaceState","back","forward","go"]),Cn("view",CanvasRenderingContext2D.prototype,["clearRect","fillRect","\
drawImage","stroke","fill"]),Cn("view",window,["print"]),Cn("tab",window,["open"]),U0("field",HTMLInputElement.prototype,
"value"),U0("field",HTMLInputElement.prototype,"checked"),U0("field",HTMLTextAreaElement.prototype,"value"),U0("field",HTMLSelectElement.
prototype,"value")}function aM(){ht(["input","reset","invalid"],()=>Jo("field")),ht(["input"],t=>{let[o]=t.composedPath();
F(o)&&o.type==="file"&&(H.upload=o)}),ht(["invalid"],()=>{H.blocked=!0}),ht(["toggle","play","pause","copy","cut","fulls\
creenchange"],()=>Jo("view")),ht(["hashchange","popstate"],()=>{(location.hash||H.hash||!location.href.endsWith("#"))&&Jo(
"navigation")}),ht(["beforeunload"],()=>{H.leaving=!0}),ht(["click"],t=>{let[o]=t.composedPath();F(o)&&o.matches(Q_)&&Jo(
"view"),F(o)&&o.closest("a[href='#']")||(H.view=di(!1))}),ht(["keydown"],()=>{H.view??=di(!0)}),ht(["focusin"],t=>{let[o]=t.
composedPath();F(o)&&(o.isContentEditable||o.matches(tM))&&Jo("focus")})}function vx(){Ig(nM),iM(),aM()}var fM=/^(Script error\.?$|ResizeObserver loop|AbortError)/,Ax=new m,Vl=!1;function Lx(t,o){fM.test(t)||!ho()||H.loading||
Vl||H.errors.length<5&&H.errors.push({message:t,rejection:o})}function Cx(){ht(["beforeunload","pagehide"],()=>{Vl=!0,vt.
setTimeout(()=>Vl=!1,0)}),tr("error",t=>{t instanceof ErrorEvent&&Lx(t.message,!1)}),tr("unhandledrejection",t=>{let o=t.
reason instanceof T?String(t.reason):"A promise was rejected.";H.loading||H.settled?Ax.add(o):Ax.has(o)||Lx(o,!0)})}function Rx(){for(let t of["getContext","transferControlToOffscreen"])gt(HTMLCanvasElement.prototype,t,(o,[e],r)=>{let n=o();
return n&&e!=="2d"&&rc.add(r),n});gt(HTMLElement.prototype,"attachInternals",(t,o,e)=>{let r=t();return _n.set(e,r),r});
for(let t of[HTMLFormElement,HTMLInputElement,HTMLSelectElement,HTMLTextAreaElement])gt(t.prototype,"checkValidity",$1)}function lM(t){let o=Object.getOwnPropertyDescriptor(Array.prototype,"toJSON");o&&delete Array.prototype.toJSON;let e=qo(
t);return e.includes("\\ud")&&(e=qo(t,(r,n)=>typeof n=="string"?n.toWellFormed():n)),o&&Object.defineProperty(Array.prototype,
"toJSON",o),e}async function uM(t,o){let[e,r]=vu(t);if(!Object.hasOwn($l,e))throw new T(`cuelog's scripts have no call n\
amed ${e}`);return lM(await xt(()=>$l[e](r,o))??null)}function pM(t,o){let e=rt(t);return e&&o?xt(()=>hs(e)):e}Km();vx();
e1();Jb();Rb();Ib();lb();Cx();yx();sb();V1();jg();vm();dh();am();Ag();dm();Vg();mg();c8();Rx();Au();fh();Fb();Object.defineProperty(
window,"__cuelog",{value:Object.freeze({call:uM,element:pM})});
})();
