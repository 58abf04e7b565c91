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

var{DOMMatrix:L,Error:E,Event:v,Map:g,Promise:S,Proxy:A,Response:C,Set:d,URL:T,WeakMap:h,WeakRef:R,WeakSet:x}=window,{getComputedStyle:b,
matchMedia:k,performance:O}=window;var Y={alert:"alert|warning",status:"toast|snackbar|flash|notification|notice|status|success|message|msg|banner",goodNews:"\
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
zr={plus:["add","new","create"],trash:["delete","remove","bin"],pencil:["edit","rename"],cog:["settings","gear"],gear:["\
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
zl=/^(check_?box|check-square(-o|-fill)?|square-check|checkbox-marked|☑)$/i,Kl=/^(check_?box_?outline_?blank|checkbox-blank(-outline)?|square(-o)?|☐)$/i,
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
ooter"},Kr=["data-testid","data-test-id","data-test","data-cy","data-qa"],tu=["data-tooltip","data-title","data-original\
-title","data-bs-original-title"];var T0=new g,q=t=>o=>{T0.has(t)||T0.set(t,new g);let e=T0.get(t);return e.has(o)||e.set(o,t(o)),e.get(o)},kt=q;function yt(t){
T0=new g;try{return t()}finally{T0=new g}}var Kw=1,Xw=3,Yw=new d(["script","style","template","noscript","head","datalist","title","desc"]),W=t=>t?.nodeType===Kw,
ro=t=>t?.nodeType===Xw,$=(t,o)=>t.localName===o,xe=t=>Yw.has(t.localName),vt=t=>t===document.body||t===document.documentElement,
v0=new h;function A0(t,o){let[e,r]=[t.getAttribute(o),v0.get(t)];if(e!==null||!r||!/^(role$|aria-)/.test(o))return e;let n=Object.
keys(ElementInternals.prototype).find(s=>s.toLowerCase()===o.replace("-",""));return n?Reflect.get(r,n):null}var N=(t,o)=>A0(
t,o)??"",nt=(t,o)=>[...t.querySelectorAll(o)],Kt=(t,o)=>t.getRootNode().getElementById?.(o)??null,fa=new h;function ou(t){
fa.set(t.host,t)}var Wn=t=>fa.has(t),bo=t=>t&&(t.shadowRoot??fa.get(t)??null),Xr=t=>t.getRootNode().host;function Zo(t){
let o=bo(t);if(o)return o.childNodes;let e=$(t,"slot")?t.assignedNodes():[];return e.length?e:t.childNodes}var z=t=>[...Zo(
t)].filter(W),Q=t=>[...Zo(t)].some(o=>ro(o)&&o.data.trim()),I=t=>t?.assignedSlot??t?.parentElement??t?.parentNode?.host??
null;function u(t,o){let e=t??null;for(;e&&!(typeof o=="string"?e.matches(o):o(e));)e=I(e);return e}function U(t,o=1/0){
let e=[];for(let r=t;r&&r!==document.body&&e.length<o;r=I(r))e.push(r);return e}var w=(t,o)=>!!u(o,e=>e===t),no=(t,o)=>t.
some(e=>w(e,o)),p=q(t=>{let o=[],e=r=>{if(!xe(r))if(o.push(r),bo(r)||r.localName==="slot")z(r).forEach(e);else for(let n=r.
firstElementChild;n;n=n.nextElementSibling)e(n)};return e(t),o}),ct=()=>document.documentElement?p(document.documentElement):
[];function ft(){let t=document.activeElement;for(;bo(t)?.activeElement;)t=bo(t)?.activeElement??null;return t}var ye=(t,o)=>N(
t,o).split(/\s+/).flatMap(e=>e&&Kt(t,e)||[]);var m=q(t=>b(t)),c=q(t=>{if(W(t)&&m(t).display!=="contents")return t.getBoundingClientRect();let o=document.createRange(),
e=W(t)&&$(t,"slot")?t.assignedNodes():[];return e.length?(o.setStartBefore(e[0]),o.setEndAfter(e[e.length-1])):o.selectNodeContents(
t),o.getBoundingClientRect()}),Jw="br, td, th, [role=cell], [role=gridcell], [role=columnheader], [role=rowheader]",Ht=t=>/^(inline|contents|ruby)/.
test(m(t).display)&&!t.matches(Jw),ot=t=>/^(fixed|absolute)$/.test(m(t).position);function Xt(t){let{borderBottomWidth:o,
boxShadow:e,backgroundColor:r}=m(t);return parseFloat(o)>0||e!=="none"||!/^rgba\(.*, 0\)$/.test(r)}var Zw=({playState:t,
effect:o})=>t==="running"&&o?.getComputedTiming().endTime!==1/0,Hn=t=>!!u(t,o=>o.getAnimations().some(Zw)),No=t=>t.scrollHeight>
t.clientHeight+1,Se=t=>t.scrollWidth>t.clientWidth+1,Zt=q(t=>t!==document.documentElement&&/auto|scroll/.test(m(t).overflow)&&
(No(t)||Se(t))),J=(t,o)=>Math.min(t.bottom,o.bottom)-Math.max(t.top,o.top)>Math.min(t.height,o.height)/2,It=(t,o)=>Math.
min(t.right,o.right)>Math.max(t.left,o.left),At=t=>[t.left+t.width/2,t.top+t.height/2];function Dt([t,o]){let e=document.
elementFromPoint(t,o);for(;bo(e);){let r=bo(e)?.elementFromPoint(t,o);if(!r||r===e)break;e=r}return e}var Qo=t=>Dt(At(c(
t)));var mo=t=>`${N(t,"class")} ${N(t,"id")}`.replace(/([a-z])([A-Z])/g,"$1-$2").toLowerCase(),X=(t,o)=>new RegExp(`(^|[\\s_-]\
)(${o})(?=\\s|$|--)`).test(mo(t)),la=new h;function eu(t){for(let{attributeName:o,target:e,oldValue:r}of t){if(o!=="clas\
s"||!W(e))continue;let[n,s]=[(r??"").split(/\s+/),[...e.classList]],i=[...n,...s].filter(a=>n.includes(a)!==s.includes(a));
la.set(e,new d([...la.get(e)??[],...i]))}}var qe=t=>[...la.get(t)??[]],ru=(t,o)=>qe(t).some(e=>o.test(e));var Qw=/\b(?:rgba?|(?:ok)?l(?:ab|ch)|color)\([^)]+\)/g,nu=new g;function tx(t){let o=new OffscreenCanvas(1,1).getContext(
"2d",{willReadFrequently:!0});if(!o)return[0,0,0,1];o.fillStyle=t,o.fillRect(0,0,1,1);let[e,r,n,s]=o.getImageData(0,0,1,
1).data;return nu.set(t,[e,r,n,s/255]),[e,r,n,s/255]}var Ut=t=>(t.match(Qw)??[]).map(o=>nu.get(o)??tx(o)),Ee=t=>t[3]>.945,
Yr=([t,o,e])=>t>2*Math.max(o,e)&&t>110,C0=(t,o)=>[0,1,2].every(e=>Math.abs(t[e]-o[e])<=10),Qt=t=>t.backgroundImage!=="no\
ne"||Ut(t.backgroundColor)[0]?.[3]>0,Io=t=>Qt(t)||!/\b0px/.test(t.borderWidth)||t.boxShadow!=="none";function ze({backgroundImage:t,
backgroundColor:o,backgroundClip:e,backgroundSize:r}){let n=t==="none"||/^[\w-]+gradient\(/.test(t)&&r==="auto",s=Ut(t===
"none"?o:t);return n&&e!=="text"&&s.every(Ee)?s:[]}var L0=(t,o)=>parseFloat(t.split(`${o}(`)[1]),ox=/^linear-gradient\((?:(90deg|to right|180deg), )?(rgb(?:(?!gradient).)*)\)$/,
ex=/(rgba?\([^)]+\))(?: (-?[\d.]+)(%|px))?/g;function su(t,o,e){let[,r,n]=ox.exec(t.backgroundImage)??[];if(!n||!ze(t).length)
return null;let s=r==="90deg"||r==="to right",[i,a,l]=s?[e.left-o.left,e.right-o.left,o.width]:[e.top-o.top,e.bottom-o.top,
o.height],_=[...n.matchAll(ex)],P=_.map(([,,K,at],dt)=>K?Number(K)*(at==="%"?l/100:1):dt*l/(_.length-1)),V=K=>!(P[K+1]<=
i)&&!(P[K-1]>=a);return _.filter((K,at)=>V(at)).flatMap(([,K])=>Ut(K))}var rx=7,au=3,nx=3,$n=t=>N(t,"role").trim().toLowerCase().split(/\s+/),Ao=t=>$n(t)[0];function Co(t){if($(t,"input"))return sx(
t);if(Ao(t)!=="group")return[];let o=nt(t,"[role=spinbutton]:not(input)");return o.length>1&&o.length<=rx&&!t.querySelector(
":scope [role=group]")?o:[]}function sx(t){if(Ao(t)!=="spinbutton"||t.ariaValueMax!=="23"||!t.parentElement)return[];let o=nt(
t.parentElement,":scope > input[role=spinbutton][aria-valuemax='59']"),e=o.some(r=>r.labels?.length||r.ariaLabel||r.hasAttribute(
"aria-labelledby"));return o.length&&!e?[t,...o]:[]}var iu=t=>$(t,"input")&&(t.maxLength===1||t.size===1&&Bl.test(t.className)||
ix(t));function ix(t){if(t.maxLength<au||t.offsetWidth>2*t.offsetHeight)return!1;let o=t.parentElement?.querySelectorAll(
"input")??[];return o.length===t.maxLength&&o[0]===t&&o[1].maxLength===1}var Ke=q(t=>{if(!iu(t))return null;let o=I(t);for(let e=0;o&&
e<nx;e++){let r=p(o).filter(iu);if(r.length>=au)return{boxes:r,around:o};o=I(o)}return null}),Xe=t=>(Ke(t)?.boxes[0]??t)!==
t;var ua={button:"button",link:"link",textbox:"field",searchbox:"field",spinbutton:"field",checkbox:"checkbox",radio:"radi\
o",combobox:"dropdown",listbox:"dropdown",radiogroup:"section",option:"option",tab:"tab",menuitem:"menu item",menuitemcheckbox:"\
menu item",menuitemradio:"menu item",treeitem:"menu item",switch:"switch",slider:"slider",heading:"heading",img:"image",
alert:"alert",status:"status",row:"row",cell:"cell",gridcell:"cell",columnheader:"cell",rowheader:"cell",listitem:"item",
article:"card",dialog:"dialog",alertdialog:"dialog",table:"table",grid:"table",treegrid:"table",list:"list",feed:"list",
tree:"list",log:"list",region:"section",group:"section",tabpanel:"section",form:"form",search:"form",menu:"menu",menubar:"\
menu",navigation:"menu",toolbar:"menu",tablist:"menu",banner:"header",contentinfo:"footer",complementary:"sidebar"},ax={
button:"button",summary:"button",select:"dropdown",textarea:"field",option:"option",img:"image",h1:"heading",h2:"heading",
h3:"heading",h4:"heading",h5:"heading",h6:"heading",output:"status",tr:"row",td:"cell",th:"cell",li:"item",article:"card",
dialog:"dialog",table:"table",ul:"list",ol:"list",section:"section",fieldset:"section",details:"section",form:"form",nav:"\
menu",menu:"menu",iframe:"frame",header:"header",footer:"footer",aside:"sidebar"},cu={tr:"table",td:"table",th:"table",li:"\
ul, ol, menu"},pa={submit:"button",button:"button",reset:"button",image:"button",checkbox:"checkbox",radio:"radio",range:"\
slider",hidden:null},Lo=(...t)=>new d(t),R0=Lo("checkbox","radio","switch"),Un=Lo("field","editor","dropdown","slider","\
checkbox","radio","switch"),Te=new d([...Un,...Lo("button","link","option","tab","menu item")]),Ft=Lo("row","item","card"),
cx=t=>t.hasAttribute("contenteditable")&&t.isContentEditable&&!t.parentElement?.isContentEditable;function fu(t){if($(t,
"input"))return t.type in pa?pa[t.type]:"field";if(t.localName==="a"&&t.hasAttribute("href"))return"link";let o=Object.hasOwn(
cu,t.localName)?t.closest(cu[t.localName]):null;return o&&lu(o)?null:ax[t.localName]??null}var lu=t=>/^(presentation|none)$/.
test($n(t)[0])&&!t.matches("a, button, input, select, textarea, summary"),fx=t=>t.role==="textbox"&&t.matches("[role=com\
bobox] > span[aria-readonly=true]");function lx(t){let o=$n(t).find(e=>Object.hasOwn(ua,e));return o&&(Te.has(ua[o])||!wt(
t))?ua[o]:null}var M=q(t=>t.localName==="body"&&document.designMode==="on"?"editor":!t.attributes.length&&!v0.has(t)?fu(
t):t.localName==="textarea"&&t.closest(Wt.codeEditor)?null:t.matches(Wt.codeEditor)?"editor":Co(t).length?"field":cx(t)?
"editor":lu(t)||fx(t)?null:lx(t)??fu(t)??(t.matches("[aria-pressed][tabindex]")?"button":null));function B(...t){let o=Lo(
...t);return e=>o.has(M(e))}var bt=B("button"),Ot=B("heading"),F=t=>Un.has(M(t)),D=t=>Te.has(M(t)),Ct=t=>R0.has(M(t)),wt=t=>/^(input|select|textarea)$/.
test(t.localName),st=t=>M(t)==="editor"||Co(t).length>0||t.localName==="textarea"||$(t,"input")&&!(t.type in pa)&&t.type!==
"file";function ux(t){return typeof t.onclick!="function"?!1:!/\)\s*(=>\s*)?\{\s*\}$/.test(Function.prototype.toString.call(
t.onclick))||!(t.parentElement===document.body||p(t).slice(1).some(D))}var Pt=q(t=>{if(vt(t)||t.localName==="label")return!1;
if(ux(t)||N(t,"draggable")==="true"||t.localName==="a")return!0;let o=I(t);return m(t).cursor==="pointer"&&!(o&&m(o).cursor===
"pointer")}),mt=t=>(D(t)||Pt(t))&&t.localName!=="option",xo=t=>u(t,o=>D(o)&&!o.matches("[role=listbox]"))??u(t,Pt);var{parse:uu,stringify:$o}=window.JSON,Et={setTimeout:window.setTimeout.bind(window),clearTimeout:window.clearTimeout.bind(
window),requestAnimationFrame:window.requestAnimationFrame.bind(window),queueMicrotask:window.queueMicrotask.bind(window)};
function Vn(t){let{get:o}=Object.getOwnPropertyDescriptor(window,t);return o.bind(window)}var _t={innerWidth:Vn("innerWi\
dth"),innerHeight:Vn("innerHeight"),scrollX:Vn("scrollX"),scrollY:Vn("scrollY")},Ye=window.addEventListener.bind(window);
function lt(t,o){for(let e of t)Ye(e,o,!0)}function pu(){let t=window.eval,o=t,e=()=>/UtilityScript\.evaluate|^evaluate@/m.
test(new E().stack??"");Object.defineProperty(window,"eval",{configurable:!0,get:()=>o===t||e()?t:o,set(r){o=r}})}var px=-999,dx=new d(["symbol","defs"]),mx="http://www.w3.org/2000/svg",Lt=q(t=>{if(xe(t)||dx.has(t.localName))return!0;
let o=I(t),e=m(t);return e.display==="contents"?!!o&&Lt(o):!t.checkVisibility()||e.opacity==="0"||o&&Lt(o)&&!hx(t,e)?!0:
!vt(t)&&yx(t,e)}),hx=(t,o)=>t.matches(":modal, :popover-open")||(o.position==="fixed"||gx(t,o))&&t.checkVisibility({opacityProperty:!0}),
da=t=>t.right<=0||t.bottom<=0||t.left>=_t.innerWidth()||t.top>=_t.innerHeight();function gx(t,o){let e=o.position==="abs\
olute"?I(t):null;if(!e||!da(c(e))||!c(t).width||da(c(t)))return!1;let{position:r,overflow:n,clipPath:s}=m(e);return r===
"fixed"&&n==="visible"&&s==="none"}var du=q(t=>{let o=I(t);if(!o||vt(o))return null;let{position:e}=m(t);if(e==="fixed"||
e==="absolute"&&t.offsetParent!==o)return null;let{overflowX:r,display:n}=m(o);return r==="visible"||n==="contents"?du(o):
/hidden|clip/.test(r)?o:null});function bx(t){let o=du(t);if(!o||!c(t).width)return!1;let[e,r,n]=[c(t),c(o),o.clientLeft];
return(e.left>=r.right-n||e.right<=r.left+n)&&!Se(t)}function Ox(t){let o=/^polygon\(([^()]+)\)/.exec(t)?.[1].replace(/\b0(px|%)/g,
"0").split(", ")??[];return[0,1].some(e=>new d(o.map(r=>r.split(" ")[e])).size===1)}var wx=t=>Ox(t.clipPath)||/^inset\((50%|[^)]*100%)|^circle\(0(px|%)?[ )]/.
test(t.clipPath)||/^(absolute|fixed)$/.test(t.position)&&/^rect\(([01]px,? ?){4}\)$/.test(t.clip),xx=(t,o)=>o.overflowX!==
"visible"&&t.width<=1||o.overflowY!=="visible"&&t.height<=1;function yx(t,o){if(bx(t))return!0;let e=o.overflow!=="visib\
le",r=o.position!=="static"||o.transform!=="none"||o.translate!=="none";return Sx(o)||o.backfaceVisibility==="hidden"&&Ex(
t)?!0:!e&&!r&&o.clipPath==="none"?!1:wx(o)?!0:e&&xx(c(t),o)?o.display!=="inline":r&&Tx(t,o)}var Sx=t=>/^matrix\((0, 0,|[^,]+, [^,]+, 0, 0,)/.
test(t.transform)||/(^| )0( |$)/.test(t.scale);function Ex(t){let o=new L(m(t).transform),e=I(t);for(;e&&m(e).transformStyle===
"preserve-3d";e=I(e))o=new L(m(e).transform).multiply(o);return o.m33<0}function Tx(t,o){let e=c(t);if(!e.width||!e.height)
return!1;if(o.position==="fixed")return da(e);if(u(I(t),Zt))return!1;let[r,n]=o.overflow==="visible"?[t.scrollWidth,t.scrollHeight]:
[0,0],[s,i]=[Math.max(e.right,e.left+r),Math.max(e.bottom,e.top+n)];return s+_t.scrollX()<=0&&m(document.documentElement).
direction!=="rtl"||i+_t.scrollY()<=0}function Jr(t){let o=m(t);return o.visibility!=="visible"||o.fontSize==="0px"||o.contentVisibility===
"hidden"||parseFloat(o.textIndent)<px||$(t,"details")&&!t.open?!1:!/^rgba\(.*, 0\)$/.test(t.namespaceURI===mx?o.fill:o.webkitTextFillColor)||
!!u(t,n=>m(n).backgroundClip.includes("text")&&Qt(m(n)))}var mu=/::?(before|after)\b/g,vx=/\p{L}{2}|[\p{Lo}\p{N}\p{Sc}]/u,Ax=/"[^"]*[\p{L}\p{N}\p{Sc}]|^"[-−–]"$|attr\(|var\(/u,
Cx=/^[-−–]$/,Lx=/^\p{Sc}?\d[\d.,'\s]*(?:[\p{Sc}%]|\p{Lu}{3})?$/u,ma=new h,ha=[],Rx=t=>t.replace(/\\(?:([\da-f]{1,6}) ?|(.))/gi,
(o,e,r)=>r??String.fromCodePoint(parseInt(e,16)));function Sr(t,o){return[...t.matchAll(/url\("(?:[^"\\]|\\.)*"\)|"((?:[^"\\]|\\.)*)"|attr\(([\w-]+)\)|\/.*/g)].
map(([,r="",n])=>n?N(o,n):Rx(r)).join("")}function hu(t,o){return[...t].flatMap(e=>{let{selectorText:r,style:n,cssRules:s,
styleSheet:i}=e;if(i)return gu(i)??[];let a=r?.replaceAll("&",()=>`:is(${o})`)??o,l=s?.length?hu(s,a):[];return a.search(
mu)>=0&&Ax.test(n?.content??"")?[a.replace(mu,":where(*)"),...l]:l})}function gu(t){try{let{cssRules:o}=t;return ma.get(
t)?.rules!==o.length&&ma.set(t,{rules:o.length,selectors:hu(o,"*")}),ma.get(t)?.selectors??[]}catch{return null}}var bu=kt(
()=>[document,...ct().flatMap(t=>bo(t)??[])].map(t=>({root:t,sheets:[...t.styleSheets,...t.adoptedStyleSheets].map(gu)}))),
Je=kt(()=>{let t=bu().flatMap(({root:o,sheets:e})=>{let r=e.flatMap(s=>s??[]).join(),n="host"in o&&r.includes(":host")?[
o.host]:[];return r?[...n,...nt(o,`:is(${r})`)]:[]});return new d([...t,...ha])});function jn(){bu().some(({sheets:t})=>t.
includes(null))&&(ha=ct().filter(t=>Gn(t,"before")||Gn(t,"after")),ha.forEach(t=>Je().add(t)))}var kx=t=>t.display==="no\
ne"||t.visibility!=="visible"||t.opacity==="0"||t.fontSize==="0px"||/^matrix\(0, /.test(t.transform)||/^rect\(([01]px,? ?){4}\)$/.
test(t.clip)||/^rgba\(.*, 0\)$/.test(t.color),Nx=t=>t.display==="inline"&&!(parseFloat(t.marginLeft)>1||parseFloat(t.marginRight)>
1);function Gn(t,o){let e=b(t,`::${o}`),r=Sr(e.content,t),n=o==="before"&&Cx.test(r)&&Lx.test(t.textContent.trim());return!(n||
vx.test(r))||kx(e)||Bn.test(e.fontFamily)?"":Nx(e)?r:n?"":/^(inline|contents)/.test(e.display)?` ${r} `:`
${r}
`}var qn=q(t=>Je().has(t)&&!t.isContentEditable&&m(t).display!=="none"?[Gn(t,"before"),Gn(t,"after")]:["",""]);var Ix={submit:"Submit",reset:"Reset"},_x=new d(["a","button","label","select","input","img","svg"]),Ou="",Mx=/(?<=[\p{LC}\p{N}]\0?)\x01+(?=\0?[\p{LC}\p{N}])/gu,
Px=/\p{Sc}\s*[\d,]*\d ?$/u,Dx=/^(\p{Sc}\d|[−-]\p{Sc}|\d[/%]|\d[.,]\d)/u,Fx=20,Bx=.8,wu=4,k0="\0",it=t=>/[\p{L}\p{N}]/u.
test(t),gt=t=>t.split(`
`)[0],N0=t=>$(t,"input")&&/^(submit|button|reset)$/.test(t.type),xu=t=>t.childNodes.length===1&&/^\d\d$/.test(t.firstChild?.
nodeValue??t.textContent)&&(/^(super|top|text-top)$/.test(m(t).verticalAlign)||Wx(t));function Wx(t){let o=t.previousSibling,
e=W(o)?o:I(t);if(!o||!e||!/\d$/.test(o.textContent))return!1;let r=parseFloat(m(t).fontSize)<=Bx*parseFloat(m(e).fontSize),
[n,s]=[c(t),c(o)];return r&&J(n,s)&&Math.abs(n.left-s.right)<=wu}var Hx=(t,o,e)=>o&&xu(e)&&Px.test(t.slice(-Fx).trimEnd())?
`${t.trimEnd()}.`:t+o;function $x(t,o,e,r){return(o===`
`&&m(I(e)??e).display.endsWith("flex")&&(r.startsWith(": ")||yu(t,e,r.replace(k0,"")))?t.trimEnd():Hx(t,o,e))+r}function yu(t,o,e){
if(!/^[\d/%.,\p{Sc}]/u.test(e)||!Dx.test(`${t.trimEnd().slice(-1)}${e.slice(0,2)}`))return!1;let r=o.previousElementSibling;
return!!r&&!r.matches("button, [role=button]")&&Math.abs(c(o).left-c(r).right)<=wu}function ve(t){if(!Ht(t))return`
`;let o=m(t),e=parseFloat(o.marginLeft)>1||parseFloat(o.marginRight)>1;return o.display.startsWith("inline-")||e||xu(t)?
" ":_x.has(t.localName)||Ux(t)?Ou:""}function Ux(t){let o=n=>/^"[^\p{L}\p{N}.,']+"$/u.test(b(t,n).content),[e,r]=[t.previousSibling?.
textContent??"",t.nextSibling?.textContent??""];return it(r.slice(0,1))&&o("::after")||it(e.slice(-1))&&o("::before")}function I0(t,o){
return t.data.includes(`
`)&&/^(pre|break)/.test(m(o).whiteSpace)?t.data:t.data.replace(/\s+/g," ")}var Vx=t=>[...t.multiple||t.size>1?t.options:
t.selectedOptions].map(o=>o.label).join(`
`),Gx=t=>t.hasAttribute("value")?t.value:Ix[t.type]??"";function _o(t,o,e=I0){if(Lt(t)||t.localName==="textarea")return"";
if($(t,"input"))return N0(t)&&Jr(t)?Gx(t):"";if($(t,"select"))return Jr(t)?Vx(t):"";let[r,n]=qn(t),s=r,i;for(let a of Zo(
t))if(ro(a))i??=Jr(t),i&&(s+=e(a,t));else if(W(a)&&!Lt(a)){let l=ve(a);s=$x(s,l,a,o(a))+l}return s+n}var Vt=t=>t.replace(
Mx," ").replaceAll(Ou,"").replace(/\s+/g,o=>o.includes(`
`)?`
`:" ").trim(),Ze=q(t=>_o(t,Ze)),f=q(t=>Vt(Ze(t))),Yt=t=>W(t)?f(t):Vt(t.data);function Z(t,o){let e=r=>o(r)?"":_o(r,e);return Vt(
_o(t,e))}var jx=t=>/^[−-]$/.test(t.previousElementSibling?.textContent.trim()??"")&&yu("-",t,f(t));function Nt(t){let o=f(
t),r=u(t,a=>!Ht(a)&&!jx(a)||a.matches("button, input, select"))??t;if(r===t||o.includes(`
`))return o;let n=a=>a===t?k0+Ze(a):w(a,t)?_o(a,n):Ze(a),s=_o(r,n).replace(/\0(\s+)/,`$1${k0}`),i=Vt(s).split(`
`).find(a=>a.includes(k0));return i?Vt(i.replace(k0,"")):o}var Su=2,Eu=4,qx=3,zx=7,y=q(t=>{if(Lt(t)||m(t).visibility!=="visible")return!1;let o=c(t);return o.width>0&&o.height>0&&
!t.matches("svg a:not(foreignObject a), svg g")||!!f(t)||z(t).some(y)});function Tu(t){let[o,e]=[t.parentElement,"input:\
not([type=hidden]), select, textarea"];return o?.querySelectorAll(e).length===1&&o.querySelectorAll("label").length===1?
o.querySelector(e):null}function vu(t){let o=t.parentElement?.querySelector("label");return o&&Tu(o)===t?o:null}function Kx(t){
let[o,e]=[Tu(t),t.control];return o&&e&&o!==e&&N(o,"type")===N(e,"type")&&vu(e)&&o.checkVisibility()&&e.checkVisibility()?
o:null}function Xx(t){let o=N(t,"for");if(!o)return t.control;let e=Kx(t);if(e)return e;for(let r of U(I(t),qx)){let n=r.
querySelector(`[id="${CSS.escape(o)}"]`);if(n&&"labels"in n)return n}return t.control}function Yx(t){let o=t.labels&&t.id?
Kt(t,t.id):null,e=[...t.labels??[],...o?.labels??[]],r=t.labels&&vu(t);return[...new d(r?[...e,r]:e)].filter(n=>Xx(n)===
t)}var xt=q(t=>{let o=Yx(t),e=u(I(t),"label");return!o.length&&e&&p(e).filter(F).length===1&&o.push(e),o}),ga=(t,o)=>c(t).
width>o&&c(t).height>o,re=q(t=>{if(t.localName==="option")return y(t.closest("select")??t)?t:null;if(!wt(t))return y(t)?
t:Zx(t);if(y(t)&&ga(t,Su))return t;let[o,e]=[I(t),Qx(t)];return e||(o&&y(o)?oy(t,o):t.matches("input, textarea")&&st(t)&&
!t.checkVisibility()?null:Jx(t))});function Jx(t){let[o,e]=[xt(t).find(y)??null,ty(t)];return M(t)==="dropdown"?e??o:o??
e}var Zx=t=>t.localName==="button"&&F(t)&&t.checkVisibility()&&xt(t).find(y)||null;function Qx(t){if(M(t)!=="field"||t.value||
!t.checkVisibility({visibilityProperty:!0}))return null;let o=U(t,zx).find(f);if(!o||!ga(t,Eu)||p(o).filter(F).length>1)
return null;let e=r=>Q(r)&&y(r)&&[J,It].every(n=>n(c(r),c(t)));return p(o).some(r=>!w(r,t)&&e(r))?o:null}var G=t=>!!re(t),
tt=t=>re(t)??t;function ty(t){let o=I(t),e=I(o);return!o||!e?null:t.checkVisibility()&&c(o).width<=Su&&(!st(t)||M(t)==="\
dropdown")&&y(e)?e:null}function oy(t,o){let e=t.localName==="input",r=e?null:ey(t);return r||(st(t)?M(t)==="dropdown"&&
t.checkVisibility()?o:null:ny(t)?t:ry(t.nextElementSibling,t)?t.nextElementSibling:xt(t).find(y)??(e&&t.checkVisibility()?
o:null))}function ey(t){let o=t.nextElementSibling;if(!o||!y(o))return null;let e=B("dropdown","editor");return p(o).find(
r=>y(r)&&e(r)&&!r.matches("select"))}var ry=(t,o)=>!!t&&M(o)==="switch"&&!u(o,"label")&&!M(t)&&y(t)&&m(t).cursor==="poin\
ter",ny=t=>m(t).opacity==="0"&&m(t).pointerEvents!=="none"&&t.checkVisibility({visibilityProperty:!0})&&ga(t,Eu)&&c(t).right>
0&&!sy(t);function sy(t){let o=I(t);return!o||f(o)||!c(o).width||!xt(t).some(y)?!1:!It(c(t),c(o))}function ht(t,o){let e=I(
t),r=e?[...Zo(e)]:[],n=r.indexOf(t);return(o>0?r.slice(n+1):r.slice(0,n).reverse()).filter(i=>W(i)||ro(i)).filter(i=>W(i)?
!Lt(i)&&i.localName!=="br":i.data.trim())}var iy=2;function te(t,...o){let e=o.map(r=>A0(t,r)).find(r=>r!==null&&r!=="undefined");return typeof e!="string"?null:{
value:!/^(false|mixed|)$/i.test(e),basis:e==="mixed"?"mixed":"aria"}}function _0(t,o,e){let r=i=>o.test(N(i,"class")),n=r(
t),s=ru(t,o)||e.some(i=>r(i)!==n);return{value:n,basis:s?"change":"guess"}}function Uo(t){let o=I(t),e=I(o);if(!o||!e)return[];
let r=n=>{let[s,i]=[n.classList,o.classList].sort((a,l)=>a.length-l.length);return n.localName===o.localName&&[...s].every(
a=>i.contains(a))};return z(e).filter(r).flatMap(z).filter(n=>n.localName===t.localName)}var zn=t=>t.parentElement?.localName===
"li"?[t,t.parentElement]:[t];function ay(t){let o=t.matches("[role=tab]")?Kt(t,N(t,"aria-controls")):null;return!!o&&!o.
checkVisibility()&&m(o).display==="none"}var Au=t=>zn(t).some(o=>S0.test(N(o,"class"))),cy=t=>t.matches("[role=tab], a")&&
!Au(t)&&Uo(t).filter(Au).length===1,fy=t=>t.hasAttribute("aria-pressed")&&!Uo(t).some(o=>S0.test(N(o,"class"))),ly=t=>t.
localName==="tr"&&!!t.firstElementChild?.querySelector("input[type=checkbox]:not(:checked)");function M0(t){let o=uy(t);
return o?.basis==="change"&&o.value&&ly(t)?{value:!0,basis:"conflict"}:o}function uy(t){if($(t,"option"))return{value:t.
selected};let o=zn(t).map(n=>te(n,"aria-selected","aria-current"));if(o[0]?.value&&(ay(t)||cy(t)))return{value:!0,basis:"\
conflict"};if(o.some(Boolean))return o.find(n=>n?.value)??o.find(Boolean)??null;let e=zn(t).map(n=>_0(n,S0,Uo(n))),r=e.find(
n=>n.value)??e.find(n=>n.basis==="change");return r&&(r.value||!fy(t))?r:Uo(t).some(n=>n.hasAttribute("aria-current"))?{
value:!1,basis:"aria"}:dy(t)}function py(t,o){let e=o.filter(n=>n!==t).map(n=>m(n).backgroundColor),r=m(t).backgroundColor;
return Ut(r).every(Ee)&&new d(e).size===1&&r!==e[0]}function dy(t){let o=D(t)||Pt(t)?Uo(t):[];if(o.length<=2||!o.some(s=>qe(
s).length))return null;let e=(s,i)=>(Hl.test(i)||!$l.test(i)&&py(s,o))&&o.every(a=>a.classList.contains(i)===(a===s))&&o.
some(a=>a!==s&&qe(a).includes(i)),[r,n]=o.filter(s=>qe(s).some(i=>e(s,i)));return r&&!n&&yo(r)?{value:r===t,basis:"chang\
e"}:null}var P0=t=>M0(t)?.value??null,yo=t=>!t.matches(":disabled")&&!u(t,"[aria-disabled=true]")&&!Dn.test(N(t,"class")),
my=t=>!wt(t)&&m(t).pointerEvents==="none"&&m(I(t)??t).pointerEvents!=="none",hy=t=>m(t).pointerEvents==="none"&&!!u(t,o=>m(
o).pointerEvents==="none"&&parseFloat(m(o).opacity)%1>0),gy=t=>!!u(t,"[inert]")||t.matches("[disabled]:not([disabled=fal\
se]), [data-disabled]:not([data-disabled=false])")||Vl.test(N(t,"class"))||my(t)||hy(t);function Lu(t){if(t.matches(":di\
sabled"))return{value:!1};if(u(t,"[aria-disabled=true]"))return{value:!1,basis:"aria"};let o=zn(t).find(r=>Dn.test(N(r,"\
class")));return o&&S0.test(N(o,"class"))?{value:!1,basis:"guess"}:o?{value:!1,basis:_0(o,Dn,Uo(o)).basis}:gy(t)?{value:!0,
basis:"guess"}:D(t)||Pt(t)||Ae(t)||t.matches(":enabled")?{value:!0}:{value:!0,basis:"none"}}function Ru(t){return!F(t)&&
!t.hasAttribute("aria-invalid")?null:!!te(t,"aria-invalid")?.value||t.matches(":user-invalid")||X(t,Y.invalid)}function ku(t){
let o=te(t,"aria-invalid");if(!F(t)||o?.value)return o;if(t.matches(":user-invalid"))return o?{value:!1,basis:"conflict"}:
{value:!0};let r=U(t,iy+1).filter(i=>p(i).filter(F).length===1).find(i=>aa.test(N(i,"class")));if(r){let i=r===t&&t.form?
nt(t.form,t.localName):Uo(r);return o?{value:!1,basis:"conflict"}:_0(r,aa,i)}let n=t.matches(":invalid")&&!!t.value,s=Ut(
m(t).borderBottomColor).some(Yr);return n||s?{value:!1,basis:"guess"}:o??{value:!1}}function Nu(t){if(t.matches(":requir\
ed"))return{value:!0};let o=te(t,"aria-required");return o||!F(t)?o:xt(t).some(r=>/\*|required/i.test(`${r.textContent} ${r.
className}`))?{value:!0,basis:"guess"}:{value:!1}}function Iu(t){if(st(t)&&t.readOnly)return{value:!0};let o=te(t,"aria-\
readonly");return o?.value&&t.matches(":read-write")?{value:!0,basis:"conflict"}:o??(F(t)?{value:!1}:null)}var Ae=t=>(t.
tabIndex??-1)>=0,D0=t=>typeof t.href=="string"?t.href:T.parse(N(t,"href"),t.baseURI)?.href??"",Cu=t=>t.replace(/#!?\/?$/,
"").replace(/\/(?=$|[?#])/g,"");function _u(t){return!$(t,"a")||!/^(?!#!?$)./.test(N(t,"href"))?!1:!t.matches("[role=but\
ton], [onclick], [download], [data-method], [data-turbo-method], [aria-expanded]")&&Cu(D0(t))===Cu(location.href)}var Kn=/^(?:(?:loading|please wait|(?:sign|logg)ing(?: you)?)(?: \w+)?(?:…|\.\.\.)|loading)$/i,ba=/^(?:(?:no (?:[\w-]+ ){1,3}(?:found|available|yet|match\w*|to (?:show|display))|nothing (?:found|here|to|match\w*)|(?:nobody|no one|none) (?:found|here|match\w*|yet))\b.*|no (?:data|results|items|records|rows|entries)\.?|(?:there are|you have) no [\w-]+(?: [\w-]+){0,3}[.!]?|(?:your|this) [\w-]+ is empty[.!]?|you (?:have not|haven.t|do not|don.t) (?:[\w-]+ ){1,4}yet[.!]?|you have yet to [\w -]+[.!]?|(?:you.re |you are )?all caught up[.!]?|(?:sorry,? )?(?:we (?:could ?n.t|could not|did ?n.t|did not|can.?t|cannot) find|no results for) .*)$/i,
Mu=/^(?:(?:no more [\w-]+(?: to (?:show|load))?|(?:you(?:['’]ve| have) reached the )?end of (?:the )?(?:list|results))\W*)$/i,
Pu=/^(?:(?:load|show|see|view) (?:\d+ )?(?:more|all)(?: [\w-]+){0,2}\W*)$/i,Du=/^(?:(?:grand |sub-? ?)?totals?:?|sum:?)$/i,
Fu=/^(?:ok|okay|apply|done|confirm|set|übernehmen|anwenden|fertig|appliquer|valider|aplicar|aceptar|确 ?定)$/i,Xn=/^(?:(?:close|dismiss)(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|(?:schließen)(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|(?:fermer)(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|(?:cerrar)(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|(?:chiudi)(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|(?:sluiten)(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|[×✕✖✗╳x])$/i,
Yn=/^(?:[×✕✖✗╳x])$/i,Jn=/^(?:no,? thanks?(?: you)?|not now|(?:maybe |remind me |ask me )?later|not interested|skip(?: for now| (?:the )?(?:tour|intro|survey))?|continue (?:without \w+|to (?:the )?site|browsing)|hide(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|(?:(?:close|dismiss|schließen|fermer|cerrar|chiudi|sluiten)|hide)(?: the| this)? (?:banner|message|notice|tour|survey|chat)|nein,? danke|non,? merci|no,? gracias)$/i,
Oa=/^(?:cancel|(?:ok,? )?got it)$/i,Bu=/^(?:(?:skip|end|exit|finish|close|dismiss)(?: the| this)? (?:tour|tutorial|walk-?through|intro|guide|tips))$/i,
Wu=/^(?:next(?: tip| step)?|weiter|suivant|siguiente)$/i,Hu=/^(?:[-−–—_⌄˅∨▾▼])$/i,Er=/^(?:(?:(?:register|sign ?up|join|create (?:an )?account) (?:or )?)?(?:log|sign) ?(?:me )?(?:in|on)(?: (?:or )?(?:register|sign ?up|join|create (?:an )?account))?|anmelden|se connecter|connexion|iniciar sesión|entrar|accedi)$/i,
wa=/^(?:next|continue|submit|enter|go|unlock|weiter)$/i,$u=/^(?:search|find|go)$/i,Zn=/^(?:(?:(?:open|show|toggle) )?search(?: bar| box| field| form)?|🔍|🔎|⌕)$/i,
Uu=/^(?:(?:open|show|toggle) (?:\w+ ){0,2}filters?)$/i,Vu=/^(?:(?:more|actions|options)\b.{0,40}|.{0,20} (?:actions|options)|[⋮⋯…☰]|\.\.\.|•••)$/i,
Gu=/^(?:(?:accept|allow|agree to) all(?: cookies)?|alle akzeptieren|tout accepter|aceptar todas?)$/i,ju=/^(?:(?:yes )?(?:i )?(?:accept|allow|agree)(?:(?: analytics| additional| optional)? cookies| and (?:close|continue))?|akzeptieren|zustimmen|accepter|aceptar|accetta)$/i,
qu=/^(?:ok|okay|got it|ok got it|i understand|that s (?:fine|ok)|sounds good|fine by me)$/i,zu=/^(?:ok|okay|done)$/i,Ku=/(?:user|e-?mail|login|account|identifier)/i,
Qn=/(?:search|\b(?:q|query)\b)/i,F0=/(?:filter|find)/i,Xu=/(?:spinner|loader|loading)/i,ts=/(?:cookie|consent)/i,Yu=/(?:\b(?:tour|tutorial|walk-?through|intro|guide|tips)\b)/i,
Ju=/(?:\b\d+ of \d+\b|\b\d ?\/ ?\d\b)/i,Qe=/(?:\b(?:error|went wrong|failed|failure|exception)\b)/i,Zu=/(?:\b(?:no|0|without(?: an?| any)?) (?:error|fail|exception)|(?:error|failed|failure)\W+0\b)/i,
Qu=/(?:something went wrong|(?:application|unexpected|server) error|error (?:has )?occurred)/i,tp=/(?:errors?\b|\b(?:could ?n[o'’]t|unable to|expired|timed out|denied|unavailable|(?:signed|logged) out)\b)/i,
op=/(?:^(?:log|sign)[ -]?(?:in|on) (?:has )?failed|account (?:is|has been) (?:locked|disabled|suspended|deactivated)|(?:invalid|incorrect|wrong) (?:user ?name|e-?mail|password|credentials)|too many (?:\w+ ){0,2}attempts|session (?:has )?(?:ended|expired)|cookies (?:are )?(?:required|disabled|blocked)|(?:attempts?|tries) (?:left|remaining)|you are not (?:logged|signed) in|you(?: are| have been|.ve been)(?: now)? (?:logged|signed) out|n[o'’]t (?:recogni[sz]e \w+ (?:details|credentials|combination|e-?mail|user ?name|password))|n[o'’]t (?:(?:log|sign) you in|match our records)|(?:password|credentials|details) (?:is|are|was|were) (?:incorrect|invalid|wrong|not recogni[sz]ed)|(?:n[o'’]t|unable to|failed to) (?:(?:verify|confirm|validate) (?:you|\w+ (?:details|credentials|password))\b|authenticate|find (?:an|your|that) account)|(?:could ?n[o'’]t|unable to|failed to) (?:log|sign)(?: you)?[ -]?in|(?:is|are) (?:currently )?down for maintenance|^we(?:.ll| will) be (?:right )?back|(?:authentication|verification) (?:has )?failed|(?:log|sign)[ -]?in (?:was )?(?:unsuccessful|denied))/i,
ep=/(?:\b(?:errors?|failed|invalid|incorrect|wrong|denied|rejected|refused|unsupported|unable|cannot|sorry|must)\b|\b(?:skipped|ignored|discarded)\b|\b(?:can|could|do|does|did|is|was) ?n?[o'’]t\b|\bnot (?:allowed|permitted|supported|accepted|valid)\b|\btoo (?:large|big|many|long|small)\b|\b(?:exceeds|try again|another go)\b|^only\b|^please\b)/i,
rp=/(?:^warning\b|\b(?:could ?n[o'’]t|unable to)\b|^(?:⚠|❌|⛔|❗))/i,os=/(?:prev|\bback\b|(?:arrow|chevron|angle).left|[‹«<←◀])/i,
xa=/(?:next|forward|(?:arrow|chevron|angle).right|[›»>→▶])/i,np=/(?:year|super|double)/i,es=/(?:…|\.\.\.)/;var by=8,Oy=23,wy=/^([([{]?\d+\+?[)\]}]?|((ctrl|alt|shift|cmd|meta)[-+])+\w+( \w)?)$/i,Mt=t=>t.matches("kbd, svg, [aria-\
hidden=true]")||Dl.test(mo(t))&&f(t).length<=Oy&&!/\s/.test(f(t))||wy.test(f(t)),Tr=t=>Mt(t)||Ht(t)&&Io(m(t)),tr=t=>p(t).
slice(0,by);function vr(t){let o=N(t,"href").replace(/^[^#]*#?/,""),e=Yl.exec(N(t,"src"))?.[1]??"";return[...["class","d\
ata-icon","uk-icon","data-testid"].map(n=>N(t,n)),/-icon$/.test(t.localName)?N(t,"name")||N(t,"icon").replace(/.*:/,""):
"",o,e].join(" ").split(/\s+/).map(n=>n.replace(Gl,""))}var ya=(t,o)=>[...vr(t),f(t)].some(e=>o.test(e)),or=t=>Yn.test(f(
t))||!f(t)&&(ya(t,Fn.cross)||X(t,Y.remove)||xy(t)),xy=t=>/^remove\b/i.test(N(t,"aria-label"))&&B0(t),B0=t=>!!t.parentElement&&
Fl.test(mo(t.parentElement));function rs(t){let o=tr(t).some(r=>r!==t&&ya(r,Fn.downArrow)),e=f(t).replace(/\s*[▾▼⌄˅∨⏷]$/,
"");return(o||e!==f(t))&&!!e&&!e.includes(`
`)}var Sa=t=>ya(t,Fn.tick),sp=t=>Sa(t)||!f(t)&&!t.matches(Wt.namedIcon);function yy(t){let o=t.reduce((e,{length:r})=>e+r,0);return t.flatMap(({length:e,pointAt:r})=>{let n=Math.ceil(200*e/o)||
1;return Array.from({length:n+1},(s,i)=>r(e*i/n))})}function ap(t){let o=yy(t),[e,r]=[o.map(({x:V})=>V),o.map(({y:V})=>V)],
[n,s,i,a]=[Math.min(...e),Math.max(...e),Math.min(...r),Math.max(...r)],l=Math.max(s-n,a-i);if(!(l>0))return"0";let _=V=>Math.
round((V/l+.5)*20);return o.map(({x:V,y:K})=>_(V-(n+s)/2)+21*_(K-(i+a)/2)).reduce((V,K)=>V|1n<<BigInt(K),0n).toString(16)}
var Ea=t=>[...BigInt(`0x${t}`).toString(2)].reverse().flatMap((o,e)=>o==="1"?[[e%21,Math.floor(e/21)]]:[]);function ip(t,o){
let e=0;for(let[r,n]of t)e+=o.reduce((s,i)=>Math.min(s,(i[0]-r)**2+(i[1]-n)**2),1/0);return e/t.length}var cp=(t,o)=>Math.
max(ip(t,o),ip(o,t));//! Sketches of icons from Heroicons, Feather and Bootstrap Icons (MIT), Material Design Icons (Apache 2.0)
//! and Font Awesome Free (CC BY 4.0).
var fp=[["trash","ffe008008040040200203111011084088220441102208811044088220441102208811044080020400106000c0fff80101000c1\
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
000a00005000028000140000e00"]];var Sy=.3,Ey=16,Ty=":is(path, line, polyline, polygon, rect, circle, ellipse):not(:is(defs, clipPath, mask, symbol) *)",
lp,Ta=new g;function vy(t){let{fill:o,stroke:e,strokeWidth:r,display:n}=m(t);return n!=="none"&&(o!=="none"||e!=="none"&&
parseFloat(r)>0)}function Ay(t){let o=t.getScreenCTM()??void 0;return{length:t.getTotalLength(),pointAt:e=>t.getPointAtLength(
e).matrixTransform(o)}}function Cy(t){lp??=fp.map(([e,r])=>({name:e,cells:Ea(r)}));let o=Ea(t);return lp.map(({name:e,cells:r})=>({
name:e,gap:cp(o,r)})).filter(({gap:e})=>e<Sy).sort((e,r)=>e.gap-r.gap)[0]?.name}function Ly(t){let o=[...t.querySelectorAll(
Ty)].filter(vy);if(!o.length||o.length>Ey)return;let e=o.map(r=>{let{a:n,b:s,c:i,d:a}=r.getScreenCTM()??{};return[r.outerHTML,
n,s,i,a]});return Ta.has(`${e}`)||Ta.set(`${e}`,Cy(ap(o.map(Ay)))),Ta.get(`${e}`)}var Ar=q(t=>tr(t).filter(o=>o.localName===
"svg"&&!o.matches(Wt.namedIcon)&&y(o)).flatMap(o=>Ly(o)??[]));var Ry=8,ky=48,Ny=B("section","heading","item","card","row"),Iy=B("list","section"),ns=t=>Ao(t)==="treeitem",er=t=>ns(t)||
t.matches("li, tr, [role=row], [role=listitem]"),W0=t=>Ql.test(f(t))||Zl.test(My(t)),_y=t=>Ar(t).some(o=>/^chevron-(right|down|up)$/.
test(o)),My=t=>[mo(t),...["aria-label","title","alt","data-icon","part"].map(o=>N(t,o))].join(" "),va=q(t=>p(t).filter(o=>u(
o,er)===t&&y(o))),rr=t=>va(t).find(o=>Q(o)&&it(f(o))&&!W0(o))??va(t).find(o=>Q(o)&&it(f(o))),pp=t=>t.hasAttribute("aria-\
expanded")&&!F(t)&&!te(t,"aria-haspopup")?.value&&y(t);function H0(t){let o=u(t,er);if(!o||o===t||M(o)==="row")return o;
let e=rr(o);return e&&(w(t,e)||J(c(e),c(t)))?o:null}function Aa(t){let o=n=>f(n).replace(/\P{L}/gu,""),e=U(t,Ry),r=e.findIndex(
n=>o(n)!==o(t));return r<0?e:e.slice(0,r)}function Py(t){let o=t.previousElementSibling;return ns(t)&&o&&!er(o)&&y(o)&&W0(
o)?[o]:[]}function dp(t){let o=H0(t),e=o&&rr(o);if(o&&e)return[...Py(o),...va(o)].filter(s=>J(c(s),c(e)));let n=it(f(t))&&
!f(t).includes(`
`)?Aa(t).at(-1):null;return n?p(n).filter(s=>y(s)&&J(c(s),c(t))):[]}function Dy(t){let o=Ny(t)||t.localName==="div"?p(t).
find(D):null;return o&&(Ot(t)||f(o)&&f(t).startsWith(f(o)))&&o.matches("summary, [aria-expanded]")?o:null}function mp(t){
let o=bt(t)?H0(t):null;return bt(t)&&!(o&&w(t,rr(o)))}function hp(t){if($(t,"details"))return t.querySelector(":scope > \
summary")??t;if(t.matches("summary, [aria-expanded]"))return t;if(F(t)||mp(t))return null;let o=u(t,s=>s.matches("summar\
y, [aria-expanded]")||er(s));if(o?.matches("summary, button, a, [role=button], [role=tab], [role=menuitem]")&&!er(o)||o?.
hasAttribute("aria-expanded")&&H0(t)===o)return o;let e=Dy(t);if(e)return e;let[r,n]=dp(t).filter(pp);return n?null:r??null}
function gp(t){let o=H0(t);if(!o||M(o)==="row"||F(t)||mp(t))return null;let e=r=>Iy(r)&&!ot(r)&&z(r).some(er);return p(o).
find(r=>r!==o&&e(r))??null}var ss=t=>!!t?.textContent.trim()&&t.checkVisibility()&&!c(t).height&&!f(t),Fy=t=>Aa(t).find(
o=>o.nextElementSibling)?.nextElementSibling??null,By=t=>Lt(t)||ss(t)||m(t).visibility!=="visible"&&!f(t);function Wy(t){
let o=te(t,"aria-expanded"),e=o&&!F(t)?Kt(t,N(t,"aria-controls")):null;return o?.value&&!e&&ss(Fy(t))?{value:!0,basis:"c\
onflict"}:!o||!e?o:(o.value?By(e):e.hasAttribute("hidden")&&!!f(e))?{value:o.value,basis:"conflict"}:o}function Hy(t){let o=z(
t).filter(e=>e.localName!=="summary"&&e.textContent.trim());return o.length>0&&o.every(e=>Lt(e)||ss(e))&&!Q(t)}function $y(t){
let[o,e,r,n]=t.parentElement?z(t.parentElement):[];return o!==t||!r?.textContent.trim()||n||!f(e)||t.labels?.length?null:
t.checked===!!f(r)?{value:t.checked}:{value:t.checked,basis:"conflict"}}function is(t){let o=$(t,"input")&&m(t).opacity===
"0"?$y(t):null;if(o)return o;let e=hp(t),r=e?.localName==="summary"?e.parentElement:e;if(r&&$(r,"details"))return r.open&&
Hy(r)?{value:!0,basis:"conflict"}:{value:r.open};if(e)return Wy(e);let n=gp(t);return n?{value:!!f(n)&&y(n)}:Uy(t)}var up=new x;
function Uy(t){let o=u(t,n=>bt(n)||Pt(n)),e=o&&Aa(o).find(n=>n.nextElementSibling),r=e?.nextElementSibling??null;return!e||
!r||!r.textContent.trim()||ot(r)||r.parentElement?.childElementCount!==2&&!p(e).slice(1).some(W0)?null:(ss(r)&&up.add(r),
up.has(r)?{value:!!f(r),basis:"change"}:null)}function Vy(t){let{width:o,height:e}=c(t);return o>0&&e>0&&Math.max(o,e)<=
ky}function Ca(t){let o=dp(t),e=l=>p(l).some(F)||u(l,F),r=o.filter(l=>Vy(l)&&(!it(f(l))||W0(l))&&m(l).pointerEvents!=="n\
one"&&!e(l)&&!u(l,"[aria-haspopup]:not([aria-haspopup=false])")),n=r.find(pp)??r.find(W0)??r.find(_y),s=H0(t),i=s&&rr(s);
if(n||!i||!(s.hasAttribute("aria-expanded")||gp(t)))return n??null;let a=l=>l.matches("svg, img, i, button")||Pt(l)||b(l,
"::before").content!=="none";return r.find(l=>c(l).right<=c(i).left+1&&a(l))??null}function bp(t){let o=hp(t);return o&&
D(o)&&!er(o)?o:Ca(t)??(o&&!er(o)?o:t)}var Cr={left:-1/0,right:1/0,top:-1/0,bottom:1/0},Gy={left:0,right:0,top:0,bottom:0},jy=1,qy=/^(inline|contents|table-row|table-\w+-group)$/,
Op=new x;function wp(t){Op.add(t)}var as=t=>!!t&&Op.has(t),Ro=(t,o)=>({left:Math.max(t.left,o.left),right:Math.min(t.right,
o.right),top:Math.max(t.top,o.top),bottom:Math.min(t.bottom,o.bottom)});function to(t,o){let{left:e,right:r,top:n,bottom:s}=Ro(
t,o);return e<r&&n<s}var Bt=(t,o,e=jy)=>t.left-e<=o.left&&t.right+e>=o.right&&t.top-e<=o.top&&t.bottom+e>=o.bottom,so=()=>({
left:0,right:_t.innerWidth(),top:0,bottom:_t.innerHeight()}),xp=kt(()=>{let{documentElement:t,body:o}=document;if(m(o??t).
direction==="rtl")return Cr;let e=[t,o??t].some(s=>/hidden|clip/.test(m(s).overflowX)),n=!!o&&(o.scrollTop>0||o.scrollLeft>
0)?{}:{left:-_t.scrollX(),top:-_t.scrollY()};return{...Cr,...n,right:e?_t.innerWidth():1/0}}),$0=q(t=>{let{position:o}=m(
t);if(o==="fixed")return t.offsetParent?Ce(t.offsetParent):so();let e=o==="absolute"&&t.offsetParent?t.offsetParent:I(t);
return e?Ce(e):xp()}),zy=({left:t,right:o,top:e,bottom:r},n)=>({left:t+parseFloat(n.borderLeftWidth),right:o-parseFloat(
n.borderRightWidth),top:e+parseFloat(n.borderTopWidth),bottom:r-parseFloat(n.borderBottomWidth)}),yp=t=>[t,I(t)].some(as),
U0=t=>Zt(t)||!vt(t)&&yp(t)&&m(t).overflow==="hidden"&&(Se(t)||No(t));function Ky(t,o){let[e,{direction:r,flexFlow:n,writingMode:s}]=[
c(t),m(t)],i=!!u(t,_=>m(_).transform!=="none"||m(_).zoom!=="1");if(r==="rtl"||n.includes("reverse")||s!=="horizontal-tb"||
i)return Cr;let a=t.scrollHeight-t.clientHeight-t.scrollTop,l=o.bottom<e.bottom?o.bottom+a:1/0;return{...Cr,left:e.left-
t.scrollLeft,top:e.top-t.scrollTop,bottom:l}}function Xy(t){if(!(t instanceof SVGGraphicsElement))return Cr;let[,o]=/^url\("#(.+)"\)$/.
exec(m(t).clipPath)??[],[e,r]=[o?Kt(t,o):null,t.getScreenCTM()],n=e?.matches(":not([clipPathUnits=objectBoundingBox], [t\
ransform])")&&e.querySelector("rect:only-child");if(!(n instanceof SVGRectElement)||n.hasAttribute("transform")||!r||r.b||
r.a<0||r.d<0)return Cr;let[s,i,a,l]=[n.x,n.y,n.width,n.height].map(V=>V.animVal.value),[_,P]=[new DOMPoint(s,i),new DOMPoint(
s+a,i+l)].map(V=>V.matrixTransform(r));return{left:_.x,top:_.y,right:P.x,bottom:P.y}}var Ce=q(t=>{if(vt(t))return xp();let[
o,e]=[Ro($0(t),Xy(t)),m(t)];if(/paint|strict|content/.test(e.contain)&&e.overflow==="visible")return Ro(o,c(t));if(e.overflow===
"visible"||qy.test(e.display))return o;let r=c(t);if(!to(o,r))return Gy;let n=(_,P)=>_==="visible"?o:yp(t)&&P(t)?Cr:/auto|scroll/.
test(_)&&P(t)?Ky(t,o):Ro(o,zy(r,e)),{left:s,right:i}=n(e.overflowX,Se),{top:a,bottom:l}=n(e.overflowY,No);return{left:s,
right:i,top:a,bottom:l}});function Lr(t,o=0,e=t.length){let r=document.createRange();return r.setStart(t,o),r.setEnd(t,e),
[...r.getClientRects()].filter(n=>n.width&&n.height)}var Mo=t=>[...Zo(t)].filter(ro).flatMap(o=>o.data.trim()?Lr(o):[]);
function Sp(t,o){let e=Lr(t);return e.length>0&&!e.some(r=>to(r,Ce(o)))}function uo(t){let[o,e]=[c(t),$0(t)];return!o.width||
!o.height||to(o,e)?!1:m(t).overflow!=="visible"||!(Se(t)||No(t))}var Yy=8,Jy=80,Ep=t=>F(t)||bt(t);function cs(t){if(ns(t))return rr(t)??t;if(!Ft.has(M(t)))return tt(t);let[o,e]=At(c(t)),
r=a=>{let{left:l,right:_,top:P,bottom:V}=c(a);return l<=o&&o<=_&&P<=e&&e<=V},n=p(t).slice(1).filter(y);return(n.some(a=>(Ep(
a)||M(a)===M(t))&&r(a))?n.find(a=>Q(a)&&!u(a,Ep)):null)??t}var Zy=t=>[...t.getClientRects()].find(o=>o.width&&o.height)??
c(t);function Tp(t){let o=tt(t),e=o!==t&&o.localName==="label"?nt(o,"a, button"):[],r=e.length?p(o).filter(s=>!e.some(i=>w(
i,s))):[],[n]=r.flatMap(Mo);return n?At(n):null}function vp(t){let[o,{left:e,top:r}]=[Tp(t),c(tt(t))];return o&&[o[0]-e,
o[1]-r]}function Qy(t){let e=t.localName==="slot"||m(t).pointerEvents==="none"?Xr(t):null;return e&&c(e).height<=Jy?[e]:
[]}var V0=t=>[tt(t),...xt(t),...Qy(tt(t))];function Ap(t){let o=Tp(t)??At(Zy(cs(t))),e=Dt(o),r=V0(t).some(n=>w(n,e));return{
point:o,instead:r?null:e??document.documentElement}}function tS(t){let o=a=>m(a).pointerEvents!=="none",e=t.closest("svg")&&
!o(t)?u(t,o):null,[r,n]=At(c(t)),s=a=>{let{left:l,right:_,top:P,bottom:V,height:K}=c(a);return l<r&&r<_&&P<n&&n<V&&K<Yy*
c(t).height};return(e?nt(e,"rect, circle, ellipse, polygon, path"):[]).findLast(a=>o(a)&&y(a)&&s(a))??null}function oS(t){
let o=u(t,i=>m(i).position!=="static");if(!o||o===t||xo(t))return null;let e=i=>i.position==="absolute"&&i.inset==="0px",
r=i=>i.offsetParent===o&&(ot(i)?!f(i)&&e(m(i)):eS(i,e)),[n,s]=nt(o,"a[href]").filter(r);return n&&!s?n:null}var eS=(t,o)=>[
"::before","::after"].some(e=>{let r=b(t,e);return r.content!=="none"&&o(r)});function rS(t){let e=u(t,r=>!!r.previousElementSibling||
f(r)!==f(t))?.previousElementSibling;return!e?.matches("input:is([type=checkbox], [type=radio])")||m(e).opacity!=="0"?null:
!xt(e).length&&tt(e)===e&&Bt(c(e),c(t),1)?e:null}var Cp=t=>tS(t)??oS(t)??rS(t);function Zr(t){let{point:o,instead:e}=Ap(
t);return e?null:o}var Lp=t=>!!Dt(t)?.matches("iframe, frame");function fs(t){let o=tt(t),e=()=>{let{instead:i}=Ap(t);return bo(
i)&&w(i,o)?null:i};if(!e())return null;cs(t).scrollIntoView({block:"center",inline:"center",behavior:"instant"});let r=e();
if(!r)return null;let n=w(r,o)&&r!==document.documentElement&&D(r),s=wt(t)&&!ot(r)&&w(I(o),r);return n||s?null:u(r,i=>f(
i)||ot(i))??r}var Le=Math.random().toString(36).slice(2,8),Np=new g,Rp=new h,Ip=new h,kp=new h([[document,0]]),nS=0;function Rr(t){let o=kp.
get(t);return o===void 0&&kp.set(t,o=++nS),o}function rt(t){let o=Rp.get(t);return o||(o=`${Le}-${Rr(t)}`,Rp.set(t,o),Np.
set(o,new R(t))),o}function ls(t){return t.length===1?rt(t[0]):(Ip.set(t[0],t),`${rt(t[0])}+`)}function et(t){let o=t?Np.
get(t.replace(/\+$/,""))?.deref():null;return o?.isConnected?o:null}function So(t){let o=et(t);return o?t?.endsWith("+")?
Ip.get(o)??null:[o]:null}function Po(t){return t?So(t):document.body?[document.documentElement]:null}var Mp=new h;function Pp(t){for(let o of t)o.attributeName==="style"&&Mp.set(o.target,O.now())}function Dp(t){let o=({playState:r,
effect:n})=>r==="running"&&w(n?.target,t),e=r=>O.now()-(Mp.get(r)??-1/0)<100;return document.getAnimations().some(o)||!!u(
t,e)}async function Fp(){let t=document.getAnimations().filter(o=>Number(o.effect?.getComputedTiming().endTime)<=1e3);return await S.
race([S.allSettled(t.map(o=>o.finished)),new S(o=>Et.setTimeout(o,1e3))]),!0}var Bp=.95,us=2,iS=150,aS=t=>ot(t)&&c(t).width>=Bp*document.documentElement.clientWidth&&c(t).height>=Bp*_t.innerHeight(),
cS=t=>/, 0\.\d+\)$/.test(m(t).backgroundColor),fS=(t,o)=>(D(t)||Ot(t)||cS(o)&&Q(t))&&!w(o,t)&&y(t)&&w(o,Qo(t)),G0=kt(()=>{
let t=[[us,_t.innerHeight()-us],[document.documentElement.clientWidth-us,us]];for(let o of t){let e=u(Dt(o),aS);if(e&&ct().
some(r=>fS(r,e)))return e}return null}),ps=B("dialog"),ds=new h,lS=t=>ds.has(t)&&ot(t)&&(t.matches("[inert]")?to(c(t),so()):
w(t,Qo(t)))&&ds.get(t)===f(t),uS=t=>ps(t)||lS(t)||N(t,"aria-modal")==="true"||t.hasAttribute("class")&&X(t,Y.dialogOrPopup)&&
!D(t)&&!!u(t,ot);function pS(t,o){return o===t||ps(t)?!1:w(o,t)||ps(o)&&w(t,o)}function dS(){let t=G0();if(!t)return[];let o=Dt(
[_t.innerWidth()/2,_t.innerHeight()/2]),e=f(t)?t:u(o,r=>m(r).position==="fixed");return e&&p(e).some(r=>D(r)||Pt(r))?[e]:
[]}var Wp=()=>U(ft()).filter(t=>ot(t)&&m(t).boxShadow!=="none"&&!u(t,B("menu","list","alert","status","header","sidebar"))&&
Math.min(c(t).width,c(t).height)>iS&&Math.min(c(t).left,c(t).top)>0&&y(t)&&p(t).filter(B("button")).length>1),mS=t=>!!f(
t)||t.matches(":modal")||ds.has(t)&&Xt(t)&&w(t,Qo(t)),Do=kt(()=>{let t=ct().filter(r=>r!==document.body&&uS(r)&&y(r)&&mS(
r)),o=t.filter(r=>!t.some(n=>pS(r,n)));for(let r of o.filter(ps))ds.set(r,f(r));let e=r=>w(r,Qo(r))?1:0;return o.length?
o.sort((r,n)=>e(r)-e(n)):dS()}),me=t=>Do().includes(t),oo=t=>Do().length?u(t,me):null,Fo=kt(()=>{let t=Do().findLast(o=>o.
matches(":modal, [aria-modal=true]"));return t||(G0()?Do().at(-1)??G0():null)});function Gt(t){if(u(t,"[inert]"))return!0;
let o=Fo();if(!o||w(o,t))return!1;let e=u(t,r=>ot(r)&&M(r)!=="option")??t;return![t,e].some(r=>w(r,Qo(r))&&!w(r,o))}function ms(t){
let o=t.control?.matches("[type=checkbox]")?oo(t):null;return!!o&&!w(o,t.control??null)}var hS=Object.prototype.toString;function Hp(t){return typeof t=="function"||hS.call(t)==="[object Function]"}function gS(t){
var o=Number(t);return isNaN(o)?0:o===0||!isFinite(o)?o:(o>0?1:-1)*Math.floor(Math.abs(o))}var bS=Math.pow(2,53)-1;function OS(t){
var o=gS(t);return Math.min(Math.max(o,0),bS)}function Vo(t,o){var e=Array,r=Object(t);if(t==null)throw new TypeError("A\
rray.from requires an array-like object - not null or undefined");if(typeof o<"u"&&!Hp(o))throw new TypeError("Array.fro\
m: when provided, the second argument must be a function");for(var n=OS(r.length),s=Hp(e)?Object(new e(n)):new Array(n),
i=0,a;i<n;)a=r[i],o?s[i]=o(a,i):s[i]=a,i+=1;return s.length=n,s}function j0(t){"@babel/helpers - typeof";return j0=typeof Symbol=="function"&&typeof Symbol.iterator=="symbol"?function(o){
return typeof o}:function(o){return o&&typeof Symbol=="function"&&o.constructor===Symbol&&o!==Symbol.prototype?"symbol":
typeof o},j0(t)}function wS(t,o){if(!(t instanceof o))throw new TypeError("Cannot call a class as a function")}function $p(t,o){
for(var e=0;e<o.length;e++){var r=o[e];r.enumerable=r.enumerable||!1,r.configurable=!0,"value"in r&&(r.writable=!0),Object.
defineProperty(t,Up(r.key),r)}}function xS(t,o,e){return o&&$p(t.prototype,o),e&&$p(t,e),Object.defineProperty(t,"protot\
ype",{writable:!1}),t}function yS(t,o,e){return o=Up(o),o in t?Object.defineProperty(t,o,{value:e,enumerable:!0,configurable:!0,
writable:!0}):t[o]=e,t}function Up(t){var o=SS(t,"string");return j0(o)=="symbol"?o:o+""}function SS(t,o){if(j0(t)!="obj\
ect"||!t)return t;var e=t[Symbol.toPrimitive];if(e!==void 0){var r=e.call(t,o||"default");if(j0(r)!="object")return r;throw new TypeError(
"@@toPrimitive must return a primitive value.")}return(o==="string"?String:Number)(t)}var ES=(function(){function t(){var o=arguments.
length>0&&arguments[0]!==void 0?arguments[0]:[];wS(this,t),yS(this,"items",void 0),this.items=o}return xS(t,[{key:"add",
value:function(e){return this.has(e)===!1&&this.items.push(e),this}},{key:"clear",value:function(){this.items=[]}},{key:"\
delete",value:function(e){var r=this.items.length;return this.items=this.items.filter(function(n){return n!==e}),r!==this.
items.length}},{key:"forEach",value:function(e){var r=this;this.items.forEach(function(n){e(n,n,r)})}},{key:"has",value:function(e){
return this.items.indexOf(e)!==-1}},{key:"size",get:function(){return this.items.length}}])})(),Vp=typeof d>"u"?d:ES;function io(t){var o;return(o=t.localName)!==null&&o!==void 0?o:t.tagName.toLowerCase()}var TS={article:"article",aside:"\
complementary",button:"button",datalist:"listbox",dd:"definition",details:"group",dialog:"dialog",dt:"term",fieldset:"gr\
oup",figure:"figure",form:"form",footer:"contentinfo",h1:"heading",h2:"heading",h3:"heading",h4:"heading",h5:"heading",h6:"\
heading",header:"banner",hr:"separator",html:"document",legend:"legend",li:"listitem",math:"math",main:"main",menu:"list",
nav:"navigation",ol:"list",optgroup:"group",option:"option",output:"status",progress:"progressbar",section:"region",summary:"\
button",table:"table",tbody:"rowgroup",textarea:"textbox",tfoot:"rowgroup",td:"cell",th:"columnheader",thead:"rowgroup",
tr:"row",ul:"list"},vS={caption:new d(["aria-label","aria-labelledby"]),code:new d(["aria-label","aria-labelledby"]),deletion:new d(
["aria-label","aria-labelledby"]),emphasis:new d(["aria-label","aria-labelledby"]),generic:new d(["aria-label","aria-lab\
elledby","aria-roledescription"]),insertion:new d(["aria-label","aria-labelledby"]),none:new d(["aria-label","aria-label\
ledby"]),paragraph:new d(["aria-label","aria-labelledby"]),presentation:new d(["aria-label","aria-labelledby"]),strong:new d(
["aria-label","aria-labelledby"]),subscript:new d(["aria-label","aria-labelledby"]),superscript:new d(["aria-label","ari\
a-labelledby"])};function AS(t,o){return["aria-atomic","aria-busy","aria-controls","aria-current","aria-description","ar\
ia-describedby","aria-details","aria-dropeffect","aria-flowto","aria-grabbed","aria-hidden","aria-keyshortcuts","aria-la\
bel","aria-labelledby","aria-live","aria-owns","aria-relevant","aria-roledescription"].some(function(e){var r;return t.hasAttribute(
e)&&!((r=vS[o])!==null&&r!==void 0&&r.has(e))})}function Gp(t,o){return AS(t,o)}function hs(t){var o=LS(t);if(o===null||
q0.indexOf(o)!==-1){var e=CS(t);if(q0.indexOf(o||"")===-1||Gp(t,e||""))return e}return o}function CS(t){var o=TS[io(t)];
if(o!==void 0)return o;switch(io(t)){case"a":case"area":case"link":if(t.hasAttribute("href"))return"link";break;case"img":
return t.getAttribute("alt")===""&&!Gp(t,"img")?"presentation":"img";case"input":{var e=t,r=e.type;switch(r){case"button":case"\
image":case"reset":case"submit":return"button";case"checkbox":case"radio":return r;case"range":return"slider";case"email":case"\
tel":case"text":case"url":return t.hasAttribute("list")?"combobox":"textbox";case"search":return t.hasAttribute("list")?
"combobox":"searchbox";case"number":return"spinbutton";default:return null}}case"select":return t.hasAttribute("multiple")||
t.size>1?"listbox":"combobox"}return null}function LS(t){var o=t.getAttribute("role");if(o!==null){var e=o.trim().split(
" ")[0];if(e.length>0)return e}return null}var q0=["presentation","none"];function $t(t){return t!==null&&t.nodeType===t.ELEMENT_NODE}function La(t){return $t(t)&&
io(t)==="caption"}function z0(t){return $t(t)&&io(t)==="input"}function jp(t){return $t(t)&&io(t)==="optgroup"}function qp(t){
return $t(t)&&io(t)==="select"}function zp(t){return $t(t)&&io(t)==="table"}function Kp(t){return $t(t)&&io(t)==="textar\
ea"}function Xp(t){var o=t.ownerDocument===null?t:t.ownerDocument,e=o.defaultView;if(e===null)throw new TypeError("no wi\
ndow available");return e}function Yp(t){return $t(t)&&io(t)==="fieldset"}function Jp(t){return $t(t)&&io(t)==="legend"}
function Zp(t){return $t(t)&&io(t)==="slot"}function RS(t){return $t(t)&&t.ownerSVGElement!==void 0}function Qp(t){return $t(
t)&&io(t)==="svg"}function td(t){return RS(t)&&io(t)==="title"}function K0(t,o){if($t(t)&&t.hasAttribute(o)){var e=t.getAttribute(
o).split(" "),r=t.getRootNode?t.getRootNode():t.ownerDocument;return e.map(function(n){return r.getElementById(n)}).filter(
function(n){return n!==null})}return[]}function ne(t,o){return $t(t)?o.indexOf(hs(t))!==-1:!1}function kS(t){return t.trim().replace(/\s\s+/g," ")}function NS(t,o){if(!$t(t))return!1;if(t.hasAttribute("hidden")||t.
getAttribute("aria-hidden")==="true")return!0;var e=o(t);return e.getPropertyValue("display")==="none"||e.getPropertyValue(
"visibility")==="hidden"}function IS(t){return ne(t,["button","combobox","listbox","textbox"])||rd(t,"range")}function rd(t,o){
if(!$t(t))return!1;if(o==="range")return ne(t,["meter","progressbar","scrollbar","slider","spinbutton"]);throw new TypeError(
"No knowledge about abstract role '".concat(o,"'. This is likely a bug :("))}function od(t,o){var e=Vo(t.querySelectorAll(
o));return K0(t,"aria-owns").forEach(function(r){e.push.apply(e,Vo(r.querySelectorAll(o)))}),e}function _S(t){return qp(
t)?t.selectedOptions||od(t,"[selected]"):od(t,'[aria-selected="true"]')}function MS(t){return ne(t,q0)}function PS(t){return La(
t)}function DS(t){return ne(t,["button","cell","checkbox","columnheader","gridcell","heading","label","legend","link","m\
enuitem","menuitemcheckbox","menuitemradio","option","radio","row","rowheader","switch","tab","tooltip","treeitem"])}function FS(t){
return!1}function BS(t){return z0(t)||Kp(t)?t.value:t.textContent||""}function ed(t){var o=t.getPropertyValue("content");
return/^["'].*["']$/.test(o)?o.slice(1,-1):""}function nd(t){var o=io(t);return o==="button"||o==="input"&&t.getAttribute(
"type")!=="hidden"||o==="meter"||o==="output"||o==="progress"||o==="select"||o==="textarea"}function sd(t){if(nd(t))return t;
var o=null;return t.childNodes.forEach(function(e){if(o===null&&$t(e)){var r=sd(e);r!==null&&(o=r)}}),o}function WS(t){if(t.
control!==void 0)return t.control;var o=t.getAttribute("for");return o!==null?t.ownerDocument.getElementById(o):sd(t)}function HS(t){
var o=t.labels;if(o===null)return o;if(o!==void 0)return Vo(o);if(!nd(t))return null;var e=t.ownerDocument;return Vo(e.querySelectorAll(
"label")).filter(function(r){return WS(r)===t})}function $S(t){var o=t.assignedNodes();return o.length===0?Vo(t.childNodes):
o}function Ra(t){var o=arguments.length>1&&arguments[1]!==void 0?arguments[1]:{},e=new Vp,r=typeof g>"u"?void 0:new g,n=Xp(
t),s=o.compute,i=s===void 0?"name":s,a=o.computedStyleSupportsPseudoElements,l=a===void 0?o.getComputedStyle!==void 0:a,
_=o.getComputedStyle,P=_===void 0?n.getComputedStyle.bind(n):_,V=o.hidden,K=V===void 0?!1:V,at=function(qt,zt){if(zt!==void 0)
throw new E("use uncachedGetComputedStyle directly for pseudo elements");if(r===void 0)return P(qt);var ue=r.get(qt);if(ue)
return ue;var pe=P(qt,zt);return r.set(qt,pe),pe};function dt(j,qt){var zt="";if($t(j)&&l){var ue=P(j,"::before"),pe=ed(
ue);zt="".concat(pe," ").concat(zt)}var Ge=Zp(j)?$S(j):Vo(j.childNodes).concat(K0(j,"aria-owns"));if(Ge.forEach(function(de){
var yr=Or(de,{isEmbeddedInLabel:qt.isEmbeddedInLabel,isReferenced:!1,recursion:!0}),je=$t(de)?at(de).getPropertyValue("d\
isplay"):"inline",y0=je!=="inline"?" ":"";zt+="".concat(y0).concat(yr).concat(y0)}),$t(j)&&l){var wr=P(j,"::after"),xr=ed(
wr);zt="".concat(zt," ").concat(xr)}return zt.trim()}function St(j,qt){var zt=j.getAttributeNode(qt);return zt!==null&&!e.
has(zt)&&zt.value.trim()!==""?(e.add(zt),zt.value):null}function Jo(j){return $t(j)?St(j,"title"):null}function Pn(j){if(!$t(
j))return null;if(Yp(j)){e.add(j);for(var qt=Vo(j.childNodes),zt=0;zt<qt.length;zt+=1){var ue=qt[zt];if(Jp(ue))return Or(
ue,{isEmbeddedInLabel:!1,isReferenced:!1,recursion:!1})}}else if(zp(j)){e.add(j);for(var pe=Vo(j.childNodes),Ge=0;Ge<pe.
length;Ge+=1){var wr=pe[Ge];if(La(wr))return Or(wr,{isEmbeddedInLabel:!1,isReferenced:!1,recursion:!1})}}else if(Qp(j)){
e.add(j);for(var xr=Vo(j.childNodes),de=0;de<xr.length;de+=1){var yr=xr[de];if(td(yr))return yr.textContent}return null}else if(io(
j)==="img"||io(j)==="area"){var je=St(j,"alt");if(je!==null)return je}else if(jp(j)){var y0=St(j,"label");if(y0!==null)return y0}
if(z0(j)&&(j.type==="button"||j.type==="submit"||j.type==="reset")){var kl=St(j,"value");if(kl!==null)return kl;if(j.type===
"submit")return"Submit";if(j.type==="reset")return"Reset"}var na=HS(j);if(na!==null&&na.length!==0)return e.add(j),Vo(na).
map(function(sa){return Or(sa,{isEmbeddedInLabel:!0,isReferenced:!1,recursion:!0})}).filter(function(sa){return sa.length>
0}).join(" ");if(z0(j)&&j.type==="image"){var Nl=St(j,"alt");if(Nl!==null)return Nl;var Il=St(j,"title");return Il!==null?
Il:"Submit Query"}if(ne(j,["button"])){var _l=dt(j,{isEmbeddedInLabel:!1,isReferenced:!1});if(_l!=="")return _l}return null}
function Or(j,qt){if(e.has(j))return"";if(!K&&NS(j,at)&&!qt.isReferenced)return e.add(j),"";var zt=$t(j)?j.getAttributeNode(
"aria-labelledby"):null,ue=zt!==null&&!e.has(zt)?K0(j,"aria-labelledby"):[];if(i==="name"&&!qt.isReferenced&&ue.length>0)
return e.add(zt),ue.map(function(je){return Or(je,{isEmbeddedInLabel:qt.isEmbeddedInLabel,isReferenced:!0,recursion:!1})}).
join(" ");var pe=qt.recursion&&IS(j)&&i==="name";if(!pe){var Ge=($t(j)&&j.getAttribute("aria-label")||"").trim();if(Ge!==
""&&i==="name")return e.add(j),Ge;if(!MS(j)){var wr=Pn(j);if(wr!==null)return e.add(j),wr}}if(ne(j,["menu"]))return e.add(
j),"";if(pe||qt.isEmbeddedInLabel||qt.isReferenced){if(ne(j,["combobox","listbox"])){e.add(j);var xr=_S(j);return xr.length===
0?z0(j)?j.value:"":Vo(xr).map(function(je){return Or(je,{isEmbeddedInLabel:qt.isEmbeddedInLabel,isReferenced:!1,recursion:!0})}).
join(" ")}if(rd(j,"range"))return e.add(j),j.hasAttribute("aria-valuetext")?j.getAttribute("aria-valuetext"):j.hasAttribute(
"aria-valuenow")?j.getAttribute("aria-valuenow"):j.getAttribute("value")||"";if(ne(j,["textbox"]))return e.add(j),BS(j)}
if(DS(j)||$t(j)&&qt.isReferenced||PS(j)||FS(j)){var de=dt(j,{isEmbeddedInLabel:qt.isEmbeddedInLabel,isReferenced:!1});if(de!==
"")return e.add(j),de}if(j.nodeType===j.TEXT_NODE)return e.add(j),j.textContent||"";if(qt.recursion)return e.add(j),dt(j,
{isEmbeddedInLabel:qt.isEmbeddedInLabel,isReferenced:!1});var yr=Jo(j);return yr!==null?(e.add(j),yr):(e.add(j),"")}return kS(
Or(t,{isEmbeddedInLabel:!1,isReferenced:i==="description",recursion:!1}))}function US(t){return ne(t,["caption","code","deletion","emphasis","generic","insertion","none","paragraph","presentatio\
n","strong","subscript","superscript"])}function gs(t){var o=arguments.length>1&&arguments[1]!==void 0?arguments[1]:{};return US(
t)?"":Ra(t,o)}var $P=new d(["button","fieldset","input","optgroup","option","select","textarea"]);function bs(t){let o=Z(t,r=>F(r)||r.matches("button"))||(y(t)?"":Vt(t.textContent)),e=t.control&&Ct(t.control)&&Q(t)?Tr:
Mt;return[o,Z(t,r=>F(r)||e(r)),gt(o)]}function VS(t){let o=Kt(t,N(t,"for"));if(!o?.parentElement||!o.matches("input")||o.
checkVisibility()||Ct(o))return null;let[e,r]=p(o.parentElement).filter(n=>F(n)&&G(n));return e&&!r&&M(e)==="dropdown"&&
!xt(e).length?e:null}function ka(t){let o=t.hasAttribute("for")&&VS(t);if(o)return o;let e=t.control===null?Kt(t,N(t,"fo\
r")):null;if(!e||F(e))return e;let[r,n]=p(e).filter(s=>F(s)&&G(s)&&!Xe(s));return n?null:r??null}var GS=kt(()=>g.groupBy(
ct().filter(t=>t.localName==="label"),ka)),Na=t=>F(t)?[...xt(t),...GS().get(t)??[]]:xt(t);var Ia=6,jS=10,qS=3,zS=120,KS=4,id=3,XS=2,YS=80,JS=250,ZS=/^(\P{L}+|[A-Z]{3}|\S*[/@]|www\.)$/u,ho=t=>W(t)&&p(t).some(o=>F(
o)&&G(o)),ad=(t,o)=>W(t)&&p(t).map(e=>e.control??ka(e)).some(e=>e&&e!==o&&y(e)),_a=(t,o)=>it(Yt(t))&&(!cd(o)||/\p{L}/u.test(
Yt(t))),cd=t=>M(t)==="editor"||t.localName==="textarea",QS=(t,o)=>cd(o)&&W(t)&&(t.matches("[role=toolbar]")||X(t,Y.toolbar)||
t.localName.endsWith("-toolbar"))&&!t.querySelector("label"),t4=t=>!D(t)&&Pt(t)&&!!f(t);function o4(t,o,e,r){if(W(t)&&D(
t)||W(t)&&!Ct(r)&&p(t).some(t4))return!1;let n=W(t)&&t.localName==="label";return Ct(r)?e===r||J(c(t),c(e))||n&&o<0&&!f(
e):n?!0:o<0&&!e4(t,r)}function e4(t,o){let[e,r]=[c(t),c(tt(o))];return r.width?(m(o).direction==="rtl"?e.right<r.left:e.
left>r.right)&&e.height>YS||e.top>r.bottom:!1}function r4(t,o){if(Ct(o))return[];let r=ht(t,-1).slice(0,KS).filter(W).find(
n=>ho(n)||n.localName==="label");return r&&!ho(r)&&!ad(r,o)?bs(r):[]}function n4(t,o){let[e,r]=[...ht(t,-1),...ht(t,1)].
filter(i=>ho(i)||Yt(i));if(r||!W(e)||!ho(e)||!J(c(t),c(e)))return!1;let n=i=>i.localName==="input"&&G(i)&&st(i);return![
o,...p(e)].some(i=>i.localName==="label"||Ct(i))&&p(e).some(n)!==n(o)}function fd(t,o){if(!W(t)||!st(o)||!y(t)||!ot(t)&&
(M(o)!=="dropdown"||m(t).gridRowStart==="auto"))return!1;let[e,r]=[c(t),c(o)],[n]=At(r),s=m(o).direction==="rtl"?e.right>=
n:e.left<=n;return It(e,r)&&e.bottom>r.top&&e.top<r.bottom&&s&&!Yt(t).includes(`
`)&&!p(t).some(D)}var ld=(t,o)=>st(o)&&ZS.test(Yt(t))&&J(c(t),c(o))&&c(t).left<c(o).left,s4=(t,o)=>st(o)&&W(t)&&!ho(t)&&
!t.querySelector("label")&&p(t).some(e=>Xt(e)&&p(e).slice(1).some(or));function Ma(t){let o=Yt(t).split(`
`);return o.length<=qS?o.filter(e=>e.length<=zS):[]}var i4=(t,o)=>t.nodeName!=="LABEL"&&(fd(t,o)||ld(t,o)||s4(t,o));function a4(t){
let[o,e]=[ht(t,-1),ht(t,1)],r=[...o.reverse(),t,...e].filter(n=>ho(n)||it(Yt(n)));return r.length>2&&r.length%2===0&&r.every(
(n,s)=>ho(n)===(s%2===1))}function ud(t){return Ct(t)?a4(t)?[-1]:[1,-1]:[-1,1]}function pd(t){let[o]=M(t)==="radio"&&!xt(
t).length?ht(t,ud(t)[0]):[];return o&&!W(o)&&J(c(o),c(t))?[Yt(o)]:[]}function c4(t){let[o,e]=[t.closest("td"),t.closest(
"table")],[r,n,s]=[...e?.rows??[]];return!o||!n||s||o.parentElement!==r||f(r)||ho(n)?[]:r.childElementCount>1&&r.childElementCount===
n.childElementCount?[f(z(n)[o.cellIndex])]:[]}function f4(t){let o=U(t,id).find(s=>m(s).position==="absolute"&&!f(s)),e=c(
t),r=(o?[...ht(o,-1),...ht(o,1)]:[]).filter(W).filter(s=>ot(s)&&J(c(s),e)&&c(s).right<=e.left).filter(s=>ho(s)||_a(s,t)),
[n]=r.sort((s,i)=>c(i).right-c(s).right);return n&&!ho(n)&&e.left-c(n).right<JS?Ma(n):[]}function l4(t){let[o]=W(t)&&/\S\s.*\.$/.
test(f(t))?ht(t,-1):[];return!W(t)||!W(o)||ho(o)||M(o)?[]:parseFloat(m(t).fontSize)<parseFloat(m(o).fontSize)?Ma(o):[]}function u4(t){
let o=[...c4(t),...f4(t)];if(o.length)return o;let e=ud(t);for(let r of U(t,B("editor","dropdown")(t)?jS:Ia)){let n=!1,s=r4(
r,t);for(let i of e){let a=ht(r,i).filter(l=>!QS(l,t)).find(l=>ho(l)||_a(l,t)&&!i4(l,t));if(a){if(ho(a)||ad(a,t))n=!0;else if(o4(
a,i,r,t))return[...Ma(a),...l4(a),...s]}}if(s.length)return s;if(n&&!n4(r,t))break}return[]}function X0(t){let o=U(t,id).
flatMap(n=>[-1,1].flatMap(s=>ht(n,s).slice(0,XS))).filter(n=>!ho(n)&&_a(n,t)),e=o.filter(n=>fd(n,t)),r=o.filter(n=>ld(n,
t)).slice(0,1);return[...e.map(Yt),...u4(t),...r.map(Yt)]}var nr="\u2063",p4="\u2060",d4=t=>!!t.nextElementSibling&&m(t).textOverflow==="ellipsis",m4=(t,o)=>t.data.trim()&&Sp(t,o)?
" ":nr+I0(t,o);function dd(t,o){let e=r=>{let n=Lt(r)?"":o(r);return n?` ${n} `:nr+_o(r,e,m4)+(d4(r)?p4:nr)};return Vt(e(
t).replace(/\u2060\s*/g,nr)).replace(/[\u2063\s]*\n[\u2063\s]*/g,`
`)}var Os=600;function Eo(t){let o=ye(t,"aria-labelledby"),e=o.map(n=>f(n)||Vt(n.textContent)||N(n,"aria-label")),r=t.hasAttribute(
"aria-haspopup")?o.findIndex(n=>!t.contains(n)):0;return e.length>1?[e.join(" "),e[Math.max(r,0)]]:e}function h4(t){if(t.
tHead)return t.tHead.rows[0];let[o]=t.rows,e=p(o).filter(n=>Q(n)&&y(n));return e.length>1&&e.every(n=>Number(m(n).fontWeight)>=
Os)&&!ho(o)?o:null}function Da(t){let o=t.closest("td")?.closest("table"),e=o?.rows.length?h4(o):null;return e?[...e.cells].
filter(r=>It(c(r),c(t))).map(f):[]}function g4(){let t=window.frameElement;if(!t)return[];let o=null,e=t;for(let s=0;e&&
!o&&s<Ia;s++)o=[e.previousElementSibling,e.nextElementSibling].find(i=>i?.matches("textarea"))??null,e=e.parentElement;let r=o?.
checkVisibility()?null:o;return[...(r?.labels?.length?[...r.labels]:[r?.closest("td")?.previousElementSibling]).map(s=>s?.
textContent.trim()??""),t.ariaLabel??"",t.title??""]}function b4(t){let o=Xr(t),e=i=>D(i)&&!w(t,i);if(!o||!D(t)||p(o).some(
e))return[];let r=o.getRootNode(),n=o.id?nt(r,`:not(output)[for="${CSS.escape(o.id)}"]`):[];return[...["label","aria-lab\
el","title"].map(i=>N(o,i)),...Eo(o),...n.map(f)]}function O4(t){return!t.firstElementChild||!D(t)&&f(t).includes(`
`)?[]:nt(t,"img[alt], svg title, [aria-label], [title]").map(o=>N(o,"alt")||N(o,"aria-label")||N(o,"title")||(o.localName===
"title"?o.textContent:""))}var Fa=t=>!F(t)||!wt(t)&&Ct(t);function w4(t){if($(t,"option"))return[t.label];if(!Fa(t))return[];
let o=t.firstElementChild?[f(t),Z(t,Mt)]:[f(t)];return Je().has(t)&&o[0]?[...o,Vt(t.textContent)]:o}function md(t){let o=t.
localName==="use"?N(t,"href")||N(t,"xlink:href"):"";return(o&&Kt(t,o.slice(1))?.querySelector("title")?.textContent)??""}
function Ba(t){let[o,e]=["::before","::after"].map(i=>Sr(b(t,i).content,t)),r=N(t,"aria-label")||N(t,"alt")||md(t),n=_o(
t,Ba),s=r||(Vt(n).replaceAll(nr,"").trim()?n:N(t,"title"));return["",o,s,e,""].join(nr)}var hd=t=>Vt(Ba(t).replaceAll(nr,
"")),Wa=t=>t.hasAttribute("multiple")?"Choose Files":"Choose File";function gd(t){if(t.matches("input[type=file]"))return[
Wa(t)];let o=gs(t,{computedStyleSupportsPseudoElements:!0}),e=nt(t,"use").map(md);return[[o,...e].join(" "),[...e,o].join(
" "),Vt(_o(t,Ba))]}function x4(t){return![...xt(t),...Fa(t)?[t]:[]].some(r=>r.querySelector("img, svg, [aria-label], [ar\
ia-labelledby]"))&&!t.matches("[aria-labelledby], input[type=image]")?"":D(t)?gs(t,{computedStyleSupportsPseudoElements:!1}):
""}function y4(t){let o=[...Eo(t),N(t,"aria-label"),N(t,"alt")];if(t===document.body&&M(t)==="editor"&&o.push(...g4()),o.
push(...b4(t)),!Fa(t))return o;let e=f(t)?"":Vt(t.textContent);return[...o,...O4(t),e]}function S4(t){let o=Ke(t)?.around,
e=o?[...Eo(o),N(o,"aria-label"),...X0(o)]:[];return F(t)&&!Na(t).some(n=>f(n))?[...e,...X0(t),...Da(t)]:e}function po(t,o,e){
for(let r of e)r.trim()&&r.length<2e3&&!t.some(n=>n[1]===r)&&t.push([o,r])}var E4=["placeholder","aria-placeholder","dat\
a-placeholder"],T4=["title",...tu];function v4(t){let o=t.parentElement;return o?.childElementCount===1&&o.hasAttribute(
"title")&&!o.textContent.trim()&&D(t)&&!D(o)?N(o,"title"):""}function A4(t){return M(t)!=="editor"||t.textContent.trim()?
[]:p(t).slice(0,2).map(o=>Sr(b(o,"::before").content,o))}var To=q(t=>{let o=[],e=r=>N(t,r);return po(o,"text",w4(t)),po(
o,"label",Na(t).flatMap(bs)),po(o,"aria",[...y4(t),x4(t)]),po(o,"placeholder",[...E4.map(e),...A4(t)]),po(o,"title",[...T4.
map(e),v4(t)]),po(o,"line",pd(t)),po(o,"nearby",S4(t)),o}),ut=t=>To(t)[0]?.[1]??"";var C4=28,L4=31,Ha=12,Od=3,R4=t=>Q(t)&&/^\d\d?$/.test(f(t));function k4(t,o){let e=[t[o]];for(let r=o;;){let n=[1,2].find(
s=>t[r+s]&&Number(f(t[r+s]))===e.length+1);if(!n)return e;r+=n,e.push(t[r])}}function $a(t){let o=t.flatMap(p).filter(R4),
e=r=>!!o[r]&&Number(f(o[r]))===1;return o.flatMap((r,n)=>e(n)&&!e(n+1)?[k4(o,n)]:[]).filter(r=>r.length>=C4&&r.length<=L4)}
var xs=(t,o=Od)=>!yo(t)||U(t,o).some(e=>!yo(e)||X(e,Y.disabled)),N4=t=>U(t,Od).flatMap(o=>["aria-label","title","data-da\
te","data-day"].map(e=>N(o,e))).filter(Boolean);function bd(t){return!y(t)||t.localName==="option"?"":$(t,"input")?t.value:
Q(t)||$(t,"select")?f(t):""}var ws=t=>`${ut(t)} ${p(t).map(mo).join(" ")}`;function I4(t){let o=i=>mt(i)&&y(i)&&!F(i)&&m(
i).pointerEvents!=="none"&&!Xn.test(ut(i))&&!X(i,Y.closeOrDismiss)&&(!it(f(i))||os.test(f(i))||xa.test(f(i))),e=t.filter(
o),r=e.filter(i=>!e.some(a=>a!==i&&w(a,i))),n=r.filter(i=>os.test(ws(i))!==xa.test(ws(i)));return n.length?n.map(i=>{let a=np.
test(ws(i))?Ha:1;return{arrow:i,months:os.test(ws(i))?-a:a}}):(r.sort((i,a)=>At(c(i))[0]-At(c(a))[0]),({2:[-1,1],4:[-Ha,
-1,1,Ha]}[r.length]??[]).map((i,a)=>({arrow:r[a],months:i})))}function ys(t){let o=$a(t);if(!o.length)return null;let e=t.
flatMap(p),[[r]]=o,n=e.filter(i=>c(i).bottom<=c(r).top),s=n.find(i=>i.matches("input, select")&&/^\d{4}$/.test(bd(i)));return{
months:o.map(i=>i.map(a=>[rt(a),!xs(a)])),labels:N4(r),heading:e.slice(0,e.indexOf(r)).map(bd).filter(Boolean),arrows:I4(
n).map(({arrow:i,months:a})=>({ref:rt(i),months:a,enabled:!xs(i,1)})),year_field:s?rt(s):null}}var _4=/^(\d+(?:\.\d+)?) ?%?$/;function M4(t){let o=A0(t,"aria-valuenow"),e=o&&!t.hasAttribute("aria-valuetext")?_4.exec(
f(t))?.[1]:null;if(!e)return o;let[r,n]=[Number(t.ariaValueMin),Number(t.ariaValueMax??100)],s=100*(Number(o)-r)/(n-r);return[
Number(o),s].some(a=>Math.abs(a-Number(e))<1)||Number(e)<r||Number(e)>n?o:e}function Bo(t){return wt(t)?/^(checkbox|radio|submit|button|reset|image|file)$/.
test(t.type??"")?null:t.value??null:M4(t)}var sr=t=>[...t.files??[]].map(o=>o.name);var Go=t=>$(t,"select")?[...t.options]:[],wd=t=>Go(t).filter(o=>o.selected).map(o=>o.label);function P4(t){let o=p(t).filter(
y);return t.matches("label")||p(t).some(r=>r.matches("select"))?!1:o.some(r=>r.matches("[role=combobox], [aria-haspopup]\
, [aria-expanded]"))?!0:!(D(t)||o.some(r=>r.matches("button, a[href]")))&&o.some(r=>Pt(r)||Ae(r)&&!st(r))}var kr=q(t=>{if(!$(
t,"select")||re(t)===t)return null;let o=t.nextElementSibling;return o&&y(o)&&P4(o)?o:null});function D4(t){if(re(t)!==t||
y(t))return kr(t);let o=I(t),e=r=>J(c(r),c(t))&&It(c(r),c(t));return(o&&p(o).find(r=>r!==o&&y(r)&&e(r)))??null}function xd(t){
let o=$(t,"select")&&D4(t);if(!o)return!1;let r=Z(o,a=>a.matches("[role=listbox], [role=menu], [role=option]")).split(`
`).map(a=>a.replace(/^[×✕\s]+|[×✕▾▼\s]+$/g,"")),n=wd(t),s=Go(t).filter(a=>a.label&&!n.includes(a.label));return!n.
every(a=>r.includes(a))&&s.some(a=>r.includes(a.label))}var yd={recognises:t=>t.localName==="select",value:Bo,choices:wd};var F4=12,B4=44,W4=12,H4=28,$4=/^rgba\(.*, 0\)$|^rgb\(255, 255, 255\)$/;function Ua(t){let o=m(t).borderTopLeftRadius;return Xt(
t)&&parseFloat(o)>=(o.endsWith("%")?50:c(t).height/2-1)}function vd(t){let[o,e]=z(t);return e&&c(o).width===c(t).width?o:
t}function U4(t){let{width:o,height:e}=c(t);return!(e>=F4&&e<=B4&&o>=1.5*e&&o<=3*e)||!Ua(vd(t))||t.querySelector("input")||
u(t,"label")?.control?!1:bt(t)||!F(t)&&Pt(t)}var Ad=q(t=>{if(!t.firstElementChild||t.childElementCount>2||!U4(t))return null;
let[o,e]=z(t).filter(s=>c(s).width>1&&s!==vd(t));if(!o||e||f(t))return null;let{width:r,height:n}=c(o);return Math.abs(r-
n)<=2&&n>=c(t).height/2&&Ua(o)?o:null});function V4(t){let o=Ad(t);if(!o)return null;let[[e],[r]]=[o,t].map(n=>At(c(n)));
return m(t).direction==="rtl"?e<r:e>r}function Sd(t){let[{width:o,height:e},{borderTopWidth:r,backgroundImage:n}]=[c(t),
m(t)];return Math.abs(o-e)<=2&&e>=W4&&e<=H4&&parseFloat(r)>0&&n==="none"&&!it(f(t))}function Ed(t,o){if(!f(t)&&!p(t).slice(
1).some(y))return $4.test(m(t).backgroundColor)?!1:null;let e=p(t).filter(r=>y(r)&&(r.localName==="svg"||Q(r)));return e.
length>0&&e.every(o)||null}function G4(t){if(!(bt(t)||!M(t)&&Pt(t))||t.querySelector("input")||u(t,"label")?.control)return null;
if(Sd(t))return Ed(t,Sa);let[e]=bt(t)||!it(f(t))?[]:z(t);return e&&Sd(e)&&!Ua(e)?Ed(e,sp):null}var Td=new h;function Cd(t){
let o=Ad(t)?V4:G4,e=o(t);if(e===null)return null;let r=(Td.get(t)??new d).add(e);Td.set(t,r);let n=ct().filter(s=>s.localName===
t.localName);return{value:e,basis:r.size>1||n.some(s=>o(s)===!e)?"change":"guess"}}function Qr(t){lt(["pointerdown"],o=>{let[e]=o.composedPath();W(e)&&yt(()=>t(e))})}var j4=["color","content","display","opacity","visibility","inset","margin","width","fill","mask-image"],q4=["transform",
"translate","scale","rotate","clip-path","border-width","box-shadow","stroke-dashoffset","padding","justify-content","fl\
oat","filter"],z4=20,Rd="[role=switch][aria-checked]:not(input), [role=checkbox][aria-checked]:not(input)",kd=new h,Nd=t=>$(
t,"input")?t.checked:t.ariaChecked==="true",Va=t=>y(t)&&!f(t)&&Xt(t);function K4(t){if($(t,"input")){let e=t.nextElementSibling,
r=y(t)?m(t).appearance==="none":!!e&&Va(e);return t.matches("[type=checkbox], [type=radio]")&&r}let o=Va(t)&&c(t).width>=
z4;return t.matches(Rd)&&(o||p(t).slice(1).some(Va))}function Y0(t){let o=u(t,"label")??I(t)??t;return X4(o)?Y4(t):p(o)}
var X4=q(t=>vt(t)||p(t).filter(D).length>1),Y4=t=>$(t,"input")&&t.nextElementSibling?[t,...p(t.nextElementSibling)]:p(t);
function Id(t){let o=u(t,e=>Qt(m(e)));return(o?ze(m(o)):Ut("rgb(255, 255, 255)")).at(0)}function J4(t,o){if(o.content!==
'""'&&!Io(o))return Qt(m(t))||$(t,"input")?o.color:"";let e=(o.borderTopWidth==="0px"||o.borderRightWidth==="0px")&&o.borderBottomWidth!==
"0px",r=b(t,"::before"),n=Qt(o)||r.content!=="none"&&Qt(r);return e&&!n?o.borderBottomColor:""}function Z4(t,o){let[[e],
r]=[Ut(J4(t,o)),Id(t)];return!!e&&!!r&&C0(e,r)}var Ld=t=>[...j4,...q4].map(o=>t.getPropertyValue(o));function ir(t){let o=[
"::before","::after"].map(i=>b(t,i)).filter(i=>i.content!=="none"&&!Z4(t,i)),e=b(t),n=e.backgroundImage==="none"&&(!Qt(e)||
ze(e).length>0)&&Id(t)?.join()||e.background;return[...[t.textContent,...["d","src","href"].map(i=>N(t,i))],n,...Ld(e),...o.
flatMap(i=>[i.background,...Ld(i)])]}function _d(t){let o=Y0(t),e=t.type==="radio"?xt(t):[];return[...o.flatMap(ir),...e.
map(r=>b(r).outlineStyle)].join()}function Ga(t){let o=kd.get(t);return!o||o.checked===Nd(t)||o.looks!==_d(t)?!1:!I(t)?.
getAnimations({subtree:!0}).length}function Md(){Qr(t=>{let o=u(t,"label")?.control??u(t,Rd)??t;K4(o)&&kd.set(o,{checked:Nd(
o),looks:_d(o)})})}var Pd=new h;function Dd(t){let o=[...xt(t),...Y0(t)].filter(r=>r!==t),e=o.map(r=>["border-color","outline","font","text\
-decoration"].map(n=>b(r).getPropertyValue(n)));return[...o.flatMap(ir),...e].join()}var Fd=new h,Bd=t=>xt(t).flatMap(p).
flatMap(ir).join();function Q4(t){let o=Pd.get(t);return!!o&&!o.rival.checked&&o.paint===Dd(o.rival)}function tE(t){let o=[
...Fd.get(t)??[]].filter(([e,r])=>Bd(e)!==r);return o.length===1&&o[0][0]!==t}var Wd=t=>(Q4(t)||tE(t))&&!document.getAnimations().
length;function Hd(){Qr(t=>{let o=u(t,"label")?.control??t;if(!$(o,"input")||!o.matches("[type=radio][name]:not(:checked\
)")||y(o))return;let e=nt(o.form??document,`[type=radio][name="${CSS.escape(o.name)}"]`),r=e.find(i=>i.matches(":checked"));
Fd.set(o,new g(e.filter(i=>i!==r).map(i=>[i,Bd(i)])));let[n,s]=[o,r].map(i=>i&&xt(i).map(a=>b(a).background).join());r&&
$(r,"input")&&n!==s&&Pd.set(o,{rival:r,paint:Dd(r)})})}var qa=(t,o)=>t.filter(e=>o.test(e)&&!Ul.test(e)&&!e.includes(":"));function ja(t,o,e){let r=qa(qe(t),o),n=r.filter(s=>t.
classList.contains(s));return r.length>0&&n.length>0!==e}function Vd(t,o){if(!Ct(t))return ja(t,E0,o);if(!o&&qa([...t.classList],
E0).length)return!0;let e=Y0(t).filter(n=>qa(qe(n),E0).length);return e.length>0&&e.every(n=>ja(n,E0,o))||!wt(t)&&ja(t,ia,
o)}function oE(t,o){return t.indeterminate||o?.basis==="mixed"?{value:t.checked,basis:"mixed"}:Ga(t)||t.checked&&Wd(t)?{
value:!t.checked,basis:"conflict"}:!y(t)&&Vd(t,t.checked)?{value:t.checked,basis:"conflict"}:o&&o.value!==t.checked?{...o,
basis:"conflict"}:{value:t.checked}}var $d=new h;function eE(t){let e=tr(t).filter(i=>i.matches("svg, i")).flatMap(i=>[...vr(
i),i.textContent.trim()]),[r,n]=[zl,Kl].map(i=>e.some(a=>i.test(a)));if(r===n||t.querySelector("input, [aria-checked]"))
return null;let s=($d.get(t)??new d).add(!!r);return $d.set(t,s),{value:!!r,basis:s.size>1?"change":"guess"}}function o0(t){
let o=te(t,"aria-checked","aria-pressed");return $(t,"input")&&t.matches("[type=checkbox], [type=radio]")?oE(t,o):o&&(Vd(
t,o.value)||Ga(t))?{...o,basis:"conflict"}:!o&&t.matches("[role=menuitem], li")?eE(t)??Ud(t):o??rE(t)??Ud(t)??nE(t)??Cd(
t)}function rE(t){let o=t.matches("[role=option]")?t.querySelector("input[type=checkbox]"):null,e=te(t,"aria-selected");
return o&&$(o,"input")&&e?.value===o.checked?e:null}var nE=t=>t.matches("[role=treeitem]")&&z(t).some(o=>!o.matches("inp\
ut")&&X(o,"checkbox")&&y(o))?te(t,"aria-selected"):null;function Ud(t){if(wt(t)||!X(t,Y.toggle))return null;let o=N(t,"d\
ata-state");if(/^(checked|on|unchecked|off)$/.test(o))return{value:/^(checked|on)$/.test(o),basis:"aria"};let e=Uo(t).filter(
r=>X(r,Y.toggle));return _0(t,ia,e)}var t0=t=>o0(t)?.value??null,Nr=t=>!Ct(t)&&!t.hasAttribute("aria-pressed")&&!t.hasAttribute(
"aria-expanded")&&t0(t)!==null&&mt(t)&&y(t)&&!it(f(t))&&!p(t).slice(1).some(D)&&!u(t,o=>Ct(o)||o.control),Gd={recognises:t=>t0(
t)!==null,checked:t0};var za=B("button","tab"),sE=t=>B("radio","option")(t)||jd(t);function jd(t){return!za(t)||t.matches("[aria-haspopup], [a\
ria-expanded]")?!1:Uo(t).filter(za).length>1&&(t0(t)??P0(t))!==null}function Ss(t){let o=p(t).find(e=>D(e)&&G(e));return!!o&&
(B("radio","checkbox")(o)||jd(o))}function Ka(t){let o=z(I(t)??t).filter(G),e=r=>za(r)&&!r.firstElementChild&&!r.matches(
"[aria-haspopup], [aria-expanded]")&&!rs(r);return o.length>1&&o.every(e)}function Xa(t){return wt(t)||D(t)&&!t.matches(
"[role=listbox]")?[]:t.matches("fieldset, [role=listbox], [role=radiogroup], [role=group]")?p(t).filter(o=>sE(o)&&o.localName!==
"option").filter(o=>t0(o)??P0(o)).map(ut):[]}var qd={recognises:t=>t.matches("[role=listbox]")&&t.querySelector("[role=o\
ption]")?.checkVisibility(),choices:Xa};var iE=5,Kd=2,aE=3,cE=60,Z0="[role=listbox], [role=menu], [role=tree]",fE=`${Z0}, [role=option], label, legend, [aria-li\
ve], [role=alert]`,J0=q(t=>{let o=s=>F(s)&&!w(s,t)&&y(s)&&!s.matches("[role=listbox]"),e=aE*c(t).height+cE,r=U(I(t),iE),
n=r.findIndex(s=>c(s).height>e||p(s).some(o));return n<0?r:r.slice(0,n)});function Q0(t){return t.localName!=="input"?t:
J0(t).find(Xt)??J0(t).at(-1)??t}var lE=t=>(/placeholder(?=$|[\s_-])/.test(mo(t).replace(/\S*:\S*/g,""))||Ja(t)||t.matches(
Wt.prompt))&&!t.matches(Wt.choiceCalledPlaceholder)&&!p(t).some(F),Ja=t=>t.matches('[data-placeholder=""], [data-placeho\
lder=true]'),Xd=t=>/^(text|email)$/.test(t.type??"")&&!parseFloat(m(t).borderBottomWidth),Yd=t=>U(I(t),Kd).some(o=>X(o,Y.
select)&&J0(t).includes(o))&&Xd(t)&&!t.readOnly,Ir=t=>t.matches("[tabindex]:not([tabindex='-1'], [role], a)")&&!M(t)&&(X(
t,Y.dropdown)||U(t,Kd).some(o=>X(o,Y.select))),Ts=t=>(bt(t)||!M(t)&&(Pt(t)||Ae(t)))&&rs(t),Re=t=>t.localName==="input"&&
(t.matches("[role=combobox], [aria-haspopup=listbox]")||Yd(t))&&!t.matches("[aria-haspopup=dialog]:not([aria-autocomplet\
e=both])"),ke=t=>t.localName!=="select"&&(M(t)==="dropdown"||t.matches("[aria-haspopup=listbox]")||Ir(t)||Re(t)),e0=t=>!F(
t)&&(t.matches("[aria-haspopup]:not([aria-haspopup=false], [aria-haspopup=dialog]), [role=menu][aria-expanded]")||Ir(t)),
Ya=new h;function tn(t){let o=Za(t)??t;return!!o.value&&o.value===Ya.get(o)}function Za(t){if(wt(t)||!t.matches("[role=c\
ombobox]"))return null;let[o,e]=p(t).filter(r=>wt(r)&&st(r)&&y(r));return o?.value&&!e&&!it(Z(t,r0(t)))?o:null}var Jd=t=>(Re(
t)||!!Za(t))&&tn(t)&&w(t,ft())&&(t.matches("[aria-expanded=true]")||Yd(t));function Zd(){lt(["input"],t=>{let[o]=t.composedPath();
t.isTrusted&&W(o)&&Ya.set(o,o.value)}),lt(["pointerdown","keydown"],t=>{let o=ft(),e="key"in t?t.key==="Enter":t.composedPath()[0]!==
o;o&&e&&t.isTrusted&&Ya.delete(o)})}var uE=(t,o)=>J(t,o)&&t.left<o.left&&t.height<2*o.height;function r0(t){let o=`${N(t,
"aria-labelledby")} ${N(t,"aria-describedby")}`.split(/\s+/),e=t.localName==="input"?o.filter(Boolean):[],r=i=>t.localName===
"input"&&ot(i)&&f(i)===t.ariaLabel,n=i=>{let[{top:a,bottom:l},[,_]]=[c(Q0(t)),At(c(i))];return ot(i)&&(_<a||_>l)},s=i=>{
let a=t.localName==="input"&&u(i,"[role=listbox]"),l=a&&!ot(a)?p(a).filter(_=>_.matches("[role=option]")):[];return l.length>
0&&l.every(_=>uE(c(_),c(t)))};return i=>i.matches(fE)&&!s(i)||lE(i)||Bn.test(m(i).fontFamily)||i.ariaHidden==="true"&&!it(
f(i))||e.includes(i.id)||r(i)||n(i)}function Qd(t){let o=Z(Q0(t),r0(t));return it(o)?o:""}function Es(t,o){let e=r0(o);return z(
t).filter(r=>!e(r)&&it(Z(r,e))).flatMap(r=>Xt(r)&&!p(r).some(F)?[r]:Es(r,o))}var zd=t=>(Z(t,D)||f(t)).replace(/^[×✕]\s*|\s*[×✕]$/g,
"");function pE(t){let[o,e]=[Q0(t),r0(t)],r=Es(o,t);return it(Z(o,n=>e(n)||r.includes(n)))?[]:r.length||t.localName!=="i\
nput"||t.value?r.map(zd):Es(J0(t).at(-1)??o,t).filter(n=>!D(n)).map(zd)}function dE(t){let o=Xd(t)?J0(t).find(Xt):null,e=n=>mt(
n)&&!it(f(n)),r=n=>/\s[×✕]$/.test(f(n))||!mt(n)&&p(n).some(e);return!!o&&Es(o,t).some(r)}function mE(t){return t.type===
"file"?sr(t):(t.localName==="input"?Re(t)||dE(t):t.matches("[role=combobox]")||Ir(t))?pE(t):Xa(t)}var Qa={recognises:()=>!0,
value:t=>Bo(Za(t)??t),choices:mE,checked:()=>null};var tm=24,om=6,hE=.8,em=4,se="[role=option], [role^=menuitem], [role=treeitem]",vs=new h,Cs=new h,rm=null,jo=t=>kr(t)??Q0(
t);function oc(t){let o=jo(t),e=U(o,em).filter(n=>n.matches("[role=combobox], [aria-haspopup]")),r=p(o).filter(n=>!u(n,s=>s.
matches(se)));return[t,...r,...e]}function ec(t){let o=oc(t).flatMap(e=>e.getAttribute("aria-expanded")??[]);return o.length?
o.includes("true"):null}var nm=t=>[...ye(t,"aria-controls"),...ye(t,"aria-owns")];function sm(t,o){return U(t).filter(r=>!w(
r,o)).find(r=>ot(r)&&y(r)&&f(r))??null}var As=t=>p(t).some(o=>o.matches(`${Z0}, ${se}`)&&y(o));function gE(t){let o=oc(t).
flatMap(nm).filter(e=>!w(e,t)).flatMap(e=>sm(e,t)??(As(e)&&f(e)?e:[]));return rc(o)}var rc=t=>[...new d(t)].filter(o=>!t.
some(e=>e!==o&&w(e,o)));function im(t,o){if(!t.length)return[];let e=oc(o),r=ct().filter(n=>n.matches("[role=combobox], \
[aria-haspopup]")&&!e.includes(n)).filter(n=>!t.some(s=>w(s,n))).flatMap(nm).filter(n=>!w(n,o));return t.filter(n=>!r.some(
s=>w(s,n)||w(n,s)))}function am(t){let o=e=>{(!Lt(e)||e.checkVisibility({opacityProperty:!0}))&&(!y(e)||t(e))&&z(e).forEach(
o)};o(document.documentElement)}function bE(t){let o=vs.get(t);if(!o)return[];let e=[];am(i=>{let a=!o.has(i)&&!w(i,t);return a&&
(f(i)||p(i).some(st))&&e.push(i),!a});let r=jo(t),n=i=>u(i,Z0)||As(i)||p(i).some(ot),s=e.flatMap(i=>{let a=sm(i,t);if(a||
n(i))return a??i;let l=t.localName==="input"&&w(r,i);return It(c(i),c(r))&&!l?i:[]});return im(rc(s),t)}var OE=(t,o)=>It(
t,o)&&t.top<=o.bottom+tm&&t.bottom>=o.top-tm,wE=(t,o)=>Math.abs(c(t).left-c(o).left)<=om&&Math.abs(c(t).top-c(o).bottom)<=
om&&f(t).split(`
`).length>2;function xE(t){let o=jo(t),e=ec(t);if(!(e??(w(o,ft())||t===rm)))return[];let r=a=>(ot(a)||a.matches(Z0))&&!w(
a,t)&&y(a)&&f(a)&&OE(c(a),c(o)),n=im(rc(ct().filter(r)),t),s=a=>As(a)||t===ft()&&wE(a,o),i=n.filter(a=>ot(a)&&s(a)||$a([
a]).length);return i.length||!e?i:n.filter(a=>As(a)||!w(o,a))}function ie(t){let o=gE(t);if(o.length)return o;let e=(Cs.
get(t)??[]).filter(r=>r.isConnected&&y(r));return e.length?e:bE(t)}var tc=t=>ec(t)!==!1&&ie(t).length>0;function cm(t){if(vs.
delete(t),tc(t)||Cs.set(t,xE(t)),rm=t,tc(t))return!0;let o=new x;am(e=>!!o.add(e));for(let e of U(ft()))o.add(e);return vs.
set(t,o),!1}function fm(t){return Cs.set(t,ie(t)),vs.delete(t),!0}var lm=t=>Cs.get(t)??[],nc=t=>tc(t)&&(!!ec(t)||ie(t).some(
o=>p(o).some(ot)));function um(t){let o=u(t,"[role=menu], [role=listbox]"),e=U(o,em).find(ot);if(!o||!e||u(o,"nav, aside\
, header"))return!1;let[{width:r,height:n},{clientWidth:s,clientHeight:i}]=[c(e),document.documentElement];return Math.max(
r/s,n/i)<hE&&f(e)===f(o)}var pm=t=>o=>o.dispatchEvent(new KeyboardEvent(t,{key:"Unidentified",bubbles:!0,composed:!0})),Ls=pm("keydown"),Rs=pm("k\
eyup");function dm([t,o,e]){let r=et(t);if(!r||!$(r,"select"))return!1;let n=ft(),s=n&&st(n)?n:null;s&&r.focus({preventScroll:!0});
let i=Go(r);if(!r.isConnected||o.some(a=>i[a]?.label!==e[a]))return!1;r.selectedIndex=-1;for(let a of o)i[a].selected=!0;
return r.dispatchEvent(new v("input",{bubbles:!0,composed:!0})),r.dispatchEvent(new v("change",{bubbles:!0})),ft()===r&&
s?.focus?.({preventScroll:!0}),!0}function mm(t){let o=n=>me(n)||ot(n)&&p(n).filter(D).length>1,e=u(I(jo(t)),o);return e?
U(I(jo(t))).filter(n=>w(e,n)&&!mt(n)).find(n=>f(n)===f(e))??e:document.body}function sc(t,o){let[e,r]=At(c(t)),n={bubbles:!0,
composed:!0,pointerType:"mouse",detail:1,clientX:e,clientY:r};for(let s of o)t.dispatchEvent(new PointerEvent(s,n))}var ic=[
"pointerdown","mousedown","pointerup","mouseup"];function hm(){let t=mm(ft()??document.body);return ft()?.blur?.(),sc(t,
ic),!0}function gm(t){let o=u(t,"details[open] > summary")??mm(t);return st(t)&&ys(ie(t))&&(t.focus?.({preventScroll:!0}),
sc(o,["mousedown"])),ft()?.blur?.(),sc(o,me(o)?ic:[...ic,"click"]),!0}function bm(t){return(window===top||document.hasFocus())&&
w(Ke(t)?.around??t,ft())}var yE=/^(text|email|password|search|tel|url|textarea)$/,Om="cuelog-probe",ar=null,ac=null,on=!1,wm=t=>U(t).findLast(Wn)??
t;function SE(t){let o=tt(t);if(visualViewport?.scale!==1||!yo(t)||Dp(o))return null;let e=Zr(t);return e&&(ar={accepted:V0(
t).map(wm),hit:null}),e}function EE(t){return!$(t,"input")&&!$(t,"textarea")||!yE.test(t.type)||t.readOnly||(t.select(),
t.focus(),Ls(t),ft()!==t)?!1:(ac=t,ar={accepted:[wm(t)],hit:null},!0)}function xm({gesture:t,ref:o}){let e=et(o);return e?
t==="click"?SE(e):EE(e)?[]:null:null}function cc(){let[t,o]=[ar?.hit===!1,ac];return ar=null,ac=null,o?.isConnected&&!t&&
Rs(o),t}var TE=()=>!dispatchEvent(new v(Om,{cancelable:!0}));function ym(t){let o=et(t),e=r=>r.matches("iframe, frame, e\
mbed, object");on=!!o&&!p(tt(o)).some(e)&&TE()}function vE(t){if(!ar||!t.isTrusted)return;let{accepted:o}=ar;ar.hit??=t.
composedPath().some(e=>o.includes(e)),!ar.hit&&(t.preventDefault(),t.stopImmediatePropagation())}function Sm(){lt(["poin\
terdown","mousedown","pointerup","mouseup","click","beforeinput"],vE),lt(["pointerdown"],t=>{t.isTrusted&&(on=!1)}),Ye(Om,
t=>t.preventDefault())}var AE=3,CE=1e4,LE='img:is([alt=""], :not([alt])):is([src$=".gif" i], [src$=".svg" i], [src^="data:image/gif"], [src^="d\
ata:image/svg"])',RE=({effect:t,playState:o})=>o==="running"&&t?.getComputedTiming().endTime===1/0,fc=t=>RE(t)&&Number(t.
effect?.getComputedTiming().duration)<=CE,kE=t=>t.getKeyframes().some(o=>o.rotate??/rotate/.test(`${o.transform}`));function NE(t){
return[...g.groupBy(t,({target:e,pseudoElement:r})=>r?e:e?.parentElement)].flatMap(([e,r])=>r.length>=AE?[e]:[])}var Em=kt(
()=>{let t=document.getAnimations().filter(fc).map(({effect:r})=>r),o=nt(document,"animateTransform[type=rotate][repeatC\
ount=indefinite]"),e=[...t.filter(kE).map(({target:r})=>r),...NE(t),...o].filter(W);return new d(e.map(r=>u(r,"svg")??r).
filter(r=>!f(r)))}),Tm=t=>X(t,Y.spinner)||t.matches("[role=progressbar]:not([aria-valuenow])"),vm=new d;function Am(t){vm=
t}var Cm=t=>t.matches(LE)&&!u(t,o=>D(o)||o.matches("tr, li"))&&[...vm].some(o=>w(o,t)&&!f(o===t?o.parentElement??o:o));var ks=class{constructor(o){this.loading=o}before=null;lines=[];invalid=new d;hash="";typedIn=null;press=null;view=null;filled=!1;lost=null;reverted=[];readsTooltips=!1;changes=new d;touched=new d;frames=[];left=new d;errors=[];leaving=!1;blocked=!1;upload=null;rewritten=new x;activity=0;timers=new g;reading=0;awaitsFrame=!1;busyAt=0;postedAt=-1/0;handedOverAt=-1/0;settled=!1;activityTold=0;framesTold=0},
H=new ks(!0);function Lm(){H=new ks(!1),Am(H.touched)}var Rm=new x;function Ns(t,o){if(Rm.has(t))throw new E("cuelog has wrapped one native twice.");let e=new A(t,o);return Rm.
add(e),e}function pt(t,o,e){let r=t?.[o];!t||typeof r!="function"||(t[o]=Ns(r,{apply:(n,s,i)=>e(()=>Reflect.apply(n,s,i),
i,s)}))}function Is(t,o){let e=window[t];if(typeof e!="function")return;let r=Ns(e,{construct:(n,s,i)=>o(()=>Reflect.construct(
n,s,i),s)});e.prototype.constructor=r,window[t]=r}function _s(t,o,e){let r=Object.getOwnPropertyDescriptor(t,o);r?.configurable&&
Object.defineProperty(t,o,{...r,set(n){e(this,n,()=>r.get?.call(this)),r.set?.call(this,n)}})}function km(t,o,e){let r=Object.
getOwnPropertyDescriptor(t,o);if(!r?.configurable||!r.get)return;let n=Ns(r.get,{apply(s,i){let a=Reflect.apply(s,i,[]);
return e(i,a),a}});Object.defineProperty(t,o,{...r,get:n})}function Nm(t,o,e){let r=Object.getOwnPropertyDescriptor(t,o);
if(!r?.configurable||!r.get)return;let n=Ns(r.get,{apply:(s,i)=>e(Reflect.apply(s,i,[]))});Object.defineProperty(t,o,{...r,
get:n})}var Im=["click","dblclick","auxclick","contextmenu","mousedown","mouseup","pointerdown","pointerup","keydown","keyup","k\
eypress","beforeinput","submit","dragstart","dragend","drop"],IE=new d(Im),lc=new h,_m=t=>t.handleEvent??t,uc=t=>Function.
prototype.toString.call(_m(t));function _E(t,o,e){if(!IE.has(o)||!e||typeof _m(e)!="function"||t===window&&uc(e).includes(
"_hitTargetInterceptor"))return;let r=lc.get(t)??new g;lc.set(t,r.set(o,(r.get(o)??new d).add(e)))}var en=(t,o)=>t.flatMap(
e=>[...o].flatMap(r=>{let n=[...lc.get(e)?.get(r)??[]],s=Reflect.get(e,`on${r}`);return typeof s=="function"?[...n,s]:n})),
Ms=t=>en([t],["click","mousedown"]).length>0,Mm=()=>en([window,document,document.body],["keydown"]).length>0;function Pm(t){
let o=u(t,D)??t,e=[],r=t;for(;r&&r!==o;r=I(r))e.push(r);return[...e,o]}function ME(t,o){let e=t.composedPath().filter(W),
{clientX:r,clientY:n}=t;return{parts:yt(()=>Pm(o)),point:"clientX"in t?[r,n]:null,types:new d,heardBy:new d,deaf:new d(e),
slipped:!1,heard:Wn(o)||e.some(s=>Reflect.get(s,"protocol")==="javascript:")}}function PE({parts:t,point:o,heardBy:e},r){
let n=t[t.length-1];if(!o||!H.typedIn||e.size||n.type!=="submit"||!n.form)return!1;let{top:s,bottom:i,height:a}=n.getBoundingClientRect();
return a>0&&(o[1]<s||o[1]>i)&&!r.includes(n)}function DE(t){let o=t.composedPath(),[e]=o;if(!W(e)||!(t.isTrusted||H.press))
return;H.press??=ME(t,e);let{press:r}=H;r.types.add(t.type),t.type==="click"&&t.isTrusted&&(r.slipped=PE(r,o));for(let n of o){
let s=en([n],[t.type]);s.length&&(r.heard=!0,r.deaf.delete(n),W(n)&&r.parts.includes(n)&&s.forEach(i=>r.heardBy.add(i)))}}
function Dm({parts:t,point:o,types:e,heardBy:r,deaf:n,heard:s,slipped:i}){if(!s||i)return"lost";let a=!t[t.length-1].isConnected,
l=a&&(o?Dt(o):ft()),_=l?yt(()=>Pm(l)):t,P=new d([...r].map(uc));if(en(_,e).some(K=>!P.has(uc(K))))return"lost";if(P.size)
return"heard";let V=[...n].filter(K=>K!==document.body&&K!==document.documentElement);return a||en(V,e).length?"lost":"h\
eard"}function Fm(){lt(Im,DE),pt(EventTarget.prototype,"addEventListener",(t,[o,e],r)=>{_E(r??window,o,e),r&&/^(mouse)?wheel$/.
test(o)&&wp(r),t()})}function FE(t,o){let e={key:o,code:o===" "?"Space":"Slash",bubbles:!0,composed:!0,cancelable:!0},r=new KeyboardEvent("ke\
ydown",e),n=null;return r.preventDefault=()=>n??=r.currentTarget,t.dispatchEvent(r),t.dispatchEvent(new KeyboardEvent("k\
eyup",e)),n?!U(t).some(s=>s===n):!w(t,ft())}function Bm([t,o]){let e=et(t);return!e||!Mm()||!w(e,ft())?!1:[...o].some(r=>FE(
e,r))}function BE(t){let{anchorNode:o,anchorOffset:e,isCollapsed:r}=getSelection()??{};if(!t.isContentEditable||!o||!r||
!t.contains(o))return!1;let n=document.createRange();return n.setStart(t,0),n.setEnd(o,e??0),!`${n}`&&!!t.textContent.trim()}
var pc=null,Wm=!1,Hm=()=>Wm||!!pc&&BE(pc);function $m(){lt(["input"],t=>{let[o]=t.composedPath();!t.isTrusted||!W(o)||(pc=
o,Et.setTimeout(()=>{Wm=!o.isConnected&&vt(ft()??document.body)},0))})}var WE=600,HE=3,$E=160,dc=B("row","item","card","option"),ae=t=>z(t).flatMap(o=>M(o)?o:ae(o)).filter(B("cell"));function Rt(t){
let o=M(t)==="row"?ae(t).filter(y):[];if(o.length)return o;let e=z(t).filter(y);return e.length===1&&M(e[0])!=="cell"&&!Q(
e[0])?Rt(e[0]):e}var Ds=t=>t.length>1&&t.every(o=>J(c(o),c(t[0]))),Vm=t=>z(t).flatMap(o=>m(o).display==="contents"?Vm(o):
o.checkVisibility()&&!ot(o)?[o]:[]),UE=t=>!f(t).includes(`
`)&&!p(t).some(o=>D(o)&&f(o)!==f(t)),VE=t=>[t.previousElementSibling,t.nextElementSibling].some(o=>o?.className===t.className&&
m(o).display===m(t).display),GE=q(t=>{if(!m(t).display.endsWith("grid")||vt(t)||u(t,dc))return[];if(VE(t))return[];let o=Vm(
t),e=[];for(let s of o){let i=e.at(-1),a=i?.at(-1);i&&a&&c(s).left>c(a).left?i.push(s):e.push([s])}let r=e.filter(s=>s.length>=
HE),n=o.filter(UE).length>o.length/2&&!o.some(s=>dc(s)||c(s).height>$E);return r.length>1&&n?r:[]}),jE=q(t=>{let o=z(t).
filter(r=>M(r)==="list"&&y(r)),e=(r,n)=>Ds(Rt(r))&&Rt(r).length===Rt(o[0]).length&&Rt(r).every((s,i)=>Math.abs(c(s).left-
c(Rt(o[0])[i]).left)<1)&&(n===0||!J(c(r),c(o[n-1])));return o.length>1&&o.every(e)?o:[]}),Ps=t=>[...GE(t),...jE(t).map(o=>[
o])];function n0(t){let o=u(t,B("row","card")),e=u(I(t),r=>r===o||Ps(r).length);return(e&&Ps(e).find(r=>r.some(n=>w(n,t))))??
null}function Gm(t){let o=t.flatMap(p),e=o.find(i=>Ps(i).length);if(!e||o.some(i=>dc(i)&&y(i)&&!w(e,i)))return null;let r=Ps(
e),[n,...s]=r.map(i=>i.length>1?i:Rt(i[0]));return s0(n,s)?r.slice(1):r}var rn=t=>p(t).filter(Q).every(o=>Number(m(o).fontWeight)>=
WE),qE=t=>!!t&&/^\P{L}*\d\P{L}*$/u.test(f(t));function s0(t,o){let e=t.filter(f),r=i=>F(i)&&M(i)!=="checkbox"||bt(i);return e.
some(i=>/\d/.test(f(i))||p(i).some(r))||!Ds(e)||!o.length?!1:e.every(rn)&&!o.some(i=>i.every(rn))||t.some((i,a)=>f(i)&&o.
every(l=>qE(l[a])))}var Um=t=>t.childElementCount===1&&t.firstElementChild?.matches("[colspan]:not([colspan='1'])")&&!!t.
textContent.trim()&&!t.querySelector("input, select, textarea, table");function jm(t){let o=t.closest("tr"),e=[...o?.closest(
"table")?.rows??[]].filter(y);if(!o||!Um(o)||f(o)!==f(t))return[];let r=i=>Um(i)&&i.firstElementChild?.className===o.firstElementChild?.
className,[,...n]=e.slice(e.indexOf(o)),s=n.findIndex(r);return e.filter(r).length>1?[o,...s<0?n:n.slice(0,s)]:[]}var zE=80,qm=20,KE=10,zm=10,XE=4,YE=3,JE=20,mc=t=>c(t).height<=zE&&Ds(Rt(t)),Fs=(t,o)=>Math.abs(t-o)<=qm;function Bs(t,o){
let[e,r]=[c(t),c(o)];if(J(e,r)||!Fs(e.left,r.left)||!Fs(e.right,r.right)||!mc(o))return!1;let[n,s]=[t,o].map(a=>Rt(a).map(
l=>c(l).left)),i=n.slice(1).filter(a=>s.slice(1).some(l=>Fs(l,a)));return i.length>0&&2*i.length>=Math.max(n.length,s.length)-
1}function Km(t,o){return w(t,o)||c(t).width<c(o).width-qm?!1:Bs(o,t)||z(t).slice(0,XE).some(e=>Km(e,o))}var Ws=t=>I(U(t,
zm).at(-1)??t)??t,ZE=t=>U(t,zm).some(o=>z(I(o)??o).some(e=>Km(e,t)));function he(t){return U(t,KE).filter(e=>z(e).length>
1).findLast(e=>mc(e)&&ZE(e))??null}function Xm(t){let[o,...e]=Rt(t).map(r=>c(r).width);return e.every(r=>Fs(r,o))}function Hs(t){
let o=t.filter(e=>e.childElementCount>=YE&&mc(e));for(let[e,r]of o.slice(0,JE).entries()){let n=o.slice(e+1).filter(s=>Bs(
r,s));if(s0(Rt(r),n.map(Rt)))return n}return[]}var QE=4,bc=12,i0=2,nn=B("table"),t2=B("row"),hc=kt(()=>ct().filter(t=>nn(t)&&!Lt(t))),ce=q(t=>p(t).filter(o=>t2(o)&&u(o,
nn)===t&&y(o))),Oc=(t,o)=>o.left<=t.right+i0&&o.right>=t.left-i0&&Math.abs(o.top-t.top)<=i0&&Math.abs(o.bottom-t.bottom)<=
i0,o2=(t,o)=>!w(t,o)&&!w(o,t)&&Math.abs(c(t).top-c(o).top)<=bc&&ce(t).length>1&&ce(t).length===ce(o).length&&ce(t).every(
(e,r)=>Oc(c(e),c(ce(o)[r]))),gc=q(t=>{let o=new d([t]);for(let e of o)for(let r of hc())o2(e,r)&&o.add(r);return hc().filter(
e=>o.has(e))});function Ym(t,o){let e=gc(o),r=e.length>1?ce(o).indexOf(t):-1;return r<0?[t]:e.map(n=>ce(n)[r])}var Jm=t=>t.
matches("thead th, thead td, [role=columnheader]")||e2(t),e2=t=>t.localName==="th"&&!t.parentElement?.querySelector(":sc\
ope > td"),sn=t=>nn(t)&&ce(t).length>0&&ce(t).every(o=>Rt(o).every(Jm)),r2=(t,o)=>Math.abs(c(t).left-c(o).left)<=i0;function n2(t,o){
let[e]=At(c(o));return c(t).left<e&&e<c(t).right}function s2(t,o){let e=p(o).filter(i=>!Lt(i)),r=e.find(nn);if(r){let i=ce(
r).some(a=>c(a).height>i0&&Rt(a).some(Jm));return r2(r,t)&&c(r).top-c(o).top<=bc&&!i}let n=Rt(ce(t).at(-1)??t),s=i=>i.length===
n.length&&i.every((a,l)=>n2(a,n[l]));return n.length>1&&e.some(i=>f(i)&&s(Rt(i)))}var i2=q(t=>{if(!sn(t))return null;let o=U(
t,QE).flatMap(r=>ht(r,1)).find(W);return o&&Math.abs(c(o).top-c(t).bottom)<=bc&&s2(t,o)?o:null});function a2(t){let o=i2(
t);return o?[t,p(o).find(nn)??o]:[t]}function Ne(t){let o=hc().map(a2).find(e=>e.length>1&&e.includes(t));return o||(gc(
t).length>1?gc(t):[t])}var c2=7,xc=B("row"),wc=t=>N(t,"aria-rowindex")||N(t,"row-index"),f2=q(t=>{let o=p(t).filter(e=>xc(e)&&y(e));return g.groupBy(
o,e=>u(e,B("table"))===t?wc(e):"")});function ao(t){let o=xc(t)?u(t,B("table")):null;return(o&&wc(t)?f2(o).get(wc(t)):null)??
(o?Ym(t,o):[t])}function Zm(t){let o=z(t),e=s=>M(s)===M(t)&&z(s)[0]?.localName===o[0].localName,n=(M(t)==="item"||Ao(t)===
"treeitem")&&!Q(t)?o.filter(s=>!p(s).some(e)):o;return n.length&&n.length<o.length?n:null}function Qm(t){let o=n=>Oc(c(t),
c(n)),e=U(t,c2).at(-1)??t,r=e.parentElement===document.body?document.body:e;return[...ao(t),...p(r).filter(n=>xc(n)&&o(n)&&
y(n))]}var l2=3,u2=2,an=B("row"),cn=B("row","item","card","option"),p2=B("table","list","dialog","form"),Jt=t=>`${t.localName}.${t.
classList[0]??""}`,Wo=q(t=>{let o=I(t);if(!o)return[];let e=s=>z(s)[0]?.localName,[r,n]=[Jt(t),e(t)];return z(o).filter(
s=>Jt(s)===r&&e(s)===n&&!Lt(s))}),Oo=t=>Wo(t).length>1,ge=t=>p(t).some(o=>o!==t&&(D(o)||o.onclick)),oh=t=>Oo(t)&&ge(t),d2=t=>Ht(
t)&&m(t).display!=="inline-block"||M(t)==="cell",eh=(t,o)=>f(t)!==f(o)||ge(t),m2=(t,o,e)=>X(t,e==="card"?Y.card:Y.holder)&&
(eh(t,o)||Oo(t));function h2(t,o){let e=Wo(t).filter(n=>n!==t);if(!e.length)return!1;let r=n=>M(n)==="card"||X(n,Y.card);
return o==="card"&&u(I(t),r)?!1:ge(t)||e.some(ge)||!J(c(t),c(e[0]))}var _r=t=>Io(m(t))&&!bt(t)&&!!Z(t,D);function g2(t,o){
if(o!=="card"||!_r(t)||u(t,r=>cn(r)||X(r,Y.card)))return!1;let e=r=>Jt(r)===Jt(t)&&_r(r)&&f(r).includes(`
`);return z(I(t)??t).some(r=>r!==t&&e(r)&&J(c(r),c(t)))}var b2=t=>_r(t)&&z(I(t)??t).some(o=>_r(o)&&ge(o)&&m(o).padding===
m(t).padding&&(c(o).left>c(t).right||c(o).right<c(t).left)),O2=(t,o)=>!o||!ge(o)&&ge(t)&&!b2(o)&&c(t).height<l2*c(o).height&&
!p(t).some(oh),w2=(t,o)=>z(t).some(e=>w(e,o)&&oh(e)),x2=(t,o,e)=>m2(t,o,e)||g2(t,e),y2=t=>p2(t)||t.localName==="main",S2=(t,o)=>M(
t)==="form"&&(!o||!ge(o)&&Oo(t)&&_r(t));function E2(t,o){let e=null;for(let r of U(t)){if(cn(r))return r;if(y2(r))return S2(
r,e)?r:e;if(!d2(r)){if(x2(r,t,o))return r;if(eh(r,t)){if(h2(r,o))return e&&w2(r,t)?e:r;if(O2(r,e)&&(e=r),r.localName==="\
section")break}}}return e}function qo(t,o){let e=o==="row"?u(t,an):null;if(e)return e;let r=E2(t,o);return o==="row"&&r&&
!cn(r)?T2(r,t):r}function T2(t,o){let e=he(o);return!e||!w(e,t)?t:f(t)===f(o)&&!p(t).some(n=>bt(n)&&y(n))||!Xm(e)?e:t}var Ie=t=>t.
matches("th, [role=columnheader]");function v2(t){let o=I(t);return!!o&&M(o)!=="table"&&X(o,Y.notData)&&p(o).some(Ie)}var A2=t=>!f(
t)&&c(t).height<=u2,C2=t=>!t.nextElementSibling&&(Mu.test(f(t))||Pu.test(f(t))&&!Z(t,D));function yc(t){let[o]=t.nextElementSibling?
[]:ae(t).filter(f);return!!t.closest("tfoot")||!!o&&Du.test(f(o))}function L2(t){if(C2(t)||A2(t)||ba.test(f(t))&&Wo(t).length<=
2)return!1;if(!an(t))return!X(t,Y.notData);let o=ae(t);return t.closest("thead")||yc(t)||v2(t)||o.length&&o.every(Ie)?!1:
!(o.length===1&&(o[0].colSpan??1)>1)&&!o.some(r=>r.matches("[role=columnheader]"))}var rh=(t,o)=>cn(t)&&ba.test(f(t).toLowerCase().
replace(o.toLowerCase(),"\u2026"));function R2(t){let o=an(t)&&!t.previousElementSibling&&!t.nextElementSibling?ae(t):[],
[e,r]=o.filter(n=>f(n)||n.firstElementChild);return o.length>2&&!!e&&!r&&/^(\p{L}+ ){2}/u.test(f(e))&&!ge(e)}var k2=t=>!t.
previousElementSibling&&!t.nextElementSibling&&!t.firstElementChild&&X(t,"muted");function $s(t){if(u(t,r=>X(r,Y.skeleton)&&
!f(r)||r.matches("[aria-busy=true]"))||R2(t)||k2(t))return!0;if(f(t))return N2(f(t));let e=r=>D(r)||r.matches("img, canv\
as, video, iframe")||m(r).backgroundImage.includes("url(");return!p(t).some(e)}var N2=t=>t.split(`
`).every(o=>Kn.test(o));function nh(t){let o=u(t,B("table")),e=Number(t.getAttribute("aria-setsize")??o?.getAttribute("a\
ria-rowcount")??0);if(!e)return!1;let r=t.hasAttribute("aria-setsize")||!o?Wo(t).length:I2(o);return e<0||e>r}var I2=q(t=>new d(
p(t).filter(an).map(o=>ao(o)[0])).size);function Mr(t){let o=new d(t);return t.filter(e=>!u(I(e),r=>o.has(r)))}function _2(t,o){
let e=w(t,p(o).find(s=>Q(s)&&y(s))??null),[r,...n]=e&&!Oo(t)?p(t).filter(Q):[];return!!r&&rn(r)&&!n.some(s=>/\p{L}/u.test(
f(s)))&&I(t)===o}function M2(t,o){let e=i=>!Ht(i)&&f(i)&&!o.includes(i)&&!Ot(i)&&!_2(i,o[0])&&!X(i,Y.notData),r=t.filter(
i=>y(i)&&e(i)&&Wo(i)[0]===i).map(i=>Wo(i).filter(e)),n=r.find(i=>i.length>1),s=n?.length===2?r.find(i=>i!==n&&i.length>1&&
w(n[1],i[0])):null;return n&&s&&s0(Rt(n[0]),s.map(Rt))?s:n??r.find(([i])=>z(i).length>1||Q(i)&&_r(i))??[]}var Sc=t=>_r(t)&&
f(t).includes(`
`)&&Oo(t);function P2(t,o){if(o==="row")return Hs(t);let e=o==="card"?Mr(t.filter(r=>y(r)&&Sc(r))):[];return e.every(r=>I(
r)===I(e[0]))?e:[]}function Ec(t,o){if(t.length===2&&Ne(t[0])[1]===t[1]&&sn(t[0]))return Ec([t[1]],o);let e=t.flatMap(p).
filter(n=>t.length>1||n!==t[0]||M(n)!==o),r=[B(o),n=>o==="card"&&X(n,Y.card),n=>cn(n)&&n.localName!=="option",n=>X(n,Y.holder)&&
!t.includes(n)];for(let n of r){let s=e.filter(n);if(s.length)return th(Mr(s.filter(y)).filter(L2),o)}return t[0]===document.
documentElement?P2(e,o):e.some(n=>n.matches("table, ul, ol"))?[]:th(M2(e,t),o)}var D2=t=>t.closest("table")?.rows[0]===t&&
rn(t)&&!ge(t);function th(t,o){let[e,...r]=t;return o==="row"&&e&&(!an(e)||D2(e))&&s0(Rt(e),r.map(Rt))?r:t}function sh(t){
let o=e=>{let[r,n]=z(e).filter(y);return!!n&&!J(c(r),c(n))&&!!r.className&&!!f(r)&&!p(r).some(st)&&Wo(r).length===z(e).filter(
y).length};return Mr(t.filter(e=>e.childElementCount>1&&o(e)))}function ah(t){let[o,e]=t.map(et),r=o&&I(o);if(!o||!e||!r)return null;let[n,s]=[c(o),c(r)],i=[n.left-s.left,n.top-s.top,
s.width,s.height].map(Math.round),a=[N(e,"class").trim(),N(e,"style"),N(e,"src")],l=[document.body.innerText,ct().filter(
_=>_.checkVisibility()).length];return[rt(r),i,a,l].join(`
`)}var ih=t=>u(t,o=>o.matches("[draggable=true], li, tr, [role=listitem]"));function F2(t,o){let e=I(ih(t)??document.body);
return!e||w(e,o)||!!ih(o)}function ch(t){let[o,e]=t.map(et),r=o&&I(o);if(!o||!e||!r||w(e,o))return null;let[n,s]=[c(o),c(
e)];return!(n.height>0&&s.height>2*n.height)||r===I(e)||It(n,s)&&F2(o,e)?null:{ref:rt(r),size:r.childElementCount,text:o.
textContent}}function fh(t){let[o,e]=t.map(et),r=u(I(o),_=>w(_,e)),n=r?z(r).filter(_=>_.checkVisibility()):[],[s,i]=[o,e].
map(_=>n.findIndex(P=>w(P,_)));if(!o||!e||s<0||i<0)return null;let a=(_,P)=>f(n[_])===f(P);return n[s].localName===n[i].
localName&&a(s,o)&&a(i,e)?[s,i]:null}function lh(t){let[o,e]=t.map(et);return!e||p(e).some(r=>r.matches("canvas, iframe"))?
null:{is_under_it:!!o&&to(c(o),c(e)),text:f(e),classes:p(e).map(r=>N(r,"class").trim())}}var Tc=t=>/^(grab|move|all-scroll)$/.
test(m(t).cursor);function uh(t){let o=Ft.has(M(t))?t:qo(t,"item");if(!o||Tc(t))return t;let e=p(o).filter(r=>Tc(r)&&!Tc(
I(r)??o)&&y(r));return e.length===1&&!it(Z(e[0],Mt))?e[0]:t}var B2=400,vc=16,ph=512,W2=t=>t.naturalWidth===1&&t.naturalHeight===1&&t.matches("[data-src], [data-srcset], [data-origi\
nal], [data-lazy-src]")&&to(c(t),so());function dh(t,o){let e=new OffscreenCanvas(o,o).getContext("2d",{willReadFrequently:!0});
try{return e?.drawImage(t,0,0,o,o),e&&e.getImageData(0,0,o,o).data}catch{return null}}var mh=(t,o)=>dh(t,o)?.filter((e,r)=>r%
4===3),H2=t=>[vc,ph].every(o=>dh(t,o)?.every(e=>e===255)),hh=t=>m(t).backgroundImage==="none"&&[vc,ph].every(o=>mh(t,o)?.
every(e=>!e)),$2=t=>t.complete&&t.naturalWidth>1&&hh(t),Ac=new x;function gh(t){return $(t,"canvas")?!Ac.has(t)&&(hh(t)||
H2(t)):$(t,"img")?t.complete&&!t.naturalWidth||W2(t)||$2(t):t instanceof SVGSVGElement&&m(t).backgroundImage==="none"?!t.
getBBox().width&&!t.getBBox().height||U2(t):$(t,"object")?Us(t.data):$(t,"embed")?Us(t.src):!f(t)&&Vs(t)}function U2(t){
let{left:o,right:e,top:r,bottom:n}=c(t),s=a=>a.left>e||a.right<o||a.top>n||a.bottom<r,i=[...t.children].map(c).filter(a=>a.
width||a.height);return m(t).overflow!=="visible"&&i.length>0&&i.every(s)}function bh(t){let o=t.childElementCount===1&&
!Xt(t)&&!f(t)&&t.firstElementChild,[,e]=o&&/^url\("([^"]+)"\)$/.exec(m(o).maskImage)||[];return!!o&&(e?Us(e):Vs(o)&&!Xt(
o))}function Us(t){let o=O.getEntriesByName(t);return Number(o.at(-1)?.responseStatus)>=B2}function Vs(t){let[,o]=/^url\("([^"]+)"\)$/.
exec(m(t).backgroundImage)??[];return!!o&&Us(o)}var Oh=q(t=>!($(t,"img")||$(t,"canvas"))||!/fill|cover/.test(m(t).objectFit)?
!1:!!mh(t,vc)?.every(o=>o===255));function fn(){let t=[document.documentElement,document.body].map(o=>o&&m(o).overflowY);return/hidden|clip/.test(t.find(o=>o!==
"visible")??"")}var V2=t=>t.matches("dialog, [role=dialog], [role=alertdialog], [role=menu], [role=listbox], [class*=mod\
al i]")&&!vt(t)&&t.checkVisibility({visibilityProperty:!0})&&!!u(t,ot),wh=kt(()=>{if(frameElement?.getAttribute("scrolli\
ng")==="no")return!0;let t=[window,document,document.documentElement,document.body].some(as),o=!!document.body&&Zt(document.
body);return fn()&&!t&&!o&&!ct().some(V2)}),G2=t=>m(t).position==="fixed"&&!t.offsetParent,Gs=(t,o)=>!to(t,so())&&(wh()||
!!u(o,G2))&&!u(o,e=>!vt(e)&&(Zt(e)||as(e))),xh=()=>wh()&&[document.documentElement,document.body].some(t=>t?.scrollHeight>
so().bottom+1);var Sh=20,j2=4,q2=8,js=t=>Ut(t.backgroundColor).some(Ee)||ze(t).length>0||L0(t.backdropFilter,"blur")>q2;function Lc(t){
let o=m(t);return Oh(t)?!0:t.localName!=="rect"?js(o):Ut(o.fill).some(Ee)&&o.fillOpacity==="1"}var a0=t=>!!u(t,o=>m(o).opacity!==
"1"||m(o).mixBlendMode!=="normal"),Cc=q(t=>["::before","::after"].flatMap(o=>{let e=b(t,o);if(e.content==="none"||e.inset!==
"0px"||e.position!=="absolute")return[];let r=e.display!=="none"&&e.visibility==="visible"&&e.opacity==="1",n=parseFloat(
e.width)>=t.clientWidth-1&&parseFloat(e.height)>=t.clientHeight-1;return r&&n&&Rc(e)&&e.mixBlendMode==="normal"&&js(e)?[
{side:o,level:Number(e.zIndex)||0}]:[]})),Rc=t=>[t.transform,t.scale,t.translate,t.clipPath,t.maskImage,t.filter].every(
o=>o==="none");function z2(t,o){let e=U(o);return e.some((r,n)=>{if(t===c(r)||m(r).position==="static"||!Cc(r).length)return!1;
let s=e.slice(0,n).filter(_=>{let P=m(_);return P.position!=="static"||P.zIndex!=="auto"||!Rc(P)}),i=Math.max(0,...s.map(
Pr)),a=Cc(r).some(({side:_,level:P})=>P>i||P===i&&(_==="::after"||!s.length)),l=!s.some(_=>_.matches(":modal, :popover-o\
pen"))&&!Zt(r);return a&&l&&Bt(c(r),t)&&!a0(r)})}function Eh({left:t,right:o,top:e,bottom:r}){if(fn())return{left:t,right:o,
top:e,bottom:r};let{scrollHeight:n,scrollWidth:s}=document.documentElement,[i,a,l]=[so(),_t.scrollX(),_t.scrollY()];return Ro(
i,{left:t+a-Math.max(0,s-i.right),right:o+a,top:e+l-Math.max(0,n-i.bottom),bottom:r+l})}function K2(t,o){let e=U(o).some(
n=>!w(n,t)&&Number(m(n).zIndex)<0),r=!vt(t)&&js(m(t));return(e&&r||Cc(t).length>0)&&!a0(t)}var cr=(t,o)=>X2(t,o)||Q2(t,o)||
tT(t,o)||z2(t,o)||eT(t,o)||nT(t,o)||iT(o);function X2(t,o){let e=Bt(so(),t)?Dt(At(t)):null;if(!e||w(o,e))return!1;if(w(e,
o))return K2(e,o)&&!yh(o,t);let r=U(e).filter(P=>!w(P,o)),n=u(o,P=>U0(P)||m(P).position==="fixed"),s=!!n&&!U0(n),i=r.some(
P=>/fixed|sticky/.test(m(P).position)),l=!(s||!!n&&!n.scrollLeft&&r.some(P=>Y2(P,o)))&&(i||!w(n??document.documentElement,
e)),_=P=>l&&Bt(c(P),so(),Sh)||!(l&&n)&&Bt(c(P),l?Eh(t):t);return r.some(P=>_(P)&&Lc(P)&&!a0(P))&&!yh(o,t)}function Y2(t,o){
let e=u(o,n=>I(n)===I(t)),r=n=>m(n).position==="sticky"&&m(n).left;return!!e&&!!r(e)&&r(e)!=="auto"&&r(e)===r(t)}function yh(t,o){
if(m(t).pointerEvents!=="none")return!1;let e=t.animate({pointerEvents:["auto","auto"]},{fill:"both"}),r=m(t).pointerEvents===
"none"||!!u(t,"[inert]")||w(t,Dt(At(o)));return e.cancel(),r}function J2(t){let o=m(t);if(!ot(t)&&!(o.position==="relati\
ve"&&o.pointerEvents==="none"))return!1;let e=o.clip==="auto"&&t.checkVisibility({visibilityProperty:!0});return Rc(o)&&
e&&Lc(t)&&!a0(t)}var Th=q(t=>z(t).filter(J2)),Z2=t=>m(t).position==="fixed"&&m(t).pointerEvents==="none",Pr=t=>Number(m(
t).zIndex)||0;function Q2(t,o){let[e,r]=[0,!1];for(let n of U(o)){let s=I(n);if(!s||Zt(n)||m(n).position==="sticky"||(r||=
m(n).position==="fixed",n.matches(":modal, :popover-open")))return!1;e=Math.max(e,Pr(n));let i=l=>Pr(l)>e||Pr(l)===e&&!!(n.
compareDocumentPosition(l)&Node.DOCUMENT_POSITION_FOLLOWING),a=l=>{let _=Ro(c(l),$0(l));return r?Z2(l)&&Bt(_,t):m(l).position!==
"fixed"?Bt(_,t):Bt(_,so(),Sh)||!u(o,Zt)&&Bt(_,Eh(t))};if(Th(s).some(l=>l!==n&&a(l)&&i(l)))return!0}return!1}var tT=(t,o)=>t!==
c(o)&&!Zt(o)&&Th(o).some(e=>Pr(e)>=0&&m(e).position==="absolute"&&Bt(Ro(c(e),$0(e)),t)),oT=q(t=>nt(t,"rect").filter(o=>{
if(m(o).pointerEvents!=="none"||o.closest("defs, clipPath, mask, pattern, symbol"))return!1;let e=u(o,n=>m(n).clipPath!==
"none"||m(n).maskImage!=="none");return o instanceof SVGGraphicsElement&&o.getScreenCTM()?.b===0&&!e&&m(o).visibility===
"visible"&&Lc(o)&&!a0(o)}));function eT(t,o){let e=o instanceof SVGElement&&u(o,"svg"),r=n=>!!(o.compareDocumentPosition(
n)&Node.DOCUMENT_POSITION_FOLLOWING)&&Bt(c(n),t);return!!e&&oT(e).some(r)}var rT=kt(()=>z(document.body??document.documentElement).
filter(t=>Number(/ ([\d.]+)px$/.exec(m(t).boxShadow)?.[1])>so().right&&Ut(m(t).boxShadow).every(Ee)&&ot(t)&&t.checkVisibility(
{visibilityProperty:!0})&&!a0(t))),nT=(t,o)=>rT().some(e=>!to(c(e),t)&&!u(o,r=>Pr(r)>=Pr(e)||r.matches(":modal, :popover\
-open"))),sT=kt(()=>nt(document,"dialog:modal").find(t=>{let o=b(t,"::backdrop");return o.opacity==="1"&&js(o)})),iT=t=>!!sT()&&
!u(t,o=>o.matches(":modal, :popover-open"));function ln(t){if(!cr(c(t),t))return!1;let o=Qo(t),e=U(o).filter(r=>!w(r,t));
return!t.labels||e.some(r=>c(r).height>j2*c(t).height)}function vh(t){let{textAlign:o,direction:e,paddingLeft:r,fontSize:n}=m(
t);if(t.localName!=="input"||e!=="ltr"||!/^(start|left)$/.test(o))return!1;let[{left:s,top:i,height:a},l,_]=[c(t),parseFloat(
n),t.value??""],P=s+t.clientLeft+parseFloat(r),V=new DOMRect(P,i+(a-l)/2,_.length*l/2,l),at=u(Dt(At(V)),"button")??[...t.
labels??[]].find(ot);return!!at&&!at.textContent.includes(_)&&cr(V,t)}var aT=[255,255,255,1],kc=.06,cT=3,fT=3.5,Ah="rect, circle, ellipse, path, polygon, image, use",lT=/^linear-gradient\(rgb(?:(?!gradient).)*, 0\) ([\d.]+)(%|px)\)$/,
uT=12,pT=/^\d[\d.,]{1,6}$/,dT=18,Nc=t=>m(t).getPropertyValue("-webkit-text-security")!=="none";function Ch(t){if(!t.matches(
"input, textarea, select")||!t.checkVisibility({opacityProperty:!0}))return!1;let{paddingLeft:o,paddingRight:e,paddingTop:r,
paddingBottom:n,fontSize:s,appearance:i}=m(t),a=t.localName==="select"&&i!=="none"?dT:0,l=t.clientWidth-parseFloat(o)-parseFloat(
e)-a,_=pT.test(t.value??"")&&t.scrollWidth-t.clientWidth>parseFloat(s)/2,P=t.clientHeight-parseFloat(r)-parseFloat(n),V=t.
localName==="input"?l:Math.min(l,P);return t.clientWidth>uT&&(_||V<parseFloat(s)/3||!parseFloat(s))}function Lh(t,o){let e=U(
o).map(m),{webkitTextFillColor:r,fill:n,fillOpacity:s,stroke:i}=m(o);if(Nc(o))return!0;let a=n==="none"||Number(s)<kc;if(o.
closest("svg text")&&a&&i==="none")return!0;let l=Ut(r)[0]?.[3]||1,_=e.reduce((V,K)=>V*Number(K.opacity),l),P=e.some(({filter:V})=>L0(
V,"blur")>fT||L0(V,"opacity")<kc);return _<kc||P||t.height<cT}function qs(t){let o=m(t);if(!Vs(t))return o;let{backgroundColor:e,
backgroundClip:r,backgroundSize:n}=o;return{backgroundImage:"none",backgroundColor:e,backgroundClip:r,backgroundSize:n}}
var mT=(t,o)=>!Zt(o)&&!vt(o)&&su(qs(o),c(o),t)||ze(qs(o));function Rh(t,o){let e=o instanceof SVGTextContentElement&&u(o,
"svg");if(!e||m(o).stroke!=="none"||m(o).textShadow!=="none")return!1;let r=nt(e,Ah).findLast(l=>!!(o.compareDocumentPosition(
l)&Node.DOCUMENT_POSITION_PRECEDING)&&Bt(c(l),t));if(r?.localName!=="rect")return!1;let[[n],[s]]=[o,r].map(l=>Ut(m(l).fill)),
i=m(r).fillOpacity==="1"&&U(r).every(l=>m(l).opacity==="1"),a=m(r).visibility==="visible"&&!r.closest("defs, clipPath, m\
ask, pattern, symbol");return!!n&&!!s&&i&&a&&Ee(s)&&C0(n,s)}function hT(t,o){let{webkitTextFillColor:e,fill:r,stroke:n}=m(
o),s=u(o,"svg");if(!s)return Ut(e)[0];if(!(o instanceof SVGTextContentElement)||n!=="none")return;let[i,a]=[t.left+t.width/
2,t.top+t.height/2],l=_=>Bt(c(_),{left:i,right:i,top:a,bottom:a},t.height/2);return nt(s,`${Ah}, line, polyline`).some(l)?
void 0:Ut(r)[0]}function zs(t,o){let{textShadow:e,webkitTextStrokeWidth:r}=m(o),n=hT(t,o),s=u(o,P=>Qt(qs(P))),i=s?mT(t,s):
[aT];if(!n||!i.length||!i.every(P=>C0(P,n)))return!1;let a=s??document.documentElement;if(!(!!s||!m(a).colorScheme.includes(
"dark"))||e!=="none"||parseFloat(r))return!1;let _=P=>Bt(c(P),t,t.height)&&(!P.contains(o)&&P.matches("img, video, canva\
s, svg, iframe")||P!==s&&Qt(qs(P))||["::before","::after"].map(V=>b(P,V)).some(V=>V.content!=="none"&&Qt(V)));return(!!s||
window===top)&&!p(a).some(_)}function kh(t,o){for(let e of U(o)){if(Zt(e))return!1;let[,r,n]=lT.exec(m(e).maskImage)??[];
if(r&&t.top>=c(e).top+Number(r)*(n==="%"?c(e).height/100:1))return!0}return!1}var gT=3,bT=.6,OT=.7,wT=1.5,Nh=({left:t,right:o,top:e,bottom:r})=>Math.max(0,o-t)*Math.max(0,r-e),xT=t=>!Qt(m(t))&&m(t).
visibility==="visible"&&m(t).backfaceVisibility==="visible"&&Number(m(t).opacity)*(Ut(m(t).webkitTextFillColor)[0]?.[3]??
0)>=OT&&it(f(t)),yT=q(t=>z(t).filter(o=>ot(o)&&xT(o))),ST=(t,o)=>to(c(t),o)&&Mo(t).filter(e=>e.height<wT*o.height).some(
e=>Nh(Ro(Ro(e,Ce(t)),o))>bT*Nh(o));function Ih(t,o){let e=r=>!f(r).startsWith(f(o));for(let r of U(o,gT)){let n=I(r);if(!n||
Qt(m(r)))return!1;if(yT(n).some(s=>s!==r&&ST(s,t)&&e(s)))return!0}return!1}var ET=/\d+\)?(?: \d+){2,}/g,TT=/\d+\)?(?: \d+){2,}|\d+(?:\s[-–:/]\s\d+)+/g,vT=/[\da-z][\da-z .,]*[\da-z]/gi;function _h(t,o){
let{direction:e,unicodeBidi:r}=m(o);if(e!=="rtl")return[];let n=m(document.body).direction==="ltr"?TT:ET;return[...t.data.
matchAll(r.includes("override")?vT:n)].filter(i=>{let[a,l]=[i.index,i.index+i[0].length-1].map(_=>Lr(t,_,_+1)[0]);return!!a&&
!!l&&J(a,l)&&l.left<a.left}).map(([i])=>i)}var Mh=t=>t.childElementCount>1&&m(t).flexDirection==="row-reverse"&&m(t).direction===
"ltr"&&m(t).display.endsWith("flex")&&/^\s*\d+\s*[-–:/]\s*\d+\s*$/.test(t.textContent);var _e="\u22EF",un=`\uFFFD${_e}\uFFFD`,AT=.4,CT=2,Ph=60,LT=/^[-−]?\p{Sc}?\d[\d.,]*\d$/u;function Ic(t,o){let{left:e,right:r,
top:n,bottom:s}=Ro(t,o);return r-e>=Math.min(CT,t.width)&&s-n>=AT*t.height}var RT=t=>m(t).transform.startsWith("matrix3d");
function kT({left:t,top:o,width:e,height:r},n){let s=Math.ceil(e/Ph);return Array.from({length:s},(a,l)=>t+l*e/s).some(a=>cr(
new DOMRect(a,o,e/s,r),n))}function NT(t,o){let[e,r]=[Ce(o),t.data.trim()?Lr(t):[]],n=K=>!Ic(K,e)||[Gs,cr,zs,Rh,Lh,kh,Ih].
some(at=>at(K,o));if(t.data.trim()&&!r.length&&!c(o).height&&u(o,RT)||r.length&&r.every(n))return _e;let s=r.every(K=>Ic(
K,e)&&K.left>=e.left&&K.right<=e.right),a=(r.length>1||r[0]?.width>Ph)&&r.some(K=>kT(K,o)),l=_h(t,o);if(l.length)return l.
reduce((K,at)=>K.replace(at,un),t.data).replace(/\s+/g," ");if(s&&!a)return I0(t,o);let _=K=>Ic(K,e)&&!(a&&cr(K,o)),P=(K,at)=>Lr(
t,K,at).some(_);return t.data.replace(/\p{Lo}|[^\s\p{Lo}]+/gu,(K,at)=>{let dt=at+K.length;return P(at,dt)?LT.test(K)&&!(P(
at,at+1)&&P(dt-1,dt))&&!u(o,Jo=>m(Jo).textOverflow==="ellipsis")?un:K:_e}).replace(/\s+/g," ")}var Dh=q(t=>Mh(t)?un:uo(t)?
Ze(t).trim()&&_e:_o(t,Dh,NT));function be(t){let o=t.map(e=>Vt(Dh(e))).join(`
`);return!o.includes(_e)||o===t.map(f).join(`
`)?null:o.replace(/⋯(\s*⋯)+/g,_e)}var IT=4,_T=/\b[dmy]{1,4}([./-])[dmy]{1,4}\1[dmy]{1,4}\b/i,Ks=[["day",/(^|[-_[ ])(dd|day|tag|jour)\]?$/i],["month",/(^|[-_[ ])(mm|month|monat|mois)\]?$/i],
["year",/(^|[-_[ ])(yyyy|year|jahr|année)\]?$/i]];function Fh(t){let o=$(t,"select")?t.options[0]?.label??"":"";return[
...To(t).map(([,r])=>r),o,N(t,"name"),t.id].map(r=>Ks.find(([,n])=>n.test(r.trim()))?.[0]).find(Boolean)}var Xs=q(t=>{if(!wt(
t)||!Fh(t))return null;let o=s=>p(s).filter(i=>F(i)&&G(i)),e=U(I(t),IT).find(s=>o(s).length>=Ks.length),r=e?o(e):[],n=r.
filter(wt).flatMap(s=>Fh(s)??[]);return!e||r.length!==Ks.length||new d(n).size!==Ks.length?null:{around:e,parts:r.map((s,i)=>[
s,n[i]])}});function Bh(t){if(!$(t,"input")||t.type!=="text")return"";let[o]=ht(t,1),e=[...To(t).map(([,n])=>n),o&&!ho(o)?
Yt(o):""],r=ye(t,"aria-describedby");return _T.exec([...e,...r.map(Yt)].join(`
`))?.[0]??""}var Wh={recognises:Ke,value:t=>(Ke(t)?.boxes??[]).map(o=>o.value).join("")};var MT=t=>nt(t,Wt.codeLine).sort((o,e)=>c(o).top-c(e).top).map(o=>o.textContent).join(`
`),Hh={recognises:B("editor"),value(t){return wt(t)?Bo(t):t.matches(Wt.codeEditor)?MT(t):/[^\s\u200b]/.test(t.textContent)?
Z(t,o=>X(o,Y.placeholder)&&!o.isContentEditable):""}};var $h={period:/period|meridiem|am.?pm/,year:/year/,month:/month/,day:/day/,hour:/hour/,minute:/minute/,second:/second/},
PT={9999:"year",28:"day",29:"day",30:"day",31:"day",23:"hour",59:"minute"},DT=/^(date|time|datetime-local)$/,Vh=t=>($(t,
"input")?t.value:f(t)).replace(/\p{Cf}/gu,"");function FT(t){let o=(N(t,"data-type")||N(t,"aria-label").split(",")[0]).toLowerCase(),
e=Object.keys($h).find(r=>$h[r].test(o));return e||(/^[ap]m$/i.test(Vh(t))?"period":PT[N(t,"aria-valuemax")]??"")}function Ys(t){
let o=Co(t),e=o.map(FT);return e.map((r,n)=>r==="minute"&&e[n-1]==="minute"?"second":r||N(o[n],"aria-valuemax")!=="12"?r:
e[n+1]==="minute"?"hour":"month")}var Uh=t=>t.flatMap(o=>/^(year|month|day)$/.test(o)?o[0]:[]).join("");function Gh(t){return Co(
t).length?Uh(Ys(t)):!$(t,"input")||!DT.test(t.type)?null:Uh(new Intl.DateTimeFormat().formatToParts().map(o=>o.type))}function BT({
hour:t,minute:o,second:e,period:r}){let n=/^p/i.test(r??"")?1:0;return[r?String(Number(t)%12+12*n).padStart(2,"0"):t,o,...e?
[e]:[]].join(":")}var jh={recognises:t=>Co(t).length>0,value(t){let o=Co(t).map(a=>Vh(a).replace(/^\d$/,"0$&"));if(!o.some(
a=>/\d/.test(a)))return"";let e=Ys(t),r=e.every((a,l)=>a&&(a==="period"?/^[ap]/i:/^\d+$/).test(o[l])),n=Object.fromEntries(
e.map((a,l)=>[a,o[l]])),s=n.year&&n.month&&n.day&&`${n.year}-${n.month}-${n.day}`,i=n.hour&&n.minute&&BT(n);return r&&(s||
i)?[s,i].filter(Boolean).join("T"):o.join(" ")}};var WT=40,_c=new h;function qh(t){let o=p(I(t)??t);if(o.length>WT||o.some(n=>n.localName==="canvas"))return null;let e=c(
o[0]),r=n=>[n.left-e.left,n.top-e.top,n.width,n.height];return o.flatMap(n=>[...r(c(n)),...ir(n)]).join()}function zh(t){
let o=_c.get(t);return!o||o.value===Bo(t)||o.looks!==qh(t)?!1:!I(t)?.getAnimations({subtree:!0}).length}function Kh(){lt(
["keydown"],t=>{let[o]=t.composedPath();!W(o)||!o.matches("[role=slider]:not(input)")||_c.has(o)||yt(()=>{let e=qh(o);e&&
_c.set(o,{value:Bo(o),looks:e})})})}function Xh(t){if(M(t)!=="slider")return null;let[o,e]=wt(t)?[N(t,"min")||"0",N(t,"m\
ax")||"100"]:[N(t,"aria-valuemin"),N(t,"aria-valuemax")];return parseFloat(o)<=parseFloat(e)?[parseFloat(o),parseFloat(e)]:
null}var Yh={recognises:t=>M(t)==="slider"&&(!wt(t)||re(t)!==t),value:Bo};var Mc={recognises:t=>t.matches("input[role=combobox][aria-haspopup=dialog]")||B("field","slider")(t)&&!Re(t),value:Bo},
Jh={recognises:t=>t.localName==="input"&&/^(text|search|email)$/.test(t.type??"")&&(t.matches("[aria-autocomplete=list],\
 [aria-autocomplete=both]")||[t,I(t)??t].some(o=>X(o,Y.typeAhead)))&&Mc.recognises(t),value:Bo},Zh={recognises:t=>t.list,
value:Bo};var HT={"native list":yd,"option group":qd,toggle:Gd,segments:jh,"code boxes":Wh,editor:Hh,slider:Yh,suggestions:Zh,"typ\
e-ahead":Jh,field:Mc,popup:Qa},Qh=Object.entries(HT),Js=t=>Qh.find(([,o])=>o.recognises(t))?.[0]??"popup";function Pc(t,o){
return Qh.find(([,r])=>r[t]&&r.recognises(o))?.[1][t]??Qa[t]}var Me=t=>Pc("value",t)(t),Dc=t=>Pc("choices",t)(t),zo=t=>Pc(
"checked",t)(t);var $T=.35,UT=4;function VT(t){let[,o,e]=p(t);if(o?.localName!=="div"||e||o.textContent.trim()||Io(m(o)))return!1;let r=[
t,o].flatMap(n=>["::before","::after"].map(s=>b(n,s)));return m(t).backgroundImage==="none"&&r.every(n=>n.content==="non\
e")}function tg(t){if(!t.matches("[role=progressbar][aria-valuenow]"))return!1;let o=c(t),[e,r]=p(t).filter(P=>P!==t&&Qt(
m(P)));if(r||!Qt(m(t))||o.width<UT*o.height||!e&&!VT(t))return!1;let n=Number(N(t,"aria-valuemin")),s=Number(N(t,"aria-v\
aluemax")||100),i=(Number(N(t,"aria-valuenow"))-n)/(s-n),{left:a,right:l}=e?Ro(c(e),o):{left:0,right:0},_=Math.max(0,l-a)/
o.width;return Math.abs(i-_)>$T&&!t.getAnimations({subtree:!0}).length}var og=B("card","item","row");function eg(t){if(!og(t))return[];let o=e=>!to(c(e),c(t))&&z(I(t)??t).some(r=>og(r)&&Bt(c(
r),c(e)));return p(t).filter(e=>m(e).position==="absolute"&&!w(t,e.offsetParent)&&o(e))}var GT=/^(?:[\p{L}.:]{1,4}\s?)?[\p{Sc}\s-]*\d[\d.,'\s-]*(?:[\p{Sc}%]|\p{Lu}{3}|kr\.?|zł)?$/u,jT=2,qT=4;function zT(t,o){
let e=b(t,o);if(e.content==="none"||e.position!=="absolute")return!1;let[r,n,s]=[e.top,e.width,e.height].map(parseFloat);
return Math.abs(r/c(t).height-.5)<.2&&s<=qT&&n>c(t).width/2}var Zs=t=>m(t).textDecorationLine.includes("line-through")||
m(t).position==="relative"&&["::before","::after"].some(o=>zT(t,o)),KT=t=>t.localName==="del"&&Zs(t)&&it(Z(I(t)??t,o=>Zs(
o)||D(o))),Pe=t=>KT(t)||XT(t),XT=t=>Zs(t)&&GT.test(f(t))&&U(I(t),jT).some(o=>/\d/.test(Z(o,Zs)));var rg="[role=tab], nav a, [role=listbox]:not([aria-multiselectable=true]) [role=option]",Qs="[aria-selected=true], [ari\
a-current]:not([aria-current=false])",Fc=new h,ti=t=>u(t,"[role=tablist], [role=listbox], nav")??I(t)??t;function ng(t){
let o=new d(p(t));return[...p(ti(t)).filter(r=>!o.has(r)).flatMap(ir),document.body.innerText].join()}var YT=t=>t.matches(
"[role=option]")&&nt(ti(t),Qs).length>1,sg=t=>Fc.has(t)&&t.matches(Qs)&&!YT(t)&&!document.getAnimations().length&&Fc.get(
t)===ng(t);function JT(t){let o=e=>["backgroundColor","color","fontWeight"].map(r=>Reflect.get(b(e),r)).join();return new d(
nt(ti(t),rg).map(o)).size===1}function ig(){Qr(t=>{let o=u(t,rg),e=!!o&&!o.matches(Qs)&&!!ti(o).querySelector(Qs);o&&e&&
!JT(o)&&Fc.set(o,ng(o))})}var ZT={value:!0,basis:"conflict"},QT=B("image","frame");function Bc(t){let o=lm(t),e=ke(t)&&Js(t)!=="option group";if(e&&
Ja(t))return"";let[r,n]=[r0(t),eg(t)],s=a=>Pe(a)||o.includes(a)||n.includes(a)||e&&r(a);return/\d/.test(f(t))||!!t.querySelector(
"del")||e||o.length||n.length?Z(t,s):f(t)}function tv(t){if(f(t))return!1;let o=s=>s.matches("img, video, iframe")&&c(s).
width>1&&y(s),e=s=>(D(s)||r(s))&&y(s),r=s=>QT(s)||s.matches("svg, canvas, video")||s!==t&&m(s).backgroundImage.includes(
"url(")||s!==t&&!!u(s,n)&&c(s).height>1&&Qt(m(s)),n=s=>s!==t&&w(t,s)&&B("item","card")(s);return F(t)?!!t.isContentEditable&&
p(t).some(o):p(t).some(e)}function De(t){let o=M(t)??"text",e=Me(t),r=Re(t)&&!e?Qd(t):"",n=Object.entries({checked:zo(t)===
null?null:o0(t),selected:sg(t)?ZT:M0(t),enabled:Lu(t),invalid:ku(t),expanded:is(t),required:Nu(t),read_only:Iu(t)});return{
role:o,name:D(t)||o==="image"?ut(t):N(t,"aria-label"),text:N(t,"aria-valuetext")||r||Bc(t),value:r?null:e,choices:Dc(t),
focused:ft()===t,is_draft:Jd(t),leads_here:_u(t),is_belied:xd(t)||zh(t)||tg(t),date_order:Gh(t),has_wordless_content:tv(
t)||$(t,"input")&&t.validity.badInput,...Object.fromEntries(n.map(([s,i])=>[s,i?.value??null])),basis:Object.fromEntries(
n.flatMap(([s,i])=>i?.basis?[[s,i.basis]]:[]))}}function Dr(t){let o=zo(t);return o!==null?String(o):t.matches("select, \
[type=file]")?Dc(t).join(", "):String(Me(t))}var ov=16;function ag(t){let o=window===top?u(t,ot):null,e=o&&I(o);if(!o||!e?.matches(":hover")||o.matches(":hover"))return null;
let[r,n]=[c(e),c(o)];if(n.top-r.bottom<ov||!It(r,n))return null;let s=[(Math.max(r.left,n.left)+Math.min(r.right,n.right))/
2,(r.bottom+n.top)/2];return w(e,Dt(s))?null:s}function c0(t){let o=So(t);if(!o)return null;let[e]=o,r=De(e);o.length>1&&(r.text=o.map(Bc).join(`
`));let n=qo(e,"item"),s=c(tt(e)),i=()=>st(e)&&zs(s,e)||Ch(e)||vh(e),l=!!r.value&&(Nc(e)||i())?_e:null;return{element:r,
painted:r.value===null?be(o):l,widget:Js(e),password:e.type==="password",native:wt(e)||e.localName==="option"?e.type??"o\
ption":null,hidden:re(e)!==e,has_double:!!kr(e),placeholder:N(e,"placeholder")||Bh(e),bounds:Xh(e),readonly:!!e.readOnly,
segments:Co(e).map((_,P)=>[rt(_),Ys(e)[P]]),date_parts:Xs(e)?.parts.map(([_,P])=>[rt(_),P])??[],options:Go(e).map(_=>[_.
label,!_.matches(":disabled")]),values:Go(e).map(_=>_.value),out_of_reach:s.height>0&&Gs(s,tt(e)),gap:ag(e),context:n?gt(
f(n)):""}}var co=q(t=>t.normalize("NFKC").toUpperCase().toLowerCase().replace(/[^\p{L}\p{N}]+/gu,"")),ev=t=>t.normalize("NFKC").replace(
/[\s\ufe0f]+/g,"");function jt(t){let o=t.split(/[^\p{L}\p{N}\p{M}]+/u).map(co).filter(Boolean),e=o.length?co:ev,r=e(t),
n=o.length?o:[r];return{hasWords(s){let i=e(s);return n.every(a=>i.includes(a))},isIn:s=>e(s).includes(r),is:s=>e(s)===r}}
var rv=kt(()=>{let t=new d;for(let o of ct()){if(!(bo(o)||o.localName==="slot")&&!N0(o)&&!Je().has(o))continue;let r=o;for(;r&&
!t.has(r);r=I(r))t.add(r)}return t});function nv(t,o){let e=[...Zo(o)].filter(ro).map(r=>r.data);return t.isIn(e.join(""))&&
Jr(o)}function fo(t,o){let e=[],r=n=>{if(xe(n)||!rv().has(n)&&!t.hasWords(n.textContent))return!1;let s=n.localName!=="s\
elect"&&z(n).filter(r).length>0,i=(!s||nv(t,n))&&t.isIn(f(n));return i&&e.push(n),i||s};return o.forEach(r),e}var cg={subtree:!0,childList:!0,attributes:!0,characterData:!0,attributeOldValue:!0,characterDataOldValue:!0},fg=()=>{},
lg=[];function sv({type:t,target:o,attributeName:e,oldValue:r}){return t==="childList"?!0:r!==(W(o)?o.getAttribute(e??""):
o.nodeValue)}function ug(t){let o=t.filter(sv);o.length&&fg(o)}var oi=new MutationObserver(ug),pn=()=>ug(oi.takeRecords());
function ei(){oi.takeRecords()}function pg(t){fg=t,oi.observe(document,cg),pt(Element.prototype,"attachShadow",o=>{let e=o();
return e.mode==="closed"&&ou(e),oi.observe(e,cg),lg.push(new R(e)),e})}var Fe=()=>lg.flatMap(t=>t.deref()??[]);var Br=kt(()=>[document.body,...Fe().flatMap(e=>[...e.children]).filter(e=>e.checkVisibility())].flatMap(e=>(e?.innerText??
"").split(/[\n\t]/)).map(e=>e.trim()).filter(Boolean));function dg(t,o,e){let r=[];for(let n=400;n>0&&(o+=e)in t;n-=t[o].
length)r.push(t[o]);return e>0?r.join(`
`).slice(0,400):r.reverse().join(`
`).slice(-400)}function dn(t,o,e,r){let n=new d(o),s=[];for(let[i,a]of t.entries()){if(s.length===e)break;n.has(a)||!r(a)||
(n.add(a),s.push([dg(t,i,-1),a,dg(t,i,1)]))}return s}var Hc=()=>[document,...Fe()].flatMap(t=>nt(t,`[aria-invalid], :use\
r-invalid, ${Wt.invalid}`)).filter(Ru);function mg(){let t=ft();H.lines=yt(Br),H.before=new d(H.lines),H.invalid=new d(yt(
Hc)),H.hash=location.hash,H.typedIn=t?.matches("input, textarea")?t:null}function ri(t){if(H.settled=!0,!H.before||!H.changes.
has("dom"))return[document.title,[],[],!1];let[o,e]=[H.lines,Br()],r=a=>a.length<5e3,[n,s]=[dn(e,o,t,r),dn(o,e,t,r)],i=!n.
length&&!s.length&&o.length===e.length&&o.some((a,l)=>a!==e[l]);return[document.title,n,s,i]}function hg(t){let o=jt(t);
return dn(H.lines,Br(),40,e=>o.isIn(e))}function ni(t){let o=ft(),e=t?[o?.selectionStart,o?.selectionEnd,String(getSelection()).
length,getSelection()?.focusOffset]:[];return{byKey:t,focused:o,place:[_t.scrollX(),_t.scrollY(),...e].join()}}function gg(t){
let o=ni(t.byKey);return o.place!==t.place||t.byKey&&o.focused!==t.focused}var bg=()=>nt(document,"img, canvas, video, e\
mbed, iframe, [style*='url(']").some(t=>u(t,o=>H.rewritten.has(o))),Og=t=>bg()||dn(Br(),H.lines,1,o=>t.some(e=>o.includes(
e))).length>0;function wg(){return dn(Br(),H.lines,1,o=>!/\b(no|0)\b/i.test(o)&&!ep.test(o)).length>0||bg()}var cv=/\d|^[:«_]|[=+/]|[a-z][A-Z]{2}|[b-df-hj-np-tv-xz]{6}/,fv=/^[:«_]r/,lv=/^[a-z_-]{1,20}$/i,oe=q(t=>{if(D(t)||!t.firstElementChild||
t.localName==="form")return[];let o=nt(t,"input[type=radio], [role=radio]");return new d(o.map(e=>N(e,"name"))).size===1?
o:[]});function Vc(t){let o=N(t,"href");if(!$(t,"a")||/^(#!?|javascript:.*|)$/i.test(o)||!/^https?:/.test(t.protocol))return"";
let e=[...new T(t.href).searchParams].map(([n,s])=>`/?${n}=/${lv.test(s)?s:"*"}`),r=o.startsWith("#")?"":t.pathname+e.join(
"");return t.origin===location.origin?r+t.hash:r.length>1?`elsewhere:${r}`:""}var uv=t=>wt(t)&&t.name&&(t.type==="hidden"||
!y(t));function pv(t){if(t.hasAttribute("name"))return N(t,"name");if(oe(t).length)return N(oe(t)[0],"name");if(!F(t)&&!t.
matches("[aria-haspopup=listbox]"))return"";let o=[t.previousElementSibling,t.nextElementSibling].filter(W).filter(uv),e=o.
length===1?N(o[0],"name"):"";return/csrf|token/i.test(e)?"":e}var mn=t=>t.replace(/(?<=.)[-_]/g,"").toLowerCase(),$c=(t,o)=>o.
test(t)?"":t,vo=q(t=>{let o=dv(t);return o?{...Uc(o),...Uc(t)}:Uc(t)});function dv(t){let o=Xr(t);return o&&D(t)&&p(o).filter(
D).length===1?o:null}function Uc(t){if(!t.attributes.length&&!oe(t).length)return{};let o=t.matches("button, input[type=\
checkbox], input[type=radio]")&&t.value!=="on",e={testid:Kr.map(r=>N(t,r)).find(Boolean)??"",id:$c(N(t,"id"),cv),name:$c(
pv(t),fv),value:o?N(t,"value"):"",href:Vc(t),autocomplete:$c(N(t,"autocomplete"),/^(on|off|no\w*|false)$/)};return Object.
fromEntries(Object.entries(e).filter(([,r])=>r&&r.length<=200))}function fr(t){let o=M(t);return oe(t).length?"radios":o===
"button"?t.form&&/^(submit|image)$/.test(t.type??"")?"submit":"button":o==="editor"||t.localName==="textarea"?"textarea":
o==="field"&&$(t,"input")?t.type:o==="switch"?"checkbox":o??""}var xg=new h,si=new h,Oe=null,yg=t=>t.toLowerCase().replace(/[^\p{L}1-9]/gu,"");function mv(t,o){let e=/^\D*(\d+)[.,](\d\d)\D*$/.
exec(o);return/^[1-9]\d*$/.test(t)&&!!e&&Number(e[1]+e[2])===Number(t)}function Gc(){let t=Oe?.field.value??"";Oe&&(Oe.old&&
t===Oe.old||mv(Oe.typed,t))&&si.set(Oe.field,t),Oe=null}function Sg(t){return Oe?.field===t&&Gc(),si.has(t)&&si.get(t)===
t.value}function Eg(){lt(["focus","change","blur"],t=>{let[o]=t.composedPath();if(!W(o)||!o.matches("input, textarea")||
Re(o))return;let[e,r]=[xg.get(o),o.value??""];t.type==="focus"?xg.set(o,r):e!==void 0&&yg(e)!==yg(r)&&Oe?.field!==o&&(Gc(),
Oe={field:o,old:e,typed:r})}),lt(["click","keydown","input"],t=>{let[o]=t.composedPath();t.isTrusted&&Gc(),t.type==="inp\
ut"&&t.isTrusted&&W(o)&&si.delete(o)})}var Be=new g;function ii([t,o]){let e=et(t);if(H.filled=!0,e&&Be.set(e,{step:o,held:Dr(e),marks:$o(vo(e))}),Be.size>100){
let[r]=Be.keys();Be.delete(r)}return!!e}function gv(t,o){if(t.isConnected)return t;if(o==="{}")return null;let e=ct().filter(
r=>F(r)&&$o(vo(r))===o);return e.length===1?e[0]:null}function Tg(t,{held:o,marks:e}){let r=gv(t,e);return!r||!G(r)||Dr(
r)===o?!1:!st(r)||!Dr(r).trim()||Dr(r)===r.defaultValue}var jc=()=>[...Be].filter(t=>Tg(...t)).map(([,{step:t}])=>t),bv=()=>[
...Be].filter(([t,{held:o}])=>Sg(t)&&t.value!==o).map(([,{step:t}])=>t);function vg(){if(!(!H.lost||H.filled))for(let[t,
o]of Be)!H.lost.includes(o.step)&&(!t.isConnected||Tg(t,o))&&Be.delete(t)}function Ag(){lt(["click","keydown"],t=>{let o=t.
type==="click"||"key"in t&&t.key==="Enter";!t.isTrusted||!o||!Be.size||(H.lost??=yt(jc),H.reverted=bv())})}var f0=t=>Pl.test(mo(t))&&!p(t).some(o=>F(o)||o.localName==="form")&&!u(t,D),lr=t=>Q(t)&&Ut(m(t).color).some(Yr)&&/\p{L} \p{L}/u.
test(f(t))&&!u(t,o=>D(o)||Ot(o)||o.localName==="label"),qc=new h;function Cg(t){for(let{attributeName:o,oldValue:e,target:r}of t)
o==="role"&&e==="alert"&&qc.set(r,r.textContent)}var Tt=q(t=>{if(qc.has(t)&&qc.get(t)===t.textContent)return"alert";if(!t.
attributes.length&&t.localName!=="output")return null;let o=M(t);if(o==="alert"||o==="status")return o;if(D(t)||t===document.
body)return null;let e=N(t,"aria-live");return e==="assertive"||f0(t)||X(t,Y.alert)?"alert":e==="polite"||X(t,Y.status)?
"status":null});var Lg=7,Ov=8,wv=9,xv=2,zc=1.15,yv=40,Rg=80,Sv=.2,Kc="legend, caption, summary, figcaption";function lo(t){if(Ot(t)){let r=t.
localName.match(/^h(\d)$/)?.[1];return Number(r??(N(t,"aria-level")||xv))}if(t.matches(Kc)||X(t,Y.heading))return Lg;let o=m(
t);return(Number(o.fontWeight)>=Os||parseFloat(o.fontSize)>zc*parseFloat(m(document.body).fontSize))&&Nt(t)===f(t)&&!u(t,
D)?Ov:0}var ai=t=>u(t,o=>Ot(o)||o.matches(Kc))??(lo(t)?t:null);function fe(t){let o=p(t).slice(0,yv).find(r=>Q(r)&&y(r));
if(!o)return null;let e=u(o,r=>Ot(r)||r===t);return e&&Ot(e)?e:lo(o)?o:null}var Ev=B("section","form","dialog","card","i\
tem","sidebar","menu"),ci=t=>Ev(t)||t===document.body||t.localName==="main",Tv=t=>ht(t,1).map(c).every(o=>o.height>0&&o.
height<Rg&&J(o,c(t))),vv=(t,o)=>Io(m(t))&&c(t).bottom-c(o).bottom>Rg&&Oo(t);function kg(t){let o=I(t);if(Ot(t)&&o?.localName===
"li"&&o.children.length===1&&!Q(o))return o;let e=t;for(let r=I(e);r&&!ci(r)&&!(!(r.localName==="header"||X(r,Y.headingBar))&&
(!Tv(e)||vv(r,e)));r=I(e))e=r;return e}function Av(t,o){let[e,r,n]=[t,o,document.body].map(a=>parseFloat(m(a).fontSize)),
s=Number(m(t).fontWeight)>=Math.min(Os,Number(m(o).fontWeight)),i=e>zc*n&&Math.max(e/r,r/e)<zc;return!Ot(t)&&i&&s&&!/\d/.
test(f(t))}function Ng(t,o,e){let r=fe(t);if(!r||t.localName==="table")return!1;let n=lo(o)||wv;if(n<Lg){let i=(parseFloat(
m(r).fontSize)>=parseFloat(m(o).fontSize)||Io(m(t)))&&!Oo(t),a=t.previousElementSibling!==e&&(f(r)===f(t)?!!t.nextElementSibling:
i);return lo(r)<=n||a&&Av(r,o)}return Ot(r)||Jt(r)===Jt(o)&&Jt(t)===Jt(e)}function Ig(t){let[o,e]=Ho(t);if(e||ci(o)||p(o).
some(Cv))return[];let r=kg(o),n=ht(r,1).filter(W),s=n.findIndex(i=>Ng(i,t,r));return s<0?n:n.slice(0,s)}var Cv=t=>F(t)||
B("table","list")(t);function fi(t){let o=u(t,D);if(!o||o.matches("summary, [aria-expanded]"))return o;let e=ht(o,1).find(
W);if(!bt(o)||!e||D(e)||ht(o,-1).length)return null;let[r,n]=[c(o),c(e)];return Math.abs(r.width-n.width)<Sv*r.width&&n.
top>=r.bottom-1&&f(o).startsWith(f(t))?o:null}function Lv(t,o){let e=p(t).find(D);return!!e&&Jt(e)===Jt(o)&&f(t).startsWith(
f(e))}function Rv(t){let o=t.hasAttribute("aria-expanded")?Kt(t,N(t,"aria-controls")):null;return o&&y(o)&&!w(o,t)?o:null}
var kv=(t,o)=>ci(t)||Ot(o)&&Io(m(t))&&Oo(t);function Ho(t){let o=I(u(t,Kc));if(o)return[o];let e=fi(t),r=u(t,Ot)??t,n=kg(
e&&w(e,r)?e:r),s=e&&Rv(e);if(s&&!w(n,s))return[n,s];let i=I(n);if(!i)return[n];let a=at=>Ng(at,r,n)||!!e&&Jt(at)===Jt(n)&&
Lv(at,e),[l,_]=[ht(n,-1),ht(n,1).filter(W)],P=_.findIndex(at=>a(at)||at.localName==="footer"&&!ci(i));if(P<0&&!l.filter(
W).some(a)&&i!==document.body&&(kv(i,r)||!l.some(Yt)))return[i];let K=P<0?_:_.slice(0,P);return[n,...K.filter(at=>i!==document.
body||at.localName!=="footer")]}var Ko=[],We=new d,Pg=()=>Ko.map(({element:t,...o})=>({...o,is_still_in_frame:window!==top&&t.isConnected&&Nt(t)===o.text})),
Dg=()=>Ko.length>0&&We.size>0;function Fg(){Ko.length=0}function _v(){let t=frameElement?.getBoundingClientRect();return!frameElement||
!t?!1:!(t.right>0&&t.bottom>0&&t.left<parent.innerWidth&&t.width>1&&t.height>1)||!frameElement.checkVisibility({opacityProperty:!0,
visibilityProperty:!0})}function Xc(t){if(document.readyState==="loading")return;let o=!We.size;for(let e of t){if(We.size>=
30)break;We.add(W(e)?e:e.parentElement)}o&&We.size&&Et.requestAnimationFrame(li)}function li(){let t=[...We].filter(W).filter(
o=>o.isConnected&&o.textContent.length<=400);We.clear(),_v()||yt(()=>t.forEach(Hv))}var Mv=t=>t.playState==="running"&&t.
effect?.getComputedTiming().endTime!==1/0;function _g(t){!U(t).flatMap(e=>e.getAnimations({subtree:e===t})).some(Mv)||!t.
textContent.trim()||(We.size||Et.requestAnimationFrame(li),We.add(t))}var Bg=t=>(t.innerText??f(t)).split(/[\n\t]/).every(
o=>!o.trim()||H.before?.has(o.trim())),Pv=t=>!f(t).includes(`
`)&&!lo(t)&&!u(t,"tr, li, a, button")&&Wo(t).length===1;function Dv(t,o){let e=U(t).filter(n=>o.contains(n));if(t.contains(
o)||e.some(ot)||Yc(t))return!1;let r=n=>!!f(n)&&Bg(n);return e.some(n=>n.localName==="li")||Wo(t).some(r)}function Fv(t){
if(p(t).some(F)||u(t,"tr"))return null;let o=u(t,Tt)??p(t).find(Tt);return o?Dv(t,o)?null:Tt(o):ot(t)||Pv(t)||lr(t)?"tex\
t":null}function Bv(t){let o=e=>e.replace(/\d+/g,"0");for(let e of Ko)e.element!==t||e.text===Nt(t)||(e.replaced||=e.role===
"text"&&!ot(t)||o(e.text)===o(Nt(t)))}function Wv(t){let o=qn(t)[1].trim();if(!(/\p{L} \p{L}/u.test(o)&&Ut(b(t,"::after").
color).some(Yr))||!p(t).some(F)||Ko.some(n=>n.text===o))return;let r={is_progress:!1,is_error:!0,is_alarm:!0,is_bad_news:!0,
replaced:!1};Ko.length<20&&Ko.push({element:t,text:o,painted:null,role:"text",...r})}function Hv(t){if(!f(t))return _g(t);
if(Wv(t),Bg(t))return Bv(t);let o=Fv(t);if(!o)return;let e=be([t]);if(e!==null&&_g(t),e!==null&&!it(e))return;let r=Ko.find(
n=>n.text===Nt(t)&&!n.replaced);r?r.painted&&(e??r.text).length>=r.painted.length&&(r.painted=e):jv(t,o,e)}var Yc=t=>!!u(
t,f0)||p(t).some(f0),$v=t=>lr(t)||[Qe,rp].some(o=>o.test(f(t)))&&!Zu.test(f(t)),Uv=t=>t.matches("progress, [role=progres\
sbar], [aria-busy=true]")||X(t,Y.spinner);function Vv(t,o){return Yc(t)||Qe.test(f(t))?!1:o!=="alert"&&es.test(f(t))||p(
t).some(Uv)}function Gv(t,o){if(!o.isConnected||t.contains(o)||!to(c(t),c(o)))return!1;let e=be([o]);return e!==null&&!it(
e)}function jv(t,o,e){let r=p(t).some(_=>X(_,Y.goodNews)),n=Yc(t)||Qe.test(f(t))||lr(t),s=n||o==="alert"&&!r,i=_=>_.element===
t||Gv(t,_.element)||s&&!_.text.includes(f(t));for(let _ of Ko)_.replaced||=!_.is_progress&&i(_);let a=Vv(t,o);if(Ko.push(
{element:t,text:Nt(t),painted:e,role:o,is_progress:a,is_error:n,is_alarm:$v(t),is_bad_news:s,replaced:!1}),Ko.length<=20)
return;let l=Ko.findIndex(_=>_.replaced);Ko.splice(Math.max(l,0),1)}function Wg(){Ye("DOMContentLoaded",()=>{Xc(nt(document,
`[role=alert], [role=status], [aria-live], ${Wt.message}`))})}var He={timer:1,message:1,frame:.5,answer:.25,yield:.125},ur={action:null,depth:0},hn=null,gn=null,Jc=new h;function Xo(){
if(hn)return hn;let t=window.event?.target;if(t instanceof MessagePort&&gn)return gn;let o=t&&Jc.get(t);return o||(t instanceof
WebSocket||t instanceof EventSource?H.frames.length||H.loading?{action:H,depth:He.message}:ur:{action:H,depth:0})}var go=(t=Xo())=>t.
action===H;function bn(t,o){Jc.set(t,o)}var Hg=t=>Jc.get(t)??Xo();function $g(){gn=Xo(),gn.action&&(gn.action.postedAt=O.
now())}function Wr(t){pn();let o={...t};hn=o;let e=12,r=()=>{if(hn===o){if(e>0){e--,Et.queueMicrotask(r);return}pn(),hn=
null}};Et.queueMicrotask(r)}function Yo(t,o=Xo()){go(o)&&(H.changes.add(t),H.activity++,H.busyAt=O.now())}var Hr=()=>window.
event?.type??"",On=()=>/^(mouse|pointer)(over|out|enter|leave|move)$/.test(Hr());var ui=null,pr=null;function Vg(){let t=pr&&(pr.event.defaultPrevented?pr.given:pr.selected||null),o=ui??t;return[ui,pr]=
[null,null],o}function zv(){let t=ft();return!t||!($(t,"input")||$(t,"textarea"))?String(getSelection()??""):t.type==="p\
assword"?"":t.value.slice(t.selectionStart??0,t.selectionEnd??void 0)}function Ug(t,o){return Yo("view"),t.then(async()=>{
ui=await o()})}async function Kv([t]){return t?.types.includes("text/plain")?(await t.getType("text/plain")).text():""}function Gg(){
let t=window.Clipboard?.prototype;pt(t,"writeText",(o,[e])=>Ug(o(),()=>String(e))),pt(t,"write",(o,[e])=>Ug(o(),()=>Kv(e))),
pt(DataTransfer.prototype,"setData",(o,[e,r])=>(pr?.event.eventPhase&&/^text(\/plain)?$/i.test(e)&&(pr.given=String(r)),
o())),lt(["copy","cut"],o=>{o.isTrusted&&([ui,pr]=[null,{event:o,selected:zv(),given:null}])})}var pi=null,jg=!1,$e=()=>!!pi;function qg(t){return pi=t,jg}function zg(t){return pi?(H.loading||!go())&&pi.some(e=>e===
"*"||e===t.url.split("?")[0]):!0}function Kg(){jg||=H.loading}var di=/\b(?:[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|(?=\d*[a-f])[\da-f]{16,})\b/g,l0=[],wn=[],Zc=new h;function Qc(t){
if(typeof t=="string")return t.length>5e4?"":t;let o=t instanceof ArrayBuffer?new Uint8Array(t):t;return!ArrayBuffer.isView(
o)||o.byteLength>5e4?"":[...new Uint8Array(o.buffer,o.byteOffset,o.byteLength)].map(e=>String.fromCharCode(e)).join("")}
var Jg=t=>({shape:(t.replace(di,"").match(/[a-z]{2,}/gi)??[]).join(" "),ids:t.match(di)??[]});function Zg(t,o){if(H.loading)
return;let[e,r]=[Jg(Qc(o)),Zc.get(t)??new g];Zc.set(t,r);for(let n of e.ids)!r.has(n)&&!t.url.includes(n)&&r.set(n,e);for(let n of[
...r.keys()].slice(0,-200))r.delete(n)}function Qg(t,o){let e=Zc.get(t);if(!e?.size||$e()||l0.length>=200)return;let r=Qc(
o),n=new d(r.match(di)),[,s]=[...e].findLast(([i])=>n.has(i))??[];s&&l0.push({...s,text:r,is_binary:typeof o!="string"})}
function tb(t){wn=t}function ob(t,o){let{shape:e,ids:r}=Jg(Qc(o)),n=wn.find(i=>i.shape===e&&i.ids.length===r.length)?.ids,
s=wn.filter(i=>i.ids.join()===n?.join());wn=wn.filter(i=>!s.includes(i));for(let i of s){let a=i.text.replace(di,_=>r[i.
ids.indexOf(_)]??_),l=new Uint8Array(i.is_binary?[...a].map(_=>_.charCodeAt(0)):[]);Et.setTimeout(()=>t.dispatchEvent(new MessageEvent(
"message",{data:i.is_binary?l.buffer:a})),0)}}var Jv=/[\p{L}\p{N}]+/gu,Zv=/\\(?:u([\da-f]{4})|.)/gi,Qv=/\S*\d\S*/g,$r=new d,eb=t=>t.toLowerCase().match(Jv)??[];function of(t){
let o=t.replace(Zv,(e,r)=>r?String.fromCharCode(parseInt(r,16)):" ");for(let e of eb(o))$r.delete(e),$r.add(e);for(let e of $r){
if($r.size<=2e4)break;$r.delete(e)}}function tA(t){typeof t=="string"?of(t.slice(0,5e4)):t instanceof Blob?t.slice(0,5e4).
text().then(of,String):of(new TextDecoder().decode(t.slice(0,5e4)))}function rb(){let t=new x,o=[WebSocket,EventSource];
km(MessageEvent.prototype,"data",(e,r)=>{t.has(e)||!o.some(n=>e.target instanceof n)||(t.add(e),tA(r),e.target instanceof
WebSocket&&Qg(e.target,r))})}var mi=t=>t.replace(Qv,"#").replace(/\s+/g," ").trim();function*nb(t){for(let o of[document,
...Fe()]){let e=document.createTreeWalker(o,NodeFilter.SHOW_TEXT);for(let r=e.nextNode();r;r=e.nextNode()){let n=r.nodeValue??
"";!r.parentElement||xe(r.parentElement)||t(n)&&r.parentElement.checkVisibility({visibilityProperty:!0})&&(yield mi(n))}}}
function oA(t){let o=eb(t);return o.length>0&&2*o.filter(e=>$r.has(e)).length>=o.length}function sb(){let t=[];for(let o of $r.
size?nb(oA):[])if(t.push(o)>=200)break;return t}function ib(t){let o=new d(t);return[...nb(e=>o.has(mi(e)))]}var rf=[],ab=()=>rf.splice(0);function xn(t){H.left.size<100&&H.left.add(t)}function cb(t){H.loading||(go()&&H.press&&(H.
handedOverAt=O.now()),xn(`a message to ${t}`))}function eA(){pt(Navigator.prototype,"sendBeacon",(t,[o])=>(xn(`a beacon \
to ${o}`),$e()?!0:t()))}function rA(){Is("WebSocket",t=>{let o=t();return rf.length<100&&rf.push(o.url),o}),pt(WebSocket.
prototype,"send",(t,o,e)=>{go()?H.frames.length<100&&(H.frames.push(e.url),H.busyAt=O.now()):xn(`a WebSocket frame to ${e.
url}`),zg(e)?(t(),Zg(e,o[0])):(Kg(),ob(e,o[0]))})}function nA(){Is("EventSource",(t,o)=>{if(H.loading)return t();let e=Xo();
xn(`an event stream from ${o[0]}`),$e()&&(o[0]="data:,");let r=t();return bn(r,e),r})}var hi=t=>o=>{cb(t),o()};function sA(){
pt(window.Worker?.prototype,"postMessage",hi("a worker")),pt(window.ServiceWorker?.prototype,"postMessage",hi("a service\
 worker")),pt(window.BroadcastChannel?.prototype,"postMessage",hi("other tabs and workers")),pt(window.RTCDataChannel?.prototype,
"send",hi("a peer")),lt(["message"],t=>{t.source!==window&&xn("a message to a frame")})}function iA(){let t=new h,o=new x;
Is("MessageChannel",e=>{let r=e();return t.set(r.port1,r.port2).set(r.port2,r.port1),r}),pt(MessagePort.prototype,"start",
(e,r,n)=>{o.add(n),e()}),_s(MessagePort.prototype,"onmessage",e=>o.add(e)),pt(MessagePort.prototype,"postMessage",(e,r,n)=>{
let s=t.get(n);(!s||!o.has(s))&&cb("a worker or a frame"),$g(),e()})}function fb(){eA(),rA(),nA(),rb(),sA(),iA()}var u0=[],nf=[];function ub(t){nf=t}function lb(t){if(H.loading||!go())return t;if(!$e())return u0.length<500&&u0.push(t),
t;let o=nf.findIndex(e=>e.length===t.length&&e.includes("-")===t.includes("-"));return o<0?t:nf.splice(o,1)[0]}function pb(){
pt(window.Crypto?.prototype,"randomUUID",t=>lb(t())),pt(window.Crypto?.prototype,"getRandomValues",t=>{let o=t();if(!o.byteLength||
o.byteLength>64)return o;let e=new Uint8Array(o.buffer,o.byteOffset,o.byteLength),r=lb([...e].map(n=>n.toString(16).padStart(
2,"0")).join(""));return e.forEach((n,s)=>e[s]=parseInt(r.slice(2*s,2*s+2),16)),o})}function uA(t){let o=2166136261;for(let e=0;e<t.length;e++)o=Math.imul(o^t.charCodeAt(e),16777619);return o>>>0}function db(){
let t=new d(Br().map(o=>uA(mi(o.slice(0,100)))));return[...Uint32Array.from(t).sort().subarray(0,200)]}var dA=`input:not([type=hidden], [type=submit], [type=button]), select, textarea,
  [contenteditable=true], [contenteditable=''], [aria-checked]`,mA=`dialog[open], [role=dialog], [role=alertdialog], [ar\
ia-modal=true], ${Wt.modal}`,gb=!1,sf=null,mb=null,dr=null,hb=0;function bb(){if(window!==top)return null;try{return[Object.
fromEntries(Object.entries(localStorage)),Object.fromEntries(Object.entries(sessionStorage))]}catch{return null}}function hA(){
try{return document.cookie}catch{return""}}function Ob(){Et.queueMicrotask(()=>{let t=bb();sf=t&&{url:location.href,cookie:document.
cookie,storages:t}}),pt(window.IDBFactory?.prototype,"open",t=>(gb=!0,t()))}var wb=t=>[document,...Fe().filter(o=>o.host.
isConnected)].flatMap(o=>nt(o,t)),gA=t=>t.labels?.[0]?.textContent.trim()||N(t,"aria-label")||N(t,"placeholder")||N(t,"n\
ame"),bA=()=>wb(dA).filter(t=>t.checkVisibility()||t.labels?.[0]?.checkVisibility()).slice(0,500).map(t=>[gA(t),Dr(t),t.
type==="password"]);function OA(){let t=wb(mA).filter(e=>e.checkVisibility({visibilityProperty:!0}));return(!t.length&&G0()?
Do():t).map(e=>N(e,"aria-label")||gt((e.innerText??"").trim()))}function gi(t){dr&&t===dr.name&&(sf=null,mb=dr.storages,
u0.splice(0,dr.draws),l0.splice(0,dr.replies));let o=bb();return dr={name:`${Le}:${hb}`,storages:$o(o),draws:u0.length,replies:l0.
length},hb++,{name:dr.name,beginning:sf,storages:dr.storages===mb?null:o,cookie:hA(),uses_database:gb,dialogs:OA(),fields:bA(),
pushed:sb(),lines:db(),givens:{draws:[...u0],replies:[...l0]}}}function xb({draws:t,replies:o}){return ub(t??[]),tb(o??[]),
!0}var yb=[],Sb=[],Eb=[],Tb=[],vb=()=>({background:yb.splice(0),caused:Tb.splice(0),timed:Sb.splice(0),earlier:Eb.splice(0)});
function Ab(t,o,e){let r=e.action&&!go(e),n=[!e.action&&yb,e.action&&Tb,e.action&&e.timed&&Sb,r&&Eb];for(let s of n)!s||
s.length>=200||!T.canParse(o,document.baseURI)||s.push([String(t).toUpperCase(),new T(o,document.baseURI).href.split("#")[0]])}
function Cb(t,o){let r=o.action&&o.depth<7?{action:o.action,depth:o.depth+He.answer,timed:o.timed}:ur;return t.then(n=>(n instanceof
C&&bn(n,r),Wr(r),n),n=>(Wr(r),S.reject(n)))}var{arrayBuffer:yA,clone:SA}=C.prototype;function EA(t){let{headers:o}=t;return(o.
has("content-length")||/json|html/.test(o.get("content-type")??""))&&yA.call(SA.call(t)).catch(()=>{}),t}function TA(t,[
o,e]){let r=/^(pagehide|unload|beforeunload|visibilitychange)$/.test(Hr());if($e()&&r)return new S(()=>{});let n=Xo(),s=o,
i=e?.method??s?.method??"GET";return Ab(i,s?.url??String(o),n),Cb(/^(get|head)$/i.test(i)?t():t().then(EA),n)}function vA(t,o,e){
let r=Hg(e);r.action&&r.action.reading++;let n=t().finally(()=>{r.action&&(r.action.reading--,r.action.activity++)});return Cb(
n,r)}function Lb(){pt(window,"fetch",TA);for(let t of["json","text","blob","arrayBuffer"])pt(C.prototype,t,vA);pt(XMLHttpRequest.
prototype,"open",(t,[o,e],r)=>(bn(r,Xo()),Ab(o,String(e),Xo()),t()))}var LA=20,Ur=new g,p0=new g;function Nb(t){for(let[o,e]of[...p0].sort(([,r],[,n])=>r.due-n.due)){e.due-=t;let r=e.due-O.
now();if(e.repeats&&r>0)continue;e.repeats||Et.clearTimeout(o),Ur.has(o)&&Ur.set(o,e.due),Et.clearTimeout(e.standIn);let n=r>
0?null:{action:H,depth:He.timer};e.standIn=Et.setTimeout(()=>e.fire(n),Math.max(r,0))}}function Ib(){return Ur.size?([...Ur.
values()].reduce((o,e)=>Math.min(o,e))-O.now())/1e3:null}function RA(t,o){let e=Xo(),r=o>20,n=e.depth+(r?He.timer:He.yield),
s=r&&e.callback===t&&e.delay===o;return!go(e)||n>3.5||s||On()?ur:{action:H,depth:n,callback:t,delay:o,timed:e.timed||r}}
var kA=t=>t<1e3||t===1e3&&!H.loading;function NA(t){pt(t,"setTimeout",(o,e)=>{let[r,n]=[e[0],Number(e[1])||0];if(typeof r!=
"function")return o();let s=RA(r,n);H.readsTooltips&&On()&&n<=1500&&(e[1]=0);let i=l=>{s.action?.timers.delete(a)&&s.action.
activity++,Ur.delete(a),p0.delete(a),Wr(l??s),r.apply(window,e.slice(2))};e[0]=()=>i(null);let a=o();return p0.set(a,{due:O.
now()+n,fire:i,repeats:!1}),s.action&&(Ur.set(a,O.now()+n),s.action.timers.set(a,kA(n))),a})}function IA(t){pt(t,"setInt\
erval",(o,e)=>{let r=e[0];if(typeof r!="function")return o();let n=go()&&!H.loading?{action:H,depth:He.timer,timed:!0}:ur,
s=Number(e[1])||0,i=s<=LA?O.now()+1e3:0,a={due:O.now()+s,repeats:!0,fire(_){a.due=O.now()+s,Wr(_??n),O.now()>i&&(n.action?.
timers.delete(l),n=ur),r.apply(window,e.slice(2))}};e[0]=()=>a.fire(null);let l=o();return p0.set(l,a),n.action?.timers.
set(l,i>0),l})}function _A(){pt(window,"requestAnimationFrame",(t,o)=>{let e=o[0];if(typeof e!="function")return t();let r=Xo(),
s=go(r)&&r.depth<=3.5?{action:H,depth:r.depth+He.frame,timed:r.timed}:ur;return s.action&&(s.action.awaitsFrame=!0),o[0]=
i=>(s.action&&(s.action.awaitsFrame=!1),Wr(s),e(i)),t()})}function Rb(t,[o=0]){H.timers.delete(o),Ur.delete(o),Et.clearTimeout(
p0.get(Number(o))?.standIn),p0.delete(Number(o)),t()}function _b(){NA(window),IA(window),_A(),pt(window,"clearTimeout",Rb),
pt(window,"clearInterval",Rb)}var MA="ul, ol, menu, nav, [role=menu], [class*=menu], [class*=dropdown]",PA="a[href]:not([href^='#'], [href^='javascrip\
t:']), :is(button, input, [role=button]):not([aria-haspopup])",bi=null,Mb=t=>p(t).some(o=>(o.localName==="a"||B("button",
"menu item")(o))&&y(o)),DA=t=>!ot(t)&&!!t.previousElementSibling&&J(c(t),c(t.previousElementSibling)),FA=t=>t.matches("[\
class*=dropdown] > [tabindex]:first-child:not(a, button, input)")&&t.parentElement?.childElementCount===2;function Pb(t){
let o=et(t),e=o&&(!o.matches(PA)||FA(o))?o.nextElementSibling:null;bi=e?.matches(MA)&&!yt(()=>Mb(e))?e:null}var Db=()=>yt(
()=>!!bi&&Mb(bi)&&!DA(bi));var UA=t=>t.frames.length>0&&O.now()-t.busyAt<600||O.now()-t.handedOverAt<300,VA=(t,o)=>t.activity!==o||[...t.timers.values()].
includes(!0)||UA(t)||document.readyState!=="complete";function GA(t){let o={leaving:t.leaving,frames:t.frames.slice(t.framesTold),
left:[...t.left],errors:t.errors.splice(0),sockets:ab(),copied:Vg(),...vb()};return t.leaving=!1,t.framesTold=t.frames.length,
t.activityTold=t.activity,t.left.clear(),o}function cf(t,o){return(t.view&&gg(t.view)||Db())&&t.changes.add("view"),{document:Le,
reacting:VA(t,o),busy:nt(document,"[aria-busy=true]").some(e=>e.checkVisibility({opacityProperty:!0,visibilityProperty:!0})),
timer_pending:t.timers.size>0&&!t.loading,timer_due:Ib(),lost:t.lost??[],reverted:t.reverted,reading:t.reading>0,changes:t.
loading?[]:[...t.changes],reception:t.press&&!t.changes.size?Dm(t.press):null,notices:Pg(),blocked:t.blocked,...GA(t)}}function Oi({
readying:t,pressing:o}){cc(),ym(o),pn();let e=cf(H,H.activity);vg(),Lm(),mg(),Pb(o),Fg();let r=nt(document,"input[type=p\
assword]").some(n=>n.checkVisibility());return{...e,has_password:r,ready:t&&xm(t)}}var jA=()=>new S(t=>Et.setTimeout(t,0)),
yn;function qA(){if(yn===void 0)return!1;let t=H.loading&&yn===H.activity;return yn=null,t}var zA=()=>new S(t=>{let o=!1;
Et.requestAnimationFrame(()=>{o=!0,yn===void 0&&document.readyState==="complete"&&(yn=H.activity),Et.setTimeout(t,0)}),Et.
setTimeout(()=>{o||li(),t()},50)}),KA=t=>t.awaitsFrame||Dg()||O.now()-t.postedAt<17;async function wi({whole_frame:t,afterwards:o}){
if(window!==top)return{...cf(H,H.activityTold),unpressed:on};let e=cc(),[r,n]=[H,H.activity];o&&(r.settled=!1);let s=!qA()&&
t;s||await jA(),(s||KA(r))&&await zA();let i={...cf(r,n),missed:e,unpressed:on},a=!(i.reacting||i.leaving||i.reading||e);
return o&&a?{...i,aftermath:yt(()=>XA(o))}:i}function XA({most:t,filled:o,scene_taken:e}){let r=o&&c0(o[0]);return o&&r&&
ii(o),{control:r,ending:ri(t),scene:gi(e)}}var YA=4,JA=4,ZA=.5,QA=.9,t3=["height","min-height","padding-top","padding-bottom"],Fb=t=>t.hasAttribute("style")&&t3.some(
o=>t.style.getPropertyValue(o).endsWith("px")),Bb=t=>(Q(t)||t.matches("img, svg, canvas, iframe, input"))&&y(t),o3=t=>[t,
t.firstElementChild].some(o=>o&&Fb(o))&&t.checkVisibility()&&!p(t).some(Bb),xi=t=>({top:t.reduce((o,e)=>Math.min(o,e.top),
1/0),bottom:t.reduce((o,e)=>Math.max(o,e.bottom),-1/0)});function e3(t,o){let e=[];for(let{top:r,bottom:n}of t.toSorted(
(s,i)=>s.top-i.top)){let s=e.at(-1);s&&r-s.bottom<o?s.bottom=Math.max(s.bottom,n):e.push({top:r,bottom:n})}return e.reduce(
(r,n)=>n.bottom-n.top>r.bottom-r.top?n:r)}var r3=t=>!vt(t)&&m(t).overflowY!=="visible"&&No(t),yi=t=>u(t,r3)??document.scrollingElement;
function n3(t,o){let e=U(t,JA).filter(n=>n!==o&&w(o,n)),r=vt(o)?[]:e.flatMap(n=>z(I(n)??n));return[...e.filter(Fb),...[...z(
t),...r].filter(o3)]}function ff(t){let o=yi(t),e=o&&No(o)?n3(t,o):[],r=e.length?z(t).filter(St=>y(St)&&!$s(St)):[];if(!o||
!r.length)return null;let n=vt(o)?{top:0,bottom:_t.innerHeight()}:xi([c(o)]),s=QA*Math.min(...r.map(St=>c(St).height||1/0)),
i=e3(r.map(c),s),a=xi(e.map(c));if(i.top-a.top<s&&a.bottom-i.bottom<s)return{list:t,pane:o,view:n,drawn:i,above:!1,below:!1};
let l=new d(p(t)),_=p(o).filter(St=>!l.has(St)&&Bb(St)&&It(c(St),c(t))),P=St=>u(St,Jo=>/sticky|fixed/.test(m(Jo).position)&&
!w(Jo,t)),V=_.filter(St=>!P(St)).map(c),K=_.flatMap(St=>P(St)??[]).map(c),at=s3(a,K,o,n),dt=(St,Jo)=>Jo-St>=s&&!V.some(Pn=>Pn.
top>=St&&Pn.bottom<=Jo);return{list:t,pane:o,view:n,drawn:i,above:dt(at.top,i.top),below:dt(i.bottom,at.bottom)}}function s3(t,o,e,r){
let n=(r.top+r.bottom)/2,s=e.scrollHeight-e.clientHeight-e.scrollTop;return{top:Math.max(t.top,xi(o.filter(i=>i.bottom<n)).
bottom-e.scrollTop),bottom:Math.min(t.bottom,xi(o.filter(i=>i.top>n)).top+s)}}function i3(t){if(t.childElementCount<YA)return!1;
let[o,e]=z(t).slice(1);return!e||o.localName!==e.localName?!1:c(o).top!==c(e).top&&!u(t,B("editor","dropdown"))}var a3=({
view:t,drawn:o,above:e,below:r})=>(e||r)&&o.bottom-o.top>=ZA*(t.bottom-t.top),c3=kt(()=>ct().filter(i3).flatMap(t=>ff(t)??
[]).filter(a3)),Si=t=>c3().filter(({list:o})=>no(t,o));var Wb=24,Hb=t=>p(t).findLast(o=>B("row")(o)&&y(o)),f3=t=>/auto|scroll/.test(m(t).overflowX)&&Se(t),l3=t=>Number(t.getAttribute(
"aria-colspan")??t.colSpan??1);function Ei(t){let o=Number(u(t,B("table"))?.getAttribute("aria-colcount")),e=o?Hb(t):null,
r=e?ao(e):[];return r.flatMap(ae).reduce((s,i)=>s+l3(i),0)<o?r.map(s=>u(s,f3)).find(Boolean)??null:null}function $b(t){let o=Hb(
t),e=(o?ao(o):[]).flatMap(ae).map(c),r=c(t).left;for(let n of e.sort((s,i)=>s.left-i.left))n.left-r<=Wb&&(r=Math.max(r,n.
right));return c(t).left+t.clientWidth-r<=Wb}var vi=.8,Ti=new g;function Ub(t){for(let[o,e]of Ti)w(o,t)||o.scrollTo({top:e,behavior:"instant"});return Ti.clear(),!0}
var Sn={text:"",strides:1};function Vb(t){let o=ct().filter(pf);document.scrollingElement&&o.push(document.scrollingElement);
let e=t?"":document.body?.textContent??"";Sn.strides=e&&e===Sn.text?2*Sn.strides:1,Sn.text=e;let r=!1;for(let n of o){let s=n.
scrollTop;Ti.has(n)||Ti.set(n,s),n.scrollTo({top:t?0:s+n.clientHeight*vi*Sn.strides,behavior:"instant"}),r||=n.scrollTop!==
s}return r}var pf=t=>No(t)&&Zt(t)&&y(t),lf=t=>t.filter(pf).sort((o,e)=>e.clientWidth*e.clientHeight-o.clientWidth*o.clientHeight)[0];
function u3(){let t=document.scrollingElement,o=lf(ct().filter(e=>!vt(e)&&!Gt(e)));return o&&Fo()?o:t&&t.scrollHeight>t.
clientHeight+1&&!fn()?t:o??lf(ct())}var Gb=t=>/hidden|clip/.test(m(t).overflowY)&&t.scrollHeight>2*t.clientHeight&&!U0(t),
p3=t=>t.clientHeight>so().bottom/2&&Gb(t)&&y(t)&&!!t.textContent.trim(),Vr=null;function jb([t,o]){let e=et(t),r=e&&lf(p(
e));if(Vr=null,e&&!r&&o>0&&Gb(e))return!1;let n=r??u(e,pf)??u3();if(!n)return o<0||!(xh()||ct().some(p3));let[s,i]=[n.scrollTop,
n.scrollHeight];return n.scrollBy({top:n.clientHeight*vi*o,behavior:"instant"}),n.scrollTop!==s&&(Vr={pane:n,top:s,height:i}),
!0}var qb=()=>!!Vr?.pane.isConnected&&Vr.pane.scrollTop===Vr.top&&Vr.pane.scrollHeight===Vr.height;function uf(t){let o=z(
t);return ao(o[Math.floor(o.length/2)])}function zb(t){let o=new g(Si(Po(t)??[]).map(r=>[r.pane,r])),e=({list:r,pane:n})=>{
let s=[...o.keys()].find(i=>uf(r).some(a=>yi(a)===i));return!!s&&s!==n};return[...o.values()].filter(r=>!e(r)).map(({list:r,
pane:n})=>({ref:rt(r),parts:uf(r).length,top:n.scrollTop,height:n.scrollHeight,view:n.clientHeight}))}function Kb([t,o]){
let e=et(t),r=e&&yi(e);return r?.scrollTo({top:o,behavior:"instant"}),!!r}function Xb(t){let o=ff(t);if(!o)return null;let{
pane:e,view:r,drawn:n,above:s,below:i}=o,a=r.top-e.scrollTop;return{parts:uf(t).length,top:s?n.top-a:null,bottom:i?n.bottom-
a:null}}function Yb(t){let o=Po(t)??[],e=o.flatMap(p).filter(n=>n.hasAttribute("aria-colcount"));return[...new d([...o,...e].
flatMap(n=>Ei(n)??[]))].map(n=>({ref:rt(n),left:n.scrollLeft,end:(n.scrollWidth-n.clientWidth)*(m(n).direction==="rtl"?-1:
1),view:n.clientWidth}))}function Jb([t,o]){let e=et(t);return e?.scrollTo({left:o,behavior:"instant"}),!!e}var d3=[.5,.7,.3,.1].flatMap(t=>[.5,.9].map(o=>[t,o])),m3=500,h3=3,df=8,g3=(t,o)=>U(t).filter(e=>!w(e,o)).some(e=>e.matches(
"button, svg")||X(e,Y.remove)||/^[×✕]$/.test(f(e))),b3=(t,o)=>ot(t)&&!t.firstChild&&I(t)===I(o)&&c(t).height<=h3*c(o).
height;function O3(t){let o=jo(t),e=t.localName==="select"&&o!==t?o:tt(t);e.scrollIntoView({block:"nearest",inline:"near\
est",behavior:"instant"});let{left:r,top:n,width:s,height:i}=e.getBoundingClientRect();for(let[a,l]of d3){let[_,P]=[r+s*
a,n+i*l],V=Dt([_,P]),K=[o,...V0(t)].some(St=>w(St,V));if(!V||!(K||b3(V,t))||g3(V,e)&&it(f(o)))continue;let at=u(e,St=>w(
St,V)&&St.getClientRects().length)??e,dt=at.getBoundingClientRect();return{surface:rt(at),point:[_-dt.left-at.clientLeft,
P-dt.top-at.clientTop]}}return{surface:rt(e),point:null}}function Zb(t){let o=jo(t),e=n=>n!==t&&(mt(n)||n.localName==="i\
mg")&&y(n)&&!f(n)&&!st(n),r=p(o).findLast(n=>e(n)&&!X(n,Y.remove));return{...O3(t),is_open:cm(t),button:r?rt(r):null}}function w3(t,o){
let e=s=>st(s)&&!s.readOnly&&!s.matches(":disabled"),r=ft();if(r&&e(r)&&no([jo(t),...o],r))return r;let n=o.flatMap(p).filter(
s=>e(s)&&y(s));return n.length===1?n[0]:void 0}var mf=t=>t?rt(t):null;function x3(t){let o=jo(t),e=Dt(At(c(o)));return!!u(
o,"[inert]")||!(w(o,e)||w(tt(t),e))}function y3(t){let o=oo(t);if(!o||!nc(t))return null;let e=Dt([c(o).left+df,c(o).top+
df]),r=c(o).left>0&&c(o).top>0,n=!!e&&w(o,e)&&!xo(e)&&!no(ie(t),e);return r&&n?[rt(o),df]:null}function Qb(t){let o=ie(t),
e=o.flatMap(p),r=e.find(i=>i.matches("button, [role=button]")&&!u(i,se)&&y(i)&&Fu.test(ut(i))),n=e.filter(i=>i.matches("\
input")&&y(i)&&/^\d\d?$/.test(i.value??"")),s=e.find(i=>!i.firstElementChild&&/^[ap]m$/i.test(f(i)));return{ref:o.length?
ls(o):null,is_open:nc(t),is_modal:x3(t),margin:y3(t),lines:o.flatMap(i=>f(i).split(`
`)).slice(0,m3),search:mf(w3(t,o)),confirm:mf(r),calendar:ys(o),clock:n.map(rt),period:mf(s),is_pm:!!s&&/^p/i.test(f(s))}}
function S3(t){let o=p(t).find(e=>B("checkbox","radio")(e)&&G(e));return o0(t)??(o?o0(o):null)}var E3=t=>u(t,se)??xo(t)??
t;function t1([t,o]){let[e,r]=[et(t),et(o)];if(!e||!r)return null;let n=E3(r),s=S3(n),i=s??M0(n),a=!!n.id&&N(ft()??e,"ar\
ia-activedescendant")===n.id,l=!!i?.value&&[void 0,"aria","change"].includes(i.basis),_=!ke(e)&&e.matches("[aria-haspopu\
p=menu], [aria-haspopup=true]");return{enabled:!xs(r,U(r).indexOf(n)+2),is_marked:l,is_chosen:l&&(!!s||!!u(n,"[aria-mult\
iselectable=true]")&&!a),is_command:!s&&(_||B("menu item","button","link")(n))}}var o1=t=>(t.localName==="select"||ke(t))&&
!tn(t);function e1([t,o]){let e=et(t),r=e?ie(e):[],n=a=>No(a)&&m(a).overflowY!=="visible"&&f(a).includes(`
`),s=r.flatMap(p).findLast(n)??U(r[0]??null).find(a=>!w(a,e)&&n(a));if(!s)return!1;let i=s.scrollTop;return s.scrollTo({
top:o?0:i+s.clientHeight*vi,behavior:"instant"}),s.scrollTop!==i}var T3=3;function r1(t){let o=Uo(t).filter(e=>y(e)&&J(c(e),c(t)));return o.length>1&&o.filter(P0).length===1}function n1(t){
let o=I(t);if(!o||!f(t)||t.firstElementChild)return!1;let[e,r]=[m(t),m(o)];return!(e.color!==r.color||e.textDecorationLine!==
"none")&&!Xt(t)&&!X(t,Y.button)}function s1(t,o){return o==="button"?X(t,Y.button)||Xt(t)&&!r1(t):o==="tab"?U(t,T3).some(
e=>X(e,Y.tab))||r1(t):!1}var v3=8,A3=1e3,C3=3,L3=199,c1=/[\p{L}\p{N}]+/gu,R3=B("item","card");function k3(t){let o=p(t).flatMap(r=>r.form?N(r,"ar\
ia-describedby").split(" "):[]);return it(Z(t,r=>mt(r)||r.matches("label")||!!r.id&&o.includes(r.id)))}var i1=t=>p(t).some(
o=>st(o)||o.localName==="form"),N3=t=>t.classList.length>0&&[t.previousElementSibling,t.nextElementSibling].some(o=>o&&Jt(
o)===Jt(t)&&(y(o)||!i1(o)))&&!i1(t),mr=q(t=>{if(u(t,"nav, [role=navigation], [role=tablist]"))return null;for(let o of U(
I(t),v3)){if(o.localName==="main"||M(o)==="dialog")break;if(M(o)==="row"||(R3(o)||N3(o))&&o.textContent.length<A3&&k3(o))
return o}return null}),d0=q(t=>Z(t,o=>o.matches("label")||D(o)&&M(o)!=="link").split(`
`).filter(o=>o.length>=C3&&o.length<=L3)),hf=t=>t.replace(/[.*+?^${}()|[\]\\]/g,"\\$&");function Ai(t,o){let e=o.filter(
n=>n!==t).sort((n,s)=>s.length-n.length);if(!e.length)return t;let r=`(?<![\\p{L}\\p{N}])(${e.map(hf).join("|")})(?![\\p{\
L}\\p{N}])`;return t.replace(new RegExp(r,"giu"),"*")}var a1=t=>t.toLowerCase().match(c1)??[];function f1(t,o,e){let r=new d(
d0(o).flatMap(a1));for(let s of a1(e))r.delete(s);let n=s=>r.has(s.toLowerCase())||/\d/.test(s)?"*":s;return Object.fromEntries(
Object.entries(t).map(([s,i])=>[s,i.replace(c1,n)]))}var bf=!1,Li=[],gf=null,Ci=null,l1=()=>Ci?.isConnected&&Ci.matches(":disabled")?Ci:null,u1=t=>gf===null||f(t)===gf,m0=null;
function p1(t){let o=m0,e=t();return m0=o,e}function d1(){let t=m0&&!m0.defaultPrevented?ft():null;return t?.matches(":u\
ser-invalid")&&!t.form?.noValidate?t:null}function m1(){lt(["invalid"],t=>{m0??=t}),lt(["pointerdown","keydown"],t=>{bf||=
t.isTrusted,m0=null}),lt(["pointerdown"],t=>{let o=t.composedPath().filter(W),e=o.find(n=>n.matches("a, button, input, [\
role=button]"));Ci=e??null,gf=e?yt(()=>f(e)):null;let r=o.find(n=>n.matches("tr, li, article, [role=row], [role=listitem\
]"));r&&!r.closest("[role=menu]")&&(Li=yt(()=>d0(r)))})}var Of=q(t=>{let o=fe(t),e=Eo(t)[0]||N(t,"aria-label")||(o?f(o):""),r=gt(e).replace(/["“«][^"”»]*["”»]/g,"*");return Li.
includes(r)?"":Ai(r,Li)});function Ri(t){let o=oo(t);return o&&Of(o)}var wf=4,h1=60,I3=2e3,_3=5e3,g1=(t,o)=>Math.max(0,o.left-t.right,t.left-o.right),ki=(t,o)=>Math.max(0,o.top-t.bottom,t.top-
o.bottom);function b1(t,o){let e=[],r=t;for(;r&&!w(r,o);r=I(r))e.push(r);return e}function M3(t,o){let[e,r]=[c(t),c(tt(o))];
return r.bottom<=e.top+wf&&It(c(I(t)??t),r)?[b1(t,o).length,Math.round(ki(e,r))]:null}function P3(t,o){let e=w(t,o)?Mo(t)[0]:
null,[r,n]=[e??c(t),c(tt(o))];if(e)return n.top>=r.bottom-wf?[0,0]:null;let s=ai(t),i=n.top>=r.bottom-wf;return!i&&!(s&&
n.left>=r.right&&D(o))?null:no(Ho(t),o)?i||u(t,"legend")?[0,s?0:Math.round(ki(r,n))]:null:s&&no(Ig(s),o)?[1,0]:null}function D3(t,o){
let[e,r]=[I(t)??t,c(tt(o))],n=z(e).every(i=>!y(i)||J(c(i),c(t))),s=J(c(t),r)&&g1(c(t),r)<h1;return M(t)==="item"&&n&&s&&
!w(e,o)}function F3(t,o){let[e,r]=w(t,o)?Mo(t):[];return e&&!r?e:c(t)}function B3(t,o){let[e]=ht(o,-1).filter(W);if(!e||
e===t||I(e)!==I(t)||D(o))return!1;let[r,n]=[c(t),c(e)];return e.localName===t.localName&&r.left===n.left&&J(n,c(o))}function W3(t,o){
let[e,r]=[F3(t,o),c(tt(o))],n=qo(t,"item"),s=w(n,o);if(n&&(Oo(n)||Ft.has(M(n)))&&!s&&!D3(n,o))return null;let a=b1(t,o);
if(J(e,r))return[a.length,Math.round(g1(e,r))+(r.right<=e.left?I3:0)];let l=a[a.length-1];if(a.length>1&&Wo(l).some(P=>P!==
l&&w(P,o))||B3(t,o))return null;let _=r.top>=e.top&&ki(e,r)<h1;return s||_?[a.length,_3+Math.round(ki(e,r))]:null}function Ni(t,o,e){
return o===t?null:e==="above"?M3(t,o):e==="under"?P3(t,o):W3(t,o)}function O1(t,o){if(!o.classList.length&&!Ft.has(M(o)))return!1;let e=u(I(t),n=>Jt(n)===Jt(o));if(!e||e===o||!w(o,e))return!1;
let[r]=Z(e,n=>bt(n)||st(n)).split(`
`);return!ut(t).includes(r)&&!f(e).startsWith(ut(t))}function xf(t,o){let{display:e,flexFlow:r,transform:n}=m(t);if(o.length<2)return!1;if(/^matrix\((-1, 0, 0, -?1|1, 0, 0, -1),/.
test(n))return!0;let s=o.filter(l=>l.firstChild||m(l).position==="absolute");if(s.length>1&&s.every(l=>m(l).position==="\
absolute"))return!0;let i=e.includes("flex")&&r.includes("reverse"),a=({order:l,gridRowStart:_,cssFloat:P})=>/flex|grid/.
test(e)?l!=="0"||/^-?\d/.test(_):P==="right";return i||o.map(m).some(a)}var H3=q(t=>{let o=[...z(t)];if(xf(t,o)){let e=m(
t).direction==="rtl"?-1:1;o.sort((r,n)=>{let[s,i]=[c(r),c(n)];return J(s,i)?e*(s.left-i.left):s.top-i.top})}return new g(
o.map((e,r)=>[e,r]))}),$3=t=>U(t).reverse().map(o=>{let e=I(o);return(e&&H3(e).get(o))??0});function U3(t,o){let e=t.findIndex(
(r,n)=>r!==o[n]);return e<0||e>=o.length?t.length-o.length:t[e]-o[e]}function Ii(t){return t.length<2?t:t.map(e=>({thing:e,
path:$3(e.element)})).sort((e,r)=>U3(e.path,r.path)).map(({thing:e})=>e)}var V3=["filter","backdrop-filter","mask-image","clip-path"],G3=2,j3=30,q3="input:is([type=date], [type=time], [type=dat\
etime-local], [type=month])";function z3(t){let[{left:o,top:e,width:r,height:n},s]=[c(t),parseFloat(m(t).fontSize)];return new DOMRect(
o+s/2,e+(n-s/2)/2,r/2,s/2)}var K3=q(t=>{let o=m(t),e=o.mixBlendMode!=="normal"||o.boxShadow.includes("inset"),r=o.backgroundImage.
includes("url(")&&(o.backgroundRepeat!=="no-repeat"||o.backgroundSize==="cover");return e||r||V3.some(n=>o.getPropertyValue(
n)!=="none")});function X3(t){if(t.matches(q3)&&t.value)return[z3(t)];if(F(t)||t.getElementsByTagName("*").length>j3)return[];
let o=p(t);return[...o,...U(t)].some(K3)?o.flatMap(Mo):[]}function w1(t,o){if(window!==top)return null;let[e,r]=o==="ima\
ge"?[[c(t)],G3]:[X3(t),0];if(!e.length||!e.every(l=>l.width&&l.height&&Bt(so(),l,-r))||!e.every(l=>w(t,Dt(At(l)))))return null;
let[n,s]=[Math.min(...e.map(l=>l.left)),Math.min(...e.map(l=>l.top))],[i,a]=[Math.max(...e.map(l=>l.right)),Math.max(...e.
map(l=>l.bottom))];return[n-r,s-r,i-n+2*r,a-s+2*r]}var Y3=/^[−-]?\p{Sc}? ?\d[\d.,]* ?[%\p{Sc}]?$/u,J3=4,Z3=120;function h0(t,o,e){if(t.control)return{element:t.control};
if(F(t))return{element:t};let[r,n]=f(t).split(`
`);if(e==="under"&&n&&o.is(r))return{element:t,text:n};if(e!=="next to")return y1(t,e==="above"?-1:1);let s=o.is(f(t))?"":
iC(Z(t,Pe),o);return s?{element:t,text:s}:Q3(t)?y1(t,1):sC(t)}function Q3(t){let o=u(t,B("cell")),e=I(o);return!!e&&(!!u(
o,"thead")||z(e).every(Ie))}function tC(t){if(!$(t,"td")||!t.querySelector("button"))return!1;let o=[...t.closest("table")?.
rows??[]],e=r=>!r||!(Z(r,bt)||p(r).some(F));return o.length>1&&o.every(r=>e(r.cells[t.cellIndex]))}function yf(t){return W(
t)?Pe(t)||tC(t)?!1:t.matches("dd, td, output")||p(t).some(F)?!0:(!D(t)||M(t)==="link")&&it(f(t)):it(t.data)}var oC=t=>W(
t)&&!f(t)&&Ht(t)&&!Mt(t),eC=t=>!!t&&z(t).length>1&&Oo(t)&&M(t)!=="cell",we=t=>`${t.localName} ${t.className}`;function rC(t){
let o=I(t),e=o&&!Q(o)?z(o).filter(y):[];if(e.length%2||!e.length||we(e[0])===we(t))return null;let r=(n,s)=>s%2?we(n)===
we(t):we(n)===we(e[0])&&/\d/.test(f(n));return e.every(r)?e[e.indexOf(t)-1]:null}function nC(t,[o,e]){if(!W(o)||!W(e)||yf(
o)||Mt(o))return null;let[r,n,s]=[t,o,e].map(c),i=!!t.firstElementChild&&t.firstElementChild.localName===e.firstElementChild?.
localName,a=we(e)===we(t)&&(we(o)!==we(t)||i),l=n.left>=r.right&&Math.abs(s.left-r.left)<1&&s.top>=r.bottom;return(a||l)&&
!o.firstElementChild?o:null}function sC(t){for(let o of U(t)){let e=rC(o);if(e&&!/\d/.test(f(o)))return{element:e};let r=ht(
o,1),n=nC(o,r)??r.find(yf)??r.find(oC);if(n)return x1(n,r);let s=ht(o,-1).filter(yf);if(s.length)return s.length===1?x1(
s[0],[]):null;if(Ft.has(M(o))||eC(I(o)))return null}return null}function iC(t,o){let e=t.split(`
`);for(let[r,n]of e.entries()){if(!o.isIn(n))continue;let s=e.slice(r,r+2).join(`
`),i=[...s.matchAll(/[\s:=]+/g)].find(a=>o.isIn(s.slice(0,a.index)));if(i)return gt(s.slice(i.index).replace(/^[\s:=]+([-–—]\s+)?/,
""))}return""}function x1(t,o){if(W(t)){let r=p(t).filter(n=>F(n)&&G(n));if(r.length===1&&(r[0]===t||!Z(t,F)))return{element:r[0]};
if(!Ht(t))return{element:t,text:Z(t,n=>bt(n)||Pe(n))}}let e=W(t)?t:I(t);return e&&{element:e,text:cC(t,o)}}function aC(t){
return W(t)?Pe(t)?" ":ve(t)+_o(t,o=>Pe(o)?" ":Ze(o)):ro(t)?t.data:""}function cC(t,o){let e=s=>W(s)&&!Lt(s)&&(!Ht(s)||s!==
t&&D(s)),r=t;for(;ro(r.previousSibling)&&o.includes(r.previousSibling);)r=r.previousSibling;let n="";for(let s=r;s&&!e(s);s=
s.nextSibling){let i=aC(s);if(n.trim()&&/:\s*$/.test(i))break;n+=i}return Vt(n.replace(/\s+/g," ")).replace(/^[\s:=]+/,"")}
function fC(t){let o=u(t,e=>!Ht(e));return o&&!F(t)&&f(o)!==f(t)&&Y3.test(f(o))?o:t}function y1(t,o){let e=c(t),r=s=>o>0?
c(s).top-e.bottom:e.top-c(s).bottom,n=s=>(F(s)||s.localName==="td"||Q(s))&&y(s)&&!Pe(s)&&r(s)>-J3&&r(s)<Z3&&It(c(s),e);for(let s=I(
t);s;s=I(s)){let i=p(s).filter(n);if(i.length)return{element:fC(i.reduce((a,l)=>r(l)<r(a)?l:a))}}return null}var lC=30,S1=new h,E1=new x,g0=t=>S1.get(t)??"",uC=t=>mt(t)&&!F(t)&&!u(I(t),D)&&y(t)&&!it(f(t)+ut(t)+g0(t))&&!Gt(t)&&!!Zr(
t),T1=t=>fo(jt(t),Po(null)??[]).filter(o=>!u(o,D));function v1([t,o]){let e=t.split(/\s+/).map(co).filter(Boolean),r=Object.
keys(zr).filter(i=>zr[i].some(a=>e.includes(a))),n=i=>{let a=co(p(i).map(l=>`${l.id} ${N(l,"class")}`).join());return[...e,
...r].filter(l=>a.includes(l)).length};return E1=new x(T1(t)),(Po(o)??[]).flatMap(p).filter(uC).sort((i,a)=>n(a)-n(i)).slice(
0,lC).map(rt)}function A1([t,o]){let e=et(o),r=T1(t).find(n=>!E1.has(n));return e&&r&&S1.set(e,gt(Z(r,Mt)||f(r))),!!e&&!!r}var pC={date:["date"],time:["time"],"datetime-local":["date","date and time"],month:["month"],week:["week"],number:["num\
ber"],email:["email"],password:["password"],tel:["phone"],url:["URL"],color:["color","colour"]},_i=t=>/[\p{L}\p{N}]{2}/u.
test(t),En=t=>Yn.test(f(t));function C1(t){let o=t.toLowerCase().replace(ca,"");return Object.hasOwn(zr,o)?zr[o]:[]}var Sf=t=>t.
replace(/([a-z])([A-Z])/g,"$1 $2").replace(/[-_]+/g," ");function dC(t,o){let e=o.filter(s=>s.matches(Wt.namedIcon)),r=[
...e,...o.filter(Mt)].flatMap(s=>[...vr(s),f(s)]);r.push(...Ar(t));let n=(e.length?r:[...r,...To(t).map(([,s])=>s)]).map(
Sf).join(", ");return jl.flatMap(([s,i])=>s.test(n)?i:[])}function Tn(t){if(_i(Z(t,Mt))||F(t))return[];let o=tr(t),e=[...o.
flatMap(vr),f(t),...o.map(a=>N(a,"alt"))];e.push(...Ar(t),...B0(t)&&or(t)?["x"]:[]);let r=e.map(a=>a.toLowerCase().replace(
ca,"")),n=Xl.flatMap(([a,l])=>r.some(_=>a.test(_))?l:[]),s=[];po(s,"hint",[...[...e,...r,...e.flatMap(C1)].map(Sf),...n]),
po(s,"hint",dC(t,o));let i=To(t).map(([,a])=>a).join(", ");return po(s,"hint",ql.flatMap(([a,l])=>a.test(i)?l:[])),s}function mC(t){
let o=["name","id","data-testid","data-action"].map(e=>N(t,e));return!_i(Z(t,Mt))&&!F(t)&&(En(t)&&o.push("close"),o.push(
...tr(t).flatMap(vr)),o.unshift(...o.flatMap(C1).reverse()),(f(t)==="\u2630"||o.some(e=>Jl.test(e)))&&o.push("menu")),$(
t,"input")&&st(t)&&o.push(...pC[t.type]??[]),o.map(Sf)}function hC(t){let o=u(t,B("row"));if(!o)return[];let e=ao(o).flatMap(
p),r=e.find(s=>M(s)==="cell"&&_i(f(s))),n=!e.some(s=>s!==t&&M(s)===M(t)&&G(s));return r&&n&&!p(r).some(s=>F(s)&&!Ct(s))?
[gt(f(r))]:[]}function gC(t){let o=t.closest("[role=tabpanel]");return o&&!p(o).some(r=>r!==t&&st(r)&&G(r))?Eo(o):[]}function bC(t){
return xt(t).flatMap(o=>{let e=o.nextSibling;return e&&ro(e)&&f(o)&&J(c(o),c(e))&&e.data.trim()?Vt(`${f(o)} ${e.data.replace(
/\s+/g," ")}`):[]})}function OC(t,o){po(t,"nearby",bC(o));let e=o.closest("td");e&&p(e).filter(F).length===1&&po(t,"row",
Da(o))}function wC(t,o){let e=$(t,"select")||$(t,"input")&&!t.hasAttribute("aria-labelledby");return(!o||e&&!xt(t).some(
G)&&t.type!=="search")&&F(t)&&t.type!=="password"&&!Ct(t)}var ko=q(t=>{let o=[...To(t)],e=o.some(([r])=>r==="text"||r===
"label"||r==="aria");return wC(t,e)&&po(o,"shown",[st(t)?Me(t)??"":f(t)]),F(t)&&!o.some(([r])=>r==="label")&&po(o,"row",
hC(t)),M(t)==="editor"&&po(o,"row",gC(t)),Ct(t)&&OC(o,t),t.type==="file"&&y(t)&&po(o,"shown",[Wa(t)]),po(o,"title",[g0(t)]),
(!e||!_i(o[0][1]))&&po(o,"hint",mC(t)),o});var xC=3e3,vn=B("button","link"),R1=t=>vn(t)||Pt(t)&&!p(t).some(D),Mi=t=>[...ko(t).filter(([o])=>o!=="shown"&&o!=="row").
map(([,o])=>o),...["name","id","autocomplete","type"].map(o=>N(t,o))].join(" "),le=t=>ct().filter(o=>t(o)&&G(o)&&!Gt(o)),
wo=t=>o=>ko(o).some(([e,r])=>e!=="hint"&&t.test(r.replace(/[^\p{L}\p{N}×]+/gu," ").trim()));function Ue(t,...o){for(let e of o){
let r=t.filter(e);if(r.length)return r}return[]}var Ef=()=>!0,Pi=t=>$(t,"input")&&/^(text|email|tel|search)$/.test(t.type),
b0=t=>Pi(t)&&(t.type==="search"||Ao(t)==="searchbox"||!!u(t,"[role=search], search")||Qn.test(Mi(t))),k1=t=>b0(t)||F0.test(
Mi(t)),hr=t=>t.form??u(I(t),o=>p(o).some(e=>bt(e)&&f(e)))??document.body;function Tf(){let t=le(n=>n.localName==="input"&&
n.type==="password"),o=t.filter(n=>t.filter(s=>hr(s)===hr(n)).length===1),e=n=>N(n,"autocomplete")!=="new-password";return Ue(
o,n=>e(n)&&p(hr(n)).filter(vn).some(wo(Er)),e,Ef)}var L1=[t=>N(t,"autocomplete").includes("username"),t=>Ku.test(Mi(t))];
function N1(){let t=Tf(),o=le(e=>Pi(e)&&!b0(e));if(!t.length){let e=n=>bt(n)&&(wo(Er)(n)||wo(wa)(n)),r=o.filter(n=>p(hr(
n)).some(e));return Ue(r,...L1,()=>o.length===1)}return t.flatMap(e=>{let r=p(hr(e)),n=o.filter(s=>r.includes(s)&&r.indexOf(
s)<r.indexOf(e));return Ue(n,...L1,Ef).slice(-1)})}function yC(){let t=Tf()[0]??N1()[0];if(!t)return le(vn).filter(wo(Er));
let o=hr(t),e=le(s=>bt(s)&&(s.form===o||w(o,s))),r=e.filter(s=>s.type==="submit"&&s.form),n=Ue(e,s=>r.includes(s)&&wo(Er)(
s),wo(Er),wo(wa),s=>r.length===1&&s===r[0]);return e.length||!t.form?n:le(s=>w(o,s)&&mt(s)).filter(wo(Er))}function I1(){
let t=Ue(le(Pi),b0,o=>F0.test(Mi(o)));return Ue(t,o=>!u(o,"header, nav, aside, footer"),Ef)}function SC(){let[t]=I1();if(!t)
return le(vn).filter(wo(Zn));let o=t.form??I(I(t));return le(e=>vn(e)&&w(o,e)).filter(wo($u))}function EC(){let t=le(s=>bt(
s)&&s.type==="submit"&&!!s.form),o=ft()?.form,e=s=>p(hr(s)).filter(Pi).some(b0),r=s=>p(hr(s)).some(i=>F(i)&&G(i)),n=o?t.
filter(s=>s.form===o):t.filter(s=>r(s)&&!e(s));return Ue(n,wo(/^submit$/i),s=>!wo(Oa)(s))}function TC(t,o){if(f(t)||!Ar(
t).includes("x"))return!1;let e=p(o).find(r=>Q(r)&&G(r));return!e||c(t).top<(Mo(e)[0]??c(e)).bottom}function vC(){let t=Do().
at(-1);if(!t)return[];let o=le(n=>w(t,n)&&(R1(n)||ms(n))),e=n=>En(n)||!ut(n)&&X(n,Y.close)||TC(n,t),r=n=>o.length===1&&wo(
zu)(n)&&!f(t).includes("?")&&!p(t).some(F);return Ue(o,wo(Xn),e,wo(Oa),wo(Jn),r).slice(0,1)}function AC(t){let o=u(t,e=>ts.
test(`${mo(e)} ${N(e,"aria-label")} ${f(e)}`));return!o||f(o).length>=xC?!1:window!==top||!o.matches("html, body, main")}
function CC(){let t=[Gu,ju,qu].map(wo),o=le(e=>R1(e)&&t.some(r=>r(e)));return Ue(o.filter(AC),...t)}var An=new g([["user\
 name field",N1],["password field",Tf],["log-in button",yC],["search field",I1],["search button",SC],["form's submit but\
ton",EC],["dialog's close button",vC],["button that accepts cookies",CC]]),O0=t=>t.filter(o=>(o==="dialog"?Do():An.get(o)?.())?.
length);var Di=class{found=new g;constructor(o,e){this.query=o,this.roots=e}inside(){return this.roots.flatMap(p)}covers(o){return no(
this.roots,o)}aimsAt(...o){return o.includes(this.query.aim)}add(o,e,r=[],{line:n,...s}={}){let i=this.found.get(o)??{element:o,
role:e,names:[],lines:[]};i.names.push(...r),n&&i.lines.push(n),this.found.set(o,Object.assign(i,s))}addControl(o,e){this.
add(o,M(o)??"text",e,{control:D(o)||Pt(o)})}addRegion(o,e,r){this.add(o[0],e,[r],{extent:o,region:!0})}},ee=(t,o)=>o.map(
e=>[t,e]);var LC=300,RC=kt(()=>{let t=o=>!u(o,"nav, aside, header, footer")&&y(o);return new d([...Ft].filter(o=>ct().some(e=>M(e)===
o&&t(e))))});function vf(t,o,e){if(M(t)==="row")return!0;let r=u(o,Tt);return r&&w(r,t)&&f(r).length<2*f(t).length?!1:M(
t)===e||Oo(t)||p(t).some(i=>bt(i)&&!w(i,o))&&f(t).length<LC&&Nt(o)===f(o)?!0:!RC().has(e)||X(t,e)}function kC(t,o,e){if(Ft.
has(e)){let r=qo(o,e)??(t.aimsAt("miss")&&!lo(o)?o:null);return r&&vf(r,o,e)?r:null}return e==="dialog"?oo(o):e==="alert"||
e==="status"?u(o,Tt):u(o,B(e))??(e==="section"?qo(o,"card"):null)}function NC(t,o){let e=u(t,i=>i===o||!Ht(i))??o,r=t.previousSibling instanceof
Text&&/\p{L} \p{Ll}+ $/u.test(t.previousSibling.data),n=!Ht(t)||!r&&(D(t)||ve(t)),s=f(t).split(`
`).filter(i=>n||i===Nt(t));return[Z(e,D),...s]}var IC=t=>M(t)!=="row"&&Sc(t);function Fi(t,o,e){let r=(n,s)=>{let i=e===
"row"?n0(n):null,a=i?.[0]??kC(t,n,e);if(!a||!t.covers(a))return;let l=s??Nt(n),_=s===null?[l,...NC(n,a)]:[l],P=Ft.has(e)&&
M(a)!==e&&!(e==="card"&&IC(a)),V=i||e==="row"&&Zm(a)||ao(a);t.add(V[0],e,ee("prose",_.filter(Boolean)),{line:l,region:!0,
guessed:P,extent:V})};for(let n of fo(o,t.roots))r(n,null);for(let n of t.inside())!$(n,"input")||!st(n)||n.type==="pass\
word"||t.aimsAt("see")&&n.closest("tr")?.querySelector("th, label")||o.isIn(n.value)&&!b0(n)&&y(n)&&r(n,n.value)}var _C=12,P1=4,MC=8,PC=12,DC=60,FC=40,BC=3;function WC(t,o){if(M(o)==="row")return!1;let[e,r]=Rt(o);return r&&!J(c(e),c(
r))?!0:fo(t,[o]).some(n=>t.is(f(n)))}function HC(t,o){let e=U(o).findLast(B("list")),r=u(o,B("table"))??I(e??null)??I(I(
o))??I(o)??o,n=K=>!w(o,K)&&(c(K).top<c(o).top||s(K)),s=K=>K.matches("[role=columnheader], thead *")&&u(K,B("table"))===r,
i=K=>p(K).filter(at=>at.matches("th, [role=columnheader], thead td")&&n(at)&&t.hasWords(f(at))),[a]=M(r)==="table"?Ne(r):
[];if(a&&sn(a))return i(a);let l=i(r);if(l.length)return l;if(p(r).some(Ie))return _1(t,o).filter(Af);let _=i(I(I(r))??r),
P=_.length?_:fo(t,[r]).filter(n).filter(W1).slice(0,1);if(P.length)return P;let V=$C(t,r);return V.length?V:_1(t,o)}function $C(t,o){
let e=U(o,MC).find(i=>ht(i,-1).filter(W).some(f)),r=e&&ht(e,-1).filter(W).find(f);if(!r||Math.abs(c(e).top-c(r).bottom)>
PC)return[];let n=p(r).filter(i=>Q(i)&&y(i));return n.every(i=>J(c(i),c(n[0])))?fo(t,[r]).filter(W1).slice(0,1):[]}function _1(t,o){
let e=r=>t.is(f(r))&&(D1(he(r),o)||VC(r,o));return fo(t,[Ws(o)]).filter(e).slice(-1)}var D1=(t,o)=>!!t&&!!o&&c(t).top<c(
o).top&&u(t,B("table"))===u(o,B("table"))&&Bs(t,o);function F1(t){let o=he(t);if(!o||p(o).some(st))return[];let[e]=Rt(o).
filter(n=>w(n,t)),r=n=>{let[s]=At(c(tt(n)));return c(e).left<s&&s<c(e).right&&D1(o,he(n))};return!e||gt(f(e))!==f(t)?[]:
p(Ws(o)).filter(n=>F(n)&&G(n)&&r(n))}var UC=t=>Ot(t)||t.matches(".h1, .h2, .h3, .h4, .h5, .h6"),Af=t=>z(I(t)??t).filter(
o=>UC(o)&&J(c(o),c(t))).length>=BC;function VC(t,o){let[e,r]=[c(I(t)??t),c(o)];return Math.abs(e.width-r.width)>FC||!Af(
t)?!1:U(t,P1).flatMap(s=>ht(s,1)).filter(W).filter(s=>c(s).top>=e.bottom).some(s=>w(s,o))}function B1(t){let o=c(t);if(!Af(
t))return[];let r=p(Ws(t)).filter(n=>st(n)&&G(n)).filter(n=>c(n).top>=o.bottom&&o.left<=c(n).left&&c(n).right<=o.right);
return r.length&&c(r[0]).top-o.bottom<DC?r:[]}var W1=t=>U(t,P1).some(o=>[...ht(o,-1),...ht(o,1)].some(e=>J(c(e),c(o))));
function H1(t){let[o,...e]=Rt(t);return e.some(r=>J(c(r),c(o)))}function GC(t,o){let e=u(o,s=>H1(I(s)??s)&&z(I(s)??s).length>
1),r=e?Rt(I(e)??e).filter(s=>s!==e&&f(s)):[],n=s=>At(c(s))[0]>c(t).left&&At(c(s))[0]<c(t).right;return M(t)!=="cell"&&r.
some(s=>J(c(s),c(o))&&n(s))}function Bi(t,o){let[e]=o,r=o.length>1&&n0(e)?.[1]===o[1];if(!r&&WC(t,e))return[];let n=r?o:
ao(e).flatMap(Rt);return[...new d(ao(e).flatMap(s=>HC(t,s)))].flatMap(s=>{let i=c(s).left+Math.min(c(s).width/2,_C),a=M1(
i,n,s);for(;a&&GC(a,s);)a=H1(a)?M1(i,Rt(a),s):void 0;return a?[{cell:a,header:s}]:[]})}function M1(t,o,e){let r=o.filter(
l=>c(l).left<=t&&t<c(l).right),n=u(e,B("cell"))??e,s=l=>Math.abs(c(l).left-c(n).left)+Math.abs(c(l).right-c(n).right),i=n.
getAttribute("aria-colindex"),a=i&&o.find(l=>l.getAttribute("aria-colindex")===i);return a?r.includes(a)||!r.length?a:void 0:
r.sort((l,_)=>s(l)-s(_))[0]}function $1(t){let o=he(t),e=o?Rt(o):[],r=e.find(a=>it(f(a)));if(!o||!r||f(r)!==f(t)||!w(r,t))return[];let[n,s]=p(o).filter(
a=>F(a)&&!Ct(a)&&G(a)),i=e.slice(e.indexOf(r)+1).find(a=>n&&w(a,n));return i&&!s&&f(i)===f(n)?[n]:[]}function Cf(t,o){let[
e,r,n]=[Ho(t),c(t),c(tt(o))],s=u(t,K=>w(K,o)),i=K=>e.some(at=>w(at,K));if(!s||!i(s)||!J(r,n))return jC(e,o);let a=b(s).direction===
"rtl",l=(K,at)=>a?K.left>=at.right:K.right<=at.left;if(l(n,r))return[];let _=K=>Q(K)&&y(K)&&l(c(K),n),P=ht(s,1).filter(W).
filter(i),V=P.findIndex(K=>p(K).some(_));return[s,...V<0?P:P.slice(0,V)]}function jC(t,o){let e=o.type==="radio"?t.flatMap(
p).filter(n=>n.type==="radio"):[],r=e.filter(n=>n.name===o.name);return r.length<=1||r.length===e.length?t:r.flatMap(n=>u(
n,"label")??[n,...xt(n)])}var qC=120,zC=4,KC=4,U1=/^(on|off|yes|no|(en|dis)abled|(in)?active)$/i;function V1(t,o,e){if(YC(t,o,e)||!o.is(f(e).replace(
/^\d\d?[.)] |\(\w+\)/g,""))||t.aimsAt("choose","set")&&JC(e))return;let r=u(e,"label")?.control;if(r&&G(r)&&!t.aimsAt("c\
hoose"))return;let n=tL(t,e);if(n)t.add(n,"dropdown",[["nearby",f(e)]],{control:!0,guessed:!0});else if(t.aimsAt("conten\
t")){let s=h0(e,o,"next to");if(!s)return;t.add(s.element,M(s.element)??"text",[["nearby",f(e)]],{text:s.text})}else t.aimsAt(
"choose","toggle","set","upload","state")&&oL(t,e)}function Rf(t){let o=ht(t,1).find(e=>it(Yt(e)));return o&&J(c(o),c(t))&&
!U1.test(Yt(o))?o:null}function XC(t){let o=U(t,KC).find(i=>p(i).some(Lf)),[e,r]=o?p(o).filter(i=>Lf(i)&&!w(i,t)):[];if(!o||
!e||r)return null;let n=Rf(e);return(n?W(n)&&w(n,t):!0)&&gt(Yt(n??o))===f(t)?e:null}function YC(t,o,e){let r=t.query.role===
"checkbox"?"checkbox":"switch";if(t.query.role!==r&&(t.query.role||!t.aimsAt("toggle","set","state")))return!1;let n=Z(e,
Tr),s=o.is(n)?XC(e):null;return!s||!Nr(s)?!1:(t.add(s,r,[["nearby",n]],{control:!0,guessed:!0}),!0)}var JC=t=>!!t.id&&nt(
document,`select[aria-labelledby~="${CSS.escape(t.id)}"]`).some(y);function Lf(t){return u(t,ZC)||or(t)?!1:D(t)?G(t):y(t)&&
(Pt(t)||Ae(t))}var ZC=t=>t.matches("a[href]:not([role], [aria-haspopup], [aria-expanded])")&&/^(?!#|javascript:)./i.test(
N(t,"href")),QC=t=>o=>M(o)==="button"&&!f(o)&&J(c(o),c(t));function kf(t,o=()=>!1){let e=s=>c(tt(s)).bottom<=c(t).top,r=s=>M(
s)==="link"&&J(c(s),c(t))&&f(s).startsWith(`${f(t)} `),n=Ho(t).flatMap(p).find(s=>!w(s,t)&&Lf(s)&&!e(s)&&!r(s)&&!o(s));return n&&
c(tt(n)).top-c(t).top<=qC?n:null}function tL(t,o){let e=t.query.role==="dropdown";if(!e&&!t.aimsAt("content","set"))return null;
let r=(e||u(o,"label"))&&kf(o);return r&&(Ir(r)||Ts(r))?r:null}function oL(t,o){let e=kf(o);e&&(t.aimsAt("toggle","set",
"state")&&eL(o,e)?t.addControl(e,[["nearby",f(o)]]):rL(t,o,e))}function eL(t,o){let[e]=o.type==="checkbox"?xt(o):[],r=e?
f(e).split(/\s+/):[];if(!e||!r.every(i=>U1.test(i)))return!1;let n=u(t,i=>w(i,o)),s=p(n??t).filter(i=>Q(i)&&y(i));return w(
e,s[s.indexOf(t)+1]??null)&&!Rf(e)}function rL(t,o,e){if(Nr(e)&&Rf(e))return;let r=D(e)&&f(e)&&!e.matches("[aria-haspopu\
p], [aria-expanded]");if(t.aimsAt("state")&&r&&zo(e)===null)return;let n=["nearby",f(o)];(Ss(e)||Ka(e))&&t.aimsAt("choos\
e","set")?q1(t,Cf(o,e),n):F(e)?nL(t,e,o)&&t.addControl(e,[n]):sL(t,e,n)}var G1=t=>t.localName==="label"&&!t.control,j1=t=>u(
t,o=>G1(o)&&m(o).cursor==="pointer"),nL=(t,o,e)=>t.aimsAt("upload")?o.type==="file"&&!!u(e,G1)&&(y(o)||!j1(e)):t.aimsAt(
"choose")&&o.localName==="select"&&iL(o,e);function q1(t,o,e){let[r,n]=o.flatMap(p).filter(i=>F(i)&&G(i));r&&!n&&M(r)===
"checkbox"&&!xt(r).some(f)&&t.aimsAt("set")?t.addControl(r,[e]):o.length&&t.addRegion(o,"dropdown",e)}function sL(t,o,e){
t.aimsAt("choose")&&(p(o).some(Ct)||Hn(o))||t.add(o,aL(o,t.query.aim),[e],{control:!0,guessed:!0})}var iL=(t,o)=>f(o).endsWith(
":")&&!To(t).some(([e])=>e!=="text");function aL(t,o){return o==="toggle"&&zo(t)!==null?"switch":o==="choose"?"dropdown":
"button"}function z1(t,o){if(!lo(o)&&!u(o,Ot))return;let[e,r]=Ho(o).flatMap(p).filter(n=>st(n)&&G(n));!e||r||t.found.has(
e)||!xt(e).some(f)&&!N(e,"placeholder")&&t.addControl(e,[["hint",f(o)]])}function K1(t,o,e){let r=/^.+?(?=[.?:]\s)/.exec(
f(e))?.[0];if(!r||!o.is(r))return;let[n,s]=p(e).filter(i=>st(i)&&G(i));n&&!s&&!xt(n).some(f)&&t.addControl(n,[["nearby",
r]])}function X1(t,o,e){let r=t.aimsAt("choose")&&o.is(f(e))?kf(e,QC(e)):null;if(!r||!(Ss(r)||Ka(r)))return;let n=Cf(e,r);
n.flatMap(p).some(i=>B("dropdown")(i)&&G(i))||q1(t,n,["row",f(e)])}function Y1(t,o,e){if(!t.aimsAt("choose","set")||u(e,
"label")||!Ss(e))return;let r=Z(e,n=>p(n).some(s=>D(s)||s.control));o.is(r)&&t.addRegion([e],"dropdown",["nearby",r])}function J1(t,o){
let e=j1(o);e&&t.add(e,"button",[["line",Nt(o)]],{control:!0});for(let r of U(o,zC)){let[n,s]=p(r).filter(l=>l.matches("\
input[type=file]"));if(s)return;if(!n)continue;let i=J(c(n),c(o))&&It(c(n),c(o))&&!y(n),a=m(r).borderTopStyle==="dashed"&&
!xo(o);(i||a)&&t.addControl(n,ee("line",[Nt(o),f(o)]))}}function Z1(t,o,e){if(!(!t.aimsAt("type","set","choose","toggle")||
!o.is(f(e))))for(let r of new d([...F1(e),...B1(e),...$1(e)]))t.covers(r)&&!xt(r).some(f)&&t.addControl(r,[["row",f(e)]])}var cL=6,Q1="i, svg, span[class*=icon]";function tO(t,o){for(let e of t.inside())gL(t,o,e);for(let e of fo(o,t.roots))t.
aimsAt("see")&&fL(o,e)||xL(t,o,e);Nf(t)&&bL(t,o),Nf(t)&&t.query.role==="icon"&&OL(t,o)}function fL(t,o){let e=z(o).filter(
f),r=s=>f(s).includes(`
`)&&Io(m(s)),n=(s,i)=>!!i&&r(s)&&r(i)&&t.isIn(`${f(s).split(`
`).at(-1)} ${gt(f(i))}`);return!e.some(s=>t.isIn(f(s)))&&e.some((s,i)=>n(s,e[i+1]))}var oO=t=>t.hasAttribute("aria-label")||
t.hasAttribute("title")||t.hasAttribute("aria-labelledby");function lL(t,o){let e=M(t);return e==="option"&&t.localName===
"option"?o.aim==="option"||o.role==="option":Te.has(e)||e==="image"||t.localName==="output"||oO(t)}var uL=t=>!F(t)&&!oO(
t)&&!t.firstElementChild&&!bo(t)&&!Je().has(t)&&t.localName!=="input"&&!t.labels?.length&&/\p{L}{2}/u.test(t.textContent);
function pL(t,o){let e=bt(t)&&N(t,"aria-labelledby")?u(t,"[aria-level]"):null,r=e&&rr(e);return!!r&&!w(t,r)&&o.is(Z(r,D))}
var dL=t=>M(t)==="checkbox"&&!!u(t,B("row"))&&ye(t,"aria-labelledby").some(o=>u(o,B("cell"))!==u(t,B("cell"))),mL=(t,o,e)=>pL(
e,o)||t.aimsAt("click","point")&&dL(e),Nf=t=>t.aimsAt("click","point")&&(t.query.role==="icon"||!/[\p{L}\p{N}]{2}/u.test(
t.query.name??"")),hL=(t,o)=>D(o)&&Nf(t)?Tn(o):[];function gL(t,o,e){if(t.query.role==="image"&&e.localName==="svg"&&wL(
t,o,e),!lL(e,t.query)||uL(e)&&!o.hasWords(e.textContent)||!G(e)||!t.query.role&&mL(t,o,e))return;let r=D(e),n=[...ko(e),
...hL(t,e)].filter(([s,i])=>o.hasWords(i)&&(s!=="text"||r));!n.length||Xe(e)||(r||M(e)==="image"||!u(e,D))&&t.addControl(
e,n)}function bL(t,o){let e=t.inside().filter(n=>n.matches(Q1)).filter(n=>!u(n,D)||B0(n)&&or(n)).filter(n=>Tn(n).some(([
,s])=>o.is(s))&&y(n)),r=e.filter(n=>u(n,Pt));for(let n of r.length||t.found.size?r:e)t.add(n,"icon",Tn(n),{guessed:!0})}
function OL(t,o){for(let e of t.inside().filter(r=>r.matches(Q1))){let r=u(e,bt);if(!r||t.found.has(r)||!f(r)||!y(e))continue;
let n=Tn(e).filter(([,i])=>o.is(i)),s=r===et(t.query.anchor);n.length&&(s||!/\p{L}{2}/u.test(Z(r,Mt)))&&t.add(r,"button",
n,{control:!0,guessed:!0,placed:s})}}function wL(t,o,e){let r=To(e).filter(([n,s])=>n!=="text"&&o.hasWords(s));r.length&&
G(e)&&t.add(e,"image",r)}function xL(t,o,e){if(yL(t,e))return;t.aimsAt("upload")&&J1(t,e),Z1(t,o,e),SL(t,o,e),Y1(t,o,e);
let r=vL(e);if(r&&t.covers(r)&&AL(t,e,r),r&&t.found.has(r)&&!EL(e,t.query.role))return;let n=TL(e,t.query.role);_L(t,e,n),
r||(n?X1:V1)(t,o,e),!(r&&D(r)||!t.aimsAt("type"))&&(o.is(f(e))?z1(t,e):K1(t,o,e))}function yL(t,o){if(!t.aimsAt("click",
"point","expand"))return!1;let e=u(o,ms),r=e??Cp(o);if(!r||t.aimsAt("expand")&&!Ct(r))return!1;e?.control&&t.found.delete(
e.control);let n=!!(e??xo(r));return t.add(r,e?"button":"text",[["line",Nt(o)]],{control:n}),!0}function SL(t,o,e){if(!t.
aimsAt("anchor"))return;let r=Z(e,D);r!==f(e)&&!D(e)&&o.is(r)&&t.add(e,"text",[["prose",r]],{line:Nt(e)})}var EL=(t,o)=>o===
"cell"||o==="alert"||o==="status"||!!u(t,Ot);function TL(t,o){return o==="cell"?u(t,B("cell")):u(t,o==="alert"||o==="sta\
tus"?Tt:Ot)}function vL(t){let o=xo(t);return!o||D(o)||zo(o)!==null?o:u(t,e=>{let r=I(e);return e===o||!r||M(r)==="list"||
f(r)!==f(e)&&ve(e)})}function AL(t,o,e){let r=Nt(o);if(F(e)&&!Ct(e))t.add(o,Ot(o)?"heading":"text",[["prose",f(o)]],{line:r});else{
let n=f(e).includes(r)?r:f(e),s=n.includes(`
`)&&f(e).startsWith(n)?[gt(n)]:[];n.includes(`
`)&&Q(o)&&M(e)==="option"&&s.push(gt(f(o))),t.aimsAt("click")&&(kL(o,e)||NL(o,e))&&s.push(f(o));let i=[...LL(o,e),...RL(
o,e)],a=[...ee("line",[n,...s]),...ee("nearby",i)];t.add(e,CL(t,e),a,{line:r,control:!0})}}function CL(t,o){if(t.aimsAt(
"choose","set")&&e0(o))return"dropdown";let e=t.query.role??(t.aimsAt("toggle")?"checkbox":null);return M(o)??(e&&R0.has(
e)&&zo(o)!==null?e:"text")}function LL(t,o){let e=gt(Z(o,r=>!w(r,t)&&Tr(r)));return e===gt(f(o))?[]:[e]}function RL(t,o){
let e=t.nextElementSibling;return!e||!o.matches("li, [role=option]")||!f(o).startsWith(f(t))?[]:c(e).left-c(t).right>cL&&
m(e).color!==m(t).color?[f(t)]:[]}var kL=(t,o)=>o.matches("summary, [aria-expanded]")&&!e0(o)&&f(o).startsWith(f(t)),NL=(t,o)=>e0(
o)&&Tr(t)&&f(o).startsWith(f(t));function IL(t,o,e){return o?o===u(t,Ot)?"heading":Tt(o)??M(o)??"text":e==="heading"&&ai(
t)?"heading":"text"}function _L(t,o,e){let r=e??o,n=t.aimsAt("click","point","anchor")&&Q(r)?[gt(f(r))]:[],s=ee("prose",
[f(r),Z(r,Mt),...n]);t.add(r,IL(o,e,t.query.role),s,{line:Nt(o)})}var ML=.45,PL=.7,DL=.6,Wi=60,If=200,nO=t=>t==="header"||t==="footer"||t==="sidebar",FL=t=>/^(fixed|sticky)$/.test(m(t).position);
function _f(t){let{width:o,height:e}=c(t);return e>o&&o<ML*document.documentElement.clientWidth}function sO(t,o){let{top:e,
bottom:r,left:n,right:s,width:i,height:a}=c(t),{clientWidth:l,clientHeight:_,scrollHeight:P,scrollTop:V}=document.documentElement;
if(o==="sidebar"){let dt=Math.min(Math.abs(n),Math.abs(l-s));return _f(t)&&a>PL*_&&dt<Wi}if(a>If||i<DL*l)return!1;let[K,
at]=u(t,FL)?[0,_]:[-V,P-V];return Math.abs(o==="header"?e-K:at-r)<Wi}var eO=(t,o)=>new RegExp(`(^|\\s)((${Wl})-)?${o}(\\s\
|$)`).test(mo(t));function rO(t,o){let e=o!=="footer"&&t.matches("nav, [role=navigation]");return o==="sidebar"?(e||X(t,
Y.sidebar))&&_f(t):!e&&!X(t,o==="header"?Y.topBar:Y.bottomBar)?!1:sO(t,o)&&!oo(t)&&!p(t).some(B(o))}function iO(t,o){if(!nO(
o)||Tt(t))return!1;let e=r=>M(r)===o||eO(r,o)||rO(r,o);return eO(t,o)||rO(t,o)&&!u(I(t),e)}function BL(t){let[o,{clientWidth:e,
scrollTop:r}]=[c(t),document.documentElement];return Math.min(Math.abs(o.left),Math.abs(e-o.right))>Wi||o.height<If||o.top+
r>If?!1:_f(t)&&z(t).filter(B("menu")).length>1?!0:z(I(t)??t).map(c).some(s=>s.width>2*o.width&&J(s,o)&&!It(s,o))}function aO(t){
if(!nO(t))return[];let o=n=>Xt(n)||/^[1-9]/.test(m(n)[c(n).left>Wi?"borderLeftWidth":"borderRightWidth"]),e=n=>!M(n)||t===
"sidebar"&&M(n)==="header",r=n=>(sO(n,t)&&o(n)||t==="sidebar"&&BL(n))&&y(n)&&!oo(n);return Mr(ct().filter(n=>e(n)&&r(n)&&
!u(n,Tt)&&p(n).some(mt)))}var cO=6,WL=B("button","link"),HL=B("list","table"),$L=B("list","table","form");function fO(t,o){if(Ft.has(o)){let e=o===
"row"&&t.query.within?Gm(t.roots):null;for(let r of e??Ec(t.roots,o).map(ao))t.add(r[0],o,[],{extent:r})}else if(o==="di\
alog"){let e=t.inside(),r=Do().length||!t.aimsAt("scope")?Do():Wp();for(let n of r)e.includes(n)&&t.add(n,o)}else o==="a\
lert"||o==="status"||o==="text"?(JL(t,o),o==="alert"&&YL(t)):(UL(t,o),VL(t,o))}function UL(t,o){if(o==="dropdown"&&zL(t),
(o==="checkbox"||o==="switch")&&KL(t,o),o==="icon"&&t.aimsAt("click","point")&&qL(t),o==="menu")for(let e of t.inside().
filter(o6))t.add(e,o);for(let e of t.inside())t.found.has(e)||r6(t,e,o)}function VL(t,o){o==="field"&&!t.found.size&&jL(
t);let e=o==="sidebar"&&t.aimsAt("see");if(t.found.size&&!e||t.query.within)return;let r=n=>![...t.found.keys()].some(s=>w(
n,s)||w(s,n));for(let n of[...aO(o),...GL(t,o)].filter(r))t.add(n,o,[],{guessed:!0})}function GL(t,o){if(o==="list")return t.
aimsAt("scope")?sh(t.inside()):[];let e=o==="table"?Hs(t.inside()):[],r=u(I(e[0]??null),n=>e.every(s=>w(n,s)));return r?
[r]:[]}function jL(t){let[o,[e]]=[ft(),t.roots];o&&st(o)&&M(e)==="cell"&&u(o,ot)&&Bt(c(o),c(e),cO)&&Bt(c(e),c(o),cO)&&t.
addControl(o,[])}function qL(t){let o=e=>WL(e)&&!f(e)&&!!e.querySelector("svg, i, img");for(let e of t.inside().filter(o).
filter(y))t.add(e,"icon",[],{control:!0,guessed:!0})}function zL(t){let o=!!(t.query.within??t.query.anchor),e=t.inside().
filter(r=>e0(r)||o&&Ts(r));for(let r of e.filter(G))t.add(r,"dropdown",[],{control:!0,guessed:!0})}function KL(t,o){for(let e of t.
inside().filter(Nr))t.add(e,o,[],{control:!0,guessed:!0})}var XL=t=>Q(t)&&Qe.test(t.textContent)&&lr(t)&&!u(t,o=>Tt(o)||
o.matches("tr, li, pre"));function YL(t){let o=t.aimsAt("see","miss")&&!t.found.size?d1():null;o&&t.covers(o)&&t.add(o,"\
alert",[],{guessed:!0})}function JL(t,o){for(let n of t.inside()){let s=Tt(n)??(o==="alert"&&XL(n)?"alert":null);!s||!y(
n)||!(f(n)||t.aimsAt("content"))||t.add(n,s,[],{guessed:M(n)!==s||!f(n)})}let[e,r]=t.roots;o==="text"&&!t.found.size&&!r&&
e!==document.documentElement&&t.add(e,"text")}function ZL(t,o){if(G(o)||HL(o)&&!Lt(o))return!0;let e=I(o);return t.aimsAt(
"upload")&&o.type==="file"&&!!e&&y(e)}function QL(t){let o=tt(t);if(o===t||f(o))return!1;let e=p(o).filter(y),r=e.filter(
n=>n.localName==="svg");return r.length>0&&r.every(n=>/^rgba\(.*, 0\)$/.test(m(n).color))&&!e.some(Xt)}function t6(t){if(QL(
t))return!0;if(m(t).opacity!=="0")return!1;let o=p(I(t)??t).slice(1).filter(e=>e!==t);return o.length>0&&!o.some(y)}var o6=t=>X(
t,Y.menu)&&m(t).position==="absolute"&&y(t)&&p(t).slice(1).some(D)&&!p(t).some(B("menu"));function e6(t,o,e){let r=M(o)??
(o.localName==="svg"&&t.aimsAt("miss")?"image":null);if(e==="editor"&&r==="field"&&o.localName==="textarea")return e;let n=Te.
has(e)&&Te.has(r)&&o.localName!=="option";return r===e||n?r:(!r||r==="menu"||e==="sidebar")&&iO(o,e)?e:null}function r6(t,o,e){
let r=e6(t,o,e);if(!r||!ZL(t,o)||Xe(o))return;let n=$L(o)&&!!u(I(o),"nav, aside, header, footer, [role=navigation]"),s=B(
"header","footer")(o)&&!!u(o,"article, section")&&!t.query.within,i=r==="button"&&n1(o),a=r!==M(o)||n||s||i||t6(o);if(M(
o)==="table"){let l=Ne(o);t.add(l[0],r,[],{extent:l,guessed:a||n6(o)})}else t.add(o,r,[],{control:D(o),guessed:a})}function n6(t){
let o=t.localName==="table"?[]:p(t).filter(B("row"));return o.length>0&&o.every(e=>ae(e).length===1)}function lO(t,o){if(!/^[a-z]+( [a-z]+)?$/i.
test(o))return;let e=Xu.test(o),r=e?Y.spinner:o.toLowerCase().replace(" ","-");for(let n of t.inside())(e&&(Ao(n)==="pro\
gressbar"||n.matches(Wt.spinner)||Em().has(n)||Cm(n))||X(n,r))&&y(n)&&t.add(n,t.query.role??"image",[["aria",o]])}function s6(t,o){let e=f(t).split(`
`).map(co).filter(Boolean);return co(o)?e.some(r=>co(o).includes(r)):!e.length}function uO(t,o,e){let{role:r}=t.query;if(!Te.
has(r)&&r!=="heading"&&!(r===null&&t.aimsAt("click","point")))return;let n=[...t.found.values()],s=e.match(/\p{S}/gu)??[],
i=([,a])=>o.is(a)&&s.every(l=>a.includes(l));if(!n.some(({control:a,names:l})=>a&&l.some(i)))for(let a of t.inside()){if(!(r?
M(a)===r:D(a))||F(a)||!s6(a,e)||!G(a))continue;let _=hd(a);o.is(_)&&t.addControl(a,[["title",_]])}}var i6=4,a6=B("table","list","row","item","card"),pO=t=>t==="dialog"?me:B(t);function dO(t,o,e){let r=pO(e);for(let n of t.
inside()){let s=Mf(n).find(a=>a&&o.hasWords(a));if(!s||Lt(n)||D(n)&&!n.matches("[role=listbox]"))continue;let i=M(n)==="\
table"?Ne(n):[n];t.addRegion(i,r(n)?e:"section",["aria",s])}for(let n of fo(o,t.roots))t.aimsAt("drop")&&!t.query.role&&
f6(n)||b6(t,n,e)}var c6=(t,o)=>!t.matches("li, [draggable=true]")&&c(t).height>i6*c(o).height;function f6(t){let o=r=>r.
matches("li, [role=listitem], [draggable=true]")||Oo(r)&&!lo(t),e=r=>co(Z(r,n=>D(n)&&!w(n,t)))===co(f(t));return!u(t,Ot)&&
!!u(t,r=>o(r)&&e(r)&&!c6(r,t))}var Mf=t=>[...Eo(t),N(t,"aria-label"),t.localName==="iframe"?N(t,"title")||N(t,"name"):""];
function l6(t){let o=u(t,r=>Ot(r)||r.matches("legend, caption, summary"))??t;return u(t,r=>D(r)||Ir(r))&&o===t&&!fi(t)?null:
o}function mO(t){let o=u(t,"td, th, [role=columnheader]");return!!o&&!o.querySelector("table")}var u6=(t,o)=>mO(t)||o.length===
1&&f(o[0])===f(t);function p6(t,o,e){if(e==="section")return{extent:o,role:e};let r=pO(e),n=Mr(o.flatMap(p).filter(a=>r(
a)&&!Lt(a))),s=e==="table"&&n.length?Ne(n[0]):n.slice(0,1);if(n.length&&n.every(a=>s.includes(a)))return{extent:s,role:e};
let i=e==="form"&&!n.length&&u(t,r);return{extent:o,role:i?e:"section"}}function hO(t){let[o,e]=[t.closest("th, td"),t.closest(
"table")];return o&&e?.rows[0].cells.length===1&&e.rows[0].cells[0]===o&&e.rows.length>1&&(o.matches("th, [colspan]")||lo(
t))?e:null}var d6=(t,o)=>!!hO(t)||lo(o)>0&&!mO(t)&&!u(t,"li");function m6(t,o){if(u(o,Tt))return!0;let e=Z(o,r=>Mt(r)||D(
r)).replace(/\([^)]*\)/,"");return t.aimsAt("see")&&!jt(t.query.name??"").is(e)}function h6(t){let[o,e]=z(t).filter(n=>f(
n)&&!D(n)),r=!!e&&J(c(o),c(e))&&!Q(t);return a6(t)||r||Wo(t).filter(f).length>1}function g6(t,o,e,r){let n=e.flatMap(p).
filter(s=>!w(r,s)&&(!w(s,r)||M(s)===o)&&!Lt(s));return o==="form"?n.some(s=>F(s)||M(s)===o):o!=="table"&&o!=="list"?!0:n.
some(h6)||t.aimsAt("miss")&&n.filter(Q).length>1}function b6(t,o,e){let r=l6(o);if(!r||e==="dialog"&&!oo(o))return;let n=e===
"section"?jm(o):[];n.length?t.addRegion(n,e,["label",f(o)]):O6(t,o,r,e)}function O6(t,o,e,r){let n=r==="dialog"?oo(o):null,
s=n??hO(o),i=s?[s]:Ho(e),a=d6(o,e)?"label":"nearby";if(a==="nearby"&&!n&&(u6(o,i)||m6(t,e)))return;let l=p6(o,i,r);if(!(t.
aimsAt("see","miss")&&!g6(t,r,i,e)))for(let _ of w6(e,o))t.addRegion(l.extent,l.role,[a,_])}function w6(t,o){let e=Z(t,n=>Mt(
n)||D(n)),r=fi(o)&&ve(o)&&f(t).startsWith(f(o));return new d([f(t),e,...r?[f(o)]:[]])}function x6(t,o){if(!t.aimsAt("sta\
te")||o.matches("[aria-selected], [aria-checked], [aria-expanded]"))return o;let[e,r]=p(o).filter(n=>F(n)&&G(n)||Nr(n));
return e&&!r?e:o}function gO(t,o,e){let[r]=t.roots,n=Bi(o,t.roots);for(let{cell:s,header:i}of n)t.add(x6(t,s),e,ee("labe\
l",[f(i),Z(i,Mt)]));if(!(n.length||M(r)==="row"))for(let s of fo(o,t.roots)){if(!o.is(f(s))&&!f(s).includes(":"))continue;
let i=h0(s,o,"next to");!i||!t.covers(i.element)||t.add(i.element,e,[["label",f(s).split(":")[0]]],{text:i.text})}}function bO(t,o){
if(!t.aimsAt("scope")||[...t.found.values()].some(n=>n.region))return;let r=t.inside().filter(n=>M(n)==="row"&&y(n)).flatMap(
n=>Bi(o,[n]));for(let[n,s]of g.groupBy(r,i=>i.header))t.addRegion(s.map(({cell:i})=>i),"column",["label",f(n)])}function OO(t,o){
for(let e of t.inside()){if(!e.matches("fieldset, [role=radiogroup], [role=group]")||!e.querySelector("[type=radio], [ro\
le=radio], [aria-pressed]"))continue;let r=e.querySelector("legend")?.textContent??"",n=[...Mf(e),r].filter(s=>s&&o.hasWords(
s));n.length&&y(e)&&t.add(e,"dropdown",ee("label",n),{region:!0})}}function wO(t,o){for(let{cell:e,header:r}of Bi(o,t.roots)){
let[n,s]=p(e).filter(i=>F(i)&&G(i));n&&!s&&!xt(n).some(f)&&t.addControl(n,[["row",f(r)]])}}function xO(t,o){for(let e of t.
inside().filter(wt)){let r=Xs(e);if(r?.parts[0][0]!==e)continue;let n=u(r.around,"fieldset, [role=group]"),s=n?.querySelector(
"legend"),a=[...n&&p(n).filter(F).length===r.parts.length?Mf(n).concat(s?f(s):[]):[],...X0(r.around)].filter(l=>l&&o.is(
l));a.length&&t.addControl(e,ee("label",a))}}var yO=Lo("section","form","table","list","menu","dialog","frame","sidebar","header","footer"),y6=/^((expand|collapse) )?(arrow|caret|chevron|triangle|expander|expand|collapse|plus)$/i;
function SO(t,o){let{name:e,role:r,containing:n}=t.query,s=S6(t);if(s)for(let i of s)t.add(i,M(i)??"text",[],{control:!0});else
r==="page"?t.add(document.body,r,[],{region:!0}):o&&e===null&&(r==="text"||r==="cell")?E6(t,o,r):n!==null?Fi(t,jt(n),r):
e===null?fO(t,r):(C6(t,e),e==="tooltip"&&!t.query.quoted&&v6(t,e),y6.test(e)&&t.aimsAt("click","point")&&T6(t,e,o))}function S6(t){
let{css:o,test_id:e,role:r}=t.query;if(o){let a=l=>G(l)||t.aimsAt("upload")&&l.type==="file";return t.inside().filter(l=>l.
matches(o)&&a(l))}if(e)return t.inside().filter(a=>Kr.some(l=>a.getAttribute(l)===e)&&G(a));let n=r&&An.get(r),s=a=>r===
"password field"||r==="log-in button"||!t.aimsAt("miss")||u1(a)&&!uo(a),i=r==="button that accepts cookies"&&t.aimsAt("m\
iss")?l1():null;return i&&G(i)&&!uo(i)?[i]:n?n().filter(a=>t.covers(a)&&s(a)):null}function E6(t,o,e){let{anchor_name:r,
relation:n}=t.query,s=h0(o,jt(r??f(o)),n);s&&t.add(s.element,e,[],{text:s.text,placed:!0})}function T6(t,o,e){let r=e??(t.
query.within?t.roots[0]:null),n=r&&Ca(r);n&&t.add(n,"button",[["hint",o]],{control:!0,placed:!0})}function v6(t,o){for(let e of t.
inside().filter(r=>r.matches("[role=tooltip]")&&f(r)&&G(r)))t.add(e,"text",[["label",o]])}function A6(t){let{role:o}=t.query;
return yO.has(o)?o:o==="column"||!o&&t.aimsAt("scope","drop")?"section":null}function C6(t,o){let{role:e,within:r}=t.query,
n=jt(o);if(e&&Ft.has(e)){Fi(t,n,e);return}r&&(e==="column"||e==="cell")&&gO(t,n,e);let s=e==="column"&&!!r&&t.roots.some(
i=>Ft.has(M(i)));!t.found.size&&!s&&R6(t,n,o)}var L6=t=>!!t.query.within&&(t.aimsAt("type","set","choose","toggle")||Un.
has(t.query.role))&&t.roots[0].localName!=="tr"&&![...t.found.keys()].some(F)&&t.roots.every(o=>J(c(o),c(t.roots[0])))&&
!!(n0(t.roots[0])??he(t.roots[0]));function R6(t,o,e){let{role:r,quoted:n}=t.query,s=A6(t);s&&dO(t,o,s),!r&&t.aimsAt("sc\
ope")?Fi(t,o,"item"):(!yO.has(r)||t.aimsAt("click","expand","choose","point"))&&tO(t,o),uO(t,o,e),t.aimsAt("miss")&&!n&&
lO(t,e),t.aimsAt("choose","set","content")&&OO(t,o),t.aimsAt("set")&&xO(t,o),L6(t)&&wO(t,o),r==="column"&&bO(t,o)}var N6=/^\s*(?:window\.|document\.)?location(?:\.href)?\s*=\s*(["'])([^"'\\]+)\1\s*;?\s*$/;function Cn(t){let o=Po(t.within),
e=et(t.anchor);if(!o||t.anchor&&!e)return null;let r=new Di(t,o);SO(r,e),r.found.size||jn(),r.aimsAt("choose","set")&&F6(
r);let n=r.aimsAt("see","miss")&&((t.name??t.containing)!==null||Ft.has(t.role)),s=[...r.found.values()].filter(a=>!(n&&
H6(a))).filter(a=>!(t.aim==="see"&&(I6(a)||_6(t,a)))).filter(a=>!D6(r,a)).filter(a=>!B6(r,a)),i=Ii(r.aimsAt("miss")?s:$6(
s));return i.flatMap(a=>{let l=e&&!a.placed?Ni(e,a.element,t.relation):[0,0];return l?[{...U6(r,a,i.length),distance:l}]:
[]})}function I6({element:t,role:o,control:e,lines:r}){if(o==="image"?gh(t):bh(t))return!0;let n=o==="dialog"?be([t]):null;
if(n!==null&&!it(n))return!0;let s=tt(t);return Ft.has(o)&&ot(s)&&P6(s)?!0:(o==="image"||!!e&&(!r.length||D(t)))&&ln(s)}
function _6({name:t,containing:o,role:e},{element:r,control:n}){let s=t??o;return s?Ft.has(e)?rh(r,s):!!n&&M6(s,r):!1}function M6(t,o){
let[e,r]=[t,f(o)].map(n=>n.toLowerCase()).sort((n,s)=>n.length-s.length);return/^[a-z]{3,}$/.test(e)&&new RegExp(`^(un${e}\
|${e.replace(/e$/,"")}(ed|ing))$`).test(r)}var P6=t=>ln(t)&&!!u(Qo(t),o=>I(o)===I(t)),D6=(t,{element:o,control:e})=>!!e&&
t.aimsAt("click")&&t.roots.length===1&&O1(o,t.roots[0]);function F6({found:t}){for(let o of[...t.values()]){let e=kr(o.element),
r=e?[...t.values()].filter(n=>n.control&&w(e,n.element)):[];for(let n of r.filter(s=>W6(o,s)))o.names.push(...n.names),t.
delete(n.element)}}var B6=(t,{element:o})=>(t.aimsAt("toggle")||R0.has(t.query.role))&&!t.aimsAt("miss")&&o.matches("but\
ton[aria-expanded]:not([aria-pressed], [aria-checked])")&&[...t.found.keys()].some(e=>Ct(e)&&J(c(tt(e)),c(o))),W6=(t,o)=>t.
names.some(([,e])=>o.names.some(([,r])=>r===e)),H6=({element:t,extent:o})=>(o??[tt(t)]).every(uo);function $6(t){let o=t.
map(({element:r})=>r).filter(F),e=new d(o.map(r=>N(r,"aria-controls")));return t.filter(({element:r})=>!(r.id&&e.has(r.id)))}
function U6(t,o,e){let{element:r,role:n,names:s,lines:i,text:a,control:l,region:_,guessed:P}=o,V=ls(o.extent??[r]),K=u(I(
r),at=>t.found.has(at));return{ref:V,role:n,names:s,lines:i,text:a,control:l,region:_,guessed:P,around:K&&rt(K),parent:e>
1&&t.aimsAt("scope")?rt(I(r)??r):null,drawn_as_asked:e>1&&!!l&&s1(r,t.query.role),does:e>1?X6(r):null,focused:ft()===r,typable:st(
r),upload:r.type==="file",expands:t.aimsAt("expand")&&!!is(r),wordless:!f(r)&&!Me(r),...j6(t,o,e),...t.aimsAt("see","mis\
s")?G6(t,o):z6(t,o,e),...t.aimsAt("see","miss","scope","anchor")?{}:K6(o,V,e),...V6(t,r)}}function V6(t,o){let e={undrawn_columns:t.
aimsAt("content")&&!!Ei(o)},n=(t.query.anchor?[]:Si(t.roots)).find(({list:s})=>s!==o&&w(s,o));return n?{...e,undrawn:!0,
undrawn_above:n.above,undrawn_below:n.below}:e}function G6({query:t},{element:o,extent:e,role:r,lines:n}){return n.length?
{painted:t.aim==="see"?be(e??[o]):null}:t.name!==null||!Ft.has(r)?{}:{placeholder:(e??[o]).every($s),undrawn:nh(o)}}var j6=(t,{
element:o,role:e,extent:r},n)=>t.aimsAt("see","content")&&n<=3&&!r?{patch:w1(o,e)}:{};function q6(t){let o=M(t)==="dropd\
own"?Kt(t,N(t,"aria-controls")):null;return!!o&&y(o)&&!Gt(o)}var z6=(t,{element:o,control:e},r)=>({behind:o!==document.body&&
Gt(tt(o))&&!(t.aimsAt("choose","set")&&q6(o)),in_open_list:r>1&&t.aimsAt("click","option")&&um(o),uninvited:r>1&&!bf&&!!Fo(),
label:e&&r<=50?ut(o):""});function K6({element:t,control:o},e,r){let n=Ri(t);if(!(r===1||r<=3&&o))return{dialog:n};let i=!!Zr(
t);return{dialog:n,inspection:c0(e),clear:i,sliding:!i&&Hn(tt(t))}}function X6(t){let[,,o]=N6.exec(N(t,"onclick"))??[];return t.
onclick?o?`link ${T.parse(o,t.baseURI)?.href}`:null:t.localName==="a"&&/^(?!#$|#!$|javascript:)./i.test(N(t,"href"))?`li\
nk ${D0(t)}`:!t.form||t.type!=="submit"||u(t,"tr, li")?null:N(t,"name")?`submit ${rt(t.form)} ${t.name}=${t.value} ${N(t,
"formaction")}`:t.localName!=="input"?null:`submit ${rt(t.form)} ${t.outerHTML.replace(/ class="[^"]*"/,"")}`}var vO=new h,Hi=t=>(t&&vO.get(t))??0;function TO(t){t&&vO.set(t,Hi(t)+1)}function AO(){let t=["insertRule","deleteRule",
"addRule","removeRule","replace","replaceSync"];for(let o of t)pt(CSSStyleSheet.prototype,o,(e,r,n)=>{let s=e();return TO(
n),s});for(let o of["insertRule","deleteRule"])pt(window.CSSGroupingRule?.prototype,o,(e,r,n)=>{let s=e();return TO(n.parentStyleSheet),
s})}function Pf(t){try{return[...t.cssRules].map(o=>o.cssText).join(`
`)}catch{return null}}function CO(t,o){let e=/^https?:/.test(o.href??""),r=Hi(o)||o.href&&!e?Pf(o):null;return r!==null?
[r,e?o.href??"":""]:[e?`@import url("${o.href}");`:t.textContent??"",""]}var Y6=9,J6=new g([["http://www.w3.org/2000/svg","svg:"],["http://www.w3.org/1998/Math/MathML","math:"]]),Z6=new d(["scr\
ipt","noscript","template","meta","base","link","style","source","track","param"]),Q6=new d(["iframe","frame","canvas","\
video","audio","object","embed","textarea"]),tR=/^(on.+|src(set|doc)?|(form)?action|ping|nonce|integrity|data|cite|poster|background|(xlink:)?href)$/,
oR=/^(class|id|style|for|part|slot|title|alt|placeholder|label|aria-.+)$/,LO=/token|secret|csrf|xsrf|passw|api-?key|session|nonce|signature|captcha/,
eR=/^\s*[{[]|^.{100}|(?=[a-z]*\d)(?=\d*[a-z])[a-z\d]{16}|\w{32}/is,rR=/^[\w.+/=-]{20,}$/,nR=/token|secret|passw|(api|access|private|licen[cs]e)[ _-]?key/i,
sR=100,iR=new d(["hidden","checkbox","radio","image"]),aR="\u2022\u2022\u2022\u2022\u2022\u2022\u2022\u2022",RO=t=>t.sheet,
kO=t=>!("nodeType"in t),Df=new h,cR=0;function Ff(t){return t?(Df.has(t)||Df.set(t,++cR),`${Df.get(t)} ${Hi(t)} ${t.disabled}`):
""}function NO(t){return kO(t)?()=>Ff(t):W(t)?$(t,"input")||$(t,"textarea")?()=>`${_O(t)} ${MO(t)} ${t.value}`:$(t,"img")?
()=>`${t.currentSrc} ${t.naturalWidth} ${t.complete}`:$(t,"canvas")?()=>`${t.offsetWidth} ${t.offsetHeight}`:$(t,"style")||
$(t,"link")?()=>Ff(RO(t)):null:()=>[...t.adoptedStyleSheets].map(Ff).join()}function IO(t,o){if(kO(t))return["#sheet",{media:t.
media.mediaText},[t.disabled?"":Pf(t)??""]];if(W(t))return fR(t,o);let e=[...Bf(t),...t.adoptedStyleSheets];if(t.nodeType!==
Y6)return["#shadow-root",{},e];let r=k("(prefers-color-scheme: dark)").matches?"dark":"light";return["#document",{mode:document.
compatMode,scheme:r,base:document.baseURI},e]}function fR(t,o){let[e,r]=[t.localName,RO(t)];if((e==="style"||e==="link")&&
r&&!r.disabled&&!t.matches("[rel~=alternate]")){let[a,l]=CO(t,r);return["style",{media:r.media.mediaText,...l&&{base:l}},
[a]]}if(Z6.has(e))return["template",{},[]];let n=J6.get(t.namespaceURI??"")??"",s={...lR(t,!!n),...uR(t,o)};if(Q6.has(e))
return[n+e,s,[]];if(o&&t.textContent?.trim())return[n+e,s,[o]];let i=bo(t);return[n+e,s,i?[i,...Bf(t)]:Bf(t)]}function Bf(t){
let o=[];for(let e=t.firstChild;e;e=e.nextSibling)ro(e)?o.push(e.data):W(e)&&o.push(e);return o}function lR(t,o){let e={};
for(let r of t.getAttributeNames()){let n=t.getAttribute(r)??"";if((r==="href"||r==="xlink:href")&&(e.href=o&&!$(t,"a")?
n:"#"),tR.test(r))continue;let s=oR.test(r)||o&&!r.startsWith("data-");e[r]=s||!(LO.test(r)||eR.test(n))?n:""}return e}function uR(t,o){
return $(t,"input")||$(t,"textarea")?dR(t,o):$(t,"img")&&t.currentSrc?mR(t):$(t,"video")&&t.poster?{poster:t.poster}:$(t,
"canvas")?{width:String(t.offsetWidth),height:String(t.offsetHeight)}:{}}function pR(t){if(!rR.test(t.value??""))return!1;
let o=["name","id","aria-label","placeholder"].map(r=>t.getAttribute(r)),e=[...t.labels??[]].map(r=>r.textContent);for(let r=t.
parentElement;r?.querySelectorAll("input, textarea").length===1;r=r.parentElement){let n=(r.textContent??"").replace(/\s+/g,
" ");if(n.length>sR)break;e.push(n)}return nR.test([...o,...e].join())}var _O=t=>!!t.value&&(t.type==="password"||pR(t)||
/disc|circle|square/.test(b(t).getPropertyValue("-webkit-text-security"))),MO=t=>LO.test(`${t.getAttribute("name")} ${t.
id}`.toLowerCase())&&!t.checkVisibility();function dR(t,o){return t.type==="image"?{value:"",src:t.getAttribute("src")??
""}:iR.has(t.type??"")||!t.value||MO(t)?{value:""}:t.type==="file"?{value:sr(t).join(`
`)}:{value:_O(t)?aR:o??t.value}}function mR(t){if(t.complete&&!t.naturalWidth)return{src:"data:image/png,"};let e=(t.currentSrc!==
t.src||t.srcset)&&t.naturalWidth&&!t.matches("[width], [height]");return{src:t.currentSrc,...e&&{width:String(t.naturalWidth)}}}var hR=12,gR={subtree:!0,childList:!0,attributes:!0,characterData:!0},DO=Object.entries({checked:":checked",indeterminate:"\
input[type=checkbox]:indeterminate",modal:"dialog:modal","popover-open":"[popover]:popover-open",hover:":is(*):hover",focus:"\
:focus","focus-visible":":focus-visible","focus-within":":focus-within","user-invalid":":user-invalid",undefined:":not(:\
defined)"}),bR=`:is(${DO.map(([,t])=>t).join()})`,Ve=new h,Hf=new d,$i=new x,FO=new d,$f=new d,Uf=new d,PO=!1;function BO(t){
for(let{target:o,addedNodes:e}of t){let r=ro(o)?o.parentNode??o:o;Ve.has(r)&&Hf.add(r);for(let n of e)$i.add(n)}}var WO=new MutationObserver(
BO);function OR([t,o,e],[r,n,s]){let i=Object.keys(o);return t===r&&i.length===Object.keys(n).length&&e.length===s.length&&
i.every(a=>o[a]===n[a])&&e.every((a,l)=>a===s[l])}function wR(t,o){let[e,r,n]=IO(t,o),s=NO(t);return{node:[e,r,n.map(i=>typeof i==
"string"?i:Rr(i))],parts:n.filter(i=>typeof i!="string"),stamp:s,stamped:s?.(),shownInstead:o}}function Ui(t){for(let o of t)
"isConnected"in o&&!o.isConnected&&t.delete(o);return[...t]}function xR({target:t}){W(t)&&$f.add(t)}function yR(){let t=Ui(
$f).filter(o=>o!==document.scrollingElement).map(o=>[o,o.scrollLeft,o.scrollTop]);return t.unshift([document,_t.scrollX(),
_t.scrollY()]),t.filter(([,o,e])=>o||e).map(([o,e,r])=>[Rr(o),Math.round(e),Math.round(r)])}function SR(){let t={};for(let o of Ui(
Uf).flatMap(e=>[...e.querySelectorAll(bR)]))for(let[e,r]of DO)o.matches(r)&&(t[e]??=[]).push(Rr(o));return t}var ER=([t,
,o],e)=>t!=="style"&&o.some(r=>typeof r=="string"&&r.trim()&&!e?.[2].includes(r)),Wf=class{nodes={};appeared=[];constructor({
fields:o,most_nodes:e},r){this.standIns=new g(Object.entries(o).map(([n,s])=>[et(n),s])),this.room=e,this.mostAppeared=r?
0:hR}hasChanged(o){let e=Ve.get(o);return!!e&&(e.shownInstead!==this.standIns.get(o)||e.stamp?.()!==e.stamped)}stale(){let o=[
...this.standIns.keys()].filter(n=>n!==null),e=Fe().filter(n=>!Uf.has(n)).map(n=>n.host),r=[...Ui(FO),...o].filter(n=>this.
hasChanged(n));return Ui(new d([...Hf,...e.filter(n=>Ve.has(n)),...r]))}noteChange(o,e,r){this.nodes[Rr(o)]=e,this.appeared.
length<this.mostAppeared&&W(o)&&ER(e,r)&&o.checkVisibility({visibilityProperty:!0})&&this.appeared.push(Rr(o))}visit(o,e){
if(--this.room<0)return;e=$i.delete(o)||e;let[r,n]=[Ve.get(o),wR(o,this.standIns.get(o))];Ve.set(o,n),(!r||!OR(r.node,n.
node))&&this.noteChange(o,n.node,r?.node),TR(o,n);for(let s of n.parts)(e||!Ve.has(s)||$i.has(s))&&this.visit(s,!0)}};function TR(t,{
node:[o,,e],stamp:r,shownInstead:n}){(r||n)&&FO.add(t),W(t)?(e.length||o==="textarea")&&(t.scrollTop||t.scrollLeft)&&$f.
add(t):"nodeType"in t&&(Uf.add(t),WO.observe(t,gR),t.addEventListener("scroll",xR,{capture:!0,passive:!0}))}function Vi(t){
let o=!t.known.includes(Le)||!Ve.has(document);o&&(Ve=new h),BO(WO.takeRecords());let e=new Wf(t,o);if(o||PO)e.visit(document,
!0);else for(let s of e.stale())e.visit(s,!1);if(Hf.clear(),[$i,PO]=[new x,document.readyState==="loading"],e.room<0)return Ve=
new h,{document:Le,is_whole:!0};let{nodes:r,appeared:n}=e;return{document:Le,nodes:r,is_whole:o,states:SR(),scrolls:yR(),
appeared:n}}var vR="<h1>Name</h1><form><label>Name <input></label><button>Name</button></form>",AR={role:null,containing:null,css:null,
test_id:null,within:null,anchor:null},CR=["type","click","see"],HO=20;async function $O(){document.body.innerHTML=vR;for(let t of CR)
yt(()=>Cn({...AR,aim:t,name:"Name",quoted:!0,anchor_name:null,relation:null}));return Oi({readying:null,pressing:null}),
await wi({whole_frame:!1,afterwards:{most:HO,filled:null,scene_taken:null}}),yt(()=>Vi({known:[],fields:{},most_nodes:HO})),
document.body.replaceChildren(),!0}var LR="a, button, [role^=menuitem], [role=button], [role=option]",RR=1500,kR=3,Vf=new d,Gf=new h,jf=null,NR=t=>t.checkVisibility(
{visibilityProperty:!0});function IR(t,o){let e=u(o,r=>w(r,t));return!!e&&e!==o&&!vt(e)&&U(t).indexOf(e)<=kR}function _R(t){
let o=nt(document,LR).slice(0,RR),e=new d(o.filter(r=>!NR(r)));for(let r of o.filter(n=>Vf.has(n)&&!e.has(n))){let n=[jf,
t].find(s=>s&&IR(s,r));n&&Gf.set(r,n)}for(let r of e)Gf.delete(r);[Vf,jf]=[e,t]}var UO=t=>Gf.get(t)??null;function VO(){
[Vf,jf]=[new d,null]}function GO(){lt(["pointerover"],t=>{let[o]=t.composedPath();t.isTrusted&&W(o)&&yt(()=>_R(o))})}var MR=2,PR=2,DR=3,FR=3,qf=8,BR=60,WR=1.5,HR=Lo("section","form","table","list","menu","sidebar","frame"),$R=Lo("header",
"footer","sidebar","menu"),UR=Lo("header","footer","sidebar","menu","form","table","list","frame"),Gi=q(t=>p(t).filter(o=>Q(
o)&&y(o)&&it(f(o)))),VR=kt(()=>g.groupBy(Gi(document.documentElement),zf)),zf=t=>gt(Nt(t)),GR=(t,o)=>!w(t,o)&&!w(o,t)&&!u(
o,F);function jR(t){let e=U(t,qf).map(I).findLast(s=>s&&Gi(s).length<=BR),r=u(t,B("row")),n=[...e?[e]:[],...r?ao(r):[]];
return[...new d(n.flatMap(Gi))].filter(s=>GR(t,s)&&f(s)!==f(t))}function jO(t){let o=zf(t);return(VR().get(o)?.length??1)+
(/\p{L}{2}/u.test(o)?0:WR)}var qR=t=>M(t)==="section"&&!!fe(t),zR=q(t=>qo(t,"row"));function KR(t,o){let e=g.groupBy(o,n=>{
let s=zR(n);return s&&ao(s).find(i=>w(i,t))});return U(t).filter(n=>e.has(n)&&!qR(n)).slice(0,MR).flatMap(n=>{let s=M(n),
i=s==="item"||s==="card"?s:"row",a=(e.get(n)??[]).sort((l,_)=>jO(l)-jO(_));return[...new d(a.map(zf))].slice(0,PR).map(l=>gr(
i,l))})}var gr=(t,o)=>[t,o],Kf=t=>gt(Z(t,o=>Mt(o)||D(o))||f(t)),qO=kt(()=>{let t=Gi(document.documentElement).flatMap(o=>{
let e=u(o,r=>Ot(r)||r.matches("legend, caption, summary"))??o;return lo(e)&&!u(e,"td, th")?[e]:[]});return[...new d(t)].
map(o=>({title:o,extent:Ho(o)}))});function zO(t){let o=qO().filter(({title:r,extent:n})=>no(n,t)&&!w(t,r));return U(t).
flatMap(r=>{let n=M(r),s=HR.has(n)?Eo(r)[0]||N(r,"aria-label"):"",i=n==="frame"?N(r,"title")||N(r,"name"):"",a=o.filter(
({extent:_})=>_.includes(r)).map(_=>Kf(_.title));return[...n&&(s||i)?[gr(n,s||i)]:[],...a.reverse().map(_=>gr("section",
_))]}).slice(0,DR)}function KO(t){let o=oo(t);if(!o)return[];let e=fe(o),r=Eo(o)[0]||N(o,"aria-label")||e&&Kf(e);return[
gr("dialog",""),...r?[gr("dialog",r)]:[]]}function XO(t){return[...new d(U(t).map(M))].flatMap(e=>e&&UR.has(e)?[gr(e,"")]:
[])}function YO(t){let o=XO(t).findLast(([n])=>$R.has(n)),e=qO().find(({title:n})=>w(n,t)),r=e?gr("section",Kf(e.title)):
zO(t)[0];return KO(t).at(-1)??o??r??gr("page","")}function XR(t,o){let e=o.flatMap(r=>{let n=Ni(r,t,"next to");return n?
[{words:gt(f(r)),distance:n}]:[]});return e.sort((r,n)=>r.distance[0]-n.distance[0]||r.distance[1]-n.distance[1]),[...new d(
e.map(({words:r})=>r))].slice(0,FR)}function Xf(t){let[o,e]=[u(t,B("cell")),u(t,B("table"))];if(!o||!e||Ie(o))return"";let r=YR(
e).find(n=>It(c(n),c(o))&&f(n));return r?gt(Z(r,Mt)):""}var YR=q(t=>p(t).filter(Ie));function JR(t){if(!D(t)&&t.localName!==
"iframe"){let e=f(t).split(`
`);return[...ko(t),...e.map(r=>["line",r])]}let o=F(t)&&!Ct(t)?Me(t):null;return ko(t).filter(([e,r])=>e!=="shown"&&!(o&&
r.endsWith(` ${o}`)))}function ZR(t){let o=et(t);if(!o)return null;let e=jR(tt(o)),r=Go(o).find(n=>n.label.trim()&&!n.matches(
":disabled, :checked"));return{role:M(o)??Tt(o)??"text",names:JR(o),holders:KR(o,e),regions:[...KO(o),...zO(o),...XO(o)],
neighbours:XR(o,e),column:Xf(o),is_control:mt(o)||o.localName==="option",typable:st(o)&&!o.readOnly,upload:o.type==="fil\
e",checked:zo(o),option:r?.label??null}}var JO=t=>t.map(ZR),Yf=t=>Xe(t)||U(t,qf).some(o=>o!==t&&Co(o).includes(t)),QR=t=>D(
t)||xo(t)===t&&!p(t).some(D);function Jf(){let t=ct().filter(e=>mt(e)&&G(e)&&yo(e)&&QR(e)&&!Yf(e)),o=new d(t.filter(e=>tt(
e)!==e).map(tt));return t.filter(e=>!o.has(e)&&!Gt(tt(e)))}var ZO=()=>Jf().map(rt);function ji(t,o){if(!o)throw new E("p\
ointedAt must be called on an element.");let e=U(o,qf).find(s=>s!==o&&Co(s).includes(o)),r=u(o,"label")?.control,n=u(o,D)??
(r&&G(r)?r:null);return rt(e??n??(o.localName==="iframe"?o:xo(o)??o))}var tk=/^(range|color|date|time|datetime-local|month|week)$/,ok=200,ek=3,rk=12,QO=new x;function Zf(t){return t.matches(
"[type=password], [autocomplete$=-password]")&&QO.add(t),QO.has(t)}function nk(t){let o=et(ji(null,t))??t;if(o.matches("\
a[href], select, textarea")||u(t,se))return o;let e=nt(document,"select, input:is([type=checkbox], [type=radio], [role=c\
ombobox])"),r=n=>ke(n)?w(jo(n),t):tt(n)!==n&&w(tt(n),t);return(ke(o)||!M(o)?e.find(r):null)??o}function sk(t,o){if(t.type===
"file")return"upload";if(t.localName==="select")return tt(t)===t?"list":"dropdown";if(Ct(t))return"toggle";if(tk.test(t.
type??"")||M(t)==="slider"||Co(t).length)return"setting";if(ke(t))return"dropdown";if(st(t))return"field";if(mt(t))return"\
control";let{width:e,height:r}=c(o);return Q(o)||!vt(o)&&Math.max(e,r)<ok?"text":"blank"}function ik(t){let o=[];for(let e of U(
t,rk)){let r=[...e.parentElement?.children??[]].filter(i=>i.localName===e.localName),n=r.length>1?`:nth-of-type(${r.indexOf(
e)+1})`:"";o.unshift(/^[a-z][a-z_-]*$/i.test(e.id)?`#${e.id}`:CSS.escape(e.localName)+n);let s=nt(document,o.join(">"));
if(s.length===1&&s[0]===t)return o.join(">")}return null}var ak=t=>U(t,ek+1).slice(1).filter(o=>!mt(t)&&f(t)&&f(o)===f(t));
function ck(t){let{choices:o=[],value:e,text:r}=De(t);return o.length?o:[e??r??""]}function qi(t,o,e=null){let n=u(o,i=>ot(
i)&&!wt(i)&&!w(i,e))??u(o,se),s=UO(t);return{ref:rt(t),wrappers:ak(t).map(rt),kind:sk(t,o),role:M(t)??"text",words:gt(f(
u(o,se)??o)),holds:ck(t),checked:De(t).checked??null,is_password:Zf(t),is_shown:G(t),is_draft:tn(t),layer:n&&rt(n),passwords:nt(
document,"input[type=password]").filter(G).length,selector:ik(t),hovered:s&&rt(s)}}var Ln=(t,o)=>qi(nk(t),t,o);function t8({
point:t,ref:o,in_hand:e}){let r=et(o);if(o)return r&&qi(r,r);let n=t?Dt(t):ft();return n&&Ln(n,et(e))}var fk=["Control","Alt","Meta","Shift"],r8=/^(.|Backspace|Delete|Insert|Home|End|ArrowLeft|ArrowRight)$/u,lk=/^([acvxyz]|Backspace|Delete|Insert|Home|End|Arrow.*)$/i,
uk=/^(Control|Alt.*|Meta|Shift|.*Lock|Dead|Process|Unidentified|F5|F11|F12)$/,pk=/^([lnqrtw+=0-9-]|Tab|Page.*|Arrow(Left|Right))$/i,
dk=40,Qf=()=>{},kn=0,Rn=null,zi=!1,o8=!1,Gr=null,tl=null,Ki=(t,o)=>Qf($o({note:{kind:t,touched:o}}));function ol(t){t.stopImmediatePropagation(),
t.type.startsWith("pointer")||t.preventDefault()}var Xi=(t,o={})=>({kind:t,point:[o.clientX??0,o.clientY??0],anchor:null,
button:o.button??0,count:o.detail||1,key:o.key??"",modifiers:fk.filter(e=>o.getModifierState?.(e))});function el(t){kn||
nl(),kn+=1,Qf($o({held:t}))}function n8(t){return Rn?.kind===t.kind&&Rn.key===t.key?(Rn=null,r8.test(t.key)||(Gr=null),VO(),
!0):!1}function mk(t){let[o]=t.composedPath();return!W(o)||!o.clientWidth?!1:o===document.documentElement?t.clientX>=o.clientWidth||
t.clientY>=o.clientHeight:(o.scrollHeight>o.clientHeight||o.scrollWidth>o.clientWidth)&&(t.offsetX>o.clientWidth||t.offsetY>
o.clientHeight)}function hk(t){if(!t.isTrusted)return;let o=t.type==="pointerdown",e=t.pointerType==="mouse"&&t.button<=
2,[r]=t.composedPath();if(n8(Xi(o?"down":"up",t))){zi=!1;return}o&&(o8=e&&!mk(t)&&!(W(r)&&r.matches(":disabled"))),zi=o8,
zi&&ol(t)}function gk(t){if(!t.isTrusted||!zi||t.type==="click"&&!t.detail||(ol(t),t.type!=="mousedown"&&t.type!=="mouse\
up"))return;let o=Dt([t.clientX,t.clientY]),e=o?.getBoundingClientRect(),r=o&&e?[rt(o),e.left,e.top]:null;el({...Xi(t.type===
"mousedown"?"down":"up",t),anchor:r})}function s8({point:t,anchor:o}){let e=o&&et(o[0]);if(!o||!e?.checkVisibility())return t;
let r=()=>{let{left:s,top:i}=e.getBoundingClientRect();return[t[0]+s-o[1],t[1]+i-o[2]]};return r().some((s,i)=>s!==t[i])&&
!w(e,Dt(r()))&&e.scrollIntoView({block:"center",behavior:"instant"}),r()}function rl({key:t,modifiers:o}){let e=ft(),r=u(
e,st);return e?.localName==="select"?!0:r?o.includes("Control")||o.includes("Meta")?lk.test(t):r8.test(t)||r.localName!==
"input"&&/^(Enter|Arrow.*|Page.*)$/.test(t):!1}function bk(t){let o=t.ctrlKey||t.metaKey||t.altKey;if(!t.isTrusted||t.isComposing||
uk.test(t.key))return;let[e,r]=[Xi("key",t),ft()],n=yt(()=>rl(e));if(!(!n&&o&&pk.test(t.key))){if(n8(e)||n&&!kn){n&&r&&!r.
matches("input, select")&&i8(r);return}ol(t),el(e)}}function i8(t){Gr?.field!==t&&(Gr={field:t,told:$o(yt(()=>Ln(t)).holds)}),
Et.setTimeout(nl,dk)}function nl(){if(!Gr?.field.isConnected)return;let{field:t,told:o}=Gr,e=yt(()=>Ln(t));Gr.told=$o(e.
holds),Gr.told!==o&&Ki("edit",e)}function a8(t){let[o]=t.composedPath();!t.isTrusted||!W(o)||($(o,"input")&&o.type==="fi\
le"?(t.stopImmediatePropagation(),tl=o,t.type==="change"&&el(Xi("files"))):t.type==="input"&&(wt(o)&&yt(()=>M(o))?Ki("ed\
it",yt(()=>qi(o,o))):i8(o)))}function e8(t){if(t.type==="file"&&(Ki("chooser",null),!t.isConnected))for(let o of["input",
"change"])t.addEventListener(o,a8,!0)}function c8(t){return Qf=o=>Reflect.get(window,t)(o),lt(["pointerdown","pointerup"],
hk),lt(["mousedown","mouseup","click","dblclick","auxclick","contextmenu"],gk),lt(["keydown"],bk),lt(["input","change"],
a8),lt(["focusin","click","drop"],o=>{let[e]=o.composedPath();W(e)&&(o.type==="focusin"&&Zf(e),o.type==="click"&&$(e,"in\
put")&&e8(e),o.type==="drop"&&Ki("drop",yt(()=>Ln(e))))}),pt(HTMLInputElement.prototype,"click",(o,e,r)=>(r.isConnected||
e8(r),o())),GO(),!0}function f8(t){return Rn=t,!0}function l8(){return nl(),Rn=null,kn=Math.max(kn-1,0),!0}var Ok=t=>new S(
o=>{let e=new FileReader;e.onloadend=()=>o([t.name,String(e.result).split("base64,")[1]??""]),e.readAsDataURL(t)});function u8(t){
let o=[...tl?.files??[]];return S.all(o.map(e=>Ok(e.size>t?new File([],e.name):e)))}function p8(){for(let t of["input","\
change"])tl?.dispatchEvent(new v(t,{bubbles:!0}));return!0}function wk(t,o){if(!o.isIn(f(t)))return"hidden";let e=be([t]);return e===null||o.isIn(e)?null:e.includes(un)?"garbled":
Mo(t).some(r=>cr(r,t))?"covered":Mo(t).every(r=>Bt(Ce(t),r))?"hidden":"cut_off"}function xk(t){return G(t)?uo(tt(t))?"cu\
t_off":null:"hidden"}function yk(t,o){return Q(t)&&o.isIn(t.textContent)?u(t,xe)?[]:[[Vt(t.textContent),wk(t,o)]]:["aria\
-label","placeholder","title","alt",...N0(t)?["value"]:[]].map(n=>N(t,n)).filter(n=>n&&o.isIn(n)).map(n=>[n,xk(t)])}function d8({
words:t,within:o}){let e=jt(t);return(Po(o)??[]).flatMap(p).flatMap(n=>yk(n,e)).slice(0,40)}var Ek=400,m8=B("row"),sl=q(t=>m8(t)&&f(t).length<=Ek&&!p(t).slice(1).some(m8)),Tk=t=>D(t)&&t.localName!=="option"&&!yo(
t)&&G(t);function vk(t){let o=u(t,Tt);return u(t,Ot)?"heading":(o&&Tt(o))??"text"}function il(t,o,e,r){let n=u(t,sl);return{
ref:rt(t),kind:o,role:e,text:r,region:YO(t),row:n&&rt(n)}}function h8(t,o){let{role:e,name:r,text:n}=De(t);return il(t,o,
e,r||(F(t)?"":n??""))}var al=t=>bt(t)||F(t)||!!t.control&&G(t.control);function Ak(t){let o=Z(t,al);return it(o)&&!Gt(t)?
[il(t,"line","row",o)]:[]}var g8=q(()=>new d);function Ck(t){let o=vk(t);if(Gt(t)&&o!=="alert"&&o!=="status")return[];let e=u(
t,s=>!Ht(s))??t,n=Z(e,s=>!Ht(s)||al(s)).split(`
`).filter(s=>it(s)&&!g8(e).has(s));for(let s of n)g8(e).add(s);return n.map(s=>il(t,"line",o,s))}function b8(){let t=new d(
Jf()),o=n=>t.has(n)||D(n)||al(n)||sl(n);function e(n){return t.has(n)?[h8(n,"control")]:Tk(n)&&!Gt(tt(n))?[h8(n,"disable\
d")]:sl(n)?y(n)?Ak(n):[]:Q(n)&&y(n)&&!u(n,o)?Ck(n):[]}let r=[];for(let n of ct()){if(r.length>=5e3)break;r.push(...e(n))}
return r}var O8=/^[a-z][a-z_-]*$/i;function cl(t){if(O8.test(t.id))return`#${t.id}`;let o=[...t.parentNode?.children??[]].filter(
s=>s.localName===t.localName),e=[...t.classList].find(s=>O8.test(s)),r=e?`${t.localName}.${e}`:t.localName;return o.filter(
s=>!e||s.classList.contains(e)).length===1?r:`${t.localName}:nth-of-type(${o.indexOf(t)+1})`}function w8(t){let o=t.getRootNode(),
e=cl(t),r=n=>o.querySelectorAll(e).length===1&&!/^[\w-]+(:|$)/.test(cl(n));for(let n=t;!r(n)&&n.parentElement&&!vt(n);)n=
n.parentElement,e=`${cl(n)}>${e}`;return e}function y8([t,o]){let e=et(t);return e&&(e.hasAttribute(o)?[e.getAttribute(o)??""]:[])}function S8(t){let o=n=>n.matches(
"a[href], area[href]"),e=p(t).filter(n=>o(n)&&G(n)),r=u(t,o)??(e.length===1?e[0]:null);return r&&[D0(r),r.baseURI]}var Lk=t=>[
t,t.closest("optgroup")].some(o=>o&&b(o).display==="none"),x8=t=>[...t].filter(o=>!o.matches(":disabled, [hidden]")).map(
o=>o.label||o.value);function E8(t){if($(t,"select"))return{options:x8([...t.options].filter(a=>!Lk(a))),may_be_more:!1};
if($(t,"input")&&t.list)return{options:x8(t.list.options),may_be_more:!1};let o=a=>a.matches(se)||B("radio","checkbox","\
tab")(a),e=ie(t),r=(e.length?e:[t]).flatMap(p),n=r.filter(a=>a!==t&&o(a)&&G(a));if(!n.length)return null;let s=n.filter(
a=>!uo(tt(a))),i=s.length<n.length||r.some(a=>No(a)&&Zt(a));return{options:s.filter(yo).map(ut),may_be_more:i}}function T8(t,o){
let e=r=>xf(r,z(r));return!f(t)||o(t)?[]:p(t).some(e)?Ii(z(t).map(r=>({element:r}))).flatMap(r=>T8(r.element,o)):Z(t,o).
split(`
`)}var fl=B("item","row"),Rk=t=>!!Tt(t)&&!u(t,fl)&&!p(t).some(fl);function v8(t){let o=So(t),e=o?.flatMap(p).some(fl)?Rk:
()=>!1;return o?.flatMap(r=>T8(r,e))??null}var C8=3,L8=5,ll=B("field","editor","dropdown"),jr=t=>t.form??u(t,"form, [role=form], [role=search]");function R8(t,o,e){
let r=i=>D(i)&&i.localName!=="option"&&!w(t,i)&&G(i)&&(o||!mr(i)),n=p(e),s=n.indexOf(t);return[n.slice(Math.max(0,s-300),
s).filter(r),n.slice(s+1,s+300).filter(r)]}var k8=t=>t===document.body||t.matches("main, header, footer")||me(t);function kk(t){
let o=jr(t);return w(o,t)?o:u(I(t),e=>k8(e)||R8(t,null,e).flat().length>=C8)}function Nn(t,o){let e=o??kk(t),[r,n]=e?R8(
t,o,e):[[],[]],s=Math.min(r.length,Math.max(8/2,8-n.length));return{nearest:[...r.slice(r.length-s),...n.slice(0,8-s)],before:s,
all:r.length+n.length}}var N8=(t,o)=>p(t).some(e=>ll(e)&&!w(o,e)&&G(e));function Ji(t){if(!ll(t)||jr(t))return"";for(let o of U(
I(t),L8)){if(N8(o,t))break;let e=fe(o),r=!!u(e,"label"),n=Eo(o)[0]||N(o,"aria-label")||e&&!r&&f(e);if(n)return gt(n)}return""}
function I8(t,o){let e=u(I(o[0]??t),r=>o.every(n=>w(r,n))&&(o.length>=C8||k8(r)||r.localName==="form"));return U(e).filter(
r=>!w(r,t)).length}function _8(t,o){let{nearest:e,before:r,all:n}=Nn(t,o),s=u(t,i=>e.some(a=>w(i,a)));return{before:r,outlying:n===
8,alone:ll(t)&&!!s&&!N8(s,t)}}function M8(t){let o=[...U(t,L8)].flatMap(e=>ht(e,-1));return gt(o.map(Yt).find(it)??"")}function P8(t){if(g0(t))return"";if(!oe(t).length)return mt(t)?ut(t).replace(/\s+/g," "):"";let o=t.querySelector("legen\
d"),e=o?f(o):ut(t);return e.includes(`
`)?"":e.replace(/\s+/g," ")}function W8(t,o){let e=oe(t).length?"dropdown":M(t)??"text";if(!o)return{role:e,name:P8(t),marks:vo(
t)};let r=Ai(P8(t),d0(o)),n=zo(t)!==null&&d0(o).includes(r);return{role:e,name:n?"":r,marks:f1(vo(t),o,r)}}function Nk(t,o){
let e=o.nextElementSibling??o.previousElementSibling;return!e||!p(e).some(r=>M(r)==="link"&&f(r)===f(t))}function Ik(t,o){
return t.map(e=>{let r=W8(e,o);return o&&r.role==="link"&&Nk(e,o)?{role:"link",marks:r.marks}:r})}function D8(t,o){if(t===
"href")return o?.replace(/[^/]*\d[^/]*/g,"*");let e=o?.replace(/\d{3,}/g,"*");return e&&t!=="value"?mn(e):e}function F8(t,o){
let e=n=>n.localName!=="option"&&G(n)&&!w(t,n)&&!w(re(n),t),r={};for(let[n,s]of Object.entries(vo(t))){let i=n==="testid"?
Kr:[n],a=[];for(let l of o.flatMap(p)){if(a.length>3)break;i.some(_=>l.hasAttribute(_))&&D8(n,vo(l)[n])===D8(n,s)&&e(l)&&
a.push(l)}a.length&&(r[n]=a)}return r}function _k(t,o=[]){return o.length<=3&&o.every(r=>r.href===t.href&&ut(r))?o.map(r=>({
role:"link",name:ut(r)})):[]}function ul(t){let o=jr(t),e=r=>r!==t&&D(r)&&fr(r)===fr(t)&&G(r);return!!o&&D(t)&&!p(o).some(
e)}function Mk(t,o){if(!D(t)||!ut(t))return!1;let e=jt(ut(t));return o.flatMap(p).some(r=>r!==t&&M(r)===M(t)&&!G(r)&&e.is(
ut(r)))}function Pk(t){let o=jr(t);if(!o)return null;let e=vo(o);return e.testid??e.id??e.name??""}function pl(t,o,e){let r=mr(
t),n=e&&no(o,t)?o[0]:r,s=F8(t,o),i=_k(t,s.href),a=W8(t,n),{nearest:l}=Nn(t,n),_=()=>o[0]===document.documentElement?s:F8(
t,[document.documentElement]),P=!e&&(!n||a.marks.id===t.id)&&Object.keys(a.marks).length>0;return{...a,kind:fr(t),shared:Object.
keys(s).filter(V=>V!=="href"||!i.length),unique:P&&!Object.keys(_()).length,plain:!mt(t),in_row:!e&&!!r,form:Pk(t),only:ul(
t),dialog:Ri(t),twinned:Mk(t,o),tabbed:!!document.querySelector("[role=tab]"),beside:[...Ik(l,n),...i],tipped:!!g0(t),apart:I8(
t,l),box:n?"":Ji(t)}}function H8([t,o]){let e=et(t);if(!e)return null;let r=p(e).filter(s=>f(s)===(o??f(e))),n=r.find(s=>Object.
keys(vo(s)).length&&f(s));return n&&n!==e?rt(n):r[0]===e?t:null}function $8({refs:t,within:o,is_row:e}){let r=So(o)??[document.
documentElement];return t.map(n=>{let s=So(n);return s&&pl(s.find(i=>oe(i).length)??s[0],r,e)})}var Bk=t=>(D(t)||Q(t))&&!uo(t);function Wk(t){if(D(t)&&t.localName!=="option"&&G(t))return ko(t).filter(([n])=>n!=="show\
n").map(([,n])=>[n,M(t)??"text"]);if(!Q(t)||!y(t))return[];let o=u(t,D);return o&&f(o)===f(t)?[]:(t.firstElementChild?[Nt(
t),Z(t,()=>!0)]:[Nt(t)]).map(r=>[r,Ot(t)?"heading":"text"])}function U8(t){let o=(So(t)?.flatMap(p)??ct()).slice(0,2e4),
e=new g;for(let r of o){if(e.size>=3e3)break;for(let n of Bk(r)?Wk(r):[])e.set(n.join(),n)}return[...e.values()].filter(
([r])=>r&&r.length<2e3)}var j8=Lo("button","link","tab","menu item","option"),q8=Lo("field","editor","dropdown","slider","checkbox","radio","swi\
tch"),Hk=Lo("table","list","form","menu","section","sidebar","header","footer","frame"),z8=/…|\.\.\./,$k=14,Uk=7,Vk=4,
Gk=60,V8=t=>t.matches("input, textarea")&&st(t)&&t.type!=="password"&&!k1(t)?t.value||N(t,"placeholder"):"",ml=(t,o)=>!u(
t,Tt)&&o.is(f(t).replace(/\([^)]*\)|\d+$/,""));function jk(t,o){if(!ml(t,o))return!1;let e=U(t,Vk).map(s=>p(s).filter(i=>F(
i)&&G(i))),[r,n]=e.find(s=>s.length)??[];return!!r&&!n&&!xt(r).some(f)&&!r.hasAttribute("aria-label")}function qk(t,o,e){
let r=B(e);if(u(t,Tt))return!1;if(u(t,r)&&(ml(t,o)||lo(t)||e!=="section"))return!0;if(!ml(t,o)&&!lo(t))return!1;let n=i=>{
let a=c(i).top-c(t).bottom;return a>-c(t).height&&a<Gk&&It(c(t),c(i))},s=Ho(t);return ct().some(i=>r(i)&&y(i)&&(no(s,i)||
n(i)))}function dl(t,o,e){if(!e)return!0;if(j8.has(e))return!!xo(t)&&!F(xo(t));if(q8.has(e))return jk(t,o);if(Hk.has(e))
return qk(t,o,e);if(e==="dialog")return!!oo(t);if(e==="heading")return!!lo(t)||!!u(t,B("heading"));if(e==="cell"||e==="c\
olumn")return!!u(t,B("cell"));if(!Ft.has(e))return e==="text"||e==="alert"||e==="status";let r=qo(t,e);return!!r&&vf(r,t,
e)}function zk(t,o){return o==="button"&&t.matches("input[type=file]")||o==="image"&&t.localName==="svg"?!0:(j8.has(o)||
q8.has(o)||o==="heading"||o==="image")&&M(t)===o}function Kk(t){let o=N(t,"href")||N(t,"xlink:href"),e=o.startsWith("#")?
Kt(t,o.slice(1)):null;return(e?p(e).filter(n=>n.localName==="text"):[]).map(n=>n.textContent).join(`
`)}function Xk(t){return!$(t,"tr")||!t.parentElement?[]:nt(t.parentElement,":scope > tr > [rowspan]").filter(o=>!w(t,o)&&
J(c(o),c(t)))}function G8(t){if(t.localName==="use")return Kk(t);if(t.matches(":user-invalid:focus"))return String(Reflect.
get(t,"validationMessage"));let o=N(t,"title");return o&&z8.test(f(t))?o:""}function Yk(t,o){if(t.firstElementChild||t.hasAttribute(
"title"))return!1;let e=t.textContent.toLowerCase().split(z8);if(e.length!==2)return!1;let[[r,n],s]=[e.map(a=>a.trim()),
o.toLowerCase()];return r.length+n.length>=(r&&n?Uk:$k)&&s.startsWith(r)&&s.endsWith(n)&&y(t)}function K8({words:t,role:o,
within:e}){jn();let r=Po(e)??[],n=dt=>M(dt)==="row"?[...Qm(dt),...Xk(dt)]:dt,s=[...new d(r.flatMap(n))],[i,a]=[jt(t),s.flatMap(
p)],l=a.filter(dt=>i.isIn(V8(dt))&&!Lt(dt)),_=[...fo(i,s),...o?[]:l].filter(dt=>dl(dt,i,o)).map(dt=>u(dt,St=>!Ht(St)||s.
includes(St))??dt),P=a.filter(dt=>zk(dt,o)&&G(dt)&&!uo(tt(dt))),V=[...new d(_)].slice(0,40).flatMap(dt=>{let St=dd(dt,V8),
Jo=St.split(`
`).filter(i.isIn);return Jo.length?Jo:[St]}),K=a.filter(dt=>i.isIn(G8(dt))&&y(dt)&&dl(dt,i,o)),at=a.filter(dt=>Yk(dt,t)&&
dl(dt,i,o)).map(dt=>`${f(dt)} for ${t}`);return[...V,...at,...K.map(G8),...P.flatMap(gd).filter(i.isIn)]}var _n=Date,X8=Date.now,br=null;function In(){if(!br?.start)return X8()+(br?.ahead??0);let t=br.since===null?0:X8()-br.since;
return Math.round(_n.parse(br.start)+t+br.ahead)}function Jk(){pt(_n,"now",In),window.Date=_n.prototype.constructor=new A(
_n,{construct:(o,e,r)=>Reflect.construct(o,e.length?e:[In()],r),apply:()=>String(new _n(In()))});let t=Intl.DateTimeFormat.
prototype;Nm(t,"format",o=>e=>o(e??In())),pt(t,"formatToParts",(o,e)=>(e[0]??=In(),o()))}function Y8([t,o]){return br||Jk(),
br=t,o&&Nb(o),!0}var Qk=4,J8=new x,Z8=new x;function Q8(t){if(!(H.loading||!go()))for(let o of t){let[e,r]=o.type==="attributes"?[[o.target],
Z8]:[[...o.addedNodes],J8];for(let n of e.filter(W))r.add(n),H.touched.size<200&&H.touched.add(n)}}function qr(t){let[o]=(t.
innerText??"").trim().split(/[\n\t]/),e=!H.before?.has(o);return!!u(t,r=>J8.has(r)||Z8.has(r)&&(e||ot(r)))}function hl(t){
if(Gt(tt(t)))return Fo();let o=null;for(let e=fs(t);e&&!w(e,t);e=I(e))(ot(e)||m(e).position==="sticky")&&(o=e);return o}
function tw(){let t=[...H.touched].filter(o=>o.isConnected&&y(o)).flatMap(o=>p(o).slice(0,Qk)).filter(o=>(Ao(o)==="menu"||
ot(o))&&y(o)).find(o=>p(o).some(mt)&&!me(o));return t?rt(t):null}function ow(t){if(!H.filled||Gt(tt(t)))return!1;let o=hl(
t);return!!o&&qr(o)}var tN=`nav, header, footer, aside, label, legend, th, [role=navigation], [role=banner], ${Wt.furniture}`,oN=3;function eN(t){
let o=t;for(let r of U(I(t),oN)){if(p(r).some(n=>n!==t&&D(n)))break;o=r}let e=`${N(t,"aria-describedby")} ${N(t,"aria-er\
rormessage")}`.split(/\s+/);return[o,...e.flatMap(r=>Kt(t,r)??[])]}function rN(t){return u(t,Tt)?!1:!!(t.closest("h1")&&
document.querySelector("form[method=post i]")||u(t,tN)||u(t,D))}var ew=t=>H.before&&![...H.before].some(o=>co(o).includes(
co(t))),nN=t=>[...t.childNodes,t,u(t,Tt)].some(o=>o&&H.rewritten.has(o));function rw(t){let o=Hc().filter(e=>!H.invalid.
has(e)).flatMap(eN);return t.flatMap(e=>So(e)??[]).flatMap(e=>(Nt(e)||ut(e)).split(`
`).map(r=>({element:e,line:r}))).slice(0,40).map(({element:e,line:r})=>{let[n=e]=fo(jt(r),[e]);return{line:r,new:ew(r),furniture:rN(
n),by_invalid_field:no(o,n),old_message:ew(r)===!1&&!!u(n,Tt)&&!nN(n)}})}var sN=["before","after","marker"],gl={text:`
`},bl=[],nw=t=>bl[t];function sw(){let t=[],o=[],e=r=>{let n=m(r);if(n.display==="none")return;let s=!Ht(r);s&&t.push(gl);
for(let i of iN(r))o.push(gl,i);for(let i of r.matches("textarea, select")?[]:Zo(r))W(i)?e(i):ro(i)&&n.visibility==="vis\
ible"&&t.push({text:i.data,node:i});s&&t.push(gl)};return document.documentElement&&e(document.documentElement),bl=[...t,
...o],bl.map(r=>r.text)}function iN(t){let o=sN.map(e=>({text:cN(t,e),element:t,pseudo:e}));return[...aN(t).map(e=>({text:e,
element:t})),...o.filter(({text:e})=>e)]}function aN(t){return $(t,"select")?Go(t).map(o=>o.label):$(t,"img")?t.naturalWidth?
[]:[t.alt||t.title]:t.matches("input, textarea")?[t.value,t.placeholder,t.alt,...sr(t)].flatMap(o=>o||[]):[]}function cN(t,o){
if(o==="marker"&&m(t).display!=="list-item")return"";let e=o==="marker"?Sr(m(t).listStyleType,t):"";return Sr(b(t,`::${o}`).
content,t)+e}var lN="data-cuelog-mask",iw="#444",Zi=2,uN=["color: transparent","-webkit-text-fill-color: transparent","-webkit-text-s\
troke: 0","text-shadow: none",`background: ${iw}`,"transition: none"],Qi=[];async function aw({parts:t,fields:o}){Qi.splice(
0).forEach(s=>s());let e=o.flatMap(s=>[...et(s)?.getClientRects()??[]]);for(let[s,i,a]of t){let{node:l,element:_,pseudo:P}=nw(
s);_&&P?gN(_,P):_?e.push(..._.getClientRects()):l&&e.push(...pN(l,i,a))}let r=e.filter(s=>s.width&&s.height).map(dN),n=!r.
length||mN(r);return ei(),Qi.length&&window!==top&&await hN(),n?r:null}function pN(t,o,e){let r=document.createRange();return r.
setStart(t,Math.min(o,t.length)),r.setEnd(t,Math.min(e,t.length)),r.getClientRects()}var dN=({x:t,y:o,width:e,height:r})=>[
Math.floor(t)-Zi,Math.floor(o)-Zi,Math.ceil(e)+2*Zi+1,Math.ceil(r)+2*Zi+1];function mN(t){let o=()=>document.createElementNS(
"http://www.w3.org/1999/xhtml","div"),e=o();e.style.cssText="all: initial !important; position: absolute !important";let r=e.
attachShadow({mode:"closed"});return document.documentElement.append(e),Qi.push(()=>e.remove()),t.every(([n,s,i,a])=>{let l=r.
appendChild(o());return l.style.cssText=`all: initial; position: fixed; background: ${iw};
      zoom: ${1/(e.currentCSSZoom??1)}; left: ${n}px; top: ${s}px; width: ${i}px; height: ${a}px`,l.popover="manual",l.showPopover(),
l.getBoundingClientRect().width>0})}var hN=()=>new S(t=>{Et.requestAnimationFrame(()=>Et.requestAnimationFrame(t)),Et.setTimeout(
t,500)});function gN(t,o){let e=t.getRootNode(),r=`${lN}-${o}`,n=new CSSStyleSheet,s=uN.map(i=>`${i} !important`).join("\
;");n.replaceSync(`@layer { [${r}]::${o} { ${s} } }`),e.adoptedStyleSheets=[...e.adoptedStyleSheets,n],t.setAttribute(r,
""),Qi.push(()=>{t.removeAttribute(r),e.adoptedStyleSheets=e.adoptedStyleSheets.filter(i=>i!==n)})}var Ol=12,bN=`all: initial; position: fixed; pointer-events: none; padding: 0 1px; opacity: 0.85;
  font: bold ${Ol}px/1 sans-serif; color: white; background: #c2185b`,w0=null,cw=()=>document.createElementNS("http://ww\
w.w3.org/1999/xhtml","div");function fw(t){w0?.remove(),w0=null;let o=t.flatMap(([e,r])=>{let n=et(e),s=n&&c(tt(n));return s&&
s.bottom>0&&s.right>0?{box:s,number:r}:[]});if(o.length&&document.body){w0=cw(),w0.style.cssText="all: initial !importan\
t; position: absolute !important";let e=w0.attachShadow({mode:"closed"});document.documentElement.append(w0);for(let{box:r,
number:n}of o){let s=e.appendChild(cw());s.textContent=String(n),s.style.cssText=`${bN}; left: ${Math.max(r.left-Ol/2,0)}\
px; top: ${Math.max(r.top-Ol/2,0)}px`,s.popover="manual",s.showPopover()}}return ei(),!0}function lw(t){let o=fs(t);return o&&(gt(f(o))||`<${o.localName}>`)}function uw(){let t=Fo();return t&&(gt(f(t))||"an ov\
erlay")}function pw(t,o){if(!o)throw new E("frameStanding must be called on a frame's element.");return!y(o)||t&&!no(So(
t)??[],o)||uo(o)?null:ln(o)?"covered":Gt(o)?"behind":"in front"}var ON=20,wN=500,xN=t=>$(t,"iframe")&&/^https?:/.test(t.src)&&t.contentDocument?.URL==="about:blank"&&!t.contentDocument.
body?.firstChild&&y(t)&&Math.min(c(t).width,c(t).height)>=ON,yN=t=>Tm(t)&&!u(t,"tr, li, a, button, [role=row]")&&t.getAnimations(
{subtree:!0}).some(fc),wl=t=>y(t)&&!uo(t)&&to(c(t),so());function xl(){let o=["loading","please wait","signing","logging"].
flatMap(r=>fo(jt(r),[document.body])).find(r=>Kn.test(Nt(r))&&es.test(Nt(r))&&wl(r));return o?`"${Nt(o)}"`:document.getAnimations().
length>0&&ct().some(r=>yN(r)&&wl(r))?"a spinner":nt(document,"[aria-busy=true], [class*=skeleton i]").some(SN)?"a placeh\
older":null}var SN=t=>(t.ariaBusy==="true"||X(t,Y.skeleton))&&!f(t)&&!t.matches("img, :has(img, canvas, svg)")&&!u(t,D)&&
wl(t);function EN(){let t=nt(document,"h1, h2").find(o=>Qu.test(f(o))&&y(o));return t&&!oo(t)&&f(document.body).length<wN?
f(t):null}var TN=()=>document.readyState!=="loading"&&!!document.body&&(!!document.body.innerText.trim()||ct().some(t=>M(
t)&&y(t)));function dw(){if(!TN())return{has_content:!1};let t=O0(["password field","log-in button"]);return{has_content:!0,
unloaded_frame:ct().find(xN)?.src??null,loading_sign:xl(),crash_title:EN(),is_log_in:t.includes("password field"),offers_log_in:t.
length>0}}var vN=300,AN=56,CN=24;function LN(t,o){let e=p(t);if(e.some(a=>F(a)&&G(a)))return!1;let r=o.map(a=>ut(a).replace(/^[^\p{L}]+|[^\p{L}]+$/gu,
""));if(r.some(a=>Bu.test(a))||e.some(a=>X(a,Y.tour)))return!0;let n=o[r.findIndex(a=>Wu.test(a))];if(!n)return!1;let s=`${ut(
t)} ${f(t)}`,i=r.some(a=>Jn.test(a));return Yu.test(s)||Ju.test(s)&&(i||RN(u(n,ot)))}function RN(t){if(!t)return!1;let o=c(
t);return o.height<_t.innerHeight()/2&&Math.abs(At(o)[0]-_t.innerWidth()/2)>CN}var kN=(t,o)=>c(t).top-c(o).top<AN&&(t.matches(
"[aria-expanded=true]:not([aria-haspopup])")||Hu.test(ut(t))||X(t,Y.minimise));function NN(t,o){let e=En(t)||X(t,Y.closeOrDismiss),
r=e?"":To(t).find(([,i])=>it(i))?.[1],n=kN(t,o),s=r||ut(t)||(e?"close":"")||(n?"minimise":"");return{ref:rt(t),control:{
role:M(t)??"text",name:s},declared:n}}function IN(t){if(f(t)||p(t).some(e=>M(e)==="frame"||mt(e)))return t;let o=[...ht(
t,1),...ht(t,-1)].filter(W).filter(e=>ot(e)&&w(e,Qo(e))&&p(e).some(mt));return o.length===1?o[0]:t}function yl(t){let o=IN(
t),e=f(o),r=e.slice(0,vN),n=ts.test(`${mo(o)} ${e}`),s=a=>y(a)&&f(a)&&(f0(a)||M(a)==="alert"),i=p(o).filter(a=>mt(a)&&!F(
a)&&y(a)&&yo(a)&&!vo(a).href).slice(0,12);return{ref:rt(o),title:Of(o)||gt(e),raised:qr(t)||qr(o),alarming:!n&&(Qe.test(
r)||tp.test(r)||p(o).some(s)),about_cookies:n,tour:LN(o,i),controls:i.map(a=>NN(a,o))}}var mw=()=>document.body&&yl(document.
body);var bw=48,MN=5,PN=4,Sl="circle, ellipse, rect, polygon",Ow="[tabindex]:not([tabindex^='-'])",DN=/^(none|rgba\(.*, 0\))$/;
function ww(t,o){let e=De(t);return e.value&&(t.type==="password"||o.has(t))?{...e,value:"[hidden]",text:""}:e}function xw(t){
let o=ko(t).flatMap(([e,r])=>e==="hint"&&r.trim()?r.trim():[]);return o.length?[`markup: ${[...new d(o)].slice(-PN).join(
" ")}`]:[]}function yw(t){let o=t.matches(Sl)?m(t).fill:m(t).backgroundColor;return DN.test(o)?[]:[o]}function FN(t,o){let e=ww(
t,o),r=ko(t).find(([l])=>l!=="hint"&&l!=="shown")?.[1]??"",n=Go(t).map(l=>l.label),s=[...n.slice(0,30),...n[30]?["\u2026"]:
[]],i=[.../\p{L}/u.test(r)?[]:xw(t),...r||D(t)?[]:yw(t),...t.matches("input")&&M(t)==="field"&&t.type!=="text"?[N(t,"typ\
e")]:[],...n.length?[`options: ${s.join(" | ")}`]:[]];return{element:{...e,role:M(t)??"button",name:r||(F(t)?"":f(t))},is_control:!0,
is_password:t.type==="password",notes:i}}function BN(t){let o=ut(t).trim()||N(t,"title").trim(),{width:e,height:r}=c(t),
s=[...t.matches(Sl)?[t.localName]:[],...xw(t),...yw(t),`${Math.round(e)}\xD7${Math.round(r)}`];return{element:{role:Math.
max(e,r)>bw?"image":"icon",name:o},notes:[...o?[]:s,...t.matches(Ow)?["takes keys"]:[]]}}function WN(t,o){let e=u(t,Ot)?
"heading":"text",r=[...mt(t)||Ms(t)?["clickable"]:[],...Zt(t)?["scrolls"]:[]];return{element:{role:e,text:o},notes:r}}var Sw=t=>mt(
t)&&G(t)&&(D(t)||!(f(t).includes(`
`)||p(t).some(D)));function HN(t){let{width:o,height:e}=c(t);if(Math.min(o,e)<=MN||!y(t))return!1;if(t.localName==="svg")
return Math.max(o,e)<=bw||M(t)==="image";if(M(t)==="image"||t.matches(`canvas, ${Sl}`))return!0;if(f(t)||z(t).length||wt(
t))return!1;let{backgroundImage:r,content:n}=m(t),s=Ms(t)||t.matches(Ow);return Mt(t)||s||`${r}${n}`.includes("url(")}var Ew=t=>!Ht(
t)||wt(t)||B("button","dropdown")(t),gw=t=>t.localName==="label"&&!!t.control&&G(t.control),$N=(t,{told:o})=>gw(t)||o&&(!Ew(
t)||!!u(t,gw)),UN=t=>(Q(t)&&!!f(t)||M(t)==="cell"&&!z(t).length)&&y(t);function VN(t){let o=u(t,B("cell"));return o&&f(o)===
f(t)&&!Ms(t)?o:t}var GN=t=>M(t)==="row"&&!p(t).slice(1).some(B("row")),jN=t=>p(t).filter(o=>(o===t||D(o))&&Sw(o)&&!Yf(o));
function qN(t,o){let[e,r]=[c(tt(t??o)),c(tt(o))];return e.right<=r.left+1&&e.height<2*r.height&&J(e,r)}function zN(t){let o=[],
e=(n,s,{line:i})=>{let a=o.at(-1),_={line:a&&!a.in_row&&qN(et(a.ref),n)?a.line:o.length},P=i===null?_:{line:i,in_row:!0,
column:Xf(n)};o.push({...s,...P,ref:rt(n)})},r=(n,s)=>{if(!(o.length>=1e4))if(Sw(n)||Lt(n))for(let i of jN(n))e(i,FN(i,t),
s);else if(HN(n))e(n,BN(n),s);else{let i=$N(n,s),a={line:GN(n)?o.length:s.line,told:i||UN(n)};a.told&&!i&&e(VN(n),WN(n,Z(
n,Ew)),s);for(let l of z(n))r(l,a)}};return r(Fo()??document.body??document.documentElement,{line:null,told:!1}),o}function KN(t){
let o=r=>{let{value:n,choices:s=[]}=ww(r,t);return s.join(", ")||(n??"")},e=ct().filter(r=>(D(r)||M(r)==="image")&&G(r)).
flatMap(r=>[...To(r).map(([,n])=>n),F(r)?o(r):""]);return[f(document.documentElement),...new d(e)].join(`
`)}function Tw(t){let o=new d(t.map(et));return[zN(o),KN(o)]}var YN=8,Tl=t=>ct().filter(o=>t(o)&&y(o)),vw=t=>Eo(t)[0]||N(t,"aria-label")||gt(f(fe(t)??t));function JN(t){let o=e=>p(t).
filter(r=>e(r)&&G(r)).slice(0,20).map(ut).filter(Boolean);return{name:N(t,"aria-label")||(fe(t)?vw(t):""),fields:o(F),buttons:o(
bt)}}function Aw(){let t=O0([...An.keys(),"dialog"]),o=l=>Tt(l)==="alert"&&!X(l,Y.goodNews)||t.includes("password field")&&
lr(l),e=Tl(l=>o(l)&&f(l)),r=e.filter(l=>!e.some(_=>_!==l&&w(l,_))),n=f(document.documentElement).split(`
`),i=n.length<=YN&&!t.includes("password field")?n.filter(l=>op.test(l)):[],a=Tl(l=>l.localName==="form");return{headings:Tl(
Ot).slice(0,5).map(f),forms:a.slice(0,5).map(JN),dialogs:Do().map(vw),errors:[...new d([...r.map(f),...i])].slice(0,5),offers:t,
is_loading:!!document.body&&!!xl()}}var tI="\0",oI=B("checkbox","switch"),vl=t=>new RegExp(`^${t.split("*").map(hf).join(".*")}$`,"s");function Cw({marks:t={},
name:o="",kind:e,only:r,box:n}){let s=Object.entries(t).map(([V,K])=>({key:V,pattern:vl(mn(K))})),i=o.replaceAll("*"," ").
trim(),a=i?jt(i):null,l=V=>s.some(({key:K,pattern:at})=>at.test(mn(vo(V)[K]??tI))),_=V=>D(V)&&fr(V)===e&&(r&&ul(V)||n&&vl(
n).test(Ji(V))),P=V=>!a||V.localName==="option"?!1:(F(V)||V.attributes.length||a.hasWords(V.textContent))&&mt(V)&&a.hasWords(
ut(V));return V=>l(V)||(r||n)&&_(V)||P(V)}function Lw({role:t,name:o="",marks:e={},beside:r=[]},n,s){let i=new d(r.map(P=>co(
P.name??"")).filter(Boolean)),a=e.href?vl(`${e.href.replace(/\/*([?#].*)?$/,"")}/*?*`):null,l=P=>i.has(co(ut(P))),_=P=>(M(
P)===t||oI(P)&&(t==="checkbox"||t==="switch"))&&(F(P)||a?.test(vo(P).href??"")||co(f(P))[0]===co(o)[0]);return n.filter(
P=>_(P)&&G(P)&&(s||!mr(P))&&!l(P)).slice(0,100).map(P=>({element:P,shared:Nn(P,s).nearest.filter(l).length})).filter(({shared:P})=>P||
!i.size).sort((P,V)=>V.shared-P.shared).slice(0,4).map(({element:P})=>P)}function Rw({role:t,kind:o,name:e="",marks:r={}}){
let n=[o,e,...Object.values(r)].join(" "),s=t==="field"||t==="dropdown",i=[...Qn.test(n)?[Zn]:[],...F0.test(n)?[Uu]:[]],
a=l=>i.some(_=>_.test(l.trim()));return l=>s&&i.length>0&&mt(l)&&ko(l).some(([,_])=>a(_))}function kw(t,o){let e=jr(t),r=(o?.
beside??[]).filter(({role:s})=>s!=="button").flatMap(({marks:s})=>s?.name??[]);if(!e||!r.length)return!1;let n=new d(p(e).
filter(F).filter(G).map(s=>vo(s).name));return r.every(s=>n.has(s))}var oa=t=>(mt(t)||t.hasAttribute("aria-expanded"))&&!F(t)&&fr(t)!=="submit"&&!/^[^#]/.test(Vc(t))&&!t.matches("[aria-has\
popup=dialog], [aria-haspopup=listbox], [aria-expanded=true], [aria-selected=true]")&&y(t)&&yo(t),Al=t=>t.matches("detai\
ls:not([open]) > summary, [aria-expanded=false], [aria-haspopup], [role=tab], [popovertarget]")||bt(t)&&Vu.test(ut(t)),Nw=t=>[
...t.attributes].filter(({name:o})=>/^data-(?!test|state)/.test(o)).map(({value:o})=>o);function eI(t){let o=t.flatMap(s=>[
s.id,...Nw(s)]),e=new d(o.filter(s=>s&&!/^(true|false)$/.test(s))),r=new d(t.flatMap(s=>N(s,"aria-labelledby").split(" ")).
filter(Boolean)),n=s=>r.has(s.id)||[...["aria-controls","aria-owns","popovertarget","href"].map(i=>N(s,i)),...Nw(s)].flatMap(
i=>i.split(" ")).some(i=>e.has(i.replace(/^#/,"")));return ct().filter(s=>s.attributes.length&&n(s)&&oa(s))}function rI(t,o){
let e=z(o).filter(i=>Jt(i)===Jt(t)&&Ao(i)===Ao(t)),r=p(I(o)??o).filter(i=>M(i)==="tab"&&y(i));if(r.length>1&&r.length===
e.length)return r[e.indexOf(t)];let n=ht(t,-1).find(W),s=n?p(n).filter(i=>mt(i)&&y(i)):[];return s.length===1?s[0]:null}
function Iw(t){let o=[],e=t;for(;e&&!y(e);e=I(e))o.push(e);let r=o.at(-1);if(!r||!e||o.some(i=>M(i)==="dialog"||X(i,Y.dialog)))
return null;if(e.matches("details:not([open])"))return e.querySelector(":scope > summary");if(r===t)return null;let n=eI(
o.slice(1));if(n.length===1)return n[0];let s=rI(r,e);return s&&oa(s)?s:null}function _w(t){let o=oe(t)[0]??t;if(!o.matches("input[type=radio]"))return t;let e=o.form??o.getRootNode(),r=nt(e,"input\
[type=radio]").filter(i=>i.name===o.name),n=u(o,i=>r.every(a=>w(i,a)));return[u(n,"fieldset, [role=radiogroup]"),n].find(
i=>i&&oe(i).length)??o}var nI=t=>t.matches("a, button")&&!ut(t)&&p(t).every(o=>o.matches("a, button, span")&&!sI(o));function sI(t){
let{backgroundImage:o,maskImage:e}=m(t),r=["::before","::after"].map(n=>b(t,n).content);return[o,e,...r].some(n=>n!=="no\
ne")}function ea({query:t,scope:o},e){let r=oo(e);return{ref:rt(e),control:pl(e,o,t.is_row),uninvited:!!r&&!qr(r),blank:nI(
e),with_old_fields:kw(e,t.recorded)}}var Mw=(t,o)=>({...ea(t,o),declared:Al(o)||o.hasAttribute("aria-controls")});function iI(t){
let o=t.query.described,e=et(o);return o&&e?[{...ea(t,e),ref:o,described:!0}]:[]}function aI(t){let{recorded:o,chooses:e,
described:r,is_row:n}=t.query;if(!o)return[];let s=t.inside.filter(Cw(o)).filter(P=>P.type!=="hidden"),i=[...new d(e?s.map(
_w):s)].filter(P=>P!==et(r)).filter(P=>mt(P)||o.plain||oe(P).length||Ae(P));if(i.length>12)return[];let a=n?t.scope[0]:null,
l=Lw(o,t.inside,a).filter(P=>P!==et(r)),_=P=>{let V=o.plain?M8(P):"";if(G(P))return[{...ea(t,P),place:_8(P,a),label:V}];
let K=Iw(P);return K?[{...ea(t,P),opener:Mw(t,K)}]:[]};return[...new d([...i,...e?l.map(_w):l])].flatMap(_)}function cI(t){
let{recorded:o,scope_name:e,is_row:r}=t.query;if(!o&&!e)return[];let n=jt(e??""),s=o?Rw(o):()=>!1;return t.inside.filter(
i=>(D(i)&&Al(i)||s(i))&&oa(i)).filter(i=>(r||!mr(i))&&!Gt(i)).filter(i=>o||n.is(ut(i))).slice(0,12).map(i=>({...Mw(t,i),
described:!o||!!s(i)}))}function fI({covered:t,minds_dialog:o}){let e=et(t);if(e)return hl(e);if(t)return Fo();let r=o?Fo():
null;return r&&!qr(r)?r:null}function Pw(t){let o=Po(t.within);if(!o)return null;let e=[...o,...So(t.also)??[]],r={query:t,
scope:o,inside:[...new d(e.flatMap(p))]},n=[...iI(r),...aI(r)],s=cI(r),i=fI(t);return{leads:n,openers:s,overlay:i&&yl(i)}}var eo=t=>o=>{let e=et(o);return e&&t(e)},Cl={gather:Cn,inspect:c0,sights:U8,behind:eo(t=>Gt(tt(t))),cover:eo(lw),offsetBesideLink:eo(
vp),modal:uw,frameStanding:pw,isFrameAt:Lp,scrollOn:Vb,scrollBack:t=>Ub(et(t)),namelessIcons(t){return H.readsTooltips=!0,
v1(t)},virtualLists:zb,scrollList:Kb,drawnRows:eo(Xb),wideGrids:Yb,scrollAcross:Jb,isDrawnAcross:eo($b),readTooltip:A1,controls:ZO,
contents:b8,pointedAt:ji,surroundings:JO,gatherEach:t=>t.map(Cn),concealments:d8,selector:eo(w8),record:c8,touched:t8,isTyping:rl,
pointOf:s8,letPass:f8,settleInput:l8,heldFiles:u8,releaseFiles:p8,portray:$8,holderOfValue:H8,survey:Pw,framedOverlay:mw,
revealed:tw,underPicker:eo(ow),leaveField:hm,animationsEnd:Fp,warmUp:$O,begin:Oi,poll:wi,ending:ri,mute:qg,giveAgain:xb,
setClock:Y8,expander:eo(t=>rt(bp(t))),hasFocus:eo(bm),losesKeys:Bm,hasLostCaret:Hm,keyDown:eo(Ls),keyUp:eo(Rs),choose:dm,
owner:eo(t=>{let o=t.closest("select");return o&&rt(o)}),opening:eo(Zb),popup:eo(Qb),endOpening:eo(fm),leavePopup:eo(gm),
showsChoice:eo(o1),optionState:t1,scrollPopup:e1,scrollScreens:jb,isScrollUndone:qb,arrangement:ah,grip:eo(t=>rt(uh(t))),
holderApart:ch,zoneState:lh,placesInList:fh,rememberFilled:ii,lostSteps:jc,showsMore:wg,showsFiles:Og,uploaded:()=>H.upload&&
sr(H.upload),title:()=>document.title,attributeOf:y8,linkOf:eo(S8),offerOf:eo(E8),linesInOrder:v8,isFooterRow:eo(yc),outlook:dw,
traces:K8,offers:O0,summarise:Aw,excerpts:rw,vanished:hg,snapshot:Tw,drawNumbers:fw,scene:gi,shownAmong:ib,writings:sw,mask:aw,
domChanges:Vi,reference:(t,o)=>o?rt(o):null};var dI=["log","info","debug","warn","trace","dir","table","error"],Dw=O.now.bind(O),mI=console.warn.bind(console),Ll=0;function hI(){
mI(`cuelog left out ${Ll} lines, since the page logs too fast.`),Ll=0}function Fw(t){let o=t,e=Dw();return()=>{let r=Dw();
return o=Math.min(t,o+(r-e)*t/1e4),e=r,o<1?!1:(o-=1,!0)}}var Bw=()=>({mayLookUp:Fw(500),mayCall:Fw(50)});function gI(t,{
mayLookUp:o,mayCall:e}){let r=console[t],n=new A(r,{apply(s,i,a){e()?Reflect.apply(s,i,a):Ll++||Et.setTimeout(hI,1e3)}});
Object.defineProperty(console,t,{configurable:!0,enumerable:!0,get:()=>o()?r:n,set(s){Object.defineProperty(this,t,{value:s,
configurable:!0,enumerable:!0,writable:!0})}})}function Ww(){let t=Bw();for(let o of dI)gI(o,o==="error"?Bw():t)}var bI=/^(pointerdown|mousedown|focus|focusin)$/,Hw="svg, img, canvas, video, input, button, a, [role]",ra=new x,$w=new h;
function OI(t){if(!W(t)||t.textContent.trim()||t.matches(Hw)||t.querySelector(Hw))return;(t.isConnected&&b(t).position===
"absolute"||t.parentNode&&ra.has(t.parentNode))&&ra.add(t)}function wI({attributeName:t,oldValue:o},e){if(!t||t.startsWith(
"aria-"))return!1;let r=$w.get(e)??new g;return bI.test(Hr())?($w.set(e,r.has(t)?r:r.set(t,o)),!0):r.get(t)===e.getAttribute(
t)}function Uw(t){let{type:o,target:e,addedNodes:r,removedNodes:n}=t,s=H.press?.parts.at(-1);return ra.has(e)&&o==="attr\
ibutes"?!0:o==="attributes"?e===s&&s.matches("button, [role=button]")&&wI(t,s):o!=="childList"?!1:(s&&W(e)&&w(s,e)&&r.forEach(
OI),[...r,...n].every(i=>ra.has(i)))}var xI="select, input:is([type=file], [type=color]), a[download], a[href^='mailto:'], a[href^='tel:']",yI="textarea, sel\
ect, input:not([type=submit], [type=button], [type=image], [type=reset])";function SI(){let{type:t,target:o}=window.event??
{};return t==="change"?o===H.typedIn&&o!==ft():t==="blur"||t==="focusout"}function EI(t){let o=H.press?.parts[0];if(!o||
!window.event.buttons)return!1;let e=new d(t.flatMap(r=>[...r.addedNodes]));return t.some(({target:r,removedNodes:n})=>[
...n].some(s=>e.has(s)&&(s.contains(o)||r.contains(o))))}var TI=({attributeName:t,target:o})=>t==="aria-expanded"&&W(o)&&
!!H.press?.parts.includes(o)&&o.matches("[aria-haspopup][aria-expanded=true]:hover");function vI(t){Pp(t),eu(t),Cg(t),Xc(
t.flatMap(n=>n.type==="childList"?[...n.addedNodes]:[n.target])),Q8(t);for(let{type:n,target:s,addedNodes:i}of t)for(let a of n===
"childList"?i:[s])H.rewritten.add(a);let e=/^drag/.test(Hr())&&t.every(n=>n.type==="attributes")||t.filter(Uw).length===
t.length;(!(On()&&!EI(t)||SI()||e)||t.some(n=>n.attributeName==="aria-expanded"))&&Yo("dom"),t.some(TI)&&Yo("dom",{action:H,
depth:0})}function x0(t,o,e){for(let r of e)pt(o,r,n=>(Yo(t),n()))}function Mn(t,o,e){_s(o,e,(r,n,s)=>{s()!==n&&Yo(t)})}
function AI(){for(let t of["stepUp","stepDown"])pt(HTMLInputElement.prototype,t,(o,e,r)=>{let n=r.value;o(),r.value!==n&&
Yo("field")})}function CI(){AI(),x0("storage",Storage.prototype,["setItem","removeItem","clear"]),x0("storage",window.IDBObjectStore?.
prototype,["put","add","delete","clear"]),Mn("storage",Document.prototype,"cookie"),x0("navigation",History.prototype,["\
pushState","replaceState","back","forward","go"]),x0("view",CanvasRenderingContext2D.prototype,["clearRect","fillRect","\
drawImage","stroke","fill"]),x0("view",window,["print"]),x0("tab",window,["open"]),Mn("field",HTMLInputElement.prototype,
"value"),Mn("field",HTMLInputElement.prototype,"checked"),Mn("field",HTMLTextAreaElement.prototype,"value"),Mn("field",HTMLSelectElement.
prototype,"value")}function LI(){lt(["input","reset","invalid"],()=>Yo("field")),lt(["input"],t=>{let[o]=t.composedPath();
W(o)&&o.type==="file"&&(H.upload=o)}),lt(["invalid"],()=>{H.blocked=!0}),lt(["toggle","play","pause","copy","cut","fulls\
creenchange"],()=>Yo("view")),lt(["hashchange","popstate"],()=>{(location.hash||H.hash||!location.href.endsWith("#"))&&Yo(
"navigation")}),lt(["beforeunload"],()=>{H.leaving=!0}),lt(["click"],t=>{let[o]=t.composedPath();W(o)&&o.matches(xI)&&Yo(
"view"),W(o)&&o.closest("a[href='#']")||(H.view=ni(!1))}),lt(["keydown"],()=>{H.view??=ni(!0)}),lt(["focusin"],t=>{let[o]=t.
composedPath();W(o)&&(o.isContentEditable||o.matches(yI))&&Yo("focus")})}function Vw(){pg(vI),CI(),LI()}var kI=/^(Script error\.?$|ResizeObserver loop|AbortError)/,Gw=new d,Rl=!1;function jw(t,o){kI.test(t)||!go()||H.loading||
Rl||H.errors.length<5&&H.errors.push({message:t,rejection:o})}function qw(){lt(["beforeunload","pagehide"],()=>{Rl=!0,Et.
setTimeout(()=>Rl=!1,0)}),Ye("error",t=>{t instanceof ErrorEvent&&jw(t.message,!1)}),Ye("unhandledrejection",t=>{let o=t.
reason instanceof E?String(t.reason):"A promise was rejected.";H.loading||H.settled?Gw.add(o):Gw.has(o)||jw(o,!0)})}function zw(){for(let t of["getContext","transferControlToOffscreen"])pt(HTMLCanvasElement.prototype,t,(o,[e],r)=>{let n=o();
return n&&e!=="2d"&&Ac.add(r),n});pt(HTMLElement.prototype,"attachInternals",(t,o,e)=>{let r=t();return v0.set(e,r),r});
for(let t of[HTMLFormElement,HTMLInputElement,HTMLSelectElement,HTMLTextAreaElement])pt(t.prototype,"checkValidity",p1)}function NI(t){let o=Object.getOwnPropertyDescriptor(Array.prototype,"toJSON");o&&delete Array.prototype.toJSON;let e=$o(
t);return e.includes("\\ud")&&(e=$o(t,(r,n)=>typeof n=="string"?n.toWellFormed():n)),o&&Object.defineProperty(Array.prototype,
"toJSON",o),e}async function II(t,o){let[e,r]=uu(t);if(!Object.hasOwn(Cl,e))throw new E(`cuelog's scripts have no call n\
amed ${e}`);return NI(await yt(()=>Cl[e](r,o))??null)}function _I(t,o){let e=et(t);return e&&o?yt(()=>cs(e)):e}Sm();Vw();
_b();Lb();fb();pb();Gg();qw();Ww();Wg();m1();Ag();Zd();$m();Md();ig();Hd();Eg();Kh();AO();zw();pu();Fm();Ob();Object.defineProperty(
window,"__cuelog",{value:Object.freeze({call:II,element:_I})});
})();
