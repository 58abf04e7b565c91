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

var{DOMMatrix:k,Error:T,Event:C,Map:g,Promise:S,Proxy:L,Response:R,Set:d,URL:v,WeakMap:h,WeakRef:N,WeakSet:y}=window,{getComputedStyle:b,
matchMedia:_,performance:O}=window;var Z={alert:"alert|warning",status:"toast|snackbar|flash|notification|notice|status|success|message|msg|banner",goodNews:"\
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
te-icon"},Hl=/(^|[\s_-])(errors?|errornote|errorlist|danger|invalid-feedback)(?=$|[\s_-])/,$l=/icon|material-symbols|badge|count|shortcut/,
Ul=/chip|\btag\b|multi-?value/,Vl=/\b(otp|pin)\b/i,Gl="site|page|app",T0=/(^|\s|--)(is-|uk-)?(selected|active|current)(\s|$)/,
ql=/^(bg|text|border|font|btn)-[^:]+$/,jl=/focus|hover|highlight|ripple|press|click|load|busy|pending|err|invalid|wrong|disabled/i,
ca=/(^|[\s_-])(checked|on|active)(?=\s|$|--)/i,v0=/(^|[\s_-])(checked|on)(?=\s|$|--)/i,Kl=/(^|[_-])(not?|un|focus|hover|ripple|anim\w*|enter|leave|transition)[_-]/i,
fa=/(^|[\s_-])(invalid|errors?|danger)(?=\s|$)/i,Wn=/(^|\s)(is-)?disabled(\s|$)/,zl=/(?<!not?|non|un|:\S*)[_-]disabled(\s|$)/,
Xl=/^(fa|bi|mdi|lucide|feather|pi|ph|ri|ti|bxs?|btn|i|[\w-]*icons?)-|-(icon|btn|button)$|Icon$/g,la=/^circle-|([-_](o|alt|can|fill|line|outlined?|border|solid|circle|square|lg|[hv2]|horizontal|vertical))+$/g,
Kr={plus:["add","new","create"],trash:["delete","remove","bin"],pencil:["edit","rename"],cog:["settings","gear"],gear:["\
settings","cog"],ellipsis:["more","dots"],dots:["more","ellipsis"],kebab:["more","dots"],magnify:["search"],x:["close"],
xmark:["close"],times:["close"]},Yl=[[/\b(edit|rename|modify|pen|pencil)\b/i,["pencil","pen"]],[/\b(delete|trash|bin)\b/i,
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
ots","dots","kebab"]]],Jl=[[/\b(revert|roll ?back)\b/i,["undo"]],[/\b(refresh|reload)\b/i,["refresh","reload"]],[/\b(duplicate|clone)\b/i,
["copy"]]],Hn={tick:/^(check|check-?mark|tick|done|[✓✔])$/i,cross:/^(x|x-?mark|times|close|remove|cancel)$/i,downArrow:/^((chevron|caret|angle|arrow)s?-?(up-?)?down|caret|expand_?more|arrow_?drop_?down|keyboard_?arrow_?down)$/i},
Zl=/^(check_?box|check-square(-o|-fill)?|square-check|checkbox-marked|☑)$/i,Ql=/^(check_?box_?outline_?blank|checkbox-blank(-outline)?|square(-o)?|☐)$/i,
tu=[[/^(plus|add|new|➕|＋)$/,["+"]],[/^(minus|dash|➖|−)$/,["-","\u2212"]],[/^(close|times|x|xmark|cross|[×✕✖❌])$/,
["\xD7","x"]],[/^(ellipsis|dots|three-dots|kebab|more|more[_-]?(vert|horiz)|[⋮⋯…])$/,["...","\u2026","\u22EE","\u22EF"]],
[/^((chevron|angle|caret)-?left|[‹◀])$/,["<","\u2039"]],[/^((chevron|angle|caret)-?right|[›▶])$/,[">","\u203A"]],
[/^(question|help)$/,["?"]]],zr=/^[^,]*(icon|symbol|awesome|glyph)/i,ou=/([a-z_-]+)\.(?:svg|png|gif)(?:$|\?)/i,eu=/^(bars|(ham)?burger|navicon)$/i,
ru=/(^|[\s_-])(chevron|caret|triangle|twist(ie|y)|switcher|toggler?|expand(er)?|collapse|disclosure|arrow|hitarea|ocl)(?=$|[\s_-])/i,
nu=/^[+−›>⌄▲-▿⊞⊟-]\ufe0f?$/,Wl=[{editor:".monaco-editor",line:".view-line"},{editor:".CodeMirror",line:".C\
odeMirror-line"},{editor:".ace_editor",line:".ace_line"}],Wt={codeEditor:Wl.map(({editor:t})=>t).join(", "),codeLine:Wl.
map(({line:t})=>t).join(", "),message:".toast, .flash, .alert",modal:".modal",namedIcon:"[data-icon], [data-testid$=Icon\
], [class*=fa-], [class*=bi-], [class*=mdi-], [class*=lucide-], [class*=feather-], [class*=glyphicon-]",spinner:'progres\
s:indeterminate, img:is([src*=spinner i], [src*=loader i], [src*=loading i]):not([src^="data:"])',prompt:".default.text",
choiceCalledPlaceholder:".el-select__placeholder:not(.is-transparent)",invalid:"[class*=invalid]",furniture:"#header, #f\
ooter"},Xr=["data-testid","data-test-id","data-test","data-cy","data-qa"],su=["data-tooltip","data-title","data-original\
-title","data-bs-original-title"];var A0=new g,K=t=>o=>{A0.has(t)||A0.set(t,new g);let e=A0.get(t);return e.has(o)||e.set(o,t(o)),e.get(o)},kt=K;function yt(t){
A0=new g;try{return t()}finally{A0=new g}}var sx=1,ix=3,ax=new d(["script","style","template","noscript","head","datalist","title","desc"]),W=t=>t?.nodeType===sx,
no=t=>t?.nodeType===ix,$=(t,o)=>t.localName===o,Se=t=>ax.has(t.localName),At=t=>t===document.body||t===document.documentElement,
C0=new h;function L0(t,o){let[e,r]=[t.getAttribute(o),C0.get(t)];if(e!==null||!r||!/^(role$|aria-)/.test(o))return e;let n=Object.
keys(ElementInternals.prototype).find(s=>s.toLowerCase()===o.replace("-",""));return n?Reflect.get(r,n):null}var M=(t,o)=>L0(
t,o)??"",st=(t,o)=>[...t.querySelectorAll(o)],zt=(t,o)=>t.getRootNode().getElementById?.(o)??null,ua=new h;function iu(t){
ua.set(t.host,t)}var $n=t=>ua.has(t),Oo=t=>t&&(t.shadowRoot??ua.get(t)??null),Yr=t=>t.getRootNode().host;function Zo(t){
let o=Oo(t);if(o)return o.childNodes;let e=$(t,"slot")?t.assignedNodes():[];return e.length?e:t.childNodes}var G=t=>[...Zo(
t)].filter(W),Q=t=>[...Zo(t)].some(o=>no(o)&&o.data.trim()),E=t=>t?.assignedSlot??t?.parentElement??t?.parentNode?.host??
null;function u(t,o){let e=t??null;for(;e&&!(typeof o=="string"?e.matches(o):o(e));)e=E(e);return e}function U(t,o=1/0){
let e=[];for(let r=t;r&&r!==document.body&&e.length<o;r=E(r))e.push(r);return e}var w=(t,o)=>!!u(o,e=>e===t),so=(t,o)=>t.
some(e=>w(e,o)),p=K(t=>{let o=[],e=r=>{if(!Se(r))if(o.push(r),Oo(r)||r.localName==="slot")G(r).forEach(e);else for(let n=r.
firstElementChild;n;n=n.nextElementSibling)e(n)};return e(t),o}),ct=()=>document.documentElement?p(document.documentElement):
[];function ft(){let t=document.activeElement;for(;Oo(t)?.activeElement;)t=Oo(t)?.activeElement??null;return t}var Ee=(t,o)=>M(
t,o).split(/\s+/).flatMap(e=>e&&zt(t,e)||[]);var m=K(t=>b(t)),c=K(t=>{if(W(t)&&m(t).display!=="contents")return t.getBoundingClientRect();let o=document.createRange(),
e=W(t)&&$(t,"slot")?t.assignedNodes():[];return e.length?(o.setStartBefore(e[0]),o.setEndAfter(e[e.length-1])):o.selectNodeContents(
t),o.getBoundingClientRect()}),cx="br, td, th, [role=cell], [role=gridcell], [role=columnheader], [role=rowheader]",Ht=t=>/^(inline|contents|ruby)/.
test(m(t).display)&&!t.matches(cx),ot=t=>/^(fixed|absolute)$/.test(m(t).position);function Xt(t){let{borderBottomWidth:o,
boxShadow:e,backgroundColor:r}=m(t);return parseFloat(o)>0||e!=="none"||!/^rgba\(.*, 0\)$/.test(r)}var fx=({playState:t,
effect:o})=>t==="running"&&o?.getComputedTiming().endTime!==1/0,Un=t=>!!u(t,o=>o.getAnimations().some(fx)),Mo=t=>t.scrollHeight>
t.clientHeight+1,Te=t=>t.scrollWidth>t.clientWidth+1,Zt=K(t=>t!==document.documentElement&&/auto|scroll/.test(m(t).overflow)&&
(Mo(t)||Te(t))),X=(t,o)=>Math.min(t.bottom,o.bottom)-Math.max(t.top,o.top)>Math.min(t.height,o.height)/2,It=(t,o)=>Math.
min(t.right,o.right)>Math.max(t.left,o.left),Ct=t=>[t.left+t.width/2,t.top+t.height/2];function Dt([t,o]){let e=document.
elementFromPoint(t,o);for(;Oo(e);){let r=Oo(e)?.elementFromPoint(t,o);if(!r||r===e)break;e=r}return e}var Qo=t=>Dt(Ct(c(
t)));var ho=t=>`${M(t,"class")} ${M(t,"id")}`.replace(/([a-z])([A-Z])/g,"$1-$2").toLowerCase(),Y=(t,o)=>new RegExp(`(^|[\\s_-]\
)(${o})(?=\\s|$|--)`).test(ho(t)),pa=new h;function au(t){for(let{attributeName:o,target:e,oldValue:r}of t){if(o!=="clas\
s"||!W(e))continue;let[n,s]=[(r??"").split(/\s+/),[...e.classList]],i=[...n,...s].filter(a=>n.includes(a)!==s.includes(a));
pa.set(e,new d([...pa.get(e)??[],...i]))}}var Xe=t=>[...pa.get(t)??[]],cu=(t,o)=>Xe(t).some(e=>o.test(e));var lx=/\b(?:rgba?|(?:ok)?l(?:ab|ch)|color)\([^)]+\)/g,fu=new g;function ux(t){let o=new OffscreenCanvas(1,1).getContext(
"2d",{willReadFrequently:!0});if(!o)return[0,0,0,1];o.fillStyle=t,o.fillRect(0,0,1,1);let[e,r,n,s]=o.getImageData(0,0,1,
1).data;return fu.set(t,[e,r,n,s/255]),[e,r,n,s/255]}var Gt=t=>(t.match(lx)??[]).map(o=>fu.get(o)??ux(o)),ve=t=>t[3]>.945,
Jr=([t,o,e])=>t>2*Math.max(o,e)&&t>110,R0=(t,o)=>[0,1,2].every(e=>Math.abs(t[e]-o[e])<=10),Qt=t=>t.backgroundImage!=="no\
ne"||Gt(t.backgroundColor)[0]?.[3]>0,xo=t=>Qt(t)||!/\b0px/.test(t.borderWidth)||t.boxShadow!=="none";function Ye({backgroundImage:t,
backgroundColor:o,backgroundClip:e,backgroundSize:r}){let n=t==="none"||/^[\w-]+gradient\(/.test(t)&&r==="auto",s=Gt(t===
"none"?o:t);return n&&e!=="text"&&s.every(ve)?s:[]}var k0=(t,o)=>parseFloat(t.split(`${o}(`)[1]),px=/^linear-gradient\((?:(90deg|to right|180deg), )?(rgb(?:(?!gradient).)*)\)$/,
dx=/(rgba?\([^)]+\))(?: (-?[\d.]+)(%|px))?/g;function lu(t,o,e){let[,r,n]=px.exec(t.backgroundImage)??[];if(!n||!Ye(t).length)
return null;let s=r==="90deg"||r==="to right",[i,a,l]=s?[e.left-o.left,e.right-o.left,o.width]:[e.top-o.top,e.bottom-o.top,
o.height],A=[...n.matchAll(dx)],P=A.map(([,,z,at],lt)=>z?Number(z)*(at==="%"?l/100:1):lt*l/(A.length-1)),V=z=>!(P[z+1]<=
i)&&!(P[z-1]>=a);return A.filter((z,at)=>V(at)).flatMap(([,z])=>Gt(z))}var mx=7,pu=3,hx=3,Vn=t=>M(t,"role").trim().toLowerCase().split(/\s+/),Lo=t=>Vn(t)[0];function Ro(t){if($(t,"input"))return gx(
t);if(Lo(t)!=="group")return[];let o=st(t,"[role=spinbutton]:not(input)");return o.length>1&&o.length<=mx&&!t.querySelector(
":scope [role=group]")?o:[]}function gx(t){if(Lo(t)!=="spinbutton"||t.ariaValueMax!=="23"||!t.parentElement)return[];let o=st(
t.parentElement,":scope > input[role=spinbutton][aria-valuemax='59']"),e=o.some(r=>r.labels?.length||r.ariaLabel||r.hasAttribute(
"aria-labelledby"));return o.length&&!e?[t,...o]:[]}var uu=t=>$(t,"input")&&(t.maxLength===1||t.size===1&&Vl.test(t.className)||
bx(t));function bx(t){if(t.maxLength<pu||t.offsetWidth>2*t.offsetHeight)return!1;let o=t.parentElement?.querySelectorAll(
"input")??[];return o.length===t.maxLength&&o[0]===t&&o[1].maxLength===1}var Je=K(t=>{if(!uu(t))return null;let o=E(t);for(let e=0;o&&
e<hx;e++){let r=p(o).filter(uu);if(r.length>=pu)return{boxes:r,around:o};o=E(o)}return null}),Ze=t=>(Je(t)?.boxes[0]??t)!==
t;var da={button:"button",link:"link",textbox:"field",searchbox:"field",spinbutton:"field",checkbox:"checkbox",radio:"radi\
o",combobox:"dropdown",listbox:"dropdown",radiogroup:"section",option:"option",tab:"tab",menuitem:"menu item",menuitemcheckbox:"\
menu item",menuitemradio:"menu item",treeitem:"menu item",switch:"switch",slider:"slider",heading:"heading",img:"image",
alert:"alert",status:"status",row:"row",cell:"cell",gridcell:"cell",columnheader:"cell",rowheader:"cell",listitem:"item",
article:"card",dialog:"dialog",alertdialog:"dialog",table:"table",grid:"table",treegrid:"table",list:"list",feed:"list",
tree:"list",log:"list",region:"section",group:"section",tabpanel:"section",form:"form",search:"form",menu:"menu",menubar:"\
menu",navigation:"menu",toolbar:"menu",tablist:"menu",banner:"header",contentinfo:"footer",complementary:"sidebar"},Ox={
button:"button",summary:"button",select:"dropdown",textarea:"field",option:"option",img:"image",h1:"heading",h2:"heading",
h3:"heading",h4:"heading",h5:"heading",h6:"heading",output:"status",tr:"row",td:"cell",th:"cell",li:"item",article:"card",
dialog:"dialog",table:"table",ul:"list",ol:"list",section:"section",fieldset:"section",details:"section",form:"form",nav:"\
menu",menu:"menu",iframe:"frame",header:"header",footer:"footer",aside:"sidebar"},du={tr:"table",td:"table",th:"table",li:"\
ul, ol, menu"},ma={submit:"button",button:"button",reset:"button",image:"button",checkbox:"checkbox",radio:"radio",range:"\
slider",hidden:null},ko=(...t)=>new d(t),N0=ko("checkbox","radio","switch"),Gn=ko("field","editor","dropdown","slider","\
checkbox","radio","switch"),Ae=new d([...Gn,...ko("button","link","option","tab","menu item")]),Bt=ko("row","item","card"),
wx=t=>t.hasAttribute("contenteditable")&&t.isContentEditable&&!t.parentElement?.isContentEditable;function mu(t){if($(t,
"input"))return t.type in ma?ma[t.type]:"field";if(t.localName==="a"&&t.hasAttribute("href"))return"link";let o=Object.hasOwn(
du,t.localName)?t.closest(du[t.localName]):null;return o&&hu(o)?null:Ox[t.localName]??null}var hu=t=>/^(presentation|none)$/.
test(Vn(t)[0])&&!t.matches("a, button, input, select, textarea, summary"),xx=t=>t.role==="textbox"&&t.matches("[role=com\
bobox] > span[aria-readonly=true]");function yx(t){let o=Vn(t).find(e=>Object.hasOwn(da,e));return o&&(Ae.has(da[o])||!wt(
t))?da[o]:null}var I=K(t=>t.localName==="body"&&document.designMode==="on"?"editor":!t.attributes.length&&!C0.has(t)?mu(
t):t.localName==="textarea"&&t.closest(Wt.codeEditor)?null:t.matches(Wt.codeEditor)?"editor":Ro(t).length?"field":wx(t)?
"editor":hu(t)||xx(t)?null:yx(t)??mu(t)??(t.matches("[aria-pressed][tabindex]")?"button":null));function F(...t){let o=ko(
...t);return e=>o.has(I(e))}var Ot=F("button"),bt=F("heading"),B=t=>Gn.has(I(t)),D=t=>Ae.has(I(t)),Lt=t=>N0.has(I(t)),wt=t=>/^(input|select|textarea)$/.
test(t.localName),it=t=>I(t)==="editor"||Ro(t).length>0||t.localName==="textarea"||$(t,"input")&&!(t.type in ma)&&t.type!==
"file";function Sx(t){return typeof t.onclick!="function"?!1:!/\)\s*(=>\s*)?\{\s*\}$/.test(Function.prototype.toString.call(
t.onclick))||!(t.parentElement===document.body||p(t).slice(1).some(D))}var Mt=K(t=>{if(At(t)||t.localName==="label")return!1;
if(Sx(t)||M(t,"draggable")==="true"||t.localName==="a")return!0;let o=E(t);return m(t).cursor==="pointer"&&!(o&&m(o).cursor===
"pointer")}),ht=t=>(D(t)||Mt(t))&&t.localName!=="option",yo=t=>u(t,o=>D(o)&&!o.matches("[role=listbox]"))??u(t,Mt);var{parse:gu,stringify:Uo}=window.JSON,Tt={setTimeout:window.setTimeout.bind(window),clearTimeout:window.clearTimeout.bind(
window),requestAnimationFrame:window.requestAnimationFrame.bind(window),queueMicrotask:window.queueMicrotask.bind(window)};
function qn(t){let{get:o}=Object.getOwnPropertyDescriptor(window,t);return o.bind(window)}var _t={innerWidth:qn("innerWi\
dth"),innerHeight:qn("innerHeight"),scrollX:qn("scrollX"),scrollY:qn("scrollY")},Qe=window.addEventListener.bind(window);
function pt(t,o){for(let e of t)Qe(e,o,!0)}function bu(){let t=window.eval,o=t,e=()=>/UtilityScript\.evaluate|^evaluate@/m.
test(new T().stack??"");Object.defineProperty(window,"eval",{configurable:!0,get:()=>o===t||e()?t:o,set(r){o=r}})}var Ex=-999,Tx=new d(["symbol","defs"]),vx="http://www.w3.org/2000/svg",Rt=K(t=>{if(Se(t)||Tx.has(t.localName))return!0;
let o=E(t),e=m(t);return e.display==="contents"?!!o&&Rt(o):!t.checkVisibility()||e.opacity==="0"||o&&Rt(o)&&!Ax(t,e)?!0:
!At(t)&&Ix(t,e)}),Ax=(t,o)=>t.matches(":modal, :popover-open")||(o.position==="fixed"||Cx(t,o))&&t.checkVisibility({opacityProperty:!0}),
ha=t=>t.right<=0||t.bottom<=0||t.left>=_t.innerWidth()||t.top>=_t.innerHeight();function Cx(t,o){let e=o.position==="abs\
olute"?E(t):null;if(!e||!ha(c(e))||!c(t).width||ha(c(t)))return!1;let{position:r,overflow:n,clipPath:s}=m(e);return r===
"fixed"&&n==="visible"&&s==="none"}var Ou=K(t=>{let o=E(t);if(!o||At(o))return null;let{position:e}=m(t);if(e==="fixed"||
e==="absolute"&&t.offsetParent!==o)return null;let{overflowX:r,display:n}=m(o);return r==="visible"||n==="contents"?Ou(o):
/hidden|clip/.test(r)?o:null});function Lx(t){let o=Ou(t);if(!o||!c(t).width)return!1;let[e,r,n]=[c(t),c(o),o.clientLeft];
return(e.left>=r.right-n||e.right<=r.left+n)&&!Te(t)}function Rx(t){let o=/^polygon\(([^()]+)\)/.exec(t)?.[1].replace(/\b0(px|%)/g,
"0").split(", ")??[];return[0,1].some(e=>new d(o.map(r=>r.split(" ")[e])).size===1)}var kx=t=>Rx(t.clipPath)||/^inset\((50%|[^)]*100%)|^circle\(0(px|%)?[ )]/.
test(t.clipPath)||/^(absolute|fixed)$/.test(t.position)&&/^rect\(([01]px,? ?){4}\)$/.test(t.clip),Nx=(t,o)=>o.overflowX!==
"visible"&&t.width<=1||o.overflowY!=="visible"&&t.height<=1;function Ix(t,o){if(Lx(t))return!0;let e=o.overflow!=="visib\
le",r=o.position!=="static"||o.transform!=="none"||o.translate!=="none";return _x(o)||o.backfaceVisibility==="hidden"&&Mx(
t)?!0:!e&&!r&&o.clipPath==="none"?!1:kx(o)?!0:e&&Nx(c(t),o)?o.display!=="inline":r&&Px(t,o)}var _x=t=>/^matrix\((0, 0,|[^,]+, [^,]+, 0, 0,)/.
test(t.transform)||/(^| )0( |$)/.test(t.scale);function Mx(t){let o=new k(m(t).transform),e=E(t);for(;e&&m(e).transformStyle===
"preserve-3d";e=E(e))o=new k(m(e).transform).multiply(o);return o.m33<0}function Px(t,o){let e=c(t);if(!e.width||!e.height)
return!1;if(o.position==="fixed")return ha(e);if(u(E(t),Zt))return!1;let[r,n]=o.overflow==="visible"?[t.scrollWidth,t.scrollHeight]:
[0,0],[s,i]=[Math.max(e.right,e.left+r),Math.max(e.bottom,e.top+n)];return s+_t.scrollX()<=0&&m(document.documentElement).
direction!=="rtl"||i+_t.scrollY()<=0}function Zr(t){let o=m(t);return o.visibility!=="visible"||o.fontSize==="0px"||o.contentVisibility===
"hidden"||parseFloat(o.textIndent)<Ex||$(t,"details")&&!t.open?!1:!/^rgba\(.*, 0\)$/.test(t.namespaceURI===vx?o.fill:o.webkitTextFillColor)||
!!u(t,n=>m(n).backgroundClip.includes("text")&&Qt(m(n)))}var wu=/::?(before|after)\b/g,Dx=/\p{L}{2}|[\p{Lo}\p{N}\p{Sc}]/u,Bx=/"[^"]*[\p{L}\p{N}\p{Sc}]|^"[-−–]"$|attr\(|var\(/u,
Fx=/^[-−–]$/,Wx=/^\p{Sc}?\d[\d.,'\s]*(?:[\p{Sc}%]|\p{Lu}{3})?$/u,ga=new h,ba=[],Hx=t=>t.replace(/\\(?:([\da-f]{1,6}) ?|(.))/gi,
(o,e,r)=>r??String.fromCodePoint(parseInt(e,16)));function Er(t,o){return[...t.matchAll(/url\("(?:[^"\\]|\\.)*"\)|"((?:[^"\\]|\\.)*)"|attr\(([\w-]+)\)|\/.*/g)].
map(([,r="",n])=>n?M(o,n):Hx(r)).join("")}function xu(t,o){return[...t].flatMap(e=>{let{selectorText:r,style:n,cssRules:s,
styleSheet:i}=e;if(i)return yu(i)??[];let a=r?.replaceAll("&",()=>`:is(${o})`)??o,l=s?.length?xu(s,a):[];return a.search(
wu)>=0&&Bx.test(n?.content??"")?[a.replace(wu,":where(*)"),...l]:l})}function yu(t){try{let{cssRules:o}=t;return ga.get(
t)?.rules!==o.length&&ga.set(t,{rules:o.length,selectors:xu(o,"*")}),ga.get(t)?.selectors??[]}catch{return null}}var Su=kt(
()=>[document,...ct().flatMap(t=>Oo(t)??[])].map(t=>({root:t,sheets:[...t.styleSheets,...t.adoptedStyleSheets].map(yu)}))),
tr=kt(()=>{let t=Su().flatMap(({root:o,sheets:e})=>{let r=e.flatMap(s=>s??[]).join(),n="host"in o&&r.includes(":host")?[
o.host]:[];return r?[...n,...st(o,`:is(${r})`)]:[]});return new d([...t,...ba])});function Kn(){Su().some(({sheets:t})=>t.
includes(null))&&(ba=ct().filter(t=>jn(t,"before")||jn(t,"after")),ba.forEach(t=>tr().add(t)))}var $x=t=>t.display==="no\
ne"||t.visibility!=="visible"||t.opacity==="0"||t.fontSize==="0px"||/^matrix\(0, /.test(t.transform)||/^rect\(([01]px,? ?){4}\)$/.
test(t.clip)||/^rgba\(.*, 0\)$/.test(t.color),Ux=t=>t.display==="inline"&&!(parseFloat(t.marginLeft)>1||parseFloat(t.marginRight)>
1);function jn(t,o){let e=b(t,`::${o}`),r=Er(e.content,t),n=o==="before"&&Fx.test(r)&&Wx.test(t.textContent.trim());return!(n||
Dx.test(r))||$x(e)||zr.test(e.fontFamily)?"":Ux(e)?r:n?"":/^(inline|contents)/.test(e.display)?` ${r} `:`
${r}
`}var zn=K(t=>tr().has(t)&&!t.isContentEditable&&m(t).display!=="none"?[jn(t,"before"),jn(t,"after")]:["",""]);var Vx={submit:"Submit",reset:"Reset"},Gx=new d(["a","button","label","select","input","img","svg"]),Eu="",qx=/(?<=[\p{LC}\p{N}]\0?)\x01+(?=\0?[\p{LC}\p{N}])/gu,
jx=/\p{Sc}\s*[\d,]*\d ?$/u,Kx=/^(\p{Sc}\d|[−-]\p{Sc}|\d[/%]|\d[.,]\d)/u,zx=20,Xx=.8,Tu=4,I0="\0",rt=t=>/[\p{L}\p{N}]/u.
test(t),gt=t=>t.split(`
`)[0],_0=t=>$(t,"input")&&/^(submit|button|reset)$/.test(t.type),vu=t=>t.childNodes.length===1&&/^\d\d$/.test(t.firstChild?.
nodeValue??t.textContent)&&(/^(super|top|text-top)$/.test(m(t).verticalAlign)||Yx(t));function Yx(t){let o=t.previousSibling,
e=W(o)?o:E(t);if(!o||!e||!/\d$/.test(o.textContent))return!1;let r=parseFloat(m(t).fontSize)<=Xx*parseFloat(m(e).fontSize),
[n,s]=[c(t),c(o)];return r&&X(n,s)&&Math.abs(n.left-s.right)<=Tu}var Jx=(t,o,e)=>o&&vu(e)&&jx.test(t.slice(-zx).trimEnd())?
`${t.trimEnd()}.`:t+o;function Zx(t,o,e,r){return(o===`
`&&m(E(e)??e).display.endsWith("flex")&&(r.startsWith(": ")||Au(t,e,r.replace(I0,"")))?t.trimEnd():Jx(t,o,e))+r}function Au(t,o,e){
if(!/^[\d/%.,\p{Sc}]/u.test(e)||!Kx.test(`${t.trimEnd().slice(-1)}${e.slice(0,2)}`))return!1;let r=o.previousElementSibling;
return!!r&&!r.matches("button, [role=button]")&&Math.abs(c(o).left-c(r).right)<=Tu}function Ce(t){if(!Ht(t))return`
`;let o=m(t),e=parseFloat(o.marginLeft)>1||parseFloat(o.marginRight)>1;return o.display.startsWith("inline-")||e||vu(t)?
" ":Gx.has(t.localName)||Qx(t)?Eu:""}function Qx(t){let o=n=>/^"[^\p{L}\p{N}.,']+"$/u.test(b(t,n).content),[e,r]=[t.previousSibling?.
textContent??"",t.nextSibling?.textContent??""];return rt(r.slice(0,1))&&o("::after")||rt(e.slice(-1))&&o("::before")}function M0(t,o){
return t.data.includes(`
`)&&/^(pre|break)/.test(m(o).whiteSpace)?t.data:t.data.replace(/\s+/g," ")}var ty=t=>[...t.multiple||t.size>1?t.options:
t.selectedOptions].map(o=>o.label).join(`
`),oy=t=>t.hasAttribute("value")?t.value:Vx[t.type]??"";function Po(t,o,e=M0){if(Rt(t)||t.localName==="textarea")return"";
if($(t,"input"))return _0(t)&&Zr(t)?oy(t):"";if($(t,"select"))return Zr(t)?ty(t):"";let[r,n]=zn(t),s=r,i;for(let a of Zo(
t))if(no(a))i??=Zr(t),i&&(s+=e(a,t));else if(W(a)&&!Rt(a)){let l=Ce(a);s=Zx(s,l,a,o(a))+l}return s+n}var $t=t=>t.replace(
qx," ").replaceAll(Eu,"").replace(/\s+/g,o=>o.includes(`
`)?`
`:" ").trim(),or=K(t=>Po(t,or)),f=K(t=>$t(or(t))),Yt=t=>W(t)?f(t):$t(t.data);function J(t,o){let e=r=>o(r)?"":Po(r,e);return $t(
Po(t,e))}var ey=t=>/^[−-]$/.test(t.previousElementSibling?.textContent.trim()??"")&&Au("-",t,f(t));function Nt(t){let o=f(
t),r=u(t,a=>!Ht(a)&&!ey(a)||a.matches("button, input, select"))??t;if(r===t||o.includes(`
`))return o;let n=a=>a===t?I0+or(a):w(a,t)?Po(a,n):or(a),s=Po(r,n).replace(/\0(\s+)/,`$1${I0}`),i=$t(s).split(`
`).find(a=>a.includes(I0));return i?$t(i.replace(I0,"")):o}var Qr=t=>Hl.test(ho(t))&&!p(t).some(o=>B(o)||o.localName==="form")&&!u(t,D),me=t=>Q(t)&&Gt(m(t).color).some(Jr)&&/\p{L} \p{L}/u.
test(f(t))&&!u(t,o=>D(o)||bt(o)||o.localName==="label"),Oa=new h;function Cu(t){for(let{attributeName:o,oldValue:e,target:r}of t)
o==="role"&&e==="alert"&&Oa.set(r,r.textContent)}var Et=K(t=>{if(Oa.has(t)&&Oa.get(t)===t.textContent)return"alert";if(!t.
attributes.length&&t.localName!=="output")return null;let o=I(t);if(o==="alert"||o==="status")return o;if(D(t)||t===document.
body)return null;let e=M(t,"aria-live");return e==="assertive"||Qr(t)||Y(t,Z.alert)?"alert":e==="polite"||Y(t,Z.status)?
"status":null});var Lu=2,Ru=4,ry=3,ny=7,x=K(t=>{if(Rt(t)||m(t).visibility!=="visible")return!1;let o=c(t);return o.width>0&&o.height>0&&
!t.matches("svg a:not(foreignObject a), svg g")||!!f(t)||G(t).some(x)});function ku(t){let[o,e]=[t.parentElement,"input:\
not([type=hidden]), select, textarea"];return o?.querySelectorAll(e).length===1&&o.querySelectorAll("label").length===1?
o.querySelector(e):null}function Nu(t){let o=t.parentElement?.querySelector("label");return o&&ku(o)===t?o:null}function sy(t){
let[o,e]=[ku(t),t.control];return o&&e&&o!==e&&M(o,"type")===M(e,"type")&&Nu(e)&&o.checkVisibility()&&e.checkVisibility()?
o:null}function iy(t){let o=M(t,"for");if(!o)return t.control;let e=sy(t);if(e)return e;for(let r of U(E(t),ry)){let n=r.
querySelector(`[id="${CSS.escape(o)}"]`);if(n&&"labels"in n)return n}return t.control}function ay(t){let o=t.labels&&t.id?
zt(t,t.id):null,e=[...t.labels??[],...o?.labels??[]],r=t.labels&&Nu(t);return[...new d(r?[...e,r]:e)].filter(n=>iy(n)===
t)}var xt=K(t=>{let o=ay(t),e=u(E(t),"label");return!o.length&&e&&p(e).filter(B).length===1&&o.push(e),o}),wa=(t,o)=>c(t).
width>o&&c(t).height>o,re=K(t=>{if(t.localName==="option")return x(t.closest("select")??t)?t:null;if(!wt(t))return x(t)?
t:fy(t);if(x(t)&&wa(t,Lu))return t;let[o,e]=[E(t),ly(t)];return e||(o&&x(o)?py(t,o):t.matches("input, textarea")&&it(t)&&
!t.checkVisibility()?null:cy(t))});function cy(t){let[o,e]=[xt(t).find(x)??null,uy(t)];return I(t)==="dropdown"?e??o:o??
e}var fy=t=>t.localName==="button"&&B(t)&&t.checkVisibility()&&xt(t).find(x)||null;function ly(t){if(I(t)!=="field"||t.value||
!t.checkVisibility({visibilityProperty:!0}))return null;let o=U(t,ny).find(f);if(!o||!wa(t,Ru)||p(o).filter(B).length>1)
return null;let e=r=>Q(r)&&x(r)&&[X,It].every(n=>n(c(r),c(t)));return p(o).some(r=>!w(r,t)&&e(r))?o:null}var q=t=>!!re(t),
tt=t=>re(t)??t;function uy(t){let o=E(t),e=E(o);return!o||!e?null:t.checkVisibility()&&c(o).width<=Lu&&(!it(t)||I(t)==="\
dropdown")&&x(e)?e:null}function py(t,o){let e=t.localName==="input",r=e?null:dy(t);return r||(it(t)?I(t)==="dropdown"&&
t.checkVisibility()?o:null:hy(t)?t:my(t.nextElementSibling,t)?t.nextElementSibling:xt(t).find(x)??(e&&t.checkVisibility()?
o:null))}function dy(t){let o=t.nextElementSibling;if(!o||!x(o))return null;let e=F("dropdown","editor");return p(o).find(
r=>x(r)&&e(r)&&!r.matches("select"))}var my=(t,o)=>!!t&&I(o)==="switch"&&!u(o,"label")&&!I(t)&&x(t)&&m(t).cursor==="poin\
ter",hy=t=>m(t).opacity==="0"&&m(t).pointerEvents!=="none"&&t.checkVisibility({visibilityProperty:!0})&&wa(t,Ru)&&c(t).right>
0&&!gy(t);function gy(t){let o=E(t);return!o||f(o)||!c(o).width||!xt(t).some(x)?!1:!It(c(t),c(o))}function mt(t,o){let e=E(
t),r=e?[...Zo(e)]:[],n=r.indexOf(t);return(o>0?r.slice(n+1):r.slice(0,n).reverse()).filter(i=>W(i)||no(i)).filter(i=>W(i)?
!Rt(i)&&i.localName!=="br":i.data.trim())}var by=2;function te(t,...o){let e=o.map(r=>L0(t,r)).find(r=>r!==null&&r!=="undefined");return typeof e!="string"?null:{
value:!/^(false|mixed|)$/i.test(e),basis:e==="mixed"?"mixed":"aria"}}function P0(t,o,e){let r=i=>o.test(M(i,"class")),n=r(
t),s=cu(t,o)||e.some(i=>r(i)!==n);return{value:n,basis:s?"change":"guess"}}function Vo(t){let o=E(t),e=E(o);if(!o||!e)return[];
let r=n=>{let[s,i]=[n.classList,o.classList].sort((a,l)=>a.length-l.length);return n.localName===o.localName&&[...s].every(
a=>i.contains(a))};return G(e).filter(r).flatMap(G).filter(n=>n.localName===t.localName)}var Xn=t=>t.parentElement?.localName===
"li"?[t,t.parentElement]:[t];function Oy(t){let o=t.matches("[role=tab]")?zt(t,M(t,"aria-controls")):null;return!!o&&!o.
checkVisibility()&&m(o).display==="none"}var Iu=t=>Xn(t).some(o=>T0.test(M(o,"class"))),wy=t=>t.matches("[role=tab], a")&&
!Iu(t)&&Vo(t).filter(Iu).length===1,xy=t=>t.hasAttribute("aria-pressed")&&!Vo(t).some(o=>T0.test(M(o,"class"))),yy=t=>t.
localName==="tr"&&!!t.firstElementChild?.querySelector("input[type=checkbox]:not(:checked)");function D0(t){let o=Sy(t);
return o?.basis==="change"&&o.value&&yy(t)?{value:!0,basis:"conflict"}:o}function Sy(t){if($(t,"option"))return{value:t.
selected};let o=Xn(t).map(n=>te(n,"aria-selected","aria-current"));if(o[0]?.value&&(Oy(t)||wy(t)))return{value:!0,basis:"\
conflict"};if(o.some(Boolean))return o.find(n=>n?.value)??o.find(Boolean)??null;let e=Xn(t).map(n=>P0(n,T0,Vo(n))),r=e.find(
n=>n.value)??e.find(n=>n.basis==="change");return r&&(r.value||!xy(t))?r:Vo(t).some(n=>n.hasAttribute("aria-current"))?{
value:!1,basis:"aria"}:Ty(t)}function Ey(t,o){let e=o.filter(n=>n!==t).map(n=>m(n).backgroundColor),r=m(t).backgroundColor;
return Gt(r).every(ve)&&new d(e).size===1&&r!==e[0]}function Ty(t){let o=D(t)||Mt(t)?Vo(t):[];if(o.length<=2||!o.some(s=>Xe(
s).length))return null;let e=(s,i)=>(ql.test(i)||!jl.test(i)&&Ey(s,o))&&o.every(a=>a.classList.contains(i)===(a===s))&&o.
some(a=>a!==s&&Xe(a).includes(i)),[r,n]=o.filter(s=>Xe(s).some(i=>e(s,i)));return r&&!n&&So(r)?{value:r===t,basis:"chang\
e"}:null}var B0=t=>D0(t)?.value??null,So=t=>!t.matches(":disabled")&&!u(t,"[aria-disabled=true]")&&!Wn.test(M(t,"class")),
vy=t=>!wt(t)&&m(t).pointerEvents==="none"&&m(E(t)??t).pointerEvents!=="none",Ay=t=>m(t).pointerEvents==="none"&&!!u(t,o=>m(
o).pointerEvents==="none"&&parseFloat(m(o).opacity)%1>0),Cy=t=>!!u(t,"[inert]")||t.matches("[disabled]:not([disabled=fal\
se]), [data-disabled]:not([data-disabled=false])")||zl.test(M(t,"class"))||vy(t)||Ay(t);function Mu(t){if(t.matches(":di\
sabled"))return{value:!1};if(u(t,"[aria-disabled=true]"))return{value:!1,basis:"aria"};let o=Xn(t).find(r=>Wn.test(M(r,"\
class")));return o&&T0.test(M(o,"class"))?{value:!1,basis:"guess"}:o?{value:!1,basis:P0(o,Wn,Vo(o)).basis}:Cy(t)?{value:!0,
basis:"guess"}:D(t)||Mt(t)||Le(t)||t.matches(":enabled")?{value:!0}:{value:!0,basis:"none"}}function Pu(t){return!B(t)&&
!t.hasAttribute("aria-invalid")?null:!!te(t,"aria-invalid")?.value||t.matches(":user-invalid")||Y(t,Z.invalid)}var Du=t=>Gt(
m(t).borderBottomColor).some(Jr),Ly=t=>!!t.form?.noValidate&&!Du(t)&&!p(t.form).some(o=>f(o)&&(Et(o)==="alert"||me(o)));
function Bu(t){let o=te(t,"aria-invalid");if(!B(t)||o?.value)return o;if(t.matches(":user-invalid")&&!Ly(t))return o?{value:!1,
basis:"conflict"}:{value:!0};let r=U(t,by+1).filter(s=>p(s).filter(B).length===1).find(s=>fa.test(M(s,"class")));if(r){let s=r===
t&&t.form?st(t.form,t.localName):Vo(r);return o?{value:!1,basis:"conflict"}:P0(r,fa,s)}return t.matches(":invalid")&&!!t.
value||Du(t)?{value:!1,basis:"guess"}:o??{value:!1}}function Fu(t){if(t.matches(":required"))return{value:!0};let o=te(t,
"aria-required");return o||!B(t)?o:xt(t).some(r=>/\*|required/i.test(`${r.textContent} ${r.className}`))?{value:!0,basis:"\
guess"}:{value:!1}}function Wu(t){if(it(t)&&t.readOnly)return{value:!0};let o=te(t,"aria-readonly");return o?.value&&t.matches(
":read-write")?{value:!0,basis:"conflict"}:o??(B(t)?{value:!1}:null)}var Le=t=>(t.tabIndex??-1)>=0,F0=t=>typeof t.href==
"string"?t.href:v.parse(M(t,"href"),t.baseURI)?.href??"",_u=t=>t.replace(/#!?\/?$/,"").replace(/\/(?=$|[?#])/g,"");function Hu(t){
return!$(t,"a")||!/^(?!#!?$)./.test(M(t,"href"))?!1:!t.matches("[role=button], [onclick], [download], [data-method], [da\
ta-turbo-method], [aria-expanded]")&&_u(F0(t))===_u(location.href)}var Yn=/^(?:(?:loading|please wait|(?:sign|logg)ing(?: you)?)(?: \w+)?(?:…|\.\.\.)|loading)$/i,xa=/^(?:(?:no (?:[\w-]+ ){1,3}(?:found|available|yet|match\w*|to (?:show|display))|nothing (?:found|here|to|match\w*)|(?:nobody|no one|none) (?:found|here|match\w*|yet))\b.*|no (?:data|results|items|records|rows|entries)\.?|(?:there are|you have) no [\w-]+(?: [\w-]+){0,3}[.!]?|(?:your|this) [\w-]+ is empty[.!]?|you (?:have not|haven.t|do not|don.t) (?:[\w-]+ ){1,4}yet[.!]?|you have yet to [\w -]+[.!]?|(?:you.re |you are )?all caught up[.!]?|(?:sorry,? )?(?:we (?:could ?n.t|could not|did ?n.t|did not|can.?t|cannot) find|no results for) .*)$/i,
$u=/^(?:(?:no more [\w-]+(?: to (?:show|load))?|(?:you(?:['’]ve| have) reached the )?end of (?:the )?(?:list|results))\W*)$/i,
Uu=/^(?:(?:load|show|see|view) (?:\d+ )?(?:more|all)(?: [\w-]+){0,2}\W*)$/i,Vu=/^(?:(?:grand |sub-? ?)?totals?:?|sum:?)$/i,
Gu=/^(?:ok|okay|apply|done|confirm|set|übernehmen|anwenden|fertig|appliquer|valider|aplicar|aceptar|确 ?定)$/i,Jn=/^(?:(?:close|dismiss)(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|(?:schließen)(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|(?:fermer)(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|(?:cerrar)(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|(?:chiudi)(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|(?:sluiten)(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|[×✕✖✗╳x])$/i,
Zn=/^(?:[×✕✖✗╳x])$/i,Qn=/^(?:no,? thanks?(?: you)?|not now|(?:maybe |remind me |ask me )?later|not interested|skip(?: for now| (?:the )?(?:tour|intro|survey))?|continue (?:without \w+|to (?:the )?site|browsing)|hide(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|(?:(?:close|dismiss|schließen|fermer|cerrar|chiudi|sluiten)|hide)(?: the| this)? (?:banner|message|notice|tour|survey|chat)|nein,? danke|non,? merci|no,? gracias)$/i,
ya=/^(?:cancel|(?:ok,? )?got it)$/i,qu=/^(?:(?:skip|end|exit|finish|close|dismiss)(?: the| this)? (?:tour|tutorial|walk-?through|intro|guide|tips))$/i,
ju=/^(?:next(?: tip| step)?|weiter|suivant|siguiente)$/i,Ku=/^(?:[-−–—_⌄˅∨▾▼])$/i,Tr=/^(?:(?:(?:register|sign ?up|join|create (?:an )?account) (?:or )?)?(?:log|sign) ?(?:me )?(?:in|on)(?: (?:or )?(?:register|sign ?up|join|create (?:an )?account))?|anmelden|se connecter|connexion|iniciar sesión|entrar|accedi)$/i,
Sa=/^(?:next|continue|submit|enter|go|unlock|weiter)$/i,zu=/^(?:search|find|go)$/i,ts=/^(?:(?:(?:open|show|toggle) )?search(?: bar| box| field| form)?|🔍|🔎|⌕)$/i,
Xu=/^(?:(?:open|show|toggle) (?:\w+ ){0,2}filters?)$/i,Yu=/^(?:(?:more|actions|options)\b.{0,40}|.{0,20} (?:actions|options)|[⋮⋯…☰]|\.\.\.|•••)$/i,
Ju=/^(?:(?:accept|allow|agree to) all(?: cookies)?|alle akzeptieren|tout accepter|aceptar todas?)$/i,Zu=/^(?:(?:yes )?(?:i )?(?:accept|allow|agree)(?:(?: analytics| additional| optional)? cookies| and (?:close|continue))?|akzeptieren|zustimmen|accepter|aceptar|accetta)$/i,
Qu=/^(?:ok|okay|got it|ok got it|i understand|that s (?:fine|ok)|sounds good|fine by me)$/i,tp=/^(?:ok|okay|done)$/i,op=/(?:user|e-?mail|login|account|identifier)/i,
os=/(?:search|\b(?:q|query)\b)/i,W0=/(?:filter|find)/i,ep=/(?:spinner|loader|loading)/i,es=/(?:cookie|consent)/i,rp=/(?:\b(?:tour|tutorial|walk-?through|intro|guide|tips)\b)/i,
np=/(?:\b\d+ of \d+\b|\b\d ?\/ ?\d\b)/i,er=/(?:\b(?:error|went wrong|failed|failure|exception)\b)/i,sp=/(?:\b(?:no|0|without(?: an?| any)?) (?:error|fail|exception)|(?:error|failed|failure)\W+0\b)/i,
ip=/(?:something went wrong|(?:application|unexpected|server) error|error (?:has )?occurred)/i,ap=/(?:errors?\b|\b(?:could ?n[o'’]t|unable to|expired|timed out|denied|unavailable|(?:signed|logged) out)\b)/i,
cp=/(?:^(?:log|sign)[ -]?(?:in|on) (?:has )?failed|account (?:is|has been) (?:locked|disabled|suspended|deactivated)|(?:invalid|incorrect|wrong) (?:user ?name|e-?mail|password|credentials)|too many (?:\w+ ){0,2}attempts|session (?:has )?(?:ended|expired)|cookies (?:are )?(?:required|disabled|blocked)|(?:attempts?|tries) (?:left|remaining)|you are not (?:logged|signed) in|you(?: are| have been|.ve been)(?: now)? (?:logged|signed) out|n[o'’]t (?:recogni[sz]e \w+ (?:details|credentials|combination|e-?mail|user ?name|password))|n[o'’]t (?:(?:log|sign) you in|match our records)|(?:password|credentials|details) (?:is|are|was|were) (?:incorrect|invalid|wrong|not recogni[sz]ed)|(?:n[o'’]t|unable to|failed to) (?:(?:verify|confirm|validate) (?:you|\w+ (?:details|credentials|password))\b|authenticate|find (?:an|your|that) account)|(?:could ?n[o'’]t|unable to|failed to) (?:log|sign)(?: you)?[ -]?in|(?:is|are) (?:currently )?down for maintenance|^we(?:.ll| will) be (?:right )?back|(?:authentication|verification) (?:has )?failed|(?:log|sign)[ -]?in (?:was )?(?:unsuccessful|denied))/i,
fp=/(?:\b(?:errors?|failed|invalid|incorrect|wrong|denied|rejected|refused|unsupported|unable|cannot|sorry|must)\b|\b(?:skipped|ignored|discarded)\b|\b(?:can|could|do|does|did|is|was) ?n?[o'’]t\b|\bnot (?:allowed|permitted|supported|accepted|valid)\b|\btoo (?:large|big|many|long|small)\b|\b(?:exceeds|try again|another go)\b|^only\b|^please\b)/i,
lp=/(?:^warning\b|\b(?:could ?n[o'’]t|unable to|session (?:has )?(?:timed out|expired))\b|^(?:⚠|❌|⛔|❗))/i,rs=/(?:prev|\bback\b|(?:arrow|chevron|angle).left|[‹«<←◀])/i,
Ea=/(?:next|forward|(?:arrow|chevron|angle).right|[›»>→▶])/i,up=/(?:year|super|double)/i,ns=/(?:…|\.\.\.)/;var Ry=8,ky=23,Ny=/^([([{]?\d+\+?[)\]}]?|((ctrl|alt|shift|cmd|meta)[-+])+\w+( \w)?)$/i,Pt=t=>t.matches("kbd, svg, [aria-\
hidden=true]")||$l.test(ho(t))&&f(t).length<=ky&&!/\s/.test(f(t))||Ny.test(f(t)),Re=t=>Pt(t)||Ht(t)&&xo(m(t)),he=t=>p(t).
slice(0,Ry);function vr(t){let o=M(t,"href").replace(/^[^#]*#?/,""),e=ou.exec(M(t,"src"))?.[1]??"";return[...["class","d\
ata-icon","uk-icon","data-testid"].map(n=>M(t,n)),/-icon$/.test(t.localName)?M(t,"name")||M(t,"icon").replace(/.*:/,""):
"",o,e].join(" ").split(/\s+/).map(n=>n.replace(Xl,""))}var Ta=(t,o)=>[...vr(t),f(t)].some(e=>o.test(e)),rr=t=>Zn.test(f(
t))||!f(t)&&(va(t)||Y(t,Z.remove)||Iy(t)),Iy=t=>/^remove\b/i.test(M(t,"aria-label"))&&H0(t),H0=t=>!!t.parentElement&&Ul.
test(ho(t.parentElement));function ss(t){let o=he(t).some(r=>r!==t&&Ta(r,Hn.downArrow)),e=f(t).replace(/\s*[▾▼⌄˅∨⏷]$/,
"");return(o||e!==f(t))&&!!e&&!e.includes(`
`)}var va=t=>Ta(t,Hn.cross),Aa=t=>Ta(t,Hn.tick),pp=t=>Aa(t)||!f(t)&&!t.matches(Wt.namedIcon);function _y(t){let o=t.reduce((e,{length:r})=>e+r,0);return t.flatMap(({length:e,pointAt:r})=>{let n=Math.ceil(200*e/o)||
1;return Array.from({length:n+1},(s,i)=>r(e*i/n))})}function mp(t){let o=_y(t),[e,r]=[o.map(({x:V})=>V),o.map(({y:V})=>V)],
[n,s,i,a]=[Math.min(...e),Math.max(...e),Math.min(...r),Math.max(...r)],l=Math.max(s-n,a-i);if(!(l>0))return"0";let A=V=>Math.
round((V/l+.5)*20);return o.map(({x:V,y:z})=>A(V-(n+s)/2)+21*A(z-(i+a)/2)).reduce((V,z)=>V|1n<<BigInt(z),0n).toString(16)}
var Ca=t=>[...BigInt(`0x${t}`).toString(2)].reverse().flatMap((o,e)=>o==="1"?[[e%21,Math.floor(e/21)]]:[]);function dp(t,o){
let e=0;for(let[r,n]of t)e+=o.reduce((s,i)=>Math.min(s,(i[0]-r)**2+(i[1]-n)**2),1/0);return e/t.length}var hp=(t,o)=>Math.
max(dp(t,o),dp(o,t));//! Sketches of icons from Heroicons, Feather and Bootstrap Icons (MIT), Material Design Icons (Apache 2.0)
//! and Font Awesome Free (CC BY 4.0).
var gp=[["trash","ffe008008040040200203111011084088220441102208811044088220441102208811044080020400106000c0fff80101000c1\
8003f80"],["trash","ffe00c0180400404001023188118c408c6204631023188118c408c6204631023188118c408c22080008c00063fffe01c7000\
df8003f80"],["trash","7fc0040300600402222012b900954804aa402552012a900954804aa402672013190118c4080020c00187803803fe0017f0\
00c18003f80"],["trash","1fff01800c08002040010200081000408002040010200081000408002040010200081000408002040010ffffe0202001\
01000818003f80"],["trash","1fff01000c08002040010200081088408442042210211081088408442042210200081000408002040010ffffe0202\
00101000c08003f80"],["trash","1fff008008080020400102000810004080020400102000810004080020400102000810004080020400103fff03\
fffe000010fc0f803f80"],["trash","1fff00800809ff20480902404812024090120480902404812024090120480902404813fe4080020400101ff\
f03fffe100010fc1f803f80"],["trash","ffe00bfe80a00c0540d02eee8170740baba05d5d02eae8175740baba05d5d02eae8162540a00a0cffd8b\
ffea5ffdd1000087c1f801f00"],["trash","ffe0080080800604dd9026ac81356409ab204d59026ac81356409ab204d59026ac813764080020c001\
88000240001300010fc1f001f00"],["trash","fde00bfe80600c037f501baa815dd00aeea0577303399819dac0ced606b6b035b581adac0d9b6060\
030dffe63effe01450007f0003e80"],["trash","1fff01800c08002040010200081000408002040010200081000408002040010200081000408002\
07fff07fffc40001200009fc1f803f80"],["trash","3fff8100040800208dd9046ac82356411ab208d59046ac82356411ab208d59046ec82000410\
0020ffff07fffc40001200008fc1f803f80"],["pencil","70000e8000cc000c4000c6000c6000c6000c6000c6000c6000c6000c6000c6000c6000c\
6000c6000f6000ce00046000260000e0000"],["pencil","70001c8001840018400182001830018300183001830018300183001830018300183000c\
3001f3001bf0008f00042000330000f0000"],["pencil","70000e80018c00184001820018200183001830018300183001830018300183001830018\
300183001830008300043000330000f0000"],["pencil","fffe0c00184000420032100f9080c88408442086200821008208082040c6020c6010c60\
08c6004c6006f60fece00042000320000e0000"],["pencil","7ffe0dffd87001430076181cb0c18586184c31826198130d81181810c10106101031\
01018c1015b17f52f3fe8f00043000310000f0000"],["pencil","3fffc3000117ffe54000aa0035500eaa818954184aa186551022a90314d030a10\
105101029010158100b8100d817fdc3203930ff070000"],["pencil","3fffe3000090000480002400012000090070480e82408c120840808204082\
0208201082008860048200282001c2001c20ffb20000e0000"],["pencil","70001e80010c001040010200301003010010100101801010030100301\
00101001010010100101001010008100041000310000f0000"],["pencil","1ffc010000f8000c4000c6000c200081000c1000c300083000c1000c3\
000c3000c1000c3000c300081000c100043000230000f000030000"],["pencil","1f00030800304001020030100301803018030100101803018030\
10010180101802c1800b18002d8011b800c2000318000d800030000"],["pencil","70000e8003fc003ec0034a003b6003bf002cb8038780383802c\
3803878038380383803a7802eb8014e800778001780005800018000"],["pencil","70000e80038c00304002c2003f20033d0030f80302003018030\
1803018030180381803e1803398010f800638001180005800018000"],["pencil","7fffe5ffffb0001d80006c0033600e9b0088d80c46c08636086\
1b0820d8c606086030860188200c46006d6003d6001c43ff5e3ffc60000"],["pencil","3f000208002040020200201002008020080200802008020\
0802008020080380803e0802788021e80107800c1800308000c800038000"],["pencil","1f000388002f40027a0020f00207002008020c8060e802\
0e8020e8020e8010e803ee802728021c80107800c1000308000c800038000"],["pencil","7fff02000c27ffa12085093e284b1142f08a1f0450706\
28306143060a3060510602bc7ff7770031f80344fff360000e000000000"],["plus","4000020000100000800004000020000100000800004000020\
07ffffc0080000400002000010000080000400002000010000080000400"],["plus","e00005000028000140000a00005000028000140000a00ffdf\
fc00007ff7fe00a00005000028000140000a00005000028000140000e00"],["plus","e00005000028000140000a00005000028000140000a00ff8f\
fc00007fe3fe00a00005000028000140000a00005000028000140000e00"],["plus","1f000088000440002200011000088000440002201ff1ff800\
00c0000600003ff1ff008800044000220001100008800044000220001f00"],["minus","7ffffc00000000000000000000000000000000000000000\
00000000000"],["minus","fffffc00007ffffe00000000000000000000000000000000000000000000000"],["minus","1fffff80000c00006000\
03fffff000000000000000000000000000000000000000000"],["x","10000140001100010400101001004010010100041000110000500001000014\
0001100010400101001004010010100041000110000500001"],["x","1c0007b0006ec006db006c6c06c1b06c06c6c01b6c006ec0018c0004400063\
0006ec006db006c6c06c1b06c06c6c01b6c006ec001bc0007"],["x","c000e90004c4004510046c40c611044044440114600c4600104000c4000410\
004440045180c444046110460c444011c4004660012e000e"],["x","400045000544004510044440441104404444011440044400104000440004100\
04440045100444404411044044440114400454001440004"],["x","1c000790004c600c510044440443104604444011440044400104000440004100\
0444004510044440c411844044440114600c640013c0007"],["x","180003b0006a80029b002c2c0680a02c06c6c00a68006ac001a8000280002b00\
06ac002ca006c6c0680a02c0686801b28002ac001b80003"],["x","7001c4c0194301860c1838318360d83183830600301803006030010100180c01\
80301800c1838318360d8318383060c30185300647001c"],["check","80000e0000c80004200060c00602002008030020300081000018000180000\
80000c0000c000040000600006000020000000000"],["check","1c0001b0000ac000fb000d6c0051b00586c0681b0280682c01c340001400016000\
1a0000a0000f0000f00005000038000000000"],["check","c0000f0000cc0005b0006ec0069b006c6c02c1b0340683401c36000160001a0001a000\
1b0000b0000900005000010000000000"],["check","180001e00019800186001818018060180181800018000180001800018000180001800008000\
00000000000000000"],["check","100001c0001300010c0013b00136c0131b01307813018130001300013000130001300013000070000100000000\
0000000"],["check","e00009800086000c1800c0600c718046c6046218620c4630326300f230002100031000118000980003800000000000000"],
["check","e000058000460004180066600659806466026198260642601e32006320003200033000130000b00003000000000000000"],["check","\
78000660006180060600601806186061e1861984618666181e618006180021800198000780000000000000000000"],["ellipsis","e00005000038\
0000000000000000000000000000000000070000280001c0000000000000000000000000000000000038000140000e00"],["ellipsis","e0000d80\
0044000360000e00000000000000000000e0000d800044000360000e00000000000000000000e0000d800044000360000e00"],["ellipsis","e000\
0c800044000220001f00000000000000000000e00008800044000220001f00000000000000000001f00008800044000360000e00"],["ellipsis","\
e0703d0281781c0e00000000000000000000000000000000000000000000000"],["ellipsis","e0e0ed8d8dc4444763636e0e0e000000000000000\
000000000000000000000000000"],["ellipsis","f0f1e88889c4444722226f0f1e000000000000000000000000000000000000000000"],["elli\
psis","e00008800046000220001100007000000000080001f00008800044000220001f000000000000001c0001100018800044000220000e00"],["\
ellipsis","80000f1f1e84890c2c48612242f1f1e000040000000000000000000000000000000000000"],["bars","1fffff000000000000000000\
000000007ffffc00000000000000000000000001fffff000000000000000000000"],["bars","3ffffd00001fffff8000000000000000fffffc0000\
7ffffe0000000000000003fffff00001fffff0000000000000000"],["bars","3ffffa00007fffff000000000000000000000fffffc00007ffffe00\
0000000000000000001ffffffffff8000000000000000"],["bars","3ffffe00000000000000000000000000000007ffffc00000000000000000000\
00000000000fffff8000000000000000"],["bars","3fffff0000180000fffffc0000000000fffffc00007ffffe00000000007ffffe0000300001ff\
fff8000000000000000"],["bars","7ffffe00002ffffe000000000000000000000fffffc00007ffffe000000000000000000000ffffe80000fffff\
c0000000000"],["bars","7ffff40000600003fffff0000000000000000fffff80000c0000600002ffffe0000000000000001fffff80000c00007ff\
ffc00000"],["magnify","1000004000010000040f0013c700700c0300303000c10002080018c000440002200011000084000420004180020600201\
80200706000fc0"],["magnify","180000a0000680000a1f806b8700b7fc02c0d03c0141c00e1c0028a00145000a28005140028a001c3800c1401e0\
581a01ffa00706000fc0"],["magnify","1c0000b00002c0001b7fc06e73818e760480d0280142800a140028a00146000a30005140028a003458014\
1601a0d836033f60060e000fc0"],["magnify","10000040000103e00471e01c0180c00604001840004200033000090000480002400012000088000\
c40004300060c0060300600e0e001fc0"],["magnify","c0000f00006c000130000440001b3f006f0c01e31802e7602c0d03402c120120a00505002\
8240341a0160581a0373b00cf3003870007e0"],["magnify","1c0000900006c0001900004cfe019bec0460f01403c1c00e0e00386001c300061800\
30c0018600143800e0e00e0700e01f1f007fe000fc0"],["magnify","e0000d800046000318000c6fe03181c0c003030f8c09822088098480642401\
212009090048480643206608c62063c20180200706000fc0"],["cog","1f0001040008200ec1384c0746000320000b03e02c3186210421082108410\
8c318680f81a000098000c5c0643906e0082000410001f00"],["cog","1f00018c00082006c1b04c064600012078090630482082220221101108808\
886082418c12078098000c4c0643b06c0082000610001f00"],["cog","1f0001880008200cc198580344000320000903e04c3186210421082108410\
8c318640f812000098000c580341b06e0082000220001f00"],["cog","1e00008800e44c04e3d0400043000608002043e10e208f81040c082060410\
2e208f10f84080020c000840004378f40e44c00220000e00"],["cog","e00008800644c0de190400042000208382046310c208682020c1010608082\
c608e118c40878208001840004178e40644e00220000e00"],["cog","1f00008800e44c0ce3d0400043000608002043e10e218f81040c0820604102\
c318f10f84080020c001840004138740e44c00220001f00"],["cog","e00009800644c07e3d04000c3000608002041c10e1b0ec18c0c0820606306e\
1b0e10704080020c001860004178fc0644c00320000e00"],["cog","1f0001040008200ec1385c0746000320100a03e02c208631046088220c4118c\
2086c0f81a00009000045c0743b06e0082000410003f00"],["cog","e0000e80066dc05d3b05f1f4380061c386067f38f31d6e3067e1830e8c19af5\
15e19fcc0c7c60e00285f1fc17564066cc003a0000e00"],["cog","1f00010400082004c1b8580744000320000a03e06c31862104210821084108c3\
18680f81a000098000c5c0741b06c0082000410003f80"],["eye","ff80180301800c18001181c0c8110281040c0820704102811026070318003060\
0301c03003fe00000000000000000"],["eye","7c001e3c01803018f0c10c61109c8485b63858d0c28286141428d1424272110c61061e3018030078\
f0007c000000000000"],["eye","ff801c0701800c107c1104b0c85bc2838e0c183060e38285b4261743187c30600301803003fe000000000000000\
00"],["eye","40000100000c7f80100701c00c1900318400c8100281400c090060440283102607c1180110600c01803003de40038100000400000"],
["eye","60000287800ac3802a0300af041a86112be8d8aae284ad0c2aa8616a428faa242ea910c2b041ea0180a8078ea007c380000c00000"],["ey\
e","180000a7f802b0701ac0c10fc118210c86c4283a20c189060e3c285ab3417bf187cb0400201802803ffa0000300000000000"],["eye","7f800\
c0600801818002081c08c1b02c18c1c0820706306c1b0220702180020200600c06001fe00000000000000000"],["eye","1000004000010000047f0\
01c0600401801002085c08c1906c04c1c01207007068010220042080120300600c01001f840000100000400001"],["eye","3e000e0e00870818ee3\
08dd8c85342878e0c282861e382853426376218ee3021c300e0e000f800000000000000000"],["eye","100001c0000b00003ffc00c0180a7c60eb1\
089bec6468a14322861ed4285bc362e8110c23063ed0180ac03feb0000280000800000"],["eye","3e000eec00f8f80fffa0afda8e71cae3063d183\
1f8c18ee714e3df5e0f7de03e3e00eee000f800000000000000000"],["eye","80000a7e003aee00a8f80abea0ead28a394ea2a6371ab0d8ce8ae52\
ca2beae0bebe03eda00efa800f8e0000300000000000"],["eye","1e00071e00cf9818c6318be888b1e2c5051c28287147468f26222f2308c62033e\
600f1e000f800000000000000000"],["eye","300002c0001b1f8066c700dbec0461184584443321218c898c33c4526c11fd80cee6019ccc03f9300\
00680001c0000000000"],["copy","3ffc02002010010080087c004220021100108c00847e042108210c410822084090420342100f90800f8400402\
7f601e0e0010c0007800"],["copy","3ffc0200201000808004340022a001350009240049ff0247f41228a091e50487a82416c1207d9101a78803c0\
23e201f1f0017c0007c00"],["copy","ffe0080100400802004010023e8012140090a0048500242801216009058048140240d012037f900c0080100\
679801bd000618001f800"],["copy","7ffc0200201001008008040043ffe2100110800884004420022100110800884004430022178110420f82104\
0088200341000d08001fc0"],["copy","7ffc020020100080ff843ffa220039200149000a48005240029300148800a4600522f8291fc148850a8228\
580942006a1000f88001780"],["copy","3ffc0300301000808004040023a00135000928004940024a001270009140048d0024340120d019037f840\
c00101e00401001018007f80"],["copy","fff80c002040018200041000208001f40008e000430002180010c000860004300061c0020b00704ffe02\
08001040008200041000607ffe"],["copy","7ff80400604000820004100020800164000aa000530002980014c000a600053000298001ca00344fff\
62000c107f808200040800403ffc"],["copy","7ff00c0040400102000810004080020400172000a50005180028c00146000a3000f1600d09ffd840\
038207f01020008100040400601ffe"],["copy","fff00800c04002020010100080800404002020011d0008180040c0020600103801817ff8080000\
40000200001010008080040400601ffe"],["copy","7ffc0200102ffe8100140800a0400572002a900154800aa400552002a900154800aa40055200\
2a93ff547ffea0000501ffe80800807ffc"],["copy","7ffe03fff03001c180060c0037ffe1bfff0f000c780063c0031e0018f000c780063c0033e0\
01fb000fd80060c0030600381ffe80fffc0"],["copy","3ffc0200101fc08001c4fffe240031200189000c48006240031200189000c480062400312\
00189f80c47807e660201b0100780801ff80"],["clipboard","3fff810006100010800084000420002100010800084000420002100010800084000\
420002100010800084000433fe60f01e00c18003f80"],["clipboard","1fff81000410001080008400042000210001080008400042000210001080\
0084000420002100010800084000431fc60fc7e00ff8003f80"],["clipboard","3fff8100041000108000840004200021000108000840004200021\
000108000840004200021000108000863f8c1d05c037d800c18003f80"],["clipboard","3fff830006100010800084000420002100010800084000\
4200021000108000840004200021000108000847fc4320260f01e00808007fc0"],["send","30000f8001cc0070400e0201c0301801030008600046\
0004403fe180010700040c0020380100700c00e02001c10001cc0003e00003"],["send","30001e8003840070600c02018010300187000860004c07\
fe40400303ff8600041c0020300180600400c02003810003840007a00007"],["send","1f80070401c0203802030010600086000cc0004c0ffe4040\
0301ff840004180030600080c00403802007008007840007e00000"],["send","2000018000140000b00004800044000210003080010200081800c1\
300410702100e31001910070901c0d078051e00378003e000180000"],["send","80001c00072000e1001808038040e0021c007703fc61f001c1fe0\
1c00f0380080700400602000e10001c80003c0000200000"],["send","18000160000f0000f4000770003380028a00183801c2f00e2bc0628f85381\
e3380d2a83f1e8fe0e9f80af7006fc002b8002e0001c0000"],["send","380181400b92004790060080200c0100cc080cbc4048320580b078190783\
88787047860230c01318019380083000460002c0001c0000"],["download","ffffec0001c0000600003000018020080380002a0002480022200210\
800080000400002000010000080000400002000010000080000400"],["download","ffffe400015ffff68000b40005a0702e0640c0770007bc007d\
f003ab80194c000a00005000028000140000a00005000028000140000c00"],["download","7fffc600035fffe68000b40005a0702d068178630e02\
08006db002ee802d5a01ca70005100028000140000a00005000028000140000e00"],["download","ffffec0001c00006000030000180000c000060\
1c0201f0001ac0019300188c018430002000010000080000400002000010000080000400"],["download","7fffc200001ffff00000000000007000\
06c0006200060c0060300600c0600306000c3e03e0101000808004040020200101000808007fc0"],["download","3fffe20000bfffff80003c0301\
e06c0f0770707bc203de001ab000140000a00005000028000140000a00005000038000080000000"],["download","1fffff9e000d700065800300e\
0180e80ffeffc02200060c0020300600c0200303e0f8010800084000420002100010800084000620001f00"],["upload","ffffec0001c000060000\
30000180200801000008000040000200001000008000040000200001000108400c4600326000d60003e0000600"],["upload","ffffe400015ffff6\
8000b40005a0702f0280c0140000a00005000028000140000a0000500032980155400fb60035600046000360000600"],["upload","7fffc600035f\
fff68000b40005a0702d028178140e00a00005000028000140000a200e53805ab40177400db600114000c6000360000e00"],["upload","ffffec00\
01c00006000030000180000c0000600802004000020000100000800004000020004104010840044400124000540001c0000400"],["upload","7fff\
c200021ffff0000000000003fe0010100080800404002020010100080807c07c1000604006010040040400304000c4000140000400"],["upload","\
3fffe20000bfffff80003c0201e0280f0140700a02005000028000140000a000050001ab000b78002a8000c800038000080000000"],["upload","1\
fffff9e000d700065800303f8183fe0ffc5fc04200021000108000840004200021001f0fc0c0060300400c0600306000c6000160000e00"],["refre\
sh","1fc003018430062200093000290000d0007e00000000000000000000000002fe00360001280019200088c01843018007f0000000"],["refres\
h","1fc103399c2e3ba2c06d3c00a9c0025401f2e007f2000000000000009fe00a9f005480072a00696c068ab8f873398107f0000000"],["refresh",
"e00fc50383a833f74260da360f1140808a07fca000030000000000000180000a3fc0f2060511e050a60d85cfd82b838143e0060000"],["refresh",
"fe001c1c2180311800c880034c000e0003f0000000000000001f8000e000658002260031180308707000fe000000000000"],["refresh","3f8006\
070040060cff104c0644c0192c004bc00120000900004800027ff0130100981004c1006a100650c06491fe6540043180c103f80"],["filter","100\
00780006400022000310001080008400042000208003060030180300601001030006300019000050000180000c00007c001e3fff8"],["filter","3\
000068000640002200011000088000440002200020800206002008030020200082000230000b000070000180000c00007c001e3fff8"],["filter",
"30000680006400022000110000880004400022000110001040010300100401003010004100031000048000240001200009c001c3fff8"],["filter",
"c0000780002600011000088000440002200011000088000c6000c1800404004010060040600306000c6000320000bffffe00000"],["filter","1c\
0000b00004c0002200011000088000440002200011000088000c40004100040c0060300600c060020200082000630001900004ffffc"],["filter",
"3e000110000880007c0000000000001fffc0800007ffe000000000007ffffe0000300001800008000000000000000"],["filter","38000e4000ba\
000550002a800154000aa000550002a800154001c5001e1c01e0f01e03c1e00f0e003ca000a600033000197fffcffffe"],["filter","180000b000\
04c0002300010800084000420002100010800084000420006100060c0060300600c0600306000c6000360000e00003fffff"],["share","70000440\
0022000110000de00019c0000380000600000fe00031000088000c4000fe0018000380067000de000440002200011000070000"],["share","78000\
66000210001080008700067e001efc0001b78003e6000e100010800184003e6006de0ef8019f80087000420002100019800078000"],["share","78\
000c60004100020800107000c2e003f9c00033fc00662000c0800104003020066300cff3f9c0313801070008200041000118000f0000"],["share",
"3c000230002080010400082000238000f700000e78001c60004100020800104001c60039e0f70008e00082000410002080008c0003c000"],["shar\
e","38000620002080010400083000236000edc0001b7800746000c100020800304007c400efe0fdc018b80083000410002080018c00038000"],["a\
ttach","1f00018c001810018cc019b2019890198c8198881988c1988c0188c018cc0188c0188c0184c0180c0080c0040c0020c0008c0003c000"],[
"attach","1f00012c0036d0015d40157a0155b0155681555415554155540d554015540157401554014d40141400a1600714003fc000a40003c000"],
["attach","f0001860013c800a340060501e028118141340a1650a1678d1668d1668d0a6890a6c9052cd029cd0140d0050f00279000c30001e000"],
["attach","3f00030c00301002004031e203191021848318443186231843218631186301843018430086300863004030020300083000630001f000"],
["attach","1f0001ec0014d00141c00e0a006f30037d801b6c00db6006db0036d801b6c00db6006db0036d801b6c00186000c300053800168000780"],
["bell","1f00018c00082000410007fc03c01e2000098000c400041000408002040010200081000408002060030100100c0180301800c18001f80"],
["bell","1f00018c001fe000a2801df707800f2000090000c40004300060800204001020008100040800204001010010080180200800c18001f00"],
["bell","1f00018c001fb000a2807df7c60003200009800044000420002100010800084000c100040800204001030018080080200c00c18003f80"],
["bell","e0000d8000000000000000007ffff100010c001820008100040c00402002010010080080400402002010030040100301800e18001f00"],
["bell","e0000d80004401ffffcc00063000608002040010200081000408002040010200081800c040040300600c0600306000c6000360000e00"],
["bell","e000088000440003e00ffffe2fffa1c00606003030038140140600e030060180300c0180600c0280a00e0e003df001d6000340000e00"],
["bell","e000088000440003e00ffffe40001300018c0018200081800c040040200201001008008040040300600c06003060006c000140000e00"],
["heart","700006e000c1800c0600c0180c0060c0018400046000320000b000070000180000c00006000030040340701386c187c3f000000"],["he\
art","70000c6000c1800c0600c0180c0060c0018400044000120000a000070000180000c00006000038000340201183c307e3f000000"],["heart",
"700006c000e3800c0600c0180c0060c0018c00064000120000a000030000180000c000060000280002607031cee703c1e000000"],["heart","200\
00380003600031800306003018030060300183000630001b000070000180000c000060000280403605031cc6703c0e000000"],["heart","700006c\
0006300060c0060300600c0600306000c6000320000b000070000180000c00006000038000340201187c307e3f000000"],["heart","7000076000f\
7000f1e00f0380e01e0f00387001c5000530001b8000b80003c0001e0000f8000fc04077858717fff07f7f000000"],["star","100100e03805c740\
23620106100c01802008010040180301800c1800338000700001ff07f808200022000110000d8000280001c0000400"],["star","180301f07c08c6\
2021c20100100800804004030060300183000630001b0000700001f800f8783c0041000118000880006c0001c0000400"],["star","180301e03c0c\
c66023e20104100800806004010040100301000630001b0000700001fc03f818300043000110000880006c0001c0000400"],["star","100100e038\
05c74023620104100401002008010040180301800c1800318000dc00073f07e0082000220001100005000028000080000400"],["star","100100c0\
180583402772008e200401002008010040180301800c1800318000dc00071f07c00c6000220001b00005000028000080000400"],["star","e03805\
c7403ffe01b9b00e728050140380c0140501c0163c00734001d7e0fdfc8bf81cf000570001f0000e8000280001c0000000"],["bookmark","600043\
c01e1303908770840e0420002100010800084000420002100010800084000420002100010800084000420002100010c00183fff0"],["bookmark","\
6000c3c01a118310836084040420002100010800084000420002100010800084000420002100010800084000420002100010c00181fff0"],["bookm\
ark","e000e4c01921830903e048040240001200009000048000240001200009000048000240001200009000048000240001300018c00183fff8"],[
"bookmark","6000c3800e1201d08c1884318420702100010800084000420002100010800084000420002100010800084000420002100010c00183ff\
f8"],["bookmark","6000c2e03a11c71083e084000420002100010800084000420002100010800084000420002100010800084000420002100010c0\
0183fff8"],["cart","1800e0c007000000000003fffe000020000303ffe020010100081800608001040008400043800307e00800ffc0000200001e\
00000"],["cart","1c01c090090780787fff8400021fffd07fff060018200101000c100020800104000840002300010fc00803ffc00005c0001e000\
00"],["cart","3803836016110090700707fffc600031fffe80003c7ffe46000c2000410002080010c000840002200011c00081fc04001fb8000220\
001f"],["cart","20080380e01c07000000000000000001ffe01800808004040020200181000418002080010400083fffc000010000080000400002\
00001f"],["cart","380e0360d811044088220380e03fff01000c0fffa0000500ffd0040080400c020020200183000410002180008800067fffdc00\
02200009"],["cart","381e03a1d03b0fc1546605c3f03fff0100080fffa060050500182800c180060c0030600145000e280031ffff8ffffc000050\
0003e0000f"],["cart","380e0120c81104404ff20200201000807ff407ffa06001020008100020800104000840004200021000087fff7800084000\
7e00000"],["user","7fc01e03c100030c00182000810004040040300600e0e001fc00000000000000e0001dc000820008080040400202001820006\
30001f00"],["user","7fc01e03c18003080008400041000408002060030180300707000fe0001c0003b80030400101000808004040020200183000\
630001f00"],["user","3f800e0380c006080008400042000218003060030180300707000fe00000000000000fc00082000c1800404002020008200\
0630001f00"],["user","800024000120000900004c0006200020c00603ffe0000000000000000003e0003180030600101000808004040020200183\
000630001f00"],["user","1fffff80000c000060000380003600031c00703ffe00000000000007c000630004040040300200801004008020060100\
101000630001f00"],["user","ffffe80000dffff68000aa000f5800f1b83b073e300ffe000000007c000430005f4007850028280141400a0a0070d\
0017d000e30001f00"],["user","7fffc60003200009000048000260003100010c001839f38070f0007c000e3000404006030020080100400802006\
0300101000630001f00"],["home","3fffe10441082208411042088210441083e08400042000250001d8000c400041000c0600c01004004040010c0\
00440001c0000000"],["home","3f8fe104410822084110420882107c108000840004500055c0077d005e5c0743d0560745c0377600f5e00154000f\
60001c0000000"],["home","3e0f8118461042108210841084208c2107c108000840004e0003c0000700006c0006300060c0060300600c060030600\
0c6000360000e00"],["home","7fffc4104120820904104820824104120820904104820824104120fe0900004800024000118003060030180300206\
000c6000360000400"],["home","1f8fc0844204221021108108840844204221021f081000478003d8000c6000c1800c02008008080061800098000\
38000080000000"],["calendar","ffffec0001c00006000030000180000c00006000030000180000c000060000300003fffffc0000600003000017\
ffff0400402002010010"],["calendar","7fffc400015ffff68000b40005a0002d000168000b40005a0002d000168000b7fffd80000c0000600003\
00001600031ffff03006018030"],["calendar","7fffc400016ffffe8000b40005a0002d000168000b40005a0002d000168000b40005bfffec0000\
600003800037bfef050140280a018030"],["calendar","7fffc4000320000900004800024000120000900004800024000120000900004ffffe4000\
12000090000484042620211ffff00808004040"],["calendar","7fffc400032fffe9000148fc0a44205221029108148840a47e0520002900014800\
0a5fffd2000090000480002400011dff70280a014070"],["moon","3f800e0700c00c0c0030c0004400037fc0080380600601001808006040010200\
0c10002080010c000840004600026000160000e000040"],["moon","7f800e0700c00c0c0010c000c4000340000bfe00601c0100300800c04002020\
01810004080020800104000860004600026000160000c0"],["moon","1f00078f00600c0400306000c6000320000a000073f001f0e0080180400602\
00101000408002080010400086000460002600016000040"],["moon","3f80070700e00e040010400046000320000a00007ff001c06008018040040\
200301000818004080020c00104000840004e0007c000380"],["sun","40000200001000600101801004008007c0006300060c00202071011c08080\
06040018c0007c001006010018100040010000080000400"],["sun","600005000028006147028c280a72803ef800c18004040f603f4600c5f80fc0\
40400306003ef8029cb028c681850c0028000140000600"],["sun","e0000500002800714702c6281a02c0738c00630002080f206fc50147c819e02\
080018c00638c0680b02c4281c51c0028000140000e00"],["sun","4000020000100040010100100030000ee000c180040400203072009c080c0040\
400306000ee0000c0010010100040010000080000400"],["chevron-left","80000200000800002000008000060000180000600001c00002000008\
0000c000080000800008000080000800008000080000800008000"],["chevron-left","c0000700003c0000f00003c0000f00003c0000f00003c00\
00f0000280003c0003c0003c0003c0003c0003c0003c0003c0001c0000c000"],["chevron-left","e0000d80006600019800066000198000660001\
9800066000198000440006600046000460004600046000460004600066000360000e000"],["chevron-left","80000700000800002000008000030\
00008000020000080000200000800018000180001800008000080001800018000080000800008000"],["chevron-left","60000780006600031800\
0c6000318000c6000318000c600031800084000c6000c6000c6000c6000c6000c6000c6000660001e00006000"],["chevron-right","2000020000\
600002000060000600006000060000600006000020000080000200000800002000008000020000080000300000c000020"],["chevron-right","60\
000700007800078000780007800078000780007800078000280001e0000780001e0000780001e0000780001e0000780001c000060"],["chevron-ri\
ght","e0000d8000cc000cc000cc000cc000cc000cc000cc000cc00044000310000c4000310000c4000310000c4000310000c4000320000e0"],["ch\
evron-right","20000600006000060000200006000020000600002000060000200000c0000200000800002000008000020000080000200000800006\
0"],["chevron-right","c0000f0000cc000c6000c6000c6000c6000c6000c6000c600042000318000c6000318000c6000318000c6000318000cc00\
03c0000c0"],["chevron-up","80001a000188001820018080180201800818002180008800068000180000000000000000000000000000"],["chev\
ron-up","e0003f8003de003c7803c1e03c0783c01e3c007bc001fc0006c0001c0000000000000000000000000000"],["chevron-up","c0006b000\
7c4006710066c4066310660c4660316600c6600306000c6000360000e00000000000000000000000"],["chevron-up","c0000a0000980018200180\
80080200801818002180009800028000080000000000000000000000000000"],["chevron-up","6000c7800f6600cf180c6c60c6318c60c6c6031c\
600c0600306000c6000360000e00000000000000000000000"],["chevron-down","30000680002300020c0020300200c0600206000c2000220000a\
0000200000000000000000000000000"],["chevron-down","700006c0007f0007bc0078f00783c0780f07803c7800f78003f8000e0000000000000\
0000000000000"],["chevron-down","e0000d8000c6000c1800ce600cd180cc460cc118cc046cc011cc0047c001ec0006000000000000000000000"],
["chevron-down","30000280006600020800602002008060020600082000220000e0000200000000000000000000000000"],["chevron-down","e\
0000d8000c6000c1800c0600c7180c6c60c6318c60c6c6031e600cde003c6000c000000000000000000000"],["arrow-left","4000010000040000\
100000400001000004000017ffffc0000400004000040000400004000040000400004000000000000"],["arrow-left","e0000580001e000058000\
1600007800016ffffdc00007ffff6000160001e000160001e000160001e0000e000000000000"],["arrow-left","10000140000980003400009800\
0360000d800036ffff9c00007fffe600036000360003600026000340002600014000040000000"],["arrow-left","4000010000040000100000400\
00100000400001000004000017ffffc0000400004000040000400004000040000400004000040000400"],["arrow-left","4000050000640001900\
00640001900006400019000064ffff1400007fffc400064000640006400064000640006400064000140000400"],["arrow-right","400004000040\
00040000400004000040000400007ffffd0000040000100000400001000004000010000040000000000000"],["arrow-right","e0000d0000f0000\
d0000d0000f0000d0000dffffc000077fffed00003c0000d00003c0000d00003c0000e0000000000000"],["arrow-right","4000050000c8000580\
00c8000d8000d8000d8000cffffc000073fffed8000360000d80003200005800032000050000100000000"],["arrow-right","4000040000400004\
00004000040000400004000040000400007ffffd0000040000100000400001000004000010000040000100000400"],["arrow-right","400005000\
04c0004c0004c0004c0004c0004c0004c00047fffc000051fffe4c0001300004c0001300004c0001300004c000140000400"],["arrow-up","40000\
20000100000800004000020000100000800004000020000100000800404041020404104010840044400124000540001c0000400"],["arrow-up","e\
00005000028000140000a00005000028000140000a0000500002800c141850a1c3c51e0d29603d5e00db6003de000c6000360000e00"],["arrow-up",
"e00005000028000140000a00005000028000140000a0000500182831a142448a34125240dab60177600db600306000c6000360000e00"],["arrow-\
up","4000020000100000800004000020000100000800004000020040100500804404041020404104010840044400124000540001c0000400"],["ar\
row-up","e00005000028000140000a00005000028000140040a04705074c2865314644ca641356404ee401364004040010400044000140000400"],
["arrow-down","400007000054000490004440042100410404081040404002000010000080000400002000010000080000400002000010000080000\
400"],["arrow-down","e0000d8000c6000d5800fbe00d5580f29e0d145870a1c305060028000140000a00005000028000140000a00005000028000\
140000e00"],["arrow-down","e0000d8000c6000c1800db6005dd00dab604949058a34485091828300140000a00005000028000140000a00005000\
028000140000e00"],["arrow-down","400007000054000490004440042100410404081040404402014010040080000400002000010000080000400\
002000010000080000400"],["arrow-down","40000500004400041000404004d9004ee404d5904ca644c5194c2865c141c40a04005000028000140\
000a00005000028000140000e00"]];var My=.3,Py=16,Dy=":is(path, line, polyline, polygon, rect, circle, ellipse):not(:is(defs, clipPath, mask, symbol) *)",
bp,La=new g;function By(t){let{fill:o,stroke:e,strokeWidth:r,display:n}=m(t);return n!=="none"&&(o!=="none"||e!=="none"&&
parseFloat(r)>0)}function Fy(t){let o=t.getScreenCTM()??void 0;return{length:t.getTotalLength(),pointAt:e=>t.getPointAtLength(
e).matrixTransform(o)}}function Wy(t){bp??=gp.map(([e,r])=>({name:e,cells:Ca(r)}));let o=Ca(t);return bp.map(({name:e,cells:r})=>({
name:e,gap:hp(o,r)})).filter(({gap:e})=>e<My).sort((e,r)=>e.gap-r.gap)[0]?.name}function Hy(t){let o=[...t.querySelectorAll(
Dy)].filter(By);if(!o.length||o.length>Py)return;let e=o.map(r=>{let{a:n,b:s,c:i,d:a}=r.getScreenCTM()??{};return[r.outerHTML,
n,s,i,a]});return La.has(`${e}`)||La.set(`${e}`,Wy(mp(o.map(Fy)))),La.get(`${e}`)}var Ar=K(t=>he(t).filter(o=>o.localName===
"svg"&&!o.matches(Wt.namedIcon)&&x(o)).flatMap(o=>Hy(o)??[]));var $y=8,Uy=48,Vy=F("section","heading","item","card","row"),Gy=F("list","section"),is=t=>Lo(t)==="treeitem",nr=t=>is(t)||
t.matches("li, tr, [role=row], [role=listitem]"),$0=t=>nu.test(f(t))||ru.test(jy(t)),qy=t=>Ar(t).some(o=>/^chevron-(right|down|up)$/.
test(o)),jy=t=>[ho(t),...["aria-label","title","alt","data-icon","part"].map(o=>M(t,o))].join(" "),Ra=K(t=>p(t).filter(o=>u(
o,nr)===t&&x(o))),sr=t=>Ra(t).find(o=>Q(o)&&rt(f(o))&&!$0(o))??Ra(t).find(o=>Q(o)&&rt(f(o))),wp=t=>t.hasAttribute("aria-\
expanded")&&!B(t)&&!te(t,"aria-haspopup")?.value&&x(t);function U0(t){let o=u(t,nr);if(!o||o===t||I(o)==="row")return o;
let e=sr(o);return e&&(w(t,e)||X(c(e),c(t)))?o:null}function ka(t){let o=n=>f(n).replace(/\P{L}/gu,""),e=U(t,$y),r=e.findIndex(
n=>o(n)!==o(t));return r<0?e:e.slice(0,r)}function Ky(t){let o=t.previousElementSibling;return is(t)&&o&&!nr(o)&&x(o)&&$0(
o)?[o]:[]}function xp(t){let o=U0(t),e=o&&sr(o);if(o&&e)return[...Ky(o),...Ra(o)].filter(s=>X(c(s),c(e)));let n=rt(f(t))&&
!f(t).includes(`
`)?ka(t).at(-1):null;return n?p(n).filter(s=>x(s)&&X(c(s),c(t))):[]}function zy(t){let o=Vy(t)||t.localName==="div"?p(t).
find(D):null;return o&&(bt(t)||f(o)&&f(t).startsWith(f(o)))&&o.matches("summary, [aria-expanded]")?o:null}function yp(t){
let o=Ot(t)?U0(t):null;return Ot(t)&&!(o&&w(t,sr(o)))}function Sp(t){if($(t,"details"))return t.querySelector(":scope > \
summary")??t;if(t.matches("summary, [aria-expanded]"))return t;if(B(t)||yp(t))return null;let o=u(t,s=>s.matches("summar\
y, [aria-expanded]")||nr(s));if(o?.matches("summary, button, a, [role=button], [role=tab], [role=menuitem]")&&!nr(o)||o?.
hasAttribute("aria-expanded")&&U0(t)===o)return o;let e=zy(t);if(e)return e;let[r,n]=xp(t).filter(wp);return n?null:r??null}
function Ep(t){let o=U0(t);if(!o||I(o)==="row"||B(t)||yp(t))return null;let e=r=>Gy(r)&&!ot(r)&&G(r).some(nr);return p(o).
find(r=>r!==o&&e(r))??null}var as=t=>!!t?.textContent.trim()&&t.checkVisibility()&&!c(t).height&&!f(t),Xy=t=>ka(t).find(
o=>o.nextElementSibling)?.nextElementSibling??null,Yy=t=>Rt(t)||as(t)||m(t).visibility!=="visible"&&!f(t);function Jy(t){
let o=te(t,"aria-expanded"),e=o&&!B(t)?zt(t,M(t,"aria-controls")):null;return o?.value&&!e&&as(Xy(t))?{value:!0,basis:"c\
onflict"}:!o||!e?o:(o.value?Yy(e):e.hasAttribute("hidden")&&!!f(e))?{value:o.value,basis:"conflict"}:o}function Zy(t){let o=G(
t).filter(e=>e.localName!=="summary"&&e.textContent.trim());return o.length>0&&o.every(e=>Rt(e)||as(e))&&!Q(t)}function Qy(t){
let[o,e,r,n]=t.parentElement?G(t.parentElement):[];return o!==t||!r?.textContent.trim()||n||!f(e)||t.labels?.length?null:
t.checked===!!f(r)?{value:t.checked}:{value:t.checked,basis:"conflict"}}function cs(t){let o=$(t,"input")&&m(t).opacity===
"0"?Qy(t):null;if(o)return o;let e=Sp(t),r=e?.localName==="summary"?e.parentElement:e;if(r&&$(r,"details"))return r.open&&
Zy(r)?{value:!0,basis:"conflict"}:{value:r.open};if(e)return Jy(e);let n=Ep(t);return n?{value:!!f(n)&&x(n)}:tS(t)}var Op=new y;
function tS(t){let o=u(t,n=>Ot(n)||Mt(n)),e=o&&ka(o).find(n=>n.nextElementSibling),r=e?.nextElementSibling??null;return!e||
!r||!r.textContent.trim()||ot(r)||r.parentElement?.childElementCount!==2&&!p(e).slice(1).some($0)?null:(as(r)&&Op.add(r),
Op.has(r)?{value:!!f(r),basis:"change"}:null)}function oS(t){let{width:o,height:e}=c(t);return o>0&&e>0&&Math.max(o,e)<=
Uy}function Na(t){let o=xp(t),e=l=>p(l).some(B)||u(l,B),r=o.filter(l=>oS(l)&&(!rt(f(l))||$0(l))&&m(l).pointerEvents!=="n\
one"&&!e(l)&&!u(l,"[aria-haspopup]:not([aria-haspopup=false])")),n=r.find(wp)??r.find($0)??r.find(qy),s=U0(t),i=s&&sr(s);
if(n||!i||!(s.hasAttribute("aria-expanded")||Ep(t)))return n??null;let a=l=>l.matches("svg, img, i, button")||Mt(l)||b(l,
"::before").content!=="none";return r.find(l=>c(l).right<=c(i).left+1&&a(l))??null}function Tp(t){let o=Sp(t);return o&&
D(o)&&!nr(o)?o:Na(t)??(o&&!nr(o)?o:t)}var Cr={left:-1/0,right:1/0,top:-1/0,bottom:1/0},eS={left:0,right:0,top:0,bottom:0},rS=1,nS=/^(inline|contents|table-row|table-\w+-group)$/,
vp=new y;function Ap(t){vp.add(t)}var fs=t=>!!t&&vp.has(t),No=(t,o)=>({left:Math.max(t.left,o.left),right:Math.min(t.right,
o.right),top:Math.max(t.top,o.top),bottom:Math.min(t.bottom,o.bottom)});function to(t,o){let{left:e,right:r,top:n,bottom:s}=No(
t,o);return e<r&&n<s}var Ft=(t,o,e=rS)=>t.left-e<=o.left&&t.right+e>=o.right&&t.top-e<=o.top&&t.bottom+e>=o.bottom,io=()=>({
left:0,right:_t.innerWidth(),top:0,bottom:_t.innerHeight()}),Cp=kt(()=>{let{documentElement:t,body:o}=document;if(m(o??t).
direction==="rtl")return Cr;let e=[t,o??t].some(s=>/hidden|clip/.test(m(s).overflowX)),n=!!o&&(o.scrollTop>0||o.scrollLeft>
0)?{}:{left:-_t.scrollX(),top:-_t.scrollY()};return{...Cr,...n,right:e?_t.innerWidth():1/0}}),V0=K(t=>{let{position:o}=m(
t);if(o==="fixed")return t.offsetParent?ke(t.offsetParent):io();let e=o==="absolute"&&t.offsetParent?t.offsetParent:E(t);
return e?ke(e):Cp()}),sS=({left:t,right:o,top:e,bottom:r},n)=>({left:t+parseFloat(n.borderLeftWidth),right:o-parseFloat(
n.borderRightWidth),top:e+parseFloat(n.borderTopWidth),bottom:r-parseFloat(n.borderBottomWidth)}),Lp=t=>[t,E(t)].some(fs),
G0=t=>Zt(t)||!At(t)&&Lp(t)&&m(t).overflow==="hidden"&&(Te(t)||Mo(t));function iS(t,o){let[e,{direction:r,flexFlow:n,writingMode:s}]=[
c(t),m(t)],i=!!u(t,A=>m(A).transform!=="none"||m(A).zoom!=="1");if(r==="rtl"||n.includes("reverse")||s!=="horizontal-tb"||
i)return Cr;let a=t.scrollHeight-t.clientHeight-t.scrollTop,l=o.bottom<e.bottom?o.bottom+a:1/0;return{...Cr,left:e.left-
t.scrollLeft,top:e.top-t.scrollTop,bottom:l}}function aS(t){if(!(t instanceof SVGGraphicsElement))return Cr;let[,o]=/^url\("#(.+)"\)$/.
exec(m(t).clipPath)??[],[e,r]=[o?zt(t,o):null,t.getScreenCTM()],n=e?.matches(":not([clipPathUnits=objectBoundingBox], [t\
ransform])")&&e.querySelector("rect:only-child");if(!(n instanceof SVGRectElement)||n.hasAttribute("transform")||!r||r.b||
r.a<0||r.d<0)return Cr;let[s,i,a,l]=[n.x,n.y,n.width,n.height].map(V=>V.animVal.value),[A,P]=[new DOMPoint(s,i),new DOMPoint(
s+a,i+l)].map(V=>V.matrixTransform(r));return{left:A.x,top:A.y,right:P.x,bottom:P.y}}var ke=K(t=>{if(At(t))return Cp();let[
o,e]=[No(V0(t),aS(t)),m(t)];if(/paint|strict|content/.test(e.contain)&&e.overflow==="visible")return No(o,c(t));if(e.overflow===
"visible"||nS.test(e.display))return o;let r=c(t);if(!to(o,r))return eS;let n=(A,P)=>A==="visible"?o:Lp(t)&&P(t)?Cr:/auto|scroll/.
test(A)&&P(t)?iS(t,o):No(o,sS(r,e)),{left:s,right:i}=n(e.overflowX,Te),{top:a,bottom:l}=n(e.overflowY,Mo);return{left:s,
right:i,top:a,bottom:l}});function Lr(t,o=0,e=t.length){let r=document.createRange();return r.setStart(t,o),r.setEnd(t,e),
[...r.getClientRects()].filter(n=>n.width&&n.height)}var Do=t=>[...Zo(t)].filter(no).flatMap(o=>o.data.trim()?Lr(o):[]);
function Rp(t,o){let e=Lr(t);return e.length>0&&!e.some(r=>to(r,ke(o)))}function po(t){let[o,e]=[c(t),V0(t)];return!o.width||
!o.height||to(o,e)?!1:m(t).overflow!=="visible"||!(Te(t)||Mo(t))}var cS=8,fS=80,kp=t=>B(t)||Ot(t);function ls(t){if(is(t))return sr(t)??t;if(!Bt.has(I(t)))return tt(t);let[o,e]=Ct(c(t)),
r=a=>{let{left:l,right:A,top:P,bottom:V}=c(a);return l<=o&&o<=A&&P<=e&&e<=V},n=p(t).slice(1).filter(x);return(n.some(a=>(kp(
a)||I(a)===I(t))&&r(a))?n.find(a=>Q(a)&&!u(a,kp)):null)??t}var lS=t=>[...t.getClientRects()].find(o=>o.width&&o.height)??
c(t);function Np(t){let o=tt(t),e=o!==t&&o.localName==="label"?st(o,"a, button"):[],r=e.length?p(o).filter(s=>!e.some(i=>w(
i,s))):[],[n]=r.flatMap(Do);return n?Ct(n):null}function Ip(t){let[o,{left:e,top:r}]=[Np(t),c(tt(t))];return o&&[o[0]-e,
o[1]-r]}function uS(t){let e=t.localName==="slot"||m(t).pointerEvents==="none"?Yr(t):null;return e&&c(e).height<=fS?[e]:
[]}var q0=t=>[tt(t),...xt(t),...uS(tt(t))];function _p(t){let o=Np(t)??Ct(lS(ls(t))),e=Dt(o),r=q0(t).some(n=>w(n,e));return{
point:o,instead:r?null:e??document.documentElement}}function pS(t){let o=a=>m(a).pointerEvents!=="none",e=t.closest("svg")&&
!o(t)?u(t,o):null,[r,n]=Ct(c(t)),s=a=>{let{left:l,right:A,top:P,bottom:V,height:z}=c(a);return l<r&&r<A&&P<n&&n<V&&z<cS*
c(t).height};return(e?st(e,"rect, circle, ellipse, polygon, path"):[]).findLast(a=>o(a)&&x(a)&&s(a))??null}function dS(t){
let o=u(t,i=>m(i).position!=="static");if(!o||o===t||yo(t))return null;let e=i=>i.position==="absolute"&&i.inset==="0px",
r=i=>i.offsetParent===o&&(ot(i)?!f(i)&&e(m(i)):mS(i,e)),[n,s]=st(o,"a[href]").filter(r);return n&&!s?n:null}var mS=(t,o)=>[
"::before","::after"].some(e=>{let r=b(t,e);return r.content!=="none"&&o(r)});function hS(t){let e=u(t,r=>!!r.previousElementSibling||
f(r)!==f(t))?.previousElementSibling;return!e?.matches("input:is([type=checkbox], [type=radio])")||m(e).opacity!=="0"?null:
!xt(e).length&&tt(e)===e&&Ft(c(e),c(t),1)?e:null}var Mp=t=>pS(t)??dS(t)??hS(t);function t0(t){let{point:o,instead:e}=_p(
t);return e?null:o}var Pp=t=>!!Dt(t)?.matches("iframe, frame");function us(t){let o=tt(t),e=()=>{let{instead:i}=_p(t);return Oo(
i)&&w(i,o)?null:i};if(!e())return null;ls(t).scrollIntoView({block:"center",inline:"center",behavior:"instant"});let r=e();
if(!r)return null;let n=w(r,o)&&r!==document.documentElement&&D(r),s=wt(t)&&!ot(r)&&w(E(o),r);return n||s?null:u(r,i=>f(
i)||ot(i))??r}var Ne=Math.random().toString(36).slice(2,8),Fp=new g,Dp=new h,Wp=new h,Bp=new h([[document,0]]),gS=0;function Rr(t){let o=Bp.
get(t);return o===void 0&&Bp.set(t,o=++gS),o}function nt(t){let o=Dp.get(t);return o||(o=`${Ne}-${Rr(t)}`,Dp.set(t,o),Fp.
set(o,new N(t))),o}function ps(t){return t.length===1?nt(t[0]):(Wp.set(t[0],t),`${nt(t[0])}+`)}function et(t){let o=t?Fp.
get(t.replace(/\+$/,""))?.deref():null;return o?.isConnected?o:null}function Eo(t){let o=et(t);return o?t?.endsWith("+")?
Wp.get(o)??null:[o]:null}function Bo(t){return t?Eo(t):document.body?[document.documentElement]:null}var $p=new h;function Up(t){for(let o of t)o.attributeName==="style"&&$p.set(o.target,O.now())}function Vp(t){let o=({playState:r,
effect:n})=>r==="running"&&w(n?.target,t),e=r=>O.now()-($p.get(r)??-1/0)<100;return document.getAnimations().some(o)||!!u(
t,e)}async function Gp(){let t=document.getAnimations().filter(o=>Number(o.effect?.getComputedTiming().endTime)<=1e3);return await S.
race([S.allSettled(t.map(o=>o.finished)),new S(o=>Tt.setTimeout(o,1e3))]),!0}var qp=.95,ds=2,OS=150,wS=t=>ot(t)&&c(t).width>=qp*document.documentElement.clientWidth&&c(t).height>=qp*_t.innerHeight(),
xS=t=>/, 0\.\d+\)$/.test(m(t).backgroundColor),yS=(t,o)=>(D(t)||bt(t)||xS(o)&&Q(t))&&!w(o,t)&&x(t)&&w(o,Qo(t)),j0=kt(()=>{
let t=[[ds,_t.innerHeight()-ds],[document.documentElement.clientWidth-ds,ds]];for(let o of t){let e=u(Dt(o),wS);if(e&&ct().
some(r=>yS(r,e)))return e}return null}),ms=F("dialog"),hs=new h,SS=t=>hs.has(t)&&ot(t)&&(t.matches("[inert]")?to(c(t),io()):
w(t,Qo(t)))&&hs.get(t)===f(t),ES=t=>ms(t)||SS(t)||M(t,"aria-modal")==="true"||t.hasAttribute("class")&&Y(t,Z.dialogOrPopup)&&
!D(t)&&!!u(t,ot);function TS(t,o){return o===t||ms(t)?!1:w(o,t)||ms(o)&&w(t,o)}function vS(){let t=j0();if(!t)return[];let o=Dt(
[_t.innerWidth()/2,_t.innerHeight()/2]),e=f(t)?t:u(o,r=>m(r).position==="fixed");return e&&p(e).some(r=>D(r)||Mt(r))?[e]:
[]}var jp=()=>U(ft()).filter(t=>ot(t)&&m(t).boxShadow!=="none"&&!u(t,F("menu","list","alert","status","header","sidebar"))&&
Math.min(c(t).width,c(t).height)>OS&&Math.min(c(t).left,c(t).top)>0&&x(t)&&p(t).filter(F("button")).length>1),AS=t=>!!f(
t)||t.matches(":modal")||hs.has(t)&&Xt(t)&&w(t,Qo(t)),Fo=kt(()=>{let t=ct().filter(r=>r!==document.body&&ES(r)&&x(r)&&AS(
r)),o=t.filter(r=>!t.some(n=>TS(r,n)));for(let r of o.filter(ms))hs.set(r,f(r));let e=r=>w(r,Qo(r))?1:0;return o.length?
o.sort((r,n)=>e(r)-e(n)):vS()}),ge=t=>Fo().includes(t),oo=t=>Fo().length?u(t,ge):null,Wo=kt(()=>{let t=Fo().findLast(o=>o.
matches(":modal, [aria-modal=true]"));return t||(j0()?Fo().at(-1)??j0():null)});function qt(t){if(u(t,"[inert]"))return!0;
let o=Wo();if(!o||w(o,t))return!1;let e=u(t,r=>ot(r)&&I(r)!=="option")??t;return![t,e].some(r=>w(r,Qo(r))&&!w(r,o))}function gs(t){
let o=t.control?.matches("[type=checkbox]")?oo(t):null;return!!o&&!w(o,t.control??null)}var CS=Object.prototype.toString;function Kp(t){return typeof t=="function"||CS.call(t)==="[object Function]"}function LS(t){
var o=Number(t);return isNaN(o)?0:o===0||!isFinite(o)?o:(o>0?1:-1)*Math.floor(Math.abs(o))}var RS=Math.pow(2,53)-1;function kS(t){
var o=LS(t);return Math.min(Math.max(o,0),RS)}function Go(t,o){var e=Array,r=Object(t);if(t==null)throw new TypeError("A\
rray.from requires an array-like object - not null or undefined");if(typeof o<"u"&&!Kp(o))throw new TypeError("Array.fro\
m: when provided, the second argument must be a function");for(var n=kS(r.length),s=Kp(e)?Object(new e(n)):new Array(n),
i=0,a;i<n;)a=r[i],o?s[i]=o(a,i):s[i]=a,i+=1;return s.length=n,s}function K0(t){"@babel/helpers - typeof";return K0=typeof Symbol=="function"&&typeof Symbol.iterator=="symbol"?function(o){
return typeof o}:function(o){return o&&typeof Symbol=="function"&&o.constructor===Symbol&&o!==Symbol.prototype?"symbol":
typeof o},K0(t)}function NS(t,o){if(!(t instanceof o))throw new TypeError("Cannot call a class as a function")}function zp(t,o){
for(var e=0;e<o.length;e++){var r=o[e];r.enumerable=r.enumerable||!1,r.configurable=!0,"value"in r&&(r.writable=!0),Object.
defineProperty(t,Xp(r.key),r)}}function IS(t,o,e){return o&&zp(t.prototype,o),e&&zp(t,e),Object.defineProperty(t,"protot\
ype",{writable:!1}),t}function _S(t,o,e){return o=Xp(o),o in t?Object.defineProperty(t,o,{value:e,enumerable:!0,configurable:!0,
writable:!0}):t[o]=e,t}function Xp(t){var o=MS(t,"string");return K0(o)=="symbol"?o:o+""}function MS(t,o){if(K0(t)!="obj\
ect"||!t)return t;var e=t[Symbol.toPrimitive];if(e!==void 0){var r=e.call(t,o||"default");if(K0(r)!="object")return r;throw new TypeError(
"@@toPrimitive must return a primitive value.")}return(o==="string"?String:Number)(t)}var PS=(function(){function t(){var o=arguments.
length>0&&arguments[0]!==void 0?arguments[0]:[];NS(this,t),_S(this,"items",void 0),this.items=o}return IS(t,[{key:"add",
value:function(e){return this.has(e)===!1&&this.items.push(e),this}},{key:"clear",value:function(){this.items=[]}},{key:"\
delete",value:function(e){var r=this.items.length;return this.items=this.items.filter(function(n){return n!==e}),r!==this.
items.length}},{key:"forEach",value:function(e){var r=this;this.items.forEach(function(n){e(n,n,r)})}},{key:"has",value:function(e){
return this.items.indexOf(e)!==-1}},{key:"size",get:function(){return this.items.length}}])})(),Yp=typeof d>"u"?d:PS;function ao(t){var o;return(o=t.localName)!==null&&o!==void 0?o:t.tagName.toLowerCase()}var DS={article:"article",aside:"\
complementary",button:"button",datalist:"listbox",dd:"definition",details:"group",dialog:"dialog",dt:"term",fieldset:"gr\
oup",figure:"figure",form:"form",footer:"contentinfo",h1:"heading",h2:"heading",h3:"heading",h4:"heading",h5:"heading",h6:"\
heading",header:"banner",hr:"separator",html:"document",legend:"legend",li:"listitem",math:"math",main:"main",menu:"list",
nav:"navigation",ol:"list",optgroup:"group",option:"option",output:"status",progress:"progressbar",section:"region",summary:"\
button",table:"table",tbody:"rowgroup",textarea:"textbox",tfoot:"rowgroup",td:"cell",th:"columnheader",thead:"rowgroup",
tr:"row",ul:"list"},BS={caption:new d(["aria-label","aria-labelledby"]),code:new d(["aria-label","aria-labelledby"]),deletion:new d(
["aria-label","aria-labelledby"]),emphasis:new d(["aria-label","aria-labelledby"]),generic:new d(["aria-label","aria-lab\
elledby","aria-roledescription"]),insertion:new d(["aria-label","aria-labelledby"]),none:new d(["aria-label","aria-label\
ledby"]),paragraph:new d(["aria-label","aria-labelledby"]),presentation:new d(["aria-label","aria-labelledby"]),strong:new d(
["aria-label","aria-labelledby"]),subscript:new d(["aria-label","aria-labelledby"]),superscript:new d(["aria-label","ari\
a-labelledby"])};function FS(t,o){return["aria-atomic","aria-busy","aria-controls","aria-current","aria-description","ar\
ia-describedby","aria-details","aria-dropeffect","aria-flowto","aria-grabbed","aria-hidden","aria-keyshortcuts","aria-la\
bel","aria-labelledby","aria-live","aria-owns","aria-relevant","aria-roledescription"].some(function(e){var r;return t.hasAttribute(
e)&&!((r=BS[o])!==null&&r!==void 0&&r.has(e))})}function Jp(t,o){return FS(t,o)}function bs(t){var o=HS(t);if(o===null||
z0.indexOf(o)!==-1){var e=WS(t);if(z0.indexOf(o||"")===-1||Jp(t,e||""))return e}return o}function WS(t){var o=DS[ao(t)];
if(o!==void 0)return o;switch(ao(t)){case"a":case"area":case"link":if(t.hasAttribute("href"))return"link";break;case"img":
return t.getAttribute("alt")===""&&!Jp(t,"img")?"presentation":"img";case"input":{var e=t,r=e.type;switch(r){case"button":case"\
image":case"reset":case"submit":return"button";case"checkbox":case"radio":return r;case"range":return"slider";case"email":case"\
tel":case"text":case"url":return t.hasAttribute("list")?"combobox":"textbox";case"search":return t.hasAttribute("list")?
"combobox":"searchbox";case"number":return"spinbutton";default:return null}}case"select":return t.hasAttribute("multiple")||
t.size>1?"listbox":"combobox"}return null}function HS(t){var o=t.getAttribute("role");if(o!==null){var e=o.trim().split(
" ")[0];if(e.length>0)return e}return null}var z0=["presentation","none"];function Ut(t){return t!==null&&t.nodeType===t.ELEMENT_NODE}function Ia(t){return Ut(t)&&
ao(t)==="caption"}function X0(t){return Ut(t)&&ao(t)==="input"}function Zp(t){return Ut(t)&&ao(t)==="optgroup"}function Qp(t){
return Ut(t)&&ao(t)==="select"}function td(t){return Ut(t)&&ao(t)==="table"}function od(t){return Ut(t)&&ao(t)==="textar\
ea"}function ed(t){var o=t.ownerDocument===null?t:t.ownerDocument,e=o.defaultView;if(e===null)throw new TypeError("no wi\
ndow available");return e}function rd(t){return Ut(t)&&ao(t)==="fieldset"}function nd(t){return Ut(t)&&ao(t)==="legend"}
function sd(t){return Ut(t)&&ao(t)==="slot"}function $S(t){return Ut(t)&&t.ownerSVGElement!==void 0}function id(t){return Ut(
t)&&ao(t)==="svg"}function ad(t){return $S(t)&&ao(t)==="title"}function Y0(t,o){if(Ut(t)&&t.hasAttribute(o)){var e=t.getAttribute(
o).split(" "),r=t.getRootNode?t.getRootNode():t.ownerDocument;return e.map(function(n){return r.getElementById(n)}).filter(
function(n){return n!==null})}return[]}function ne(t,o){return Ut(t)?o.indexOf(bs(t))!==-1:!1}function US(t){return t.trim().replace(/\s\s+/g," ")}function VS(t,o){if(!Ut(t))return!1;if(t.hasAttribute("hidden")||t.
getAttribute("aria-hidden")==="true")return!0;var e=o(t);return e.getPropertyValue("display")==="none"||e.getPropertyValue(
"visibility")==="hidden"}function GS(t){return ne(t,["button","combobox","listbox","textbox"])||ld(t,"range")}function ld(t,o){
if(!Ut(t))return!1;if(o==="range")return ne(t,["meter","progressbar","scrollbar","slider","spinbutton"]);throw new TypeError(
"No knowledge about abstract role '".concat(o,"'. This is likely a bug :("))}function cd(t,o){var e=Go(t.querySelectorAll(
o));return Y0(t,"aria-owns").forEach(function(r){e.push.apply(e,Go(r.querySelectorAll(o)))}),e}function qS(t){return Qp(
t)?t.selectedOptions||cd(t,"[selected]"):cd(t,'[aria-selected="true"]')}function jS(t){return ne(t,z0)}function KS(t){return Ia(
t)}function zS(t){return ne(t,["button","cell","checkbox","columnheader","gridcell","heading","label","legend","link","m\
enuitem","menuitemcheckbox","menuitemradio","option","radio","row","rowheader","switch","tab","tooltip","treeitem"])}function XS(t){
return!1}function YS(t){return X0(t)||od(t)?t.value:t.textContent||""}function fd(t){var o=t.getPropertyValue("content");
return/^["'].*["']$/.test(o)?o.slice(1,-1):""}function ud(t){var o=ao(t);return o==="button"||o==="input"&&t.getAttribute(
"type")!=="hidden"||o==="meter"||o==="output"||o==="progress"||o==="select"||o==="textarea"}function pd(t){if(ud(t))return t;
var o=null;return t.childNodes.forEach(function(e){if(o===null&&Ut(e)){var r=pd(e);r!==null&&(o=r)}}),o}function JS(t){if(t.
control!==void 0)return t.control;var o=t.getAttribute("for");return o!==null?t.ownerDocument.getElementById(o):pd(t)}function ZS(t){
var o=t.labels;if(o===null)return o;if(o!==void 0)return Go(o);if(!ud(t))return null;var e=t.ownerDocument;return Go(e.querySelectorAll(
"label")).filter(function(r){return JS(r)===t})}function QS(t){var o=t.assignedNodes();return o.length===0?Go(t.childNodes):
o}function _a(t){var o=arguments.length>1&&arguments[1]!==void 0?arguments[1]:{},e=new Yp,r=typeof g>"u"?void 0:new g,n=ed(
t),s=o.compute,i=s===void 0?"name":s,a=o.computedStyleSupportsPseudoElements,l=a===void 0?o.getComputedStyle!==void 0:a,
A=o.getComputedStyle,P=A===void 0?n.getComputedStyle.bind(n):A,V=o.hidden,z=V===void 0?!1:V,at=function(jt,Kt){if(Kt!==void 0)
throw new T("use uncachedGetComputedStyle directly for pseudo elements");if(r===void 0)return P(jt);var ue=r.get(jt);if(ue)
return ue;var pe=P(jt,Kt);return r.set(jt,pe),pe};function lt(j,jt){var Kt="";if(Ut(j)&&l){var ue=P(j,"::before"),pe=fd(
ue);Kt="".concat(pe," ").concat(Kt)}var Ke=sd(j)?QS(j):Go(j.childNodes).concat(Y0(j,"aria-owns"));if(Ke.forEach(function(de){
var Sr=wr(de,{isEmbeddedInLabel:jt.isEmbeddedInLabel,isReferenced:!1,recursion:!0}),ze=Ut(de)?at(de).getPropertyValue("d\
isplay"):"inline",E0=ze!=="inline"?" ":"";Kt+="".concat(E0).concat(Sr).concat(E0)}),Ut(j)&&l){var xr=P(j,"::after"),yr=fd(
xr);Kt="".concat(Kt," ").concat(yr)}return Kt.trim()}function St(j,jt){var Kt=j.getAttributeNode(jt);return Kt!==null&&!e.
has(Kt)&&Kt.value.trim()!==""?(e.add(Kt),Kt.value):null}function Jo(j){return Ut(j)?St(j,"title"):null}function Fn(j){if(!Ut(
j))return null;if(rd(j)){e.add(j);for(var jt=Go(j.childNodes),Kt=0;Kt<jt.length;Kt+=1){var ue=jt[Kt];if(nd(ue))return wr(
ue,{isEmbeddedInLabel:!1,isReferenced:!1,recursion:!1})}}else if(td(j)){e.add(j);for(var pe=Go(j.childNodes),Ke=0;Ke<pe.
length;Ke+=1){var xr=pe[Ke];if(Ia(xr))return wr(xr,{isEmbeddedInLabel:!1,isReferenced:!1,recursion:!1})}}else if(id(j)){
e.add(j);for(var yr=Go(j.childNodes),de=0;de<yr.length;de+=1){var Sr=yr[de];if(ad(Sr))return Sr.textContent}return null}else if(ao(
j)==="img"||ao(j)==="area"){var ze=St(j,"alt");if(ze!==null)return ze}else if(Zp(j)){var E0=St(j,"label");if(E0!==null)return E0}
if(X0(j)&&(j.type==="button"||j.type==="submit"||j.type==="reset")){var Pl=St(j,"value");if(Pl!==null)return Pl;if(j.type===
"submit")return"Submit";if(j.type==="reset")return"Reset"}var ia=ZS(j);if(ia!==null&&ia.length!==0)return e.add(j),Go(ia).
map(function(aa){return wr(aa,{isEmbeddedInLabel:!0,isReferenced:!1,recursion:!0})}).filter(function(aa){return aa.length>
0}).join(" ");if(X0(j)&&j.type==="image"){var Dl=St(j,"alt");if(Dl!==null)return Dl;var Bl=St(j,"title");return Bl!==null?
Bl:"Submit Query"}if(ne(j,["button"])){var Fl=lt(j,{isEmbeddedInLabel:!1,isReferenced:!1});if(Fl!=="")return Fl}return null}
function wr(j,jt){if(e.has(j))return"";if(!z&&VS(j,at)&&!jt.isReferenced)return e.add(j),"";var Kt=Ut(j)?j.getAttributeNode(
"aria-labelledby"):null,ue=Kt!==null&&!e.has(Kt)?Y0(j,"aria-labelledby"):[];if(i==="name"&&!jt.isReferenced&&ue.length>0)
return e.add(Kt),ue.map(function(ze){return wr(ze,{isEmbeddedInLabel:jt.isEmbeddedInLabel,isReferenced:!0,recursion:!1})}).
join(" ");var pe=jt.recursion&&GS(j)&&i==="name";if(!pe){var Ke=(Ut(j)&&j.getAttribute("aria-label")||"").trim();if(Ke!==
""&&i==="name")return e.add(j),Ke;if(!jS(j)){var xr=Fn(j);if(xr!==null)return e.add(j),xr}}if(ne(j,["menu"]))return e.add(
j),"";if(pe||jt.isEmbeddedInLabel||jt.isReferenced){if(ne(j,["combobox","listbox"])){e.add(j);var yr=qS(j);return yr.length===
0?X0(j)?j.value:"":Go(yr).map(function(ze){return wr(ze,{isEmbeddedInLabel:jt.isEmbeddedInLabel,isReferenced:!1,recursion:!0})}).
join(" ")}if(ld(j,"range"))return e.add(j),j.hasAttribute("aria-valuetext")?j.getAttribute("aria-valuetext"):j.hasAttribute(
"aria-valuenow")?j.getAttribute("aria-valuenow"):j.getAttribute("value")||"";if(ne(j,["textbox"]))return e.add(j),YS(j)}
if(zS(j)||Ut(j)&&jt.isReferenced||KS(j)||XS(j)){var de=lt(j,{isEmbeddedInLabel:jt.isEmbeddedInLabel,isReferenced:!1});if(de!==
"")return e.add(j),de}if(j.nodeType===j.TEXT_NODE)return e.add(j),j.textContent||"";if(jt.recursion)return e.add(j),lt(j,
{isEmbeddedInLabel:jt.isEmbeddedInLabel,isReferenced:!1});var Sr=Jo(j);return Sr!==null?(e.add(j),Sr):(e.add(j),"")}return US(
wr(t,{isEmbeddedInLabel:!1,isReferenced:i==="description",recursion:!1}))}function t4(t){return ne(t,["caption","code","deletion","emphasis","generic","insertion","none","paragraph","presentatio\
n","strong","subscript","superscript"])}function Os(t){var o=arguments.length>1&&arguments[1]!==void 0?arguments[1]:{};return t4(
t)?"":_a(t,o)}var AD=new d(["button","fieldset","input","optgroup","option","select","textarea"]);var o4=(t,o)=>rt(o)||t.querySelector("select, textarea, button, style")?[]:[$t(t.textContent.replace(o,""))];function ws(t){
let o=J(t,r=>B(r)||r.matches("button"))||(x(t)?"":$t(t.textContent)),e=t.control&&Lt(t.control)&&Q(t)?Re:Pt;return[o,J(t,
r=>B(r)||e(r)),gt(o),...o4(t,o)]}function e4(t){let o=zt(t,M(t,"for"));if(!o?.parentElement||!o.matches("input")||o.checkVisibility()||
Lt(o))return null;let[e,r]=p(o.parentElement).filter(n=>B(n)&&q(n));return e&&!r&&I(e)==="dropdown"&&!xt(e).length?e:null}
function Ma(t){let o=t.hasAttribute("for")&&e4(t);if(o)return o;let e=t.control===null?zt(t,M(t,"for")):null;if(!e||B(e))
return e;let[r,n]=p(e).filter(s=>B(s)&&q(s)&&!Ze(s));return n?null:r??null}var r4=kt(()=>g.groupBy(ct().filter(t=>t.localName===
"label"),Ma)),Pa=t=>B(t)?[...xt(t),...r4().get(t)??[]]:xt(t);var Da=6,n4=10,s4=3,i4=120,a4=4,dd=3,c4=2,f4=80,l4=250,u4=/^(\P{L}+|[A-Z]{3}|\S*[/@]|www\.)$/u,go=t=>W(t)&&p(t).some(o=>B(
o)&&q(o)),md=(t,o)=>W(t)&&p(t).map(e=>e.control??Ma(e)).some(e=>e&&e!==o&&x(e)),Ba=(t,o)=>rt(Yt(t))&&(!hd(o)||/\p{L}/u.test(
Yt(t))),hd=t=>I(t)==="editor"||t.localName==="textarea",p4=(t,o)=>hd(o)&&W(t)&&(t.matches("[role=toolbar]")||Y(t,Z.toolbar)||
t.localName.endsWith("-toolbar"))&&!t.querySelector("label"),d4=(t,o,e)=>Lt(e)&&W(t)&&I(t)==="link"&&!mt(o,1).length,m4=t=>!D(
t)&&Mt(t)&&!!f(t);function h4(t,o,e,r){if(W(t)&&D(t)||W(t)&&!Lt(r)&&p(t).some(m4))return!1;let n=W(t)&&t.localName==="la\
bel";return Lt(r)?e===r||X(c(t),c(e))||n&&o<0&&!f(e):n?!0:o<0&&!g4(t,r)}function g4(t,o){let[e,r]=[c(t),c(tt(o))];return r.
width?(m(o).direction==="rtl"?e.right<r.left:e.left>r.right)&&e.height>f4||e.top>r.bottom:!1}function b4(t,o){if(Lt(o))return[];
let r=mt(t,-1).slice(0,a4).filter(W).find(n=>go(n)||n.localName==="label");return r&&!go(r)&&!md(r,o)?ws(r):[]}function O4(t,o){
let[e,r]=[...mt(t,-1),...mt(t,1)].filter(i=>go(i)||Yt(i));if(r||!W(e)||!go(e)||!X(c(t),c(e)))return!1;let n=i=>i.localName===
"input"&&q(i)&&it(i);return![o,...p(e)].some(i=>i.localName==="label"||Lt(i))&&p(e).some(n)!==n(o)}function gd(t,o){if(!W(
t)||!it(o)||!x(t)||!ot(t)&&(I(o)!=="dropdown"||m(t).gridRowStart==="auto"))return!1;let[e,r]=[c(t),c(o)],[n]=Ct(r),s=m(o).
direction==="rtl"?e.right>=n:e.left<=n;return It(e,r)&&e.bottom>r.top&&e.top<r.bottom&&s&&!Yt(t).includes(`
`)&&!p(t).some(D)}var bd=(t,o)=>it(o)&&u4.test(Yt(t))&&X(c(t),c(o))&&c(t).left<c(o).left,w4=(t,o)=>it(o)&&W(t)&&!go(t)&&
!t.querySelector("label")&&p(t).some(e=>Xt(e)&&p(e).slice(1).some(rr));function Fa(t){let o=Yt(t).split(`
`);return o.length<=s4?o.filter(e=>e.length<=i4):[]}var x4=(t,o)=>t.nodeName!=="LABEL"&&(gd(t,o)||bd(t,o)||w4(t,o));function y4(t){
let[o,e]=[mt(t,-1),mt(t,1)],r=[...o.reverse(),t,...e].filter(n=>go(n)||rt(Yt(n)));return r.length>2&&r.length%2===0&&r.every(
(n,s)=>go(n)===(s%2===1))}function Od(t){return Lt(t)?y4(t)?[-1]:[1,-1]:[-1,1]}function wd(t){let[o]=I(t)==="radio"&&!xt(
t).length?mt(t,Od(t)[0]):[];return o&&!W(o)&&X(c(o),c(t))?[Yt(o)]:[]}function S4(t){let[o,e]=[t.closest("td"),t.closest(
"table")],[r,n,s]=[...e?.rows??[]];return!o||!n||s||o.parentElement!==r||f(r)||go(n)?[]:r.childElementCount>1&&r.childElementCount===
n.childElementCount?[f(G(n)[o.cellIndex])]:[]}function E4(t){let o=U(t,dd).find(s=>m(s).position==="absolute"&&!f(s)),e=c(
t),r=(o?[...mt(o,-1),...mt(o,1)]:[]).filter(W).filter(s=>ot(s)&&X(c(s),e)&&c(s).right<=e.left).filter(s=>go(s)||Ba(s,t)),
[n]=r.sort((s,i)=>c(i).right-c(s).right);return n&&!go(n)&&e.left-c(n).right<l4?Fa(n):[]}function T4(t){let[o]=W(t)&&/\S\s\S/.
test(f(t))?mt(t,-1):[];return!W(t)||!W(o)||go(o)||I(o)?[]:parseFloat(m(t).fontSize)<parseFloat(m(o).fontSize)?Fa(o):[]}function v4(t){
let o=[...S4(t),...E4(t)];if(o.length)return o;let e=Od(t);for(let r of U(t,F("editor","dropdown")(t)?n4:Da)){let n=!1,s=b4(
r,t);for(let i of e){let a=mt(r,i).filter(l=>!p4(l,t)&&!(i<0&&d4(l,r,t))).find(l=>go(l)||Ba(l,t)&&!x4(l,t));if(a){if(go(
a)||md(a,t))n=!0;else if(h4(a,i,r,t))return[...Fa(a),...T4(a),...s]}}if(s.length)return s;if(n&&!O4(r,t))break}return[]}
function J0(t){let o=U(t,dd).flatMap(n=>[-1,1].flatMap(s=>mt(n,s).slice(0,c4))).filter(n=>!go(n)&&Ba(n,t)),e=o.filter(n=>gd(
n,t)),r=o.filter(n=>bd(n,t)).slice(0,1);return[...e.map(Yt),...v4(t),...r.map(Yt)]}var ir="\u2063",A4="\u2060",C4=t=>!!t.nextElementSibling&&m(t).textOverflow==="ellipsis",L4=(t,o)=>t.data.trim()&&Rp(t,o)?
" ":ir+M0(t,o);function xd(t,o){let e=r=>{let n=Rt(r)?"":o(r);return n?` ${n} `:ir+Po(r,e,L4)+(C4(r)?A4:ir)};return $t(e(
t).replace(/\u2060\s*/g,ir)).replace(/[\u2063\s]*\n[\u2063\s]*/g,`
`)}var xs=600;function To(t){let o=Ee(t,"aria-labelledby"),e=o.map(n=>f(n)||$t(n.textContent)||M(n,"aria-label")),r=t.hasAttribute(
"aria-haspopup")?o.findIndex(n=>!t.contains(n)):0;return e.length>1?[e.join(" "),e[Math.max(r,0)]]:e}function R4(t){if(t.
tHead)return t.tHead.rows[0];let[o]=t.rows,e=p(o).filter(n=>Q(n)&&x(n));return e.length>1&&e.every(n=>Number(m(n).fontWeight)>=
xs)&&!go(o)?o:null}function Ha(t){let o=t.closest("td")?.closest("table"),e=o?.rows.length?R4(o):null;return e?[...e.cells].
filter(r=>It(c(r),c(t))).map(f):[]}function k4(){let t=window.frameElement;if(!t)return[];let o=null,e=t;for(let s=0;e&&
!o&&s<Da;s++)o=[e.previousElementSibling,e.nextElementSibling].find(i=>i?.matches("textarea"))??null,e=e.parentElement;let r=o?.
checkVisibility()?null:o;return[...(r?.labels?.length?[...r.labels]:[r?.closest("td")?.previousElementSibling]).map(s=>s?.
textContent.trim()??""),t.ariaLabel??"",t.title??""]}function N4(t){let o=Yr(t),e=i=>D(i)&&!w(t,i);if(!o||!D(t)||p(o).some(
e))return[];let r=o.getRootNode(),n=o.id?st(r,`:not(output)[for="${CSS.escape(o.id)}"]`):[];return[...["label","aria-lab\
el","title"].map(i=>M(o,i)),...To(o),...n.map(f)]}function I4(t){return!t.firstElementChild||!D(t)&&f(t).includes(`
`)?[]:st(t,"img[alt], svg title, [aria-label], [title]").map(o=>M(o,"alt")||M(o,"aria-label")||M(o,"title")||(o.localName===
"title"?o.textContent:""))}var $a=t=>!B(t)||!wt(t)&&Lt(t);function _4(t){if($(t,"option"))return[t.label];if(!$a(t))return[];
let o=t.firstElementChild?[f(t),J(t,Pt)]:[f(t)];return tr().has(t)&&o[0]?[...o,$t(t.textContent)]:o}function yd(t){let o=t.
localName==="use"?M(t,"href")||M(t,"xlink:href"):"";return(o&&zt(t,o.slice(1))?.querySelector("title")?.textContent)??""}
function Ua(t){let[o,e]=["::before","::after"].map(i=>Er(b(t,i).content,t)),r=M(t,"aria-label")||M(t,"alt")||yd(t),n=Po(
t,Ua),s=r||($t(n).replaceAll(ir,"").trim()?n:M(t,"title"));return["",o,s,e,""].join(ir)}var Sd=t=>$t(Ua(t).replaceAll(ir,
"")),Va=t=>t.hasAttribute("multiple")?"Choose Files":"Choose File";function Ed(t){if(t.matches("input[type=file]"))return[
Va(t)];let o=Os(t,{computedStyleSupportsPseudoElements:!0}),e=st(t,"use").map(yd);return[[o,...e].join(" "),[...e,o].join(
" "),$t(Po(t,Ua))]}function M4(t){return![...xt(t),...$a(t)?[t]:[]].some(r=>r.querySelector("img, svg, [aria-label], [ar\
ia-labelledby]"))&&!t.matches("[aria-labelledby], input[type=image]")?"":D(t)?Os(t,{computedStyleSupportsPseudoElements:!1}):
""}function P4(t){let o=[...To(t),M(t,"aria-label"),M(t,"alt")];if(t===document.body&&I(t)==="editor"&&o.push(...k4()),o.
push(...N4(t)),!$a(t))return o;let e=f(t)?"":$t(t.textContent);return[...o,...I4(t),e]}function D4(t){let o=Je(t)?.around,
e=o?[...To(o),M(o,"aria-label"),...J0(o)]:[];return B(t)&&!Pa(t).some(n=>f(n))?[...e,...J0(t),...Ha(t)]:e}function co(t,o,e){
for(let r of e)r.trim()&&r.length<2e3&&!t.some(n=>n[1]===r)&&t.push([o,r])}var B4=["placeholder","aria-placeholder","dat\
a-placeholder"],F4=["title",...su];function W4(t){let o=t.parentElement;return o?.childElementCount===1&&o.hasAttribute(
"title")&&!o.textContent.trim()&&D(t)&&!D(o)?M(o,"title"):""}function H4(t){return I(t)!=="editor"||t.textContent.trim()?
[]:p(t).slice(0,2).map(o=>Er(b(o,"::before").content,o))}var vo=K(t=>{let o=[],e=r=>M(t,r);return co(o,"text",_4(t)),co(
o,"label",Pa(t).flatMap(ws)),co(o,"aria",[...P4(t),M4(t)]),co(o,"placeholder",[...B4.map(e),...H4(t)]),co(o,"title",[...F4.
map(e),W4(t)]),co(o,"line",wd(t)),co(o,"nearby",D4(t)),o}),ut=t=>vo(t)[0]?.[1]??"";var $4=28,U4=31,Ga=12,vd=3,V4=t=>Q(t)&&/^\d\d?$/.test(f(t));function G4(t,o){let e=[t[o]];for(let r=o;;){let n=[1,2].find(
s=>t[r+s]&&Number(f(t[r+s]))===e.length+1);if(!n)return e;r+=n,e.push(t[r])}}function qa(t){let o=t.flatMap(p).filter(V4),
e=r=>!!o[r]&&Number(f(o[r]))===1;return o.flatMap((r,n)=>e(n)&&!e(n+1)?[G4(o,n)]:[]).filter(r=>r.length>=$4&&r.length<=U4)}
var Ss=(t,o=vd)=>!So(t)||U(t,o).some(e=>!So(e)||Y(e,Z.disabled)),q4=t=>U(t,vd).flatMap(o=>["aria-label","title","data-da\
te","data-day"].map(e=>M(o,e))).filter(Boolean);function Td(t){return!x(t)||t.localName==="option"?"":$(t,"input")?t.value:
Q(t)||$(t,"select")?f(t):""}var ys=t=>`${ut(t)} ${p(t).map(ho).join(" ")}`;function j4(t){let o=i=>ht(i)&&x(i)&&!B(i)&&m(
i).pointerEvents!=="none"&&!Jn.test(ut(i))&&!Y(i,Z.closeOrDismiss)&&(!rt(f(i))||rs.test(f(i))||Ea.test(f(i))),e=t.filter(
o),r=e.filter(i=>!e.some(a=>a!==i&&w(a,i))),n=r.filter(i=>rs.test(ys(i))!==Ea.test(ys(i)));return n.length?n.map(i=>{let a=up.
test(ys(i))?Ga:1;return{arrow:i,months:rs.test(ys(i))?-a:a}}):(r.sort((i,a)=>Ct(c(i))[0]-Ct(c(a))[0]),({2:[-1,1],4:[-Ga,
-1,1,Ga]}[r.length]??[]).map((i,a)=>({arrow:r[a],months:i})))}function Es(t){let o=qa(t);if(!o.length)return null;let e=t.
flatMap(p),[[r]]=o,n=e.filter(i=>c(i).bottom<=c(r).top),s=n.find(i=>i.matches("input, select")&&/^\d{4}$/.test(Td(i)));return{
months:o.map(i=>i.map(a=>[nt(a),!Ss(a)])),labels:q4(r),heading:e.slice(0,e.indexOf(r)).map(Td).filter(Boolean),arrows:j4(
n).map(({arrow:i,months:a})=>({ref:nt(i),months:a,enabled:!Ss(i,1)})),year_field:s?nt(s):null}}var K4=/^(\d+(?:\.\d+)?) ?%?$/;function z4(t){let o=L0(t,"aria-valuenow"),e=o&&!t.hasAttribute("aria-valuetext")?K4.exec(
f(t))?.[1]:null;if(!e)return o;let[r,n]=[Number(t.ariaValueMin),Number(t.ariaValueMax??100)],s=100*(Number(o)-r)/(n-r);return[
Number(o),s].some(a=>Math.abs(a-Number(e))<1)||Number(e)<r||Number(e)>n?o:e}function Ho(t){return wt(t)?/^(checkbox|radio|submit|button|reset|image|file)$/.
test(t.type??"")?null:t.value??null:z4(t)}var ar=t=>[...t.files??[]].map(o=>o.name);var qo=t=>$(t,"select")?[...t.options]:[],Ad=t=>qo(t).filter(o=>o.selected).map(o=>o.label);function X4(t){let o=p(t).filter(
x);return t.matches("label")||p(t).some(r=>r.matches("select"))?!1:o.some(r=>r.matches("[role=combobox], [aria-haspopup]\
, [aria-expanded]"))?!0:!(D(t)||o.some(r=>r.matches("button, a[href]")))&&o.some(r=>Mt(r)||Le(r)&&!it(r))}var kr=K(t=>{if(!$(
t,"select")||re(t)===t)return null;let o=t.nextElementSibling;return o&&x(o)&&X4(o)?o:null});function Y4(t){if(re(t)!==t||
x(t))return kr(t);let o=E(t),e=r=>X(c(r),c(t))&&It(c(r),c(t));return(o&&p(o).find(r=>r!==o&&x(r)&&e(r)))??null}function Cd(t){
let o=$(t,"select")&&Y4(t);if(!o)return!1;let r=J(o,a=>a.matches("[role=listbox], [role=menu], [role=option]")).split(`
`).map(a=>a.replace(/^[×✕\s]+|[×✕▾▼\s]+$/g,"")),n=Ad(t),s=qo(t).filter(a=>a.label&&!n.includes(a.label));return!n.
every(a=>r.includes(a))&&s.some(a=>r.includes(a.label))}var Ld={recognises:t=>t.localName==="select",value:Ho,choices:Ad};var J4=12,Z4=44,Q4=12,tE=28,oE=/^rgba\(.*, 0\)$|^rgb\(255, 255, 255\)$/;function ja(t){let o=m(t).borderTopLeftRadius;return Xt(
t)&&parseFloat(o)>=(o.endsWith("%")?50:c(t).height/2-1)}function Id(t){let[o,e]=G(t);return e&&c(o).width===c(t).width?o:
t}function eE(t){let{width:o,height:e}=c(t);return!(e>=J4&&e<=Z4&&o>=1.5*e&&o<=3*e)||!ja(Id(t))||t.querySelector("input")||
u(t,"label")?.control?!1:Ot(t)||!B(t)&&Mt(t)}var _d=K(t=>{if(!t.firstElementChild||t.childElementCount>2||!eE(t))return null;
let[o,e]=G(t).filter(s=>c(s).width>1&&s!==Id(t));if(!o||e||f(t))return null;let{width:r,height:n}=c(o);return Math.abs(r-
n)<=2&&n>=c(t).height/2&&ja(o)?o:null});function rE(t){let o=_d(t);if(!o)return null;let[[e],[r]]=[o,t].map(n=>Ct(c(n)));
return m(t).direction==="rtl"?e<r:e>r}function Rd(t){let[{width:o,height:e},{borderTopWidth:r,backgroundImage:n}]=[c(t),
m(t)];return Math.abs(o-e)<=2&&e>=Q4&&e<=tE&&parseFloat(r)>0&&n==="none"&&!rt(f(t))}function kd(t,o){if(!f(t)&&!p(t).slice(
1).some(x))return oE.test(m(t).backgroundColor)?!1:null;let e=p(t).filter(r=>x(r)&&(r.localName==="svg"||Q(r)));return e.
length>0&&e.every(o)||null}function nE(t){if(!(Ot(t)||!I(t)&&Mt(t))||t.querySelector("input")||u(t,"label")?.control)return null;
if(Rd(t))return kd(t,Aa);let[e]=Ot(t)||!rt(f(t))?[]:G(t);return e&&Rd(e)&&!ja(e)?kd(e,pp):null}var Nd=new h;function Md(t){
let o=_d(t)?rE:nE,e=o(t);if(e===null)return null;let r=(Nd.get(t)??new d).add(e);Nd.set(t,r);let n=ct().filter(s=>s.localName===
t.localName);return{value:e,basis:r.size>1||n.some(s=>o(s)===!e)?"change":"guess"}}function o0(t){pt(["pointerdown"],o=>{let[e]=o.composedPath();W(e)&&yt(()=>t(e))})}var sE=["color","content","display","opacity","visibility","inset","margin","width","fill","mask-image"],iE=["transform",
"translate","scale","rotate","clip-path","border-width","box-shadow","stroke-dashoffset","padding","justify-content","fl\
oat","filter"],aE=20,Dd="[role=switch][aria-checked]:not(input), [role=checkbox][aria-checked]:not(input)",Bd=new h,Fd=t=>$(
t,"input")?t.checked:t.ariaChecked==="true",Ka=t=>x(t)&&!f(t)&&Xt(t);function cE(t){if($(t,"input")){let e=t.nextElementSibling,
r=x(t)?m(t).appearance==="none":!!e&&Ka(e);return t.matches("[type=checkbox], [type=radio]")&&r}let o=Ka(t)&&c(t).width>=
aE;return t.matches(Dd)&&(o||p(t).slice(1).some(Ka))}function Z0(t){let o=u(t,"label")??E(t)??t;return fE(o)?lE(t):p(o)}
var fE=K(t=>At(t)||p(t).filter(D).length>1),lE=t=>$(t,"input")&&t.nextElementSibling?[t,...p(t.nextElementSibling)]:p(t);
function Wd(t){let o=u(t,e=>Qt(m(e)));return(o?Ye(m(o)):Gt("rgb(255, 255, 255)")).at(0)}function uE(t,o){if(o.content!==
'""'&&!xo(o))return Qt(m(t))||$(t,"input")?o.color:"";let e=(o.borderTopWidth==="0px"||o.borderRightWidth==="0px")&&o.borderBottomWidth!==
"0px",r=b(t,"::before"),n=Qt(o)||r.content!=="none"&&Qt(r);return e&&!n?o.borderBottomColor:""}function pE(t,o){let[[e],
r]=[Gt(uE(t,o)),Wd(t)];return!!e&&!!r&&R0(e,r)}var Pd=t=>[...sE,...iE].map(o=>t.getPropertyValue(o));function cr(t){let o=[
"::before","::after"].map(i=>b(t,i)).filter(i=>i.content!=="none"&&!pE(t,i)),e=b(t),n=e.backgroundImage==="none"&&(!Qt(e)||
Ye(e).length>0)&&Wd(t)?.join()||e.background;return[...[t.textContent,...["d","src","href"].map(i=>M(t,i))],n,...Pd(e),...o.
flatMap(i=>[i.background,...Pd(i)])]}function Hd(t){let o=Z0(t),e=t.type==="radio"?xt(t):[];return[...o.flatMap(cr),...e.
map(r=>b(r).outlineStyle)].join()}function za(t){let o=Bd.get(t);return!o||o.checked===Fd(t)||o.looks!==Hd(t)?!1:!E(t)?.
getAnimations({subtree:!0}).length}function $d(){o0(t=>{let o=u(t,"label")?.control??u(t,Dd)??t;cE(o)&&Bd.set(o,{checked:Fd(
o),looks:Hd(o)})})}var Ud=new h;function Vd(t){let o=[...xt(t),...Z0(t)].filter(r=>r!==t),e=o.map(r=>["border-color","outline","font","text\
-decoration"].map(n=>b(r).getPropertyValue(n)));return[...o.flatMap(cr),...e].join()}var Gd=new h,qd=t=>xt(t).flatMap(p).
flatMap(cr).join();function dE(t){let o=Ud.get(t);return!!o&&!o.rival.checked&&o.paint===Vd(o.rival)}function mE(t){let o=[
...Gd.get(t)??[]].filter(([e,r])=>qd(e)!==r);return o.length===1&&o[0][0]!==t}var jd=t=>(dE(t)||mE(t))&&!document.getAnimations().
length;function Kd(){o0(t=>{let o=u(t,"label")?.control??t;if(!$(o,"input")||!o.matches("[type=radio][name]:not(:checked\
)")||x(o))return;let e=st(o.form??document,`[type=radio][name="${CSS.escape(o.name)}"]`),r=e.find(i=>i.matches(":checked"));
Gd.set(o,new g(e.filter(i=>i!==r).map(i=>[i,qd(i)])));let[n,s]=[o,r].map(i=>i&&xt(i).map(a=>b(a).background).join());r&&
$(r,"input")&&n!==s&&Ud.set(o,{rival:r,paint:Vd(r)})})}var Ya=(t,o)=>t.filter(e=>o.test(e)&&!Kl.test(e)&&!e.includes(":"));function Xa(t,o,e){let r=Ya(Xe(t),o),n=r.filter(s=>t.
classList.contains(s));return r.length>0&&n.length>0!==e}function Yd(t,o){if(!Lt(t))return Xa(t,v0,o);if(!o&&Ya([...t.classList],
v0).length)return!0;let e=Z0(t).filter(n=>Ya(Xe(n),v0).length);return e.length>0&&e.every(n=>Xa(n,v0,o))||!wt(t)&&Xa(t,ca,
o)}function hE(t,o){return t.indeterminate||o?.basis==="mixed"?{value:t.checked,basis:"mixed"}:za(t)||t.checked&&jd(t)?{
value:!t.checked,basis:"conflict"}:!x(t)&&Yd(t,t.checked)?{value:t.checked,basis:"conflict"}:o&&o.value!==t.checked?{...o,
basis:"conflict"}:{value:t.checked}}var zd=new h;function gE(t){let e=he(t).filter(i=>i.matches("svg, i")).flatMap(i=>[...vr(
i),i.textContent.trim()]),[r,n]=[Zl,Ql].map(i=>e.some(a=>i.test(a)));if(r===n||t.querySelector("input, [aria-checked]"))
return null;let s=(zd.get(t)??new d).add(!!r);return zd.set(t,s),{value:!!r,basis:s.size>1?"change":"guess"}}function r0(t){
let o=te(t,"aria-checked","aria-pressed");return $(t,"input")&&t.matches("[type=checkbox], [type=radio]")?hE(t,o):o&&(Yd(
t,o.value)||za(t))?{...o,basis:"conflict"}:!o&&t.matches("[role=menuitem], li")?gE(t)??Xd(t):o??bE(t)??Xd(t)??OE(t)??Md(
t)}function bE(t){let o=t.matches("[role=option]")?t.querySelector("input[type=checkbox]"):null,e=te(t,"aria-selected");
return o&&$(o,"input")&&e?.value===o.checked?e:null}var OE=t=>t.matches("[role=treeitem]")&&G(t).some(o=>!o.matches("inp\
ut")&&Y(o,"checkbox")&&x(o))?te(t,"aria-selected"):null;function Xd(t){if(wt(t)||!Y(t,Z.toggle))return null;let o=M(t,"d\
ata-state");if(/^(checked|on|unchecked|off)$/.test(o))return{value:/^(checked|on)$/.test(o),basis:"aria"};let e=Vo(t).filter(
r=>Y(r,Z.toggle));return P0(t,ca,e)}var e0=t=>r0(t)?.value??null,Nr=t=>!Lt(t)&&!t.hasAttribute("aria-pressed")&&!t.hasAttribute(
"aria-expanded")&&e0(t)!==null&&ht(t)&&x(t)&&!rt(f(t))&&!p(t).slice(1).some(D)&&!u(t,o=>Lt(o)||o.control),Jd={recognises:t=>e0(
t)!==null,checked:e0};var Ja=F("button","tab"),wE=t=>F("radio","option")(t)||Zd(t);function Zd(t){return!Ja(t)||t.matches("[aria-haspopup], [a\
ria-expanded]")?!1:Vo(t).filter(Ja).length>1&&(e0(t)??B0(t))!==null}function Ts(t){let o=p(t).find(e=>D(e)&&q(e));return!!o&&
(F("radio","checkbox")(o)||Zd(o))}function Za(t){let o=G(E(t)??t).filter(q),e=r=>Ja(r)&&!r.firstElementChild&&!r.matches(
"[aria-haspopup], [aria-expanded]")&&!ss(r);return o.length>1&&o.every(e)}function Qa(t){return wt(t)||D(t)&&!t.matches(
"[role=listbox]")?[]:t.matches("fieldset, [role=listbox], [role=radiogroup], [role=group]")?p(t).filter(o=>wE(o)&&o.localName!==
"option").filter(o=>e0(o)??B0(o)).map(ut):[]}var Qd={recognises:t=>t.matches("[role=listbox]")&&t.querySelector("[role=o\
ption]")?.checkVisibility(),choices:Qa};var xE=5,om=2,yE=3,SE=60,tn="[role=listbox], [role=menu], [role=tree]",EE=`${tn}, [role=option], label, legend, [aria-li\
ve], [role=alert]`,Q0=K(t=>{let o=s=>B(s)&&!w(s,t)&&x(s)&&!s.matches("[role=listbox]"),e=yE*c(t).height+SE,r=U(E(t),xE),
n=r.findIndex(s=>c(s).height>e||p(s).some(o));return n<0?r:r.slice(0,n)});function on(t){return t.localName!=="input"?t:
Q0(t).find(Xt)??Q0(t).at(-1)??t}var TE=t=>(/placeholder(?=$|[\s_-])/.test(ho(t).replace(/\S*:\S*/g,""))||oc(t)||t.matches(
Wt.prompt))&&!t.matches(Wt.choiceCalledPlaceholder)&&!p(t).some(B),oc=t=>t.matches('[data-placeholder=""], [data-placeho\
lder=true]'),em=t=>/^(text|email)$/.test(t.type??"")&&!parseFloat(m(t).borderBottomWidth),rm=t=>U(E(t),om).some(o=>Y(o,Z.
select)&&Q0(t).includes(o))&&em(t)&&!t.readOnly,Ir=t=>t.matches("[tabindex]:not([tabindex='-1'], [role], a)")&&!I(t)&&(Y(
t,Z.dropdown)||U(t,om).some(o=>Y(o,Z.select))),As=t=>(Ot(t)||!I(t)&&(Mt(t)||Le(t)))&&ss(t),Ie=t=>t.localName==="input"&&
(t.matches("[role=combobox], [aria-haspopup=listbox]")||rm(t))&&!t.matches("[aria-haspopup=dialog]:not([aria-autocomplet\
e=both])"),_e=t=>t.localName!=="select"&&(I(t)==="dropdown"||t.matches("[aria-haspopup=listbox]")||Ir(t)||Ie(t)),n0=t=>!B(
t)&&(t.matches("[aria-haspopup]:not([aria-haspopup=false], [aria-haspopup=dialog]), [role=menu][aria-expanded]")||Ir(t)),
tc=new h;function en(t){let o=ec(t)??t;return!!o.value&&o.value===tc.get(o)}function ec(t){if(wt(t)||!t.matches("[role=c\
ombobox]"))return null;let[o,e]=p(t).filter(r=>wt(r)&&it(r)&&x(r));return o?.value&&!e&&!rt(J(t,s0(t)))?o:null}var nm=t=>(Ie(
t)||!!ec(t))&&en(t)&&w(t,ft())&&(t.matches("[aria-expanded=true]")||rm(t));function sm(){pt(["input"],t=>{let[o]=t.composedPath();
t.isTrusted&&W(o)&&tc.set(o,o.value)}),pt(["pointerdown","keydown"],t=>{let o=ft(),e="key"in t?t.key==="Enter":t.composedPath()[0]!==
o;o&&e&&t.isTrusted&&tc.delete(o)})}var vE=(t,o)=>X(t,o)&&t.left<o.left&&t.height<2*o.height;function s0(t){let o=`${M(t,
"aria-labelledby")} ${M(t,"aria-describedby")}`.split(/\s+/),e=t.localName==="input"?o.filter(Boolean):[],r=i=>t.localName===
"input"&&ot(i)&&f(i)===t.ariaLabel,n=i=>{let[{top:a,bottom:l},[,A]]=[c(on(t)),Ct(c(i))];return ot(i)&&(A<a||A>l)},s=i=>{
let a=t.localName==="input"&&u(i,"[role=listbox]"),l=a&&!ot(a)?p(a).filter(A=>A.matches("[role=option]")):[];return l.length>
0&&l.every(A=>vE(c(A),c(t)))};return i=>i.matches(EE)&&!s(i)||TE(i)||zr.test(m(i).fontFamily)||i.ariaHidden==="true"&&!rt(
f(i))||e.includes(i.id)||r(i)||n(i)}function im(t){let o=J(on(t),s0(t));return rt(o)?o:""}function vs(t,o){let e=s0(o);return G(
t).filter(r=>!e(r)&&rt(J(r,e))).flatMap(r=>Xt(r)&&!p(r).some(B)?[r]:vs(r,o))}var tm=t=>(J(t,D)||f(t)).replace(/^[×✕]\s*|\s*[×✕]$/g,
"");function AE(t){let[o,e]=[on(t),s0(t)],r=vs(o,t);return rt(J(o,n=>e(n)||r.includes(n)))?[]:r.length||t.localName!=="i\
nput"||t.value?r.map(tm):vs(Q0(t).at(-1)??o,t).filter(n=>!D(n)).map(tm)}function CE(t){let o=em(t)?Q0(t).find(Xt):null,e=n=>ht(
n)&&!rt(f(n)),r=n=>/\s[×✕]$/.test(f(n))||!ht(n)&&p(n).some(e);return!!o&&vs(o,t).some(r)}function LE(t){return t.type===
"file"?ar(t):(t.localName==="input"?Ie(t)||CE(t):t.matches("[role=combobox]")||Ir(t))?AE(t):Qa(t)}var rc={recognises:()=>!0,
value:t=>Ho(ec(t)??t),choices:LE,checked:()=>null};var am=24,cm=6,RE=.8,fm=4,se="[role=option], [role^=menuitem], [role=treeitem]",Cs=new h,Rs=new h,lm=null,jo=t=>kr(t)??on(
t);function sc(t){let o=jo(t),e=U(o,fm).filter(n=>n.matches("[role=combobox], [aria-haspopup]")),r=p(o).filter(n=>!u(n,s=>s.
matches(se)));return[t,...r,...e]}function ic(t){let o=sc(t).flatMap(e=>e.getAttribute("aria-expanded")??[]);return o.length?
o.includes("true"):null}var um=t=>[...Ee(t,"aria-controls"),...Ee(t,"aria-owns")];function pm(t,o){return U(t).filter(r=>!w(
r,o)).find(r=>ot(r)&&x(r)&&f(r))??null}var Ls=t=>p(t).some(o=>o.matches(`${tn}, ${se}`)&&x(o));function kE(t){let o=sc(t).
flatMap(um).filter(e=>!w(e,t)).flatMap(e=>pm(e,t)??(Ls(e)&&f(e)?e:[]));return ac(o)}var ac=t=>[...new d(t)].filter(o=>!t.
some(e=>e!==o&&w(e,o)));function dm(t,o){if(!t.length)return[];let e=sc(o),r=ct().filter(n=>n.matches("[role=combobox], \
[aria-haspopup]")&&!e.includes(n)).filter(n=>!t.some(s=>w(s,n))).flatMap(um).filter(n=>!w(n,o));return t.filter(n=>!r.some(
s=>w(s,n)||w(n,s)))}function mm(t){let o=e=>{(!Rt(e)||e.checkVisibility({opacityProperty:!0}))&&(!x(e)||t(e))&&G(e).forEach(
o)};o(document.documentElement)}function NE(t){let o=Cs.get(t);if(!o)return[];let e=[];mm(i=>{let a=!o.has(i)&&!w(i,t);return a&&
(f(i)||p(i).some(it))&&e.push(i),!a});let r=jo(t),n=i=>u(i,tn)||Ls(i)||p(i).some(ot),s=e.flatMap(i=>{let a=pm(i,t);if(a||
n(i))return a??i;let l=t.localName==="input"&&w(r,i);return It(c(i),c(r))&&!l?i:[]});return dm(ac(s),t)}var IE=(t,o)=>It(
t,o)&&t.top<=o.bottom+am&&t.bottom>=o.top-am,_E=(t,o)=>Math.abs(c(t).left-c(o).left)<=cm&&Math.abs(c(t).top-c(o).bottom)<=
cm&&f(t).split(`
`).length>2;function ME(t){let o=jo(t),e=ic(t);if(!(e??(w(o,ft())||t===lm)))return[];let r=a=>(ot(a)||a.matches(tn))&&!w(
a,t)&&x(a)&&f(a)&&IE(c(a),c(o)),n=dm(ac(ct().filter(r)),t),s=a=>Ls(a)||t===ft()&&_E(a,o),i=n.filter(a=>ot(a)&&s(a)||qa([
a]).length);return i.length||!e?i:n.filter(a=>Ls(a)||!w(o,a))}function ie(t){let o=kE(t);if(o.length)return o;let e=(Rs.
get(t)??[]).filter(r=>r.isConnected&&x(r));return e.length?e:NE(t)}var nc=t=>ic(t)!==!1&&ie(t).length>0;function hm(t){if(Cs.
delete(t),nc(t)||Rs.set(t,ME(t)),lm=t,nc(t))return!0;let o=new y;mm(e=>!!o.add(e));for(let e of U(ft()))o.add(e);return Cs.
set(t,o),!1}function gm(t){return Rs.set(t,ie(t)),Cs.delete(t),!0}var bm=t=>Rs.get(t)??[],cc=t=>nc(t)&&(!!ic(t)||ie(t).some(
o=>p(o).some(ot)));function Om(t){let o=u(t,"[role=menu], [role=listbox]"),e=U(o,fm).find(ot);if(!o||!e||u(o,"nav, aside\
, header"))return!1;let[{width:r,height:n},{clientWidth:s,clientHeight:i}]=[c(e),document.documentElement];return Math.max(
r/s,n/i)<RE&&f(e)===f(o)}var wm=t=>o=>o.dispatchEvent(new KeyboardEvent(t,{key:"Unidentified",bubbles:!0,composed:!0})),ks=wm("keydown"),Ns=wm("k\
eyup");function xm([t,o,e]){let r=et(t);if(!r||!$(r,"select"))return!1;let n=ft(),s=n&&it(n)?n:null;s&&r.focus({preventScroll:!0});
let i=qo(r);if(!r.isConnected||o.some(a=>i[a]?.label!==e[a]))return!1;r.selectedIndex=-1;for(let a of o)i[a].selected=!0;
return r.dispatchEvent(new C("input",{bubbles:!0,composed:!0})),r.dispatchEvent(new C("change",{bubbles:!0})),ft()===r&&
s?.focus?.({preventScroll:!0}),!0}function ym(t){let o=n=>ge(n)||ot(n)&&p(n).filter(D).length>1,e=u(E(jo(t)),o);return e?
U(E(jo(t))).filter(n=>w(e,n)&&!ht(n)).find(n=>f(n)===f(e))??e:document.body}function fc(t,o){let[e,r]=Ct(c(t)),n={bubbles:!0,
composed:!0,pointerType:"mouse",detail:1,clientX:e,clientY:r};for(let s of o)t.dispatchEvent(new PointerEvent(s,n))}var lc=[
"pointerdown","mousedown","pointerup","mouseup"];function Sm(){let t=ym(ft()??document.body);return ft()?.blur?.(),fc(t,
lc),!0}function Em(t){let o=u(t,"details[open] > summary")??ym(t);return it(t)&&Es(ie(t))&&(t.focus?.({preventScroll:!0}),
fc(o,["mousedown"])),ft()?.blur?.(),fc(o,ge(o)?lc:[...lc,"click"]),!0}function Tm(t){return(window===top||document.hasFocus())&&
w(Je(t)?.around??t,ft())}var PE=/^(text|email|password|search|tel|url|textarea)$/,vm="cuelog-probe",fr=null,uc=null,rn=!1,Am=t=>U(t).findLast($n)??
t;function DE(t){let o=tt(t);if(visualViewport?.scale!==1||!So(t)||Vp(o))return null;let e=t0(t);return e&&(fr={accepted:q0(
t).map(Am),hit:null}),e}function BE(t){return!$(t,"input")&&!$(t,"textarea")||!PE.test(t.type)||t.readOnly||(t.select(),
t.focus(),ks(t),ft()!==t)?!1:(uc=t,fr={accepted:[Am(t)],hit:null},!0)}function Cm({gesture:t,ref:o}){let e=et(o);return e?
t==="click"?DE(e):BE(e)?[]:null:null}function pc(){let[t,o]=[fr?.hit===!1,uc];return fr=null,uc=null,o?.isConnected&&!t&&
Ns(o),t}var FE=()=>!dispatchEvent(new C(vm,{cancelable:!0}));function Lm(t){let o=et(t),e=r=>r.matches("iframe, frame, e\
mbed, object");rn=!!o&&!p(tt(o)).some(e)&&FE()}function WE(t){if(!fr||!t.isTrusted)return;let{accepted:o}=fr;fr.hit??=t.
composedPath().some(e=>o.includes(e)),!fr.hit&&(t.preventDefault(),t.stopImmediatePropagation())}function Rm(){pt(["poin\
terdown","mousedown","pointerup","mouseup","click","beforeinput"],WE),pt(["pointerdown"],t=>{t.isTrusted&&(rn=!1)}),Qe(vm,
t=>t.preventDefault())}var HE=3,$E=1e4,UE='img:is([alt=""], :not([alt])):is([src$=".gif" i], [src$=".svg" i], [src^="data:image/gif"], [src^="d\
ata:image/svg"])',VE=({effect:t,playState:o})=>o==="running"&&t?.getComputedTiming().endTime===1/0,dc=t=>VE(t)&&Number(t.
effect?.getComputedTiming().duration)<=$E,GE=t=>t.getKeyframes().some(o=>o.rotate??/rotate/.test(`${o.transform}`));function qE(t){
return[...g.groupBy(t,({target:e,pseudoElement:r})=>r?e:e?.parentElement)].flatMap(([e,r])=>r.length>=HE?[e]:[])}var km=kt(
()=>{let t=document.getAnimations().filter(dc).map(({effect:r})=>r),o=st(document,"animateTransform[type=rotate][repeatC\
ount=indefinite]"),e=[...t.filter(GE).map(({target:r})=>r),...qE(t),...o].filter(W);return new d(e.map(r=>u(r,"svg")??r).
filter(r=>!f(r)))}),Nm=t=>Y(t,Z.spinner)||t.matches("[role=progressbar]:not([aria-valuenow])"),Im=new d;function _m(t){Im=
t}var Mm=t=>t.matches(UE)&&!u(t,o=>D(o)||o.matches("tr, li"))&&[...Im].some(o=>w(o,t)&&!f(o===t?o.parentElement??o:o));var Is=class{constructor(o){this.loading=o}before=null;lines=[];invalid=new d;hash="";typedIn=null;press=null;view=null;filled=!1;lost=null;reverted=[];readsTooltips=!1;changes=new d;touched=new d;frames=[];left=new d;errors=[];leaving=!1;blocked=!1;upload=null;rewritten=new y;activity=0;timers=new g;reading=0;awaitsFrame=!1;busyAt=0;postedAt=-1/0;handedOverAt=-1/0;settled=!1;activityTold=0;framesTold=0},
H=new Is(!0);function Pm(){H=new Is(!1),_m(H.touched)}var Dm=new y;function _s(t,o){if(Dm.has(t))throw new T("cuelog has wrapped one native twice.");let e=new L(t,o);return Dm.
add(e),e}function dt(t,o,e){let r=t?.[o];!t||typeof r!="function"||(t[o]=_s(r,{apply:(n,s,i)=>e(()=>Reflect.apply(n,s,i),
i,s)}))}function Ms(t,o){let e=window[t];if(typeof e!="function")return;let r=_s(e,{construct:(n,s,i)=>o(()=>Reflect.construct(
n,s,i),s)});e.prototype.constructor=r,window[t]=r}function Ps(t,o,e){let r=Object.getOwnPropertyDescriptor(t,o);r?.configurable&&
Object.defineProperty(t,o,{...r,set(n){e(this,n,()=>r.get?.call(this)),r.set?.call(this,n)}})}function Bm(t,o,e){let r=Object.
getOwnPropertyDescriptor(t,o);if(!r?.configurable||!r.get)return;let n=_s(r.get,{apply(s,i){let a=Reflect.apply(s,i,[]);
return e(i,a),a}});Object.defineProperty(t,o,{...r,get:n})}function Fm(t,o,e){let r=Object.getOwnPropertyDescriptor(t,o);
if(!r?.configurable||!r.get)return;let n=_s(r.get,{apply:(s,i)=>e(Reflect.apply(s,i,[]))});Object.defineProperty(t,o,{...r,
get:n})}var Wm=["click","dblclick","auxclick","contextmenu","mousedown","mouseup","pointerdown","pointerup","keydown","keyup","k\
eypress","beforeinput","submit","dragstart","dragend","drop"],jE=new d(Wm),mc=new h,Hm=t=>t.handleEvent??t,hc=t=>Function.
prototype.toString.call(Hm(t));function KE(t,o,e){if(!jE.has(o)||!e||typeof Hm(e)!="function"||t===window&&hc(e).includes(
"_hitTargetInterceptor"))return;let r=mc.get(t)??new g;mc.set(t,r.set(o,(r.get(o)??new d).add(e)))}var nn=(t,o)=>t.flatMap(
e=>[...o].flatMap(r=>{let n=[...mc.get(e)?.get(r)??[]],s=Reflect.get(e,`on${r}`);return typeof s=="function"?[...n,s]:n})),
Ds=t=>nn([t],["click","mousedown"]).length>0,$m=()=>nn([window,document,document.body],["keydown"]).length>0;function Um(t){
let o=u(t,D)??t,e=[],r=t;for(;r&&r!==o;r=E(r))e.push(r);return[...e,o]}function zE(t,o){let e=t.composedPath().filter(W),
{clientX:r,clientY:n}=t;return{parts:yt(()=>Um(o)),point:"clientX"in t?[r,n]:null,types:new d,heardBy:new d,deaf:new d(e),
slipped:!1,heard:$n(o)||e.some(s=>Reflect.get(s,"protocol")==="javascript:")}}function XE({parts:t,point:o,heardBy:e},r){
let n=t[t.length-1];if(!o||!H.typedIn||e.size||n.type!=="submit"||!n.form)return!1;let{top:s,bottom:i,height:a}=n.getBoundingClientRect();
return a>0&&(o[1]<s||o[1]>i)&&!r.includes(n)}function YE(t){let o=t.composedPath(),[e]=o;if(!W(e)||!(t.isTrusted||H.press))
return;H.press??=zE(t,e);let{press:r}=H;r.types.add(t.type),t.type==="click"&&t.isTrusted&&(r.slipped=XE(r,o));for(let n of o){
let s=nn([n],[t.type]);s.length&&(r.heard=!0,r.deaf.delete(n),W(n)&&r.parts.includes(n)&&s.forEach(i=>r.heardBy.add(i)))}}
function Vm({parts:t,point:o,types:e,heardBy:r,deaf:n,heard:s,slipped:i}){if(!s||i)return"lost";let a=!t[t.length-1].isConnected,
l=a&&(o?Dt(o):ft()),A=l?yt(()=>Um(l)):t,P=new d([...r].map(hc));if(nn(A,e).some(z=>!P.has(hc(z))))return"lost";if(P.size)
return"heard";let V=[...n].filter(z=>z!==document.body&&z!==document.documentElement);return a||nn(V,e).length?"lost":"h\
eard"}function Gm(){pt(Wm,YE),dt(EventTarget.prototype,"addEventListener",(t,[o,e],r)=>{KE(r??window,o,e),r&&/^(mouse)?wheel$/.
test(o)&&Ap(r),t()})}function JE(t,o){let e={key:o,code:o===" "?"Space":"Slash",bubbles:!0,composed:!0,cancelable:!0},r=new KeyboardEvent("ke\
ydown",e),n=null;return r.preventDefault=()=>n??=r.currentTarget,t.dispatchEvent(r),t.dispatchEvent(new KeyboardEvent("k\
eyup",e)),n?!U(t).some(s=>s===n):!w(t,ft())}function qm([t,o]){let e=et(t);return!e||!$m()||!w(e,ft())?!1:[...o].some(r=>JE(
e,r))}function ZE(t){let{anchorNode:o,anchorOffset:e,isCollapsed:r}=getSelection()??{};if(!t.isContentEditable||!o||!r||
!t.contains(o))return!1;let n=document.createRange();return n.setStart(t,0),n.setEnd(o,e??0),!`${n}`&&!!t.textContent.trim()}
var gc=null,jm=!1,Km=()=>jm||!!gc&&ZE(gc);function zm(){pt(["input"],t=>{let[o]=t.composedPath();!t.isTrusted||!W(o)||(gc=
o,Tt.setTimeout(()=>{jm=!o.isConnected&&At(ft()??document.body)},0))})}var QE=600,t2=3,o2=160,bc=F("row","item","card","option"),ae=t=>G(t).flatMap(o=>I(o)?o:ae(o)).filter(F("cell"));function vt(t){
let o=I(t)==="row"?ae(t).filter(x):[];if(o.length)return o;let e=G(t).filter(x);return e.length===1&&I(e[0])!=="cell"&&!Q(
e[0])?vt(e[0]):e}var Fs=t=>t.length>1&&t.every(o=>X(c(o),c(t[0]))),Ym=t=>G(t).flatMap(o=>m(o).display==="contents"?Ym(o):
o.checkVisibility()&&!ot(o)?[o]:[]),e2=t=>!f(t).includes(`
`)&&!p(t).some(o=>D(o)&&f(o)!==f(t)),r2=t=>[t.previousElementSibling,t.nextElementSibling].some(o=>o?.className===t.className&&
m(o).display===m(t).display),n2=K(t=>{if(!m(t).display.endsWith("grid")||At(t)||u(t,bc))return[];if(r2(t))return[];let o=Ym(
t),e=[];for(let s of o){let i=e.at(-1),a=i?.at(-1);i&&a&&c(s).left>c(a).left?i.push(s):e.push([s])}let r=e.filter(s=>s.length>=
t2),n=o.filter(e2).length>o.length/2&&!o.some(s=>bc(s)||c(s).height>o2);return r.length>1&&n?r:[]}),s2=K(t=>{let o=G(t).
filter(r=>I(r)==="list"&&x(r)),e=(r,n)=>Fs(vt(r))&&vt(r).length===vt(o[0]).length&&vt(r).every((s,i)=>Math.abs(c(s).left-
c(vt(o[0])[i]).left)<1)&&(n===0||!X(c(r),c(o[n-1])));return o.length>1&&o.every(e)?o:[]}),Bs=t=>[...n2(t),...s2(t).map(o=>[
o])];function i0(t){let o=u(t,F("row","card")),e=u(E(t),r=>r===o||Bs(r).length);return(e&&Bs(e).find(r=>r.some(n=>w(n,t))))??
null}function Jm(t){let o=t.flatMap(p),e=o.find(i=>Bs(i).length);if(!e||o.some(i=>bc(i)&&x(i)&&!w(e,i)))return null;let r=Bs(
e),[n,...s]=r.map(i=>i.length>1?i:vt(i[0]));return a0(n,s)?r.slice(1):r}var sn=t=>p(t).filter(Q).every(o=>Number(m(o).fontWeight)>=
QE),i2=t=>!!t&&/^\P{L}*\d\P{L}*$/u.test(f(t));function a0(t,o){let e=t.filter(f),r=i=>B(i)&&I(i)!=="checkbox"||Ot(i);return e.
some(i=>/\d/.test(f(i))||p(i).some(r))||!Fs(e)||!o.length?!1:e.every(sn)&&!o.some(i=>i.every(sn))||t.some((i,a)=>f(i)&&o.
every(l=>i2(l[a])))}var Xm=t=>t.childElementCount===1&&t.firstElementChild?.matches("[colspan]:not([colspan='1'])")&&!!t.
textContent.trim()&&!t.querySelector("input, select, textarea, table");function Zm(t){let o=t.closest("tr"),e=[...o?.closest(
"table")?.rows??[]].filter(x);if(!o||!Xm(o)||f(o)!==f(t))return[];let r=i=>Xm(i)&&i.firstElementChild?.className===o.firstElementChild?.
className,[,...n]=e.slice(e.indexOf(o)),s=n.findIndex(r);return e.filter(r).length>1?[o,...s<0?n:n.slice(0,s)]:[]}var a2=80,Qm=20,c2=10,th=10,f2=4,l2=3,u2=20,Oc=t=>c(t).height<=a2&&Fs(vt(t)),Ws=(t,o)=>Math.abs(t-o)<=Qm;function Hs(t,o){
let[e,r]=[c(t),c(o)];if(X(e,r)||!Ws(e.left,r.left)||!Ws(e.right,r.right)||!Oc(o))return!1;let[n,s]=[t,o].map(a=>vt(a).map(
l=>c(l).left)),i=n.slice(1).filter(a=>s.slice(1).some(l=>Ws(l,a)));return i.length>0&&2*i.length>=Math.max(n.length,s.length)-
1}function oh(t,o){return w(t,o)||c(t).width<c(o).width-Qm?!1:Hs(o,t)||G(t).slice(0,f2).some(e=>oh(e,o))}var $s=t=>E(U(t,
th).at(-1)??t)??t,p2=t=>U(t,th).some(o=>G(E(o)??o).some(e=>oh(e,t)));function be(t){return U(t,c2).filter(e=>G(e).length>
1).findLast(e=>Oc(e)&&p2(e))??null}function eh(t){let[o,...e]=vt(t).map(r=>c(r).width);return e.every(r=>Ws(r,o))}function Us(t){
let o=t.filter(e=>e.childElementCount>=l2&&Oc(e));for(let[e,r]of o.slice(0,u2).entries()){let n=o.slice(e+1).filter(s=>Hs(
r,s));if(a0(vt(r),n.map(vt)))return n}return[]}var d2=4,yc=12,c0=2,an=F("table"),m2=F("row"),wc=kt(()=>ct().filter(t=>an(t)&&!Rt(t))),ce=K(t=>p(t).filter(o=>m2(o)&&u(o,
an)===t&&x(o))),Sc=(t,o)=>o.left<=t.right+c0&&o.right>=t.left-c0&&Math.abs(o.top-t.top)<=c0&&Math.abs(o.bottom-t.bottom)<=
c0,h2=(t,o)=>!w(t,o)&&!w(o,t)&&Math.abs(c(t).top-c(o).top)<=yc&&ce(t).length>1&&ce(t).length===ce(o).length&&ce(t).every(
(e,r)=>Sc(c(e),c(ce(o)[r]))),xc=K(t=>{let o=new d([t]);for(let e of o)for(let r of wc())h2(e,r)&&o.add(r);return wc().filter(
e=>o.has(e))});function rh(t,o){let e=xc(o),r=e.length>1?ce(o).indexOf(t):-1;return r<0?[t]:e.map(n=>ce(n)[r])}var nh=t=>t.
matches("thead th, thead td, [role=columnheader]")||g2(t),g2=t=>t.localName==="th"&&!t.parentElement?.querySelector(":sc\
ope > td"),cn=t=>an(t)&&ce(t).length>0&&ce(t).every(o=>vt(o).every(nh)),b2=(t,o)=>Math.abs(c(t).left-c(o).left)<=c0;function O2(t,o){
let[e]=Ct(c(o));return c(t).left<e&&e<c(t).right}function w2(t,o){let e=p(o).filter(i=>!Rt(i)),r=e.find(an);if(r){let i=ce(
r).some(a=>c(a).height>c0&&vt(a).some(nh));return b2(r,t)&&c(r).top-c(o).top<=yc&&!i}let n=vt(ce(t).at(-1)??t),s=i=>i.length===
n.length&&i.every((a,l)=>O2(a,n[l]));return n.length>1&&e.some(i=>f(i)&&s(vt(i)))}var x2=K(t=>{if(!cn(t))return null;let o=U(
t,d2).flatMap(r=>mt(r,1)).find(W);return o&&Math.abs(c(o).top-c(t).bottom)<=yc&&w2(t,o)?o:null});function y2(t){let o=x2(
t);return o?[t,p(o).find(an)??o]:[t]}function Me(t){let o=wc().map(y2).find(e=>e.length>1&&e.includes(t));return o||(xc(
t).length>1?xc(t):[t])}var S2=7,Tc=F("row"),Ec=t=>M(t,"aria-rowindex")||M(t,"row-index"),E2=K(t=>{let o=p(t).filter(e=>Tc(e)&&x(e));return g.groupBy(
o,e=>u(e,F("table"))===t?Ec(e):"")});function fo(t){let o=Tc(t)?u(t,F("table")):null;return(o&&Ec(t)?E2(o).get(Ec(t)):null)??
(o?rh(t,o):[t])}function sh(t){let o=G(t),e=s=>I(s)===I(t)&&G(s)[0]?.localName===o[0].localName,n=(I(t)==="item"||Lo(t)===
"treeitem")&&!Q(t)?o.filter(s=>!p(s).some(e)):o;return n.length&&n.length<o.length?n:null}function ih(t){let o=n=>Sc(c(t),
c(n)),e=U(t,S2).at(-1)??t,r=e.parentElement===document.body?document.body:e;return[...fo(t),...p(r).filter(n=>Tc(n)&&o(n)&&
x(n))]}var T2=3,v2=2,fn=F("row"),ln=F("row","item","card","option"),A2=F("table","list","dialog","form"),Jt=t=>`${t.localName}.${t.
classList[0]??""}`,Ao=K(t=>{let o=E(t);if(!o)return[];let e=s=>G(s)[0]?.localName,[r,n]=[Jt(t),e(t)];return G(o).filter(
s=>Jt(s)===r&&e(s)===n&&!Rt(s))}),bo=t=>Ao(t).length>1,Oe=t=>p(t).some(o=>o!==t&&(D(o)||o.onclick)),ch=t=>bo(t)&&Oe(t),C2=t=>Ht(
t)&&m(t).display!=="inline-block"||I(t)==="cell",fh=(t,o)=>f(t)!==f(o)||Oe(t),L2=(t,o,e)=>Y(t,e==="card"?Z.card:Z.holder)&&
(fh(t,o)||bo(t));function R2(t,o){let e=Ao(t).filter(n=>n!==t);if(!e.length)return!1;let r=n=>I(n)==="card"||Y(n,Z.card);
return o==="card"&&u(E(t),r)?!1:Oe(t)||e.some(Oe)||!X(c(t),c(e[0]))}var _r=t=>xo(m(t))&&!Ot(t)&&!!J(t,D);function k2(t,o){
if(o!=="card"||!_r(t)||u(t,r=>ln(r)||Y(r,Z.card)))return!1;let e=r=>Jt(r)===Jt(t)&&_r(r)&&f(r).includes(`
`);return G(E(t)??t).some(r=>r!==t&&e(r)&&X(c(r),c(t)))}var N2=t=>_r(t)&&G(E(t)??t).some(o=>_r(o)&&Oe(o)&&m(o).padding===
m(t).padding&&(c(o).left>c(t).right||c(o).right<c(t).left)),I2=(t,o)=>!o||!Oe(o)&&Oe(t)&&!N2(o)&&c(t).height<T2*c(o).height&&
!p(t).some(ch),_2=(t,o)=>G(t).some(e=>w(e,o)&&ch(e)),M2=(t,o,e)=>L2(t,o,e)||k2(t,e),P2=t=>A2(t)||t.localName==="main",D2=(t,o)=>I(
t)==="form"&&(!o||!Oe(o)&&bo(t)&&_r(t));function B2(t,o){let e=null;for(let r of U(t)){if(ln(r))return r;if(P2(r))return D2(
r,e)?r:e;if(!C2(r)){if(M2(r,t,o))return r;if(fh(r,t)){if(R2(r,o))return e&&_2(r,t)?e:r;if(I2(r,e)&&(e=r),r.localName==="\
section")break}}}return e}function Ko(t,o){let e=o==="row"?u(t,fn):null;if(e)return e;let r=B2(t,o);return o==="card"&&r&&
I(r)==="item"?u(r,qs)??r:o==="row"&&r&&!ln(r)?F2(r,t):r}function F2(t,o){let e=be(o);return!e||!w(e,t)?t:f(t)===f(o)&&!p(
t).some(n=>Ot(n)&&x(n))||!eh(e)?e:t}var Pe=t=>t.matches("th, [role=columnheader]");function W2(t){let o=E(t);return!!o&&
I(o)!=="table"&&Y(o,Z.notData)&&p(o).some(Pe)}var H2=t=>!f(t)&&c(t).height<=v2,$2=t=>!t.nextElementSibling&&($u.test(f(t))||
Uu.test(f(t))&&!J(t,D));function vc(t){let[o]=t.nextElementSibling?[]:ae(t).filter(f);return!!t.closest("tfoot")||!!o&&Vu.
test(f(o))}function U2(t){if($2(t)||H2(t)||xa.test(f(t))&&Ao(t).length<=2)return!1;if(!fn(t))return!Y(t,Z.notData);let o=ae(
t);return t.closest("thead")||vc(t)||W2(t)||o.length&&o.every(Pe)?!1:!(o.length===1&&(o[0].colSpan??1)>1)&&!o.some(r=>r.
matches("[role=columnheader]"))}var lh=(t,o)=>ln(t)&&xa.test(f(t).toLowerCase().replace(o.toLowerCase(),"\u2026"));function V2(t){
let o=fn(t)&&!t.previousElementSibling&&!t.nextElementSibling?ae(t):[],[e,r]=o.filter(n=>f(n)||n.firstElementChild);return o.
length>2&&!!e&&!r&&/^(\p{L}+ ){2}/u.test(f(e))&&!Oe(e)}var G2=t=>!t.previousElementSibling&&!t.nextElementSibling&&!t.firstElementChild&&
Y(t,"muted");function Vs(t){if(u(t,r=>Y(r,Z.skeleton)&&!f(r)||r.matches("[aria-busy=true]"))||V2(t)||G2(t))return!0;if(f(
t))return q2(f(t));let e=r=>D(r)||r.matches("img, canvas, video, iframe")||m(r).backgroundImage.includes("url(");return!p(
t).some(e)}var q2=t=>t.split(`
`).every(o=>Yn.test(o));function Gs(t){let o=u(t,F("table")),e=Number(t.getAttribute("aria-setsize")??o?.getAttribute("a\
ria-rowcount")??0);if(!e)return!1;let r=t.hasAttribute("aria-setsize")||!o?Ao(t).length:j2(o);return e<0||e>r}var j2=K(t=>new d(
p(t).filter(fn).map(o=>fo(o)[0])).size);function Mr(t){let o=new d(t);return t.filter(e=>!u(E(e),r=>o.has(r)))}function K2(t,o){
let e=w(t,p(o).find(s=>Q(s)&&x(s))??null),[r,...n]=e&&!bo(t)?p(t).filter(Q):[];return!!r&&sn(r)&&!n.some(s=>/\p{L}/u.test(
f(s)))&&E(t)===o}function z2(t,o){let e=i=>!Ht(i)&&f(i)&&!o.includes(i)&&!bt(i)&&!K2(i,o[0])&&!Y(i,Z.notData),r=t.filter(
i=>x(i)&&e(i)&&Ao(i)[0]===i).map(i=>Ao(i).filter(e)),n=r.find(i=>i.length>1),s=n?.length===2?r.find(i=>i!==n&&i.length>1&&
w(n[1],i[0])):null;return n&&s&&a0(vt(n[0]),s.map(vt))?s:n??r.find(([i])=>G(i).length>1||Q(i)&&_r(i))??[]}var qs=t=>_r(t)&&
f(t).includes(`
`)&&bo(t);function X2(t){let o=Mr(t.filter(e=>x(e)&&qs(e)));return o.every(e=>E(e)===E(o[0]))?o:[]}function Ac(t,o){if(t.
length===2&&Me(t[0])[1]===t[1]&&cn(t[0]))return Ac([t[1]],o);let e=t.flatMap(p).filter(s=>t.length>1||s!==t[0]||I(s)!==o),
r=o==="card"&&t[0]===document.documentElement?X2(e):[],n=[F(o),s=>o==="card"&&Y(s,Z.card),s=>r.includes(s),s=>ln(s)&&s.localName!==
"option",s=>Y(s,Z.holder)&&!t.includes(s)];for(let s of n){let i=e.filter(s);if(i.length)return ah(Mr(i.filter(x)).filter(
U2),o)}return t[0]===document.documentElement?o==="row"?Us(e):[]:e.some(s=>s.matches("table, ul, ol"))?[]:ah(z2(e,t),o)}
var Y2=t=>t.closest("table")?.rows[0]===t&&sn(t)&&!Oe(t);function ah(t,o){let[e,...r]=t;return o==="row"&&e&&(!fn(e)||Y2(
e))&&a0(vt(e),r.map(vt))?r:t}function uh(t){let o=e=>{let[r,n]=G(e).filter(x);return!!n&&!X(c(r),c(n))&&!!r.className&&!!f(
r)&&!p(r).some(it)&&Ao(r).length===G(e).filter(x).length};return Mr(t.filter(e=>e.childElementCount>1&&o(e)))}function dh(t){let[o,e]=t.map(et),r=o&&E(o);if(!o||!e||!r)return null;let[n,s]=[c(o),c(r)],i=[n.left-s.left,n.top-s.top,
s.width,s.height].map(Math.round),a=[M(e,"class").trim(),M(e,"style"),M(e,"src")],l=[document.body.innerText,ct().filter(
A=>A.checkVisibility()).length];return[nt(r),i,a,l].join(`
`)}var ph=t=>u(t,o=>o.matches("[draggable=true], li, tr, [role=listitem]"));function J2(t,o){let e=E(ph(t)??document.body);
return!e||w(e,o)||!!ph(o)}function mh(t){let[o,e]=t.map(et),r=o&&E(o);if(!o||!e||!r||w(e,o))return null;let[n,s]=[c(o),c(
e)];return!(n.height>0&&s.height>2*n.height)||r===E(e)||It(n,s)&&J2(o,e)?null:{ref:nt(r),size:r.childElementCount,text:o.
textContent}}function hh(t){let[o,e]=t.map(et),r=u(E(o),A=>w(A,e)),n=r?G(r).filter(A=>A.checkVisibility()):[],[s,i]=[o,e].
map(A=>n.findIndex(P=>w(P,A)));if(!o||!e||s<0||i<0)return null;let a=(A,P)=>f(n[A])===f(P);return n[s].localName===n[i].
localName&&a(s,o)&&a(i,e)?[s,i]:null}function gh(t){let[o,e]=t.map(et);return!e||p(e).some(r=>r.matches("canvas, iframe"))?
null:{is_under_it:!!o&&to(c(o),c(e)),text:f(e),classes:p(e).map(r=>M(r,"class").trim())}}var Cc=t=>/^(grab|move|all-scroll)$/.
test(m(t).cursor);function bh(t){let o=Bt.has(I(t))?t:Ko(t,"item");if(!o||Cc(t))return t;let e=p(o).filter(r=>Cc(r)&&!Cc(
E(r)??o)&&x(r));return e.length===1&&!rt(J(e[0],Pt))?e[0]:t}var Z2=400,Lc=16,Oh=512,Q2=t=>t.naturalWidth===1&&t.naturalHeight===1&&t.matches("[data-src], [data-srcset], [data-origi\
nal], [data-lazy-src]")&&to(c(t),io());function wh(t,o){let e=new OffscreenCanvas(o,o).getContext("2d",{willReadFrequently:!0});
try{return e?.drawImage(t,0,0,o,o),e&&e.getImageData(0,0,o,o).data}catch{return null}}var xh=(t,o)=>wh(t,o)?.filter((e,r)=>r%
4===3),tT=t=>[Lc,Oh].every(o=>wh(t,o)?.every(e=>e===255)),yh=t=>m(t).backgroundImage==="none"&&[Lc,Oh].every(o=>xh(t,o)?.
every(e=>!e)),oT=t=>t.complete&&t.naturalWidth>1&&yh(t),Rc=new y;function Sh(t){return $(t,"canvas")?!Rc.has(t)&&(yh(t)||
tT(t)):$(t,"img")?t.complete&&!t.naturalWidth||Q2(t)||oT(t):t instanceof SVGSVGElement&&m(t).backgroundImage==="none"?!t.
getBBox().width&&!t.getBBox().height||eT(t):$(t,"object")?js(t.data):$(t,"embed")?js(t.src):!f(t)&&Ks(t)}function eT(t){
let{left:o,right:e,top:r,bottom:n}=c(t),s=a=>a.left>e||a.right<o||a.top>n||a.bottom<r,i=[...t.children].map(c).filter(a=>a.
width||a.height);return m(t).overflow!=="visible"&&i.length>0&&i.every(s)}function Eh(t){let o=t.childElementCount===1&&
!Xt(t)&&!f(t)&&t.firstElementChild,[,e]=o&&/^url\("([^"]+)"\)$/.exec(m(o).maskImage)||[];return!!o&&(e?js(e):Ks(o)&&!Xt(
o))}function js(t){let o=O.getEntriesByName(t);return Number(o.at(-1)?.responseStatus)>=Z2}function Ks(t){let[,o]=/^url\("([^"]+)"\)$/.
exec(m(t).backgroundImage)??[];return!!o&&js(o)}var Th=K(t=>!($(t,"img")||$(t,"canvas"))||!/fill|cover/.test(m(t).objectFit)?
!1:!!xh(t,Lc)?.every(o=>o===255));function un(){let t=[document.documentElement,document.body].map(o=>o&&m(o).overflowY);return/hidden|clip/.test(t.find(o=>o!==
"visible")??"")}var rT=t=>t.matches("dialog, [role=dialog], [role=alertdialog], [role=menu], [role=listbox], [class*=mod\
al i]")&&!At(t)&&t.checkVisibility({visibilityProperty:!0})&&!!u(t,ot),vh=kt(()=>{if(frameElement?.getAttribute("scrolli\
ng")==="no")return!0;let t=[window,document,document.documentElement,document.body].some(fs),o=!!document.body&&Zt(document.
body);return un()&&!t&&!o&&!ct().some(rT)}),nT=t=>m(t).position==="fixed"&&!t.offsetParent,zs=(t,o)=>!to(t,io())&&(vh()||
!!u(o,nT))&&!u(o,e=>!At(e)&&(Zt(e)||fs(e))),Ah=()=>vh()&&[document.documentElement,document.body].some(t=>t?.scrollHeight>
io().bottom+1);var Lh=20,sT=4,iT=8,Xs=t=>Gt(t.backgroundColor).some(ve)||Ye(t).length>0||k0(t.backdropFilter,"blur")>iT;function Nc(t){
let o=m(t);return Th(t)?!0:t.localName!=="rect"?Xs(o):Gt(o.fill).some(ve)&&o.fillOpacity==="1"}var f0=t=>!!u(t,o=>m(o).opacity!==
"1"||m(o).mixBlendMode!=="normal"),kc=K(t=>["::before","::after"].flatMap(o=>{let e=b(t,o);if(e.content==="none"||e.inset!==
"0px"||e.position!=="absolute")return[];let r=e.display!=="none"&&e.visibility==="visible"&&e.opacity==="1",n=parseFloat(
e.width)>=t.clientWidth-1&&parseFloat(e.height)>=t.clientHeight-1;return r&&n&&Ic(e)&&e.mixBlendMode==="normal"&&Xs(e)?[
{side:o,level:Number(e.zIndex)||0}]:[]})),Ic=t=>[t.transform,t.scale,t.translate,t.clipPath,t.maskImage,t.filter].every(
o=>o==="none");function aT(t,o){let e=U(o);return e.some((r,n)=>{if(t===c(r)||m(r).position==="static"||!kc(r).length)return!1;
let s=e.slice(0,n).filter(A=>{let P=m(A);return P.position!=="static"||P.zIndex!=="auto"||!Ic(P)}),i=Math.max(0,...s.map(
Pr)),a=kc(r).some(({side:A,level:P})=>P>i||P===i&&(A==="::after"||!s.length)),l=!s.some(A=>A.matches(":modal, :popover-o\
pen"))&&!Zt(r);return a&&l&&Ft(c(r),t)&&!f0(r)})}function Rh({left:t,right:o,top:e,bottom:r}){if(un())return{left:t,right:o,
top:e,bottom:r};let{scrollHeight:n,scrollWidth:s}=document.documentElement,[i,a,l]=[io(),_t.scrollX(),_t.scrollY()];return No(
i,{left:t+a-Math.max(0,s-i.right),right:o+a,top:e+l-Math.max(0,n-i.bottom),bottom:r+l})}function cT(t,o){let e=U(o).some(
n=>!w(n,t)&&Number(m(n).zIndex)<0),r=!At(t)&&Xs(m(t));return(e&&r||kc(t).length>0)&&!f0(t)}var lr=(t,o)=>fT(t,o)||dT(t,o)||
mT(t,o)||aT(t,o)||gT(t,o)||OT(t,o)||xT(o);function fT(t,o){let e=Ft(io(),t)?Dt(Ct(t)):null;if(!e||w(o,e))return!1;if(w(e,
o))return cT(e,o)&&!Ch(o,t);let r=U(e).filter(P=>!w(P,o)),n=u(o,P=>G0(P)||m(P).position==="fixed"),s=!!n&&!G0(n),i=r.some(
P=>/fixed|sticky/.test(m(P).position)),l=!(s||!!n&&!n.scrollLeft&&r.some(P=>lT(P,o)))&&(i||!w(n??document.documentElement,
e)),A=P=>l&&Ft(c(P),io(),Lh)||!(l&&n)&&Ft(c(P),l?Rh(t):t);return r.some(P=>A(P)&&Nc(P)&&!f0(P))&&!Ch(o,t)}function lT(t,o){
let e=u(o,n=>E(n)===E(t)),r=n=>m(n).position==="sticky"&&m(n).left;return!!e&&!!r(e)&&r(e)!=="auto"&&r(e)===r(t)}function Ch(t,o){
if(m(t).pointerEvents!=="none")return!1;let e=t.animate({pointerEvents:["auto","auto"]},{fill:"both"}),r=m(t).pointerEvents===
"none"||!!u(t,"[inert]")||w(t,Dt(Ct(o)));return e.cancel(),r}function uT(t){let o=m(t);if(!ot(t)&&!(o.position==="relati\
ve"&&o.pointerEvents==="none"))return!1;let e=o.clip==="auto"&&t.checkVisibility({visibilityProperty:!0});return Ic(o)&&
e&&Nc(t)&&!f0(t)}var kh=K(t=>G(t).filter(uT)),pT=t=>m(t).position==="fixed"&&m(t).pointerEvents==="none",Pr=t=>Number(m(
t).zIndex)||0;function dT(t,o){let[e,r]=[0,!1];for(let n of U(o)){let s=E(n);if(!s||Zt(n)||m(n).position==="sticky"||(r||=
m(n).position==="fixed",n.matches(":modal, :popover-open")))return!1;e=Math.max(e,Pr(n));let i=l=>Pr(l)>e||Pr(l)===e&&!!(n.
compareDocumentPosition(l)&Node.DOCUMENT_POSITION_FOLLOWING),a=l=>{let A=No(c(l),V0(l));return r?pT(l)&&Ft(A,t):m(l).position!==
"fixed"?Ft(A,t):Ft(A,io(),Lh)||!u(o,Zt)&&Ft(A,Rh(t))};if(kh(s).some(l=>l!==n&&a(l)&&i(l)))return!0}return!1}var mT=(t,o)=>t!==
c(o)&&!Zt(o)&&kh(o).some(e=>Pr(e)>=0&&m(e).position==="absolute"&&Ft(No(c(e),V0(e)),t)),hT=K(t=>st(t,"rect").filter(o=>{
if(m(o).pointerEvents!=="none"||o.closest("defs, clipPath, mask, pattern, symbol"))return!1;let e=u(o,n=>m(n).clipPath!==
"none"||m(n).maskImage!=="none");return o instanceof SVGGraphicsElement&&o.getScreenCTM()?.b===0&&!e&&m(o).visibility===
"visible"&&Nc(o)&&!f0(o)}));function gT(t,o){let e=o instanceof SVGElement&&u(o,"svg"),r=n=>!!(o.compareDocumentPosition(
n)&Node.DOCUMENT_POSITION_FOLLOWING)&&Ft(c(n),t);return!!e&&hT(e).some(r)}var bT=kt(()=>G(document.body??document.documentElement).
filter(t=>Number(/ ([\d.]+)px$/.exec(m(t).boxShadow)?.[1])>io().right&&Gt(m(t).boxShadow).every(ve)&&ot(t)&&t.checkVisibility(
{visibilityProperty:!0})&&!f0(t))),OT=(t,o)=>bT().some(e=>!to(c(e),t)&&!u(o,r=>Pr(r)>=Pr(e)||r.matches(":modal, :popover\
-open"))),wT=kt(()=>st(document,"dialog:modal").find(t=>{let o=b(t,"::backdrop");return o.opacity==="1"&&Xs(o)})),xT=t=>!!wT()&&
!u(t,o=>o.matches(":modal, :popover-open"));function pn(t){if(!lr(c(t),t))return!1;let o=Qo(t),e=U(o).filter(r=>!w(r,t));
return!t.labels||e.some(r=>c(r).height>sT*c(t).height)}var yT=(t,o)=>ot(t)&&E(t)===E(o)&&c(t).width<c(o).width;function Nh(t){
let{textAlign:o,direction:e,paddingLeft:r,fontSize:n}=m(t);if(t.localName!=="input"||e!=="ltr"||!/^(start|left)$/.test(o))
return!1;let[{left:s,top:i,height:a},l,A]=[c(t),parseFloat(n),t.value??""],P=s+t.clientLeft+parseFloat(r),V=new DOMRect(
P,i+(a-l)/2,A.length*l/2,l),at=u(Dt(Ct(V)),lt=>lt.matches("button")||yT(lt,t))??[...t.labels??[]].find(ot);return!!at&&!at.
textContent.includes(A)&&lr(V,t)}var ST=[255,255,255,1],_c=.06,ET=3,TT=3.5,Ih="rect, circle, ellipse, path, polygon, image, use",vT=/^linear-gradient\(rgb(?:(?!gradient).)*, 0\) ([\d.]+)(%|px)\)$/,
AT=12,CT=/^\d[\d.,]{1,6}$/,LT=.55,RT=18,Mc=t=>m(t).getPropertyValue("-webkit-text-security")!=="none";function kT(t,o,e){
if(!$(t,"select"))return CT.test(t.value??"")&&t.scrollWidth-t.clientWidth>e/2;let r=t.selectedOptions[0]?.label??"";return/^\d{2,}$/.
test(r)&&m(t).textOverflow!=="ellipsis"&&o<(r.length-1)*LT*e+e/4}function _h(t){if(!t.matches("input, textarea, select")||
!t.checkVisibility({opacityProperty:!0}))return!1;let{paddingLeft:o,paddingRight:e,paddingTop:r,paddingBottom:n,fontSize:s,
appearance:i}=m(t),a=t.localName==="select"&&i!=="none"?RT:0,l=t.clientWidth-parseFloat(o)-parseFloat(e)-a,A=kT(t,l,parseFloat(
s)),P=t.clientHeight-parseFloat(r)-parseFloat(n),V=t.localName==="input"?l:Math.min(l,P);return t.clientWidth>AT&&(A||V<
parseFloat(s)/3||!parseFloat(s))}function Mh(t,o){let e=U(o).map(m),{webkitTextFillColor:r,fill:n,fillOpacity:s,stroke:i}=m(
o);if(Mc(o))return!0;let a=n==="none"||Number(s)<_c;if(o.closest("svg text")&&a&&i==="none")return!0;let l=Gt(r)[0]?.[3]||
1,A=e.reduce((V,z)=>V*Number(z.opacity),l),P=e.some(({filter:V})=>k0(V,"blur")>TT||k0(V,"opacity")<_c);return A<_c||P||t.
height<ET}function Ys(t){let o=m(t);if(!Ks(t))return o;let{backgroundColor:e,backgroundClip:r,backgroundSize:n}=o;return{
backgroundImage:"none",backgroundColor:e,backgroundClip:r,backgroundSize:n}}var NT=(t,o)=>!Zt(o)&&!At(o)&&lu(Ys(o),c(o),
t)||Ye(Ys(o));function Ph(t,o){let e=o instanceof SVGTextContentElement&&u(o,"svg");if(!e||m(o).stroke!=="none"||m(o).textShadow!==
"none")return!1;let r=st(e,Ih).findLast(l=>!!(o.compareDocumentPosition(l)&Node.DOCUMENT_POSITION_PRECEDING)&&Ft(c(l),t));
if(r?.localName!=="rect")return!1;let[[n],[s]]=[o,r].map(l=>Gt(m(l).fill)),i=m(r).fillOpacity==="1"&&U(r).every(l=>m(l).
opacity==="1"),a=m(r).visibility==="visible"&&!r.closest("defs, clipPath, mask, pattern, symbol");return!!n&&!!s&&i&&a&&
ve(s)&&R0(n,s)}function IT(t,o){let{webkitTextFillColor:e,fill:r,stroke:n}=m(o),s=u(o,"svg");if(!s)return Gt(e)[0];if(!(o instanceof
SVGTextContentElement)||n!=="none")return;let[i,a]=[t.left+t.width/2,t.top+t.height/2],l=A=>Ft(c(A),{left:i,right:i,top:a,
bottom:a},t.height/2);return st(s,`${Ih}, line, polyline`).some(l)?void 0:Gt(r)[0]}function Js(t,o){let{textShadow:e,webkitTextStrokeWidth:r}=m(
o),n=IT(t,o),s=u(o,P=>Qt(Ys(P))),i=s?NT(t,s):[ST];if(!n||!i.length||!i.every(P=>R0(P,n)))return!1;let a=s??document.documentElement;
if(!(!!s||!m(a).colorScheme.includes("dark"))||e!=="none"||parseFloat(r))return!1;let A=P=>Ft(c(P),t,t.height)&&(!P.contains(
o)&&P.matches("img, video, canvas, svg, iframe")||P!==s&&Qt(Ys(P))||["::before","::after"].map(V=>b(P,V)).some(V=>V.content!==
"none"&&Qt(V)));return(!!s||window===top)&&!p(a).some(A)}function Dh(t,o){for(let e of U(o)){if(Zt(e))return!1;let[,r,n]=vT.
exec(m(e).maskImage)??[];if(r&&t.top>=c(e).top+Number(r)*(n==="%"?c(e).height/100:1))return!0}return!1}var _T=3,MT=.6,PT=.7,DT=1.5,Bh=({left:t,right:o,top:e,bottom:r})=>Math.max(0,o-t)*Math.max(0,r-e),BT=t=>!Qt(m(t))&&m(t).
visibility==="visible"&&m(t).backfaceVisibility==="visible"&&Number(m(t).opacity)*(Gt(m(t).webkitTextFillColor)[0]?.[3]??
0)>=PT&&rt(f(t)),FT=K(t=>G(t).filter(o=>ot(o)&&BT(o))),WT=(t,o)=>to(c(t),o)&&Do(t).filter(e=>e.height<DT*o.height).some(
e=>Bh(No(No(e,ke(t)),o))>MT*Bh(o));function Fh(t,o){let e=r=>!f(r).startsWith(f(o));for(let r of U(o,_T)){let n=E(r);if(!n||
Qt(m(r)))return!1;if(FT(n).some(s=>s!==r&&WT(s,t)&&e(s)))return!0}return!1}var HT=/\d+\)?(?: \d+){2,}/g,$T=/\d+\)?(?: \d+){2,}|\d+(?:\s[-–:/]\s\d+)+/g,UT=/[\da-z][\da-z .,]*[\da-z]/gi;function Wh(t,o){
let{direction:e,unicodeBidi:r}=m(o);if(e!=="rtl")return[];let n=m(document.body).direction==="ltr"?$T:HT;return[...t.data.
matchAll(r.includes("override")?UT:n)].filter(i=>{let[a,l]=[i.index,i.index+i[0].length-1].map(A=>Lr(t,A,A+1)[0]);return!!a&&
!!l&&X(a,l)&&l.left<a.left}).map(([i])=>i)}var Hh=t=>t.childElementCount>1&&m(t).flexDirection==="row-reverse"&&m(t).direction===
"ltr"&&m(t).display.endsWith("flex")&&/^\s*\d+\s*[-–:/]\s*\d+\s*$/.test(t.textContent);var De="\u22EF",dn=`\uFFFD${De}\uFFFD`,VT=.4,GT=2,$h=60,qT=/^[-−]?\p{Sc}?\d[\d.,]*\d$/u;function Pc(t,o){let{left:e,right:r,
top:n,bottom:s}=No(t,o);return r-e>=Math.min(GT,t.width)&&s-n>=VT*t.height}var jT=t=>m(t).transform.startsWith("matrix3d");
function KT({left:t,top:o,width:e,height:r},n){let s=Math.ceil(e/$h);return Array.from({length:s},(a,l)=>t+l*e/s).some(a=>lr(
new DOMRect(a,o,e/s,r),n))}function zT(t,o){let[e,r]=[ke(o),t.data.trim()?Lr(t):[]],n=z=>!Pc(z,e)||[zs,lr,Js,Ph,Mh,Dh,Fh].
some(at=>at(z,o));if(t.data.trim()&&!r.length&&!c(o).height&&u(o,jT)||r.length&&r.every(n))return De;let s=r.every(z=>Pc(
z,e)&&z.left>=e.left&&z.right<=e.right),a=(r.length>1||r[0]?.width>$h)&&r.some(z=>KT(z,o)),l=Wh(t,o);if(l.length)return l.
reduce((z,at)=>z.replace(at,dn),t.data).replace(/\s+/g," ");if(s&&!a)return M0(t,o);let A=z=>Pc(z,e)&&!(a&&lr(z,o)),P=(z,at)=>Lr(
t,z,at).some(A);return t.data.replace(/\p{Lo}|[^\s\p{Lo}]+/gu,(z,at)=>{let lt=at+z.length;return P(at,lt)?qT.test(z)&&!(P(
at,at+1)&&P(lt-1,lt))&&!u(o,Jo=>m(Jo).textOverflow==="ellipsis")?dn:z:De}).replace(/\s+/g," ")}var Uh=K(t=>Hh(t)?dn:po(t)?
or(t).trim()&&De:Po(t,Uh,zT));function we(t){let o=t.map(e=>$t(Uh(e))).join(`
`);return!o.includes(De)||o===t.map(f).join(`
`)?null:o.replace(/⋯(\s*⋯)+/g,De)}var XT=4,YT=/\b[dmy]{1,4}([./-])[dmy]{1,4}\1[dmy]{1,4}\b/i,Zs=[["day",/(^|[-_[ ])(dd|day|tag|jour)\]?$/i],["month",/(^|[-_[ ])(mm|month|monat|mois)\]?$/i],
["year",/(^|[-_[ ])(yyyy|year|jahr|année)\]?$/i]];function Vh(t){let o=$(t,"select")?t.options[0]?.label??"":"";return[
...vo(t).map(([,r])=>r),o,M(t,"name"),t.id].map(r=>Zs.find(([,n])=>n.test(r.trim()))?.[0]).find(Boolean)}var Qs=K(t=>{if(!wt(
t)||!Vh(t))return null;let o=s=>p(s).filter(i=>B(i)&&q(i)),e=U(E(t),XT).find(s=>o(s).length>=Zs.length),r=e?o(e):[],n=r.
filter(wt).flatMap(s=>Vh(s)??[]);return!e||r.length!==Zs.length||new d(n).size!==Zs.length?null:{around:e,parts:r.map((s,i)=>[
s,n[i]])}});function Gh(t){if(!$(t,"input")||t.type!=="text")return"";let[o]=mt(t,1),e=[...vo(t).map(([,n])=>n),o&&!go(o)?
Yt(o):""],r=Ee(t,"aria-describedby");return YT.exec([...e,...r.map(Yt)].join(`
`))?.[0]??""}var qh={recognises:Je,value:t=>(Je(t)?.boxes??[]).map(o=>o.value).join("")};var JT=t=>st(t,Wt.codeLine).sort((o,e)=>c(o).top-c(e).top).map(o=>o.textContent).join(`
`),jh={recognises:F("editor"),value(t){return wt(t)?Ho(t):t.matches(Wt.codeEditor)?JT(t):/[^\s\u200b]/.test(t.textContent)?
J(t,o=>Y(o,Z.placeholder)&&!o.isContentEditable):""}};var Kh={period:/period|meridiem|am.?pm/,year:/year/,month:/month/,day:/day/,hour:/hour/,minute:/minute/,second:/second/},
ZT={9999:"year",28:"day",29:"day",30:"day",31:"day",23:"hour",59:"minute"},QT=/^(date|time|datetime-local)$/,Xh=t=>($(t,
"input")?t.value:f(t)).replace(/\p{Cf}/gu,"");function tv(t){let o=(M(t,"data-type")||M(t,"aria-label").split(",")[0]).toLowerCase(),
e=Object.keys(Kh).find(r=>Kh[r].test(o));return e||(/^[ap]m$/i.test(Xh(t))?"period":ZT[M(t,"aria-valuemax")]??"")}function ti(t){
let o=Ro(t),e=o.map(tv);return e.map((r,n)=>r==="minute"&&e[n-1]==="minute"?"second":r||M(o[n],"aria-valuemax")!=="12"?r:
e[n+1]==="minute"?"hour":"month")}var zh=t=>t.flatMap(o=>/^(year|month|day)$/.test(o)?o[0]:[]).join("");function Yh(t){return Ro(
t).length?zh(ti(t)):!$(t,"input")||!QT.test(t.type)?null:zh(new Intl.DateTimeFormat().formatToParts().map(o=>o.type))}function ov({
hour:t,minute:o,second:e,period:r}){let n=/^p/i.test(r??"")?1:0;return[r?String(Number(t)%12+12*n).padStart(2,"0"):t,o,...e?
[e]:[]].join(":")}var Jh={recognises:t=>Ro(t).length>0,value(t){let o=Ro(t).map(a=>Xh(a).replace(/^\d$/,"0$&"));if(!o.some(
a=>/\d/.test(a)))return"";let e=ti(t),r=e.every((a,l)=>a&&(a==="period"?/^[ap]/i:/^\d+$/).test(o[l])),n=Object.fromEntries(
e.map((a,l)=>[a,o[l]])),s=n.year&&n.month&&n.day&&`${n.year}-${n.month}-${n.day}`,i=n.hour&&n.minute&&ov(n);return r&&(s||
i)?[s,i].filter(Boolean).join("T"):o.join(" ")}};var ev=40,Dc=new h;function Zh(t){let o=p(E(t)??t);if(o.length>ev||o.some(n=>n.localName==="canvas"))return null;let e=c(
o[0]),r=n=>[n.left-e.left,n.top-e.top,n.width,n.height];return o.flatMap(n=>[...r(c(n)),...cr(n)]).join()}function Qh(t){
let o=Dc.get(t);return!o||o.value===Ho(t)||o.looks!==Zh(t)?!1:!E(t)?.getAnimations({subtree:!0}).length}function tg(){pt(
["keydown"],t=>{let[o]=t.composedPath();!W(o)||!o.matches("[role=slider]:not(input)")||Dc.has(o)||yt(()=>{let e=Zh(o);e&&
Dc.set(o,{value:Ho(o),looks:e})})})}function og(t){if(I(t)!=="slider")return null;let[o,e]=wt(t)?[M(t,"min")||"0",M(t,"m\
ax")||"100"]:[M(t,"aria-valuemin"),M(t,"aria-valuemax")];return parseFloat(o)<=parseFloat(e)?[parseFloat(o),parseFloat(e)]:
null}var eg={recognises:t=>I(t)==="slider"&&(!wt(t)||re(t)!==t),value:Ho};var Bc={recognises:t=>t.matches("input[role=combobox][aria-haspopup=dialog]")||F("field","slider")(t)&&!Ie(t),value:Ho},
rg={recognises:t=>t.localName==="input"&&/^(text|search|email)$/.test(t.type??"")&&(t.matches("[aria-autocomplete=list],\
 [aria-autocomplete=both]")||[t,E(t)??t].some(o=>Y(o,Z.typeAhead)))&&Bc.recognises(t),value:Ho},ng={recognises:t=>t.list,
value:Ho};var rv={"native list":Ld,"option group":Qd,toggle:Jd,segments:Jh,"code boxes":qh,editor:jh,slider:eg,suggestions:ng,"typ\
e-ahead":rg,field:Bc,popup:rc},sg=Object.entries(rv),oi=t=>sg.find(([,o])=>o.recognises(t))?.[0]??"popup";function Fc(t,o){
return sg.find(([,r])=>r[t]&&r.recognises(o))?.[1][t]??rc[t]}var Be=t=>Fc("value",t)(t),Wc=t=>Fc("choices",t)(t),zo=t=>Fc(
"checked",t)(t);var nv=.35,sv=4;function iv(t){let[,o,e]=p(t);if(o?.localName!=="div"||e||o.textContent.trim()||xo(m(o)))return!1;let r=[
t,o].flatMap(n=>["::before","::after"].map(s=>b(n,s)));return m(t).backgroundImage==="none"&&r.every(n=>n.content==="non\
e")}function ig(t){if(!t.matches("[role=progressbar][aria-valuenow]"))return!1;let o=c(t),[e,r]=p(t).filter(P=>P!==t&&Qt(
m(P)));if(r||!Qt(m(t))||o.width<sv*o.height||!e&&!iv(t))return!1;let n=Number(M(t,"aria-valuemin")),s=Number(M(t,"aria-v\
aluemax")||100),i=(Number(M(t,"aria-valuenow"))-n)/(s-n),{left:a,right:l}=e?No(c(e),o):{left:0,right:0},A=Math.max(0,l-a)/
o.width;return Math.abs(i-A)>nv&&!t.getAnimations({subtree:!0}).length}var ag=F("card","item","row");function cg(t){if(!ag(t))return[];let o=e=>!to(c(e),c(t))&&G(E(t)??t).some(r=>ag(r)&&Ft(c(
r),c(e)));return p(t).filter(e=>m(e).position==="absolute"&&!w(t,e.offsetParent)&&o(e))}var av=/^(?:[\p{L}.:]{1,4}\s?)?[\p{Sc}\s-]*\d[\d.,'\s-]*(?:[\p{Sc}%]|\p{Lu}{3}|kr\.?|zł)?$/u,cv=2,fv=4;function lv(t,o){
let e=b(t,o);if(e.content==="none"||e.position!=="absolute")return!1;let[r,n,s]=[e.top,e.width,e.height].map(parseFloat);
return Math.abs(r/c(t).height-.5)<.2&&s<=fv&&n>c(t).width/2}var ei=t=>m(t).textDecorationLine.includes("line-through")||
m(t).position==="relative"&&["::before","::after"].some(o=>lv(t,o)),uv=t=>t.localName==="del"&&ei(t)&&rt(J(E(t)??t,o=>ei(
o)||D(o))),Fe=t=>uv(t)||pv(t),pv=t=>ei(t)&&av.test(f(t))&&U(E(t),cv).some(o=>/\d/.test(J(o,ei)));var fg="[role=tab], nav a, [role=listbox]:not([aria-multiselectable=true]) [role=option]",ri="[aria-selected=true], [ari\
a-current]:not([aria-current=false])",Hc=new h,ni=t=>u(t,"[role=tablist], [role=listbox], nav")??E(t)??t;function lg(t){
let o=new d(p(t));return[...p(ni(t)).filter(r=>!o.has(r)).flatMap(cr),document.body.innerText].join()}var dv=t=>t.matches(
"[role=option]")&&st(ni(t),ri).length>1,ug=t=>Hc.has(t)&&t.matches(ri)&&!dv(t)&&!document.getAnimations().length&&Hc.get(
t)===lg(t);function mv(t){let o=e=>["backgroundColor","color","fontWeight"].map(r=>Reflect.get(b(e),r)).join();return new d(
st(ni(t),fg).map(o)).size===1}function pg(){o0(t=>{let o=u(t,fg),e=!!o&&!o.matches(ri)&&!!ni(o).querySelector(ri);o&&e&&
!mv(o)&&Hc.set(o,lg(o))})}var hv={value:!0,basis:"conflict"},gv=F("image","frame");function $c(t){let o=bm(t),e=_e(t)&&oi(t)!=="option group";if(e&&
oc(t))return"";let[r,n]=[s0(t),cg(t)],s=a=>Fe(a)||o.includes(a)||n.includes(a)||e&&r(a);return/\d/.test(f(t))||!!t.querySelector(
"del")||e||o.length||n.length?J(t,s):f(t)}function bv(t){if(f(t))return!1;let o=s=>s.matches("img, video, iframe")&&c(s).
width>1&&x(s),e=s=>(D(s)||r(s))&&x(s),r=s=>gv(s)||s.matches("svg, canvas, video")||s!==t&&m(s).backgroundImage.includes(
"url(")||s!==t&&!!u(s,n)&&c(s).height>1&&Qt(m(s)),n=s=>s!==t&&w(t,s)&&F("item","card")(s);return B(t)?!!t.isContentEditable&&
p(t).some(o):p(t).some(e)}function We(t){let o=I(t)??"text",e=Be(t),r=Ie(t)&&!e?im(t):"",n=Object.entries({checked:zo(t)===
null?null:r0(t),selected:ug(t)?hv:D0(t),enabled:Mu(t),invalid:Bu(t),expanded:cs(t),required:Fu(t),read_only:Wu(t)});return{
role:o,name:D(t)||o==="image"?ut(t):M(t,"aria-label"),text:M(t,"aria-valuetext")||r||$c(t),value:r?null:e,choices:Wc(t),
focused:ft()===t,is_draft:nm(t),leads_here:Hu(t),is_belied:Cd(t)||Qh(t)||ig(t),date_order:Yh(t),has_wordless_content:bv(
t)||$(t,"input")&&t.validity.badInput,...Object.fromEntries(n.map(([s,i])=>[s,i?.value??null])),basis:Object.fromEntries(
n.flatMap(([s,i])=>i?.basis?[[s,i.basis]]:[]))}}function Dr(t){let o=zo(t);return o!==null?String(o):t.matches("select, \
[type=file]")?Wc(t).join(", "):String(Be(t))}var Ov=16;function dg(t){let o=window===top?u(t,ot):null,e=o&&E(o);if(!o||!e?.matches(":hover")||o.matches(":hover"))return null;
let[r,n]=[c(e),c(o)];if(n.top-r.bottom<Ov||!It(r,n))return null;let s=[(Math.max(r.left,n.left)+Math.min(r.right,n.right))/
2,(r.bottom+n.top)/2];return w(e,Dt(s))?null:s}function l0(t){let o=Eo(t);if(!o)return null;let[e]=o,r=We(e);o.length>1&&(r.text=o.map($c).join(`
`));let n=Ko(e,"item"),s=c(tt(e)),i=()=>it(e)&&Js(s,e)||_h(e)||Nh(e),l=!!r.value&&(Mc(e)||i())?De:null;return{element:r,
painted:r.value===null?we(o):l,widget:oi(e),password:e.type==="password",native:wt(e)||e.localName==="option"?e.type??"o\
ption":null,hidden:re(e)!==e,has_double:!!kr(e),placeholder:M(e,"placeholder")||Gh(e),bounds:og(e),readonly:!!e.readOnly,
segments:Ro(e).map((A,P)=>[nt(A),ti(e)[P]]),date_parts:Qs(e)?.parts.map(([A,P])=>[nt(A),P])??[],options:qo(e).map(A=>[A.
label,!A.matches(":disabled")]),values:qo(e).map(A=>A.value),out_of_reach:s.height>0&&zs(s,tt(e)),gap:dg(e),context:n?gt(
f(n)):""}}var lo=K(t=>t.normalize("NFKC").toUpperCase().toLowerCase().replace(/[^\p{L}\p{N}]+/gu,"")),wv=t=>t.normalize("NFKC").replace(
/[\s\ufe0f]+/g,"");function Vt(t){let o=t.split(/[^\p{L}\p{N}\p{M}]+/u).map(lo).filter(Boolean),e=o.length?lo:wv,r=e(t),
n=o.length?o:[r];return{hasWords(s){let i=e(s);return n.every(a=>i.includes(a))},isIn:s=>e(s).includes(r),is:s=>e(s)===r}}
var xv=kt(()=>{let t=new d;for(let o of ct()){if(!(Oo(o)||o.localName==="slot")&&!_0(o)&&!tr().has(o))continue;let r=o;for(;r&&
!t.has(r);r=E(r))t.add(r)}return t});function yv(t,o){let e=[...Zo(o)].filter(no).map(r=>r.data);return t.isIn(e.join(""))&&
Zr(o)}function uo(t,o){let e=[],r=n=>{if(Se(n)||!xv().has(n)&&!t.hasWords(n.textContent))return!1;let s=n.localName!=="s\
elect"&&G(n).filter(r).length>0,i=(!s||yv(t,n))&&t.isIn(f(n));return i&&e.push(n),i||s};return o.forEach(r),e}var mg={subtree:!0,childList:!0,attributes:!0,characterData:!0,attributeOldValue:!0,characterDataOldValue:!0},hg=()=>{},
gg=[];function Sv({type:t,target:o,attributeName:e,oldValue:r}){return t==="childList"?!0:r!==(W(o)?o.getAttribute(e??""):
o.nodeValue)}function bg(t){let o=t.filter(Sv);o.length&&hg(o)}var si=new MutationObserver(bg),mn=()=>bg(si.takeRecords());
function ii(){si.takeRecords()}function Og(t){hg=t,si.observe(document,mg),dt(Element.prototype,"attachShadow",o=>{let e=o();
return e.mode==="closed"&&iu(e),si.observe(e,mg),gg.push(new N(e)),e})}var He=()=>gg.flatMap(t=>t.deref()??[]);var Fr=kt(()=>[document.body,...He().flatMap(e=>[...e.children]).filter(e=>e.checkVisibility())].flatMap(e=>(e?.innerText??
"").split(/[\n\t]/)).map(e=>e.trim()).filter(Boolean));function wg(t,o,e){let r=[];for(let n=400;n>0&&(o+=e)in t;n-=t[o].
length)r.push(t[o]);return e>0?r.join(`
`).slice(0,400):r.reverse().join(`
`).slice(-400)}function hn(t,o,e,r){let n=new d(o),s=[];for(let[i,a]of t.entries()){if(s.length===e)break;n.has(a)||!r(a)||
(n.add(a),s.push([wg(t,i,-1),a,wg(t,i,1)]))}return s}var Vc=()=>[document,...He()].flatMap(t=>st(t,`[aria-invalid], :use\
r-invalid, ${Wt.invalid}`)).filter(Pu);function xg(){let t=ft();H.lines=yt(Fr),H.before=new d(H.lines),H.invalid=new d(yt(
Vc)),H.hash=location.hash,H.typedIn=t?.matches("input, textarea")?t:null}function ai(t){if(H.settled=!0,!H.before||!H.changes.
has("dom"))return[document.title,[],[],!1];let[o,e]=[H.lines,Fr()],r=a=>a.length<5e3,[n,s]=[hn(e,o,t,r),hn(o,e,t,r)],i=!n.
length&&!s.length&&o.length===e.length&&o.some((a,l)=>a!==e[l]);return[document.title,n,s,i]}function yg(t){let o=Vt(t);
return hn(H.lines,Fr(),40,e=>o.isIn(e))}function ci(t){let o=ft(),e=t?[o?.selectionStart,o?.selectionEnd,String(getSelection()).
length,getSelection()?.focusOffset]:[];return{byKey:t,focused:o,place:[_t.scrollX(),_t.scrollY(),...e].join()}}function Sg(t){
let o=ci(t.byKey);return o.place!==t.place||t.byKey&&o.focused!==t.focused}var Eg=()=>st(document,"img, canvas, video, e\
mbed, iframe, [style*='url(']").some(t=>u(t,o=>H.rewritten.has(o))),Tg=t=>Eg()||hn(Fr(),H.lines,1,o=>t.some(e=>o.includes(
e))).length>0;function vg(){return hn(Fr(),H.lines,1,o=>!/\b(no|0)\b/i.test(o)&&!fp.test(o)).length>0||Eg()}var vv=/\d|^[:«_]|[=+/]|[a-z][A-Z]{2}|[b-df-hj-np-tv-xz]{6}/,Av=/^[:«_]r/,Cv=/^[a-z_-]{1,20}$/i,oe=K(t=>{if(D(t)||!t.firstElementChild||
t.localName==="form")return[];let o=st(t,"input[type=radio], [role=radio]");return new d(o.map(e=>M(e,"name"))).size===1?
o:[]});function jc(t){let o=M(t,"href");if(!$(t,"a")||/^(#!?|javascript:.*|)$/i.test(o)||!/^https?:/.test(t.protocol))return"";
let e=[...new v(t.href).searchParams].map(([n,s])=>`/?${n}=/${Cv.test(s)?s:"*"}`),r=o.startsWith("#")?"":t.pathname+e.join(
"");return t.origin===location.origin?r+t.hash:r.length>1?`elsewhere:${r}`:""}var Lv=t=>wt(t)&&t.name&&(t.type==="hidden"||
!x(t));function Rv(t){if(t.hasAttribute("name"))return M(t,"name");if(oe(t).length)return M(oe(t)[0],"name");if(!B(t)&&!t.
matches("[aria-haspopup=listbox]"))return"";let o=[t.previousElementSibling,t.nextElementSibling].filter(W).filter(Lv),e=o.
length===1?M(o[0],"name"):"";return/csrf|token/i.test(e)?"":e}var gn=t=>t.replace(/(?<=.)[-_]/g,"").toLowerCase(),Gc=(t,o)=>o.
test(t)?"":t,Co=K(t=>{let o=kv(t);return o?{...qc(o),...qc(t)}:qc(t)});function kv(t){let o=Yr(t);return o&&D(t)&&p(o).filter(
D).length===1?o:null}function qc(t){if(!t.attributes.length&&!oe(t).length)return{};let o=t.matches("button, input[type=\
checkbox], input[type=radio]")&&t.value!=="on",e={testid:Xr.map(r=>M(t,r)).find(Boolean)??"",id:Gc(M(t,"id"),vv),name:Gc(
Rv(t),Av),value:o?M(t,"value"):"",href:jc(t),autocomplete:Gc(M(t,"autocomplete"),/^(on|off|no\w*|false)$/)};return Object.
fromEntries(Object.entries(e).filter(([,r])=>r&&r.length<=200))}function ur(t){let o=I(t);return oe(t).length?"radios":o===
"button"?t.form&&/^(submit|image)$/.test(t.type??"")?"submit":"button":o==="editor"||t.localName==="textarea"?"textarea":
o==="field"&&$(t,"input")?t.type:o==="switch"?"checkbox":o??""}var Ag=new h,fi=new h,xe=null,Cg=t=>t.toLowerCase().replace(/[^\p{L}1-9]/gu,"");function Nv(t,o){let e=/^\D*(\d+)[.,](\d\d)\D*$/.
exec(o);return/^[1-9]\d*$/.test(t)&&!!e&&Number(e[1]+e[2])===Number(t)}function Kc(){let t=xe?.field.value??"";xe&&(xe.old&&
t===xe.old||Nv(xe.typed,t))&&fi.set(xe.field,t),xe=null}function Lg(t){return xe?.field===t&&Kc(),fi.has(t)&&fi.get(t)===
t.value}function Rg(){pt(["focus","change","blur"],t=>{let[o]=t.composedPath();if(!W(o)||!o.matches("input, textarea")||
Ie(o))return;let[e,r]=[Ag.get(o),o.value??""];t.type==="focus"?Ag.set(o,r):e!==void 0&&Cg(e)!==Cg(r)&&xe?.field!==o&&(Kc(),
xe={field:o,old:e,typed:r})}),pt(["click","keydown","input"],t=>{let[o]=t.composedPath();t.isTrusted&&Kc(),t.type==="inp\
ut"&&t.isTrusted&&W(o)&&fi.delete(o)})}var $e=new g;function li([t,o]){let e=et(t);if(H.filled=!0,e&&$e.set(e,{step:o,held:Dr(e),marks:Uo(Co(e))}),$e.size>100){
let[r]=$e.keys();$e.delete(r)}return!!e}function _v(t,o){if(t.isConnected)return t;if(o==="{}")return null;let e=ct().filter(
r=>B(r)&&Uo(Co(r))===o);return e.length===1?e[0]:null}function kg(t,{held:o,marks:e}){let r=_v(t,e);return!r||!q(r)||Dr(
r)===o?!1:!it(r)||!Dr(r).trim()||Dr(r)===r.defaultValue}var zc=()=>[...$e].filter(t=>kg(...t)).map(([,{step:t}])=>t),Mv=()=>[
...$e].filter(([t,{held:o}])=>Lg(t)&&t.value!==o).map(([,{step:t}])=>t);function Ng(){if(!(!H.lost||H.filled))for(let[t,
o]of $e)!H.lost.includes(o.step)&&(!t.isConnected||kg(t,o))&&$e.delete(t)}function Ig(){pt(["click","keydown"],t=>{let o=t.
type==="click"||"key"in t&&t.key==="Enter";!t.isTrusted||!o||!$e.size||(H.lost??=yt(zc),H.reverted=Mv())})}var _g=7,Pv=8,Dv=9,Bv=2,Xc=1.15,Fv=40,Mg=80,Wv=.2,Yc="legend, caption, summary, figcaption";function eo(t){if(bt(t)){let r=t.
localName.match(/^h(\d)$/)?.[1];return Number(r??(M(t,"aria-level")||Bv))}if(t.matches(Yc)||Y(t,Z.heading))return _g;let o=m(
t);return(Number(o.fontWeight)>=xs||parseFloat(o.fontSize)>Xc*parseFloat(m(document.body).fontSize))&&Nt(t)===f(t)&&!u(t,
D)?Pv:0}var ui=t=>u(t,o=>bt(o)||o.matches(Yc))??(eo(t)?t:null);function fe(t){let o=p(t).slice(0,Fv).find(r=>Q(r)&&x(r));
if(!o)return null;let e=u(o,r=>bt(r)||r===t);return e&&bt(e)?e:eo(o)?o:null}var Hv=F("section","form","dialog","card","i\
tem","sidebar","menu"),bn=t=>Hv(t)||t===document.body||t.localName==="main",$v=t=>W(t)&&!t.firstChild&&m(t).flexGrow!=="\
0"&&m(E(t)??t).flexDirection==="row"&&!c(t).height,Uv=t=>mt(t,1).filter(o=>!$v(o)).map(c).every(o=>o.height>0&&o.height<
Mg&&X(o,c(t))),Vv=(t,o)=>xo(m(t))&&c(t).bottom-c(o).bottom>Mg&&bo(t);function Pg(t){let o=E(t);if(bt(t)&&o?.localName===
"li"&&o.children.length===1&&!Q(o))return o;let e=t;for(let r=E(e);r&&!bn(r)&&!(!(r.localName==="header"||Y(r,Z.headingBar))&&
(!Uv(e)||Vv(r,e)));r=E(e))e=r;return e}function Gv(t,o){let[e,r,n]=[t,o,document.body].map(a=>parseFloat(m(a).fontSize)),
s=Number(m(t).fontWeight)>=Math.min(xs,Number(m(o).fontWeight)),i=e>Xc*n&&Math.max(e/r,r/e)<Xc;return!bt(t)&&i&&s&&!/\d/.
test(f(t))}function Dg(t,o,e){let r=fe(t);if(!r||t.localName==="table")return!1;let n=eo(o)||Dv;if(n<_g){let i=(parseFloat(
m(r).fontSize)>=parseFloat(m(o).fontSize)||xo(m(t)))&&!bo(t),a=t.previousElementSibling!==e&&(f(r)===f(t)?!!t.nextElementSibling:
i);return eo(r)<=n||a&&Gv(r,o)}return bt(r)||Jt(r)===Jt(o)&&Jt(t)===Jt(e)}function Bg(t){let[o,e]=Io(t);if(e||bn(o)||p(o).
some(qv))return[];let r=Pg(o),n=mt(r,1).filter(W),s=n.findIndex(i=>Dg(i,t,r));return s<0?n:n.slice(0,s)}var qv=t=>B(t)||
F("table","list")(t);function pi(t){let o=u(t,D);if(!o||o.matches("summary, [aria-expanded]"))return o;let e=mt(o,1).find(
W);if(!Ot(o)||!e||D(e)||mt(o,-1).length)return null;let[r,n]=[c(o),c(e)];return Math.abs(r.width-n.width)<Wv*r.width&&n.
top>=r.bottom-1&&f(o).startsWith(f(t))?o:null}function jv(t,o){let e=p(t).find(D);return!!e&&Jt(e)===Jt(o)&&f(t).startsWith(
f(e))}function Kv(t){let o=t.hasAttribute("aria-expanded")?zt(t,M(t,"aria-controls")):null;return o&&x(o)&&!w(o,t)?o:null}
var Fg=(t,o)=>bn(t)||bt(o)&&xo(m(t))&&bo(t);function zv(t,o){let e=E(t);return!e||bn(e)||!Fg(e,o)||J(e,r=>r===t||D(r))?t:
e}function Io(t){let o=E(u(t,Yc));if(o)return[o];let e=pi(t),r=u(t,bt)??t,n=Pg(e&&w(e,r)?e:r),s=e&&Kv(e);if(s&&!w(n,s))return[
n,s];let i=E(n);if(!i)return[n];let a=at=>Dg(at,r,n)||!!e&&Jt(at)===Jt(n)&&jv(at,e),[l,A]=[mt(n,-1),mt(n,1).filter(W)],P=A.
findIndex(at=>a(at)||at.localName==="footer"&&!bn(i));if(P<0&&!l.filter(W).some(a)&&i!==document.body&&(Fg(i,r)||!l.some(
Yt)))return[zv(i,r)];let z=P<0?A:A.slice(0,P);return[n,...z.filter(at=>i!==document.body||at.localName!=="footer")]}var Xo=[],Ue=new d,$g=()=>Xo.map(({element:t,...o})=>({...o,is_still_in_frame:window!==top&&t.isConnected&&Nt(t)===o.text})),
Ug=()=>Xo.length>0&&Ue.size>0;function Vg(){Xo.length=0}function Jv(){let t=frameElement?.getBoundingClientRect();return!frameElement||
!t?!1:!(t.right>0&&t.bottom>0&&t.left<parent.innerWidth&&t.width>1&&t.height>1)||!frameElement.checkVisibility({opacityProperty:!0,
visibilityProperty:!0})}function Jc(t){if(document.readyState==="loading")return;let o=!Ue.size;for(let e of t){if(Ue.size>=
30)break;Ue.add(W(e)?e:e.parentElement)}o&&Ue.size&&Tt.requestAnimationFrame(di)}function di(){let t=[...Ue].filter(W).filter(
o=>o.isConnected&&o.textContent.length<=400);Ue.clear(),Jv()||yt(()=>t.forEach(nA))}var Zv=t=>t.playState==="running"&&t.
effect?.getComputedTiming().endTime!==1/0;function Wg(t){!U(t).flatMap(e=>e.getAnimations({subtree:e===t})).some(Zv)||!t.
textContent.trim()||(Ue.size||Tt.requestAnimationFrame(di),Ue.add(t))}var Gg=t=>(t.innerText??f(t)).split(/[\n\t]/).every(
o=>!o.trim()||H.before?.has(o.trim())),Qv=t=>!f(t).includes(`
`)&&!eo(t)&&!u(t,"tr, li, a, button")&&Ao(t).length===1;function tA(t,o){let e=U(t).filter(n=>o.contains(n));if(t.contains(
o)||e.some(ot)||Zc(t))return!1;let r=n=>!!f(n)&&Gg(n);return e.some(n=>n.localName==="li")||Ao(t).some(r)}function oA(t){
if(p(t).some(B)||u(t,"tr"))return null;let o=u(t,Et)??p(t).find(Et);return o?tA(t,o)?null:Et(o):ot(t)||Qv(t)||me(t)?"tex\
t":null}function eA(t){let o=e=>e.replace(/\d+/g,"0");for(let e of Xo)e.element!==t||e.text===Nt(t)||(e.replaced||=e.role===
"text"&&!ot(t)||o(e.text)===o(Nt(t)))}function rA(t){let o=zn(t)[1].trim();if(!(/\p{L} \p{L}/u.test(o)&&Gt(b(t,"::after").
color).some(Jr))||!p(t).some(B)||Xo.some(n=>n.text===o))return;let r={is_progress:!1,is_error:!0,is_alarm:!0,is_bad_news:!0,
replaced:!1};Xo.length<20&&Xo.push({element:t,text:o,painted:null,role:"text",...r})}function nA(t){if(!f(t))return Wg(t);
if(rA(t),Gg(t))return eA(t);let o=oA(t);if(!o)return;let e=we([t]);if(e!==null&&Wg(t),e!==null&&!rt(e))return;let r=Xo.find(
n=>n.text===Nt(t)&&!n.replaced);r?r.painted&&(e??r.text).length>=r.painted.length&&(r.painted=e):fA(t,o,e)}var Zc=t=>!!u(
t,Qr)||p(t).some(Qr),sA=t=>me(t)||[er,lp].some(o=>o.test(f(t)))&&!sp.test(f(t)),iA=t=>t.matches("progress, [role=progres\
sbar], [aria-busy=true]")||Y(t,Z.spinner);function aA(t,o){return Zc(t)||er.test(f(t))?!1:o!=="alert"&&ns.test(f(t))||p(
t).some(iA)}function cA(t,o){if(!o.isConnected||t.contains(o)||!to(c(t),c(o)))return!1;let e=we([o]);return e!==null&&!rt(
e)}function fA(t,o,e){let r=p(t).some(A=>Y(A,Z.goodNews)),n=Zc(t)||er.test(f(t))||me(t),s=n||o==="alert"&&!r,i=A=>A.element===
t||cA(t,A.element)||s&&!A.text.includes(f(t));for(let A of Xo)A.replaced||=!A.is_progress&&i(A);let a=aA(t,o);if(Xo.push(
{element:t,text:Nt(t),painted:e,role:o,is_progress:a,is_error:n,is_alarm:sA(t),is_bad_news:s,replaced:!1}),Xo.length<=20)
return;let l=Xo.findIndex(A=>A.replaced);Xo.splice(Math.max(l,0),1)}function qg(){Qe("DOMContentLoaded",()=>{Jc(st(document,
`[role=alert], [role=status], [aria-live], ${Wt.message}`))})}var Ve={timer:1,message:1,frame:.5,answer:.25,yield:.125},pr={action:null,depth:0},On=null,wn=null,Qc=new h;function $o(){
if(On)return On;let t=window.event?.target;if(t instanceof MessagePort&&wn)return wn;let o=t&&Qc.get(t);return o||(t instanceof
WebSocket||t instanceof EventSource?H.frames.length||H.loading?{action:H,depth:Ve.message}:pr:{action:H,depth:0})}var mo=(t=$o())=>t.
action===H;function xn(t,o){Qc.set(t,o)}var jg=t=>Qc.get(t)??$o();function Kg(){wn=$o(),wn.action&&(wn.action.postedAt=O.
now())}function Wr(t){mn();let o={...t};On=o;let e=12,r=()=>{if(On===o){if(e>0){e--,Tt.queueMicrotask(r);return}mn(),On=
null}};Tt.queueMicrotask(r)}function Yo(t,o=$o()){mo(o)&&(H.changes.add(t),H.activity++,H.busyAt=O.now())}var Hr=()=>window.
event?.type??"",yn=()=>/^(mouse|pointer)(over|out|enter|leave|move)$/.test(Hr());var mi=null,dr=null;function Xg(){let t=dr&&(dr.event.defaultPrevented?dr.given:dr.selected||null),o=mi??t;return[mi,dr]=
[null,null],o}function uA(){let t=ft();return!t||!($(t,"input")||$(t,"textarea"))?String(getSelection()??""):t.type==="p\
assword"?"":t.value.slice(t.selectionStart??0,t.selectionEnd??void 0)}function zg(t,o){return Yo("view"),t.then(async()=>{
mi=await o()})}async function pA([t]){return t?.types.includes("text/plain")?(await t.getType("text/plain")).text():""}function Yg(){
let t=window.Clipboard?.prototype;dt(t,"writeText",(o,[e])=>zg(o(),()=>String(e))),dt(t,"write",(o,[e])=>zg(o(),()=>pA(e))),
dt(DataTransfer.prototype,"setData",(o,[e,r])=>(dr?.event.eventPhase&&/^text(\/plain)?$/i.test(e)&&(dr.given=String(r)),
o())),pt(["copy","cut"],o=>{o.isTrusted&&([mi,dr]=[null,{event:o,selected:uA(),given:null}])})}var hi=null,Jg=!1,Ge=()=>!!hi;function Zg(t){return hi=t,Jg}function Qg(t){return hi?(H.loading||!mo())&&hi.some(e=>e===
"*"||e===t.url.split("?")[0]):!0}function tb(){Jg||=H.loading}var gi=/\b(?:[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|(?=\d*[a-f])[\da-f]{16,})\b/g,u0=[],Sn=[],tf=new h;function of(t){
if(typeof t=="string")return t.length>5e4?"":t;let o=t instanceof ArrayBuffer?new Uint8Array(t):t;return!ArrayBuffer.isView(
o)||o.byteLength>5e4?"":[...new Uint8Array(o.buffer,o.byteOffset,o.byteLength)].map(e=>String.fromCharCode(e)).join("")}
var rb=t=>({shape:(t.replace(gi,"").match(/[a-z]{2,}/gi)??[]).join(" "),ids:t.match(gi)??[]});function nb(t,o){if(H.loading)
return;let[e,r]=[rb(of(o)),tf.get(t)??new g];tf.set(t,r);for(let n of e.ids)!r.has(n)&&!t.url.includes(n)&&r.set(n,e);for(let n of[
...r.keys()].slice(0,-200))r.delete(n)}function sb(t,o){let e=tf.get(t);if(!e?.size||Ge()||u0.length>=200)return;let r=of(
o),n=new d(r.match(gi)),[,s]=[...e].findLast(([i])=>n.has(i))??[];s&&u0.push({...s,text:r,is_binary:typeof o!="string"})}
function ib(t){Sn=t}function ab(t,o){let{shape:e,ids:r}=rb(of(o)),n=Sn.find(i=>i.shape===e&&i.ids.length===r.length)?.ids,
s=Sn.filter(i=>i.ids.join()===n?.join());Sn=Sn.filter(i=>!s.includes(i));for(let i of s){let a=i.text.replace(gi,A=>r[i.
ids.indexOf(A)]??A),l=new Uint8Array(i.is_binary?[...a].map(A=>A.charCodeAt(0)):[]);Tt.setTimeout(()=>t.dispatchEvent(new MessageEvent(
"message",{data:i.is_binary?l.buffer:a})),0)}}var hA=/[\p{L}\p{N}]+/gu,gA=/\\(?:u([\da-f]{4})|.)/gi,bA=/\S*\d\S*/g,$r=new d,cb=t=>t.toLowerCase().match(hA)??[];function rf(t){
let o=t.replace(gA,(e,r)=>r?String.fromCharCode(parseInt(r,16)):" ");for(let e of cb(o))$r.delete(e),$r.add(e);for(let e of $r){
if($r.size<=2e4)break;$r.delete(e)}}function OA(t){typeof t=="string"?rf(t.slice(0,5e4)):t instanceof Blob?t.slice(0,5e4).
text().then(rf,String):rf(new TextDecoder().decode(t.slice(0,5e4)))}function fb(){let t=new y,o=[WebSocket,EventSource];
Bm(MessageEvent.prototype,"data",(e,r)=>{t.has(e)||!o.some(n=>e.target instanceof n)||(t.add(e),OA(r),e.target instanceof
WebSocket&&sb(e.target,r))})}var bi=t=>t.replace(bA,"#").replace(/\s+/g," ").trim();function*lb(t){for(let o of[document,
...He()]){let e=document.createTreeWalker(o,NodeFilter.SHOW_TEXT);for(let r=e.nextNode();r;r=e.nextNode()){let n=r.nodeValue??
"";!r.parentElement||Se(r.parentElement)||t(n)&&r.parentElement.checkVisibility({visibilityProperty:!0})&&(yield bi(n))}}}
function wA(t){let o=cb(t);return o.length>0&&2*o.filter(e=>$r.has(e)).length>=o.length}function ub(){let t=[];for(let o of $r.
size?lb(wA):[])if(t.push(o)>=200)break;return t}function pb(t){let o=new d(t);return[...lb(e=>o.has(bi(e)))]}var sf=[],db=()=>sf.splice(0);function En(t){H.left.size<100&&H.left.add(t)}function mb(t){H.loading||(mo()&&H.press&&(H.
handedOverAt=O.now()),En(`a message to ${t}`))}function xA(){dt(Navigator.prototype,"sendBeacon",(t,[o])=>(En(`a beacon \
to ${o}`),Ge()?!0:t()))}function yA(){Ms("WebSocket",t=>{let o=t();return sf.length<100&&sf.push(o.url),o}),dt(WebSocket.
prototype,"send",(t,o,e)=>{mo()?H.frames.length<100&&(H.frames.push(e.url),H.busyAt=O.now()):En(`a WebSocket frame to ${e.
url}`),Qg(e)?(t(),nb(e,o[0])):(tb(),ab(e,o[0]))})}function SA(){Ms("EventSource",(t,o)=>{if(H.loading)return t();let e=$o();
En(`an event stream from ${o[0]}`),Ge()&&(o[0]="data:,");let r=t();return xn(r,e),r})}var Oi=t=>o=>{mb(t),o()};function EA(){
dt(window.Worker?.prototype,"postMessage",Oi("a worker")),dt(window.ServiceWorker?.prototype,"postMessage",Oi("a service\
 worker")),dt(window.BroadcastChannel?.prototype,"postMessage",Oi("other tabs and workers")),dt(window.RTCDataChannel?.prototype,
"send",Oi("a peer")),pt(["message"],t=>{t.source!==window&&En("a message to a frame")})}function TA(){let t=new h,o=new y;
Ms("MessageChannel",e=>{let r=e();return t.set(r.port1,r.port2).set(r.port2,r.port1),r}),dt(MessagePort.prototype,"start",
(e,r,n)=>{o.add(n),e()}),Ps(MessagePort.prototype,"onmessage",e=>o.add(e)),dt(MessagePort.prototype,"postMessage",(e,r,n)=>{
let s=t.get(n);(!s||!o.has(s))&&mb("a worker or a frame"),Kg(),e()})}function hb(){xA(),yA(),SA(),fb(),EA(),TA()}var p0=[],af=[];function bb(t){af=t}function gb(t){if(H.loading||!mo())return t;if(!Ge())return p0.length<500&&p0.push(t),
t;let o=af.findIndex(e=>e.length===t.length&&e.includes("-")===t.includes("-"));return o<0?t:af.splice(o,1)[0]}function Ob(){
dt(window.Crypto?.prototype,"randomUUID",t=>gb(t())),dt(window.Crypto?.prototype,"getRandomValues",t=>{let o=t();if(!o.byteLength||
o.byteLength>64)return o;let e=new Uint8Array(o.buffer,o.byteOffset,o.byteLength),r=gb([...e].map(n=>n.toString(16).padStart(
2,"0")).join(""));return e.forEach((n,s)=>e[s]=parseInt(r.slice(2*s,2*s+2),16)),o})}function RA(t){let o=2166136261;for(let e=0;e<t.length;e++)o=Math.imul(o^t.charCodeAt(e),16777619);return o>>>0}function wb(){
let t=new d(Fr().map(o=>RA(bi(o.slice(0,100)))));return[...Uint32Array.from(t).sort().subarray(0,200)]}var NA=`input:not([type=hidden], [type=submit], [type=button]), select, textarea,
  [contenteditable=true], [contenteditable=''], [aria-checked]`,IA=`dialog[open], [role=dialog], [role=alertdialog], [ar\
ia-modal=true], ${Wt.modal}`,Sb=!1,cf=null,xb=null,mr=null,yb=0;function Eb(){if(window!==top)return null;try{return[Object.
fromEntries(Object.entries(localStorage)),Object.fromEntries(Object.entries(sessionStorage))]}catch{return null}}function _A(){
try{return document.cookie}catch{return""}}function Tb(){Tt.queueMicrotask(()=>{let t=Eb();cf=t&&{url:location.href,cookie:document.
cookie,storages:t}}),dt(window.IDBFactory?.prototype,"open",t=>(Sb=!0,t()))}var vb=t=>[document,...He().filter(o=>o.host.
isConnected)].flatMap(o=>st(o,t)),MA=t=>t.labels?.[0]?.textContent.trim()||M(t,"aria-label")||M(t,"placeholder")||M(t,"n\
ame"),PA=()=>vb(NA).filter(t=>t.checkVisibility()||t.labels?.[0]?.checkVisibility()).slice(0,500).map(t=>[MA(t),Dr(t),t.
type==="password"]);function DA(){let t=vb(IA).filter(e=>e.checkVisibility({visibilityProperty:!0}));return(!t.length&&j0()?
Fo():t).map(e=>M(e,"aria-label")||gt((e.innerText??"").trim()))}function wi(t){mr&&t===mr.name&&(cf=null,xb=mr.storages,
p0.splice(0,mr.draws),u0.splice(0,mr.replies));let o=Eb();return mr={name:`${Ne}:${yb}`,storages:Uo(o),draws:p0.length,replies:u0.
length},yb++,{name:mr.name,beginning:cf,storages:mr.storages===xb?null:o,cookie:_A(),uses_database:Sb,dialogs:DA(),fields:PA(),
pushed:ub(),lines:wb(),givens:{draws:[...p0],replies:[...u0]}}}function Ab({draws:t,replies:o}){return bb(t??[]),ib(o??[]),
!0}var Cb=[],Lb=[],Rb=[],kb=[],ff=new d,Nb=(t,o)=>[String(t).toUpperCase(),new v(o,document.baseURI).href.split("#")[0]],Ib=()=>[
...ff].filter(({by:t,at:o})=>mo(t)&&O.now()-o<2e3).map(({method:t,url:o})=>Nb(t,o));function _b(t,o,e){let r={method:t,url:o,
by:e,at:O.now()};return e.action&&HA()&&v.canParse(o,document.baseURI)&&ff.add(r),()=>ff.delete(r)}function HA(){try{return!!navigator.
serviceWorker?.controller}catch{return!1}}var Mb=()=>({background:Cb.splice(0),caused:kb.splice(0),timed:Lb.splice(0),earlier:Rb.
splice(0)});function Pb(t,o,e){let r=e.action&&!mo(e),n=[!e.action&&Cb,e.action&&kb,e.action&&e.timed&&Lb,r&&Rb];for(let s of n)
!s||s.length>=200||!v.canParse(o,document.baseURI)||s.push(Nb(t,o))}function Db(t,o){let r=o.action&&o.depth<7?{action:o.
action,depth:o.depth+Ve.answer,timed:o.timed}:pr;return t.then(n=>(n instanceof R&&xn(n,r),Wr(r),n),n=>(Wr(r),S.reject(n)))}
var{arrayBuffer:$A,clone:UA}=R.prototype;function VA(t){let{headers:o}=t;return(o.has("content-length")||/json|html/.test(
o.get("content-type")??""))&&$A.call(UA.call(t)).catch(()=>{}),t}function GA(t,[o,e]){let r=/^(pagehide|unload|beforeunload|visibilitychange)$/.
test(Hr());if(Ge()&&r)return new S(()=>{});let n=$o(),s=o,i=e?.method??s?.method??"GET",a=s?.url??String(o);Pb(i,a,n);let l=t(),
A=_b(i,a,n);return l.then(A,A),Db(/^(get|head)$/i.test(i)?l:l.then(VA),n)}function qA(t,o,e){let r=jg(e);r.action&&r.action.
reading++;let n=t().finally(()=>{r.action&&(r.action.reading--,r.action.activity++)});return Db(n,r)}function Bb(){dt(window,
"fetch",GA);for(let t of["json","text","blob","arrayBuffer"])dt(R.prototype,t,qA);dt(XMLHttpRequest.prototype,"open",(t,[
o,e],r)=>(xn(r,$o()),Pb(o,String(e),$o()),r.addEventListener("loadend",_b(o,String(e),$o()),{once:!0}),t()))}var zA=20,Ur=new g,d0=new g;function Hb(t){for(let[o,e]of[...d0].sort(([,r],[,n])=>r.due-n.due)){e.due-=t;let r=e.due-O.
now();if(e.repeats&&r>0)continue;e.repeats||Tt.clearTimeout(o),Ur.has(o)&&Ur.set(o,e.due),Tt.clearTimeout(e.standIn);let n=r>
0?null:{action:H,depth:Ve.timer};e.standIn=Tt.setTimeout(()=>e.fire(n),Math.max(r,0))}}function $b(){return Ur.size?([...Ur.
values()].reduce((o,e)=>Math.min(o,e))-O.now())/1e3:null}function XA(t,o){let e=$o(),r=o>20,n=e.depth+(r?Ve.timer:Ve.yield),
s=r&&e.callback===t&&e.delay===o;return!mo(e)||n>3.5||s||yn()?pr:{action:H,depth:n,callback:t,delay:o,timed:e.timed||r}}
var YA=t=>t<1e3||t===1e3&&!H.loading;function JA(t){dt(t,"setTimeout",(o,e)=>{let[r,n]=[e[0],Number(e[1])||0];if(typeof r!=
"function")return o();let s=XA(r,n);H.readsTooltips&&yn()&&n<=1500&&(e[1]=0);let i=l=>{s.action?.timers.delete(a)&&s.action.
activity++,Ur.delete(a),d0.delete(a),Wr(l??s),r.apply(window,e.slice(2))};e[0]=()=>i(null);let a=o();return d0.set(a,{due:O.
now()+n,fire:i,repeats:!1}),s.action&&(Ur.set(a,O.now()+n),s.action.timers.set(a,YA(n))),a})}function ZA(t){dt(t,"setInt\
erval",(o,e)=>{let r=e[0];if(typeof r!="function")return o();let n=mo()&&!H.loading?{action:H,depth:Ve.timer,timed:!0}:pr,
s=Number(e[1])||0,i=s<=zA?O.now()+1e3:0,a={due:O.now()+s,repeats:!0,fire(A){a.due=O.now()+s,Wr(A??n),O.now()>i&&(n.action?.
timers.delete(l),n=pr),r.apply(window,e.slice(2))}};e[0]=()=>a.fire(null);let l=o();return d0.set(l,a),n.action?.timers.
set(l,i>0),l})}function QA(){dt(window,"requestAnimationFrame",(t,o)=>{let e=o[0];if(typeof e!="function")return t();let r=$o(),
s=mo(r)&&r.depth<=3.5?{action:H,depth:r.depth+Ve.frame,timed:r.timed}:pr;return s.action&&(s.action.awaitsFrame=!0),o[0]=
i=>(s.action&&(s.action.awaitsFrame=!1),Wr(s),e(i)),t()})}function Fb(t,[o=0]){H.timers.delete(o),Ur.delete(o),Tt.clearTimeout(
d0.get(Number(o))?.standIn),d0.delete(Number(o)),t()}function Ub(){JA(window),ZA(window),QA(),dt(window,"clearTimeout",Fb),
dt(window,"clearInterval",Fb)}var t3="ul, ol, menu, nav, [role=menu], [class*=menu], [class*=dropdown]",o3="a[href]:not([href^='#'], [href^='javascrip\
t:']), :is(button, input, [role=button]):not([aria-haspopup])",xi=null,Vb=t=>p(t).some(o=>(o.localName==="a"||F("button",
"menu item")(o))&&x(o)),e3=t=>!ot(t)&&!!t.previousElementSibling&&X(c(t),c(t.previousElementSibling)),r3=t=>t.matches("[\
class*=dropdown] > [tabindex]:first-child:not(a, button, input)")&&t.parentElement?.childElementCount===2;function Gb(t){
let o=et(t),e=o&&(!o.matches(o3)||r3(o))?o.nextElementSibling:null;xi=e?.matches(t3)&&!yt(()=>Vb(e))?e:null}var qb=()=>yt(
()=>!!xi&&Vb(xi)&&!e3(xi));var c3=t=>t.frames.length>0&&O.now()-t.busyAt<600||O.now()-t.handedOverAt<300,f3=(t,o)=>t.activity!==o||[...t.timers.values()].
includes(!0)||c3(t)||document.readyState!=="complete";function l3(t){let o={leaving:t.leaving,frames:t.frames.slice(t.framesTold),
left:[...t.left],errors:t.errors.splice(0),sockets:db(),copied:Xg(),...Mb()};return t.leaving=!1,t.framesTold=t.frames.length,
t.activityTold=t.activity,t.left.clear(),o}function uf(t,o){return(t.view&&Sg(t.view)||qb())&&t.changes.add("view"),{document:Ne,
reacting:f3(t,o),busy:st(document,"[aria-busy=true]").some(e=>e.checkVisibility({opacityProperty:!0,visibilityProperty:!0})),
timer_pending:t.timers.size>0&&!t.loading,timer_due:$b(),lost:t.lost??[],reverted:t.reverted,reading:t.reading>0,with_worker:Ib(),
changes:t.loading?[]:[...t.changes],reception:t.press&&!t.changes.size?Vm(t.press):null,notices:$g(),blocked:t.blocked,...l3(
t)}}function yi({readying:t,pressing:o}){pc(),Lm(o),mn();let e=uf(H,H.activity);Ng(),Pm(),xg(),Gb(o),Vg();let r=st(document,
"input[type=password]").some(n=>n.checkVisibility());return{...e,has_password:r,ready:t&&Cm(t)}}var u3=()=>new S(t=>Tt.setTimeout(
t,0)),Tn;function p3(){if(Tn===void 0)return!1;let t=H.loading&&Tn===H.activity;return Tn=null,t}var d3=()=>new S(t=>{let o=!1;
Tt.requestAnimationFrame(()=>{o=!0,Tn===void 0&&document.readyState==="complete"&&(Tn=H.activity),Tt.setTimeout(t,0)}),Tt.
setTimeout(()=>{o||di(),t()},50)}),m3=t=>t.awaitsFrame||Ug()||O.now()-t.postedAt<17;async function Si({whole_frame:t,afterwards:o}){
if(window!==top)return{...uf(H,H.activityTold),unpressed:rn};let e=pc(),[r,n]=[H,H.activity];o&&(r.settled=!1);let s=!p3()&&
t;s||await u3(),(s||m3(r))&&await d3();let i={...uf(r,n),missed:e,unpressed:rn},a=!(i.reacting||i.leaving||i.reading||e);
return o&&a?{...i,aftermath:yt(()=>h3(o))}:i}function h3({most:t,filled:o,scene_taken:e}){let r=o&&l0(o[0]);return o&&r&&
li(o),{control:r,ending:ai(t),scene:wi(e)}}var g3=4,b3=4,O3=.5,w3=.9,x3=["height","min-height","padding-top","padding-bottom"],jb=t=>t.hasAttribute("style")&&x3.some(
o=>t.style.getPropertyValue(o).endsWith("px")),Kb=t=>(Q(t)||t.matches("img, svg, canvas, iframe, input"))&&x(t),y3=t=>[t,
t.firstElementChild].some(o=>o&&jb(o))&&t.checkVisibility()&&!p(t).some(Kb),Ei=t=>({top:t.reduce((o,e)=>Math.min(o,e.top),
1/0),bottom:t.reduce((o,e)=>Math.max(o,e.bottom),-1/0)});function S3(t,o){let e=[];for(let{top:r,bottom:n}of t.toSorted(
(s,i)=>s.top-i.top)){let s=e.at(-1);s&&r-s.bottom<o?s.bottom=Math.max(s.bottom,n):e.push({top:r,bottom:n})}return e.reduce(
(r,n)=>n.bottom-n.top>r.bottom-r.top?n:r)}var E3=t=>!At(t)&&m(t).overflowY!=="visible"&&Mo(t),Ti=t=>u(t,E3)??document.scrollingElement;
function T3(t,o){let e=U(t,b3).filter(n=>n!==o&&w(o,n)),r=At(o)?[]:e.flatMap(n=>G(E(n)??n));return[...e.filter(jb),...[...G(
t),...r].filter(y3)]}function pf(t){let o=Ti(t),e=o&&Mo(o)?T3(t,o):[],r=e.length?G(t).filter(St=>x(St)&&!Vs(St)):[];if(!o||
!r.length)return null;let n=At(o)?{top:0,bottom:_t.innerHeight()}:Ei([c(o)]),s=w3*Math.min(...r.map(St=>c(St).height||1/0)),
i=S3(r.map(c),s),a=Ei(e.map(c));if(i.top-a.top<s&&a.bottom-i.bottom<s)return{list:t,pane:o,view:n,drawn:i,above:!1,below:!1};
let l=new d(p(t)),A=p(o).filter(St=>!l.has(St)&&Kb(St)&&It(c(St),c(t))),P=St=>u(St,Jo=>/sticky|fixed/.test(m(Jo).position)&&
!w(Jo,t)),V=A.filter(St=>!P(St)).map(c),z=A.flatMap(St=>P(St)??[]).map(c),at=v3(a,z,o,n),lt=(St,Jo)=>Jo-St>=s&&!V.some(Fn=>Fn.
top>=St&&Fn.bottom<=Jo);return{list:t,pane:o,view:n,drawn:i,above:lt(at.top,i.top),below:lt(i.bottom,at.bottom)}}function v3(t,o,e,r){
let n=(r.top+r.bottom)/2,s=e.scrollHeight-e.clientHeight-e.scrollTop;return{top:Math.max(t.top,Ei(o.filter(i=>i.bottom<n)).
bottom-e.scrollTop),bottom:Math.min(t.bottom,Ei(o.filter(i=>i.top>n)).top+s)}}function A3(t){if(t.childElementCount<g3)return!1;
let[o,e]=G(t).slice(1);return!e||o.localName!==e.localName?!1:c(o).top!==c(e).top&&!u(t,F("editor","dropdown"))}var C3=({
view:t,drawn:o,above:e,below:r})=>(e||r)&&o.bottom-o.top>=O3*(t.bottom-t.top),L3=kt(()=>ct().filter(A3).flatMap(t=>pf(t)??
[]).filter(C3)),m0=t=>L3().filter(({list:o})=>so(t,o));var zb=24,Xb=t=>p(t).findLast(o=>F("row")(o)&&x(o)),R3=t=>/auto|scroll/.test(m(t).overflowX)&&Te(t),k3=t=>Number(t.getAttribute(
"aria-colspan")??t.colSpan??1);function vi(t){let o=Number(u(t,F("table"))?.getAttribute("aria-colcount")),e=o?Xb(t):null,
r=e?fo(e):[];return r.flatMap(ae).reduce((s,i)=>s+k3(i),0)<o?r.map(s=>u(s,R3)).find(Boolean)??null:null}function Yb(t){let o=Xb(
t),e=(o?fo(o):[]).flatMap(ae).map(c),r=c(t).left;for(let n of e.sort((s,i)=>s.left-i.left))n.left-r<=zb&&(r=Math.max(r,n.
right));return c(t).left+t.clientWidth-r<=zb}var Ci=.8,Ai=new g;function Jb(t){for(let[o,e]of Ai)w(o,t)||o.scrollTo({top:e,behavior:"instant"});return Ai.clear(),!0}
var vn={text:"",strides:1};function Zb(t){let o=ct().filter(hf);document.scrollingElement&&o.push(document.scrollingElement);
let e=t?"":document.body?.textContent??"";vn.strides=e&&e===vn.text?2*vn.strides:1,vn.text=e;let r=!1;for(let n of o){let s=n.
scrollTop;Ai.has(n)||Ai.set(n,s),n.scrollTo({top:t?0:s+n.clientHeight*Ci*vn.strides,behavior:"instant"}),r||=n.scrollTop!==
s}return r}var hf=t=>Mo(t)&&Zt(t)&&x(t),df=t=>t.filter(hf).sort((o,e)=>e.clientWidth*e.clientHeight-o.clientWidth*o.clientHeight)[0];
function N3(){let t=document.scrollingElement,o=df(ct().filter(e=>!At(e)&&!qt(e)));return o&&Wo()?o:t&&t.scrollHeight>t.
clientHeight+1&&!un()?t:o??df(ct())}var Qb=t=>/hidden|clip/.test(m(t).overflowY)&&t.scrollHeight>2*t.clientHeight&&!G0(t),
I3=t=>t.clientHeight>io().bottom/2&&Qb(t)&&x(t)&&!!t.textContent.trim(),Vr=null;function t1([t,o]){let e=et(t),r=e&&df(p(
e));if(Vr=null,e&&!r&&o>0&&Qb(e))return!1;let n=r??u(e,hf)??N3();if(!n)return o<0||!(Ah()||ct().some(I3));let[s,i]=[n.scrollTop,
n.scrollHeight];return n.scrollBy({top:n.clientHeight*Ci*o,behavior:"instant"}),n.scrollTop!==s&&(Vr={pane:n,top:s,height:i}),
!0}var o1=()=>!!Vr?.pane.isConnected&&Vr.pane.scrollTop===Vr.top&&Vr.pane.scrollHeight===Vr.height;function mf(t){let o=G(
t);return fo(o[Math.floor(o.length/2)])}function e1(t){let o=new g(m0(Bo(t)??[]).map(r=>[r.pane,r])),e=({list:r,pane:n})=>{
let s=[...o.keys()].find(i=>mf(r).some(a=>Ti(a)===i));return!!s&&s!==n};return[...o.values()].filter(r=>!e(r)).map(({list:r,
pane:n})=>({ref:nt(r),parts:mf(r).length,top:n.scrollTop,height:n.scrollHeight,view:n.clientHeight}))}function r1([t,o]){
let e=et(t),r=e&&Ti(e);return r?.scrollTo({top:o,behavior:"instant"}),!!r}function n1(t){let o=pf(t);if(!o)return null;let{
pane:e,view:r,drawn:n,above:s,below:i}=o,a=r.top-e.scrollTop;return{parts:mf(t).length,top:s?n.top-a:null,bottom:i?n.bottom-
a:null}}function s1(t){let o=Bo(t)??[],e=o.flatMap(p).filter(n=>n.hasAttribute("aria-colcount"));return[...new d([...o,...e].
flatMap(n=>vi(n)??[]))].map(n=>({ref:nt(n),left:n.scrollLeft,end:(n.scrollWidth-n.clientWidth)*(m(n).direction==="rtl"?-1:
1),view:n.clientWidth}))}function i1([t,o]){let e=et(t);return e?.scrollTo({left:o,behavior:"instant"}),!!e}var _3=[.5,.7,.3,.1].flatMap(t=>[.5,.9].map(o=>[t,o])),M3=500,P3=3,gf=8,D3=(t,o)=>U(t).filter(e=>!w(e,o)).some(e=>e.matches(
"button, svg")||Y(e,Z.remove)||/^[×✕]$/.test(f(e))),B3=(t,o)=>ot(t)&&!t.firstChild&&E(t)===E(o)&&c(t).height<=P3*c(o).
height;function F3(t){let o=jo(t),e=t.localName==="select"&&o!==t?o:tt(t);e.scrollIntoView({block:"nearest",inline:"near\
est",behavior:"instant"});let{left:r,top:n,width:s,height:i}=e.getBoundingClientRect();for(let[a,l]of _3){let[A,P]=[r+s*
a,n+i*l],V=Dt([A,P]),z=[o,...q0(t)].some(St=>w(St,V));if(!V||!(z||B3(V,t))||D3(V,e)&&rt(f(o)))continue;let at=u(e,St=>w(
St,V)&&St.getClientRects().length)??e,lt=at.getBoundingClientRect();return{surface:nt(at),point:[A-lt.left-at.clientLeft,
P-lt.top-at.clientTop]}}return{surface:nt(e),point:null}}function a1(t){let o=jo(t),e=n=>n!==t&&(ht(n)||n.localName==="i\
mg")&&x(n)&&!f(n)&&!it(n),r=p(o).findLast(n=>e(n)&&!Y(n,Z.remove));return{...F3(t),is_open:hm(t),button:r?nt(r):null}}function W3(t,o){
let e=s=>it(s)&&!s.readOnly&&!s.matches(":disabled"),r=ft();if(r&&e(r)&&so([jo(t),...o],r))return r;let n=o.flatMap(p).filter(
s=>e(s)&&x(s));return n.length===1?n[0]:void 0}var bf=t=>t?nt(t):null;function H3(t){let o=jo(t),e=Dt(Ct(c(o)));return!!u(
o,"[inert]")||!(w(o,e)||w(tt(t),e))}function $3(t){let o=oo(t);if(!o||!cc(t))return null;let e=Dt([c(o).left+gf,c(o).top+
gf]),r=c(o).left>0&&c(o).top>0,n=!!e&&w(o,e)&&!yo(e)&&!so(ie(t),e);return r&&n?[nt(o),gf]:null}function c1(t){let o=ie(t),
e=o.flatMap(p),r=e.find(i=>i.matches("button, [role=button]")&&!u(i,se)&&x(i)&&Gu.test(ut(i))),n=e.filter(i=>i.matches("\
input")&&x(i)&&/^\d\d?$/.test(i.value??"")),s=e.find(i=>!i.firstElementChild&&/^[ap]m$/i.test(f(i)));return{ref:o.length?
ps(o):null,is_open:cc(t),is_modal:H3(t),margin:$3(t),lines:o.flatMap(i=>f(i).split(`
`)).slice(0,M3),search:bf(W3(t,o)),confirm:bf(r),calendar:Es(o),clock:n.map(nt),period:bf(s),is_pm:!!s&&/^p/i.test(f(s))}}
function U3(t){let o=p(t).find(e=>F("checkbox","radio")(e)&&q(e));return r0(t)??(o?r0(o):null)}var V3=t=>u(t,se)??yo(t)??
t;function f1([t,o]){let[e,r]=[et(t),et(o)];if(!e||!r)return null;let n=V3(r),s=U3(n),i=s??D0(n),a=!!n.id&&M(ft()??e,"ar\
ia-activedescendant")===n.id,l=!!i?.value&&[void 0,"aria","change"].includes(i.basis),A=!_e(e)&&e.matches("[aria-haspopu\
p=menu], [aria-haspopup=true]");return{enabled:!Ss(r,U(r).indexOf(n)+2),is_marked:l,is_chosen:l&&(!!s||!!u(n,"[aria-mult\
iselectable=true]")&&!a),is_command:!s&&(A||F("menu item","button","link")(n))}}var l1=t=>(t.localName==="select"||_e(t))&&
!en(t);function u1([t,o]){let e=et(t),r=e?ie(e):[],n=a=>Mo(a)&&m(a).overflowY!=="visible"&&f(a).includes(`
`),s=r.flatMap(p).findLast(n)??U(r[0]??null).find(a=>!w(a,e)&&n(a));if(!s)return!1;let i=s.scrollTop;return s.scrollTo({
top:o?0:i+s.clientHeight*Ci,behavior:"instant"}),s.scrollTop!==i}var G3=30,p1=new h,d1=new y,h0=t=>p1.get(t)??"",q3=t=>ht(t)&&!B(t)&&!u(E(t),D)&&x(t)&&!rt(f(t)+ut(t)+h0(t))&&!qt(t)&&!!t0(
t),m1=t=>uo(Vt(t),Bo(null)??[]).filter(o=>!u(o,D));function h1([t,o]){let e=t.split(/\s+/).map(lo).filter(Boolean),r=Object.
keys(Kr).filter(i=>Kr[i].some(a=>e.includes(a))),n=i=>{let a=lo(p(i).map(l=>`${l.id} ${M(l,"class")}`).join());return[...e,
...r].filter(l=>a.includes(l)).length};return d1=new y(m1(t)),(Bo(o)??[]).flatMap(p).filter(q3).sort((i,a)=>n(a)-n(i)).slice(
0,G3).map(nt)}function g1([t,o]){let e=et(o),r=m1(t).find(n=>!d1.has(n));return e&&r&&p1.set(e,gt(J(r,Pt)||f(r))),!!e&&!!r}var j3={date:["date"],time:["time"],"datetime-local":["date","date and time"],month:["month"],week:["week"],number:["num\
ber"],email:["email"],password:["password"],tel:["phone"],url:["URL"],color:["color","colour"]},Li=t=>/[\p{L}\p{N}]{2}/u.
test(t),Of=t=>!Li(J(t,Pt))||zr.test(m(t).fontFamily),An=t=>Zn.test(f(t));function b1(t){let o=t.toLowerCase().replace(la,
"");return Object.hasOwn(Kr,o)?Kr[o]:[]}var wf=t=>t.replace(/([a-z])([A-Z])/g,"$1 $2").replace(/[-_]+/g," ");function K3(t,o){
let e=o.filter(s=>s.matches(Wt.namedIcon)),r=[...e,...o.filter(Pt)].flatMap(s=>[...vr(s),f(s)]);r.push(...Ar(t));let n=(e.
length?r:[...r,...vo(t).map(([,s])=>s)]).map(wf).join(", ");return Yl.flatMap(([s,i])=>s.test(n)?i:[])}function Cn(t){if(!Of(
t)||B(t))return[];let o=he(t),e=[...o.flatMap(vr),f(t),...o.map(a=>M(a,"alt"))];e.push(...Ar(t),...H0(t)&&rr(t)?["x"]:[]);
let r=e.map(a=>a.toLowerCase().replace(la,"")),n=tu.flatMap(([a,l])=>r.some(A=>a.test(A))?l:[]),s=[];co(s,"hint",[...[...e,
...r,...e.flatMap(b1)].map(wf),...n]),co(s,"hint",K3(t,o));let i=vo(t).map(([,a])=>a).join(", ");return co(s,"hint",Jl.flatMap(
([a,l])=>a.test(i)?l:[])),s}function z3(t){let o=["name","id","data-testid","data-action"].map(e=>M(t,e));return!Li(J(t,
Pt))&&!B(t)&&(An(t)&&o.push("close"),o.push(...he(t).flatMap(vr)),o.unshift(...o.flatMap(b1).reverse()),(f(t)==="\u2630"||
o.some(e=>eu.test(e)))&&o.push("menu")),$(t,"input")&&it(t)&&o.push(...j3[t.type]??[]),o.map(wf)}function X3(t){let o=u(
t,F("row"));if(!o)return[];let e=fo(o).flatMap(p),r=e.find(s=>I(s)==="cell"&&Li(f(s))),n=!e.some(s=>s!==t&&I(s)===I(t)&&
q(s));return r&&n&&!p(r).some(s=>B(s)&&!Lt(s))?[gt(f(r))]:[]}function Y3(t){let o=t.closest("[role=tabpanel]");return o&&
!p(o).some(r=>r!==t&&it(r)&&q(r))?To(o):[]}function J3(t){return xt(t).flatMap(o=>{let e=o.nextSibling;return e&&no(e)&&
f(o)&&X(c(o),c(e))&&e.data.trim()?$t(`${f(o)} ${e.data.replace(/\s+/g," ")}`):[]})}function Z3(t,o){co(t,"nearby",J3(o));
let e=o.closest("td");e&&p(e).filter(B).length===1&&co(t,"row",Ha(o))}function Q3(t,o){let e=$(t,"select")||$(t,"input")&&
!t.hasAttribute("aria-labelledby");return(!o||e&&!xt(t).some(q)&&t.type!=="search")&&B(t)&&t.type!=="password"&&!Lt(t)}var tC=t=>t.
filter(([o])=>o==="label").map(([,o])=>o.replace(/ \([^()]+\)$/,"")),_o=K(t=>{let o=[...vo(t)],e=o.some(([r])=>r==="text"||
r==="label"||r==="aria");return Q3(t,e)&&co(o,"shown",[it(t)?Be(t)??"":f(t)]),B(t)&&!o.some(([r])=>r==="label")&&co(o,"r\
ow",X3(t)),I(t)==="editor"&&co(o,"row",Y3(t)),Lt(t)?Z3(o,t):B(t)&&co(o,"shown",tC(o)),t.type==="file"&&x(t)&&co(o,"shown",
[Va(t)]),co(o,"title",[h0(t)]),(!e||!Li(o[0][1]))&&co(o,"hint",z3(t)),o});var oC=3;function O1(t){let o=Vo(t).filter(e=>x(e)&&X(c(e),c(t)));return o.length>1&&o.filter(B0).length===1}function w1(t){
let o=E(t);if(!o||!f(t)||t.firstElementChild)return!1;let[e,r]=[m(t),m(o)];return!(e.color!==r.color||e.textDecorationLine!==
"none")&&!Xt(t)&&!Y(t,Z.button)}function x1(t,o){return o==="button"?Y(t,Z.button)||Xt(t)&&!O1(t):o==="tab"?U(t,oC).some(
e=>Y(e,Z.tab))||O1(t):o==="icon"&&Of(t)}var eC=8,rC=1e3,nC=3,sC=199,E1=/[\p{L}\p{N}]+/gu,iC=F("item","card");function aC(t){let o=p(t).flatMap(r=>r.form?M(r,"ar\
ia-describedby").split(" "):[]);return rt(J(t,r=>ht(r)||r.matches("label")||!!r.id&&o.includes(r.id)))}var y1=t=>p(t).some(
o=>it(o)||o.localName==="form"),cC=t=>t.classList.length>0&&[t.previousElementSibling,t.nextElementSibling].some(o=>o&&Jt(
o)===Jt(t)&&(x(o)||!y1(o)))&&!y1(t),hr=K(t=>{if(u(t,"nav, [role=navigation], [role=tablist]"))return null;for(let o of U(
E(t),eC)){if(o.localName==="main"||I(o)==="dialog")break;if(I(o)==="row"||(iC(o)||cC(o))&&o.textContent.length<rC&&aC(o))
return o}return null}),g0=K(t=>J(t,o=>o.matches("label")||D(o)&&I(o)!=="link").split(`
`).filter(o=>o.length>=nC&&o.length<=sC)),xf=t=>t.replace(/[.*+?^${}()|[\]\\]/g,"\\$&");function Ri(t,o){let e=o.filter(
n=>n!==t).sort((n,s)=>s.length-n.length);if(!e.length)return t;let r=`(?<![\\p{L}\\p{N}])(${e.map(xf).join("|")})(?![\\p{\
L}\\p{N}])`;return t.replace(new RegExp(r,"giu"),"*")}var S1=t=>t.toLowerCase().match(E1)??[];function T1(t,o,e){let r=new d(
g0(o).flatMap(S1));for(let s of S1(e))r.delete(s);let n=s=>r.has(s.toLowerCase())||/\d/.test(s)?"*":s;return Object.fromEntries(
Object.entries(t).map(([s,i])=>[s,i.replace(E1,n)]))}var Sf=!1,Ni=[],yf=null,ki=null,v1=()=>ki?.isConnected&&ki.matches(":disabled")?ki:null,A1=t=>yf===null||f(t)===yf,b0=null;
function C1(t){let o=b0,e=t();return b0=o,e}function L1(){let t=b0&&!b0.defaultPrevented?ft():null;return t?.matches(":u\
ser-invalid")&&!t.form?.noValidate?t:null}function R1(){pt(["invalid"],t=>{b0??=t}),pt(["pointerdown","keydown"],t=>{Sf||=
t.isTrusted,b0=null}),pt(["pointerdown"],t=>{let o=t.composedPath().filter(W),e=o.find(n=>n.matches("a, button, input, [\
role=button]"));ki=e??null,yf=e?yt(()=>f(e)):null;let r=o.find(n=>n.matches("tr, li, article, [role=row], [role=listitem\
]"));r&&!r.closest("[role=menu]")&&(Ni=yt(()=>g0(r)))})}var Ef=K(t=>{let o=fe(t),e=To(t)[0]||M(t,"aria-label")||(o?f(o):""),r=gt(e).replace(/["“«][^"”»]*["”»]/g,"*");return Ni.
includes(r)?"":Ri(r,Ni)});function Ii(t){let o=oo(t);return o&&Ef(o)}var Tf=4,k1=60,fC=2e3,lC=5e3,N1=(t,o)=>Math.max(0,o.left-t.right,t.left-o.right),_i=(t,o)=>Math.max(0,o.top-t.bottom,t.top-
o.bottom);function vf(t,o){let e=[],r=t;for(;r&&!w(r,o);r=E(r))e.push(r);return e}function uC(t,o){let[e,r]=[c(t),c(tt(o))];
return r.bottom<=e.top+Tf&&It(c(E(t)??t),r)?[vf(t,o).length,Math.round(_i(e,r))]:null}function pC(t,o){let e=w(t,o)?Do(t)[0]:
null,[r,n]=[e??c(t),c(tt(o))];if(e)return n.top>=r.bottom-Tf?[0,0]:null;let s=ui(t),i=n.top>=r.bottom-Tf;return!i&&!(s&&
n.left>=r.right&&D(o))?null:so(Io(t),o)?i||u(t,"legend")?[0,s?0:Math.round(_i(r,n))]:null:s&&so(Bg(s),o)?[1,0]:null}function dC(t,o){
let[e,r]=[E(t)??t,c(tt(o))],n=G(e).every(i=>!x(i)||X(c(i),c(t))),s=X(c(t),r)&&N1(c(t),r)<k1;return I(t)==="item"&&n&&s&&
!w(e,o)}function mC(t,o){let[e,r]=w(t,o)?Do(t):[];return e&&!r?e:c(t)}function hC(t,o){let[e]=mt(o,-1).filter(W);if(!e||
e===t||E(e)!==E(t)||D(o))return!1;let[r,n]=[c(t),c(e)];return e.localName===t.localName&&r.left===n.left&&X(n,c(o))}function gC(t,o){
let e=Ko(t,"item");if(!e||I(e)||w(e,o))return e;let r=a=>X(c(a),c(e))&&!w(a,o),n=u(e,a=>w(a,o)),s=!!n&&Ao(n).some(a=>!X(
c(a),c(n))),i=!vf(e,o).slice(1).some(bo);return s&&i&&E(e)!==n&&Ao(e).every(r)?n:e}function bC(t,o){let[e,r]=[mC(t,o),c(
tt(o))],n=gC(t,o),s=w(n,o);if(n&&(bo(n)||Bt.has(I(n)))&&!s&&!dC(n,o))return null;let a=vf(t,o);if(X(e,r))return[a.length,
Math.round(N1(e,r))+(r.right<=e.left?fC:0)];let l=a[a.length-1];if(a.length>1&&Ao(l).some(P=>P!==l&&w(P,o))||hC(t,o))return null;
let A=r.top>=e.top&&_i(e,r)<k1;return s||A?[a.length,lC+Math.round(_i(e,r))]:null}function Mi(t,o,e){return o===t?null:e===
"above"?uC(t,o):e==="under"?pC(t,o):bC(t,o)}function I1(t,o){if(!o.classList.length&&!Bt.has(I(o)))return!1;let e=u(E(t),n=>Jt(n)===Jt(o));if(!e||e===o||!w(o,e))return!1;
let[r]=J(e,n=>Ot(n)||it(n)).split(`
`);return!ut(t).includes(r)&&!f(e).startsWith(ut(t))}function Af(t,o){let{display:e,flexFlow:r,transform:n}=m(t);if(o.length<2)return!1;if(/^matrix\((-1, 0, 0, -?1|1, 0, 0, -1),/.
test(n))return!0;let s=o.filter(l=>l.firstChild||m(l).position==="absolute");if(s.length>1&&s.every(l=>m(l).position==="\
absolute"))return!0;let i=e.includes("flex")&&r.includes("reverse"),a=({order:l,gridRowStart:A,cssFloat:P})=>/flex|grid/.
test(e)?l!=="0"||/^-?\d/.test(A):P==="right";return i||o.map(m).some(a)}var OC=K(t=>{let o=[...G(t)];if(Af(t,o)){let e=m(
t).direction==="rtl"?-1:1;o.sort((r,n)=>{let[s,i]=[c(r),c(n)];return X(s,i)?e*(s.left-i.left):s.top-i.top})}return new g(
o.map((e,r)=>[e,r]))}),wC=t=>U(t).reverse().map(o=>{let e=E(o);return(e&&OC(e).get(o))??0});function xC(t,o){let e=t.findIndex(
(r,n)=>r!==o[n]);return e<0||e>=o.length?t.length-o.length:t[e]-o[e]}function Pi(t){return t.length<2?t:t.map(e=>({thing:e,
path:wC(e.element)})).sort((e,r)=>xC(e.path,r.path)).map(({thing:e})=>e)}var yC=["filter","backdrop-filter","mask-image","clip-path"],_1=2,SC=30,EC="input:is([type=date], [type=time], [type=dat\
etime-local], [type=month])";function TC(t){let[{left:o,top:e,width:r,height:n},s]=[c(t),parseFloat(m(t).fontSize)];return new DOMRect(
o+s/2,e+(n-s/2)/2,r/2,s/2)}var vC=K(t=>{let o=m(t),e=o.mixBlendMode!=="normal"||o.boxShadow.includes("inset"),r=o.backgroundImage.
includes("url(")&&(o.backgroundRepeat!=="no-repeat"||o.backgroundSize==="cover");return e||r||yC.some(n=>o.getPropertyValue(
n)!=="none")});function AC(t){if(t.matches(EC)&&t.value)return[TC(t)];if(B(t)||t.getElementsByTagName("*").length>SC)return[];
let o=p(t);return[...o,...U(t)].some(vC)?o.flatMap(Do):[]}function CC(t){let[{x:o,y:e,width:r,height:n},s]=[c(t),m(t)],[
i,a]=[s.borderTopWidth,s.borderBottomWidth].map(l=>parseFloat(l)&&parseFloat(l)+_1+1);return parseFloat(s.borderLeftWidth)?
c(t):new DOMRect(o,e+i,r,Math.max(0,n-i-a))}function M1(t,o){if(window!==top)return null;let[e,r]=o==="image"?[[CC(t)],_1]:
[AC(t),0];if(!e.length||!e.every(l=>l.width&&l.height&&Ft(io(),l,-r))||!e.every(l=>w(t,Dt(Ct(l)))))return null;let[n,s]=[
Math.min(...e.map(l=>l.left)),Math.min(...e.map(l=>l.top))],[i,a]=[Math.max(...e.map(l=>l.right)),Math.max(...e.map(l=>l.
bottom))];return[n-r,s-r,i-n+2*r,a-s+2*r]}var LC=/^[−-]?\p{Sc}? ?\d[\d.,]* ?[%\p{Sc}]?$/u,RC=4,kC=120;function O0(t,o,e){if(t.control)return{element:t.control};
if(B(t))return{element:t};let[r,n]=f(t).split(`
`);if(e==="under"&&n&&o.is(r))return{element:t,text:n};if(e!=="next to")return D1(t,e==="above"?-1:1);let s=o.is(f(t))?"":
WC(J(t,Fe),o);return s?{element:t,text:s}:NC(t)?D1(t,1):FC(t)}function NC(t){let o=u(t,F("cell")),e=E(o);return!!e&&(!!u(
o,"thead")||G(e).every(Pe))}function IC(t){if(!$(t,"td")||!t.querySelector("button"))return!1;let o=[...t.closest("table")?.
rows??[]],e=r=>!r||!(J(r,Ot)||p(r).some(B));return o.length>1&&o.every(r=>e(r.cells[t.cellIndex]))}function Cf(t){return W(
t)?Fe(t)||IC(t)?!1:t.matches("dd, td, output")||p(t).some(B)?!0:(!D(t)||I(t)==="link")&&rt(f(t)):rt(t.data)}var _C=t=>W(
t)&&!f(t)&&Ht(t)&&!Pt(t),MC=t=>!!t&&G(t).length>1&&bo(t)&&I(t)!=="cell",ye=t=>`${t.localName} ${t.className}`;function PC(t){
let o=E(t),e=o&&!Q(o)?G(o).filter(x):[];if(e.length%2||!e.length||ye(e[0])===ye(t))return null;let r=(n,s)=>s%2?ye(n)===
ye(t):ye(n)===ye(e[0])&&/\d/.test(f(n));return e.every(r)?e[e.indexOf(t)-1]:null}function DC(t,[o,e]){if(!W(o)||!W(e)||Cf(
o)||Pt(o)||Ot(o))return null;let[r,n,s]=[t,o,e].map(c),i=!!t.firstElementChild&&t.firstElementChild.localName===e.firstElementChild?.
localName,a=ye(e)===ye(t)&&(ye(o)!==ye(t)||i),l=n.left>=r.right&&Math.abs(s.left-r.left)<1&&s.top>=r.bottom;return(a||l)&&
!o.firstElementChild?o:null}var BC=(t,o)=>m(E(t)??t).display==="grid"&&c(o).right<=c(t).left&&c(o).top>=c(t).bottom;function FC(t){
for(let o of U(t)){let e=PC(o);if(e&&!/\d/.test(f(o)))return{element:e};let r=mt(o,1),n=DC(o,r)??r.find(Cf)??r.find(_C);
if(n)return BC(o,n)?null:P1(n,r);let s=mt(o,-1).filter(Cf);if(s.length)return s.length===1?P1(s[0],[]):null;if(Bt.has(I(
o))||MC(E(o)))return null}return null}function WC(t,o){let e=t.split(`
`);for(let[r,n]of e.entries()){if(!o.isIn(n))continue;let s=e.slice(r,r+2).join(`
`),i=[...s.matchAll(/[\s:=]+/g)].find(a=>o.isIn(s.slice(0,a.index)));if(i)return gt(s.slice(i.index).replace(/^[\s:=]+([-–—]\s+)?/,
""))}return""}function P1(t,o){if(W(t)){let r=p(t).filter(n=>B(n)&&q(n));if(r.length===1&&(r[0]===t||!J(t,B)))return{element:r[0]};
if(!Ht(t))return{element:t,text:J(t,n=>Ot(n)||Fe(n))}}let e=W(t)?t:E(t);return e&&{element:e,text:$C(t,o)}}function HC(t){
return W(t)?Fe(t)?" ":Ce(t)+Po(t,o=>Fe(o)?" ":or(o)):no(t)?t.data:""}function $C(t,o){let e=s=>W(s)&&!Rt(s)&&(!Ht(s)||s!==
t&&D(s)),r=t;for(;no(r.previousSibling)&&o.includes(r.previousSibling);)r=r.previousSibling;let n="";for(let s=r;s&&!e(s);s=
s.nextSibling){let i=HC(s);if(n.trim()&&/:\s*$/.test(i))break;n+=i}return $t(n.replace(/\s+/g," ")).replace(/^[\s:=]+/,"")}
function UC(t){let o=u(t,e=>!Ht(e));return o&&!B(t)&&f(o)!==f(t)&&LC.test(f(o))?o:t}function D1(t,o){let e=c(t),r=s=>o>0?
c(s).top-e.bottom:e.top-c(s).bottom,n=s=>(B(s)||s.localName==="td"||Q(s))&&x(s)&&!Fe(s)&&r(s)>-RC&&r(s)<kC&&It(c(s),e);for(let s=E(
t);s;s=E(s)){let i=p(s).filter(n);if(i.length)return{element:UC(i.reduce((a,l)=>r(l)<r(a)?l:a))}}return null}var VC=3e3,Ln=F("button","link"),F1=t=>Ln(t)||Mt(t)&&!p(t).some(D),Di=t=>[..._o(t).filter(([o])=>o!=="shown"&&o!=="row").
map(([,o])=>o),...["name","id","autocomplete","type"].map(o=>M(t,o))].join(" "),le=t=>ct().filter(o=>t(o)&&q(o)&&!qt(o)),
wo=t=>o=>_o(o).some(([e,r])=>e!=="hint"&&t.test(r.replace(/[^\p{L}\p{N}×]+/gu," ").trim()));function qe(t,...o){for(let e of o){
let r=t.filter(e);if(r.length)return r}return[]}var Lf=()=>!0,Bi=t=>$(t,"input")&&/^(text|email|tel|search)$/.test(t.type),
w0=t=>Bi(t)&&(t.type==="search"||Lo(t)==="searchbox"||!!u(t,"[role=search], search")||os.test(Di(t))),W1=t=>w0(t)||W0.test(
Di(t)),gr=t=>t.form??u(E(t),o=>p(o).some(e=>Ot(e)&&f(e)))??document.body;function Rf(){let t=le(n=>n.localName==="input"&&
n.type==="password"),o=t.filter(n=>t.filter(s=>gr(s)===gr(n)).length===1),e=n=>M(n,"autocomplete")!=="new-password";return qe(
o,n=>e(n)&&p(gr(n)).filter(Ln).some(wo(Tr)),e,Lf)}var B1=[t=>M(t,"autocomplete").includes("username"),t=>op.test(Di(t))];
function H1(){let t=Rf(),o=le(e=>Bi(e)&&!w0(e));if(!t.length){let e=n=>Ot(n)&&(wo(Tr)(n)||wo(Sa)(n)),r=o.filter(n=>p(gr(
n)).some(e));return qe(r,...B1,()=>o.length===1)}return t.flatMap(e=>{let r=p(gr(e)),n=o.filter(s=>r.includes(s)&&r.indexOf(
s)<r.indexOf(e));return qe(n,...B1,Lf).slice(-1)})}function GC(){let t=Rf()[0]??H1()[0];if(!t)return le(Ln).filter(wo(Tr));
let o=gr(t),e=le(s=>Ot(s)&&(s.form===o||w(o,s))),r=e.filter(s=>s.type==="submit"&&s.form),n=qe(e,s=>r.includes(s)&&wo(Tr)(
s),wo(Tr),wo(Sa),s=>r.length===1&&s===r[0]);return e.length||!t.form?n:le(s=>w(o,s)&&ht(s)).filter(wo(Tr))}function $1(){
let t=qe(le(Bi),w0,o=>W0.test(Di(o)));return qe(t,o=>!u(o,"header, nav, aside, footer"),Lf)}function qC(){let[t]=$1();if(!t)
return le(Ln).filter(wo(ts));let o=t.form??E(E(t));return le(e=>Ln(e)&&w(o,e)).filter(wo(zu))}function jC(){let t=le(s=>Ot(
s)&&s.type==="submit"&&!!s.form),o=ft()?.form,e=s=>p(gr(s)).filter(Bi).some(w0),r=s=>p(gr(s)).some(i=>B(i)&&q(i)),n=o?t.
filter(s=>s.form===o):t.filter(s=>r(s)&&!e(s));return qe(n,wo(/^submit$/i),s=>!wo(ya)(s))}function KC(t,o){let e=Ar(t).includes(
"x")||!ut(t)&&he(t).some(va);if(f(t)||!e)return!1;let r=p(o).find(n=>Q(n)&&q(n));return!r||c(t).top<(Do(r)[0]??c(r)).bottom}
function zC(){let t=Fo().at(-1);if(!t)return[];let o=le(n=>w(t,n)&&(F1(n)||gs(n))),e=n=>An(n)||!ut(n)&&Y(n,Z.close)||KC(
n,t),r=n=>o.length===1&&wo(tp)(n)&&!f(t).includes("?")&&!p(t).some(B);return qe(o,wo(Jn),e,wo(ya),wo(Qn),r).slice(0,1)}function XC(t){
let o=u(t,e=>es.test(`${ho(e)} ${M(e,"aria-label")} ${f(e)}`));return!o||f(o).length>=VC?!1:window!==top||!o.matches("ht\
ml, body, main")}function YC(){let t=[Ju,Zu,Qu].map(wo),o=le(e=>F1(e)&&t.some(r=>r(e)));return qe(o.filter(XC),...t)}var Rn=new g(
[["user name field",H1],["password field",Rf],["log-in button",GC],["search field",$1],["search button",qC],["form's sub\
mit button",jC],["dialog's close button",zC],["button that accepts cookies",YC]]),x0=t=>t.filter(o=>(o==="dialog"?Fo():Rn.
get(o)?.())?.length);var Fi=class{found=new g;constructor(o,e){this.query=o,this.roots=e}inside(){return this.roots.flatMap(p)}covers(o){return so(
this.roots,o)}aimsAt(...o){return o.includes(this.query.aim)}add(o,e,r=[],{line:n,...s}={}){let i=this.found.get(o)??{element:o,
role:e,names:[],lines:[]};i.names.push(...r),n&&i.lines.push(n),this.found.set(o,Object.assign(i,s))}addControl(o,e){this.
add(o,I(o)??"text",e,{control:D(o)||Mt(o)})}addRegion(o,e,r){this.add(o[0],e,[r],{extent:o,region:!0})}},ee=(t,o)=>o.map(
e=>[t,e]);var JC=300,ZC=kt(()=>{let t=o=>!u(o,"nav, aside, header, footer")&&x(o);return new d([...Bt].filter(o=>ct().some(e=>I(e)===
o&&t(e))))});function kf(t,o,e){if(I(t)==="row")return!0;let r=u(o,Et);return r&&w(r,t)&&f(r).length<2*f(t).length?!1:I(
t)===e||bo(t)||p(t).some(i=>Ot(i)&&!w(i,o))&&f(t).length<JC&&Nt(o)===f(o)?!0:!ZC().has(e)||Y(t,e)}function QC(t,o,e){if(Bt.
has(e)){let r=Ko(o,e)??(t.aimsAt("miss")&&!eo(o)?o:null);return r&&kf(r,o,e)?r:null}return e==="dialog"?oo(o):e==="alert"||
e==="status"?u(o,Et):u(o,F(e))??(e==="section"?Ko(o,"card"):null)}var tL=(t,o)=>bt(t)?[J(t,e=>!w(e,o)&&(e.localName==="s\
mall"||Re(e)))]:[];function oL(t,o){let e=u(t,i=>i===o||!Ht(i))??o,r=t.previousSibling instanceof Text&&/\p{L} \p{Ll}+ $/u.
test(t.previousSibling.data),n=!Ht(t)||!r&&(D(t)||Ce(t)),s=f(t).split(`
`).filter(i=>n||i===Nt(t));return[J(e,D),...tL(e,t),...s]}var eL=t=>I(t)!=="row"&&qs(t);function Wi(t,o,e){let r=(n,s)=>{
let i=e==="row"?i0(n):null,a=i?.[0]??QC(t,n,e);if(!a||!t.covers(a))return;let l=s??Nt(n),A=s===null?[l,...oL(n,a)]:[l],P=Bt.
has(e)&&I(a)!==e&&!(e==="card"&&eL(a)),V=i||e==="row"&&sh(a)||fo(a);t.add(V[0],e,ee("prose",A.filter(Boolean)),{line:l,region:!0,
guessed:P,extent:V})};for(let n of uo(o,t.roots))r(n,null);for(let n of t.inside())!$(n,"input")||!it(n)||n.type==="pass\
word"||t.aimsAt("see")&&n.closest("tr")?.querySelector("th, label")||o.isIn(n.value)&&!w0(n)&&x(n)&&r(n,n.value)}var rL=12,G1=4,nL=8,sL=12,iL=60,aL=40,cL=3;function fL(t,o){if(I(o)==="row")return!1;let[e,r]=vt(o);return r&&!X(c(e),c(
r))?!0:uo(t,[o]).some(n=>t.is(f(n)))}function lL(t,o){let e=U(o).findLast(F("list")),r=u(o,F("table"))??E(e??null)??E(E(
o))??E(o)??o,n=z=>!w(o,z)&&(c(z).top<c(o).top||s(z)),s=z=>z.matches("[role=columnheader], thead *")&&u(z,F("table"))===r,
i=z=>p(z).filter(at=>at.matches("th, [role=columnheader], thead td")&&n(at)&&t.hasWords(f(at))),[a]=I(r)==="table"?Me(r):
[];if(a&&cn(a))return i(a);let l=i(r);if(l.length)return l;if(p(r).some(Pe))return U1(t,o).filter(Nf);let A=i(E(E(r))??r),
P=A.length?A:uo(t,[r]).filter(n).filter(z1).slice(0,1);if(P.length)return P;let V=uL(t,r);return V.length?V:U1(t,o)}function uL(t,o){
let e=U(o,nL).find(i=>mt(i,-1).filter(W).some(f)),r=e&&mt(e,-1).filter(W).find(f);if(!r||Math.abs(c(e).top-c(r).bottom)>
sL)return[];let n=p(r).filter(i=>Q(i)&&x(i));return n.every(i=>X(c(i),c(n[0])))?uo(t,[r]).filter(z1).slice(0,1):[]}function U1(t,o){
let e=r=>t.is(f(r))&&(q1(be(r),o)||dL(r,o));return uo(t,[$s(o)]).filter(e).slice(-1)}var q1=(t,o)=>!!t&&!!o&&c(t).top<c(
o).top&&u(t,F("table"))===u(o,F("table"))&&Hs(t,o);function j1(t){let o=be(t);if(!o||p(o).some(it))return[];let[e]=vt(o).
filter(n=>w(n,t)),r=n=>{let[s]=Ct(c(tt(n)));return c(e).left<s&&s<c(e).right&&q1(o,be(n))};return!e||gt(f(e))!==f(t)?[]:
p($s(o)).filter(n=>B(n)&&q(n)&&r(n))}var pL=t=>bt(t)||t.matches(".h1, .h2, .h3, .h4, .h5, .h6"),Nf=t=>G(E(t)??t).filter(
o=>pL(o)&&X(c(o),c(t))).length>=cL;function dL(t,o){let[e,r]=[c(E(t)??t),c(o)];return Math.abs(e.width-r.width)>aL||!Nf(
t)?!1:U(t,G1).flatMap(s=>mt(s,1)).filter(W).filter(s=>c(s).top>=e.bottom).some(s=>w(s,o))}function K1(t){let o=c(t);if(!Nf(
t))return[];let r=p($s(t)).filter(n=>it(n)&&q(n)).filter(n=>c(n).top>=o.bottom&&o.left<=c(n).left&&c(n).right<=o.right);
return r.length&&c(r[0]).top-o.bottom<iL?r:[]}var z1=t=>U(t,G1).some(o=>[...mt(o,-1),...mt(o,1)].some(e=>X(c(e),c(o))));
function X1(t){let[o,...e]=vt(t);return e.some(r=>X(c(r),c(o)))}function mL(t,o){let e=u(o,s=>X1(E(s)??s)&&G(E(s)??s).length>
1),r=e?vt(E(e)??e).filter(s=>s!==e&&f(s)):[],n=s=>Ct(c(s))[0]>c(t).left&&Ct(c(s))[0]<c(t).right;return I(t)!=="cell"&&r.
some(s=>X(c(s),c(o))&&n(s))}function Hi(t,o){let[e]=o,r=o.length>1&&i0(e)?.[1]===o[1];if(!r&&fL(t,e))return[];let n=r?o:
fo(e).flatMap(vt);return[...new d(fo(e).flatMap(s=>lL(t,s)))].flatMap(s=>{let i=c(s).left+Math.min(c(s).width/2,rL),a=V1(
i,n,s);for(;a&&mL(a,s);)a=X1(a)?V1(i,vt(a),s):void 0;return a?[{cell:a,header:s}]:[]})}function V1(t,o,e){let r=o.filter(
l=>c(l).left<=t&&t<c(l).right),n=u(e,F("cell"))??e,s=l=>Math.abs(c(l).left-c(n).left)+Math.abs(c(l).right-c(n).right),i=n.
getAttribute("aria-colindex"),a=i&&o.find(l=>l.getAttribute("aria-colindex")===i);return a?r.includes(a)||!r.length?a:void 0:
r.sort((l,A)=>s(l)-s(A))[0]}function Y1(t){let o=be(t),e=o?vt(o):[],r=e.find(a=>rt(f(a)));if(!o||!r||f(r)!==f(t)||!w(r,t))return[];let[n,s]=p(o).filter(
a=>B(a)&&!Lt(a)&&q(a)),i=e.slice(e.indexOf(r)+1).find(a=>n&&w(a,n));return i&&!s&&f(i)===f(n)?[n]:[]}function If(t,o){let[
e,r,n]=[Io(t),c(t),c(tt(o))],s=u(t,z=>w(z,o)),i=z=>e.some(at=>w(at,z));if(!s||!i(s)||!X(r,n))return hL(e,o);let a=b(s).direction===
"rtl",l=(z,at)=>a?z.left>=at.right:z.right<=at.left;if(l(n,r))return[];let A=z=>Q(z)&&x(z)&&l(c(z),n),P=mt(s,1).filter(W).
filter(i),V=P.findIndex(z=>p(z).some(A));return[s,...V<0?P:P.slice(0,V)]}function hL(t,o){let e=o.type==="radio"?t.flatMap(
p).filter(n=>n.type==="radio"):[],r=e.filter(n=>n.name===o.name);return r.length<=1||r.length===e.length?t:r.flatMap(n=>u(
n,"label")??[n,...xt(n)])}var gL=120,bL=4,OL=4,J1=/^(on|off|yes|no|(en|dis)abled|(in)?active)$/i;function Z1(t,o,e){if(yL(t,o,e)||!o.is(f(e).replace(
/^\d\d?[.)] |\(\w+\)/g,""))||t.aimsAt("choose","set")&&SL(e))return;let r=u(e,"label")?.control;if(r&&q(r)&&!t.aimsAt("c\
hoose"))return;let n=vL(t,e);if(n)t.add(n,"dropdown",[["nearby",f(e)]],{control:!0,guessed:!0});else if(t.aimsAt("conten\
t")){let s=O0(e,o,"next to");if(!s)return;t.add(s.element,I(s.element)??"text",[["nearby",f(e)]],{text:s.text})}else t.aimsAt(
"choose","toggle","set","upload","state")?AL(t,e):wL(t,e)}function wL(t,o){if(!t.aimsAt("click")||t.query.role!=="button")
return;let[e,r,n]=G(E(o)??o);e===o&&!n&&r&&I(r)==="button"&&x(r)&&!Mt(o)&&c(r).top>=c(o).bottom&&/\d/.test(f(r))&&t.add(
r,"button",[["hint",f(o)]],{control:!0,guessed:!0})}function Mf(t){let o=mt(t,1).find(e=>rt(Yt(e)));return o&&X(c(o),c(t))&&
!J1.test(Yt(o))?o:null}function xL(t){let o=U(t,OL).find(i=>p(i).some(_f)),[e,r]=o?p(o).filter(i=>_f(i)&&!w(i,t)):[];if(!o||
!e||r)return null;let n=Mf(e);return(n?W(n)&&w(n,t):!0)&&gt(Yt(n??o))===f(t)?e:null}function yL(t,o,e){let r=t.query.role===
"checkbox"?"checkbox":"switch";if(t.query.role!==r&&(t.query.role||!t.aimsAt("toggle","set","state")))return!1;let n=J(e,
Re),s=o.is(n)?xL(e):null;return!s||!Nr(s)?!1:(t.add(s,r,[["nearby",n]],{control:!0,guessed:!0}),!0)}var SL=t=>!!t.id&&st(
document,`select[aria-labelledby~="${CSS.escape(t.id)}"]`).some(x);function _f(t){return u(t,EL)||rr(t)?!1:D(t)?q(t):x(t)&&
(Mt(t)||Le(t))}var EL=t=>t.matches("a[href]:not([role], [aria-haspopup], [aria-expanded])")&&/^(?!#|javascript:)./i.test(
M(t,"href")),TL=t=>o=>I(o)==="button"&&!f(o)&&X(c(o),c(t));function Pf(t,o=()=>!1){let e=s=>c(tt(s)).bottom<=c(t).top,r=s=>I(
s)==="link"&&X(c(s),c(t))&&f(s).startsWith(`${f(t)} `),n=Io(t).flatMap(p).find(s=>!w(s,t)&&_f(s)&&!e(s)&&!r(s)&&!o(s));return n&&
c(tt(n)).top-c(t).top<=gL?n:null}function vL(t,o){let e=t.query.role==="dropdown";if(!e&&!t.aimsAt("content","set"))return null;
let r=(e||u(o,"label"))&&Pf(o);return r&&(Ir(r)||As(r))?r:null}function AL(t,o){let e=Pf(o);e&&(t.aimsAt("toggle","set",
"state")&&CL(o,e)?t.addControl(e,[["nearby",f(o)]]):LL(t,o,e))}function CL(t,o){let[e]=o.type==="checkbox"?xt(o):[],r=e?
f(e).split(/\s+/):[];if(!e||!r.every(i=>J1.test(i)))return!1;let n=u(t,i=>w(i,o)),s=p(n??t).filter(i=>Q(i)&&x(i));return w(
e,s[s.indexOf(t)+1]??null)&&!Mf(e)}function LL(t,o,e){if(Nr(e)&&Mf(e))return;let r=D(e)&&f(e)&&!e.matches("[aria-haspopu\
p], [aria-expanded]");if(t.aimsAt("state")&&r&&zo(e)===null)return;let n=["nearby",f(o)];(Ts(e)||Za(e))&&t.aimsAt("choos\
e","set")?oO(t,If(o,e),n):B(e)?RL(t,e,o)&&t.addControl(e,[n]):kL(t,e,n)}var Q1=t=>t.localName==="label"&&!t.control,tO=t=>u(
t,o=>Q1(o)&&m(o).cursor==="pointer"),RL=(t,o,e)=>t.aimsAt("upload")?o.type==="file"&&!!u(e,Q1)&&(x(o)||!tO(e)):t.aimsAt(
"choose")&&o.localName==="select"&&NL(o,e);function oO(t,o,e){let[r,n]=o.flatMap(p).filter(i=>B(i)&&q(i));r&&!n&&I(r)===
"checkbox"&&!xt(r).some(f)&&t.aimsAt("set")?t.addControl(r,[e]):o.length&&t.addRegion(o,"dropdown",e)}function kL(t,o,e){
t.aimsAt("choose")&&(p(o).some(Lt)||Un(o))||t.add(o,IL(o,t.query.aim),[e],{control:!0,guessed:!0})}var NL=(t,o)=>f(o).endsWith(
":")&&!vo(t).some(([e])=>e!=="text");function IL(t,o){return o==="toggle"&&zo(t)!==null?"switch":o==="choose"?"dropdown":
"button"}function eO(t,o){if(!eo(o)&&!u(o,bt))return;let[e,r]=Io(o).flatMap(p).filter(n=>it(n)&&q(n));!e||r||t.found.has(
e)||!xt(e).some(f)&&!M(e,"placeholder")&&t.addControl(e,[["hint",f(o)]])}function rO(t,o,e){let r=/^.+?(?=[.?:]\s)/.exec(
f(e))?.[0];if(!r||!o.is(r))return;let[n,s]=p(e).filter(i=>it(i)&&q(i));n&&!s&&!xt(n).some(f)&&t.addControl(n,[["nearby",
r]])}function nO(t,o,e){let r=t.aimsAt("choose")&&o.is(f(e))?Pf(e,TL(e)):null;if(!r||!(Ts(r)||Za(r)))return;let n=If(e,r);
n.flatMap(p).some(i=>F("dropdown")(i)&&q(i))||oO(t,n,["row",f(e)])}function sO(t,o,e){if(!t.aimsAt("choose","set")||u(e,
"label")||!Ts(e))return;let r=J(e,n=>p(n).some(s=>D(s)||s.control));o.is(r)&&t.addRegion([e],"dropdown",["nearby",r])}function iO(t,o){
let e=tO(o);e&&t.add(e,"button",[["line",Nt(o)]],{control:!0});for(let r of U(o,bL)){let[n,s]=p(r).filter(l=>l.matches("\
input[type=file]"));if(s)return;if(!n)continue;let i=X(c(n),c(o))&&It(c(n),c(o))&&!x(n),a=m(r).borderTopStyle==="dashed"&&
!yo(o);(i||a)&&t.addControl(n,ee("line",[Nt(o),f(o)]))}}function aO(t,o,e){if(!(!t.aimsAt("type","set","choose","toggle")||
!o.is(f(e))))for(let r of new d([...j1(e),...K1(e),...Y1(e)]))t.covers(r)&&!xt(r).some(f)&&t.addControl(r,[["row",f(e)]])}var _L=6,cO="i, svg, span[class*=icon]";function fO(t,o){for(let e of t.inside())$L(t,o,e);for(let e of uo(o,t.roots))t.
aimsAt("see")&&ML(o,e)||qL(t,o,e);Df(t)&&UL(t,o),Df(t)&&t.query.role==="icon"&&VL(t,o)}function ML(t,o){let e=G(o).filter(
f),r=s=>f(s).includes(`
`)&&xo(m(s)),n=(s,i)=>!!i&&r(s)&&r(i)&&t.isIn(`${f(s).split(`
`).at(-1)} ${gt(f(i))}`);return!e.some(s=>t.isIn(f(s)))&&e.some((s,i)=>n(s,e[i+1]))}var lO=t=>t.hasAttribute("aria-label")||
t.hasAttribute("title")||t.hasAttribute("aria-labelledby");function PL(t,o){let e=I(t);return e==="option"&&t.localName===
"option"?o.aim==="option"||o.role==="option":Ae.has(e)||e==="image"||t.localName==="output"||lO(t)}var DL=t=>!B(t)&&!lO(
t)&&!t.firstElementChild&&!Oo(t)&&!tr().has(t)&&t.localName!=="input"&&!t.labels?.length&&/\p{L}{2}/u.test(t.textContent);
function BL(t,o){let e=Ot(t)&&M(t,"aria-labelledby")?u(t,"[aria-level]"):null,r=e&&sr(e);return!!r&&!w(t,r)&&o.is(J(r,D))}
var FL=t=>I(t)==="checkbox"&&!!u(t,F("row"))&&Ee(t,"aria-labelledby").some(o=>u(o,F("cell"))!==u(t,F("cell"))),WL=(t,o,e)=>BL(
e,o)||t.aimsAt("click","point")&&FL(e),Df=t=>t.aimsAt("click","point")&&(t.query.role==="icon"||!/[\p{L}\p{N}]{2}/u.test(
t.query.name??"")),HL=(t,o)=>D(o)&&Df(t)?Cn(o):[];function $L(t,o,e){if(t.query.role==="image"&&e.localName==="svg"&&GL(
t,o,e),!PL(e,t.query)||DL(e)&&!o.hasWords(e.textContent)||!q(e)||!t.query.role&&WL(t,o,e))return;let r=D(e),n=[..._o(e),
...HL(t,e)].filter(([s,i])=>o.hasWords(i)&&(s!=="text"||r));!n.length||Ze(e)||(r||I(e)==="image"||!u(e,D))&&t.addControl(
e,n)}function UL(t,o){let e=t.inside().filter(n=>n.matches(cO)).filter(n=>!u(n,D)||H0(n)&&rr(n)).filter(n=>Cn(n).some(([
,s])=>o.is(s))&&x(n)),r=e.filter(n=>u(n,Mt));for(let n of r.length||t.found.size?r:e)t.add(n,"icon",Cn(n),{guessed:!0})}
function VL(t,o){for(let e of t.inside().filter(r=>r.matches(cO))){let r=u(e,Ot);if(!r||t.found.has(r)||!f(r)||!x(e))continue;
let n=Cn(e).filter(([,i])=>o.is(i)),s=r===et(t.query.anchor);n.length&&(s||!/\p{L}{2}/u.test(J(r,Pt)))&&t.add(r,"button",
n,{control:!0,guessed:!0,placed:s})}}function GL(t,o,e){let r=vo(e).filter(([n,s])=>n!=="text"&&o.hasWords(s));r.length&&
q(e)&&t.add(e,"image",r)}function qL(t,o,e){if(jL(t,e))return;t.aimsAt("upload")&&iO(t,e),aO(t,o,e),KL(t,o,e),sO(t,o,e);
let r=YL(e);if(r&&t.covers(r)&&JL(t,e,r),r&&t.found.has(r)&&!zL(e,t.query.role))return;let n=XL(e,t.query.role);n6(t,e,n),
r||(n?nO:Z1)(t,o,e),!(r&&D(r)||!t.aimsAt("type"))&&(o.is(f(e))?eO(t,e):rO(t,o,e))}function jL(t,o){if(!t.aimsAt("click",
"point","expand"))return!1;let e=u(o,gs),r=e??Mp(o);if(!r||t.aimsAt("expand")&&!Lt(r))return!1;e?.control&&t.found.delete(
e.control);let n=!!(e??yo(r));return t.add(r,e?"button":"text",[["line",Nt(o)]],{control:n}),!0}function KL(t,o,e){if(!t.
aimsAt("anchor"))return;let r=J(e,D);r!==f(e)&&!D(e)&&o.is(r)&&t.add(e,"text",[["prose",r]],{line:Nt(e)})}var zL=(t,o)=>o===
"cell"||o==="alert"||o==="status"||!!u(t,bt);function XL(t,o){return o==="cell"?u(t,F("cell")):u(t,o==="alert"||o==="sta\
tus"?Et:bt)}function YL(t){let o=yo(t);return!o||D(o)||zo(o)!==null?o:u(t,e=>{let r=E(e);return e===o||!r||I(r)==="list"||
f(r)!==f(e)&&Ce(e)})}function JL(t,o,e){let r=Nt(o);if(B(e)&&!Lt(e))t.add(o,bt(o)?"heading":"text",[["prose",f(o)]],{line:r});else{
let n=f(e).includes(r)?r:f(e),s=n.includes(`
`)&&f(e).startsWith(n)?[gt(n)]:[];n.includes(`
`)&&Q(o)&&I(e)==="option"&&s.push(gt(f(o))),t.aimsAt("click")&&(o6(o,e)||e6(o,e))&&s.push(f(o));let i=[...QL(o,e),...t6(
o,e)],a=[...ee("line",[n,...s]),...ee("nearby",i)];t.add(e,ZL(t,e),a,{line:r,control:!0})}}function ZL(t,o){if(t.aimsAt(
"choose","set")&&n0(o))return"dropdown";let e=t.query.role??(t.aimsAt("toggle")?"checkbox":null);return I(o)??(e&&N0.has(
e)&&zo(o)!==null?e:"text")}function QL(t,o){let e=gt(J(o,r=>!w(r,t)&&Re(r)));return e===gt(f(o))?[]:[e]}function t6(t,o){
let e=t.nextElementSibling;return!e||!o.matches("li, [role=option]")||!f(o).startsWith(f(t))?[]:c(e).left-c(t).right>_L&&
m(e).color!==m(t).color?[f(t)]:[]}var o6=(t,o)=>o.matches("summary, [aria-expanded]")&&!n0(o)&&f(o).startsWith(f(t)),e6=(t,o)=>n0(
o)&&Re(t)&&f(o).startsWith(f(t));function r6(t,o,e){return o?o===u(t,bt)?"heading":Et(o)??I(o)??"text":e==="heading"&&ui(
t)?"heading":"text"}function n6(t,o,e){let r=e??o,n=t.aimsAt("click","point","anchor")&&Q(r)?[gt(f(r))]:[],s=ee("prose",
[f(r),J(r,Pt),...n]);t.add(r,r6(o,e,t.query.role),s,{line:Nt(o)})}var s6=.45,i6=.7,a6=.6,$i=60,Bf=200,dO=t=>t==="header"||t==="footer"||t==="sidebar",c6=t=>/^(fixed|sticky)$/.test(m(t).position);
function Ff(t){let{width:o,height:e}=c(t);return e>o&&o<s6*document.documentElement.clientWidth}function mO(t,o){let{top:e,
bottom:r,left:n,right:s,width:i,height:a}=c(t),{clientWidth:l,clientHeight:A,scrollHeight:P,scrollTop:V}=document.documentElement;
if(o==="sidebar"){let lt=Math.min(Math.abs(n),Math.abs(l-s));return Ff(t)&&a>i6*A&&lt<$i}if(a>Bf||i<a6*l)return!1;let[z,
at]=u(t,c6)?[0,A]:[-V,P-V];return Math.abs(o==="header"?e-z:at-r)<$i}var uO=(t,o)=>new RegExp(`(^|\\s)((${Gl})-)?${o}(\\s\
|$)`).test(ho(t));function pO(t,o){let e=o!=="footer"&&t.matches("nav, [role=navigation]");return o==="sidebar"?(e||Y(t,
Z.sidebar))&&Ff(t):!e&&!Y(t,o==="header"?Z.topBar:Z.bottomBar)?!1:mO(t,o)&&!oo(t)&&!p(t).some(F(o))}function hO(t,o){if(!dO(
o)||Et(t))return!1;let e=r=>I(r)===o||uO(r,o)||pO(r,o);return uO(t,o)||pO(t,o)&&!u(E(t),e)}function f6(t){let[o,{clientWidth:e,
scrollTop:r}]=[c(t),document.documentElement];return Math.min(Math.abs(o.left),Math.abs(e-o.right))>$i||o.height<Bf||o.top+
r>Bf?!1:Ff(t)&&G(t).filter(F("menu")).length>1?!0:G(E(t)??t).map(c).some(s=>s.width>2*o.width&&X(s,o)&&!It(s,o))}function gO(t){
if(!dO(t))return[];let o=n=>Xt(n)||/^[1-9]/.test(m(n)[c(n).left>$i?"borderLeftWidth":"borderRightWidth"]),e=n=>!I(n)||t===
"sidebar"&&I(n)==="header",r=n=>(mO(n,t)&&o(n)||t==="sidebar"&&f6(n))&&x(n)&&!oo(n);return Mr(ct().filter(n=>e(n)&&r(n)&&
!u(n,Et)&&p(n).some(ht)))}var bO=6,l6=F("button","link"),u6=F("list","table"),p6=F("list","table","form");function OO(t,o){if(Bt.has(o)){let e=o===
"row"&&t.query.within?Jm(t.roots):null;for(let r of e??Ac(t.roots,o).map(fo))t.add(r[0],o,[],{extent:r})}else if(o==="di\
alog"){let e=t.inside(),r=Fo().length||!t.aimsAt("scope")?Fo():jp();for(let n of r)e.includes(n)&&t.add(n,o)}else o==="a\
lert"||o==="status"||o==="text"?(S6(t,o),o==="alert"&&y6(t)):(d6(t,o),m6(t,o))}function d6(t,o){if(o==="dropdown"&&O6(t),
(o==="checkbox"||o==="switch")&&w6(t,o),o==="icon"&&t.aimsAt("click","point")&&b6(t),o==="menu")for(let e of t.inside().
filter(A6))t.add(e,o);for(let e of t.inside())t.found.has(e)||L6(t,e,o)}function m6(t,o){o==="field"&&!t.found.size&&g6(
t);let e=o==="sidebar"&&t.aimsAt("see");if(t.found.size&&!e||t.query.within)return;let r=n=>![...t.found.keys()].some(s=>w(
n,s)||w(s,n));for(let n of[...gO(o),...h6(t,o)].filter(r))t.add(n,o,[],{guessed:!0})}function h6(t,o){if(o==="list")return t.
aimsAt("scope")?uh(t.inside()):[];let e=o==="table"?Us(t.inside()):[],r=u(E(e[0]??null),n=>e.every(s=>w(n,s)));return r?
[r]:[]}function g6(t){let[o,[e]]=[ft(),t.roots];o&&it(o)&&I(e)==="cell"&&u(o,ot)&&Ft(c(o),c(e),bO)&&Ft(c(e),c(o),bO)&&t.
addControl(o,[])}function b6(t){let o=e=>l6(e)&&!f(e)&&!!e.querySelector("svg, i, img");for(let e of t.inside().filter(o).
filter(x))t.add(e,"icon",[],{control:!0,guessed:!0})}function O6(t){let o=!!(t.query.within??t.query.anchor),e=t.inside().
filter(r=>n0(r)||o&&As(r));for(let r of e.filter(q))t.add(r,"dropdown",[],{control:!0,guessed:!0})}function w6(t,o){for(let e of t.
inside().filter(Nr))t.add(e,o,[],{control:!0,guessed:!0})}var x6=t=>Q(t)&&er.test(t.textContent)&&me(t)&&!u(t,o=>Et(o)||
o.matches("tr, li, pre"));function y6(t){let o=t.aimsAt("see","miss")&&!t.found.size?L1():null;o&&t.covers(o)&&t.add(o,"\
alert",[],{guessed:!0})}function S6(t,o){for(let n of t.inside()){let s=Et(n)??(o==="alert"&&x6(n)?"alert":null);!s||!x(
n)||!(f(n)||t.aimsAt("content"))||t.add(n,s,[],{guessed:I(n)!==s||!f(n)})}let[e,r]=t.roots;o==="text"&&!t.found.size&&!r&&
e!==document.documentElement&&t.add(e,"text")}function E6(t,o){if(q(o)||u6(o)&&!Rt(o))return!0;let e=E(o);return t.aimsAt(
"upload")&&o.type==="file"&&!!e&&x(e)}function T6(t){let o=tt(t);if(o===t||f(o))return!1;let e=p(o).filter(x),r=e.filter(
n=>n.localName==="svg");return r.length>0&&r.every(n=>/^rgba\(.*, 0\)$/.test(m(n).color))&&!e.some(Xt)}function v6(t){if(T6(
t))return!0;if(m(t).opacity!=="0")return!1;let o=p(E(t)??t).slice(1).filter(e=>e!==t);return o.length>0&&!o.some(x)}var A6=t=>Y(
t,Z.menu)&&m(t).position==="absolute"&&x(t)&&p(t).slice(1).some(D)&&!p(t).some(F("menu"));function C6(t,o,e){let r=I(o)??
(o.localName==="svg"&&t.aimsAt("miss")?"image":null);if(e==="editor"&&r==="field"&&o.localName==="textarea")return e;let n=Ae.
has(e)&&Ae.has(r)&&o.localName!=="option";return r===e||n?r:(!r||r==="menu"||e==="sidebar")&&hO(o,e)?e:null}function L6(t,o,e){
let r=C6(t,o,e);if(!r||!E6(t,o)||Ze(o))return;let n=p6(o)&&!!u(E(o),"nav, aside, header, footer, [role=navigation]"),s=F(
"header","footer")(o)&&!!u(o,"article, section")&&!t.query.within,i=r==="button"&&w1(o),a=r!==I(o)||n||s||i||v6(o);if(I(
o)==="table"){let l=Me(o);t.add(l[0],r,[],{extent:l,guessed:a||R6(o)})}else t.add(o,r,[],{control:D(o),guessed:a})}function R6(t){
let o=t.localName==="table"?[]:p(t).filter(F("row"));return o.length>0&&o.every(e=>ae(e).length===1)}function wO(t,o){if(!/^[a-z]+( [a-z]+)?$/i.
test(o))return;let e=ep.test(o),r=e?Z.spinner:o.toLowerCase().replace(" ","-");for(let n of t.inside())(e&&(Lo(n)==="pro\
gressbar"||n.matches(Wt.spinner)||km().has(n)||Mm(n))||Y(n,r))&&x(n)&&t.add(n,t.query.role??"image",[["aria",o]])}function k6(t,o){let e=f(t).split(`
`).map(lo).filter(Boolean);return lo(o)?e.some(r=>lo(o).includes(r)):!e.length}function xO(t,o,e){let{role:r}=t.query;if(!Ae.
has(r)&&r!=="heading"&&!(r===null&&t.aimsAt("click","point")))return;let n=[...t.found.values()],s=e.match(/\p{S}/gu)??[],
i=([,a])=>o.is(a)&&s.every(l=>a.includes(l));if(!n.some(({control:a,names:l})=>a&&l.some(i)))for(let a of t.inside()){if(!(r?
I(a)===r:D(a))||B(a)||!k6(a,e)||!q(a))continue;let A=Sd(a);o.is(A)&&t.addControl(a,[["title",A]])}}var N6=4,I6=F("table","list","row","item","card"),yO=t=>t==="dialog"?ge:F(t);function SO(t,o,e){let r=yO(e);for(let n of t.
inside()){let s=Wf(n).find(a=>a&&o.hasWords(a));if(!s||Rt(n)||D(n)&&!n.matches("[role=listbox]"))continue;let i=I(n)==="\
table"?Me(n):[n];t.addRegion(i,r(n)?e:"section",["aria",s])}for(let n of uo(o,t.roots))t.aimsAt("drop")&&!t.query.role&&
M6(n)||$6(t,n,e)}var _6=(t,o)=>!t.matches("li, [draggable=true]")&&c(t).height>N6*c(o).height;function M6(t){let o=r=>r.
matches("li, [role=listitem], [draggable=true]")||bo(r)&&!eo(t),e=r=>lo(J(r,n=>D(n)&&!w(n,t)))===lo(f(t));return!u(t,bt)&&
!!u(t,r=>o(r)&&e(r)&&!_6(r,t))}var Wf=t=>[...To(t),M(t,"aria-label"),t.localName==="iframe"?M(t,"title")||M(t,"name"):""];
function P6(t){let o=u(t,r=>bt(r)||r.matches("legend, caption, summary"))??t;return u(t,r=>D(r)||Ir(r))&&o===t&&!pi(t)?null:
o}function EO(t){let o=u(t,"td, th, [role=columnheader]");return!!o&&!o.querySelector("table")}var TO=(t,o)=>EO(t)||o.length===
1&&f(o[0])===f(t);function D6(t,o,e){if(e==="section")return{extent:o,role:e};let r=yO(e),n=Mr(o.flatMap(p).filter(a=>r(
a)&&!Rt(a))),s=e==="table"&&n.length?Me(n[0]):n.slice(0,1);if(n.length&&n.every(a=>s.includes(a)))return{extent:s,role:e};
let i=e==="form"&&!n.length&&u(t,r);return{extent:o,role:i?e:"section"}}function vO(t){let[o,e]=[t.closest("th, td"),t.closest(
"table")];return o&&e?.rows[0].cells.length===1&&e.rows[0].cells[0]===o&&e.rows.length>1&&(o.matches("th, [colspan]")||eo(
t))?e:null}var B6=(t,o)=>!!vO(t)||eo(o)>0&&!EO(t)&&!u(t,"li");function F6(t,o){if(u(o,Et))return!0;let e=J(o,r=>Pt(r)||D(
r)).replace(/\([^)]*\)/,"");return t.aimsAt("see")&&!Vt(t.query.name??"").is(e)}function W6(t){let[o,e]=G(t).filter(n=>f(
n)&&!D(n)),r=!!e&&X(c(o),c(e))&&!Q(t);return I6(t)||r||Ao(t).filter(f).length>1}function H6(t,o,e,r){let n=e.flatMap(p).
filter(s=>!w(r,s)&&(!w(s,r)||I(s)===o)&&!Rt(s));return o==="form"?n.some(s=>B(s)||I(s)===o):o!=="table"&&o!=="list"?!0:n.
some(W6)||t.aimsAt("miss")&&n.filter(Q).length>1}function $6(t,o,e){let r=P6(o);if(!r||e==="dialog"&&!oo(o))return;let n=e===
"section"?Zm(o):[];n.length?t.addRegion(n,e,["label",f(o)]):V6(t,o,r,e)}var U6=t=>u(t,o=>f(o)===f(t)&&xo(m(o))&&o!==t);function V6(t,o,e,r){
let n=r==="dialog"?oo(o):null,s=n??vO(o),i=t.aimsAt("drop")&&!eo(e)?U6(o):null;if(i)return t.addRegion([i],"section",["n\
earby",f(o)]);let a=s?[s]:Io(e),l=B6(o,e)?"label":"nearby";if(l==="nearby"&&!n&&(TO(o,a)||F6(t,e)))return;let A=D6(o,a,r);
if(!(t.aimsAt("see","miss")&&!H6(t,r,a,e)))for(let P of G6(e,o))t.addRegion(A.extent,A.role,[l,P])}function G6(t,o){let e=J(
t,n=>Pt(n)||D(n)),r=pi(o)&&Ce(o)&&f(t).startsWith(f(o));return new d([f(t),e,...r?[f(o)]:[]])}function q6(t,o){if(!t.aimsAt(
"state")||o.matches("[aria-selected], [aria-checked], [aria-expanded]"))return o;let[e,r]=p(o).filter(n=>B(n)&&q(n)||Nr(
n));return e&&!r?e:o}var j6=t=>[f(t),J(t,Pt),gt(f(t))];function AO(t,o,e){let[r]=t.roots,n=Hi(o,t.roots);for(let{cell:s,
header:i}of n)t.add(q6(t,s),e,ee("label",j6(i)));if(!(n.length||I(r)==="row"))for(let s of uo(o,t.roots)){if(!o.is(f(s))&&
!f(s).includes(":"))continue;let i=O0(s,o,"next to");!i||!t.covers(i.element)||t.add(i.element,e,[["label",f(s).split(":")[0]]],
{text:i.text})}}function CO(t,o){for(let e of t.inside().filter(r=>bt(r)&&o.is(f(r))&&x(r))){let r=Io(e);TO(e,r)||t.addRegion(
r,"section",["shown",f(e)])}}function LO(t,o){if(!(!t.aimsAt("scope")||[...t.found.values()].some(e=>e.region)))for(let e of t.
inside().filter(F("table")).filter(x)){let r=p(e).filter(F("row")).filter(x),n=r.at(-1);if(!(!n||Gs(n)||m0([e]).length))
for(let{cell:s,header:i}of Hi(o,[n])){let a=r.flatMap(vt).filter(l=>c(l).left===c(s).left&&!w(l,i));t.addRegion(a,"colum\
n",["label",f(i)])}}}function RO(t,o){for(let e of t.inside()){if(!e.matches("fieldset, [role=radiogroup], [role=group]")||
!e.querySelector("[type=radio], [role=radio], [aria-pressed]"))continue;let r=e.querySelector("legend")?.textContent??"",
n=[...Wf(e),r].filter(s=>s&&o.hasWords(s));n.length&&x(e)&&t.add(e,"dropdown",ee("label",n),{region:!0})}}function kO(t,o){
for(let{cell:e,header:r}of Hi(o,t.roots)){let[n,s]=p(e).filter(i=>B(i)&&q(i));n&&!s&&!xt(n).some(f)&&t.addControl(n,[["r\
ow",f(r)]])}}function NO(t,o){for(let e of t.inside().filter(wt)){let r=Qs(e);if(r?.parts[0][0]!==e)continue;let n=u(r.around,
"fieldset, [role=group]"),s=n?.querySelector("legend"),a=[...n&&p(n).filter(B).length===r.parts.length?Wf(n).concat(s?f(
s):[]):[],...J0(r.around)].filter(l=>l&&o.isIn(l));a.length&&t.addControl(e,ee("label",a))}}var IO=ko("section","form","table","list","menu","dialog","frame","sidebar","header","footer"),K6=/^((expand|collapse) )?(arrow|caret|chevron|triangle|expander|expand|collapse|plus)$/i;
function _O(t,o){let{name:e,role:r,containing:n}=t.query,s=X6(t);if(s)for(let i of s)t.add(i,I(i)??"text",[],{control:!0});else
r==="page"?t.add(document.body,r,[],{region:!0}):o&&e===null&&(r==="text"||r==="cell")?Y6(t,o,r):n!==null?Wi(t,Vt(n),r):
e===null?OO(t,r):(tR(t,e),z6(t,e,o))}function z6(t,o,e){!t.query.role&&t.aimsAt("content")&&CO(t,Vt(o)),o==="tooltip"&&!t.
query.quoted&&Z6(t,o),K6.test(o)&&t.aimsAt("click","point")&&J6(t,o,e)}function X6(t){let{css:o,test_id:e,role:r}=t.query;
if(o){let a=l=>q(l)||t.aimsAt("upload")&&l.type==="file";return t.inside().filter(l=>l.matches(o)&&a(l))}if(e)return t.inside().
filter(a=>Xr.some(l=>a.getAttribute(l)===e)&&q(a));let n=r&&Rn.get(r),s=a=>r==="password field"||r==="log-in button"||!t.
aimsAt("miss")||A1(a)&&!po(a),i=r==="button that accepts cookies"&&t.aimsAt("miss")?v1():null;return i&&q(i)&&!po(i)?[i]:
n?n().filter(a=>t.covers(a)&&s(a)):null}function Y6(t,o,e){let{anchor_name:r,relation:n}=t.query,s=O0(o,Vt(r??f(o)),n);s&&
t.add(s.element,e,[],{text:s.text,placed:!0})}function J6(t,o,e){let r=e??(t.query.within?t.roots[0]:null),n=r&&Na(r);n&&
t.add(n,"button",[["hint",o]],{control:!0,placed:!0})}function Z6(t,o){for(let e of t.inside().filter(r=>r.matches("[rol\
e=tooltip]")&&f(r)&&q(r)))t.add(e,"text",[["label",o]])}function Q6(t){let{role:o}=t.query;return IO.has(o)?o:o==="colum\
n"||!o&&t.aimsAt("scope","drop")?"section":null}function tR(t,o){let{role:e,within:r}=t.query,n=Vt(o);if(e&&Bt.has(e)){Wi(
t,n,e);return}r&&(e==="column"||e==="cell")&&AO(t,n,e);let s=e==="column"&&!!r&&t.roots.some(i=>Bt.has(I(i)));!t.found.size&&
!s&&eR(t,n,o)}var oR=t=>!!t.query.within&&(t.aimsAt("type","set","choose","toggle")||Gn.has(t.query.role))&&t.roots[0].localName!==
"tr"&&![...t.found.keys()].some(B)&&t.roots.every(o=>X(c(o),c(t.roots[0])))&&!!(i0(t.roots[0])??be(t.roots[0]));function eR(t,o,e){
let{role:r,quoted:n}=t.query,s=Q6(t);s&&SO(t,o,s),!r&&t.aimsAt("scope")?Wi(t,o,"item"):(!IO.has(r)||t.aimsAt("click","ex\
pand","choose","point"))&&fO(t,o),xO(t,o,e),t.aimsAt("miss")&&!n&&wO(t,e),t.aimsAt("choose","set","content")&&RO(t,o),t.
aimsAt("set")&&NO(t,o),oR(t)&&kO(t,o),r==="column"&&LO(t,o)}var nR=/^\s*(?:window\.|document\.)?location(?:\.href)?\s*=\s*(["'])([^"'\\]+)\1\s*;?\s*$/;function kn(t){let o=Bo(t.within),
e=et(t.anchor);if(!o||t.anchor&&!e)return null;let r=new Fi(t,o);_O(r,e),r.found.size||Kn(),r.aimsAt("choose","set")&&lR(
r);let n=r.aimsAt("see","miss")&&((t.name??t.containing)!==null||Bt.has(t.role)),s=[...r.found.values()].filter(a=>!(n&&
dR(a))).filter(a=>!(t.aim==="see"&&(sR(a)||iR(t,a)))).filter(a=>!fR(r,a)).filter(a=>!uR(r,a)),i=Pi(r.aimsAt("miss")?s:mR(
s));return i.flatMap(a=>{let l=e&&!a.placed?Mi(e,a.element,t.relation):[0,0];return l?[{...hR(r,a,i.length),distance:l}]:
[]})}function sR({element:t,role:o,control:e,lines:r}){if(o==="image"?Sh(t):Eh(t))return!0;let n=o==="dialog"?we([t]):null;
if(n!==null&&!rt(n))return!0;let s=tt(t);return Bt.has(o)&&ot(s)&&cR(s)?!0:(o==="image"||!!e&&(!r.length||D(t)))&&pn(s)}
function iR({name:t,containing:o,role:e},{element:r,control:n}){let s=t??o;return s?Bt.has(e)?lh(r,s):!!n&&aR(s,r):!1}function aR(t,o){
let[e,r]=[t,f(o)].map(n=>n.toLowerCase()).sort((n,s)=>n.length-s.length);return/^[a-z]{3,}$/.test(e)&&new RegExp(`^(un${e}\
|${e.replace(/e$/,"")}(ed|ing))$`).test(r)}var cR=t=>pn(t)&&!!u(Qo(t),o=>E(o)===E(t)),fR=(t,{element:o,control:e})=>!!e&&
t.aimsAt("click")&&t.roots.length===1&&I1(o,t.roots[0]);function lR({found:t}){for(let o of[...t.values()]){let e=kr(o.element),
r=e?[...t.values()].filter(n=>n.control&&w(e,n.element)):[];for(let n of r.filter(s=>pR(o,s)))o.names.push(...n.names),t.
delete(n.element)}}var uR=(t,{element:o})=>(t.aimsAt("toggle")||N0.has(t.query.role))&&!t.aimsAt("miss")&&o.matches("but\
ton[aria-expanded]:not([aria-pressed], [aria-checked])")&&[...t.found.keys()].some(e=>Lt(e)&&X(c(tt(e)),c(o))),pR=(t,o)=>t.
names.some(([,e])=>o.names.some(([,r])=>r===e)),dR=({element:t,extent:o})=>(o??[tt(t)]).every(po);function mR(t){let o=t.
map(({element:r})=>r).filter(B),e=new d(o.map(r=>M(r,"aria-controls")));return t.filter(({element:r})=>!(r.id&&e.has(r.id)))}
function hR(t,o,e){let{element:r,role:n,names:s,lines:i,text:a,control:l,region:A,guessed:P}=o,V=ps(o.extent??[r]),z=u(E(
r),at=>t.found.has(at));return{ref:V,role:n,names:s,lines:i,text:a,control:l,region:A,guessed:P,around:z&&nt(z),parent:e>
1&&t.aimsAt("scope")?nt(E(r)??r):null,drawn_as_asked:e>1&&!!l&&x1(r,t.query.role),does:e>1?SR(r):null,focused:ft()===r,typable:it(
r),upload:r.type==="file",expands:t.aimsAt("expand")&&!!cs(r),wordless:!f(r)&&!Be(r),...OR(t,o,e),...t.aimsAt("see","mis\
s")?bR(t,o):xR(t,o,e),...t.aimsAt("see","miss","scope","anchor")?{}:yR(o,V,e),...gR(t,r)}}function gR(t,o){let e={undrawn_columns:t.
aimsAt("content")&&!!vi(o)},n=(t.query.anchor?[]:m0(t.roots)).find(({list:s})=>s!==o&&w(s,o));return n?{...e,undrawn:!0,
undrawn_above:n.above,undrawn_below:n.below}:e}function bR({query:t},{element:o,extent:e,role:r,lines:n}){return n.length?
{painted:t.aim==="see"?we(e??[o]):null}:t.name!==null||!Bt.has(r)?{}:{placeholder:(e??[o]).every(Vs),undrawn:Gs(o)}}var OR=(t,{
element:o,role:e,extent:r},n)=>t.aimsAt("see","content")&&n<=3&&!r?{patch:M1(o,e)}:{};function wR(t){let o=I(t)==="dropd\
own"?zt(t,M(t,"aria-controls")):null;return!!o&&x(o)&&!qt(o)}var xR=(t,{element:o,control:e},r)=>({behind:o!==document.body&&
qt(tt(o))&&!(t.aimsAt("choose","set")&&wR(o)),in_open_list:r>1&&t.aimsAt("click","option")&&Om(o),uninvited:r>1&&!Sf&&!!Wo(),
label:e&&r<=50?ut(o):""});function yR({element:t,control:o},e,r){let n=Ii(t);if(!(r===1||r<=3&&o))return{dialog:n};let i=!!t0(
t);return{dialog:n,inspection:l0(e),clear:i,sliding:!i&&Un(tt(t))}}function SR(t){let[,,o]=nR.exec(M(t,"onclick"))??[];return t.
onclick?o?`link ${v.parse(o,t.baseURI)?.href}`:null:t.localName==="a"&&/^(?!#$|#!$|javascript:)./i.test(M(t,"href"))?`li\
nk ${F0(t)}`:!t.form||t.type!=="submit"||u(t,"tr, li")?null:M(t,"name")?`submit ${nt(t.form)} ${t.name}=${t.value} ${M(t,
"formaction")}`:t.localName!=="input"?null:`submit ${nt(t.form)} ${t.outerHTML.replace(/ class="[^"]*"/,"")}`}var DO=new h,Ui=t=>(t&&DO.get(t))??0;function PO(t){t&&DO.set(t,Ui(t)+1)}function BO(){let t=["insertRule","deleteRule",
"addRule","removeRule","replace","replaceSync"];for(let o of t)dt(CSSStyleSheet.prototype,o,(e,r,n)=>{let s=e();return PO(
n),s});for(let o of["insertRule","deleteRule"])dt(window.CSSGroupingRule?.prototype,o,(e,r,n)=>{let s=e();return PO(n.parentStyleSheet),
s})}function Hf(t){try{return[...t.cssRules].map(o=>o.cssText).join(`
`)}catch{return null}}function FO(t,o){let e=/^https?:/.test(o.href??""),r=Ui(o)||o.href&&!e?Hf(o):null;return r!==null?
[r,e?o.href??"":""]:[e?`@import url("${o.href}");`:t.textContent??"",""]}var ER=9,TR=new g([["http://www.w3.org/2000/svg","svg:"],["http://www.w3.org/1998/Math/MathML","math:"]]),vR=new d(["scr\
ipt","noscript","template","meta","base","link","style","source","track","param"]),AR=new d(["iframe","frame","canvas","\
video","audio","object","embed","textarea"]),CR=/^(on.+|src(set|doc)?|(form)?action|ping|nonce|integrity|data|cite|poster|background|(xlink:)?href)$/,
LR=/^(class|id|style|for|part|slot|title|alt|placeholder|label|aria-.+)$/,WO=/token|secret|csrf|xsrf|passw|api-?key|session|nonce|signature|captcha/,
RR=/^\s*[{[]|^.{100}|(?=[a-z]*\d)(?=\d*[a-z])[a-z\d]{16}|\w{32}/is,kR=/^[\w.+/=-]{20,}$/,NR=/token|secret|passw|(api|access|private|licen[cs]e)[ _-]?key/i,
IR=100,_R=new d(["hidden","checkbox","radio","image"]),MR="\u2022\u2022\u2022\u2022\u2022\u2022\u2022\u2022",HO=t=>t.sheet,
$O=t=>!("nodeType"in t),$f=new h,PR=0;function Uf(t){return t?($f.has(t)||$f.set(t,++PR),`${$f.get(t)} ${Ui(t)} ${t.disabled}`):
""}function UO(t){return $O(t)?()=>Uf(t):W(t)?$(t,"input")||$(t,"textarea")?()=>`${GO(t)} ${qO(t)} ${t.value}`:$(t,"img")?
()=>`${t.currentSrc} ${t.naturalWidth} ${t.complete}`:$(t,"canvas")?()=>`${t.offsetWidth} ${t.offsetHeight}`:$(t,"style")||
$(t,"link")?()=>Uf(HO(t)):null:()=>[...t.adoptedStyleSheets].map(Uf).join()}function VO(t,o){if($O(t))return["#sheet",{media:t.
media.mediaText},[t.disabled?"":Hf(t)??""]];if(W(t))return DR(t,o);let e=[...Vf(t),...t.adoptedStyleSheets];if(t.nodeType!==
ER)return["#shadow-root",{},e];let r=_("(prefers-color-scheme: dark)").matches?"dark":"light";return["#document",{mode:document.
compatMode,scheme:r,base:document.baseURI},e]}function DR(t,o){let[e,r]=[t.localName,HO(t)];if((e==="style"||e==="link")&&
r&&!r.disabled&&!t.matches("[rel~=alternate]")){let[a,l]=FO(t,r);return["style",{media:r.media.mediaText,...l&&{base:l}},
[a]]}if(vR.has(e))return["template",{},[]];let n=TR.get(t.namespaceURI??"")??"",s={...BR(t,!!n),...FR(t,o)};if(AR.has(e))
return[n+e,s,[]];if(o&&t.textContent?.trim())return[n+e,s,[o]];let i=Oo(t);return[n+e,s,i?[i,...Vf(t)]:Vf(t)]}function Vf(t){
let o=[];for(let e=t.firstChild;e;e=e.nextSibling)no(e)?o.push(e.data):W(e)&&o.push(e);return o}function BR(t,o){let e={};
for(let r of t.getAttributeNames()){let n=t.getAttribute(r)??"";if((r==="href"||r==="xlink:href")&&(e.href=o&&!$(t,"a")?
n:"#"),CR.test(r))continue;let s=LR.test(r)||o&&!r.startsWith("data-");e[r]=s||!(WO.test(r)||RR.test(n))?n:""}return e}function FR(t,o){
return $(t,"input")||$(t,"textarea")?HR(t,o):$(t,"img")&&t.currentSrc?$R(t):$(t,"video")&&t.poster?{poster:t.poster}:$(t,
"canvas")?{width:String(t.offsetWidth),height:String(t.offsetHeight)}:{}}function WR(t){if(!kR.test(t.value??""))return!1;
let o=["name","id","aria-label","placeholder"].map(r=>t.getAttribute(r)),e=[...t.labels??[]].map(r=>r.textContent);for(let r=t.
parentElement;r?.querySelectorAll("input, textarea").length===1;r=r.parentElement){let n=(r.textContent??"").replace(/\s+/g,
" ");if(n.length>IR)break;e.push(n)}return NR.test([...o,...e].join())}var GO=t=>!!t.value&&(t.type==="password"||WR(t)||
/disc|circle|square/.test(b(t).getPropertyValue("-webkit-text-security"))),qO=t=>WO.test(`${t.getAttribute("name")} ${t.
id}`.toLowerCase())&&!t.checkVisibility();function HR(t,o){return t.type==="image"?{value:"",src:t.getAttribute("src")??
""}:_R.has(t.type??"")||!t.value||qO(t)?{value:""}:t.type==="file"?{value:ar(t).join(`
`)}:{value:GO(t)?MR:o??t.value}}function $R(t){if(t.complete&&!t.naturalWidth)return{src:"data:image/png,"};let e=(t.currentSrc!==
t.src||t.srcset)&&t.naturalWidth&&!t.matches("[width], [height]");return{src:t.currentSrc,...e&&{width:String(t.naturalWidth)}}}var UR=12,VR={subtree:!0,childList:!0,attributes:!0,characterData:!0},KO=Object.entries({checked:":checked",indeterminate:"\
input[type=checkbox]:indeterminate",modal:"dialog:modal","popover-open":"[popover]:popover-open",hover:":is(*):hover",focus:"\
:focus","focus-visible":":focus-visible","focus-within":":focus-within","user-invalid":":user-invalid",undefined:":not(:\
defined)"}),GR=`:is(${KO.map(([,t])=>t).join()})`,je=new h,qf=new d,Vi=new y,zO=new d,jf=new d,Kf=new d,jO=!1;function XO(t){
for(let{target:o,addedNodes:e}of t){let r=no(o)?o.parentNode??o:o;je.has(r)&&qf.add(r);for(let n of e)Vi.add(n)}}var YO=new MutationObserver(
XO);function qR([t,o,e],[r,n,s]){let i=Object.keys(o);return t===r&&i.length===Object.keys(n).length&&e.length===s.length&&
i.every(a=>o[a]===n[a])&&e.every((a,l)=>a===s[l])}function jR(t,o){let[e,r,n]=VO(t,o),s=UO(t);return{node:[e,r,n.map(i=>typeof i==
"string"?i:Rr(i))],parts:n.filter(i=>typeof i!="string"),stamp:s,stamped:s?.(),shownInstead:o}}function Gi(t){for(let o of t)
"isConnected"in o&&!o.isConnected&&t.delete(o);return[...t]}function KR({target:t}){W(t)&&jf.add(t)}function zR(){let t=Gi(
jf).filter(o=>o!==document.scrollingElement).map(o=>[o,o.scrollLeft,o.scrollTop]);return t.unshift([document,_t.scrollX(),
_t.scrollY()]),t.filter(([,o,e])=>o||e).map(([o,e,r])=>[Rr(o),Math.round(e),Math.round(r)])}function XR(){let t={};for(let o of Gi(
Kf).flatMap(e=>[...e.querySelectorAll(GR)]))for(let[e,r]of KO)o.matches(r)&&(t[e]??=[]).push(Rr(o));return t}var YR=([t,
,o],e)=>t!=="style"&&o.some(r=>typeof r=="string"&&r.trim()&&!e?.[2].includes(r)),Gf=class{nodes={};appeared=[];constructor({
fields:o,most_nodes:e},r){this.standIns=new g(Object.entries(o).map(([n,s])=>[et(n),s])),this.room=e,this.mostAppeared=r?
0:UR}hasChanged(o){let e=je.get(o);return!!e&&(e.shownInstead!==this.standIns.get(o)||e.stamp?.()!==e.stamped)}stale(){let o=[
...this.standIns.keys()].filter(n=>n!==null),e=He().filter(n=>!Kf.has(n)).map(n=>n.host),r=[...Gi(zO),...o].filter(n=>this.
hasChanged(n));return Gi(new d([...qf,...e.filter(n=>je.has(n)),...r]))}noteChange(o,e,r){this.nodes[Rr(o)]=e,this.appeared.
length<this.mostAppeared&&W(o)&&YR(e,r)&&o.checkVisibility({visibilityProperty:!0})&&this.appeared.push(Rr(o))}visit(o,e){
if(--this.room<0)return;e=Vi.delete(o)||e;let[r,n]=[je.get(o),jR(o,this.standIns.get(o))];je.set(o,n),(!r||!qR(r.node,n.
node))&&this.noteChange(o,n.node,r?.node),JR(o,n);for(let s of n.parts)(e||!je.has(s)||Vi.has(s))&&this.visit(s,!0)}};function JR(t,{
node:[o,,e],stamp:r,shownInstead:n}){(r||n)&&zO.add(t),W(t)?(e.length||o==="textarea")&&(t.scrollTop||t.scrollLeft)&&jf.
add(t):"nodeType"in t&&(Kf.add(t),YO.observe(t,VR),t.addEventListener("scroll",KR,{capture:!0,passive:!0}))}function qi(t){
let o=!t.known.includes(Ne)||!je.has(document);o&&(je=new h),XO(YO.takeRecords());let e=new Gf(t,o);if(o||jO)e.visit(document,
!0);else for(let s of e.stale())e.visit(s,!1);if(qf.clear(),[Vi,jO]=[new y,document.readyState==="loading"],e.room<0)return je=
new h,{document:Ne,is_whole:!0};let{nodes:r,appeared:n}=e;return{document:Ne,nodes:r,is_whole:o,states:XR(),scrolls:zR(),
appeared:n}}var ZR="<h1>Name</h1><form><label>Name <input></label><button>Name</button></form>",QR={role:null,containing:null,css:null,
test_id:null,within:null,anchor:null},tk=["type","click","see"],JO=20;async function ZO(){document.body.innerHTML=ZR;for(let t of tk)
yt(()=>kn({...QR,aim:t,name:"Name",quoted:!0,anchor_name:null,relation:null}));return yi({readying:null,pressing:null}),
await Si({whole_frame:!1,afterwards:{most:JO,filled:null,scene_taken:null}}),yt(()=>qi({known:[],fields:{},most_nodes:JO})),
document.body.replaceChildren(),!0}var ok="a, button, [role^=menuitem], [role=button], [role=option]",ek=1500,rk=3,zf=new d,Xf=new h,Yf=null,nk=t=>t.checkVisibility(
{visibilityProperty:!0});function sk(t,o){let e=u(o,r=>w(r,t));return!!e&&e!==o&&!At(e)&&U(t).indexOf(e)<=rk}function ik(t){
let o=st(document,ok).slice(0,ek),e=new d(o.filter(r=>!nk(r)));for(let r of o.filter(n=>zf.has(n)&&!e.has(n))){let n=[Yf,
t].find(s=>s&&sk(s,r));n&&Xf.set(r,n)}for(let r of e)Xf.delete(r);[zf,Yf]=[e,t]}var QO=t=>Xf.get(t)??null;function t8(){
[zf,Yf]=[new d,null]}function o8(){pt(["pointerover"],t=>{let[o]=t.composedPath();t.isTrusted&&W(o)&&yt(()=>ik(o))})}var ak=2,ck=2,fk=3,lk=3,Jf=8,uk=60,pk=1.5,dk=ko("section","form","table","list","menu","sidebar","frame"),mk=ko("header",
"footer","sidebar","menu"),hk=ko("header","footer","sidebar","menu","form","table","list","frame"),ji=K(t=>p(t).filter(o=>Q(
o)&&x(o)&&rt(f(o)))),gk=kt(()=>g.groupBy(ji(document.documentElement),Zf)),Zf=t=>gt(Nt(t)),bk=(t,o)=>!w(t,o)&&!w(o,t)&&!u(
o,B);function Ok(t){let e=U(t,Jf).map(E).findLast(s=>s&&ji(s).length<=uk),r=u(t,F("row")),n=[...e?[e]:[],...r?fo(r):[]];
return[...new d(n.flatMap(ji))].filter(s=>bk(t,s)&&f(s)!==f(t))}function e8(t){let o=Zf(t);return(gk().get(o)?.length??1)+
(/\p{L}{2}/u.test(o)?0:pk)}var wk=t=>I(t)==="section"&&!!fe(t),xk=K(t=>Ko(t,"row"));function yk(t,o){let e=g.groupBy(o,n=>{
let s=xk(n);return s&&fo(s).find(i=>w(i,t))});return U(t).filter(n=>e.has(n)&&!wk(n)).slice(0,ak).flatMap(n=>{let s=I(n),
i=s==="item"||s==="card"?s:"row",a=(e.get(n)??[]).sort((l,A)=>e8(l)-e8(A));return[...new d(a.map(Zf))].slice(0,ck).map(l=>br(
i,l))})}var br=(t,o)=>[t,o],Qf=t=>gt(J(t,o=>Pt(o)||D(o))||f(t)),r8=kt(()=>{let t=ji(document.documentElement).flatMap(o=>{
let e=u(o,r=>bt(r)||r.matches("legend, caption, summary"))??o;return eo(e)&&!u(e,"td, th")?[e]:[]});return[...new d(t)].
map(o=>({title:o,extent:Io(o)}))});function n8(t){let o=r8().filter(({title:r,extent:n})=>so(n,t)&&!w(t,r));return U(t).
flatMap(r=>{let n=I(r),s=dk.has(n)?To(r)[0]||M(r,"aria-label"):"",i=n==="frame"?M(r,"title")||M(r,"name"):"",a=o.filter(
({extent:A})=>A.includes(r)).map(A=>Qf(A.title));return[...n&&(s||i)?[br(n,s||i)]:[],...a.reverse().map(A=>br("section",
A))]}).slice(0,fk)}function s8(t){let o=oo(t);if(!o)return[];let e=fe(o),r=To(o)[0]||M(o,"aria-label")||e&&Qf(e);return[
br("dialog",""),...r?[br("dialog",r)]:[]]}function i8(t){return[...new d(U(t).map(I))].flatMap(e=>e&&hk.has(e)?[br(e,"")]:
[])}function a8(t){let o=i8(t).findLast(([n])=>mk.has(n)),e=r8().find(({title:n})=>w(n,t)),r=e?br("section",Qf(e.title)):
n8(t)[0];return s8(t).at(-1)??o??r??br("page","")}function Sk(t,o){let e=o.flatMap(r=>{let n=Mi(r,t,"next to");return n?
[{words:gt(f(r)),distance:n}]:[]});return e.sort((r,n)=>r.distance[0]-n.distance[0]||r.distance[1]-n.distance[1]),[...new d(
e.map(({words:r})=>r))].slice(0,lk)}function tl(t){let[o,e]=[u(t,F("cell")),u(t,F("table"))];if(!o||!e||Pe(o))return"";let r=Ek(
e).find(n=>It(c(n),c(o))&&f(n));return r?gt(J(r,Pt)):""}var Ek=K(t=>p(t).filter(Pe));function Tk(t){if(!D(t)&&t.localName!==
"iframe"){let e=f(t).split(`
`);return[..._o(t),...e.map(r=>["line",r])]}let o=B(t)&&!Lt(t)?Be(t):null;return _o(t).filter(([e,r])=>e!=="shown"&&!(o&&
r.endsWith(` ${o}`)))}function vk(t){let o=et(t);if(!o)return null;let e=Ok(tt(o)),r=qo(o).find(n=>n.label.trim()&&!n.matches(
":disabled, :checked"));return{role:I(o)??Et(o)??"text",names:Tk(o),holders:yk(o,e),regions:[...s8(o),...n8(o),...i8(o)],
neighbours:Sk(o,e),column:tl(o),is_control:ht(o)||o.localName==="option",typable:it(o)&&!o.readOnly,upload:o.type==="fil\
e",checked:zo(o),option:r?.label??null}}var c8=t=>t.map(vk),ol=t=>Ze(t)||U(t,Jf).some(o=>o!==t&&Ro(o).includes(t)),Ak=t=>D(
t)||yo(t)===t&&!p(t).some(D);function el(){let t=ct().filter(e=>ht(e)&&q(e)&&So(e)&&Ak(e)&&!ol(e)),o=new d(t.filter(e=>tt(
e)!==e).map(tt));return t.filter(e=>!o.has(e)&&!qt(tt(e)))}var f8=()=>el().map(nt);function Ki(t,o){if(!o)throw new T("p\
ointedAt must be called on an element.");let e=U(o,Jf).find(s=>s!==o&&Ro(s).includes(o)),r=u(o,"label")?.control,n=u(o,D)??
(r&&q(r)?r:null);return nt(e??n??(o.localName==="iframe"?o:yo(o)??o))}var Ck=/^(range|color|date|time|datetime-local|month|week)$/,Lk=200,Rk=3,kk=12,l8=new y;function rl(t){return t.matches(
"[type=password], [autocomplete$=-password]")&&l8.add(t),l8.has(t)}function Nk(t){let o=et(Ki(null,t))??t;if(o.matches("\
a[href], select, textarea")||u(t,se))return o;let e=st(document,"select, input:is([type=checkbox], [type=radio], [role=c\
ombobox])"),r=n=>_e(n)?w(jo(n),t):tt(n)!==n&&w(tt(n),t);return(_e(o)||!I(o)?e.find(r):null)??o}function Ik(t,o){if(t.type===
"file")return"upload";if(t.localName==="select")return tt(t)===t?"list":"dropdown";if(Lt(t))return"toggle";if(Ck.test(t.
type??"")||I(t)==="slider"||Ro(t).length)return"setting";if(_e(t))return"dropdown";if(it(t))return"field";if(ht(t))return"\
control";let{width:e,height:r}=c(o);return Q(o)||!At(o)&&Math.max(e,r)<Lk?"text":"blank"}function _k(t){let o=[];for(let e of U(
t,kk)){let r=[...e.parentElement?.children??[]].filter(i=>i.localName===e.localName),n=r.length>1?`:nth-of-type(${r.indexOf(
e)+1})`:"";o.unshift(/^[a-z][a-z_-]*$/i.test(e.id)?`#${e.id}`:CSS.escape(e.localName)+n);let s=st(document,o.join(">"));
if(s.length===1&&s[0]===t)return o.join(">")}return null}var Mk=t=>U(t,Rk+1).slice(1).filter(o=>!ht(t)&&f(t)&&f(o)===f(t));
function Pk(t){let{choices:o=[],value:e,text:r}=We(t);return o.length?o:[e??r??""]}function zi(t,o,e=null){let n=u(o,i=>ot(
i)&&!wt(i)&&!w(i,e))??u(o,se),s=QO(t);return{ref:nt(t),wrappers:Mk(t).map(nt),kind:Ik(t,o),role:I(t)??"text",words:gt(f(
u(o,se)??o)),holds:Pk(t),checked:We(t).checked??null,is_password:rl(t),is_shown:q(t),is_draft:en(t),layer:n&&nt(n),passwords:st(
document,"input[type=password]").filter(q).length,selector:_k(t),hovered:s&&nt(s)}}var Nn=(t,o)=>zi(Nk(t),t,o);function u8({
point:t,ref:o,in_hand:e}){let r=et(o);if(o)return r&&zi(r,r);let n=t?Dt(t):ft();return n&&Nn(n,et(e))}var Dk=["Control","Alt","Meta","Shift"],m8=/^(.|Backspace|Delete|Insert|Home|End|ArrowLeft|ArrowRight)$/u,Bk=/^([acvxyz]|Backspace|Delete|Insert|Home|End|Arrow.*)$/i,
Fk=/^(Control|Alt.*|Meta|Shift|.*Lock|Dead|Process|Unidentified|F5|F11|F12)$/,Wk=/^([lnqrtw+=0-9-]|Tab|Page.*|Arrow(Left|Right))$/i,
Hk=40,nl=()=>{},_n=0,In=null,Xi=!1,p8=!1,Gr=null,sl=null,Yi=(t,o)=>nl(Uo({note:{kind:t,touched:o}}));function il(t){t.stopImmediatePropagation(),
t.type.startsWith("pointer")||t.preventDefault()}var Ji=(t,o={})=>({kind:t,point:[o.clientX??0,o.clientY??0],anchor:null,
button:o.button??0,count:o.detail||1,key:o.key??"",modifiers:Dk.filter(e=>o.getModifierState?.(e))});function al(t){_n||
fl(),_n+=1,nl(Uo({held:t}))}function h8(t){return In?.kind===t.kind&&In.key===t.key?(In=null,m8.test(t.key)||(Gr=null),t8(),
!0):!1}function $k(t){let[o]=t.composedPath();return!W(o)||!o.clientWidth?!1:o===document.documentElement?t.clientX>=o.clientWidth||
t.clientY>=o.clientHeight:(o.scrollHeight>o.clientHeight||o.scrollWidth>o.clientWidth)&&(t.offsetX>o.clientWidth||t.offsetY>
o.clientHeight)}function Uk(t){if(!t.isTrusted)return;let o=t.type==="pointerdown",e=t.pointerType==="mouse"&&t.button<=
2,[r]=t.composedPath();if(h8(Ji(o?"down":"up",t))){Xi=!1;return}o&&(p8=e&&!$k(t)&&!(W(r)&&r.matches(":disabled"))),Xi=p8,
Xi&&il(t)}function Vk(t){if(!t.isTrusted||!Xi||t.type==="click"&&!t.detail||(il(t),t.type!=="mousedown"&&t.type!=="mouse\
up"))return;let o=Dt([t.clientX,t.clientY]),e=o?.getBoundingClientRect(),r=o&&e?[nt(o),e.left,e.top]:null;al({...Ji(t.type===
"mousedown"?"down":"up",t),anchor:r})}function g8({point:t,anchor:o}){let e=o&&et(o[0]);if(!o||!e?.checkVisibility())return t;
let r=()=>{let{left:s,top:i}=e.getBoundingClientRect();return[t[0]+s-o[1],t[1]+i-o[2]]};return r().some((s,i)=>s!==t[i])&&
!w(e,Dt(r()))&&e.scrollIntoView({block:"center",behavior:"instant"}),r()}function cl({key:t,modifiers:o}){let e=ft(),r=u(
e,it);return e?.localName==="select"?!0:r?o.includes("Control")||o.includes("Meta")?Bk.test(t):m8.test(t)||r.localName!==
"input"&&/^(Enter|Arrow.*|Page.*)$/.test(t):!1}function Gk(t){let o=t.ctrlKey||t.metaKey||t.altKey;if(!t.isTrusted||t.isComposing||
Fk.test(t.key))return;let[e,r]=[Ji("key",t),ft()],n=yt(()=>cl(e));if(!(!n&&o&&Wk.test(t.key))){if(h8(e)||n&&!_n){n&&r&&!r.
matches("input, select")&&b8(r);return}il(t),al(e)}}function b8(t){Gr?.field!==t&&(Gr={field:t,told:Uo(yt(()=>Nn(t)).holds)}),
Tt.setTimeout(fl,Hk)}function fl(){if(!Gr?.field.isConnected)return;let{field:t,told:o}=Gr,e=yt(()=>Nn(t));Gr.told=Uo(e.
holds),Gr.told!==o&&Yi("edit",e)}function O8(t){let[o]=t.composedPath();!t.isTrusted||!W(o)||($(o,"input")&&o.type==="fi\
le"?(t.stopImmediatePropagation(),sl=o,t.type==="change"&&al(Ji("files"))):t.type==="input"&&(wt(o)&&yt(()=>I(o))?Yi("ed\
it",yt(()=>zi(o,o))):b8(o)))}function d8(t){if(t.type==="file"&&(Yi("chooser",null),!t.isConnected))for(let o of["input",
"change"])t.addEventListener(o,O8,!0)}function w8(t){return nl=o=>Reflect.get(window,t)(o),pt(["pointerdown","pointerup"],
Uk),pt(["mousedown","mouseup","click","dblclick","auxclick","contextmenu"],Vk),pt(["keydown"],Gk),pt(["input","change"],
O8),pt(["focusin","click","drop"],o=>{let[e]=o.composedPath();W(e)&&(o.type==="focusin"&&rl(e),o.type==="click"&&$(e,"in\
put")&&d8(e),o.type==="drop"&&Yi("drop",yt(()=>Nn(e))))}),dt(HTMLInputElement.prototype,"click",(o,e,r)=>(r.isConnected||
d8(r),o())),o8(),!0}function x8(t){return In=t,!0}function y8(){return fl(),In=null,_n=Math.max(_n-1,0),!0}var qk=t=>new S(
o=>{let e=new FileReader;e.onloadend=()=>o([t.name,String(e.result).split("base64,")[1]??""]),e.readAsDataURL(t)});function S8(t){
let o=[...sl?.files??[]];return S.all(o.map(e=>qk(e.size>t?new File([],e.name):e)))}function E8(){for(let t of["input","\
change"])sl?.dispatchEvent(new C(t,{bubbles:!0}));return!0}function jk(t,o){if(!o.isIn(f(t)))return"hidden";let e=we([t]);return e===null||o.isIn(e)?null:e.includes(dn)?"garbled":
Do(t).some(r=>lr(r,t))?"covered":Do(t).every(r=>Ft(ke(t),r))?"hidden":"cut_off"}function Kk(t){return q(t)?po(tt(t))?"cu\
t_off":null:"hidden"}function zk(t,o){return Q(t)&&o.isIn(t.textContent)?u(t,Se)?[]:[[$t(t.textContent),jk(t,o)]]:["aria\
-label","placeholder","title","alt",..._0(t)?["value"]:[]].map(n=>M(t,n)).filter(n=>n&&o.isIn(n)).map(n=>[n,Kk(t)])}function T8({
words:t,within:o}){let e=Vt(t);return(Bo(o)??[]).flatMap(p).flatMap(n=>zk(n,e)).slice(0,40)}var Yk=400,v8=F("row"),ll=K(t=>v8(t)&&f(t).length<=Yk&&!p(t).slice(1).some(v8)),Jk=t=>D(t)&&t.localName!=="option"&&!So(
t)&&q(t);function Zk(t){let o=u(t,Et);return u(t,bt)?"heading":(o&&Et(o))??"text"}function ul(t,o,e,r){let n=u(t,ll);return{
ref:nt(t),kind:o,role:e,text:r,region:a8(t),row:n&&nt(n)}}function A8(t,o){let{role:e,name:r,text:n}=We(t);return ul(t,o,
e,r||(B(t)?"":n??""))}var pl=t=>Ot(t)||B(t)||!!t.control&&q(t.control);function Qk(t){let o=J(t,pl);return rt(o)&&!qt(t)?
[ul(t,"line","row",o)]:[]}var C8=K(()=>new d);function tN(t){let o=Zk(t);if(qt(t)&&o!=="alert"&&o!=="status")return[];let e=u(
t,s=>!Ht(s))??t,n=J(e,s=>!Ht(s)||pl(s)).split(`
`).filter(s=>rt(s)&&!C8(e).has(s));for(let s of n)C8(e).add(s);return n.map(s=>ul(t,"line",o,s))}function L8(){let t=new d(
el()),o=n=>t.has(n)||D(n)||pl(n)||ll(n);function e(n){return t.has(n)?[A8(n,"control")]:Jk(n)&&!qt(tt(n))?[A8(n,"disable\
d")]:ll(n)?x(n)?Qk(n):[]:Q(n)&&x(n)&&!u(n,o)?tN(n):[]}let r=[];for(let n of ct()){if(r.length>=5e3)break;r.push(...e(n))}
return r}var R8=/^[a-z][a-z_-]*$/i;function dl(t){if(R8.test(t.id))return`#${t.id}`;let o=[...t.parentNode?.children??[]].filter(
s=>s.localName===t.localName),e=[...t.classList].find(s=>R8.test(s)),r=e?`${t.localName}.${e}`:t.localName;return o.filter(
s=>!e||s.classList.contains(e)).length===1?r:`${t.localName}:nth-of-type(${o.indexOf(t)+1})`}function k8(t){let o=t.getRootNode(),
e=dl(t),r=n=>o.querySelectorAll(e).length===1&&!/^[\w-]+(:|$)/.test(dl(n));for(let n=t;!r(n)&&n.parentElement&&!At(n);)n=
n.parentElement,e=`${dl(n)}>${e}`;return e}function I8([t,o]){let e=et(t);return e&&(e.hasAttribute(o)?[e.getAttribute(o)??""]:[])}function _8(t){let o=n=>n.matches(
"a[href], area[href]"),e=p(t).filter(n=>o(n)&&q(n)),r=u(t,o)??(e.length===1?e[0]:null);return r&&[F0(r),r.baseURI]}var oN=t=>[
t,t.closest("optgroup")].some(o=>o&&b(o).display==="none"),N8=t=>[...t].filter(o=>!o.matches(":disabled, [hidden]")).map(
o=>o.label||o.value);function M8(t){if($(t,"select"))return{options:N8([...t.options].filter(a=>!oN(a))),may_be_more:!1};
if($(t,"input")&&t.list)return{options:N8(t.list.options),may_be_more:!1};let o=a=>a.matches(se)||F("radio","checkbox","\
tab")(a),e=ie(t),r=(e.length?e:[t]).flatMap(p),n=r.filter(a=>a!==t&&o(a)&&q(a));if(!n.length)return null;let s=n.filter(
a=>!po(tt(a))),i=s.length<n.length||r.some(a=>Mo(a)&&Zt(a));return{options:s.filter(So).map(ut),may_be_more:i}}function P8(t,o){
let e=r=>Af(r,G(r));return!f(t)||o(t)?[]:p(t).some(e)?Pi(G(t).map(r=>({element:r}))).flatMap(r=>P8(r.element,o)):J(t,o).
split(`
`)}var ml=F("item","row"),eN=t=>!!Et(t)&&!u(t,ml)&&!p(t).some(ml);function D8(t){let o=Eo(t),e=o?.flatMap(p).some(ml)?eN:
()=>!1;return o?.flatMap(r=>P8(r,e))??null}var F8=3,W8=5,hl=F("field","editor","dropdown"),qr=t=>t.form??u(t,"form, [role=form], [role=search]");function H8(t,o,e){
let r=i=>D(i)&&i.localName!=="option"&&!w(t,i)&&q(i)&&(o||!hr(i)),n=p(e),s=n.indexOf(t);return[n.slice(Math.max(0,s-300),
s).filter(r),n.slice(s+1,s+300).filter(r)]}var $8=t=>t===document.body||t.matches("main, header, footer")||ge(t);function rN(t){
let o=qr(t);return w(o,t)?o:u(E(t),e=>$8(e)||H8(t,null,e).flat().length>=F8)}function Mn(t,o){let e=o??rN(t),[r,n]=e?H8(
t,o,e):[[],[]],s=Math.min(r.length,Math.max(8/2,8-n.length));return{nearest:[...r.slice(r.length-s),...n.slice(0,8-s)],before:s,
all:r.length+n.length}}var U8=(t,o)=>p(t).some(e=>hl(e)&&!w(o,e)&&q(e));function Qi(t){if(!hl(t)||qr(t))return"";for(let o of U(
E(t),W8)){if(U8(o,t))break;let e=fe(o),r=!!u(e,"label"),n=To(o)[0]||M(o,"aria-label")||e&&!r&&f(e);if(n)return gt(n)}return""}
function V8(t,o){let e=u(E(o[0]??t),r=>o.every(n=>w(r,n))&&(o.length>=F8||$8(r)||r.localName==="form"));return U(e).filter(
r=>!w(r,t)).length}function G8(t,o){let{nearest:e,before:r,all:n}=Mn(t,o),s=u(t,i=>e.some(a=>w(i,a)));return{before:r,outlying:n===
8,alone:hl(t)&&!!s&&!U8(s,t)}}function q8(t){let o=[...U(t,W8)].flatMap(e=>mt(e,-1));return gt(o.map(Yt).find(rt)??"")}function j8(t){if(h0(t))return"";if(!oe(t).length)return ht(t)?ut(t).replace(/\s+/g," "):"";let o=t.querySelector("legen\
d"),e=o?f(o):ut(t);return e.includes(`
`)?"":e.replace(/\s+/g," ")}function Y8(t,o){let e=oe(t).length?"dropdown":I(t)??"text";if(!o)return{role:e,name:j8(t),marks:Co(
t)};let r=Ri(j8(t),g0(o)),n=zo(t)!==null&&g0(o).includes(r);return{role:e,name:n?"":r,marks:T1(Co(t),o,r)}}function nN(t,o){
let e=o.nextElementSibling??o.previousElementSibling;return!e||!p(e).some(r=>I(r)==="link"&&f(r)===f(t))}function sN(t,o){
return t.map(e=>{let r=Y8(e,o);return o&&r.role==="link"&&nN(e,o)?{role:"link",marks:r.marks}:r})}function K8(t,o){if(t===
"href")return o?.replace(/[^/]*\d[^/]*/g,"*");let e=o?.replace(/\d{3,}/g,"*");return e&&t!=="value"?gn(e):e}function z8(t,o){
let e=n=>n.localName!=="option"&&q(n)&&!w(t,n)&&!w(re(n),t),r={};for(let[n,s]of Object.entries(Co(t))){let i=n==="testid"?
Xr:[n],a=[];for(let l of o.flatMap(p)){if(a.length>3)break;i.some(A=>l.hasAttribute(A))&&K8(n,Co(l)[n])===K8(n,s)&&e(l)&&
a.push(l)}a.length&&(r[n]=a)}return r}function iN(t,o=[]){return o.length<=3&&o.every(r=>r.href===t.href&&ut(r))?o.map(r=>({
role:"link",name:ut(r)})):[]}function gl(t){let o=qr(t),e=r=>r!==t&&D(r)&&ur(r)===ur(t)&&q(r);return!!o&&D(t)&&!p(o).some(
e)}function aN(t,o){if(!D(t)||!ut(t))return!1;let e=Vt(ut(t));return o.flatMap(p).some(r=>r!==t&&I(r)===I(t)&&!q(r)&&e.is(
ut(r)))}function cN(t){let o=qr(t);if(!o)return null;let e=Co(o);return e.testid??e.id??e.name??""}function bl(t,o,e){let r=hr(
t),n=e&&so(o,t)?o[0]:r,s=z8(t,o),i=iN(t,s.href),a=Y8(t,n),{nearest:l}=Mn(t,n),A=()=>o[0]===document.documentElement?s:z8(
t,[document.documentElement]),P=!e&&(!n||a.marks.id===t.id)&&Object.keys(a.marks).length>0;return{...a,kind:ur(t),shared:Object.
keys(s).filter(V=>V!=="href"||!i.length),unique:P&&!Object.keys(A()).length,plain:!ht(t),in_row:!e&&!!r,form:cN(t),only:gl(
t),dialog:Ii(t),twinned:aN(t,o),tabbed:!!document.querySelector("[role=tab]"),beside:[...sN(l,n),...i],tipped:!!h0(t),apart:V8(
t,l),box:n?"":Qi(t)}}function J8([t,o]){let e=et(t);if(!e)return null;let r=p(e).filter(s=>f(s)===(o??f(e))),n=r.find(s=>Object.
keys(Co(s)).length&&f(s));return n&&n!==e?nt(n):r[0]===e?t:null}function Z8({refs:t,within:o,is_row:e}){let r=Eo(o)??[document.
documentElement];return t.map(n=>{let s=Eo(n);return s&&bl(s.find(i=>oe(i).length)??s[0],r,e)})}var uN=t=>(D(t)||Q(t))&&!po(t);function pN(t){if(D(t)&&t.localName!=="option"&&q(t))return _o(t).filter(([n])=>n!=="show\
n").map(([,n])=>[n,I(t)??"text"]);if(!Q(t)||!x(t))return[];let o=u(t,D);return o&&f(o)===f(t)?[]:(t.firstElementChild?[Nt(
t),J(t,()=>!0)]:[Nt(t)]).map(r=>[r,bt(t)?"heading":"text"])}function Q8(t){let o=(Eo(t)?.flatMap(p)??ct()).slice(0,2e4),
e=new g;for(let r of o){if(e.size>=3e3)break;for(let n of uN(r)?pN(r):[])e.set(n.join(),n)}return[...e.values()].filter(
([r])=>r&&r.length<2e3)}var ew=ko("button","link","tab","menu item","option"),rw=ko("field","editor","dropdown","slider","checkbox","radio","swi\
tch"),dN=ko("table","list","form","menu","section","sidebar","header","footer","frame"),nw=/…|\.\.\./,mN=14,hN=7,gN=4,
bN=60,tw=t=>t.matches("input, textarea")&&it(t)&&t.type!=="password"&&!W1(t)?t.value||M(t,"placeholder"):"",wl=(t,o)=>!u(
t,Et)&&o.is(f(t).replace(/\([^)]*\)|\d+$/,""));function ON(t,o){if(!wl(t,o))return!1;let e=U(t,gN).map(s=>p(s).filter(i=>B(
i)&&q(i))),[r,n]=e.find(s=>s.length)??[];return!!r&&!n&&!xt(r).some(f)&&!r.hasAttribute("aria-label")}function wN(t,o,e){
let r=F(e);if(u(t,Et))return!1;if(u(t,r)&&(wl(t,o)||eo(t)||e!=="section"))return!0;if(!wl(t,o)&&!eo(t))return!1;let n=i=>{
let a=c(i).top-c(t).bottom;return a>-c(t).height&&a<bN&&It(c(t),c(i))},s=Io(t);return ct().some(i=>r(i)&&x(i)&&(so(s,i)||
n(i)))}function Ol(t,o,e){if(!e)return!0;if(ew.has(e))return!!yo(t)&&!B(yo(t));if(rw.has(e))return ON(t,o);if(dN.has(e))
return wN(t,o,e);if(e==="dialog")return!!oo(t);if(e==="heading")return!!eo(t)||!!u(t,F("heading"));if(e==="cell"||e==="c\
olumn")return!!u(t,F("cell"));if(!Bt.has(e))return e==="text"||e==="alert"||e==="status";let r=Ko(t,e);return!!r&&kf(r,t,
e)}function xN(t,o){return o==="button"&&t.matches("input[type=file]")||o==="image"&&t.localName==="svg"?!0:(ew.has(o)||
rw.has(o)||o==="heading"||o==="image")&&I(t)===o}function yN(t){let o=M(t,"href")||M(t,"xlink:href"),e=o.startsWith("#")?
zt(t,o.slice(1)):null;return(e?p(e).filter(n=>n.localName==="text"):[]).map(n=>n.textContent).join(`
`)}function SN(t){return!$(t,"tr")||!t.parentElement?[]:st(t.parentElement,":scope > tr > [rowspan]").filter(o=>!w(t,o)&&
X(c(o),c(t)))}function ow(t){if(t.localName==="use")return yN(t);if(t.matches(":user-invalid:focus"))return String(Reflect.
get(t,"validationMessage"));let o=M(t,"title");return o&&nw.test(f(t))?o:""}function EN(t,o){if(t.firstElementChild||t.hasAttribute(
"title"))return!1;let e=t.textContent.toLowerCase().split(nw);if(e.length!==2)return!1;let[[r,n],s]=[e.map(a=>a.trim()),
o.toLowerCase()];return r.length+n.length>=(r&&n?hN:mN)&&s.startsWith(r)&&s.endsWith(n)&&x(t)}function sw({words:t,role:o,
within:e}){Kn();let r=Bo(e)??[],n=lt=>I(lt)==="row"?[...ih(lt),...SN(lt)]:lt,s=[...new d(r.flatMap(n))],[i,a]=[Vt(t),s.flatMap(
p)],l=a.filter(lt=>i.isIn(tw(lt))&&!Rt(lt)),A=[...uo(i,s),...o?[]:l].filter(lt=>Ol(lt,i,o)).map(lt=>u(lt,St=>!Ht(St)||s.
includes(St))??lt),P=a.filter(lt=>xN(lt,o)&&q(lt)&&!po(tt(lt))),V=[...new d(A)].slice(0,40).flatMap(lt=>{let St=xd(lt,tw),
Jo=St.split(`
`).filter(i.isIn);return Jo.length?Jo:[St]}),z=a.filter(lt=>i.isIn(ow(lt))&&x(lt)&&Ol(lt,i,o)),at=a.filter(lt=>EN(lt,t)&&
Ol(lt,i,o)).map(lt=>`${f(lt)} for ${t}`);return[...V,...at,...z.map(ow),...P.flatMap(Ed).filter(i.isIn)]}var Dn=Date,iw=Date.now,Or=null;function Pn(){if(!Or?.start)return iw()+(Or?.ahead??0);let t=Or.since===null?0:iw()-Or.since;
return Math.round(Dn.parse(Or.start)+t+Or.ahead)}function TN(){dt(Dn,"now",Pn),window.Date=Dn.prototype.constructor=new L(
Dn,{construct:(o,e,r)=>Reflect.construct(o,e.length?e:[Pn()],r),apply:()=>String(new Dn(Pn()))});let t=Intl.DateTimeFormat.
prototype;Fm(t,"format",o=>e=>o(e??Pn())),dt(t,"formatToParts",(o,e)=>(e[0]??=Pn(),o()))}function aw([t,o]){return Or||TN(),
Or=t,o&&Hb(o),!0}var AN=4,cw=new y,fw=new y;function lw(t){if(!(H.loading||!mo()))for(let o of t){let[e,r]=o.type==="attributes"?[[o.target],
fw]:[[...o.addedNodes],cw];for(let n of e.filter(W))r.add(n),H.touched.size<200&&H.touched.add(n)}}function jr(t){let[o]=(t.
innerText??"").trim().split(/[\n\t]/),e=!H.before?.has(o);return!!u(t,r=>cw.has(r)||fw.has(r)&&(e||ot(r)))}function xl(t){
if(qt(tt(t)))return Wo();let o=null;for(let e=us(t);e&&!w(e,t);e=E(e))(ot(e)||m(e).position==="sticky")&&(o=e);return o}
function uw(){let t=[...H.touched].filter(o=>o.isConnected&&x(o)).flatMap(o=>p(o).slice(0,AN)).filter(o=>(Lo(o)==="menu"||
ot(o))&&x(o)).find(o=>p(o).some(ht)&&!ge(o));return t?nt(t):null}function pw(t){if(!H.filled||qt(tt(t)))return!1;let o=xl(
t);return!!o&&jr(o)}var CN=`nav, header, footer, aside, label, legend, th, [role=navigation], [role=banner], ${Wt.furniture}`,LN=3;function RN(t){
let o=t;for(let r of U(E(t),LN)){if(p(r).some(n=>n!==t&&D(n)))break;o=r}let e=`${M(t,"aria-describedby")} ${M(t,"aria-er\
rormessage")}`.split(/\s+/);return[o,...e.flatMap(r=>zt(t,r)??[])]}function kN(t){return u(t,Et)?!1:!!(t.closest("h1")&&
document.querySelector("form[method=post i]")||u(t,CN)||u(t,D))}var dw=t=>H.before&&![...H.before].some(o=>lo(o).includes(
lo(t))),NN=t=>[...t.childNodes,t,u(t,Et)].some(o=>o&&H.rewritten.has(o));function mw(t){let o=Vc().filter(e=>!H.invalid.
has(e)).flatMap(RN);return t.flatMap(e=>Eo(e)??[]).flatMap(e=>(Nt(e)||ut(e)).split(`
`).map(r=>({element:e,line:r}))).slice(0,40).map(({element:e,line:r})=>{let[n=e]=uo(Vt(r),[e]);return{line:r,new:dw(r),furniture:kN(
n),by_invalid_field:so(o,n),old_message:dw(r)===!1&&!!u(n,Et)&&!NN(n)}})}var IN=["before","after","marker"],yl={text:`
`},Sl=[],hw=t=>Sl[t];function gw(){let t=[],o=[],e=r=>{let n=m(r);if(n.display==="none")return;let s=!Ht(r);s&&t.push(yl);
for(let i of _N(r))o.push(yl,i);for(let i of r.matches("textarea, select")?[]:Zo(r))W(i)?e(i):no(i)&&n.visibility==="vis\
ible"&&t.push({text:i.data,node:i});s&&t.push(yl)};return document.documentElement&&e(document.documentElement),Sl=[...t,
...o],Sl.map(r=>r.text)}function _N(t){let o=IN.map(e=>({text:PN(t,e),element:t,pseudo:e}));return[...MN(t).map(e=>({text:e,
element:t})),...o.filter(({text:e})=>e)]}function MN(t){return $(t,"select")?qo(t).map(o=>o.label):$(t,"img")?t.naturalWidth?
[]:[t.alt||t.title]:t.matches("input, textarea")?[t.value,t.placeholder,t.alt,...ar(t)].flatMap(o=>o||[]):[]}function PN(t,o){
if(o==="marker"&&m(t).display!=="list-item")return"";let e=o==="marker"?Er(m(t).listStyleType,t):"";return Er(b(t,`::${o}`).
content,t)+e}var BN="data-cuelog-mask",bw="#444",ta=2,FN=["color: transparent","-webkit-text-fill-color: transparent","-webkit-text-s\
troke: 0","text-shadow: none",`background: ${bw}`,"transition: none"],oa=[];async function Ow({parts:t,fields:o}){oa.splice(
0).forEach(s=>s());let e=o.flatMap(s=>[...et(s)?.getClientRects()??[]]);for(let[s,i,a]of t){let{node:l,element:A,pseudo:P}=hw(
s);A&&P?VN(A,P):A?e.push(...A.getClientRects()):l&&e.push(...WN(l,i,a))}let r=e.filter(s=>s.width&&s.height).map(HN),n=!r.
length||$N(r);return ii(),oa.length&&window!==top&&await UN(),n?r:null}function WN(t,o,e){let r=document.createRange();return r.
setStart(t,Math.min(o,t.length)),r.setEnd(t,Math.min(e,t.length)),r.getClientRects()}var HN=({x:t,y:o,width:e,height:r})=>[
Math.floor(t)-ta,Math.floor(o)-ta,Math.ceil(e)+2*ta+1,Math.ceil(r)+2*ta+1];function $N(t){let o=()=>document.createElementNS(
"http://www.w3.org/1999/xhtml","div"),e=o();e.style.cssText="all: initial !important; position: absolute !important";let r=e.
attachShadow({mode:"closed"});return document.documentElement.append(e),oa.push(()=>e.remove()),t.every(([n,s,i,a])=>{let l=r.
appendChild(o());return l.style.cssText=`all: initial; position: fixed; background: ${bw};
      zoom: ${1/(e.currentCSSZoom??1)}; left: ${n}px; top: ${s}px; width: ${i}px; height: ${a}px`,l.popover="manual",l.showPopover(),
l.getBoundingClientRect().width>0})}var UN=()=>new S(t=>{Tt.requestAnimationFrame(()=>Tt.requestAnimationFrame(t)),Tt.setTimeout(
t,500)});function VN(t,o){let e=t.getRootNode(),r=`${BN}-${o}`,n=new CSSStyleSheet,s=FN.map(i=>`${i} !important`).join("\
;");n.replaceSync(`@layer { [${r}]::${o} { ${s} } }`),e.adoptedStyleSheets=[...e.adoptedStyleSheets,n],t.setAttribute(r,
""),oa.push(()=>{t.removeAttribute(r),e.adoptedStyleSheets=e.adoptedStyleSheets.filter(i=>i!==n)})}var El=12,GN=`all: initial; position: fixed; pointer-events: none; padding: 0 1px; opacity: 0.85;
  font: bold ${El}px/1 sans-serif; color: white; background: #c2185b`,y0=null,ww=()=>document.createElementNS("http://ww\
w.w3.org/1999/xhtml","div");function xw(t){y0?.remove(),y0=null;let o=t.flatMap(([e,r])=>{let n=et(e),s=n&&c(tt(n));return s&&
s.bottom>0&&s.right>0?{box:s,number:r}:[]});if(o.length&&document.body){y0=ww(),y0.style.cssText="all: initial !importan\
t; position: absolute !important";let e=y0.attachShadow({mode:"closed"});document.documentElement.append(y0);for(let{box:r,
number:n}of o){let s=e.appendChild(ww());s.textContent=String(n),s.style.cssText=`${GN}; left: ${Math.max(r.left-El/2,0)}\
px; top: ${Math.max(r.top-El/2,0)}px`,s.popover="manual",s.showPopover()}}return ii(),!0}function yw(t){let o=us(t);return o&&(gt(f(o))||`<${o.localName}>`)}function Sw(){let t=Wo();return t&&(gt(f(t))||"an ov\
erlay")}function Ew(t,o){if(!o)throw new T("frameStanding must be called on a frame's element.");return!x(o)||t&&!so(Eo(
t)??[],o)||po(o)?null:pn(o)?"covered":qt(o)?"behind":"in front"}var qN=20,jN=500,KN=t=>$(t,"iframe")&&/^https?:/.test(t.src)&&t.contentDocument?.URL==="about:blank"&&!t.contentDocument.
body?.firstChild&&x(t)&&Math.min(c(t).width,c(t).height)>=qN,zN=t=>Nm(t)&&!u(t,"tr, li, a, button, [role=row]")&&t.getAnimations(
{subtree:!0}).some(dc),Tl=t=>x(t)&&!po(t)&&to(c(t),io());function vl(){let o=["loading","please wait","signing","logging"].
flatMap(r=>uo(Vt(r),[document.body])).find(r=>Yn.test(Nt(r))&&ns.test(Nt(r))&&Tl(r));return o?`"${Nt(o)}"`:document.getAnimations().
length>0&&ct().some(r=>zN(r)&&Tl(r))?"a spinner":st(document,"[aria-busy=true], [class*=skeleton i]").some(XN)?"a placeh\
older":null}var XN=t=>(t.ariaBusy==="true"||Y(t,Z.skeleton))&&!f(t)&&!t.matches("img, :has(img, canvas, svg)")&&!u(t,D)&&
Tl(t);function YN(){let t=st(document,"h1, h2").find(o=>ip.test(f(o))&&x(o));return t&&!oo(t)&&f(document.body).length<jN?
f(t):null}var JN=()=>document.readyState!=="loading"&&!!document.body&&(!!document.body.innerText.trim()||ct().some(t=>I(
t)&&x(t)));function Tw(){if(!JN())return{has_content:!1};let t=x0(["password field","log-in button"]);return{has_content:!0,
unloaded_frame:ct().find(KN)?.src??null,loading_sign:vl(),crash_title:YN(),is_log_in:t.includes("password field"),offers_log_in:t.
length>0}}var ZN=300,QN=56,tI=24;function oI(t,o){let e=p(t);if(e.some(a=>B(a)&&q(a)))return!1;let r=o.map(a=>ut(a).replace(/^[^\p{L}]+|[^\p{L}]+$/gu,
""));if(r.some(a=>qu.test(a))||e.some(a=>Y(a,Z.tour)))return!0;let n=o[r.findIndex(a=>ju.test(a))];if(!n)return!1;let s=`${ut(
t)} ${f(t)}`,i=r.some(a=>Qn.test(a));return rp.test(s)||np.test(s)&&(i||eI(u(n,ot)))}function eI(t){if(!t)return!1;let o=c(
t);return o.height<_t.innerHeight()/2&&Math.abs(Ct(o)[0]-_t.innerWidth()/2)>tI}var rI=(t,o)=>c(t).top-c(o).top<QN&&(t.matches(
"[aria-expanded=true]:not([aria-haspopup])")||Ku.test(ut(t))||Y(t,Z.minimise));function nI(t,o){let e=An(t)||Y(t,Z.closeOrDismiss),
r=e?"":vo(t).find(([,i])=>rt(i))?.[1],n=rI(t,o),s=r||ut(t)||(e?"close":"")||(n?"minimise":"");return{ref:nt(t),control:{
role:I(t)??"text",name:s},declared:n}}function sI(t){if(f(t)||p(t).some(e=>I(e)==="frame"||ht(e)))return t;let o=[...mt(
t,1),...mt(t,-1)].filter(W).filter(e=>ot(e)&&w(e,Qo(e))&&p(e).some(ht));return o.length===1?o[0]:t}function Al(t){let o=sI(
t),e=f(o),r=e.slice(0,ZN),n=es.test(`${ho(o)} ${e}`),s=a=>x(a)&&f(a)&&(Qr(a)||I(a)==="alert"),i=p(o).filter(a=>ht(a)&&!B(
a)&&x(a)&&So(a)&&!Co(a).href).slice(0,12);return{ref:nt(o),title:Ef(o)||gt(e),raised:jr(t)||jr(o),alarming:!n&&(er.test(
r)||ap.test(r)||p(o).some(s)),about_cookies:n,tour:oI(o,i),controls:i.map(a=>nI(a,o))}}var vw=()=>document.body&&Al(document.
body);var Lw=48,aI=5,cI=4,Cl="circle, ellipse, rect, polygon",Rw="[tabindex]:not([tabindex^='-'])",fI=/^(none|rgba\(.*, 0\))$/;
function kw(t,o){let e=We(t);return e.value&&(t.type==="password"||o.has(t))?{...e,value:"[hidden]",text:""}:e}function Nw(t){
let o=_o(t).flatMap(([e,r])=>e==="hint"&&r.trim()?r.trim():[]);return o.length?[`markup: ${[...new d(o)].slice(-cI).join(
" ")}`]:[]}function Iw(t){let o=t.matches(Cl)?m(t).fill:m(t).backgroundColor;return fI.test(o)?[]:[o]}function lI(t,o){let e=kw(
t,o),r=_o(t).find(([l])=>l!=="hint"&&l!=="shown")?.[1]??"",n=qo(t).map(l=>l.label),s=[...n.slice(0,30),...n[30]?["\u2026"]:
[]],i=[.../\p{L}/u.test(r)?[]:Nw(t),...r||D(t)?[]:Iw(t),...t.matches("input")&&I(t)==="field"&&t.type!=="text"?[M(t,"typ\
e")]:[],...n.length?[`options: ${s.join(" | ")}`]:[]];return{element:{...e,role:I(t)??"button",name:r||(B(t)?"":f(t))},is_control:!0,
is_password:t.type==="password",notes:i}}function uI(t){let o=ut(t).trim()||M(t,"title").trim(),{width:e,height:r}=c(t),
s=[...t.matches(Cl)?[t.localName]:[],...Nw(t),...Iw(t),`${Math.round(e)}\xD7${Math.round(r)}`];return{element:{role:Math.
max(e,r)>Lw?"image":"icon",name:o},notes:[...o?[]:s,...t.matches(Rw)?["takes keys"]:[]]}}function pI(t,o){let e=u(t,bt)?
"heading":"text",r=[...ht(t)||Ds(t)?["clickable"]:[],...Zt(t)?["scrolls"]:[]];return{element:{role:e,text:o},notes:r}}var _w=t=>ht(
t)&&q(t)&&(D(t)||!(f(t).includes(`
`)||p(t).some(D)));function dI(t){let{width:o,height:e}=c(t);if(Math.min(o,e)<=aI||!x(t))return!1;if(t.localName==="svg")
return Math.max(o,e)<=Lw||I(t)==="image";if(I(t)==="image"||t.matches(`canvas, ${Cl}`))return!0;if(f(t)||G(t).length||wt(
t))return!1;let{backgroundImage:r,content:n}=m(t),s=Ds(t)||t.matches(Rw);return Pt(t)||s||`${r}${n}`.includes("url(")}var Mw=t=>!Ht(
t)||wt(t)||F("button","dropdown")(t),Cw=t=>t.localName==="label"&&!!t.control&&q(t.control),mI=(t,{told:o})=>Cw(t)||o&&(!Mw(
t)||!!u(t,Cw)),hI=t=>(Q(t)&&!!f(t)||I(t)==="cell"&&!G(t).length)&&x(t);function gI(t){let o=u(t,F("cell"));return o&&f(o)===
f(t)&&!Ds(t)?o:t}var bI=t=>I(t)==="row"&&!p(t).slice(1).some(F("row")),OI=t=>p(t).filter(o=>(o===t||D(o))&&_w(o)&&!ol(o));
function wI(t,o){let[e,r]=[c(tt(t??o)),c(tt(o))];return e.right<=r.left+1&&e.height<2*r.height&&X(e,r)}function xI(t){let o=[],
e=(n,s,{line:i})=>{let a=o.at(-1),A={line:a&&!a.in_row&&wI(et(a.ref),n)?a.line:o.length},P=i===null?A:{line:i,in_row:!0,
column:tl(n)};o.push({...s,...P,ref:nt(n)})},r=(n,s)=>{if(!(o.length>=1e4))if(_w(n)||Rt(n))for(let i of OI(n))e(i,lI(i,t),
s);else if(dI(n))e(n,uI(n),s);else{let i=mI(n,s),a={line:bI(n)?o.length:s.line,told:i||hI(n)};a.told&&!i&&e(gI(n),pI(n,J(
n,Mw)),s);for(let l of G(n))r(l,a)}};return r(Wo()??document.body??document.documentElement,{line:null,told:!1}),o}function yI(t){
let o=r=>{let{value:n,choices:s=[]}=kw(r,t);return s.join(", ")||(n??"")},e=ct().filter(r=>(D(r)||I(r)==="image")&&q(r)).
flatMap(r=>[...vo(r).map(([,n])=>n),B(r)?o(r):""]);return[f(document.documentElement),...new d(e)].join(`
`)}function Pw(t){let o=new d(t.map(et));return[xI(o),yI(o)]}var EI=8,Rl=t=>ct().filter(o=>t(o)&&x(o)),Dw=t=>To(t)[0]||M(t,"aria-label")||gt(f(fe(t)??t));function TI(t){let o=e=>p(t).
filter(r=>e(r)&&q(r)).slice(0,20).map(ut).filter(Boolean);return{name:M(t,"aria-label")||(fe(t)?Dw(t):""),fields:o(B),buttons:o(
Ot)}}function Bw(){let t=x0([...Rn.keys(),"dialog"]),o=l=>Et(l)==="alert"&&!Y(l,Z.goodNews)||t.includes("password field")&&
me(l),e=Rl(l=>o(l)&&f(l)),r=e.filter(l=>!e.some(A=>A!==l&&w(l,A))),n=f(document.documentElement).split(`
`),i=n.length<=EI&&!t.includes("password field")?n.filter(l=>cp.test(l)):[],a=Rl(l=>l.localName==="form");return{headings:Rl(
bt).slice(0,5).map(f),forms:a.slice(0,5).map(TI),dialogs:Fo().map(Dw),errors:[...new d([...r.map(f),...i])].slice(0,5),offers:t,
is_loading:!!document.body&&!!vl()}}var CI="\0",LI=F("checkbox","switch"),kl=t=>new RegExp(`^${t.split("*").map(xf).join(".*")}$`,"s");function Fw({marks:t={},
name:o="",kind:e,only:r,box:n}){let s=Object.entries(t).map(([V,z])=>({key:V,pattern:kl(gn(z))})),i=o.replaceAll("*"," ").
trim(),a=i?Vt(i):null,l=V=>s.some(({key:z,pattern:at})=>at.test(gn(Co(V)[z]??CI))),A=V=>D(V)&&ur(V)===e&&(r&&gl(V)||n&&kl(
n).test(Qi(V))),P=V=>!a||V.localName==="option"?!1:(B(V)||V.attributes.length||a.hasWords(V.textContent))&&ht(V)&&a.hasWords(
ut(V));return V=>l(V)||(r||n)&&A(V)||P(V)}function Ww({role:t,name:o="",marks:e={},beside:r=[]},n,s){let i=new d(r.map(P=>lo(
P.name??"")).filter(Boolean)),a=e.href?kl(`${e.href.replace(/\/*([?#].*)?$/,"")}/*?*`):null,l=P=>i.has(lo(ut(P))),A=P=>(I(
P)===t||LI(P)&&(t==="checkbox"||t==="switch"))&&(B(P)||a?.test(Co(P).href??"")||lo(f(P))[0]===lo(o)[0]);return n.filter(
P=>A(P)&&q(P)&&(s||!hr(P))&&!l(P)).slice(0,100).map(P=>({element:P,shared:Mn(P,s).nearest.filter(l).length})).filter(({shared:P})=>P||
!i.size).sort((P,V)=>V.shared-P.shared).slice(0,4).map(({element:P})=>P)}function Hw({role:t,kind:o,name:e="",marks:r={}}){
let n=[o,e,...Object.values(r)].join(" "),s=t==="field"||t==="dropdown",i=[...os.test(n)?[ts]:[],...W0.test(n)?[Xu]:[]],
a=l=>i.some(A=>A.test(l.trim()));return l=>s&&i.length>0&&ht(l)&&_o(l).some(([,A])=>a(A))}function $w(t,o){let e=qr(t),r=(o?.
beside??[]).filter(({role:s})=>s!=="button").flatMap(({marks:s})=>s?.name??[]);if(!e||!r.length)return!1;let n=new d(p(e).
filter(B).filter(q).map(s=>Co(s).name));return r.every(s=>n.has(s))}var ra=t=>(ht(t)||t.hasAttribute("aria-expanded"))&&!B(t)&&ur(t)!=="submit"&&!/^[^#]/.test(jc(t))&&!t.matches("[aria-has\
popup=dialog], [aria-haspopup=listbox], [aria-expanded=true], [aria-selected=true]")&&x(t)&&So(t),Nl=t=>t.matches("detai\
ls:not([open]) > summary, [aria-expanded=false], [aria-haspopup], [role=tab], [popovertarget]")||Ot(t)&&Yu.test(ut(t)),Uw=t=>[
...t.attributes].filter(({name:o})=>/^data-(?!test|state)/.test(o)).map(({value:o})=>o);function RI(t){let o=t.flatMap(s=>[
s.id,...Uw(s)]),e=new d(o.filter(s=>s&&!/^(true|false)$/.test(s))),r=new d(t.flatMap(s=>M(s,"aria-labelledby").split(" ")).
filter(Boolean)),n=s=>r.has(s.id)||[...["aria-controls","aria-owns","popovertarget","href"].map(i=>M(s,i)),...Uw(s)].flatMap(
i=>i.split(" ")).some(i=>e.has(i.replace(/^#/,"")));return ct().filter(s=>s.attributes.length&&n(s)&&ra(s))}function kI(t,o){
let e=G(o).filter(i=>Jt(i)===Jt(t)&&Lo(i)===Lo(t)),r=p(E(o)??o).filter(i=>I(i)==="tab"&&x(i));if(r.length>1&&r.length===
e.length)return r[e.indexOf(t)];let n=mt(t,-1).find(W),s=n?p(n).filter(i=>ht(i)&&x(i)):[];return s.length===1?s[0]:null}
function Vw(t){let o=[],e=t;for(;e&&!x(e);e=E(e))o.push(e);let r=o.at(-1);if(!r||!e||o.some(i=>I(i)==="dialog"||Y(i,Z.dialog)))
return null;if(e.matches("details:not([open])"))return e.querySelector(":scope > summary");if(r===t)return null;let n=RI(
o.slice(1));if(n.length===1)return n[0];let s=kI(r,e);return s&&ra(s)?s:null}function Gw(t){let o=oe(t)[0]??t;if(!o.matches("input[type=radio]"))return t;let e=o.form??o.getRootNode(),r=st(e,"input\
[type=radio]").filter(i=>i.name===o.name),n=u(o,i=>r.every(a=>w(i,a)));return[u(n,"fieldset, [role=radiogroup]"),n].find(
i=>i&&oe(i).length)??o}var NI=t=>t.matches("a, button")&&!ut(t)&&p(t).every(o=>o.matches("a, button, span")&&!II(o));function II(t){
let{backgroundImage:o,maskImage:e}=m(t),r=["::before","::after"].map(n=>b(t,n).content);return[o,e,...r].some(n=>n!=="no\
ne")}function na({query:t,scope:o},e){let r=oo(e);return{ref:nt(e),control:bl(e,o,t.is_row),uninvited:!!r&&!jr(r),blank:NI(
e),with_old_fields:$w(e,t.recorded)}}var qw=(t,o)=>({...na(t,o),declared:Nl(o)||o.hasAttribute("aria-controls")});function _I(t){
let o=t.query.described,e=et(o);return o&&e?[{...na(t,e),ref:o,described:!0}]:[]}function MI(t){let{recorded:o,chooses:e,
described:r,is_row:n}=t.query;if(!o)return[];let s=t.inside.filter(Fw(o)).filter(P=>P.type!=="hidden"),i=[...new d(e?s.map(
Gw):s)].filter(P=>P!==et(r)).filter(P=>ht(P)||o.plain||oe(P).length||Le(P));if(i.length>12)return[];let a=n?t.scope[0]:null,
l=Ww(o,t.inside,a).filter(P=>P!==et(r)),A=P=>{let V=o.plain?q8(P):"";if(q(P))return[{...na(t,P),place:G8(P,a),label:V}];
let z=Vw(P);return z?[{...na(t,P),opener:qw(t,z)}]:[]};return[...new d([...i,...e?l.map(Gw):l])].flatMap(A)}function PI(t){
let{recorded:o,scope_name:e,is_row:r}=t.query;if(!o&&!e)return[];let n=Vt(e??""),s=o?Hw(o):()=>!1;return t.inside.filter(
i=>(D(i)&&Nl(i)||s(i))&&ra(i)).filter(i=>(r||!hr(i))&&!qt(i)).filter(i=>o||n.is(ut(i))).slice(0,12).map(i=>({...qw(t,i),
described:!o||!!s(i)}))}function DI({covered:t,minds_dialog:o}){let e=et(t);if(e)return xl(e);if(t)return Wo();let r=o?Wo():
null;return r&&!jr(r)?r:null}function jw(t){let o=Bo(t.within);if(!o)return null;let e=[...o,...Eo(t.also)??[]],r={query:t,
scope:o,inside:[...new d(e.flatMap(p))]},n=[..._I(r),...MI(r)],s=PI(r),i=DI(t);return{leads:n,openers:s,overlay:i&&Al(i)}}var ro=t=>o=>{let e=et(o);return e&&t(e)},Il={gather:kn,inspect:l0,sights:Q8,behind:ro(t=>qt(tt(t))),cover:ro(yw),offsetBesideLink:ro(
Ip),modal:Sw,frameStanding:Ew,isFrameAt:Pp,scrollOn:Zb,scrollBack:t=>Jb(et(t)),namelessIcons(t){return H.readsTooltips=!0,
h1(t)},virtualLists:e1,scrollList:r1,drawnRows:ro(n1),wideGrids:s1,scrollAcross:i1,isDrawnAcross:ro(Yb),readTooltip:g1,controls:f8,
contents:L8,pointedAt:Ki,surroundings:c8,gatherEach:t=>t.map(kn),concealments:T8,selector:ro(k8),record:w8,touched:u8,isTyping:cl,
pointOf:g8,letPass:x8,settleInput:y8,heldFiles:S8,releaseFiles:E8,portray:Z8,holderOfValue:J8,survey:jw,framedOverlay:vw,
revealed:uw,underPicker:ro(pw),leaveField:Sm,animationsEnd:Gp,warmUp:ZO,begin:yi,poll:Si,ending:ai,mute:Zg,giveAgain:Ab,
setClock:aw,expander:ro(t=>nt(Tp(t))),hasFocus:ro(Tm),losesKeys:qm,hasLostCaret:Km,keyDown:ro(ks),keyUp:ro(Ns),choose:xm,
owner:ro(t=>{let o=t.closest("select");return o&&nt(o)}),opening:ro(a1),popup:ro(c1),endOpening:ro(gm),leavePopup:ro(Em),
showsChoice:ro(l1),optionState:f1,scrollPopup:u1,scrollScreens:t1,isScrollUndone:o1,arrangement:dh,grip:ro(t=>nt(bh(t))),
holderApart:mh,zoneState:gh,placesInList:hh,rememberFilled:li,lostSteps:zc,showsMore:vg,showsFiles:Tg,uploaded:()=>H.upload&&
ar(H.upload),title:()=>document.title,attributeOf:I8,linkOf:ro(_8),offerOf:ro(M8),linesInOrder:D8,isFooterRow:ro(vc),outlook:Tw,
traces:sw,offers:x0,summarise:Bw,excerpts:mw,vanished:yg,snapshot:Pw,drawNumbers:xw,scene:wi,shownAmong:pb,writings:gw,mask:Ow,
domChanges:qi,reference:(t,o)=>o?nt(o):null};var HI=["log","info","debug","warn","trace","dir","table","error"],Kw=O.now.bind(O),$I=console.warn.bind(console),_l=0;function UI(){
$I(`cuelog left out ${_l} lines, since the page logs too fast.`),_l=0}function zw(t){let o=t,e=Kw();return()=>{let r=Kw();
return o=Math.min(t,o+(r-e)*t/1e4),e=r,o<1?!1:(o-=1,!0)}}var Xw=()=>({mayLookUp:zw(500),mayCall:zw(50)});function VI(t,{
mayLookUp:o,mayCall:e}){let r=console[t],n=new L(r,{apply(s,i,a){e()?Reflect.apply(s,i,a):_l++||Tt.setTimeout(UI,1e3)}});
Object.defineProperty(console,t,{configurable:!0,enumerable:!0,get:()=>o()?r:n,set(s){Object.defineProperty(this,t,{value:s,
configurable:!0,enumerable:!0,writable:!0})}})}function Yw(){let t=Xw();for(let o of HI)VI(o,o==="error"?Xw():t)}var GI=/^(pointerdown|mousedown|focus|focusin)$/,Jw="svg, img, canvas, video, input, button, a, [role]",sa=new y,Zw=new h;
function qI(t){if(!W(t)||t.textContent.trim()||t.matches(Jw)||t.querySelector(Jw))return;(t.isConnected&&b(t).position===
"absolute"||t.parentNode&&sa.has(t.parentNode))&&sa.add(t)}function jI({attributeName:t,oldValue:o},e){if(!t||t.startsWith(
"aria-"))return!1;let r=Zw.get(e)??new g;return GI.test(Hr())?(Zw.set(e,r.has(t)?r:r.set(t,o)),!0):r.get(t)===e.getAttribute(
t)}function Qw(t){let{type:o,target:e,addedNodes:r,removedNodes:n}=t,s=H.press?.parts.at(-1);return sa.has(e)&&o==="attr\
ibutes"?!0:o==="attributes"?e===s&&s.matches("button, [role=button]")&&jI(t,s):o!=="childList"?!1:(s&&W(e)&&w(s,e)&&r.forEach(
qI),[...r,...n].every(i=>sa.has(i)))}var KI="select, input:is([type=file], [type=color]), a[download], a[href^='mailto:'], a[href^='tel:']",zI="textarea, sel\
ect, input:not([type=submit], [type=button], [type=image], [type=reset])";function XI(){let{type:t,target:o}=window.event??
{};return t==="change"?o===H.typedIn&&o!==ft():t==="blur"||t==="focusout"}function YI(t){let o=H.press?.parts[0];if(!o||
!window.event.buttons)return!1;let e=new d(t.flatMap(r=>[...r.addedNodes]));return t.some(({target:r,removedNodes:n})=>[
...n].some(s=>e.has(s)&&(s.contains(o)||r.contains(o))))}var JI=({attributeName:t,target:o})=>t==="aria-expanded"&&W(o)&&
!!H.press?.parts.includes(o)&&o.matches("[aria-haspopup][aria-expanded=true]:hover");function ZI(t){Up(t),au(t),Cu(t),Jc(
t.flatMap(n=>n.type==="childList"?[...n.addedNodes]:[n.target])),lw(t);for(let{type:n,target:s,addedNodes:i}of t)for(let a of n===
"childList"?i:[s])H.rewritten.add(a);let e=/^drag/.test(Hr())&&t.every(n=>n.type==="attributes")||t.filter(Qw).length===
t.length;(!(yn()&&!YI(t)||XI()||e)||t.some(n=>n.attributeName==="aria-expanded"))&&Yo("dom"),t.some(JI)&&Yo("dom",{action:H,
depth:0})}function S0(t,o,e){for(let r of e)dt(o,r,n=>(Yo(t),n()))}function Bn(t,o,e){Ps(o,e,(r,n,s)=>{s()!==n&&Yo(t)})}
function QI(){for(let t of["stepUp","stepDown"])dt(HTMLInputElement.prototype,t,(o,e,r)=>{let n=r.value;o(),r.value!==n&&
Yo("field")})}function t_(){QI(),S0("storage",Storage.prototype,["setItem","removeItem","clear"]),S0("storage",window.IDBObjectStore?.
prototype,["put","add","delete","clear"]),Bn("storage",Document.prototype,"cookie"),S0("navigation",History.prototype,["\
pushState","replaceState","back","forward","go"]),S0("view",CanvasRenderingContext2D.prototype,["clearRect","fillRect","\
drawImage","stroke","fill"]),S0("view",window,["print"]),S0("tab",window,["open"]),Bn("field",HTMLInputElement.prototype,
"value"),Bn("field",HTMLInputElement.prototype,"checked"),Bn("field",HTMLTextAreaElement.prototype,"value"),Bn("field",HTMLSelectElement.
prototype,"value")}function o_(){pt(["input","reset","invalid"],()=>Yo("field")),pt(["input"],t=>{let[o]=t.composedPath();
W(o)&&o.type==="file"&&(H.upload=o)}),pt(["invalid"],()=>{H.blocked=!0}),pt(["toggle","play","pause","copy","cut","fulls\
creenchange"],()=>Yo("view")),pt(["hashchange","popstate"],()=>{(location.hash||H.hash||!location.href.endsWith("#"))&&Yo(
"navigation")}),pt(["beforeunload"],()=>{H.leaving=!0}),pt(["click"],t=>{let[o]=t.composedPath();W(o)&&o.matches(KI)&&Yo(
"view"),W(o)&&o.closest("a[href='#']")||(H.view=ci(!1))}),pt(["keydown"],()=>{H.view??=ci(!0)}),pt(["focusin"],t=>{let[o]=t.
composedPath();W(o)&&(o.isContentEditable||o.matches(zI))&&Yo("focus")})}function tx(){Og(ZI),t_(),o_()}var r_=/^(Script error\.?$|ResizeObserver loop|AbortError)/,ox=new d,Ml=!1;function ex(t,o){r_.test(t)||!mo()||H.loading||
Ml||H.errors.length<5&&H.errors.push({message:t,rejection:o})}function rx(){pt(["beforeunload","pagehide"],()=>{Ml=!0,Tt.
setTimeout(()=>Ml=!1,0)}),Qe("error",t=>{t instanceof ErrorEvent&&ex(t.message,!1)}),Qe("unhandledrejection",t=>{let o=t.
reason instanceof T?String(t.reason):"A promise was rejected.";H.loading||H.settled?ox.add(o):ox.has(o)||ex(o,!0)})}function nx(){for(let t of["getContext","transferControlToOffscreen"])dt(HTMLCanvasElement.prototype,t,(o,[e],r)=>{let n=o();
return n&&e!=="2d"&&Rc.add(r),n});dt(HTMLElement.prototype,"attachInternals",(t,o,e)=>{let r=t();return C0.set(e,r),r});
for(let t of[HTMLFormElement,HTMLInputElement,HTMLSelectElement,HTMLTextAreaElement])dt(t.prototype,"checkValidity",C1)}function n_(t){let o=Object.getOwnPropertyDescriptor(Array.prototype,"toJSON");o&&delete Array.prototype.toJSON;let e=Uo(
t);return e.includes("\\ud")&&(e=Uo(t,(r,n)=>typeof n=="string"?n.toWellFormed():n)),o&&Object.defineProperty(Array.prototype,
"toJSON",o),e}async function s_(t,o){let[e,r]=gu(t);if(!Object.hasOwn(Il,e))throw new T(`cuelog's scripts have no call n\
amed ${e}`);return n_(await yt(()=>Il[e](r,o))??null)}function i_(t,o){let e=et(t);return e&&o?yt(()=>ls(e)):e}Rm();tx();
Ub();Bb();hb();Ob();Yg();rx();Yw();qg();R1();Ig();sm();zm();$d();pg();Kd();Rg();tg();BO();nx();bu();Gm();Tb();Object.defineProperty(
window,"__cuelog",{value:Object.freeze({call:s_,element:i_})});
})();
