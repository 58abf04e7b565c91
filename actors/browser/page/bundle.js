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

var{DOMMatrix:R,Error:E,Event:v,Map:g,Promise:S,Proxy:C,Response:L,Set:d,URL:T,WeakMap:h,WeakRef:k,WeakSet:x}=window,{getComputedStyle:b,
matchMedia:N,performance:O}=window;var Y={alert:"alert|warning",status:"toast|snackbar|flash|notification|notice|status|success|message|msg|banner",goodNews:"\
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
te-icon"},Pl=/(^|[\s_-])(errors?|errornote|errorlist|danger|invalid-feedback)(?=$|[\s_-])/,Dl=/icon|material-symbols|badge|count|shortcut/,
Fl=/chip|\btag\b|multi-?value/,Bl=/\b(otp|pin)\b/i,Wl="site|page|app",S0=/(^|\s|--)(is-|uk-)?(selected|active|current)(\s|$)/,
Hl=/^(bg|text|border|font|btn)-[^:]+$/,$l=/focus|hover|highlight|ripple|press|click|load|busy|pending|err|invalid|wrong|disabled/i,
ia=/(^|[\s_-])(checked|on|active)(?=\s|$|--)/i,E0=/(^|[\s_-])(checked|on)(?=\s|$|--)/i,Ul=/(^|[_-])(not?|un|focus|hover|ripple|anim\w*|enter|leave|transition)[_-]/i,
aa=/(^|[\s_-])(invalid|errors?|danger)(?=\s|$)/i,Dn=/(^|\s)(is-)?disabled(\s|$)/,Vl=/(?<!not?|non|un|:\S*)[_-]disabled(\s|$)/,
Gl=/^(fa|bi|mdi|lucide|feather|pi|ph|ri|ti|bxs?|btn|i|[\w-]*icons?)-|-(icon|btn|button)$|Icon$/g,ca=/([-_](o|alt|can|fill|line|outlined?|border|solid|circle|square|lg|[hv2]|horizontal|vertical))+$/,
Kr={plus:["add","new","create"],trash:["delete","remove","bin"],pencil:["edit","rename"],cog:["settings","gear"],gear:["\
settings","cog"],ellipsis:["more","dots"],dots:["more","ellipsis"],kebab:["more","dots"],magnify:["search"],x:["close"],
xmark:["close"],times:["close"]},jl=[[/\b(edit|rename|modify|pen|pencil)\b/i,["pencil","pen"]],[/\b(delete|trash|bin)\b/i,
["trash","trash can","bin","garbage","dustbin"]],[/\b(settings|preferences|configure|cog|gear)\b/i,["gear","cog","cogwhe\
el"]],[/\b(search|magnify)\b/i,["magnifying glass","magnifier","lens"]],[/\b(add|plus)\b/i,["plus"]],[/\bfilters?\b/i,["\
funnel"]],[/\bnotifications?\b/i,["bell"]],[/\bhome\b/i,["house"]],[/\b(visibility|preview|(show|hide|reveal) password)\b/i,
["eye"]],[/\bsave\b/i,["floppy disk","floppy","disk"]],[/\b(menu|bars|toggle navigation|navbar toggler)\b/i,["menu","ham\
burger","hamburger menu","burger"]],[/\battach(ment)?\b/i,["paperclip"]],[/\b(revert|undo|reply|roll ?back)\b/i,["back a\
rrow","curved arrow"]],[/\b(refresh|reload|sync)\b/i,["circular arrow"]],[/\b(user|person|account|profile)\b/i,["person",
"user","avatar"]],[/\b(users|people|group)\b/i,["people"]],[/\b(lock|unlock)\b/i,["padlock","lock"]],[/\b(check|checkmark|done|ok)\b/i,
["tick","check","check mark","checkmark"]],...["left","right","up","down"].map(t=>[new RegExp(`\\b(chevron|angle|caret|ar\
row) ${t}\\b|(^|, )${t}(,|$)`,"i"),[`${t} arrow`,`${t} chevron`,`arrow ${t}`]]),[/\bnext\b/i,["right arrow"]],[/\bprev(ious)?\b/i,
["left arrow"]],[/\b(cart|basket)\b/i,["cart","shopping cart","basket","trolley"]],[/\b(comments?|chat)\b/i,["speech bub\
ble"]],[/\b(help|question)\b/i,["question mark"]],[/\b(link|chain)\b/i,["chain"]],[/\bsend\b/i,["paper plane"]],[/\bprint\b/i,
["printer"]],[/\be?mail\b/i,["envelope"]],[/\b(close|times|xmark)\b/i,["cross"]],[/\b(more|ellipsis|kebab)\b/i,["three d\
ots","dots","kebab"]]],ql=[[/\b(revert|roll ?back)\b/i,["undo"]],[/\b(refresh|reload)\b/i,["refresh","reload"]],[/\b(duplicate|clone)\b/i,
["copy"]]],Fn={tick:/^(check|check-?mark|tick|done|[✓✔])$/i,cross:/^(x|x-?mark|times|close|remove|cancel)$/i,downArrow:/^((chevron|caret|angle|arrow)s?-?(up-?)?down|caret|expand_?more|arrow_?drop_?down|keyboard_?arrow_?down)$/i},
Kl=/^(check_?box|check-square(-o|-fill)?|square-check|checkbox-marked|☑)$/i,zl=/^(check_?box_?outline_?blank|checkbox-blank(-outline)?|square(-o)?|☐)$/i,
Xl=[[/^(plus|add|new|➕|＋)$/,["+"]],[/^(minus|dash|➖|−)$/,["-","\u2212"]],[/^(close|times|x|xmark|cross|[×✕✖❌])$/,
["\xD7","x"]],[/^(ellipsis|dots|three-dots|kebab|more|more[_-]?(vert|horiz)|[⋮⋯…])$/,["...","\u2026","\u22EE","\u22EF"]],
[/^((chevron|angle|caret)-?left|[‹◀])$/,["<","\u2039"]],[/^((chevron|angle|caret)-?right|[›▶])$/,[">","\u203A"]],
[/^(question|help)$/,["?"]]],Bn=/^[^,]*(icon|symbol|awesome|glyph)/i,Yl=/([a-z_-]+)\.(?:svg|png|gif)(?:$|\?)/i,Jl=/^(bars|(ham)?burger|navicon)$/i,
Zl=/(^|[\s_-])(chevron|caret|triangle|twist(ie|y)|switcher|toggler?|expand(er)?|collapse|disclosure|arrow|hitarea|ocl)(?=$|[\s_-])/i,
Ql=/^[+−›>⌄▲-▿⊞⊟-]\ufe0f?$/,Ml=[{editor:".monaco-editor",line:".view-line"},{editor:".CodeMirror",line:".C\
odeMirror-line"},{editor:".ace_editor",line:".ace_line"}],Wt={codeEditor:Ml.map(({editor:t})=>t).join(", "),codeLine:Ml.
map(({line:t})=>t).join(", "),message:".toast, .flash, .alert",modal:".modal",namedIcon:"[data-icon], [data-testid$=Icon\
], [class*=fa-], [class*=bi-], [class*=mdi-], [class*=lucide-], [class*=feather-], [class*=glyphicon-]",spinner:'progres\
s:indeterminate, img:is([src*=spinner i], [src*=loader i], [src*=loading i]):not([src^="data:"])',prompt:".default.text",
choiceCalledPlaceholder:".el-select__placeholder:not(.is-transparent)",invalid:"[class*=invalid]",furniture:"#header, #f\
ooter"},zr=["data-testid","data-test-id","data-test","data-cy","data-qa"],tu=["data-tooltip","data-title","data-original\
-title","data-bs-original-title"];var T0=new g,q=t=>o=>{T0.has(t)||T0.set(t,new g);let e=T0.get(t);return e.has(o)||e.set(o,t(o)),e.get(o)},kt=q;function yt(t){
T0=new g;try{return t()}finally{T0=new g}}var Yw=1,Jw=3,Zw=new d(["script","style","template","noscript","head","datalist","title","desc"]),W=t=>t?.nodeType===Yw,
ro=t=>t?.nodeType===Jw,$=(t,o)=>t.localName===o,ye=t=>Zw.has(t.localName),vt=t=>t===document.body||t===document.documentElement,
v0=new h;function A0(t,o){let[e,r]=[t.getAttribute(o),v0.get(t)];if(e!==null||!r||!/^(role$|aria-)/.test(o))return e;let n=Object.
keys(ElementInternals.prototype).find(s=>s.toLowerCase()===o.replace("-",""));return n?Reflect.get(r,n):null}var I=(t,o)=>A0(
t,o)??"",nt=(t,o)=>[...t.querySelectorAll(o)],zt=(t,o)=>t.getRootNode().getElementById?.(o)??null,fa=new h;function ou(t){
fa.set(t.host,t)}var Wn=t=>fa.has(t),bo=t=>t&&(t.shadowRoot??fa.get(t)??null),Xr=t=>t.getRootNode().host;function Zo(t){
let o=bo(t);if(o)return o.childNodes;let e=$(t,"slot")?t.assignedNodes():[];return e.length?e:t.childNodes}var K=t=>[...Zo(
t)].filter(W),Q=t=>[...Zo(t)].some(o=>ro(o)&&o.data.trim()),A=t=>t?.assignedSlot??t?.parentElement??t?.parentNode?.host??
null;function u(t,o){let e=t??null;for(;e&&!(typeof o=="string"?e.matches(o):o(e));)e=A(e);return e}function U(t,o=1/0){
let e=[];for(let r=t;r&&r!==document.body&&e.length<o;r=A(r))e.push(r);return e}var w=(t,o)=>!!u(o,e=>e===t),no=(t,o)=>t.
some(e=>w(e,o)),p=q(t=>{let o=[],e=r=>{if(!ye(r))if(o.push(r),bo(r)||r.localName==="slot")K(r).forEach(e);else for(let n=r.
firstElementChild;n;n=n.nextElementSibling)e(n)};return e(t),o}),ct=()=>document.documentElement?p(document.documentElement):
[];function ft(){let t=document.activeElement;for(;bo(t)?.activeElement;)t=bo(t)?.activeElement??null;return t}var Se=(t,o)=>I(
t,o).split(/\s+/).flatMap(e=>e&&zt(t,e)||[]);var m=q(t=>b(t)),c=q(t=>{if(W(t)&&m(t).display!=="contents")return t.getBoundingClientRect();let o=document.createRange(),
e=W(t)&&$(t,"slot")?t.assignedNodes():[];return e.length?(o.setStartBefore(e[0]),o.setEndAfter(e[e.length-1])):o.selectNodeContents(
t),o.getBoundingClientRect()}),Qw="br, td, th, [role=cell], [role=gridcell], [role=columnheader], [role=rowheader]",Ht=t=>/^(inline|contents|ruby)/.
test(m(t).display)&&!t.matches(Qw),ot=t=>/^(fixed|absolute)$/.test(m(t).position);function Xt(t){let{borderBottomWidth:o,
boxShadow:e,backgroundColor:r}=m(t);return parseFloat(o)>0||e!=="none"||!/^rgba\(.*, 0\)$/.test(r)}var tx=({playState:t,
effect:o})=>t==="running"&&o?.getComputedTiming().endTime!==1/0,Hn=t=>!!u(t,o=>o.getAnimations().some(tx)),No=t=>t.scrollHeight>
t.clientHeight+1,Ee=t=>t.scrollWidth>t.clientWidth+1,Zt=q(t=>t!==document.documentElement&&/auto|scroll/.test(m(t).overflow)&&
(No(t)||Ee(t))),J=(t,o)=>Math.min(t.bottom,o.bottom)-Math.max(t.top,o.top)>Math.min(t.height,o.height)/2,It=(t,o)=>Math.
min(t.right,o.right)>Math.max(t.left,o.left),At=t=>[t.left+t.width/2,t.top+t.height/2];function Dt([t,o]){let e=document.
elementFromPoint(t,o);for(;bo(e);){let r=bo(e)?.elementFromPoint(t,o);if(!r||r===e)break;e=r}return e}var Qo=t=>Dt(At(c(
t)));var mo=t=>`${I(t,"class")} ${I(t,"id")}`.replace(/([a-z])([A-Z])/g,"$1-$2").toLowerCase(),X=(t,o)=>new RegExp(`(^|[\\s_-]\
)(${o})(?=\\s|$|--)`).test(mo(t)),la=new h;function eu(t){for(let{attributeName:o,target:e,oldValue:r}of t){if(o!=="clas\
s"||!W(e))continue;let[n,s]=[(r??"").split(/\s+/),[...e.classList]],i=[...n,...s].filter(a=>n.includes(a)!==s.includes(a));
la.set(e,new d([...la.get(e)??[],...i]))}}var Ke=t=>[...la.get(t)??[]],ru=(t,o)=>Ke(t).some(e=>o.test(e));var ox=/\b(?:rgba?|(?:ok)?l(?:ab|ch)|color)\([^)]+\)/g,nu=new g;function ex(t){let o=new OffscreenCanvas(1,1).getContext(
"2d",{willReadFrequently:!0});if(!o)return[0,0,0,1];o.fillStyle=t,o.fillRect(0,0,1,1);let[e,r,n,s]=o.getImageData(0,0,1,
1).data;return nu.set(t,[e,r,n,s/255]),[e,r,n,s/255]}var Ut=t=>(t.match(ox)??[]).map(o=>nu.get(o)??ex(o)),Te=t=>t[3]>.945,
Yr=([t,o,e])=>t>2*Math.max(o,e)&&t>110,C0=(t,o)=>[0,1,2].every(e=>Math.abs(t[e]-o[e])<=10),Qt=t=>t.backgroundImage!=="no\
ne"||Ut(t.backgroundColor)[0]?.[3]>0,Io=t=>Qt(t)||!/\b0px/.test(t.borderWidth)||t.boxShadow!=="none";function ze({backgroundImage:t,
backgroundColor:o,backgroundClip:e,backgroundSize:r}){let n=t==="none"||/^[\w-]+gradient\(/.test(t)&&r==="auto",s=Ut(t===
"none"?o:t);return n&&e!=="text"&&s.every(Te)?s:[]}var L0=(t,o)=>parseFloat(t.split(`${o}(`)[1]),rx=/^linear-gradient\((?:(90deg|to right|180deg), )?(rgb(?:(?!gradient).)*)\)$/,
nx=/(rgba?\([^)]+\))(?: (-?[\d.]+)(%|px))?/g;function su(t,o,e){let[,r,n]=rx.exec(t.backgroundImage)??[];if(!n||!ze(t).length)
return null;let s=r==="90deg"||r==="to right",[i,a,l]=s?[e.left-o.left,e.right-o.left,o.width]:[e.top-o.top,e.bottom-o.top,
o.height],_=[...n.matchAll(nx)],P=_.map(([,,z,at],lt)=>z?Number(z)*(at==="%"?l/100:1):lt*l/(_.length-1)),V=z=>!(P[z+1]<=
i)&&!(P[z-1]>=a);return _.filter((z,at)=>V(at)).flatMap(([,z])=>Ut(z))}var sx=7,au=3,ix=3,$n=t=>I(t,"role").trim().toLowerCase().split(/\s+/),Ao=t=>$n(t)[0];function Co(t){if($(t,"input"))return ax(
t);if(Ao(t)!=="group")return[];let o=nt(t,"[role=spinbutton]:not(input)");return o.length>1&&o.length<=sx&&!t.querySelector(
":scope [role=group]")?o:[]}function ax(t){if(Ao(t)!=="spinbutton"||t.ariaValueMax!=="23"||!t.parentElement)return[];let o=nt(
t.parentElement,":scope > input[role=spinbutton][aria-valuemax='59']"),e=o.some(r=>r.labels?.length||r.ariaLabel||r.hasAttribute(
"aria-labelledby"));return o.length&&!e?[t,...o]:[]}var iu=t=>$(t,"input")&&(t.maxLength===1||t.size===1&&Bl.test(t.className)||
cx(t));function cx(t){if(t.maxLength<au||t.offsetWidth>2*t.offsetHeight)return!1;let o=t.parentElement?.querySelectorAll(
"input")??[];return o.length===t.maxLength&&o[0]===t&&o[1].maxLength===1}var Xe=q(t=>{if(!iu(t))return null;let o=A(t);for(let e=0;o&&
e<ix;e++){let r=p(o).filter(iu);if(r.length>=au)return{boxes:r,around:o};o=A(o)}return null}),Ye=t=>(Xe(t)?.boxes[0]??t)!==
t;var ua={button:"button",link:"link",textbox:"field",searchbox:"field",spinbutton:"field",checkbox:"checkbox",radio:"radi\
o",combobox:"dropdown",listbox:"dropdown",radiogroup:"section",option:"option",tab:"tab",menuitem:"menu item",menuitemcheckbox:"\
menu item",menuitemradio:"menu item",treeitem:"menu item",switch:"switch",slider:"slider",heading:"heading",img:"image",
alert:"alert",status:"status",row:"row",cell:"cell",gridcell:"cell",columnheader:"cell",rowheader:"cell",listitem:"item",
article:"card",dialog:"dialog",alertdialog:"dialog",table:"table",grid:"table",treegrid:"table",list:"list",feed:"list",
tree:"list",log:"list",region:"section",group:"section",tabpanel:"section",form:"form",search:"form",menu:"menu",menubar:"\
menu",navigation:"menu",toolbar:"menu",tablist:"menu",banner:"header",contentinfo:"footer",complementary:"sidebar"},fx={
button:"button",summary:"button",select:"dropdown",textarea:"field",option:"option",img:"image",h1:"heading",h2:"heading",
h3:"heading",h4:"heading",h5:"heading",h6:"heading",output:"status",tr:"row",td:"cell",th:"cell",li:"item",article:"card",
dialog:"dialog",table:"table",ul:"list",ol:"list",section:"section",fieldset:"section",details:"section",form:"form",nav:"\
menu",menu:"menu",iframe:"frame",header:"header",footer:"footer",aside:"sidebar"},cu={tr:"table",td:"table",th:"table",li:"\
ul, ol, menu"},pa={submit:"button",button:"button",reset:"button",image:"button",checkbox:"checkbox",radio:"radio",range:"\
slider",hidden:null},Lo=(...t)=>new d(t),R0=Lo("checkbox","radio","switch"),Un=Lo("field","editor","dropdown","slider","\
checkbox","radio","switch"),ve=new d([...Un,...Lo("button","link","option","tab","menu item")]),Ft=Lo("row","item","card"),
lx=t=>t.hasAttribute("contenteditable")&&t.isContentEditable&&!t.parentElement?.isContentEditable;function fu(t){if($(t,
"input"))return t.type in pa?pa[t.type]:"field";if(t.localName==="a"&&t.hasAttribute("href"))return"link";let o=Object.hasOwn(
cu,t.localName)?t.closest(cu[t.localName]):null;return o&&lu(o)?null:fx[t.localName]??null}var lu=t=>/^(presentation|none)$/.
test($n(t)[0])&&!t.matches("a, button, input, select, textarea, summary"),ux=t=>t.role==="textbox"&&t.matches("[role=com\
bobox] > span[aria-readonly=true]");function px(t){let o=$n(t).find(e=>Object.hasOwn(ua,e));return o&&(ve.has(ua[o])||!wt(
t))?ua[o]:null}var M=q(t=>t.localName==="body"&&document.designMode==="on"?"editor":!t.attributes.length&&!v0.has(t)?fu(
t):t.localName==="textarea"&&t.closest(Wt.codeEditor)?null:t.matches(Wt.codeEditor)?"editor":Co(t).length?"field":lx(t)?
"editor":lu(t)||ux(t)?null:px(t)??fu(t)??(t.matches("[aria-pressed][tabindex]")?"button":null));function B(...t){let o=Lo(
...t);return e=>o.has(M(e))}var bt=B("button"),Ot=B("heading"),F=t=>Un.has(M(t)),D=t=>ve.has(M(t)),Ct=t=>R0.has(M(t)),wt=t=>/^(input|select|textarea)$/.
test(t.localName),st=t=>M(t)==="editor"||Co(t).length>0||t.localName==="textarea"||$(t,"input")&&!(t.type in pa)&&t.type!==
"file";function dx(t){return typeof t.onclick!="function"?!1:!/\)\s*(=>\s*)?\{\s*\}$/.test(Function.prototype.toString.call(
t.onclick))||!(t.parentElement===document.body||p(t).slice(1).some(D))}var Pt=q(t=>{if(vt(t)||t.localName==="label")return!1;
if(dx(t)||I(t,"draggable")==="true"||t.localName==="a")return!0;let o=A(t);return m(t).cursor==="pointer"&&!(o&&m(o).cursor===
"pointer")}),mt=t=>(D(t)||Pt(t))&&t.localName!=="option",xo=t=>u(t,o=>D(o)&&!o.matches("[role=listbox]"))??u(t,Pt);var{parse:uu,stringify:$o}=window.JSON,Tt={setTimeout:window.setTimeout.bind(window),clearTimeout:window.clearTimeout.bind(
window),requestAnimationFrame:window.requestAnimationFrame.bind(window),queueMicrotask:window.queueMicrotask.bind(window)};
function Vn(t){let{get:o}=Object.getOwnPropertyDescriptor(window,t);return o.bind(window)}var _t={innerWidth:Vn("innerWi\
dth"),innerHeight:Vn("innerHeight"),scrollX:Vn("scrollX"),scrollY:Vn("scrollY")},Je=window.addEventListener.bind(window);
function ut(t,o){for(let e of t)Je(e,o,!0)}function pu(){let t=window.eval,o=t,e=()=>/UtilityScript\.evaluate|^evaluate@/m.
test(new E().stack??"");Object.defineProperty(window,"eval",{configurable:!0,get:()=>o===t||e()?t:o,set(r){o=r}})}var mx=-999,hx=new d(["symbol","defs"]),gx="http://www.w3.org/2000/svg",Lt=q(t=>{if(ye(t)||hx.has(t.localName))return!0;
let o=A(t),e=m(t);return e.display==="contents"?!!o&&Lt(o):!t.checkVisibility()||e.opacity==="0"||o&&Lt(o)&&!bx(t,e)?!0:
!vt(t)&&Ex(t,e)}),bx=(t,o)=>t.matches(":modal, :popover-open")||(o.position==="fixed"||Ox(t,o))&&t.checkVisibility({opacityProperty:!0}),
da=t=>t.right<=0||t.bottom<=0||t.left>=_t.innerWidth()||t.top>=_t.innerHeight();function Ox(t,o){let e=o.position==="abs\
olute"?A(t):null;if(!e||!da(c(e))||!c(t).width||da(c(t)))return!1;let{position:r,overflow:n,clipPath:s}=m(e);return r===
"fixed"&&n==="visible"&&s==="none"}var du=q(t=>{let o=A(t);if(!o||vt(o))return null;let{position:e}=m(t);if(e==="fixed"||
e==="absolute"&&t.offsetParent!==o)return null;let{overflowX:r,display:n}=m(o);return r==="visible"||n==="contents"?du(o):
/hidden|clip/.test(r)?o:null});function wx(t){let o=du(t);if(!o||!c(t).width)return!1;let[e,r,n]=[c(t),c(o),o.clientLeft];
return(e.left>=r.right-n||e.right<=r.left+n)&&!Ee(t)}function xx(t){let o=/^polygon\(([^()]+)\)/.exec(t)?.[1].replace(/\b0(px|%)/g,
"0").split(", ")??[];return[0,1].some(e=>new d(o.map(r=>r.split(" ")[e])).size===1)}var yx=t=>xx(t.clipPath)||/^inset\((50%|[^)]*100%)|^circle\(0(px|%)?[ )]/.
test(t.clipPath)||/^(absolute|fixed)$/.test(t.position)&&/^rect\(([01]px,? ?){4}\)$/.test(t.clip),Sx=(t,o)=>o.overflowX!==
"visible"&&t.width<=1||o.overflowY!=="visible"&&t.height<=1;function Ex(t,o){if(wx(t))return!0;let e=o.overflow!=="visib\
le",r=o.position!=="static"||o.transform!=="none"||o.translate!=="none";return Tx(o)||o.backfaceVisibility==="hidden"&&vx(
t)?!0:!e&&!r&&o.clipPath==="none"?!1:yx(o)?!0:e&&Sx(c(t),o)?o.display!=="inline":r&&Ax(t,o)}var Tx=t=>/^matrix\((0, 0,|[^,]+, [^,]+, 0, 0,)/.
test(t.transform)||/(^| )0( |$)/.test(t.scale);function vx(t){let o=new R(m(t).transform),e=A(t);for(;e&&m(e).transformStyle===
"preserve-3d";e=A(e))o=new R(m(e).transform).multiply(o);return o.m33<0}function Ax(t,o){let e=c(t);if(!e.width||!e.height)
return!1;if(o.position==="fixed")return da(e);if(u(A(t),Zt))return!1;let[r,n]=o.overflow==="visible"?[t.scrollWidth,t.scrollHeight]:
[0,0],[s,i]=[Math.max(e.right,e.left+r),Math.max(e.bottom,e.top+n)];return s+_t.scrollX()<=0&&m(document.documentElement).
direction!=="rtl"||i+_t.scrollY()<=0}function Jr(t){let o=m(t);return o.visibility!=="visible"||o.fontSize==="0px"||o.contentVisibility===
"hidden"||parseFloat(o.textIndent)<mx||$(t,"details")&&!t.open?!1:!/^rgba\(.*, 0\)$/.test(t.namespaceURI===gx?o.fill:o.webkitTextFillColor)||
!!u(t,n=>m(n).backgroundClip.includes("text")&&Qt(m(n)))}var mu=/::?(before|after)\b/g,Cx=/\p{L}{2}|[\p{Lo}\p{N}\p{Sc}]/u,Lx=/"[^"]*[\p{L}\p{N}\p{Sc}]|^"[-−–]"$|attr\(|var\(/u,
Rx=/^[-−–]$/,kx=/^\p{Sc}?\d[\d.,'\s]*(?:[\p{Sc}%]|\p{Lu}{3})?$/u,ma=new h,ha=[],Nx=t=>t.replace(/\\(?:([\da-f]{1,6}) ?|(.))/gi,
(o,e,r)=>r??String.fromCodePoint(parseInt(e,16)));function Sr(t,o){return[...t.matchAll(/url\("(?:[^"\\]|\\.)*"\)|"((?:[^"\\]|\\.)*)"|attr\(([\w-]+)\)|\/.*/g)].
map(([,r="",n])=>n?I(o,n):Nx(r)).join("")}function hu(t,o){return[...t].flatMap(e=>{let{selectorText:r,style:n,cssRules:s,
styleSheet:i}=e;if(i)return gu(i)??[];let a=r?.replaceAll("&",()=>`:is(${o})`)??o,l=s?.length?hu(s,a):[];return a.search(
mu)>=0&&Lx.test(n?.content??"")?[a.replace(mu,":where(*)"),...l]:l})}function gu(t){try{let{cssRules:o}=t;return ma.get(
t)?.rules!==o.length&&ma.set(t,{rules:o.length,selectors:hu(o,"*")}),ma.get(t)?.selectors??[]}catch{return null}}var bu=kt(
()=>[document,...ct().flatMap(t=>bo(t)??[])].map(t=>({root:t,sheets:[...t.styleSheets,...t.adoptedStyleSheets].map(gu)}))),
Ze=kt(()=>{let t=bu().flatMap(({root:o,sheets:e})=>{let r=e.flatMap(s=>s??[]).join(),n="host"in o&&r.includes(":host")?[
o.host]:[];return r?[...n,...nt(o,`:is(${r})`)]:[]});return new d([...t,...ha])});function jn(){bu().some(({sheets:t})=>t.
includes(null))&&(ha=ct().filter(t=>Gn(t,"before")||Gn(t,"after")),ha.forEach(t=>Ze().add(t)))}var Ix=t=>t.display==="no\
ne"||t.visibility!=="visible"||t.opacity==="0"||t.fontSize==="0px"||/^matrix\(0, /.test(t.transform)||/^rect\(([01]px,? ?){4}\)$/.
test(t.clip)||/^rgba\(.*, 0\)$/.test(t.color),_x=t=>t.display==="inline"&&!(parseFloat(t.marginLeft)>1||parseFloat(t.marginRight)>
1);function Gn(t,o){let e=b(t,`::${o}`),r=Sr(e.content,t),n=o==="before"&&Rx.test(r)&&kx.test(t.textContent.trim());return!(n||
Cx.test(r))||Ix(e)||Bn.test(e.fontFamily)?"":_x(e)?r:n?"":/^(inline|contents)/.test(e.display)?` ${r} `:`
${r}
`}var qn=q(t=>Ze().has(t)&&!t.isContentEditable&&m(t).display!=="none"?[Gn(t,"before"),Gn(t,"after")]:["",""]);var Mx={submit:"Submit",reset:"Reset"},Px=new d(["a","button","label","select","input","img","svg"]),Ou="",Dx=/(?<=[\p{LC}\p{N}]\0?)\x01+(?=\0?[\p{LC}\p{N}])/gu,
Fx=/\p{Sc}\s*[\d,]*\d ?$/u,Bx=/^(\p{Sc}\d|[−-]\p{Sc}|\d[/%]|\d[.,]\d)/u,Wx=20,Hx=.8,wu=4,k0="\0",it=t=>/[\p{L}\p{N}]/u.
test(t),gt=t=>t.split(`
`)[0],N0=t=>$(t,"input")&&/^(submit|button|reset)$/.test(t.type),xu=t=>t.childNodes.length===1&&/^\d\d$/.test(t.firstChild?.
nodeValue??t.textContent)&&(/^(super|top|text-top)$/.test(m(t).verticalAlign)||$x(t));function $x(t){let o=t.previousSibling,
e=W(o)?o:A(t);if(!o||!e||!/\d$/.test(o.textContent))return!1;let r=parseFloat(m(t).fontSize)<=Hx*parseFloat(m(e).fontSize),
[n,s]=[c(t),c(o)];return r&&J(n,s)&&Math.abs(n.left-s.right)<=wu}var Ux=(t,o,e)=>o&&xu(e)&&Fx.test(t.slice(-Wx).trimEnd())?
`${t.trimEnd()}.`:t+o;function Vx(t,o,e,r){return(o===`
`&&m(A(e)??e).display.endsWith("flex")&&(r.startsWith(": ")||yu(t,e,r.replace(k0,"")))?t.trimEnd():Ux(t,o,e))+r}function yu(t,o,e){
if(!/^[\d/%.,\p{Sc}]/u.test(e)||!Bx.test(`${t.trimEnd().slice(-1)}${e.slice(0,2)}`))return!1;let r=o.previousElementSibling;
return!!r&&!r.matches("button, [role=button]")&&Math.abs(c(o).left-c(r).right)<=wu}function Ae(t){if(!Ht(t))return`
`;let o=m(t),e=parseFloat(o.marginLeft)>1||parseFloat(o.marginRight)>1;return o.display.startsWith("inline-")||e||xu(t)?
" ":Px.has(t.localName)||Gx(t)?Ou:""}function Gx(t){let o=n=>/^"[^\p{L}\p{N}.,']+"$/u.test(b(t,n).content),[e,r]=[t.previousSibling?.
textContent??"",t.nextSibling?.textContent??""];return it(r.slice(0,1))&&o("::after")||it(e.slice(-1))&&o("::before")}function I0(t,o){
return t.data.includes(`
`)&&/^(pre|break)/.test(m(o).whiteSpace)?t.data:t.data.replace(/\s+/g," ")}var jx=t=>[...t.multiple||t.size>1?t.options:
t.selectedOptions].map(o=>o.label).join(`
`),qx=t=>t.hasAttribute("value")?t.value:Mx[t.type]??"";function _o(t,o,e=I0){if(Lt(t)||t.localName==="textarea")return"";
if($(t,"input"))return N0(t)&&Jr(t)?qx(t):"";if($(t,"select"))return Jr(t)?jx(t):"";let[r,n]=qn(t),s=r,i;for(let a of Zo(
t))if(ro(a))i??=Jr(t),i&&(s+=e(a,t));else if(W(a)&&!Lt(a)){let l=Ae(a);s=Vx(s,l,a,o(a))+l}return s+n}var Vt=t=>t.replace(
Dx," ").replaceAll(Ou,"").replace(/\s+/g,o=>o.includes(`
`)?`
`:" ").trim(),Qe=q(t=>_o(t,Qe)),f=q(t=>Vt(Qe(t))),Yt=t=>W(t)?f(t):Vt(t.data);function Z(t,o){let e=r=>o(r)?"":_o(r,e);return Vt(
_o(t,e))}var Kx=t=>/^[−-]$/.test(t.previousElementSibling?.textContent.trim()??"")&&yu("-",t,f(t));function Nt(t){let o=f(
t),r=u(t,a=>!Ht(a)&&!Kx(a)||a.matches("button, input, select"))??t;if(r===t||o.includes(`
`))return o;let n=a=>a===t?k0+Qe(a):w(a,t)?_o(a,n):Qe(a),s=_o(r,n).replace(/\0(\s+)/,`$1${k0}`),i=Vt(s).split(`
`).find(a=>a.includes(k0));return i?Vt(i.replace(k0,"")):o}var Zr=t=>Pl.test(mo(t))&&!p(t).some(o=>F(o)||o.localName==="form")&&!u(t,D),me=t=>Q(t)&&Ut(m(t).color).some(Yr)&&/\p{L} \p{L}/u.
test(f(t))&&!u(t,o=>D(o)||Ot(o)||o.localName==="label"),ga=new h;function Su(t){for(let{attributeName:o,oldValue:e,target:r}of t)
o==="role"&&e==="alert"&&ga.set(r,r.textContent)}var Et=q(t=>{if(ga.has(t)&&ga.get(t)===t.textContent)return"alert";if(!t.
attributes.length&&t.localName!=="output")return null;let o=M(t);if(o==="alert"||o==="status")return o;if(D(t)||t===document.
body)return null;let e=I(t,"aria-live");return e==="assertive"||Zr(t)||X(t,Y.alert)?"alert":e==="polite"||X(t,Y.status)?
"status":null});var Eu=2,Tu=4,zx=3,Xx=7,y=q(t=>{if(Lt(t)||m(t).visibility!=="visible")return!1;let o=c(t);return o.width>0&&o.height>0&&
!t.matches("svg a:not(foreignObject a), svg g")||!!f(t)||K(t).some(y)});function vu(t){let[o,e]=[t.parentElement,"input:\
not([type=hidden]), select, textarea"];return o?.querySelectorAll(e).length===1&&o.querySelectorAll("label").length===1?
o.querySelector(e):null}function Au(t){let o=t.parentElement?.querySelector("label");return o&&vu(o)===t?o:null}function Yx(t){
let[o,e]=[vu(t),t.control];return o&&e&&o!==e&&I(o,"type")===I(e,"type")&&Au(e)&&o.checkVisibility()&&e.checkVisibility()?
o:null}function Jx(t){let o=I(t,"for");if(!o)return t.control;let e=Yx(t);if(e)return e;for(let r of U(A(t),zx)){let n=r.
querySelector(`[id="${CSS.escape(o)}"]`);if(n&&"labels"in n)return n}return t.control}function Zx(t){let o=t.labels&&t.id?
zt(t,t.id):null,e=[...t.labels??[],...o?.labels??[]],r=t.labels&&Au(t);return[...new d(r?[...e,r]:e)].filter(n=>Jx(n)===
t)}var xt=q(t=>{let o=Zx(t),e=u(A(t),"label");return!o.length&&e&&p(e).filter(F).length===1&&o.push(e),o}),ba=(t,o)=>c(t).
width>o&&c(t).height>o,re=q(t=>{if(t.localName==="option")return y(t.closest("select")??t)?t:null;if(!wt(t))return y(t)?
t:ty(t);if(y(t)&&ba(t,Eu))return t;let[o,e]=[A(t),oy(t)];return e||(o&&y(o)?ry(t,o):t.matches("input, textarea")&&st(t)&&
!t.checkVisibility()?null:Qx(t))});function Qx(t){let[o,e]=[xt(t).find(y)??null,ey(t)];return M(t)==="dropdown"?e??o:o??
e}var ty=t=>t.localName==="button"&&F(t)&&t.checkVisibility()&&xt(t).find(y)||null;function oy(t){if(M(t)!=="field"||t.value||
!t.checkVisibility({visibilityProperty:!0}))return null;let o=U(t,Xx).find(f);if(!o||!ba(t,Tu)||p(o).filter(F).length>1)
return null;let e=r=>Q(r)&&y(r)&&[J,It].every(n=>n(c(r),c(t)));return p(o).some(r=>!w(r,t)&&e(r))?o:null}var G=t=>!!re(t),
tt=t=>re(t)??t;function ey(t){let o=A(t),e=A(o);return!o||!e?null:t.checkVisibility()&&c(o).width<=Eu&&(!st(t)||M(t)==="\
dropdown")&&y(e)?e:null}function ry(t,o){let e=t.localName==="input",r=e?null:ny(t);return r||(st(t)?M(t)==="dropdown"&&
t.checkVisibility()?o:null:iy(t)?t:sy(t.nextElementSibling,t)?t.nextElementSibling:xt(t).find(y)??(e&&t.checkVisibility()?
o:null))}function ny(t){let o=t.nextElementSibling;if(!o||!y(o))return null;let e=B("dropdown","editor");return p(o).find(
r=>y(r)&&e(r)&&!r.matches("select"))}var sy=(t,o)=>!!t&&M(o)==="switch"&&!u(o,"label")&&!M(t)&&y(t)&&m(t).cursor==="poin\
ter",iy=t=>m(t).opacity==="0"&&m(t).pointerEvents!=="none"&&t.checkVisibility({visibilityProperty:!0})&&ba(t,Tu)&&c(t).right>
0&&!ay(t);function ay(t){let o=A(t);return!o||f(o)||!c(o).width||!xt(t).some(y)?!1:!It(c(t),c(o))}function ht(t,o){let e=A(
t),r=e?[...Zo(e)]:[],n=r.indexOf(t);return(o>0?r.slice(n+1):r.slice(0,n).reverse()).filter(i=>W(i)||ro(i)).filter(i=>W(i)?
!Lt(i)&&i.localName!=="br":i.data.trim())}var cy=2;function te(t,...o){let e=o.map(r=>A0(t,r)).find(r=>r!==null&&r!=="undefined");return typeof e!="string"?null:{
value:!/^(false|mixed|)$/i.test(e),basis:e==="mixed"?"mixed":"aria"}}function _0(t,o,e){let r=i=>o.test(I(i,"class")),n=r(
t),s=ru(t,o)||e.some(i=>r(i)!==n);return{value:n,basis:s?"change":"guess"}}function Uo(t){let o=A(t),e=A(o);if(!o||!e)return[];
let r=n=>{let[s,i]=[n.classList,o.classList].sort((a,l)=>a.length-l.length);return n.localName===o.localName&&[...s].every(
a=>i.contains(a))};return K(e).filter(r).flatMap(K).filter(n=>n.localName===t.localName)}var Kn=t=>t.parentElement?.localName===
"li"?[t,t.parentElement]:[t];function fy(t){let o=t.matches("[role=tab]")?zt(t,I(t,"aria-controls")):null;return!!o&&!o.
checkVisibility()&&m(o).display==="none"}var Cu=t=>Kn(t).some(o=>S0.test(I(o,"class"))),ly=t=>t.matches("[role=tab], a")&&
!Cu(t)&&Uo(t).filter(Cu).length===1,uy=t=>t.hasAttribute("aria-pressed")&&!Uo(t).some(o=>S0.test(I(o,"class"))),py=t=>t.
localName==="tr"&&!!t.firstElementChild?.querySelector("input[type=checkbox]:not(:checked)");function M0(t){let o=dy(t);
return o?.basis==="change"&&o.value&&py(t)?{value:!0,basis:"conflict"}:o}function dy(t){if($(t,"option"))return{value:t.
selected};let o=Kn(t).map(n=>te(n,"aria-selected","aria-current"));if(o[0]?.value&&(fy(t)||ly(t)))return{value:!0,basis:"\
conflict"};if(o.some(Boolean))return o.find(n=>n?.value)??o.find(Boolean)??null;let e=Kn(t).map(n=>_0(n,S0,Uo(n))),r=e.find(
n=>n.value)??e.find(n=>n.basis==="change");return r&&(r.value||!uy(t))?r:Uo(t).some(n=>n.hasAttribute("aria-current"))?{
value:!1,basis:"aria"}:hy(t)}function my(t,o){let e=o.filter(n=>n!==t).map(n=>m(n).backgroundColor),r=m(t).backgroundColor;
return Ut(r).every(Te)&&new d(e).size===1&&r!==e[0]}function hy(t){let o=D(t)||Pt(t)?Uo(t):[];if(o.length<=2||!o.some(s=>Ke(
s).length))return null;let e=(s,i)=>(Hl.test(i)||!$l.test(i)&&my(s,o))&&o.every(a=>a.classList.contains(i)===(a===s))&&o.
some(a=>a!==s&&Ke(a).includes(i)),[r,n]=o.filter(s=>Ke(s).some(i=>e(s,i)));return r&&!n&&yo(r)?{value:r===t,basis:"chang\
e"}:null}var P0=t=>M0(t)?.value??null,yo=t=>!t.matches(":disabled")&&!u(t,"[aria-disabled=true]")&&!Dn.test(I(t,"class")),
gy=t=>!wt(t)&&m(t).pointerEvents==="none"&&m(A(t)??t).pointerEvents!=="none",by=t=>m(t).pointerEvents==="none"&&!!u(t,o=>m(
o).pointerEvents==="none"&&parseFloat(m(o).opacity)%1>0),Oy=t=>!!u(t,"[inert]")||t.matches("[disabled]:not([disabled=fal\
se]), [data-disabled]:not([data-disabled=false])")||Vl.test(I(t,"class"))||gy(t)||by(t);function Ru(t){if(t.matches(":di\
sabled"))return{value:!1};if(u(t,"[aria-disabled=true]"))return{value:!1,basis:"aria"};let o=Kn(t).find(r=>Dn.test(I(r,"\
class")));return o&&S0.test(I(o,"class"))?{value:!1,basis:"guess"}:o?{value:!1,basis:_0(o,Dn,Uo(o)).basis}:Oy(t)?{value:!0,
basis:"guess"}:D(t)||Pt(t)||Ce(t)||t.matches(":enabled")?{value:!0}:{value:!0,basis:"none"}}function ku(t){return!F(t)&&
!t.hasAttribute("aria-invalid")?null:!!te(t,"aria-invalid")?.value||t.matches(":user-invalid")||X(t,Y.invalid)}var Nu=t=>Ut(
m(t).borderBottomColor).some(Yr),wy=t=>!!t.form?.noValidate&&!Nu(t)&&!p(t.form).some(o=>f(o)&&(Et(o)==="alert"||me(o)));
function Iu(t){let o=te(t,"aria-invalid");if(!F(t)||o?.value)return o;if(t.matches(":user-invalid")&&!wy(t))return o?{value:!1,
basis:"conflict"}:{value:!0};let r=U(t,cy+1).filter(s=>p(s).filter(F).length===1).find(s=>aa.test(I(s,"class")));if(r){let s=r===
t&&t.form?nt(t.form,t.localName):Uo(r);return o?{value:!1,basis:"conflict"}:_0(r,aa,s)}return t.matches(":invalid")&&!!t.
value||Nu(t)?{value:!1,basis:"guess"}:o??{value:!1}}function _u(t){if(t.matches(":required"))return{value:!0};let o=te(t,
"aria-required");return o||!F(t)?o:xt(t).some(r=>/\*|required/i.test(`${r.textContent} ${r.className}`))?{value:!0,basis:"\
guess"}:{value:!1}}function Mu(t){if(st(t)&&t.readOnly)return{value:!0};let o=te(t,"aria-readonly");return o?.value&&t.matches(
":read-write")?{value:!0,basis:"conflict"}:o??(F(t)?{value:!1}:null)}var Ce=t=>(t.tabIndex??-1)>=0,D0=t=>typeof t.href==
"string"?t.href:T.parse(I(t,"href"),t.baseURI)?.href??"",Lu=t=>t.replace(/#!?\/?$/,"").replace(/\/(?=$|[?#])/g,"");function Pu(t){
return!$(t,"a")||!/^(?!#!?$)./.test(I(t,"href"))?!1:!t.matches("[role=button], [onclick], [download], [data-method], [da\
ta-turbo-method], [aria-expanded]")&&Lu(D0(t))===Lu(location.href)}var zn=/^(?:(?:loading|please wait|(?:sign|logg)ing(?: you)?)(?: \w+)?(?:…|\.\.\.)|loading)$/i,Oa=/^(?:(?:no (?:[\w-]+ ){1,3}(?:found|available|yet|match\w*|to (?:show|display))|nothing (?:found|here|to|match\w*)|(?:nobody|no one|none) (?:found|here|match\w*|yet))\b.*|no (?:data|results|items|records|rows|entries)\.?|(?:there are|you have) no [\w-]+(?: [\w-]+){0,3}[.!]?|(?:your|this) [\w-]+ is empty[.!]?|you (?:have not|haven.t|do not|don.t) (?:[\w-]+ ){1,4}yet[.!]?|you have yet to [\w -]+[.!]?|(?:you.re |you are )?all caught up[.!]?|(?:sorry,? )?(?:we (?:could ?n.t|could not|did ?n.t|did not|can.?t|cannot) find|no results for) .*)$/i,
Du=/^(?:(?:no more [\w-]+(?: to (?:show|load))?|(?:you(?:['’]ve| have) reached the )?end of (?:the )?(?:list|results))\W*)$/i,
Fu=/^(?:(?:load|show|see|view) (?:\d+ )?(?:more|all)(?: [\w-]+){0,2}\W*)$/i,Bu=/^(?:(?:grand |sub-? ?)?totals?:?|sum:?)$/i,
Wu=/^(?:ok|okay|apply|done|confirm|set|übernehmen|anwenden|fertig|appliquer|valider|aplicar|aceptar|确 ?定)$/i,Xn=/^(?:(?:close|dismiss)(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|(?:schließen)(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|(?:fermer)(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|(?:cerrar)(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|(?:chiudi)(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|(?:sluiten)(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|[×✕✖✗╳x])$/i,
Yn=/^(?:[×✕✖✗╳x])$/i,Jn=/^(?:no,? thanks?(?: you)?|not now|(?:maybe |remind me |ask me )?later|not interested|skip(?: for now| (?:the )?(?:tour|intro|survey))?|continue (?:without \w+|to (?:the )?site|browsing)|hide(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|(?:(?:close|dismiss|schließen|fermer|cerrar|chiudi|sluiten)|hide)(?: the| this)? (?:banner|message|notice|tour|survey|chat)|nein,? danke|non,? merci|no,? gracias)$/i,
wa=/^(?:cancel|(?:ok,? )?got it)$/i,Hu=/^(?:(?:skip|end|exit|finish|close|dismiss)(?: the| this)? (?:tour|tutorial|walk-?through|intro|guide|tips))$/i,
$u=/^(?:next(?: tip| step)?|weiter|suivant|siguiente)$/i,Uu=/^(?:[-−–—_⌄˅∨▾▼])$/i,Er=/^(?:(?:(?:register|sign ?up|join|create (?:an )?account) (?:or )?)?(?:log|sign) ?(?:me )?(?:in|on)(?: (?:or )?(?:register|sign ?up|join|create (?:an )?account))?|anmelden|se connecter|connexion|iniciar sesión|entrar|accedi)$/i,
xa=/^(?:next|continue|submit|enter|go|unlock|weiter)$/i,Vu=/^(?:search|find|go)$/i,Zn=/^(?:(?:(?:open|show|toggle) )?search(?: bar| box| field| form)?|🔍|🔎|⌕)$/i,
Gu=/^(?:(?:open|show|toggle) (?:\w+ ){0,2}filters?)$/i,ju=/^(?:(?:more|actions|options)\b.{0,40}|.{0,20} (?:actions|options)|[⋮⋯…☰]|\.\.\.|•••)$/i,
qu=/^(?:(?:accept|allow|agree to) all(?: cookies)?|alle akzeptieren|tout accepter|aceptar todas?)$/i,Ku=/^(?:(?:yes )?(?:i )?(?:accept|allow|agree)(?:(?: analytics| additional| optional)? cookies| and (?:close|continue))?|akzeptieren|zustimmen|accepter|aceptar|accetta)$/i,
zu=/^(?:ok|okay|got it|ok got it|i understand|that s (?:fine|ok)|sounds good|fine by me)$/i,Xu=/^(?:ok|okay|done)$/i,Yu=/(?:user|e-?mail|login|account|identifier)/i,
Qn=/(?:search|\b(?:q|query)\b)/i,F0=/(?:filter|find)/i,Ju=/(?:spinner|loader|loading)/i,ts=/(?:cookie|consent)/i,Zu=/(?:\b(?:tour|tutorial|walk-?through|intro|guide|tips)\b)/i,
Qu=/(?:\b\d+ of \d+\b|\b\d ?\/ ?\d\b)/i,tr=/(?:\b(?:error|went wrong|failed|failure|exception)\b)/i,tp=/(?:\b(?:no|0|without(?: an?| any)?) (?:error|fail|exception)|(?:error|failed|failure)\W+0\b)/i,
op=/(?:something went wrong|(?:application|unexpected|server) error|error (?:has )?occurred)/i,ep=/(?:errors?\b|\b(?:could ?n[o'’]t|unable to|expired|timed out|denied|unavailable|(?:signed|logged) out)\b)/i,
rp=/(?:^(?:log|sign)[ -]?(?:in|on) (?:has )?failed|account (?:is|has been) (?:locked|disabled|suspended|deactivated)|(?:invalid|incorrect|wrong) (?:user ?name|e-?mail|password|credentials)|too many (?:\w+ ){0,2}attempts|session (?:has )?(?:ended|expired)|cookies (?:are )?(?:required|disabled|blocked)|(?:attempts?|tries) (?:left|remaining)|you are not (?:logged|signed) in|you(?: are| have been|.ve been)(?: now)? (?:logged|signed) out|n[o'’]t (?:recogni[sz]e \w+ (?:details|credentials|combination|e-?mail|user ?name|password))|n[o'’]t (?:(?:log|sign) you in|match our records)|(?:password|credentials|details) (?:is|are|was|were) (?:incorrect|invalid|wrong|not recogni[sz]ed)|(?:n[o'’]t|unable to|failed to) (?:(?:verify|confirm|validate) (?:you|\w+ (?:details|credentials|password))\b|authenticate|find (?:an|your|that) account)|(?:could ?n[o'’]t|unable to|failed to) (?:log|sign)(?: you)?[ -]?in|(?:is|are) (?:currently )?down for maintenance|^we(?:.ll| will) be (?:right )?back|(?:authentication|verification) (?:has )?failed|(?:log|sign)[ -]?in (?:was )?(?:unsuccessful|denied))/i,
np=/(?:\b(?:errors?|failed|invalid|incorrect|wrong|denied|rejected|refused|unsupported|unable|cannot|sorry|must)\b|\b(?:skipped|ignored|discarded)\b|\b(?:can|could|do|does|did|is|was) ?n?[o'’]t\b|\bnot (?:allowed|permitted|supported|accepted|valid)\b|\btoo (?:large|big|many|long|small)\b|\b(?:exceeds|try again|another go)\b|^only\b|^please\b)/i,
sp=/(?:^warning\b|\b(?:could ?n[o'’]t|unable to|session (?:has )?(?:timed out|expired))\b|^(?:⚠|❌|⛔|❗))/i,os=/(?:prev|\bback\b|(?:arrow|chevron|angle).left|[‹«<←◀])/i,
ya=/(?:next|forward|(?:arrow|chevron|angle).right|[›»>→▶])/i,ip=/(?:year|super|double)/i,es=/(?:…|\.\.\.)/;var xy=8,yy=23,Sy=/^([([{]?\d+\+?[)\]}]?|((ctrl|alt|shift|cmd|meta)[-+])+\w+( \w)?)$/i,Mt=t=>t.matches("kbd, svg, [aria-\
hidden=true]")||Dl.test(mo(t))&&f(t).length<=yy&&!/\s/.test(f(t))||Sy.test(f(t)),Tr=t=>Mt(t)||Ht(t)&&Io(m(t)),or=t=>p(t).
slice(0,xy);function vr(t){let o=I(t,"href").replace(/^[^#]*#?/,""),e=Yl.exec(I(t,"src"))?.[1]??"";return[...["class","d\
ata-icon","uk-icon","data-testid"].map(n=>I(t,n)),/-icon$/.test(t.localName)?I(t,"name")||I(t,"icon").replace(/.*:/,""):
"",o,e].join(" ").split(/\s+/).map(n=>n.replace(Gl,""))}var Sa=(t,o)=>[...vr(t),f(t)].some(e=>o.test(e)),er=t=>Yn.test(f(
t))||!f(t)&&(Sa(t,Fn.cross)||X(t,Y.remove)||Ey(t)),Ey=t=>/^remove\b/i.test(I(t,"aria-label"))&&B0(t),B0=t=>!!t.parentElement&&
Fl.test(mo(t.parentElement));function rs(t){let o=or(t).some(r=>r!==t&&Sa(r,Fn.downArrow)),e=f(t).replace(/\s*[▾▼⌄˅∨⏷]$/,
"");return(o||e!==f(t))&&!!e&&!e.includes(`
`)}var Ea=t=>Sa(t,Fn.tick),ap=t=>Ea(t)||!f(t)&&!t.matches(Wt.namedIcon);function Ty(t){let o=t.reduce((e,{length:r})=>e+r,0);return t.flatMap(({length:e,pointAt:r})=>{let n=Math.ceil(200*e/o)||
1;return Array.from({length:n+1},(s,i)=>r(e*i/n))})}function fp(t){let o=Ty(t),[e,r]=[o.map(({x:V})=>V),o.map(({y:V})=>V)],
[n,s,i,a]=[Math.min(...e),Math.max(...e),Math.min(...r),Math.max(...r)],l=Math.max(s-n,a-i);if(!(l>0))return"0";let _=V=>Math.
round((V/l+.5)*20);return o.map(({x:V,y:z})=>_(V-(n+s)/2)+21*_(z-(i+a)/2)).reduce((V,z)=>V|1n<<BigInt(z),0n).toString(16)}
var Ta=t=>[...BigInt(`0x${t}`).toString(2)].reverse().flatMap((o,e)=>o==="1"?[[e%21,Math.floor(e/21)]]:[]);function cp(t,o){
let e=0;for(let[r,n]of t)e+=o.reduce((s,i)=>Math.min(s,(i[0]-r)**2+(i[1]-n)**2),1/0);return e/t.length}var lp=(t,o)=>Math.
max(cp(t,o),cp(o,t));//! Sketches of icons from Heroicons, Feather and Bootstrap Icons (MIT), Material Design Icons (Apache 2.0)
//! and Font Awesome Free (CC BY 4.0).
var up=[["trash","ffe008008040040200203111011084088220441102208811044088220441102208811044080020400106000c0fff80101000c1\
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
000a00005000028000140000e00"]];var vy=.3,Ay=16,Cy=":is(path, line, polyline, polygon, rect, circle, ellipse):not(:is(defs, clipPath, mask, symbol) *)",
pp,va=new g;function Ly(t){let{fill:o,stroke:e,strokeWidth:r,display:n}=m(t);return n!=="none"&&(o!=="none"||e!=="none"&&
parseFloat(r)>0)}function Ry(t){let o=t.getScreenCTM()??void 0;return{length:t.getTotalLength(),pointAt:e=>t.getPointAtLength(
e).matrixTransform(o)}}function ky(t){pp??=up.map(([e,r])=>({name:e,cells:Ta(r)}));let o=Ta(t);return pp.map(({name:e,cells:r})=>({
name:e,gap:lp(o,r)})).filter(({gap:e})=>e<vy).sort((e,r)=>e.gap-r.gap)[0]?.name}function Ny(t){let o=[...t.querySelectorAll(
Cy)].filter(Ly);if(!o.length||o.length>Ay)return;let e=o.map(r=>{let{a:n,b:s,c:i,d:a}=r.getScreenCTM()??{};return[r.outerHTML,
n,s,i,a]});return va.has(`${e}`)||va.set(`${e}`,ky(fp(o.map(Ry)))),va.get(`${e}`)}var Ar=q(t=>or(t).filter(o=>o.localName===
"svg"&&!o.matches(Wt.namedIcon)&&y(o)).flatMap(o=>Ny(o)??[]));var Iy=8,_y=48,My=B("section","heading","item","card","row"),Py=B("list","section"),ns=t=>Ao(t)==="treeitem",rr=t=>ns(t)||
t.matches("li, tr, [role=row], [role=listitem]"),W0=t=>Ql.test(f(t))||Zl.test(Fy(t)),Dy=t=>Ar(t).some(o=>/^chevron-(right|down|up)$/.
test(o)),Fy=t=>[mo(t),...["aria-label","title","alt","data-icon","part"].map(o=>I(t,o))].join(" "),Aa=q(t=>p(t).filter(o=>u(
o,rr)===t&&y(o))),nr=t=>Aa(t).find(o=>Q(o)&&it(f(o))&&!W0(o))??Aa(t).find(o=>Q(o)&&it(f(o))),mp=t=>t.hasAttribute("aria-\
expanded")&&!F(t)&&!te(t,"aria-haspopup")?.value&&y(t);function H0(t){let o=u(t,rr);if(!o||o===t||M(o)==="row")return o;
let e=nr(o);return e&&(w(t,e)||J(c(e),c(t)))?o:null}function Ca(t){let o=n=>f(n).replace(/\P{L}/gu,""),e=U(t,Iy),r=e.findIndex(
n=>o(n)!==o(t));return r<0?e:e.slice(0,r)}function By(t){let o=t.previousElementSibling;return ns(t)&&o&&!rr(o)&&y(o)&&W0(
o)?[o]:[]}function hp(t){let o=H0(t),e=o&&nr(o);if(o&&e)return[...By(o),...Aa(o)].filter(s=>J(c(s),c(e)));let n=it(f(t))&&
!f(t).includes(`
`)?Ca(t).at(-1):null;return n?p(n).filter(s=>y(s)&&J(c(s),c(t))):[]}function Wy(t){let o=My(t)||t.localName==="div"?p(t).
find(D):null;return o&&(Ot(t)||f(o)&&f(t).startsWith(f(o)))&&o.matches("summary, [aria-expanded]")?o:null}function gp(t){
let o=bt(t)?H0(t):null;return bt(t)&&!(o&&w(t,nr(o)))}function bp(t){if($(t,"details"))return t.querySelector(":scope > \
summary")??t;if(t.matches("summary, [aria-expanded]"))return t;if(F(t)||gp(t))return null;let o=u(t,s=>s.matches("summar\
y, [aria-expanded]")||rr(s));if(o?.matches("summary, button, a, [role=button], [role=tab], [role=menuitem]")&&!rr(o)||o?.
hasAttribute("aria-expanded")&&H0(t)===o)return o;let e=Wy(t);if(e)return e;let[r,n]=hp(t).filter(mp);return n?null:r??null}
function Op(t){let o=H0(t);if(!o||M(o)==="row"||F(t)||gp(t))return null;let e=r=>Py(r)&&!ot(r)&&K(r).some(rr);return p(o).
find(r=>r!==o&&e(r))??null}var ss=t=>!!t?.textContent.trim()&&t.checkVisibility()&&!c(t).height&&!f(t),Hy=t=>Ca(t).find(
o=>o.nextElementSibling)?.nextElementSibling??null,$y=t=>Lt(t)||ss(t)||m(t).visibility!=="visible"&&!f(t);function Uy(t){
let o=te(t,"aria-expanded"),e=o&&!F(t)?zt(t,I(t,"aria-controls")):null;return o?.value&&!e&&ss(Hy(t))?{value:!0,basis:"c\
onflict"}:!o||!e?o:(o.value?$y(e):e.hasAttribute("hidden")&&!!f(e))?{value:o.value,basis:"conflict"}:o}function Vy(t){let o=K(
t).filter(e=>e.localName!=="summary"&&e.textContent.trim());return o.length>0&&o.every(e=>Lt(e)||ss(e))&&!Q(t)}function Gy(t){
let[o,e,r,n]=t.parentElement?K(t.parentElement):[];return o!==t||!r?.textContent.trim()||n||!f(e)||t.labels?.length?null:
t.checked===!!f(r)?{value:t.checked}:{value:t.checked,basis:"conflict"}}function is(t){let o=$(t,"input")&&m(t).opacity===
"0"?Gy(t):null;if(o)return o;let e=bp(t),r=e?.localName==="summary"?e.parentElement:e;if(r&&$(r,"details"))return r.open&&
Vy(r)?{value:!0,basis:"conflict"}:{value:r.open};if(e)return Uy(e);let n=Op(t);return n?{value:!!f(n)&&y(n)}:jy(t)}var dp=new x;
function jy(t){let o=u(t,n=>bt(n)||Pt(n)),e=o&&Ca(o).find(n=>n.nextElementSibling),r=e?.nextElementSibling??null;return!e||
!r||!r.textContent.trim()||ot(r)||r.parentElement?.childElementCount!==2&&!p(e).slice(1).some(W0)?null:(ss(r)&&dp.add(r),
dp.has(r)?{value:!!f(r),basis:"change"}:null)}function qy(t){let{width:o,height:e}=c(t);return o>0&&e>0&&Math.max(o,e)<=
_y}function La(t){let o=hp(t),e=l=>p(l).some(F)||u(l,F),r=o.filter(l=>qy(l)&&(!it(f(l))||W0(l))&&m(l).pointerEvents!=="n\
one"&&!e(l)&&!u(l,"[aria-haspopup]:not([aria-haspopup=false])")),n=r.find(mp)??r.find(W0)??r.find(Dy),s=H0(t),i=s&&nr(s);
if(n||!i||!(s.hasAttribute("aria-expanded")||Op(t)))return n??null;let a=l=>l.matches("svg, img, i, button")||Pt(l)||b(l,
"::before").content!=="none";return r.find(l=>c(l).right<=c(i).left+1&&a(l))??null}function wp(t){let o=bp(t);return o&&
D(o)&&!rr(o)?o:La(t)??(o&&!rr(o)?o:t)}var Cr={left:-1/0,right:1/0,top:-1/0,bottom:1/0},Ky={left:0,right:0,top:0,bottom:0},zy=1,Xy=/^(inline|contents|table-row|table-\w+-group)$/,
xp=new x;function yp(t){xp.add(t)}var as=t=>!!t&&xp.has(t),Ro=(t,o)=>({left:Math.max(t.left,o.left),right:Math.min(t.right,
o.right),top:Math.max(t.top,o.top),bottom:Math.min(t.bottom,o.bottom)});function to(t,o){let{left:e,right:r,top:n,bottom:s}=Ro(
t,o);return e<r&&n<s}var Bt=(t,o,e=zy)=>t.left-e<=o.left&&t.right+e>=o.right&&t.top-e<=o.top&&t.bottom+e>=o.bottom,so=()=>({
left:0,right:_t.innerWidth(),top:0,bottom:_t.innerHeight()}),Sp=kt(()=>{let{documentElement:t,body:o}=document;if(m(o??t).
direction==="rtl")return Cr;let e=[t,o??t].some(s=>/hidden|clip/.test(m(s).overflowX)),n=!!o&&(o.scrollTop>0||o.scrollLeft>
0)?{}:{left:-_t.scrollX(),top:-_t.scrollY()};return{...Cr,...n,right:e?_t.innerWidth():1/0}}),$0=q(t=>{let{position:o}=m(
t);if(o==="fixed")return t.offsetParent?Le(t.offsetParent):so();let e=o==="absolute"&&t.offsetParent?t.offsetParent:A(t);
return e?Le(e):Sp()}),Yy=({left:t,right:o,top:e,bottom:r},n)=>({left:t+parseFloat(n.borderLeftWidth),right:o-parseFloat(
n.borderRightWidth),top:e+parseFloat(n.borderTopWidth),bottom:r-parseFloat(n.borderBottomWidth)}),Ep=t=>[t,A(t)].some(as),
U0=t=>Zt(t)||!vt(t)&&Ep(t)&&m(t).overflow==="hidden"&&(Ee(t)||No(t));function Jy(t,o){let[e,{direction:r,flexFlow:n,writingMode:s}]=[
c(t),m(t)],i=!!u(t,_=>m(_).transform!=="none"||m(_).zoom!=="1");if(r==="rtl"||n.includes("reverse")||s!=="horizontal-tb"||
i)return Cr;let a=t.scrollHeight-t.clientHeight-t.scrollTop,l=o.bottom<e.bottom?o.bottom+a:1/0;return{...Cr,left:e.left-
t.scrollLeft,top:e.top-t.scrollTop,bottom:l}}function Zy(t){if(!(t instanceof SVGGraphicsElement))return Cr;let[,o]=/^url\("#(.+)"\)$/.
exec(m(t).clipPath)??[],[e,r]=[o?zt(t,o):null,t.getScreenCTM()],n=e?.matches(":not([clipPathUnits=objectBoundingBox], [t\
ransform])")&&e.querySelector("rect:only-child");if(!(n instanceof SVGRectElement)||n.hasAttribute("transform")||!r||r.b||
r.a<0||r.d<0)return Cr;let[s,i,a,l]=[n.x,n.y,n.width,n.height].map(V=>V.animVal.value),[_,P]=[new DOMPoint(s,i),new DOMPoint(
s+a,i+l)].map(V=>V.matrixTransform(r));return{left:_.x,top:_.y,right:P.x,bottom:P.y}}var Le=q(t=>{if(vt(t))return Sp();let[
o,e]=[Ro($0(t),Zy(t)),m(t)];if(/paint|strict|content/.test(e.contain)&&e.overflow==="visible")return Ro(o,c(t));if(e.overflow===
"visible"||Xy.test(e.display))return o;let r=c(t);if(!to(o,r))return Ky;let n=(_,P)=>_==="visible"?o:Ep(t)&&P(t)?Cr:/auto|scroll/.
test(_)&&P(t)?Jy(t,o):Ro(o,Yy(r,e)),{left:s,right:i}=n(e.overflowX,Ee),{top:a,bottom:l}=n(e.overflowY,No);return{left:s,
right:i,top:a,bottom:l}});function Lr(t,o=0,e=t.length){let r=document.createRange();return r.setStart(t,o),r.setEnd(t,e),
[...r.getClientRects()].filter(n=>n.width&&n.height)}var Mo=t=>[...Zo(t)].filter(ro).flatMap(o=>o.data.trim()?Lr(o):[]);
function Tp(t,o){let e=Lr(t);return e.length>0&&!e.some(r=>to(r,Le(o)))}function uo(t){let[o,e]=[c(t),$0(t)];return!o.width||
!o.height||to(o,e)?!1:m(t).overflow!=="visible"||!(Ee(t)||No(t))}var Qy=8,tS=80,vp=t=>F(t)||bt(t);function cs(t){if(ns(t))return nr(t)??t;if(!Ft.has(M(t)))return tt(t);let[o,e]=At(c(t)),
r=a=>{let{left:l,right:_,top:P,bottom:V}=c(a);return l<=o&&o<=_&&P<=e&&e<=V},n=p(t).slice(1).filter(y);return(n.some(a=>(vp(
a)||M(a)===M(t))&&r(a))?n.find(a=>Q(a)&&!u(a,vp)):null)??t}var oS=t=>[...t.getClientRects()].find(o=>o.width&&o.height)??
c(t);function Ap(t){let o=tt(t),e=o!==t&&o.localName==="label"?nt(o,"a, button"):[],r=e.length?p(o).filter(s=>!e.some(i=>w(
i,s))):[],[n]=r.flatMap(Mo);return n?At(n):null}function Cp(t){let[o,{left:e,top:r}]=[Ap(t),c(tt(t))];return o&&[o[0]-e,
o[1]-r]}function eS(t){let e=t.localName==="slot"||m(t).pointerEvents==="none"?Xr(t):null;return e&&c(e).height<=tS?[e]:
[]}var V0=t=>[tt(t),...xt(t),...eS(tt(t))];function Lp(t){let o=Ap(t)??At(oS(cs(t))),e=Dt(o),r=V0(t).some(n=>w(n,e));return{
point:o,instead:r?null:e??document.documentElement}}function rS(t){let o=a=>m(a).pointerEvents!=="none",e=t.closest("svg")&&
!o(t)?u(t,o):null,[r,n]=At(c(t)),s=a=>{let{left:l,right:_,top:P,bottom:V,height:z}=c(a);return l<r&&r<_&&P<n&&n<V&&z<Qy*
c(t).height};return(e?nt(e,"rect, circle, ellipse, polygon, path"):[]).findLast(a=>o(a)&&y(a)&&s(a))??null}function nS(t){
let o=u(t,i=>m(i).position!=="static");if(!o||o===t||xo(t))return null;let e=i=>i.position==="absolute"&&i.inset==="0px",
r=i=>i.offsetParent===o&&(ot(i)?!f(i)&&e(m(i)):sS(i,e)),[n,s]=nt(o,"a[href]").filter(r);return n&&!s?n:null}var sS=(t,o)=>[
"::before","::after"].some(e=>{let r=b(t,e);return r.content!=="none"&&o(r)});function iS(t){let e=u(t,r=>!!r.previousElementSibling||
f(r)!==f(t))?.previousElementSibling;return!e?.matches("input:is([type=checkbox], [type=radio])")||m(e).opacity!=="0"?null:
!xt(e).length&&tt(e)===e&&Bt(c(e),c(t),1)?e:null}var Rp=t=>rS(t)??nS(t)??iS(t);function Qr(t){let{point:o,instead:e}=Lp(
t);return e?null:o}var kp=t=>!!Dt(t)?.matches("iframe, frame");function fs(t){let o=tt(t),e=()=>{let{instead:i}=Lp(t);return bo(
i)&&w(i,o)?null:i};if(!e())return null;cs(t).scrollIntoView({block:"center",inline:"center",behavior:"instant"});let r=e();
if(!r)return null;let n=w(r,o)&&r!==document.documentElement&&D(r),s=wt(t)&&!ot(r)&&w(A(o),r);return n||s?null:u(r,i=>f(
i)||ot(i))??r}var Re=Math.random().toString(36).slice(2,8),_p=new g,Np=new h,Mp=new h,Ip=new h([[document,0]]),aS=0;function Rr(t){let o=Ip.
get(t);return o===void 0&&Ip.set(t,o=++aS),o}function rt(t){let o=Np.get(t);return o||(o=`${Re}-${Rr(t)}`,Np.set(t,o),_p.
set(o,new k(t))),o}function ls(t){return t.length===1?rt(t[0]):(Mp.set(t[0],t),`${rt(t[0])}+`)}function et(t){let o=t?_p.
get(t.replace(/\+$/,""))?.deref():null;return o?.isConnected?o:null}function So(t){let o=et(t);return o?t?.endsWith("+")?
Mp.get(o)??null:[o]:null}function Po(t){return t?So(t):document.body?[document.documentElement]:null}var Dp=new h;function Fp(t){for(let o of t)o.attributeName==="style"&&Dp.set(o.target,O.now())}function Bp(t){let o=({playState:r,
effect:n})=>r==="running"&&w(n?.target,t),e=r=>O.now()-(Dp.get(r)??-1/0)<100;return document.getAnimations().some(o)||!!u(
t,e)}async function Wp(){let t=document.getAnimations().filter(o=>Number(o.effect?.getComputedTiming().endTime)<=1e3);return await S.
race([S.allSettled(t.map(o=>o.finished)),new S(o=>Tt.setTimeout(o,1e3))]),!0}var Hp=.95,us=2,fS=150,lS=t=>ot(t)&&c(t).width>=Hp*document.documentElement.clientWidth&&c(t).height>=Hp*_t.innerHeight(),
uS=t=>/, 0\.\d+\)$/.test(m(t).backgroundColor),pS=(t,o)=>(D(t)||Ot(t)||uS(o)&&Q(t))&&!w(o,t)&&y(t)&&w(o,Qo(t)),G0=kt(()=>{
let t=[[us,_t.innerHeight()-us],[document.documentElement.clientWidth-us,us]];for(let o of t){let e=u(Dt(o),lS);if(e&&ct().
some(r=>pS(r,e)))return e}return null}),ps=B("dialog"),ds=new h,dS=t=>ds.has(t)&&ot(t)&&(t.matches("[inert]")?to(c(t),so()):
w(t,Qo(t)))&&ds.get(t)===f(t),mS=t=>ps(t)||dS(t)||I(t,"aria-modal")==="true"||t.hasAttribute("class")&&X(t,Y.dialogOrPopup)&&
!D(t)&&!!u(t,ot);function hS(t,o){return o===t||ps(t)?!1:w(o,t)||ps(o)&&w(t,o)}function gS(){let t=G0();if(!t)return[];let o=Dt(
[_t.innerWidth()/2,_t.innerHeight()/2]),e=f(t)?t:u(o,r=>m(r).position==="fixed");return e&&p(e).some(r=>D(r)||Pt(r))?[e]:
[]}var $p=()=>U(ft()).filter(t=>ot(t)&&m(t).boxShadow!=="none"&&!u(t,B("menu","list","alert","status","header","sidebar"))&&
Math.min(c(t).width,c(t).height)>fS&&Math.min(c(t).left,c(t).top)>0&&y(t)&&p(t).filter(B("button")).length>1),bS=t=>!!f(
t)||t.matches(":modal")||ds.has(t)&&Xt(t)&&w(t,Qo(t)),Do=kt(()=>{let t=ct().filter(r=>r!==document.body&&mS(r)&&y(r)&&bS(
r)),o=t.filter(r=>!t.some(n=>hS(r,n)));for(let r of o.filter(ps))ds.set(r,f(r));let e=r=>w(r,Qo(r))?1:0;return o.length?
o.sort((r,n)=>e(r)-e(n)):gS()}),he=t=>Do().includes(t),oo=t=>Do().length?u(t,he):null,Fo=kt(()=>{let t=Do().findLast(o=>o.
matches(":modal, [aria-modal=true]"));return t||(G0()?Do().at(-1)??G0():null)});function Gt(t){if(u(t,"[inert]"))return!0;
let o=Fo();if(!o||w(o,t))return!1;let e=u(t,r=>ot(r)&&M(r)!=="option")??t;return![t,e].some(r=>w(r,Qo(r))&&!w(r,o))}function ms(t){
let o=t.control?.matches("[type=checkbox]")?oo(t):null;return!!o&&!w(o,t.control??null)}var OS=Object.prototype.toString;function Up(t){return typeof t=="function"||OS.call(t)==="[object Function]"}function wS(t){
var o=Number(t);return isNaN(o)?0:o===0||!isFinite(o)?o:(o>0?1:-1)*Math.floor(Math.abs(o))}var xS=Math.pow(2,53)-1;function yS(t){
var o=wS(t);return Math.min(Math.max(o,0),xS)}function Vo(t,o){var e=Array,r=Object(t);if(t==null)throw new TypeError("A\
rray.from requires an array-like object - not null or undefined");if(typeof o<"u"&&!Up(o))throw new TypeError("Array.fro\
m: when provided, the second argument must be a function");for(var n=yS(r.length),s=Up(e)?Object(new e(n)):new Array(n),
i=0,a;i<n;)a=r[i],o?s[i]=o(a,i):s[i]=a,i+=1;return s.length=n,s}function j0(t){"@babel/helpers - typeof";return j0=typeof Symbol=="function"&&typeof Symbol.iterator=="symbol"?function(o){
return typeof o}:function(o){return o&&typeof Symbol=="function"&&o.constructor===Symbol&&o!==Symbol.prototype?"symbol":
typeof o},j0(t)}function SS(t,o){if(!(t instanceof o))throw new TypeError("Cannot call a class as a function")}function Vp(t,o){
for(var e=0;e<o.length;e++){var r=o[e];r.enumerable=r.enumerable||!1,r.configurable=!0,"value"in r&&(r.writable=!0),Object.
defineProperty(t,Gp(r.key),r)}}function ES(t,o,e){return o&&Vp(t.prototype,o),e&&Vp(t,e),Object.defineProperty(t,"protot\
ype",{writable:!1}),t}function TS(t,o,e){return o=Gp(o),o in t?Object.defineProperty(t,o,{value:e,enumerable:!0,configurable:!0,
writable:!0}):t[o]=e,t}function Gp(t){var o=vS(t,"string");return j0(o)=="symbol"?o:o+""}function vS(t,o){if(j0(t)!="obj\
ect"||!t)return t;var e=t[Symbol.toPrimitive];if(e!==void 0){var r=e.call(t,o||"default");if(j0(r)!="object")return r;throw new TypeError(
"@@toPrimitive must return a primitive value.")}return(o==="string"?String:Number)(t)}var AS=(function(){function t(){var o=arguments.
length>0&&arguments[0]!==void 0?arguments[0]:[];SS(this,t),TS(this,"items",void 0),this.items=o}return ES(t,[{key:"add",
value:function(e){return this.has(e)===!1&&this.items.push(e),this}},{key:"clear",value:function(){this.items=[]}},{key:"\
delete",value:function(e){var r=this.items.length;return this.items=this.items.filter(function(n){return n!==e}),r!==this.
items.length}},{key:"forEach",value:function(e){var r=this;this.items.forEach(function(n){e(n,n,r)})}},{key:"has",value:function(e){
return this.items.indexOf(e)!==-1}},{key:"size",get:function(){return this.items.length}}])})(),jp=typeof d>"u"?d:AS;function io(t){var o;return(o=t.localName)!==null&&o!==void 0?o:t.tagName.toLowerCase()}var CS={article:"article",aside:"\
complementary",button:"button",datalist:"listbox",dd:"definition",details:"group",dialog:"dialog",dt:"term",fieldset:"gr\
oup",figure:"figure",form:"form",footer:"contentinfo",h1:"heading",h2:"heading",h3:"heading",h4:"heading",h5:"heading",h6:"\
heading",header:"banner",hr:"separator",html:"document",legend:"legend",li:"listitem",math:"math",main:"main",menu:"list",
nav:"navigation",ol:"list",optgroup:"group",option:"option",output:"status",progress:"progressbar",section:"region",summary:"\
button",table:"table",tbody:"rowgroup",textarea:"textbox",tfoot:"rowgroup",td:"cell",th:"columnheader",thead:"rowgroup",
tr:"row",ul:"list"},LS={caption:new d(["aria-label","aria-labelledby"]),code:new d(["aria-label","aria-labelledby"]),deletion:new d(
["aria-label","aria-labelledby"]),emphasis:new d(["aria-label","aria-labelledby"]),generic:new d(["aria-label","aria-lab\
elledby","aria-roledescription"]),insertion:new d(["aria-label","aria-labelledby"]),none:new d(["aria-label","aria-label\
ledby"]),paragraph:new d(["aria-label","aria-labelledby"]),presentation:new d(["aria-label","aria-labelledby"]),strong:new d(
["aria-label","aria-labelledby"]),subscript:new d(["aria-label","aria-labelledby"]),superscript:new d(["aria-label","ari\
a-labelledby"])};function RS(t,o){return["aria-atomic","aria-busy","aria-controls","aria-current","aria-description","ar\
ia-describedby","aria-details","aria-dropeffect","aria-flowto","aria-grabbed","aria-hidden","aria-keyshortcuts","aria-la\
bel","aria-labelledby","aria-live","aria-owns","aria-relevant","aria-roledescription"].some(function(e){var r;return t.hasAttribute(
e)&&!((r=LS[o])!==null&&r!==void 0&&r.has(e))})}function qp(t,o){return RS(t,o)}function hs(t){var o=NS(t);if(o===null||
q0.indexOf(o)!==-1){var e=kS(t);if(q0.indexOf(o||"")===-1||qp(t,e||""))return e}return o}function kS(t){var o=CS[io(t)];
if(o!==void 0)return o;switch(io(t)){case"a":case"area":case"link":if(t.hasAttribute("href"))return"link";break;case"img":
return t.getAttribute("alt")===""&&!qp(t,"img")?"presentation":"img";case"input":{var e=t,r=e.type;switch(r){case"button":case"\
image":case"reset":case"submit":return"button";case"checkbox":case"radio":return r;case"range":return"slider";case"email":case"\
tel":case"text":case"url":return t.hasAttribute("list")?"combobox":"textbox";case"search":return t.hasAttribute("list")?
"combobox":"searchbox";case"number":return"spinbutton";default:return null}}case"select":return t.hasAttribute("multiple")||
t.size>1?"listbox":"combobox"}return null}function NS(t){var o=t.getAttribute("role");if(o!==null){var e=o.trim().split(
" ")[0];if(e.length>0)return e}return null}var q0=["presentation","none"];function $t(t){return t!==null&&t.nodeType===t.ELEMENT_NODE}function Ra(t){return $t(t)&&
io(t)==="caption"}function K0(t){return $t(t)&&io(t)==="input"}function Kp(t){return $t(t)&&io(t)==="optgroup"}function zp(t){
return $t(t)&&io(t)==="select"}function Xp(t){return $t(t)&&io(t)==="table"}function Yp(t){return $t(t)&&io(t)==="textar\
ea"}function Jp(t){var o=t.ownerDocument===null?t:t.ownerDocument,e=o.defaultView;if(e===null)throw new TypeError("no wi\
ndow available");return e}function Zp(t){return $t(t)&&io(t)==="fieldset"}function Qp(t){return $t(t)&&io(t)==="legend"}
function td(t){return $t(t)&&io(t)==="slot"}function IS(t){return $t(t)&&t.ownerSVGElement!==void 0}function od(t){return $t(
t)&&io(t)==="svg"}function ed(t){return IS(t)&&io(t)==="title"}function z0(t,o){if($t(t)&&t.hasAttribute(o)){var e=t.getAttribute(
o).split(" "),r=t.getRootNode?t.getRootNode():t.ownerDocument;return e.map(function(n){return r.getElementById(n)}).filter(
function(n){return n!==null})}return[]}function ne(t,o){return $t(t)?o.indexOf(hs(t))!==-1:!1}function _S(t){return t.trim().replace(/\s\s+/g," ")}function MS(t,o){if(!$t(t))return!1;if(t.hasAttribute("hidden")||t.
getAttribute("aria-hidden")==="true")return!0;var e=o(t);return e.getPropertyValue("display")==="none"||e.getPropertyValue(
"visibility")==="hidden"}function PS(t){return ne(t,["button","combobox","listbox","textbox"])||sd(t,"range")}function sd(t,o){
if(!$t(t))return!1;if(o==="range")return ne(t,["meter","progressbar","scrollbar","slider","spinbutton"]);throw new TypeError(
"No knowledge about abstract role '".concat(o,"'. This is likely a bug :("))}function rd(t,o){var e=Vo(t.querySelectorAll(
o));return z0(t,"aria-owns").forEach(function(r){e.push.apply(e,Vo(r.querySelectorAll(o)))}),e}function DS(t){return zp(
t)?t.selectedOptions||rd(t,"[selected]"):rd(t,'[aria-selected="true"]')}function FS(t){return ne(t,q0)}function BS(t){return Ra(
t)}function WS(t){return ne(t,["button","cell","checkbox","columnheader","gridcell","heading","label","legend","link","m\
enuitem","menuitemcheckbox","menuitemradio","option","radio","row","rowheader","switch","tab","tooltip","treeitem"])}function HS(t){
return!1}function $S(t){return K0(t)||Yp(t)?t.value:t.textContent||""}function nd(t){var o=t.getPropertyValue("content");
return/^["'].*["']$/.test(o)?o.slice(1,-1):""}function id(t){var o=io(t);return o==="button"||o==="input"&&t.getAttribute(
"type")!=="hidden"||o==="meter"||o==="output"||o==="progress"||o==="select"||o==="textarea"}function ad(t){if(id(t))return t;
var o=null;return t.childNodes.forEach(function(e){if(o===null&&$t(e)){var r=ad(e);r!==null&&(o=r)}}),o}function US(t){if(t.
control!==void 0)return t.control;var o=t.getAttribute("for");return o!==null?t.ownerDocument.getElementById(o):ad(t)}function VS(t){
var o=t.labels;if(o===null)return o;if(o!==void 0)return Vo(o);if(!id(t))return null;var e=t.ownerDocument;return Vo(e.querySelectorAll(
"label")).filter(function(r){return US(r)===t})}function GS(t){var o=t.assignedNodes();return o.length===0?Vo(t.childNodes):
o}function ka(t){var o=arguments.length>1&&arguments[1]!==void 0?arguments[1]:{},e=new jp,r=typeof g>"u"?void 0:new g,n=Jp(
t),s=o.compute,i=s===void 0?"name":s,a=o.computedStyleSupportsPseudoElements,l=a===void 0?o.getComputedStyle!==void 0:a,
_=o.getComputedStyle,P=_===void 0?n.getComputedStyle.bind(n):_,V=o.hidden,z=V===void 0?!1:V,at=function(qt,Kt){if(Kt!==void 0)
throw new E("use uncachedGetComputedStyle directly for pseudo elements");if(r===void 0)return P(qt);var ue=r.get(qt);if(ue)
return ue;var pe=P(qt,Kt);return r.set(qt,pe),pe};function lt(j,qt){var Kt="";if($t(j)&&l){var ue=P(j,"::before"),pe=nd(
ue);Kt="".concat(pe," ").concat(Kt)}var je=td(j)?GS(j):Vo(j.childNodes).concat(z0(j,"aria-owns"));if(je.forEach(function(de){
var yr=Or(de,{isEmbeddedInLabel:qt.isEmbeddedInLabel,isReferenced:!1,recursion:!0}),qe=$t(de)?at(de).getPropertyValue("d\
isplay"):"inline",y0=qe!=="inline"?" ":"";Kt+="".concat(y0).concat(yr).concat(y0)}),$t(j)&&l){var wr=P(j,"::after"),xr=nd(
wr);Kt="".concat(Kt," ").concat(xr)}return Kt.trim()}function St(j,qt){var Kt=j.getAttributeNode(qt);return Kt!==null&&!e.
has(Kt)&&Kt.value.trim()!==""?(e.add(Kt),Kt.value):null}function Jo(j){return $t(j)?St(j,"title"):null}function Pn(j){if(!$t(
j))return null;if(Zp(j)){e.add(j);for(var qt=Vo(j.childNodes),Kt=0;Kt<qt.length;Kt+=1){var ue=qt[Kt];if(Qp(ue))return Or(
ue,{isEmbeddedInLabel:!1,isReferenced:!1,recursion:!1})}}else if(Xp(j)){e.add(j);for(var pe=Vo(j.childNodes),je=0;je<pe.
length;je+=1){var wr=pe[je];if(Ra(wr))return Or(wr,{isEmbeddedInLabel:!1,isReferenced:!1,recursion:!1})}}else if(od(j)){
e.add(j);for(var xr=Vo(j.childNodes),de=0;de<xr.length;de+=1){var yr=xr[de];if(ed(yr))return yr.textContent}return null}else if(io(
j)==="img"||io(j)==="area"){var qe=St(j,"alt");if(qe!==null)return qe}else if(Kp(j)){var y0=St(j,"label");if(y0!==null)return y0}
if(K0(j)&&(j.type==="button"||j.type==="submit"||j.type==="reset")){var kl=St(j,"value");if(kl!==null)return kl;if(j.type===
"submit")return"Submit";if(j.type==="reset")return"Reset"}var na=VS(j);if(na!==null&&na.length!==0)return e.add(j),Vo(na).
map(function(sa){return Or(sa,{isEmbeddedInLabel:!0,isReferenced:!1,recursion:!0})}).filter(function(sa){return sa.length>
0}).join(" ");if(K0(j)&&j.type==="image"){var Nl=St(j,"alt");if(Nl!==null)return Nl;var Il=St(j,"title");return Il!==null?
Il:"Submit Query"}if(ne(j,["button"])){var _l=lt(j,{isEmbeddedInLabel:!1,isReferenced:!1});if(_l!=="")return _l}return null}
function Or(j,qt){if(e.has(j))return"";if(!z&&MS(j,at)&&!qt.isReferenced)return e.add(j),"";var Kt=$t(j)?j.getAttributeNode(
"aria-labelledby"):null,ue=Kt!==null&&!e.has(Kt)?z0(j,"aria-labelledby"):[];if(i==="name"&&!qt.isReferenced&&ue.length>0)
return e.add(Kt),ue.map(function(qe){return Or(qe,{isEmbeddedInLabel:qt.isEmbeddedInLabel,isReferenced:!0,recursion:!1})}).
join(" ");var pe=qt.recursion&&PS(j)&&i==="name";if(!pe){var je=($t(j)&&j.getAttribute("aria-label")||"").trim();if(je!==
""&&i==="name")return e.add(j),je;if(!FS(j)){var wr=Pn(j);if(wr!==null)return e.add(j),wr}}if(ne(j,["menu"]))return e.add(
j),"";if(pe||qt.isEmbeddedInLabel||qt.isReferenced){if(ne(j,["combobox","listbox"])){e.add(j);var xr=DS(j);return xr.length===
0?K0(j)?j.value:"":Vo(xr).map(function(qe){return Or(qe,{isEmbeddedInLabel:qt.isEmbeddedInLabel,isReferenced:!1,recursion:!0})}).
join(" ")}if(sd(j,"range"))return e.add(j),j.hasAttribute("aria-valuetext")?j.getAttribute("aria-valuetext"):j.hasAttribute(
"aria-valuenow")?j.getAttribute("aria-valuenow"):j.getAttribute("value")||"";if(ne(j,["textbox"]))return e.add(j),$S(j)}
if(WS(j)||$t(j)&&qt.isReferenced||BS(j)||HS(j)){var de=lt(j,{isEmbeddedInLabel:qt.isEmbeddedInLabel,isReferenced:!1});if(de!==
"")return e.add(j),de}if(j.nodeType===j.TEXT_NODE)return e.add(j),j.textContent||"";if(qt.recursion)return e.add(j),lt(j,
{isEmbeddedInLabel:qt.isEmbeddedInLabel,isReferenced:!1});var yr=Jo(j);return yr!==null?(e.add(j),yr):(e.add(j),"")}return _S(
Or(t,{isEmbeddedInLabel:!1,isReferenced:i==="description",recursion:!1}))}function jS(t){return ne(t,["caption","code","deletion","emphasis","generic","insertion","none","paragraph","presentatio\
n","strong","subscript","superscript"])}function gs(t){var o=arguments.length>1&&arguments[1]!==void 0?arguments[1]:{};return jS(
t)?"":ka(t,o)}var iD=new d(["button","fieldset","input","optgroup","option","select","textarea"]);function bs(t){let o=Z(t,r=>F(r)||r.matches("button"))||(y(t)?"":Vt(t.textContent)),e=t.control&&Ct(t.control)&&Q(t)?Tr:
Mt;return[o,Z(t,r=>F(r)||e(r)),gt(o)]}function qS(t){let o=zt(t,I(t,"for"));if(!o?.parentElement||!o.matches("input")||o.
checkVisibility()||Ct(o))return null;let[e,r]=p(o.parentElement).filter(n=>F(n)&&G(n));return e&&!r&&M(e)==="dropdown"&&
!xt(e).length?e:null}function Na(t){let o=t.hasAttribute("for")&&qS(t);if(o)return o;let e=t.control===null?zt(t,I(t,"fo\
r")):null;if(!e||F(e))return e;let[r,n]=p(e).filter(s=>F(s)&&G(s)&&!Ye(s));return n?null:r??null}var KS=kt(()=>g.groupBy(
ct().filter(t=>t.localName==="label"),Na)),Ia=t=>F(t)?[...xt(t),...KS().get(t)??[]]:xt(t);var _a=6,zS=10,XS=3,YS=120,JS=4,cd=3,ZS=2,QS=80,t4=250,o4=/^(\P{L}+|[A-Z]{3}|\S*[/@]|www\.)$/u,ho=t=>W(t)&&p(t).some(o=>F(
o)&&G(o)),fd=(t,o)=>W(t)&&p(t).map(e=>e.control??Na(e)).some(e=>e&&e!==o&&y(e)),Ma=(t,o)=>it(Yt(t))&&(!ld(o)||/\p{L}/u.test(
Yt(t))),ld=t=>M(t)==="editor"||t.localName==="textarea",e4=(t,o)=>ld(o)&&W(t)&&(t.matches("[role=toolbar]")||X(t,Y.toolbar)||
t.localName.endsWith("-toolbar"))&&!t.querySelector("label"),r4=t=>!D(t)&&Pt(t)&&!!f(t);function n4(t,o,e,r){if(W(t)&&D(
t)||W(t)&&!Ct(r)&&p(t).some(r4))return!1;let n=W(t)&&t.localName==="label";return Ct(r)?e===r||J(c(t),c(e))||n&&o<0&&!f(
e):n?!0:o<0&&!s4(t,r)}function s4(t,o){let[e,r]=[c(t),c(tt(o))];return r.width?(m(o).direction==="rtl"?e.right<r.left:e.
left>r.right)&&e.height>QS||e.top>r.bottom:!1}function i4(t,o){if(Ct(o))return[];let r=ht(t,-1).slice(0,JS).filter(W).find(
n=>ho(n)||n.localName==="label");return r&&!ho(r)&&!fd(r,o)?bs(r):[]}function a4(t,o){let[e,r]=[...ht(t,-1),...ht(t,1)].
filter(i=>ho(i)||Yt(i));if(r||!W(e)||!ho(e)||!J(c(t),c(e)))return!1;let n=i=>i.localName==="input"&&G(i)&&st(i);return![
o,...p(e)].some(i=>i.localName==="label"||Ct(i))&&p(e).some(n)!==n(o)}function ud(t,o){if(!W(t)||!st(o)||!y(t)||!ot(t)&&
(M(o)!=="dropdown"||m(t).gridRowStart==="auto"))return!1;let[e,r]=[c(t),c(o)],[n]=At(r),s=m(o).direction==="rtl"?e.right>=
n:e.left<=n;return It(e,r)&&e.bottom>r.top&&e.top<r.bottom&&s&&!Yt(t).includes(`
`)&&!p(t).some(D)}var pd=(t,o)=>st(o)&&o4.test(Yt(t))&&J(c(t),c(o))&&c(t).left<c(o).left,c4=(t,o)=>st(o)&&W(t)&&!ho(t)&&
!t.querySelector("label")&&p(t).some(e=>Xt(e)&&p(e).slice(1).some(er));function Pa(t){let o=Yt(t).split(`
`);return o.length<=XS?o.filter(e=>e.length<=YS):[]}var f4=(t,o)=>t.nodeName!=="LABEL"&&(ud(t,o)||pd(t,o)||c4(t,o));function l4(t){
let[o,e]=[ht(t,-1),ht(t,1)],r=[...o.reverse(),t,...e].filter(n=>ho(n)||it(Yt(n)));return r.length>2&&r.length%2===0&&r.every(
(n,s)=>ho(n)===(s%2===1))}function dd(t){return Ct(t)?l4(t)?[-1]:[1,-1]:[-1,1]}function md(t){let[o]=M(t)==="radio"&&!xt(
t).length?ht(t,dd(t)[0]):[];return o&&!W(o)&&J(c(o),c(t))?[Yt(o)]:[]}function u4(t){let[o,e]=[t.closest("td"),t.closest(
"table")],[r,n,s]=[...e?.rows??[]];return!o||!n||s||o.parentElement!==r||f(r)||ho(n)?[]:r.childElementCount>1&&r.childElementCount===
n.childElementCount?[f(K(n)[o.cellIndex])]:[]}function p4(t){let o=U(t,cd).find(s=>m(s).position==="absolute"&&!f(s)),e=c(
t),r=(o?[...ht(o,-1),...ht(o,1)]:[]).filter(W).filter(s=>ot(s)&&J(c(s),e)&&c(s).right<=e.left).filter(s=>ho(s)||Ma(s,t)),
[n]=r.sort((s,i)=>c(i).right-c(s).right);return n&&!ho(n)&&e.left-c(n).right<t4?Pa(n):[]}function d4(t){let[o]=W(t)&&/\S\s.*\.$/.
test(f(t))?ht(t,-1):[];return!W(t)||!W(o)||ho(o)||M(o)?[]:parseFloat(m(t).fontSize)<parseFloat(m(o).fontSize)?Pa(o):[]}function m4(t){
let o=[...u4(t),...p4(t)];if(o.length)return o;let e=dd(t);for(let r of U(t,B("editor","dropdown")(t)?zS:_a)){let n=!1,s=i4(
r,t);for(let i of e){let a=ht(r,i).filter(l=>!e4(l,t)).find(l=>ho(l)||Ma(l,t)&&!f4(l,t));if(a){if(ho(a)||fd(a,t))n=!0;else if(n4(
a,i,r,t))return[...Pa(a),...d4(a),...s]}}if(s.length)return s;if(n&&!a4(r,t))break}return[]}function X0(t){let o=U(t,cd).
flatMap(n=>[-1,1].flatMap(s=>ht(n,s).slice(0,ZS))).filter(n=>!ho(n)&&Ma(n,t)),e=o.filter(n=>ud(n,t)),r=o.filter(n=>pd(n,
t)).slice(0,1);return[...e.map(Yt),...m4(t),...r.map(Yt)]}var sr="\u2063",h4="\u2060",g4=t=>!!t.nextElementSibling&&m(t).textOverflow==="ellipsis",b4=(t,o)=>t.data.trim()&&Tp(t,o)?
" ":sr+I0(t,o);function hd(t,o){let e=r=>{let n=Lt(r)?"":o(r);return n?` ${n} `:sr+_o(r,e,b4)+(g4(r)?h4:sr)};return Vt(e(
t).replace(/\u2060\s*/g,sr)).replace(/[\u2063\s]*\n[\u2063\s]*/g,`
`)}var Os=600;function Eo(t){let o=Se(t,"aria-labelledby"),e=o.map(n=>f(n)||Vt(n.textContent)||I(n,"aria-label")),r=t.hasAttribute(
"aria-haspopup")?o.findIndex(n=>!t.contains(n)):0;return e.length>1?[e.join(" "),e[Math.max(r,0)]]:e}function O4(t){if(t.
tHead)return t.tHead.rows[0];let[o]=t.rows,e=p(o).filter(n=>Q(n)&&y(n));return e.length>1&&e.every(n=>Number(m(n).fontWeight)>=
Os)&&!ho(o)?o:null}function Fa(t){let o=t.closest("td")?.closest("table"),e=o?.rows.length?O4(o):null;return e?[...e.cells].
filter(r=>It(c(r),c(t))).map(f):[]}function w4(){let t=window.frameElement;if(!t)return[];let o=null,e=t;for(let s=0;e&&
!o&&s<_a;s++)o=[e.previousElementSibling,e.nextElementSibling].find(i=>i?.matches("textarea"))??null,e=e.parentElement;let r=o?.
checkVisibility()?null:o;return[...(r?.labels?.length?[...r.labels]:[r?.closest("td")?.previousElementSibling]).map(s=>s?.
textContent.trim()??""),t.ariaLabel??"",t.title??""]}function x4(t){let o=Xr(t),e=i=>D(i)&&!w(t,i);if(!o||!D(t)||p(o).some(
e))return[];let r=o.getRootNode(),n=o.id?nt(r,`:not(output)[for="${CSS.escape(o.id)}"]`):[];return[...["label","aria-lab\
el","title"].map(i=>I(o,i)),...Eo(o),...n.map(f)]}function y4(t){return!t.firstElementChild||!D(t)&&f(t).includes(`
`)?[]:nt(t,"img[alt], svg title, [aria-label], [title]").map(o=>I(o,"alt")||I(o,"aria-label")||I(o,"title")||(o.localName===
"title"?o.textContent:""))}var Ba=t=>!F(t)||!wt(t)&&Ct(t);function S4(t){if($(t,"option"))return[t.label];if(!Ba(t))return[];
let o=t.firstElementChild?[f(t),Z(t,Mt)]:[f(t)];return Ze().has(t)&&o[0]?[...o,Vt(t.textContent)]:o}function gd(t){let o=t.
localName==="use"?I(t,"href")||I(t,"xlink:href"):"";return(o&&zt(t,o.slice(1))?.querySelector("title")?.textContent)??""}
function Wa(t){let[o,e]=["::before","::after"].map(i=>Sr(b(t,i).content,t)),r=I(t,"aria-label")||I(t,"alt")||gd(t),n=_o(
t,Wa),s=r||(Vt(n).replaceAll(sr,"").trim()?n:I(t,"title"));return["",o,s,e,""].join(sr)}var bd=t=>Vt(Wa(t).replaceAll(sr,
"")),Ha=t=>t.hasAttribute("multiple")?"Choose Files":"Choose File";function Od(t){if(t.matches("input[type=file]"))return[
Ha(t)];let o=gs(t,{computedStyleSupportsPseudoElements:!0}),e=nt(t,"use").map(gd);return[[o,...e].join(" "),[...e,o].join(
" "),Vt(_o(t,Wa))]}function E4(t){return![...xt(t),...Ba(t)?[t]:[]].some(r=>r.querySelector("img, svg, [aria-label], [ar\
ia-labelledby]"))&&!t.matches("[aria-labelledby], input[type=image]")?"":D(t)?gs(t,{computedStyleSupportsPseudoElements:!1}):
""}function T4(t){let o=[...Eo(t),I(t,"aria-label"),I(t,"alt")];if(t===document.body&&M(t)==="editor"&&o.push(...w4()),o.
push(...x4(t)),!Ba(t))return o;let e=f(t)?"":Vt(t.textContent);return[...o,...y4(t),e]}function v4(t){let o=Xe(t)?.around,
e=o?[...Eo(o),I(o,"aria-label"),...X0(o)]:[];return F(t)&&!Ia(t).some(n=>f(n))?[...e,...X0(t),...Fa(t)]:e}function po(t,o,e){
for(let r of e)r.trim()&&r.length<2e3&&!t.some(n=>n[1]===r)&&t.push([o,r])}var A4=["placeholder","aria-placeholder","dat\
a-placeholder"],C4=["title",...tu];function L4(t){let o=t.parentElement;return o?.childElementCount===1&&o.hasAttribute(
"title")&&!o.textContent.trim()&&D(t)&&!D(o)?I(o,"title"):""}function R4(t){return M(t)!=="editor"||t.textContent.trim()?
[]:p(t).slice(0,2).map(o=>Sr(b(o,"::before").content,o))}var To=q(t=>{let o=[],e=r=>I(t,r);return po(o,"text",S4(t)),po(
o,"label",Ia(t).flatMap(bs)),po(o,"aria",[...T4(t),E4(t)]),po(o,"placeholder",[...A4.map(e),...R4(t)]),po(o,"title",[...C4.
map(e),L4(t)]),po(o,"line",md(t)),po(o,"nearby",v4(t)),o}),pt=t=>To(t)[0]?.[1]??"";var k4=28,N4=31,$a=12,xd=3,I4=t=>Q(t)&&/^\d\d?$/.test(f(t));function _4(t,o){let e=[t[o]];for(let r=o;;){let n=[1,2].find(
s=>t[r+s]&&Number(f(t[r+s]))===e.length+1);if(!n)return e;r+=n,e.push(t[r])}}function Ua(t){let o=t.flatMap(p).filter(I4),
e=r=>!!o[r]&&Number(f(o[r]))===1;return o.flatMap((r,n)=>e(n)&&!e(n+1)?[_4(o,n)]:[]).filter(r=>r.length>=k4&&r.length<=N4)}
var xs=(t,o=xd)=>!yo(t)||U(t,o).some(e=>!yo(e)||X(e,Y.disabled)),M4=t=>U(t,xd).flatMap(o=>["aria-label","title","data-da\
te","data-day"].map(e=>I(o,e))).filter(Boolean);function wd(t){return!y(t)||t.localName==="option"?"":$(t,"input")?t.value:
Q(t)||$(t,"select")?f(t):""}var ws=t=>`${pt(t)} ${p(t).map(mo).join(" ")}`;function P4(t){let o=i=>mt(i)&&y(i)&&!F(i)&&m(
i).pointerEvents!=="none"&&!Xn.test(pt(i))&&!X(i,Y.closeOrDismiss)&&(!it(f(i))||os.test(f(i))||ya.test(f(i))),e=t.filter(
o),r=e.filter(i=>!e.some(a=>a!==i&&w(a,i))),n=r.filter(i=>os.test(ws(i))!==ya.test(ws(i)));return n.length?n.map(i=>{let a=ip.
test(ws(i))?$a:1;return{arrow:i,months:os.test(ws(i))?-a:a}}):(r.sort((i,a)=>At(c(i))[0]-At(c(a))[0]),({2:[-1,1],4:[-$a,
-1,1,$a]}[r.length]??[]).map((i,a)=>({arrow:r[a],months:i})))}function ys(t){let o=Ua(t);if(!o.length)return null;let e=t.
flatMap(p),[[r]]=o,n=e.filter(i=>c(i).bottom<=c(r).top),s=n.find(i=>i.matches("input, select")&&/^\d{4}$/.test(wd(i)));return{
months:o.map(i=>i.map(a=>[rt(a),!xs(a)])),labels:M4(r),heading:e.slice(0,e.indexOf(r)).map(wd).filter(Boolean),arrows:P4(
n).map(({arrow:i,months:a})=>({ref:rt(i),months:a,enabled:!xs(i,1)})),year_field:s?rt(s):null}}var D4=/^(\d+(?:\.\d+)?) ?%?$/;function F4(t){let o=A0(t,"aria-valuenow"),e=o&&!t.hasAttribute("aria-valuetext")?D4.exec(
f(t))?.[1]:null;if(!e)return o;let[r,n]=[Number(t.ariaValueMin),Number(t.ariaValueMax??100)],s=100*(Number(o)-r)/(n-r);return[
Number(o),s].some(a=>Math.abs(a-Number(e))<1)||Number(e)<r||Number(e)>n?o:e}function Bo(t){return wt(t)?/^(checkbox|radio|submit|button|reset|image|file)$/.
test(t.type??"")?null:t.value??null:F4(t)}var ir=t=>[...t.files??[]].map(o=>o.name);var Go=t=>$(t,"select")?[...t.options]:[],yd=t=>Go(t).filter(o=>o.selected).map(o=>o.label);function B4(t){let o=p(t).filter(
y);return t.matches("label")||p(t).some(r=>r.matches("select"))?!1:o.some(r=>r.matches("[role=combobox], [aria-haspopup]\
, [aria-expanded]"))?!0:!(D(t)||o.some(r=>r.matches("button, a[href]")))&&o.some(r=>Pt(r)||Ce(r)&&!st(r))}var kr=q(t=>{if(!$(
t,"select")||re(t)===t)return null;let o=t.nextElementSibling;return o&&y(o)&&B4(o)?o:null});function W4(t){if(re(t)!==t||
y(t))return kr(t);let o=A(t),e=r=>J(c(r),c(t))&&It(c(r),c(t));return(o&&p(o).find(r=>r!==o&&y(r)&&e(r)))??null}function Sd(t){
let o=$(t,"select")&&W4(t);if(!o)return!1;let r=Z(o,a=>a.matches("[role=listbox], [role=menu], [role=option]")).split(`
`).map(a=>a.replace(/^[×✕\s]+|[×✕▾▼\s]+$/g,"")),n=yd(t),s=Go(t).filter(a=>a.label&&!n.includes(a.label));return!n.
every(a=>r.includes(a))&&s.some(a=>r.includes(a.label))}var Ed={recognises:t=>t.localName==="select",value:Bo,choices:yd};var H4=12,$4=44,U4=12,V4=28,G4=/^rgba\(.*, 0\)$|^rgb\(255, 255, 255\)$/;function Va(t){let o=m(t).borderTopLeftRadius;return Xt(
t)&&parseFloat(o)>=(o.endsWith("%")?50:c(t).height/2-1)}function Cd(t){let[o,e]=K(t);return e&&c(o).width===c(t).width?o:
t}function j4(t){let{width:o,height:e}=c(t);return!(e>=H4&&e<=$4&&o>=1.5*e&&o<=3*e)||!Va(Cd(t))||t.querySelector("input")||
u(t,"label")?.control?!1:bt(t)||!F(t)&&Pt(t)}var Ld=q(t=>{if(!t.firstElementChild||t.childElementCount>2||!j4(t))return null;
let[o,e]=K(t).filter(s=>c(s).width>1&&s!==Cd(t));if(!o||e||f(t))return null;let{width:r,height:n}=c(o);return Math.abs(r-
n)<=2&&n>=c(t).height/2&&Va(o)?o:null});function q4(t){let o=Ld(t);if(!o)return null;let[[e],[r]]=[o,t].map(n=>At(c(n)));
return m(t).direction==="rtl"?e<r:e>r}function Td(t){let[{width:o,height:e},{borderTopWidth:r,backgroundImage:n}]=[c(t),
m(t)];return Math.abs(o-e)<=2&&e>=U4&&e<=V4&&parseFloat(r)>0&&n==="none"&&!it(f(t))}function vd(t,o){if(!f(t)&&!p(t).slice(
1).some(y))return G4.test(m(t).backgroundColor)?!1:null;let e=p(t).filter(r=>y(r)&&(r.localName==="svg"||Q(r)));return e.
length>0&&e.every(o)||null}function K4(t){if(!(bt(t)||!M(t)&&Pt(t))||t.querySelector("input")||u(t,"label")?.control)return null;
if(Td(t))return vd(t,Ea);let[e]=bt(t)||!it(f(t))?[]:K(t);return e&&Td(e)&&!Va(e)?vd(e,ap):null}var Ad=new h;function Rd(t){
let o=Ld(t)?q4:K4,e=o(t);if(e===null)return null;let r=(Ad.get(t)??new d).add(e);Ad.set(t,r);let n=ct().filter(s=>s.localName===
t.localName);return{value:e,basis:r.size>1||n.some(s=>o(s)===!e)?"change":"guess"}}function t0(t){ut(["pointerdown"],o=>{let[e]=o.composedPath();W(e)&&yt(()=>t(e))})}var z4=["color","content","display","opacity","visibility","inset","margin","width","fill","mask-image"],X4=["transform",
"translate","scale","rotate","clip-path","border-width","box-shadow","stroke-dashoffset","padding","justify-content","fl\
oat","filter"],Y4=20,Nd="[role=switch][aria-checked]:not(input), [role=checkbox][aria-checked]:not(input)",Id=new h,_d=t=>$(
t,"input")?t.checked:t.ariaChecked==="true",Ga=t=>y(t)&&!f(t)&&Xt(t);function J4(t){if($(t,"input")){let e=t.nextElementSibling,
r=y(t)?m(t).appearance==="none":!!e&&Ga(e);return t.matches("[type=checkbox], [type=radio]")&&r}let o=Ga(t)&&c(t).width>=
Y4;return t.matches(Nd)&&(o||p(t).slice(1).some(Ga))}function Y0(t){let o=u(t,"label")??A(t)??t;return Z4(o)?Q4(t):p(o)}
var Z4=q(t=>vt(t)||p(t).filter(D).length>1),Q4=t=>$(t,"input")&&t.nextElementSibling?[t,...p(t.nextElementSibling)]:p(t);
function Md(t){let o=u(t,e=>Qt(m(e)));return(o?ze(m(o)):Ut("rgb(255, 255, 255)")).at(0)}function tE(t,o){if(o.content!==
'""'&&!Io(o))return Qt(m(t))||$(t,"input")?o.color:"";let e=(o.borderTopWidth==="0px"||o.borderRightWidth==="0px")&&o.borderBottomWidth!==
"0px",r=b(t,"::before"),n=Qt(o)||r.content!=="none"&&Qt(r);return e&&!n?o.borderBottomColor:""}function oE(t,o){let[[e],
r]=[Ut(tE(t,o)),Md(t)];return!!e&&!!r&&C0(e,r)}var kd=t=>[...z4,...X4].map(o=>t.getPropertyValue(o));function ar(t){let o=[
"::before","::after"].map(i=>b(t,i)).filter(i=>i.content!=="none"&&!oE(t,i)),e=b(t),n=e.backgroundImage==="none"&&(!Qt(e)||
ze(e).length>0)&&Md(t)?.join()||e.background;return[...[t.textContent,...["d","src","href"].map(i=>I(t,i))],n,...kd(e),...o.
flatMap(i=>[i.background,...kd(i)])]}function Pd(t){let o=Y0(t),e=t.type==="radio"?xt(t):[];return[...o.flatMap(ar),...e.
map(r=>b(r).outlineStyle)].join()}function ja(t){let o=Id.get(t);return!o||o.checked===_d(t)||o.looks!==Pd(t)?!1:!A(t)?.
getAnimations({subtree:!0}).length}function Dd(){t0(t=>{let o=u(t,"label")?.control??u(t,Nd)??t;J4(o)&&Id.set(o,{checked:_d(
o),looks:Pd(o)})})}var Fd=new h;function Bd(t){let o=[...xt(t),...Y0(t)].filter(r=>r!==t),e=o.map(r=>["border-color","outline","font","text\
-decoration"].map(n=>b(r).getPropertyValue(n)));return[...o.flatMap(ar),...e].join()}var Wd=new h,Hd=t=>xt(t).flatMap(p).
flatMap(ar).join();function eE(t){let o=Fd.get(t);return!!o&&!o.rival.checked&&o.paint===Bd(o.rival)}function rE(t){let o=[
...Wd.get(t)??[]].filter(([e,r])=>Hd(e)!==r);return o.length===1&&o[0][0]!==t}var $d=t=>(eE(t)||rE(t))&&!document.getAnimations().
length;function Ud(){t0(t=>{let o=u(t,"label")?.control??t;if(!$(o,"input")||!o.matches("[type=radio][name]:not(:checked\
)")||y(o))return;let e=nt(o.form??document,`[type=radio][name="${CSS.escape(o.name)}"]`),r=e.find(i=>i.matches(":checked"));
Wd.set(o,new g(e.filter(i=>i!==r).map(i=>[i,Hd(i)])));let[n,s]=[o,r].map(i=>i&&xt(i).map(a=>b(a).background).join());r&&
$(r,"input")&&n!==s&&Fd.set(o,{rival:r,paint:Bd(r)})})}var Ka=(t,o)=>t.filter(e=>o.test(e)&&!Ul.test(e)&&!e.includes(":"));function qa(t,o,e){let r=Ka(Ke(t),o),n=r.filter(s=>t.
classList.contains(s));return r.length>0&&n.length>0!==e}function jd(t,o){if(!Ct(t))return qa(t,E0,o);if(!o&&Ka([...t.classList],
E0).length)return!0;let e=Y0(t).filter(n=>Ka(Ke(n),E0).length);return e.length>0&&e.every(n=>qa(n,E0,o))||!wt(t)&&qa(t,ia,
o)}function nE(t,o){return t.indeterminate||o?.basis==="mixed"?{value:t.checked,basis:"mixed"}:ja(t)||t.checked&&$d(t)?{
value:!t.checked,basis:"conflict"}:!y(t)&&jd(t,t.checked)?{value:t.checked,basis:"conflict"}:o&&o.value!==t.checked?{...o,
basis:"conflict"}:{value:t.checked}}var Vd=new h;function sE(t){let e=or(t).filter(i=>i.matches("svg, i")).flatMap(i=>[...vr(
i),i.textContent.trim()]),[r,n]=[Kl,zl].map(i=>e.some(a=>i.test(a)));if(r===n||t.querySelector("input, [aria-checked]"))
return null;let s=(Vd.get(t)??new d).add(!!r);return Vd.set(t,s),{value:!!r,basis:s.size>1?"change":"guess"}}function e0(t){
let o=te(t,"aria-checked","aria-pressed");return $(t,"input")&&t.matches("[type=checkbox], [type=radio]")?nE(t,o):o&&(jd(
t,o.value)||ja(t))?{...o,basis:"conflict"}:!o&&t.matches("[role=menuitem], li")?sE(t)??Gd(t):o??iE(t)??Gd(t)??aE(t)??Rd(
t)}function iE(t){let o=t.matches("[role=option]")?t.querySelector("input[type=checkbox]"):null,e=te(t,"aria-selected");
return o&&$(o,"input")&&e?.value===o.checked?e:null}var aE=t=>t.matches("[role=treeitem]")&&K(t).some(o=>!o.matches("inp\
ut")&&X(o,"checkbox")&&y(o))?te(t,"aria-selected"):null;function Gd(t){if(wt(t)||!X(t,Y.toggle))return null;let o=I(t,"d\
ata-state");if(/^(checked|on|unchecked|off)$/.test(o))return{value:/^(checked|on)$/.test(o),basis:"aria"};let e=Uo(t).filter(
r=>X(r,Y.toggle));return _0(t,ia,e)}var o0=t=>e0(t)?.value??null,Nr=t=>!Ct(t)&&!t.hasAttribute("aria-pressed")&&!t.hasAttribute(
"aria-expanded")&&o0(t)!==null&&mt(t)&&y(t)&&!it(f(t))&&!p(t).slice(1).some(D)&&!u(t,o=>Ct(o)||o.control),qd={recognises:t=>o0(
t)!==null,checked:o0};var za=B("button","tab"),cE=t=>B("radio","option")(t)||Kd(t);function Kd(t){return!za(t)||t.matches("[aria-haspopup], [a\
ria-expanded]")?!1:Uo(t).filter(za).length>1&&(o0(t)??P0(t))!==null}function Ss(t){let o=p(t).find(e=>D(e)&&G(e));return!!o&&
(B("radio","checkbox")(o)||Kd(o))}function Xa(t){let o=K(A(t)??t).filter(G),e=r=>za(r)&&!r.firstElementChild&&!r.matches(
"[aria-haspopup], [aria-expanded]")&&!rs(r);return o.length>1&&o.every(e)}function Ya(t){return wt(t)||D(t)&&!t.matches(
"[role=listbox]")?[]:t.matches("fieldset, [role=listbox], [role=radiogroup], [role=group]")?p(t).filter(o=>cE(o)&&o.localName!==
"option").filter(o=>o0(o)??P0(o)).map(pt):[]}var zd={recognises:t=>t.matches("[role=listbox]")&&t.querySelector("[role=o\
ption]")?.checkVisibility(),choices:Ya};var fE=5,Yd=2,lE=3,uE=60,Z0="[role=listbox], [role=menu], [role=tree]",pE=`${Z0}, [role=option], label, legend, [aria-li\
ve], [role=alert]`,J0=q(t=>{let o=s=>F(s)&&!w(s,t)&&y(s)&&!s.matches("[role=listbox]"),e=lE*c(t).height+uE,r=U(A(t),fE),
n=r.findIndex(s=>c(s).height>e||p(s).some(o));return n<0?r:r.slice(0,n)});function Q0(t){return t.localName!=="input"?t:
J0(t).find(Xt)??J0(t).at(-1)??t}var dE=t=>(/placeholder(?=$|[\s_-])/.test(mo(t).replace(/\S*:\S*/g,""))||Za(t)||t.matches(
Wt.prompt))&&!t.matches(Wt.choiceCalledPlaceholder)&&!p(t).some(F),Za=t=>t.matches('[data-placeholder=""], [data-placeho\
lder=true]'),Jd=t=>/^(text|email)$/.test(t.type??"")&&!parseFloat(m(t).borderBottomWidth),Zd=t=>U(A(t),Yd).some(o=>X(o,Y.
select)&&J0(t).includes(o))&&Jd(t)&&!t.readOnly,Ir=t=>t.matches("[tabindex]:not([tabindex='-1'], [role], a)")&&!M(t)&&(X(
t,Y.dropdown)||U(t,Yd).some(o=>X(o,Y.select))),Ts=t=>(bt(t)||!M(t)&&(Pt(t)||Ce(t)))&&rs(t),ke=t=>t.localName==="input"&&
(t.matches("[role=combobox], [aria-haspopup=listbox]")||Zd(t))&&!t.matches("[aria-haspopup=dialog]:not([aria-autocomplet\
e=both])"),Ne=t=>t.localName!=="select"&&(M(t)==="dropdown"||t.matches("[aria-haspopup=listbox]")||Ir(t)||ke(t)),r0=t=>!F(
t)&&(t.matches("[aria-haspopup]:not([aria-haspopup=false], [aria-haspopup=dialog]), [role=menu][aria-expanded]")||Ir(t)),
Ja=new h;function tn(t){let o=Qa(t)??t;return!!o.value&&o.value===Ja.get(o)}function Qa(t){if(wt(t)||!t.matches("[role=c\
ombobox]"))return null;let[o,e]=p(t).filter(r=>wt(r)&&st(r)&&y(r));return o?.value&&!e&&!it(Z(t,n0(t)))?o:null}var Qd=t=>(ke(
t)||!!Qa(t))&&tn(t)&&w(t,ft())&&(t.matches("[aria-expanded=true]")||Zd(t));function tm(){ut(["input"],t=>{let[o]=t.composedPath();
t.isTrusted&&W(o)&&Ja.set(o,o.value)}),ut(["pointerdown","keydown"],t=>{let o=ft(),e="key"in t?t.key==="Enter":t.composedPath()[0]!==
o;o&&e&&t.isTrusted&&Ja.delete(o)})}var mE=(t,o)=>J(t,o)&&t.left<o.left&&t.height<2*o.height;function n0(t){let o=`${I(t,
"aria-labelledby")} ${I(t,"aria-describedby")}`.split(/\s+/),e=t.localName==="input"?o.filter(Boolean):[],r=i=>t.localName===
"input"&&ot(i)&&f(i)===t.ariaLabel,n=i=>{let[{top:a,bottom:l},[,_]]=[c(Q0(t)),At(c(i))];return ot(i)&&(_<a||_>l)},s=i=>{
let a=t.localName==="input"&&u(i,"[role=listbox]"),l=a&&!ot(a)?p(a).filter(_=>_.matches("[role=option]")):[];return l.length>
0&&l.every(_=>mE(c(_),c(t)))};return i=>i.matches(pE)&&!s(i)||dE(i)||Bn.test(m(i).fontFamily)||i.ariaHidden==="true"&&!it(
f(i))||e.includes(i.id)||r(i)||n(i)}function om(t){let o=Z(Q0(t),n0(t));return it(o)?o:""}function Es(t,o){let e=n0(o);return K(
t).filter(r=>!e(r)&&it(Z(r,e))).flatMap(r=>Xt(r)&&!p(r).some(F)?[r]:Es(r,o))}var Xd=t=>(Z(t,D)||f(t)).replace(/^[×✕]\s*|\s*[×✕]$/g,
"");function hE(t){let[o,e]=[Q0(t),n0(t)],r=Es(o,t);return it(Z(o,n=>e(n)||r.includes(n)))?[]:r.length||t.localName!=="i\
nput"||t.value?r.map(Xd):Es(J0(t).at(-1)??o,t).filter(n=>!D(n)).map(Xd)}function gE(t){let o=Jd(t)?J0(t).find(Xt):null,e=n=>mt(
n)&&!it(f(n)),r=n=>/\s[×✕]$/.test(f(n))||!mt(n)&&p(n).some(e);return!!o&&Es(o,t).some(r)}function bE(t){return t.type===
"file"?ir(t):(t.localName==="input"?ke(t)||gE(t):t.matches("[role=combobox]")||Ir(t))?hE(t):Ya(t)}var tc={recognises:()=>!0,
value:t=>Bo(Qa(t)??t),choices:bE,checked:()=>null};var em=24,rm=6,OE=.8,nm=4,se="[role=option], [role^=menuitem], [role=treeitem]",vs=new h,Cs=new h,sm=null,jo=t=>kr(t)??Q0(
t);function ec(t){let o=jo(t),e=U(o,nm).filter(n=>n.matches("[role=combobox], [aria-haspopup]")),r=p(o).filter(n=>!u(n,s=>s.
matches(se)));return[t,...r,...e]}function rc(t){let o=ec(t).flatMap(e=>e.getAttribute("aria-expanded")??[]);return o.length?
o.includes("true"):null}var im=t=>[...Se(t,"aria-controls"),...Se(t,"aria-owns")];function am(t,o){return U(t).filter(r=>!w(
r,o)).find(r=>ot(r)&&y(r)&&f(r))??null}var As=t=>p(t).some(o=>o.matches(`${Z0}, ${se}`)&&y(o));function wE(t){let o=ec(t).
flatMap(im).filter(e=>!w(e,t)).flatMap(e=>am(e,t)??(As(e)&&f(e)?e:[]));return nc(o)}var nc=t=>[...new d(t)].filter(o=>!t.
some(e=>e!==o&&w(e,o)));function cm(t,o){if(!t.length)return[];let e=ec(o),r=ct().filter(n=>n.matches("[role=combobox], \
[aria-haspopup]")&&!e.includes(n)).filter(n=>!t.some(s=>w(s,n))).flatMap(im).filter(n=>!w(n,o));return t.filter(n=>!r.some(
s=>w(s,n)||w(n,s)))}function fm(t){let o=e=>{(!Lt(e)||e.checkVisibility({opacityProperty:!0}))&&(!y(e)||t(e))&&K(e).forEach(
o)};o(document.documentElement)}function xE(t){let o=vs.get(t);if(!o)return[];let e=[];fm(i=>{let a=!o.has(i)&&!w(i,t);return a&&
(f(i)||p(i).some(st))&&e.push(i),!a});let r=jo(t),n=i=>u(i,Z0)||As(i)||p(i).some(ot),s=e.flatMap(i=>{let a=am(i,t);if(a||
n(i))return a??i;let l=t.localName==="input"&&w(r,i);return It(c(i),c(r))&&!l?i:[]});return cm(nc(s),t)}var yE=(t,o)=>It(
t,o)&&t.top<=o.bottom+em&&t.bottom>=o.top-em,SE=(t,o)=>Math.abs(c(t).left-c(o).left)<=rm&&Math.abs(c(t).top-c(o).bottom)<=
rm&&f(t).split(`
`).length>2;function EE(t){let o=jo(t),e=rc(t);if(!(e??(w(o,ft())||t===sm)))return[];let r=a=>(ot(a)||a.matches(Z0))&&!w(
a,t)&&y(a)&&f(a)&&yE(c(a),c(o)),n=cm(nc(ct().filter(r)),t),s=a=>As(a)||t===ft()&&SE(a,o),i=n.filter(a=>ot(a)&&s(a)||Ua([
a]).length);return i.length||!e?i:n.filter(a=>As(a)||!w(o,a))}function ie(t){let o=wE(t);if(o.length)return o;let e=(Cs.
get(t)??[]).filter(r=>r.isConnected&&y(r));return e.length?e:xE(t)}var oc=t=>rc(t)!==!1&&ie(t).length>0;function lm(t){if(vs.
delete(t),oc(t)||Cs.set(t,EE(t)),sm=t,oc(t))return!0;let o=new x;fm(e=>!!o.add(e));for(let e of U(ft()))o.add(e);return vs.
set(t,o),!1}function um(t){return Cs.set(t,ie(t)),vs.delete(t),!0}var pm=t=>Cs.get(t)??[],sc=t=>oc(t)&&(!!rc(t)||ie(t).some(
o=>p(o).some(ot)));function dm(t){let o=u(t,"[role=menu], [role=listbox]"),e=U(o,nm).find(ot);if(!o||!e||u(o,"nav, aside\
, header"))return!1;let[{width:r,height:n},{clientWidth:s,clientHeight:i}]=[c(e),document.documentElement];return Math.max(
r/s,n/i)<OE&&f(e)===f(o)}var mm=t=>o=>o.dispatchEvent(new KeyboardEvent(t,{key:"Unidentified",bubbles:!0,composed:!0})),Ls=mm("keydown"),Rs=mm("k\
eyup");function hm([t,o,e]){let r=et(t);if(!r||!$(r,"select"))return!1;let n=ft(),s=n&&st(n)?n:null;s&&r.focus({preventScroll:!0});
let i=Go(r);if(!r.isConnected||o.some(a=>i[a]?.label!==e[a]))return!1;r.selectedIndex=-1;for(let a of o)i[a].selected=!0;
return r.dispatchEvent(new v("input",{bubbles:!0,composed:!0})),r.dispatchEvent(new v("change",{bubbles:!0})),ft()===r&&
s?.focus?.({preventScroll:!0}),!0}function gm(t){let o=n=>he(n)||ot(n)&&p(n).filter(D).length>1,e=u(A(jo(t)),o);return e?
U(A(jo(t))).filter(n=>w(e,n)&&!mt(n)).find(n=>f(n)===f(e))??e:document.body}function ic(t,o){let[e,r]=At(c(t)),n={bubbles:!0,
composed:!0,pointerType:"mouse",detail:1,clientX:e,clientY:r};for(let s of o)t.dispatchEvent(new PointerEvent(s,n))}var ac=[
"pointerdown","mousedown","pointerup","mouseup"];function bm(){let t=gm(ft()??document.body);return ft()?.blur?.(),ic(t,
ac),!0}function Om(t){let o=u(t,"details[open] > summary")??gm(t);return st(t)&&ys(ie(t))&&(t.focus?.({preventScroll:!0}),
ic(o,["mousedown"])),ft()?.blur?.(),ic(o,he(o)?ac:[...ac,"click"]),!0}function wm(t){return(window===top||document.hasFocus())&&
w(Xe(t)?.around??t,ft())}var TE=/^(text|email|password|search|tel|url|textarea)$/,xm="cuelog-probe",cr=null,cc=null,on=!1,ym=t=>U(t).findLast(Wn)??
t;function vE(t){let o=tt(t);if(visualViewport?.scale!==1||!yo(t)||Bp(o))return null;let e=Qr(t);return e&&(cr={accepted:V0(
t).map(ym),hit:null}),e}function AE(t){return!$(t,"input")&&!$(t,"textarea")||!TE.test(t.type)||t.readOnly||(t.select(),
t.focus(),Ls(t),ft()!==t)?!1:(cc=t,cr={accepted:[ym(t)],hit:null},!0)}function Sm({gesture:t,ref:o}){let e=et(o);return e?
t==="click"?vE(e):AE(e)?[]:null:null}function fc(){let[t,o]=[cr?.hit===!1,cc];return cr=null,cc=null,o?.isConnected&&!t&&
Rs(o),t}var CE=()=>!dispatchEvent(new v(xm,{cancelable:!0}));function Em(t){let o=et(t),e=r=>r.matches("iframe, frame, e\
mbed, object");on=!!o&&!p(tt(o)).some(e)&&CE()}function LE(t){if(!cr||!t.isTrusted)return;let{accepted:o}=cr;cr.hit??=t.
composedPath().some(e=>o.includes(e)),!cr.hit&&(t.preventDefault(),t.stopImmediatePropagation())}function Tm(){ut(["poin\
terdown","mousedown","pointerup","mouseup","click","beforeinput"],LE),ut(["pointerdown"],t=>{t.isTrusted&&(on=!1)}),Je(xm,
t=>t.preventDefault())}var RE=3,kE=1e4,NE='img:is([alt=""], :not([alt])):is([src$=".gif" i], [src$=".svg" i], [src^="data:image/gif"], [src^="d\
ata:image/svg"])',IE=({effect:t,playState:o})=>o==="running"&&t?.getComputedTiming().endTime===1/0,lc=t=>IE(t)&&Number(t.
effect?.getComputedTiming().duration)<=kE,_E=t=>t.getKeyframes().some(o=>o.rotate??/rotate/.test(`${o.transform}`));function ME(t){
return[...g.groupBy(t,({target:e,pseudoElement:r})=>r?e:e?.parentElement)].flatMap(([e,r])=>r.length>=RE?[e]:[])}var vm=kt(
()=>{let t=document.getAnimations().filter(lc).map(({effect:r})=>r),o=nt(document,"animateTransform[type=rotate][repeatC\
ount=indefinite]"),e=[...t.filter(_E).map(({target:r})=>r),...ME(t),...o].filter(W);return new d(e.map(r=>u(r,"svg")??r).
filter(r=>!f(r)))}),Am=t=>X(t,Y.spinner)||t.matches("[role=progressbar]:not([aria-valuenow])"),Cm=new d;function Lm(t){Cm=
t}var Rm=t=>t.matches(NE)&&!u(t,o=>D(o)||o.matches("tr, li"))&&[...Cm].some(o=>w(o,t)&&!f(o===t?o.parentElement??o:o));var ks=class{constructor(o){this.loading=o}before=null;lines=[];invalid=new d;hash="";typedIn=null;press=null;view=null;filled=!1;lost=null;reverted=[];readsTooltips=!1;changes=new d;touched=new d;frames=[];left=new d;errors=[];leaving=!1;blocked=!1;upload=null;rewritten=new x;activity=0;timers=new g;reading=0;awaitsFrame=!1;busyAt=0;postedAt=-1/0;handedOverAt=-1/0;settled=!1;activityTold=0;framesTold=0},
H=new ks(!0);function km(){H=new ks(!1),Lm(H.touched)}var Nm=new x;function Ns(t,o){if(Nm.has(t))throw new E("cuelog has wrapped one native twice.");let e=new C(t,o);return Nm.
add(e),e}function dt(t,o,e){let r=t?.[o];!t||typeof r!="function"||(t[o]=Ns(r,{apply:(n,s,i)=>e(()=>Reflect.apply(n,s,i),
i,s)}))}function Is(t,o){let e=window[t];if(typeof e!="function")return;let r=Ns(e,{construct:(n,s,i)=>o(()=>Reflect.construct(
n,s,i),s)});e.prototype.constructor=r,window[t]=r}function _s(t,o,e){let r=Object.getOwnPropertyDescriptor(t,o);r?.configurable&&
Object.defineProperty(t,o,{...r,set(n){e(this,n,()=>r.get?.call(this)),r.set?.call(this,n)}})}function Im(t,o,e){let r=Object.
getOwnPropertyDescriptor(t,o);if(!r?.configurable||!r.get)return;let n=Ns(r.get,{apply(s,i){let a=Reflect.apply(s,i,[]);
return e(i,a),a}});Object.defineProperty(t,o,{...r,get:n})}function _m(t,o,e){let r=Object.getOwnPropertyDescriptor(t,o);
if(!r?.configurable||!r.get)return;let n=Ns(r.get,{apply:(s,i)=>e(Reflect.apply(s,i,[]))});Object.defineProperty(t,o,{...r,
get:n})}var Mm=["click","dblclick","auxclick","contextmenu","mousedown","mouseup","pointerdown","pointerup","keydown","keyup","k\
eypress","beforeinput","submit","dragstart","dragend","drop"],PE=new d(Mm),uc=new h,Pm=t=>t.handleEvent??t,pc=t=>Function.
prototype.toString.call(Pm(t));function DE(t,o,e){if(!PE.has(o)||!e||typeof Pm(e)!="function"||t===window&&pc(e).includes(
"_hitTargetInterceptor"))return;let r=uc.get(t)??new g;uc.set(t,r.set(o,(r.get(o)??new d).add(e)))}var en=(t,o)=>t.flatMap(
e=>[...o].flatMap(r=>{let n=[...uc.get(e)?.get(r)??[]],s=Reflect.get(e,`on${r}`);return typeof s=="function"?[...n,s]:n})),
Ms=t=>en([t],["click","mousedown"]).length>0,Dm=()=>en([window,document,document.body],["keydown"]).length>0;function Fm(t){
let o=u(t,D)??t,e=[],r=t;for(;r&&r!==o;r=A(r))e.push(r);return[...e,o]}function FE(t,o){let e=t.composedPath().filter(W),
{clientX:r,clientY:n}=t;return{parts:yt(()=>Fm(o)),point:"clientX"in t?[r,n]:null,types:new d,heardBy:new d,deaf:new d(e),
slipped:!1,heard:Wn(o)||e.some(s=>Reflect.get(s,"protocol")==="javascript:")}}function BE({parts:t,point:o,heardBy:e},r){
let n=t[t.length-1];if(!o||!H.typedIn||e.size||n.type!=="submit"||!n.form)return!1;let{top:s,bottom:i,height:a}=n.getBoundingClientRect();
return a>0&&(o[1]<s||o[1]>i)&&!r.includes(n)}function WE(t){let o=t.composedPath(),[e]=o;if(!W(e)||!(t.isTrusted||H.press))
return;H.press??=FE(t,e);let{press:r}=H;r.types.add(t.type),t.type==="click"&&t.isTrusted&&(r.slipped=BE(r,o));for(let n of o){
let s=en([n],[t.type]);s.length&&(r.heard=!0,r.deaf.delete(n),W(n)&&r.parts.includes(n)&&s.forEach(i=>r.heardBy.add(i)))}}
function Bm({parts:t,point:o,types:e,heardBy:r,deaf:n,heard:s,slipped:i}){if(!s||i)return"lost";let a=!t[t.length-1].isConnected,
l=a&&(o?Dt(o):ft()),_=l?yt(()=>Fm(l)):t,P=new d([...r].map(pc));if(en(_,e).some(z=>!P.has(pc(z))))return"lost";if(P.size)
return"heard";let V=[...n].filter(z=>z!==document.body&&z!==document.documentElement);return a||en(V,e).length?"lost":"h\
eard"}function Wm(){ut(Mm,WE),dt(EventTarget.prototype,"addEventListener",(t,[o,e],r)=>{DE(r??window,o,e),r&&/^(mouse)?wheel$/.
test(o)&&yp(r),t()})}function HE(t,o){let e={key:o,code:o===" "?"Space":"Slash",bubbles:!0,composed:!0,cancelable:!0},r=new KeyboardEvent("ke\
ydown",e),n=null;return r.preventDefault=()=>n??=r.currentTarget,t.dispatchEvent(r),t.dispatchEvent(new KeyboardEvent("k\
eyup",e)),n?!U(t).some(s=>s===n):!w(t,ft())}function Hm([t,o]){let e=et(t);return!e||!Dm()||!w(e,ft())?!1:[...o].some(r=>HE(
e,r))}function $E(t){let{anchorNode:o,anchorOffset:e,isCollapsed:r}=getSelection()??{};if(!t.isContentEditable||!o||!r||
!t.contains(o))return!1;let n=document.createRange();return n.setStart(t,0),n.setEnd(o,e??0),!`${n}`&&!!t.textContent.trim()}
var dc=null,$m=!1,Um=()=>$m||!!dc&&$E(dc);function Vm(){ut(["input"],t=>{let[o]=t.composedPath();!t.isTrusted||!W(o)||(dc=
o,Tt.setTimeout(()=>{$m=!o.isConnected&&vt(ft()??document.body)},0))})}var UE=600,VE=3,GE=160,mc=B("row","item","card","option"),ae=t=>K(t).flatMap(o=>M(o)?o:ae(o)).filter(B("cell"));function Rt(t){
let o=M(t)==="row"?ae(t).filter(y):[];if(o.length)return o;let e=K(t).filter(y);return e.length===1&&M(e[0])!=="cell"&&!Q(
e[0])?Rt(e[0]):e}var Ds=t=>t.length>1&&t.every(o=>J(c(o),c(t[0]))),jm=t=>K(t).flatMap(o=>m(o).display==="contents"?jm(o):
o.checkVisibility()&&!ot(o)?[o]:[]),jE=t=>!f(t).includes(`
`)&&!p(t).some(o=>D(o)&&f(o)!==f(t)),qE=t=>[t.previousElementSibling,t.nextElementSibling].some(o=>o?.className===t.className&&
m(o).display===m(t).display),KE=q(t=>{if(!m(t).display.endsWith("grid")||vt(t)||u(t,mc))return[];if(qE(t))return[];let o=jm(
t),e=[];for(let s of o){let i=e.at(-1),a=i?.at(-1);i&&a&&c(s).left>c(a).left?i.push(s):e.push([s])}let r=e.filter(s=>s.length>=
VE),n=o.filter(jE).length>o.length/2&&!o.some(s=>mc(s)||c(s).height>GE);return r.length>1&&n?r:[]}),zE=q(t=>{let o=K(t).
filter(r=>M(r)==="list"&&y(r)),e=(r,n)=>Ds(Rt(r))&&Rt(r).length===Rt(o[0]).length&&Rt(r).every((s,i)=>Math.abs(c(s).left-
c(Rt(o[0])[i]).left)<1)&&(n===0||!J(c(r),c(o[n-1])));return o.length>1&&o.every(e)?o:[]}),Ps=t=>[...KE(t),...zE(t).map(o=>[
o])];function s0(t){let o=u(t,B("row","card")),e=u(A(t),r=>r===o||Ps(r).length);return(e&&Ps(e).find(r=>r.some(n=>w(n,t))))??
null}function qm(t){let o=t.flatMap(p),e=o.find(i=>Ps(i).length);if(!e||o.some(i=>mc(i)&&y(i)&&!w(e,i)))return null;let r=Ps(
e),[n,...s]=r.map(i=>i.length>1?i:Rt(i[0]));return i0(n,s)?r.slice(1):r}var rn=t=>p(t).filter(Q).every(o=>Number(m(o).fontWeight)>=
UE),XE=t=>!!t&&/^\P{L}*\d\P{L}*$/u.test(f(t));function i0(t,o){let e=t.filter(f),r=i=>F(i)&&M(i)!=="checkbox"||bt(i);return e.
some(i=>/\d/.test(f(i))||p(i).some(r))||!Ds(e)||!o.length?!1:e.every(rn)&&!o.some(i=>i.every(rn))||t.some((i,a)=>f(i)&&o.
every(l=>XE(l[a])))}var Gm=t=>t.childElementCount===1&&t.firstElementChild?.matches("[colspan]:not([colspan='1'])")&&!!t.
textContent.trim()&&!t.querySelector("input, select, textarea, table");function Km(t){let o=t.closest("tr"),e=[...o?.closest(
"table")?.rows??[]].filter(y);if(!o||!Gm(o)||f(o)!==f(t))return[];let r=i=>Gm(i)&&i.firstElementChild?.className===o.firstElementChild?.
className,[,...n]=e.slice(e.indexOf(o)),s=n.findIndex(r);return e.filter(r).length>1?[o,...s<0?n:n.slice(0,s)]:[]}var YE=80,zm=20,JE=10,Xm=10,ZE=4,QE=3,t2=20,hc=t=>c(t).height<=YE&&Ds(Rt(t)),Fs=(t,o)=>Math.abs(t-o)<=zm;function Bs(t,o){
let[e,r]=[c(t),c(o)];if(J(e,r)||!Fs(e.left,r.left)||!Fs(e.right,r.right)||!hc(o))return!1;let[n,s]=[t,o].map(a=>Rt(a).map(
l=>c(l).left)),i=n.slice(1).filter(a=>s.slice(1).some(l=>Fs(l,a)));return i.length>0&&2*i.length>=Math.max(n.length,s.length)-
1}function Ym(t,o){return w(t,o)||c(t).width<c(o).width-zm?!1:Bs(o,t)||K(t).slice(0,ZE).some(e=>Ym(e,o))}var Ws=t=>A(U(t,
Xm).at(-1)??t)??t,o2=t=>U(t,Xm).some(o=>K(A(o)??o).some(e=>Ym(e,t)));function ge(t){return U(t,JE).filter(e=>K(e).length>
1).findLast(e=>hc(e)&&o2(e))??null}function Jm(t){let[o,...e]=Rt(t).map(r=>c(r).width);return e.every(r=>Fs(r,o))}function Hs(t){
let o=t.filter(e=>e.childElementCount>=QE&&hc(e));for(let[e,r]of o.slice(0,t2).entries()){let n=o.slice(e+1).filter(s=>Bs(
r,s));if(i0(Rt(r),n.map(Rt)))return n}return[]}var e2=4,Oc=12,a0=2,nn=B("table"),r2=B("row"),gc=kt(()=>ct().filter(t=>nn(t)&&!Lt(t))),ce=q(t=>p(t).filter(o=>r2(o)&&u(o,
nn)===t&&y(o))),wc=(t,o)=>o.left<=t.right+a0&&o.right>=t.left-a0&&Math.abs(o.top-t.top)<=a0&&Math.abs(o.bottom-t.bottom)<=
a0,n2=(t,o)=>!w(t,o)&&!w(o,t)&&Math.abs(c(t).top-c(o).top)<=Oc&&ce(t).length>1&&ce(t).length===ce(o).length&&ce(t).every(
(e,r)=>wc(c(e),c(ce(o)[r]))),bc=q(t=>{let o=new d([t]);for(let e of o)for(let r of gc())n2(e,r)&&o.add(r);return gc().filter(
e=>o.has(e))});function Zm(t,o){let e=bc(o),r=e.length>1?ce(o).indexOf(t):-1;return r<0?[t]:e.map(n=>ce(n)[r])}var Qm=t=>t.
matches("thead th, thead td, [role=columnheader]")||s2(t),s2=t=>t.localName==="th"&&!t.parentElement?.querySelector(":sc\
ope > td"),sn=t=>nn(t)&&ce(t).length>0&&ce(t).every(o=>Rt(o).every(Qm)),i2=(t,o)=>Math.abs(c(t).left-c(o).left)<=a0;function a2(t,o){
let[e]=At(c(o));return c(t).left<e&&e<c(t).right}function c2(t,o){let e=p(o).filter(i=>!Lt(i)),r=e.find(nn);if(r){let i=ce(
r).some(a=>c(a).height>a0&&Rt(a).some(Qm));return i2(r,t)&&c(r).top-c(o).top<=Oc&&!i}let n=Rt(ce(t).at(-1)??t),s=i=>i.length===
n.length&&i.every((a,l)=>a2(a,n[l]));return n.length>1&&e.some(i=>f(i)&&s(Rt(i)))}var f2=q(t=>{if(!sn(t))return null;let o=U(
t,e2).flatMap(r=>ht(r,1)).find(W);return o&&Math.abs(c(o).top-c(t).bottom)<=Oc&&c2(t,o)?o:null});function l2(t){let o=f2(
t);return o?[t,p(o).find(nn)??o]:[t]}function Ie(t){let o=gc().map(l2).find(e=>e.length>1&&e.includes(t));return o||(bc(
t).length>1?bc(t):[t])}var u2=7,yc=B("row"),xc=t=>I(t,"aria-rowindex")||I(t,"row-index"),p2=q(t=>{let o=p(t).filter(e=>yc(e)&&y(e));return g.groupBy(
o,e=>u(e,B("table"))===t?xc(e):"")});function ao(t){let o=yc(t)?u(t,B("table")):null;return(o&&xc(t)?p2(o).get(xc(t)):null)??
(o?Zm(t,o):[t])}function th(t){let o=K(t),e=s=>M(s)===M(t)&&K(s)[0]?.localName===o[0].localName,n=(M(t)==="item"||Ao(t)===
"treeitem")&&!Q(t)?o.filter(s=>!p(s).some(e)):o;return n.length&&n.length<o.length?n:null}function oh(t){let o=n=>wc(c(t),
c(n)),e=U(t,u2).at(-1)??t,r=e.parentElement===document.body?document.body:e;return[...ao(t),...p(r).filter(n=>yc(n)&&o(n)&&
y(n))]}var d2=3,m2=2,an=B("row"),cn=B("row","item","card","option"),h2=B("table","list","dialog","form"),Jt=t=>`${t.localName}.${t.
classList[0]??""}`,Wo=q(t=>{let o=A(t);if(!o)return[];let e=s=>K(s)[0]?.localName,[r,n]=[Jt(t),e(t)];return K(o).filter(
s=>Jt(s)===r&&e(s)===n&&!Lt(s))}),Oo=t=>Wo(t).length>1,be=t=>p(t).some(o=>o!==t&&(D(o)||o.onclick)),rh=t=>Oo(t)&&be(t),g2=t=>Ht(
t)&&m(t).display!=="inline-block"||M(t)==="cell",nh=(t,o)=>f(t)!==f(o)||be(t),b2=(t,o,e)=>X(t,e==="card"?Y.card:Y.holder)&&
(nh(t,o)||Oo(t));function O2(t,o){let e=Wo(t).filter(n=>n!==t);if(!e.length)return!1;let r=n=>M(n)==="card"||X(n,Y.card);
return o==="card"&&u(A(t),r)?!1:be(t)||e.some(be)||!J(c(t),c(e[0]))}var _r=t=>Io(m(t))&&!bt(t)&&!!Z(t,D);function w2(t,o){
if(o!=="card"||!_r(t)||u(t,r=>cn(r)||X(r,Y.card)))return!1;let e=r=>Jt(r)===Jt(t)&&_r(r)&&f(r).includes(`
`);return K(A(t)??t).some(r=>r!==t&&e(r)&&J(c(r),c(t)))}var x2=t=>_r(t)&&K(A(t)??t).some(o=>_r(o)&&be(o)&&m(o).padding===
m(t).padding&&(c(o).left>c(t).right||c(o).right<c(t).left)),y2=(t,o)=>!o||!be(o)&&be(t)&&!x2(o)&&c(t).height<d2*c(o).height&&
!p(t).some(rh),S2=(t,o)=>K(t).some(e=>w(e,o)&&rh(e)),E2=(t,o,e)=>b2(t,o,e)||w2(t,e),T2=t=>h2(t)||t.localName==="main",v2=(t,o)=>M(
t)==="form"&&(!o||!be(o)&&Oo(t)&&_r(t));function A2(t,o){let e=null;for(let r of U(t)){if(cn(r))return r;if(T2(r))return v2(
r,e)?r:e;if(!g2(r)){if(E2(r,t,o))return r;if(nh(r,t)){if(O2(r,o))return e&&S2(r,t)?e:r;if(y2(r,e)&&(e=r),r.localName==="\
section")break}}}return e}function qo(t,o){let e=o==="row"?u(t,an):null;if(e)return e;let r=A2(t,o);return o==="row"&&r&&
!cn(r)?C2(r,t):r}function C2(t,o){let e=ge(o);return!e||!w(e,t)?t:f(t)===f(o)&&!p(t).some(n=>bt(n)&&y(n))||!Jm(e)?e:t}var _e=t=>t.
matches("th, [role=columnheader]");function L2(t){let o=A(t);return!!o&&M(o)!=="table"&&X(o,Y.notData)&&p(o).some(_e)}var R2=t=>!f(
t)&&c(t).height<=m2,k2=t=>!t.nextElementSibling&&(Du.test(f(t))||Fu.test(f(t))&&!Z(t,D));function Sc(t){let[o]=t.nextElementSibling?
[]:ae(t).filter(f);return!!t.closest("tfoot")||!!o&&Bu.test(f(o))}function N2(t){if(k2(t)||R2(t)||Oa.test(f(t))&&Wo(t).length<=
2)return!1;if(!an(t))return!X(t,Y.notData);let o=ae(t);return t.closest("thead")||Sc(t)||L2(t)||o.length&&o.every(_e)?!1:
!(o.length===1&&(o[0].colSpan??1)>1)&&!o.some(r=>r.matches("[role=columnheader]"))}var sh=(t,o)=>cn(t)&&Oa.test(f(t).toLowerCase().
replace(o.toLowerCase(),"\u2026"));function I2(t){let o=an(t)&&!t.previousElementSibling&&!t.nextElementSibling?ae(t):[],
[e,r]=o.filter(n=>f(n)||n.firstElementChild);return o.length>2&&!!e&&!r&&/^(\p{L}+ ){2}/u.test(f(e))&&!be(e)}var _2=t=>!t.
previousElementSibling&&!t.nextElementSibling&&!t.firstElementChild&&X(t,"muted");function $s(t){if(u(t,r=>X(r,Y.skeleton)&&
!f(r)||r.matches("[aria-busy=true]"))||I2(t)||_2(t))return!0;if(f(t))return M2(f(t));let e=r=>D(r)||r.matches("img, canv\
as, video, iframe")||m(r).backgroundImage.includes("url(");return!p(t).some(e)}var M2=t=>t.split(`
`).every(o=>zn.test(o));function ih(t){let o=u(t,B("table")),e=Number(t.getAttribute("aria-setsize")??o?.getAttribute("a\
ria-rowcount")??0);if(!e)return!1;let r=t.hasAttribute("aria-setsize")||!o?Wo(t).length:P2(o);return e<0||e>r}var P2=q(t=>new d(
p(t).filter(an).map(o=>ao(o)[0])).size);function Mr(t){let o=new d(t);return t.filter(e=>!u(A(e),r=>o.has(r)))}function D2(t,o){
let e=w(t,p(o).find(s=>Q(s)&&y(s))??null),[r,...n]=e&&!Oo(t)?p(t).filter(Q):[];return!!r&&rn(r)&&!n.some(s=>/\p{L}/u.test(
f(s)))&&A(t)===o}function F2(t,o){let e=i=>!Ht(i)&&f(i)&&!o.includes(i)&&!Ot(i)&&!D2(i,o[0])&&!X(i,Y.notData),r=t.filter(
i=>y(i)&&e(i)&&Wo(i)[0]===i).map(i=>Wo(i).filter(e)),n=r.find(i=>i.length>1),s=n?.length===2?r.find(i=>i!==n&&i.length>1&&
w(n[1],i[0])):null;return n&&s&&i0(Rt(n[0]),s.map(Rt))?s:n??r.find(([i])=>K(i).length>1||Q(i)&&_r(i))??[]}var Ec=t=>_r(t)&&
f(t).includes(`
`)&&Oo(t);function B2(t,o){if(o==="row")return Hs(t);let e=o==="card"?Mr(t.filter(r=>y(r)&&Ec(r))):[];return e.every(r=>A(
r)===A(e[0]))?e:[]}function Tc(t,o){if(t.length===2&&Ie(t[0])[1]===t[1]&&sn(t[0]))return Tc([t[1]],o);let e=t.flatMap(p).
filter(n=>t.length>1||n!==t[0]||M(n)!==o),r=[B(o),n=>o==="card"&&X(n,Y.card),n=>cn(n)&&n.localName!=="option",n=>X(n,Y.holder)&&
!t.includes(n)];for(let n of r){let s=e.filter(n);if(s.length)return eh(Mr(s.filter(y)).filter(N2),o)}return t[0]===document.
documentElement?B2(e,o):e.some(n=>n.matches("table, ul, ol"))?[]:eh(F2(e,t),o)}var W2=t=>t.closest("table")?.rows[0]===t&&
rn(t)&&!be(t);function eh(t,o){let[e,...r]=t;return o==="row"&&e&&(!an(e)||W2(e))&&i0(Rt(e),r.map(Rt))?r:t}function ah(t){
let o=e=>{let[r,n]=K(e).filter(y);return!!n&&!J(c(r),c(n))&&!!r.className&&!!f(r)&&!p(r).some(st)&&Wo(r).length===K(e).filter(
y).length};return Mr(t.filter(e=>e.childElementCount>1&&o(e)))}function fh(t){let[o,e]=t.map(et),r=o&&A(o);if(!o||!e||!r)return null;let[n,s]=[c(o),c(r)],i=[n.left-s.left,n.top-s.top,
s.width,s.height].map(Math.round),a=[I(e,"class").trim(),I(e,"style"),I(e,"src")],l=[document.body.innerText,ct().filter(
_=>_.checkVisibility()).length];return[rt(r),i,a,l].join(`
`)}var ch=t=>u(t,o=>o.matches("[draggable=true], li, tr, [role=listitem]"));function H2(t,o){let e=A(ch(t)??document.body);
return!e||w(e,o)||!!ch(o)}function lh(t){let[o,e]=t.map(et),r=o&&A(o);if(!o||!e||!r||w(e,o))return null;let[n,s]=[c(o),c(
e)];return!(n.height>0&&s.height>2*n.height)||r===A(e)||It(n,s)&&H2(o,e)?null:{ref:rt(r),size:r.childElementCount,text:o.
textContent}}function uh(t){let[o,e]=t.map(et),r=u(A(o),_=>w(_,e)),n=r?K(r).filter(_=>_.checkVisibility()):[],[s,i]=[o,e].
map(_=>n.findIndex(P=>w(P,_)));if(!o||!e||s<0||i<0)return null;let a=(_,P)=>f(n[_])===f(P);return n[s].localName===n[i].
localName&&a(s,o)&&a(i,e)?[s,i]:null}function ph(t){let[o,e]=t.map(et);return!e||p(e).some(r=>r.matches("canvas, iframe"))?
null:{is_under_it:!!o&&to(c(o),c(e)),text:f(e),classes:p(e).map(r=>I(r,"class").trim())}}var vc=t=>/^(grab|move|all-scroll)$/.
test(m(t).cursor);function dh(t){let o=Ft.has(M(t))?t:qo(t,"item");if(!o||vc(t))return t;let e=p(o).filter(r=>vc(r)&&!vc(
A(r)??o)&&y(r));return e.length===1&&!it(Z(e[0],Mt))?e[0]:t}var $2=400,Ac=16,mh=512,U2=t=>t.naturalWidth===1&&t.naturalHeight===1&&t.matches("[data-src], [data-srcset], [data-origi\
nal], [data-lazy-src]")&&to(c(t),so());function hh(t,o){let e=new OffscreenCanvas(o,o).getContext("2d",{willReadFrequently:!0});
try{return e?.drawImage(t,0,0,o,o),e&&e.getImageData(0,0,o,o).data}catch{return null}}var gh=(t,o)=>hh(t,o)?.filter((e,r)=>r%
4===3),V2=t=>[Ac,mh].every(o=>hh(t,o)?.every(e=>e===255)),bh=t=>m(t).backgroundImage==="none"&&[Ac,mh].every(o=>gh(t,o)?.
every(e=>!e)),G2=t=>t.complete&&t.naturalWidth>1&&bh(t),Cc=new x;function Oh(t){return $(t,"canvas")?!Cc.has(t)&&(bh(t)||
V2(t)):$(t,"img")?t.complete&&!t.naturalWidth||U2(t)||G2(t):t instanceof SVGSVGElement&&m(t).backgroundImage==="none"?!t.
getBBox().width&&!t.getBBox().height||j2(t):$(t,"object")?Us(t.data):$(t,"embed")?Us(t.src):!f(t)&&Vs(t)}function j2(t){
let{left:o,right:e,top:r,bottom:n}=c(t),s=a=>a.left>e||a.right<o||a.top>n||a.bottom<r,i=[...t.children].map(c).filter(a=>a.
width||a.height);return m(t).overflow!=="visible"&&i.length>0&&i.every(s)}function wh(t){let o=t.childElementCount===1&&
!Xt(t)&&!f(t)&&t.firstElementChild,[,e]=o&&/^url\("([^"]+)"\)$/.exec(m(o).maskImage)||[];return!!o&&(e?Us(e):Vs(o)&&!Xt(
o))}function Us(t){let o=O.getEntriesByName(t);return Number(o.at(-1)?.responseStatus)>=$2}function Vs(t){let[,o]=/^url\("([^"]+)"\)$/.
exec(m(t).backgroundImage)??[];return!!o&&Us(o)}var xh=q(t=>!($(t,"img")||$(t,"canvas"))||!/fill|cover/.test(m(t).objectFit)?
!1:!!gh(t,Ac)?.every(o=>o===255));function fn(){let t=[document.documentElement,document.body].map(o=>o&&m(o).overflowY);return/hidden|clip/.test(t.find(o=>o!==
"visible")??"")}var q2=t=>t.matches("dialog, [role=dialog], [role=alertdialog], [role=menu], [role=listbox], [class*=mod\
al i]")&&!vt(t)&&t.checkVisibility({visibilityProperty:!0})&&!!u(t,ot),yh=kt(()=>{if(frameElement?.getAttribute("scrolli\
ng")==="no")return!0;let t=[window,document,document.documentElement,document.body].some(as),o=!!document.body&&Zt(document.
body);return fn()&&!t&&!o&&!ct().some(q2)}),K2=t=>m(t).position==="fixed"&&!t.offsetParent,Gs=(t,o)=>!to(t,so())&&(yh()||
!!u(o,K2))&&!u(o,e=>!vt(e)&&(Zt(e)||as(e))),Sh=()=>yh()&&[document.documentElement,document.body].some(t=>t?.scrollHeight>
so().bottom+1);var Th=20,z2=4,X2=8,js=t=>Ut(t.backgroundColor).some(Te)||ze(t).length>0||L0(t.backdropFilter,"blur")>X2;function Rc(t){
let o=m(t);return xh(t)?!0:t.localName!=="rect"?js(o):Ut(o.fill).some(Te)&&o.fillOpacity==="1"}var c0=t=>!!u(t,o=>m(o).opacity!==
"1"||m(o).mixBlendMode!=="normal"),Lc=q(t=>["::before","::after"].flatMap(o=>{let e=b(t,o);if(e.content==="none"||e.inset!==
"0px"||e.position!=="absolute")return[];let r=e.display!=="none"&&e.visibility==="visible"&&e.opacity==="1",n=parseFloat(
e.width)>=t.clientWidth-1&&parseFloat(e.height)>=t.clientHeight-1;return r&&n&&kc(e)&&e.mixBlendMode==="normal"&&js(e)?[
{side:o,level:Number(e.zIndex)||0}]:[]})),kc=t=>[t.transform,t.scale,t.translate,t.clipPath,t.maskImage,t.filter].every(
o=>o==="none");function Y2(t,o){let e=U(o);return e.some((r,n)=>{if(t===c(r)||m(r).position==="static"||!Lc(r).length)return!1;
let s=e.slice(0,n).filter(_=>{let P=m(_);return P.position!=="static"||P.zIndex!=="auto"||!kc(P)}),i=Math.max(0,...s.map(
Pr)),a=Lc(r).some(({side:_,level:P})=>P>i||P===i&&(_==="::after"||!s.length)),l=!s.some(_=>_.matches(":modal, :popover-o\
pen"))&&!Zt(r);return a&&l&&Bt(c(r),t)&&!c0(r)})}function vh({left:t,right:o,top:e,bottom:r}){if(fn())return{left:t,right:o,
top:e,bottom:r};let{scrollHeight:n,scrollWidth:s}=document.documentElement,[i,a,l]=[so(),_t.scrollX(),_t.scrollY()];return Ro(
i,{left:t+a-Math.max(0,s-i.right),right:o+a,top:e+l-Math.max(0,n-i.bottom),bottom:r+l})}function J2(t,o){let e=U(o).some(
n=>!w(n,t)&&Number(m(n).zIndex)<0),r=!vt(t)&&js(m(t));return(e&&r||Lc(t).length>0)&&!c0(t)}var fr=(t,o)=>Z2(t,o)||eT(t,o)||
rT(t,o)||Y2(t,o)||sT(t,o)||aT(t,o)||fT(o);function Z2(t,o){let e=Bt(so(),t)?Dt(At(t)):null;if(!e||w(o,e))return!1;if(w(e,
o))return J2(e,o)&&!Eh(o,t);let r=U(e).filter(P=>!w(P,o)),n=u(o,P=>U0(P)||m(P).position==="fixed"),s=!!n&&!U0(n),i=r.some(
P=>/fixed|sticky/.test(m(P).position)),l=!(s||!!n&&!n.scrollLeft&&r.some(P=>Q2(P,o)))&&(i||!w(n??document.documentElement,
e)),_=P=>l&&Bt(c(P),so(),Th)||!(l&&n)&&Bt(c(P),l?vh(t):t);return r.some(P=>_(P)&&Rc(P)&&!c0(P))&&!Eh(o,t)}function Q2(t,o){
let e=u(o,n=>A(n)===A(t)),r=n=>m(n).position==="sticky"&&m(n).left;return!!e&&!!r(e)&&r(e)!=="auto"&&r(e)===r(t)}function Eh(t,o){
if(m(t).pointerEvents!=="none")return!1;let e=t.animate({pointerEvents:["auto","auto"]},{fill:"both"}),r=m(t).pointerEvents===
"none"||!!u(t,"[inert]")||w(t,Dt(At(o)));return e.cancel(),r}function tT(t){let o=m(t);if(!ot(t)&&!(o.position==="relati\
ve"&&o.pointerEvents==="none"))return!1;let e=o.clip==="auto"&&t.checkVisibility({visibilityProperty:!0});return kc(o)&&
e&&Rc(t)&&!c0(t)}var Ah=q(t=>K(t).filter(tT)),oT=t=>m(t).position==="fixed"&&m(t).pointerEvents==="none",Pr=t=>Number(m(
t).zIndex)||0;function eT(t,o){let[e,r]=[0,!1];for(let n of U(o)){let s=A(n);if(!s||Zt(n)||m(n).position==="sticky"||(r||=
m(n).position==="fixed",n.matches(":modal, :popover-open")))return!1;e=Math.max(e,Pr(n));let i=l=>Pr(l)>e||Pr(l)===e&&!!(n.
compareDocumentPosition(l)&Node.DOCUMENT_POSITION_FOLLOWING),a=l=>{let _=Ro(c(l),$0(l));return r?oT(l)&&Bt(_,t):m(l).position!==
"fixed"?Bt(_,t):Bt(_,so(),Th)||!u(o,Zt)&&Bt(_,vh(t))};if(Ah(s).some(l=>l!==n&&a(l)&&i(l)))return!0}return!1}var rT=(t,o)=>t!==
c(o)&&!Zt(o)&&Ah(o).some(e=>Pr(e)>=0&&m(e).position==="absolute"&&Bt(Ro(c(e),$0(e)),t)),nT=q(t=>nt(t,"rect").filter(o=>{
if(m(o).pointerEvents!=="none"||o.closest("defs, clipPath, mask, pattern, symbol"))return!1;let e=u(o,n=>m(n).clipPath!==
"none"||m(n).maskImage!=="none");return o instanceof SVGGraphicsElement&&o.getScreenCTM()?.b===0&&!e&&m(o).visibility===
"visible"&&Rc(o)&&!c0(o)}));function sT(t,o){let e=o instanceof SVGElement&&u(o,"svg"),r=n=>!!(o.compareDocumentPosition(
n)&Node.DOCUMENT_POSITION_FOLLOWING)&&Bt(c(n),t);return!!e&&nT(e).some(r)}var iT=kt(()=>K(document.body??document.documentElement).
filter(t=>Number(/ ([\d.]+)px$/.exec(m(t).boxShadow)?.[1])>so().right&&Ut(m(t).boxShadow).every(Te)&&ot(t)&&t.checkVisibility(
{visibilityProperty:!0})&&!c0(t))),aT=(t,o)=>iT().some(e=>!to(c(e),t)&&!u(o,r=>Pr(r)>=Pr(e)||r.matches(":modal, :popover\
-open"))),cT=kt(()=>nt(document,"dialog:modal").find(t=>{let o=b(t,"::backdrop");return o.opacity==="1"&&js(o)})),fT=t=>!!cT()&&
!u(t,o=>o.matches(":modal, :popover-open"));function ln(t){if(!fr(c(t),t))return!1;let o=Qo(t),e=U(o).filter(r=>!w(r,t));
return!t.labels||e.some(r=>c(r).height>z2*c(t).height)}var lT=(t,o)=>ot(t)&&A(t)===A(o)&&c(t).width<c(o).width;function Ch(t){
let{textAlign:o,direction:e,paddingLeft:r,fontSize:n}=m(t);if(t.localName!=="input"||e!=="ltr"||!/^(start|left)$/.test(o))
return!1;let[{left:s,top:i,height:a},l,_]=[c(t),parseFloat(n),t.value??""],P=s+t.clientLeft+parseFloat(r),V=new DOMRect(
P,i+(a-l)/2,_.length*l/2,l),at=u(Dt(At(V)),lt=>lt.matches("button")||lT(lt,t))??[...t.labels??[]].find(ot);return!!at&&!at.
textContent.includes(_)&&fr(V,t)}var uT=[255,255,255,1],Nc=.06,pT=3,dT=3.5,Lh="rect, circle, ellipse, path, polygon, image, use",mT=/^linear-gradient\(rgb(?:(?!gradient).)*, 0\) ([\d.]+)(%|px)\)$/,
hT=12,gT=.55,bT=/^\d[\d.,]{1,6}$/,OT=18,Ic=t=>m(t).getPropertyValue("-webkit-text-security")!=="none";function wT(t,o,e){
if(!$(t,"select"))return bT.test(t.value??"")&&t.scrollWidth-t.clientWidth>e/2;let r=t.selectedOptions[0]?.label??"";return/^\d{2,}$/.
test(r)&&m(t).textOverflow!=="ellipsis"&&o<(r.length-1)*gT*e+e/4}function Rh(t){if(!t.matches("input, textarea, select")||
!t.checkVisibility({opacityProperty:!0}))return!1;let{paddingLeft:o,paddingRight:e,paddingTop:r,paddingBottom:n,fontSize:s,
appearance:i}=m(t),a=t.localName==="select"&&i!=="none"?OT:0,l=t.clientWidth-parseFloat(o)-parseFloat(e)-a,_=wT(t,l,parseFloat(
s)),P=t.clientHeight-parseFloat(r)-parseFloat(n),V=t.localName==="input"?l:Math.min(l,P);return t.clientWidth>hT&&(_||V<
parseFloat(s)/3||!parseFloat(s))}function kh(t,o){let e=U(o).map(m),{webkitTextFillColor:r,fill:n,fillOpacity:s,stroke:i}=m(
o);if(Ic(o))return!0;let a=n==="none"||Number(s)<Nc;if(o.closest("svg text")&&a&&i==="none")return!0;let l=Ut(r)[0]?.[3]||
1,_=e.reduce((V,z)=>V*Number(z.opacity),l),P=e.some(({filter:V})=>L0(V,"blur")>dT||L0(V,"opacity")<Nc);return _<Nc||P||t.
height<pT}function qs(t){let o=m(t);if(!Vs(t))return o;let{backgroundColor:e,backgroundClip:r,backgroundSize:n}=o;return{
backgroundImage:"none",backgroundColor:e,backgroundClip:r,backgroundSize:n}}var xT=(t,o)=>!Zt(o)&&!vt(o)&&su(qs(o),c(o),
t)||ze(qs(o));function Nh(t,o){let e=o instanceof SVGTextContentElement&&u(o,"svg");if(!e||m(o).stroke!=="none"||m(o).textShadow!==
"none")return!1;let r=nt(e,Lh).findLast(l=>!!(o.compareDocumentPosition(l)&Node.DOCUMENT_POSITION_PRECEDING)&&Bt(c(l),t));
if(r?.localName!=="rect")return!1;let[[n],[s]]=[o,r].map(l=>Ut(m(l).fill)),i=m(r).fillOpacity==="1"&&U(r).every(l=>m(l).
opacity==="1"),a=m(r).visibility==="visible"&&!r.closest("defs, clipPath, mask, pattern, symbol");return!!n&&!!s&&i&&a&&
Te(s)&&C0(n,s)}function yT(t,o){let{webkitTextFillColor:e,fill:r,stroke:n}=m(o),s=u(o,"svg");if(!s)return Ut(e)[0];if(!(o instanceof
SVGTextContentElement)||n!=="none")return;let[i,a]=[t.left+t.width/2,t.top+t.height/2],l=_=>Bt(c(_),{left:i,right:i,top:a,
bottom:a},t.height/2);return nt(s,`${Lh}, line, polyline`).some(l)?void 0:Ut(r)[0]}function Ks(t,o){let{textShadow:e,webkitTextStrokeWidth:r}=m(
o),n=yT(t,o),s=u(o,P=>Qt(qs(P))),i=s?xT(t,s):[uT];if(!n||!i.length||!i.every(P=>C0(P,n)))return!1;let a=s??document.documentElement;
if(!(!!s||!m(a).colorScheme.includes("dark"))||e!=="none"||parseFloat(r))return!1;let _=P=>Bt(c(P),t,t.height)&&(!P.contains(
o)&&P.matches("img, video, canvas, svg, iframe")||P!==s&&Qt(qs(P))||["::before","::after"].map(V=>b(P,V)).some(V=>V.content!==
"none"&&Qt(V)));return(!!s||window===top)&&!p(a).some(_)}function Ih(t,o){for(let e of U(o)){if(Zt(e))return!1;let[,r,n]=mT.
exec(m(e).maskImage)??[];if(r&&t.top>=c(e).top+Number(r)*(n==="%"?c(e).height/100:1))return!0}return!1}var ST=3,ET=.6,TT=.7,vT=1.5,_h=({left:t,right:o,top:e,bottom:r})=>Math.max(0,o-t)*Math.max(0,r-e),AT=t=>!Qt(m(t))&&m(t).
visibility==="visible"&&m(t).backfaceVisibility==="visible"&&Number(m(t).opacity)*(Ut(m(t).webkitTextFillColor)[0]?.[3]??
0)>=TT&&it(f(t)),CT=q(t=>K(t).filter(o=>ot(o)&&AT(o))),LT=(t,o)=>to(c(t),o)&&Mo(t).filter(e=>e.height<vT*o.height).some(
e=>_h(Ro(Ro(e,Le(t)),o))>ET*_h(o));function Mh(t,o){let e=r=>!f(r).startsWith(f(o));for(let r of U(o,ST)){let n=A(r);if(!n||
Qt(m(r)))return!1;if(CT(n).some(s=>s!==r&&LT(s,t)&&e(s)))return!0}return!1}var RT=/\d+\)?(?: \d+){2,}/g,kT=/\d+\)?(?: \d+){2,}|\d+(?:\s[-–:/]\s\d+)+/g,NT=/[\da-z][\da-z .,]*[\da-z]/gi;function Ph(t,o){
let{direction:e,unicodeBidi:r}=m(o);if(e!=="rtl")return[];let n=m(document.body).direction==="ltr"?kT:RT;return[...t.data.
matchAll(r.includes("override")?NT:n)].filter(i=>{let[a,l]=[i.index,i.index+i[0].length-1].map(_=>Lr(t,_,_+1)[0]);return!!a&&
!!l&&J(a,l)&&l.left<a.left}).map(([i])=>i)}var Dh=t=>t.childElementCount>1&&m(t).flexDirection==="row-reverse"&&m(t).direction===
"ltr"&&m(t).display.endsWith("flex")&&/^\s*\d+\s*[-–:/]\s*\d+\s*$/.test(t.textContent);var Me="\u22EF",un=`\uFFFD${Me}\uFFFD`,IT=.4,_T=2,Fh=60,MT=/^[-−]?\p{Sc}?\d[\d.,]*\d$/u;function _c(t,o){let{left:e,right:r,
top:n,bottom:s}=Ro(t,o);return r-e>=Math.min(_T,t.width)&&s-n>=IT*t.height}var PT=t=>m(t).transform.startsWith("matrix3d");
function DT({left:t,top:o,width:e,height:r},n){let s=Math.ceil(e/Fh);return Array.from({length:s},(a,l)=>t+l*e/s).some(a=>fr(
new DOMRect(a,o,e/s,r),n))}function FT(t,o){let[e,r]=[Le(o),t.data.trim()?Lr(t):[]],n=z=>!_c(z,e)||[Gs,fr,Ks,Nh,kh,Ih,Mh].
some(at=>at(z,o));if(t.data.trim()&&!r.length&&!c(o).height&&u(o,PT)||r.length&&r.every(n))return Me;let s=r.every(z=>_c(
z,e)&&z.left>=e.left&&z.right<=e.right),a=(r.length>1||r[0]?.width>Fh)&&r.some(z=>DT(z,o)),l=Ph(t,o);if(l.length)return l.
reduce((z,at)=>z.replace(at,un),t.data).replace(/\s+/g," ");if(s&&!a)return I0(t,o);let _=z=>_c(z,e)&&!(a&&fr(z,o)),P=(z,at)=>Lr(
t,z,at).some(_);return t.data.replace(/\p{Lo}|[^\s\p{Lo}]+/gu,(z,at)=>{let lt=at+z.length;return P(at,lt)?MT.test(z)&&!(P(
at,at+1)&&P(lt-1,lt))&&!u(o,Jo=>m(Jo).textOverflow==="ellipsis")?un:z:Me}).replace(/\s+/g," ")}var Bh=q(t=>Dh(t)?un:uo(t)?
Qe(t).trim()&&Me:_o(t,Bh,FT));function Oe(t){let o=t.map(e=>Vt(Bh(e))).join(`
`);return!o.includes(Me)||o===t.map(f).join(`
`)?null:o.replace(/⋯(\s*⋯)+/g,Me)}var BT=4,WT=/\b[dmy]{1,4}([./-])[dmy]{1,4}\1[dmy]{1,4}\b/i,zs=[["day",/(^|[-_[ ])(dd|day|tag|jour)\]?$/i],["month",/(^|[-_[ ])(mm|month|monat|mois)\]?$/i],
["year",/(^|[-_[ ])(yyyy|year|jahr|année)\]?$/i]];function Wh(t){let o=$(t,"select")?t.options[0]?.label??"":"";return[
...To(t).map(([,r])=>r),o,I(t,"name"),t.id].map(r=>zs.find(([,n])=>n.test(r.trim()))?.[0]).find(Boolean)}var Xs=q(t=>{if(!wt(
t)||!Wh(t))return null;let o=s=>p(s).filter(i=>F(i)&&G(i)),e=U(A(t),BT).find(s=>o(s).length>=zs.length),r=e?o(e):[],n=r.
filter(wt).flatMap(s=>Wh(s)??[]);return!e||r.length!==zs.length||new d(n).size!==zs.length?null:{around:e,parts:r.map((s,i)=>[
s,n[i]])}});function Hh(t){if(!$(t,"input")||t.type!=="text")return"";let[o]=ht(t,1),e=[...To(t).map(([,n])=>n),o&&!ho(o)?
Yt(o):""],r=Se(t,"aria-describedby");return WT.exec([...e,...r.map(Yt)].join(`
`))?.[0]??""}var $h={recognises:Xe,value:t=>(Xe(t)?.boxes??[]).map(o=>o.value).join("")};var HT=t=>nt(t,Wt.codeLine).sort((o,e)=>c(o).top-c(e).top).map(o=>o.textContent).join(`
`),Uh={recognises:B("editor"),value(t){return wt(t)?Bo(t):t.matches(Wt.codeEditor)?HT(t):/[^\s\u200b]/.test(t.textContent)?
Z(t,o=>X(o,Y.placeholder)&&!o.isContentEditable):""}};var Vh={period:/period|meridiem|am.?pm/,year:/year/,month:/month/,day:/day/,hour:/hour/,minute:/minute/,second:/second/},
$T={9999:"year",28:"day",29:"day",30:"day",31:"day",23:"hour",59:"minute"},UT=/^(date|time|datetime-local)$/,jh=t=>($(t,
"input")?t.value:f(t)).replace(/\p{Cf}/gu,"");function VT(t){let o=(I(t,"data-type")||I(t,"aria-label").split(",")[0]).toLowerCase(),
e=Object.keys(Vh).find(r=>Vh[r].test(o));return e||(/^[ap]m$/i.test(jh(t))?"period":$T[I(t,"aria-valuemax")]??"")}function Ys(t){
let o=Co(t),e=o.map(VT);return e.map((r,n)=>r==="minute"&&e[n-1]==="minute"?"second":r||I(o[n],"aria-valuemax")!=="12"?r:
e[n+1]==="minute"?"hour":"month")}var Gh=t=>t.flatMap(o=>/^(year|month|day)$/.test(o)?o[0]:[]).join("");function qh(t){return Co(
t).length?Gh(Ys(t)):!$(t,"input")||!UT.test(t.type)?null:Gh(new Intl.DateTimeFormat().formatToParts().map(o=>o.type))}function GT({
hour:t,minute:o,second:e,period:r}){let n=/^p/i.test(r??"")?1:0;return[r?String(Number(t)%12+12*n).padStart(2,"0"):t,o,...e?
[e]:[]].join(":")}var Kh={recognises:t=>Co(t).length>0,value(t){let o=Co(t).map(a=>jh(a).replace(/^\d$/,"0$&"));if(!o.some(
a=>/\d/.test(a)))return"";let e=Ys(t),r=e.every((a,l)=>a&&(a==="period"?/^[ap]/i:/^\d+$/).test(o[l])),n=Object.fromEntries(
e.map((a,l)=>[a,o[l]])),s=n.year&&n.month&&n.day&&`${n.year}-${n.month}-${n.day}`,i=n.hour&&n.minute&&GT(n);return r&&(s||
i)?[s,i].filter(Boolean).join("T"):o.join(" ")}};var jT=40,Mc=new h;function zh(t){let o=p(A(t)??t);if(o.length>jT||o.some(n=>n.localName==="canvas"))return null;let e=c(
o[0]),r=n=>[n.left-e.left,n.top-e.top,n.width,n.height];return o.flatMap(n=>[...r(c(n)),...ar(n)]).join()}function Xh(t){
let o=Mc.get(t);return!o||o.value===Bo(t)||o.looks!==zh(t)?!1:!A(t)?.getAnimations({subtree:!0}).length}function Yh(){ut(
["keydown"],t=>{let[o]=t.composedPath();!W(o)||!o.matches("[role=slider]:not(input)")||Mc.has(o)||yt(()=>{let e=zh(o);e&&
Mc.set(o,{value:Bo(o),looks:e})})})}function Jh(t){if(M(t)!=="slider")return null;let[o,e]=wt(t)?[I(t,"min")||"0",I(t,"m\
ax")||"100"]:[I(t,"aria-valuemin"),I(t,"aria-valuemax")];return parseFloat(o)<=parseFloat(e)?[parseFloat(o),parseFloat(e)]:
null}var Zh={recognises:t=>M(t)==="slider"&&(!wt(t)||re(t)!==t),value:Bo};var Pc={recognises:t=>t.matches("input[role=combobox][aria-haspopup=dialog]")||B("field","slider")(t)&&!ke(t),value:Bo},
Qh={recognises:t=>t.localName==="input"&&/^(text|search|email)$/.test(t.type??"")&&(t.matches("[aria-autocomplete=list],\
 [aria-autocomplete=both]")||[t,A(t)??t].some(o=>X(o,Y.typeAhead)))&&Pc.recognises(t),value:Bo},tg={recognises:t=>t.list,
value:Bo};var qT={"native list":Ed,"option group":zd,toggle:qd,segments:Kh,"code boxes":$h,editor:Uh,slider:Zh,suggestions:tg,"typ\
e-ahead":Qh,field:Pc,popup:tc},og=Object.entries(qT),Js=t=>og.find(([,o])=>o.recognises(t))?.[0]??"popup";function Dc(t,o){
return og.find(([,r])=>r[t]&&r.recognises(o))?.[1][t]??tc[t]}var Pe=t=>Dc("value",t)(t),Fc=t=>Dc("choices",t)(t),Ko=t=>Dc(
"checked",t)(t);var KT=.35,zT=4;function XT(t){let[,o,e]=p(t);if(o?.localName!=="div"||e||o.textContent.trim()||Io(m(o)))return!1;let r=[
t,o].flatMap(n=>["::before","::after"].map(s=>b(n,s)));return m(t).backgroundImage==="none"&&r.every(n=>n.content==="non\
e")}function eg(t){if(!t.matches("[role=progressbar][aria-valuenow]"))return!1;let o=c(t),[e,r]=p(t).filter(P=>P!==t&&Qt(
m(P)));if(r||!Qt(m(t))||o.width<zT*o.height||!e&&!XT(t))return!1;let n=Number(I(t,"aria-valuemin")),s=Number(I(t,"aria-v\
aluemax")||100),i=(Number(I(t,"aria-valuenow"))-n)/(s-n),{left:a,right:l}=e?Ro(c(e),o):{left:0,right:0},_=Math.max(0,l-a)/
o.width;return Math.abs(i-_)>KT&&!t.getAnimations({subtree:!0}).length}var rg=B("card","item","row");function ng(t){if(!rg(t))return[];let o=e=>!to(c(e),c(t))&&K(A(t)??t).some(r=>rg(r)&&Bt(c(
r),c(e)));return p(t).filter(e=>m(e).position==="absolute"&&!w(t,e.offsetParent)&&o(e))}var YT=/^(?:[\p{L}.:]{1,4}\s?)?[\p{Sc}\s-]*\d[\d.,'\s-]*(?:[\p{Sc}%]|\p{Lu}{3}|kr\.?|zł)?$/u,JT=2,ZT=4;function QT(t,o){
let e=b(t,o);if(e.content==="none"||e.position!=="absolute")return!1;let[r,n,s]=[e.top,e.width,e.height].map(parseFloat);
return Math.abs(r/c(t).height-.5)<.2&&s<=ZT&&n>c(t).width/2}var Zs=t=>m(t).textDecorationLine.includes("line-through")||
m(t).position==="relative"&&["::before","::after"].some(o=>QT(t,o)),tv=t=>t.localName==="del"&&Zs(t)&&it(Z(A(t)??t,o=>Zs(
o)||D(o))),De=t=>tv(t)||ov(t),ov=t=>Zs(t)&&YT.test(f(t))&&U(A(t),JT).some(o=>/\d/.test(Z(o,Zs)));var sg="[role=tab], nav a, [role=listbox]:not([aria-multiselectable=true]) [role=option]",Qs="[aria-selected=true], [ari\
a-current]:not([aria-current=false])",Bc=new h,ti=t=>u(t,"[role=tablist], [role=listbox], nav")??A(t)??t;function ig(t){
let o=new d(p(t));return[...p(ti(t)).filter(r=>!o.has(r)).flatMap(ar),document.body.innerText].join()}var ev=t=>t.matches(
"[role=option]")&&nt(ti(t),Qs).length>1,ag=t=>Bc.has(t)&&t.matches(Qs)&&!ev(t)&&!document.getAnimations().length&&Bc.get(
t)===ig(t);function rv(t){let o=e=>["backgroundColor","color","fontWeight"].map(r=>Reflect.get(b(e),r)).join();return new d(
nt(ti(t),sg).map(o)).size===1}function cg(){t0(t=>{let o=u(t,sg),e=!!o&&!o.matches(Qs)&&!!ti(o).querySelector(Qs);o&&e&&
!rv(o)&&Bc.set(o,ig(o))})}var nv={value:!0,basis:"conflict"},sv=B("image","frame");function Wc(t){let o=pm(t),e=Ne(t)&&Js(t)!=="option group";if(e&&
Za(t))return"";let[r,n]=[n0(t),ng(t)],s=a=>De(a)||o.includes(a)||n.includes(a)||e&&r(a);return/\d/.test(f(t))||!!t.querySelector(
"del")||e||o.length||n.length?Z(t,s):f(t)}function iv(t){if(f(t))return!1;let o=s=>s.matches("img, video, iframe")&&c(s).
width>1&&y(s),e=s=>(D(s)||r(s))&&y(s),r=s=>sv(s)||s.matches("svg, canvas, video")||s!==t&&m(s).backgroundImage.includes(
"url(")||s!==t&&!!u(s,n)&&c(s).height>1&&Qt(m(s)),n=s=>s!==t&&w(t,s)&&B("item","card")(s);return F(t)?!!t.isContentEditable&&
p(t).some(o):p(t).some(e)}function Fe(t){let o=M(t)??"text",e=Pe(t),r=ke(t)&&!e?om(t):"",n=Object.entries({checked:Ko(t)===
null?null:e0(t),selected:ag(t)?nv:M0(t),enabled:Ru(t),invalid:Iu(t),expanded:is(t),required:_u(t),read_only:Mu(t)});return{
role:o,name:D(t)||o==="image"?pt(t):I(t,"aria-label"),text:I(t,"aria-valuetext")||r||Wc(t),value:r?null:e,choices:Fc(t),
focused:ft()===t,is_draft:Qd(t),leads_here:Pu(t),is_belied:Sd(t)||Xh(t)||eg(t),date_order:qh(t),has_wordless_content:iv(
t)||$(t,"input")&&t.validity.badInput,...Object.fromEntries(n.map(([s,i])=>[s,i?.value??null])),basis:Object.fromEntries(
n.flatMap(([s,i])=>i?.basis?[[s,i.basis]]:[]))}}function Dr(t){let o=Ko(t);return o!==null?String(o):t.matches("select, \
[type=file]")?Fc(t).join(", "):String(Pe(t))}var av=16;function fg(t){let o=window===top?u(t,ot):null,e=o&&A(o);if(!o||!e?.matches(":hover")||o.matches(":hover"))return null;
let[r,n]=[c(e),c(o)];if(n.top-r.bottom<av||!It(r,n))return null;let s=[(Math.max(r.left,n.left)+Math.min(r.right,n.right))/
2,(r.bottom+n.top)/2];return w(e,Dt(s))?null:s}function f0(t){let o=So(t);if(!o)return null;let[e]=o,r=Fe(e);o.length>1&&(r.text=o.map(Wc).join(`
`));let n=qo(e,"item"),s=c(tt(e)),i=()=>st(e)&&Ks(s,e)||Rh(e)||Ch(e),l=!!r.value&&(Ic(e)||i())?Me:null;return{element:r,
painted:r.value===null?Oe(o):l,widget:Js(e),password:e.type==="password",native:wt(e)||e.localName==="option"?e.type??"o\
ption":null,hidden:re(e)!==e,has_double:!!kr(e),placeholder:I(e,"placeholder")||Hh(e),bounds:Jh(e),readonly:!!e.readOnly,
segments:Co(e).map((_,P)=>[rt(_),Ys(e)[P]]),date_parts:Xs(e)?.parts.map(([_,P])=>[rt(_),P])??[],options:Go(e).map(_=>[_.
label,!_.matches(":disabled")]),values:Go(e).map(_=>_.value),out_of_reach:s.height>0&&Gs(s,tt(e)),gap:fg(e),context:n?gt(
f(n)):""}}var co=q(t=>t.normalize("NFKC").toUpperCase().toLowerCase().replace(/[^\p{L}\p{N}]+/gu,"")),cv=t=>t.normalize("NFKC").replace(
/[\s\ufe0f]+/g,"");function jt(t){let o=t.split(/[^\p{L}\p{N}\p{M}]+/u).map(co).filter(Boolean),e=o.length?co:cv,r=e(t),
n=o.length?o:[r];return{hasWords(s){let i=e(s);return n.every(a=>i.includes(a))},isIn:s=>e(s).includes(r),is:s=>e(s)===r}}
var fv=kt(()=>{let t=new d;for(let o of ct()){if(!(bo(o)||o.localName==="slot")&&!N0(o)&&!Ze().has(o))continue;let r=o;for(;r&&
!t.has(r);r=A(r))t.add(r)}return t});function lv(t,o){let e=[...Zo(o)].filter(ro).map(r=>r.data);return t.isIn(e.join(""))&&
Jr(o)}function fo(t,o){let e=[],r=n=>{if(ye(n)||!fv().has(n)&&!t.hasWords(n.textContent))return!1;let s=n.localName!=="s\
elect"&&K(n).filter(r).length>0,i=(!s||lv(t,n))&&t.isIn(f(n));return i&&e.push(n),i||s};return o.forEach(r),e}var lg={subtree:!0,childList:!0,attributes:!0,characterData:!0,attributeOldValue:!0,characterDataOldValue:!0},ug=()=>{},
pg=[];function uv({type:t,target:o,attributeName:e,oldValue:r}){return t==="childList"?!0:r!==(W(o)?o.getAttribute(e??""):
o.nodeValue)}function dg(t){let o=t.filter(uv);o.length&&ug(o)}var oi=new MutationObserver(dg),pn=()=>dg(oi.takeRecords());
function ei(){oi.takeRecords()}function mg(t){ug=t,oi.observe(document,lg),dt(Element.prototype,"attachShadow",o=>{let e=o();
return e.mode==="closed"&&ou(e),oi.observe(e,lg),pg.push(new k(e)),e})}var Be=()=>pg.flatMap(t=>t.deref()??[]);var Br=kt(()=>[document.body,...Be().flatMap(e=>[...e.children]).filter(e=>e.checkVisibility())].flatMap(e=>(e?.innerText??
"").split(/[\n\t]/)).map(e=>e.trim()).filter(Boolean));function hg(t,o,e){let r=[];for(let n=400;n>0&&(o+=e)in t;n-=t[o].
length)r.push(t[o]);return e>0?r.join(`
`).slice(0,400):r.reverse().join(`
`).slice(-400)}function dn(t,o,e,r){let n=new d(o),s=[];for(let[i,a]of t.entries()){if(s.length===e)break;n.has(a)||!r(a)||
(n.add(a),s.push([hg(t,i,-1),a,hg(t,i,1)]))}return s}var $c=()=>[document,...Be()].flatMap(t=>nt(t,`[aria-invalid], :use\
r-invalid, ${Wt.invalid}`)).filter(ku);function gg(){let t=ft();H.lines=yt(Br),H.before=new d(H.lines),H.invalid=new d(yt(
$c)),H.hash=location.hash,H.typedIn=t?.matches("input, textarea")?t:null}function ri(t){if(H.settled=!0,!H.before||!H.changes.
has("dom"))return[document.title,[],[],!1];let[o,e]=[H.lines,Br()],r=a=>a.length<5e3,[n,s]=[dn(e,o,t,r),dn(o,e,t,r)],i=!n.
length&&!s.length&&o.length===e.length&&o.some((a,l)=>a!==e[l]);return[document.title,n,s,i]}function bg(t){let o=jt(t);
return dn(H.lines,Br(),40,e=>o.isIn(e))}function ni(t){let o=ft(),e=t?[o?.selectionStart,o?.selectionEnd,String(getSelection()).
length,getSelection()?.focusOffset]:[];return{byKey:t,focused:o,place:[_t.scrollX(),_t.scrollY(),...e].join()}}function Og(t){
let o=ni(t.byKey);return o.place!==t.place||t.byKey&&o.focused!==t.focused}var wg=()=>nt(document,"img, canvas, video, e\
mbed, iframe, [style*='url(']").some(t=>u(t,o=>H.rewritten.has(o))),xg=t=>wg()||dn(Br(),H.lines,1,o=>t.some(e=>o.includes(
e))).length>0;function yg(){return dn(Br(),H.lines,1,o=>!/\b(no|0)\b/i.test(o)&&!np.test(o)).length>0||wg()}var mv=/\d|^[:«_]|[=+/]|[a-z][A-Z]{2}|[b-df-hj-np-tv-xz]{6}/,hv=/^[:«_]r/,gv=/^[a-z_-]{1,20}$/i,oe=q(t=>{if(D(t)||!t.firstElementChild||
t.localName==="form")return[];let o=nt(t,"input[type=radio], [role=radio]");return new d(o.map(e=>I(e,"name"))).size===1?
o:[]});function Gc(t){let o=I(t,"href");if(!$(t,"a")||/^(#!?|javascript:.*|)$/i.test(o)||!/^https?:/.test(t.protocol))return"";
let e=[...new T(t.href).searchParams].map(([n,s])=>`/?${n}=/${gv.test(s)?s:"*"}`),r=o.startsWith("#")?"":t.pathname+e.join(
"");return t.origin===location.origin?r+t.hash:r.length>1?`elsewhere:${r}`:""}var bv=t=>wt(t)&&t.name&&(t.type==="hidden"||
!y(t));function Ov(t){if(t.hasAttribute("name"))return I(t,"name");if(oe(t).length)return I(oe(t)[0],"name");if(!F(t)&&!t.
matches("[aria-haspopup=listbox]"))return"";let o=[t.previousElementSibling,t.nextElementSibling].filter(W).filter(bv),e=o.
length===1?I(o[0],"name"):"";return/csrf|token/i.test(e)?"":e}var mn=t=>t.replace(/(?<=.)[-_]/g,"").toLowerCase(),Uc=(t,o)=>o.
test(t)?"":t,vo=q(t=>{let o=wv(t);return o?{...Vc(o),...Vc(t)}:Vc(t)});function wv(t){let o=Xr(t);return o&&D(t)&&p(o).filter(
D).length===1?o:null}function Vc(t){if(!t.attributes.length&&!oe(t).length)return{};let o=t.matches("button, input[type=\
checkbox], input[type=radio]")&&t.value!=="on",e={testid:zr.map(r=>I(t,r)).find(Boolean)??"",id:Uc(I(t,"id"),mv),name:Uc(
Ov(t),hv),value:o?I(t,"value"):"",href:Gc(t),autocomplete:Uc(I(t,"autocomplete"),/^(on|off|no\w*|false)$/)};return Object.
fromEntries(Object.entries(e).filter(([,r])=>r&&r.length<=200))}function lr(t){let o=M(t);return oe(t).length?"radios":o===
"button"?t.form&&/^(submit|image)$/.test(t.type??"")?"submit":"button":o==="editor"||t.localName==="textarea"?"textarea":
o==="field"&&$(t,"input")?t.type:o==="switch"?"checkbox":o??""}var Sg=new h,si=new h,we=null,Eg=t=>t.toLowerCase().replace(/[^\p{L}1-9]/gu,"");function xv(t,o){let e=/^\D*(\d+)[.,](\d\d)\D*$/.
exec(o);return/^[1-9]\d*$/.test(t)&&!!e&&Number(e[1]+e[2])===Number(t)}function jc(){let t=we?.field.value??"";we&&(we.old&&
t===we.old||xv(we.typed,t))&&si.set(we.field,t),we=null}function Tg(t){return we?.field===t&&jc(),si.has(t)&&si.get(t)===
t.value}function vg(){ut(["focus","change","blur"],t=>{let[o]=t.composedPath();if(!W(o)||!o.matches("input, textarea")||
ke(o))return;let[e,r]=[Sg.get(o),o.value??""];t.type==="focus"?Sg.set(o,r):e!==void 0&&Eg(e)!==Eg(r)&&we?.field!==o&&(jc(),
we={field:o,old:e,typed:r})}),ut(["click","keydown","input"],t=>{let[o]=t.composedPath();t.isTrusted&&jc(),t.type==="inp\
ut"&&t.isTrusted&&W(o)&&si.delete(o)})}var We=new g;function ii([t,o]){let e=et(t);if(H.filled=!0,e&&We.set(e,{step:o,held:Dr(e),marks:$o(vo(e))}),We.size>100){
let[r]=We.keys();We.delete(r)}return!!e}function Sv(t,o){if(t.isConnected)return t;if(o==="{}")return null;let e=ct().filter(
r=>F(r)&&$o(vo(r))===o);return e.length===1?e[0]:null}function Ag(t,{held:o,marks:e}){let r=Sv(t,e);return!r||!G(r)||Dr(
r)===o?!1:!st(r)||!Dr(r).trim()||Dr(r)===r.defaultValue}var qc=()=>[...We].filter(t=>Ag(...t)).map(([,{step:t}])=>t),Ev=()=>[
...We].filter(([t,{held:o}])=>Tg(t)&&t.value!==o).map(([,{step:t}])=>t);function Cg(){if(!(!H.lost||H.filled))for(let[t,
o]of We)!H.lost.includes(o.step)&&(!t.isConnected||Ag(t,o))&&We.delete(t)}function Lg(){ut(["click","keydown"],t=>{let o=t.
type==="click"||"key"in t&&t.key==="Enter";!t.isTrusted||!o||!We.size||(H.lost??=yt(qc),H.reverted=Ev())})}var Rg=7,Tv=8,vv=9,Av=2,Kc=1.15,Cv=40,kg=80,Lv=.2,zc="legend, caption, summary, figcaption";function lo(t){if(Ot(t)){let r=t.
localName.match(/^h(\d)$/)?.[1];return Number(r??(I(t,"aria-level")||Av))}if(t.matches(zc)||X(t,Y.heading))return Rg;let o=m(
t);return(Number(o.fontWeight)>=Os||parseFloat(o.fontSize)>Kc*parseFloat(m(document.body).fontSize))&&Nt(t)===f(t)&&!u(t,
D)?Tv:0}var ai=t=>u(t,o=>Ot(o)||o.matches(zc))??(lo(t)?t:null);function fe(t){let o=p(t).slice(0,Cv).find(r=>Q(r)&&y(r));
if(!o)return null;let e=u(o,r=>Ot(r)||r===t);return e&&Ot(e)?e:lo(o)?o:null}var Rv=B("section","form","dialog","card","i\
tem","sidebar","menu"),ci=t=>Rv(t)||t===document.body||t.localName==="main",kv=t=>ht(t,1).map(c).every(o=>o.height>0&&o.
height<kg&&J(o,c(t))),Nv=(t,o)=>Io(m(t))&&c(t).bottom-c(o).bottom>kg&&Oo(t);function Ng(t){let o=A(t);if(Ot(t)&&o?.localName===
"li"&&o.children.length===1&&!Q(o))return o;let e=t;for(let r=A(e);r&&!ci(r)&&!(!(r.localName==="header"||X(r,Y.headingBar))&&
(!kv(e)||Nv(r,e)));r=A(e))e=r;return e}function Iv(t,o){let[e,r,n]=[t,o,document.body].map(a=>parseFloat(m(a).fontSize)),
s=Number(m(t).fontWeight)>=Math.min(Os,Number(m(o).fontWeight)),i=e>Kc*n&&Math.max(e/r,r/e)<Kc;return!Ot(t)&&i&&s&&!/\d/.
test(f(t))}function Ig(t,o,e){let r=fe(t);if(!r||t.localName==="table")return!1;let n=lo(o)||vv;if(n<Rg){let i=(parseFloat(
m(r).fontSize)>=parseFloat(m(o).fontSize)||Io(m(t)))&&!Oo(t),a=t.previousElementSibling!==e&&(f(r)===f(t)?!!t.nextElementSibling:
i);return lo(r)<=n||a&&Iv(r,o)}return Ot(r)||Jt(r)===Jt(o)&&Jt(t)===Jt(e)}function _g(t){let[o,e]=Ho(t);if(e||ci(o)||p(o).
some(_v))return[];let r=Ng(o),n=ht(r,1).filter(W),s=n.findIndex(i=>Ig(i,t,r));return s<0?n:n.slice(0,s)}var _v=t=>F(t)||
B("table","list")(t);function fi(t){let o=u(t,D);if(!o||o.matches("summary, [aria-expanded]"))return o;let e=ht(o,1).find(
W);if(!bt(o)||!e||D(e)||ht(o,-1).length)return null;let[r,n]=[c(o),c(e)];return Math.abs(r.width-n.width)<Lv*r.width&&n.
top>=r.bottom-1&&f(o).startsWith(f(t))?o:null}function Mv(t,o){let e=p(t).find(D);return!!e&&Jt(e)===Jt(o)&&f(t).startsWith(
f(e))}function Pv(t){let o=t.hasAttribute("aria-expanded")?zt(t,I(t,"aria-controls")):null;return o&&y(o)&&!w(o,t)?o:null}
var Dv=(t,o)=>ci(t)||Ot(o)&&Io(m(t))&&Oo(t);function Ho(t){let o=A(u(t,zc));if(o)return[o];let e=fi(t),r=u(t,Ot)??t,n=Ng(
e&&w(e,r)?e:r),s=e&&Pv(e);if(s&&!w(n,s))return[n,s];let i=A(n);if(!i)return[n];let a=at=>Ig(at,r,n)||!!e&&Jt(at)===Jt(n)&&
Mv(at,e),[l,_]=[ht(n,-1),ht(n,1).filter(W)],P=_.findIndex(at=>a(at)||at.localName==="footer"&&!ci(i));if(P<0&&!l.filter(
W).some(a)&&i!==document.body&&(Dv(i,r)||!l.some(Yt)))return[i];let z=P<0?_:_.slice(0,P);return[n,...z.filter(at=>i!==document.
body||at.localName!=="footer")]}var zo=[],He=new d,Dg=()=>zo.map(({element:t,...o})=>({...o,is_still_in_frame:window!==top&&t.isConnected&&Nt(t)===o.text})),
Fg=()=>zo.length>0&&He.size>0;function Bg(){zo.length=0}function Wv(){let t=frameElement?.getBoundingClientRect();return!frameElement||
!t?!1:!(t.right>0&&t.bottom>0&&t.left<parent.innerWidth&&t.width>1&&t.height>1)||!frameElement.checkVisibility({opacityProperty:!0,
visibilityProperty:!0})}function Xc(t){if(document.readyState==="loading")return;let o=!He.size;for(let e of t){if(He.size>=
30)break;He.add(W(e)?e:e.parentElement)}o&&He.size&&Tt.requestAnimationFrame(li)}function li(){let t=[...He].filter(W).filter(
o=>o.isConnected&&o.textContent.length<=400);He.clear(),Wv()||yt(()=>t.forEach(qv))}var Hv=t=>t.playState==="running"&&t.
effect?.getComputedTiming().endTime!==1/0;function Mg(t){!U(t).flatMap(e=>e.getAnimations({subtree:e===t})).some(Hv)||!t.
textContent.trim()||(He.size||Tt.requestAnimationFrame(li),He.add(t))}var Wg=t=>(t.innerText??f(t)).split(/[\n\t]/).every(
o=>!o.trim()||H.before?.has(o.trim())),$v=t=>!f(t).includes(`
`)&&!lo(t)&&!u(t,"tr, li, a, button")&&Wo(t).length===1;function Uv(t,o){let e=U(t).filter(n=>o.contains(n));if(t.contains(
o)||e.some(ot)||Yc(t))return!1;let r=n=>!!f(n)&&Wg(n);return e.some(n=>n.localName==="li")||Wo(t).some(r)}function Vv(t){
if(p(t).some(F)||u(t,"tr"))return null;let o=u(t,Et)??p(t).find(Et);return o?Uv(t,o)?null:Et(o):ot(t)||$v(t)||me(t)?"tex\
t":null}function Gv(t){let o=e=>e.replace(/\d+/g,"0");for(let e of zo)e.element!==t||e.text===Nt(t)||(e.replaced||=e.role===
"text"&&!ot(t)||o(e.text)===o(Nt(t)))}function jv(t){let o=qn(t)[1].trim();if(!(/\p{L} \p{L}/u.test(o)&&Ut(b(t,"::after").
color).some(Yr))||!p(t).some(F)||zo.some(n=>n.text===o))return;let r={is_progress:!1,is_error:!0,is_alarm:!0,is_bad_news:!0,
replaced:!1};zo.length<20&&zo.push({element:t,text:o,painted:null,role:"text",...r})}function qv(t){if(!f(t))return Mg(t);
if(jv(t),Wg(t))return Gv(t);let o=Vv(t);if(!o)return;let e=Oe([t]);if(e!==null&&Mg(t),e!==null&&!it(e))return;let r=zo.find(
n=>n.text===Nt(t)&&!n.replaced);r?r.painted&&(e??r.text).length>=r.painted.length&&(r.painted=e):Jv(t,o,e)}var Yc=t=>!!u(
t,Zr)||p(t).some(Zr),Kv=t=>me(t)||[tr,sp].some(o=>o.test(f(t)))&&!tp.test(f(t)),zv=t=>t.matches("progress, [role=progres\
sbar], [aria-busy=true]")||X(t,Y.spinner);function Xv(t,o){return Yc(t)||tr.test(f(t))?!1:o!=="alert"&&es.test(f(t))||p(
t).some(zv)}function Yv(t,o){if(!o.isConnected||t.contains(o)||!to(c(t),c(o)))return!1;let e=Oe([o]);return e!==null&&!it(
e)}function Jv(t,o,e){let r=p(t).some(_=>X(_,Y.goodNews)),n=Yc(t)||tr.test(f(t))||me(t),s=n||o==="alert"&&!r,i=_=>_.element===
t||Yv(t,_.element)||s&&!_.text.includes(f(t));for(let _ of zo)_.replaced||=!_.is_progress&&i(_);let a=Xv(t,o);if(zo.push(
{element:t,text:Nt(t),painted:e,role:o,is_progress:a,is_error:n,is_alarm:Kv(t),is_bad_news:s,replaced:!1}),zo.length<=20)
return;let l=zo.findIndex(_=>_.replaced);zo.splice(Math.max(l,0),1)}function Hg(){Je("DOMContentLoaded",()=>{Xc(nt(document,
`[role=alert], [role=status], [aria-live], ${Wt.message}`))})}var $e={timer:1,message:1,frame:.5,answer:.25,yield:.125},ur={action:null,depth:0},hn=null,gn=null,Jc=new h;function Xo(){
if(hn)return hn;let t=window.event?.target;if(t instanceof MessagePort&&gn)return gn;let o=t&&Jc.get(t);return o||(t instanceof
WebSocket||t instanceof EventSource?H.frames.length||H.loading?{action:H,depth:$e.message}:ur:{action:H,depth:0})}var go=(t=Xo())=>t.
action===H;function bn(t,o){Jc.set(t,o)}var $g=t=>Jc.get(t)??Xo();function Ug(){gn=Xo(),gn.action&&(gn.action.postedAt=O.
now())}function Wr(t){pn();let o={...t};hn=o;let e=12,r=()=>{if(hn===o){if(e>0){e--,Tt.queueMicrotask(r);return}pn(),hn=
null}};Tt.queueMicrotask(r)}function Yo(t,o=Xo()){go(o)&&(H.changes.add(t),H.activity++,H.busyAt=O.now())}var Hr=()=>window.
event?.type??"",On=()=>/^(mouse|pointer)(over|out|enter|leave|move)$/.test(Hr());var ui=null,pr=null;function Gg(){let t=pr&&(pr.event.defaultPrevented?pr.given:pr.selected||null),o=ui??t;return[ui,pr]=
[null,null],o}function Qv(){let t=ft();return!t||!($(t,"input")||$(t,"textarea"))?String(getSelection()??""):t.type==="p\
assword"?"":t.value.slice(t.selectionStart??0,t.selectionEnd??void 0)}function Vg(t,o){return Yo("view"),t.then(async()=>{
ui=await o()})}async function tA([t]){return t?.types.includes("text/plain")?(await t.getType("text/plain")).text():""}function jg(){
let t=window.Clipboard?.prototype;dt(t,"writeText",(o,[e])=>Vg(o(),()=>String(e))),dt(t,"write",(o,[e])=>Vg(o(),()=>tA(e))),
dt(DataTransfer.prototype,"setData",(o,[e,r])=>(pr?.event.eventPhase&&/^text(\/plain)?$/i.test(e)&&(pr.given=String(r)),
o())),ut(["copy","cut"],o=>{o.isTrusted&&([ui,pr]=[null,{event:o,selected:Qv(),given:null}])})}var pi=null,qg=!1,Ue=()=>!!pi;function Kg(t){return pi=t,qg}function zg(t){return pi?(H.loading||!go())&&pi.some(e=>e===
"*"||e===t.url.split("?")[0]):!0}function Xg(){qg||=H.loading}var di=/\b(?:[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|(?=\d*[a-f])[\da-f]{16,})\b/g,l0=[],wn=[],Zc=new h;function Qc(t){
if(typeof t=="string")return t.length>5e4?"":t;let o=t instanceof ArrayBuffer?new Uint8Array(t):t;return!ArrayBuffer.isView(
o)||o.byteLength>5e4?"":[...new Uint8Array(o.buffer,o.byteOffset,o.byteLength)].map(e=>String.fromCharCode(e)).join("")}
var Zg=t=>({shape:(t.replace(di,"").match(/[a-z]{2,}/gi)??[]).join(" "),ids:t.match(di)??[]});function Qg(t,o){if(H.loading)
return;let[e,r]=[Zg(Qc(o)),Zc.get(t)??new g];Zc.set(t,r);for(let n of e.ids)!r.has(n)&&!t.url.includes(n)&&r.set(n,e);for(let n of[
...r.keys()].slice(0,-200))r.delete(n)}function tb(t,o){let e=Zc.get(t);if(!e?.size||Ue()||l0.length>=200)return;let r=Qc(
o),n=new d(r.match(di)),[,s]=[...e].findLast(([i])=>n.has(i))??[];s&&l0.push({...s,text:r,is_binary:typeof o!="string"})}
function ob(t){wn=t}function eb(t,o){let{shape:e,ids:r}=Zg(Qc(o)),n=wn.find(i=>i.shape===e&&i.ids.length===r.length)?.ids,
s=wn.filter(i=>i.ids.join()===n?.join());wn=wn.filter(i=>!s.includes(i));for(let i of s){let a=i.text.replace(di,_=>r[i.
ids.indexOf(_)]??_),l=new Uint8Array(i.is_binary?[...a].map(_=>_.charCodeAt(0)):[]);Tt.setTimeout(()=>t.dispatchEvent(new MessageEvent(
"message",{data:i.is_binary?l.buffer:a})),0)}}var rA=/[\p{L}\p{N}]+/gu,nA=/\\(?:u([\da-f]{4})|.)/gi,sA=/\S*\d\S*/g,$r=new d,rb=t=>t.toLowerCase().match(rA)??[];function of(t){
let o=t.replace(nA,(e,r)=>r?String.fromCharCode(parseInt(r,16)):" ");for(let e of rb(o))$r.delete(e),$r.add(e);for(let e of $r){
if($r.size<=2e4)break;$r.delete(e)}}function iA(t){typeof t=="string"?of(t.slice(0,5e4)):t instanceof Blob?t.slice(0,5e4).
text().then(of,String):of(new TextDecoder().decode(t.slice(0,5e4)))}function nb(){let t=new x,o=[WebSocket,EventSource];
Im(MessageEvent.prototype,"data",(e,r)=>{t.has(e)||!o.some(n=>e.target instanceof n)||(t.add(e),iA(r),e.target instanceof
WebSocket&&tb(e.target,r))})}var mi=t=>t.replace(sA,"#").replace(/\s+/g," ").trim();function*sb(t){for(let o of[document,
...Be()]){let e=document.createTreeWalker(o,NodeFilter.SHOW_TEXT);for(let r=e.nextNode();r;r=e.nextNode()){let n=r.nodeValue??
"";!r.parentElement||ye(r.parentElement)||t(n)&&r.parentElement.checkVisibility({visibilityProperty:!0})&&(yield mi(n))}}}
function aA(t){let o=rb(t);return o.length>0&&2*o.filter(e=>$r.has(e)).length>=o.length}function ib(){let t=[];for(let o of $r.
size?sb(aA):[])if(t.push(o)>=200)break;return t}function ab(t){let o=new d(t);return[...sb(e=>o.has(mi(e)))]}var rf=[],cb=()=>rf.splice(0);function xn(t){H.left.size<100&&H.left.add(t)}function fb(t){H.loading||(go()&&H.press&&(H.
handedOverAt=O.now()),xn(`a message to ${t}`))}function cA(){dt(Navigator.prototype,"sendBeacon",(t,[o])=>(xn(`a beacon \
to ${o}`),Ue()?!0:t()))}function fA(){Is("WebSocket",t=>{let o=t();return rf.length<100&&rf.push(o.url),o}),dt(WebSocket.
prototype,"send",(t,o,e)=>{go()?H.frames.length<100&&(H.frames.push(e.url),H.busyAt=O.now()):xn(`a WebSocket frame to ${e.
url}`),zg(e)?(t(),Qg(e,o[0])):(Xg(),eb(e,o[0]))})}function lA(){Is("EventSource",(t,o)=>{if(H.loading)return t();let e=Xo();
xn(`an event stream from ${o[0]}`),Ue()&&(o[0]="data:,");let r=t();return bn(r,e),r})}var hi=t=>o=>{fb(t),o()};function uA(){
dt(window.Worker?.prototype,"postMessage",hi("a worker")),dt(window.ServiceWorker?.prototype,"postMessage",hi("a service\
 worker")),dt(window.BroadcastChannel?.prototype,"postMessage",hi("other tabs and workers")),dt(window.RTCDataChannel?.prototype,
"send",hi("a peer")),ut(["message"],t=>{t.source!==window&&xn("a message to a frame")})}function pA(){let t=new h,o=new x;
Is("MessageChannel",e=>{let r=e();return t.set(r.port1,r.port2).set(r.port2,r.port1),r}),dt(MessagePort.prototype,"start",
(e,r,n)=>{o.add(n),e()}),_s(MessagePort.prototype,"onmessage",e=>o.add(e)),dt(MessagePort.prototype,"postMessage",(e,r,n)=>{
let s=t.get(n);(!s||!o.has(s))&&fb("a worker or a frame"),Ug(),e()})}function lb(){cA(),fA(),lA(),nb(),uA(),pA()}var u0=[],nf=[];function pb(t){nf=t}function ub(t){if(H.loading||!go())return t;if(!Ue())return u0.length<500&&u0.push(t),
t;let o=nf.findIndex(e=>e.length===t.length&&e.includes("-")===t.includes("-"));return o<0?t:nf.splice(o,1)[0]}function db(){
dt(window.Crypto?.prototype,"randomUUID",t=>ub(t())),dt(window.Crypto?.prototype,"getRandomValues",t=>{let o=t();if(!o.byteLength||
o.byteLength>64)return o;let e=new Uint8Array(o.buffer,o.byteOffset,o.byteLength),r=ub([...e].map(n=>n.toString(16).padStart(
2,"0")).join(""));return e.forEach((n,s)=>e[s]=parseInt(r.slice(2*s,2*s+2),16)),o})}function bA(t){let o=2166136261;for(let e=0;e<t.length;e++)o=Math.imul(o^t.charCodeAt(e),16777619);return o>>>0}function mb(){
let t=new d(Br().map(o=>bA(mi(o.slice(0,100)))));return[...Uint32Array.from(t).sort().subarray(0,200)]}var wA=`input:not([type=hidden], [type=submit], [type=button]), select, textarea,
  [contenteditable=true], [contenteditable=''], [aria-checked]`,xA=`dialog[open], [role=dialog], [role=alertdialog], [ar\
ia-modal=true], ${Wt.modal}`,bb=!1,sf=null,hb=null,dr=null,gb=0;function Ob(){if(window!==top)return null;try{return[Object.
fromEntries(Object.entries(localStorage)),Object.fromEntries(Object.entries(sessionStorage))]}catch{return null}}function yA(){
try{return document.cookie}catch{return""}}function wb(){Tt.queueMicrotask(()=>{let t=Ob();sf=t&&{url:location.href,cookie:document.
cookie,storages:t}}),dt(window.IDBFactory?.prototype,"open",t=>(bb=!0,t()))}var xb=t=>[document,...Be().filter(o=>o.host.
isConnected)].flatMap(o=>nt(o,t)),SA=t=>t.labels?.[0]?.textContent.trim()||I(t,"aria-label")||I(t,"placeholder")||I(t,"n\
ame"),EA=()=>xb(wA).filter(t=>t.checkVisibility()||t.labels?.[0]?.checkVisibility()).slice(0,500).map(t=>[SA(t),Dr(t),t.
type==="password"]);function TA(){let t=xb(xA).filter(e=>e.checkVisibility({visibilityProperty:!0}));return(!t.length&&G0()?
Do():t).map(e=>I(e,"aria-label")||gt((e.innerText??"").trim()))}function gi(t){dr&&t===dr.name&&(sf=null,hb=dr.storages,
u0.splice(0,dr.draws),l0.splice(0,dr.replies));let o=Ob();return dr={name:`${Re}:${gb}`,storages:$o(o),draws:u0.length,replies:l0.
length},gb++,{name:dr.name,beginning:sf,storages:dr.storages===hb?null:o,cookie:yA(),uses_database:bb,dialogs:TA(),fields:EA(),
pushed:ib(),lines:mb(),givens:{draws:[...u0],replies:[...l0]}}}function yb({draws:t,replies:o}){return pb(t??[]),ob(o??[]),
!0}var Sb=[],Eb=[],Tb=[],vb=[],Ab=()=>({background:Sb.splice(0),caused:vb.splice(0),timed:Eb.splice(0),earlier:Tb.splice(0)});
function Cb(t,o,e){let r=e.action&&!go(e),n=[!e.action&&Sb,e.action&&vb,e.action&&e.timed&&Eb,r&&Tb];for(let s of n)!s||
s.length>=200||!T.canParse(o,document.baseURI)||s.push([String(t).toUpperCase(),new T(o,document.baseURI).href.split("#")[0]])}
function Lb(t,o){let r=o.action&&o.depth<7?{action:o.action,depth:o.depth+$e.answer,timed:o.timed}:ur;return t.then(n=>(n instanceof
L&&bn(n,r),Wr(r),n),n=>(Wr(r),S.reject(n)))}var{arrayBuffer:CA,clone:LA}=L.prototype;function RA(t){let{headers:o}=t;return(o.
has("content-length")||/json|html/.test(o.get("content-type")??""))&&CA.call(LA.call(t)).catch(()=>{}),t}function kA(t,[
o,e]){let r=/^(pagehide|unload|beforeunload|visibilitychange)$/.test(Hr());if(Ue()&&r)return new S(()=>{});let n=Xo(),s=o,
i=e?.method??s?.method??"GET";return Cb(i,s?.url??String(o),n),Lb(/^(get|head)$/i.test(i)?t():t().then(RA),n)}function NA(t,o,e){
let r=$g(e);r.action&&r.action.reading++;let n=t().finally(()=>{r.action&&(r.action.reading--,r.action.activity++)});return Lb(
n,r)}function Rb(){dt(window,"fetch",kA);for(let t of["json","text","blob","arrayBuffer"])dt(L.prototype,t,NA);dt(XMLHttpRequest.
prototype,"open",(t,[o,e],r)=>(bn(r,Xo()),Cb(o,String(e),Xo()),t()))}var MA=20,Ur=new g,p0=new g;function Ib(t){for(let[o,e]of[...p0].sort(([,r],[,n])=>r.due-n.due)){e.due-=t;let r=e.due-O.
now();if(e.repeats&&r>0)continue;e.repeats||Tt.clearTimeout(o),Ur.has(o)&&Ur.set(o,e.due),Tt.clearTimeout(e.standIn);let n=r>
0?null:{action:H,depth:$e.timer};e.standIn=Tt.setTimeout(()=>e.fire(n),Math.max(r,0))}}function _b(){return Ur.size?([...Ur.
values()].reduce((o,e)=>Math.min(o,e))-O.now())/1e3:null}function PA(t,o){let e=Xo(),r=o>20,n=e.depth+(r?$e.timer:$e.yield),
s=r&&e.callback===t&&e.delay===o;return!go(e)||n>3.5||s||On()?ur:{action:H,depth:n,callback:t,delay:o,timed:e.timed||r}}
var DA=t=>t<1e3||t===1e3&&!H.loading;function FA(t){dt(t,"setTimeout",(o,e)=>{let[r,n]=[e[0],Number(e[1])||0];if(typeof r!=
"function")return o();let s=PA(r,n);H.readsTooltips&&On()&&n<=1500&&(e[1]=0);let i=l=>{s.action?.timers.delete(a)&&s.action.
activity++,Ur.delete(a),p0.delete(a),Wr(l??s),r.apply(window,e.slice(2))};e[0]=()=>i(null);let a=o();return p0.set(a,{due:O.
now()+n,fire:i,repeats:!1}),s.action&&(Ur.set(a,O.now()+n),s.action.timers.set(a,DA(n))),a})}function BA(t){dt(t,"setInt\
erval",(o,e)=>{let r=e[0];if(typeof r!="function")return o();let n=go()&&!H.loading?{action:H,depth:$e.timer,timed:!0}:ur,
s=Number(e[1])||0,i=s<=MA?O.now()+1e3:0,a={due:O.now()+s,repeats:!0,fire(_){a.due=O.now()+s,Wr(_??n),O.now()>i&&(n.action?.
timers.delete(l),n=ur),r.apply(window,e.slice(2))}};e[0]=()=>a.fire(null);let l=o();return p0.set(l,a),n.action?.timers.
set(l,i>0),l})}function WA(){dt(window,"requestAnimationFrame",(t,o)=>{let e=o[0];if(typeof e!="function")return t();let r=Xo(),
s=go(r)&&r.depth<=3.5?{action:H,depth:r.depth+$e.frame,timed:r.timed}:ur;return s.action&&(s.action.awaitsFrame=!0),o[0]=
i=>(s.action&&(s.action.awaitsFrame=!1),Wr(s),e(i)),t()})}function kb(t,[o=0]){H.timers.delete(o),Ur.delete(o),Tt.clearTimeout(
p0.get(Number(o))?.standIn),p0.delete(Number(o)),t()}function Mb(){FA(window),BA(window),WA(),dt(window,"clearTimeout",kb),
dt(window,"clearInterval",kb)}var HA="ul, ol, menu, nav, [role=menu], [class*=menu], [class*=dropdown]",$A="a[href]:not([href^='#'], [href^='javascrip\
t:']), :is(button, input, [role=button]):not([aria-haspopup])",bi=null,Pb=t=>p(t).some(o=>(o.localName==="a"||B("button",
"menu item")(o))&&y(o)),UA=t=>!ot(t)&&!!t.previousElementSibling&&J(c(t),c(t.previousElementSibling)),VA=t=>t.matches("[\
class*=dropdown] > [tabindex]:first-child:not(a, button, input)")&&t.parentElement?.childElementCount===2;function Db(t){
let o=et(t),e=o&&(!o.matches($A)||VA(o))?o.nextElementSibling:null;bi=e?.matches(HA)&&!yt(()=>Pb(e))?e:null}var Fb=()=>yt(
()=>!!bi&&Pb(bi)&&!UA(bi));var zA=t=>t.frames.length>0&&O.now()-t.busyAt<600||O.now()-t.handedOverAt<300,XA=(t,o)=>t.activity!==o||[...t.timers.values()].
includes(!0)||zA(t)||document.readyState!=="complete";function YA(t){let o={leaving:t.leaving,frames:t.frames.slice(t.framesTold),
left:[...t.left],errors:t.errors.splice(0),sockets:cb(),copied:Gg(),...Ab()};return t.leaving=!1,t.framesTold=t.frames.length,
t.activityTold=t.activity,t.left.clear(),o}function cf(t,o){return(t.view&&Og(t.view)||Fb())&&t.changes.add("view"),{document:Re,
reacting:XA(t,o),busy:nt(document,"[aria-busy=true]").some(e=>e.checkVisibility({opacityProperty:!0,visibilityProperty:!0})),
timer_pending:t.timers.size>0&&!t.loading,timer_due:_b(),lost:t.lost??[],reverted:t.reverted,reading:t.reading>0,changes:t.
loading?[]:[...t.changes],reception:t.press&&!t.changes.size?Bm(t.press):null,notices:Dg(),blocked:t.blocked,...YA(t)}}function Oi({
readying:t,pressing:o}){fc(),Em(o),pn();let e=cf(H,H.activity);Cg(),km(),gg(),Db(o),Bg();let r=nt(document,"input[type=p\
assword]").some(n=>n.checkVisibility());return{...e,has_password:r,ready:t&&Sm(t)}}var JA=()=>new S(t=>Tt.setTimeout(t,0)),
yn;function ZA(){if(yn===void 0)return!1;let t=H.loading&&yn===H.activity;return yn=null,t}var QA=()=>new S(t=>{let o=!1;
Tt.requestAnimationFrame(()=>{o=!0,yn===void 0&&document.readyState==="complete"&&(yn=H.activity),Tt.setTimeout(t,0)}),Tt.
setTimeout(()=>{o||li(),t()},50)}),t3=t=>t.awaitsFrame||Fg()||O.now()-t.postedAt<17;async function wi({whole_frame:t,afterwards:o}){
if(window!==top)return{...cf(H,H.activityTold),unpressed:on};let e=fc(),[r,n]=[H,H.activity];o&&(r.settled=!1);let s=!ZA()&&
t;s||await JA(),(s||t3(r))&&await QA();let i={...cf(r,n),missed:e,unpressed:on},a=!(i.reacting||i.leaving||i.reading||e);
return o&&a?{...i,aftermath:yt(()=>o3(o))}:i}function o3({most:t,filled:o,scene_taken:e}){let r=o&&f0(o[0]);return o&&r&&
ii(o),{control:r,ending:ri(t),scene:gi(e)}}var e3=4,r3=4,n3=.5,s3=.9,i3=["height","min-height","padding-top","padding-bottom"],Bb=t=>t.hasAttribute("style")&&i3.some(
o=>t.style.getPropertyValue(o).endsWith("px")),Wb=t=>(Q(t)||t.matches("img, svg, canvas, iframe, input"))&&y(t),a3=t=>[t,
t.firstElementChild].some(o=>o&&Bb(o))&&t.checkVisibility()&&!p(t).some(Wb),xi=t=>({top:t.reduce((o,e)=>Math.min(o,e.top),
1/0),bottom:t.reduce((o,e)=>Math.max(o,e.bottom),-1/0)});function c3(t,o){let e=[];for(let{top:r,bottom:n}of t.toSorted(
(s,i)=>s.top-i.top)){let s=e.at(-1);s&&r-s.bottom<o?s.bottom=Math.max(s.bottom,n):e.push({top:r,bottom:n})}return e.reduce(
(r,n)=>n.bottom-n.top>r.bottom-r.top?n:r)}var f3=t=>!vt(t)&&m(t).overflowY!=="visible"&&No(t),yi=t=>u(t,f3)??document.scrollingElement;
function l3(t,o){let e=U(t,r3).filter(n=>n!==o&&w(o,n)),r=vt(o)?[]:e.flatMap(n=>K(A(n)??n));return[...e.filter(Bb),...[...K(
t),...r].filter(a3)]}function ff(t){let o=yi(t),e=o&&No(o)?l3(t,o):[],r=e.length?K(t).filter(St=>y(St)&&!$s(St)):[];if(!o||
!r.length)return null;let n=vt(o)?{top:0,bottom:_t.innerHeight()}:xi([c(o)]),s=s3*Math.min(...r.map(St=>c(St).height||1/0)),
i=c3(r.map(c),s),a=xi(e.map(c));if(i.top-a.top<s&&a.bottom-i.bottom<s)return{list:t,pane:o,view:n,drawn:i,above:!1,below:!1};
let l=new d(p(t)),_=p(o).filter(St=>!l.has(St)&&Wb(St)&&It(c(St),c(t))),P=St=>u(St,Jo=>/sticky|fixed/.test(m(Jo).position)&&
!w(Jo,t)),V=_.filter(St=>!P(St)).map(c),z=_.flatMap(St=>P(St)??[]).map(c),at=u3(a,z,o,n),lt=(St,Jo)=>Jo-St>=s&&!V.some(Pn=>Pn.
top>=St&&Pn.bottom<=Jo);return{list:t,pane:o,view:n,drawn:i,above:lt(at.top,i.top),below:lt(i.bottom,at.bottom)}}function u3(t,o,e,r){
let n=(r.top+r.bottom)/2,s=e.scrollHeight-e.clientHeight-e.scrollTop;return{top:Math.max(t.top,xi(o.filter(i=>i.bottom<n)).
bottom-e.scrollTop),bottom:Math.min(t.bottom,xi(o.filter(i=>i.top>n)).top+s)}}function p3(t){if(t.childElementCount<e3)return!1;
let[o,e]=K(t).slice(1);return!e||o.localName!==e.localName?!1:c(o).top!==c(e).top&&!u(t,B("editor","dropdown"))}var d3=({
view:t,drawn:o,above:e,below:r})=>(e||r)&&o.bottom-o.top>=n3*(t.bottom-t.top),m3=kt(()=>ct().filter(p3).flatMap(t=>ff(t)??
[]).filter(d3)),Si=t=>m3().filter(({list:o})=>no(t,o));var Hb=24,$b=t=>p(t).findLast(o=>B("row")(o)&&y(o)),h3=t=>/auto|scroll/.test(m(t).overflowX)&&Ee(t),g3=t=>Number(t.getAttribute(
"aria-colspan")??t.colSpan??1);function Ei(t){let o=Number(u(t,B("table"))?.getAttribute("aria-colcount")),e=o?$b(t):null,
r=e?ao(e):[];return r.flatMap(ae).reduce((s,i)=>s+g3(i),0)<o?r.map(s=>u(s,h3)).find(Boolean)??null:null}function Ub(t){let o=$b(
t),e=(o?ao(o):[]).flatMap(ae).map(c),r=c(t).left;for(let n of e.sort((s,i)=>s.left-i.left))n.left-r<=Hb&&(r=Math.max(r,n.
right));return c(t).left+t.clientWidth-r<=Hb}var vi=.8,Ti=new g;function Vb(t){for(let[o,e]of Ti)w(o,t)||o.scrollTo({top:e,behavior:"instant"});return Ti.clear(),!0}
var Sn={text:"",strides:1};function Gb(t){let o=ct().filter(pf);document.scrollingElement&&o.push(document.scrollingElement);
let e=t?"":document.body?.textContent??"";Sn.strides=e&&e===Sn.text?2*Sn.strides:1,Sn.text=e;let r=!1;for(let n of o){let s=n.
scrollTop;Ti.has(n)||Ti.set(n,s),n.scrollTo({top:t?0:s+n.clientHeight*vi*Sn.strides,behavior:"instant"}),r||=n.scrollTop!==
s}return r}var pf=t=>No(t)&&Zt(t)&&y(t),lf=t=>t.filter(pf).sort((o,e)=>e.clientWidth*e.clientHeight-o.clientWidth*o.clientHeight)[0];
function b3(){let t=document.scrollingElement,o=lf(ct().filter(e=>!vt(e)&&!Gt(e)));return o&&Fo()?o:t&&t.scrollHeight>t.
clientHeight+1&&!fn()?t:o??lf(ct())}var jb=t=>/hidden|clip/.test(m(t).overflowY)&&t.scrollHeight>2*t.clientHeight&&!U0(t),
O3=t=>t.clientHeight>so().bottom/2&&jb(t)&&y(t)&&!!t.textContent.trim(),Vr=null;function qb([t,o]){let e=et(t),r=e&&lf(p(
e));if(Vr=null,e&&!r&&o>0&&jb(e))return!1;let n=r??u(e,pf)??b3();if(!n)return o<0||!(Sh()||ct().some(O3));let[s,i]=[n.scrollTop,
n.scrollHeight];return n.scrollBy({top:n.clientHeight*vi*o,behavior:"instant"}),n.scrollTop!==s&&(Vr={pane:n,top:s,height:i}),
!0}var Kb=()=>!!Vr?.pane.isConnected&&Vr.pane.scrollTop===Vr.top&&Vr.pane.scrollHeight===Vr.height;function uf(t){let o=K(
t);return ao(o[Math.floor(o.length/2)])}function zb(t){let o=new g(Si(Po(t)??[]).map(r=>[r.pane,r])),e=({list:r,pane:n})=>{
let s=[...o.keys()].find(i=>uf(r).some(a=>yi(a)===i));return!!s&&s!==n};return[...o.values()].filter(r=>!e(r)).map(({list:r,
pane:n})=>({ref:rt(r),parts:uf(r).length,top:n.scrollTop,height:n.scrollHeight,view:n.clientHeight}))}function Xb([t,o]){
let e=et(t),r=e&&yi(e);return r?.scrollTo({top:o,behavior:"instant"}),!!r}function Yb(t){let o=ff(t);if(!o)return null;let{
pane:e,view:r,drawn:n,above:s,below:i}=o,a=r.top-e.scrollTop;return{parts:uf(t).length,top:s?n.top-a:null,bottom:i?n.bottom-
a:null}}function Jb(t){let o=Po(t)??[],e=o.flatMap(p).filter(n=>n.hasAttribute("aria-colcount"));return[...new d([...o,...e].
flatMap(n=>Ei(n)??[]))].map(n=>({ref:rt(n),left:n.scrollLeft,end:(n.scrollWidth-n.clientWidth)*(m(n).direction==="rtl"?-1:
1),view:n.clientWidth}))}function Zb([t,o]){let e=et(t);return e?.scrollTo({left:o,behavior:"instant"}),!!e}var w3=[.5,.7,.3,.1].flatMap(t=>[.5,.9].map(o=>[t,o])),x3=500,y3=3,df=8,S3=(t,o)=>U(t).filter(e=>!w(e,o)).some(e=>e.matches(
"button, svg")||X(e,Y.remove)||/^[×✕]$/.test(f(e))),E3=(t,o)=>ot(t)&&!t.firstChild&&A(t)===A(o)&&c(t).height<=y3*c(o).
height;function T3(t){let o=jo(t),e=t.localName==="select"&&o!==t?o:tt(t);e.scrollIntoView({block:"nearest",inline:"near\
est",behavior:"instant"});let{left:r,top:n,width:s,height:i}=e.getBoundingClientRect();for(let[a,l]of w3){let[_,P]=[r+s*
a,n+i*l],V=Dt([_,P]),z=[o,...V0(t)].some(St=>w(St,V));if(!V||!(z||E3(V,t))||S3(V,e)&&it(f(o)))continue;let at=u(e,St=>w(
St,V)&&St.getClientRects().length)??e,lt=at.getBoundingClientRect();return{surface:rt(at),point:[_-lt.left-at.clientLeft,
P-lt.top-at.clientTop]}}return{surface:rt(e),point:null}}function Qb(t){let o=jo(t),e=n=>n!==t&&(mt(n)||n.localName==="i\
mg")&&y(n)&&!f(n)&&!st(n),r=p(o).findLast(n=>e(n)&&!X(n,Y.remove));return{...T3(t),is_open:lm(t),button:r?rt(r):null}}function v3(t,o){
let e=s=>st(s)&&!s.readOnly&&!s.matches(":disabled"),r=ft();if(r&&e(r)&&no([jo(t),...o],r))return r;let n=o.flatMap(p).filter(
s=>e(s)&&y(s));return n.length===1?n[0]:void 0}var mf=t=>t?rt(t):null;function A3(t){let o=jo(t),e=Dt(At(c(o)));return!!u(
o,"[inert]")||!(w(o,e)||w(tt(t),e))}function C3(t){let o=oo(t);if(!o||!sc(t))return null;let e=Dt([c(o).left+df,c(o).top+
df]),r=c(o).left>0&&c(o).top>0,n=!!e&&w(o,e)&&!xo(e)&&!no(ie(t),e);return r&&n?[rt(o),df]:null}function t1(t){let o=ie(t),
e=o.flatMap(p),r=e.find(i=>i.matches("button, [role=button]")&&!u(i,se)&&y(i)&&Wu.test(pt(i))),n=e.filter(i=>i.matches("\
input")&&y(i)&&/^\d\d?$/.test(i.value??"")),s=e.find(i=>!i.firstElementChild&&/^[ap]m$/i.test(f(i)));return{ref:o.length?
ls(o):null,is_open:sc(t),is_modal:A3(t),margin:C3(t),lines:o.flatMap(i=>f(i).split(`
`)).slice(0,x3),search:mf(v3(t,o)),confirm:mf(r),calendar:ys(o),clock:n.map(rt),period:mf(s),is_pm:!!s&&/^p/i.test(f(s))}}
function L3(t){let o=p(t).find(e=>B("checkbox","radio")(e)&&G(e));return e0(t)??(o?e0(o):null)}var R3=t=>u(t,se)??xo(t)??
t;function o1([t,o]){let[e,r]=[et(t),et(o)];if(!e||!r)return null;let n=R3(r),s=L3(n),i=s??M0(n),a=!!n.id&&I(ft()??e,"ar\
ia-activedescendant")===n.id,l=!!i?.value&&[void 0,"aria","change"].includes(i.basis),_=!Ne(e)&&e.matches("[aria-haspopu\
p=menu], [aria-haspopup=true]");return{enabled:!xs(r,U(r).indexOf(n)+2),is_marked:l,is_chosen:l&&(!!s||!!u(n,"[aria-mult\
iselectable=true]")&&!a),is_command:!s&&(_||B("menu item","button","link")(n))}}var e1=t=>(t.localName==="select"||Ne(t))&&
!tn(t);function r1([t,o]){let e=et(t),r=e?ie(e):[],n=a=>No(a)&&m(a).overflowY!=="visible"&&f(a).includes(`
`),s=r.flatMap(p).findLast(n)??U(r[0]??null).find(a=>!w(a,e)&&n(a));if(!s)return!1;let i=s.scrollTop;return s.scrollTo({
top:o?0:i+s.clientHeight*vi,behavior:"instant"}),s.scrollTop!==i}var k3=3;function n1(t){let o=Uo(t).filter(e=>y(e)&&J(c(e),c(t)));return o.length>1&&o.filter(P0).length===1}function s1(t){
let o=A(t);if(!o||!f(t)||t.firstElementChild)return!1;let[e,r]=[m(t),m(o)];return!(e.color!==r.color||e.textDecorationLine!==
"none")&&!Xt(t)&&!X(t,Y.button)}function i1(t,o){return o==="button"?X(t,Y.button)||Xt(t)&&!n1(t):o==="tab"?U(t,k3).some(
e=>X(e,Y.tab))||n1(t):!1}var N3=8,I3=1e3,_3=3,M3=199,f1=/[\p{L}\p{N}]+/gu,P3=B("item","card");function D3(t){let o=p(t).flatMap(r=>r.form?I(r,"ar\
ia-describedby").split(" "):[]);return it(Z(t,r=>mt(r)||r.matches("label")||!!r.id&&o.includes(r.id)))}var a1=t=>p(t).some(
o=>st(o)||o.localName==="form"),F3=t=>t.classList.length>0&&[t.previousElementSibling,t.nextElementSibling].some(o=>o&&Jt(
o)===Jt(t)&&(y(o)||!a1(o)))&&!a1(t),mr=q(t=>{if(u(t,"nav, [role=navigation], [role=tablist]"))return null;for(let o of U(
A(t),N3)){if(o.localName==="main"||M(o)==="dialog")break;if(M(o)==="row"||(P3(o)||F3(o))&&o.textContent.length<I3&&D3(o))
return o}return null}),d0=q(t=>Z(t,o=>o.matches("label")||D(o)&&M(o)!=="link").split(`
`).filter(o=>o.length>=_3&&o.length<=M3)),hf=t=>t.replace(/[.*+?^${}()|[\]\\]/g,"\\$&");function Ai(t,o){let e=o.filter(
n=>n!==t).sort((n,s)=>s.length-n.length);if(!e.length)return t;let r=`(?<![\\p{L}\\p{N}])(${e.map(hf).join("|")})(?![\\p{\
L}\\p{N}])`;return t.replace(new RegExp(r,"giu"),"*")}var c1=t=>t.toLowerCase().match(f1)??[];function l1(t,o,e){let r=new d(
d0(o).flatMap(c1));for(let s of c1(e))r.delete(s);let n=s=>r.has(s.toLowerCase())||/\d/.test(s)?"*":s;return Object.fromEntries(
Object.entries(t).map(([s,i])=>[s,i.replace(f1,n)]))}var bf=!1,Li=[],gf=null,Ci=null,u1=()=>Ci?.isConnected&&Ci.matches(":disabled")?Ci:null,p1=t=>gf===null||f(t)===gf,m0=null;
function d1(t){let o=m0,e=t();return m0=o,e}function m1(){let t=m0&&!m0.defaultPrevented?ft():null;return t?.matches(":u\
ser-invalid")&&!t.form?.noValidate?t:null}function h1(){ut(["invalid"],t=>{m0??=t}),ut(["pointerdown","keydown"],t=>{bf||=
t.isTrusted,m0=null}),ut(["pointerdown"],t=>{let o=t.composedPath().filter(W),e=o.find(n=>n.matches("a, button, input, [\
role=button]"));Ci=e??null,gf=e?yt(()=>f(e)):null;let r=o.find(n=>n.matches("tr, li, article, [role=row], [role=listitem\
]"));r&&!r.closest("[role=menu]")&&(Li=yt(()=>d0(r)))})}var Of=q(t=>{let o=fe(t),e=Eo(t)[0]||I(t,"aria-label")||(o?f(o):""),r=gt(e).replace(/["“«][^"”»]*["”»]/g,"*");return Li.
includes(r)?"":Ai(r,Li)});function Ri(t){let o=oo(t);return o&&Of(o)}var wf=4,g1=60,B3=2e3,W3=5e3,b1=(t,o)=>Math.max(0,o.left-t.right,t.left-o.right),ki=(t,o)=>Math.max(0,o.top-t.bottom,t.top-
o.bottom);function O1(t,o){let e=[],r=t;for(;r&&!w(r,o);r=A(r))e.push(r);return e}function H3(t,o){let[e,r]=[c(t),c(tt(o))];
return r.bottom<=e.top+wf&&It(c(A(t)??t),r)?[O1(t,o).length,Math.round(ki(e,r))]:null}function $3(t,o){let e=w(t,o)?Mo(t)[0]:
null,[r,n]=[e??c(t),c(tt(o))];if(e)return n.top>=r.bottom-wf?[0,0]:null;let s=ai(t),i=n.top>=r.bottom-wf;return!i&&!(s&&
n.left>=r.right&&D(o))?null:no(Ho(t),o)?i||u(t,"legend")?[0,s?0:Math.round(ki(r,n))]:null:s&&no(_g(s),o)?[1,0]:null}function U3(t,o){
let[e,r]=[A(t)??t,c(tt(o))],n=K(e).every(i=>!y(i)||J(c(i),c(t))),s=J(c(t),r)&&b1(c(t),r)<g1;return M(t)==="item"&&n&&s&&
!w(e,o)}function V3(t,o){let[e,r]=w(t,o)?Mo(t):[];return e&&!r?e:c(t)}function G3(t,o){let[e]=ht(o,-1).filter(W);if(!e||
e===t||A(e)!==A(t)||D(o))return!1;let[r,n]=[c(t),c(e)];return e.localName===t.localName&&r.left===n.left&&J(n,c(o))}function j3(t,o){
let[e,r]=[V3(t,o),c(tt(o))],n=qo(t,"item"),s=w(n,o);if(n&&(Oo(n)||Ft.has(M(n)))&&!s&&!U3(n,o))return null;let a=O1(t,o);
if(J(e,r))return[a.length,Math.round(b1(e,r))+(r.right<=e.left?B3:0)];let l=a[a.length-1];if(a.length>1&&Wo(l).some(P=>P!==
l&&w(P,o))||G3(t,o))return null;let _=r.top>=e.top&&ki(e,r)<g1;return s||_?[a.length,W3+Math.round(ki(e,r))]:null}function Ni(t,o,e){
return o===t?null:e==="above"?H3(t,o):e==="under"?$3(t,o):j3(t,o)}function w1(t,o){if(!o.classList.length&&!Ft.has(M(o)))return!1;let e=u(A(t),n=>Jt(n)===Jt(o));if(!e||e===o||!w(o,e))return!1;
let[r]=Z(e,n=>bt(n)||st(n)).split(`
`);return!pt(t).includes(r)&&!f(e).startsWith(pt(t))}function xf(t,o){let{display:e,flexFlow:r,transform:n}=m(t);if(o.length<2)return!1;if(/^matrix\((-1, 0, 0, -?1|1, 0, 0, -1),/.
test(n))return!0;let s=o.filter(l=>l.firstChild||m(l).position==="absolute");if(s.length>1&&s.every(l=>m(l).position==="\
absolute"))return!0;let i=e.includes("flex")&&r.includes("reverse"),a=({order:l,gridRowStart:_,cssFloat:P})=>/flex|grid/.
test(e)?l!=="0"||/^-?\d/.test(_):P==="right";return i||o.map(m).some(a)}var q3=q(t=>{let o=[...K(t)];if(xf(t,o)){let e=m(
t).direction==="rtl"?-1:1;o.sort((r,n)=>{let[s,i]=[c(r),c(n)];return J(s,i)?e*(s.left-i.left):s.top-i.top})}return new g(
o.map((e,r)=>[e,r]))}),K3=t=>U(t).reverse().map(o=>{let e=A(o);return(e&&q3(e).get(o))??0});function z3(t,o){let e=t.findIndex(
(r,n)=>r!==o[n]);return e<0||e>=o.length?t.length-o.length:t[e]-o[e]}function Ii(t){return t.length<2?t:t.map(e=>({thing:e,
path:K3(e.element)})).sort((e,r)=>z3(e.path,r.path)).map(({thing:e})=>e)}var X3=["filter","backdrop-filter","mask-image","clip-path"],x1=2,Y3=30,J3="input:is([type=date], [type=time], [type=dat\
etime-local], [type=month])";function Z3(t){let[{left:o,top:e,width:r,height:n},s]=[c(t),parseFloat(m(t).fontSize)];return new DOMRect(
o+s/2,e+(n-s/2)/2,r/2,s/2)}var Q3=q(t=>{let o=m(t),e=o.mixBlendMode!=="normal"||o.boxShadow.includes("inset"),r=o.backgroundImage.
includes("url(")&&(o.backgroundRepeat!=="no-repeat"||o.backgroundSize==="cover");return e||r||X3.some(n=>o.getPropertyValue(
n)!=="none")});function tC(t){if(t.matches(J3)&&t.value)return[Z3(t)];if(F(t)||t.getElementsByTagName("*").length>Y3)return[];
let o=p(t);return[...o,...U(t)].some(Q3)?o.flatMap(Mo):[]}function oC(t){let[{x:o,y:e,width:r,height:n},s]=[c(t),m(t)],[
i,a]=[s.borderTopWidth,s.borderBottomWidth].map(l=>parseFloat(l)&&parseFloat(l)+x1+1);return parseFloat(s.borderLeftWidth)?
c(t):new DOMRect(o,e+i,r,Math.max(0,n-i-a))}function y1(t,o){if(window!==top)return null;let[e,r]=o==="image"?[[oC(t)],x1]:
[tC(t),0];if(!e.length||!e.every(l=>l.width&&l.height&&Bt(so(),l,-r))||!e.every(l=>w(t,Dt(At(l)))))return null;let[n,s]=[
Math.min(...e.map(l=>l.left)),Math.min(...e.map(l=>l.top))],[i,a]=[Math.max(...e.map(l=>l.right)),Math.max(...e.map(l=>l.
bottom))];return[n-r,s-r,i-n+2*r,a-s+2*r]}var eC=/^[−-]?\p{Sc}? ?\d[\d.,]* ?[%\p{Sc}]?$/u,rC=4,nC=120;function h0(t,o,e){if(t.control)return{element:t.control};
if(F(t))return{element:t};let[r,n]=f(t).split(`
`);if(e==="under"&&n&&o.is(r))return{element:t,text:n};if(e!=="next to")return E1(t,e==="above"?-1:1);let s=o.is(f(t))?"":
dC(Z(t,De),o);return s?{element:t,text:s}:sC(t)?E1(t,1):pC(t)}function sC(t){let o=u(t,B("cell")),e=A(o);return!!e&&(!!u(
o,"thead")||K(e).every(_e))}function iC(t){if(!$(t,"td")||!t.querySelector("button"))return!1;let o=[...t.closest("table")?.
rows??[]],e=r=>!r||!(Z(r,bt)||p(r).some(F));return o.length>1&&o.every(r=>e(r.cells[t.cellIndex]))}function yf(t){return W(
t)?De(t)||iC(t)?!1:t.matches("dd, td, output")||p(t).some(F)?!0:(!D(t)||M(t)==="link")&&it(f(t)):it(t.data)}var aC=t=>W(
t)&&!f(t)&&Ht(t)&&!Mt(t),cC=t=>!!t&&K(t).length>1&&Oo(t)&&M(t)!=="cell",xe=t=>`${t.localName} ${t.className}`;function fC(t){
let o=A(t),e=o&&!Q(o)?K(o).filter(y):[];if(e.length%2||!e.length||xe(e[0])===xe(t))return null;let r=(n,s)=>s%2?xe(n)===
xe(t):xe(n)===xe(e[0])&&/\d/.test(f(n));return e.every(r)?e[e.indexOf(t)-1]:null}function lC(t,[o,e]){if(!W(o)||!W(e)||yf(
o)||Mt(o))return null;let[r,n,s]=[t,o,e].map(c),i=!!t.firstElementChild&&t.firstElementChild.localName===e.firstElementChild?.
localName,a=xe(e)===xe(t)&&(xe(o)!==xe(t)||i),l=n.left>=r.right&&Math.abs(s.left-r.left)<1&&s.top>=r.bottom;return(a||l)&&
!o.firstElementChild?o:null}var uC=(t,o)=>m(A(t)??t).display==="grid"&&c(o).right<=c(t).left&&c(o).top>=c(t).bottom;function pC(t){
for(let o of U(t)){let e=fC(o);if(e&&!/\d/.test(f(o)))return{element:e};let r=ht(o,1),n=lC(o,r)??r.find(yf)??r.find(aC);
if(n)return uC(o,n)?null:S1(n,r);let s=ht(o,-1).filter(yf);if(s.length)return s.length===1?S1(s[0],[]):null;if(Ft.has(M(
o))||cC(A(o)))return null}return null}function dC(t,o){let e=t.split(`
`);for(let[r,n]of e.entries()){if(!o.isIn(n))continue;let s=e.slice(r,r+2).join(`
`),i=[...s.matchAll(/[\s:=]+/g)].find(a=>o.isIn(s.slice(0,a.index)));if(i)return gt(s.slice(i.index).replace(/^[\s:=]+([-–—]\s+)?/,
""))}return""}function S1(t,o){if(W(t)){let r=p(t).filter(n=>F(n)&&G(n));if(r.length===1&&(r[0]===t||!Z(t,F)))return{element:r[0]};
if(!Ht(t))return{element:t,text:Z(t,n=>bt(n)||De(n))}}let e=W(t)?t:A(t);return e&&{element:e,text:hC(t,o)}}function mC(t){
return W(t)?De(t)?" ":Ae(t)+_o(t,o=>De(o)?" ":Qe(o)):ro(t)?t.data:""}function hC(t,o){let e=s=>W(s)&&!Lt(s)&&(!Ht(s)||s!==
t&&D(s)),r=t;for(;ro(r.previousSibling)&&o.includes(r.previousSibling);)r=r.previousSibling;let n="";for(let s=r;s&&!e(s);s=
s.nextSibling){let i=mC(s);if(n.trim()&&/:\s*$/.test(i))break;n+=i}return Vt(n.replace(/\s+/g," ")).replace(/^[\s:=]+/,"")}
function gC(t){let o=u(t,e=>!Ht(e));return o&&!F(t)&&f(o)!==f(t)&&eC.test(f(o))?o:t}function E1(t,o){let e=c(t),r=s=>o>0?
c(s).top-e.bottom:e.top-c(s).bottom,n=s=>(F(s)||s.localName==="td"||Q(s))&&y(s)&&!De(s)&&r(s)>-rC&&r(s)<nC&&It(c(s),e);for(let s=A(
t);s;s=A(s)){let i=p(s).filter(n);if(i.length)return{element:gC(i.reduce((a,l)=>r(l)<r(a)?l:a))}}return null}var bC=30,T1=new h,v1=new x,g0=t=>T1.get(t)??"",OC=t=>mt(t)&&!F(t)&&!u(A(t),D)&&y(t)&&!it(f(t)+pt(t)+g0(t))&&!Gt(t)&&!!Qr(
t),A1=t=>fo(jt(t),Po(null)??[]).filter(o=>!u(o,D));function C1([t,o]){let e=t.split(/\s+/).map(co).filter(Boolean),r=Object.
keys(Kr).filter(i=>Kr[i].some(a=>e.includes(a))),n=i=>{let a=co(p(i).map(l=>`${l.id} ${I(l,"class")}`).join());return[...e,
...r].filter(l=>a.includes(l)).length};return v1=new x(A1(t)),(Po(o)??[]).flatMap(p).filter(OC).sort((i,a)=>n(a)-n(i)).slice(
0,bC).map(rt)}function L1([t,o]){let e=et(o),r=A1(t).find(n=>!v1.has(n));return e&&r&&T1.set(e,gt(Z(r,Mt)||f(r))),!!e&&!!r}var wC={date:["date"],time:["time"],"datetime-local":["date","date and time"],month:["month"],week:["week"],number:["num\
ber"],email:["email"],password:["password"],tel:["phone"],url:["URL"],color:["color","colour"]},_i=t=>/[\p{L}\p{N}]{2}/u.
test(t),En=t=>Yn.test(f(t));function R1(t){let o=t.toLowerCase().replace(ca,"");return Object.hasOwn(Kr,o)?Kr[o]:[]}var Sf=t=>t.
replace(/([a-z])([A-Z])/g,"$1 $2").replace(/[-_]+/g," ");function xC(t,o){let e=o.filter(s=>s.matches(Wt.namedIcon)),r=[
...e,...o.filter(Mt)].flatMap(s=>[...vr(s),f(s)]);r.push(...Ar(t));let n=(e.length?r:[...r,...To(t).map(([,s])=>s)]).map(
Sf).join(", ");return jl.flatMap(([s,i])=>s.test(n)?i:[])}function Tn(t){if(_i(Z(t,Mt))||F(t))return[];let o=or(t),e=[...o.
flatMap(vr),f(t),...o.map(a=>I(a,"alt"))];e.push(...Ar(t),...B0(t)&&er(t)?["x"]:[]);let r=e.map(a=>a.toLowerCase().replace(
ca,"")),n=Xl.flatMap(([a,l])=>r.some(_=>a.test(_))?l:[]),s=[];po(s,"hint",[...[...e,...r,...e.flatMap(R1)].map(Sf),...n]),
po(s,"hint",xC(t,o));let i=To(t).map(([,a])=>a).join(", ");return po(s,"hint",ql.flatMap(([a,l])=>a.test(i)?l:[])),s}function yC(t){
let o=["name","id","data-testid","data-action"].map(e=>I(t,e));return!_i(Z(t,Mt))&&!F(t)&&(En(t)&&o.push("close"),o.push(
...or(t).flatMap(vr)),o.unshift(...o.flatMap(R1).reverse()),(f(t)==="\u2630"||o.some(e=>Jl.test(e)))&&o.push("menu")),$(
t,"input")&&st(t)&&o.push(...wC[t.type]??[]),o.map(Sf)}function SC(t){let o=u(t,B("row"));if(!o)return[];let e=ao(o).flatMap(
p),r=e.find(s=>M(s)==="cell"&&_i(f(s))),n=!e.some(s=>s!==t&&M(s)===M(t)&&G(s));return r&&n&&!p(r).some(s=>F(s)&&!Ct(s))?
[gt(f(r))]:[]}function EC(t){let o=t.closest("[role=tabpanel]");return o&&!p(o).some(r=>r!==t&&st(r)&&G(r))?Eo(o):[]}function TC(t){
return xt(t).flatMap(o=>{let e=o.nextSibling;return e&&ro(e)&&f(o)&&J(c(o),c(e))&&e.data.trim()?Vt(`${f(o)} ${e.data.replace(
/\s+/g," ")}`):[]})}function vC(t,o){po(t,"nearby",TC(o));let e=o.closest("td");e&&p(e).filter(F).length===1&&po(t,"row",
Fa(o))}function AC(t,o){let e=$(t,"select")||$(t,"input")&&!t.hasAttribute("aria-labelledby");return(!o||e&&!xt(t).some(
G)&&t.type!=="search")&&F(t)&&t.type!=="password"&&!Ct(t)}var ko=q(t=>{let o=[...To(t)],e=o.some(([r])=>r==="text"||r===
"label"||r==="aria");return AC(t,e)&&po(o,"shown",[st(t)?Pe(t)??"":f(t)]),F(t)&&!o.some(([r])=>r==="label")&&po(o,"row",
SC(t)),M(t)==="editor"&&po(o,"row",EC(t)),Ct(t)&&vC(o,t),t.type==="file"&&y(t)&&po(o,"shown",[Ha(t)]),po(o,"title",[g0(t)]),
(!e||!_i(o[0][1]))&&po(o,"hint",yC(t)),o});var CC=3e3,vn=B("button","link"),N1=t=>vn(t)||Pt(t)&&!p(t).some(D),Mi=t=>[...ko(t).filter(([o])=>o!=="shown"&&o!=="row").
map(([,o])=>o),...["name","id","autocomplete","type"].map(o=>I(t,o))].join(" "),le=t=>ct().filter(o=>t(o)&&G(o)&&!Gt(o)),
wo=t=>o=>ko(o).some(([e,r])=>e!=="hint"&&t.test(r.replace(/[^\p{L}\p{N}×]+/gu," ").trim()));function Ve(t,...o){for(let e of o){
let r=t.filter(e);if(r.length)return r}return[]}var Ef=()=>!0,Pi=t=>$(t,"input")&&/^(text|email|tel|search)$/.test(t.type),
b0=t=>Pi(t)&&(t.type==="search"||Ao(t)==="searchbox"||!!u(t,"[role=search], search")||Qn.test(Mi(t))),I1=t=>b0(t)||F0.test(
Mi(t)),hr=t=>t.form??u(A(t),o=>p(o).some(e=>bt(e)&&f(e)))??document.body;function Tf(){let t=le(n=>n.localName==="input"&&
n.type==="password"),o=t.filter(n=>t.filter(s=>hr(s)===hr(n)).length===1),e=n=>I(n,"autocomplete")!=="new-password";return Ve(
o,n=>e(n)&&p(hr(n)).filter(vn).some(wo(Er)),e,Ef)}var k1=[t=>I(t,"autocomplete").includes("username"),t=>Yu.test(Mi(t))];
function _1(){let t=Tf(),o=le(e=>Pi(e)&&!b0(e));if(!t.length){let e=n=>bt(n)&&(wo(Er)(n)||wo(xa)(n)),r=o.filter(n=>p(hr(
n)).some(e));return Ve(r,...k1,()=>o.length===1)}return t.flatMap(e=>{let r=p(hr(e)),n=o.filter(s=>r.includes(s)&&r.indexOf(
s)<r.indexOf(e));return Ve(n,...k1,Ef).slice(-1)})}function LC(){let t=Tf()[0]??_1()[0];if(!t)return le(vn).filter(wo(Er));
let o=hr(t),e=le(s=>bt(s)&&(s.form===o||w(o,s))),r=e.filter(s=>s.type==="submit"&&s.form),n=Ve(e,s=>r.includes(s)&&wo(Er)(
s),wo(Er),wo(xa),s=>r.length===1&&s===r[0]);return e.length||!t.form?n:le(s=>w(o,s)&&mt(s)).filter(wo(Er))}function M1(){
let t=Ve(le(Pi),b0,o=>F0.test(Mi(o)));return Ve(t,o=>!u(o,"header, nav, aside, footer"),Ef)}function RC(){let[t]=M1();if(!t)
return le(vn).filter(wo(Zn));let o=t.form??A(A(t));return le(e=>vn(e)&&w(o,e)).filter(wo(Vu))}function kC(){let t=le(s=>bt(
s)&&s.type==="submit"&&!!s.form),o=ft()?.form,e=s=>p(hr(s)).filter(Pi).some(b0),r=s=>p(hr(s)).some(i=>F(i)&&G(i)),n=o?t.
filter(s=>s.form===o):t.filter(s=>r(s)&&!e(s));return Ve(n,wo(/^submit$/i),s=>!wo(wa)(s))}function NC(t,o){if(f(t)||!Ar(
t).includes("x"))return!1;let e=p(o).find(r=>Q(r)&&G(r));return!e||c(t).top<(Mo(e)[0]??c(e)).bottom}function IC(){let t=Do().
at(-1);if(!t)return[];let o=le(n=>w(t,n)&&(N1(n)||ms(n))),e=n=>En(n)||!pt(n)&&X(n,Y.close)||NC(n,t),r=n=>o.length===1&&wo(
Xu)(n)&&!f(t).includes("?")&&!p(t).some(F);return Ve(o,wo(Xn),e,wo(wa),wo(Jn),r).slice(0,1)}function _C(t){let o=u(t,e=>ts.
test(`${mo(e)} ${I(e,"aria-label")} ${f(e)}`));return!o||f(o).length>=CC?!1:window!==top||!o.matches("html, body, main")}
function MC(){let t=[qu,Ku,zu].map(wo),o=le(e=>N1(e)&&t.some(r=>r(e)));return Ve(o.filter(_C),...t)}var An=new g([["user\
 name field",_1],["password field",Tf],["log-in button",LC],["search field",M1],["search button",RC],["form's submit but\
ton",kC],["dialog's close button",IC],["button that accepts cookies",MC]]),O0=t=>t.filter(o=>(o==="dialog"?Do():An.get(o)?.())?.
length);var Di=class{found=new g;constructor(o,e){this.query=o,this.roots=e}inside(){return this.roots.flatMap(p)}covers(o){return no(
this.roots,o)}aimsAt(...o){return o.includes(this.query.aim)}add(o,e,r=[],{line:n,...s}={}){let i=this.found.get(o)??{element:o,
role:e,names:[],lines:[]};i.names.push(...r),n&&i.lines.push(n),this.found.set(o,Object.assign(i,s))}addControl(o,e){this.
add(o,M(o)??"text",e,{control:D(o)||Pt(o)})}addRegion(o,e,r){this.add(o[0],e,[r],{extent:o,region:!0})}},ee=(t,o)=>o.map(
e=>[t,e]);var PC=300,DC=kt(()=>{let t=o=>!u(o,"nav, aside, header, footer")&&y(o);return new d([...Ft].filter(o=>ct().some(e=>M(e)===
o&&t(e))))});function vf(t,o,e){if(M(t)==="row")return!0;let r=u(o,Et);return r&&w(r,t)&&f(r).length<2*f(t).length?!1:M(
t)===e||Oo(t)||p(t).some(i=>bt(i)&&!w(i,o))&&f(t).length<PC&&Nt(o)===f(o)?!0:!DC().has(e)||X(t,e)}function FC(t,o,e){if(Ft.
has(e)){let r=qo(o,e)??(t.aimsAt("miss")&&!lo(o)?o:null);return r&&vf(r,o,e)?r:null}return e==="dialog"?oo(o):e==="alert"||
e==="status"?u(o,Et):u(o,B(e))??(e==="section"?qo(o,"card"):null)}function BC(t,o){let e=u(t,i=>i===o||!Ht(i))??o,r=t.previousSibling instanceof
Text&&/\p{L} \p{Ll}+ $/u.test(t.previousSibling.data),n=!Ht(t)||!r&&(D(t)||Ae(t)),s=f(t).split(`
`).filter(i=>n||i===Nt(t));return[Z(e,D),...s]}var WC=t=>M(t)!=="row"&&Ec(t);function Fi(t,o,e){let r=(n,s)=>{let i=e===
"row"?s0(n):null,a=i?.[0]??FC(t,n,e);if(!a||!t.covers(a))return;let l=s??Nt(n),_=s===null?[l,...BC(n,a)]:[l],P=Ft.has(e)&&
M(a)!==e&&!(e==="card"&&WC(a)),V=i||e==="row"&&th(a)||ao(a);t.add(V[0],e,ee("prose",_.filter(Boolean)),{line:l,region:!0,
guessed:P,extent:V})};for(let n of fo(o,t.roots))r(n,null);for(let n of t.inside())!$(n,"input")||!st(n)||n.type==="pass\
word"||t.aimsAt("see")&&n.closest("tr")?.querySelector("th, label")||o.isIn(n.value)&&!b0(n)&&y(n)&&r(n,n.value)}var HC=12,F1=4,$C=8,UC=12,VC=60,GC=40,jC=3;function qC(t,o){if(M(o)==="row")return!1;let[e,r]=Rt(o);return r&&!J(c(e),c(
r))?!0:fo(t,[o]).some(n=>t.is(f(n)))}function KC(t,o){let e=U(o).findLast(B("list")),r=u(o,B("table"))??A(e??null)??A(A(
o))??A(o)??o,n=z=>!w(o,z)&&(c(z).top<c(o).top||s(z)),s=z=>z.matches("[role=columnheader], thead *")&&u(z,B("table"))===r,
i=z=>p(z).filter(at=>at.matches("th, [role=columnheader], thead td")&&n(at)&&t.hasWords(f(at))),[a]=M(r)==="table"?Ie(r):
[];if(a&&sn(a))return i(a);let l=i(r);if(l.length)return l;if(p(r).some(_e))return P1(t,o).filter(Af);let _=i(A(A(r))??r),
P=_.length?_:fo(t,[r]).filter(n).filter($1).slice(0,1);if(P.length)return P;let V=zC(t,r);return V.length?V:P1(t,o)}function zC(t,o){
let e=U(o,$C).find(i=>ht(i,-1).filter(W).some(f)),r=e&&ht(e,-1).filter(W).find(f);if(!r||Math.abs(c(e).top-c(r).bottom)>
UC)return[];let n=p(r).filter(i=>Q(i)&&y(i));return n.every(i=>J(c(i),c(n[0])))?fo(t,[r]).filter($1).slice(0,1):[]}function P1(t,o){
let e=r=>t.is(f(r))&&(B1(ge(r),o)||YC(r,o));return fo(t,[Ws(o)]).filter(e).slice(-1)}var B1=(t,o)=>!!t&&!!o&&c(t).top<c(
o).top&&u(t,B("table"))===u(o,B("table"))&&Bs(t,o);function W1(t){let o=ge(t);if(!o||p(o).some(st))return[];let[e]=Rt(o).
filter(n=>w(n,t)),r=n=>{let[s]=At(c(tt(n)));return c(e).left<s&&s<c(e).right&&B1(o,ge(n))};return!e||gt(f(e))!==f(t)?[]:
p(Ws(o)).filter(n=>F(n)&&G(n)&&r(n))}var XC=t=>Ot(t)||t.matches(".h1, .h2, .h3, .h4, .h5, .h6"),Af=t=>K(A(t)??t).filter(
o=>XC(o)&&J(c(o),c(t))).length>=jC;function YC(t,o){let[e,r]=[c(A(t)??t),c(o)];return Math.abs(e.width-r.width)>GC||!Af(
t)?!1:U(t,F1).flatMap(s=>ht(s,1)).filter(W).filter(s=>c(s).top>=e.bottom).some(s=>w(s,o))}function H1(t){let o=c(t);if(!Af(
t))return[];let r=p(Ws(t)).filter(n=>st(n)&&G(n)).filter(n=>c(n).top>=o.bottom&&o.left<=c(n).left&&c(n).right<=o.right);
return r.length&&c(r[0]).top-o.bottom<VC?r:[]}var $1=t=>U(t,F1).some(o=>[...ht(o,-1),...ht(o,1)].some(e=>J(c(e),c(o))));
function U1(t){let[o,...e]=Rt(t);return e.some(r=>J(c(r),c(o)))}function JC(t,o){let e=u(o,s=>U1(A(s)??s)&&K(A(s)??s).length>
1),r=e?Rt(A(e)??e).filter(s=>s!==e&&f(s)):[],n=s=>At(c(s))[0]>c(t).left&&At(c(s))[0]<c(t).right;return M(t)!=="cell"&&r.
some(s=>J(c(s),c(o))&&n(s))}function Bi(t,o){let[e]=o,r=o.length>1&&s0(e)?.[1]===o[1];if(!r&&qC(t,e))return[];let n=r?o:
ao(e).flatMap(Rt);return[...new d(ao(e).flatMap(s=>KC(t,s)))].flatMap(s=>{let i=c(s).left+Math.min(c(s).width/2,HC),a=D1(
i,n,s);for(;a&&JC(a,s);)a=U1(a)?D1(i,Rt(a),s):void 0;return a?[{cell:a,header:s}]:[]})}function D1(t,o,e){let r=o.filter(
l=>c(l).left<=t&&t<c(l).right),n=u(e,B("cell"))??e,s=l=>Math.abs(c(l).left-c(n).left)+Math.abs(c(l).right-c(n).right),i=n.
getAttribute("aria-colindex"),a=i&&o.find(l=>l.getAttribute("aria-colindex")===i);return a?r.includes(a)||!r.length?a:void 0:
r.sort((l,_)=>s(l)-s(_))[0]}function V1(t){let o=ge(t),e=o?Rt(o):[],r=e.find(a=>it(f(a)));if(!o||!r||f(r)!==f(t)||!w(r,t))return[];let[n,s]=p(o).filter(
a=>F(a)&&!Ct(a)&&G(a)),i=e.slice(e.indexOf(r)+1).find(a=>n&&w(a,n));return i&&!s&&f(i)===f(n)?[n]:[]}function Cf(t,o){let[
e,r,n]=[Ho(t),c(t),c(tt(o))],s=u(t,z=>w(z,o)),i=z=>e.some(at=>w(at,z));if(!s||!i(s)||!J(r,n))return ZC(e,o);let a=b(s).direction===
"rtl",l=(z,at)=>a?z.left>=at.right:z.right<=at.left;if(l(n,r))return[];let _=z=>Q(z)&&y(z)&&l(c(z),n),P=ht(s,1).filter(W).
filter(i),V=P.findIndex(z=>p(z).some(_));return[s,...V<0?P:P.slice(0,V)]}function ZC(t,o){let e=o.type==="radio"?t.flatMap(
p).filter(n=>n.type==="radio"):[],r=e.filter(n=>n.name===o.name);return r.length<=1||r.length===e.length?t:r.flatMap(n=>u(
n,"label")??[n,...xt(n)])}var QC=120,tL=4,oL=4,G1=/^(on|off|yes|no|(en|dis)abled|(in)?active)$/i;function j1(t,o,e){if(rL(t,o,e)||!o.is(f(e).replace(
/^\d\d?[.)] |\(\w+\)/g,""))||t.aimsAt("choose","set")&&nL(e))return;let r=u(e,"label")?.control;if(r&&G(r)&&!t.aimsAt("c\
hoose"))return;let n=aL(t,e);if(n)t.add(n,"dropdown",[["nearby",f(e)]],{control:!0,guessed:!0});else if(t.aimsAt("conten\
t")){let s=h0(e,o,"next to");if(!s)return;t.add(s.element,M(s.element)??"text",[["nearby",f(e)]],{text:s.text})}else t.aimsAt(
"choose","toggle","set","upload","state")&&cL(t,e)}function Rf(t){let o=ht(t,1).find(e=>it(Yt(e)));return o&&J(c(o),c(t))&&
!G1.test(Yt(o))?o:null}function eL(t){let o=U(t,oL).find(i=>p(i).some(Lf)),[e,r]=o?p(o).filter(i=>Lf(i)&&!w(i,t)):[];if(!o||
!e||r)return null;let n=Rf(e);return(n?W(n)&&w(n,t):!0)&&gt(Yt(n??o))===f(t)?e:null}function rL(t,o,e){let r=t.query.role===
"checkbox"?"checkbox":"switch";if(t.query.role!==r&&(t.query.role||!t.aimsAt("toggle","set","state")))return!1;let n=Z(e,
Tr),s=o.is(n)?eL(e):null;return!s||!Nr(s)?!1:(t.add(s,r,[["nearby",n]],{control:!0,guessed:!0}),!0)}var nL=t=>!!t.id&&nt(
document,`select[aria-labelledby~="${CSS.escape(t.id)}"]`).some(y);function Lf(t){return u(t,sL)||er(t)?!1:D(t)?G(t):y(t)&&
(Pt(t)||Ce(t))}var sL=t=>t.matches("a[href]:not([role], [aria-haspopup], [aria-expanded])")&&/^(?!#|javascript:)./i.test(
I(t,"href")),iL=t=>o=>M(o)==="button"&&!f(o)&&J(c(o),c(t));function kf(t,o=()=>!1){let e=s=>c(tt(s)).bottom<=c(t).top,r=s=>M(
s)==="link"&&J(c(s),c(t))&&f(s).startsWith(`${f(t)} `),n=Ho(t).flatMap(p).find(s=>!w(s,t)&&Lf(s)&&!e(s)&&!r(s)&&!o(s));return n&&
c(tt(n)).top-c(t).top<=QC?n:null}function aL(t,o){let e=t.query.role==="dropdown";if(!e&&!t.aimsAt("content","set"))return null;
let r=(e||u(o,"label"))&&kf(o);return r&&(Ir(r)||Ts(r))?r:null}function cL(t,o){let e=kf(o);e&&(t.aimsAt("toggle","set",
"state")&&fL(o,e)?t.addControl(e,[["nearby",f(o)]]):lL(t,o,e))}function fL(t,o){let[e]=o.type==="checkbox"?xt(o):[],r=e?
f(e).split(/\s+/):[];if(!e||!r.every(i=>G1.test(i)))return!1;let n=u(t,i=>w(i,o)),s=p(n??t).filter(i=>Q(i)&&y(i));return w(
e,s[s.indexOf(t)+1]??null)&&!Rf(e)}function lL(t,o,e){if(Nr(e)&&Rf(e))return;let r=D(e)&&f(e)&&!e.matches("[aria-haspopu\
p], [aria-expanded]");if(t.aimsAt("state")&&r&&Ko(e)===null)return;let n=["nearby",f(o)];(Ss(e)||Xa(e))&&t.aimsAt("choos\
e","set")?z1(t,Cf(o,e),n):F(e)?uL(t,e,o)&&t.addControl(e,[n]):pL(t,e,n)}var q1=t=>t.localName==="label"&&!t.control,K1=t=>u(
t,o=>q1(o)&&m(o).cursor==="pointer"),uL=(t,o,e)=>t.aimsAt("upload")?o.type==="file"&&!!u(e,q1)&&(y(o)||!K1(e)):t.aimsAt(
"choose")&&o.localName==="select"&&dL(o,e);function z1(t,o,e){let[r,n]=o.flatMap(p).filter(i=>F(i)&&G(i));r&&!n&&M(r)===
"checkbox"&&!xt(r).some(f)&&t.aimsAt("set")?t.addControl(r,[e]):o.length&&t.addRegion(o,"dropdown",e)}function pL(t,o,e){
t.aimsAt("choose")&&(p(o).some(Ct)||Hn(o))||t.add(o,mL(o,t.query.aim),[e],{control:!0,guessed:!0})}var dL=(t,o)=>f(o).endsWith(
":")&&!To(t).some(([e])=>e!=="text");function mL(t,o){return o==="toggle"&&Ko(t)!==null?"switch":o==="choose"?"dropdown":
"button"}function X1(t,o){if(!lo(o)&&!u(o,Ot))return;let[e,r]=Ho(o).flatMap(p).filter(n=>st(n)&&G(n));!e||r||t.found.has(
e)||!xt(e).some(f)&&!I(e,"placeholder")&&t.addControl(e,[["hint",f(o)]])}function Y1(t,o,e){let r=/^.+?(?=[.?:]\s)/.exec(
f(e))?.[0];if(!r||!o.is(r))return;let[n,s]=p(e).filter(i=>st(i)&&G(i));n&&!s&&!xt(n).some(f)&&t.addControl(n,[["nearby",
r]])}function J1(t,o,e){let r=t.aimsAt("choose")&&o.is(f(e))?kf(e,iL(e)):null;if(!r||!(Ss(r)||Xa(r)))return;let n=Cf(e,r);
n.flatMap(p).some(i=>B("dropdown")(i)&&G(i))||z1(t,n,["row",f(e)])}function Z1(t,o,e){if(!t.aimsAt("choose","set")||u(e,
"label")||!Ss(e))return;let r=Z(e,n=>p(n).some(s=>D(s)||s.control));o.is(r)&&t.addRegion([e],"dropdown",["nearby",r])}function Q1(t,o){
let e=K1(o);e&&t.add(e,"button",[["line",Nt(o)]],{control:!0});for(let r of U(o,tL)){let[n,s]=p(r).filter(l=>l.matches("\
input[type=file]"));if(s)return;if(!n)continue;let i=J(c(n),c(o))&&It(c(n),c(o))&&!y(n),a=m(r).borderTopStyle==="dashed"&&
!xo(o);(i||a)&&t.addControl(n,ee("line",[Nt(o),f(o)]))}}function tO(t,o,e){if(!(!t.aimsAt("type","set","choose","toggle")||
!o.is(f(e))))for(let r of new d([...W1(e),...H1(e),...V1(e)]))t.covers(r)&&!xt(r).some(f)&&t.addControl(r,[["row",f(e)]])}var hL=6,oO="i, svg, span[class*=icon]";function eO(t,o){for(let e of t.inside())EL(t,o,e);for(let e of fo(o,t.roots))t.
aimsAt("see")&&gL(o,e)||CL(t,o,e);Nf(t)&&TL(t,o),Nf(t)&&t.query.role==="icon"&&vL(t,o)}function gL(t,o){let e=K(o).filter(
f),r=s=>f(s).includes(`
`)&&Io(m(s)),n=(s,i)=>!!i&&r(s)&&r(i)&&t.isIn(`${f(s).split(`
`).at(-1)} ${gt(f(i))}`);return!e.some(s=>t.isIn(f(s)))&&e.some((s,i)=>n(s,e[i+1]))}var rO=t=>t.hasAttribute("aria-label")||
t.hasAttribute("title")||t.hasAttribute("aria-labelledby");function bL(t,o){let e=M(t);return e==="option"&&t.localName===
"option"?o.aim==="option"||o.role==="option":ve.has(e)||e==="image"||t.localName==="output"||rO(t)}var OL=t=>!F(t)&&!rO(
t)&&!t.firstElementChild&&!bo(t)&&!Ze().has(t)&&t.localName!=="input"&&!t.labels?.length&&/\p{L}{2}/u.test(t.textContent);
function wL(t,o){let e=bt(t)&&I(t,"aria-labelledby")?u(t,"[aria-level]"):null,r=e&&nr(e);return!!r&&!w(t,r)&&o.is(Z(r,D))}
var xL=t=>M(t)==="checkbox"&&!!u(t,B("row"))&&Se(t,"aria-labelledby").some(o=>u(o,B("cell"))!==u(t,B("cell"))),yL=(t,o,e)=>wL(
e,o)||t.aimsAt("click","point")&&xL(e),Nf=t=>t.aimsAt("click","point")&&(t.query.role==="icon"||!/[\p{L}\p{N}]{2}/u.test(
t.query.name??"")),SL=(t,o)=>D(o)&&Nf(t)?Tn(o):[];function EL(t,o,e){if(t.query.role==="image"&&e.localName==="svg"&&AL(
t,o,e),!bL(e,t.query)||OL(e)&&!o.hasWords(e.textContent)||!G(e)||!t.query.role&&yL(t,o,e))return;let r=D(e),n=[...ko(e),
...SL(t,e)].filter(([s,i])=>o.hasWords(i)&&(s!=="text"||r));!n.length||Ye(e)||(r||M(e)==="image"||!u(e,D))&&t.addControl(
e,n)}function TL(t,o){let e=t.inside().filter(n=>n.matches(oO)).filter(n=>!u(n,D)||B0(n)&&er(n)).filter(n=>Tn(n).some(([
,s])=>o.is(s))&&y(n)),r=e.filter(n=>u(n,Pt));for(let n of r.length||t.found.size?r:e)t.add(n,"icon",Tn(n),{guessed:!0})}
function vL(t,o){for(let e of t.inside().filter(r=>r.matches(oO))){let r=u(e,bt);if(!r||t.found.has(r)||!f(r)||!y(e))continue;
let n=Tn(e).filter(([,i])=>o.is(i)),s=r===et(t.query.anchor);n.length&&(s||!/\p{L}{2}/u.test(Z(r,Mt)))&&t.add(r,"button",
n,{control:!0,guessed:!0,placed:s})}}function AL(t,o,e){let r=To(e).filter(([n,s])=>n!=="text"&&o.hasWords(s));r.length&&
G(e)&&t.add(e,"image",r)}function CL(t,o,e){if(LL(t,e))return;t.aimsAt("upload")&&Q1(t,e),tO(t,o,e),RL(t,o,e),Z1(t,o,e);
let r=IL(e);if(r&&t.covers(r)&&_L(t,e,r),r&&t.found.has(r)&&!kL(e,t.query.role))return;let n=NL(e,t.query.role);HL(t,e,n),
r||(n?J1:j1)(t,o,e),!(r&&D(r)||!t.aimsAt("type"))&&(o.is(f(e))?X1(t,e):Y1(t,o,e))}function LL(t,o){if(!t.aimsAt("click",
"point","expand"))return!1;let e=u(o,ms),r=e??Rp(o);if(!r||t.aimsAt("expand")&&!Ct(r))return!1;e?.control&&t.found.delete(
e.control);let n=!!(e??xo(r));return t.add(r,e?"button":"text",[["line",Nt(o)]],{control:n}),!0}function RL(t,o,e){if(!t.
aimsAt("anchor"))return;let r=Z(e,D);r!==f(e)&&!D(e)&&o.is(r)&&t.add(e,"text",[["prose",r]],{line:Nt(e)})}var kL=(t,o)=>o===
"cell"||o==="alert"||o==="status"||!!u(t,Ot);function NL(t,o){return o==="cell"?u(t,B("cell")):u(t,o==="alert"||o==="sta\
tus"?Et:Ot)}function IL(t){let o=xo(t);return!o||D(o)||Ko(o)!==null?o:u(t,e=>{let r=A(e);return e===o||!r||M(r)==="list"||
f(r)!==f(e)&&Ae(e)})}function _L(t,o,e){let r=Nt(o);if(F(e)&&!Ct(e))t.add(o,Ot(o)?"heading":"text",[["prose",f(o)]],{line:r});else{
let n=f(e).includes(r)?r:f(e),s=n.includes(`
`)&&f(e).startsWith(n)?[gt(n)]:[];n.includes(`
`)&&Q(o)&&M(e)==="option"&&s.push(gt(f(o))),t.aimsAt("click")&&(FL(o,e)||BL(o,e))&&s.push(f(o));let i=[...PL(o,e),...DL(
o,e)],a=[...ee("line",[n,...s]),...ee("nearby",i)];t.add(e,ML(t,e),a,{line:r,control:!0})}}function ML(t,o){if(t.aimsAt(
"choose","set")&&r0(o))return"dropdown";let e=t.query.role??(t.aimsAt("toggle")?"checkbox":null);return M(o)??(e&&R0.has(
e)&&Ko(o)!==null?e:"text")}function PL(t,o){let e=gt(Z(o,r=>!w(r,t)&&Tr(r)));return e===gt(f(o))?[]:[e]}function DL(t,o){
let e=t.nextElementSibling;return!e||!o.matches("li, [role=option]")||!f(o).startsWith(f(t))?[]:c(e).left-c(t).right>hL&&
m(e).color!==m(t).color?[f(t)]:[]}var FL=(t,o)=>o.matches("summary, [aria-expanded]")&&!r0(o)&&f(o).startsWith(f(t)),BL=(t,o)=>r0(
o)&&Tr(t)&&f(o).startsWith(f(t));function WL(t,o,e){return o?o===u(t,Ot)?"heading":Et(o)??M(o)??"text":e==="heading"&&ai(
t)?"heading":"text"}function HL(t,o,e){let r=e??o,n=t.aimsAt("click","point","anchor")&&Q(r)?[gt(f(r))]:[],s=ee("prose",
[f(r),Z(r,Mt),...n]);t.add(r,WL(o,e,t.query.role),s,{line:Nt(o)})}var $L=.45,UL=.7,VL=.6,Wi=60,If=200,iO=t=>t==="header"||t==="footer"||t==="sidebar",GL=t=>/^(fixed|sticky)$/.test(m(t).position);
function _f(t){let{width:o,height:e}=c(t);return e>o&&o<$L*document.documentElement.clientWidth}function aO(t,o){let{top:e,
bottom:r,left:n,right:s,width:i,height:a}=c(t),{clientWidth:l,clientHeight:_,scrollHeight:P,scrollTop:V}=document.documentElement;
if(o==="sidebar"){let lt=Math.min(Math.abs(n),Math.abs(l-s));return _f(t)&&a>UL*_&&lt<Wi}if(a>If||i<VL*l)return!1;let[z,
at]=u(t,GL)?[0,_]:[-V,P-V];return Math.abs(o==="header"?e-z:at-r)<Wi}var nO=(t,o)=>new RegExp(`(^|\\s)((${Wl})-)?${o}(\\s\
|$)`).test(mo(t));function sO(t,o){let e=o!=="footer"&&t.matches("nav, [role=navigation]");return o==="sidebar"?(e||X(t,
Y.sidebar))&&_f(t):!e&&!X(t,o==="header"?Y.topBar:Y.bottomBar)?!1:aO(t,o)&&!oo(t)&&!p(t).some(B(o))}function cO(t,o){if(!iO(
o)||Et(t))return!1;let e=r=>M(r)===o||nO(r,o)||sO(r,o);return nO(t,o)||sO(t,o)&&!u(A(t),e)}function jL(t){let[o,{clientWidth:e,
scrollTop:r}]=[c(t),document.documentElement];return Math.min(Math.abs(o.left),Math.abs(e-o.right))>Wi||o.height<If||o.top+
r>If?!1:_f(t)&&K(t).filter(B("menu")).length>1?!0:K(A(t)??t).map(c).some(s=>s.width>2*o.width&&J(s,o)&&!It(s,o))}function fO(t){
if(!iO(t))return[];let o=n=>Xt(n)||/^[1-9]/.test(m(n)[c(n).left>Wi?"borderLeftWidth":"borderRightWidth"]),e=n=>!M(n)||t===
"sidebar"&&M(n)==="header",r=n=>(aO(n,t)&&o(n)||t==="sidebar"&&jL(n))&&y(n)&&!oo(n);return Mr(ct().filter(n=>e(n)&&r(n)&&
!u(n,Et)&&p(n).some(mt)))}var lO=6,qL=B("button","link"),KL=B("list","table"),zL=B("list","table","form");function uO(t,o){if(Ft.has(o)){let e=o===
"row"&&t.query.within?qm(t.roots):null;for(let r of e??Tc(t.roots,o).map(ao))t.add(r[0],o,[],{extent:r})}else if(o==="di\
alog"){let e=t.inside(),r=Do().length||!t.aimsAt("scope")?Do():$p();for(let n of r)e.includes(n)&&t.add(n,o)}else o==="a\
lert"||o==="status"||o==="text"?(n6(t,o),o==="alert"&&r6(t)):(XL(t,o),YL(t,o))}function XL(t,o){if(o==="dropdown"&&t6(t),
(o==="checkbox"||o==="switch")&&o6(t,o),o==="icon"&&t.aimsAt("click","point")&&QL(t),o==="menu")for(let e of t.inside().
filter(c6))t.add(e,o);for(let e of t.inside())t.found.has(e)||l6(t,e,o)}function YL(t,o){o==="field"&&!t.found.size&&ZL(
t);let e=o==="sidebar"&&t.aimsAt("see");if(t.found.size&&!e||t.query.within)return;let r=n=>![...t.found.keys()].some(s=>w(
n,s)||w(s,n));for(let n of[...fO(o),...JL(t,o)].filter(r))t.add(n,o,[],{guessed:!0})}function JL(t,o){if(o==="list")return t.
aimsAt("scope")?ah(t.inside()):[];let e=o==="table"?Hs(t.inside()):[],r=u(A(e[0]??null),n=>e.every(s=>w(n,s)));return r?
[r]:[]}function ZL(t){let[o,[e]]=[ft(),t.roots];o&&st(o)&&M(e)==="cell"&&u(o,ot)&&Bt(c(o),c(e),lO)&&Bt(c(e),c(o),lO)&&t.
addControl(o,[])}function QL(t){let o=e=>qL(e)&&!f(e)&&!!e.querySelector("svg, i, img");for(let e of t.inside().filter(o).
filter(y))t.add(e,"icon",[],{control:!0,guessed:!0})}function t6(t){let o=!!(t.query.within??t.query.anchor),e=t.inside().
filter(r=>r0(r)||o&&Ts(r));for(let r of e.filter(G))t.add(r,"dropdown",[],{control:!0,guessed:!0})}function o6(t,o){for(let e of t.
inside().filter(Nr))t.add(e,o,[],{control:!0,guessed:!0})}var e6=t=>Q(t)&&tr.test(t.textContent)&&me(t)&&!u(t,o=>Et(o)||
o.matches("tr, li, pre"));function r6(t){let o=t.aimsAt("see","miss")&&!t.found.size?m1():null;o&&t.covers(o)&&t.add(o,"\
alert",[],{guessed:!0})}function n6(t,o){for(let n of t.inside()){let s=Et(n)??(o==="alert"&&e6(n)?"alert":null);!s||!y(
n)||!(f(n)||t.aimsAt("content"))||t.add(n,s,[],{guessed:M(n)!==s||!f(n)})}let[e,r]=t.roots;o==="text"&&!t.found.size&&!r&&
e!==document.documentElement&&t.add(e,"text")}function s6(t,o){if(G(o)||KL(o)&&!Lt(o))return!0;let e=A(o);return t.aimsAt(
"upload")&&o.type==="file"&&!!e&&y(e)}function i6(t){let o=tt(t);if(o===t||f(o))return!1;let e=p(o).filter(y),r=e.filter(
n=>n.localName==="svg");return r.length>0&&r.every(n=>/^rgba\(.*, 0\)$/.test(m(n).color))&&!e.some(Xt)}function a6(t){if(i6(
t))return!0;if(m(t).opacity!=="0")return!1;let o=p(A(t)??t).slice(1).filter(e=>e!==t);return o.length>0&&!o.some(y)}var c6=t=>X(
t,Y.menu)&&m(t).position==="absolute"&&y(t)&&p(t).slice(1).some(D)&&!p(t).some(B("menu"));function f6(t,o,e){let r=M(o)??
(o.localName==="svg"&&t.aimsAt("miss")?"image":null);if(e==="editor"&&r==="field"&&o.localName==="textarea")return e;let n=ve.
has(e)&&ve.has(r)&&o.localName!=="option";return r===e||n?r:(!r||r==="menu"||e==="sidebar")&&cO(o,e)?e:null}function l6(t,o,e){
let r=f6(t,o,e);if(!r||!s6(t,o)||Ye(o))return;let n=zL(o)&&!!u(A(o),"nav, aside, header, footer, [role=navigation]"),s=B(
"header","footer")(o)&&!!u(o,"article, section")&&!t.query.within,i=r==="button"&&s1(o),a=r!==M(o)||n||s||i||a6(o);if(M(
o)==="table"){let l=Ie(o);t.add(l[0],r,[],{extent:l,guessed:a||u6(o)})}else t.add(o,r,[],{control:D(o),guessed:a})}function u6(t){
let o=t.localName==="table"?[]:p(t).filter(B("row"));return o.length>0&&o.every(e=>ae(e).length===1)}function pO(t,o){if(!/^[a-z]+( [a-z]+)?$/i.
test(o))return;let e=Ju.test(o),r=e?Y.spinner:o.toLowerCase().replace(" ","-");for(let n of t.inside())(e&&(Ao(n)==="pro\
gressbar"||n.matches(Wt.spinner)||vm().has(n)||Rm(n))||X(n,r))&&y(n)&&t.add(n,t.query.role??"image",[["aria",o]])}function p6(t,o){let e=f(t).split(`
`).map(co).filter(Boolean);return co(o)?e.some(r=>co(o).includes(r)):!e.length}function dO(t,o,e){let{role:r}=t.query;if(!ve.
has(r)&&r!=="heading"&&!(r===null&&t.aimsAt("click","point")))return;let n=[...t.found.values()],s=e.match(/\p{S}/gu)??[],
i=([,a])=>o.is(a)&&s.every(l=>a.includes(l));if(!n.some(({control:a,names:l})=>a&&l.some(i)))for(let a of t.inside()){if(!(r?
M(a)===r:D(a))||F(a)||!p6(a,e)||!G(a))continue;let _=bd(a);o.is(_)&&t.addControl(a,[["title",_]])}}var d6=4,m6=B("table","list","row","item","card"),mO=t=>t==="dialog"?he:B(t);function hO(t,o,e){let r=mO(e);for(let n of t.
inside()){let s=Mf(n).find(a=>a&&o.hasWords(a));if(!s||Lt(n)||D(n)&&!n.matches("[role=listbox]"))continue;let i=M(n)==="\
table"?Ie(n):[n];t.addRegion(i,r(n)?e:"section",["aria",s])}for(let n of fo(o,t.roots))t.aimsAt("drop")&&!t.query.role&&
g6(n)||T6(t,n,e)}var h6=(t,o)=>!t.matches("li, [draggable=true]")&&c(t).height>d6*c(o).height;function g6(t){let o=r=>r.
matches("li, [role=listitem], [draggable=true]")||Oo(r)&&!lo(t),e=r=>co(Z(r,n=>D(n)&&!w(n,t)))===co(f(t));return!u(t,Ot)&&
!!u(t,r=>o(r)&&e(r)&&!h6(r,t))}var Mf=t=>[...Eo(t),I(t,"aria-label"),t.localName==="iframe"?I(t,"title")||I(t,"name"):""];
function b6(t){let o=u(t,r=>Ot(r)||r.matches("legend, caption, summary"))??t;return u(t,r=>D(r)||Ir(r))&&o===t&&!fi(t)?null:
o}function gO(t){let o=u(t,"td, th, [role=columnheader]");return!!o&&!o.querySelector("table")}var O6=(t,o)=>gO(t)||o.length===
1&&f(o[0])===f(t);function w6(t,o,e){if(e==="section")return{extent:o,role:e};let r=mO(e),n=Mr(o.flatMap(p).filter(a=>r(
a)&&!Lt(a))),s=e==="table"&&n.length?Ie(n[0]):n.slice(0,1);if(n.length&&n.every(a=>s.includes(a)))return{extent:s,role:e};
let i=e==="form"&&!n.length&&u(t,r);return{extent:o,role:i?e:"section"}}function bO(t){let[o,e]=[t.closest("th, td"),t.closest(
"table")];return o&&e?.rows[0].cells.length===1&&e.rows[0].cells[0]===o&&e.rows.length>1&&(o.matches("th, [colspan]")||lo(
t))?e:null}var x6=(t,o)=>!!bO(t)||lo(o)>0&&!gO(t)&&!u(t,"li");function y6(t,o){if(u(o,Et))return!0;let e=Z(o,r=>Mt(r)||D(
r)).replace(/\([^)]*\)/,"");return t.aimsAt("see")&&!jt(t.query.name??"").is(e)}function S6(t){let[o,e]=K(t).filter(n=>f(
n)&&!D(n)),r=!!e&&J(c(o),c(e))&&!Q(t);return m6(t)||r||Wo(t).filter(f).length>1}function E6(t,o,e,r){let n=e.flatMap(p).
filter(s=>!w(r,s)&&(!w(s,r)||M(s)===o)&&!Lt(s));return o==="form"?n.some(s=>F(s)||M(s)===o):o!=="table"&&o!=="list"?!0:n.
some(S6)||t.aimsAt("miss")&&n.filter(Q).length>1}function T6(t,o,e){let r=b6(o);if(!r||e==="dialog"&&!oo(o))return;let n=e===
"section"?Km(o):[];n.length?t.addRegion(n,e,["label",f(o)]):v6(t,o,r,e)}function v6(t,o,e,r){let n=r==="dialog"?oo(o):null,
s=n??bO(o),i=s?[s]:Ho(e),a=x6(o,e)?"label":"nearby";if(a==="nearby"&&!n&&(O6(o,i)||y6(t,e)))return;let l=w6(o,i,r);if(!(t.
aimsAt("see","miss")&&!E6(t,r,i,e)))for(let _ of A6(e,o))t.addRegion(l.extent,l.role,[a,_])}function A6(t,o){let e=Z(t,n=>Mt(
n)||D(n)),r=fi(o)&&Ae(o)&&f(t).startsWith(f(o));return new d([f(t),e,...r?[f(o)]:[]])}function C6(t,o){if(!t.aimsAt("sta\
te")||o.matches("[aria-selected], [aria-checked], [aria-expanded]"))return o;let[e,r]=p(o).filter(n=>F(n)&&G(n)||Nr(n));
return e&&!r?e:o}function OO(t,o,e){let[r]=t.roots,n=Bi(o,t.roots);for(let{cell:s,header:i}of n)t.add(C6(t,s),e,ee("labe\
l",[f(i),Z(i,Mt)]));if(!(n.length||M(r)==="row"))for(let s of fo(o,t.roots)){if(!o.is(f(s))&&!f(s).includes(":"))continue;
let i=h0(s,o,"next to");!i||!t.covers(i.element)||t.add(i.element,e,[["label",f(s).split(":")[0]]],{text:i.text})}}function wO(t,o){
if(!t.aimsAt("scope")||[...t.found.values()].some(n=>n.region))return;let r=t.inside().filter(n=>M(n)==="row"&&y(n)).flatMap(
n=>Bi(o,[n]));for(let[n,s]of g.groupBy(r,i=>i.header))t.addRegion(s.map(({cell:i})=>i),"column",["label",f(n)])}function xO(t,o){
for(let e of t.inside()){if(!e.matches("fieldset, [role=radiogroup], [role=group]")||!e.querySelector("[type=radio], [ro\
le=radio], [aria-pressed]"))continue;let r=e.querySelector("legend")?.textContent??"",n=[...Mf(e),r].filter(s=>s&&o.hasWords(
s));n.length&&y(e)&&t.add(e,"dropdown",ee("label",n),{region:!0})}}function yO(t,o){for(let{cell:e,header:r}of Bi(o,t.roots)){
let[n,s]=p(e).filter(i=>F(i)&&G(i));n&&!s&&!xt(n).some(f)&&t.addControl(n,[["row",f(r)]])}}function SO(t,o){for(let e of t.
inside().filter(wt)){let r=Xs(e);if(r?.parts[0][0]!==e)continue;let n=u(r.around,"fieldset, [role=group]"),s=n?.querySelector(
"legend"),a=[...n&&p(n).filter(F).length===r.parts.length?Mf(n).concat(s?f(s):[]):[],...X0(r.around)].filter(l=>l&&o.is(
l));a.length&&t.addControl(e,ee("label",a))}}var EO=Lo("section","form","table","list","menu","dialog","frame","sidebar","header","footer"),L6=/^((expand|collapse) )?(arrow|caret|chevron|triangle|expander|expand|collapse|plus)$/i;
function TO(t,o){let{name:e,role:r,containing:n}=t.query,s=R6(t);if(s)for(let i of s)t.add(i,M(i)??"text",[],{control:!0});else
r==="page"?t.add(document.body,r,[],{region:!0}):o&&e===null&&(r==="text"||r==="cell")?k6(t,o,r):n!==null?Fi(t,jt(n),r):
e===null?uO(t,r):(M6(t,e),e==="tooltip"&&!t.query.quoted&&I6(t,e),L6.test(e)&&t.aimsAt("click","point")&&N6(t,e,o))}function R6(t){
let{css:o,test_id:e,role:r}=t.query;if(o){let a=l=>G(l)||t.aimsAt("upload")&&l.type==="file";return t.inside().filter(l=>l.
matches(o)&&a(l))}if(e)return t.inside().filter(a=>zr.some(l=>a.getAttribute(l)===e)&&G(a));let n=r&&An.get(r),s=a=>r===
"password field"||r==="log-in button"||!t.aimsAt("miss")||p1(a)&&!uo(a),i=r==="button that accepts cookies"&&t.aimsAt("m\
iss")?u1():null;return i&&G(i)&&!uo(i)?[i]:n?n().filter(a=>t.covers(a)&&s(a)):null}function k6(t,o,e){let{anchor_name:r,
relation:n}=t.query,s=h0(o,jt(r??f(o)),n);s&&t.add(s.element,e,[],{text:s.text,placed:!0})}function N6(t,o,e){let r=e??(t.
query.within?t.roots[0]:null),n=r&&La(r);n&&t.add(n,"button",[["hint",o]],{control:!0,placed:!0})}function I6(t,o){for(let e of t.
inside().filter(r=>r.matches("[role=tooltip]")&&f(r)&&G(r)))t.add(e,"text",[["label",o]])}function _6(t){let{role:o}=t.query;
return EO.has(o)?o:o==="column"||!o&&t.aimsAt("scope","drop")?"section":null}function M6(t,o){let{role:e,within:r}=t.query,
n=jt(o);if(e&&Ft.has(e)){Fi(t,n,e);return}r&&(e==="column"||e==="cell")&&OO(t,n,e);let s=e==="column"&&!!r&&t.roots.some(
i=>Ft.has(M(i)));!t.found.size&&!s&&D6(t,n,o)}var P6=t=>!!t.query.within&&(t.aimsAt("type","set","choose","toggle")||Un.
has(t.query.role))&&t.roots[0].localName!=="tr"&&![...t.found.keys()].some(F)&&t.roots.every(o=>J(c(o),c(t.roots[0])))&&
!!(s0(t.roots[0])??ge(t.roots[0]));function D6(t,o,e){let{role:r,quoted:n}=t.query,s=_6(t);s&&hO(t,o,s),!r&&t.aimsAt("sc\
ope")?Fi(t,o,"item"):(!EO.has(r)||t.aimsAt("click","expand","choose","point"))&&eO(t,o),dO(t,o,e),t.aimsAt("miss")&&!n&&
pO(t,e),t.aimsAt("choose","set","content")&&xO(t,o),t.aimsAt("set")&&SO(t,o),P6(t)&&yO(t,o),r==="column"&&wO(t,o)}var B6=/^\s*(?:window\.|document\.)?location(?:\.href)?\s*=\s*(["'])([^"'\\]+)\1\s*;?\s*$/;function Cn(t){let o=Po(t.within),
e=et(t.anchor);if(!o||t.anchor&&!e)return null;let r=new Di(t,o);TO(r,e),r.found.size||jn(),r.aimsAt("choose","set")&&G6(
r);let n=r.aimsAt("see","miss")&&((t.name??t.containing)!==null||Ft.has(t.role)),s=[...r.found.values()].filter(a=>!(n&&
K6(a))).filter(a=>!(t.aim==="see"&&(W6(a)||H6(t,a)))).filter(a=>!V6(r,a)).filter(a=>!j6(r,a)),i=Ii(r.aimsAt("miss")?s:z6(
s));return i.flatMap(a=>{let l=e&&!a.placed?Ni(e,a.element,t.relation):[0,0];return l?[{...X6(r,a,i.length),distance:l}]:
[]})}function W6({element:t,role:o,control:e,lines:r}){if(o==="image"?Oh(t):wh(t))return!0;let n=o==="dialog"?Oe([t]):null;
if(n!==null&&!it(n))return!0;let s=tt(t);return Ft.has(o)&&ot(s)&&U6(s)?!0:(o==="image"||!!e&&(!r.length||D(t)))&&ln(s)}
function H6({name:t,containing:o,role:e},{element:r,control:n}){let s=t??o;return s?Ft.has(e)?sh(r,s):!!n&&$6(s,r):!1}function $6(t,o){
let[e,r]=[t,f(o)].map(n=>n.toLowerCase()).sort((n,s)=>n.length-s.length);return/^[a-z]{3,}$/.test(e)&&new RegExp(`^(un${e}\
|${e.replace(/e$/,"")}(ed|ing))$`).test(r)}var U6=t=>ln(t)&&!!u(Qo(t),o=>A(o)===A(t)),V6=(t,{element:o,control:e})=>!!e&&
t.aimsAt("click")&&t.roots.length===1&&w1(o,t.roots[0]);function G6({found:t}){for(let o of[...t.values()]){let e=kr(o.element),
r=e?[...t.values()].filter(n=>n.control&&w(e,n.element)):[];for(let n of r.filter(s=>q6(o,s)))o.names.push(...n.names),t.
delete(n.element)}}var j6=(t,{element:o})=>(t.aimsAt("toggle")||R0.has(t.query.role))&&!t.aimsAt("miss")&&o.matches("but\
ton[aria-expanded]:not([aria-pressed], [aria-checked])")&&[...t.found.keys()].some(e=>Ct(e)&&J(c(tt(e)),c(o))),q6=(t,o)=>t.
names.some(([,e])=>o.names.some(([,r])=>r===e)),K6=({element:t,extent:o})=>(o??[tt(t)]).every(uo);function z6(t){let o=t.
map(({element:r})=>r).filter(F),e=new d(o.map(r=>I(r,"aria-controls")));return t.filter(({element:r})=>!(r.id&&e.has(r.id)))}
function X6(t,o,e){let{element:r,role:n,names:s,lines:i,text:a,control:l,region:_,guessed:P}=o,V=ls(o.extent??[r]),z=u(A(
r),at=>t.found.has(at));return{ref:V,role:n,names:s,lines:i,text:a,control:l,region:_,guessed:P,around:z&&rt(z),parent:e>
1&&t.aimsAt("scope")?rt(A(r)??r):null,drawn_as_asked:e>1&&!!l&&i1(r,t.query.role),does:e>1?eR(r):null,focused:ft()===r,typable:st(
r),upload:r.type==="file",expands:t.aimsAt("expand")&&!!is(r),wordless:!f(r)&&!Pe(r),...Z6(t,o,e),...t.aimsAt("see","mis\
s")?J6(t,o):tR(t,o,e),...t.aimsAt("see","miss","scope","anchor")?{}:oR(o,V,e),...Y6(t,r)}}function Y6(t,o){let e={undrawn_columns:t.
aimsAt("content")&&!!Ei(o)},n=(t.query.anchor?[]:Si(t.roots)).find(({list:s})=>s!==o&&w(s,o));return n?{...e,undrawn:!0,
undrawn_above:n.above,undrawn_below:n.below}:e}function J6({query:t},{element:o,extent:e,role:r,lines:n}){return n.length?
{painted:t.aim==="see"?Oe(e??[o]):null}:t.name!==null||!Ft.has(r)?{}:{placeholder:(e??[o]).every($s),undrawn:ih(o)}}var Z6=(t,{
element:o,role:e,extent:r},n)=>t.aimsAt("see","content")&&n<=3&&!r?{patch:y1(o,e)}:{};function Q6(t){let o=M(t)==="dropd\
own"?zt(t,I(t,"aria-controls")):null;return!!o&&y(o)&&!Gt(o)}var tR=(t,{element:o,control:e},r)=>({behind:o!==document.body&&
Gt(tt(o))&&!(t.aimsAt("choose","set")&&Q6(o)),in_open_list:r>1&&t.aimsAt("click","option")&&dm(o),uninvited:r>1&&!bf&&!!Fo(),
label:e&&r<=50?pt(o):""});function oR({element:t,control:o},e,r){let n=Ri(t);if(!(r===1||r<=3&&o))return{dialog:n};let i=!!Qr(
t);return{dialog:n,inspection:f0(e),clear:i,sliding:!i&&Hn(tt(t))}}function eR(t){let[,,o]=B6.exec(I(t,"onclick"))??[];return t.
onclick?o?`link ${T.parse(o,t.baseURI)?.href}`:null:t.localName==="a"&&/^(?!#$|#!$|javascript:)./i.test(I(t,"href"))?`li\
nk ${D0(t)}`:!t.form||t.type!=="submit"||u(t,"tr, li")?null:I(t,"name")?`submit ${rt(t.form)} ${t.name}=${t.value} ${I(t,
"formaction")}`:t.localName!=="input"?null:`submit ${rt(t.form)} ${t.outerHTML.replace(/ class="[^"]*"/,"")}`}var CO=new h,Hi=t=>(t&&CO.get(t))??0;function AO(t){t&&CO.set(t,Hi(t)+1)}function LO(){let t=["insertRule","deleteRule",
"addRule","removeRule","replace","replaceSync"];for(let o of t)dt(CSSStyleSheet.prototype,o,(e,r,n)=>{let s=e();return AO(
n),s});for(let o of["insertRule","deleteRule"])dt(window.CSSGroupingRule?.prototype,o,(e,r,n)=>{let s=e();return AO(n.parentStyleSheet),
s})}function Pf(t){try{return[...t.cssRules].map(o=>o.cssText).join(`
`)}catch{return null}}function RO(t,o){let e=/^https?:/.test(o.href??""),r=Hi(o)||o.href&&!e?Pf(o):null;return r!==null?
[r,e?o.href??"":""]:[e?`@import url("${o.href}");`:t.textContent??"",""]}var rR=9,nR=new g([["http://www.w3.org/2000/svg","svg:"],["http://www.w3.org/1998/Math/MathML","math:"]]),sR=new d(["scr\
ipt","noscript","template","meta","base","link","style","source","track","param"]),iR=new d(["iframe","frame","canvas","\
video","audio","object","embed","textarea"]),aR=/^(on.+|src(set|doc)?|(form)?action|ping|nonce|integrity|data|cite|poster|background|(xlink:)?href)$/,
cR=/^(class|id|style|for|part|slot|title|alt|placeholder|label|aria-.+)$/,kO=/token|secret|csrf|xsrf|passw|api-?key|session|nonce|signature|captcha/,
fR=/^\s*[{[]|^.{100}|(?=[a-z]*\d)(?=\d*[a-z])[a-z\d]{16}|\w{32}/is,lR=/^[\w.+/=-]{20,}$/,uR=/token|secret|passw|(api|access|private|licen[cs]e)[ _-]?key/i,
pR=100,dR=new d(["hidden","checkbox","radio","image"]),mR="\u2022\u2022\u2022\u2022\u2022\u2022\u2022\u2022",NO=t=>t.sheet,
IO=t=>!("nodeType"in t),Df=new h,hR=0;function Ff(t){return t?(Df.has(t)||Df.set(t,++hR),`${Df.get(t)} ${Hi(t)} ${t.disabled}`):
""}function _O(t){return IO(t)?()=>Ff(t):W(t)?$(t,"input")||$(t,"textarea")?()=>`${PO(t)} ${DO(t)} ${t.value}`:$(t,"img")?
()=>`${t.currentSrc} ${t.naturalWidth} ${t.complete}`:$(t,"canvas")?()=>`${t.offsetWidth} ${t.offsetHeight}`:$(t,"style")||
$(t,"link")?()=>Ff(NO(t)):null:()=>[...t.adoptedStyleSheets].map(Ff).join()}function MO(t,o){if(IO(t))return["#sheet",{media:t.
media.mediaText},[t.disabled?"":Pf(t)??""]];if(W(t))return gR(t,o);let e=[...Bf(t),...t.adoptedStyleSheets];if(t.nodeType!==
rR)return["#shadow-root",{},e];let r=N("(prefers-color-scheme: dark)").matches?"dark":"light";return["#document",{mode:document.
compatMode,scheme:r,base:document.baseURI},e]}function gR(t,o){let[e,r]=[t.localName,NO(t)];if((e==="style"||e==="link")&&
r&&!r.disabled&&!t.matches("[rel~=alternate]")){let[a,l]=RO(t,r);return["style",{media:r.media.mediaText,...l&&{base:l}},
[a]]}if(sR.has(e))return["template",{},[]];let n=nR.get(t.namespaceURI??"")??"",s={...bR(t,!!n),...OR(t,o)};if(iR.has(e))
return[n+e,s,[]];if(o&&t.textContent?.trim())return[n+e,s,[o]];let i=bo(t);return[n+e,s,i?[i,...Bf(t)]:Bf(t)]}function Bf(t){
let o=[];for(let e=t.firstChild;e;e=e.nextSibling)ro(e)?o.push(e.data):W(e)&&o.push(e);return o}function bR(t,o){let e={};
for(let r of t.getAttributeNames()){let n=t.getAttribute(r)??"";if((r==="href"||r==="xlink:href")&&(e.href=o&&!$(t,"a")?
n:"#"),aR.test(r))continue;let s=cR.test(r)||o&&!r.startsWith("data-");e[r]=s||!(kO.test(r)||fR.test(n))?n:""}return e}function OR(t,o){
return $(t,"input")||$(t,"textarea")?xR(t,o):$(t,"img")&&t.currentSrc?yR(t):$(t,"video")&&t.poster?{poster:t.poster}:$(t,
"canvas")?{width:String(t.offsetWidth),height:String(t.offsetHeight)}:{}}function wR(t){if(!lR.test(t.value??""))return!1;
let o=["name","id","aria-label","placeholder"].map(r=>t.getAttribute(r)),e=[...t.labels??[]].map(r=>r.textContent);for(let r=t.
parentElement;r?.querySelectorAll("input, textarea").length===1;r=r.parentElement){let n=(r.textContent??"").replace(/\s+/g,
" ");if(n.length>pR)break;e.push(n)}return uR.test([...o,...e].join())}var PO=t=>!!t.value&&(t.type==="password"||wR(t)||
/disc|circle|square/.test(b(t).getPropertyValue("-webkit-text-security"))),DO=t=>kO.test(`${t.getAttribute("name")} ${t.
id}`.toLowerCase())&&!t.checkVisibility();function xR(t,o){return t.type==="image"?{value:"",src:t.getAttribute("src")??
""}:dR.has(t.type??"")||!t.value||DO(t)?{value:""}:t.type==="file"?{value:ir(t).join(`
`)}:{value:PO(t)?mR:o??t.value}}function yR(t){if(t.complete&&!t.naturalWidth)return{src:"data:image/png,"};let e=(t.currentSrc!==
t.src||t.srcset)&&t.naturalWidth&&!t.matches("[width], [height]");return{src:t.currentSrc,...e&&{width:String(t.naturalWidth)}}}var SR=12,ER={subtree:!0,childList:!0,attributes:!0,characterData:!0},BO=Object.entries({checked:":checked",indeterminate:"\
input[type=checkbox]:indeterminate",modal:"dialog:modal","popover-open":"[popover]:popover-open",hover:":is(*):hover",focus:"\
:focus","focus-visible":":focus-visible","focus-within":":focus-within","user-invalid":":user-invalid",undefined:":not(:\
defined)"}),TR=`:is(${BO.map(([,t])=>t).join()})`,Ge=new h,Hf=new d,$i=new x,WO=new d,$f=new d,Uf=new d,FO=!1;function HO(t){
for(let{target:o,addedNodes:e}of t){let r=ro(o)?o.parentNode??o:o;Ge.has(r)&&Hf.add(r);for(let n of e)$i.add(n)}}var $O=new MutationObserver(
HO);function vR([t,o,e],[r,n,s]){let i=Object.keys(o);return t===r&&i.length===Object.keys(n).length&&e.length===s.length&&
i.every(a=>o[a]===n[a])&&e.every((a,l)=>a===s[l])}function AR(t,o){let[e,r,n]=MO(t,o),s=_O(t);return{node:[e,r,n.map(i=>typeof i==
"string"?i:Rr(i))],parts:n.filter(i=>typeof i!="string"),stamp:s,stamped:s?.(),shownInstead:o}}function Ui(t){for(let o of t)
"isConnected"in o&&!o.isConnected&&t.delete(o);return[...t]}function CR({target:t}){W(t)&&$f.add(t)}function LR(){let t=Ui(
$f).filter(o=>o!==document.scrollingElement).map(o=>[o,o.scrollLeft,o.scrollTop]);return t.unshift([document,_t.scrollX(),
_t.scrollY()]),t.filter(([,o,e])=>o||e).map(([o,e,r])=>[Rr(o),Math.round(e),Math.round(r)])}function RR(){let t={};for(let o of Ui(
Uf).flatMap(e=>[...e.querySelectorAll(TR)]))for(let[e,r]of BO)o.matches(r)&&(t[e]??=[]).push(Rr(o));return t}var kR=([t,
,o],e)=>t!=="style"&&o.some(r=>typeof r=="string"&&r.trim()&&!e?.[2].includes(r)),Wf=class{nodes={};appeared=[];constructor({
fields:o,most_nodes:e},r){this.standIns=new g(Object.entries(o).map(([n,s])=>[et(n),s])),this.room=e,this.mostAppeared=r?
0:SR}hasChanged(o){let e=Ge.get(o);return!!e&&(e.shownInstead!==this.standIns.get(o)||e.stamp?.()!==e.stamped)}stale(){let o=[
...this.standIns.keys()].filter(n=>n!==null),e=Be().filter(n=>!Uf.has(n)).map(n=>n.host),r=[...Ui(WO),...o].filter(n=>this.
hasChanged(n));return Ui(new d([...Hf,...e.filter(n=>Ge.has(n)),...r]))}noteChange(o,e,r){this.nodes[Rr(o)]=e,this.appeared.
length<this.mostAppeared&&W(o)&&kR(e,r)&&o.checkVisibility({visibilityProperty:!0})&&this.appeared.push(Rr(o))}visit(o,e){
if(--this.room<0)return;e=$i.delete(o)||e;let[r,n]=[Ge.get(o),AR(o,this.standIns.get(o))];Ge.set(o,n),(!r||!vR(r.node,n.
node))&&this.noteChange(o,n.node,r?.node),NR(o,n);for(let s of n.parts)(e||!Ge.has(s)||$i.has(s))&&this.visit(s,!0)}};function NR(t,{
node:[o,,e],stamp:r,shownInstead:n}){(r||n)&&WO.add(t),W(t)?(e.length||o==="textarea")&&(t.scrollTop||t.scrollLeft)&&$f.
add(t):"nodeType"in t&&(Uf.add(t),$O.observe(t,ER),t.addEventListener("scroll",CR,{capture:!0,passive:!0}))}function Vi(t){
let o=!t.known.includes(Re)||!Ge.has(document);o&&(Ge=new h),HO($O.takeRecords());let e=new Wf(t,o);if(o||FO)e.visit(document,
!0);else for(let s of e.stale())e.visit(s,!1);if(Hf.clear(),[$i,FO]=[new x,document.readyState==="loading"],e.room<0)return Ge=
new h,{document:Re,is_whole:!0};let{nodes:r,appeared:n}=e;return{document:Re,nodes:r,is_whole:o,states:RR(),scrolls:LR(),
appeared:n}}var IR="<h1>Name</h1><form><label>Name <input></label><button>Name</button></form>",_R={role:null,containing:null,css:null,
test_id:null,within:null,anchor:null},MR=["type","click","see"],UO=20;async function VO(){document.body.innerHTML=IR;for(let t of MR)
yt(()=>Cn({..._R,aim:t,name:"Name",quoted:!0,anchor_name:null,relation:null}));return Oi({readying:null,pressing:null}),
await wi({whole_frame:!1,afterwards:{most:UO,filled:null,scene_taken:null}}),yt(()=>Vi({known:[],fields:{},most_nodes:UO})),
document.body.replaceChildren(),!0}var PR="a, button, [role^=menuitem], [role=button], [role=option]",DR=1500,FR=3,Vf=new d,Gf=new h,jf=null,BR=t=>t.checkVisibility(
{visibilityProperty:!0});function WR(t,o){let e=u(o,r=>w(r,t));return!!e&&e!==o&&!vt(e)&&U(t).indexOf(e)<=FR}function HR(t){
let o=nt(document,PR).slice(0,DR),e=new d(o.filter(r=>!BR(r)));for(let r of o.filter(n=>Vf.has(n)&&!e.has(n))){let n=[jf,
t].find(s=>s&&WR(s,r));n&&Gf.set(r,n)}for(let r of e)Gf.delete(r);[Vf,jf]=[e,t]}var GO=t=>Gf.get(t)??null;function jO(){
[Vf,jf]=[new d,null]}function qO(){ut(["pointerover"],t=>{let[o]=t.composedPath();t.isTrusted&&W(o)&&yt(()=>HR(o))})}var $R=2,UR=2,VR=3,GR=3,qf=8,jR=60,qR=1.5,KR=Lo("section","form","table","list","menu","sidebar","frame"),zR=Lo("header",
"footer","sidebar","menu"),XR=Lo("header","footer","sidebar","menu","form","table","list","frame"),Gi=q(t=>p(t).filter(o=>Q(
o)&&y(o)&&it(f(o)))),YR=kt(()=>g.groupBy(Gi(document.documentElement),Kf)),Kf=t=>gt(Nt(t)),JR=(t,o)=>!w(t,o)&&!w(o,t)&&!u(
o,F);function ZR(t){let e=U(t,qf).map(A).findLast(s=>s&&Gi(s).length<=jR),r=u(t,B("row")),n=[...e?[e]:[],...r?ao(r):[]];
return[...new d(n.flatMap(Gi))].filter(s=>JR(t,s)&&f(s)!==f(t))}function KO(t){let o=Kf(t);return(YR().get(o)?.length??1)+
(/\p{L}{2}/u.test(o)?0:qR)}var QR=t=>M(t)==="section"&&!!fe(t),tk=q(t=>qo(t,"row"));function ok(t,o){let e=g.groupBy(o,n=>{
let s=tk(n);return s&&ao(s).find(i=>w(i,t))});return U(t).filter(n=>e.has(n)&&!QR(n)).slice(0,$R).flatMap(n=>{let s=M(n),
i=s==="item"||s==="card"?s:"row",a=(e.get(n)??[]).sort((l,_)=>KO(l)-KO(_));return[...new d(a.map(Kf))].slice(0,UR).map(l=>gr(
i,l))})}var gr=(t,o)=>[t,o],zf=t=>gt(Z(t,o=>Mt(o)||D(o))||f(t)),zO=kt(()=>{let t=Gi(document.documentElement).flatMap(o=>{
let e=u(o,r=>Ot(r)||r.matches("legend, caption, summary"))??o;return lo(e)&&!u(e,"td, th")?[e]:[]});return[...new d(t)].
map(o=>({title:o,extent:Ho(o)}))});function XO(t){let o=zO().filter(({title:r,extent:n})=>no(n,t)&&!w(t,r));return U(t).
flatMap(r=>{let n=M(r),s=KR.has(n)?Eo(r)[0]||I(r,"aria-label"):"",i=n==="frame"?I(r,"title")||I(r,"name"):"",a=o.filter(
({extent:_})=>_.includes(r)).map(_=>zf(_.title));return[...n&&(s||i)?[gr(n,s||i)]:[],...a.reverse().map(_=>gr("section",
_))]}).slice(0,VR)}function YO(t){let o=oo(t);if(!o)return[];let e=fe(o),r=Eo(o)[0]||I(o,"aria-label")||e&&zf(e);return[
gr("dialog",""),...r?[gr("dialog",r)]:[]]}function JO(t){return[...new d(U(t).map(M))].flatMap(e=>e&&XR.has(e)?[gr(e,"")]:
[])}function ZO(t){let o=JO(t).findLast(([n])=>zR.has(n)),e=zO().find(({title:n})=>w(n,t)),r=e?gr("section",zf(e.title)):
XO(t)[0];return YO(t).at(-1)??o??r??gr("page","")}function ek(t,o){let e=o.flatMap(r=>{let n=Ni(r,t,"next to");return n?
[{words:gt(f(r)),distance:n}]:[]});return e.sort((r,n)=>r.distance[0]-n.distance[0]||r.distance[1]-n.distance[1]),[...new d(
e.map(({words:r})=>r))].slice(0,GR)}function Xf(t){let[o,e]=[u(t,B("cell")),u(t,B("table"))];if(!o||!e||_e(o))return"";let r=rk(
e).find(n=>It(c(n),c(o))&&f(n));return r?gt(Z(r,Mt)):""}var rk=q(t=>p(t).filter(_e));function nk(t){if(!D(t)&&t.localName!==
"iframe"){let e=f(t).split(`
`);return[...ko(t),...e.map(r=>["line",r])]}let o=F(t)&&!Ct(t)?Pe(t):null;return ko(t).filter(([e,r])=>e!=="shown"&&!(o&&
r.endsWith(` ${o}`)))}function sk(t){let o=et(t);if(!o)return null;let e=ZR(tt(o)),r=Go(o).find(n=>n.label.trim()&&!n.matches(
":disabled, :checked"));return{role:M(o)??Et(o)??"text",names:nk(o),holders:ok(o,e),regions:[...YO(o),...XO(o),...JO(o)],
neighbours:ek(o,e),column:Xf(o),is_control:mt(o)||o.localName==="option",typable:st(o)&&!o.readOnly,upload:o.type==="fil\
e",checked:Ko(o),option:r?.label??null}}var QO=t=>t.map(sk),Yf=t=>Ye(t)||U(t,qf).some(o=>o!==t&&Co(o).includes(t)),ik=t=>D(
t)||xo(t)===t&&!p(t).some(D);function Jf(){let t=ct().filter(e=>mt(e)&&G(e)&&yo(e)&&ik(e)&&!Yf(e)),o=new d(t.filter(e=>tt(
e)!==e).map(tt));return t.filter(e=>!o.has(e)&&!Gt(tt(e)))}var t8=()=>Jf().map(rt);function ji(t,o){if(!o)throw new E("p\
ointedAt must be called on an element.");let e=U(o,qf).find(s=>s!==o&&Co(s).includes(o)),r=u(o,"label")?.control,n=u(o,D)??
(r&&G(r)?r:null);return rt(e??n??(o.localName==="iframe"?o:xo(o)??o))}var ak=/^(range|color|date|time|datetime-local|month|week)$/,ck=200,fk=3,lk=12,o8=new x;function Zf(t){return t.matches(
"[type=password], [autocomplete$=-password]")&&o8.add(t),o8.has(t)}function uk(t){let o=et(ji(null,t))??t;if(o.matches("\
a[href], select, textarea")||u(t,se))return o;let e=nt(document,"select, input:is([type=checkbox], [type=radio], [role=c\
ombobox])"),r=n=>Ne(n)?w(jo(n),t):tt(n)!==n&&w(tt(n),t);return(Ne(o)||!M(o)?e.find(r):null)??o}function pk(t,o){if(t.type===
"file")return"upload";if(t.localName==="select")return tt(t)===t?"list":"dropdown";if(Ct(t))return"toggle";if(ak.test(t.
type??"")||M(t)==="slider"||Co(t).length)return"setting";if(Ne(t))return"dropdown";if(st(t))return"field";if(mt(t))return"\
control";let{width:e,height:r}=c(o);return Q(o)||!vt(o)&&Math.max(e,r)<ck?"text":"blank"}function dk(t){let o=[];for(let e of U(
t,lk)){let r=[...e.parentElement?.children??[]].filter(i=>i.localName===e.localName),n=r.length>1?`:nth-of-type(${r.indexOf(
e)+1})`:"";o.unshift(/^[a-z][a-z_-]*$/i.test(e.id)?`#${e.id}`:CSS.escape(e.localName)+n);let s=nt(document,o.join(">"));
if(s.length===1&&s[0]===t)return o.join(">")}return null}var mk=t=>U(t,fk+1).slice(1).filter(o=>!mt(t)&&f(t)&&f(o)===f(t));
function hk(t){let{choices:o=[],value:e,text:r}=Fe(t);return o.length?o:[e??r??""]}function qi(t,o,e=null){let n=u(o,i=>ot(
i)&&!wt(i)&&!w(i,e))??u(o,se),s=GO(t);return{ref:rt(t),wrappers:mk(t).map(rt),kind:pk(t,o),role:M(t)??"text",words:gt(f(
u(o,se)??o)),holds:hk(t),checked:Fe(t).checked??null,is_password:Zf(t),is_shown:G(t),is_draft:tn(t),layer:n&&rt(n),passwords:nt(
document,"input[type=password]").filter(G).length,selector:dk(t),hovered:s&&rt(s)}}var Ln=(t,o)=>qi(uk(t),t,o);function e8({
point:t,ref:o,in_hand:e}){let r=et(o);if(o)return r&&qi(r,r);let n=t?Dt(t):ft();return n&&Ln(n,et(e))}var gk=["Control","Alt","Meta","Shift"],s8=/^(.|Backspace|Delete|Insert|Home|End|ArrowLeft|ArrowRight)$/u,bk=/^([acvxyz]|Backspace|Delete|Insert|Home|End|Arrow.*)$/i,
Ok=/^(Control|Alt.*|Meta|Shift|.*Lock|Dead|Process|Unidentified|F5|F11|F12)$/,wk=/^([lnqrtw+=0-9-]|Tab|Page.*|Arrow(Left|Right))$/i,
xk=40,Qf=()=>{},kn=0,Rn=null,Ki=!1,r8=!1,Gr=null,tl=null,zi=(t,o)=>Qf($o({note:{kind:t,touched:o}}));function ol(t){t.stopImmediatePropagation(),
t.type.startsWith("pointer")||t.preventDefault()}var Xi=(t,o={})=>({kind:t,point:[o.clientX??0,o.clientY??0],anchor:null,
button:o.button??0,count:o.detail||1,key:o.key??"",modifiers:gk.filter(e=>o.getModifierState?.(e))});function el(t){kn||
nl(),kn+=1,Qf($o({held:t}))}function i8(t){return Rn?.kind===t.kind&&Rn.key===t.key?(Rn=null,s8.test(t.key)||(Gr=null),jO(),
!0):!1}function yk(t){let[o]=t.composedPath();return!W(o)||!o.clientWidth?!1:o===document.documentElement?t.clientX>=o.clientWidth||
t.clientY>=o.clientHeight:(o.scrollHeight>o.clientHeight||o.scrollWidth>o.clientWidth)&&(t.offsetX>o.clientWidth||t.offsetY>
o.clientHeight)}function Sk(t){if(!t.isTrusted)return;let o=t.type==="pointerdown",e=t.pointerType==="mouse"&&t.button<=
2,[r]=t.composedPath();if(i8(Xi(o?"down":"up",t))){Ki=!1;return}o&&(r8=e&&!yk(t)&&!(W(r)&&r.matches(":disabled"))),Ki=r8,
Ki&&ol(t)}function Ek(t){if(!t.isTrusted||!Ki||t.type==="click"&&!t.detail||(ol(t),t.type!=="mousedown"&&t.type!=="mouse\
up"))return;let o=Dt([t.clientX,t.clientY]),e=o?.getBoundingClientRect(),r=o&&e?[rt(o),e.left,e.top]:null;el({...Xi(t.type===
"mousedown"?"down":"up",t),anchor:r})}function a8({point:t,anchor:o}){let e=o&&et(o[0]);if(!o||!e?.checkVisibility())return t;
let r=()=>{let{left:s,top:i}=e.getBoundingClientRect();return[t[0]+s-o[1],t[1]+i-o[2]]};return r().some((s,i)=>s!==t[i])&&
!w(e,Dt(r()))&&e.scrollIntoView({block:"center",behavior:"instant"}),r()}function rl({key:t,modifiers:o}){let e=ft(),r=u(
e,st);return e?.localName==="select"?!0:r?o.includes("Control")||o.includes("Meta")?bk.test(t):s8.test(t)||r.localName!==
"input"&&/^(Enter|Arrow.*|Page.*)$/.test(t):!1}function Tk(t){let o=t.ctrlKey||t.metaKey||t.altKey;if(!t.isTrusted||t.isComposing||
Ok.test(t.key))return;let[e,r]=[Xi("key",t),ft()],n=yt(()=>rl(e));if(!(!n&&o&&wk.test(t.key))){if(i8(e)||n&&!kn){n&&r&&!r.
matches("input, select")&&c8(r);return}ol(t),el(e)}}function c8(t){Gr?.field!==t&&(Gr={field:t,told:$o(yt(()=>Ln(t)).holds)}),
Tt.setTimeout(nl,xk)}function nl(){if(!Gr?.field.isConnected)return;let{field:t,told:o}=Gr,e=yt(()=>Ln(t));Gr.told=$o(e.
holds),Gr.told!==o&&zi("edit",e)}function f8(t){let[o]=t.composedPath();!t.isTrusted||!W(o)||($(o,"input")&&o.type==="fi\
le"?(t.stopImmediatePropagation(),tl=o,t.type==="change"&&el(Xi("files"))):t.type==="input"&&(wt(o)&&yt(()=>M(o))?zi("ed\
it",yt(()=>qi(o,o))):c8(o)))}function n8(t){if(t.type==="file"&&(zi("chooser",null),!t.isConnected))for(let o of["input",
"change"])t.addEventListener(o,f8,!0)}function l8(t){return Qf=o=>Reflect.get(window,t)(o),ut(["pointerdown","pointerup"],
Sk),ut(["mousedown","mouseup","click","dblclick","auxclick","contextmenu"],Ek),ut(["keydown"],Tk),ut(["input","change"],
f8),ut(["focusin","click","drop"],o=>{let[e]=o.composedPath();W(e)&&(o.type==="focusin"&&Zf(e),o.type==="click"&&$(e,"in\
put")&&n8(e),o.type==="drop"&&zi("drop",yt(()=>Ln(e))))}),dt(HTMLInputElement.prototype,"click",(o,e,r)=>(r.isConnected||
n8(r),o())),qO(),!0}function u8(t){return Rn=t,!0}function p8(){return nl(),Rn=null,kn=Math.max(kn-1,0),!0}var vk=t=>new S(
o=>{let e=new FileReader;e.onloadend=()=>o([t.name,String(e.result).split("base64,")[1]??""]),e.readAsDataURL(t)});function d8(t){
let o=[...tl?.files??[]];return S.all(o.map(e=>vk(e.size>t?new File([],e.name):e)))}function m8(){for(let t of["input","\
change"])tl?.dispatchEvent(new v(t,{bubbles:!0}));return!0}function Ak(t,o){if(!o.isIn(f(t)))return"hidden";let e=Oe([t]);return e===null||o.isIn(e)?null:e.includes(un)?"garbled":
Mo(t).some(r=>fr(r,t))?"covered":Mo(t).every(r=>Bt(Le(t),r))?"hidden":"cut_off"}function Ck(t){return G(t)?uo(tt(t))?"cu\
t_off":null:"hidden"}function Lk(t,o){return Q(t)&&o.isIn(t.textContent)?u(t,ye)?[]:[[Vt(t.textContent),Ak(t,o)]]:["aria\
-label","placeholder","title","alt",...N0(t)?["value"]:[]].map(n=>I(t,n)).filter(n=>n&&o.isIn(n)).map(n=>[n,Ck(t)])}function h8({
words:t,within:o}){let e=jt(t);return(Po(o)??[]).flatMap(p).flatMap(n=>Lk(n,e)).slice(0,40)}var kk=400,g8=B("row"),sl=q(t=>g8(t)&&f(t).length<=kk&&!p(t).slice(1).some(g8)),Nk=t=>D(t)&&t.localName!=="option"&&!yo(
t)&&G(t);function Ik(t){let o=u(t,Et);return u(t,Ot)?"heading":(o&&Et(o))??"text"}function il(t,o,e,r){let n=u(t,sl);return{
ref:rt(t),kind:o,role:e,text:r,region:ZO(t),row:n&&rt(n)}}function b8(t,o){let{role:e,name:r,text:n}=Fe(t);return il(t,o,
e,r||(F(t)?"":n??""))}var al=t=>bt(t)||F(t)||!!t.control&&G(t.control);function _k(t){let o=Z(t,al);return it(o)&&!Gt(t)?
[il(t,"line","row",o)]:[]}var O8=q(()=>new d);function Mk(t){let o=Ik(t);if(Gt(t)&&o!=="alert"&&o!=="status")return[];let e=u(
t,s=>!Ht(s))??t,n=Z(e,s=>!Ht(s)||al(s)).split(`
`).filter(s=>it(s)&&!O8(e).has(s));for(let s of n)O8(e).add(s);return n.map(s=>il(t,"line",o,s))}function w8(){let t=new d(
Jf()),o=n=>t.has(n)||D(n)||al(n)||sl(n);function e(n){return t.has(n)?[b8(n,"control")]:Nk(n)&&!Gt(tt(n))?[b8(n,"disable\
d")]:sl(n)?y(n)?_k(n):[]:Q(n)&&y(n)&&!u(n,o)?Mk(n):[]}let r=[];for(let n of ct()){if(r.length>=5e3)break;r.push(...e(n))}
return r}var x8=/^[a-z][a-z_-]*$/i;function cl(t){if(x8.test(t.id))return`#${t.id}`;let o=[...t.parentNode?.children??[]].filter(
s=>s.localName===t.localName),e=[...t.classList].find(s=>x8.test(s)),r=e?`${t.localName}.${e}`:t.localName;return o.filter(
s=>!e||s.classList.contains(e)).length===1?r:`${t.localName}:nth-of-type(${o.indexOf(t)+1})`}function y8(t){let o=t.getRootNode(),
e=cl(t),r=n=>o.querySelectorAll(e).length===1&&!/^[\w-]+(:|$)/.test(cl(n));for(let n=t;!r(n)&&n.parentElement&&!vt(n);)n=
n.parentElement,e=`${cl(n)}>${e}`;return e}function E8([t,o]){let e=et(t);return e&&(e.hasAttribute(o)?[e.getAttribute(o)??""]:[])}function T8(t){let o=n=>n.matches(
"a[href], area[href]"),e=p(t).filter(n=>o(n)&&G(n)),r=u(t,o)??(e.length===1?e[0]:null);return r&&[D0(r),r.baseURI]}var Pk=t=>[
t,t.closest("optgroup")].some(o=>o&&b(o).display==="none"),S8=t=>[...t].filter(o=>!o.matches(":disabled, [hidden]")).map(
o=>o.label||o.value);function v8(t){if($(t,"select"))return{options:S8([...t.options].filter(a=>!Pk(a))),may_be_more:!1};
if($(t,"input")&&t.list)return{options:S8(t.list.options),may_be_more:!1};let o=a=>a.matches(se)||B("radio","checkbox","\
tab")(a),e=ie(t),r=(e.length?e:[t]).flatMap(p),n=r.filter(a=>a!==t&&o(a)&&G(a));if(!n.length)return null;let s=n.filter(
a=>!uo(tt(a))),i=s.length<n.length||r.some(a=>No(a)&&Zt(a));return{options:s.filter(yo).map(pt),may_be_more:i}}function A8(t,o){
let e=r=>xf(r,K(r));return!f(t)||o(t)?[]:p(t).some(e)?Ii(K(t).map(r=>({element:r}))).flatMap(r=>A8(r.element,o)):Z(t,o).
split(`
`)}var fl=B("item","row"),Dk=t=>!!Et(t)&&!u(t,fl)&&!p(t).some(fl);function C8(t){let o=So(t),e=o?.flatMap(p).some(fl)?Dk:
()=>!1;return o?.flatMap(r=>A8(r,e))??null}var R8=3,k8=5,ll=B("field","editor","dropdown"),jr=t=>t.form??u(t,"form, [role=form], [role=search]");function N8(t,o,e){
let r=i=>D(i)&&i.localName!=="option"&&!w(t,i)&&G(i)&&(o||!mr(i)),n=p(e),s=n.indexOf(t);return[n.slice(Math.max(0,s-300),
s).filter(r),n.slice(s+1,s+300).filter(r)]}var I8=t=>t===document.body||t.matches("main, header, footer")||he(t);function Fk(t){
let o=jr(t);return w(o,t)?o:u(A(t),e=>I8(e)||N8(t,null,e).flat().length>=R8)}function Nn(t,o){let e=o??Fk(t),[r,n]=e?N8(
t,o,e):[[],[]],s=Math.min(r.length,Math.max(8/2,8-n.length));return{nearest:[...r.slice(r.length-s),...n.slice(0,8-s)],before:s,
all:r.length+n.length}}var _8=(t,o)=>p(t).some(e=>ll(e)&&!w(o,e)&&G(e));function Ji(t){if(!ll(t)||jr(t))return"";for(let o of U(
A(t),k8)){if(_8(o,t))break;let e=fe(o),r=!!u(e,"label"),n=Eo(o)[0]||I(o,"aria-label")||e&&!r&&f(e);if(n)return gt(n)}return""}
function M8(t,o){let e=u(A(o[0]??t),r=>o.every(n=>w(r,n))&&(o.length>=R8||I8(r)||r.localName==="form"));return U(e).filter(
r=>!w(r,t)).length}function P8(t,o){let{nearest:e,before:r,all:n}=Nn(t,o),s=u(t,i=>e.some(a=>w(i,a)));return{before:r,outlying:n===
8,alone:ll(t)&&!!s&&!_8(s,t)}}function D8(t){let o=[...U(t,k8)].flatMap(e=>ht(e,-1));return gt(o.map(Yt).find(it)??"")}function F8(t){if(g0(t))return"";if(!oe(t).length)return mt(t)?pt(t).replace(/\s+/g," "):"";let o=t.querySelector("legen\
d"),e=o?f(o):pt(t);return e.includes(`
`)?"":e.replace(/\s+/g," ")}function $8(t,o){let e=oe(t).length?"dropdown":M(t)??"text";if(!o)return{role:e,name:F8(t),marks:vo(
t)};let r=Ai(F8(t),d0(o)),n=Ko(t)!==null&&d0(o).includes(r);return{role:e,name:n?"":r,marks:l1(vo(t),o,r)}}function Bk(t,o){
let e=o.nextElementSibling??o.previousElementSibling;return!e||!p(e).some(r=>M(r)==="link"&&f(r)===f(t))}function Wk(t,o){
return t.map(e=>{let r=$8(e,o);return o&&r.role==="link"&&Bk(e,o)?{role:"link",marks:r.marks}:r})}function B8(t,o){if(t===
"href")return o?.replace(/[^/]*\d[^/]*/g,"*");let e=o?.replace(/\d{3,}/g,"*");return e&&t!=="value"?mn(e):e}function W8(t,o){
let e=n=>n.localName!=="option"&&G(n)&&!w(t,n)&&!w(re(n),t),r={};for(let[n,s]of Object.entries(vo(t))){let i=n==="testid"?
zr:[n],a=[];for(let l of o.flatMap(p)){if(a.length>3)break;i.some(_=>l.hasAttribute(_))&&B8(n,vo(l)[n])===B8(n,s)&&e(l)&&
a.push(l)}a.length&&(r[n]=a)}return r}function Hk(t,o=[]){return o.length<=3&&o.every(r=>r.href===t.href&&pt(r))?o.map(r=>({
role:"link",name:pt(r)})):[]}function ul(t){let o=jr(t),e=r=>r!==t&&D(r)&&lr(r)===lr(t)&&G(r);return!!o&&D(t)&&!p(o).some(
e)}function $k(t,o){if(!D(t)||!pt(t))return!1;let e=jt(pt(t));return o.flatMap(p).some(r=>r!==t&&M(r)===M(t)&&!G(r)&&e.is(
pt(r)))}function Uk(t){let o=jr(t);if(!o)return null;let e=vo(o);return e.testid??e.id??e.name??""}function pl(t,o,e){let r=mr(
t),n=e&&no(o,t)?o[0]:r,s=W8(t,o),i=Hk(t,s.href),a=$8(t,n),{nearest:l}=Nn(t,n),_=()=>o[0]===document.documentElement?s:W8(
t,[document.documentElement]),P=!e&&(!n||a.marks.id===t.id)&&Object.keys(a.marks).length>0;return{...a,kind:lr(t),shared:Object.
keys(s).filter(V=>V!=="href"||!i.length),unique:P&&!Object.keys(_()).length,plain:!mt(t),in_row:!e&&!!r,form:Uk(t),only:ul(
t),dialog:Ri(t),twinned:$k(t,o),tabbed:!!document.querySelector("[role=tab]"),beside:[...Wk(l,n),...i],tipped:!!g0(t),apart:M8(
t,l),box:n?"":Ji(t)}}function U8([t,o]){let e=et(t);if(!e)return null;let r=p(e).filter(s=>f(s)===(o??f(e))),n=r.find(s=>Object.
keys(vo(s)).length&&f(s));return n&&n!==e?rt(n):r[0]===e?t:null}function V8({refs:t,within:o,is_row:e}){let r=So(o)??[document.
documentElement];return t.map(n=>{let s=So(n);return s&&pl(s.find(i=>oe(i).length)??s[0],r,e)})}var jk=t=>(D(t)||Q(t))&&!uo(t);function qk(t){if(D(t)&&t.localName!=="option"&&G(t))return ko(t).filter(([n])=>n!=="show\
n").map(([,n])=>[n,M(t)??"text"]);if(!Q(t)||!y(t))return[];let o=u(t,D);return o&&f(o)===f(t)?[]:(t.firstElementChild?[Nt(
t),Z(t,()=>!0)]:[Nt(t)]).map(r=>[r,Ot(t)?"heading":"text"])}function G8(t){let o=(So(t)?.flatMap(p)??ct()).slice(0,2e4),
e=new g;for(let r of o){if(e.size>=3e3)break;for(let n of jk(r)?qk(r):[])e.set(n.join(),n)}return[...e.values()].filter(
([r])=>r&&r.length<2e3)}var K8=Lo("button","link","tab","menu item","option"),z8=Lo("field","editor","dropdown","slider","checkbox","radio","swi\
tch"),Kk=Lo("table","list","form","menu","section","sidebar","header","footer","frame"),X8=/…|\.\.\./,zk=14,Xk=7,Yk=4,
Jk=60,j8=t=>t.matches("input, textarea")&&st(t)&&t.type!=="password"&&!I1(t)?t.value||I(t,"placeholder"):"",ml=(t,o)=>!u(
t,Et)&&o.is(f(t).replace(/\([^)]*\)|\d+$/,""));function Zk(t,o){if(!ml(t,o))return!1;let e=U(t,Yk).map(s=>p(s).filter(i=>F(
i)&&G(i))),[r,n]=e.find(s=>s.length)??[];return!!r&&!n&&!xt(r).some(f)&&!r.hasAttribute("aria-label")}function Qk(t,o,e){
let r=B(e);if(u(t,Et))return!1;if(u(t,r)&&(ml(t,o)||lo(t)||e!=="section"))return!0;if(!ml(t,o)&&!lo(t))return!1;let n=i=>{
let a=c(i).top-c(t).bottom;return a>-c(t).height&&a<Jk&&It(c(t),c(i))},s=Ho(t);return ct().some(i=>r(i)&&y(i)&&(no(s,i)||
n(i)))}function dl(t,o,e){if(!e)return!0;if(K8.has(e))return!!xo(t)&&!F(xo(t));if(z8.has(e))return Zk(t,o);if(Kk.has(e))
return Qk(t,o,e);if(e==="dialog")return!!oo(t);if(e==="heading")return!!lo(t)||!!u(t,B("heading"));if(e==="cell"||e==="c\
olumn")return!!u(t,B("cell"));if(!Ft.has(e))return e==="text"||e==="alert"||e==="status";let r=qo(t,e);return!!r&&vf(r,t,
e)}function tN(t,o){return o==="button"&&t.matches("input[type=file]")||o==="image"&&t.localName==="svg"?!0:(K8.has(o)||
z8.has(o)||o==="heading"||o==="image")&&M(t)===o}function oN(t){let o=I(t,"href")||I(t,"xlink:href"),e=o.startsWith("#")?
zt(t,o.slice(1)):null;return(e?p(e).filter(n=>n.localName==="text"):[]).map(n=>n.textContent).join(`
`)}function eN(t){return!$(t,"tr")||!t.parentElement?[]:nt(t.parentElement,":scope > tr > [rowspan]").filter(o=>!w(t,o)&&
J(c(o),c(t)))}function q8(t){if(t.localName==="use")return oN(t);if(t.matches(":user-invalid:focus"))return String(Reflect.
get(t,"validationMessage"));let o=I(t,"title");return o&&X8.test(f(t))?o:""}function rN(t,o){if(t.firstElementChild||t.hasAttribute(
"title"))return!1;let e=t.textContent.toLowerCase().split(X8);if(e.length!==2)return!1;let[[r,n],s]=[e.map(a=>a.trim()),
o.toLowerCase()];return r.length+n.length>=(r&&n?Xk:zk)&&s.startsWith(r)&&s.endsWith(n)&&y(t)}function Y8({words:t,role:o,
within:e}){jn();let r=Po(e)??[],n=lt=>M(lt)==="row"?[...oh(lt),...eN(lt)]:lt,s=[...new d(r.flatMap(n))],[i,a]=[jt(t),s.flatMap(
p)],l=a.filter(lt=>i.isIn(j8(lt))&&!Lt(lt)),_=[...fo(i,s),...o?[]:l].filter(lt=>dl(lt,i,o)).map(lt=>u(lt,St=>!Ht(St)||s.
includes(St))??lt),P=a.filter(lt=>tN(lt,o)&&G(lt)&&!uo(tt(lt))),V=[...new d(_)].slice(0,40).flatMap(lt=>{let St=hd(lt,j8),
Jo=St.split(`
`).filter(i.isIn);return Jo.length?Jo:[St]}),z=a.filter(lt=>i.isIn(q8(lt))&&y(lt)&&dl(lt,i,o)),at=a.filter(lt=>rN(lt,t)&&
dl(lt,i,o)).map(lt=>`${f(lt)} for ${t}`);return[...V,...at,...z.map(q8),...P.flatMap(Od).filter(i.isIn)]}var _n=Date,J8=Date.now,br=null;function In(){if(!br?.start)return J8()+(br?.ahead??0);let t=br.since===null?0:J8()-br.since;
return Math.round(_n.parse(br.start)+t+br.ahead)}function nN(){dt(_n,"now",In),window.Date=_n.prototype.constructor=new C(
_n,{construct:(o,e,r)=>Reflect.construct(o,e.length?e:[In()],r),apply:()=>String(new _n(In()))});let t=Intl.DateTimeFormat.
prototype;_m(t,"format",o=>e=>o(e??In())),dt(t,"formatToParts",(o,e)=>(e[0]??=In(),o()))}function Z8([t,o]){return br||nN(),
br=t,o&&Ib(o),!0}var iN=4,Q8=new x,tw=new x;function ow(t){if(!(H.loading||!go()))for(let o of t){let[e,r]=o.type==="attributes"?[[o.target],
tw]:[[...o.addedNodes],Q8];for(let n of e.filter(W))r.add(n),H.touched.size<200&&H.touched.add(n)}}function qr(t){let[o]=(t.
innerText??"").trim().split(/[\n\t]/),e=!H.before?.has(o);return!!u(t,r=>Q8.has(r)||tw.has(r)&&(e||ot(r)))}function hl(t){
if(Gt(tt(t)))return Fo();let o=null;for(let e=fs(t);e&&!w(e,t);e=A(e))(ot(e)||m(e).position==="sticky")&&(o=e);return o}
function ew(){let t=[...H.touched].filter(o=>o.isConnected&&y(o)).flatMap(o=>p(o).slice(0,iN)).filter(o=>(Ao(o)==="menu"||
ot(o))&&y(o)).find(o=>p(o).some(mt)&&!he(o));return t?rt(t):null}function rw(t){if(!H.filled||Gt(tt(t)))return!1;let o=hl(
t);return!!o&&qr(o)}var aN=`nav, header, footer, aside, label, legend, th, [role=navigation], [role=banner], ${Wt.furniture}`,cN=3;function fN(t){
let o=t;for(let r of U(A(t),cN)){if(p(r).some(n=>n!==t&&D(n)))break;o=r}let e=`${I(t,"aria-describedby")} ${I(t,"aria-er\
rormessage")}`.split(/\s+/);return[o,...e.flatMap(r=>zt(t,r)??[])]}function lN(t){return u(t,Et)?!1:!!(t.closest("h1")&&
document.querySelector("form[method=post i]")||u(t,aN)||u(t,D))}var nw=t=>H.before&&![...H.before].some(o=>co(o).includes(
co(t))),uN=t=>[...t.childNodes,t,u(t,Et)].some(o=>o&&H.rewritten.has(o));function sw(t){let o=$c().filter(e=>!H.invalid.
has(e)).flatMap(fN);return t.flatMap(e=>So(e)??[]).flatMap(e=>(Nt(e)||pt(e)).split(`
`).map(r=>({element:e,line:r}))).slice(0,40).map(({element:e,line:r})=>{let[n=e]=fo(jt(r),[e]);return{line:r,new:nw(r),furniture:lN(
n),by_invalid_field:no(o,n),old_message:nw(r)===!1&&!!u(n,Et)&&!uN(n)}})}var pN=["before","after","marker"],gl={text:`
`},bl=[],iw=t=>bl[t];function aw(){let t=[],o=[],e=r=>{let n=m(r);if(n.display==="none")return;let s=!Ht(r);s&&t.push(gl);
for(let i of dN(r))o.push(gl,i);for(let i of r.matches("textarea, select")?[]:Zo(r))W(i)?e(i):ro(i)&&n.visibility==="vis\
ible"&&t.push({text:i.data,node:i});s&&t.push(gl)};return document.documentElement&&e(document.documentElement),bl=[...t,
...o],bl.map(r=>r.text)}function dN(t){let o=pN.map(e=>({text:hN(t,e),element:t,pseudo:e}));return[...mN(t).map(e=>({text:e,
element:t})),...o.filter(({text:e})=>e)]}function mN(t){return $(t,"select")?Go(t).map(o=>o.label):$(t,"img")?t.naturalWidth?
[]:[t.alt||t.title]:t.matches("input, textarea")?[t.value,t.placeholder,t.alt,...ir(t)].flatMap(o=>o||[]):[]}function hN(t,o){
if(o==="marker"&&m(t).display!=="list-item")return"";let e=o==="marker"?Sr(m(t).listStyleType,t):"";return Sr(b(t,`::${o}`).
content,t)+e}var bN="data-cuelog-mask",cw="#444",Zi=2,ON=["color: transparent","-webkit-text-fill-color: transparent","-webkit-text-s\
troke: 0","text-shadow: none",`background: ${cw}`,"transition: none"],Qi=[];async function fw({parts:t,fields:o}){Qi.splice(
0).forEach(s=>s());let e=o.flatMap(s=>[...et(s)?.getClientRects()??[]]);for(let[s,i,a]of t){let{node:l,element:_,pseudo:P}=iw(
s);_&&P?EN(_,P):_?e.push(..._.getClientRects()):l&&e.push(...wN(l,i,a))}let r=e.filter(s=>s.width&&s.height).map(xN),n=!r.
length||yN(r);return ei(),Qi.length&&window!==top&&await SN(),n?r:null}function wN(t,o,e){let r=document.createRange();return r.
setStart(t,Math.min(o,t.length)),r.setEnd(t,Math.min(e,t.length)),r.getClientRects()}var xN=({x:t,y:o,width:e,height:r})=>[
Math.floor(t)-Zi,Math.floor(o)-Zi,Math.ceil(e)+2*Zi+1,Math.ceil(r)+2*Zi+1];function yN(t){let o=()=>document.createElementNS(
"http://www.w3.org/1999/xhtml","div"),e=o();e.style.cssText="all: initial !important; position: absolute !important";let r=e.
attachShadow({mode:"closed"});return document.documentElement.append(e),Qi.push(()=>e.remove()),t.every(([n,s,i,a])=>{let l=r.
appendChild(o());return l.style.cssText=`all: initial; position: fixed; background: ${cw};
      zoom: ${1/(e.currentCSSZoom??1)}; left: ${n}px; top: ${s}px; width: ${i}px; height: ${a}px`,l.popover="manual",l.showPopover(),
l.getBoundingClientRect().width>0})}var SN=()=>new S(t=>{Tt.requestAnimationFrame(()=>Tt.requestAnimationFrame(t)),Tt.setTimeout(
t,500)});function EN(t,o){let e=t.getRootNode(),r=`${bN}-${o}`,n=new CSSStyleSheet,s=ON.map(i=>`${i} !important`).join("\
;");n.replaceSync(`@layer { [${r}]::${o} { ${s} } }`),e.adoptedStyleSheets=[...e.adoptedStyleSheets,n],t.setAttribute(r,
""),Qi.push(()=>{t.removeAttribute(r),e.adoptedStyleSheets=e.adoptedStyleSheets.filter(i=>i!==n)})}var Ol=12,TN=`all: initial; position: fixed; pointer-events: none; padding: 0 1px; opacity: 0.85;
  font: bold ${Ol}px/1 sans-serif; color: white; background: #c2185b`,w0=null,lw=()=>document.createElementNS("http://ww\
w.w3.org/1999/xhtml","div");function uw(t){w0?.remove(),w0=null;let o=t.flatMap(([e,r])=>{let n=et(e),s=n&&c(tt(n));return s&&
s.bottom>0&&s.right>0?{box:s,number:r}:[]});if(o.length&&document.body){w0=lw(),w0.style.cssText="all: initial !importan\
t; position: absolute !important";let e=w0.attachShadow({mode:"closed"});document.documentElement.append(w0);for(let{box:r,
number:n}of o){let s=e.appendChild(lw());s.textContent=String(n),s.style.cssText=`${TN}; left: ${Math.max(r.left-Ol/2,0)}\
px; top: ${Math.max(r.top-Ol/2,0)}px`,s.popover="manual",s.showPopover()}}return ei(),!0}function pw(t){let o=fs(t);return o&&(gt(f(o))||`<${o.localName}>`)}function dw(){let t=Fo();return t&&(gt(f(t))||"an ov\
erlay")}function mw(t,o){if(!o)throw new E("frameStanding must be called on a frame's element.");return!y(o)||t&&!no(So(
t)??[],o)||uo(o)?null:ln(o)?"covered":Gt(o)?"behind":"in front"}var vN=20,AN=500,CN=t=>$(t,"iframe")&&/^https?:/.test(t.src)&&t.contentDocument?.URL==="about:blank"&&!t.contentDocument.
body?.firstChild&&y(t)&&Math.min(c(t).width,c(t).height)>=vN,LN=t=>Am(t)&&!u(t,"tr, li, a, button, [role=row]")&&t.getAnimations(
{subtree:!0}).some(lc),wl=t=>y(t)&&!uo(t)&&to(c(t),so());function xl(){let o=["loading","please wait","signing","logging"].
flatMap(r=>fo(jt(r),[document.body])).find(r=>zn.test(Nt(r))&&es.test(Nt(r))&&wl(r));return o?`"${Nt(o)}"`:document.getAnimations().
length>0&&ct().some(r=>LN(r)&&wl(r))?"a spinner":nt(document,"[aria-busy=true], [class*=skeleton i]").some(RN)?"a placeh\
older":null}var RN=t=>(t.ariaBusy==="true"||X(t,Y.skeleton))&&!f(t)&&!t.matches("img, :has(img, canvas, svg)")&&!u(t,D)&&
wl(t);function kN(){let t=nt(document,"h1, h2").find(o=>op.test(f(o))&&y(o));return t&&!oo(t)&&f(document.body).length<AN?
f(t):null}var NN=()=>document.readyState!=="loading"&&!!document.body&&(!!document.body.innerText.trim()||ct().some(t=>M(
t)&&y(t)));function hw(){if(!NN())return{has_content:!1};let t=O0(["password field","log-in button"]);return{has_content:!0,
unloaded_frame:ct().find(CN)?.src??null,loading_sign:xl(),crash_title:kN(),is_log_in:t.includes("password field"),offers_log_in:t.
length>0}}var IN=300,_N=56,MN=24;function PN(t,o){let e=p(t);if(e.some(a=>F(a)&&G(a)))return!1;let r=o.map(a=>pt(a).replace(/^[^\p{L}]+|[^\p{L}]+$/gu,
""));if(r.some(a=>Hu.test(a))||e.some(a=>X(a,Y.tour)))return!0;let n=o[r.findIndex(a=>$u.test(a))];if(!n)return!1;let s=`${pt(
t)} ${f(t)}`,i=r.some(a=>Jn.test(a));return Zu.test(s)||Qu.test(s)&&(i||DN(u(n,ot)))}function DN(t){if(!t)return!1;let o=c(
t);return o.height<_t.innerHeight()/2&&Math.abs(At(o)[0]-_t.innerWidth()/2)>MN}var FN=(t,o)=>c(t).top-c(o).top<_N&&(t.matches(
"[aria-expanded=true]:not([aria-haspopup])")||Uu.test(pt(t))||X(t,Y.minimise));function BN(t,o){let e=En(t)||X(t,Y.closeOrDismiss),
r=e?"":To(t).find(([,i])=>it(i))?.[1],n=FN(t,o),s=r||pt(t)||(e?"close":"")||(n?"minimise":"");return{ref:rt(t),control:{
role:M(t)??"text",name:s},declared:n}}function WN(t){if(f(t)||p(t).some(e=>M(e)==="frame"||mt(e)))return t;let o=[...ht(
t,1),...ht(t,-1)].filter(W).filter(e=>ot(e)&&w(e,Qo(e))&&p(e).some(mt));return o.length===1?o[0]:t}function yl(t){let o=WN(
t),e=f(o),r=e.slice(0,IN),n=ts.test(`${mo(o)} ${e}`),s=a=>y(a)&&f(a)&&(Zr(a)||M(a)==="alert"),i=p(o).filter(a=>mt(a)&&!F(
a)&&y(a)&&yo(a)&&!vo(a).href).slice(0,12);return{ref:rt(o),title:Of(o)||gt(e),raised:qr(t)||qr(o),alarming:!n&&(tr.test(
r)||ep.test(r)||p(o).some(s)),about_cookies:n,tour:PN(o,i),controls:i.map(a=>BN(a,o))}}var gw=()=>document.body&&yl(document.
body);var ww=48,$N=5,UN=4,Sl="circle, ellipse, rect, polygon",xw="[tabindex]:not([tabindex^='-'])",VN=/^(none|rgba\(.*, 0\))$/;
function yw(t,o){let e=Fe(t);return e.value&&(t.type==="password"||o.has(t))?{...e,value:"[hidden]",text:""}:e}function Sw(t){
let o=ko(t).flatMap(([e,r])=>e==="hint"&&r.trim()?r.trim():[]);return o.length?[`markup: ${[...new d(o)].slice(-UN).join(
" ")}`]:[]}function Ew(t){let o=t.matches(Sl)?m(t).fill:m(t).backgroundColor;return VN.test(o)?[]:[o]}function GN(t,o){let e=yw(
t,o),r=ko(t).find(([l])=>l!=="hint"&&l!=="shown")?.[1]??"",n=Go(t).map(l=>l.label),s=[...n.slice(0,30),...n[30]?["\u2026"]:
[]],i=[.../\p{L}/u.test(r)?[]:Sw(t),...r||D(t)?[]:Ew(t),...t.matches("input")&&M(t)==="field"&&t.type!=="text"?[I(t,"typ\
e")]:[],...n.length?[`options: ${s.join(" | ")}`]:[]];return{element:{...e,role:M(t)??"button",name:r||(F(t)?"":f(t))},is_control:!0,
is_password:t.type==="password",notes:i}}function jN(t){let o=pt(t).trim()||I(t,"title").trim(),{width:e,height:r}=c(t),
s=[...t.matches(Sl)?[t.localName]:[],...Sw(t),...Ew(t),`${Math.round(e)}\xD7${Math.round(r)}`];return{element:{role:Math.
max(e,r)>ww?"image":"icon",name:o},notes:[...o?[]:s,...t.matches(xw)?["takes keys"]:[]]}}function qN(t,o){let e=u(t,Ot)?
"heading":"text",r=[...mt(t)||Ms(t)?["clickable"]:[],...Zt(t)?["scrolls"]:[]];return{element:{role:e,text:o},notes:r}}var Tw=t=>mt(
t)&&G(t)&&(D(t)||!(f(t).includes(`
`)||p(t).some(D)));function KN(t){let{width:o,height:e}=c(t);if(Math.min(o,e)<=$N||!y(t))return!1;if(t.localName==="svg")
return Math.max(o,e)<=ww||M(t)==="image";if(M(t)==="image"||t.matches(`canvas, ${Sl}`))return!0;if(f(t)||K(t).length||wt(
t))return!1;let{backgroundImage:r,content:n}=m(t),s=Ms(t)||t.matches(xw);return Mt(t)||s||`${r}${n}`.includes("url(")}var vw=t=>!Ht(
t)||wt(t)||B("button","dropdown")(t),Ow=t=>t.localName==="label"&&!!t.control&&G(t.control),zN=(t,{told:o})=>Ow(t)||o&&(!vw(
t)||!!u(t,Ow)),XN=t=>(Q(t)&&!!f(t)||M(t)==="cell"&&!K(t).length)&&y(t);function YN(t){let o=u(t,B("cell"));return o&&f(o)===
f(t)&&!Ms(t)?o:t}var JN=t=>M(t)==="row"&&!p(t).slice(1).some(B("row")),ZN=t=>p(t).filter(o=>(o===t||D(o))&&Tw(o)&&!Yf(o));
function QN(t,o){let[e,r]=[c(tt(t??o)),c(tt(o))];return e.right<=r.left+1&&e.height<2*r.height&&J(e,r)}function tI(t){let o=[],
e=(n,s,{line:i})=>{let a=o.at(-1),_={line:a&&!a.in_row&&QN(et(a.ref),n)?a.line:o.length},P=i===null?_:{line:i,in_row:!0,
column:Xf(n)};o.push({...s,...P,ref:rt(n)})},r=(n,s)=>{if(!(o.length>=1e4))if(Tw(n)||Lt(n))for(let i of ZN(n))e(i,GN(i,t),
s);else if(KN(n))e(n,jN(n),s);else{let i=zN(n,s),a={line:JN(n)?o.length:s.line,told:i||XN(n)};a.told&&!i&&e(YN(n),qN(n,Z(
n,vw)),s);for(let l of K(n))r(l,a)}};return r(Fo()??document.body??document.documentElement,{line:null,told:!1}),o}function oI(t){
let o=r=>{let{value:n,choices:s=[]}=yw(r,t);return s.join(", ")||(n??"")},e=ct().filter(r=>(D(r)||M(r)==="image")&&G(r)).
flatMap(r=>[...To(r).map(([,n])=>n),F(r)?o(r):""]);return[f(document.documentElement),...new d(e)].join(`
`)}function Aw(t){let o=new d(t.map(et));return[tI(o),oI(o)]}var rI=8,Tl=t=>ct().filter(o=>t(o)&&y(o)),Cw=t=>Eo(t)[0]||I(t,"aria-label")||gt(f(fe(t)??t));function nI(t){let o=e=>p(t).
filter(r=>e(r)&&G(r)).slice(0,20).map(pt).filter(Boolean);return{name:I(t,"aria-label")||(fe(t)?Cw(t):""),fields:o(F),buttons:o(
bt)}}function Lw(){let t=O0([...An.keys(),"dialog"]),o=l=>Et(l)==="alert"&&!X(l,Y.goodNews)||t.includes("password field")&&
me(l),e=Tl(l=>o(l)&&f(l)),r=e.filter(l=>!e.some(_=>_!==l&&w(l,_))),n=f(document.documentElement).split(`
`),i=n.length<=rI&&!t.includes("password field")?n.filter(l=>rp.test(l)):[],a=Tl(l=>l.localName==="form");return{headings:Tl(
Ot).slice(0,5).map(f),forms:a.slice(0,5).map(nI),dialogs:Do().map(Cw),errors:[...new d([...r.map(f),...i])].slice(0,5),offers:t,
is_loading:!!document.body&&!!xl()}}var aI="\0",cI=B("checkbox","switch"),vl=t=>new RegExp(`^${t.split("*").map(hf).join(".*")}$`,"s");function Rw({marks:t={},
name:o="",kind:e,only:r,box:n}){let s=Object.entries(t).map(([V,z])=>({key:V,pattern:vl(mn(z))})),i=o.replaceAll("*"," ").
trim(),a=i?jt(i):null,l=V=>s.some(({key:z,pattern:at})=>at.test(mn(vo(V)[z]??aI))),_=V=>D(V)&&lr(V)===e&&(r&&ul(V)||n&&vl(
n).test(Ji(V))),P=V=>!a||V.localName==="option"?!1:(F(V)||V.attributes.length||a.hasWords(V.textContent))&&mt(V)&&a.hasWords(
pt(V));return V=>l(V)||(r||n)&&_(V)||P(V)}function kw({role:t,name:o="",marks:e={},beside:r=[]},n,s){let i=new d(r.map(P=>co(
P.name??"")).filter(Boolean)),a=e.href?vl(`${e.href.replace(/\/*([?#].*)?$/,"")}/*?*`):null,l=P=>i.has(co(pt(P))),_=P=>(M(
P)===t||cI(P)&&(t==="checkbox"||t==="switch"))&&(F(P)||a?.test(vo(P).href??"")||co(f(P))[0]===co(o)[0]);return n.filter(
P=>_(P)&&G(P)&&(s||!mr(P))&&!l(P)).slice(0,100).map(P=>({element:P,shared:Nn(P,s).nearest.filter(l).length})).filter(({shared:P})=>P||
!i.size).sort((P,V)=>V.shared-P.shared).slice(0,4).map(({element:P})=>P)}function Nw({role:t,kind:o,name:e="",marks:r={}}){
let n=[o,e,...Object.values(r)].join(" "),s=t==="field"||t==="dropdown",i=[...Qn.test(n)?[Zn]:[],...F0.test(n)?[Gu]:[]],
a=l=>i.some(_=>_.test(l.trim()));return l=>s&&i.length>0&&mt(l)&&ko(l).some(([,_])=>a(_))}function Iw(t,o){let e=jr(t),r=(o?.
beside??[]).filter(({role:s})=>s!=="button").flatMap(({marks:s})=>s?.name??[]);if(!e||!r.length)return!1;let n=new d(p(e).
filter(F).filter(G).map(s=>vo(s).name));return r.every(s=>n.has(s))}var oa=t=>(mt(t)||t.hasAttribute("aria-expanded"))&&!F(t)&&lr(t)!=="submit"&&!/^[^#]/.test(Gc(t))&&!t.matches("[aria-has\
popup=dialog], [aria-haspopup=listbox], [aria-expanded=true], [aria-selected=true]")&&y(t)&&yo(t),Al=t=>t.matches("detai\
ls:not([open]) > summary, [aria-expanded=false], [aria-haspopup], [role=tab], [popovertarget]")||bt(t)&&ju.test(pt(t)),_w=t=>[
...t.attributes].filter(({name:o})=>/^data-(?!test|state)/.test(o)).map(({value:o})=>o);function fI(t){let o=t.flatMap(s=>[
s.id,..._w(s)]),e=new d(o.filter(s=>s&&!/^(true|false)$/.test(s))),r=new d(t.flatMap(s=>I(s,"aria-labelledby").split(" ")).
filter(Boolean)),n=s=>r.has(s.id)||[...["aria-controls","aria-owns","popovertarget","href"].map(i=>I(s,i)),..._w(s)].flatMap(
i=>i.split(" ")).some(i=>e.has(i.replace(/^#/,"")));return ct().filter(s=>s.attributes.length&&n(s)&&oa(s))}function lI(t,o){
let e=K(o).filter(i=>Jt(i)===Jt(t)&&Ao(i)===Ao(t)),r=p(A(o)??o).filter(i=>M(i)==="tab"&&y(i));if(r.length>1&&r.length===
e.length)return r[e.indexOf(t)];let n=ht(t,-1).find(W),s=n?p(n).filter(i=>mt(i)&&y(i)):[];return s.length===1?s[0]:null}
function Mw(t){let o=[],e=t;for(;e&&!y(e);e=A(e))o.push(e);let r=o.at(-1);if(!r||!e||o.some(i=>M(i)==="dialog"||X(i,Y.dialog)))
return null;if(e.matches("details:not([open])"))return e.querySelector(":scope > summary");if(r===t)return null;let n=fI(
o.slice(1));if(n.length===1)return n[0];let s=lI(r,e);return s&&oa(s)?s:null}function Pw(t){let o=oe(t)[0]??t;if(!o.matches("input[type=radio]"))return t;let e=o.form??o.getRootNode(),r=nt(e,"input\
[type=radio]").filter(i=>i.name===o.name),n=u(o,i=>r.every(a=>w(i,a)));return[u(n,"fieldset, [role=radiogroup]"),n].find(
i=>i&&oe(i).length)??o}var uI=t=>t.matches("a, button")&&!pt(t)&&p(t).every(o=>o.matches("a, button, span")&&!pI(o));function pI(t){
let{backgroundImage:o,maskImage:e}=m(t),r=["::before","::after"].map(n=>b(t,n).content);return[o,e,...r].some(n=>n!=="no\
ne")}function ea({query:t,scope:o},e){let r=oo(e);return{ref:rt(e),control:pl(e,o,t.is_row),uninvited:!!r&&!qr(r),blank:uI(
e),with_old_fields:Iw(e,t.recorded)}}var Dw=(t,o)=>({...ea(t,o),declared:Al(o)||o.hasAttribute("aria-controls")});function dI(t){
let o=t.query.described,e=et(o);return o&&e?[{...ea(t,e),ref:o,described:!0}]:[]}function mI(t){let{recorded:o,chooses:e,
described:r,is_row:n}=t.query;if(!o)return[];let s=t.inside.filter(Rw(o)).filter(P=>P.type!=="hidden"),i=[...new d(e?s.map(
Pw):s)].filter(P=>P!==et(r)).filter(P=>mt(P)||o.plain||oe(P).length||Ce(P));if(i.length>12)return[];let a=n?t.scope[0]:null,
l=kw(o,t.inside,a).filter(P=>P!==et(r)),_=P=>{let V=o.plain?D8(P):"";if(G(P))return[{...ea(t,P),place:P8(P,a),label:V}];
let z=Mw(P);return z?[{...ea(t,P),opener:Dw(t,z)}]:[]};return[...new d([...i,...e?l.map(Pw):l])].flatMap(_)}function hI(t){
let{recorded:o,scope_name:e,is_row:r}=t.query;if(!o&&!e)return[];let n=jt(e??""),s=o?Nw(o):()=>!1;return t.inside.filter(
i=>(D(i)&&Al(i)||s(i))&&oa(i)).filter(i=>(r||!mr(i))&&!Gt(i)).filter(i=>o||n.is(pt(i))).slice(0,12).map(i=>({...Dw(t,i),
described:!o||!!s(i)}))}function gI({covered:t,minds_dialog:o}){let e=et(t);if(e)return hl(e);if(t)return Fo();let r=o?Fo():
null;return r&&!qr(r)?r:null}function Fw(t){let o=Po(t.within);if(!o)return null;let e=[...o,...So(t.also)??[]],r={query:t,
scope:o,inside:[...new d(e.flatMap(p))]},n=[...dI(r),...mI(r)],s=hI(r),i=gI(t);return{leads:n,openers:s,overlay:i&&yl(i)}}var eo=t=>o=>{let e=et(o);return e&&t(e)},Cl={gather:Cn,inspect:f0,sights:G8,behind:eo(t=>Gt(tt(t))),cover:eo(pw),offsetBesideLink:eo(
Cp),modal:dw,frameStanding:mw,isFrameAt:kp,scrollOn:Gb,scrollBack:t=>Vb(et(t)),namelessIcons(t){return H.readsTooltips=!0,
C1(t)},virtualLists:zb,scrollList:Xb,drawnRows:eo(Yb),wideGrids:Jb,scrollAcross:Zb,isDrawnAcross:eo(Ub),readTooltip:L1,controls:t8,
contents:w8,pointedAt:ji,surroundings:QO,gatherEach:t=>t.map(Cn),concealments:h8,selector:eo(y8),record:l8,touched:e8,isTyping:rl,
pointOf:a8,letPass:u8,settleInput:p8,heldFiles:d8,releaseFiles:m8,portray:V8,holderOfValue:U8,survey:Fw,framedOverlay:gw,
revealed:ew,underPicker:eo(rw),leaveField:bm,animationsEnd:Wp,warmUp:VO,begin:Oi,poll:wi,ending:ri,mute:Kg,giveAgain:yb,
setClock:Z8,expander:eo(t=>rt(wp(t))),hasFocus:eo(wm),losesKeys:Hm,hasLostCaret:Um,keyDown:eo(Ls),keyUp:eo(Rs),choose:hm,
owner:eo(t=>{let o=t.closest("select");return o&&rt(o)}),opening:eo(Qb),popup:eo(t1),endOpening:eo(um),leavePopup:eo(Om),
showsChoice:eo(e1),optionState:o1,scrollPopup:r1,scrollScreens:qb,isScrollUndone:Kb,arrangement:fh,grip:eo(t=>rt(dh(t))),
holderApart:lh,zoneState:ph,placesInList:uh,rememberFilled:ii,lostSteps:qc,showsMore:yg,showsFiles:xg,uploaded:()=>H.upload&&
ir(H.upload),title:()=>document.title,attributeOf:E8,linkOf:eo(T8),offerOf:eo(v8),linesInOrder:C8,isFooterRow:eo(Sc),outlook:hw,
traces:Y8,offers:O0,summarise:Lw,excerpts:sw,vanished:bg,snapshot:Aw,drawNumbers:uw,scene:gi,shownAmong:ab,writings:aw,mask:fw,
domChanges:Vi,reference:(t,o)=>o?rt(o):null};var xI=["log","info","debug","warn","trace","dir","table","error"],Bw=O.now.bind(O),yI=console.warn.bind(console),Ll=0;function SI(){
yI(`cuelog left out ${Ll} lines, since the page logs too fast.`),Ll=0}function Ww(t){let o=t,e=Bw();return()=>{let r=Bw();
return o=Math.min(t,o+(r-e)*t/1e4),e=r,o<1?!1:(o-=1,!0)}}var Hw=()=>({mayLookUp:Ww(500),mayCall:Ww(50)});function EI(t,{
mayLookUp:o,mayCall:e}){let r=console[t],n=new C(r,{apply(s,i,a){e()?Reflect.apply(s,i,a):Ll++||Tt.setTimeout(SI,1e3)}});
Object.defineProperty(console,t,{configurable:!0,enumerable:!0,get:()=>o()?r:n,set(s){Object.defineProperty(this,t,{value:s,
configurable:!0,enumerable:!0,writable:!0})}})}function $w(){let t=Hw();for(let o of xI)EI(o,o==="error"?Hw():t)}var TI=/^(pointerdown|mousedown|focus|focusin)$/,Uw="svg, img, canvas, video, input, button, a, [role]",ra=new x,Vw=new h;
function vI(t){if(!W(t)||t.textContent.trim()||t.matches(Uw)||t.querySelector(Uw))return;(t.isConnected&&b(t).position===
"absolute"||t.parentNode&&ra.has(t.parentNode))&&ra.add(t)}function AI({attributeName:t,oldValue:o},e){if(!t||t.startsWith(
"aria-"))return!1;let r=Vw.get(e)??new g;return TI.test(Hr())?(Vw.set(e,r.has(t)?r:r.set(t,o)),!0):r.get(t)===e.getAttribute(
t)}function Gw(t){let{type:o,target:e,addedNodes:r,removedNodes:n}=t,s=H.press?.parts.at(-1);return ra.has(e)&&o==="attr\
ibutes"?!0:o==="attributes"?e===s&&s.matches("button, [role=button]")&&AI(t,s):o!=="childList"?!1:(s&&W(e)&&w(s,e)&&r.forEach(
vI),[...r,...n].every(i=>ra.has(i)))}var CI="select, input:is([type=file], [type=color]), a[download], a[href^='mailto:'], a[href^='tel:']",LI="textarea, sel\
ect, input:not([type=submit], [type=button], [type=image], [type=reset])";function RI(){let{type:t,target:o}=window.event??
{};return t==="change"?o===H.typedIn&&o!==ft():t==="blur"||t==="focusout"}function kI(t){let o=H.press?.parts[0];if(!o||
!window.event.buttons)return!1;let e=new d(t.flatMap(r=>[...r.addedNodes]));return t.some(({target:r,removedNodes:n})=>[
...n].some(s=>e.has(s)&&(s.contains(o)||r.contains(o))))}var NI=({attributeName:t,target:o})=>t==="aria-expanded"&&W(o)&&
!!H.press?.parts.includes(o)&&o.matches("[aria-haspopup][aria-expanded=true]:hover");function II(t){Fp(t),eu(t),Su(t),Xc(
t.flatMap(n=>n.type==="childList"?[...n.addedNodes]:[n.target])),ow(t);for(let{type:n,target:s,addedNodes:i}of t)for(let a of n===
"childList"?i:[s])H.rewritten.add(a);let e=/^drag/.test(Hr())&&t.every(n=>n.type==="attributes")||t.filter(Gw).length===
t.length;(!(On()&&!kI(t)||RI()||e)||t.some(n=>n.attributeName==="aria-expanded"))&&Yo("dom"),t.some(NI)&&Yo("dom",{action:H,
depth:0})}function x0(t,o,e){for(let r of e)dt(o,r,n=>(Yo(t),n()))}function Mn(t,o,e){_s(o,e,(r,n,s)=>{s()!==n&&Yo(t)})}
function _I(){for(let t of["stepUp","stepDown"])dt(HTMLInputElement.prototype,t,(o,e,r)=>{let n=r.value;o(),r.value!==n&&
Yo("field")})}function MI(){_I(),x0("storage",Storage.prototype,["setItem","removeItem","clear"]),x0("storage",window.IDBObjectStore?.
prototype,["put","add","delete","clear"]),Mn("storage",Document.prototype,"cookie"),x0("navigation",History.prototype,["\
pushState","replaceState","back","forward","go"]),x0("view",CanvasRenderingContext2D.prototype,["clearRect","fillRect","\
drawImage","stroke","fill"]),x0("view",window,["print"]),x0("tab",window,["open"]),Mn("field",HTMLInputElement.prototype,
"value"),Mn("field",HTMLInputElement.prototype,"checked"),Mn("field",HTMLTextAreaElement.prototype,"value"),Mn("field",HTMLSelectElement.
prototype,"value")}function PI(){ut(["input","reset","invalid"],()=>Yo("field")),ut(["input"],t=>{let[o]=t.composedPath();
W(o)&&o.type==="file"&&(H.upload=o)}),ut(["invalid"],()=>{H.blocked=!0}),ut(["toggle","play","pause","copy","cut","fulls\
creenchange"],()=>Yo("view")),ut(["hashchange","popstate"],()=>{(location.hash||H.hash||!location.href.endsWith("#"))&&Yo(
"navigation")}),ut(["beforeunload"],()=>{H.leaving=!0}),ut(["click"],t=>{let[o]=t.composedPath();W(o)&&o.matches(CI)&&Yo(
"view"),W(o)&&o.closest("a[href='#']")||(H.view=ni(!1))}),ut(["keydown"],()=>{H.view??=ni(!0)}),ut(["focusin"],t=>{let[o]=t.
composedPath();W(o)&&(o.isContentEditable||o.matches(LI))&&Yo("focus")})}function jw(){mg(II),MI(),PI()}var FI=/^(Script error\.?$|ResizeObserver loop|AbortError)/,qw=new d,Rl=!1;function Kw(t,o){FI.test(t)||!go()||H.loading||
Rl||H.errors.length<5&&H.errors.push({message:t,rejection:o})}function zw(){ut(["beforeunload","pagehide"],()=>{Rl=!0,Tt.
setTimeout(()=>Rl=!1,0)}),Je("error",t=>{t instanceof ErrorEvent&&Kw(t.message,!1)}),Je("unhandledrejection",t=>{let o=t.
reason instanceof E?String(t.reason):"A promise was rejected.";H.loading||H.settled?qw.add(o):qw.has(o)||Kw(o,!0)})}function Xw(){for(let t of["getContext","transferControlToOffscreen"])dt(HTMLCanvasElement.prototype,t,(o,[e],r)=>{let n=o();
return n&&e!=="2d"&&Cc.add(r),n});dt(HTMLElement.prototype,"attachInternals",(t,o,e)=>{let r=t();return v0.set(e,r),r});
for(let t of[HTMLFormElement,HTMLInputElement,HTMLSelectElement,HTMLTextAreaElement])dt(t.prototype,"checkValidity",d1)}function BI(t){let o=Object.getOwnPropertyDescriptor(Array.prototype,"toJSON");o&&delete Array.prototype.toJSON;let e=$o(
t);return e.includes("\\ud")&&(e=$o(t,(r,n)=>typeof n=="string"?n.toWellFormed():n)),o&&Object.defineProperty(Array.prototype,
"toJSON",o),e}async function WI(t,o){let[e,r]=uu(t);if(!Object.hasOwn(Cl,e))throw new E(`cuelog's scripts have no call n\
amed ${e}`);return BI(await yt(()=>Cl[e](r,o))??null)}function HI(t,o){let e=et(t);return e&&o?yt(()=>cs(e)):e}Tm();jw();
Mb();Rb();lb();db();jg();zw();$w();Hg();h1();Lg();tm();Vm();Dd();cg();Ud();vg();Yh();LO();Xw();pu();Wm();wb();Object.defineProperty(
window,"__cuelog",{value:Object.freeze({call:WI,element:HI})});
})();
