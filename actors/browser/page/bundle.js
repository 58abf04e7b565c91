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
matchMedia:I,performance:O}=window;var J={alert:"alert|warning",status:"toast|snackbar|flash|notification|notice|status|success|message|msg|banner",goodNews:"\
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
te-icon"},Yl=/(^|[\s_-])(errors?|errornote|errorlist|danger|invalid-feedback)(?=$|[\s_-])/,Jl=/icon|material-symbols|badge|count|shortcut/,
Zl=/chip|\btag\b|multi-?value/,Ql=/\b(otp|pin)\b/i,tu="site|page|app",kn=/(^|\s|--)(is-|uk-)?(selected|active|current)(\s|$)/,
ou=/^(bg|text|border|font|btn)-[^:]+$/,eu=/focus|hover|highlight|ripple|press|click|load|busy|pending|err|invalid|wrong|disabled/i,
Oa=/(^|[\s_-])(checked|on|active)(?=\s|$|--)/i,Nn=/(^|[\s_-])(checked|on)(?=\s|$|--)/i,ru=/(^|[_-])(not?|un|focus|hover|ripple|anim\w*|enter|leave|transition)[_-]/i,
wa=/(^|[\s_-])(invalid|errors?|danger)(?=\s|$)/i,G0=/(^|\s)(is-)?disabled(\s|$)/,nu=/(?<!not?|non|un|:\S*)[_-]disabled(\s|$)/,
su=/^(fa|bi|mdi|lucide|feather|pi|ph|ri|ti|bxs?|btn|i|[\w-]*icons?)-|-(icon|btn|button)$|Icon$/g,xa=/^circle-|([-_](o|alt|can|fill|line|outlined?|border|solid|circle|square|lg|[hv2]|horizontal|vertical))+$/g,
Yr={plus:["add","new","create"],trash:["delete","remove","bin"],pencil:["edit","rename"],cog:["settings","gear"],gear:["\
settings","cog"],ellipsis:["more","dots"],dots:["more","ellipsis"],kebab:["more","dots"],magnify:["search"],x:["close"],
xmark:["close"],times:["close"]},iu=[[/\b(edit|rename|modify|pen|pencil)\b/i,["pencil","pen"]],[/\b(delete|trash|bin)\b/i,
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
["cross"]],[/\b(more|ellipsis|kebab)\b|(^|, )([⋮⋯…]|[•·.]{3})(,|$)/i,["three dots","dots","kebab"]]],au=[[/\b(revert|roll ?back)\b/i,
["undo"]],[/\b(refresh|reload)\b/i,["refresh","reload"]],[/\b(duplicate|clone)\b/i,["copy"]]],q0={tick:/^(check|check-?mark|tick|done|[✓✔])$/i,
cross:/^(x|x-?mark|times|close|remove|cancel)$/i,downArrow:/^((chevron|caret|angle|arrow)s?-?(up-?)?down|caret|expand_?more|arrow_?drop_?down|keyboard_?arrow_?down)$/i},
cu=/^(check_?box|check-square(-o|-fill)?|square-check|checkbox-marked|☑)$/i,fu=/^(check_?box_?outline_?blank|checkbox-blank(-outline)?|square(-o)?|☐)$/i,
lu=[[/^(plus|add|new|➕|＋)$/,["+"]],[/^(minus|dash|➖|−)$/,["-","\u2212"]],[/^(close|times|x|xmark|cross|[×✕✖❌])$/,
["\xD7","x"]],[/^(ellipsis|dots|three-dots|kebab|more|more[_-]?(vert|horiz)|[⋮⋯…]|[•·]{3})$/,["...","\u2026","\u22EE",
"\u22EF"]],[/^((chevron|angle|caret)-?left|[‹◀])$/,["<","\u2039"]],[/^((chevron|angle|caret)-?right|[›▶])$/,[">",
"\u203A"]],[/^(question|help)$/,["?"]]],Jr=/^[^,]*(icon|symbol|awesome|glyph)/i,uu=/([a-z_-]+)\.(?:svg|png|gif)(?:$|\?)/i,
pu=/^(bars|(ham)?burger|navicon)$/i,du=/(^|[\s_-])(chevron|caret|triangle|twist(ie|y)|switcher|toggler?|expand(er)?|collapse|disclosure|arrow|hitarea|ocl)(?=$|[\s_-])/i,
mu=/^[+−›>⌄▲-▿⊞⊟-]\ufe0f?$/,Xl=[{editor:".monaco-editor",line:".view-line"},{editor:".CodeMirror",line:".C\
odeMirror-line"},{editor:".ace_editor",line:".ace_line"}],Wt={codeEditor:Xl.map(({editor:t})=>t).join(", "),codeLine:Xl.
map(({line:t})=>t).join(", "),message:".toast, .flash, .alert",modal:".modal",namedIcon:"[data-icon], [data-testid$=Icon\
], [class*=fa-], [class*=bi-], [class*=mdi-], [class*=lucide-], [class*=feather-], [class*=glyphicon-]",spinner:'progres\
s:indeterminate, img:is([src*=spinner i], [src*=loader i], [src*=loading i]):not([src^="data:"])',prompt:".default.text",
choiceCalledPlaceholder:".el-select__placeholder:not(.is-transparent)",invalid:"[class*=invalid]",furniture:"#header, #f\
ooter"},Zr=["data-testid","data-test-id","data-test","data-cy","data-qa"],hu=["data-tooltip","data-title","data-original\
-title","data-bs-original-title"],j0=/^\p{Sc} ?\d[\d.,]*$/u;var In=new g,z=t=>o=>{In.has(t)||In.set(t,new g);let e=In.get(t);return e.has(o)||e.set(o,t(o)),e.get(o)},Ct=z;function Et(t){
In=new g;try{return t()}finally{In=new g}}var Nx=1,Ix=3,_x=new m(["script","style","template","noscript","head","datalist","title","desc"]),F=t=>t?.nodeType===Nx,
ao=t=>t?.nodeType===Ix,$=(t,o)=>t.localName===o,Te=t=>_x.has(t.localName),Rt=t=>t===document.body||t===document.documentElement,
_n=new h;function Mn(t,o){let[e,r]=[t.getAttribute(o),_n.get(t)];if(e!==null||!r||!/^(role$|aria-)/.test(o))return e;let n=Object.
keys(ElementInternals.prototype).find(s=>s.toLowerCase()===o.replace("-",""));return n?Reflect.get(r,n):null}var _=(t,o)=>Mn(
t,o)??"",it=(t,o)=>[...t.querySelectorAll(o)],Qt=(t,o)=>t.getRootNode().getElementById?.(o)??null,ya=new h;function gu(t){
ya.set(t.host,t)}var z0=t=>ya.has(t),yo=t=>t&&(t.shadowRoot??ya.get(t)??null),Qr=t=>t.getRootNode().host;function Qo(t){
let o=yo(t);if(o)return o.childNodes;let e=$(t,"slot")?t.assignedNodes():[];return e.length?e:t.childNodes}var G=t=>[...Qo(
t)].filter(F),Z=t=>[...Qo(t)].some(o=>ao(o)&&o.data.trim()),S=t=>t?.assignedSlot??t?.parentElement??t?.parentNode?.host??
null;function l(t,o){let e=t??null;for(;e&&!(typeof o=="string"?e.matches(o):o(e));)e=S(e);return e}function U(t,o=1/0){
let e=[];for(let r=t;r&&r!==document.body&&e.length<o;r=S(r))e.push(r);return e}var x=(t,o)=>!!l(o,e=>e===t),to=(t,o)=>t.
some(e=>x(e,o)),p=z(t=>{let o=[],e=r=>{if(!Te(r))if(o.push(r),yo(r)||r.localName==="slot")G(r).forEach(e);else for(let n=r.
firstElementChild;n;n=n.nextElementSibling)e(n)};return e(t),o}),at=()=>document.documentElement?p(document.documentElement):
[];function ut(){let t=document.activeElement;for(;yo(t)?.activeElement;)t=yo(t)?.activeElement??null;return t}var ve=(t,o)=>_(
t,o).split(/\s+/).flatMap(e=>e&&Qt(t,e)||[]);var d=z(t=>b(t)),c=z(t=>{if(F(t)&&d(t).display!=="contents")return t.getBoundingClientRect();let o=document.createRange(),
e=F(t)&&$(t,"slot")?t.assignedNodes():[];return e.length?(o.setStartBefore(e[0]),o.setEndAfter(e[e.length-1])):o.selectNodeContents(
t),o.getBoundingClientRect()}),Mx="br, td, th, [role=cell], [role=gridcell], [role=columnheader], [role=rowheader]",Ht=t=>/^(inline|contents|ruby)/.
test(d(t).display)&&!t.matches(Mx),ot=t=>/^(fixed|absolute)$/.test(d(t).position);function zt(t){let{borderBottomWidth:o,
boxShadow:e,backgroundColor:r}=d(t);return parseFloat(o)>0||e!=="none"||!/^rgba\(.*, 0\)$/.test(r)}var Px=({playState:t,
effect:o})=>t==="running"&&o?.getComputedTiming().endTime!==1/0,K0=t=>!!l(t,o=>o.getAnimations().some(Px)),Do=t=>t.scrollHeight>
t.clientHeight+1,Ae=t=>t.scrollWidth>t.clientWidth+1,oo=z(t=>t!==document.documentElement&&/auto|scroll/.test(d(t).overflow)&&
(Do(t)||Ae(t))),K=(t,o)=>Math.min(t.bottom,o.bottom)-Math.max(t.top,o.top)>Math.min(t.height,o.height)/2,It=(t,o)=>Math.
min(t.right,o.right)>Math.max(t.left,o.left),Tt=t=>[t.left+t.width/2,t.top+t.height/2];function Pt([t,o]){let e=document.
elementFromPoint(t,o);for(;yo(e);){let r=yo(e)?.elementFromPoint(t,o);if(!r||r===e)break;e=r}return e}var te=t=>Pt(Tt(c(
t)));var bo=t=>`${_(t,"class")} ${_(t,"id")}`.replace(/([a-z])([A-Z])/g,"$1-$2").toLowerCase(),Y=(t,o)=>new RegExp(`(^|[\\s_-]\
)(${o})(?=\\s|$|--)`).test(bo(t)),Sa=new h;function bu(t){for(let{attributeName:o,target:e,oldValue:r}of t){if(o!=="clas\
s"||!F(e))continue;let[n,s]=[(r??"").split(/\s+/),[...e.classList]],i=[...n,...s].filter(a=>n.includes(a)!==s.includes(a));
Sa.set(e,new m([...Sa.get(e)??[],...i]))}}var Je=t=>[...Sa.get(t)??[]],Ou=(t,o)=>Je(t).some(e=>o.test(e));var Dx=/\b(?:rgba?|(?:ok)?l(?:ab|ch)|color)\([^)]+\)/g,wu=new g;function Bx(t){let o=new OffscreenCanvas(1,1).getContext(
"2d",{willReadFrequently:!0});if(!o)return[0,0,0,1];o.fillStyle=t,o.fillRect(0,0,1,1);let[e,r,n,s]=o.getImageData(0,0,1,
1).data;return wu.set(t,[e,r,n,s/255]),[e,r,n,s/255]}var $t=t=>(t.match(Dx)??[]).map(o=>wu.get(o)??Bx(o)),Le=t=>t[3]>.945,
tn=([t,o,e])=>t>2*Math.max(o,e)&&t>110,on=(t,o)=>[0,1,2].every(e=>Math.abs(t[e]-o[e])<=10),eo=t=>t.backgroundImage!=="no\
ne"||$t(t.backgroundColor)[0]?.[3]>0,mo=t=>eo(t)||!/\b0px/.test(t.borderWidth)||t.boxShadow!=="none";function Ze({backgroundImage:t,
backgroundColor:o,backgroundClip:e,backgroundSize:r}){let n=t==="none"||/^[\w-]+gradient\(/.test(t)&&r==="auto",s=$t(t===
"none"?o:t);return n&&e!=="text"&&s.every(Le)?s:[]}var Pn=(t,o)=>parseFloat(t.split(`${o}(`)[1]),Fx=/^linear-gradient\((?:(90deg|to right|180deg), )?(rgb(?:(?!gradient).)*)\)$/,
Wx=/(rgba?\([^)]+\))(?: (-?[\d.]+)(%|px))?/g;function xu(t,o,e){let[,r,n]=Fx.exec(t.backgroundImage)??[];if(!n||!Ze(t).length)
return null;let s=r==="90deg"||r==="to right",[i,a,u]=s?[e.left-o.left,e.right-o.left,o.width]:[e.top-o.top,e.bottom-o.top,
o.height],M=[...n.matchAll(Wx)],P=M.map(([,,tt,et],lt)=>tt?Number(tt)*(et==="%"?u/100:1):lt*u/(M.length-1)),V=tt=>!(P[tt+
1]<=i)&&!(P[tt-1]>=a);return M.filter((tt,et)=>V(et)).flatMap(([,tt])=>$t(tt))}var Hx=7,Su=3,$x=3,X0=t=>_(t,"role").trim().toLowerCase().split(/\s+/),So=t=>X0(t)[0];function Io(t){if($(t,"input"))return Ux(
t);if(So(t)!=="group")return[];let o=it(t,"[role=spinbutton]:not(input)");return o.length>1&&o.length<=Hx&&!t.querySelector(
":scope [role=group]")?o:[]}function Ux(t){if(So(t)!=="spinbutton"||t.ariaValueMax!=="23"||!t.parentElement)return[];let o=it(
t.parentElement,":scope > input[role=spinbutton][aria-valuemax='59']"),e=o.some(r=>r.labels?.length||r.ariaLabel||r.hasAttribute(
"aria-labelledby"));return o.length&&!e?[t,...o]:[]}var yu=t=>$(t,"input")&&(t.maxLength===1||t.size===1&&Ql.test(t.className)||
Vx(t));function Vx(t){if(t.maxLength<Su||t.offsetWidth>2*t.offsetHeight)return!1;let o=t.parentElement?.querySelectorAll(
"input")??[];return o.length===t.maxLength&&o[0]===t&&o[1].maxLength===1}var Qe=z(t=>{if(!yu(t))return null;let o=S(t);for(let e=0;o&&
e<$x;e++){let r=p(o).filter(yu);if(r.length>=Su)return{boxes:r,around:o};o=S(o)}return null}),ge=t=>(Qe(t)?.boxes[0]??t)!==
t;var Ea={button:"button",link:"link",textbox:"field",searchbox:"field",spinbutton:"field",checkbox:"checkbox",radio:"radi\
o",combobox:"dropdown",listbox:"dropdown",radiogroup:"section",option:"option",tab:"tab",menuitem:"menu item",menuitemcheckbox:"\
menu item",menuitemradio:"menu item",treeitem:"menu item",switch:"switch",slider:"slider",heading:"heading",img:"image",
alert:"alert",status:"status",row:"row",cell:"cell",gridcell:"cell",columnheader:"cell",rowheader:"cell",listitem:"item",
article:"card",dialog:"dialog",alertdialog:"dialog",table:"table",grid:"table",treegrid:"table",list:"list",feed:"list",
tree:"list",log:"list",region:"section",group:"section",tabpanel:"section",form:"form",search:"form",menu:"menu",menubar:"\
menu",navigation:"menu",toolbar:"menu",tablist:"menu",banner:"header",contentinfo:"footer",complementary:"sidebar"},Gx={
button:"button",summary:"button",select:"dropdown",textarea:"field",option:"option",img:"image",h1:"heading",h2:"heading",
h3:"heading",h4:"heading",h5:"heading",h6:"heading",output:"status",tr:"row",td:"cell",th:"cell",li:"item",article:"card",
dialog:"dialog",table:"table",ul:"list",ol:"list",section:"section",fieldset:"section",details:"section",form:"form",nav:"\
menu",menu:"menu",iframe:"frame",header:"header",footer:"footer",aside:"sidebar"},Eu={tr:"table",td:"table",th:"table",li:"\
ul, ol, menu"},Ta={submit:"button",button:"button",reset:"button",image:"button",checkbox:"checkbox",radio:"radio",range:"\
slider",hidden:null},_o=(...t)=>new m(t),Dn=_o("checkbox","radio","switch"),Y0=_o("field","editor","dropdown","slider","\
checkbox","radio","switch"),Ce=new m([...Y0,..._o("button","link","option","tab","menu item")]),Bt=_o("row","item","card"),
qx=t=>t.hasAttribute("contenteditable")&&t.isContentEditable&&!t.parentElement?.isContentEditable;function Tu(t){if($(t,
"input"))return t.type in Ta?Ta[t.type]:"field";if(t.localName==="a"&&t.hasAttribute("href"))return"link";let o=Object.hasOwn(
Eu,t.localName)?t.closest(Eu[t.localName]):null;return o&&vu(o)?null:Gx[t.localName]??null}var vu=t=>/^(presentation|none)$/.
test(X0(t)[0])&&!t.matches("a, button, input, select, textarea, summary"),jx=t=>t.role==="textbox"&&t.matches("[role=com\
bobox] > span[aria-readonly=true]");function zx(t){let o=X0(t).find(e=>Object.hasOwn(Ea,e));return o&&(Ce.has(Ea[o])||!xt(
t))?Ea[o]:null}var A=z(t=>t.localName==="body"&&document.designMode==="on"?"editor":!t.attributes.length&&!_n.has(t)?Tu(
t):t.localName==="textarea"&&t.closest(Wt.codeEditor)?null:t.matches(Wt.codeEditor)?"editor":Io(t).length?"field":qx(t)?
"editor":vu(t)||jx(t)?null:zx(t)??Tu(t)??(t.matches("[aria-pressed][tabindex]")?"button":null));function W(...t){let o=_o(
...t);return e=>o.has(A(e))}var pt=W("button"),Ot=W("heading"),B=t=>Y0.has(A(t)),D=t=>Ce.has(A(t)),vt=t=>Dn.has(A(t)),xt=t=>/^(input|select|textarea)$/.
test(t.localName),nt=t=>A(t)==="editor"||Io(t).length>0||t.localName==="textarea"||$(t,"input")&&!(t.type in Ta)&&t.type!==
"file";function Kx(t){return typeof t.onclick!="function"?!1:!/\)\s*(=>\s*)?\{\s*\}$/.test(Function.prototype.toString.call(
t.onclick))||!(t.parentElement===document.body||p(t).slice(1).some(D))}var Dt=z(t=>{if(Rt(t)||t.localName==="label")return!1;
if(Kx(t)||_(t,"draggable")==="true"||t.localName==="a")return!0;let o=S(t);return d(t).cursor==="pointer"&&!(o&&d(o).cursor===
"pointer")}),ht=t=>(D(t)||Dt(t))&&t.localName!=="option",vo=t=>l(t,o=>D(o)&&!o.matches("[role=listbox]"))??l(t,Dt);var{parse:Au,stringify:jo}=window.JSON,At={setTimeout:window.setTimeout.bind(window),clearTimeout:window.clearTimeout.bind(
window),requestAnimationFrame:window.requestAnimationFrame.bind(window),queueMicrotask:window.queueMicrotask.bind(window)};
function J0(t){let{get:o}=Object.getOwnPropertyDescriptor(window,t);return o.bind(window)}var _t={innerWidth:J0("innerWi\
dth"),innerHeight:J0("innerHeight"),scrollX:J0("scrollX"),scrollY:J0("scrollY")},tr=window.addEventListener.bind(window);
function gt(t,o){for(let e of t)tr(e,o,!0)}function Lu(){let t=window.eval,o=t,e=()=>/UtilityScript\.evaluate|^evaluate@/m.
test(new T().stack??"");Object.defineProperty(window,"eval",{configurable:!0,get:()=>o===t||e()?t:o,set(r){o=r}})}var Xx=-999,Yx=new m(["symbol","defs"]),Jx="http://www.w3.org/2000/svg",Nt=z(t=>{if(Te(t)||Yx.has(t.localName))return!0;
let o=S(t),e=d(t);return e.display==="contents"?!!o&&Nt(o):!t.checkVisibility()||e.opacity==="0"||o&&Nt(o)&&!Zx(t,e)?!0:
!Rt(t)&&ny(t,e)}),Zx=(t,o)=>t.matches(":modal, :popover-open")||(o.position==="fixed"||Qx(t,o))&&t.checkVisibility({opacityProperty:!0}),
va=t=>t.right<=0||t.bottom<=0||t.left>=_t.innerWidth()||t.top>=_t.innerHeight();function Qx(t,o){let e=o.position==="abs\
olute"?S(t):null;if(!e||!va(c(e))||!c(t).width||va(c(t)))return!1;let{position:r,overflow:n,clipPath:s}=d(e);return r===
"fixed"&&n==="visible"&&s==="none"}var Cu=z(t=>{let o=S(t);if(!o||Rt(o))return null;let{position:e}=d(t);if(e==="fixed"||
e==="absolute"&&t.offsetParent!==o)return null;let{overflowX:r,display:n}=d(o);return r==="visible"||n==="contents"?Cu(o):
/hidden|clip/.test(r)?o:null});function ty(t){let o=Cu(t);if(!o||!c(t).width)return!1;let[e,r,n]=[c(t),c(o),o.clientLeft];
return(e.left>=r.right-n||e.right<=r.left+n)&&!Ae(t)}function oy(t){let o=/^polygon\(([^()]+)\)/.exec(t)?.[1].replace(/\b0(px|%)/g,
"0").split(", ")??[];return[0,1].some(e=>new m(o.map(r=>r.split(" ")[e])).size===1)}var ey=t=>oy(t.clipPath)||/^inset\((50%|[^)]*100%)|^circle\(0(px|%)?[ )]/.
test(t.clipPath)||/^(absolute|fixed)$/.test(t.position)&&/^rect\(([01]px,? ?){4}\)$/.test(t.clip),ry=(t,o)=>o.overflowX!==
"visible"&&t.width<=1||o.overflowY!=="visible"&&t.height<=1;function ny(t,o){if(ty(t))return!0;let e=o.overflow!=="visib\
le",r=o.position!=="static"||o.transform!=="none"||o.translate!=="none";return sy(o)||o.backfaceVisibility==="hidden"&&iy(
t)?!0:!e&&!r&&o.clipPath==="none"?!1:ey(o)?!0:e&&ry(c(t),o)?o.display!=="inline":r&&ay(t,o)}var sy=t=>/^matrix\((0, 0,|[^,]+, [^,]+, 0, 0,)/.
test(t.transform)||/(^| )0( |$)/.test(t.scale);function iy(t){let o=new k(d(t).transform),e=S(t);for(;e&&d(e).transformStyle===
"preserve-3d";e=S(e))o=new k(d(e).transform).multiply(o);return o.m33<0}function ay(t,o){let e=c(t);if(!e.width||!e.height)
return!1;if(o.position==="fixed")return va(e);if(l(S(t),oo))return!1;let[r,n]=o.overflow==="visible"?[t.scrollWidth,t.scrollHeight]:
[0,0],[s,i]=[Math.max(e.right,e.left+r),Math.max(e.bottom,e.top+n)];return s+_t.scrollX()<=0&&d(document.documentElement).
direction!=="rtl"||i+_t.scrollY()<=0}function en(t){let o=d(t);return o.visibility!=="visible"||o.fontSize==="0px"||o.contentVisibility===
"hidden"||parseFloat(o.textIndent)<Xx||$(t,"details")&&!t.open?!1:!/^rgba\(.*, 0\)$/.test(t.namespaceURI===Jx?o.fill:o.webkitTextFillColor)||
!!l(t,n=>d(n).backgroundClip.includes("text")&&eo(d(n)))}var Ru=/::?(before|after)\b/g,cy=/\p{L}{2}|[\p{Lo}\p{N}\p{Sc}]/u,fy=/"[^"]*[\p{L}\p{N}\p{Sc}]|^"[-−–]"$|attr\(|var\(/u,
ly=/^[-−–]$/,uy=/^\p{Sc}?\d[\d.,'\s]*(?:[\p{Sc}%]|\p{Lu}{3})?$/u,Aa=new h,La=[],py=t=>t.replace(/\\(?:([\da-f]{1,6}) ?|(.))/gi,
(o,e,r)=>r??String.fromCodePoint(parseInt(e,16)));function Lr(t,o){return[...t.matchAll(/url\("(?:[^"\\]|\\.)*"\)|"((?:[^"\\]|\\.)*)"|attr\(([\w-]+)\)|\/.*/g)].
map(([,r="",n])=>n?_(o,n):py(r)).join("")}function ku(t,o){return[...t].flatMap(e=>{let{selectorText:r,style:n,cssRules:s,
styleSheet:i}=e;if(i)return Nu(i)??[];let a=r?.replaceAll("&",()=>`:is(${o})`)??o,u=s?.length?ku(s,a):[];return a.search(
Ru)>=0&&fy.test(n?.content??"")?[a.replace(Ru,":where(*)"),...u]:u})}function Nu(t){try{let{cssRules:o}=t;return Aa.get(
t)?.rules!==o.length&&Aa.set(t,{rules:o.length,selectors:ku(o,"*")}),Aa.get(t)?.selectors??[]}catch{return null}}var Iu=Ct(
()=>[document,...at().flatMap(t=>yo(t)??[])].map(t=>({root:t,sheets:[...t.styleSheets,...t.adoptedStyleSheets].map(Nu)}))),
or=Ct(()=>{let t=Iu().flatMap(({root:o,sheets:e})=>{let r=e.flatMap(s=>s??[]).join(),n="host"in o&&r.includes(":host")?[
o.host]:[];return r?[...n,...it(o,`:is(${r})`)]:[]});return new m([...t,...La])});function Q0(){Iu().some(({sheets:t})=>t.
includes(null))&&(La=at().filter(t=>Z0(t,"before")||Z0(t,"after")),La.forEach(t=>or().add(t)))}var dy=t=>t.display==="no\
ne"||t.visibility!=="visible"||t.opacity==="0"||t.fontSize==="0px"||/^matrix\(0, /.test(t.transform)||/^rect\(([01]px,? ?){4}\)$/.
test(t.clip)||/^rgba\(.*, 0\)$/.test(t.color),my=t=>t.display==="inline"&&!(parseFloat(t.marginLeft)>1||parseFloat(t.marginRight)>
1);function Z0(t,o){let e=b(t,`::${o}`),r=Lr(e.content,t),n=o==="before"&&ly.test(r)&&uy.test(t.textContent.trim());return!(n||
cy.test(r))||dy(e)||Jr.test(e.fontFamily)?"":my(e)?r:n?"":/^(inline|contents)/.test(e.display)?` ${r} `:`
${r}
`}var ts=z(t=>or().has(t)&&!t.isContentEditable&&d(t).display!=="none"?[Z0(t,"before"),Z0(t,"after")]:["",""]);var hy={submit:"Submit",reset:"Reset"},gy=new m(["a","button","label","select","input","img","svg"]),_u="",by=/(?<=[\p{LC}\p{N}]\0?)\x01+(?=\0?[\p{LC}\p{N}])/gu,
Oy=/\p{Sc}\s*[\d,]*\d ?$/u,wy=/^(\p{Sc}\d|[−-]\p{Sc}|\d[/%]|\d[.,]\d)/u,xy=20,yy=.8,Mu=4,Bn="\0",st=t=>/[\p{L}\p{N}]/u.
test(t),dt=t=>t.split(`
`)[0],Fn=t=>$(t,"input")&&/^(submit|button|reset)$/.test(t.type),Pu=t=>t.childNodes.length===1&&/^\d\d$/.test(t.firstChild?.
nodeValue??t.textContent)&&(/^(super|top|text-top)$/.test(d(t).verticalAlign)||Sy(t));function Sy(t){let o=t.previousSibling,
e=F(o)?o:S(t);if(!o||!e||!/\d$/.test(o.textContent))return!1;let r=parseFloat(d(t).fontSize)<=yy*parseFloat(d(e).fontSize),
[n,s]=[c(t),c(o)];return r&&K(n,s)&&Math.abs(n.left-s.right)<=Mu}var Ey=(t,o,e)=>o&&Pu(e)&&Oy.test(t.slice(-xy).trimEnd())?
`${t.trimEnd()}.`:t+o;function Ty(t,o,e,r){return(o===`
`&&d(S(e)??e).display.endsWith("flex")&&(r.startsWith(": ")||Du(t,e,r.replace(Bn,"")))?t.trimEnd():Ey(t,o,e))+r}function Du(t,o,e){
if(!/^[\d/%.,\p{Sc}]/u.test(e)||!wy.test(`${t.trimEnd().slice(-1)}${e.slice(0,2)}`))return!1;let r=o.previousElementSibling;
return!!r&&!r.matches("button, [role=button]")&&Math.abs(c(o).left-c(r).right)<=Mu}function Re(t){if(!Ht(t))return`
`;let o=d(t),e=parseFloat(o.marginLeft)>1||parseFloat(o.marginRight)>1;return o.display.startsWith("inline-")||e||Pu(t)?
" ":gy.has(t.localName)||vy(t)?_u:""}function vy(t){let o=n=>/^"[^\p{L}\p{N}.,']+"$/u.test(b(t,n).content),[e,r]=[t.previousSibling?.
textContent??"",t.nextSibling?.textContent??""];return st(r.slice(0,1))&&o("::after")||st(e.slice(-1))&&o("::before")}function Wn(t,o){
return t.data.includes(`
`)&&/^(pre|break)/.test(d(o).whiteSpace)?t.data:t.data.replace(/\s+/g," ")}var Ay=t=>[...t.multiple||t.size>1?t.options:
t.selectedOptions].map(o=>o.label).join(`
`),Ly=t=>t.hasAttribute("value")?t.value:hy[t.type]??"";function Bo(t,o,e=Wn){if(Nt(t)||t.localName==="textarea")return"";
if($(t,"input"))return Fn(t)&&en(t)?Ly(t):"";if($(t,"select"))return en(t)?Ay(t):"";let[r,n]=ts(t),s=r,i;for(let a of Qo(
t))if(ao(a))i??=en(t),i&&(s+=e(a,t));else if(F(a)&&!Nt(a)){let u=Re(a);s=Ty(s,u,a,o(a))+u}return s+n}var Ut=t=>t.replace(
by," ").replaceAll(_u,"").replace(/\s+/g,o=>o.includes(`
`)?`
`:" ").trim(),er=z(t=>Bo(t,er)),f=z(t=>Ut(er(t))),Kt=t=>F(t)?f(t):Ut(t.data);function X(t,o){let e=r=>o(r)?"":Bo(r,e);return Ut(
Bo(t,e))}var Cy=t=>/^[−-]$/.test(t.previousElementSibling?.textContent.trim()??"")&&Du("-",t,f(t));function kt(t){let o=f(
t),r=l(t,a=>!Ht(a)&&!Cy(a)||a.matches("button, input, select"))??t;if(r===t||o.includes(`
`))return o;let n=a=>a===t?Bn+er(a):x(a,t)?Bo(a,n):er(a),s=Bo(r,n).replace(/\0(\s+)/,`$1${Bn}`),i=Ut(s).split(`
`).find(a=>a.includes(Bn));return i?Ut(i.replace(Bn,"")):o}var rn=t=>Yl.test(bo(t))&&!p(t).some(o=>B(o)||o.localName==="form")&&!l(t,D),be=t=>Z(t)&&$t(d(t).color).some(tn)&&/\p{L} \p{L}/u.
test(f(t))&&!l(t,o=>D(o)||Ot(o)||o.localName==="label"),Ca=new h;function Bu(t){for(let{attributeName:o,oldValue:e,target:r}of t)
o==="role"&&e==="alert"&&Ca.set(r,r.textContent)}var St=z(t=>{if(Ca.has(t)&&Ca.get(t)===t.textContent)return"alert";if(!t.
attributes.length&&t.localName!=="output")return null;let o=A(t);if(o==="alert"||o==="status")return o;if(D(t)||t===document.
body)return null;let e=_(t,"aria-live");return e==="assertive"||rn(t)||Y(t,J.alert)?"alert":e==="polite"||Y(t,J.status)?
"status":null});var Fu=2,Wu=4,Ry=3,ky=7,w=z(t=>{if(Nt(t)||d(t).visibility!=="visible")return!1;let o=c(t);return o.width>0&&o.height>0&&
!t.matches("svg a:not(foreignObject a), svg g")||!!f(t)||G(t).some(w)});function Hu(t){let[o,e]=[t.parentElement,"input:\
not([type=hidden]), select, textarea"];return o?.querySelectorAll(e).length===1&&o.querySelectorAll("label").length===1?
o.querySelector(e):null}function $u(t){let o=t.parentElement?.querySelector("label");return o&&Hu(o)===t?o:null}function Ny(t){
let[o,e]=[Hu(t),t.control];return o&&e&&o!==e&&_(o,"type")===_(e,"type")&&$u(e)&&o.checkVisibility()&&e.checkVisibility()?
o:null}function Iy(t){let o=_(t,"for");if(!o)return t.control;let e=Ny(t);if(e)return e;for(let r of U(S(t),Ry)){let n=r.
querySelector(`[id="${CSS.escape(o)}"]`);if(n&&"labels"in n)return n}return t.control}function _y(t){let o=t.labels&&t.id?
Qt(t,t.id):null,e=[...t.labels??[],...o?.labels??[]],r=t.labels&&$u(t);return[...new m(r?[...e,r]:e)].filter(n=>Iy(n)===
t)}var wt=z(t=>{let o=_y(t),e=l(S(t),"label");return!o.length&&e&&p(e).filter(B).length===1&&o.push(e),o}),Ra=(t,o)=>c(t).
width>o&&c(t).height>o,se=z(t=>{if(t.localName==="option")return w(t.closest("select")??t)?t:null;if(!xt(t))return w(t)?
t:Py(t);if(w(t)&&Ra(t,Fu))return t;let[o,e]=[S(t),Dy(t)];return e||(o&&w(o)?Fy(t,o):t.matches("input, textarea")&&nt(t)&&
!t.checkVisibility()?null:My(t))});function My(t){let[o,e]=[wt(t).find(w)??null,By(t)];return A(t)==="dropdown"?e??o:o??
e}var Py=t=>t.localName==="button"&&B(t)&&t.checkVisibility()&&wt(t).find(w)||null;function Dy(t){if(A(t)!=="field"||t.value||
!t.checkVisibility({visibilityProperty:!0}))return null;let o=U(t,ky).find(f);if(!o||!Ra(t,Wu)||p(o).filter(B).length>1)
return null;let e=r=>Z(r)&&w(r)&&[K,It].every(n=>n(c(r),c(t)));return p(o).some(r=>!x(r,t)&&e(r))?o:null}var q=t=>!!se(t),
Q=t=>se(t)??t;function By(t){let o=S(t),e=S(o);return!o||!e?null:t.checkVisibility()&&c(o).width<=Fu&&(!nt(t)||A(t)==="d\
ropdown")&&w(e)?e:null}function Fy(t,o){let e=t.localName==="input",r=e?null:Wy(t);return r||(nt(t)?A(t)==="dropdown"&&t.
checkVisibility()?o:null:$y(t)?t:Hy(t.nextElementSibling,t)?t.nextElementSibling:wt(t).find(w)??(e&&t.checkVisibility()?
o:null))}function Wy(t){let o=t.nextElementSibling;if(!o||!w(o))return null;let e=W("dropdown","editor");return p(o).find(
r=>w(r)&&e(r)&&!r.matches("select"))}var Hy=(t,o)=>!!t&&A(o)==="switch"&&!l(o,"label")&&!A(t)&&w(t)&&d(t).cursor==="poin\
ter",$y=t=>d(t).opacity==="0"&&d(t).pointerEvents!=="none"&&t.checkVisibility({visibilityProperty:!0})&&Ra(t,Wu)&&c(t).right>
0&&!Uy(t);function Uy(t){let o=S(t);return!o||f(o)||!c(o).width||!wt(t).some(w)?!1:!It(c(t),c(o))}function ft(t,o){let e=S(
t),r=e?[...Qo(e)]:[],n=r.indexOf(t);return(o>0?r.slice(n+1):r.slice(0,n).reverse()).filter(i=>F(i)||ao(i)).filter(i=>F(i)?
!Nt(i)&&i.localName!=="br":i.data.trim())}var Vy=2;function oe(t,...o){let e=o.map(r=>Mn(t,r)).find(r=>r!==null&&r!=="undefined");return typeof e!="string"?null:{
value:!/^(false|mixed|)$/i.test(e),basis:e==="mixed"?"mixed":"aria"}}function Hn(t,o,e){let r=i=>o.test(_(i,"class")),n=r(
t),s=Ou(t,o)||e.some(i=>r(i)!==n);return{value:n,basis:s?"change":"guess"}}function zo(t){let o=S(t),e=S(o);if(!o||!e)return[];
let r=n=>{let[s,i]=[n.classList,o.classList].sort((a,u)=>a.length-u.length);return n.localName===o.localName&&[...s].every(
a=>i.contains(a))};return G(e).filter(r).flatMap(G).filter(n=>n.localName===t.localName)}var os=t=>t.parentElement?.localName===
"li"?[t,t.parentElement]:[t];function Gy(t){let o=t.matches("[role=tab]")?Qt(t,_(t,"aria-controls")):null;return!!o&&!o.
checkVisibility()&&d(o).display==="none"}var Uu=t=>os(t).some(o=>kn.test(_(o,"class"))),qy=t=>t.matches("[role=tab], a")&&
!Uu(t)&&zo(t).filter(Uu).length===1,jy=t=>t.hasAttribute("aria-pressed")&&!zo(t).some(o=>kn.test(_(o,"class"))),zy=t=>t.
localName==="tr"&&!!t.firstElementChild?.querySelector("input[type=checkbox]:not(:checked)");function $n(t){let o=Ky(t);
return o?.basis==="change"&&o.value&&zy(t)?{value:!0,basis:"conflict"}:o}function Ky(t){if($(t,"option"))return{value:t.
selected};let o=os(t).map(n=>oe(n,"aria-selected","aria-current"));if(o[0]?.value&&(Gy(t)||qy(t)))return{value:!0,basis:"\
conflict"};if(o.some(Boolean))return o.find(n=>n?.value)??o.find(Boolean)??null;let e=os(t).map(n=>Hn(n,kn,zo(n))),r=e.find(
n=>n.value)??e.find(n=>n.basis==="change");return r&&(r.value||!jy(t))?r:zo(t).some(n=>n.hasAttribute("aria-current"))?{
value:!1,basis:"aria"}:Yy(t)}function Xy(t,o){let e=o.filter(n=>n!==t).map(n=>d(n).backgroundColor),r=d(t).backgroundColor;
return $t(r).every(Le)&&new m(e).size===1&&r!==e[0]}function Yy(t){let o=D(t)||Dt(t)?zo(t):[];if(o.length<=2||!o.some(s=>Je(
s).length))return null;let e=(s,i)=>(ou.test(i)||!eu.test(i)&&Xy(s,o))&&o.every(a=>a.classList.contains(i)===(a===s))&&o.
some(a=>a!==s&&Je(a).includes(i)),[r,n]=o.filter(s=>Je(s).some(i=>e(s,i)));return r&&!n&&Ao(r)?{value:r===t,basis:"chang\
e"}:null}var Un=t=>$n(t)?.value??null,Ao=t=>!t.matches(":disabled")&&!l(t,"[aria-disabled=true]")&&!G0.test(_(t,"class")),
Jy=t=>!xt(t)&&d(t).pointerEvents==="none"&&d(S(t)??t).pointerEvents!=="none",Zy=t=>d(t).pointerEvents==="none"&&!!l(t,o=>d(
o).pointerEvents==="none"&&parseFloat(d(o).opacity)%1>0),Qy=t=>!!l(t,"[inert]")||t.matches("[disabled]:not([disabled=fal\
se]), [data-disabled]:not([data-disabled=false])")||nu.test(_(t,"class"))||Jy(t)||Zy(t);function Gu(t){if(t.matches(":di\
sabled"))return{value:!1};if(l(t,"[aria-disabled=true]"))return{value:!1,basis:"aria"};let o=os(t).find(r=>G0.test(_(r,"\
class")));return o&&kn.test(_(o,"class"))?{value:!1,basis:"guess"}:o?{value:!1,basis:Hn(o,G0,zo(o)).basis}:Qy(t)?{value:!0,
basis:"guess"}:D(t)||Dt(t)||ke(t)||t.matches(":enabled")?{value:!0}:{value:!0,basis:"none"}}function qu(t){return!B(t)&&
!t.hasAttribute("aria-invalid")?null:!!oe(t,"aria-invalid")?.value||t.matches(":user-invalid")||Y(t,J.invalid)}var ju=t=>$t(
d(t).borderBottomColor).some(tn),tS=t=>!!t.form?.noValidate&&!ju(t)&&!p(t.form).some(o=>f(o)&&(St(o)==="alert"||be(o)));
function zu(t){let o=oe(t,"aria-invalid");if(!B(t)||o?.value)return o;if(t.matches(":user-invalid")&&!tS(t))return o?{value:!1,
basis:"conflict"}:{value:!0};let r=U(t,Vy+1).filter(s=>p(s).filter(B).length===1).find(s=>wa.test(_(s,"class")));if(r){let s=r===
t&&t.form?it(t.form,t.localName):zo(r);return o?{value:!1,basis:"conflict"}:Hn(r,wa,s)}return t.matches(":invalid")&&!!t.
value||ju(t)?{value:!1,basis:"guess"}:o??{value:!1}}function Ku(t){if(t.matches(":required"))return{value:!0};let o=oe(t,
"aria-required");return o||!B(t)?o:wt(t).some(r=>/\*|required/i.test(`${r.textContent} ${r.className}`))?{value:!0,basis:"\
guess"}:{value:!1}}function Xu(t){if(nt(t)&&t.readOnly)return{value:!0};let o=oe(t,"aria-readonly");return o?.value&&t.matches(
":read-write")?{value:!0,basis:"conflict"}:o??(B(t)?{value:!1}:null)}var ke=t=>(t.tabIndex??-1)>=0,Vn=t=>typeof t.href==
"string"?t.href:v.parse(_(t,"href"),t.baseURI)?.href??"",Vu=t=>t.replace(/#!?\/?$/,"").replace(/\/(?=$|[?#])/g,"");function Yu(t){
return!$(t,"a")||!/^(?!#!?$)./.test(_(t,"href"))?!1:!t.matches("[role=button], [onclick], [download], [data-method], [da\
ta-turbo-method], [aria-expanded]")&&Vu(Vn(t))===Vu(location.href)}var es=/^(?:(?:loading|please wait|(?:sign|logg)ing(?: you)?)(?: \w+)?(?:…|\.\.\.)|loading)$/i,ka=/^(?:(?:no (?:[\w-]+ ){1,3}(?:found|available|yet|match\w*|to (?:show|display))|nothing (?:found|here|to|match\w*)|(?:nobody|no one|none) (?:found|here|match\w*|yet))\b.*|no (?:data|results|items|records|rows|entries)\.?|(?:there are|you have) no [\w-]+(?: [\w-]+){0,3}[.!]?|(?:your|this) [\w-]+ is empty[.!]?|you (?:have not|haven.t|do not|don.t) (?:[\w-]+ ){1,4}yet[.!]?|you have yet to [\w -]+[.!]?|(?:you.re |you are )?all caught up[.!]?|(?:sorry,? )?(?:we (?:could ?n.t|could not|did ?n.t|did not|can.?t|cannot) find|no results for) .*)$/i,
Ju=/^(?:(?:no more [\w-]+(?: to (?:show|load))?|(?:you(?:['’]ve| have) reached the )?end of (?:the )?(?:list|results))\W*)$/i,
Zu=/^(?:(?:(?:load|show|see|view) (?:\d+ )?(?:more|all)|\+ ?(?:add|new|create))(?: [\w-]+){0,2}\W*)$/i,Qu=/^(?:(?:grand |sub-? ?)?totals?:?|sum:?)$/i,
tp=/^(?:(?:(?:your|my|shopping|order) )*(?:cart|basket|bag|summary)\W*\d*\W*)$/i,op=/^(?:.*\b(?:saved|later|wish ?list|recommended|suggested|also|recently|removed)\b.*)$/i,
ep=/^(?:ok|okay|apply|done|confirm|set|übernehmen|anwenden|fertig|appliquer|valider|aplicar|aceptar|确 ?定)$/i,rs=/^(?:(?:close|dismiss)(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|(?:schließen)(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|(?:fermer)(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|(?:cerrar)(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|(?:chiudi)(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|(?:sluiten)(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|[×✕✖✗╳x])$/i,
ns=/^(?:[×✕✖✗╳x])$/i,ss=/^(?:no,? thanks?(?: you)?|not now|(?:maybe |remind me |ask me )?later|not interested|skip(?: for now| (?:the )?(?:tour|intro|survey))?|continue (?:without \w+|to (?:the )?site|browsing)|hide(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|(?:(?:close|dismiss|schließen|fermer|cerrar|chiudi|sluiten)|hide)(?: the| this)? (?:banner|message|notice|tour|survey|chat)|nein,? danke|non,? merci|no,? gracias)$/i,
Na=/^(?:cancel|(?:ok,? )?got it)$/i,rp=/^(?:(?:skip|end|exit|finish|close|dismiss)(?: the| this)? (?:tour|tutorial|walk-?through|intro|guide|tips))$/i,
np=/^(?:next(?: tip| step)?|weiter|suivant|siguiente)$/i,sp=/^(?:[-−–—_⌄˅∨▾▼])$/i,Cr=/^(?:(?:(?:register|sign ?up|join|create (?:an )?account) (?:or )?)?(?:log|sign) ?(?:me )?(?:in|on)(?: (?:or )?(?:register|sign ?up|join|create (?:an )?account))?|anmelden|se connecter|connexion|iniciar sesión|entrar|accedi)$/i,
Ia=/^(?:next|continue|submit|enter|go|unlock|weiter)$/i,ip=/^(?:search|find|go)$/i,is=/^(?:(?:(?:open|show|toggle) )?search(?: bar| box| field| form)?|🔍|🔎|⌕)$/i,
ap=/^(?:(?:open|show|toggle) (?:\w+ ){0,2}filters?)$/i,cp=/^(?:(?:more|actions|options)\b.{0,40}|.{0,20} (?:actions|options)|[⋮⋯…☰]|\.\.\.|•••)$/i,
fp=/^(?:(?:accept|allow|agree to) all(?: cookies)?|alle akzeptieren|tout accepter|aceptar todas?)$/i,lp=/^(?:(?:yes )?(?:i )?(?:accept|allow|agree)(?:(?: analytics| additional| optional)? cookies| and (?:close|continue))?|akzeptieren|zustimmen|accepter|aceptar|accetta)$/i,
up=/^(?:ok|okay|got it|ok got it|i understand|that s (?:fine|ok)|sounds good|fine by me)$/i,pp=/^(?:ok|okay|done)$/i,dp=/(?:user|e-?mail|login|account|identifier)/i,
as=/(?:search|\b(?:q|query)\b)/i,Gn=/(?:filter|find)/i,mp=/(?:spinner|loader|loading)/i,cs=/(?:cookie|consent)/i,hp=/(?:\b(?:tour|tutorial|walk-?through|intro|guide|tips)\b)/i,
gp=/(?:\b\d+ of \d+\b|\b\d ?\/ ?\d\b)/i,rr=/(?:\b(?:error|went wrong|failed|failure|exception)\b)/i,bp=/(?:\b(?:no|0|without(?: an?| any)?) (?:error|fail|exception)|(?:error|failed|failure)\W+0\b)/i,
Op=/(?:something went wrong|(?:application|unexpected|server) error|error (?:has )?occurred)/i,wp=/(?:errors?\b|\b(?:could ?n[o'’]t|unable to|expired|timed out|denied|unavailable|(?:signed|logged) out)\b)/i,
xp=/(?:^(?:log|sign)[ -]?(?:in|on) (?:has )?failed|account (?:is|has been) (?:locked|disabled|suspended|deactivated)|(?:invalid|incorrect|wrong) (?:user ?name|e-?mail|password|credentials)|too many (?:\w+ ){0,2}attempts|session (?:has )?(?:ended|expired)|cookies (?:are )?(?:required|disabled|blocked)|(?:attempts?|tries) (?:left|remaining)|you are not (?:logged|signed) in|you(?: are| have been|.ve been)(?: now)? (?:logged|signed) out|n[o'’]t (?:recogni[sz]e \w+ (?:details|credentials|combination|e-?mail|user ?name|password))|n[o'’]t (?:(?:log|sign) you in|match our records)|(?:password|credentials|details) (?:is|are|was|were) (?:incorrect|invalid|wrong|not recogni[sz]ed)|(?:n[o'’]t|unable to|failed to) (?:(?:verify|confirm|validate) (?:you|\w+ (?:details|credentials|password))\b|authenticate|find (?:an|your|that) account)|(?:could ?n[o'’]t|unable to|failed to) (?:log|sign)(?: you)?[ -]?in|(?:is|are) (?:currently )?down for maintenance|^we(?:.ll| will) be (?:right )?back|(?:authentication|verification) (?:has )?failed|(?:log|sign)[ -]?in (?:was )?(?:unsuccessful|denied))/i,
yp=/(?:\b(?:errors?|failed|invalid|incorrect|wrong|denied|rejected|refused|unsupported|unable|cannot|sorry|must)\b|\b(?:skipped|ignored|discarded)\b|\b(?:can|could|do|does|did|is|was) ?n?[o'’]t\b|\bnot (?:allowed|permitted|supported|accepted|valid)\b|\btoo (?:large|big|many|long|small)\b|\b(?:exceeds|try again|another go)\b|^only\b|^please\b)/i,
Sp=/(?:^warning\b|\b(?:could ?n[o'’]t|unable to|session (?:has )?(?:timed out|expired))\b|^(?:⚠|❌|⛔|❗))/i,fs=/(?:prev|\bback\b|(?:arrow|chevron|angle).left|[‹«<←◀])/i,
_a=/(?:next|forward|(?:arrow|chevron|angle).right|[›»>→▶])/i,Ep=/(?:year|super|double)/i,ls=/(?:…|\.\.\.)/;var oS=8,eS=23,rS=/^([([{]?\d+\+?[)\]}]?|((ctrl|alt|shift|cmd|meta)[-+])+\w+( \w)?)$/i,Mt=t=>t.matches("kbd, svg, [aria-\
hidden=true]")||Jl.test(bo(t))&&f(t).length<=eS&&!/\s/.test(f(t))||rS.test(f(t)),Ne=t=>Mt(t)||Ht(t)&&mo(d(t)),Oe=t=>p(t).
slice(0,oS);function Rr(t){let o=_(t,"href").replace(/^[^#]*#?/,""),e=uu.exec(_(t,"src"))?.[1]??"";return[...["class","d\
ata-icon","uk-icon","data-testid"].map(n=>_(t,n)),/-icon$/.test(t.localName)?_(t,"name")||_(t,"icon").replace(/.*:/,""):
"",o,e].join(" ").split(/\s+/).map(n=>n.replace(su,""))}var Ma=(t,o)=>[...Rr(t),f(t)].some(e=>o.test(e)),nr=t=>ns.test(f(
t))||!f(t)&&(Pa(t)||Y(t,J.remove)||nS(t)),nS=t=>/^remove\b/i.test(_(t,"aria-label"))&&qn(t),qn=t=>!!t.parentElement&&Zl.
test(bo(t.parentElement));function us(t){let o=Oe(t).some(r=>r!==t&&Ma(r,q0.downArrow)),e=f(t).replace(/\s*[▾▼⌄˅∨⏷]$/,
"");return(o||e!==f(t))&&!!e&&!e.includes(`
`)}var Pa=t=>Ma(t,q0.cross),Da=t=>Ma(t,q0.tick),Tp=t=>Da(t)||!f(t)&&!t.matches(Wt.namedIcon);function sS(t){let o=t.reduce((e,{length:r})=>e+r,0);return t.flatMap(({length:e,pointAt:r})=>{let n=Math.ceil(200*e/o)||
1;return Array.from({length:n+1},(s,i)=>r(e*i/n))})}function Ap(t){let o=sS(t),[e,r]=[o.map(({x:V})=>V),o.map(({y:V})=>V)],
[n,s,i,a]=[Math.min(...e),Math.max(...e),Math.min(...r),Math.max(...r)],u=Math.max(s-n,a-i);if(!(u>0))return"0";let M=V=>Math.
round((V/u+.5)*20+.013);return o.map(({x:V,y:tt})=>M(V-(n+s)/2)+21*M(tt-(i+a)/2)).reduce((V,tt)=>V|1n<<BigInt(tt),0n).toString(
16)}var Ba=t=>[...BigInt(`0x${t}`).toString(2)].reverse().flatMap((o,e)=>o==="1"?[[e%21,Math.floor(e/21)]]:[]);function vp(t,o){
let e=0;for(let[r,n]of t)e+=o.reduce((s,i)=>Math.min(s,(i[0]-r)**2+(i[1]-n)**2),1/0);return e/t.length}var Lp=(t,o)=>Math.
max(vp(t,o),vp(o,t));//! Sketches of icons from Heroicons, Feather and Bootstrap Icons (MIT), Material Design Icons (Apache 2.0)
//! and Font Awesome Free (CC BY 4.0).
var Cp=[["trash","ffe008018040040200203311011084088620441102208811044088220441102208811044080020400106000c0fff80101000c1\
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
5000028000140000e00"]];var iS=.3,aS=16,cS=":is(path, line, polyline, polygon, rect, circle, ellipse):not(:is(defs, clipPath, mask, symbol) *)",
Rp,Fa=new g;function fS(t){let{fill:o,stroke:e,strokeWidth:r,display:n}=d(t);return n!=="none"&&(o!=="none"||e!=="none"&&
parseFloat(r)>0)}function lS(t){let o=t.getScreenCTM()??void 0;return{length:t.getTotalLength(),pointAt:e=>t.getPointAtLength(
e).matrixTransform(o)}}function uS(t){Rp??=Cp.map(([e,r])=>({name:e,cells:Ba(r)}));let o=Ba(t);return Rp.map(({name:e,cells:r})=>({
name:e,gap:Lp(o,r)})).filter(({gap:e})=>e<iS).sort((e,r)=>e.gap-r.gap)[0]?.name}function pS(t){let o=[...t.querySelectorAll(
cS)].filter(fS);if(!o.length||o.length>aS)return;let e=o.map(r=>{let{a:n,b:s,c:i,d:a}=r.getScreenCTM()??{};return[r.outerHTML,
n,s,i,a]});return Fa.has(`${e}`)||Fa.set(`${e}`,uS(Ap(o.map(lS)))),Fa.get(`${e}`)}var kr=z(t=>Oe(t).filter(o=>o.localName===
"svg"&&!o.matches(Wt.namedIcon)&&w(o)).flatMap(o=>pS(o)??[]));var dS=8,mS=48,hS=W("section","heading","item","card","row"),gS=W("list","section"),ps=t=>So(t)==="treeitem",sr=t=>ps(t)||
t.matches("li, tr, [role=row], [role=listitem]"),jn=t=>mu.test(f(t))||du.test(OS(t)),bS=t=>kr(t).some(o=>/^chevron-(right|down|up)$/.
test(o)),OS=t=>[bo(t),...["aria-label","title","alt","data-icon","part"].map(o=>_(t,o))].join(" "),Wa=z(t=>p(t).filter(o=>l(
o,sr)===t&&w(o))),ir=t=>Wa(t).find(o=>Z(o)&&st(f(o))&&!jn(o))??Wa(t).find(o=>Z(o)&&st(f(o))),Np=t=>t.hasAttribute("aria-\
expanded")&&!B(t)&&!oe(t,"aria-haspopup")?.value&&w(t);function zn(t){let o=l(t,sr);if(!o||o===t||A(o)==="row")return o;
let e=ir(o);return e&&(x(t,e)||K(c(e),c(t)))?o:null}function Ha(t){let o=n=>f(n).replace(/\P{L}/gu,""),e=U(t,dS),r=e.findIndex(
n=>o(n)!==o(t));return r<0?e:e.slice(0,r)}function wS(t){let o=t.previousElementSibling;return ps(t)&&o&&!sr(o)&&w(o)&&jn(
o)?[o]:[]}function Ip(t){let o=zn(t),e=o&&ir(o);if(o&&e)return[...wS(o),...Wa(o)].filter(s=>K(c(s),c(e)));let n=st(f(t))&&
!f(t).includes(`
`)?Ha(t).at(-1):null;return n?p(n).filter(s=>w(s)&&K(c(s),c(t))):[]}function xS(t){let o=hS(t)||t.localName==="div"?p(t).
find(D):null;return o&&(Ot(t)||f(o)&&f(t).startsWith(f(o)))&&o.matches("summary, [aria-expanded]")?o:null}function _p(t){
let o=pt(t)?zn(t):null;return pt(t)&&!(o&&x(t,ir(o)))}function Mp(t){if($(t,"details"))return t.querySelector(":scope > \
summary")??t;if(t.matches("summary, [aria-expanded]"))return t;if(B(t)||_p(t))return null;let o=l(t,s=>s.matches("summar\
y, [aria-expanded]")||sr(s));if(o?.matches("summary, button, a, [role=button], [role=tab], [role=menuitem]")&&!sr(o)||o?.
hasAttribute("aria-expanded")&&zn(t)===o)return o;let e=xS(t);if(e)return e;let[r,n]=Ip(t).filter(Np);return n?null:r??null}
function Pp(t){let o=zn(t);if(!o||A(o)==="row"||B(t)||_p(t))return null;let e=r=>gS(r)&&!ot(r)&&G(r).some(sr);return p(o).
find(r=>r!==o&&e(r))??null}var ds=t=>!!t?.textContent.trim()&&t.checkVisibility()&&!c(t).height&&!f(t),yS=t=>Ha(t).find(
o=>o.nextElementSibling)?.nextElementSibling??null,SS=t=>Nt(t)||ds(t)||d(t).visibility!=="visible"&&!f(t);function ES(t){
let o=oe(t,"aria-expanded"),e=o&&!B(t)?Qt(t,_(t,"aria-controls")):null;return o?.value&&!e&&ds(yS(t))?{value:!0,basis:"c\
onflict"}:!o||!e?o:(o.value?SS(e):e.hasAttribute("hidden")&&!!f(e))?{value:o.value,basis:"conflict"}:o}function TS(t){let o=G(
t).filter(e=>e.localName!=="summary"&&e.textContent.trim());return o.length>0&&o.every(e=>Nt(e)||ds(e))&&!Z(t)}function vS(t){
let[o,e,r,n]=t.parentElement?G(t.parentElement):[];return o!==t||!r?.textContent.trim()||n||!f(e)||t.labels?.length?null:
t.checked===!!f(r)?{value:t.checked}:{value:t.checked,basis:"conflict"}}function ms(t){let o=$(t,"input")&&d(t).opacity===
"0"?vS(t):null;if(o)return o;let e=Mp(t),r=e?.localName==="summary"?e.parentElement:e;if(r&&$(r,"details"))return r.open&&
TS(r)?{value:!0,basis:"conflict"}:{value:r.open};if(e)return ES(e);let n=Pp(t);return n?{value:!!f(n)&&w(n)}:AS(t)}var kp=new y;
function AS(t){let o=l(t,n=>pt(n)||Dt(n)),e=o&&Ha(o).find(n=>n.nextElementSibling),r=e?.nextElementSibling??null;return!e||
!r||!r.textContent.trim()||ot(r)||r.parentElement?.childElementCount!==2&&!p(e).slice(1).some(jn)?null:(ds(r)&&kp.add(r),
kp.has(r)?{value:!!f(r),basis:"change"}:null)}function LS(t){let{width:o,height:e}=c(t);return o>0&&e>0&&Math.max(o,e)<=
mS}function $a(t){let o=Ip(t),e=u=>p(u).some(B)||l(u,B),r=o.filter(u=>LS(u)&&(!st(f(u))||jn(u))&&d(u).pointerEvents!=="n\
one"&&!e(u)&&!l(u,"[aria-haspopup]:not([aria-haspopup=false])")),n=r.find(Np)??r.find(jn)??r.find(bS),s=zn(t),i=s&&ir(s);
if(n||!i||!(s.hasAttribute("aria-expanded")||Pp(t)))return n??null;let a=u=>u.matches("svg, img, i, button")||Dt(u)||b(u,
"::before").content!=="none";return r.find(u=>c(u).right<=c(i).left+1&&a(u))??null}function Dp(t){let o=Mp(t);return o&&
D(o)&&!sr(o)?o:$a(t)??(o&&!sr(o)?o:t)}var Nr={left:-1/0,right:1/0,top:-1/0,bottom:1/0},CS={left:0,right:0,top:0,bottom:0},RS=1,kS=/^(inline|contents|table-row|table-\w+-group)$/,
Bp=new y;function Fp(t){Bp.add(t)}var hs=t=>!!t&&Bp.has(t),Mo=(t,o)=>({left:Math.max(t.left,o.left),right:Math.min(t.right,
o.right),top:Math.max(t.top,o.top),bottom:Math.min(t.bottom,o.bottom)});function Zt(t,o){let{left:e,right:r,top:n,bottom:s}=Mo(
t,o);return e<r&&n<s}var Ft=(t,o,e=RS)=>t.left-e<=o.left&&t.right+e>=o.right&&t.top-e<=o.top&&t.bottom+e>=o.bottom,co=()=>({
left:0,right:_t.innerWidth(),top:0,bottom:_t.innerHeight()}),Wp=Ct(()=>{let{documentElement:t,body:o}=document;if(d(o??t).
direction==="rtl")return Nr;let e=[t,o??t].some(s=>/hidden|clip/.test(d(s).overflowX)),n=!!o&&(o.scrollTop>0||o.scrollLeft>
0)?{}:{left:-_t.scrollX(),top:-_t.scrollY()};return{...Nr,...n,right:e?_t.innerWidth():1/0}}),Kn=z(t=>{let{position:o}=d(
t);if(o==="fixed")return t.offsetParent?Ie(t.offsetParent):co();let e=o==="absolute"&&t.offsetParent?t.offsetParent:S(t);
return e?Ie(e):Wp()}),NS=({left:t,right:o,top:e,bottom:r},n)=>({left:t+parseFloat(n.borderLeftWidth),right:o-parseFloat(
n.borderRightWidth),top:e+parseFloat(n.borderTopWidth),bottom:r-parseFloat(n.borderBottomWidth)}),Hp=t=>[t,S(t)].some(hs),
Xn=t=>oo(t)||!Rt(t)&&Hp(t)&&d(t).overflow==="hidden"&&(Ae(t)||Do(t));function IS(t,o){let[e,{direction:r,flexFlow:n,writingMode:s}]=[
c(t),d(t)],i=!!l(t,M=>d(M).transform!=="none"||d(M).zoom!=="1");if(r==="rtl"||n.includes("reverse")||s!=="horizontal-tb"||
i)return Nr;let a=t.scrollHeight-t.clientHeight-t.scrollTop,u=o.bottom<e.bottom?o.bottom+a:1/0;return{...Nr,left:e.left-
t.scrollLeft,top:e.top-t.scrollTop,bottom:u}}function _S(t){if(!(t instanceof SVGGraphicsElement))return Nr;let[,o]=/^url\("#(.+)"\)$/.
exec(d(t).clipPath)??[],[e,r]=[o?Qt(t,o):null,t.getScreenCTM()],n=e?.matches(":not([clipPathUnits=objectBoundingBox], [t\
ransform])")&&e.querySelector("rect:only-child");if(!(n instanceof SVGRectElement)||n.hasAttribute("transform")||!r||r.b||
r.a<0||r.d<0)return Nr;let[s,i,a,u]=[n.x,n.y,n.width,n.height].map(V=>V.animVal.value),[M,P]=[new DOMPoint(s,i),new DOMPoint(
s+a,i+u)].map(V=>V.matrixTransform(r));return{left:M.x,top:M.y,right:P.x,bottom:P.y}}var Ie=z(t=>{if(Rt(t))return Wp();let[
o,e]=[Mo(Kn(t),_S(t)),d(t)];if(/paint|strict|content/.test(e.contain)&&e.overflow==="visible")return Mo(o,c(t));let r=t instanceof
SVGSVGElement&&!t.ownerSVGElement;if(e.overflow==="visible"||kS.test(e.display)&&!r)return o;let n=c(t);if(!Zt(o,n))return CS;
let s=(P,V)=>P==="visible"?o:Hp(t)&&V(t)?Nr:/auto|scroll/.test(P)&&V(t)?IS(t,o):Mo(o,NS(n,e)),{left:i,right:a}=s(e.overflowX,
Ae),{top:u,bottom:M}=s(e.overflowY,Do);return{left:i,right:a,top:u,bottom:M}});function Ir(t,o=0,e=t.length){let r=document.
createRange();return r.setStart(t,o),r.setEnd(t,e),[...r.getClientRects()].filter(n=>n.width&&n.height)}var Fo=t=>[...Qo(
t)].filter(ao).flatMap(o=>o.data.trim()?Ir(o):[]);function $p(t,o){let e=Ir(t);return e.length>0&&!e.some(r=>Zt(r,Ie(o)))}
function ho(t){let[o,e]=[c(t),Kn(t)];return!o.width||!o.height||Zt(o,e)?!1:d(t).overflow!=="visible"||!(Ae(t)||Do(t))}var MS=8,PS=80,Up=t=>B(t)||pt(t);function gs(t){if(ps(t))return ir(t)??t;if(!Bt.has(A(t)))return Q(t);let[o,e]=Tt(c(t)),
r=a=>{let{left:u,right:M,top:P,bottom:V}=c(a);return u<=o&&o<=M&&P<=e&&e<=V},n=p(t).slice(1).filter(w);return(n.some(a=>(Up(
a)||A(a)===A(t))&&r(a))?n.find(a=>Z(a)&&!l(a,Up)):null)??t}var DS=t=>[...t.getClientRects()].find(o=>o.width&&o.height)??
c(t);function Vp(t){let o=Q(t),e=o!==t&&o.localName==="label"?it(o,"a, button"):[],r=e.length?p(o).filter(s=>!e.some(i=>x(
i,s))):[],[n]=r.flatMap(Fo);return n?Tt(n):null}function Gp(t){let[o,{left:e,top:r}]=[Vp(t),c(Q(t))];return o&&[o[0]-e,o[1]-
r]}function BS(t){let e=t.localName==="slot"||d(t).pointerEvents==="none"?Qr(t):null;return e&&c(e).height<=PS?[e]:[]}var Yn=t=>[
Q(t),...wt(t),...BS(Q(t))];function qp(t){let o=Vp(t)??Tt(DS(gs(t))),e=Pt(o),r=Yn(t).some(n=>x(n,e));return{point:o,instead:r?
null:e??document.documentElement}}function FS(t){let o=a=>d(a).pointerEvents!=="none",e=t.closest("svg")&&!o(t)?l(t,o):null,
[r,n]=Tt(c(t)),s=a=>{let{left:u,right:M,top:P,bottom:V,height:tt}=c(a);return u<r&&r<M&&P<n&&n<V&&tt<MS*c(t).height};return(e?
it(e,"rect, circle, ellipse, polygon, path"):[]).findLast(a=>o(a)&&w(a)&&s(a))??null}function WS(t){let o=l(t,i=>d(i).position!==
"static");if(!o||o===t||vo(t))return null;let e=i=>i.position==="absolute"&&i.inset==="0px",r=i=>i.offsetParent===o&&(ot(
i)?!f(i)&&e(d(i)):HS(i,e)),[n,s]=it(o,"a[href]").filter(r);return n&&!s?n:null}var HS=(t,o)=>["::before","::after"].some(
e=>{let r=b(t,e);return r.content!=="none"&&o(r)});function $S(t){let e=l(t,r=>!!r.previousElementSibling||f(r)!==f(t))?.
previousElementSibling;return!e?.matches("input:is([type=checkbox], [type=radio])")||d(e).opacity!=="0"?null:!wt(e).length&&
Q(e)===e&&Ft(c(e),c(t),1)?e:null}var jp=t=>FS(t)??WS(t)??$S(t);function nn(t){let{point:o,instead:e}=qp(t);return e?null:
o}var zp=t=>!!Pt(t)?.matches("iframe, frame");function bs(t){let o=Q(t),e=()=>{let{instead:i}=qp(t);return yo(i)&&x(i,o)?
null:i};if(!e())return null;gs(t).scrollIntoView({block:"center",inline:"center",behavior:"instant"});let r=e();if(!r)return null;
let n=x(r,o)&&r!==document.documentElement&&D(r),s=xt(t)&&!ot(r)&&x(S(o),r);return n||s?null:l(r,i=>f(i)||ot(i))??r}var _e=Math.random().toString(36).slice(2,8),Yp=new g,Kp=new h,Jp=new h,Xp=new h([[document,0]]),US=0;function _r(t){let o=Xp.
get(t);return o===void 0&&Xp.set(t,o=++US),o}function ct(t){let o=Kp.get(t);return o||(o=`${_e}-${_r(t)}`,Kp.set(t,o),Yp.
set(o,new N(t))),o}function Os(t){return t.length===1?ct(t[0]):(Jp.set(t[0],t),`${ct(t[0])}+`)}function rt(t){let o=t?Yp.
get(t.replace(/\+$/,""))?.deref():null;return o?.isConnected?o:null}function Lo(t){let o=rt(t);return o?t?.endsWith("+")?
Jp.get(o)??null:[o]:null}function Wo(t){return t?Lo(t):document.body?[document.documentElement]:null}var Qp=new h;function td(t){for(let o of t)o.attributeName==="style"&&Qp.set(o.target,O.now())}function od(t){let o=({playState:r,
effect:n})=>r==="running"&&x(n?.target,t),e=r=>O.now()-(Qp.get(r)??-1/0)<100;return document.getAnimations().some(o)||!!l(
t,e)}async function ed(){let t=document.getAnimations().filter(o=>Number(o.effect?.getComputedTiming().endTime)<=1e3);return await E.
race([E.allSettled(t.map(o=>o.finished)),new E(o=>At.setTimeout(o,1e3))]),!0}var rd=.95,ws=2,GS=150,qS=t=>ot(t)&&c(t).width>=rd*document.documentElement.clientWidth&&c(t).height>=rd*_t.innerHeight(),
jS=t=>/, 0\.\d+\)$/.test(d(t).backgroundColor),zS=(t,o)=>(D(t)||Ot(t)||jS(o)&&Z(t))&&!x(o,t)&&w(t)&&x(o,te(t)),Jn=Ct(()=>{
let t=[[ws,_t.innerHeight()-ws],[document.documentElement.clientWidth-ws,ws]];for(let o of t){let e=l(Pt(o),qS);if(e&&at().
some(r=>zS(r,e)))return e}return null}),xs=W("dialog"),ys=new h,KS=t=>ys.has(t)&&ot(t)&&(t.matches("[inert]")?Zt(c(t),co()):
x(t,te(t)))&&ys.get(t)===f(t),XS=t=>xs(t)||KS(t)||_(t,"aria-modal")==="true"||t.hasAttribute("class")&&Y(t,J.dialogOrPopup)&&
!D(t)&&!!l(t,ot);function YS(t,o){return o===t||xs(t)?!1:x(o,t)||xs(o)&&x(t,o)}function JS(){let t=Jn();if(!t)return[];let o=Pt(
[_t.innerWidth()/2,_t.innerHeight()/2]),e=f(t)?t:l(o,r=>d(r).position==="fixed");return e&&p(e).some(r=>D(r)||Dt(r))?[e]:
[]}var nd=()=>U(ut()).filter(t=>ot(t)&&d(t).boxShadow!=="none"&&!l(t,W("menu","list","alert","status","header","sidebar"))&&
Math.min(c(t).width,c(t).height)>GS&&Math.min(c(t).left,c(t).top)>0&&w(t)&&p(t).filter(W("button")).length>1),ZS=t=>!!f(
t)||t.matches(":modal")||ys.has(t)&&zt(t)&&x(t,te(t)),Ho=Ct(()=>{let t=at().filter(r=>r!==document.body&&XS(r)&&w(r)&&ZS(
r)),o=t.filter(r=>!t.some(n=>YS(r,n)));for(let r of o.filter(xs))ys.set(r,f(r));let e=r=>x(r,te(r))?1:0;return o.length?
o.sort((r,n)=>e(r)-e(n)):JS()}),we=t=>Ho().includes(t),ro=t=>Ho().length?l(t,we):null,$o=Ct(()=>{let t=Ho().findLast(o=>o.
matches(":modal, [aria-modal=true]"));return t||(Jn()?Ho().at(-1)??Jn():null)});function Xt(t){if(l(t,"[inert]"))return!0;
let o=$o();if(!o||x(o,t))return!1;let e=l(t,r=>ot(r)&&A(r)!=="option")??t;return![t,e].some(r=>x(r,te(r))&&!x(r,o))}function Ss(t){
let o=t.control?.matches("[type=checkbox]")?ro(t):null;return!!o&&!x(o,t.control??null)}var QS=Object.prototype.toString;function sd(t){return typeof t=="function"||QS.call(t)==="[object Function]"}function t4(t){
var o=Number(t);return isNaN(o)?0:o===0||!isFinite(o)?o:(o>0?1:-1)*Math.floor(Math.abs(o))}var o4=Math.pow(2,53)-1;function e4(t){
var o=t4(t);return Math.min(Math.max(o,0),o4)}function Ko(t,o){var e=Array,r=Object(t);if(t==null)throw new TypeError("A\
rray.from requires an array-like object - not null or undefined");if(typeof o<"u"&&!sd(o))throw new TypeError("Array.fro\
m: when provided, the second argument must be a function");for(var n=e4(r.length),s=sd(e)?Object(new e(n)):new Array(n),
i=0,a;i<n;)a=r[i],o?s[i]=o(a,i):s[i]=a,i+=1;return s.length=n,s}function Zn(t){"@babel/helpers - typeof";return Zn=typeof Symbol=="function"&&typeof Symbol.iterator=="symbol"?function(o){
return typeof o}:function(o){return o&&typeof Symbol=="function"&&o.constructor===Symbol&&o!==Symbol.prototype?"symbol":
typeof o},Zn(t)}function r4(t,o){if(!(t instanceof o))throw new TypeError("Cannot call a class as a function")}function id(t,o){
for(var e=0;e<o.length;e++){var r=o[e];r.enumerable=r.enumerable||!1,r.configurable=!0,"value"in r&&(r.writable=!0),Object.
defineProperty(t,ad(r.key),r)}}function n4(t,o,e){return o&&id(t.prototype,o),e&&id(t,e),Object.defineProperty(t,"protot\
ype",{writable:!1}),t}function s4(t,o,e){return o=ad(o),o in t?Object.defineProperty(t,o,{value:e,enumerable:!0,configurable:!0,
writable:!0}):t[o]=e,t}function ad(t){var o=i4(t,"string");return Zn(o)=="symbol"?o:o+""}function i4(t,o){if(Zn(t)!="obj\
ect"||!t)return t;var e=t[Symbol.toPrimitive];if(e!==void 0){var r=e.call(t,o||"default");if(Zn(r)!="object")return r;throw new TypeError(
"@@toPrimitive must return a primitive value.")}return(o==="string"?String:Number)(t)}var a4=(function(){function t(){var o=arguments.
length>0&&arguments[0]!==void 0?arguments[0]:[];r4(this,t),s4(this,"items",void 0),this.items=o}return n4(t,[{key:"add",
value:function(e){return this.has(e)===!1&&this.items.push(e),this}},{key:"clear",value:function(){this.items=[]}},{key:"\
delete",value:function(e){var r=this.items.length;return this.items=this.items.filter(function(n){return n!==e}),r!==this.
items.length}},{key:"forEach",value:function(e){var r=this;this.items.forEach(function(n){e(n,n,r)})}},{key:"has",value:function(e){
return this.items.indexOf(e)!==-1}},{key:"size",get:function(){return this.items.length}}])})(),cd=typeof m>"u"?m:a4;function fo(t){var o;return(o=t.localName)!==null&&o!==void 0?o:t.tagName.toLowerCase()}var c4={article:"article",aside:"\
complementary",button:"button",datalist:"listbox",dd:"definition",details:"group",dialog:"dialog",dt:"term",fieldset:"gr\
oup",figure:"figure",form:"form",footer:"contentinfo",h1:"heading",h2:"heading",h3:"heading",h4:"heading",h5:"heading",h6:"\
heading",header:"banner",hr:"separator",html:"document",legend:"legend",li:"listitem",math:"math",main:"main",menu:"list",
nav:"navigation",ol:"list",optgroup:"group",option:"option",output:"status",progress:"progressbar",section:"region",summary:"\
button",table:"table",tbody:"rowgroup",textarea:"textbox",tfoot:"rowgroup",td:"cell",th:"columnheader",thead:"rowgroup",
tr:"row",ul:"list"},f4={caption:new m(["aria-label","aria-labelledby"]),code:new m(["aria-label","aria-labelledby"]),deletion:new m(
["aria-label","aria-labelledby"]),emphasis:new m(["aria-label","aria-labelledby"]),generic:new m(["aria-label","aria-lab\
elledby","aria-roledescription"]),insertion:new m(["aria-label","aria-labelledby"]),none:new m(["aria-label","aria-label\
ledby"]),paragraph:new m(["aria-label","aria-labelledby"]),presentation:new m(["aria-label","aria-labelledby"]),strong:new m(
["aria-label","aria-labelledby"]),subscript:new m(["aria-label","aria-labelledby"]),superscript:new m(["aria-label","ari\
a-labelledby"])};function l4(t,o){return["aria-atomic","aria-busy","aria-controls","aria-current","aria-description","ar\
ia-describedby","aria-details","aria-dropeffect","aria-flowto","aria-grabbed","aria-hidden","aria-keyshortcuts","aria-la\
bel","aria-labelledby","aria-live","aria-owns","aria-relevant","aria-roledescription"].some(function(e){var r;return t.hasAttribute(
e)&&!((r=f4[o])!==null&&r!==void 0&&r.has(e))})}function fd(t,o){return l4(t,o)}function Es(t){var o=p4(t);if(o===null||
Qn.indexOf(o)!==-1){var e=u4(t);if(Qn.indexOf(o||"")===-1||fd(t,e||""))return e}return o}function u4(t){var o=c4[fo(t)];
if(o!==void 0)return o;switch(fo(t)){case"a":case"area":case"link":if(t.hasAttribute("href"))return"link";break;case"img":
return t.getAttribute("alt")===""&&!fd(t,"img")?"presentation":"img";case"input":{var e=t,r=e.type;switch(r){case"button":case"\
image":case"reset":case"submit":return"button";case"checkbox":case"radio":return r;case"range":return"slider";case"email":case"\
tel":case"text":case"url":return t.hasAttribute("list")?"combobox":"textbox";case"search":return t.hasAttribute("list")?
"combobox":"searchbox";case"number":return"spinbutton";default:return null}}case"select":return t.hasAttribute("multiple")||
t.size>1?"listbox":"combobox"}return null}function p4(t){var o=t.getAttribute("role");if(o!==null){var e=o.trim().split(
" ")[0];if(e.length>0)return e}return null}var Qn=["presentation","none"];function Vt(t){return t!==null&&t.nodeType===t.ELEMENT_NODE}function Ua(t){return Vt(t)&&
fo(t)==="caption"}function t0(t){return Vt(t)&&fo(t)==="input"}function ld(t){return Vt(t)&&fo(t)==="optgroup"}function ud(t){
return Vt(t)&&fo(t)==="select"}function pd(t){return Vt(t)&&fo(t)==="table"}function dd(t){return Vt(t)&&fo(t)==="textar\
ea"}function md(t){var o=t.ownerDocument===null?t:t.ownerDocument,e=o.defaultView;if(e===null)throw new TypeError("no wi\
ndow available");return e}function hd(t){return Vt(t)&&fo(t)==="fieldset"}function gd(t){return Vt(t)&&fo(t)==="legend"}
function bd(t){return Vt(t)&&fo(t)==="slot"}function d4(t){return Vt(t)&&t.ownerSVGElement!==void 0}function Od(t){return Vt(
t)&&fo(t)==="svg"}function wd(t){return d4(t)&&fo(t)==="title"}function o0(t,o){if(Vt(t)&&t.hasAttribute(o)){var e=t.getAttribute(
o).split(" "),r=t.getRootNode?t.getRootNode():t.ownerDocument;return e.map(function(n){return r.getElementById(n)}).filter(
function(n){return n!==null})}return[]}function ie(t,o){return Vt(t)?o.indexOf(Es(t))!==-1:!1}function m4(t){return t.trim().replace(/\s\s+/g," ")}function h4(t,o){if(!Vt(t))return!1;if(t.hasAttribute("hidden")||t.
getAttribute("aria-hidden")==="true")return!0;var e=o(t);return e.getPropertyValue("display")==="none"||e.getPropertyValue(
"visibility")==="hidden"}function g4(t){return ie(t,["button","combobox","listbox","textbox"])||Sd(t,"range")}function Sd(t,o){
if(!Vt(t))return!1;if(o==="range")return ie(t,["meter","progressbar","scrollbar","slider","spinbutton"]);throw new TypeError(
"No knowledge about abstract role '".concat(o,"'. This is likely a bug :("))}function xd(t,o){var e=Ko(t.querySelectorAll(
o));return o0(t,"aria-owns").forEach(function(r){e.push.apply(e,Ko(r.querySelectorAll(o)))}),e}function b4(t){return ud(
t)?t.selectedOptions||xd(t,"[selected]"):xd(t,'[aria-selected="true"]')}function O4(t){return ie(t,Qn)}function w4(t){return Ua(
t)}function x4(t){return ie(t,["button","cell","checkbox","columnheader","gridcell","heading","label","legend","link","m\
enuitem","menuitemcheckbox","menuitemradio","option","radio","row","rowheader","switch","tab","tooltip","treeitem"])}function y4(t){
return!1}function S4(t){return t0(t)||dd(t)?t.value:t.textContent||""}function yd(t){var o=t.getPropertyValue("content");
return/^["'].*["']$/.test(o)?o.slice(1,-1):""}function Ed(t){var o=fo(t);return o==="button"||o==="input"&&t.getAttribute(
"type")!=="hidden"||o==="meter"||o==="output"||o==="progress"||o==="select"||o==="textarea"}function Td(t){if(Ed(t))return t;
var o=null;return t.childNodes.forEach(function(e){if(o===null&&Vt(e)){var r=Td(e);r!==null&&(o=r)}}),o}function E4(t){if(t.
control!==void 0)return t.control;var o=t.getAttribute("for");return o!==null?t.ownerDocument.getElementById(o):Td(t)}function T4(t){
var o=t.labels;if(o===null)return o;if(o!==void 0)return Ko(o);if(!Ed(t))return null;var e=t.ownerDocument;return Ko(e.querySelectorAll(
"label")).filter(function(r){return E4(r)===t})}function v4(t){var o=t.assignedNodes();return o.length===0?Ko(t.childNodes):
o}function Va(t){var o=arguments.length>1&&arguments[1]!==void 0?arguments[1]:{},e=new cd,r=typeof g>"u"?void 0:new g,n=md(
t),s=o.compute,i=s===void 0?"name":s,a=o.computedStyleSupportsPseudoElements,u=a===void 0?o.getComputedStyle!==void 0:a,
M=o.getComputedStyle,P=M===void 0?n.getComputedStyle.bind(n):M,V=o.hidden,tt=V===void 0?!1:V,et=function(Yt,Jt){if(Jt!==
void 0)throw new T("use uncachedGetComputedStyle directly for pseudo elements");if(r===void 0)return P(Yt);var de=r.get(
Yt);if(de)return de;var me=P(Yt,Jt);return r.set(Yt,me),me};function lt(j,Yt){var Jt="";if(Vt(j)&&u){var de=P(j,"::befor\
e"),me=yd(de);Jt="".concat(me," ").concat(Jt)}var Xe=bd(j)?v4(j):Ko(j.childNodes).concat(o0(j,"aria-owns"));if(Xe.forEach(
function(he){var Ar=Er(he,{isEmbeddedInLabel:Yt.isEmbeddedInLabel,isReferenced:!1,recursion:!0}),Ye=Vt(he)?et(he).getPropertyValue(
"display"):"inline",Rn=Ye!=="inline"?" ":"";Jt+="".concat(Rn).concat(Ar).concat(Rn)}),Vt(j)&&u){var Tr=P(j,"::after"),vr=yd(
Tr);Jt="".concat(Jt," ").concat(vr)}return Jt.trim()}function yt(j,Yt){var Jt=j.getAttributeNode(Yt);return Jt!==null&&!e.
has(Jt)&&Jt.value.trim()!==""?(e.add(Jt),Jt.value):null}function ne(j){return Vt(j)?yt(j,"title"):null}function V0(j){if(!Vt(
j))return null;if(hd(j)){e.add(j);for(var Yt=Ko(j.childNodes),Jt=0;Jt<Yt.length;Jt+=1){var de=Yt[Jt];if(gd(de))return Er(
de,{isEmbeddedInLabel:!1,isReferenced:!1,recursion:!1})}}else if(pd(j)){e.add(j);for(var me=Ko(j.childNodes),Xe=0;Xe<me.
length;Xe+=1){var Tr=me[Xe];if(Ua(Tr))return Er(Tr,{isEmbeddedInLabel:!1,isReferenced:!1,recursion:!1})}}else if(Od(j)){
e.add(j);for(var vr=Ko(j.childNodes),he=0;he<vr.length;he+=1){var Ar=vr[he];if(wd(Ar))return Ar.textContent}return null}else if(fo(
j)==="img"||fo(j)==="area"){var Ye=yt(j,"alt");if(Ye!==null)return Ye}else if(ld(j)){var Rn=yt(j,"label");if(Rn!==null)return Rn}
if(t0(j)&&(j.type==="button"||j.type==="submit"||j.type==="reset")){var ql=yt(j,"value");if(ql!==null)return ql;if(j.type===
"submit")return"Submit";if(j.type==="reset")return"Reset"}var ga=T4(j);if(ga!==null&&ga.length!==0)return e.add(j),Ko(ga).
map(function(ba){return Er(ba,{isEmbeddedInLabel:!0,isReferenced:!1,recursion:!0})}).filter(function(ba){return ba.length>
0}).join(" ");if(t0(j)&&j.type==="image"){var jl=yt(j,"alt");if(jl!==null)return jl;var zl=yt(j,"title");return zl!==null?
zl:"Submit Query"}if(ie(j,["button"])){var Kl=lt(j,{isEmbeddedInLabel:!1,isReferenced:!1});if(Kl!=="")return Kl}return null}
function Er(j,Yt){if(e.has(j))return"";if(!tt&&h4(j,et)&&!Yt.isReferenced)return e.add(j),"";var Jt=Vt(j)?j.getAttributeNode(
"aria-labelledby"):null,de=Jt!==null&&!e.has(Jt)?o0(j,"aria-labelledby"):[];if(i==="name"&&!Yt.isReferenced&&de.length>0)
return e.add(Jt),de.map(function(Ye){return Er(Ye,{isEmbeddedInLabel:Yt.isEmbeddedInLabel,isReferenced:!0,recursion:!1})}).
join(" ");var me=Yt.recursion&&g4(j)&&i==="name";if(!me){var Xe=(Vt(j)&&j.getAttribute("aria-label")||"").trim();if(Xe!==
""&&i==="name")return e.add(j),Xe;if(!O4(j)){var Tr=V0(j);if(Tr!==null)return e.add(j),Tr}}if(ie(j,["menu"]))return e.add(
j),"";if(me||Yt.isEmbeddedInLabel||Yt.isReferenced){if(ie(j,["combobox","listbox"])){e.add(j);var vr=b4(j);return vr.length===
0?t0(j)?j.value:"":Ko(vr).map(function(Ye){return Er(Ye,{isEmbeddedInLabel:Yt.isEmbeddedInLabel,isReferenced:!1,recursion:!0})}).
join(" ")}if(Sd(j,"range"))return e.add(j),j.hasAttribute("aria-valuetext")?j.getAttribute("aria-valuetext"):j.hasAttribute(
"aria-valuenow")?j.getAttribute("aria-valuenow"):j.getAttribute("value")||"";if(ie(j,["textbox"]))return e.add(j),S4(j)}
if(x4(j)||Vt(j)&&Yt.isReferenced||w4(j)||y4(j)){var he=lt(j,{isEmbeddedInLabel:Yt.isEmbeddedInLabel,isReferenced:!1});if(he!==
"")return e.add(j),he}if(j.nodeType===j.TEXT_NODE)return e.add(j),j.textContent||"";if(Yt.recursion)return e.add(j),lt(j,
{isEmbeddedInLabel:Yt.isEmbeddedInLabel,isReferenced:!1});var Ar=ne(j);return Ar!==null?(e.add(j),Ar):(e.add(j),"")}return m4(
Er(t,{isEmbeddedInLabel:!1,isReferenced:i==="description",recursion:!1}))}function A4(t){return ie(t,["caption","code","deletion","emphasis","generic","insertion","none","paragraph","presentatio\
n","strong","subscript","superscript"])}function Ts(t){var o=arguments.length>1&&arguments[1]!==void 0?arguments[1]:{};return A4(
t)?"":Va(t,o)}var _B=new m(["button","fieldset","input","optgroup","option","select","textarea"]);var L4=(t,o)=>st(o)||t.querySelector("select, textarea, button, style")?[]:[Ut(t.textContent.replace(o,""))];function vs(t){
let o=X(t,r=>B(r)||r.matches("button"))||(w(t)?"":Ut(t.textContent)),e=t.control&&vt(t.control)&&Z(t)?Ne:Mt;return[o,X(t,
r=>B(r)||e(r)),dt(o),...L4(t,o)]}function C4(t){let o=Qt(t,_(t,"for"));if(!o?.parentElement||!o.matches("input")||o.checkVisibility()||
vt(o))return null;let[e,r]=p(o.parentElement).filter(n=>B(n)&&q(n));return e&&!r&&A(e)==="dropdown"&&!wt(e).length?e:null}
function Ga(t){let o=t.hasAttribute("for")&&C4(t);if(o)return o;let e=t.control===null?Qt(t,_(t,"for")):null;if(!e||B(e))
return e;let[r,n]=p(e).filter(s=>B(s)&&q(s)&&!ge(s));return n?null:r??null}var R4=Ct(()=>g.groupBy(at().filter(t=>t.localName===
"label"),Ga)),qa=t=>B(t)?[...wt(t),...R4().get(t)??[]]:wt(t);var ja=6,k4=10,N4=3,I4=120,_4=4,vd=3,M4=2,P4=80,D4=250,B4=/^(\P{L}+|[A-Z]{3}|\S*[/@]|www\.)$/u,Oo=t=>F(t)&&p(t).some(o=>B(
o)&&q(o)),Ad=(t,o)=>F(t)&&p(t).map(e=>e.control??Ga(e)).some(e=>e&&e!==o&&w(e)),za=(t,o)=>st(Kt(t))&&(!Ld(o)||/\p{L}/u.test(
Kt(t))),Ld=t=>A(t)==="editor"||t.localName==="textarea",F4=(t,o)=>Ld(o)&&F(t)&&(t.matches("[role=toolbar]")||Y(t,J.toolbar)||
t.localName.endsWith("-toolbar"))&&!t.querySelector("label"),W4=(t,o,e)=>vt(e)&&F(t)&&A(t)==="link"&&!ft(o,1).length,H4=t=>!D(
t)&&Dt(t)&&!!f(t);function $4(t,o,e,r){if(F(t)&&D(t)||F(t)&&!vt(r)&&p(t).some(H4))return!1;let n=F(t)&&t.localName==="la\
bel";return vt(r)?e===r||K(c(t),c(e))||n&&o<0&&!f(e):n?!0:o<0&&!U4(t,r)}function U4(t,o){let[e,r]=[c(t),c(Q(o))];return r.
width?(d(o).direction==="rtl"?e.right<r.left:e.left>r.right)&&e.height>P4||e.top>r.bottom:!1}function V4(t,o){if(vt(o))return[];
let r=ft(t,-1).slice(0,_4).filter(F).find(n=>Oo(n)||n.localName==="label");return r&&!Oo(r)&&!Ad(r,o)?vs(r):[]}function G4(t,o){
let[e,r]=[...ft(t,-1),...ft(t,1)].filter(i=>Oo(i)||Kt(i));if(r||!F(e)||!Oo(e)||!K(c(t),c(e)))return!1;let n=i=>i.localName===
"input"&&q(i)&&nt(i);return![o,...p(e)].some(i=>i.localName==="label"||vt(i))&&p(e).some(n)!==n(o)}function Cd(t,o){if(!F(
t)||!nt(o)||!w(t)||!ot(t)&&(A(o)!=="dropdown"||d(t).gridRowStart==="auto"))return!1;let[e,r]=[c(t),c(o)],[n]=Tt(r),s=d(o).
direction==="rtl"?e.right>=n:e.left<=n;return It(e,r)&&e.bottom>r.top&&e.top<r.bottom&&s&&!Kt(t).includes(`
`)&&!p(t).some(D)}var Rd=(t,o)=>nt(o)&&B4.test(Kt(t))&&K(c(t),c(o))&&c(t).left<c(o).left,q4=(t,o)=>nt(o)&&F(t)&&!Oo(t)&&
!t.querySelector("label")&&p(t).some(e=>zt(e)&&p(e).slice(1).some(nr));function Ka(t){let o=Kt(t).split(`
`);return o.length<=N4?o.filter(e=>e.length<=I4):[]}var j4=(t,o)=>t.nodeName!=="LABEL"&&(Cd(t,o)||Rd(t,o)||q4(t,o));function z4(t){
let[o,e]=[ft(t,-1),ft(t,1)],r=[...o.reverse(),t,...e].filter(n=>Oo(n)||st(Kt(n)));return r.length>2&&r.length%2===0&&r.every(
(n,s)=>Oo(n)===(s%2===1))}function kd(t){return vt(t)?z4(t)?[-1]:[1,-1]:[-1,1]}function Nd(t){let[o]=A(t)==="radio"&&!wt(
t).length?ft(t,kd(t)[0]):[];return o&&!F(o)&&K(c(o),c(t))?[Kt(o)]:[]}function K4(t){let[o,e]=[t.closest("td"),t.closest(
"table")],[r,n,s]=[...e?.rows??[]];return!o||!n||s||o.parentElement!==r||f(r)||Oo(n)?[]:r.childElementCount>1&&r.childElementCount===
n.childElementCount?[f(G(n)[o.cellIndex])]:[]}function X4(t){let o=U(t,vd).find(s=>d(s).position==="absolute"&&!f(s)),e=c(
t),r=(o?[...ft(o,-1),...ft(o,1)]:[]).filter(F).filter(s=>ot(s)&&K(c(s),e)&&c(s).right<=e.left).filter(s=>Oo(s)||za(s,t)),
[n]=r.sort((s,i)=>c(i).right-c(s).right);return n&&!Oo(n)&&e.left-c(n).right<D4?Ka(n):[]}function Y4(t){let[o]=F(t)&&/\S\s\S/.
test(f(t))?ft(t,-1):[];return!F(t)||!F(o)||Oo(o)||A(o)?[]:parseFloat(d(t).fontSize)<parseFloat(d(o).fontSize)?Ka(o):[]}function J4(t){
let o=[...K4(t),...X4(t)];if(o.length)return o;let e=kd(t);for(let r of U(t,W("editor","dropdown")(t)?k4:ja)){let n=!1,s=V4(
r,t);for(let i of e){let a=ft(r,i).filter(u=>!F4(u,t)&&!(i<0&&W4(u,r,t))).find(u=>Oo(u)||za(u,t)&&!j4(u,t));if(a){if(Oo(
a)||Ad(a,t))n=!0;else if($4(a,i,r,t))return[...Ka(a),...Y4(a),...s]}}if(s.length)return s;if(n&&!G4(r,t))break}return[]}
function e0(t){let o=U(t,vd).flatMap(n=>[-1,1].flatMap(s=>ft(n,s).slice(0,M4))).filter(n=>!Oo(n)&&za(n,t)),e=o.filter(n=>Cd(
n,t)),r=o.filter(n=>Rd(n,t)).slice(0,1);return[...e.map(Kt),...J4(t),...r.map(Kt)]}var ar="\u2063",Z4="\u2060",Q4=t=>!!t.nextElementSibling&&d(t).textOverflow==="ellipsis",tE=(t,o)=>t.data.trim()&&$p(t,o)?
" ":ar+Wn(t,o);function Id(t,o){let e=r=>{let n=Nt(r)?"":o(r);return n?` ${n} `:ar+Bo(r,e,tE)+(Q4(r)?Z4:ar)};return Ut(e(
t).replace(/\u2060\s*/g,ar)).replace(/[\u2063\s]*\n[\u2063\s]*/g,`
`)}var As=600;function Co(t){let o=ve(t,"aria-labelledby"),e=o.map(n=>f(n)||Ut(n.textContent)||_(n,"aria-label")),r=t.hasAttribute(
"aria-haspopup")?o.findIndex(n=>!t.contains(n)):0;return e.length>1?[e.join(" "),e[Math.max(r,0)]]:e}function oE(t){if(t.
tHead)return t.tHead.rows[0];let[o]=t.rows,e=p(o).filter(n=>Z(n)&&w(n));return e.length>1&&e.every(n=>Number(d(n).fontWeight)>=
As)&&!Oo(o)?o:null}function Ya(t){let o=t.closest("td")?.closest("table"),e=o?.rows.length?oE(o):null,r=c(c(t).width?t:t.
closest("td")??t);return e?[...e.cells].filter(n=>It(c(n),r)).map(f):[]}function eE(){let t=window.frameElement;if(!t)return[];
let o=null,e=t;for(let s=0;e&&!o&&s<ja;s++)o=[e.previousElementSibling,e.nextElementSibling].find(i=>i?.matches("textare\
a"))??null,e=e.parentElement;let r=o?.checkVisibility()?null:o;return[...(r?.labels?.length?[...r.labels]:[r?.closest("t\
d")?.previousElementSibling]).map(s=>s?.textContent.trim()??""),t.ariaLabel??"",t.title??""]}function rE(t){let o=Qr(t),
e=i=>D(i)&&!x(t,i);if(!o||!D(t)||p(o).some(e))return[];let r=o.getRootNode(),n=o.id?it(r,`:not(output)[for="${CSS.escape(
o.id)}"]`):[];return[...["label","aria-label","title"].map(i=>_(o,i)),...Co(o),...n.map(f)]}function nE(t){return!t.firstElementChild||
!D(t)&&f(t).includes(`
`)?[]:it(t,"img[alt], svg title, [aria-label], [title]").map(o=>_(o,"alt")||_(o,"aria-label")||_(o,"title")||(o.localName===
"title"?o.textContent:""))}var Ja=t=>!B(t)||!xt(t)&&vt(t);function sE(t){if($(t,"option"))return[t.label];if(!Ja(t))return[];
let o=t.firstElementChild?[f(t),X(t,Mt)]:[f(t)];return or().has(t)&&o[0]?[...o,Ut(t.textContent)]:o}function _d(t){let o=t.
localName==="use"?_(t,"href")||_(t,"xlink:href"):"";return(o&&Qt(t,o.slice(1))?.querySelector("title")?.textContent)??""}
function Za(t){let[o,e]=["::before","::after"].map(i=>Lr(b(t,i).content,t)),r=_(t,"aria-label")||_(t,"alt")||_d(t),n=Bo(
t,Za),s=r||(Ut(n).replaceAll(ar,"").trim()?n:_(t,"title"));return["",o,s,e,""].join(ar)}var Md=t=>Ut(Za(t).replaceAll(ar,
"")),Qa=t=>t.hasAttribute("multiple")?"Choose Files":"Choose File";function Pd(t){if(t.matches("input[type=file]"))return[
Qa(t)];let o=Ts(t,{computedStyleSupportsPseudoElements:!0}),e=it(t,"use").map(_d);return[[o,...e].join(" "),[...e,o].join(
" "),Ut(Bo(t,Za))]}function iE(t){return![...wt(t),...Ja(t)?[t]:[]].some(r=>r.querySelector("img, svg, [aria-label], [ar\
ia-labelledby]"))&&!t.matches("[aria-labelledby], input[type=image]")?"":D(t)?Ts(t,{computedStyleSupportsPseudoElements:!1}):
""}function aE(t){let o=[...Co(t),_(t,"aria-label"),_(t,"alt")];if(t===document.body&&A(t)==="editor"&&o.push(...eE()),o.
push(...rE(t)),!Ja(t))return o;let e=f(t)?"":Ut(t.textContent);return[...o,...nE(t),e]}function cE(t){let o=Qe(t)?.around,
e=o?[...Co(o),_(o,"aria-label"),...e0(o)]:[];return B(t)&&!qa(t).some(n=>f(n))?[...e,...e0(t),...Ya(t)]:e}function lo(t,o,e){
for(let r of e)r.trim()&&r.length<2e3&&!t.some(n=>n[1]===r)&&t.push([o,r])}var fE=["placeholder","aria-placeholder","dat\
a-placeholder"],lE=["title",...hu];function uE(t){let o=t.parentElement;return o?.childElementCount===1&&o.hasAttribute(
"title")&&!o.textContent.trim()&&D(t)&&!D(o)?_(o,"title"):""}function pE(t){return A(t)!=="editor"||t.textContent.trim()?
[]:p(t).slice(0,2).map(o=>Lr(b(o,"::before").content,o))}var Ro=z(t=>{let o=[],e=r=>_(t,r);return lo(o,"text",sE(t)),lo(
o,"label",qa(t).flatMap(vs)),lo(o,"aria",[...aE(t),iE(t)]),lo(o,"placeholder",[...fE.map(e),...pE(t)]),lo(o,"title",[...lE.
map(e),uE(t)]),lo(o,"line",Nd(t)),lo(o,"nearby",cE(t)),o}),mt=t=>Ro(t)[0]?.[1]??"";var dE=28,mE=31,tc=12,Bd=3,hE=t=>Z(t)&&/^\d\d?$/.test(f(t));function gE(t,o){let e=[t[o]];for(let r=o;;){let n=[1,2].find(
s=>t[r+s]&&Number(f(t[r+s]))===e.length+1);if(!n)return e;r+=n,e.push(t[r])}}function oc(t){let o=t.flatMap(p).filter(hE),
e=r=>!!o[r]&&Number(f(o[r]))===1;return o.flatMap((r,n)=>e(n)&&!e(n+1)?[gE(o,n)]:[]).filter(r=>r.length>=dE&&r.length<=mE)}
var Cs=(t,o=Bd)=>!Ao(t)||U(t,o).some(e=>!Ao(e)||Y(e,J.disabled)),bE=t=>U(t,Bd).flatMap(o=>["aria-label","title","data-da\
te","data-day"].map(e=>_(o,e))).filter(Boolean);function Dd(t){return!w(t)||t.localName==="option"?"":$(t,"input")?t.value:
Z(t)||$(t,"select")?f(t):""}var Ls=t=>`${mt(t)} ${p(t).map(bo).join(" ")}`;function OE(t){let o=i=>ht(i)&&w(i)&&!B(i)&&d(
i).pointerEvents!=="none"&&!rs.test(mt(i))&&!Y(i,J.closeOrDismiss)&&(!st(f(i))||fs.test(f(i))||_a.test(f(i))),e=t.filter(
o),r=e.filter(i=>!e.some(a=>a!==i&&x(a,i))),n=r.filter(i=>fs.test(Ls(i))!==_a.test(Ls(i)));return n.length?n.map(i=>{let a=Ep.
test(Ls(i))?tc:1;return{arrow:i,months:fs.test(Ls(i))?-a:a}}):(r.sort((i,a)=>Tt(c(i))[0]-Tt(c(a))[0]),({2:[-1,1],4:[-tc,
-1,1,tc]}[r.length]??[]).map((i,a)=>({arrow:r[a],months:i})))}function Rs(t){let o=oc(t);if(!o.length)return null;let e=t.
flatMap(p),[[r]]=o,n=e.filter(i=>c(i).bottom<=c(r).top),s=n.find(i=>i.matches("input, select")&&/^\d{4}$/.test(Dd(i)));return{
months:o.map(i=>i.map(a=>[ct(a),!Cs(a)])),labels:bE(r),heading:e.slice(0,e.indexOf(r)).map(Dd).filter(Boolean),arrows:OE(
n).map(({arrow:i,months:a})=>({ref:ct(i),months:a,enabled:!Cs(i,1)})),year_field:s?ct(s):null}}var wE=/^(\d+(?:\.\d+)?) ?%?$/;function xE(t){let o=Mn(t,"aria-valuenow"),e=o&&!t.hasAttribute("aria-valuetext")?wE.exec(
f(t))?.[1]:null;if(!e)return o;let[r,n]=[Number(t.ariaValueMin),Number(t.ariaValueMax??100)],s=100*(Number(o)-r)/(n-r);return[
Number(o),s].some(a=>Math.abs(a-Number(e))<1)||Number(e)<r||Number(e)>n?o:e}function Uo(t){return xt(t)?/^(checkbox|radio|submit|button|reset|image|file)$/.
test(t.type??"")?null:t.value??null:xE(t)}var cr=t=>[...t.files??[]].map(o=>o.name);var Xo=t=>$(t,"select")?[...t.options]:[],Fd=t=>Xo(t).filter(o=>o.selected).map(o=>o.label);function yE(t){let o=p(t).filter(
w);return t.matches("label")||p(t).some(r=>r.matches("select"))?!1:o.some(r=>r.matches("[role=combobox], [aria-haspopup]\
, [aria-expanded]"))?!0:!(D(t)||o.some(r=>r.matches("button, a[href]")))&&o.some(r=>Dt(r)||ke(r)&&!nt(r))}var fr=z(t=>{if(!$(
t,"select")||se(t)===t)return null;let o=t.nextElementSibling;return o&&w(o)&&yE(o)?o:null});function SE(t){if(se(t)!==t||
w(t))return fr(t);let o=S(t),e=r=>K(c(r),c(t))&&It(c(r),c(t));return(o&&p(o).find(r=>r!==o&&w(r)&&e(r)))??null}function Wd(t){
let o=$(t,"select")&&SE(t);if(!o)return!1;let r=X(o,a=>a.matches("[role=listbox], [role=menu], [role=option]")).split(`
`).map(a=>a.replace(/^[×✕\s]+|[×✕▾▼\s]+$/g,"")),n=Fd(t),s=Xo(t).filter(a=>a.label&&!n.includes(a.label));return!n.
every(a=>r.includes(a))&&s.some(a=>r.includes(a.label))}var Hd={recognises:t=>t.localName==="select",value:Uo,choices:Fd};var EE=12,TE=44,vE=12,AE=28,LE=/^rgba\(.*, 0\)$|^rgb\(255, 255, 255\)$/;function ec(t){let o=d(t).borderTopLeftRadius;return zt(
t)&&parseFloat(o)>=(o.endsWith("%")?50:c(t).height/2-1)}function Gd(t){let[o,e]=G(t);return e&&c(o).width===c(t).width?o:
t}function CE(t){let{width:o,height:e}=c(t);return!(e>=EE&&e<=TE&&o>=1.5*e&&o<=3*e)||!ec(Gd(t))||t.querySelector("input")||
l(t,"label")?.control?!1:pt(t)||!B(t)&&Dt(t)}var qd=z(t=>{if(!t.firstElementChild||t.childElementCount>2||!CE(t))return null;
let[o,e]=G(t).filter(s=>c(s).width>1&&s!==Gd(t));if(!o||e||f(t))return null;let{width:r,height:n}=c(o);return Math.abs(r-
n)<=2&&n>=c(t).height/2&&ec(o)?o:null});function RE(t){let o=qd(t);if(!o)return null;let[[e],[r]]=[o,t].map(n=>Tt(c(n)));
return d(t).direction==="rtl"?e<r:e>r}function $d(t){let[{width:o,height:e},{borderTopWidth:r,backgroundImage:n}]=[c(t),
d(t)];return Math.abs(o-e)<=2&&e>=vE&&e<=AE&&parseFloat(r)>0&&n==="none"&&!st(f(t))}function Ud(t,o){if(!f(t)&&!p(t).slice(
1).some(w))return LE.test(d(t).backgroundColor)?!1:null;let e=p(t).filter(r=>w(r)&&(r.localName==="svg"||Z(r)));return e.
length>0&&e.every(o)||null}function kE(t){if(!(pt(t)||!A(t)&&Dt(t))||t.querySelector("input")||l(t,"label")?.control)return null;
if($d(t))return Ud(t,Da);let[e]=pt(t)||!st(f(t))?[]:G(t);return e&&$d(e)&&!ec(e)?Ud(e,Tp):null}var Vd=new h;function jd(t){
let o=qd(t)?RE:kE,e=o(t);if(e===null)return null;let r=(Vd.get(t)??new m).add(e);Vd.set(t,r);let n=at().filter(s=>s.localName===
t.localName);return{value:e,basis:r.size>1||n.some(s=>o(s)===!e)?"change":"guess"}}var NE=400,rc=16,zd=512,IE=t=>t.naturalWidth===1&&t.naturalHeight===1&&t.matches("[data-src], [data-srcset], [data-origi\
nal], [data-lazy-src]")&&Zt(c(t),co());function Kd(t,o){let e=new OffscreenCanvas(o,o).getContext("2d",{willReadFrequently:!0});
try{return e?.drawImage(t,0,0,o,o),e&&e.getImageData(0,0,o,o).data}catch{return null}}var Xd=(t,o)=>Kd(t,o)?.filter((e,r)=>r%
4===3),_E=t=>[rc,zd].every(o=>Kd(t,o)?.every(e=>e===255)),Yd=t=>d(t).backgroundImage==="none"&&[rc,zd].every(o=>Xd(t,o)?.
every(e=>!e)),ME=t=>t.complete&&t.naturalWidth>1&&Yd(t),nc=new y;function Jd(t){return $(t,"canvas")?!nc.has(t)&&(Yd(t)||
_E(t)):$(t,"img")?t.complete&&!t.naturalWidth||IE(t)||ME(t):t instanceof SVGSVGElement&&d(t).backgroundImage==="none"?!t.
getBBox().width&&!t.getBBox().height||PE(t):$(t,"object")?ks(t.data):$(t,"embed")?ks(t.src):!f(t)&&sn(t)}function PE(t){
let{left:o,right:e,top:r,bottom:n}=c(t),s=a=>a.left>e||a.right<o||a.top>n||a.bottom<r,i=[...t.children].map(c).filter(a=>a.
width||a.height);return d(t).overflow!=="visible"&&i.length>0&&i.every(s)}function Zd(t){let o=t.childElementCount===1&&
!zt(t)&&!f(t)&&t.firstElementChild,[,e]=o&&/^url\("([^"]+)"\)$/.exec(d(o).maskImage)||[];return!!o&&(e?ks(e):sn(o)&&!zt(
o))}function ks(t){let o=O.getEntriesByName(t);return Number(o.at(-1)?.responseStatus)>=NE}function sn(t){let[,o]=/^url\("([^"]+)"\)$/.
exec(d(t).backgroundImage)??[];return!!o&&ks(o)}var Qd=z(t=>!($(t,"img")||$(t,"canvas"))||!/fill|cover/.test(d(t).objectFit)?
!1:!!Xd(t,rc)?.every(o=>o===255));function an(t){gt(["pointerdown"],o=>{let[e]=o.composedPath();F(e)&&Et(()=>t(e))})}var DE=["color","content","display","opacity","visibility","inset","margin","width","fill","mask-image"],BE=["transform",
"translate","scale","rotate","clip-path","border-width","box-shadow","stroke-dashoffset","padding","justify-content","fl\
oat","filter"],FE=20,om="[role=switch][aria-checked]:not(input), [role=checkbox][aria-checked]:not(input)",em=new h,rm=t=>$(
t,"input")?t.checked:t.ariaChecked==="true",sc=t=>w(t)&&!f(t)&&zt(t);function WE(t){if($(t,"input")){let e=t.nextElementSibling,
r=w(t)?d(t).appearance==="none":!!e&&sc(e);return t.matches("[type=checkbox], [type=radio]")&&r}let o=sc(t)&&c(t).width>=
FE;return t.matches(om)&&(o||p(t).slice(1).some(sc))}function r0(t){let o=l(t,"label")??S(t)??t;return HE(o)?$E(t):p(o)}
var HE=z(t=>Rt(t)||p(t).filter(D).length>1),$E=t=>$(t,"input")&&t.nextElementSibling?[t,...p(t.nextElementSibling)]:p(t);
function ic(t){let o=l(t,e=>eo(d(e)));return(o?Ze(d(o)):$t("rgb(255, 255, 255)")).at(0)}function UE(t,o){if(o.content!==
'""'&&!mo(o))return eo(d(t))||$(t,"input")?o.color:"";let e=(o.borderTopWidth==="0px"||o.borderRightWidth==="0px")&&o.borderBottomWidth!==
"0px",r=b(t,"::before"),n=eo(o)||r.content!=="none"&&eo(r);return e&&!n?o.borderBottomColor:""}function nm(t,o){let[[e],
r]=[$t(UE(t,o)),ic(t)];return!!e&&!!r&&on(e,r)}var sm=t=>["::before","::after"].map(o=>b(t,o)).filter(o=>o.content!=="no\
ne"),tm=t=>[...DE,...BE].map(o=>t.getPropertyValue(o));function lr(t){let o=sm(t).filter(i=>!nm(t,i)),e=b(t),n=e.backgroundImage===
"none"&&(!eo(e)||Ze(e).length>0)&&ic(t)?.join()||e.background;return[...[t.textContent,...["d","src","href"].map(i=>_(t,
i))],n,...tm(e),...o.flatMap(i=>[i.background,...tm(i)])]}function im(t){let o=r0(t),e=t.type==="radio"?wt(t):[];return[
...o.flatMap(lr),...e.map(r=>b(r).outlineStyle)].join()}function ac(t){let o=em.get(t);return!o||o.checked===rm(t)||o.looks!==
im(t)?!1:!S(t)?.getAnimations({subtree:!0}).length}function am(t){if(d(t).appearance!=="none"||!w(t))return!1;let o=sm(t);
if(!(o.length?o.every(n=>nm(t,n)):sn(t)))return!1;let[[e],r]=[$t(d(t).backgroundColor),ic(S(t)??t)];return!e?.[3]||!!r&&
on(e,r)}function cm(){an(t=>{let o=l(t,"label")?.control??l(t,om)??t;WE(o)&&em.set(o,{checked:rm(o),looks:im(o)})})}var fm=new h;function lm(t){let o=[...wt(t),...r0(t)].filter(r=>r!==t),e=o.map(r=>["border-color","outline","font","text\
-decoration"].map(n=>b(r).getPropertyValue(n)));return[...o.flatMap(lr),...e].join()}var um=new h,pm=t=>wt(t).flatMap(p).
flatMap(lr).join();function VE(t){let o=fm.get(t);return!!o&&!o.rival.checked&&o.paint===lm(o.rival)}function GE(t){let o=[
...um.get(t)??[]].filter(([e,r])=>pm(e)!==r);return o.length===1&&o[0][0]!==t}var dm=t=>(VE(t)||GE(t))&&!document.getAnimations().
length;function mm(){an(t=>{let o=l(t,"label")?.control??t;if(!$(o,"input")||!o.matches("[type=radio][name]:not(:checked\
)")||w(o))return;let e=it(o.form??document,`[type=radio][name="${CSS.escape(o.name)}"]`),r=e.find(i=>i.matches(":checked"));
um.set(o,new g(e.filter(i=>i!==r).map(i=>[i,pm(i)])));let[n,s]=[o,r].map(i=>i&&wt(i).map(a=>b(a).background).join());r&&
$(r,"input")&&n!==s&&fm.set(o,{rival:r,paint:lm(r)})})}var fc=(t,o)=>t.filter(e=>o.test(e)&&!ru.test(e)&&!e.includes(":"));function cc(t,o,e){let r=fc(Je(t),o),n=r.filter(s=>t.
classList.contains(s));return r.length>0&&n.length>0!==e}function bm(t,o){if(!vt(t))return cc(t,Nn,o);if(!o&&fc([...t.classList],
Nn).length)return!0;let e=r0(t).filter(n=>fc(Je(n),Nn).length);return e.length>0&&e.every(n=>cc(n,Nn,o))||!xt(t)&&cc(t,Oa,
o)}function qE(t,o){return t.indeterminate||o?.basis==="mixed"?{value:t.checked,basis:"mixed"}:ac(t)||t.checked&&(dm(t)||
am(t))?{value:!t.checked,basis:"conflict"}:!w(t)&&bm(t,t.checked)?{value:t.checked,basis:"conflict"}:o&&o.value!==t.checked?
{...o,basis:"conflict"}:{value:t.checked}}var hm=new h;function jE(t){let e=Oe(t).filter(i=>i.matches("svg, i")).flatMap(
i=>[...Rr(i),i.textContent.trim()]),[r,n]=[cu,fu].map(i=>e.some(a=>i.test(a)));if(r===n||t.querySelector("input, [aria-c\
hecked]"))return null;let s=(hm.get(t)??new m).add(!!r);return hm.set(t,s),{value:!!r,basis:s.size>1?"change":"guess"}}function fn(t){
let o=oe(t,"aria-checked","aria-pressed");return $(t,"input")&&t.matches("[type=checkbox], [type=radio]")?qE(t,o):o&&(bm(
t,o.value)||ac(t))?{...o,basis:"conflict"}:!o&&t.matches("[role=menuitem], li")?jE(t)??gm(t):o??zE(t)??gm(t)??KE(t)??jd(
t)}function zE(t){let o=t.matches("[role=option]")?t.querySelector("input[type=checkbox]"):null,e=oe(t,"aria-selected");
return o&&$(o,"input")&&e?.value===o.checked?e:null}var KE=t=>t.matches("[role=treeitem]")&&G(t).some(o=>!o.matches("inp\
ut")&&Y(o,"checkbox")&&w(o))?oe(t,"aria-selected"):null;function gm(t){if(xt(t)||!Y(t,J.toggle))return null;let o=_(t,"d\
ata-state");if(/^(checked|on|unchecked|off)$/.test(o))return{value:/^(checked|on)$/.test(o),basis:"aria"};let e=zo(t).filter(
r=>Y(r,J.toggle));return Hn(t,Oa,e)}var cn=t=>fn(t)?.value??null,Mr=t=>!vt(t)&&!t.hasAttribute("aria-pressed")&&!t.hasAttribute(
"aria-expanded")&&cn(t)!==null&&ht(t)&&w(t)&&!st(f(t))&&!p(t).slice(1).some(D)&&!l(t,o=>vt(o)||o.control),Om={recognises:t=>cn(
t)!==null,checked:cn};var lc=W("button","tab"),XE=t=>W("radio","option")(t)||wm(t);function wm(t){return!lc(t)||t.matches("[aria-haspopup], [a\
ria-expanded]")?!1:zo(t).filter(lc).length>1&&(cn(t)??Un(t))!==null}function ln(t){let o=p(t).find(e=>D(e)&&q(e));return!!o&&
(W("radio","checkbox")(o)||wm(o))}function Ns(t){let o=G(S(t)??t).filter(q),e=r=>lc(r)&&!r.firstElementChild&&!r.matches(
"[aria-haspopup], [aria-expanded]")&&!us(r);return o.length>1&&o.every(e)}function uc(t){return xt(t)||D(t)&&!t.matches(
"[role=listbox]")?[]:t.matches("fieldset, [role=listbox], [role=radiogroup], [role=group]")?p(t).filter(o=>XE(o)&&o.localName!==
"option").filter(o=>cn(o)??Un(o)).map(mt):[]}var xm={recognises:t=>t.matches("[role=listbox]")&&t.querySelector("[role=o\
ption]")?.checkVisibility(),choices:uc};var YE=5,Sm=2,JE=3,ZE=60,s0="[role=listbox], [role=menu], [role=tree]",QE=`${s0}, [role=option], label, legend, [aria-li\
ve], [role=alert]`,n0=z(t=>{let o=s=>B(s)&&!x(s,t)&&w(s)&&!s.matches("[role=listbox]"),e=JE*c(t).height+ZE,r=U(S(t),YE),
n=r.findIndex(s=>c(s).height>e||p(s).some(o));return n<0?r:r.slice(0,n)});function i0(t){return t.localName!=="input"?t:
n0(t).find(zt)??n0(t).at(-1)??t}var t2=t=>(/placeholder(?=$|[\s_-])/.test(bo(t).replace(/\S*:\S*/g,""))||dc(t)||t.matches(
Wt.prompt))&&!t.matches(Wt.choiceCalledPlaceholder)&&!p(t).some(B),dc=t=>t.matches('[data-placeholder=""], [data-placeho\
lder=true]'),Em=t=>/^(text|email)$/.test(t.type??"")&&!parseFloat(d(t).borderBottomWidth),Tm=t=>U(S(t),Sm).some(o=>Y(o,J.
select)&&n0(t).includes(o))&&Em(t)&&!t.readOnly,Pr=t=>t.matches("[tabindex]:not([tabindex='-1'], [role], a)")&&!A(t)&&(Y(
t,J.dropdown)||U(t,Sm).some(o=>Y(o,J.select))),_s=t=>(pt(t)||!A(t)&&(Dt(t)||ke(t)))&&us(t),Me=t=>t.localName==="input"&&
(t.matches("[role=combobox], [aria-haspopup=listbox]")||Tm(t))&&!t.matches("[aria-haspopup=dialog]:not([aria-autocomplet\
e=both])"),Pe=t=>t.localName!=="select"&&(A(t)==="dropdown"||t.matches("[aria-haspopup=listbox]")||Pr(t)||Me(t)),un=t=>!B(
t)&&(t.matches("[aria-haspopup]:not([aria-haspopup=false], [aria-haspopup=dialog]), [role=menu][aria-expanded]")||Pr(t)),
pc=new h;function a0(t){let o=mc(t)??t;return!!o.value&&o.value===pc.get(o)}function mc(t){if(xt(t)||!t.matches("[role=c\
ombobox]"))return null;let[o,e]=p(t).filter(r=>xt(r)&&nt(r)&&w(r));return o?.value&&!e&&!st(X(t,pn(t)))?o:null}var vm=t=>(Me(
t)||!!mc(t))&&a0(t)&&x(t,ut())&&(t.matches("[aria-expanded=true]")||Tm(t));function Am(){gt(["input"],t=>{let[o]=t.composedPath();
t.isTrusted&&F(o)&&pc.set(o,o.value)}),gt(["pointerdown","keydown"],t=>{let o=ut(),e="key"in t?t.key==="Enter":t.composedPath()[0]!==
o;o&&e&&t.isTrusted&&pc.delete(o)})}var o2=(t,o)=>K(t,o)&&t.left<o.left&&t.height<2*o.height;function pn(t){let o=`${_(t,
"aria-labelledby")} ${_(t,"aria-describedby")}`.split(/\s+/),e=t.localName==="input"?o.filter(Boolean):[],r=i=>t.localName===
"input"&&ot(i)&&f(i)===t.ariaLabel,n=i=>{let[{top:a,bottom:u},[,M]]=[c(i0(t)),Tt(c(i))];return ot(i)&&(M<a||M>u)},s=i=>{
let a=t.localName==="input"&&l(i,"[role=listbox]"),u=a&&!ot(a)?p(a).filter(M=>M.matches("[role=option]")):[];return u.length>
0&&u.every(M=>o2(c(M),c(t)))};return i=>i.matches(QE)&&!s(i)||t2(i)||Jr.test(d(i).fontFamily)||i.ariaHidden==="true"&&!st(
f(i))||e.includes(i.id)||r(i)||n(i)}function Lm(t){let o=X(i0(t),pn(t));return st(o)?o:""}function Is(t,o){let e=pn(o);return G(
t).filter(r=>!e(r)&&st(X(r,e))).flatMap(r=>zt(r)&&!p(r).some(B)?[r]:Is(r,o))}var ym=t=>(X(t,D)||f(t)).replace(/^[×✕]\s*|\s*[×✕]$/g,
"");function e2(t){let[o,e]=[i0(t),pn(t)],r=Is(o,t);return st(X(o,n=>e(n)||r.includes(n)))?[]:r.length||t.localName!=="i\
nput"||t.value?r.map(ym):Is(n0(t).at(-1)??o,t).filter(n=>!D(n)).map(ym)}function r2(t){let o=Em(t)?n0(t).find(zt):null,e=n=>ht(
n)&&!st(f(n)),r=n=>/\s[×✕]$/.test(f(n))||!ht(n)&&p(n).some(e);return!!o&&Is(o,t).some(r)}function n2(t){return t.type===
"file"?cr(t):(t.localName==="input"?Me(t)||r2(t):t.matches("[role=combobox]")||Pr(t))?e2(t):uc(t)}var hc={recognises:()=>!0,
value:t=>Uo(mc(t)??t),choices:n2,checked:()=>null};var Cm=24,Rm=6,s2=.8,km=4,i2=60,ae="[role=option], [role^=menuitem], [role=treeitem]",Ms=new h,Ds=new h,Nm=null,Yo=t=>fr(
t)??i0(t);function bc(t){let o=Yo(t),e=U(o,km).filter(n=>n.matches("[role=combobox], [aria-haspopup]")),r=p(o).filter(n=>!l(
n,s=>s.matches(ae)));return[t,...r,...e]}function Oc(t){let o=bc(t).flatMap(e=>e.getAttribute("aria-expanded")??[]);return o.
length?o.includes("true"):null}var Im=t=>[...ve(t,"aria-controls"),...ve(t,"aria-owns")];function _m(t,o){return U(t).filter(
r=>!x(r,o)).find(r=>ot(r)&&w(r)&&f(r))??null}var Ps=t=>p(t).some(o=>o.matches(`${s0}, ${ae}`)&&w(o));function a2(t){let o=bc(
t).flatMap(Im).filter(e=>!x(e,t)).flatMap(e=>_m(e,t)??(Ps(e)&&f(e)?e:[]));return wc(o)}var wc=t=>[...new m(t)].filter(o=>!t.
some(e=>e!==o&&x(e,o)));function Mm(t,o){if(!t.length)return[];let e=bc(o),r=at().filter(n=>n.matches("[role=combobox], \
[aria-haspopup]")&&!e.includes(n)).filter(n=>!t.some(s=>x(s,n))).flatMap(Im).filter(n=>!x(n,o));return t.filter(n=>!r.some(
s=>x(s,n)||x(n,s)))}function Pm(t){let o=e=>{(!Nt(e)||e.checkVisibility({opacityProperty:!0}))&&(!w(e)||t(e))&&G(e).forEach(
o)};o(document.documentElement)}function c2(t){let o=Ms.get(t);if(!o)return[];let e=[];Pm(i=>{let a=!o.has(i)&&!x(i,t);return a&&
(f(i)||p(i).some(nt))&&e.push(i),!a});let r=Yo(t),n=i=>l(i,s0)||Ps(i)||p(i).some(ot),s=e.flatMap(i=>{let a=_m(i,t);if(a||
n(i))return a??i;let u=t.localName==="input"&&x(r,i);return It(c(i),c(r))&&!u?i:[]});return Mm(wc(s),t)}var f2=(t,o)=>It(
t,o)&&t.top<=o.bottom+Cm&&t.bottom>=o.top-Cm,l2=(t,o)=>Math.abs(c(t).left-c(o).left)<=Rm&&Math.abs(c(t).top-c(o).bottom)<=
Rm&&f(t).split(`
`).length>2;function u2(t){let o=Yo(t),e=Oc(t);if(!(e??(x(o,ut())||t===Nm)))return[];let r=a=>(ot(a)||a.matches(s0))&&!x(
a,t)&&w(a)&&f(a)&&f2(c(a),c(o)),n=Mm(wc(at().filter(r)),t),s=a=>Ps(a)||t===ut()&&l2(a,o),i=n.filter(a=>ot(a)&&s(a)||oc([
a]).length);return i.length||!e?i:n.filter(a=>Ps(a)||!x(o,a))}function ce(t){let o=a2(t);if(o.length)return o;let e=(Ds.
get(t)??[]).filter(r=>r.isConnected&&w(r));return e.length?e:c2(t)}var gc=t=>Oc(t)!==!1&&ce(t).length>0;function Dm(t){if(Ms.
delete(t),gc(t)||Ds.set(t,u2(t)),Nm=t,gc(t))return!0;let o=new y;Pm(e=>!!o.add(e));for(let e of U(ut()))o.add(e);return Ms.
set(t,o),!1}function Bm(t){return Ds.set(t,ce(t)),Ms.delete(t),!0}var Fm=t=>Ds.get(t)??[],xc=t=>gc(t)&&(!!Oc(t)||ce(t).some(
o=>p(o).some(ot)));function c0(t){if(d(t).position!=="absolute"||d(t).boxShadow==="none")return!1;let[o,...e]=G(t).filter(
w);if(!o||![o,...e].every(n=>n.localName===o.localName&&c(n).height<i2))return!1;let r=e.length>0&&!K(c(o),c(e[0]));return o.
localName==="li"?r||!e.length:r&&[o,...e].every(n=>p(n).some(ht))}function Bs(t){let o=l(t,"[role=menu], [role=listbox]")??
l(t,c0),e=U(o,km).find(ot);if(!o||!e||l(o,"nav, aside, header"))return!1;let[{width:r,height:n},{clientWidth:s,clientHeight:i}]=[
c(e),document.documentElement];return Math.max(r/s,n/i)<s2&&f(e)===f(o)}var Wm=t=>o=>o.dispatchEvent(new KeyboardEvent(t,{key:"Unidentified",bubbles:!0,composed:!0})),Fs=Wm("keydown"),Ws=Wm("k\
eyup");function Hm([t,o,e]){let r=rt(t);if(!r||!$(r,"select"))return!1;let n=ut(),s=n&&nt(n)?n:null;s&&r.focus({preventScroll:!0});
let i=Xo(r);if(!r.isConnected||o.some(a=>i[a]?.label!==e[a]))return!1;r.selectedIndex=-1;for(let a of o)i[a].selected=!0;
return r.dispatchEvent(new L("input",{bubbles:!0,composed:!0})),r.dispatchEvent(new L("change",{bubbles:!0})),ut()===r&&
s?.focus?.({preventScroll:!0}),!0}function $m(t){let o=n=>we(n)||ot(n)&&p(n).filter(D).length>1,e=l(S(Yo(t)),o);return e?
U(S(Yo(t))).filter(n=>x(e,n)&&!ht(n)).find(n=>f(n)===f(e))??e:document.body}function yc(t,o){let[e,r]=Tt(c(t)),n={bubbles:!0,
composed:!0,pointerType:"mouse",detail:1,clientX:e,clientY:r};for(let s of o)t.dispatchEvent(new PointerEvent(s,n))}var Sc=[
"pointerdown","mousedown","pointerup","mouseup"];function Um(){let t=$m(ut()??document.body);return ut()?.blur?.(),yc(t,
Sc),!0}function Vm(t){let o=l(t,"details[open] > summary")??$m(t);return nt(t)&&Rs(ce(t))&&(t.focus?.({preventScroll:!0}),
yc(o,["mousedown"])),ut()?.blur?.(),yc(o,we(o)?Sc:[...Sc,"click"]),!0}function Gm(t){return(window===top||document.hasFocus())&&
x(Qe(t)?.around??t,ut())}var p2=/^(text|email|password|search|tel|url|textarea)$/,qm="cuelog-probe",ur=null,Ec=null,f0=!1,jm=t=>U(t).findLast(z0)??
t;function d2(t){let o=Q(t);if(visualViewport?.scale!==1||!Ao(t)||od(o))return null;let e=nn(t);return e&&(ur={accepted:Yn(
t).map(jm),hit:null}),e}function m2(t){return!$(t,"input")&&!$(t,"textarea")||!p2.test(t.type)||t.readOnly||(t.select(),
t.focus(),Fs(t),ut()!==t)?!1:(Ec=t,ur={accepted:[jm(t)],hit:null},!0)}function zm({gesture:t,ref:o}){let e=rt(o);return e?
t==="click"?d2(e):m2(e)?[]:null:null}function Tc(){let[t,o]=[ur?.hit===!1,Ec];return ur=null,Ec=null,o?.isConnected&&!t&&
Ws(o),t}var h2=()=>!dispatchEvent(new L(qm,{cancelable:!0}));function Km(t){let o=rt(t),e=r=>r.matches("iframe, frame, e\
mbed, object");f0=!!o&&!p(Q(o)).some(e)&&h2()}function g2(t){if(!ur||!t.isTrusted)return;let{accepted:o}=ur;ur.hit??=t.composedPath().
some(e=>o.includes(e)),!ur.hit&&(t.preventDefault(),t.stopImmediatePropagation())}function Xm(){gt(["pointerdown","mouse\
down","pointerup","mouseup","click","beforeinput"],g2),gt(["pointerdown"],t=>{t.isTrusted&&(f0=!1)}),tr(qm,t=>t.preventDefault())}var b2=3,O2=1e4,w2='img:is([alt=""], :not([alt])):is([src$=".gif" i], [src$=".svg" i], [src^="data:image/gif"], [src^="d\
ata:image/svg"])',x2=({effect:t,playState:o})=>o==="running"&&t?.getComputedTiming().endTime===1/0,vc=t=>x2(t)&&Number(t.
effect?.getComputedTiming().duration)<=O2,y2=t=>t.getKeyframes().some(o=>o.rotate??/rotate/.test(`${o.transform}`));function S2(t){
return[...g.groupBy(t,({target:e,pseudoElement:r})=>r?e:e?.parentElement)].flatMap(([e,r])=>r.length>=b2?[e]:[])}var Ym=Ct(
()=>{let t=document.getAnimations().filter(vc).map(({effect:r})=>r),o=it(document,"animateTransform[type=rotate][repeatC\
ount=indefinite]"),e=[...t.filter(y2).map(({target:r})=>r),...S2(t),...o].filter(F);return new m(e.map(r=>l(r,"svg")??r).
filter(r=>!f(r)))}),Jm=t=>Y(t,J.spinner)||t.matches("[role=progressbar]:not([aria-valuenow])"),Zm=new m;function Qm(t){Zm=
t}var th=t=>t.matches(w2)&&!l(t,o=>D(o)||o.matches("tr, li"))&&[...Zm].some(o=>x(o,t)&&!f(o===t?o.parentElement??o:o));var Hs=class{constructor(o){this.loading=o}before=null;lines=[];invalid=new m;hash="";typedIn=null;press=null;view=null;filled=!1;lost=null;reverted=[];readsTooltips=!1;changes=new m;touched=new m;frames=[];left=new m;errors=[];leaving=!1;downloads=0;blocked=!1;upload=null;rewritten=new y;activity=0;timers=new g;reading=0;awaitsFrame=!1;busyAt=0;postedAt=-1/0;handedOverAt=-1/0;settled=!1;activityTold=0;framesTold=0},
H=new Hs(!0);function oh(){H=new Hs(!1),Qm(H.touched)}var eh=new y;function $s(t,o){if(eh.has(t))throw new T("cuelog has wrapped one native twice.");let e=new C(t,o);return eh.
add(e),e}function bt(t,o,e){let r=t?.[o];!t||typeof r!="function"||(t[o]=$s(r,{apply:(n,s,i)=>e(()=>Reflect.apply(n,s,i),
i,s)}))}function Us(t,o){let e=window[t];if(typeof e!="function")return;let r=$s(e,{construct:(n,s,i)=>o(()=>Reflect.construct(
n,s,i),s)});e.prototype.constructor=r,window[t]=r}function Vs(t,o,e){let r=Object.getOwnPropertyDescriptor(t,o);r?.configurable&&
Object.defineProperty(t,o,{...r,set(n){e(this,n,()=>r.get?.call(this)),r.set?.call(this,n)}})}function rh(t,o,e){let r=Object.
getOwnPropertyDescriptor(t,o);if(!r?.configurable||!r.get)return;let n=$s(r.get,{apply(s,i){let a=Reflect.apply(s,i,[]);
return e(i,a),a}});Object.defineProperty(t,o,{...r,get:n})}function nh(t,o,e){let r=Object.getOwnPropertyDescriptor(t,o);
if(!r?.configurable||!r.get)return;let n=$s(r.get,{apply:(s,i)=>e(Reflect.apply(s,i,[]))});Object.defineProperty(t,o,{...r,
get:n})}var sh=["click","dblclick","auxclick","contextmenu","mousedown","mouseup","pointerdown","pointerup","keydown","keyup","k\
eypress","beforeinput","submit","dragstart","dragend","drop"],E2=new m(sh),Ac=new h,ih=t=>t.handleEvent??t,Lc=t=>Function.
prototype.toString.call(ih(t));function T2(t,o,e){if(!E2.has(o)||!e||typeof ih(e)!="function"||t===window&&Lc(e).includes(
"_hitTargetInterceptor"))return;let r=Ac.get(t)??new g;Ac.set(t,r.set(o,(r.get(o)??new m).add(e)))}var l0=(t,o)=>t.flatMap(
e=>[...o].flatMap(r=>{let n=[...Ac.get(e)?.get(r)??[]],s=Reflect.get(e,`on${r}`);return typeof s=="function"?[...n,s]:n})),
Gs=t=>l0([t],["click","mousedown"]).length>0,ah=()=>l0([window,document,document.body],["keydown"]).length>0;function ch(t){
let o=l(t,D)??t,e=[],r=t;for(;r&&r!==o;r=S(r))e.push(r);return[...e,o]}function v2(t,o){let e=t.composedPath().filter(F),
{clientX:r,clientY:n}=t;return{parts:Et(()=>ch(o)),point:"clientX"in t?[r,n]:null,types:new m,heardBy:new m,deaf:new m(e),
slipped:!1,heard:z0(o)||e.some(s=>Reflect.get(s,"protocol")==="javascript:")}}function A2({parts:t,point:o,heardBy:e},r){
let n=t[t.length-1];if(!o||!H.typedIn||e.size||n.type!=="submit"||!n.form)return!1;let{top:s,bottom:i,height:a}=n.getBoundingClientRect();
return a>0&&(o[1]<s||o[1]>i)&&!r.includes(n)}function L2(t){let o=t.composedPath(),[e]=o;if(!F(e)||!(t.isTrusted||H.press))
return;H.press??=v2(t,e);let{press:r}=H;r.types.add(t.type),t.type==="click"&&t.isTrusted&&(r.slipped=A2(r,o));for(let n of o){
let s=l0([n],[t.type]);s.length&&(r.heard=!0,r.deaf.delete(n),F(n)&&r.parts.includes(n)&&s.forEach(i=>r.heardBy.add(i)))}}
function fh({parts:t,point:o,types:e,heardBy:r,deaf:n,heard:s,slipped:i}){if(!s||i)return"lost";let a=!t[t.length-1].isConnected,
u=a&&(o?Pt(o):ut()),M=u?Et(()=>ch(u)):t,P=new m([...r].map(Lc));if(l0(M,e).some(tt=>!P.has(Lc(tt))))return"lost";if(P.size)
return"heard";let V=[...n].filter(tt=>tt!==document.body&&tt!==document.documentElement);return a||l0(V,e).length?"lost":
"heard"}function lh(){gt(sh,L2),bt(EventTarget.prototype,"addEventListener",(t,[o,e],r)=>{T2(r??window,o,e),r&&/^(mouse)?wheel$/.
test(o)&&Fp(r),t()})}function C2(t,o){let e={key:o,code:o===" "?"Space":"Slash",bubbles:!0,composed:!0,cancelable:!0},r=new KeyboardEvent("ke\
ydown",e),n=null;return r.preventDefault=()=>n??=r.currentTarget,t.dispatchEvent(r),t.dispatchEvent(new KeyboardEvent("k\
eyup",e)),n?!U(t).some(s=>s===n):!x(t,ut())}function uh([t,o]){let e=rt(t);return!e||!ah()||!x(e,ut())?!1:[...o].some(r=>C2(
e,r))}function R2(t){let{anchorNode:o,anchorOffset:e,isCollapsed:r}=getSelection()??{};if(!t.isContentEditable||!o||!r||
!t.contains(o))return!1;let n=document.createRange();return n.setStart(t,0),n.setEnd(o,e??0),!`${n}`&&!!t.textContent.trim()}
var Cc=null,ph=!1,dh=()=>ph||!!Cc&&R2(Cc);function mh(){gt(["input"],t=>{let[o]=t.composedPath();!t.isTrusted||!F(o)||(Cc=
o,At.setTimeout(()=>{ph=!o.isConnected&&Rt(ut()??document.body)},0))})}var k2=600,N2=3,I2=160,Rc=W("row","item","card","option"),fe=t=>G(t).flatMap(o=>A(o)?o:fe(o)).filter(W("cell"));function Lt(t){
let o=A(t)==="row"?fe(t).filter(w):[];if(o.length)return o;let e=G(t).filter(w);return e.length===1&&A(e[0])!=="cell"&&!Z(
e[0])?Lt(e[0]):e}var js=t=>t.length>1&&t.every(o=>K(c(o),c(t[0]))),gh=t=>G(t).flatMap(o=>d(o).display==="contents"?gh(o):
o.checkVisibility()&&!ot(o)?[o]:[]),_2=t=>!f(t).includes(`
`)&&!p(t).some(o=>D(o)&&f(o)!==f(t)),M2=t=>[t.previousElementSibling,t.nextElementSibling].some(o=>o?.className===t.className&&
d(o).display===d(t).display),P2=z(t=>{if(!d(t).display.endsWith("grid")||Rt(t)||l(t,Rc))return[];if(M2(t))return[];let o=gh(
t),e=[];for(let s of o){let i=e.at(-1),a=i?.at(-1);i&&a&&c(s).left>c(a).left?i.push(s):e.push([s])}let r=e.filter(s=>s.length>=
N2),n=o.filter(_2).length>o.length/2&&!o.some(s=>Rc(s)||c(s).height>I2);return r.length>1&&n?r:[]}),D2=z(t=>{let o=G(t).
filter(r=>A(r)==="list"&&w(r)),e=(r,n)=>js(Lt(r))&&Lt(r).length===Lt(o[0]).length&&Lt(r).every((s,i)=>Math.abs(c(s).left-
c(Lt(o[0])[i]).left)<1)&&(n===0||!K(c(r),c(o[n-1])));return o.length>1&&o.every(e)?o:[]}),qs=t=>[...P2(t),...D2(t).map(o=>[
o])];function dn(t){let o=l(t,W("row","card")),e=l(S(t),r=>r===o||qs(r).length);return(e&&qs(e).find(r=>r.some(n=>x(n,t))))??
null}function bh(t){let o=t.flatMap(p),e=o.find(i=>qs(i).length);if(!e||o.some(i=>Rc(i)&&w(i)&&!x(e,i)))return null;let r=qs(
e),[n,...s]=r.map(i=>i.length>1?i:Lt(i[0]));return mn(n,s)?r.slice(1):r}var Dr=t=>p(t).filter(Z).every(o=>Number(d(o).fontWeight)>=
k2),B2=t=>!!t&&/^\P{L}*\d\P{L}*$/u.test(f(t));function mn(t,o){let e=t.filter(f),r=i=>B(i)&&A(i)!=="checkbox"||pt(i);return e.
some(i=>/\d/.test(f(i))||p(i).some(r))||!js(e)||!o.length?!1:e.every(Dr)&&!o.some(i=>i.every(Dr))||t.some((i,a)=>f(i)&&o.
every(u=>B2(u[a])))}var hh=t=>t.childElementCount===1&&t.firstElementChild?.matches("[colspan]:not([colspan='1'])")&&!!t.
textContent.trim()&&!t.querySelector("input, select, textarea, table");function Oh(t){let o=t.closest("tr"),e=[...o?.closest(
"table")?.rows??[]].filter(w);if(!o||!hh(o)||f(o)!==f(t))return[];let r=i=>hh(i)&&i.firstElementChild?.className===o.firstElementChild?.
className,[,...n]=e.slice(e.indexOf(o)),s=n.findIndex(r);return e.filter(r).length>1?[o,...s<0?n:n.slice(0,s)]:[]}var F2=80,wh=20,W2=10,xh=10,H2=4,$2=3,U2=20,kc=t=>c(t).height<=F2&&js(Lt(t)),zs=(t,o)=>Math.abs(t-o)<=wh;function Ks(t,o){
let[e,r]=[c(t),c(o)];if(K(e,r)||!zs(e.left,r.left)||!zs(e.right,r.right)||!kc(o))return!1;let[n,s]=[t,o].map(a=>Lt(a).map(
u=>c(u).left)),i=n.slice(1).filter(a=>s.slice(1).some(u=>zs(u,a)));return i.length>0&&2*i.length>=Math.max(n.length,s.length)-
1}function yh(t,o){return x(t,o)||c(t).width<c(o).width-wh?!1:Ks(o,t)||G(t).slice(0,H2).some(e=>yh(e,o))}var Xs=t=>S(U(t,
xh).at(-1)??t)??t,V2=t=>U(t,xh).some(o=>G(S(o)??o).some(e=>yh(e,t)));function xe(t){return U(t,W2).filter(e=>G(e).length>
1).findLast(e=>kc(e)&&V2(e))??null}function Sh(t){let[o,...e]=Lt(t).map(r=>c(r).width);return e.every(r=>zs(r,o))}function Ys(t){
let o=t.filter(e=>e.childElementCount>=$2&&kc(e));for(let[e,r]of o.slice(0,U2).entries()){let n=o.slice(e+1).filter(s=>Ks(
r,s));if(mn(Lt(r),n.map(Lt)))return n}return[]}var G2=4,_c=12,hn=2,u0=W("table"),q2=W("row"),Nc=Ct(()=>at().filter(t=>u0(t)&&!Nt(t))),le=z(t=>p(t).filter(o=>q2(o)&&l(o,
u0)===t&&w(o))),Mc=(t,o)=>o.left<=t.right+hn&&o.right>=t.left-hn&&Math.abs(o.top-t.top)<=hn&&Math.abs(o.bottom-t.bottom)<=
hn,j2=(t,o)=>!x(t,o)&&!x(o,t)&&Math.abs(c(t).top-c(o).top)<=_c&&le(t).length>1&&le(t).length===le(o).length&&le(t).every(
(e,r)=>Mc(c(e),c(le(o)[r]))),Ic=z(t=>{let o=new m([t]);for(let e of o)for(let r of Nc())j2(e,r)&&o.add(r);return Nc().filter(
e=>o.has(e))});function Eh(t,o){let e=Ic(o),r=e.length>1?le(o).indexOf(t):-1;return r<0?[t]:e.map(n=>le(n)[r])}var Th=t=>t.
matches("thead th, thead td, [role=columnheader]")||z2(t),z2=t=>t.localName==="th"&&!t.parentElement?.querySelector(":sc\
ope > td"),p0=t=>u0(t)&&le(t).length>0&&le(t).every(o=>Lt(o).every(Th)),K2=(t,o)=>Math.abs(c(t).left-c(o).left)<=hn;function X2(t,o){
let[e]=Tt(c(o));return c(t).left<e&&e<c(t).right}function Y2(t,o){let e=p(o).filter(i=>!Nt(i)),r=e.find(u0);if(r){let i=le(
r).some(a=>c(a).height>hn&&Lt(a).some(Th));return K2(r,t)&&c(r).top-c(o).top<=_c&&!i}let n=Lt(le(t).at(-1)??t),s=i=>i.length===
n.length&&i.every((a,u)=>X2(a,n[u]));return n.length>1&&e.some(i=>f(i)&&s(Lt(i)))}var J2=z(t=>{if(!p0(t))return null;let o=U(
t,G2).flatMap(r=>ft(r,1)).find(F);return o&&Math.abs(c(o).top-c(t).bottom)<=_c&&Y2(t,o)?o:null});function Z2(t){let o=J2(
t);return o?[t,p(o).find(u0)??o]:[t]}function De(t){let o=Nc().map(Z2).find(e=>e.length>1&&e.includes(t));return o||(Ic(
t).length>1?Ic(t):[t])}var Q2=7,Dc=W("row"),Pc=t=>_(t,"aria-rowindex")||_(t,"row-index"),tT=z(t=>{let o=p(t).filter(e=>Dc(e)&&w(e));return g.groupBy(
o,e=>l(e,W("table"))===t?Pc(e):"")});function uo(t){let o=Dc(t)?l(t,W("table")):null;return(o&&Pc(t)?tT(o).get(Pc(t)):null)??
(o?Eh(t,o):[t])}function vh(t){let o=G(t),e=s=>A(s)===A(t)&&G(s)[0]?.localName===o[0].localName,n=(A(t)==="item"||So(t)===
"treeitem")&&!Z(t)?o.filter(s=>!p(s).some(e)):o;return n.length&&n.length<o.length?n:null}function Ah(t){let o=n=>Mc(c(t),
c(n)),e=U(t,Q2).at(-1)??t,r=e.parentElement===document.body?document.body:e;return[...uo(t),...p(r).filter(n=>Dc(n)&&o(n)&&
w(n))]}var oT=3,eT=2,d0=W("row"),m0=W("row","item","card","option"),rT=W("table","list","dialog","form"),Gt=t=>`${t.localName}.${t.
classList[0]??""}`,ko=z(t=>{let o=S(t);if(!o)return[];let e=s=>G(s)[0]?.localName,[r,n]=[Gt(t),e(t)];return G(o).filter(
s=>Gt(s)===r&&e(s)===n&&!Nt(s))}),wo=t=>ko(t).length>1,ye=t=>p(t).some(o=>o!==t&&(D(o)||o.onclick)),Ch=t=>wo(t)&&ye(t),nT=t=>Ht(
t)&&d(t).display!=="inline-block"||A(t)==="cell",Rh=(t,o)=>f(t)!==f(o)||ye(t),sT=(t,o,e)=>Y(t,e==="card"?J.card:J.holder)&&
(Rh(t,o)||wo(t));function iT(t,o){let e=ko(t).filter(n=>n!==t);if(!e.length)return!1;let r=n=>A(n)==="card"||Y(n,J.card);
return o==="card"&&l(S(t),r)?!1:ye(t)||e.some(ye)||!K(c(t),c(e[0]))}var Br=t=>mo(d(t))&&!pt(t)&&!!X(t,D);function aT(t,o){
if(o!=="card"||!Br(t)||l(t,r=>m0(r)||Y(r,J.card)))return!1;let e=r=>Gt(r)===Gt(t)&&Br(r)&&f(r).includes(`
`);return G(S(t)??t).some(r=>r!==t&&e(r)&&K(c(r),c(t)))}var cT=t=>Br(t)&&G(S(t)??t).some(o=>Br(o)&&ye(o)&&d(o).padding===
d(t).padding&&(c(o).left>c(t).right||c(o).right<c(t).left)),fT=(t,o)=>!o||!ye(o)&&ye(t)&&!cT(o)&&c(t).height<oT*c(o).height&&
!p(t).some(Ch),lT=(t,o)=>G(t).some(e=>x(e,o)&&Ch(e)),uT=(t,o,e)=>sT(t,o,e)||aT(t,e),pT=t=>rT(t)||t.localName==="main",dT=(t,o)=>A(
t)==="form"&&(!o||!ye(o)&&wo(t)&&Br(t));function mT(t,o){let e=null;for(let r of U(t)){if(m0(r))return r;if(pT(r))return dT(
r,e)?r:e;if(!nT(r)){if(uT(r,t,o))return r;if(Rh(r,t)){if(iT(r,o))return e&&lT(r,t)?e:r;if(fT(r,e)&&(e=r),r.localName==="\
section")break}}}return e}function hT(t){let o=d(t);return mo(o)&&parseFloat(o.borderTopLeftRadius)>0&&parseFloat(o.borderBottomLeftRadius)>
0}function Eo(t,o){let e=o==="row"?l(t,d0):null;if(e)return e;let r=mT(t,o);return o==="card"&&r&&A(r)==="item"&&!hT(r)?
l(r,Qs)??r:o==="row"&&r&&!m0(r)?gT(r,t):r}function gT(t,o){let e=xe(o);return!e||!x(e,t)?t:f(t)===f(o)&&!p(t).some(n=>pt(
n)&&w(n))||!Sh(e)?e:t}function h0(t){let o=l(t,"td");return!!o&&ft(o,-1).some(e=>/\p{L}{3}/u.test(Kt(e)))}var Be=t=>t.matches(
"th, [role=columnheader]");function bT(t){let o=S(t);return!!o&&A(o)!=="table"&&Y(o,J.notData)&&p(o).some(Be)}var OT=t=>!f(
t)&&c(t).height<=eT,wT=t=>!t.nextElementSibling&&(Ju.test(f(t))||Zu.test(f(t))&&!X(t,D));function Bc(t){let[o]=t.nextElementSibling?
[]:fe(t).filter(f);return!!t.closest("tfoot")||!!o&&Qu.test(f(o))}function xT(t){if(wT(t)||OT(t)||ka.test(f(t))&&ko(t).length<=
2)return!1;if(!d0(t))return!Y(t,J.notData);let o=fe(t);return t.closest("thead")||Bc(t)||bT(t)||o.length&&o.every(Be)?!1:
!(o.length===1&&(o[0].colSpan??1)>1)&&!o.some(r=>r.matches("[role=columnheader]"))}var kh=(t,o)=>m0(t)&&ka.test(f(t).toLowerCase().
replace(o.toLowerCase(),"\u2026"));function yT(t){let o=d0(t)&&!t.previousElementSibling&&!t.nextElementSibling?fe(t):[],
[e,r]=o.filter(n=>f(n)||n.firstElementChild);return o.length>2&&!!e&&!r&&/^(\p{L}+ ){2}/u.test(f(e))&&!ye(e)}var ST=t=>!t.
previousElementSibling&&!t.nextElementSibling&&!t.firstElementChild&&Y(t,"muted");function Js(t){if(l(t,r=>Y(r,J.skeleton)&&
!f(r)||r.matches("[aria-busy=true]"))||yT(t)||ST(t))return!0;if(f(t))return ET(f(t));let e=r=>D(r)||r.matches("img, canv\
as, video, iframe")||d(r).backgroundImage.includes("url(");return!p(t).some(e)}var ET=t=>t.split(`
`).every(o=>es.test(o));function Zs(t){let o=l(t,W("table")),e=Number(t.getAttribute("aria-setsize")??o?.getAttribute("a\
ria-rowcount")??0);if(!e)return!1;let r=t.hasAttribute("aria-setsize")||!o?ko(t).length:TT(o);return e<0||e>r}var TT=z(t=>new m(
p(t).filter(d0).map(o=>uo(o)[0])).size);function ee(t){let o=new m(t);return t.filter(e=>!l(S(e),r=>o.has(r)))}function vT(t,o){
let e=x(t,p(o).find(s=>Z(s)&&w(s))??null),[r,...n]=e&&!wo(t)?p(t).filter(Z):[];return!!r&&Dr(r)&&!n.some(s=>/\p{L}/u.test(
f(s)))&&S(t)===o}function AT(t,o){let e=i=>!Ht(i)&&f(i)&&!o.includes(i)&&!Ot(i)&&!vT(i,o[0])&&!Y(i,J.notData),r=t.filter(
i=>w(i)&&e(i)&&ko(i)[0]===i).map(i=>ko(i).filter(e)),n=r.find(i=>i.length>1),s=n?.length===2?r.find(i=>i!==n&&i.length>1&&
x(n[1],i[0])):null;return n&&s&&mn(Lt(n[0]),s.map(Lt))?s:n??r.find(([i])=>G(i).length>1||Z(i)&&Br(i))??[]}var Qs=t=>Br(t)&&
f(t).includes(`
`)&&wo(t);function LT(t){let o=ee(t.filter(e=>w(e)&&Qs(e)));return o.every(e=>S(e)===S(o[0]))?o:[]}function Fc(t,o){if(t.
length===2&&De(t[0])[1]===t[1]&&p0(t[0]))return Fc([t[1]],o);let e=t.flatMap(p).filter(n=>t.length>1||n!==t[0]||A(n)!==o),
r=[()=>e.filter(W(o)),()=>o==="card"?e.filter(n=>Y(n,J.card)):[],()=>o==="card"&&t[0]===document.documentElement?LT(e):[],
()=>e.filter(n=>m0(n)&&n.localName!=="option"),()=>e.filter(n=>Y(n,J.holder)&&!t.includes(n))];for(let n of r){let s=n();
if(s.length)return Lh(ee(s.filter(w)).filter(xT),o)}return t[0]===document.documentElement?o==="row"?Ys(e):[]:e.some(n=>n.
matches("table, ul, ol"))?[]:Lh(AT(e,t),o)}var CT=t=>t.closest("table")?.rows[0]===t&&Dr(t)&&!ye(t);function Lh(t,o){let[
e,...r]=t;return o==="row"&&e&&(!d0(e)||CT(e))&&mn(Lt(e),r.map(Lt))?r:t}function Nh(t){let o=e=>{let[r,n]=G(e).filter(w);
return!!n&&!K(c(r),c(n))&&!!r.className&&!!f(r)&&!p(r).some(nt)&&ko(r).length===G(e).filter(w).length};return ee(t.filter(
e=>e.childElementCount>1&&o(e)))}function _h(t){let[o,e]=t.map(rt),r=o&&S(o);if(!o||!e||!r)return null;let[n,s]=[c(o),c(r)],i=[n.left-s.left,n.top-s.top,
s.width,s.height].map(Math.round),a=[_(e,"class").trim(),_(e,"style"),_(e,"src")],u=[document.body.innerText,at().filter(
M=>M.checkVisibility()).length];return[ct(r),i,a,u].join(`
`)}var Ih=t=>l(t,o=>o.matches("[draggable=true], li, tr, [role=listitem]"));function RT(t,o){let e=S(Ih(t)??document.body);
return!e||x(e,o)||!!Ih(o)}function Mh(t){let[o,e]=t.map(rt),r=o&&S(o);if(!o||!e||!r||x(e,o))return null;let[n,s]=[c(o),c(
e)];return!(n.height>0&&s.height>2*n.height)||r===S(e)||It(n,s)&&RT(o,e)?null:{ref:ct(r),size:r.childElementCount,text:o.
textContent}}function Ph(t){let[o,e]=t.map(rt),r=l(S(o),M=>x(M,e)),n=r?G(r).filter(M=>M.checkVisibility()):[],[s,i]=[o,e].
map(M=>n.findIndex(P=>x(P,M)));if(!o||!e||s<0||i<0)return null;let a=(M,P)=>f(n[M])===f(P);return n[s].localName===n[i].
localName&&a(s,o)&&a(i,e)?[s,i]:null}function Dh(t){let[o,e]=t.map(rt);return!e||p(e).some(r=>r.matches("canvas, iframe"))?
null:{is_under_it:!!o&&Zt(c(o),c(e)),text:f(e),classes:p(e).map(r=>_(r,"class").trim())}}var Wc=t=>/^(grab|move|all-scroll)$/.
test(d(t).cursor);function Bh(t){let o=Bt.has(A(t))?t:Eo(t,"item");if(!o||Wc(t))return t;let e=p(o).filter(r=>Wc(r)&&!Wc(
S(r)??o)&&w(r));return e.length===1&&!st(X(e[0],Mt))?e[0]:t}function g0(){let t=[document.documentElement,document.body].map(o=>o&&d(o).overflowY);return/hidden|clip/.test(t.find(o=>o!==
"visible")??"")}var kT=t=>t.matches("dialog, [role=dialog], [role=alertdialog], [role=menu], [role=listbox], [class*=mod\
al i]")&&!Rt(t)&&t.checkVisibility({visibilityProperty:!0})&&!!l(t,ot),Fh=Ct(()=>{if(frameElement?.getAttribute("scrolli\
ng")==="no")return!0;let t=[window,document,document.documentElement,document.body].some(hs),o=!!document.body&&oo(document.
body);return g0()&&!t&&!o&&!at().some(kT)}),NT=t=>d(t).position==="fixed"&&!t.offsetParent,ti=(t,o)=>!Zt(t,co())&&(Fh()||
!!l(o,NT))&&!l(o,e=>!Rt(e)&&(oo(e)||hs(e))),Wh=()=>Fh()&&[document.documentElement,document.body].some(t=>t?.scrollHeight>
co().bottom+1);var $h=20,IT=4,_T=8,oi=t=>$t(t.backgroundColor).some(Le)||Ze(t).length>0||Pn(t.backdropFilter,"blur")>_T;function $c(t){
let o=d(t);return Qd(t)?!0:t.localName!=="rect"?oi(o):$t(o.fill).some(Le)&&o.fillOpacity==="1"}var gn=t=>!!l(t,o=>d(o).opacity!==
"1"||d(o).mixBlendMode!=="normal"),Hc=z(t=>["::before","::after"].flatMap(o=>{let e=b(t,o);if(e.content==="none"||e.inset!==
"0px"||e.position!=="absolute")return[];let r=e.display!=="none"&&e.visibility==="visible"&&e.opacity==="1",n=parseFloat(
e.width)>=t.clientWidth-1&&parseFloat(e.height)>=t.clientHeight-1;return r&&n&&Uc(e)&&e.mixBlendMode==="normal"&&oi(e)?[
{side:o,level:Number(e.zIndex)||0}]:[]})),Uc=t=>[t.transform,t.scale,t.translate,t.clipPath,t.maskImage,t.filter].every(
o=>o==="none");function MT(t,o){let e=U(o);return e.some((r,n)=>{if(t===c(r)||d(r).position==="static"||!Hc(r).length)return!1;
let s=e.slice(0,n).filter(M=>{let P=d(M);return P.position!=="static"||P.zIndex!=="auto"||!Uc(P)}),i=Math.max(0,...s.map(
Fr)),a=Hc(r).some(({side:M,level:P})=>P>i||P===i&&(M==="::after"||!s.length)),u=!s.some(M=>M.matches(":modal, :popover-o\
pen"))&&!oo(r);return a&&u&&Ft(c(r),t)&&!gn(r)})}function Uh({left:t,right:o,top:e,bottom:r}){if(g0())return{left:t,right:o,
top:e,bottom:r};let{scrollHeight:n,scrollWidth:s}=document.documentElement,[i,a,u]=[co(),_t.scrollX(),_t.scrollY()];return Mo(
i,{left:t+a-Math.max(0,s-i.right),right:o+a,top:e+u-Math.max(0,n-i.bottom),bottom:r+u})}function PT(t,o){let e=U(o).some(
n=>!x(n,t)&&Number(d(n).zIndex)<0),r=!Rt(t)&&oi(d(t));return(e&&r||Hc(t).length>0)&&!gn(t)}var pr=(t,o)=>DT(t,o)||HT(t,o)||
$T(t,o)||MT(t,o)||VT(t,o)||qT(t,o)||zT(o);function DT(t,o){let e=Ft(co(),t)?Pt(Tt(t)):null;if(!e||x(o,e))return!1;if(x(e,
o))return PT(e,o)&&!Hh(o,t);let r=U(e).filter(P=>!x(P,o)),n=l(o,P=>Xn(P)||d(P).position==="fixed"),s=!!n&&!Xn(n),i=r.some(
P=>/fixed|sticky/.test(d(P).position)),u=!(s||!!n&&!n.scrollLeft&&r.some(P=>BT(P,o)))&&(i||!x(n??document.documentElement,
e)),M=P=>u&&Ft(c(P),co(),$h)||!(u&&n)&&Ft(c(P),u?Uh(t):t);return r.some(P=>M(P)&&$c(P)&&!gn(P))&&!Hh(o,t)}function BT(t,o){
let e=l(o,n=>S(n)===S(t)),r=n=>d(n).position==="sticky"&&d(n).left;return!!e&&!!r(e)&&r(e)!=="auto"&&r(e)===r(t)}function Hh(t,o){
if(d(t).pointerEvents!=="none")return!1;let e=t.animate({pointerEvents:["auto","auto"]},{fill:"both"}),r=d(t).pointerEvents===
"none"||!!l(t,"[inert]")||x(t,Pt(Tt(o)));return e.cancel(),r}function FT(t){let o=d(t);if(!ot(t)&&!(o.position==="relati\
ve"&&o.pointerEvents==="none"))return!1;let e=o.clip==="auto"&&t.checkVisibility({visibilityProperty:!0});return Uc(o)&&
e&&$c(t)&&!gn(t)}var Vh=z(t=>G(t).filter(FT)),WT=t=>d(t).position==="fixed"&&d(t).pointerEvents==="none",Fr=t=>Number(d(
t).zIndex)||0;function HT(t,o){let[e,r]=[0,!1];for(let n of U(o)){let s=S(n);if(!s||oo(n)||d(n).position==="sticky"||(r||=
d(n).position==="fixed",n.matches(":modal, :popover-open")))return!1;e=Math.max(e,Fr(n));let i=u=>Fr(u)>e||Fr(u)===e&&!!(n.
compareDocumentPosition(u)&Node.DOCUMENT_POSITION_FOLLOWING),a=u=>{let M=Mo(c(u),Kn(u));return r?WT(u)&&Ft(M,t):d(u).position!==
"fixed"?Ft(M,t):Ft(M,co(),$h)||!l(o,oo)&&Ft(M,Uh(t))};if(Vh(s).some(u=>u!==n&&a(u)&&i(u)))return!0}return!1}var $T=(t,o)=>t!==
c(o)&&!oo(o)&&Vh(o).some(e=>Fr(e)>=0&&d(e).position==="absolute"&&Ft(Mo(c(e),Kn(e)),t)),UT=z(t=>it(t,"rect").filter(o=>{
if(d(o).pointerEvents!=="none"||o.closest("defs, clipPath, mask, pattern, symbol"))return!1;let e=l(o,n=>d(n).clipPath!==
"none"||d(n).maskImage!=="none");return o instanceof SVGGraphicsElement&&o.getScreenCTM()?.b===0&&!e&&d(o).visibility===
"visible"&&$c(o)&&!gn(o)}));function VT(t,o){let e=o instanceof SVGElement&&l(o,"svg"),r=n=>!!(o.compareDocumentPosition(
n)&Node.DOCUMENT_POSITION_FOLLOWING)&&Ft(c(n),t);return!!e&&UT(e).some(r)}var GT=Ct(()=>G(document.body??document.documentElement).
filter(t=>Number(/ ([\d.]+)px$/.exec(d(t).boxShadow)?.[1])>co().right&&$t(d(t).boxShadow).every(Le)&&ot(t)&&t.checkVisibility(
{visibilityProperty:!0})&&!gn(t))),qT=(t,o)=>GT().some(e=>!Zt(c(e),t)&&!l(o,r=>Fr(r)>=Fr(e)||r.matches(":modal, :popover\
-open"))),jT=Ct(()=>it(document,"dialog:modal").find(t=>{let o=b(t,"::backdrop");return o.opacity==="1"&&oi(o)})),zT=t=>!!jT()&&
!l(t,o=>o.matches(":modal, :popover-open"));function b0(t){if(!pr(c(t),t))return!1;let o=te(t),e=U(o).filter(r=>!x(r,t));
return!t.labels||e.some(r=>c(r).height>IT*c(t).height)}var KT=(t,o)=>ot(t)&&S(t)===S(o)&&c(t).width<c(o).width;function Gh(t){
let{textAlign:o,direction:e,paddingLeft:r,fontSize:n}=d(t);if(t.localName!=="input"||e!=="ltr"||!/^(start|left)$/.test(o))
return!1;let[{left:s,top:i,height:a},u,M]=[c(t),parseFloat(n),t.value??""],P=s+t.clientLeft+parseFloat(r),V=new DOMRect(
P,i+(a-u)/2,M.length*u/2,u),et=l(Pt(Tt(V)),lt=>lt.matches("button")||KT(lt,t))??[...t.labels??[]].find(ot);return!!et&&!et.
textContent.includes(M)&&pr(V,t)}var XT=[255,255,255,1],Vc=.06,YT=3,JT=3.5,qh="rect, circle, ellipse, path, polygon, image, use",ZT=/^linear-gradient\(rgb(?:(?!gradient).)*, 0\) ([\d.]+)(%|px)\)$/,
QT=12,tv=/^\d[\d.,]{1,6}$/,ov=.55,ev=18,Gc=t=>d(t).getPropertyValue("-webkit-text-security")!=="none";function rv(t,o,e){
if(!$(t,"select"))return tv.test(t.value??"")&&t.scrollWidth-t.clientWidth>e/2;let r=t.selectedOptions[0]?.label??"";return/^\d{2,}$/.
test(r)&&d(t).textOverflow!=="ellipsis"&&o<(r.length-1)*ov*e+e/4}function jh(t){if(!t.matches("input, textarea, select")||
!t.checkVisibility({opacityProperty:!0}))return!1;let{paddingLeft:o,paddingRight:e,paddingTop:r,paddingBottom:n,fontSize:s,
appearance:i}=d(t),a=t.localName==="select"&&i!=="none"?ev:0,u=t.clientWidth-parseFloat(o)-parseFloat(e)-a,M=rv(t,u,parseFloat(
s)),P=t.clientHeight-parseFloat(r)-parseFloat(n),V=t.localName==="input"?u:Math.min(u,P);return t.clientWidth>QT&&(M||V<
parseFloat(s)/3||!parseFloat(s))}function zh(t,o){let e=U(o).map(d),{webkitTextFillColor:r,fill:n,fillOpacity:s,stroke:i}=d(
o);if(Gc(o))return!0;let a=n==="none"||Number(s)<Vc;if(o.closest("svg text")&&a&&i==="none")return!0;let u=$t(r)[0]?.[3]||
1,M=e.reduce((V,tt)=>V*Number(tt.opacity),u),P=e.some(({filter:V})=>Pn(V,"blur")>JT||Pn(V,"opacity")<Vc);return M<Vc||P||
t.height<YT}function ei(t){let o=d(t);if(!sn(t))return o;let{backgroundColor:e,backgroundClip:r,backgroundSize:n}=o;return{
backgroundImage:"none",backgroundColor:e,backgroundClip:r,backgroundSize:n}}var nv=(t,o)=>!oo(o)&&!Rt(o)&&xu(ei(o),c(o),
t)||Ze(ei(o));function Kh(t,o){let e=o instanceof SVGTextContentElement&&l(o,"svg");if(!e||d(o).stroke!=="none"||d(o).textShadow!==
"none")return!1;let r=it(e,qh).findLast(u=>!!(o.compareDocumentPosition(u)&Node.DOCUMENT_POSITION_PRECEDING)&&Ft(c(u),t));
if(r?.localName!=="rect")return!1;let[[n],[s]]=[o,r].map(u=>$t(d(u).fill)),i=d(r).fillOpacity==="1"&&U(r).every(u=>d(u).
opacity==="1"),a=d(r).visibility==="visible"&&!r.closest("defs, clipPath, mask, pattern, symbol");return!!n&&!!s&&i&&a&&
Le(s)&&on(n,s)}function sv(t,o){let{webkitTextFillColor:e,fill:r,stroke:n}=d(o),s=l(o,"svg");if(!s)return $t(e)[0];if(!(o instanceof
SVGTextContentElement)||n!=="none")return;let[i,a]=[t.left+t.width/2,t.top+t.height/2],u=M=>Ft(c(M),{left:i,right:i,top:a,
bottom:a},t.height/2);return it(s,`${qh}, line, polyline`).some(u)?void 0:$t(r)[0]}function ri(t,o){let{textShadow:e,webkitTextStrokeWidth:r}=d(
o),n=sv(t,o),s=l(o,P=>eo(ei(P))),i=s?nv(t,s):[XT];if(!n||!i.length||!i.every(P=>on(P,n)))return!1;let a=s??document.documentElement;
if(!(!!s||!d(a).colorScheme.includes("dark"))||e!=="none"||parseFloat(r))return!1;let M=P=>Ft(c(P),t,t.height)&&(!P.contains(
o)&&P.matches("img, video, canvas, svg, iframe")||P!==s&&eo(ei(P))||["::before","::after"].map(V=>b(P,V)).some(V=>V.content!==
"none"&&eo(V)));return(!!s||window===top)&&!p(a).some(M)}function Xh(t,o){for(let e of U(o)){if(oo(e))return!1;let[,r,n]=ZT.
exec(d(e).maskImage)??[];if(r&&t.top>=c(e).top+Number(r)*(n==="%"?c(e).height/100:1))return!0}return!1}var iv=3,av=.6,cv=.7,fv=1.5,Yh=({left:t,right:o,top:e,bottom:r})=>Math.max(0,o-t)*Math.max(0,r-e),lv=t=>!eo(d(t))&&d(t).
visibility==="visible"&&d(t).backfaceVisibility==="visible"&&Number(d(t).opacity)*($t(d(t).webkitTextFillColor)[0]?.[3]??
0)>=cv&&st(f(t)),uv=z(t=>G(t).filter(o=>ot(o)&&lv(o))),pv=(t,o)=>Zt(c(t),o)&&Fo(t).filter(e=>e.height<fv*o.height).some(
e=>Yh(Mo(Mo(e,Ie(t)),o))>av*Yh(o));function Jh(t,o){let e=r=>!f(r).startsWith(f(o));for(let r of U(o,iv)){let n=S(r);if(!n||
eo(d(r)))return!1;if(uv(n).some(s=>s!==r&&pv(s,t)&&e(s)))return!0}return!1}var dv=/\d+\)?(?: \d+){2,}/g,mv=/\d+\)?(?: \d+){2,}|\d+(?:\s[-–:/]\s\d+)+/g,hv=/[\da-z][\da-z .,]*[\da-z]/gi;function Zh(t,o){
let{direction:e,unicodeBidi:r}=d(o);if(e!=="rtl")return[];let n=d(document.body).direction==="ltr"?mv:dv;return[...t.data.
matchAll(r.includes("override")?hv:n)].filter(i=>{let[a,u]=[i.index,i.index+i[0].length-1].map(M=>Ir(t,M,M+1)[0]);return!!a&&
!!u&&K(a,u)&&u.left<a.left}).map(([i])=>i)}var Qh=t=>t.childElementCount>1&&d(t).flexDirection==="row-reverse"&&d(t).direction===
"ltr"&&d(t).display.endsWith("flex")&&/^\s*\d+\s*[-–:/]\s*\d+\s*$/.test(t.textContent);var Fe="\u22EF",O0=`\uFFFD${Fe}\uFFFD`,gv=.4,tg=2,og=60,bv=1.4,Ov=/^[-−]?\p{Sc}?\d[\d.,]*\d$/u;function qc(t,o){let{left:e,
right:r,top:n,bottom:s}=Mo(t,o);return r-e>=Math.min(tg,t.width)&&s-n>=gv*t.height}var wv=t=>d(t).transform.startsWith("\
matrix3d");function xv({left:t,top:o,width:e,height:r},n){let s=Math.ceil(e/og);return Array.from({length:s},(a,u)=>t+u*
e/s).some(a=>pr(new DOMRect(a,o,e/s,r),n))}var eg=t=>!!l(t,o=>d(o).textOverflow==="ellipsis"),yv=(t,o,e)=>o.some(r=>r.right>
t.right+tg)&&eg(e)?{...t,right:t.right-bv*parseFloat(d(e).fontSize)}:t;function Sv(t,o){let[e,r]=[Ie(o),t.data.trim()?Ir(
t):[]],n=et=>!qc(et,e)||[ti,pr,ri,Kh,zh,Xh,Jh].some(lt=>lt(et,o));if(t.data.trim()&&!r.length&&!c(o).height&&l(o,wv)||r.
length&&r.every(n))return Fe;let s=r.every(et=>qc(et,e)&&et.left>=e.left&&et.right<=e.right),a=(r.length>1||r[0]?.width>
og)&&r.some(et=>xv(et,o)),u=Zh(t,o);if(u.length)return u.reduce((et,lt)=>et.replace(lt,O0),t.data).replace(/\s+/g," ");if(s&&
!a)return Wn(t,o);let M=yv(e,r,o),P=et=>qc(et,M)&&!(a&&pr(et,o)),V=(et,lt)=>Ir(t,et,lt).some(P);return t.data.replace(/\p{Lo}|[^\s\p{Lo}]+/gu,
(et,lt)=>{let yt=lt+et.length;return V(lt,yt)?Ov.test(et)&&!(V(lt,lt+1)&&V(yt-1,yt))&&!eg(o)?O0:et:Fe}).replace(/\s+/g,"\
 ")}var rg=z(t=>Qh(t)?O0:ho(t)?er(t).trim()&&Fe:Bo(t,rg,Sv));function ue(t){let o=t.map(e=>Ut(rg(e))).join(`
`);return!o.includes(Fe)||o===t.map(f).join(`
`)?null:o.replace(/⋯(\s*⋯)+/g,Fe)}var Ev=4,Tv=/\b[dmy]{1,4}([./-])[dmy]{1,4}\1[dmy]{1,4}\b/i,ni=[["day",/(^|[-_[ ])(dd|day|tag|jour)\]?$/i],["month",/(^|[-_[ ])(mm|month|monat|mois)\]?$/i],
["year",/(^|[-_[ ])(yyyy|year|jahr|année)\]?$/i]];function ng(t){let o=$(t,"select")?t.options[0]?.label??"":"";return[
...Ro(t).map(([,r])=>r),o,_(t,"name"),t.id].map(r=>ni.find(([,n])=>n.test(r.trim()))?.[0]).find(Boolean)}var si=z(t=>{if(!xt(
t)||!ng(t))return null;let o=s=>p(s).filter(i=>B(i)&&q(i)),e=U(S(t),Ev).find(s=>o(s).length>=ni.length),r=e?o(e):[],n=r.
filter(xt).flatMap(s=>ng(s)??[]);return!e||r.length!==ni.length||new m(n).size!==ni.length?null:{around:e,parts:r.map((s,i)=>[
s,n[i]])}});function sg(t){if(!$(t,"input")||t.type!=="text")return"";let[o]=ft(t,1),e=[...Ro(t).map(([,n])=>n),o&&!Oo(o)?
Kt(o):""],r=ve(t,"aria-describedby");return Tv.exec([...e,...r.map(Kt)].join(`
`))?.[0]??""}var ig={recognises:Qe,value:t=>(Qe(t)?.boxes??[]).map(o=>o.value).join("")};var vv=t=>it(t,Wt.codeLine).sort((o,e)=>c(o).top-c(e).top).map(o=>o.textContent).join(`
`),ag={recognises:W("editor"),value(t){return xt(t)?Uo(t):t.matches(Wt.codeEditor)?vv(t):/[^\s\u200b]/.test(t.textContent)?
X(t,o=>Y(o,J.placeholder)&&!o.isContentEditable):""}};var cg={period:/period|meridiem|am.?pm/,year:/year/,month:/month/,day:/day/,hour:/hour/,minute:/minute/,second:/second/},
Av={9999:"year",28:"day",29:"day",30:"day",31:"day",23:"hour",59:"minute"},Lv=/^(date|time|datetime-local)$/,lg=t=>($(t,
"input")?t.value:f(t)).replace(/\p{Cf}/gu,"");function Cv(t){let o=(_(t,"data-type")||_(t,"aria-label").split(",")[0]).toLowerCase(),
e=Object.keys(cg).find(r=>cg[r].test(o));return e||(/^[ap]m$/i.test(lg(t))?"period":Av[_(t,"aria-valuemax")]??"")}function ii(t){
let o=Io(t),e=o.map(Cv);return e.map((r,n)=>r==="minute"&&e[n-1]==="minute"?"second":r||_(o[n],"aria-valuemax")!=="12"?r:
e[n+1]==="minute"?"hour":"month")}var fg=t=>t.flatMap(o=>/^(year|month|day)$/.test(o)?o[0]:[]).join("");function ug(t){return Io(
t).length?fg(ii(t)):!$(t,"input")||!Lv.test(t.type)?null:fg(new Intl.DateTimeFormat().formatToParts().map(o=>o.type))}function Rv({
hour:t,minute:o,second:e,period:r}){let n=/^p/i.test(r??"")?1:0;return[r?String(Number(t)%12+12*n).padStart(2,"0"):t,o,...e?
[e]:[]].join(":")}var pg={recognises:t=>Io(t).length>0,value(t){let o=Io(t).map(a=>lg(a).replace(/^\d$/,"0$&"));if(!o.some(
a=>/\d/.test(a)))return"";let e=ii(t),r=e.every((a,u)=>a&&(a==="period"?/^[ap]/i:/^\d+$/).test(o[u])),n=Object.fromEntries(
e.map((a,u)=>[a,o[u]])),s=n.year&&n.month&&n.day&&`${n.year}-${n.month}-${n.day}`,i=n.hour&&n.minute&&Rv(n);return r&&(s||
i)?[s,i].filter(Boolean).join("T"):o.join(" ")}};var kv=40,jc=new h;function dg(t){let o=p(S(t)??t);if(o.length>kv||o.some(n=>n.localName==="canvas"))return null;let e=c(
o[0]),r=n=>[n.left-e.left,n.top-e.top,n.width,n.height];return o.flatMap(n=>[...r(c(n)),...lr(n)]).join()}function mg(t){
let o=jc.get(t);return!o||o.value===Uo(t)||o.looks!==dg(t)?!1:!S(t)?.getAnimations({subtree:!0}).length}function hg(){gt(
["keydown"],t=>{let[o]=t.composedPath();!F(o)||!o.matches("[role=slider]:not(input)")||jc.has(o)||Et(()=>{let e=dg(o);e&&
jc.set(o,{value:Uo(o),looks:e})})})}function gg(t){if(A(t)!=="slider")return null;let[o,e]=xt(t)?[_(t,"min")||"0",_(t,"m\
ax")||"100"]:[_(t,"aria-valuemin"),_(t,"aria-valuemax")];return parseFloat(o)<=parseFloat(e)?[parseFloat(o),parseFloat(e)]:
null}var bg={recognises:t=>A(t)==="slider"&&(!xt(t)||se(t)!==t),value:Uo};var zc={recognises:t=>t.matches("input[role=combobox][aria-haspopup=dialog]")||W("field","slider")(t)&&!Me(t),value:Uo},
Og={recognises:t=>t.localName==="input"&&/^(text|search|email)$/.test(t.type??"")&&(t.matches("[aria-autocomplete=list],\
 [aria-autocomplete=both]")||[t,S(t)??t].some(o=>Y(o,J.typeAhead)))&&zc.recognises(t),value:Uo},wg={recognises:t=>t.list,
value:Uo};var Nv={"native list":Hd,"option group":xm,toggle:Om,segments:pg,"code boxes":ig,editor:ag,slider:bg,suggestions:wg,"typ\
e-ahead":Og,field:zc,popup:hc},xg=Object.entries(Nv),ai=t=>xg.find(([,o])=>o.recognises(t))?.[0]??"popup";function Kc(t,o){
return xg.find(([,r])=>r[t]&&r.recognises(o))?.[1][t]??hc[t]}var We=t=>Kc("value",t)(t),Xc=t=>Kc("choices",t)(t),Vo=t=>Kc(
"checked",t)(t);var Iv=.35,_v=4;function Mv(t){let[,o,e]=p(t);if(o?.localName!=="div"||e||o.textContent.trim()||mo(d(o)))return!1;let r=[
t,o].flatMap(n=>["::before","::after"].map(s=>b(n,s)));return d(t).backgroundImage==="none"&&r.every(n=>n.content==="non\
e")}function yg(t){if(!t.matches("[role=progressbar][aria-valuenow]"))return!1;let o=c(t),[e,r]=p(t).filter(P=>P!==t&&eo(
d(P)));if(r||!eo(d(t))||o.width<_v*o.height||!e&&!Mv(t))return!1;let n=Number(_(t,"aria-valuemin")),s=Number(_(t,"aria-v\
aluemax")||100),i=(Number(_(t,"aria-valuenow"))-n)/(s-n),{left:a,right:u}=e?Mo(c(e),o):{left:0,right:0},M=Math.max(0,u-a)/
o.width;return Math.abs(i-M)>Iv&&!t.getAnimations({subtree:!0}).length}var Sg=W("card","item","row");function Eg(t){if(!Sg(t))return[];let o=e=>!Zt(c(e),c(t))&&G(S(t)??t).some(r=>Sg(r)&&Ft(c(
r),c(e)));return p(t).filter(e=>d(e).position==="absolute"&&!x(t,e.offsetParent)&&o(e))}var Pv=/^(?:[\p{L}.:]{1,4}\s?)?[\p{Sc}\s-]*\d[\d.,'\s-]*(?:[\p{Sc}%]|\p{Lu}{3}|kr\.?|zł)?$/u,Dv=2,Bv=4;function Fv(t,o){
let e=b(t,o);if(e.content==="none"||e.position!=="absolute")return!1;let[r,n,s]=[e.top,e.width,e.height].map(parseFloat);
return Math.abs(r/c(t).height-.5)<.2&&s<=Bv&&n>c(t).width/2}var ci=t=>d(t).textDecorationLine.includes("line-through")||
d(t).position==="relative"&&["::before","::after"].some(o=>Fv(t,o)),Wv=t=>t.localName==="del"&&ci(t)&&st(X(S(t)??t,o=>ci(
o)||D(o))),He=t=>Wv(t)||Hv(t),Hv=t=>ci(t)&&Pv.test(f(t))&&U(S(t),Dv).some(o=>/\d/.test(X(o,ci)));var Tg="[role=tab], nav a, [role=listbox]:not([aria-multiselectable=true]) [role=option]",fi="[aria-selected=true], [ari\
a-current]:not([aria-current=false])",Yc=new h,li=t=>l(t,"[role=tablist], [role=listbox], nav")??S(t)??t;function vg(t){
let o=new m(p(t));return[...p(li(t)).filter(r=>!o.has(r)).flatMap(lr),document.body.innerText].join()}var $v=t=>t.matches(
"[role=option]")&&it(li(t),fi).length>1,Ag=t=>Yc.has(t)&&t.matches(fi)&&!$v(t)&&!document.getAnimations().length&&Yc.get(
t)===vg(t);function Uv(t){let o=e=>["backgroundColor","color","fontWeight"].map(r=>Reflect.get(b(e),r)).join();return new m(
it(li(t),Tg).map(o)).size===1}function Lg(){an(t=>{let o=l(t,Tg),e=!!o&&!o.matches(fi)&&!!li(o).querySelector(fi);o&&e&&
!Uv(o)&&Yc.set(o,vg(o))})}var Vv={value:!0,basis:"conflict"},Gv=W("image","frame");function Jc(t){let o=Fm(t),e=Pe(t)&&ai(t)!=="option group";if(e&&
dc(t))return"";let[r,n]=[pn(t),Eg(t)],s=a=>He(a)||o.includes(a)||n.includes(a)||e&&r(a);return/\d/.test(f(t))||!!t.querySelector(
"del")||e||o.length||n.length?X(t,s):f(t)}function qv(t){if(f(t))return!1;let o=s=>s.matches("img, video, iframe")&&c(s).
width>1&&w(s),e=s=>(D(s)||r(s))&&w(s),r=s=>Gv(s)||s.matches("svg, canvas, video")||s!==t&&d(s).backgroundImage.includes(
"url(")||s!==t&&!!l(s,n)&&c(s).height>1&&eo(d(s)),n=s=>s!==t&&x(t,s)&&W("item","card")(s);return B(t)?!!t.isContentEditable&&
p(t).some(o):p(t).some(e)}function $e(t){let o=A(t)??"text",e=We(t),r=Me(t)&&!e?Lm(t):"",n=Object.entries({checked:Vo(t)===
null?null:fn(t),selected:Ag(t)?Vv:$n(t),enabled:Gu(t),invalid:zu(t),expanded:ms(t),required:Ku(t),read_only:Xu(t)});return{
role:o,name:D(t)||o==="image"?mt(t):_(t,"aria-label"),text:_(t,"aria-valuetext")||r||Jc(t),value:r?null:e,choices:Xc(t),
focused:ut()===t,is_draft:vm(t),leads_here:Yu(t),is_belied:Wd(t)||mg(t)||yg(t),date_order:ug(t),has_wordless_content:qv(
t)||$(t,"input")&&t.validity.badInput,...Object.fromEntries(n.map(([s,i])=>[s,i?.value??null])),basis:Object.fromEntries(
n.flatMap(([s,i])=>i?.basis?[[s,i.basis]]:[]))}}function Wr(t){let o=Vo(t);return o!==null?String(o):t.matches("select, \
[type=file]")?Xc(t).join(", "):String(We(t))}var jv=16;function Cg(t){let o=window===top?l(t,ot):null,e=o&&S(o);if(!o||!e?.matches(":hover")||o.matches(":hover"))return null;
let[r,n]=[c(e),c(o)];if(n.top-r.bottom<jv||!It(r,n))return null;let s=[(Math.max(r.left,n.left)+Math.min(r.right,n.right))/
2,(r.bottom+n.top)/2];return x(e,Pt(s))?null:s}var zv=t=>t.localName==="select"&&Q(t)===t&&!fr(t);function bn(t){let o=Lo(t);if(!o)return null;let[e]=o,r=$e(e);o.length>
1&&(r.text=o.map(Jc).join(`
`));let n=Eo(e,"item"),s=c(Q(e)),i=()=>(nt(e)||zv(e))&&ri(s,e)||jh(e)||Gh(e),u=!!r.value&&(Gc(e)||i())?Fe:null;return{element:r,
painted:r.value===null?ue(o):u,widget:ai(e),password:e.type==="password",native:xt(e)||e.localName==="option"?e.type??"o\
ption":null,hidden:se(e)!==e,has_double:!!fr(e),placeholder:_(e,"placeholder")||sg(e),bounds:gg(e),readonly:!!e.readOnly,
segments:Io(e).map((M,P)=>[ct(M),ii(e)[P]]),date_parts:si(e)?.parts.map(([M,P])=>[ct(M),P])??[],options:Xo(e).map(M=>[M.
label,!M.matches(":disabled")]),values:Xo(e).map(M=>M.value),out_of_reach:s.height>0&&ti(s,Q(e)),gap:Cg(e),context:n?dt(
f(n)):""}}var po=z(t=>t.normalize("NFKC").toUpperCase().toLowerCase().replace(/[^\p{L}\p{N}]+/gu,"")),Kv=t=>t.normalize("NFKC").replace(
/[\s\ufe0f]+/g,"");function qt(t){let o=t.split(/[^\p{L}\p{N}\p{M}]+/u).map(po).filter(Boolean),e=o.length?po:Kv,r=e(t),
n=o.length?o:[r];return{hasWords(s){let i=e(s);return n.every(a=>i.includes(a))},isIn:s=>e(s).includes(r),is:s=>e(s)===r}}
var Xv=Ct(()=>{let t=new m;for(let o of at()){if(!(yo(o)||o.localName==="slot")&&!Fn(o)&&!or().has(o))continue;let r=o;for(;r&&
!t.has(r);r=S(r))t.add(r)}return t});function Yv(t,o){let e=[...Qo(o)].filter(ao).map(r=>r.data);return t.isIn(e.join(""))&&
en(o)}function no(t,o){let e=[],r=n=>{if(Te(n)||!Xv().has(n)&&!t.hasWords(n.textContent))return!1;let s=n.localName!=="s\
elect"&&G(n).filter(r).length>0,i=(!s||Yv(t,n))&&t.isIn(f(n));return i&&e.push(n),i||s};return o.forEach(r),e}var Rg={subtree:!0,childList:!0,attributes:!0,characterData:!0,attributeOldValue:!0,characterDataOldValue:!0},kg=()=>{},
Ng=[];function Jv({type:t,target:o,attributeName:e,oldValue:r}){return t==="childList"?!0:r!==(F(o)?o.getAttribute(e??""):
o.nodeValue)}function Ig(t){let o=t.filter(Jv);o.length&&kg(o)}var ui=new MutationObserver(Ig),w0=()=>Ig(ui.takeRecords());
function pi(){ui.takeRecords()}function _g(t){kg=t,ui.observe(document,Rg),bt(Element.prototype,"attachShadow",o=>{let e=o();
return e.mode==="closed"&&gu(e),ui.observe(e,Rg),Ng.push(new N(e)),e})}var Ue=()=>Ng.flatMap(t=>t.deref()??[]);var $r=Ct(()=>[document.body,...Ue().flatMap(e=>[...e.children]).filter(e=>e.checkVisibility())].flatMap(e=>(e?.innerText??
"").split(/[\n\t]/)).map(e=>e.trim()).filter(Boolean));function Mg(t,o,e){let r=[];for(let n=400;n>0&&(o+=e)in t;n-=t[o].
length)r.push(t[o]);return e>0?r.join(`
`).slice(0,400):r.reverse().join(`
`).slice(-400)}function x0(t,o,e,r){let n=new m(o),s=[];for(let[i,a]of t.entries()){if(s.length===e)break;n.has(a)||!r(a)||
(n.add(a),s.push([Mg(t,i,-1),a,Mg(t,i,1)]))}return s}var Qc=()=>[document,...Ue()].flatMap(t=>it(t,`[aria-invalid], :use\
r-invalid, ${Wt.invalid}`)).filter(qu);function Pg(){let t=ut();H.lines=Et($r),H.before=new m(H.lines),H.invalid=new m(Et(
Qc)),H.hash=location.hash,H.typedIn=t?.matches("input, textarea")?t:null}function di(t){if(H.settled=!0,!H.before||!H.changes.
has("dom"))return[document.title,[],[],!1];let[o,e]=[H.lines,$r()],r=a=>a.length<5e3,[n,s]=[x0(e,o,t,r),x0(o,e,t,r)],i=!n.
length&&!s.length&&o.length===e.length&&o.some((a,u)=>a!==e[u]);return[document.title,n,s,i]}function Dg(t){let o=qt(t);
return x0(H.lines,$r(),40,e=>o.isIn(e))}function mi(t){let o=ut(),e=t?[o?.selectionStart,o?.selectionEnd,String(getSelection()).
length,getSelection()?.focusOffset]:[];return{byKey:t,focused:o,place:[_t.scrollX(),_t.scrollY(),...e].join()}}function Bg(t){
let o=mi(t.byKey);return o.place!==t.place||t.byKey&&o.focused!==t.focused}var Fg=()=>it(document,"img, canvas, video, e\
mbed, iframe, [style*='url(']").some(t=>l(t,o=>H.rewritten.has(o))),Wg=t=>Fg()||x0($r(),H.lines,1,o=>t.some(e=>o.includes(
e))).length>0;function Hg(){return x0($r(),H.lines,1,o=>!/\b(no|0)\b/i.test(o)&&!yp.test(o)).length>0||Fg()}var tA=/\d|^[:«_]|[=+/]|[a-z][A-Z]{2}|[b-df-hj-np-tv-xz]{6}/,oA=/^[:«_]r/,eA=/^[a-z_-]{1,20}$/i,re=z(t=>{if(D(t)||!t.firstElementChild||
t.localName==="form")return[];let o=it(t,"input[type=radio], [role=radio]");return new m(o.map(e=>_(e,"name"))).size===1?
o:[]});function ef(t){let o=_(t,"href");if(!$(t,"a")||/^(#!?|javascript:.*|)$/i.test(o)||!/^https?:/.test(t.protocol))return"";
let e=[...new v(t.href).searchParams].map(([n,s])=>`/?${n}=/${eA.test(s)?s:"*"}`),r=o.startsWith("#")?"":t.pathname+e.join(
"");return t.origin===location.origin?r+t.hash:r.length>1?`elsewhere:${r}`:""}var rA=t=>xt(t)&&t.name&&(t.type==="hidden"||
!w(t));function nA(t){if(t.hasAttribute("name"))return _(t,"name");if(re(t).length)return _(re(t)[0],"name");if(!B(t)&&!t.
matches("[aria-haspopup=listbox]"))return"";let o=[t.previousElementSibling,t.nextElementSibling].filter(F).filter(rA),e=o.
length===1?_(o[0],"name"):"";return/csrf|token/i.test(e)?"":e}var y0=t=>t.replace(/(?<=.)[-_]/g,"").toLowerCase(),tf=(t,o)=>o.
test(t)?"":t,No=z(t=>{let o=sA(t);return o?{...of(o),...of(t)}:of(t)});function sA(t){let o=Qr(t);return o&&D(t)&&p(o).filter(
D).length===1?o:null}function of(t){if(!t.attributes.length&&!re(t).length)return{};let o=t.matches("button, input[type=\
checkbox], input[type=radio]")&&t.value!=="on",e={testid:Zr.map(r=>_(t,r)).find(Boolean)??"",id:tf(_(t,"id"),tA),name:tf(
nA(t),oA),value:o?_(t,"value"):"",href:ef(t),autocomplete:tf(_(t,"autocomplete"),/^(on|off|no\w*|false)$/)};return Object.
fromEntries(Object.entries(e).filter(([,r])=>r&&r.length<=200))}function dr(t){let o=A(t);return re(t).length?"radios":o===
"button"?t.form&&/^(submit|image)$/.test(t.type??"")?"submit":"button":o==="editor"||t.localName==="textarea"?"textarea":
o==="field"&&$(t,"input")?t.type:o==="switch"?"checkbox":o??""}var $g=new h,hi=new h,Se=null,Ug=t=>t.toLowerCase().replace(/[^\p{L}1-9]/gu,"");function iA(t,o){let e=/^\D*(\d+)[.,](\d\d)\D*$/.
exec(o);return/^[1-9]\d*$/.test(t)&&!!e&&Number(e[1]+e[2])===Number(t)}function rf(){let t=Se?.field.value??"";Se&&(Se.old&&
t===Se.old||iA(Se.typed,t))&&hi.set(Se.field,t),Se=null}function Vg(t){return Se?.field===t&&rf(),hi.has(t)&&hi.get(t)===
t.value}function Gg(){gt(["focus","change","blur"],t=>{let[o]=t.composedPath();if(!F(o)||!o.matches("input, textarea")||
Me(o))return;let[e,r]=[$g.get(o),o.value??""];t.type==="focus"?$g.set(o,r):e!==void 0&&Ug(e)!==Ug(r)&&Se?.field!==o&&(rf(),
Se={field:o,old:e,typed:r})}),gt(["click","keydown","input"],t=>{let[o]=t.composedPath();t.isTrusted&&rf(),t.type==="inp\
ut"&&t.isTrusted&&F(o)&&hi.delete(o)})}var Ve=new g;function gi([t,o]){let e=rt(t);if(H.filled=!0,e&&Ve.set(e,{step:o,held:Wr(e),marks:jo(No(e))}),Ve.size>100){
let[r]=Ve.keys();Ve.delete(r)}return!!e}function cA(t,o){if(t.isConnected)return t;if(o==="{}")return null;let e=at().filter(
r=>B(r)&&jo(No(r))===o);return e.length===1?e[0]:null}function qg(t,{held:o,marks:e}){let r=cA(t,e);return!r||!q(r)||Wr(
r)===o?!1:!nt(r)||!Wr(r).trim()||Wr(r)===r.defaultValue}var nf=()=>[...Ve].filter(t=>qg(...t)).map(([,{step:t}])=>t),fA=()=>[
...Ve].filter(([t,{held:o}])=>Vg(t)&&t.value!==o).map(([,{step:t}])=>t);function jg(){if(!(!H.lost||H.filled))for(let[t,
o]of Ve)!H.lost.includes(o.step)&&(!t.isConnected||qg(t,o))&&Ve.delete(t)}function zg(){gt(["click","keydown"],t=>{let o=t.
type==="click"||"key"in t&&t.key==="Enter";!t.isTrusted||!o||!Ve.size||(H.lost??=Et(nf),H.reverted=fA())})}var Kg=7,lA=8,uA=9,pA=2,sf=1.15,dA=40,Xg=80,mA=.2,af="legend, caption, summary, figcaption";function jt(t){if(Ot(t)){let r=t.
localName.match(/^h(\d)$/)?.[1];return Number(r??(_(t,"aria-level")||pA))}if(t.matches(af)||Y(t,J.heading))return Kg;let o=d(
t);return(Number(o.fontWeight)>=As||parseFloat(o.fontSize)>sf*parseFloat(d(document.body).fontSize))&&kt(t)===f(t)&&!l(t,
D)?lA:0}var bi=t=>l(t,o=>Ot(o)||o.matches(af))??(jt(t)?t:null);function go(t){let o=p(t).slice(0,dA).find(r=>Z(r)&&w(r));
if(!o)return null;let e=l(o,r=>Ot(r)||r===t);return e&&Ot(e)?e:jt(o)?o:null}var hA=W("section","form","dialog","card","i\
tem","sidebar","menu"),S0=t=>hA(t)||t===document.body||t.localName==="main",gA=t=>F(t)&&!t.firstChild&&d(t).flexGrow!=="\
0"&&d(S(t)??t).flexDirection==="row"&&!c(t).height,bA=t=>ft(t,1).filter(o=>!gA(o)).map(c).every(o=>o.height>0&&o.height<
Xg&&K(o,c(t))),OA=(t,o)=>mo(d(t))&&c(t).bottom-c(o).bottom>Xg&&wo(t);function Yg(t){let o=S(t);if(Ot(t)&&o?.localName===
"li"&&o.children.length===1&&!Z(o))return o;let e=t;for(let r=S(e);r&&!S0(r)&&!(!(r.localName==="header"||Y(r,J.headingBar))&&
(!bA(e)||OA(r,e)));r=S(e))e=r;return e}function wA(t,o){let[e,r,n]=[t,o,document.body].map(a=>parseFloat(d(a).fontSize)),
s=Number(d(t).fontWeight)>=Math.min(As,Number(d(o).fontWeight)),i=e>sf*n&&Math.max(e/r,r/e)<sf;return!Ot(t)&&i&&s&&!/\d/.
test(f(t))}function Jg(t,o,e){let r=go(t);if(!r||t.localName==="table")return!1;let n=jt(o)||uA;if(n<Kg){let i=(parseFloat(
d(r).fontSize)>=parseFloat(d(o).fontSize)||mo(d(t)))&&!wo(t),a=t.previousElementSibling!==e&&(f(r)===f(t)?!!t.nextElementSibling:
i);return jt(r)<=n||a&&wA(r,o)}return Ot(r)||Gt(r)===Gt(o)&&Gt(t)===Gt(e)}function Zg(t){let[o,e]=xo(t);if(e||S0(o)||p(o).
some(xA))return[];let r=Yg(o),n=ft(r,1).filter(F),s=n.findIndex(i=>Jg(i,t,r));return s<0?n:n.slice(0,s)}var xA=t=>B(t)||
W("table","list")(t);function Oi(t){let o=l(t,D);if(!o||o.matches("summary, [aria-expanded]"))return o;let e=ft(o,1).find(
F);if(!pt(o)||!e||D(e)||ft(o,-1).length)return null;let[r,n]=[c(o),c(e)];return Math.abs(r.width-n.width)<mA*r.width&&n.
top>=r.bottom-1&&f(o).startsWith(f(t))?o:null}function yA(t,o){let e=p(t).find(D);return!!e&&Gt(e)===Gt(o)&&f(t).startsWith(
f(e))}function SA(t){let o=t.hasAttribute("aria-expanded")?Qt(t,_(t,"aria-controls")):null;return o&&w(o)&&!x(o,t)?o:null}
var Qg=(t,o)=>S0(t)||Ot(o)&&mo(d(t))&&wo(t);function EA(t){let o=ft(t,1);return o.length>0&&o.every(e=>F(e)&&pt(e)&&K(c(
e),c(t)))}function TA(t,o){let e=S(t);return!e||S0(e)||!(Qg(e,o)||Ot(o)&&EA(t))||X(e,r=>r===t||D(r))?t:e}function xo(t){
let o=S(l(t,af));if(o)return[o];let e=Oi(t),r=l(t,Ot)??t,n=Yg(e&&x(e,r)?e:r),s=e&&SA(e);if(s&&!x(n,s))return[n,s];let i=S(
n);if(!i)return[n];let a=et=>Jg(et,r,n)||!!e&&Gt(et)===Gt(n)&&yA(et,e),[u,M]=[ft(n,-1),ft(n,1).filter(F)],P=M.findIndex(
et=>a(et)||et.localName==="footer"&&!S0(i));if(P<0&&!u.filter(F).some(a)&&i!==document.body&&(Qg(i,r)||!u.some(Kt)))return[
TA(i,r)];let tt=P<0?M:M.slice(0,P);return[n,...tt.filter(et=>i!==document.body||et.localName!=="footer")]}var Jo=[],Ge=new m,eb=()=>Jo.map(({element:t,...o})=>({...o,is_still_in_frame:window!==top&&t.isConnected&&kt(t)===o.text})),
rb=()=>Jo.length>0&&Ge.size>0;function nb(){Jo.length=0}function LA(){let t=frameElement?.getBoundingClientRect();return!frameElement||
!t?!1:!(t.right>0&&t.bottom>0&&t.left<parent.innerWidth&&t.width>1&&t.height>1)||!frameElement.checkVisibility({opacityProperty:!0,
visibilityProperty:!0})}function cf(t){if(document.readyState==="loading")return;let o=!Ge.size;for(let e of t){if(Ge.size>=
30)break;Ge.add(F(e)?e:e.parentElement)}o&&Ge.size&&At.requestAnimationFrame(wi)}function wi(){let t=[...Ge].filter(F).filter(
o=>o.isConnected&&o.textContent.length<=400);Ge.clear(),LA()||Et(()=>t.forEach(MA))}var CA=t=>t.playState==="running"&&t.
effect?.getComputedTiming().endTime!==1/0;function tb(t){!U(t).flatMap(e=>e.getAnimations({subtree:e===t})).some(CA)||!t.
textContent.trim()||(Ge.size||At.requestAnimationFrame(wi),Ge.add(t))}var sb=t=>(t.innerText??f(t)).split(/[\n\t]/).every(
o=>!o.trim()||H.before?.has(o.trim())),RA=t=>!f(t).includes(`
`)&&!jt(t)&&!l(t,"tr, li, a, button")&&ko(t).length===1;function kA(t,o){let e=U(t).filter(n=>o.contains(n));if(t.contains(
o)||e.some(ot)||ff(t))return!1;let r=n=>!!f(n)&&sb(n);return e.some(n=>n.localName==="li")||ko(t).some(r)}function NA(t){
if(p(t).some(B)||l(t,"tr"))return null;let o=l(t,St)??p(t).find(St);return o?kA(t,o)?null:St(o):ot(t)||RA(t)||be(t)?"tex\
t":null}function IA(t){let o=e=>e.replace(/\d+/g,"0");for(let e of Jo)e.element!==t||e.text===kt(t)||(e.replaced||=e.role===
"text"&&!ot(t)||o(e.text)===o(kt(t)))}function _A(t){let o=ts(t)[1].trim();if(!(/\p{L} \p{L}/u.test(o)&&$t(b(t,"::after").
color).some(tn))||!p(t).some(B)||Jo.some(n=>n.text===o))return;let r={is_progress:!1,is_error:!0,is_alarm:!0,is_bad_news:!0,
replaced:!1};Jo.length<20&&Jo.push({element:t,text:o,painted:null,role:"text",...r})}function MA(t){if(!f(t))return tb(t);
if(_A(t),sb(t))return IA(t);let o=NA(t);if(!o)return;let e=ue([t]);if(e!==null&&tb(t),e!==null&&!st(e))return;let r=Jo.find(
n=>n.text===kt(t)&&!n.replaced);r?r.painted&&(e??r.text).length>=r.painted.length&&(r.painted=e):WA(t,o,e)}var ff=t=>!!l(
t,rn)||p(t).some(rn),PA=t=>be(t)||[rr,Sp].some(o=>o.test(f(t)))&&!bp.test(f(t)),DA=t=>t.matches("progress, [role=progres\
sbar], [aria-busy=true]")||Y(t,J.spinner);function BA(t,o){return ff(t)||rr.test(f(t))?!1:o!=="alert"&&ls.test(f(t))||p(
t).some(DA)}function FA(t,o){if(!o.isConnected||t.contains(o)||!Zt(c(t),c(o)))return!1;let e=ue([o]);return e!==null&&!st(
e)}function WA(t,o,e){let r=p(t).some(M=>Y(M,J.goodNews)),n=ff(t)||rr.test(f(t))||be(t),s=n||o==="alert"&&!r,i=M=>M.element===
t||FA(t,M.element)||s&&!M.text.includes(f(t));for(let M of Jo)M.replaced||=!M.is_progress&&i(M);let a=BA(t,o);if(Jo.push(
{element:t,text:kt(t),painted:e,role:o,is_progress:a,is_error:n,is_alarm:PA(t),is_bad_news:s,replaced:!1}),Jo.length<=20)
return;let u=Jo.findIndex(M=>M.replaced);Jo.splice(Math.max(u,0),1)}function ib(){tr("DOMContentLoaded",()=>{cf(it(document,
`[role=alert], [role=status], [aria-live], ${Wt.message}`))})}var qe={timer:1,message:1,frame:.5,answer:.25,yield:.125},mr={action:null,depth:0},E0=null,T0=null,lf=new h;function Go(){
if(E0)return E0;let t=window.event?.target;if(t instanceof MessagePort&&T0)return T0;let o=t&&lf.get(t);return o||(t instanceof
WebSocket||t instanceof EventSource?H.frames.length||H.loading?{action:H,depth:qe.message}:mr:{action:H,depth:0})}var so=(t=Go())=>t.
action===H;function v0(t,o){lf.set(t,o)}var ab=t=>lf.get(t)??Go();function cb(){T0=Go(),T0.action&&(T0.action.postedAt=O.
now())}function Ur(t){w0();let o={...t};E0=o;let e=12,r=()=>{if(E0===o){if(e>0){e--,At.queueMicrotask(r);return}w0(),E0=
null}};At.queueMicrotask(r)}function qo(t,o=Go()){so(o)&&(H.changes.add(t),H.activity++,H.busyAt=O.now())}var Vr=()=>window.
event?.type??"",A0=()=>/^(mouse|pointer)(over|out|enter|leave|move)$/.test(Vr());var xi=null,hr=null;function lb(){let t=hr&&(hr.event.defaultPrevented?hr.given:hr.selected||null),o=xi??t;return[xi,hr]=
[null,null],o}function $A(){let t=ut();return!t||!($(t,"input")||$(t,"textarea"))?String(getSelection()??""):t.type==="p\
assword"?"":t.value.slice(t.selectionStart??0,t.selectionEnd??void 0)}function fb(t,o){return qo("view"),t.then(async()=>{
xi=await o()})}async function UA([t]){return t?.types.includes("text/plain")?(await t.getType("text/plain")).text():""}function ub(){
let t=window.Clipboard?.prototype;bt(t,"writeText",(o,[e])=>fb(o(),()=>String(e))),bt(t,"write",(o,[e])=>fb(o(),()=>UA(e))),
bt(DataTransfer.prototype,"setData",(o,[e,r])=>(hr?.event.eventPhase&&/^text(\/plain)?$/i.test(e)&&(hr.given=String(r)),
o())),gt(["copy","cut"],o=>{o.isTrusted&&([xi,hr]=[null,{event:o,selected:$A(),given:null}])})}var yi=null,pb=!1,je=()=>!!yi;function db(t){return yi=t,pb}function mb(t){return yi?(H.loading||!so())&&yi.some(e=>e===
"*"||e===t.url.split("?")[0]):!0}function hb(){pb||=H.loading}var Si=/\b(?:[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|(?=\d*[a-f])[\da-f]{16,})\b/g,On=[],L0=[],uf=new h;function pf(t){
if(typeof t=="string")return t.length>5e4?"":t;let o=t instanceof ArrayBuffer?new Uint8Array(t):t;return!ArrayBuffer.isView(
o)||o.byteLength>5e4?"":[...new Uint8Array(o.buffer,o.byteOffset,o.byteLength)].map(e=>String.fromCharCode(e)).join("")}
var Ob=t=>({shape:(t.replace(Si,"").match(/[a-z]{2,}/gi)??[]).join(" "),ids:t.match(Si)??[]});function wb(t,o){if(H.loading)
return;let[e,r]=[Ob(pf(o)),uf.get(t)??new g];uf.set(t,r);for(let n of e.ids)!r.has(n)&&!t.url.includes(n)&&r.set(n,e);for(let n of[
...r.keys()].slice(0,-200))r.delete(n)}function xb(t,o){let e=uf.get(t);if(!e?.size||je()||On.length>=200)return;let r=pf(
o),n=new m(r.match(Si)),[,s]=[...e].findLast(([i])=>n.has(i))??[];s&&On.push({...s,text:r,is_binary:typeof o!="string"})}
function yb(t){L0=t}function Sb(t,o){let{shape:e,ids:r}=Ob(pf(o)),n=L0.find(i=>i.shape===e&&i.ids.length===r.length)?.ids,
s=L0.filter(i=>i.ids.join()===n?.join());L0=L0.filter(i=>!s.includes(i));for(let i of s){let a=i.text.replace(Si,M=>r[i.
ids.indexOf(M)]??M),u=new Uint8Array(i.is_binary?[...a].map(M=>M.charCodeAt(0)):[]);At.setTimeout(()=>t.dispatchEvent(new MessageEvent(
"message",{data:i.is_binary?u.buffer:a})),0)}}var qA=/[\p{L}\p{N}]+/gu,jA=/\\(?:u([\da-f]{4})|.)/gi,zA=/\S*\d\S*/g,Gr=new m,Eb=t=>t.toLowerCase().match(qA)??[];function mf(t){
let o=t.replace(jA,(e,r)=>r?String.fromCharCode(parseInt(r,16)):" ");for(let e of Eb(o))Gr.delete(e),Gr.add(e);for(let e of Gr){
if(Gr.size<=2e4)break;Gr.delete(e)}}function KA(t){typeof t=="string"?mf(t.slice(0,5e4)):t instanceof Blob?t.slice(0,5e4).
text().then(mf,String):mf(new TextDecoder().decode(t.slice(0,5e4)))}function Tb(){let t=new y,o=[WebSocket,EventSource];
rh(MessageEvent.prototype,"data",(e,r)=>{t.has(e)||!o.some(n=>e.target instanceof n)||(t.add(e),KA(r),e.target instanceof
WebSocket&&xb(e.target,r))})}var Ei=t=>t.replace(zA,"#").replace(/\s+/g," ").trim();function*vb(t){for(let o of[document,
...Ue()]){let e=document.createTreeWalker(o,NodeFilter.SHOW_TEXT);for(let r=e.nextNode();r;r=e.nextNode()){let n=r.nodeValue??
"";!r.parentElement||Te(r.parentElement)||t(n)&&r.parentElement.checkVisibility({visibilityProperty:!0})&&(yield Ei(n))}}}
function XA(t){let o=Eb(t);return o.length>0&&2*o.filter(e=>Gr.has(e)).length>=o.length}function Ab(){let t=[];for(let o of Gr.
size?vb(XA):[])if(t.push(o)>=200)break;return t}function Lb(t){let o=new m(t);return[...vb(e=>o.has(Ei(e)))]}var gf=[],Cb=()=>gf.splice(0);function C0(t){H.left.size<100&&H.left.add(t)}function Rb(t){H.loading||(so()&&H.press&&(H.
handedOverAt=O.now()),C0(`a message to ${t}`))}function YA(){bt(Navigator.prototype,"sendBeacon",(t,[o])=>(C0(`a beacon \
to ${o}`),je()?!0:t()))}function JA(){Us("WebSocket",t=>{let o=t();return gf.length<100&&gf.push(o.url),o}),bt(WebSocket.
prototype,"send",(t,o,e)=>{so()?H.frames.length<100&&(H.frames.push(e.url),H.busyAt=O.now()):C0(`a WebSocket frame to ${e.
url}`),mb(e)?(t(),wb(e,o[0])):(hb(),Sb(e,o[0]))})}function ZA(){Us("EventSource",(t,o)=>{if(H.loading)return t();let e=Go();
C0(`an event stream from ${o[0]}`),je()&&(o[0]="data:,");let r=t();return v0(r,e),r})}var Ti=t=>o=>{Rb(t),o()};function QA(){
bt(window.Worker?.prototype,"postMessage",Ti("a worker")),bt(window.ServiceWorker?.prototype,"postMessage",Ti("a service\
 worker")),bt(window.BroadcastChannel?.prototype,"postMessage",Ti("other tabs and workers")),bt(window.RTCDataChannel?.prototype,
"send",Ti("a peer")),gt(["message"],t=>{t.source!==window&&C0("a message to a frame")})}function t3(){let t=new h,o=new y;
Us("MessageChannel",e=>{let r=e();return t.set(r.port1,r.port2).set(r.port2,r.port1),r}),bt(MessagePort.prototype,"start",
(e,r,n)=>{o.add(n),e()}),Vs(MessagePort.prototype,"onmessage",e=>o.add(e)),bt(MessagePort.prototype,"postMessage",(e,r,n)=>{
let s=t.get(n);(!s||!o.has(s))&&Rb("a worker or a frame"),cb(),e()})}function kb(){YA(),JA(),ZA(),Tb(),QA(),t3()}var wn=[],bf=[];function Ib(t){bf=t}function Nb(t){if(H.loading||!so())return t;if(!je())return wn.length<500&&wn.push(t),
t;let o=bf.findIndex(e=>e.length===t.length&&e.includes("-")===t.includes("-"));return o<0?t:bf.splice(o,1)[0]}function _b(){
bt(window.Crypto?.prototype,"randomUUID",t=>Nb(t())),bt(window.Crypto?.prototype,"getRandomValues",t=>{let o=t();if(!o.byteLength||
o.byteLength>64)return o;let e=new Uint8Array(o.buffer,o.byteOffset,o.byteLength),r=Nb([...e].map(n=>n.toString(16).padStart(
2,"0")).join(""));return e.forEach((n,s)=>e[s]=parseInt(r.slice(2*s,2*s+2),16)),o})}function s3(t){let o=2166136261;for(let e=0;e<t.length;e++)o=Math.imul(o^t.charCodeAt(e),16777619);return o>>>0}function Mb(){
let t=new m($r().map(o=>s3(Ei(o.slice(0,100)))));return[...Uint32Array.from(t).sort().subarray(0,200)]}var a3=`input:not([type=hidden], [type=submit], [type=button]), select, textarea,
  [contenteditable=true], [contenteditable=''], [aria-checked]`,c3=`dialog[open], [role=dialog], [role=alertdialog], [ar\
ia-modal=true], ${Wt.modal}`,Bb=!1,Of=null,Pb=null,gr=null,Db=0;function Fb(){if(window!==top)return null;try{return[Object.
fromEntries(Object.entries(localStorage)),Object.fromEntries(Object.entries(sessionStorage))]}catch{return null}}function f3(){
try{return document.cookie}catch{return""}}function Wb(){At.queueMicrotask(()=>{let t=Fb();Of=t&&{url:location.href,cookie:document.
cookie,storages:t}}),bt(window.IDBFactory?.prototype,"open",t=>(Bb=!0,t()))}var Hb=t=>[document,...Ue().filter(o=>o.host.
isConnected)].flatMap(o=>it(o,t)),l3=t=>t.labels?.[0]?.textContent.trim()||_(t,"aria-label")||_(t,"placeholder")||_(t,"n\
ame"),u3=()=>Hb(a3).filter(t=>t.checkVisibility()||t.labels?.[0]?.checkVisibility()).slice(0,500).map(t=>[l3(t),Wr(t),t.
type==="password"]);function p3(){let t=Hb(c3).filter(e=>e.checkVisibility({visibilityProperty:!0}));return(!t.length&&Jn()?
Ho():t).map(e=>_(e,"aria-label")||dt((e.innerText??"").trim()))}function vi(t){gr&&t===gr.name&&(Of=null,Pb=gr.storages,
wn.splice(0,gr.draws),On.splice(0,gr.replies));let o=Fb();return gr={name:`${_e}:${Db}`,storages:jo(o),draws:wn.length,replies:On.
length},Db++,{name:gr.name,beginning:Of,storages:gr.storages===Pb?null:o,cookie:f3(),uses_database:Bb,dialogs:p3(),fields:u3(),
pushed:Ab(),lines:Mb(),givens:{draws:[...wn],replies:[...On]}}}function $b({draws:t,replies:o}){return Ib(t??[]),yb(o??[]),
!0}var Ub=[],Vb=[],Gb=[],qb=[],wf=new m,jb=(t,o)=>[String(t).toUpperCase(),new v(o,document.baseURI).href.split("#")[0]],zb=()=>[
...wf].filter(({by:t,at:o})=>so(t)&&O.now()-o<2e3).map(({method:t,url:o})=>jb(t,o));function Kb(t,o,e,r){if(!e.action||!g3()||
!v.canParse(o,document.baseURI))return;let n={method:t,url:o,by:e,at:O.now()};wf.add(n),r(()=>wf.delete(n))}function g3(){
try{return!!navigator.serviceWorker?.controller}catch{return!1}}var Xb=()=>({background:Ub.splice(0),caused:qb.splice(0),
timed:Vb.splice(0),earlier:Gb.splice(0)});function Yb(t,o,e){let r=e.action&&!so(e),n=[!e.action&&Ub,e.action&&qb,e.action&&
e.timed&&Vb,r&&Gb];for(let s of n)!s||s.length>=200||!v.canParse(o,document.baseURI)||s.push(jb(t,o))}function Jb(t,o){let r=o.
action&&o.depth<7?{action:o.action,depth:o.depth+qe.answer,timed:o.timed}:mr;return t.then(n=>(n instanceof R&&v0(n,r),Ur(
r),n),n=>(Ur(r),E.reject(n)))}var{arrayBuffer:b3,clone:O3}=R.prototype;function w3(t){let{headers:o}=t;return(o.has("con\
tent-length")||/json|html/.test(o.get("content-type")??""))&&b3.call(O3.call(t)).catch(()=>{}),t}function x3(t,[o,e]){let r=/^(pagehide|unload|beforeunload|visibilitychange)$/.
test(Vr());if(je()&&r)return new E(()=>{});let n=Go(),s=o,i=e?.method??s?.method??"GET",a=s?.url??String(o);Yb(i,a,n);let u=t();
return Kb(i,a,n,M=>u.then(M,M)),Jb(/^(get|head)$/i.test(i)?u:u.then(w3),n)}function y3(t,o,e){let r=ab(e);r.action&&r.action.
reading++;let n=t().finally(()=>{r.action&&(r.action.reading--,r.action.activity++)});return Jb(n,r)}function Zb(){bt(window,
"fetch",x3);for(let t of["json","text","blob","arrayBuffer"])bt(R.prototype,t,y3);bt(XMLHttpRequest.prototype,"open",(t,[
o,e],r)=>(v0(r,Go()),Yb(o,String(e),Go()),Kb(o,String(e),Go(),n=>r.addEventListener("loadend",n,{once:!0})),t()))}var T3=20,qr=new g,xn=new g;function o1(t){for(let[o,e]of[...xn].sort(([,r],[,n])=>r.due-n.due)){e.due-=t;let r=e.due-O.
now();if(e.repeats&&r>0)continue;e.repeats||At.clearTimeout(o),qr.has(o)&&qr.set(o,e.due),At.clearTimeout(e.standIn);let n=r>
0?null:{action:H,depth:qe.timer};e.standIn=At.setTimeout(()=>e.fire(n),Math.max(r,0))}}function e1(){return qr.size?([...qr.
values()].reduce((o,e)=>Math.min(o,e))-O.now())/1e3:null}function v3(t,o){let e=Go(),r=o>20,n=e.depth+(r?qe.timer:qe.yield),
s=r&&e.callback===t&&e.delay===o;return!so(e)||n>3.5||s||A0()?mr:{action:H,depth:n,callback:t,delay:o,timed:e.timed||r}}
var A3=t=>t<1e3||t===1e3&&!H.loading;function L3(t){bt(t,"setTimeout",(o,e)=>{let[r,n]=[e[0],Number(e[1])||0];if(typeof r!=
"function")return o();let s=v3(r,n);H.readsTooltips&&A0()&&n<=1500&&(e[1]=0);let i=u=>{s.action?.timers.delete(a)&&s.action.
activity++,qr.delete(a),xn.delete(a),Ur(u??s),r.apply(window,e.slice(2))};e[0]=()=>i(null);let a=o();return xn.set(a,{due:O.
now()+n,fire:i,repeats:!1}),s.action&&(qr.set(a,O.now()+n),s.action.timers.set(a,A3(n))),a})}function C3(t){bt(t,"setInt\
erval",(o,e)=>{let r=e[0];if(typeof r!="function")return o();let n=so()&&!H.loading?{action:H,depth:qe.timer,timed:!0}:mr,
s=Number(e[1])||0,i=s<=T3?O.now()+1e3:0,a={due:O.now()+s,repeats:!0,fire(M){a.due=O.now()+s,Ur(M??n),O.now()>i&&(n.action?.
timers.delete(u),n=mr),r.apply(window,e.slice(2))}};e[0]=()=>a.fire(null);let u=o();return xn.set(u,a),n.action?.timers.
set(u,i>0),u})}function R3(){bt(window,"requestAnimationFrame",(t,o)=>{let e=o[0];if(typeof e!="function")return t();let r=Go(),
s=so(r)&&r.depth<=3.5?{action:H,depth:r.depth+qe.frame,timed:r.timed}:mr;return s.action&&(s.action.awaitsFrame=!0),o[0]=
i=>(s.action&&(s.action.awaitsFrame=!1),Ur(s),e(i)),t()})}function Qb(t,[o=0]){H.timers.delete(o),qr.delete(o),At.clearTimeout(
xn.get(Number(o))?.standIn),xn.delete(Number(o)),t()}function r1(){L3(window),C3(window),R3(),bt(window,"clearTimeout",Qb),
bt(window,"clearInterval",Qb)}var k3="ul, ol, menu, nav, [role=menu], [class*=menu], [class*=dropdown]",N3="a[href]:not([href^='#'], [href^='javascrip\
t:']), :is(button, input, [role=button]):not([aria-haspopup])",Ai=null,n1=t=>p(t).some(o=>(o.localName==="a"||W("button",
"menu item")(o))&&w(o)),I3=t=>!ot(t)&&!!t.previousElementSibling&&K(c(t),c(t.previousElementSibling)),_3=t=>t.matches("[\
class*=dropdown] > [tabindex]:first-child:not(a, button, input)")&&t.parentElement?.childElementCount===2;function s1(t){
let o=rt(t),e=o&&(!o.matches(N3)||_3(o))?o.nextElementSibling:null;Ai=e?.matches(k3)&&!Et(()=>n1(e))?e:null}var i1=()=>Et(
()=>!!Ai&&n1(Ai)&&!I3(Ai));var F3=t=>t.frames.length>0&&O.now()-t.busyAt<600||O.now()-t.handedOverAt<300,W3=(t,o)=>t.activity!==o||[...t.timers.values()].
includes(!0)||F3(t)||document.readyState!=="complete";function H3(t){let o={leaving:t.leaving,frames:t.frames.slice(t.framesTold),
left:[...t.left],errors:t.errors.splice(0),sockets:Cb(),copied:lb(),...Xb()};return t.leaving=!1,t.framesTold=t.frames.length,
t.activityTold=t.activity,t.left.clear(),o}function yf(t,o){return(t.view&&Bg(t.view)||i1())&&t.changes.add("view"),{document:_e,
reacting:W3(t,o),busy:it(document,"[aria-busy=true]").some(e=>e.checkVisibility({opacityProperty:!0,visibilityProperty:!0})),
timer_pending:t.timers.size>0&&!t.loading,timer_due:e1(),lost:t.lost??[],reverted:t.reverted,reading:t.reading>0,downloads:t.
downloads,with_worker:zb(),changes:t.loading?[]:[...t.changes],reception:t.press&&!t.changes.size?fh(t.press):null,notices:eb(),
blocked:t.blocked,...H3(t)}}function Li({readying:t,pressing:o}){Tc(),Km(o),w0();let e=yf(H,H.activity);jg(),oh(),Pg(),s1(
o),nb();let r=it(document,"input[type=password]").some(n=>n.checkVisibility());return{...e,has_password:r,ready:t&&zm(t)}}
var $3=()=>new E(t=>At.setTimeout(t,0)),R0;function U3(){if(R0===void 0)return!1;let t=H.loading&&R0===H.activity;return R0=
null,t}var V3=()=>new E(t=>{let o=!1;At.requestAnimationFrame(()=>{o=!0,R0===void 0&&document.readyState==="complete"&&(R0=
H.activity),At.setTimeout(t,0)}),At.setTimeout(()=>{o||wi(),t()},50)}),G3=t=>t.awaitsFrame||rb()||O.now()-t.postedAt<17;
async function Ci({whole_frame:t,afterwards:o}){if(window!==top)return{...yf(H,H.activityTold),unpressed:f0};let e=Tc(),
[r,n]=[H,H.activity];o&&(r.settled=!1);let s=!U3()&&t;s||await $3(),(s||G3(r))&&await V3();let i={...yf(r,n),missed:e,unpressed:f0},
a=!(i.reacting||i.leaving||i.reading||e);return o&&a?{...i,aftermath:Et(()=>q3(o))}:i}function q3({most:t,filled:o,scene_taken:e}){
let r=o&&bn(o[0]);return o&&r&&gi(o),{control:r,ending:di(t),scene:vi(e)}}var j3=4,z3=4,K3=.5,X3=.9,Y3=["height","min-height","padding-top","padding-bottom"],a1=t=>t.hasAttribute("style")&&Y3.some(
o=>t.style.getPropertyValue(o).endsWith("px")),c1=t=>(Z(t)||t.matches("img, svg, canvas, iframe, input"))&&w(t),J3=t=>[t,
t.firstElementChild].some(o=>o&&a1(o))&&t.checkVisibility()&&!p(t).some(c1),Ri=t=>({top:t.reduce((o,e)=>Math.min(o,e.top),
1/0),bottom:t.reduce((o,e)=>Math.max(o,e.bottom),-1/0)});function Z3(t,o){let e=[];for(let{top:r,bottom:n}of t.toSorted(
(s,i)=>s.top-i.top)){let s=e.at(-1);s&&r-s.bottom<o?s.bottom=Math.max(s.bottom,n):e.push({top:r,bottom:n})}return e.reduce(
(r,n)=>n.bottom-n.top>r.bottom-r.top?n:r)}var Q3=t=>!Rt(t)&&d(t).overflowY!=="visible"&&Do(t),ki=t=>l(t,Q3)??document.scrollingElement;
function tL(t,o){let e=U(t,z3).filter(n=>n!==o&&x(o,n)),r=Rt(o)?[]:e.flatMap(n=>G(S(n)??n));return[...e.filter(a1),...[...G(
t),...r].filter(J3)]}function Sf(t){let o=ki(t),e=o&&Do(o)?tL(t,o):[],r=e.length?G(t).filter(yt=>w(yt)&&!Js(yt)):[];if(!o||
!r.length)return null;let n=Rt(o)?{top:0,bottom:_t.innerHeight()}:Ri([c(o)]),s=X3*Math.min(...r.map(yt=>c(yt).height||1/0)),
i=Z3(r.map(c),s),a=Ri(e.map(c));if(i.top-a.top<s&&a.bottom-i.bottom<s)return{list:t,pane:o,view:n,drawn:i,above:!1,below:!1};
let u=new m(p(t)),M=p(o).filter(yt=>!u.has(yt)&&c1(yt)&&It(c(yt),c(t))),P=yt=>l(yt,ne=>/sticky|fixed/.test(d(ne).position)&&
!x(ne,t)),V=M.filter(yt=>!P(yt)).map(c),tt=M.flatMap(yt=>P(yt)??[]).map(c),et=oL(a,tt,o,n),lt=(yt,ne)=>ne-yt>=s&&!V.some(
V0=>V0.top>=yt&&V0.bottom<=ne);return{list:t,pane:o,view:n,drawn:i,above:lt(et.top,i.top),below:lt(i.bottom,et.bottom)}}
function oL(t,o,e,r){let n=(r.top+r.bottom)/2,s=e.scrollHeight-e.clientHeight-e.scrollTop;return{top:Math.max(t.top,Ri(o.
filter(i=>i.bottom<n)).bottom-e.scrollTop),bottom:Math.min(t.bottom,Ri(o.filter(i=>i.top>n)).top+s)}}function eL(t){if(t.
childElementCount<j3)return!1;let[o,e]=G(t).slice(1);return!e||o.localName!==e.localName?!1:c(o).top!==c(e).top&&!l(t,W(
"editor","dropdown"))}var rL=({view:t,drawn:o,above:e,below:r})=>(e||r)&&o.bottom-o.top>=K3*(t.bottom-t.top),nL=Ct(()=>at().
filter(eL).flatMap(t=>Sf(t)??[]).filter(rL)),yn=t=>nL().filter(({list:o})=>to(t,o));var f1=24,l1=t=>p(t).findLast(o=>W("row")(o)&&w(o)),sL=t=>/auto|scroll/.test(d(t).overflowX)&&Ae(t),iL=t=>Number(t.getAttribute(
"aria-colspan")??t.colSpan??1);function Ni(t){let o=Number(l(t,W("table"))?.getAttribute("aria-colcount")),e=o?l1(t):null,
r=e?uo(e):[];return r.flatMap(fe).reduce((s,i)=>s+iL(i),0)<o?r.map(s=>l(s,sL)).find(Boolean)??null:null}function u1(t){let o=l1(
t),e=(o?uo(o):[]).flatMap(fe).map(c),r=c(t).left;for(let n of e.sort((s,i)=>s.left-i.left))n.left-r<=f1&&(r=Math.max(r,n.
right));return c(t).left+t.clientWidth-r<=f1}var _i=.8,Ii=new g;function p1(t){for(let[o,e]of Ii)x(o,t)||o.scrollTo({top:e,behavior:"instant"});return Ii.clear(),!0}
var k0={text:"",strides:1};function d1(t){let o=at().filter(vf);document.scrollingElement&&o.push(document.scrollingElement);
let e=t?"":document.body?.textContent??"";k0.strides=e&&e===k0.text?2*k0.strides:1,k0.text=e;let r=!1;for(let n of o){let s=n.
scrollTop;Ii.has(n)||Ii.set(n,s),n.scrollTo({top:t?0:s+n.clientHeight*_i*k0.strides,behavior:"instant"}),r||=n.scrollTop!==
s}return r}var vf=t=>Do(t)&&oo(t)&&w(t),Ef=t=>t.filter(vf).sort((o,e)=>e.clientWidth*e.clientHeight-o.clientWidth*o.clientHeight)[0];
function aL(){let t=document.scrollingElement,o=Ef(at().filter(e=>!Rt(e)&&!Xt(e)));return o&&$o()?o:t&&t.scrollHeight>t.
clientHeight+1&&!g0()?t:o??Ef(at())}var m1=t=>/hidden|clip/.test(d(t).overflowY)&&t.scrollHeight>2*t.clientHeight&&!Xn(t),
cL=t=>t.clientHeight>co().bottom/2&&m1(t)&&w(t)&&!!t.textContent.trim(),jr=null;function h1([t,o]){let e=rt(t),r=e&&Ef(p(
e));if(jr=null,e&&!r&&o>0&&m1(e))return!1;let n=r??l(e,vf)??aL();if(!n)return o<0||!(Wh()||at().some(cL));let[s,i]=[n.scrollTop,
n.scrollHeight];return n.scrollBy({top:n.clientHeight*_i*o,behavior:"instant"}),n.scrollTop!==s&&(jr={pane:n,top:s,height:i}),
!0}var g1=()=>!!jr?.pane.isConnected&&jr.pane.scrollTop===jr.top&&jr.pane.scrollHeight===jr.height;function Tf(t){let o=G(
t);return uo(o[Math.floor(o.length/2)])}function b1(t){let o=new g(yn(Wo(t)??[]).map(r=>[r.pane,r])),e=({list:r,pane:n})=>{
let s=[...o.keys()].find(i=>Tf(r).some(a=>ki(a)===i));return!!s&&s!==n};return[...o.values()].filter(r=>!e(r)).map(({list:r,
pane:n})=>({ref:ct(r),parts:Tf(r).length,top:n.scrollTop,height:n.scrollHeight,view:n.clientHeight}))}function O1([t,o]){
let e=rt(t),r=e&&ki(e);return r?.scrollTo({top:o,behavior:"instant"}),!!r}function w1(t){let o=Sf(t);if(!o)return null;let{
pane:e,view:r,drawn:n,above:s,below:i}=o,a=r.top-e.scrollTop;return{parts:Tf(t).length,top:s?n.top-a:null,bottom:i?n.bottom-
a:null}}function x1(t){let o=Wo(t)??[],e=o.flatMap(p).filter(n=>n.hasAttribute("aria-colcount"));return[...new m([...o,...e].
flatMap(n=>Ni(n)??[]))].map(n=>({ref:ct(n),left:n.scrollLeft,end:(n.scrollWidth-n.clientWidth)*(d(n).direction==="rtl"?-1:
1),view:n.clientWidth}))}function y1([t,o]){let e=rt(t);return e?.scrollTo({left:o,behavior:"instant"}),!!e}var fL=[.5,.7,.3,.1].flatMap(t=>[.5,.9].map(o=>[t,o])),lL=500,uL=3,Af=8,pL=(t,o)=>U(t).filter(e=>!x(e,o)).some(e=>e.matches(
"button, svg")||Y(e,J.remove)||/^[×✕]$/.test(f(e))),dL=(t,o)=>ot(t)&&!t.firstChild&&S(t)===S(o)&&c(t).height<=uL*c(o).
height;function mL(t){let o=Yo(t),e=t.localName==="select"&&o!==t?o:Q(t);e.scrollIntoView({block:"nearest",inline:"neare\
st",behavior:"instant"});let{left:r,top:n,width:s,height:i}=e.getBoundingClientRect();for(let[a,u]of fL){let[M,P]=[r+s*a,
n+i*u],V=Pt([M,P]),tt=[o,...Yn(t)].some(yt=>x(yt,V));if(!V||!(tt||dL(V,t))||pL(V,e)&&st(f(o)))continue;let et=l(e,yt=>x(
yt,V)&&yt.getClientRects().length)??e,lt=et.getBoundingClientRect();return{surface:ct(et),point:[M-lt.left-et.clientLeft,
P-lt.top-et.clientTop]}}return{surface:ct(e),point:null}}function S1(t){let o=Yo(t),e=n=>n!==t&&(ht(n)||n.localName==="i\
mg")&&w(n)&&!f(n)&&!nt(n),r=p(o).findLast(n=>e(n)&&!Y(n,J.remove));return{...mL(t),is_open:Dm(t),button:r?ct(r):null}}function hL(t,o){
let e=s=>nt(s)&&!s.readOnly&&!s.matches(":disabled"),r=ut();if(r&&e(r)&&to([Yo(t),...o],r))return r;let n=o.flatMap(p).filter(
s=>e(s)&&w(s));return n.length===1?n[0]:void 0}var Lf=t=>t?ct(t):null;function gL(t){let o=Yo(t),e=Pt(Tt(c(o)));return!!l(
o,"[inert]")||!(x(o,e)||x(Q(t),e))}function bL(t){let o=ro(t);if(!o||!xc(t))return null;let e=Pt([c(o).left+Af,c(o).top+
Af]),r=c(o).left>0&&c(o).top>0,n=!!e&&x(o,e)&&!vo(e)&&!to(ce(t),e);return r&&n?[ct(o),Af]:null}function E1(t){let o=ce(t),
e=o.flatMap(p),r=e.find(i=>i.matches("button, [role=button]")&&!l(i,ae)&&w(i)&&ep.test(mt(i))),n=e.filter(i=>i.matches("\
input")&&w(i)&&/^\d\d?$/.test(i.value??"")),s=e.find(i=>!i.firstElementChild&&/^[ap]m$/i.test(f(i)));return{ref:o.length?
Os(o):null,is_open:xc(t),is_modal:gL(t),margin:bL(t),lines:o.flatMap(i=>f(i).split(`
`)).slice(0,lL),search:Lf(hL(t,o)),confirm:Lf(r),calendar:Rs(o),clock:n.map(ct),period:Lf(s),is_pm:!!s&&/^p/i.test(f(s))}}
function OL(t){let o=p(t).find(e=>W("checkbox","radio")(e)&&q(e));return fn(t)??(o?fn(o):null)}var wL=t=>l(t,ae)??vo(t)??
t;function T1([t,o]){let[e,r]=[rt(t),rt(o)];if(!e||!r)return null;let n=wL(r),s=OL(n),i=s??$n(n),a=!!n.id&&_(ut()??e,"ar\
ia-activedescendant")===n.id,u=!!i?.value&&[void 0,"aria","change"].includes(i.basis),M=!Pe(e)&&e.matches("[aria-haspopu\
p=menu], [aria-haspopup=true]");return{enabled:!Cs(r,U(r).indexOf(n)+2),is_marked:u,is_chosen:u&&(!!s||!!l(n,"[aria-mult\
iselectable=true]")&&!a),is_command:!s&&(M||W("menu item","button","link")(n))}}var v1=t=>(t.localName==="select"||Pe(t))&&
!a0(t);function A1([t,o]){let e=rt(t),r=e?ce(e):[],n=a=>Do(a)&&d(a).overflowY!=="visible"&&f(a).includes(`
`),s=r.flatMap(p).findLast(n)??U(r[0]??null).find(a=>!x(a,e)&&n(a));if(!s)return!1;let i=s.scrollTop;return s.scrollTo({
top:o?0:i+s.clientHeight*_i,behavior:"instant"}),s.scrollTop!==i}var xL=30,L1=new h,C1=new y,Sn=t=>L1.get(t)??"",yL=t=>ht(t)&&!B(t)&&!l(S(t),D)&&w(t)&&!st(f(t)+mt(t)+Sn(t))&&!Xt(t)&&!!nn(
t),R1=t=>no(qt(t),Wo(null)??[]).filter(o=>!l(o,D));function k1([t,o]){let e=t.split(/\s+/).map(po).filter(Boolean),r=Object.
keys(Yr).filter(i=>Yr[i].some(a=>e.includes(a))),n=i=>{let a=po(p(i).map(u=>`${u.id} ${_(u,"class")}`).join());return[...e,
...r].filter(u=>a.includes(u)).length};return C1=new y(R1(t)),(Wo(o)??[]).flatMap(p).filter(yL).sort((i,a)=>n(a)-n(i)).slice(
0,xL).map(ct)}function N1([t,o]){let e=rt(o),r=R1(t).find(n=>!C1.has(n));return e&&r&&L1.set(e,dt(X(r,Mt)||f(r))),!!e&&!!r}var SL={date:["date"],time:["time"],"datetime-local":["date","date and time"],month:["month"],week:["week"],number:["num\
ber"],email:["email"],password:["password"],tel:["phone"],url:["URL"],color:["color","colour"]},Mi=t=>/[\p{L}\p{N}]{2}/u.
test(t),Cf=t=>!Mi(X(t,Mt))||Jr.test(d(t).fontFamily),N0=t=>ns.test(f(t));function I1(t){let o=t.toLowerCase().replace(xa,
"");return Object.hasOwn(Yr,o)?Yr[o]:[]}var Rf=t=>t.replace(/([a-z])([A-Z])/g,"$1 $2").replace(/[-_]+/g," ");function EL(t,o){
let e=o.filter(s=>s.matches(Wt.namedIcon)),r=[...e,...o.filter(Mt)].flatMap(s=>[...Rr(s),f(s)]);r.push(...kr(t));let n=(e.
length?r:[...r,...Ro(t).map(([,s])=>s)]).map(Rf).join(", ");return iu.flatMap(([s,i])=>s.test(n)?i:[])}function I0(t){if(!Cf(
t)||B(t))return[];let o=Oe(t),e=[...o.flatMap(Rr),f(t),...o.map(a=>_(a,"alt"))];e.push(...kr(t),...qn(t)&&nr(t)?["x"]:[]);
let r=e.map(a=>a.toLowerCase().replace(xa,"")),n=lu.flatMap(([a,u])=>r.some(M=>a.test(M))?u:[]),s=[];lo(s,"hint",[...[...e,
...r,...e.flatMap(I1)].map(Rf),...n]),lo(s,"hint",EL(t,o));let i=Ro(t).map(([,a])=>a).join(", ");return lo(s,"hint",au.flatMap(
([a,u])=>a.test(i)?u:[])),s}function TL(t){let o=["name","id","data-testid","data-action"].map(e=>_(t,e));return!Mi(X(t,
Mt))&&!B(t)&&(N0(t)&&o.push("close"),o.push(...Oe(t).flatMap(Rr)),o.unshift(...o.flatMap(I1).reverse()),(f(t)==="\u2630"||
o.some(e=>pu.test(e)))&&o.push("menu")),$(t,"input")&&nt(t)&&o.push(...SL[t.type]??[]),o.map(Rf)}function vL(t){let o=l(
t,W("row"));if(!o)return[];let e=uo(o).flatMap(p),r=e.find(s=>A(s)==="cell"&&Mi(f(s))),n=!e.some(s=>s!==t&&A(s)===A(t)&&
q(s));return r&&n&&!p(r).some(s=>B(s)&&!vt(s))?[dt(f(r))]:[]}function AL(t){let o=t.closest("[role=tabpanel]");return o&&
!p(o).some(r=>r!==t&&nt(r)&&q(r))?Co(o):[]}function LL(t){return wt(t).flatMap(o=>{let e=o.nextSibling;return e&&ao(e)&&
f(o)&&K(c(o),c(e))&&e.data.trim()?Ut(`${f(o)} ${e.data.replace(/\s+/g," ")}`):[]})}function CL(t,o){lo(t,"nearby",LL(o));
let e=o.closest("td");e&&p(e).filter(B).length===1&&lo(t,"row",Ya(o))}function RL(t,o){let e=$(t,"select")||$(t,"input")&&
!t.hasAttribute("aria-labelledby");return(!o||e&&!wt(t).some(q)&&t.type!=="search")&&B(t)&&t.type!=="password"&&!vt(t)}var kL=t=>t.
filter(([o])=>o==="label").map(([,o])=>o.replace(/ \([^()]+\)$/,"")),Po=z(t=>{let o=[...Ro(t)],e=o.some(([r])=>r==="text"||
r==="label"||r==="aria");return RL(t,e)&&lo(o,"shown",[nt(t)?We(t)??"":f(t)]),B(t)&&!o.some(([r])=>r==="label")&&lo(o,"r\
ow",vL(t)),A(t)==="editor"&&lo(o,"row",AL(t)),vt(t)?CL(o,t):B(t)&&lo(o,"shown",kL(o)),t.type==="file"&&w(t)&&lo(o,"shown",
[Qa(t)]),lo(o,"title",[Sn(t)]),(!e||!Mi(o[0][1]))&&lo(o,"hint",TL(t)),o});var NL=3;function _1(t){let o=zo(t).filter(e=>w(e)&&K(c(e),c(t)));return o.length>1&&o.filter(Un).length===1}function M1(t){
let o=S(t);if(!o||!f(t)||t.firstElementChild)return!1;let[e,r]=[d(t),d(o)];return!(e.color!==r.color||e.textDecorationLine!==
"none")&&!zt(t)&&!Y(t,J.button)}function P1(t,o){return o==="button"?Y(t,J.button)||zt(t)&&!_1(t):o==="tab"?U(t,NL).some(
e=>Y(e,J.tab))||_1(t):o==="icon"&&Cf(t)}var IL=8,_L=1e3,ML=3,PL=199,F1=/[\p{L}\p{N}]+/gu,DL=W("item","card");function BL(t){let o=p(t).flatMap(r=>r.form?_(r,"ar\
ia-describedby").split(" "):[]);return st(X(t,r=>ht(r)||r.matches("label")||!!r.id&&o.includes(r.id)))}var D1=t=>p(t).some(
o=>nt(o)||o.localName==="form"),FL=t=>t.classList.length>0&&[t.previousElementSibling,t.nextElementSibling].some(o=>o&&Gt(
o)===Gt(t)&&(w(o)||!D1(o)))&&!D1(t),br=z(t=>{if(l(t,"nav, [role=navigation], [role=tablist]"))return null;for(let o of U(
S(t),IL)){if(o.localName==="main"||A(o)==="dialog")break;if(A(o)==="row"||(DL(o)||FL(o))&&o.textContent.length<_L&&BL(o))
return o}return null}),En=z(t=>X(t,o=>o.matches("label")||D(o)&&A(o)!=="link").split(`
`).filter(o=>o.length>=ML&&o.length<=PL)),kf=t=>t.replace(/[.*+?^${}()|[\]\\]/g,"\\$&");function Pi(t,o){let e=o.filter(
n=>n!==t).sort((n,s)=>s.length-n.length);if(!e.length)return t;let r=`(?<![\\p{L}\\p{N}])(${e.map(kf).join("|")})(?![\\p{\
L}\\p{N}])`;return t.replace(new RegExp(r,"giu"),"*")}var B1=t=>t.toLowerCase().match(F1)??[];function W1(t,o,e){let r=new m(
En(o).flatMap(B1));for(let s of B1(e))r.delete(s);let n=s=>r.has(s.toLowerCase())||/\d/.test(s)?"*":s;return Object.fromEntries(
Object.entries(t).map(([s,i])=>[s,i.replace(F1,n)]))}var If=!1,Bi=[],Nf=null,Di=null,H1=()=>Di?.isConnected&&Di.matches(":disabled")?Di:null,$1=t=>Nf===null||f(t)===Nf,Tn=null;
function U1(t){let o=Tn,e=t();return Tn=o,e}function V1(){let t=Tn&&!Tn.defaultPrevented?ut():null;return t?.matches(":u\
ser-invalid")&&!t.form?.noValidate?t:null}function G1(){gt(["invalid"],t=>{Tn??=t}),gt(["pointerdown","keydown"],t=>{If||=
t.isTrusted,Tn=null}),gt(["pointerdown"],t=>{let o=t.composedPath().filter(F),e=o.find(n=>n.matches("a, button, input, [\
role=button]"));Di=e??null,Nf=e?Et(()=>f(e)):null;let r=o.find(n=>n.matches("tr, li, article, [role=row], [role=listitem\
]"));r&&!r.closest("[role=menu]")&&(Bi=Et(()=>En(r)))})}var _f=z(t=>{let o=go(t),e=Co(t)[0]||_(t,"aria-label")||(o?f(o):""),r=dt(e).replace(/["“«][^"”»]*["”»]/g,"*");return Bi.
includes(r)?"":Pi(r,Bi)});function Fi(t){let o=ro(t);return o&&_f(o)}var Mf=4,q1=60,WL=2e3,HL=5e3,j1=(t,o)=>Math.max(0,o.left-t.right,t.left-o.right),Wi=(t,o)=>Math.max(0,o.top-t.bottom,t.top-
o.bottom);function Pf(t,o){let e=[],r=t;for(;r&&!x(r,o);r=S(r))e.push(r);return e}function $L(t,o){let[e,r]=[c(t),c(Q(o))];
return r.bottom<=e.top+Mf&&It(c(S(t)??t),r)?[Pf(t,o).length,Math.round(Wi(e,r))]:null}var z1=t=>d(S(t)??t).display==="gr\
id";function UL(t,o){let e=l(t,"th")??t,r=s=>s!==e&&Gt(s)===Gt(e)&&K(c(s),c(e));return(e.localName==="th"||z1(e))&&G(S(e)??
e).some(r)&&!It(c(e),c(Q(o)))}function VL(t,o){let e=x(t,o)?Fo(t)[0]:null,[r,n]=[e??c(t),c(Q(o))];if(e)return n.top>=r.bottom-
Mf?[0,0]:null;let s=bi(t),i=n.top>=r.bottom-Mf;return!i&&!(s&&n.left>=r.right&&D(o))?null:to(xo(t),o)?i||l(t,"legend")?[
0,s?0:Math.round(Wi(r,n))]:null:s&&to(Zg(s),o)?[1,0]:null}function GL(t,o){let[e,r]=[S(t)??t,c(Q(o))],n=G(e).every(i=>!w(
i)||K(c(i),c(t))),s=K(c(t),r)&&j1(c(t),r)<q1;return A(t)==="item"&&n&&s&&!x(e,o)}function qL(t,o){let[e,r]=x(t,o)?Fo(t):
[];return e&&!r?e:c(t)}function jL(t,o){let[e]=ft(o,-1).filter(F);if(!e||e===t||S(e)!==S(t)||D(o)&&!(B(o)&&z1(o)))return!1;
let[r,n]=[c(t),c(e)];return e.localName===t.localName&&r.left===n.left&&K(n,c(o))}function zL(t,o){let e=Eo(t,"item");if(!e||
A(e)||x(e,o))return e;let r=a=>K(c(a),c(e))&&!x(a,o),n=l(e,a=>x(a,o)),s=!!n&&ko(n).some(a=>!K(c(a),c(n))),i=!Pf(e,o).slice(
1).some(wo);return s&&i&&S(e)!==n&&ko(e).every(r)?n:e}function KL(t,o){let[e,r]=[qL(t,o),c(Q(o))],n=zL(t,o),s=x(n,o);if(n&&
(wo(n)||Bt.has(A(n)))&&!s&&!GL(n,o))return null;let a=Pf(t,o);if(K(e,r))return[a.length,Math.round(j1(e,r))+(r.right<=e.
left?WL:0)];let u=a[a.length-1];if(a.length>1&&ko(u).some(P=>P!==u&&x(P,o))||jL(t,o))return null;let M=r.top>=e.top&&Wi(
e,r)<q1;return s||M?[a.length,HL+Math.round(Wi(e,r))]:null}function Hi(t,o,e){return o===t?null:e==="above"?$L(t,o):e===
"under"?UL(t,o)?null:VL(t,o):KL(t,o)}var K1=t=>ft(t,1).filter(F);function XL(t){if(!$(t,"tr")||!t.parentElement)return[];let o=it(t.parentElement,":scope > t\
r > [rowspan]").filter(r=>K(c(r),c(t))),e=t.cells[0]?.rowSpan>1&&it(t,":scope > [rowspan]").length===1?t.cells[0].rowSpan:
1;return[...o.filter(r=>!x(t,r)),...K1(t).slice(0,e-1)]}function YL(t){let o=t.nextElementSibling,[e,r]=o instanceof HTMLTableRowElement?
[...o.cells].filter(f):[],n=e&&(e.localName==="th"||Dr(e)&&!f(e).includes(`
`));return e&&!r&&e.colSpan>1&&!n?[e]:[]}var JL=(t,o)=>t.every(e=>!X(e,r=>r===o||D(r))||e===o)&&!t.flatMap(p).some(e=>A(
e)==="list"||A(e)==="table");function ZL(t,o){let e=S(o[0]??null);if(!e||!tp.test(f(t))||!mo(d(e))||go(e)!==t)return[];let r=o.
findIndex(n=>op.test(f(go(n)??t)));return r<0?o:o.slice(0,r)}function QL(t){let o=go(t[0]);if(!o)return[];let e=K1(t[t.length-
1]),r=JL(t,o)?e.slice(0,1).filter(s=>!go(s)):[],n=t.length>1||t[0]===o?e.flatMap(s=>go(s)??[]):[];return[...r,...n,...ZL(
o,e)]}function $i(t){let o=t.filter(r=>A(r)==="row");if(o.length)return o.flatMap(r=>[...Ah(r),...XL(r),...YL(r)]);let e=t.
some(r=>A(r)==="item"||r===document.documentElement);return t.length&&!e?QL(t):[]}function Df(t,o){let{display:e,flexFlow:r,transform:n}=d(t);if(o.length<2)return!1;if(/^matrix\((-1, 0, 0, -?1|1, 0, 0, -1),/.
test(n))return!0;let s=o.filter(u=>u.firstChild||d(u).position==="absolute");if(s.length>1&&s.every(u=>d(u).position==="\
absolute"))return!0;let i=e.includes("flex")&&r.includes("reverse"),a=({order:u,gridRowStart:M,cssFloat:P})=>/flex|grid/.
test(e)?u!=="0"||/^-?\d/.test(M):P==="right";return i||o.map(d).some(a)}var tC=z(t=>{let o=[...G(t)];if(Df(t,o)){let e=d(
t).direction==="rtl"?-1:1;o.sort((r,n)=>{let[s,i]=[c(r),c(n)];return K(s,i)?e*(s.left-i.left):s.top-i.top})}return new g(
o.map((e,r)=>[e,r]))}),oC=t=>U(t).reverse().map(o=>{let e=S(o);return(e&&tC(e).get(o))??0});function eC(t,o){let e=t.findIndex(
(r,n)=>r!==o[n]);return e<0||e>=o.length?t.length-o.length:t[e]-o[e]}function Ui(t){return t.length<2?t:t.map(e=>({thing:e,
path:oC(e.element)})).sort((e,r)=>eC(e.path,r.path)).map(({thing:e})=>e)}var rC=["filter","backdrop-filter","mask-image","clip-path"],X1=2,nC=30,sC="input:is([type=date], [type=time], [type=dat\
etime-local], [type=month])";function iC(t){let[{left:o,top:e,width:r,height:n},s]=[c(t),parseFloat(d(t).fontSize)];return new DOMRect(
o+s/2,e+(n-s/2)/2,r/2,s/2)}var aC=z(t=>{let o=d(t),e=o.mixBlendMode!=="normal"||o.boxShadow.includes("inset"),r=o.backgroundImage.
includes("url(")&&(o.backgroundRepeat!=="no-repeat"||o.backgroundSize==="cover");return e||r||rC.some(n=>o.getPropertyValue(
n)!=="none")});function cC(t){if(t.matches(sC)&&t.value)return[iC(t)];if(pt(t)&&!f(t)&&!zt(t))return[c(t)];if(B(t)||t.getElementsByTagName(
"*").length>nC)return[];let o=p(t);return[...o,...U(t)].some(aC)?o.flatMap(Fo):[]}function fC(t){let[{x:o,y:e,width:r,height:n},
s]=[c(t),d(t)],[i,a]=[s.borderTopWidth,s.borderBottomWidth].map(u=>parseFloat(u)&&parseFloat(u)+X1+1);return parseFloat(
s.borderLeftWidth)?c(t):new DOMRect(o,e+i,r,Math.max(0,n-i-a))}function Y1(t,o){if(window!==top)return null;let[e,r]=o===
"image"?[[fC(t)],X1]:[cC(t),0];if(!e.length||!e.every(u=>u.width&&u.height&&Ft(co(),u,-r))||!e.every(u=>x(t,Pt(Tt(u)))))
return null;let[n,s]=[Math.min(...e.map(u=>u.left)),Math.min(...e.map(u=>u.top))],[i,a]=[Math.max(...e.map(u=>u.right)),
Math.max(...e.map(u=>u.bottom))];return[n-r,s-r,i-n+2*r,a-s+2*r]}var lC=/^[−-]?\p{Sc}? ?\d[\d.,]* ?[%\p{Sc}]?$/u,uC=4,pC=120;function vn(t,o,e){if(t.control)return{element:t.control};
if(B(t))return{element:t};let r=f(t).split(`
`).find((s,i,a)=>i>0&&o.is(a[i-1]));if(e==="under"&&r)return{element:t,text:r};if(e!=="next to")return Z1(t,e==="above"?
-1:1);let n=o.is(f(t))?"":yC(X(t,He),o);return n?{element:t,text:n}:dC(t)?Z1(t,1):xC(t)}function dC(t){let o=l(t,W("cell")),
e=S(o);return!!e&&(!!l(o,"thead")||G(e).every(Be))}function mC(t){if(!$(t,"td")||!t.querySelector("button"))return!1;let o=[
...t.closest("table")?.rows??[]],e=r=>!r||!(X(r,pt)||p(r).some(B));return o.length>1&&o.every(r=>e(r.cells[t.cellIndex]))}
function Bf(t){return F(t)?He(t)||mC(t)?!1:t.matches("dd, td, output")||p(t).some(B)?!0:(!D(t)||A(t)==="link")&&st(f(t)):
st(t.data)}var hC=t=>F(t)&&!f(t)&&Ht(t)&&!Mt(t),gC=t=>!!t&&G(t).length>1&&wo(t)&&A(t)!=="cell",Ee=t=>`${t.localName} ${t.
className}`;function bC(t){let o=S(t),e=o&&!Z(o)?G(o).filter(w):[];if(e.length%2||!e.length||Ee(e[0])===Ee(t))return null;
let r=(n,s)=>s%2?Ee(n)===Ee(t):Ee(n)===Ee(e[0])&&/\d/.test(f(n));return e.every(r)?e[e.indexOf(t)-1]:null}function OC(t,[
o,e]){if(!F(o)||!F(e)||Bf(o)||Mt(o)||pt(o))return null;let[r,n,s]=[t,o,e].map(c),i=!!t.firstElementChild&&t.firstElementChild.
localName===e.firstElementChild?.localName,a=Ee(e)===Ee(t)&&(Ee(o)!==Ee(t)||i),u=n.left>=r.right&&Math.abs(s.left-r.left)<
1&&s.top>=r.bottom;return(a||u)&&!o.firstElementChild?o:null}var wC=(t,o)=>d(S(t)??t).display==="grid"&&c(o).right<=c(t).
left&&c(o).top>=c(t).bottom;function xC(t){for(let o of U(t)){let e=bC(o);if(e&&!/\d/.test(f(o)))return{element:e};let r=ft(
o,1),n=OC(o,r)??r.find(Bf)??r.find(hC);if(n)return wC(o,n)?null:J1(n,r);let s=ft(o,-1).filter(Bf);if(s.length)return s.length===
1?J1(s[0],[]):null;if(Bt.has(A(o))||gC(S(o)))return null}return null}function yC(t,o){let e=t.split(`
`);for(let[r,n]of e.entries()){if(!o.isIn(n))continue;let s=e.slice(r,r+2).join(`
`),i=[...s.matchAll(/[\s:=]+/g)].find(a=>o.isIn(s.slice(0,a.index)));if(i)return dt(s.slice(i.index).replace(/^[\s:=]+([-–—]\s+)?/,
""))}return""}function J1(t,o){if(F(t)){let r=p(t).filter(n=>B(n)&&q(n));if(r.length===1&&(r[0]===t||!X(t,B)))return{element:r[0]};
if(!Ht(t))return{element:t,text:X(t,n=>pt(n)||He(n))}}let e=F(t)?t:S(t);return e&&{element:e,text:EC(t,o)}}function SC(t){
return F(t)?He(t)?" ":Re(t)+Bo(t,o=>He(o)?" ":er(o)):ao(t)?t.data:""}function EC(t,o){let e=s=>F(s)&&!Nt(s)&&(!Ht(s)||s!==
t&&D(s)),r=t;for(;ao(r.previousSibling)&&o.includes(r.previousSibling);)r=r.previousSibling;let n="";for(let s=r;s&&!e(s);s=
s.nextSibling){let i=SC(s);if(n.trim()&&/:\s*$/.test(i))break;n+=i}return Ut(n.replace(/\s+/g," ")).replace(/^[\s:=]+/,"")}
function TC(t){let o=l(t,e=>!Ht(e));return o&&!B(t)&&f(o)!==f(t)&&lC.test(f(o))?o:t}function Z1(t,o){let e=c(t),r=s=>o>0?
c(s).top-e.bottom:e.top-c(s).bottom,n=s=>(B(s)||s.localName==="td"||Z(s))&&w(s)&&!He(s)&&r(s)>-uC&&r(s)<pC&&It(c(s),e);for(let s=S(
t);s;s=S(s)){let i=p(s).filter(n);if(i.length)return{element:TC(i.reduce((a,u)=>r(u)<r(a)?u:a))}}return null}var vC=3e3,_0=W("button","link"),tO=t=>_0(t)||Dt(t)&&!p(t).some(D),Vi=t=>[...Po(t).filter(([o])=>o!=="shown"&&o!=="row").
map(([,o])=>o),...["name","id","autocomplete","type"].map(o=>_(t,o))].join(" "),pe=t=>at().filter(o=>t(o)&&q(o)&&!Xt(o)),
To=t=>o=>Po(o).some(([e,r])=>e!=="hint"&&t.test(r.replace(/[^\p{L}\p{N}×]+/gu," ").trim()));function ze(t,...o){for(let e of o){
let r=t.filter(e);if(r.length)return r}return[]}var Ff=()=>!0,Gi=t=>$(t,"input")&&/^(text|email|tel|search)$/.test(t.type),
wr=t=>Gi(t)&&(t.type==="search"||So(t)==="searchbox"||!!l(t,"[role=search], search")||as.test(Vi(t))),oO=t=>wr(t)||Gn.test(
Vi(t)),Or=t=>t.form??l(S(t),o=>p(o).some(e=>pt(e)&&f(e)))??document.body;function Wf(){let t=pe(n=>n.localName==="input"&&
n.type==="password"),o=t.filter(n=>t.filter(s=>Or(s)===Or(n)).length===1),e=n=>_(n,"autocomplete")!=="new-password";return ze(
o,n=>e(n)&&p(Or(n)).filter(_0).some(To(Cr)),e,Ff)}var Q1=[t=>_(t,"autocomplete").includes("username"),t=>dp.test(Vi(t))];
function eO(){let t=Wf(),o=pe(e=>Gi(e)&&!wr(e));if(!t.length){let e=n=>pt(n)&&(To(Cr)(n)||To(Ia)(n)),r=o.filter(n=>p(Or(
n)).some(e));return ze(r,...Q1,()=>o.length===1)}return t.flatMap(e=>{let r=p(Or(e)),n=o.filter(s=>r.includes(s)&&r.indexOf(
s)<r.indexOf(e));return ze(n,...Q1,Ff).slice(-1)})}function AC(){let t=Wf()[0]??eO()[0];if(!t)return pe(_0).filter(To(Cr));
let o=Or(t),e=pe(s=>pt(s)&&(s.form===o||x(o,s))),r=e.filter(s=>s.type==="submit"&&s.form),n=ze(e,s=>r.includes(s)&&To(Cr)(
s),To(Cr),To(Ia),s=>r.length===1&&s===r[0]);return e.length||!t.form?n:pe(s=>x(o,s)&&ht(s)).filter(To(Cr))}function rO(){
let t=ze(pe(Gi),wr,o=>Gn.test(Vi(o)));return ze(t,o=>!l(o,"header, nav, aside, footer"),Ff)}function LC(){let[t]=rO();if(!t)
return pe(_0).filter(To(is));let o=t.form??S(S(t));return pe(e=>_0(e)&&x(o,e)).filter(To(ip))}function CC(){let t=pe(s=>pt(
s)&&s.type==="submit"&&!!s.form),o=ut()?.form,e=s=>p(Or(s)).filter(Gi).some(wr),r=s=>p(Or(s)).some(i=>B(i)&&q(i)),n=o?t.
filter(s=>s.form===o):t.filter(s=>r(s)&&!e(s));return ze(n,To(/^submit$/i),s=>!To(Na)(s))}function RC(t,o){let e=kr(t).includes(
"x")||!mt(t)&&Oe(t).some(Pa);if(f(t)||!e)return!1;let r=p(o).find(n=>Z(n)&&q(n));return!r||c(t).top<(Fo(r)[0]??c(r)).bottom}
function kC(){let t=Ho().at(-1);if(!t)return[];let o=pe(n=>x(t,n)&&(tO(n)||Ss(n))),e=n=>N0(n)||!mt(n)&&Y(n,J.close)||RC(
n,t),r=n=>o.length===1&&To(pp)(n)&&!f(t).includes("?")&&!p(t).some(B);return ze(o,To(rs),e,To(Na),To(ss),r).slice(0,1)}function NC(t){
let o=l(t,e=>cs.test(`${bo(e)} ${_(e,"aria-label")} ${f(e)}`));return!o||f(o).length>=vC?!1:window!==top||!o.matches("ht\
ml, body, main")}function IC(){let t=[fp,lp,up].map(To),o=pe(e=>tO(e)&&t.some(r=>r(e)));return ze(o.filter(NC),...t)}var M0=new g(
[["user name field",eO],["password field",Wf],["log-in button",AC],["search field",rO],["search button",LC],["form's sub\
mit button",CC],["dialog's close button",kC],["button that accepts cookies",IC]]),An=t=>t.filter(o=>(o==="dialog"?Ho():M0.
get(o)?.())?.length);var qi=class{found=new g;constructor(o,e){this.query=o,this.roots=e}inside(){return this.roots.flatMap(p)}covers(o){return to(
this.roots,o)}aimsAt(...o){return o.includes(this.query.aim)}add(o,e,r=[],{line:n,...s}={}){let i=this.found.get(o)??{element:o,
role:e,names:[],lines:[]};i.names.push(...r),n&&i.lines.push(n),this.found.set(o,Object.assign(i,s))}addControl(o,e){this.
add(o,A(o)??"text",e,{control:D(o)||Dt(o)})}addRegion(o,e,r){this.add(o[0],e,[r],{extent:o,region:!0})}},Zo=(t,o)=>o.map(
e=>[t,e]);var _C=300,MC=Ct(()=>{let t=o=>!l(o,"nav, aside, header, footer")&&w(o);return new m([...Bt].filter(o=>at().some(e=>A(e)===
o&&t(e))))});function Hf(t,o,e){if(A(t)==="row")return!0;let r=l(o,St);return r&&x(r,t)&&f(r).length<2*f(t).length?!1:A(
t)===e||wo(t)||p(t).some(i=>pt(i)&&!x(i,o))&&f(t).length<_C&&kt(o)===f(o)?!0:!MC().has(e)||Y(t,e)}function PC(t,o,e){if(Bt.
has(e)){let r=Eo(o,e)??(t.aimsAt("miss")&&!jt(o)?o:null);return r&&Hf(r,o,e)?r:null}return e==="dialog"?ro(o):e==="alert"||
e==="status"?l(o,St):l(o,W(e))??(e==="section"?Eo(o,"card"):null)}var DC=(t,o)=>Ot(t)?[X(t,e=>!x(e,o)&&(e.localName==="s\
mall"||Ne(e)))]:[],BC=t=>t.matches("b, strong")&&!!t.nextElementSibling&&!Z(S(t)??t)&&!t.previousElementSibling;function FC(t,o){
let e=l(t,i=>i===o||!Ht(i))??o,r=t.previousSibling instanceof Text&&/\p{L} \p{Ll}+ $/u.test(t.previousSibling.data),n=!Ht(
t)||!r&&(D(t)||Re(t)||BC(t)),s=f(t).split(`
`).filter(i=>n||i===kt(t));return[X(e,D),...DC(e,t),...s]}var WC=t=>A(t)!=="row"&&Qs(t),HC=(t,o)=>Bt.has(o)&&A(t)!==o&&!(o===
"card"&&WC(t));function $C(t,o,e){let r=no(o,t.roots);if(!t.aimsAt("see")||!t.query.name||!t.query.within)return r;let n=i=>f(
i).split(`
`).some(o.is)&&!!Eo(i,e)&&!l(i,St);return!r.some(n)&&no(o,[document.documentElement]).some(n)?r.filter(i=>dt(f(Eo(i,e)??
i))===kt(i)):r}var UC=(t,o)=>t.found.size||t.aimsAt("see")?[]:t.inside().filter(e=>$(e,"img")&&e.naturalWidth&&o.is(e.alt)&&
w(e));function ji(t,o,e){let r=(n,s)=>{let i=e==="row"?dn(n):null,a=i?.[0]??PC(t,n,e);if(!a||!t.covers(a))return;let u=s??
kt(n),M=s===null?[u,...FC(n,a)]:[u],P=HC(a,e)||!!t.query.name&&h0(n),V=i||e==="row"&&vh(a)||uo(a);t.add(V[0],e,Zo("prose",
M.filter(Boolean)),{line:u,region:!0,guessed:P,extent:V})};for(let n of $C(t,o,e))r(n,null);for(let n of UC(t,o))r(n,_(n,
"alt"));for(let n of t.inside())!$(n,"input")||!nt(n)||n.type==="password"||t.aimsAt("see")&&n.closest("tr")?.querySelector(
"th, label")||o.isIn(n.value)&&!wr(n)&&w(n)&&r(n,n.value)}var nO=28;function sO(t,o){if(!/^[a-z]+( [a-z]+)?$/.test(o))return;let e=o.replace(" ","[_-]"),r=i=>Y(i,e)||o==="calenda\
r"&&GC(i)||o==="status"&&VC(i),[n,s]=ee(t.inside().filter(i=>r(i)&&w(i)));n&&!s&&t.addRegion([n],"section",["hint",o])}var VC=t=>Y(
t,"badge|pill")&&/\p{L}/u.test(f(t))&&!l(t,"tr, li, nav, aside, a, button"),GC=t=>t.childElementCount>=nO&&G(t).filter(o=>/^\d\d?(\n|$)/.
test(f(o))).length>=nO;function iO(t,o){if(!/^[a-z]+( [a-z]+)?$/i.test(o))return;let e=mp.test(o),r=e?J.spinner:o.toLowerCase().
replace(" ","-");for(let n of t.inside())(e&&(So(n)==="progressbar"||n.matches(Wt.spinner)||Ym().has(n)||th(n))||Y(n,r))&&
w(n)&&t.add(n,t.query.role??"image",[["aria",o]])}function aO(t){let o=xe(t),e=o?Lt(o):[],r=e.find(a=>st(f(a)));if(!o||!r||f(r)!==f(t)||!x(r,t))return[];let[n,s]=p(o).filter(
a=>B(a)&&!vt(a)&&q(a)),i=e.slice(e.indexOf(r)+1).find(a=>n&&x(a,n));return i&&!s&&f(i)===f(n)?[n]:[]}function zi(t,o){let[
e,r,n]=[xo(t),c(t),c(Q(o))],s=l(t,tt=>x(tt,o)),i=tt=>e.some(et=>x(et,tt));if(!s||!i(s)||!K(r,n))return qC(e,o);let a=b(s).
direction==="rtl",u=(tt,et)=>a?tt.left>=et.right:tt.right<=et.left;if(u(n,r))return[];let M=tt=>Z(tt)&&w(tt)&&u(c(tt),n),
P=ft(s,1).filter(F).filter(i),V=P.findIndex(tt=>p(tt).some(M));return[s,...V<0?P:P.slice(0,V)]}function qC(t,o){let e=o.
type==="radio"?t.flatMap(p).filter(n=>n.type==="radio"):[],r=e.filter(n=>n.name===o.name);return r.length<=1||r.length===
e.length?t:r.flatMap(n=>l(n,"label")??[n,...wt(n)])}var jC=4,cO=t=>t.localName==="label"&&!t.control,fO=t=>l(t,o=>cO(o)&&d(o).cursor==="pointer");function zC(t,o){let[e,r,n]=G(
S(t)??t);return e===t&&!n&&wt(o).includes(r)}var lO=(t,o)=>l(t,cO)?w(o)||!fO(t):zC(t,o);function uO(t,o){let e=fO(o);e&&
t.add(e,"button",[["line",kt(o)]],{control:!0});for(let r of U(o,jC)){let[n,s]=p(r).filter(u=>u.matches("input[type=file\
]"));if(s)return;if(!n)continue;let i=K(c(n),c(o))&&It(c(n),c(o))&&!w(n),a=d(r).borderTopStyle==="dashed"&&!vo(o);(i||a)&&
t.addControl(n,Zo("line",[kt(o),f(o)]))}}var KC=120,XC=4,pO=/^(on|off|yes|no|(en|dis)abled|(in)?active)$/i,dO=t=>pt(t)&&/^[?ⓘℹi]?\ufe0f?$/u.test(f(t)),xr=t=>X(
t,dO).replace(/^\d\d?[.)] /,"");function mO(t,o,e){if(tR(t,o,e)||!o.is(xr(e).replace(/\(\w+\)/g,""))||t.aimsAt("choose",
"set")&&oR(e))return;let r=l(e,"label")?.control;if(r&&q(r)&&!t.aimsAt("choose"))return;let n=rR(t,e);n?t.add(n,"dropdow\
n",[["nearby",xr(e)]],{control:!0,guessed:!0}):t.aimsAt("content")?YC(t,o,e):t.aimsAt("choose","toggle","set","upload","\
state")?sR(t,e):ZC(t,e)}function YC(t,o,e){let r=vn(e,o,"next to");r&&(!B(r.element)&&K(c(r.element),c(e))&&JC(t,r.element),
t.add(r.element,A(r.element)??"text",[["nearby",xr(e)]],{text:r.text}))}function JC({found:t},o){let e=j0.test(f(o));for(let{
element:r,names:n}of t.values())nt(r)&&(e||!r.value)&&_(r,"placeholder")&&n.every(([i])=>i==="nearby")&&t.delete(r)}function ZC(t,o){
if(!t.aimsAt("click")||t.query.role!=="button")return;let[e,r,n]=G(S(o)??o);e===o&&!n&&r&&A(r)==="button"&&w(r)&&!Dt(o)&&
c(r).top>=c(o).bottom&&/\d/.test(f(r))&&t.add(r,"button",[["hint",f(o)]],{control:!0,guessed:!0})}function Uf(t){let o=ft(
t,1).find(e=>st(Kt(e)));return o&&K(c(o),c(t))&&!pO.test(Kt(o))?o:null}function QC(t){let o=U(t,XC).find(i=>p(i).some($f)),
[e,r]=o?p(o).filter(i=>$f(i)&&!x(i,t)):[];if(!o||!e||r)return null;let n=Uf(e);return(n?F(n)&&x(n,t):!0)&&dt(Kt(n??o))===
f(t)?e:null}function tR(t,o,e){let r=t.query.role==="checkbox"?"checkbox":"switch";if(t.query.role!==r&&(t.query.role||!t.
aimsAt("toggle","set","state")))return!1;let n=X(e,Ne),s=o.is(n)?QC(e):null;return!s||!Mr(s)?!1:(t.add(s,r,[["nearby",n]],
{control:!0,guessed:!0}),!0)}var oR=t=>!!t.id&&it(document,`select[aria-labelledby~="${CSS.escape(t.id)}"]`).some(w);function $f(t){
return l(t,eR)||nr(t)?!1:D(t)?q(t):w(t)&&(Dt(t)||ke(t))}var eR=t=>t.matches("a[href]:not([role], [aria-haspopup], [aria-\
expanded])")&&/^(?!#|javascript:)./i.test(_(t,"href"));function Ki(t,o=()=>!1){let e=s=>c(Q(s)).bottom<=c(t).top,r=s=>x(
t,s)&&!!l(s,dO)||A(s)==="link"&&K(c(s),c(t))&&f(s).startsWith(`${f(t)} `),n=xo(t).flatMap(p).find(s=>!x(s,t)&&$f(s)&&!e(
s)&&!r(s)&&!o(s));return n&&c(Q(n)).top-c(t).top<=KC?n:null}function rR(t,o){let e=t.query.role==="dropdown";if(!e&&!t.aimsAt(
"content","set"))return null;let r=(e||l(o,"label"))&&Ki(o);return r&&(Pr(r)||_s(r))?r:null}var nR=t=>t.localName==="th"&&
!!t.nextElementSibling?.matches("th");function sR(t,o){let e=Ki(o);!e||nR(o)&&ln(e)||(t.aimsAt("toggle","set","state")&&
iR(o,e)?t.addControl(e,[["nearby",xr(o)]]):aR(t,o,e))}function iR(t,o){let[e]=o.type==="checkbox"?wt(o):[],r=e?f(e).split(
/\s+/):[];if(!e||!r.every(i=>pO.test(i)))return!1;let n=l(t,i=>x(i,o)),s=p(n??t).filter(i=>Z(i)&&w(i));return x(e,s[s.indexOf(
t)+1]??null)&&!Uf(e)}function aR(t,o,e){if(Mr(e)&&Uf(e))return;let r=D(e)&&f(e)&&!e.matches("[aria-haspopup], [aria-expa\
nded]");if(t.aimsAt("state")&&r&&Vo(e)===null)return;let n=["nearby",xr(o)];(ln(e)||Ns(e))&&t.aimsAt("choose","set")?Vf(
t,zi(o,e),n):B(e)?cR(t,e,o)&&t.addControl(e,[n]):fR(t,e,n)}var cR=(t,o,e)=>t.aimsAt("upload")?o.type==="file"&&lO(e,o):t.
aimsAt("choose")&&o.localName==="select"&&lR(o,e);function Vf(t,o,e){let[r,n]=o.flatMap(p).filter(i=>B(i)&&q(i));r&&!n&&
A(r)==="checkbox"&&!wt(r).some(f)&&t.aimsAt("set")?t.addControl(r,[e]):o.length&&t.addRegion(o,"dropdown",e)}function fR(t,o,e){
t.aimsAt("choose")&&(p(o).some(vt)||K0(o))||t.add(o,uR(o,t.query.aim),[e],{control:!0,guessed:!0})}var lR=(t,o)=>f(o).endsWith(
":")&&!Ro(t).some(([e])=>e!=="text");function uR(t,o){return o==="toggle"&&Vo(t)!==null?"switch":o==="choose"?"dropdown":
"button"}var pR=12,bO=4,dR=8,mR=12,hR=60,gR=40,bR=3;function OR(t,o){if(A(o)==="row")return!1;let[e,r]=Lt(o);return r&&!K(c(e),c(
r))?!0:no(t,[o]).some(n=>t.is(f(n)))}function wR(t,o){let e=U(o).findLast(W("list")),r=l(o,W("table"))??S(e??null)??S(S(
o))??S(o)??o,n=tt=>!x(o,tt)&&(c(tt).top<c(o).top||s(tt)),s=tt=>tt.matches("[role=columnheader], thead *")&&l(tt,W("table"))===
r,i=tt=>p(tt).filter(et=>et.matches("th, [role=columnheader], thead td")&&n(et)&&t.hasWords(f(et))),[a]=A(r)==="table"?De(
r):[];if(a&&p0(a))return i(a);let u=i(r);if(u.length)return u;if(p(r).some(Be))return hO(t,o).filter(Gf);let M=i(S(S(r))??
r),P=M.length?M:no(t,[r]).filter(n).filter(yO).slice(0,1);if(P.length)return P;let V=xR(t,r);return V.length?V:hO(t,o)}function xR(t,o){
let e=U(o,dR).find(i=>ft(i,-1).filter(F).some(f)),r=e&&ft(e,-1).filter(F).find(f);if(!r||Math.abs(c(e).top-c(r).bottom)>
mR)return[];let n=p(r).filter(i=>Z(i)&&w(i));return n.every(i=>K(c(i),c(n[0])))?no(t,[r]).filter(yO).slice(0,1):[]}function hO(t,o){
let e=r=>t.is(f(r))&&(OO(xe(r),o)||SR(r,o));return no(t,[Xs(o)]).filter(e).slice(-1)}var OO=(t,o)=>!!t&&!!o&&c(t).top<c(
o).top&&l(t,W("table"))===l(o,W("table"))&&Ks(t,o);function wO(t){let o=xe(t);if(!o||p(o).some(nt))return[];let[e]=Lt(o).
filter(n=>x(n,t)),r=n=>{let[s]=Tt(c(Q(n)));return c(e).left<s&&s<c(e).right&&OO(o,xe(n))};return!e||dt(f(e))!==f(t)?[]:p(
Xs(o)).filter(n=>B(n)&&q(n)&&r(n))}var yR=t=>Ot(t)||t.matches(".h1, .h2, .h3, .h4, .h5, .h6"),Gf=t=>G(S(t)??t).filter(o=>yR(
o)&&K(c(o),c(t))).length>=bR;function SR(t,o){let[e,r]=[c(S(t)??t),c(o)];return Math.abs(e.width-r.width)>gR||!Gf(t)?!1:
U(t,bO).flatMap(s=>ft(s,1)).filter(F).filter(s=>c(s).top>=e.bottom).some(s=>x(s,o))}function xO(t){let o=c(t);if(!Gf(t))
return[];let r=p(Xs(t)).filter(n=>nt(n)&&q(n)).filter(n=>c(n).top>=o.bottom&&o.left<=c(n).left&&c(n).right<=o.right);return r.
length&&c(r[0]).top-o.bottom<hR?r:[]}var yO=t=>U(t,bO).some(o=>[...ft(o,-1),...ft(o,1)].some(e=>K(c(e),c(o))));function SO(t){
let[o,...e]=Lt(t);return e.some(r=>K(c(r),c(o)))}function ER(t,o){let e=l(o,s=>SO(S(s)??s)&&G(S(s)??s).length>1),r=e?Lt(
S(e)??e).filter(s=>s!==e&&f(s)):[],n=s=>Tt(c(s))[0]>c(t).left&&Tt(c(s))[0]<c(t).right;return A(t)!=="cell"&&r.some(s=>K(
c(s),c(o))&&n(s))}function Xi(t,o){let[e]=o,r=o.length>1&&dn(e)?.[1]===o[1];if(!r&&OR(t,e))return[];let n=r?o:uo(e).flatMap(
Lt);return[...new m(uo(e).flatMap(s=>wR(t,s)))].flatMap(s=>{let i=c(s).left+Math.min(c(s).width/2,pR),a=gO(i,n,s);for(;a&&
ER(a,s);)a=SO(a)?gO(i,Lt(a),s):void 0;return a?[{cell:a,header:s}]:[]})}function gO(t,o,e){let r=o.filter(u=>c(u).left<=
t&&t<c(u).right),n=l(e,W("cell"))??e,s=u=>Math.abs(c(u).left-c(n).left)+Math.abs(c(u).right-c(n).right),i=n.getAttribute(
"aria-colindex"),a=i&&o.find(u=>u.getAttribute("aria-colindex")===i);return a?r.includes(a)||!r.length?a:void 0:r.sort((u,M)=>s(
u)-s(M))[0]}var TR=t=>o=>A(o)==="button"&&!f(o)&&K(c(o),c(t));function EO(t,o,e){let r=f(e).endsWith("?");if(!(r||o.is(f(e)))||!(jt(
e)||l(e,Ot)))return;let[n,s]=xo(e).flatMap(p).filter(i=>nt(i)&&q(i)&&!ge(i));!n||s||t.found.has(n)||wt(n).some(f)||(r&&!wr(
n)?t.addControl(n,[["nearby",xr(e)]]):_(n,"placeholder")||t.addControl(n,[["hint",f(e)]]))}function TO(t,o,e){let r=/^.+?(?=[.?:]\s)/.
exec(f(e))?.[0];if(!r||!o.is(r))return;let[n,s]=p(e).filter(i=>nt(i)&&q(i));n&&!s&&!wt(n).some(f)&&t.addControl(n,[["nea\
rby",r]])}function vO(t,o,e){let r=t.aimsAt("choose")&&o.is(xr(e))?Ki(e,TR(e)):null;if(!r||!(ln(r)||Ns(r)))return;let n=zi(
e,r);n.flatMap(p).some(i=>W("dropdown")(i)&&q(i))||Vf(t,n,["row",f(e)])}function AO(t,o,e){if(!t.aimsAt("choose","set")||
l(e,"label")||!ln(e))return;let r=X(e,n=>p(n).some(s=>D(s)||s.control));o.is(r)&&t.addRegion([e],"dropdown",["nearby",r])}
function LO(t,o,e){if(!(!t.aimsAt("type","set","choose","toggle")||!o.is(f(e))))for(let r of new m([...wO(e),...xO(e),...aO(
e)]))t.covers(r)&&!wt(r).some(f)&&t.addControl(r,[["row",f(e)]])}var CO="i, svg, span[class*=icon]",Yi=t=>t.aimsAt("click","point")&&(t.query.role==="icon"||!/[\p{L}\p{N}]{2}/u.test(t.query.
name??"")),RO=(t,o)=>D(o)&&Yi(t)?I0(o):[];function kO(t,o){let e=t.inside().filter(n=>n.matches(CO)).filter(n=>!l(n,D)||
qn(n)&&nr(n)).filter(n=>I0(n).some(([,s])=>o.is(s))&&w(n)),r=e.filter(n=>l(n,Dt));for(let n of r.length||t.found.size?r:
e)t.add(n,"icon",I0(n),{guessed:!0})}function NO(t,o){for(let e of t.inside().filter(r=>r.matches(CO))){let r=l(e,pt);if(!r||
t.found.has(r)||!f(r)||!w(e))continue;let n=I0(e).filter(([,i])=>o.is(i)),s=r===rt(t.query.anchor);n.length&&(s||!/\p{L}{2}/u.
test(X(r,Mt)))&&t.add(r,"button",n,{control:!0,guessed:!0,placed:s})}}function IO(t,o,e){let r=Ro(e).filter(([n,s])=>n!==
"text"&&o.hasWords(s));r.length&&q(e)&&t.add(e,"image",r)}var vR=6;function _O(t,o,e){let r=kt(o);if(B(e)&&!vt(e))t.add(o,Ot(o)?"heading":"text",[["prose",f(o)]],{line:r});else{let n=f(
e).includes(r)?r:f(e),s=n.includes(`
`)&&f(e).startsWith(n)?[dt(n)]:[];n.includes(`
`)&&Z(o)&&A(e)==="option"&&s.push(dt(f(o))),t.aimsAt("click")&&(NR(o,e)||IR(o,e))&&s.push(f(o));let i=[...LR(o,e),...CR(
o,e),...kR(o),...RR(o,e)],a=[...Zo("line",[n,...s]),...Zo("nearby",i)];t.add(e,AR(t,e),a,{line:r,control:!0})}}function AR(t,o){
if(t.aimsAt("choose","set")&&un(o))return"dropdown";let e=t.query.role??(t.aimsAt("toggle")?"checkbox":null);return A(o)??
(e&&Dn.has(e)&&Vo(o)!==null?e:"text")}function LR(t,o){let e=dt(X(o,r=>!x(r,t)&&(Ne(r)||r.localName==="small")));return e===
dt(f(o))?[]:[e]}function CR(t,o){let e=t.nextElementSibling;return!e||!o.matches("li, [role=option]")||!f(o).startsWith(
f(t))?[]:c(e).left-c(t).right>vR&&d(e).color!==d(t).color?[f(t)]:[]}function RR(t,o){let[e,r]=[f(t),dt(f(o))];return t.matches(
"b, strong")&&r.startsWith(e)&&/^ \p{So}\ufe0f? ?\d+$/u.test(r.slice(e.length))?[e]:[]}function kR(t){let o=t.firstElementChild;
return!!o&&j0.test(f(o))&&f(t).startsWith(f(o))?[dt(X(t,r=>r===o))]:[]}var NR=(t,o)=>o.matches("summary, [aria-expanded]")&&
!un(o)&&f(o).startsWith(f(t)),IR=(t,o)=>un(o)&&Ne(t)&&f(o).startsWith(f(t));function MO(t,o){for(let e of t.inside())WR(t,o,e);for(let e of no(o,t.roots))t.aimsAt("see")&&_R(o,e)||HR(t,o,e);Yi(t)&&
kO(t,o),Yi(t)&&t.query.role==="icon"&&NO(t,o)}function _R(t,o){let e=G(o).filter(f),r=s=>f(s).includes(`
`)&&mo(d(s)),n=(s,i)=>!!i&&r(s)&&r(i)&&t.isIn(`${f(s).split(`
`).at(-1)} ${dt(f(i))}`);return!e.some(s=>t.isIn(f(s)))&&e.some((s,i)=>n(s,e[i+1]))}var PO=t=>t.hasAttribute("aria-label")||
t.hasAttribute("title")||t.hasAttribute("aria-labelledby");function MR(t,o){let e=A(t);return e==="option"&&t.localName===
"option"?o.aim==="option"||o.role==="option":Ce.has(e)||e==="image"||t.localName==="output"||PO(t)}var PR=t=>!B(t)&&!PO(
t)&&!t.firstElementChild&&!yo(t)&&!or().has(t)&&t.localName!=="input"&&!t.labels?.length&&/\p{L}{2}/u.test(t.textContent);
function DR(t,o){let e=pt(t)&&_(t,"aria-labelledby")?l(t,"[aria-level]"):null,r=e&&ir(e);return!!r&&!x(t,r)&&o.is(X(r,D))}
var BR=t=>A(t)==="checkbox"&&!!l(t,W("row"))&&ve(t,"aria-labelledby").some(o=>l(o,W("cell"))!==l(t,W("cell"))),FR=(t,o,e)=>DR(
e,o)||t.aimsAt("click","point")&&BR(e);function WR(t,o,e){if(t.query.role==="image"&&e.localName==="svg"&&IO(t,o,e),!MR(
e,t.query)||PR(e)&&!o.hasWords(e.textContent)||!q(e)||!t.query.role&&FR(t,o,e))return;let r=D(e),n=[...Po(e),...RO(t,e)].
filter(([s,i])=>o.hasWords(i)&&(s!=="text"||r));!n.length||ge(e)||(r||A(e)==="image"||!l(e,D))&&t.addControl(e,n)}function HR(t,o,e){
if($R(t,e))return;t.aimsAt("upload")&&uO(t,e),LO(t,o,e),UR(t,o,e),AO(t,o,e);let r=qR(e);if(r&&t.covers(r)&&_O(t,e,r),r&&
t.found.has(r)&&!VR(e,t.query.role))return;let n=GR(e,t.query.role);zR(t,e,n),r||(n?vO:mO)(t,o,e),!(r&&D(r)||!t.aimsAt("\
type"))&&(EO(t,o,e),TO(t,o,e))}function $R(t,o){if(!t.aimsAt("click","point","expand"))return!1;let e=l(o,Ss),r=e??jp(o);
if(!r||t.aimsAt("expand")&&!vt(r))return!1;e?.control&&t.found.delete(e.control);let n=!!(e??vo(r));return t.add(r,e?"bu\
tton":"text",[["line",kt(o)]],{control:n}),!0}function UR(t,o,e){if(!t.aimsAt("anchor"))return;let r=X(e,D);r!==f(e)&&!D(
e)&&o.is(r)&&t.add(e,"text",[["prose",r]],{line:kt(e)})}var VR=(t,o)=>o==="cell"||o==="alert"||o==="status"||!!l(t,Ot);function GR(t,o){
return o==="cell"?l(t,W("cell")):l(t,o==="alert"||o==="status"?St:Ot)}function qR(t){let o=vo(t);return!o||D(o)||Vo(o)!==
null?o:l(t,e=>{let r=S(e);return e===o||!r||A(r)==="list"||f(r)!==f(e)&&Re(e)})}function jR(t,o,e){return o?o===l(t,Ot)?
"heading":St(o)??A(o)??"text":e==="heading"&&bi(t)?"heading":"text"}function zR(t,o,e){let r=e??o,n=t.aimsAt("click","po\
int","anchor")&&Z(r)?[dt(f(r))]:[],s=Zo("prose",[f(r),X(r,Mt),...n]);t.add(r,jR(o,e,t.query.role),s,{line:kt(o)})}var KR=.45,XR=.7,YR=.6,Ji=60,qf=200,FO=t=>t==="header"||t==="footer"||t==="sidebar",JR=t=>/^(fixed|sticky)$/.test(d(t).position);
function jf(t){let{width:o,height:e}=c(t);return e>o&&o<KR*document.documentElement.clientWidth}function WO(t,o){let{top:e,
bottom:r,left:n,right:s,width:i,height:a}=c(t),{clientWidth:u,clientHeight:M,scrollHeight:P,scrollTop:V}=document.documentElement;
if(o==="sidebar"){let lt=Math.min(Math.abs(n),Math.abs(u-s));return jf(t)&&a>XR*M&&lt<Ji}if(a>qf||i<YR*u)return!1;let[tt,
et]=l(t,JR)?[0,M]:[-V,P-V];return Math.abs(o==="header"?e-tt:et-r)<Ji}var DO=(t,o)=>new RegExp(`(^|\\s)((${tu})-)?${o}(\\\
s|$)`).test(bo(t));function BO(t,o){let e=o!=="footer"&&t.matches("nav, [role=navigation]");return o==="sidebar"?(e||Y(t,
J.sidebar))&&jf(t):!e&&!Y(t,o==="header"?J.topBar:J.bottomBar)?!1:WO(t,o)&&!ro(t)&&!p(t).some(W(o))}function HO(t,o){if(!FO(
o)||St(t))return!1;let e=r=>A(r)===o||DO(r,o)||BO(r,o);return DO(t,o)||BO(t,o)&&!l(S(t),e)}function ZR(t){let[o,{clientWidth:e,
scrollTop:r}]=[c(t),document.documentElement];return Math.min(Math.abs(o.left),Math.abs(e-o.right))>Ji||o.height<qf||o.top+
r>qf?!1:jf(t)&&G(t).filter(W("menu")).length>1?!0:G(S(t)??t).map(c).some(s=>s.width>2*o.width&&K(s,o)&&!It(s,o))}function $O(t){
if(!FO(t))return[];let o=n=>zt(n)||/^[1-9]/.test(d(n)[c(n).left>Ji?"borderLeftWidth":"borderRightWidth"]),e=n=>!A(n)||t===
"sidebar"&&A(n)==="header",r=n=>(WO(n,t)&&o(n)||t==="sidebar"&&ZR(n))&&w(n)&&!ro(n);return ee(at().filter(n=>e(n)&&r(n)&&
!l(n,St)&&p(n).some(ht)))}var UO=6,QR=W("button","link"),t6=W("list","table"),o6=W("list","table","form");function VO(t,o){if(Bt.has(o)){let e=o===
"row"&&t.query.within?bh(t.roots):null;for(let r of e??Fc(t.roots,o).map(uo))t.add(r[0],o,[],{extent:r})}else if(o==="di\
alog"){let e=t.inside(),r=Ho().length||!t.aimsAt("scope")?Ho():nd();for(let n of r)e.includes(n)&&t.add(n,o)}else o==="a\
lert"||o==="status"||o==="text"?(g6(t,o),o==="alert"&&m6(t)):(e6(t,o),i6(t,o))}function e6(t,o){if(o==="dropdown"&&u6(t),
(o==="checkbox"||o==="switch")&&p6(t,o),o==="icon"&&t.aimsAt("click","point")&&l6(t),o==="menu")for(let e of t.inside().
filter(zf))t.add(e,o);for(let e of t.inside())t.found.has(e)||S6(t,e,o);t.aimsAt("choose")&&(o==="menu"?s6:n6)(t),o==="h\
eading"&&t.aimsAt("content")&&r6(t)}function r6({found:t}){let o=[...t.values()],e=Math.min(...o.map(({element:n})=>jt(n)));
if(!o.some(({element:n})=>jt(n)===e&&l(n,"a, body > header, nav")))for(let n of o)n.guessed=jt(n.element)>e}function n6(t){
if(!(t.query.role!=="dropdown"||[...t.found.values()].some(o=>o.role==="dropdown")))for(let o of t.inside().filter(zf))t.
add(o,"dropdown",[],{region:!0,guessed:!0})}function s6({found:t}){let o=r=>zf(r)||So(r)==="menu"&&!!l(r,ot),e=[...t.keys()];
if(e.some(o))for(let r of e.filter(n=>!o(n)))t.delete(r)}function i6(t,o){o==="field"&&!t.found.size&&f6(t);let e=o==="s\
idebar"&&t.aimsAt("see");if(t.found.size&&!e||t.query.within)return;let r=n=>![...t.found.keys()].some(s=>x(n,s)||x(s,n));
for(let n of[...$O(o),...c6(t,o)].filter(r))t.add(n,o,[],{guessed:!0})}function a6(t){let o=t.filter(e=>A(e)==="table"&&
w(e));return ee([...o,...Nh(t)])}function c6(t,o){if(o==="list")return t.aimsAt("scope")?a6(t.inside()):[];let e=o==="ta\
ble"?Ys(t.inside()):[],r=l(S(e[0]??null),n=>e.every(s=>x(n,s)));return r?[r]:[]}function f6(t){let[o,[e]]=[ut(),t.roots];
o&&nt(o)&&A(e)==="cell"&&l(o,ot)&&Ft(c(o),c(e),UO)&&Ft(c(e),c(o),UO)&&t.addControl(o,[])}function l6(t){let o=e=>QR(e)&&
!f(e)&&!!e.querySelector("svg, i, img");for(let e of t.inside().filter(o).filter(w))t.add(e,"icon",[],{control:!0,guessed:!0})}
function u6(t){let o=!!(t.query.within??t.query.anchor),e=t.inside().filter(r=>un(r)||o&&_s(r));for(let r of e.filter(q))
t.add(r,"dropdown",[],{control:!0,guessed:!0})}function p6(t,o){for(let e of t.inside().filter(Mr))t.add(e,o,[],{control:!0,
guessed:!0})}var d6=t=>Z(t)&&rr.test(t.textContent)&&be(t)&&!l(t,o=>St(o)||o.matches("tr, li, pre"));function m6(t){let o=t.
aimsAt("see","miss")&&!t.found.size?V1():null;o&&t.covers(o)&&t.add(o,"alert",[],{guessed:!0})}function h6({found:t}){let o=[
...t.keys()].filter(e=>e.localName==="output");if(o.length<t.size)for(let e of o)t.delete(e)}function g6(t,o){for(let n of t.
inside()){let s=St(n)??(o==="alert"&&d6(n)?"alert":null);!s||!w(n)||!(f(n)||t.aimsAt("content"))||t.add(n,s,[],{guessed:A(
n)!==s||!f(n)})}t.aimsAt("content")&&h6(t);let[e,r]=t.roots;o==="text"&&!t.found.size&&!r&&e!==document.documentElement&&
t.add(e,"text")}function b6(t,o){if(q(o)||t6(o)&&!Nt(o))return!0;let e=S(o);return t.aimsAt("upload")&&o.type==="file"&&
!!e&&w(e)}function O6(t){let o=Q(t);if(o===t||f(o))return!1;let e=p(o).filter(w),r=e.filter(n=>n.localName==="svg");return r.
length>0&&r.every(n=>/^rgba\(.*, 0\)$/.test(d(n).color))&&!e.some(zt)}function w6(t){if(O6(t))return!0;if(d(t).opacity!==
"0")return!1;let o=p(S(t)??t).slice(1).filter(e=>e!==t);return o.length>0&&!o.some(w)}var zf=t=>(x6(t)||c0(t))&&w(t)&&!p(
t).some(W("menu")),x6=t=>Y(t,J.menu)&&d(t).position==="absolute"&&p(t).slice(1).some(D);function y6(t,o,e){let r=A(o)??(o.
localName==="svg"&&t.aimsAt("miss")?"image":null);if(e==="editor"&&r==="field"&&o.localName==="textarea")return e;let n=Ce.
has(e)&&Ce.has(r)&&o.localName!=="option";return r===e||n?r:(!r||r==="menu"||e==="sidebar")&&HO(o,e)?e:null}function S6(t,o,e){
let r=y6(t,o,e);if(!r||!b6(t,o)||ge(o))return;let n=o6(o)&&!!l(S(o),"nav, aside, header, footer, [role=navigation]"),s=W(
"header","footer")(o)&&!!l(o,"article, section, main")&&!t.query.within,i=r==="button"&&M1(o),a=r!==A(o)||n||s||i||w6(o);
if(A(o)==="table"){let u=De(o);t.add(u[0],r,[],{extent:u,guessed:a||E6(o)})}else t.add(o,r,[],{control:D(o),guessed:a})}
function E6(t){let o=t.localName==="table"?[]:p(t).filter(W("row"));return o.length>0&&o.every(e=>fe(e).length===1)}function T6(t,o){let e=f(t).split(`
`).map(po).filter(Boolean);return po(o)?e.some(r=>po(o).includes(r)):!e.length}function GO(t,o,e){let{role:r}=t.query;if(!Ce.
has(r)&&r!=="heading"&&!(r===null&&t.aimsAt("click","point")))return;let n=[...t.found.values()],s=e.match(/\p{S}/gu)??[],
i=([,a])=>o.is(a)&&s.every(u=>a.includes(u));if(!n.some(({control:a,names:u})=>a&&u.some(i)))for(let a of t.inside()){if(!(r?
A(a)===r:D(a))||B(a)||!T6(a,e)||!q(a))continue;let M=Md(a);o.is(M)&&t.addControl(a,[["title",M]])}}var v6=4,A6=W("table","list","row","item","card"),qO=t=>t==="dialog"?we:W(t);function jO(t,o,e){let r=qO(e);for(let n of t.
inside()){let s=Kf(n).find(a=>a&&o.hasWords(a));if(!s||Nt(n)||D(n)&&!n.matches("[role=listbox]"))continue;let i=A(n)==="\
table"?De(n):[n];t.addRegion(i,r(n)?e:"section",["aria",s])}for(let n of no(o,t.roots))t.aimsAt("drop")&&!t.query.role&&
C6(n)||D6(t,n,e)}var L6=(t,o)=>!t.matches("li, [draggable=true]")&&c(t).height>v6*c(o).height;function C6(t){let o=r=>r.
matches("li, [role=listitem], [draggable=true]")||wo(r)&&!jt(t),e=r=>po(X(r,n=>D(n)&&!x(n,t)))===po(f(t));return!l(t,Ot)&&
!!l(t,r=>o(r)&&e(r)&&!L6(r,t))}var Kf=t=>[...Co(t),_(t,"aria-label"),t.localName==="iframe"?_(t,"title")||_(t,"name"):""];
function R6(t){let o=l(t,r=>Ot(r)||r.matches("legend, caption, summary"))??t;return l(t,r=>D(r)||Pr(r))&&o===t&&!Oi(t)?null:
o}function zO(t){let o=l(t,"td, th, [role=columnheader]");return!!o&&!o.querySelector("table")}var KO=(t,o)=>zO(t)||o.length===
1&&f(o[0])===f(t),k6=t=>ft(t,1).slice(0,1).filter(F).filter(o=>pt(o)&&/^\W*add\b/i.test(f(o)));function N6(t,o,e){if(e===
"section")return{extent:o,role:e};let r=qO(e),n=ee(o.flatMap(p).filter(a=>r(a)&&!Nt(a))),s=e==="table"&&n.length?De(n[0]):
n.slice(0,1);if(n.length&&n.every(a=>s.includes(a)))return{extent:e==="list"?[...s,...k6(s[0])]:s,role:e};let i=e==="for\
m"&&!n.length&&l(t,r);return{extent:o,role:i?e:"section"}}function XO(t){let[o,e]=[t.closest("th, td"),t.closest("table")];
return o&&e?.rows[0].cells.length===1&&e.rows[0].cells[0]===o&&e.rows.length>1&&(o.matches("th, [colspan]")||jt(t))?e:null}
var I6=(t,o)=>!!XO(t)||jt(o)>0&&!zO(t)&&!l(t,"li");function _6(t,o){if(l(o,St))return!0;let e=X(o,r=>Mt(r)||D(r)).replace(
/\([^)]*\)/,"");return t.aimsAt("see")&&!qt(t.query.name??"").is(e)}function M6(t){let[o,e]=G(t).filter(n=>f(n)&&!D(n)),
r=!!e&&K(c(o),c(e))&&!Z(t);return A6(t)||r||ko(t).filter(f).length>1}function P6(t,o,e,r){let n=e.flatMap(p).filter(s=>!x(
r,s)&&(!x(s,r)||A(s)===o)&&!Nt(s));return o==="form"?n.some(s=>B(s)||A(s)===o):o!=="table"&&o!=="list"?!0:n.some(M6)||t.
aimsAt("miss")&&n.filter(Z).length>1}function D6(t,o,e){let r=R6(o);if(!r||e==="dialog"&&!ro(o))return;let n=e==="sectio\
n"?Oh(o):[],s=t.aimsAt("drop")&&!jt(r)?W6(o):null;n.length?t.addRegion(n,e,["label",f(o)]):s?t.addRegion([s],"section",[
"nearby",f(o)]):H6(t,o,r,e)}function B6(t){let o=ee(t.flatMap(p).filter(e=>e.localName==="table"&&w(e)&&e.querySelector(
"th + th")));return new m(o.map(e=>f(e.querySelector("tr")??e))).size>1?o:[]}function F6(t,o,e,r){let n=N6(o,e,r),s=r===
"table"&&n.role!==r&&t.aimsAt("scope")?B6(e):[];return s.length?s.map(i=>({extent:[i],role:r})):[n]}var W6=t=>l(t,o=>f(o)===
f(t)&&mo(d(o))&&o!==t);function H6(t,o,e,r){let n=r==="dialog"?ro(o):null,s=n??XO(o),i=s?[s]:xo(e),a=I6(o,e)?"label":"ne\
arby";if(!(a==="nearby"&&!n&&(KO(o,i)||_6(t,e)))&&!(t.aimsAt("see","miss")&&!P6(t,r,i,e)))for(let u of F6(t,o,i,r))for(let M of $6(
e,o))t.addRegion(u.extent,u.role,[a,M])}function $6(t,o){let e=X(t,n=>Mt(n)||D(n)),r=Oi(o)&&Re(o)&&f(t).startsWith(f(o));
return new m([f(t),e,...r?[f(o)]:[]])}function U6(t,o){if(!t.aimsAt("state")||o.matches("[aria-selected], [aria-checked]\
, [aria-expanded]"))return o;let[e,r]=p(o).filter(n=>B(n)&&q(n)||Mr(n));return e&&!r?e:o}var V6=t=>[f(t),X(t,Mt),dt(f(t))];
function YO(t,o,e){let[r]=t.roots,n=Xi(o,t.roots);for(let{cell:s,header:i}of n)t.add(U6(t,s),e,Zo("label",V6(i)));if(!(n.
length||A(r)==="row"))for(let s of no(o,t.roots)){if(!o.is(f(s))&&!f(s).includes(":"))continue;let i=vn(s,o,"next to");!i||
!t.covers(i.element)||t.add(i.element,e,[["label",f(s).split(":")[0]]],{text:i.text})}}function JO(t,o){for(let e of t.inside().
filter(r=>Ot(r)&&o.is(f(r))&&w(r))){let r=xo(e);KO(e,r)||t.addRegion(r,"section",["shown",f(e)])}}function ZO(t,o){if(!(!t.
aimsAt("scope")||[...t.found.values()].some(e=>e.region)))for(let e of t.inside().filter(W("table")).filter(w)){let r=p(
e).filter(W("row")).filter(w),n=r.at(-1);if(!(!n||Zs(n)||yn([e]).length))for(let{cell:s,header:i}of Xi(o,[n])){let a=r.flatMap(
Lt).filter(u=>c(u).left===c(s).left&&!x(u,i));t.addRegion(a,"column",["label",f(i)])}}}function QO(t,o){for(let e of t.inside()){
if(!e.matches("fieldset, [role=radiogroup], [role=group]")||!e.querySelector("[type=radio], [role=radio], [aria-pressed]"))
continue;let r=e.querySelector("legend")?.textContent??"",n=[...Kf(e),r].filter(s=>s&&o.hasWords(s));n.length&&w(e)&&t.add(
e,"dropdown",Zo("label",n),{region:!0})}}function tw(t,o){for(let{cell:e,header:r}of Xi(o,t.roots)){let[n,s]=p(e).filter(
i=>B(i)&&q(i));n&&!s&&!wt(n).some(f)&&t.addControl(n,[["row",f(r)]])}}function ow(t,o){for(let e of t.inside().filter(xt)){
let r=si(e);if(r?.parts[0][0]!==e)continue;let n=l(r.around,"fieldset, [role=group]"),s=n?.querySelector("legend"),a=[...n&&
p(n).filter(B).length===r.parts.length?Kf(n).concat(s?f(s):[]):[],...e0(r.around)].filter(u=>u&&o.isIn(u));a.length&&t.addControl(
e,Zo("label",a))}}var ew=_o("section","form","table","list","menu","dialog","frame","sidebar","header","footer"),G6=/^((expand|collapse) )?(arrow|caret|chevron|triangle|expander|expand|collapse|plus)$/i;
function rw(t,o){let{name:e,role:r,containing:n}=t.query,s=z6(t);if(s)for(let i of s)t.add(i,A(i)??"text",[],{control:!0});else
r==="page"?t.add(document.body,r,[],{region:!0}):o&&e===null&&(r==="text"||r==="cell")?K6(t,o,r):n!==null?ji(t,qt(n),r):
e===null?VO(t,r):(Z6(t,e),j6(t,e,o))}var q6=t=>!t.query.quoted&&(t.query.role??"text")==="text"&&(t.aimsAt("scope")||t.aimsAt(
"content","choose")&&!t.found.size);function j6(t,o,e){!t.query.role&&t.aimsAt("content")&&JO(t,qt(o)),o==="tooltip"&&!t.
query.quoted&&Y6(t,o),q6(t)&&sO(t,o),G6.test(o)&&t.aimsAt("click","point")&&X6(t,o,e)}function z6(t){let{css:o,test_id:e,
role:r}=t.query;if(o){let a=u=>q(u)||t.aimsAt("upload")&&u.type==="file";return t.inside().filter(u=>u.matches(o)&&a(u))}
if(e)return t.inside().filter(a=>Zr.some(u=>a.getAttribute(u)===e)&&q(a));let n=r&&M0.get(r),s=a=>r==="password field"||
r==="log-in button"||!t.aimsAt("miss")||$1(a)&&!ho(a),i=r==="button that accepts cookies"&&t.aimsAt("miss")?H1():null;return i&&
q(i)&&!ho(i)?[i]:n?n().filter(a=>t.covers(a)&&s(a)):null}function K6(t,o,e){let{anchor_name:r,relation:n}=t.query,s=vn(o,
qt(r??f(o)),n);s&&t.add(s.element,e,[],{text:s.text,placed:!0})}function X6(t,o,e){let r=e??(t.query.within?t.roots[0]:null),
n=r&&$a(r);n&&t.add(n,"button",[["hint",o]],{control:!0,placed:!0})}function Y6(t,o){for(let e of t.inside().filter(r=>r.
matches("[role=tooltip]")&&f(r)&&q(r)))t.add(e,"text",[["label",o]])}function J6(t){let{role:o}=t.query;return ew.has(o)?
o:o==="column"||!o&&t.aimsAt("scope","drop")?"section":null}function Z6(t,o){let{role:e,within:r}=t.query,n=qt(o);if(e&&
Bt.has(e)){ji(t,n,e);return}r&&(e==="column"||e==="cell")&&YO(t,n,e);let s=e==="column"&&!!r&&t.roots.some(i=>Bt.has(A(i)));
!t.found.size&&!s&&tk(t,n,o)}var Q6=t=>!!t.query.within&&(t.aimsAt("type","set","choose","toggle")||Y0.has(t.query.role))&&
t.roots[0].localName!=="tr"&&![...t.found.keys()].some(B)&&t.roots.every(o=>K(c(o),c(t.roots[0])))&&!!(dn(t.roots[0])??xe(
t.roots[0]));function tk(t,o,e){let{role:r,quoted:n}=t.query,s=J6(t);s&&jO(t,o,s),!r&&t.aimsAt("scope")?ji(t,o,"item"):(!ew.
has(r)||t.aimsAt("click","expand","choose","point"))&&MO(t,o),GO(t,o,e),t.aimsAt("miss")&&!n&&iO(t,e),t.aimsAt("choose",
"set","content")&&QO(t,o),t.aimsAt("set")&&ow(t,o),Q6(t)&&tw(t,o),r==="column"&&ZO(t,o)}function Xf(t,o){if(!o.classList.length&&!Bt.has(A(o)))return!1;let e=l(S(t),n=>Gt(n)===Gt(o));if(!e||e===o||!x(o,e))return!1;
let[r]=X(e,n=>pt(n)||nt(n)).split(`
`);return!mt(t).includes(r)&&!f(e).startsWith(mt(t))}function nw(t,o){let{query:e}=t,r=t.aimsAt("see","miss")&&((e.name??e.containing)!==null||Bt.has(e.role)),n=[...t.found.
values()].filter(s=>!(r&&uk(s))).filter(s=>!(e.aim==="see"&&(nk(s)||sk(e,s)))).filter(s=>!fk(t,s,o)).filter(s=>!lk(t,s)&&
!ek(t,s)&&!rk(t,s));return t.aimsAt("miss")?n:pk(n)}var ok=Ct(()=>at().filter(t=>(t.matches("[role=menu], [role=listbox]")||
c0(t))&&w(t)&&!!f(t)&&Bs(t)));function ek(t,{element:o,role:e}){let r=t.query.role;return!t.aimsAt("click")||e===r||t.query.
within||t.query.anchor?!1:r==="tab"?e==="link"&&!!l(o,"aside")&&at().some(sw):(r==="option"||r==="menu item")&&!l(o,ot)&&
ok().length>0}var sw=t=>A(t)==="tab"&&w(t);function rk(t,{element:o}){let e=t.aimsAt("anchor")&&h0(o)?l(o,"table"):null;
if(!e)return!1;let r=n=>l(n.element,"td")?.closest("table")===e&&!h0(n.element)&&n.names.some(([,s])=>s===f(o));return[...t.
found.values()].some(r)}function nk({element:t,role:o,control:e,lines:r}){if(o==="image"?Jd(t):Zd(t))return!0;let n=o===
"dialog"?ue([t]):null;if(n!==null&&!st(n))return!0;let s=Q(t);return Bt.has(o)&&ot(s)&&ck(s)?!0:(o==="image"||!!e&&(!r.length||
D(t)))&&b0(s)}function sk({name:t,containing:o,role:e},{element:r,control:n}){let s=t??o;return s?e==="tab"&&A(r)!=="tab"&&
ik(s)?!0:Bt.has(e)?kh(r,s):!!n&&ak(s,r):!1}function ik(t){let o=s=>[s.replace(/\P{L}/gu,"").toLowerCase(),s.replace(/\D/g,
"")],[e,r]=o(t),n=at().filter(sw);return!!r&&n.map(s=>o(f(s))).some(([s,i])=>s===e&&i!==r)}function ak(t,o){let[e,r]=[t,
f(o)].map(n=>n.toLowerCase()).sort((n,s)=>n.length-s.length);return/^[a-z]{3,}$/.test(e)&&new RegExp(`^(un${e}|${e.replace(
/e$/,"")}(ed|ing))$`).test(r)}var ck=t=>b0(t)&&!!l(te(t),o=>S(o)===S(t));function fk(t,{element:o,control:e},r){if(!e||!t.
aimsAt("click"))return!1;let n=r&&t.query.relation==="next to"?Eo(r,"item"):null;return n?Xf(o,n):t.roots.length===1&&Xf(
o,t.roots[0])}var lk=(t,{element:o})=>(t.aimsAt("toggle")||Dn.has(t.query.role))&&!t.aimsAt("miss")&&o.matches("button[a\
ria-expanded]:not([aria-pressed], [aria-checked])")&&[...t.found.keys()].some(e=>vt(e)&&K(c(Q(e)),c(o))),uk=({element:t,
extent:o})=>(o??[Q(t)]).every(ho);function pk(t){let o=t.map(({element:r})=>r).filter(B),e=new m(o.map(r=>_(r,"aria-cont\
rols")));return t.filter(({element:r})=>!(r.id&&e.has(r.id)))}var mk=/^\s*(?:window\.|document\.)?location(?:\.href)?\s*=\s*(["'])([^"'\\]+)\1\s*;?\s*$/,hk=W("link","button","tab","m\
enu item");function P0(t){let o=Wo(t.within),e=rt(t.anchor);if(!o||t.anchor&&!e)return null;let r=new qi(t,o);rw(r,e),r.
found.size||Q0(),r.aimsAt("choose","set")&&bk(r);let n=Ui(nw(r,e));return n.flatMap(s=>{let i=e&&!s.placed?gk(r,e,s.element):
[0,0];return i?[{...wk(r,s,n.length),distance:i}]:[]})}function gk(t,o,e){let{relation:r}=t.query,n=Hi(o,e,r);if(n||r!==
"under"||!t.aimsAt("miss")||l(o,"th"))return n;let s=xo(o);return c(e).top>c(o).top&&to([...s,...$i(s)],e)?[1,0]:null}function bk({
found:t}){for(let o of[...t.values()]){let e=fr(o.element),r=e?[...t.values()].filter(n=>n.control&&x(e,n.element)):[];for(let n of r.
filter(s=>Ok(o,s)))o.names.push(...n.names),t.delete(n.element)}}var Ok=(t,o)=>t.names.some(([,e])=>o.names.some(([,r])=>r===
e));function wk(t,o,e){let{element:r,role:n,names:s,lines:i,text:a,control:u,region:M,guessed:P}=o,V=Os(o.extent??[r]),tt=l(
S(r),et=>t.found.has(et));return{ref:V,role:n,names:s,lines:i,text:a,control:u,region:M,guessed:P,around:tt&&ct(tt),parent:e>
1&&t.aimsAt("scope")?ct(S(r)??r):null,drawn_as_asked:e>1&&!!u&&P1(r,t.query.role),does:e>1?Ck(r):null,focused:ut()===r,typable:nt(
r),upload:r.type==="file",expands:t.aimsAt("expand")&&!!ms(r),wordless:!f(r)&&!We(r),is_caption:xk(t,o),...Tk(t,o,e),...t.
aimsAt("see","miss")?Ek(t,o):Ak(t,o,e),...t.aimsAt("see","miss","scope","anchor")?{}:Lk(o,V,e),...Sk(t,r)}}function xk(t,{
element:o,extent:e}){if(!t.aimsAt("scope","content")||t.query.role||!t.query.name)return!1;let n=(e??[o]).map(f).join(`
`).split(`
`).filter(i=>/\p{L}/u.test(i)),s=i=>hk(i)&&f(i).includes(n[0]);return n.length===1&&(!!l(o,s)||p(o).some(s))&&!yk(e??[o])}
var yk=t=>t.flatMap(p).some(W("list","table"));function Sk(t,o){let e={undrawn_columns:t.aimsAt("content")&&!!Ni(o)},n=(t.
query.anchor?[]:yn(t.roots)).find(({list:s})=>s!==o&&x(s,o));return n?{...e,undrawn:!0,undrawn_above:n.above,undrawn_below:n.
below}:e}function Ek({query:t},{element:o,extent:e,role:r,lines:n}){return n.length?{painted:t.aim==="see"?ue(e??[o]):null}:
t.name!==null||!Bt.has(r)?{}:{placeholder:(e??[o]).every(Js),undrawn:Zs(o)}}var Tk=(t,{element:o,role:e,extent:r},n)=>t.
aimsAt("see","content")&&n<=3&&!r?{patch:Y1(o,e)}:{};function vk(t){let o=A(t)==="dropdown"?Qt(t,_(t,"aria-controls")):null;
return!!o&&w(o)&&!Xt(o)}var Ak=(t,{element:o,control:e},r)=>({behind:o!==document.body&&Xt(Q(o))&&!(t.aimsAt("choose","s\
et")&&vk(o)),in_open_list:r>1&&t.aimsAt("click","option")&&Bs(o),uninvited:r>1&&!If&&!!$o(),label:e&&r<=50?mt(o):""});function Lk({
element:t,control:o},e,r){let n=Fi(t);if(!(r===1||r<=3&&o))return{dialog:n};let i=!!nn(t);return{dialog:n,inspection:bn(
e),clear:i,sliding:!i&&K0(Q(t))}}function Ck(t){let[,,o]=mk.exec(_(t,"onclick"))??[];return t.onclick?o?`link ${v.parse(
o,t.baseURI)?.href}`:null:t.localName==="a"&&/^(?!#$|#!$|javascript:)./i.test(_(t,"href"))?`link ${Vn(t)}`:!t.form||t.type!==
"submit"||l(t,"tr, li")?null:_(t,"name")?`submit ${ct(t.form)} ${t.name}=${t.value} ${_(t,"formaction")}`:t.localName!==
"input"?null:`submit ${ct(t.form)} ${t.outerHTML.replace(/ class="[^"]*"/,"")}`}var cw=new h,Zi=t=>(t&&cw.get(t))??0;function aw(t){t&&cw.set(t,Zi(t)+1)}function fw(){let t=["insertRule","deleteRule",
"addRule","removeRule","replace","replaceSync"];for(let o of t)bt(CSSStyleSheet.prototype,o,(e,r,n)=>{let s=e();return aw(
n),s});for(let o of["insertRule","deleteRule"])bt(window.CSSGroupingRule?.prototype,o,(e,r,n)=>{let s=e();return aw(n.parentStyleSheet),
s})}function Yf(t){try{return[...t.cssRules].map(o=>o.cssText).join(`
`)}catch{return null}}function lw(t,o){let e=/^https?:/.test(o.href??""),r=Zi(o)||o.href&&!e?Yf(o):null;return r!==null?
[r,e?o.href??"":""]:[e?`@import url("${o.href}");`:t.textContent??"",""]}var Rk=9,kk=new g([["http://www.w3.org/2000/svg","svg:"],["http://www.w3.org/1998/Math/MathML","math:"]]),Nk=new m(["scr\
ipt","noscript","template","meta","base","link","style","source","track","param"]),Ik=new m(["iframe","frame","canvas","\
video","audio","object","embed","textarea"]),_k=/^(on.+|src(set|doc)?|(form)?action|ping|nonce|integrity|data|cite|poster|background|(xlink:)?href)$/,
Mk=/^(class|id|style|for|part|slot|title|alt|placeholder|label|aria-.+)$/,uw=/token|secret|csrf|xsrf|passw|api-?key|session|nonce|signature|captcha/,
Pk=/^\s*[{[]|^.{100}|(?=[a-z]*\d)(?=\d*[a-z])[a-z\d]{16}|\w{32}/is,Dk=/^[\w.+/=-]{20,}$/,Bk=/token|secret|passw|(api|access|private|licen[cs]e)[ _-]?key/i,
Fk=100,Wk=new m(["hidden","checkbox","radio","image"]),Hk="\u2022\u2022\u2022\u2022\u2022\u2022\u2022\u2022",pw=t=>t.sheet,
dw=t=>!("nodeType"in t),Jf=new h,$k=0;function Zf(t){return t?(Jf.has(t)||Jf.set(t,++$k),`${Jf.get(t)} ${Zi(t)} ${t.disabled}`):
""}function mw(t){return dw(t)?()=>Zf(t):F(t)?$(t,"input")||$(t,"textarea")?()=>`${gw(t)} ${bw(t)} ${t.value}`:$(t,"img")?
()=>`${t.currentSrc} ${t.naturalWidth} ${t.complete}`:$(t,"canvas")?()=>`${t.offsetWidth} ${t.offsetHeight}`:$(t,"style")||
$(t,"link")?()=>Zf(pw(t)):null:()=>[...t.adoptedStyleSheets].map(Zf).join()}function hw(t,o){if(dw(t))return["#sheet",{media:t.
media.mediaText},[t.disabled?"":Yf(t)??""]];if(F(t))return Uk(t,o);let e=[...Qf(t),...t.adoptedStyleSheets];if(t.nodeType!==
Rk)return["#shadow-root",{},e];let r=I("(prefers-color-scheme: dark)").matches?"dark":"light";return["#document",{mode:document.
compatMode,scheme:r,base:document.baseURI},e]}function Uk(t,o){let[e,r]=[t.localName,pw(t)];if((e==="style"||e==="link")&&
r&&!r.disabled&&!t.matches("[rel~=alternate]")){let[a,u]=lw(t,r);return["style",{media:r.media.mediaText,...u&&{base:u}},
[a]]}if(Nk.has(e))return["template",{},[]];let n=kk.get(t.namespaceURI??"")??"",s={...Vk(t,!!n),...Gk(t,o)};if(Ik.has(e))
return[n+e,s,[]];if(o&&t.textContent?.trim())return[n+e,s,[o]];let i=yo(t);return[n+e,s,i?[i,...Qf(t)]:Qf(t)]}function Qf(t){
let o=[];for(let e=t.firstChild;e;e=e.nextSibling)ao(e)?o.push(e.data):F(e)&&o.push(e);return o}function Vk(t,o){let e={};
for(let r of t.getAttributeNames()){let n=t.getAttribute(r)??"";if((r==="href"||r==="xlink:href")&&(e.href=o&&!$(t,"a")?
n:"#"),_k.test(r))continue;let s=Mk.test(r)||o&&!r.startsWith("data-");e[r]=s||!(uw.test(r)||Pk.test(n))?n:""}return e}function Gk(t,o){
return $(t,"input")||$(t,"textarea")?jk(t,o):$(t,"img")&&t.currentSrc?zk(t):$(t,"video")&&t.poster?{poster:t.poster}:$(t,
"canvas")?{width:String(t.offsetWidth),height:String(t.offsetHeight)}:{}}function qk(t){if(!Dk.test(t.value??""))return!1;
let o=["name","id","aria-label","placeholder"].map(r=>t.getAttribute(r)),e=[...t.labels??[]].map(r=>r.textContent);for(let r=t.
parentElement;r?.querySelectorAll("input, textarea").length===1;r=r.parentElement){let n=(r.textContent??"").replace(/\s+/g,
" ");if(n.length>Fk)break;e.push(n)}return Bk.test([...o,...e].join())}var gw=t=>!!t.value&&(t.type==="password"||qk(t)||
/disc|circle|square/.test(b(t).getPropertyValue("-webkit-text-security"))),bw=t=>uw.test(`${t.getAttribute("name")} ${t.
id}`.toLowerCase())&&!t.checkVisibility();function jk(t,o){return t.type==="image"?{value:"",src:t.getAttribute("src")??
""}:Wk.has(t.type??"")||!t.value||bw(t)?{value:""}:t.type==="file"?{value:cr(t).join(`
`)}:{value:gw(t)?Hk:o??t.value}}function zk(t){if(t.complete&&!t.naturalWidth)return{src:"data:image/png,"};let e=(t.currentSrc!==
t.src||t.srcset)&&t.naturalWidth&&!t.matches("[width], [height]");return{src:t.currentSrc,...e&&{width:String(t.naturalWidth)}}}var Kk=12,Xk={subtree:!0,childList:!0,attributes:!0,characterData:!0},ww=Object.entries({checked:":checked",indeterminate:"\
input[type=checkbox]:indeterminate",modal:"dialog:modal","popover-open":"[popover]:popover-open",hover:":is(*):hover",focus:"\
:focus","focus-visible":":focus-visible","focus-within":":focus-within","user-invalid":":user-invalid",undefined:":not(:\
defined)"}),Yk=`:is(${ww.map(([,t])=>t).join()})`,Ke=new h,ol=new m,Qi=new y,xw=new m,el=new m,rl=new m,Ow=!1;function yw(t){
for(let{target:o,addedNodes:e}of t){let r=ao(o)?o.parentNode??o:o;Ke.has(r)&&ol.add(r);for(let n of e)Qi.add(n)}}var Sw=new MutationObserver(
yw);function Jk([t,o,e],[r,n,s]){let i=Object.keys(o);return t===r&&i.length===Object.keys(n).length&&e.length===s.length&&
i.every(a=>o[a]===n[a])&&e.every((a,u)=>a===s[u])}function Zk(t,o){let[e,r,n]=hw(t,o),s=mw(t);return{node:[e,r,n.map(i=>typeof i==
"string"?i:_r(i))],parts:n.filter(i=>typeof i!="string"),stamp:s,stamped:s?.(),shownInstead:o}}function ta(t){for(let o of t)
"isConnected"in o&&!o.isConnected&&t.delete(o);return[...t]}function Qk({target:t}){F(t)&&el.add(t)}function tN(){let t=ta(
el).filter(o=>o!==document.scrollingElement).map(o=>[o,o.scrollLeft,o.scrollTop]);return t.unshift([document,_t.scrollX(),
_t.scrollY()]),t.filter(([,o,e])=>o||e).map(([o,e,r])=>[_r(o),Math.round(e),Math.round(r)])}function oN(){let t={};for(let o of ta(
rl).flatMap(e=>[...e.querySelectorAll(Yk)]))for(let[e,r]of ww)o.matches(r)&&(t[e]??=[]).push(_r(o));return t}var eN=([t,
,o],e)=>t!=="style"&&o.some(r=>typeof r=="string"&&r.trim()&&!e?.[2].includes(r)),tl=class{nodes={};appeared=[];constructor({
fields:o,most_nodes:e},r){this.standIns=new g(Object.entries(o).map(([n,s])=>[rt(n),s])),this.room=e,this.mostAppeared=r?
0:Kk}hasChanged(o){let e=Ke.get(o);return!!e&&(e.shownInstead!==this.standIns.get(o)||e.stamp?.()!==e.stamped)}stale(){let o=[
...this.standIns.keys()].filter(n=>n!==null),e=Ue().filter(n=>!rl.has(n)).map(n=>n.host),r=[...ta(xw),...o].filter(n=>this.
hasChanged(n));return ta(new m([...ol,...e.filter(n=>Ke.has(n)),...r]))}noteChange(o,e,r){this.nodes[_r(o)]=e,this.appeared.
length<this.mostAppeared&&F(o)&&eN(e,r)&&o.checkVisibility({visibilityProperty:!0})&&this.appeared.push(_r(o))}visit(o,e){
if(--this.room<0)return;e=Qi.delete(o)||e;let[r,n]=[Ke.get(o),Zk(o,this.standIns.get(o))];Ke.set(o,n),(!r||!Jk(r.node,n.
node))&&this.noteChange(o,n.node,r?.node),rN(o,n);for(let s of n.parts)(e||!Ke.has(s)||Qi.has(s))&&this.visit(s,!0)}};function rN(t,{
node:[o,,e],stamp:r,shownInstead:n}){(r||n)&&xw.add(t),F(t)?(e.length||o==="textarea")&&(t.scrollTop||t.scrollLeft)&&el.
add(t):"nodeType"in t&&(rl.add(t),Sw.observe(t,Xk),t.addEventListener("scroll",Qk,{capture:!0,passive:!0}))}function oa(t){
let o=!t.known.includes(_e)||!Ke.has(document);o&&(Ke=new h),yw(Sw.takeRecords());let e=new tl(t,o);if(o||Ow)e.visit(document,
!0);else for(let s of e.stale())e.visit(s,!1);if(ol.clear(),[Qi,Ow]=[new y,document.readyState==="loading"],e.room<0)return Ke=
new h,{document:_e,is_whole:!0};let{nodes:r,appeared:n}=e;return{document:_e,nodes:r,is_whole:o,states:oN(),scrolls:tN(),
appeared:n}}var nN="<h1>Name</h1><form><label>Name <input></label><button>Name</button></form>",sN={role:null,containing:null,css:null,
test_id:null,within:null,anchor:null},iN=["type","click","see"],Ew=20;async function Tw(){document.body.innerHTML=nN;for(let t of iN)
Et(()=>P0({...sN,aim:t,name:"Name",quoted:!0,anchor_name:null,relation:null}));return Li({readying:null,pressing:null}),
await Ci({whole_frame:!1,afterwards:{most:Ew,filled:null,scene_taken:null}}),Et(()=>oa({known:[],fields:{},most_nodes:Ew})),
document.body.replaceChildren(),!0}var aN="a, button, [role^=menuitem], [role=button], [role=option]",cN=1500,fN=3,nl=new m,sl=new h,il=null,lN=t=>t.checkVisibility(
{visibilityProperty:!0});function uN(t,o){let e=l(o,r=>x(r,t));return!!e&&e!==o&&!Rt(e)&&U(t).indexOf(e)<=fN}function pN(t){
let o=it(document,aN).slice(0,cN),e=new m(o.filter(r=>!lN(r)));for(let r of o.filter(n=>nl.has(n)&&!e.has(n))){let n=[il,
t].find(s=>s&&uN(s,r));n&&sl.set(r,n)}for(let r of e)sl.delete(r);[nl,il]=[e,t]}var vw=t=>sl.get(t)??null;function Aw(){
[nl,il]=[new m,null]}function Lw(){gt(["pointerover"],t=>{let[o]=t.composedPath();t.isTrusted&&F(o)&&Et(()=>pN(o))})}var dN=2,mN=2,hN=3,gN=3,al=8,bN=60,ON=1.5,wN=_o("section","form","table","list","menu","sidebar","frame"),xN=_o("header",
"footer","sidebar","menu"),yN=_o("header","footer","sidebar","menu","form","table","list","frame"),ea=z(t=>p(t).filter(o=>Z(
o)&&w(o)&&st(f(o)))),SN=Ct(()=>g.groupBy(ea(document.documentElement),cl)),cl=t=>dt(kt(t)),EN=(t,o)=>!x(t,o)&&!x(o,t)&&!l(
o,B);function TN(t){let e=U(t,al).map(S).findLast(s=>s&&ea(s).length<=bN),r=l(t,W("row")),n=[...e?[e]:[],...r?uo(r):[]];
return[...new m(n.flatMap(ea))].filter(s=>EN(t,s)&&f(s)!==f(t))}function Cw(t){let o=cl(t);return(SN().get(o)?.length??1)+
(/\p{L}{2}/u.test(o)?0:ON)}var vN=t=>A(t)==="section"&&!!go(t),AN=z(t=>Eo(t,"row"));function LN(t,o){let e=g.groupBy(o,n=>{
let s=AN(n);return s&&uo(s).find(i=>x(i,t))});return U(t).filter(n=>e.has(n)&&!vN(n)).slice(0,dN).flatMap(n=>{let s=A(n),
i=s==="item"||s==="card"?s:"row",a=(e.get(n)??[]).sort((u,M)=>Cw(u)-Cw(M));return[...new m(a.map(cl))].slice(0,mN).map(u=>yr(
i,u))})}var yr=(t,o)=>[t,o],fl=t=>dt(X(t,o=>Mt(o)||D(o))||f(t)),Rw=Ct(()=>{let t=ea(document.documentElement).flatMap(o=>{
let e=l(o,r=>Ot(r)||r.matches("legend, caption, summary"))??o;return jt(e)&&!l(e,"td, th")?[e]:[]});return[...new m(t)].
map(o=>({title:o,extent:xo(o)}))});function kw(t){let o=Rw().filter(({title:r,extent:n})=>to(n,t)&&!x(t,r));return U(t).
flatMap(r=>{let n=A(r),s=wN.has(n)?Co(r)[0]||_(r,"aria-label"):"",i=n==="frame"?_(r,"title")||_(r,"name"):"",a=o.filter(
({extent:M})=>M.includes(r)).map(M=>fl(M.title));return[...n&&(s||i)?[yr(n,s||i)]:[],...a.reverse().map(M=>yr("section",
M))]}).slice(0,hN)}function Nw(t){let o=ro(t);if(!o)return[];let e=go(o),r=Co(o)[0]||_(o,"aria-label")||e&&fl(e);return[
yr("dialog",""),...r?[yr("dialog",r)]:[]]}function Iw(t){return[...new m(U(t).map(A))].flatMap(e=>e&&yN.has(e)?[yr(e,"")]:
[])}function _w(t){let o=Iw(t).findLast(([n])=>xN.has(n)),e=Rw().find(({title:n})=>x(n,t)),r=e?yr("section",fl(e.title)):
kw(t)[0];return Nw(t).at(-1)??o??r??yr("page","")}function CN(t,o){let e=o.flatMap(r=>{let n=Hi(r,t,"next to");return n?
[{words:dt(f(r)),distance:n}]:[]});return e.sort((r,n)=>r.distance[0]-n.distance[0]||r.distance[1]-n.distance[1]),[...new m(
e.map(({words:r})=>r))].slice(0,gN)}function ll(t){let[o,e]=[l(t,W("cell")),l(t,W("table"))];if(!o||!e||Be(o))return"";let r=RN(
e).find(n=>It(c(n),c(o))&&f(n));return r?dt(X(r,Mt)):""}var RN=z(t=>p(t).filter(Be));function kN(t){if(!D(t)&&t.localName!==
"iframe"){let e=f(t).split(`
`);return[...Po(t),...e.map(r=>["line",r])]}let o=B(t)&&!vt(t)?We(t):null;return Po(t).filter(([e,r])=>e!=="shown"&&!(o&&
r.endsWith(` ${o}`)))}function NN(t){let o=rt(t);if(!o)return null;let e=TN(Q(o)),r=Xo(o).find(n=>n.label.trim()&&!n.matches(
":disabled, :checked"));return{role:A(o)??St(o)??"text",names:kN(o),holders:LN(o,e),regions:[...Nw(o),...kw(o),...Iw(o)],
neighbours:CN(o,e),column:ll(o),is_control:ht(o)||o.localName==="option",typable:nt(o)&&!o.readOnly,upload:o.type==="fil\
e",checked:Vo(o),option:r?.label??null}}var Mw=t=>t.map(NN),ul=t=>ge(t)||U(t,al).some(o=>o!==t&&Io(o).includes(t)),IN=t=>D(
t)||vo(t)===t&&!p(t).some(D);function pl(){let t=at().filter(e=>ht(e)&&q(e)&&Ao(e)&&IN(e)&&!ul(e)),o=new m(t.filter(e=>Q(
e)!==e).map(Q));return t.filter(e=>!o.has(e)&&!Xt(Q(e)))}var Pw=()=>pl().map(ct);function ra(t,o){if(!o)throw new T("poi\
ntedAt must be called on an element.");let e=U(o,al).find(s=>s!==o&&Io(s).includes(o)),r=l(o,"label")?.control,n=l(o,D)??
(r&&q(r)?r:null);return ct(e??n??(o.localName==="iframe"?o:vo(o)??o))}var _N=/^(range|color|date|time|datetime-local|month|week)$/,MN=200,PN=3,DN=12,Dw=new y;function dl(t){return t.matches(
"[type=password], [autocomplete$=-password]")&&Dw.add(t),Dw.has(t)}function BN(t){let o=rt(ra(null,t))??t;if(o.matches("\
a[href], select, textarea")||l(t,ae))return o;let e=it(document,"select, input:is([type=checkbox], [type=radio], [role=c\
ombobox])"),r=n=>Pe(n)?x(Yo(n),t):Q(n)!==n&&x(Q(n),t);return(Pe(o)||!A(o)?e.find(r):null)??o}function FN(t,o){if(t.type===
"file")return"upload";if(t.localName==="select")return Q(t)===t?"list":"dropdown";if(vt(t))return"toggle";if(_N.test(t.type??
"")||A(t)==="slider"||Io(t).length)return"setting";if(Pe(t))return"dropdown";if(nt(t))return"field";if(ht(t))return"cont\
rol";let{width:e,height:r}=c(o);return Z(o)||!Rt(o)&&Math.max(e,r)<MN?"text":"blank"}function WN(t){let o=[];for(let e of U(
t,DN)){let r=[...e.parentElement?.children??[]].filter(i=>i.localName===e.localName),n=r.length>1?`:nth-of-type(${r.indexOf(
e)+1})`:"";o.unshift(/^[a-z][a-z_-]*$/i.test(e.id)?`#${e.id}`:CSS.escape(e.localName)+n);let s=it(document,o.join(">"));
if(s.length===1&&s[0]===t)return o.join(">")}return null}var HN=t=>U(t,PN+1).slice(1).filter(o=>!ht(t)&&f(t)&&f(o)===f(t));
function $N(t){let{choices:o=[],value:e,text:r}=$e(t);return o.length?o:[e??r??""]}function na(t,o,e=null){let n=l(o,i=>ot(
i)&&!xt(i)&&!x(i,e))??l(o,ae),s=vw(t);return{ref:ct(t),wrappers:HN(t).map(ct),kind:FN(t,o),role:A(t)??"text",words:dt(f(
l(o,ae)??o)),holds:$N(t),checked:$e(t).checked??null,is_password:dl(t),is_shown:q(t),is_draft:a0(t),layer:n&&ct(n),passwords:it(
document,"input[type=password]").filter(q).length,selector:WN(t),hovered:s&&ct(s)}}var D0=(t,o)=>na(BN(t),t,o);function Bw({
point:t,ref:o,in_hand:e}){let r=rt(o);if(o)return r&&na(r,r);let n=t?Pt(t):ut();return n&&D0(n,rt(e))}var UN=["Control","Alt","Meta","Shift"],Hw=/^(.|Backspace|Delete|Insert|Home|End|ArrowLeft|ArrowRight)$/u,VN=/^([acvxyz]|Backspace|Delete|Insert|Home|End|Arrow.*)$/i,
GN=/^(Control|Alt.*|Meta|Shift|.*Lock|Dead|Process|Unidentified|F5|F11|F12)$/,qN=/^([lnqrtw+=0-9-]|Tab|Page.*|Arrow(Left|Right))$/i,
jN=40,ml=()=>{},F0=0,B0=null,sa=!1,Fw=!1,zr=null,hl=null,ia=(t,o)=>ml(jo({note:{kind:t,touched:o}}));function gl(t){t.stopImmediatePropagation(),
t.type.startsWith("pointer")||t.preventDefault()}var aa=(t,o={})=>({kind:t,point:[o.clientX??0,o.clientY??0],anchor:null,
button:o.button??0,count:o.detail||1,key:o.key??"",modifiers:UN.filter(e=>o.getModifierState?.(e))});function bl(t){F0||
wl(),F0+=1,ml(jo({held:t}))}function $w(t){return B0?.kind===t.kind&&B0.key===t.key?(B0=null,Hw.test(t.key)||(zr=null),Aw(),
!0):!1}function zN(t){let[o]=t.composedPath();return!F(o)||!o.clientWidth?!1:o===document.documentElement?t.clientX>=o.clientWidth||
t.clientY>=o.clientHeight:(o.scrollHeight>o.clientHeight||o.scrollWidth>o.clientWidth)&&(t.offsetX>o.clientWidth||t.offsetY>
o.clientHeight)}function KN(t){if(!t.isTrusted)return;let o=t.type==="pointerdown",e=t.pointerType==="mouse"&&t.button<=
2,[r]=t.composedPath();if($w(aa(o?"down":"up",t))){sa=!1;return}o&&(Fw=e&&!zN(t)&&!(F(r)&&r.matches(":disabled"))),sa=Fw,
sa&&gl(t)}function XN(t){if(!t.isTrusted||!sa||t.type==="click"&&!t.detail||(gl(t),t.type!=="mousedown"&&t.type!=="mouse\
up"))return;let o=Pt([t.clientX,t.clientY]),e=o?.getBoundingClientRect(),r=o&&e?[ct(o),e.left,e.top]:null;bl({...aa(t.type===
"mousedown"?"down":"up",t),anchor:r})}function Uw({point:t,anchor:o}){let e=o&&rt(o[0]);if(!o||!e?.checkVisibility())return t;
let r=()=>{let{left:s,top:i}=e.getBoundingClientRect();return[t[0]+s-o[1],t[1]+i-o[2]]};return r().some((s,i)=>s!==t[i])&&
!x(e,Pt(r()))&&e.scrollIntoView({block:"center",behavior:"instant"}),r()}function Ol({key:t,modifiers:o}){let e=ut(),r=l(
e,nt);return e?.localName==="select"?!0:r?o.includes("Control")||o.includes("Meta")?VN.test(t):Hw.test(t)||r.localName!==
"input"&&/^(Enter|Arrow.*|Page.*)$/.test(t):!1}function YN(t){let o=t.ctrlKey||t.metaKey||t.altKey;if(!t.isTrusted||t.isComposing||
GN.test(t.key))return;let[e,r]=[aa("key",t),ut()],n=Et(()=>Ol(e));if(!(!n&&o&&qN.test(t.key))){if($w(e)||n&&!F0){n&&r&&!r.
matches("input, select")&&Vw(r);return}gl(t),bl(e)}}function Vw(t){zr?.field!==t&&(zr={field:t,told:jo(Et(()=>D0(t)).holds)}),
At.setTimeout(wl,jN)}function wl(){if(!zr?.field.isConnected)return;let{field:t,told:o}=zr,e=Et(()=>D0(t));zr.told=jo(e.
holds),zr.told!==o&&ia("edit",e)}function Gw(t){let[o]=t.composedPath();!t.isTrusted||!F(o)||($(o,"input")&&o.type==="fi\
le"?(t.stopImmediatePropagation(),hl=o,t.type==="change"&&bl(aa("files"))):t.type==="input"&&(xt(o)&&Et(()=>A(o))?ia("ed\
it",Et(()=>na(o,o))):Vw(o)))}function Ww(t){if(t.type==="file"&&(ia("chooser",null),!t.isConnected))for(let o of["input",
"change"])t.addEventListener(o,Gw,!0)}function qw(t){return ml=o=>Reflect.get(window,t)(o),gt(["pointerdown","pointerup"],
KN),gt(["mousedown","mouseup","click","dblclick","auxclick","contextmenu"],XN),gt(["keydown"],YN),gt(["input","change"],
Gw),gt(["focusin","click","drop"],o=>{let[e]=o.composedPath();F(e)&&(o.type==="focusin"&&dl(e),o.type==="click"&&$(e,"in\
put")&&Ww(e),o.type==="drop"&&ia("drop",Et(()=>D0(e))))}),bt(HTMLInputElement.prototype,"click",(o,e,r)=>(r.isConnected||
Ww(r),o())),Lw(),!0}function jw(t){return B0=t,!0}function zw(){return wl(),B0=null,F0=Math.max(F0-1,0),!0}var JN=t=>new E(
o=>{let e=new FileReader;e.onloadend=()=>o([t.name,String(e.result).split("base64,")[1]??""]),e.readAsDataURL(t)});function Kw(t){
let o=[...hl?.files??[]];return E.all(o.map(e=>JN(e.size>t?new File([],e.name):e)))}function Xw(){for(let t of["input","\
change"])hl?.dispatchEvent(new L(t,{bubbles:!0}));return!0}function ZN(t,o){if(!o.isIn(f(t)))return"hidden";let e=ue([t]);return e===null||o.isIn(e)?null:e.includes(O0)?"garbled":
Fo(t).some(r=>pr(r,t))?"covered":Fo(t).every(r=>Ft(Ie(t),r))?"hidden":"cut_off"}function QN(t){return q(t)?ho(Q(t))?"cut\
_off":null:"hidden"}function tI(t,o){return Z(t)&&o.isIn(t.textContent)?l(t,Te)?[]:[[Ut(t.textContent),ZN(t,o)]]:["aria-\
label","placeholder","title","alt",...Fn(t)?["value"]:[]].map(n=>_(t,n)).filter(n=>n&&o.isIn(n)).map(n=>[n,QN(t)])}function Yw({
words:t,within:o}){let e=qt(t);return(Wo(o)??[]).flatMap(p).flatMap(n=>tI(n,e)).slice(0,40)}var eI=400,Jw=W("row"),xl=z(t=>Jw(t)&&f(t).length<=eI&&!p(t).slice(1).some(Jw)),rI=t=>D(t)&&t.localName!=="option"&&!Ao(
t)&&q(t);function nI(t){let o=l(t,St);return l(t,Ot)?"heading":(o&&St(o))??"text"}function yl(t,o,e,r){let n=l(t,xl);return{
ref:ct(t),kind:o,role:e,text:r,region:_w(t),row:n&&ct(n)}}function Zw(t,o){let{role:e,name:r,text:n}=$e(t);return yl(t,o,
e,r||(B(t)?"":n??""))}var Sl=t=>pt(t)||B(t)||!!t.control&&q(t.control);function sI(t){let o=X(t,Sl);return st(o)&&!Xt(t)?
[yl(t,"line","row",o)]:[]}var Qw=z(()=>new m);function iI(t){let o=nI(t);if(Xt(t)&&o!=="alert"&&o!=="status")return[];let e=l(
t,s=>!Ht(s))??t,n=X(e,s=>!Ht(s)||Sl(s)).split(`
`).filter(s=>st(s)&&!Qw(e).has(s));for(let s of n)Qw(e).add(s);return n.map(s=>yl(t,"line",o,s))}function t8(){let t=new m(
pl()),o=n=>t.has(n)||D(n)||Sl(n)||xl(n);function e(n){return t.has(n)?[Zw(n,"control")]:rI(n)&&!Xt(Q(n))?[Zw(n,"disabled")]:
xl(n)?w(n)?sI(n):[]:Z(n)&&w(n)&&!l(n,o)?iI(n):[]}let r=[];for(let n of at()){if(r.length>=5e3)break;r.push(...e(n))}return r}var o8=/^[a-z][a-z_-]*$/i;function El(t){if(o8.test(t.id))return`#${t.id}`;let o=[...t.parentNode?.children??[]].filter(
s=>s.localName===t.localName),e=[...t.classList].find(s=>o8.test(s)),r=e?`${t.localName}.${e}`:t.localName;return o.filter(
s=>!e||s.classList.contains(e)).length===1?r:`${t.localName}:nth-of-type(${o.indexOf(t)+1})`}function e8(t){let o=t.getRootNode(),
e=El(t),r=n=>o.querySelectorAll(e).length===1&&!/^[\w-]+(:|$)/.test(El(n));for(let n=t;!r(n)&&n.parentElement&&!Rt(n);)n=
n.parentElement,e=`${El(n)}>${e}`;return e}function n8([t,o]){let e=rt(t);return e&&(e.hasAttribute(o)?[e.getAttribute(o)??""]:[])}function aI(t){let o=c(t),e=l(Pt(
Tt(o)),"a[href]");return e&&!x(e,t)&&!x(t,e)&&!Zt(c(e),o)?e:null}function s8(t){let o=n=>n.matches("a[href], area[href]"),
e=p(t).filter(n=>o(n)&&q(n)),r=l(t,o)??(e.length===1?e[0]:null);return r&&[Vn(aI(r)??r),r.baseURI]}var cI=t=>[t,t.closest(
"optgroup")].some(o=>o&&b(o).display==="none"),r8=t=>[...t].filter(o=>!o.matches(":disabled, [hidden]")).map(o=>o.label||
o.value);function i8(t){if($(t,"select"))return{options:r8([...t.options].filter(a=>!cI(a))),may_be_more:!1};if($(t,"inp\
ut")&&t.list)return{options:r8(t.list.options),may_be_more:!1};let o=a=>a.matches(ae)||W("radio","checkbox","tab")(a),e=ce(
t),r=(e.length?e:[t]).flatMap(p),n=r.filter(a=>a!==t&&o(a)&&q(a));if(!n.length)return null;let s=n.filter(a=>!ho(Q(a))),
i=s.length<n.length||r.some(a=>Do(a)&&oo(a));return{options:s.filter(Ao).map(mt),may_be_more:i}}function a8(t,o){let e=r=>Df(
r,G(r));return!f(t)||o(t)?[]:p(t).some(e)?Ui(G(t).map(r=>({element:r}))).flatMap(r=>a8(r.element,o)):X(t,o).split(`
`)}var Tl=W("item","row"),fI=t=>!!St(t)&&!l(t,Tl)&&!p(t).some(Tl);function c8(t){let o=Lo(t),e=o?.flatMap(p).some(Tl)?fI:
()=>!1;return o?.flatMap(r=>a8(r,e))??null}var l8=3,u8=5,vl=W("field","editor","dropdown"),Kr=t=>t.form??l(t,"form, [role=form], [role=search]");function p8(t,o,e){
let r=i=>D(i)&&i.localName!=="option"&&!x(t,i)&&q(i)&&(o||!br(i)),n=p(e),s=n.indexOf(t);return[n.slice(Math.max(0,s-300),
s).filter(r),n.slice(s+1,s+300).filter(r)]}var d8=t=>t===document.body||t.matches("main, header, footer")||we(t);function lI(t){
let o=Kr(t);return x(o,t)?o:l(S(t),e=>d8(e)||p8(t,null,e).flat().length>=l8)}function W0(t,o){let e=o??lI(t),[r,n]=e?p8(
t,o,e):[[],[]],s=Math.min(r.length,Math.max(8/2,8-n.length));return{nearest:[...r.slice(r.length-s),...n.slice(0,8-s)],before:s,
all:r.length+n.length}}var m8=(t,o)=>p(t).some(e=>vl(e)&&!x(o,e)&&q(e));function fa(t){if(!vl(t)||Kr(t))return"";for(let o of U(
S(t),u8)){if(m8(o,t))break;let e=go(o),r=!!l(e,"label"),n=Co(o)[0]||_(o,"aria-label")||e&&!r&&f(e);if(n)return dt(n)}return""}
function h8(t,o){let e=l(S(o[0]??t),r=>o.every(n=>x(r,n))&&(o.length>=l8||d8(r)||r.localName==="form"));return U(e).filter(
r=>!x(r,t)).length}function g8(t,o){let{nearest:e,before:r,all:n}=W0(t,o),s=l(t,i=>e.some(a=>x(i,a)));return{before:r,outlying:n===
8,alone:vl(t)&&!!s&&!m8(s,t)}}function b8(t){let o=[...U(t,u8)].flatMap(e=>ft(e,-1));return dt(o.map(Kt).find(st)??"")}function O8(t){if(Sn(t))return"";if(!re(t).length)return ht(t)?mt(t).replace(/\s+/g," "):"";let o=t.querySelector("legen\
d"),e=o?f(o):mt(t);return e.includes(`
`)?"":e.replace(/\s+/g," ")}function S8(t,o){let e=re(t).length?"dropdown":A(t)??"text";if(!o)return{role:e,name:O8(t),marks:No(
t)};let r=Pi(O8(t),En(o)),n=Vo(t)!==null&&En(o).includes(r);return{role:e,name:n?"":r,marks:W1(No(t),o,r)}}function uI(t,o){
let e=o.nextElementSibling??o.previousElementSibling;return!e||!p(e).some(r=>A(r)==="link"&&f(r)===f(t))}function pI(t,o){
return t.map(e=>{let r=S8(e,o);return o&&r.role==="link"&&uI(e,o)?{role:"link",marks:r.marks}:r})}function w8(t,o){if(t===
"href")return o?.replace(/[^/]*\d[^/]*/g,"*");let e=o?.replace(/\d{3,}/g,"*");return e&&t!=="value"?y0(e):e}function x8(t,o){
let e=n=>n.localName!=="option"&&q(n)&&!x(t,n)&&!x(se(n),t),r={};for(let[n,s]of Object.entries(No(t))){let i=n==="testid"?
Zr:[n],a=[];for(let u of o.flatMap(p)){if(a.length>3)break;i.some(M=>u.hasAttribute(M))&&w8(n,No(u)[n])===w8(n,s)&&e(u)&&
a.push(u)}a.length&&(r[n]=a)}return r}function dI(t,o=[]){return o.length<=3&&o.every(r=>r.href===t.href&&mt(r))?o.map(r=>({
role:"link",name:mt(r)})):[]}function Al(t){let o=Kr(t),e=r=>r!==t&&D(r)&&dr(r)===dr(t)&&q(r);return!!o&&D(t)&&!p(o).some(
e)}function mI(t,o){if(!D(t)||!mt(t))return!1;let e=qt(mt(t));return o.flatMap(p).some(r=>r!==t&&A(r)===A(t)&&!q(r)&&e.is(
mt(r)))}function hI(t){let o=Kr(t);if(!o)return null;let e=No(o);return e.testid??e.id??e.name??""}function Ll(t,o,e){let r=br(
t),n=e&&to(o,t)?o[0]:r,s=x8(t,o),i=dI(t,s.href),a=S8(t,n),{nearest:u}=W0(t,n),M=()=>o[0]===document.documentElement?s:x8(
t,[document.documentElement]),P=!e&&(!n||a.marks.id===t.id)&&Object.keys(a.marks).length>0;return{...a,kind:dr(t),shared:Object.
keys(s).filter(V=>V!=="href"||!i.length),unique:P&&!Object.keys(M()).length,plain:!ht(t),in_row:!e&&!!r,form:hI(t),only:Al(
t),dialog:Fi(t),twinned:mI(t,o),tabbed:!!document.querySelector("[role=tab]"),beside:[...pI(u,n),...i],tipped:!!Sn(t),apart:h8(
t,u),box:n?"":fa(t)}}function E8([t,o]){let e=rt(t);if(!e)return null;let r=p(e).filter(s=>f(s)===(o??f(e))),n=r.find(s=>Object.
keys(No(s)).length&&f(s));return n&&n!==e?ct(n):r[0]===e?t:null}function T8({refs:t,within:o,is_row:e}){let r=Lo(o)??[document.
documentElement];return t.map(n=>{let s=Lo(n);return s&&Ll(s.find(i=>re(i).length)??s[0],r,e)})}var OI=t=>(D(t)||Z(t))&&!ho(t);function wI(t){if(D(t)&&t.localName!=="option"&&q(t))return Po(t).filter(([n])=>n!=="show\
n").map(([,n])=>[n,A(t)??"text"]);if(!Z(t)||!w(t))return[];let o=l(t,D);return o&&f(o)===f(t)?[]:(t.firstElementChild?[kt(
t),X(t,()=>!0)]:[kt(t)]).map(r=>[r,Ot(t)?"heading":"text"])}function v8(t){let o=(Lo(t)?.flatMap(p)??at()).slice(0,2e4),
e=new g;for(let r of o){if(e.size>=3e3)break;for(let n of OI(r)?wI(r):[])e.set(n.join(),n)}return[...e.values()].filter(
([r])=>r&&r.length<2e3)}var C8=_o("button","link","tab","menu item","option"),R8=_o("field","editor","dropdown","slider","checkbox","radio","swi\
tch"),xI=_o("table","list","form","menu","section","sidebar","header","footer","frame"),k8=/…|\.\.\./,yI=14,SI=7,EI=4,
TI=60,A8=t=>t.matches("input, textarea")&&nt(t)&&t.type!=="password"&&!oO(t)?t.value||_(t,"placeholder"):"",Rl=(t,o)=>!l(
t,St)&&o.is(f(t).replace(/\([^)]*\)|\d+$/,""));function vI(t,o){if(!Rl(t,o))return!1;let e=U(t,EI).map(s=>p(s).filter(i=>B(
i)&&q(i))),[r,n]=e.find(s=>s.length)??[];return!!r&&!n&&!wt(r).some(f)&&!r.hasAttribute("aria-label")}function AI(t,o,e){
let r=W(e);if(l(t,St))return!1;if(l(t,r)&&(Rl(t,o)||jt(t)||e!=="section"))return!0;if(!Rl(t,o)&&!jt(t))return!1;let n=i=>{
let a=c(i).top-c(t).bottom;return a>-c(t).height&&a<TI&&It(c(t),c(i))},s=xo(t);return at().some(i=>r(i)&&w(i)&&(to(s,i)||
n(i)))}function Cl(t,o,e){if(!e)return!0;if(C8.has(e))return!!vo(t)&&!B(vo(t));if(R8.has(e))return vI(t,o);if(xI.has(e))
return AI(t,o,e);if(e==="dialog")return!!ro(t);if(e==="heading")return!!jt(t)||!!l(t,W("heading"));if(e==="cell"||e==="c\
olumn")return!!l(t,W("cell"));if(!Bt.has(e))return e==="text"||e==="alert"||e==="status";let r=Eo(t,e);return!!r&&Hf(r,t,
e)}function LI(t,o){return o==="button"&&t.matches("input[type=file]")||o==="image"&&t.localName==="svg"?!0:(C8.has(o)||
R8.has(o)||o==="heading"||o==="image")&&A(t)===o}function CI(t){let o=_(t,"href")||_(t,"xlink:href"),e=o.startsWith("#")?
Qt(t,o.slice(1)):null;return(e?p(e).filter(n=>n.localName==="text"):[]).map(n=>n.textContent).join(`
`)}function L8(t){if(t.localName==="use")return CI(t);if(t.matches(":user-invalid:focus"))return String(Reflect.get(t,"v\
alidationMessage"));let o=_(t,"title");return o&&k8.test(f(t))?o:""}function RI(t,o){if(t.firstElementChild||t.hasAttribute(
"title"))return!1;let e=t.textContent.toLowerCase().split(k8);if(e.length!==2)return!1;let[[r,n],s]=[e.map(a=>a.trim()),
o.toLowerCase()];return r.length+n.length>=(r&&n?SI:yI)&&s.startsWith(r)&&s.endsWith(n)&&w(t)}function N8({words:t,role:o,
within:e}){Q0();let r=Wo(e)??[],n=r.length===1&&(go(r[0])===r[0]||!!St(r[0])),s=[...new m([...r,...n&&A(r[0])!=="row"?[]:
$i(r)])],[i,a]=[qt(t),s.flatMap(p)],u=a.filter(lt=>i.isIn(A8(lt))&&!Nt(lt)),M=[...no(i,s),...o?[]:u].filter(lt=>Cl(lt,i,
o)).map(lt=>l(lt,yt=>!Ht(yt)||s.includes(yt))??lt),P=a.filter(lt=>LI(lt,o)&&q(lt)&&!ho(Q(lt))),V=[...new m(M)].slice(0,40).
flatMap(lt=>{let yt=Id(lt,A8),ne=yt.split(`
`).filter(i.isIn);return ne.length?ne:[yt]}),tt=a.filter(lt=>i.isIn(L8(lt))&&w(lt)&&Cl(lt,i,o)),et=a.filter(lt=>RI(lt,t)&&
Cl(lt,i,o)).map(lt=>`${f(lt)} for ${t}`);return[...V,...et,...tt.map(L8),...P.flatMap(Pd).filter(i.isIn)]}var $0=Date,I8=Date.now,Sr=null;function H0(){if(!Sr?.start)return I8()+(Sr?.ahead??0);let t=Sr.since===null?0:I8()-Sr.since;
return Math.round($0.parse(Sr.start)+t+Sr.ahead)}function kI(){bt($0,"now",H0),window.Date=$0.prototype.constructor=new C(
$0,{construct:(o,e,r)=>Reflect.construct(o,e.length?e:[H0()],r),apply:()=>String(new $0(H0()))});let t=Intl.DateTimeFormat.
prototype;nh(t,"format",o=>e=>o(e??H0())),bt(t,"formatToParts",(o,e)=>(e[0]??=H0(),o()))}function _8([t,o]){return Sr||kI(),
Sr=t,o&&o1(o),!0}var II=4,M8=new y,P8=new y;function D8(t){if(!(H.loading||!so()))for(let o of t){let[e,r]=o.type==="attributes"?[[o.target],
P8]:[[...o.addedNodes],M8];for(let n of e.filter(F))r.add(n),H.touched.size<200&&H.touched.add(n)}}function Xr(t){let[o]=(t.
innerText??"").trim().split(/[\n\t]/),e=!H.before?.has(o);return!!l(t,r=>M8.has(r)||P8.has(r)&&(e||ot(r)))}function kl(t){
if(Xt(Q(t)))return $o();let o=null;for(let e=bs(t);e&&!x(e,t);e=S(e))(ot(e)||d(e).position==="sticky")&&(o=e);return o}function B8(){
let t=[...H.touched].filter(o=>o.isConnected&&w(o)).flatMap(o=>p(o).slice(0,II)).filter(o=>(So(o)==="menu"||ot(o))&&w(o)).
find(o=>p(o).some(ht)&&!we(o));return t?ct(t):null}function F8(t){if(!H.filled||Xt(Q(t)))return!1;let o=kl(t);return!!o&&
Xr(o)}var _I=`nav, header, footer, aside, label, legend, th, [role=navigation], [role=banner], ${Wt.furniture}`,MI=3;function PI(t){
let o=t;for(let r of U(S(t),MI)){if(p(r).some(n=>n!==t&&D(n)))break;o=r}let e=`${_(t,"aria-describedby")} ${_(t,"aria-er\
rormessage")}`.split(/\s+/);return[o,...e.flatMap(r=>Qt(t,r)??[])]}function DI(t){return l(t,St)?!1:!!(t.closest("h1")&&
document.querySelector("form[method=post i]")||l(t,_I)||l(t,D))}var W8=t=>H.before&&![...H.before].some(o=>po(o).includes(
po(t))),BI=t=>[...t.childNodes,t,l(t,St)].some(o=>o&&H.rewritten.has(o));function H8(t){let o=Qc().filter(e=>!H.invalid.
has(e)).flatMap(PI);return t.flatMap(e=>Lo(e)??[]).flatMap(e=>(kt(e)||mt(e)).split(`
`).map(r=>({element:e,line:r}))).slice(0,40).map(({element:e,line:r})=>{let[n=e]=no(qt(r),[e]);return{line:r,new:W8(r),furniture:DI(
n),by_invalid_field:to(o,n),old_message:W8(r)===!1&&!!l(n,St)&&!BI(n)}})}var FI=["before","after","marker"],Nl={text:`
`},Il=[],$8=t=>Il[t];function U8(){let t=[],o=[],e=r=>{let n=d(r);if(n.display==="none")return;let s=!Ht(r);s&&t.push(Nl);
for(let i of WI(r))o.push(Nl,i);for(let i of r.matches("textarea, select")?[]:Qo(r))F(i)?e(i):ao(i)&&n.visibility==="vis\
ible"&&t.push({text:i.data,node:i});s&&t.push(Nl)};return document.documentElement&&e(document.documentElement),Il=[...t,
...o],Il.map(r=>r.text)}function WI(t){let o=FI.map(e=>({text:$I(t,e),element:t,pseudo:e}));return[...HI(t).map(e=>({text:e,
element:t})),...o.filter(({text:e})=>e)]}function HI(t){return $(t,"select")?Xo(t).map(o=>o.label):$(t,"img")?t.naturalWidth?
[]:[t.alt||t.title]:t.matches("input, textarea")?[t.value,t.placeholder,t.alt,...cr(t)].flatMap(o=>o||[]):[]}function $I(t,o){
if(o==="marker"&&d(t).display!=="list-item")return"";let e=o==="marker"?Lr(d(t).listStyleType,t):"";return Lr(b(t,`::${o}`).
content,t)+e}var VI="data-cuelog-mask",V8="#444",la=2,GI=["color: transparent","-webkit-text-fill-color: transparent","-webkit-text-s\
troke: 0","text-shadow: none",`background: ${V8}`,"transition: none"],ua=[];async function G8({parts:t,fields:o}){ua.splice(
0).forEach(s=>s());let e=o.flatMap(s=>[...rt(s)?.getClientRects()??[]]);for(let[s,i,a]of t){let{node:u,element:M,pseudo:P}=$8(
s);M&&P?XI(M,P):M?e.push(...M.getClientRects()):u&&e.push(...qI(u,i,a))}let r=e.filter(s=>s.width&&s.height).map(jI),n=!r.
length||zI(r);return pi(),ua.length&&window!==top&&await KI(),n?r:null}function qI(t,o,e){let r=document.createRange();return r.
setStart(t,Math.min(o,t.length)),r.setEnd(t,Math.min(e,t.length)),r.getClientRects()}var jI=({x:t,y:o,width:e,height:r})=>[
Math.floor(t)-la,Math.floor(o)-la,Math.ceil(e)+2*la+1,Math.ceil(r)+2*la+1];function zI(t){let o=()=>document.createElementNS(
"http://www.w3.org/1999/xhtml","div"),e=o();e.style.cssText="all: initial !important; position: absolute !important";let r=e.
attachShadow({mode:"closed"});return document.documentElement.append(e),ua.push(()=>e.remove()),t.every(([n,s,i,a])=>{let u=r.
appendChild(o());return u.style.cssText=`all: initial; position: fixed; background: ${V8};
      zoom: ${1/(e.currentCSSZoom??1)}; left: ${n}px; top: ${s}px; width: ${i}px; height: ${a}px`,u.popover="manual",u.showPopover(),
u.getBoundingClientRect().width>0})}var KI=()=>new E(t=>{At.requestAnimationFrame(()=>At.requestAnimationFrame(t)),At.setTimeout(
t,500)});function XI(t,o){let e=t.getRootNode(),r=`${VI}-${o}`,n=new CSSStyleSheet,s=GI.map(i=>`${i} !important`).join("\
;");n.replaceSync(`@layer { [${r}]::${o} { ${s} } }`),e.adoptedStyleSheets=[...e.adoptedStyleSheets,n],t.setAttribute(r,
""),ua.push(()=>{t.removeAttribute(r),e.adoptedStyleSheets=e.adoptedStyleSheets.filter(i=>i!==n)})}var _l=12,YI=`all: initial; position: fixed; pointer-events: none; padding: 0 1px; opacity: 0.85;
  font: bold ${_l}px/1 sans-serif; color: white; background: #c2185b`,Ln=null,q8=()=>document.createElementNS("http://ww\
w.w3.org/1999/xhtml","div");function j8(t){Ln?.remove(),Ln=null;let o=t.flatMap(([e,r])=>{let n=rt(e),s=n&&c(Q(n));return s&&
s.bottom>0&&s.right>0?{box:s,number:r}:[]});if(o.length&&document.body){Ln=q8(),Ln.style.cssText="all: initial !importan\
t; position: absolute !important";let e=Ln.attachShadow({mode:"closed"});document.documentElement.append(Ln);for(let{box:r,
number:n}of o){let s=e.appendChild(q8());s.textContent=String(n),s.style.cssText=`${YI}; left: ${Math.max(r.left-_l/2,0)}\
px; top: ${Math.max(r.top-_l/2,0)}px`,s.popover="manual",s.showPopover()}}return pi(),!0}function z8(t){let o=bs(t);return o&&(dt(f(o))||`<${o.localName}>`)}function K8(){let t=$o();return t&&(dt(f(t))||"an ov\
erlay")}function X8(t,o){if(!o)throw new T("frameStanding must be called on a frame's element.");return!w(o)||t&&!to(Lo(
t)??[],o)||ho(o)?null:b0(o)?"covered":Xt(o)?"behind":"in front"}var JI=20,ZI=500,QI=t=>$(t,"iframe")&&/^https?:/.test(t.src)&&t.contentDocument?.URL==="about:blank"&&!t.contentDocument.
body?.firstChild&&w(t)&&Math.min(c(t).width,c(t).height)>=JI,t_=t=>Jm(t)&&!l(t,"tr, li, a, button, [role=row]")&&t.getAnimations(
{subtree:!0}).some(vc),Ml=t=>w(t)&&!ho(t)&&Zt(c(t),co());function Pl(){let o=["loading","please wait","signing","logging"].
flatMap(r=>no(qt(r),[document.body])).find(r=>es.test(kt(r))&&ls.test(kt(r))&&Ml(r));return o?`"${kt(o)}"`:document.getAnimations().
length>0&&at().some(r=>t_(r)&&Ml(r))?"a spinner":it(document,"[aria-busy=true], [class*=skeleton i]").some(o_)?"a placeh\
older":null}var o_=t=>(t.ariaBusy==="true"||Y(t,J.skeleton))&&!f(t)&&!t.matches("img, :has(img, canvas, svg)")&&!l(t,D)&&
Ml(t);function e_(){let t=it(document,"h1, h2").find(o=>Op.test(f(o))&&w(o));return t&&!ro(t)&&f(document.body).length<ZI?
f(t):null}var r_=()=>document.readyState!=="loading"&&!!document.body&&(!!document.body.innerText.trim()||at().some(t=>A(
t)&&w(t)));function Y8(){if(!r_())return{has_content:!1};let t=An(["password field","log-in button"]);return{has_content:!0,
unloaded_frame:at().find(QI)?.src??null,loading_sign:Pl(),crash_title:e_(),is_log_in:t.includes("password field"),offers_log_in:t.
length>0}}var n_=300,s_=56,i_=24;function a_(t,o){let e=p(t);if(e.some(a=>B(a)&&q(a)))return!1;let r=o.map(a=>mt(a).replace(/^[^\p{L}]+|[^\p{L}]+$/gu,
""));if(r.some(a=>rp.test(a))||e.some(a=>Y(a,J.tour)))return!0;let n=o[r.findIndex(a=>np.test(a))];if(!n)return!1;let s=`${mt(
t)} ${f(t)}`,i=r.some(a=>ss.test(a));return hp.test(s)||gp.test(s)&&(i||c_(l(n,ot)))}function c_(t){if(!t)return!1;let o=c(
t);return o.height<_t.innerHeight()/2&&Math.abs(Tt(o)[0]-_t.innerWidth()/2)>i_}var f_=(t,o)=>c(t).top-c(o).top<s_&&(t.matches(
"[aria-expanded=true]:not([aria-haspopup])")||sp.test(mt(t))||Y(t,J.minimise));function l_(t,o){let e=N0(t)||Y(t,J.closeOrDismiss),
r=e?"":Ro(t).find(([,i])=>st(i))?.[1],n=f_(t,o),s=r||mt(t)||(e?"close":"")||(n?"minimise":"");return{ref:ct(t),control:{
role:A(t)??"text",name:s},declared:n}}function u_(t){if(f(t)||p(t).some(e=>A(e)==="frame"||ht(e)))return t;let o=[...ft(
t,1),...ft(t,-1)].filter(F).filter(e=>ot(e)&&x(e,te(e))&&p(e).some(ht));return o.length===1?o[0]:t}function Dl(t){let o=u_(
t),e=f(o),r=e.slice(0,n_),n=cs.test(`${bo(o)} ${e}`),s=a=>w(a)&&f(a)&&(rn(a)||A(a)==="alert"),i=p(o).filter(a=>ht(a)&&!B(
a)&&w(a)&&Ao(a)&&!No(a).href).slice(0,12);return{ref:ct(o),title:_f(o)||dt(e),raised:Xr(t)||Xr(o),alarming:!n&&(rr.test(
r)||wp.test(r)||p(o).some(s)),about_cookies:n,tour:a_(o,i),controls:i.map(a=>l_(a,o))}}var J8=()=>document.body&&Dl(document.
body);var tx=48,d_=5,m_=4,Bl="circle, ellipse, rect, polygon",ox="[tabindex]:not([tabindex^='-'])",h_=/^(none|rgba\(.*, 0\))$/;
function ex(t,o){let e=$e(t);return e.value&&(t.type==="password"||o.has(t))?{...e,value:"[hidden]",text:""}:e}function rx(t){
let o=Po(t).flatMap(([e,r])=>e==="hint"&&r.trim()?r.trim():[]);return o.length?[`markup: ${[...new m(o)].slice(-m_).join(
" ")}`]:[]}function nx(t){let o=t.matches(Bl)?d(t).fill:d(t).backgroundColor;return h_.test(o)?[]:[o]}function g_(t,o){let e=ex(
t,o),r=Po(t).find(([u])=>u!=="hint"&&u!=="shown")?.[1]??"",n=Xo(t).map(u=>u.label),s=[...n.slice(0,30),...n[30]?["\u2026"]:
[]],i=[.../\p{L}/u.test(r)?[]:rx(t),...r||D(t)?[]:nx(t),...t.matches("input")&&A(t)==="field"&&t.type!=="text"?[_(t,"typ\
e")]:[],...n.length?[`options: ${s.join(" | ")}`]:[]];return{element:{...e,role:A(t)??"button",name:r||(B(t)?"":f(t))},is_control:!0,
is_password:t.type==="password",notes:i}}function b_(t){let o=mt(t).trim()||_(t,"title").trim(),{width:e,height:r}=c(t),
s=[...t.matches(Bl)?[t.localName]:[],...rx(t),...nx(t),`${Math.round(e)}\xD7${Math.round(r)}`];return{element:{role:Math.
max(e,r)>tx?"image":"icon",name:o},notes:[...o?[]:s,...t.matches(ox)?["takes keys"]:[]]}}function O_(t,o){let e=l(t,Ot)?
"heading":"text",r=[...ht(t)||Gs(t)?["clickable"]:[],...oo(t)?["scrolls"]:[]];return{element:{role:e,text:o},notes:r}}var sx=t=>ht(
t)&&q(t)&&(D(t)||!(f(t).includes(`
`)||p(t).some(D)));function w_(t){let{width:o,height:e}=c(t);if(Math.min(o,e)<=d_||!w(t))return!1;if(t.localName==="svg")
return Math.max(o,e)<=tx||A(t)==="image";if(A(t)==="image"||t.matches(`canvas, ${Bl}`))return!0;if(f(t)||G(t).length||xt(
t))return!1;let{backgroundImage:r,content:n}=d(t),s=Gs(t)||t.matches(ox);return Mt(t)||s||`${r}${n}`.includes("url(")}var ix=t=>!Ht(
t)||xt(t)||W("button","dropdown")(t),Q8=t=>t.localName==="label"&&!!t.control&&q(t.control),x_=(t,{told:o})=>Q8(t)||o&&(!ix(
t)||!!l(t,Q8)),y_=t=>(Z(t)&&!!f(t)||A(t)==="cell"&&!G(t).length)&&w(t);function S_(t){let o=l(t,W("cell"));return o&&f(o)===
f(t)&&!Gs(t)?o:t}var E_=t=>A(t)==="row"&&!p(t).slice(1).some(W("row")),T_=t=>p(t).filter(o=>(o===t||D(o))&&sx(o)&&!ul(o));
function v_(t,o){let[e,r]=[c(Q(t??o)),c(Q(o))];return e.right<=r.left+1&&e.height<2*r.height&&K(e,r)}function A_(t){let o=[],
e=(n,s,{line:i})=>{let a=o.at(-1),M={line:a&&!a.in_row&&v_(rt(a.ref),n)?a.line:o.length},P=i===null?M:{line:i,in_row:!0,
column:ll(n)};o.push({...s,...P,ref:ct(n)})},r=(n,s)=>{if(!(o.length>=1e4))if(sx(n)||Nt(n))for(let i of T_(n))e(i,g_(i,t),
s);else if(w_(n))e(n,b_(n),s);else{let i=x_(n,s),a={line:E_(n)?o.length:s.line,told:i||y_(n)};a.told&&!i&&e(S_(n),O_(n,X(
n,ix)),s);for(let u of G(n))r(u,a)}};return r($o()??document.body??document.documentElement,{line:null,told:!1}),o}function L_(t){
let o=r=>{let{value:n,choices:s=[]}=ex(r,t);return s.join(", ")||(n??"")},e=at().filter(r=>(D(r)||A(r)==="image")&&q(r)).
flatMap(r=>[...Ro(r).map(([,n])=>n),B(r)?o(r):""]);return[f(document.documentElement),...new m(e)].join(`
`)}function ax(t){let o=new m(t.map(rt));return[A_(o),L_(o)]}var R_=8,Wl=t=>at().filter(o=>t(o)&&w(o)),cx=t=>Co(t)[0]||_(t,"aria-label")||dt(f(go(t)??t));function k_(t){let o=e=>p(t).
filter(r=>e(r)&&q(r)).slice(0,20).map(mt).filter(Boolean);return{name:_(t,"aria-label")||(go(t)?cx(t):""),fields:o(B),buttons:o(
pt)}}function fx(){let t=An([...M0.keys(),"dialog"]),o=u=>St(u)==="alert"&&!Y(u,J.goodNews)||t.includes("password field")&&
be(u),e=Wl(u=>o(u)&&f(u)),r=e.filter(u=>!e.some(M=>M!==u&&x(u,M))),n=f(document.documentElement).split(`
`),i=n.length<=R_&&!t.includes("password field")?n.filter(u=>xp.test(u)):[],a=Wl(u=>u.localName==="form");return{headings:Wl(
Ot).slice(0,5).map(f),forms:a.slice(0,5).map(k_),dialogs:Ho().map(cx),errors:[...new m([...r.map(f),...i])].slice(0,5),offers:t,
is_loading:!!document.body&&!!Pl()}}var __="\0",M_=W("checkbox","switch"),Hl=t=>new RegExp(`^${t.split("*").map(kf).join(".*")}$`,"s");function lx({marks:t={},
name:o="",kind:e,only:r,box:n}){let s=Object.entries(t).map(([V,tt])=>({key:V,pattern:Hl(y0(tt))})),i=o.replaceAll("*","\
 ").trim(),a=i?qt(i):null,u=V=>s.some(({key:tt,pattern:et})=>et.test(y0(No(V)[tt]??__))),M=V=>D(V)&&dr(V)===e&&(r&&Al(V)||
n&&Hl(n).test(fa(V))),P=V=>!a||V.localName==="option"?!1:(B(V)||V.attributes.length||a.hasWords(V.textContent))&&ht(V)&&
a.hasWords(mt(V));return V=>u(V)||(r||n)&&M(V)||P(V)}function ux({role:t,name:o="",marks:e={},beside:r=[]},n,s){let i=new m(
r.map(P=>po(P.name??"")).filter(Boolean)),a=e.href?Hl(`${e.href.replace(/\/*([?#].*)?$/,"")}/*?*`):null,u=P=>i.has(po(mt(
P))),M=P=>(A(P)===t||M_(P)&&(t==="checkbox"||t==="switch"))&&(B(P)||a?.test(No(P).href??"")||po(f(P))[0]===po(o)[0]);return n.
filter(P=>M(P)&&q(P)&&(s||!br(P))&&!u(P)).slice(0,100).map(P=>({element:P,shared:W0(P,s).nearest.filter(u).length})).filter(
({shared:P})=>P||!i.size).sort((P,V)=>V.shared-P.shared).slice(0,4).map(({element:P})=>P)}function px({role:t,kind:o,name:e="",
marks:r={}}){let n=[o,e,...Object.values(r)].join(" "),s=t==="field"||t==="dropdown",i=[...as.test(n)?[is]:[],...Gn.test(
n)?[ap]:[]],a=u=>i.some(M=>M.test(u.trim()));return u=>s&&i.length>0&&ht(u)&&Po(u).some(([,M])=>a(M))}function dx(t,o){let e=Kr(
t),r=(o?.beside??[]).filter(({role:s})=>s!=="button").flatMap(({marks:s})=>s?.name??[]);if(!e||!r.length)return!1;let n=new m(
p(e).filter(B).filter(q).map(s=>No(s).name));return r.every(s=>n.has(s))}var da=t=>(ht(t)||t.hasAttribute("aria-expanded"))&&!B(t)&&dr(t)!=="submit"&&!/^[^#]/.test(ef(t))&&!t.matches("[aria-has\
popup=dialog], [aria-haspopup=listbox], [aria-expanded=true], [aria-selected=true]")&&w(t)&&Ao(t),$l=t=>t.matches("detai\
ls:not([open]) > summary, [aria-expanded=false], [aria-haspopup], [role=tab], [popovertarget]")||pt(t)&&cp.test(mt(t)),mx=t=>[
...t.attributes].filter(({name:o})=>/^data-(?!test|state)/.test(o)).map(({value:o})=>o);function P_(t){let o=t.flatMap(s=>[
s.id,...mx(s)]),e=new m(o.filter(s=>s&&!/^(true|false)$/.test(s))),r=new m(t.flatMap(s=>_(s,"aria-labelledby").split(" ")).
filter(Boolean)),n=s=>r.has(s.id)||[...["aria-controls","aria-owns","popovertarget","href"].map(i=>_(s,i)),...mx(s)].flatMap(
i=>i.split(" ")).some(i=>e.has(i.replace(/^#/,"")));return at().filter(s=>s.attributes.length&&n(s)&&da(s))}function D_(t,o){
let e=G(o).filter(i=>Gt(i)===Gt(t)&&So(i)===So(t)),r=p(S(o)??o).filter(i=>A(i)==="tab"&&w(i));if(r.length>1&&r.length===
e.length)return r[e.indexOf(t)];let n=ft(t,-1).find(F),s=n?p(n).filter(i=>ht(i)&&w(i)):[];return s.length===1?s[0]:null}
function hx(t){let o=[],e=t;for(;e&&!w(e);e=S(e))o.push(e);let r=o.at(-1);if(!r||!e||o.some(i=>A(i)==="dialog"||Y(i,J.dialog)))
return null;if(e.matches("details:not([open])"))return e.querySelector(":scope > summary");if(r===t)return null;let n=P_(
o.slice(1));if(n.length===1)return n[0];let s=D_(r,e);return s&&da(s)?s:null}function gx(t){let o=re(t)[0]??t;if(!o.matches("input[type=radio]"))return t;let e=o.form??o.getRootNode(),r=it(e,"input\
[type=radio]").filter(i=>i.name===o.name),n=l(o,i=>r.every(a=>x(i,a)));return[l(n,"fieldset, [role=radiogroup]"),n].find(
i=>i&&re(i).length)??o}var B_=t=>t.matches("a, button")&&!mt(t)&&p(t).every(o=>o.matches("a, button, span")&&!F_(o));function F_(t){
let{backgroundImage:o,maskImage:e}=d(t),r=["::before","::after"].map(n=>b(t,n).content);return[o,e,...r].some(n=>n!=="no\
ne")}function ma({query:t,scope:o},e){let r=ro(e);return{ref:ct(e),control:Ll(e,o,t.is_row),uninvited:!!r&&!Xr(r),blank:B_(
e),with_old_fields:dx(e,t.recorded)}}var bx=(t,o)=>({...ma(t,o),declared:$l(o)||o.hasAttribute("aria-controls")});function W_(t){
let o=t.query.described,e=rt(o);return o&&e?[{...ma(t,e),ref:o,described:!0}]:[]}function H_(t){let{recorded:o,chooses:e,
described:r,is_row:n}=t.query;if(!o)return[];let s=t.inside.filter(lx(o)).filter(P=>P.type!=="hidden"),i=[...new m(e?s.map(
gx):s)].filter(P=>P!==rt(r)).filter(P=>ht(P)||o.plain||re(P).length||ke(P));if(i.length>12)return[];let a=n?t.scope[0]:null,
u=ux(o,t.inside,a).filter(P=>P!==rt(r)),M=P=>{let V=o.plain?b8(P):"";if(q(P))return[{...ma(t,P),place:g8(P,a),label:V}];
let tt=hx(P);return tt?[{...ma(t,P),opener:bx(t,tt)}]:[]};return[...new m([...i,...e?u.map(gx):u])].flatMap(M)}function $_(t){
let{recorded:o,scope_name:e,is_row:r}=t.query;if(!o&&!e)return[];let n=qt(e??""),s=o?px(o):()=>!1;return t.inside.filter(
i=>(D(i)&&$l(i)||s(i))&&da(i)).filter(i=>(r||!br(i))&&!Xt(i)).filter(i=>o||n.is(mt(i))).slice(0,12).map(i=>({...bx(t,i),
described:!o||!!s(i)}))}function U_({covered:t,minds_dialog:o}){let e=rt(t);if(e)return kl(e);if(t)return $o();let r=o?$o():
null;return r&&!Xr(r)?r:null}function Ox(t){let o=Wo(t.within);if(!o)return null;let e=[...o,...Lo(t.also)??[]],r={query:t,
scope:o,inside:[...new m(e.flatMap(p))]},n=[...W_(r),...H_(r)],s=$_(r),i=U_(t);return{leads:n,openers:s,overlay:i&&Dl(i)}}var io=t=>o=>{let e=rt(o);return e&&t(e)},Ul={gather:P0,inspect:bn,sights:v8,behind:io(t=>Xt(Q(t))),cover:io(z8),offsetBesideLink:io(
Gp),modal:K8,frameStanding:X8,isFrameAt:zp,scrollOn:d1,scrollBack:t=>p1(rt(t)),namelessIcons(t){return H.readsTooltips=!0,
k1(t)},virtualLists:b1,scrollList:O1,drawnRows:io(w1),wideGrids:x1,scrollAcross:y1,isDrawnAcross:io(u1),readTooltip:N1,controls:Pw,
contents:t8,pointedAt:ra,surroundings:Mw,gatherEach:t=>t.map(P0),concealments:Yw,selector:io(e8),record:qw,touched:Bw,isTyping:Ol,
pointOf:Uw,letPass:jw,settleInput:zw,heldFiles:Kw,releaseFiles:Xw,portray:T8,holderOfValue:E8,survey:Ox,framedOverlay:J8,
revealed:B8,underPicker:io(F8),leaveField:Um,animationsEnd:ed,warmUp:Tw,begin:Li,poll:Ci,ending:di,mute:db,giveAgain:$b,
setClock:_8,expander:io(t=>ct(Dp(t))),hasFocus:io(Gm),losesKeys:uh,hasLostCaret:dh,keyDown:io(Fs),keyUp:io(Ws),choose:Hm,
owner:io(t=>{let o=t.closest("select");return o&&ct(o)}),opening:io(S1),popup:io(E1),endOpening:io(Bm),leavePopup:io(Vm),
showsChoice:io(v1),optionState:T1,scrollPopup:A1,scrollScreens:h1,isScrollUndone:g1,arrangement:_h,grip:io(t=>ct(Bh(t))),
holderApart:Mh,zoneState:Dh,placesInList:Ph,rememberFilled:gi,lostSteps:nf,showsMore:Hg,showsFiles:Wg,uploaded:()=>H.upload&&
cr(H.upload),title:()=>document.title,attributeOf:n8,linkOf:io(s8),offerOf:io(i8),linesInOrder:c8,isFooterRow:io(Bc),outlook:Y8,
traces:N8,offers:An,summarise:fx,excerpts:H8,vanished:Dg,snapshot:ax,drawNumbers:j8,scene:vi,shownAmong:Lb,writings:U8,mask:G8,
domChanges:oa,reference:(t,o)=>o?ct(o):null};var j_=["log","info","debug","warn","trace","dir","table","error"],wx=O.now.bind(O),z_=console.warn.bind(console),Vl=0;function K_(){
z_(`cuelog left out ${Vl} lines, since the page logs too fast.`),Vl=0}function xx(t){let o=t,e=wx();return()=>{let r=wx();
return o=Math.min(t,o+(r-e)*t/1e4),e=r,o<1?!1:(o-=1,!0)}}var yx=()=>({mayLookUp:xx(500),mayCall:xx(50)});function X_(t,{
mayLookUp:o,mayCall:e}){let r=console[t],n=new C(r,{apply(s,i,a){e()?Reflect.apply(s,i,a):Vl++||At.setTimeout(K_,1e3)}});
Object.defineProperty(console,t,{configurable:!0,enumerable:!0,get:()=>o()?r:n,set(s){Object.defineProperty(this,t,{value:s,
configurable:!0,enumerable:!0,writable:!0})}})}function Sx(){let t=yx();for(let o of j_)X_(o,o==="error"?yx():t)}var Y_=/^(pointerdown|mousedown|focus|focusin)$/,Ex="svg, img, canvas, video, input, button, a, [role]",ha=new y,Tx=new h;
function J_(t){if(!F(t)||t.textContent.trim()||t.matches(Ex)||t.querySelector(Ex))return;(t.isConnected&&b(t).position===
"absolute"||t.parentNode&&ha.has(t.parentNode))&&ha.add(t)}function Z_({attributeName:t,oldValue:o},e){if(!t||t.startsWith(
"aria-"))return!1;let r=Tx.get(e)??new g;return Y_.test(Vr())?(Tx.set(e,r.has(t)?r:r.set(t,o)),!0):r.get(t)===e.getAttribute(
t)}function vx(t){let{type:o,target:e,addedNodes:r,removedNodes:n}=t,s=H.press?.parts.at(-1);return ha.has(e)&&o==="attr\
ibutes"?!0:o==="attributes"?e===s&&s.matches("button, [role=button]")&&Z_(t,s):o!=="childList"?!1:(s&&F(e)&&x(s,e)&&r.forEach(
J_),[...r,...n].every(i=>ha.has(i)))}var Q_="select, input:is([type=file], [type=color]), a[href^='mailto:'], a[href^='tel:']",tM="textarea, select, input:no\
t([type=submit], [type=button], [type=image], [type=reset])";function oM(){let{type:t,target:o}=window.event??{};return t===
"change"?o===H.typedIn&&o!==ut():t==="blur"||t==="focusout"}function eM(t){let o=H.press?.parts[0];if(!o||!window.event.
buttons)return!1;let e=new m(t.flatMap(r=>[...r.addedNodes]));return t.some(({target:r,removedNodes:n})=>[...n].some(s=>e.
has(s)&&(s.contains(o)||r.contains(o))))}var rM=({attributeName:t,target:o})=>t==="aria-expanded"&&F(o)&&!!H.press?.parts.
includes(o)&&o.matches("[aria-haspopup][aria-expanded=true]:hover");function nM(t){td(t),bu(t),Bu(t),cf(t.flatMap(n=>n.type===
"childList"?[...n.addedNodes]:[n.target])),D8(t);for(let{type:n,target:s,addedNodes:i}of t)for(let a of n==="childList"?
i:[s])H.rewritten.add(a);let e=/^drag/.test(Vr())&&t.every(n=>n.type==="attributes")||t.filter(vx).length===t.length;(!(A0()&&
!eM(t)||oM()||e)||t.some(n=>n.attributeName==="aria-expanded"))&&qo("dom"),t.some(rM)&&qo("dom",{action:H,depth:0})}function Cn(t,o,e){
for(let r of e)bt(o,r,n=>(qo(t),n()))}function U0(t,o,e){Vs(o,e,(r,n,s)=>{s()!==n&&qo(t)})}function sM(){for(let t of["s\
tepUp","stepDown"])bt(HTMLInputElement.prototype,t,(o,e,r)=>{let n=r.value;o(),r.value!==n&&qo("field")})}function iM(){
sM(),Cn("storage",Storage.prototype,["setItem","removeItem","clear"]),Cn("storage",window.IDBObjectStore?.prototype,["pu\
t","add","delete","clear"]),U0("storage",Document.prototype,"cookie"),Cn("navigation",History.prototype,["pushState","re\
placeState","back","forward","go"]),Cn("view",CanvasRenderingContext2D.prototype,["clearRect","fillRect","drawImage","st\
roke","fill"]),Cn("view",window,["print"]),Cn("tab",window,["open"]),U0("field",HTMLInputElement.prototype,"value"),U0("\
field",HTMLInputElement.prototype,"checked"),U0("field",HTMLTextAreaElement.prototype,"value"),U0("field",HTMLSelectElement.
prototype,"value")}function aM(){gt(["input","reset","invalid"],()=>qo("field")),gt(["input"],t=>{let[o]=t.composedPath();
F(o)&&o.type==="file"&&(H.upload=o)}),gt(["invalid"],()=>{H.blocked=!0}),gt(["toggle","play","pause","copy","cut","fulls\
creenchange"],()=>qo("view")),gt(["hashchange","popstate"],()=>{(location.hash||H.hash||!location.href.endsWith("#"))&&qo(
"navigation")}),gt(["beforeunload"],()=>{H.leaving=!0}),gt(["click"],t=>{let[o]=t.composedPath();F(o)&&o.matches(Q_)&&qo(
"view"),F(o)&&o.closest("a[href='#']")||(H.view=mi(!1))}),gt(["keydown"],()=>{H.view??=mi(!0)}),gt(["focusin"],t=>{let[o]=t.
composedPath();F(o)&&(o.isContentEditable||o.matches(tM))&&qo("focus")})}function cM(){window.navigation?.addEventListener(
"navigate",({downloadRequest:t})=>{t===null||!so()||(H.downloads++,qo("view"))})}function Ax(){cM(),_g(nM),iM(),aM()}var lM=/^(Script error\.?$|ResizeObserver loop|AbortError)/,Lx=new m,Gl=!1;function Cx(t,o){lM.test(t)||!so()||H.loading||
Gl||H.errors.length<5&&H.errors.push({message:t,rejection:o})}function Rx(){gt(["beforeunload","pagehide"],()=>{Gl=!0,At.
setTimeout(()=>Gl=!1,0)}),tr("error",t=>{t instanceof ErrorEvent&&Cx(t.message,!1)}),tr("unhandledrejection",t=>{let o=t.
reason instanceof T?String(t.reason):"A promise was rejected.";H.loading||H.settled?Lx.add(o):Lx.has(o)||Cx(o,!0)})}function kx(){for(let t of["getContext","transferControlToOffscreen"])bt(HTMLCanvasElement.prototype,t,(o,[e],r)=>{let n=o();
return n&&e!=="2d"&&nc.add(r),n});bt(HTMLElement.prototype,"attachInternals",(t,o,e)=>{let r=t();return _n.set(e,r),r});
for(let t of[HTMLFormElement,HTMLInputElement,HTMLSelectElement,HTMLTextAreaElement])bt(t.prototype,"checkValidity",U1)}function uM(t){let o=Object.getOwnPropertyDescriptor(Array.prototype,"toJSON");o&&delete Array.prototype.toJSON;let e=jo(
t);return e.includes("\\ud")&&(e=jo(t,(r,n)=>typeof n=="string"?n.toWellFormed():n)),o&&Object.defineProperty(Array.prototype,
"toJSON",o),e}async function pM(t,o){let[e,r]=Au(t);if(!Object.hasOwn(Ul,e))throw new T(`cuelog's scripts have no call n\
amed ${e}`);return uM(await Et(()=>Ul[e](r,o))??null)}function dM(t,o){let e=rt(t);return e&&o?Et(()=>gs(e)):e}Xm();Ax();
r1();Zb();kb();_b();ub();Rx();Sx();ib();G1();zg();Am();mh();cm();Lg();mm();Gg();hg();fw();kx();Lu();lh();Wb();Object.defineProperty(
window,"__cuelog",{value:Object.freeze({call:pM,element:dM})});
})();
