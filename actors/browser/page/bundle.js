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

var{DOMMatrix:R,Error:T,Event:A,Map:g,Promise:S,Proxy:C,Response:L,Set:d,URL:v,WeakMap:h,WeakRef:k,WeakSet:y}=window,{getComputedStyle:b,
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
te-icon"},Vl=/(^|[\s_-])(errors?|errornote|errorlist|danger|invalid-feedback)(?=$|[\s_-])/,Gl=/icon|material-symbols|badge|count|shortcut/,
ql=/chip|\btag\b|multi-?value/,jl=/\b(otp|pin)\b/i,zl="site|page|app",C0=/(^|\s|--)(is-|uk-)?(selected|active|current)(\s|$)/,
Kl=/^(bg|text|border|font|btn)-[^:]+$/,Xl=/focus|hover|highlight|ripple|press|click|load|busy|pending|err|invalid|wrong|disabled/i,
da=/(^|[\s_-])(checked|on|active)(?=\s|$|--)/i,L0=/(^|[\s_-])(checked|on)(?=\s|$|--)/i,Yl=/(^|[_-])(not?|un|focus|hover|ripple|anim\w*|enter|leave|transition)[_-]/i,
ma=/(^|[\s_-])(invalid|errors?|danger)(?=\s|$)/i,Un=/(^|\s)(is-)?disabled(\s|$)/,Jl=/(?<!not?|non|un|:\S*)[_-]disabled(\s|$)/,
Zl=/^(fa|bi|mdi|lucide|feather|pi|ph|ri|ti|bxs?|btn|i|[\w-]*icons?)-|-(icon|btn|button)$|Icon$/g,ha=/^circle-|([-_](o|alt|can|fill|line|outlined?|border|solid|circle|square|lg|[hv2]|horizontal|vertical))+$/g,
Xr={plus:["add","new","create"],trash:["delete","remove","bin"],pencil:["edit","rename"],cog:["settings","gear"],gear:["\
settings","cog"],ellipsis:["more","dots"],dots:["more","ellipsis"],kebab:["more","dots"],magnify:["search"],x:["close"],
xmark:["close"],times:["close"]},Ql=[[/\b(edit|rename|modify|pen|pencil)\b/i,["pencil","pen"]],[/\b(delete|trash|bin)\b/i,
["trash","trash can","bin","garbage","dustbin"]],[/\b(settings|preferences|configure|cog|gear)\b/i,["gear","cog","cogwhe\
el"]],[/\b(search|magnify)\b/i,["magnifying glass","magnifier","lens"]],[/\b(add|plus)\b/i,["plus"]],[/\bfilters?\b/i,["\
funnel"]],[/\bnotifications?\b/i,["bell"]],[/[♡♥❤🤍]/u,["heart"]],[/[☆★⭐]/u,["star"]],[/\bhome\b/i,["house"]],
[/\b(visibility|preview|(show|hide|reveal) password)\b/i,["eye"]],[/\bsave\b/i,["floppy disk","floppy","disk"]],[/\b(menu|bars|toggle navigation|navbar toggler)\b/i,
["menu","hamburger","hamburger menu","burger"]],[/\battach(ment)?\b/i,["paperclip"]],[/\b(revert|undo|reply|roll ?back)\b/i,
["back arrow","curved arrow"]],[/\b(refresh|reload|sync)\b/i,["circular arrow"]],[/\b(user|person|account|profile)\b/i,[
"person","user","avatar"]],[/\b(users|people|group)\b/i,["people"]],[/\b(lock|unlock)\b/i,["padlock","lock"]],[/\b(check|checkmark|done|ok)\b/i,
["tick","check","check mark","checkmark"]],...["left","right","up","down"].map(t=>[new RegExp(`\\b(chevron|angle|caret|ar\
row) ${t}\\b|(^|, )${t}(,|$)`,"i"),[`${t} arrow`,`${t} chevron`,`arrow ${t}`,"arrow"]]),[/\bnext\b/i,["right arrow"]],[/\bprev(ious)?\b/i,
["left arrow"]],[/\b(cart|basket)\b/i,["cart","shopping cart","basket","trolley"]],[/\b(comments?|chat)\b/i,["speech bub\
ble"]],[/\b(help|question)\b/i,["question mark"]],[/\b(link|chain)\b/i,["chain"]],[/\bsend\b/i,["paper plane"]],[/\bprint\b/i,
["printer"]],[/\be?mail\b/i,["envelope"]],[/\b(close|times|xmark)\b/i,["cross"]],[/\b(more|ellipsis|kebab)\b/i,["three d\
ots","dots","kebab"]]],tu=[[/\b(revert|roll ?back)\b/i,["undo"]],[/\b(refresh|reload)\b/i,["refresh","reload"]],[/\b(duplicate|clone)\b/i,
["copy"]]],Vn={tick:/^(check|check-?mark|tick|done|[✓✔])$/i,cross:/^(x|x-?mark|times|close|remove|cancel)$/i,downArrow:/^((chevron|caret|angle|arrow)s?-?(up-?)?down|caret|expand_?more|arrow_?drop_?down|keyboard_?arrow_?down)$/i},
ou=/^(check_?box|check-square(-o|-fill)?|square-check|checkbox-marked|☑)$/i,eu=/^(check_?box_?outline_?blank|checkbox-blank(-outline)?|square(-o)?|☐)$/i,
ru=[[/^(plus|add|new|➕|＋)$/,["+"]],[/^(minus|dash|➖|−)$/,["-","\u2212"]],[/^(close|times|x|xmark|cross|[×✕✖❌])$/,
["\xD7","x"]],[/^(ellipsis|dots|three-dots|kebab|more|more[_-]?(vert|horiz)|[⋮⋯…])$/,["...","\u2026","\u22EE","\u22EF"]],
[/^((chevron|angle|caret)-?left|[‹◀])$/,["<","\u2039"]],[/^((chevron|angle|caret)-?right|[›▶])$/,[">","\u203A"]],
[/^(question|help)$/,["?"]]],Yr=/^[^,]*(icon|symbol|awesome|glyph)/i,nu=/([a-z_-]+)\.(?:svg|png|gif)(?:$|\?)/i,su=/^(bars|(ham)?burger|navicon)$/i,
iu=/(^|[\s_-])(chevron|caret|triangle|twist(ie|y)|switcher|toggler?|expand(er)?|collapse|disclosure|arrow|hitarea|ocl)(?=$|[\s_-])/i,
au=/^[+−›>⌄▲-▿⊞⊟-]\ufe0f?$/,Ul=[{editor:".monaco-editor",line:".view-line"},{editor:".CodeMirror",line:".C\
odeMirror-line"},{editor:".ace_editor",line:".ace_line"}],Wt={codeEditor:Ul.map(({editor:t})=>t).join(", "),codeLine:Ul.
map(({line:t})=>t).join(", "),message:".toast, .flash, .alert",modal:".modal",namedIcon:"[data-icon], [data-testid$=Icon\
], [class*=fa-], [class*=bi-], [class*=mdi-], [class*=lucide-], [class*=feather-], [class*=glyphicon-]",spinner:'progres\
s:indeterminate, img:is([src*=spinner i], [src*=loader i], [src*=loading i]):not([src^="data:"])',prompt:".default.text",
choiceCalledPlaceholder:".el-select__placeholder:not(.is-transparent)",invalid:"[class*=invalid]",furniture:"#header, #f\
ooter"},Jr=["data-testid","data-test-id","data-test","data-cy","data-qa"],cu=["data-tooltip","data-title","data-original\
-title","data-bs-original-title"];var R0=new g,z=t=>o=>{R0.has(t)||R0.set(t,new g);let e=R0.get(t);return e.has(o)||e.set(o,t(o)),e.get(o)},Nt=z;function St(t){
R0=new g;try{return t()}finally{R0=new g}}var wx=1,xx=3,yx=new d(["script","style","template","noscript","head","datalist","title","desc"]),B=t=>t?.nodeType===wx,
no=t=>t?.nodeType===xx,$=(t,o)=>t.localName===o,Se=t=>yx.has(t.localName),Lt=t=>t===document.body||t===document.documentElement,
k0=new h;function N0(t,o){let[e,r]=[t.getAttribute(o),k0.get(t)];if(e!==null||!r||!/^(role$|aria-)/.test(o))return e;let n=Object.
keys(ElementInternals.prototype).find(s=>s.toLowerCase()===o.replace("-",""));return n?Reflect.get(r,n):null}var I=(t,o)=>N0(
t,o)??"",it=(t,o)=>[...t.querySelectorAll(o)],Yt=(t,o)=>t.getRootNode().getElementById?.(o)??null,ga=new h;function fu(t){
ga.set(t.host,t)}var Gn=t=>ga.has(t),Oo=t=>t&&(t.shadowRoot??ga.get(t)??null),Zr=t=>t.getRootNode().host;function Zo(t){
let o=Oo(t);if(o)return o.childNodes;let e=$(t,"slot")?t.assignedNodes():[];return e.length?e:t.childNodes}var G=t=>[...Zo(
t)].filter(B),Q=t=>[...Zo(t)].some(o=>no(o)&&o.data.trim()),E=t=>t?.assignedSlot??t?.parentElement??t?.parentNode?.host??
null;function u(t,o){let e=t??null;for(;e&&!(typeof o=="string"?e.matches(o):o(e));)e=E(e);return e}function U(t,o=1/0){
let e=[];for(let r=t;r&&r!==document.body&&e.length<o;r=E(r))e.push(r);return e}var O=(t,o)=>!!u(o,e=>e===t),so=(t,o)=>t.
some(e=>O(e,o)),p=z(t=>{let o=[],e=r=>{if(!Se(r))if(o.push(r),Oo(r)||r.localName==="slot")G(r).forEach(e);else for(let n=r.
firstElementChild;n;n=n.nextElementSibling)e(n)};return e(t),o}),ft=()=>document.documentElement?p(document.documentElement):
[];function lt(){let t=document.activeElement;for(;Oo(t)?.activeElement;)t=Oo(t)?.activeElement??null;return t}var Ee=(t,o)=>I(
t,o).split(/\s+/).flatMap(e=>e&&Yt(t,e)||[]);var m=z(t=>b(t)),c=z(t=>{if(B(t)&&m(t).display!=="contents")return t.getBoundingClientRect();let o=document.createRange(),
e=B(t)&&$(t,"slot")?t.assignedNodes():[];return e.length?(o.setStartBefore(e[0]),o.setEndAfter(e[e.length-1])):o.selectNodeContents(
t),o.getBoundingClientRect()}),Sx="br, td, th, [role=cell], [role=gridcell], [role=columnheader], [role=rowheader]",Ht=t=>/^(inline|contents|ruby)/.
test(m(t).display)&&!t.matches(Sx),ot=t=>/^(fixed|absolute)$/.test(m(t).position);function qt(t){let{borderBottomWidth:o,
boxShadow:e,backgroundColor:r}=m(t);return parseFloat(o)>0||e!=="none"||!/^rgba\(.*, 0\)$/.test(r)}var Ex=({playState:t,
effect:o})=>t==="running"&&o?.getComputedTiming().endTime!==1/0,qn=t=>!!u(t,o=>o.getAnimations().some(Ex)),Mo=t=>t.scrollHeight>
t.clientHeight+1,Te=t=>t.scrollWidth>t.clientWidth+1,Qt=z(t=>t!==document.documentElement&&/auto|scroll/.test(m(t).overflow)&&
(Mo(t)||Te(t))),X=(t,o)=>Math.min(t.bottom,o.bottom)-Math.max(t.top,o.top)>Math.min(t.height,o.height)/2,It=(t,o)=>Math.
min(t.right,o.right)>Math.max(t.left,o.left),Tt=t=>[t.left+t.width/2,t.top+t.height/2];function Pt([t,o]){let e=document.
elementFromPoint(t,o);for(;Oo(e);){let r=Oo(e)?.elementFromPoint(t,o);if(!r||r===e)break;e=r}return e}var Qo=t=>Pt(Tt(c(
t)));var ho=t=>`${I(t,"class")} ${I(t,"id")}`.replace(/([a-z])([A-Z])/g,"$1-$2").toLowerCase(),Y=(t,o)=>new RegExp(`(^|[\\s_-]\
)(${o})(?=\\s|$|--)`).test(ho(t)),ba=new h;function lu(t){for(let{attributeName:o,target:e,oldValue:r}of t){if(o!=="clas\
s"||!B(e))continue;let[n,s]=[(r??"").split(/\s+/),[...e.classList]],i=[...n,...s].filter(a=>n.includes(a)!==s.includes(a));
ba.set(e,new d([...ba.get(e)??[],...i]))}}var Xe=t=>[...ba.get(t)??[]],uu=(t,o)=>Xe(t).some(e=>o.test(e));var Tx=/\b(?:rgba?|(?:ok)?l(?:ab|ch)|color)\([^)]+\)/g,pu=new g;function vx(t){let o=new OffscreenCanvas(1,1).getContext(
"2d",{willReadFrequently:!0});if(!o)return[0,0,0,1];o.fillStyle=t,o.fillRect(0,0,1,1);let[e,r,n,s]=o.getImageData(0,0,1,
1).data;return pu.set(t,[e,r,n,s/255]),[e,r,n,s/255]}var $t=t=>(t.match(Tx)??[]).map(o=>pu.get(o)??vx(o)),ve=t=>t[3]>.945,
Qr=([t,o,e])=>t>2*Math.max(o,e)&&t>110,t0=(t,o)=>[0,1,2].every(e=>Math.abs(t[e]-o[e])<=10),to=t=>t.backgroundImage!=="no\
ne"||$t(t.backgroundColor)[0]?.[3]>0,wo=t=>to(t)||!/\b0px/.test(t.borderWidth)||t.boxShadow!=="none";function Ye({backgroundImage:t,
backgroundColor:o,backgroundClip:e,backgroundSize:r}){let n=t==="none"||/^[\w-]+gradient\(/.test(t)&&r==="auto",s=$t(t===
"none"?o:t);return n&&e!=="text"&&s.every(ve)?s:[]}var I0=(t,o)=>parseFloat(t.split(`${o}(`)[1]),Ax=/^linear-gradient\((?:(90deg|to right|180deg), )?(rgb(?:(?!gradient).)*)\)$/,
Cx=/(rgba?\([^)]+\))(?: (-?[\d.]+)(%|px))?/g;function du(t,o,e){let[,r,n]=Ax.exec(t.backgroundImage)??[];if(!n||!Ye(t).length)
return null;let s=r==="90deg"||r==="to right",[i,a,l]=s?[e.left-o.left,e.right-o.left,o.width]:[e.top-o.top,e.bottom-o.top,
o.height],M=[...n.matchAll(Cx)],P=M.map(([,,Z,et],ct)=>Z?Number(Z)*(et==="%"?l/100:1):ct*l/(M.length-1)),V=Z=>!(P[Z+1]<=
i)&&!(P[Z-1]>=a);return M.filter((Z,et)=>V(et)).flatMap(([,Z])=>$t(Z))}var Lx=7,hu=3,Rx=3,jn=t=>I(t,"role").trim().toLowerCase().split(/\s+/),yo=t=>jn(t)[0];function ko(t){if($(t,"input"))return kx(
t);if(yo(t)!=="group")return[];let o=it(t,"[role=spinbutton]:not(input)");return o.length>1&&o.length<=Lx&&!t.querySelector(
":scope [role=group]")?o:[]}function kx(t){if(yo(t)!=="spinbutton"||t.ariaValueMax!=="23"||!t.parentElement)return[];let o=it(
t.parentElement,":scope > input[role=spinbutton][aria-valuemax='59']"),e=o.some(r=>r.labels?.length||r.ariaLabel||r.hasAttribute(
"aria-labelledby"));return o.length&&!e?[t,...o]:[]}var mu=t=>$(t,"input")&&(t.maxLength===1||t.size===1&&jl.test(t.className)||
Nx(t));function Nx(t){if(t.maxLength<hu||t.offsetWidth>2*t.offsetHeight)return!1;let o=t.parentElement?.querySelectorAll(
"input")??[];return o.length===t.maxLength&&o[0]===t&&o[1].maxLength===1}var Je=z(t=>{if(!mu(t))return null;let o=E(t);for(let e=0;o&&
e<Rx;e++){let r=p(o).filter(mu);if(r.length>=hu)return{boxes:r,around:o};o=E(o)}return null}),Ze=t=>(Je(t)?.boxes[0]??t)!==
t;var Oa={button:"button",link:"link",textbox:"field",searchbox:"field",spinbutton:"field",checkbox:"checkbox",radio:"radi\
o",combobox:"dropdown",listbox:"dropdown",radiogroup:"section",option:"option",tab:"tab",menuitem:"menu item",menuitemcheckbox:"\
menu item",menuitemradio:"menu item",treeitem:"menu item",switch:"switch",slider:"slider",heading:"heading",img:"image",
alert:"alert",status:"status",row:"row",cell:"cell",gridcell:"cell",columnheader:"cell",rowheader:"cell",listitem:"item",
article:"card",dialog:"dialog",alertdialog:"dialog",table:"table",grid:"table",treegrid:"table",list:"list",feed:"list",
tree:"list",log:"list",region:"section",group:"section",tabpanel:"section",form:"form",search:"form",menu:"menu",menubar:"\
menu",navigation:"menu",toolbar:"menu",tablist:"menu",banner:"header",contentinfo:"footer",complementary:"sidebar"},Ix={
button:"button",summary:"button",select:"dropdown",textarea:"field",option:"option",img:"image",h1:"heading",h2:"heading",
h3:"heading",h4:"heading",h5:"heading",h6:"heading",output:"status",tr:"row",td:"cell",th:"cell",li:"item",article:"card",
dialog:"dialog",table:"table",ul:"list",ol:"list",section:"section",fieldset:"section",details:"section",form:"form",nav:"\
menu",menu:"menu",iframe:"frame",header:"header",footer:"footer",aside:"sidebar"},gu={tr:"table",td:"table",th:"table",li:"\
ul, ol, menu"},wa={submit:"button",button:"button",reset:"button",image:"button",checkbox:"checkbox",radio:"radio",range:"\
slider",hidden:null},No=(...t)=>new d(t),_0=No("checkbox","radio","switch"),zn=No("field","editor","dropdown","slider","\
checkbox","radio","switch"),Ae=new d([...zn,...No("button","link","option","tab","menu item")]),Ft=No("row","item","card"),
_x=t=>t.hasAttribute("contenteditable")&&t.isContentEditable&&!t.parentElement?.isContentEditable;function bu(t){if($(t,
"input"))return t.type in wa?wa[t.type]:"field";if(t.localName==="a"&&t.hasAttribute("href"))return"link";let o=Object.hasOwn(
gu,t.localName)?t.closest(gu[t.localName]):null;return o&&Ou(o)?null:Ix[t.localName]??null}var Ou=t=>/^(presentation|none)$/.
test(jn(t)[0])&&!t.matches("a, button, input, select, textarea, summary"),Mx=t=>t.role==="textbox"&&t.matches("[role=com\
bobox] > span[aria-readonly=true]");function Px(t){let o=jn(t).find(e=>Object.hasOwn(Oa,e));return o&&(Ae.has(Oa[o])||!xt(
t))?Oa[o]:null}var _=z(t=>t.localName==="body"&&document.designMode==="on"?"editor":!t.attributes.length&&!k0.has(t)?bu(
t):t.localName==="textarea"&&t.closest(Wt.codeEditor)?null:t.matches(Wt.codeEditor)?"editor":ko(t).length?"field":_x(t)?
"editor":Ou(t)||Mx(t)?null:Px(t)??bu(t)??(t.matches("[aria-pressed][tabindex]")?"button":null));function W(...t){let o=No(
...t);return e=>o.has(_(e))}var ut=W("button"),Ot=W("heading"),F=t=>zn.has(_(t)),D=t=>Ae.has(_(t)),vt=t=>_0.has(_(t)),xt=t=>/^(input|select|textarea)$/.
test(t.localName),at=t=>_(t)==="editor"||ko(t).length>0||t.localName==="textarea"||$(t,"input")&&!(t.type in wa)&&t.type!==
"file";function Dx(t){return typeof t.onclick!="function"?!1:!/\)\s*(=>\s*)?\{\s*\}$/.test(Function.prototype.toString.call(
t.onclick))||!(t.parentElement===document.body||p(t).slice(1).some(D))}var Dt=z(t=>{if(Lt(t)||t.localName==="label")return!1;
if(Dx(t)||I(t,"draggable")==="true"||t.localName==="a")return!0;let o=E(t);return m(t).cursor==="pointer"&&!(o&&m(o).cursor===
"pointer")}),bt=t=>(D(t)||Dt(t))&&t.localName!=="option",So=t=>u(t,o=>D(o)&&!o.matches("[role=listbox]"))??u(t,Dt);var{parse:wu,stringify:Vo}=window.JSON,At={setTimeout:window.setTimeout.bind(window),clearTimeout:window.clearTimeout.bind(
window),requestAnimationFrame:window.requestAnimationFrame.bind(window),queueMicrotask:window.queueMicrotask.bind(window)};
function Kn(t){let{get:o}=Object.getOwnPropertyDescriptor(window,t);return o.bind(window)}var _t={innerWidth:Kn("innerWi\
dth"),innerHeight:Kn("innerHeight"),scrollX:Kn("scrollX"),scrollY:Kn("scrollY")},Qe=window.addEventListener.bind(window);
function mt(t,o){for(let e of t)Qe(e,o,!0)}function xu(){let t=window.eval,o=t,e=()=>/UtilityScript\.evaluate|^evaluate@/m.
test(new T().stack??"");Object.defineProperty(window,"eval",{configurable:!0,get:()=>o===t||e()?t:o,set(r){o=r}})}var Fx=-999,Bx=new d(["symbol","defs"]),Wx="http://www.w3.org/2000/svg",Rt=z(t=>{if(Se(t)||Bx.has(t.localName))return!0;
let o=E(t),e=m(t);return e.display==="contents"?!!o&&Rt(o):!t.checkVisibility()||e.opacity==="0"||o&&Rt(o)&&!Hx(t,e)?!0:
!Lt(t)&&jx(t,e)}),Hx=(t,o)=>t.matches(":modal, :popover-open")||(o.position==="fixed"||$x(t,o))&&t.checkVisibility({opacityProperty:!0}),
xa=t=>t.right<=0||t.bottom<=0||t.left>=_t.innerWidth()||t.top>=_t.innerHeight();function $x(t,o){let e=o.position==="abs\
olute"?E(t):null;if(!e||!xa(c(e))||!c(t).width||xa(c(t)))return!1;let{position:r,overflow:n,clipPath:s}=m(e);return r===
"fixed"&&n==="visible"&&s==="none"}var yu=z(t=>{let o=E(t);if(!o||Lt(o))return null;let{position:e}=m(t);if(e==="fixed"||
e==="absolute"&&t.offsetParent!==o)return null;let{overflowX:r,display:n}=m(o);return r==="visible"||n==="contents"?yu(o):
/hidden|clip/.test(r)?o:null});function Ux(t){let o=yu(t);if(!o||!c(t).width)return!1;let[e,r,n]=[c(t),c(o),o.clientLeft];
return(e.left>=r.right-n||e.right<=r.left+n)&&!Te(t)}function Vx(t){let o=/^polygon\(([^()]+)\)/.exec(t)?.[1].replace(/\b0(px|%)/g,
"0").split(", ")??[];return[0,1].some(e=>new d(o.map(r=>r.split(" ")[e])).size===1)}var Gx=t=>Vx(t.clipPath)||/^inset\((50%|[^)]*100%)|^circle\(0(px|%)?[ )]/.
test(t.clipPath)||/^(absolute|fixed)$/.test(t.position)&&/^rect\(([01]px,? ?){4}\)$/.test(t.clip),qx=(t,o)=>o.overflowX!==
"visible"&&t.width<=1||o.overflowY!=="visible"&&t.height<=1;function jx(t,o){if(Ux(t))return!0;let e=o.overflow!=="visib\
le",r=o.position!=="static"||o.transform!=="none"||o.translate!=="none";return zx(o)||o.backfaceVisibility==="hidden"&&Kx(
t)?!0:!e&&!r&&o.clipPath==="none"?!1:Gx(o)?!0:e&&qx(c(t),o)?o.display!=="inline":r&&Xx(t,o)}var zx=t=>/^matrix\((0, 0,|[^,]+, [^,]+, 0, 0,)/.
test(t.transform)||/(^| )0( |$)/.test(t.scale);function Kx(t){let o=new R(m(t).transform),e=E(t);for(;e&&m(e).transformStyle===
"preserve-3d";e=E(e))o=new R(m(e).transform).multiply(o);return o.m33<0}function Xx(t,o){let e=c(t);if(!e.width||!e.height)
return!1;if(o.position==="fixed")return xa(e);if(u(E(t),Qt))return!1;let[r,n]=o.overflow==="visible"?[t.scrollWidth,t.scrollHeight]:
[0,0],[s,i]=[Math.max(e.right,e.left+r),Math.max(e.bottom,e.top+n)];return s+_t.scrollX()<=0&&m(document.documentElement).
direction!=="rtl"||i+_t.scrollY()<=0}function o0(t){let o=m(t);return o.visibility!=="visible"||o.fontSize==="0px"||o.contentVisibility===
"hidden"||parseFloat(o.textIndent)<Fx||$(t,"details")&&!t.open?!1:!/^rgba\(.*, 0\)$/.test(t.namespaceURI===Wx?o.fill:o.webkitTextFillColor)||
!!u(t,n=>m(n).backgroundClip.includes("text")&&to(m(n)))}var Su=/::?(before|after)\b/g,Yx=/\p{L}{2}|[\p{Lo}\p{N}\p{Sc}]/u,Jx=/"[^"]*[\p{L}\p{N}\p{Sc}]|^"[-−–]"$|attr\(|var\(/u,
Zx=/^[-−–]$/,Qx=/^\p{Sc}?\d[\d.,'\s]*(?:[\p{Sc}%]|\p{Lu}{3})?$/u,ya=new h,Sa=[],ty=t=>t.replace(/\\(?:([\da-f]{1,6}) ?|(.))/gi,
(o,e,r)=>r??String.fromCodePoint(parseInt(e,16)));function vr(t,o){return[...t.matchAll(/url\("(?:[^"\\]|\\.)*"\)|"((?:[^"\\]|\\.)*)"|attr\(([\w-]+)\)|\/.*/g)].
map(([,r="",n])=>n?I(o,n):ty(r)).join("")}function Eu(t,o){return[...t].flatMap(e=>{let{selectorText:r,style:n,cssRules:s,
styleSheet:i}=e;if(i)return Tu(i)??[];let a=r?.replaceAll("&",()=>`:is(${o})`)??o,l=s?.length?Eu(s,a):[];return a.search(
Su)>=0&&Jx.test(n?.content??"")?[a.replace(Su,":where(*)"),...l]:l})}function Tu(t){try{let{cssRules:o}=t;return ya.get(
t)?.rules!==o.length&&ya.set(t,{rules:o.length,selectors:Eu(o,"*")}),ya.get(t)?.selectors??[]}catch{return null}}var vu=Nt(
()=>[document,...ft().flatMap(t=>Oo(t)??[])].map(t=>({root:t,sheets:[...t.styleSheets,...t.adoptedStyleSheets].map(Tu)}))),
tr=Nt(()=>{let t=vu().flatMap(({root:o,sheets:e})=>{let r=e.flatMap(s=>s??[]).join(),n="host"in o&&r.includes(":host")?[
o.host]:[];return r?[...n,...it(o,`:is(${r})`)]:[]});return new d([...t,...Sa])});function Yn(){vu().some(({sheets:t})=>t.
includes(null))&&(Sa=ft().filter(t=>Xn(t,"before")||Xn(t,"after")),Sa.forEach(t=>tr().add(t)))}var oy=t=>t.display==="no\
ne"||t.visibility!=="visible"||t.opacity==="0"||t.fontSize==="0px"||/^matrix\(0, /.test(t.transform)||/^rect\(([01]px,? ?){4}\)$/.
test(t.clip)||/^rgba\(.*, 0\)$/.test(t.color),ey=t=>t.display==="inline"&&!(parseFloat(t.marginLeft)>1||parseFloat(t.marginRight)>
1);function Xn(t,o){let e=b(t,`::${o}`),r=vr(e.content,t),n=o==="before"&&Zx.test(r)&&Qx.test(t.textContent.trim());return!(n||
Yx.test(r))||oy(e)||Yr.test(e.fontFamily)?"":ey(e)?r:n?"":/^(inline|contents)/.test(e.display)?` ${r} `:`
${r}
`}var Jn=z(t=>tr().has(t)&&!t.isContentEditable&&m(t).display!=="none"?[Xn(t,"before"),Xn(t,"after")]:["",""]);var ry={submit:"Submit",reset:"Reset"},ny=new d(["a","button","label","select","input","img","svg"]),Au="",sy=/(?<=[\p{LC}\p{N}]\0?)\x01+(?=\0?[\p{LC}\p{N}])/gu,
iy=/\p{Sc}\s*[\d,]*\d ?$/u,ay=/^(\p{Sc}\d|[−-]\p{Sc}|\d[/%]|\d[.,]\d)/u,cy=20,fy=.8,Cu=4,M0="\0",nt=t=>/[\p{L}\p{N}]/u.
test(t),gt=t=>t.split(`
`)[0],P0=t=>$(t,"input")&&/^(submit|button|reset)$/.test(t.type),Lu=t=>t.childNodes.length===1&&/^\d\d$/.test(t.firstChild?.
nodeValue??t.textContent)&&(/^(super|top|text-top)$/.test(m(t).verticalAlign)||ly(t));function ly(t){let o=t.previousSibling,
e=B(o)?o:E(t);if(!o||!e||!/\d$/.test(o.textContent))return!1;let r=parseFloat(m(t).fontSize)<=fy*parseFloat(m(e).fontSize),
[n,s]=[c(t),c(o)];return r&&X(n,s)&&Math.abs(n.left-s.right)<=Cu}var uy=(t,o,e)=>o&&Lu(e)&&iy.test(t.slice(-cy).trimEnd())?
`${t.trimEnd()}.`:t+o;function py(t,o,e,r){return(o===`
`&&m(E(e)??e).display.endsWith("flex")&&(r.startsWith(": ")||Ru(t,e,r.replace(M0,"")))?t.trimEnd():uy(t,o,e))+r}function Ru(t,o,e){
if(!/^[\d/%.,\p{Sc}]/u.test(e)||!ay.test(`${t.trimEnd().slice(-1)}${e.slice(0,2)}`))return!1;let r=o.previousElementSibling;
return!!r&&!r.matches("button, [role=button]")&&Math.abs(c(o).left-c(r).right)<=Cu}function Ce(t){if(!Ht(t))return`
`;let o=m(t),e=parseFloat(o.marginLeft)>1||parseFloat(o.marginRight)>1;return o.display.startsWith("inline-")||e||Lu(t)?
" ":ny.has(t.localName)||dy(t)?Au:""}function dy(t){let o=n=>/^"[^\p{L}\p{N}.,']+"$/u.test(b(t,n).content),[e,r]=[t.previousSibling?.
textContent??"",t.nextSibling?.textContent??""];return nt(r.slice(0,1))&&o("::after")||nt(e.slice(-1))&&o("::before")}function D0(t,o){
return t.data.includes(`
`)&&/^(pre|break)/.test(m(o).whiteSpace)?t.data:t.data.replace(/\s+/g," ")}var my=t=>[...t.multiple||t.size>1?t.options:
t.selectedOptions].map(o=>o.label).join(`
`),hy=t=>t.hasAttribute("value")?t.value:ry[t.type]??"";function Po(t,o,e=D0){if(Rt(t)||t.localName==="textarea")return"";
if($(t,"input"))return P0(t)&&o0(t)?hy(t):"";if($(t,"select"))return o0(t)?my(t):"";let[r,n]=Jn(t),s=r,i;for(let a of Zo(
t))if(no(a))i??=o0(t),i&&(s+=e(a,t));else if(B(a)&&!Rt(a)){let l=Ce(a);s=py(s,l,a,o(a))+l}return s+n}var Ut=t=>t.replace(
sy," ").replaceAll(Au,"").replace(/\s+/g,o=>o.includes(`
`)?`
`:" ").trim(),or=z(t=>Po(t,or)),f=z(t=>Ut(or(t))),Jt=t=>B(t)?f(t):Ut(t.data);function K(t,o){let e=r=>o(r)?"":Po(r,e);return Ut(
Po(t,e))}var gy=t=>/^[−-]$/.test(t.previousElementSibling?.textContent.trim()??"")&&Ru("-",t,f(t));function kt(t){let o=f(
t),r=u(t,a=>!Ht(a)&&!gy(a)||a.matches("button, input, select"))??t;if(r===t||o.includes(`
`))return o;let n=a=>a===t?M0+or(a):O(a,t)?Po(a,n):or(a),s=Po(r,n).replace(/\0(\s+)/,`$1${M0}`),i=Ut(s).split(`
`).find(a=>a.includes(M0));return i?Ut(i.replace(M0,"")):o}var e0=t=>Vl.test(ho(t))&&!p(t).some(o=>F(o)||o.localName==="form")&&!u(t,D),me=t=>Q(t)&&$t(m(t).color).some(Qr)&&/\p{L} \p{L}/u.
test(f(t))&&!u(t,o=>D(o)||Ot(o)||o.localName==="label"),Ea=new h;function ku(t){for(let{attributeName:o,oldValue:e,target:r}of t)
o==="role"&&e==="alert"&&Ea.set(r,r.textContent)}var Et=z(t=>{if(Ea.has(t)&&Ea.get(t)===t.textContent)return"alert";if(!t.
attributes.length&&t.localName!=="output")return null;let o=_(t);if(o==="alert"||o==="status")return o;if(D(t)||t===document.
body)return null;let e=I(t,"aria-live");return e==="assertive"||e0(t)||Y(t,J.alert)?"alert":e==="polite"||Y(t,J.status)?
"status":null});var Nu=2,Iu=4,by=3,Oy=7,x=z(t=>{if(Rt(t)||m(t).visibility!=="visible")return!1;let o=c(t);return o.width>0&&o.height>0&&
!t.matches("svg a:not(foreignObject a), svg g")||!!f(t)||G(t).some(x)});function _u(t){let[o,e]=[t.parentElement,"input:\
not([type=hidden]), select, textarea"];return o?.querySelectorAll(e).length===1&&o.querySelectorAll("label").length===1?
o.querySelector(e):null}function Mu(t){let o=t.parentElement?.querySelector("label");return o&&_u(o)===t?o:null}function wy(t){
let[o,e]=[_u(t),t.control];return o&&e&&o!==e&&I(o,"type")===I(e,"type")&&Mu(e)&&o.checkVisibility()&&e.checkVisibility()?
o:null}function xy(t){let o=I(t,"for");if(!o)return t.control;let e=wy(t);if(e)return e;for(let r of U(E(t),by)){let n=r.
querySelector(`[id="${CSS.escape(o)}"]`);if(n&&"labels"in n)return n}return t.control}function yy(t){let o=t.labels&&t.id?
Yt(t,t.id):null,e=[...t.labels??[],...o?.labels??[]],r=t.labels&&Mu(t);return[...new d(r?[...e,r]:e)].filter(n=>xy(n)===
t)}var wt=z(t=>{let o=yy(t),e=u(E(t),"label");return!o.length&&e&&p(e).filter(F).length===1&&o.push(e),o}),Ta=(t,o)=>c(t).
width>o&&c(t).height>o,re=z(t=>{if(t.localName==="option")return x(t.closest("select")??t)?t:null;if(!xt(t))return x(t)?
t:Ey(t);if(x(t)&&Ta(t,Nu))return t;let[o,e]=[E(t),Ty(t)];return e||(o&&x(o)?Ay(t,o):t.matches("input, textarea")&&at(t)&&
!t.checkVisibility()?null:Sy(t))});function Sy(t){let[o,e]=[wt(t).find(x)??null,vy(t)];return _(t)==="dropdown"?e??o:o??
e}var Ey=t=>t.localName==="button"&&F(t)&&t.checkVisibility()&&wt(t).find(x)||null;function Ty(t){if(_(t)!=="field"||t.value||
!t.checkVisibility({visibilityProperty:!0}))return null;let o=U(t,Oy).find(f);if(!o||!Ta(t,Iu)||p(o).filter(F).length>1)
return null;let e=r=>Q(r)&&x(r)&&[X,It].every(n=>n(c(r),c(t)));return p(o).some(r=>!O(r,t)&&e(r))?o:null}var q=t=>!!re(t),
tt=t=>re(t)??t;function vy(t){let o=E(t),e=E(o);return!o||!e?null:t.checkVisibility()&&c(o).width<=Nu&&(!at(t)||_(t)==="\
dropdown")&&x(e)?e:null}function Ay(t,o){let e=t.localName==="input",r=e?null:Cy(t);return r||(at(t)?_(t)==="dropdown"&&
t.checkVisibility()?o:null:Ry(t)?t:Ly(t.nextElementSibling,t)?t.nextElementSibling:wt(t).find(x)??(e&&t.checkVisibility()?
o:null))}function Cy(t){let o=t.nextElementSibling;if(!o||!x(o))return null;let e=W("dropdown","editor");return p(o).find(
r=>x(r)&&e(r)&&!r.matches("select"))}var Ly=(t,o)=>!!t&&_(o)==="switch"&&!u(o,"label")&&!_(t)&&x(t)&&m(t).cursor==="poin\
ter",Ry=t=>m(t).opacity==="0"&&m(t).pointerEvents!=="none"&&t.checkVisibility({visibilityProperty:!0})&&Ta(t,Iu)&&c(t).right>
0&&!ky(t);function ky(t){let o=E(t);return!o||f(o)||!c(o).width||!wt(t).some(x)?!1:!It(c(t),c(o))}function pt(t,o){let e=E(
t),r=e?[...Zo(e)]:[],n=r.indexOf(t);return(o>0?r.slice(n+1):r.slice(0,n).reverse()).filter(i=>B(i)||no(i)).filter(i=>B(i)?
!Rt(i)&&i.localName!=="br":i.data.trim())}var Ny=2;function te(t,...o){let e=o.map(r=>N0(t,r)).find(r=>r!==null&&r!=="undefined");return typeof e!="string"?null:{
value:!/^(false|mixed|)$/i.test(e),basis:e==="mixed"?"mixed":"aria"}}function F0(t,o,e){let r=i=>o.test(I(i,"class")),n=r(
t),s=uu(t,o)||e.some(i=>r(i)!==n);return{value:n,basis:s?"change":"guess"}}function Go(t){let o=E(t),e=E(o);if(!o||!e)return[];
let r=n=>{let[s,i]=[n.classList,o.classList].sort((a,l)=>a.length-l.length);return n.localName===o.localName&&[...s].every(
a=>i.contains(a))};return G(e).filter(r).flatMap(G).filter(n=>n.localName===t.localName)}var Zn=t=>t.parentElement?.localName===
"li"?[t,t.parentElement]:[t];function Iy(t){let o=t.matches("[role=tab]")?Yt(t,I(t,"aria-controls")):null;return!!o&&!o.
checkVisibility()&&m(o).display==="none"}var Pu=t=>Zn(t).some(o=>C0.test(I(o,"class"))),_y=t=>t.matches("[role=tab], a")&&
!Pu(t)&&Go(t).filter(Pu).length===1,My=t=>t.hasAttribute("aria-pressed")&&!Go(t).some(o=>C0.test(I(o,"class"))),Py=t=>t.
localName==="tr"&&!!t.firstElementChild?.querySelector("input[type=checkbox]:not(:checked)");function B0(t){let o=Dy(t);
return o?.basis==="change"&&o.value&&Py(t)?{value:!0,basis:"conflict"}:o}function Dy(t){if($(t,"option"))return{value:t.
selected};let o=Zn(t).map(n=>te(n,"aria-selected","aria-current"));if(o[0]?.value&&(Iy(t)||_y(t)))return{value:!0,basis:"\
conflict"};if(o.some(Boolean))return o.find(n=>n?.value)??o.find(Boolean)??null;let e=Zn(t).map(n=>F0(n,C0,Go(n))),r=e.find(
n=>n.value)??e.find(n=>n.basis==="change");return r&&(r.value||!My(t))?r:Go(t).some(n=>n.hasAttribute("aria-current"))?{
value:!1,basis:"aria"}:By(t)}function Fy(t,o){let e=o.filter(n=>n!==t).map(n=>m(n).backgroundColor),r=m(t).backgroundColor;
return $t(r).every(ve)&&new d(e).size===1&&r!==e[0]}function By(t){let o=D(t)||Dt(t)?Go(t):[];if(o.length<=2||!o.some(s=>Xe(
s).length))return null;let e=(s,i)=>(Kl.test(i)||!Xl.test(i)&&Fy(s,o))&&o.every(a=>a.classList.contains(i)===(a===s))&&o.
some(a=>a!==s&&Xe(a).includes(i)),[r,n]=o.filter(s=>Xe(s).some(i=>e(s,i)));return r&&!n&&Eo(r)?{value:r===t,basis:"chang\
e"}:null}var W0=t=>B0(t)?.value??null,Eo=t=>!t.matches(":disabled")&&!u(t,"[aria-disabled=true]")&&!Un.test(I(t,"class")),
Wy=t=>!xt(t)&&m(t).pointerEvents==="none"&&m(E(t)??t).pointerEvents!=="none",Hy=t=>m(t).pointerEvents==="none"&&!!u(t,o=>m(
o).pointerEvents==="none"&&parseFloat(m(o).opacity)%1>0),$y=t=>!!u(t,"[inert]")||t.matches("[disabled]:not([disabled=fal\
se]), [data-disabled]:not([data-disabled=false])")||Jl.test(I(t,"class"))||Wy(t)||Hy(t);function Fu(t){if(t.matches(":di\
sabled"))return{value:!1};if(u(t,"[aria-disabled=true]"))return{value:!1,basis:"aria"};let o=Zn(t).find(r=>Un.test(I(r,"\
class")));return o&&C0.test(I(o,"class"))?{value:!1,basis:"guess"}:o?{value:!1,basis:F0(o,Un,Go(o)).basis}:$y(t)?{value:!0,
basis:"guess"}:D(t)||Dt(t)||Le(t)||t.matches(":enabled")?{value:!0}:{value:!0,basis:"none"}}function Bu(t){return!F(t)&&
!t.hasAttribute("aria-invalid")?null:!!te(t,"aria-invalid")?.value||t.matches(":user-invalid")||Y(t,J.invalid)}var Wu=t=>$t(
m(t).borderBottomColor).some(Qr),Uy=t=>!!t.form?.noValidate&&!Wu(t)&&!p(t.form).some(o=>f(o)&&(Et(o)==="alert"||me(o)));
function Hu(t){let o=te(t,"aria-invalid");if(!F(t)||o?.value)return o;if(t.matches(":user-invalid")&&!Uy(t))return o?{value:!1,
basis:"conflict"}:{value:!0};let r=U(t,Ny+1).filter(s=>p(s).filter(F).length===1).find(s=>ma.test(I(s,"class")));if(r){let s=r===
t&&t.form?it(t.form,t.localName):Go(r);return o?{value:!1,basis:"conflict"}:F0(r,ma,s)}return t.matches(":invalid")&&!!t.
value||Wu(t)?{value:!1,basis:"guess"}:o??{value:!1}}function $u(t){if(t.matches(":required"))return{value:!0};let o=te(t,
"aria-required");return o||!F(t)?o:wt(t).some(r=>/\*|required/i.test(`${r.textContent} ${r.className}`))?{value:!0,basis:"\
guess"}:{value:!1}}function Uu(t){if(at(t)&&t.readOnly)return{value:!0};let o=te(t,"aria-readonly");return o?.value&&t.matches(
":read-write")?{value:!0,basis:"conflict"}:o??(F(t)?{value:!1}:null)}var Le=t=>(t.tabIndex??-1)>=0,H0=t=>typeof t.href==
"string"?t.href:v.parse(I(t,"href"),t.baseURI)?.href??"",Du=t=>t.replace(/#!?\/?$/,"").replace(/\/(?=$|[?#])/g,"");function Vu(t){
return!$(t,"a")||!/^(?!#!?$)./.test(I(t,"href"))?!1:!t.matches("[role=button], [onclick], [download], [data-method], [da\
ta-turbo-method], [aria-expanded]")&&Du(H0(t))===Du(location.href)}var Qn=/^(?:(?:loading|please wait|(?:sign|logg)ing(?: you)?)(?: \w+)?(?:…|\.\.\.)|loading)$/i,va=/^(?:(?:no (?:[\w-]+ ){1,3}(?:found|available|yet|match\w*|to (?:show|display))|nothing (?:found|here|to|match\w*)|(?:nobody|no one|none) (?:found|here|match\w*|yet))\b.*|no (?:data|results|items|records|rows|entries)\.?|(?:there are|you have) no [\w-]+(?: [\w-]+){0,3}[.!]?|(?:your|this) [\w-]+ is empty[.!]?|you (?:have not|haven.t|do not|don.t) (?:[\w-]+ ){1,4}yet[.!]?|you have yet to [\w -]+[.!]?|(?:you.re |you are )?all caught up[.!]?|(?:sorry,? )?(?:we (?:could ?n.t|could not|did ?n.t|did not|can.?t|cannot) find|no results for) .*)$/i,
Gu=/^(?:(?:no more [\w-]+(?: to (?:show|load))?|(?:you(?:['’]ve| have) reached the )?end of (?:the )?(?:list|results))\W*)$/i,
qu=/^(?:(?:(?:load|show|see|view) (?:\d+ )?(?:more|all)|\+ ?(?:add|new|create))(?: [\w-]+){0,2}\W*)$/i,ju=/^(?:(?:grand |sub-? ?)?totals?:?|sum:?)$/i,
zu=/^(?:ok|okay|apply|done|confirm|set|übernehmen|anwenden|fertig|appliquer|valider|aplicar|aceptar|确 ?定)$/i,ts=/^(?:(?:close|dismiss)(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|(?:schließen)(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|(?:fermer)(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|(?:cerrar)(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|(?:chiudi)(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|(?:sluiten)(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|[×✕✖✗╳x])$/i,
os=/^(?:[×✕✖✗╳x])$/i,es=/^(?:no,? thanks?(?: you)?|not now|(?:maybe |remind me |ask me )?later|not interested|skip(?: for now| (?:the )?(?:tour|intro|survey))?|continue (?:without \w+|to (?:the )?site|browsing)|hide(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|(?:(?:close|dismiss|schließen|fermer|cerrar|chiudi|sluiten)|hide)(?: the| this)? (?:banner|message|notice|tour|survey|chat)|nein,? danke|non,? merci|no,? gracias)$/i,
Aa=/^(?:cancel|(?:ok,? )?got it)$/i,Ku=/^(?:(?:skip|end|exit|finish|close|dismiss)(?: the| this)? (?:tour|tutorial|walk-?through|intro|guide|tips))$/i,
Xu=/^(?:next(?: tip| step)?|weiter|suivant|siguiente)$/i,Yu=/^(?:[-−–—_⌄˅∨▾▼])$/i,Ar=/^(?:(?:(?:register|sign ?up|join|create (?:an )?account) (?:or )?)?(?:log|sign) ?(?:me )?(?:in|on)(?: (?:or )?(?:register|sign ?up|join|create (?:an )?account))?|anmelden|se connecter|connexion|iniciar sesión|entrar|accedi)$/i,
Ca=/^(?:next|continue|submit|enter|go|unlock|weiter)$/i,Ju=/^(?:search|find|go)$/i,rs=/^(?:(?:(?:open|show|toggle) )?search(?: bar| box| field| form)?|🔍|🔎|⌕)$/i,
Zu=/^(?:(?:open|show|toggle) (?:\w+ ){0,2}filters?)$/i,Qu=/^(?:(?:more|actions|options)\b.{0,40}|.{0,20} (?:actions|options)|[⋮⋯…☰]|\.\.\.|•••)$/i,
tp=/^(?:(?:accept|allow|agree to) all(?: cookies)?|alle akzeptieren|tout accepter|aceptar todas?)$/i,op=/^(?:(?:yes )?(?:i )?(?:accept|allow|agree)(?:(?: analytics| additional| optional)? cookies| and (?:close|continue))?|akzeptieren|zustimmen|accepter|aceptar|accetta)$/i,
ep=/^(?:ok|okay|got it|ok got it|i understand|that s (?:fine|ok)|sounds good|fine by me)$/i,rp=/^(?:ok|okay|done)$/i,np=/(?:user|e-?mail|login|account|identifier)/i,
ns=/(?:search|\b(?:q|query)\b)/i,$0=/(?:filter|find)/i,sp=/(?:spinner|loader|loading)/i,ss=/(?:cookie|consent)/i,ip=/(?:\b(?:tour|tutorial|walk-?through|intro|guide|tips)\b)/i,
ap=/(?:\b\d+ of \d+\b|\b\d ?\/ ?\d\b)/i,er=/(?:\b(?:error|went wrong|failed|failure|exception)\b)/i,cp=/(?:\b(?:no|0|without(?: an?| any)?) (?:error|fail|exception)|(?:error|failed|failure)\W+0\b)/i,
fp=/(?:something went wrong|(?:application|unexpected|server) error|error (?:has )?occurred)/i,lp=/(?:errors?\b|\b(?:could ?n[o'’]t|unable to|expired|timed out|denied|unavailable|(?:signed|logged) out)\b)/i,
up=/(?:^(?:log|sign)[ -]?(?:in|on) (?:has )?failed|account (?:is|has been) (?:locked|disabled|suspended|deactivated)|(?:invalid|incorrect|wrong) (?:user ?name|e-?mail|password|credentials)|too many (?:\w+ ){0,2}attempts|session (?:has )?(?:ended|expired)|cookies (?:are )?(?:required|disabled|blocked)|(?:attempts?|tries) (?:left|remaining)|you are not (?:logged|signed) in|you(?: are| have been|.ve been)(?: now)? (?:logged|signed) out|n[o'’]t (?:recogni[sz]e \w+ (?:details|credentials|combination|e-?mail|user ?name|password))|n[o'’]t (?:(?:log|sign) you in|match our records)|(?:password|credentials|details) (?:is|are|was|were) (?:incorrect|invalid|wrong|not recogni[sz]ed)|(?:n[o'’]t|unable to|failed to) (?:(?:verify|confirm|validate) (?:you|\w+ (?:details|credentials|password))\b|authenticate|find (?:an|your|that) account)|(?:could ?n[o'’]t|unable to|failed to) (?:log|sign)(?: you)?[ -]?in|(?:is|are) (?:currently )?down for maintenance|^we(?:.ll| will) be (?:right )?back|(?:authentication|verification) (?:has )?failed|(?:log|sign)[ -]?in (?:was )?(?:unsuccessful|denied))/i,
pp=/(?:\b(?:errors?|failed|invalid|incorrect|wrong|denied|rejected|refused|unsupported|unable|cannot|sorry|must)\b|\b(?:skipped|ignored|discarded)\b|\b(?:can|could|do|does|did|is|was) ?n?[o'’]t\b|\bnot (?:allowed|permitted|supported|accepted|valid)\b|\btoo (?:large|big|many|long|small)\b|\b(?:exceeds|try again|another go)\b|^only\b|^please\b)/i,
dp=/(?:^warning\b|\b(?:could ?n[o'’]t|unable to|session (?:has )?(?:timed out|expired))\b|^(?:⚠|❌|⛔|❗))/i,is=/(?:prev|\bback\b|(?:arrow|chevron|angle).left|[‹«<←◀])/i,
La=/(?:next|forward|(?:arrow|chevron|angle).right|[›»>→▶])/i,mp=/(?:year|super|double)/i,as=/(?:…|\.\.\.)/;var Vy=8,Gy=23,qy=/^([([{]?\d+\+?[)\]}]?|((ctrl|alt|shift|cmd|meta)[-+])+\w+( \w)?)$/i,Mt=t=>t.matches("kbd, svg, [aria-\
hidden=true]")||Gl.test(ho(t))&&f(t).length<=Gy&&!/\s/.test(f(t))||qy.test(f(t)),Re=t=>Mt(t)||Ht(t)&&wo(m(t)),he=t=>p(t).
slice(0,Vy);function Cr(t){let o=I(t,"href").replace(/^[^#]*#?/,""),e=nu.exec(I(t,"src"))?.[1]??"";return[...["class","d\
ata-icon","uk-icon","data-testid"].map(n=>I(t,n)),/-icon$/.test(t.localName)?I(t,"name")||I(t,"icon").replace(/.*:/,""):
"",o,e].join(" ").split(/\s+/).map(n=>n.replace(Zl,""))}var Ra=(t,o)=>[...Cr(t),f(t)].some(e=>o.test(e)),rr=t=>os.test(f(
t))||!f(t)&&(ka(t)||Y(t,J.remove)||jy(t)),jy=t=>/^remove\b/i.test(I(t,"aria-label"))&&U0(t),U0=t=>!!t.parentElement&&ql.
test(ho(t.parentElement));function cs(t){let o=he(t).some(r=>r!==t&&Ra(r,Vn.downArrow)),e=f(t).replace(/\s*[▾▼⌄˅∨⏷]$/,
"");return(o||e!==f(t))&&!!e&&!e.includes(`
`)}var ka=t=>Ra(t,Vn.cross),Na=t=>Ra(t,Vn.tick),hp=t=>Na(t)||!f(t)&&!t.matches(Wt.namedIcon);function zy(t){let o=t.reduce((e,{length:r})=>e+r,0);return t.flatMap(({length:e,pointAt:r})=>{let n=Math.ceil(200*e/o)||
1;return Array.from({length:n+1},(s,i)=>r(e*i/n))})}function bp(t){let o=zy(t),[e,r]=[o.map(({x:V})=>V),o.map(({y:V})=>V)],
[n,s,i,a]=[Math.min(...e),Math.max(...e),Math.min(...r),Math.max(...r)],l=Math.max(s-n,a-i);if(!(l>0))return"0";let M=V=>Math.
round((V/l+.5)*20+.013);return o.map(({x:V,y:Z})=>M(V-(n+s)/2)+21*M(Z-(i+a)/2)).reduce((V,Z)=>V|1n<<BigInt(Z),0n).toString(
16)}var Ia=t=>[...BigInt(`0x${t}`).toString(2)].reverse().flatMap((o,e)=>o==="1"?[[e%21,Math.floor(e/21)]]:[]);function gp(t,o){
let e=0;for(let[r,n]of t)e+=o.reduce((s,i)=>Math.min(s,(i[0]-r)**2+(i[1]-n)**2),1/0);return e/t.length}var Op=(t,o)=>Math.
max(gp(t,o),gp(o,t));//! Sketches of icons from Heroicons, Feather and Bootstrap Icons (MIT), Material Design Icons (Apache 2.0)
//! and Font Awesome Free (CC BY 4.0).
var wp=[["trash","ffe008018040040200203311011084088620441102208811044088220441102208811044080020400106000c0fff80101000c1\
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
5000028000140000e00"]];var Ky=.3,Xy=16,Yy=":is(path, line, polyline, polygon, rect, circle, ellipse):not(:is(defs, clipPath, mask, symbol) *)",
xp,_a=new g;function Jy(t){let{fill:o,stroke:e,strokeWidth:r,display:n}=m(t);return n!=="none"&&(o!=="none"||e!=="none"&&
parseFloat(r)>0)}function Zy(t){let o=t.getScreenCTM()??void 0;return{length:t.getTotalLength(),pointAt:e=>t.getPointAtLength(
e).matrixTransform(o)}}function Qy(t){xp??=wp.map(([e,r])=>({name:e,cells:Ia(r)}));let o=Ia(t);return xp.map(({name:e,cells:r})=>({
name:e,gap:Op(o,r)})).filter(({gap:e})=>e<Ky).sort((e,r)=>e.gap-r.gap)[0]?.name}function tS(t){let o=[...t.querySelectorAll(
Yy)].filter(Jy);if(!o.length||o.length>Xy)return;let e=o.map(r=>{let{a:n,b:s,c:i,d:a}=r.getScreenCTM()??{};return[r.outerHTML,
n,s,i,a]});return _a.has(`${e}`)||_a.set(`${e}`,Qy(bp(o.map(Zy)))),_a.get(`${e}`)}var Lr=z(t=>he(t).filter(o=>o.localName===
"svg"&&!o.matches(Wt.namedIcon)&&x(o)).flatMap(o=>tS(o)??[]));var oS=8,eS=48,rS=W("section","heading","item","card","row"),nS=W("list","section"),fs=t=>yo(t)==="treeitem",nr=t=>fs(t)||
t.matches("li, tr, [role=row], [role=listitem]"),V0=t=>au.test(f(t))||iu.test(iS(t)),sS=t=>Lr(t).some(o=>/^chevron-(right|down|up)$/.
test(o)),iS=t=>[ho(t),...["aria-label","title","alt","data-icon","part"].map(o=>I(t,o))].join(" "),Ma=z(t=>p(t).filter(o=>u(
o,nr)===t&&x(o))),sr=t=>Ma(t).find(o=>Q(o)&&nt(f(o))&&!V0(o))??Ma(t).find(o=>Q(o)&&nt(f(o))),Sp=t=>t.hasAttribute("aria-\
expanded")&&!F(t)&&!te(t,"aria-haspopup")?.value&&x(t);function G0(t){let o=u(t,nr);if(!o||o===t||_(o)==="row")return o;
let e=sr(o);return e&&(O(t,e)||X(c(e),c(t)))?o:null}function Pa(t){let o=n=>f(n).replace(/\P{L}/gu,""),e=U(t,oS),r=e.findIndex(
n=>o(n)!==o(t));return r<0?e:e.slice(0,r)}function aS(t){let o=t.previousElementSibling;return fs(t)&&o&&!nr(o)&&x(o)&&V0(
o)?[o]:[]}function Ep(t){let o=G0(t),e=o&&sr(o);if(o&&e)return[...aS(o),...Ma(o)].filter(s=>X(c(s),c(e)));let n=nt(f(t))&&
!f(t).includes(`
`)?Pa(t).at(-1):null;return n?p(n).filter(s=>x(s)&&X(c(s),c(t))):[]}function cS(t){let o=rS(t)||t.localName==="div"?p(t).
find(D):null;return o&&(Ot(t)||f(o)&&f(t).startsWith(f(o)))&&o.matches("summary, [aria-expanded]")?o:null}function Tp(t){
let o=ut(t)?G0(t):null;return ut(t)&&!(o&&O(t,sr(o)))}function vp(t){if($(t,"details"))return t.querySelector(":scope > \
summary")??t;if(t.matches("summary, [aria-expanded]"))return t;if(F(t)||Tp(t))return null;let o=u(t,s=>s.matches("summar\
y, [aria-expanded]")||nr(s));if(o?.matches("summary, button, a, [role=button], [role=tab], [role=menuitem]")&&!nr(o)||o?.
hasAttribute("aria-expanded")&&G0(t)===o)return o;let e=cS(t);if(e)return e;let[r,n]=Ep(t).filter(Sp);return n?null:r??null}
function Ap(t){let o=G0(t);if(!o||_(o)==="row"||F(t)||Tp(t))return null;let e=r=>nS(r)&&!ot(r)&&G(r).some(nr);return p(o).
find(r=>r!==o&&e(r))??null}var ls=t=>!!t?.textContent.trim()&&t.checkVisibility()&&!c(t).height&&!f(t),fS=t=>Pa(t).find(
o=>o.nextElementSibling)?.nextElementSibling??null,lS=t=>Rt(t)||ls(t)||m(t).visibility!=="visible"&&!f(t);function uS(t){
let o=te(t,"aria-expanded"),e=o&&!F(t)?Yt(t,I(t,"aria-controls")):null;return o?.value&&!e&&ls(fS(t))?{value:!0,basis:"c\
onflict"}:!o||!e?o:(o.value?lS(e):e.hasAttribute("hidden")&&!!f(e))?{value:o.value,basis:"conflict"}:o}function pS(t){let o=G(
t).filter(e=>e.localName!=="summary"&&e.textContent.trim());return o.length>0&&o.every(e=>Rt(e)||ls(e))&&!Q(t)}function dS(t){
let[o,e,r,n]=t.parentElement?G(t.parentElement):[];return o!==t||!r?.textContent.trim()||n||!f(e)||t.labels?.length?null:
t.checked===!!f(r)?{value:t.checked}:{value:t.checked,basis:"conflict"}}function us(t){let o=$(t,"input")&&m(t).opacity===
"0"?dS(t):null;if(o)return o;let e=vp(t),r=e?.localName==="summary"?e.parentElement:e;if(r&&$(r,"details"))return r.open&&
pS(r)?{value:!0,basis:"conflict"}:{value:r.open};if(e)return uS(e);let n=Ap(t);return n?{value:!!f(n)&&x(n)}:mS(t)}var yp=new y;
function mS(t){let o=u(t,n=>ut(n)||Dt(n)),e=o&&Pa(o).find(n=>n.nextElementSibling),r=e?.nextElementSibling??null;return!e||
!r||!r.textContent.trim()||ot(r)||r.parentElement?.childElementCount!==2&&!p(e).slice(1).some(V0)?null:(ls(r)&&yp.add(r),
yp.has(r)?{value:!!f(r),basis:"change"}:null)}function hS(t){let{width:o,height:e}=c(t);return o>0&&e>0&&Math.max(o,e)<=
eS}function Da(t){let o=Ep(t),e=l=>p(l).some(F)||u(l,F),r=o.filter(l=>hS(l)&&(!nt(f(l))||V0(l))&&m(l).pointerEvents!=="n\
one"&&!e(l)&&!u(l,"[aria-haspopup]:not([aria-haspopup=false])")),n=r.find(Sp)??r.find(V0)??r.find(sS),s=G0(t),i=s&&sr(s);
if(n||!i||!(s.hasAttribute("aria-expanded")||Ap(t)))return n??null;let a=l=>l.matches("svg, img, i, button")||Dt(l)||b(l,
"::before").content!=="none";return r.find(l=>c(l).right<=c(i).left+1&&a(l))??null}function Cp(t){let o=vp(t);return o&&
D(o)&&!nr(o)?o:Da(t)??(o&&!nr(o)?o:t)}var Rr={left:-1/0,right:1/0,top:-1/0,bottom:1/0},gS={left:0,right:0,top:0,bottom:0},bS=1,OS=/^(inline|contents|table-row|table-\w+-group)$/,
Lp=new y;function Rp(t){Lp.add(t)}var ps=t=>!!t&&Lp.has(t),Io=(t,o)=>({left:Math.max(t.left,o.left),right:Math.min(t.right,
o.right),top:Math.max(t.top,o.top),bottom:Math.min(t.bottom,o.bottom)});function Xt(t,o){let{left:e,right:r,top:n,bottom:s}=Io(
t,o);return e<r&&n<s}var Bt=(t,o,e=bS)=>t.left-e<=o.left&&t.right+e>=o.right&&t.top-e<=o.top&&t.bottom+e>=o.bottom,io=()=>({
left:0,right:_t.innerWidth(),top:0,bottom:_t.innerHeight()}),kp=Nt(()=>{let{documentElement:t,body:o}=document;if(m(o??t).
direction==="rtl")return Rr;let e=[t,o??t].some(s=>/hidden|clip/.test(m(s).overflowX)),n=!!o&&(o.scrollTop>0||o.scrollLeft>
0)?{}:{left:-_t.scrollX(),top:-_t.scrollY()};return{...Rr,...n,right:e?_t.innerWidth():1/0}}),q0=z(t=>{let{position:o}=m(
t);if(o==="fixed")return t.offsetParent?ke(t.offsetParent):io();let e=o==="absolute"&&t.offsetParent?t.offsetParent:E(t);
return e?ke(e):kp()}),wS=({left:t,right:o,top:e,bottom:r},n)=>({left:t+parseFloat(n.borderLeftWidth),right:o-parseFloat(
n.borderRightWidth),top:e+parseFloat(n.borderTopWidth),bottom:r-parseFloat(n.borderBottomWidth)}),Np=t=>[t,E(t)].some(ps),
j0=t=>Qt(t)||!Lt(t)&&Np(t)&&m(t).overflow==="hidden"&&(Te(t)||Mo(t));function xS(t,o){let[e,{direction:r,flexFlow:n,writingMode:s}]=[
c(t),m(t)],i=!!u(t,M=>m(M).transform!=="none"||m(M).zoom!=="1");if(r==="rtl"||n.includes("reverse")||s!=="horizontal-tb"||
i)return Rr;let a=t.scrollHeight-t.clientHeight-t.scrollTop,l=o.bottom<e.bottom?o.bottom+a:1/0;return{...Rr,left:e.left-
t.scrollLeft,top:e.top-t.scrollTop,bottom:l}}function yS(t){if(!(t instanceof SVGGraphicsElement))return Rr;let[,o]=/^url\("#(.+)"\)$/.
exec(m(t).clipPath)??[],[e,r]=[o?Yt(t,o):null,t.getScreenCTM()],n=e?.matches(":not([clipPathUnits=objectBoundingBox], [t\
ransform])")&&e.querySelector("rect:only-child");if(!(n instanceof SVGRectElement)||n.hasAttribute("transform")||!r||r.b||
r.a<0||r.d<0)return Rr;let[s,i,a,l]=[n.x,n.y,n.width,n.height].map(V=>V.animVal.value),[M,P]=[new DOMPoint(s,i),new DOMPoint(
s+a,i+l)].map(V=>V.matrixTransform(r));return{left:M.x,top:M.y,right:P.x,bottom:P.y}}var ke=z(t=>{if(Lt(t))return kp();let[
o,e]=[Io(q0(t),yS(t)),m(t)];if(/paint|strict|content/.test(e.contain)&&e.overflow==="visible")return Io(o,c(t));let r=t instanceof
SVGSVGElement&&!t.ownerSVGElement;if(e.overflow==="visible"||OS.test(e.display)&&!r)return o;let n=c(t);if(!Xt(o,n))return gS;
let s=(P,V)=>P==="visible"?o:Np(t)&&V(t)?Rr:/auto|scroll/.test(P)&&V(t)?xS(t,o):Io(o,wS(n,e)),{left:i,right:a}=s(e.overflowX,
Te),{top:l,bottom:M}=s(e.overflowY,Mo);return{left:i,right:a,top:l,bottom:M}});function kr(t,o=0,e=t.length){let r=document.
createRange();return r.setStart(t,o),r.setEnd(t,e),[...r.getClientRects()].filter(n=>n.width&&n.height)}var Do=t=>[...Zo(
t)].filter(no).flatMap(o=>o.data.trim()?kr(o):[]);function Ip(t,o){let e=kr(t);return e.length>0&&!e.some(r=>Xt(r,ke(o)))}
function po(t){let[o,e]=[c(t),q0(t)];return!o.width||!o.height||Xt(o,e)?!1:m(t).overflow!=="visible"||!(Te(t)||Mo(t))}var SS=8,ES=80,_p=t=>F(t)||ut(t);function ds(t){if(fs(t))return sr(t)??t;if(!Ft.has(_(t)))return tt(t);let[o,e]=Tt(c(t)),
r=a=>{let{left:l,right:M,top:P,bottom:V}=c(a);return l<=o&&o<=M&&P<=e&&e<=V},n=p(t).slice(1).filter(x);return(n.some(a=>(_p(
a)||_(a)===_(t))&&r(a))?n.find(a=>Q(a)&&!u(a,_p)):null)??t}var TS=t=>[...t.getClientRects()].find(o=>o.width&&o.height)??
c(t);function Mp(t){let o=tt(t),e=o!==t&&o.localName==="label"?it(o,"a, button"):[],r=e.length?p(o).filter(s=>!e.some(i=>O(
i,s))):[],[n]=r.flatMap(Do);return n?Tt(n):null}function Pp(t){let[o,{left:e,top:r}]=[Mp(t),c(tt(t))];return o&&[o[0]-e,
o[1]-r]}function vS(t){let e=t.localName==="slot"||m(t).pointerEvents==="none"?Zr(t):null;return e&&c(e).height<=ES?[e]:
[]}var z0=t=>[tt(t),...wt(t),...vS(tt(t))];function Dp(t){let o=Mp(t)??Tt(TS(ds(t))),e=Pt(o),r=z0(t).some(n=>O(n,e));return{
point:o,instead:r?null:e??document.documentElement}}function AS(t){let o=a=>m(a).pointerEvents!=="none",e=t.closest("svg")&&
!o(t)?u(t,o):null,[r,n]=Tt(c(t)),s=a=>{let{left:l,right:M,top:P,bottom:V,height:Z}=c(a);return l<r&&r<M&&P<n&&n<V&&Z<SS*
c(t).height};return(e?it(e,"rect, circle, ellipse, polygon, path"):[]).findLast(a=>o(a)&&x(a)&&s(a))??null}function CS(t){
let o=u(t,i=>m(i).position!=="static");if(!o||o===t||So(t))return null;let e=i=>i.position==="absolute"&&i.inset==="0px",
r=i=>i.offsetParent===o&&(ot(i)?!f(i)&&e(m(i)):LS(i,e)),[n,s]=it(o,"a[href]").filter(r);return n&&!s?n:null}var LS=(t,o)=>[
"::before","::after"].some(e=>{let r=b(t,e);return r.content!=="none"&&o(r)});function RS(t){let e=u(t,r=>!!r.previousElementSibling||
f(r)!==f(t))?.previousElementSibling;return!e?.matches("input:is([type=checkbox], [type=radio])")||m(e).opacity!=="0"?null:
!wt(e).length&&tt(e)===e&&Bt(c(e),c(t),1)?e:null}var Fp=t=>AS(t)??CS(t)??RS(t);function r0(t){let{point:o,instead:e}=Dp(
t);return e?null:o}var Bp=t=>!!Pt(t)?.matches("iframe, frame");function ms(t){let o=tt(t),e=()=>{let{instead:i}=Dp(t);return Oo(
i)&&O(i,o)?null:i};if(!e())return null;ds(t).scrollIntoView({block:"center",inline:"center",behavior:"instant"});let r=e();
if(!r)return null;let n=O(r,o)&&r!==document.documentElement&&D(r),s=xt(t)&&!ot(r)&&O(E(o),r);return n||s?null:u(r,i=>f(
i)||ot(i))??r}var Ne=Math.random().toString(36).slice(2,8),$p=new g,Wp=new h,Up=new h,Hp=new h([[document,0]]),kS=0;function Nr(t){let o=Hp.
get(t);return o===void 0&&Hp.set(t,o=++kS),o}function st(t){let o=Wp.get(t);return o||(o=`${Ne}-${Nr(t)}`,Wp.set(t,o),$p.
set(o,new k(t))),o}function hs(t){return t.length===1?st(t[0]):(Up.set(t[0],t),`${st(t[0])}+`)}function rt(t){let o=t?$p.
get(t.replace(/\+$/,""))?.deref():null;return o?.isConnected?o:null}function To(t){let o=rt(t);return o?t?.endsWith("+")?
Up.get(o)??null:[o]:null}function Fo(t){return t?To(t):document.body?[document.documentElement]:null}var Gp=new h;function qp(t){for(let o of t)o.attributeName==="style"&&Gp.set(o.target,w.now())}function jp(t){let o=({playState:r,
effect:n})=>r==="running"&&O(n?.target,t),e=r=>w.now()-(Gp.get(r)??-1/0)<100;return document.getAnimations().some(o)||!!u(
t,e)}async function zp(){let t=document.getAnimations().filter(o=>Number(o.effect?.getComputedTiming().endTime)<=1e3);return await S.
race([S.allSettled(t.map(o=>o.finished)),new S(o=>At.setTimeout(o,1e3))]),!0}var Kp=.95,gs=2,IS=150,_S=t=>ot(t)&&c(t).width>=Kp*document.documentElement.clientWidth&&c(t).height>=Kp*_t.innerHeight(),
MS=t=>/, 0\.\d+\)$/.test(m(t).backgroundColor),PS=(t,o)=>(D(t)||Ot(t)||MS(o)&&Q(t))&&!O(o,t)&&x(t)&&O(o,Qo(t)),K0=Nt(()=>{
let t=[[gs,_t.innerHeight()-gs],[document.documentElement.clientWidth-gs,gs]];for(let o of t){let e=u(Pt(o),_S);if(e&&ft().
some(r=>PS(r,e)))return e}return null}),bs=W("dialog"),Os=new h,DS=t=>Os.has(t)&&ot(t)&&(t.matches("[inert]")?Xt(c(t),io()):
O(t,Qo(t)))&&Os.get(t)===f(t),FS=t=>bs(t)||DS(t)||I(t,"aria-modal")==="true"||t.hasAttribute("class")&&Y(t,J.dialogOrPopup)&&
!D(t)&&!!u(t,ot);function BS(t,o){return o===t||bs(t)?!1:O(o,t)||bs(o)&&O(t,o)}function WS(){let t=K0();if(!t)return[];let o=Pt(
[_t.innerWidth()/2,_t.innerHeight()/2]),e=f(t)?t:u(o,r=>m(r).position==="fixed");return e&&p(e).some(r=>D(r)||Dt(r))?[e]:
[]}var Xp=()=>U(lt()).filter(t=>ot(t)&&m(t).boxShadow!=="none"&&!u(t,W("menu","list","alert","status","header","sidebar"))&&
Math.min(c(t).width,c(t).height)>IS&&Math.min(c(t).left,c(t).top)>0&&x(t)&&p(t).filter(W("button")).length>1),HS=t=>!!f(
t)||t.matches(":modal")||Os.has(t)&&qt(t)&&O(t,Qo(t)),Bo=Nt(()=>{let t=ft().filter(r=>r!==document.body&&FS(r)&&x(r)&&HS(
r)),o=t.filter(r=>!t.some(n=>BS(r,n)));for(let r of o.filter(bs))Os.set(r,f(r));let e=r=>O(r,Qo(r))?1:0;return o.length?
o.sort((r,n)=>e(r)-e(n)):WS()}),ge=t=>Bo().includes(t),oo=t=>Bo().length?u(t,ge):null,Wo=Nt(()=>{let t=Bo().findLast(o=>o.
matches(":modal, [aria-modal=true]"));return t||(K0()?Bo().at(-1)??K0():null)});function jt(t){if(u(t,"[inert]"))return!0;
let o=Wo();if(!o||O(o,t))return!1;let e=u(t,r=>ot(r)&&_(r)!=="option")??t;return![t,e].some(r=>O(r,Qo(r))&&!O(r,o))}function ws(t){
let o=t.control?.matches("[type=checkbox]")?oo(t):null;return!!o&&!O(o,t.control??null)}var $S=Object.prototype.toString;function Yp(t){return typeof t=="function"||$S.call(t)==="[object Function]"}function US(t){
var o=Number(t);return isNaN(o)?0:o===0||!isFinite(o)?o:(o>0?1:-1)*Math.floor(Math.abs(o))}var VS=Math.pow(2,53)-1;function GS(t){
var o=US(t);return Math.min(Math.max(o,0),VS)}function qo(t,o){var e=Array,r=Object(t);if(t==null)throw new TypeError("A\
rray.from requires an array-like object - not null or undefined");if(typeof o<"u"&&!Yp(o))throw new TypeError("Array.fro\
m: when provided, the second argument must be a function");for(var n=GS(r.length),s=Yp(e)?Object(new e(n)):new Array(n),
i=0,a;i<n;)a=r[i],o?s[i]=o(a,i):s[i]=a,i+=1;return s.length=n,s}function X0(t){"@babel/helpers - typeof";return X0=typeof Symbol=="function"&&typeof Symbol.iterator=="symbol"?function(o){
return typeof o}:function(o){return o&&typeof Symbol=="function"&&o.constructor===Symbol&&o!==Symbol.prototype?"symbol":
typeof o},X0(t)}function qS(t,o){if(!(t instanceof o))throw new TypeError("Cannot call a class as a function")}function Jp(t,o){
for(var e=0;e<o.length;e++){var r=o[e];r.enumerable=r.enumerable||!1,r.configurable=!0,"value"in r&&(r.writable=!0),Object.
defineProperty(t,Zp(r.key),r)}}function jS(t,o,e){return o&&Jp(t.prototype,o),e&&Jp(t,e),Object.defineProperty(t,"protot\
ype",{writable:!1}),t}function zS(t,o,e){return o=Zp(o),o in t?Object.defineProperty(t,o,{value:e,enumerable:!0,configurable:!0,
writable:!0}):t[o]=e,t}function Zp(t){var o=KS(t,"string");return X0(o)=="symbol"?o:o+""}function KS(t,o){if(X0(t)!="obj\
ect"||!t)return t;var e=t[Symbol.toPrimitive];if(e!==void 0){var r=e.call(t,o||"default");if(X0(r)!="object")return r;throw new TypeError(
"@@toPrimitive must return a primitive value.")}return(o==="string"?String:Number)(t)}var XS=(function(){function t(){var o=arguments.
length>0&&arguments[0]!==void 0?arguments[0]:[];qS(this,t),zS(this,"items",void 0),this.items=o}return jS(t,[{key:"add",
value:function(e){return this.has(e)===!1&&this.items.push(e),this}},{key:"clear",value:function(){this.items=[]}},{key:"\
delete",value:function(e){var r=this.items.length;return this.items=this.items.filter(function(n){return n!==e}),r!==this.
items.length}},{key:"forEach",value:function(e){var r=this;this.items.forEach(function(n){e(n,n,r)})}},{key:"has",value:function(e){
return this.items.indexOf(e)!==-1}},{key:"size",get:function(){return this.items.length}}])})(),Qp=typeof d>"u"?d:XS;function ao(t){var o;return(o=t.localName)!==null&&o!==void 0?o:t.tagName.toLowerCase()}var YS={article:"article",aside:"\
complementary",button:"button",datalist:"listbox",dd:"definition",details:"group",dialog:"dialog",dt:"term",fieldset:"gr\
oup",figure:"figure",form:"form",footer:"contentinfo",h1:"heading",h2:"heading",h3:"heading",h4:"heading",h5:"heading",h6:"\
heading",header:"banner",hr:"separator",html:"document",legend:"legend",li:"listitem",math:"math",main:"main",menu:"list",
nav:"navigation",ol:"list",optgroup:"group",option:"option",output:"status",progress:"progressbar",section:"region",summary:"\
button",table:"table",tbody:"rowgroup",textarea:"textbox",tfoot:"rowgroup",td:"cell",th:"columnheader",thead:"rowgroup",
tr:"row",ul:"list"},JS={caption:new d(["aria-label","aria-labelledby"]),code:new d(["aria-label","aria-labelledby"]),deletion:new d(
["aria-label","aria-labelledby"]),emphasis:new d(["aria-label","aria-labelledby"]),generic:new d(["aria-label","aria-lab\
elledby","aria-roledescription"]),insertion:new d(["aria-label","aria-labelledby"]),none:new d(["aria-label","aria-label\
ledby"]),paragraph:new d(["aria-label","aria-labelledby"]),presentation:new d(["aria-label","aria-labelledby"]),strong:new d(
["aria-label","aria-labelledby"]),subscript:new d(["aria-label","aria-labelledby"]),superscript:new d(["aria-label","ari\
a-labelledby"])};function ZS(t,o){return["aria-atomic","aria-busy","aria-controls","aria-current","aria-description","ar\
ia-describedby","aria-details","aria-dropeffect","aria-flowto","aria-grabbed","aria-hidden","aria-keyshortcuts","aria-la\
bel","aria-labelledby","aria-live","aria-owns","aria-relevant","aria-roledescription"].some(function(e){var r;return t.hasAttribute(
e)&&!((r=JS[o])!==null&&r!==void 0&&r.has(e))})}function td(t,o){return ZS(t,o)}function xs(t){var o=t4(t);if(o===null||
Y0.indexOf(o)!==-1){var e=QS(t);if(Y0.indexOf(o||"")===-1||td(t,e||""))return e}return o}function QS(t){var o=YS[ao(t)];
if(o!==void 0)return o;switch(ao(t)){case"a":case"area":case"link":if(t.hasAttribute("href"))return"link";break;case"img":
return t.getAttribute("alt")===""&&!td(t,"img")?"presentation":"img";case"input":{var e=t,r=e.type;switch(r){case"button":case"\
image":case"reset":case"submit":return"button";case"checkbox":case"radio":return r;case"range":return"slider";case"email":case"\
tel":case"text":case"url":return t.hasAttribute("list")?"combobox":"textbox";case"search":return t.hasAttribute("list")?
"combobox":"searchbox";case"number":return"spinbutton";default:return null}}case"select":return t.hasAttribute("multiple")||
t.size>1?"listbox":"combobox"}return null}function t4(t){var o=t.getAttribute("role");if(o!==null){var e=o.trim().split(
" ")[0];if(e.length>0)return e}return null}var Y0=["presentation","none"];function Vt(t){return t!==null&&t.nodeType===t.ELEMENT_NODE}function Fa(t){return Vt(t)&&
ao(t)==="caption"}function J0(t){return Vt(t)&&ao(t)==="input"}function od(t){return Vt(t)&&ao(t)==="optgroup"}function ed(t){
return Vt(t)&&ao(t)==="select"}function rd(t){return Vt(t)&&ao(t)==="table"}function nd(t){return Vt(t)&&ao(t)==="textar\
ea"}function sd(t){var o=t.ownerDocument===null?t:t.ownerDocument,e=o.defaultView;if(e===null)throw new TypeError("no wi\
ndow available");return e}function id(t){return Vt(t)&&ao(t)==="fieldset"}function ad(t){return Vt(t)&&ao(t)==="legend"}
function cd(t){return Vt(t)&&ao(t)==="slot"}function o4(t){return Vt(t)&&t.ownerSVGElement!==void 0}function fd(t){return Vt(
t)&&ao(t)==="svg"}function ld(t){return o4(t)&&ao(t)==="title"}function Z0(t,o){if(Vt(t)&&t.hasAttribute(o)){var e=t.getAttribute(
o).split(" "),r=t.getRootNode?t.getRootNode():t.ownerDocument;return e.map(function(n){return r.getElementById(n)}).filter(
function(n){return n!==null})}return[]}function ne(t,o){return Vt(t)?o.indexOf(xs(t))!==-1:!1}function e4(t){return t.trim().replace(/\s\s+/g," ")}function r4(t,o){if(!Vt(t))return!1;if(t.hasAttribute("hidden")||t.
getAttribute("aria-hidden")==="true")return!0;var e=o(t);return e.getPropertyValue("display")==="none"||e.getPropertyValue(
"visibility")==="hidden"}function n4(t){return ne(t,["button","combobox","listbox","textbox"])||dd(t,"range")}function dd(t,o){
if(!Vt(t))return!1;if(o==="range")return ne(t,["meter","progressbar","scrollbar","slider","spinbutton"]);throw new TypeError(
"No knowledge about abstract role '".concat(o,"'. This is likely a bug :("))}function ud(t,o){var e=qo(t.querySelectorAll(
o));return Z0(t,"aria-owns").forEach(function(r){e.push.apply(e,qo(r.querySelectorAll(o)))}),e}function s4(t){return ed(
t)?t.selectedOptions||ud(t,"[selected]"):ud(t,'[aria-selected="true"]')}function i4(t){return ne(t,Y0)}function a4(t){return Fa(
t)}function c4(t){return ne(t,["button","cell","checkbox","columnheader","gridcell","heading","label","legend","link","m\
enuitem","menuitemcheckbox","menuitemradio","option","radio","row","rowheader","switch","tab","tooltip","treeitem"])}function f4(t){
return!1}function l4(t){return J0(t)||nd(t)?t.value:t.textContent||""}function pd(t){var o=t.getPropertyValue("content");
return/^["'].*["']$/.test(o)?o.slice(1,-1):""}function md(t){var o=ao(t);return o==="button"||o==="input"&&t.getAttribute(
"type")!=="hidden"||o==="meter"||o==="output"||o==="progress"||o==="select"||o==="textarea"}function hd(t){if(md(t))return t;
var o=null;return t.childNodes.forEach(function(e){if(o===null&&Vt(e)){var r=hd(e);r!==null&&(o=r)}}),o}function u4(t){if(t.
control!==void 0)return t.control;var o=t.getAttribute("for");return o!==null?t.ownerDocument.getElementById(o):hd(t)}function p4(t){
var o=t.labels;if(o===null)return o;if(o!==void 0)return qo(o);if(!md(t))return null;var e=t.ownerDocument;return qo(e.querySelectorAll(
"label")).filter(function(r){return u4(r)===t})}function d4(t){var o=t.assignedNodes();return o.length===0?qo(t.childNodes):
o}function Ba(t){var o=arguments.length>1&&arguments[1]!==void 0?arguments[1]:{},e=new Qp,r=typeof g>"u"?void 0:new g,n=sd(
t),s=o.compute,i=s===void 0?"name":s,a=o.computedStyleSupportsPseudoElements,l=a===void 0?o.getComputedStyle!==void 0:a,
M=o.getComputedStyle,P=M===void 0?n.getComputedStyle.bind(n):M,V=o.hidden,Z=V===void 0?!1:V,et=function(zt,Kt){if(Kt!==void 0)
throw new T("use uncachedGetComputedStyle directly for pseudo elements");if(r===void 0)return P(zt);var ue=r.get(zt);if(ue)
return ue;var pe=P(zt,Kt);return r.set(zt,pe),pe};function ct(j,zt){var Kt="";if(Vt(j)&&l){var ue=P(j,"::before"),pe=pd(
ue);Kt="".concat(pe," ").concat(Kt)}var ze=cd(j)?d4(j):qo(j.childNodes).concat(Z0(j,"aria-owns"));if(ze.forEach(function(de){
var Tr=yr(de,{isEmbeddedInLabel:zt.isEmbeddedInLabel,isReferenced:!1,recursion:!0}),Ke=Vt(de)?et(de).getPropertyValue("d\
isplay"):"inline",A0=Ke!=="inline"?" ":"";Kt+="".concat(A0).concat(Tr).concat(A0)}),Vt(j)&&l){var Sr=P(j,"::after"),Er=pd(
Sr);Kt="".concat(Kt," ").concat(Er)}return Kt.trim()}function yt(j,zt){var Kt=j.getAttributeNode(zt);return Kt!==null&&!e.
has(Kt)&&Kt.value.trim()!==""?(e.add(Kt),Kt.value):null}function ee(j){return Vt(j)?yt(j,"title"):null}function $n(j){if(!Vt(
j))return null;if(id(j)){e.add(j);for(var zt=qo(j.childNodes),Kt=0;Kt<zt.length;Kt+=1){var ue=zt[Kt];if(ad(ue))return yr(
ue,{isEmbeddedInLabel:!1,isReferenced:!1,recursion:!1})}}else if(rd(j)){e.add(j);for(var pe=qo(j.childNodes),ze=0;ze<pe.
length;ze+=1){var Sr=pe[ze];if(Fa(Sr))return yr(Sr,{isEmbeddedInLabel:!1,isReferenced:!1,recursion:!1})}}else if(fd(j)){
e.add(j);for(var Er=qo(j.childNodes),de=0;de<Er.length;de+=1){var Tr=Er[de];if(ld(Tr))return Tr.textContent}return null}else if(ao(
j)==="img"||ao(j)==="area"){var Ke=yt(j,"alt");if(Ke!==null)return Ke}else if(od(j)){var A0=yt(j,"label");if(A0!==null)return A0}
if(J0(j)&&(j.type==="button"||j.type==="submit"||j.type==="reset")){var Bl=yt(j,"value");if(Bl!==null)return Bl;if(j.type===
"submit")return"Submit";if(j.type==="reset")return"Reset"}var ua=p4(j);if(ua!==null&&ua.length!==0)return e.add(j),qo(ua).
map(function(pa){return yr(pa,{isEmbeddedInLabel:!0,isReferenced:!1,recursion:!0})}).filter(function(pa){return pa.length>
0}).join(" ");if(J0(j)&&j.type==="image"){var Wl=yt(j,"alt");if(Wl!==null)return Wl;var Hl=yt(j,"title");return Hl!==null?
Hl:"Submit Query"}if(ne(j,["button"])){var $l=ct(j,{isEmbeddedInLabel:!1,isReferenced:!1});if($l!=="")return $l}return null}
function yr(j,zt){if(e.has(j))return"";if(!Z&&r4(j,et)&&!zt.isReferenced)return e.add(j),"";var Kt=Vt(j)?j.getAttributeNode(
"aria-labelledby"):null,ue=Kt!==null&&!e.has(Kt)?Z0(j,"aria-labelledby"):[];if(i==="name"&&!zt.isReferenced&&ue.length>0)
return e.add(Kt),ue.map(function(Ke){return yr(Ke,{isEmbeddedInLabel:zt.isEmbeddedInLabel,isReferenced:!0,recursion:!1})}).
join(" ");var pe=zt.recursion&&n4(j)&&i==="name";if(!pe){var ze=(Vt(j)&&j.getAttribute("aria-label")||"").trim();if(ze!==
""&&i==="name")return e.add(j),ze;if(!i4(j)){var Sr=$n(j);if(Sr!==null)return e.add(j),Sr}}if(ne(j,["menu"]))return e.add(
j),"";if(pe||zt.isEmbeddedInLabel||zt.isReferenced){if(ne(j,["combobox","listbox"])){e.add(j);var Er=s4(j);return Er.length===
0?J0(j)?j.value:"":qo(Er).map(function(Ke){return yr(Ke,{isEmbeddedInLabel:zt.isEmbeddedInLabel,isReferenced:!1,recursion:!0})}).
join(" ")}if(dd(j,"range"))return e.add(j),j.hasAttribute("aria-valuetext")?j.getAttribute("aria-valuetext"):j.hasAttribute(
"aria-valuenow")?j.getAttribute("aria-valuenow"):j.getAttribute("value")||"";if(ne(j,["textbox"]))return e.add(j),l4(j)}
if(c4(j)||Vt(j)&&zt.isReferenced||a4(j)||f4(j)){var de=ct(j,{isEmbeddedInLabel:zt.isEmbeddedInLabel,isReferenced:!1});if(de!==
"")return e.add(j),de}if(j.nodeType===j.TEXT_NODE)return e.add(j),j.textContent||"";if(zt.recursion)return e.add(j),ct(j,
{isEmbeddedInLabel:zt.isEmbeddedInLabel,isReferenced:!1});var Tr=ee(j);return Tr!==null?(e.add(j),Tr):(e.add(j),"")}return e4(
yr(t,{isEmbeddedInLabel:!1,isReferenced:i==="description",recursion:!1}))}function m4(t){return ne(t,["caption","code","deletion","emphasis","generic","insertion","none","paragraph","presentatio\
n","strong","subscript","superscript"])}function ys(t){var o=arguments.length>1&&arguments[1]!==void 0?arguments[1]:{};return m4(
t)?"":Ba(t,o)}var GD=new d(["button","fieldset","input","optgroup","option","select","textarea"]);var h4=(t,o)=>nt(o)||t.querySelector("select, textarea, button, style")?[]:[Ut(t.textContent.replace(o,""))];function Ss(t){
let o=K(t,r=>F(r)||r.matches("button"))||(x(t)?"":Ut(t.textContent)),e=t.control&&vt(t.control)&&Q(t)?Re:Mt;return[o,K(t,
r=>F(r)||e(r)),gt(o),...h4(t,o)]}function g4(t){let o=Yt(t,I(t,"for"));if(!o?.parentElement||!o.matches("input")||o.checkVisibility()||
vt(o))return null;let[e,r]=p(o.parentElement).filter(n=>F(n)&&q(n));return e&&!r&&_(e)==="dropdown"&&!wt(e).length?e:null}
function Wa(t){let o=t.hasAttribute("for")&&g4(t);if(o)return o;let e=t.control===null?Yt(t,I(t,"for")):null;if(!e||F(e))
return e;let[r,n]=p(e).filter(s=>F(s)&&q(s)&&!Ze(s));return n?null:r??null}var b4=Nt(()=>g.groupBy(ft().filter(t=>t.localName===
"label"),Wa)),Ha=t=>F(t)?[...wt(t),...b4().get(t)??[]]:wt(t);var $a=6,O4=10,w4=3,x4=120,y4=4,gd=3,S4=2,E4=80,T4=250,v4=/^(\P{L}+|[A-Z]{3}|\S*[/@]|www\.)$/u,go=t=>B(t)&&p(t).some(o=>F(
o)&&q(o)),bd=(t,o)=>B(t)&&p(t).map(e=>e.control??Wa(e)).some(e=>e&&e!==o&&x(e)),Ua=(t,o)=>nt(Jt(t))&&(!Od(o)||/\p{L}/u.test(
Jt(t))),Od=t=>_(t)==="editor"||t.localName==="textarea",A4=(t,o)=>Od(o)&&B(t)&&(t.matches("[role=toolbar]")||Y(t,J.toolbar)||
t.localName.endsWith("-toolbar"))&&!t.querySelector("label"),C4=(t,o,e)=>vt(e)&&B(t)&&_(t)==="link"&&!pt(o,1).length,L4=t=>!D(
t)&&Dt(t)&&!!f(t);function R4(t,o,e,r){if(B(t)&&D(t)||B(t)&&!vt(r)&&p(t).some(L4))return!1;let n=B(t)&&t.localName==="la\
bel";return vt(r)?e===r||X(c(t),c(e))||n&&o<0&&!f(e):n?!0:o<0&&!k4(t,r)}function k4(t,o){let[e,r]=[c(t),c(tt(o))];return r.
width?(m(o).direction==="rtl"?e.right<r.left:e.left>r.right)&&e.height>E4||e.top>r.bottom:!1}function N4(t,o){if(vt(o))return[];
let r=pt(t,-1).slice(0,y4).filter(B).find(n=>go(n)||n.localName==="label");return r&&!go(r)&&!bd(r,o)?Ss(r):[]}function I4(t,o){
let[e,r]=[...pt(t,-1),...pt(t,1)].filter(i=>go(i)||Jt(i));if(r||!B(e)||!go(e)||!X(c(t),c(e)))return!1;let n=i=>i.localName===
"input"&&q(i)&&at(i);return![o,...p(e)].some(i=>i.localName==="label"||vt(i))&&p(e).some(n)!==n(o)}function wd(t,o){if(!B(
t)||!at(o)||!x(t)||!ot(t)&&(_(o)!=="dropdown"||m(t).gridRowStart==="auto"))return!1;let[e,r]=[c(t),c(o)],[n]=Tt(r),s=m(o).
direction==="rtl"?e.right>=n:e.left<=n;return It(e,r)&&e.bottom>r.top&&e.top<r.bottom&&s&&!Jt(t).includes(`
`)&&!p(t).some(D)}var xd=(t,o)=>at(o)&&v4.test(Jt(t))&&X(c(t),c(o))&&c(t).left<c(o).left,_4=(t,o)=>at(o)&&B(t)&&!go(t)&&
!t.querySelector("label")&&p(t).some(e=>qt(e)&&p(e).slice(1).some(rr));function Va(t){let o=Jt(t).split(`
`);return o.length<=w4?o.filter(e=>e.length<=x4):[]}var M4=(t,o)=>t.nodeName!=="LABEL"&&(wd(t,o)||xd(t,o)||_4(t,o));function P4(t){
let[o,e]=[pt(t,-1),pt(t,1)],r=[...o.reverse(),t,...e].filter(n=>go(n)||nt(Jt(n)));return r.length>2&&r.length%2===0&&r.every(
(n,s)=>go(n)===(s%2===1))}function yd(t){return vt(t)?P4(t)?[-1]:[1,-1]:[-1,1]}function Sd(t){let[o]=_(t)==="radio"&&!wt(
t).length?pt(t,yd(t)[0]):[];return o&&!B(o)&&X(c(o),c(t))?[Jt(o)]:[]}function D4(t){let[o,e]=[t.closest("td"),t.closest(
"table")],[r,n,s]=[...e?.rows??[]];return!o||!n||s||o.parentElement!==r||f(r)||go(n)?[]:r.childElementCount>1&&r.childElementCount===
n.childElementCount?[f(G(n)[o.cellIndex])]:[]}function F4(t){let o=U(t,gd).find(s=>m(s).position==="absolute"&&!f(s)),e=c(
t),r=(o?[...pt(o,-1),...pt(o,1)]:[]).filter(B).filter(s=>ot(s)&&X(c(s),e)&&c(s).right<=e.left).filter(s=>go(s)||Ua(s,t)),
[n]=r.sort((s,i)=>c(i).right-c(s).right);return n&&!go(n)&&e.left-c(n).right<T4?Va(n):[]}function B4(t){let[o]=B(t)&&/\S\s\S/.
test(f(t))?pt(t,-1):[];return!B(t)||!B(o)||go(o)||_(o)?[]:parseFloat(m(t).fontSize)<parseFloat(m(o).fontSize)?Va(o):[]}function W4(t){
let o=[...D4(t),...F4(t)];if(o.length)return o;let e=yd(t);for(let r of U(t,W("editor","dropdown")(t)?O4:$a)){let n=!1,s=N4(
r,t);for(let i of e){let a=pt(r,i).filter(l=>!A4(l,t)&&!(i<0&&C4(l,r,t))).find(l=>go(l)||Ua(l,t)&&!M4(l,t));if(a){if(go(
a)||bd(a,t))n=!0;else if(R4(a,i,r,t))return[...Va(a),...B4(a),...s]}}if(s.length)return s;if(n&&!I4(r,t))break}return[]}
function Q0(t){let o=U(t,gd).flatMap(n=>[-1,1].flatMap(s=>pt(n,s).slice(0,S4))).filter(n=>!go(n)&&Ua(n,t)),e=o.filter(n=>wd(
n,t)),r=o.filter(n=>xd(n,t)).slice(0,1);return[...e.map(Jt),...W4(t),...r.map(Jt)]}var ir="\u2063",H4="\u2060",$4=t=>!!t.nextElementSibling&&m(t).textOverflow==="ellipsis",U4=(t,o)=>t.data.trim()&&Ip(t,o)?
" ":ir+D0(t,o);function Ed(t,o){let e=r=>{let n=Rt(r)?"":o(r);return n?` ${n} `:ir+Po(r,e,U4)+($4(r)?H4:ir)};return Ut(e(
t).replace(/\u2060\s*/g,ir)).replace(/[\u2063\s]*\n[\u2063\s]*/g,`
`)}var Es=600;function vo(t){let o=Ee(t,"aria-labelledby"),e=o.map(n=>f(n)||Ut(n.textContent)||I(n,"aria-label")),r=t.hasAttribute(
"aria-haspopup")?o.findIndex(n=>!t.contains(n)):0;return e.length>1?[e.join(" "),e[Math.max(r,0)]]:e}function V4(t){if(t.
tHead)return t.tHead.rows[0];let[o]=t.rows,e=p(o).filter(n=>Q(n)&&x(n));return e.length>1&&e.every(n=>Number(m(n).fontWeight)>=
Es)&&!go(o)?o:null}function qa(t){let o=t.closest("td")?.closest("table"),e=o?.rows.length?V4(o):null;return e?[...e.cells].
filter(r=>It(c(r),c(t))).map(f):[]}function G4(){let t=window.frameElement;if(!t)return[];let o=null,e=t;for(let s=0;e&&
!o&&s<$a;s++)o=[e.previousElementSibling,e.nextElementSibling].find(i=>i?.matches("textarea"))??null,e=e.parentElement;let r=o?.
checkVisibility()?null:o;return[...(r?.labels?.length?[...r.labels]:[r?.closest("td")?.previousElementSibling]).map(s=>s?.
textContent.trim()??""),t.ariaLabel??"",t.title??""]}function q4(t){let o=Zr(t),e=i=>D(i)&&!O(t,i);if(!o||!D(t)||p(o).some(
e))return[];let r=o.getRootNode(),n=o.id?it(r,`:not(output)[for="${CSS.escape(o.id)}"]`):[];return[...["label","aria-lab\
el","title"].map(i=>I(o,i)),...vo(o),...n.map(f)]}function j4(t){return!t.firstElementChild||!D(t)&&f(t).includes(`
`)?[]:it(t,"img[alt], svg title, [aria-label], [title]").map(o=>I(o,"alt")||I(o,"aria-label")||I(o,"title")||(o.localName===
"title"?o.textContent:""))}var ja=t=>!F(t)||!xt(t)&&vt(t);function z4(t){if($(t,"option"))return[t.label];if(!ja(t))return[];
let o=t.firstElementChild?[f(t),K(t,Mt)]:[f(t)];return tr().has(t)&&o[0]?[...o,Ut(t.textContent)]:o}function Td(t){let o=t.
localName==="use"?I(t,"href")||I(t,"xlink:href"):"";return(o&&Yt(t,o.slice(1))?.querySelector("title")?.textContent)??""}
function za(t){let[o,e]=["::before","::after"].map(i=>vr(b(t,i).content,t)),r=I(t,"aria-label")||I(t,"alt")||Td(t),n=Po(
t,za),s=r||(Ut(n).replaceAll(ir,"").trim()?n:I(t,"title"));return["",o,s,e,""].join(ir)}var vd=t=>Ut(za(t).replaceAll(ir,
"")),Ka=t=>t.hasAttribute("multiple")?"Choose Files":"Choose File";function Ad(t){if(t.matches("input[type=file]"))return[
Ka(t)];let o=ys(t,{computedStyleSupportsPseudoElements:!0}),e=it(t,"use").map(Td);return[[o,...e].join(" "),[...e,o].join(
" "),Ut(Po(t,za))]}function K4(t){return![...wt(t),...ja(t)?[t]:[]].some(r=>r.querySelector("img, svg, [aria-label], [ar\
ia-labelledby]"))&&!t.matches("[aria-labelledby], input[type=image]")?"":D(t)?ys(t,{computedStyleSupportsPseudoElements:!1}):
""}function X4(t){let o=[...vo(t),I(t,"aria-label"),I(t,"alt")];if(t===document.body&&_(t)==="editor"&&o.push(...G4()),o.
push(...q4(t)),!ja(t))return o;let e=f(t)?"":Ut(t.textContent);return[...o,...j4(t),e]}function Y4(t){let o=Je(t)?.around,
e=o?[...vo(o),I(o,"aria-label"),...Q0(o)]:[];return F(t)&&!Ha(t).some(n=>f(n))?[...e,...Q0(t),...qa(t)]:e}function co(t,o,e){
for(let r of e)r.trim()&&r.length<2e3&&!t.some(n=>n[1]===r)&&t.push([o,r])}var J4=["placeholder","aria-placeholder","dat\
a-placeholder"],Z4=["title",...cu];function Q4(t){let o=t.parentElement;return o?.childElementCount===1&&o.hasAttribute(
"title")&&!o.textContent.trim()&&D(t)&&!D(o)?I(o,"title"):""}function tE(t){return _(t)!=="editor"||t.textContent.trim()?
[]:p(t).slice(0,2).map(o=>vr(b(o,"::before").content,o))}var Ao=z(t=>{let o=[],e=r=>I(t,r);return co(o,"text",z4(t)),co(
o,"label",Ha(t).flatMap(Ss)),co(o,"aria",[...X4(t),K4(t)]),co(o,"placeholder",[...J4.map(e),...tE(t)]),co(o,"title",[...Z4.
map(e),Q4(t)]),co(o,"line",Sd(t)),co(o,"nearby",Y4(t)),o}),dt=t=>Ao(t)[0]?.[1]??"";var oE=28,eE=31,Xa=12,Ld=3,rE=t=>Q(t)&&/^\d\d?$/.test(f(t));function nE(t,o){let e=[t[o]];for(let r=o;;){let n=[1,2].find(
s=>t[r+s]&&Number(f(t[r+s]))===e.length+1);if(!n)return e;r+=n,e.push(t[r])}}function Ya(t){let o=t.flatMap(p).filter(rE),
e=r=>!!o[r]&&Number(f(o[r]))===1;return o.flatMap((r,n)=>e(n)&&!e(n+1)?[nE(o,n)]:[]).filter(r=>r.length>=oE&&r.length<=eE)}
var vs=(t,o=Ld)=>!Eo(t)||U(t,o).some(e=>!Eo(e)||Y(e,J.disabled)),sE=t=>U(t,Ld).flatMap(o=>["aria-label","title","data-da\
te","data-day"].map(e=>I(o,e))).filter(Boolean);function Cd(t){return!x(t)||t.localName==="option"?"":$(t,"input")?t.value:
Q(t)||$(t,"select")?f(t):""}var Ts=t=>`${dt(t)} ${p(t).map(ho).join(" ")}`;function iE(t){let o=i=>bt(i)&&x(i)&&!F(i)&&m(
i).pointerEvents!=="none"&&!ts.test(dt(i))&&!Y(i,J.closeOrDismiss)&&(!nt(f(i))||is.test(f(i))||La.test(f(i))),e=t.filter(
o),r=e.filter(i=>!e.some(a=>a!==i&&O(a,i))),n=r.filter(i=>is.test(Ts(i))!==La.test(Ts(i)));return n.length?n.map(i=>{let a=mp.
test(Ts(i))?Xa:1;return{arrow:i,months:is.test(Ts(i))?-a:a}}):(r.sort((i,a)=>Tt(c(i))[0]-Tt(c(a))[0]),({2:[-1,1],4:[-Xa,
-1,1,Xa]}[r.length]??[]).map((i,a)=>({arrow:r[a],months:i})))}function As(t){let o=Ya(t);if(!o.length)return null;let e=t.
flatMap(p),[[r]]=o,n=e.filter(i=>c(i).bottom<=c(r).top),s=n.find(i=>i.matches("input, select")&&/^\d{4}$/.test(Cd(i)));return{
months:o.map(i=>i.map(a=>[st(a),!vs(a)])),labels:sE(r),heading:e.slice(0,e.indexOf(r)).map(Cd).filter(Boolean),arrows:iE(
n).map(({arrow:i,months:a})=>({ref:st(i),months:a,enabled:!vs(i,1)})),year_field:s?st(s):null}}var aE=/^(\d+(?:\.\d+)?) ?%?$/;function cE(t){let o=N0(t,"aria-valuenow"),e=o&&!t.hasAttribute("aria-valuetext")?aE.exec(
f(t))?.[1]:null;if(!e)return o;let[r,n]=[Number(t.ariaValueMin),Number(t.ariaValueMax??100)],s=100*(Number(o)-r)/(n-r);return[
Number(o),s].some(a=>Math.abs(a-Number(e))<1)||Number(e)<r||Number(e)>n?o:e}function Ho(t){return xt(t)?/^(checkbox|radio|submit|button|reset|image|file)$/.
test(t.type??"")?null:t.value??null:cE(t)}var ar=t=>[...t.files??[]].map(o=>o.name);var jo=t=>$(t,"select")?[...t.options]:[],Rd=t=>jo(t).filter(o=>o.selected).map(o=>o.label);function fE(t){let o=p(t).filter(
x);return t.matches("label")||p(t).some(r=>r.matches("select"))?!1:o.some(r=>r.matches("[role=combobox], [aria-haspopup]\
, [aria-expanded]"))?!0:!(D(t)||o.some(r=>r.matches("button, a[href]")))&&o.some(r=>Dt(r)||Le(r)&&!at(r))}var cr=z(t=>{if(!$(
t,"select")||re(t)===t)return null;let o=t.nextElementSibling;return o&&x(o)&&fE(o)?o:null});function lE(t){if(re(t)!==t||
x(t))return cr(t);let o=E(t),e=r=>X(c(r),c(t))&&It(c(r),c(t));return(o&&p(o).find(r=>r!==o&&x(r)&&e(r)))??null}function kd(t){
let o=$(t,"select")&&lE(t);if(!o)return!1;let r=K(o,a=>a.matches("[role=listbox], [role=menu], [role=option]")).split(`
`).map(a=>a.replace(/^[×✕\s]+|[×✕▾▼\s]+$/g,"")),n=Rd(t),s=jo(t).filter(a=>a.label&&!n.includes(a.label));return!n.
every(a=>r.includes(a))&&s.some(a=>r.includes(a.label))}var Nd={recognises:t=>t.localName==="select",value:Ho,choices:Rd};var uE=12,pE=44,dE=12,mE=28,hE=/^rgba\(.*, 0\)$|^rgb\(255, 255, 255\)$/;function Ja(t){let o=m(t).borderTopLeftRadius;return qt(
t)&&parseFloat(o)>=(o.endsWith("%")?50:c(t).height/2-1)}function Pd(t){let[o,e]=G(t);return e&&c(o).width===c(t).width?o:
t}function gE(t){let{width:o,height:e}=c(t);return!(e>=uE&&e<=pE&&o>=1.5*e&&o<=3*e)||!Ja(Pd(t))||t.querySelector("input")||
u(t,"label")?.control?!1:ut(t)||!F(t)&&Dt(t)}var Dd=z(t=>{if(!t.firstElementChild||t.childElementCount>2||!gE(t))return null;
let[o,e]=G(t).filter(s=>c(s).width>1&&s!==Pd(t));if(!o||e||f(t))return null;let{width:r,height:n}=c(o);return Math.abs(r-
n)<=2&&n>=c(t).height/2&&Ja(o)?o:null});function bE(t){let o=Dd(t);if(!o)return null;let[[e],[r]]=[o,t].map(n=>Tt(c(n)));
return m(t).direction==="rtl"?e<r:e>r}function Id(t){let[{width:o,height:e},{borderTopWidth:r,backgroundImage:n}]=[c(t),
m(t)];return Math.abs(o-e)<=2&&e>=dE&&e<=mE&&parseFloat(r)>0&&n==="none"&&!nt(f(t))}function _d(t,o){if(!f(t)&&!p(t).slice(
1).some(x))return hE.test(m(t).backgroundColor)?!1:null;let e=p(t).filter(r=>x(r)&&(r.localName==="svg"||Q(r)));return e.
length>0&&e.every(o)||null}function OE(t){if(!(ut(t)||!_(t)&&Dt(t))||t.querySelector("input")||u(t,"label")?.control)return null;
if(Id(t))return _d(t,Na);let[e]=ut(t)||!nt(f(t))?[]:G(t);return e&&Id(e)&&!Ja(e)?_d(e,hp):null}var Md=new h;function Fd(t){
let o=Dd(t)?bE:OE,e=o(t);if(e===null)return null;let r=(Md.get(t)??new d).add(e);Md.set(t,r);let n=ft().filter(s=>s.localName===
t.localName);return{value:e,basis:r.size>1||n.some(s=>o(s)===!e)?"change":"guess"}}var wE=400,Za=16,Bd=512,xE=t=>t.naturalWidth===1&&t.naturalHeight===1&&t.matches("[data-src], [data-srcset], [data-origi\
nal], [data-lazy-src]")&&Xt(c(t),io());function Wd(t,o){let e=new OffscreenCanvas(o,o).getContext("2d",{willReadFrequently:!0});
try{return e?.drawImage(t,0,0,o,o),e&&e.getImageData(0,0,o,o).data}catch{return null}}var Hd=(t,o)=>Wd(t,o)?.filter((e,r)=>r%
4===3),yE=t=>[Za,Bd].every(o=>Wd(t,o)?.every(e=>e===255)),$d=t=>m(t).backgroundImage==="none"&&[Za,Bd].every(o=>Hd(t,o)?.
every(e=>!e)),SE=t=>t.complete&&t.naturalWidth>1&&$d(t),Qa=new y;function Ud(t){return $(t,"canvas")?!Qa.has(t)&&($d(t)||
yE(t)):$(t,"img")?t.complete&&!t.naturalWidth||xE(t)||SE(t):t instanceof SVGSVGElement&&m(t).backgroundImage==="none"?!t.
getBBox().width&&!t.getBBox().height||EE(t):$(t,"object")?Cs(t.data):$(t,"embed")?Cs(t.src):!f(t)&&n0(t)}function EE(t){
let{left:o,right:e,top:r,bottom:n}=c(t),s=a=>a.left>e||a.right<o||a.top>n||a.bottom<r,i=[...t.children].map(c).filter(a=>a.
width||a.height);return m(t).overflow!=="visible"&&i.length>0&&i.every(s)}function Vd(t){let o=t.childElementCount===1&&
!qt(t)&&!f(t)&&t.firstElementChild,[,e]=o&&/^url\("([^"]+)"\)$/.exec(m(o).maskImage)||[];return!!o&&(e?Cs(e):n0(o)&&!qt(
o))}function Cs(t){let o=w.getEntriesByName(t);return Number(o.at(-1)?.responseStatus)>=wE}function n0(t){let[,o]=/^url\("([^"]+)"\)$/.
exec(m(t).backgroundImage)??[];return!!o&&Cs(o)}var Gd=z(t=>!($(t,"img")||$(t,"canvas"))||!/fill|cover/.test(m(t).objectFit)?
!1:!!Hd(t,Za)?.every(o=>o===255));function s0(t){mt(["pointerdown"],o=>{let[e]=o.composedPath();B(e)&&St(()=>t(e))})}var TE=["color","content","display","opacity","visibility","inset","margin","width","fill","mask-image"],vE=["transform",
"translate","scale","rotate","clip-path","border-width","box-shadow","stroke-dashoffset","padding","justify-content","fl\
oat","filter"],AE=20,jd="[role=switch][aria-checked]:not(input), [role=checkbox][aria-checked]:not(input)",zd=new h,Kd=t=>$(
t,"input")?t.checked:t.ariaChecked==="true",tc=t=>x(t)&&!f(t)&&qt(t);function CE(t){if($(t,"input")){let e=t.nextElementSibling,
r=x(t)?m(t).appearance==="none":!!e&&tc(e);return t.matches("[type=checkbox], [type=radio]")&&r}let o=tc(t)&&c(t).width>=
AE;return t.matches(jd)&&(o||p(t).slice(1).some(tc))}function tn(t){let o=u(t,"label")??E(t)??t;return LE(o)?RE(t):p(o)}
var LE=z(t=>Lt(t)||p(t).filter(D).length>1),RE=t=>$(t,"input")&&t.nextElementSibling?[t,...p(t.nextElementSibling)]:p(t);
function oc(t){let o=u(t,e=>to(m(e)));return(o?Ye(m(o)):$t("rgb(255, 255, 255)")).at(0)}function kE(t,o){if(o.content!==
'""'&&!wo(o))return to(m(t))||$(t,"input")?o.color:"";let e=(o.borderTopWidth==="0px"||o.borderRightWidth==="0px")&&o.borderBottomWidth!==
"0px",r=b(t,"::before"),n=to(o)||r.content!=="none"&&to(r);return e&&!n?o.borderBottomColor:""}function Xd(t,o){let[[e],
r]=[$t(kE(t,o)),oc(t)];return!!e&&!!r&&t0(e,r)}var Yd=t=>["::before","::after"].map(o=>b(t,o)).filter(o=>o.content!=="no\
ne"),qd=t=>[...TE,...vE].map(o=>t.getPropertyValue(o));function fr(t){let o=Yd(t).filter(i=>!Xd(t,i)),e=b(t),n=e.backgroundImage===
"none"&&(!to(e)||Ye(e).length>0)&&oc(t)?.join()||e.background;return[...[t.textContent,...["d","src","href"].map(i=>I(t,
i))],n,...qd(e),...o.flatMap(i=>[i.background,...qd(i)])]}function Jd(t){let o=tn(t),e=t.type==="radio"?wt(t):[];return[
...o.flatMap(fr),...e.map(r=>b(r).outlineStyle)].join()}function ec(t){let o=zd.get(t);return!o||o.checked===Kd(t)||o.looks!==
Jd(t)?!1:!E(t)?.getAnimations({subtree:!0}).length}function Zd(t){if(m(t).appearance!=="none"||!x(t))return!1;let o=Yd(t);
if(!(o.length?o.every(n=>Xd(t,n)):n0(t)))return!1;let[[e],r]=[$t(m(t).backgroundColor),oc(E(t)??t)];return!e?.[3]||!!r&&
t0(e,r)}function Qd(){s0(t=>{let o=u(t,"label")?.control??u(t,jd)??t;CE(o)&&zd.set(o,{checked:Kd(o),looks:Jd(o)})})}var tm=new h;function om(t){let o=[...wt(t),...tn(t)].filter(r=>r!==t),e=o.map(r=>["border-color","outline","font","text\
-decoration"].map(n=>b(r).getPropertyValue(n)));return[...o.flatMap(fr),...e].join()}var em=new h,rm=t=>wt(t).flatMap(p).
flatMap(fr).join();function NE(t){let o=tm.get(t);return!!o&&!o.rival.checked&&o.paint===om(o.rival)}function IE(t){let o=[
...em.get(t)??[]].filter(([e,r])=>rm(e)!==r);return o.length===1&&o[0][0]!==t}var nm=t=>(NE(t)||IE(t))&&!document.getAnimations().
length;function sm(){s0(t=>{let o=u(t,"label")?.control??t;if(!$(o,"input")||!o.matches("[type=radio][name]:not(:checked\
)")||x(o))return;let e=it(o.form??document,`[type=radio][name="${CSS.escape(o.name)}"]`),r=e.find(i=>i.matches(":checked"));
em.set(o,new g(e.filter(i=>i!==r).map(i=>[i,rm(i)])));let[n,s]=[o,r].map(i=>i&&wt(i).map(a=>b(a).background).join());r&&
$(r,"input")&&n!==s&&tm.set(o,{rival:r,paint:om(r)})})}var nc=(t,o)=>t.filter(e=>o.test(e)&&!Yl.test(e)&&!e.includes(":"));function rc(t,o,e){let r=nc(Xe(t),o),n=r.filter(s=>t.
classList.contains(s));return r.length>0&&n.length>0!==e}function cm(t,o){if(!vt(t))return rc(t,L0,o);if(!o&&nc([...t.classList],
L0).length)return!0;let e=tn(t).filter(n=>nc(Xe(n),L0).length);return e.length>0&&e.every(n=>rc(n,L0,o))||!xt(t)&&rc(t,da,
o)}function _E(t,o){return t.indeterminate||o?.basis==="mixed"?{value:t.checked,basis:"mixed"}:ec(t)||t.checked&&(nm(t)||
Zd(t))?{value:!t.checked,basis:"conflict"}:!x(t)&&cm(t,t.checked)?{value:t.checked,basis:"conflict"}:o&&o.value!==t.checked?
{...o,basis:"conflict"}:{value:t.checked}}var im=new h;function ME(t){let e=he(t).filter(i=>i.matches("svg, i")).flatMap(
i=>[...Cr(i),i.textContent.trim()]),[r,n]=[ou,eu].map(i=>e.some(a=>i.test(a)));if(r===n||t.querySelector("input, [aria-c\
hecked]"))return null;let s=(im.get(t)??new d).add(!!r);return im.set(t,s),{value:!!r,basis:s.size>1?"change":"guess"}}function a0(t){
let o=te(t,"aria-checked","aria-pressed");return $(t,"input")&&t.matches("[type=checkbox], [type=radio]")?_E(t,o):o&&(cm(
t,o.value)||ec(t))?{...o,basis:"conflict"}:!o&&t.matches("[role=menuitem], li")?ME(t)??am(t):o??PE(t)??am(t)??DE(t)??Fd(
t)}function PE(t){let o=t.matches("[role=option]")?t.querySelector("input[type=checkbox]"):null,e=te(t,"aria-selected");
return o&&$(o,"input")&&e?.value===o.checked?e:null}var DE=t=>t.matches("[role=treeitem]")&&G(t).some(o=>!o.matches("inp\
ut")&&Y(o,"checkbox")&&x(o))?te(t,"aria-selected"):null;function am(t){if(xt(t)||!Y(t,J.toggle))return null;let o=I(t,"d\
ata-state");if(/^(checked|on|unchecked|off)$/.test(o))return{value:/^(checked|on)$/.test(o),basis:"aria"};let e=Go(t).filter(
r=>Y(r,J.toggle));return F0(t,da,e)}var i0=t=>a0(t)?.value??null,Ir=t=>!vt(t)&&!t.hasAttribute("aria-pressed")&&!t.hasAttribute(
"aria-expanded")&&i0(t)!==null&&bt(t)&&x(t)&&!nt(f(t))&&!p(t).slice(1).some(D)&&!u(t,o=>vt(o)||o.control),fm={recognises:t=>i0(
t)!==null,checked:i0};var sc=W("button","tab"),FE=t=>W("radio","option")(t)||lm(t);function lm(t){return!sc(t)||t.matches("[aria-haspopup], [a\
ria-expanded]")?!1:Go(t).filter(sc).length>1&&(i0(t)??W0(t))!==null}function on(t){let o=p(t).find(e=>D(e)&&q(e));return!!o&&
(W("radio","checkbox")(o)||lm(o))}function Ls(t){let o=G(E(t)??t).filter(q),e=r=>sc(r)&&!r.firstElementChild&&!r.matches(
"[aria-haspopup], [aria-expanded]")&&!cs(r);return o.length>1&&o.every(e)}function ic(t){return xt(t)||D(t)&&!t.matches(
"[role=listbox]")?[]:t.matches("fieldset, [role=listbox], [role=radiogroup], [role=group]")?p(t).filter(o=>FE(o)&&o.localName!==
"option").filter(o=>i0(o)??W0(o)).map(dt):[]}var um={recognises:t=>t.matches("[role=listbox]")&&t.querySelector("[role=o\
ption]")?.checkVisibility(),choices:ic};var BE=5,dm=2,WE=3,HE=60,rn="[role=listbox], [role=menu], [role=tree]",$E=`${rn}, [role=option], label, legend, [aria-li\
ve], [role=alert]`,en=z(t=>{let o=s=>F(s)&&!O(s,t)&&x(s)&&!s.matches("[role=listbox]"),e=WE*c(t).height+HE,r=U(E(t),BE),
n=r.findIndex(s=>c(s).height>e||p(s).some(o));return n<0?r:r.slice(0,n)});function nn(t){return t.localName!=="input"?t:
en(t).find(qt)??en(t).at(-1)??t}var UE=t=>(/placeholder(?=$|[\s_-])/.test(ho(t).replace(/\S*:\S*/g,""))||cc(t)||t.matches(
Wt.prompt))&&!t.matches(Wt.choiceCalledPlaceholder)&&!p(t).some(F),cc=t=>t.matches('[data-placeholder=""], [data-placeho\
lder=true]'),mm=t=>/^(text|email)$/.test(t.type??"")&&!parseFloat(m(t).borderBottomWidth),hm=t=>U(E(t),dm).some(o=>Y(o,J.
select)&&en(t).includes(o))&&mm(t)&&!t.readOnly,_r=t=>t.matches("[tabindex]:not([tabindex='-1'], [role], a)")&&!_(t)&&(Y(
t,J.dropdown)||U(t,dm).some(o=>Y(o,J.select))),ks=t=>(ut(t)||!_(t)&&(Dt(t)||Le(t)))&&cs(t),Ie=t=>t.localName==="input"&&
(t.matches("[role=combobox], [aria-haspopup=listbox]")||hm(t))&&!t.matches("[aria-haspopup=dialog]:not([aria-autocomplet\
e=both])"),_e=t=>t.localName!=="select"&&(_(t)==="dropdown"||t.matches("[aria-haspopup=listbox]")||_r(t)||Ie(t)),c0=t=>!F(
t)&&(t.matches("[aria-haspopup]:not([aria-haspopup=false], [aria-haspopup=dialog]), [role=menu][aria-expanded]")||_r(t)),
ac=new h;function sn(t){let o=fc(t)??t;return!!o.value&&o.value===ac.get(o)}function fc(t){if(xt(t)||!t.matches("[role=c\
ombobox]"))return null;let[o,e]=p(t).filter(r=>xt(r)&&at(r)&&x(r));return o?.value&&!e&&!nt(K(t,f0(t)))?o:null}var gm=t=>(Ie(
t)||!!fc(t))&&sn(t)&&O(t,lt())&&(t.matches("[aria-expanded=true]")||hm(t));function bm(){mt(["input"],t=>{let[o]=t.composedPath();
t.isTrusted&&B(o)&&ac.set(o,o.value)}),mt(["pointerdown","keydown"],t=>{let o=lt(),e="key"in t?t.key==="Enter":t.composedPath()[0]!==
o;o&&e&&t.isTrusted&&ac.delete(o)})}var VE=(t,o)=>X(t,o)&&t.left<o.left&&t.height<2*o.height;function f0(t){let o=`${I(t,
"aria-labelledby")} ${I(t,"aria-describedby")}`.split(/\s+/),e=t.localName==="input"?o.filter(Boolean):[],r=i=>t.localName===
"input"&&ot(i)&&f(i)===t.ariaLabel,n=i=>{let[{top:a,bottom:l},[,M]]=[c(nn(t)),Tt(c(i))];return ot(i)&&(M<a||M>l)},s=i=>{
let a=t.localName==="input"&&u(i,"[role=listbox]"),l=a&&!ot(a)?p(a).filter(M=>M.matches("[role=option]")):[];return l.length>
0&&l.every(M=>VE(c(M),c(t)))};return i=>i.matches($E)&&!s(i)||UE(i)||Yr.test(m(i).fontFamily)||i.ariaHidden==="true"&&!nt(
f(i))||e.includes(i.id)||r(i)||n(i)}function Om(t){let o=K(nn(t),f0(t));return nt(o)?o:""}function Rs(t,o){let e=f0(o);return G(
t).filter(r=>!e(r)&&nt(K(r,e))).flatMap(r=>qt(r)&&!p(r).some(F)?[r]:Rs(r,o))}var pm=t=>(K(t,D)||f(t)).replace(/^[×✕]\s*|\s*[×✕]$/g,
"");function GE(t){let[o,e]=[nn(t),f0(t)],r=Rs(o,t);return nt(K(o,n=>e(n)||r.includes(n)))?[]:r.length||t.localName!=="i\
nput"||t.value?r.map(pm):Rs(en(t).at(-1)??o,t).filter(n=>!D(n)).map(pm)}function qE(t){let o=mm(t)?en(t).find(qt):null,e=n=>bt(
n)&&!nt(f(n)),r=n=>/\s[×✕]$/.test(f(n))||!bt(n)&&p(n).some(e);return!!o&&Rs(o,t).some(r)}function jE(t){return t.type===
"file"?ar(t):(t.localName==="input"?Ie(t)||qE(t):t.matches("[role=combobox]")||_r(t))?GE(t):ic(t)}var lc={recognises:()=>!0,
value:t=>Ho(fc(t)??t),choices:jE,checked:()=>null};var wm=24,xm=6,zE=.8,ym=4,se="[role=option], [role^=menuitem], [role=treeitem]",Ns=new h,_s=new h,Sm=null,zo=t=>cr(t)??nn(
t);function pc(t){let o=zo(t),e=U(o,ym).filter(n=>n.matches("[role=combobox], [aria-haspopup]")),r=p(o).filter(n=>!u(n,s=>s.
matches(se)));return[t,...r,...e]}function dc(t){let o=pc(t).flatMap(e=>e.getAttribute("aria-expanded")??[]);return o.length?
o.includes("true"):null}var Em=t=>[...Ee(t,"aria-controls"),...Ee(t,"aria-owns")];function Tm(t,o){return U(t).filter(r=>!O(
r,o)).find(r=>ot(r)&&x(r)&&f(r))??null}var Is=t=>p(t).some(o=>o.matches(`${rn}, ${se}`)&&x(o));function KE(t){let o=pc(t).
flatMap(Em).filter(e=>!O(e,t)).flatMap(e=>Tm(e,t)??(Is(e)&&f(e)?e:[]));return mc(o)}var mc=t=>[...new d(t)].filter(o=>!t.
some(e=>e!==o&&O(e,o)));function vm(t,o){if(!t.length)return[];let e=pc(o),r=ft().filter(n=>n.matches("[role=combobox], \
[aria-haspopup]")&&!e.includes(n)).filter(n=>!t.some(s=>O(s,n))).flatMap(Em).filter(n=>!O(n,o));return t.filter(n=>!r.some(
s=>O(s,n)||O(n,s)))}function Am(t){let o=e=>{(!Rt(e)||e.checkVisibility({opacityProperty:!0}))&&(!x(e)||t(e))&&G(e).forEach(
o)};o(document.documentElement)}function XE(t){let o=Ns.get(t);if(!o)return[];let e=[];Am(i=>{let a=!o.has(i)&&!O(i,t);return a&&
(f(i)||p(i).some(at))&&e.push(i),!a});let r=zo(t),n=i=>u(i,rn)||Is(i)||p(i).some(ot),s=e.flatMap(i=>{let a=Tm(i,t);if(a||
n(i))return a??i;let l=t.localName==="input"&&O(r,i);return It(c(i),c(r))&&!l?i:[]});return vm(mc(s),t)}var YE=(t,o)=>It(
t,o)&&t.top<=o.bottom+wm&&t.bottom>=o.top-wm,JE=(t,o)=>Math.abs(c(t).left-c(o).left)<=xm&&Math.abs(c(t).top-c(o).bottom)<=
xm&&f(t).split(`
`).length>2;function ZE(t){let o=zo(t),e=dc(t);if(!(e??(O(o,lt())||t===Sm)))return[];let r=a=>(ot(a)||a.matches(rn))&&!O(
a,t)&&x(a)&&f(a)&&YE(c(a),c(o)),n=vm(mc(ft().filter(r)),t),s=a=>Is(a)||t===lt()&&JE(a,o),i=n.filter(a=>ot(a)&&s(a)||Ya([
a]).length);return i.length||!e?i:n.filter(a=>Is(a)||!O(o,a))}function ie(t){let o=KE(t);if(o.length)return o;let e=(_s.
get(t)??[]).filter(r=>r.isConnected&&x(r));return e.length?e:XE(t)}var uc=t=>dc(t)!==!1&&ie(t).length>0;function Cm(t){if(Ns.
delete(t),uc(t)||_s.set(t,ZE(t)),Sm=t,uc(t))return!0;let o=new y;Am(e=>!!o.add(e));for(let e of U(lt()))o.add(e);return Ns.
set(t,o),!1}function Lm(t){return _s.set(t,ie(t)),Ns.delete(t),!0}var Rm=t=>_s.get(t)??[],hc=t=>uc(t)&&(!!dc(t)||ie(t).some(
o=>p(o).some(ot)));function km(t){let o=u(t,"[role=menu], [role=listbox]"),e=U(o,ym).find(ot);if(!o||!e||u(o,"nav, aside\
, header"))return!1;let[{width:r,height:n},{clientWidth:s,clientHeight:i}]=[c(e),document.documentElement];return Math.max(
r/s,n/i)<zE&&f(e)===f(o)}var Nm=t=>o=>o.dispatchEvent(new KeyboardEvent(t,{key:"Unidentified",bubbles:!0,composed:!0})),Ms=Nm("keydown"),Ps=Nm("k\
eyup");function Im([t,o,e]){let r=rt(t);if(!r||!$(r,"select"))return!1;let n=lt(),s=n&&at(n)?n:null;s&&r.focus({preventScroll:!0});
let i=jo(r);if(!r.isConnected||o.some(a=>i[a]?.label!==e[a]))return!1;r.selectedIndex=-1;for(let a of o)i[a].selected=!0;
return r.dispatchEvent(new A("input",{bubbles:!0,composed:!0})),r.dispatchEvent(new A("change",{bubbles:!0})),lt()===r&&
s?.focus?.({preventScroll:!0}),!0}function _m(t){let o=n=>ge(n)||ot(n)&&p(n).filter(D).length>1,e=u(E(zo(t)),o);return e?
U(E(zo(t))).filter(n=>O(e,n)&&!bt(n)).find(n=>f(n)===f(e))??e:document.body}function gc(t,o){let[e,r]=Tt(c(t)),n={bubbles:!0,
composed:!0,pointerType:"mouse",detail:1,clientX:e,clientY:r};for(let s of o)t.dispatchEvent(new PointerEvent(s,n))}var bc=[
"pointerdown","mousedown","pointerup","mouseup"];function Mm(){let t=_m(lt()??document.body);return lt()?.blur?.(),gc(t,
bc),!0}function Pm(t){let o=u(t,"details[open] > summary")??_m(t);return at(t)&&As(ie(t))&&(t.focus?.({preventScroll:!0}),
gc(o,["mousedown"])),lt()?.blur?.(),gc(o,ge(o)?bc:[...bc,"click"]),!0}function Dm(t){return(window===top||document.hasFocus())&&
O(Je(t)?.around??t,lt())}var QE=/^(text|email|password|search|tel|url|textarea)$/,Fm="cuelog-probe",lr=null,Oc=null,an=!1,Bm=t=>U(t).findLast(Gn)??
t;function t2(t){let o=tt(t);if(visualViewport?.scale!==1||!Eo(t)||jp(o))return null;let e=r0(t);return e&&(lr={accepted:z0(
t).map(Bm),hit:null}),e}function o2(t){return!$(t,"input")&&!$(t,"textarea")||!QE.test(t.type)||t.readOnly||(t.select(),
t.focus(),Ms(t),lt()!==t)?!1:(Oc=t,lr={accepted:[Bm(t)],hit:null},!0)}function Wm({gesture:t,ref:o}){let e=rt(o);return e?
t==="click"?t2(e):o2(e)?[]:null:null}function wc(){let[t,o]=[lr?.hit===!1,Oc];return lr=null,Oc=null,o?.isConnected&&!t&&
Ps(o),t}var e2=()=>!dispatchEvent(new A(Fm,{cancelable:!0}));function Hm(t){let o=rt(t),e=r=>r.matches("iframe, frame, e\
mbed, object");an=!!o&&!p(tt(o)).some(e)&&e2()}function r2(t){if(!lr||!t.isTrusted)return;let{accepted:o}=lr;lr.hit??=t.
composedPath().some(e=>o.includes(e)),!lr.hit&&(t.preventDefault(),t.stopImmediatePropagation())}function $m(){mt(["poin\
terdown","mousedown","pointerup","mouseup","click","beforeinput"],r2),mt(["pointerdown"],t=>{t.isTrusted&&(an=!1)}),Qe(Fm,
t=>t.preventDefault())}var n2=3,s2=1e4,i2='img:is([alt=""], :not([alt])):is([src$=".gif" i], [src$=".svg" i], [src^="data:image/gif"], [src^="d\
ata:image/svg"])',a2=({effect:t,playState:o})=>o==="running"&&t?.getComputedTiming().endTime===1/0,xc=t=>a2(t)&&Number(t.
effect?.getComputedTiming().duration)<=s2,c2=t=>t.getKeyframes().some(o=>o.rotate??/rotate/.test(`${o.transform}`));function f2(t){
return[...g.groupBy(t,({target:e,pseudoElement:r})=>r?e:e?.parentElement)].flatMap(([e,r])=>r.length>=n2?[e]:[])}var Um=Nt(
()=>{let t=document.getAnimations().filter(xc).map(({effect:r})=>r),o=it(document,"animateTransform[type=rotate][repeatC\
ount=indefinite]"),e=[...t.filter(c2).map(({target:r})=>r),...f2(t),...o].filter(B);return new d(e.map(r=>u(r,"svg")??r).
filter(r=>!f(r)))}),Vm=t=>Y(t,J.spinner)||t.matches("[role=progressbar]:not([aria-valuenow])"),Gm=new d;function qm(t){Gm=
t}var jm=t=>t.matches(i2)&&!u(t,o=>D(o)||o.matches("tr, li"))&&[...Gm].some(o=>O(o,t)&&!f(o===t?o.parentElement??o:o));var Ds=class{constructor(o){this.loading=o}before=null;lines=[];invalid=new d;hash="";typedIn=null;press=null;view=null;filled=!1;lost=null;reverted=[];readsTooltips=!1;changes=new d;touched=new d;frames=[];left=new d;errors=[];leaving=!1;blocked=!1;upload=null;rewritten=new y;activity=0;timers=new g;reading=0;awaitsFrame=!1;busyAt=0;postedAt=-1/0;handedOverAt=-1/0;settled=!1;activityTold=0;framesTold=0},
H=new Ds(!0);function zm(){H=new Ds(!1),qm(H.touched)}var Km=new y;function Fs(t,o){if(Km.has(t))throw new T("cuelog has wrapped one native twice.");let e=new C(t,o);return Km.
add(e),e}function ht(t,o,e){let r=t?.[o];!t||typeof r!="function"||(t[o]=Fs(r,{apply:(n,s,i)=>e(()=>Reflect.apply(n,s,i),
i,s)}))}function Bs(t,o){let e=window[t];if(typeof e!="function")return;let r=Fs(e,{construct:(n,s,i)=>o(()=>Reflect.construct(
n,s,i),s)});e.prototype.constructor=r,window[t]=r}function Ws(t,o,e){let r=Object.getOwnPropertyDescriptor(t,o);r?.configurable&&
Object.defineProperty(t,o,{...r,set(n){e(this,n,()=>r.get?.call(this)),r.set?.call(this,n)}})}function Xm(t,o,e){let r=Object.
getOwnPropertyDescriptor(t,o);if(!r?.configurable||!r.get)return;let n=Fs(r.get,{apply(s,i){let a=Reflect.apply(s,i,[]);
return e(i,a),a}});Object.defineProperty(t,o,{...r,get:n})}function Ym(t,o,e){let r=Object.getOwnPropertyDescriptor(t,o);
if(!r?.configurable||!r.get)return;let n=Fs(r.get,{apply:(s,i)=>e(Reflect.apply(s,i,[]))});Object.defineProperty(t,o,{...r,
get:n})}var Jm=["click","dblclick","auxclick","contextmenu","mousedown","mouseup","pointerdown","pointerup","keydown","keyup","k\
eypress","beforeinput","submit","dragstart","dragend","drop"],l2=new d(Jm),yc=new h,Zm=t=>t.handleEvent??t,Sc=t=>Function.
prototype.toString.call(Zm(t));function u2(t,o,e){if(!l2.has(o)||!e||typeof Zm(e)!="function"||t===window&&Sc(e).includes(
"_hitTargetInterceptor"))return;let r=yc.get(t)??new g;yc.set(t,r.set(o,(r.get(o)??new d).add(e)))}var cn=(t,o)=>t.flatMap(
e=>[...o].flatMap(r=>{let n=[...yc.get(e)?.get(r)??[]],s=Reflect.get(e,`on${r}`);return typeof s=="function"?[...n,s]:n})),
Hs=t=>cn([t],["click","mousedown"]).length>0,Qm=()=>cn([window,document,document.body],["keydown"]).length>0;function th(t){
let o=u(t,D)??t,e=[],r=t;for(;r&&r!==o;r=E(r))e.push(r);return[...e,o]}function p2(t,o){let e=t.composedPath().filter(B),
{clientX:r,clientY:n}=t;return{parts:St(()=>th(o)),point:"clientX"in t?[r,n]:null,types:new d,heardBy:new d,deaf:new d(e),
slipped:!1,heard:Gn(o)||e.some(s=>Reflect.get(s,"protocol")==="javascript:")}}function d2({parts:t,point:o,heardBy:e},r){
let n=t[t.length-1];if(!o||!H.typedIn||e.size||n.type!=="submit"||!n.form)return!1;let{top:s,bottom:i,height:a}=n.getBoundingClientRect();
return a>0&&(o[1]<s||o[1]>i)&&!r.includes(n)}function m2(t){let o=t.composedPath(),[e]=o;if(!B(e)||!(t.isTrusted||H.press))
return;H.press??=p2(t,e);let{press:r}=H;r.types.add(t.type),t.type==="click"&&t.isTrusted&&(r.slipped=d2(r,o));for(let n of o){
let s=cn([n],[t.type]);s.length&&(r.heard=!0,r.deaf.delete(n),B(n)&&r.parts.includes(n)&&s.forEach(i=>r.heardBy.add(i)))}}
function oh({parts:t,point:o,types:e,heardBy:r,deaf:n,heard:s,slipped:i}){if(!s||i)return"lost";let a=!t[t.length-1].isConnected,
l=a&&(o?Pt(o):lt()),M=l?St(()=>th(l)):t,P=new d([...r].map(Sc));if(cn(M,e).some(Z=>!P.has(Sc(Z))))return"lost";if(P.size)
return"heard";let V=[...n].filter(Z=>Z!==document.body&&Z!==document.documentElement);return a||cn(V,e).length?"lost":"h\
eard"}function eh(){mt(Jm,m2),ht(EventTarget.prototype,"addEventListener",(t,[o,e],r)=>{u2(r??window,o,e),r&&/^(mouse)?wheel$/.
test(o)&&Rp(r),t()})}function h2(t,o){let e={key:o,code:o===" "?"Space":"Slash",bubbles:!0,composed:!0,cancelable:!0},r=new KeyboardEvent("ke\
ydown",e),n=null;return r.preventDefault=()=>n??=r.currentTarget,t.dispatchEvent(r),t.dispatchEvent(new KeyboardEvent("k\
eyup",e)),n?!U(t).some(s=>s===n):!O(t,lt())}function rh([t,o]){let e=rt(t);return!e||!Qm()||!O(e,lt())?!1:[...o].some(r=>h2(
e,r))}function g2(t){let{anchorNode:o,anchorOffset:e,isCollapsed:r}=getSelection()??{};if(!t.isContentEditable||!o||!r||
!t.contains(o))return!1;let n=document.createRange();return n.setStart(t,0),n.setEnd(o,e??0),!`${n}`&&!!t.textContent.trim()}
var Ec=null,nh=!1,sh=()=>nh||!!Ec&&g2(Ec);function ih(){mt(["input"],t=>{let[o]=t.composedPath();!t.isTrusted||!B(o)||(Ec=
o,At.setTimeout(()=>{nh=!o.isConnected&&Lt(lt()??document.body)},0))})}var b2=600,O2=3,w2=160,Tc=W("row","item","card","option"),ae=t=>G(t).flatMap(o=>_(o)?o:ae(o)).filter(W("cell"));function Ct(t){
let o=_(t)==="row"?ae(t).filter(x):[];if(o.length)return o;let e=G(t).filter(x);return e.length===1&&_(e[0])!=="cell"&&!Q(
e[0])?Ct(e[0]):e}var Us=t=>t.length>1&&t.every(o=>X(c(o),c(t[0]))),ch=t=>G(t).flatMap(o=>m(o).display==="contents"?ch(o):
o.checkVisibility()&&!ot(o)?[o]:[]),x2=t=>!f(t).includes(`
`)&&!p(t).some(o=>D(o)&&f(o)!==f(t)),y2=t=>[t.previousElementSibling,t.nextElementSibling].some(o=>o?.className===t.className&&
m(o).display===m(t).display),S2=z(t=>{if(!m(t).display.endsWith("grid")||Lt(t)||u(t,Tc))return[];if(y2(t))return[];let o=ch(
t),e=[];for(let s of o){let i=e.at(-1),a=i?.at(-1);i&&a&&c(s).left>c(a).left?i.push(s):e.push([s])}let r=e.filter(s=>s.length>=
O2),n=o.filter(x2).length>o.length/2&&!o.some(s=>Tc(s)||c(s).height>w2);return r.length>1&&n?r:[]}),E2=z(t=>{let o=G(t).
filter(r=>_(r)==="list"&&x(r)),e=(r,n)=>Us(Ct(r))&&Ct(r).length===Ct(o[0]).length&&Ct(r).every((s,i)=>Math.abs(c(s).left-
c(Ct(o[0])[i]).left)<1)&&(n===0||!X(c(r),c(o[n-1])));return o.length>1&&o.every(e)?o:[]}),$s=t=>[...S2(t),...E2(t).map(o=>[
o])];function l0(t){let o=u(t,W("row","card")),e=u(E(t),r=>r===o||$s(r).length);return(e&&$s(e).find(r=>r.some(n=>O(n,t))))??
null}function fh(t){let o=t.flatMap(p),e=o.find(i=>$s(i).length);if(!e||o.some(i=>Tc(i)&&x(i)&&!O(e,i)))return null;let r=$s(
e),[n,...s]=r.map(i=>i.length>1?i:Ct(i[0]));return u0(n,s)?r.slice(1):r}var fn=t=>p(t).filter(Q).every(o=>Number(m(o).fontWeight)>=
b2),T2=t=>!!t&&/^\P{L}*\d\P{L}*$/u.test(f(t));function u0(t,o){let e=t.filter(f),r=i=>F(i)&&_(i)!=="checkbox"||ut(i);return e.
some(i=>/\d/.test(f(i))||p(i).some(r))||!Us(e)||!o.length?!1:e.every(fn)&&!o.some(i=>i.every(fn))||t.some((i,a)=>f(i)&&o.
every(l=>T2(l[a])))}var ah=t=>t.childElementCount===1&&t.firstElementChild?.matches("[colspan]:not([colspan='1'])")&&!!t.
textContent.trim()&&!t.querySelector("input, select, textarea, table");function lh(t){let o=t.closest("tr"),e=[...o?.closest(
"table")?.rows??[]].filter(x);if(!o||!ah(o)||f(o)!==f(t))return[];let r=i=>ah(i)&&i.firstElementChild?.className===o.firstElementChild?.
className,[,...n]=e.slice(e.indexOf(o)),s=n.findIndex(r);return e.filter(r).length>1?[o,...s<0?n:n.slice(0,s)]:[]}var v2=80,uh=20,A2=10,ph=10,C2=4,L2=3,R2=20,vc=t=>c(t).height<=v2&&Us(Ct(t)),Vs=(t,o)=>Math.abs(t-o)<=uh;function Gs(t,o){
let[e,r]=[c(t),c(o)];if(X(e,r)||!Vs(e.left,r.left)||!Vs(e.right,r.right)||!vc(o))return!1;let[n,s]=[t,o].map(a=>Ct(a).map(
l=>c(l).left)),i=n.slice(1).filter(a=>s.slice(1).some(l=>Vs(l,a)));return i.length>0&&2*i.length>=Math.max(n.length,s.length)-
1}function dh(t,o){return O(t,o)||c(t).width<c(o).width-uh?!1:Gs(o,t)||G(t).slice(0,C2).some(e=>dh(e,o))}var qs=t=>E(U(t,
ph).at(-1)??t)??t,k2=t=>U(t,ph).some(o=>G(E(o)??o).some(e=>dh(e,t)));function be(t){return U(t,A2).filter(e=>G(e).length>
1).findLast(e=>vc(e)&&k2(e))??null}function mh(t){let[o,...e]=Ct(t).map(r=>c(r).width);return e.every(r=>Vs(r,o))}function js(t){
let o=t.filter(e=>e.childElementCount>=L2&&vc(e));for(let[e,r]of o.slice(0,R2).entries()){let n=o.slice(e+1).filter(s=>Gs(
r,s));if(u0(Ct(r),n.map(Ct)))return n}return[]}var N2=4,Lc=12,p0=2,ln=W("table"),I2=W("row"),Ac=Nt(()=>ft().filter(t=>ln(t)&&!Rt(t))),ce=z(t=>p(t).filter(o=>I2(o)&&u(o,
ln)===t&&x(o))),Rc=(t,o)=>o.left<=t.right+p0&&o.right>=t.left-p0&&Math.abs(o.top-t.top)<=p0&&Math.abs(o.bottom-t.bottom)<=
p0,_2=(t,o)=>!O(t,o)&&!O(o,t)&&Math.abs(c(t).top-c(o).top)<=Lc&&ce(t).length>1&&ce(t).length===ce(o).length&&ce(t).every(
(e,r)=>Rc(c(e),c(ce(o)[r]))),Cc=z(t=>{let o=new d([t]);for(let e of o)for(let r of Ac())_2(e,r)&&o.add(r);return Ac().filter(
e=>o.has(e))});function hh(t,o){let e=Cc(o),r=e.length>1?ce(o).indexOf(t):-1;return r<0?[t]:e.map(n=>ce(n)[r])}var gh=t=>t.
matches("thead th, thead td, [role=columnheader]")||M2(t),M2=t=>t.localName==="th"&&!t.parentElement?.querySelector(":sc\
ope > td"),un=t=>ln(t)&&ce(t).length>0&&ce(t).every(o=>Ct(o).every(gh)),P2=(t,o)=>Math.abs(c(t).left-c(o).left)<=p0;function D2(t,o){
let[e]=Tt(c(o));return c(t).left<e&&e<c(t).right}function F2(t,o){let e=p(o).filter(i=>!Rt(i)),r=e.find(ln);if(r){let i=ce(
r).some(a=>c(a).height>p0&&Ct(a).some(gh));return P2(r,t)&&c(r).top-c(o).top<=Lc&&!i}let n=Ct(ce(t).at(-1)??t),s=i=>i.length===
n.length&&i.every((a,l)=>D2(a,n[l]));return n.length>1&&e.some(i=>f(i)&&s(Ct(i)))}var B2=z(t=>{if(!un(t))return null;let o=U(
t,N2).flatMap(r=>pt(r,1)).find(B);return o&&Math.abs(c(o).top-c(t).bottom)<=Lc&&F2(t,o)?o:null});function W2(t){let o=B2(
t);return o?[t,p(o).find(ln)??o]:[t]}function Me(t){let o=Ac().map(W2).find(e=>e.length>1&&e.includes(t));return o||(Cc(
t).length>1?Cc(t):[t])}var H2=7,Nc=W("row"),kc=t=>I(t,"aria-rowindex")||I(t,"row-index"),$2=z(t=>{let o=p(t).filter(e=>Nc(e)&&x(e));return g.groupBy(
o,e=>u(e,W("table"))===t?kc(e):"")});function fo(t){let o=Nc(t)?u(t,W("table")):null;return(o&&kc(t)?$2(o).get(kc(t)):null)??
(o?hh(t,o):[t])}function bh(t){let o=G(t),e=s=>_(s)===_(t)&&G(s)[0]?.localName===o[0].localName,n=(_(t)==="item"||yo(t)===
"treeitem")&&!Q(t)?o.filter(s=>!p(s).some(e)):o;return n.length&&n.length<o.length?n:null}function Oh(t){let o=n=>Rc(c(t),
c(n)),e=U(t,H2).at(-1)??t,r=e.parentElement===document.body?document.body:e;return[...fo(t),...p(r).filter(n=>Nc(n)&&o(n)&&
x(n))]}var U2=3,V2=2,pn=W("row"),dn=W("row","item","card","option"),G2=W("table","list","dialog","form"),Zt=t=>`${t.localName}.${t.
classList[0]??""}`,Co=z(t=>{let o=E(t);if(!o)return[];let e=s=>G(s)[0]?.localName,[r,n]=[Zt(t),e(t)];return G(o).filter(
s=>Zt(s)===r&&e(s)===n&&!Rt(s))}),bo=t=>Co(t).length>1,Oe=t=>p(t).some(o=>o!==t&&(D(o)||o.onclick)),xh=t=>bo(t)&&Oe(t),q2=t=>Ht(
t)&&m(t).display!=="inline-block"||_(t)==="cell",yh=(t,o)=>f(t)!==f(o)||Oe(t),j2=(t,o,e)=>Y(t,e==="card"?J.card:J.holder)&&
(yh(t,o)||bo(t));function z2(t,o){let e=Co(t).filter(n=>n!==t);if(!e.length)return!1;let r=n=>_(n)==="card"||Y(n,J.card);
return o==="card"&&u(E(t),r)?!1:Oe(t)||e.some(Oe)||!X(c(t),c(e[0]))}var Mr=t=>wo(m(t))&&!ut(t)&&!!K(t,D);function K2(t,o){
if(o!=="card"||!Mr(t)||u(t,r=>dn(r)||Y(r,J.card)))return!1;let e=r=>Zt(r)===Zt(t)&&Mr(r)&&f(r).includes(`
`);return G(E(t)??t).some(r=>r!==t&&e(r)&&X(c(r),c(t)))}var X2=t=>Mr(t)&&G(E(t)??t).some(o=>Mr(o)&&Oe(o)&&m(o).padding===
m(t).padding&&(c(o).left>c(t).right||c(o).right<c(t).left)),Y2=(t,o)=>!o||!Oe(o)&&Oe(t)&&!X2(o)&&c(t).height<U2*c(o).height&&
!p(t).some(xh),J2=(t,o)=>G(t).some(e=>O(e,o)&&xh(e)),Z2=(t,o,e)=>j2(t,o,e)||K2(t,e),Q2=t=>G2(t)||t.localName==="main",tT=(t,o)=>_(
t)==="form"&&(!o||!Oe(o)&&bo(t)&&Mr(t));function oT(t,o){let e=null;for(let r of U(t)){if(dn(r))return r;if(Q2(r))return tT(
r,e)?r:e;if(!q2(r)){if(Z2(r,t,o))return r;if(yh(r,t)){if(z2(r,o))return e&&J2(r,t)?e:r;if(Y2(r,e)&&(e=r),r.localName==="\
section")break}}}return e}function eT(t){let o=m(t);return wo(o)&&parseFloat(o.borderTopLeftRadius)>0&&parseFloat(o.borderBottomLeftRadius)>
0}function Ko(t,o){let e=o==="row"?u(t,pn):null;if(e)return e;let r=oT(t,o);return o==="card"&&r&&_(r)==="item"&&!eT(r)?
u(r,Xs)??r:o==="row"&&r&&!dn(r)?rT(r,t):r}function rT(t,o){let e=be(o);return!e||!O(e,t)?t:f(t)===f(o)&&!p(t).some(n=>ut(
n)&&x(n))||!mh(e)?e:t}var Pe=t=>t.matches("th, [role=columnheader]");function nT(t){let o=E(t);return!!o&&_(o)!=="table"&&
Y(o,J.notData)&&p(o).some(Pe)}var sT=t=>!f(t)&&c(t).height<=V2,iT=t=>!t.nextElementSibling&&(Gu.test(f(t))||qu.test(f(t))&&
!K(t,D));function Ic(t){let[o]=t.nextElementSibling?[]:ae(t).filter(f);return!!t.closest("tfoot")||!!o&&ju.test(f(o))}function aT(t){
if(iT(t)||sT(t)||va.test(f(t))&&Co(t).length<=2)return!1;if(!pn(t))return!Y(t,J.notData);let o=ae(t);return t.closest("t\
head")||Ic(t)||nT(t)||o.length&&o.every(Pe)?!1:!(o.length===1&&(o[0].colSpan??1)>1)&&!o.some(r=>r.matches("[role=columnh\
eader]"))}var Sh=(t,o)=>dn(t)&&va.test(f(t).toLowerCase().replace(o.toLowerCase(),"\u2026"));function cT(t){let o=pn(t)&&
!t.previousElementSibling&&!t.nextElementSibling?ae(t):[],[e,r]=o.filter(n=>f(n)||n.firstElementChild);return o.length>2&&
!!e&&!r&&/^(\p{L}+ ){2}/u.test(f(e))&&!Oe(e)}var fT=t=>!t.previousElementSibling&&!t.nextElementSibling&&!t.firstElementChild&&
Y(t,"muted");function zs(t){if(u(t,r=>Y(r,J.skeleton)&&!f(r)||r.matches("[aria-busy=true]"))||cT(t)||fT(t))return!0;if(f(
t))return lT(f(t));let e=r=>D(r)||r.matches("img, canvas, video, iframe")||m(r).backgroundImage.includes("url(");return!p(
t).some(e)}var lT=t=>t.split(`
`).every(o=>Qn.test(o));function Ks(t){let o=u(t,W("table")),e=Number(t.getAttribute("aria-setsize")??o?.getAttribute("a\
ria-rowcount")??0);if(!e)return!1;let r=t.hasAttribute("aria-setsize")||!o?Co(t).length:uT(o);return e<0||e>r}var uT=z(t=>new d(
p(t).filter(pn).map(o=>fo(o)[0])).size);function Pr(t){let o=new d(t);return t.filter(e=>!u(E(e),r=>o.has(r)))}function pT(t,o){
let e=O(t,p(o).find(s=>Q(s)&&x(s))??null),[r,...n]=e&&!bo(t)?p(t).filter(Q):[];return!!r&&fn(r)&&!n.some(s=>/\p{L}/u.test(
f(s)))&&E(t)===o}function dT(t,o){let e=i=>!Ht(i)&&f(i)&&!o.includes(i)&&!Ot(i)&&!pT(i,o[0])&&!Y(i,J.notData),r=t.filter(
i=>x(i)&&e(i)&&Co(i)[0]===i).map(i=>Co(i).filter(e)),n=r.find(i=>i.length>1),s=n?.length===2?r.find(i=>i!==n&&i.length>1&&
O(n[1],i[0])):null;return n&&s&&u0(Ct(n[0]),s.map(Ct))?s:n??r.find(([i])=>G(i).length>1||Q(i)&&Mr(i))??[]}var Xs=t=>Mr(t)&&
f(t).includes(`
`)&&bo(t);function mT(t){let o=Pr(t.filter(e=>x(e)&&Xs(e)));return o.every(e=>E(e)===E(o[0]))?o:[]}function _c(t,o){if(t.
length===2&&Me(t[0])[1]===t[1]&&un(t[0]))return _c([t[1]],o);let e=t.flatMap(p).filter(n=>t.length>1||n!==t[0]||_(n)!==o),
r=[()=>e.filter(W(o)),()=>o==="card"?e.filter(n=>Y(n,J.card)):[],()=>o==="card"&&t[0]===document.documentElement?mT(e):[],
()=>e.filter(n=>dn(n)&&n.localName!=="option"),()=>e.filter(n=>Y(n,J.holder)&&!t.includes(n))];for(let n of r){let s=n();
if(s.length)return wh(Pr(s.filter(x)).filter(aT),o)}return t[0]===document.documentElement?o==="row"?js(e):[]:e.some(n=>n.
matches("table, ul, ol"))?[]:wh(dT(e,t),o)}var hT=t=>t.closest("table")?.rows[0]===t&&fn(t)&&!Oe(t);function wh(t,o){let[
e,...r]=t;return o==="row"&&e&&(!pn(e)||hT(e))&&u0(Ct(e),r.map(Ct))?r:t}function Eh(t){let o=e=>{let[r,n]=G(e).filter(x);
return!!n&&!X(c(r),c(n))&&!!r.className&&!!f(r)&&!p(r).some(at)&&Co(r).length===G(e).filter(x).length};return Pr(t.filter(
e=>e.childElementCount>1&&o(e)))}function vh(t){let[o,e]=t.map(rt),r=o&&E(o);if(!o||!e||!r)return null;let[n,s]=[c(o),c(r)],i=[n.left-s.left,n.top-s.top,
s.width,s.height].map(Math.round),a=[I(e,"class").trim(),I(e,"style"),I(e,"src")],l=[document.body.innerText,ft().filter(
M=>M.checkVisibility()).length];return[st(r),i,a,l].join(`
`)}var Th=t=>u(t,o=>o.matches("[draggable=true], li, tr, [role=listitem]"));function gT(t,o){let e=E(Th(t)??document.body);
return!e||O(e,o)||!!Th(o)}function Ah(t){let[o,e]=t.map(rt),r=o&&E(o);if(!o||!e||!r||O(e,o))return null;let[n,s]=[c(o),c(
e)];return!(n.height>0&&s.height>2*n.height)||r===E(e)||It(n,s)&&gT(o,e)?null:{ref:st(r),size:r.childElementCount,text:o.
textContent}}function Ch(t){let[o,e]=t.map(rt),r=u(E(o),M=>O(M,e)),n=r?G(r).filter(M=>M.checkVisibility()):[],[s,i]=[o,e].
map(M=>n.findIndex(P=>O(P,M)));if(!o||!e||s<0||i<0)return null;let a=(M,P)=>f(n[M])===f(P);return n[s].localName===n[i].
localName&&a(s,o)&&a(i,e)?[s,i]:null}function Lh(t){let[o,e]=t.map(rt);return!e||p(e).some(r=>r.matches("canvas, iframe"))?
null:{is_under_it:!!o&&Xt(c(o),c(e)),text:f(e),classes:p(e).map(r=>I(r,"class").trim())}}var Mc=t=>/^(grab|move|all-scroll)$/.
test(m(t).cursor);function Rh(t){let o=Ft.has(_(t))?t:Ko(t,"item");if(!o||Mc(t))return t;let e=p(o).filter(r=>Mc(r)&&!Mc(
E(r)??o)&&x(r));return e.length===1&&!nt(K(e[0],Mt))?e[0]:t}function mn(){let t=[document.documentElement,document.body].map(o=>o&&m(o).overflowY);return/hidden|clip/.test(t.find(o=>o!==
"visible")??"")}var bT=t=>t.matches("dialog, [role=dialog], [role=alertdialog], [role=menu], [role=listbox], [class*=mod\
al i]")&&!Lt(t)&&t.checkVisibility({visibilityProperty:!0})&&!!u(t,ot),kh=Nt(()=>{if(frameElement?.getAttribute("scrolli\
ng")==="no")return!0;let t=[window,document,document.documentElement,document.body].some(ps),o=!!document.body&&Qt(document.
body);return mn()&&!t&&!o&&!ft().some(bT)}),OT=t=>m(t).position==="fixed"&&!t.offsetParent,Ys=(t,o)=>!Xt(t,io())&&(kh()||
!!u(o,OT))&&!u(o,e=>!Lt(e)&&(Qt(e)||ps(e))),Nh=()=>kh()&&[document.documentElement,document.body].some(t=>t?.scrollHeight>
io().bottom+1);var _h=20,wT=4,xT=8,Js=t=>$t(t.backgroundColor).some(ve)||Ye(t).length>0||I0(t.backdropFilter,"blur")>xT;function Dc(t){
let o=m(t);return Gd(t)?!0:t.localName!=="rect"?Js(o):$t(o.fill).some(ve)&&o.fillOpacity==="1"}var d0=t=>!!u(t,o=>m(o).opacity!==
"1"||m(o).mixBlendMode!=="normal"),Pc=z(t=>["::before","::after"].flatMap(o=>{let e=b(t,o);if(e.content==="none"||e.inset!==
"0px"||e.position!=="absolute")return[];let r=e.display!=="none"&&e.visibility==="visible"&&e.opacity==="1",n=parseFloat(
e.width)>=t.clientWidth-1&&parseFloat(e.height)>=t.clientHeight-1;return r&&n&&Fc(e)&&e.mixBlendMode==="normal"&&Js(e)?[
{side:o,level:Number(e.zIndex)||0}]:[]})),Fc=t=>[t.transform,t.scale,t.translate,t.clipPath,t.maskImage,t.filter].every(
o=>o==="none");function yT(t,o){let e=U(o);return e.some((r,n)=>{if(t===c(r)||m(r).position==="static"||!Pc(r).length)return!1;
let s=e.slice(0,n).filter(M=>{let P=m(M);return P.position!=="static"||P.zIndex!=="auto"||!Fc(P)}),i=Math.max(0,...s.map(
Dr)),a=Pc(r).some(({side:M,level:P})=>P>i||P===i&&(M==="::after"||!s.length)),l=!s.some(M=>M.matches(":modal, :popover-o\
pen"))&&!Qt(r);return a&&l&&Bt(c(r),t)&&!d0(r)})}function Mh({left:t,right:o,top:e,bottom:r}){if(mn())return{left:t,right:o,
top:e,bottom:r};let{scrollHeight:n,scrollWidth:s}=document.documentElement,[i,a,l]=[io(),_t.scrollX(),_t.scrollY()];return Io(
i,{left:t+a-Math.max(0,s-i.right),right:o+a,top:e+l-Math.max(0,n-i.bottom),bottom:r+l})}function ST(t,o){let e=U(o).some(
n=>!O(n,t)&&Number(m(n).zIndex)<0),r=!Lt(t)&&Js(m(t));return(e&&r||Pc(t).length>0)&&!d0(t)}var ur=(t,o)=>ET(t,o)||CT(t,o)||
LT(t,o)||yT(t,o)||kT(t,o)||IT(t,o)||MT(o);function ET(t,o){let e=Bt(io(),t)?Pt(Tt(t)):null;if(!e||O(o,e))return!1;if(O(e,
o))return ST(e,o)&&!Ih(o,t);let r=U(e).filter(P=>!O(P,o)),n=u(o,P=>j0(P)||m(P).position==="fixed"),s=!!n&&!j0(n),i=r.some(
P=>/fixed|sticky/.test(m(P).position)),l=!(s||!!n&&!n.scrollLeft&&r.some(P=>TT(P,o)))&&(i||!O(n??document.documentElement,
e)),M=P=>l&&Bt(c(P),io(),_h)||!(l&&n)&&Bt(c(P),l?Mh(t):t);return r.some(P=>M(P)&&Dc(P)&&!d0(P))&&!Ih(o,t)}function TT(t,o){
let e=u(o,n=>E(n)===E(t)),r=n=>m(n).position==="sticky"&&m(n).left;return!!e&&!!r(e)&&r(e)!=="auto"&&r(e)===r(t)}function Ih(t,o){
if(m(t).pointerEvents!=="none")return!1;let e=t.animate({pointerEvents:["auto","auto"]},{fill:"both"}),r=m(t).pointerEvents===
"none"||!!u(t,"[inert]")||O(t,Pt(Tt(o)));return e.cancel(),r}function vT(t){let o=m(t);if(!ot(t)&&!(o.position==="relati\
ve"&&o.pointerEvents==="none"))return!1;let e=o.clip==="auto"&&t.checkVisibility({visibilityProperty:!0});return Fc(o)&&
e&&Dc(t)&&!d0(t)}var Ph=z(t=>G(t).filter(vT)),AT=t=>m(t).position==="fixed"&&m(t).pointerEvents==="none",Dr=t=>Number(m(
t).zIndex)||0;function CT(t,o){let[e,r]=[0,!1];for(let n of U(o)){let s=E(n);if(!s||Qt(n)||m(n).position==="sticky"||(r||=
m(n).position==="fixed",n.matches(":modal, :popover-open")))return!1;e=Math.max(e,Dr(n));let i=l=>Dr(l)>e||Dr(l)===e&&!!(n.
compareDocumentPosition(l)&Node.DOCUMENT_POSITION_FOLLOWING),a=l=>{let M=Io(c(l),q0(l));return r?AT(l)&&Bt(M,t):m(l).position!==
"fixed"?Bt(M,t):Bt(M,io(),_h)||!u(o,Qt)&&Bt(M,Mh(t))};if(Ph(s).some(l=>l!==n&&a(l)&&i(l)))return!0}return!1}var LT=(t,o)=>t!==
c(o)&&!Qt(o)&&Ph(o).some(e=>Dr(e)>=0&&m(e).position==="absolute"&&Bt(Io(c(e),q0(e)),t)),RT=z(t=>it(t,"rect").filter(o=>{
if(m(o).pointerEvents!=="none"||o.closest("defs, clipPath, mask, pattern, symbol"))return!1;let e=u(o,n=>m(n).clipPath!==
"none"||m(n).maskImage!=="none");return o instanceof SVGGraphicsElement&&o.getScreenCTM()?.b===0&&!e&&m(o).visibility===
"visible"&&Dc(o)&&!d0(o)}));function kT(t,o){let e=o instanceof SVGElement&&u(o,"svg"),r=n=>!!(o.compareDocumentPosition(
n)&Node.DOCUMENT_POSITION_FOLLOWING)&&Bt(c(n),t);return!!e&&RT(e).some(r)}var NT=Nt(()=>G(document.body??document.documentElement).
filter(t=>Number(/ ([\d.]+)px$/.exec(m(t).boxShadow)?.[1])>io().right&&$t(m(t).boxShadow).every(ve)&&ot(t)&&t.checkVisibility(
{visibilityProperty:!0})&&!d0(t))),IT=(t,o)=>NT().some(e=>!Xt(c(e),t)&&!u(o,r=>Dr(r)>=Dr(e)||r.matches(":modal, :popover\
-open"))),_T=Nt(()=>it(document,"dialog:modal").find(t=>{let o=b(t,"::backdrop");return o.opacity==="1"&&Js(o)})),MT=t=>!!_T()&&
!u(t,o=>o.matches(":modal, :popover-open"));function hn(t){if(!ur(c(t),t))return!1;let o=Qo(t),e=U(o).filter(r=>!O(r,t));
return!t.labels||e.some(r=>c(r).height>wT*c(t).height)}var PT=(t,o)=>ot(t)&&E(t)===E(o)&&c(t).width<c(o).width;function Dh(t){
let{textAlign:o,direction:e,paddingLeft:r,fontSize:n}=m(t);if(t.localName!=="input"||e!=="ltr"||!/^(start|left)$/.test(o))
return!1;let[{left:s,top:i,height:a},l,M]=[c(t),parseFloat(n),t.value??""],P=s+t.clientLeft+parseFloat(r),V=new DOMRect(
P,i+(a-l)/2,M.length*l/2,l),et=u(Pt(Tt(V)),ct=>ct.matches("button")||PT(ct,t))??[...t.labels??[]].find(ot);return!!et&&!et.
textContent.includes(M)&&ur(V,t)}var DT=[255,255,255,1],Bc=.06,FT=3,BT=3.5,Fh="rect, circle, ellipse, path, polygon, image, use",WT=/^linear-gradient\(rgb(?:(?!gradient).)*, 0\) ([\d.]+)(%|px)\)$/,
HT=12,$T=/^\d[\d.,]{1,6}$/,UT=.55,VT=18,Wc=t=>m(t).getPropertyValue("-webkit-text-security")!=="none";function GT(t,o,e){
if(!$(t,"select"))return $T.test(t.value??"")&&t.scrollWidth-t.clientWidth>e/2;let r=t.selectedOptions[0]?.label??"";return/^\d{2,}$/.
test(r)&&m(t).textOverflow!=="ellipsis"&&o<(r.length-1)*UT*e+e/4}function Bh(t){if(!t.matches("input, textarea, select")||
!t.checkVisibility({opacityProperty:!0}))return!1;let{paddingLeft:o,paddingRight:e,paddingTop:r,paddingBottom:n,fontSize:s,
appearance:i}=m(t),a=t.localName==="select"&&i!=="none"?VT:0,l=t.clientWidth-parseFloat(o)-parseFloat(e)-a,M=GT(t,l,parseFloat(
s)),P=t.clientHeight-parseFloat(r)-parseFloat(n),V=t.localName==="input"?l:Math.min(l,P);return t.clientWidth>HT&&(M||V<
parseFloat(s)/3||!parseFloat(s))}function Wh(t,o){let e=U(o).map(m),{webkitTextFillColor:r,fill:n,fillOpacity:s,stroke:i}=m(
o);if(Wc(o))return!0;let a=n==="none"||Number(s)<Bc;if(o.closest("svg text")&&a&&i==="none")return!0;let l=$t(r)[0]?.[3]||
1,M=e.reduce((V,Z)=>V*Number(Z.opacity),l),P=e.some(({filter:V})=>I0(V,"blur")>BT||I0(V,"opacity")<Bc);return M<Bc||P||t.
height<FT}function Zs(t){let o=m(t);if(!n0(t))return o;let{backgroundColor:e,backgroundClip:r,backgroundSize:n}=o;return{
backgroundImage:"none",backgroundColor:e,backgroundClip:r,backgroundSize:n}}var qT=(t,o)=>!Qt(o)&&!Lt(o)&&du(Zs(o),c(o),
t)||Ye(Zs(o));function Hh(t,o){let e=o instanceof SVGTextContentElement&&u(o,"svg");if(!e||m(o).stroke!=="none"||m(o).textShadow!==
"none")return!1;let r=it(e,Fh).findLast(l=>!!(o.compareDocumentPosition(l)&Node.DOCUMENT_POSITION_PRECEDING)&&Bt(c(l),t));
if(r?.localName!=="rect")return!1;let[[n],[s]]=[o,r].map(l=>$t(m(l).fill)),i=m(r).fillOpacity==="1"&&U(r).every(l=>m(l).
opacity==="1"),a=m(r).visibility==="visible"&&!r.closest("defs, clipPath, mask, pattern, symbol");return!!n&&!!s&&i&&a&&
ve(s)&&t0(n,s)}function jT(t,o){let{webkitTextFillColor:e,fill:r,stroke:n}=m(o),s=u(o,"svg");if(!s)return $t(e)[0];if(!(o instanceof
SVGTextContentElement)||n!=="none")return;let[i,a]=[t.left+t.width/2,t.top+t.height/2],l=M=>Bt(c(M),{left:i,right:i,top:a,
bottom:a},t.height/2);return it(s,`${Fh}, line, polyline`).some(l)?void 0:$t(r)[0]}function Qs(t,o){let{textShadow:e,webkitTextStrokeWidth:r}=m(
o),n=jT(t,o),s=u(o,P=>to(Zs(P))),i=s?qT(t,s):[DT];if(!n||!i.length||!i.every(P=>t0(P,n)))return!1;let a=s??document.documentElement;
if(!(!!s||!m(a).colorScheme.includes("dark"))||e!=="none"||parseFloat(r))return!1;let M=P=>Bt(c(P),t,t.height)&&(!P.contains(
o)&&P.matches("img, video, canvas, svg, iframe")||P!==s&&to(Zs(P))||["::before","::after"].map(V=>b(P,V)).some(V=>V.content!==
"none"&&to(V)));return(!!s||window===top)&&!p(a).some(M)}function $h(t,o){for(let e of U(o)){if(Qt(e))return!1;let[,r,n]=WT.
exec(m(e).maskImage)??[];if(r&&t.top>=c(e).top+Number(r)*(n==="%"?c(e).height/100:1))return!0}return!1}var zT=3,KT=.6,XT=.7,YT=1.5,Uh=({left:t,right:o,top:e,bottom:r})=>Math.max(0,o-t)*Math.max(0,r-e),JT=t=>!to(m(t))&&m(t).
visibility==="visible"&&m(t).backfaceVisibility==="visible"&&Number(m(t).opacity)*($t(m(t).webkitTextFillColor)[0]?.[3]??
0)>=XT&&nt(f(t)),ZT=z(t=>G(t).filter(o=>ot(o)&&JT(o))),QT=(t,o)=>Xt(c(t),o)&&Do(t).filter(e=>e.height<YT*o.height).some(
e=>Uh(Io(Io(e,ke(t)),o))>KT*Uh(o));function Vh(t,o){let e=r=>!f(r).startsWith(f(o));for(let r of U(o,zT)){let n=E(r);if(!n||
to(m(r)))return!1;if(ZT(n).some(s=>s!==r&&QT(s,t)&&e(s)))return!0}return!1}var tv=/\d+\)?(?: \d+){2,}/g,ov=/\d+\)?(?: \d+){2,}|\d+(?:\s[-–:/]\s\d+)+/g,ev=/[\da-z][\da-z .,]*[\da-z]/gi;function Gh(t,o){
let{direction:e,unicodeBidi:r}=m(o);if(e!=="rtl")return[];let n=m(document.body).direction==="ltr"?ov:tv;return[...t.data.
matchAll(r.includes("override")?ev:n)].filter(i=>{let[a,l]=[i.index,i.index+i[0].length-1].map(M=>kr(t,M,M+1)[0]);return!!a&&
!!l&&X(a,l)&&l.left<a.left}).map(([i])=>i)}var qh=t=>t.childElementCount>1&&m(t).flexDirection==="row-reverse"&&m(t).direction===
"ltr"&&m(t).display.endsWith("flex")&&/^\s*\d+\s*[-–:/]\s*\d+\s*$/.test(t.textContent);var De="\u22EF",gn=`\uFFFD${De}\uFFFD`,rv=.4,jh=2,zh=60,nv=1.4,sv=/^[-−]?\p{Sc}?\d[\d.,]*\d$/u;function Hc(t,o){let{left:e,
right:r,top:n,bottom:s}=Io(t,o);return r-e>=Math.min(jh,t.width)&&s-n>=rv*t.height}var iv=t=>m(t).transform.startsWith("\
matrix3d");function av({left:t,top:o,width:e,height:r},n){let s=Math.ceil(e/zh);return Array.from({length:s},(a,l)=>t+l*
e/s).some(a=>ur(new DOMRect(a,o,e/s,r),n))}var Kh=t=>!!u(t,o=>m(o).textOverflow==="ellipsis"),cv=(t,o,e)=>o.some(r=>r.right>
t.right+jh)&&Kh(e)?{...t,right:t.right-nv*parseFloat(m(e).fontSize)}:t;function fv(t,o){let[e,r]=[ke(o),t.data.trim()?kr(
t):[]],n=et=>!Hc(et,e)||[Ys,ur,Qs,Hh,Wh,$h,Vh].some(ct=>ct(et,o));if(t.data.trim()&&!r.length&&!c(o).height&&u(o,iv)||r.
length&&r.every(n))return De;let s=r.every(et=>Hc(et,e)&&et.left>=e.left&&et.right<=e.right),a=(r.length>1||r[0]?.width>
zh)&&r.some(et=>av(et,o)),l=Gh(t,o);if(l.length)return l.reduce((et,ct)=>et.replace(ct,gn),t.data).replace(/\s+/g," ");if(s&&
!a)return D0(t,o);let M=cv(e,r,o),P=et=>Hc(et,M)&&!(a&&ur(et,o)),V=(et,ct)=>kr(t,et,ct).some(P);return t.data.replace(/\p{Lo}|[^\s\p{Lo}]+/gu,
(et,ct)=>{let yt=ct+et.length;return V(ct,yt)?sv.test(et)&&!(V(ct,ct+1)&&V(yt-1,yt))&&!Kh(o)?gn:et:De}).replace(/\s+/g,"\
 ")}var Xh=z(t=>qh(t)?gn:po(t)?or(t).trim()&&De:Po(t,Xh,fv));function we(t){let o=t.map(e=>Ut(Xh(e))).join(`
`);return!o.includes(De)||o===t.map(f).join(`
`)?null:o.replace(/⋯(\s*⋯)+/g,De)}var lv=4,uv=/\b[dmy]{1,4}([./-])[dmy]{1,4}\1[dmy]{1,4}\b/i,ti=[["day",/(^|[-_[ ])(dd|day|tag|jour)\]?$/i],["month",/(^|[-_[ ])(mm|month|monat|mois)\]?$/i],
["year",/(^|[-_[ ])(yyyy|year|jahr|année)\]?$/i]];function Yh(t){let o=$(t,"select")?t.options[0]?.label??"":"";return[
...Ao(t).map(([,r])=>r),o,I(t,"name"),t.id].map(r=>ti.find(([,n])=>n.test(r.trim()))?.[0]).find(Boolean)}var oi=z(t=>{if(!xt(
t)||!Yh(t))return null;let o=s=>p(s).filter(i=>F(i)&&q(i)),e=U(E(t),lv).find(s=>o(s).length>=ti.length),r=e?o(e):[],n=r.
filter(xt).flatMap(s=>Yh(s)??[]);return!e||r.length!==ti.length||new d(n).size!==ti.length?null:{around:e,parts:r.map((s,i)=>[
s,n[i]])}});function Jh(t){if(!$(t,"input")||t.type!=="text")return"";let[o]=pt(t,1),e=[...Ao(t).map(([,n])=>n),o&&!go(o)?
Jt(o):""],r=Ee(t,"aria-describedby");return uv.exec([...e,...r.map(Jt)].join(`
`))?.[0]??""}var Zh={recognises:Je,value:t=>(Je(t)?.boxes??[]).map(o=>o.value).join("")};var pv=t=>it(t,Wt.codeLine).sort((o,e)=>c(o).top-c(e).top).map(o=>o.textContent).join(`
`),Qh={recognises:W("editor"),value(t){return xt(t)?Ho(t):t.matches(Wt.codeEditor)?pv(t):/[^\s\u200b]/.test(t.textContent)?
K(t,o=>Y(o,J.placeholder)&&!o.isContentEditable):""}};var tg={period:/period|meridiem|am.?pm/,year:/year/,month:/month/,day:/day/,hour:/hour/,minute:/minute/,second:/second/},
dv={9999:"year",28:"day",29:"day",30:"day",31:"day",23:"hour",59:"minute"},mv=/^(date|time|datetime-local)$/,eg=t=>($(t,
"input")?t.value:f(t)).replace(/\p{Cf}/gu,"");function hv(t){let o=(I(t,"data-type")||I(t,"aria-label").split(",")[0]).toLowerCase(),
e=Object.keys(tg).find(r=>tg[r].test(o));return e||(/^[ap]m$/i.test(eg(t))?"period":dv[I(t,"aria-valuemax")]??"")}function ei(t){
let o=ko(t),e=o.map(hv);return e.map((r,n)=>r==="minute"&&e[n-1]==="minute"?"second":r||I(o[n],"aria-valuemax")!=="12"?r:
e[n+1]==="minute"?"hour":"month")}var og=t=>t.flatMap(o=>/^(year|month|day)$/.test(o)?o[0]:[]).join("");function rg(t){return ko(
t).length?og(ei(t)):!$(t,"input")||!mv.test(t.type)?null:og(new Intl.DateTimeFormat().formatToParts().map(o=>o.type))}function gv({
hour:t,minute:o,second:e,period:r}){let n=/^p/i.test(r??"")?1:0;return[r?String(Number(t)%12+12*n).padStart(2,"0"):t,o,...e?
[e]:[]].join(":")}var ng={recognises:t=>ko(t).length>0,value(t){let o=ko(t).map(a=>eg(a).replace(/^\d$/,"0$&"));if(!o.some(
a=>/\d/.test(a)))return"";let e=ei(t),r=e.every((a,l)=>a&&(a==="period"?/^[ap]/i:/^\d+$/).test(o[l])),n=Object.fromEntries(
e.map((a,l)=>[a,o[l]])),s=n.year&&n.month&&n.day&&`${n.year}-${n.month}-${n.day}`,i=n.hour&&n.minute&&gv(n);return r&&(s||
i)?[s,i].filter(Boolean).join("T"):o.join(" ")}};var bv=40,$c=new h;function sg(t){let o=p(E(t)??t);if(o.length>bv||o.some(n=>n.localName==="canvas"))return null;let e=c(
o[0]),r=n=>[n.left-e.left,n.top-e.top,n.width,n.height];return o.flatMap(n=>[...r(c(n)),...fr(n)]).join()}function ig(t){
let o=$c.get(t);return!o||o.value===Ho(t)||o.looks!==sg(t)?!1:!E(t)?.getAnimations({subtree:!0}).length}function ag(){mt(
["keydown"],t=>{let[o]=t.composedPath();!B(o)||!o.matches("[role=slider]:not(input)")||$c.has(o)||St(()=>{let e=sg(o);e&&
$c.set(o,{value:Ho(o),looks:e})})})}function cg(t){if(_(t)!=="slider")return null;let[o,e]=xt(t)?[I(t,"min")||"0",I(t,"m\
ax")||"100"]:[I(t,"aria-valuemin"),I(t,"aria-valuemax")];return parseFloat(o)<=parseFloat(e)?[parseFloat(o),parseFloat(e)]:
null}var fg={recognises:t=>_(t)==="slider"&&(!xt(t)||re(t)!==t),value:Ho};var Uc={recognises:t=>t.matches("input[role=combobox][aria-haspopup=dialog]")||W("field","slider")(t)&&!Ie(t),value:Ho},
lg={recognises:t=>t.localName==="input"&&/^(text|search|email)$/.test(t.type??"")&&(t.matches("[aria-autocomplete=list],\
 [aria-autocomplete=both]")||[t,E(t)??t].some(o=>Y(o,J.typeAhead)))&&Uc.recognises(t),value:Ho},ug={recognises:t=>t.list,
value:Ho};var Ov={"native list":Nd,"option group":um,toggle:fm,segments:ng,"code boxes":Zh,editor:Qh,slider:fg,suggestions:ug,"typ\
e-ahead":lg,field:Uc,popup:lc},pg=Object.entries(Ov),ri=t=>pg.find(([,o])=>o.recognises(t))?.[0]??"popup";function Vc(t,o){
return pg.find(([,r])=>r[t]&&r.recognises(o))?.[1][t]??lc[t]}var Fe=t=>Vc("value",t)(t),Gc=t=>Vc("choices",t)(t),$o=t=>Vc(
"checked",t)(t);var wv=.35,xv=4;function yv(t){let[,o,e]=p(t);if(o?.localName!=="div"||e||o.textContent.trim()||wo(m(o)))return!1;let r=[
t,o].flatMap(n=>["::before","::after"].map(s=>b(n,s)));return m(t).backgroundImage==="none"&&r.every(n=>n.content==="non\
e")}function dg(t){if(!t.matches("[role=progressbar][aria-valuenow]"))return!1;let o=c(t),[e,r]=p(t).filter(P=>P!==t&&to(
m(P)));if(r||!to(m(t))||o.width<xv*o.height||!e&&!yv(t))return!1;let n=Number(I(t,"aria-valuemin")),s=Number(I(t,"aria-v\
aluemax")||100),i=(Number(I(t,"aria-valuenow"))-n)/(s-n),{left:a,right:l}=e?Io(c(e),o):{left:0,right:0},M=Math.max(0,l-a)/
o.width;return Math.abs(i-M)>wv&&!t.getAnimations({subtree:!0}).length}var mg=W("card","item","row");function hg(t){if(!mg(t))return[];let o=e=>!Xt(c(e),c(t))&&G(E(t)??t).some(r=>mg(r)&&Bt(c(
r),c(e)));return p(t).filter(e=>m(e).position==="absolute"&&!O(t,e.offsetParent)&&o(e))}var Sv=/^(?:[\p{L}.:]{1,4}\s?)?[\p{Sc}\s-]*\d[\d.,'\s-]*(?:[\p{Sc}%]|\p{Lu}{3}|kr\.?|zł)?$/u,Ev=2,Tv=4;function vv(t,o){
let e=b(t,o);if(e.content==="none"||e.position!=="absolute")return!1;let[r,n,s]=[e.top,e.width,e.height].map(parseFloat);
return Math.abs(r/c(t).height-.5)<.2&&s<=Tv&&n>c(t).width/2}var ni=t=>m(t).textDecorationLine.includes("line-through")||
m(t).position==="relative"&&["::before","::after"].some(o=>vv(t,o)),Av=t=>t.localName==="del"&&ni(t)&&nt(K(E(t)??t,o=>ni(
o)||D(o))),Be=t=>Av(t)||Cv(t),Cv=t=>ni(t)&&Sv.test(f(t))&&U(E(t),Ev).some(o=>/\d/.test(K(o,ni)));var gg="[role=tab], nav a, [role=listbox]:not([aria-multiselectable=true]) [role=option]",si="[aria-selected=true], [ari\
a-current]:not([aria-current=false])",qc=new h,ii=t=>u(t,"[role=tablist], [role=listbox], nav")??E(t)??t;function bg(t){
let o=new d(p(t));return[...p(ii(t)).filter(r=>!o.has(r)).flatMap(fr),document.body.innerText].join()}var Lv=t=>t.matches(
"[role=option]")&&it(ii(t),si).length>1,Og=t=>qc.has(t)&&t.matches(si)&&!Lv(t)&&!document.getAnimations().length&&qc.get(
t)===bg(t);function Rv(t){let o=e=>["backgroundColor","color","fontWeight"].map(r=>Reflect.get(b(e),r)).join();return new d(
it(ii(t),gg).map(o)).size===1}function wg(){s0(t=>{let o=u(t,gg),e=!!o&&!o.matches(si)&&!!ii(o).querySelector(si);o&&e&&
!Rv(o)&&qc.set(o,bg(o))})}var kv={value:!0,basis:"conflict"},Nv=W("image","frame");function jc(t){let o=Rm(t),e=_e(t)&&ri(t)!=="option group";if(e&&
cc(t))return"";let[r,n]=[f0(t),hg(t)],s=a=>Be(a)||o.includes(a)||n.includes(a)||e&&r(a);return/\d/.test(f(t))||!!t.querySelector(
"del")||e||o.length||n.length?K(t,s):f(t)}function Iv(t){if(f(t))return!1;let o=s=>s.matches("img, video, iframe")&&c(s).
width>1&&x(s),e=s=>(D(s)||r(s))&&x(s),r=s=>Nv(s)||s.matches("svg, canvas, video")||s!==t&&m(s).backgroundImage.includes(
"url(")||s!==t&&!!u(s,n)&&c(s).height>1&&to(m(s)),n=s=>s!==t&&O(t,s)&&W("item","card")(s);return F(t)?!!t.isContentEditable&&
p(t).some(o):p(t).some(e)}function We(t){let o=_(t)??"text",e=Fe(t),r=Ie(t)&&!e?Om(t):"",n=Object.entries({checked:$o(t)===
null?null:a0(t),selected:Og(t)?kv:B0(t),enabled:Fu(t),invalid:Hu(t),expanded:us(t),required:$u(t),read_only:Uu(t)});return{
role:o,name:D(t)||o==="image"?dt(t):I(t,"aria-label"),text:I(t,"aria-valuetext")||r||jc(t),value:r?null:e,choices:Gc(t),
focused:lt()===t,is_draft:gm(t),leads_here:Vu(t),is_belied:kd(t)||ig(t)||dg(t),date_order:rg(t),has_wordless_content:Iv(
t)||$(t,"input")&&t.validity.badInput,...Object.fromEntries(n.map(([s,i])=>[s,i?.value??null])),basis:Object.fromEntries(
n.flatMap(([s,i])=>i?.basis?[[s,i.basis]]:[]))}}function Fr(t){let o=$o(t);return o!==null?String(o):t.matches("select, \
[type=file]")?Gc(t).join(", "):String(Fe(t))}var _v=16;function xg(t){let o=window===top?u(t,ot):null,e=o&&E(o);if(!o||!e?.matches(":hover")||o.matches(":hover"))return null;
let[r,n]=[c(e),c(o)];if(n.top-r.bottom<_v||!It(r,n))return null;let s=[(Math.max(r.left,n.left)+Math.min(r.right,n.right))/
2,(r.bottom+n.top)/2];return O(e,Pt(s))?null:s}var Mv=t=>t.localName==="select"&&tt(t)===t&&!cr(t);function m0(t){let o=To(t);if(!o)return null;let[e]=o,r=We(e);o.length>
1&&(r.text=o.map(jc).join(`
`));let n=Ko(e,"item"),s=c(tt(e)),i=()=>(at(e)||Mv(e))&&Qs(s,e)||Bh(e)||Dh(e),l=!!r.value&&(Wc(e)||i())?De:null;return{element:r,
painted:r.value===null?we(o):l,widget:ri(e),password:e.type==="password",native:xt(e)||e.localName==="option"?e.type??"o\
ption":null,hidden:re(e)!==e,has_double:!!cr(e),placeholder:I(e,"placeholder")||Jh(e),bounds:cg(e),readonly:!!e.readOnly,
segments:ko(e).map((M,P)=>[st(M),ei(e)[P]]),date_parts:oi(e)?.parts.map(([M,P])=>[st(M),P])??[],options:jo(e).map(M=>[M.
label,!M.matches(":disabled")]),values:jo(e).map(M=>M.value),out_of_reach:s.height>0&&Ys(s,tt(e)),gap:xg(e),context:n?gt(
f(n)):""}}var lo=z(t=>t.normalize("NFKC").toUpperCase().toLowerCase().replace(/[^\p{L}\p{N}]+/gu,"")),Pv=t=>t.normalize("NFKC").replace(
/[\s\ufe0f]+/g,"");function Gt(t){let o=t.split(/[^\p{L}\p{N}\p{M}]+/u).map(lo).filter(Boolean),e=o.length?lo:Pv,r=e(t),
n=o.length?o:[r];return{hasWords(s){let i=e(s);return n.every(a=>i.includes(a))},isIn:s=>e(s).includes(r),is:s=>e(s)===r}}
var Dv=Nt(()=>{let t=new d;for(let o of ft()){if(!(Oo(o)||o.localName==="slot")&&!P0(o)&&!tr().has(o))continue;let r=o;for(;r&&
!t.has(r);r=E(r))t.add(r)}return t});function Fv(t,o){let e=[...Zo(o)].filter(no).map(r=>r.data);return t.isIn(e.join(""))&&
o0(o)}function uo(t,o){let e=[],r=n=>{if(Se(n)||!Dv().has(n)&&!t.hasWords(n.textContent))return!1;let s=n.localName!=="s\
elect"&&G(n).filter(r).length>0,i=(!s||Fv(t,n))&&t.isIn(f(n));return i&&e.push(n),i||s};return o.forEach(r),e}var yg={subtree:!0,childList:!0,attributes:!0,characterData:!0,attributeOldValue:!0,characterDataOldValue:!0},Sg=()=>{},
Eg=[];function Bv({type:t,target:o,attributeName:e,oldValue:r}){return t==="childList"?!0:r!==(B(o)?o.getAttribute(e??""):
o.nodeValue)}function Tg(t){let o=t.filter(Bv);o.length&&Sg(o)}var ai=new MutationObserver(Tg),bn=()=>Tg(ai.takeRecords());
function ci(){ai.takeRecords()}function vg(t){Sg=t,ai.observe(document,yg),ht(Element.prototype,"attachShadow",o=>{let e=o();
return e.mode==="closed"&&fu(e),ai.observe(e,yg),Eg.push(new k(e)),e})}var He=()=>Eg.flatMap(t=>t.deref()??[]);var Wr=Nt(()=>[document.body,...He().flatMap(e=>[...e.children]).filter(e=>e.checkVisibility())].flatMap(e=>(e?.innerText??
"").split(/[\n\t]/)).map(e=>e.trim()).filter(Boolean));function Ag(t,o,e){let r=[];for(let n=400;n>0&&(o+=e)in t;n-=t[o].
length)r.push(t[o]);return e>0?r.join(`
`).slice(0,400):r.reverse().join(`
`).slice(-400)}function On(t,o,e,r){let n=new d(o),s=[];for(let[i,a]of t.entries()){if(s.length===e)break;n.has(a)||!r(a)||
(n.add(a),s.push([Ag(t,i,-1),a,Ag(t,i,1)]))}return s}var Kc=()=>[document,...He()].flatMap(t=>it(t,`[aria-invalid], :use\
r-invalid, ${Wt.invalid}`)).filter(Bu);function Cg(){let t=lt();H.lines=St(Wr),H.before=new d(H.lines),H.invalid=new d(St(
Kc)),H.hash=location.hash,H.typedIn=t?.matches("input, textarea")?t:null}function fi(t){if(H.settled=!0,!H.before||!H.changes.
has("dom"))return[document.title,[],[],!1];let[o,e]=[H.lines,Wr()],r=a=>a.length<5e3,[n,s]=[On(e,o,t,r),On(o,e,t,r)],i=!n.
length&&!s.length&&o.length===e.length&&o.some((a,l)=>a!==e[l]);return[document.title,n,s,i]}function Lg(t){let o=Gt(t);
return On(H.lines,Wr(),40,e=>o.isIn(e))}function li(t){let o=lt(),e=t?[o?.selectionStart,o?.selectionEnd,String(getSelection()).
length,getSelection()?.focusOffset]:[];return{byKey:t,focused:o,place:[_t.scrollX(),_t.scrollY(),...e].join()}}function Rg(t){
let o=li(t.byKey);return o.place!==t.place||t.byKey&&o.focused!==t.focused}var kg=()=>it(document,"img, canvas, video, e\
mbed, iframe, [style*='url(']").some(t=>u(t,o=>H.rewritten.has(o))),Ng=t=>kg()||On(Wr(),H.lines,1,o=>t.some(e=>o.includes(
e))).length>0;function Ig(){return On(Wr(),H.lines,1,o=>!/\b(no|0)\b/i.test(o)&&!pp.test(o)).length>0||kg()}var $v=/\d|^[:«_]|[=+/]|[a-z][A-Z]{2}|[b-df-hj-np-tv-xz]{6}/,Uv=/^[:«_]r/,Vv=/^[a-z_-]{1,20}$/i,oe=z(t=>{if(D(t)||!t.firstElementChild||
t.localName==="form")return[];let o=it(t,"input[type=radio], [role=radio]");return new d(o.map(e=>I(e,"name"))).size===1?
o:[]});function Jc(t){let o=I(t,"href");if(!$(t,"a")||/^(#!?|javascript:.*|)$/i.test(o)||!/^https?:/.test(t.protocol))return"";
let e=[...new v(t.href).searchParams].map(([n,s])=>`/?${n}=/${Vv.test(s)?s:"*"}`),r=o.startsWith("#")?"":t.pathname+e.join(
"");return t.origin===location.origin?r+t.hash:r.length>1?`elsewhere:${r}`:""}var Gv=t=>xt(t)&&t.name&&(t.type==="hidden"||
!x(t));function qv(t){if(t.hasAttribute("name"))return I(t,"name");if(oe(t).length)return I(oe(t)[0],"name");if(!F(t)&&!t.
matches("[aria-haspopup=listbox]"))return"";let o=[t.previousElementSibling,t.nextElementSibling].filter(B).filter(Gv),e=o.
length===1?I(o[0],"name"):"";return/csrf|token/i.test(e)?"":e}var wn=t=>t.replace(/(?<=.)[-_]/g,"").toLowerCase(),Xc=(t,o)=>o.
test(t)?"":t,Lo=z(t=>{let o=jv(t);return o?{...Yc(o),...Yc(t)}:Yc(t)});function jv(t){let o=Zr(t);return o&&D(t)&&p(o).filter(
D).length===1?o:null}function Yc(t){if(!t.attributes.length&&!oe(t).length)return{};let o=t.matches("button, input[type=\
checkbox], input[type=radio]")&&t.value!=="on",e={testid:Jr.map(r=>I(t,r)).find(Boolean)??"",id:Xc(I(t,"id"),$v),name:Xc(
qv(t),Uv),value:o?I(t,"value"):"",href:Jc(t),autocomplete:Xc(I(t,"autocomplete"),/^(on|off|no\w*|false)$/)};return Object.
fromEntries(Object.entries(e).filter(([,r])=>r&&r.length<=200))}function pr(t){let o=_(t);return oe(t).length?"radios":o===
"button"?t.form&&/^(submit|image)$/.test(t.type??"")?"submit":"button":o==="editor"||t.localName==="textarea"?"textarea":
o==="field"&&$(t,"input")?t.type:o==="switch"?"checkbox":o??""}var _g=new h,ui=new h,xe=null,Mg=t=>t.toLowerCase().replace(/[^\p{L}1-9]/gu,"");function zv(t,o){let e=/^\D*(\d+)[.,](\d\d)\D*$/.
exec(o);return/^[1-9]\d*$/.test(t)&&!!e&&Number(e[1]+e[2])===Number(t)}function Zc(){let t=xe?.field.value??"";xe&&(xe.old&&
t===xe.old||zv(xe.typed,t))&&ui.set(xe.field,t),xe=null}function Pg(t){return xe?.field===t&&Zc(),ui.has(t)&&ui.get(t)===
t.value}function Dg(){mt(["focus","change","blur"],t=>{let[o]=t.composedPath();if(!B(o)||!o.matches("input, textarea")||
Ie(o))return;let[e,r]=[_g.get(o),o.value??""];t.type==="focus"?_g.set(o,r):e!==void 0&&Mg(e)!==Mg(r)&&xe?.field!==o&&(Zc(),
xe={field:o,old:e,typed:r})}),mt(["click","keydown","input"],t=>{let[o]=t.composedPath();t.isTrusted&&Zc(),t.type==="inp\
ut"&&t.isTrusted&&B(o)&&ui.delete(o)})}var $e=new g;function pi([t,o]){let e=rt(t);if(H.filled=!0,e&&$e.set(e,{step:o,held:Fr(e),marks:Vo(Lo(e))}),$e.size>100){
let[r]=$e.keys();$e.delete(r)}return!!e}function Xv(t,o){if(t.isConnected)return t;if(o==="{}")return null;let e=ft().filter(
r=>F(r)&&Vo(Lo(r))===o);return e.length===1?e[0]:null}function Fg(t,{held:o,marks:e}){let r=Xv(t,e);return!r||!q(r)||Fr(
r)===o?!1:!at(r)||!Fr(r).trim()||Fr(r)===r.defaultValue}var Qc=()=>[...$e].filter(t=>Fg(...t)).map(([,{step:t}])=>t),Yv=()=>[
...$e].filter(([t,{held:o}])=>Pg(t)&&t.value!==o).map(([,{step:t}])=>t);function Bg(){if(!(!H.lost||H.filled))for(let[t,
o]of $e)!H.lost.includes(o.step)&&(!t.isConnected||Fg(t,o))&&$e.delete(t)}function Wg(){mt(["click","keydown"],t=>{let o=t.
type==="click"||"key"in t&&t.key==="Enter";!t.isTrusted||!o||!$e.size||(H.lost??=St(Qc),H.reverted=Yv())})}var Hg=7,Jv=8,Zv=9,Qv=2,tf=1.15,tA=40,$g=80,oA=.2,of="legend, caption, summary, figcaption";function eo(t){if(Ot(t)){let r=t.
localName.match(/^h(\d)$/)?.[1];return Number(r??(I(t,"aria-level")||Qv))}if(t.matches(of)||Y(t,J.heading))return Hg;let o=m(
t);return(Number(o.fontWeight)>=Es||parseFloat(o.fontSize)>tf*parseFloat(m(document.body).fontSize))&&kt(t)===f(t)&&!u(t,
D)?Jv:0}var di=t=>u(t,o=>Ot(o)||o.matches(of))??(eo(t)?t:null);function fe(t){let o=p(t).slice(0,tA).find(r=>Q(r)&&x(r));
if(!o)return null;let e=u(o,r=>Ot(r)||r===t);return e&&Ot(e)?e:eo(o)?o:null}var eA=W("section","form","dialog","card","i\
tem","sidebar","menu"),xn=t=>eA(t)||t===document.body||t.localName==="main",rA=t=>B(t)&&!t.firstChild&&m(t).flexGrow!=="\
0"&&m(E(t)??t).flexDirection==="row"&&!c(t).height,nA=t=>pt(t,1).filter(o=>!rA(o)).map(c).every(o=>o.height>0&&o.height<
$g&&X(o,c(t))),sA=(t,o)=>wo(m(t))&&c(t).bottom-c(o).bottom>$g&&bo(t);function Ug(t){let o=E(t);if(Ot(t)&&o?.localName===
"li"&&o.children.length===1&&!Q(o))return o;let e=t;for(let r=E(e);r&&!xn(r)&&!(!(r.localName==="header"||Y(r,J.headingBar))&&
(!nA(e)||sA(r,e)));r=E(e))e=r;return e}function iA(t,o){let[e,r,n]=[t,o,document.body].map(a=>parseFloat(m(a).fontSize)),
s=Number(m(t).fontWeight)>=Math.min(Es,Number(m(o).fontWeight)),i=e>tf*n&&Math.max(e/r,r/e)<tf;return!Ot(t)&&i&&s&&!/\d/.
test(f(t))}function Vg(t,o,e){let r=fe(t);if(!r||t.localName==="table")return!1;let n=eo(o)||Zv;if(n<Hg){let i=(parseFloat(
m(r).fontSize)>=parseFloat(m(o).fontSize)||wo(m(t)))&&!bo(t),a=t.previousElementSibling!==e&&(f(r)===f(t)?!!t.nextElementSibling:
i);return eo(r)<=n||a&&iA(r,o)}return Ot(r)||Zt(r)===Zt(o)&&Zt(t)===Zt(e)}function Gg(t){let[o,e]=Ro(t);if(e||xn(o)||p(o).
some(aA))return[];let r=Ug(o),n=pt(r,1).filter(B),s=n.findIndex(i=>Vg(i,t,r));return s<0?n:n.slice(0,s)}var aA=t=>F(t)||
W("table","list")(t);function mi(t){let o=u(t,D);if(!o||o.matches("summary, [aria-expanded]"))return o;let e=pt(o,1).find(
B);if(!ut(o)||!e||D(e)||pt(o,-1).length)return null;let[r,n]=[c(o),c(e)];return Math.abs(r.width-n.width)<oA*r.width&&n.
top>=r.bottom-1&&f(o).startsWith(f(t))?o:null}function cA(t,o){let e=p(t).find(D);return!!e&&Zt(e)===Zt(o)&&f(t).startsWith(
f(e))}function fA(t){let o=t.hasAttribute("aria-expanded")?Yt(t,I(t,"aria-controls")):null;return o&&x(o)&&!O(o,t)?o:null}
var qg=(t,o)=>xn(t)||Ot(o)&&wo(m(t))&&bo(t);function lA(t,o){let e=E(t);return!e||xn(e)||!qg(e,o)||K(e,r=>r===t||D(r))?t:
e}function Ro(t){let o=E(u(t,of));if(o)return[o];let e=mi(t),r=u(t,Ot)??t,n=Ug(e&&O(e,r)?e:r),s=e&&fA(e);if(s&&!O(n,s))return[
n,s];let i=E(n);if(!i)return[n];let a=et=>Vg(et,r,n)||!!e&&Zt(et)===Zt(n)&&cA(et,e),[l,M]=[pt(n,-1),pt(n,1).filter(B)],P=M.
findIndex(et=>a(et)||et.localName==="footer"&&!xn(i));if(P<0&&!l.filter(B).some(a)&&i!==document.body&&(qg(i,r)||!l.some(
Jt)))return[lA(i,r)];let Z=P<0?M:M.slice(0,P);return[n,...Z.filter(et=>i!==document.body||et.localName!=="footer")]}var Xo=[],Ue=new d,Kg=()=>Xo.map(({element:t,...o})=>({...o,is_still_in_frame:window!==top&&t.isConnected&&kt(t)===o.text})),
Xg=()=>Xo.length>0&&Ue.size>0;function Yg(){Xo.length=0}function dA(){let t=frameElement?.getBoundingClientRect();return!frameElement||
!t?!1:!(t.right>0&&t.bottom>0&&t.left<parent.innerWidth&&t.width>1&&t.height>1)||!frameElement.checkVisibility({opacityProperty:!0,
visibilityProperty:!0})}function ef(t){if(document.readyState==="loading")return;let o=!Ue.size;for(let e of t){if(Ue.size>=
30)break;Ue.add(B(e)?e:e.parentElement)}o&&Ue.size&&At.requestAnimationFrame(hi)}function hi(){let t=[...Ue].filter(B).filter(
o=>o.isConnected&&o.textContent.length<=400);Ue.clear(),dA()||St(()=>t.forEach(xA))}var mA=t=>t.playState==="running"&&t.
effect?.getComputedTiming().endTime!==1/0;function jg(t){!U(t).flatMap(e=>e.getAnimations({subtree:e===t})).some(mA)||!t.
textContent.trim()||(Ue.size||At.requestAnimationFrame(hi),Ue.add(t))}var Jg=t=>(t.innerText??f(t)).split(/[\n\t]/).every(
o=>!o.trim()||H.before?.has(o.trim())),hA=t=>!f(t).includes(`
`)&&!eo(t)&&!u(t,"tr, li, a, button")&&Co(t).length===1;function gA(t,o){let e=U(t).filter(n=>o.contains(n));if(t.contains(
o)||e.some(ot)||rf(t))return!1;let r=n=>!!f(n)&&Jg(n);return e.some(n=>n.localName==="li")||Co(t).some(r)}function bA(t){
if(p(t).some(F)||u(t,"tr"))return null;let o=u(t,Et)??p(t).find(Et);return o?gA(t,o)?null:Et(o):ot(t)||hA(t)||me(t)?"tex\
t":null}function OA(t){let o=e=>e.replace(/\d+/g,"0");for(let e of Xo)e.element!==t||e.text===kt(t)||(e.replaced||=e.role===
"text"&&!ot(t)||o(e.text)===o(kt(t)))}function wA(t){let o=Jn(t)[1].trim();if(!(/\p{L} \p{L}/u.test(o)&&$t(b(t,"::after").
color).some(Qr))||!p(t).some(F)||Xo.some(n=>n.text===o))return;let r={is_progress:!1,is_error:!0,is_alarm:!0,is_bad_news:!0,
replaced:!1};Xo.length<20&&Xo.push({element:t,text:o,painted:null,role:"text",...r})}function xA(t){if(!f(t))return jg(t);
if(wA(t),Jg(t))return OA(t);let o=bA(t);if(!o)return;let e=we([t]);if(e!==null&&jg(t),e!==null&&!nt(e))return;let r=Xo.find(
n=>n.text===kt(t)&&!n.replaced);r?r.painted&&(e??r.text).length>=r.painted.length&&(r.painted=e):vA(t,o,e)}var rf=t=>!!u(
t,e0)||p(t).some(e0),yA=t=>me(t)||[er,dp].some(o=>o.test(f(t)))&&!cp.test(f(t)),SA=t=>t.matches("progress, [role=progres\
sbar], [aria-busy=true]")||Y(t,J.spinner);function EA(t,o){return rf(t)||er.test(f(t))?!1:o!=="alert"&&as.test(f(t))||p(
t).some(SA)}function TA(t,o){if(!o.isConnected||t.contains(o)||!Xt(c(t),c(o)))return!1;let e=we([o]);return e!==null&&!nt(
e)}function vA(t,o,e){let r=p(t).some(M=>Y(M,J.goodNews)),n=rf(t)||er.test(f(t))||me(t),s=n||o==="alert"&&!r,i=M=>M.element===
t||TA(t,M.element)||s&&!M.text.includes(f(t));for(let M of Xo)M.replaced||=!M.is_progress&&i(M);let a=EA(t,o);if(Xo.push(
{element:t,text:kt(t),painted:e,role:o,is_progress:a,is_error:n,is_alarm:yA(t),is_bad_news:s,replaced:!1}),Xo.length<=20)
return;let l=Xo.findIndex(M=>M.replaced);Xo.splice(Math.max(l,0),1)}function Zg(){Qe("DOMContentLoaded",()=>{ef(it(document,
`[role=alert], [role=status], [aria-live], ${Wt.message}`))})}var Ve={timer:1,message:1,frame:.5,answer:.25,yield:.125},dr={action:null,depth:0},yn=null,Sn=null,nf=new h;function Uo(){
if(yn)return yn;let t=window.event?.target;if(t instanceof MessagePort&&Sn)return Sn;let o=t&&nf.get(t);return o||(t instanceof
WebSocket||t instanceof EventSource?H.frames.length||H.loading?{action:H,depth:Ve.message}:dr:{action:H,depth:0})}var mo=(t=Uo())=>t.
action===H;function En(t,o){nf.set(t,o)}var Qg=t=>nf.get(t)??Uo();function tb(){Sn=Uo(),Sn.action&&(Sn.action.postedAt=w.
now())}function Hr(t){bn();let o={...t};yn=o;let e=12,r=()=>{if(yn===o){if(e>0){e--,At.queueMicrotask(r);return}bn(),yn=
null}};At.queueMicrotask(r)}function Yo(t,o=Uo()){mo(o)&&(H.changes.add(t),H.activity++,H.busyAt=w.now())}var $r=()=>window.
event?.type??"",Tn=()=>/^(mouse|pointer)(over|out|enter|leave|move)$/.test($r());var gi=null,mr=null;function eb(){let t=mr&&(mr.event.defaultPrevented?mr.given:mr.selected||null),o=gi??t;return[gi,mr]=
[null,null],o}function CA(){let t=lt();return!t||!($(t,"input")||$(t,"textarea"))?String(getSelection()??""):t.type==="p\
assword"?"":t.value.slice(t.selectionStart??0,t.selectionEnd??void 0)}function ob(t,o){return Yo("view"),t.then(async()=>{
gi=await o()})}async function LA([t]){return t?.types.includes("text/plain")?(await t.getType("text/plain")).text():""}function rb(){
let t=window.Clipboard?.prototype;ht(t,"writeText",(o,[e])=>ob(o(),()=>String(e))),ht(t,"write",(o,[e])=>ob(o(),()=>LA(e))),
ht(DataTransfer.prototype,"setData",(o,[e,r])=>(mr?.event.eventPhase&&/^text(\/plain)?$/i.test(e)&&(mr.given=String(r)),
o())),mt(["copy","cut"],o=>{o.isTrusted&&([gi,mr]=[null,{event:o,selected:CA(),given:null}])})}var bi=null,nb=!1,Ge=()=>!!bi;function sb(t){return bi=t,nb}function ib(t){return bi?(H.loading||!mo())&&bi.some(e=>e===
"*"||e===t.url.split("?")[0]):!0}function ab(){nb||=H.loading}var Oi=/\b(?:[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|(?=\d*[a-f])[\da-f]{16,})\b/g,h0=[],vn=[],sf=new h;function af(t){
if(typeof t=="string")return t.length>5e4?"":t;let o=t instanceof ArrayBuffer?new Uint8Array(t):t;return!ArrayBuffer.isView(
o)||o.byteLength>5e4?"":[...new Uint8Array(o.buffer,o.byteOffset,o.byteLength)].map(e=>String.fromCharCode(e)).join("")}
var lb=t=>({shape:(t.replace(Oi,"").match(/[a-z]{2,}/gi)??[]).join(" "),ids:t.match(Oi)??[]});function ub(t,o){if(H.loading)
return;let[e,r]=[lb(af(o)),sf.get(t)??new g];sf.set(t,r);for(let n of e.ids)!r.has(n)&&!t.url.includes(n)&&r.set(n,e);for(let n of[
...r.keys()].slice(0,-200))r.delete(n)}function pb(t,o){let e=sf.get(t);if(!e?.size||Ge()||h0.length>=200)return;let r=af(
o),n=new d(r.match(Oi)),[,s]=[...e].findLast(([i])=>n.has(i))??[];s&&h0.push({...s,text:r,is_binary:typeof o!="string"})}
function db(t){vn=t}function mb(t,o){let{shape:e,ids:r}=lb(af(o)),n=vn.find(i=>i.shape===e&&i.ids.length===r.length)?.ids,
s=vn.filter(i=>i.ids.join()===n?.join());vn=vn.filter(i=>!s.includes(i));for(let i of s){let a=i.text.replace(Oi,M=>r[i.
ids.indexOf(M)]??M),l=new Uint8Array(i.is_binary?[...a].map(M=>M.charCodeAt(0)):[]);At.setTimeout(()=>t.dispatchEvent(new MessageEvent(
"message",{data:i.is_binary?l.buffer:a})),0)}}var NA=/[\p{L}\p{N}]+/gu,IA=/\\(?:u([\da-f]{4})|.)/gi,_A=/\S*\d\S*/g,Ur=new d,hb=t=>t.toLowerCase().match(NA)??[];function ff(t){
let o=t.replace(IA,(e,r)=>r?String.fromCharCode(parseInt(r,16)):" ");for(let e of hb(o))Ur.delete(e),Ur.add(e);for(let e of Ur){
if(Ur.size<=2e4)break;Ur.delete(e)}}function MA(t){typeof t=="string"?ff(t.slice(0,5e4)):t instanceof Blob?t.slice(0,5e4).
text().then(ff,String):ff(new TextDecoder().decode(t.slice(0,5e4)))}function gb(){let t=new y,o=[WebSocket,EventSource];
Xm(MessageEvent.prototype,"data",(e,r)=>{t.has(e)||!o.some(n=>e.target instanceof n)||(t.add(e),MA(r),e.target instanceof
WebSocket&&pb(e.target,r))})}var wi=t=>t.replace(_A,"#").replace(/\s+/g," ").trim();function*bb(t){for(let o of[document,
...He()]){let e=document.createTreeWalker(o,NodeFilter.SHOW_TEXT);for(let r=e.nextNode();r;r=e.nextNode()){let n=r.nodeValue??
"";!r.parentElement||Se(r.parentElement)||t(n)&&r.parentElement.checkVisibility({visibilityProperty:!0})&&(yield wi(n))}}}
function PA(t){let o=hb(t);return o.length>0&&2*o.filter(e=>Ur.has(e)).length>=o.length}function Ob(){let t=[];for(let o of Ur.
size?bb(PA):[])if(t.push(o)>=200)break;return t}function wb(t){let o=new d(t);return[...bb(e=>o.has(wi(e)))]}var uf=[],xb=()=>uf.splice(0);function An(t){H.left.size<100&&H.left.add(t)}function yb(t){H.loading||(mo()&&H.press&&(H.
handedOverAt=w.now()),An(`a message to ${t}`))}function DA(){ht(Navigator.prototype,"sendBeacon",(t,[o])=>(An(`a beacon \
to ${o}`),Ge()?!0:t()))}function FA(){Bs("WebSocket",t=>{let o=t();return uf.length<100&&uf.push(o.url),o}),ht(WebSocket.
prototype,"send",(t,o,e)=>{mo()?H.frames.length<100&&(H.frames.push(e.url),H.busyAt=w.now()):An(`a WebSocket frame to ${e.
url}`),ib(e)?(t(),ub(e,o[0])):(ab(),mb(e,o[0]))})}function BA(){Bs("EventSource",(t,o)=>{if(H.loading)return t();let e=Uo();
An(`an event stream from ${o[0]}`),Ge()&&(o[0]="data:,");let r=t();return En(r,e),r})}var xi=t=>o=>{yb(t),o()};function WA(){
ht(window.Worker?.prototype,"postMessage",xi("a worker")),ht(window.ServiceWorker?.prototype,"postMessage",xi("a service\
 worker")),ht(window.BroadcastChannel?.prototype,"postMessage",xi("other tabs and workers")),ht(window.RTCDataChannel?.prototype,
"send",xi("a peer")),mt(["message"],t=>{t.source!==window&&An("a message to a frame")})}function HA(){let t=new h,o=new y;
Bs("MessageChannel",e=>{let r=e();return t.set(r.port1,r.port2).set(r.port2,r.port1),r}),ht(MessagePort.prototype,"start",
(e,r,n)=>{o.add(n),e()}),Ws(MessagePort.prototype,"onmessage",e=>o.add(e)),ht(MessagePort.prototype,"postMessage",(e,r,n)=>{
let s=t.get(n);(!s||!o.has(s))&&yb("a worker or a frame"),tb(),e()})}function Sb(){DA(),FA(),BA(),gb(),WA(),HA()}var g0=[],pf=[];function Tb(t){pf=t}function Eb(t){if(H.loading||!mo())return t;if(!Ge())return g0.length<500&&g0.push(t),
t;let o=pf.findIndex(e=>e.length===t.length&&e.includes("-")===t.includes("-"));return o<0?t:pf.splice(o,1)[0]}function vb(){
ht(window.Crypto?.prototype,"randomUUID",t=>Eb(t())),ht(window.Crypto?.prototype,"getRandomValues",t=>{let o=t();if(!o.byteLength||
o.byteLength>64)return o;let e=new Uint8Array(o.buffer,o.byteOffset,o.byteLength),r=Eb([...e].map(n=>n.toString(16).padStart(
2,"0")).join(""));return e.forEach((n,s)=>e[s]=parseInt(r.slice(2*s,2*s+2),16)),o})}function qA(t){let o=2166136261;for(let e=0;e<t.length;e++)o=Math.imul(o^t.charCodeAt(e),16777619);return o>>>0}function Ab(){
let t=new d(Wr().map(o=>qA(wi(o.slice(0,100)))));return[...Uint32Array.from(t).sort().subarray(0,200)]}var zA=`input:not([type=hidden], [type=submit], [type=button]), select, textarea,
  [contenteditable=true], [contenteditable=''], [aria-checked]`,KA=`dialog[open], [role=dialog], [role=alertdialog], [ar\
ia-modal=true], ${Wt.modal}`,Rb=!1,df=null,Cb=null,hr=null,Lb=0;function kb(){if(window!==top)return null;try{return[Object.
fromEntries(Object.entries(localStorage)),Object.fromEntries(Object.entries(sessionStorage))]}catch{return null}}function XA(){
try{return document.cookie}catch{return""}}function Nb(){At.queueMicrotask(()=>{let t=kb();df=t&&{url:location.href,cookie:document.
cookie,storages:t}}),ht(window.IDBFactory?.prototype,"open",t=>(Rb=!0,t()))}var Ib=t=>[document,...He().filter(o=>o.host.
isConnected)].flatMap(o=>it(o,t)),YA=t=>t.labels?.[0]?.textContent.trim()||I(t,"aria-label")||I(t,"placeholder")||I(t,"n\
ame"),JA=()=>Ib(zA).filter(t=>t.checkVisibility()||t.labels?.[0]?.checkVisibility()).slice(0,500).map(t=>[YA(t),Fr(t),t.
type==="password"]);function ZA(){let t=Ib(KA).filter(e=>e.checkVisibility({visibilityProperty:!0}));return(!t.length&&K0()?
Bo():t).map(e=>I(e,"aria-label")||gt((e.innerText??"").trim()))}function yi(t){hr&&t===hr.name&&(df=null,Cb=hr.storages,
g0.splice(0,hr.draws),h0.splice(0,hr.replies));let o=kb();return hr={name:`${Ne}:${Lb}`,storages:Vo(o),draws:g0.length,replies:h0.
length},Lb++,{name:hr.name,beginning:df,storages:hr.storages===Cb?null:o,cookie:XA(),uses_database:Rb,dialogs:ZA(),fields:JA(),
pushed:Ob(),lines:Ab(),givens:{draws:[...g0],replies:[...h0]}}}function _b({draws:t,replies:o}){return Tb(t??[]),db(o??[]),
!0}var Mb=[],Pb=[],Db=[],Fb=[],mf=new d,Bb=(t,o)=>[String(t).toUpperCase(),new v(o,document.baseURI).href.split("#")[0]],Wb=()=>[
...mf].filter(({by:t,at:o})=>mo(t)&&w.now()-o<2e3).map(({method:t,url:o})=>Bb(t,o));function Hb(t,o,e){let r={method:t,url:o,
by:e,at:w.now()};return e.action&&e3()&&v.canParse(o,document.baseURI)&&mf.add(r),()=>mf.delete(r)}function e3(){try{return!!navigator.
serviceWorker?.controller}catch{return!1}}var $b=()=>({background:Mb.splice(0),caused:Fb.splice(0),timed:Pb.splice(0),earlier:Db.
splice(0)});function Ub(t,o,e){let r=e.action&&!mo(e),n=[!e.action&&Mb,e.action&&Fb,e.action&&e.timed&&Pb,r&&Db];for(let s of n)
!s||s.length>=200||!v.canParse(o,document.baseURI)||s.push(Bb(t,o))}function Vb(t,o){let r=o.action&&o.depth<7?{action:o.
action,depth:o.depth+Ve.answer,timed:o.timed}:dr;return t.then(n=>(n instanceof L&&En(n,r),Hr(r),n),n=>(Hr(r),S.reject(n)))}
var{arrayBuffer:r3,clone:n3}=L.prototype;function s3(t){let{headers:o}=t;return(o.has("content-length")||/json|html/.test(
o.get("content-type")??""))&&r3.call(n3.call(t)).catch(()=>{}),t}function i3(t,[o,e]){let r=/^(pagehide|unload|beforeunload|visibilitychange)$/.
test($r());if(Ge()&&r)return new S(()=>{});let n=Uo(),s=o,i=e?.method??s?.method??"GET",a=s?.url??String(o);Ub(i,a,n);let l=t(),
M=Hb(i,a,n);return l.then(M,M),Vb(/^(get|head)$/i.test(i)?l:l.then(s3),n)}function a3(t,o,e){let r=Qg(e);r.action&&r.action.
reading++;let n=t().finally(()=>{r.action&&(r.action.reading--,r.action.activity++)});return Vb(n,r)}function Gb(){ht(window,
"fetch",i3);for(let t of["json","text","blob","arrayBuffer"])ht(L.prototype,t,a3);ht(XMLHttpRequest.prototype,"open",(t,[
o,e],r)=>(En(r,Uo()),Ub(o,String(e),Uo()),r.addEventListener("loadend",Hb(o,String(e),Uo()),{once:!0}),t()))}var l3=20,Vr=new g,b0=new g;function zb(t){for(let[o,e]of[...b0].sort(([,r],[,n])=>r.due-n.due)){e.due-=t;let r=e.due-w.
now();if(e.repeats&&r>0)continue;e.repeats||At.clearTimeout(o),Vr.has(o)&&Vr.set(o,e.due),At.clearTimeout(e.standIn);let n=r>
0?null:{action:H,depth:Ve.timer};e.standIn=At.setTimeout(()=>e.fire(n),Math.max(r,0))}}function Kb(){return Vr.size?([...Vr.
values()].reduce((o,e)=>Math.min(o,e))-w.now())/1e3:null}function u3(t,o){let e=Uo(),r=o>20,n=e.depth+(r?Ve.timer:Ve.yield),
s=r&&e.callback===t&&e.delay===o;return!mo(e)||n>3.5||s||Tn()?dr:{action:H,depth:n,callback:t,delay:o,timed:e.timed||r}}
var p3=t=>t<1e3||t===1e3&&!H.loading;function d3(t){ht(t,"setTimeout",(o,e)=>{let[r,n]=[e[0],Number(e[1])||0];if(typeof r!=
"function")return o();let s=u3(r,n);H.readsTooltips&&Tn()&&n<=1500&&(e[1]=0);let i=l=>{s.action?.timers.delete(a)&&s.action.
activity++,Vr.delete(a),b0.delete(a),Hr(l??s),r.apply(window,e.slice(2))};e[0]=()=>i(null);let a=o();return b0.set(a,{due:w.
now()+n,fire:i,repeats:!1}),s.action&&(Vr.set(a,w.now()+n),s.action.timers.set(a,p3(n))),a})}function m3(t){ht(t,"setInt\
erval",(o,e)=>{let r=e[0];if(typeof r!="function")return o();let n=mo()&&!H.loading?{action:H,depth:Ve.timer,timed:!0}:dr,
s=Number(e[1])||0,i=s<=l3?w.now()+1e3:0,a={due:w.now()+s,repeats:!0,fire(M){a.due=w.now()+s,Hr(M??n),w.now()>i&&(n.action?.
timers.delete(l),n=dr),r.apply(window,e.slice(2))}};e[0]=()=>a.fire(null);let l=o();return b0.set(l,a),n.action?.timers.
set(l,i>0),l})}function h3(){ht(window,"requestAnimationFrame",(t,o)=>{let e=o[0];if(typeof e!="function")return t();let r=Uo(),
s=mo(r)&&r.depth<=3.5?{action:H,depth:r.depth+Ve.frame,timed:r.timed}:dr;return s.action&&(s.action.awaitsFrame=!0),o[0]=
i=>(s.action&&(s.action.awaitsFrame=!1),Hr(s),e(i)),t()})}function qb(t,[o=0]){H.timers.delete(o),Vr.delete(o),At.clearTimeout(
b0.get(Number(o))?.standIn),b0.delete(Number(o)),t()}function Xb(){d3(window),m3(window),h3(),ht(window,"clearTimeout",qb),
ht(window,"clearInterval",qb)}var g3="ul, ol, menu, nav, [role=menu], [class*=menu], [class*=dropdown]",b3="a[href]:not([href^='#'], [href^='javascrip\
t:']), :is(button, input, [role=button]):not([aria-haspopup])",Si=null,Yb=t=>p(t).some(o=>(o.localName==="a"||W("button",
"menu item")(o))&&x(o)),O3=t=>!ot(t)&&!!t.previousElementSibling&&X(c(t),c(t.previousElementSibling)),w3=t=>t.matches("[\
class*=dropdown] > [tabindex]:first-child:not(a, button, input)")&&t.parentElement?.childElementCount===2;function Jb(t){
let o=rt(t),e=o&&(!o.matches(b3)||w3(o))?o.nextElementSibling:null;Si=e?.matches(g3)&&!St(()=>Yb(e))?e:null}var Zb=()=>St(
()=>!!Si&&Yb(Si)&&!O3(Si));var T3=t=>t.frames.length>0&&w.now()-t.busyAt<600||w.now()-t.handedOverAt<300,v3=(t,o)=>t.activity!==o||[...t.timers.values()].
includes(!0)||T3(t)||document.readyState!=="complete";function A3(t){let o={leaving:t.leaving,frames:t.frames.slice(t.framesTold),
left:[...t.left],errors:t.errors.splice(0),sockets:xb(),copied:eb(),...$b()};return t.leaving=!1,t.framesTold=t.frames.length,
t.activityTold=t.activity,t.left.clear(),o}function gf(t,o){return(t.view&&Rg(t.view)||Zb())&&t.changes.add("view"),{document:Ne,
reacting:v3(t,o),busy:it(document,"[aria-busy=true]").some(e=>e.checkVisibility({opacityProperty:!0,visibilityProperty:!0})),
timer_pending:t.timers.size>0&&!t.loading,timer_due:Kb(),lost:t.lost??[],reverted:t.reverted,reading:t.reading>0,with_worker:Wb(),
changes:t.loading?[]:[...t.changes],reception:t.press&&!t.changes.size?oh(t.press):null,notices:Kg(),blocked:t.blocked,...A3(
t)}}function Ei({readying:t,pressing:o}){wc(),Hm(o),bn();let e=gf(H,H.activity);Bg(),zm(),Cg(),Jb(o),Yg();let r=it(document,
"input[type=password]").some(n=>n.checkVisibility());return{...e,has_password:r,ready:t&&Wm(t)}}var C3=()=>new S(t=>At.setTimeout(
t,0)),Cn;function L3(){if(Cn===void 0)return!1;let t=H.loading&&Cn===H.activity;return Cn=null,t}var R3=()=>new S(t=>{let o=!1;
At.requestAnimationFrame(()=>{o=!0,Cn===void 0&&document.readyState==="complete"&&(Cn=H.activity),At.setTimeout(t,0)}),At.
setTimeout(()=>{o||hi(),t()},50)}),k3=t=>t.awaitsFrame||Xg()||w.now()-t.postedAt<17;async function Ti({whole_frame:t,afterwards:o}){
if(window!==top)return{...gf(H,H.activityTold),unpressed:an};let e=wc(),[r,n]=[H,H.activity];o&&(r.settled=!1);let s=!L3()&&
t;s||await C3(),(s||k3(r))&&await R3();let i={...gf(r,n),missed:e,unpressed:an},a=!(i.reacting||i.leaving||i.reading||e);
return o&&a?{...i,aftermath:St(()=>N3(o))}:i}function N3({most:t,filled:o,scene_taken:e}){let r=o&&m0(o[0]);return o&&r&&
pi(o),{control:r,ending:fi(t),scene:yi(e)}}var I3=4,_3=4,M3=.5,P3=.9,D3=["height","min-height","padding-top","padding-bottom"],Qb=t=>t.hasAttribute("style")&&D3.some(
o=>t.style.getPropertyValue(o).endsWith("px")),t1=t=>(Q(t)||t.matches("img, svg, canvas, iframe, input"))&&x(t),F3=t=>[t,
t.firstElementChild].some(o=>o&&Qb(o))&&t.checkVisibility()&&!p(t).some(t1),vi=t=>({top:t.reduce((o,e)=>Math.min(o,e.top),
1/0),bottom:t.reduce((o,e)=>Math.max(o,e.bottom),-1/0)});function B3(t,o){let e=[];for(let{top:r,bottom:n}of t.toSorted(
(s,i)=>s.top-i.top)){let s=e.at(-1);s&&r-s.bottom<o?s.bottom=Math.max(s.bottom,n):e.push({top:r,bottom:n})}return e.reduce(
(r,n)=>n.bottom-n.top>r.bottom-r.top?n:r)}var W3=t=>!Lt(t)&&m(t).overflowY!=="visible"&&Mo(t),Ai=t=>u(t,W3)??document.scrollingElement;
function H3(t,o){let e=U(t,_3).filter(n=>n!==o&&O(o,n)),r=Lt(o)?[]:e.flatMap(n=>G(E(n)??n));return[...e.filter(Qb),...[...G(
t),...r].filter(F3)]}function bf(t){let o=Ai(t),e=o&&Mo(o)?H3(t,o):[],r=e.length?G(t).filter(yt=>x(yt)&&!zs(yt)):[];if(!o||
!r.length)return null;let n=Lt(o)?{top:0,bottom:_t.innerHeight()}:vi([c(o)]),s=P3*Math.min(...r.map(yt=>c(yt).height||1/0)),
i=B3(r.map(c),s),a=vi(e.map(c));if(i.top-a.top<s&&a.bottom-i.bottom<s)return{list:t,pane:o,view:n,drawn:i,above:!1,below:!1};
let l=new d(p(t)),M=p(o).filter(yt=>!l.has(yt)&&t1(yt)&&It(c(yt),c(t))),P=yt=>u(yt,ee=>/sticky|fixed/.test(m(ee).position)&&
!O(ee,t)),V=M.filter(yt=>!P(yt)).map(c),Z=M.flatMap(yt=>P(yt)??[]).map(c),et=$3(a,Z,o,n),ct=(yt,ee)=>ee-yt>=s&&!V.some($n=>$n.
top>=yt&&$n.bottom<=ee);return{list:t,pane:o,view:n,drawn:i,above:ct(et.top,i.top),below:ct(i.bottom,et.bottom)}}function $3(t,o,e,r){
let n=(r.top+r.bottom)/2,s=e.scrollHeight-e.clientHeight-e.scrollTop;return{top:Math.max(t.top,vi(o.filter(i=>i.bottom<n)).
bottom-e.scrollTop),bottom:Math.min(t.bottom,vi(o.filter(i=>i.top>n)).top+s)}}function U3(t){if(t.childElementCount<I3)return!1;
let[o,e]=G(t).slice(1);return!e||o.localName!==e.localName?!1:c(o).top!==c(e).top&&!u(t,W("editor","dropdown"))}var V3=({
view:t,drawn:o,above:e,below:r})=>(e||r)&&o.bottom-o.top>=M3*(t.bottom-t.top),G3=Nt(()=>ft().filter(U3).flatMap(t=>bf(t)??
[]).filter(V3)),O0=t=>G3().filter(({list:o})=>so(t,o));var o1=24,e1=t=>p(t).findLast(o=>W("row")(o)&&x(o)),q3=t=>/auto|scroll/.test(m(t).overflowX)&&Te(t),j3=t=>Number(t.getAttribute(
"aria-colspan")??t.colSpan??1);function Ci(t){let o=Number(u(t,W("table"))?.getAttribute("aria-colcount")),e=o?e1(t):null,
r=e?fo(e):[];return r.flatMap(ae).reduce((s,i)=>s+j3(i),0)<o?r.map(s=>u(s,q3)).find(Boolean)??null:null}function r1(t){let o=e1(
t),e=(o?fo(o):[]).flatMap(ae).map(c),r=c(t).left;for(let n of e.sort((s,i)=>s.left-i.left))n.left-r<=o1&&(r=Math.max(r,n.
right));return c(t).left+t.clientWidth-r<=o1}var Ri=.8,Li=new g;function n1(t){for(let[o,e]of Li)O(o,t)||o.scrollTo({top:e,behavior:"instant"});return Li.clear(),!0}
var Ln={text:"",strides:1};function s1(t){let o=ft().filter(xf);document.scrollingElement&&o.push(document.scrollingElement);
let e=t?"":document.body?.textContent??"";Ln.strides=e&&e===Ln.text?2*Ln.strides:1,Ln.text=e;let r=!1;for(let n of o){let s=n.
scrollTop;Li.has(n)||Li.set(n,s),n.scrollTo({top:t?0:s+n.clientHeight*Ri*Ln.strides,behavior:"instant"}),r||=n.scrollTop!==
s}return r}var xf=t=>Mo(t)&&Qt(t)&&x(t),Of=t=>t.filter(xf).sort((o,e)=>e.clientWidth*e.clientHeight-o.clientWidth*o.clientHeight)[0];
function z3(){let t=document.scrollingElement,o=Of(ft().filter(e=>!Lt(e)&&!jt(e)));return o&&Wo()?o:t&&t.scrollHeight>t.
clientHeight+1&&!mn()?t:o??Of(ft())}var i1=t=>/hidden|clip/.test(m(t).overflowY)&&t.scrollHeight>2*t.clientHeight&&!j0(t),
K3=t=>t.clientHeight>io().bottom/2&&i1(t)&&x(t)&&!!t.textContent.trim(),Gr=null;function a1([t,o]){let e=rt(t),r=e&&Of(p(
e));if(Gr=null,e&&!r&&o>0&&i1(e))return!1;let n=r??u(e,xf)??z3();if(!n)return o<0||!(Nh()||ft().some(K3));let[s,i]=[n.scrollTop,
n.scrollHeight];return n.scrollBy({top:n.clientHeight*Ri*o,behavior:"instant"}),n.scrollTop!==s&&(Gr={pane:n,top:s,height:i}),
!0}var c1=()=>!!Gr?.pane.isConnected&&Gr.pane.scrollTop===Gr.top&&Gr.pane.scrollHeight===Gr.height;function wf(t){let o=G(
t);return fo(o[Math.floor(o.length/2)])}function f1(t){let o=new g(O0(Fo(t)??[]).map(r=>[r.pane,r])),e=({list:r,pane:n})=>{
let s=[...o.keys()].find(i=>wf(r).some(a=>Ai(a)===i));return!!s&&s!==n};return[...o.values()].filter(r=>!e(r)).map(({list:r,
pane:n})=>({ref:st(r),parts:wf(r).length,top:n.scrollTop,height:n.scrollHeight,view:n.clientHeight}))}function l1([t,o]){
let e=rt(t),r=e&&Ai(e);return r?.scrollTo({top:o,behavior:"instant"}),!!r}function u1(t){let o=bf(t);if(!o)return null;let{
pane:e,view:r,drawn:n,above:s,below:i}=o,a=r.top-e.scrollTop;return{parts:wf(t).length,top:s?n.top-a:null,bottom:i?n.bottom-
a:null}}function p1(t){let o=Fo(t)??[],e=o.flatMap(p).filter(n=>n.hasAttribute("aria-colcount"));return[...new d([...o,...e].
flatMap(n=>Ci(n)??[]))].map(n=>({ref:st(n),left:n.scrollLeft,end:(n.scrollWidth-n.clientWidth)*(m(n).direction==="rtl"?-1:
1),view:n.clientWidth}))}function d1([t,o]){let e=rt(t);return e?.scrollTo({left:o,behavior:"instant"}),!!e}var X3=[.5,.7,.3,.1].flatMap(t=>[.5,.9].map(o=>[t,o])),Y3=500,J3=3,yf=8,Z3=(t,o)=>U(t).filter(e=>!O(e,o)).some(e=>e.matches(
"button, svg")||Y(e,J.remove)||/^[×✕]$/.test(f(e))),Q3=(t,o)=>ot(t)&&!t.firstChild&&E(t)===E(o)&&c(t).height<=J3*c(o).
height;function tC(t){let o=zo(t),e=t.localName==="select"&&o!==t?o:tt(t);e.scrollIntoView({block:"nearest",inline:"near\
est",behavior:"instant"});let{left:r,top:n,width:s,height:i}=e.getBoundingClientRect();for(let[a,l]of X3){let[M,P]=[r+s*
a,n+i*l],V=Pt([M,P]),Z=[o,...z0(t)].some(yt=>O(yt,V));if(!V||!(Z||Q3(V,t))||Z3(V,e)&&nt(f(o)))continue;let et=u(e,yt=>O(
yt,V)&&yt.getClientRects().length)??e,ct=et.getBoundingClientRect();return{surface:st(et),point:[M-ct.left-et.clientLeft,
P-ct.top-et.clientTop]}}return{surface:st(e),point:null}}function m1(t){let o=zo(t),e=n=>n!==t&&(bt(n)||n.localName==="i\
mg")&&x(n)&&!f(n)&&!at(n),r=p(o).findLast(n=>e(n)&&!Y(n,J.remove));return{...tC(t),is_open:Cm(t),button:r?st(r):null}}function oC(t,o){
let e=s=>at(s)&&!s.readOnly&&!s.matches(":disabled"),r=lt();if(r&&e(r)&&so([zo(t),...o],r))return r;let n=o.flatMap(p).filter(
s=>e(s)&&x(s));return n.length===1?n[0]:void 0}var Sf=t=>t?st(t):null;function eC(t){let o=zo(t),e=Pt(Tt(c(o)));return!!u(
o,"[inert]")||!(O(o,e)||O(tt(t),e))}function rC(t){let o=oo(t);if(!o||!hc(t))return null;let e=Pt([c(o).left+yf,c(o).top+
yf]),r=c(o).left>0&&c(o).top>0,n=!!e&&O(o,e)&&!So(e)&&!so(ie(t),e);return r&&n?[st(o),yf]:null}function h1(t){let o=ie(t),
e=o.flatMap(p),r=e.find(i=>i.matches("button, [role=button]")&&!u(i,se)&&x(i)&&zu.test(dt(i))),n=e.filter(i=>i.matches("\
input")&&x(i)&&/^\d\d?$/.test(i.value??"")),s=e.find(i=>!i.firstElementChild&&/^[ap]m$/i.test(f(i)));return{ref:o.length?
hs(o):null,is_open:hc(t),is_modal:eC(t),margin:rC(t),lines:o.flatMap(i=>f(i).split(`
`)).slice(0,Y3),search:Sf(oC(t,o)),confirm:Sf(r),calendar:As(o),clock:n.map(st),period:Sf(s),is_pm:!!s&&/^p/i.test(f(s))}}
function nC(t){let o=p(t).find(e=>W("checkbox","radio")(e)&&q(e));return a0(t)??(o?a0(o):null)}var sC=t=>u(t,se)??So(t)??
t;function g1([t,o]){let[e,r]=[rt(t),rt(o)];if(!e||!r)return null;let n=sC(r),s=nC(n),i=s??B0(n),a=!!n.id&&I(lt()??e,"ar\
ia-activedescendant")===n.id,l=!!i?.value&&[void 0,"aria","change"].includes(i.basis),M=!_e(e)&&e.matches("[aria-haspopu\
p=menu], [aria-haspopup=true]");return{enabled:!vs(r,U(r).indexOf(n)+2),is_marked:l,is_chosen:l&&(!!s||!!u(n,"[aria-mult\
iselectable=true]")&&!a),is_command:!s&&(M||W("menu item","button","link")(n))}}var b1=t=>(t.localName==="select"||_e(t))&&
!sn(t);function O1([t,o]){let e=rt(t),r=e?ie(e):[],n=a=>Mo(a)&&m(a).overflowY!=="visible"&&f(a).includes(`
`),s=r.flatMap(p).findLast(n)??U(r[0]??null).find(a=>!O(a,e)&&n(a));if(!s)return!1;let i=s.scrollTop;return s.scrollTo({
top:o?0:i+s.clientHeight*Ri,behavior:"instant"}),s.scrollTop!==i}var iC=30,w1=new h,x1=new y,w0=t=>w1.get(t)??"",aC=t=>bt(t)&&!F(t)&&!u(E(t),D)&&x(t)&&!nt(f(t)+dt(t)+w0(t))&&!jt(t)&&!!r0(
t),y1=t=>uo(Gt(t),Fo(null)??[]).filter(o=>!u(o,D));function S1([t,o]){let e=t.split(/\s+/).map(lo).filter(Boolean),r=Object.
keys(Xr).filter(i=>Xr[i].some(a=>e.includes(a))),n=i=>{let a=lo(p(i).map(l=>`${l.id} ${I(l,"class")}`).join());return[...e,
...r].filter(l=>a.includes(l)).length};return x1=new y(y1(t)),(Fo(o)??[]).flatMap(p).filter(aC).sort((i,a)=>n(a)-n(i)).slice(
0,iC).map(st)}function E1([t,o]){let e=rt(o),r=y1(t).find(n=>!x1.has(n));return e&&r&&w1.set(e,gt(K(r,Mt)||f(r))),!!e&&!!r}var cC={date:["date"],time:["time"],"datetime-local":["date","date and time"],month:["month"],week:["week"],number:["num\
ber"],email:["email"],password:["password"],tel:["phone"],url:["URL"],color:["color","colour"]},ki=t=>/[\p{L}\p{N}]{2}/u.
test(t),Ef=t=>!ki(K(t,Mt))||Yr.test(m(t).fontFamily),Rn=t=>os.test(f(t));function T1(t){let o=t.toLowerCase().replace(ha,
"");return Object.hasOwn(Xr,o)?Xr[o]:[]}var Tf=t=>t.replace(/([a-z])([A-Z])/g,"$1 $2").replace(/[-_]+/g," ");function fC(t,o){
let e=o.filter(s=>s.matches(Wt.namedIcon)),r=[...e,...o.filter(Mt)].flatMap(s=>[...Cr(s),f(s)]);r.push(...Lr(t));let n=(e.
length?r:[...r,...Ao(t).map(([,s])=>s)]).map(Tf).join(", ");return Ql.flatMap(([s,i])=>s.test(n)?i:[])}function kn(t){if(!Ef(
t)||F(t))return[];let o=he(t),e=[...o.flatMap(Cr),f(t),...o.map(a=>I(a,"alt"))];e.push(...Lr(t),...U0(t)&&rr(t)?["x"]:[]);
let r=e.map(a=>a.toLowerCase().replace(ha,"")),n=ru.flatMap(([a,l])=>r.some(M=>a.test(M))?l:[]),s=[];co(s,"hint",[...[...e,
...r,...e.flatMap(T1)].map(Tf),...n]),co(s,"hint",fC(t,o));let i=Ao(t).map(([,a])=>a).join(", ");return co(s,"hint",tu.flatMap(
([a,l])=>a.test(i)?l:[])),s}function lC(t){let o=["name","id","data-testid","data-action"].map(e=>I(t,e));return!ki(K(t,
Mt))&&!F(t)&&(Rn(t)&&o.push("close"),o.push(...he(t).flatMap(Cr)),o.unshift(...o.flatMap(T1).reverse()),(f(t)==="\u2630"||
o.some(e=>su.test(e)))&&o.push("menu")),$(t,"input")&&at(t)&&o.push(...cC[t.type]??[]),o.map(Tf)}function uC(t){let o=u(
t,W("row"));if(!o)return[];let e=fo(o).flatMap(p),r=e.find(s=>_(s)==="cell"&&ki(f(s))),n=!e.some(s=>s!==t&&_(s)===_(t)&&
q(s));return r&&n&&!p(r).some(s=>F(s)&&!vt(s))?[gt(f(r))]:[]}function pC(t){let o=t.closest("[role=tabpanel]");return o&&
!p(o).some(r=>r!==t&&at(r)&&q(r))?vo(o):[]}function dC(t){return wt(t).flatMap(o=>{let e=o.nextSibling;return e&&no(e)&&
f(o)&&X(c(o),c(e))&&e.data.trim()?Ut(`${f(o)} ${e.data.replace(/\s+/g," ")}`):[]})}function mC(t,o){co(t,"nearby",dC(o));
let e=o.closest("td");e&&p(e).filter(F).length===1&&co(t,"row",qa(o))}function hC(t,o){let e=$(t,"select")||$(t,"input")&&
!t.hasAttribute("aria-labelledby");return(!o||e&&!wt(t).some(q)&&t.type!=="search")&&F(t)&&t.type!=="password"&&!vt(t)}var gC=t=>t.
filter(([o])=>o==="label").map(([,o])=>o.replace(/ \([^()]+\)$/,"")),_o=z(t=>{let o=[...Ao(t)],e=o.some(([r])=>r==="text"||
r==="label"||r==="aria");return hC(t,e)&&co(o,"shown",[at(t)?Fe(t)??"":f(t)]),F(t)&&!o.some(([r])=>r==="label")&&co(o,"r\
ow",uC(t)),_(t)==="editor"&&co(o,"row",pC(t)),vt(t)?mC(o,t):F(t)&&co(o,"shown",gC(o)),t.type==="file"&&x(t)&&co(o,"shown",
[Ka(t)]),co(o,"title",[w0(t)]),(!e||!ki(o[0][1]))&&co(o,"hint",lC(t)),o});var bC=3;function v1(t){let o=Go(t).filter(e=>x(e)&&X(c(e),c(t)));return o.length>1&&o.filter(W0).length===1}function A1(t){
let o=E(t);if(!o||!f(t)||t.firstElementChild)return!1;let[e,r]=[m(t),m(o)];return!(e.color!==r.color||e.textDecorationLine!==
"none")&&!qt(t)&&!Y(t,J.button)}function C1(t,o){return o==="button"?Y(t,J.button)||qt(t)&&!v1(t):o==="tab"?U(t,bC).some(
e=>Y(e,J.tab))||v1(t):o==="icon"&&Ef(t)}var OC=8,wC=1e3,xC=3,yC=199,k1=/[\p{L}\p{N}]+/gu,SC=W("item","card");function EC(t){let o=p(t).flatMap(r=>r.form?I(r,"ar\
ia-describedby").split(" "):[]);return nt(K(t,r=>bt(r)||r.matches("label")||!!r.id&&o.includes(r.id)))}var L1=t=>p(t).some(
o=>at(o)||o.localName==="form"),TC=t=>t.classList.length>0&&[t.previousElementSibling,t.nextElementSibling].some(o=>o&&Zt(
o)===Zt(t)&&(x(o)||!L1(o)))&&!L1(t),gr=z(t=>{if(u(t,"nav, [role=navigation], [role=tablist]"))return null;for(let o of U(
E(t),OC)){if(o.localName==="main"||_(o)==="dialog")break;if(_(o)==="row"||(SC(o)||TC(o))&&o.textContent.length<wC&&EC(o))
return o}return null}),x0=z(t=>K(t,o=>o.matches("label")||D(o)&&_(o)!=="link").split(`
`).filter(o=>o.length>=xC&&o.length<=yC)),vf=t=>t.replace(/[.*+?^${}()|[\]\\]/g,"\\$&");function Ni(t,o){let e=o.filter(
n=>n!==t).sort((n,s)=>s.length-n.length);if(!e.length)return t;let r=`(?<![\\p{L}\\p{N}])(${e.map(vf).join("|")})(?![\\p{\
L}\\p{N}])`;return t.replace(new RegExp(r,"giu"),"*")}var R1=t=>t.toLowerCase().match(k1)??[];function N1(t,o,e){let r=new d(
x0(o).flatMap(R1));for(let s of R1(e))r.delete(s);let n=s=>r.has(s.toLowerCase())||/\d/.test(s)?"*":s;return Object.fromEntries(
Object.entries(t).map(([s,i])=>[s,i.replace(k1,n)]))}var Cf=!1,_i=[],Af=null,Ii=null,I1=()=>Ii?.isConnected&&Ii.matches(":disabled")?Ii:null,_1=t=>Af===null||f(t)===Af,y0=null;
function M1(t){let o=y0,e=t();return y0=o,e}function P1(){let t=y0&&!y0.defaultPrevented?lt():null;return t?.matches(":u\
ser-invalid")&&!t.form?.noValidate?t:null}function D1(){mt(["invalid"],t=>{y0??=t}),mt(["pointerdown","keydown"],t=>{Cf||=
t.isTrusted,y0=null}),mt(["pointerdown"],t=>{let o=t.composedPath().filter(B),e=o.find(n=>n.matches("a, button, input, [\
role=button]"));Ii=e??null,Af=e?St(()=>f(e)):null;let r=o.find(n=>n.matches("tr, li, article, [role=row], [role=listitem\
]"));r&&!r.closest("[role=menu]")&&(_i=St(()=>x0(r)))})}var Lf=z(t=>{let o=fe(t),e=vo(t)[0]||I(t,"aria-label")||(o?f(o):""),r=gt(e).replace(/["“«][^"”»]*["”»]/g,"*");return _i.
includes(r)?"":Ni(r,_i)});function Mi(t){let o=oo(t);return o&&Lf(o)}var Rf=4,F1=60,vC=2e3,AC=5e3,B1=(t,o)=>Math.max(0,o.left-t.right,t.left-o.right),Pi=(t,o)=>Math.max(0,o.top-t.bottom,t.top-
o.bottom);function kf(t,o){let e=[],r=t;for(;r&&!O(r,o);r=E(r))e.push(r);return e}function CC(t,o){let[e,r]=[c(t),c(tt(o))];
return r.bottom<=e.top+Rf&&It(c(E(t)??t),r)?[kf(t,o).length,Math.round(Pi(e,r))]:null}function LC(t,o){let e=O(t,o)?Do(t)[0]:
null,[r,n]=[e??c(t),c(tt(o))];if(e)return n.top>=r.bottom-Rf?[0,0]:null;let s=di(t),i=n.top>=r.bottom-Rf;return!i&&!(s&&
n.left>=r.right&&D(o))?null:so(Ro(t),o)?i||u(t,"legend")?[0,s?0:Math.round(Pi(r,n))]:null:s&&so(Gg(s),o)?[1,0]:null}function RC(t,o){
let[e,r]=[E(t)??t,c(tt(o))],n=G(e).every(i=>!x(i)||X(c(i),c(t))),s=X(c(t),r)&&B1(c(t),r)<F1;return _(t)==="item"&&n&&s&&
!O(e,o)}function kC(t,o){let[e,r]=O(t,o)?Do(t):[];return e&&!r?e:c(t)}function NC(t,o){let[e]=pt(o,-1).filter(B);if(!e||
e===t||E(e)!==E(t)||D(o))return!1;let[r,n]=[c(t),c(e)];return e.localName===t.localName&&r.left===n.left&&X(n,c(o))}function IC(t,o){
let e=Ko(t,"item");if(!e||_(e)||O(e,o))return e;let r=a=>X(c(a),c(e))&&!O(a,o),n=u(e,a=>O(a,o)),s=!!n&&Co(n).some(a=>!X(
c(a),c(n))),i=!kf(e,o).slice(1).some(bo);return s&&i&&E(e)!==n&&Co(e).every(r)?n:e}function _C(t,o){let[e,r]=[kC(t,o),c(
tt(o))],n=IC(t,o),s=O(n,o);if(n&&(bo(n)||Ft.has(_(n)))&&!s&&!RC(n,o))return null;let a=kf(t,o);if(X(e,r))return[a.length,
Math.round(B1(e,r))+(r.right<=e.left?vC:0)];let l=a[a.length-1];if(a.length>1&&Co(l).some(P=>P!==l&&O(P,o))||NC(t,o))return null;
let M=r.top>=e.top&&Pi(e,r)<F1;return s||M?[a.length,AC+Math.round(Pi(e,r))]:null}function Di(t,o,e){return o===t?null:e===
"above"?CC(t,o):e==="under"?LC(t,o):_C(t,o)}function W1(t,o){if(!o.classList.length&&!Ft.has(_(o)))return!1;let e=u(E(t),n=>Zt(n)===Zt(o));if(!e||e===o||!O(o,e))return!1;
let[r]=K(e,n=>ut(n)||at(n)).split(`
`);return!dt(t).includes(r)&&!f(e).startsWith(dt(t))}function Nf(t,o){let{display:e,flexFlow:r,transform:n}=m(t);if(o.length<2)return!1;if(/^matrix\((-1, 0, 0, -?1|1, 0, 0, -1),/.
test(n))return!0;let s=o.filter(l=>l.firstChild||m(l).position==="absolute");if(s.length>1&&s.every(l=>m(l).position==="\
absolute"))return!0;let i=e.includes("flex")&&r.includes("reverse"),a=({order:l,gridRowStart:M,cssFloat:P})=>/flex|grid/.
test(e)?l!=="0"||/^-?\d/.test(M):P==="right";return i||o.map(m).some(a)}var MC=z(t=>{let o=[...G(t)];if(Nf(t,o)){let e=m(
t).direction==="rtl"?-1:1;o.sort((r,n)=>{let[s,i]=[c(r),c(n)];return X(s,i)?e*(s.left-i.left):s.top-i.top})}return new g(
o.map((e,r)=>[e,r]))}),PC=t=>U(t).reverse().map(o=>{let e=E(o);return(e&&MC(e).get(o))??0});function DC(t,o){let e=t.findIndex(
(r,n)=>r!==o[n]);return e<0||e>=o.length?t.length-o.length:t[e]-o[e]}function Fi(t){return t.length<2?t:t.map(e=>({thing:e,
path:PC(e.element)})).sort((e,r)=>DC(e.path,r.path)).map(({thing:e})=>e)}var FC=["filter","backdrop-filter","mask-image","clip-path"],H1=2,BC=30,WC="input:is([type=date], [type=time], [type=dat\
etime-local], [type=month])";function HC(t){let[{left:o,top:e,width:r,height:n},s]=[c(t),parseFloat(m(t).fontSize)];return new DOMRect(
o+s/2,e+(n-s/2)/2,r/2,s/2)}var $C=z(t=>{let o=m(t),e=o.mixBlendMode!=="normal"||o.boxShadow.includes("inset"),r=o.backgroundImage.
includes("url(")&&(o.backgroundRepeat!=="no-repeat"||o.backgroundSize==="cover");return e||r||FC.some(n=>o.getPropertyValue(
n)!=="none")});function UC(t){if(t.matches(WC)&&t.value)return[HC(t)];if(ut(t)&&!f(t)&&!qt(t))return[c(t)];if(F(t)||t.getElementsByTagName(
"*").length>BC)return[];let o=p(t);return[...o,...U(t)].some($C)?o.flatMap(Do):[]}function VC(t){let[{x:o,y:e,width:r,height:n},
s]=[c(t),m(t)],[i,a]=[s.borderTopWidth,s.borderBottomWidth].map(l=>parseFloat(l)&&parseFloat(l)+H1+1);return parseFloat(
s.borderLeftWidth)?c(t):new DOMRect(o,e+i,r,Math.max(0,n-i-a))}function $1(t,o){if(window!==top)return null;let[e,r]=o===
"image"?[[VC(t)],H1]:[UC(t),0];if(!e.length||!e.every(l=>l.width&&l.height&&Bt(io(),l,-r))||!e.every(l=>O(t,Pt(Tt(l)))))
return null;let[n,s]=[Math.min(...e.map(l=>l.left)),Math.min(...e.map(l=>l.top))],[i,a]=[Math.max(...e.map(l=>l.right)),
Math.max(...e.map(l=>l.bottom))];return[n-r,s-r,i-n+2*r,a-s+2*r]}var GC=/^[−-]?\p{Sc}? ?\d[\d.,]* ?[%\p{Sc}]?$/u,qC=4,jC=120;function S0(t,o,e){if(t.control)return{element:t.control};
if(F(t))return{element:t};let r=f(t).split(`
`).find((s,i,a)=>i>0&&o.is(a[i-1]));if(e==="under"&&r)return{element:t,text:r};if(e!=="next to")return V1(t,e==="above"?
-1:1);let n=o.is(f(t))?"":oL(K(t,Be),o);return n?{element:t,text:n}:zC(t)?V1(t,1):tL(t)}function zC(t){let o=u(t,W("cell")),
e=E(o);return!!e&&(!!u(o,"thead")||G(e).every(Pe))}function KC(t){if(!$(t,"td")||!t.querySelector("button"))return!1;let o=[
...t.closest("table")?.rows??[]],e=r=>!r||!(K(r,ut)||p(r).some(F));return o.length>1&&o.every(r=>e(r.cells[t.cellIndex]))}
function If(t){return B(t)?Be(t)||KC(t)?!1:t.matches("dd, td, output")||p(t).some(F)?!0:(!D(t)||_(t)==="link")&&nt(f(t)):
nt(t.data)}var XC=t=>B(t)&&!f(t)&&Ht(t)&&!Mt(t),YC=t=>!!t&&G(t).length>1&&bo(t)&&_(t)!=="cell",ye=t=>`${t.localName} ${t.
className}`;function JC(t){let o=E(t),e=o&&!Q(o)?G(o).filter(x):[];if(e.length%2||!e.length||ye(e[0])===ye(t))return null;
let r=(n,s)=>s%2?ye(n)===ye(t):ye(n)===ye(e[0])&&/\d/.test(f(n));return e.every(r)?e[e.indexOf(t)-1]:null}function ZC(t,[
o,e]){if(!B(o)||!B(e)||If(o)||Mt(o)||ut(o))return null;let[r,n,s]=[t,o,e].map(c),i=!!t.firstElementChild&&t.firstElementChild.
localName===e.firstElementChild?.localName,a=ye(e)===ye(t)&&(ye(o)!==ye(t)||i),l=n.left>=r.right&&Math.abs(s.left-r.left)<
1&&s.top>=r.bottom;return(a||l)&&!o.firstElementChild?o:null}var QC=(t,o)=>m(E(t)??t).display==="grid"&&c(o).right<=c(t).
left&&c(o).top>=c(t).bottom;function tL(t){for(let o of U(t)){let e=JC(o);if(e&&!/\d/.test(f(o)))return{element:e};let r=pt(
o,1),n=ZC(o,r)??r.find(If)??r.find(XC);if(n)return QC(o,n)?null:U1(n,r);let s=pt(o,-1).filter(If);if(s.length)return s.length===
1?U1(s[0],[]):null;if(Ft.has(_(o))||YC(E(o)))return null}return null}function oL(t,o){let e=t.split(`
`);for(let[r,n]of e.entries()){if(!o.isIn(n))continue;let s=e.slice(r,r+2).join(`
`),i=[...s.matchAll(/[\s:=]+/g)].find(a=>o.isIn(s.slice(0,a.index)));if(i)return gt(s.slice(i.index).replace(/^[\s:=]+([-–—]\s+)?/,
""))}return""}function U1(t,o){if(B(t)){let r=p(t).filter(n=>F(n)&&q(n));if(r.length===1&&(r[0]===t||!K(t,F)))return{element:r[0]};
if(!Ht(t))return{element:t,text:K(t,n=>ut(n)||Be(n))}}let e=B(t)?t:E(t);return e&&{element:e,text:rL(t,o)}}function eL(t){
return B(t)?Be(t)?" ":Ce(t)+Po(t,o=>Be(o)?" ":or(o)):no(t)?t.data:""}function rL(t,o){let e=s=>B(s)&&!Rt(s)&&(!Ht(s)||s!==
t&&D(s)),r=t;for(;no(r.previousSibling)&&o.includes(r.previousSibling);)r=r.previousSibling;let n="";for(let s=r;s&&!e(s);s=
s.nextSibling){let i=eL(s);if(n.trim()&&/:\s*$/.test(i))break;n+=i}return Ut(n.replace(/\s+/g," ")).replace(/^[\s:=]+/,"")}
function nL(t){let o=u(t,e=>!Ht(e));return o&&!F(t)&&f(o)!==f(t)&&GC.test(f(o))?o:t}function V1(t,o){let e=c(t),r=s=>o>0?
c(s).top-e.bottom:e.top-c(s).bottom,n=s=>(F(s)||s.localName==="td"||Q(s))&&x(s)&&!Be(s)&&r(s)>-qC&&r(s)<jC&&It(c(s),e);for(let s=E(
t);s;s=E(s)){let i=p(s).filter(n);if(i.length)return{element:nL(i.reduce((a,l)=>r(l)<r(a)?l:a))}}return null}var sL=3e3,Nn=W("button","link"),q1=t=>Nn(t)||Dt(t)&&!p(t).some(D),Bi=t=>[..._o(t).filter(([o])=>o!=="shown"&&o!=="row").
map(([,o])=>o),...["name","id","autocomplete","type"].map(o=>I(t,o))].join(" "),le=t=>ft().filter(o=>t(o)&&q(o)&&!jt(o)),
xo=t=>o=>_o(o).some(([e,r])=>e!=="hint"&&t.test(r.replace(/[^\p{L}\p{N}×]+/gu," ").trim()));function qe(t,...o){for(let e of o){
let r=t.filter(e);if(r.length)return r}return[]}var _f=()=>!0,Wi=t=>$(t,"input")&&/^(text|email|tel|search)$/.test(t.type),
Or=t=>Wi(t)&&(t.type==="search"||yo(t)==="searchbox"||!!u(t,"[role=search], search")||ns.test(Bi(t))),j1=t=>Or(t)||$0.test(
Bi(t)),br=t=>t.form??u(E(t),o=>p(o).some(e=>ut(e)&&f(e)))??document.body;function Mf(){let t=le(n=>n.localName==="input"&&
n.type==="password"),o=t.filter(n=>t.filter(s=>br(s)===br(n)).length===1),e=n=>I(n,"autocomplete")!=="new-password";return qe(
o,n=>e(n)&&p(br(n)).filter(Nn).some(xo(Ar)),e,_f)}var G1=[t=>I(t,"autocomplete").includes("username"),t=>np.test(Bi(t))];
function z1(){let t=Mf(),o=le(e=>Wi(e)&&!Or(e));if(!t.length){let e=n=>ut(n)&&(xo(Ar)(n)||xo(Ca)(n)),r=o.filter(n=>p(br(
n)).some(e));return qe(r,...G1,()=>o.length===1)}return t.flatMap(e=>{let r=p(br(e)),n=o.filter(s=>r.includes(s)&&r.indexOf(
s)<r.indexOf(e));return qe(n,...G1,_f).slice(-1)})}function iL(){let t=Mf()[0]??z1()[0];if(!t)return le(Nn).filter(xo(Ar));
let o=br(t),e=le(s=>ut(s)&&(s.form===o||O(o,s))),r=e.filter(s=>s.type==="submit"&&s.form),n=qe(e,s=>r.includes(s)&&xo(Ar)(
s),xo(Ar),xo(Ca),s=>r.length===1&&s===r[0]);return e.length||!t.form?n:le(s=>O(o,s)&&bt(s)).filter(xo(Ar))}function K1(){
let t=qe(le(Wi),Or,o=>$0.test(Bi(o)));return qe(t,o=>!u(o,"header, nav, aside, footer"),_f)}function aL(){let[t]=K1();if(!t)
return le(Nn).filter(xo(rs));let o=t.form??E(E(t));return le(e=>Nn(e)&&O(o,e)).filter(xo(Ju))}function cL(){let t=le(s=>ut(
s)&&s.type==="submit"&&!!s.form),o=lt()?.form,e=s=>p(br(s)).filter(Wi).some(Or),r=s=>p(br(s)).some(i=>F(i)&&q(i)),n=o?t.
filter(s=>s.form===o):t.filter(s=>r(s)&&!e(s));return qe(n,xo(/^submit$/i),s=>!xo(Aa)(s))}function fL(t,o){let e=Lr(t).includes(
"x")||!dt(t)&&he(t).some(ka);if(f(t)||!e)return!1;let r=p(o).find(n=>Q(n)&&q(n));return!r||c(t).top<(Do(r)[0]??c(r)).bottom}
function lL(){let t=Bo().at(-1);if(!t)return[];let o=le(n=>O(t,n)&&(q1(n)||ws(n))),e=n=>Rn(n)||!dt(n)&&Y(n,J.close)||fL(
n,t),r=n=>o.length===1&&xo(rp)(n)&&!f(t).includes("?")&&!p(t).some(F);return qe(o,xo(ts),e,xo(Aa),xo(es),r).slice(0,1)}function uL(t){
let o=u(t,e=>ss.test(`${ho(e)} ${I(e,"aria-label")} ${f(e)}`));return!o||f(o).length>=sL?!1:window!==top||!o.matches("ht\
ml, body, main")}function pL(){let t=[tp,op,ep].map(xo),o=le(e=>q1(e)&&t.some(r=>r(e)));return qe(o.filter(uL),...t)}var In=new g(
[["user name field",z1],["password field",Mf],["log-in button",iL],["search field",K1],["search button",aL],["form's sub\
mit button",cL],["dialog's close button",lL],["button that accepts cookies",pL]]),E0=t=>t.filter(o=>(o==="dialog"?Bo():In.
get(o)?.())?.length);var Hi=class{found=new g;constructor(o,e){this.query=o,this.roots=e}inside(){return this.roots.flatMap(p)}covers(o){return so(
this.roots,o)}aimsAt(...o){return o.includes(this.query.aim)}add(o,e,r=[],{line:n,...s}={}){let i=this.found.get(o)??{element:o,
role:e,names:[],lines:[]};i.names.push(...r),n&&i.lines.push(n),this.found.set(o,Object.assign(i,s))}addControl(o,e){this.
add(o,_(o)??"text",e,{control:D(o)||Dt(o)})}addRegion(o,e,r){this.add(o[0],e,[r],{extent:o,region:!0})}},Jo=(t,o)=>o.map(
e=>[t,e]);var dL=300,mL=Nt(()=>{let t=o=>!u(o,"nav, aside, header, footer")&&x(o);return new d([...Ft].filter(o=>ft().some(e=>_(e)===
o&&t(e))))});function Pf(t,o,e){if(_(t)==="row")return!0;let r=u(o,Et);return r&&O(r,t)&&f(r).length<2*f(t).length?!1:_(
t)===e||bo(t)||p(t).some(i=>ut(i)&&!O(i,o))&&f(t).length<dL&&kt(o)===f(o)?!0:!mL().has(e)||Y(t,e)}function hL(t,o,e){if(Ft.
has(e)){let r=Ko(o,e)??(t.aimsAt("miss")&&!eo(o)?o:null);return r&&Pf(r,o,e)?r:null}return e==="dialog"?oo(o):e==="alert"||
e==="status"?u(o,Et):u(o,W(e))??(e==="section"?Ko(o,"card"):null)}var gL=(t,o)=>Ot(t)?[K(t,e=>!O(e,o)&&(e.localName==="s\
mall"||Re(e)))]:[];function bL(t,o){let e=u(t,i=>i===o||!Ht(i))??o,r=t.previousSibling instanceof Text&&/\p{L} \p{Ll}+ $/u.
test(t.previousSibling.data),n=!Ht(t)||!r&&(D(t)||Ce(t)),s=f(t).split(`
`).filter(i=>n||i===kt(t));return[K(e,D),...gL(e,t),...s]}var OL=t=>_(t)!=="row"&&Xs(t),wL=(t,o)=>t.found.size||t.aimsAt(
"see")?[]:t.inside().filter(e=>$(e,"img")&&e.naturalWidth&&o.is(e.alt)&&x(e));function $i(t,o,e){let r=(n,s)=>{let i=e===
"row"?l0(n):null,a=i?.[0]??hL(t,n,e);if(!a||!t.covers(a))return;let l=s??kt(n),M=s===null?[l,...bL(n,a)]:[l],P=Ft.has(e)&&
_(a)!==e&&!(e==="card"&&OL(a)),V=i||e==="row"&&bh(a)||fo(a);t.add(V[0],e,Jo("prose",M.filter(Boolean)),{line:l,region:!0,
guessed:P,extent:V})};for(let n of uo(o,t.roots))r(n,null);for(let n of wL(t,o))r(n,I(n,"alt"));for(let n of t.inside())
!$(n,"input")||!at(n)||n.type==="password"||t.aimsAt("see")&&n.closest("tr")?.querySelector("th, label")||o.isIn(n.value)&&
!Or(n)&&x(n)&&r(n,n.value)}function X1(t){let o=be(t),e=o?Ct(o):[],r=e.find(a=>nt(f(a)));if(!o||!r||f(r)!==f(t)||!O(r,t))return[];let[n,s]=p(o).filter(
a=>F(a)&&!vt(a)&&q(a)),i=e.slice(e.indexOf(r)+1).find(a=>n&&O(a,n));return i&&!s&&f(i)===f(n)?[n]:[]}function Ui(t,o){let[
e,r,n]=[Ro(t),c(t),c(tt(o))],s=u(t,Z=>O(Z,o)),i=Z=>e.some(et=>O(et,Z));if(!s||!i(s)||!X(r,n))return xL(e,o);let a=b(s).direction===
"rtl",l=(Z,et)=>a?Z.left>=et.right:Z.right<=et.left;if(l(n,r))return[];let M=Z=>Q(Z)&&x(Z)&&l(c(Z),n),P=pt(s,1).filter(B).
filter(i),V=P.findIndex(Z=>p(Z).some(M));return[s,...V<0?P:P.slice(0,V)]}function xL(t,o){let e=o.type==="radio"?t.flatMap(
p).filter(n=>n.type==="radio"):[],r=e.filter(n=>n.name===o.name);return r.length<=1||r.length===e.length?t:r.flatMap(n=>u(
n,"label")??[n,...wt(n)])}var yL=4,Y1=t=>t.localName==="label"&&!t.control,J1=t=>u(t,o=>Y1(o)&&m(o).cursor==="pointer");function SL(t,o){let[e,r,n]=G(
E(t)??t);return e===t&&!n&&wt(o).includes(r)}var Z1=(t,o)=>u(t,Y1)?x(o)||!J1(t):SL(t,o);function Q1(t,o){let e=J1(o);e&&
t.add(e,"button",[["line",kt(o)]],{control:!0});for(let r of U(o,yL)){let[n,s]=p(r).filter(l=>l.matches("input[type=file\
]"));if(s)return;if(!n)continue;let i=X(c(n),c(o))&&It(c(n),c(o))&&!x(n),a=m(r).borderTopStyle==="dashed"&&!So(o);(i||a)&&
t.addControl(n,Jo("line",[kt(o),f(o)]))}}var EL=120,TL=4,tO=/^(on|off|yes|no|(en|dis)abled|(in)?active)$/i,oO=t=>ut(t)&&/^[?ⓘℹi]?\ufe0f?$/u.test(f(t)),qr=t=>K(
t,oO);function eO(t,o,e){if(CL(t,o,e)||!o.is(qr(e).replace(/^\d\d?[.)] |\(\w+\)/g,""))||t.aimsAt("choose","set")&&LL(e))
return;let r=u(e,"label")?.control;if(r&&q(r)&&!t.aimsAt("choose"))return;let n=kL(t,e);if(n)t.add(n,"dropdown",[["nearb\
y",qr(e)]],{control:!0,guessed:!0});else if(t.aimsAt("content")){let s=S0(e,o,"next to");if(!s)return;t.add(s.element,_(
s.element)??"text",[["nearby",qr(e)]],{text:s.text})}else t.aimsAt("choose","toggle","set","upload","state")?NL(t,e):vL(
t,e)}function vL(t,o){if(!t.aimsAt("click")||t.query.role!=="button")return;let[e,r,n]=G(E(o)??o);e===o&&!n&&r&&_(r)==="\
button"&&x(r)&&!Dt(o)&&c(r).top>=c(o).bottom&&/\d/.test(f(r))&&t.add(r,"button",[["hint",f(o)]],{control:!0,guessed:!0})}
function Ff(t){let o=pt(t,1).find(e=>nt(Jt(e)));return o&&X(c(o),c(t))&&!tO.test(Jt(o))?o:null}function AL(t){let o=U(t,
TL).find(i=>p(i).some(Df)),[e,r]=o?p(o).filter(i=>Df(i)&&!O(i,t)):[];if(!o||!e||r)return null;let n=Ff(e);return(n?B(n)&&
O(n,t):!0)&&gt(Jt(n??o))===f(t)?e:null}function CL(t,o,e){let r=t.query.role==="checkbox"?"checkbox":"switch";if(t.query.
role!==r&&(t.query.role||!t.aimsAt("toggle","set","state")))return!1;let n=K(e,Re),s=o.is(n)?AL(e):null;return!s||!Ir(s)?
!1:(t.add(s,r,[["nearby",n]],{control:!0,guessed:!0}),!0)}var LL=t=>!!t.id&&it(document,`select[aria-labelledby~="${CSS.
escape(t.id)}"]`).some(x);function Df(t){return u(t,RL)||rr(t)?!1:D(t)?q(t):x(t)&&(Dt(t)||Le(t))}var RL=t=>t.matches("a[\
href]:not([role], [aria-haspopup], [aria-expanded])")&&/^(?!#|javascript:)./i.test(I(t,"href"));function Vi(t,o=()=>!1){
let e=s=>c(tt(s)).bottom<=c(t).top,r=s=>O(t,s)&&!!u(s,oO)||_(s)==="link"&&X(c(s),c(t))&&f(s).startsWith(`${f(t)} `),n=Ro(
t).flatMap(p).find(s=>!O(s,t)&&Df(s)&&!e(s)&&!r(s)&&!o(s));return n&&c(tt(n)).top-c(t).top<=EL?n:null}function kL(t,o){let e=t.
query.role==="dropdown";if(!e&&!t.aimsAt("content","set"))return null;let r=(e||u(o,"label"))&&Vi(o);return r&&(_r(r)||ks(
r))?r:null}function NL(t,o){let e=Vi(o);e&&(t.aimsAt("toggle","set","state")&&IL(o,e)?t.addControl(e,[["nearby",qr(o)]]):
_L(t,o,e))}function IL(t,o){let[e]=o.type==="checkbox"?wt(o):[],r=e?f(e).split(/\s+/):[];if(!e||!r.every(i=>tO.test(i)))
return!1;let n=u(t,i=>O(i,o)),s=p(n??t).filter(i=>Q(i)&&x(i));return O(e,s[s.indexOf(t)+1]??null)&&!Ff(e)}function _L(t,o,e){
if(Ir(e)&&Ff(e))return;let r=D(e)&&f(e)&&!e.matches("[aria-haspopup], [aria-expanded]");if(t.aimsAt("state")&&r&&$o(e)===
null)return;let n=["nearby",qr(o)];(on(e)||Ls(e))&&t.aimsAt("choose","set")?Bf(t,Ui(o,e),n):F(e)?ML(t,e,o)&&t.addControl(
e,[n]):PL(t,e,n)}var ML=(t,o,e)=>t.aimsAt("upload")?o.type==="file"&&Z1(e,o):t.aimsAt("choose")&&o.localName==="select"&&
DL(o,e);function Bf(t,o,e){let[r,n]=o.flatMap(p).filter(i=>F(i)&&q(i));r&&!n&&_(r)==="checkbox"&&!wt(r).some(f)&&t.aimsAt(
"set")?t.addControl(r,[e]):o.length&&t.addRegion(o,"dropdown",e)}function PL(t,o,e){t.aimsAt("choose")&&(p(o).some(vt)||
qn(o))||t.add(o,FL(o,t.query.aim),[e],{control:!0,guessed:!0})}var DL=(t,o)=>f(o).endsWith(":")&&!Ao(t).some(([e])=>e!==
"text");function FL(t,o){return o==="toggle"&&$o(t)!==null?"switch":o==="choose"?"dropdown":"button"}var BL=12,sO=4,WL=8,HL=12,$L=60,UL=40,VL=3;function GL(t,o){if(_(o)==="row")return!1;let[e,r]=Ct(o);return r&&!X(c(e),c(
r))?!0:uo(t,[o]).some(n=>t.is(f(n)))}function qL(t,o){let e=U(o).findLast(W("list")),r=u(o,W("table"))??E(e??null)??E(E(
o))??E(o)??o,n=Z=>!O(o,Z)&&(c(Z).top<c(o).top||s(Z)),s=Z=>Z.matches("[role=columnheader], thead *")&&u(Z,W("table"))===r,
i=Z=>p(Z).filter(et=>et.matches("th, [role=columnheader], thead td")&&n(et)&&t.hasWords(f(et))),[a]=_(r)==="table"?Me(r):
[];if(a&&un(a))return i(a);let l=i(r);if(l.length)return l;if(p(r).some(Pe))return rO(t,o).filter(Wf);let M=i(E(E(r))??r),
P=M.length?M:uo(t,[r]).filter(n).filter(fO).slice(0,1);if(P.length)return P;let V=jL(t,r);return V.length?V:rO(t,o)}function jL(t,o){
let e=U(o,WL).find(i=>pt(i,-1).filter(B).some(f)),r=e&&pt(e,-1).filter(B).find(f);if(!r||Math.abs(c(e).top-c(r).bottom)>
HL)return[];let n=p(r).filter(i=>Q(i)&&x(i));return n.every(i=>X(c(i),c(n[0])))?uo(t,[r]).filter(fO).slice(0,1):[]}function rO(t,o){
let e=r=>t.is(f(r))&&(iO(be(r),o)||KL(r,o));return uo(t,[qs(o)]).filter(e).slice(-1)}var iO=(t,o)=>!!t&&!!o&&c(t).top<c(
o).top&&u(t,W("table"))===u(o,W("table"))&&Gs(t,o);function aO(t){let o=be(t);if(!o||p(o).some(at))return[];let[e]=Ct(o).
filter(n=>O(n,t)),r=n=>{let[s]=Tt(c(tt(n)));return c(e).left<s&&s<c(e).right&&iO(o,be(n))};return!e||gt(f(e))!==f(t)?[]:
p(qs(o)).filter(n=>F(n)&&q(n)&&r(n))}var zL=t=>Ot(t)||t.matches(".h1, .h2, .h3, .h4, .h5, .h6"),Wf=t=>G(E(t)??t).filter(
o=>zL(o)&&X(c(o),c(t))).length>=VL;function KL(t,o){let[e,r]=[c(E(t)??t),c(o)];return Math.abs(e.width-r.width)>UL||!Wf(
t)?!1:U(t,sO).flatMap(s=>pt(s,1)).filter(B).filter(s=>c(s).top>=e.bottom).some(s=>O(s,o))}function cO(t){let o=c(t);if(!Wf(
t))return[];let r=p(qs(t)).filter(n=>at(n)&&q(n)).filter(n=>c(n).top>=o.bottom&&o.left<=c(n).left&&c(n).right<=o.right);
return r.length&&c(r[0]).top-o.bottom<$L?r:[]}var fO=t=>U(t,sO).some(o=>[...pt(o,-1),...pt(o,1)].some(e=>X(c(e),c(o))));
function lO(t){let[o,...e]=Ct(t);return e.some(r=>X(c(r),c(o)))}function XL(t,o){let e=u(o,s=>lO(E(s)??s)&&G(E(s)??s).length>
1),r=e?Ct(E(e)??e).filter(s=>s!==e&&f(s)):[],n=s=>Tt(c(s))[0]>c(t).left&&Tt(c(s))[0]<c(t).right;return _(t)!=="cell"&&r.
some(s=>X(c(s),c(o))&&n(s))}function Gi(t,o){let[e]=o,r=o.length>1&&l0(e)?.[1]===o[1];if(!r&&GL(t,e))return[];let n=r?o:
fo(e).flatMap(Ct);return[...new d(fo(e).flatMap(s=>qL(t,s)))].flatMap(s=>{let i=c(s).left+Math.min(c(s).width/2,BL),a=nO(
i,n,s);for(;a&&XL(a,s);)a=lO(a)?nO(i,Ct(a),s):void 0;return a?[{cell:a,header:s}]:[]})}function nO(t,o,e){let r=o.filter(
l=>c(l).left<=t&&t<c(l).right),n=u(e,W("cell"))??e,s=l=>Math.abs(c(l).left-c(n).left)+Math.abs(c(l).right-c(n).right),i=n.
getAttribute("aria-colindex"),a=i&&o.find(l=>l.getAttribute("aria-colindex")===i);return a?r.includes(a)||!r.length?a:void 0:
r.sort((l,M)=>s(l)-s(M))[0]}var YL=t=>o=>_(o)==="button"&&!f(o)&&X(c(o),c(t));function uO(t,o,e){let r=f(e).endsWith("?");if(!(r||o.is(f(e)))||!(eo(
e)||u(e,Ot)))return;let[n,s]=Ro(e).flatMap(p).filter(i=>at(i)&&q(i));!n||s||t.found.has(n)||wt(n).some(f)||(r&&!Or(n)?t.
addControl(n,[["nearby",qr(e)]]):I(n,"placeholder")||t.addControl(n,[["hint",f(e)]]))}function pO(t,o,e){let r=/^.+?(?=[.?:]\s)/.
exec(f(e))?.[0];if(!r||!o.is(r))return;let[n,s]=p(e).filter(i=>at(i)&&q(i));n&&!s&&!wt(n).some(f)&&t.addControl(n,[["nea\
rby",r]])}function dO(t,o,e){let r=t.aimsAt("choose")&&o.is(f(e))?Vi(e,YL(e)):null;if(!r||!(on(r)||Ls(r)))return;let n=Ui(
e,r);n.flatMap(p).some(i=>W("dropdown")(i)&&q(i))||Bf(t,n,["row",f(e)])}function mO(t,o,e){if(!t.aimsAt("choose","set")||
u(e,"label")||!on(e))return;let r=K(e,n=>p(n).some(s=>D(s)||s.control));o.is(r)&&t.addRegion([e],"dropdown",["nearby",r])}
function hO(t,o,e){if(!(!t.aimsAt("type","set","choose","toggle")||!o.is(f(e))))for(let r of new d([...aO(e),...cO(e),...X1(
e)]))t.covers(r)&&!wt(r).some(f)&&t.addControl(r,[["row",f(e)]])}var gO="i, svg, span[class*=icon]",qi=t=>t.aimsAt("click","point")&&(t.query.role==="icon"||!/[\p{L}\p{N}]{2}/u.test(t.query.
name??"")),bO=(t,o)=>D(o)&&qi(t)?kn(o):[];function OO(t,o){let e=t.inside().filter(n=>n.matches(gO)).filter(n=>!u(n,D)||
U0(n)&&rr(n)).filter(n=>kn(n).some(([,s])=>o.is(s))&&x(n)),r=e.filter(n=>u(n,Dt));for(let n of r.length||t.found.size?r:
e)t.add(n,"icon",kn(n),{guessed:!0})}function wO(t,o){for(let e of t.inside().filter(r=>r.matches(gO))){let r=u(e,ut);if(!r||
t.found.has(r)||!f(r)||!x(e))continue;let n=kn(e).filter(([,i])=>o.is(i)),s=r===rt(t.query.anchor);n.length&&(s||!/\p{L}{2}/u.
test(K(r,Mt)))&&t.add(r,"button",n,{control:!0,guessed:!0,placed:s})}}function xO(t,o,e){let r=Ao(e).filter(([n,s])=>n!==
"text"&&o.hasWords(s));r.length&&q(e)&&t.add(e,"image",r)}var JL=6,ZL=/^\p{Sc} ?\d[\d.,]*$/u;function yO(t,o,e){let r=kt(o);if(F(e)&&!vt(e))t.add(o,Ot(o)?"heading":"text",[["pros\
e",f(o)]],{line:r});else{let n=f(e).includes(r)?r:f(e),s=n.includes(`
`)&&f(e).startsWith(n)?[gt(n)]:[];n.includes(`
`)&&Q(o)&&_(e)==="option"&&s.push(gt(f(o))),t.aimsAt("click")&&(rR(o,e)||nR(o,e))&&s.push(f(o));let i=[...tR(o,e),...oR(
o,e),...eR(o)],a=[...Jo("line",[n,...s]),...Jo("nearby",i)];t.add(e,QL(t,e),a,{line:r,control:!0})}}function QL(t,o){if(t.
aimsAt("choose","set")&&c0(o))return"dropdown";let e=t.query.role??(t.aimsAt("toggle")?"checkbox":null);return _(o)??(e&&
_0.has(e)&&$o(o)!==null?e:"text")}function tR(t,o){let e=gt(K(o,r=>!O(r,t)&&Re(r)));return e===gt(f(o))?[]:[e]}function oR(t,o){
let e=t.nextElementSibling;return!e||!o.matches("li, [role=option]")||!f(o).startsWith(f(t))?[]:c(e).left-c(t).right>JL&&
m(e).color!==m(t).color?[f(t)]:[]}function eR(t){let o=t.firstElementChild;return!!o&&ZL.test(f(o))&&f(t).startsWith(f(o))?
[gt(K(t,r=>r===o))]:[]}var rR=(t,o)=>o.matches("summary, [aria-expanded]")&&!c0(o)&&f(o).startsWith(f(t)),nR=(t,o)=>c0(o)&&
Re(t)&&f(o).startsWith(f(t));function SO(t,o){for(let e of t.inside())uR(t,o,e);for(let e of uo(o,t.roots))t.aimsAt("see")&&sR(o,e)||pR(t,o,e);qi(t)&&
OO(t,o),qi(t)&&t.query.role==="icon"&&wO(t,o)}function sR(t,o){let e=G(o).filter(f),r=s=>f(s).includes(`
`)&&wo(m(s)),n=(s,i)=>!!i&&r(s)&&r(i)&&t.isIn(`${f(s).split(`
`).at(-1)} ${gt(f(i))}`);return!e.some(s=>t.isIn(f(s)))&&e.some((s,i)=>n(s,e[i+1]))}var EO=t=>t.hasAttribute("aria-label")||
t.hasAttribute("title")||t.hasAttribute("aria-labelledby");function iR(t,o){let e=_(t);return e==="option"&&t.localName===
"option"?o.aim==="option"||o.role==="option":Ae.has(e)||e==="image"||t.localName==="output"||EO(t)}var aR=t=>!F(t)&&!EO(
t)&&!t.firstElementChild&&!Oo(t)&&!tr().has(t)&&t.localName!=="input"&&!t.labels?.length&&/\p{L}{2}/u.test(t.textContent);
function cR(t,o){let e=ut(t)&&I(t,"aria-labelledby")?u(t,"[aria-level]"):null,r=e&&sr(e);return!!r&&!O(t,r)&&o.is(K(r,D))}
var fR=t=>_(t)==="checkbox"&&!!u(t,W("row"))&&Ee(t,"aria-labelledby").some(o=>u(o,W("cell"))!==u(t,W("cell"))),lR=(t,o,e)=>cR(
e,o)||t.aimsAt("click","point")&&fR(e);function uR(t,o,e){if(t.query.role==="image"&&e.localName==="svg"&&xO(t,o,e),!iR(
e,t.query)||aR(e)&&!o.hasWords(e.textContent)||!q(e)||!t.query.role&&lR(t,o,e))return;let r=D(e),n=[..._o(e),...bO(t,e)].
filter(([s,i])=>o.hasWords(i)&&(s!=="text"||r));!n.length||Ze(e)||(r||_(e)==="image"||!u(e,D))&&t.addControl(e,n)}function pR(t,o,e){
if(dR(t,e))return;t.aimsAt("upload")&&Q1(t,e),hO(t,o,e),mR(t,o,e),mO(t,o,e);let r=bR(e);if(r&&t.covers(r)&&yO(t,e,r),r&&
t.found.has(r)&&!hR(e,t.query.role))return;let n=gR(e,t.query.role);wR(t,e,n),r||(n?dO:eO)(t,o,e),!(r&&D(r)||!t.aimsAt("\
type"))&&(uO(t,o,e),pO(t,o,e))}function dR(t,o){if(!t.aimsAt("click","point","expand"))return!1;let e=u(o,ws),r=e??Fp(o);
if(!r||t.aimsAt("expand")&&!vt(r))return!1;e?.control&&t.found.delete(e.control);let n=!!(e??So(r));return t.add(r,e?"bu\
tton":"text",[["line",kt(o)]],{control:n}),!0}function mR(t,o,e){if(!t.aimsAt("anchor"))return;let r=K(e,D);r!==f(e)&&!D(
e)&&o.is(r)&&t.add(e,"text",[["prose",r]],{line:kt(e)})}var hR=(t,o)=>o==="cell"||o==="alert"||o==="status"||!!u(t,Ot);function gR(t,o){
return o==="cell"?u(t,W("cell")):u(t,o==="alert"||o==="status"?Et:Ot)}function bR(t){let o=So(t);return!o||D(o)||$o(o)!==
null?o:u(t,e=>{let r=E(e);return e===o||!r||_(r)==="list"||f(r)!==f(e)&&Ce(e)})}function OR(t,o,e){return o?o===u(t,Ot)?
"heading":Et(o)??_(o)??"text":e==="heading"&&di(t)?"heading":"text"}function wR(t,o,e){let r=e??o,n=t.aimsAt("click","po\
int","anchor")&&Q(r)?[gt(f(r))]:[],s=Jo("prose",[f(r),K(r,Mt),...n]);t.add(r,OR(o,e,t.query.role),s,{line:kt(o)})}var xR=.45,yR=.7,SR=.6,ji=60,Hf=200,AO=t=>t==="header"||t==="footer"||t==="sidebar",ER=t=>/^(fixed|sticky)$/.test(m(t).position);
function $f(t){let{width:o,height:e}=c(t);return e>o&&o<xR*document.documentElement.clientWidth}function CO(t,o){let{top:e,
bottom:r,left:n,right:s,width:i,height:a}=c(t),{clientWidth:l,clientHeight:M,scrollHeight:P,scrollTop:V}=document.documentElement;
if(o==="sidebar"){let ct=Math.min(Math.abs(n),Math.abs(l-s));return $f(t)&&a>yR*M&&ct<ji}if(a>Hf||i<SR*l)return!1;let[Z,
et]=u(t,ER)?[0,M]:[-V,P-V];return Math.abs(o==="header"?e-Z:et-r)<ji}var TO=(t,o)=>new RegExp(`(^|\\s)((${zl})-)?${o}(\\s\
|$)`).test(ho(t));function vO(t,o){let e=o!=="footer"&&t.matches("nav, [role=navigation]");return o==="sidebar"?(e||Y(t,
J.sidebar))&&$f(t):!e&&!Y(t,o==="header"?J.topBar:J.bottomBar)?!1:CO(t,o)&&!oo(t)&&!p(t).some(W(o))}function LO(t,o){if(!AO(
o)||Et(t))return!1;let e=r=>_(r)===o||TO(r,o)||vO(r,o);return TO(t,o)||vO(t,o)&&!u(E(t),e)}function TR(t){let[o,{clientWidth:e,
scrollTop:r}]=[c(t),document.documentElement];return Math.min(Math.abs(o.left),Math.abs(e-o.right))>ji||o.height<Hf||o.top+
r>Hf?!1:$f(t)&&G(t).filter(W("menu")).length>1?!0:G(E(t)??t).map(c).some(s=>s.width>2*o.width&&X(s,o)&&!It(s,o))}function RO(t){
if(!AO(t))return[];let o=n=>qt(n)||/^[1-9]/.test(m(n)[c(n).left>ji?"borderLeftWidth":"borderRightWidth"]),e=n=>!_(n)||t===
"sidebar"&&_(n)==="header",r=n=>(CO(n,t)&&o(n)||t==="sidebar"&&TR(n))&&x(n)&&!oo(n);return Pr(ft().filter(n=>e(n)&&r(n)&&
!u(n,Et)&&p(n).some(bt)))}var kO=6,vR=W("button","link"),AR=W("list","table"),CR=W("list","table","form");function NO(t,o){if(Ft.has(o)){let e=o===
"row"&&t.query.within?fh(t.roots):null;for(let r of e??_c(t.roots,o).map(fo))t.add(r[0],o,[],{extent:r})}else if(o==="di\
alog"){let e=t.inside(),r=Bo().length||!t.aimsAt("scope")?Bo():Xp();for(let n of r)e.includes(n)&&t.add(n,o)}else o==="a\
lert"||o==="status"||o==="text"?(WR(t,o),o==="alert"&&FR(t)):(LR(t,o),kR(t,o))}function LR(t,o){if(o==="dropdown"&&MR(t),
(o==="checkbox"||o==="switch")&&PR(t,o),o==="icon"&&t.aimsAt("click","point")&&_R(t),o==="menu")for(let e of t.inside().
filter(IO))t.add(e,o);for(let e of t.inside())t.found.has(e)||GR(t,e,o);o==="menu"&&t.aimsAt("choose")&&RR(t)}function RR({
found:t}){let o=r=>IO(r)||yo(r)==="menu"&&!!u(r,ot),e=[...t.keys()];if(e.some(o))for(let r of e.filter(n=>!o(n)))t.delete(
r)}function kR(t,o){o==="field"&&!t.found.size&&IR(t);let e=o==="sidebar"&&t.aimsAt("see");if(t.found.size&&!e||t.query.
within)return;let r=n=>![...t.found.keys()].some(s=>O(n,s)||O(s,n));for(let n of[...RO(o),...NR(t,o)].filter(r))t.add(n,
o,[],{guessed:!0})}function NR(t,o){if(o==="list")return t.aimsAt("scope")?Eh(t.inside()):[];let e=o==="table"?js(t.inside()):
[],r=u(E(e[0]??null),n=>e.every(s=>O(n,s)));return r?[r]:[]}function IR(t){let[o,[e]]=[lt(),t.roots];o&&at(o)&&_(e)==="c\
ell"&&u(o,ot)&&Bt(c(o),c(e),kO)&&Bt(c(e),c(o),kO)&&t.addControl(o,[])}function _R(t){let o=e=>vR(e)&&!f(e)&&!!e.querySelector(
"svg, i, img");for(let e of t.inside().filter(o).filter(x))t.add(e,"icon",[],{control:!0,guessed:!0})}function MR(t){let o=!!(t.
query.within??t.query.anchor),e=t.inside().filter(r=>c0(r)||o&&ks(r));for(let r of e.filter(q))t.add(r,"dropdown",[],{control:!0,
guessed:!0})}function PR(t,o){for(let e of t.inside().filter(Ir))t.add(e,o,[],{control:!0,guessed:!0})}var DR=t=>Q(t)&&er.
test(t.textContent)&&me(t)&&!u(t,o=>Et(o)||o.matches("tr, li, pre"));function FR(t){let o=t.aimsAt("see","miss")&&!t.found.
size?P1():null;o&&t.covers(o)&&t.add(o,"alert",[],{guessed:!0})}function BR({found:t}){let o=[...t.keys()].filter(e=>e.localName===
"output");if(o.length<t.size)for(let e of o)t.delete(e)}function WR(t,o){for(let n of t.inside()){let s=Et(n)??(o==="ale\
rt"&&DR(n)?"alert":null);!s||!x(n)||!(f(n)||t.aimsAt("content"))||t.add(n,s,[],{guessed:_(n)!==s||!f(n)})}t.aimsAt("cont\
ent")&&BR(t);let[e,r]=t.roots;o==="text"&&!t.found.size&&!r&&e!==document.documentElement&&t.add(e,"text")}function HR(t,o){
if(q(o)||AR(o)&&!Rt(o))return!0;let e=E(o);return t.aimsAt("upload")&&o.type==="file"&&!!e&&x(e)}function $R(t){let o=tt(
t);if(o===t||f(o))return!1;let e=p(o).filter(x),r=e.filter(n=>n.localName==="svg");return r.length>0&&r.every(n=>/^rgba\(.*, 0\)$/.
test(m(n).color))&&!e.some(qt)}function UR(t){if($R(t))return!0;if(m(t).opacity!=="0")return!1;let o=p(E(t)??t).slice(1).
filter(e=>e!==t);return o.length>0&&!o.some(x)}var IO=t=>Y(t,J.menu)&&m(t).position==="absolute"&&x(t)&&p(t).slice(1).some(
D)&&!p(t).some(W("menu"));function VR(t,o,e){let r=_(o)??(o.localName==="svg"&&t.aimsAt("miss")?"image":null);if(e==="ed\
itor"&&r==="field"&&o.localName==="textarea")return e;let n=Ae.has(e)&&Ae.has(r)&&o.localName!=="option";return r===e||n?
r:(!r||r==="menu"||e==="sidebar")&&LO(o,e)?e:null}function GR(t,o,e){let r=VR(t,o,e);if(!r||!HR(t,o)||Ze(o))return;let n=CR(
o)&&!!u(E(o),"nav, aside, header, footer, [role=navigation]"),s=W("header","footer")(o)&&!!u(o,"article, section")&&!t.query.
within,i=r==="button"&&A1(o),a=r!==_(o)||n||s||i||UR(o);if(_(o)==="table"){let l=Me(o);t.add(l[0],r,[],{extent:l,guessed:a||
qR(o)})}else t.add(o,r,[],{control:D(o),guessed:a})}function qR(t){let o=t.localName==="table"?[]:p(t).filter(W("row"));
return o.length>0&&o.every(e=>ae(e).length===1)}function _O(t,o){if(!/^[a-z]+( [a-z]+)?$/i.test(o))return;let e=sp.test(
o),r=e?J.spinner:o.toLowerCase().replace(" ","-");for(let n of t.inside())(e&&(yo(n)==="progressbar"||n.matches(Wt.spinner)||
Um().has(n)||jm(n))||Y(n,r))&&x(n)&&t.add(n,t.query.role??"image",[["aria",o]])}function jR(t,o){let e=f(t).split(`
`).map(lo).filter(Boolean);return lo(o)?e.some(r=>lo(o).includes(r)):!e.length}function MO(t,o,e){let{role:r}=t.query;if(!Ae.
has(r)&&r!=="heading"&&!(r===null&&t.aimsAt("click","point")))return;let n=[...t.found.values()],s=e.match(/\p{S}/gu)??[],
i=([,a])=>o.is(a)&&s.every(l=>a.includes(l));if(!n.some(({control:a,names:l})=>a&&l.some(i)))for(let a of t.inside()){if(!(r?
_(a)===r:D(a))||F(a)||!jR(a,e)||!q(a))continue;let M=vd(a);o.is(M)&&t.addControl(a,[["title",M]])}}var zR=4,KR=W("table","list","row","item","card"),PO=t=>t==="dialog"?ge:W(t);function DO(t,o,e){let r=PO(e);for(let n of t.
inside()){let s=Uf(n).find(a=>a&&o.hasWords(a));if(!s||Rt(n)||D(n)&&!n.matches("[role=listbox]"))continue;let i=_(n)==="\
table"?Me(n):[n];t.addRegion(i,r(n)?e:"section",["aria",s])}for(let n of uo(o,t.roots))t.aimsAt("drop")&&!t.query.role&&
YR(n)||n6(t,n,e)}var XR=(t,o)=>!t.matches("li, [draggable=true]")&&c(t).height>zR*c(o).height;function YR(t){let o=r=>r.
matches("li, [role=listitem], [draggable=true]")||bo(r)&&!eo(t),e=r=>lo(K(r,n=>D(n)&&!O(n,t)))===lo(f(t));return!u(t,Ot)&&
!!u(t,r=>o(r)&&e(r)&&!XR(r,t))}var Uf=t=>[...vo(t),I(t,"aria-label"),t.localName==="iframe"?I(t,"title")||I(t,"name"):""];
function JR(t){let o=u(t,r=>Ot(r)||r.matches("legend, caption, summary"))??t;return u(t,r=>D(r)||_r(r))&&o===t&&!mi(t)?null:
o}function FO(t){let o=u(t,"td, th, [role=columnheader]");return!!o&&!o.querySelector("table")}var BO=(t,o)=>FO(t)||o.length===
1&&f(o[0])===f(t),ZR=t=>pt(t,1).slice(0,1).filter(B).filter(o=>ut(o)&&/^\W*add\b/i.test(f(o)));function QR(t,o,e){if(e===
"section")return{extent:o,role:e};let r=PO(e),n=Pr(o.flatMap(p).filter(a=>r(a)&&!Rt(a))),s=e==="table"&&n.length?Me(n[0]):
n.slice(0,1);if(n.length&&n.every(a=>s.includes(a)))return{extent:e==="list"?[...s,...ZR(s[0])]:s,role:e};let i=e==="for\
m"&&!n.length&&u(t,r);return{extent:o,role:i?e:"section"}}function WO(t){let[o,e]=[t.closest("th, td"),t.closest("table")];
return o&&e?.rows[0].cells.length===1&&e.rows[0].cells[0]===o&&e.rows.length>1&&(o.matches("th, [colspan]")||eo(t))?e:null}
var t6=(t,o)=>!!WO(t)||eo(o)>0&&!FO(t)&&!u(t,"li");function o6(t,o){if(u(o,Et))return!0;let e=K(o,r=>Mt(r)||D(r)).replace(
/\([^)]*\)/,"");return t.aimsAt("see")&&!Gt(t.query.name??"").is(e)}function e6(t){let[o,e]=G(t).filter(n=>f(n)&&!D(n)),
r=!!e&&X(c(o),c(e))&&!Q(t);return KR(t)||r||Co(t).filter(f).length>1}function r6(t,o,e,r){let n=e.flatMap(p).filter(s=>!O(
r,s)&&(!O(s,r)||_(s)===o)&&!Rt(s));return o==="form"?n.some(s=>F(s)||_(s)===o):o!=="table"&&o!=="list"?!0:n.some(e6)||t.
aimsAt("miss")&&n.filter(Q).length>1}function n6(t,o,e){let r=JR(o);if(!r||e==="dialog"&&!oo(o))return;let n=e==="sectio\
n"?lh(o):[];n.length?t.addRegion(n,e,["label",f(o)]):i6(t,o,r,e)}var s6=t=>u(t,o=>f(o)===f(t)&&wo(m(o))&&o!==t);function i6(t,o,e,r){
let n=r==="dialog"?oo(o):null,s=n??WO(o),i=t.aimsAt("drop")&&!eo(e)?s6(o):null;if(i)return t.addRegion([i],"section",["n\
earby",f(o)]);let a=s?[s]:Ro(e),l=t6(o,e)?"label":"nearby";if(l==="nearby"&&!n&&(BO(o,a)||o6(t,e)))return;let M=QR(o,a,r);
if(!(t.aimsAt("see","miss")&&!r6(t,r,a,e)))for(let P of a6(e,o))t.addRegion(M.extent,M.role,[l,P])}function a6(t,o){let e=K(
t,n=>Mt(n)||D(n)),r=mi(o)&&Ce(o)&&f(t).startsWith(f(o));return new d([f(t),e,...r?[f(o)]:[]])}function c6(t,o){if(!t.aimsAt(
"state")||o.matches("[aria-selected], [aria-checked], [aria-expanded]"))return o;let[e,r]=p(o).filter(n=>F(n)&&q(n)||Ir(
n));return e&&!r?e:o}var f6=t=>[f(t),K(t,Mt),gt(f(t))];function HO(t,o,e){let[r]=t.roots,n=Gi(o,t.roots);for(let{cell:s,
header:i}of n)t.add(c6(t,s),e,Jo("label",f6(i)));if(!(n.length||_(r)==="row"))for(let s of uo(o,t.roots)){if(!o.is(f(s))&&
!f(s).includes(":"))continue;let i=S0(s,o,"next to");!i||!t.covers(i.element)||t.add(i.element,e,[["label",f(s).split(":")[0]]],
{text:i.text})}}function $O(t,o){for(let e of t.inside().filter(r=>Ot(r)&&o.is(f(r))&&x(r))){let r=Ro(e);BO(e,r)||t.addRegion(
r,"section",["shown",f(e)])}}function UO(t,o){if(!(!t.aimsAt("scope")||[...t.found.values()].some(e=>e.region)))for(let e of t.
inside().filter(W("table")).filter(x)){let r=p(e).filter(W("row")).filter(x),n=r.at(-1);if(!(!n||Ks(n)||O0([e]).length))
for(let{cell:s,header:i}of Gi(o,[n])){let a=r.flatMap(Ct).filter(l=>c(l).left===c(s).left&&!O(l,i));t.addRegion(a,"colum\
n",["label",f(i)])}}}function VO(t,o){for(let e of t.inside()){if(!e.matches("fieldset, [role=radiogroup], [role=group]")||
!e.querySelector("[type=radio], [role=radio], [aria-pressed]"))continue;let r=e.querySelector("legend")?.textContent??"",
n=[...Uf(e),r].filter(s=>s&&o.hasWords(s));n.length&&x(e)&&t.add(e,"dropdown",Jo("label",n),{region:!0})}}function GO(t,o){
for(let{cell:e,header:r}of Gi(o,t.roots)){let[n,s]=p(e).filter(i=>F(i)&&q(i));n&&!s&&!wt(n).some(f)&&t.addControl(n,[["r\
ow",f(r)]])}}function qO(t,o){for(let e of t.inside().filter(xt)){let r=oi(e);if(r?.parts[0][0]!==e)continue;let n=u(r.around,
"fieldset, [role=group]"),s=n?.querySelector("legend"),a=[...n&&p(n).filter(F).length===r.parts.length?Uf(n).concat(s?f(
s):[]):[],...Q0(r.around)].filter(l=>l&&o.isIn(l));a.length&&t.addControl(e,Jo("label",a))}}var jO=No("section","form","table","list","menu","dialog","frame","sidebar","header","footer"),l6=/^((expand|collapse) )?(arrow|caret|chevron|triangle|expander|expand|collapse|plus)$/i;
function zO(t,o){let{name:e,role:r,containing:n}=t.query,s=p6(t);if(s)for(let i of s)t.add(i,_(i)??"text",[],{control:!0});else
r==="page"?t.add(document.body,r,[],{region:!0}):o&&e===null&&(r==="text"||r==="cell")?d6(t,o,r):n!==null?$i(t,Gt(n),r):
e===null?NO(t,r):(b6(t,e),u6(t,e,o))}function u6(t,o,e){!t.query.role&&t.aimsAt("content")&&$O(t,Gt(o)),o==="tooltip"&&!t.
query.quoted&&h6(t,o),l6.test(o)&&t.aimsAt("click","point")&&m6(t,o,e)}function p6(t){let{css:o,test_id:e,role:r}=t.query;
if(o){let a=l=>q(l)||t.aimsAt("upload")&&l.type==="file";return t.inside().filter(l=>l.matches(o)&&a(l))}if(e)return t.inside().
filter(a=>Jr.some(l=>a.getAttribute(l)===e)&&q(a));let n=r&&In.get(r),s=a=>r==="password field"||r==="log-in button"||!t.
aimsAt("miss")||_1(a)&&!po(a),i=r==="button that accepts cookies"&&t.aimsAt("miss")?I1():null;return i&&q(i)&&!po(i)?[i]:
n?n().filter(a=>t.covers(a)&&s(a)):null}function d6(t,o,e){let{anchor_name:r,relation:n}=t.query,s=S0(o,Gt(r??f(o)),n);s&&
t.add(s.element,e,[],{text:s.text,placed:!0})}function m6(t,o,e){let r=e??(t.query.within?t.roots[0]:null),n=r&&Da(r);n&&
t.add(n,"button",[["hint",o]],{control:!0,placed:!0})}function h6(t,o){for(let e of t.inside().filter(r=>r.matches("[rol\
e=tooltip]")&&f(r)&&q(r)))t.add(e,"text",[["label",o]])}function g6(t){let{role:o}=t.query;return jO.has(o)?o:o==="colum\
n"||!o&&t.aimsAt("scope","drop")?"section":null}function b6(t,o){let{role:e,within:r}=t.query,n=Gt(o);if(e&&Ft.has(e)){$i(
t,n,e);return}r&&(e==="column"||e==="cell")&&HO(t,n,e);let s=e==="column"&&!!r&&t.roots.some(i=>Ft.has(_(i)));!t.found.size&&
!s&&w6(t,n,o)}var O6=t=>!!t.query.within&&(t.aimsAt("type","set","choose","toggle")||zn.has(t.query.role))&&t.roots[0].localName!==
"tr"&&![...t.found.keys()].some(F)&&t.roots.every(o=>X(c(o),c(t.roots[0])))&&!!(l0(t.roots[0])??be(t.roots[0]));function w6(t,o,e){
let{role:r,quoted:n}=t.query,s=g6(t);s&&DO(t,o,s),!r&&t.aimsAt("scope")?$i(t,o,"item"):(!jO.has(r)||t.aimsAt("click","ex\
pand","choose","point"))&&SO(t,o),MO(t,o,e),t.aimsAt("miss")&&!n&&_O(t,e),t.aimsAt("choose","set","content")&&VO(t,o),t.
aimsAt("set")&&qO(t,o),O6(t)&&GO(t,o),r==="column"&&UO(t,o)}var y6=/^\s*(?:window\.|document\.)?location(?:\.href)?\s*=\s*(["'])([^"'\\]+)\1\s*;?\s*$/;function _n(t){let o=Fo(t.within),
e=rt(t.anchor);if(!o||t.anchor&&!e)return null;let r=new Hi(t,o);zO(r,e),r.found.size||Yn(),r.aimsAt("choose","set")&&C6(
r);let n=r.aimsAt("see","miss")&&((t.name??t.containing)!==null||Ft.has(t.role)),s=[...r.found.values()].filter(a=>!(n&&
k6(a))).filter(a=>!(t.aim==="see"&&(S6(a)||E6(t,a)))).filter(a=>!A6(r,a)).filter(a=>!L6(r,a)),i=Fi(r.aimsAt("miss")?s:N6(
s));return i.flatMap(a=>{let l=e&&!a.placed?Di(e,a.element,t.relation):[0,0];return l?[{...I6(r,a,i.length),distance:l}]:
[]})}function S6({element:t,role:o,control:e,lines:r}){if(o==="image"?Ud(t):Vd(t))return!0;let n=o==="dialog"?we([t]):null;
if(n!==null&&!nt(n))return!0;let s=tt(t);return Ft.has(o)&&ot(s)&&v6(s)?!0:(o==="image"||!!e&&(!r.length||D(t)))&&hn(s)}
function E6({name:t,containing:o,role:e},{element:r,control:n}){let s=t??o;return s?Ft.has(e)?Sh(r,s):!!n&&T6(s,r):!1}function T6(t,o){
let[e,r]=[t,f(o)].map(n=>n.toLowerCase()).sort((n,s)=>n.length-s.length);return/^[a-z]{3,}$/.test(e)&&new RegExp(`^(un${e}\
|${e.replace(/e$/,"")}(ed|ing))$`).test(r)}var v6=t=>hn(t)&&!!u(Qo(t),o=>E(o)===E(t)),A6=(t,{element:o,control:e})=>!!e&&
t.aimsAt("click")&&t.roots.length===1&&W1(o,t.roots[0]);function C6({found:t}){for(let o of[...t.values()]){let e=cr(o.element),
r=e?[...t.values()].filter(n=>n.control&&O(e,n.element)):[];for(let n of r.filter(s=>R6(o,s)))o.names.push(...n.names),t.
delete(n.element)}}var L6=(t,{element:o})=>(t.aimsAt("toggle")||_0.has(t.query.role))&&!t.aimsAt("miss")&&o.matches("but\
ton[aria-expanded]:not([aria-pressed], [aria-checked])")&&[...t.found.keys()].some(e=>vt(e)&&X(c(tt(e)),c(o))),R6=(t,o)=>t.
names.some(([,e])=>o.names.some(([,r])=>r===e)),k6=({element:t,extent:o})=>(o??[tt(t)]).every(po);function N6(t){let o=t.
map(({element:r})=>r).filter(F),e=new d(o.map(r=>I(r,"aria-controls")));return t.filter(({element:r})=>!(r.id&&e.has(r.id)))}
function I6(t,o,e){let{element:r,role:n,names:s,lines:i,text:a,control:l,region:M,guessed:P}=o,V=hs(o.extent??[r]),Z=u(E(
r),et=>t.found.has(et));return{ref:V,role:n,names:s,lines:i,text:a,control:l,region:M,guessed:P,around:Z&&st(Z),parent:e>
1&&t.aimsAt("scope")?st(E(r)??r):null,drawn_as_asked:e>1&&!!l&&C1(r,t.query.role),does:e>1?W6(r):null,focused:lt()===r,typable:at(
r),upload:r.type==="file",expands:t.aimsAt("expand")&&!!us(r),wordless:!f(r)&&!Fe(r),...P6(t,o,e),...t.aimsAt("see","mis\
s")?M6(t,o):F6(t,o,e),...t.aimsAt("see","miss","scope","anchor")?{}:B6(o,V,e),..._6(t,r)}}function _6(t,o){let e={undrawn_columns:t.
aimsAt("content")&&!!Ci(o)},n=(t.query.anchor?[]:O0(t.roots)).find(({list:s})=>s!==o&&O(s,o));return n?{...e,undrawn:!0,
undrawn_above:n.above,undrawn_below:n.below}:e}function M6({query:t},{element:o,extent:e,role:r,lines:n}){return n.length?
{painted:t.aim==="see"?we(e??[o]):null}:t.name!==null||!Ft.has(r)?{}:{placeholder:(e??[o]).every(zs),undrawn:Ks(o)}}var P6=(t,{
element:o,role:e,extent:r},n)=>t.aimsAt("see","content")&&n<=3&&!r?{patch:$1(o,e)}:{};function D6(t){let o=_(t)==="dropd\
own"?Yt(t,I(t,"aria-controls")):null;return!!o&&x(o)&&!jt(o)}var F6=(t,{element:o,control:e},r)=>({behind:o!==document.body&&
jt(tt(o))&&!(t.aimsAt("choose","set")&&D6(o)),in_open_list:r>1&&t.aimsAt("click","option")&&km(o),uninvited:r>1&&!Cf&&!!Wo(),
label:e&&r<=50?dt(o):""});function B6({element:t,control:o},e,r){let n=Mi(t);if(!(r===1||r<=3&&o))return{dialog:n};let i=!!r0(
t);return{dialog:n,inspection:m0(e),clear:i,sliding:!i&&qn(tt(t))}}function W6(t){let[,,o]=y6.exec(I(t,"onclick"))??[];return t.
onclick?o?`link ${v.parse(o,t.baseURI)?.href}`:null:t.localName==="a"&&/^(?!#$|#!$|javascript:)./i.test(I(t,"href"))?`li\
nk ${H0(t)}`:!t.form||t.type!=="submit"||u(t,"tr, li")?null:I(t,"name")?`submit ${st(t.form)} ${t.name}=${t.value} ${I(t,
"formaction")}`:t.localName!=="input"?null:`submit ${st(t.form)} ${t.outerHTML.replace(/ class="[^"]*"/,"")}`}var YO=new h,zi=t=>(t&&YO.get(t))??0;function XO(t){t&&YO.set(t,zi(t)+1)}function JO(){let t=["insertRule","deleteRule",
"addRule","removeRule","replace","replaceSync"];for(let o of t)ht(CSSStyleSheet.prototype,o,(e,r,n)=>{let s=e();return XO(
n),s});for(let o of["insertRule","deleteRule"])ht(window.CSSGroupingRule?.prototype,o,(e,r,n)=>{let s=e();return XO(n.parentStyleSheet),
s})}function Vf(t){try{return[...t.cssRules].map(o=>o.cssText).join(`
`)}catch{return null}}function ZO(t,o){let e=/^https?:/.test(o.href??""),r=zi(o)||o.href&&!e?Vf(o):null;return r!==null?
[r,e?o.href??"":""]:[e?`@import url("${o.href}");`:t.textContent??"",""]}var H6=9,$6=new g([["http://www.w3.org/2000/svg","svg:"],["http://www.w3.org/1998/Math/MathML","math:"]]),U6=new d(["scr\
ipt","noscript","template","meta","base","link","style","source","track","param"]),V6=new d(["iframe","frame","canvas","\
video","audio","object","embed","textarea"]),G6=/^(on.+|src(set|doc)?|(form)?action|ping|nonce|integrity|data|cite|poster|background|(xlink:)?href)$/,
q6=/^(class|id|style|for|part|slot|title|alt|placeholder|label|aria-.+)$/,QO=/token|secret|csrf|xsrf|passw|api-?key|session|nonce|signature|captcha/,
j6=/^\s*[{[]|^.{100}|(?=[a-z]*\d)(?=\d*[a-z])[a-z\d]{16}|\w{32}/is,z6=/^[\w.+/=-]{20,}$/,K6=/token|secret|passw|(api|access|private|licen[cs]e)[ _-]?key/i,
X6=100,Y6=new d(["hidden","checkbox","radio","image"]),J6="\u2022\u2022\u2022\u2022\u2022\u2022\u2022\u2022",t8=t=>t.sheet,
o8=t=>!("nodeType"in t),Gf=new h,Z6=0;function qf(t){return t?(Gf.has(t)||Gf.set(t,++Z6),`${Gf.get(t)} ${zi(t)} ${t.disabled}`):
""}function e8(t){return o8(t)?()=>qf(t):B(t)?$(t,"input")||$(t,"textarea")?()=>`${n8(t)} ${s8(t)} ${t.value}`:$(t,"img")?
()=>`${t.currentSrc} ${t.naturalWidth} ${t.complete}`:$(t,"canvas")?()=>`${t.offsetWidth} ${t.offsetHeight}`:$(t,"style")||
$(t,"link")?()=>qf(t8(t)):null:()=>[...t.adoptedStyleSheets].map(qf).join()}function r8(t,o){if(o8(t))return["#sheet",{media:t.
media.mediaText},[t.disabled?"":Vf(t)??""]];if(B(t))return Q6(t,o);let e=[...jf(t),...t.adoptedStyleSheets];if(t.nodeType!==
H6)return["#shadow-root",{},e];let r=N("(prefers-color-scheme: dark)").matches?"dark":"light";return["#document",{mode:document.
compatMode,scheme:r,base:document.baseURI},e]}function Q6(t,o){let[e,r]=[t.localName,t8(t)];if((e==="style"||e==="link")&&
r&&!r.disabled&&!t.matches("[rel~=alternate]")){let[a,l]=ZO(t,r);return["style",{media:r.media.mediaText,...l&&{base:l}},
[a]]}if(U6.has(e))return["template",{},[]];let n=$6.get(t.namespaceURI??"")??"",s={...tk(t,!!n),...ok(t,o)};if(V6.has(e))
return[n+e,s,[]];if(o&&t.textContent?.trim())return[n+e,s,[o]];let i=Oo(t);return[n+e,s,i?[i,...jf(t)]:jf(t)]}function jf(t){
let o=[];for(let e=t.firstChild;e;e=e.nextSibling)no(e)?o.push(e.data):B(e)&&o.push(e);return o}function tk(t,o){let e={};
for(let r of t.getAttributeNames()){let n=t.getAttribute(r)??"";if((r==="href"||r==="xlink:href")&&(e.href=o&&!$(t,"a")?
n:"#"),G6.test(r))continue;let s=q6.test(r)||o&&!r.startsWith("data-");e[r]=s||!(QO.test(r)||j6.test(n))?n:""}return e}function ok(t,o){
return $(t,"input")||$(t,"textarea")?rk(t,o):$(t,"img")&&t.currentSrc?nk(t):$(t,"video")&&t.poster?{poster:t.poster}:$(t,
"canvas")?{width:String(t.offsetWidth),height:String(t.offsetHeight)}:{}}function ek(t){if(!z6.test(t.value??""))return!1;
let o=["name","id","aria-label","placeholder"].map(r=>t.getAttribute(r)),e=[...t.labels??[]].map(r=>r.textContent);for(let r=t.
parentElement;r?.querySelectorAll("input, textarea").length===1;r=r.parentElement){let n=(r.textContent??"").replace(/\s+/g,
" ");if(n.length>X6)break;e.push(n)}return K6.test([...o,...e].join())}var n8=t=>!!t.value&&(t.type==="password"||ek(t)||
/disc|circle|square/.test(b(t).getPropertyValue("-webkit-text-security"))),s8=t=>QO.test(`${t.getAttribute("name")} ${t.
id}`.toLowerCase())&&!t.checkVisibility();function rk(t,o){return t.type==="image"?{value:"",src:t.getAttribute("src")??
""}:Y6.has(t.type??"")||!t.value||s8(t)?{value:""}:t.type==="file"?{value:ar(t).join(`
`)}:{value:n8(t)?J6:o??t.value}}function nk(t){if(t.complete&&!t.naturalWidth)return{src:"data:image/png,"};let e=(t.currentSrc!==
t.src||t.srcset)&&t.naturalWidth&&!t.matches("[width], [height]");return{src:t.currentSrc,...e&&{width:String(t.naturalWidth)}}}var sk=12,ik={subtree:!0,childList:!0,attributes:!0,characterData:!0},a8=Object.entries({checked:":checked",indeterminate:"\
input[type=checkbox]:indeterminate",modal:"dialog:modal","popover-open":"[popover]:popover-open",hover:":is(*):hover",focus:"\
:focus","focus-visible":":focus-visible","focus-within":":focus-within","user-invalid":":user-invalid",undefined:":not(:\
defined)"}),ak=`:is(${a8.map(([,t])=>t).join()})`,je=new h,Kf=new d,Ki=new y,c8=new d,Xf=new d,Yf=new d,i8=!1;function f8(t){
for(let{target:o,addedNodes:e}of t){let r=no(o)?o.parentNode??o:o;je.has(r)&&Kf.add(r);for(let n of e)Ki.add(n)}}var l8=new MutationObserver(
f8);function ck([t,o,e],[r,n,s]){let i=Object.keys(o);return t===r&&i.length===Object.keys(n).length&&e.length===s.length&&
i.every(a=>o[a]===n[a])&&e.every((a,l)=>a===s[l])}function fk(t,o){let[e,r,n]=r8(t,o),s=e8(t);return{node:[e,r,n.map(i=>typeof i==
"string"?i:Nr(i))],parts:n.filter(i=>typeof i!="string"),stamp:s,stamped:s?.(),shownInstead:o}}function Xi(t){for(let o of t)
"isConnected"in o&&!o.isConnected&&t.delete(o);return[...t]}function lk({target:t}){B(t)&&Xf.add(t)}function uk(){let t=Xi(
Xf).filter(o=>o!==document.scrollingElement).map(o=>[o,o.scrollLeft,o.scrollTop]);return t.unshift([document,_t.scrollX(),
_t.scrollY()]),t.filter(([,o,e])=>o||e).map(([o,e,r])=>[Nr(o),Math.round(e),Math.round(r)])}function pk(){let t={};for(let o of Xi(
Yf).flatMap(e=>[...e.querySelectorAll(ak)]))for(let[e,r]of a8)o.matches(r)&&(t[e]??=[]).push(Nr(o));return t}var dk=([t,
,o],e)=>t!=="style"&&o.some(r=>typeof r=="string"&&r.trim()&&!e?.[2].includes(r)),zf=class{nodes={};appeared=[];constructor({
fields:o,most_nodes:e},r){this.standIns=new g(Object.entries(o).map(([n,s])=>[rt(n),s])),this.room=e,this.mostAppeared=r?
0:sk}hasChanged(o){let e=je.get(o);return!!e&&(e.shownInstead!==this.standIns.get(o)||e.stamp?.()!==e.stamped)}stale(){let o=[
...this.standIns.keys()].filter(n=>n!==null),e=He().filter(n=>!Yf.has(n)).map(n=>n.host),r=[...Xi(c8),...o].filter(n=>this.
hasChanged(n));return Xi(new d([...Kf,...e.filter(n=>je.has(n)),...r]))}noteChange(o,e,r){this.nodes[Nr(o)]=e,this.appeared.
length<this.mostAppeared&&B(o)&&dk(e,r)&&o.checkVisibility({visibilityProperty:!0})&&this.appeared.push(Nr(o))}visit(o,e){
if(--this.room<0)return;e=Ki.delete(o)||e;let[r,n]=[je.get(o),fk(o,this.standIns.get(o))];je.set(o,n),(!r||!ck(r.node,n.
node))&&this.noteChange(o,n.node,r?.node),mk(o,n);for(let s of n.parts)(e||!je.has(s)||Ki.has(s))&&this.visit(s,!0)}};function mk(t,{
node:[o,,e],stamp:r,shownInstead:n}){(r||n)&&c8.add(t),B(t)?(e.length||o==="textarea")&&(t.scrollTop||t.scrollLeft)&&Xf.
add(t):"nodeType"in t&&(Yf.add(t),l8.observe(t,ik),t.addEventListener("scroll",lk,{capture:!0,passive:!0}))}function Yi(t){
let o=!t.known.includes(Ne)||!je.has(document);o&&(je=new h),f8(l8.takeRecords());let e=new zf(t,o);if(o||i8)e.visit(document,
!0);else for(let s of e.stale())e.visit(s,!1);if(Kf.clear(),[Ki,i8]=[new y,document.readyState==="loading"],e.room<0)return je=
new h,{document:Ne,is_whole:!0};let{nodes:r,appeared:n}=e;return{document:Ne,nodes:r,is_whole:o,states:pk(),scrolls:uk(),
appeared:n}}var hk="<h1>Name</h1><form><label>Name <input></label><button>Name</button></form>",gk={role:null,containing:null,css:null,
test_id:null,within:null,anchor:null},bk=["type","click","see"],u8=20;async function p8(){document.body.innerHTML=hk;for(let t of bk)
St(()=>_n({...gk,aim:t,name:"Name",quoted:!0,anchor_name:null,relation:null}));return Ei({readying:null,pressing:null}),
await Ti({whole_frame:!1,afterwards:{most:u8,filled:null,scene_taken:null}}),St(()=>Yi({known:[],fields:{},most_nodes:u8})),
document.body.replaceChildren(),!0}var Ok="a, button, [role^=menuitem], [role=button], [role=option]",wk=1500,xk=3,Jf=new d,Zf=new h,Qf=null,yk=t=>t.checkVisibility(
{visibilityProperty:!0});function Sk(t,o){let e=u(o,r=>O(r,t));return!!e&&e!==o&&!Lt(e)&&U(t).indexOf(e)<=xk}function Ek(t){
let o=it(document,Ok).slice(0,wk),e=new d(o.filter(r=>!yk(r)));for(let r of o.filter(n=>Jf.has(n)&&!e.has(n))){let n=[Qf,
t].find(s=>s&&Sk(s,r));n&&Zf.set(r,n)}for(let r of e)Zf.delete(r);[Jf,Qf]=[e,t]}var d8=t=>Zf.get(t)??null;function m8(){
[Jf,Qf]=[new d,null]}function h8(){mt(["pointerover"],t=>{let[o]=t.composedPath();t.isTrusted&&B(o)&&St(()=>Ek(o))})}var Tk=2,vk=2,Ak=3,Ck=3,tl=8,Lk=60,Rk=1.5,kk=No("section","form","table","list","menu","sidebar","frame"),Nk=No("header",
"footer","sidebar","menu"),Ik=No("header","footer","sidebar","menu","form","table","list","frame"),Ji=z(t=>p(t).filter(o=>Q(
o)&&x(o)&&nt(f(o)))),_k=Nt(()=>g.groupBy(Ji(document.documentElement),ol)),ol=t=>gt(kt(t)),Mk=(t,o)=>!O(t,o)&&!O(o,t)&&!u(
o,F);function Pk(t){let e=U(t,tl).map(E).findLast(s=>s&&Ji(s).length<=Lk),r=u(t,W("row")),n=[...e?[e]:[],...r?fo(r):[]];
return[...new d(n.flatMap(Ji))].filter(s=>Mk(t,s)&&f(s)!==f(t))}function g8(t){let o=ol(t);return(_k().get(o)?.length??1)+
(/\p{L}{2}/u.test(o)?0:Rk)}var Dk=t=>_(t)==="section"&&!!fe(t),Fk=z(t=>Ko(t,"row"));function Bk(t,o){let e=g.groupBy(o,n=>{
let s=Fk(n);return s&&fo(s).find(i=>O(i,t))});return U(t).filter(n=>e.has(n)&&!Dk(n)).slice(0,Tk).flatMap(n=>{let s=_(n),
i=s==="item"||s==="card"?s:"row",a=(e.get(n)??[]).sort((l,M)=>g8(l)-g8(M));return[...new d(a.map(ol))].slice(0,vk).map(l=>wr(
i,l))})}var wr=(t,o)=>[t,o],el=t=>gt(K(t,o=>Mt(o)||D(o))||f(t)),b8=Nt(()=>{let t=Ji(document.documentElement).flatMap(o=>{
let e=u(o,r=>Ot(r)||r.matches("legend, caption, summary"))??o;return eo(e)&&!u(e,"td, th")?[e]:[]});return[...new d(t)].
map(o=>({title:o,extent:Ro(o)}))});function O8(t){let o=b8().filter(({title:r,extent:n})=>so(n,t)&&!O(t,r));return U(t).
flatMap(r=>{let n=_(r),s=kk.has(n)?vo(r)[0]||I(r,"aria-label"):"",i=n==="frame"?I(r,"title")||I(r,"name"):"",a=o.filter(
({extent:M})=>M.includes(r)).map(M=>el(M.title));return[...n&&(s||i)?[wr(n,s||i)]:[],...a.reverse().map(M=>wr("section",
M))]}).slice(0,Ak)}function w8(t){let o=oo(t);if(!o)return[];let e=fe(o),r=vo(o)[0]||I(o,"aria-label")||e&&el(e);return[
wr("dialog",""),...r?[wr("dialog",r)]:[]]}function x8(t){return[...new d(U(t).map(_))].flatMap(e=>e&&Ik.has(e)?[wr(e,"")]:
[])}function y8(t){let o=x8(t).findLast(([n])=>Nk.has(n)),e=b8().find(({title:n})=>O(n,t)),r=e?wr("section",el(e.title)):
O8(t)[0];return w8(t).at(-1)??o??r??wr("page","")}function Wk(t,o){let e=o.flatMap(r=>{let n=Di(r,t,"next to");return n?
[{words:gt(f(r)),distance:n}]:[]});return e.sort((r,n)=>r.distance[0]-n.distance[0]||r.distance[1]-n.distance[1]),[...new d(
e.map(({words:r})=>r))].slice(0,Ck)}function rl(t){let[o,e]=[u(t,W("cell")),u(t,W("table"))];if(!o||!e||Pe(o))return"";let r=Hk(
e).find(n=>It(c(n),c(o))&&f(n));return r?gt(K(r,Mt)):""}var Hk=z(t=>p(t).filter(Pe));function $k(t){if(!D(t)&&t.localName!==
"iframe"){let e=f(t).split(`
`);return[..._o(t),...e.map(r=>["line",r])]}let o=F(t)&&!vt(t)?Fe(t):null;return _o(t).filter(([e,r])=>e!=="shown"&&!(o&&
r.endsWith(` ${o}`)))}function Uk(t){let o=rt(t);if(!o)return null;let e=Pk(tt(o)),r=jo(o).find(n=>n.label.trim()&&!n.matches(
":disabled, :checked"));return{role:_(o)??Et(o)??"text",names:$k(o),holders:Bk(o,e),regions:[...w8(o),...O8(o),...x8(o)],
neighbours:Wk(o,e),column:rl(o),is_control:bt(o)||o.localName==="option",typable:at(o)&&!o.readOnly,upload:o.type==="fil\
e",checked:$o(o),option:r?.label??null}}var S8=t=>t.map(Uk),nl=t=>Ze(t)||U(t,tl).some(o=>o!==t&&ko(o).includes(t)),Vk=t=>D(
t)||So(t)===t&&!p(t).some(D);function sl(){let t=ft().filter(e=>bt(e)&&q(e)&&Eo(e)&&Vk(e)&&!nl(e)),o=new d(t.filter(e=>tt(
e)!==e).map(tt));return t.filter(e=>!o.has(e)&&!jt(tt(e)))}var E8=()=>sl().map(st);function Zi(t,o){if(!o)throw new T("p\
ointedAt must be called on an element.");let e=U(o,tl).find(s=>s!==o&&ko(s).includes(o)),r=u(o,"label")?.control,n=u(o,D)??
(r&&q(r)?r:null);return st(e??n??(o.localName==="iframe"?o:So(o)??o))}var Gk=/^(range|color|date|time|datetime-local|month|week)$/,qk=200,jk=3,zk=12,T8=new y;function il(t){return t.matches(
"[type=password], [autocomplete$=-password]")&&T8.add(t),T8.has(t)}function Kk(t){let o=rt(Zi(null,t))??t;if(o.matches("\
a[href], select, textarea")||u(t,se))return o;let e=it(document,"select, input:is([type=checkbox], [type=radio], [role=c\
ombobox])"),r=n=>_e(n)?O(zo(n),t):tt(n)!==n&&O(tt(n),t);return(_e(o)||!_(o)?e.find(r):null)??o}function Xk(t,o){if(t.type===
"file")return"upload";if(t.localName==="select")return tt(t)===t?"list":"dropdown";if(vt(t))return"toggle";if(Gk.test(t.
type??"")||_(t)==="slider"||ko(t).length)return"setting";if(_e(t))return"dropdown";if(at(t))return"field";if(bt(t))return"\
control";let{width:e,height:r}=c(o);return Q(o)||!Lt(o)&&Math.max(e,r)<qk?"text":"blank"}function Yk(t){let o=[];for(let e of U(
t,zk)){let r=[...e.parentElement?.children??[]].filter(i=>i.localName===e.localName),n=r.length>1?`:nth-of-type(${r.indexOf(
e)+1})`:"";o.unshift(/^[a-z][a-z_-]*$/i.test(e.id)?`#${e.id}`:CSS.escape(e.localName)+n);let s=it(document,o.join(">"));
if(s.length===1&&s[0]===t)return o.join(">")}return null}var Jk=t=>U(t,jk+1).slice(1).filter(o=>!bt(t)&&f(t)&&f(o)===f(t));
function Zk(t){let{choices:o=[],value:e,text:r}=We(t);return o.length?o:[e??r??""]}function Qi(t,o,e=null){let n=u(o,i=>ot(
i)&&!xt(i)&&!O(i,e))??u(o,se),s=d8(t);return{ref:st(t),wrappers:Jk(t).map(st),kind:Xk(t,o),role:_(t)??"text",words:gt(f(
u(o,se)??o)),holds:Zk(t),checked:We(t).checked??null,is_password:il(t),is_shown:q(t),is_draft:sn(t),layer:n&&st(n),passwords:it(
document,"input[type=password]").filter(q).length,selector:Yk(t),hovered:s&&st(s)}}var Mn=(t,o)=>Qi(Kk(t),t,o);function v8({
point:t,ref:o,in_hand:e}){let r=rt(o);if(o)return r&&Qi(r,r);let n=t?Pt(t):lt();return n&&Mn(n,rt(e))}var Qk=["Control","Alt","Meta","Shift"],L8=/^(.|Backspace|Delete|Insert|Home|End|ArrowLeft|ArrowRight)$/u,tN=/^([acvxyz]|Backspace|Delete|Insert|Home|End|Arrow.*)$/i,
oN=/^(Control|Alt.*|Meta|Shift|.*Lock|Dead|Process|Unidentified|F5|F11|F12)$/,eN=/^([lnqrtw+=0-9-]|Tab|Page.*|Arrow(Left|Right))$/i,
rN=40,al=()=>{},Dn=0,Pn=null,ta=!1,A8=!1,jr=null,cl=null,oa=(t,o)=>al(Vo({note:{kind:t,touched:o}}));function fl(t){t.stopImmediatePropagation(),
t.type.startsWith("pointer")||t.preventDefault()}var ea=(t,o={})=>({kind:t,point:[o.clientX??0,o.clientY??0],anchor:null,
button:o.button??0,count:o.detail||1,key:o.key??"",modifiers:Qk.filter(e=>o.getModifierState?.(e))});function ll(t){Dn||
pl(),Dn+=1,al(Vo({held:t}))}function R8(t){return Pn?.kind===t.kind&&Pn.key===t.key?(Pn=null,L8.test(t.key)||(jr=null),m8(),
!0):!1}function nN(t){let[o]=t.composedPath();return!B(o)||!o.clientWidth?!1:o===document.documentElement?t.clientX>=o.clientWidth||
t.clientY>=o.clientHeight:(o.scrollHeight>o.clientHeight||o.scrollWidth>o.clientWidth)&&(t.offsetX>o.clientWidth||t.offsetY>
o.clientHeight)}function sN(t){if(!t.isTrusted)return;let o=t.type==="pointerdown",e=t.pointerType==="mouse"&&t.button<=
2,[r]=t.composedPath();if(R8(ea(o?"down":"up",t))){ta=!1;return}o&&(A8=e&&!nN(t)&&!(B(r)&&r.matches(":disabled"))),ta=A8,
ta&&fl(t)}function iN(t){if(!t.isTrusted||!ta||t.type==="click"&&!t.detail||(fl(t),t.type!=="mousedown"&&t.type!=="mouse\
up"))return;let o=Pt([t.clientX,t.clientY]),e=o?.getBoundingClientRect(),r=o&&e?[st(o),e.left,e.top]:null;ll({...ea(t.type===
"mousedown"?"down":"up",t),anchor:r})}function k8({point:t,anchor:o}){let e=o&&rt(o[0]);if(!o||!e?.checkVisibility())return t;
let r=()=>{let{left:s,top:i}=e.getBoundingClientRect();return[t[0]+s-o[1],t[1]+i-o[2]]};return r().some((s,i)=>s!==t[i])&&
!O(e,Pt(r()))&&e.scrollIntoView({block:"center",behavior:"instant"}),r()}function ul({key:t,modifiers:o}){let e=lt(),r=u(
e,at);return e?.localName==="select"?!0:r?o.includes("Control")||o.includes("Meta")?tN.test(t):L8.test(t)||r.localName!==
"input"&&/^(Enter|Arrow.*|Page.*)$/.test(t):!1}function aN(t){let o=t.ctrlKey||t.metaKey||t.altKey;if(!t.isTrusted||t.isComposing||
oN.test(t.key))return;let[e,r]=[ea("key",t),lt()],n=St(()=>ul(e));if(!(!n&&o&&eN.test(t.key))){if(R8(e)||n&&!Dn){n&&r&&!r.
matches("input, select")&&N8(r);return}fl(t),ll(e)}}function N8(t){jr?.field!==t&&(jr={field:t,told:Vo(St(()=>Mn(t)).holds)}),
At.setTimeout(pl,rN)}function pl(){if(!jr?.field.isConnected)return;let{field:t,told:o}=jr,e=St(()=>Mn(t));jr.told=Vo(e.
holds),jr.told!==o&&oa("edit",e)}function I8(t){let[o]=t.composedPath();!t.isTrusted||!B(o)||($(o,"input")&&o.type==="fi\
le"?(t.stopImmediatePropagation(),cl=o,t.type==="change"&&ll(ea("files"))):t.type==="input"&&(xt(o)&&St(()=>_(o))?oa("ed\
it",St(()=>Qi(o,o))):N8(o)))}function C8(t){if(t.type==="file"&&(oa("chooser",null),!t.isConnected))for(let o of["input",
"change"])t.addEventListener(o,I8,!0)}function _8(t){return al=o=>Reflect.get(window,t)(o),mt(["pointerdown","pointerup"],
sN),mt(["mousedown","mouseup","click","dblclick","auxclick","contextmenu"],iN),mt(["keydown"],aN),mt(["input","change"],
I8),mt(["focusin","click","drop"],o=>{let[e]=o.composedPath();B(e)&&(o.type==="focusin"&&il(e),o.type==="click"&&$(e,"in\
put")&&C8(e),o.type==="drop"&&oa("drop",St(()=>Mn(e))))}),ht(HTMLInputElement.prototype,"click",(o,e,r)=>(r.isConnected||
C8(r),o())),h8(),!0}function M8(t){return Pn=t,!0}function P8(){return pl(),Pn=null,Dn=Math.max(Dn-1,0),!0}var cN=t=>new S(
o=>{let e=new FileReader;e.onloadend=()=>o([t.name,String(e.result).split("base64,")[1]??""]),e.readAsDataURL(t)});function D8(t){
let o=[...cl?.files??[]];return S.all(o.map(e=>cN(e.size>t?new File([],e.name):e)))}function F8(){for(let t of["input","\
change"])cl?.dispatchEvent(new A(t,{bubbles:!0}));return!0}function fN(t,o){if(!o.isIn(f(t)))return"hidden";let e=we([t]);return e===null||o.isIn(e)?null:e.includes(gn)?"garbled":
Do(t).some(r=>ur(r,t))?"covered":Do(t).every(r=>Bt(ke(t),r))?"hidden":"cut_off"}function lN(t){return q(t)?po(tt(t))?"cu\
t_off":null:"hidden"}function uN(t,o){return Q(t)&&o.isIn(t.textContent)?u(t,Se)?[]:[[Ut(t.textContent),fN(t,o)]]:["aria\
-label","placeholder","title","alt",...P0(t)?["value"]:[]].map(n=>I(t,n)).filter(n=>n&&o.isIn(n)).map(n=>[n,lN(t)])}function B8({
words:t,within:o}){let e=Gt(t);return(Fo(o)??[]).flatMap(p).flatMap(n=>uN(n,e)).slice(0,40)}var dN=400,W8=W("row"),dl=z(t=>W8(t)&&f(t).length<=dN&&!p(t).slice(1).some(W8)),mN=t=>D(t)&&t.localName!=="option"&&!Eo(
t)&&q(t);function hN(t){let o=u(t,Et);return u(t,Ot)?"heading":(o&&Et(o))??"text"}function ml(t,o,e,r){let n=u(t,dl);return{
ref:st(t),kind:o,role:e,text:r,region:y8(t),row:n&&st(n)}}function H8(t,o){let{role:e,name:r,text:n}=We(t);return ml(t,o,
e,r||(F(t)?"":n??""))}var hl=t=>ut(t)||F(t)||!!t.control&&q(t.control);function gN(t){let o=K(t,hl);return nt(o)&&!jt(t)?
[ml(t,"line","row",o)]:[]}var $8=z(()=>new d);function bN(t){let o=hN(t);if(jt(t)&&o!=="alert"&&o!=="status")return[];let e=u(
t,s=>!Ht(s))??t,n=K(e,s=>!Ht(s)||hl(s)).split(`
`).filter(s=>nt(s)&&!$8(e).has(s));for(let s of n)$8(e).add(s);return n.map(s=>ml(t,"line",o,s))}function U8(){let t=new d(
sl()),o=n=>t.has(n)||D(n)||hl(n)||dl(n);function e(n){return t.has(n)?[H8(n,"control")]:mN(n)&&!jt(tt(n))?[H8(n,"disable\
d")]:dl(n)?x(n)?gN(n):[]:Q(n)&&x(n)&&!u(n,o)?bN(n):[]}let r=[];for(let n of ft()){if(r.length>=5e3)break;r.push(...e(n))}
return r}var V8=/^[a-z][a-z_-]*$/i;function gl(t){if(V8.test(t.id))return`#${t.id}`;let o=[...t.parentNode?.children??[]].filter(
s=>s.localName===t.localName),e=[...t.classList].find(s=>V8.test(s)),r=e?`${t.localName}.${e}`:t.localName;return o.filter(
s=>!e||s.classList.contains(e)).length===1?r:`${t.localName}:nth-of-type(${o.indexOf(t)+1})`}function G8(t){let o=t.getRootNode(),
e=gl(t),r=n=>o.querySelectorAll(e).length===1&&!/^[\w-]+(:|$)/.test(gl(n));for(let n=t;!r(n)&&n.parentElement&&!Lt(n);)n=
n.parentElement,e=`${gl(n)}>${e}`;return e}function j8([t,o]){let e=rt(t);return e&&(e.hasAttribute(o)?[e.getAttribute(o)??""]:[])}function ON(t){let o=c(t),e=u(Pt(
Tt(o)),"a[href]");return e&&!O(e,t)&&!O(t,e)&&!Xt(c(e),o)?e:null}function z8(t){let o=n=>n.matches("a[href], area[href]"),
e=p(t).filter(n=>o(n)&&q(n)),r=u(t,o)??(e.length===1?e[0]:null);return r&&[H0(ON(r)??r),r.baseURI]}var wN=t=>[t,t.closest(
"optgroup")].some(o=>o&&b(o).display==="none"),q8=t=>[...t].filter(o=>!o.matches(":disabled, [hidden]")).map(o=>o.label||
o.value);function K8(t){if($(t,"select"))return{options:q8([...t.options].filter(a=>!wN(a))),may_be_more:!1};if($(t,"inp\
ut")&&t.list)return{options:q8(t.list.options),may_be_more:!1};let o=a=>a.matches(se)||W("radio","checkbox","tab")(a),e=ie(
t),r=(e.length?e:[t]).flatMap(p),n=r.filter(a=>a!==t&&o(a)&&q(a));if(!n.length)return null;let s=n.filter(a=>!po(tt(a))),
i=s.length<n.length||r.some(a=>Mo(a)&&Qt(a));return{options:s.filter(Eo).map(dt),may_be_more:i}}function X8(t,o){let e=r=>Nf(
r,G(r));return!f(t)||o(t)?[]:p(t).some(e)?Fi(G(t).map(r=>({element:r}))).flatMap(r=>X8(r.element,o)):K(t,o).split(`
`)}var bl=W("item","row"),xN=t=>!!Et(t)&&!u(t,bl)&&!p(t).some(bl);function Y8(t){let o=To(t),e=o?.flatMap(p).some(bl)?xN:
()=>!1;return o?.flatMap(r=>X8(r,e))??null}var Z8=3,Q8=5,Ol=W("field","editor","dropdown"),zr=t=>t.form??u(t,"form, [role=form], [role=search]");function tw(t,o,e){
let r=i=>D(i)&&i.localName!=="option"&&!O(t,i)&&q(i)&&(o||!gr(i)),n=p(e),s=n.indexOf(t);return[n.slice(Math.max(0,s-300),
s).filter(r),n.slice(s+1,s+300).filter(r)]}var ow=t=>t===document.body||t.matches("main, header, footer")||ge(t);function yN(t){
let o=zr(t);return O(o,t)?o:u(E(t),e=>ow(e)||tw(t,null,e).flat().length>=Z8)}function Fn(t,o){let e=o??yN(t),[r,n]=e?tw(
t,o,e):[[],[]],s=Math.min(r.length,Math.max(8/2,8-n.length));return{nearest:[...r.slice(r.length-s),...n.slice(0,8-s)],before:s,
all:r.length+n.length}}var ew=(t,o)=>p(t).some(e=>Ol(e)&&!O(o,e)&&q(e));function na(t){if(!Ol(t)||zr(t))return"";for(let o of U(
E(t),Q8)){if(ew(o,t))break;let e=fe(o),r=!!u(e,"label"),n=vo(o)[0]||I(o,"aria-label")||e&&!r&&f(e);if(n)return gt(n)}return""}
function rw(t,o){let e=u(E(o[0]??t),r=>o.every(n=>O(r,n))&&(o.length>=Z8||ow(r)||r.localName==="form"));return U(e).filter(
r=>!O(r,t)).length}function nw(t,o){let{nearest:e,before:r,all:n}=Fn(t,o),s=u(t,i=>e.some(a=>O(i,a)));return{before:r,outlying:n===
8,alone:Ol(t)&&!!s&&!ew(s,t)}}function sw(t){let o=[...U(t,Q8)].flatMap(e=>pt(e,-1));return gt(o.map(Jt).find(nt)??"")}function iw(t){if(w0(t))return"";if(!oe(t).length)return bt(t)?dt(t).replace(/\s+/g," "):"";let o=t.querySelector("legen\
d"),e=o?f(o):dt(t);return e.includes(`
`)?"":e.replace(/\s+/g," ")}function lw(t,o){let e=oe(t).length?"dropdown":_(t)??"text";if(!o)return{role:e,name:iw(t),marks:Lo(
t)};let r=Ni(iw(t),x0(o)),n=$o(t)!==null&&x0(o).includes(r);return{role:e,name:n?"":r,marks:N1(Lo(t),o,r)}}function SN(t,o){
let e=o.nextElementSibling??o.previousElementSibling;return!e||!p(e).some(r=>_(r)==="link"&&f(r)===f(t))}function EN(t,o){
return t.map(e=>{let r=lw(e,o);return o&&r.role==="link"&&SN(e,o)?{role:"link",marks:r.marks}:r})}function aw(t,o){if(t===
"href")return o?.replace(/[^/]*\d[^/]*/g,"*");let e=o?.replace(/\d{3,}/g,"*");return e&&t!=="value"?wn(e):e}function cw(t,o){
let e=n=>n.localName!=="option"&&q(n)&&!O(t,n)&&!O(re(n),t),r={};for(let[n,s]of Object.entries(Lo(t))){let i=n==="testid"?
Jr:[n],a=[];for(let l of o.flatMap(p)){if(a.length>3)break;i.some(M=>l.hasAttribute(M))&&aw(n,Lo(l)[n])===aw(n,s)&&e(l)&&
a.push(l)}a.length&&(r[n]=a)}return r}function TN(t,o=[]){return o.length<=3&&o.every(r=>r.href===t.href&&dt(r))?o.map(r=>({
role:"link",name:dt(r)})):[]}function wl(t){let o=zr(t),e=r=>r!==t&&D(r)&&pr(r)===pr(t)&&q(r);return!!o&&D(t)&&!p(o).some(
e)}function vN(t,o){if(!D(t)||!dt(t))return!1;let e=Gt(dt(t));return o.flatMap(p).some(r=>r!==t&&_(r)===_(t)&&!q(r)&&e.is(
dt(r)))}function AN(t){let o=zr(t);if(!o)return null;let e=Lo(o);return e.testid??e.id??e.name??""}function xl(t,o,e){let r=gr(
t),n=e&&so(o,t)?o[0]:r,s=cw(t,o),i=TN(t,s.href),a=lw(t,n),{nearest:l}=Fn(t,n),M=()=>o[0]===document.documentElement?s:cw(
t,[document.documentElement]),P=!e&&(!n||a.marks.id===t.id)&&Object.keys(a.marks).length>0;return{...a,kind:pr(t),shared:Object.
keys(s).filter(V=>V!=="href"||!i.length),unique:P&&!Object.keys(M()).length,plain:!bt(t),in_row:!e&&!!r,form:AN(t),only:wl(
t),dialog:Mi(t),twinned:vN(t,o),tabbed:!!document.querySelector("[role=tab]"),beside:[...EN(l,n),...i],tipped:!!w0(t),apart:rw(
t,l),box:n?"":na(t)}}function uw([t,o]){let e=rt(t);if(!e)return null;let r=p(e).filter(s=>f(s)===(o??f(e))),n=r.find(s=>Object.
keys(Lo(s)).length&&f(s));return n&&n!==e?st(n):r[0]===e?t:null}function pw({refs:t,within:o,is_row:e}){let r=To(o)??[document.
documentElement];return t.map(n=>{let s=To(n);return s&&xl(s.find(i=>oe(i).length)??s[0],r,e)})}var RN=t=>(D(t)||Q(t))&&!po(t);function kN(t){if(D(t)&&t.localName!=="option"&&q(t))return _o(t).filter(([n])=>n!=="show\
n").map(([,n])=>[n,_(t)??"text"]);if(!Q(t)||!x(t))return[];let o=u(t,D);return o&&f(o)===f(t)?[]:(t.firstElementChild?[kt(
t),K(t,()=>!0)]:[kt(t)]).map(r=>[r,Ot(t)?"heading":"text"])}function dw(t){let o=(To(t)?.flatMap(p)??ft()).slice(0,2e4),
e=new g;for(let r of o){if(e.size>=3e3)break;for(let n of RN(r)?kN(r):[])e.set(n.join(),n)}return[...e.values()].filter(
([r])=>r&&r.length<2e3)}var gw=No("button","link","tab","menu item","option"),bw=No("field","editor","dropdown","slider","checkbox","radio","swi\
tch"),NN=No("table","list","form","menu","section","sidebar","header","footer","frame"),Ow=/…|\.\.\./,IN=14,_N=7,MN=4,
PN=60,mw=t=>t.matches("input, textarea")&&at(t)&&t.type!=="password"&&!j1(t)?t.value||I(t,"placeholder"):"",Sl=(t,o)=>!u(
t,Et)&&o.is(f(t).replace(/\([^)]*\)|\d+$/,""));function DN(t,o){if(!Sl(t,o))return!1;let e=U(t,MN).map(s=>p(s).filter(i=>F(
i)&&q(i))),[r,n]=e.find(s=>s.length)??[];return!!r&&!n&&!wt(r).some(f)&&!r.hasAttribute("aria-label")}function FN(t,o,e){
let r=W(e);if(u(t,Et))return!1;if(u(t,r)&&(Sl(t,o)||eo(t)||e!=="section"))return!0;if(!Sl(t,o)&&!eo(t))return!1;let n=i=>{
let a=c(i).top-c(t).bottom;return a>-c(t).height&&a<PN&&It(c(t),c(i))},s=Ro(t);return ft().some(i=>r(i)&&x(i)&&(so(s,i)||
n(i)))}function yl(t,o,e){if(!e)return!0;if(gw.has(e))return!!So(t)&&!F(So(t));if(bw.has(e))return DN(t,o);if(NN.has(e))
return FN(t,o,e);if(e==="dialog")return!!oo(t);if(e==="heading")return!!eo(t)||!!u(t,W("heading"));if(e==="cell"||e==="c\
olumn")return!!u(t,W("cell"));if(!Ft.has(e))return e==="text"||e==="alert"||e==="status";let r=Ko(t,e);return!!r&&Pf(r,t,
e)}function BN(t,o){return o==="button"&&t.matches("input[type=file]")||o==="image"&&t.localName==="svg"?!0:(gw.has(o)||
bw.has(o)||o==="heading"||o==="image")&&_(t)===o}function WN(t){let o=I(t,"href")||I(t,"xlink:href"),e=o.startsWith("#")?
Yt(t,o.slice(1)):null;return(e?p(e).filter(n=>n.localName==="text"):[]).map(n=>n.textContent).join(`
`)}function HN(t){return!$(t,"tr")||!t.parentElement?[]:it(t.parentElement,":scope > tr > [rowspan]").filter(o=>!O(t,o)&&
X(c(o),c(t)))}function hw(t){if(t.localName==="use")return WN(t);if(t.matches(":user-invalid:focus"))return String(Reflect.
get(t,"validationMessage"));let o=I(t,"title");return o&&Ow.test(f(t))?o:""}function $N(t,o){if(t.firstElementChild||t.hasAttribute(
"title"))return!1;let e=t.textContent.toLowerCase().split(Ow);if(e.length!==2)return!1;let[[r,n],s]=[e.map(a=>a.trim()),
o.toLowerCase()];return r.length+n.length>=(r&&n?_N:IN)&&s.startsWith(r)&&s.endsWith(n)&&x(t)}function ww({words:t,role:o,
within:e}){Yn();let r=Fo(e)??[],n=ct=>_(ct)==="row"?[...Oh(ct),...HN(ct)]:ct,s=[...new d(r.flatMap(n))],[i,a]=[Gt(t),s.flatMap(
p)],l=a.filter(ct=>i.isIn(mw(ct))&&!Rt(ct)),M=[...uo(i,s),...o?[]:l].filter(ct=>yl(ct,i,o)).map(ct=>u(ct,yt=>!Ht(yt)||s.
includes(yt))??ct),P=a.filter(ct=>BN(ct,o)&&q(ct)&&!po(tt(ct))),V=[...new d(M)].slice(0,40).flatMap(ct=>{let yt=Ed(ct,mw),
ee=yt.split(`
`).filter(i.isIn);return ee.length?ee:[yt]}),Z=a.filter(ct=>i.isIn(hw(ct))&&x(ct)&&yl(ct,i,o)),et=a.filter(ct=>$N(ct,t)&&
yl(ct,i,o)).map(ct=>`${f(ct)} for ${t}`);return[...V,...et,...Z.map(hw),...P.flatMap(Ad).filter(i.isIn)]}var Wn=Date,xw=Date.now,xr=null;function Bn(){if(!xr?.start)return xw()+(xr?.ahead??0);let t=xr.since===null?0:xw()-xr.since;
return Math.round(Wn.parse(xr.start)+t+xr.ahead)}function UN(){ht(Wn,"now",Bn),window.Date=Wn.prototype.constructor=new C(
Wn,{construct:(o,e,r)=>Reflect.construct(o,e.length?e:[Bn()],r),apply:()=>String(new Wn(Bn()))});let t=Intl.DateTimeFormat.
prototype;Ym(t,"format",o=>e=>o(e??Bn())),ht(t,"formatToParts",(o,e)=>(e[0]??=Bn(),o()))}function yw([t,o]){return xr||UN(),
xr=t,o&&zb(o),!0}var GN=4,Sw=new y,Ew=new y;function Tw(t){if(!(H.loading||!mo()))for(let o of t){let[e,r]=o.type==="attributes"?[[o.target],
Ew]:[[...o.addedNodes],Sw];for(let n of e.filter(B))r.add(n),H.touched.size<200&&H.touched.add(n)}}function Kr(t){let[o]=(t.
innerText??"").trim().split(/[\n\t]/),e=!H.before?.has(o);return!!u(t,r=>Sw.has(r)||Ew.has(r)&&(e||ot(r)))}function El(t){
if(jt(tt(t)))return Wo();let o=null;for(let e=ms(t);e&&!O(e,t);e=E(e))(ot(e)||m(e).position==="sticky")&&(o=e);return o}
function vw(){let t=[...H.touched].filter(o=>o.isConnected&&x(o)).flatMap(o=>p(o).slice(0,GN)).filter(o=>(yo(o)==="menu"||
ot(o))&&x(o)).find(o=>p(o).some(bt)&&!ge(o));return t?st(t):null}function Aw(t){if(!H.filled||jt(tt(t)))return!1;let o=El(
t);return!!o&&Kr(o)}var qN=`nav, header, footer, aside, label, legend, th, [role=navigation], [role=banner], ${Wt.furniture}`,jN=3;function zN(t){
let o=t;for(let r of U(E(t),jN)){if(p(r).some(n=>n!==t&&D(n)))break;o=r}let e=`${I(t,"aria-describedby")} ${I(t,"aria-er\
rormessage")}`.split(/\s+/);return[o,...e.flatMap(r=>Yt(t,r)??[])]}function KN(t){return u(t,Et)?!1:!!(t.closest("h1")&&
document.querySelector("form[method=post i]")||u(t,qN)||u(t,D))}var Cw=t=>H.before&&![...H.before].some(o=>lo(o).includes(
lo(t))),XN=t=>[...t.childNodes,t,u(t,Et)].some(o=>o&&H.rewritten.has(o));function Lw(t){let o=Kc().filter(e=>!H.invalid.
has(e)).flatMap(zN);return t.flatMap(e=>To(e)??[]).flatMap(e=>(kt(e)||dt(e)).split(`
`).map(r=>({element:e,line:r}))).slice(0,40).map(({element:e,line:r})=>{let[n=e]=uo(Gt(r),[e]);return{line:r,new:Cw(r),furniture:KN(
n),by_invalid_field:so(o,n),old_message:Cw(r)===!1&&!!u(n,Et)&&!XN(n)}})}var YN=["before","after","marker"],Tl={text:`
`},vl=[],Rw=t=>vl[t];function kw(){let t=[],o=[],e=r=>{let n=m(r);if(n.display==="none")return;let s=!Ht(r);s&&t.push(Tl);
for(let i of JN(r))o.push(Tl,i);for(let i of r.matches("textarea, select")?[]:Zo(r))B(i)?e(i):no(i)&&n.visibility==="vis\
ible"&&t.push({text:i.data,node:i});s&&t.push(Tl)};return document.documentElement&&e(document.documentElement),vl=[...t,
...o],vl.map(r=>r.text)}function JN(t){let o=YN.map(e=>({text:QN(t,e),element:t,pseudo:e}));return[...ZN(t).map(e=>({text:e,
element:t})),...o.filter(({text:e})=>e)]}function ZN(t){return $(t,"select")?jo(t).map(o=>o.label):$(t,"img")?t.naturalWidth?
[]:[t.alt||t.title]:t.matches("input, textarea")?[t.value,t.placeholder,t.alt,...ar(t)].flatMap(o=>o||[]):[]}function QN(t,o){
if(o==="marker"&&m(t).display!=="list-item")return"";let e=o==="marker"?vr(m(t).listStyleType,t):"";return vr(b(t,`::${o}`).
content,t)+e}var oI="data-cuelog-mask",Nw="#444",sa=2,eI=["color: transparent","-webkit-text-fill-color: transparent","-webkit-text-s\
troke: 0","text-shadow: none",`background: ${Nw}`,"transition: none"],ia=[];async function Iw({parts:t,fields:o}){ia.splice(
0).forEach(s=>s());let e=o.flatMap(s=>[...rt(s)?.getClientRects()??[]]);for(let[s,i,a]of t){let{node:l,element:M,pseudo:P}=Rw(
s);M&&P?aI(M,P):M?e.push(...M.getClientRects()):l&&e.push(...rI(l,i,a))}let r=e.filter(s=>s.width&&s.height).map(nI),n=!r.
length||sI(r);return ci(),ia.length&&window!==top&&await iI(),n?r:null}function rI(t,o,e){let r=document.createRange();return r.
setStart(t,Math.min(o,t.length)),r.setEnd(t,Math.min(e,t.length)),r.getClientRects()}var nI=({x:t,y:o,width:e,height:r})=>[
Math.floor(t)-sa,Math.floor(o)-sa,Math.ceil(e)+2*sa+1,Math.ceil(r)+2*sa+1];function sI(t){let o=()=>document.createElementNS(
"http://www.w3.org/1999/xhtml","div"),e=o();e.style.cssText="all: initial !important; position: absolute !important";let r=e.
attachShadow({mode:"closed"});return document.documentElement.append(e),ia.push(()=>e.remove()),t.every(([n,s,i,a])=>{let l=r.
appendChild(o());return l.style.cssText=`all: initial; position: fixed; background: ${Nw};
      zoom: ${1/(e.currentCSSZoom??1)}; left: ${n}px; top: ${s}px; width: ${i}px; height: ${a}px`,l.popover="manual",l.showPopover(),
l.getBoundingClientRect().width>0})}var iI=()=>new S(t=>{At.requestAnimationFrame(()=>At.requestAnimationFrame(t)),At.setTimeout(
t,500)});function aI(t,o){let e=t.getRootNode(),r=`${oI}-${o}`,n=new CSSStyleSheet,s=eI.map(i=>`${i} !important`).join("\
;");n.replaceSync(`@layer { [${r}]::${o} { ${s} } }`),e.adoptedStyleSheets=[...e.adoptedStyleSheets,n],t.setAttribute(r,
""),ia.push(()=>{t.removeAttribute(r),e.adoptedStyleSheets=e.adoptedStyleSheets.filter(i=>i!==n)})}var Al=12,cI=`all: initial; position: fixed; pointer-events: none; padding: 0 1px; opacity: 0.85;
  font: bold ${Al}px/1 sans-serif; color: white; background: #c2185b`,T0=null,_w=()=>document.createElementNS("http://ww\
w.w3.org/1999/xhtml","div");function Mw(t){T0?.remove(),T0=null;let o=t.flatMap(([e,r])=>{let n=rt(e),s=n&&c(tt(n));return s&&
s.bottom>0&&s.right>0?{box:s,number:r}:[]});if(o.length&&document.body){T0=_w(),T0.style.cssText="all: initial !importan\
t; position: absolute !important";let e=T0.attachShadow({mode:"closed"});document.documentElement.append(T0);for(let{box:r,
number:n}of o){let s=e.appendChild(_w());s.textContent=String(n),s.style.cssText=`${cI}; left: ${Math.max(r.left-Al/2,0)}\
px; top: ${Math.max(r.top-Al/2,0)}px`,s.popover="manual",s.showPopover()}}return ci(),!0}function Pw(t){let o=ms(t);return o&&(gt(f(o))||`<${o.localName}>`)}function Dw(){let t=Wo();return t&&(gt(f(t))||"an ov\
erlay")}function Fw(t,o){if(!o)throw new T("frameStanding must be called on a frame's element.");return!x(o)||t&&!so(To(
t)??[],o)||po(o)?null:hn(o)?"covered":jt(o)?"behind":"in front"}var fI=20,lI=500,uI=t=>$(t,"iframe")&&/^https?:/.test(t.src)&&t.contentDocument?.URL==="about:blank"&&!t.contentDocument.
body?.firstChild&&x(t)&&Math.min(c(t).width,c(t).height)>=fI,pI=t=>Vm(t)&&!u(t,"tr, li, a, button, [role=row]")&&t.getAnimations(
{subtree:!0}).some(xc),Cl=t=>x(t)&&!po(t)&&Xt(c(t),io());function Ll(){let o=["loading","please wait","signing","logging"].
flatMap(r=>uo(Gt(r),[document.body])).find(r=>Qn.test(kt(r))&&as.test(kt(r))&&Cl(r));return o?`"${kt(o)}"`:document.getAnimations().
length>0&&ft().some(r=>pI(r)&&Cl(r))?"a spinner":it(document,"[aria-busy=true], [class*=skeleton i]").some(dI)?"a placeh\
older":null}var dI=t=>(t.ariaBusy==="true"||Y(t,J.skeleton))&&!f(t)&&!t.matches("img, :has(img, canvas, svg)")&&!u(t,D)&&
Cl(t);function mI(){let t=it(document,"h1, h2").find(o=>fp.test(f(o))&&x(o));return t&&!oo(t)&&f(document.body).length<lI?
f(t):null}var hI=()=>document.readyState!=="loading"&&!!document.body&&(!!document.body.innerText.trim()||ft().some(t=>_(
t)&&x(t)));function Bw(){if(!hI())return{has_content:!1};let t=E0(["password field","log-in button"]);return{has_content:!0,
unloaded_frame:ft().find(uI)?.src??null,loading_sign:Ll(),crash_title:mI(),is_log_in:t.includes("password field"),offers_log_in:t.
length>0}}var gI=300,bI=56,OI=24;function wI(t,o){let e=p(t);if(e.some(a=>F(a)&&q(a)))return!1;let r=o.map(a=>dt(a).replace(/^[^\p{L}]+|[^\p{L}]+$/gu,
""));if(r.some(a=>Ku.test(a))||e.some(a=>Y(a,J.tour)))return!0;let n=o[r.findIndex(a=>Xu.test(a))];if(!n)return!1;let s=`${dt(
t)} ${f(t)}`,i=r.some(a=>es.test(a));return ip.test(s)||ap.test(s)&&(i||xI(u(n,ot)))}function xI(t){if(!t)return!1;let o=c(
t);return o.height<_t.innerHeight()/2&&Math.abs(Tt(o)[0]-_t.innerWidth()/2)>OI}var yI=(t,o)=>c(t).top-c(o).top<bI&&(t.matches(
"[aria-expanded=true]:not([aria-haspopup])")||Yu.test(dt(t))||Y(t,J.minimise));function SI(t,o){let e=Rn(t)||Y(t,J.closeOrDismiss),
r=e?"":Ao(t).find(([,i])=>nt(i))?.[1],n=yI(t,o),s=r||dt(t)||(e?"close":"")||(n?"minimise":"");return{ref:st(t),control:{
role:_(t)??"text",name:s},declared:n}}function EI(t){if(f(t)||p(t).some(e=>_(e)==="frame"||bt(e)))return t;let o=[...pt(
t,1),...pt(t,-1)].filter(B).filter(e=>ot(e)&&O(e,Qo(e))&&p(e).some(bt));return o.length===1?o[0]:t}function Rl(t){let o=EI(
t),e=f(o),r=e.slice(0,gI),n=ss.test(`${ho(o)} ${e}`),s=a=>x(a)&&f(a)&&(e0(a)||_(a)==="alert"),i=p(o).filter(a=>bt(a)&&!F(
a)&&x(a)&&Eo(a)&&!Lo(a).href).slice(0,12);return{ref:st(o),title:Lf(o)||gt(e),raised:Kr(t)||Kr(o),alarming:!n&&(er.test(
r)||lp.test(r)||p(o).some(s)),about_cookies:n,tour:wI(o,i),controls:i.map(a=>SI(a,o))}}var Ww=()=>document.body&&Rl(document.
body);var Uw=48,vI=5,AI=4,kl="circle, ellipse, rect, polygon",Vw="[tabindex]:not([tabindex^='-'])",CI=/^(none|rgba\(.*, 0\))$/;
function Gw(t,o){let e=We(t);return e.value&&(t.type==="password"||o.has(t))?{...e,value:"[hidden]",text:""}:e}function qw(t){
let o=_o(t).flatMap(([e,r])=>e==="hint"&&r.trim()?r.trim():[]);return o.length?[`markup: ${[...new d(o)].slice(-AI).join(
" ")}`]:[]}function jw(t){let o=t.matches(kl)?m(t).fill:m(t).backgroundColor;return CI.test(o)?[]:[o]}function LI(t,o){let e=Gw(
t,o),r=_o(t).find(([l])=>l!=="hint"&&l!=="shown")?.[1]??"",n=jo(t).map(l=>l.label),s=[...n.slice(0,30),...n[30]?["\u2026"]:
[]],i=[.../\p{L}/u.test(r)?[]:qw(t),...r||D(t)?[]:jw(t),...t.matches("input")&&_(t)==="field"&&t.type!=="text"?[I(t,"typ\
e")]:[],...n.length?[`options: ${s.join(" | ")}`]:[]];return{element:{...e,role:_(t)??"button",name:r||(F(t)?"":f(t))},is_control:!0,
is_password:t.type==="password",notes:i}}function RI(t){let o=dt(t).trim()||I(t,"title").trim(),{width:e,height:r}=c(t),
s=[...t.matches(kl)?[t.localName]:[],...qw(t),...jw(t),`${Math.round(e)}\xD7${Math.round(r)}`];return{element:{role:Math.
max(e,r)>Uw?"image":"icon",name:o},notes:[...o?[]:s,...t.matches(Vw)?["takes keys"]:[]]}}function kI(t,o){let e=u(t,Ot)?
"heading":"text",r=[...bt(t)||Hs(t)?["clickable"]:[],...Qt(t)?["scrolls"]:[]];return{element:{role:e,text:o},notes:r}}var zw=t=>bt(
t)&&q(t)&&(D(t)||!(f(t).includes(`
`)||p(t).some(D)));function NI(t){let{width:o,height:e}=c(t);if(Math.min(o,e)<=vI||!x(t))return!1;if(t.localName==="svg")
return Math.max(o,e)<=Uw||_(t)==="image";if(_(t)==="image"||t.matches(`canvas, ${kl}`))return!0;if(f(t)||G(t).length||xt(
t))return!1;let{backgroundImage:r,content:n}=m(t),s=Hs(t)||t.matches(Vw);return Mt(t)||s||`${r}${n}`.includes("url(")}var Kw=t=>!Ht(
t)||xt(t)||W("button","dropdown")(t),$w=t=>t.localName==="label"&&!!t.control&&q(t.control),II=(t,{told:o})=>$w(t)||o&&(!Kw(
t)||!!u(t,$w)),_I=t=>(Q(t)&&!!f(t)||_(t)==="cell"&&!G(t).length)&&x(t);function MI(t){let o=u(t,W("cell"));return o&&f(o)===
f(t)&&!Hs(t)?o:t}var PI=t=>_(t)==="row"&&!p(t).slice(1).some(W("row")),DI=t=>p(t).filter(o=>(o===t||D(o))&&zw(o)&&!nl(o));
function FI(t,o){let[e,r]=[c(tt(t??o)),c(tt(o))];return e.right<=r.left+1&&e.height<2*r.height&&X(e,r)}function BI(t){let o=[],
e=(n,s,{line:i})=>{let a=o.at(-1),M={line:a&&!a.in_row&&FI(rt(a.ref),n)?a.line:o.length},P=i===null?M:{line:i,in_row:!0,
column:rl(n)};o.push({...s,...P,ref:st(n)})},r=(n,s)=>{if(!(o.length>=1e4))if(zw(n)||Rt(n))for(let i of DI(n))e(i,LI(i,t),
s);else if(NI(n))e(n,RI(n),s);else{let i=II(n,s),a={line:PI(n)?o.length:s.line,told:i||_I(n)};a.told&&!i&&e(MI(n),kI(n,K(
n,Kw)),s);for(let l of G(n))r(l,a)}};return r(Wo()??document.body??document.documentElement,{line:null,told:!1}),o}function WI(t){
let o=r=>{let{value:n,choices:s=[]}=Gw(r,t);return s.join(", ")||(n??"")},e=ft().filter(r=>(D(r)||_(r)==="image")&&q(r)).
flatMap(r=>[...Ao(r).map(([,n])=>n),F(r)?o(r):""]);return[f(document.documentElement),...new d(e)].join(`
`)}function Xw(t){let o=new d(t.map(rt));return[BI(o),WI(o)]}var $I=8,Il=t=>ft().filter(o=>t(o)&&x(o)),Yw=t=>vo(t)[0]||I(t,"aria-label")||gt(f(fe(t)??t));function UI(t){let o=e=>p(t).
filter(r=>e(r)&&q(r)).slice(0,20).map(dt).filter(Boolean);return{name:I(t,"aria-label")||(fe(t)?Yw(t):""),fields:o(F),buttons:o(
ut)}}function Jw(){let t=E0([...In.keys(),"dialog"]),o=l=>Et(l)==="alert"&&!Y(l,J.goodNews)||t.includes("password field")&&
me(l),e=Il(l=>o(l)&&f(l)),r=e.filter(l=>!e.some(M=>M!==l&&O(l,M))),n=f(document.documentElement).split(`
`),i=n.length<=$I&&!t.includes("password field")?n.filter(l=>up.test(l)):[],a=Il(l=>l.localName==="form");return{headings:Il(
Ot).slice(0,5).map(f),forms:a.slice(0,5).map(UI),dialogs:Bo().map(Yw),errors:[...new d([...r.map(f),...i])].slice(0,5),offers:t,
is_loading:!!document.body&&!!Ll()}}var qI="\0",jI=W("checkbox","switch"),_l=t=>new RegExp(`^${t.split("*").map(vf).join(".*")}$`,"s");function Zw({marks:t={},
name:o="",kind:e,only:r,box:n}){let s=Object.entries(t).map(([V,Z])=>({key:V,pattern:_l(wn(Z))})),i=o.replaceAll("*"," ").
trim(),a=i?Gt(i):null,l=V=>s.some(({key:Z,pattern:et})=>et.test(wn(Lo(V)[Z]??qI))),M=V=>D(V)&&pr(V)===e&&(r&&wl(V)||n&&_l(
n).test(na(V))),P=V=>!a||V.localName==="option"?!1:(F(V)||V.attributes.length||a.hasWords(V.textContent))&&bt(V)&&a.hasWords(
dt(V));return V=>l(V)||(r||n)&&M(V)||P(V)}function Qw({role:t,name:o="",marks:e={},beside:r=[]},n,s){let i=new d(r.map(P=>lo(
P.name??"")).filter(Boolean)),a=e.href?_l(`${e.href.replace(/\/*([?#].*)?$/,"")}/*?*`):null,l=P=>i.has(lo(dt(P))),M=P=>(_(
P)===t||jI(P)&&(t==="checkbox"||t==="switch"))&&(F(P)||a?.test(Lo(P).href??"")||lo(f(P))[0]===lo(o)[0]);return n.filter(
P=>M(P)&&q(P)&&(s||!gr(P))&&!l(P)).slice(0,100).map(P=>({element:P,shared:Fn(P,s).nearest.filter(l).length})).filter(({shared:P})=>P||
!i.size).sort((P,V)=>V.shared-P.shared).slice(0,4).map(({element:P})=>P)}function tx({role:t,kind:o,name:e="",marks:r={}}){
let n=[o,e,...Object.values(r)].join(" "),s=t==="field"||t==="dropdown",i=[...ns.test(n)?[rs]:[],...$0.test(n)?[Zu]:[]],
a=l=>i.some(M=>M.test(l.trim()));return l=>s&&i.length>0&&bt(l)&&_o(l).some(([,M])=>a(M))}function ox(t,o){let e=zr(t),r=(o?.
beside??[]).filter(({role:s})=>s!=="button").flatMap(({marks:s})=>s?.name??[]);if(!e||!r.length)return!1;let n=new d(p(e).
filter(F).filter(q).map(s=>Lo(s).name));return r.every(s=>n.has(s))}var ca=t=>(bt(t)||t.hasAttribute("aria-expanded"))&&!F(t)&&pr(t)!=="submit"&&!/^[^#]/.test(Jc(t))&&!t.matches("[aria-has\
popup=dialog], [aria-haspopup=listbox], [aria-expanded=true], [aria-selected=true]")&&x(t)&&Eo(t),Ml=t=>t.matches("detai\
ls:not([open]) > summary, [aria-expanded=false], [aria-haspopup], [role=tab], [popovertarget]")||ut(t)&&Qu.test(dt(t)),ex=t=>[
...t.attributes].filter(({name:o})=>/^data-(?!test|state)/.test(o)).map(({value:o})=>o);function zI(t){let o=t.flatMap(s=>[
s.id,...ex(s)]),e=new d(o.filter(s=>s&&!/^(true|false)$/.test(s))),r=new d(t.flatMap(s=>I(s,"aria-labelledby").split(" ")).
filter(Boolean)),n=s=>r.has(s.id)||[...["aria-controls","aria-owns","popovertarget","href"].map(i=>I(s,i)),...ex(s)].flatMap(
i=>i.split(" ")).some(i=>e.has(i.replace(/^#/,"")));return ft().filter(s=>s.attributes.length&&n(s)&&ca(s))}function KI(t,o){
let e=G(o).filter(i=>Zt(i)===Zt(t)&&yo(i)===yo(t)),r=p(E(o)??o).filter(i=>_(i)==="tab"&&x(i));if(r.length>1&&r.length===
e.length)return r[e.indexOf(t)];let n=pt(t,-1).find(B),s=n?p(n).filter(i=>bt(i)&&x(i)):[];return s.length===1?s[0]:null}
function rx(t){let o=[],e=t;for(;e&&!x(e);e=E(e))o.push(e);let r=o.at(-1);if(!r||!e||o.some(i=>_(i)==="dialog"||Y(i,J.dialog)))
return null;if(e.matches("details:not([open])"))return e.querySelector(":scope > summary");if(r===t)return null;let n=zI(
o.slice(1));if(n.length===1)return n[0];let s=KI(r,e);return s&&ca(s)?s:null}function nx(t){let o=oe(t)[0]??t;if(!o.matches("input[type=radio]"))return t;let e=o.form??o.getRootNode(),r=it(e,"input\
[type=radio]").filter(i=>i.name===o.name),n=u(o,i=>r.every(a=>O(i,a)));return[u(n,"fieldset, [role=radiogroup]"),n].find(
i=>i&&oe(i).length)??o}var XI=t=>t.matches("a, button")&&!dt(t)&&p(t).every(o=>o.matches("a, button, span")&&!YI(o));function YI(t){
let{backgroundImage:o,maskImage:e}=m(t),r=["::before","::after"].map(n=>b(t,n).content);return[o,e,...r].some(n=>n!=="no\
ne")}function fa({query:t,scope:o},e){let r=oo(e);return{ref:st(e),control:xl(e,o,t.is_row),uninvited:!!r&&!Kr(r),blank:XI(
e),with_old_fields:ox(e,t.recorded)}}var sx=(t,o)=>({...fa(t,o),declared:Ml(o)||o.hasAttribute("aria-controls")});function JI(t){
let o=t.query.described,e=rt(o);return o&&e?[{...fa(t,e),ref:o,described:!0}]:[]}function ZI(t){let{recorded:o,chooses:e,
described:r,is_row:n}=t.query;if(!o)return[];let s=t.inside.filter(Zw(o)).filter(P=>P.type!=="hidden"),i=[...new d(e?s.map(
nx):s)].filter(P=>P!==rt(r)).filter(P=>bt(P)||o.plain||oe(P).length||Le(P));if(i.length>12)return[];let a=n?t.scope[0]:null,
l=Qw(o,t.inside,a).filter(P=>P!==rt(r)),M=P=>{let V=o.plain?sw(P):"";if(q(P))return[{...fa(t,P),place:nw(P,a),label:V}];
let Z=rx(P);return Z?[{...fa(t,P),opener:sx(t,Z)}]:[]};return[...new d([...i,...e?l.map(nx):l])].flatMap(M)}function QI(t){
let{recorded:o,scope_name:e,is_row:r}=t.query;if(!o&&!e)return[];let n=Gt(e??""),s=o?tx(o):()=>!1;return t.inside.filter(
i=>(D(i)&&Ml(i)||s(i))&&ca(i)).filter(i=>(r||!gr(i))&&!jt(i)).filter(i=>o||n.is(dt(i))).slice(0,12).map(i=>({...sx(t,i),
described:!o||!!s(i)}))}function t_({covered:t,minds_dialog:o}){let e=rt(t);if(e)return El(e);if(t)return Wo();let r=o?Wo():
null;return r&&!Kr(r)?r:null}function ix(t){let o=Fo(t.within);if(!o)return null;let e=[...o,...To(t.also)??[]],r={query:t,
scope:o,inside:[...new d(e.flatMap(p))]},n=[...JI(r),...ZI(r)],s=QI(r),i=t_(t);return{leads:n,openers:s,overlay:i&&Rl(i)}}var ro=t=>o=>{let e=rt(o);return e&&t(e)},Pl={gather:_n,inspect:m0,sights:dw,behind:ro(t=>jt(tt(t))),cover:ro(Pw),offsetBesideLink:ro(
Pp),modal:Dw,frameStanding:Fw,isFrameAt:Bp,scrollOn:s1,scrollBack:t=>n1(rt(t)),namelessIcons(t){return H.readsTooltips=!0,
S1(t)},virtualLists:f1,scrollList:l1,drawnRows:ro(u1),wideGrids:p1,scrollAcross:d1,isDrawnAcross:ro(r1),readTooltip:E1,controls:E8,
contents:U8,pointedAt:Zi,surroundings:S8,gatherEach:t=>t.map(_n),concealments:B8,selector:ro(G8),record:_8,touched:v8,isTyping:ul,
pointOf:k8,letPass:M8,settleInput:P8,heldFiles:D8,releaseFiles:F8,portray:pw,holderOfValue:uw,survey:ix,framedOverlay:Ww,
revealed:vw,underPicker:ro(Aw),leaveField:Mm,animationsEnd:zp,warmUp:p8,begin:Ei,poll:Ti,ending:fi,mute:sb,giveAgain:_b,
setClock:yw,expander:ro(t=>st(Cp(t))),hasFocus:ro(Dm),losesKeys:rh,hasLostCaret:sh,keyDown:ro(Ms),keyUp:ro(Ps),choose:Im,
owner:ro(t=>{let o=t.closest("select");return o&&st(o)}),opening:ro(m1),popup:ro(h1),endOpening:ro(Lm),leavePopup:ro(Pm),
showsChoice:ro(b1),optionState:g1,scrollPopup:O1,scrollScreens:a1,isScrollUndone:c1,arrangement:vh,grip:ro(t=>st(Rh(t))),
holderApart:Ah,zoneState:Lh,placesInList:Ch,rememberFilled:pi,lostSteps:Qc,showsMore:Ig,showsFiles:Ng,uploaded:()=>H.upload&&
ar(H.upload),title:()=>document.title,attributeOf:j8,linkOf:ro(z8),offerOf:ro(K8),linesInOrder:Y8,isFooterRow:ro(Ic),outlook:Bw,
traces:ww,offers:E0,summarise:Jw,excerpts:Lw,vanished:Lg,snapshot:Xw,drawNumbers:Mw,scene:yi,shownAmong:wb,writings:kw,mask:Iw,
domChanges:Yi,reference:(t,o)=>o?st(o):null};var n_=["log","info","debug","warn","trace","dir","table","error"],ax=w.now.bind(w),s_=console.warn.bind(console),Dl=0;function i_(){
s_(`cuelog left out ${Dl} lines, since the page logs too fast.`),Dl=0}function cx(t){let o=t,e=ax();return()=>{let r=ax();
return o=Math.min(t,o+(r-e)*t/1e4),e=r,o<1?!1:(o-=1,!0)}}var fx=()=>({mayLookUp:cx(500),mayCall:cx(50)});function a_(t,{
mayLookUp:o,mayCall:e}){let r=console[t],n=new C(r,{apply(s,i,a){e()?Reflect.apply(s,i,a):Dl++||At.setTimeout(i_,1e3)}});
Object.defineProperty(console,t,{configurable:!0,enumerable:!0,get:()=>o()?r:n,set(s){Object.defineProperty(this,t,{value:s,
configurable:!0,enumerable:!0,writable:!0})}})}function lx(){let t=fx();for(let o of n_)a_(o,o==="error"?fx():t)}var c_=/^(pointerdown|mousedown|focus|focusin)$/,ux="svg, img, canvas, video, input, button, a, [role]",la=new y,px=new h;
function f_(t){if(!B(t)||t.textContent.trim()||t.matches(ux)||t.querySelector(ux))return;(t.isConnected&&b(t).position===
"absolute"||t.parentNode&&la.has(t.parentNode))&&la.add(t)}function l_({attributeName:t,oldValue:o},e){if(!t||t.startsWith(
"aria-"))return!1;let r=px.get(e)??new g;return c_.test($r())?(px.set(e,r.has(t)?r:r.set(t,o)),!0):r.get(t)===e.getAttribute(
t)}function dx(t){let{type:o,target:e,addedNodes:r,removedNodes:n}=t,s=H.press?.parts.at(-1);return la.has(e)&&o==="attr\
ibutes"?!0:o==="attributes"?e===s&&s.matches("button, [role=button]")&&l_(t,s):o!=="childList"?!1:(s&&B(e)&&O(s,e)&&r.forEach(
f_),[...r,...n].every(i=>la.has(i)))}var u_="select, input:is([type=file], [type=color]), a[download], a[href^='mailto:'], a[href^='tel:']",p_="textarea, sel\
ect, input:not([type=submit], [type=button], [type=image], [type=reset])";function d_(){let{type:t,target:o}=window.event??
{};return t==="change"?o===H.typedIn&&o!==lt():t==="blur"||t==="focusout"}function m_(t){let o=H.press?.parts[0];if(!o||
!window.event.buttons)return!1;let e=new d(t.flatMap(r=>[...r.addedNodes]));return t.some(({target:r,removedNodes:n})=>[
...n].some(s=>e.has(s)&&(s.contains(o)||r.contains(o))))}var h_=({attributeName:t,target:o})=>t==="aria-expanded"&&B(o)&&
!!H.press?.parts.includes(o)&&o.matches("[aria-haspopup][aria-expanded=true]:hover");function g_(t){qp(t),lu(t),ku(t),ef(
t.flatMap(n=>n.type==="childList"?[...n.addedNodes]:[n.target])),Tw(t);for(let{type:n,target:s,addedNodes:i}of t)for(let a of n===
"childList"?i:[s])H.rewritten.add(a);let e=/^drag/.test($r())&&t.every(n=>n.type==="attributes")||t.filter(dx).length===
t.length;(!(Tn()&&!m_(t)||d_()||e)||t.some(n=>n.attributeName==="aria-expanded"))&&Yo("dom"),t.some(h_)&&Yo("dom",{action:H,
depth:0})}function v0(t,o,e){for(let r of e)ht(o,r,n=>(Yo(t),n()))}function Hn(t,o,e){Ws(o,e,(r,n,s)=>{s()!==n&&Yo(t)})}
function b_(){for(let t of["stepUp","stepDown"])ht(HTMLInputElement.prototype,t,(o,e,r)=>{let n=r.value;o(),r.value!==n&&
Yo("field")})}function O_(){b_(),v0("storage",Storage.prototype,["setItem","removeItem","clear"]),v0("storage",window.IDBObjectStore?.
prototype,["put","add","delete","clear"]),Hn("storage",Document.prototype,"cookie"),v0("navigation",History.prototype,["\
pushState","replaceState","back","forward","go"]),v0("view",CanvasRenderingContext2D.prototype,["clearRect","fillRect","\
drawImage","stroke","fill"]),v0("view",window,["print"]),v0("tab",window,["open"]),Hn("field",HTMLInputElement.prototype,
"value"),Hn("field",HTMLInputElement.prototype,"checked"),Hn("field",HTMLTextAreaElement.prototype,"value"),Hn("field",HTMLSelectElement.
prototype,"value")}function w_(){mt(["input","reset","invalid"],()=>Yo("field")),mt(["input"],t=>{let[o]=t.composedPath();
B(o)&&o.type==="file"&&(H.upload=o)}),mt(["invalid"],()=>{H.blocked=!0}),mt(["toggle","play","pause","copy","cut","fulls\
creenchange"],()=>Yo("view")),mt(["hashchange","popstate"],()=>{(location.hash||H.hash||!location.href.endsWith("#"))&&Yo(
"navigation")}),mt(["beforeunload"],()=>{H.leaving=!0}),mt(["click"],t=>{let[o]=t.composedPath();B(o)&&o.matches(u_)&&Yo(
"view"),B(o)&&o.closest("a[href='#']")||(H.view=li(!1))}),mt(["keydown"],()=>{H.view??=li(!0)}),mt(["focusin"],t=>{let[o]=t.
composedPath();B(o)&&(o.isContentEditable||o.matches(p_))&&Yo("focus")})}function mx(){vg(g_),O_(),w_()}var y_=/^(Script error\.?$|ResizeObserver loop|AbortError)/,hx=new d,Fl=!1;function gx(t,o){y_.test(t)||!mo()||H.loading||
Fl||H.errors.length<5&&H.errors.push({message:t,rejection:o})}function bx(){mt(["beforeunload","pagehide"],()=>{Fl=!0,At.
setTimeout(()=>Fl=!1,0)}),Qe("error",t=>{t instanceof ErrorEvent&&gx(t.message,!1)}),Qe("unhandledrejection",t=>{let o=t.
reason instanceof T?String(t.reason):"A promise was rejected.";H.loading||H.settled?hx.add(o):hx.has(o)||gx(o,!0)})}function Ox(){for(let t of["getContext","transferControlToOffscreen"])ht(HTMLCanvasElement.prototype,t,(o,[e],r)=>{let n=o();
return n&&e!=="2d"&&Qa.add(r),n});ht(HTMLElement.prototype,"attachInternals",(t,o,e)=>{let r=t();return k0.set(e,r),r});
for(let t of[HTMLFormElement,HTMLInputElement,HTMLSelectElement,HTMLTextAreaElement])ht(t.prototype,"checkValidity",M1)}function S_(t){let o=Object.getOwnPropertyDescriptor(Array.prototype,"toJSON");o&&delete Array.prototype.toJSON;let e=Vo(
t);return e.includes("\\ud")&&(e=Vo(t,(r,n)=>typeof n=="string"?n.toWellFormed():n)),o&&Object.defineProperty(Array.prototype,
"toJSON",o),e}async function E_(t,o){let[e,r]=wu(t);if(!Object.hasOwn(Pl,e))throw new T(`cuelog's scripts have no call n\
amed ${e}`);return S_(await St(()=>Pl[e](r,o))??null)}function T_(t,o){let e=rt(t);return e&&o?St(()=>ds(e)):e}$m();mx();
Xb();Gb();Sb();vb();rb();bx();lx();Zg();D1();Wg();bm();ih();Qd();wg();sm();Dg();ag();JO();Ox();xu();eh();Nb();Object.defineProperty(
window,"__cuelog",{value:Object.freeze({call:E_,element:T_})});
})();
