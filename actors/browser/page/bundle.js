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

var{DOMMatrix:k,Error:v,Event:L,Map:g,Promise:E,Proxy:C,Response:R,Set:m,URL:A,WeakMap:h,WeakRef:N,WeakSet:S}=window,{getComputedStyle:b,
matchMedia:I,performance:w}=window;var J={alert:"alert|warning",status:"toast|snackbar|flash|notification|notice|status|success|message|msg|banner",goodNews:"\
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
|delete-icon"},su=/(^|[\s_-])(errors?|errornote|errorlist|danger|invalid-feedback)(?=$|[\s_-])/,iu=/icon|material-symbols|badge|count|shortcut/,
au=/chip|\btag\b|multi-?value/,cu=/\b(otp|pin)\b/i,fu="site|page|app",In=/(^|\s|--)(is-|uk-)?(selected|active|current)(\s|$)/,
lu=/^(bg|text|border|font|btn)-[^:]+$/,uu=/focus|hover|highlight|ripple|press|click|load|busy|pending|err|invalid|wrong|disabled/i,
Ea=/(^|[\s_-])(checked|on|active)(?=\s|$|--)/i,_n=/(^|[\s_-])(checked|on)(?=\s|$|--)/i,du=/(^|[_-])(not?|un|focus|hover|ripple|anim\w*|enter|leave|transition)[_-]/i,
Ta=/(^|[\s_-])(invalid|errors?|danger)(?=\s|$)/i,X0=/(^|\s)(is-)?disabled(\s|$)/,pu=/(?<!not?|non|un|:\S*)[_-]disabled(\s|$)/,
mu=/^(fa|bi|mdi|lucide|feather|pi|ph|ri|ti|bxs?|btn|i|[\w-]*icons?)-|-(icon|btn|button)$|Icon$/g,va=/^circle-|([-_](o|alt|can|fill|line|outlined?|border|solid|circle|square|lg|[hv2]|horizontal|vertical))+$/g,
Jr={plus:["add","new","create"],trash:["delete","remove","bin"],pencil:["edit","rename"],cog:["settings","gear"],gear:["\
settings","cog"],ellipsis:["more","dots"],dots:["more","ellipsis"],kebab:["more","dots"],magnify:["search"],x:["close"],
xmark:["close"],times:["close"]},hu=[[/\b(edit|rename|modify|pen|pencil)\b/i,["pencil","pen"]],[/\b(delete|trash|bin)\b/i,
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
["cross"]],[/\b(more|ellipsis|kebab)\b|(^|, )([⋮⋯…]|[•·.]{3})(,|$)/i,["three dots","dots","kebab"]]],gu=[[/\b(revert|roll ?back)\b/i,
["undo"]],[/\b(refresh|reload)\b/i,["refresh","reload"]],[/\b(duplicate|clone)\b/i,["copy"]]],Y0={tick:/^(check|check-?mark|tick|done|[✓✔])$/i,
cross:/^(x|x-?mark|times|close|remove|cancel)$/i,downArrow:/^((chevron|caret|angle|arrow)s?-?(up-?)?down|caret|expand_?more|arrow_?drop_?down|keyboard_?arrow_?down)$/i},
bu=/^(check_?box|check-square(-o|-fill)?|square-check|checkbox-marked|☑)$/i,Ou=/^(check_?box_?outline_?blank|checkbox-blank(-outline)?|square(-o)?|☐)$/i,
wu=[[/^(plus|add|new|➕|＋)$/,["+"]],[/^(minus|dash|➖|−)$/,["-","\u2212"]],[/^(close|times|x|xmark|cross|[×✕✖❌])$/,
["\xD7","x"]],[/^(ellipsis|dots|three-dots|kebab|more|more[_-]?(vert|horiz)|[⋮⋯…]|[•·]{3})$/,["...","\u2026","\u22EE",
"\u22EF"]],[/^((chevron|angle|caret)-?left|[‹◀])$/,["<","\u2039"]],[/^((chevron|angle|caret)-?right|[›▶])$/,[">",
"\u203A"]],[/^(question|help)$/,["?"]]],Zr=/^[^,]*(icon|symbol|awesome|glyph)/i,xu=/([a-z_-]+)\.(?:svg|png|gif)(?:$|\?)/i,
yu=/^(bars|(ham)?burger|navicon)$/i,Su=/(^|[\s_-])(chevron|caret|triangle|twist(ie|y)|switcher|toggler?|expand(er)?|collapse|disclosure|arrow|hitarea|ocl)(?=$|[\s_-])/i,
Eu=/^[+−›>⌄▲-▿⊞⊟-]\ufe0f?$/,nu=[{editor:".monaco-editor",line:".view-line"},{editor:".CodeMirror",line:".C\
odeMirror-line"},{editor:".ace_editor",line:".ace_line"}],Wt={codeEditor:nu.map(({editor:t})=>t).join(", "),codeLine:nu.
map(({line:t})=>t).join(", "),message:".toast, .flash, .alert",modal:".modal",namedIcon:"[data-icon], [data-testid$=Icon\
], [class*=fa-], [class*=bi-], [class*=mdi-], [class*=lucide-], [class*=feather-], [class*=glyphicon-]",spinner:'progres\
s:indeterminate, img:is([src*=spinner i], [src*=loader i], [src*=loading i]):not([src^="data:"])',prompt:".default.text",
choiceCalledPlaceholder:".el-select__placeholder:not(.is-transparent)",invalid:"[class*=invalid]",furniture:"#header, #f\
ooter"},Qr=["data-testid","data-test-id","data-test","data-cy","data-qa"],Tu=["data-tooltip","data-title","data-original\
-title","data-bs-original-title"],J0=/^\p{Sc} ?\d[\d.,]*$/u;var Mn=new g,z=t=>o=>{Mn.has(t)||Mn.set(t,new g);let e=Mn.get(t);return e.has(o)||e.set(o,t(o)),e.get(o)},Rt=z;function Tt(t){
Mn=new g;try{return t()}finally{Mn=new g}}var Dx=1,Bx=3,Fx=new m(["script","style","template","noscript","head","datalist","title","desc"]),W=t=>t?.nodeType===Dx,
lo=t=>t?.nodeType===Bx,$=(t,o)=>t.localName===o,Te=t=>Fx.has(t.localName),kt=t=>t===document.body||t===document.documentElement,
Pn=new h;function Dn(t,o){let[e,r]=[t.getAttribute(o),Pn.get(t)];if(e!==null||!r||!/^(role$|aria-)/.test(o))return e;let n=Object.
keys(ElementInternals.prototype).find(s=>s.toLowerCase()===o.replace("-",""));return n?Reflect.get(r,n):null}var _=(t,o)=>Dn(
t,o)??"",it=(t,o)=>[...t.querySelectorAll(o)],oo=(t,o)=>t.getRootNode().getElementById?.(o)??null,Aa=new h;function vu(t){
Aa.set(t.host,t)}var Z0=t=>Aa.has(t),yo=t=>t&&(t.shadowRoot??Aa.get(t)??null),tn=t=>t.getRootNode().host;function Qo(t){
let o=yo(t);if(o)return o.childNodes;let e=$(t,"slot")?t.assignedNodes():[];return e.length?e:t.childNodes}var V=t=>[...Qo(
t)].filter(W),Z=t=>[...Qo(t)].some(o=>lo(o)&&o.data.trim()),y=t=>t?.assignedSlot??t?.parentElement??t?.parentNode?.host??
null;function l(t,o){let e=t??null;for(;e&&!(typeof o=="string"?e.matches(o):o(e));)e=y(e);return e}function U(t,o=1/0){
let e=[];for(let r=t;r&&r!==document.body&&e.length<o;r=y(r))e.push(r);return e}var O=(t,o)=>!!l(o,e=>e===t),eo=(t,o)=>t.
some(e=>O(e,o)),d=z(t=>{let o=[],e=r=>{if(!Te(r))if(o.push(r),yo(r)||r.localName==="slot")V(r).forEach(e);else for(let n=r.
firstElementChild;n;n=n.nextElementSibling)e(n)};return e(t),o}),at=()=>document.documentElement?d(document.documentElement):
[];function dt(){let t=document.activeElement;for(;yo(t)?.activeElement;)t=yo(t)?.activeElement??null;return t}var ve=(t,o)=>_(
t,o).split(/\s+/).flatMap(e=>e&&oo(t,e)||[]);var p=z(t=>b(t)),c=z(t=>{if(W(t)&&p(t).display!=="contents")return t.getBoundingClientRect();let o=document.createRange(),
e=W(t)&&$(t,"slot")?t.assignedNodes():[];return e.length?(o.setStartBefore(e[0]),o.setEndAfter(e[e.length-1])):o.selectNodeContents(
t),o.getBoundingClientRect()}),Wx="br, td, th, [role=cell], [role=gridcell], [role=columnheader], [role=rowheader]",$t=t=>/^(inline|contents|ruby)/.
test(p(t).display)&&!t.matches(Wx),et=t=>/^(fixed|absolute)$/.test(p(t).position);function Xt(t){let{borderBottomWidth:o,
boxShadow:e,backgroundColor:r}=p(t);return parseFloat(o)>0||e!=="none"||!/^rgba\(.*, 0\)$/.test(r)}var Hx=({playState:t,
effect:o})=>t==="running"&&o?.getComputedTiming().endTime!==1/0,Q0=t=>!!l(t,o=>o.getAnimations().some(Hx)),Bo=t=>t.scrollHeight>
t.clientHeight+1,Ae=t=>t.scrollWidth>t.clientWidth+1,so=z(t=>t!==document.documentElement&&/auto|scroll/.test(p(t).overflow)&&
(Bo(t)||Ae(t))),Y=(t,o)=>Math.min(t.bottom,o.bottom)-Math.max(t.top,o.top)>Math.min(t.height,o.height)/2,Nt=(t,o)=>Math.
min(t.right,o.right)>Math.max(t.left,o.left),At=t=>[t.left+t.width/2,t.top+t.height/2];function Dt([t,o]){let e=document.
elementFromPoint(t,o);for(;yo(e);){let r=yo(e)?.elementFromPoint(t,o);if(!r||r===e)break;e=r}return e}var te=t=>Dt(At(c(
t)));var $x=/(?<=[^\s_]_[^\s_]+)__(?![a-z]+(\s|$))[\w+-]{5}(?=\s|$)|(?<=(^|\s)_\S+)_[a-z\d]{5}_\d+(?=\s|$)/g,wo=t=>`${_(t,"cl\
ass").replace($x,"")} ${_(t,"id")}`.replace(/([a-z])([A-Z])/g,"$1-$2").toLowerCase(),K=(t,o)=>new RegExp(`(^|[\\s_-])(${o}\
)(?=\\s|$|--)`).test(wo(t)),La=new h;function Au(t){for(let{attributeName:o,target:e,oldValue:r}of t){if(o!=="class"||!W(
e))continue;let[n,s]=[(r??"").split(/\s+/),[...e.classList]],i=[...n,...s].filter(a=>n.includes(a)!==s.includes(a));La.set(
e,new m([...La.get(e)??[],...i]))}}var Qe=t=>[...La.get(t)??[]],Lu=(t,o)=>Qe(t).some(e=>o.test(e));var Ux=/\b(?:rgba?|(?:ok)?l(?:ab|ch)|color)\([^)]+\)/g,Cu=new g;function Vx(t){let o=new OffscreenCanvas(1,1).getContext(
"2d",{willReadFrequently:!0});if(!o)return[0,0,0,1];o.fillStyle=t,o.fillRect(0,0,1,1);let[e,r,n,s]=o.getImageData(0,0,1,
1).data;return Cu.set(t,[e,r,n,s/255]),[e,r,n,s/255]}var Ut=t=>(t.match(Ux)??[]).map(o=>Cu.get(o)??Vx(o)),Le=t=>t[3]>.945,
on=([t,o,e])=>t>2*Math.max(o,e)&&t>110,en=(t,o)=>[0,1,2].every(e=>Math.abs(t[e]-o[e])<=10),io=t=>t.backgroundImage!=="no\
ne"||Ut(t.backgroundColor)[0]?.[3]>0,Qt=t=>io(t)||!/\b0px/.test(t.borderWidth)||t.boxShadow!=="none";function tr({backgroundImage:t,
backgroundColor:o,backgroundClip:e,backgroundSize:r}){let n=t==="none"||/^[\w-]+gradient\(/.test(t)&&r==="auto",s=Ut(t===
"none"?o:t);return n&&e!=="text"&&s.every(Le)?s:[]}var Bn=(t,o)=>parseFloat(t.split(`${o}(`)[1]),Gx=/^linear-gradient\((?:(90deg|to right|180deg), )?(rgb(?:(?!gradient).)*)\)$/,
qx=/(rgba?\([^)]+\))(?: (-?[\d.]+)(%|px))?/g;function Ru(t,o,e){let[,r,n]=Gx.exec(t.backgroundImage)??[];if(!n||!tr(t).length)
return null;let s=r==="90deg"||r==="to right",[i,a,u]=s?[e.left-o.left,e.right-o.left,o.width]:[e.top-o.top,e.bottom-o.top,
o.height],M=[...n.matchAll(qx)],D=M.map(([,,tt,ot],ut)=>tt?Number(tt)*(ot==="%"?u/100:1):ut*u/(M.length-1)),G=tt=>!(D[tt+
1]<=i)&&!(D[tt-1]>=a);return M.filter((tt,ot)=>G(ot)).flatMap(([,tt])=>Ut(tt))}var jx=7,Nu=3,zx=3,ts=t=>_(t,"role").trim().toLowerCase().split(/\s+/),So=t=>ts(t)[0];function Io(t){if($(t,"input"))return Kx(
t);if(So(t)!=="group")return[];let o=it(t,"[role=spinbutton]:not(input)");return o.length>1&&o.length<=jx&&!t.querySelector(
":scope [role=group]")?o:[]}function Kx(t){if(So(t)!=="spinbutton"||t.ariaValueMax!=="23"||!t.parentElement)return[];let o=it(
t.parentElement,":scope > input[role=spinbutton][aria-valuemax='59']"),e=o.some(r=>r.labels?.length||r.ariaLabel||r.hasAttribute(
"aria-labelledby"));return o.length&&!e?[t,...o]:[]}var ku=t=>$(t,"input")&&(t.maxLength===1||t.size===1&&cu.test(t.className)||
Xx(t));function Xx(t){if(t.maxLength<Nu||t.offsetWidth>2*t.offsetHeight)return!1;let o=t.parentElement?.querySelectorAll(
"input")??[];return o.length===t.maxLength&&o[0]===t&&o[1].maxLength===1}var or=z(t=>{if(!ku(t))return null;let o=y(t);for(let e=0;o&&
e<zx;e++){let r=d(o).filter(ku);if(r.length>=Nu)return{boxes:r,around:o};o=y(o)}return null}),ge=t=>(or(t)?.boxes[0]??t)!==
t;var Ca={button:"button",link:"link",textbox:"field",searchbox:"field",spinbutton:"field",checkbox:"checkbox",radio:"radi\
o",combobox:"dropdown",listbox:"dropdown",radiogroup:"section",option:"option",tab:"tab",menuitem:"menu item",menuitemcheckbox:"\
menu item",menuitemradio:"menu item",treeitem:"menu item",switch:"switch",slider:"slider",heading:"heading",img:"image",
alert:"alert",status:"status",row:"row",cell:"cell",gridcell:"cell",columnheader:"cell",rowheader:"cell",listitem:"item",
article:"card",dialog:"dialog",alertdialog:"dialog",table:"table",grid:"table",treegrid:"table",list:"list",feed:"list",
tree:"list",log:"list",region:"section",group:"section",tabpanel:"section",form:"form",search:"form",menu:"menu",menubar:"\
menu",navigation:"menu",toolbar:"menu",tablist:"menu",banner:"header",contentinfo:"footer",complementary:"sidebar"},Yx={
button:"button",summary:"button",select:"dropdown",textarea:"field",option:"option",img:"image",h1:"heading",h2:"heading",
h3:"heading",h4:"heading",h5:"heading",h6:"heading",output:"status",tr:"row",td:"cell",th:"cell",li:"item",article:"card",
dialog:"dialog",table:"table",ul:"list",ol:"list",section:"section",fieldset:"section",details:"section",form:"form",nav:"\
menu",menu:"menu",iframe:"frame",header:"header",footer:"footer",aside:"sidebar"},Iu={tr:"table",td:"table",th:"table",li:"\
ul, ol, menu"},Ra={submit:"button",button:"button",reset:"button",image:"button",checkbox:"checkbox",radio:"radio",range:"\
slider",hidden:null},_o=(...t)=>new m(t),Fn=_o("checkbox","radio","switch"),os=_o("field","editor","dropdown","slider","\
checkbox","radio","switch"),Ce=new m([...os,..._o("button","link","option","tab","menu item")]),Ft=_o("row","item","card"),
Jx=t=>t.hasAttribute("contenteditable")&&t.isContentEditable&&!t.parentElement?.isContentEditable;function _u(t){if($(t,
"input"))return t.type in Ra?Ra[t.type]:"field";if(t.localName==="a"&&t.hasAttribute("href"))return"link";let o=Object.hasOwn(
Iu,t.localName)?t.closest(Iu[t.localName]):null;return o&&Mu(o)?null:Yx[t.localName]??null}var Mu=t=>/^(presentation|none)$/.
test(ts(t)[0])&&!t.matches("a, button, input, select, textarea, summary"),Zx=t=>t.role==="textbox"&&t.matches("[role=com\
bobox] > span[aria-readonly=true]");function Qx(t){let o=ts(t).find(e=>Object.hasOwn(Ca,e));return o&&(Ce.has(Ca[o])||!xt(
t))?Ca[o]:null}var T=z(t=>t.localName==="body"&&document.designMode==="on"?"editor":!t.attributes.length&&!Pn.has(t)?_u(
t):t.localName==="textarea"&&t.closest(Wt.codeEditor)?null:t.matches(Wt.codeEditor)?"editor":Io(t).length?"field":Jx(t)?
"editor":Mu(t)||Zx(t)?null:Qx(t)??_u(t)??(t.matches("[aria-pressed][tabindex]")?"button":null));function F(...t){let o=_o(
...t);return e=>o.has(T(e))}var pt=F("button"),lt=F("heading"),B=t=>os.has(T(t)),P=t=>Ce.has(T(t)),Lt=t=>Fn.has(T(t)),xt=t=>/^(input|select|textarea)$/.
test(t.localName),nt=t=>T(t)==="editor"||Io(t).length>0||t.localName==="textarea"||$(t,"input")&&!(t.type in Ra)&&t.type!==
"file";function ty(t){return typeof t.onclick!="function"?!1:!/\)\s*(=>\s*)?\{\s*\}$/.test(Function.prototype.toString.call(
t.onclick))||!(t.parentElement===document.body||d(t).slice(1).some(P))}var Bt=z(t=>{if(kt(t)||t.localName==="label")return!1;
if(ty(t)||_(t,"draggable")==="true"||t.localName==="a")return!0;let o=y(t);return p(t).cursor==="pointer"&&!(o&&p(o).cursor===
"pointer")}),gt=t=>(P(t)||Bt(t))&&t.localName!=="option",vo=t=>l(t,o=>P(o)&&!o.matches("[role=listbox]"))??l(t,Bt);var{parse:Pu,stringify:zo}=window.JSON,Ct={setTimeout:window.setTimeout.bind(window),clearTimeout:window.clearTimeout.bind(
window),requestAnimationFrame:window.requestAnimationFrame.bind(window),queueMicrotask:window.queueMicrotask.bind(window)};
function es(t){let{get:o}=Object.getOwnPropertyDescriptor(window,t);return o.bind(window)}var Mt={innerWidth:es("innerWi\
dth"),innerHeight:es("innerHeight"),scrollX:es("scrollX"),scrollY:es("scrollY")},er=window.addEventListener.bind(window);
function bt(t,o){for(let e of t)er(e,o,!0)}function Du(){let t=window.eval,o=t,e=()=>/UtilityScript\.evaluate|^evaluate@/m.
test(new v().stack??"");Object.defineProperty(window,"eval",{configurable:!0,get:()=>o===t||e()?t:o,set(r){o=r}})}var oy=-999,ey=new m(["symbol","defs"]),ry="http://www.w3.org/2000/svg",_t=z(t=>{if(Te(t)||ey.has(t.localName))return!0;
let o=y(t),e=p(t);return e.display==="contents"?!!o&&_t(o):!t.checkVisibility()||e.opacity==="0"||o&&_t(o)&&!ny(t,e)?!0:
!kt(t)&&ly(t,e)}),ny=(t,o)=>t.matches(":modal, :popover-open")||(o.position==="fixed"||sy(t,o))&&t.checkVisibility({opacityProperty:!0}),
ka=t=>t.right<=0||t.bottom<=0||t.left>=Mt.innerWidth()||t.top>=Mt.innerHeight();function sy(t,o){let e=o.position==="abs\
olute"?y(t):null;if(!e||!ka(c(e))||!c(t).width||ka(c(t)))return!1;let{position:r,overflow:n,clipPath:s}=p(e);return r===
"fixed"&&n==="visible"&&s==="none"}var Bu=z(t=>{let o=y(t);if(!o||kt(o))return null;let{position:e}=p(t);if(e==="fixed"||
e==="absolute"&&t.offsetParent!==o)return null;let{overflowX:r,display:n}=p(o);return r==="visible"||n==="contents"?Bu(o):
/hidden|clip/.test(r)?o:null});function iy(t){let o=Bu(t);if(!o||!c(t).width)return!1;let[e,r,n]=[c(t),c(o),o.clientLeft];
return(e.left>=r.right-n||e.right<=r.left+n)&&!Ae(t)}function ay(t){let o=/^polygon\(([^()]+)\)/.exec(t)?.[1].replace(/\b0(px|%)/g,
"0").split(", ")??[];return[0,1].some(e=>new m(o.map(r=>r.split(" ")[e])).size===1)}var cy=t=>ay(t.clipPath)||/^inset\((50%|[^)]*100%)|^circle\(0(px|%)?[ )]/.
test(t.clipPath)||/^(absolute|fixed)$/.test(t.position)&&/^rect\(([01]px,? ?){4}\)$/.test(t.clip),fy=(t,o)=>o.overflowX!==
"visible"&&t.width<=1||o.overflowY!=="visible"&&t.height<=1;function ly(t,o){if(iy(t))return!0;let e=o.overflow!=="visib\
le",r=o.position!=="static"||o.transform!=="none"||o.translate!=="none";return uy(o)||o.backfaceVisibility==="hidden"&&dy(
t)?!0:!e&&!r&&o.clipPath==="none"?!1:cy(o)?!0:e&&fy(c(t),o)?o.display!=="inline":r&&py(t,o)}var uy=t=>/^matrix\((0, 0,|[^,]+, [^,]+, 0, 0,)/.
test(t.transform)||/(^| )0( |$)/.test(t.scale);function dy(t){let o=new k(p(t).transform),e=y(t);for(;e&&p(e).transformStyle===
"preserve-3d";e=y(e))o=new k(p(e).transform).multiply(o);return o.m33<0}function py(t,o){let e=c(t);if(!e.width||!e.height)
return!1;if(o.position==="fixed")return ka(e);if(l(y(t),so))return!1;let[r,n]=o.overflow==="visible"?[t.scrollWidth,t.scrollHeight]:
[0,0],[s,i]=[Math.max(e.right,e.left+r),Math.max(e.bottom,e.top+n)];return s+Mt.scrollX()<=0&&p(document.documentElement).
direction!=="rtl"||i+Mt.scrollY()<=0}function rn(t){let o=p(t);return o.visibility!=="visible"||o.fontSize==="0px"||o.contentVisibility===
"hidden"||parseFloat(o.textIndent)<oy||$(t,"details")&&!t.open?!1:!/^rgba\(.*, 0\)$/.test(t.namespaceURI===ry?o.fill:o.webkitTextFillColor)||
!!l(t,n=>p(n).backgroundClip.includes("text")&&io(p(n)))}var Fu=/::?(before|after)\b/g,my=/\p{L}{2}|[\p{Lo}\p{N}\p{Sc}]/u,hy=/"[^"]*[\p{L}\p{N}\p{Sc}]|^"[-−–]"$|attr\(|var\(/u,
gy=/^[-−–]$/,by=/^\p{Sc}?\d[\d.,'\s]*(?:[\p{Sc}%]|\p{Lu}{3})?$/u,Na=new h,Ia=[],Oy=t=>t.replace(/\\(?:([\da-f]{1,6}) ?|(.))/gi,
(o,e,r)=>r??String.fromCodePoint(parseInt(e,16)));function Rr(t,o){return[...t.matchAll(/url\("(?:[^"\\]|\\.)*"\)|"((?:[^"\\]|\\.)*)"|attr\(([\w-]+)\)|\/.*/g)].
map(([,r="",n])=>n?_(o,n):Oy(r)).join("")}function Wu(t,o){return[...t].flatMap(e=>{let{selectorText:r,style:n,cssRules:s,
styleSheet:i}=e;if(i)return Hu(i)??[];let a=r?.replaceAll("&",()=>`:is(${o})`)??o,u=s?.length?Wu(s,a):[];return a.search(
Fu)>=0&&hy.test(n?.content??"")?[a.replace(Fu,":where(*)"),...u]:u})}function Hu(t){try{let{cssRules:o}=t;return Na.get(
t)?.rules!==o.length&&Na.set(t,{rules:o.length,selectors:Wu(o,"*")}),Na.get(t)?.selectors??[]}catch{return null}}var $u=Rt(
()=>[document,...at().flatMap(t=>yo(t)??[])].map(t=>({root:t,sheets:[...t.styleSheets,...t.adoptedStyleSheets].map(Hu)}))),
rr=Rt(()=>{let t=$u().flatMap(({root:o,sheets:e})=>{let r=e.flatMap(s=>s??[]).join(),n="host"in o&&r.includes(":host")?[
o.host]:[];return r?[...n,...it(o,`:is(${r})`)]:[]});return new m([...t,...Ia])});function ns(){$u().some(({sheets:t})=>t.
includes(null))&&(Ia=at().filter(t=>rs(t,"before")||rs(t,"after")),Ia.forEach(t=>rr().add(t)))}var wy=t=>t.display==="no\
ne"||t.visibility!=="visible"||t.opacity==="0"||t.fontSize==="0px"||/^matrix\(0, /.test(t.transform)||/^rect\(([01]px,? ?){4}\)$/.
test(t.clip)||/^rgba\(.*, 0\)$/.test(t.color),xy=t=>t.display==="inline"&&!(parseFloat(t.marginLeft)>1||parseFloat(t.marginRight)>
1);function rs(t,o){let e=b(t,`::${o}`),r=Rr(e.content,t),n=o==="before"&&gy.test(r)&&by.test(t.textContent.trim());return!(n||
my.test(r))||wy(e)||Zr.test(e.fontFamily)?"":xy(e)?r:n?"":/^(inline|contents)/.test(e.display)?` ${r} `:`
${r}
`}var ss=z(t=>rr().has(t)&&!t.isContentEditable&&p(t).display!=="none"?[rs(t,"before"),rs(t,"after")]:["",""]);var yy={submit:"Submit",reset:"Reset"},Sy=new m(["a","button","label","select","input","img","svg"]),Uu="",Ey=/(?<=[\p{LC}\p{N}]\0?)\x01+(?=\0?[\p{LC}\p{N}])/gu,
Ty=/\p{Sc}\s*[\d,]*\d ?$/u,vy=/^(\p{Sc}\d|[−-]\p{Sc}|\d[/%]|\d[.,]\d)/u,Ay=20,Ly=.8,Vu=4,Wn="\0",st=t=>/[\p{L}\p{N}]/u.
test(t),mt=t=>t.split(`
`)[0],Hn=t=>$(t,"input")&&/^(submit|button|reset)$/.test(t.type),Gu=t=>t.childNodes.length===1&&/^\d\d$/.test(t.firstChild?.
nodeValue??t.textContent)&&(/^(super|top|text-top)$/.test(p(t).verticalAlign)||Cy(t));function Cy(t){let o=t.previousSibling,
e=W(o)?o:y(t);if(!o||!e||!/\d$/.test(o.textContent))return!1;let r=parseFloat(p(t).fontSize)<=Ly*parseFloat(p(e).fontSize),
[n,s]=[c(t),c(o)];return r&&Y(n,s)&&Math.abs(n.left-s.right)<=Vu}var Ry=(t,o,e)=>o&&Gu(e)&&Ty.test(t.slice(-Ay).trimEnd())?
`${t.trimEnd()}.`:t+o;function ky(t,o,e,r){return(o===`
`&&p(y(e)??e).display.endsWith("flex")&&(r.startsWith(": ")||qu(t,e,r.replace(Wn,"")))?t.trimEnd():Ry(t,o,e))+r}function qu(t,o,e){
if(!/^[\d/%.,\p{Sc}]/u.test(e)||!vy.test(`${t.trimEnd().slice(-1)}${e.slice(0,2)}`))return!1;let r=o.previousElementSibling;
return!!r&&!r.matches("button, [role=button]")&&Math.abs(c(o).left-c(r).right)<=Vu}function Re(t){if(!$t(t))return`
`;let o=p(t),e=parseFloat(o.marginLeft)>1||parseFloat(o.marginRight)>1;return o.display.startsWith("inline-")||e||Gu(t)?
" ":Sy.has(t.localName)||Ny(t)?Uu:""}function Ny(t){let o=n=>/^"[^\p{L}\p{N}.,']+"$/u.test(b(t,n).content),[e,r]=[t.previousSibling?.
textContent??"",t.nextSibling?.textContent??""];return st(r.slice(0,1))&&o("::after")||st(e.slice(-1))&&o("::before")}function $n(t,o){
return t.data.includes(`
`)&&/^(pre|break)/.test(p(o).whiteSpace)?t.data:t.data.replace(/\s+/g," ")}var Iy=t=>[...t.multiple||t.size>1?t.options:
t.selectedOptions].map(o=>o.label).join(`
`),_y=t=>t.hasAttribute("value")?t.value:yy[t.type]??"";function Fo(t,o,e=$n){if(_t(t)||t.localName==="textarea")return"";
if($(t,"input"))return Hn(t)&&rn(t)?_y(t):"";if($(t,"select"))return rn(t)?Iy(t):"";let[r,n]=ss(t),s=r,i;for(let a of Qo(
t))if(lo(a))i??=rn(t),i&&(s+=e(a,t));else if(W(a)&&!_t(a)){let u=Re(a);s=ky(s,u,a,o(a))+u}return s+n}var Vt=t=>t.replace(
Ey," ").replaceAll(Uu,"").replace(/\s+/g,o=>o.includes(`
`)?`
`:" ").trim(),nr=z(t=>Fo(t,nr)),f=z(t=>Vt(nr(t))),Gt=t=>W(t)?f(t):Vt(t.data);function X(t,o){let e=r=>o(r)?"":Fo(r,e);return Vt(
Fo(t,e))}var My=t=>/^[−-]$/.test(t.previousElementSibling?.textContent.trim()??"")&&qu("-",t,f(t));function It(t){let o=f(
t),r=l(t,a=>!$t(a)&&!My(a)||a.matches("button, input, select"))??t;if(r===t||o.includes(`
`))return o;let n=a=>a===t?Wn+nr(a):O(a,t)?Fo(a,n):nr(a),s=Fo(r,n).replace(/\0(\s+)/,`$1${Wn}`),i=Vt(s).split(`
`).find(a=>a.includes(Wn));return i?Vt(i.replace(Wn,"")):o}var nn=t=>su.test(wo(t))&&!d(t).some(o=>B(o)||o.localName==="form")&&!l(t,P),be=t=>Z(t)&&Ut(p(t).color).some(on)&&/\p{L} \p{L}/u.
test(f(t))&&!l(t,o=>P(o)||lt(o)||o.localName==="label"),_a=new h;function ju(t){for(let{attributeName:o,oldValue:e,target:r}of t)
o==="role"&&e==="alert"&&_a.set(r,r.textContent)}var Et=z(t=>{if(_a.has(t)&&_a.get(t)===t.textContent)return"alert";if(!t.
attributes.length&&t.localName!=="output")return null;let o=T(t);if(o==="alert"||o==="status")return o;if(P(t)||t===document.
body)return null;let e=_(t,"aria-live");return e==="assertive"||nn(t)||K(t,J.alert)?"alert":e==="polite"||K(t,J.status)?
"status":null});var zu=2,Ku=4,Py=3,Dy=7,x=z(t=>{if(_t(t)||p(t).visibility!=="visible")return!1;let o=c(t);return o.width>0&&o.height>0&&
!t.matches("svg a:not(foreignObject a), svg g")||!!f(t)||V(t).some(x)});function Xu(t){let[o,e]=[t.parentElement,"input:\
not([type=hidden]), select, textarea"];return o?.querySelectorAll(e).length===1&&o.querySelectorAll("label").length===1?
o.querySelector(e):null}function Yu(t){let o=t.parentElement?.querySelector("label");return o&&Xu(o)===t?o:null}function By(t){
let[o,e]=[Xu(t),t.control];return o&&e&&o!==e&&_(o,"type")===_(e,"type")&&Yu(e)&&o.checkVisibility()&&e.checkVisibility()?
o:null}function Fy(t){let o=_(t,"for");if(!o)return t.control;let e=By(t);if(e)return e;for(let r of U(y(t),Py)){let n=r.
querySelector(`[id="${CSS.escape(o)}"]`);if(n&&"labels"in n)return n}return t.control}function Wy(t){let o=t.labels&&t.id?
oo(t,t.id):null,e=[...t.labels??[],...o?.labels??[]],r=t.labels&&Yu(t);return[...new m(r?[...e,r]:e)].filter(n=>Fy(n)===
t)}var wt=z(t=>{let o=Wy(t),e=l(y(t),"label");return!o.length&&e&&d(e).filter(B).length===1&&o.push(e),o}),Ma=(t,o)=>c(t).
width>o&&c(t).height>o,se=z(t=>{if(t.localName==="option")return x(t.closest("select")??t)?t:null;if(!xt(t))return x(t)?
t:$y(t);if(x(t)&&Ma(t,zu))return t;let[o,e]=[y(t),Uy(t)];return e||(o&&x(o)?Gy(t,o):t.matches("input, textarea")&&nt(t)&&
!t.checkVisibility()?null:Hy(t))});function Hy(t){let[o,e]=[wt(t).find(x)??null,Vy(t)];return T(t)==="dropdown"?e??o:o??
e}var $y=t=>t.localName==="button"&&B(t)&&t.checkVisibility()&&wt(t).find(x)||null;function Uy(t){if(T(t)!=="field"||t.value||
!t.checkVisibility({visibilityProperty:!0}))return null;let o=U(t,Dy).find(f);if(!o||!Ma(t,Ku)||d(o).filter(B).length>1)
return null;let e=r=>Z(r)&&x(r)&&[Y,Nt].every(n=>n(c(r),c(t)));return d(o).some(r=>!O(r,t)&&e(r))?o:null}var q=t=>!!se(t),
Q=t=>se(t)??t;function Vy(t){let o=y(t),e=y(o);return!o||!e?null:t.checkVisibility()&&c(o).width<=zu&&(!nt(t)||T(t)==="d\
ropdown")&&x(e)?e:null}function Gy(t,o){let e=t.localName==="input",r=e?null:qy(t);return r||(nt(t)?T(t)==="dropdown"&&t.
checkVisibility()?o:null:zy(t)?t:jy(t.nextElementSibling,t)?t.nextElementSibling:wt(t).find(x)??(e&&t.checkVisibility()?
o:null))}function qy(t){let o=t.nextElementSibling;if(!o||!x(o))return null;let e=F("dropdown","editor");return d(o).find(
r=>x(r)&&e(r)&&!r.matches("select"))}var jy=(t,o)=>!!t&&T(o)==="switch"&&!l(o,"label")&&!T(t)&&x(t)&&p(t).cursor==="poin\
ter",zy=t=>p(t).opacity==="0"&&p(t).pointerEvents!=="none"&&t.checkVisibility({visibilityProperty:!0})&&Ma(t,Ku)&&c(t).right>
0&&!Ky(t);function Ky(t){let o=y(t);return!o||f(o)||!c(o).width||!wt(t).some(x)?!1:!Nt(c(t),c(o))}function ft(t,o){let e=y(
t),r=e?[...Qo(e)]:[],n=r.indexOf(t);return(o>0?r.slice(n+1):r.slice(0,n).reverse()).filter(i=>W(i)||lo(i)).filter(i=>W(i)?
!_t(i)&&i.localName!=="br":i.data.trim())}var Xy=2;function oe(t,...o){let e=o.map(r=>Dn(t,r)).find(r=>r!==null&&r!=="undefined");return typeof e!="string"?null:{
value:!/^(false|mixed|)$/i.test(e),basis:e==="mixed"?"mixed":"aria"}}function Un(t,o,e){let r=i=>o.test(_(i,"class")),n=r(
t),s=Lu(t,o)||e.some(i=>r(i)!==n);return{value:n,basis:s?"change":"guess"}}function Ko(t){let o=y(t),e=y(o);if(!o||!e)return[];
let r=n=>{let[s,i]=[n.classList,o.classList].sort((a,u)=>a.length-u.length);return n.localName===o.localName&&[...s].every(
a=>i.contains(a))};return V(e).filter(r).flatMap(V).filter(n=>n.localName===t.localName)}var is=t=>t.parentElement?.localName===
"li"?[t,t.parentElement]:[t];function Yy(t){let o=t.matches("[role=tab]")?oo(t,_(t,"aria-controls")):null;return!!o&&!o.
checkVisibility()&&p(o).display==="none"}var Ju=t=>is(t).some(o=>In.test(_(o,"class"))),Jy=t=>t.matches("[role=tab], a")&&
!Ju(t)&&Ko(t).filter(Ju).length===1,Zy=t=>t.hasAttribute("aria-pressed")&&!Ko(t).some(o=>In.test(_(o,"class"))),Qy=t=>t.
localName==="tr"&&!!t.firstElementChild?.querySelector("input[type=checkbox]:not(:checked)");function Vn(t){let o=tS(t);
return o?.basis==="change"&&o.value&&Qy(t)?{value:!0,basis:"conflict"}:o}function tS(t){if($(t,"option"))return{value:t.
selected};let o=is(t).map(n=>oe(n,"aria-selected","aria-current"));if(o[0]?.value&&(Yy(t)||Jy(t)))return{value:!0,basis:"\
conflict"};if(o.some(Boolean))return o.find(n=>n?.value)??o.find(Boolean)??null;let e=is(t).map(n=>Un(n,In,Ko(n))),r=e.find(
n=>n.value)??e.find(n=>n.basis==="change");return r&&(r.value||!Zy(t))?r:Ko(t).some(n=>n.hasAttribute("aria-current"))?{
value:!1,basis:"aria"}:eS(t)}function oS(t,o){let e=o.filter(n=>n!==t).map(n=>p(n).backgroundColor),r=p(t).backgroundColor;
return Ut(r).every(Le)&&new m(e).size===1&&r!==e[0]}function eS(t){let o=P(t)||Bt(t)?Ko(t):[];if(o.length<=2||!o.some(s=>Qe(
s).length))return null;let e=(s,i)=>(lu.test(i)||!uu.test(i)&&oS(s,o))&&o.every(a=>a.classList.contains(i)===(a===s))&&o.
some(a=>a!==s&&Qe(a).includes(i)),[r,n]=o.filter(s=>Qe(s).some(i=>e(s,i)));return r&&!n&&Ao(r)?{value:r===t,basis:"chang\
e"}:null}var Gn=t=>Vn(t)?.value??null,Ao=t=>!t.matches(":disabled")&&!l(t,"[aria-disabled=true]")&&!X0.test(_(t,"class")),
rS=t=>!xt(t)&&p(t).pointerEvents==="none"&&p(y(t)??t).pointerEvents!=="none",nS=t=>p(t).pointerEvents==="none"&&!!l(t,o=>p(
o).pointerEvents==="none"&&parseFloat(p(o).opacity)%1>0),sS=t=>!!l(t,"[inert]")||t.matches("[disabled]:not([disabled=fal\
se]), [data-disabled]:not([data-disabled=false])")||pu.test(_(t,"class"))||rS(t)||nS(t);function Qu(t){if(t.matches(":di\
sabled"))return{value:!1};if(l(t,"[aria-disabled=true]"))return{value:!1,basis:"aria"};let o=is(t).find(r=>X0.test(_(r,"\
class")));return o&&In.test(_(o,"class"))?{value:!1,basis:"guess"}:o?{value:!1,basis:Un(o,X0,Ko(o)).basis}:sS(t)?{value:!0,
basis:"guess"}:P(t)||Bt(t)||ke(t)||t.matches(":enabled")?{value:!0}:{value:!0,basis:"none"}}function td(t){return!B(t)&&
!t.hasAttribute("aria-invalid")?null:!!oe(t,"aria-invalid")?.value||t.matches(":user-invalid")||K(t,J.invalid)}var od=t=>Ut(
p(t).borderBottomColor).some(on),iS=t=>!!t.form?.noValidate&&!od(t)&&!d(t.form).some(o=>f(o)&&(Et(o)==="alert"||be(o)));
function ed(t){let o=oe(t,"aria-invalid");if(!B(t)||o?.value)return o;if(t.matches(":user-invalid")&&!iS(t))return o?{value:!1,
basis:"conflict"}:{value:!0};let r=U(t,Xy+1).filter(s=>d(s).filter(B).length===1).find(s=>Ta.test(_(s,"class")));if(r){let s=r===
t&&t.form?it(t.form,t.localName):Ko(r);return o?{value:!1,basis:"conflict"}:Un(r,Ta,s)}return t.matches(":invalid")&&!!t.
value||od(t)?{value:!1,basis:"guess"}:o??{value:!1}}function rd(t){if(t.matches(":required"))return{value:!0};let o=oe(t,
"aria-required");return o||!B(t)?o:wt(t).some(r=>/\*|required/i.test(`${r.textContent} ${r.className}`))?{value:!0,basis:"\
guess"}:{value:!1}}function nd(t){if(nt(t)&&t.readOnly)return{value:!0};let o=oe(t,"aria-readonly");return o?.value&&t.matches(
":read-write")?{value:!0,basis:"conflict"}:o??(B(t)?{value:!1}:null)}var ke=t=>(t.tabIndex??-1)>=0,qn=t=>typeof t.href==
"string"?t.href:A.parse(_(t,"href"),t.baseURI)?.href??"",Zu=t=>t.replace(/#!?\/?$/,"").replace(/\/(?=$|[?#])/g,"");function sd(t){
return!$(t,"a")||!/^(?!#!?$)./.test(_(t,"href"))?!1:!t.matches("[role=button], [onclick], [download], [data-method], [da\
ta-turbo-method], [aria-expanded]")&&Zu(qn(t))===Zu(location.href)}var as=/^(?:(?:loading|please wait|(?:sign|logg)ing(?: you)?)(?: \w+)?(?:…|\.\.\.)|loading)$/i,Pa=/^(?:(?:no (?:[\w-]+ ){1,3}(?:found|available|yet|match\w*|to (?:show|display))|nothing (?:found|here|to|match\w*)|(?:nobody|no one|none) (?:found|here|match\w*|yet))\b.*|no (?:data|results|items|records|rows|entries)\.?|(?:there are|you have) no [\w-]+(?: [\w-]+){0,3}[.!]?|(?:your|this) [\w-]+ is empty[.!]?|you (?:have not|haven.t|do not|don.t) (?:[\w-]+ ){1,4}yet[.!]?|you have yet to [\w -]+[.!]?|(?:you.re |you are )?all caught up[.!]?|(?:sorry,? )?(?:we (?:could ?n.t|could not|did ?n.t|did not|can.?t|cannot) find|no results for) .*)$/i,
id=/^(?:(?:no more [\w-]+(?: to (?:show|load))?|(?:you(?:['’]ve| have) reached the )?end of (?:the )?(?:list|results))\W*)$/i,
ad=/^(?:(?:(?:load|show|see|view) (?:\d+ )?(?:more|all)|\+ ?(?:add|new|create))(?: [\w-]+){0,2}\W*)$/i,cd=/^(?:(?:grand |sub-? ?)?totals?:?|sum:?)$/i,
fd=/^(?:(?:(?:your|my|shopping|order) )*(?:cart|basket|bag|summary)\W*\d*\W*)$/i,cs=/^(?:(?:(?:your|my|shopping) )*(?:cart|basket|bag|wish ?list|favou?rites)\W*(?:\d+\D*)?)$/i,
fs=/^(?:(?:saved (?:for later|items)|(?:your )?wish ?list|(?:recommended|suggested) \D+|recently viewed\D*|removed items|\D*\balso (?:like|bought|viewed)\D*)\W*(?:\d+\D*)?)$/i,
ld=/^(?:ok|okay|apply|done|confirm|set|übernehmen|anwenden|fertig|appliquer|valider|aplicar|aceptar|确 ?定)$/i,ls=/^(?:(?:close|dismiss)(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|(?:schließen)(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|(?:fermer)(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|(?:cerrar)(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|(?:chiudi)(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|(?:sluiten)(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|[×✕✖✗╳x])$/i,
us=/^(?:[×✕✖✗╳x])$/i,ds=/^(?:no,? thanks?(?: you)?|not now|(?:maybe |remind me |ask me )?later|not interested|skip(?: for now| (?:the )?(?:tour|intro|survey))?|continue (?:without \w+|to (?:the )?site|browsing)|hide(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|(?:(?:close|dismiss|schließen|fermer|cerrar|chiudi|sluiten)|hide)(?: the| this)? (?:banner|message|notice|tour|survey|chat)|nein,? danke|non,? merci|no,? gracias)$/i,
Da=/^(?:cancel|(?:ok,? )?got it)$/i,ud=/^(?:(?:skip|end|exit|finish|close|dismiss)(?: the| this)? (?:tour|tutorial|walk-?through|intro|guide|tips))$/i,
dd=/^(?:next(?: tip| step)?|weiter|suivant|siguiente)$/i,pd=/^(?:[-−–—_⌄˅∨▾▼])$/i,kr=/^(?:(?:(?:register|sign ?up|join|create (?:an )?account) (?:or )?)?(?:log|sign) ?(?:me )?(?:in|on)(?: (?:or )?(?:register|sign ?up|join|create (?:an )?account))?|anmelden|se connecter|connexion|iniciar sesión|entrar|accedi)$/i,
Ba=/^(?:next|continue|submit|enter|go|unlock|weiter)$/i,md=/^(?:search|find|go)$/i,ps=/^(?:(?:(?:open|show|toggle) )?search(?: bar| box| field| form)?|🔍|🔎|⌕)$/i,
hd=/^(?:(?:open|show|toggle) (?:\w+ ){0,2}filters?)$/i,gd=/^(?:(?:more|actions|options)\b.{0,40}|.{0,20} (?:actions|options)|[⋮⋯…☰]|\.\.\.|•••)$/i,
bd=/^(?:(?:accept|allow|agree to) all(?: cookies)?|alle akzeptieren|tout accepter|aceptar todas?)$/i,Od=/^(?:(?:yes )?(?:i )?(?:accept|allow|agree)(?:(?: analytics| additional| optional)? cookies| and (?:close|continue))?|akzeptieren|zustimmen|accepter|aceptar|accetta)$/i,
wd=/^(?:ok|okay|got it|ok got it|i understand|that s (?:fine|ok)|sounds good|fine by me)$/i,xd=/^(?:ok|okay|done)$/i,yd=/(?:user|e-?mail|login|account|identifier)/i,
ms=/(?:search|\b(?:q|query)\b)/i,jn=/(?:filter|find)/i,Sd=/(?:spinner|loader|loading)/i,hs=/(?:cookie|consent)/i,Ed=/(?:\b(?:tour|tutorial|walk-?through|intro|guide|tips)\b)/i,
Td=/(?:\b\d+ of \d+\b|\b\d ?\/ ?\d\b)/i,sr=/(?:\b(?:error|went wrong|failed|failure|exception)\b)/i,vd=/(?:\b(?:no|0|without(?: an?| any)?) (?:error|fail|exception)|(?:error|failed|failure)\W+0\b)/i,
Ad=/(?:something went wrong|(?:application|unexpected|server) error|error (?:has )?occurred)/i,Ld=/(?:errors?\b|\b(?:could ?n[o'’]t|unable to|expired|timed out|denied|unavailable|(?:signed|logged) out)\b)/i,
Cd=/(?:^(?:log|sign)[ -]?(?:in|on) (?:has )?failed|account (?:is|has been) (?:locked|disabled|suspended|deactivated)|(?:invalid|incorrect|wrong) (?:user ?name|e-?mail|password|credentials)|too many (?:\w+ ){0,2}attempts|session (?:has )?(?:ended|expired)|cookies (?:are )?(?:required|disabled|blocked)|(?:attempts?|tries) (?:left|remaining)|you are not (?:logged|signed) in|you(?: are| have been|.ve been)(?: now)? (?:logged|signed) out|n[o'’]t (?:recogni[sz]e \w+ (?:details|credentials|combination|e-?mail|user ?name|password))|n[o'’]t (?:(?:log|sign) you in|match our records)|(?:password|credentials|details) (?:is|are|was|were) (?:incorrect|invalid|wrong|not recogni[sz]ed)|(?:n[o'’]t|unable to|failed to) (?:(?:verify|confirm|validate) (?:you|\w+ (?:details|credentials|password))\b|authenticate|find (?:an|your|that) account)|(?:could ?n[o'’]t|unable to|failed to) (?:log|sign)(?: you)?[ -]?in|(?:is|are) (?:currently )?down for maintenance|^we(?:.ll| will) be (?:right )?back|(?:authentication|verification) (?:has )?failed|(?:log|sign)[ -]?in (?:was )?(?:unsuccessful|denied))/i,
Rd=/(?:\b(?:errors?|failed|invalid|incorrect|wrong|denied|rejected|refused|unsupported|unable|cannot|sorry|must)\b|\b(?:skipped|ignored|discarded)\b|\b(?:can|could|do|does|did|is|was) ?n?[o'’]t\b|\bnot (?:allowed|permitted|supported|accepted|valid)\b|\btoo (?:large|big|many|long|small)\b|\b(?:exceeds|try again|another go)\b|^only\b|^please\b)/i,
kd=/(?:^warning\b|\b(?:could ?n[o'’]t|unable to|session (?:has )?(?:timed out|expired))\b|^(?:⚠|❌|⛔|❗))/i,gs=/(?:prev|\bback\b|(?:arrow|chevron|angle).left|[‹«<←◀])/i,
Fa=/(?:next|forward|(?:arrow|chevron|angle).right|[›»>→▶])/i,Nd=/(?:year|super|double)/i,bs=/(?:…|\.\.\.)/;var aS=8,cS=23,fS=/^([([{]?\d+\+?[)\]}]?|((ctrl|alt|shift|cmd|meta)[-+])+\w+( \w)?)$/i,Pt=t=>t.matches("kbd, svg, [aria-\
hidden=true]")||iu.test(wo(t))&&f(t).length<=cS&&!/\s/.test(f(t))||fS.test(f(t)),Ne=t=>Pt(t)||$t(t)&&Qt(p(t)),Oe=t=>d(t).
slice(0,aS);function Nr(t){let o=_(t,"href").replace(/^[^#]*#?/,""),e=xu.exec(_(t,"src"))?.[1]??"";return[...["class","d\
ata-icon","uk-icon","data-testid"].map(n=>_(t,n)),/-icon$/.test(t.localName)?_(t,"name")||_(t,"icon").replace(/.*:/,""):
"",o,e].join(" ").split(/\s+/).map(n=>n.replace(mu,""))}var Wa=(t,o)=>[...Nr(t),f(t)].some(e=>o.test(e)),ir=t=>us.test(f(
t))||!f(t)&&(Ha(t)||K(t,J.remove)||lS(t)),lS=t=>/^remove\b/i.test(_(t,"aria-label"))&&zn(t),zn=t=>!!t.parentElement&&au.
test(wo(t.parentElement));function Os(t){let o=Oe(t).some(r=>r!==t&&Wa(r,Y0.downArrow)),e=f(t).replace(/\s*[▾▼⌄˅∨⏷]$/,
"");return(o||e!==f(t))&&!!e&&!e.includes(`
`)}var Ha=t=>Wa(t,Y0.cross),$a=t=>Wa(t,Y0.tick),Id=t=>$a(t)||!f(t)&&!t.matches(Wt.namedIcon);function uS(t){let o=t.reduce((e,{length:r})=>e+r,0);return t.flatMap(({length:e,pointAt:r})=>{let n=Math.ceil(200*e/o)||
1;return Array.from({length:n+1},(s,i)=>r(e*i/n))})}function Md(t){let o=uS(t),[e,r]=[o.map(({x:G})=>G),o.map(({y:G})=>G)],
[n,s,i,a]=[Math.min(...e),Math.max(...e),Math.min(...r),Math.max(...r)],u=Math.max(s-n,a-i);if(!(u>0))return"0";let M=G=>Math.
round((G/u+.5)*20+.013);return o.map(({x:G,y:tt})=>M(G-(n+s)/2)+21*M(tt-(i+a)/2)).reduce((G,tt)=>G|1n<<BigInt(tt),0n).toString(
16)}var Ua=t=>[...BigInt(`0x${t}`).toString(2)].reverse().flatMap((o,e)=>o==="1"?[[e%21,Math.floor(e/21)]]:[]);function _d(t,o){
let e=0;for(let[r,n]of t)e+=o.reduce((s,i)=>Math.min(s,(i[0]-r)**2+(i[1]-n)**2),1/0);return e/t.length}var Pd=(t,o)=>Math.
max(_d(t,o),_d(o,t));//! Sketches of icons from Heroicons, Feather and Bootstrap Icons (MIT), Material Design Icons (Apache 2.0)
//! and Font Awesome Free (CC BY 4.0).
var Dd=[["trash","ffe008018040040200203311011084088620441102208811044088220441102208811044080020400106000c0fff80101000c1\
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
5000028000140000e00"]];var dS=.3,pS=16,mS=":is(path, line, polyline, polygon, rect, circle, ellipse):not(:is(defs, clipPath, mask, symbol) *)",
Bd,Va=new g;function hS(t){let{fill:o,stroke:e,strokeWidth:r,display:n}=p(t);return n!=="none"&&(o!=="none"||e!=="none"&&
parseFloat(r)>0)}function gS(t){let o=t.getScreenCTM()??void 0;return{length:t.getTotalLength(),pointAt:e=>t.getPointAtLength(
e).matrixTransform(o)}}function bS(t){Bd??=Dd.map(([e,r])=>({name:e,cells:Ua(r)}));let o=Ua(t);return Bd.map(({name:e,cells:r})=>({
name:e,gap:Pd(o,r)})).filter(({gap:e})=>e<dS).sort((e,r)=>e.gap-r.gap)[0]?.name}function OS(t){let o=[...t.querySelectorAll(
mS)].filter(hS);if(!o.length||o.length>pS)return;let e=o.map(r=>{let{a:n,b:s,c:i,d:a}=r.getScreenCTM()??{};return[r.outerHTML,
n,s,i,a]});return Va.has(`${e}`)||Va.set(`${e}`,bS(Md(o.map(gS)))),Va.get(`${e}`)}var Ir=z(t=>Oe(t).filter(o=>o.localName===
"svg"&&!o.matches(Wt.namedIcon)&&x(o)).flatMap(o=>OS(o)??[]));var wS=8,xS=48,yS=F("section","heading","item","card","row"),SS=F("list","section"),ws=t=>So(t)==="treeitem",ar=t=>ws(t)||
t.matches("li, tr, [role=row], [role=listitem]"),Kn=t=>Eu.test(f(t))||Su.test(TS(t)),ES=t=>Ir(t).some(o=>/^chevron-(right|down|up)$/.
test(o)),TS=t=>[wo(t),...["aria-label","title","alt","data-icon","part"].map(o=>_(t,o))].join(" "),Ga=z(t=>d(t).filter(o=>l(
o,ar)===t&&x(o))),cr=t=>Ga(t).find(o=>Z(o)&&st(f(o))&&!Kn(o))??Ga(t).find(o=>Z(o)&&st(f(o))),Wd=t=>t.hasAttribute("aria-\
expanded")&&!B(t)&&!oe(t,"aria-haspopup")?.value&&x(t);function Xn(t){let o=l(t,ar);if(!o||o===t||T(o)==="row")return o;
let e=cr(o);return e&&(O(t,e)||Y(c(e),c(t)))?o:null}function qa(t){let o=n=>f(n).replace(/\P{L}/gu,""),e=U(t,wS),r=e.findIndex(
n=>o(n)!==o(t));return r<0?e:e.slice(0,r)}function vS(t){let o=t.previousElementSibling;return ws(t)&&o&&!ar(o)&&x(o)&&Kn(
o)?[o]:[]}function Hd(t){let o=Xn(t),e=o&&cr(o);if(o&&e)return[...vS(o),...Ga(o)].filter(s=>Y(c(s),c(e)));let n=st(f(t))&&
!f(t).includes(`
`)?qa(t).at(-1):null;return n?d(n).filter(s=>x(s)&&Y(c(s),c(t))):[]}function AS(t){let o=yS(t)||t.localName==="div"?d(t).
find(P):null;return o&&(lt(t)||f(o)&&f(t).startsWith(f(o)))&&o.matches("summary, [aria-expanded]")?o:null}function $d(t){
let o=pt(t)?Xn(t):null;return pt(t)&&!(o&&O(t,cr(o)))}function Ud(t){if($(t,"details"))return t.querySelector(":scope > \
summary")??t;if(t.matches("summary, [aria-expanded]"))return t;if(B(t)||$d(t))return null;let o=l(t,s=>s.matches("summar\
y, [aria-expanded]")||ar(s));if(o?.matches("summary, button, a, [role=button], [role=tab], [role=menuitem]")&&!ar(o)||o?.
hasAttribute("aria-expanded")&&Xn(t)===o)return o;let e=AS(t);if(e)return e;let[r,n]=Hd(t).filter(Wd);return n?null:r??null}
function Vd(t){let o=Xn(t);if(!o||T(o)==="row"||B(t)||$d(t))return null;let e=r=>SS(r)&&!et(r)&&V(r).some(ar);return d(o).
find(r=>r!==o&&e(r))??null}var xs=t=>!!t?.textContent.trim()&&t.checkVisibility()&&!c(t).height&&!f(t),LS=t=>qa(t).find(
o=>o.nextElementSibling)?.nextElementSibling??null,CS=t=>_t(t)||xs(t)||p(t).visibility!=="visible"&&!f(t);function RS(t){
let o=oe(t,"aria-expanded"),e=o&&!B(t)?oo(t,_(t,"aria-controls")):null;return o?.value&&!e&&xs(LS(t))?{value:!0,basis:"c\
onflict"}:!o||!e?o:(o.value?CS(e):e.hasAttribute("hidden")&&!!f(e))?{value:o.value,basis:"conflict"}:o}function kS(t){let o=V(
t).filter(e=>e.localName!=="summary"&&e.textContent.trim());return o.length>0&&o.every(e=>_t(e)||xs(e))&&!Z(t)}function NS(t){
let[o,e,r,n]=t.parentElement?V(t.parentElement):[];return o!==t||!r?.textContent.trim()||n||!f(e)||t.labels?.length?null:
t.checked===!!f(r)?{value:t.checked}:{value:t.checked,basis:"conflict"}}function ys(t){let o=$(t,"input")&&p(t).opacity===
"0"?NS(t):null;if(o)return o;let e=Ud(t),r=e?.localName==="summary"?e.parentElement:e;if(r&&$(r,"details"))return r.open&&
kS(r)?{value:!0,basis:"conflict"}:{value:r.open};if(e)return RS(e);let n=Vd(t);return n?{value:!!f(n)&&x(n)}:IS(t)}var Fd=new S;
function IS(t){let o=l(t,n=>pt(n)||Bt(n)),e=o&&qa(o).find(n=>n.nextElementSibling),r=e?.nextElementSibling??null;return!e||
!r||!r.textContent.trim()||et(r)||r.parentElement?.childElementCount!==2&&!d(e).slice(1).some(Kn)?null:(xs(r)&&Fd.add(r),
Fd.has(r)?{value:!!f(r),basis:"change"}:null)}function _S(t){let{width:o,height:e}=c(t);return o>0&&e>0&&Math.max(o,e)<=
xS}function ja(t){let o=Hd(t),e=u=>d(u).some(B)||l(u,B),r=o.filter(u=>_S(u)&&(!st(f(u))||Kn(u))&&p(u).pointerEvents!=="n\
one"&&!e(u)&&!l(u,"[aria-haspopup]:not([aria-haspopup=false])")),n=r.find(Wd)??r.find(Kn)??r.find(ES),s=Xn(t),i=s&&cr(s);
if(n||!i||!(s.hasAttribute("aria-expanded")||Vd(t)))return n??null;let a=u=>u.matches("svg, img, i, button")||Bt(u)||b(u,
"::before").content!=="none";return r.find(u=>c(u).right<=c(i).left+1&&a(u))??null}function Gd(t){let o=Ud(t);return o&&
P(o)&&!ar(o)?o:ja(t)??(o&&!ar(o)?o:t)}var _r={left:-1/0,right:1/0,top:-1/0,bottom:1/0},MS={left:0,right:0,top:0,bottom:0},PS=1,DS=/^(inline|contents|table-row|table-\w+-group)$/,
qd=new S;function jd(t){qd.add(t)}var Ss=t=>!!t&&qd.has(t),Mo=(t,o)=>({left:Math.max(t.left,o.left),right:Math.min(t.right,
o.right),top:Math.max(t.top,o.top),bottom:Math.min(t.bottom,o.bottom)});function to(t,o){let{left:e,right:r,top:n,bottom:s}=Mo(
t,o);return e<r&&n<s}var Ht=(t,o,e=PS)=>t.left-e<=o.left&&t.right+e>=o.right&&t.top-e<=o.top&&t.bottom+e>=o.bottom,uo=()=>({
left:0,right:Mt.innerWidth(),top:0,bottom:Mt.innerHeight()}),zd=Rt(()=>{let{documentElement:t,body:o}=document;if(p(o??t).
direction==="rtl")return _r;let e=[t,o??t].some(s=>/hidden|clip/.test(p(s).overflowX)),n=!!o&&(o.scrollTop>0||o.scrollLeft>
0)?{}:{left:-Mt.scrollX(),top:-Mt.scrollY()};return{..._r,...n,right:e?Mt.innerWidth():1/0}}),Yn=z(t=>{let{position:o}=p(
t);if(o==="fixed")return t.offsetParent?Ie(t.offsetParent):uo();let e=o==="absolute"&&t.offsetParent?t.offsetParent:y(t);
return e?Ie(e):zd()}),BS=({left:t,right:o,top:e,bottom:r},n)=>({left:t+parseFloat(n.borderLeftWidth),right:o-parseFloat(
n.borderRightWidth),top:e+parseFloat(n.borderTopWidth),bottom:r-parseFloat(n.borderBottomWidth)}),Kd=t=>[t,y(t)].some(Ss),
Jn=t=>so(t)||!kt(t)&&Kd(t)&&p(t).overflow==="hidden"&&(Ae(t)||Bo(t));function FS(t,o){let[e,{direction:r,flexFlow:n,writingMode:s}]=[
c(t),p(t)],i=!!l(t,M=>p(M).transform!=="none"||p(M).zoom!=="1");if(r==="rtl"||n.includes("reverse")||s!=="horizontal-tb"||
i)return _r;let a=t.scrollHeight-t.clientHeight-t.scrollTop,u=o.bottom<e.bottom?o.bottom+a:1/0;return{..._r,left:e.left-
t.scrollLeft,top:e.top-t.scrollTop,bottom:u}}function WS(t){if(!(t instanceof SVGGraphicsElement))return _r;let[,o]=/^url\("#(.+)"\)$/.
exec(p(t).clipPath)??[],[e,r]=[o?oo(t,o):null,t.getScreenCTM()],n=e?.matches(":not([clipPathUnits=objectBoundingBox], [t\
ransform])")&&e.querySelector("rect:only-child");if(!(n instanceof SVGRectElement)||n.hasAttribute("transform")||!r||r.b||
r.a<0||r.d<0)return _r;let[s,i,a,u]=[n.x,n.y,n.width,n.height].map(G=>G.animVal.value),[M,D]=[new DOMPoint(s,i),new DOMPoint(
s+a,i+u)].map(G=>G.matrixTransform(r));return{left:M.x,top:M.y,right:D.x,bottom:D.y}}var Ie=z(t=>{if(kt(t))return zd();let[
o,e]=[Mo(Yn(t),WS(t)),p(t)];if(/paint|strict|content/.test(e.contain)&&e.overflow==="visible")return Mo(o,c(t));let r=t instanceof
SVGSVGElement&&!t.ownerSVGElement;if(e.overflow==="visible"||DS.test(e.display)&&!r)return o;let n=c(t);if(!to(o,n))return MS;
let s=(D,G)=>D==="visible"?o:Kd(t)&&G(t)?_r:/auto|scroll/.test(D)&&G(t)?FS(t,o):Mo(o,BS(n,e)),{left:i,right:a}=s(e.overflowX,
Ae),{top:u,bottom:M}=s(e.overflowY,Bo);return{left:i,right:a,top:u,bottom:M}});function Mr(t,o=0,e=t.length){let r=document.
createRange();return r.setStart(t,o),r.setEnd(t,e),[...r.getClientRects()].filter(n=>n.width&&n.height)}var Wo=t=>[...Qo(
t)].filter(lo).flatMap(o=>o.data.trim()?Mr(o):[]);function Xd(t,o){let e=Mr(t);return e.length>0&&!e.some(r=>to(r,Ie(o)))}
function bo(t){let[o,e]=[c(t),Yn(t)];return!o.width||!o.height||to(o,e)?!1:p(t).overflow!=="visible"||!(Ae(t)||Bo(t))}var HS=8,$S=80,Yd=t=>B(t)||pt(t);function Es(t){if(ws(t))return cr(t)??t;if(!Ft.has(T(t)))return Q(t);let[o,e]=At(c(t)),
r=a=>{let{left:u,right:M,top:D,bottom:G}=c(a);return u<=o&&o<=M&&D<=e&&e<=G},n=d(t).slice(1).filter(x);return(n.some(a=>(Yd(
a)||T(a)===T(t))&&r(a))?n.find(a=>Z(a)&&!l(a,Yd)):null)??t}var US=t=>[...t.getClientRects()].find(o=>o.width&&o.height)??
c(t);function Jd(t){let o=Q(t),e=o!==t&&o.localName==="label"?it(o,"a, button"):[],r=e.length?d(o).filter(s=>!e.some(i=>O(
i,s))):[],[n]=r.flatMap(Wo);return n?At(n):null}function Zd(t){let[o,{left:e,top:r}]=[Jd(t),c(Q(t))];return o&&[o[0]-e,o[1]-
r]}function VS(t){let e=t.localName==="slot"||p(t).pointerEvents==="none"?tn(t):null;return e&&c(e).height<=$S?[e]:[]}var Zn=t=>[
Q(t),...wt(t),...VS(Q(t))];function Qd(t){let o=Jd(t)??At(US(Es(t))),e=Dt(o),r=Zn(t).some(n=>O(n,e));return{point:o,instead:r?
null:e??document.documentElement}}function GS(t){let o=a=>p(a).pointerEvents!=="none",e=t.closest("svg")&&!o(t)?l(t,o):null,
[r,n]=At(c(t)),s=a=>{let{left:u,right:M,top:D,bottom:G,height:tt}=c(a);return u<r&&r<M&&D<n&&n<G&&tt<HS*c(t).height};return(e?
it(e,"rect, circle, ellipse, polygon, path"):[]).findLast(a=>o(a)&&x(a)&&s(a))??null}function qS(t){let o=l(t,i=>p(i).position!==
"static");if(!o||o===t||vo(t))return null;let e=i=>i.position==="absolute"&&i.inset==="0px",r=i=>i.offsetParent===o&&(et(
i)?!f(i)&&e(p(i)):jS(i,e)),[n,s]=it(o,"a[href]").filter(r);return n&&!s?n:null}var jS=(t,o)=>["::before","::after"].some(
e=>{let r=b(t,e);return r.content!=="none"&&o(r)});function zS(t){let e=l(t,r=>!!r.previousElementSibling||f(r)!==f(t))?.
previousElementSibling;return!e?.matches("input:is([type=checkbox], [type=radio])")||p(e).opacity!=="0"?null:!wt(e).length&&
Q(e)===e&&Ht(c(e),c(t),1)?e:null}var tp=t=>GS(t)??qS(t)??zS(t);function sn(t){let{point:o,instead:e}=Qd(t);return e?null:
o}var op=t=>!!Dt(t)?.matches("iframe, frame");function Ts(t){let o=Q(t),e=()=>{let{instead:i}=Qd(t);return yo(i)&&O(i,o)?
null:i};if(!e())return null;Es(t).scrollIntoView({block:"center",inline:"center",behavior:"instant"});let r=e();if(!r)return null;
let n=O(r,o)&&r!==document.documentElement&&P(r),s=xt(t)&&!et(r)&&O(y(o),r);return n||s?null:l(r,i=>f(i)||et(i))??r}var _e=Math.random().toString(36).slice(2,8),np=new g,ep=new h,sp=new h,rp=new h([[document,0]]),KS=0;function Pr(t){let o=rp.
get(t);return o===void 0&&rp.set(t,o=++KS),o}function ct(t){let o=ep.get(t);return o||(o=`${_e}-${Pr(t)}`,ep.set(t,o),np.
set(o,new N(t))),o}function vs(t){return t.length===1?ct(t[0]):(sp.set(t[0],t),`${ct(t[0])}+`)}function rt(t){let o=t?np.
get(t.replace(/\+$/,""))?.deref():null;return o?.isConnected?o:null}function Lo(t){let o=rt(t);return o?t?.endsWith("+")?
sp.get(o)??null:[o]:null}function Ho(t){return t?Lo(t):document.body?[document.documentElement]:null}var ap=new h;function cp(t){for(let o of t)o.attributeName==="style"&&ap.set(o.target,w.now())}function fp(t){let o=({playState:r,
effect:n})=>r==="running"&&O(n?.target,t),e=r=>w.now()-(ap.get(r)??-1/0)<100;return document.getAnimations().some(o)||!!l(
t,e)}async function lp(){let t=document.getAnimations().filter(o=>Number(o.effect?.getComputedTiming().endTime)<=1e3);return await E.
race([E.allSettled(t.map(o=>o.finished)),new E(o=>Ct.setTimeout(o,1e3))]),!0}var up=.95,As=2,YS=150,JS=t=>et(t)&&c(t).width>=up*document.documentElement.clientWidth&&c(t).height>=up*Mt.innerHeight(),
ZS=t=>/, 0\.\d+\)$/.test(p(t).backgroundColor),QS=(t,o)=>(P(t)||lt(t)||ZS(o)&&Z(t))&&!O(o,t)&&x(t)&&O(o,te(t)),Qn=Rt(()=>{
let t=[[As,Mt.innerHeight()-As],[document.documentElement.clientWidth-As,As]];for(let o of t){let e=l(Dt(o),JS);if(e&&at().
some(r=>QS(r,e)))return e}return null}),Ls=F("dialog"),Cs=new h,t4=t=>Cs.has(t)&&et(t)&&(t.matches("[inert]")?to(c(t),uo()):
O(t,te(t)))&&Cs.get(t)===f(t),o4=t=>Ls(t)||t4(t)||_(t,"aria-modal")==="true"||t.hasAttribute("class")&&K(t,J.dialogOrPopup)&&
!P(t)&&!!l(t,et);function e4(t,o){return o===t||Ls(t)?!1:O(o,t)||Ls(o)&&O(t,o)}function r4(){let t=Qn();if(!t)return[];let o=Dt(
[Mt.innerWidth()/2,Mt.innerHeight()/2]),e=f(t)?t:l(o,r=>p(r).position==="fixed");return e&&d(e).some(r=>P(r)||Bt(r))?[e]:
[]}var dp=()=>U(dt()).filter(t=>et(t)&&p(t).boxShadow!=="none"&&!l(t,F("menu","list","alert","status","header","sidebar"))&&
Math.min(c(t).width,c(t).height)>YS&&Math.min(c(t).left,c(t).top)>0&&x(t)&&d(t).filter(F("button")).length>1),n4=t=>!!f(
t)||t.matches(":modal")||Cs.has(t)&&Xt(t)&&O(t,te(t)),$o=Rt(()=>{let t=at().filter(r=>r!==document.body&&o4(r)&&x(r)&&n4(
r)),o=t.filter(r=>!t.some(n=>e4(r,n)));for(let r of o.filter(Ls))Cs.set(r,f(r));let e=r=>O(r,te(r))?1:0;return o.length?
o.sort((r,n)=>e(r)-e(n)):r4()}),we=t=>$o().includes(t),ro=t=>$o().length?l(t,we):null,Uo=Rt(()=>{let t=$o().findLast(o=>o.
matches(":modal, [aria-modal=true]"));return t||(Qn()?$o().at(-1)??Qn():null)});function Yt(t){if(l(t,"[inert]"))return!0;
let o=Uo();if(!o||O(o,t))return!1;let e=l(t,r=>et(r)&&T(r)!=="option")??t;return![t,e].some(r=>O(r,te(r))&&!O(r,o))}function Rs(t){
let o=t.control?.matches("[type=checkbox]")?ro(t):null;return!!o&&!O(o,t.control??null)}var s4=Object.prototype.toString;function pp(t){return typeof t=="function"||s4.call(t)==="[object Function]"}function i4(t){
var o=Number(t);return isNaN(o)?0:o===0||!isFinite(o)?o:(o>0?1:-1)*Math.floor(Math.abs(o))}var a4=Math.pow(2,53)-1;function c4(t){
var o=i4(t);return Math.min(Math.max(o,0),a4)}function Xo(t,o){var e=Array,r=Object(t);if(t==null)throw new TypeError("A\
rray.from requires an array-like object - not null or undefined");if(typeof o<"u"&&!pp(o))throw new TypeError("Array.fro\
m: when provided, the second argument must be a function");for(var n=c4(r.length),s=pp(e)?Object(new e(n)):new Array(n),
i=0,a;i<n;)a=r[i],o?s[i]=o(a,i):s[i]=a,i+=1;return s.length=n,s}function t0(t){"@babel/helpers - typeof";return t0=typeof Symbol=="function"&&typeof Symbol.iterator=="symbol"?function(o){
return typeof o}:function(o){return o&&typeof Symbol=="function"&&o.constructor===Symbol&&o!==Symbol.prototype?"symbol":
typeof o},t0(t)}function f4(t,o){if(!(t instanceof o))throw new TypeError("Cannot call a class as a function")}function mp(t,o){
for(var e=0;e<o.length;e++){var r=o[e];r.enumerable=r.enumerable||!1,r.configurable=!0,"value"in r&&(r.writable=!0),Object.
defineProperty(t,hp(r.key),r)}}function l4(t,o,e){return o&&mp(t.prototype,o),e&&mp(t,e),Object.defineProperty(t,"protot\
ype",{writable:!1}),t}function u4(t,o,e){return o=hp(o),o in t?Object.defineProperty(t,o,{value:e,enumerable:!0,configurable:!0,
writable:!0}):t[o]=e,t}function hp(t){var o=d4(t,"string");return t0(o)=="symbol"?o:o+""}function d4(t,o){if(t0(t)!="obj\
ect"||!t)return t;var e=t[Symbol.toPrimitive];if(e!==void 0){var r=e.call(t,o||"default");if(t0(r)!="object")return r;throw new TypeError(
"@@toPrimitive must return a primitive value.")}return(o==="string"?String:Number)(t)}var p4=(function(){function t(){var o=arguments.
length>0&&arguments[0]!==void 0?arguments[0]:[];f4(this,t),u4(this,"items",void 0),this.items=o}return l4(t,[{key:"add",
value:function(e){return this.has(e)===!1&&this.items.push(e),this}},{key:"clear",value:function(){this.items=[]}},{key:"\
delete",value:function(e){var r=this.items.length;return this.items=this.items.filter(function(n){return n!==e}),r!==this.
items.length}},{key:"forEach",value:function(e){var r=this;this.items.forEach(function(n){e(n,n,r)})}},{key:"has",value:function(e){
return this.items.indexOf(e)!==-1}},{key:"size",get:function(){return this.items.length}}])})(),gp=typeof m>"u"?m:p4;function po(t){var o;return(o=t.localName)!==null&&o!==void 0?o:t.tagName.toLowerCase()}var m4={article:"article",aside:"\
complementary",button:"button",datalist:"listbox",dd:"definition",details:"group",dialog:"dialog",dt:"term",fieldset:"gr\
oup",figure:"figure",form:"form",footer:"contentinfo",h1:"heading",h2:"heading",h3:"heading",h4:"heading",h5:"heading",h6:"\
heading",header:"banner",hr:"separator",html:"document",legend:"legend",li:"listitem",math:"math",main:"main",menu:"list",
nav:"navigation",ol:"list",optgroup:"group",option:"option",output:"status",progress:"progressbar",section:"region",summary:"\
button",table:"table",tbody:"rowgroup",textarea:"textbox",tfoot:"rowgroup",td:"cell",th:"columnheader",thead:"rowgroup",
tr:"row",ul:"list"},h4={caption:new m(["aria-label","aria-labelledby"]),code:new m(["aria-label","aria-labelledby"]),deletion:new m(
["aria-label","aria-labelledby"]),emphasis:new m(["aria-label","aria-labelledby"]),generic:new m(["aria-label","aria-lab\
elledby","aria-roledescription"]),insertion:new m(["aria-label","aria-labelledby"]),none:new m(["aria-label","aria-label\
ledby"]),paragraph:new m(["aria-label","aria-labelledby"]),presentation:new m(["aria-label","aria-labelledby"]),strong:new m(
["aria-label","aria-labelledby"]),subscript:new m(["aria-label","aria-labelledby"]),superscript:new m(["aria-label","ari\
a-labelledby"])};function g4(t,o){return["aria-atomic","aria-busy","aria-controls","aria-current","aria-description","ar\
ia-describedby","aria-details","aria-dropeffect","aria-flowto","aria-grabbed","aria-hidden","aria-keyshortcuts","aria-la\
bel","aria-labelledby","aria-live","aria-owns","aria-relevant","aria-roledescription"].some(function(e){var r;return t.hasAttribute(
e)&&!((r=h4[o])!==null&&r!==void 0&&r.has(e))})}function bp(t,o){return g4(t,o)}function ks(t){var o=O4(t);if(o===null||
o0.indexOf(o)!==-1){var e=b4(t);if(o0.indexOf(o||"")===-1||bp(t,e||""))return e}return o}function b4(t){var o=m4[po(t)];
if(o!==void 0)return o;switch(po(t)){case"a":case"area":case"link":if(t.hasAttribute("href"))return"link";break;case"img":
return t.getAttribute("alt")===""&&!bp(t,"img")?"presentation":"img";case"input":{var e=t,r=e.type;switch(r){case"button":case"\
image":case"reset":case"submit":return"button";case"checkbox":case"radio":return r;case"range":return"slider";case"email":case"\
tel":case"text":case"url":return t.hasAttribute("list")?"combobox":"textbox";case"search":return t.hasAttribute("list")?
"combobox":"searchbox";case"number":return"spinbutton";default:return null}}case"select":return t.hasAttribute("multiple")||
t.size>1?"listbox":"combobox"}return null}function O4(t){var o=t.getAttribute("role");if(o!==null){var e=o.trim().split(
" ")[0];if(e.length>0)return e}return null}var o0=["presentation","none"];function qt(t){return t!==null&&t.nodeType===t.ELEMENT_NODE}function za(t){return qt(t)&&
po(t)==="caption"}function e0(t){return qt(t)&&po(t)==="input"}function Op(t){return qt(t)&&po(t)==="optgroup"}function wp(t){
return qt(t)&&po(t)==="select"}function xp(t){return qt(t)&&po(t)==="table"}function yp(t){return qt(t)&&po(t)==="textar\
ea"}function Sp(t){var o=t.ownerDocument===null?t:t.ownerDocument,e=o.defaultView;if(e===null)throw new TypeError("no wi\
ndow available");return e}function Ep(t){return qt(t)&&po(t)==="fieldset"}function Tp(t){return qt(t)&&po(t)==="legend"}
function vp(t){return qt(t)&&po(t)==="slot"}function w4(t){return qt(t)&&t.ownerSVGElement!==void 0}function Ap(t){return qt(
t)&&po(t)==="svg"}function Lp(t){return w4(t)&&po(t)==="title"}function r0(t,o){if(qt(t)&&t.hasAttribute(o)){var e=t.getAttribute(
o).split(" "),r=t.getRootNode?t.getRootNode():t.ownerDocument;return e.map(function(n){return r.getElementById(n)}).filter(
function(n){return n!==null})}return[]}function ie(t,o){return qt(t)?o.indexOf(ks(t))!==-1:!1}function x4(t){return t.trim().replace(/\s\s+/g," ")}function y4(t,o){if(!qt(t))return!1;if(t.hasAttribute("hidden")||t.
getAttribute("aria-hidden")==="true")return!0;var e=o(t);return e.getPropertyValue("display")==="none"||e.getPropertyValue(
"visibility")==="hidden"}function S4(t){return ie(t,["button","combobox","listbox","textbox"])||kp(t,"range")}function kp(t,o){
if(!qt(t))return!1;if(o==="range")return ie(t,["meter","progressbar","scrollbar","slider","spinbutton"]);throw new TypeError(
"No knowledge about abstract role '".concat(o,"'. This is likely a bug :("))}function Cp(t,o){var e=Xo(t.querySelectorAll(
o));return r0(t,"aria-owns").forEach(function(r){e.push.apply(e,Xo(r.querySelectorAll(o)))}),e}function E4(t){return wp(
t)?t.selectedOptions||Cp(t,"[selected]"):Cp(t,'[aria-selected="true"]')}function T4(t){return ie(t,o0)}function v4(t){return za(
t)}function A4(t){return ie(t,["button","cell","checkbox","columnheader","gridcell","heading","label","legend","link","m\
enuitem","menuitemcheckbox","menuitemradio","option","radio","row","rowheader","switch","tab","tooltip","treeitem"])}function L4(t){
return!1}function C4(t){return e0(t)||yp(t)?t.value:t.textContent||""}function Rp(t){var o=t.getPropertyValue("content");
return/^["'].*["']$/.test(o)?o.slice(1,-1):""}function Np(t){var o=po(t);return o==="button"||o==="input"&&t.getAttribute(
"type")!=="hidden"||o==="meter"||o==="output"||o==="progress"||o==="select"||o==="textarea"}function Ip(t){if(Np(t))return t;
var o=null;return t.childNodes.forEach(function(e){if(o===null&&qt(e)){var r=Ip(e);r!==null&&(o=r)}}),o}function R4(t){if(t.
control!==void 0)return t.control;var o=t.getAttribute("for");return o!==null?t.ownerDocument.getElementById(o):Ip(t)}function k4(t){
var o=t.labels;if(o===null)return o;if(o!==void 0)return Xo(o);if(!Np(t))return null;var e=t.ownerDocument;return Xo(e.querySelectorAll(
"label")).filter(function(r){return R4(r)===t})}function N4(t){var o=t.assignedNodes();return o.length===0?Xo(t.childNodes):
o}function Ka(t){var o=arguments.length>1&&arguments[1]!==void 0?arguments[1]:{},e=new gp,r=typeof g>"u"?void 0:new g,n=Sp(
t),s=o.compute,i=s===void 0?"name":s,a=o.computedStyleSupportsPseudoElements,u=a===void 0?o.getComputedStyle!==void 0:a,
M=o.getComputedStyle,D=M===void 0?n.getComputedStyle.bind(n):M,G=o.hidden,tt=G===void 0?!1:G,ot=function(Jt,Zt){if(Zt!==
void 0)throw new v("use uncachedGetComputedStyle directly for pseudo elements");if(r===void 0)return D(Jt);var pe=r.get(
Jt);if(pe)return pe;var me=D(Jt,Zt);return r.set(Jt,me),me};function ut(j,Jt){var Zt="";if(qt(j)&&u){var pe=D(j,"::befor\
e"),me=Rp(pe);Zt="".concat(me," ").concat(Zt)}var Je=vp(j)?N4(j):Xo(j.childNodes).concat(r0(j,"aria-owns"));if(Je.forEach(
function(he){var Cr=vr(he,{isEmbeddedInLabel:Jt.isEmbeddedInLabel,isReferenced:!1,recursion:!0}),Ze=qt(he)?ot(he).getPropertyValue(
"display"):"inline",Nn=Ze!=="inline"?" ":"";Zt+="".concat(Nn).concat(Cr).concat(Nn)}),qt(j)&&u){var Ar=D(j,"::after"),Lr=Rp(
Ar);Zt="".concat(Zt," ").concat(Lr)}return Zt.trim()}function yt(j,Jt){var Zt=j.getAttributeNode(Jt);return Zt!==null&&!e.
has(Zt)&&Zt.value.trim()!==""?(e.add(Zt),Zt.value):null}function ne(j){return qt(j)?yt(j,"title"):null}function K0(j){if(!qt(
j))return null;if(Ep(j)){e.add(j);for(var Jt=Xo(j.childNodes),Zt=0;Zt<Jt.length;Zt+=1){var pe=Jt[Zt];if(Tp(pe))return vr(
pe,{isEmbeddedInLabel:!1,isReferenced:!1,recursion:!1})}}else if(xp(j)){e.add(j);for(var me=Xo(j.childNodes),Je=0;Je<me.
length;Je+=1){var Ar=me[Je];if(za(Ar))return vr(Ar,{isEmbeddedInLabel:!1,isReferenced:!1,recursion:!1})}}else if(Ap(j)){
e.add(j);for(var Lr=Xo(j.childNodes),he=0;he<Lr.length;he+=1){var Cr=Lr[he];if(Lp(Cr))return Cr.textContent}return null}else if(po(
j)==="img"||po(j)==="area"){var Ze=yt(j,"alt");if(Ze!==null)return Ze}else if(Op(j)){var Nn=yt(j,"label");if(Nn!==null)return Nn}
if(e0(j)&&(j.type==="button"||j.type==="submit"||j.type==="reset")){var tu=yt(j,"value");if(tu!==null)return tu;if(j.type===
"submit")return"Submit";if(j.type==="reset")return"Reset"}var ya=k4(j);if(ya!==null&&ya.length!==0)return e.add(j),Xo(ya).
map(function(Sa){return vr(Sa,{isEmbeddedInLabel:!0,isReferenced:!1,recursion:!0})}).filter(function(Sa){return Sa.length>
0}).join(" ");if(e0(j)&&j.type==="image"){var ou=yt(j,"alt");if(ou!==null)return ou;var eu=yt(j,"title");return eu!==null?
eu:"Submit Query"}if(ie(j,["button"])){var ru=ut(j,{isEmbeddedInLabel:!1,isReferenced:!1});if(ru!=="")return ru}return null}
function vr(j,Jt){if(e.has(j))return"";if(!tt&&y4(j,ot)&&!Jt.isReferenced)return e.add(j),"";var Zt=qt(j)?j.getAttributeNode(
"aria-labelledby"):null,pe=Zt!==null&&!e.has(Zt)?r0(j,"aria-labelledby"):[];if(i==="name"&&!Jt.isReferenced&&pe.length>0)
return e.add(Zt),pe.map(function(Ze){return vr(Ze,{isEmbeddedInLabel:Jt.isEmbeddedInLabel,isReferenced:!0,recursion:!1})}).
join(" ");var me=Jt.recursion&&S4(j)&&i==="name";if(!me){var Je=(qt(j)&&j.getAttribute("aria-label")||"").trim();if(Je!==
""&&i==="name")return e.add(j),Je;if(!T4(j)){var Ar=K0(j);if(Ar!==null)return e.add(j),Ar}}if(ie(j,["menu"]))return e.add(
j),"";if(me||Jt.isEmbeddedInLabel||Jt.isReferenced){if(ie(j,["combobox","listbox"])){e.add(j);var Lr=E4(j);return Lr.length===
0?e0(j)?j.value:"":Xo(Lr).map(function(Ze){return vr(Ze,{isEmbeddedInLabel:Jt.isEmbeddedInLabel,isReferenced:!1,recursion:!0})}).
join(" ")}if(kp(j,"range"))return e.add(j),j.hasAttribute("aria-valuetext")?j.getAttribute("aria-valuetext"):j.hasAttribute(
"aria-valuenow")?j.getAttribute("aria-valuenow"):j.getAttribute("value")||"";if(ie(j,["textbox"]))return e.add(j),C4(j)}
if(A4(j)||qt(j)&&Jt.isReferenced||v4(j)||L4(j)){var he=ut(j,{isEmbeddedInLabel:Jt.isEmbeddedInLabel,isReferenced:!1});if(he!==
"")return e.add(j),he}if(j.nodeType===j.TEXT_NODE)return e.add(j),j.textContent||"";if(Jt.recursion)return e.add(j),ut(j,
{isEmbeddedInLabel:Jt.isEmbeddedInLabel,isReferenced:!1});var Cr=ne(j);return Cr!==null?(e.add(j),Cr):(e.add(j),"")}return x4(
vr(t,{isEmbeddedInLabel:!1,isReferenced:i==="description",recursion:!1}))}function I4(t){return ie(t,["caption","code","deletion","emphasis","generic","insertion","none","paragraph","presentatio\
n","strong","subscript","superscript"])}function Ns(t){var o=arguments.length>1&&arguments[1]!==void 0?arguments[1]:{};return I4(
t)?"":Ka(t,o)}var aF=new m(["button","fieldset","input","optgroup","option","select","textarea"]);var _4=(t,o)=>st(o)||t.querySelector("select, textarea, button, style")?[]:[Vt(t.textContent.replace(o,""))];function Is(t){
let o=X(t,r=>B(r)||r.matches("button"))||(x(t)?"":Vt(t.textContent)),e=t.control&&Lt(t.control)&&Z(t)?Ne:Pt;return[o,X(t,
r=>B(r)||e(r)),mt(o),..._4(t,o)]}function M4(t){let o=oo(t,_(t,"for"));if(!o?.parentElement||!o.matches("input")||o.checkVisibility()||
Lt(o))return null;let[e,r]=d(o.parentElement).filter(n=>B(n)&&q(n));return e&&!r&&T(e)==="dropdown"&&!wt(e).length?e:null}
function Xa(t){let o=t.hasAttribute("for")&&M4(t);if(o)return o;let e=t.control===null?oo(t,_(t,"for")):null;if(!e||B(e))
return e;let[r,n]=d(e).filter(s=>B(s)&&q(s)&&!ge(s));return n?null:r??null}var P4=Rt(()=>g.groupBy(at().filter(t=>t.localName===
"label"),Xa)),Ya=t=>B(t)?[...wt(t),...P4().get(t)??[]]:wt(t);var Ja=6,D4=10,B4=3,F4=120,W4=4,_p=3,H4=2,$4=80,U4=250,V4=/^(\P{L}+|[A-Z]{3}|\S*[/@]|www\.)$/u,xo=t=>W(t)&&d(t).some(o=>B(
o)&&q(o)),Mp=(t,o)=>W(t)&&d(t).map(e=>e.control??Xa(e)).some(e=>e&&e!==o&&x(e)),Za=(t,o)=>st(Gt(t))&&(!Pp(o)||/\p{L}/u.test(
Gt(t))),Pp=t=>T(t)==="editor"||t.localName==="textarea",G4=(t,o)=>Pp(o)&&W(t)&&(t.matches("[role=toolbar]")||K(t,J.toolbar)||
t.localName.endsWith("-toolbar"))&&!t.querySelector("label"),q4=(t,o,e)=>Lt(e)&&W(t)&&T(t)==="link"&&!ft(o,1).length,j4=(t,o)=>W(
t)&&o.matches("[placeholder], [aria-label]")&&!X(t,F("link")),z4=t=>!P(t)&&Bt(t)&&!!f(t);function K4(t,o,e,r){if(W(t)&&P(
t)||W(t)&&!Lt(r)&&d(t).some(z4))return!1;let n=W(t)&&t.localName==="label";return Lt(r)?e===r||Y(c(t),c(e))||n&&o<0&&!f(
e):n?!0:o<0&&!X4(t,r)}function X4(t,o){let[e,r]=[c(t),c(Q(o))];return r.width?(p(o).direction==="rtl"?e.right<r.left:e.left>
r.right)&&e.height>$4||e.top>r.bottom:!1}function Y4(t,o){if(Lt(o))return[];let r=ft(t,-1).slice(0,W4).filter(W).find(n=>xo(
n)||n.localName==="label");return r&&!xo(r)&&!Mp(r,o)?Is(r):[]}function J4(t,o){let[e,r]=[...ft(t,-1),...ft(t,1)].filter(
i=>xo(i)||Gt(i));if(r||!W(e)||!xo(e)||!Y(c(t),c(e)))return!1;let n=i=>i.localName==="input"&&q(i)&&nt(i);return![o,...d(
e)].some(i=>i.localName==="label"||Lt(i))&&d(e).some(n)!==n(o)}function Dp(t,o){if(!W(t)||!nt(o)||!x(t)||!et(t)&&(T(o)!==
"dropdown"||p(t).gridRowStart==="auto"))return!1;let[e,r]=[c(t),c(o)],[n]=At(r),s=p(o).direction==="rtl"?e.right>=n:e.left<=
n;return Nt(e,r)&&e.bottom>r.top&&e.top<r.bottom&&s&&!Gt(t).includes(`
`)&&!d(t).some(P)}var Bp=(t,o)=>nt(o)&&V4.test(Gt(t))&&Y(c(t),c(o))&&c(t).left<c(o).left,Z4=(t,o)=>nt(o)&&W(t)&&!xo(t)&&
!t.querySelector("label")&&d(t).some(e=>Xt(e)&&d(e).slice(1).some(ir));function Qa(t){let o=Gt(t).split(`
`);return o.length<=B4?o.filter(e=>e.length<=F4):[]}var Q4=(t,o)=>t.nodeName!=="LABEL"&&(Dp(t,o)||Bp(t,o)||Z4(t,o));function tE(t){
let[o,e]=[ft(t,-1),ft(t,1)],r=[...o.reverse(),t,...e].filter(n=>xo(n)||st(Gt(n)));return r.length>2&&r.length%2===0&&r.every(
(n,s)=>xo(n)===(s%2===1))}function Fp(t){return Lt(t)?tE(t)?[-1]:[1,-1]:[-1,1]}function Wp(t){let[o]=T(t)==="radio"&&!wt(
t).length?ft(t,Fp(t)[0]):[];return o&&!W(o)&&Y(c(o),c(t))?[Gt(o)]:[]}function oE(t){let[o,e]=[t.closest("td"),t.closest(
"table")],[r,n,s]=[...e?.rows??[]];return!o||!n||s||o.parentElement!==r||f(r)||xo(n)?[]:r.childElementCount>1&&r.childElementCount===
n.childElementCount?[f(V(n)[o.cellIndex])]:[]}function eE(t){let o=U(t,_p).find(s=>p(s).position==="absolute"&&!f(s)),e=c(
t),r=(o?[...ft(o,-1),...ft(o,1)]:[]).filter(W).filter(s=>et(s)&&Y(c(s),e)&&c(s).right<=e.left).filter(s=>xo(s)||Za(s,t)),
[n]=r.sort((s,i)=>c(i).right-c(s).right);return n&&!xo(n)&&e.left-c(n).right<U4?Qa(n):[]}function rE(t){let[o]=W(t)&&/\S\s\S/.
test(f(t))?ft(t,-1):[];return!W(t)||!W(o)||xo(o)||T(o)?[]:parseFloat(p(t).fontSize)<parseFloat(p(o).fontSize)?Qa(o):[]}function nE(t){
let o=[...oE(t),...eE(t)];if(o.length)return o;let e=Fp(t);for(let r of U(t,F("editor","dropdown")(t)?D4:Ja)){let n=!1,s=Y4(
r,t);for(let i of e){let a=ft(r,i).filter(u=>!G4(u,t)&&!(i<0&&q4(u,r,t))).find(u=>xo(u)||Za(u,t)&&!Q4(u,t));if(a){if(xo(
a)||Mp(a,t))n=!0;else if(K4(a,i,r,t)&&!j4(a,t))return[...Qa(a),...rE(a),...s]}}if(s.length)return s;if(n&&!J4(r,t))break}
return[]}function n0(t){let o=U(t,_p).flatMap(n=>[-1,1].flatMap(s=>ft(n,s).slice(0,H4))).filter(n=>!xo(n)&&Za(n,t)),e=o.
filter(n=>Dp(n,t)),r=o.filter(n=>Bp(n,t)).slice(0,1);return[...e.map(Gt),...nE(t),...r.map(Gt)]}var fr="\u2063",sE="\u2060",iE=t=>!!t.nextElementSibling&&p(t).textOverflow==="ellipsis",aE=(t,o)=>t.data.trim()&&Xd(t,o)?
" ":fr+$n(t,o);function Hp(t,o){let e=r=>{let n=_t(r)?"":o(r);return n?` ${n} `:fr+Fo(r,e,aE)+(iE(r)?sE:fr)};return Vt(e(
t).replace(/\u2060\s*/g,fr)).replace(/[\u2063\s]*\n[\u2063\s]*/g,`
`)}var _s=600;function Co(t){let o=ve(t,"aria-labelledby"),e=o.map(n=>f(n)||Vt(n.textContent)||_(n,"aria-label")),r=t.hasAttribute(
"aria-haspopup")?o.findIndex(n=>!t.contains(n)):0;return e.length>1?[e.join(" "),e[Math.max(r,0)]]:e}function cE(t){if(t.
tHead)return t.tHead.rows[0];let[o]=t.rows,e=d(o).filter(n=>Z(n)&&x(n));return e.length>1&&e.every(n=>Number(p(n).fontWeight)>=
_s)&&!xo(o)?o:null}function oc(t){let o=t.closest("td")?.closest("table"),e=o?.rows.length?cE(o):null,r=c(c(t).width?t:t.
closest("td")??t);return e?[...e.cells].filter(n=>Nt(c(n),r)).map(f):[]}function fE(){let t=window.frameElement;if(!t)return[];
let o=null,e=t;for(let s=0;e&&!o&&s<Ja;s++)o=[e.previousElementSibling,e.nextElementSibling].find(i=>i?.matches("textare\
a"))??null,e=e.parentElement;let r=o?.checkVisibility()?null:o;return[...(r?.labels?.length?[...r.labels]:[r?.closest("t\
d")?.previousElementSibling]).map(s=>s?.textContent.trim()??""),t.ariaLabel??"",t.title??""]}function lE(t){let o=tn(t),
e=i=>P(i)&&!O(t,i);if(!o||!P(t)||d(o).some(e))return[];let r=o.getRootNode(),n=o.id?it(r,`:not(output)[for="${CSS.escape(
o.id)}"]`):[];return[...["label","aria-label","title"].map(i=>_(o,i)),...Co(o),...n.map(f)]}function uE(t){return!t.firstElementChild||
!P(t)&&f(t).includes(`
`)?[]:it(t,"img[alt], svg title, [aria-label], [title]").map(o=>_(o,"alt")||_(o,"aria-label")||_(o,"title")||(o.localName===
"title"?o.textContent:""))}var ec=t=>!B(t)||!xt(t)&&Lt(t);function dE(t){if($(t,"option"))return[t.label];if(!ec(t))return[];
let o=t.firstElementChild?[f(t),X(t,Pt)]:[f(t)];return rr().has(t)&&o[0]?[...o,Vt(t.textContent)]:o}function $p(t){let o=t.
localName==="use"?_(t,"href")||_(t,"xlink:href"):"";return(o&&oo(t,o.slice(1))?.querySelector("title")?.textContent)??""}
function rc(t){let[o,e]=["::before","::after"].map(i=>Rr(b(t,i).content,t)),r=_(t,"aria-label")||_(t,"alt")||$p(t),n=Fo(
t,rc),s=r||(Vt(n).replaceAll(fr,"").trim()?n:_(t,"title"));return["",o,s,e,""].join(fr)}var Up=t=>Vt(rc(t).replaceAll(fr,
"")),nc=t=>t.hasAttribute("multiple")?"Choose Files":"Choose File";function Vp(t){if(t.matches("input[type=file]"))return[
nc(t)];let o=Ns(t,{computedStyleSupportsPseudoElements:!0}),e=it(t,"use").map($p);return[[o,...e].join(" "),[...e,o].join(
" "),Vt(Fo(t,rc))]}function pE(t){return![...wt(t),...ec(t)?[t]:[]].some(r=>r.querySelector("img, svg, [aria-label], [ar\
ia-labelledby]"))&&!t.matches("[aria-labelledby], input[type=image]")?"":P(t)?Ns(t,{computedStyleSupportsPseudoElements:!1}):
""}function mE(t){let o=[...Co(t),_(t,"aria-label"),_(t,"alt")];if(t===document.body&&T(t)==="editor"&&o.push(...fE()),o.
push(...lE(t)),!ec(t))return o;let e=f(t)?"":Vt(t.textContent);return[...o,...uE(t),e]}function hE(t){let o=or(t)?.around,
e=o?[...Co(o),_(o,"aria-label"),...n0(o)]:[];return B(t)&&!Ya(t).some(n=>f(n))?[...e,...n0(t),...oc(t)]:e}function ao(t,o,e){
for(let r of e)r.trim()&&r.length<2e3&&!t.some(n=>n[1]===r)&&t.push([o,r])}var gE=["placeholder","aria-placeholder","dat\
a-placeholder"],bE=["title",...Tu];function OE(t){let o=t.parentElement;return o?.childElementCount===1&&o.hasAttribute(
"title")&&!o.textContent.trim()&&P(t)&&!P(o)?_(o,"title"):""}function wE(t){return T(t)!=="editor"||t.textContent.trim()?
[]:d(t).slice(0,2).map(o=>Rr(b(o,"::before").content,o))}var Ro=z(t=>{let o=[],e=r=>_(t,r);return ao(o,"text",dE(t)),ao(
o,"label",Ya(t).flatMap(Is)),ao(o,"aria",[...mE(t),pE(t)]),ao(o,"placeholder",[...gE.map(e),...wE(t)]),ao(o,"title",[...bE.
map(e),OE(t)]),ao(o,"line",Wp(t)),ao(o,"nearby",hE(t)),o}),ht=t=>Ro(t)[0]?.[1]??"";var xE=28,yE=31,sc=12,qp=3,SE=t=>Z(t)&&/^\d\d?$/.test(f(t));function EE(t,o){let e=[t[o]];for(let r=o;;){let n=[1,2].find(
s=>t[r+s]&&Number(f(t[r+s]))===e.length+1);if(!n)return e;r+=n,e.push(t[r])}}function ic(t){let o=t.flatMap(d).filter(SE),
e=r=>!!o[r]&&Number(f(o[r]))===1;return o.flatMap((r,n)=>e(n)&&!e(n+1)?[EE(o,n)]:[]).filter(r=>r.length>=xE&&r.length<=yE)}
var Ps=(t,o=qp)=>!Ao(t)||U(t,o).some(e=>!Ao(e)||K(e,J.disabled)),TE=t=>U(t,qp).flatMap(o=>["aria-label","title","data-da\
te","data-day"].map(e=>_(o,e))).filter(Boolean);function Gp(t){return!x(t)||t.localName==="option"?"":$(t,"input")?t.value:
Z(t)||$(t,"select")?f(t):""}var Ms=t=>`${ht(t)} ${d(t).map(wo).join(" ")}`;function vE(t){let o=i=>gt(i)&&x(i)&&!B(i)&&p(
i).pointerEvents!=="none"&&!ls.test(ht(i))&&!K(i,J.closeOrDismiss)&&(!st(f(i))||gs.test(f(i))||Fa.test(f(i))),e=t.filter(
o),r=e.filter(i=>!e.some(a=>a!==i&&O(a,i))),n=r.filter(i=>gs.test(Ms(i))!==Fa.test(Ms(i)));return n.length?n.map(i=>{let a=Nd.
test(Ms(i))?sc:1;return{arrow:i,months:gs.test(Ms(i))?-a:a}}):(r.sort((i,a)=>At(c(i))[0]-At(c(a))[0]),({2:[-1,1],4:[-sc,
-1,1,sc]}[r.length]??[]).map((i,a)=>({arrow:r[a],months:i})))}function Ds(t){let o=ic(t);if(!o.length)return null;let e=t.
flatMap(d),[[r]]=o,n=e.filter(i=>c(i).bottom<=c(r).top),s=n.find(i=>i.matches("input, select")&&/^\d{4}$/.test(Gp(i)));return{
months:o.map(i=>i.map(a=>[ct(a),!Ps(a)])),labels:TE(r),heading:e.slice(0,e.indexOf(r)).map(Gp).filter(Boolean),arrows:vE(
n).map(({arrow:i,months:a})=>({ref:ct(i),months:a,enabled:!Ps(i,1)})),year_field:s?ct(s):null}}var AE=/^(\d+(?:\.\d+)?) ?%?$/;function LE(t){let o=Dn(t,"aria-valuenow"),e=o&&!t.hasAttribute("aria-valuetext")?AE.exec(
f(t))?.[1]:null;if(!e)return o;let[r,n]=[Number(t.ariaValueMin),Number(t.ariaValueMax??100)],s=100*(Number(o)-r)/(n-r);return[
Number(o),s].some(a=>Math.abs(a-Number(e))<1)||Number(e)<r||Number(e)>n?o:e}function Vo(t){return xt(t)?/^(checkbox|radio|submit|button|reset|image|file)$/.
test(t.type??"")?null:t.value??null:LE(t)}var lr=t=>[...t.files??[]].map(o=>o.name);var Yo=t=>$(t,"select")?[...t.options]:[],jp=t=>Yo(t).filter(o=>o.selected).map(o=>o.label);function CE(t){let o=d(t).filter(
x);return t.matches("label")||d(t).some(r=>r.matches("select"))?!1:o.some(r=>r.matches("[role=combobox], [aria-haspopup]\
, [aria-expanded]"))?!0:!(P(t)||o.some(r=>r.matches("button, a[href]")))&&o.some(r=>Bt(r)||ke(r)&&!nt(r))}var ur=z(t=>{if(!$(
t,"select")||se(t)===t)return null;let o=t.nextElementSibling;return o&&x(o)&&CE(o)?o:null});function RE(t){if(se(t)!==t||
x(t))return ur(t);let o=y(t),e=r=>Y(c(r),c(t))&&Nt(c(r),c(t));return(o&&d(o).find(r=>r!==o&&x(r)&&e(r)))??null}function zp(t){
let o=$(t,"select")&&RE(t);if(!o)return!1;let r=X(o,a=>a.matches("[role=listbox], [role=menu], [role=option]")).split(`
`).map(a=>a.replace(/^[×✕\s]+|[×✕▾▼\s]+$/g,"")),n=jp(t),s=Yo(t).filter(a=>a.label&&!n.includes(a.label));return!n.
every(a=>r.includes(a))&&s.some(a=>r.includes(a.label))}var Kp={recognises:t=>t.localName==="select",value:Vo,choices:jp};var kE=12,NE=44,IE=12,_E=28,ME=/^rgba\(.*, 0\)$|^rgb\(255, 255, 255\)$/;function ac(t){let o=p(t).borderTopLeftRadius;return Xt(
t)&&parseFloat(o)>=(o.endsWith("%")?50:c(t).height/2-1)}function Zp(t){let[o,e]=V(t);return e&&c(o).width===c(t).width?o:
t}function PE(t){let{width:o,height:e}=c(t);return!(e>=kE&&e<=NE&&o>=1.5*e&&o<=3*e)||!ac(Zp(t))||t.querySelector("input")||
l(t,"label")?.control?!1:pt(t)||!B(t)&&Bt(t)}var Qp=z(t=>{if(!t.firstElementChild||t.childElementCount>2||!PE(t))return null;
let[o,e]=V(t).filter(s=>c(s).width>1&&s!==Zp(t));if(!o||e||f(t))return null;let{width:r,height:n}=c(o);return Math.abs(r-
n)<=2&&n>=c(t).height/2&&ac(o)?o:null});function DE(t){let o=Qp(t);if(!o)return null;let[[e],[r]]=[o,t].map(n=>At(c(n)));
return p(t).direction==="rtl"?e<r:e>r}function Xp(t){let[{width:o,height:e},{borderTopWidth:r,backgroundImage:n}]=[c(t),
p(t)];return Math.abs(o-e)<=2&&e>=IE&&e<=_E&&parseFloat(r)>0&&n==="none"&&!st(f(t))}function Yp(t,o){if(!f(t)&&!d(t).slice(
1).some(x))return ME.test(p(t).backgroundColor)?!1:null;let e=d(t).filter(r=>x(r)&&(r.localName==="svg"||Z(r)));return e.
length>0&&e.every(o)||null}function BE(t){if(!(pt(t)||!T(t)&&Bt(t))||t.querySelector("input")||l(t,"label")?.control)return null;
if(Xp(t))return Yp(t,$a);let[e]=pt(t)||!st(f(t))?[]:V(t);return e&&Xp(e)&&!ac(e)?Yp(e,Id):null}var Jp=new h;function tm(t){
let o=Qp(t)?DE:BE,e=o(t);if(e===null)return null;let r=(Jp.get(t)??new m).add(e);Jp.set(t,r);let n=at().filter(s=>s.localName===
t.localName);return{value:e,basis:r.size>1||n.some(s=>o(s)===!e)?"change":"guess"}}var FE=400,cc=16,om=512,WE=t=>t.naturalWidth===1&&t.naturalHeight===1&&t.matches("[data-src], [data-srcset], [data-origi\
nal], [data-lazy-src]")&&to(c(t),uo());function em(t,o){let e=new OffscreenCanvas(o,o).getContext("2d",{willReadFrequently:!0});
try{return e?.drawImage(t,0,0,o,o),e&&e.getImageData(0,0,o,o).data}catch{return null}}var rm=(t,o)=>em(t,o)?.filter((e,r)=>r%
4===3),HE=t=>[cc,om].every(o=>em(t,o)?.every(e=>e===255)),nm=t=>p(t).backgroundImage==="none"&&[cc,om].every(o=>rm(t,o)?.
every(e=>!e)),$E=t=>t.complete&&t.naturalWidth>1&&nm(t),fc=new S;function sm(t){return $(t,"canvas")?!fc.has(t)&&(nm(t)||
HE(t)):$(t,"img")?t.complete&&!t.naturalWidth||WE(t)||$E(t):t instanceof SVGSVGElement&&p(t).backgroundImage==="none"?!t.
getBBox().width&&!t.getBBox().height||UE(t):$(t,"object")?Bs(t.data):$(t,"embed")?Bs(t.src):!f(t)&&an(t)}function UE(t){
let{left:o,right:e,top:r,bottom:n}=c(t),s=a=>a.left>e||a.right<o||a.top>n||a.bottom<r,i=[...t.children].map(c).filter(a=>a.
width||a.height);return p(t).overflow!=="visible"&&i.length>0&&i.every(s)}function im(t){let o=t.childElementCount===1&&
!Xt(t)&&!f(t)&&t.firstElementChild,[,e]=o&&/^url\("([^"]+)"\)$/.exec(p(o).maskImage)||[];return!!o&&(e?Bs(e):an(o)&&!Xt(
o))}function Bs(t){let o=w.getEntriesByName(t);return Number(o.at(-1)?.responseStatus)>=FE}function an(t){let[,o]=/^url\("([^"]+)"\)$/.
exec(p(t).backgroundImage)??[];return!!o&&Bs(o)}var am=z(t=>!($(t,"img")||$(t,"canvas"))||!/fill|cover/.test(p(t).objectFit)?
!1:!!rm(t,cc)?.every(o=>o===255));function cn(t){bt(["pointerdown"],o=>{let[e]=o.composedPath();W(e)&&Tt(()=>t(e))})}var VE=["color","content","display","opacity","visibility","inset","margin","width","fill","mask-image"],GE=["transform",
"translate","scale","rotate","clip-path","border-width","box-shadow","stroke-dashoffset","padding","justify-content","fl\
oat","filter"],qE=20,fm="[role=switch][aria-checked]:not(input), [role=checkbox][aria-checked]:not(input)",lm=new h,um=t=>$(
t,"input")?t.checked:t.ariaChecked==="true",lc=t=>x(t)&&!f(t)&&Xt(t);function jE(t){if($(t,"input")){let e=t.nextElementSibling,
r=x(t)?p(t).appearance==="none":!!e&&lc(e);return t.matches("[type=checkbox], [type=radio]")&&r}let o=lc(t)&&c(t).width>=
qE;return t.matches(fm)&&(o||d(t).slice(1).some(lc))}function s0(t){let o=l(t,"label")??y(t)??t;return zE(o)?KE(t):d(o)}
var zE=z(t=>kt(t)||d(t).filter(P).length>1),KE=t=>$(t,"input")&&t.nextElementSibling?[t,...d(t.nextElementSibling)]:d(t);
function uc(t){let o=l(t,e=>io(p(e)));return(o?tr(p(o)):Ut("rgb(255, 255, 255)")).at(0)}function XE(t,o){if(o.content!==
'""'&&!Qt(o))return io(p(t))||$(t,"input")?o.color:"";let e=(o.borderTopWidth==="0px"||o.borderRightWidth==="0px")&&o.borderBottomWidth!==
"0px",r=b(t,"::before"),n=io(o)||r.content!=="none"&&io(r);return e&&!n?o.borderBottomColor:""}function dm(t,o){let[[e],
r]=[Ut(XE(t,o)),uc(t)];return!!e&&!!r&&en(e,r)}var pm=t=>["::before","::after"].map(o=>b(t,o)).filter(o=>o.content!=="no\
ne"),cm=t=>[...VE,...GE].map(o=>t.getPropertyValue(o));function dr(t){let o=pm(t).filter(i=>!dm(t,i)),e=b(t),n=e.backgroundImage===
"none"&&(!io(e)||tr(e).length>0)&&uc(t)?.join()||e.background;return[...[t.textContent,...["d","src","href"].map(i=>_(t,
i))],n,...cm(e),...o.flatMap(i=>[i.background,...cm(i)])]}function mm(t){let o=s0(t),e=t.type==="radio"?wt(t):[];return[
...o.flatMap(dr),...e.map(r=>b(r).outlineStyle)].join()}function dc(t){let o=lm.get(t);return!o||o.checked===um(t)||o.looks!==
mm(t)?!1:!y(t)?.getAnimations({subtree:!0}).length}function hm(t){if(p(t).appearance!=="none"||!x(t))return!1;let o=pm(t);
if(!(o.length?o.every(n=>dm(t,n)):an(t)))return!1;let[[e],r]=[Ut(p(t).backgroundColor),uc(y(t)??t)];return!e?.[3]||!!r&&
en(e,r)}function gm(){cn(t=>{let o=l(t,"label")?.control??l(t,fm)??t;jE(o)&&lm.set(o,{checked:um(o),looks:mm(o)})})}var bm=new h;function Om(t){let o=[...wt(t),...s0(t)].filter(r=>r!==t),e=o.map(r=>["border-color","outline","font","text\
-decoration"].map(n=>b(r).getPropertyValue(n)));return[...o.flatMap(dr),...e].join()}var wm=new h,xm=t=>wt(t).flatMap(d).
flatMap(dr).join();function YE(t){let o=bm.get(t);return!!o&&!o.rival.checked&&o.paint===Om(o.rival)}function JE(t){let o=[
...wm.get(t)??[]].filter(([e,r])=>xm(e)!==r);return o.length===1&&o[0][0]!==t}var ym=t=>(YE(t)||JE(t))&&!document.getAnimations().
length;function Sm(){cn(t=>{let o=l(t,"label")?.control??t;if(!$(o,"input")||!o.matches("[type=radio][name]:not(:checked\
)")||x(o))return;let e=it(o.form??document,`[type=radio][name="${CSS.escape(o.name)}"]`),r=e.find(i=>i.matches(":checked"));
wm.set(o,new g(e.filter(i=>i!==r).map(i=>[i,xm(i)])));let[n,s]=[o,r].map(i=>i&&wt(i).map(a=>b(a).background).join());r&&
$(r,"input")&&n!==s&&bm.set(o,{rival:r,paint:Om(r)})})}var mc=(t,o)=>t.filter(e=>o.test(e)&&!du.test(e)&&!e.includes(":"));function pc(t,o,e){let r=mc(Qe(t),o),n=r.filter(s=>t.
classList.contains(s));return r.length>0&&n.length>0!==e}function vm(t,o){if(!Lt(t))return pc(t,_n,o);if(!o&&mc([...t.classList],
_n).length)return!0;let e=s0(t).filter(n=>mc(Qe(n),_n).length);return e.length>0&&e.every(n=>pc(n,_n,o))||!xt(t)&&pc(t,Ea,
o)}function ZE(t,o){return t.indeterminate||o?.basis==="mixed"?{value:t.checked,basis:"mixed"}:dc(t)||t.checked&&(ym(t)||
hm(t))?{value:!t.checked,basis:"conflict"}:!x(t)&&vm(t,t.checked)?{value:t.checked,basis:"conflict"}:o&&o.value!==t.checked?
{...o,basis:"conflict"}:{value:t.checked}}var Em=new h;function QE(t){let e=Oe(t).filter(i=>i.matches("svg, i")).flatMap(
i=>[...Nr(i),i.textContent.trim()]),[r,n]=[bu,Ou].map(i=>e.some(a=>i.test(a)));if(r===n||t.querySelector("input, [aria-c\
hecked]"))return null;let s=(Em.get(t)??new m).add(!!r);return Em.set(t,s),{value:!!r,basis:s.size>1?"change":"guess"}}function ln(t){
let o=oe(t,"aria-checked","aria-pressed");return $(t,"input")&&t.matches("[type=checkbox], [type=radio]")?ZE(t,o):o&&(vm(
t,o.value)||dc(t))?{...o,basis:"conflict"}:!o&&t.matches("[role=menuitem], li")?QE(t)??Tm(t):o??t2(t)??Tm(t)??o2(t)??tm(
t)}function t2(t){let o=t.matches("[role=option]")?t.querySelector("input[type=checkbox]"):null,e=oe(t,"aria-selected");
return o&&$(o,"input")&&e?.value===o.checked?e:null}var o2=t=>t.matches("[role=treeitem]")&&V(t).some(o=>!o.matches("inp\
ut")&&K(o,"checkbox")&&x(o))?oe(t,"aria-selected"):null;function Tm(t){if(xt(t)||!K(t,J.toggle))return null;let o=_(t,"d\
ata-state");if(/^(checked|on|unchecked|off)$/.test(o))return{value:/^(checked|on)$/.test(o),basis:"aria"};let e=Ko(t).filter(
r=>K(r,J.toggle));return Un(t,Ea,e)}var fn=t=>ln(t)?.value??null,Dr=t=>!Lt(t)&&!t.hasAttribute("aria-pressed")&&!t.hasAttribute(
"aria-expanded")&&fn(t)!==null&&gt(t)&&x(t)&&!st(f(t))&&!d(t).slice(1).some(P)&&!l(t,o=>Lt(o)||o.control),Am={recognises:t=>fn(
t)!==null,checked:fn};var hc=F("button","tab"),e2=t=>F("radio","option")(t)||Lm(t);function Lm(t){return!hc(t)||t.matches("[aria-haspopup], [a\
ria-expanded]")?!1:Ko(t).filter(hc).length>1&&(fn(t)??Gn(t))!==null}function un(t){let o=d(t).find(e=>P(e)&&q(e));return!!o&&
(F("radio","checkbox")(o)||Lm(o))}function Fs(t){let o=V(y(t)??t).filter(q),e=r=>hc(r)&&!r.firstElementChild&&!r.matches(
"[aria-haspopup], [aria-expanded]")&&!Os(r);return o.length>1&&o.every(e)}function gc(t){return xt(t)||P(t)&&!t.matches(
"[role=listbox]")?[]:t.matches("fieldset, [role=listbox], [role=radiogroup], [role=group]")?d(t).filter(o=>e2(o)&&o.localName!==
"option").filter(o=>fn(o)??Gn(o)).map(ht):[]}var Cm={recognises:t=>t.matches("[role=listbox]")&&t.querySelector("[role=o\
ption]")?.checkVisibility(),choices:gc};var r2=5,km=2,n2=3,s2=60,a0="[role=listbox], [role=menu], [role=tree]",i2=`${a0}, [role=option], label, legend, [aria-li\
ve], [role=alert]`,i0=z(t=>{let o=s=>B(s)&&!O(s,t)&&x(s)&&!s.matches("[role=listbox]"),e=n2*c(t).height+s2,r=U(y(t),r2),
n=r.findIndex(s=>c(s).height>e||d(s).some(o));return n<0?r:r.slice(0,n)});function c0(t){return t.localName!=="input"?t:
i0(t).find(Xt)??i0(t).at(-1)??t}var a2=t=>(/placeholder(?=$|[\s_-])/.test(wo(t).replace(/\S*:\S*/g,""))||Oc(t)||t.matches(
Wt.prompt))&&!t.matches(Wt.choiceCalledPlaceholder)&&!d(t).some(B),Oc=t=>t.matches('[data-placeholder=""], [data-placeho\
lder=true]'),Nm=t=>/^(text|email)$/.test(t.type??"")&&!parseFloat(p(t).borderBottomWidth),Im=t=>U(y(t),km).some(o=>K(o,J.
select)&&i0(t).includes(o))&&Nm(t)&&!t.readOnly,Br=t=>t.matches("[tabindex]:not([tabindex='-1'], [role], a)")&&!T(t)&&(K(
t,J.dropdown)||U(t,km).some(o=>K(o,J.select))),Hs=t=>(pt(t)||!T(t)&&(Bt(t)||ke(t)))&&Os(t),Me=t=>t.localName==="input"&&
(t.matches("[role=combobox], [aria-haspopup=listbox]")||Im(t))&&!t.matches("[aria-haspopup=dialog]:not([aria-autocomplet\
e=both])"),Pe=t=>t.localName!=="select"&&(T(t)==="dropdown"||t.matches("[aria-haspopup=listbox]")||Br(t)||Me(t)),dn=t=>!B(
t)&&(t.matches("[aria-haspopup]:not([aria-haspopup=false], [aria-haspopup=dialog]), [role=menu][aria-expanded]")||Br(t)),
bc=new h;function f0(t){let o=wc(t)??t;return!!o.value&&o.value===bc.get(o)}function wc(t){if(xt(t)||!t.matches("[role=c\
ombobox]"))return null;let[o,e]=d(t).filter(r=>xt(r)&&nt(r)&&x(r));return o?.value&&!e&&!st(X(t,pn(t)))?o:null}var _m=t=>(Me(
t)||!!wc(t))&&f0(t)&&O(t,dt())&&(t.matches("[aria-expanded=true]")||Im(t));function Mm(){bt(["input"],t=>{let[o]=t.composedPath();
t.isTrusted&&W(o)&&bc.set(o,o.value)}),bt(["pointerdown","keydown"],t=>{let o=dt(),e="key"in t?t.key==="Enter":t.composedPath()[0]!==
o;o&&e&&t.isTrusted&&bc.delete(o)})}var c2=(t,o)=>Y(t,o)&&t.left<o.left&&t.height<2*o.height;function pn(t){let o=`${_(t,
"aria-labelledby")} ${_(t,"aria-describedby")}`.split(/\s+/),e=t.localName==="input"?o.filter(Boolean):[],r=i=>t.localName===
"input"&&et(i)&&f(i)===t.ariaLabel,n=i=>{let[{top:a,bottom:u},[,M]]=[c(c0(t)),At(c(i))];return et(i)&&(M<a||M>u)},s=i=>{
let a=t.localName==="input"&&l(i,"[role=listbox]"),u=a&&!et(a)?d(a).filter(M=>M.matches("[role=option]")):[];return u.length>
0&&u.every(M=>c2(c(M),c(t)))};return i=>i.matches(i2)&&!s(i)||a2(i)||Zr.test(p(i).fontFamily)||i.ariaHidden==="true"&&!st(
f(i))||e.includes(i.id)||r(i)||n(i)}function Pm(t){let o=X(c0(t),pn(t));return st(o)?o:""}function Ws(t,o){let e=pn(o);return V(
t).filter(r=>!e(r)&&st(X(r,e))).flatMap(r=>Xt(r)&&!d(r).some(B)?[r]:Ws(r,o))}var Rm=t=>(X(t,P)||f(t)).replace(/^[×✕]\s*|\s*[×✕]$/g,
"");function f2(t){let[o,e]=[c0(t),pn(t)],r=Ws(o,t);return st(X(o,n=>e(n)||r.includes(n)))?[]:r.length||t.localName!=="i\
nput"||t.value?r.map(Rm):Ws(i0(t).at(-1)??o,t).filter(n=>!P(n)).map(Rm)}function l2(t){let o=Nm(t)?i0(t).find(Xt):null,e=n=>gt(
n)&&!st(f(n)),r=n=>/\s[×✕]$/.test(f(n))||!gt(n)&&d(n).some(e);return!!o&&Ws(o,t).some(r)}function u2(t){return t.type===
"file"?lr(t):(t.localName==="input"?Me(t)||l2(t):t.matches("[role=combobox]")||Br(t))?f2(t):gc(t)}var xc={recognises:()=>!0,
value:t=>Vo(wc(t)??t),choices:u2,checked:()=>null};var Dm=24,Bm=6,d2=.8,Fm=4,p2=60,ae="[role=option], [role^=menuitem], [role=treeitem]",$s=new h,Vs=new h,Wm=null,Jo=t=>ur(
t)??c0(t);function Sc(t){let o=Jo(t),e=U(o,Fm).filter(n=>n.matches("[role=combobox], [aria-haspopup]")),r=d(o).filter(n=>!l(
n,s=>s.matches(ae)));return[t,...r,...e]}function Ec(t){let o=Sc(t).flatMap(e=>e.getAttribute("aria-expanded")??[]);return o.
length?o.includes("true"):null}var Hm=t=>[...ve(t,"aria-controls"),...ve(t,"aria-owns")];function $m(t,o){return U(t).filter(
r=>!O(r,o)).find(r=>et(r)&&x(r)&&f(r))??null}var Us=t=>d(t).some(o=>o.matches(`${a0}, ${ae}`)&&x(o));function m2(t){let o=Sc(
t).flatMap(Hm).filter(e=>!O(e,t)).flatMap(e=>$m(e,t)??(Us(e)&&f(e)?e:[]));return Tc(o)}var Tc=t=>[...new m(t)].filter(o=>!t.
some(e=>e!==o&&O(e,o)));function Um(t,o){if(!t.length)return[];let e=Sc(o),r=at().filter(n=>n.matches("[role=combobox], \
[aria-haspopup]")&&!e.includes(n)).filter(n=>!t.some(s=>O(s,n))).flatMap(Hm).filter(n=>!O(n,o));return t.filter(n=>!r.some(
s=>O(s,n)||O(n,s)))}function Vm(t){let o=e=>{(!_t(e)||e.checkVisibility({opacityProperty:!0}))&&(!x(e)||t(e))&&V(e).forEach(
o)};o(document.documentElement)}function h2(t){let o=$s.get(t);if(!o)return[];let e=[];Vm(i=>{let a=!o.has(i)&&!O(i,t);return a&&
(f(i)||d(i).some(nt))&&e.push(i),!a});let r=Jo(t),n=i=>l(i,a0)||Us(i)||d(i).some(et),s=e.flatMap(i=>{let a=$m(i,t);if(a||
n(i))return a??i;let u=t.localName==="input"&&O(r,i);return Nt(c(i),c(r))&&!u?i:[]});return Um(Tc(s),t)}var g2=(t,o)=>Nt(
t,o)&&t.top<=o.bottom+Dm&&t.bottom>=o.top-Dm,b2=(t,o)=>Math.abs(c(t).left-c(o).left)<=Bm&&Math.abs(c(t).top-c(o).bottom)<=
Bm&&f(t).split(`
`).length>2;function O2(t){let o=Jo(t),e=Ec(t);if(!(e??(O(o,dt())||t===Wm)))return[];let r=a=>(et(a)||a.matches(a0))&&!O(
a,t)&&x(a)&&f(a)&&g2(c(a),c(o)),n=Um(Tc(at().filter(r)),t),s=a=>Us(a)||t===dt()&&b2(a,o),i=n.filter(a=>et(a)&&s(a)||ic([
a]).length);return i.length||!e?i:n.filter(a=>Us(a)||!O(o,a))}function ce(t){let o=m2(t);if(o.length)return o;let e=(Vs.
get(t)??[]).filter(r=>r.isConnected&&x(r));return e.length?e:h2(t)}var yc=t=>Ec(t)!==!1&&ce(t).length>0;function Gm(t){if($s.
delete(t),yc(t)||Vs.set(t,O2(t)),Wm=t,yc(t))return!0;let o=new S;Vm(e=>!!o.add(e));for(let e of U(dt()))o.add(e);return $s.
set(t,o),!1}function qm(t){return Vs.set(t,ce(t)),$s.delete(t),!0}var jm=t=>Vs.get(t)??[],vc=t=>yc(t)&&(!!Ec(t)||ce(t).some(
o=>d(o).some(et)));function l0(t){if(p(t).position!=="absolute"||p(t).boxShadow==="none")return!1;let[o,...e]=V(t).filter(
x);if(!o||![o,...e].every(n=>n.localName===o.localName&&c(n).height<p2))return!1;let r=e.length>0&&!Y(c(o),c(e[0]));return o.
localName==="li"?r||!e.length:r&&[o,...e].every(n=>d(n).some(gt))}function Gs(t){let o=l(t,"[role=menu], [role=listbox]")??
l(t,l0),e=U(o,Fm).find(et);if(!o||!e||l(o,"nav, aside, header"))return!1;let[{width:r,height:n},{clientWidth:s,clientHeight:i}]=[
c(e),document.documentElement];return Math.max(r/s,n/i)<d2&&f(e)===f(o)}var zm=t=>o=>o.dispatchEvent(new KeyboardEvent(t,{key:"Unidentified",bubbles:!0,composed:!0})),qs=zm("keydown"),js=zm("k\
eyup");function Km([t,o,e]){let r=rt(t);if(!r||!$(r,"select"))return!1;let n=dt(),s=n&&nt(n)?n:null;s&&r.focus({preventScroll:!0});
let i=Yo(r);if(!r.isConnected||o.some(a=>i[a]?.label!==e[a]))return!1;r.selectedIndex=-1;for(let a of o)i[a].selected=!0;
return r.dispatchEvent(new L("input",{bubbles:!0,composed:!0})),r.dispatchEvent(new L("change",{bubbles:!0})),dt()===r&&
s?.focus?.({preventScroll:!0}),!0}function Xm(t){let o=n=>we(n)||et(n)&&d(n).filter(P).length>1,e=l(y(Jo(t)),o);return e?
U(y(Jo(t))).filter(n=>O(e,n)&&!gt(n)).find(n=>f(n)===f(e))??e:document.body}function Ac(t,o){let[e,r]=At(c(t)),n={bubbles:!0,
composed:!0,pointerType:"mouse",detail:1,clientX:e,clientY:r};for(let s of o)t.dispatchEvent(new PointerEvent(s,n))}var Lc=[
"pointerdown","mousedown","pointerup","mouseup"];function Ym(){let t=Xm(dt()??document.body);return dt()?.blur?.(),Ac(t,
Lc),!0}function Jm(t){let o=l(t,"details[open] > summary")??Xm(t);return nt(t)&&Ds(ce(t))&&(t.focus?.({preventScroll:!0}),
Ac(o,["mousedown"])),dt()?.blur?.(),Ac(o,we(o)?Lc:[...Lc,"click"]),!0}function Zm(t){return(window===top||document.hasFocus())&&
O(or(t)?.around??t,dt())}var w2=/^(text|email|password|search|tel|url|textarea)$/,Qm="cuelog-probe",pr=null,Cc=null,u0=!1,th=t=>U(t).findLast(Z0)??
t;function x2(t){let o=Q(t);if(visualViewport?.scale!==1||!Ao(t)||fp(o))return null;let e=sn(t);return e&&(pr={accepted:Zn(
t).map(th),hit:null}),e}function y2(t){return!$(t,"input")&&!$(t,"textarea")||!w2.test(t.type)||t.readOnly||(t.select(),
t.focus(),qs(t),dt()!==t)?!1:(Cc=t,pr={accepted:[th(t)],hit:null},!0)}function oh({gesture:t,ref:o}){let e=rt(o);return e?
t==="click"?x2(e):y2(e)?[]:null:null}function Rc(){let[t,o]=[pr?.hit===!1,Cc];return pr=null,Cc=null,o?.isConnected&&!t&&
js(o),t}var S2=()=>!dispatchEvent(new L(Qm,{cancelable:!0}));function eh(t){let o=rt(t),e=r=>r.matches("iframe, frame, e\
mbed, object");u0=!!o&&!d(Q(o)).some(e)&&S2()}function E2(t){if(!pr||!t.isTrusted)return;let{accepted:o}=pr;pr.hit??=t.composedPath().
some(e=>o.includes(e)),!pr.hit&&(t.preventDefault(),t.stopImmediatePropagation())}function rh(){bt(["pointerdown","mouse\
down","pointerup","mouseup","click","beforeinput"],E2),bt(["pointerdown"],t=>{t.isTrusted&&(u0=!1)}),er(Qm,t=>t.preventDefault())}var T2=3,v2=1e4,A2='img:is([alt=""], :not([alt])):is([src$=".gif" i], [src$=".svg" i], [src^="data:image/gif"], [src^="d\
ata:image/svg"])',L2=({effect:t,playState:o})=>o==="running"&&t?.getComputedTiming().endTime===1/0,kc=t=>L2(t)&&Number(t.
effect?.getComputedTiming().duration)<=v2,C2=t=>t.getKeyframes().some(o=>o.rotate??/rotate/.test(`${o.transform}`));function R2(t){
return[...g.groupBy(t,({target:e,pseudoElement:r})=>r?e:e?.parentElement)].flatMap(([e,r])=>r.length>=T2?[e]:[])}var nh=Rt(
()=>{let t=document.getAnimations().filter(kc).map(({effect:r})=>r),o=it(document,"animateTransform[type=rotate][repeatC\
ount=indefinite]"),e=[...t.filter(C2).map(({target:r})=>r),...R2(t),...o].filter(W);return new m(e.map(r=>l(r,"svg")??r).
filter(r=>!f(r)))}),sh=t=>K(t,J.spinner)||t.matches("[role=progressbar]:not([aria-valuenow])"),ih=new m;function ah(t){ih=
t}var ch=t=>t.matches(A2)&&!l(t,o=>P(o)||o.matches("tr, li"))&&[...ih].some(o=>O(o,t)&&!f(o===t?o.parentElement??o:o));var zs=class{constructor(o){this.loading=o}before=null;lines=[];invalid=new m;hash="";typedIn=null;press=null;view=null;filled=!1;lost=null;reverted=[];readsTooltips=!1;changes=new m;touched=new m;frames=[];left=new m;errors=[];leaving=!1;downloads=0;blocked=!1;upload=null;rewritten=new S;activity=0;timers=new g;reading=0;awaitsFrame=!1;busyAt=0;postedAt=-1/0;handedOverAt=-1/0;settled=!1;activityTold=0;framesTold=0},
H=new zs(!0);function fh(){H=new zs(!1),ah(H.touched)}var lh=new S;function Ks(t,o){if(lh.has(t))throw new v("cuelog has wrapped one native twice.");let e=new C(t,o);return lh.
add(e),e}function Ot(t,o,e){let r=t?.[o];!t||typeof r!="function"||(t[o]=Ks(r,{apply:(n,s,i)=>e(()=>Reflect.apply(n,s,i),
i,s)}))}function Xs(t,o){let e=window[t];if(typeof e!="function")return;let r=Ks(e,{construct:(n,s,i)=>o(()=>Reflect.construct(
n,s,i),s)});e.prototype.constructor=r,window[t]=r}function Ys(t,o,e){let r=Object.getOwnPropertyDescriptor(t,o);r?.configurable&&
Object.defineProperty(t,o,{...r,set(n){e(this,n,()=>r.get?.call(this)),r.set?.call(this,n)}})}function uh(t,o,e){let r=Object.
getOwnPropertyDescriptor(t,o);if(!r?.configurable||!r.get)return;let n=Ks(r.get,{apply(s,i){let a=Reflect.apply(s,i,[]);
return e(i,a),a}});Object.defineProperty(t,o,{...r,get:n})}function dh(t,o,e){let r=Object.getOwnPropertyDescriptor(t,o);
if(!r?.configurable||!r.get)return;let n=Ks(r.get,{apply:(s,i)=>e(Reflect.apply(s,i,[]))});Object.defineProperty(t,o,{...r,
get:n})}var ph=["click","dblclick","auxclick","contextmenu","mousedown","mouseup","pointerdown","pointerup","keydown","keyup","k\
eypress","beforeinput","submit","dragstart","dragend","drop"],k2=new m(ph),Nc=new h,mh=t=>t.handleEvent??t,Ic=t=>Function.
prototype.toString.call(mh(t));function N2(t,o,e){if(!k2.has(o)||!e||typeof mh(e)!="function"||t===window&&Ic(e).includes(
"_hitTargetInterceptor"))return;let r=Nc.get(t)??new g;Nc.set(t,r.set(o,(r.get(o)??new m).add(e)))}var d0=(t,o)=>t.flatMap(
e=>[...o].flatMap(r=>{let n=[...Nc.get(e)?.get(r)??[]],s=Reflect.get(e,`on${r}`);return typeof s=="function"?[...n,s]:n})),
Js=t=>d0([t],["click","mousedown"]).length>0,hh=()=>d0([window,document,document.body],["keydown"]).length>0;function gh(t){
let o=l(t,P)??t,e=[],r=t;for(;r&&r!==o;r=y(r))e.push(r);return[...e,o]}function I2(t,o){let e=t.composedPath().filter(W),
{clientX:r,clientY:n}=t;return{parts:Tt(()=>gh(o)),point:"clientX"in t?[r,n]:null,types:new m,heardBy:new m,deaf:new m(e),
slipped:!1,heard:Z0(o)||e.some(s=>Reflect.get(s,"protocol")==="javascript:")}}function _2({parts:t,point:o,heardBy:e},r){
let n=t[t.length-1];if(!o||!H.typedIn||e.size||n.type!=="submit"||!n.form)return!1;let{top:s,bottom:i,height:a}=n.getBoundingClientRect();
return a>0&&(o[1]<s||o[1]>i)&&!r.includes(n)}function M2(t){let o=t.composedPath(),[e]=o;if(!W(e)||!(t.isTrusted||H.press))
return;H.press??=I2(t,e);let{press:r}=H;r.types.add(t.type),t.type==="click"&&t.isTrusted&&(r.slipped=_2(r,o));for(let n of o){
let s=d0([n],[t.type]);s.length&&(r.heard=!0,r.deaf.delete(n),W(n)&&r.parts.includes(n)&&s.forEach(i=>r.heardBy.add(i)))}}
function bh({parts:t,point:o,types:e,heardBy:r,deaf:n,heard:s,slipped:i}){if(!s||i)return"lost";let a=!t[t.length-1].isConnected,
u=a&&(o?Dt(o):dt()),M=u?Tt(()=>gh(u)):t,D=new m([...r].map(Ic));if(d0(M,e).some(tt=>!D.has(Ic(tt))))return"lost";if(D.size)
return"heard";let G=[...n].filter(tt=>tt!==document.body&&tt!==document.documentElement);return a||d0(G,e).length?"lost":
"heard"}function Oh(){bt(ph,M2),Ot(EventTarget.prototype,"addEventListener",(t,[o,e],r)=>{N2(r??window,o,e),r&&/^(mouse)?wheel$/.
test(o)&&jd(r),t()})}function P2(t,o){let e={key:o,code:o===" "?"Space":"Slash",bubbles:!0,composed:!0,cancelable:!0},r=new KeyboardEvent("ke\
ydown",e),n=null;return r.preventDefault=()=>n??=r.currentTarget,t.dispatchEvent(r),t.dispatchEvent(new KeyboardEvent("k\
eyup",e)),n?!U(t).some(s=>s===n):!O(t,dt())}function wh([t,o]){let e=rt(t);return!e||!hh()||!O(e,dt())?!1:[...o].some(r=>P2(
e,r))}function D2(t){let{anchorNode:o,anchorOffset:e,isCollapsed:r}=getSelection()??{};if(!t.isContentEditable||!o||!r||
!t.contains(o))return!1;let n=document.createRange();return n.setStart(t,0),n.setEnd(o,e??0),!`${n}`&&!!t.textContent.trim()}
var _c=null,xh=!1,yh=()=>xh||!!_c&&D2(_c);function Sh(){bt(["input"],t=>{let[o]=t.composedPath();!t.isTrusted||!W(o)||(_c=
o,Ct.setTimeout(()=>{xh=!o.isConnected&&kt(dt()??document.body)},0))})}var B2=600,F2=3,W2=160,Mc=F("row","item","card","option"),fe=t=>V(t).flatMap(o=>T(o)?o:fe(o)).filter(F("cell"));function vt(t){
let o=T(t)==="row"?fe(t).filter(x):[];if(o.length)return o;let e=V(t).filter(x);return e.length===1&&T(e[0])!=="cell"&&!Z(
e[0])?vt(e[0]):e}var ti=t=>t.length>1&&t.every(o=>Y(c(o),c(t[0]))),Eh=t=>V(t).flatMap(o=>p(o).display==="contents"?Eh(o):
o.checkVisibility()&&!et(o)?[o]:[]),H2=t=>!f(t).includes(`
`)&&!d(t).some(o=>P(o)&&f(o)!==f(t)),$2=t=>[t.previousElementSibling,t.nextElementSibling].some(o=>o?.className===t.className&&
p(o).display===p(t).display),U2=z(t=>{if(!p(t).display.endsWith("grid")||kt(t)||l(t,Mc))return[];if($2(t))return[];let o=Eh(
t),e=[];for(let s of o){let i=e.at(-1),a=i?.at(-1);i&&a&&c(s).left>c(a).left?i.push(s):e.push([s])}let r=e.filter(s=>s.length>=
F2),n=o.filter(H2).length>o.length/2&&!o.some(s=>Mc(s)||c(s).height>W2);return r.length>1&&n?r:[]}),V2=z(t=>{let o=V(t).
filter(r=>T(r)==="list"&&x(r)),e=(r,n)=>ti(vt(r))&&vt(r).length===vt(o[0]).length&&vt(r).every((s,i)=>Math.abs(c(s).left-
c(vt(o[0])[i]).left)<1)&&(n===0||!Y(c(r),c(o[n-1])));return o.length>1&&o.every(e)?o:[]}),Zs=t=>[...U2(t),...V2(t).map(o=>[
o])];function mn(t){let o=l(t,F("row","card")),e=l(y(t),r=>r===o||Zs(r).length);return(e&&Zs(e).find(r=>r.some(n=>O(n,t))))??
null}function Th(t){let o=t.flatMap(d),e=o.find(i=>Zs(i).length);if(!e||o.some(i=>Mc(i)&&x(i)&&!O(e,i)))return null;let r=Zs(
e),[n,...s]=r.map(i=>i.length>1?i:vt(i[0]));return hn(n,s)?r.slice(1):r}var De=t=>d(t).filter(Z).every(o=>Number(p(o).fontWeight)>=
B2),G2=t=>!!t&&/^\P{L}*\d\P{L}*$/u.test(f(t));function hn(t,o){let e=t.filter(f),r=i=>B(i)&&T(i)!=="checkbox"||pt(i);return e.
some(i=>/\d/.test(f(i))||d(i).some(r))||!ti(e)||!o.length?!1:e.every(De)&&!o.some(i=>i.every(De))||t.some((i,a)=>f(i)&&o.
every(u=>G2(u[a])))}var Qs=t=>t.childElementCount===1&&t.firstElementChild?.matches("[colspan]:not([colspan='1'])")&&!!t.
textContent.trim()&&!t.querySelector("input, select, textarea, table");function vh(t){let o=t.closest("tr"),e=[...o?.closest(
"table")?.rows??[]].filter(x);if(!o||!Qs(o)||f(o)!==f(t))return[];let r=i=>Qs(i)&&(i.firstElementChild?.className===o.firstElementChild?.
className||De(i)&&De(o)),[,...n]=e.slice(e.indexOf(o)),s=n.findIndex(r);return e.filter(r).length>1?[o,...s<0?n:n.slice(
0,s)]:[]}var q2=80,Ah=20,j2=10,Lh=10,z2=4,K2=3,X2=20,Pc=t=>c(t).height<=q2&&ti(vt(t)),p0=(t,o)=>Math.abs(t-o)<=Ah;function oi(t,o){
let[e,r]=[c(t),c(o)];if(Y(e,r)||!p0(e.left,r.left)||!p0(e.right,r.right)||!Pc(o))return!1;let[n,s]=[t,o].map(a=>vt(a).map(
u=>c(u).left)),i=n.slice(1).filter(a=>s.slice(1).some(u=>p0(u,a)));return i.length>0&&2*i.length>=Math.max(n.length,s.length)-
1}function Ch(t,o){return O(t,o)||c(t).width<c(o).width-Ah?!1:oi(o,t)||V(t).slice(0,z2).some(e=>Ch(e,o))}var ei=t=>y(U(t,
Lh).at(-1)??t)??t,Y2=t=>U(t,Lh).some(o=>V(y(o)??o).some(e=>Ch(e,t)));function xe(t){return U(t,j2).filter(e=>V(e).length>
1).findLast(e=>Pc(e)&&Y2(e))??null}function Rh(t){let[o,...e]=vt(t).map(r=>c(r).width);return e.every(r=>p0(r,o))}var J2=(t,[
o,e])=>!!e&&U(t,2).some(r=>K(r,J.headerRow)&&f(r)===f(t))&&p0(c(t).bottom,c(o).top);function ri(t){let o=t.filter(e=>e.childElementCount>=
K2&&Pc(e));for(let[e,r]of o.slice(0,X2).entries()){let n=o.slice(e+1).filter(s=>oi(r,s));if(hn(vt(r),n.map(vt))||J2(r,n))
return n}return[]}var Z2=4,Fc=12,gn=2,m0=F("table"),Q2=F("row"),Dc=Rt(()=>at().filter(t=>m0(t)&&!_t(t))),le=z(t=>d(t).filter(o=>Q2(o)&&l(o,
m0)===t&&x(o))),Wc=(t,o)=>o.left<=t.right+gn&&o.right>=t.left-gn&&Math.abs(o.top-t.top)<=gn&&Math.abs(o.bottom-t.bottom)<=
gn,tT=(t,o)=>!O(t,o)&&!O(o,t)&&Math.abs(c(t).top-c(o).top)<=Fc&&le(t).length>1&&le(t).length===le(o).length&&le(t).every(
(e,r)=>Wc(c(e),c(le(o)[r]))),Bc=z(t=>{let o=new m([t]);for(let e of o)for(let r of Dc())tT(e,r)&&o.add(r);return Dc().filter(
e=>o.has(e))});function kh(t,o){let e=Bc(o),r=e.length>1?le(o).indexOf(t):-1;return r<0?[t]:e.map(n=>le(n)[r])}var Nh=t=>t.
matches("thead th, thead td, [role=columnheader]")||oT(t),oT=t=>t.localName==="th"&&!t.parentElement?.querySelector(":sc\
ope > td"),h0=t=>m0(t)&&le(t).length>0&&le(t).every(o=>vt(o).every(Nh)),eT=(t,o)=>Math.abs(c(t).left-c(o).left)<=gn;function rT(t,o){
let[e]=At(c(o));return c(t).left<e&&e<c(t).right}function nT(t,o){let e=d(o).filter(i=>!_t(i)),r=e.find(m0);if(r){let i=le(
r).some(a=>c(a).height>gn&&vt(a).some(Nh));return eT(r,t)&&c(r).top-c(o).top<=Fc&&!i}let n=vt(le(t).at(-1)??t),s=i=>i.length===
n.length&&i.every((a,u)=>rT(a,n[u]));return n.length>1&&e.some(i=>f(i)&&s(vt(i)))}var sT=z(t=>{if(!h0(t))return null;let o=U(
t,Z2).flatMap(r=>ft(r,1)).find(W);return o&&Math.abs(c(o).top-c(t).bottom)<=Fc&&nT(t,o)?o:null});function iT(t){let o=sT(
t);return o?[t,d(o).find(m0)??o]:[t]}function Be(t){let o=Dc().map(iT).find(e=>e.length>1&&e.includes(t));return o||(Bc(
t).length>1?Bc(t):[t])}var aT=7,$c=F("row"),Hc=t=>_(t,"aria-rowindex")||_(t,"row-index"),cT=z(t=>{let o=d(t).filter(e=>$c(e)&&x(e));return g.groupBy(
o,e=>l(e,F("table"))===t?Hc(e):"")});function mo(t){let o=$c(t)?l(t,F("table")):null;return(o&&Hc(t)?cT(o).get(Hc(t)):null)??
(o?kh(t,o):[t])}function Ih(t){let o=V(t),e=s=>T(s)===T(t)&&V(s)[0]?.localName===o[0].localName,n=(T(t)==="item"||So(t)===
"treeitem")&&!Z(t)?o.filter(s=>!d(s).some(e)):o;return n.length&&n.length<o.length?n:null}function _h(t){let o=n=>Wc(c(t),
c(n)),e=U(t,aT).at(-1)??t,r=e.parentElement===document.body?document.body:e;return[...mo(t),...d(r).filter(n=>$c(n)&&o(n)&&
x(n))]}var fT=3,lT=2,g0=F("row"),b0=F("row","item","card","option"),uT=F("table","list","dialog","form"),St=t=>`${t.localName}.${t.
classList[0]??""}`,ko=z(t=>{let o=y(t);if(!o)return[];let e=s=>V(s)[0]?.localName,[r,n]=[St(t),e(t)];return V(o).filter(
s=>St(s)===r&&e(s)===n&&!_t(s))}),Oo=t=>ko(t).length>1,ye=t=>d(t).some(o=>o!==t&&(P(o)||o.onclick)),Ph=t=>Oo(t)&&ye(t),dT=t=>$t(
t)&&p(t).display!=="inline-block"||T(t)==="cell",Dh=(t,o)=>f(t)!==f(o)||ye(t),pT=(t,o,e)=>K(t,e==="card"?J.card:J.holder)&&
(Dh(t,o)||Oo(t));function mT(t,o){let e=ko(t).filter(n=>n!==t);if(!e.length)return!1;let r=n=>T(n)==="card"||K(n,J.card);
return o==="card"&&l(y(t),r)?!1:ye(t)||e.some(ye)||!Y(c(t),c(e[0]))}var Fr=t=>Qt(p(t))&&!pt(t)&&!!X(t,P);function hT(t,o){
if(o!=="card"||!Fr(t)||l(t,r=>b0(r)||K(r,J.card)))return!1;let e=r=>St(r)===St(t)&&Fr(r)&&f(r).includes(`
`);return V(y(t)??t).some(r=>r!==t&&e(r)&&Y(c(r),c(t)))}var gT=t=>Fr(t)&&V(y(t)??t).some(o=>Fr(o)&&ye(o)&&p(o).padding===
p(t).padding&&(c(o).left>c(t).right||c(o).right<c(t).left)),bT=(t,o)=>!o||!ye(o)&&ye(t)&&!gT(o)&&c(t).height<fT*c(o).height&&
!d(t).some(Ph),OT=(t,o)=>V(t).some(e=>O(e,o)&&Ph(e)),wT=(t,o,e)=>pT(t,o,e)||hT(t,e),xT=t=>uT(t)||t.localName==="main",yT=(t,o)=>T(
t)==="form"&&(!o||!ye(o)&&Oo(t)&&Fr(t));function ST(t,o){let e=null;for(let r of U(t)){if(b0(r))return r;if(xT(r))return yT(
r,e)?r:e;if(!dT(r)){if(wT(r,t,o))return r;if(Dh(r,t)){if(mT(r,o))return e&&OT(r,t)?e:r;if(bT(r,e)&&(e=r),r.localName==="\
section")break}}}return e}function ET(t){let o=p(t);return Qt(o)&&parseFloat(o.borderTopLeftRadius)>0&&parseFloat(o.borderBottomLeftRadius)>
0}function Eo(t,o){let e=o==="row"?l(t,g0):null;if(e)return e;let r=ST(t,o);return o==="card"&&r&&T(r)==="item"&&!ET(r)?
l(r,bn)??r:o==="row"&&r&&!b0(r)?TT(r,t):r}function TT(t,o){let e=xe(o);return!e||!O(e,t)?t:f(t)===f(o)&&!d(t).some(n=>pt(
n)&&x(n))||!Rh(e)?e:t}function O0(t){let o=l(t,"td");return!!o&&ft(o,-1).some(e=>/\p{L}{3}/u.test(Gt(e)))}var Fe=t=>t.matches(
"th, [role=columnheader]");function vT(t){let o=y(t);return!!o&&T(o)!=="table"&&K(o,J.notData)&&d(o).some(Fe)}var AT=t=>!f(
t)&&c(t).height<=lT,LT=t=>!t.nextElementSibling&&(id.test(f(t))||ad.test(f(t))&&!X(t,P));function Uc(t){let[o]=t.nextElementSibling?
[]:fe(t).filter(f);return!!t.closest("tfoot")||!!o&&cd.test(f(o))}function CT(t){if(LT(t)||AT(t)||Pa.test(f(t))&&ko(t).length<=
2)return!1;if(!g0(t))return!K(t,J.notData);let o=fe(t);return t.closest("thead")||Uc(t)||vT(t)||o.length&&o.every(Fe)?!1:
!(o.length===1&&(o[0].colSpan??1)>1)&&!o.some(r=>r.matches("[role=columnheader]"))}var Bh=(t,o)=>b0(t)&&Pa.test(f(t).toLowerCase().
replace(o.toLowerCase(),"\u2026"));function RT(t){let o=g0(t)&&!t.previousElementSibling&&!t.nextElementSibling?fe(t):[],
[e,r]=o.filter(n=>f(n)||n.firstElementChild);return o.length>2&&!!e&&!r&&/^(\p{L}+ ){2}/u.test(f(e))&&!ye(e)}var kT=t=>!t.
previousElementSibling&&!t.nextElementSibling&&!t.firstElementChild&&K(t,"muted");function ni(t){if(l(t,r=>K(r,J.skeleton)&&
!f(r)||r.matches("[aria-busy=true]"))||RT(t)||kT(t))return!0;if(f(t))return NT(f(t));let e=r=>P(r)||r.matches("img, canv\
as, video, iframe")||p(r).backgroundImage.includes("url(");return!d(t).some(e)}var NT=t=>t.split(`
`).every(o=>as.test(o));function si(t){let o=l(t,F("table")),e=Number(t.getAttribute("aria-setsize")??o?.getAttribute("a\
ria-rowcount")??0);if(!e)return!1;let r=t.hasAttribute("aria-setsize")||!o?ko(t).length:IT(o);return e<0||e>r}var IT=z(t=>new m(
d(t).filter(g0).map(o=>mo(o)[0])).size);function ee(t){let o=new m(t);return t.filter(e=>!l(y(e),r=>o.has(r)))}function _T(t,o){
let e=O(t,d(o).find(s=>Z(s)&&x(s))??null),[r,...n]=e&&!Oo(t)?d(t).filter(Z):[];return!!r&&De(r)&&!n.some(s=>/\p{L}/u.test(
f(s)))&&y(t)===o}function MT(t,o){let e=i=>!$t(i)&&f(i)&&!o.includes(i)&&!lt(i)&&!_T(i,o[0])&&!K(i,J.notData),r=t.filter(
i=>x(i)&&e(i)&&ko(i)[0]===i).map(i=>ko(i).filter(e)),n=r.find(i=>i.length>1),s=n?.length===2?r.find(i=>i!==n&&i.length>1&&
O(n[1],i[0])):null;return n&&s&&hn(vt(n[0]),s.map(vt))?s:n??r.find(([i])=>V(i).length>1||Z(i)&&Fr(i))??[]}var bn=t=>Fr(t)&&
f(t).includes(`
`)&&Oo(t);function PT(t){let o=ee(t.filter(e=>x(e)&&bn(e)));return o.every(e=>y(e)===y(o[0]))?o:[]}function DT(t,o){let e=l(
t,r=>r.matches("nav, aside, [role=navigation]")||K(r,J.trail));return!!e&&!O(e,o[0])}var BT=(t,o)=>o==="row"&&T(t)==="ca\
rd"&&!Oo(t)&&d(t).some(F("item"));function w0(t,o){if(t.length===2&&Be(t[0])[1]===t[1]&&h0(t[0]))return w0([t[1]],o);let e=t.
flatMap(d).filter(n=>t.length>1||n!==t[0]||T(n)!==o),r=[()=>e.filter(F(o)),()=>o==="card"?e.filter(n=>K(n,J.card)&&!(t.length===
1&&n===t[0])):[],()=>o==="card"&&t[0]===document.documentElement?PT(e):[],()=>o==="row"?ri(e):[],()=>e.filter(n=>b0(n)&&
n.localName!=="option"&&!BT(n,o)),()=>e.filter(n=>K(n,J.holder)&&!t.includes(n))];for(let n of r){let s=n().filter(i=>T(
i)===o||!DT(i,t));if(s.length)return Mh(ee(s.filter(x)).filter(CT),o)}return t[0]===document.documentElement?[]:e.some(n=>n.
matches("table, ul, ol"))?[]:Mh(MT(e,t),o)}var FT=t=>t.closest("table")?.rows[0]===t&&De(t)&&!ye(t);function Mh(t,o){let[
e,...r]=t;return o==="row"&&e&&(!g0(e)||FT(e))&&hn(vt(e),r.map(vt))?r:t}function Fh(t){let o=e=>{let[r,n]=V(e).filter(x);
return!!n&&!Y(c(r),c(n))&&!!r.className&&!!f(r)&&!d(r).some(nt)&&ko(r).length===V(e).filter(x).length};return ee(t.filter(
e=>e.childElementCount>1&&o(e)))}function Hh(t){let[o,e]=t.map(rt),r=o&&y(o);if(!o||!e||!r)return null;let[n,s]=[c(o),c(r)],i=[n.left-s.left,n.top-s.top,
s.width,s.height].map(Math.round),a=[_(e,"class").trim(),_(e,"style"),_(e,"src")],u=[document.body.innerText,at().filter(
M=>M.checkVisibility()).length];return[ct(r),i,a,u].join(`
`)}var Wh=t=>l(t,o=>o.matches("[draggable=true], li, tr, [role=listitem]"));function WT(t,o){let e=y(Wh(t)??document.body);
return!e||O(e,o)||!!Wh(o)}function $h(t){let[o,e]=t.map(rt),r=o&&y(o);if(!o||!e||!r||O(e,o))return null;let[n,s]=[c(o),c(
e)];return!(n.height>0&&s.height>2*n.height)||r===y(e)||Nt(n,s)&&WT(o,e)?null:{ref:ct(r),size:r.childElementCount,text:o.
textContent}}function Uh(t){let[o,e]=t.map(rt),r=l(y(o),M=>O(M,e)),n=r?V(r).filter(M=>M.checkVisibility()):[],[s,i]=[o,e].
map(M=>n.findIndex(D=>O(D,M)));if(!o||!e||s<0||i<0)return null;let a=(M,D)=>f(n[M])===f(D);return n[s].localName===n[i].
localName&&a(s,o)&&a(i,e)?[s,i]:null}function Vh(t){let[o,e]=t.map(rt);return!e||d(e).some(r=>r.matches("canvas, iframe"))?
null:{is_under_it:!!o&&to(c(o),c(e)),text:f(e),classes:d(e).map(r=>_(r,"class").trim())}}var Vc=t=>/^(grab|move|all-scroll)$/.
test(p(t).cursor);function Gh(t){let o=Ft.has(T(t))?t:Eo(t,"item");if(!o||Vc(t))return t;let e=d(o).filter(r=>Vc(r)&&!Vc(
y(r)??o)&&x(r));return e.length===1&&!st(X(e[0],Pt))?e[0]:t}function x0(){let t=[document.documentElement,document.body].map(o=>o&&p(o).overflowY);return/hidden|clip/.test(t.find(o=>o!==
"visible")??"")}var HT=t=>t.matches("dialog, [role=dialog], [role=alertdialog], [role=menu], [role=listbox], [class*=mod\
al i]")&&!kt(t)&&t.checkVisibility({visibilityProperty:!0})&&!!l(t,et),qh=Rt(()=>{if(frameElement?.getAttribute("scrolli\
ng")==="no")return!0;let t=[window,document,document.documentElement,document.body].some(Ss),o=!!document.body&&so(document.
body);return x0()&&!t&&!o&&!at().some(HT)}),$T=t=>p(t).position==="fixed"&&!t.offsetParent,ii=(t,o)=>!to(t,uo())&&(qh()||
!!l(o,$T))&&!l(o,e=>!kt(e)&&(so(e)||Ss(e))),jh=()=>qh()&&[document.documentElement,document.body].some(t=>t?.scrollHeight>
uo().bottom+1);var Kh=20,UT=4,VT=8,ai=t=>Ut(t.backgroundColor).some(Le)||tr(t).length>0||Bn(t.backdropFilter,"blur")>VT;function qc(t){
let o=p(t);return am(t)?!0:t.localName!=="rect"?ai(o):Ut(o.fill).some(Le)&&o.fillOpacity==="1"}var On=t=>!!l(t,o=>p(o).opacity!==
"1"||p(o).mixBlendMode!=="normal"),Gc=z(t=>["::before","::after"].flatMap(o=>{let e=b(t,o);if(e.content==="none"||e.inset!==
"0px"||e.position!=="absolute")return[];let r=e.display!=="none"&&e.visibility==="visible"&&e.opacity==="1",n=parseFloat(
e.width)>=t.clientWidth-1&&parseFloat(e.height)>=t.clientHeight-1;return r&&n&&jc(e)&&e.mixBlendMode==="normal"&&ai(e)?[
{side:o,level:Number(e.zIndex)||0}]:[]})),jc=t=>[t.transform,t.scale,t.translate,t.clipPath,t.maskImage,t.filter].every(
o=>o==="none");function GT(t,o){let e=U(o);return e.some((r,n)=>{if(t===c(r)||p(r).position==="static"||!Gc(r).length)return!1;
let s=e.slice(0,n).filter(M=>{let D=p(M);return D.position!=="static"||D.zIndex!=="auto"||!jc(D)}),i=Math.max(0,...s.map(
Wr)),a=Gc(r).some(({side:M,level:D})=>D>i||D===i&&(M==="::after"||!s.length)),u=!s.some(M=>M.matches(":modal, :popover-o\
pen"))&&!so(r);return a&&u&&Ht(c(r),t)&&!On(r)})}function Xh({left:t,right:o,top:e,bottom:r}){if(x0())return{left:t,right:o,
top:e,bottom:r};let{scrollHeight:n,scrollWidth:s}=document.documentElement,[i,a,u]=[uo(),Mt.scrollX(),Mt.scrollY()];return Mo(
i,{left:t+a-Math.max(0,s-i.right),right:o+a,top:e+u-Math.max(0,n-i.bottom),bottom:r+u})}function qT(t,o){let e=U(o).some(
n=>!O(n,t)&&Number(p(n).zIndex)<0),r=!kt(t)&&ai(p(t));return(e&&r||Gc(t).length>0)&&!On(t)}var mr=(t,o)=>jT(t,o)||YT(t,o)||
JT(t,o)||GT(t,o)||QT(t,o)||ov(t,o)||rv(o);function jT(t,o){let e=Ht(uo(),t)?Dt(At(t)):null;if(!e||O(o,e))return!1;if(O(e,
o))return qT(e,o)&&!zh(o,t);let r=U(e).filter(D=>!O(D,o)),n=l(o,D=>Jn(D)||p(D).position==="fixed"),s=!!n&&!Jn(n),i=r.some(
D=>/fixed|sticky/.test(p(D).position)),u=!(s||!!n&&!n.scrollLeft&&r.some(D=>zT(D,o)))&&(i||!O(n??document.documentElement,
e)),M=D=>u&&Ht(c(D),uo(),Kh)||!(u&&n)&&Ht(c(D),u?Xh(t):t);return r.some(D=>M(D)&&qc(D)&&!On(D))&&!zh(o,t)}function zT(t,o){
let e=l(o,n=>y(n)===y(t)),r=n=>p(n).position==="sticky"&&p(n).left;return!!e&&!!r(e)&&r(e)!=="auto"&&r(e)===r(t)}function zh(t,o){
if(p(t).pointerEvents!=="none")return!1;let e=t.animate({pointerEvents:["auto","auto"]},{fill:"both"}),r=p(t).pointerEvents===
"none"||!!l(t,"[inert]")||O(t,Dt(At(o)));return e.cancel(),r}function KT(t){let o=p(t);if(!et(t)&&!(o.position==="relati\
ve"&&o.pointerEvents==="none"))return!1;let e=o.clip==="auto"&&t.checkVisibility({visibilityProperty:!0});return jc(o)&&
e&&qc(t)&&!On(t)}var Yh=z(t=>V(t).filter(KT)),XT=t=>p(t).position==="fixed"&&p(t).pointerEvents==="none",Wr=t=>Number(p(
t).zIndex)||0;function YT(t,o){let[e,r]=[0,!1];for(let n of U(o)){let s=y(n);if(!s||so(n)||p(n).position==="sticky"||(r||=
p(n).position==="fixed",n.matches(":modal, :popover-open")))return!1;e=Math.max(e,Wr(n));let i=u=>Wr(u)>e||Wr(u)===e&&!!(n.
compareDocumentPosition(u)&Node.DOCUMENT_POSITION_FOLLOWING),a=u=>{let M=Mo(c(u),Yn(u));return r?XT(u)&&Ht(M,t):p(u).position!==
"fixed"?Ht(M,t):Ht(M,uo(),Kh)||!l(o,so)&&Ht(M,Xh(t))};if(Yh(s).some(u=>u!==n&&a(u)&&i(u)))return!0}return!1}var JT=(t,o)=>t!==
c(o)&&!so(o)&&Yh(o).some(e=>Wr(e)>=0&&p(e).position==="absolute"&&Ht(Mo(c(e),Yn(e)),t)),ZT=z(t=>it(t,"rect").filter(o=>{
if(p(o).pointerEvents!=="none"||o.closest("defs, clipPath, mask, pattern, symbol"))return!1;let e=l(o,n=>p(n).clipPath!==
"none"||p(n).maskImage!=="none");return o instanceof SVGGraphicsElement&&o.getScreenCTM()?.b===0&&!e&&p(o).visibility===
"visible"&&qc(o)&&!On(o)}));function QT(t,o){let e=o instanceof SVGElement&&l(o,"svg"),r=n=>!!(o.compareDocumentPosition(
n)&Node.DOCUMENT_POSITION_FOLLOWING)&&Ht(c(n),t);return!!e&&ZT(e).some(r)}var tv=Rt(()=>V(document.body??document.documentElement).
filter(t=>Number(/ ([\d.]+)px$/.exec(p(t).boxShadow)?.[1])>uo().right&&Ut(p(t).boxShadow).every(Le)&&et(t)&&t.checkVisibility(
{visibilityProperty:!0})&&!On(t))),ov=(t,o)=>tv().some(e=>!to(c(e),t)&&!l(o,r=>Wr(r)>=Wr(e)||r.matches(":modal, :popover\
-open"))),ev=Rt(()=>it(document,"dialog:modal").find(t=>{let o=b(t,"::backdrop");return o.opacity==="1"&&ai(o)})),rv=t=>!!ev()&&
!l(t,o=>o.matches(":modal, :popover-open"));function y0(t){if(!mr(c(t),t))return!1;let o=te(t),e=U(o).filter(r=>!O(r,t));
return!t.labels||e.some(r=>c(r).height>UT*c(t).height)}var nv=(t,o)=>et(t)&&y(t)===y(o)&&c(t).width<c(o).width;function Jh(t){
let{textAlign:o,direction:e,paddingLeft:r,fontSize:n}=p(t);if(t.localName!=="input"||e!=="ltr"||!/^(start|left)$/.test(o))
return!1;let[{left:s,top:i,height:a},u,M]=[c(t),parseFloat(n),t.value??""],D=s+t.clientLeft+parseFloat(r),G=new DOMRect(
D,i+(a-u)/2,M.length*u/2,u),ot=l(Dt(At(G)),ut=>ut.matches("button")||nv(ut,t))??[...t.labels??[]].find(et);return!!ot&&!ot.
textContent.includes(M)&&mr(G,t)}var sv=[255,255,255,1],zc=.06,iv=3,av=3.5,Zh="rect, circle, ellipse, path, polygon, image, use",cv=/^linear-gradient\(rgb(?:(?!gradient).)*, 0\) ([\d.]+)(%|px)\)$/,
fv=12,lv=/^\d[\d.,]{1,6}$/,uv=.55,dv=18,Kc=t=>p(t).getPropertyValue("-webkit-text-security")!=="none";function pv(t,o,e){
if(!$(t,"select"))return lv.test(t.value??"")&&t.scrollWidth-t.clientWidth>e/2;let r=t.selectedOptions[0]?.label??"";return/^\d{2,}$/.
test(r)&&p(t).textOverflow!=="ellipsis"&&o<(r.length-1)*uv*e+e/4}function Qh(t){if(!t.matches("input, textarea, select")||
!t.checkVisibility({opacityProperty:!0}))return!1;let{paddingLeft:o,paddingRight:e,paddingTop:r,paddingBottom:n,fontSize:s,
appearance:i}=p(t),a=t.localName==="select"&&i!=="none"?dv:0,u=t.clientWidth-parseFloat(o)-parseFloat(e)-a,M=pv(t,u,parseFloat(
s)),D=t.clientHeight-parseFloat(r)-parseFloat(n),G=t.localName==="input"?u:Math.min(u,D);return t.clientWidth>fv&&(M||G<
parseFloat(s)/3||!parseFloat(s))}function tg(t,o){let e=U(o).map(p),{webkitTextFillColor:r,fill:n,fillOpacity:s,stroke:i}=p(
o);if(Kc(o))return!0;let a=n==="none"||Number(s)<zc;if(o.closest("svg text")&&a&&i==="none")return!0;let u=Ut(r)[0]?.[3]||
1,M=e.reduce((G,tt)=>G*Number(tt.opacity),u),D=e.some(({filter:G})=>Bn(G,"blur")>av||Bn(G,"opacity")<zc);return M<zc||D||
t.height<iv}function ci(t){let o=p(t);if(!an(t))return o;let{backgroundColor:e,backgroundClip:r,backgroundSize:n}=o;return{
backgroundImage:"none",backgroundColor:e,backgroundClip:r,backgroundSize:n}}var mv=(t,o)=>!so(o)&&!kt(o)&&Ru(ci(o),c(o),
t)||tr(ci(o));function og(t,o){let e=o instanceof SVGTextContentElement&&l(o,"svg");if(!e||p(o).stroke!=="none"||p(o).textShadow!==
"none")return!1;let r=it(e,Zh).findLast(u=>!!(o.compareDocumentPosition(u)&Node.DOCUMENT_POSITION_PRECEDING)&&Ht(c(u),t));
if(r?.localName!=="rect")return!1;let[[n],[s]]=[o,r].map(u=>Ut(p(u).fill)),i=p(r).fillOpacity==="1"&&U(r).every(u=>p(u).
opacity==="1"),a=p(r).visibility==="visible"&&!r.closest("defs, clipPath, mask, pattern, symbol");return!!n&&!!s&&i&&a&&
Le(s)&&en(n,s)}function hv(t,o){let{webkitTextFillColor:e,fill:r,stroke:n}=p(o),s=l(o,"svg");if(!s)return Ut(e)[0];if(!(o instanceof
SVGTextContentElement)||n!=="none")return;let[i,a]=[t.left+t.width/2,t.top+t.height/2],u=M=>Ht(c(M),{left:i,right:i,top:a,
bottom:a},t.height/2);return it(s,`${Zh}, line, polyline`).some(u)?void 0:Ut(r)[0]}function fi(t,o){let{textShadow:e,webkitTextStrokeWidth:r}=p(
o),n=hv(t,o),s=l(o,D=>io(ci(D))),i=s?mv(t,s):[sv];if(!n||!i.length||!i.every(D=>en(D,n)))return!1;let a=s??document.documentElement;
if(!(!!s||!p(a).colorScheme.includes("dark"))||e!=="none"||parseFloat(r))return!1;let M=D=>Ht(c(D),t,t.height)&&(!D.contains(
o)&&D.matches("img, video, canvas, svg, iframe")||D!==s&&io(ci(D))||["::before","::after"].map(G=>b(D,G)).some(G=>G.content!==
"none"&&io(G)));return(!!s||window===top)&&!d(a).some(M)}function eg(t,o){for(let e of U(o)){if(so(e))return!1;let[,r,n]=cv.
exec(p(e).maskImage)??[];if(r&&t.top>=c(e).top+Number(r)*(n==="%"?c(e).height/100:1))return!0}return!1}var gv=3,bv=.6,Ov=.7,wv=1.5,rg=({left:t,right:o,top:e,bottom:r})=>Math.max(0,o-t)*Math.max(0,r-e),xv=t=>!io(p(t))&&p(t).
visibility==="visible"&&p(t).backfaceVisibility==="visible"&&Number(p(t).opacity)*(Ut(p(t).webkitTextFillColor)[0]?.[3]??
0)>=Ov&&st(f(t)),yv=z(t=>V(t).filter(o=>et(o)&&xv(o))),Sv=(t,o)=>to(c(t),o)&&Wo(t).filter(e=>e.height<wv*o.height).some(
e=>rg(Mo(Mo(e,Ie(t)),o))>bv*rg(o));function ng(t,o){let e=r=>!f(r).startsWith(f(o));for(let r of U(o,gv)){let n=y(r);if(!n||
io(p(r)))return!1;if(yv(n).some(s=>s!==r&&Sv(s,t)&&e(s)))return!0}return!1}var Ev=/\d+\)?(?: \d+){2,}/g,Tv=/\d+\)?(?: \d+){2,}|\d+(?:\s[-–:/]\s\d+)+/g,vv=/[\da-z][\da-z .,]*[\da-z]/gi;function sg(t,o){
let{direction:e,unicodeBidi:r}=p(o);if(e!=="rtl")return[];let n=p(document.body).direction==="ltr"?Tv:Ev;return[...t.data.
matchAll(r.includes("override")?vv:n)].filter(i=>{let[a,u]=[i.index,i.index+i[0].length-1].map(M=>Mr(t,M,M+1)[0]);return!!a&&
!!u&&Y(a,u)&&u.left<a.left}).map(([i])=>i)}var ig=t=>t.childElementCount>1&&p(t).flexDirection==="row-reverse"&&p(t).direction===
"ltr"&&p(t).display.endsWith("flex")&&/^\s*\d+\s*[-–:/]\s*\d+\s*$/.test(t.textContent);var We="\u22EF",S0=`\uFFFD${We}\uFFFD`,Av=.4,ag=2,cg=60,Lv=1.4,Cv=/^[-−]?\p{Sc}?\d[\d.,]*\d$/u;function Xc(t,o){let{left:e,
right:r,top:n,bottom:s}=Mo(t,o);return r-e>=Math.min(ag,t.width)&&s-n>=Av*t.height}var Rv=t=>p(t).transform.startsWith("\
matrix3d");function kv({left:t,top:o,width:e,height:r},n){let s=Math.ceil(e/cg);return Array.from({length:s},(a,u)=>t+u*
e/s).some(a=>mr(new DOMRect(a,o,e/s,r),n))}var fg=t=>!!l(t,o=>p(o).textOverflow==="ellipsis"),Nv=(t,o,e)=>o.some(r=>r.right>
t.right+ag)&&fg(e)?{...t,right:t.right-Lv*parseFloat(p(e).fontSize)}:t;function Iv(t,o){let[e,r]=[Ie(o),t.data.trim()?Mr(
t):[]],n=ot=>!Xc(ot,e)||[ii,mr,fi,og,tg,eg,ng].some(ut=>ut(ot,o));if(t.data.trim()&&!r.length&&!c(o).height&&l(o,Rv)||r.
length&&r.every(n))return We;let s=r.every(ot=>Xc(ot,e)&&ot.left>=e.left&&ot.right<=e.right),a=(r.length>1||r[0]?.width>
cg)&&r.some(ot=>kv(ot,o)),u=sg(t,o);if(u.length)return u.reduce((ot,ut)=>ot.replace(ut,S0),t.data).replace(/\s+/g," ");if(s&&
!a)return $n(t,o);let M=Nv(e,r,o),D=ot=>Xc(ot,M)&&!(a&&mr(ot,o)),G=(ot,ut)=>Mr(t,ot,ut).some(D);return t.data.replace(/\p{Lo}|[^\s\p{Lo}]+/gu,
(ot,ut)=>{let yt=ut+ot.length;return G(ut,yt)?Cv.test(ot)&&!(G(ut,ut+1)&&G(yt-1,yt))&&!fg(o)?S0:ot:We}).replace(/\s+/g,"\
 ")}var lg=z(t=>ig(t)?S0:bo(t)?nr(t).trim()&&We:Fo(t,lg,Iv));function ue(t){let o=t.map(e=>Vt(lg(e))).join(`
`);return!o.includes(We)||o===t.map(f).join(`
`)?null:o.replace(/⋯(\s*⋯)+/g,We)}var _v=4,Mv=/\b[dmy]{1,4}([./-])[dmy]{1,4}\1[dmy]{1,4}\b/i,li=[["day",/(^|[-_[ ])(dd|day|tag|jour)\]?$/i],["month",/(^|[-_[ ])(mm|month|monat|mois)\]?$/i],
["year",/(^|[-_[ ])(yyyy|year|jahr|année)\]?$/i]];function ug(t){let o=$(t,"select")?t.options[0]?.label??"":"";return[
...Ro(t).map(([,r])=>r),o,_(t,"name"),t.id].map(r=>li.find(([,n])=>n.test(r.trim()))?.[0]).find(Boolean)}var ui=z(t=>{if(!xt(
t)||!ug(t))return null;let o=s=>d(s).filter(i=>B(i)&&q(i)),e=U(y(t),_v).find(s=>o(s).length>=li.length),r=e?o(e):[],n=r.
filter(xt).flatMap(s=>ug(s)??[]);return!e||r.length!==li.length||new m(n).size!==li.length?null:{around:e,parts:r.map((s,i)=>[
s,n[i]])}});function dg(t){if(!$(t,"input")||t.type!=="text")return"";let[o]=ft(t,1),e=[...Ro(t).map(([,n])=>n),o&&!xo(o)?
Gt(o):""],r=ve(t,"aria-describedby");return Mv.exec([...e,...r.map(Gt)].join(`
`))?.[0]??""}var pg={recognises:or,value:t=>(or(t)?.boxes??[]).map(o=>o.value).join("")};var Pv=t=>it(t,Wt.codeLine).sort((o,e)=>c(o).top-c(e).top).map(o=>o.textContent).join(`
`),mg={recognises:F("editor"),value(t){return xt(t)?Vo(t):t.matches(Wt.codeEditor)?Pv(t):/[^\s\u200b]/.test(t.textContent)?
X(t,o=>K(o,J.placeholder)&&!o.isContentEditable):""}};var hg={period:/period|meridiem|am.?pm/,year:/year/,month:/month/,day:/day/,hour:/hour/,minute:/minute/,second:/second/},
Dv={9999:"year",28:"day",29:"day",30:"day",31:"day",23:"hour",59:"minute"},Bv=/^(date|time|datetime-local)$/,bg=t=>($(t,
"input")?t.value:f(t)).replace(/\p{Cf}/gu,"");function Fv(t){let o=(_(t,"data-type")||_(t,"aria-label").split(",")[0]).toLowerCase(),
e=Object.keys(hg).find(r=>hg[r].test(o));return e||(/^[ap]m$/i.test(bg(t))?"period":Dv[_(t,"aria-valuemax")]??"")}function di(t){
let o=Io(t),e=o.map(Fv);return e.map((r,n)=>r==="minute"&&e[n-1]==="minute"?"second":r||_(o[n],"aria-valuemax")!=="12"?r:
e[n+1]==="minute"?"hour":"month")}var gg=t=>t.flatMap(o=>/^(year|month|day)$/.test(o)?o[0]:[]).join("");function Og(t){return Io(
t).length?gg(di(t)):!$(t,"input")||!Bv.test(t.type)?null:gg(new Intl.DateTimeFormat().formatToParts().map(o=>o.type))}function Wv({
hour:t,minute:o,second:e,period:r}){let n=/^p/i.test(r??"")?1:0;return[r?String(Number(t)%12+12*n).padStart(2,"0"):t,o,...e?
[e]:[]].join(":")}var wg={recognises:t=>Io(t).length>0,value(t){let o=Io(t).map(a=>bg(a).replace(/^\d$/,"0$&"));if(!o.some(
a=>/\d/.test(a)))return"";let e=di(t),r=e.every((a,u)=>a&&(a==="period"?/^[ap]/i:/^\d+$/).test(o[u])),n=Object.fromEntries(
e.map((a,u)=>[a,o[u]])),s=n.year&&n.month&&n.day&&`${n.year}-${n.month}-${n.day}`,i=n.hour&&n.minute&&Wv(n);return r&&(s||
i)?[s,i].filter(Boolean).join("T"):o.join(" ")}};var Hv=40,Yc=new h;function xg(t){let o=d(y(t)??t);if(o.length>Hv||o.some(n=>n.localName==="canvas"))return null;let e=c(
o[0]),r=n=>[n.left-e.left,n.top-e.top,n.width,n.height];return o.flatMap(n=>[...r(c(n)),...dr(n)]).join()}function yg(t){
let o=Yc.get(t);return!o||o.value===Vo(t)||o.looks!==xg(t)?!1:!y(t)?.getAnimations({subtree:!0}).length}function Sg(){bt(
["keydown"],t=>{let[o]=t.composedPath();!W(o)||!o.matches("[role=slider]:not(input)")||Yc.has(o)||Tt(()=>{let e=xg(o);e&&
Yc.set(o,{value:Vo(o),looks:e})})})}function Eg(t){if(T(t)!=="slider")return null;let[o,e]=xt(t)?[_(t,"min")||"0",_(t,"m\
ax")||"100"]:[_(t,"aria-valuemin"),_(t,"aria-valuemax")];return parseFloat(o)<=parseFloat(e)?[parseFloat(o),parseFloat(e)]:
null}var Tg={recognises:t=>T(t)==="slider"&&(!xt(t)||se(t)!==t),value:Vo};var Jc={recognises:t=>t.matches("input[role=combobox][aria-haspopup=dialog]")||F("field","slider")(t)&&!Me(t),value:Vo},
vg={recognises:t=>t.localName==="input"&&/^(text|search|email)$/.test(t.type??"")&&(t.matches("[aria-autocomplete=list],\
 [aria-autocomplete=both]")||[t,y(t)??t].some(o=>K(o,J.typeAhead)))&&Jc.recognises(t),value:Vo},Ag={recognises:t=>t.list,
value:Vo};var $v={"native list":Kp,"option group":Cm,toggle:Am,segments:wg,"code boxes":pg,editor:mg,slider:Tg,suggestions:Ag,"typ\
e-ahead":vg,field:Jc,popup:xc},Lg=Object.entries($v),pi=t=>Lg.find(([,o])=>o.recognises(t))?.[0]??"popup";function Zc(t,o){
return Lg.find(([,r])=>r[t]&&r.recognises(o))?.[1][t]??xc[t]}var He=t=>Zc("value",t)(t),Qc=t=>Zc("choices",t)(t),Go=t=>Zc(
"checked",t)(t);var Uv=.35,Vv=4;function Gv(t){let[,o,e]=d(t);if(o?.localName!=="div"||e||o.textContent.trim()||Qt(p(o)))return!1;let r=[
t,o].flatMap(n=>["::before","::after"].map(s=>b(n,s)));return p(t).backgroundImage==="none"&&r.every(n=>n.content==="non\
e")}function Cg(t){if(!t.matches("[role=progressbar][aria-valuenow]"))return!1;let o=c(t),[e,r]=d(t).filter(D=>D!==t&&io(
p(D)));if(r||!io(p(t))||o.width<Vv*o.height||!e&&!Gv(t))return!1;let n=Number(_(t,"aria-valuemin")),s=Number(_(t,"aria-v\
aluemax")||100),i=(Number(_(t,"aria-valuenow"))-n)/(s-n),{left:a,right:u}=e?Mo(c(e),o):{left:0,right:0},M=Math.max(0,u-a)/
o.width;return Math.abs(i-M)>Uv&&!t.getAnimations({subtree:!0}).length}var Rg=F("card","item","row");function kg(t){if(!Rg(t))return[];let o=e=>!to(c(e),c(t))&&V(y(t)??t).some(r=>Rg(r)&&Ht(c(
r),c(e)));return d(t).filter(e=>p(e).position==="absolute"&&!O(t,e.offsetParent)&&o(e))}var qv=/^(?:[\p{L}.:]{1,4}\s?)?[\p{Sc}\s-]*\d[\d.,'\s-]*(?:[\p{Sc}%]|\p{Lu}{3}|kr\.?|zł)?$/u,jv=2,zv=4;function Kv(t,o){
let e=b(t,o);if(e.content==="none"||e.position!=="absolute")return!1;let[r,n,s]=[e.top,e.width,e.height].map(parseFloat);
return Math.abs(r/c(t).height-.5)<.2&&s<=zv&&n>c(t).width/2}var mi=t=>p(t).textDecorationLine.includes("line-through")||
p(t).position==="relative"&&["::before","::after"].some(o=>Kv(t,o)),Xv=t=>t.localName==="del"&&mi(t)&&st(X(y(t)??t,o=>mi(
o)||P(o))),$e=t=>Xv(t)||Yv(t),Yv=t=>mi(t)&&qv.test(f(t))&&U(y(t),jv).some(o=>/\d/.test(X(o,mi)));var Ng="[role=tab], nav a, [role=listbox]:not([aria-multiselectable=true]) [role=option]",hi="[aria-selected=true], [ari\
a-current]:not([aria-current=false])",tf=new h,gi=t=>l(t,"[role=tablist], [role=listbox], nav")??y(t)??t;function Ig(t){
let o=new m(d(t));return[...d(gi(t)).filter(r=>!o.has(r)).flatMap(dr),document.body.innerText].join()}var Jv=t=>t.matches(
"[role=option]")&&it(gi(t),hi).length>1,_g=t=>tf.has(t)&&t.matches(hi)&&!Jv(t)&&!document.getAnimations().length&&tf.get(
t)===Ig(t);function Zv(t){let o=e=>["backgroundColor","color","fontWeight"].map(r=>Reflect.get(b(e),r)).join();return new m(
it(gi(t),Ng).map(o)).size===1}function Mg(){cn(t=>{let o=l(t,Ng),e=!!o&&!o.matches(hi)&&!!gi(o).querySelector(hi);o&&e&&
!Zv(o)&&tf.set(o,Ig(o))})}var Qv={value:!0,basis:"conflict"},tA=F("image","frame");function of(t){let o=jm(t),e=Pe(t)&&pi(t)!=="option group";if(e&&
Oc(t))return"";let[r,n]=[pn(t),kg(t)],s=a=>$e(a)||o.includes(a)||n.includes(a)||e&&r(a);return/\d/.test(f(t))||!!t.querySelector(
"del")||e||o.length||n.length?X(t,s):f(t)}function oA(t){if(f(t))return!1;let o=s=>s.matches("img, video, iframe")&&c(s).
width>1&&x(s),e=s=>(P(s)||r(s))&&x(s),r=s=>tA(s)||s.matches("svg, canvas, video")||s!==t&&p(s).backgroundImage.includes(
"url(")||s!==t&&!!l(s,n)&&c(s).height>1&&io(p(s)),n=s=>s!==t&&O(t,s)&&F("item","card")(s);return B(t)?!!t.isContentEditable&&
d(t).some(o):d(t).some(e)}function Ue(t){let o=T(t)??"text",e=He(t),r=Me(t)&&!e?Pm(t):"",n=Object.entries({checked:Go(t)===
null?null:ln(t),selected:_g(t)?Qv:Vn(t),enabled:Qu(t),invalid:ed(t),expanded:ys(t),required:rd(t),read_only:nd(t)});return{
role:o,name:P(t)||o==="image"?ht(t):_(t,"aria-label"),text:_(t,"aria-valuetext")||r||of(t),value:r?null:e,choices:Qc(t),
focused:dt()===t,is_draft:_m(t),leads_here:sd(t),is_belied:zp(t)||yg(t)||Cg(t),date_order:Og(t),has_wordless_content:oA(
t)||$(t,"input")&&t.validity.badInput,...Object.fromEntries(n.map(([s,i])=>[s,i?.value??null])),basis:Object.fromEntries(
n.flatMap(([s,i])=>i?.basis?[[s,i.basis]]:[]))}}function Hr(t){let o=Go(t);return o!==null?String(o):t.matches("select, \
[type=file]")?Qc(t).join(", "):String(He(t))}var eA=16;function Pg(t){let o=window===top?l(t,et):null,e=o&&y(o);if(!o||!e?.matches(":hover")||o.matches(":hover"))return null;
let[r,n]=[c(e),c(o)];if(n.top-r.bottom<eA||!Nt(r,n))return null;let s=[(Math.max(r.left,n.left)+Math.min(r.right,n.right))/
2,(r.bottom+n.top)/2];return O(e,Dt(s))?null:s}var rA=t=>t.localName==="select"&&Q(t)===t&&!ur(t);function wn(t){let o=Lo(t);if(!o)return null;let[e]=o,r=Ue(e);o.length>
1&&(r.text=o.map(of).join(`
`));let n=Eo(e,"item"),s=c(Q(e)),i=()=>(nt(e)||rA(e))&&fi(s,e)||Qh(e)||Jh(e),u=!!r.value&&(Kc(e)||i())?We:null;return{element:r,
painted:r.value===null?ue(o):u,widget:pi(e),password:e.type==="password",native:xt(e)||e.localName==="option"?e.type??"o\
ption":null,hidden:se(e)!==e,has_double:!!ur(e),placeholder:_(e,"placeholder")||dg(e),bounds:Eg(e),readonly:!!e.readOnly,
segments:Io(e).map((M,D)=>[ct(M),di(e)[D]]),date_parts:ui(e)?.parts.map(([M,D])=>[ct(M),D])??[],options:Yo(e).map(M=>[M.
label,!M.matches(":disabled")]),values:Yo(e).map(M=>M.value),out_of_reach:s.height>0&&ii(s,Q(e)),gap:Pg(e),context:n?mt(
f(n)):""}}var ho=z(t=>t.normalize("NFKC").toUpperCase().toLowerCase().replace(/[^\p{L}\p{N}]+/gu,"")),nA=t=>t.normalize("NFKC").replace(
/[\s\ufe0f]+/g,"");function jt(t){let o=t.split(/[^\p{L}\p{N}\p{M}]+/u).map(ho).filter(Boolean),e=o.length?ho:nA,r=e(t),
n=o.length?o:[r];return{hasWords(s){let i=e(s);return n.every(a=>i.includes(a))},isIn:s=>e(s).includes(r),is:s=>e(s)===r}}
var sA=Rt(()=>{let t=new m;for(let o of at()){if(!(yo(o)||o.localName==="slot")&&!Hn(o)&&!rr().has(o))continue;let r=o;for(;r&&
!t.has(r);r=y(r))t.add(r)}return t});function iA(t,o){let e=[...Qo(o)].filter(lo).map(r=>r.data);return t.isIn(e.join(""))&&
rn(o)}function no(t,o){let e=[],r=n=>{if(Te(n)||!sA().has(n)&&!t.hasWords(n.textContent))return!1;let s=n.localName!=="s\
elect"&&V(n).filter(r).length>0,i=(!s||iA(t,n))&&t.isIn(f(n));return i&&e.push(n),i||s};return o.forEach(r),e}var Dg={subtree:!0,childList:!0,attributes:!0,characterData:!0,attributeOldValue:!0,characterDataOldValue:!0},Bg=()=>{},
Fg=[];function aA({type:t,target:o,attributeName:e,oldValue:r}){return t==="childList"?!0:r!==(W(o)?o.getAttribute(e??""):
o.nodeValue)}function Wg(t){let o=t.filter(aA);o.length&&Bg(o)}var bi=new MutationObserver(Wg),E0=()=>Wg(bi.takeRecords());
function Oi(){bi.takeRecords()}function Hg(t){Bg=t,bi.observe(document,Dg),Ot(Element.prototype,"attachShadow",o=>{let e=o();
return e.mode==="closed"&&vu(e),bi.observe(e,Dg),Fg.push(new N(e)),e})}var Ve=()=>Fg.flatMap(t=>t.deref()??[]);var Ur=Rt(()=>[document.body,...Ve().flatMap(e=>[...e.children]).filter(e=>e.checkVisibility())].flatMap(e=>(e?.innerText??
"").split(/[\n\t]/)).map(e=>e.trim()).filter(Boolean));function $g(t,o,e){let r=[];for(let n=400;n>0&&(o+=e)in t;n-=t[o].
length)r.push(t[o]);return e>0?r.join(`
`).slice(0,400):r.reverse().join(`
`).slice(-400)}function T0(t,o,e,r){let n=new m(o),s=[];for(let[i,a]of t.entries()){if(s.length===e)break;n.has(a)||!r(a)||
(n.add(a),s.push([$g(t,i,-1),a,$g(t,i,1)]))}return s}var rf=()=>[document,...Ve()].flatMap(t=>it(t,`[aria-invalid], :use\
r-invalid, ${Wt.invalid}`)).filter(td);function Ug(){let t=dt();H.lines=Tt(Ur),H.before=new m(H.lines),H.invalid=new m(Tt(
rf)),H.hash=location.hash,H.typedIn=t?.matches("input, textarea")?t:null}function wi(t){if(H.settled=!0,!H.before||!H.changes.
has("dom"))return[document.title,[],[],!1];let[o,e]=[H.lines,Ur()],r=a=>a.length<5e3,[n,s]=[T0(e,o,t,r),T0(o,e,t,r)],i=!n.
length&&!s.length&&o.length===e.length&&o.some((a,u)=>a!==e[u]);return[document.title,n,s,i]}function Vg(t){let o=jt(t);
return T0(H.lines,Ur(),40,e=>o.isIn(e))}function xi(t){let o=dt(),e=t?[o?.selectionStart,o?.selectionEnd,String(getSelection()).
length,getSelection()?.focusOffset]:[];return{byKey:t,focused:o,place:[Mt.scrollX(),Mt.scrollY(),...e].join()}}function Gg(t){
let o=xi(t.byKey);return o.place!==t.place||t.byKey&&o.focused!==t.focused}var qg=()=>it(document,"img, canvas, video, e\
mbed, iframe, [style*='url(']").some(t=>l(t,o=>H.rewritten.has(o))),jg=t=>qg()||T0(Ur(),H.lines,1,o=>t.some(e=>o.includes(
e))).length>0;function zg(){return T0(Ur(),H.lines,1,o=>!/\b(no|0)\b/i.test(o)&&!Rd.test(o)).length>0||qg()}var lA=/\d|^[:«_]|[=+/]|[a-z][A-Z]{2}|[b-df-hj-np-tv-xz]{6}/,uA=/^[:«_]r/,dA=/^[a-z_-]{1,20}$/i,re=z(t=>{if(P(t)||!t.firstElementChild||
t.localName==="form")return[];let o=it(t,"input[type=radio], [role=radio]");return new m(o.map(e=>_(e,"name"))).size===1?
o:[]});function af(t){let o=_(t,"href");if(!$(t,"a")||/^(#!?|javascript:.*|)$/i.test(o)||!/^https?:/.test(t.protocol))return"";
let e=[...new A(t.href).searchParams].map(([n,s])=>`/?${n}=/${dA.test(s)?s:"*"}`),r=o.startsWith("#")?"":t.pathname+e.join(
"");return t.origin===location.origin?r+t.hash:r.length>1?`elsewhere:${r}`:""}var pA=t=>xt(t)&&t.name&&(t.type==="hidden"||
!x(t));function mA(t){if(t.hasAttribute("name"))return _(t,"name");if(re(t).length)return _(re(t)[0],"name");if(!B(t)&&!t.
matches("[aria-haspopup=listbox]"))return"";let o=[t.previousElementSibling,t.nextElementSibling].filter(W).filter(pA),e=o.
length===1?_(o[0],"name"):"";return/csrf|token/i.test(e)?"":e}var v0=t=>t.replace(/(?<=.)[-_]/g,"").toLowerCase(),nf=(t,o)=>o.
test(t)?"":t,No=z(t=>{let o=hA(t);return o?{...sf(o),...sf(t)}:sf(t)});function hA(t){let o=tn(t);return o&&P(t)&&d(o).filter(
P).length===1?o:null}function sf(t){if(!t.attributes.length&&!re(t).length)return{};let o=t.matches("button, input[type=\
checkbox], input[type=radio]")&&t.value!=="on",e={testid:Qr.map(r=>_(t,r)).find(Boolean)??"",id:nf(_(t,"id"),lA),name:nf(
mA(t),uA),value:o?_(t,"value"):"",href:af(t),autocomplete:nf(_(t,"autocomplete"),/^(on|off|no\w*|false)$/)};return Object.
fromEntries(Object.entries(e).filter(([,r])=>r&&r.length<=200))}function hr(t){let o=T(t);return re(t).length?"radios":o===
"button"?t.form&&/^(submit|image)$/.test(t.type??"")?"submit":"button":o==="editor"||t.localName==="textarea"?"textarea":
o==="field"&&$(t,"input")?t.type:o==="switch"?"checkbox":o??""}var Kg=new h,yi=new h,Se=null,Xg=t=>t.toLowerCase().replace(/[^\p{L}1-9]/gu,"");function gA(t,o){let e=/^\D*(\d+)[.,](\d\d)\D*$/.
exec(o);return/^[1-9]\d*$/.test(t)&&!!e&&Number(e[1]+e[2])===Number(t)}function cf(){let t=Se?.field.value??"";Se&&(Se.old&&
t===Se.old||gA(Se.typed,t))&&yi.set(Se.field,t),Se=null}function Yg(t){return Se?.field===t&&cf(),yi.has(t)&&yi.get(t)===
t.value}function Jg(){bt(["focus","change","blur"],t=>{let[o]=t.composedPath();if(!W(o)||!o.matches("input, textarea")||
Me(o))return;let[e,r]=[Kg.get(o),o.value??""];t.type==="focus"?Kg.set(o,r):e!==void 0&&Xg(e)!==Xg(r)&&Se?.field!==o&&(cf(),
Se={field:o,old:e,typed:r})}),bt(["click","keydown","input"],t=>{let[o]=t.composedPath();t.isTrusted&&cf(),t.type==="inp\
ut"&&t.isTrusted&&W(o)&&yi.delete(o)})}var Ge=new g;function Si([t,o]){let e=rt(t);if(H.filled=!0,e&&Ge.set(e,{step:o,held:Hr(e),marks:zo(No(e))}),Ge.size>100){
let[r]=Ge.keys();Ge.delete(r)}return!!e}function OA(t,o){if(t.isConnected)return t;if(o==="{}")return null;let e=at().filter(
r=>B(r)&&zo(No(r))===o);return e.length===1?e[0]:null}function Zg(t,{held:o,marks:e}){let r=OA(t,e);return!r||!q(r)||Hr(
r)===o?!1:!nt(r)||!Hr(r).trim()||Hr(r)===r.defaultValue}var ff=()=>[...Ge].filter(t=>Zg(...t)).map(([,{step:t}])=>t),wA=()=>[
...Ge].filter(([t,{held:o}])=>Yg(t)&&t.value!==o).map(([,{step:t}])=>t);function Qg(){if(!(!H.lost||H.filled))for(let[t,
o]of Ge)!H.lost.includes(o.step)&&(!t.isConnected||Zg(t,o))&&Ge.delete(t)}function tb(){bt(["click","keydown"],t=>{let o=t.
type==="click"||"key"in t&&t.key==="Enter";!t.isTrusted||!o||!Ge.size||(H.lost??=Tt(ff),H.reverted=wA())})}var ob=7,xA=8,yA=9,SA=2,lf=1.15,EA=40,eb=80,TA=.2,uf="legend, caption, summary, figcaption";function zt(t){if(lt(t)){let r=t.
localName.match(/^h(\d)$/)?.[1];return Number(r??(_(t,"aria-level")||SA))}if(t.matches(uf)||K(t,J.heading))return ob;let o=p(
t);return(Number(o.fontWeight)>=_s||parseFloat(o.fontSize)>lf*parseFloat(p(document.body).fontSize))&&It(t)===f(t)&&!l(t,
P)?xA:0}var gr=t=>l(t,o=>lt(o)||o.matches(uf))??(zt(t)?t:null);function Kt(t){let o=d(t).slice(0,EA).find(r=>Z(r)&&x(r));
if(!o)return null;let e=l(o,r=>lt(r)||r===t);return e&&lt(e)?e:zt(o)?o:null}var vA=F("section","form","dialog","card","i\
tem","sidebar","menu"),A0=t=>vA(t)||t===document.body||t.localName==="main",AA=t=>W(t)&&!t.firstChild&&p(t).flexGrow!=="\
0"&&p(y(t)??t).flexDirection==="row"&&!c(t).height,LA=t=>ft(t,1).filter(o=>!AA(o)).map(c).every(o=>o.height>0&&o.height<
eb&&Y(o,c(t))),CA=(t,o)=>Qt(p(t))&&c(t).bottom-c(o).bottom>eb&&Oo(t);function rb(t){let o=y(t);if(lt(t)&&o?.localName===
"li"&&o.children.length===1&&!Z(o))return o;let e=t;for(let r=y(e);r&&!A0(r)&&!(!(r.localName==="header"||K(r,J.headingBar))&&
(!LA(e)||CA(r,e)));r=y(e))e=r;return e}function RA(t,o){let[e,r,n]=[t,o,document.body].map(a=>parseFloat(p(a).fontSize)),
s=Number(p(t).fontWeight)>=Math.min(_s,Number(p(o).fontWeight)),i=e>lf*n&&Math.max(e/r,r/e)<lf;return!lt(t)&&i&&s&&!/\d/.
test(f(t))}var kA=t=>t instanceof HTMLTableElement?t.rows[0]?.textContent:null;function df(t,o,e){let[r,n]=[Kt(t),e.nextElementSibling];
if(!r||lt(r)||!lt(o)||!t.nextElementSibling||!n||Kt(n)&&St(n)===St(t))return!1;let[s,i]=[t.previousElementSibling,t.nextElementSibling].
map(kA);return s&&i?s!==i:f(r)===f(t)&&p(r).fontSize===p(o).fontSize&&!/\d/.test(f(r))}function NA(t,o,e){let r=Kt(t);return r?
cs.test(f(o))&&fs.test(f(r))||df(t,o,e)||[e,t].every(Qs):!1}var IA=(t,o)=>!/\p{L}{2}/u.test(f(t))&&St(t)!==St(o);function nb(t,o,e){
let r=Kt(t);if(!r||t.localName==="table"||IA(r,o))return!1;let n=zt(o)||yA;if(n<ob){let i=(parseFloat(p(r).fontSize)>=parseFloat(
p(o).fontSize)||Qt(p(t)))&&!Oo(t),a=t.previousElementSibling!==e&&(f(r)===f(t)?!!t.nextElementSibling:i);return zt(r)<=n||
a&&RA(r,o)}return lt(r)||St(r)===St(o)&&St(t)===St(e)}function sb(t){let[o,e]=go(t);if(e||A0(o)||d(o).some(_A))return[];
let r=rb(o),n=ft(r,1).filter(W),s=n.findIndex(i=>nb(i,t,r));return s<0?n:n.slice(0,s)}var _A=t=>B(t)||F("table","list")(
t);function Ei(t){let o=l(t,P);if(!o||o.matches("summary, [aria-expanded]"))return o;let e=ft(o,1).find(W);if(!pt(o)||!e||
P(e)||ft(o,-1).length)return null;let[r,n]=[c(o),c(e)];return Math.abs(r.width-n.width)<TA*r.width&&n.top>=r.bottom-1&&f(
o).startsWith(f(t))?o:null}function MA(t,o){let e=d(t).find(P);return!!e&&St(e)===St(o)&&f(t).startsWith(f(e))}function PA(t){
let o=t.hasAttribute("aria-expanded")?oo(t,_(t,"aria-controls")):null;return o&&x(o)&&!O(o,t)?o:null}var ib=(t,o)=>A0(t)||
lt(o)&&Qt(p(t))&&Oo(t);function DA(t){let o=ft(t,1);return o.length>0&&o.every(e=>W(e)&&pt(e)&&Y(c(e),c(t)))}function BA(t,o){
let e=y(t);return!e||A0(e)||!(ib(e,o)||lt(o)&&DA(t))||X(e,r=>r===t||P(r))?t:e}function FA(t,o){let e=Kt(t);if(!e||e===t||
St(t)===St(o))return!1;if(O(t,l(e,"li"))&&t.localName!=="li")return!0;if(ft(o,-1).some(Gt))return!1;let r=o.localName===
"header"||K(o,J.header);return t.previousElementSibling===o||r&&Qt(p(y(o)??o))}function go(t){let o=y(l(t,uf));if(o)return[
o];let e=Ei(t),r=l(t,lt)??t,n=rb(e&&O(e,r)?e:r),s=e&&PA(e);if(s&&!O(n,s))return[n,s];let i=y(n);if(!i)return[n];let a=ot=>NA(
ot,r,n)||nb(ot,r,n)&&!FA(ot,n)||!!e&&St(ot)===St(n)&&MA(ot,e),[u,M]=[ft(n,-1),ft(n,1).filter(W)],D=M.findIndex(ot=>a(ot)||
ot.localName==="footer"&&!A0(i));if(D<0&&!u.filter(W).some(a)&&i!==document.body&&(ib(i,r)||!u.some(Gt)))return[BA(i,r)];
let tt=D<0?M:M.slice(0,D);return[n,...tt.filter(ot=>i!==document.body||ot.localName!=="footer")]}var Zo=[],qe=new m,fb=()=>Zo.map(({element:t,...o})=>({...o,is_still_in_frame:window!==top&&t.isConnected&&It(t)===o.text})),
lb=()=>Zo.length>0&&qe.size>0;function ub(){Zo.length=0}function $A(){let t=frameElement?.getBoundingClientRect();return!frameElement||
!t?!1:!(t.right>0&&t.bottom>0&&t.left<parent.innerWidth&&t.width>1&&t.height>1)||!frameElement.checkVisibility({opacityProperty:!0,
visibilityProperty:!0})}function pf(t){if(document.readyState==="loading")return;let o=!qe.size;for(let e of t){if(qe.size>=
30)break;qe.add(W(e)?e:e.parentElement)}o&&qe.size&&Ct.requestAnimationFrame(Ti)}function Ti(){let t=[...qe].filter(W).filter(
o=>o.isConnected&&o.textContent.length<=400);qe.clear(),$A()||Tt(()=>t.forEach(KA))}var UA=t=>t.playState==="running"&&t.
effect?.getComputedTiming().endTime!==1/0;function ab(t){!U(t).flatMap(e=>e.getAnimations({subtree:e===t})).some(UA)||!t.
textContent.trim()||(qe.size||Ct.requestAnimationFrame(Ti),qe.add(t))}var db=t=>(t.innerText??f(t)).split(/[\n\t]/).every(
o=>!o.trim()||H.before?.has(o.trim())),VA=t=>!f(t).includes(`
`)&&!zt(t)&&!l(t,"tr, li, a, button")&&ko(t).length===1;function GA(t,o){let e=U(t).filter(n=>o.contains(n));if(t.contains(
o)||e.some(et)||mf(t))return!1;let r=n=>!!f(n)&&db(n);return e.some(n=>n.localName==="li")||ko(t).some(r)}function qA(t){
if(d(t).some(B)||l(t,"tr"))return null;let o=l(t,Et)??d(t).find(Et);return o?GA(t,o)?null:Et(o):et(t)||VA(t)||be(t)?"tex\
t":null}function jA(t){let o=e=>e.replace(/\d+/g,"0");for(let e of Zo)e.element!==t||e.text===It(t)||(e.replaced||=e.role===
"text"&&!et(t)||o(e.text)===o(It(t)))}function zA(t){let o=ss(t)[1].trim();if(!(/\p{L} \p{L}/u.test(o)&&Ut(b(t,"::after").
color).some(on))||!d(t).some(B)||Zo.some(n=>n.text===o))return;let r={is_progress:!1,is_error:!0,is_alarm:!0,is_bad_news:!0,
replaced:!1};Zo.length<20&&Zo.push({element:t,text:o,painted:null,role:"text",...r})}function KA(t){if(!f(t))return ab(t);
if(zA(t),db(t))return jA(t);let o=qA(t);if(!o)return;let e=ue([t]);if(e!==null&&ab(t),e!==null&&!st(e))return;let r=Zo.find(
n=>n.text===It(t)&&!n.replaced);r?r.painted&&(e??r.text).length>=r.painted.length&&(r.painted=e):QA(t,o,e)}var mf=t=>!!l(
t,nn)||d(t).some(nn),XA=t=>be(t)||[sr,kd].some(o=>o.test(f(t)))&&!vd.test(f(t)),YA=t=>t.matches("progress, [role=progres\
sbar], [aria-busy=true]")||K(t,J.spinner);function JA(t,o){return mf(t)||sr.test(f(t))?!1:o!=="alert"&&bs.test(f(t))||d(
t).some(YA)}function ZA(t,o){if(!o.isConnected||t.contains(o)||!to(c(t),c(o)))return!1;let e=ue([o]);return e!==null&&!st(
e)}function QA(t,o,e){let r=d(t).some(M=>K(M,J.goodNews)),n=mf(t)||sr.test(f(t))||be(t),s=n||o==="alert"&&!r,i=M=>M.element===
t||ZA(t,M.element)||s&&!M.text.includes(f(t));for(let M of Zo)M.replaced||=!M.is_progress&&i(M);let a=JA(t,o);if(Zo.push(
{element:t,text:It(t),painted:e,role:o,is_progress:a,is_error:n,is_alarm:XA(t),is_bad_news:s,replaced:!1}),Zo.length<=20)
return;let u=Zo.findIndex(M=>M.replaced);Zo.splice(Math.max(u,0),1)}function pb(){er("DOMContentLoaded",()=>{pf(it(document,
`[role=alert], [role=status], [aria-live], ${Wt.message}`))})}var je={timer:1,message:1,frame:.5,answer:.25,yield:.125},br={action:null,depth:0},L0=null,C0=null,hf=new h;function qo(){
if(L0)return L0;let t=window.event?.target;if(t instanceof MessagePort&&C0)return C0;let o=t&&hf.get(t);return o||(t instanceof
WebSocket||t instanceof EventSource?H.frames.length||H.loading?{action:H,depth:je.message}:br:{action:H,depth:0})}var co=(t=qo())=>t.
action===H;function R0(t,o){hf.set(t,o)}var mb=t=>hf.get(t)??qo();function hb(){C0=qo(),C0.action&&(C0.action.postedAt=w.
now())}function Vr(t){E0();let o={...t};L0=o;let e=12,r=()=>{if(L0===o){if(e>0){e--,Ct.queueMicrotask(r);return}E0(),L0=
null}};Ct.queueMicrotask(r)}function jo(t,o=qo()){co(o)&&(H.changes.add(t),H.activity++,H.busyAt=w.now())}var Gr=()=>window.
event?.type??"",k0=()=>/^(mouse|pointer)(over|out|enter|leave|move)$/.test(Gr());var vi=null,Or=null;function bb(){let t=Or&&(Or.event.defaultPrevented?Or.given:Or.selected||null),o=vi??t;return[vi,Or]=
[null,null],o}function o3(){let t=dt();return!t||!($(t,"input")||$(t,"textarea"))?String(getSelection()??""):t.type==="p\
assword"?"":t.value.slice(t.selectionStart??0,t.selectionEnd??void 0)}function gb(t,o){return jo("view"),t.then(async()=>{
vi=await o()})}async function e3([t]){return t?.types.includes("text/plain")?(await t.getType("text/plain")).text():""}function Ob(){
let t=window.Clipboard?.prototype;Ot(t,"writeText",(o,[e])=>gb(o(),()=>String(e))),Ot(t,"write",(o,[e])=>gb(o(),()=>e3(e))),
Ot(DataTransfer.prototype,"setData",(o,[e,r])=>(Or?.event.eventPhase&&/^text(\/plain)?$/i.test(e)&&(Or.given=String(r)),
o())),bt(["copy","cut"],o=>{o.isTrusted&&([vi,Or]=[null,{event:o,selected:o3(),given:null}])})}var Ai=null,wb=!1,ze=()=>!!Ai;function xb(t){return Ai=t,wb}function yb(t){return Ai?(H.loading||!co())&&Ai.some(e=>e===
"*"||e===t.url.split("?")[0]):!0}function Sb(){wb||=H.loading}var Li=/\b(?:[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|(?=\d*[a-f])[\da-f]{16,})\b/g,xn=[],N0=[],gf=new h;function bf(t){
if(typeof t=="string")return t.length>5e4?"":t;let o=t instanceof ArrayBuffer?new Uint8Array(t):t;return!ArrayBuffer.isView(
o)||o.byteLength>5e4?"":[...new Uint8Array(o.buffer,o.byteOffset,o.byteLength)].map(e=>String.fromCharCode(e)).join("")}
var vb=t=>({shape:(t.replace(Li,"").match(/[a-z]{2,}/gi)??[]).join(" "),ids:t.match(Li)??[]});function Ab(t,o){if(H.loading)
return;let[e,r]=[vb(bf(o)),gf.get(t)??new g];gf.set(t,r);for(let n of e.ids)!r.has(n)&&!t.url.includes(n)&&r.set(n,e);for(let n of[
...r.keys()].slice(0,-200))r.delete(n)}function Lb(t,o){let e=gf.get(t);if(!e?.size||ze()||xn.length>=200)return;let r=bf(
o),n=new m(r.match(Li)),[,s]=[...e].findLast(([i])=>n.has(i))??[];s&&xn.push({...s,text:r,is_binary:typeof o!="string"})}
function Cb(t){N0=t}function Rb(t,o){let{shape:e,ids:r}=vb(bf(o)),n=N0.find(i=>i.shape===e&&i.ids.length===r.length)?.ids,
s=N0.filter(i=>i.ids.join()===n?.join());N0=N0.filter(i=>!s.includes(i));for(let i of s){let a=i.text.replace(Li,M=>r[i.
ids.indexOf(M)]??M),u=new Uint8Array(i.is_binary?[...a].map(M=>M.charCodeAt(0)):[]);Ct.setTimeout(()=>t.dispatchEvent(new MessageEvent(
"message",{data:i.is_binary?u.buffer:a})),0)}}var s3=/[\p{L}\p{N}]+/gu,i3=/\\(?:u([\da-f]{4})|.)/gi,a3=/\S*\d\S*/g,qr=new m,kb=t=>t.toLowerCase().match(s3)??[];function wf(t){
let o=t.replace(i3,(e,r)=>r?String.fromCharCode(parseInt(r,16)):" ");for(let e of kb(o))qr.delete(e),qr.add(e);for(let e of qr){
if(qr.size<=2e4)break;qr.delete(e)}}function c3(t){typeof t=="string"?wf(t.slice(0,5e4)):t instanceof Blob?t.slice(0,5e4).
text().then(wf,String):wf(new TextDecoder().decode(t.slice(0,5e4)))}function Nb(){let t=new S,o=[WebSocket,EventSource];
uh(MessageEvent.prototype,"data",(e,r)=>{t.has(e)||!o.some(n=>e.target instanceof n)||(t.add(e),c3(r),e.target instanceof
WebSocket&&Lb(e.target,r))})}var Ci=t=>t.replace(a3,"#").replace(/\s+/g," ").trim();function*Ib(t){for(let o of[document,
...Ve()]){let e=document.createTreeWalker(o,NodeFilter.SHOW_TEXT);for(let r=e.nextNode();r;r=e.nextNode()){let n=r.nodeValue??
"";!r.parentElement||Te(r.parentElement)||t(n)&&r.parentElement.checkVisibility({visibilityProperty:!0})&&(yield Ci(n))}}}
function f3(t){let o=kb(t);return o.length>0&&2*o.filter(e=>qr.has(e)).length>=o.length}function _b(){let t=[];for(let o of qr.
size?Ib(f3):[])if(t.push(o)>=200)break;return t}function Mb(t){let o=new m(t);return[...Ib(e=>o.has(Ci(e)))]}var yf=[],Pb=()=>yf.splice(0);function I0(t){H.left.size<100&&H.left.add(t)}function Db(t){H.loading||(co()&&H.press&&(H.
handedOverAt=w.now()),I0(`a message to ${t}`))}function l3(){Ot(Navigator.prototype,"sendBeacon",(t,[o])=>(I0(`a beacon \
to ${o}`),ze()?!0:t()))}function u3(){Xs("WebSocket",t=>{let o=t();return yf.length<100&&yf.push(o.url),o}),Ot(WebSocket.
prototype,"send",(t,o,e)=>{co()?H.frames.length<100&&(H.frames.push(e.url),H.busyAt=w.now()):I0(`a WebSocket frame to ${e.
url}`),yb(e)?(t(),Ab(e,o[0])):(Sb(),Rb(e,o[0]))})}function d3(){Xs("EventSource",(t,o)=>{if(H.loading)return t();let e=qo();
I0(`an event stream from ${o[0]}`),ze()&&(o[0]="data:,");let r=t();return R0(r,e),r})}var Ri=t=>o=>{Db(t),o()};function p3(){
Ot(window.Worker?.prototype,"postMessage",Ri("a worker")),Ot(window.ServiceWorker?.prototype,"postMessage",Ri("a service\
 worker")),Ot(window.BroadcastChannel?.prototype,"postMessage",Ri("other tabs and workers")),Ot(window.RTCDataChannel?.prototype,
"send",Ri("a peer")),bt(["message"],t=>{t.source!==window&&I0("a message to a frame")})}function m3(){let t=new h,o=new S;
Xs("MessageChannel",e=>{let r=e();return t.set(r.port1,r.port2).set(r.port2,r.port1),r}),Ot(MessagePort.prototype,"start",
(e,r,n)=>{o.add(n),e()}),Ys(MessagePort.prototype,"onmessage",e=>o.add(e)),Ot(MessagePort.prototype,"postMessage",(e,r,n)=>{
let s=t.get(n);(!s||!o.has(s))&&Db("a worker or a frame"),hb(),e()})}function Bb(){l3(),u3(),d3(),Nb(),p3(),m3()}var yn=[],Sf=[];function Wb(t){Sf=t}function Fb(t){if(H.loading||!co())return t;if(!ze())return yn.length<500&&yn.push(t),
t;let o=Sf.findIndex(e=>e.length===t.length&&e.includes("-")===t.includes("-"));return o<0?t:Sf.splice(o,1)[0]}function Hb(){
Ot(window.Crypto?.prototype,"randomUUID",t=>Fb(t())),Ot(window.Crypto?.prototype,"getRandomValues",t=>{let o=t();if(!o.byteLength||
o.byteLength>64)return o;let e=new Uint8Array(o.buffer,o.byteOffset,o.byteLength),r=Fb([...e].map(n=>n.toString(16).padStart(
2,"0")).join(""));return e.forEach((n,s)=>e[s]=parseInt(r.slice(2*s,2*s+2),16)),o})}function w3(t){let o=2166136261;for(let e=0;e<t.length;e++)o=Math.imul(o^t.charCodeAt(e),16777619);return o>>>0}function $b(){
let t=new m(Ur().map(o=>w3(Ci(o.slice(0,100)))));return[...Uint32Array.from(t).sort().subarray(0,200)]}var y3=`input:not([type=hidden], [type=submit], [type=button]), select, textarea,
  [contenteditable=true], [contenteditable=''], [aria-checked]`,S3=`dialog[open], [role=dialog], [role=alertdialog], [ar\
ia-modal=true], ${Wt.modal}`,Gb=!1,Ef=null,Ub=null,wr=null,Vb=0;function qb(){if(window!==top)return null;try{return[Object.
fromEntries(Object.entries(localStorage)),Object.fromEntries(Object.entries(sessionStorage))]}catch{return null}}function E3(){
try{return document.cookie}catch{return""}}function jb(){Ct.queueMicrotask(()=>{let t=qb();Ef=t&&{url:location.href,cookie:document.
cookie,storages:t}}),Ot(window.IDBFactory?.prototype,"open",t=>(Gb=!0,t()))}var zb=t=>[document,...Ve().filter(o=>o.host.
isConnected)].flatMap(o=>it(o,t)),T3=t=>t.labels?.[0]?.textContent.trim()||_(t,"aria-label")||_(t,"placeholder")||_(t,"n\
ame"),v3=()=>zb(y3).filter(t=>t.checkVisibility()||t.labels?.[0]?.checkVisibility()).slice(0,500).map(t=>[T3(t),Hr(t),t.
type==="password"]);function A3(){let t=zb(S3).filter(e=>e.checkVisibility({visibilityProperty:!0}));return(!t.length&&Qn()?
$o():t).map(e=>_(e,"aria-label")||mt((e.innerText??"").trim()))}function ki(t){wr&&t===wr.name&&(Ef=null,Ub=wr.storages,
yn.splice(0,wr.draws),xn.splice(0,wr.replies));let o=qb();return wr={name:`${_e}:${Vb}`,storages:zo(o),draws:yn.length,replies:xn.
length},Vb++,{name:wr.name,beginning:Ef,storages:wr.storages===Ub?null:o,cookie:E3(),uses_database:Gb,dialogs:A3(),fields:v3(),
pushed:_b(),lines:$b(),givens:{draws:[...yn],replies:[...xn]}}}function Kb({draws:t,replies:o}){return Wb(t??[]),Cb(o??[]),
!0}var Xb=[],Yb=[],Jb=[],Zb=[],Tf=new m,Qb=(t,o)=>[String(t).toUpperCase(),new A(o,document.baseURI).href.split("#")[0]],t1=()=>[
...Tf].filter(({by:t,at:o})=>co(t)&&w.now()-o<2e3).map(({method:t,url:o})=>Qb(t,o));function o1(t,o,e,r){if(!e.action||!k3()||
!A.canParse(o,document.baseURI))return;let n={method:t,url:o,by:e,at:w.now()};Tf.add(n),r(()=>Tf.delete(n))}function k3(){
try{return!!navigator.serviceWorker?.controller}catch{return!1}}var e1=()=>({background:Xb.splice(0),caused:Zb.splice(0),
timed:Yb.splice(0),earlier:Jb.splice(0)});function r1(t,o,e){let r=e.action&&!co(e),n=[!e.action&&Xb,e.action&&Zb,e.action&&
e.timed&&Yb,r&&Jb];for(let s of n)!s||s.length>=200||!A.canParse(o,document.baseURI)||s.push(Qb(t,o))}function n1(t,o){let r=o.
action&&o.depth<7?{action:o.action,depth:o.depth+je.answer,timed:o.timed}:br;return t.then(n=>(n instanceof R&&R0(n,r),Vr(
r),n),n=>(Vr(r),E.reject(n)))}var{arrayBuffer:N3,clone:I3}=R.prototype;function _3(t){let{headers:o}=t;return(o.has("con\
tent-length")||/json|html/.test(o.get("content-type")??""))&&N3.call(I3.call(t)).catch(()=>{}),t}function M3(t,[o,e]){let r=/^(pagehide|unload|beforeunload|visibilitychange)$/.
test(Gr());if(ze()&&r)return new E(()=>{});let n=qo(),s=o,i=e?.method??s?.method??"GET",a=s?.url??String(o);r1(i,a,n);let u=t();
return o1(i,a,n,M=>u.then(M,M)),n1(/^(get|head)$/i.test(i)?u:u.then(_3),n)}function P3(t,o,e){let r=mb(e);r.action&&r.action.
reading++;let n=t().finally(()=>{r.action&&(r.action.reading--,r.action.activity++)});return n1(n,r)}function s1(){Ot(window,
"fetch",M3);for(let t of["json","text","blob","arrayBuffer"])Ot(R.prototype,t,P3);Ot(XMLHttpRequest.prototype,"open",(t,[
o,e],r)=>(R0(r,qo()),r1(o,String(e),qo()),o1(o,String(e),qo(),n=>r.addEventListener("loadend",n,{once:!0})),t()))}var F3=20,jr=new g,Sn=new g;function c1(t){for(let[o,e]of[...Sn].sort(([,r],[,n])=>r.due-n.due)){e.due-=t;let r=e.due-w.
now();if(e.repeats&&r>0)continue;e.repeats||Ct.clearTimeout(o),jr.has(o)&&jr.set(o,e.due),Ct.clearTimeout(e.standIn);let n=r>
0?null:{action:H,depth:je.timer};e.standIn=Ct.setTimeout(()=>e.fire(n),Math.max(r,0))}}function f1(){return jr.size?([...jr.
values()].reduce((o,e)=>Math.min(o,e))-w.now())/1e3:null}function W3(t,o){let e=qo(),r=o>20,n=e.depth+(r?je.timer:je.yield),
s=r&&e.callback===t&&e.delay===o;return!co(e)||n>3.5||s||k0()?br:{action:H,depth:n,callback:t,delay:o,timed:e.timed||r}}
var H3=t=>t<1e3||t===1e3&&!H.loading;function $3(t){Ot(t,"setTimeout",(o,e)=>{let[r,n]=[e[0],Number(e[1])||0];if(typeof r!=
"function")return o();let s=W3(r,n);H.readsTooltips&&k0()&&n<=1500&&(e[1]=0);let i=u=>{s.action?.timers.delete(a)&&s.action.
activity++,jr.delete(a),Sn.delete(a),Vr(u??s),r.apply(window,e.slice(2))};e[0]=()=>i(null);let a=o();return Sn.set(a,{due:w.
now()+n,fire:i,repeats:!1}),s.action&&(jr.set(a,w.now()+n),s.action.timers.set(a,H3(n))),a})}function U3(t){Ot(t,"setInt\
erval",(o,e)=>{let r=e[0];if(typeof r!="function")return o();let n=co()&&!H.loading?{action:H,depth:je.timer,timed:!0}:br,
s=Number(e[1])||0,i=s<=F3?w.now()+1e3:0,a={due:w.now()+s,repeats:!0,fire(M){a.due=w.now()+s,Vr(M??n),w.now()>i&&(n.action?.
timers.delete(u),n=br),r.apply(window,e.slice(2))}};e[0]=()=>a.fire(null);let u=o();return Sn.set(u,a),n.action?.timers.
set(u,i>0),u})}function V3(){Ot(window,"requestAnimationFrame",(t,o)=>{let e=o[0];if(typeof e!="function")return t();let r=qo(),
s=co(r)&&r.depth<=3.5?{action:H,depth:r.depth+je.frame,timed:r.timed}:br;return s.action&&(s.action.awaitsFrame=!0),o[0]=
i=>(s.action&&(s.action.awaitsFrame=!1),Vr(s),e(i)),t()})}function i1(t,[o=0]){H.timers.delete(o),jr.delete(o),Ct.clearTimeout(
Sn.get(Number(o))?.standIn),Sn.delete(Number(o)),t()}function l1(){$3(window),U3(window),V3(),Ot(window,"clearTimeout",i1),
Ot(window,"clearInterval",i1)}var G3="ul, ol, menu, nav, [role=menu], [class*=menu], [class*=dropdown]",q3="a[href]:not([href^='#'], [href^='javascrip\
t:']), :is(button, input, [role=button]):not([aria-haspopup])",Ni=null,u1=t=>d(t).some(o=>(o.localName==="a"||F("button",
"menu item")(o))&&x(o)),j3=t=>!et(t)&&!!t.previousElementSibling&&Y(c(t),c(t.previousElementSibling)),z3=t=>t.matches("[\
class*=dropdown] > [tabindex]:first-child:not(a, button, input)")&&t.parentElement?.childElementCount===2;function d1(t){
let o=rt(t),e=o&&(!o.matches(q3)||z3(o))?o.nextElementSibling:null;Ni=e?.matches(G3)&&!Tt(()=>u1(e))?e:null}var p1=()=>Tt(
()=>!!Ni&&u1(Ni)&&!j3(Ni));var Z3=t=>t.frames.length>0&&w.now()-t.busyAt<600||w.now()-t.handedOverAt<300,Q3=(t,o)=>t.activity!==o||[...t.timers.values()].
includes(!0)||Z3(t)||document.readyState!=="complete";function tL(t){let o={leaving:t.leaving,frames:t.frames.slice(t.framesTold),
left:[...t.left],errors:t.errors.splice(0),sockets:Pb(),copied:bb(),...e1()};return t.leaving=!1,t.framesTold=t.frames.length,
t.activityTold=t.activity,t.left.clear(),o}function Af(t,o){return(t.view&&Gg(t.view)||p1())&&t.changes.add("view"),{document:_e,
reacting:Q3(t,o),busy:it(document,"[aria-busy=true]").some(e=>e.checkVisibility({opacityProperty:!0,visibilityProperty:!0})),
timer_pending:t.timers.size>0&&!t.loading,timer_due:f1(),lost:t.lost??[],reverted:t.reverted,reading:t.reading>0,downloads:t.
downloads,with_worker:t1(),changes:t.loading?[]:[...t.changes],reception:t.press&&!t.changes.size?bh(t.press):null,notices:fb(),
blocked:t.blocked,...tL(t)}}function Ii({readying:t,pressing:o}){Rc(),eh(o),E0();let e=Af(H,H.activity);Qg(),fh(),Ug(),d1(
o),ub();let r=it(document,"input[type=password]").some(n=>n.checkVisibility());return{...e,has_password:r,ready:t&&oh(t)}}
var oL=()=>new E(t=>Ct.setTimeout(t,0)),_0;function eL(){if(_0===void 0)return!1;let t=H.loading&&_0===H.activity;return _0=
null,t}var rL=()=>new E(t=>{let o=!1;Ct.requestAnimationFrame(()=>{o=!0,_0===void 0&&document.readyState==="complete"&&(_0=
H.activity),Ct.setTimeout(t,0)}),Ct.setTimeout(()=>{o||Ti(),t()},50)}),nL=t=>t.awaitsFrame||lb()||w.now()-t.postedAt<17;
async function _i({whole_frame:t,afterwards:o}){if(window!==top)return{...Af(H,H.activityTold),unpressed:u0};let e=Rc(),
[r,n]=[H,H.activity];o&&(r.settled=!1);let s=!eL()&&t;s||await oL(),(s||nL(r))&&await rL();let i={...Af(r,n),missed:e,unpressed:u0},
a=!(i.reacting||i.leaving||i.reading||e);return o&&a?{...i,aftermath:Tt(()=>sL(o))}:i}function sL({most:t,filled:o,scene_taken:e}){
let r=o&&wn(o[0]);return o&&r&&Si(o),{control:r,ending:wi(t),scene:ki(e)}}var iL=4,aL=4,cL=.5,fL=.9,lL=["height","min-height","padding-top","padding-bottom"],m1=t=>t.hasAttribute("style")&&lL.some(
o=>t.style.getPropertyValue(o).endsWith("px")),h1=t=>(Z(t)||t.matches("img, svg, canvas, iframe, input"))&&x(t),uL=t=>[t,
t.firstElementChild].some(o=>o&&m1(o))&&t.checkVisibility()&&!d(t).some(h1),Mi=t=>({top:t.reduce((o,e)=>Math.min(o,e.top),
1/0),bottom:t.reduce((o,e)=>Math.max(o,e.bottom),-1/0)});function dL(t,o){let e=[];for(let{top:r,bottom:n}of t.toSorted(
(s,i)=>s.top-i.top)){let s=e.at(-1);s&&r-s.bottom<o?s.bottom=Math.max(s.bottom,n):e.push({top:r,bottom:n})}return e.reduce(
(r,n)=>n.bottom-n.top>r.bottom-r.top?n:r)}var pL=t=>!kt(t)&&p(t).overflowY!=="visible"&&Bo(t),Pi=t=>l(t,pL)??document.scrollingElement;
function mL(t,o){let e=U(t,aL).filter(n=>n!==o&&O(o,n)),r=kt(o)?[]:e.flatMap(n=>V(y(n)??n));return[...e.filter(m1),...[...V(
t),...r].filter(uL)]}function Lf(t){let o=Pi(t),e=o&&Bo(o)?mL(t,o):[],r=e.length?V(t).filter(yt=>x(yt)&&!ni(yt)):[];if(!o||
!r.length)return null;let n=kt(o)?{top:0,bottom:Mt.innerHeight()}:Mi([c(o)]),s=fL*Math.min(...r.map(yt=>c(yt).height||1/0)),
i=dL(r.map(c),s),a=Mi(e.map(c));if(i.top-a.top<s&&a.bottom-i.bottom<s)return{list:t,pane:o,view:n,drawn:i,above:!1,below:!1};
let u=new m(d(t)),M=d(o).filter(yt=>!u.has(yt)&&h1(yt)&&Nt(c(yt),c(t))),D=yt=>l(yt,ne=>/sticky|fixed/.test(p(ne).position)&&
!O(ne,t)),G=M.filter(yt=>!D(yt)).map(c),tt=M.flatMap(yt=>D(yt)??[]).map(c),ot=hL(a,tt,o,n),ut=(yt,ne)=>ne-yt>=s&&!G.some(
K0=>K0.top>=yt&&K0.bottom<=ne);return{list:t,pane:o,view:n,drawn:i,above:ut(ot.top,i.top),below:ut(i.bottom,ot.bottom)}}
function hL(t,o,e,r){let n=(r.top+r.bottom)/2,s=e.scrollHeight-e.clientHeight-e.scrollTop;return{top:Math.max(t.top,Mi(o.
filter(i=>i.bottom<n)).bottom-e.scrollTop),bottom:Math.min(t.bottom,Mi(o.filter(i=>i.top>n)).top+s)}}function gL(t){if(t.
childElementCount<iL)return!1;let[o,e]=V(t).slice(1);return!e||o.localName!==e.localName?!1:c(o).top!==c(e).top&&!l(t,F(
"editor","dropdown"))}var bL=({view:t,drawn:o,above:e,below:r})=>(e||r)&&o.bottom-o.top>=cL*(t.bottom-t.top),OL=Rt(()=>at().
filter(gL).flatMap(t=>Lf(t)??[]).filter(bL)),En=t=>OL().filter(({list:o})=>eo(t,o));var g1=24,b1=t=>d(t).findLast(o=>F("row")(o)&&x(o)),wL=t=>/auto|scroll/.test(p(t).overflowX)&&Ae(t),xL=t=>Number(t.getAttribute(
"aria-colspan")??t.colSpan??1);function Di(t){let o=Number(l(t,F("table"))?.getAttribute("aria-colcount")),e=o?b1(t):null,
r=e?mo(e):[];return r.flatMap(fe).reduce((s,i)=>s+xL(i),0)<o?r.map(s=>l(s,wL)).find(Boolean)??null:null}function O1(t){let o=b1(
t),e=(o?mo(o):[]).flatMap(fe).map(c),r=c(t).left;for(let n of e.sort((s,i)=>s.left-i.left))n.left-r<=g1&&(r=Math.max(r,n.
right));return c(t).left+t.clientWidth-r<=g1}var Fi=.8,Bi=new g;function w1(t){for(let[o,e]of Bi)O(o,t)||o.scrollTo({top:e,behavior:"instant"});return Bi.clear(),!0}
var M0={text:"",strides:1};function x1(t){let o=at().filter(kf);document.scrollingElement&&o.push(document.scrollingElement);
let e=t?"":document.body?.textContent??"";M0.strides=e&&e===M0.text?2*M0.strides:1,M0.text=e;let r=!1;for(let n of o){let s=n.
scrollTop;Bi.has(n)||Bi.set(n,s),n.scrollTo({top:t?0:s+n.clientHeight*Fi*M0.strides,behavior:"instant"}),r||=n.scrollTop!==
s}return r}var kf=t=>Bo(t)&&so(t)&&x(t),Cf=t=>t.filter(kf).sort((o,e)=>e.clientWidth*e.clientHeight-o.clientWidth*o.clientHeight)[0];
function yL(){let t=document.scrollingElement,o=Cf(at().filter(e=>!kt(e)&&!Yt(e)));return o&&Uo()?o:t&&t.scrollHeight>t.
clientHeight+1&&!x0()?t:o??Cf(at())}var y1=t=>/hidden|clip/.test(p(t).overflowY)&&t.scrollHeight>2*t.clientHeight&&!Jn(t),
SL=t=>t.clientHeight>uo().bottom/2&&y1(t)&&x(t)&&!!t.textContent.trim(),zr=null;function S1([t,o]){let e=rt(t),r=e&&Cf(d(
e));if(zr=null,e&&!r&&o>0&&y1(e))return!1;let n=r??l(e,kf)??yL();if(!n)return o<0||!(jh()||at().some(SL));let[s,i]=[n.scrollTop,
n.scrollHeight];return n.scrollBy({top:n.clientHeight*Fi*o,behavior:"instant"}),n.scrollTop!==s&&(zr={pane:n,top:s,height:i}),
!0}var E1=()=>!!zr?.pane.isConnected&&zr.pane.scrollTop===zr.top&&zr.pane.scrollHeight===zr.height;function Rf(t){let o=V(
t);return mo(o[Math.floor(o.length/2)])}function T1(t){let o=new g(En(Ho(t)??[]).map(r=>[r.pane,r])),e=({list:r,pane:n})=>{
let s=[...o.keys()].find(i=>Rf(r).some(a=>Pi(a)===i));return!!s&&s!==n};return[...o.values()].filter(r=>!e(r)).map(({list:r,
pane:n})=>({ref:ct(r),parts:Rf(r).length,top:n.scrollTop,height:n.scrollHeight,view:n.clientHeight}))}function v1([t,o]){
let e=rt(t),r=e&&Pi(e);return r?.scrollTo({top:o,behavior:"instant"}),!!r}function A1(t){let o=Lf(t);if(!o)return null;let{
pane:e,view:r,drawn:n,above:s,below:i}=o,a=r.top-e.scrollTop;return{parts:Rf(t).length,top:s?n.top-a:null,bottom:i?n.bottom-
a:null}}function L1(t){let o=Ho(t)??[],e=o.flatMap(d).filter(n=>n.hasAttribute("aria-colcount"));return[...new m([...o,...e].
flatMap(n=>Di(n)??[]))].map(n=>({ref:ct(n),left:n.scrollLeft,end:(n.scrollWidth-n.clientWidth)*(p(n).direction==="rtl"?-1:
1),view:n.clientWidth}))}function C1([t,o]){let e=rt(t);return e?.scrollTo({left:o,behavior:"instant"}),!!e}var EL=[.5,.7,.3,.1].flatMap(t=>[.5,.9].map(o=>[t,o])),TL=500,vL=3,Nf=8,AL=(t,o)=>U(t).filter(e=>!O(e,o)).some(e=>e.matches(
"button, svg")||K(e,J.remove)||/^[×✕]$/.test(f(e))),LL=(t,o)=>et(t)&&!t.firstChild&&y(t)===y(o)&&c(t).height<=vL*c(o).
height;function CL(t){let o=Jo(t),e=t.localName==="select"&&o!==t?o:Q(t);e.scrollIntoView({block:"nearest",inline:"neare\
st",behavior:"instant"});let{left:r,top:n,width:s,height:i}=e.getBoundingClientRect();for(let[a,u]of EL){let[M,D]=[r+s*a,
n+i*u],G=Dt([M,D]),tt=[o,...Zn(t)].some(yt=>O(yt,G));if(!G||!(tt||LL(G,t))||AL(G,e)&&st(f(o)))continue;let ot=l(e,yt=>O(
yt,G)&&yt.getClientRects().length)??e,ut=ot.getBoundingClientRect();return{surface:ct(ot),point:[M-ut.left-ot.clientLeft,
D-ut.top-ot.clientTop]}}return{surface:ct(e),point:null}}function R1(t){let o=Jo(t),e=n=>n!==t&&(gt(n)||n.localName==="i\
mg")&&x(n)&&!f(n)&&!nt(n),r=d(o).findLast(n=>e(n)&&!K(n,J.remove));return{...CL(t),is_open:Gm(t),button:r?ct(r):null}}function RL(t,o){
let e=s=>nt(s)&&!s.readOnly&&!s.matches(":disabled"),r=dt();if(r&&e(r)&&eo([Jo(t),...o],r))return r;let n=o.flatMap(d).filter(
s=>e(s)&&x(s));return n.length===1?n[0]:void 0}var If=t=>t?ct(t):null;function kL(t){let o=Jo(t),e=Dt(At(c(o)));return!!l(
o,"[inert]")||!(O(o,e)||O(Q(t),e))}function NL(t){let o=ro(t);if(!o||!vc(t))return null;let e=Dt([c(o).left+Nf,c(o).top+
Nf]),r=c(o).left>0&&c(o).top>0,n=!!e&&O(o,e)&&!vo(e)&&!eo(ce(t),e);return r&&n?[ct(o),Nf]:null}function k1(t){let o=ce(t),
e=o.flatMap(d),r=e.find(i=>i.matches("button, [role=button]")&&!l(i,ae)&&x(i)&&ld.test(ht(i))),n=e.filter(i=>i.matches("\
input")&&x(i)&&/^\d\d?$/.test(i.value??"")),s=e.find(i=>!i.firstElementChild&&/^[ap]m$/i.test(f(i)));return{ref:o.length?
vs(o):null,is_open:vc(t),is_modal:kL(t),margin:NL(t),lines:o.flatMap(i=>f(i).split(`
`)).slice(0,TL),search:If(RL(t,o)),confirm:If(r),calendar:Ds(o),clock:n.map(ct),period:If(s),is_pm:!!s&&/^p/i.test(f(s))}}
function IL(t){let o=d(t).find(e=>F("checkbox","radio")(e)&&q(e));return ln(t)??(o?ln(o):null)}var _L=t=>l(t,ae)??vo(t)??
t;function N1([t,o]){let[e,r]=[rt(t),rt(o)];if(!e||!r)return null;let n=_L(r),s=IL(n),i=s??Vn(n),a=!!n.id&&_(dt()??e,"ar\
ia-activedescendant")===n.id,u=!!i?.value&&[void 0,"aria","change"].includes(i.basis),M=!Pe(e)&&e.matches("[aria-haspopu\
p=menu], [aria-haspopup=true]");return{enabled:!Ps(r,U(r).indexOf(n)+2),is_marked:u,is_chosen:u&&(!!s||!!l(n,"[aria-mult\
iselectable=true]")&&!a),is_command:!s&&(M||F("menu item","button","link")(n))}}var I1=t=>(t.localName==="select"||Pe(t))&&
!f0(t);function _1([t,o]){let e=rt(t),r=e?ce(e):[],n=a=>Bo(a)&&p(a).overflowY!=="visible"&&f(a).includes(`
`),s=r.flatMap(d).findLast(n)??U(r[0]??null).find(a=>!O(a,e)&&n(a));if(!s)return!1;let i=s.scrollTop;return s.scrollTo({
top:o?0:i+s.clientHeight*Fi,behavior:"instant"}),s.scrollTop!==i}var ML=30,M1=new h,P1=new S,Tn=t=>M1.get(t)??"",PL=t=>gt(t)&&!B(t)&&!l(y(t),P)&&x(t)&&!st(f(t)+ht(t)+Tn(t))&&!Yt(t)&&!!sn(
t),D1=t=>no(jt(t),Ho(null)??[]).filter(o=>!l(o,P));function B1([t,o]){let e=t.split(/\s+/).map(ho).filter(Boolean),r=Object.
keys(Jr).filter(i=>Jr[i].some(a=>e.includes(a))),n=i=>{let a=ho(d(i).map(u=>`${u.id} ${_(u,"class")}`).join());return[...e,
...r].filter(u=>a.includes(u)).length};return P1=new S(D1(t)),(Ho(o)??[]).flatMap(d).filter(PL).sort((i,a)=>n(a)-n(i)).slice(
0,ML).map(ct)}function F1([t,o]){let e=rt(o),r=D1(t).find(n=>!P1.has(n));return e&&r&&M1.set(e,mt(X(r,Pt)||f(r))),!!e&&!!r}var DL={date:["date"],time:["time"],"datetime-local":["date","date and time"],month:["month"],week:["week"],number:["num\
ber"],email:["email"],password:["password"],tel:["phone"],url:["URL"],color:["color","colour"]},Wi=t=>/[\p{L}\p{N}]{2}/u.
test(t),_f=t=>!Wi(X(t,Pt))||Zr.test(p(t).fontFamily),P0=t=>us.test(f(t));function W1(t){let o=t.toLowerCase().replace(va,
"");return Object.hasOwn(Jr,o)?Jr[o]:[]}var Mf=t=>t.replace(/([a-z])([A-Z])/g,"$1 $2").replace(/[-_]+/g," ");function BL(t,o){
let e=o.filter(s=>s.matches(Wt.namedIcon)),r=[...e,...o.filter(Pt)].flatMap(s=>[...Nr(s),f(s)]);r.push(...Ir(t));let n=(e.
length?r:[...r,...Ro(t).map(([,s])=>s)]).map(Mf).join(", ");return hu.flatMap(([s,i])=>s.test(n)?i:[])}var FL=t=>_(t,t.matches(
"[role=img]")?"aria-label":"alt");function D0(t){if(!_f(t)||B(t))return[];let o=Oe(t),e=[...o.flatMap(Nr),f(t),...o.map(
FL)];e.push(...Ir(t),...zn(t)&&ir(t)?["x"]:[]);let r=e.map(a=>a.toLowerCase().replace(va,"")),n=wu.flatMap(([a,u])=>r.some(
M=>a.test(M))?u:[]),s=[];ao(s,"hint",[...[...e,...r,...e.flatMap(W1)].map(Mf),...n]),ao(s,"hint",BL(t,o));let i=Ro(t).map(
([,a])=>a).join(", ");return ao(s,"hint",gu.flatMap(([a,u])=>a.test(i)?u:[])),s}function WL(t){let o=["name","id","data-\
testid","data-action"].map(e=>_(t,e));return!Wi(X(t,Pt))&&!B(t)&&(P0(t)&&o.push("close"),o.push(...Oe(t).flatMap(Nr)),o.
unshift(...o.flatMap(W1).reverse()),(f(t)==="\u2630"||o.some(e=>yu.test(e)))&&o.push("menu")),$(t,"input")&&nt(t)&&o.push(
...DL[t.type]??[]),o.map(Mf)}function HL(t){let o=l(t,F("row"));if(!o)return[];let e=mo(o).flatMap(d),r=e.find(s=>T(s)===
"cell"&&Wi(f(s))),n=!e.some(s=>s!==t&&T(s)===T(t)&&q(s));return r&&n&&!d(r).some(s=>B(s)&&!Lt(s))?[mt(f(r))]:[]}function $L(t){
let o=t.closest("[role=tabpanel]");return o&&!d(o).some(r=>r!==t&&nt(r)&&q(r))?Co(o):[]}function UL(t,o){let e=o.matches(
Wt.codeEditor)?o.querySelector("textarea"):null;ao(t,"row",$L(o)),e&&ao(t,"title",[_(e,"aria-label")])}function VL(t){return wt(
t).flatMap(o=>{let e=o.nextSibling;return e&&lo(e)&&f(o)&&Y(c(o),c(e))&&e.data.trim()?Vt(`${f(o)} ${e.data.replace(/\s+/g,
" ")}`):[]})}function GL(t,o){ao(t,"nearby",VL(o));let e=o.closest("td");e&&d(e).filter(B).length===1&&ao(t,"row",oc(o))}
function qL(t,o){let e=$(t,"select")||$(t,"input")&&!t.hasAttribute("aria-labelledby");return(!o||e&&!wt(t).some(q)&&t.type!==
"search")&&B(t)&&t.type!=="password"&&!Lt(t)}var jL=t=>t.filter(([o])=>o==="label").map(([,o])=>o.replace(/ \([^()]+\)$/,
"")),Po=z(t=>{let o=[...Ro(t)],e=o.some(([r])=>r==="text"||r==="label"||r==="aria");return qL(t,e)&&ao(o,"shown",[nt(t)?
He(t)??"":f(t)]),B(t)&&!o.some(([r])=>r==="label")&&ao(o,"row",HL(t)),T(t)==="editor"&&UL(o,t),Lt(t)?GL(o,t):B(t)&&ao(o,
"shown",jL(o)),t.type==="file"&&x(t)&&ao(o,"shown",[nc(t)]),ao(o,"title",[Tn(t)]),(!e||!Wi(o[0][1]))&&ao(o,"hint",WL(t)),
o});var zL=3;function H1(t){let o=Ko(t).filter(e=>x(e)&&Y(c(e),c(t)));return o.length>1&&o.filter(Gn).length===1}function $1(t){
let o=y(t);if(!o||!f(t)||t.firstElementChild)return!1;let[e,r]=[p(t),p(o)];return!(e.color!==r.color||e.textDecorationLine!==
"none")&&!Xt(t)&&!K(t,J.button)}function U1(t,o){return o==="button"?K(t,J.button)||Xt(t)&&!H1(t):o==="switch"?U(t,2).some(
e=>K(e,J.switch)):o==="tab"?U(t,zL).some(e=>K(e,J.tab))||H1(t):o==="icon"&&_f(t)}var KL=8,XL=1e3,YL=3,JL=199,q1=/[\p{L}\p{N}]+/gu,ZL=F("item","card");function QL(t){let o=d(t).flatMap(r=>r.form?_(r,"ar\
ia-describedby").split(" "):[]);return st(X(t,r=>gt(r)||r.matches("label")||!!r.id&&o.includes(r.id)))}var V1=t=>d(t).some(
o=>nt(o)||o.localName==="form"),tC=t=>t.classList.length>0&&[t.previousElementSibling,t.nextElementSibling].some(o=>o&&St(
o)===St(t)&&(x(o)||!V1(o)))&&!V1(t),xr=z(t=>{if(l(t,"nav, [role=navigation], [role=tablist]"))return null;for(let o of U(
y(t),KL)){if(o.localName==="main"||T(o)==="dialog")break;if(T(o)==="row"||(ZL(o)||tC(o))&&o.textContent.length<XL&&QL(o))
return o}return null}),vn=z(t=>X(t,o=>o.matches("label")||P(o)&&T(o)!=="link").split(`
`).filter(o=>o.length>=YL&&o.length<=JL)),Pf=t=>t.replace(/[.*+?^${}()|[\]\\]/g,"\\$&");function Hi(t,o){let e=o.filter(
n=>n!==t).sort((n,s)=>s.length-n.length);if(!e.length)return t;let r=`(?<![\\p{L}\\p{N}])(${e.map(Pf).join("|")})(?![\\p{\
L}\\p{N}])`;return t.replace(new RegExp(r,"giu"),"*")}var G1=t=>t.toLowerCase().match(q1)??[];function j1(t,o,e){let r=new m(
vn(o).flatMap(G1));for(let s of G1(e))r.delete(s);let n=s=>r.has(s.toLowerCase())||/\d/.test(s)?"*":s;return Object.fromEntries(
Object.entries(t).map(([s,i])=>[s,i.replace(q1,n)]))}var Bf=!1,Ui=[],Df=null,$i=null,z1=()=>$i?.isConnected&&$i.matches(":disabled")?$i:null,K1=t=>Df===null||f(t)===Df,An=null;
function X1(t){let o=An,e=t();return An=o,e}function Y1(){let t=An&&!An.defaultPrevented?dt():null;return t?.matches(":u\
ser-invalid")&&!t.form?.noValidate?t:null}function J1(){bt(["invalid"],t=>{An??=t}),bt(["pointerdown","keydown"],t=>{Bf||=
t.isTrusted,An=null}),bt(["pointerdown"],t=>{let o=t.composedPath().filter(W),e=o.find(n=>n.matches("a, button, input, [\
role=button]"));$i=e??null,Df=e?Tt(()=>f(e)):null;let r=o.find(n=>n.matches("tr, li, article, [role=row], [role=listitem\
]"));r&&!r.closest("[role=menu]")&&(Ui=Tt(()=>vn(r)))})}var Ff=z(t=>{let o=Kt(t),e=Co(t)[0]||_(t,"aria-label")||(o?f(o):""),r=mt(e).replace(/["“«][^"”»]*["”»]/g,"*");return Ui.
includes(r)?"":Hi(r,Ui)});function Vi(t){let o=ro(t);return o&&Ff(o)}var Wf=4,Z1=60,oC=2e3,eC=5e3,Hf=(t,o)=>Math.max(0,o.left-t.right,t.left-o.right),B0=(t,o)=>Math.max(0,o.top-t.bottom,t.top-
o.bottom);function $f(t,o){let e=[],r=t;for(;r&&!O(r,o);r=y(r))e.push(r);return e}function rC(t,o){let[e,r]=[c(t),c(Q(o))];
return r.bottom<=e.top+Wf&&Nt(c(y(t)??t),r)?[$f(t,o).length,Math.round(B0(e,r))]:null}var Q1=t=>p(y(t)??t).display==="gr\
id";function nC(t,o){let e=l(t,"th")??t,r=s=>s!==e&&St(s)===St(e)&&Y(c(s),c(e));return(e.localName==="th"||Q1(e))&&V(y(e)??
e).some(r)&&!Nt(c(e),c(Q(o)))}function sC(t,o){let e=O(t,o)?Wo(t)[0]:null,[r,n]=[e??c(t),c(Q(o))];if(e)return n.top>=r.bottom-
Wf?[0,0]:null;let s=gr(t),i=n.top>=r.bottom-Wf;return!i&&!(s&&n.left>=r.right&&P(o))?null:eo(go(t),o)?i||l(t,"legend")?[
0,s?0:Math.round(B0(r,n))]:null:s&&eo(sb(s),o)?[1,0]:null}function iC(t,o){let[e,r]=[y(t)??t,c(Q(o))],n=V(e).every(i=>!x(
i)||Y(c(i),c(t))),s=Y(c(t),r)&&Hf(c(t),r)<Z1;return T(t)==="item"&&n&&s&&!O(e,o)}function aC(t,o){let[e,r]=O(t,o)?Wo(t):
[];return e&&!r?e:c(t)}function cC(t,o){let[e]=ft(o,-1).filter(W);if(!e||e===t||y(e)!==y(t)||P(o)&&!(B(o)&&Q1(o)))return!1;
let[r,n]=[c(t),c(e)];return e.localName===t.localName&&r.left===n.left&&Y(n,c(o))}function fC(t,o){let e=Eo(t,"item");if(!e||
T(e)||O(e,o))return e;let r=a=>Y(c(a),c(e))&&!O(a,o),n=l(e,a=>O(a,o)),s=!!n&&ko(n).some(a=>!Y(c(a),c(n))),i=!$f(e,o).slice(
1).some(Oo);return s&&i&&y(e)!==n&&ko(e).every(r)?n:e}function lC(t,o){let e=t&&V(y(t)??t).find(i=>i!==t&&O(i,o));if(!e||
e===o||!t.classList.length||St(e)!==St(t))return!1;let[r,n]=[c(t),c(e)];return Hf(r,n)+B0(r,n)>0&&[t,e].map(p).every(Qt)&&
T(t)!=="cell"&&P(o)&&!!X(e,P)}function uC(t,o){let[e,r]=[l(t,"dt"),l(o,"dd")];return!e||!r||y(e)!==y(r)?!1:ft(r,-1).find(
s=>W(s)&&s.localName==="dt")!==e&&y(e)?.firstElementChild?.localName==="dt"}function dC(t,o){let[e,r]=[aC(t,o),c(Q(o))],
n=fC(t,o),s=O(n,o);if(n&&(Oo(n)||Ft.has(T(n)))&&!s&&!iC(n,o))return null;let a=$f(t,o);if(lC(a.at(-1),o))return null;if(Y(
e,r))return[a.length,Math.round(Hf(e,r))+(r.right<=e.left?oC:0)];let u=a[a.length-1];if(a.length>1&&ko(u).some(D=>D!==u&&
O(D,o))||cC(t,o))return null;let M=r.top>=e.top&&B0(e,r)<Z1;return s||M?[a.length,eC+Math.round(B0(e,r))]:null}function Gi(t,o,e){
return o===t?null:e==="above"?rC(t,o):e==="under"?nC(t,o)?null:sC(t,o):uC(t,o)?null:dC(t,o)}var Uf=t=>ft(t,1).filter(W);function pC(t){if(!$(t,"tr")||!t.parentElement)return[];let o=it(t.parentElement,":scope > t\
r > [rowspan]").filter(r=>Y(c(r),c(t))),e=t.cells[0]?.rowSpan>1&&it(t,":scope > [rowspan]").length===1?t.cells[0].rowSpan:
1;return[...o.filter(r=>!O(t,r)),...Uf(t).slice(0,e-1)]}function mC(t){let o=t.nextElementSibling,[e,r]=o instanceof HTMLTableRowElement?
[...o.cells].filter(f):[],n=e&&(e.localName==="th"||De(e)&&!f(e).includes(`
`));return e&&!r&&e.colSpan>1&&!n?[e]:[]}var hC=(t,o)=>t.every(e=>!X(e,r=>r===o||P(r))||e===o)&&!t.flatMap(d).some(e=>T(
e)==="list"||T(e)==="table");function gC(t,o){let e=y(o[0]??null);if(!e||!fd.test(f(t))||!Qt(p(e))||Kt(e)!==t)return[];let r=o.
findIndex(n=>fs.test(f(Kt(n)??t)));return r<0?o:o.slice(0,r)}function tO(t){let[o,e]=[y(t),Uf(t)];return o&&e.slice(0,1).
some(lt)&&Qt(p(o))&&Kt(o)===t?e:[]}function bC(t,o,e){if(!e.length||!df(e[0],t,o))return[];let r=e.findIndex(n=>d(n).some(
lt));return r<0?e:e.slice(0,r)}function OC(t){let o=l(t,bn);return o&&!d(o).some(r=>r!==t&&St(r)===St(t))&&Kt(o)===t?[o]:
[]}function wC(t){let o=Kt(t[0]);if(!o)return[];let e=Uf(t[t.length-1]),r=hC(t,o)?e.slice(0,1).filter(i=>!Kt(i)):[],n=t.
length>1||t[0]===o?e.flatMap(i=>Kt(i)??[]):[],s=[gC(o,e),bC(o,t[0],e),OC(o)];return[...r,...n,...s.flat()]}function qi(t){
let o=t.filter(r=>T(r)==="row");if(o.length)return o.flatMap(r=>[..._h(r),...pC(r),...mC(r)]);let e=t.some(r=>T(r)==="it\
em"||r===document.documentElement);return t.length&&!e?wC(t):[]}function Vf(t,o){let{display:e,flexFlow:r,transform:n}=p(t);if(o.length<2)return!1;if(/^matrix\((-1, 0, 0, -?1|1, 0, 0, -1),/.
test(n))return!0;let s=o.filter(u=>u.firstChild||p(u).position==="absolute");if(s.length>1&&s.every(u=>p(u).position==="\
absolute"))return!0;let i=e.includes("flex")&&r.includes("reverse"),a=({order:u,gridRowStart:M,cssFloat:D})=>/flex|grid/.
test(e)?u!=="0"||/^-?\d/.test(M):D==="right";return i||o.map(p).some(a)}var xC=z(t=>{let o=[...V(t)];if(Vf(t,o)){let e=p(
t).direction==="rtl"?-1:1;o.sort((r,n)=>{let[s,i]=[c(r),c(n)];return Y(s,i)?e*(s.left-i.left):s.top-i.top})}return new g(
o.map((e,r)=>[e,r]))}),yC=t=>U(t).reverse().map(o=>{let e=y(o);return(e&&xC(e).get(o))??0});function SC(t,o){let e=t.findIndex(
(r,n)=>r!==o[n]);return e<0||e>=o.length?t.length-o.length:t[e]-o[e]}function ji(t){return t.length<2?t:t.map(e=>({thing:e,
path:yC(e.element)})).sort((e,r)=>SC(e.path,r.path)).map(({thing:e})=>e)}var EC=["filter","backdrop-filter","mask-image","clip-path"],oO=2,TC=30,vC="input:is([type=date], [type=time], [type=dat\
etime-local], [type=month])";function AC(t){let[{left:o,top:e,width:r,height:n},s]=[c(t),parseFloat(p(t).fontSize)];return new DOMRect(
o+s/2,e+(n-s/2)/2,r/2,s/2)}var LC=z(t=>{let o=p(t),e=o.mixBlendMode!=="normal"||o.boxShadow.includes("inset"),r=o.backgroundImage.
includes("url(")&&(o.backgroundRepeat!=="no-repeat"||o.backgroundSize==="cover");return e||r||EC.some(n=>o.getPropertyValue(
n)!=="none")});function CC(t){if(t.matches(vC)&&t.value)return[AC(t)];if(pt(t)&&!f(t)&&!Xt(t))return[c(t)];if(B(t)||t.getElementsByTagName(
"*").length>TC)return[];let o=d(t);return[...o,...U(t)].some(LC)?o.flatMap(Wo):[]}function RC(t){let[{x:o,y:e,width:r,height:n},
s]=[c(t),p(t)],[i,a]=[s.borderTopWidth,s.borderBottomWidth].map(u=>parseFloat(u)&&parseFloat(u)+oO+1);return parseFloat(
s.borderLeftWidth)?c(t):new DOMRect(o,e+i,r,Math.max(0,n-i-a))}function eO(t,o){if(window!==top)return null;let[e,r]=o===
"image"?[[RC(t)],oO]:[CC(t),0];if(!e.length||!e.every(u=>u.width&&u.height&&Ht(uo(),u,-r))||!e.every(u=>O(t,Dt(At(u)))))
return null;let[n,s]=[Math.min(...e.map(u=>u.left)),Math.min(...e.map(u=>u.top))],[i,a]=[Math.max(...e.map(u=>u.right)),
Math.max(...e.map(u=>u.bottom))];return[n-r,s-r,i-n+2*r,a-s+2*r]}var kC=/^[−-]?\p{Sc}? ?\d[\d.,]* ?[%\p{Sc}]?$/u,NC=/^(\d[\d.,]*)\s+(\D+)$/,qf=/\s*\((?:[A-Z]{3}|\p{Sc}|%|(?:in|ex)cl?\b[^)]*)\):?$/u,
IC=/^\([\d.,]+ ?%\)$/,_C=4,MC=120;function Ln(t,o,e){if(t.control)return{element:t.control};if(B(t))return{element:t};let r=f(
t).split(`
`).find((s,i,a)=>i>0&&o.is(a[i-1]));if(e==="under"&&r)return{element:t,text:r};if(e!=="next to")return nO(t,e==="above"?
-1:1);let n=o.is(f(t))?"":PC(t,o);return n?{element:t,text:n}:jf(t)?nO(t,1):UC(t)}function PC(t,o){let e=VC(X(t,$e),o),r=IC.
test(e)&&t.matches(":is(th, dt, td):not(:last-child)");if(e)return qf.test(e)||r?"":e;let[,n,s]=NC.exec(f(t))??[];return n&&
o.is(s)?n:""}function jf(t){let o=l(t,F("cell")),e=y(o);return!!e&&(!!l(o,"thead")||V(e).every(Fe))}function DC(t){if(!$(
t,"td")||!t.querySelector("button"))return!1;let o=[...t.closest("table")?.rows??[]],e=r=>!r||!(X(r,pt)||d(r).some(B));return o.
length>1&&o.every(r=>e(r.cells[t.cellIndex]))}function Gf(t){return W(t)?$e(t)||DC(t)?!1:t.matches("dd, td, output")||d(
t).some(B)?!0:(!P(t)||T(t)==="link")&&st(f(t)):st(t.data)}var BC=t=>W(t)&&!f(t)&&$t(t)&&!Pt(t),FC=t=>!!t&&V(t).length>1&&
Oo(t)&&T(t)!=="cell",Ee=t=>`${t.localName} ${t.className}`;function WC(t){let o=y(t),e=o&&!Z(o)?V(o).filter(x):[];if(e.length%
2||!e.length||Ee(e[0])===Ee(t))return null;let r=(n,s)=>s%2?Ee(n)===Ee(t):Ee(n)===Ee(e[0])&&/\d/.test(f(n));return e.every(
r)?e[e.indexOf(t)-1]:null}function HC(t,[o,e]){if(!W(o)||!W(e)||Gf(o)||Pt(o)||pt(o))return null;let[r,n,s]=[t,o,e].map(c),
i=!!t.firstElementChild&&t.firstElementChild.localName===e.firstElementChild?.localName,a=Ee(e)===Ee(t)&&(Ee(o)!==Ee(t)||
i),u=n.left>=r.right&&Math.abs(s.left-r.left)<1&&s.top>=r.bottom;return(a||u)&&!o.firstElementChild?o:null}var $C=(t,o)=>p(
y(t)??t).display==="grid"&&c(o).right<=c(t).left&&c(o).top>=c(t).bottom;function UC(t){for(let o of U(t)){let e=WC(o);if(e&&
!/\d/.test(f(o)))return{element:e};let r=ft(o,1),n=HC(o,r)??r.find(Gf)??r.find(BC);if(n)return $C(o,n)?null:rO(n,r);let s=ft(
o,-1).filter(Gf);if(s.length)return s.length===1?rO(s[0],[]):null;if(Ft.has(T(o))||FC(y(o)))return null}return null}function VC(t,o){
let e=t.split(`
`);for(let[r,n]of e.entries()){if(!o.isIn(n))continue;let s=e.slice(r,r+2).join(`
`),i=[...s.matchAll(/[\s:=]+/g)].find(a=>o.isIn(s.slice(0,a.index)));if(i)return mt(s.slice(i.index).replace(/^[\s:=]+([-–—]\s+)?/,
""))}return""}function rO(t,o){if(W(t)){let r=d(t).filter(n=>B(n)&&q(n));if(r.length===1&&(r[0]===t||!X(t,B)))return{element:r[0]};
if(!$t(t))return{element:t,text:X(t,n=>pt(n)||$e(n))}}let e=W(t)?t:y(t);return e&&{element:e,text:qC(t,o)}}function GC(t){
return W(t)?$e(t)?" ":Re(t)+Fo(t,o=>$e(o)?" ":nr(o)):lo(t)?t.data:""}function qC(t,o){let e=s=>W(s)&&!_t(s)&&(!$t(s)||s!==
t&&P(s)),r=t;for(;lo(r.previousSibling)&&o.includes(r.previousSibling);)r=r.previousSibling;let n="";for(let s=r;s&&!e(s);s=
s.nextSibling){let i=GC(s);if(n.trim()&&/:\s*$/.test(i))break;n+=i}return Vt(n.replace(/\s+/g," ")).replace(/^[\s:=]+/,"")}
function jC(t){let o=l(t,e=>!$t(e));return o&&!B(t)&&f(o)!==f(t)&&kC.test(f(o))?o:t}function nO(t,o){let e=c(t),r=s=>o>0?
c(s).top-e.bottom:e.top-c(s).bottom,n=s=>(B(s)||s.localName==="td"||Z(s))&&x(s)&&!$e(s)&&r(s)>-_C&&r(s)<MC&&Nt(c(s),e);for(let s=y(
t);s;s=y(s)){let i=d(s).filter(n);if(i.length)return{element:jC(i.reduce((a,u)=>r(u)<r(a)?u:a))}}return null}var zC=3e3,F0=F("button","link"),iO=t=>F0(t)||Bt(t)&&!d(t).some(P),zi=t=>[...Po(t).filter(([o])=>o!=="shown"&&o!=="row").
map(([,o])=>o),...["name","id","autocomplete","type"].map(o=>_(t,o))].join(" "),de=t=>at().filter(o=>t(o)&&q(o)&&!Yt(o)),
To=t=>o=>Po(o).some(([e,r])=>e!=="hint"&&t.test(r.replace(/[^\p{L}\p{N}×]+/gu," ").trim()));function Ke(t,...o){for(let e of o){
let r=t.filter(e);if(r.length)return r}return[]}var zf=()=>!0,Ki=t=>$(t,"input")&&/^(text|email|tel|search)$/.test(t.type),
Sr=t=>Ki(t)&&(t.type==="search"||So(t)==="searchbox"||!!l(t,"[role=search], search")||ms.test(zi(t))),aO=t=>Sr(t)||jn.test(
zi(t)),yr=t=>t.form??l(y(t),o=>d(o).some(e=>pt(e)&&f(e)))??document.body;function Kf(){let t=de(n=>n.localName==="input"&&
n.type==="password"),o=t.filter(n=>t.filter(s=>yr(s)===yr(n)).length===1),e=n=>_(n,"autocomplete")!=="new-password";return Ke(
o,n=>e(n)&&d(yr(n)).filter(F0).some(To(kr)),e,zf)}var sO=[t=>_(t,"autocomplete").includes("username"),t=>yd.test(zi(t))];
function cO(){let t=Kf(),o=de(e=>Ki(e)&&!Sr(e));if(!t.length){let e=n=>pt(n)&&(To(kr)(n)||To(Ba)(n)),r=o.filter(n=>d(yr(
n)).some(e));return Ke(r,...sO,()=>o.length===1)}return t.flatMap(e=>{let r=d(yr(e)),n=o.filter(s=>r.includes(s)&&r.indexOf(
s)<r.indexOf(e));return Ke(n,...sO,zf).slice(-1)})}function KC(){let t=Kf()[0]??cO()[0];if(!t)return de(F0).filter(To(kr));
let o=yr(t),e=de(s=>pt(s)&&(s.form===o||O(o,s))),r=e.filter(s=>s.type==="submit"&&s.form),n=Ke(e,s=>r.includes(s)&&To(kr)(
s),To(kr),To(Ba),s=>r.length===1&&s===r[0]);return e.length||!t.form?n:de(s=>O(o,s)&&gt(s)).filter(To(kr))}function fO(){
let t=Ke(de(Ki),Sr,o=>jn.test(zi(o)));return Ke(t,o=>!l(o,"header, nav, aside, footer"),zf)}function XC(){let[t]=fO();if(!t)
return de(F0).filter(To(ps));let o=t.form??y(y(t));return de(e=>F0(e)&&O(o,e)).filter(To(md))}function YC(){let t=de(s=>pt(
s)&&s.type==="submit"&&!!s.form),o=dt()?.form,e=s=>d(yr(s)).filter(Ki).some(Sr),r=s=>d(yr(s)).some(i=>B(i)&&q(i)),n=o?t.
filter(s=>s.form===o):t.filter(s=>r(s)&&!e(s));return Ke(n,To(/^submit$/i),s=>!To(Da)(s))}function JC(t,o){let e=Ir(t).includes(
"x")||!ht(t)&&Oe(t).some(Ha);if(f(t)||!e)return!1;let r=d(o).find(n=>Z(n)&&q(n));return!r||c(t).top<(Wo(r)[0]??c(r)).bottom}
function ZC(){let t=$o().at(-1);if(!t)return[];let o=de(n=>O(t,n)&&(iO(n)||Rs(n))),e=n=>P0(n)||!ht(n)&&K(n,J.close)||JC(
n,t),r=n=>o.length===1&&To(xd)(n)&&!f(t).includes("?")&&!d(t).some(B);return Ke(o,To(ls),e,To(Da),To(ds),r).slice(0,1)}function QC(t){
let o=l(t,e=>hs.test(`${wo(e)} ${_(e,"aria-label")} ${f(e)}`));return!o||f(o).length>=zC?!1:window!==top||!o.matches("ht\
ml, body, main")}function tR(){let t=[bd,Od,wd].map(To),o=de(e=>iO(e)&&t.some(r=>r(e)));return Ke(o.filter(QC),...t)}var W0=new g(
[["user name field",cO],["password field",Kf],["log-in button",KC],["search field",fO],["search button",XC],["form's sub\
mit button",YC],["dialog's close button",ZC],["button that accepts cookies",tR]]),Cn=t=>t.filter(o=>(o==="dialog"?$o():W0.
get(o)?.())?.length);var Xi=class{found=new g;constructor(o,e){this.query=o,this.roots=e}inside(){return this.roots.flatMap(d)}covers(o){return eo(
this.roots,o)}aimsAt(...o){return o.includes(this.query.aim)}add(o,e,r=[],{line:n,...s}={}){let i=this.found.get(o)??{element:o,
role:e,names:[],lines:[]};i.names.push(...r),n&&i.lines.push(n),this.found.set(o,Object.assign(i,s))}addControl(o,e){this.
add(o,T(o)??"text",e,{control:P(o)||Bt(o)})}addRegion(o,e,r){this.add(o[0],e,[r],{extent:o,region:!0})}},Do=(t,o)=>o.map(
e=>[t,e]);var oR=300,eR=Rt(()=>{let t=o=>!l(o,"nav, aside, header, footer")&&x(o);return new m([...Ft].filter(o=>at().some(e=>T(e)===
o&&t(e))))});function Xf(t,o,e){if(T(t)==="row")return!0;let r=l(o,Et);return r&&O(r,t)&&f(r).length<2*f(t).length?!1:T(
t)===e||Oo(t)||d(t).some(i=>pt(i)&&!O(i,o))&&f(t).length<oR&&It(o)===f(o)?!0:!eR().has(e)||K(t,e)}function rR(t,o,e){if(Ft.
has(e)){let r=Eo(o,e)??(t.aimsAt("miss")&&!zt(o)?o:null);return r&&Xf(r,o,e)?r:null}return e==="dialog"?ro(o):e==="alert"||
e==="status"?l(o,Et):l(o,F(e))??(e==="section"?Eo(o,"card"):null)}var nR=(t,o)=>lt(t)?[X(t,e=>!O(e,o)&&(e.localName==="s\
mall"||Ne(e)))]:[],sR=t=>t.matches("b, strong")&&!!t.nextElementSibling&&!Z(y(t)??t)&&!t.previousElementSibling;function iR(t,o){
let e=l(t,i=>i===o||!$t(i))??o,r=t.previousSibling instanceof Text&&/\p{L} \p{Ll}+ $/u.test(t.previousSibling.data),n=!$t(
t)||!r&&(P(t)||Re(t)||sR(t)),s=f(t).split(`
`).filter(i=>n||i===It(t));return[X(e,P),...nR(e,t),...s]}var aR=t=>T(t)!=="row"&&(bn(t)||K(t,J.card)),cR=(t,o)=>Ft.has(
o)&&T(t)!==o&&!(o==="card"&&aR(t));function fR(t,o,e){let r=no(o,t.roots);if(!t.aimsAt("see")||!t.query.name||!t.query.within)
return r;let n=a=>f(a).split(`
`).some(o.is)&&!!Eo(a,e)&&!l(a,Et),s=r.some(n)?null:no(o,[document.documentElement]).find(n),i=a=>mt(f(Eo(a,e)??a))===It(
a);return s?r.filter(a=>i(a)&&!(a.className&&St(a)===St(s))):r}var lR=(t,o)=>t.found.size||t.aimsAt("see")?[]:t.inside().
filter(e=>$(e,"img")&&e.naturalWidth&&o.is(e.alt)&&x(e));function Yi(t,o,e){let r=(n,s)=>{let i=e==="row"?mn(n):null,a=i?.[0]??
rR(t,n,e);if(!a||!t.covers(a))return;let u=s??It(n),M=s===null?[u,...iR(n,a)]:[u],D=cR(a,e)||!!t.query.name&&(O0(n)||!!n.
closest("thead")),G=i||e==="row"&&Ih(a)||mo(a);t.add(G[0],e,Do("prose",M.filter(Boolean)),{line:u,region:!0,guessed:D,extent:G})};
for(let n of fR(t,o,e))r(n,null);for(let n of lR(t,o))r(n,_(n,"alt"));for(let n of t.inside())!$(n,"input")||!nt(n)||n.type===
"password"||t.aimsAt("see")&&n.closest("tr")?.querySelector("th, label")||o.isIn(n.value)&&!Sr(n)&&x(n)&&r(n,n.value)}var lO=28;function uO(t,o){if(!/^[a-z]+( [a-z]+)?$/.test(o))return;let e=o.replace(" ","[_-]"),r=i=>K(i,e)||o==="calenda\
r"&&dR(i)||o==="status"&&uR(i),[n,s]=ee(t.inside().filter(i=>r(i)&&x(i)));n&&!s&&t.addRegion([n],"section",["hint",o])}var uR=t=>K(
t,"badge|pill")&&/\p{L}/u.test(f(t))&&!l(t,"tr, li, nav, aside, a, button"),dR=t=>t.childElementCount>=lO&&V(t).filter(o=>/^\d\d?(\n|$)/.
test(f(o))).length>=lO;function dO(t,o){if(!/^[a-z]+( [a-z]+)?$/i.test(o))return;let e=Sd.test(o),r=e?J.spinner:o.toLowerCase().
replace(" ","-");for(let n of t.inside())(e&&(So(n)==="progressbar"||n.matches(Wt.spinner)||nh().has(n)||ch(n))||K(n,r))&&
x(n)&&t.add(n,t.query.role??"image",[["aria",o]])}function pO(t){let o=xe(t),e=o?vt(o):[],r=e.find(a=>st(f(a)));if(!o||!r||f(r)!==f(t)||!O(r,t))return[];let[n,s]=d(o).filter(
a=>B(a)&&!Lt(a)&&q(a)),i=e.slice(e.indexOf(r)+1).find(a=>n&&O(a,n));return i&&!s&&f(i)===f(n)?[n]:[]}function Ji(t,o){let[
e,r,n]=[go(t),c(t),c(Q(o))],s=l(t,tt=>O(tt,o)),i=tt=>e.some(ot=>O(ot,tt));if(!s||!i(s)||!Y(r,n))return pR(e,o);let a=b(s).
direction==="rtl",u=(tt,ot)=>a?tt.left>=ot.right:tt.right<=ot.left;if(u(n,r))return[];let M=tt=>Z(tt)&&x(tt)&&u(c(tt),n),
D=ft(s,1).filter(W).filter(i),G=D.findIndex(tt=>d(tt).some(M));return[s,...G<0?D:D.slice(0,G)]}function pR(t,o){let e=o.
type==="radio"?t.flatMap(d).filter(n=>n.type==="radio"):[],r=e.filter(n=>n.name===o.name);return r.length<=1||r.length===
e.length?t:r.flatMap(n=>l(n,"label")??[n,...wt(n)])}var mR=4,mO=t=>t.localName==="label"&&!t.control,hO=t=>l(t,o=>mO(o)&&p(o).cursor==="pointer");function hR(t,o){let[e,r,n]=V(
y(t)??t);return e===t&&!n&&wt(o).includes(r)}var gO=(t,o)=>l(t,mO)?x(o)||!hO(t):hR(t,o);function bO(t,o){let e=hO(o);e&&
t.add(e,"button",[["line",It(o)]],{control:!0});for(let r of U(o,mR)){let[n,s]=d(r).filter(u=>u.matches("input[type=file\
]"));if(s)return;if(!n)continue;let i=Y(c(n),c(o))&&Nt(c(n),c(o))&&!x(n),a=p(r).borderTopStyle==="dashed"&&!vo(o);(i||a)&&
t.addControl(n,Do("line",[It(o),f(o)]))}}var gR=120,bR=4,OO=/^(on|off|yes|no|(en|dis)abled|(in)?active)$/i,wO=t=>pt(t)&&/^[?ⓘℹi]?\ufe0f?$/u.test(f(t)),Xe=t=>X(
t,wO).replace(/^\d\d?[.)] /,"");function xO(t,o,e){if(ER(t,o,e)||!o.is(Xe(e).replace(/\(\w+\)/g,""))||t.aimsAt("choose",
"set")&&TR(e))return;let r=l(e,"label")?.control;if(r&&q(r)&&!t.aimsAt("choose"))return;let n=AR(t,e);n?t.add(n,"dropdow\
n",[["nearby",Xe(e)]],{control:!0,guessed:!0}):t.aimsAt("content")?OR(t,o,e):t.aimsAt("choose","toggle","set","upload","\
state")?CR(t,e):yR(t,e)}function OR(t,o,e){let r=Ln(e,o,"next to");if(!r)return;!B(r.element)&&Y(c(r.element),c(e))&&xR(
t,r.element);let n=Do("nearby",[Xe(e),Xe(e).replace(qf,"")]),s=jf(e);t.add(r.element,T(r.element)??"text",n,{text:r.text,
guessed:s});for(let i of s?wR(t,r.element):[])t.add(i,"cell",n,{guessed:s})}function wR(t,o){let e=l(o,F("table"));return(e?
w0([e],"row").filter(n=>t.covers(n)&&!O(n,o)):[]).flatMap(vt).filter(n=>Nt(c(n),c(o)))}function xR({found:t},o){let e=J0.
test(f(o));for(let{element:r,names:n}of t.values())nt(r)&&(e||!r.value)&&_(r,"placeholder")&&n.every(([i])=>i==="nearby")&&
t.delete(r)}function yR(t,o){if(!t.aimsAt("click")||t.query.role!=="button")return;let[e,r,n]=V(y(o)??o);e===o&&!n&&r&&T(
r)==="button"&&x(r)&&!Bt(o)&&c(r).top>=c(o).bottom&&/\d/.test(f(r))&&t.add(r,"button",[["hint",f(o)]],{control:!0,guessed:!0})}
function Jf(t){let o=ft(t,1).find(e=>st(Gt(e)));return o&&Y(c(o),c(t))&&!OO.test(Gt(o))?o:null}function SR(t){let o=U(t,
bR).find(i=>d(i).some(Yf)),[e,r]=o?d(o).filter(i=>Yf(i)&&!O(i,t)):[];if(!o||!e||r)return null;let n=Jf(e);return(n?W(n)&&
O(n,t):!0)&&mt(Gt(n??o))===f(t)?e:null}function ER(t,o,e){let r=t.query.role==="checkbox"?"checkbox":"switch";if(t.query.
role!==r&&(t.query.role||!t.aimsAt("toggle","set","state")))return!1;let n=X(e,Ne),s=o.is(n)?SR(e):null;return!s||!Dr(s)?
!1:(t.add(s,r,[["nearby",n]],{control:!0,guessed:!0}),!0)}var TR=t=>!!t.id&&it(document,`select[aria-labelledby~="${CSS.
escape(t.id)}"]`).some(x);function Yf(t){return l(t,vR)||ir(t)?!1:P(t)?q(t):x(t)&&(Bt(t)||ke(t))}var vR=t=>t.matches("a[\
href]:not([role], [aria-haspopup], [aria-expanded])")&&/^(?!#|javascript:)./i.test(_(t,"href"));function Zi(t,o=()=>!1){
let e=s=>c(Q(s)).bottom<=c(t).top,r=s=>O(t,s)&&!!l(s,wO)||T(s)==="link"&&Y(c(s),c(t))&&f(s).startsWith(`${f(t)} `),n=go(
t).flatMap(d).find(s=>!O(s,t)&&Yf(s)&&!e(s)&&!r(s)&&!o(s));return n&&c(Q(n)).top-c(t).top<=gR?n:null}function AR(t,o){let e=t.
query.role==="dropdown";if(!e&&!t.aimsAt("content","set"))return null;let r=(e||l(o,"label"))&&Zi(o);return r&&(Br(r)||Hs(
r))?r:null}var LR=t=>t.localName==="th"&&!!t.nextElementSibling?.matches("th");function CR(t,o){let e=Zi(o);!e||LR(o)&&un(
e)||(t.aimsAt("toggle","set","state")&&RR(o,e)?t.addControl(e,[["nearby",Xe(o)]]):kR(t,o,e))}function RR(t,o){let[e]=o.type===
"checkbox"?wt(o):[],r=e?f(e).split(/\s+/):[];if(!e||!r.every(i=>OO.test(i)))return!1;let n=l(t,i=>O(i,o)),s=d(n??t).filter(
i=>Z(i)&&x(i));return O(e,s[s.indexOf(t)+1]??null)&&!Jf(e)}function kR(t,o,e){if(Dr(e)&&Jf(e))return;let r=P(e)&&f(e)&&!e.
matches("[aria-haspopup], [aria-expanded]");if(t.aimsAt("state")&&r&&Go(e)===null)return;let n=["nearby",Xe(o)];(un(e)||
Fs(e))&&t.aimsAt("choose","set")?Zf(t,Ji(o,e),n):B(e)?NR(t,e,o)&&t.addControl(e,[n]):IR(t,e,n)}var NR=(t,o,e)=>t.aimsAt(
"upload")?o.type==="file"&&gO(e,o):t.aimsAt("choose")&&o.localName==="select"&&_R(o,e);function Zf(t,o,e){let[r,n]=o.flatMap(
d).filter(i=>B(i)&&q(i));r&&!n&&T(r)==="checkbox"&&!wt(r).some(f)&&t.aimsAt("set")?t.addControl(r,[e]):o.length&&t.addRegion(
o,"dropdown",e)}function IR(t,o,e){t.aimsAt("choose")&&(d(o).some(Lt)||Q0(o))||t.add(o,MR(o,t.query.aim),[e],{control:!0,
guessed:!0})}var _R=(t,o)=>f(o).endsWith(":")&&!Ro(t).some(([e])=>e!=="text");function MR(t,o){return o==="toggle"&&Go(t)!==
null?"switch":o==="choose"?"dropdown":"button"}var PR=12,EO=4,DR=8,BR=12,FR=60,WR=40,HR=3;function $R(t,o){if(T(o)==="row")return!1;let[e,r]=vt(o);return r&&!Y(c(e),c(
r))?!0:no(t,[o]).some(n=>t.is(f(n)))}function UR(t,o){let e=U(o).findLast(F("list")),r=l(o,F("table"))??y(e??null)??y(y(
o))??y(o)??o,n=tt=>!O(o,tt)&&(c(tt).top<c(o).top||s(tt)),s=tt=>tt.matches("[role=columnheader], thead *")&&l(tt,F("table"))===
r,i=tt=>d(tt).filter(ot=>ot.matches("th, [role=columnheader], thead td")&&n(ot)&&t.hasWords(f(ot))),[a]=T(r)==="table"?Be(
r):[];if(a&&h0(a))return i(a);let u=i(r);if(u.length)return u;if(d(r).some(Fe))return yO(t,o).filter(Qf);let M=i(y(y(r))??
r),D=M.length?M:no(t,[r]).filter(n).filter(LO).slice(0,1);if(D.length)return D;let G=VR(t,r);return G.length?G:yO(t,o)}function VR(t,o){
let e=U(o,DR).find(i=>ft(i,-1).filter(W).some(f)),r=e&&ft(e,-1).filter(W).find(f);if(!r||Math.abs(c(e).top-c(r).bottom)>
BR)return[];let n=d(r).filter(i=>Z(i)&&x(i));return n.every(i=>Y(c(i),c(n[0])))?no(t,[r]).filter(LO).slice(0,1):[]}function yO(t,o){
let e=r=>t.is(f(r))&&(TO(xe(r),o)||qR(r,o));return no(t,[ei(o)]).filter(e).slice(-1)}var TO=(t,o)=>!!t&&!!o&&c(t).top<c(
o).top&&l(t,F("table"))===l(o,F("table"))&&oi(t,o);function vO(t){let o=xe(t);if(!o||d(o).some(nt))return[];let[e]=vt(o).
filter(n=>O(n,t)),r=n=>{let[s]=At(c(Q(n)));return c(e).left<s&&s<c(e).right&&TO(o,xe(n))};return!e||mt(f(e))!==f(t)?[]:d(
ei(o)).filter(n=>B(n)&&q(n)&&r(n))}var GR=t=>lt(t)||t.matches(".h1, .h2, .h3, .h4, .h5, .h6"),Qf=t=>V(y(t)??t).filter(o=>GR(
o)&&Y(c(o),c(t))).length>=HR;function qR(t,o){let[e,r]=[c(y(t)??t),c(o)];return Math.abs(e.width-r.width)>WR||!Qf(t)?!1:
U(t,EO).flatMap(s=>ft(s,1)).filter(W).filter(s=>c(s).top>=e.bottom).some(s=>O(s,o))}function AO(t){let o=c(t);if(!Qf(t))
return[];let r=d(ei(t)).filter(n=>nt(n)&&q(n)).filter(n=>c(n).top>=o.bottom&&o.left<=c(n).left&&c(n).right<=o.right);return r.
length&&c(r[0]).top-o.bottom<FR?r:[]}var LO=t=>U(t,EO).some(o=>[...ft(o,-1),...ft(o,1)].some(e=>Y(c(e),c(o))));function CO(t){
let[o,...e]=vt(t);return e.some(r=>Y(c(r),c(o)))}function jR(t,o){let e=l(o,s=>CO(y(s)??s)&&V(y(s)??s).length>1),r=e?vt(
y(e)??e).filter(s=>s!==e&&f(s)):[],n=s=>At(c(s))[0]>c(t).left&&At(c(s))[0]<c(t).right;return T(t)!=="cell"&&r.some(s=>Y(
c(s),c(o))&&n(s))}function Qi(t,o){let[e]=o,r=o.length>1&&mn(e)?.[1]===o[1];if(!r&&$R(t,e))return[];let n=r?o:mo(e).flatMap(
vt);return[...new m(mo(e).flatMap(s=>UR(t,s)))].flatMap(s=>{let i=c(s).left+Math.min(c(s).width/2,PR),a=SO(i,n,s);for(;a&&
jR(a,s);)a=CO(a)?SO(i,vt(a),s):void 0;return a?[{cell:a,header:s}]:[]})}function SO(t,o,e){let r=o.filter(u=>c(u).left<=
t&&t<c(u).right),n=l(e,F("cell"))??e,s=u=>Math.abs(c(u).left-c(n).left)+Math.abs(c(u).right-c(n).right),i=n.getAttribute(
"aria-colindex"),a=i&&o.find(u=>u.getAttribute("aria-colindex")===i);return a?r.includes(a)||!r.length?a:void 0:r.sort((u,M)=>s(
u)-s(M))[0]}var zR=t=>o=>T(o)==="button"&&!f(o)&&Y(c(o),c(t));function RO(t,o,e){let r=f(e).endsWith("?");if(!(r||o.is(f(e)))||!(zt(
e)||l(e,lt)))return;let[n,s]=go(e).flatMap(d).filter(i=>nt(i)&&q(i)&&!ge(i));!n||s||t.found.has(n)||wt(n).some(f)||(r&&!Sr(
n)?t.addControl(n,[["nearby",Xe(e)]]):_(n,"placeholder")||t.addControl(n,[["hint",f(e)]]))}function kO(t,o,e){let r=/^.+?(?=[.?:]\s)/.
exec(f(e))?.[0];if(!r||!o.is(r))return;let[n,s]=d(e).filter(i=>nt(i)&&q(i));n&&!s&&!wt(n).some(f)&&t.addControl(n,[["nea\
rby",r]])}function NO(t,o,e){let r=t.aimsAt("choose")&&o.is(Xe(e))?Zi(e,zR(e)):null;if(!r||!(un(r)||Fs(r)))return;let n=Ji(
e,r);n.flatMap(d).some(i=>F("dropdown")(i)&&q(i))||Zf(t,n,["row",f(e)])}function IO(t,o,e){if(!t.aimsAt("choose","set")||
l(e,"label")||!un(e))return;let r=X(e,n=>d(n).some(s=>P(s)||s.control));o.is(r)&&t.addRegion([e],"dropdown",["nearby",r])}
function _O(t,o,e){if(!(!t.aimsAt("type","set","choose","toggle")||!o.is(f(e))))for(let r of new m([...vO(e),...AO(e),...pO(
e)]))t.covers(r)&&!wt(r).some(f)&&t.addControl(r,[["row",f(e)]])}var MO="i, svg, span[class*=icon]",ta=t=>t.aimsAt("click","point")&&(t.query.role==="icon"||!/[\p{L}\p{N}]{2}/u.test(t.query.
name??"")),PO=(t,o)=>P(o)&&ta(t)?D0(o):[];function DO(t,o){let e=t.inside().filter(n=>n.matches(MO)).filter(n=>!l(n,P)||
zn(n)&&ir(n)).filter(n=>D0(n).some(([,s])=>o.is(s))&&x(n)),r=e.filter(n=>l(n,Bt));for(let n of r.length||t.found.size?r:
e)t.add(n,"icon",D0(n),{guessed:!0})}function BO(t,o){for(let e of t.inside().filter(r=>r.matches(MO))){let r=l(e,pt);if(!r||
t.found.has(r)||!f(r)||!x(e))continue;let n=D0(e).filter(([,i])=>o.is(i)),s=r===rt(t.query.anchor);n.length&&(s||!/\p{L}{2}/u.
test(X(r,Pt)))&&t.add(r,"button",n,{control:!0,guessed:!0,placed:s})}}function FO(t,o,e){let r=Ro(e).filter(([n,s])=>n!==
"text"&&o.hasWords(s));r.length&&q(e)&&t.add(e,"image",r)}var KR=6;function WO(t,o,e){let r=It(o);if(B(e)&&!Lt(e))t.add(o,lt(o)?"heading":"text",[["prose",f(o)]],{line:r});else{let n=f(
e).includes(r)?r:f(e),s=n.includes(`
`)&&f(e).startsWith(n)?[mt(n)]:[];n.includes(`
`)&&Z(o)&&T(e)==="option"&&s.push(mt(f(o))),t.aimsAt("click")&&(t6(o,e)||o6(o,e))&&s.push(f(o));let i=[...YR(o,e),...JR(
o,e),...QR(o),...ZR(o,e)],a=[...Do("line",[n,...s]),...Do("nearby",i)];t.add(e,XR(t,e),a,{line:r,control:!0})}}function XR(t,o){
if(t.aimsAt("choose","set")&&dn(o))return"dropdown";let e=t.query.role??(t.aimsAt("toggle")?"checkbox":null);return T(o)??
(e&&Fn.has(e)&&Go(o)!==null?e:"text")}function YR(t,o){let e=mt(X(o,r=>!O(r,t)&&(Ne(r)||r.localName==="small")));return e===
mt(f(o))?[]:[e]}function JR(t,o){let e=t.nextElementSibling;return!e||!o.matches("li, [role=option]")||!f(o).startsWith(
f(t))?[]:c(e).left-c(t).right>KR&&p(e).color!==p(t).color?[f(t)]:[]}function ZR(t,o){let[e,r]=[f(t),mt(f(o))];return t.matches(
"b, strong")&&r.startsWith(e)&&/^ \p{So}\ufe0f? ?\d+$/u.test(r.slice(e.length))?[e]:[]}function QR(t){let o=t.firstElementChild;
return!!o&&J0.test(f(o))&&f(t).startsWith(f(o))?[mt(X(t,r=>r===o))]:[]}var t6=(t,o)=>o.matches("summary, [aria-expanded]")&&
!dn(o)&&f(o).startsWith(f(t)),o6=(t,o)=>dn(o)&&Ne(t)&&f(o).startsWith(f(t));function HO(t,o){for(let e of t.inside())c6(t,o,e);for(let e of no(o,t.roots))t.aimsAt("see")&&e6(o,e)||f6(t,o,e);ta(t)&&
DO(t,o),ta(t)&&t.query.role==="icon"&&BO(t,o)}function e6(t,o){let e=V(o).filter(f),r=s=>f(s).includes(`
`)&&Qt(p(s)),n=(s,i)=>!!i&&r(s)&&r(i)&&t.isIn(`${f(s).split(`
`).at(-1)} ${mt(f(i))}`);return!e.some(s=>t.isIn(f(s)))&&e.some((s,i)=>n(s,e[i+1]))}var $O=t=>t.hasAttribute("aria-label")||
t.hasAttribute("title")||t.hasAttribute("aria-labelledby");function r6(t,o){let e=T(t);return e==="option"&&t.localName===
"option"?o.aim==="option"||o.role==="option":Ce.has(e)||e==="image"||t.localName==="output"||$O(t)}var n6=t=>!B(t)&&!$O(
t)&&!t.firstElementChild&&!yo(t)&&!rr().has(t)&&t.localName!=="input"&&!t.labels?.length&&/\p{L}{2}/u.test(t.textContent);
function s6(t,o){let e=pt(t)&&_(t,"aria-labelledby")?l(t,"[aria-level]"):null,r=e&&cr(e);return!!r&&!O(t,r)&&o.is(X(r,P))}
var i6=t=>T(t)==="checkbox"&&!!l(t,F("row"))&&ve(t,"aria-labelledby").some(o=>l(o,F("cell"))!==l(t,F("cell"))),a6=(t,o,e)=>s6(
e,o)||t.aimsAt("click","point")&&i6(e);function c6(t,o,e){if(t.query.role==="image"&&e.localName==="svg"&&FO(t,o,e),!r6(
e,t.query)||n6(e)&&!o.hasWords(e.textContent)||!q(e)||!t.query.role&&a6(t,o,e))return;let r=P(e),n=[...Po(e),...PO(t,e)].
filter(([s,i])=>o.hasWords(i)&&(s!=="text"||r));!n.length||ge(e)||(r||T(e)==="image"||!l(e,P))&&t.addControl(e,n)}function f6(t,o,e){
if(l6(t,e))return;t.aimsAt("upload")&&bO(t,e),_O(t,o,e),u6(t,o,e),IO(t,o,e);let r=m6(e);if(r&&t.covers(r)&&WO(t,e,r),r&&
t.found.has(r)&&!d6(e,t.query.role))return;let n=p6(e,t.query.role);g6(t,e,n),r||(n?NO:xO)(t,o,e),!(r&&P(r)||!t.aimsAt("\
type"))&&(RO(t,o,e),kO(t,o,e))}function l6(t,o){if(!t.aimsAt("click","point","expand"))return!1;let e=l(o,Rs),r=e??tp(o);
if(!r||t.aimsAt("expand")&&!Lt(r))return!1;e?.control&&t.found.delete(e.control);let n=!!(e??vo(r));return t.add(r,e?"bu\
tton":"text",[["line",It(o)]],{control:n}),!0}function u6(t,o,e){if(!t.aimsAt("anchor"))return;let r=X(e,P);r!==f(e)&&!P(
e)&&o.is(r)&&t.add(e,"text",[["prose",r]],{line:It(e)})}var d6=(t,o)=>o==="cell"||o==="alert"||o==="status"||!!l(t,lt);function p6(t,o){
return o==="cell"?l(t,F("cell")):l(t,o==="alert"||o==="status"?Et:lt)}function m6(t){let o=vo(t);return!o||P(o)||Go(o)!==
null?o:l(t,e=>{let r=y(e);return e===o||!r||T(r)==="list"||f(r)!==f(e)&&Re(e)})}function h6(t,o,e){return o?o===l(t,lt)?
"heading":Et(o)??T(o)??"text":e==="heading"&&gr(t)?"heading":"text"}function g6(t,o,e){let r=e??o,n=t.aimsAt("click","po\
int","anchor")&&Z(r)?[mt(f(r))]:[],s=Do("prose",[f(r),X(r,Pt),...n]);t.add(r,h6(o,e,t.query.role),s,{line:It(o)})}var b6=.45,O6=.7,w6=.6,oa=60,tl=200,GO=t=>t==="header"||t==="footer"||t==="sidebar",x6=t=>/^(fixed|sticky)$/.test(p(t).position);
function ol(t){let{width:o,height:e}=c(t);return e>o&&o<b6*document.documentElement.clientWidth}function qO(t,o){let{top:e,
bottom:r,left:n,right:s,width:i,height:a}=c(t),{clientWidth:u,clientHeight:M,scrollHeight:D,scrollTop:G}=document.documentElement;
if(o==="sidebar"){let ut=Math.min(Math.abs(n),Math.abs(u-s));return ol(t)&&a>O6*M&&ut<oa}if(a>tl||i<w6*u)return!1;let[tt,
ot]=l(t,x6)?[0,M]:[-G,D-G];return Math.abs(o==="header"?e-tt:ot-r)<oa}var UO=(t,o)=>new RegExp(`(^|\\s)((${fu})-)?${o}(\\\
s|$)`).test(wo(t));function VO(t,o){let e=o!=="footer"&&t.matches("nav, [role=navigation]");return o==="sidebar"?(e||K(t,
J.sidebar))&&ol(t):!e&&!K(t,o==="header"?J.topBar:J.bottomBar)?!1:qO(t,o)&&!ro(t)&&!d(t).some(F(o))}function ea(t,o){if(!GO(
o)||Et(t))return!1;let e=r=>T(r)===o||UO(r,o)||VO(r,o);return UO(t,o)||VO(t,o)&&!l(y(t),e)}function y6(t){let[o,{clientWidth:e,
scrollTop:r}]=[c(t),document.documentElement];return Math.min(Math.abs(o.left),Math.abs(e-o.right))>oa||o.height<tl||o.top+
r>tl?!1:ol(t)&&V(t).filter(F("menu")).length>1?!0:V(y(t)??t).map(c).some(s=>s.width>2*o.width&&Y(s,o)&&!Nt(s,o))}function jO(t){
if(!GO(t))return[];let o=n=>Xt(n)||/^[1-9]/.test(p(n)[c(n).left>oa?"borderLeftWidth":"borderRightWidth"]),e=n=>!T(n)||t===
"sidebar"&&T(n)==="header",r=n=>(qO(n,t)&&o(n)||t==="sidebar"&&y6(n))&&x(n)&&!ro(n);return ee(at().filter(n=>e(n)&&r(n)&&
!l(n,Et)&&d(n).some(gt)))}var zO=6,S6=F("button","link"),E6=F("list","table"),T6=F("list","table","form");function KO(t,o,e){if(Ft.has(o)){let r=o===
"row"&&t.query.within?Th(t.roots):null;for(let n of r??w0(v6(t,o,e),o).map(mo))t.add(n[0],o,[],{extent:n})}else if(o==="\
dialog"){let r=t.inside(),n=$o().length||!t.aimsAt("scope")?$o():dp();for(let s of n)r.includes(s)&&t.add(s,o)}else o===
"alert"||o==="status"||o==="text"?($6(t,o),o==="alert"&&F6(t)):(A6(t,o),k6(t,o))}var v6=({query:t,roots:o},e,r)=>e==="ca\
rd"&&r&&t.relation==="under"&&gr(r)?go(r):o;function A6(t,o){if(o==="dropdown"&&P6(t),(o==="checkbox"||o==="switch")&&D6(
t,o),o==="icon"&&t.aimsAt("click","point")&&M6(t),o==="menu")for(let e of t.inside().filter(el))t.add(e,o);for(let e of t.
inside())t.found.has(e)||z6(t,e,o);o==="menu"&&t.aimsAt("choose","content")?R6(t):t.aimsAt("choose")&&C6(t),o==="heading"&&
t.aimsAt("content")&&L6(t)}function L6({found:t}){let o=[...t.values()],e=Math.min(...o.map(({element:n})=>zt(n)));if(!o.
some(({element:n})=>zt(n)===e&&l(n,"a, body > header, nav")))for(let n of o)n.guessed=zt(n.element)>e}function C6(t){if(!(t.
query.role!=="dropdown"||[...t.found.values()].some(o=>o.role==="dropdown")))for(let o of t.inside().filter(el))t.add(o,
"dropdown",[],{region:!0,guessed:!0})}function R6({found:t}){let o=r=>el(r)||So(r)==="menu"&&!!l(r,et),e=[...t.keys()];if(e.
some(o))for(let r of e.filter(n=>!o(n)))t.delete(r)}function k6(t,o){o==="field"&&!t.found.size&&_6(t);let e=o==="sideba\
r"&&t.aimsAt("see");if(t.found.size&&!e||t.query.within)return;let r=n=>![...t.found.keys()].some(s=>O(n,s)||O(s,n));for(let n of[
...jO(o),...I6(t,o)].filter(r))t.add(n,o,[],{guessed:!0})}function N6(t){let o=t.filter(e=>T(e)==="table"&&x(e));return ee(
[...o,...Fh(t)])}function I6(t,o){if(o==="list")return t.aimsAt("scope")?N6(t.inside()):[];let e=o==="table"?ri(t.inside()):
[],r=l(y(e[0]??null),n=>e.every(s=>O(n,s)));return r?[r]:[]}function _6(t){let[o,[e]]=[dt(),t.roots];o&&nt(o)&&T(e)==="c\
ell"&&l(o,et)&&Ht(c(o),c(e),zO)&&Ht(c(e),c(o),zO)&&t.addControl(o,[])}function M6(t){let o=e=>S6(e)&&!f(e)&&!!e.querySelector(
"svg, i, img");for(let e of t.inside().filter(o).filter(x))t.add(e,"icon",[],{control:!0,guessed:!0})}function P6(t){let o=!!(t.
query.within??t.query.anchor),e=t.inside().filter(r=>dn(r)||o&&Hs(r));for(let r of e.filter(q))t.add(r,"dropdown",[],{control:!0,
guessed:!0})}function D6(t,o){for(let e of t.inside().filter(Dr))t.add(e,o,[],{control:!0,guessed:!0})}var B6=t=>Z(t)&&sr.
test(t.textContent)&&be(t)&&!l(t,o=>Et(o)||o.matches("tr, li, pre"));function F6(t){let o=t.aimsAt("see","miss")&&!t.found.
size?Y1():null;o&&t.covers(o)&&t.add(o,"alert",[],{guessed:!0})}function W6({found:t}){let o=[...t.keys()].filter(e=>e.localName===
"output");if(o.length<t.size)for(let e of o)t.delete(e)}var H6=(t,o,e)=>e==="status"&&K(t,"success")?e:o;function $6(t,o){
for(let n of t.inside()){let s=Et(n)??(o==="alert"&&B6(n)?"alert":null);!s||!x(n)||!(f(n)||t.aimsAt("content"))||t.add(n,
H6(n,s,o),[],{guessed:T(n)!==s||!f(n)})}t.aimsAt("content")&&W6(t);let[e,r]=t.roots;o==="text"&&!t.found.size&&!r&&e!==document.
documentElement&&t.add(e,"text")}function U6(t,o){if(q(o)||E6(o)&&!_t(o))return!0;let e=y(o);return t.aimsAt("upload")&&
o.type==="file"&&!!e&&x(e)}function V6(t){let o=Q(t);if(o===t||f(o))return!1;let e=d(o).filter(x),r=e.filter(n=>n.localName===
"svg");return r.length>0&&r.every(n=>/^rgba\(.*, 0\)$/.test(p(n).color))&&!e.some(Xt)}function G6(t){if(V6(t))return!0;if(p(
t).opacity!=="0")return!1;let o=d(y(t)??t).slice(1).filter(e=>e!==t);return o.length>0&&!o.some(x)}var el=t=>(q6(t)||l0(
t))&&x(t)&&!d(t).some(F("menu")),q6=t=>K(t,J.menu)&&p(t).position==="absolute"&&d(t).slice(1).some(P);function j6(t,o,e){
let r=T(o)??(o.localName==="svg"&&t.aimsAt("miss")?"image":null);if(e==="editor"&&r==="field"&&o.localName==="textarea")
return e;let n=Ce.has(e)&&Ce.has(r)&&o.localName!=="option";return r===e||n?r:(!r||r==="menu"||e==="sidebar")&&ea(o,e)?e:
null}function z6(t,o,e){let r=j6(t,o,e);if(!r||!U6(t,o)||ge(o))return;let n=T6(o)&&!!l(y(o),"nav, aside, header, footer,\
 [role=navigation]"),s=F("header","footer")(o)&&!!l(o,"article, section, main")&&!t.query.within,i=r==="button"&&$1(o),a=r!==
T(o)||n||s||i||G6(o);if(T(o)==="table"){let u=Be(o);t.add(u[0],r,[],{extent:u,guessed:a||K6(o)})}else t.add(o,r,[],{control:P(
o),guessed:a})}function K6(t){let o=t.localName==="table"?[]:d(t).filter(F("row"));return o.length>0&&o.every(e=>fe(e).length===
1)}function X6(t,o){let e=f(t).split(`
`).map(ho).filter(Boolean);return ho(o)?e.some(r=>ho(o).includes(r)):!e.length}function XO(t,o,e){let{role:r}=t.query;if(!Ce.
has(r)&&r!=="heading"&&!(r===null&&t.aimsAt("click","point")))return;let n=[...t.found.values()],s=e.match(/\p{S}/gu)??[],
i=([,a])=>o.is(a)&&s.every(u=>a.includes(u));if(!n.some(({control:a,names:u})=>a&&u.some(i)))for(let a of t.inside()){if(!(r?
T(a)===r:P(a))||B(a)||!X6(a,e)||!q(a))continue;let M=Up(a);o.is(M)&&t.addControl(a,[["title",M]])}}var Y6=4,J6=F("table","list","row","item","card"),YO=t=>t==="dialog"?we:F(t);function JO(t,o,e){let r=YO(e);for(let n of t.
inside()){let s=rl(n).find(a=>a&&o.hasWords(a));if(!s||_t(n)||P(n)&&!n.matches("[role=listbox]"))continue;let i=T(n)==="\
table"?Be(n):[n];t.addRegion(i,r(n)?e:"section",["aria",s])}for(let n of no(o,t.roots))t.aimsAt("drop")&&!t.query.role&&
Q6(n)||ck(t,n,e)}var Z6=(t,o)=>!t.matches("li, [draggable=true]")&&c(t).height>Y6*c(o).height;function Q6(t){let o=r=>r.
matches("li, [role=listitem], [draggable=true]")||Oo(r)&&!zt(t),e=r=>ho(X(r,n=>P(n)&&!O(n,t)))===ho(f(t));return!l(t,lt)&&
!!l(t,r=>o(r)&&e(r)&&!Z6(r,t))}var rl=t=>[...Co(t),_(t,"aria-label"),t.localName==="iframe"?_(t,"title")||_(t,"name"):""];
function tk(t){let o=l(t,r=>lt(r)||r.matches("legend, caption, summary"))??t;return l(t,r=>P(r)||Br(r))&&o===t&&!Ei(t)?null:
o}function ZO(t){let o=l(t,"td, th, [role=columnheader]");return!!o&&!o.querySelector("table")}var QO=(t,o)=>ZO(t)||o.length===
1&&f(o[0])===f(t),ok=t=>ft(t,1).slice(0,1).filter(W).filter(o=>pt(o)&&/^\W*add\b/i.test(f(o)));function ek(t,o,e){if(e===
"section")return{extent:o,role:e};let r=YO(e),n=ee(o.flatMap(d).filter(a=>r(a)&&!_t(a))),s=e==="table"&&n.length?Be(n[0]):
n.slice(0,1);if(n.length&&n.every(a=>s.includes(a)))return{extent:e==="list"?[...s,...ok(s[0])]:s,role:e};let i=e==="for\
m"&&!n.length&&l(t,r);return{extent:o,role:i?e:"section"}}function tw(t){let[o,e]=[t.closest("th, td"),t.closest("table")];
return o&&e?.rows[0].cells.length===1&&e.rows[0].cells[0]===o&&e.rows.length>1&&(o.matches("th, [colspan]")||zt(t))?e:null}
var rk=(t,o)=>!!tw(t)||zt(o)>0&&!ZO(t)&&!l(t,"li");function nk(t,o){if(l(o,Et))return!0;let e=X(o,r=>Pt(r)||P(r)).replace(
/\([^)]*\)/,"");return t.aimsAt("see")&&!jt(t.query.name??"").is(e)}function sk(t){let[o,e]=V(t).filter(n=>f(n)&&!P(n)),
r=!!e&&Y(c(o),c(e))&&!Z(t);return J6(t)||r||ko(t).filter(f).length>1}function ik(t,o,e,r){let n=e.flatMap(d).filter(s=>!O(
r,s)&&(!O(s,r)||T(s)===o)&&!_t(s));return o==="form"?n.some(s=>B(s)||T(s)===o):o!=="table"&&o!=="list"?!0:n.some(sk)||t.
aimsAt("miss")&&n.filter(Z).length>1}function ak(t){let o=ro(t),e=l(t,"dd, td");return!!o&&!(e&&O(o,e)&&d(o).some(lt)&&!l(
t,lt))}function ck(t,o,e){let r=tk(o);if(!r||e==="dialog"&&!(t.aimsAt("miss")?ro(o):ak(o)))return;let n=e==="section"?vh(
o):[],s=t.aimsAt("drop")&&!zt(r)?uk(o):null;n.length?t.addRegion(n,e,["label",f(o)]):s?t.addRegion([s],"section",["nearb\
y",f(o)]):dk(t,o,r,e)}function fk(t){let o=ee(t.flatMap(d).filter(e=>e.localName==="table"&&x(e)&&e.querySelector("th + \
th")));return new m(o.map(e=>f(e.querySelector("tr")??e))).size>1?o:[]}function lk(t,o,e,r){let n=ek(o,e,r),s=r==="table"&&
n.role!==r&&t.aimsAt("scope")?fk(e):[];return s.length?s.map(i=>({extent:[i],role:r})):[n]}var uk=t=>l(t,o=>f(o)===f(t)&&
Qt(p(o))&&o!==t);function dk(t,o,e,r){let n=r==="dialog"?ro(o):null,s=n??tw(o),i=s?[s]:go(e),a=rk(o,e)?"label":"nearby";
if(!(a==="nearby"&&!n&&(QO(o,i)||nk(t,e)))&&!(t.aimsAt("see","miss")&&!ik(t,r,i,e)))for(let u of lk(t,o,i,r))for(let M of pk(
e,o))t.addRegion(u.extent,u.role,[a,M])}function pk(t,o){let e=X(t,n=>Pt(n)||P(n)),r=Ei(o)&&Re(o)&&f(t).startsWith(f(o));
return new m([f(t),e,...r?[f(o)]:[]])}function mk(t,o){if(!t.aimsAt("state")||o.matches("[aria-selected], [aria-checked]\
, [aria-expanded]"))return o;let[e,r]=d(o).filter(n=>B(n)&&q(n)||Dr(n));return e&&!r?e:o}var hk=t=>[f(t),X(t,Pt),mt(f(t))];
function ow(t,o,e){let[r]=t.roots,n=Qi(o,t.roots);for(let{cell:s,header:i}of n)t.add(mk(t,s),e,Do("label",hk(i)));if(!(n.
length||T(r)==="row"))for(let s of no(o,t.roots)){if(!o.is(f(s))&&!f(s).includes(":"))continue;let i=Ln(s,o,"next to");!i||
!t.covers(i.element)||t.add(i.element,e,[["label",f(s).split(":")[0]]],{text:i.text})}}function ew(t,o){let e=[...t.found.
keys()].filter(B);for(let r of no(o,t.roots)){let n=gr(r),s=n&&gk(n,o);if(!n||!s||!x(n))continue;let i=go(n),[a,u]=i.flatMap(
d).filter(B);!QO(n,i)&&(u||!e.includes(a))&&t.addRegion(i,"section",["shown",s])}}function gk(t,o){return lt(t)&&o.is(f(
t))?f(t):cs.test(f(t).replace(/\n/g," "))?f(t).split(/\s+/).find(o.is):void 0}function rw(t,o){if(!(!t.aimsAt("scope")||
[...t.found.values()].some(e=>e.region)))for(let e of t.inside().filter(F("table")).filter(x)){let r=d(e).filter(F("row")).
filter(x),n=r.at(-1);if(!(!n||si(n)||En([e]).length))for(let{cell:s,header:i}of Qi(o,[n])){let a=r.flatMap(vt).filter(u=>c(
u).left===c(s).left&&!O(u,i));t.addRegion(a,"column",["label",f(i)])}}}function nw(t,o){for(let e of t.inside()){if(!e.matches(
"fieldset, [role=radiogroup], [role=group]")||!e.querySelector("[type=radio], [role=radio], [aria-pressed]"))continue;let r=e.
querySelector("legend")?.textContent??"",n=[...rl(e),r].filter(s=>s&&o.hasWords(s));n.length&&x(e)&&t.add(e,"dropdown",Do(
"label",n),{region:!0})}}function sw(t,o){for(let{cell:e,header:r}of Qi(o,t.roots)){let[n,s]=d(e).filter(i=>B(i)&&q(i));
n&&!s&&!wt(n).some(f)&&t.addControl(n,[["row",f(r)]])}}function iw(t,o){for(let e of t.inside().filter(xt)){let r=ui(e);
if(r?.parts[0][0]!==e)continue;let n=l(r.around,"fieldset, [role=group]"),s=n?.querySelector("legend"),a=[...n&&d(n).filter(
B).length===r.parts.length?rl(n).concat(s?f(s):[]):[],...n0(r.around)].filter(u=>u&&o.isIn(u));a.length&&t.addControl(e,
Do("label",a))}}var aw=_o("section","form","table","list","menu","dialog","frame","sidebar","header","footer"),bk=/^((expand|collapse) )?(arrow|caret|chevron|triangle|expander|expand|collapse|plus)$/i;
function cw(t,o){let{name:e,role:r,containing:n}=t.query,s=xk(t);if(s)for(let i of s)t.add(i,T(i)??"text",[],{control:!0});else
r==="page"?t.add(document.body,r,[],{region:!0}):o&&e===null&&(r==="text"||r==="cell")?yk(t,o,r):n!==null?Yi(t,jt(n),r):
e===null?KO(t,r,o):(vk(t,e),wk(t,e,o))}var Ok=t=>!t.query.quoted&&(t.query.role??"text")==="text"&&(t.aimsAt("scope")||t.
aimsAt("content","choose")&&!t.found.size);function wk(t,o,e){!t.query.role&&t.aimsAt("content")&&ew(t,jt(o)),o==="toolt\
ip"&&!t.query.quoted&&Ek(t,o),Ok(t)&&uO(t,o),bk.test(o)&&t.aimsAt("click","point")&&Sk(t,o,e)}function xk(t){let{css:o,test_id:e,
role:r}=t.query;if(o){let a=u=>q(u)||t.aimsAt("upload")&&u.type==="file";return t.inside().filter(u=>u.matches(o)&&a(u))}
if(e)return t.inside().filter(a=>Qr.some(u=>a.getAttribute(u)===e)&&q(a));let n=r&&W0.get(r),s=a=>r==="password field"||
r==="log-in button"||!t.aimsAt("miss")||K1(a)&&!bo(a),i=r==="button that accepts cookies"&&t.aimsAt("miss")?z1():null;return i&&
q(i)&&!bo(i)?[i]:n?n().filter(a=>t.covers(a)&&s(a)):null}function yk(t,o,e){let{anchor_name:r,relation:n}=t.query,s=Ln(o,
jt(r??f(o)),n);s&&t.add(s.element,e,[],{text:s.text,placed:!0})}function Sk(t,o,e){let r=e??(t.query.within?t.roots[0]:null),
n=r&&ja(r);n&&t.add(n,"button",[["hint",o]],{control:!0,placed:!0})}function Ek(t,o){for(let e of t.inside().filter(r=>r.
matches("[role=tooltip]")&&f(r)&&q(r)))t.add(e,"text",[["label",o]])}function Tk(t){let{role:o}=t.query;return aw.has(o)?
o:o==="column"||!o&&t.aimsAt("scope","drop")?"section":null}function vk(t,o){let{role:e,within:r}=t.query,n=jt(o);if(e&&
Ft.has(e)){Yi(t,n,e);return}r&&(e==="column"||e==="cell")&&ow(t,n,e);let s=e==="column"&&!!r&&t.roots.some(i=>Ft.has(T(i)));
!t.found.size&&!s&&Lk(t,n,o)}var Ak=t=>!!t.query.within&&(t.aimsAt("type","set","choose","toggle")||os.has(t.query.role))&&
t.roots[0].localName!=="tr"&&![...t.found.keys()].some(B)&&t.roots.every(o=>Y(c(o),c(t.roots[0])))&&!!(mn(t.roots[0])??xe(
t.roots[0]));function Lk(t,o,e){let{role:r,quoted:n}=t.query,s=Tk(t);s&&JO(t,o,s),!r&&t.aimsAt("scope")?Yi(t,o,"item"):(!aw.
has(r)||t.aimsAt("click","expand","choose","point"))&&HO(t,o),XO(t,o,e),t.aimsAt("miss")&&!n&&dO(t,e),t.aimsAt("choose",
"set","content")&&nw(t,o),t.aimsAt("set")&&iw(t,o),Ak(t)&&sw(t,o),r==="column"&&rw(t,o)}function nl(t,o){if(!o.classList.length&&!Ft.has(T(o)))return!1;let e=l(y(t),n=>St(n)===St(o));if(!e||e===o||!O(o,e)||O(
e,d(o).find(Z)??null))return!1;let[r]=X(e,n=>pt(n)||nt(n)).split(`
`);return!ht(t).includes(r)&&!f(e).startsWith(ht(t))}function fw(t,o){let{query:e}=t,r=t.aimsAt("see","miss")&&((e.name??e.containing)!==null||Ft.has(e.role)),n=[...t.found.
values()].filter(s=>!(r&&Wk(s))).filter(s=>!(e.aim==="see"&&(Ik(s)||_k(e,s)))).filter(s=>!Bk(t,s,o)).filter(s=>!Fk(t,s)&&
!Rk(t,s)&&!Nk(t,s));return t.aimsAt("miss")?n:Hk(n)}var Ck=Rt(()=>at().filter(t=>(t.matches("[role=menu], [role=listbox]")||
l0(t))&&x(t)&&!!f(t)&&Gs(t)));function Rk(t,{element:o,role:e}){let r=t.query.role;return!t.aimsAt("click")||e===r||t.query.
within||t.query.anchor?!1:r==="tab"?e==="link"&&kk(o)&&at().some(lw):(r==="option"||r==="menu item")&&!l(o,et)&&Ck().length>
0}var kk=t=>!!l(t,o=>o.localName==="aside"||ea(o,"sidebar"))||!!l(t,"header, footer")&&!l(t,"nav, ul"),lw=t=>T(t)==="tab"&&
x(t);function Nk(t,{element:o}){let e=t.aimsAt("anchor")&&O0(o)?l(o,"table"):null;if(!e)return!1;let r=n=>l(n.element,"t\
d")?.closest("table")===e&&!O0(n.element)&&n.names.some(([,s])=>s===f(o));return[...t.found.values()].some(r)}function Ik({
element:t,role:o,control:e,lines:r}){if(o==="image"?sm(t):im(t))return!0;let n=o==="dialog"?ue([t]):null;if(n!==null&&!st(
n))return!0;let s=Q(t);return Ft.has(o)&&et(s)&&Dk(s)?!0:(o==="image"||!!e&&(!r.length||P(t)))&&y0(s)}function _k({name:t,
containing:o,role:e},{element:r,control:n}){let s=t??o;return s?e==="tab"&&T(r)!=="tab"&&Mk(s)?!0:Ft.has(e)?Bh(r,s):!!n&&
Pk(s,r):!1}function Mk(t){let o=s=>[s.replace(/\P{L}/gu,"").toLowerCase(),s.replace(/\D/g,"")],[e,r]=o(t),n=at().filter(
lw);return!!r&&n.map(s=>o(f(s))).some(([s,i])=>s===e&&i!==r)}function Pk(t,o){let[e,r]=[t,f(o)].map(n=>n.toLowerCase()).
sort((n,s)=>n.length-s.length);return/^[a-z]{3,}$/.test(e)&&new RegExp(`^(un${e}|${e.replace(/e$/,"")}(ed|ing))$`).test(
r)}var Dk=t=>y0(t)&&!!l(te(t),o=>y(o)===y(t));function Bk(t,{element:o,control:e},r){if(!e||!t.aimsAt("click"))return!1;
let n=r&&t.query.relation==="next to"?Eo(r,"item"):null;return n?nl(o,n):t.roots.length===1&&nl(o,t.roots[0])}var Fk=(t,{
element:o})=>(t.aimsAt("toggle")||Fn.has(t.query.role))&&!t.aimsAt("miss")&&o.matches("button[aria-expanded]:not([aria-p\
ressed], [aria-checked])")&&[...t.found.keys()].some(e=>Lt(e)&&Y(c(Q(e)),c(o))),Wk=({element:t,extent:o})=>(o??[Q(t)]).every(
bo);function Hk(t){let o=t.map(({element:r})=>r).filter(B),e=new m(o.map(r=>_(r,"aria-controls")));return t.filter(({element:r})=>!(r.
id&&e.has(r.id)))}var Uk=/^\s*(?:window\.|document\.)?location(?:\.href)?\s*=\s*(["'])([^"'\\]+)\1\s*;?\s*$/,Vk=F("link","button","tab","m\
enu item");function H0(t){let o=Ho(t.within),e=rt(t.anchor);if(!o||t.anchor&&!e)return null;let r=new Xi(t,o);cw(r,e),r.
found.size||ns(),r.aimsAt("choose","set")&&qk(r);let n=ji(fw(r,e));return n.flatMap(s=>{let i=e&&!s.placed?Gk(r,e,s.element):
[0,0];return i?[{...zk(r,s,n.length),distance:i}]:[]})}function Gk(t,o,e){let{relation:r}=t.query,n=Gi(o,e,r);if(n||r!==
"under"||!t.aimsAt("miss")||l(o,"th"))return n;let s=go(o);return c(e).top>c(o).top&&eo([...s,...qi(s)],e)?[1,0]:null}function qk({
found:t}){for(let o of[...t.values()]){let e=ur(o.element),r=e?[...t.values()].filter(n=>n.control&&O(e,n.element)):[];for(let n of r.
filter(s=>jk(o,s)))o.names.push(...n.names),t.delete(n.element)}}var jk=(t,o)=>t.names.some(([,e])=>o.names.some(([,r])=>r===
e));function zk(t,o,e){let{element:r,role:n,names:s,lines:i,text:a,control:u,region:M,guessed:D}=o,G=vs(o.extent??[r]),tt=l(
y(r),ot=>t.found.has(ot));return{ref:G,role:n,names:s,lines:i,text:a,control:u,region:M,guessed:D,around:tt&&ct(tt),parent:e>
1&&t.aimsAt("scope")?ct(y(r)??r):null,drawn_as_asked:e>1&&!!u&&U1(r,t.query.role),does:e>1?eN(r):null,focused:dt()===r,typable:nt(
r),upload:r.type==="file",expands:t.aimsAt("expand")&&!!ys(r),wordless:!f(r)&&!He(r),is_caption:Kk(t,o),...Zk(t,o,e),...t.
aimsAt("see","miss")?Jk(t,o):tN(t,o,e),...t.aimsAt("see","miss","scope","anchor")?{}:oN(o,G,e),...Yk(t,r)}}function Kk(t,{
element:o,extent:e}){if(!t.aimsAt("scope","content")||t.query.role||!t.query.name)return!1;let n=(e??[o]).map(f).join(`
`).split(`
`).filter(i=>/\p{L}/u.test(i)),s=i=>Vk(i)&&f(i).includes(n[0]);return n.length===1&&(!!l(o,s)||d(o).some(s))&&!Xk(e??[o])}
var Xk=t=>t.flatMap(d).some(F("list","table"));function Yk(t,o){let e={undrawn_columns:t.aimsAt("content")&&!!Di(o)},n=(t.
query.anchor?[]:En(t.roots)).find(({list:s})=>s!==o&&O(s,o));return n?{...e,undrawn:!0,undrawn_above:n.above,undrawn_below:n.
below}:e}function Jk({query:t},{element:o,extent:e,role:r,lines:n}){return n.length?{painted:t.aim==="see"?ue(e??[o]):null}:
t.name!==null||!Ft.has(r)?{}:{placeholder:(e??[o]).every(ni),undrawn:si(o)}}var Zk=(t,{element:o,role:e,extent:r},n)=>t.
aimsAt("see","content")&&n<=3&&!r?{patch:eO(o,e)}:{};function Qk(t){let o=T(t)==="dropdown"?oo(t,_(t,"aria-controls")):null;
return!!o&&x(o)&&!Yt(o)}var tN=(t,{element:o,control:e},r)=>({behind:o!==document.body&&Yt(Q(o))&&!(t.aimsAt("choose","s\
et")&&Qk(o)),in_open_list:r>1&&t.aimsAt("click","option")&&Gs(o),uninvited:r>1&&!Bf&&!!Uo(),label:e&&r<=50?ht(o):""});function oN({
element:t,control:o},e,r){let n=Vi(t);if(!(r===1||r<=3&&o))return{dialog:n};let i=!!sn(t);return{dialog:n,inspection:wn(
e),clear:i,sliding:!i&&Q0(Q(t))}}function eN(t){let[,,o]=Uk.exec(_(t,"onclick"))??[];return t.onclick?o?`link ${A.parse(
o,t.baseURI)?.href}`:null:t.localName==="a"&&/^(?!#$|#!$|javascript:)./i.test(_(t,"href"))?`link ${qn(t)}`:!t.form||t.type!==
"submit"||l(t,"tr, li")?null:_(t,"name")?`submit ${ct(t.form)} ${t.name}=${t.value} ${_(t,"formaction")}`:t.localName!==
"input"?null:`submit ${ct(t.form)} ${t.outerHTML.replace(/ class="[^"]*"/,"")}`}var pw=new h,ra=t=>(t&&pw.get(t))??0;function dw(t){t&&pw.set(t,ra(t)+1)}function mw(){let t=["insertRule","deleteRule",
"addRule","removeRule","replace","replaceSync"];for(let o of t)Ot(CSSStyleSheet.prototype,o,(e,r,n)=>{let s=e();return dw(
n),s});for(let o of["insertRule","deleteRule"])Ot(window.CSSGroupingRule?.prototype,o,(e,r,n)=>{let s=e();return dw(n.parentStyleSheet),
s})}function sl(t){try{return[...t.cssRules].map(o=>o.cssText).join(`
`)}catch{return null}}function hw(t,o){let e=/^https?:/.test(o.href??""),r=ra(o)||o.href&&!e?sl(o):null;return r!==null?
[r,e?o.href??"":""]:[e?`@import url("${o.href}");`:t.textContent??"",""]}var rN=9,nN=new g([["http://www.w3.org/2000/svg","svg:"],["http://www.w3.org/1998/Math/MathML","math:"]]),sN=new m(["scr\
ipt","noscript","template","meta","base","link","style","source","track","param"]),iN=new m(["iframe","frame","canvas","\
video","audio","object","embed","textarea"]),aN=/^(on.+|src(set|doc)?|(form)?action|ping|nonce|integrity|data|cite|poster|background|(xlink:)?href)$/,
cN=/^(class|id|style|for|part|slot|title|alt|placeholder|label|aria-.+)$/,gw=/token|secret|csrf|xsrf|passw|api-?key|session|nonce|signature|captcha/,
fN=/^\s*[{[]|^.{100}|(?=[a-z]*\d)(?=\d*[a-z])[a-z\d]{16}|\w{32}/is,lN=/^[\w.+/=-]{20,}$/,uN=/token|secret|passw|(api|access|private|licen[cs]e)[ _-]?key/i,
dN=100,pN=new m(["hidden","checkbox","radio","image"]),mN="\u2022\u2022\u2022\u2022\u2022\u2022\u2022\u2022",bw=t=>t.sheet,
Ow=t=>!("nodeType"in t),il=new h,hN=0;function al(t){return t?(il.has(t)||il.set(t,++hN),`${il.get(t)} ${ra(t)} ${t.disabled}`):
""}function ww(t){return Ow(t)?()=>al(t):W(t)?$(t,"input")||$(t,"textarea")?()=>`${yw(t)} ${Sw(t)} ${t.value}`:$(t,"img")?
()=>`${t.currentSrc} ${t.naturalWidth} ${t.complete}`:$(t,"canvas")?()=>`${t.offsetWidth} ${t.offsetHeight}`:$(t,"style")||
$(t,"link")?()=>al(bw(t)):null:()=>[...t.adoptedStyleSheets].map(al).join()}function xw(t,o){if(Ow(t))return["#sheet",{media:t.
media.mediaText},[t.disabled?"":sl(t)??""]];if(W(t))return gN(t,o);let e=[...cl(t),...t.adoptedStyleSheets];if(t.nodeType!==
rN)return["#shadow-root",{},e];let r=I("(prefers-color-scheme: dark)").matches?"dark":"light";return["#document",{mode:document.
compatMode,scheme:r,base:document.baseURI},e]}function gN(t,o){let[e,r]=[t.localName,bw(t)];if((e==="style"||e==="link")&&
r&&!r.disabled&&!t.matches("[rel~=alternate]")){let[a,u]=hw(t,r);return["style",{media:r.media.mediaText,...u&&{base:u}},
[a]]}if(sN.has(e))return["template",{},[]];let n=nN.get(t.namespaceURI??"")??"",s={...bN(t,!!n),...ON(t,o)};if(iN.has(e))
return[n+e,s,[]];if(o&&t.textContent?.trim())return[n+e,s,[o]];let i=yo(t);return[n+e,s,i?[i,...cl(t)]:cl(t)]}function cl(t){
let o=[];for(let e=t.firstChild;e;e=e.nextSibling)lo(e)?o.push(e.data):W(e)&&o.push(e);return o}function bN(t,o){let e={};
for(let r of t.getAttributeNames()){let n=t.getAttribute(r)??"";if((r==="href"||r==="xlink:href")&&(e.href=o&&!$(t,"a")?
n:"#"),aN.test(r))continue;let s=cN.test(r)||o&&!r.startsWith("data-");e[r]=s||!(gw.test(r)||fN.test(n))?n:""}return e}function ON(t,o){
return $(t,"input")||$(t,"textarea")?xN(t,o):$(t,"img")&&t.currentSrc?yN(t):$(t,"video")&&t.poster?{poster:t.poster}:$(t,
"canvas")?{width:String(t.offsetWidth),height:String(t.offsetHeight)}:{}}function wN(t){if(!lN.test(t.value??""))return!1;
let o=["name","id","aria-label","placeholder"].map(r=>t.getAttribute(r)),e=[...t.labels??[]].map(r=>r.textContent);for(let r=t.
parentElement;r?.querySelectorAll("input, textarea").length===1;r=r.parentElement){let n=(r.textContent??"").replace(/\s+/g,
" ");if(n.length>dN)break;e.push(n)}return uN.test([...o,...e].join())}var yw=t=>!!t.value&&(t.type==="password"||wN(t)||
/disc|circle|square/.test(b(t).getPropertyValue("-webkit-text-security"))),Sw=t=>gw.test(`${t.getAttribute("name")} ${t.
id}`.toLowerCase())&&!t.checkVisibility();function xN(t,o){return t.type==="image"?{value:"",src:t.getAttribute("src")??
""}:pN.has(t.type??"")||!t.value||Sw(t)?{value:""}:t.type==="file"?{value:lr(t).join(`
`)}:{value:yw(t)?mN:o??t.value}}function yN(t){if(t.complete&&!t.naturalWidth)return{src:"data:image/png,"};let e=(t.currentSrc!==
t.src||t.srcset)&&t.naturalWidth&&!t.matches("[width], [height]");return{src:t.currentSrc,...e&&{width:String(t.naturalWidth)}}}var SN=12,EN={subtree:!0,childList:!0,attributes:!0,characterData:!0},Tw=Object.entries({checked:":checked",indeterminate:"\
input[type=checkbox]:indeterminate",modal:"dialog:modal","popover-open":"[popover]:popover-open",hover:":is(*):hover",focus:"\
:focus","focus-visible":":focus-visible","focus-within":":focus-within","user-invalid":":user-invalid",undefined:":not(:\
defined)"}),TN=`:is(${Tw.map(([,t])=>t).join()})`,Ye=new h,ll=new m,na=new S,vw=new m,ul=new m,dl=new m,Ew=!1;function Aw(t){
for(let{target:o,addedNodes:e}of t){let r=lo(o)?o.parentNode??o:o;Ye.has(r)&&ll.add(r);for(let n of e)na.add(n)}}var Lw=new MutationObserver(
Aw);function vN([t,o,e],[r,n,s]){let i=Object.keys(o);return t===r&&i.length===Object.keys(n).length&&e.length===s.length&&
i.every(a=>o[a]===n[a])&&e.every((a,u)=>a===s[u])}function AN(t,o){let[e,r,n]=xw(t,o),s=ww(t);return{node:[e,r,n.map(i=>typeof i==
"string"?i:Pr(i))],parts:n.filter(i=>typeof i!="string"),stamp:s,stamped:s?.(),shownInstead:o}}function sa(t){for(let o of t)
"isConnected"in o&&!o.isConnected&&t.delete(o);return[...t]}function LN({target:t}){W(t)&&ul.add(t)}function CN(){let t=sa(
ul).filter(o=>o!==document.scrollingElement).map(o=>[o,o.scrollLeft,o.scrollTop]);return t.unshift([document,Mt.scrollX(),
Mt.scrollY()]),t.filter(([,o,e])=>o||e).map(([o,e,r])=>[Pr(o),Math.round(e),Math.round(r)])}function RN(){let t={};for(let o of sa(
dl).flatMap(e=>[...e.querySelectorAll(TN)]))for(let[e,r]of Tw)o.matches(r)&&(t[e]??=[]).push(Pr(o));return t}var kN=([t,
,o],e)=>t!=="style"&&o.some(r=>typeof r=="string"&&r.trim()&&!e?.[2].includes(r)),fl=class{nodes={};appeared=[];constructor({
fields:o,most_nodes:e},r){this.standIns=new g(Object.entries(o).map(([n,s])=>[rt(n),s])),this.room=e,this.mostAppeared=r?
0:SN}hasChanged(o){let e=Ye.get(o);return!!e&&(e.shownInstead!==this.standIns.get(o)||e.stamp?.()!==e.stamped)}stale(){let o=[
...this.standIns.keys()].filter(n=>n!==null),e=Ve().filter(n=>!dl.has(n)).map(n=>n.host),r=[...sa(vw),...o].filter(n=>this.
hasChanged(n));return sa(new m([...ll,...e.filter(n=>Ye.has(n)),...r]))}noteChange(o,e,r){this.nodes[Pr(o)]=e,this.appeared.
length<this.mostAppeared&&W(o)&&kN(e,r)&&o.checkVisibility({visibilityProperty:!0})&&this.appeared.push(Pr(o))}visit(o,e){
if(--this.room<0)return;e=na.delete(o)||e;let[r,n]=[Ye.get(o),AN(o,this.standIns.get(o))];Ye.set(o,n),(!r||!vN(r.node,n.
node))&&this.noteChange(o,n.node,r?.node),NN(o,n);for(let s of n.parts)(e||!Ye.has(s)||na.has(s))&&this.visit(s,!0)}};function NN(t,{
node:[o,,e],stamp:r,shownInstead:n}){(r||n)&&vw.add(t),W(t)?(e.length||o==="textarea")&&(t.scrollTop||t.scrollLeft)&&ul.
add(t):"nodeType"in t&&(dl.add(t),Lw.observe(t,EN),t.addEventListener("scroll",LN,{capture:!0,passive:!0}))}function ia(t){
let o=!t.known.includes(_e)||!Ye.has(document);o&&(Ye=new h),Aw(Lw.takeRecords());let e=new fl(t,o);if(o||Ew)e.visit(document,
!0);else for(let s of e.stale())e.visit(s,!1);if(ll.clear(),[na,Ew]=[new S,document.readyState==="loading"],e.room<0)return Ye=
new h,{document:_e,is_whole:!0};let{nodes:r,appeared:n}=e;return{document:_e,nodes:r,is_whole:o,states:RN(),scrolls:CN(),
appeared:n}}var IN="<h1>Name</h1><form><label>Name <input></label><button>Name</button></form>",_N={role:null,containing:null,css:null,
test_id:null,within:null,anchor:null},MN=["type","click","see"],Cw=20;async function Rw(){document.body.innerHTML=IN;for(let t of MN)
Tt(()=>H0({..._N,aim:t,name:"Name",quoted:!0,anchor_name:null,relation:null}));return Ii({readying:null,pressing:null}),
await _i({whole_frame:!1,afterwards:{most:Cw,filled:null,scene_taken:null}}),Tt(()=>ia({known:[],fields:{},most_nodes:Cw})),
document.body.replaceChildren(),!0}var PN="a, button, [role^=menuitem], [role=button], [role=option]",DN=1500,BN=3,pl=new m,ml=new h,hl=null,FN=t=>t.checkVisibility(
{visibilityProperty:!0});function WN(t,o){let e=l(o,r=>O(r,t));return!!e&&e!==o&&!kt(e)&&U(t).indexOf(e)<=BN}function HN(t){
let o=it(document,PN).slice(0,DN),e=new m(o.filter(r=>!FN(r)));for(let r of o.filter(n=>pl.has(n)&&!e.has(n))){let n=[hl,
t].find(s=>s&&WN(s,r));n&&ml.set(r,n)}for(let r of e)ml.delete(r);[pl,hl]=[e,t]}var kw=t=>ml.get(t)??null;function Nw(){
[pl,hl]=[new m,null]}function Iw(){bt(["pointerover"],t=>{let[o]=t.composedPath();t.isTrusted&&W(o)&&Tt(()=>HN(o))})}var $N=2,UN=2,VN=3,GN=3,gl=8,qN=60,jN=1.5,zN=_o("section","form","table","list","menu","sidebar","frame"),KN=_o("header",
"footer","sidebar","menu"),XN=_o("header","footer","sidebar","menu","form","table","list","frame"),aa=z(t=>d(t).filter(o=>Z(
o)&&x(o)&&st(f(o)))),YN=Rt(()=>g.groupBy(aa(document.documentElement),bl)),bl=t=>mt(It(t)),JN=(t,o)=>!O(t,o)&&!O(o,t)&&!l(
o,B);function ZN(t){let e=U(t,gl).map(y).findLast(s=>s&&aa(s).length<=qN),r=l(t,F("row")),n=[...e?[e]:[],...r?mo(r):[]];
return[...new m(n.flatMap(aa))].filter(s=>JN(t,s)&&f(s)!==f(t))}function _w(t){let o=bl(t);return(YN().get(o)?.length??1)+
(/\p{L}{2}/u.test(o)?0:jN)}var QN=t=>T(t)==="section"&&!!Kt(t),tI=z(t=>Eo(t,"row"));function oI(t,o){let e=g.groupBy(o,n=>{
let s=tI(n);return s&&mo(s).find(i=>O(i,t))});return U(t).filter(n=>e.has(n)&&!QN(n)).slice(0,$N).flatMap(n=>{let s=T(n),
i=s==="item"||s==="card"?s:"row",a=(e.get(n)??[]).sort((u,M)=>_w(u)-_w(M));return[...new m(a.map(bl))].slice(0,UN).map(u=>Er(
i,u))})}var Er=(t,o)=>[t,o],Ol=t=>mt(X(t,o=>Pt(o)||P(o))||f(t)),Mw=Rt(()=>{let t=aa(document.documentElement).flatMap(o=>{
let e=l(o,r=>lt(r)||r.matches("legend, caption, summary"))??o;return zt(e)&&!l(e,"td, th")?[e]:[]});return[...new m(t)].
map(o=>({title:o,extent:go(o)}))});function Pw(t){let o=Mw().filter(({title:r,extent:n})=>eo(n,t)&&!O(t,r));return U(t).
flatMap(r=>{let n=T(r),s=zN.has(n)?Co(r)[0]||_(r,"aria-label"):"",i=n==="frame"?_(r,"title")||_(r,"name"):"",a=o.filter(
({extent:M})=>M.includes(r)).map(M=>Ol(M.title));return[...n&&(s||i)?[Er(n,s||i)]:[],...a.reverse().map(M=>Er("section",
M))]}).slice(0,VN)}function Dw(t){let o=ro(t);if(!o)return[];let e=Kt(o),r=Co(o)[0]||_(o,"aria-label")||e&&Ol(e);return[
Er("dialog",""),...r?[Er("dialog",r)]:[]]}function Bw(t){return[...new m(U(t).map(T))].flatMap(e=>e&&XN.has(e)?[Er(e,"")]:
[])}function Fw(t){let o=Bw(t).findLast(([n])=>KN.has(n)),e=Mw().find(({title:n})=>O(n,t)),r=e?Er("section",Ol(e.title)):
Pw(t)[0];return Dw(t).at(-1)??o??r??Er("page","")}function eI(t,o){let e=o.flatMap(r=>{let n=Gi(r,t,"next to");return n?
[{words:mt(f(r)),distance:n}]:[]});return e.sort((r,n)=>r.distance[0]-n.distance[0]||r.distance[1]-n.distance[1]),[...new m(
e.map(({words:r})=>r))].slice(0,GN)}function wl(t){let[o,e]=[l(t,F("cell")),l(t,F("table"))];if(!o||!e||Fe(o))return"";let r=rI(
e).find(n=>Nt(c(n),c(o))&&f(n));return r?mt(X(r,Pt)):""}var rI=z(t=>d(t).filter(Fe));function nI(t){if(!P(t)&&t.localName!==
"iframe"){let e=f(t).split(`
`);return[...Po(t),...e.map(r=>["line",r])]}let o=B(t)&&!Lt(t)?He(t):null;return Po(t).filter(([e,r])=>e!=="shown"&&!(o&&
r.endsWith(` ${o}`)))}function sI(t){let o=rt(t);if(!o)return null;let e=ZN(Q(o)),r=Yo(o).find(n=>n.label.trim()&&!n.matches(
":disabled, :checked"));return{role:T(o)??Et(o)??"text",names:nI(o),holders:oI(o,e),regions:[...Dw(o),...Pw(o),...Bw(o)],
neighbours:eI(o,e),column:wl(o),is_control:gt(o)||o.localName==="option",typable:nt(o)&&!o.readOnly,upload:o.type==="fil\
e",checked:Go(o),option:r?.label??null}}var Ww=t=>t.map(sI),xl=t=>ge(t)||U(t,gl).some(o=>o!==t&&Io(o).includes(t)),iI=t=>P(
t)||vo(t)===t&&!d(t).some(P);function yl(){let t=at().filter(e=>gt(e)&&q(e)&&Ao(e)&&iI(e)&&!xl(e)),o=new m(t.filter(e=>Q(
e)!==e).map(Q));return t.filter(e=>!o.has(e)&&!Yt(Q(e)))}var Hw=()=>yl().map(ct);function ca(t,o){if(!o)throw new v("poi\
ntedAt must be called on an element.");let e=U(o,gl).find(s=>s!==o&&Io(s).includes(o)),r=l(o,"label")?.control,n=l(o,P)??
(r&&q(r)?r:null);return ct(e??n??(o.localName==="iframe"?o:vo(o)??o))}var aI=/^(range|color|date|time|datetime-local|month|week)$/,cI=200,fI=3,lI=12,$w=new S;function Sl(t){return t.matches(
"[type=password], [autocomplete$=-password]")&&$w.add(t),$w.has(t)}function uI(t){let o=rt(ca(null,t))??t;if(o.matches("\
a[href], select, textarea")||l(t,ae))return o;let e=it(document,"select, input:is([type=checkbox], [type=radio], [role=c\
ombobox])"),r=n=>Pe(n)?O(Jo(n),t):Q(n)!==n&&O(Q(n),t);return(Pe(o)||!T(o)?e.find(r):null)??o}function dI(t,o){if(t.type===
"file")return"upload";if(t.localName==="select")return Q(t)===t?"list":"dropdown";if(Lt(t))return"toggle";if(aI.test(t.type??
"")||T(t)==="slider"||Io(t).length)return"setting";if(Pe(t))return"dropdown";if(nt(t))return"field";if(gt(t))return"cont\
rol";let{width:e,height:r}=c(o);return Z(o)||!kt(o)&&Math.max(e,r)<cI?"text":"blank"}function pI(t){let o=[];for(let e of U(
t,lI)){let r=[...e.parentElement?.children??[]].filter(i=>i.localName===e.localName),n=r.length>1?`:nth-of-type(${r.indexOf(
e)+1})`:"";o.unshift(/^[a-z][a-z_-]*$/i.test(e.id)?`#${e.id}`:CSS.escape(e.localName)+n);let s=it(document,o.join(">"));
if(s.length===1&&s[0]===t)return o.join(">")}return null}var mI=t=>U(t,fI+1).slice(1).filter(o=>!gt(t)&&f(t)&&f(o)===f(t));
function hI(t){let{choices:o=[],value:e,text:r}=Ue(t);return o.length?o:[e??r??""]}function fa(t,o,e=null){let n=l(o,i=>et(
i)&&!xt(i)&&!O(i,e))??l(o,ae),s=kw(t);return{ref:ct(t),wrappers:mI(t).map(ct),kind:dI(t,o),role:T(t)??"text",words:mt(f(
l(o,ae)??o)),holds:hI(t),checked:Ue(t).checked??null,is_password:Sl(t),is_shown:q(t),is_draft:f0(t),layer:n&&ct(n),passwords:it(
document,"input[type=password]").filter(q).length,selector:pI(t),hovered:s&&ct(s)}}var $0=(t,o)=>fa(uI(t),t,o);function Uw({
point:t,ref:o,in_hand:e}){let r=rt(o);if(o)return r&&fa(r,r);let n=t?Dt(t):dt();return n&&$0(n,rt(e))}var gI=["Control","Alt","Meta","Shift"],qw=/^(.|Backspace|Delete|Insert|Home|End|ArrowLeft|ArrowRight)$/u,bI=/^([acvxyz]|Backspace|Delete|Insert|Home|End|Arrow.*)$/i,
OI=/^(Control|Alt.*|Meta|Shift|.*Lock|Dead|Process|Unidentified|F5|F11|F12)$/,wI=/^([lnqrtw+=0-9-]|Tab|Page.*|Arrow(Left|Right))$/i,
xI=40,El=()=>{},V0=0,U0=null,la=!1,Vw=!1,Kr=null,Tl=null,ua=(t,o)=>El(zo({note:{kind:t,touched:o}}));function vl(t){t.stopImmediatePropagation(),
t.type.startsWith("pointer")||t.preventDefault()}var da=(t,o={})=>({kind:t,point:[o.clientX??0,o.clientY??0],anchor:null,
button:o.button??0,count:o.detail||1,key:o.key??"",modifiers:gI.filter(e=>o.getModifierState?.(e))});function Al(t){V0||
Cl(),V0+=1,El(zo({held:t}))}function jw(t){return U0?.kind===t.kind&&U0.key===t.key?(U0=null,qw.test(t.key)||(Kr=null),Nw(),
!0):!1}function yI(t){let[o]=t.composedPath();return!W(o)||!o.clientWidth?!1:o===document.documentElement?t.clientX>=o.clientWidth||
t.clientY>=o.clientHeight:(o.scrollHeight>o.clientHeight||o.scrollWidth>o.clientWidth)&&(t.offsetX>o.clientWidth||t.offsetY>
o.clientHeight)}function SI(t){if(!t.isTrusted)return;let o=t.type==="pointerdown",e=t.pointerType==="mouse"&&t.button<=
2,[r]=t.composedPath();if(jw(da(o?"down":"up",t))){la=!1;return}o&&(Vw=e&&!yI(t)&&!(W(r)&&r.matches(":disabled"))),la=Vw,
la&&vl(t)}function EI(t){if(!t.isTrusted||!la||t.type==="click"&&!t.detail||(vl(t),t.type!=="mousedown"&&t.type!=="mouse\
up"))return;let o=Dt([t.clientX,t.clientY]),e=o?.getBoundingClientRect(),r=o&&e?[ct(o),e.left,e.top]:null;Al({...da(t.type===
"mousedown"?"down":"up",t),anchor:r})}function zw({point:t,anchor:o}){let e=o&&rt(o[0]);if(!o||!e?.checkVisibility())return t;
let r=()=>{let{left:s,top:i}=e.getBoundingClientRect();return[t[0]+s-o[1],t[1]+i-o[2]]};return r().some((s,i)=>s!==t[i])&&
!O(e,Dt(r()))&&e.scrollIntoView({block:"center",behavior:"instant"}),r()}function Ll({key:t,modifiers:o}){let e=dt(),r=l(
e,nt);return e?.localName==="select"?!0:r?o.includes("Control")||o.includes("Meta")?bI.test(t):qw.test(t)||r.localName!==
"input"&&/^(Enter|Arrow.*|Page.*)$/.test(t):!1}function TI(t){let o=t.ctrlKey||t.metaKey||t.altKey;if(!t.isTrusted||t.isComposing||
OI.test(t.key))return;let[e,r]=[da("key",t),dt()],n=Tt(()=>Ll(e));if(!(!n&&o&&wI.test(t.key))){if(jw(e)||n&&!V0){n&&r&&!r.
matches("input, select")&&Kw(r);return}vl(t),Al(e)}}function Kw(t){Kr?.field!==t&&(Kr={field:t,told:zo(Tt(()=>$0(t)).holds)}),
Ct.setTimeout(Cl,xI)}function Cl(){if(!Kr?.field.isConnected)return;let{field:t,told:o}=Kr,e=Tt(()=>$0(t));Kr.told=zo(e.
holds),Kr.told!==o&&ua("edit",e)}function Xw(t){let[o]=t.composedPath();!t.isTrusted||!W(o)||($(o,"input")&&o.type==="fi\
le"?(t.stopImmediatePropagation(),Tl=o,t.type==="change"&&Al(da("files"))):t.type==="input"&&(xt(o)&&Tt(()=>T(o))?ua("ed\
it",Tt(()=>fa(o,o))):Kw(o)))}function Gw(t){if(t.type==="file"&&(ua("chooser",null),!t.isConnected))for(let o of["input",
"change"])t.addEventListener(o,Xw,!0)}function Yw(t){return El=o=>Reflect.get(window,t)(o),bt(["pointerdown","pointerup"],
SI),bt(["mousedown","mouseup","click","dblclick","auxclick","contextmenu"],EI),bt(["keydown"],TI),bt(["input","change"],
Xw),bt(["focusin","click","drop"],o=>{let[e]=o.composedPath();W(e)&&(o.type==="focusin"&&Sl(e),o.type==="click"&&$(e,"in\
put")&&Gw(e),o.type==="drop"&&ua("drop",Tt(()=>$0(e))))}),Ot(HTMLInputElement.prototype,"click",(o,e,r)=>(r.isConnected||
Gw(r),o())),Iw(),!0}function Jw(t){return U0=t,!0}function Zw(){return Cl(),U0=null,V0=Math.max(V0-1,0),!0}var vI=t=>new E(
o=>{let e=new FileReader;e.onloadend=()=>o([t.name,String(e.result).split("base64,")[1]??""]),e.readAsDataURL(t)});function Qw(t){
let o=[...Tl?.files??[]];return E.all(o.map(e=>vI(e.size>t?new File([],e.name):e)))}function t8(){for(let t of["input","\
change"])Tl?.dispatchEvent(new L(t,{bubbles:!0}));return!0}function AI(t,o){if(!o.isIn(f(t)))return"hidden";let e=ue([t]);return e===null||o.isIn(e)?null:e.includes(S0)?"garbled":
Wo(t).some(r=>mr(r,t))?"covered":Wo(t).every(r=>Ht(Ie(t),r))?"hidden":"cut_off"}function LI(t){return q(t)?bo(Q(t))?"cut\
_off":null:"hidden"}function CI(t,o){return Z(t)&&o.isIn(t.textContent)?l(t,Te)?[]:[[Vt(t.textContent),AI(t,o)]]:["aria-\
label","placeholder","title","alt",...Hn(t)?["value"]:[]].map(n=>_(t,n)).filter(n=>n&&o.isIn(n)).map(n=>[n,LI(t)])}function o8({
words:t,within:o}){let e=jt(t);return(Ho(o)??[]).flatMap(d).flatMap(n=>CI(n,e)).slice(0,40)}var kI=400,e8=F("row"),Rl=z(t=>e8(t)&&f(t).length<=kI&&!d(t).slice(1).some(e8)),NI=t=>P(t)&&t.localName!=="option"&&!Ao(
t)&&q(t);function II(t){let o=l(t,Et);return l(t,lt)?"heading":(o&&Et(o))??"text"}function kl(t,o,e,r){let n=l(t,Rl);return{
ref:ct(t),kind:o,role:e,text:r,region:Fw(t),row:n&&ct(n)}}function r8(t,o){let{role:e,name:r,text:n}=Ue(t);return kl(t,o,
e,r||(B(t)?"":n??""))}var Nl=t=>pt(t)||B(t)||!!t.control&&q(t.control);function _I(t){let o=X(t,Nl);return st(o)&&!Yt(t)?
[kl(t,"line","row",o)]:[]}var n8=z(()=>new m);function MI(t){let o=II(t);if(Yt(t)&&o!=="alert"&&o!=="status")return[];let e=l(
t,s=>!$t(s))??t,n=X(e,s=>!$t(s)||Nl(s)).split(`
`).filter(s=>st(s)&&!n8(e).has(s));for(let s of n)n8(e).add(s);return n.map(s=>kl(t,"line",o,s))}function s8(){let t=new m(
yl()),o=n=>t.has(n)||P(n)||Nl(n)||Rl(n);function e(n){return t.has(n)?[r8(n,"control")]:NI(n)&&!Yt(Q(n))?[r8(n,"disabled")]:
Rl(n)?x(n)?_I(n):[]:Z(n)&&x(n)&&!l(n,o)?MI(n):[]}let r=[];for(let n of at()){if(r.length>=5e3)break;r.push(...e(n))}return r}var i8=/^[a-z][a-z_-]*$/i;function Il(t){if(i8.test(t.id))return`#${t.id}`;let o=[...t.parentNode?.children??[]].filter(
s=>s.localName===t.localName),e=[...t.classList].find(s=>i8.test(s)),r=e?`${t.localName}.${e}`:t.localName;return o.filter(
s=>!e||s.classList.contains(e)).length===1?r:`${t.localName}:nth-of-type(${o.indexOf(t)+1})`}function a8(t){let o=t.getRootNode(),
e=Il(t),r=n=>o.querySelectorAll(e).length===1&&!/^[\w-]+(:|$)/.test(Il(n));for(let n=t;!r(n)&&n.parentElement&&!kt(n);)n=
n.parentElement,e=`${Il(n)}>${e}`;return e}function f8([t,o]){let e=rt(t);return e&&(e.hasAttribute(o)?[e.getAttribute(o)??""]:[])}function PI(t){let o=c(t),e=l(Dt(
At(o)),"a[href]");return e&&!O(e,t)&&!O(t,e)&&!to(c(e),o)?e:null}function l8(t){let o=n=>n.matches("a[href], area[href]"),
e=d(t).filter(n=>o(n)&&q(n)),r=l(t,o)??(e.length===1?e[0]:null);return r&&[qn(PI(r)??r),r.baseURI]}var DI=t=>[t,t.closest(
"optgroup")].some(o=>o&&b(o).display==="none"),c8=t=>[...t].filter(o=>!o.matches(":disabled, [hidden]")).map(o=>o.label||
o.value);function u8(t){if($(t,"select"))return{options:c8([...t.options].filter(a=>!DI(a))),may_be_more:!1};if($(t,"inp\
ut")&&t.list)return{options:c8(t.list.options),may_be_more:!1};let o=a=>a.matches(ae)||F("radio","checkbox","tab")(a),e=ce(
t),r=(e.length?e:[t]).flatMap(d),n=r.filter(a=>a!==t&&o(a)&&q(a));if(!n.length)return null;let s=n.filter(a=>!bo(Q(a))),
i=s.length<n.length||r.some(a=>Bo(a)&&so(a));return{options:s.filter(Ao).map(ht),may_be_more:i}}function d8(t,o){let e=r=>Vf(
r,V(r));return!f(t)||o(t)?[]:d(t).some(e)?ji(V(t).map(r=>({element:r}))).flatMap(r=>d8(r.element,o)):X(t,o).split(`
`)}var _l=F("item","row"),BI=t=>!!Et(t)&&!l(t,_l)&&!d(t).some(_l);function p8(t){let o=Lo(t);if(!o)return null;let e=o.flatMap(
d).some(_l)?BI:()=>!1;return[n=>e(n)||n.matches("nav, aside, [role=navigation], [role=complementary]"),e].map(n=>o.flatMap(
s=>d8(s,n)))}var h8=3,g8=5,Ml=F("field","editor","dropdown"),Xr=t=>t.form??l(t,"form, [role=form], [role=search]");function b8(t,o,e){
let r=i=>P(i)&&i.localName!=="option"&&!O(t,i)&&q(i)&&(o||!xr(i)),n=d(e),s=n.indexOf(t);return[n.slice(Math.max(0,s-300),
s).filter(r),n.slice(s+1,s+300).filter(r)]}var O8=t=>t===document.body||t.matches("main, header, footer")||we(t);function FI(t){
let o=Xr(t);return O(o,t)?o:l(y(t),e=>O8(e)||b8(t,null,e).flat().length>=h8)}function G0(t,o){let e=o??FI(t),[r,n]=e?b8(
t,o,e):[[],[]],s=Math.min(r.length,Math.max(8/2,8-n.length));return{nearest:[...r.slice(r.length-s),...n.slice(0,8-s)],before:s,
all:r.length+n.length}}var w8=(t,o)=>d(t).some(e=>Ml(e)&&!O(o,e)&&q(e));function ma(t){if(!Ml(t)||Xr(t))return"";for(let o of U(
y(t),g8)){if(w8(o,t))break;let e=Kt(o),r=!!l(e,"label"),n=Co(o)[0]||_(o,"aria-label")||e&&!r&&f(e);if(n)return mt(n)}return""}
function x8(t,o){let e=l(y(o[0]??t),r=>o.every(n=>O(r,n))&&(o.length>=h8||O8(r)||r.localName==="form"));return U(e).filter(
r=>!O(r,t)).length}function y8(t,o){let{nearest:e,before:r,all:n}=G0(t,o),s=l(t,i=>e.some(a=>O(i,a)));return{before:r,outlying:n===
8,alone:Ml(t)&&!!s&&!w8(s,t)}}function S8(t){let o=[...U(t,g8)].flatMap(e=>ft(e,-1));return mt(o.map(Gt).find(st)??"")}function E8(t){if(Tn(t))return"";if(!re(t).length)return gt(t)?ht(t).replace(/\s+/g," "):"";let o=t.querySelector("legen\
d"),e=o?f(o):ht(t);return e.includes(`
`)?"":e.replace(/\s+/g," ")}function L8(t,o){let e=re(t).length?"dropdown":T(t)??"text";if(!o)return{role:e,name:E8(t),marks:No(
t)};let r=Hi(E8(t),vn(o)),n=Go(t)!==null&&vn(o).includes(r);return{role:e,name:n?"":r,marks:j1(No(t),o,r)}}function WI(t,o){
let e=o.nextElementSibling??o.previousElementSibling;return!e||!d(e).some(r=>T(r)==="link"&&f(r)===f(t))}function HI(t,o){
return t.map(e=>{let r=L8(e,o);return o&&r.role==="link"&&WI(e,o)?{role:"link",marks:r.marks}:r})}function T8(t,o){if(t===
"href")return o?.replace(/[^/]*\d[^/]*/g,"*");let e=o?.replace(/\d{3,}/g,"*");return e&&t!=="value"?v0(e):e}function v8(t,o){
let e=n=>n.localName!=="option"&&q(n)&&!O(t,n)&&!O(se(n),t),r={};for(let[n,s]of Object.entries(No(t))){let i=n==="testid"?
Qr:[n],a=[];for(let u of o.flatMap(d)){if(a.length>3)break;i.some(M=>u.hasAttribute(M))&&T8(n,No(u)[n])===T8(n,s)&&e(u)&&
a.push(u)}a.length&&(r[n]=a)}return r}function $I(t,o=[]){return o.length<=3&&o.every(r=>r.href===t.href&&ht(r))?o.map(r=>({
role:"link",name:ht(r)})):[]}function Pl(t){let o=Xr(t),e=r=>r!==t&&P(r)&&hr(r)===hr(t)&&q(r);return!!o&&P(t)&&!d(o).some(
e)}function UI(t,o){if(!P(t)||!ht(t))return!1;let e=jt(ht(t));return o.flatMap(d).some(r=>r!==t&&T(r)===T(t)&&!q(r)&&e.is(
ht(r)))}function VI(t){let o=Xr(t);if(!o)return null;let e=No(o);return e.testid??e.id??e.name??""}function Dl(t,o,e){let r=xr(
t),n=e&&eo(o,t)?o[0]:r,s=v8(t,o),i=$I(t,s.href),a=L8(t,n),{nearest:u}=G0(t,n),M=()=>o[0]===document.documentElement?s:v8(
t,[document.documentElement]),D=!e&&(!n||a.marks.id===t.id)&&Object.keys(a.marks).length>0;return{...a,kind:hr(t),shared:Object.
keys(s).filter(G=>G!=="href"||!i.length),unique:D&&!Object.keys(M()).length,plain:!gt(t),in_row:!e&&!!r,form:VI(t),only:Pl(
t),dialog:Vi(t),twinned:UI(t,o),tabbed:!!document.querySelector("[role=tab]"),beside:[...HI(u,n),...i],tipped:!!Tn(t),apart:x8(
t,u),box:n?"":ma(t)}}function C8([t,o]){let e=rt(t);if(!e)return null;let r=d(e).filter(s=>f(s)===(o??f(e))),n=r.find(s=>Object.
keys(No(s)).length&&f(s));return n&&n!==e?ct(n):r[0]===e?t:null}function R8({refs:t,within:o,is_row:e}){let r=Lo(o)??[document.
documentElement];return t.map(n=>{let s=Lo(n);return s&&Dl(s.find(i=>re(i).length)??s[0],r,e)})}var jI=t=>(P(t)||Z(t))&&!bo(t);function zI(t){if(P(t)&&t.localName!=="option"&&q(t))return Po(t).filter(([n])=>n!=="show\
n").map(([,n])=>[n,T(t)??"text"]);if(!Z(t)||!x(t))return[];let o=l(t,P);return o&&f(o)===f(t)?[]:(t.firstElementChild?[It(
t),X(t,()=>!0)]:[It(t)]).map(r=>[r,lt(t)?"heading":"text"])}function k8(t){let o=(Lo(t)?.flatMap(d)??at()).slice(0,2e4),
e=new g;for(let r of o){if(e.size>=3e3)break;for(let n of jI(r)?zI(r):[])e.set(n.join(),n)}return[...e.values()].filter(
([r])=>r&&r.length<2e3)}var _8=_o("button","link","tab","menu item","option"),M8=_o("field","editor","dropdown","slider","checkbox","radio","swi\
tch"),KI=_o("table","list","form","menu","section","sidebar","header","footer","frame"),P8=/…|\.\.\./,XI=14,YI=7,JI=4,
ZI=60,N8=t=>t.matches("input, textarea")&&nt(t)&&t.type!=="password"&&!aO(t)?t.value||_(t,"placeholder"):"",Fl=(t,o)=>!l(
t,Et)&&o.is(f(t).replace(/\([^)]*\)|\d+$/,""));function QI(t,o){if(!Fl(t,o))return!1;let e=U(t,JI).map(s=>d(s).filter(i=>B(
i)&&q(i))),[r,n]=e.find(s=>s.length)??[];return!!r&&!n&&!wt(r).some(f)&&!r.hasAttribute("aria-label")}function t_(t,o,e){
let r=F(e);if(l(t,Et))return!1;if(l(t,r)&&(Fl(t,o)||zt(t)||e!=="section"))return!0;if(!Fl(t,o)&&!zt(t))return!1;let n=i=>{
let a=c(i).top-c(t).bottom;return a>-c(t).height&&a<ZI&&Nt(c(t),c(i))},s=go(t);return at().some(i=>r(i)&&x(i)&&(eo(s,i)||
n(i)))}function Bl(t,o,e){if(!e)return!0;if(_8.has(e))return!!vo(t)&&!B(vo(t));if(M8.has(e))return QI(t,o);if(KI.has(e))
return t_(t,o,e);if(e==="dialog")return!!ro(t);if(e==="heading")return!!zt(t)||!!l(t,F("heading"));if(e==="cell"||e==="c\
olumn")return!!l(t,F("cell"));if(!Ft.has(e))return e==="text"||e==="alert"||e==="status";let r=Eo(t,e);return!!r&&Xf(r,t,
e)}function o_(t,o){return o==="button"&&t.matches("input[type=file]")||o==="image"&&t.localName==="svg"?!0:(_8.has(o)||
M8.has(o)||o==="heading"||o==="image")&&T(t)===o}function e_(t){let o=_(t,"href")||_(t,"xlink:href"),e=o.startsWith("#")?
oo(t,o.slice(1)):null;return(e?d(e).filter(n=>n.localName==="text"):[]).map(n=>n.textContent).join(`
`)}function I8(t){if(t.localName==="use")return e_(t);if(t.matches(":user-invalid:focus"))return String(Reflect.get(t,"v\
alidationMessage"));let o=_(t,"title");return o&&P8.test(f(t))?o:""}function r_(t,o){if(t.firstElementChild||t.hasAttribute(
"title"))return!1;let e=t.textContent.toLowerCase().split(P8);if(e.length!==2)return!1;let[[r,n],s]=[e.map(a=>a.trim()),
o.toLowerCase()];return r.length+n.length>=(r&&n?YI:XI)&&s.startsWith(r)&&s.endsWith(n)&&x(t)}function D8({words:t,role:o,
within:e}){ns();let r=Ho(e)??[],n=r.length===1&&(Kt(r[0])===r[0]||!!Et(r[0])),s=[...new m([...r,...n&&T(r[0])!=="row"?tO(
r[0]):qi(r)])],[i,a]=[jt(t),s.flatMap(d)],u=a.filter(ut=>i.isIn(N8(ut))&&!_t(ut)),M=[...no(i,s),...o?[]:u].filter(ut=>Bl(
ut,i,o)).map(ut=>l(ut,yt=>!$t(yt)||s.includes(yt))??ut),D=a.filter(ut=>o_(ut,o)&&q(ut)&&!bo(Q(ut))),G=[...new m(M)].slice(
0,40).flatMap(ut=>{let yt=Hp(ut,N8),ne=yt.split(`
`).filter(i.isIn);return ne.length?ne:[yt]}),tt=a.filter(ut=>i.isIn(I8(ut))&&x(ut)&&Bl(ut,i,o)),ot=a.filter(ut=>r_(ut,t)&&
Bl(ut,i,o)).map(ut=>`${f(ut)} for ${t}`);return[...G,...ot,...tt.map(I8),...D.flatMap(Vp).filter(i.isIn)]}var j0=Date,B8=Date.now,Tr=null;function q0(){if(!Tr?.start)return B8()+(Tr?.ahead??0);let t=Tr.since===null?0:B8()-Tr.since;
return Math.round(j0.parse(Tr.start)+t+Tr.ahead)}function n_(){Ot(j0,"now",q0),window.Date=j0.prototype.constructor=new C(
j0,{construct:(o,e,r)=>Reflect.construct(o,e.length?e:[q0()],r),apply:()=>String(new j0(q0()))});let t=Intl.DateTimeFormat.
prototype;dh(t,"format",o=>e=>o(e??q0())),Ot(t,"formatToParts",(o,e)=>(e[0]??=q0(),o()))}function F8([t,o]){return Tr||n_(),
Tr=t,o&&c1(o),!0}var i_=4,W8=new S,H8=new S;function $8(t){if(!(H.loading||!co()))for(let o of t){let[e,r]=o.type==="attributes"?[[o.target],
H8]:[[...o.addedNodes],W8];for(let n of e.filter(W))r.add(n),H.touched.size<200&&H.touched.add(n)}}function Yr(t){let[o]=(t.
innerText??"").trim().split(/[\n\t]/),e=!H.before?.has(o);return!!l(t,r=>W8.has(r)||H8.has(r)&&(e||et(r)))}function Wl(t){
if(Yt(Q(t)))return Uo();let o=null;for(let e=Ts(t);e&&!O(e,t);e=y(e))(et(e)||p(e).position==="sticky")&&(o=e);return o}function U8(){
let t=[...H.touched].filter(o=>o.isConnected&&x(o)).flatMap(o=>d(o).slice(0,i_)).filter(o=>(So(o)==="menu"||et(o))&&x(o)).
find(o=>d(o).some(gt)&&!we(o));return t?ct(t):null}function V8(t){if(!H.filled||Yt(Q(t)))return!1;let o=Wl(t);return!!o&&
Yr(o)}var a_=`nav, header, footer, aside, label, legend, th, [role=navigation], [role=banner], ${Wt.furniture}`,c_=3;function f_(t){
let o=t;for(let r of U(y(t),c_)){if(d(r).some(n=>n!==t&&P(n)))break;o=r}let e=`${_(t,"aria-describedby")} ${_(t,"aria-er\
rormessage")}`.split(/\s+/);return[o,...e.flatMap(r=>oo(t,r)??[])]}function l_(t){return l(t,Et)?!1:!!(t.closest("h1")&&
document.querySelector("form[method=post i]")||l(t,a_)||l(t,P))}var G8=t=>H.before&&![...H.before].some(o=>ho(o).includes(
ho(t))),u_=t=>[...t.childNodes,t,l(t,Et)].some(o=>o&&H.rewritten.has(o));function q8(t){let o=rf().filter(e=>!H.invalid.
has(e)).flatMap(f_);return t.flatMap(e=>Lo(e)??[]).flatMap(e=>(It(e)||ht(e)).split(`
`).map(r=>({element:e,line:r}))).slice(0,40).map(({element:e,line:r})=>{let[n=e]=no(jt(r),[e]);return{line:r,new:G8(r),furniture:l_(
n),by_invalid_field:eo(o,n),old_message:G8(r)===!1&&!!l(n,Et)&&!u_(n)}})}var d_=["before","after","marker"],Hl={text:`
`},$l=[],j8=t=>$l[t];function z8(){let t=[],o=[],e=r=>{let n=p(r);if(n.display==="none")return;let s=!$t(r);s&&t.push(Hl);
for(let i of p_(r))o.push(Hl,i);for(let i of r.matches("textarea, select")?[]:Qo(r))W(i)?e(i):lo(i)&&n.visibility==="vis\
ible"&&t.push({text:i.data,node:i});s&&t.push(Hl)};return document.documentElement&&e(document.documentElement),$l=[...t,
...o],$l.map(r=>r.text)}function p_(t){let o=d_.map(e=>({text:h_(t,e),element:t,pseudo:e}));return[...m_(t).map(e=>({text:e,
element:t})),...o.filter(({text:e})=>e)]}function m_(t){return $(t,"select")?Yo(t).map(o=>o.label):$(t,"img")?t.naturalWidth?
[]:[t.alt||t.title]:t.matches("input, textarea")?[t.value,t.placeholder,t.alt,...lr(t)].flatMap(o=>o||[]):[]}function h_(t,o){
if(o==="marker"&&p(t).display!=="list-item")return"";let e=o==="marker"?Rr(p(t).listStyleType,t):"";return Rr(b(t,`::${o}`).
content,t)+e}var b_="data-cuelog-mask",K8="#444",ha=2,O_=["color: transparent","-webkit-text-fill-color: transparent","-webkit-text-s\
troke: 0","text-shadow: none",`background: ${K8}`,"transition: none"],ga=[];async function X8({parts:t,fields:o}){ga.splice(
0).forEach(s=>s());let e=o.flatMap(s=>[...rt(s)?.getClientRects()??[]]);for(let[s,i,a]of t){let{node:u,element:M,pseudo:D}=j8(
s);M&&D?E_(M,D):M?e.push(...M.getClientRects()):u&&e.push(...w_(u,i,a))}let r=e.filter(s=>s.width&&s.height).map(x_),n=!r.
length||y_(r);return Oi(),ga.length&&window!==top&&await S_(),n?r:null}function w_(t,o,e){let r=document.createRange();return r.
setStart(t,Math.min(o,t.length)),r.setEnd(t,Math.min(e,t.length)),r.getClientRects()}var x_=({x:t,y:o,width:e,height:r})=>[
Math.floor(t)-ha,Math.floor(o)-ha,Math.ceil(e)+2*ha+1,Math.ceil(r)+2*ha+1];function y_(t){let o=()=>document.createElementNS(
"http://www.w3.org/1999/xhtml","div"),e=o();e.style.cssText="all: initial !important; position: absolute !important";let r=e.
attachShadow({mode:"closed"});return document.documentElement.append(e),ga.push(()=>e.remove()),t.every(([n,s,i,a])=>{let u=r.
appendChild(o());return u.style.cssText=`all: initial; position: fixed; background: ${K8};
      zoom: ${1/(e.currentCSSZoom??1)}; left: ${n}px; top: ${s}px; width: ${i}px; height: ${a}px`,u.popover="manual",u.showPopover(),
u.getBoundingClientRect().width>0})}var S_=()=>new E(t=>{Ct.requestAnimationFrame(()=>Ct.requestAnimationFrame(t)),Ct.setTimeout(
t,500)});function E_(t,o){let e=t.getRootNode(),r=`${b_}-${o}`,n=new CSSStyleSheet,s=O_.map(i=>`${i} !important`).join("\
;");n.replaceSync(`@layer { [${r}]::${o} { ${s} } }`),e.adoptedStyleSheets=[...e.adoptedStyleSheets,n],t.setAttribute(r,
""),ga.push(()=>{t.removeAttribute(r),e.adoptedStyleSheets=e.adoptedStyleSheets.filter(i=>i!==n)})}var Ul=12,T_=`all: initial; position: fixed; pointer-events: none; padding: 0 1px; opacity: 0.85;
  font: bold ${Ul}px/1 sans-serif; color: white; background: #c2185b`,Rn=null,Y8=()=>document.createElementNS("http://ww\
w.w3.org/1999/xhtml","div");function J8(t){Rn?.remove(),Rn=null;let o=t.flatMap(([e,r])=>{let n=rt(e),s=n&&c(Q(n));return s&&
s.bottom>0&&s.right>0?{box:s,number:r}:[]});if(o.length&&document.body){Rn=Y8(),Rn.style.cssText="all: initial !importan\
t; position: absolute !important";let e=Rn.attachShadow({mode:"closed"});document.documentElement.append(Rn);for(let{box:r,
number:n}of o){let s=e.appendChild(Y8());s.textContent=String(n),s.style.cssText=`${T_}; left: ${Math.max(r.left-Ul/2,0)}\
px; top: ${Math.max(r.top-Ul/2,0)}px`,s.popover="manual",s.showPopover()}}return Oi(),!0}function Z8(t){let o=Ts(t);return o&&(mt(f(o))||`<${o.localName}>`)}function Q8(){let t=Uo();return t&&(mt(f(t))||"an ov\
erlay")}function tx(t,o){if(!o)throw new v("frameStanding must be called on a frame's element.");return!x(o)||t&&!eo(Lo(
t)??[],o)||bo(o)?null:y0(o)?"covered":Yt(o)?"behind":"in front"}var v_=20,A_=500,L_=t=>$(t,"iframe")&&/^https?:/.test(t.src)&&t.contentDocument?.URL==="about:blank"&&!t.contentDocument.
body?.firstChild&&x(t)&&Math.min(c(t).width,c(t).height)>=v_,C_=t=>sh(t)&&!l(t,"tr, li, a, button, [role=row]")&&t.getAnimations(
{subtree:!0}).some(kc),Vl=t=>x(t)&&!bo(t)&&to(c(t),uo());function Gl(){let o=["loading","please wait","signing","logging"].
flatMap(r=>no(jt(r),[document.body])).find(r=>as.test(It(r))&&bs.test(It(r))&&Vl(r));return o?`"${It(o)}"`:document.getAnimations().
length>0&&at().some(r=>C_(r)&&Vl(r))?"a spinner":it(document,"[aria-busy=true], [class*=skeleton i]").some(R_)?"a placeh\
older":null}var R_=t=>(t.ariaBusy==="true"||K(t,J.skeleton))&&!f(t)&&!t.matches("img, :has(img, canvas, svg)")&&!l(t,P)&&
Vl(t);function k_(){let t=it(document,"h1, h2").find(o=>Ad.test(f(o))&&x(o));return t&&!ro(t)&&f(document.body).length<A_?
f(t):null}var N_=()=>document.readyState!=="loading"&&!!document.body&&(!!document.body.innerText.trim()||at().some(t=>T(
t)&&x(t)));function ox(){if(!N_())return{has_content:!1};let t=Cn(["password field","log-in button"]);return{has_content:!0,
unloaded_frame:at().find(L_)?.src??null,loading_sign:Gl(),crash_title:k_(),is_log_in:t.includes("password field"),offers_log_in:t.
length>0}}var I_=300,__=56,M_=24;function P_(t,o){let e=d(t);if(e.some(a=>B(a)&&q(a)))return!1;let r=o.map(a=>ht(a).replace(/^[^\p{L}]+|[^\p{L}]+$/gu,
""));if(r.some(a=>ud.test(a))||e.some(a=>K(a,J.tour)))return!0;let n=o[r.findIndex(a=>dd.test(a))];if(!n)return!1;let s=`${ht(
t)} ${f(t)}`,i=r.some(a=>ds.test(a));return Ed.test(s)||Td.test(s)&&(i||D_(l(n,et)))}function D_(t){if(!t)return!1;let o=c(
t);return o.height<Mt.innerHeight()/2&&Math.abs(At(o)[0]-Mt.innerWidth()/2)>M_}var B_=(t,o)=>c(t).top-c(o).top<__&&(t.matches(
"[aria-expanded=true]:not([aria-haspopup])")||pd.test(ht(t))||K(t,J.minimise));function F_(t,o){let e=P0(t)||K(t,J.closeOrDismiss),
r=e?"":Ro(t).find(([,i])=>st(i))?.[1],n=B_(t,o),s=r||ht(t)||(e?"close":"")||(n?"minimise":"");return{ref:ct(t),control:{
role:T(t)??"text",name:s},declared:n}}function W_(t){if(f(t)||d(t).some(e=>T(e)==="frame"||gt(e)))return t;let o=[...ft(
t,1),...ft(t,-1)].filter(W).filter(e=>et(e)&&O(e,te(e))&&d(e).some(gt));return o.length===1?o[0]:t}function ql(t){let o=W_(
t),e=f(o),r=e.slice(0,I_),n=hs.test(`${wo(o)} ${e}`),s=a=>x(a)&&f(a)&&(nn(a)||T(a)==="alert"),i=d(o).filter(a=>gt(a)&&!B(
a)&&x(a)&&Ao(a)&&!No(a).href).slice(0,12);return{ref:ct(o),title:Ff(o)||mt(e),raised:Yr(t)||Yr(o),alarming:!n&&(sr.test(
r)||Ld.test(r)||d(o).some(s)),about_cookies:n,tour:P_(o,i),controls:i.map(a=>F_(a,o))}}var ex=()=>document.body&&ql(document.
body);var sx=48,$_=5,U_=4,jl="circle, ellipse, rect, polygon",ix="[tabindex]:not([tabindex^='-'])",V_=/^(none|rgba\(.*, 0\))$/;
function ax(t,o){let e=Ue(t);return e.value&&(t.type==="password"||o.has(t))?{...e,value:"[hidden]",text:""}:e}function cx(t){
let o=Po(t).flatMap(([e,r])=>e==="hint"&&r.trim()?r.trim():[]);return o.length?[`markup: ${[...new m(o)].slice(-U_).join(
" ")}`]:[]}function fx(t){let o=t.matches(jl)?p(t).fill:p(t).backgroundColor;return V_.test(o)?[]:[o]}function G_(t,o){let e=ax(
t,o),r=Po(t).find(([u])=>u!=="hint"&&u!=="shown")?.[1]??"",n=Yo(t).map(u=>u.label),s=[...n.slice(0,30),...n[30]?["\u2026"]:
[]],i=[.../\p{L}/u.test(r)?[]:cx(t),...r||P(t)?[]:fx(t),...t.matches("input")&&T(t)==="field"&&t.type!=="text"?[_(t,"typ\
e")]:[],...n.length?[`options: ${s.join(" | ")}`]:[]];return{element:{...e,role:T(t)??"button",name:r||(B(t)?"":f(t))},is_control:!0,
is_password:t.type==="password",notes:i}}function q_(t){let o=ht(t).trim()||_(t,"title").trim(),{width:e,height:r}=c(t),
s=[...t.matches(jl)?[t.localName]:[],...cx(t),...fx(t),`${Math.round(e)}\xD7${Math.round(r)}`];return{element:{role:Math.
max(e,r)>sx?"image":"icon",name:o},notes:[...o?[]:s,...t.matches(ix)?["takes keys"]:[]]}}function j_(t,o){let e=l(t,lt)?
"heading":"text",r=[...gt(t)||Js(t)?["clickable"]:[],...so(t)?["scrolls"]:[]];return{element:{role:e,text:o},notes:r}}var lx=t=>gt(
t)&&q(t)&&(P(t)||!(f(t).includes(`
`)||d(t).some(P)));function z_(t){let{width:o,height:e}=c(t);if(Math.min(o,e)<=$_||!x(t))return!1;if(t.localName==="svg")
return Math.max(o,e)<=sx||T(t)==="image";if(T(t)==="image"||t.matches(`canvas, ${jl}`))return!0;if(f(t)||V(t).length||xt(
t))return!1;let{backgroundImage:r,content:n}=p(t),s=Js(t)||t.matches(ix);return Pt(t)||s||`${r}${n}`.includes("url(")}var ux=t=>!$t(
t)||xt(t)||F("button","dropdown")(t),nx=t=>t.localName==="label"&&!!t.control&&q(t.control),K_=(t,{told:o})=>nx(t)||o&&(!ux(
t)||!!l(t,nx)),X_=t=>(Z(t)&&!!f(t)||T(t)==="cell"&&!V(t).length)&&x(t);function Y_(t){let o=l(t,F("cell"));return o&&f(o)===
f(t)&&!Js(t)?o:t}var J_=t=>T(t)==="row"&&!d(t).slice(1).some(F("row")),Z_=t=>d(t).filter(o=>(o===t||P(o))&&lx(o)&&!xl(o));
function Q_(t,o){let[e,r]=[c(Q(t??o)),c(Q(o))];return e.right<=r.left+1&&e.height<2*r.height&&Y(e,r)}function tM(t){let o=[],
e=(n,s,{line:i})=>{let a=o.at(-1),M={line:a&&!a.in_row&&Q_(rt(a.ref),n)?a.line:o.length},D=i===null?M:{line:i,in_row:!0,
column:wl(n)};o.push({...s,...D,ref:ct(n)})},r=(n,s)=>{if(!(o.length>=1e4))if(lx(n)||_t(n))for(let i of Z_(n))e(i,G_(i,t),
s);else if(z_(n))e(n,q_(n),s);else{let i=K_(n,s),a={line:J_(n)?o.length:s.line,told:i||X_(n)};a.told&&!i&&e(Y_(n),j_(n,X(
n,ux)),s);for(let u of V(n))r(u,a)}};return r(Uo()??document.body??document.documentElement,{line:null,told:!1}),o}function oM(t){
let o=r=>{let{value:n,choices:s=[]}=ax(r,t);return s.join(", ")||(n??"")},e=at().filter(r=>(P(r)||T(r)==="image")&&q(r)).
flatMap(r=>[...Ro(r).map(([,n])=>n),B(r)?o(r):""]);return[f(document.documentElement),...new m(e)].join(`
`)}function dx(t){let o=new m(t.map(rt));return[tM(o),oM(o)]}var rM=8,Kl=t=>at().filter(o=>t(o)&&x(o)),px=t=>Co(t)[0]||_(t,"aria-label")||mt(f(Kt(t)??t));function nM(t){let o=e=>d(t).
filter(r=>e(r)&&q(r)).slice(0,20).map(ht).filter(Boolean);return{name:_(t,"aria-label")||(Kt(t)?px(t):""),fields:o(B),buttons:o(
pt)}}function mx(){let t=Cn([...W0.keys(),"dialog"]),o=u=>Et(u)==="alert"&&!K(u,J.goodNews)||t.includes("password field")&&
be(u),e=Kl(u=>o(u)&&f(u)),r=e.filter(u=>!e.some(M=>M!==u&&O(u,M))),n=f(document.documentElement).split(`
`),i=n.length<=rM&&!t.includes("password field")?n.filter(u=>Cd.test(u)):[],a=Kl(u=>u.localName==="form");return{headings:Kl(
lt).slice(0,5).map(f),forms:a.slice(0,5).map(nM),dialogs:$o().map(px),errors:[...new m([...r.map(f),...i])].slice(0,5),offers:t,
is_loading:!!document.body&&!!Gl()}}var aM="\0",cM=F("checkbox","switch"),Xl=t=>new RegExp(`^${t.split("*").map(Pf).join(".*")}$`,"s");function hx({marks:t={},
name:o="",kind:e,only:r,box:n}){let s=Object.entries(t).map(([G,tt])=>({key:G,pattern:Xl(v0(tt))})),i=o.replaceAll("*","\
 ").trim(),a=i?jt(i):null,u=G=>s.some(({key:tt,pattern:ot})=>ot.test(v0(No(G)[tt]??aM))),M=G=>P(G)&&hr(G)===e&&(r&&Pl(G)||
n&&Xl(n).test(ma(G))),D=G=>!a||G.localName==="option"?!1:(B(G)||G.attributes.length||a.hasWords(G.textContent))&&gt(G)&&
a.hasWords(ht(G));return G=>u(G)||(r||n)&&M(G)||D(G)}function gx({role:t,name:o="",marks:e={},beside:r=[]},n,s){let i=new m(
r.map(D=>ho(D.name??"")).filter(Boolean)),a=e.href?Xl(`${e.href.replace(/\/*([?#].*)?$/,"")}/*?*`):null,u=D=>i.has(ho(ht(
D))),M=D=>(T(D)===t||cM(D)&&(t==="checkbox"||t==="switch"))&&(B(D)||a?.test(No(D).href??"")||ho(f(D))[0]===ho(o)[0]);return n.
filter(D=>M(D)&&q(D)&&(s||!xr(D))&&!u(D)).slice(0,100).map(D=>({element:D,shared:G0(D,s).nearest.filter(u).length})).filter(
({shared:D})=>D||!i.size).sort((D,G)=>G.shared-D.shared).slice(0,4).map(({element:D})=>D)}function bx({role:t,kind:o,name:e="",
marks:r={}}){let n=[o,e,...Object.values(r)].join(" "),s=t==="field"||t==="dropdown",i=[...ms.test(n)?[ps]:[],...jn.test(
n)?[hd]:[]],a=u=>i.some(M=>M.test(u.trim()));return u=>s&&i.length>0&&gt(u)&&Po(u).some(([,M])=>a(M))}function Ox(t,o){let e=Xr(
t),r=(o?.beside??[]).filter(({role:s})=>s!=="button").flatMap(({marks:s})=>s?.name??[]);if(!e||!r.length)return!1;let n=new m(
d(e).filter(B).filter(q).map(s=>No(s).name));return r.every(s=>n.has(s))}var Oa=t=>(gt(t)||t.hasAttribute("aria-expanded"))&&!B(t)&&hr(t)!=="submit"&&!/^[^#]/.test(af(t))&&!t.matches("[aria-has\
popup=dialog], [aria-haspopup=listbox], [aria-expanded=true], [aria-selected=true]")&&x(t)&&Ao(t),Yl=t=>t.matches("detai\
ls:not([open]) > summary, [aria-expanded=false], [aria-haspopup], [role=tab], [popovertarget]")||pt(t)&&gd.test(ht(t)),wx=t=>[
...t.attributes].filter(({name:o})=>/^data-(?!test|state)/.test(o)).map(({value:o})=>o);function fM(t){let o=t.flatMap(s=>[
s.id,...wx(s)]),e=new m(o.filter(s=>s&&!/^(true|false)$/.test(s))),r=new m(t.flatMap(s=>_(s,"aria-labelledby").split(" ")).
filter(Boolean)),n=s=>r.has(s.id)||[...["aria-controls","aria-owns","popovertarget","href"].map(i=>_(s,i)),...wx(s)].flatMap(
i=>i.split(" ")).some(i=>e.has(i.replace(/^#/,"")));return at().filter(s=>s.attributes.length&&n(s)&&Oa(s))}function lM(t,o){
let e=V(o).filter(i=>St(i)===St(t)&&So(i)===So(t)),r=d(y(o)??o).filter(i=>T(i)==="tab"&&x(i));if(r.length>1&&r.length===
e.length)return r[e.indexOf(t)];let n=ft(t,-1).find(W),s=n?d(n).filter(i=>gt(i)&&x(i)):[];return s.length===1?s[0]:null}
function xx(t){let o=[],e=t;for(;e&&!x(e);e=y(e))o.push(e);let r=o.at(-1);if(!r||!e||o.some(i=>T(i)==="dialog"||K(i,J.dialog)))
return null;if(e.matches("details:not([open])"))return e.querySelector(":scope > summary");if(r===t)return null;let n=fM(
o.slice(1));if(n.length===1)return n[0];let s=lM(r,e);return s&&Oa(s)?s:null}function yx(t){let o=re(t)[0]??t;if(!o.matches("input[type=radio]"))return t;let e=o.form??o.getRootNode(),r=it(e,"input\
[type=radio]").filter(i=>i.name===o.name),n=l(o,i=>r.every(a=>O(i,a)));return[l(n,"fieldset, [role=radiogroup]"),n].find(
i=>i&&re(i).length)??o}var uM=t=>t.matches("a, button")&&!ht(t)&&d(t).every(o=>o.matches("a, button, span")&&!dM(o));function dM(t){
let{backgroundImage:o,maskImage:e}=p(t),r=["::before","::after"].map(n=>b(t,n).content);return[o,e,...r].some(n=>n!=="no\
ne")}function wa({query:t,scope:o},e){let r=ro(e);return{ref:ct(e),control:Dl(e,o,t.is_row),uninvited:!!r&&!Yr(r),blank:uM(
e),with_old_fields:Ox(e,t.recorded)}}var Sx=(t,o)=>({...wa(t,o),declared:Yl(o)||o.hasAttribute("aria-controls")});function pM(t){
let o=t.query.described,e=rt(o);return o&&e?[{...wa(t,e),ref:o,described:!0}]:[]}function mM(t){let{recorded:o,chooses:e,
described:r,is_row:n}=t.query;if(!o)return[];let s=t.inside.filter(hx(o)).filter(D=>D.type!=="hidden"),i=[...new m(e?s.map(
yx):s)].filter(D=>D!==rt(r)).filter(D=>gt(D)||o.plain||re(D).length||ke(D));if(i.length>12)return[];let a=n?t.scope[0]:null,
u=gx(o,t.inside,a).filter(D=>D!==rt(r)),M=D=>{let G=o.plain?S8(D):"";if(q(D))return[{...wa(t,D),place:y8(D,a),label:G}];
let tt=xx(D);return tt?[{...wa(t,D),opener:Sx(t,tt)}]:[]};return[...new m([...i,...e?u.map(yx):u])].flatMap(M)}function hM(t){
let{recorded:o,scope_name:e,is_row:r}=t.query;if(!o&&!e)return[];let n=jt(e??""),s=o?bx(o):()=>!1;return t.inside.filter(
i=>(P(i)&&Yl(i)||s(i))&&Oa(i)).filter(i=>(r||!xr(i))&&!Yt(i)).filter(i=>o||n.is(ht(i))).slice(0,12).map(i=>({...Sx(t,i),
described:!o||!!s(i)}))}function gM({covered:t,minds_dialog:o}){let e=rt(t);if(e)return Wl(e);if(t)return Uo();let r=o?Uo():
null;return r&&!Yr(r)?r:null}function Ex(t){let o=Ho(t.within);if(!o)return null;let e=[...o,...Lo(t.also)??[]],r={query:t,
scope:o,inside:[...new m(e.flatMap(d))]},n=[...pM(r),...mM(r)],s=hM(r),i=gM(t);return{leads:n,openers:s,overlay:i&&ql(i)}}var fo=t=>o=>{let e=rt(o);return e&&t(e)},Jl={gather:H0,inspect:wn,sights:k8,behind:fo(t=>Yt(Q(t))),cover:fo(Z8),offsetBesideLink:fo(
Zd),modal:Q8,frameStanding:tx,isFrameAt:op,scrollOn:x1,scrollBack:t=>w1(rt(t)),namelessIcons(t){return H.readsTooltips=!0,
B1(t)},virtualLists:T1,scrollList:v1,drawnRows:fo(A1),wideGrids:L1,scrollAcross:C1,isDrawnAcross:fo(O1),readTooltip:F1,controls:Hw,
contents:s8,pointedAt:ca,surroundings:Ww,gatherEach:t=>t.map(H0),concealments:o8,selector:fo(a8),record:Yw,touched:Uw,isTyping:Ll,
pointOf:zw,letPass:Jw,settleInput:Zw,heldFiles:Qw,releaseFiles:t8,portray:R8,holderOfValue:C8,survey:Ex,framedOverlay:ex,
revealed:U8,underPicker:fo(V8),leaveField:Ym,animationsEnd:lp,warmUp:Rw,begin:Ii,poll:_i,ending:wi,mute:xb,giveAgain:Kb,
setClock:F8,expander:fo(t=>ct(Gd(t))),hasFocus:fo(Zm),losesKeys:wh,hasLostCaret:yh,keyDown:fo(qs),keyUp:fo(js),choose:Km,
owner:fo(t=>{let o=t.closest("select");return o&&ct(o)}),opening:fo(R1),popup:fo(k1),endOpening:fo(qm),leavePopup:fo(Jm),
showsChoice:fo(I1),optionState:N1,scrollPopup:_1,scrollScreens:S1,isScrollUndone:E1,arrangement:Hh,grip:fo(t=>ct(Gh(t))),
holderApart:$h,zoneState:Vh,placesInList:Uh,rememberFilled:Si,lostSteps:ff,showsMore:zg,showsFiles:jg,uploaded:()=>H.upload&&
lr(H.upload),title:()=>document.title,attributeOf:f8,linkOf:fo(l8),offerOf:fo(u8),linesInOrder:p8,isFooterRow:fo(Uc),outlook:ox,
traces:D8,offers:Cn,summarise:mx,excerpts:q8,vanished:Vg,snapshot:dx,drawNumbers:J8,scene:ki,shownAmong:Mb,writings:z8,mask:X8,
domChanges:ia,reference:(t,o)=>o?ct(o):null};var xM=["log","info","debug","warn","trace","dir","table","error"],Tx=w.now.bind(w),yM=console.warn.bind(console),Zl=0;function SM(){
yM(`cuelog left out ${Zl} lines, since the page logs too fast.`),Zl=0}function vx(t){let o=t,e=Tx();return()=>{let r=Tx();
return o=Math.min(t,o+(r-e)*t/1e4),e=r,o<1?!1:(o-=1,!0)}}var Ax=()=>({mayLookUp:vx(500),mayCall:vx(50)});function EM(t,{
mayLookUp:o,mayCall:e}){let r=console[t],n=new C(r,{apply(s,i,a){e()?Reflect.apply(s,i,a):Zl++||Ct.setTimeout(SM,1e3)}});
Object.defineProperty(console,t,{configurable:!0,enumerable:!0,get:()=>o()?r:n,set(s){Object.defineProperty(this,t,{value:s,
configurable:!0,enumerable:!0,writable:!0})}})}function Lx(){let t=Ax();for(let o of xM)EM(o,o==="error"?Ax():t)}var TM=/^(pointerdown|mousedown|focus|focusin)$/,Cx="svg, img, canvas, video, input, button, a, [role]",xa=new S,Rx=new h;
function vM(t){if(!W(t)||t.textContent.trim()||t.matches(Cx)||t.querySelector(Cx))return;(t.isConnected&&b(t).position===
"absolute"||t.parentNode&&xa.has(t.parentNode))&&xa.add(t)}function AM({attributeName:t,oldValue:o},e){if(!t||t.startsWith(
"aria-"))return!1;let r=Rx.get(e)??new g;return TM.test(Gr())?(Rx.set(e,r.has(t)?r:r.set(t,o)),!0):r.get(t)===e.getAttribute(
t)}function kx(t){let{type:o,target:e,addedNodes:r,removedNodes:n}=t,s=H.press?.parts.at(-1);return xa.has(e)&&o==="attr\
ibutes"?!0:o==="attributes"?e===s&&s.matches("button, [role=button]")&&AM(t,s):o!=="childList"?!1:(s&&W(e)&&O(s,e)&&r.forEach(
vM),[...r,...n].every(i=>xa.has(i)))}var LM="select, input:is([type=file], [type=color]), a[href^='mailto:'], a[href^='tel:']",CM="textarea, select, input:no\
t([type=submit], [type=button], [type=image], [type=reset])";function RM(){let{type:t,target:o}=window.event??{};return t===
"change"?o===H.typedIn&&o!==dt():t==="blur"||t==="focusout"}function kM(t){let o=H.press?.parts[0];if(!o||!window.event.
buttons)return!1;let e=new m(t.flatMap(r=>[...r.addedNodes]));return t.some(({target:r,removedNodes:n})=>[...n].some(s=>e.
has(s)&&(s.contains(o)||r.contains(o))))}var NM=({attributeName:t,target:o})=>t==="aria-expanded"&&W(o)&&!!H.press?.parts.
includes(o)&&o.matches("[aria-haspopup][aria-expanded=true]:hover");function IM(t){cp(t),Au(t),ju(t),pf(t.flatMap(n=>n.type===
"childList"?[...n.addedNodes]:[n.target])),$8(t);for(let{type:n,target:s,addedNodes:i}of t)for(let a of n==="childList"?
i:[s])H.rewritten.add(a);let e=/^drag/.test(Gr())&&t.every(n=>n.type==="attributes")||t.filter(kx).length===t.length;(!(k0()&&
!kM(t)||RM()||e)||t.some(n=>n.attributeName==="aria-expanded"))&&jo("dom"),t.some(NM)&&jo("dom",{action:H,depth:0})}function kn(t,o,e){
for(let r of e)Ot(o,r,n=>(jo(t),n()))}function z0(t,o,e){Ys(o,e,(r,n,s)=>{s()!==n&&jo(t)})}function _M(){for(let t of["s\
tepUp","stepDown"])Ot(HTMLInputElement.prototype,t,(o,e,r)=>{let n=r.value;o(),r.value!==n&&jo("field")})}function MM(){
_M(),kn("storage",Storage.prototype,["setItem","removeItem","clear"]),kn("storage",window.IDBObjectStore?.prototype,["pu\
t","add","delete","clear"]),z0("storage",Document.prototype,"cookie"),kn("navigation",History.prototype,["pushState","re\
placeState","back","forward","go"]),kn("view",CanvasRenderingContext2D.prototype,["clearRect","fillRect","drawImage","st\
roke","fill"]),kn("view",window,["print"]),kn("tab",window,["open"]),z0("field",HTMLInputElement.prototype,"value"),z0("\
field",HTMLInputElement.prototype,"checked"),z0("field",HTMLTextAreaElement.prototype,"value"),z0("field",HTMLSelectElement.
prototype,"value")}function PM(){bt(["input","reset","invalid"],()=>jo("field")),bt(["input"],t=>{let[o]=t.composedPath();
W(o)&&o.type==="file"&&(H.upload=o)}),bt(["invalid"],()=>{H.blocked=!0}),bt(["toggle","play","pause","copy","cut","fulls\
creenchange"],()=>jo("view")),bt(["hashchange","popstate"],()=>{(location.hash||H.hash||!location.href.endsWith("#"))&&jo(
"navigation")}),bt(["beforeunload"],()=>{H.leaving=!0}),bt(["click"],t=>{let[o]=t.composedPath();W(o)&&o.matches(LM)&&jo(
"view"),W(o)&&o.closest("a[href='#']")||(H.view=xi(!1))}),bt(["keydown"],()=>{H.view??=xi(!0)}),bt(["focusin"],t=>{let[o]=t.
composedPath();W(o)&&(o.isContentEditable||o.matches(CM))&&jo("focus")})}function DM(){window.navigation?.addEventListener(
"navigate",({downloadRequest:t})=>{t===null||!co()||(H.downloads++,jo("view"))})}function Nx(){DM(),Hg(IM),MM(),PM()}var FM=/^(Script error\.?$|ResizeObserver loop|AbortError)/,Ix=new m,Ql=!1;function _x(t,o){FM.test(t)||!co()||H.loading||
Ql||H.errors.length<5&&H.errors.push({message:t,rejection:o})}function Mx(){bt(["beforeunload","pagehide"],()=>{Ql=!0,Ct.
setTimeout(()=>Ql=!1,0)}),er("error",t=>{t instanceof ErrorEvent&&_x(t.message,!1)}),er("unhandledrejection",t=>{let o=t.
reason instanceof v?String(t.reason):"A promise was rejected.";H.loading||H.settled?Ix.add(o):Ix.has(o)||_x(o,!0)})}function Px(){for(let t of["getContext","transferControlToOffscreen"])Ot(HTMLCanvasElement.prototype,t,(o,[e],r)=>{let n=o();
return n&&e!=="2d"&&fc.add(r),n});Ot(HTMLElement.prototype,"attachInternals",(t,o,e)=>{let r=t();return Pn.set(e,r),r});
for(let t of[HTMLFormElement,HTMLInputElement,HTMLSelectElement,HTMLTextAreaElement])Ot(t.prototype,"checkValidity",X1)}function WM(t){let o=Object.getOwnPropertyDescriptor(Array.prototype,"toJSON");o&&delete Array.prototype.toJSON;let e=zo(
t);return e.includes("\\ud")&&(e=zo(t,(r,n)=>typeof n=="string"?n.toWellFormed():n)),o&&Object.defineProperty(Array.prototype,
"toJSON",o),e}async function HM(t,o){let[e,r]=Pu(t);if(!Object.hasOwn(Jl,e))throw new v(`cuelog's scripts have no call n\
amed ${e}`);return WM(await Tt(()=>Jl[e](r,o))??null)}function $M(t,o){let e=rt(t);return e&&o?Tt(()=>Es(e)):e}rh();Nx();
l1();s1();Bb();Hb();Ob();Mx();Lx();pb();J1();tb();Mm();Sh();gm();Mg();Sm();Jg();Sg();mw();Px();Du();Oh();jb();Object.defineProperty(
window,"__cuelog",{value:Object.freeze({call:HM,element:$M})});
})();
