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

var{DOMMatrix:R,Error:E,Event:A,Map:g,Promise:S,Proxy:C,Response:L,Set:d,URL:v,WeakMap:h,WeakRef:k,WeakSet:x}=window,{getComputedStyle:b,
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
te-icon"},Bl=/(^|[\s_-])(errors?|errornote|errorlist|danger|invalid-feedback)(?=$|[\s_-])/,Wl=/icon|material-symbols|badge|count|shortcut/,
Hl=/chip|\btag\b|multi-?value/,$l=/\b(otp|pin)\b/i,Ul="site|page|app",E0=/(^|\s|--)(is-|uk-)?(selected|active|current)(\s|$)/,
Vl=/^(bg|text|border|font|btn)-[^:]+$/,Gl=/focus|hover|highlight|ripple|press|click|load|busy|pending|err|invalid|wrong|disabled/i,
aa=/(^|[\s_-])(checked|on|active)(?=\s|$|--)/i,T0=/(^|[\s_-])(checked|on)(?=\s|$|--)/i,ql=/(^|[_-])(not?|un|focus|hover|ripple|anim\w*|enter|leave|transition)[_-]/i,
ca=/(^|[\s_-])(invalid|errors?|danger)(?=\s|$)/i,Fn=/(^|\s)(is-)?disabled(\s|$)/,jl=/(?<!not?|non|un|:\S*)[_-]disabled(\s|$)/,
Kl=/^(fa|bi|mdi|lucide|feather|pi|ph|ri|ti|bxs?|btn|i|[\w-]*icons?)-|-(icon|btn|button)$|Icon$/g,fa=/^circle-|([-_](o|alt|can|fill|line|outlined?|border|solid|circle|square|lg|[hv2]|horizontal|vertical))+$/g,
Kr={plus:["add","new","create"],trash:["delete","remove","bin"],pencil:["edit","rename"],cog:["settings","gear"],gear:["\
settings","cog"],ellipsis:["more","dots"],dots:["more","ellipsis"],kebab:["more","dots"],magnify:["search"],x:["close"],
xmark:["close"],times:["close"]},zl=[[/\b(edit|rename|modify|pen|pencil)\b/i,["pencil","pen"]],[/\b(delete|trash|bin)\b/i,
["trash","trash can","bin","garbage","dustbin"]],[/\b(settings|preferences|configure|cog|gear)\b/i,["gear","cog","cogwhe\
el"]],[/\b(search|magnify)\b/i,["magnifying glass","magnifier","lens"]],[/\b(add|plus)\b/i,["plus"]],[/\bfilters?\b/i,["\
funnel"]],[/\bnotifications?\b/i,["bell"]],[/\bhome\b/i,["house"]],[/\b(visibility|preview|(show|hide|reveal) password)\b/i,
["eye"]],[/\bsave\b/i,["floppy disk","floppy","disk"]],[/\b(menu|bars|toggle navigation|navbar toggler)\b/i,["menu","ham\
burger","hamburger menu","burger"]],[/\battach(ment)?\b/i,["paperclip"]],[/\b(revert|undo|reply|roll ?back)\b/i,["back a\
rrow","curved arrow"]],[/\b(refresh|reload|sync)\b/i,["circular arrow"]],[/\b(user|person|account|profile)\b/i,["person",
"user","avatar"]],[/\b(users|people|group)\b/i,["people"]],[/\b(lock|unlock)\b/i,["padlock","lock"]],[/\b(check|checkmark|done|ok)\b/i,
["tick","check","check mark","checkmark"]],...["left","right","up","down"].map(t=>[new RegExp(`\\b(chevron|angle|caret|ar\
row) ${t}\\b|(^|, )${t}(,|$)`,"i"),[`${t} arrow`,`${t} chevron`,`arrow ${t}`,"arrow"]]),[/\bnext\b/i,["right arrow"]],[/\bprev(ious)?\b/i,
["left arrow"]],[/\b(cart|basket)\b/i,["cart","shopping cart","basket","trolley"]],[/\b(comments?|chat)\b/i,["speech bub\
ble"]],[/\b(help|question)\b/i,["question mark"]],[/\b(link|chain)\b/i,["chain"]],[/\bsend\b/i,["paper plane"]],[/\bprint\b/i,
["printer"]],[/\be?mail\b/i,["envelope"]],[/\b(close|times|xmark)\b/i,["cross"]],[/\b(more|ellipsis|kebab)\b/i,["three d\
ots","dots","kebab"]]],Xl=[[/\b(revert|roll ?back)\b/i,["undo"]],[/\b(refresh|reload)\b/i,["refresh","reload"]],[/\b(duplicate|clone)\b/i,
["copy"]]],Bn={tick:/^(check|check-?mark|tick|done|[✓✔])$/i,cross:/^(x|x-?mark|times|close|remove|cancel)$/i,downArrow:/^((chevron|caret|angle|arrow)s?-?(up-?)?down|caret|expand_?more|arrow_?drop_?down|keyboard_?arrow_?down)$/i},
Yl=/^(check_?box|check-square(-o|-fill)?|square-check|checkbox-marked|☑)$/i,Jl=/^(check_?box_?outline_?blank|checkbox-blank(-outline)?|square(-o)?|☐)$/i,
Zl=[[/^(plus|add|new|➕|＋)$/,["+"]],[/^(minus|dash|➖|−)$/,["-","\u2212"]],[/^(close|times|x|xmark|cross|[×✕✖❌])$/,
["\xD7","x"]],[/^(ellipsis|dots|three-dots|kebab|more|more[_-]?(vert|horiz)|[⋮⋯…])$/,["...","\u2026","\u22EE","\u22EF"]],
[/^((chevron|angle|caret)-?left|[‹◀])$/,["<","\u2039"]],[/^((chevron|angle|caret)-?right|[›▶])$/,[">","\u203A"]],
[/^(question|help)$/,["?"]]],zr=/^[^,]*(icon|symbol|awesome|glyph)/i,Ql=/([a-z_-]+)\.(?:svg|png|gif)(?:$|\?)/i,tu=/^(bars|(ham)?burger|navicon)$/i,
ou=/(^|[\s_-])(chevron|caret|triangle|twist(ie|y)|switcher|toggler?|expand(er)?|collapse|disclosure|arrow|hitarea|ocl)(?=$|[\s_-])/i,
eu=/^[+−›>⌄▲-▿⊞⊟-]\ufe0f?$/,Fl=[{editor:".monaco-editor",line:".view-line"},{editor:".CodeMirror",line:".C\
odeMirror-line"},{editor:".ace_editor",line:".ace_line"}],Wt={codeEditor:Fl.map(({editor:t})=>t).join(", "),codeLine:Fl.
map(({line:t})=>t).join(", "),message:".toast, .flash, .alert",modal:".modal",namedIcon:"[data-icon], [data-testid$=Icon\
], [class*=fa-], [class*=bi-], [class*=mdi-], [class*=lucide-], [class*=feather-], [class*=glyphicon-]",spinner:'progres\
s:indeterminate, img:is([src*=spinner i], [src*=loader i], [src*=loading i]):not([src^="data:"])',prompt:".default.text",
choiceCalledPlaceholder:".el-select__placeholder:not(.is-transparent)",invalid:"[class*=invalid]",furniture:"#header, #f\
ooter"},Xr=["data-testid","data-test-id","data-test","data-cy","data-qa"],ru=["data-tooltip","data-title","data-original\
-title","data-bs-original-title"];var v0=new g,j=t=>o=>{v0.has(t)||v0.set(t,new g);let e=v0.get(t);return e.has(o)||e.set(o,t(o)),e.get(o)},kt=j;function yt(t){
v0=new g;try{return t()}finally{v0=new g}}var tx=1,ox=3,ex=new d(["script","style","template","noscript","head","datalist","title","desc"]),B=t=>t?.nodeType===tx,
ro=t=>t?.nodeType===ox,$=(t,o)=>t.localName===o,Se=t=>ex.has(t.localName),vt=t=>t===document.body||t===document.documentElement,
A0=new h;function C0(t,o){let[e,r]=[t.getAttribute(o),A0.get(t)];if(e!==null||!r||!/^(role$|aria-)/.test(o))return e;let n=Object.
keys(ElementInternals.prototype).find(s=>s.toLowerCase()===o.replace("-",""));return n?Reflect.get(r,n):null}var _=(t,o)=>C0(
t,o)??"",nt=(t,o)=>[...t.querySelectorAll(o)],zt=(t,o)=>t.getRootNode().getElementById?.(o)??null,la=new h;function nu(t){
la.set(t.host,t)}var Wn=t=>la.has(t),Oo=t=>t&&(t.shadowRoot??la.get(t)??null),Yr=t=>t.getRootNode().host;function Zo(t){
let o=Oo(t);if(o)return o.childNodes;let e=$(t,"slot")?t.assignedNodes():[];return e.length?e:t.childNodes}var K=t=>[...Zo(
t)].filter(B),Q=t=>[...Zo(t)].some(o=>ro(o)&&o.data.trim()),T=t=>t?.assignedSlot??t?.parentElement??t?.parentNode?.host??
null;function u(t,o){let e=t??null;for(;e&&!(typeof o=="string"?e.matches(o):o(e));)e=T(e);return e}function U(t,o=1/0){
let e=[];for(let r=t;r&&r!==document.body&&e.length<o;r=T(r))e.push(r);return e}var w=(t,o)=>!!u(o,e=>e===t),no=(t,o)=>t.
some(e=>w(e,o)),p=j(t=>{let o=[],e=r=>{if(!Se(r))if(o.push(r),Oo(r)||r.localName==="slot")K(r).forEach(e);else for(let n=r.
firstElementChild;n;n=n.nextElementSibling)e(n)};return e(t),o}),ct=()=>document.documentElement?p(document.documentElement):
[];function ft(){let t=document.activeElement;for(;Oo(t)?.activeElement;)t=Oo(t)?.activeElement??null;return t}var Ee=(t,o)=>_(
t,o).split(/\s+/).flatMap(e=>e&&zt(t,e)||[]);var m=j(t=>b(t)),c=j(t=>{if(B(t)&&m(t).display!=="contents")return t.getBoundingClientRect();let o=document.createRange(),
e=B(t)&&$(t,"slot")?t.assignedNodes():[];return e.length?(o.setStartBefore(e[0]),o.setEndAfter(e[e.length-1])):o.selectNodeContents(
t),o.getBoundingClientRect()}),rx="br, td, th, [role=cell], [role=gridcell], [role=columnheader], [role=rowheader]",Ht=t=>/^(inline|contents|ruby)/.
test(m(t).display)&&!t.matches(rx),ot=t=>/^(fixed|absolute)$/.test(m(t).position);function Xt(t){let{borderBottomWidth:o,
boxShadow:e,backgroundColor:r}=m(t);return parseFloat(o)>0||e!=="none"||!/^rgba\(.*, 0\)$/.test(r)}var nx=({playState:t,
effect:o})=>t==="running"&&o?.getComputedTiming().endTime!==1/0,Hn=t=>!!u(t,o=>o.getAnimations().some(nx)),_o=t=>t.scrollHeight>
t.clientHeight+1,Te=t=>t.scrollWidth>t.clientWidth+1,Zt=j(t=>t!==document.documentElement&&/auto|scroll/.test(m(t).overflow)&&
(_o(t)||Te(t))),X=(t,o)=>Math.min(t.bottom,o.bottom)-Math.max(t.top,o.top)>Math.min(t.height,o.height)/2,It=(t,o)=>Math.
min(t.right,o.right)>Math.max(t.left,o.left),At=t=>[t.left+t.width/2,t.top+t.height/2];function Dt([t,o]){let e=document.
elementFromPoint(t,o);for(;Oo(e);){let r=Oo(e)?.elementFromPoint(t,o);if(!r||r===e)break;e=r}return e}var Qo=t=>Dt(At(c(
t)));var mo=t=>`${_(t,"class")} ${_(t,"id")}`.replace(/([a-z])([A-Z])/g,"$1-$2").toLowerCase(),Y=(t,o)=>new RegExp(`(^|[\\s_-]\
)(${o})(?=\\s|$|--)`).test(mo(t)),ua=new h;function su(t){for(let{attributeName:o,target:e,oldValue:r}of t){if(o!=="clas\
s"||!B(e))continue;let[n,s]=[(r??"").split(/\s+/),[...e.classList]],i=[...n,...s].filter(a=>n.includes(a)!==s.includes(a));
ua.set(e,new d([...ua.get(e)??[],...i]))}}var ze=t=>[...ua.get(t)??[]],iu=(t,o)=>ze(t).some(e=>o.test(e));var sx=/\b(?:rgba?|(?:ok)?l(?:ab|ch)|color)\([^)]+\)/g,au=new g;function ix(t){let o=new OffscreenCanvas(1,1).getContext(
"2d",{willReadFrequently:!0});if(!o)return[0,0,0,1];o.fillStyle=t,o.fillRect(0,0,1,1);let[e,r,n,s]=o.getImageData(0,0,1,
1).data;return au.set(t,[e,r,n,s/255]),[e,r,n,s/255]}var Vt=t=>(t.match(sx)??[]).map(o=>au.get(o)??ix(o)),ve=t=>t[3]>.945,
Jr=([t,o,e])=>t>2*Math.max(o,e)&&t>110,L0=(t,o)=>[0,1,2].every(e=>Math.abs(t[e]-o[e])<=10),Qt=t=>t.backgroundImage!=="no\
ne"||Vt(t.backgroundColor)[0]?.[3]>0,Mo=t=>Qt(t)||!/\b0px/.test(t.borderWidth)||t.boxShadow!=="none";function Xe({backgroundImage:t,
backgroundColor:o,backgroundClip:e,backgroundSize:r}){let n=t==="none"||/^[\w-]+gradient\(/.test(t)&&r==="auto",s=Vt(t===
"none"?o:t);return n&&e!=="text"&&s.every(ve)?s:[]}var R0=(t,o)=>parseFloat(t.split(`${o}(`)[1]),ax=/^linear-gradient\((?:(90deg|to right|180deg), )?(rgb(?:(?!gradient).)*)\)$/,
cx=/(rgba?\([^)]+\))(?: (-?[\d.]+)(%|px))?/g;function cu(t,o,e){let[,r,n]=ax.exec(t.backgroundImage)??[];if(!n||!Xe(t).length)
return null;let s=r==="90deg"||r==="to right",[i,a,l]=s?[e.left-o.left,e.right-o.left,o.width]:[e.top-o.top,e.bottom-o.top,
o.height],M=[...n.matchAll(cx)],P=M.map(([,,z,at],lt)=>z?Number(z)*(at==="%"?l/100:1):lt*l/(M.length-1)),V=z=>!(P[z+1]<=
i)&&!(P[z-1]>=a);return M.filter((z,at)=>V(at)).flatMap(([,z])=>Vt(z))}var fx=7,lu=3,lx=3,$n=t=>_(t,"role").trim().toLowerCase().split(/\s+/),Co=t=>$n(t)[0];function Lo(t){if($(t,"input"))return ux(
t);if(Co(t)!=="group")return[];let o=nt(t,"[role=spinbutton]:not(input)");return o.length>1&&o.length<=fx&&!t.querySelector(
":scope [role=group]")?o:[]}function ux(t){if(Co(t)!=="spinbutton"||t.ariaValueMax!=="23"||!t.parentElement)return[];let o=nt(
t.parentElement,":scope > input[role=spinbutton][aria-valuemax='59']"),e=o.some(r=>r.labels?.length||r.ariaLabel||r.hasAttribute(
"aria-labelledby"));return o.length&&!e?[t,...o]:[]}var fu=t=>$(t,"input")&&(t.maxLength===1||t.size===1&&$l.test(t.className)||
px(t));function px(t){if(t.maxLength<lu||t.offsetWidth>2*t.offsetHeight)return!1;let o=t.parentElement?.querySelectorAll(
"input")??[];return o.length===t.maxLength&&o[0]===t&&o[1].maxLength===1}var Ye=j(t=>{if(!fu(t))return null;let o=T(t);for(let e=0;o&&
e<lx;e++){let r=p(o).filter(fu);if(r.length>=lu)return{boxes:r,around:o};o=T(o)}return null}),Je=t=>(Ye(t)?.boxes[0]??t)!==
t;var pa={button:"button",link:"link",textbox:"field",searchbox:"field",spinbutton:"field",checkbox:"checkbox",radio:"radi\
o",combobox:"dropdown",listbox:"dropdown",radiogroup:"section",option:"option",tab:"tab",menuitem:"menu item",menuitemcheckbox:"\
menu item",menuitemradio:"menu item",treeitem:"menu item",switch:"switch",slider:"slider",heading:"heading",img:"image",
alert:"alert",status:"status",row:"row",cell:"cell",gridcell:"cell",columnheader:"cell",rowheader:"cell",listitem:"item",
article:"card",dialog:"dialog",alertdialog:"dialog",table:"table",grid:"table",treegrid:"table",list:"list",feed:"list",
tree:"list",log:"list",region:"section",group:"section",tabpanel:"section",form:"form",search:"form",menu:"menu",menubar:"\
menu",navigation:"menu",toolbar:"menu",tablist:"menu",banner:"header",contentinfo:"footer",complementary:"sidebar"},dx={
button:"button",summary:"button",select:"dropdown",textarea:"field",option:"option",img:"image",h1:"heading",h2:"heading",
h3:"heading",h4:"heading",h5:"heading",h6:"heading",output:"status",tr:"row",td:"cell",th:"cell",li:"item",article:"card",
dialog:"dialog",table:"table",ul:"list",ol:"list",section:"section",fieldset:"section",details:"section",form:"form",nav:"\
menu",menu:"menu",iframe:"frame",header:"header",footer:"footer",aside:"sidebar"},uu={tr:"table",td:"table",th:"table",li:"\
ul, ol, menu"},da={submit:"button",button:"button",reset:"button",image:"button",checkbox:"checkbox",radio:"radio",range:"\
slider",hidden:null},Ro=(...t)=>new d(t),k0=Ro("checkbox","radio","switch"),Un=Ro("field","editor","dropdown","slider","\
checkbox","radio","switch"),Ae=new d([...Un,...Ro("button","link","option","tab","menu item")]),Ft=Ro("row","item","card"),
mx=t=>t.hasAttribute("contenteditable")&&t.isContentEditable&&!t.parentElement?.isContentEditable;function pu(t){if($(t,
"input"))return t.type in da?da[t.type]:"field";if(t.localName==="a"&&t.hasAttribute("href"))return"link";let o=Object.hasOwn(
uu,t.localName)?t.closest(uu[t.localName]):null;return o&&du(o)?null:dx[t.localName]??null}var du=t=>/^(presentation|none)$/.
test($n(t)[0])&&!t.matches("a, button, input, select, textarea, summary"),hx=t=>t.role==="textbox"&&t.matches("[role=com\
bobox] > span[aria-readonly=true]");function gx(t){let o=$n(t).find(e=>Object.hasOwn(pa,e));return o&&(Ae.has(pa[o])||!wt(
t))?pa[o]:null}var N=j(t=>t.localName==="body"&&document.designMode==="on"?"editor":!t.attributes.length&&!A0.has(t)?pu(
t):t.localName==="textarea"&&t.closest(Wt.codeEditor)?null:t.matches(Wt.codeEditor)?"editor":Lo(t).length?"field":mx(t)?
"editor":du(t)||hx(t)?null:gx(t)??pu(t)??(t.matches("[aria-pressed][tabindex]")?"button":null));function W(...t){let o=Ro(
...t);return e=>o.has(N(e))}var Ot=W("button"),bt=W("heading"),F=t=>Un.has(N(t)),D=t=>Ae.has(N(t)),Ct=t=>k0.has(N(t)),wt=t=>/^(input|select|textarea)$/.
test(t.localName),st=t=>N(t)==="editor"||Lo(t).length>0||t.localName==="textarea"||$(t,"input")&&!(t.type in da)&&t.type!==
"file";function bx(t){return typeof t.onclick!="function"?!1:!/\)\s*(=>\s*)?\{\s*\}$/.test(Function.prototype.toString.call(
t.onclick))||!(t.parentElement===document.body||p(t).slice(1).some(D))}var Pt=j(t=>{if(vt(t)||t.localName==="label")return!1;
if(bx(t)||_(t,"draggable")==="true"||t.localName==="a")return!0;let o=T(t);return m(t).cursor==="pointer"&&!(o&&m(o).cursor===
"pointer")}),ht=t=>(D(t)||Pt(t))&&t.localName!=="option",xo=t=>u(t,o=>D(o)&&!o.matches("[role=listbox]"))??u(t,Pt);var{parse:mu,stringify:$o}=window.JSON,Tt={setTimeout:window.setTimeout.bind(window),clearTimeout:window.clearTimeout.bind(
window),requestAnimationFrame:window.requestAnimationFrame.bind(window),queueMicrotask:window.queueMicrotask.bind(window)};
function Vn(t){let{get:o}=Object.getOwnPropertyDescriptor(window,t);return o.bind(window)}var _t={innerWidth:Vn("innerWi\
dth"),innerHeight:Vn("innerHeight"),scrollX:Vn("scrollX"),scrollY:Vn("scrollY")},Ze=window.addEventListener.bind(window);
function pt(t,o){for(let e of t)Ze(e,o,!0)}function hu(){let t=window.eval,o=t,e=()=>/UtilityScript\.evaluate|^evaluate@/m.
test(new E().stack??"");Object.defineProperty(window,"eval",{configurable:!0,get:()=>o===t||e()?t:o,set(r){o=r}})}var Ox=-999,wx=new d(["symbol","defs"]),xx="http://www.w3.org/2000/svg",Lt=j(t=>{if(Se(t)||wx.has(t.localName))return!0;
let o=T(t),e=m(t);return e.display==="contents"?!!o&&Lt(o):!t.checkVisibility()||e.opacity==="0"||o&&Lt(o)&&!yx(t,e)?!0:
!vt(t)&&Cx(t,e)}),yx=(t,o)=>t.matches(":modal, :popover-open")||(o.position==="fixed"||Sx(t,o))&&t.checkVisibility({opacityProperty:!0}),
ma=t=>t.right<=0||t.bottom<=0||t.left>=_t.innerWidth()||t.top>=_t.innerHeight();function Sx(t,o){let e=o.position==="abs\
olute"?T(t):null;if(!e||!ma(c(e))||!c(t).width||ma(c(t)))return!1;let{position:r,overflow:n,clipPath:s}=m(e);return r===
"fixed"&&n==="visible"&&s==="none"}var gu=j(t=>{let o=T(t);if(!o||vt(o))return null;let{position:e}=m(t);if(e==="fixed"||
e==="absolute"&&t.offsetParent!==o)return null;let{overflowX:r,display:n}=m(o);return r==="visible"||n==="contents"?gu(o):
/hidden|clip/.test(r)?o:null});function Ex(t){let o=gu(t);if(!o||!c(t).width)return!1;let[e,r,n]=[c(t),c(o),o.clientLeft];
return(e.left>=r.right-n||e.right<=r.left+n)&&!Te(t)}function Tx(t){let o=/^polygon\(([^()]+)\)/.exec(t)?.[1].replace(/\b0(px|%)/g,
"0").split(", ")??[];return[0,1].some(e=>new d(o.map(r=>r.split(" ")[e])).size===1)}var vx=t=>Tx(t.clipPath)||/^inset\((50%|[^)]*100%)|^circle\(0(px|%)?[ )]/.
test(t.clipPath)||/^(absolute|fixed)$/.test(t.position)&&/^rect\(([01]px,? ?){4}\)$/.test(t.clip),Ax=(t,o)=>o.overflowX!==
"visible"&&t.width<=1||o.overflowY!=="visible"&&t.height<=1;function Cx(t,o){if(Ex(t))return!0;let e=o.overflow!=="visib\
le",r=o.position!=="static"||o.transform!=="none"||o.translate!=="none";return Lx(o)||o.backfaceVisibility==="hidden"&&Rx(
t)?!0:!e&&!r&&o.clipPath==="none"?!1:vx(o)?!0:e&&Ax(c(t),o)?o.display!=="inline":r&&kx(t,o)}var Lx=t=>/^matrix\((0, 0,|[^,]+, [^,]+, 0, 0,)/.
test(t.transform)||/(^| )0( |$)/.test(t.scale);function Rx(t){let o=new R(m(t).transform),e=T(t);for(;e&&m(e).transformStyle===
"preserve-3d";e=T(e))o=new R(m(e).transform).multiply(o);return o.m33<0}function kx(t,o){let e=c(t);if(!e.width||!e.height)
return!1;if(o.position==="fixed")return ma(e);if(u(T(t),Zt))return!1;let[r,n]=o.overflow==="visible"?[t.scrollWidth,t.scrollHeight]:
[0,0],[s,i]=[Math.max(e.right,e.left+r),Math.max(e.bottom,e.top+n)];return s+_t.scrollX()<=0&&m(document.documentElement).
direction!=="rtl"||i+_t.scrollY()<=0}function Zr(t){let o=m(t);return o.visibility!=="visible"||o.fontSize==="0px"||o.contentVisibility===
"hidden"||parseFloat(o.textIndent)<Ox||$(t,"details")&&!t.open?!1:!/^rgba\(.*, 0\)$/.test(t.namespaceURI===xx?o.fill:o.webkitTextFillColor)||
!!u(t,n=>m(n).backgroundClip.includes("text")&&Qt(m(n)))}var bu=/::?(before|after)\b/g,Nx=/\p{L}{2}|[\p{Lo}\p{N}\p{Sc}]/u,Ix=/"[^"]*[\p{L}\p{N}\p{Sc}]|^"[-−–]"$|attr\(|var\(/u,
_x=/^[-−–]$/,Mx=/^\p{Sc}?\d[\d.,'\s]*(?:[\p{Sc}%]|\p{Lu}{3})?$/u,ha=new h,ga=[],Px=t=>t.replace(/\\(?:([\da-f]{1,6}) ?|(.))/gi,
(o,e,r)=>r??String.fromCodePoint(parseInt(e,16)));function Sr(t,o){return[...t.matchAll(/url\("(?:[^"\\]|\\.)*"\)|"((?:[^"\\]|\\.)*)"|attr\(([\w-]+)\)|\/.*/g)].
map(([,r="",n])=>n?_(o,n):Px(r)).join("")}function Ou(t,o){return[...t].flatMap(e=>{let{selectorText:r,style:n,cssRules:s,
styleSheet:i}=e;if(i)return wu(i)??[];let a=r?.replaceAll("&",()=>`:is(${o})`)??o,l=s?.length?Ou(s,a):[];return a.search(
bu)>=0&&Ix.test(n?.content??"")?[a.replace(bu,":where(*)"),...l]:l})}function wu(t){try{let{cssRules:o}=t;return ha.get(
t)?.rules!==o.length&&ha.set(t,{rules:o.length,selectors:Ou(o,"*")}),ha.get(t)?.selectors??[]}catch{return null}}var xu=kt(
()=>[document,...ct().flatMap(t=>Oo(t)??[])].map(t=>({root:t,sheets:[...t.styleSheets,...t.adoptedStyleSheets].map(wu)}))),
Qe=kt(()=>{let t=xu().flatMap(({root:o,sheets:e})=>{let r=e.flatMap(s=>s??[]).join(),n="host"in o&&r.includes(":host")?[
o.host]:[];return r?[...n,...nt(o,`:is(${r})`)]:[]});return new d([...t,...ga])});function qn(){xu().some(({sheets:t})=>t.
includes(null))&&(ga=ct().filter(t=>Gn(t,"before")||Gn(t,"after")),ga.forEach(t=>Qe().add(t)))}var Dx=t=>t.display==="no\
ne"||t.visibility!=="visible"||t.opacity==="0"||t.fontSize==="0px"||/^matrix\(0, /.test(t.transform)||/^rect\(([01]px,? ?){4}\)$/.
test(t.clip)||/^rgba\(.*, 0\)$/.test(t.color),Fx=t=>t.display==="inline"&&!(parseFloat(t.marginLeft)>1||parseFloat(t.marginRight)>
1);function Gn(t,o){let e=b(t,`::${o}`),r=Sr(e.content,t),n=o==="before"&&_x.test(r)&&Mx.test(t.textContent.trim());return!(n||
Nx.test(r))||Dx(e)||zr.test(e.fontFamily)?"":Fx(e)?r:n?"":/^(inline|contents)/.test(e.display)?` ${r} `:`
${r}
`}var jn=j(t=>Qe().has(t)&&!t.isContentEditable&&m(t).display!=="none"?[Gn(t,"before"),Gn(t,"after")]:["",""]);var Bx={submit:"Submit",reset:"Reset"},Wx=new d(["a","button","label","select","input","img","svg"]),yu="",Hx=/(?<=[\p{LC}\p{N}]\0?)\x01+(?=\0?[\p{LC}\p{N}])/gu,
$x=/\p{Sc}\s*[\d,]*\d ?$/u,Ux=/^(\p{Sc}\d|[−-]\p{Sc}|\d[/%]|\d[.,]\d)/u,Vx=20,Gx=.8,Su=4,N0="\0",it=t=>/[\p{L}\p{N}]/u.
test(t),gt=t=>t.split(`
`)[0],I0=t=>$(t,"input")&&/^(submit|button|reset)$/.test(t.type),Eu=t=>t.childNodes.length===1&&/^\d\d$/.test(t.firstChild?.
nodeValue??t.textContent)&&(/^(super|top|text-top)$/.test(m(t).verticalAlign)||qx(t));function qx(t){let o=t.previousSibling,
e=B(o)?o:T(t);if(!o||!e||!/\d$/.test(o.textContent))return!1;let r=parseFloat(m(t).fontSize)<=Gx*parseFloat(m(e).fontSize),
[n,s]=[c(t),c(o)];return r&&X(n,s)&&Math.abs(n.left-s.right)<=Su}var jx=(t,o,e)=>o&&Eu(e)&&$x.test(t.slice(-Vx).trimEnd())?
`${t.trimEnd()}.`:t+o;function Kx(t,o,e,r){return(o===`
`&&m(T(e)??e).display.endsWith("flex")&&(r.startsWith(": ")||Tu(t,e,r.replace(N0,"")))?t.trimEnd():jx(t,o,e))+r}function Tu(t,o,e){
if(!/^[\d/%.,\p{Sc}]/u.test(e)||!Ux.test(`${t.trimEnd().slice(-1)}${e.slice(0,2)}`))return!1;let r=o.previousElementSibling;
return!!r&&!r.matches("button, [role=button]")&&Math.abs(c(o).left-c(r).right)<=Su}function Ce(t){if(!Ht(t))return`
`;let o=m(t),e=parseFloat(o.marginLeft)>1||parseFloat(o.marginRight)>1;return o.display.startsWith("inline-")||e||Eu(t)?
" ":Wx.has(t.localName)||zx(t)?yu:""}function zx(t){let o=n=>/^"[^\p{L}\p{N}.,']+"$/u.test(b(t,n).content),[e,r]=[t.previousSibling?.
textContent??"",t.nextSibling?.textContent??""];return it(r.slice(0,1))&&o("::after")||it(e.slice(-1))&&o("::before")}function _0(t,o){
return t.data.includes(`
`)&&/^(pre|break)/.test(m(o).whiteSpace)?t.data:t.data.replace(/\s+/g," ")}var Xx=t=>[...t.multiple||t.size>1?t.options:
t.selectedOptions].map(o=>o.label).join(`
`),Yx=t=>t.hasAttribute("value")?t.value:Bx[t.type]??"";function Po(t,o,e=_0){if(Lt(t)||t.localName==="textarea")return"";
if($(t,"input"))return I0(t)&&Zr(t)?Yx(t):"";if($(t,"select"))return Zr(t)?Xx(t):"";let[r,n]=jn(t),s=r,i;for(let a of Zo(
t))if(ro(a))i??=Zr(t),i&&(s+=e(a,t));else if(B(a)&&!Lt(a)){let l=Ce(a);s=Kx(s,l,a,o(a))+l}return s+n}var Gt=t=>t.replace(
Hx," ").replaceAll(yu,"").replace(/\s+/g,o=>o.includes(`
`)?`
`:" ").trim(),tr=j(t=>Po(t,tr)),f=j(t=>Gt(tr(t))),Yt=t=>B(t)?f(t):Gt(t.data);function Z(t,o){let e=r=>o(r)?"":Po(r,e);return Gt(
Po(t,e))}var Jx=t=>/^[−-]$/.test(t.previousElementSibling?.textContent.trim()??"")&&Tu("-",t,f(t));function Nt(t){let o=f(
t),r=u(t,a=>!Ht(a)&&!Jx(a)||a.matches("button, input, select"))??t;if(r===t||o.includes(`
`))return o;let n=a=>a===t?N0+tr(a):w(a,t)?Po(a,n):tr(a),s=Po(r,n).replace(/\0(\s+)/,`$1${N0}`),i=Gt(s).split(`
`).find(a=>a.includes(N0));return i?Gt(i.replace(N0,"")):o}var Qr=t=>Bl.test(mo(t))&&!p(t).some(o=>F(o)||o.localName==="form")&&!u(t,D),me=t=>Q(t)&&Vt(m(t).color).some(Jr)&&/\p{L} \p{L}/u.
test(f(t))&&!u(t,o=>D(o)||bt(o)||o.localName==="label"),ba=new h;function vu(t){for(let{attributeName:o,oldValue:e,target:r}of t)
o==="role"&&e==="alert"&&ba.set(r,r.textContent)}var Et=j(t=>{if(ba.has(t)&&ba.get(t)===t.textContent)return"alert";if(!t.
attributes.length&&t.localName!=="output")return null;let o=N(t);if(o==="alert"||o==="status")return o;if(D(t)||t===document.
body)return null;let e=_(t,"aria-live");return e==="assertive"||Qr(t)||Y(t,J.alert)?"alert":e==="polite"||Y(t,J.status)?
"status":null});var Au=2,Cu=4,Zx=3,Qx=7,y=j(t=>{if(Lt(t)||m(t).visibility!=="visible")return!1;let o=c(t);return o.width>0&&o.height>0&&
!t.matches("svg a:not(foreignObject a), svg g")||!!f(t)||K(t).some(y)});function Lu(t){let[o,e]=[t.parentElement,"input:\
not([type=hidden]), select, textarea"];return o?.querySelectorAll(e).length===1&&o.querySelectorAll("label").length===1?
o.querySelector(e):null}function Ru(t){let o=t.parentElement?.querySelector("label");return o&&Lu(o)===t?o:null}function ty(t){
let[o,e]=[Lu(t),t.control];return o&&e&&o!==e&&_(o,"type")===_(e,"type")&&Ru(e)&&o.checkVisibility()&&e.checkVisibility()?
o:null}function oy(t){let o=_(t,"for");if(!o)return t.control;let e=ty(t);if(e)return e;for(let r of U(T(t),Zx)){let n=r.
querySelector(`[id="${CSS.escape(o)}"]`);if(n&&"labels"in n)return n}return t.control}function ey(t){let o=t.labels&&t.id?
zt(t,t.id):null,e=[...t.labels??[],...o?.labels??[]],r=t.labels&&Ru(t);return[...new d(r?[...e,r]:e)].filter(n=>oy(n)===
t)}var xt=j(t=>{let o=ey(t),e=u(T(t),"label");return!o.length&&e&&p(e).filter(F).length===1&&o.push(e),o}),Oa=(t,o)=>c(t).
width>o&&c(t).height>o,re=j(t=>{if(t.localName==="option")return y(t.closest("select")??t)?t:null;if(!wt(t))return y(t)?
t:ny(t);if(y(t)&&Oa(t,Au))return t;let[o,e]=[T(t),sy(t)];return e||(o&&y(o)?ay(t,o):t.matches("input, textarea")&&st(t)&&
!t.checkVisibility()?null:ry(t))});function ry(t){let[o,e]=[xt(t).find(y)??null,iy(t)];return N(t)==="dropdown"?e??o:o??
e}var ny=t=>t.localName==="button"&&F(t)&&t.checkVisibility()&&xt(t).find(y)||null;function sy(t){if(N(t)!=="field"||t.value||
!t.checkVisibility({visibilityProperty:!0}))return null;let o=U(t,Qx).find(f);if(!o||!Oa(t,Cu)||p(o).filter(F).length>1)
return null;let e=r=>Q(r)&&y(r)&&[X,It].every(n=>n(c(r),c(t)));return p(o).some(r=>!w(r,t)&&e(r))?o:null}var G=t=>!!re(t),
tt=t=>re(t)??t;function iy(t){let o=T(t),e=T(o);return!o||!e?null:t.checkVisibility()&&c(o).width<=Au&&(!st(t)||N(t)==="\
dropdown")&&y(e)?e:null}function ay(t,o){let e=t.localName==="input",r=e?null:cy(t);return r||(st(t)?N(t)==="dropdown"&&
t.checkVisibility()?o:null:ly(t)?t:fy(t.nextElementSibling,t)?t.nextElementSibling:xt(t).find(y)??(e&&t.checkVisibility()?
o:null))}function cy(t){let o=t.nextElementSibling;if(!o||!y(o))return null;let e=W("dropdown","editor");return p(o).find(
r=>y(r)&&e(r)&&!r.matches("select"))}var fy=(t,o)=>!!t&&N(o)==="switch"&&!u(o,"label")&&!N(t)&&y(t)&&m(t).cursor==="poin\
ter",ly=t=>m(t).opacity==="0"&&m(t).pointerEvents!=="none"&&t.checkVisibility({visibilityProperty:!0})&&Oa(t,Cu)&&c(t).right>
0&&!uy(t);function uy(t){let o=T(t);return!o||f(o)||!c(o).width||!xt(t).some(y)?!1:!It(c(t),c(o))}function mt(t,o){let e=T(
t),r=e?[...Zo(e)]:[],n=r.indexOf(t);return(o>0?r.slice(n+1):r.slice(0,n).reverse()).filter(i=>B(i)||ro(i)).filter(i=>B(i)?
!Lt(i)&&i.localName!=="br":i.data.trim())}var py=2;function te(t,...o){let e=o.map(r=>C0(t,r)).find(r=>r!==null&&r!=="undefined");return typeof e!="string"?null:{
value:!/^(false|mixed|)$/i.test(e),basis:e==="mixed"?"mixed":"aria"}}function M0(t,o,e){let r=i=>o.test(_(i,"class")),n=r(
t),s=iu(t,o)||e.some(i=>r(i)!==n);return{value:n,basis:s?"change":"guess"}}function Uo(t){let o=T(t),e=T(o);if(!o||!e)return[];
let r=n=>{let[s,i]=[n.classList,o.classList].sort((a,l)=>a.length-l.length);return n.localName===o.localName&&[...s].every(
a=>i.contains(a))};return K(e).filter(r).flatMap(K).filter(n=>n.localName===t.localName)}var Kn=t=>t.parentElement?.localName===
"li"?[t,t.parentElement]:[t];function dy(t){let o=t.matches("[role=tab]")?zt(t,_(t,"aria-controls")):null;return!!o&&!o.
checkVisibility()&&m(o).display==="none"}var ku=t=>Kn(t).some(o=>E0.test(_(o,"class"))),my=t=>t.matches("[role=tab], a")&&
!ku(t)&&Uo(t).filter(ku).length===1,hy=t=>t.hasAttribute("aria-pressed")&&!Uo(t).some(o=>E0.test(_(o,"class"))),gy=t=>t.
localName==="tr"&&!!t.firstElementChild?.querySelector("input[type=checkbox]:not(:checked)");function P0(t){let o=by(t);
return o?.basis==="change"&&o.value&&gy(t)?{value:!0,basis:"conflict"}:o}function by(t){if($(t,"option"))return{value:t.
selected};let o=Kn(t).map(n=>te(n,"aria-selected","aria-current"));if(o[0]?.value&&(dy(t)||my(t)))return{value:!0,basis:"\
conflict"};if(o.some(Boolean))return o.find(n=>n?.value)??o.find(Boolean)??null;let e=Kn(t).map(n=>M0(n,E0,Uo(n))),r=e.find(
n=>n.value)??e.find(n=>n.basis==="change");return r&&(r.value||!hy(t))?r:Uo(t).some(n=>n.hasAttribute("aria-current"))?{
value:!1,basis:"aria"}:wy(t)}function Oy(t,o){let e=o.filter(n=>n!==t).map(n=>m(n).backgroundColor),r=m(t).backgroundColor;
return Vt(r).every(ve)&&new d(e).size===1&&r!==e[0]}function wy(t){let o=D(t)||Pt(t)?Uo(t):[];if(o.length<=2||!o.some(s=>ze(
s).length))return null;let e=(s,i)=>(Vl.test(i)||!Gl.test(i)&&Oy(s,o))&&o.every(a=>a.classList.contains(i)===(a===s))&&o.
some(a=>a!==s&&ze(a).includes(i)),[r,n]=o.filter(s=>ze(s).some(i=>e(s,i)));return r&&!n&&yo(r)?{value:r===t,basis:"chang\
e"}:null}var D0=t=>P0(t)?.value??null,yo=t=>!t.matches(":disabled")&&!u(t,"[aria-disabled=true]")&&!Fn.test(_(t,"class")),
xy=t=>!wt(t)&&m(t).pointerEvents==="none"&&m(T(t)??t).pointerEvents!=="none",yy=t=>m(t).pointerEvents==="none"&&!!u(t,o=>m(
o).pointerEvents==="none"&&parseFloat(m(o).opacity)%1>0),Sy=t=>!!u(t,"[inert]")||t.matches("[disabled]:not([disabled=fal\
se]), [data-disabled]:not([data-disabled=false])")||jl.test(_(t,"class"))||xy(t)||yy(t);function Iu(t){if(t.matches(":di\
sabled"))return{value:!1};if(u(t,"[aria-disabled=true]"))return{value:!1,basis:"aria"};let o=Kn(t).find(r=>Fn.test(_(r,"\
class")));return o&&E0.test(_(o,"class"))?{value:!1,basis:"guess"}:o?{value:!1,basis:M0(o,Fn,Uo(o)).basis}:Sy(t)?{value:!0,
basis:"guess"}:D(t)||Pt(t)||Le(t)||t.matches(":enabled")?{value:!0}:{value:!0,basis:"none"}}function _u(t){return!F(t)&&
!t.hasAttribute("aria-invalid")?null:!!te(t,"aria-invalid")?.value||t.matches(":user-invalid")||Y(t,J.invalid)}var Mu=t=>Vt(
m(t).borderBottomColor).some(Jr),Ey=t=>!!t.form?.noValidate&&!Mu(t)&&!p(t.form).some(o=>f(o)&&(Et(o)==="alert"||me(o)));
function Pu(t){let o=te(t,"aria-invalid");if(!F(t)||o?.value)return o;if(t.matches(":user-invalid")&&!Ey(t))return o?{value:!1,
basis:"conflict"}:{value:!0};let r=U(t,py+1).filter(s=>p(s).filter(F).length===1).find(s=>ca.test(_(s,"class")));if(r){let s=r===
t&&t.form?nt(t.form,t.localName):Uo(r);return o?{value:!1,basis:"conflict"}:M0(r,ca,s)}return t.matches(":invalid")&&!!t.
value||Mu(t)?{value:!1,basis:"guess"}:o??{value:!1}}function Du(t){if(t.matches(":required"))return{value:!0};let o=te(t,
"aria-required");return o||!F(t)?o:xt(t).some(r=>/\*|required/i.test(`${r.textContent} ${r.className}`))?{value:!0,basis:"\
guess"}:{value:!1}}function Fu(t){if(st(t)&&t.readOnly)return{value:!0};let o=te(t,"aria-readonly");return o?.value&&t.matches(
":read-write")?{value:!0,basis:"conflict"}:o??(F(t)?{value:!1}:null)}var Le=t=>(t.tabIndex??-1)>=0,F0=t=>typeof t.href==
"string"?t.href:v.parse(_(t,"href"),t.baseURI)?.href??"",Nu=t=>t.replace(/#!?\/?$/,"").replace(/\/(?=$|[?#])/g,"");function Bu(t){
return!$(t,"a")||!/^(?!#!?$)./.test(_(t,"href"))?!1:!t.matches("[role=button], [onclick], [download], [data-method], [da\
ta-turbo-method], [aria-expanded]")&&Nu(F0(t))===Nu(location.href)}var zn=/^(?:(?:loading|please wait|(?:sign|logg)ing(?: you)?)(?: \w+)?(?:…|\.\.\.)|loading)$/i,wa=/^(?:(?:no (?:[\w-]+ ){1,3}(?:found|available|yet|match\w*|to (?:show|display))|nothing (?:found|here|to|match\w*)|(?:nobody|no one|none) (?:found|here|match\w*|yet))\b.*|no (?:data|results|items|records|rows|entries)\.?|(?:there are|you have) no [\w-]+(?: [\w-]+){0,3}[.!]?|(?:your|this) [\w-]+ is empty[.!]?|you (?:have not|haven.t|do not|don.t) (?:[\w-]+ ){1,4}yet[.!]?|you have yet to [\w -]+[.!]?|(?:you.re |you are )?all caught up[.!]?|(?:sorry,? )?(?:we (?:could ?n.t|could not|did ?n.t|did not|can.?t|cannot) find|no results for) .*)$/i,
Wu=/^(?:(?:no more [\w-]+(?: to (?:show|load))?|(?:you(?:['’]ve| have) reached the )?end of (?:the )?(?:list|results))\W*)$/i,
Hu=/^(?:(?:load|show|see|view) (?:\d+ )?(?:more|all)(?: [\w-]+){0,2}\W*)$/i,$u=/^(?:(?:grand |sub-? ?)?totals?:?|sum:?)$/i,
Uu=/^(?:ok|okay|apply|done|confirm|set|übernehmen|anwenden|fertig|appliquer|valider|aplicar|aceptar|确 ?定)$/i,Xn=/^(?:(?:close|dismiss)(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|(?:schließen)(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|(?:fermer)(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|(?:cerrar)(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|(?:chiudi)(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|(?:sluiten)(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|[×✕✖✗╳x])$/i,
Yn=/^(?:[×✕✖✗╳x])$/i,Jn=/^(?:no,? thanks?(?: you)?|not now|(?:maybe |remind me |ask me )?later|not interested|skip(?: for now| (?:the )?(?:tour|intro|survey))?|continue (?:without \w+|to (?:the )?site|browsing)|hide(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|(?:(?:close|dismiss|schließen|fermer|cerrar|chiudi|sluiten)|hide)(?: the| this)? (?:banner|message|notice|tour|survey|chat)|nein,? danke|non,? merci|no,? gracias)$/i,
xa=/^(?:cancel|(?:ok,? )?got it)$/i,Vu=/^(?:(?:skip|end|exit|finish|close|dismiss)(?: the| this)? (?:tour|tutorial|walk-?through|intro|guide|tips))$/i,
Gu=/^(?:next(?: tip| step)?|weiter|suivant|siguiente)$/i,qu=/^(?:[-−–—_⌄˅∨▾▼])$/i,Er=/^(?:(?:(?:register|sign ?up|join|create (?:an )?account) (?:or )?)?(?:log|sign) ?(?:me )?(?:in|on)(?: (?:or )?(?:register|sign ?up|join|create (?:an )?account))?|anmelden|se connecter|connexion|iniciar sesión|entrar|accedi)$/i,
ya=/^(?:next|continue|submit|enter|go|unlock|weiter)$/i,ju=/^(?:search|find|go)$/i,Zn=/^(?:(?:(?:open|show|toggle) )?search(?: bar| box| field| form)?|🔍|🔎|⌕)$/i,
Ku=/^(?:(?:open|show|toggle) (?:\w+ ){0,2}filters?)$/i,zu=/^(?:(?:more|actions|options)\b.{0,40}|.{0,20} (?:actions|options)|[⋮⋯…☰]|\.\.\.|•••)$/i,
Xu=/^(?:(?:accept|allow|agree to) all(?: cookies)?|alle akzeptieren|tout accepter|aceptar todas?)$/i,Yu=/^(?:(?:yes )?(?:i )?(?:accept|allow|agree)(?:(?: analytics| additional| optional)? cookies| and (?:close|continue))?|akzeptieren|zustimmen|accepter|aceptar|accetta)$/i,
Ju=/^(?:ok|okay|got it|ok got it|i understand|that s (?:fine|ok)|sounds good|fine by me)$/i,Zu=/^(?:ok|okay|done)$/i,Qu=/(?:user|e-?mail|login|account|identifier)/i,
Qn=/(?:search|\b(?:q|query)\b)/i,B0=/(?:filter|find)/i,tp=/(?:spinner|loader|loading)/i,ts=/(?:cookie|consent)/i,op=/(?:\b(?:tour|tutorial|walk-?through|intro|guide|tips)\b)/i,
ep=/(?:\b\d+ of \d+\b|\b\d ?\/ ?\d\b)/i,or=/(?:\b(?:error|went wrong|failed|failure|exception)\b)/i,rp=/(?:\b(?:no|0|without(?: an?| any)?) (?:error|fail|exception)|(?:error|failed|failure)\W+0\b)/i,
np=/(?:something went wrong|(?:application|unexpected|server) error|error (?:has )?occurred)/i,sp=/(?:errors?\b|\b(?:could ?n[o'’]t|unable to|expired|timed out|denied|unavailable|(?:signed|logged) out)\b)/i,
ip=/(?:^(?:log|sign)[ -]?(?:in|on) (?:has )?failed|account (?:is|has been) (?:locked|disabled|suspended|deactivated)|(?:invalid|incorrect|wrong) (?:user ?name|e-?mail|password|credentials)|too many (?:\w+ ){0,2}attempts|session (?:has )?(?:ended|expired)|cookies (?:are )?(?:required|disabled|blocked)|(?:attempts?|tries) (?:left|remaining)|you are not (?:logged|signed) in|you(?: are| have been|.ve been)(?: now)? (?:logged|signed) out|n[o'’]t (?:recogni[sz]e \w+ (?:details|credentials|combination|e-?mail|user ?name|password))|n[o'’]t (?:(?:log|sign) you in|match our records)|(?:password|credentials|details) (?:is|are|was|were) (?:incorrect|invalid|wrong|not recogni[sz]ed)|(?:n[o'’]t|unable to|failed to) (?:(?:verify|confirm|validate) (?:you|\w+ (?:details|credentials|password))\b|authenticate|find (?:an|your|that) account)|(?:could ?n[o'’]t|unable to|failed to) (?:log|sign)(?: you)?[ -]?in|(?:is|are) (?:currently )?down for maintenance|^we(?:.ll| will) be (?:right )?back|(?:authentication|verification) (?:has )?failed|(?:log|sign)[ -]?in (?:was )?(?:unsuccessful|denied))/i,
ap=/(?:\b(?:errors?|failed|invalid|incorrect|wrong|denied|rejected|refused|unsupported|unable|cannot|sorry|must)\b|\b(?:skipped|ignored|discarded)\b|\b(?:can|could|do|does|did|is|was) ?n?[o'’]t\b|\bnot (?:allowed|permitted|supported|accepted|valid)\b|\btoo (?:large|big|many|long|small)\b|\b(?:exceeds|try again|another go)\b|^only\b|^please\b)/i,
cp=/(?:^warning\b|\b(?:could ?n[o'’]t|unable to|session (?:has )?(?:timed out|expired))\b|^(?:⚠|❌|⛔|❗))/i,os=/(?:prev|\bback\b|(?:arrow|chevron|angle).left|[‹«<←◀])/i,
Sa=/(?:next|forward|(?:arrow|chevron|angle).right|[›»>→▶])/i,fp=/(?:year|super|double)/i,es=/(?:…|\.\.\.)/;var Ty=8,vy=23,Ay=/^([([{]?\d+\+?[)\]}]?|((ctrl|alt|shift|cmd|meta)[-+])+\w+( \w)?)$/i,Mt=t=>t.matches("kbd, svg, [aria-\
hidden=true]")||Wl.test(mo(t))&&f(t).length<=vy&&!/\s/.test(f(t))||Ay.test(f(t)),Tr=t=>Mt(t)||Ht(t)&&Mo(m(t)),he=t=>p(t).
slice(0,Ty);function vr(t){let o=_(t,"href").replace(/^[^#]*#?/,""),e=Ql.exec(_(t,"src"))?.[1]??"";return[...["class","d\
ata-icon","uk-icon","data-testid"].map(n=>_(t,n)),/-icon$/.test(t.localName)?_(t,"name")||_(t,"icon").replace(/.*:/,""):
"",o,e].join(" ").split(/\s+/).map(n=>n.replace(Kl,""))}var Ea=(t,o)=>[...vr(t),f(t)].some(e=>o.test(e)),er=t=>Yn.test(f(
t))||!f(t)&&(Ta(t)||Y(t,J.remove)||Cy(t)),Cy=t=>/^remove\b/i.test(_(t,"aria-label"))&&W0(t),W0=t=>!!t.parentElement&&Hl.
test(mo(t.parentElement));function rs(t){let o=he(t).some(r=>r!==t&&Ea(r,Bn.downArrow)),e=f(t).replace(/\s*[▾▼⌄˅∨⏷]$/,
"");return(o||e!==f(t))&&!!e&&!e.includes(`
`)}var Ta=t=>Ea(t,Bn.cross),va=t=>Ea(t,Bn.tick),lp=t=>va(t)||!f(t)&&!t.matches(Wt.namedIcon);function Ly(t){let o=t.reduce((e,{length:r})=>e+r,0);return t.flatMap(({length:e,pointAt:r})=>{let n=Math.ceil(200*e/o)||
1;return Array.from({length:n+1},(s,i)=>r(e*i/n))})}function pp(t){let o=Ly(t),[e,r]=[o.map(({x:V})=>V),o.map(({y:V})=>V)],
[n,s,i,a]=[Math.min(...e),Math.max(...e),Math.min(...r),Math.max(...r)],l=Math.max(s-n,a-i);if(!(l>0))return"0";let M=V=>Math.
round((V/l+.5)*20);return o.map(({x:V,y:z})=>M(V-(n+s)/2)+21*M(z-(i+a)/2)).reduce((V,z)=>V|1n<<BigInt(z),0n).toString(16)}
var Aa=t=>[...BigInt(`0x${t}`).toString(2)].reverse().flatMap((o,e)=>o==="1"?[[e%21,Math.floor(e/21)]]:[]);function up(t,o){
let e=0;for(let[r,n]of t)e+=o.reduce((s,i)=>Math.min(s,(i[0]-r)**2+(i[1]-n)**2),1/0);return e/t.length}var dp=(t,o)=>Math.
max(up(t,o),up(o,t));//! Sketches of icons from Heroicons, Feather and Bootstrap Icons (MIT), Material Design Icons (Apache 2.0)
//! and Font Awesome Free (CC BY 4.0).
var mp=[["trash","ffe008008040040200203111011084088220441102208811044088220441102208811044080020400106000c0fff80101000c1\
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
000a00005000028000140000e00"]];var Ry=.3,ky=16,Ny=":is(path, line, polyline, polygon, rect, circle, ellipse):not(:is(defs, clipPath, mask, symbol) *)",
hp,Ca=new g;function Iy(t){let{fill:o,stroke:e,strokeWidth:r,display:n}=m(t);return n!=="none"&&(o!=="none"||e!=="none"&&
parseFloat(r)>0)}function _y(t){let o=t.getScreenCTM()??void 0;return{length:t.getTotalLength(),pointAt:e=>t.getPointAtLength(
e).matrixTransform(o)}}function My(t){hp??=mp.map(([e,r])=>({name:e,cells:Aa(r)}));let o=Aa(t);return hp.map(({name:e,cells:r})=>({
name:e,gap:dp(o,r)})).filter(({gap:e})=>e<Ry).sort((e,r)=>e.gap-r.gap)[0]?.name}function Py(t){let o=[...t.querySelectorAll(
Ny)].filter(Iy);if(!o.length||o.length>ky)return;let e=o.map(r=>{let{a:n,b:s,c:i,d:a}=r.getScreenCTM()??{};return[r.outerHTML,
n,s,i,a]});return Ca.has(`${e}`)||Ca.set(`${e}`,My(pp(o.map(_y)))),Ca.get(`${e}`)}var Ar=j(t=>he(t).filter(o=>o.localName===
"svg"&&!o.matches(Wt.namedIcon)&&y(o)).flatMap(o=>Py(o)??[]));var Dy=8,Fy=48,By=W("section","heading","item","card","row"),Wy=W("list","section"),ns=t=>Co(t)==="treeitem",rr=t=>ns(t)||
t.matches("li, tr, [role=row], [role=listitem]"),H0=t=>eu.test(f(t))||ou.test($y(t)),Hy=t=>Ar(t).some(o=>/^chevron-(right|down|up)$/.
test(o)),$y=t=>[mo(t),...["aria-label","title","alt","data-icon","part"].map(o=>_(t,o))].join(" "),La=j(t=>p(t).filter(o=>u(
o,rr)===t&&y(o))),nr=t=>La(t).find(o=>Q(o)&&it(f(o))&&!H0(o))??La(t).find(o=>Q(o)&&it(f(o))),bp=t=>t.hasAttribute("aria-\
expanded")&&!F(t)&&!te(t,"aria-haspopup")?.value&&y(t);function $0(t){let o=u(t,rr);if(!o||o===t||N(o)==="row")return o;
let e=nr(o);return e&&(w(t,e)||X(c(e),c(t)))?o:null}function Ra(t){let o=n=>f(n).replace(/\P{L}/gu,""),e=U(t,Dy),r=e.findIndex(
n=>o(n)!==o(t));return r<0?e:e.slice(0,r)}function Uy(t){let o=t.previousElementSibling;return ns(t)&&o&&!rr(o)&&y(o)&&H0(
o)?[o]:[]}function Op(t){let o=$0(t),e=o&&nr(o);if(o&&e)return[...Uy(o),...La(o)].filter(s=>X(c(s),c(e)));let n=it(f(t))&&
!f(t).includes(`
`)?Ra(t).at(-1):null;return n?p(n).filter(s=>y(s)&&X(c(s),c(t))):[]}function Vy(t){let o=By(t)||t.localName==="div"?p(t).
find(D):null;return o&&(bt(t)||f(o)&&f(t).startsWith(f(o)))&&o.matches("summary, [aria-expanded]")?o:null}function wp(t){
let o=Ot(t)?$0(t):null;return Ot(t)&&!(o&&w(t,nr(o)))}function xp(t){if($(t,"details"))return t.querySelector(":scope > \
summary")??t;if(t.matches("summary, [aria-expanded]"))return t;if(F(t)||wp(t))return null;let o=u(t,s=>s.matches("summar\
y, [aria-expanded]")||rr(s));if(o?.matches("summary, button, a, [role=button], [role=tab], [role=menuitem]")&&!rr(o)||o?.
hasAttribute("aria-expanded")&&$0(t)===o)return o;let e=Vy(t);if(e)return e;let[r,n]=Op(t).filter(bp);return n?null:r??null}
function yp(t){let o=$0(t);if(!o||N(o)==="row"||F(t)||wp(t))return null;let e=r=>Wy(r)&&!ot(r)&&K(r).some(rr);return p(o).
find(r=>r!==o&&e(r))??null}var ss=t=>!!t?.textContent.trim()&&t.checkVisibility()&&!c(t).height&&!f(t),Gy=t=>Ra(t).find(
o=>o.nextElementSibling)?.nextElementSibling??null,qy=t=>Lt(t)||ss(t)||m(t).visibility!=="visible"&&!f(t);function jy(t){
let o=te(t,"aria-expanded"),e=o&&!F(t)?zt(t,_(t,"aria-controls")):null;return o?.value&&!e&&ss(Gy(t))?{value:!0,basis:"c\
onflict"}:!o||!e?o:(o.value?qy(e):e.hasAttribute("hidden")&&!!f(e))?{value:o.value,basis:"conflict"}:o}function Ky(t){let o=K(
t).filter(e=>e.localName!=="summary"&&e.textContent.trim());return o.length>0&&o.every(e=>Lt(e)||ss(e))&&!Q(t)}function zy(t){
let[o,e,r,n]=t.parentElement?K(t.parentElement):[];return o!==t||!r?.textContent.trim()||n||!f(e)||t.labels?.length?null:
t.checked===!!f(r)?{value:t.checked}:{value:t.checked,basis:"conflict"}}function is(t){let o=$(t,"input")&&m(t).opacity===
"0"?zy(t):null;if(o)return o;let e=xp(t),r=e?.localName==="summary"?e.parentElement:e;if(r&&$(r,"details"))return r.open&&
Ky(r)?{value:!0,basis:"conflict"}:{value:r.open};if(e)return jy(e);let n=yp(t);return n?{value:!!f(n)&&y(n)}:Xy(t)}var gp=new x;
function Xy(t){let o=u(t,n=>Ot(n)||Pt(n)),e=o&&Ra(o).find(n=>n.nextElementSibling),r=e?.nextElementSibling??null;return!e||
!r||!r.textContent.trim()||ot(r)||r.parentElement?.childElementCount!==2&&!p(e).slice(1).some(H0)?null:(ss(r)&&gp.add(r),
gp.has(r)?{value:!!f(r),basis:"change"}:null)}function Yy(t){let{width:o,height:e}=c(t);return o>0&&e>0&&Math.max(o,e)<=
Fy}function ka(t){let o=Op(t),e=l=>p(l).some(F)||u(l,F),r=o.filter(l=>Yy(l)&&(!it(f(l))||H0(l))&&m(l).pointerEvents!=="n\
one"&&!e(l)&&!u(l,"[aria-haspopup]:not([aria-haspopup=false])")),n=r.find(bp)??r.find(H0)??r.find(Hy),s=$0(t),i=s&&nr(s);
if(n||!i||!(s.hasAttribute("aria-expanded")||yp(t)))return n??null;let a=l=>l.matches("svg, img, i, button")||Pt(l)||b(l,
"::before").content!=="none";return r.find(l=>c(l).right<=c(i).left+1&&a(l))??null}function Sp(t){let o=xp(t);return o&&
D(o)&&!rr(o)?o:ka(t)??(o&&!rr(o)?o:t)}var Cr={left:-1/0,right:1/0,top:-1/0,bottom:1/0},Jy={left:0,right:0,top:0,bottom:0},Zy=1,Qy=/^(inline|contents|table-row|table-\w+-group)$/,
Ep=new x;function Tp(t){Ep.add(t)}var as=t=>!!t&&Ep.has(t),ko=(t,o)=>({left:Math.max(t.left,o.left),right:Math.min(t.right,
o.right),top:Math.max(t.top,o.top),bottom:Math.min(t.bottom,o.bottom)});function to(t,o){let{left:e,right:r,top:n,bottom:s}=ko(
t,o);return e<r&&n<s}var Bt=(t,o,e=Zy)=>t.left-e<=o.left&&t.right+e>=o.right&&t.top-e<=o.top&&t.bottom+e>=o.bottom,so=()=>({
left:0,right:_t.innerWidth(),top:0,bottom:_t.innerHeight()}),vp=kt(()=>{let{documentElement:t,body:o}=document;if(m(o??t).
direction==="rtl")return Cr;let e=[t,o??t].some(s=>/hidden|clip/.test(m(s).overflowX)),n=!!o&&(o.scrollTop>0||o.scrollLeft>
0)?{}:{left:-_t.scrollX(),top:-_t.scrollY()};return{...Cr,...n,right:e?_t.innerWidth():1/0}}),U0=j(t=>{let{position:o}=m(
t);if(o==="fixed")return t.offsetParent?Re(t.offsetParent):so();let e=o==="absolute"&&t.offsetParent?t.offsetParent:T(t);
return e?Re(e):vp()}),tS=({left:t,right:o,top:e,bottom:r},n)=>({left:t+parseFloat(n.borderLeftWidth),right:o-parseFloat(
n.borderRightWidth),top:e+parseFloat(n.borderTopWidth),bottom:r-parseFloat(n.borderBottomWidth)}),Ap=t=>[t,T(t)].some(as),
V0=t=>Zt(t)||!vt(t)&&Ap(t)&&m(t).overflow==="hidden"&&(Te(t)||_o(t));function oS(t,o){let[e,{direction:r,flexFlow:n,writingMode:s}]=[
c(t),m(t)],i=!!u(t,M=>m(M).transform!=="none"||m(M).zoom!=="1");if(r==="rtl"||n.includes("reverse")||s!=="horizontal-tb"||
i)return Cr;let a=t.scrollHeight-t.clientHeight-t.scrollTop,l=o.bottom<e.bottom?o.bottom+a:1/0;return{...Cr,left:e.left-
t.scrollLeft,top:e.top-t.scrollTop,bottom:l}}function eS(t){if(!(t instanceof SVGGraphicsElement))return Cr;let[,o]=/^url\("#(.+)"\)$/.
exec(m(t).clipPath)??[],[e,r]=[o?zt(t,o):null,t.getScreenCTM()],n=e?.matches(":not([clipPathUnits=objectBoundingBox], [t\
ransform])")&&e.querySelector("rect:only-child");if(!(n instanceof SVGRectElement)||n.hasAttribute("transform")||!r||r.b||
r.a<0||r.d<0)return Cr;let[s,i,a,l]=[n.x,n.y,n.width,n.height].map(V=>V.animVal.value),[M,P]=[new DOMPoint(s,i),new DOMPoint(
s+a,i+l)].map(V=>V.matrixTransform(r));return{left:M.x,top:M.y,right:P.x,bottom:P.y}}var Re=j(t=>{if(vt(t))return vp();let[
o,e]=[ko(U0(t),eS(t)),m(t)];if(/paint|strict|content/.test(e.contain)&&e.overflow==="visible")return ko(o,c(t));if(e.overflow===
"visible"||Qy.test(e.display))return o;let r=c(t);if(!to(o,r))return Jy;let n=(M,P)=>M==="visible"?o:Ap(t)&&P(t)?Cr:/auto|scroll/.
test(M)&&P(t)?oS(t,o):ko(o,tS(r,e)),{left:s,right:i}=n(e.overflowX,Te),{top:a,bottom:l}=n(e.overflowY,_o);return{left:s,
right:i,top:a,bottom:l}});function Lr(t,o=0,e=t.length){let r=document.createRange();return r.setStart(t,o),r.setEnd(t,e),
[...r.getClientRects()].filter(n=>n.width&&n.height)}var Do=t=>[...Zo(t)].filter(ro).flatMap(o=>o.data.trim()?Lr(o):[]);
function Cp(t,o){let e=Lr(t);return e.length>0&&!e.some(r=>to(r,Re(o)))}function po(t){let[o,e]=[c(t),U0(t)];return!o.width||
!o.height||to(o,e)?!1:m(t).overflow!=="visible"||!(Te(t)||_o(t))}var rS=8,nS=80,Lp=t=>F(t)||Ot(t);function cs(t){if(ns(t))return nr(t)??t;if(!Ft.has(N(t)))return tt(t);let[o,e]=At(c(t)),
r=a=>{let{left:l,right:M,top:P,bottom:V}=c(a);return l<=o&&o<=M&&P<=e&&e<=V},n=p(t).slice(1).filter(y);return(n.some(a=>(Lp(
a)||N(a)===N(t))&&r(a))?n.find(a=>Q(a)&&!u(a,Lp)):null)??t}var sS=t=>[...t.getClientRects()].find(o=>o.width&&o.height)??
c(t);function Rp(t){let o=tt(t),e=o!==t&&o.localName==="label"?nt(o,"a, button"):[],r=e.length?p(o).filter(s=>!e.some(i=>w(
i,s))):[],[n]=r.flatMap(Do);return n?At(n):null}function kp(t){let[o,{left:e,top:r}]=[Rp(t),c(tt(t))];return o&&[o[0]-e,
o[1]-r]}function iS(t){let e=t.localName==="slot"||m(t).pointerEvents==="none"?Yr(t):null;return e&&c(e).height<=nS?[e]:
[]}var G0=t=>[tt(t),...xt(t),...iS(tt(t))];function Np(t){let o=Rp(t)??At(sS(cs(t))),e=Dt(o),r=G0(t).some(n=>w(n,e));return{
point:o,instead:r?null:e??document.documentElement}}function aS(t){let o=a=>m(a).pointerEvents!=="none",e=t.closest("svg")&&
!o(t)?u(t,o):null,[r,n]=At(c(t)),s=a=>{let{left:l,right:M,top:P,bottom:V,height:z}=c(a);return l<r&&r<M&&P<n&&n<V&&z<rS*
c(t).height};return(e?nt(e,"rect, circle, ellipse, polygon, path"):[]).findLast(a=>o(a)&&y(a)&&s(a))??null}function cS(t){
let o=u(t,i=>m(i).position!=="static");if(!o||o===t||xo(t))return null;let e=i=>i.position==="absolute"&&i.inset==="0px",
r=i=>i.offsetParent===o&&(ot(i)?!f(i)&&e(m(i)):fS(i,e)),[n,s]=nt(o,"a[href]").filter(r);return n&&!s?n:null}var fS=(t,o)=>[
"::before","::after"].some(e=>{let r=b(t,e);return r.content!=="none"&&o(r)});function lS(t){let e=u(t,r=>!!r.previousElementSibling||
f(r)!==f(t))?.previousElementSibling;return!e?.matches("input:is([type=checkbox], [type=radio])")||m(e).opacity!=="0"?null:
!xt(e).length&&tt(e)===e&&Bt(c(e),c(t),1)?e:null}var Ip=t=>aS(t)??cS(t)??lS(t);function t0(t){let{point:o,instead:e}=Np(
t);return e?null:o}var _p=t=>!!Dt(t)?.matches("iframe, frame");function fs(t){let o=tt(t),e=()=>{let{instead:i}=Np(t);return Oo(
i)&&w(i,o)?null:i};if(!e())return null;cs(t).scrollIntoView({block:"center",inline:"center",behavior:"instant"});let r=e();
if(!r)return null;let n=w(r,o)&&r!==document.documentElement&&D(r),s=wt(t)&&!ot(r)&&w(T(o),r);return n||s?null:u(r,i=>f(
i)||ot(i))??r}var ke=Math.random().toString(36).slice(2,8),Dp=new g,Mp=new h,Fp=new h,Pp=new h([[document,0]]),uS=0;function Rr(t){let o=Pp.
get(t);return o===void 0&&Pp.set(t,o=++uS),o}function rt(t){let o=Mp.get(t);return o||(o=`${ke}-${Rr(t)}`,Mp.set(t,o),Dp.
set(o,new k(t))),o}function ls(t){return t.length===1?rt(t[0]):(Fp.set(t[0],t),`${rt(t[0])}+`)}function et(t){let o=t?Dp.
get(t.replace(/\+$/,""))?.deref():null;return o?.isConnected?o:null}function So(t){let o=et(t);return o?t?.endsWith("+")?
Fp.get(o)??null:[o]:null}function Fo(t){return t?So(t):document.body?[document.documentElement]:null}var Wp=new h;function Hp(t){for(let o of t)o.attributeName==="style"&&Wp.set(o.target,O.now())}function $p(t){let o=({playState:r,
effect:n})=>r==="running"&&w(n?.target,t),e=r=>O.now()-(Wp.get(r)??-1/0)<100;return document.getAnimations().some(o)||!!u(
t,e)}async function Up(){let t=document.getAnimations().filter(o=>Number(o.effect?.getComputedTiming().endTime)<=1e3);return await S.
race([S.allSettled(t.map(o=>o.finished)),new S(o=>Tt.setTimeout(o,1e3))]),!0}var Vp=.95,us=2,dS=150,mS=t=>ot(t)&&c(t).width>=Vp*document.documentElement.clientWidth&&c(t).height>=Vp*_t.innerHeight(),
hS=t=>/, 0\.\d+\)$/.test(m(t).backgroundColor),gS=(t,o)=>(D(t)||bt(t)||hS(o)&&Q(t))&&!w(o,t)&&y(t)&&w(o,Qo(t)),q0=kt(()=>{
let t=[[us,_t.innerHeight()-us],[document.documentElement.clientWidth-us,us]];for(let o of t){let e=u(Dt(o),mS);if(e&&ct().
some(r=>gS(r,e)))return e}return null}),ps=W("dialog"),ds=new h,bS=t=>ds.has(t)&&ot(t)&&(t.matches("[inert]")?to(c(t),so()):
w(t,Qo(t)))&&ds.get(t)===f(t),OS=t=>ps(t)||bS(t)||_(t,"aria-modal")==="true"||t.hasAttribute("class")&&Y(t,J.dialogOrPopup)&&
!D(t)&&!!u(t,ot);function wS(t,o){return o===t||ps(t)?!1:w(o,t)||ps(o)&&w(t,o)}function xS(){let t=q0();if(!t)return[];let o=Dt(
[_t.innerWidth()/2,_t.innerHeight()/2]),e=f(t)?t:u(o,r=>m(r).position==="fixed");return e&&p(e).some(r=>D(r)||Pt(r))?[e]:
[]}var Gp=()=>U(ft()).filter(t=>ot(t)&&m(t).boxShadow!=="none"&&!u(t,W("menu","list","alert","status","header","sidebar"))&&
Math.min(c(t).width,c(t).height)>dS&&Math.min(c(t).left,c(t).top)>0&&y(t)&&p(t).filter(W("button")).length>1),yS=t=>!!f(
t)||t.matches(":modal")||ds.has(t)&&Xt(t)&&w(t,Qo(t)),Bo=kt(()=>{let t=ct().filter(r=>r!==document.body&&OS(r)&&y(r)&&yS(
r)),o=t.filter(r=>!t.some(n=>wS(r,n)));for(let r of o.filter(ps))ds.set(r,f(r));let e=r=>w(r,Qo(r))?1:0;return o.length?
o.sort((r,n)=>e(r)-e(n)):xS()}),ge=t=>Bo().includes(t),oo=t=>Bo().length?u(t,ge):null,Wo=kt(()=>{let t=Bo().findLast(o=>o.
matches(":modal, [aria-modal=true]"));return t||(q0()?Bo().at(-1)??q0():null)});function qt(t){if(u(t,"[inert]"))return!0;
let o=Wo();if(!o||w(o,t))return!1;let e=u(t,r=>ot(r)&&N(r)!=="option")??t;return![t,e].some(r=>w(r,Qo(r))&&!w(r,o))}function ms(t){
let o=t.control?.matches("[type=checkbox]")?oo(t):null;return!!o&&!w(o,t.control??null)}var SS=Object.prototype.toString;function qp(t){return typeof t=="function"||SS.call(t)==="[object Function]"}function ES(t){
var o=Number(t);return isNaN(o)?0:o===0||!isFinite(o)?o:(o>0?1:-1)*Math.floor(Math.abs(o))}var TS=Math.pow(2,53)-1;function vS(t){
var o=ES(t);return Math.min(Math.max(o,0),TS)}function Vo(t,o){var e=Array,r=Object(t);if(t==null)throw new TypeError("A\
rray.from requires an array-like object - not null or undefined");if(typeof o<"u"&&!qp(o))throw new TypeError("Array.fro\
m: when provided, the second argument must be a function");for(var n=vS(r.length),s=qp(e)?Object(new e(n)):new Array(n),
i=0,a;i<n;)a=r[i],o?s[i]=o(a,i):s[i]=a,i+=1;return s.length=n,s}function j0(t){"@babel/helpers - typeof";return j0=typeof Symbol=="function"&&typeof Symbol.iterator=="symbol"?function(o){
return typeof o}:function(o){return o&&typeof Symbol=="function"&&o.constructor===Symbol&&o!==Symbol.prototype?"symbol":
typeof o},j0(t)}function AS(t,o){if(!(t instanceof o))throw new TypeError("Cannot call a class as a function")}function jp(t,o){
for(var e=0;e<o.length;e++){var r=o[e];r.enumerable=r.enumerable||!1,r.configurable=!0,"value"in r&&(r.writable=!0),Object.
defineProperty(t,Kp(r.key),r)}}function CS(t,o,e){return o&&jp(t.prototype,o),e&&jp(t,e),Object.defineProperty(t,"protot\
ype",{writable:!1}),t}function LS(t,o,e){return o=Kp(o),o in t?Object.defineProperty(t,o,{value:e,enumerable:!0,configurable:!0,
writable:!0}):t[o]=e,t}function Kp(t){var o=RS(t,"string");return j0(o)=="symbol"?o:o+""}function RS(t,o){if(j0(t)!="obj\
ect"||!t)return t;var e=t[Symbol.toPrimitive];if(e!==void 0){var r=e.call(t,o||"default");if(j0(r)!="object")return r;throw new TypeError(
"@@toPrimitive must return a primitive value.")}return(o==="string"?String:Number)(t)}var kS=(function(){function t(){var o=arguments.
length>0&&arguments[0]!==void 0?arguments[0]:[];AS(this,t),LS(this,"items",void 0),this.items=o}return CS(t,[{key:"add",
value:function(e){return this.has(e)===!1&&this.items.push(e),this}},{key:"clear",value:function(){this.items=[]}},{key:"\
delete",value:function(e){var r=this.items.length;return this.items=this.items.filter(function(n){return n!==e}),r!==this.
items.length}},{key:"forEach",value:function(e){var r=this;this.items.forEach(function(n){e(n,n,r)})}},{key:"has",value:function(e){
return this.items.indexOf(e)!==-1}},{key:"size",get:function(){return this.items.length}}])})(),zp=typeof d>"u"?d:kS;function io(t){var o;return(o=t.localName)!==null&&o!==void 0?o:t.tagName.toLowerCase()}var NS={article:"article",aside:"\
complementary",button:"button",datalist:"listbox",dd:"definition",details:"group",dialog:"dialog",dt:"term",fieldset:"gr\
oup",figure:"figure",form:"form",footer:"contentinfo",h1:"heading",h2:"heading",h3:"heading",h4:"heading",h5:"heading",h6:"\
heading",header:"banner",hr:"separator",html:"document",legend:"legend",li:"listitem",math:"math",main:"main",menu:"list",
nav:"navigation",ol:"list",optgroup:"group",option:"option",output:"status",progress:"progressbar",section:"region",summary:"\
button",table:"table",tbody:"rowgroup",textarea:"textbox",tfoot:"rowgroup",td:"cell",th:"columnheader",thead:"rowgroup",
tr:"row",ul:"list"},IS={caption:new d(["aria-label","aria-labelledby"]),code:new d(["aria-label","aria-labelledby"]),deletion:new d(
["aria-label","aria-labelledby"]),emphasis:new d(["aria-label","aria-labelledby"]),generic:new d(["aria-label","aria-lab\
elledby","aria-roledescription"]),insertion:new d(["aria-label","aria-labelledby"]),none:new d(["aria-label","aria-label\
ledby"]),paragraph:new d(["aria-label","aria-labelledby"]),presentation:new d(["aria-label","aria-labelledby"]),strong:new d(
["aria-label","aria-labelledby"]),subscript:new d(["aria-label","aria-labelledby"]),superscript:new d(["aria-label","ari\
a-labelledby"])};function _S(t,o){return["aria-atomic","aria-busy","aria-controls","aria-current","aria-description","ar\
ia-describedby","aria-details","aria-dropeffect","aria-flowto","aria-grabbed","aria-hidden","aria-keyshortcuts","aria-la\
bel","aria-labelledby","aria-live","aria-owns","aria-relevant","aria-roledescription"].some(function(e){var r;return t.hasAttribute(
e)&&!((r=IS[o])!==null&&r!==void 0&&r.has(e))})}function Xp(t,o){return _S(t,o)}function hs(t){var o=PS(t);if(o===null||
K0.indexOf(o)!==-1){var e=MS(t);if(K0.indexOf(o||"")===-1||Xp(t,e||""))return e}return o}function MS(t){var o=NS[io(t)];
if(o!==void 0)return o;switch(io(t)){case"a":case"area":case"link":if(t.hasAttribute("href"))return"link";break;case"img":
return t.getAttribute("alt")===""&&!Xp(t,"img")?"presentation":"img";case"input":{var e=t,r=e.type;switch(r){case"button":case"\
image":case"reset":case"submit":return"button";case"checkbox":case"radio":return r;case"range":return"slider";case"email":case"\
tel":case"text":case"url":return t.hasAttribute("list")?"combobox":"textbox";case"search":return t.hasAttribute("list")?
"combobox":"searchbox";case"number":return"spinbutton";default:return null}}case"select":return t.hasAttribute("multiple")||
t.size>1?"listbox":"combobox"}return null}function PS(t){var o=t.getAttribute("role");if(o!==null){var e=o.trim().split(
" ")[0];if(e.length>0)return e}return null}var K0=["presentation","none"];function $t(t){return t!==null&&t.nodeType===t.ELEMENT_NODE}function Na(t){return $t(t)&&
io(t)==="caption"}function z0(t){return $t(t)&&io(t)==="input"}function Yp(t){return $t(t)&&io(t)==="optgroup"}function Jp(t){
return $t(t)&&io(t)==="select"}function Zp(t){return $t(t)&&io(t)==="table"}function Qp(t){return $t(t)&&io(t)==="textar\
ea"}function td(t){var o=t.ownerDocument===null?t:t.ownerDocument,e=o.defaultView;if(e===null)throw new TypeError("no wi\
ndow available");return e}function od(t){return $t(t)&&io(t)==="fieldset"}function ed(t){return $t(t)&&io(t)==="legend"}
function rd(t){return $t(t)&&io(t)==="slot"}function DS(t){return $t(t)&&t.ownerSVGElement!==void 0}function nd(t){return $t(
t)&&io(t)==="svg"}function sd(t){return DS(t)&&io(t)==="title"}function X0(t,o){if($t(t)&&t.hasAttribute(o)){var e=t.getAttribute(
o).split(" "),r=t.getRootNode?t.getRootNode():t.ownerDocument;return e.map(function(n){return r.getElementById(n)}).filter(
function(n){return n!==null})}return[]}function ne(t,o){return $t(t)?o.indexOf(hs(t))!==-1:!1}function FS(t){return t.trim().replace(/\s\s+/g," ")}function BS(t,o){if(!$t(t))return!1;if(t.hasAttribute("hidden")||t.
getAttribute("aria-hidden")==="true")return!0;var e=o(t);return e.getPropertyValue("display")==="none"||e.getPropertyValue(
"visibility")==="hidden"}function WS(t){return ne(t,["button","combobox","listbox","textbox"])||cd(t,"range")}function cd(t,o){
if(!$t(t))return!1;if(o==="range")return ne(t,["meter","progressbar","scrollbar","slider","spinbutton"]);throw new TypeError(
"No knowledge about abstract role '".concat(o,"'. This is likely a bug :("))}function id(t,o){var e=Vo(t.querySelectorAll(
o));return X0(t,"aria-owns").forEach(function(r){e.push.apply(e,Vo(r.querySelectorAll(o)))}),e}function HS(t){return Jp(
t)?t.selectedOptions||id(t,"[selected]"):id(t,'[aria-selected="true"]')}function $S(t){return ne(t,K0)}function US(t){return Na(
t)}function VS(t){return ne(t,["button","cell","checkbox","columnheader","gridcell","heading","label","legend","link","m\
enuitem","menuitemcheckbox","menuitemradio","option","radio","row","rowheader","switch","tab","tooltip","treeitem"])}function GS(t){
return!1}function qS(t){return z0(t)||Qp(t)?t.value:t.textContent||""}function ad(t){var o=t.getPropertyValue("content");
return/^["'].*["']$/.test(o)?o.slice(1,-1):""}function fd(t){var o=io(t);return o==="button"||o==="input"&&t.getAttribute(
"type")!=="hidden"||o==="meter"||o==="output"||o==="progress"||o==="select"||o==="textarea"}function ld(t){if(fd(t))return t;
var o=null;return t.childNodes.forEach(function(e){if(o===null&&$t(e)){var r=ld(e);r!==null&&(o=r)}}),o}function jS(t){if(t.
control!==void 0)return t.control;var o=t.getAttribute("for");return o!==null?t.ownerDocument.getElementById(o):ld(t)}function KS(t){
var o=t.labels;if(o===null)return o;if(o!==void 0)return Vo(o);if(!fd(t))return null;var e=t.ownerDocument;return Vo(e.querySelectorAll(
"label")).filter(function(r){return jS(r)===t})}function zS(t){var o=t.assignedNodes();return o.length===0?Vo(t.childNodes):
o}function Ia(t){var o=arguments.length>1&&arguments[1]!==void 0?arguments[1]:{},e=new zp,r=typeof g>"u"?void 0:new g,n=td(
t),s=o.compute,i=s===void 0?"name":s,a=o.computedStyleSupportsPseudoElements,l=a===void 0?o.getComputedStyle!==void 0:a,
M=o.getComputedStyle,P=M===void 0?n.getComputedStyle.bind(n):M,V=o.hidden,z=V===void 0?!1:V,at=function(jt,Kt){if(Kt!==void 0)
throw new E("use uncachedGetComputedStyle directly for pseudo elements");if(r===void 0)return P(jt);var ue=r.get(jt);if(ue)
return ue;var pe=P(jt,Kt);return r.set(jt,pe),pe};function lt(q,jt){var Kt="";if($t(q)&&l){var ue=P(q,"::before"),pe=ad(
ue);Kt="".concat(pe," ").concat(Kt)}var je=rd(q)?zS(q):Vo(q.childNodes).concat(X0(q,"aria-owns"));if(je.forEach(function(de){
var yr=Or(de,{isEmbeddedInLabel:jt.isEmbeddedInLabel,isReferenced:!1,recursion:!0}),Ke=$t(de)?at(de).getPropertyValue("d\
isplay"):"inline",S0=Ke!=="inline"?" ":"";Kt+="".concat(S0).concat(yr).concat(S0)}),$t(q)&&l){var wr=P(q,"::after"),xr=ad(
wr);Kt="".concat(Kt," ").concat(xr)}return Kt.trim()}function St(q,jt){var Kt=q.getAttributeNode(jt);return Kt!==null&&!e.
has(Kt)&&Kt.value.trim()!==""?(e.add(Kt),Kt.value):null}function Jo(q){return $t(q)?St(q,"title"):null}function Dn(q){if(!$t(
q))return null;if(od(q)){e.add(q);for(var jt=Vo(q.childNodes),Kt=0;Kt<jt.length;Kt+=1){var ue=jt[Kt];if(ed(ue))return Or(
ue,{isEmbeddedInLabel:!1,isReferenced:!1,recursion:!1})}}else if(Zp(q)){e.add(q);for(var pe=Vo(q.childNodes),je=0;je<pe.
length;je+=1){var wr=pe[je];if(Na(wr))return Or(wr,{isEmbeddedInLabel:!1,isReferenced:!1,recursion:!1})}}else if(nd(q)){
e.add(q);for(var xr=Vo(q.childNodes),de=0;de<xr.length;de+=1){var yr=xr[de];if(sd(yr))return yr.textContent}return null}else if(io(
q)==="img"||io(q)==="area"){var Ke=St(q,"alt");if(Ke!==null)return Ke}else if(Yp(q)){var S0=St(q,"label");if(S0!==null)return S0}
if(z0(q)&&(q.type==="button"||q.type==="submit"||q.type==="reset")){var _l=St(q,"value");if(_l!==null)return _l;if(q.type===
"submit")return"Submit";if(q.type==="reset")return"Reset"}var sa=KS(q);if(sa!==null&&sa.length!==0)return e.add(q),Vo(sa).
map(function(ia){return Or(ia,{isEmbeddedInLabel:!0,isReferenced:!1,recursion:!0})}).filter(function(ia){return ia.length>
0}).join(" ");if(z0(q)&&q.type==="image"){var Ml=St(q,"alt");if(Ml!==null)return Ml;var Pl=St(q,"title");return Pl!==null?
Pl:"Submit Query"}if(ne(q,["button"])){var Dl=lt(q,{isEmbeddedInLabel:!1,isReferenced:!1});if(Dl!=="")return Dl}return null}
function Or(q,jt){if(e.has(q))return"";if(!z&&BS(q,at)&&!jt.isReferenced)return e.add(q),"";var Kt=$t(q)?q.getAttributeNode(
"aria-labelledby"):null,ue=Kt!==null&&!e.has(Kt)?X0(q,"aria-labelledby"):[];if(i==="name"&&!jt.isReferenced&&ue.length>0)
return e.add(Kt),ue.map(function(Ke){return Or(Ke,{isEmbeddedInLabel:jt.isEmbeddedInLabel,isReferenced:!0,recursion:!1})}).
join(" ");var pe=jt.recursion&&WS(q)&&i==="name";if(!pe){var je=($t(q)&&q.getAttribute("aria-label")||"").trim();if(je!==
""&&i==="name")return e.add(q),je;if(!$S(q)){var wr=Dn(q);if(wr!==null)return e.add(q),wr}}if(ne(q,["menu"]))return e.add(
q),"";if(pe||jt.isEmbeddedInLabel||jt.isReferenced){if(ne(q,["combobox","listbox"])){e.add(q);var xr=HS(q);return xr.length===
0?z0(q)?q.value:"":Vo(xr).map(function(Ke){return Or(Ke,{isEmbeddedInLabel:jt.isEmbeddedInLabel,isReferenced:!1,recursion:!0})}).
join(" ")}if(cd(q,"range"))return e.add(q),q.hasAttribute("aria-valuetext")?q.getAttribute("aria-valuetext"):q.hasAttribute(
"aria-valuenow")?q.getAttribute("aria-valuenow"):q.getAttribute("value")||"";if(ne(q,["textbox"]))return e.add(q),qS(q)}
if(VS(q)||$t(q)&&jt.isReferenced||US(q)||GS(q)){var de=lt(q,{isEmbeddedInLabel:jt.isEmbeddedInLabel,isReferenced:!1});if(de!==
"")return e.add(q),de}if(q.nodeType===q.TEXT_NODE)return e.add(q),q.textContent||"";if(jt.recursion)return e.add(q),lt(q,
{isEmbeddedInLabel:jt.isEmbeddedInLabel,isReferenced:!1});var yr=Jo(q);return yr!==null?(e.add(q),yr):(e.add(q),"")}return FS(
Or(t,{isEmbeddedInLabel:!1,isReferenced:i==="description",recursion:!1}))}function XS(t){return ne(t,["caption","code","deletion","emphasis","generic","insertion","none","paragraph","presentatio\
n","strong","subscript","superscript"])}function gs(t){var o=arguments.length>1&&arguments[1]!==void 0?arguments[1]:{};return XS(
t)?"":Ia(t,o)}var mD=new d(["button","fieldset","input","optgroup","option","select","textarea"]);function bs(t){let o=Z(t,r=>F(r)||r.matches("button"))||(y(t)&&t.querySelector(":not(input, span, i, svg, svg *)")?"":Gt(
t.textContent)),e=t.control&&Ct(t.control)&&Q(t)?Tr:Mt;return[o,Z(t,r=>F(r)||e(r)),gt(o)]}function YS(t){let o=zt(t,_(t,
"for"));if(!o?.parentElement||!o.matches("input")||o.checkVisibility()||Ct(o))return null;let[e,r]=p(o.parentElement).filter(
n=>F(n)&&G(n));return e&&!r&&N(e)==="dropdown"&&!xt(e).length?e:null}function _a(t){let o=t.hasAttribute("for")&&YS(t);if(o)
return o;let e=t.control===null?zt(t,_(t,"for")):null;if(!e||F(e))return e;let[r,n]=p(e).filter(s=>F(s)&&G(s)&&!Je(s));return n?
null:r??null}var JS=kt(()=>g.groupBy(ct().filter(t=>t.localName==="label"),_a)),Ma=t=>F(t)?[...xt(t),...JS().get(t)??[]]:
xt(t);var Pa=6,ZS=10,QS=3,t4=120,o4=4,ud=3,e4=2,r4=80,n4=250,s4=/^(\P{L}+|[A-Z]{3}|\S*[/@]|www\.)$/u,ho=t=>B(t)&&p(t).some(o=>F(
o)&&G(o)),pd=(t,o)=>B(t)&&p(t).map(e=>e.control??_a(e)).some(e=>e&&e!==o&&y(e)),Da=(t,o)=>it(Yt(t))&&(!dd(o)||/\p{L}/u.test(
Yt(t))),dd=t=>N(t)==="editor"||t.localName==="textarea",i4=(t,o)=>dd(o)&&B(t)&&(t.matches("[role=toolbar]")||Y(t,J.toolbar)||
t.localName.endsWith("-toolbar"))&&!t.querySelector("label"),a4=(t,o,e)=>Ct(e)&&B(t)&&N(t)==="link"&&!mt(o,1).length,c4=t=>!D(
t)&&Pt(t)&&!!f(t);function f4(t,o,e,r){if(B(t)&&D(t)||B(t)&&!Ct(r)&&p(t).some(c4))return!1;let n=B(t)&&t.localName==="la\
bel";return Ct(r)?e===r||X(c(t),c(e))||n&&o<0&&!f(e):n?!0:o<0&&!l4(t,r)}function l4(t,o){let[e,r]=[c(t),c(tt(o))];return r.
width?(m(o).direction==="rtl"?e.right<r.left:e.left>r.right)&&e.height>r4||e.top>r.bottom:!1}function u4(t,o){if(Ct(o))return[];
let r=mt(t,-1).slice(0,o4).filter(B).find(n=>ho(n)||n.localName==="label");return r&&!ho(r)&&!pd(r,o)?bs(r):[]}function p4(t,o){
let[e,r]=[...mt(t,-1),...mt(t,1)].filter(i=>ho(i)||Yt(i));if(r||!B(e)||!ho(e)||!X(c(t),c(e)))return!1;let n=i=>i.localName===
"input"&&G(i)&&st(i);return![o,...p(e)].some(i=>i.localName==="label"||Ct(i))&&p(e).some(n)!==n(o)}function md(t,o){if(!B(
t)||!st(o)||!y(t)||!ot(t)&&(N(o)!=="dropdown"||m(t).gridRowStart==="auto"))return!1;let[e,r]=[c(t),c(o)],[n]=At(r),s=m(o).
direction==="rtl"?e.right>=n:e.left<=n;return It(e,r)&&e.bottom>r.top&&e.top<r.bottom&&s&&!Yt(t).includes(`
`)&&!p(t).some(D)}var hd=(t,o)=>st(o)&&s4.test(Yt(t))&&X(c(t),c(o))&&c(t).left<c(o).left,d4=(t,o)=>st(o)&&B(t)&&!ho(t)&&
!t.querySelector("label")&&p(t).some(e=>Xt(e)&&p(e).slice(1).some(er));function Fa(t){let o=Yt(t).split(`
`);return o.length<=QS?o.filter(e=>e.length<=t4):[]}var m4=(t,o)=>t.nodeName!=="LABEL"&&(md(t,o)||hd(t,o)||d4(t,o));function h4(t){
let[o,e]=[mt(t,-1),mt(t,1)],r=[...o.reverse(),t,...e].filter(n=>ho(n)||it(Yt(n)));return r.length>2&&r.length%2===0&&r.every(
(n,s)=>ho(n)===(s%2===1))}function gd(t){return Ct(t)?h4(t)?[-1]:[1,-1]:[-1,1]}function bd(t){let[o]=N(t)==="radio"&&!xt(
t).length?mt(t,gd(t)[0]):[];return o&&!B(o)&&X(c(o),c(t))?[Yt(o)]:[]}function g4(t){let[o,e]=[t.closest("td"),t.closest(
"table")],[r,n,s]=[...e?.rows??[]];return!o||!n||s||o.parentElement!==r||f(r)||ho(n)?[]:r.childElementCount>1&&r.childElementCount===
n.childElementCount?[f(K(n)[o.cellIndex])]:[]}function b4(t){let o=U(t,ud).find(s=>m(s).position==="absolute"&&!f(s)),e=c(
t),r=(o?[...mt(o,-1),...mt(o,1)]:[]).filter(B).filter(s=>ot(s)&&X(c(s),e)&&c(s).right<=e.left).filter(s=>ho(s)||Da(s,t)),
[n]=r.sort((s,i)=>c(i).right-c(s).right);return n&&!ho(n)&&e.left-c(n).right<n4?Fa(n):[]}function O4(t){let[o]=B(t)&&/\S\s\S/.
test(f(t))?mt(t,-1):[];return!B(t)||!B(o)||ho(o)||N(o)?[]:parseFloat(m(t).fontSize)<parseFloat(m(o).fontSize)?Fa(o):[]}function w4(t){
let o=[...g4(t),...b4(t)];if(o.length)return o;let e=gd(t);for(let r of U(t,W("editor","dropdown")(t)?ZS:Pa)){let n=!1,s=u4(
r,t);for(let i of e){let a=mt(r,i).filter(l=>!i4(l,t)&&!(i<0&&a4(l,r,t))).find(l=>ho(l)||Da(l,t)&&!m4(l,t));if(a){if(ho(
a)||pd(a,t))n=!0;else if(f4(a,i,r,t))return[...Fa(a),...O4(a),...s]}}if(s.length)return s;if(n&&!p4(r,t))break}return[]}
function Y0(t){let o=U(t,ud).flatMap(n=>[-1,1].flatMap(s=>mt(n,s).slice(0,e4))).filter(n=>!ho(n)&&Da(n,t)),e=o.filter(n=>md(
n,t)),r=o.filter(n=>hd(n,t)).slice(0,1);return[...e.map(Yt),...w4(t),...r.map(Yt)]}var sr="\u2063",x4="\u2060",y4=t=>!!t.nextElementSibling&&m(t).textOverflow==="ellipsis",S4=(t,o)=>t.data.trim()&&Cp(t,o)?
" ":sr+_0(t,o);function Od(t,o){let e=r=>{let n=Lt(r)?"":o(r);return n?` ${n} `:sr+Po(r,e,S4)+(y4(r)?x4:sr)};return Gt(e(
t).replace(/\u2060\s*/g,sr)).replace(/[\u2063\s]*\n[\u2063\s]*/g,`
`)}var Os=600;function Eo(t){let o=Ee(t,"aria-labelledby"),e=o.map(n=>f(n)||Gt(n.textContent)||_(n,"aria-label")),r=t.hasAttribute(
"aria-haspopup")?o.findIndex(n=>!t.contains(n)):0;return e.length>1?[e.join(" "),e[Math.max(r,0)]]:e}function E4(t){if(t.
tHead)return t.tHead.rows[0];let[o]=t.rows,e=p(o).filter(n=>Q(n)&&y(n));return e.length>1&&e.every(n=>Number(m(n).fontWeight)>=
Os)&&!ho(o)?o:null}function Wa(t){let o=t.closest("td")?.closest("table"),e=o?.rows.length?E4(o):null;return e?[...e.cells].
filter(r=>It(c(r),c(t))).map(f):[]}function T4(){let t=window.frameElement;if(!t)return[];let o=null,e=t;for(let s=0;e&&
!o&&s<Pa;s++)o=[e.previousElementSibling,e.nextElementSibling].find(i=>i?.matches("textarea"))??null,e=e.parentElement;let r=o?.
checkVisibility()?null:o;return[...(r?.labels?.length?[...r.labels]:[r?.closest("td")?.previousElementSibling]).map(s=>s?.
textContent.trim()??""),t.ariaLabel??"",t.title??""]}function v4(t){let o=Yr(t),e=i=>D(i)&&!w(t,i);if(!o||!D(t)||p(o).some(
e))return[];let r=o.getRootNode(),n=o.id?nt(r,`:not(output)[for="${CSS.escape(o.id)}"]`):[];return[...["label","aria-lab\
el","title"].map(i=>_(o,i)),...Eo(o),...n.map(f)]}function A4(t){return!t.firstElementChild||!D(t)&&f(t).includes(`
`)?[]:nt(t,"img[alt], svg title, [aria-label], [title]").map(o=>_(o,"alt")||_(o,"aria-label")||_(o,"title")||(o.localName===
"title"?o.textContent:""))}var Ha=t=>!F(t)||!wt(t)&&Ct(t);function C4(t){if($(t,"option"))return[t.label];if(!Ha(t))return[];
let o=t.firstElementChild?[f(t),Z(t,Mt)]:[f(t)];return Qe().has(t)&&o[0]?[...o,Gt(t.textContent)]:o}function wd(t){let o=t.
localName==="use"?_(t,"href")||_(t,"xlink:href"):"";return(o&&zt(t,o.slice(1))?.querySelector("title")?.textContent)??""}
function $a(t){let[o,e]=["::before","::after"].map(i=>Sr(b(t,i).content,t)),r=_(t,"aria-label")||_(t,"alt")||wd(t),n=Po(
t,$a),s=r||(Gt(n).replaceAll(sr,"").trim()?n:_(t,"title"));return["",o,s,e,""].join(sr)}var xd=t=>Gt($a(t).replaceAll(sr,
"")),Ua=t=>t.hasAttribute("multiple")?"Choose Files":"Choose File";function yd(t){if(t.matches("input[type=file]"))return[
Ua(t)];let o=gs(t,{computedStyleSupportsPseudoElements:!0}),e=nt(t,"use").map(wd);return[[o,...e].join(" "),[...e,o].join(
" "),Gt(Po(t,$a))]}function L4(t){return![...xt(t),...Ha(t)?[t]:[]].some(r=>r.querySelector("img, svg, [aria-label], [ar\
ia-labelledby]"))&&!t.matches("[aria-labelledby], input[type=image]")?"":D(t)?gs(t,{computedStyleSupportsPseudoElements:!1}):
""}function R4(t){let o=[...Eo(t),_(t,"aria-label"),_(t,"alt")];if(t===document.body&&N(t)==="editor"&&o.push(...T4()),o.
push(...v4(t)),!Ha(t))return o;let e=f(t)?"":Gt(t.textContent);return[...o,...A4(t),e]}function k4(t){let o=Ye(t)?.around,
e=o?[...Eo(o),_(o,"aria-label"),...Y0(o)]:[];return F(t)&&!Ma(t).some(n=>f(n))?[...e,...Y0(t),...Wa(t)]:e}function ao(t,o,e){
for(let r of e)r.trim()&&r.length<2e3&&!t.some(n=>n[1]===r)&&t.push([o,r])}var N4=["placeholder","aria-placeholder","dat\
a-placeholder"],I4=["title",...ru];function _4(t){let o=t.parentElement;return o?.childElementCount===1&&o.hasAttribute(
"title")&&!o.textContent.trim()&&D(t)&&!D(o)?_(o,"title"):""}function M4(t){return N(t)!=="editor"||t.textContent.trim()?
[]:p(t).slice(0,2).map(o=>Sr(b(o,"::before").content,o))}var To=j(t=>{let o=[],e=r=>_(t,r);return ao(o,"text",C4(t)),ao(
o,"label",Ma(t).flatMap(bs)),ao(o,"aria",[...R4(t),L4(t)]),ao(o,"placeholder",[...N4.map(e),...M4(t)]),ao(o,"title",[...I4.
map(e),_4(t)]),ao(o,"line",bd(t)),ao(o,"nearby",k4(t)),o}),ut=t=>To(t)[0]?.[1]??"";var P4=28,D4=31,Va=12,Ed=3,F4=t=>Q(t)&&/^\d\d?$/.test(f(t));function B4(t,o){let e=[t[o]];for(let r=o;;){let n=[1,2].find(
s=>t[r+s]&&Number(f(t[r+s]))===e.length+1);if(!n)return e;r+=n,e.push(t[r])}}function Ga(t){let o=t.flatMap(p).filter(F4),
e=r=>!!o[r]&&Number(f(o[r]))===1;return o.flatMap((r,n)=>e(n)&&!e(n+1)?[B4(o,n)]:[]).filter(r=>r.length>=P4&&r.length<=D4)}
var xs=(t,o=Ed)=>!yo(t)||U(t,o).some(e=>!yo(e)||Y(e,J.disabled)),W4=t=>U(t,Ed).flatMap(o=>["aria-label","title","data-da\
te","data-day"].map(e=>_(o,e))).filter(Boolean);function Sd(t){return!y(t)||t.localName==="option"?"":$(t,"input")?t.value:
Q(t)||$(t,"select")?f(t):""}var ws=t=>`${ut(t)} ${p(t).map(mo).join(" ")}`;function H4(t){let o=i=>ht(i)&&y(i)&&!F(i)&&m(
i).pointerEvents!=="none"&&!Xn.test(ut(i))&&!Y(i,J.closeOrDismiss)&&(!it(f(i))||os.test(f(i))||Sa.test(f(i))),e=t.filter(
o),r=e.filter(i=>!e.some(a=>a!==i&&w(a,i))),n=r.filter(i=>os.test(ws(i))!==Sa.test(ws(i)));return n.length?n.map(i=>{let a=fp.
test(ws(i))?Va:1;return{arrow:i,months:os.test(ws(i))?-a:a}}):(r.sort((i,a)=>At(c(i))[0]-At(c(a))[0]),({2:[-1,1],4:[-Va,
-1,1,Va]}[r.length]??[]).map((i,a)=>({arrow:r[a],months:i})))}function ys(t){let o=Ga(t);if(!o.length)return null;let e=t.
flatMap(p),[[r]]=o,n=e.filter(i=>c(i).bottom<=c(r).top),s=n.find(i=>i.matches("input, select")&&/^\d{4}$/.test(Sd(i)));return{
months:o.map(i=>i.map(a=>[rt(a),!xs(a)])),labels:W4(r),heading:e.slice(0,e.indexOf(r)).map(Sd).filter(Boolean),arrows:H4(
n).map(({arrow:i,months:a})=>({ref:rt(i),months:a,enabled:!xs(i,1)})),year_field:s?rt(s):null}}var $4=/^(\d+(?:\.\d+)?) ?%?$/;function U4(t){let o=C0(t,"aria-valuenow"),e=o&&!t.hasAttribute("aria-valuetext")?$4.exec(
f(t))?.[1]:null;if(!e)return o;let[r,n]=[Number(t.ariaValueMin),Number(t.ariaValueMax??100)],s=100*(Number(o)-r)/(n-r);return[
Number(o),s].some(a=>Math.abs(a-Number(e))<1)||Number(e)<r||Number(e)>n?o:e}function Ho(t){return wt(t)?/^(checkbox|radio|submit|button|reset|image|file)$/.
test(t.type??"")?null:t.value??null:U4(t)}var ir=t=>[...t.files??[]].map(o=>o.name);var Go=t=>$(t,"select")?[...t.options]:[],Td=t=>Go(t).filter(o=>o.selected).map(o=>o.label);function V4(t){let o=p(t).filter(
y);return t.matches("label")||p(t).some(r=>r.matches("select"))?!1:o.some(r=>r.matches("[role=combobox], [aria-haspopup]\
, [aria-expanded]"))?!0:!(D(t)||o.some(r=>r.matches("button, a[href]")))&&o.some(r=>Pt(r)||Le(r)&&!st(r))}var kr=j(t=>{if(!$(
t,"select")||re(t)===t)return null;let o=t.nextElementSibling;return o&&y(o)&&V4(o)?o:null});function G4(t){if(re(t)!==t||
y(t))return kr(t);let o=T(t),e=r=>X(c(r),c(t))&&It(c(r),c(t));return(o&&p(o).find(r=>r!==o&&y(r)&&e(r)))??null}function vd(t){
let o=$(t,"select")&&G4(t);if(!o)return!1;let r=Z(o,a=>a.matches("[role=listbox], [role=menu], [role=option]")).split(`
`).map(a=>a.replace(/^[×✕\s]+|[×✕▾▼\s]+$/g,"")),n=Td(t),s=Go(t).filter(a=>a.label&&!n.includes(a.label));return!n.
every(a=>r.includes(a))&&s.some(a=>r.includes(a.label))}var Ad={recognises:t=>t.localName==="select",value:Ho,choices:Td};var q4=12,j4=44,K4=12,z4=28,X4=/^rgba\(.*, 0\)$|^rgb\(255, 255, 255\)$/;function qa(t){let o=m(t).borderTopLeftRadius;return Xt(
t)&&parseFloat(o)>=(o.endsWith("%")?50:c(t).height/2-1)}function kd(t){let[o,e]=K(t);return e&&c(o).width===c(t).width?o:
t}function Y4(t){let{width:o,height:e}=c(t);return!(e>=q4&&e<=j4&&o>=1.5*e&&o<=3*e)||!qa(kd(t))||t.querySelector("input")||
u(t,"label")?.control?!1:Ot(t)||!F(t)&&Pt(t)}var Nd=j(t=>{if(!t.firstElementChild||t.childElementCount>2||!Y4(t))return null;
let[o,e]=K(t).filter(s=>c(s).width>1&&s!==kd(t));if(!o||e||f(t))return null;let{width:r,height:n}=c(o);return Math.abs(r-
n)<=2&&n>=c(t).height/2&&qa(o)?o:null});function J4(t){let o=Nd(t);if(!o)return null;let[[e],[r]]=[o,t].map(n=>At(c(n)));
return m(t).direction==="rtl"?e<r:e>r}function Cd(t){let[{width:o,height:e},{borderTopWidth:r,backgroundImage:n}]=[c(t),
m(t)];return Math.abs(o-e)<=2&&e>=K4&&e<=z4&&parseFloat(r)>0&&n==="none"&&!it(f(t))}function Ld(t,o){if(!f(t)&&!p(t).slice(
1).some(y))return X4.test(m(t).backgroundColor)?!1:null;let e=p(t).filter(r=>y(r)&&(r.localName==="svg"||Q(r)));return e.
length>0&&e.every(o)||null}function Z4(t){if(!(Ot(t)||!N(t)&&Pt(t))||t.querySelector("input")||u(t,"label")?.control)return null;
if(Cd(t))return Ld(t,va);let[e]=Ot(t)||!it(f(t))?[]:K(t);return e&&Cd(e)&&!qa(e)?Ld(e,lp):null}var Rd=new h;function Id(t){
let o=Nd(t)?J4:Z4,e=o(t);if(e===null)return null;let r=(Rd.get(t)??new d).add(e);Rd.set(t,r);let n=ct().filter(s=>s.localName===
t.localName);return{value:e,basis:r.size>1||n.some(s=>o(s)===!e)?"change":"guess"}}function o0(t){pt(["pointerdown"],o=>{let[e]=o.composedPath();B(e)&&yt(()=>t(e))})}var Q4=["color","content","display","opacity","visibility","inset","margin","width","fill","mask-image"],tE=["transform",
"translate","scale","rotate","clip-path","border-width","box-shadow","stroke-dashoffset","padding","justify-content","fl\
oat","filter"],oE=20,Md="[role=switch][aria-checked]:not(input), [role=checkbox][aria-checked]:not(input)",Pd=new h,Dd=t=>$(
t,"input")?t.checked:t.ariaChecked==="true",ja=t=>y(t)&&!f(t)&&Xt(t);function eE(t){if($(t,"input")){let e=t.nextElementSibling,
r=y(t)?m(t).appearance==="none":!!e&&ja(e);return t.matches("[type=checkbox], [type=radio]")&&r}let o=ja(t)&&c(t).width>=
oE;return t.matches(Md)&&(o||p(t).slice(1).some(ja))}function J0(t){let o=u(t,"label")??T(t)??t;return rE(o)?nE(t):p(o)}
var rE=j(t=>vt(t)||p(t).filter(D).length>1),nE=t=>$(t,"input")&&t.nextElementSibling?[t,...p(t.nextElementSibling)]:p(t);
function Fd(t){let o=u(t,e=>Qt(m(e)));return(o?Xe(m(o)):Vt("rgb(255, 255, 255)")).at(0)}function sE(t,o){if(o.content!==
'""'&&!Mo(o))return Qt(m(t))||$(t,"input")?o.color:"";let e=(o.borderTopWidth==="0px"||o.borderRightWidth==="0px")&&o.borderBottomWidth!==
"0px",r=b(t,"::before"),n=Qt(o)||r.content!=="none"&&Qt(r);return e&&!n?o.borderBottomColor:""}function iE(t,o){let[[e],
r]=[Vt(sE(t,o)),Fd(t)];return!!e&&!!r&&L0(e,r)}var _d=t=>[...Q4,...tE].map(o=>t.getPropertyValue(o));function ar(t){let o=[
"::before","::after"].map(i=>b(t,i)).filter(i=>i.content!=="none"&&!iE(t,i)),e=b(t),n=e.backgroundImage==="none"&&(!Qt(e)||
Xe(e).length>0)&&Fd(t)?.join()||e.background;return[...[t.textContent,...["d","src","href"].map(i=>_(t,i))],n,..._d(e),...o.
flatMap(i=>[i.background,..._d(i)])]}function Bd(t){let o=J0(t),e=t.type==="radio"?xt(t):[];return[...o.flatMap(ar),...e.
map(r=>b(r).outlineStyle)].join()}function Ka(t){let o=Pd.get(t);return!o||o.checked===Dd(t)||o.looks!==Bd(t)?!1:!T(t)?.
getAnimations({subtree:!0}).length}function Wd(){o0(t=>{let o=u(t,"label")?.control??u(t,Md)??t;eE(o)&&Pd.set(o,{checked:Dd(
o),looks:Bd(o)})})}var Hd=new h;function $d(t){let o=[...xt(t),...J0(t)].filter(r=>r!==t),e=o.map(r=>["border-color","outline","font","text\
-decoration"].map(n=>b(r).getPropertyValue(n)));return[...o.flatMap(ar),...e].join()}var Ud=new h,Vd=t=>xt(t).flatMap(p).
flatMap(ar).join();function aE(t){let o=Hd.get(t);return!!o&&!o.rival.checked&&o.paint===$d(o.rival)}function cE(t){let o=[
...Ud.get(t)??[]].filter(([e,r])=>Vd(e)!==r);return o.length===1&&o[0][0]!==t}var Gd=t=>(aE(t)||cE(t))&&!document.getAnimations().
length;function qd(){o0(t=>{let o=u(t,"label")?.control??t;if(!$(o,"input")||!o.matches("[type=radio][name]:not(:checked\
)")||y(o))return;let e=nt(o.form??document,`[type=radio][name="${CSS.escape(o.name)}"]`),r=e.find(i=>i.matches(":checked"));
Ud.set(o,new g(e.filter(i=>i!==r).map(i=>[i,Vd(i)])));let[n,s]=[o,r].map(i=>i&&xt(i).map(a=>b(a).background).join());r&&
$(r,"input")&&n!==s&&Hd.set(o,{rival:r,paint:$d(r)})})}var Xa=(t,o)=>t.filter(e=>o.test(e)&&!ql.test(e)&&!e.includes(":"));function za(t,o,e){let r=Xa(ze(t),o),n=r.filter(s=>t.
classList.contains(s));return r.length>0&&n.length>0!==e}function zd(t,o){if(!Ct(t))return za(t,T0,o);if(!o&&Xa([...t.classList],
T0).length)return!0;let e=J0(t).filter(n=>Xa(ze(n),T0).length);return e.length>0&&e.every(n=>za(n,T0,o))||!wt(t)&&za(t,aa,
o)}function fE(t,o){return t.indeterminate||o?.basis==="mixed"?{value:t.checked,basis:"mixed"}:Ka(t)||t.checked&&Gd(t)?{
value:!t.checked,basis:"conflict"}:!y(t)&&zd(t,t.checked)?{value:t.checked,basis:"conflict"}:o&&o.value!==t.checked?{...o,
basis:"conflict"}:{value:t.checked}}var jd=new h;function lE(t){let e=he(t).filter(i=>i.matches("svg, i")).flatMap(i=>[...vr(
i),i.textContent.trim()]),[r,n]=[Yl,Jl].map(i=>e.some(a=>i.test(a)));if(r===n||t.querySelector("input, [aria-checked]"))
return null;let s=(jd.get(t)??new d).add(!!r);return jd.set(t,s),{value:!!r,basis:s.size>1?"change":"guess"}}function r0(t){
let o=te(t,"aria-checked","aria-pressed");return $(t,"input")&&t.matches("[type=checkbox], [type=radio]")?fE(t,o):o&&(zd(
t,o.value)||Ka(t))?{...o,basis:"conflict"}:!o&&t.matches("[role=menuitem], li")?lE(t)??Kd(t):o??uE(t)??Kd(t)??pE(t)??Id(
t)}function uE(t){let o=t.matches("[role=option]")?t.querySelector("input[type=checkbox]"):null,e=te(t,"aria-selected");
return o&&$(o,"input")&&e?.value===o.checked?e:null}var pE=t=>t.matches("[role=treeitem]")&&K(t).some(o=>!o.matches("inp\
ut")&&Y(o,"checkbox")&&y(o))?te(t,"aria-selected"):null;function Kd(t){if(wt(t)||!Y(t,J.toggle))return null;let o=_(t,"d\
ata-state");if(/^(checked|on|unchecked|off)$/.test(o))return{value:/^(checked|on)$/.test(o),basis:"aria"};let e=Uo(t).filter(
r=>Y(r,J.toggle));return M0(t,aa,e)}var e0=t=>r0(t)?.value??null,Nr=t=>!Ct(t)&&!t.hasAttribute("aria-pressed")&&!t.hasAttribute(
"aria-expanded")&&e0(t)!==null&&ht(t)&&y(t)&&!it(f(t))&&!p(t).slice(1).some(D)&&!u(t,o=>Ct(o)||o.control),Xd={recognises:t=>e0(
t)!==null,checked:e0};var Ya=W("button","tab"),dE=t=>W("radio","option")(t)||Yd(t);function Yd(t){return!Ya(t)||t.matches("[aria-haspopup], [a\
ria-expanded]")?!1:Uo(t).filter(Ya).length>1&&(e0(t)??D0(t))!==null}function Ss(t){let o=p(t).find(e=>D(e)&&G(e));return!!o&&
(W("radio","checkbox")(o)||Yd(o))}function Ja(t){let o=K(T(t)??t).filter(G),e=r=>Ya(r)&&!r.firstElementChild&&!r.matches(
"[aria-haspopup], [aria-expanded]")&&!rs(r);return o.length>1&&o.every(e)}function Za(t){return wt(t)||D(t)&&!t.matches(
"[role=listbox]")?[]:t.matches("fieldset, [role=listbox], [role=radiogroup], [role=group]")?p(t).filter(o=>dE(o)&&o.localName!==
"option").filter(o=>e0(o)??D0(o)).map(ut):[]}var Jd={recognises:t=>t.matches("[role=listbox]")&&t.querySelector("[role=o\
ption]")?.checkVisibility(),choices:Za};var mE=5,Qd=2,hE=3,gE=60,Q0="[role=listbox], [role=menu], [role=tree]",bE=`${Q0}, [role=option], label, legend, [aria-li\
ve], [role=alert]`,Z0=j(t=>{let o=s=>F(s)&&!w(s,t)&&y(s)&&!s.matches("[role=listbox]"),e=hE*c(t).height+gE,r=U(T(t),mE),
n=r.findIndex(s=>c(s).height>e||p(s).some(o));return n<0?r:r.slice(0,n)});function tn(t){return t.localName!=="input"?t:
Z0(t).find(Xt)??Z0(t).at(-1)??t}var OE=t=>(/placeholder(?=$|[\s_-])/.test(mo(t).replace(/\S*:\S*/g,""))||tc(t)||t.matches(
Wt.prompt))&&!t.matches(Wt.choiceCalledPlaceholder)&&!p(t).some(F),tc=t=>t.matches('[data-placeholder=""], [data-placeho\
lder=true]'),tm=t=>/^(text|email)$/.test(t.type??"")&&!parseFloat(m(t).borderBottomWidth),om=t=>U(T(t),Qd).some(o=>Y(o,J.
select)&&Z0(t).includes(o))&&tm(t)&&!t.readOnly,Ir=t=>t.matches("[tabindex]:not([tabindex='-1'], [role], a)")&&!N(t)&&(Y(
t,J.dropdown)||U(t,Qd).some(o=>Y(o,J.select))),Ts=t=>(Ot(t)||!N(t)&&(Pt(t)||Le(t)))&&rs(t),Ne=t=>t.localName==="input"&&
(t.matches("[role=combobox], [aria-haspopup=listbox]")||om(t))&&!t.matches("[aria-haspopup=dialog]:not([aria-autocomplet\
e=both])"),Ie=t=>t.localName!=="select"&&(N(t)==="dropdown"||t.matches("[aria-haspopup=listbox]")||Ir(t)||Ne(t)),n0=t=>!F(
t)&&(t.matches("[aria-haspopup]:not([aria-haspopup=false], [aria-haspopup=dialog]), [role=menu][aria-expanded]")||Ir(t)),
Qa=new h;function on(t){let o=oc(t)??t;return!!o.value&&o.value===Qa.get(o)}function oc(t){if(wt(t)||!t.matches("[role=c\
ombobox]"))return null;let[o,e]=p(t).filter(r=>wt(r)&&st(r)&&y(r));return o?.value&&!e&&!it(Z(t,s0(t)))?o:null}var em=t=>(Ne(
t)||!!oc(t))&&on(t)&&w(t,ft())&&(t.matches("[aria-expanded=true]")||om(t));function rm(){pt(["input"],t=>{let[o]=t.composedPath();
t.isTrusted&&B(o)&&Qa.set(o,o.value)}),pt(["pointerdown","keydown"],t=>{let o=ft(),e="key"in t?t.key==="Enter":t.composedPath()[0]!==
o;o&&e&&t.isTrusted&&Qa.delete(o)})}var wE=(t,o)=>X(t,o)&&t.left<o.left&&t.height<2*o.height;function s0(t){let o=`${_(t,
"aria-labelledby")} ${_(t,"aria-describedby")}`.split(/\s+/),e=t.localName==="input"?o.filter(Boolean):[],r=i=>t.localName===
"input"&&ot(i)&&f(i)===t.ariaLabel,n=i=>{let[{top:a,bottom:l},[,M]]=[c(tn(t)),At(c(i))];return ot(i)&&(M<a||M>l)},s=i=>{
let a=t.localName==="input"&&u(i,"[role=listbox]"),l=a&&!ot(a)?p(a).filter(M=>M.matches("[role=option]")):[];return l.length>
0&&l.every(M=>wE(c(M),c(t)))};return i=>i.matches(bE)&&!s(i)||OE(i)||zr.test(m(i).fontFamily)||i.ariaHidden==="true"&&!it(
f(i))||e.includes(i.id)||r(i)||n(i)}function nm(t){let o=Z(tn(t),s0(t));return it(o)?o:""}function Es(t,o){let e=s0(o);return K(
t).filter(r=>!e(r)&&it(Z(r,e))).flatMap(r=>Xt(r)&&!p(r).some(F)?[r]:Es(r,o))}var Zd=t=>(Z(t,D)||f(t)).replace(/^[×✕]\s*|\s*[×✕]$/g,
"");function xE(t){let[o,e]=[tn(t),s0(t)],r=Es(o,t);return it(Z(o,n=>e(n)||r.includes(n)))?[]:r.length||t.localName!=="i\
nput"||t.value?r.map(Zd):Es(Z0(t).at(-1)??o,t).filter(n=>!D(n)).map(Zd)}function yE(t){let o=tm(t)?Z0(t).find(Xt):null,e=n=>ht(
n)&&!it(f(n)),r=n=>/\s[×✕]$/.test(f(n))||!ht(n)&&p(n).some(e);return!!o&&Es(o,t).some(r)}function SE(t){return t.type===
"file"?ir(t):(t.localName==="input"?Ne(t)||yE(t):t.matches("[role=combobox]")||Ir(t))?xE(t):Za(t)}var ec={recognises:()=>!0,
value:t=>Ho(oc(t)??t),choices:SE,checked:()=>null};var sm=24,im=6,EE=.8,am=4,se="[role=option], [role^=menuitem], [role=treeitem]",vs=new h,Cs=new h,cm=null,qo=t=>kr(t)??tn(
t);function nc(t){let o=qo(t),e=U(o,am).filter(n=>n.matches("[role=combobox], [aria-haspopup]")),r=p(o).filter(n=>!u(n,s=>s.
matches(se)));return[t,...r,...e]}function sc(t){let o=nc(t).flatMap(e=>e.getAttribute("aria-expanded")??[]);return o.length?
o.includes("true"):null}var fm=t=>[...Ee(t,"aria-controls"),...Ee(t,"aria-owns")];function lm(t,o){return U(t).filter(r=>!w(
r,o)).find(r=>ot(r)&&y(r)&&f(r))??null}var As=t=>p(t).some(o=>o.matches(`${Q0}, ${se}`)&&y(o));function TE(t){let o=nc(t).
flatMap(fm).filter(e=>!w(e,t)).flatMap(e=>lm(e,t)??(As(e)&&f(e)?e:[]));return ic(o)}var ic=t=>[...new d(t)].filter(o=>!t.
some(e=>e!==o&&w(e,o)));function um(t,o){if(!t.length)return[];let e=nc(o),r=ct().filter(n=>n.matches("[role=combobox], \
[aria-haspopup]")&&!e.includes(n)).filter(n=>!t.some(s=>w(s,n))).flatMap(fm).filter(n=>!w(n,o));return t.filter(n=>!r.some(
s=>w(s,n)||w(n,s)))}function pm(t){let o=e=>{(!Lt(e)||e.checkVisibility({opacityProperty:!0}))&&(!y(e)||t(e))&&K(e).forEach(
o)};o(document.documentElement)}function vE(t){let o=vs.get(t);if(!o)return[];let e=[];pm(i=>{let a=!o.has(i)&&!w(i,t);return a&&
(f(i)||p(i).some(st))&&e.push(i),!a});let r=qo(t),n=i=>u(i,Q0)||As(i)||p(i).some(ot),s=e.flatMap(i=>{let a=lm(i,t);if(a||
n(i))return a??i;let l=t.localName==="input"&&w(r,i);return It(c(i),c(r))&&!l?i:[]});return um(ic(s),t)}var AE=(t,o)=>It(
t,o)&&t.top<=o.bottom+sm&&t.bottom>=o.top-sm,CE=(t,o)=>Math.abs(c(t).left-c(o).left)<=im&&Math.abs(c(t).top-c(o).bottom)<=
im&&f(t).split(`
`).length>2;function LE(t){let o=qo(t),e=sc(t);if(!(e??(w(o,ft())||t===cm)))return[];let r=a=>(ot(a)||a.matches(Q0))&&!w(
a,t)&&y(a)&&f(a)&&AE(c(a),c(o)),n=um(ic(ct().filter(r)),t),s=a=>As(a)||t===ft()&&CE(a,o),i=n.filter(a=>ot(a)&&s(a)||Ga([
a]).length);return i.length||!e?i:n.filter(a=>As(a)||!w(o,a))}function ie(t){let o=TE(t);if(o.length)return o;let e=(Cs.
get(t)??[]).filter(r=>r.isConnected&&y(r));return e.length?e:vE(t)}var rc=t=>sc(t)!==!1&&ie(t).length>0;function dm(t){if(vs.
delete(t),rc(t)||Cs.set(t,LE(t)),cm=t,rc(t))return!0;let o=new x;pm(e=>!!o.add(e));for(let e of U(ft()))o.add(e);return vs.
set(t,o),!1}function mm(t){return Cs.set(t,ie(t)),vs.delete(t),!0}var hm=t=>Cs.get(t)??[],ac=t=>rc(t)&&(!!sc(t)||ie(t).some(
o=>p(o).some(ot)));function gm(t){let o=u(t,"[role=menu], [role=listbox]"),e=U(o,am).find(ot);if(!o||!e||u(o,"nav, aside\
, header"))return!1;let[{width:r,height:n},{clientWidth:s,clientHeight:i}]=[c(e),document.documentElement];return Math.max(
r/s,n/i)<EE&&f(e)===f(o)}var bm=t=>o=>o.dispatchEvent(new KeyboardEvent(t,{key:"Unidentified",bubbles:!0,composed:!0})),Ls=bm("keydown"),Rs=bm("k\
eyup");function Om([t,o,e]){let r=et(t);if(!r||!$(r,"select"))return!1;let n=ft(),s=n&&st(n)?n:null;s&&r.focus({preventScroll:!0});
let i=Go(r);if(!r.isConnected||o.some(a=>i[a]?.label!==e[a]))return!1;r.selectedIndex=-1;for(let a of o)i[a].selected=!0;
return r.dispatchEvent(new A("input",{bubbles:!0,composed:!0})),r.dispatchEvent(new A("change",{bubbles:!0})),ft()===r&&
s?.focus?.({preventScroll:!0}),!0}function wm(t){let o=n=>ge(n)||ot(n)&&p(n).filter(D).length>1,e=u(T(qo(t)),o);return e?
U(T(qo(t))).filter(n=>w(e,n)&&!ht(n)).find(n=>f(n)===f(e))??e:document.body}function cc(t,o){let[e,r]=At(c(t)),n={bubbles:!0,
composed:!0,pointerType:"mouse",detail:1,clientX:e,clientY:r};for(let s of o)t.dispatchEvent(new PointerEvent(s,n))}var fc=[
"pointerdown","mousedown","pointerup","mouseup"];function xm(){let t=wm(ft()??document.body);return ft()?.blur?.(),cc(t,
fc),!0}function ym(t){let o=u(t,"details[open] > summary")??wm(t);return st(t)&&ys(ie(t))&&(t.focus?.({preventScroll:!0}),
cc(o,["mousedown"])),ft()?.blur?.(),cc(o,ge(o)?fc:[...fc,"click"]),!0}function Sm(t){return(window===top||document.hasFocus())&&
w(Ye(t)?.around??t,ft())}var RE=/^(text|email|password|search|tel|url|textarea)$/,Em="cuelog-probe",cr=null,lc=null,en=!1,Tm=t=>U(t).findLast(Wn)??
t;function kE(t){let o=tt(t);if(visualViewport?.scale!==1||!yo(t)||$p(o))return null;let e=t0(t);return e&&(cr={accepted:G0(
t).map(Tm),hit:null}),e}function NE(t){return!$(t,"input")&&!$(t,"textarea")||!RE.test(t.type)||t.readOnly||(t.select(),
t.focus(),Ls(t),ft()!==t)?!1:(lc=t,cr={accepted:[Tm(t)],hit:null},!0)}function vm({gesture:t,ref:o}){let e=et(o);return e?
t==="click"?kE(e):NE(e)?[]:null:null}function uc(){let[t,o]=[cr?.hit===!1,lc];return cr=null,lc=null,o?.isConnected&&!t&&
Rs(o),t}var IE=()=>!dispatchEvent(new A(Em,{cancelable:!0}));function Am(t){let o=et(t),e=r=>r.matches("iframe, frame, e\
mbed, object");en=!!o&&!p(tt(o)).some(e)&&IE()}function _E(t){if(!cr||!t.isTrusted)return;let{accepted:o}=cr;cr.hit??=t.
composedPath().some(e=>o.includes(e)),!cr.hit&&(t.preventDefault(),t.stopImmediatePropagation())}function Cm(){pt(["poin\
terdown","mousedown","pointerup","mouseup","click","beforeinput"],_E),pt(["pointerdown"],t=>{t.isTrusted&&(en=!1)}),Ze(Em,
t=>t.preventDefault())}var ME=3,PE=1e4,DE='img:is([alt=""], :not([alt])):is([src$=".gif" i], [src$=".svg" i], [src^="data:image/gif"], [src^="d\
ata:image/svg"])',FE=({effect:t,playState:o})=>o==="running"&&t?.getComputedTiming().endTime===1/0,pc=t=>FE(t)&&Number(t.
effect?.getComputedTiming().duration)<=PE,BE=t=>t.getKeyframes().some(o=>o.rotate??/rotate/.test(`${o.transform}`));function WE(t){
return[...g.groupBy(t,({target:e,pseudoElement:r})=>r?e:e?.parentElement)].flatMap(([e,r])=>r.length>=ME?[e]:[])}var Lm=kt(
()=>{let t=document.getAnimations().filter(pc).map(({effect:r})=>r),o=nt(document,"animateTransform[type=rotate][repeatC\
ount=indefinite]"),e=[...t.filter(BE).map(({target:r})=>r),...WE(t),...o].filter(B);return new d(e.map(r=>u(r,"svg")??r).
filter(r=>!f(r)))}),Rm=t=>Y(t,J.spinner)||t.matches("[role=progressbar]:not([aria-valuenow])"),km=new d;function Nm(t){km=
t}var Im=t=>t.matches(DE)&&!u(t,o=>D(o)||o.matches("tr, li"))&&[...km].some(o=>w(o,t)&&!f(o===t?o.parentElement??o:o));var ks=class{constructor(o){this.loading=o}before=null;lines=[];invalid=new d;hash="";typedIn=null;press=null;view=null;filled=!1;lost=null;reverted=[];readsTooltips=!1;changes=new d;touched=new d;frames=[];left=new d;errors=[];leaving=!1;blocked=!1;upload=null;rewritten=new x;activity=0;timers=new g;reading=0;awaitsFrame=!1;busyAt=0;postedAt=-1/0;handedOverAt=-1/0;settled=!1;activityTold=0;framesTold=0},
H=new ks(!0);function _m(){H=new ks(!1),Nm(H.touched)}var Mm=new x;function Ns(t,o){if(Mm.has(t))throw new E("cuelog has wrapped one native twice.");let e=new C(t,o);return Mm.
add(e),e}function dt(t,o,e){let r=t?.[o];!t||typeof r!="function"||(t[o]=Ns(r,{apply:(n,s,i)=>e(()=>Reflect.apply(n,s,i),
i,s)}))}function Is(t,o){let e=window[t];if(typeof e!="function")return;let r=Ns(e,{construct:(n,s,i)=>o(()=>Reflect.construct(
n,s,i),s)});e.prototype.constructor=r,window[t]=r}function _s(t,o,e){let r=Object.getOwnPropertyDescriptor(t,o);r?.configurable&&
Object.defineProperty(t,o,{...r,set(n){e(this,n,()=>r.get?.call(this)),r.set?.call(this,n)}})}function Pm(t,o,e){let r=Object.
getOwnPropertyDescriptor(t,o);if(!r?.configurable||!r.get)return;let n=Ns(r.get,{apply(s,i){let a=Reflect.apply(s,i,[]);
return e(i,a),a}});Object.defineProperty(t,o,{...r,get:n})}function Dm(t,o,e){let r=Object.getOwnPropertyDescriptor(t,o);
if(!r?.configurable||!r.get)return;let n=Ns(r.get,{apply:(s,i)=>e(Reflect.apply(s,i,[]))});Object.defineProperty(t,o,{...r,
get:n})}var Fm=["click","dblclick","auxclick","contextmenu","mousedown","mouseup","pointerdown","pointerup","keydown","keyup","k\
eypress","beforeinput","submit","dragstart","dragend","drop"],HE=new d(Fm),dc=new h,Bm=t=>t.handleEvent??t,mc=t=>Function.
prototype.toString.call(Bm(t));function $E(t,o,e){if(!HE.has(o)||!e||typeof Bm(e)!="function"||t===window&&mc(e).includes(
"_hitTargetInterceptor"))return;let r=dc.get(t)??new g;dc.set(t,r.set(o,(r.get(o)??new d).add(e)))}var rn=(t,o)=>t.flatMap(
e=>[...o].flatMap(r=>{let n=[...dc.get(e)?.get(r)??[]],s=Reflect.get(e,`on${r}`);return typeof s=="function"?[...n,s]:n})),
Ms=t=>rn([t],["click","mousedown"]).length>0,Wm=()=>rn([window,document,document.body],["keydown"]).length>0;function Hm(t){
let o=u(t,D)??t,e=[],r=t;for(;r&&r!==o;r=T(r))e.push(r);return[...e,o]}function UE(t,o){let e=t.composedPath().filter(B),
{clientX:r,clientY:n}=t;return{parts:yt(()=>Hm(o)),point:"clientX"in t?[r,n]:null,types:new d,heardBy:new d,deaf:new d(e),
slipped:!1,heard:Wn(o)||e.some(s=>Reflect.get(s,"protocol")==="javascript:")}}function VE({parts:t,point:o,heardBy:e},r){
let n=t[t.length-1];if(!o||!H.typedIn||e.size||n.type!=="submit"||!n.form)return!1;let{top:s,bottom:i,height:a}=n.getBoundingClientRect();
return a>0&&(o[1]<s||o[1]>i)&&!r.includes(n)}function GE(t){let o=t.composedPath(),[e]=o;if(!B(e)||!(t.isTrusted||H.press))
return;H.press??=UE(t,e);let{press:r}=H;r.types.add(t.type),t.type==="click"&&t.isTrusted&&(r.slipped=VE(r,o));for(let n of o){
let s=rn([n],[t.type]);s.length&&(r.heard=!0,r.deaf.delete(n),B(n)&&r.parts.includes(n)&&s.forEach(i=>r.heardBy.add(i)))}}
function $m({parts:t,point:o,types:e,heardBy:r,deaf:n,heard:s,slipped:i}){if(!s||i)return"lost";let a=!t[t.length-1].isConnected,
l=a&&(o?Dt(o):ft()),M=l?yt(()=>Hm(l)):t,P=new d([...r].map(mc));if(rn(M,e).some(z=>!P.has(mc(z))))return"lost";if(P.size)
return"heard";let V=[...n].filter(z=>z!==document.body&&z!==document.documentElement);return a||rn(V,e).length?"lost":"h\
eard"}function Um(){pt(Fm,GE),dt(EventTarget.prototype,"addEventListener",(t,[o,e],r)=>{$E(r??window,o,e),r&&/^(mouse)?wheel$/.
test(o)&&Tp(r),t()})}function qE(t,o){let e={key:o,code:o===" "?"Space":"Slash",bubbles:!0,composed:!0,cancelable:!0},r=new KeyboardEvent("ke\
ydown",e),n=null;return r.preventDefault=()=>n??=r.currentTarget,t.dispatchEvent(r),t.dispatchEvent(new KeyboardEvent("k\
eyup",e)),n?!U(t).some(s=>s===n):!w(t,ft())}function Vm([t,o]){let e=et(t);return!e||!Wm()||!w(e,ft())?!1:[...o].some(r=>qE(
e,r))}function jE(t){let{anchorNode:o,anchorOffset:e,isCollapsed:r}=getSelection()??{};if(!t.isContentEditable||!o||!r||
!t.contains(o))return!1;let n=document.createRange();return n.setStart(t,0),n.setEnd(o,e??0),!`${n}`&&!!t.textContent.trim()}
var hc=null,Gm=!1,qm=()=>Gm||!!hc&&jE(hc);function jm(){pt(["input"],t=>{let[o]=t.composedPath();!t.isTrusted||!B(o)||(hc=
o,Tt.setTimeout(()=>{Gm=!o.isConnected&&vt(ft()??document.body)},0))})}var KE=600,zE=3,XE=160,gc=W("row","item","card","option"),ae=t=>K(t).flatMap(o=>N(o)?o:ae(o)).filter(W("cell"));function Rt(t){
let o=N(t)==="row"?ae(t).filter(y):[];if(o.length)return o;let e=K(t).filter(y);return e.length===1&&N(e[0])!=="cell"&&!Q(
e[0])?Rt(e[0]):e}var Ds=t=>t.length>1&&t.every(o=>X(c(o),c(t[0]))),zm=t=>K(t).flatMap(o=>m(o).display==="contents"?zm(o):
o.checkVisibility()&&!ot(o)?[o]:[]),YE=t=>!f(t).includes(`
`)&&!p(t).some(o=>D(o)&&f(o)!==f(t)),JE=t=>[t.previousElementSibling,t.nextElementSibling].some(o=>o?.className===t.className&&
m(o).display===m(t).display),ZE=j(t=>{if(!m(t).display.endsWith("grid")||vt(t)||u(t,gc))return[];if(JE(t))return[];let o=zm(
t),e=[];for(let s of o){let i=e.at(-1),a=i?.at(-1);i&&a&&c(s).left>c(a).left?i.push(s):e.push([s])}let r=e.filter(s=>s.length>=
zE),n=o.filter(YE).length>o.length/2&&!o.some(s=>gc(s)||c(s).height>XE);return r.length>1&&n?r:[]}),QE=j(t=>{let o=K(t).
filter(r=>N(r)==="list"&&y(r)),e=(r,n)=>Ds(Rt(r))&&Rt(r).length===Rt(o[0]).length&&Rt(r).every((s,i)=>Math.abs(c(s).left-
c(Rt(o[0])[i]).left)<1)&&(n===0||!X(c(r),c(o[n-1])));return o.length>1&&o.every(e)?o:[]}),Ps=t=>[...ZE(t),...QE(t).map(o=>[
o])];function i0(t){let o=u(t,W("row","card")),e=u(T(t),r=>r===o||Ps(r).length);return(e&&Ps(e).find(r=>r.some(n=>w(n,t))))??
null}function Xm(t){let o=t.flatMap(p),e=o.find(i=>Ps(i).length);if(!e||o.some(i=>gc(i)&&y(i)&&!w(e,i)))return null;let r=Ps(
e),[n,...s]=r.map(i=>i.length>1?i:Rt(i[0]));return a0(n,s)?r.slice(1):r}var nn=t=>p(t).filter(Q).every(o=>Number(m(o).fontWeight)>=
KE),t2=t=>!!t&&/^\P{L}*\d\P{L}*$/u.test(f(t));function a0(t,o){let e=t.filter(f),r=i=>F(i)&&N(i)!=="checkbox"||Ot(i);return e.
some(i=>/\d/.test(f(i))||p(i).some(r))||!Ds(e)||!o.length?!1:e.every(nn)&&!o.some(i=>i.every(nn))||t.some((i,a)=>f(i)&&o.
every(l=>t2(l[a])))}var Km=t=>t.childElementCount===1&&t.firstElementChild?.matches("[colspan]:not([colspan='1'])")&&!!t.
textContent.trim()&&!t.querySelector("input, select, textarea, table");function Ym(t){let o=t.closest("tr"),e=[...o?.closest(
"table")?.rows??[]].filter(y);if(!o||!Km(o)||f(o)!==f(t))return[];let r=i=>Km(i)&&i.firstElementChild?.className===o.firstElementChild?.
className,[,...n]=e.slice(e.indexOf(o)),s=n.findIndex(r);return e.filter(r).length>1?[o,...s<0?n:n.slice(0,s)]:[]}var o2=80,Jm=20,e2=10,Zm=10,r2=4,n2=3,s2=20,bc=t=>c(t).height<=o2&&Ds(Rt(t)),Fs=(t,o)=>Math.abs(t-o)<=Jm;function Bs(t,o){
let[e,r]=[c(t),c(o)];if(X(e,r)||!Fs(e.left,r.left)||!Fs(e.right,r.right)||!bc(o))return!1;let[n,s]=[t,o].map(a=>Rt(a).map(
l=>c(l).left)),i=n.slice(1).filter(a=>s.slice(1).some(l=>Fs(l,a)));return i.length>0&&2*i.length>=Math.max(n.length,s.length)-
1}function Qm(t,o){return w(t,o)||c(t).width<c(o).width-Jm?!1:Bs(o,t)||K(t).slice(0,r2).some(e=>Qm(e,o))}var Ws=t=>T(U(t,
Zm).at(-1)??t)??t,i2=t=>U(t,Zm).some(o=>K(T(o)??o).some(e=>Qm(e,t)));function be(t){return U(t,e2).filter(e=>K(e).length>
1).findLast(e=>bc(e)&&i2(e))??null}function th(t){let[o,...e]=Rt(t).map(r=>c(r).width);return e.every(r=>Fs(r,o))}function Hs(t){
let o=t.filter(e=>e.childElementCount>=n2&&bc(e));for(let[e,r]of o.slice(0,s2).entries()){let n=o.slice(e+1).filter(s=>Bs(
r,s));if(a0(Rt(r),n.map(Rt)))return n}return[]}var a2=4,xc=12,c0=2,sn=W("table"),c2=W("row"),Oc=kt(()=>ct().filter(t=>sn(t)&&!Lt(t))),ce=j(t=>p(t).filter(o=>c2(o)&&u(o,
sn)===t&&y(o))),yc=(t,o)=>o.left<=t.right+c0&&o.right>=t.left-c0&&Math.abs(o.top-t.top)<=c0&&Math.abs(o.bottom-t.bottom)<=
c0,f2=(t,o)=>!w(t,o)&&!w(o,t)&&Math.abs(c(t).top-c(o).top)<=xc&&ce(t).length>1&&ce(t).length===ce(o).length&&ce(t).every(
(e,r)=>yc(c(e),c(ce(o)[r]))),wc=j(t=>{let o=new d([t]);for(let e of o)for(let r of Oc())f2(e,r)&&o.add(r);return Oc().filter(
e=>o.has(e))});function oh(t,o){let e=wc(o),r=e.length>1?ce(o).indexOf(t):-1;return r<0?[t]:e.map(n=>ce(n)[r])}var eh=t=>t.
matches("thead th, thead td, [role=columnheader]")||l2(t),l2=t=>t.localName==="th"&&!t.parentElement?.querySelector(":sc\
ope > td"),an=t=>sn(t)&&ce(t).length>0&&ce(t).every(o=>Rt(o).every(eh)),u2=(t,o)=>Math.abs(c(t).left-c(o).left)<=c0;function p2(t,o){
let[e]=At(c(o));return c(t).left<e&&e<c(t).right}function d2(t,o){let e=p(o).filter(i=>!Lt(i)),r=e.find(sn);if(r){let i=ce(
r).some(a=>c(a).height>c0&&Rt(a).some(eh));return u2(r,t)&&c(r).top-c(o).top<=xc&&!i}let n=Rt(ce(t).at(-1)??t),s=i=>i.length===
n.length&&i.every((a,l)=>p2(a,n[l]));return n.length>1&&e.some(i=>f(i)&&s(Rt(i)))}var m2=j(t=>{if(!an(t))return null;let o=U(
t,a2).flatMap(r=>mt(r,1)).find(B);return o&&Math.abs(c(o).top-c(t).bottom)<=xc&&d2(t,o)?o:null});function h2(t){let o=m2(
t);return o?[t,p(o).find(sn)??o]:[t]}function _e(t){let o=Oc().map(h2).find(e=>e.length>1&&e.includes(t));return o||(wc(
t).length>1?wc(t):[t])}var g2=7,Ec=W("row"),Sc=t=>_(t,"aria-rowindex")||_(t,"row-index"),b2=j(t=>{let o=p(t).filter(e=>Ec(e)&&y(e));return g.groupBy(
o,e=>u(e,W("table"))===t?Sc(e):"")});function co(t){let o=Ec(t)?u(t,W("table")):null;return(o&&Sc(t)?b2(o).get(Sc(t)):null)??
(o?oh(t,o):[t])}function rh(t){let o=K(t),e=s=>N(s)===N(t)&&K(s)[0]?.localName===o[0].localName,n=(N(t)==="item"||Co(t)===
"treeitem")&&!Q(t)?o.filter(s=>!p(s).some(e)):o;return n.length&&n.length<o.length?n:null}function nh(t){let o=n=>yc(c(t),
c(n)),e=U(t,g2).at(-1)??t,r=e.parentElement===document.body?document.body:e;return[...co(t),...p(r).filter(n=>Ec(n)&&o(n)&&
y(n))]}var O2=3,w2=2,cn=W("row"),fn=W("row","item","card","option"),x2=W("table","list","dialog","form"),Jt=t=>`${t.localName}.${t.
classList[0]??""}`,vo=j(t=>{let o=T(t);if(!o)return[];let e=s=>K(s)[0]?.localName,[r,n]=[Jt(t),e(t)];return K(o).filter(
s=>Jt(s)===r&&e(s)===n&&!Lt(s))}),go=t=>vo(t).length>1,Oe=t=>p(t).some(o=>o!==t&&(D(o)||o.onclick)),ih=t=>go(t)&&Oe(t),y2=t=>Ht(
t)&&m(t).display!=="inline-block"||N(t)==="cell",ah=(t,o)=>f(t)!==f(o)||Oe(t),S2=(t,o,e)=>Y(t,e==="card"?J.card:J.holder)&&
(ah(t,o)||go(t));function E2(t,o){let e=vo(t).filter(n=>n!==t);if(!e.length)return!1;let r=n=>N(n)==="card"||Y(n,J.card);
return o==="card"&&u(T(t),r)?!1:Oe(t)||e.some(Oe)||!X(c(t),c(e[0]))}var _r=t=>Mo(m(t))&&!Ot(t)&&!!Z(t,D);function T2(t,o){
if(o!=="card"||!_r(t)||u(t,r=>fn(r)||Y(r,J.card)))return!1;let e=r=>Jt(r)===Jt(t)&&_r(r)&&f(r).includes(`
`);return K(T(t)??t).some(r=>r!==t&&e(r)&&X(c(r),c(t)))}var v2=t=>_r(t)&&K(T(t)??t).some(o=>_r(o)&&Oe(o)&&m(o).padding===
m(t).padding&&(c(o).left>c(t).right||c(o).right<c(t).left)),A2=(t,o)=>!o||!Oe(o)&&Oe(t)&&!v2(o)&&c(t).height<O2*c(o).height&&
!p(t).some(ih),C2=(t,o)=>K(t).some(e=>w(e,o)&&ih(e)),L2=(t,o,e)=>S2(t,o,e)||T2(t,e),R2=t=>x2(t)||t.localName==="main",k2=(t,o)=>N(
t)==="form"&&(!o||!Oe(o)&&go(t)&&_r(t));function N2(t,o){let e=null;for(let r of U(t)){if(fn(r))return r;if(R2(r))return k2(
r,e)?r:e;if(!y2(r)){if(L2(r,t,o))return r;if(ah(r,t)){if(E2(r,o))return e&&C2(r,t)?e:r;if(A2(r,e)&&(e=r),r.localName==="\
section")break}}}return e}function jo(t,o){let e=o==="row"?u(t,cn):null;if(e)return e;let r=N2(t,o);return o==="card"&&r&&
N(r)==="item"?u(r,Us)??r:o==="row"&&r&&!fn(r)?I2(r,t):r}function I2(t,o){let e=be(o);return!e||!w(e,t)?t:f(t)===f(o)&&!p(
t).some(n=>Ot(n)&&y(n))||!th(e)?e:t}var Me=t=>t.matches("th, [role=columnheader]");function _2(t){let o=T(t);return!!o&&
N(o)!=="table"&&Y(o,J.notData)&&p(o).some(Me)}var M2=t=>!f(t)&&c(t).height<=w2,P2=t=>!t.nextElementSibling&&(Wu.test(f(t))||
Hu.test(f(t))&&!Z(t,D));function Tc(t){let[o]=t.nextElementSibling?[]:ae(t).filter(f);return!!t.closest("tfoot")||!!o&&$u.
test(f(o))}function D2(t){if(P2(t)||M2(t)||wa.test(f(t))&&vo(t).length<=2)return!1;if(!cn(t))return!Y(t,J.notData);let o=ae(
t);return t.closest("thead")||Tc(t)||_2(t)||o.length&&o.every(Me)?!1:!(o.length===1&&(o[0].colSpan??1)>1)&&!o.some(r=>r.
matches("[role=columnheader]"))}var ch=(t,o)=>fn(t)&&wa.test(f(t).toLowerCase().replace(o.toLowerCase(),"\u2026"));function F2(t){
let o=cn(t)&&!t.previousElementSibling&&!t.nextElementSibling?ae(t):[],[e,r]=o.filter(n=>f(n)||n.firstElementChild);return o.
length>2&&!!e&&!r&&/^(\p{L}+ ){2}/u.test(f(e))&&!Oe(e)}var B2=t=>!t.previousElementSibling&&!t.nextElementSibling&&!t.firstElementChild&&
Y(t,"muted");function $s(t){if(u(t,r=>Y(r,J.skeleton)&&!f(r)||r.matches("[aria-busy=true]"))||F2(t)||B2(t))return!0;if(f(
t))return W2(f(t));let e=r=>D(r)||r.matches("img, canvas, video, iframe")||m(r).backgroundImage.includes("url(");return!p(
t).some(e)}var W2=t=>t.split(`
`).every(o=>zn.test(o));function fh(t){let o=u(t,W("table")),e=Number(t.getAttribute("aria-setsize")??o?.getAttribute("a\
ria-rowcount")??0);if(!e)return!1;let r=t.hasAttribute("aria-setsize")||!o?vo(t).length:H2(o);return e<0||e>r}var H2=j(t=>new d(
p(t).filter(cn).map(o=>co(o)[0])).size);function Mr(t){let o=new d(t);return t.filter(e=>!u(T(e),r=>o.has(r)))}function $2(t,o){
let e=w(t,p(o).find(s=>Q(s)&&y(s))??null),[r,...n]=e&&!go(t)?p(t).filter(Q):[];return!!r&&nn(r)&&!n.some(s=>/\p{L}/u.test(
f(s)))&&T(t)===o}function U2(t,o){let e=i=>!Ht(i)&&f(i)&&!o.includes(i)&&!bt(i)&&!$2(i,o[0])&&!Y(i,J.notData),r=t.filter(
i=>y(i)&&e(i)&&vo(i)[0]===i).map(i=>vo(i).filter(e)),n=r.find(i=>i.length>1),s=n?.length===2?r.find(i=>i!==n&&i.length>1&&
w(n[1],i[0])):null;return n&&s&&a0(Rt(n[0]),s.map(Rt))?s:n??r.find(([i])=>K(i).length>1||Q(i)&&_r(i))??[]}var Us=t=>_r(t)&&
f(t).includes(`
`)&&go(t);function V2(t){let o=Mr(t.filter(e=>y(e)&&Us(e)));return o.every(e=>T(e)===T(o[0]))?o:[]}function vc(t,o){if(t.
length===2&&_e(t[0])[1]===t[1]&&an(t[0]))return vc([t[1]],o);let e=t.flatMap(p).filter(s=>t.length>1||s!==t[0]||N(s)!==o),
r=o==="card"&&t[0]===document.documentElement?V2(e):[],n=[W(o),s=>o==="card"&&Y(s,J.card),s=>r.includes(s),s=>fn(s)&&s.localName!==
"option",s=>Y(s,J.holder)&&!t.includes(s)];for(let s of n){let i=e.filter(s);if(i.length)return sh(Mr(i.filter(y)).filter(
D2),o)}return t[0]===document.documentElement?o==="row"?Hs(e):[]:e.some(s=>s.matches("table, ul, ol"))?[]:sh(U2(e,t),o)}
var G2=t=>t.closest("table")?.rows[0]===t&&nn(t)&&!Oe(t);function sh(t,o){let[e,...r]=t;return o==="row"&&e&&(!cn(e)||G2(
e))&&a0(Rt(e),r.map(Rt))?r:t}function lh(t){let o=e=>{let[r,n]=K(e).filter(y);return!!n&&!X(c(r),c(n))&&!!r.className&&!!f(
r)&&!p(r).some(st)&&vo(r).length===K(e).filter(y).length};return Mr(t.filter(e=>e.childElementCount>1&&o(e)))}function ph(t){let[o,e]=t.map(et),r=o&&T(o);if(!o||!e||!r)return null;let[n,s]=[c(o),c(r)],i=[n.left-s.left,n.top-s.top,
s.width,s.height].map(Math.round),a=[_(e,"class").trim(),_(e,"style"),_(e,"src")],l=[document.body.innerText,ct().filter(
M=>M.checkVisibility()).length];return[rt(r),i,a,l].join(`
`)}var uh=t=>u(t,o=>o.matches("[draggable=true], li, tr, [role=listitem]"));function q2(t,o){let e=T(uh(t)??document.body);
return!e||w(e,o)||!!uh(o)}function dh(t){let[o,e]=t.map(et),r=o&&T(o);if(!o||!e||!r||w(e,o))return null;let[n,s]=[c(o),c(
e)];return!(n.height>0&&s.height>2*n.height)||r===T(e)||It(n,s)&&q2(o,e)?null:{ref:rt(r),size:r.childElementCount,text:o.
textContent}}function mh(t){let[o,e]=t.map(et),r=u(T(o),M=>w(M,e)),n=r?K(r).filter(M=>M.checkVisibility()):[],[s,i]=[o,e].
map(M=>n.findIndex(P=>w(P,M)));if(!o||!e||s<0||i<0)return null;let a=(M,P)=>f(n[M])===f(P);return n[s].localName===n[i].
localName&&a(s,o)&&a(i,e)?[s,i]:null}function hh(t){let[o,e]=t.map(et);return!e||p(e).some(r=>r.matches("canvas, iframe"))?
null:{is_under_it:!!o&&to(c(o),c(e)),text:f(e),classes:p(e).map(r=>_(r,"class").trim())}}var Ac=t=>/^(grab|move|all-scroll)$/.
test(m(t).cursor);function gh(t){let o=Ft.has(N(t))?t:jo(t,"item");if(!o||Ac(t))return t;let e=p(o).filter(r=>Ac(r)&&!Ac(
T(r)??o)&&y(r));return e.length===1&&!it(Z(e[0],Mt))?e[0]:t}var j2=400,Cc=16,bh=512,K2=t=>t.naturalWidth===1&&t.naturalHeight===1&&t.matches("[data-src], [data-srcset], [data-origi\
nal], [data-lazy-src]")&&to(c(t),so());function Oh(t,o){let e=new OffscreenCanvas(o,o).getContext("2d",{willReadFrequently:!0});
try{return e?.drawImage(t,0,0,o,o),e&&e.getImageData(0,0,o,o).data}catch{return null}}var wh=(t,o)=>Oh(t,o)?.filter((e,r)=>r%
4===3),z2=t=>[Cc,bh].every(o=>Oh(t,o)?.every(e=>e===255)),xh=t=>m(t).backgroundImage==="none"&&[Cc,bh].every(o=>wh(t,o)?.
every(e=>!e)),X2=t=>t.complete&&t.naturalWidth>1&&xh(t),Lc=new x;function yh(t){return $(t,"canvas")?!Lc.has(t)&&(xh(t)||
z2(t)):$(t,"img")?t.complete&&!t.naturalWidth||K2(t)||X2(t):t instanceof SVGSVGElement&&m(t).backgroundImage==="none"?!t.
getBBox().width&&!t.getBBox().height||Y2(t):$(t,"object")?Vs(t.data):$(t,"embed")?Vs(t.src):!f(t)&&Gs(t)}function Y2(t){
let{left:o,right:e,top:r,bottom:n}=c(t),s=a=>a.left>e||a.right<o||a.top>n||a.bottom<r,i=[...t.children].map(c).filter(a=>a.
width||a.height);return m(t).overflow!=="visible"&&i.length>0&&i.every(s)}function Sh(t){let o=t.childElementCount===1&&
!Xt(t)&&!f(t)&&t.firstElementChild,[,e]=o&&/^url\("([^"]+)"\)$/.exec(m(o).maskImage)||[];return!!o&&(e?Vs(e):Gs(o)&&!Xt(
o))}function Vs(t){let o=O.getEntriesByName(t);return Number(o.at(-1)?.responseStatus)>=j2}function Gs(t){let[,o]=/^url\("([^"]+)"\)$/.
exec(m(t).backgroundImage)??[];return!!o&&Vs(o)}var Eh=j(t=>!($(t,"img")||$(t,"canvas"))||!/fill|cover/.test(m(t).objectFit)?
!1:!!wh(t,Cc)?.every(o=>o===255));function ln(){let t=[document.documentElement,document.body].map(o=>o&&m(o).overflowY);return/hidden|clip/.test(t.find(o=>o!==
"visible")??"")}var J2=t=>t.matches("dialog, [role=dialog], [role=alertdialog], [role=menu], [role=listbox], [class*=mod\
al i]")&&!vt(t)&&t.checkVisibility({visibilityProperty:!0})&&!!u(t,ot),Th=kt(()=>{if(frameElement?.getAttribute("scrolli\
ng")==="no")return!0;let t=[window,document,document.documentElement,document.body].some(as),o=!!document.body&&Zt(document.
body);return ln()&&!t&&!o&&!ct().some(J2)}),Z2=t=>m(t).position==="fixed"&&!t.offsetParent,qs=(t,o)=>!to(t,so())&&(Th()||
!!u(o,Z2))&&!u(o,e=>!vt(e)&&(Zt(e)||as(e))),vh=()=>Th()&&[document.documentElement,document.body].some(t=>t?.scrollHeight>
so().bottom+1);var Ch=20,Q2=4,tT=8,js=t=>Vt(t.backgroundColor).some(ve)||Xe(t).length>0||R0(t.backdropFilter,"blur")>tT;function kc(t){
let o=m(t);return Eh(t)?!0:t.localName!=="rect"?js(o):Vt(o.fill).some(ve)&&o.fillOpacity==="1"}var f0=t=>!!u(t,o=>m(o).opacity!==
"1"||m(o).mixBlendMode!=="normal"),Rc=j(t=>["::before","::after"].flatMap(o=>{let e=b(t,o);if(e.content==="none"||e.inset!==
"0px"||e.position!=="absolute")return[];let r=e.display!=="none"&&e.visibility==="visible"&&e.opacity==="1",n=parseFloat(
e.width)>=t.clientWidth-1&&parseFloat(e.height)>=t.clientHeight-1;return r&&n&&Nc(e)&&e.mixBlendMode==="normal"&&js(e)?[
{side:o,level:Number(e.zIndex)||0}]:[]})),Nc=t=>[t.transform,t.scale,t.translate,t.clipPath,t.maskImage,t.filter].every(
o=>o==="none");function oT(t,o){let e=U(o);return e.some((r,n)=>{if(t===c(r)||m(r).position==="static"||!Rc(r).length)return!1;
let s=e.slice(0,n).filter(M=>{let P=m(M);return P.position!=="static"||P.zIndex!=="auto"||!Nc(P)}),i=Math.max(0,...s.map(
Pr)),a=Rc(r).some(({side:M,level:P})=>P>i||P===i&&(M==="::after"||!s.length)),l=!s.some(M=>M.matches(":modal, :popover-o\
pen"))&&!Zt(r);return a&&l&&Bt(c(r),t)&&!f0(r)})}function Lh({left:t,right:o,top:e,bottom:r}){if(ln())return{left:t,right:o,
top:e,bottom:r};let{scrollHeight:n,scrollWidth:s}=document.documentElement,[i,a,l]=[so(),_t.scrollX(),_t.scrollY()];return ko(
i,{left:t+a-Math.max(0,s-i.right),right:o+a,top:e+l-Math.max(0,n-i.bottom),bottom:r+l})}function eT(t,o){let e=U(o).some(
n=>!w(n,t)&&Number(m(n).zIndex)<0),r=!vt(t)&&js(m(t));return(e&&r||Rc(t).length>0)&&!f0(t)}var fr=(t,o)=>rT(t,o)||aT(t,o)||
cT(t,o)||oT(t,o)||lT(t,o)||pT(t,o)||mT(o);function rT(t,o){let e=Bt(so(),t)?Dt(At(t)):null;if(!e||w(o,e))return!1;if(w(e,
o))return eT(e,o)&&!Ah(o,t);let r=U(e).filter(P=>!w(P,o)),n=u(o,P=>V0(P)||m(P).position==="fixed"),s=!!n&&!V0(n),i=r.some(
P=>/fixed|sticky/.test(m(P).position)),l=!(s||!!n&&!n.scrollLeft&&r.some(P=>nT(P,o)))&&(i||!w(n??document.documentElement,
e)),M=P=>l&&Bt(c(P),so(),Ch)||!(l&&n)&&Bt(c(P),l?Lh(t):t);return r.some(P=>M(P)&&kc(P)&&!f0(P))&&!Ah(o,t)}function nT(t,o){
let e=u(o,n=>T(n)===T(t)),r=n=>m(n).position==="sticky"&&m(n).left;return!!e&&!!r(e)&&r(e)!=="auto"&&r(e)===r(t)}function Ah(t,o){
if(m(t).pointerEvents!=="none")return!1;let e=t.animate({pointerEvents:["auto","auto"]},{fill:"both"}),r=m(t).pointerEvents===
"none"||!!u(t,"[inert]")||w(t,Dt(At(o)));return e.cancel(),r}function sT(t){let o=m(t);if(!ot(t)&&!(o.position==="relati\
ve"&&o.pointerEvents==="none"))return!1;let e=o.clip==="auto"&&t.checkVisibility({visibilityProperty:!0});return Nc(o)&&
e&&kc(t)&&!f0(t)}var Rh=j(t=>K(t).filter(sT)),iT=t=>m(t).position==="fixed"&&m(t).pointerEvents==="none",Pr=t=>Number(m(
t).zIndex)||0;function aT(t,o){let[e,r]=[0,!1];for(let n of U(o)){let s=T(n);if(!s||Zt(n)||m(n).position==="sticky"||(r||=
m(n).position==="fixed",n.matches(":modal, :popover-open")))return!1;e=Math.max(e,Pr(n));let i=l=>Pr(l)>e||Pr(l)===e&&!!(n.
compareDocumentPosition(l)&Node.DOCUMENT_POSITION_FOLLOWING),a=l=>{let M=ko(c(l),U0(l));return r?iT(l)&&Bt(M,t):m(l).position!==
"fixed"?Bt(M,t):Bt(M,so(),Ch)||!u(o,Zt)&&Bt(M,Lh(t))};if(Rh(s).some(l=>l!==n&&a(l)&&i(l)))return!0}return!1}var cT=(t,o)=>t!==
c(o)&&!Zt(o)&&Rh(o).some(e=>Pr(e)>=0&&m(e).position==="absolute"&&Bt(ko(c(e),U0(e)),t)),fT=j(t=>nt(t,"rect").filter(o=>{
if(m(o).pointerEvents!=="none"||o.closest("defs, clipPath, mask, pattern, symbol"))return!1;let e=u(o,n=>m(n).clipPath!==
"none"||m(n).maskImage!=="none");return o instanceof SVGGraphicsElement&&o.getScreenCTM()?.b===0&&!e&&m(o).visibility===
"visible"&&kc(o)&&!f0(o)}));function lT(t,o){let e=o instanceof SVGElement&&u(o,"svg"),r=n=>!!(o.compareDocumentPosition(
n)&Node.DOCUMENT_POSITION_FOLLOWING)&&Bt(c(n),t);return!!e&&fT(e).some(r)}var uT=kt(()=>K(document.body??document.documentElement).
filter(t=>Number(/ ([\d.]+)px$/.exec(m(t).boxShadow)?.[1])>so().right&&Vt(m(t).boxShadow).every(ve)&&ot(t)&&t.checkVisibility(
{visibilityProperty:!0})&&!f0(t))),pT=(t,o)=>uT().some(e=>!to(c(e),t)&&!u(o,r=>Pr(r)>=Pr(e)||r.matches(":modal, :popover\
-open"))),dT=kt(()=>nt(document,"dialog:modal").find(t=>{let o=b(t,"::backdrop");return o.opacity==="1"&&js(o)})),mT=t=>!!dT()&&
!u(t,o=>o.matches(":modal, :popover-open"));function un(t){if(!fr(c(t),t))return!1;let o=Qo(t),e=U(o).filter(r=>!w(r,t));
return!t.labels||e.some(r=>c(r).height>Q2*c(t).height)}var hT=(t,o)=>ot(t)&&T(t)===T(o)&&c(t).width<c(o).width;function kh(t){
let{textAlign:o,direction:e,paddingLeft:r,fontSize:n}=m(t);if(t.localName!=="input"||e!=="ltr"||!/^(start|left)$/.test(o))
return!1;let[{left:s,top:i,height:a},l,M]=[c(t),parseFloat(n),t.value??""],P=s+t.clientLeft+parseFloat(r),V=new DOMRect(
P,i+(a-l)/2,M.length*l/2,l),at=u(Dt(At(V)),lt=>lt.matches("button")||hT(lt,t))??[...t.labels??[]].find(ot);return!!at&&!at.
textContent.includes(M)&&fr(V,t)}var gT=[255,255,255,1],Ic=.06,bT=3,OT=3.5,Nh="rect, circle, ellipse, path, polygon, image, use",wT=/^linear-gradient\(rgb(?:(?!gradient).)*, 0\) ([\d.]+)(%|px)\)$/,
xT=12,yT=.55,ST=/^\d[\d.,]{1,6}$/,ET=18,_c=t=>m(t).getPropertyValue("-webkit-text-security")!=="none";function TT(t,o,e){
if(!$(t,"select"))return ST.test(t.value??"")&&t.scrollWidth-t.clientWidth>e/2;let r=t.selectedOptions[0]?.label??"";return/^\d{2,}$/.
test(r)&&m(t).textOverflow!=="ellipsis"&&o<(r.length-1)*yT*e+e/4}function Ih(t){if(!t.matches("input, textarea, select")||
!t.checkVisibility({opacityProperty:!0}))return!1;let{paddingLeft:o,paddingRight:e,paddingTop:r,paddingBottom:n,fontSize:s,
appearance:i}=m(t),a=t.localName==="select"&&i!=="none"?ET:0,l=t.clientWidth-parseFloat(o)-parseFloat(e)-a,M=TT(t,l,parseFloat(
s)),P=t.clientHeight-parseFloat(r)-parseFloat(n),V=t.localName==="input"?l:Math.min(l,P);return t.clientWidth>xT&&(M||V<
parseFloat(s)/3||!parseFloat(s))}function _h(t,o){let e=U(o).map(m),{webkitTextFillColor:r,fill:n,fillOpacity:s,stroke:i}=m(
o);if(_c(o))return!0;let a=n==="none"||Number(s)<Ic;if(o.closest("svg text")&&a&&i==="none")return!0;let l=Vt(r)[0]?.[3]||
1,M=e.reduce((V,z)=>V*Number(z.opacity),l),P=e.some(({filter:V})=>R0(V,"blur")>OT||R0(V,"opacity")<Ic);return M<Ic||P||t.
height<bT}function Ks(t){let o=m(t);if(!Gs(t))return o;let{backgroundColor:e,backgroundClip:r,backgroundSize:n}=o;return{
backgroundImage:"none",backgroundColor:e,backgroundClip:r,backgroundSize:n}}var vT=(t,o)=>!Zt(o)&&!vt(o)&&cu(Ks(o),c(o),
t)||Xe(Ks(o));function Mh(t,o){let e=o instanceof SVGTextContentElement&&u(o,"svg");if(!e||m(o).stroke!=="none"||m(o).textShadow!==
"none")return!1;let r=nt(e,Nh).findLast(l=>!!(o.compareDocumentPosition(l)&Node.DOCUMENT_POSITION_PRECEDING)&&Bt(c(l),t));
if(r?.localName!=="rect")return!1;let[[n],[s]]=[o,r].map(l=>Vt(m(l).fill)),i=m(r).fillOpacity==="1"&&U(r).every(l=>m(l).
opacity==="1"),a=m(r).visibility==="visible"&&!r.closest("defs, clipPath, mask, pattern, symbol");return!!n&&!!s&&i&&a&&
ve(s)&&L0(n,s)}function AT(t,o){let{webkitTextFillColor:e,fill:r,stroke:n}=m(o),s=u(o,"svg");if(!s)return Vt(e)[0];if(!(o instanceof
SVGTextContentElement)||n!=="none")return;let[i,a]=[t.left+t.width/2,t.top+t.height/2],l=M=>Bt(c(M),{left:i,right:i,top:a,
bottom:a},t.height/2);return nt(s,`${Nh}, line, polyline`).some(l)?void 0:Vt(r)[0]}function zs(t,o){let{textShadow:e,webkitTextStrokeWidth:r}=m(
o),n=AT(t,o),s=u(o,P=>Qt(Ks(P))),i=s?vT(t,s):[gT];if(!n||!i.length||!i.every(P=>L0(P,n)))return!1;let a=s??document.documentElement;
if(!(!!s||!m(a).colorScheme.includes("dark"))||e!=="none"||parseFloat(r))return!1;let M=P=>Bt(c(P),t,t.height)&&(!P.contains(
o)&&P.matches("img, video, canvas, svg, iframe")||P!==s&&Qt(Ks(P))||["::before","::after"].map(V=>b(P,V)).some(V=>V.content!==
"none"&&Qt(V)));return(!!s||window===top)&&!p(a).some(M)}function Ph(t,o){for(let e of U(o)){if(Zt(e))return!1;let[,r,n]=wT.
exec(m(e).maskImage)??[];if(r&&t.top>=c(e).top+Number(r)*(n==="%"?c(e).height/100:1))return!0}return!1}var CT=3,LT=.6,RT=.7,kT=1.5,Dh=({left:t,right:o,top:e,bottom:r})=>Math.max(0,o-t)*Math.max(0,r-e),NT=t=>!Qt(m(t))&&m(t).
visibility==="visible"&&m(t).backfaceVisibility==="visible"&&Number(m(t).opacity)*(Vt(m(t).webkitTextFillColor)[0]?.[3]??
0)>=RT&&it(f(t)),IT=j(t=>K(t).filter(o=>ot(o)&&NT(o))),_T=(t,o)=>to(c(t),o)&&Do(t).filter(e=>e.height<kT*o.height).some(
e=>Dh(ko(ko(e,Re(t)),o))>LT*Dh(o));function Fh(t,o){let e=r=>!f(r).startsWith(f(o));for(let r of U(o,CT)){let n=T(r);if(!n||
Qt(m(r)))return!1;if(IT(n).some(s=>s!==r&&_T(s,t)&&e(s)))return!0}return!1}var MT=/\d+\)?(?: \d+){2,}/g,PT=/\d+\)?(?: \d+){2,}|\d+(?:\s[-–:/]\s\d+)+/g,DT=/[\da-z][\da-z .,]*[\da-z]/gi;function Bh(t,o){
let{direction:e,unicodeBidi:r}=m(o);if(e!=="rtl")return[];let n=m(document.body).direction==="ltr"?PT:MT;return[...t.data.
matchAll(r.includes("override")?DT:n)].filter(i=>{let[a,l]=[i.index,i.index+i[0].length-1].map(M=>Lr(t,M,M+1)[0]);return!!a&&
!!l&&X(a,l)&&l.left<a.left}).map(([i])=>i)}var Wh=t=>t.childElementCount>1&&m(t).flexDirection==="row-reverse"&&m(t).direction===
"ltr"&&m(t).display.endsWith("flex")&&/^\s*\d+\s*[-–:/]\s*\d+\s*$/.test(t.textContent);var Pe="\u22EF",pn=`\uFFFD${Pe}\uFFFD`,FT=.4,BT=2,Hh=60,WT=/^[-−]?\p{Sc}?\d[\d.,]*\d$/u;function Mc(t,o){let{left:e,right:r,
top:n,bottom:s}=ko(t,o);return r-e>=Math.min(BT,t.width)&&s-n>=FT*t.height}var HT=t=>m(t).transform.startsWith("matrix3d");
function $T({left:t,top:o,width:e,height:r},n){let s=Math.ceil(e/Hh);return Array.from({length:s},(a,l)=>t+l*e/s).some(a=>fr(
new DOMRect(a,o,e/s,r),n))}function UT(t,o){let[e,r]=[Re(o),t.data.trim()?Lr(t):[]],n=z=>!Mc(z,e)||[qs,fr,zs,Mh,_h,Ph,Fh].
some(at=>at(z,o));if(t.data.trim()&&!r.length&&!c(o).height&&u(o,HT)||r.length&&r.every(n))return Pe;let s=r.every(z=>Mc(
z,e)&&z.left>=e.left&&z.right<=e.right),a=(r.length>1||r[0]?.width>Hh)&&r.some(z=>$T(z,o)),l=Bh(t,o);if(l.length)return l.
reduce((z,at)=>z.replace(at,pn),t.data).replace(/\s+/g," ");if(s&&!a)return _0(t,o);let M=z=>Mc(z,e)&&!(a&&fr(z,o)),P=(z,at)=>Lr(
t,z,at).some(M);return t.data.replace(/\p{Lo}|[^\s\p{Lo}]+/gu,(z,at)=>{let lt=at+z.length;return P(at,lt)?WT.test(z)&&!(P(
at,at+1)&&P(lt-1,lt))&&!u(o,Jo=>m(Jo).textOverflow==="ellipsis")?pn:z:Pe}).replace(/\s+/g," ")}var $h=j(t=>Wh(t)?pn:po(t)?
tr(t).trim()&&Pe:Po(t,$h,UT));function we(t){let o=t.map(e=>Gt($h(e))).join(`
`);return!o.includes(Pe)||o===t.map(f).join(`
`)?null:o.replace(/⋯(\s*⋯)+/g,Pe)}var VT=4,GT=/\b[dmy]{1,4}([./-])[dmy]{1,4}\1[dmy]{1,4}\b/i,Xs=[["day",/(^|[-_[ ])(dd|day|tag|jour)\]?$/i],["month",/(^|[-_[ ])(mm|month|monat|mois)\]?$/i],
["year",/(^|[-_[ ])(yyyy|year|jahr|année)\]?$/i]];function Uh(t){let o=$(t,"select")?t.options[0]?.label??"":"";return[
...To(t).map(([,r])=>r),o,_(t,"name"),t.id].map(r=>Xs.find(([,n])=>n.test(r.trim()))?.[0]).find(Boolean)}var Ys=j(t=>{if(!wt(
t)||!Uh(t))return null;let o=s=>p(s).filter(i=>F(i)&&G(i)),e=U(T(t),VT).find(s=>o(s).length>=Xs.length),r=e?o(e):[],n=r.
filter(wt).flatMap(s=>Uh(s)??[]);return!e||r.length!==Xs.length||new d(n).size!==Xs.length?null:{around:e,parts:r.map((s,i)=>[
s,n[i]])}});function Vh(t){if(!$(t,"input")||t.type!=="text")return"";let[o]=mt(t,1),e=[...To(t).map(([,n])=>n),o&&!ho(o)?
Yt(o):""],r=Ee(t,"aria-describedby");return GT.exec([...e,...r.map(Yt)].join(`
`))?.[0]??""}var Gh={recognises:Ye,value:t=>(Ye(t)?.boxes??[]).map(o=>o.value).join("")};var qT=t=>nt(t,Wt.codeLine).sort((o,e)=>c(o).top-c(e).top).map(o=>o.textContent).join(`
`),qh={recognises:W("editor"),value(t){return wt(t)?Ho(t):t.matches(Wt.codeEditor)?qT(t):/[^\s\u200b]/.test(t.textContent)?
Z(t,o=>Y(o,J.placeholder)&&!o.isContentEditable):""}};var jh={period:/period|meridiem|am.?pm/,year:/year/,month:/month/,day:/day/,hour:/hour/,minute:/minute/,second:/second/},
jT={9999:"year",28:"day",29:"day",30:"day",31:"day",23:"hour",59:"minute"},KT=/^(date|time|datetime-local)$/,zh=t=>($(t,
"input")?t.value:f(t)).replace(/\p{Cf}/gu,"");function zT(t){let o=(_(t,"data-type")||_(t,"aria-label").split(",")[0]).toLowerCase(),
e=Object.keys(jh).find(r=>jh[r].test(o));return e||(/^[ap]m$/i.test(zh(t))?"period":jT[_(t,"aria-valuemax")]??"")}function Js(t){
let o=Lo(t),e=o.map(zT);return e.map((r,n)=>r==="minute"&&e[n-1]==="minute"?"second":r||_(o[n],"aria-valuemax")!=="12"?r:
e[n+1]==="minute"?"hour":"month")}var Kh=t=>t.flatMap(o=>/^(year|month|day)$/.test(o)?o[0]:[]).join("");function Xh(t){return Lo(
t).length?Kh(Js(t)):!$(t,"input")||!KT.test(t.type)?null:Kh(new Intl.DateTimeFormat().formatToParts().map(o=>o.type))}function XT({
hour:t,minute:o,second:e,period:r}){let n=/^p/i.test(r??"")?1:0;return[r?String(Number(t)%12+12*n).padStart(2,"0"):t,o,...e?
[e]:[]].join(":")}var Yh={recognises:t=>Lo(t).length>0,value(t){let o=Lo(t).map(a=>zh(a).replace(/^\d$/,"0$&"));if(!o.some(
a=>/\d/.test(a)))return"";let e=Js(t),r=e.every((a,l)=>a&&(a==="period"?/^[ap]/i:/^\d+$/).test(o[l])),n=Object.fromEntries(
e.map((a,l)=>[a,o[l]])),s=n.year&&n.month&&n.day&&`${n.year}-${n.month}-${n.day}`,i=n.hour&&n.minute&&XT(n);return r&&(s||
i)?[s,i].filter(Boolean).join("T"):o.join(" ")}};var YT=40,Pc=new h;function Jh(t){let o=p(T(t)??t);if(o.length>YT||o.some(n=>n.localName==="canvas"))return null;let e=c(
o[0]),r=n=>[n.left-e.left,n.top-e.top,n.width,n.height];return o.flatMap(n=>[...r(c(n)),...ar(n)]).join()}function Zh(t){
let o=Pc.get(t);return!o||o.value===Ho(t)||o.looks!==Jh(t)?!1:!T(t)?.getAnimations({subtree:!0}).length}function Qh(){pt(
["keydown"],t=>{let[o]=t.composedPath();!B(o)||!o.matches("[role=slider]:not(input)")||Pc.has(o)||yt(()=>{let e=Jh(o);e&&
Pc.set(o,{value:Ho(o),looks:e})})})}function tg(t){if(N(t)!=="slider")return null;let[o,e]=wt(t)?[_(t,"min")||"0",_(t,"m\
ax")||"100"]:[_(t,"aria-valuemin"),_(t,"aria-valuemax")];return parseFloat(o)<=parseFloat(e)?[parseFloat(o),parseFloat(e)]:
null}var og={recognises:t=>N(t)==="slider"&&(!wt(t)||re(t)!==t),value:Ho};var Dc={recognises:t=>t.matches("input[role=combobox][aria-haspopup=dialog]")||W("field","slider")(t)&&!Ne(t),value:Ho},
eg={recognises:t=>t.localName==="input"&&/^(text|search|email)$/.test(t.type??"")&&(t.matches("[aria-autocomplete=list],\
 [aria-autocomplete=both]")||[t,T(t)??t].some(o=>Y(o,J.typeAhead)))&&Dc.recognises(t),value:Ho},rg={recognises:t=>t.list,
value:Ho};var JT={"native list":Ad,"option group":Jd,toggle:Xd,segments:Yh,"code boxes":Gh,editor:qh,slider:og,suggestions:rg,"typ\
e-ahead":eg,field:Dc,popup:ec},ng=Object.entries(JT),Zs=t=>ng.find(([,o])=>o.recognises(t))?.[0]??"popup";function Fc(t,o){
return ng.find(([,r])=>r[t]&&r.recognises(o))?.[1][t]??ec[t]}var De=t=>Fc("value",t)(t),Bc=t=>Fc("choices",t)(t),Ko=t=>Fc(
"checked",t)(t);var ZT=.35,QT=4;function tv(t){let[,o,e]=p(t);if(o?.localName!=="div"||e||o.textContent.trim()||Mo(m(o)))return!1;let r=[
t,o].flatMap(n=>["::before","::after"].map(s=>b(n,s)));return m(t).backgroundImage==="none"&&r.every(n=>n.content==="non\
e")}function sg(t){if(!t.matches("[role=progressbar][aria-valuenow]"))return!1;let o=c(t),[e,r]=p(t).filter(P=>P!==t&&Qt(
m(P)));if(r||!Qt(m(t))||o.width<QT*o.height||!e&&!tv(t))return!1;let n=Number(_(t,"aria-valuemin")),s=Number(_(t,"aria-v\
aluemax")||100),i=(Number(_(t,"aria-valuenow"))-n)/(s-n),{left:a,right:l}=e?ko(c(e),o):{left:0,right:0},M=Math.max(0,l-a)/
o.width;return Math.abs(i-M)>ZT&&!t.getAnimations({subtree:!0}).length}var ig=W("card","item","row");function ag(t){if(!ig(t))return[];let o=e=>!to(c(e),c(t))&&K(T(t)??t).some(r=>ig(r)&&Bt(c(
r),c(e)));return p(t).filter(e=>m(e).position==="absolute"&&!w(t,e.offsetParent)&&o(e))}var ov=/^(?:[\p{L}.:]{1,4}\s?)?[\p{Sc}\s-]*\d[\d.,'\s-]*(?:[\p{Sc}%]|\p{Lu}{3}|kr\.?|zł)?$/u,ev=2,rv=4;function nv(t,o){
let e=b(t,o);if(e.content==="none"||e.position!=="absolute")return!1;let[r,n,s]=[e.top,e.width,e.height].map(parseFloat);
return Math.abs(r/c(t).height-.5)<.2&&s<=rv&&n>c(t).width/2}var Qs=t=>m(t).textDecorationLine.includes("line-through")||
m(t).position==="relative"&&["::before","::after"].some(o=>nv(t,o)),sv=t=>t.localName==="del"&&Qs(t)&&it(Z(T(t)??t,o=>Qs(
o)||D(o))),Fe=t=>sv(t)||iv(t),iv=t=>Qs(t)&&ov.test(f(t))&&U(T(t),ev).some(o=>/\d/.test(Z(o,Qs)));var cg="[role=tab], nav a, [role=listbox]:not([aria-multiselectable=true]) [role=option]",ti="[aria-selected=true], [ari\
a-current]:not([aria-current=false])",Wc=new h,oi=t=>u(t,"[role=tablist], [role=listbox], nav")??T(t)??t;function fg(t){
let o=new d(p(t));return[...p(oi(t)).filter(r=>!o.has(r)).flatMap(ar),document.body.innerText].join()}var av=t=>t.matches(
"[role=option]")&&nt(oi(t),ti).length>1,lg=t=>Wc.has(t)&&t.matches(ti)&&!av(t)&&!document.getAnimations().length&&Wc.get(
t)===fg(t);function cv(t){let o=e=>["backgroundColor","color","fontWeight"].map(r=>Reflect.get(b(e),r)).join();return new d(
nt(oi(t),cg).map(o)).size===1}function ug(){o0(t=>{let o=u(t,cg),e=!!o&&!o.matches(ti)&&!!oi(o).querySelector(ti);o&&e&&
!cv(o)&&Wc.set(o,fg(o))})}var fv={value:!0,basis:"conflict"},lv=W("image","frame");function Hc(t){let o=hm(t),e=Ie(t)&&Zs(t)!=="option group";if(e&&
tc(t))return"";let[r,n]=[s0(t),ag(t)],s=a=>Fe(a)||o.includes(a)||n.includes(a)||e&&r(a);return/\d/.test(f(t))||!!t.querySelector(
"del")||e||o.length||n.length?Z(t,s):f(t)}function uv(t){if(f(t))return!1;let o=s=>s.matches("img, video, iframe")&&c(s).
width>1&&y(s),e=s=>(D(s)||r(s))&&y(s),r=s=>lv(s)||s.matches("svg, canvas, video")||s!==t&&m(s).backgroundImage.includes(
"url(")||s!==t&&!!u(s,n)&&c(s).height>1&&Qt(m(s)),n=s=>s!==t&&w(t,s)&&W("item","card")(s);return F(t)?!!t.isContentEditable&&
p(t).some(o):p(t).some(e)}function Be(t){let o=N(t)??"text",e=De(t),r=Ne(t)&&!e?nm(t):"",n=Object.entries({checked:Ko(t)===
null?null:r0(t),selected:lg(t)?fv:P0(t),enabled:Iu(t),invalid:Pu(t),expanded:is(t),required:Du(t),read_only:Fu(t)});return{
role:o,name:D(t)||o==="image"?ut(t):_(t,"aria-label"),text:_(t,"aria-valuetext")||r||Hc(t),value:r?null:e,choices:Bc(t),
focused:ft()===t,is_draft:em(t),leads_here:Bu(t),is_belied:vd(t)||Zh(t)||sg(t),date_order:Xh(t),has_wordless_content:uv(
t)||$(t,"input")&&t.validity.badInput,...Object.fromEntries(n.map(([s,i])=>[s,i?.value??null])),basis:Object.fromEntries(
n.flatMap(([s,i])=>i?.basis?[[s,i.basis]]:[]))}}function Dr(t){let o=Ko(t);return o!==null?String(o):t.matches("select, \
[type=file]")?Bc(t).join(", "):String(De(t))}var pv=16;function pg(t){let o=window===top?u(t,ot):null,e=o&&T(o);if(!o||!e?.matches(":hover")||o.matches(":hover"))return null;
let[r,n]=[c(e),c(o)];if(n.top-r.bottom<pv||!It(r,n))return null;let s=[(Math.max(r.left,n.left)+Math.min(r.right,n.right))/
2,(r.bottom+n.top)/2];return w(e,Dt(s))?null:s}function l0(t){let o=So(t);if(!o)return null;let[e]=o,r=Be(e);o.length>1&&(r.text=o.map(Hc).join(`
`));let n=jo(e,"item"),s=c(tt(e)),i=()=>st(e)&&zs(s,e)||Ih(e)||kh(e),l=!!r.value&&(_c(e)||i())?Pe:null;return{element:r,
painted:r.value===null?we(o):l,widget:Zs(e),password:e.type==="password",native:wt(e)||e.localName==="option"?e.type??"o\
ption":null,hidden:re(e)!==e,has_double:!!kr(e),placeholder:_(e,"placeholder")||Vh(e),bounds:tg(e),readonly:!!e.readOnly,
segments:Lo(e).map((M,P)=>[rt(M),Js(e)[P]]),date_parts:Ys(e)?.parts.map(([M,P])=>[rt(M),P])??[],options:Go(e).map(M=>[M.
label,!M.matches(":disabled")]),values:Go(e).map(M=>M.value),out_of_reach:s.height>0&&qs(s,tt(e)),gap:pg(e),context:n?gt(
f(n)):""}}var fo=j(t=>t.normalize("NFKC").toUpperCase().toLowerCase().replace(/[^\p{L}\p{N}]+/gu,"")),dv=t=>t.normalize("NFKC").replace(
/[\s\ufe0f]+/g,"");function Ut(t){let o=t.split(/[^\p{L}\p{N}\p{M}]+/u).map(fo).filter(Boolean),e=o.length?fo:dv,r=e(t),
n=o.length?o:[r];return{hasWords(s){let i=e(s);return n.every(a=>i.includes(a))},isIn:s=>e(s).includes(r),is:s=>e(s)===r}}
var mv=kt(()=>{let t=new d;for(let o of ct()){if(!(Oo(o)||o.localName==="slot")&&!I0(o)&&!Qe().has(o))continue;let r=o;for(;r&&
!t.has(r);r=T(r))t.add(r)}return t});function hv(t,o){let e=[...Zo(o)].filter(ro).map(r=>r.data);return t.isIn(e.join(""))&&
Zr(o)}function lo(t,o){let e=[],r=n=>{if(Se(n)||!mv().has(n)&&!t.hasWords(n.textContent))return!1;let s=n.localName!=="s\
elect"&&K(n).filter(r).length>0,i=(!s||hv(t,n))&&t.isIn(f(n));return i&&e.push(n),i||s};return o.forEach(r),e}var dg={subtree:!0,childList:!0,attributes:!0,characterData:!0,attributeOldValue:!0,characterDataOldValue:!0},mg=()=>{},
hg=[];function gv({type:t,target:o,attributeName:e,oldValue:r}){return t==="childList"?!0:r!==(B(o)?o.getAttribute(e??""):
o.nodeValue)}function gg(t){let o=t.filter(gv);o.length&&mg(o)}var ei=new MutationObserver(gg),dn=()=>gg(ei.takeRecords());
function ri(){ei.takeRecords()}function bg(t){mg=t,ei.observe(document,dg),dt(Element.prototype,"attachShadow",o=>{let e=o();
return e.mode==="closed"&&nu(e),ei.observe(e,dg),hg.push(new k(e)),e})}var We=()=>hg.flatMap(t=>t.deref()??[]);var Br=kt(()=>[document.body,...We().flatMap(e=>[...e.children]).filter(e=>e.checkVisibility())].flatMap(e=>(e?.innerText??
"").split(/[\n\t]/)).map(e=>e.trim()).filter(Boolean));function Og(t,o,e){let r=[];for(let n=400;n>0&&(o+=e)in t;n-=t[o].
length)r.push(t[o]);return e>0?r.join(`
`).slice(0,400):r.reverse().join(`
`).slice(-400)}function mn(t,o,e,r){let n=new d(o),s=[];for(let[i,a]of t.entries()){if(s.length===e)break;n.has(a)||!r(a)||
(n.add(a),s.push([Og(t,i,-1),a,Og(t,i,1)]))}return s}var Uc=()=>[document,...We()].flatMap(t=>nt(t,`[aria-invalid], :use\
r-invalid, ${Wt.invalid}`)).filter(_u);function wg(){let t=ft();H.lines=yt(Br),H.before=new d(H.lines),H.invalid=new d(yt(
Uc)),H.hash=location.hash,H.typedIn=t?.matches("input, textarea")?t:null}function ni(t){if(H.settled=!0,!H.before||!H.changes.
has("dom"))return[document.title,[],[],!1];let[o,e]=[H.lines,Br()],r=a=>a.length<5e3,[n,s]=[mn(e,o,t,r),mn(o,e,t,r)],i=!n.
length&&!s.length&&o.length===e.length&&o.some((a,l)=>a!==e[l]);return[document.title,n,s,i]}function xg(t){let o=Ut(t);
return mn(H.lines,Br(),40,e=>o.isIn(e))}function si(t){let o=ft(),e=t?[o?.selectionStart,o?.selectionEnd,String(getSelection()).
length,getSelection()?.focusOffset]:[];return{byKey:t,focused:o,place:[_t.scrollX(),_t.scrollY(),...e].join()}}function yg(t){
let o=si(t.byKey);return o.place!==t.place||t.byKey&&o.focused!==t.focused}var Sg=()=>nt(document,"img, canvas, video, e\
mbed, iframe, [style*='url(']").some(t=>u(t,o=>H.rewritten.has(o))),Eg=t=>Sg()||mn(Br(),H.lines,1,o=>t.some(e=>o.includes(
e))).length>0;function Tg(){return mn(Br(),H.lines,1,o=>!/\b(no|0)\b/i.test(o)&&!ap.test(o)).length>0||Sg()}var wv=/\d|^[:«_]|[=+/]|[a-z][A-Z]{2}|[b-df-hj-np-tv-xz]{6}/,xv=/^[:«_]r/,yv=/^[a-z_-]{1,20}$/i,oe=j(t=>{if(D(t)||!t.firstElementChild||
t.localName==="form")return[];let o=nt(t,"input[type=radio], [role=radio]");return new d(o.map(e=>_(e,"name"))).size===1?
o:[]});function qc(t){let o=_(t,"href");if(!$(t,"a")||/^(#!?|javascript:.*|)$/i.test(o)||!/^https?:/.test(t.protocol))return"";
let e=[...new v(t.href).searchParams].map(([n,s])=>`/?${n}=/${yv.test(s)?s:"*"}`),r=o.startsWith("#")?"":t.pathname+e.join(
"");return t.origin===location.origin?r+t.hash:r.length>1?`elsewhere:${r}`:""}var Sv=t=>wt(t)&&t.name&&(t.type==="hidden"||
!y(t));function Ev(t){if(t.hasAttribute("name"))return _(t,"name");if(oe(t).length)return _(oe(t)[0],"name");if(!F(t)&&!t.
matches("[aria-haspopup=listbox]"))return"";let o=[t.previousElementSibling,t.nextElementSibling].filter(B).filter(Sv),e=o.
length===1?_(o[0],"name"):"";return/csrf|token/i.test(e)?"":e}var hn=t=>t.replace(/(?<=.)[-_]/g,"").toLowerCase(),Vc=(t,o)=>o.
test(t)?"":t,Ao=j(t=>{let o=Tv(t);return o?{...Gc(o),...Gc(t)}:Gc(t)});function Tv(t){let o=Yr(t);return o&&D(t)&&p(o).filter(
D).length===1?o:null}function Gc(t){if(!t.attributes.length&&!oe(t).length)return{};let o=t.matches("button, input[type=\
checkbox], input[type=radio]")&&t.value!=="on",e={testid:Xr.map(r=>_(t,r)).find(Boolean)??"",id:Vc(_(t,"id"),wv),name:Vc(
Ev(t),xv),value:o?_(t,"value"):"",href:qc(t),autocomplete:Vc(_(t,"autocomplete"),/^(on|off|no\w*|false)$/)};return Object.
fromEntries(Object.entries(e).filter(([,r])=>r&&r.length<=200))}function lr(t){let o=N(t);return oe(t).length?"radios":o===
"button"?t.form&&/^(submit|image)$/.test(t.type??"")?"submit":"button":o==="editor"||t.localName==="textarea"?"textarea":
o==="field"&&$(t,"input")?t.type:o==="switch"?"checkbox":o??""}var vg=new h,ii=new h,xe=null,Ag=t=>t.toLowerCase().replace(/[^\p{L}1-9]/gu,"");function vv(t,o){let e=/^\D*(\d+)[.,](\d\d)\D*$/.
exec(o);return/^[1-9]\d*$/.test(t)&&!!e&&Number(e[1]+e[2])===Number(t)}function jc(){let t=xe?.field.value??"";xe&&(xe.old&&
t===xe.old||vv(xe.typed,t))&&ii.set(xe.field,t),xe=null}function Cg(t){return xe?.field===t&&jc(),ii.has(t)&&ii.get(t)===
t.value}function Lg(){pt(["focus","change","blur"],t=>{let[o]=t.composedPath();if(!B(o)||!o.matches("input, textarea")||
Ne(o))return;let[e,r]=[vg.get(o),o.value??""];t.type==="focus"?vg.set(o,r):e!==void 0&&Ag(e)!==Ag(r)&&xe?.field!==o&&(jc(),
xe={field:o,old:e,typed:r})}),pt(["click","keydown","input"],t=>{let[o]=t.composedPath();t.isTrusted&&jc(),t.type==="inp\
ut"&&t.isTrusted&&B(o)&&ii.delete(o)})}var He=new g;function ai([t,o]){let e=et(t);if(H.filled=!0,e&&He.set(e,{step:o,held:Dr(e),marks:$o(Ao(e))}),He.size>100){
let[r]=He.keys();He.delete(r)}return!!e}function Cv(t,o){if(t.isConnected)return t;if(o==="{}")return null;let e=ct().filter(
r=>F(r)&&$o(Ao(r))===o);return e.length===1?e[0]:null}function Rg(t,{held:o,marks:e}){let r=Cv(t,e);return!r||!G(r)||Dr(
r)===o?!1:!st(r)||!Dr(r).trim()||Dr(r)===r.defaultValue}var Kc=()=>[...He].filter(t=>Rg(...t)).map(([,{step:t}])=>t),Lv=()=>[
...He].filter(([t,{held:o}])=>Cg(t)&&t.value!==o).map(([,{step:t}])=>t);function kg(){if(!(!H.lost||H.filled))for(let[t,
o]of He)!H.lost.includes(o.step)&&(!t.isConnected||Rg(t,o))&&He.delete(t)}function Ng(){pt(["click","keydown"],t=>{let o=t.
type==="click"||"key"in t&&t.key==="Enter";!t.isTrusted||!o||!He.size||(H.lost??=yt(Kc),H.reverted=Lv())})}var Ig=7,Rv=8,kv=9,Nv=2,zc=1.15,Iv=40,_g=80,_v=.2,Xc="legend, caption, summary, figcaption";function uo(t){if(bt(t)){let r=t.
localName.match(/^h(\d)$/)?.[1];return Number(r??(_(t,"aria-level")||Nv))}if(t.matches(Xc)||Y(t,J.heading))return Ig;let o=m(
t);return(Number(o.fontWeight)>=Os||parseFloat(o.fontSize)>zc*parseFloat(m(document.body).fontSize))&&Nt(t)===f(t)&&!u(t,
D)?Rv:0}var ci=t=>u(t,o=>bt(o)||o.matches(Xc))??(uo(t)?t:null);function fe(t){let o=p(t).slice(0,Iv).find(r=>Q(r)&&y(r));
if(!o)return null;let e=u(o,r=>bt(r)||r===t);return e&&bt(e)?e:uo(o)?o:null}var Mv=W("section","form","dialog","card","i\
tem","sidebar","menu"),fi=t=>Mv(t)||t===document.body||t.localName==="main",Pv=t=>B(t)&&!t.firstChild&&m(t).flexGrow!=="\
0"&&m(T(t)??t).flexDirection==="row"&&!c(t).height,Dv=t=>mt(t,1).filter(o=>!Pv(o)).map(c).every(o=>o.height>0&&o.height<
_g&&X(o,c(t))),Fv=(t,o)=>Mo(m(t))&&c(t).bottom-c(o).bottom>_g&&go(t);function Mg(t){let o=T(t);if(bt(t)&&o?.localName===
"li"&&o.children.length===1&&!Q(o))return o;let e=t;for(let r=T(e);r&&!fi(r)&&!(!(r.localName==="header"||Y(r,J.headingBar))&&
(!Dv(e)||Fv(r,e)));r=T(e))e=r;return e}function Bv(t,o){let[e,r,n]=[t,o,document.body].map(a=>parseFloat(m(a).fontSize)),
s=Number(m(t).fontWeight)>=Math.min(Os,Number(m(o).fontWeight)),i=e>zc*n&&Math.max(e/r,r/e)<zc;return!bt(t)&&i&&s&&!/\d/.
test(f(t))}function Pg(t,o,e){let r=fe(t);if(!r||t.localName==="table")return!1;let n=uo(o)||kv;if(n<Ig){let i=(parseFloat(
m(r).fontSize)>=parseFloat(m(o).fontSize)||Mo(m(t)))&&!go(t),a=t.previousElementSibling!==e&&(f(r)===f(t)?!!t.nextElementSibling:
i);return uo(r)<=n||a&&Bv(r,o)}return bt(r)||Jt(r)===Jt(o)&&Jt(t)===Jt(e)}function Dg(t){let[o,e]=No(t);if(e||fi(o)||p(o).
some(Wv))return[];let r=Mg(o),n=mt(r,1).filter(B),s=n.findIndex(i=>Pg(i,t,r));return s<0?n:n.slice(0,s)}var Wv=t=>F(t)||
W("table","list")(t);function li(t){let o=u(t,D);if(!o||o.matches("summary, [aria-expanded]"))return o;let e=mt(o,1).find(
B);if(!Ot(o)||!e||D(e)||mt(o,-1).length)return null;let[r,n]=[c(o),c(e)];return Math.abs(r.width-n.width)<_v*r.width&&n.
top>=r.bottom-1&&f(o).startsWith(f(t))?o:null}function Hv(t,o){let e=p(t).find(D);return!!e&&Jt(e)===Jt(o)&&f(t).startsWith(
f(e))}function $v(t){let o=t.hasAttribute("aria-expanded")?zt(t,_(t,"aria-controls")):null;return o&&y(o)&&!w(o,t)?o:null}
var Uv=(t,o)=>fi(t)||bt(o)&&Mo(m(t))&&go(t);function No(t){let o=T(u(t,Xc));if(o)return[o];let e=li(t),r=u(t,bt)??t,n=Mg(
e&&w(e,r)?e:r),s=e&&$v(e);if(s&&!w(n,s))return[n,s];let i=T(n);if(!i)return[n];let a=at=>Pg(at,r,n)||!!e&&Jt(at)===Jt(n)&&
Hv(at,e),[l,M]=[mt(n,-1),mt(n,1).filter(B)],P=M.findIndex(at=>a(at)||at.localName==="footer"&&!fi(i));if(P<0&&!l.filter(
B).some(a)&&i!==document.body&&(Uv(i,r)||!l.some(Yt)))return[i];let z=P<0?M:M.slice(0,P);return[n,...z.filter(at=>i!==document.
body||at.localName!=="footer")]}var zo=[],$e=new d,Wg=()=>zo.map(({element:t,...o})=>({...o,is_still_in_frame:window!==top&&t.isConnected&&Nt(t)===o.text})),
Hg=()=>zo.length>0&&$e.size>0;function $g(){zo.length=0}function qv(){let t=frameElement?.getBoundingClientRect();return!frameElement||
!t?!1:!(t.right>0&&t.bottom>0&&t.left<parent.innerWidth&&t.width>1&&t.height>1)||!frameElement.checkVisibility({opacityProperty:!0,
visibilityProperty:!0})}function Yc(t){if(document.readyState==="loading")return;let o=!$e.size;for(let e of t){if($e.size>=
30)break;$e.add(B(e)?e:e.parentElement)}o&&$e.size&&Tt.requestAnimationFrame(ui)}function ui(){let t=[...$e].filter(B).filter(
o=>o.isConnected&&o.textContent.length<=400);$e.clear(),qv()||yt(()=>t.forEach(Zv))}var jv=t=>t.playState==="running"&&t.
effect?.getComputedTiming().endTime!==1/0;function Fg(t){!U(t).flatMap(e=>e.getAnimations({subtree:e===t})).some(jv)||!t.
textContent.trim()||($e.size||Tt.requestAnimationFrame(ui),$e.add(t))}var Ug=t=>(t.innerText??f(t)).split(/[\n\t]/).every(
o=>!o.trim()||H.before?.has(o.trim())),Kv=t=>!f(t).includes(`
`)&&!uo(t)&&!u(t,"tr, li, a, button")&&vo(t).length===1;function zv(t,o){let e=U(t).filter(n=>o.contains(n));if(t.contains(
o)||e.some(ot)||Jc(t))return!1;let r=n=>!!f(n)&&Ug(n);return e.some(n=>n.localName==="li")||vo(t).some(r)}function Xv(t){
if(p(t).some(F)||u(t,"tr"))return null;let o=u(t,Et)??p(t).find(Et);return o?zv(t,o)?null:Et(o):ot(t)||Kv(t)||me(t)?"tex\
t":null}function Yv(t){let o=e=>e.replace(/\d+/g,"0");for(let e of zo)e.element!==t||e.text===Nt(t)||(e.replaced||=e.role===
"text"&&!ot(t)||o(e.text)===o(Nt(t)))}function Jv(t){let o=jn(t)[1].trim();if(!(/\p{L} \p{L}/u.test(o)&&Vt(b(t,"::after").
color).some(Jr))||!p(t).some(F)||zo.some(n=>n.text===o))return;let r={is_progress:!1,is_error:!0,is_alarm:!0,is_bad_news:!0,
replaced:!1};zo.length<20&&zo.push({element:t,text:o,painted:null,role:"text",...r})}function Zv(t){if(!f(t))return Fg(t);
if(Jv(t),Ug(t))return Yv(t);let o=Xv(t);if(!o)return;let e=we([t]);if(e!==null&&Fg(t),e!==null&&!it(e))return;let r=zo.find(
n=>n.text===Nt(t)&&!n.replaced);r?r.painted&&(e??r.text).length>=r.painted.length&&(r.painted=e):rA(t,o,e)}var Jc=t=>!!u(
t,Qr)||p(t).some(Qr),Qv=t=>me(t)||[or,cp].some(o=>o.test(f(t)))&&!rp.test(f(t)),tA=t=>t.matches("progress, [role=progres\
sbar], [aria-busy=true]")||Y(t,J.spinner);function oA(t,o){return Jc(t)||or.test(f(t))?!1:o!=="alert"&&es.test(f(t))||p(
t).some(tA)}function eA(t,o){if(!o.isConnected||t.contains(o)||!to(c(t),c(o)))return!1;let e=we([o]);return e!==null&&!it(
e)}function rA(t,o,e){let r=p(t).some(M=>Y(M,J.goodNews)),n=Jc(t)||or.test(f(t))||me(t),s=n||o==="alert"&&!r,i=M=>M.element===
t||eA(t,M.element)||s&&!M.text.includes(f(t));for(let M of zo)M.replaced||=!M.is_progress&&i(M);let a=oA(t,o);if(zo.push(
{element:t,text:Nt(t),painted:e,role:o,is_progress:a,is_error:n,is_alarm:Qv(t),is_bad_news:s,replaced:!1}),zo.length<=20)
return;let l=zo.findIndex(M=>M.replaced);zo.splice(Math.max(l,0),1)}function Vg(){Ze("DOMContentLoaded",()=>{Yc(nt(document,
`[role=alert], [role=status], [aria-live], ${Wt.message}`))})}var Ue={timer:1,message:1,frame:.5,answer:.25,yield:.125},ur={action:null,depth:0},gn=null,bn=null,Zc=new h;function Xo(){
if(gn)return gn;let t=window.event?.target;if(t instanceof MessagePort&&bn)return bn;let o=t&&Zc.get(t);return o||(t instanceof
WebSocket||t instanceof EventSource?H.frames.length||H.loading?{action:H,depth:Ue.message}:ur:{action:H,depth:0})}var bo=(t=Xo())=>t.
action===H;function On(t,o){Zc.set(t,o)}var Gg=t=>Zc.get(t)??Xo();function qg(){bn=Xo(),bn.action&&(bn.action.postedAt=O.
now())}function Wr(t){dn();let o={...t};gn=o;let e=12,r=()=>{if(gn===o){if(e>0){e--,Tt.queueMicrotask(r);return}dn(),gn=
null}};Tt.queueMicrotask(r)}function Yo(t,o=Xo()){bo(o)&&(H.changes.add(t),H.activity++,H.busyAt=O.now())}var Hr=()=>window.
event?.type??"",wn=()=>/^(mouse|pointer)(over|out|enter|leave|move)$/.test(Hr());var pi=null,pr=null;function Kg(){let t=pr&&(pr.event.defaultPrevented?pr.given:pr.selected||null),o=pi??t;return[pi,pr]=
[null,null],o}function sA(){let t=ft();return!t||!($(t,"input")||$(t,"textarea"))?String(getSelection()??""):t.type==="p\
assword"?"":t.value.slice(t.selectionStart??0,t.selectionEnd??void 0)}function jg(t,o){return Yo("view"),t.then(async()=>{
pi=await o()})}async function iA([t]){return t?.types.includes("text/plain")?(await t.getType("text/plain")).text():""}function zg(){
let t=window.Clipboard?.prototype;dt(t,"writeText",(o,[e])=>jg(o(),()=>String(e))),dt(t,"write",(o,[e])=>jg(o(),()=>iA(e))),
dt(DataTransfer.prototype,"setData",(o,[e,r])=>(pr?.event.eventPhase&&/^text(\/plain)?$/i.test(e)&&(pr.given=String(r)),
o())),pt(["copy","cut"],o=>{o.isTrusted&&([pi,pr]=[null,{event:o,selected:sA(),given:null}])})}var di=null,Xg=!1,Ve=()=>!!di;function Yg(t){return di=t,Xg}function Jg(t){return di?(H.loading||!bo())&&di.some(e=>e===
"*"||e===t.url.split("?")[0]):!0}function Zg(){Xg||=H.loading}var mi=/\b(?:[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|(?=\d*[a-f])[\da-f]{16,})\b/g,u0=[],xn=[],Qc=new h;function tf(t){
if(typeof t=="string")return t.length>5e4?"":t;let o=t instanceof ArrayBuffer?new Uint8Array(t):t;return!ArrayBuffer.isView(
o)||o.byteLength>5e4?"":[...new Uint8Array(o.buffer,o.byteOffset,o.byteLength)].map(e=>String.fromCharCode(e)).join("")}
var ob=t=>({shape:(t.replace(mi,"").match(/[a-z]{2,}/gi)??[]).join(" "),ids:t.match(mi)??[]});function eb(t,o){if(H.loading)
return;let[e,r]=[ob(tf(o)),Qc.get(t)??new g];Qc.set(t,r);for(let n of e.ids)!r.has(n)&&!t.url.includes(n)&&r.set(n,e);for(let n of[
...r.keys()].slice(0,-200))r.delete(n)}function rb(t,o){let e=Qc.get(t);if(!e?.size||Ve()||u0.length>=200)return;let r=tf(
o),n=new d(r.match(mi)),[,s]=[...e].findLast(([i])=>n.has(i))??[];s&&u0.push({...s,text:r,is_binary:typeof o!="string"})}
function nb(t){xn=t}function sb(t,o){let{shape:e,ids:r}=ob(tf(o)),n=xn.find(i=>i.shape===e&&i.ids.length===r.length)?.ids,
s=xn.filter(i=>i.ids.join()===n?.join());xn=xn.filter(i=>!s.includes(i));for(let i of s){let a=i.text.replace(mi,M=>r[i.
ids.indexOf(M)]??M),l=new Uint8Array(i.is_binary?[...a].map(M=>M.charCodeAt(0)):[]);Tt.setTimeout(()=>t.dispatchEvent(new MessageEvent(
"message",{data:i.is_binary?l.buffer:a})),0)}}var fA=/[\p{L}\p{N}]+/gu,lA=/\\(?:u([\da-f]{4})|.)/gi,uA=/\S*\d\S*/g,$r=new d,ib=t=>t.toLowerCase().match(fA)??[];function ef(t){
let o=t.replace(lA,(e,r)=>r?String.fromCharCode(parseInt(r,16)):" ");for(let e of ib(o))$r.delete(e),$r.add(e);for(let e of $r){
if($r.size<=2e4)break;$r.delete(e)}}function pA(t){typeof t=="string"?ef(t.slice(0,5e4)):t instanceof Blob?t.slice(0,5e4).
text().then(ef,String):ef(new TextDecoder().decode(t.slice(0,5e4)))}function ab(){let t=new x,o=[WebSocket,EventSource];
Pm(MessageEvent.prototype,"data",(e,r)=>{t.has(e)||!o.some(n=>e.target instanceof n)||(t.add(e),pA(r),e.target instanceof
WebSocket&&rb(e.target,r))})}var hi=t=>t.replace(uA,"#").replace(/\s+/g," ").trim();function*cb(t){for(let o of[document,
...We()]){let e=document.createTreeWalker(o,NodeFilter.SHOW_TEXT);for(let r=e.nextNode();r;r=e.nextNode()){let n=r.nodeValue??
"";!r.parentElement||Se(r.parentElement)||t(n)&&r.parentElement.checkVisibility({visibilityProperty:!0})&&(yield hi(n))}}}
function dA(t){let o=ib(t);return o.length>0&&2*o.filter(e=>$r.has(e)).length>=o.length}function fb(){let t=[];for(let o of $r.
size?cb(dA):[])if(t.push(o)>=200)break;return t}function lb(t){let o=new d(t);return[...cb(e=>o.has(hi(e)))]}var nf=[],ub=()=>nf.splice(0);function yn(t){H.left.size<100&&H.left.add(t)}function pb(t){H.loading||(bo()&&H.press&&(H.
handedOverAt=O.now()),yn(`a message to ${t}`))}function mA(){dt(Navigator.prototype,"sendBeacon",(t,[o])=>(yn(`a beacon \
to ${o}`),Ve()?!0:t()))}function hA(){Is("WebSocket",t=>{let o=t();return nf.length<100&&nf.push(o.url),o}),dt(WebSocket.
prototype,"send",(t,o,e)=>{bo()?H.frames.length<100&&(H.frames.push(e.url),H.busyAt=O.now()):yn(`a WebSocket frame to ${e.
url}`),Jg(e)?(t(),eb(e,o[0])):(Zg(),sb(e,o[0]))})}function gA(){Is("EventSource",(t,o)=>{if(H.loading)return t();let e=Xo();
yn(`an event stream from ${o[0]}`),Ve()&&(o[0]="data:,");let r=t();return On(r,e),r})}var gi=t=>o=>{pb(t),o()};function bA(){
dt(window.Worker?.prototype,"postMessage",gi("a worker")),dt(window.ServiceWorker?.prototype,"postMessage",gi("a service\
 worker")),dt(window.BroadcastChannel?.prototype,"postMessage",gi("other tabs and workers")),dt(window.RTCDataChannel?.prototype,
"send",gi("a peer")),pt(["message"],t=>{t.source!==window&&yn("a message to a frame")})}function OA(){let t=new h,o=new x;
Is("MessageChannel",e=>{let r=e();return t.set(r.port1,r.port2).set(r.port2,r.port1),r}),dt(MessagePort.prototype,"start",
(e,r,n)=>{o.add(n),e()}),_s(MessagePort.prototype,"onmessage",e=>o.add(e)),dt(MessagePort.prototype,"postMessage",(e,r,n)=>{
let s=t.get(n);(!s||!o.has(s))&&pb("a worker or a frame"),qg(),e()})}function db(){mA(),hA(),gA(),ab(),bA(),OA()}var p0=[],sf=[];function hb(t){sf=t}function mb(t){if(H.loading||!bo())return t;if(!Ve())return p0.length<500&&p0.push(t),
t;let o=sf.findIndex(e=>e.length===t.length&&e.includes("-")===t.includes("-"));return o<0?t:sf.splice(o,1)[0]}function gb(){
dt(window.Crypto?.prototype,"randomUUID",t=>mb(t())),dt(window.Crypto?.prototype,"getRandomValues",t=>{let o=t();if(!o.byteLength||
o.byteLength>64)return o;let e=new Uint8Array(o.buffer,o.byteOffset,o.byteLength),r=mb([...e].map(n=>n.toString(16).padStart(
2,"0")).join(""));return e.forEach((n,s)=>e[s]=parseInt(r.slice(2*s,2*s+2),16)),o})}function EA(t){let o=2166136261;for(let e=0;e<t.length;e++)o=Math.imul(o^t.charCodeAt(e),16777619);return o>>>0}function bb(){
let t=new d(Br().map(o=>EA(hi(o.slice(0,100)))));return[...Uint32Array.from(t).sort().subarray(0,200)]}var vA=`input:not([type=hidden], [type=submit], [type=button]), select, textarea,
  [contenteditable=true], [contenteditable=''], [aria-checked]`,AA=`dialog[open], [role=dialog], [role=alertdialog], [ar\
ia-modal=true], ${Wt.modal}`,xb=!1,af=null,Ob=null,dr=null,wb=0;function yb(){if(window!==top)return null;try{return[Object.
fromEntries(Object.entries(localStorage)),Object.fromEntries(Object.entries(sessionStorage))]}catch{return null}}function CA(){
try{return document.cookie}catch{return""}}function Sb(){Tt.queueMicrotask(()=>{let t=yb();af=t&&{url:location.href,cookie:document.
cookie,storages:t}}),dt(window.IDBFactory?.prototype,"open",t=>(xb=!0,t()))}var Eb=t=>[document,...We().filter(o=>o.host.
isConnected)].flatMap(o=>nt(o,t)),LA=t=>t.labels?.[0]?.textContent.trim()||_(t,"aria-label")||_(t,"placeholder")||_(t,"n\
ame"),RA=()=>Eb(vA).filter(t=>t.checkVisibility()||t.labels?.[0]?.checkVisibility()).slice(0,500).map(t=>[LA(t),Dr(t),t.
type==="password"]);function kA(){let t=Eb(AA).filter(e=>e.checkVisibility({visibilityProperty:!0}));return(!t.length&&q0()?
Bo():t).map(e=>_(e,"aria-label")||gt((e.innerText??"").trim()))}function bi(t){dr&&t===dr.name&&(af=null,Ob=dr.storages,
p0.splice(0,dr.draws),u0.splice(0,dr.replies));let o=yb();return dr={name:`${ke}:${wb}`,storages:$o(o),draws:p0.length,replies:u0.
length},wb++,{name:dr.name,beginning:af,storages:dr.storages===Ob?null:o,cookie:CA(),uses_database:xb,dialogs:kA(),fields:RA(),
pushed:fb(),lines:bb(),givens:{draws:[...p0],replies:[...u0]}}}function Tb({draws:t,replies:o}){return hb(t??[]),nb(o??[]),
!0}var vb=[],Ab=[],Cb=[],Lb=[],Rb=()=>({background:vb.splice(0),caused:Lb.splice(0),timed:Ab.splice(0),earlier:Cb.splice(0)});
function kb(t,o,e){let r=e.action&&!bo(e),n=[!e.action&&vb,e.action&&Lb,e.action&&e.timed&&Ab,r&&Cb];for(let s of n)!s||
s.length>=200||!v.canParse(o,document.baseURI)||s.push([String(t).toUpperCase(),new v(o,document.baseURI).href.split("#")[0]])}
function Nb(t,o){let r=o.action&&o.depth<7?{action:o.action,depth:o.depth+Ue.answer,timed:o.timed}:ur;return t.then(n=>(n instanceof
L&&On(n,r),Wr(r),n),n=>(Wr(r),S.reject(n)))}var{arrayBuffer:_A,clone:MA}=L.prototype;function PA(t){let{headers:o}=t;return(o.
has("content-length")||/json|html/.test(o.get("content-type")??""))&&_A.call(MA.call(t)).catch(()=>{}),t}function DA(t,[
o,e]){let r=/^(pagehide|unload|beforeunload|visibilitychange)$/.test(Hr());if(Ve()&&r)return new S(()=>{});let n=Xo(),s=o,
i=e?.method??s?.method??"GET";return kb(i,s?.url??String(o),n),Nb(/^(get|head)$/i.test(i)?t():t().then(PA),n)}function FA(t,o,e){
let r=Gg(e);r.action&&r.action.reading++;let n=t().finally(()=>{r.action&&(r.action.reading--,r.action.activity++)});return Nb(
n,r)}function Ib(){dt(window,"fetch",DA);for(let t of["json","text","blob","arrayBuffer"])dt(L.prototype,t,FA);dt(XMLHttpRequest.
prototype,"open",(t,[o,e],r)=>(On(r,Xo()),kb(o,String(e),Xo()),t()))}var HA=20,Ur=new g,d0=new g;function Pb(t){for(let[o,e]of[...d0].sort(([,r],[,n])=>r.due-n.due)){e.due-=t;let r=e.due-O.
now();if(e.repeats&&r>0)continue;e.repeats||Tt.clearTimeout(o),Ur.has(o)&&Ur.set(o,e.due),Tt.clearTimeout(e.standIn);let n=r>
0?null:{action:H,depth:Ue.timer};e.standIn=Tt.setTimeout(()=>e.fire(n),Math.max(r,0))}}function Db(){return Ur.size?([...Ur.
values()].reduce((o,e)=>Math.min(o,e))-O.now())/1e3:null}function $A(t,o){let e=Xo(),r=o>20,n=e.depth+(r?Ue.timer:Ue.yield),
s=r&&e.callback===t&&e.delay===o;return!bo(e)||n>3.5||s||wn()?ur:{action:H,depth:n,callback:t,delay:o,timed:e.timed||r}}
var UA=t=>t<1e3||t===1e3&&!H.loading;function VA(t){dt(t,"setTimeout",(o,e)=>{let[r,n]=[e[0],Number(e[1])||0];if(typeof r!=
"function")return o();let s=$A(r,n);H.readsTooltips&&wn()&&n<=1500&&(e[1]=0);let i=l=>{s.action?.timers.delete(a)&&s.action.
activity++,Ur.delete(a),d0.delete(a),Wr(l??s),r.apply(window,e.slice(2))};e[0]=()=>i(null);let a=o();return d0.set(a,{due:O.
now()+n,fire:i,repeats:!1}),s.action&&(Ur.set(a,O.now()+n),s.action.timers.set(a,UA(n))),a})}function GA(t){dt(t,"setInt\
erval",(o,e)=>{let r=e[0];if(typeof r!="function")return o();let n=bo()&&!H.loading?{action:H,depth:Ue.timer,timed:!0}:ur,
s=Number(e[1])||0,i=s<=HA?O.now()+1e3:0,a={due:O.now()+s,repeats:!0,fire(M){a.due=O.now()+s,Wr(M??n),O.now()>i&&(n.action?.
timers.delete(l),n=ur),r.apply(window,e.slice(2))}};e[0]=()=>a.fire(null);let l=o();return d0.set(l,a),n.action?.timers.
set(l,i>0),l})}function qA(){dt(window,"requestAnimationFrame",(t,o)=>{let e=o[0];if(typeof e!="function")return t();let r=Xo(),
s=bo(r)&&r.depth<=3.5?{action:H,depth:r.depth+Ue.frame,timed:r.timed}:ur;return s.action&&(s.action.awaitsFrame=!0),o[0]=
i=>(s.action&&(s.action.awaitsFrame=!1),Wr(s),e(i)),t()})}function _b(t,[o=0]){H.timers.delete(o),Ur.delete(o),Tt.clearTimeout(
d0.get(Number(o))?.standIn),d0.delete(Number(o)),t()}function Fb(){VA(window),GA(window),qA(),dt(window,"clearTimeout",_b),
dt(window,"clearInterval",_b)}var jA="ul, ol, menu, nav, [role=menu], [class*=menu], [class*=dropdown]",KA="a[href]:not([href^='#'], [href^='javascrip\
t:']), :is(button, input, [role=button]):not([aria-haspopup])",Oi=null,Bb=t=>p(t).some(o=>(o.localName==="a"||W("button",
"menu item")(o))&&y(o)),zA=t=>!ot(t)&&!!t.previousElementSibling&&X(c(t),c(t.previousElementSibling)),XA=t=>t.matches("[\
class*=dropdown] > [tabindex]:first-child:not(a, button, input)")&&t.parentElement?.childElementCount===2;function Wb(t){
let o=et(t),e=o&&(!o.matches(KA)||XA(o))?o.nextElementSibling:null;Oi=e?.matches(jA)&&!yt(()=>Bb(e))?e:null}var Hb=()=>yt(
()=>!!Oi&&Bb(Oi)&&!zA(Oi));var t3=t=>t.frames.length>0&&O.now()-t.busyAt<600||O.now()-t.handedOverAt<300,o3=(t,o)=>t.activity!==o||[...t.timers.values()].
includes(!0)||t3(t)||document.readyState!=="complete";function e3(t){let o={leaving:t.leaving,frames:t.frames.slice(t.framesTold),
left:[...t.left],errors:t.errors.splice(0),sockets:ub(),copied:Kg(),...Rb()};return t.leaving=!1,t.framesTold=t.frames.length,
t.activityTold=t.activity,t.left.clear(),o}function ff(t,o){return(t.view&&yg(t.view)||Hb())&&t.changes.add("view"),{document:ke,
reacting:o3(t,o),busy:nt(document,"[aria-busy=true]").some(e=>e.checkVisibility({opacityProperty:!0,visibilityProperty:!0})),
timer_pending:t.timers.size>0&&!t.loading,timer_due:Db(),lost:t.lost??[],reverted:t.reverted,reading:t.reading>0,changes:t.
loading?[]:[...t.changes],reception:t.press&&!t.changes.size?$m(t.press):null,notices:Wg(),blocked:t.blocked,...e3(t)}}function wi({
readying:t,pressing:o}){uc(),Am(o),dn();let e=ff(H,H.activity);kg(),_m(),wg(),Wb(o),$g();let r=nt(document,"input[type=p\
assword]").some(n=>n.checkVisibility());return{...e,has_password:r,ready:t&&vm(t)}}var r3=()=>new S(t=>Tt.setTimeout(t,0)),
Sn;function n3(){if(Sn===void 0)return!1;let t=H.loading&&Sn===H.activity;return Sn=null,t}var s3=()=>new S(t=>{let o=!1;
Tt.requestAnimationFrame(()=>{o=!0,Sn===void 0&&document.readyState==="complete"&&(Sn=H.activity),Tt.setTimeout(t,0)}),Tt.
setTimeout(()=>{o||ui(),t()},50)}),i3=t=>t.awaitsFrame||Hg()||O.now()-t.postedAt<17;async function xi({whole_frame:t,afterwards:o}){
if(window!==top)return{...ff(H,H.activityTold),unpressed:en};let e=uc(),[r,n]=[H,H.activity];o&&(r.settled=!1);let s=!n3()&&
t;s||await r3(),(s||i3(r))&&await s3();let i={...ff(r,n),missed:e,unpressed:en},a=!(i.reacting||i.leaving||i.reading||e);
return o&&a?{...i,aftermath:yt(()=>a3(o))}:i}function a3({most:t,filled:o,scene_taken:e}){let r=o&&l0(o[0]);return o&&r&&
ai(o),{control:r,ending:ni(t),scene:bi(e)}}var c3=4,f3=4,l3=.5,u3=.9,p3=["height","min-height","padding-top","padding-bottom"],$b=t=>t.hasAttribute("style")&&p3.some(
o=>t.style.getPropertyValue(o).endsWith("px")),Ub=t=>(Q(t)||t.matches("img, svg, canvas, iframe, input"))&&y(t),d3=t=>[t,
t.firstElementChild].some(o=>o&&$b(o))&&t.checkVisibility()&&!p(t).some(Ub),yi=t=>({top:t.reduce((o,e)=>Math.min(o,e.top),
1/0),bottom:t.reduce((o,e)=>Math.max(o,e.bottom),-1/0)});function m3(t,o){let e=[];for(let{top:r,bottom:n}of t.toSorted(
(s,i)=>s.top-i.top)){let s=e.at(-1);s&&r-s.bottom<o?s.bottom=Math.max(s.bottom,n):e.push({top:r,bottom:n})}return e.reduce(
(r,n)=>n.bottom-n.top>r.bottom-r.top?n:r)}var h3=t=>!vt(t)&&m(t).overflowY!=="visible"&&_o(t),Si=t=>u(t,h3)??document.scrollingElement;
function g3(t,o){let e=U(t,f3).filter(n=>n!==o&&w(o,n)),r=vt(o)?[]:e.flatMap(n=>K(T(n)??n));return[...e.filter($b),...[...K(
t),...r].filter(d3)]}function lf(t){let o=Si(t),e=o&&_o(o)?g3(t,o):[],r=e.length?K(t).filter(St=>y(St)&&!$s(St)):[];if(!o||
!r.length)return null;let n=vt(o)?{top:0,bottom:_t.innerHeight()}:yi([c(o)]),s=u3*Math.min(...r.map(St=>c(St).height||1/0)),
i=m3(r.map(c),s),a=yi(e.map(c));if(i.top-a.top<s&&a.bottom-i.bottom<s)return{list:t,pane:o,view:n,drawn:i,above:!1,below:!1};
let l=new d(p(t)),M=p(o).filter(St=>!l.has(St)&&Ub(St)&&It(c(St),c(t))),P=St=>u(St,Jo=>/sticky|fixed/.test(m(Jo).position)&&
!w(Jo,t)),V=M.filter(St=>!P(St)).map(c),z=M.flatMap(St=>P(St)??[]).map(c),at=b3(a,z,o,n),lt=(St,Jo)=>Jo-St>=s&&!V.some(Dn=>Dn.
top>=St&&Dn.bottom<=Jo);return{list:t,pane:o,view:n,drawn:i,above:lt(at.top,i.top),below:lt(i.bottom,at.bottom)}}function b3(t,o,e,r){
let n=(r.top+r.bottom)/2,s=e.scrollHeight-e.clientHeight-e.scrollTop;return{top:Math.max(t.top,yi(o.filter(i=>i.bottom<n)).
bottom-e.scrollTop),bottom:Math.min(t.bottom,yi(o.filter(i=>i.top>n)).top+s)}}function O3(t){if(t.childElementCount<c3)return!1;
let[o,e]=K(t).slice(1);return!e||o.localName!==e.localName?!1:c(o).top!==c(e).top&&!u(t,W("editor","dropdown"))}var w3=({
view:t,drawn:o,above:e,below:r})=>(e||r)&&o.bottom-o.top>=l3*(t.bottom-t.top),x3=kt(()=>ct().filter(O3).flatMap(t=>lf(t)??
[]).filter(w3)),Ei=t=>x3().filter(({list:o})=>no(t,o));var Vb=24,Gb=t=>p(t).findLast(o=>W("row")(o)&&y(o)),y3=t=>/auto|scroll/.test(m(t).overflowX)&&Te(t),S3=t=>Number(t.getAttribute(
"aria-colspan")??t.colSpan??1);function Ti(t){let o=Number(u(t,W("table"))?.getAttribute("aria-colcount")),e=o?Gb(t):null,
r=e?co(e):[];return r.flatMap(ae).reduce((s,i)=>s+S3(i),0)<o?r.map(s=>u(s,y3)).find(Boolean)??null:null}function qb(t){let o=Gb(
t),e=(o?co(o):[]).flatMap(ae).map(c),r=c(t).left;for(let n of e.sort((s,i)=>s.left-i.left))n.left-r<=Vb&&(r=Math.max(r,n.
right));return c(t).left+t.clientWidth-r<=Vb}var Ai=.8,vi=new g;function jb(t){for(let[o,e]of vi)w(o,t)||o.scrollTo({top:e,behavior:"instant"});return vi.clear(),!0}
var En={text:"",strides:1};function Kb(t){let o=ct().filter(df);document.scrollingElement&&o.push(document.scrollingElement);
let e=t?"":document.body?.textContent??"";En.strides=e&&e===En.text?2*En.strides:1,En.text=e;let r=!1;for(let n of o){let s=n.
scrollTop;vi.has(n)||vi.set(n,s),n.scrollTo({top:t?0:s+n.clientHeight*Ai*En.strides,behavior:"instant"}),r||=n.scrollTop!==
s}return r}var df=t=>_o(t)&&Zt(t)&&y(t),uf=t=>t.filter(df).sort((o,e)=>e.clientWidth*e.clientHeight-o.clientWidth*o.clientHeight)[0];
function E3(){let t=document.scrollingElement,o=uf(ct().filter(e=>!vt(e)&&!qt(e)));return o&&Wo()?o:t&&t.scrollHeight>t.
clientHeight+1&&!ln()?t:o??uf(ct())}var zb=t=>/hidden|clip/.test(m(t).overflowY)&&t.scrollHeight>2*t.clientHeight&&!V0(t),
T3=t=>t.clientHeight>so().bottom/2&&zb(t)&&y(t)&&!!t.textContent.trim(),Vr=null;function Xb([t,o]){let e=et(t),r=e&&uf(p(
e));if(Vr=null,e&&!r&&o>0&&zb(e))return!1;let n=r??u(e,df)??E3();if(!n)return o<0||!(vh()||ct().some(T3));let[s,i]=[n.scrollTop,
n.scrollHeight];return n.scrollBy({top:n.clientHeight*Ai*o,behavior:"instant"}),n.scrollTop!==s&&(Vr={pane:n,top:s,height:i}),
!0}var Yb=()=>!!Vr?.pane.isConnected&&Vr.pane.scrollTop===Vr.top&&Vr.pane.scrollHeight===Vr.height;function pf(t){let o=K(
t);return co(o[Math.floor(o.length/2)])}function Jb(t){let o=new g(Ei(Fo(t)??[]).map(r=>[r.pane,r])),e=({list:r,pane:n})=>{
let s=[...o.keys()].find(i=>pf(r).some(a=>Si(a)===i));return!!s&&s!==n};return[...o.values()].filter(r=>!e(r)).map(({list:r,
pane:n})=>({ref:rt(r),parts:pf(r).length,top:n.scrollTop,height:n.scrollHeight,view:n.clientHeight}))}function Zb([t,o]){
let e=et(t),r=e&&Si(e);return r?.scrollTo({top:o,behavior:"instant"}),!!r}function Qb(t){let o=lf(t);if(!o)return null;let{
pane:e,view:r,drawn:n,above:s,below:i}=o,a=r.top-e.scrollTop;return{parts:pf(t).length,top:s?n.top-a:null,bottom:i?n.bottom-
a:null}}function t1(t){let o=Fo(t)??[],e=o.flatMap(p).filter(n=>n.hasAttribute("aria-colcount"));return[...new d([...o,...e].
flatMap(n=>Ti(n)??[]))].map(n=>({ref:rt(n),left:n.scrollLeft,end:(n.scrollWidth-n.clientWidth)*(m(n).direction==="rtl"?-1:
1),view:n.clientWidth}))}function o1([t,o]){let e=et(t);return e?.scrollTo({left:o,behavior:"instant"}),!!e}var v3=[.5,.7,.3,.1].flatMap(t=>[.5,.9].map(o=>[t,o])),A3=500,C3=3,mf=8,L3=(t,o)=>U(t).filter(e=>!w(e,o)).some(e=>e.matches(
"button, svg")||Y(e,J.remove)||/^[×✕]$/.test(f(e))),R3=(t,o)=>ot(t)&&!t.firstChild&&T(t)===T(o)&&c(t).height<=C3*c(o).
height;function k3(t){let o=qo(t),e=t.localName==="select"&&o!==t?o:tt(t);e.scrollIntoView({block:"nearest",inline:"near\
est",behavior:"instant"});let{left:r,top:n,width:s,height:i}=e.getBoundingClientRect();for(let[a,l]of v3){let[M,P]=[r+s*
a,n+i*l],V=Dt([M,P]),z=[o,...G0(t)].some(St=>w(St,V));if(!V||!(z||R3(V,t))||L3(V,e)&&it(f(o)))continue;let at=u(e,St=>w(
St,V)&&St.getClientRects().length)??e,lt=at.getBoundingClientRect();return{surface:rt(at),point:[M-lt.left-at.clientLeft,
P-lt.top-at.clientTop]}}return{surface:rt(e),point:null}}function e1(t){let o=qo(t),e=n=>n!==t&&(ht(n)||n.localName==="i\
mg")&&y(n)&&!f(n)&&!st(n),r=p(o).findLast(n=>e(n)&&!Y(n,J.remove));return{...k3(t),is_open:dm(t),button:r?rt(r):null}}function N3(t,o){
let e=s=>st(s)&&!s.readOnly&&!s.matches(":disabled"),r=ft();if(r&&e(r)&&no([qo(t),...o],r))return r;let n=o.flatMap(p).filter(
s=>e(s)&&y(s));return n.length===1?n[0]:void 0}var hf=t=>t?rt(t):null;function I3(t){let o=qo(t),e=Dt(At(c(o)));return!!u(
o,"[inert]")||!(w(o,e)||w(tt(t),e))}function _3(t){let o=oo(t);if(!o||!ac(t))return null;let e=Dt([c(o).left+mf,c(o).top+
mf]),r=c(o).left>0&&c(o).top>0,n=!!e&&w(o,e)&&!xo(e)&&!no(ie(t),e);return r&&n?[rt(o),mf]:null}function r1(t){let o=ie(t),
e=o.flatMap(p),r=e.find(i=>i.matches("button, [role=button]")&&!u(i,se)&&y(i)&&Uu.test(ut(i))),n=e.filter(i=>i.matches("\
input")&&y(i)&&/^\d\d?$/.test(i.value??"")),s=e.find(i=>!i.firstElementChild&&/^[ap]m$/i.test(f(i)));return{ref:o.length?
ls(o):null,is_open:ac(t),is_modal:I3(t),margin:_3(t),lines:o.flatMap(i=>f(i).split(`
`)).slice(0,A3),search:hf(N3(t,o)),confirm:hf(r),calendar:ys(o),clock:n.map(rt),period:hf(s),is_pm:!!s&&/^p/i.test(f(s))}}
function M3(t){let o=p(t).find(e=>W("checkbox","radio")(e)&&G(e));return r0(t)??(o?r0(o):null)}var P3=t=>u(t,se)??xo(t)??
t;function n1([t,o]){let[e,r]=[et(t),et(o)];if(!e||!r)return null;let n=P3(r),s=M3(n),i=s??P0(n),a=!!n.id&&_(ft()??e,"ar\
ia-activedescendant")===n.id,l=!!i?.value&&[void 0,"aria","change"].includes(i.basis),M=!Ie(e)&&e.matches("[aria-haspopu\
p=menu], [aria-haspopup=true]");return{enabled:!xs(r,U(r).indexOf(n)+2),is_marked:l,is_chosen:l&&(!!s||!!u(n,"[aria-mult\
iselectable=true]")&&!a),is_command:!s&&(M||W("menu item","button","link")(n))}}var s1=t=>(t.localName==="select"||Ie(t))&&
!on(t);function i1([t,o]){let e=et(t),r=e?ie(e):[],n=a=>_o(a)&&m(a).overflowY!=="visible"&&f(a).includes(`
`),s=r.flatMap(p).findLast(n)??U(r[0]??null).find(a=>!w(a,e)&&n(a));if(!s)return!1;let i=s.scrollTop;return s.scrollTo({
top:o?0:i+s.clientHeight*Ai,behavior:"instant"}),s.scrollTop!==i}var D3=30,a1=new h,c1=new x,m0=t=>a1.get(t)??"",F3=t=>ht(t)&&!F(t)&&!u(T(t),D)&&y(t)&&!it(f(t)+ut(t)+m0(t))&&!qt(t)&&!!t0(
t),f1=t=>lo(Ut(t),Fo(null)??[]).filter(o=>!u(o,D));function l1([t,o]){let e=t.split(/\s+/).map(fo).filter(Boolean),r=Object.
keys(Kr).filter(i=>Kr[i].some(a=>e.includes(a))),n=i=>{let a=fo(p(i).map(l=>`${l.id} ${_(l,"class")}`).join());return[...e,
...r].filter(l=>a.includes(l)).length};return c1=new x(f1(t)),(Fo(o)??[]).flatMap(p).filter(F3).sort((i,a)=>n(a)-n(i)).slice(
0,D3).map(rt)}function u1([t,o]){let e=et(o),r=f1(t).find(n=>!c1.has(n));return e&&r&&a1.set(e,gt(Z(r,Mt)||f(r))),!!e&&!!r}var B3={date:["date"],time:["time"],"datetime-local":["date","date and time"],month:["month"],week:["week"],number:["num\
ber"],email:["email"],password:["password"],tel:["phone"],url:["URL"],color:["color","colour"]},Ci=t=>/[\p{L}\p{N}]{2}/u.
test(t),gf=t=>!Ci(Z(t,Mt))||zr.test(m(t).fontFamily),Tn=t=>Yn.test(f(t));function p1(t){let o=t.toLowerCase().replace(fa,
"");return Object.hasOwn(Kr,o)?Kr[o]:[]}var bf=t=>t.replace(/([a-z])([A-Z])/g,"$1 $2").replace(/[-_]+/g," ");function W3(t,o){
let e=o.filter(s=>s.matches(Wt.namedIcon)),r=[...e,...o.filter(Mt)].flatMap(s=>[...vr(s),f(s)]);r.push(...Ar(t));let n=(e.
length?r:[...r,...To(t).map(([,s])=>s)]).map(bf).join(", ");return zl.flatMap(([s,i])=>s.test(n)?i:[])}function vn(t){if(!gf(
t)||F(t))return[];let o=he(t),e=[...o.flatMap(vr),f(t),...o.map(a=>_(a,"alt"))];e.push(...Ar(t),...W0(t)&&er(t)?["x"]:[]);
let r=e.map(a=>a.toLowerCase().replace(fa,"")),n=Zl.flatMap(([a,l])=>r.some(M=>a.test(M))?l:[]),s=[];ao(s,"hint",[...[...e,
...r,...e.flatMap(p1)].map(bf),...n]),ao(s,"hint",W3(t,o));let i=To(t).map(([,a])=>a).join(", ");return ao(s,"hint",Xl.flatMap(
([a,l])=>a.test(i)?l:[])),s}function H3(t){let o=["name","id","data-testid","data-action"].map(e=>_(t,e));return!Ci(Z(t,
Mt))&&!F(t)&&(Tn(t)&&o.push("close"),o.push(...he(t).flatMap(vr)),o.unshift(...o.flatMap(p1).reverse()),(f(t)==="\u2630"||
o.some(e=>tu.test(e)))&&o.push("menu")),$(t,"input")&&st(t)&&o.push(...B3[t.type]??[]),o.map(bf)}function $3(t){let o=u(
t,W("row"));if(!o)return[];let e=co(o).flatMap(p),r=e.find(s=>N(s)==="cell"&&Ci(f(s))),n=!e.some(s=>s!==t&&N(s)===N(t)&&
G(s));return r&&n&&!p(r).some(s=>F(s)&&!Ct(s))?[gt(f(r))]:[]}function U3(t){let o=t.closest("[role=tabpanel]");return o&&
!p(o).some(r=>r!==t&&st(r)&&G(r))?Eo(o):[]}function V3(t){return xt(t).flatMap(o=>{let e=o.nextSibling;return e&&ro(e)&&
f(o)&&X(c(o),c(e))&&e.data.trim()?Gt(`${f(o)} ${e.data.replace(/\s+/g," ")}`):[]})}function G3(t,o){ao(t,"nearby",V3(o));
let e=o.closest("td");e&&p(e).filter(F).length===1&&ao(t,"row",Wa(o))}function q3(t,o){let e=$(t,"select")||$(t,"input")&&
!t.hasAttribute("aria-labelledby");return(!o||e&&!xt(t).some(G)&&t.type!=="search")&&F(t)&&t.type!=="password"&&!Ct(t)}var j3=t=>t.
filter(([o])=>o==="label").map(([,o])=>o.replace(/ \([^()]+\)$/,"")),Io=j(t=>{let o=[...To(t)],e=o.some(([r])=>r==="text"||
r==="label"||r==="aria");return q3(t,e)&&ao(o,"shown",[st(t)?De(t)??"":f(t)]),F(t)&&!o.some(([r])=>r==="label")&&ao(o,"r\
ow",$3(t)),N(t)==="editor"&&ao(o,"row",U3(t)),Ct(t)?G3(o,t):F(t)&&ao(o,"shown",j3(o)),t.type==="file"&&y(t)&&ao(o,"shown",
[Ua(t)]),ao(o,"title",[m0(t)]),(!e||!Ci(o[0][1]))&&ao(o,"hint",H3(t)),o});var K3=3;function d1(t){let o=Uo(t).filter(e=>y(e)&&X(c(e),c(t)));return o.length>1&&o.filter(D0).length===1}function m1(t){
let o=T(t);if(!o||!f(t)||t.firstElementChild)return!1;let[e,r]=[m(t),m(o)];return!(e.color!==r.color||e.textDecorationLine!==
"none")&&!Xt(t)&&!Y(t,J.button)}function h1(t,o){return o==="button"?Y(t,J.button)||Xt(t)&&!d1(t):o==="tab"?U(t,K3).some(
e=>Y(e,J.tab))||d1(t):o==="icon"&&gf(t)}var z3=8,X3=1e3,Y3=3,J3=199,O1=/[\p{L}\p{N}]+/gu,Z3=W("item","card");function Q3(t){let o=p(t).flatMap(r=>r.form?_(r,"ar\
ia-describedby").split(" "):[]);return it(Z(t,r=>ht(r)||r.matches("label")||!!r.id&&o.includes(r.id)))}var g1=t=>p(t).some(
o=>st(o)||o.localName==="form"),tC=t=>t.classList.length>0&&[t.previousElementSibling,t.nextElementSibling].some(o=>o&&Jt(
o)===Jt(t)&&(y(o)||!g1(o)))&&!g1(t),mr=j(t=>{if(u(t,"nav, [role=navigation], [role=tablist]"))return null;for(let o of U(
T(t),z3)){if(o.localName==="main"||N(o)==="dialog")break;if(N(o)==="row"||(Z3(o)||tC(o))&&o.textContent.length<X3&&Q3(o))
return o}return null}),h0=j(t=>Z(t,o=>o.matches("label")||D(o)&&N(o)!=="link").split(`
`).filter(o=>o.length>=Y3&&o.length<=J3)),Of=t=>t.replace(/[.*+?^${}()|[\]\\]/g,"\\$&");function Li(t,o){let e=o.filter(
n=>n!==t).sort((n,s)=>s.length-n.length);if(!e.length)return t;let r=`(?<![\\p{L}\\p{N}])(${e.map(Of).join("|")})(?![\\p{\
L}\\p{N}])`;return t.replace(new RegExp(r,"giu"),"*")}var b1=t=>t.toLowerCase().match(O1)??[];function w1(t,o,e){let r=new d(
h0(o).flatMap(b1));for(let s of b1(e))r.delete(s);let n=s=>r.has(s.toLowerCase())||/\d/.test(s)?"*":s;return Object.fromEntries(
Object.entries(t).map(([s,i])=>[s,i.replace(O1,n)]))}var xf=!1,ki=[],wf=null,Ri=null,x1=()=>Ri?.isConnected&&Ri.matches(":disabled")?Ri:null,y1=t=>wf===null||f(t)===wf,g0=null;
function S1(t){let o=g0,e=t();return g0=o,e}function E1(){let t=g0&&!g0.defaultPrevented?ft():null;return t?.matches(":u\
ser-invalid")&&!t.form?.noValidate?t:null}function T1(){pt(["invalid"],t=>{g0??=t}),pt(["pointerdown","keydown"],t=>{xf||=
t.isTrusted,g0=null}),pt(["pointerdown"],t=>{let o=t.composedPath().filter(B),e=o.find(n=>n.matches("a, button, input, [\
role=button]"));Ri=e??null,wf=e?yt(()=>f(e)):null;let r=o.find(n=>n.matches("tr, li, article, [role=row], [role=listitem\
]"));r&&!r.closest("[role=menu]")&&(ki=yt(()=>h0(r)))})}var yf=j(t=>{let o=fe(t),e=Eo(t)[0]||_(t,"aria-label")||(o?f(o):""),r=gt(e).replace(/["“«][^"”»]*["”»]/g,"*");return ki.
includes(r)?"":Li(r,ki)});function Ni(t){let o=oo(t);return o&&yf(o)}var Sf=4,v1=60,oC=2e3,eC=5e3,A1=(t,o)=>Math.max(0,o.left-t.right,t.left-o.right),Ii=(t,o)=>Math.max(0,o.top-t.bottom,t.top-
o.bottom);function Ef(t,o){let e=[],r=t;for(;r&&!w(r,o);r=T(r))e.push(r);return e}function rC(t,o){let[e,r]=[c(t),c(tt(o))];
return r.bottom<=e.top+Sf&&It(c(T(t)??t),r)?[Ef(t,o).length,Math.round(Ii(e,r))]:null}function nC(t,o){let e=w(t,o)?Do(t)[0]:
null,[r,n]=[e??c(t),c(tt(o))];if(e)return n.top>=r.bottom-Sf?[0,0]:null;let s=ci(t),i=n.top>=r.bottom-Sf;return!i&&!(s&&
n.left>=r.right&&D(o))?null:no(No(t),o)?i||u(t,"legend")?[0,s?0:Math.round(Ii(r,n))]:null:s&&no(Dg(s),o)?[1,0]:null}function sC(t,o){
let[e,r]=[T(t)??t,c(tt(o))],n=K(e).every(i=>!y(i)||X(c(i),c(t))),s=X(c(t),r)&&A1(c(t),r)<v1;return N(t)==="item"&&n&&s&&
!w(e,o)}function iC(t,o){let[e,r]=w(t,o)?Do(t):[];return e&&!r?e:c(t)}function aC(t,o){let[e]=mt(o,-1).filter(B);if(!e||
e===t||T(e)!==T(t)||D(o))return!1;let[r,n]=[c(t),c(e)];return e.localName===t.localName&&r.left===n.left&&X(n,c(o))}function cC(t,o){
let e=jo(t,"item");if(!e||N(e)||w(e,o))return e;let r=a=>X(c(a),c(e))&&!w(a,o),n=u(e,a=>w(a,o)),s=!!n&&vo(n).some(a=>!X(
c(a),c(n))),i=!Ef(e,o).slice(1).some(go);return s&&i&&T(e)!==n&&vo(e).every(r)?n:e}function fC(t,o){let[e,r]=[iC(t,o),c(
tt(o))],n=cC(t,o),s=w(n,o);if(n&&(go(n)||Ft.has(N(n)))&&!s&&!sC(n,o))return null;let a=Ef(t,o);if(X(e,r))return[a.length,
Math.round(A1(e,r))+(r.right<=e.left?oC:0)];let l=a[a.length-1];if(a.length>1&&vo(l).some(P=>P!==l&&w(P,o))||aC(t,o))return null;
let M=r.top>=e.top&&Ii(e,r)<v1;return s||M?[a.length,eC+Math.round(Ii(e,r))]:null}function _i(t,o,e){return o===t?null:e===
"above"?rC(t,o):e==="under"?nC(t,o):fC(t,o)}function C1(t,o){if(!o.classList.length&&!Ft.has(N(o)))return!1;let e=u(T(t),n=>Jt(n)===Jt(o));if(!e||e===o||!w(o,e))return!1;
let[r]=Z(e,n=>Ot(n)||st(n)).split(`
`);return!ut(t).includes(r)&&!f(e).startsWith(ut(t))}function Tf(t,o){let{display:e,flexFlow:r,transform:n}=m(t);if(o.length<2)return!1;if(/^matrix\((-1, 0, 0, -?1|1, 0, 0, -1),/.
test(n))return!0;let s=o.filter(l=>l.firstChild||m(l).position==="absolute");if(s.length>1&&s.every(l=>m(l).position==="\
absolute"))return!0;let i=e.includes("flex")&&r.includes("reverse"),a=({order:l,gridRowStart:M,cssFloat:P})=>/flex|grid/.
test(e)?l!=="0"||/^-?\d/.test(M):P==="right";return i||o.map(m).some(a)}var lC=j(t=>{let o=[...K(t)];if(Tf(t,o)){let e=m(
t).direction==="rtl"?-1:1;o.sort((r,n)=>{let[s,i]=[c(r),c(n)];return X(s,i)?e*(s.left-i.left):s.top-i.top})}return new g(
o.map((e,r)=>[e,r]))}),uC=t=>U(t).reverse().map(o=>{let e=T(o);return(e&&lC(e).get(o))??0});function pC(t,o){let e=t.findIndex(
(r,n)=>r!==o[n]);return e<0||e>=o.length?t.length-o.length:t[e]-o[e]}function Mi(t){return t.length<2?t:t.map(e=>({thing:e,
path:uC(e.element)})).sort((e,r)=>pC(e.path,r.path)).map(({thing:e})=>e)}var dC=["filter","backdrop-filter","mask-image","clip-path"],L1=2,mC=30,hC="input:is([type=date], [type=time], [type=dat\
etime-local], [type=month])";function gC(t){let[{left:o,top:e,width:r,height:n},s]=[c(t),parseFloat(m(t).fontSize)];return new DOMRect(
o+s/2,e+(n-s/2)/2,r/2,s/2)}var bC=j(t=>{let o=m(t),e=o.mixBlendMode!=="normal"||o.boxShadow.includes("inset"),r=o.backgroundImage.
includes("url(")&&(o.backgroundRepeat!=="no-repeat"||o.backgroundSize==="cover");return e||r||dC.some(n=>o.getPropertyValue(
n)!=="none")});function OC(t){if(t.matches(hC)&&t.value)return[gC(t)];if(F(t)||t.getElementsByTagName("*").length>mC)return[];
let o=p(t);return[...o,...U(t)].some(bC)?o.flatMap(Do):[]}function wC(t){let[{x:o,y:e,width:r,height:n},s]=[c(t),m(t)],[
i,a]=[s.borderTopWidth,s.borderBottomWidth].map(l=>parseFloat(l)&&parseFloat(l)+L1+1);return parseFloat(s.borderLeftWidth)?
c(t):new DOMRect(o,e+i,r,Math.max(0,n-i-a))}function R1(t,o){if(window!==top)return null;let[e,r]=o==="image"?[[wC(t)],L1]:
[OC(t),0];if(!e.length||!e.every(l=>l.width&&l.height&&Bt(so(),l,-r))||!e.every(l=>w(t,Dt(At(l)))))return null;let[n,s]=[
Math.min(...e.map(l=>l.left)),Math.min(...e.map(l=>l.top))],[i,a]=[Math.max(...e.map(l=>l.right)),Math.max(...e.map(l=>l.
bottom))];return[n-r,s-r,i-n+2*r,a-s+2*r]}var xC=/^[−-]?\p{Sc}? ?\d[\d.,]* ?[%\p{Sc}]?$/u,yC=4,SC=120;function b0(t,o,e){if(t.control)return{element:t.control};
if(F(t))return{element:t};let[r,n]=f(t).split(`
`);if(e==="under"&&n&&o.is(r))return{element:t,text:n};if(e!=="next to")return N1(t,e==="above"?-1:1);let s=o.is(f(t))?"":
NC(Z(t,Fe),o);return s?{element:t,text:s}:EC(t)?N1(t,1):kC(t)}function EC(t){let o=u(t,W("cell")),e=T(o);return!!e&&(!!u(
o,"thead")||K(e).every(Me))}function TC(t){if(!$(t,"td")||!t.querySelector("button"))return!1;let o=[...t.closest("table")?.
rows??[]],e=r=>!r||!(Z(r,Ot)||p(r).some(F));return o.length>1&&o.every(r=>e(r.cells[t.cellIndex]))}function vf(t){return B(
t)?Fe(t)||TC(t)?!1:t.matches("dd, td, output")||p(t).some(F)?!0:(!D(t)||N(t)==="link")&&it(f(t)):it(t.data)}var vC=t=>B(
t)&&!f(t)&&Ht(t)&&!Mt(t),AC=t=>!!t&&K(t).length>1&&go(t)&&N(t)!=="cell",ye=t=>`${t.localName} ${t.className}`;function CC(t){
let o=T(t),e=o&&!Q(o)?K(o).filter(y):[];if(e.length%2||!e.length||ye(e[0])===ye(t))return null;let r=(n,s)=>s%2?ye(n)===
ye(t):ye(n)===ye(e[0])&&/\d/.test(f(n));return e.every(r)?e[e.indexOf(t)-1]:null}function LC(t,[o,e]){if(!B(o)||!B(e)||vf(
o)||Mt(o))return null;let[r,n,s]=[t,o,e].map(c),i=!!t.firstElementChild&&t.firstElementChild.localName===e.firstElementChild?.
localName,a=ye(e)===ye(t)&&(ye(o)!==ye(t)||i),l=n.left>=r.right&&Math.abs(s.left-r.left)<1&&s.top>=r.bottom;return(a||l)&&
!o.firstElementChild?o:null}var RC=(t,o)=>m(T(t)??t).display==="grid"&&c(o).right<=c(t).left&&c(o).top>=c(t).bottom;function kC(t){
for(let o of U(t)){let e=CC(o);if(e&&!/\d/.test(f(o)))return{element:e};let r=mt(o,1),n=LC(o,r)??r.find(vf)??r.find(vC);
if(n)return RC(o,n)?null:k1(n,r);let s=mt(o,-1).filter(vf);if(s.length)return s.length===1?k1(s[0],[]):null;if(Ft.has(N(
o))||AC(T(o)))return null}return null}function NC(t,o){let e=t.split(`
`);for(let[r,n]of e.entries()){if(!o.isIn(n))continue;let s=e.slice(r,r+2).join(`
`),i=[...s.matchAll(/[\s:=]+/g)].find(a=>o.isIn(s.slice(0,a.index)));if(i)return gt(s.slice(i.index).replace(/^[\s:=]+([-–—]\s+)?/,
""))}return""}function k1(t,o){if(B(t)){let r=p(t).filter(n=>F(n)&&G(n));if(r.length===1&&(r[0]===t||!Z(t,F)))return{element:r[0]};
if(!Ht(t))return{element:t,text:Z(t,n=>Ot(n)||Fe(n))}}let e=B(t)?t:T(t);return e&&{element:e,text:_C(t,o)}}function IC(t){
return B(t)?Fe(t)?" ":Ce(t)+Po(t,o=>Fe(o)?" ":tr(o)):ro(t)?t.data:""}function _C(t,o){let e=s=>B(s)&&!Lt(s)&&(!Ht(s)||s!==
t&&D(s)),r=t;for(;ro(r.previousSibling)&&o.includes(r.previousSibling);)r=r.previousSibling;let n="";for(let s=r;s&&!e(s);s=
s.nextSibling){let i=IC(s);if(n.trim()&&/:\s*$/.test(i))break;n+=i}return Gt(n.replace(/\s+/g," ")).replace(/^[\s:=]+/,"")}
function MC(t){let o=u(t,e=>!Ht(e));return o&&!F(t)&&f(o)!==f(t)&&xC.test(f(o))?o:t}function N1(t,o){let e=c(t),r=s=>o>0?
c(s).top-e.bottom:e.top-c(s).bottom,n=s=>(F(s)||s.localName==="td"||Q(s))&&y(s)&&!Fe(s)&&r(s)>-yC&&r(s)<SC&&It(c(s),e);for(let s=T(
t);s;s=T(s)){let i=p(s).filter(n);if(i.length)return{element:MC(i.reduce((a,l)=>r(l)<r(a)?l:a))}}return null}var PC=3e3,An=W("button","link"),_1=t=>An(t)||Pt(t)&&!p(t).some(D),Pi=t=>[...Io(t).filter(([o])=>o!=="shown"&&o!=="row").
map(([,o])=>o),...["name","id","autocomplete","type"].map(o=>_(t,o))].join(" "),le=t=>ct().filter(o=>t(o)&&G(o)&&!qt(o)),
wo=t=>o=>Io(o).some(([e,r])=>e!=="hint"&&t.test(r.replace(/[^\p{L}\p{N}×]+/gu," ").trim()));function Ge(t,...o){for(let e of o){
let r=t.filter(e);if(r.length)return r}return[]}var Af=()=>!0,Di=t=>$(t,"input")&&/^(text|email|tel|search)$/.test(t.type),
O0=t=>Di(t)&&(t.type==="search"||Co(t)==="searchbox"||!!u(t,"[role=search], search")||Qn.test(Pi(t))),M1=t=>O0(t)||B0.test(
Pi(t)),hr=t=>t.form??u(T(t),o=>p(o).some(e=>Ot(e)&&f(e)))??document.body;function Cf(){let t=le(n=>n.localName==="input"&&
n.type==="password"),o=t.filter(n=>t.filter(s=>hr(s)===hr(n)).length===1),e=n=>_(n,"autocomplete")!=="new-password";return Ge(
o,n=>e(n)&&p(hr(n)).filter(An).some(wo(Er)),e,Af)}var I1=[t=>_(t,"autocomplete").includes("username"),t=>Qu.test(Pi(t))];
function P1(){let t=Cf(),o=le(e=>Di(e)&&!O0(e));if(!t.length){let e=n=>Ot(n)&&(wo(Er)(n)||wo(ya)(n)),r=o.filter(n=>p(hr(
n)).some(e));return Ge(r,...I1,()=>o.length===1)}return t.flatMap(e=>{let r=p(hr(e)),n=o.filter(s=>r.includes(s)&&r.indexOf(
s)<r.indexOf(e));return Ge(n,...I1,Af).slice(-1)})}function DC(){let t=Cf()[0]??P1()[0];if(!t)return le(An).filter(wo(Er));
let o=hr(t),e=le(s=>Ot(s)&&(s.form===o||w(o,s))),r=e.filter(s=>s.type==="submit"&&s.form),n=Ge(e,s=>r.includes(s)&&wo(Er)(
s),wo(Er),wo(ya),s=>r.length===1&&s===r[0]);return e.length||!t.form?n:le(s=>w(o,s)&&ht(s)).filter(wo(Er))}function D1(){
let t=Ge(le(Di),O0,o=>B0.test(Pi(o)));return Ge(t,o=>!u(o,"header, nav, aside, footer"),Af)}function FC(){let[t]=D1();if(!t)
return le(An).filter(wo(Zn));let o=t.form??T(T(t));return le(e=>An(e)&&w(o,e)).filter(wo(ju))}function BC(){let t=le(s=>Ot(
s)&&s.type==="submit"&&!!s.form),o=ft()?.form,e=s=>p(hr(s)).filter(Di).some(O0),r=s=>p(hr(s)).some(i=>F(i)&&G(i)),n=o?t.
filter(s=>s.form===o):t.filter(s=>r(s)&&!e(s));return Ge(n,wo(/^submit$/i),s=>!wo(xa)(s))}function WC(t,o){let e=Ar(t).includes(
"x")||!ut(t)&&he(t).some(Ta);if(f(t)||!e)return!1;let r=p(o).find(n=>Q(n)&&G(n));return!r||c(t).top<(Do(r)[0]??c(r)).bottom}
function HC(){let t=Bo().at(-1);if(!t)return[];let o=le(n=>w(t,n)&&(_1(n)||ms(n))),e=n=>Tn(n)||!ut(n)&&Y(n,J.close)||WC(
n,t),r=n=>o.length===1&&wo(Zu)(n)&&!f(t).includes("?")&&!p(t).some(F);return Ge(o,wo(Xn),e,wo(xa),wo(Jn),r).slice(0,1)}function $C(t){
let o=u(t,e=>ts.test(`${mo(e)} ${_(e,"aria-label")} ${f(e)}`));return!o||f(o).length>=PC?!1:window!==top||!o.matches("ht\
ml, body, main")}function UC(){let t=[Xu,Yu,Ju].map(wo),o=le(e=>_1(e)&&t.some(r=>r(e)));return Ge(o.filter($C),...t)}var Cn=new g(
[["user name field",P1],["password field",Cf],["log-in button",DC],["search field",D1],["search button",FC],["form's sub\
mit button",BC],["dialog's close button",HC],["button that accepts cookies",UC]]),w0=t=>t.filter(o=>(o==="dialog"?Bo():Cn.
get(o)?.())?.length);var Fi=class{found=new g;constructor(o,e){this.query=o,this.roots=e}inside(){return this.roots.flatMap(p)}covers(o){return no(
this.roots,o)}aimsAt(...o){return o.includes(this.query.aim)}add(o,e,r=[],{line:n,...s}={}){let i=this.found.get(o)??{element:o,
role:e,names:[],lines:[]};i.names.push(...r),n&&i.lines.push(n),this.found.set(o,Object.assign(i,s))}addControl(o,e){this.
add(o,N(o)??"text",e,{control:D(o)||Pt(o)})}addRegion(o,e,r){this.add(o[0],e,[r],{extent:o,region:!0})}},ee=(t,o)=>o.map(
e=>[t,e]);var VC=300,GC=kt(()=>{let t=o=>!u(o,"nav, aside, header, footer")&&y(o);return new d([...Ft].filter(o=>ct().some(e=>N(e)===
o&&t(e))))});function Lf(t,o,e){if(N(t)==="row")return!0;let r=u(o,Et);return r&&w(r,t)&&f(r).length<2*f(t).length?!1:N(
t)===e||go(t)||p(t).some(i=>Ot(i)&&!w(i,o))&&f(t).length<VC&&Nt(o)===f(o)?!0:!GC().has(e)||Y(t,e)}function qC(t,o,e){if(Ft.
has(e)){let r=jo(o,e)??(t.aimsAt("miss")&&!uo(o)?o:null);return r&&Lf(r,o,e)?r:null}return e==="dialog"?oo(o):e==="alert"||
e==="status"?u(o,Et):u(o,W(e))??(e==="section"?jo(o,"card"):null)}function jC(t,o){let e=u(t,i=>i===o||!Ht(i))??o,r=t.previousSibling instanceof
Text&&/\p{L} \p{Ll}+ $/u.test(t.previousSibling.data),n=!Ht(t)||!r&&(D(t)||Ce(t)),s=f(t).split(`
`).filter(i=>n||i===Nt(t));return[Z(e,D),Z(e,i=>i.localName==="small"),...s]}var KC=t=>N(t)!=="row"&&Us(t);function Bi(t,o,e){
let r=(n,s)=>{let i=e==="row"?i0(n):null,a=i?.[0]??qC(t,n,e);if(!a||!t.covers(a))return;let l=s??Nt(n),M=s===null?[l,...jC(
n,a)]:[l],P=Ft.has(e)&&N(a)!==e&&!(e==="card"&&KC(a)),V=i||e==="row"&&rh(a)||co(a);t.add(V[0],e,ee("prose",M.filter(Boolean)),
{line:l,region:!0,guessed:P,extent:V})};for(let n of lo(o,t.roots))r(n,null);for(let n of t.inside())!$(n,"input")||!st(
n)||n.type==="password"||t.aimsAt("see")&&n.closest("tr")?.querySelector("th, label")||o.isIn(n.value)&&!O0(n)&&y(n)&&r(
n,n.value)}var zC=12,W1=4,XC=8,YC=12,JC=60,ZC=40,QC=3;function tL(t,o){if(N(o)==="row")return!1;let[e,r]=Rt(o);return r&&!X(c(e),c(
r))?!0:lo(t,[o]).some(n=>t.is(f(n)))}function oL(t,o){let e=U(o).findLast(W("list")),r=u(o,W("table"))??T(e??null)??T(T(
o))??T(o)??o,n=z=>!w(o,z)&&(c(z).top<c(o).top||s(z)),s=z=>z.matches("[role=columnheader], thead *")&&u(z,W("table"))===r,
i=z=>p(z).filter(at=>at.matches("th, [role=columnheader], thead td")&&n(at)&&t.hasWords(f(at))),[a]=N(r)==="table"?_e(r):
[];if(a&&an(a))return i(a);let l=i(r);if(l.length)return l;if(p(r).some(Me))return F1(t,o).filter(Rf);let M=i(T(T(r))??r),
P=M.length?M:lo(t,[r]).filter(n).filter(V1).slice(0,1);if(P.length)return P;let V=eL(t,r);return V.length?V:F1(t,o)}function eL(t,o){
let e=U(o,XC).find(i=>mt(i,-1).filter(B).some(f)),r=e&&mt(e,-1).filter(B).find(f);if(!r||Math.abs(c(e).top-c(r).bottom)>
YC)return[];let n=p(r).filter(i=>Q(i)&&y(i));return n.every(i=>X(c(i),c(n[0])))?lo(t,[r]).filter(V1).slice(0,1):[]}function F1(t,o){
let e=r=>t.is(f(r))&&(H1(be(r),o)||nL(r,o));return lo(t,[Ws(o)]).filter(e).slice(-1)}var H1=(t,o)=>!!t&&!!o&&c(t).top<c(
o).top&&u(t,W("table"))===u(o,W("table"))&&Bs(t,o);function $1(t){let o=be(t);if(!o||p(o).some(st))return[];let[e]=Rt(o).
filter(n=>w(n,t)),r=n=>{let[s]=At(c(tt(n)));return c(e).left<s&&s<c(e).right&&H1(o,be(n))};return!e||gt(f(e))!==f(t)?[]:
p(Ws(o)).filter(n=>F(n)&&G(n)&&r(n))}var rL=t=>bt(t)||t.matches(".h1, .h2, .h3, .h4, .h5, .h6"),Rf=t=>K(T(t)??t).filter(
o=>rL(o)&&X(c(o),c(t))).length>=QC;function nL(t,o){let[e,r]=[c(T(t)??t),c(o)];return Math.abs(e.width-r.width)>ZC||!Rf(
t)?!1:U(t,W1).flatMap(s=>mt(s,1)).filter(B).filter(s=>c(s).top>=e.bottom).some(s=>w(s,o))}function U1(t){let o=c(t);if(!Rf(
t))return[];let r=p(Ws(t)).filter(n=>st(n)&&G(n)).filter(n=>c(n).top>=o.bottom&&o.left<=c(n).left&&c(n).right<=o.right);
return r.length&&c(r[0]).top-o.bottom<JC?r:[]}var V1=t=>U(t,W1).some(o=>[...mt(o,-1),...mt(o,1)].some(e=>X(c(e),c(o))));
function G1(t){let[o,...e]=Rt(t);return e.some(r=>X(c(r),c(o)))}function sL(t,o){let e=u(o,s=>G1(T(s)??s)&&K(T(s)??s).length>
1),r=e?Rt(T(e)??e).filter(s=>s!==e&&f(s)):[],n=s=>At(c(s))[0]>c(t).left&&At(c(s))[0]<c(t).right;return N(t)!=="cell"&&r.
some(s=>X(c(s),c(o))&&n(s))}function Wi(t,o){let[e]=o,r=o.length>1&&i0(e)?.[1]===o[1];if(!r&&tL(t,e))return[];let n=r?o:
co(e).flatMap(Rt);return[...new d(co(e).flatMap(s=>oL(t,s)))].flatMap(s=>{let i=c(s).left+Math.min(c(s).width/2,zC),a=B1(
i,n,s);for(;a&&sL(a,s);)a=G1(a)?B1(i,Rt(a),s):void 0;return a?[{cell:a,header:s}]:[]})}function B1(t,o,e){let r=o.filter(
l=>c(l).left<=t&&t<c(l).right),n=u(e,W("cell"))??e,s=l=>Math.abs(c(l).left-c(n).left)+Math.abs(c(l).right-c(n).right),i=n.
getAttribute("aria-colindex"),a=i&&o.find(l=>l.getAttribute("aria-colindex")===i);return a?r.includes(a)||!r.length?a:void 0:
r.sort((l,M)=>s(l)-s(M))[0]}function q1(t){let o=be(t),e=o?Rt(o):[],r=e.find(a=>it(f(a)));if(!o||!r||f(r)!==f(t)||!w(r,t))return[];let[n,s]=p(o).filter(
a=>F(a)&&!Ct(a)&&G(a)),i=e.slice(e.indexOf(r)+1).find(a=>n&&w(a,n));return i&&!s&&f(i)===f(n)?[n]:[]}function kf(t,o){let[
e,r,n]=[No(t),c(t),c(tt(o))],s=u(t,z=>w(z,o)),i=z=>e.some(at=>w(at,z));if(!s||!i(s)||!X(r,n))return iL(e,o);let a=b(s).direction===
"rtl",l=(z,at)=>a?z.left>=at.right:z.right<=at.left;if(l(n,r))return[];let M=z=>Q(z)&&y(z)&&l(c(z),n),P=mt(s,1).filter(B).
filter(i),V=P.findIndex(z=>p(z).some(M));return[s,...V<0?P:P.slice(0,V)]}function iL(t,o){let e=o.type==="radio"?t.flatMap(
p).filter(n=>n.type==="radio"):[],r=e.filter(n=>n.name===o.name);return r.length<=1||r.length===e.length?t:r.flatMap(n=>u(
n,"label")??[n,...xt(n)])}var aL=120,cL=4,fL=4,j1=/^(on|off|yes|no|(en|dis)abled|(in)?active)$/i;function K1(t,o,e){if(uL(t,o,e)||!o.is(f(e).replace(
/^\d\d?[.)] |\(\w+\)/g,""))||t.aimsAt("choose","set")&&pL(e))return;let r=u(e,"label")?.control;if(r&&G(r)&&!t.aimsAt("c\
hoose"))return;let n=hL(t,e);if(n)t.add(n,"dropdown",[["nearby",f(e)]],{control:!0,guessed:!0});else if(t.aimsAt("conten\
t")){let s=b0(e,o,"next to");if(!s)return;t.add(s.element,N(s.element)??"text",[["nearby",f(e)]],{text:s.text})}else t.aimsAt(
"choose","toggle","set","upload","state")&&gL(t,e)}function If(t){let o=mt(t,1).find(e=>it(Yt(e)));return o&&X(c(o),c(t))&&
!j1.test(Yt(o))?o:null}function lL(t){let o=U(t,fL).find(i=>p(i).some(Nf)),[e,r]=o?p(o).filter(i=>Nf(i)&&!w(i,t)):[];if(!o||
!e||r)return null;let n=If(e);return(n?B(n)&&w(n,t):!0)&&gt(Yt(n??o))===f(t)?e:null}function uL(t,o,e){let r=t.query.role===
"checkbox"?"checkbox":"switch";if(t.query.role!==r&&(t.query.role||!t.aimsAt("toggle","set","state")))return!1;let n=Z(e,
Tr),s=o.is(n)?lL(e):null;return!s||!Nr(s)?!1:(t.add(s,r,[["nearby",n]],{control:!0,guessed:!0}),!0)}var pL=t=>!!t.id&&nt(
document,`select[aria-labelledby~="${CSS.escape(t.id)}"]`).some(y);function Nf(t){return u(t,dL)||er(t)?!1:D(t)?G(t):y(t)&&
(Pt(t)||Le(t))}var dL=t=>t.matches("a[href]:not([role], [aria-haspopup], [aria-expanded])")&&/^(?!#|javascript:)./i.test(
_(t,"href")),mL=t=>o=>N(o)==="button"&&!f(o)&&X(c(o),c(t));function _f(t,o=()=>!1){let e=s=>c(tt(s)).bottom<=c(t).top,r=s=>N(
s)==="link"&&X(c(s),c(t))&&f(s).startsWith(`${f(t)} `),n=No(t).flatMap(p).find(s=>!w(s,t)&&Nf(s)&&!e(s)&&!r(s)&&!o(s));return n&&
c(tt(n)).top-c(t).top<=aL?n:null}function hL(t,o){let e=t.query.role==="dropdown";if(!e&&!t.aimsAt("content","set"))return null;
let r=(e||u(o,"label"))&&_f(o);return r&&(Ir(r)||Ts(r))?r:null}function gL(t,o){let e=_f(o);e&&(t.aimsAt("toggle","set",
"state")&&bL(o,e)?t.addControl(e,[["nearby",f(o)]]):OL(t,o,e))}function bL(t,o){let[e]=o.type==="checkbox"?xt(o):[],r=e?
f(e).split(/\s+/):[];if(!e||!r.every(i=>j1.test(i)))return!1;let n=u(t,i=>w(i,o)),s=p(n??t).filter(i=>Q(i)&&y(i));return w(
e,s[s.indexOf(t)+1]??null)&&!If(e)}function OL(t,o,e){if(Nr(e)&&If(e))return;let r=D(e)&&f(e)&&!e.matches("[aria-haspopu\
p], [aria-expanded]");if(t.aimsAt("state")&&r&&Ko(e)===null)return;let n=["nearby",f(o)];(Ss(e)||Ja(e))&&t.aimsAt("choos\
e","set")?Y1(t,kf(o,e),n):F(e)?wL(t,e,o)&&t.addControl(e,[n]):xL(t,e,n)}var z1=t=>t.localName==="label"&&!t.control,X1=t=>u(
t,o=>z1(o)&&m(o).cursor==="pointer"),wL=(t,o,e)=>t.aimsAt("upload")?o.type==="file"&&!!u(e,z1)&&(y(o)||!X1(e)):t.aimsAt(
"choose")&&o.localName==="select"&&yL(o,e);function Y1(t,o,e){let[r,n]=o.flatMap(p).filter(i=>F(i)&&G(i));r&&!n&&N(r)===
"checkbox"&&!xt(r).some(f)&&t.aimsAt("set")?t.addControl(r,[e]):o.length&&t.addRegion(o,"dropdown",e)}function xL(t,o,e){
t.aimsAt("choose")&&(p(o).some(Ct)||Hn(o))||t.add(o,SL(o,t.query.aim),[e],{control:!0,guessed:!0})}var yL=(t,o)=>f(o).endsWith(
":")&&!To(t).some(([e])=>e!=="text");function SL(t,o){return o==="toggle"&&Ko(t)!==null?"switch":o==="choose"?"dropdown":
"button"}function J1(t,o){if(!uo(o)&&!u(o,bt))return;let[e,r]=No(o).flatMap(p).filter(n=>st(n)&&G(n));!e||r||t.found.has(
e)||!xt(e).some(f)&&!_(e,"placeholder")&&t.addControl(e,[["hint",f(o)]])}function Z1(t,o,e){let r=/^.+?(?=[.?:]\s)/.exec(
f(e))?.[0];if(!r||!o.is(r))return;let[n,s]=p(e).filter(i=>st(i)&&G(i));n&&!s&&!xt(n).some(f)&&t.addControl(n,[["nearby",
r]])}function Q1(t,o,e){let r=t.aimsAt("choose")&&o.is(f(e))?_f(e,mL(e)):null;if(!r||!(Ss(r)||Ja(r)))return;let n=kf(e,r);
n.flatMap(p).some(i=>W("dropdown")(i)&&G(i))||Y1(t,n,["row",f(e)])}function tO(t,o,e){if(!t.aimsAt("choose","set")||u(e,
"label")||!Ss(e))return;let r=Z(e,n=>p(n).some(s=>D(s)||s.control));o.is(r)&&t.addRegion([e],"dropdown",["nearby",r])}function oO(t,o){
let e=X1(o);e&&t.add(e,"button",[["line",Nt(o)]],{control:!0});for(let r of U(o,cL)){let[n,s]=p(r).filter(l=>l.matches("\
input[type=file]"));if(s)return;if(!n)continue;let i=X(c(n),c(o))&&It(c(n),c(o))&&!y(n),a=m(r).borderTopStyle==="dashed"&&
!xo(o);(i||a)&&t.addControl(n,ee("line",[Nt(o),f(o)]))}}function eO(t,o,e){if(!(!t.aimsAt("type","set","choose","toggle")||
!o.is(f(e))))for(let r of new d([...$1(e),...U1(e),...q1(e)]))t.covers(r)&&!xt(r).some(f)&&t.addControl(r,[["row",f(e)]])}var EL=6,rO="i, svg, span[class*=icon]";function nO(t,o){for(let e of t.inside())NL(t,o,e);for(let e of lo(o,t.roots))t.
aimsAt("see")&&TL(o,e)||PL(t,o,e);Mf(t)&&IL(t,o),Mf(t)&&t.query.role==="icon"&&_L(t,o)}function TL(t,o){let e=K(o).filter(
f),r=s=>f(s).includes(`
`)&&Mo(m(s)),n=(s,i)=>!!i&&r(s)&&r(i)&&t.isIn(`${f(s).split(`
`).at(-1)} ${gt(f(i))}`);return!e.some(s=>t.isIn(f(s)))&&e.some((s,i)=>n(s,e[i+1]))}var sO=t=>t.hasAttribute("aria-label")||
t.hasAttribute("title")||t.hasAttribute("aria-labelledby");function vL(t,o){let e=N(t);return e==="option"&&t.localName===
"option"?o.aim==="option"||o.role==="option":Ae.has(e)||e==="image"||t.localName==="output"||sO(t)}var AL=t=>!F(t)&&!sO(
t)&&!t.firstElementChild&&!Oo(t)&&!Qe().has(t)&&t.localName!=="input"&&!t.labels?.length&&/\p{L}{2}/u.test(t.textContent);
function CL(t,o){let e=Ot(t)&&_(t,"aria-labelledby")?u(t,"[aria-level]"):null,r=e&&nr(e);return!!r&&!w(t,r)&&o.is(Z(r,D))}
var LL=t=>N(t)==="checkbox"&&!!u(t,W("row"))&&Ee(t,"aria-labelledby").some(o=>u(o,W("cell"))!==u(t,W("cell"))),RL=(t,o,e)=>CL(
e,o)||t.aimsAt("click","point")&&LL(e),Mf=t=>t.aimsAt("click","point")&&(t.query.role==="icon"||!/[\p{L}\p{N}]{2}/u.test(
t.query.name??"")),kL=(t,o)=>D(o)&&Mf(t)?vn(o):[];function NL(t,o,e){if(t.query.role==="image"&&e.localName==="svg"&&ML(
t,o,e),!vL(e,t.query)||AL(e)&&!o.hasWords(e.textContent)||!G(e)||!t.query.role&&RL(t,o,e))return;let r=D(e),n=[...Io(e),
...kL(t,e)].filter(([s,i])=>o.hasWords(i)&&(s!=="text"||r));!n.length||Je(e)||(r||N(e)==="image"||!u(e,D))&&t.addControl(
e,n)}function IL(t,o){let e=t.inside().filter(n=>n.matches(rO)).filter(n=>!u(n,D)||W0(n)&&er(n)).filter(n=>vn(n).some(([
,s])=>o.is(s))&&y(n)),r=e.filter(n=>u(n,Pt));for(let n of r.length||t.found.size?r:e)t.add(n,"icon",vn(n),{guessed:!0})}
function _L(t,o){for(let e of t.inside().filter(r=>r.matches(rO))){let r=u(e,Ot);if(!r||t.found.has(r)||!f(r)||!y(e))continue;
let n=vn(e).filter(([,i])=>o.is(i)),s=r===et(t.query.anchor);n.length&&(s||!/\p{L}{2}/u.test(Z(r,Mt)))&&t.add(r,"button",
n,{control:!0,guessed:!0,placed:s})}}function ML(t,o,e){let r=To(e).filter(([n,s])=>n!=="text"&&o.hasWords(s));r.length&&
G(e)&&t.add(e,"image",r)}function PL(t,o,e){if(DL(t,e))return;t.aimsAt("upload")&&oO(t,e),eO(t,o,e),FL(t,o,e),tO(t,o,e);
let r=HL(e);if(r&&t.covers(r)&&$L(t,e,r),r&&t.found.has(r)&&!BL(e,t.query.role))return;let n=WL(e,t.query.role);zL(t,e,n),
r||(n?Q1:K1)(t,o,e),!(r&&D(r)||!t.aimsAt("type"))&&(o.is(f(e))?J1(t,e):Z1(t,o,e))}function DL(t,o){if(!t.aimsAt("click",
"point","expand"))return!1;let e=u(o,ms),r=e??Ip(o);if(!r||t.aimsAt("expand")&&!Ct(r))return!1;e?.control&&t.found.delete(
e.control);let n=!!(e??xo(r));return t.add(r,e?"button":"text",[["line",Nt(o)]],{control:n}),!0}function FL(t,o,e){if(!t.
aimsAt("anchor"))return;let r=Z(e,D);r!==f(e)&&!D(e)&&o.is(r)&&t.add(e,"text",[["prose",r]],{line:Nt(e)})}var BL=(t,o)=>o===
"cell"||o==="alert"||o==="status"||!!u(t,bt);function WL(t,o){return o==="cell"?u(t,W("cell")):u(t,o==="alert"||o==="sta\
tus"?Et:bt)}function HL(t){let o=xo(t);return!o||D(o)||Ko(o)!==null?o:u(t,e=>{let r=T(e);return e===o||!r||N(r)==="list"||
f(r)!==f(e)&&Ce(e)})}function $L(t,o,e){let r=Nt(o);if(F(e)&&!Ct(e))t.add(o,bt(o)?"heading":"text",[["prose",f(o)]],{line:r});else{
let n=f(e).includes(r)?r:f(e),s=n.includes(`
`)&&f(e).startsWith(n)?[gt(n)]:[];n.includes(`
`)&&Q(o)&&N(e)==="option"&&s.push(gt(f(o))),t.aimsAt("click")&&(qL(o,e)||jL(o,e))&&s.push(f(o));let i=[...VL(o,e),...GL(
o,e)],a=[...ee("line",[n,...s]),...ee("nearby",i)];t.add(e,UL(t,e),a,{line:r,control:!0})}}function UL(t,o){if(t.aimsAt(
"choose","set")&&n0(o))return"dropdown";let e=t.query.role??(t.aimsAt("toggle")?"checkbox":null);return N(o)??(e&&k0.has(
e)&&Ko(o)!==null?e:"text")}function VL(t,o){let e=gt(Z(o,r=>!w(r,t)&&Tr(r)));return e===gt(f(o))?[]:[e]}function GL(t,o){
let e=t.nextElementSibling;return!e||!o.matches("li, [role=option]")||!f(o).startsWith(f(t))?[]:c(e).left-c(t).right>EL&&
m(e).color!==m(t).color?[f(t)]:[]}var qL=(t,o)=>o.matches("summary, [aria-expanded]")&&!n0(o)&&f(o).startsWith(f(t)),jL=(t,o)=>n0(
o)&&Tr(t)&&f(o).startsWith(f(t));function KL(t,o,e){return o?o===u(t,bt)?"heading":Et(o)??N(o)??"text":e==="heading"&&ci(
t)?"heading":"text"}function zL(t,o,e){let r=e??o,n=t.aimsAt("click","point","anchor")&&Q(r)?[gt(f(r))]:[],s=ee("prose",
[f(r),Z(r,Mt),...n]);t.add(r,KL(o,e,t.query.role),s,{line:Nt(o)})}var XL=.45,YL=.7,JL=.6,Hi=60,Pf=200,cO=t=>t==="header"||t==="footer"||t==="sidebar",ZL=t=>/^(fixed|sticky)$/.test(m(t).position);
function Df(t){let{width:o,height:e}=c(t);return e>o&&o<XL*document.documentElement.clientWidth}function fO(t,o){let{top:e,
bottom:r,left:n,right:s,width:i,height:a}=c(t),{clientWidth:l,clientHeight:M,scrollHeight:P,scrollTop:V}=document.documentElement;
if(o==="sidebar"){let lt=Math.min(Math.abs(n),Math.abs(l-s));return Df(t)&&a>YL*M&&lt<Hi}if(a>Pf||i<JL*l)return!1;let[z,
at]=u(t,ZL)?[0,M]:[-V,P-V];return Math.abs(o==="header"?e-z:at-r)<Hi}var iO=(t,o)=>new RegExp(`(^|\\s)((${Ul})-)?${o}(\\s\
|$)`).test(mo(t));function aO(t,o){let e=o!=="footer"&&t.matches("nav, [role=navigation]");return o==="sidebar"?(e||Y(t,
J.sidebar))&&Df(t):!e&&!Y(t,o==="header"?J.topBar:J.bottomBar)?!1:fO(t,o)&&!oo(t)&&!p(t).some(W(o))}function lO(t,o){if(!cO(
o)||Et(t))return!1;let e=r=>N(r)===o||iO(r,o)||aO(r,o);return iO(t,o)||aO(t,o)&&!u(T(t),e)}function QL(t){let[o,{clientWidth:e,
scrollTop:r}]=[c(t),document.documentElement];return Math.min(Math.abs(o.left),Math.abs(e-o.right))>Hi||o.height<Pf||o.top+
r>Pf?!1:Df(t)&&K(t).filter(W("menu")).length>1?!0:K(T(t)??t).map(c).some(s=>s.width>2*o.width&&X(s,o)&&!It(s,o))}function uO(t){
if(!cO(t))return[];let o=n=>Xt(n)||/^[1-9]/.test(m(n)[c(n).left>Hi?"borderLeftWidth":"borderRightWidth"]),e=n=>!N(n)||t===
"sidebar"&&N(n)==="header",r=n=>(fO(n,t)&&o(n)||t==="sidebar"&&QL(n))&&y(n)&&!oo(n);return Mr(ct().filter(n=>e(n)&&r(n)&&
!u(n,Et)&&p(n).some(ht)))}var pO=6,t6=W("button","link"),o6=W("list","table"),e6=W("list","table","form");function dO(t,o){if(Ft.has(o)){let e=o===
"row"&&t.query.within?Xm(t.roots):null;for(let r of e??vc(t.roots,o).map(co))t.add(r[0],o,[],{extent:r})}else if(o==="di\
alog"){let e=t.inside(),r=Bo().length||!t.aimsAt("scope")?Bo():Gp();for(let n of r)e.includes(n)&&t.add(n,o)}else o==="a\
lert"||o==="status"||o==="text"?(p6(t,o),o==="alert"&&u6(t)):(r6(t,o),n6(t,o))}function r6(t,o){if(o==="dropdown"&&c6(t),
(o==="checkbox"||o==="switch")&&f6(t,o),o==="icon"&&t.aimsAt("click","point")&&a6(t),o==="menu")for(let e of t.inside().
filter(g6))t.add(e,o);for(let e of t.inside())t.found.has(e)||O6(t,e,o)}function n6(t,o){o==="field"&&!t.found.size&&i6(
t);let e=o==="sidebar"&&t.aimsAt("see");if(t.found.size&&!e||t.query.within)return;let r=n=>![...t.found.keys()].some(s=>w(
n,s)||w(s,n));for(let n of[...uO(o),...s6(t,o)].filter(r))t.add(n,o,[],{guessed:!0})}function s6(t,o){if(o==="list")return t.
aimsAt("scope")?lh(t.inside()):[];let e=o==="table"?Hs(t.inside()):[],r=u(T(e[0]??null),n=>e.every(s=>w(n,s)));return r?
[r]:[]}function i6(t){let[o,[e]]=[ft(),t.roots];o&&st(o)&&N(e)==="cell"&&u(o,ot)&&Bt(c(o),c(e),pO)&&Bt(c(e),c(o),pO)&&t.
addControl(o,[])}function a6(t){let o=e=>t6(e)&&!f(e)&&!!e.querySelector("svg, i, img");for(let e of t.inside().filter(o).
filter(y))t.add(e,"icon",[],{control:!0,guessed:!0})}function c6(t){let o=!!(t.query.within??t.query.anchor),e=t.inside().
filter(r=>n0(r)||o&&Ts(r));for(let r of e.filter(G))t.add(r,"dropdown",[],{control:!0,guessed:!0})}function f6(t,o){for(let e of t.
inside().filter(Nr))t.add(e,o,[],{control:!0,guessed:!0})}var l6=t=>Q(t)&&or.test(t.textContent)&&me(t)&&!u(t,o=>Et(o)||
o.matches("tr, li, pre"));function u6(t){let o=t.aimsAt("see","miss")&&!t.found.size?E1():null;o&&t.covers(o)&&t.add(o,"\
alert",[],{guessed:!0})}function p6(t,o){for(let n of t.inside()){let s=Et(n)??(o==="alert"&&l6(n)?"alert":null);!s||!y(
n)||!(f(n)||t.aimsAt("content"))||t.add(n,s,[],{guessed:N(n)!==s||!f(n)})}let[e,r]=t.roots;o==="text"&&!t.found.size&&!r&&
e!==document.documentElement&&t.add(e,"text")}function d6(t,o){if(G(o)||o6(o)&&!Lt(o))return!0;let e=T(o);return t.aimsAt(
"upload")&&o.type==="file"&&!!e&&y(e)}function m6(t){let o=tt(t);if(o===t||f(o))return!1;let e=p(o).filter(y),r=e.filter(
n=>n.localName==="svg");return r.length>0&&r.every(n=>/^rgba\(.*, 0\)$/.test(m(n).color))&&!e.some(Xt)}function h6(t){if(m6(
t))return!0;if(m(t).opacity!=="0")return!1;let o=p(T(t)??t).slice(1).filter(e=>e!==t);return o.length>0&&!o.some(y)}var g6=t=>Y(
t,J.menu)&&m(t).position==="absolute"&&y(t)&&p(t).slice(1).some(D)&&!p(t).some(W("menu"));function b6(t,o,e){let r=N(o)??
(o.localName==="svg"&&t.aimsAt("miss")?"image":null);if(e==="editor"&&r==="field"&&o.localName==="textarea")return e;let n=Ae.
has(e)&&Ae.has(r)&&o.localName!=="option";return r===e||n?r:(!r||r==="menu"||e==="sidebar")&&lO(o,e)?e:null}function O6(t,o,e){
let r=b6(t,o,e);if(!r||!d6(t,o)||Je(o))return;let n=e6(o)&&!!u(T(o),"nav, aside, header, footer, [role=navigation]"),s=W(
"header","footer")(o)&&!!u(o,"article, section")&&!t.query.within,i=r==="button"&&m1(o),a=r!==N(o)||n||s||i||h6(o);if(N(
o)==="table"){let l=_e(o);t.add(l[0],r,[],{extent:l,guessed:a||w6(o)})}else t.add(o,r,[],{control:D(o),guessed:a})}function w6(t){
let o=t.localName==="table"?[]:p(t).filter(W("row"));return o.length>0&&o.every(e=>ae(e).length===1)}function mO(t,o){if(!/^[a-z]+( [a-z]+)?$/i.
test(o))return;let e=tp.test(o),r=e?J.spinner:o.toLowerCase().replace(" ","-");for(let n of t.inside())(e&&(Co(n)==="pro\
gressbar"||n.matches(Wt.spinner)||Lm().has(n)||Im(n))||Y(n,r))&&y(n)&&t.add(n,t.query.role??"image",[["aria",o]])}function x6(t,o){let e=f(t).split(`
`).map(fo).filter(Boolean);return fo(o)?e.some(r=>fo(o).includes(r)):!e.length}function hO(t,o,e){let{role:r}=t.query;if(!Ae.
has(r)&&r!=="heading"&&!(r===null&&t.aimsAt("click","point")))return;let n=[...t.found.values()],s=e.match(/\p{S}/gu)??[],
i=([,a])=>o.is(a)&&s.every(l=>a.includes(l));if(!n.some(({control:a,names:l})=>a&&l.some(i)))for(let a of t.inside()){if(!(r?
N(a)===r:D(a))||F(a)||!x6(a,e)||!G(a))continue;let M=xd(a);o.is(M)&&t.addControl(a,[["title",M]])}}var y6=4,S6=W("table","list","row","item","card"),gO=t=>t==="dialog"?ge:W(t);function bO(t,o,e){let r=gO(e);for(let n of t.
inside()){let s=Ff(n).find(a=>a&&o.hasWords(a));if(!s||Lt(n)||D(n)&&!n.matches("[role=listbox]"))continue;let i=N(n)==="\
table"?_e(n):[n];t.addRegion(i,r(n)?e:"section",["aria",s])}for(let n of lo(o,t.roots))t.aimsAt("drop")&&!t.query.role&&
T6(n)||N6(t,n,e)}var E6=(t,o)=>!t.matches("li, [draggable=true]")&&c(t).height>y6*c(o).height;function T6(t){let o=r=>r.
matches("li, [role=listitem], [draggable=true]")||go(r)&&!uo(t),e=r=>fo(Z(r,n=>D(n)&&!w(n,t)))===fo(f(t));return!u(t,bt)&&
!!u(t,r=>o(r)&&e(r)&&!E6(r,t))}var Ff=t=>[...Eo(t),_(t,"aria-label"),t.localName==="iframe"?_(t,"title")||_(t,"name"):""];
function v6(t){let o=u(t,r=>bt(r)||r.matches("legend, caption, summary"))??t;return u(t,r=>D(r)||Ir(r))&&o===t&&!li(t)?null:
o}function OO(t){let o=u(t,"td, th, [role=columnheader]");return!!o&&!o.querySelector("table")}var wO=(t,o)=>OO(t)||o.length===
1&&f(o[0])===f(t);function A6(t,o,e){if(e==="section")return{extent:o,role:e};let r=gO(e),n=Mr(o.flatMap(p).filter(a=>r(
a)&&!Lt(a))),s=e==="table"&&n.length?_e(n[0]):n.slice(0,1);if(n.length&&n.every(a=>s.includes(a)))return{extent:s,role:e};
let i=e==="form"&&!n.length&&u(t,r);return{extent:o,role:i?e:"section"}}function xO(t){let[o,e]=[t.closest("th, td"),t.closest(
"table")];return o&&e?.rows[0].cells.length===1&&e.rows[0].cells[0]===o&&e.rows.length>1&&(o.matches("th, [colspan]")||uo(
t))?e:null}var C6=(t,o)=>!!xO(t)||uo(o)>0&&!OO(t)&&!u(t,"li");function L6(t,o){if(u(o,Et))return!0;let e=Z(o,r=>Mt(r)||D(
r)).replace(/\([^)]*\)/,"");return t.aimsAt("see")&&!Ut(t.query.name??"").is(e)}function R6(t){let[o,e]=K(t).filter(n=>f(
n)&&!D(n)),r=!!e&&X(c(o),c(e))&&!Q(t);return S6(t)||r||vo(t).filter(f).length>1}function k6(t,o,e,r){let n=e.flatMap(p).
filter(s=>!w(r,s)&&(!w(s,r)||N(s)===o)&&!Lt(s));return o==="form"?n.some(s=>F(s)||N(s)===o):o!=="table"&&o!=="list"?!0:n.
some(R6)||t.aimsAt("miss")&&n.filter(Q).length>1}function N6(t,o,e){let r=v6(o);if(!r||e==="dialog"&&!oo(o))return;let n=e===
"section"?Ym(o):[];n.length?t.addRegion(n,e,["label",f(o)]):I6(t,o,r,e)}function I6(t,o,e,r){let n=r==="dialog"?oo(o):null,
s=n??xO(o),i=s?[s]:No(e),a=C6(o,e)?"label":"nearby";if(a==="nearby"&&!n&&(wO(o,i)||L6(t,e)))return;let l=A6(o,i,r);if(!(t.
aimsAt("see","miss")&&!k6(t,r,i,e)))for(let M of _6(e,o))t.addRegion(l.extent,l.role,[a,M])}function _6(t,o){let e=Z(t,n=>Mt(
n)||D(n)),r=li(o)&&Ce(o)&&f(t).startsWith(f(o));return new d([f(t),e,...r?[f(o)]:[]])}function M6(t,o){if(!t.aimsAt("sta\
te")||o.matches("[aria-selected], [aria-checked], [aria-expanded]"))return o;let[e,r]=p(o).filter(n=>F(n)&&G(n)||Nr(n));
return e&&!r?e:o}function yO(t,o,e){let[r]=t.roots,n=Wi(o,t.roots);for(let{cell:s,header:i}of n)t.add(M6(t,s),e,ee("labe\
l",[f(i),Z(i,Mt)]));if(!(n.length||N(r)==="row"))for(let s of lo(o,t.roots)){if(!o.is(f(s))&&!f(s).includes(":"))continue;
let i=b0(s,o,"next to");!i||!t.covers(i.element)||t.add(i.element,e,[["label",f(s).split(":")[0]]],{text:i.text})}}function SO(t,o){
for(let e of t.inside().filter(r=>bt(r)&&o.is(f(r))&&y(r))){let r=No(e);wO(e,r)||t.addRegion(r,"section",["shown",f(e)])}}
function EO(t,o){if(!t.aimsAt("scope")||[...t.found.values()].some(n=>n.region))return;let r=t.inside().filter(n=>N(n)===
"row"&&y(n)).flatMap(n=>Wi(o,[n]));for(let[n,s]of g.groupBy(r,i=>i.header))t.addRegion(s.map(({cell:i})=>i),"column",["l\
abel",f(n)])}function TO(t,o){for(let e of t.inside()){if(!e.matches("fieldset, [role=radiogroup], [role=group]")||!e.querySelector(
"[type=radio], [role=radio], [aria-pressed]"))continue;let r=e.querySelector("legend")?.textContent??"",n=[...Ff(e),r].filter(
s=>s&&o.hasWords(s));n.length&&y(e)&&t.add(e,"dropdown",ee("label",n),{region:!0})}}function vO(t,o){for(let{cell:e,header:r}of Wi(
o,t.roots)){let[n,s]=p(e).filter(i=>F(i)&&G(i));n&&!s&&!xt(n).some(f)&&t.addControl(n,[["row",f(r)]])}}function AO(t,o){
for(let e of t.inside().filter(wt)){let r=Ys(e);if(r?.parts[0][0]!==e)continue;let n=u(r.around,"fieldset, [role=group]"),
s=n?.querySelector("legend"),a=[...n&&p(n).filter(F).length===r.parts.length?Ff(n).concat(s?f(s):[]):[],...Y0(r.around)].
filter(l=>l&&o.isIn(l));a.length&&t.addControl(e,ee("label",a))}}var CO=Ro("section","form","table","list","menu","dialog","frame","sidebar","header","footer"),P6=/^((expand|collapse) )?(arrow|caret|chevron|triangle|expander|expand|collapse|plus)$/i;
function LO(t,o){let{name:e,role:r,containing:n}=t.query,s=F6(t);if(s)for(let i of s)t.add(i,N(i)??"text",[],{control:!0});else
r==="page"?t.add(document.body,r,[],{region:!0}):o&&e===null&&(r==="text"||r==="cell")?B6(t,o,r):n!==null?Bi(t,Ut(n),r):
e===null?dO(t,r):(U6(t,e),D6(t,e,o))}function D6(t,o,e){!t.query.role&&t.aimsAt("content")&&SO(t,Ut(o)),o==="tooltip"&&!t.
query.quoted&&H6(t,o),P6.test(o)&&t.aimsAt("click","point")&&W6(t,o,e)}function F6(t){let{css:o,test_id:e,role:r}=t.query;
if(o){let a=l=>G(l)||t.aimsAt("upload")&&l.type==="file";return t.inside().filter(l=>l.matches(o)&&a(l))}if(e)return t.inside().
filter(a=>Xr.some(l=>a.getAttribute(l)===e)&&G(a));let n=r&&Cn.get(r),s=a=>r==="password field"||r==="log-in button"||!t.
aimsAt("miss")||y1(a)&&!po(a),i=r==="button that accepts cookies"&&t.aimsAt("miss")?x1():null;return i&&G(i)&&!po(i)?[i]:
n?n().filter(a=>t.covers(a)&&s(a)):null}function B6(t,o,e){let{anchor_name:r,relation:n}=t.query,s=b0(o,Ut(r??f(o)),n);s&&
t.add(s.element,e,[],{text:s.text,placed:!0})}function W6(t,o,e){let r=e??(t.query.within?t.roots[0]:null),n=r&&ka(r);n&&
t.add(n,"button",[["hint",o]],{control:!0,placed:!0})}function H6(t,o){for(let e of t.inside().filter(r=>r.matches("[rol\
e=tooltip]")&&f(r)&&G(r)))t.add(e,"text",[["label",o]])}function $6(t){let{role:o}=t.query;return CO.has(o)?o:o==="colum\
n"||!o&&t.aimsAt("scope","drop")?"section":null}function U6(t,o){let{role:e,within:r}=t.query,n=Ut(o);if(e&&Ft.has(e)){Bi(
t,n,e);return}r&&(e==="column"||e==="cell")&&yO(t,n,e);let s=e==="column"&&!!r&&t.roots.some(i=>Ft.has(N(i)));!t.found.size&&
!s&&G6(t,n,o)}var V6=t=>!!t.query.within&&(t.aimsAt("type","set","choose","toggle")||Un.has(t.query.role))&&t.roots[0].localName!==
"tr"&&![...t.found.keys()].some(F)&&t.roots.every(o=>X(c(o),c(t.roots[0])))&&!!(i0(t.roots[0])??be(t.roots[0]));function G6(t,o,e){
let{role:r,quoted:n}=t.query,s=$6(t);s&&bO(t,o,s),!r&&t.aimsAt("scope")?Bi(t,o,"item"):(!CO.has(r)||t.aimsAt("click","ex\
pand","choose","point"))&&nO(t,o),hO(t,o,e),t.aimsAt("miss")&&!n&&mO(t,e),t.aimsAt("choose","set","content")&&TO(t,o),t.
aimsAt("set")&&AO(t,o),V6(t)&&vO(t,o),r==="column"&&EO(t,o)}var j6=/^\s*(?:window\.|document\.)?location(?:\.href)?\s*=\s*(["'])([^"'\\]+)\1\s*;?\s*$/;function Ln(t){let o=Fo(t.within),
e=et(t.anchor);if(!o||t.anchor&&!e)return null;let r=new Fi(t,o);LO(r,e),r.found.size||qn(),r.aimsAt("choose","set")&&Z6(
r);let n=r.aimsAt("see","miss")&&((t.name??t.containing)!==null||Ft.has(t.role)),s=[...r.found.values()].filter(a=>!(n&&
oR(a))).filter(a=>!(t.aim==="see"&&(K6(a)||z6(t,a)))).filter(a=>!J6(r,a)).filter(a=>!Q6(r,a)),i=Mi(r.aimsAt("miss")?s:eR(
s));return i.flatMap(a=>{let l=e&&!a.placed?_i(e,a.element,t.relation):[0,0];return l?[{...rR(r,a,i.length),distance:l}]:
[]})}function K6({element:t,role:o,control:e,lines:r}){if(o==="image"?yh(t):Sh(t))return!0;let n=o==="dialog"?we([t]):null;
if(n!==null&&!it(n))return!0;let s=tt(t);return Ft.has(o)&&ot(s)&&Y6(s)?!0:(o==="image"||!!e&&(!r.length||D(t)))&&un(s)}
function z6({name:t,containing:o,role:e},{element:r,control:n}){let s=t??o;return s?Ft.has(e)?ch(r,s):!!n&&X6(s,r):!1}function X6(t,o){
let[e,r]=[t,f(o)].map(n=>n.toLowerCase()).sort((n,s)=>n.length-s.length);return/^[a-z]{3,}$/.test(e)&&new RegExp(`^(un${e}\
|${e.replace(/e$/,"")}(ed|ing))$`).test(r)}var Y6=t=>un(t)&&!!u(Qo(t),o=>T(o)===T(t)),J6=(t,{element:o,control:e})=>!!e&&
t.aimsAt("click")&&t.roots.length===1&&C1(o,t.roots[0]);function Z6({found:t}){for(let o of[...t.values()]){let e=kr(o.element),
r=e?[...t.values()].filter(n=>n.control&&w(e,n.element)):[];for(let n of r.filter(s=>tR(o,s)))o.names.push(...n.names),t.
delete(n.element)}}var Q6=(t,{element:o})=>(t.aimsAt("toggle")||k0.has(t.query.role))&&!t.aimsAt("miss")&&o.matches("but\
ton[aria-expanded]:not([aria-pressed], [aria-checked])")&&[...t.found.keys()].some(e=>Ct(e)&&X(c(tt(e)),c(o))),tR=(t,o)=>t.
names.some(([,e])=>o.names.some(([,r])=>r===e)),oR=({element:t,extent:o})=>(o??[tt(t)]).every(po);function eR(t){let o=t.
map(({element:r})=>r).filter(F),e=new d(o.map(r=>_(r,"aria-controls")));return t.filter(({element:r})=>!(r.id&&e.has(r.id)))}
function rR(t,o,e){let{element:r,role:n,names:s,lines:i,text:a,control:l,region:M,guessed:P}=o,V=ls(o.extent??[r]),z=u(T(
r),at=>t.found.has(at));return{ref:V,role:n,names:s,lines:i,text:a,control:l,region:M,guessed:P,around:z&&rt(z),parent:e>
1&&t.aimsAt("scope")?rt(T(r)??r):null,drawn_as_asked:e>1&&!!l&&h1(r,t.query.role),does:e>1?lR(r):null,focused:ft()===r,typable:st(
r),upload:r.type==="file",expands:t.aimsAt("expand")&&!!is(r),wordless:!f(r)&&!De(r),...iR(t,o,e),...t.aimsAt("see","mis\
s")?sR(t,o):cR(t,o,e),...t.aimsAt("see","miss","scope","anchor")?{}:fR(o,V,e),...nR(t,r)}}function nR(t,o){let e={undrawn_columns:t.
aimsAt("content")&&!!Ti(o)},n=(t.query.anchor?[]:Ei(t.roots)).find(({list:s})=>s!==o&&w(s,o));return n?{...e,undrawn:!0,
undrawn_above:n.above,undrawn_below:n.below}:e}function sR({query:t},{element:o,extent:e,role:r,lines:n}){return n.length?
{painted:t.aim==="see"?we(e??[o]):null}:t.name!==null||!Ft.has(r)?{}:{placeholder:(e??[o]).every($s),undrawn:fh(o)}}var iR=(t,{
element:o,role:e,extent:r},n)=>t.aimsAt("see","content")&&n<=3&&!r?{patch:R1(o,e)}:{};function aR(t){let o=N(t)==="dropd\
own"?zt(t,_(t,"aria-controls")):null;return!!o&&y(o)&&!qt(o)}var cR=(t,{element:o,control:e},r)=>({behind:o!==document.body&&
qt(tt(o))&&!(t.aimsAt("choose","set")&&aR(o)),in_open_list:r>1&&t.aimsAt("click","option")&&gm(o),uninvited:r>1&&!xf&&!!Wo(),
label:e&&r<=50?ut(o):""});function fR({element:t,control:o},e,r){let n=Ni(t);if(!(r===1||r<=3&&o))return{dialog:n};let i=!!t0(
t);return{dialog:n,inspection:l0(e),clear:i,sliding:!i&&Hn(tt(t))}}function lR(t){let[,,o]=j6.exec(_(t,"onclick"))??[];return t.
onclick?o?`link ${v.parse(o,t.baseURI)?.href}`:null:t.localName==="a"&&/^(?!#$|#!$|javascript:)./i.test(_(t,"href"))?`li\
nk ${F0(t)}`:!t.form||t.type!=="submit"||u(t,"tr, li")?null:_(t,"name")?`submit ${rt(t.form)} ${t.name}=${t.value} ${_(t,
"formaction")}`:t.localName!=="input"?null:`submit ${rt(t.form)} ${t.outerHTML.replace(/ class="[^"]*"/,"")}`}var NO=new h,$i=t=>(t&&NO.get(t))??0;function kO(t){t&&NO.set(t,$i(t)+1)}function IO(){let t=["insertRule","deleteRule",
"addRule","removeRule","replace","replaceSync"];for(let o of t)dt(CSSStyleSheet.prototype,o,(e,r,n)=>{let s=e();return kO(
n),s});for(let o of["insertRule","deleteRule"])dt(window.CSSGroupingRule?.prototype,o,(e,r,n)=>{let s=e();return kO(n.parentStyleSheet),
s})}function Bf(t){try{return[...t.cssRules].map(o=>o.cssText).join(`
`)}catch{return null}}function _O(t,o){let e=/^https?:/.test(o.href??""),r=$i(o)||o.href&&!e?Bf(o):null;return r!==null?
[r,e?o.href??"":""]:[e?`@import url("${o.href}");`:t.textContent??"",""]}var uR=9,pR=new g([["http://www.w3.org/2000/svg","svg:"],["http://www.w3.org/1998/Math/MathML","math:"]]),dR=new d(["scr\
ipt","noscript","template","meta","base","link","style","source","track","param"]),mR=new d(["iframe","frame","canvas","\
video","audio","object","embed","textarea"]),hR=/^(on.+|src(set|doc)?|(form)?action|ping|nonce|integrity|data|cite|poster|background|(xlink:)?href)$/,
gR=/^(class|id|style|for|part|slot|title|alt|placeholder|label|aria-.+)$/,MO=/token|secret|csrf|xsrf|passw|api-?key|session|nonce|signature|captcha/,
bR=/^\s*[{[]|^.{100}|(?=[a-z]*\d)(?=\d*[a-z])[a-z\d]{16}|\w{32}/is,OR=/^[\w.+/=-]{20,}$/,wR=/token|secret|passw|(api|access|private|licen[cs]e)[ _-]?key/i,
xR=100,yR=new d(["hidden","checkbox","radio","image"]),SR="\u2022\u2022\u2022\u2022\u2022\u2022\u2022\u2022",PO=t=>t.sheet,
DO=t=>!("nodeType"in t),Wf=new h,ER=0;function Hf(t){return t?(Wf.has(t)||Wf.set(t,++ER),`${Wf.get(t)} ${$i(t)} ${t.disabled}`):
""}function FO(t){return DO(t)?()=>Hf(t):B(t)?$(t,"input")||$(t,"textarea")?()=>`${WO(t)} ${HO(t)} ${t.value}`:$(t,"img")?
()=>`${t.currentSrc} ${t.naturalWidth} ${t.complete}`:$(t,"canvas")?()=>`${t.offsetWidth} ${t.offsetHeight}`:$(t,"style")||
$(t,"link")?()=>Hf(PO(t)):null:()=>[...t.adoptedStyleSheets].map(Hf).join()}function BO(t,o){if(DO(t))return["#sheet",{media:t.
media.mediaText},[t.disabled?"":Bf(t)??""]];if(B(t))return TR(t,o);let e=[...$f(t),...t.adoptedStyleSheets];if(t.nodeType!==
uR)return["#shadow-root",{},e];let r=I("(prefers-color-scheme: dark)").matches?"dark":"light";return["#document",{mode:document.
compatMode,scheme:r,base:document.baseURI},e]}function TR(t,o){let[e,r]=[t.localName,PO(t)];if((e==="style"||e==="link")&&
r&&!r.disabled&&!t.matches("[rel~=alternate]")){let[a,l]=_O(t,r);return["style",{media:r.media.mediaText,...l&&{base:l}},
[a]]}if(dR.has(e))return["template",{},[]];let n=pR.get(t.namespaceURI??"")??"",s={...vR(t,!!n),...AR(t,o)};if(mR.has(e))
return[n+e,s,[]];if(o&&t.textContent?.trim())return[n+e,s,[o]];let i=Oo(t);return[n+e,s,i?[i,...$f(t)]:$f(t)]}function $f(t){
let o=[];for(let e=t.firstChild;e;e=e.nextSibling)ro(e)?o.push(e.data):B(e)&&o.push(e);return o}function vR(t,o){let e={};
for(let r of t.getAttributeNames()){let n=t.getAttribute(r)??"";if((r==="href"||r==="xlink:href")&&(e.href=o&&!$(t,"a")?
n:"#"),hR.test(r))continue;let s=gR.test(r)||o&&!r.startsWith("data-");e[r]=s||!(MO.test(r)||bR.test(n))?n:""}return e}function AR(t,o){
return $(t,"input")||$(t,"textarea")?LR(t,o):$(t,"img")&&t.currentSrc?RR(t):$(t,"video")&&t.poster?{poster:t.poster}:$(t,
"canvas")?{width:String(t.offsetWidth),height:String(t.offsetHeight)}:{}}function CR(t){if(!OR.test(t.value??""))return!1;
let o=["name","id","aria-label","placeholder"].map(r=>t.getAttribute(r)),e=[...t.labels??[]].map(r=>r.textContent);for(let r=t.
parentElement;r?.querySelectorAll("input, textarea").length===1;r=r.parentElement){let n=(r.textContent??"").replace(/\s+/g,
" ");if(n.length>xR)break;e.push(n)}return wR.test([...o,...e].join())}var WO=t=>!!t.value&&(t.type==="password"||CR(t)||
/disc|circle|square/.test(b(t).getPropertyValue("-webkit-text-security"))),HO=t=>MO.test(`${t.getAttribute("name")} ${t.
id}`.toLowerCase())&&!t.checkVisibility();function LR(t,o){return t.type==="image"?{value:"",src:t.getAttribute("src")??
""}:yR.has(t.type??"")||!t.value||HO(t)?{value:""}:t.type==="file"?{value:ir(t).join(`
`)}:{value:WO(t)?SR:o??t.value}}function RR(t){if(t.complete&&!t.naturalWidth)return{src:"data:image/png,"};let e=(t.currentSrc!==
t.src||t.srcset)&&t.naturalWidth&&!t.matches("[width], [height]");return{src:t.currentSrc,...e&&{width:String(t.naturalWidth)}}}var kR=12,NR={subtree:!0,childList:!0,attributes:!0,characterData:!0},UO=Object.entries({checked:":checked",indeterminate:"\
input[type=checkbox]:indeterminate",modal:"dialog:modal","popover-open":"[popover]:popover-open",hover:":is(*):hover",focus:"\
:focus","focus-visible":":focus-visible","focus-within":":focus-within","user-invalid":":user-invalid",undefined:":not(:\
defined)"}),IR=`:is(${UO.map(([,t])=>t).join()})`,qe=new h,Vf=new d,Ui=new x,VO=new d,Gf=new d,qf=new d,$O=!1;function GO(t){
for(let{target:o,addedNodes:e}of t){let r=ro(o)?o.parentNode??o:o;qe.has(r)&&Vf.add(r);for(let n of e)Ui.add(n)}}var qO=new MutationObserver(
GO);function _R([t,o,e],[r,n,s]){let i=Object.keys(o);return t===r&&i.length===Object.keys(n).length&&e.length===s.length&&
i.every(a=>o[a]===n[a])&&e.every((a,l)=>a===s[l])}function MR(t,o){let[e,r,n]=BO(t,o),s=FO(t);return{node:[e,r,n.map(i=>typeof i==
"string"?i:Rr(i))],parts:n.filter(i=>typeof i!="string"),stamp:s,stamped:s?.(),shownInstead:o}}function Vi(t){for(let o of t)
"isConnected"in o&&!o.isConnected&&t.delete(o);return[...t]}function PR({target:t}){B(t)&&Gf.add(t)}function DR(){let t=Vi(
Gf).filter(o=>o!==document.scrollingElement).map(o=>[o,o.scrollLeft,o.scrollTop]);return t.unshift([document,_t.scrollX(),
_t.scrollY()]),t.filter(([,o,e])=>o||e).map(([o,e,r])=>[Rr(o),Math.round(e),Math.round(r)])}function FR(){let t={};for(let o of Vi(
qf).flatMap(e=>[...e.querySelectorAll(IR)]))for(let[e,r]of UO)o.matches(r)&&(t[e]??=[]).push(Rr(o));return t}var BR=([t,
,o],e)=>t!=="style"&&o.some(r=>typeof r=="string"&&r.trim()&&!e?.[2].includes(r)),Uf=class{nodes={};appeared=[];constructor({
fields:o,most_nodes:e},r){this.standIns=new g(Object.entries(o).map(([n,s])=>[et(n),s])),this.room=e,this.mostAppeared=r?
0:kR}hasChanged(o){let e=qe.get(o);return!!e&&(e.shownInstead!==this.standIns.get(o)||e.stamp?.()!==e.stamped)}stale(){let o=[
...this.standIns.keys()].filter(n=>n!==null),e=We().filter(n=>!qf.has(n)).map(n=>n.host),r=[...Vi(VO),...o].filter(n=>this.
hasChanged(n));return Vi(new d([...Vf,...e.filter(n=>qe.has(n)),...r]))}noteChange(o,e,r){this.nodes[Rr(o)]=e,this.appeared.
length<this.mostAppeared&&B(o)&&BR(e,r)&&o.checkVisibility({visibilityProperty:!0})&&this.appeared.push(Rr(o))}visit(o,e){
if(--this.room<0)return;e=Ui.delete(o)||e;let[r,n]=[qe.get(o),MR(o,this.standIns.get(o))];qe.set(o,n),(!r||!_R(r.node,n.
node))&&this.noteChange(o,n.node,r?.node),WR(o,n);for(let s of n.parts)(e||!qe.has(s)||Ui.has(s))&&this.visit(s,!0)}};function WR(t,{
node:[o,,e],stamp:r,shownInstead:n}){(r||n)&&VO.add(t),B(t)?(e.length||o==="textarea")&&(t.scrollTop||t.scrollLeft)&&Gf.
add(t):"nodeType"in t&&(qf.add(t),qO.observe(t,NR),t.addEventListener("scroll",PR,{capture:!0,passive:!0}))}function Gi(t){
let o=!t.known.includes(ke)||!qe.has(document);o&&(qe=new h),GO(qO.takeRecords());let e=new Uf(t,o);if(o||$O)e.visit(document,
!0);else for(let s of e.stale())e.visit(s,!1);if(Vf.clear(),[Ui,$O]=[new x,document.readyState==="loading"],e.room<0)return qe=
new h,{document:ke,is_whole:!0};let{nodes:r,appeared:n}=e;return{document:ke,nodes:r,is_whole:o,states:FR(),scrolls:DR(),
appeared:n}}var HR="<h1>Name</h1><form><label>Name <input></label><button>Name</button></form>",$R={role:null,containing:null,css:null,
test_id:null,within:null,anchor:null},UR=["type","click","see"],jO=20;async function KO(){document.body.innerHTML=HR;for(let t of UR)
yt(()=>Ln({...$R,aim:t,name:"Name",quoted:!0,anchor_name:null,relation:null}));return wi({readying:null,pressing:null}),
await xi({whole_frame:!1,afterwards:{most:jO,filled:null,scene_taken:null}}),yt(()=>Gi({known:[],fields:{},most_nodes:jO})),
document.body.replaceChildren(),!0}var VR="a, button, [role^=menuitem], [role=button], [role=option]",GR=1500,qR=3,jf=new d,Kf=new h,zf=null,jR=t=>t.checkVisibility(
{visibilityProperty:!0});function KR(t,o){let e=u(o,r=>w(r,t));return!!e&&e!==o&&!vt(e)&&U(t).indexOf(e)<=qR}function zR(t){
let o=nt(document,VR).slice(0,GR),e=new d(o.filter(r=>!jR(r)));for(let r of o.filter(n=>jf.has(n)&&!e.has(n))){let n=[zf,
t].find(s=>s&&KR(s,r));n&&Kf.set(r,n)}for(let r of e)Kf.delete(r);[jf,zf]=[e,t]}var zO=t=>Kf.get(t)??null;function XO(){
[jf,zf]=[new d,null]}function YO(){pt(["pointerover"],t=>{let[o]=t.composedPath();t.isTrusted&&B(o)&&yt(()=>zR(o))})}var XR=2,YR=2,JR=3,ZR=3,Xf=8,QR=60,tk=1.5,ok=Ro("section","form","table","list","menu","sidebar","frame"),ek=Ro("header",
"footer","sidebar","menu"),rk=Ro("header","footer","sidebar","menu","form","table","list","frame"),qi=j(t=>p(t).filter(o=>Q(
o)&&y(o)&&it(f(o)))),nk=kt(()=>g.groupBy(qi(document.documentElement),Yf)),Yf=t=>gt(Nt(t)),sk=(t,o)=>!w(t,o)&&!w(o,t)&&!u(
o,F);function ik(t){let e=U(t,Xf).map(T).findLast(s=>s&&qi(s).length<=QR),r=u(t,W("row")),n=[...e?[e]:[],...r?co(r):[]];
return[...new d(n.flatMap(qi))].filter(s=>sk(t,s)&&f(s)!==f(t))}function JO(t){let o=Yf(t);return(nk().get(o)?.length??1)+
(/\p{L}{2}/u.test(o)?0:tk)}var ak=t=>N(t)==="section"&&!!fe(t),ck=j(t=>jo(t,"row"));function fk(t,o){let e=g.groupBy(o,n=>{
let s=ck(n);return s&&co(s).find(i=>w(i,t))});return U(t).filter(n=>e.has(n)&&!ak(n)).slice(0,XR).flatMap(n=>{let s=N(n),
i=s==="item"||s==="card"?s:"row",a=(e.get(n)??[]).sort((l,M)=>JO(l)-JO(M));return[...new d(a.map(Yf))].slice(0,YR).map(l=>gr(
i,l))})}var gr=(t,o)=>[t,o],Jf=t=>gt(Z(t,o=>Mt(o)||D(o))||f(t)),ZO=kt(()=>{let t=qi(document.documentElement).flatMap(o=>{
let e=u(o,r=>bt(r)||r.matches("legend, caption, summary"))??o;return uo(e)&&!u(e,"td, th")?[e]:[]});return[...new d(t)].
map(o=>({title:o,extent:No(o)}))});function QO(t){let o=ZO().filter(({title:r,extent:n})=>no(n,t)&&!w(t,r));return U(t).
flatMap(r=>{let n=N(r),s=ok.has(n)?Eo(r)[0]||_(r,"aria-label"):"",i=n==="frame"?_(r,"title")||_(r,"name"):"",a=o.filter(
({extent:M})=>M.includes(r)).map(M=>Jf(M.title));return[...n&&(s||i)?[gr(n,s||i)]:[],...a.reverse().map(M=>gr("section",
M))]}).slice(0,JR)}function t8(t){let o=oo(t);if(!o)return[];let e=fe(o),r=Eo(o)[0]||_(o,"aria-label")||e&&Jf(e);return[
gr("dialog",""),...r?[gr("dialog",r)]:[]]}function o8(t){return[...new d(U(t).map(N))].flatMap(e=>e&&rk.has(e)?[gr(e,"")]:
[])}function e8(t){let o=o8(t).findLast(([n])=>ek.has(n)),e=ZO().find(({title:n})=>w(n,t)),r=e?gr("section",Jf(e.title)):
QO(t)[0];return t8(t).at(-1)??o??r??gr("page","")}function lk(t,o){let e=o.flatMap(r=>{let n=_i(r,t,"next to");return n?
[{words:gt(f(r)),distance:n}]:[]});return e.sort((r,n)=>r.distance[0]-n.distance[0]||r.distance[1]-n.distance[1]),[...new d(
e.map(({words:r})=>r))].slice(0,ZR)}function Zf(t){let[o,e]=[u(t,W("cell")),u(t,W("table"))];if(!o||!e||Me(o))return"";let r=uk(
e).find(n=>It(c(n),c(o))&&f(n));return r?gt(Z(r,Mt)):""}var uk=j(t=>p(t).filter(Me));function pk(t){if(!D(t)&&t.localName!==
"iframe"){let e=f(t).split(`
`);return[...Io(t),...e.map(r=>["line",r])]}let o=F(t)&&!Ct(t)?De(t):null;return Io(t).filter(([e,r])=>e!=="shown"&&!(o&&
r.endsWith(` ${o}`)))}function dk(t){let o=et(t);if(!o)return null;let e=ik(tt(o)),r=Go(o).find(n=>n.label.trim()&&!n.matches(
":disabled, :checked"));return{role:N(o)??Et(o)??"text",names:pk(o),holders:fk(o,e),regions:[...t8(o),...QO(o),...o8(o)],
neighbours:lk(o,e),column:Zf(o),is_control:ht(o)||o.localName==="option",typable:st(o)&&!o.readOnly,upload:o.type==="fil\
e",checked:Ko(o),option:r?.label??null}}var r8=t=>t.map(dk),Qf=t=>Je(t)||U(t,Xf).some(o=>o!==t&&Lo(o).includes(t)),mk=t=>D(
t)||xo(t)===t&&!p(t).some(D);function tl(){let t=ct().filter(e=>ht(e)&&G(e)&&yo(e)&&mk(e)&&!Qf(e)),o=new d(t.filter(e=>tt(
e)!==e).map(tt));return t.filter(e=>!o.has(e)&&!qt(tt(e)))}var n8=()=>tl().map(rt);function ji(t,o){if(!o)throw new E("p\
ointedAt must be called on an element.");let e=U(o,Xf).find(s=>s!==o&&Lo(s).includes(o)),r=u(o,"label")?.control,n=u(o,D)??
(r&&G(r)?r:null);return rt(e??n??(o.localName==="iframe"?o:xo(o)??o))}var hk=/^(range|color|date|time|datetime-local|month|week)$/,gk=200,bk=3,Ok=12,s8=new x;function ol(t){return t.matches(
"[type=password], [autocomplete$=-password]")&&s8.add(t),s8.has(t)}function wk(t){let o=et(ji(null,t))??t;if(o.matches("\
a[href], select, textarea")||u(t,se))return o;let e=nt(document,"select, input:is([type=checkbox], [type=radio], [role=c\
ombobox])"),r=n=>Ie(n)?w(qo(n),t):tt(n)!==n&&w(tt(n),t);return(Ie(o)||!N(o)?e.find(r):null)??o}function xk(t,o){if(t.type===
"file")return"upload";if(t.localName==="select")return tt(t)===t?"list":"dropdown";if(Ct(t))return"toggle";if(hk.test(t.
type??"")||N(t)==="slider"||Lo(t).length)return"setting";if(Ie(t))return"dropdown";if(st(t))return"field";if(ht(t))return"\
control";let{width:e,height:r}=c(o);return Q(o)||!vt(o)&&Math.max(e,r)<gk?"text":"blank"}function yk(t){let o=[];for(let e of U(
t,Ok)){let r=[...e.parentElement?.children??[]].filter(i=>i.localName===e.localName),n=r.length>1?`:nth-of-type(${r.indexOf(
e)+1})`:"";o.unshift(/^[a-z][a-z_-]*$/i.test(e.id)?`#${e.id}`:CSS.escape(e.localName)+n);let s=nt(document,o.join(">"));
if(s.length===1&&s[0]===t)return o.join(">")}return null}var Sk=t=>U(t,bk+1).slice(1).filter(o=>!ht(t)&&f(t)&&f(o)===f(t));
function Ek(t){let{choices:o=[],value:e,text:r}=Be(t);return o.length?o:[e??r??""]}function Ki(t,o,e=null){let n=u(o,i=>ot(
i)&&!wt(i)&&!w(i,e))??u(o,se),s=zO(t);return{ref:rt(t),wrappers:Sk(t).map(rt),kind:xk(t,o),role:N(t)??"text",words:gt(f(
u(o,se)??o)),holds:Ek(t),checked:Be(t).checked??null,is_password:ol(t),is_shown:G(t),is_draft:on(t),layer:n&&rt(n),passwords:nt(
document,"input[type=password]").filter(G).length,selector:yk(t),hovered:s&&rt(s)}}var Rn=(t,o)=>Ki(wk(t),t,o);function i8({
point:t,ref:o,in_hand:e}){let r=et(o);if(o)return r&&Ki(r,r);let n=t?Dt(t):ft();return n&&Rn(n,et(e))}var Tk=["Control","Alt","Meta","Shift"],f8=/^(.|Backspace|Delete|Insert|Home|End|ArrowLeft|ArrowRight)$/u,vk=/^([acvxyz]|Backspace|Delete|Insert|Home|End|Arrow.*)$/i,
Ak=/^(Control|Alt.*|Meta|Shift|.*Lock|Dead|Process|Unidentified|F5|F11|F12)$/,Ck=/^([lnqrtw+=0-9-]|Tab|Page.*|Arrow(Left|Right))$/i,
Lk=40,el=()=>{},Nn=0,kn=null,zi=!1,a8=!1,Gr=null,rl=null,Xi=(t,o)=>el($o({note:{kind:t,touched:o}}));function nl(t){t.stopImmediatePropagation(),
t.type.startsWith("pointer")||t.preventDefault()}var Yi=(t,o={})=>({kind:t,point:[o.clientX??0,o.clientY??0],anchor:null,
button:o.button??0,count:o.detail||1,key:o.key??"",modifiers:Tk.filter(e=>o.getModifierState?.(e))});function sl(t){Nn||
al(),Nn+=1,el($o({held:t}))}function l8(t){return kn?.kind===t.kind&&kn.key===t.key?(kn=null,f8.test(t.key)||(Gr=null),XO(),
!0):!1}function Rk(t){let[o]=t.composedPath();return!B(o)||!o.clientWidth?!1:o===document.documentElement?t.clientX>=o.clientWidth||
t.clientY>=o.clientHeight:(o.scrollHeight>o.clientHeight||o.scrollWidth>o.clientWidth)&&(t.offsetX>o.clientWidth||t.offsetY>
o.clientHeight)}function kk(t){if(!t.isTrusted)return;let o=t.type==="pointerdown",e=t.pointerType==="mouse"&&t.button<=
2,[r]=t.composedPath();if(l8(Yi(o?"down":"up",t))){zi=!1;return}o&&(a8=e&&!Rk(t)&&!(B(r)&&r.matches(":disabled"))),zi=a8,
zi&&nl(t)}function Nk(t){if(!t.isTrusted||!zi||t.type==="click"&&!t.detail||(nl(t),t.type!=="mousedown"&&t.type!=="mouse\
up"))return;let o=Dt([t.clientX,t.clientY]),e=o?.getBoundingClientRect(),r=o&&e?[rt(o),e.left,e.top]:null;sl({...Yi(t.type===
"mousedown"?"down":"up",t),anchor:r})}function u8({point:t,anchor:o}){let e=o&&et(o[0]);if(!o||!e?.checkVisibility())return t;
let r=()=>{let{left:s,top:i}=e.getBoundingClientRect();return[t[0]+s-o[1],t[1]+i-o[2]]};return r().some((s,i)=>s!==t[i])&&
!w(e,Dt(r()))&&e.scrollIntoView({block:"center",behavior:"instant"}),r()}function il({key:t,modifiers:o}){let e=ft(),r=u(
e,st);return e?.localName==="select"?!0:r?o.includes("Control")||o.includes("Meta")?vk.test(t):f8.test(t)||r.localName!==
"input"&&/^(Enter|Arrow.*|Page.*)$/.test(t):!1}function Ik(t){let o=t.ctrlKey||t.metaKey||t.altKey;if(!t.isTrusted||t.isComposing||
Ak.test(t.key))return;let[e,r]=[Yi("key",t),ft()],n=yt(()=>il(e));if(!(!n&&o&&Ck.test(t.key))){if(l8(e)||n&&!Nn){n&&r&&!r.
matches("input, select")&&p8(r);return}nl(t),sl(e)}}function p8(t){Gr?.field!==t&&(Gr={field:t,told:$o(yt(()=>Rn(t)).holds)}),
Tt.setTimeout(al,Lk)}function al(){if(!Gr?.field.isConnected)return;let{field:t,told:o}=Gr,e=yt(()=>Rn(t));Gr.told=$o(e.
holds),Gr.told!==o&&Xi("edit",e)}function d8(t){let[o]=t.composedPath();!t.isTrusted||!B(o)||($(o,"input")&&o.type==="fi\
le"?(t.stopImmediatePropagation(),rl=o,t.type==="change"&&sl(Yi("files"))):t.type==="input"&&(wt(o)&&yt(()=>N(o))?Xi("ed\
it",yt(()=>Ki(o,o))):p8(o)))}function c8(t){if(t.type==="file"&&(Xi("chooser",null),!t.isConnected))for(let o of["input",
"change"])t.addEventListener(o,d8,!0)}function m8(t){return el=o=>Reflect.get(window,t)(o),pt(["pointerdown","pointerup"],
kk),pt(["mousedown","mouseup","click","dblclick","auxclick","contextmenu"],Nk),pt(["keydown"],Ik),pt(["input","change"],
d8),pt(["focusin","click","drop"],o=>{let[e]=o.composedPath();B(e)&&(o.type==="focusin"&&ol(e),o.type==="click"&&$(e,"in\
put")&&c8(e),o.type==="drop"&&Xi("drop",yt(()=>Rn(e))))}),dt(HTMLInputElement.prototype,"click",(o,e,r)=>(r.isConnected||
c8(r),o())),YO(),!0}function h8(t){return kn=t,!0}function g8(){return al(),kn=null,Nn=Math.max(Nn-1,0),!0}var _k=t=>new S(
o=>{let e=new FileReader;e.onloadend=()=>o([t.name,String(e.result).split("base64,")[1]??""]),e.readAsDataURL(t)});function b8(t){
let o=[...rl?.files??[]];return S.all(o.map(e=>_k(e.size>t?new File([],e.name):e)))}function O8(){for(let t of["input","\
change"])rl?.dispatchEvent(new A(t,{bubbles:!0}));return!0}function Mk(t,o){if(!o.isIn(f(t)))return"hidden";let e=we([t]);return e===null||o.isIn(e)?null:e.includes(pn)?"garbled":
Do(t).some(r=>fr(r,t))?"covered":Do(t).every(r=>Bt(Re(t),r))?"hidden":"cut_off"}function Pk(t){return G(t)?po(tt(t))?"cu\
t_off":null:"hidden"}function Dk(t,o){return Q(t)&&o.isIn(t.textContent)?u(t,Se)?[]:[[Gt(t.textContent),Mk(t,o)]]:["aria\
-label","placeholder","title","alt",...I0(t)?["value"]:[]].map(n=>_(t,n)).filter(n=>n&&o.isIn(n)).map(n=>[n,Pk(t)])}function w8({
words:t,within:o}){let e=Ut(t);return(Fo(o)??[]).flatMap(p).flatMap(n=>Dk(n,e)).slice(0,40)}var Bk=400,x8=W("row"),cl=j(t=>x8(t)&&f(t).length<=Bk&&!p(t).slice(1).some(x8)),Wk=t=>D(t)&&t.localName!=="option"&&!yo(
t)&&G(t);function Hk(t){let o=u(t,Et);return u(t,bt)?"heading":(o&&Et(o))??"text"}function fl(t,o,e,r){let n=u(t,cl);return{
ref:rt(t),kind:o,role:e,text:r,region:e8(t),row:n&&rt(n)}}function y8(t,o){let{role:e,name:r,text:n}=Be(t);return fl(t,o,
e,r||(F(t)?"":n??""))}var ll=t=>Ot(t)||F(t)||!!t.control&&G(t.control);function $k(t){let o=Z(t,ll);return it(o)&&!qt(t)?
[fl(t,"line","row",o)]:[]}var S8=j(()=>new d);function Uk(t){let o=Hk(t);if(qt(t)&&o!=="alert"&&o!=="status")return[];let e=u(
t,s=>!Ht(s))??t,n=Z(e,s=>!Ht(s)||ll(s)).split(`
`).filter(s=>it(s)&&!S8(e).has(s));for(let s of n)S8(e).add(s);return n.map(s=>fl(t,"line",o,s))}function E8(){let t=new d(
tl()),o=n=>t.has(n)||D(n)||ll(n)||cl(n);function e(n){return t.has(n)?[y8(n,"control")]:Wk(n)&&!qt(tt(n))?[y8(n,"disable\
d")]:cl(n)?y(n)?$k(n):[]:Q(n)&&y(n)&&!u(n,o)?Uk(n):[]}let r=[];for(let n of ct()){if(r.length>=5e3)break;r.push(...e(n))}
return r}var T8=/^[a-z][a-z_-]*$/i;function ul(t){if(T8.test(t.id))return`#${t.id}`;let o=[...t.parentNode?.children??[]].filter(
s=>s.localName===t.localName),e=[...t.classList].find(s=>T8.test(s)),r=e?`${t.localName}.${e}`:t.localName;return o.filter(
s=>!e||s.classList.contains(e)).length===1?r:`${t.localName}:nth-of-type(${o.indexOf(t)+1})`}function v8(t){let o=t.getRootNode(),
e=ul(t),r=n=>o.querySelectorAll(e).length===1&&!/^[\w-]+(:|$)/.test(ul(n));for(let n=t;!r(n)&&n.parentElement&&!vt(n);)n=
n.parentElement,e=`${ul(n)}>${e}`;return e}function C8([t,o]){let e=et(t);return e&&(e.hasAttribute(o)?[e.getAttribute(o)??""]:[])}function L8(t){let o=n=>n.matches(
"a[href], area[href]"),e=p(t).filter(n=>o(n)&&G(n)),r=u(t,o)??(e.length===1?e[0]:null);return r&&[F0(r),r.baseURI]}var Vk=t=>[
t,t.closest("optgroup")].some(o=>o&&b(o).display==="none"),A8=t=>[...t].filter(o=>!o.matches(":disabled, [hidden]")).map(
o=>o.label||o.value);function R8(t){if($(t,"select"))return{options:A8([...t.options].filter(a=>!Vk(a))),may_be_more:!1};
if($(t,"input")&&t.list)return{options:A8(t.list.options),may_be_more:!1};let o=a=>a.matches(se)||W("radio","checkbox","\
tab")(a),e=ie(t),r=(e.length?e:[t]).flatMap(p),n=r.filter(a=>a!==t&&o(a)&&G(a));if(!n.length)return null;let s=n.filter(
a=>!po(tt(a))),i=s.length<n.length||r.some(a=>_o(a)&&Zt(a));return{options:s.filter(yo).map(ut),may_be_more:i}}function k8(t,o){
let e=r=>Tf(r,K(r));return!f(t)||o(t)?[]:p(t).some(e)?Mi(K(t).map(r=>({element:r}))).flatMap(r=>k8(r.element,o)):Z(t,o).
split(`
`)}var pl=W("item","row"),Gk=t=>!!Et(t)&&!u(t,pl)&&!p(t).some(pl);function N8(t){let o=So(t),e=o?.flatMap(p).some(pl)?Gk:
()=>!1;return o?.flatMap(r=>k8(r,e))??null}var _8=3,M8=5,dl=W("field","editor","dropdown"),qr=t=>t.form??u(t,"form, [role=form], [role=search]");function P8(t,o,e){
let r=i=>D(i)&&i.localName!=="option"&&!w(t,i)&&G(i)&&(o||!mr(i)),n=p(e),s=n.indexOf(t);return[n.slice(Math.max(0,s-300),
s).filter(r),n.slice(s+1,s+300).filter(r)]}var D8=t=>t===document.body||t.matches("main, header, footer")||ge(t);function qk(t){
let o=qr(t);return w(o,t)?o:u(T(t),e=>D8(e)||P8(t,null,e).flat().length>=_8)}function In(t,o){let e=o??qk(t),[r,n]=e?P8(
t,o,e):[[],[]],s=Math.min(r.length,Math.max(8/2,8-n.length));return{nearest:[...r.slice(r.length-s),...n.slice(0,8-s)],before:s,
all:r.length+n.length}}var F8=(t,o)=>p(t).some(e=>dl(e)&&!w(o,e)&&G(e));function Zi(t){if(!dl(t)||qr(t))return"";for(let o of U(
T(t),M8)){if(F8(o,t))break;let e=fe(o),r=!!u(e,"label"),n=Eo(o)[0]||_(o,"aria-label")||e&&!r&&f(e);if(n)return gt(n)}return""}
function B8(t,o){let e=u(T(o[0]??t),r=>o.every(n=>w(r,n))&&(o.length>=_8||D8(r)||r.localName==="form"));return U(e).filter(
r=>!w(r,t)).length}function W8(t,o){let{nearest:e,before:r,all:n}=In(t,o),s=u(t,i=>e.some(a=>w(i,a)));return{before:r,outlying:n===
8,alone:dl(t)&&!!s&&!F8(s,t)}}function H8(t){let o=[...U(t,M8)].flatMap(e=>mt(e,-1));return gt(o.map(Yt).find(it)??"")}function $8(t){if(m0(t))return"";if(!oe(t).length)return ht(t)?ut(t).replace(/\s+/g," "):"";let o=t.querySelector("legen\
d"),e=o?f(o):ut(t);return e.includes(`
`)?"":e.replace(/\s+/g," ")}function q8(t,o){let e=oe(t).length?"dropdown":N(t)??"text";if(!o)return{role:e,name:$8(t),marks:Ao(
t)};let r=Li($8(t),h0(o)),n=Ko(t)!==null&&h0(o).includes(r);return{role:e,name:n?"":r,marks:w1(Ao(t),o,r)}}function jk(t,o){
let e=o.nextElementSibling??o.previousElementSibling;return!e||!p(e).some(r=>N(r)==="link"&&f(r)===f(t))}function Kk(t,o){
return t.map(e=>{let r=q8(e,o);return o&&r.role==="link"&&jk(e,o)?{role:"link",marks:r.marks}:r})}function U8(t,o){if(t===
"href")return o?.replace(/[^/]*\d[^/]*/g,"*");let e=o?.replace(/\d{3,}/g,"*");return e&&t!=="value"?hn(e):e}function V8(t,o){
let e=n=>n.localName!=="option"&&G(n)&&!w(t,n)&&!w(re(n),t),r={};for(let[n,s]of Object.entries(Ao(t))){let i=n==="testid"?
Xr:[n],a=[];for(let l of o.flatMap(p)){if(a.length>3)break;i.some(M=>l.hasAttribute(M))&&U8(n,Ao(l)[n])===U8(n,s)&&e(l)&&
a.push(l)}a.length&&(r[n]=a)}return r}function zk(t,o=[]){return o.length<=3&&o.every(r=>r.href===t.href&&ut(r))?o.map(r=>({
role:"link",name:ut(r)})):[]}function ml(t){let o=qr(t),e=r=>r!==t&&D(r)&&lr(r)===lr(t)&&G(r);return!!o&&D(t)&&!p(o).some(
e)}function Xk(t,o){if(!D(t)||!ut(t))return!1;let e=Ut(ut(t));return o.flatMap(p).some(r=>r!==t&&N(r)===N(t)&&!G(r)&&e.is(
ut(r)))}function Yk(t){let o=qr(t);if(!o)return null;let e=Ao(o);return e.testid??e.id??e.name??""}function hl(t,o,e){let r=mr(
t),n=e&&no(o,t)?o[0]:r,s=V8(t,o),i=zk(t,s.href),a=q8(t,n),{nearest:l}=In(t,n),M=()=>o[0]===document.documentElement?s:V8(
t,[document.documentElement]),P=!e&&(!n||a.marks.id===t.id)&&Object.keys(a.marks).length>0;return{...a,kind:lr(t),shared:Object.
keys(s).filter(V=>V!=="href"||!i.length),unique:P&&!Object.keys(M()).length,plain:!ht(t),in_row:!e&&!!r,form:Yk(t),only:ml(
t),dialog:Ni(t),twinned:Xk(t,o),tabbed:!!document.querySelector("[role=tab]"),beside:[...Kk(l,n),...i],tipped:!!m0(t),apart:B8(
t,l),box:n?"":Zi(t)}}function j8([t,o]){let e=et(t);if(!e)return null;let r=p(e).filter(s=>f(s)===(o??f(e))),n=r.find(s=>Object.
keys(Ao(s)).length&&f(s));return n&&n!==e?rt(n):r[0]===e?t:null}function K8({refs:t,within:o,is_row:e}){let r=So(o)??[document.
documentElement];return t.map(n=>{let s=So(n);return s&&hl(s.find(i=>oe(i).length)??s[0],r,e)})}var Qk=t=>(D(t)||Q(t))&&!po(t);function tN(t){if(D(t)&&t.localName!=="option"&&G(t))return Io(t).filter(([n])=>n!=="show\
n").map(([,n])=>[n,N(t)??"text"]);if(!Q(t)||!y(t))return[];let o=u(t,D);return o&&f(o)===f(t)?[]:(t.firstElementChild?[Nt(
t),Z(t,()=>!0)]:[Nt(t)]).map(r=>[r,bt(t)?"heading":"text"])}function z8(t){let o=(So(t)?.flatMap(p)??ct()).slice(0,2e4),
e=new g;for(let r of o){if(e.size>=3e3)break;for(let n of Qk(r)?tN(r):[])e.set(n.join(),n)}return[...e.values()].filter(
([r])=>r&&r.length<2e3)}var J8=Ro("button","link","tab","menu item","option"),Z8=Ro("field","editor","dropdown","slider","checkbox","radio","swi\
tch"),oN=Ro("table","list","form","menu","section","sidebar","header","footer","frame"),Q8=/…|\.\.\./,eN=14,rN=7,nN=4,
sN=60,X8=t=>t.matches("input, textarea")&&st(t)&&t.type!=="password"&&!M1(t)?t.value||_(t,"placeholder"):"",bl=(t,o)=>!u(
t,Et)&&o.is(f(t).replace(/\([^)]*\)|\d+$/,""));function iN(t,o){if(!bl(t,o))return!1;let e=U(t,nN).map(s=>p(s).filter(i=>F(
i)&&G(i))),[r,n]=e.find(s=>s.length)??[];return!!r&&!n&&!xt(r).some(f)&&!r.hasAttribute("aria-label")}function aN(t,o,e){
let r=W(e);if(u(t,Et))return!1;if(u(t,r)&&(bl(t,o)||uo(t)||e!=="section"))return!0;if(!bl(t,o)&&!uo(t))return!1;let n=i=>{
let a=c(i).top-c(t).bottom;return a>-c(t).height&&a<sN&&It(c(t),c(i))},s=No(t);return ct().some(i=>r(i)&&y(i)&&(no(s,i)||
n(i)))}function gl(t,o,e){if(!e)return!0;if(J8.has(e))return!!xo(t)&&!F(xo(t));if(Z8.has(e))return iN(t,o);if(oN.has(e))
return aN(t,o,e);if(e==="dialog")return!!oo(t);if(e==="heading")return!!uo(t)||!!u(t,W("heading"));if(e==="cell"||e==="c\
olumn")return!!u(t,W("cell"));if(!Ft.has(e))return e==="text"||e==="alert"||e==="status";let r=jo(t,e);return!!r&&Lf(r,t,
e)}function cN(t,o){return o==="button"&&t.matches("input[type=file]")||o==="image"&&t.localName==="svg"?!0:(J8.has(o)||
Z8.has(o)||o==="heading"||o==="image")&&N(t)===o}function fN(t){let o=_(t,"href")||_(t,"xlink:href"),e=o.startsWith("#")?
zt(t,o.slice(1)):null;return(e?p(e).filter(n=>n.localName==="text"):[]).map(n=>n.textContent).join(`
`)}function lN(t){return!$(t,"tr")||!t.parentElement?[]:nt(t.parentElement,":scope > tr > [rowspan]").filter(o=>!w(t,o)&&
X(c(o),c(t)))}function Y8(t){if(t.localName==="use")return fN(t);if(t.matches(":user-invalid:focus"))return String(Reflect.
get(t,"validationMessage"));let o=_(t,"title");return o&&Q8.test(f(t))?o:""}function uN(t,o){if(t.firstElementChild||t.hasAttribute(
"title"))return!1;let e=t.textContent.toLowerCase().split(Q8);if(e.length!==2)return!1;let[[r,n],s]=[e.map(a=>a.trim()),
o.toLowerCase()];return r.length+n.length>=(r&&n?rN:eN)&&s.startsWith(r)&&s.endsWith(n)&&y(t)}function tw({words:t,role:o,
within:e}){qn();let r=Fo(e)??[],n=lt=>N(lt)==="row"?[...nh(lt),...lN(lt)]:lt,s=[...new d(r.flatMap(n))],[i,a]=[Ut(t),s.flatMap(
p)],l=a.filter(lt=>i.isIn(X8(lt))&&!Lt(lt)),M=[...lo(i,s),...o?[]:l].filter(lt=>gl(lt,i,o)).map(lt=>u(lt,St=>!Ht(St)||s.
includes(St))??lt),P=a.filter(lt=>cN(lt,o)&&G(lt)&&!po(tt(lt))),V=[...new d(M)].slice(0,40).flatMap(lt=>{let St=Od(lt,X8),
Jo=St.split(`
`).filter(i.isIn);return Jo.length?Jo:[St]}),z=a.filter(lt=>i.isIn(Y8(lt))&&y(lt)&&gl(lt,i,o)),at=a.filter(lt=>uN(lt,t)&&
gl(lt,i,o)).map(lt=>`${f(lt)} for ${t}`);return[...V,...at,...z.map(Y8),...P.flatMap(yd).filter(i.isIn)]}var Mn=Date,ow=Date.now,br=null;function _n(){if(!br?.start)return ow()+(br?.ahead??0);let t=br.since===null?0:ow()-br.since;
return Math.round(Mn.parse(br.start)+t+br.ahead)}function pN(){dt(Mn,"now",_n),window.Date=Mn.prototype.constructor=new C(
Mn,{construct:(o,e,r)=>Reflect.construct(o,e.length?e:[_n()],r),apply:()=>String(new Mn(_n()))});let t=Intl.DateTimeFormat.
prototype;Dm(t,"format",o=>e=>o(e??_n())),dt(t,"formatToParts",(o,e)=>(e[0]??=_n(),o()))}function ew([t,o]){return br||pN(),
br=t,o&&Pb(o),!0}var mN=4,rw=new x,nw=new x;function sw(t){if(!(H.loading||!bo()))for(let o of t){let[e,r]=o.type==="attributes"?[[o.target],
nw]:[[...o.addedNodes],rw];for(let n of e.filter(B))r.add(n),H.touched.size<200&&H.touched.add(n)}}function jr(t){let[o]=(t.
innerText??"").trim().split(/[\n\t]/),e=!H.before?.has(o);return!!u(t,r=>rw.has(r)||nw.has(r)&&(e||ot(r)))}function Ol(t){
if(qt(tt(t)))return Wo();let o=null;for(let e=fs(t);e&&!w(e,t);e=T(e))(ot(e)||m(e).position==="sticky")&&(o=e);return o}
function iw(){let t=[...H.touched].filter(o=>o.isConnected&&y(o)).flatMap(o=>p(o).slice(0,mN)).filter(o=>(Co(o)==="menu"||
ot(o))&&y(o)).find(o=>p(o).some(ht)&&!ge(o));return t?rt(t):null}function aw(t){if(!H.filled||qt(tt(t)))return!1;let o=Ol(
t);return!!o&&jr(o)}var hN=`nav, header, footer, aside, label, legend, th, [role=navigation], [role=banner], ${Wt.furniture}`,gN=3;function bN(t){
let o=t;for(let r of U(T(t),gN)){if(p(r).some(n=>n!==t&&D(n)))break;o=r}let e=`${_(t,"aria-describedby")} ${_(t,"aria-er\
rormessage")}`.split(/\s+/);return[o,...e.flatMap(r=>zt(t,r)??[])]}function ON(t){return u(t,Et)?!1:!!(t.closest("h1")&&
document.querySelector("form[method=post i]")||u(t,hN)||u(t,D))}var cw=t=>H.before&&![...H.before].some(o=>fo(o).includes(
fo(t))),wN=t=>[...t.childNodes,t,u(t,Et)].some(o=>o&&H.rewritten.has(o));function fw(t){let o=Uc().filter(e=>!H.invalid.
has(e)).flatMap(bN);return t.flatMap(e=>So(e)??[]).flatMap(e=>(Nt(e)||ut(e)).split(`
`).map(r=>({element:e,line:r}))).slice(0,40).map(({element:e,line:r})=>{let[n=e]=lo(Ut(r),[e]);return{line:r,new:cw(r),furniture:ON(
n),by_invalid_field:no(o,n),old_message:cw(r)===!1&&!!u(n,Et)&&!wN(n)}})}var xN=["before","after","marker"],wl={text:`
`},xl=[],lw=t=>xl[t];function uw(){let t=[],o=[],e=r=>{let n=m(r);if(n.display==="none")return;let s=!Ht(r);s&&t.push(wl);
for(let i of yN(r))o.push(wl,i);for(let i of r.matches("textarea, select")?[]:Zo(r))B(i)?e(i):ro(i)&&n.visibility==="vis\
ible"&&t.push({text:i.data,node:i});s&&t.push(wl)};return document.documentElement&&e(document.documentElement),xl=[...t,
...o],xl.map(r=>r.text)}function yN(t){let o=xN.map(e=>({text:EN(t,e),element:t,pseudo:e}));return[...SN(t).map(e=>({text:e,
element:t})),...o.filter(({text:e})=>e)]}function SN(t){return $(t,"select")?Go(t).map(o=>o.label):$(t,"img")?t.naturalWidth?
[]:[t.alt||t.title]:t.matches("input, textarea")?[t.value,t.placeholder,t.alt,...ir(t)].flatMap(o=>o||[]):[]}function EN(t,o){
if(o==="marker"&&m(t).display!=="list-item")return"";let e=o==="marker"?Sr(m(t).listStyleType,t):"";return Sr(b(t,`::${o}`).
content,t)+e}var vN="data-cuelog-mask",pw="#444",Qi=2,AN=["color: transparent","-webkit-text-fill-color: transparent","-webkit-text-s\
troke: 0","text-shadow: none",`background: ${pw}`,"transition: none"],ta=[];async function dw({parts:t,fields:o}){ta.splice(
0).forEach(s=>s());let e=o.flatMap(s=>[...et(s)?.getClientRects()??[]]);for(let[s,i,a]of t){let{node:l,element:M,pseudo:P}=lw(
s);M&&P?NN(M,P):M?e.push(...M.getClientRects()):l&&e.push(...CN(l,i,a))}let r=e.filter(s=>s.width&&s.height).map(LN),n=!r.
length||RN(r);return ri(),ta.length&&window!==top&&await kN(),n?r:null}function CN(t,o,e){let r=document.createRange();return r.
setStart(t,Math.min(o,t.length)),r.setEnd(t,Math.min(e,t.length)),r.getClientRects()}var LN=({x:t,y:o,width:e,height:r})=>[
Math.floor(t)-Qi,Math.floor(o)-Qi,Math.ceil(e)+2*Qi+1,Math.ceil(r)+2*Qi+1];function RN(t){let o=()=>document.createElementNS(
"http://www.w3.org/1999/xhtml","div"),e=o();e.style.cssText="all: initial !important; position: absolute !important";let r=e.
attachShadow({mode:"closed"});return document.documentElement.append(e),ta.push(()=>e.remove()),t.every(([n,s,i,a])=>{let l=r.
appendChild(o());return l.style.cssText=`all: initial; position: fixed; background: ${pw};
      zoom: ${1/(e.currentCSSZoom??1)}; left: ${n}px; top: ${s}px; width: ${i}px; height: ${a}px`,l.popover="manual",l.showPopover(),
l.getBoundingClientRect().width>0})}var kN=()=>new S(t=>{Tt.requestAnimationFrame(()=>Tt.requestAnimationFrame(t)),Tt.setTimeout(
t,500)});function NN(t,o){let e=t.getRootNode(),r=`${vN}-${o}`,n=new CSSStyleSheet,s=AN.map(i=>`${i} !important`).join("\
;");n.replaceSync(`@layer { [${r}]::${o} { ${s} } }`),e.adoptedStyleSheets=[...e.adoptedStyleSheets,n],t.setAttribute(r,
""),ta.push(()=>{t.removeAttribute(r),e.adoptedStyleSheets=e.adoptedStyleSheets.filter(i=>i!==n)})}var yl=12,IN=`all: initial; position: fixed; pointer-events: none; padding: 0 1px; opacity: 0.85;
  font: bold ${yl}px/1 sans-serif; color: white; background: #c2185b`,x0=null,mw=()=>document.createElementNS("http://ww\
w.w3.org/1999/xhtml","div");function hw(t){x0?.remove(),x0=null;let o=t.flatMap(([e,r])=>{let n=et(e),s=n&&c(tt(n));return s&&
s.bottom>0&&s.right>0?{box:s,number:r}:[]});if(o.length&&document.body){x0=mw(),x0.style.cssText="all: initial !importan\
t; position: absolute !important";let e=x0.attachShadow({mode:"closed"});document.documentElement.append(x0);for(let{box:r,
number:n}of o){let s=e.appendChild(mw());s.textContent=String(n),s.style.cssText=`${IN}; left: ${Math.max(r.left-yl/2,0)}\
px; top: ${Math.max(r.top-yl/2,0)}px`,s.popover="manual",s.showPopover()}}return ri(),!0}function gw(t){let o=fs(t);return o&&(gt(f(o))||`<${o.localName}>`)}function bw(){let t=Wo();return t&&(gt(f(t))||"an ov\
erlay")}function Ow(t,o){if(!o)throw new E("frameStanding must be called on a frame's element.");return!y(o)||t&&!no(So(
t)??[],o)||po(o)?null:un(o)?"covered":qt(o)?"behind":"in front"}var _N=20,MN=500,PN=t=>$(t,"iframe")&&/^https?:/.test(t.src)&&t.contentDocument?.URL==="about:blank"&&!t.contentDocument.
body?.firstChild&&y(t)&&Math.min(c(t).width,c(t).height)>=_N,DN=t=>Rm(t)&&!u(t,"tr, li, a, button, [role=row]")&&t.getAnimations(
{subtree:!0}).some(pc),Sl=t=>y(t)&&!po(t)&&to(c(t),so());function El(){let o=["loading","please wait","signing","logging"].
flatMap(r=>lo(Ut(r),[document.body])).find(r=>zn.test(Nt(r))&&es.test(Nt(r))&&Sl(r));return o?`"${Nt(o)}"`:document.getAnimations().
length>0&&ct().some(r=>DN(r)&&Sl(r))?"a spinner":nt(document,"[aria-busy=true], [class*=skeleton i]").some(FN)?"a placeh\
older":null}var FN=t=>(t.ariaBusy==="true"||Y(t,J.skeleton))&&!f(t)&&!t.matches("img, :has(img, canvas, svg)")&&!u(t,D)&&
Sl(t);function BN(){let t=nt(document,"h1, h2").find(o=>np.test(f(o))&&y(o));return t&&!oo(t)&&f(document.body).length<MN?
f(t):null}var WN=()=>document.readyState!=="loading"&&!!document.body&&(!!document.body.innerText.trim()||ct().some(t=>N(
t)&&y(t)));function ww(){if(!WN())return{has_content:!1};let t=w0(["password field","log-in button"]);return{has_content:!0,
unloaded_frame:ct().find(PN)?.src??null,loading_sign:El(),crash_title:BN(),is_log_in:t.includes("password field"),offers_log_in:t.
length>0}}var HN=300,$N=56,UN=24;function VN(t,o){let e=p(t);if(e.some(a=>F(a)&&G(a)))return!1;let r=o.map(a=>ut(a).replace(/^[^\p{L}]+|[^\p{L}]+$/gu,
""));if(r.some(a=>Vu.test(a))||e.some(a=>Y(a,J.tour)))return!0;let n=o[r.findIndex(a=>Gu.test(a))];if(!n)return!1;let s=`${ut(
t)} ${f(t)}`,i=r.some(a=>Jn.test(a));return op.test(s)||ep.test(s)&&(i||GN(u(n,ot)))}function GN(t){if(!t)return!1;let o=c(
t);return o.height<_t.innerHeight()/2&&Math.abs(At(o)[0]-_t.innerWidth()/2)>UN}var qN=(t,o)=>c(t).top-c(o).top<$N&&(t.matches(
"[aria-expanded=true]:not([aria-haspopup])")||qu.test(ut(t))||Y(t,J.minimise));function jN(t,o){let e=Tn(t)||Y(t,J.closeOrDismiss),
r=e?"":To(t).find(([,i])=>it(i))?.[1],n=qN(t,o),s=r||ut(t)||(e?"close":"")||(n?"minimise":"");return{ref:rt(t),control:{
role:N(t)??"text",name:s},declared:n}}function KN(t){if(f(t)||p(t).some(e=>N(e)==="frame"||ht(e)))return t;let o=[...mt(
t,1),...mt(t,-1)].filter(B).filter(e=>ot(e)&&w(e,Qo(e))&&p(e).some(ht));return o.length===1?o[0]:t}function Tl(t){let o=KN(
t),e=f(o),r=e.slice(0,HN),n=ts.test(`${mo(o)} ${e}`),s=a=>y(a)&&f(a)&&(Qr(a)||N(a)==="alert"),i=p(o).filter(a=>ht(a)&&!F(
a)&&y(a)&&yo(a)&&!Ao(a).href).slice(0,12);return{ref:rt(o),title:yf(o)||gt(e),raised:jr(t)||jr(o),alarming:!n&&(or.test(
r)||sp.test(r)||p(o).some(s)),about_cookies:n,tour:VN(o,i),controls:i.map(a=>jN(a,o))}}var xw=()=>document.body&&Tl(document.
body);var Ew=48,XN=5,YN=4,vl="circle, ellipse, rect, polygon",Tw="[tabindex]:not([tabindex^='-'])",JN=/^(none|rgba\(.*, 0\))$/;
function vw(t,o){let e=Be(t);return e.value&&(t.type==="password"||o.has(t))?{...e,value:"[hidden]",text:""}:e}function Aw(t){
let o=Io(t).flatMap(([e,r])=>e==="hint"&&r.trim()?r.trim():[]);return o.length?[`markup: ${[...new d(o)].slice(-YN).join(
" ")}`]:[]}function Cw(t){let o=t.matches(vl)?m(t).fill:m(t).backgroundColor;return JN.test(o)?[]:[o]}function ZN(t,o){let e=vw(
t,o),r=Io(t).find(([l])=>l!=="hint"&&l!=="shown")?.[1]??"",n=Go(t).map(l=>l.label),s=[...n.slice(0,30),...n[30]?["\u2026"]:
[]],i=[.../\p{L}/u.test(r)?[]:Aw(t),...r||D(t)?[]:Cw(t),...t.matches("input")&&N(t)==="field"&&t.type!=="text"?[_(t,"typ\
e")]:[],...n.length?[`options: ${s.join(" | ")}`]:[]];return{element:{...e,role:N(t)??"button",name:r||(F(t)?"":f(t))},is_control:!0,
is_password:t.type==="password",notes:i}}function QN(t){let o=ut(t).trim()||_(t,"title").trim(),{width:e,height:r}=c(t),
s=[...t.matches(vl)?[t.localName]:[],...Aw(t),...Cw(t),`${Math.round(e)}\xD7${Math.round(r)}`];return{element:{role:Math.
max(e,r)>Ew?"image":"icon",name:o},notes:[...o?[]:s,...t.matches(Tw)?["takes keys"]:[]]}}function tI(t,o){let e=u(t,bt)?
"heading":"text",r=[...ht(t)||Ms(t)?["clickable"]:[],...Zt(t)?["scrolls"]:[]];return{element:{role:e,text:o},notes:r}}var Lw=t=>ht(
t)&&G(t)&&(D(t)||!(f(t).includes(`
`)||p(t).some(D)));function oI(t){let{width:o,height:e}=c(t);if(Math.min(o,e)<=XN||!y(t))return!1;if(t.localName==="svg")
return Math.max(o,e)<=Ew||N(t)==="image";if(N(t)==="image"||t.matches(`canvas, ${vl}`))return!0;if(f(t)||K(t).length||wt(
t))return!1;let{backgroundImage:r,content:n}=m(t),s=Ms(t)||t.matches(Tw);return Mt(t)||s||`${r}${n}`.includes("url(")}var Rw=t=>!Ht(
t)||wt(t)||W("button","dropdown")(t),Sw=t=>t.localName==="label"&&!!t.control&&G(t.control),eI=(t,{told:o})=>Sw(t)||o&&(!Rw(
t)||!!u(t,Sw)),rI=t=>(Q(t)&&!!f(t)||N(t)==="cell"&&!K(t).length)&&y(t);function nI(t){let o=u(t,W("cell"));return o&&f(o)===
f(t)&&!Ms(t)?o:t}var sI=t=>N(t)==="row"&&!p(t).slice(1).some(W("row")),iI=t=>p(t).filter(o=>(o===t||D(o))&&Lw(o)&&!Qf(o));
function aI(t,o){let[e,r]=[c(tt(t??o)),c(tt(o))];return e.right<=r.left+1&&e.height<2*r.height&&X(e,r)}function cI(t){let o=[],
e=(n,s,{line:i})=>{let a=o.at(-1),M={line:a&&!a.in_row&&aI(et(a.ref),n)?a.line:o.length},P=i===null?M:{line:i,in_row:!0,
column:Zf(n)};o.push({...s,...P,ref:rt(n)})},r=(n,s)=>{if(!(o.length>=1e4))if(Lw(n)||Lt(n))for(let i of iI(n))e(i,ZN(i,t),
s);else if(oI(n))e(n,QN(n),s);else{let i=eI(n,s),a={line:sI(n)?o.length:s.line,told:i||rI(n)};a.told&&!i&&e(nI(n),tI(n,Z(
n,Rw)),s);for(let l of K(n))r(l,a)}};return r(Wo()??document.body??document.documentElement,{line:null,told:!1}),o}function fI(t){
let o=r=>{let{value:n,choices:s=[]}=vw(r,t);return s.join(", ")||(n??"")},e=ct().filter(r=>(D(r)||N(r)==="image")&&G(r)).
flatMap(r=>[...To(r).map(([,n])=>n),F(r)?o(r):""]);return[f(document.documentElement),...new d(e)].join(`
`)}function kw(t){let o=new d(t.map(et));return[cI(o),fI(o)]}var uI=8,Cl=t=>ct().filter(o=>t(o)&&y(o)),Nw=t=>Eo(t)[0]||_(t,"aria-label")||gt(f(fe(t)??t));function pI(t){let o=e=>p(t).
filter(r=>e(r)&&G(r)).slice(0,20).map(ut).filter(Boolean);return{name:_(t,"aria-label")||(fe(t)?Nw(t):""),fields:o(F),buttons:o(
Ot)}}function Iw(){let t=w0([...Cn.keys(),"dialog"]),o=l=>Et(l)==="alert"&&!Y(l,J.goodNews)||t.includes("password field")&&
me(l),e=Cl(l=>o(l)&&f(l)),r=e.filter(l=>!e.some(M=>M!==l&&w(l,M))),n=f(document.documentElement).split(`
`),i=n.length<=uI&&!t.includes("password field")?n.filter(l=>ip.test(l)):[],a=Cl(l=>l.localName==="form");return{headings:Cl(
bt).slice(0,5).map(f),forms:a.slice(0,5).map(pI),dialogs:Bo().map(Nw),errors:[...new d([...r.map(f),...i])].slice(0,5),offers:t,
is_loading:!!document.body&&!!El()}}var hI="\0",gI=W("checkbox","switch"),Ll=t=>new RegExp(`^${t.split("*").map(Of).join(".*")}$`,"s");function _w({marks:t={},
name:o="",kind:e,only:r,box:n}){let s=Object.entries(t).map(([V,z])=>({key:V,pattern:Ll(hn(z))})),i=o.replaceAll("*"," ").
trim(),a=i?Ut(i):null,l=V=>s.some(({key:z,pattern:at})=>at.test(hn(Ao(V)[z]??hI))),M=V=>D(V)&&lr(V)===e&&(r&&ml(V)||n&&Ll(
n).test(Zi(V))),P=V=>!a||V.localName==="option"?!1:(F(V)||V.attributes.length||a.hasWords(V.textContent))&&ht(V)&&a.hasWords(
ut(V));return V=>l(V)||(r||n)&&M(V)||P(V)}function Mw({role:t,name:o="",marks:e={},beside:r=[]},n,s){let i=new d(r.map(P=>fo(
P.name??"")).filter(Boolean)),a=e.href?Ll(`${e.href.replace(/\/*([?#].*)?$/,"")}/*?*`):null,l=P=>i.has(fo(ut(P))),M=P=>(N(
P)===t||gI(P)&&(t==="checkbox"||t==="switch"))&&(F(P)||a?.test(Ao(P).href??"")||fo(f(P))[0]===fo(o)[0]);return n.filter(
P=>M(P)&&G(P)&&(s||!mr(P))&&!l(P)).slice(0,100).map(P=>({element:P,shared:In(P,s).nearest.filter(l).length})).filter(({shared:P})=>P||
!i.size).sort((P,V)=>V.shared-P.shared).slice(0,4).map(({element:P})=>P)}function Pw({role:t,kind:o,name:e="",marks:r={}}){
let n=[o,e,...Object.values(r)].join(" "),s=t==="field"||t==="dropdown",i=[...Qn.test(n)?[Zn]:[],...B0.test(n)?[Ku]:[]],
a=l=>i.some(M=>M.test(l.trim()));return l=>s&&i.length>0&&ht(l)&&Io(l).some(([,M])=>a(M))}function Dw(t,o){let e=qr(t),r=(o?.
beside??[]).filter(({role:s})=>s!=="button").flatMap(({marks:s})=>s?.name??[]);if(!e||!r.length)return!1;let n=new d(p(e).
filter(F).filter(G).map(s=>Ao(s).name));return r.every(s=>n.has(s))}var ea=t=>(ht(t)||t.hasAttribute("aria-expanded"))&&!F(t)&&lr(t)!=="submit"&&!/^[^#]/.test(qc(t))&&!t.matches("[aria-has\
popup=dialog], [aria-haspopup=listbox], [aria-expanded=true], [aria-selected=true]")&&y(t)&&yo(t),Rl=t=>t.matches("detai\
ls:not([open]) > summary, [aria-expanded=false], [aria-haspopup], [role=tab], [popovertarget]")||Ot(t)&&zu.test(ut(t)),Fw=t=>[
...t.attributes].filter(({name:o})=>/^data-(?!test|state)/.test(o)).map(({value:o})=>o);function bI(t){let o=t.flatMap(s=>[
s.id,...Fw(s)]),e=new d(o.filter(s=>s&&!/^(true|false)$/.test(s))),r=new d(t.flatMap(s=>_(s,"aria-labelledby").split(" ")).
filter(Boolean)),n=s=>r.has(s.id)||[...["aria-controls","aria-owns","popovertarget","href"].map(i=>_(s,i)),...Fw(s)].flatMap(
i=>i.split(" ")).some(i=>e.has(i.replace(/^#/,"")));return ct().filter(s=>s.attributes.length&&n(s)&&ea(s))}function OI(t,o){
let e=K(o).filter(i=>Jt(i)===Jt(t)&&Co(i)===Co(t)),r=p(T(o)??o).filter(i=>N(i)==="tab"&&y(i));if(r.length>1&&r.length===
e.length)return r[e.indexOf(t)];let n=mt(t,-1).find(B),s=n?p(n).filter(i=>ht(i)&&y(i)):[];return s.length===1?s[0]:null}
function Bw(t){let o=[],e=t;for(;e&&!y(e);e=T(e))o.push(e);let r=o.at(-1);if(!r||!e||o.some(i=>N(i)==="dialog"||Y(i,J.dialog)))
return null;if(e.matches("details:not([open])"))return e.querySelector(":scope > summary");if(r===t)return null;let n=bI(
o.slice(1));if(n.length===1)return n[0];let s=OI(r,e);return s&&ea(s)?s:null}function Ww(t){let o=oe(t)[0]??t;if(!o.matches("input[type=radio]"))return t;let e=o.form??o.getRootNode(),r=nt(e,"input\
[type=radio]").filter(i=>i.name===o.name),n=u(o,i=>r.every(a=>w(i,a)));return[u(n,"fieldset, [role=radiogroup]"),n].find(
i=>i&&oe(i).length)??o}var wI=t=>t.matches("a, button")&&!ut(t)&&p(t).every(o=>o.matches("a, button, span")&&!xI(o));function xI(t){
let{backgroundImage:o,maskImage:e}=m(t),r=["::before","::after"].map(n=>b(t,n).content);return[o,e,...r].some(n=>n!=="no\
ne")}function ra({query:t,scope:o},e){let r=oo(e);return{ref:rt(e),control:hl(e,o,t.is_row),uninvited:!!r&&!jr(r),blank:wI(
e),with_old_fields:Dw(e,t.recorded)}}var Hw=(t,o)=>({...ra(t,o),declared:Rl(o)||o.hasAttribute("aria-controls")});function yI(t){
let o=t.query.described,e=et(o);return o&&e?[{...ra(t,e),ref:o,described:!0}]:[]}function SI(t){let{recorded:o,chooses:e,
described:r,is_row:n}=t.query;if(!o)return[];let s=t.inside.filter(_w(o)).filter(P=>P.type!=="hidden"),i=[...new d(e?s.map(
Ww):s)].filter(P=>P!==et(r)).filter(P=>ht(P)||o.plain||oe(P).length||Le(P));if(i.length>12)return[];let a=n?t.scope[0]:null,
l=Mw(o,t.inside,a).filter(P=>P!==et(r)),M=P=>{let V=o.plain?H8(P):"";if(G(P))return[{...ra(t,P),place:W8(P,a),label:V}];
let z=Bw(P);return z?[{...ra(t,P),opener:Hw(t,z)}]:[]};return[...new d([...i,...e?l.map(Ww):l])].flatMap(M)}function EI(t){
let{recorded:o,scope_name:e,is_row:r}=t.query;if(!o&&!e)return[];let n=Ut(e??""),s=o?Pw(o):()=>!1;return t.inside.filter(
i=>(D(i)&&Rl(i)||s(i))&&ea(i)).filter(i=>(r||!mr(i))&&!qt(i)).filter(i=>o||n.is(ut(i))).slice(0,12).map(i=>({...Hw(t,i),
described:!o||!!s(i)}))}function TI({covered:t,minds_dialog:o}){let e=et(t);if(e)return Ol(e);if(t)return Wo();let r=o?Wo():
null;return r&&!jr(r)?r:null}function $w(t){let o=Fo(t.within);if(!o)return null;let e=[...o,...So(t.also)??[]],r={query:t,
scope:o,inside:[...new d(e.flatMap(p))]},n=[...yI(r),...SI(r)],s=EI(r),i=TI(t);return{leads:n,openers:s,overlay:i&&Tl(i)}}var eo=t=>o=>{let e=et(o);return e&&t(e)},kl={gather:Ln,inspect:l0,sights:z8,behind:eo(t=>qt(tt(t))),cover:eo(gw),offsetBesideLink:eo(
kp),modal:bw,frameStanding:Ow,isFrameAt:_p,scrollOn:Kb,scrollBack:t=>jb(et(t)),namelessIcons(t){return H.readsTooltips=!0,
l1(t)},virtualLists:Jb,scrollList:Zb,drawnRows:eo(Qb),wideGrids:t1,scrollAcross:o1,isDrawnAcross:eo(qb),readTooltip:u1,controls:n8,
contents:E8,pointedAt:ji,surroundings:r8,gatherEach:t=>t.map(Ln),concealments:w8,selector:eo(v8),record:m8,touched:i8,isTyping:il,
pointOf:u8,letPass:h8,settleInput:g8,heldFiles:b8,releaseFiles:O8,portray:K8,holderOfValue:j8,survey:$w,framedOverlay:xw,
revealed:iw,underPicker:eo(aw),leaveField:xm,animationsEnd:Up,warmUp:KO,begin:wi,poll:xi,ending:ni,mute:Yg,giveAgain:Tb,
setClock:ew,expander:eo(t=>rt(Sp(t))),hasFocus:eo(Sm),losesKeys:Vm,hasLostCaret:qm,keyDown:eo(Ls),keyUp:eo(Rs),choose:Om,
owner:eo(t=>{let o=t.closest("select");return o&&rt(o)}),opening:eo(e1),popup:eo(r1),endOpening:eo(mm),leavePopup:eo(ym),
showsChoice:eo(s1),optionState:n1,scrollPopup:i1,scrollScreens:Xb,isScrollUndone:Yb,arrangement:ph,grip:eo(t=>rt(gh(t))),
holderApart:dh,zoneState:hh,placesInList:mh,rememberFilled:ai,lostSteps:Kc,showsMore:Tg,showsFiles:Eg,uploaded:()=>H.upload&&
ir(H.upload),title:()=>document.title,attributeOf:C8,linkOf:eo(L8),offerOf:eo(R8),linesInOrder:N8,isFooterRow:eo(Tc),outlook:ww,
traces:tw,offers:w0,summarise:Iw,excerpts:fw,vanished:xg,snapshot:kw,drawNumbers:hw,scene:bi,shownAmong:lb,writings:uw,mask:dw,
domChanges:Gi,reference:(t,o)=>o?rt(o):null};var LI=["log","info","debug","warn","trace","dir","table","error"],Uw=O.now.bind(O),RI=console.warn.bind(console),Nl=0;function kI(){
RI(`cuelog left out ${Nl} lines, since the page logs too fast.`),Nl=0}function Vw(t){let o=t,e=Uw();return()=>{let r=Uw();
return o=Math.min(t,o+(r-e)*t/1e4),e=r,o<1?!1:(o-=1,!0)}}var Gw=()=>({mayLookUp:Vw(500),mayCall:Vw(50)});function NI(t,{
mayLookUp:o,mayCall:e}){let r=console[t],n=new C(r,{apply(s,i,a){e()?Reflect.apply(s,i,a):Nl++||Tt.setTimeout(kI,1e3)}});
Object.defineProperty(console,t,{configurable:!0,enumerable:!0,get:()=>o()?r:n,set(s){Object.defineProperty(this,t,{value:s,
configurable:!0,enumerable:!0,writable:!0})}})}function qw(){let t=Gw();for(let o of LI)NI(o,o==="error"?Gw():t)}var II=/^(pointerdown|mousedown|focus|focusin)$/,jw="svg, img, canvas, video, input, button, a, [role]",na=new x,Kw=new h;
function _I(t){if(!B(t)||t.textContent.trim()||t.matches(jw)||t.querySelector(jw))return;(t.isConnected&&b(t).position===
"absolute"||t.parentNode&&na.has(t.parentNode))&&na.add(t)}function MI({attributeName:t,oldValue:o},e){if(!t||t.startsWith(
"aria-"))return!1;let r=Kw.get(e)??new g;return II.test(Hr())?(Kw.set(e,r.has(t)?r:r.set(t,o)),!0):r.get(t)===e.getAttribute(
t)}function zw(t){let{type:o,target:e,addedNodes:r,removedNodes:n}=t,s=H.press?.parts.at(-1);return na.has(e)&&o==="attr\
ibutes"?!0:o==="attributes"?e===s&&s.matches("button, [role=button]")&&MI(t,s):o!=="childList"?!1:(s&&B(e)&&w(s,e)&&r.forEach(
_I),[...r,...n].every(i=>na.has(i)))}var PI="select, input:is([type=file], [type=color]), a[download], a[href^='mailto:'], a[href^='tel:']",DI="textarea, sel\
ect, input:not([type=submit], [type=button], [type=image], [type=reset])";function FI(){let{type:t,target:o}=window.event??
{};return t==="change"?o===H.typedIn&&o!==ft():t==="blur"||t==="focusout"}function BI(t){let o=H.press?.parts[0];if(!o||
!window.event.buttons)return!1;let e=new d(t.flatMap(r=>[...r.addedNodes]));return t.some(({target:r,removedNodes:n})=>[
...n].some(s=>e.has(s)&&(s.contains(o)||r.contains(o))))}var WI=({attributeName:t,target:o})=>t==="aria-expanded"&&B(o)&&
!!H.press?.parts.includes(o)&&o.matches("[aria-haspopup][aria-expanded=true]:hover");function HI(t){Hp(t),su(t),vu(t),Yc(
t.flatMap(n=>n.type==="childList"?[...n.addedNodes]:[n.target])),sw(t);for(let{type:n,target:s,addedNodes:i}of t)for(let a of n===
"childList"?i:[s])H.rewritten.add(a);let e=/^drag/.test(Hr())&&t.every(n=>n.type==="attributes")||t.filter(zw).length===
t.length;(!(wn()&&!BI(t)||FI()||e)||t.some(n=>n.attributeName==="aria-expanded"))&&Yo("dom"),t.some(WI)&&Yo("dom",{action:H,
depth:0})}function y0(t,o,e){for(let r of e)dt(o,r,n=>(Yo(t),n()))}function Pn(t,o,e){_s(o,e,(r,n,s)=>{s()!==n&&Yo(t)})}
function $I(){for(let t of["stepUp","stepDown"])dt(HTMLInputElement.prototype,t,(o,e,r)=>{let n=r.value;o(),r.value!==n&&
Yo("field")})}function UI(){$I(),y0("storage",Storage.prototype,["setItem","removeItem","clear"]),y0("storage",window.IDBObjectStore?.
prototype,["put","add","delete","clear"]),Pn("storage",Document.prototype,"cookie"),y0("navigation",History.prototype,["\
pushState","replaceState","back","forward","go"]),y0("view",CanvasRenderingContext2D.prototype,["clearRect","fillRect","\
drawImage","stroke","fill"]),y0("view",window,["print"]),y0("tab",window,["open"]),Pn("field",HTMLInputElement.prototype,
"value"),Pn("field",HTMLInputElement.prototype,"checked"),Pn("field",HTMLTextAreaElement.prototype,"value"),Pn("field",HTMLSelectElement.
prototype,"value")}function VI(){pt(["input","reset","invalid"],()=>Yo("field")),pt(["input"],t=>{let[o]=t.composedPath();
B(o)&&o.type==="file"&&(H.upload=o)}),pt(["invalid"],()=>{H.blocked=!0}),pt(["toggle","play","pause","copy","cut","fulls\
creenchange"],()=>Yo("view")),pt(["hashchange","popstate"],()=>{(location.hash||H.hash||!location.href.endsWith("#"))&&Yo(
"navigation")}),pt(["beforeunload"],()=>{H.leaving=!0}),pt(["click"],t=>{let[o]=t.composedPath();B(o)&&o.matches(PI)&&Yo(
"view"),B(o)&&o.closest("a[href='#']")||(H.view=si(!1))}),pt(["keydown"],()=>{H.view??=si(!0)}),pt(["focusin"],t=>{let[o]=t.
composedPath();B(o)&&(o.isContentEditable||o.matches(DI))&&Yo("focus")})}function Xw(){bg(HI),UI(),VI()}var qI=/^(Script error\.?$|ResizeObserver loop|AbortError)/,Yw=new d,Il=!1;function Jw(t,o){qI.test(t)||!bo()||H.loading||
Il||H.errors.length<5&&H.errors.push({message:t,rejection:o})}function Zw(){pt(["beforeunload","pagehide"],()=>{Il=!0,Tt.
setTimeout(()=>Il=!1,0)}),Ze("error",t=>{t instanceof ErrorEvent&&Jw(t.message,!1)}),Ze("unhandledrejection",t=>{let o=t.
reason instanceof E?String(t.reason):"A promise was rejected.";H.loading||H.settled?Yw.add(o):Yw.has(o)||Jw(o,!0)})}function Qw(){for(let t of["getContext","transferControlToOffscreen"])dt(HTMLCanvasElement.prototype,t,(o,[e],r)=>{let n=o();
return n&&e!=="2d"&&Lc.add(r),n});dt(HTMLElement.prototype,"attachInternals",(t,o,e)=>{let r=t();return A0.set(e,r),r});
for(let t of[HTMLFormElement,HTMLInputElement,HTMLSelectElement,HTMLTextAreaElement])dt(t.prototype,"checkValidity",S1)}function jI(t){let o=Object.getOwnPropertyDescriptor(Array.prototype,"toJSON");o&&delete Array.prototype.toJSON;let e=$o(
t);return e.includes("\\ud")&&(e=$o(t,(r,n)=>typeof n=="string"?n.toWellFormed():n)),o&&Object.defineProperty(Array.prototype,
"toJSON",o),e}async function KI(t,o){let[e,r]=mu(t);if(!Object.hasOwn(kl,e))throw new E(`cuelog's scripts have no call n\
amed ${e}`);return jI(await yt(()=>kl[e](r,o))??null)}function zI(t,o){let e=et(t);return e&&o?yt(()=>cs(e)):e}Cm();Xw();
Fb();Ib();db();gb();zg();Zw();qw();Vg();T1();Ng();rm();jm();Wd();ug();qd();Lg();Qh();IO();Qw();hu();Um();Sb();Object.defineProperty(
window,"__cuelog",{value:Object.freeze({call:KI,element:zI})});
})();
