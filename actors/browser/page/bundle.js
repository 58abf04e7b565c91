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

var{DOMMatrix:k,Error:T,Event:L,Map:g,Promise:E,Proxy:C,Response:R,Set:m,URL:v,WeakMap:h,WeakRef:N,WeakSet:S}=window,{getComputedStyle:b,
matchMedia:I,performance:x}=window;var J={alert:"alert|warning",status:"toast|snackbar|flash|notification|notice|status|success|message|msg|banner",goodNews:"\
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
au=/chip|\btag\b|multi-?value/,cu=/\b(otp|pin)\b/i,fu="site|page|app",_n=/(^|\s|--)(is-|uk-)?(selected|active|current)(\s|$)/,
lu=/^(bg|text|border|font|btn)-[^:]+$/,uu=/focus|hover|highlight|ripple|press|click|load|busy|pending|err|invalid|wrong|disabled/i,
Ta=/(^|[\s_-])(checked|on|active)(?=\s|$|--)/i,Mn=/(^|[\s_-])(checked|on)(?=\s|$|--)/i,du=/(^|[_-])(not?|un|focus|hover|ripple|anim\w*|enter|leave|transition)[_-]/i,
va=/(^|[\s_-])(invalid|errors?|danger)(?=\s|$)/i,J0=/(^|\s)(is-)?disabled(\s|$)/,pu=/(?<!not?|non|un|:\S*)[_-]disabled(\s|$)/,
mu=/^(fa|bi|mdi|lucide|feather|pi|ph|ri|ti|bxs?|btn|i|[\w-]*icons?)-|-(icon|btn|button)$|Icon$/g,Aa=/^circle-|([-_](o|alt|can|fill|line|outlined?|border|solid|circle|square|lg|[hv2]|horizontal|vertical))+$/g,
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
["undo"]],[/\b(refresh|reload)\b/i,["refresh","reload"]],[/\b(duplicate|clone)\b/i,["copy"]]],Z0={tick:/^(check|check-?mark|tick|done|[✓✔])$/i,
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
-title","data-bs-original-title"],Q0=/^\p{Sc} ?\d[\d.,]*$/u;var Pn=new g,z=t=>o=>{Pn.has(t)||Pn.set(t,new g);let e=Pn.get(t);return e.has(o)||e.set(o,t(o)),e.get(o)},Rt=z;function Tt(t){
Pn=new g;try{return t()}finally{Pn=new g}}var Wx=1,Hx=3,$x=new m(["script","style","template","noscript","head","datalist","title","desc"]),W=t=>t?.nodeType===Wx,
lo=t=>t?.nodeType===Hx,$=(t,o)=>t.localName===o,ve=t=>$x.has(t.localName),kt=t=>t===document.body||t===document.documentElement,
Dn=new h;function Bn(t,o){let[e,r]=[t.getAttribute(o),Dn.get(t)];if(e!==null||!r||!/^(role$|aria-)/.test(o))return e;let n=Object.
keys(ElementInternals.prototype).find(s=>s.toLowerCase()===o.replace("-",""));return n?Reflect.get(r,n):null}var _=(t,o)=>Bn(
t,o)??"",at=(t,o)=>[...t.querySelectorAll(o)],Yt=(t,o)=>t.getRootNode().getElementById?.(o)??null,La=new h;function vu(t){
La.set(t.host,t)}var ts=t=>La.has(t),yo=t=>t&&(t.shadowRoot??La.get(t)??null),tn=t=>t.getRootNode().host;function Qo(t){
let o=yo(t);if(o)return o.childNodes;let e=$(t,"slot")?t.assignedNodes():[];return e.length?e:t.childNodes}var V=t=>[...Qo(
t)].filter(W),Z=t=>[...Qo(t)].some(o=>lo(o)&&o.data.trim()),y=t=>t?.assignedSlot??t?.parentElement??t?.parentNode?.host??
null;function l(t,o){let e=t??null;for(;e&&!(typeof o=="string"?e.matches(o):o(e));)e=y(e);return e}function U(t,o=1/0){
let e=[];for(let r=t;r&&r!==document.body&&e.length<o;r=y(r))e.push(r);return e}var O=(t,o)=>!!l(o,e=>e===t),eo=(t,o)=>t.
some(e=>O(e,o)),d=z(t=>{let o=[],e=r=>{if(!ve(r))if(o.push(r),yo(r)||r.localName==="slot")V(r).forEach(e);else for(let n=r.
firstElementChild;n;n=n.nextElementSibling)e(n)};return e(t),o}),nt=()=>document.documentElement?d(document.documentElement):
[];function dt(){let t=document.activeElement;for(;yo(t)?.activeElement;)t=yo(t)?.activeElement??null;return t}var se=(t,o)=>_(
t,o).split(/\s+/).flatMap(e=>e&&Yt(t,e)||[]);var p=z(t=>b(t)),c=z(t=>{if(W(t)&&p(t).display!=="contents")return t.getBoundingClientRect();let o=document.createRange(),
e=W(t)&&$(t,"slot")?t.assignedNodes():[];return e.length?(o.setStartBefore(e[0]),o.setEndAfter(e[e.length-1])):o.selectNodeContents(
t),o.getBoundingClientRect()}),Ux="br, td, th, [role=cell], [role=gridcell], [role=columnheader], [role=rowheader]",$t=t=>/^(inline|contents|ruby)/.
test(p(t).display)&&!t.matches(Ux),et=t=>/^(fixed|absolute)$/.test(p(t).position);function Jt(t){let{borderBottomWidth:o,
boxShadow:e,backgroundColor:r}=p(t);return parseFloat(o)>0||e!=="none"||!/^rgba\(.*, 0\)$/.test(r)}var Vx=({playState:t,
effect:o})=>t==="running"&&o?.getComputedTiming().endTime!==1/0,os=t=>!!l(t,o=>o.getAnimations().some(Vx)),Bo=t=>t.scrollHeight>
t.clientHeight+1,Ae=t=>t.scrollWidth>t.clientWidth+1,so=z(t=>t!==document.documentElement&&/auto|scroll/.test(p(t).overflow)&&
(Bo(t)||Ae(t))),Y=(t,o)=>Math.min(t.bottom,o.bottom)-Math.max(t.top,o.top)>Math.min(t.height,o.height)/2,Nt=(t,o)=>Math.
min(t.right,o.right)>Math.max(t.left,o.left),At=t=>[t.left+t.width/2,t.top+t.height/2];function Dt([t,o]){let e=document.
elementFromPoint(t,o);for(;yo(e);){let r=yo(e)?.elementFromPoint(t,o);if(!r||r===e)break;e=r}return e}var te=t=>Dt(At(c(
t)));var Gx=/(?<=[^\s_]_[^\s_]+)__(?![a-z]+(\s|$))[\w+-]{5}(?=\s|$)|(?<=(^|\s)_\S+)_[a-z\d]{5}_\d+(?=\s|$)/g,wo=t=>`${_(t,"cl\
ass").replace(Gx,"")} ${_(t,"id")}`.replace(/([a-z])([A-Z])/g,"$1-$2").toLowerCase(),K=(t,o)=>new RegExp(`(^|[\\s_-])(${o}\
)(?=\\s|$|--)`).test(wo(t)),Ca=new h;function Au(t){for(let{attributeName:o,target:e,oldValue:r}of t){if(o!=="class"||!W(
e))continue;let[n,s]=[(r??"").split(/\s+/),[...e.classList]],i=[...n,...s].filter(a=>n.includes(a)!==s.includes(a));Ca.set(
e,new m([...Ca.get(e)??[],...i]))}}var Qe=t=>[...Ca.get(t)??[]],Lu=(t,o)=>Qe(t).some(e=>o.test(e));var qx=/\b(?:rgba?|(?:ok)?l(?:ab|ch)|color)\([^)]+\)/g,Cu=new g;function jx(t){let o=new OffscreenCanvas(1,1).getContext(
"2d",{willReadFrequently:!0});if(!o)return[0,0,0,1];o.fillStyle=t,o.fillRect(0,0,1,1);let[e,r,n,s]=o.getImageData(0,0,1,
1).data;return Cu.set(t,[e,r,n,s/255]),[e,r,n,s/255]}var Ut=t=>(t.match(qx)??[]).map(o=>Cu.get(o)??jx(o)),Le=t=>t[3]>.945,
on=([t,o,e])=>t>2*Math.max(o,e)&&t>110,en=(t,o)=>[0,1,2].every(e=>Math.abs(t[e]-o[e])<=10),io=t=>t.backgroundImage!=="no\
ne"||Ut(t.backgroundColor)[0]?.[3]>0,oo=t=>io(t)||!/\b0px/.test(t.borderWidth)||t.boxShadow!=="none";function tr({backgroundImage:t,
backgroundColor:o,backgroundClip:e,backgroundSize:r}){let n=t==="none"||/^[\w-]+gradient\(/.test(t)&&r==="auto",s=Ut(t===
"none"?o:t);return n&&e!=="text"&&s.every(Le)?s:[]}var Fn=(t,o)=>parseFloat(t.split(`${o}(`)[1]),zx=/^linear-gradient\((?:(90deg|to right|180deg), )?(rgb(?:(?!gradient).)*)\)$/,
Kx=/(rgba?\([^)]+\))(?: (-?[\d.]+)(%|px))?/g;function Ru(t,o,e){let[,r,n]=zx.exec(t.backgroundImage)??[];if(!n||!tr(t).length)
return null;let s=r==="90deg"||r==="to right",[i,a,u]=s?[e.left-o.left,e.right-o.left,o.width]:[e.top-o.top,e.bottom-o.top,
o.height],M=[...n.matchAll(Kx)],D=M.map(([,,tt,ot],ut)=>tt?Number(tt)*(ot==="%"?u/100:1):ut*u/(M.length-1)),G=tt=>!(D[tt+
1]<=i)&&!(D[tt-1]>=a);return M.filter((tt,ot)=>G(ot)).flatMap(([,tt])=>Ut(tt))}var Xx=7,Nu=3,Yx=3,es=t=>_(t,"role").trim().toLowerCase().split(/\s+/),So=t=>es(t)[0];function Io(t){if($(t,"input"))return Jx(
t);if(So(t)!=="group")return[];let o=at(t,"[role=spinbutton]:not(input)");return o.length>1&&o.length<=Xx&&!t.querySelector(
":scope [role=group]")?o:[]}function Jx(t){if(So(t)!=="spinbutton"||t.ariaValueMax!=="23"||!t.parentElement)return[];let o=at(
t.parentElement,":scope > input[role=spinbutton][aria-valuemax='59']"),e=o.some(r=>r.labels?.length||r.ariaLabel||r.hasAttribute(
"aria-labelledby"));return o.length&&!e?[t,...o]:[]}var ku=t=>$(t,"input")&&(t.maxLength===1||t.size===1&&cu.test(t.className)||
Zx(t));function Zx(t){if(t.maxLength<Nu||t.offsetWidth>2*t.offsetHeight)return!1;let o=t.parentElement?.querySelectorAll(
"input")??[];return o.length===t.maxLength&&o[0]===t&&o[1].maxLength===1}var or=z(t=>{if(!ku(t))return null;let o=y(t);for(let e=0;o&&
e<Yx;e++){let r=d(o).filter(ku);if(r.length>=Nu)return{boxes:r,around:o};o=y(o)}return null}),be=t=>(or(t)?.boxes[0]??t)!==
t;var Ra={button:"button",link:"link",textbox:"field",searchbox:"field",spinbutton:"field",checkbox:"checkbox",radio:"radi\
o",combobox:"dropdown",listbox:"dropdown",radiogroup:"section",option:"option",tab:"tab",menuitem:"menu item",menuitemcheckbox:"\
menu item",menuitemradio:"menu item",treeitem:"menu item",switch:"switch",slider:"slider",heading:"heading",img:"image",
alert:"alert",status:"status",row:"row",cell:"cell",gridcell:"cell",columnheader:"cell",rowheader:"cell",listitem:"item",
article:"card",dialog:"dialog",alertdialog:"dialog",table:"table",grid:"table",treegrid:"table",list:"list",feed:"list",
tree:"list",log:"list",region:"section",group:"section",tabpanel:"section",form:"form",search:"form",menu:"menu",menubar:"\
menu",navigation:"menu",toolbar:"menu",tablist:"menu",banner:"header",contentinfo:"footer",complementary:"sidebar"},Qx={
button:"button",summary:"button",select:"dropdown",textarea:"field",option:"option",img:"image",h1:"heading",h2:"heading",
h3:"heading",h4:"heading",h5:"heading",h6:"heading",output:"status",tr:"row",td:"cell",th:"cell",li:"item",article:"card",
dialog:"dialog",table:"table",ul:"list",ol:"list",section:"section",fieldset:"section",details:"section",form:"form",nav:"\
menu",menu:"menu",iframe:"frame",header:"header",footer:"footer",aside:"sidebar"},Iu={tr:"table",td:"table",th:"table",li:"\
ul, ol, menu"},ka={submit:"button",button:"button",reset:"button",image:"button",checkbox:"checkbox",radio:"radio",range:"\
slider",hidden:null},_o=(...t)=>new m(t),Wn=_o("checkbox","radio","switch"),rs=_o("field","editor","dropdown","slider","\
checkbox","radio","switch"),Ce=new m([...rs,..._o("button","link","option","tab","menu item")]),Ft=_o("row","item","card"),
ty=t=>t.hasAttribute("contenteditable")&&t.isContentEditable&&!t.parentElement?.isContentEditable;function _u(t){if($(t,
"input"))return t.type in ka?ka[t.type]:"field";if(t.localName==="a"&&t.hasAttribute("href"))return"link";let o=Object.hasOwn(
Iu,t.localName)?t.closest(Iu[t.localName]):null;return o&&Mu(o)?null:Qx[t.localName]??null}var Mu=t=>/^(presentation|none)$/.
test(es(t)[0])&&!t.matches("a, button, input, select, textarea, summary"),oy=t=>t.role==="textbox"&&t.matches("[role=com\
bobox] > span[aria-readonly=true]");function ey(t){let o=es(t).find(e=>Object.hasOwn(Ra,e));return o&&(Ce.has(Ra[o])||!yt(
t))?Ra[o]:null}var A=z(t=>t.localName==="body"&&document.designMode==="on"?"editor":!t.attributes.length&&!Dn.has(t)?_u(
t):t.localName==="textarea"&&t.closest(Wt.codeEditor)?null:t.matches(Wt.codeEditor)?"editor":Io(t).length?"field":ty(t)?
"editor":Mu(t)||oy(t)?null:ey(t)??_u(t)??(t.matches("[aria-pressed][tabindex]")?"button":null));function F(...t){let o=_o(
...t);return e=>o.has(A(e))}var pt=F("button"),lt=F("heading"),B=t=>rs.has(A(t)),P=t=>Ce.has(A(t)),Lt=t=>Wn.has(A(t)),yt=t=>/^(input|select|textarea)$/.
test(t.localName),st=t=>A(t)==="editor"||Io(t).length>0||t.localName==="textarea"||$(t,"input")&&!(t.type in ka)&&t.type!==
"file";function ry(t){return typeof t.onclick!="function"?!1:!/\)\s*(=>\s*)?\{\s*\}$/.test(Function.prototype.toString.call(
t.onclick))||!(t.parentElement===document.body||d(t).slice(1).some(P))}var Bt=z(t=>{if(kt(t)||t.localName==="label")return!1;
if(ry(t)||_(t,"draggable")==="true"||t.localName==="a")return!0;let o=y(t);return p(t).cursor==="pointer"&&!(o&&p(o).cursor===
"pointer")}),gt=t=>(P(t)||Bt(t))&&t.localName!=="option",vo=t=>l(t,o=>P(o)&&!o.matches("[role=listbox]"))??l(t,Bt);var{parse:Pu,stringify:zo}=window.JSON,Ct={setTimeout:window.setTimeout.bind(window),clearTimeout:window.clearTimeout.bind(
window),requestAnimationFrame:window.requestAnimationFrame.bind(window),queueMicrotask:window.queueMicrotask.bind(window)};
function ns(t){let{get:o}=Object.getOwnPropertyDescriptor(window,t);return o.bind(window)}var Mt={innerWidth:ns("innerWi\
dth"),innerHeight:ns("innerHeight"),scrollX:ns("scrollX"),scrollY:ns("scrollY")},er=window.addEventListener.bind(window);
function bt(t,o){for(let e of t)er(e,o,!0)}function Du(){let t=window.eval,o=t,e=()=>/UtilityScript\.evaluate|^evaluate@/m.
test(new T().stack??"");Object.defineProperty(window,"eval",{configurable:!0,get:()=>o===t||e()?t:o,set(r){o=r}})}var ny=-999,sy=new m(["symbol","defs"]),iy="http://www.w3.org/2000/svg",_t=z(t=>{if(ve(t)||sy.has(t.localName))return!0;
let o=y(t),e=p(t);return e.display==="contents"?!!o&&_t(o):!t.checkVisibility()||e.opacity==="0"||o&&_t(o)&&!ay(t,e)?!0:
!kt(t)&&py(t,e)}),ay=(t,o)=>t.matches(":modal, :popover-open")||(o.position==="fixed"||cy(t,o))&&t.checkVisibility({opacityProperty:!0}),
Na=t=>t.right<=0||t.bottom<=0||t.left>=Mt.innerWidth()||t.top>=Mt.innerHeight();function cy(t,o){let e=o.position==="abs\
olute"?y(t):null;if(!e||!Na(c(e))||!c(t).width||Na(c(t)))return!1;let{position:r,overflow:n,clipPath:s}=p(e);return r===
"fixed"&&n==="visible"&&s==="none"}var Bu=z(t=>{let o=y(t);if(!o||kt(o))return null;let{position:e}=p(t);if(e==="fixed"||
e==="absolute"&&t.offsetParent!==o)return null;let{overflowX:r,display:n}=p(o);return r==="visible"||n==="contents"?Bu(o):
/hidden|clip/.test(r)?o:null});function fy(t){let o=Bu(t);if(!o||!c(t).width)return!1;let[e,r,n]=[c(t),c(o),o.clientLeft];
return(e.left>=r.right-n||e.right<=r.left+n)&&!Ae(t)}function ly(t){let o=/^polygon\(([^()]+)\)/.exec(t)?.[1].replace(/\b0(px|%)/g,
"0").split(", ")??[];return[0,1].some(e=>new m(o.map(r=>r.split(" ")[e])).size===1)}var uy=t=>ly(t.clipPath)||/^inset\((50%|[^)]*100%)|^circle\(0(px|%)?[ )]/.
test(t.clipPath)||/^(absolute|fixed)$/.test(t.position)&&/^rect\(([01]px,? ?){4}\)$/.test(t.clip),dy=(t,o)=>o.overflowX!==
"visible"&&t.width<=1||o.overflowY!=="visible"&&t.height<=1;function py(t,o){if(fy(t))return!0;let e=o.overflow!=="visib\
le",r=o.position!=="static"||o.transform!=="none"||o.translate!=="none";return my(o)||o.backfaceVisibility==="hidden"&&hy(
t)?!0:!e&&!r&&o.clipPath==="none"?!1:uy(o)?!0:e&&dy(c(t),o)?o.display!=="inline":r&&gy(t,o)}var my=t=>/^matrix\((0, 0,|[^,]+, [^,]+, 0, 0,)/.
test(t.transform)||/(^| )0( |$)/.test(t.scale);function hy(t){let o=new k(p(t).transform),e=y(t);for(;e&&p(e).transformStyle===
"preserve-3d";e=y(e))o=new k(p(e).transform).multiply(o);return o.m33<0}function gy(t,o){let e=c(t);if(!e.width||!e.height)
return!1;if(o.position==="fixed")return Na(e);if(l(y(t),so))return!1;let[r,n]=o.overflow==="visible"?[t.scrollWidth,t.scrollHeight]:
[0,0],[s,i]=[Math.max(e.right,e.left+r),Math.max(e.bottom,e.top+n)];return s+Mt.scrollX()<=0&&p(document.documentElement).
direction!=="rtl"||i+Mt.scrollY()<=0}function rn(t){let o=p(t);return o.visibility!=="visible"||o.fontSize==="0px"||o.contentVisibility===
"hidden"||parseFloat(o.textIndent)<ny||$(t,"details")&&!t.open?!1:!/^rgba\(.*, 0\)$/.test(t.namespaceURI===iy?o.fill:o.webkitTextFillColor)||
!!l(t,n=>p(n).backgroundClip.includes("text")&&io(p(n)))}var Fu=/::?(before|after)\b/g,by=/\p{L}{2}|[\p{Lo}\p{N}\p{Sc}]/u,Oy=/"[^"]*[\p{L}\p{N}\p{Sc}]|^"[-−–]"$|attr\(|var\(/u,
wy=/^[-−–]$/,xy=/^\p{Sc}?\d[\d.,'\s]*(?:[\p{Sc}%]|\p{Lu}{3})?$/u,Ia=new h,_a=[],yy=t=>t.replace(/\\(?:([\da-f]{1,6}) ?|(.))/gi,
(o,e,r)=>r??String.fromCodePoint(parseInt(e,16)));function Rr(t,o){return[...t.matchAll(/url\("(?:[^"\\]|\\.)*"\)|"((?:[^"\\]|\\.)*)"|attr\(([\w-]+)\)|\/.*/g)].
map(([,r="",n])=>n?_(o,n):yy(r)).join("")}function Wu(t,o){return[...t].flatMap(e=>{let{selectorText:r,style:n,cssRules:s,
styleSheet:i}=e;if(i)return Hu(i)??[];let a=r?.replaceAll("&",()=>`:is(${o})`)??o,u=s?.length?Wu(s,a):[];return a.search(
Fu)>=0&&Oy.test(n?.content??"")?[a.replace(Fu,":where(*)"),...u]:u})}function Hu(t){try{let{cssRules:o}=t;return Ia.get(
t)?.rules!==o.length&&Ia.set(t,{rules:o.length,selectors:Wu(o,"*")}),Ia.get(t)?.selectors??[]}catch{return null}}var $u=Rt(
()=>[document,...nt().flatMap(t=>yo(t)??[])].map(t=>({root:t,sheets:[...t.styleSheets,...t.adoptedStyleSheets].map(Hu)}))),
rr=Rt(()=>{let t=$u().flatMap(({root:o,sheets:e})=>{let r=e.flatMap(s=>s??[]).join(),n="host"in o&&r.includes(":host")?[
o.host]:[];return r?[...n,...at(o,`:is(${r})`)]:[]});return new m([...t,..._a])});function is(){$u().some(({sheets:t})=>t.
includes(null))&&(_a=nt().filter(t=>ss(t,"before")||ss(t,"after")),_a.forEach(t=>rr().add(t)))}var Sy=t=>t.display==="no\
ne"||t.visibility!=="visible"||t.opacity==="0"||t.fontSize==="0px"||/^matrix\(0, /.test(t.transform)||/^rect\(([01]px,? ?){4}\)$/.
test(t.clip)||/^rgba\(.*, 0\)$/.test(t.color),Ey=t=>t.display==="inline"&&!(parseFloat(t.marginLeft)>1||parseFloat(t.marginRight)>
1);function ss(t,o){let e=b(t,`::${o}`),r=Rr(e.content,t),n=o==="before"&&wy.test(r)&&xy.test(t.textContent.trim());return!(n||
by.test(r))||Sy(e)||Zr.test(e.fontFamily)?"":Ey(e)?r:n?"":/^(inline|contents)/.test(e.display)?` ${r} `:`
${r}
`}var as=z(t=>rr().has(t)&&!t.isContentEditable&&p(t).display!=="none"?[ss(t,"before"),ss(t,"after")]:["",""]);var Ty={submit:"Submit",reset:"Reset"},vy=new m(["a","button","label","select","input","img","svg"]),Uu="",Ay=/(?<=[\p{LC}\p{N}]\0?)\x01+(?=\0?[\p{LC}\p{N}])/gu,
Ly=/\p{Sc}\s*[\d,]*\d ?$/u,Cy=/^(\p{Sc}\d|[−-]\p{Sc}|\d[/%]|\d[.,]\d)/u,Ry=20,ky=.8,Vu=4,Hn="\0",it=t=>/[\p{L}\p{N}]/u.
test(t),mt=t=>t.split(`
`)[0],$n=t=>$(t,"input")&&/^(submit|button|reset)$/.test(t.type),Gu=t=>t.childNodes.length===1&&/^\d\d$/.test(t.firstChild?.
nodeValue??t.textContent)&&(/^(super|top|text-top)$/.test(p(t).verticalAlign)||Ny(t));function Ny(t){let o=t.previousSibling,
e=W(o)?o:y(t);if(!o||!e||!/\d$/.test(o.textContent))return!1;let r=parseFloat(p(t).fontSize)<=ky*parseFloat(p(e).fontSize),
[n,s]=[c(t),c(o)];return r&&Y(n,s)&&Math.abs(n.left-s.right)<=Vu}var Iy=(t,o,e)=>o&&Gu(e)&&Ly.test(t.slice(-Ry).trimEnd())?
`${t.trimEnd()}.`:t+o;function _y(t,o,e,r){return(o===`
`&&p(y(e)??e).display.endsWith("flex")&&(r.startsWith(": ")||qu(t,e,r.replace(Hn,"")))?t.trimEnd():Iy(t,o,e))+r}function qu(t,o,e){
if(!/^[\d/%.,\p{Sc}]/u.test(e)||!Cy.test(`${t.trimEnd().slice(-1)}${e.slice(0,2)}`))return!1;let r=o.previousElementSibling;
return!!r&&!r.matches("button, [role=button]")&&Math.abs(c(o).left-c(r).right)<=Vu}function Re(t){if(!$t(t))return`
`;let o=p(t),e=parseFloat(o.marginLeft)>1||parseFloat(o.marginRight)>1;return o.display.startsWith("inline-")||e||Gu(t)?
" ":vy.has(t.localName)||My(t)?Uu:""}function My(t){let o=n=>/^"[^\p{L}\p{N}.,']+"$/u.test(b(t,n).content),[e,r]=[t.previousSibling?.
textContent??"",t.nextSibling?.textContent??""];return it(r.slice(0,1))&&o("::after")||it(e.slice(-1))&&o("::before")}function Un(t,o){
return t.data.includes(`
`)&&/^(pre|break)/.test(p(o).whiteSpace)?t.data:t.data.replace(/\s+/g," ")}var Py=t=>[...t.multiple||t.size>1?t.options:
t.selectedOptions].map(o=>o.label).join(`
`),Dy=t=>t.hasAttribute("value")?t.value:Ty[t.type]??"";function Fo(t,o,e=Un){if(_t(t)||t.localName==="textarea")return"";
if($(t,"input"))return $n(t)&&rn(t)?Dy(t):"";if($(t,"select"))return rn(t)?Py(t):"";let[r,n]=as(t),s=r,i;for(let a of Qo(
t))if(lo(a))i??=rn(t),i&&(s+=e(a,t));else if(W(a)&&!_t(a)){let u=Re(a);s=_y(s,u,a,o(a))+u}return s+n}var Vt=t=>t.replace(
Ay," ").replaceAll(Uu,"").replace(/\s+/g,o=>o.includes(`
`)?`
`:" ").trim(),nr=z(t=>Fo(t,nr)),f=z(t=>Vt(nr(t))),Gt=t=>W(t)?f(t):Vt(t.data);function X(t,o){let e=r=>o(r)?"":Fo(r,e);return Vt(
Fo(t,e))}var By=t=>/^[−-]$/.test(t.previousElementSibling?.textContent.trim()??"")&&qu("-",t,f(t));function It(t){let o=f(
t),r=l(t,a=>!$t(a)&&!By(a)||a.matches("button, input, select"))??t;if(r===t||o.includes(`
`))return o;let n=a=>a===t?Hn+nr(a):O(a,t)?Fo(a,n):nr(a),s=Fo(r,n).replace(/\0(\s+)/,`$1${Hn}`),i=Vt(s).split(`
`).find(a=>a.includes(Hn));return i?Vt(i.replace(Hn,"")):o}var nn=t=>su.test(wo(t))&&!d(t).some(o=>B(o)||o.localName==="form")&&!l(t,P),Oe=t=>Z(t)&&Ut(p(t).color).some(on)&&/\p{L} \p{L}/u.
test(f(t))&&!l(t,o=>P(o)||lt(o)||o.localName==="label"),Ma=new h;function ju(t){for(let{attributeName:o,oldValue:e,target:r}of t)
o==="role"&&e==="alert"&&Ma.set(r,r.textContent)}var Et=z(t=>{if(Ma.has(t)&&Ma.get(t)===t.textContent)return"alert";if(!t.
attributes.length&&t.localName!=="output")return null;let o=A(t);if(o==="alert"||o==="status")return o;if(P(t)||t===document.
body)return null;let e=_(t,"aria-live");return e==="assertive"||nn(t)||K(t,J.alert)?"alert":e==="polite"||K(t,J.status)?
"status":null});var zu=2,Ku=4,Fy=3,Wy=7,w=z(t=>{if(_t(t)||p(t).visibility!=="visible")return!1;let o=c(t);return o.width>0&&o.height>0&&
!t.matches("svg a:not(foreignObject a), svg g")||!!f(t)||V(t).some(w)});function Xu(t){let[o,e]=[t.parentElement,"input:\
not([type=hidden]), select, textarea"];return o?.querySelectorAll(e).length===1&&o.querySelectorAll("label").length===1?
o.querySelector(e):null}function Yu(t){let o=t.parentElement?.querySelector("label");return o&&Xu(o)===t?o:null}function Hy(t){
let[o,e]=[Xu(t),t.control];return o&&e&&o!==e&&_(o,"type")===_(e,"type")&&Yu(e)&&o.checkVisibility()&&e.checkVisibility()?
o:null}function $y(t){let o=_(t,"for");if(!o)return t.control;let e=Hy(t);if(e)return e;for(let r of U(y(t),Fy)){let n=r.
querySelector(`[id="${CSS.escape(o)}"]`);if(n&&"labels"in n)return n}return t.control}function Uy(t){let o=t.labels&&t.id?
Yt(t,t.id):null,e=[...t.labels??[],...o?.labels??[]],r=t.labels&&Yu(t);return[...new m(r?[...e,r]:e)].filter(n=>$y(n)===
t)}var wt=z(t=>{let o=Uy(t),e=l(y(t),"label");return!o.length&&e&&d(e).filter(B).length===1&&o.push(e),o}),Pa=(t,o)=>c(t).
width>o&&c(t).height>o,ie=z(t=>{if(t.localName==="option")return w(t.closest("select")??t)?t:null;if(!yt(t))return w(t)?
t:Gy(t);if(w(t)&&Pa(t,zu))return t;let[o,e]=[y(t),qy(t)];return e||(o&&w(o)?zy(t,o):t.matches("input, textarea")&&st(t)&&
!t.checkVisibility()?null:Vy(t))});function Vy(t){let[o,e]=[wt(t).find(w)??null,jy(t)];return A(t)==="dropdown"?e??o:o??
e}var Gy=t=>t.localName==="button"&&B(t)&&t.checkVisibility()&&wt(t).find(w)||null;function qy(t){if(A(t)!=="field"||t.value||
!t.checkVisibility({visibilityProperty:!0}))return null;let o=U(t,Wy).find(f);if(!o||!Pa(t,Ku)||d(o).filter(B).length>1)
return null;let e=r=>Z(r)&&w(r)&&[Y,Nt].every(n=>n(c(r),c(t)));return d(o).some(r=>!O(r,t)&&e(r))?o:null}var q=t=>!!ie(t),
Q=t=>ie(t)??t;function jy(t){let o=y(t),e=y(o);return!o||!e?null:t.checkVisibility()&&c(o).width<=zu&&(!st(t)||A(t)==="d\
ropdown")&&w(e)?e:null}function zy(t,o){let e=t.localName==="input",r=e?null:Ky(t);return r||(st(t)?A(t)==="dropdown"&&t.
checkVisibility()?o:null:Yy(t)?t:Xy(t.nextElementSibling,t)?t.nextElementSibling:wt(t).find(w)??(e&&t.checkVisibility()?
o:null))}function Ky(t){let o=t.nextElementSibling;if(!o||!w(o))return null;let e=F("dropdown","editor");return d(o).find(
r=>w(r)&&e(r)&&!r.matches("select"))}var Xy=(t,o)=>!!t&&A(o)==="switch"&&!l(o,"label")&&!A(t)&&w(t)&&p(t).cursor==="poin\
ter",Yy=t=>p(t).opacity==="0"&&p(t).pointerEvents!=="none"&&t.checkVisibility({visibilityProperty:!0})&&Pa(t,Ku)&&c(t).right>
0&&!Jy(t);function Jy(t){let o=y(t);return!o||f(o)||!c(o).width||!wt(t).some(w)?!1:!Nt(c(t),c(o))}function ft(t,o){let e=y(
t),r=e?[...Qo(e)]:[],n=r.indexOf(t);return(o>0?r.slice(n+1):r.slice(0,n).reverse()).filter(i=>W(i)||lo(i)).filter(i=>W(i)?
!_t(i)&&i.localName!=="br":i.data.trim())}var Zy=2;function oe(t,...o){let e=o.map(r=>Bn(t,r)).find(r=>r!==null&&r!=="undefined");return typeof e!="string"?null:{
value:!/^(false|mixed|)$/i.test(e),basis:e==="mixed"?"mixed":"aria"}}function Vn(t,o,e){let r=i=>o.test(_(i,"class")),n=r(
t),s=Lu(t,o)||e.some(i=>r(i)!==n);return{value:n,basis:s?"change":"guess"}}function Ko(t){let o=y(t),e=y(o);if(!o||!e)return[];
let r=n=>{let[s,i]=[n.classList,o.classList].sort((a,u)=>a.length-u.length);return n.localName===o.localName&&[...s].every(
a=>i.contains(a))};return V(e).filter(r).flatMap(V).filter(n=>n.localName===t.localName)}var cs=t=>t.parentElement?.localName===
"li"?[t,t.parentElement]:[t];function Qy(t){let o=t.matches("[role=tab]")?Yt(t,_(t,"aria-controls")):null;return!!o&&!o.
checkVisibility()&&p(o).display==="none"}var Ju=t=>cs(t).some(o=>_n.test(_(o,"class"))),tS=t=>t.matches("[role=tab], a")&&
!Ju(t)&&Ko(t).filter(Ju).length===1,oS=t=>t.hasAttribute("aria-pressed")&&!Ko(t).some(o=>_n.test(_(o,"class"))),eS=t=>t.
localName==="tr"&&!!t.firstElementChild?.querySelector("input[type=checkbox]:not(:checked)");function Gn(t){let o=rS(t);
return o?.basis==="change"&&o.value&&eS(t)?{value:!0,basis:"conflict"}:o}function rS(t){if($(t,"option"))return{value:t.
selected};let o=cs(t).map(n=>oe(n,"aria-selected","aria-current"));if(o[0]?.value&&(Qy(t)||tS(t)))return{value:!0,basis:"\
conflict"};if(o.some(Boolean))return o.find(n=>n?.value)??o.find(Boolean)??null;let e=cs(t).map(n=>Vn(n,_n,Ko(n))),r=e.find(
n=>n.value)??e.find(n=>n.basis==="change");return r&&(r.value||!oS(t))?r:Ko(t).some(n=>n.hasAttribute("aria-current"))?{
value:!1,basis:"aria"}:sS(t)}function nS(t,o){let e=o.filter(n=>n!==t).map(n=>p(n).backgroundColor),r=p(t).backgroundColor;
return Ut(r).every(Le)&&new m(e).size===1&&r!==e[0]}function sS(t){let o=P(t)||Bt(t)?Ko(t):[];if(o.length<=2||!o.some(s=>Qe(
s).length))return null;let e=(s,i)=>(lu.test(i)||!uu.test(i)&&nS(s,o))&&o.every(a=>a.classList.contains(i)===(a===s))&&o.
some(a=>a!==s&&Qe(a).includes(i)),[r,n]=o.filter(s=>Qe(s).some(i=>e(s,i)));return r&&!n&&Ao(r)?{value:r===t,basis:"chang\
e"}:null}var qn=t=>Gn(t)?.value??null,Ao=t=>!t.matches(":disabled")&&!l(t,"[aria-disabled=true]")&&!J0.test(_(t,"class")),
iS=t=>!yt(t)&&p(t).pointerEvents==="none"&&p(y(t)??t).pointerEvents!=="none",aS=t=>p(t).pointerEvents==="none"&&!!l(t,o=>p(
o).pointerEvents==="none"&&parseFloat(p(o).opacity)%1>0),cS=t=>!!l(t,"[inert]")||t.matches("[disabled]:not([disabled=fal\
se]), [data-disabled]:not([data-disabled=false])")||pu.test(_(t,"class"))||iS(t)||aS(t);function Qu(t){if(t.matches(":di\
sabled"))return{value:!1};if(l(t,"[aria-disabled=true]"))return{value:!1,basis:"aria"};let o=cs(t).find(r=>J0.test(_(r,"\
class")));return o&&_n.test(_(o,"class"))?{value:!1,basis:"guess"}:o?{value:!1,basis:Vn(o,J0,Ko(o)).basis}:cS(t)?{value:!0,
basis:"guess"}:P(t)||Bt(t)||ke(t)||t.matches(":enabled")?{value:!0}:{value:!0,basis:"none"}}function td(t){return!B(t)&&
!t.hasAttribute("aria-invalid")?null:!!oe(t,"aria-invalid")?.value||t.matches(":user-invalid")||K(t,J.invalid)}var od=t=>Ut(
p(t).borderBottomColor).some(on),fS=t=>!!t.form?.noValidate&&!od(t)&&!d(t.form).some(o=>f(o)&&(Et(o)==="alert"||Oe(o)));
function ed(t){let o=oe(t,"aria-invalid");if(!B(t)||o?.value)return o;if(t.matches(":user-invalid")&&!fS(t))return o?{value:!1,
basis:"conflict"}:{value:!0};let r=U(t,Zy+1).filter(s=>d(s).filter(B).length===1).find(s=>va.test(_(s,"class")));if(r){let s=r===
t&&t.form?at(t.form,t.localName):Ko(r);return o?{value:!1,basis:"conflict"}:Vn(r,va,s)}return t.matches(":invalid")&&!!t.
value||od(t)?{value:!1,basis:"guess"}:o??{value:!1}}function rd(t){if(t.matches(":required"))return{value:!0};let o=oe(t,
"aria-required");return o||!B(t)?o:wt(t).some(r=>/\*|required/i.test(`${r.textContent} ${r.className}`))?{value:!0,basis:"\
guess"}:{value:!1}}function nd(t){if(st(t)&&t.readOnly)return{value:!0};let o=oe(t,"aria-readonly");return o?.value&&t.matches(
":read-write")?{value:!0,basis:"conflict"}:o??(B(t)?{value:!1}:null)}var ke=t=>(t.tabIndex??-1)>=0,jn=t=>typeof t.href==
"string"?t.href:v.parse(_(t,"href"),t.baseURI)?.href??"",Zu=t=>t.replace(/#!?\/?$/,"").replace(/\/(?=$|[?#])/g,"");function sd(t){
return!$(t,"a")||!/^(?!#!?$)./.test(_(t,"href"))?!1:!t.matches("[role=button], [onclick], [download], [data-method], [da\
ta-turbo-method], [aria-expanded]")&&Zu(jn(t))===Zu(location.href)}var fs=/^(?:(?:loading|please wait|(?:sign|logg)ing(?: you)?)(?: \w+)?(?:…|\.\.\.)|loading)$/i,Da=/^(?:(?:no (?:[\w-]+ ){1,3}(?:found|available|yet|match\w*|to (?:show|display))|nothing (?:found|here|to|match\w*)|(?:nobody|no one|none) (?:found|here|match\w*|yet))\b.*|no (?:data|results|items|records|rows|entries)\.?|(?:there are|you have) no [\w-]+(?: [\w-]+){0,3}[.!]?|(?:your|this) [\w-]+ is empty[.!]?|you (?:have not|haven.t|do not|don.t) (?:[\w-]+ ){1,4}yet[.!]?|you have yet to [\w -]+[.!]?|(?:you.re |you are )?all caught up[.!]?|(?:sorry,? )?(?:we (?:could ?n.t|could not|did ?n.t|did not|can.?t|cannot) find|no results for) .*)$/i,
id=/^(?:(?:no more [\w-]+(?: to (?:show|load))?|(?:you(?:['’]ve| have) reached the )?end of (?:the )?(?:list|results))\W*)$/i,
ad=/^(?:(?:(?:load|show|see|view) (?:\d+ )?(?:more|all)|\+ ?(?:add|new|create))(?: [\w-]+){0,2}\W*)$/i,cd=/^(?:(?:grand |sub-? ?)?totals?:?|sum:?)$/i,
fd=/^(?:.*\b(?:no|none|nobody|nothing|empty|0)\b.*)$/i,ld=/^(?:(?:(?:your|my|shopping|order) )*(?:cart|basket|bag|summary)\W*\d*\W*)$/i,
ls=/^(?:(?:(?:your|my|shopping) )*(?:cart|basket|bag|wish ?list|favou?rites)\W*(?:\d+\D*)?)$/i,zn=/^(?:(?:saved (?:for later|items)|(?:your )?wish ?list|(?:recommended|suggested) \D+|recently viewed\D*|removed items|\D*\balso (?:like|bought|viewed)\D*)\W*(?:\d+\D*)?)$/i,
ud=/^(?:ok|okay|apply|done|confirm|set|übernehmen|anwenden|fertig|appliquer|valider|aplicar|aceptar|确 ?定)$/i,us=/^(?:(?:close|dismiss)(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|(?:schließen)(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|(?:fermer)(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|(?:cerrar)(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|(?:chiudi)(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|(?:sluiten)(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|[×✕✖✗╳x])$/i,
ds=/^(?:[×✕✖✗╳x])$/i,ps=/^(?:no,? thanks?(?: you)?|not now|(?:maybe |remind me |ask me )?later|not interested|skip(?: for now| (?:the )?(?:tour|intro|survey))?|continue (?:without \w+|to (?:the )?site|browsing)|hide(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|(?:(?:close|dismiss|schließen|fermer|cerrar|chiudi|sluiten)|hide)(?: the| this)? (?:banner|message|notice|tour|survey|chat)|nein,? danke|non,? merci|no,? gracias)$/i,
Ba=/^(?:cancel|(?:ok,? )?got it)$/i,dd=/^(?:(?:skip|end|exit|finish|close|dismiss)(?: the| this)? (?:tour|tutorial|walk-?through|intro|guide|tips))$/i,
pd=/^(?:next(?: tip| step)?|weiter|suivant|siguiente)$/i,md=/^(?:[-−–—_⌄˅∨▾▼])$/i,kr=/^(?:(?:(?:register|sign ?up|join|create (?:an )?account) (?:or )?)?(?:log|sign) ?(?:me )?(?:in|on)(?: (?:or )?(?:register|sign ?up|join|create (?:an )?account))?|anmelden|se connecter|connexion|iniciar sesión|entrar|accedi)$/i,
Fa=/^(?:next|continue|submit|enter|go|unlock|weiter)$/i,hd=/^(?:search|find|go)$/i,ms=/^(?:(?:(?:open|show|toggle) )?search(?: bar| box| field| form)?|🔍|🔎|⌕)$/i,
gd=/^(?:(?:open|show|toggle) (?:\w+ ){0,2}filters?)$/i,bd=/^(?:(?:more|actions|options)\b.{0,40}|.{0,20} (?:actions|options)|[⋮⋯…☰]|\.\.\.|•••)$/i,
Od=/^(?:(?:accept|allow|agree to) all(?: cookies)?|alle akzeptieren|tout accepter|aceptar todas?)$/i,wd=/^(?:(?:yes )?(?:i )?(?:accept|allow|agree)(?:(?: analytics| additional| optional)? cookies| and (?:close|continue))?|akzeptieren|zustimmen|accepter|aceptar|accetta)$/i,
xd=/^(?:ok|okay|got it|ok got it|i understand|that s (?:fine|ok)|sounds good|fine by me)$/i,yd=/^(?:ok|okay|done)$/i,Sd=/(?:user|e-?mail|login|account|identifier)/i,
hs=/(?:search|\b(?:q|query)\b)/i,Kn=/(?:filter|find)/i,Ed=/(?:spinner|loader|loading)/i,gs=/(?:cookie|consent)/i,Td=/(?:\b(?:tour|tutorial|walk-?through|intro|guide|tips)\b)/i,
vd=/(?:\b\d+ of \d+\b|\b\d ?\/ ?\d\b)/i,sr=/(?:\b(?:error|went wrong|failed|failure|exception)\b)/i,Ad=/(?:\b(?:no|0|without(?: an?| any)?) (?:error|fail|exception)|(?:error|failed|failure)\W+0\b)/i,
Ld=/(?:something went wrong|(?:application|unexpected|server) error|error (?:has )?occurred)/i,Cd=/(?:errors?\b|\b(?:could ?n[o'’]t|unable to|expired|timed out|denied|unavailable|(?:signed|logged) out)\b)/i,
Rd=/(?:^(?:log|sign)[ -]?(?:in|on) (?:has )?failed|account (?:is|has been) (?:locked|disabled|suspended|deactivated)|(?:invalid|incorrect|wrong) (?:user ?name|e-?mail|password|credentials)|too many (?:\w+ ){0,2}attempts|session (?:has )?(?:ended|expired)|cookies (?:are )?(?:required|disabled|blocked)|(?:attempts?|tries) (?:left|remaining)|you are not (?:logged|signed) in|you(?: are| have been|.ve been)(?: now)? (?:logged|signed) out|n[o'’]t (?:recogni[sz]e \w+ (?:details|credentials|combination|e-?mail|user ?name|password))|n[o'’]t (?:(?:log|sign) you in|match our records)|(?:password|credentials|details) (?:is|are|was|were) (?:incorrect|invalid|wrong|not recogni[sz]ed)|(?:n[o'’]t|unable to|failed to) (?:(?:verify|confirm|validate) (?:you|\w+ (?:details|credentials|password))\b|authenticate|find (?:an|your|that) account)|(?:could ?n[o'’]t|unable to|failed to) (?:log|sign)(?: you)?[ -]?in|(?:is|are) (?:currently )?down for maintenance|^we(?:.ll| will) be (?:right )?back|(?:authentication|verification) (?:has )?failed|(?:log|sign)[ -]?in (?:was )?(?:unsuccessful|denied))/i,
kd=/(?:\b(?:errors?|failed|invalid|incorrect|wrong|denied|rejected|refused|unsupported|unable|cannot|sorry|must)\b|\b(?:skipped|ignored|discarded)\b|\b(?:can|could|do|does|did|is|was) ?n?[o'’]t\b|\bnot (?:allowed|permitted|supported|accepted|valid)\b|\btoo (?:large|big|many|long|small)\b|\b(?:exceeds|try again|another go)\b|^only\b|^please\b)/i,
Nd=/(?:^warning\b|\b(?:could ?n[o'’]t|unable to|session (?:has )?(?:timed out|expired))\b|^(?:⚠|❌|⛔|❗))/i,bs=/(?:prev|\bback\b|(?:arrow|chevron|angle).left|[‹«<←◀])/i,
Wa=/(?:next|forward|(?:arrow|chevron|angle).right|[›»>→▶])/i,Id=/(?:year|super|double)/i,Os=/(?:…|\.\.\.)/;var lS=8,uS=23,dS=/^([([{]?\d+\+?[)\]}]?|((ctrl|alt|shift|cmd|meta)[-+])+\w+( \w)?)$/i,Pt=t=>t.matches("kbd, svg, [aria-\
hidden=true]")||iu.test(wo(t))&&f(t).length<=uS&&!/\s/.test(f(t))||dS.test(f(t)),Ne=t=>Pt(t)||$t(t)&&oo(p(t)),we=t=>d(t).
slice(0,lS);function Nr(t){let o=_(t,"href").replace(/^[^#]*#?/,""),e=xu.exec(_(t,"src"))?.[1]??"";return[...["class","d\
ata-icon","uk-icon","data-testid"].map(n=>_(t,n)),/-icon$/.test(t.localName)?_(t,"name")||_(t,"icon").replace(/.*:/,""):
"",o,e].join(" ").split(/\s+/).map(n=>n.replace(mu,""))}var Ha=(t,o)=>[...Nr(t),f(t)].some(e=>o.test(e)),ir=t=>ds.test(f(
t))||!f(t)&&($a(t)||K(t,J.remove)||pS(t)),pS=t=>/^remove\b/i.test(_(t,"aria-label"))&&Xn(t),Xn=t=>!!t.parentElement&&au.
test(wo(t.parentElement));function ws(t){let o=we(t).some(r=>r!==t&&Ha(r,Z0.downArrow)),e=f(t).replace(/\s*[▾▼⌄˅∨⏷]$/,
"");return(o||e!==f(t))&&!!e&&!e.includes(`
`)}var $a=t=>Ha(t,Z0.cross),Ua=t=>Ha(t,Z0.tick),_d=t=>Ua(t)||!f(t)&&!t.matches(Wt.namedIcon);function mS(t){let o=t.reduce((e,{length:r})=>e+r,0);return t.flatMap(({length:e,pointAt:r})=>{let n=Math.ceil(200*e/o)||
1;return Array.from({length:n+1},(s,i)=>r(e*i/n))})}function Pd(t){let o=mS(t),[e,r]=[o.map(({x:G})=>G),o.map(({y:G})=>G)],
[n,s,i,a]=[Math.min(...e),Math.max(...e),Math.min(...r),Math.max(...r)],u=Math.max(s-n,a-i);if(!(u>0))return"0";let M=G=>Math.
round((G/u+.5)*20+.013);return o.map(({x:G,y:tt})=>M(G-(n+s)/2)+21*M(tt-(i+a)/2)).reduce((G,tt)=>G|1n<<BigInt(tt),0n).toString(
16)}var Va=t=>[...BigInt(`0x${t}`).toString(2)].reverse().flatMap((o,e)=>o==="1"?[[e%21,Math.floor(e/21)]]:[]);function Md(t,o){
let e=0;for(let[r,n]of t)e+=o.reduce((s,i)=>Math.min(s,(i[0]-r)**2+(i[1]-n)**2),1/0);return e/t.length}var Dd=(t,o)=>Math.
max(Md(t,o),Md(o,t));//! Sketches of icons from Heroicons, Feather and Bootstrap Icons (MIT), Material Design Icons (Apache 2.0)
//! and Font Awesome Free (CC BY 4.0).
var Bd=[["trash","ffe008018040040200203311011084088620441102208811044088220441102208811044080020400106000c0fff80101000c1\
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
5000028000140000e00"]];var hS=.3,gS=16,bS=":is(path, line, polyline, polygon, rect, circle, ellipse):not(:is(defs, clipPath, mask, symbol) *)",
Fd,Ga=new g;function OS(t){let{fill:o,stroke:e,strokeWidth:r,display:n}=p(t);return n!=="none"&&(o!=="none"||e!=="none"&&
parseFloat(r)>0)}function wS(t){let o=t.getScreenCTM()??void 0;return{length:t.getTotalLength(),pointAt:e=>t.getPointAtLength(
e).matrixTransform(o)}}function xS(t){Fd??=Bd.map(([e,r])=>({name:e,cells:Va(r)}));let o=Va(t);return Fd.map(({name:e,cells:r})=>({
name:e,gap:Dd(o,r)})).filter(({gap:e})=>e<hS).sort((e,r)=>e.gap-r.gap)[0]?.name}function yS(t){let o=[...t.querySelectorAll(
bS)].filter(OS);if(!o.length||o.length>gS)return;let e=o.map(r=>{let{a:n,b:s,c:i,d:a}=r.getScreenCTM()??{};return[r.outerHTML,
n,s,i,a]});return Ga.has(`${e}`)||Ga.set(`${e}`,xS(Pd(o.map(wS)))),Ga.get(`${e}`)}var Ir=z(t=>we(t).filter(o=>o.localName===
"svg"&&!o.matches(Wt.namedIcon)&&w(o)).flatMap(o=>yS(o)??[]));var SS=8,ES=48,TS=F("section","heading","item","card","row"),vS=F("list","section"),xs=t=>So(t)==="treeitem",ar=t=>xs(t)||
t.matches("li, tr, [role=row], [role=listitem]"),Yn=t=>Eu.test(f(t))||Su.test(LS(t)),AS=t=>Ir(t).some(o=>/^chevron-(right|down|up)$/.
test(o)),LS=t=>[wo(t),...["aria-label","title","alt","data-icon","part"].map(o=>_(t,o))].join(" "),qa=z(t=>d(t).filter(o=>l(
o,ar)===t&&w(o))),cr=t=>qa(t).find(o=>Z(o)&&it(f(o))&&!Yn(o))??qa(t).find(o=>Z(o)&&it(f(o))),Hd=t=>t.hasAttribute("aria-\
expanded")&&!B(t)&&!oe(t,"aria-haspopup")?.value&&w(t);function Jn(t){let o=l(t,ar);if(!o||o===t||A(o)==="row")return o;
let e=cr(o);return e&&(O(t,e)||Y(c(e),c(t)))?o:null}function ja(t){let o=n=>f(n).replace(/\P{L}/gu,""),e=U(t,SS),r=e.findIndex(
n=>o(n)!==o(t));return r<0?e:e.slice(0,r)}function CS(t){let o=t.previousElementSibling;return xs(t)&&o&&!ar(o)&&w(o)&&Yn(
o)?[o]:[]}function $d(t){let o=Jn(t),e=o&&cr(o);if(o&&e)return[...CS(o),...qa(o)].filter(s=>Y(c(s),c(e)));let n=it(f(t))&&
!f(t).includes(`
`)?ja(t).at(-1):null;return n?d(n).filter(s=>w(s)&&Y(c(s),c(t))):[]}function RS(t){let o=TS(t)||t.localName==="div"?d(t).
find(P):null;return o&&(lt(t)||f(o)&&f(t).startsWith(f(o)))&&o.matches("summary, [aria-expanded]")?o:null}function Ud(t){
let o=pt(t)?Jn(t):null;return pt(t)&&!(o&&O(t,cr(o)))}function Vd(t){if($(t,"details"))return t.querySelector(":scope > \
summary")??t;if(t.matches("summary, [aria-expanded]"))return t;if(B(t)||Ud(t))return null;let o=l(t,s=>s.matches("summar\
y, [aria-expanded]")||ar(s));if(o?.matches("summary, button, a, [role=button], [role=tab], [role=menuitem]")&&!ar(o)||o?.
hasAttribute("aria-expanded")&&Jn(t)===o)return o;let e=RS(t);if(e)return e;let[r,n]=$d(t).filter(Hd);return n?null:r??null}
function Gd(t){let o=Jn(t);if(!o||A(o)==="row"||B(t)||Ud(t))return null;let e=r=>vS(r)&&!et(r)&&V(r).some(ar);return d(o).
find(r=>r!==o&&e(r))??null}var ys=t=>!!t?.textContent.trim()&&t.checkVisibility()&&!c(t).height&&!f(t),kS=t=>ja(t).find(
o=>o.nextElementSibling)?.nextElementSibling??null,NS=t=>_t(t)||ys(t)||p(t).visibility!=="visible"&&!f(t);function IS(t){
let o=oe(t,"aria-expanded"),e=o&&!B(t)?Yt(t,_(t,"aria-controls")):null;return o?.value&&!e&&ys(kS(t))?{value:!0,basis:"c\
onflict"}:!o||!e?o:(o.value?NS(e):e.hasAttribute("hidden")&&!!f(e))?{value:o.value,basis:"conflict"}:o}function _S(t){let o=V(
t).filter(e=>e.localName!=="summary"&&e.textContent.trim());return o.length>0&&o.every(e=>_t(e)||ys(e))&&!Z(t)}function MS(t){
let[o,e,r,n]=t.parentElement?V(t.parentElement):[];return o!==t||!r?.textContent.trim()||n||!f(e)||t.labels?.length?null:
t.checked===!!f(r)?{value:t.checked}:{value:t.checked,basis:"conflict"}}function Ss(t){let o=$(t,"input")&&p(t).opacity===
"0"?MS(t):null;if(o)return o;let e=Vd(t),r=e?.localName==="summary"?e.parentElement:e;if(r&&$(r,"details"))return r.open&&
_S(r)?{value:!0,basis:"conflict"}:{value:r.open};if(e)return IS(e);let n=Gd(t);return n?{value:!!f(n)&&w(n)}:PS(t)}var Wd=new S;
function PS(t){let o=l(t,n=>pt(n)||Bt(n)),e=o&&ja(o).find(n=>n.nextElementSibling),r=e?.nextElementSibling??null;return!e||
!r||!r.textContent.trim()||et(r)||r.parentElement?.childElementCount!==2&&!d(e).slice(1).some(Yn)?null:(ys(r)&&Wd.add(r),
Wd.has(r)?{value:!!f(r),basis:"change"}:null)}function DS(t){let{width:o,height:e}=c(t);return o>0&&e>0&&Math.max(o,e)<=
ES}function za(t){let o=$d(t),e=u=>d(u).some(B)||l(u,B),r=o.filter(u=>DS(u)&&(!it(f(u))||Yn(u))&&p(u).pointerEvents!=="n\
one"&&!e(u)&&!l(u,"[aria-haspopup]:not([aria-haspopup=false])")),n=r.find(Hd)??r.find(Yn)??r.find(AS),s=Jn(t),i=s&&cr(s);
if(n||!i||!(s.hasAttribute("aria-expanded")||Gd(t)))return n??null;let a=u=>u.matches("svg, img, i, button")||Bt(u)||b(u,
"::before").content!=="none";return r.find(u=>c(u).right<=c(i).left+1&&a(u))??null}function qd(t){let o=Vd(t);return o&&
P(o)&&!ar(o)?o:za(t)??(o&&!ar(o)?o:t)}var _r={left:-1/0,right:1/0,top:-1/0,bottom:1/0},BS={left:0,right:0,top:0,bottom:0},FS=1,WS=/^(inline|contents|table-row|table-\w+-group)$/,
jd=new S;function zd(t){jd.add(t)}var Es=t=>!!t&&jd.has(t),Mo=(t,o)=>({left:Math.max(t.left,o.left),right:Math.min(t.right,
o.right),top:Math.max(t.top,o.top),bottom:Math.min(t.bottom,o.bottom)});function qt(t,o){let{left:e,right:r,top:n,bottom:s}=Mo(
t,o);return e<r&&n<s}var Ht=(t,o,e=FS)=>t.left-e<=o.left&&t.right+e>=o.right&&t.top-e<=o.top&&t.bottom+e>=o.bottom,uo=()=>({
left:0,right:Mt.innerWidth(),top:0,bottom:Mt.innerHeight()}),Kd=Rt(()=>{let{documentElement:t,body:o}=document;if(p(o??t).
direction==="rtl")return _r;let e=[t,o??t].some(s=>/hidden|clip/.test(p(s).overflowX)),n=!!o&&(o.scrollTop>0||o.scrollLeft>
0)?{}:{left:-Mt.scrollX(),top:-Mt.scrollY()};return{..._r,...n,right:e?Mt.innerWidth():1/0}}),Zn=z(t=>{let{position:o}=p(
t);if(o==="fixed")return t.offsetParent?Ie(t.offsetParent):uo();let e=o==="absolute"&&t.offsetParent?t.offsetParent:y(t);
return e?Ie(e):Kd()}),HS=({left:t,right:o,top:e,bottom:r},n)=>({left:t+parseFloat(n.borderLeftWidth),right:o-parseFloat(
n.borderRightWidth),top:e+parseFloat(n.borderTopWidth),bottom:r-parseFloat(n.borderBottomWidth)}),Xd=t=>[t,y(t)].some(Es),
Qn=t=>so(t)||!kt(t)&&Xd(t)&&p(t).overflow==="hidden"&&(Ae(t)||Bo(t));function $S(t,o){let[e,{direction:r,flexFlow:n,writingMode:s}]=[
c(t),p(t)],i=!!l(t,M=>p(M).transform!=="none"||p(M).zoom!=="1");if(r==="rtl"||n.includes("reverse")||s!=="horizontal-tb"||
i)return _r;let a=t.scrollHeight-t.clientHeight-t.scrollTop,u=o.bottom<e.bottom?o.bottom+a:1/0;return{..._r,left:e.left-
t.scrollLeft,top:e.top-t.scrollTop,bottom:u}}function US(t){if(!(t instanceof SVGGraphicsElement))return _r;let[,o]=/^url\("#(.+)"\)$/.
exec(p(t).clipPath)??[],[e,r]=[o?Yt(t,o):null,t.getScreenCTM()],n=e?.matches(":not([clipPathUnits=objectBoundingBox], [t\
ransform])")&&e.querySelector("rect:only-child");if(!(n instanceof SVGRectElement)||n.hasAttribute("transform")||!r||r.b||
r.a<0||r.d<0)return _r;let[s,i,a,u]=[n.x,n.y,n.width,n.height].map(G=>G.animVal.value),[M,D]=[new DOMPoint(s,i),new DOMPoint(
s+a,i+u)].map(G=>G.matrixTransform(r));return{left:M.x,top:M.y,right:D.x,bottom:D.y}}var Ie=z(t=>{if(kt(t))return Kd();let[
o,e]=[Mo(Zn(t),US(t)),p(t)];if(/paint|strict|content/.test(e.contain)&&e.overflow==="visible")return Mo(o,c(t));let r=t instanceof
SVGSVGElement&&!t.ownerSVGElement;if(e.overflow==="visible"||WS.test(e.display)&&!r)return o;let n=c(t);if(!qt(o,n))return BS;
let s=(D,G)=>D==="visible"?o:Xd(t)&&G(t)?_r:/auto|scroll/.test(D)&&G(t)?$S(t,o):Mo(o,HS(n,e)),{left:i,right:a}=s(e.overflowX,
Ae),{top:u,bottom:M}=s(e.overflowY,Bo);return{left:i,right:a,top:u,bottom:M}});function Mr(t,o=0,e=t.length){let r=document.
createRange();return r.setStart(t,o),r.setEnd(t,e),[...r.getClientRects()].filter(n=>n.width&&n.height)}var Wo=t=>[...Qo(
t)].filter(lo).flatMap(o=>o.data.trim()?Mr(o):[]);function Yd(t,o){let e=Mr(t);return e.length>0&&!e.some(r=>qt(r,Ie(o)))}
function bo(t){let[o,e]=[c(t),Zn(t)];return!o.width||!o.height||qt(o,e)?!1:p(t).overflow!=="visible"||!(Ae(t)||Bo(t))}var VS=8,GS=80,Jd=t=>B(t)||pt(t);function Ts(t){if(xs(t))return cr(t)??t;if(!Ft.has(A(t)))return Q(t);let[o,e]=At(c(t)),
r=a=>{let{left:u,right:M,top:D,bottom:G}=c(a);return u<=o&&o<=M&&D<=e&&e<=G},n=d(t).slice(1).filter(w);return(n.some(a=>(Jd(
a)||A(a)===A(t))&&r(a))?n.find(a=>Z(a)&&!l(a,Jd)):null)??t}var qS=t=>[...t.getClientRects()].find(o=>o.width&&o.height)??
c(t);function Zd(t){let o=Q(t),e=o!==t&&o.localName==="label"?at(o,"a, button"):[],r=e.length?d(o).filter(s=>!e.some(i=>O(
i,s))):[],[n]=r.flatMap(Wo);return n?At(n):null}function Qd(t){let[o,{left:e,top:r}]=[Zd(t),c(Q(t))];return o&&[o[0]-e,o[1]-
r]}function jS(t){let e=t.localName==="slot"||p(t).pointerEvents==="none"?tn(t):null;return e&&c(e).height<=GS?[e]:[]}var t0=t=>[
Q(t),...wt(t),...jS(Q(t))];function tp(t){let o=Zd(t)??At(qS(Ts(t))),e=Dt(o),r=t0(t).some(n=>O(n,e));return{point:o,instead:r?
null:e??document.documentElement}}function zS(t){let o=a=>p(a).pointerEvents!=="none",e=t.closest("svg")&&!o(t)?l(t,o):null,
[r,n]=At(c(t)),s=a=>{let{left:u,right:M,top:D,bottom:G,height:tt}=c(a);return u<r&&r<M&&D<n&&n<G&&tt<VS*c(t).height};return(e?
at(e,"rect, circle, ellipse, polygon, path"):[]).findLast(a=>o(a)&&w(a)&&s(a))??null}function KS(t){let o=l(t,i=>p(i).position!==
"static");if(!o||o===t||vo(t))return null;let e=i=>i.position==="absolute"&&i.inset==="0px",r=i=>i.offsetParent===o&&(et(
i)?!f(i)&&e(p(i)):XS(i,e)),[n,s]=at(o,"a[href]").filter(r);return n&&!s?n:null}var XS=(t,o)=>["::before","::after"].some(
e=>{let r=b(t,e);return r.content!=="none"&&o(r)});function YS(t){let e=l(t,r=>!!r.previousElementSibling||f(r)!==f(t))?.
previousElementSibling;return!e?.matches("input:is([type=checkbox], [type=radio])")||p(e).opacity!=="0"?null:!wt(e).length&&
Q(e)===e&&Ht(c(e),c(t),1)?e:null}var op=t=>zS(t)??KS(t)??YS(t);function sn(t){let{point:o,instead:e}=tp(t);return e?null:
o}var ep=t=>!!Dt(t)?.matches("iframe, frame");function vs(t){let o=Q(t),e=()=>{let{instead:i}=tp(t);return yo(i)&&O(i,o)?
null:i};if(!e())return null;Ts(t).scrollIntoView({block:"center",inline:"center",behavior:"instant"});let r=e();if(!r)return null;
let n=O(r,o)&&r!==document.documentElement&&P(r),s=yt(t)&&!et(r)&&O(y(o),r);return n||s?null:l(r,i=>f(i)||et(i))??r}var _e=Math.random().toString(36).slice(2,8),sp=new g,rp=new h,ip=new h,np=new h([[document,0]]),JS=0;function Pr(t){let o=np.
get(t);return o===void 0&&np.set(t,o=++JS),o}function ct(t){let o=rp.get(t);return o||(o=`${_e}-${Pr(t)}`,rp.set(t,o),sp.
set(o,new N(t))),o}function As(t){return t.length===1?ct(t[0]):(ip.set(t[0],t),`${ct(t[0])}+`)}function rt(t){let o=t?sp.
get(t.replace(/\+$/,""))?.deref():null;return o?.isConnected?o:null}function Lo(t){let o=rt(t);return o?t?.endsWith("+")?
ip.get(o)??null:[o]:null}function Ho(t){return t?Lo(t):document.body?[document.documentElement]:null}var cp=new h;function fp(t){for(let o of t)o.attributeName==="style"&&cp.set(o.target,x.now())}function lp(t){let o=({playState:r,
effect:n})=>r==="running"&&O(n?.target,t),e=r=>x.now()-(cp.get(r)??-1/0)<100;return document.getAnimations().some(o)||!!l(
t,e)}async function up(){let t=document.getAnimations().filter(o=>Number(o.effect?.getComputedTiming().endTime)<=1e3);return await E.
race([E.allSettled(t.map(o=>o.finished)),new E(o=>Ct.setTimeout(o,1e3))]),!0}var dp=.95,Ls=2,QS=150,t4=t=>et(t)&&c(t).width>=dp*document.documentElement.clientWidth&&c(t).height>=dp*Mt.innerHeight(),
o4=t=>/, 0\.\d+\)$/.test(p(t).backgroundColor),e4=(t,o)=>(P(t)||lt(t)||o4(o)&&Z(t))&&!O(o,t)&&w(t)&&O(o,te(t)),o0=Rt(()=>{
let t=[[Ls,Mt.innerHeight()-Ls],[document.documentElement.clientWidth-Ls,Ls]];for(let o of t){let e=l(Dt(o),t4);if(e&&nt().
some(r=>e4(r,e)))return e}return null}),Cs=F("dialog"),Rs=new h,r4=t=>Rs.has(t)&&et(t)&&(t.matches("[inert]")?qt(c(t),uo()):
O(t,te(t)))&&Rs.get(t)===f(t),n4=t=>Cs(t)||r4(t)||_(t,"aria-modal")==="true"||t.hasAttribute("class")&&K(t,J.dialogOrPopup)&&
!P(t)&&!!l(t,et);function s4(t,o){return o===t||Cs(t)?!1:O(o,t)||Cs(o)&&O(t,o)}function i4(){let t=o0();if(!t)return[];let o=Dt(
[Mt.innerWidth()/2,Mt.innerHeight()/2]),e=f(t)?t:l(o,r=>p(r).position==="fixed");return e&&d(e).some(r=>P(r)||Bt(r))?[e]:
[]}var pp=()=>U(dt()).filter(t=>et(t)&&p(t).boxShadow!=="none"&&!l(t,F("menu","list","alert","status","header","sidebar"))&&
Math.min(c(t).width,c(t).height)>QS&&Math.min(c(t).left,c(t).top)>0&&w(t)&&d(t).filter(F("button")).length>1),a4=t=>!!f(
t)||t.matches(":modal")||Rs.has(t)&&Jt(t)&&O(t,te(t)),$o=Rt(()=>{let t=nt().filter(r=>r!==document.body&&n4(r)&&w(r)&&a4(
r)),o=t.filter(r=>!t.some(n=>s4(r,n)));for(let r of o.filter(Cs))Rs.set(r,f(r));let e=r=>O(r,te(r))?1:0;return o.length?
o.sort((r,n)=>e(r)-e(n)):i4()}),xe=t=>$o().includes(t),ro=t=>$o().length?l(t,xe):null,Uo=Rt(()=>{let t=$o().findLast(o=>o.
matches(":modal, [aria-modal=true]"));return t||(o0()?$o().at(-1)??o0():null)});function Zt(t){if(l(t,"[inert]"))return!0;
let o=Uo();if(!o||O(o,t))return!1;let e=l(t,r=>et(r)&&A(r)!=="option")??t;return![t,e].some(r=>O(r,te(r))&&!O(r,o))}function ks(t){
let o=t.control?.matches("[type=checkbox]")?ro(t):null;return!!o&&!O(o,t.control??null)}var c4=Object.prototype.toString;function mp(t){return typeof t=="function"||c4.call(t)==="[object Function]"}function f4(t){
var o=Number(t);return isNaN(o)?0:o===0||!isFinite(o)?o:(o>0?1:-1)*Math.floor(Math.abs(o))}var l4=Math.pow(2,53)-1;function u4(t){
var o=f4(t);return Math.min(Math.max(o,0),l4)}function Xo(t,o){var e=Array,r=Object(t);if(t==null)throw new TypeError("A\
rray.from requires an array-like object - not null or undefined");if(typeof o<"u"&&!mp(o))throw new TypeError("Array.fro\
m: when provided, the second argument must be a function");for(var n=u4(r.length),s=mp(e)?Object(new e(n)):new Array(n),
i=0,a;i<n;)a=r[i],o?s[i]=o(a,i):s[i]=a,i+=1;return s.length=n,s}function e0(t){"@babel/helpers - typeof";return e0=typeof Symbol=="function"&&typeof Symbol.iterator=="symbol"?function(o){
return typeof o}:function(o){return o&&typeof Symbol=="function"&&o.constructor===Symbol&&o!==Symbol.prototype?"symbol":
typeof o},e0(t)}function d4(t,o){if(!(t instanceof o))throw new TypeError("Cannot call a class as a function")}function hp(t,o){
for(var e=0;e<o.length;e++){var r=o[e];r.enumerable=r.enumerable||!1,r.configurable=!0,"value"in r&&(r.writable=!0),Object.
defineProperty(t,gp(r.key),r)}}function p4(t,o,e){return o&&hp(t.prototype,o),e&&hp(t,e),Object.defineProperty(t,"protot\
ype",{writable:!1}),t}function m4(t,o,e){return o=gp(o),o in t?Object.defineProperty(t,o,{value:e,enumerable:!0,configurable:!0,
writable:!0}):t[o]=e,t}function gp(t){var o=h4(t,"string");return e0(o)=="symbol"?o:o+""}function h4(t,o){if(e0(t)!="obj\
ect"||!t)return t;var e=t[Symbol.toPrimitive];if(e!==void 0){var r=e.call(t,o||"default");if(e0(r)!="object")return r;throw new TypeError(
"@@toPrimitive must return a primitive value.")}return(o==="string"?String:Number)(t)}var g4=(function(){function t(){var o=arguments.
length>0&&arguments[0]!==void 0?arguments[0]:[];d4(this,t),m4(this,"items",void 0),this.items=o}return p4(t,[{key:"add",
value:function(e){return this.has(e)===!1&&this.items.push(e),this}},{key:"clear",value:function(){this.items=[]}},{key:"\
delete",value:function(e){var r=this.items.length;return this.items=this.items.filter(function(n){return n!==e}),r!==this.
items.length}},{key:"forEach",value:function(e){var r=this;this.items.forEach(function(n){e(n,n,r)})}},{key:"has",value:function(e){
return this.items.indexOf(e)!==-1}},{key:"size",get:function(){return this.items.length}}])})(),bp=typeof m>"u"?m:g4;function po(t){var o;return(o=t.localName)!==null&&o!==void 0?o:t.tagName.toLowerCase()}var b4={article:"article",aside:"\
complementary",button:"button",datalist:"listbox",dd:"definition",details:"group",dialog:"dialog",dt:"term",fieldset:"gr\
oup",figure:"figure",form:"form",footer:"contentinfo",h1:"heading",h2:"heading",h3:"heading",h4:"heading",h5:"heading",h6:"\
heading",header:"banner",hr:"separator",html:"document",legend:"legend",li:"listitem",math:"math",main:"main",menu:"list",
nav:"navigation",ol:"list",optgroup:"group",option:"option",output:"status",progress:"progressbar",section:"region",summary:"\
button",table:"table",tbody:"rowgroup",textarea:"textbox",tfoot:"rowgroup",td:"cell",th:"columnheader",thead:"rowgroup",
tr:"row",ul:"list"},O4={caption:new m(["aria-label","aria-labelledby"]),code:new m(["aria-label","aria-labelledby"]),deletion:new m(
["aria-label","aria-labelledby"]),emphasis:new m(["aria-label","aria-labelledby"]),generic:new m(["aria-label","aria-lab\
elledby","aria-roledescription"]),insertion:new m(["aria-label","aria-labelledby"]),none:new m(["aria-label","aria-label\
ledby"]),paragraph:new m(["aria-label","aria-labelledby"]),presentation:new m(["aria-label","aria-labelledby"]),strong:new m(
["aria-label","aria-labelledby"]),subscript:new m(["aria-label","aria-labelledby"]),superscript:new m(["aria-label","ari\
a-labelledby"])};function w4(t,o){return["aria-atomic","aria-busy","aria-controls","aria-current","aria-description","ar\
ia-describedby","aria-details","aria-dropeffect","aria-flowto","aria-grabbed","aria-hidden","aria-keyshortcuts","aria-la\
bel","aria-labelledby","aria-live","aria-owns","aria-relevant","aria-roledescription"].some(function(e){var r;return t.hasAttribute(
e)&&!((r=O4[o])!==null&&r!==void 0&&r.has(e))})}function Op(t,o){return w4(t,o)}function Ns(t){var o=y4(t);if(o===null||
r0.indexOf(o)!==-1){var e=x4(t);if(r0.indexOf(o||"")===-1||Op(t,e||""))return e}return o}function x4(t){var o=b4[po(t)];
if(o!==void 0)return o;switch(po(t)){case"a":case"area":case"link":if(t.hasAttribute("href"))return"link";break;case"img":
return t.getAttribute("alt")===""&&!Op(t,"img")?"presentation":"img";case"input":{var e=t,r=e.type;switch(r){case"button":case"\
image":case"reset":case"submit":return"button";case"checkbox":case"radio":return r;case"range":return"slider";case"email":case"\
tel":case"text":case"url":return t.hasAttribute("list")?"combobox":"textbox";case"search":return t.hasAttribute("list")?
"combobox":"searchbox";case"number":return"spinbutton";default:return null}}case"select":return t.hasAttribute("multiple")||
t.size>1?"listbox":"combobox"}return null}function y4(t){var o=t.getAttribute("role");if(o!==null){var e=o.trim().split(
" ")[0];if(e.length>0)return e}return null}var r0=["presentation","none"];function jt(t){return t!==null&&t.nodeType===t.ELEMENT_NODE}function Ka(t){return jt(t)&&
po(t)==="caption"}function n0(t){return jt(t)&&po(t)==="input"}function wp(t){return jt(t)&&po(t)==="optgroup"}function xp(t){
return jt(t)&&po(t)==="select"}function yp(t){return jt(t)&&po(t)==="table"}function Sp(t){return jt(t)&&po(t)==="textar\
ea"}function Ep(t){var o=t.ownerDocument===null?t:t.ownerDocument,e=o.defaultView;if(e===null)throw new TypeError("no wi\
ndow available");return e}function Tp(t){return jt(t)&&po(t)==="fieldset"}function vp(t){return jt(t)&&po(t)==="legend"}
function Ap(t){return jt(t)&&po(t)==="slot"}function S4(t){return jt(t)&&t.ownerSVGElement!==void 0}function Lp(t){return jt(
t)&&po(t)==="svg"}function Cp(t){return S4(t)&&po(t)==="title"}function s0(t,o){if(jt(t)&&t.hasAttribute(o)){var e=t.getAttribute(
o).split(" "),r=t.getRootNode?t.getRootNode():t.ownerDocument;return e.map(function(n){return r.getElementById(n)}).filter(
function(n){return n!==null})}return[]}function ae(t,o){return jt(t)?o.indexOf(Ns(t))!==-1:!1}function E4(t){return t.trim().replace(/\s\s+/g," ")}function T4(t,o){if(!jt(t))return!1;if(t.hasAttribute("hidden")||t.
getAttribute("aria-hidden")==="true")return!0;var e=o(t);return e.getPropertyValue("display")==="none"||e.getPropertyValue(
"visibility")==="hidden"}function v4(t){return ae(t,["button","combobox","listbox","textbox"])||Np(t,"range")}function Np(t,o){
if(!jt(t))return!1;if(o==="range")return ae(t,["meter","progressbar","scrollbar","slider","spinbutton"]);throw new TypeError(
"No knowledge about abstract role '".concat(o,"'. This is likely a bug :("))}function Rp(t,o){var e=Xo(t.querySelectorAll(
o));return s0(t,"aria-owns").forEach(function(r){e.push.apply(e,Xo(r.querySelectorAll(o)))}),e}function A4(t){return xp(
t)?t.selectedOptions||Rp(t,"[selected]"):Rp(t,'[aria-selected="true"]')}function L4(t){return ae(t,r0)}function C4(t){return Ka(
t)}function R4(t){return ae(t,["button","cell","checkbox","columnheader","gridcell","heading","label","legend","link","m\
enuitem","menuitemcheckbox","menuitemradio","option","radio","row","rowheader","switch","tab","tooltip","treeitem"])}function k4(t){
return!1}function N4(t){return n0(t)||Sp(t)?t.value:t.textContent||""}function kp(t){var o=t.getPropertyValue("content");
return/^["'].*["']$/.test(o)?o.slice(1,-1):""}function Ip(t){var o=po(t);return o==="button"||o==="input"&&t.getAttribute(
"type")!=="hidden"||o==="meter"||o==="output"||o==="progress"||o==="select"||o==="textarea"}function _p(t){if(Ip(t))return t;
var o=null;return t.childNodes.forEach(function(e){if(o===null&&jt(e)){var r=_p(e);r!==null&&(o=r)}}),o}function I4(t){if(t.
control!==void 0)return t.control;var o=t.getAttribute("for");return o!==null?t.ownerDocument.getElementById(o):_p(t)}function _4(t){
var o=t.labels;if(o===null)return o;if(o!==void 0)return Xo(o);if(!Ip(t))return null;var e=t.ownerDocument;return Xo(e.querySelectorAll(
"label")).filter(function(r){return I4(r)===t})}function M4(t){var o=t.assignedNodes();return o.length===0?Xo(t.childNodes):
o}function Xa(t){var o=arguments.length>1&&arguments[1]!==void 0?arguments[1]:{},e=new bp,r=typeof g>"u"?void 0:new g,n=Ep(
t),s=o.compute,i=s===void 0?"name":s,a=o.computedStyleSupportsPseudoElements,u=a===void 0?o.getComputedStyle!==void 0:a,
M=o.getComputedStyle,D=M===void 0?n.getComputedStyle.bind(n):M,G=o.hidden,tt=G===void 0?!1:G,ot=function(Qt,to){if(to!==
void 0)throw new T("use uncachedGetComputedStyle directly for pseudo elements");if(r===void 0)return D(Qt);var me=r.get(
Qt);if(me)return me;var he=D(Qt,to);return r.set(Qt,he),he};function ut(j,Qt){var to="";if(jt(j)&&u){var me=D(j,"::befor\
e"),he=kp(me);to="".concat(he," ").concat(to)}var Je=Ap(j)?M4(j):Xo(j.childNodes).concat(s0(j,"aria-owns"));if(Je.forEach(
function(ge){var Cr=vr(ge,{isEmbeddedInLabel:Qt.isEmbeddedInLabel,isReferenced:!1,recursion:!0}),Ze=jt(ge)?ot(ge).getPropertyValue(
"display"):"inline",In=Ze!=="inline"?" ":"";to+="".concat(In).concat(Cr).concat(In)}),jt(j)&&u){var Ar=D(j,"::after"),Lr=kp(
Ar);to="".concat(to," ").concat(Lr)}return to.trim()}function St(j,Qt){var to=j.getAttributeNode(Qt);return to!==null&&!e.
has(to)&&to.value.trim()!==""?(e.add(to),to.value):null}function ne(j){return jt(j)?St(j,"title"):null}function Y0(j){if(!jt(
j))return null;if(Tp(j)){e.add(j);for(var Qt=Xo(j.childNodes),to=0;to<Qt.length;to+=1){var me=Qt[to];if(vp(me))return vr(
me,{isEmbeddedInLabel:!1,isReferenced:!1,recursion:!1})}}else if(yp(j)){e.add(j);for(var he=Xo(j.childNodes),Je=0;Je<he.
length;Je+=1){var Ar=he[Je];if(Ka(Ar))return vr(Ar,{isEmbeddedInLabel:!1,isReferenced:!1,recursion:!1})}}else if(Lp(j)){
e.add(j);for(var Lr=Xo(j.childNodes),ge=0;ge<Lr.length;ge+=1){var Cr=Lr[ge];if(Cp(Cr))return Cr.textContent}return null}else if(po(
j)==="img"||po(j)==="area"){var Ze=St(j,"alt");if(Ze!==null)return Ze}else if(wp(j)){var In=St(j,"label");if(In!==null)return In}
if(n0(j)&&(j.type==="button"||j.type==="submit"||j.type==="reset")){var tu=St(j,"value");if(tu!==null)return tu;if(j.type===
"submit")return"Submit";if(j.type==="reset")return"Reset"}var Sa=_4(j);if(Sa!==null&&Sa.length!==0)return e.add(j),Xo(Sa).
map(function(Ea){return vr(Ea,{isEmbeddedInLabel:!0,isReferenced:!1,recursion:!0})}).filter(function(Ea){return Ea.length>
0}).join(" ");if(n0(j)&&j.type==="image"){var ou=St(j,"alt");if(ou!==null)return ou;var eu=St(j,"title");return eu!==null?
eu:"Submit Query"}if(ae(j,["button"])){var ru=ut(j,{isEmbeddedInLabel:!1,isReferenced:!1});if(ru!=="")return ru}return null}
function vr(j,Qt){if(e.has(j))return"";if(!tt&&T4(j,ot)&&!Qt.isReferenced)return e.add(j),"";var to=jt(j)?j.getAttributeNode(
"aria-labelledby"):null,me=to!==null&&!e.has(to)?s0(j,"aria-labelledby"):[];if(i==="name"&&!Qt.isReferenced&&me.length>0)
return e.add(to),me.map(function(Ze){return vr(Ze,{isEmbeddedInLabel:Qt.isEmbeddedInLabel,isReferenced:!0,recursion:!1})}).
join(" ");var he=Qt.recursion&&v4(j)&&i==="name";if(!he){var Je=(jt(j)&&j.getAttribute("aria-label")||"").trim();if(Je!==
""&&i==="name")return e.add(j),Je;if(!L4(j)){var Ar=Y0(j);if(Ar!==null)return e.add(j),Ar}}if(ae(j,["menu"]))return e.add(
j),"";if(he||Qt.isEmbeddedInLabel||Qt.isReferenced){if(ae(j,["combobox","listbox"])){e.add(j);var Lr=A4(j);return Lr.length===
0?n0(j)?j.value:"":Xo(Lr).map(function(Ze){return vr(Ze,{isEmbeddedInLabel:Qt.isEmbeddedInLabel,isReferenced:!1,recursion:!0})}).
join(" ")}if(Np(j,"range"))return e.add(j),j.hasAttribute("aria-valuetext")?j.getAttribute("aria-valuetext"):j.hasAttribute(
"aria-valuenow")?j.getAttribute("aria-valuenow"):j.getAttribute("value")||"";if(ae(j,["textbox"]))return e.add(j),N4(j)}
if(R4(j)||jt(j)&&Qt.isReferenced||C4(j)||k4(j)){var ge=ut(j,{isEmbeddedInLabel:Qt.isEmbeddedInLabel,isReferenced:!1});if(ge!==
"")return e.add(j),ge}if(j.nodeType===j.TEXT_NODE)return e.add(j),j.textContent||"";if(Qt.recursion)return e.add(j),ut(j,
{isEmbeddedInLabel:Qt.isEmbeddedInLabel,isReferenced:!1});var Cr=ne(j);return Cr!==null?(e.add(j),Cr):(e.add(j),"")}return E4(
vr(t,{isEmbeddedInLabel:!1,isReferenced:i==="description",recursion:!1}))}function P4(t){return ae(t,["caption","code","deletion","emphasis","generic","insertion","none","paragraph","presentatio\
n","strong","subscript","superscript"])}function Is(t){var o=arguments.length>1&&arguments[1]!==void 0?arguments[1]:{};return P4(
t)?"":Xa(t,o)}var mF=new m(["button","fieldset","input","optgroup","option","select","textarea"]);var D4=(t,o)=>it(o)||t.querySelector("select, textarea, button, style")?[]:[Vt(t.textContent.replace(o,""))];function _s(t){
let o=X(t,r=>B(r)||r.matches("button"))||(w(t)?"":Vt(t.textContent)),e=t.control&&Lt(t.control)&&Z(t)?Ne:Pt;return[o,X(t,
r=>B(r)||e(r)),mt(o),...D4(t,o)]}function B4(t){let o=Yt(t,_(t,"for"));if(!o?.parentElement||!o.matches("input")||o.checkVisibility()||
Lt(o))return null;let[e,r]=d(o.parentElement).filter(n=>B(n)&&q(n));return e&&!r&&A(e)==="dropdown"&&!wt(e).length?e:null}
function Ya(t){let o=t.hasAttribute("for")&&B4(t);if(o)return o;let e=t.control===null?Yt(t,_(t,"for")):null;if(!e||B(e))
return e;let[r,n]=d(e).filter(s=>B(s)&&q(s)&&!be(s));return n?null:r??null}var F4=Rt(()=>g.groupBy(nt().filter(t=>t.localName===
"label"),Ya)),Ja=t=>B(t)?[...wt(t),...F4().get(t)??[]]:wt(t);var Za=6,W4=10,H4=3,$4=120,U4=4,Mp=3,V4=2,G4=80,q4=250,j4=/^(\P{L}+|[A-Z]{3}|\S*[/@]|www\.)$/u,xo=t=>W(t)&&d(t).some(o=>B(
o)&&q(o)),Pp=(t,o)=>W(t)&&d(t).map(e=>e.control??Ya(e)).some(e=>e&&e!==o&&w(e)),Qa=(t,o)=>it(Gt(t))&&(!Dp(o)||/\p{L}/u.test(
Gt(t))),Dp=t=>A(t)==="editor"||t.localName==="textarea",z4=(t,o)=>Dp(o)&&W(t)&&(t.matches("[role=toolbar]")||K(t,J.toolbar)||
t.localName.endsWith("-toolbar"))&&!t.querySelector("label"),K4=(t,o,e)=>Lt(e)&&W(t)&&A(t)==="link"&&!ft(o,1).length,X4=(t,o)=>W(
t)&&o.matches("[placeholder], [aria-label]")&&!X(t,F("link")),Y4=t=>!P(t)&&Bt(t)&&!!f(t);function J4(t,o,e,r){if(W(t)&&P(
t)||W(t)&&!Lt(r)&&d(t).some(Y4))return!1;let n=W(t)&&t.localName==="label";return Lt(r)?e===r||Y(c(t),c(e))||n&&o<0&&!f(
e):n?!0:o<0&&!Z4(t,r)}function Z4(t,o){let[e,r]=[c(t),c(Q(o))];return r.width?(p(o).direction==="rtl"?e.right<r.left:e.left>
r.right)&&e.height>G4||e.top>r.bottom:!1}function Q4(t,o){if(Lt(o))return[];let r=ft(t,-1).slice(0,U4).filter(W).find(n=>xo(
n)||n.localName==="label");return r&&!xo(r)&&!Pp(r,o)?_s(r):[]}function tE(t,o){let[e,r]=[...ft(t,-1),...ft(t,1)].filter(
i=>xo(i)||Gt(i));if(r||!W(e)||!xo(e)||!Y(c(t),c(e)))return!1;let n=i=>i.localName==="input"&&q(i)&&st(i);return![o,...d(
e)].some(i=>i.localName==="label"||Lt(i))&&d(e).some(n)!==n(o)}function Bp(t,o){if(!W(t)||!st(o)||!w(t)||!et(t)&&(A(o)!==
"dropdown"||p(t).gridRowStart==="auto"))return!1;let[e,r]=[c(t),c(o)],[n]=At(r),s=p(o).direction==="rtl"?e.right>=n:e.left<=
n;return Nt(e,r)&&e.bottom>r.top&&e.top<r.bottom&&s&&!Gt(t).includes(`
`)&&!d(t).some(P)}var Fp=(t,o)=>st(o)&&j4.test(Gt(t))&&Y(c(t),c(o))&&c(t).left<c(o).left,oE=(t,o)=>st(o)&&W(t)&&!xo(t)&&
!t.querySelector("label")&&d(t).some(e=>Jt(e)&&d(e).slice(1).some(ir));function tc(t){let o=Gt(t).split(`
`);return o.length<=H4?o.filter(e=>e.length<=$4):[]}var eE=(t,o)=>t.nodeName!=="LABEL"&&(Bp(t,o)||Fp(t,o)||oE(t,o));function rE(t){
let[o,e]=[ft(t,-1),ft(t,1)],r=[...o.reverse(),t,...e].filter(n=>xo(n)||it(Gt(n)));return r.length>2&&r.length%2===0&&r.every(
(n,s)=>xo(n)===(s%2===1))}function Wp(t){return Lt(t)?rE(t)?[-1]:[1,-1]:[-1,1]}function Hp(t){let[o]=A(t)==="radio"&&!wt(
t).length?ft(t,Wp(t)[0]):[];return o&&!W(o)&&Y(c(o),c(t))?[Gt(o)]:[]}function nE(t){let[o,e]=[t.closest("td"),t.closest(
"table")],[r,n,s]=[...e?.rows??[]];return!o||!n||s||o.parentElement!==r||f(r)||xo(n)?[]:r.childElementCount>1&&r.childElementCount===
n.childElementCount?[f(V(n)[o.cellIndex])]:[]}function sE(t){let o=U(t,Mp).find(s=>p(s).position==="absolute"&&!f(s)),e=c(
t),r=(o?[...ft(o,-1),...ft(o,1)]:[]).filter(W).filter(s=>et(s)&&Y(c(s),e)&&c(s).right<=e.left).filter(s=>xo(s)||Qa(s,t)),
[n]=r.sort((s,i)=>c(i).right-c(s).right);return n&&!xo(n)&&e.left-c(n).right<q4?tc(n):[]}function iE(t){let[o]=W(t)&&/\S\s\S/.
test(f(t))?ft(t,-1):[];return!W(t)||!W(o)||xo(o)||A(o)?[]:parseFloat(p(t).fontSize)<parseFloat(p(o).fontSize)?tc(o):[]}function aE(t){
let o=[...nE(t),...sE(t)];if(o.length)return o;let e=Wp(t);for(let r of U(t,F("editor","dropdown")(t)?W4:Za)){let n=!1,s=Q4(
r,t);for(let i of e){let a=ft(r,i).filter(u=>!z4(u,t)&&!(i<0&&K4(u,r,t))).find(u=>xo(u)||Qa(u,t)&&!eE(u,t));if(a){if(xo(
a)||Pp(a,t))n=!0;else if(J4(a,i,r,t)&&!X4(a,t))return[...tc(a),...iE(a),...s]}}if(s.length)return s;if(n&&!tE(r,t))break}
return[]}function i0(t){let o=U(t,Mp).flatMap(n=>[-1,1].flatMap(s=>ft(n,s).slice(0,V4))).filter(n=>!xo(n)&&Qa(n,t)),e=o.
filter(n=>Bp(n,t)),r=o.filter(n=>Fp(n,t)).slice(0,1);return[...e.map(Gt),...aE(t),...r.map(Gt)]}var fr="\u2063",cE="\u2060",fE=t=>!!t.nextElementSibling&&p(t).textOverflow==="ellipsis",lE=(t,o)=>t.data.trim()&&Yd(t,o)?
" ":fr+Un(t,o);function $p(t,o){let e=r=>{let n=_t(r)?"":o(r);return n?` ${n} `:fr+Fo(r,e,lE)+(fE(r)?cE:fr)};return Vt(e(
t).replace(/\u2060\s*/g,fr)).replace(/[\u2063\s]*\n[\u2063\s]*/g,`
`)}var Ms=600;function Co(t){let o=se(t,"aria-labelledby"),e=o.map(n=>f(n)||Vt(n.textContent)||_(n,"aria-label")),r=t.hasAttribute(
"aria-haspopup")?o.findIndex(n=>!t.contains(n)):0;return e.length>1?[e.join(" "),e[Math.max(r,0)]]:e}function uE(t){if(t.
tHead)return t.tHead.rows[0];let[o]=t.rows,e=d(o).filter(n=>Z(n)&&w(n));return e.length>1&&e.every(n=>Number(p(n).fontWeight)>=
Ms)&&!xo(o)?o:null}function ec(t){let o=t.closest("td")?.closest("table"),e=o?.rows.length?uE(o):null,r=c(c(t).width?t:t.
closest("td")??t);return e?[...e.cells].filter(n=>Nt(c(n),r)).map(f):[]}function dE(){let t=window.frameElement;if(!t)return[];
let o=null,e=t;for(let s=0;e&&!o&&s<Za;s++)o=[e.previousElementSibling,e.nextElementSibling].find(i=>i?.matches("textare\
a"))??null,e=e.parentElement;let r=o?.checkVisibility()?null:o;return[...(r?.labels?.length?[...r.labels]:[r?.closest("t\
d")?.previousElementSibling]).map(s=>s?.textContent.trim()??""),t.ariaLabel??"",t.title??""]}function pE(t){let o=tn(t),
e=i=>P(i)&&!O(t,i);if(!o||!P(t)||d(o).some(e))return[];let r=o.getRootNode(),n=o.id?at(r,`:not(output)[for="${CSS.escape(
o.id)}"]`):[];return[...["label","aria-label","title"].map(i=>_(o,i)),...Co(o),...n.map(f)]}function mE(t){return!t.firstElementChild||
!P(t)&&f(t).includes(`
`)?[]:at(t,"img[alt], svg title, [aria-label], [title]").map(o=>_(o,"alt")||_(o,"aria-label")||_(o,"title")||(o.localName===
"title"?o.textContent:""))}var rc=t=>!B(t)||!yt(t)&&Lt(t);function hE(t){if($(t,"option"))return[t.label];if(!rc(t))return[];
let o=t.firstElementChild?[f(t),X(t,Pt)]:[f(t)];return rr().has(t)&&o[0]?[...o,Vt(t.textContent)]:o}function Up(t){let o=t.
localName==="use"?_(t,"href")||_(t,"xlink:href"):"";return(o&&Yt(t,o.slice(1))?.querySelector("title")?.textContent)??""}
function nc(t){let[o,e]=["::before","::after"].map(i=>Rr(b(t,i).content,t)),r=_(t,"aria-label")||_(t,"alt")||Up(t),n=Fo(
t,nc),s=r||(Vt(n).replaceAll(fr,"").trim()?n:_(t,"title"));return["",o,s,e,""].join(fr)}var Vp=t=>Vt(nc(t).replaceAll(fr,
"")),sc=t=>t.hasAttribute("multiple")?"Choose Files":"Choose File";function Gp(t){if(t.matches("input[type=file]"))return[
sc(t)];let o=Is(t,{computedStyleSupportsPseudoElements:!0}),e=at(t,"use").map(Up);return[[o,...e].join(" "),[...e,o].join(
" "),Vt(Fo(t,nc))]}function gE(t){return![...wt(t),...rc(t)?[t]:[]].some(r=>r.querySelector("img, svg, [aria-label], [ar\
ia-labelledby]"))&&!t.matches("[aria-labelledby], input[type=image]")?"":P(t)?Is(t,{computedStyleSupportsPseudoElements:!1}):
""}function bE(t){let o=[...Co(t),_(t,"aria-label"),_(t,"alt")];if(t===document.body&&A(t)==="editor"&&o.push(...dE()),o.
push(...pE(t)),!rc(t))return o;let e=f(t)?"":Vt(t.textContent);return[...o,...mE(t),e]}function OE(t){let o=or(t)?.around,
e=o?[...Co(o),_(o,"aria-label"),...i0(o)]:[];return B(t)&&!Ja(t).some(n=>f(n))?[...e,...i0(t),...ec(t)]:e}function ao(t,o,e){
for(let r of e)r.trim()&&r.length<2e3&&!t.some(n=>n[1]===r)&&t.push([o,r])}var wE=["placeholder","aria-placeholder","dat\
a-placeholder"],xE=["title",...Tu];function yE(t){let o=t.parentElement;return o?.childElementCount===1&&o.hasAttribute(
"title")&&!o.textContent.trim()&&P(t)&&!P(o)?_(o,"title"):""}function SE(t){return A(t)!=="editor"||t.textContent.trim()?
[]:d(t).slice(0,2).map(o=>Rr(b(o,"::before").content,o))}var Ro=z(t=>{let o=[],e=r=>_(t,r);return ao(o,"text",hE(t)),ao(
o,"label",Ja(t).flatMap(_s)),ao(o,"aria",[...bE(t),gE(t)]),ao(o,"placeholder",[...wE.map(e),...SE(t)]),ao(o,"title",[...xE.
map(e),yE(t)]),ao(o,"line",Hp(t)),ao(o,"nearby",OE(t)),o}),ht=t=>Ro(t)[0]?.[1]??"";var EE=28,TE=31,ic=12,jp=3,vE=t=>Z(t)&&/^\d\d?$/.test(f(t));function AE(t,o){let e=[t[o]];for(let r=o;;){let n=[1,2].find(
s=>t[r+s]&&Number(f(t[r+s]))===e.length+1);if(!n)return e;r+=n,e.push(t[r])}}function ac(t){let o=t.flatMap(d).filter(vE),
e=r=>!!o[r]&&Number(f(o[r]))===1;return o.flatMap((r,n)=>e(n)&&!e(n+1)?[AE(o,n)]:[]).filter(r=>r.length>=EE&&r.length<=TE)}
var Ds=(t,o=jp)=>!Ao(t)||U(t,o).some(e=>!Ao(e)||K(e,J.disabled)),LE=t=>U(t,jp).flatMap(o=>["aria-label","title","data-da\
te","data-day"].map(e=>_(o,e))).filter(Boolean);function qp(t){return!w(t)||t.localName==="option"?"":$(t,"input")?t.value:
Z(t)||$(t,"select")?f(t):""}var Ps=t=>`${ht(t)} ${d(t).map(wo).join(" ")}`;function CE(t){let o=i=>gt(i)&&w(i)&&!B(i)&&p(
i).pointerEvents!=="none"&&!us.test(ht(i))&&!K(i,J.closeOrDismiss)&&(!it(f(i))||bs.test(f(i))||Wa.test(f(i))),e=t.filter(
o),r=e.filter(i=>!e.some(a=>a!==i&&O(a,i))),n=r.filter(i=>bs.test(Ps(i))!==Wa.test(Ps(i)));return n.length?n.map(i=>{let a=Id.
test(Ps(i))?ic:1;return{arrow:i,months:bs.test(Ps(i))?-a:a}}):(r.sort((i,a)=>At(c(i))[0]-At(c(a))[0]),({2:[-1,1],4:[-ic,
-1,1,ic]}[r.length]??[]).map((i,a)=>({arrow:r[a],months:i})))}function Bs(t){let o=ac(t);if(!o.length)return null;let e=t.
flatMap(d),[[r]]=o,n=e.filter(i=>c(i).bottom<=c(r).top),s=n.find(i=>i.matches("input, select")&&/^\d{4}$/.test(qp(i)));return{
months:o.map(i=>i.map(a=>[ct(a),!Ds(a)])),labels:LE(r),heading:e.slice(0,e.indexOf(r)).map(qp).filter(Boolean),arrows:CE(
n).map(({arrow:i,months:a})=>({ref:ct(i),months:a,enabled:!Ds(i,1)})),year_field:s?ct(s):null}}var RE=/^(\d+(?:\.\d+)?) ?%?$/;function kE(t){let o=Bn(t,"aria-valuenow"),e=o&&!t.hasAttribute("aria-valuetext")?RE.exec(
f(t))?.[1]:null;if(!e)return o;let[r,n]=[Number(t.ariaValueMin),Number(t.ariaValueMax??100)],s=100*(Number(o)-r)/(n-r);return[
Number(o),s].some(a=>Math.abs(a-Number(e))<1)||Number(e)<r||Number(e)>n?o:e}function Vo(t){return yt(t)?/^(checkbox|radio|submit|button|reset|image|file)$/.
test(t.type??"")?null:t.value??null:kE(t)}var lr=t=>[...t.files??[]].map(o=>o.name);var Yo=t=>$(t,"select")?[...t.options]:[],zp=t=>Yo(t).filter(o=>o.selected).map(o=>o.label);function NE(t){let o=d(t).filter(
w);return t.matches("label")||d(t).some(r=>r.matches("select"))?!1:o.some(r=>r.matches("[role=combobox], [aria-haspopup]\
, [aria-expanded]"))?!0:!(P(t)||o.some(r=>r.matches("button, a[href]")))&&o.some(r=>Bt(r)||ke(r)&&!st(r))}var ur=z(t=>{if(!$(
t,"select")||ie(t)===t)return null;let o=t.nextElementSibling;return o&&w(o)&&NE(o)?o:null});function IE(t){if(ie(t)!==t||
w(t))return ur(t);let o=y(t),e=r=>Y(c(r),c(t))&&Nt(c(r),c(t));return(o&&d(o).find(r=>r!==o&&w(r)&&e(r)))??null}function Kp(t){
let o=$(t,"select")&&IE(t);if(!o)return!1;let r=X(o,a=>a.matches("[role=listbox], [role=menu], [role=option]")).split(`
`).map(a=>a.replace(/^[×✕\s]+|[×✕▾▼\s]+$/g,"")),n=zp(t),s=Yo(t).filter(a=>a.label&&!n.includes(a.label));return!n.
every(a=>r.includes(a))&&s.some(a=>r.includes(a.label))}var Xp={recognises:t=>t.localName==="select",value:Vo,choices:zp};var _E=12,ME=44,PE=12,DE=28,BE=/^rgba\(.*, 0\)$|^rgb\(255, 255, 255\)$/;function cc(t){let o=p(t).borderTopLeftRadius;return Jt(
t)&&parseFloat(o)>=(o.endsWith("%")?50:c(t).height/2-1)}function Qp(t){let[o,e]=V(t);return e&&c(o).width===c(t).width?o:
t}function FE(t){let{width:o,height:e}=c(t);return!(e>=_E&&e<=ME&&o>=1.5*e&&o<=3*e)||!cc(Qp(t))||t.querySelector("input")||
l(t,"label")?.control?!1:pt(t)||!B(t)&&Bt(t)}var tm=z(t=>{if(!t.firstElementChild||t.childElementCount>2||!FE(t))return null;
let[o,e]=V(t).filter(s=>c(s).width>1&&s!==Qp(t));if(!o||e||f(t))return null;let{width:r,height:n}=c(o);return Math.abs(r-
n)<=2&&n>=c(t).height/2&&cc(o)?o:null});function WE(t){let o=tm(t);if(!o)return null;let[[e],[r]]=[o,t].map(n=>At(c(n)));
return p(t).direction==="rtl"?e<r:e>r}function Yp(t){let[{width:o,height:e},{borderTopWidth:r,backgroundImage:n}]=[c(t),
p(t)];return Math.abs(o-e)<=2&&e>=PE&&e<=DE&&parseFloat(r)>0&&n==="none"&&!it(f(t))}function Jp(t,o){if(!f(t)&&!d(t).slice(
1).some(w))return BE.test(p(t).backgroundColor)?!1:null;let e=d(t).filter(r=>w(r)&&(r.localName==="svg"||Z(r)));return e.
length>0&&e.every(o)||null}function HE(t){if(!(pt(t)||!A(t)&&Bt(t))||t.querySelector("input")||l(t,"label")?.control)return null;
if(Yp(t))return Jp(t,Ua);let[e]=pt(t)||!it(f(t))?[]:V(t);return e&&Yp(e)&&!cc(e)?Jp(e,_d):null}var Zp=new h;function om(t){
let o=tm(t)?WE:HE,e=o(t);if(e===null)return null;let r=(Zp.get(t)??new m).add(e);Zp.set(t,r);let n=nt().filter(s=>s.localName===
t.localName);return{value:e,basis:r.size>1||n.some(s=>o(s)===!e)?"change":"guess"}}var $E=400,fc=16,em=512,UE=t=>t.naturalWidth===1&&t.naturalHeight===1&&t.matches("[data-src], [data-srcset], [data-origi\
nal], [data-lazy-src]")&&qt(c(t),uo());function rm(t,o){let e=new OffscreenCanvas(o,o).getContext("2d",{willReadFrequently:!0});
try{return e?.drawImage(t,0,0,o,o),e&&e.getImageData(0,0,o,o).data}catch{return null}}var nm=(t,o)=>rm(t,o)?.filter((e,r)=>r%
4===3),VE=t=>[fc,em].every(o=>rm(t,o)?.every(e=>e===255)),sm=t=>p(t).backgroundImage==="none"&&[fc,em].every(o=>nm(t,o)?.
every(e=>!e)),GE=t=>t.complete&&t.naturalWidth>1&&sm(t),lc=new S;function im(t){return $(t,"canvas")?!lc.has(t)&&(sm(t)||
VE(t)):$(t,"img")?t.complete&&!t.naturalWidth||UE(t)||GE(t):t instanceof SVGSVGElement&&p(t).backgroundImage==="none"?!t.
getBBox().width&&!t.getBBox().height||qE(t):$(t,"object")?Fs(t.data):$(t,"embed")?Fs(t.src):!f(t)&&an(t)}function qE(t){
let{left:o,right:e,top:r,bottom:n}=c(t),s=a=>a.left>e||a.right<o||a.top>n||a.bottom<r,i=[...t.children].map(c).filter(a=>a.
width||a.height);return p(t).overflow!=="visible"&&i.length>0&&i.every(s)}function am(t){let o=t.childElementCount===1&&
!Jt(t)&&!f(t)&&t.firstElementChild,[,e]=o&&/^url\("([^"]+)"\)$/.exec(p(o).maskImage)||[];return!!o&&(e?Fs(e):an(o)&&!Jt(
o))}function Fs(t){let o=x.getEntriesByName(t);return Number(o.at(-1)?.responseStatus)>=$E}function an(t){let[,o]=/^url\("([^"]+)"\)$/.
exec(p(t).backgroundImage)??[];return!!o&&Fs(o)}var cm=z(t=>!($(t,"img")||$(t,"canvas"))||!/fill|cover/.test(p(t).objectFit)?
!1:!!nm(t,fc)?.every(o=>o===255));function cn(t){bt(["pointerdown"],o=>{let[e]=o.composedPath();W(e)&&Tt(()=>t(e))})}var jE=["color","content","display","opacity","visibility","inset","margin","width","fill","mask-image"],zE=["transform",
"translate","scale","rotate","clip-path","border-width","box-shadow","stroke-dashoffset","padding","justify-content","fl\
oat","filter"],KE=20,lm="[role=switch][aria-checked]:not(input), [role=checkbox][aria-checked]:not(input)",um=new h,dm=t=>$(
t,"input")?t.checked:t.ariaChecked==="true",uc=t=>w(t)&&!f(t)&&Jt(t);function XE(t){if($(t,"input")){let e=t.nextElementSibling,
r=w(t)?p(t).appearance==="none":!!e&&uc(e);return t.matches("[type=checkbox], [type=radio]")&&r}let o=uc(t)&&c(t).width>=
KE;return t.matches(lm)&&(o||d(t).slice(1).some(uc))}function a0(t){let o=l(t,"label")??y(t)??t;return YE(o)?JE(t):d(o)}
var YE=z(t=>kt(t)||d(t).filter(P).length>1),JE=t=>$(t,"input")&&t.nextElementSibling?[t,...d(t.nextElementSibling)]:d(t);
function dc(t){let o=l(t,e=>io(p(e)));return(o?tr(p(o)):Ut("rgb(255, 255, 255)")).at(0)}function ZE(t,o){if(o.content!==
'""'&&!oo(o))return io(p(t))||$(t,"input")?o.color:"";let e=(o.borderTopWidth==="0px"||o.borderRightWidth==="0px")&&o.borderBottomWidth!==
"0px",r=b(t,"::before"),n=io(o)||r.content!=="none"&&io(r);return e&&!n?o.borderBottomColor:""}function pm(t,o){let[[e],
r]=[Ut(ZE(t,o)),dc(t)];return!!e&&!!r&&en(e,r)}var mm=t=>["::before","::after"].map(o=>b(t,o)).filter(o=>o.content!=="no\
ne"),fm=t=>[...jE,...zE].map(o=>t.getPropertyValue(o));function dr(t){let o=mm(t).filter(i=>!pm(t,i)),e=b(t),n=e.backgroundImage===
"none"&&(!io(e)||tr(e).length>0)&&dc(t)?.join()||e.background;return[...[t.textContent,...["d","src","href"].map(i=>_(t,
i))],n,...fm(e),...o.flatMap(i=>[i.background,...fm(i)])]}function hm(t){let o=a0(t),e=t.type==="radio"?wt(t):[];return[
...o.flatMap(dr),...e.map(r=>b(r).outlineStyle)].join()}function pc(t){let o=um.get(t);return!o||o.checked===dm(t)||o.looks!==
hm(t)?!1:!y(t)?.getAnimations({subtree:!0}).length}function gm(t){if(p(t).appearance!=="none"||!w(t))return!1;let o=mm(t);
if(!(o.length?o.every(n=>pm(t,n)):an(t)))return!1;let[[e],r]=[Ut(p(t).backgroundColor),dc(y(t)??t)];return!e?.[3]||!!r&&
en(e,r)}function bm(){cn(t=>{let o=l(t,"label")?.control??l(t,lm)??t;XE(o)&&um.set(o,{checked:dm(o),looks:hm(o)})})}var Om=new h;function wm(t){let o=[...wt(t),...a0(t)].filter(r=>r!==t),e=o.map(r=>["border-color","outline","font","text\
-decoration"].map(n=>b(r).getPropertyValue(n)));return[...o.flatMap(dr),...e].join()}var xm=new h,ym=t=>wt(t).flatMap(d).
flatMap(dr).join();function QE(t){let o=Om.get(t);return!!o&&!o.rival.checked&&o.paint===wm(o.rival)}function t2(t){let o=[
...xm.get(t)??[]].filter(([e,r])=>ym(e)!==r);return o.length===1&&o[0][0]!==t}var Sm=t=>(QE(t)||t2(t))&&!document.getAnimations().
length;function Em(){cn(t=>{let o=l(t,"label")?.control??t;if(!$(o,"input")||!o.matches("[type=radio][name]:not(:checked\
)")||w(o))return;let e=at(o.form??document,`[type=radio][name="${CSS.escape(o.name)}"]`),r=e.find(i=>i.matches(":checked"));
xm.set(o,new g(e.filter(i=>i!==r).map(i=>[i,ym(i)])));let[n,s]=[o,r].map(i=>i&&wt(i).map(a=>b(a).background).join());r&&
$(r,"input")&&n!==s&&Om.set(o,{rival:r,paint:wm(r)})})}var hc=(t,o)=>t.filter(e=>o.test(e)&&!du.test(e)&&!e.includes(":"));function mc(t,o,e){let r=hc(Qe(t),o),n=r.filter(s=>t.
classList.contains(s));return r.length>0&&n.length>0!==e}function Am(t,o){if(!Lt(t))return mc(t,Mn,o);if(!o&&hc([...t.classList],
Mn).length)return!0;let e=a0(t).filter(n=>hc(Qe(n),Mn).length);return e.length>0&&e.every(n=>mc(n,Mn,o))||!yt(t)&&mc(t,Ta,
o)}function o2(t,o){return t.indeterminate||o?.basis==="mixed"?{value:t.checked,basis:"mixed"}:pc(t)||t.checked&&(Sm(t)||
gm(t))?{value:!t.checked,basis:"conflict"}:!w(t)&&Am(t,t.checked)?{value:t.checked,basis:"conflict"}:o&&o.value!==t.checked?
{...o,basis:"conflict"}:{value:t.checked}}var Tm=new h;function e2(t){let e=we(t).filter(i=>i.matches("svg, i")).flatMap(
i=>[...Nr(i),i.textContent.trim()]),[r,n]=[bu,Ou].map(i=>e.some(a=>i.test(a)));if(r===n||t.querySelector("input, [aria-c\
hecked]"))return null;let s=(Tm.get(t)??new m).add(!!r);return Tm.set(t,s),{value:!!r,basis:s.size>1?"change":"guess"}}function ln(t){
let o=oe(t,"aria-checked","aria-pressed");return $(t,"input")&&t.matches("[type=checkbox], [type=radio]")?o2(t,o):o&&(Am(
t,o.value)||pc(t))?{...o,basis:"conflict"}:!o&&t.matches("[role=menuitem], li")?e2(t)??vm(t):o??r2(t)??vm(t)??n2(t)??om(
t)}function r2(t){let o=t.matches("[role=option]")?t.querySelector("input[type=checkbox]"):null,e=oe(t,"aria-selected");
return o&&$(o,"input")&&e?.value===o.checked?e:null}var n2=t=>t.matches("[role=treeitem]")&&V(t).some(o=>!o.matches("inp\
ut")&&K(o,"checkbox")&&w(o))?oe(t,"aria-selected"):null;function vm(t){if(yt(t)||!K(t,J.toggle))return null;let o=_(t,"d\
ata-state");if(/^(checked|on|unchecked|off)$/.test(o))return{value:/^(checked|on)$/.test(o),basis:"aria"};let e=Ko(t).filter(
r=>K(r,J.toggle));return Vn(t,Ta,e)}var fn=t=>ln(t)?.value??null,Dr=t=>!Lt(t)&&!t.hasAttribute("aria-pressed")&&!t.hasAttribute(
"aria-expanded")&&fn(t)!==null&&gt(t)&&w(t)&&!it(f(t))&&!d(t).slice(1).some(P)&&!l(t,o=>Lt(o)||o.control),Lm={recognises:t=>fn(
t)!==null,checked:fn};var gc=F("button","tab"),s2=t=>F("radio","option")(t)||Cm(t);function Cm(t){return!gc(t)||t.matches("[aria-haspopup], [a\
ria-expanded]")?!1:Ko(t).filter(gc).length>1&&(fn(t)??qn(t))!==null}function un(t){let o=d(t).find(e=>P(e)&&q(e));return!!o&&
(F("radio","checkbox")(o)||Cm(o))}function Ws(t){let o=V(y(t)??t).filter(q),e=r=>gc(r)&&!r.firstElementChild&&!r.matches(
"[aria-haspopup], [aria-expanded]")&&!ws(r);return o.length>1&&o.every(e)}function bc(t){return yt(t)||P(t)&&!t.matches(
"[role=listbox]")?[]:t.matches("fieldset, [role=listbox], [role=radiogroup], [role=group]")?d(t).filter(o=>s2(o)&&o.localName!==
"option").filter(o=>fn(o)??qn(o)).map(ht):[]}var Rm={recognises:t=>t.matches("[role=listbox]")&&t.querySelector("[role=o\
ption]")?.checkVisibility(),choices:bc};var i2=5,Nm=2,a2=3,c2=60,f0="[role=listbox], [role=menu], [role=tree]",f2=`${f0}, [role=option], label, legend, [aria-li\
ve], [role=alert]`,c0=z(t=>{let o=s=>B(s)&&!O(s,t)&&w(s)&&!s.matches("[role=listbox]"),e=a2*c(t).height+c2,r=U(y(t),i2),
n=r.findIndex(s=>c(s).height>e||d(s).some(o));return n<0?r:r.slice(0,n)});function l0(t){return t.localName!=="input"?t:
c0(t).find(Jt)??c0(t).at(-1)??t}var l2=t=>(/placeholder(?=$|[\s_-])/.test(wo(t).replace(/\S*:\S*/g,""))||wc(t)||t.matches(
Wt.prompt))&&!t.matches(Wt.choiceCalledPlaceholder)&&!d(t).some(B),wc=t=>t.matches('[data-placeholder=""], [data-placeho\
lder=true]'),Im=t=>/^(text|email)$/.test(t.type??"")&&!parseFloat(p(t).borderBottomWidth),_m=t=>U(y(t),Nm).some(o=>K(o,J.
select)&&c0(t).includes(o))&&Im(t)&&!t.readOnly,Br=t=>t.matches("[tabindex]:not([tabindex='-1'], [role], a)")&&!A(t)&&(K(
t,J.dropdown)||U(t,Nm).some(o=>K(o,J.select))),$s=t=>(pt(t)||!A(t)&&(Bt(t)||ke(t)))&&ws(t),Me=t=>t.localName==="input"&&
(t.matches("[role=combobox], [aria-haspopup=listbox]")||_m(t))&&!t.matches("[aria-haspopup=dialog]:not([aria-autocomplet\
e=both])"),Pe=t=>t.localName!=="select"&&(A(t)==="dropdown"||t.matches("[aria-haspopup=listbox]")||Br(t)||Me(t)),dn=t=>!B(
t)&&(t.matches("[aria-haspopup]:not([aria-haspopup=false], [aria-haspopup=dialog]), [role=menu][aria-expanded]")||Br(t)),
Oc=new h;function u0(t){let o=xc(t)??t;return!!o.value&&o.value===Oc.get(o)}function xc(t){if(yt(t)||!t.matches("[role=c\
ombobox]"))return null;let[o,e]=d(t).filter(r=>yt(r)&&st(r)&&w(r));return o?.value&&!e&&!it(X(t,pn(t)))?o:null}var Mm=t=>(Me(
t)||!!xc(t))&&u0(t)&&O(t,dt())&&(t.matches("[aria-expanded=true]")||_m(t));function Pm(){bt(["input"],t=>{let[o]=t.composedPath();
t.isTrusted&&W(o)&&Oc.set(o,o.value)}),bt(["pointerdown","keydown"],t=>{let o=dt(),e="key"in t?t.key==="Enter":t.composedPath()[0]!==
o;o&&e&&t.isTrusted&&Oc.delete(o)})}var u2=(t,o)=>Y(t,o)&&t.left<o.left&&t.height<2*o.height;function pn(t){let o=`${_(t,
"aria-labelledby")} ${_(t,"aria-describedby")}`.split(/\s+/),e=t.localName==="input"?o.filter(Boolean):[],r=i=>t.localName===
"input"&&et(i)&&f(i)===t.ariaLabel,n=i=>{let[{top:a,bottom:u},[,M]]=[c(l0(t)),At(c(i))];return et(i)&&(M<a||M>u)},s=i=>{
let a=t.localName==="input"&&l(i,"[role=listbox]"),u=a&&!et(a)?d(a).filter(M=>M.matches("[role=option]")):[];return u.length>
0&&u.every(M=>u2(c(M),c(t)))};return i=>i.matches(f2)&&!s(i)||l2(i)||Zr.test(p(i).fontFamily)||i.ariaHidden==="true"&&!it(
f(i))||e.includes(i.id)||r(i)||n(i)}function Dm(t){let o=X(l0(t),pn(t));return it(o)?o:""}function Hs(t,o){let e=pn(o);return V(
t).filter(r=>!e(r)&&it(X(r,e))).flatMap(r=>Jt(r)&&!d(r).some(B)?[r]:Hs(r,o))}var km=t=>(X(t,P)||f(t)).replace(/^[×✕]\s*|\s*[×✕]$/g,
"");function d2(t){let[o,e]=[l0(t),pn(t)],r=Hs(o,t);return it(X(o,n=>e(n)||r.includes(n)))?[]:r.length||t.localName!=="i\
nput"||t.value?r.map(km):Hs(c0(t).at(-1)??o,t).filter(n=>!P(n)).map(km)}function p2(t){let o=Im(t)?c0(t).find(Jt):null,e=n=>gt(
n)&&!it(f(n)),r=n=>/\s[×✕]$/.test(f(n))||!gt(n)&&d(n).some(e);return!!o&&Hs(o,t).some(r)}function m2(t){return t.type===
"file"?lr(t):(t.localName==="input"?Me(t)||p2(t):t.matches("[role=combobox]")||Br(t))?d2(t):bc(t)}var yc={recognises:()=>!0,
value:t=>Vo(xc(t)??t),choices:m2,checked:()=>null};var Bm=24,Fm=6,h2=.8,Wm=4,g2=60,ce="[role=option], [role^=menuitem], [role=treeitem]",Us=new h,Gs=new h,Hm=null,Jo=t=>ur(
t)??l0(t);function Ec(t){let o=Jo(t),e=U(o,Wm).filter(n=>n.matches("[role=combobox], [aria-haspopup]")),r=d(o).filter(n=>!l(
n,s=>s.matches(ce)));return[t,...r,...e]}function Tc(t){let o=Ec(t).flatMap(e=>e.getAttribute("aria-expanded")??[]);return o.
length?o.includes("true"):null}var $m=t=>[...se(t,"aria-controls"),...se(t,"aria-owns")];function Um(t,o){return U(t).filter(
r=>!O(r,o)).find(r=>et(r)&&w(r)&&f(r))??null}var Vs=t=>d(t).some(o=>o.matches(`${f0}, ${ce}`)&&w(o));function b2(t){let o=Ec(
t).flatMap($m).filter(e=>!O(e,t)).flatMap(e=>Um(e,t)??(Vs(e)&&f(e)?e:[]));return vc(o)}var vc=t=>[...new m(t)].filter(o=>!t.
some(e=>e!==o&&O(e,o)));function Vm(t,o){if(!t.length)return[];let e=Ec(o),r=nt().filter(n=>n.matches("[role=combobox], \
[aria-haspopup]")&&!e.includes(n)).filter(n=>!t.some(s=>O(s,n))).flatMap($m).filter(n=>!O(n,o));return t.filter(n=>!r.some(
s=>O(s,n)||O(n,s)))}function Gm(t){let o=e=>{(!_t(e)||e.checkVisibility({opacityProperty:!0}))&&(!w(e)||t(e))&&V(e).forEach(
o)};o(document.documentElement)}function O2(t){let o=Us.get(t);if(!o)return[];let e=[];Gm(i=>{let a=!o.has(i)&&!O(i,t);return a&&
(f(i)||d(i).some(st))&&e.push(i),!a});let r=Jo(t),n=i=>l(i,f0)||Vs(i)||d(i).some(et),s=e.flatMap(i=>{let a=Um(i,t);if(a||
n(i))return a??i;let u=t.localName==="input"&&O(r,i);return Nt(c(i),c(r))&&!u?i:[]});return Vm(vc(s),t)}var w2=(t,o)=>Nt(
t,o)&&t.top<=o.bottom+Bm&&t.bottom>=o.top-Bm,x2=(t,o)=>Math.abs(c(t).left-c(o).left)<=Fm&&Math.abs(c(t).top-c(o).bottom)<=
Fm&&f(t).split(`
`).length>2;function y2(t){let o=Jo(t),e=Tc(t);if(!(e??(O(o,dt())||t===Hm)))return[];let r=a=>(et(a)||a.matches(f0))&&!O(
a,t)&&w(a)&&f(a)&&w2(c(a),c(o)),n=Vm(vc(nt().filter(r)),t),s=a=>Vs(a)||t===dt()&&x2(a,o),i=n.filter(a=>et(a)&&s(a)||ac([
a]).length);return i.length||!e?i:n.filter(a=>Vs(a)||!O(o,a))}function fe(t){let o=b2(t);if(o.length)return o;let e=(Gs.
get(t)??[]).filter(r=>r.isConnected&&w(r));return e.length?e:O2(t)}var Sc=t=>Tc(t)!==!1&&fe(t).length>0;function qm(t){if(Us.
delete(t),Sc(t)||Gs.set(t,y2(t)),Hm=t,Sc(t))return!0;let o=new S;Gm(e=>!!o.add(e));for(let e of U(dt()))o.add(e);return Us.
set(t,o),!1}function jm(t){return Gs.set(t,fe(t)),Us.delete(t),!0}var zm=t=>Gs.get(t)??[],Ac=t=>Sc(t)&&(!!Tc(t)||fe(t).some(
o=>d(o).some(et)));function d0(t){if(p(t).position!=="absolute"||p(t).boxShadow==="none")return!1;let[o,...e]=V(t).filter(
w);if(!o||![o,...e].every(n=>n.localName===o.localName&&c(n).height<g2))return!1;let r=e.length>0&&!Y(c(o),c(e[0]));return o.
localName==="li"?r||!e.length:r&&[o,...e].every(n=>d(n).some(gt))}function qs(t){let o=l(t,"[role=menu], [role=listbox]")??
l(t,d0),e=U(o,Wm).find(et);if(!o||!e||l(o,"nav, aside, header"))return!1;let[{width:r,height:n},{clientWidth:s,clientHeight:i}]=[
c(e),document.documentElement];return Math.max(r/s,n/i)<h2&&f(e)===f(o)}var Km=t=>o=>o.dispatchEvent(new KeyboardEvent(t,{key:"Unidentified",bubbles:!0,composed:!0})),js=Km("keydown"),zs=Km("k\
eyup");function Xm([t,o,e]){let r=rt(t);if(!r||!$(r,"select"))return!1;let n=dt(),s=n&&st(n)?n:null;s&&r.focus({preventScroll:!0});
let i=Yo(r);if(!r.isConnected||o.some(a=>i[a]?.label!==e[a]))return!1;r.selectedIndex=-1;for(let a of o)i[a].selected=!0;
return r.dispatchEvent(new L("input",{bubbles:!0,composed:!0})),r.dispatchEvent(new L("change",{bubbles:!0})),dt()===r&&
s?.focus?.({preventScroll:!0}),!0}function Ym(t){let o=n=>xe(n)||et(n)&&d(n).filter(P).length>1,e=l(y(Jo(t)),o);return e?
U(y(Jo(t))).filter(n=>O(e,n)&&!gt(n)).find(n=>f(n)===f(e))??e:document.body}function Lc(t,o){let[e,r]=At(c(t)),n={bubbles:!0,
composed:!0,pointerType:"mouse",detail:1,clientX:e,clientY:r};for(let s of o)t.dispatchEvent(new PointerEvent(s,n))}var Cc=[
"pointerdown","mousedown","pointerup","mouseup"];function Jm(){let t=Ym(dt()??document.body);return dt()?.blur?.(),Lc(t,
Cc),!0}function Zm(t){let o=l(t,"details[open] > summary")??Ym(t);return st(t)&&Bs(fe(t))&&(t.focus?.({preventScroll:!0}),
Lc(o,["mousedown"])),dt()?.blur?.(),Lc(o,xe(o)?Cc:[...Cc,"click"]),!0}function Qm(t){return(window===top||document.hasFocus())&&
O(or(t)?.around??t,dt())}var S2=/^(text|email|password|search|tel|url|textarea)$/,th="cuelog-probe",pr=null,Rc=null,p0=!1,oh=t=>U(t).findLast(ts)??
t;function E2(t){let o=Q(t);if(visualViewport?.scale!==1||!Ao(t)||lp(o))return null;let e=sn(t);return e&&(pr={accepted:t0(
t).map(oh),hit:null}),e}function T2(t){return!$(t,"input")&&!$(t,"textarea")||!S2.test(t.type)||t.readOnly||(t.select(),
t.focus(),js(t),dt()!==t)?!1:(Rc=t,pr={accepted:[oh(t)],hit:null},!0)}function eh({gesture:t,ref:o}){let e=rt(o);return e?
t==="click"?E2(e):T2(e)?[]:null:null}function kc(){let[t,o]=[pr?.hit===!1,Rc];return pr=null,Rc=null,o?.isConnected&&!t&&
zs(o),t}var v2=()=>!dispatchEvent(new L(th,{cancelable:!0}));function rh(t){let o=rt(t),e=r=>r.matches("iframe, frame, e\
mbed, object");p0=!!o&&!d(Q(o)).some(e)&&v2()}function A2(t){if(!pr||!t.isTrusted)return;let{accepted:o}=pr;pr.hit??=t.composedPath().
some(e=>o.includes(e)),!pr.hit&&(t.preventDefault(),t.stopImmediatePropagation())}function nh(){bt(["pointerdown","mouse\
down","pointerup","mouseup","click","beforeinput"],A2),bt(["pointerdown"],t=>{t.isTrusted&&(p0=!1)}),er(th,t=>t.preventDefault())}var L2=3,C2=1e4,R2='img:is([alt=""], :not([alt])):is([src$=".gif" i], [src$=".svg" i], [src^="data:image/gif"], [src^="d\
ata:image/svg"])',k2=({effect:t,playState:o})=>o==="running"&&t?.getComputedTiming().endTime===1/0,Nc=t=>k2(t)&&Number(t.
effect?.getComputedTiming().duration)<=C2,N2=t=>t.getKeyframes().some(o=>o.rotate??/rotate/.test(`${o.transform}`));function I2(t){
return[...g.groupBy(t,({target:e,pseudoElement:r})=>r?e:e?.parentElement)].flatMap(([e,r])=>r.length>=L2?[e]:[])}var sh=Rt(
()=>{let t=document.getAnimations().filter(Nc).map(({effect:r})=>r),o=at(document,"animateTransform[type=rotate][repeatC\
ount=indefinite]"),e=[...t.filter(N2).map(({target:r})=>r),...I2(t),...o].filter(W);return new m(e.map(r=>l(r,"svg")??r).
filter(r=>!f(r)))}),ih=t=>K(t,J.spinner)||t.matches("[role=progressbar]:not([aria-valuenow])"),ah=new m;function ch(t){ah=
t}var fh=t=>t.matches(R2)&&!l(t,o=>P(o)||o.matches("tr, li"))&&[...ah].some(o=>O(o,t)&&!f(o===t?o.parentElement??o:o));var Ks=class{constructor(o){this.loading=o}before=null;lines=[];invalid=new m;hash="";typedIn=null;press=null;view=null;filled=!1;lost=null;reverted=[];readsTooltips=!1;changes=new m;touched=new m;frames=[];left=new m;errors=[];leaving=!1;downloads=0;blocked=!1;upload=null;rewritten=new S;activity=0;timers=new g;reading=0;awaitsFrame=!1;busyAt=0;postedAt=-1/0;handedOverAt=-1/0;settled=!1;activityTold=0;framesTold=0},
H=new Ks(!0);function lh(){H=new Ks(!1),ch(H.touched)}var uh=new S;function Xs(t,o){if(uh.has(t))throw new T("cuelog has wrapped one native twice.");let e=new C(t,o);return uh.
add(e),e}function Ot(t,o,e){let r=t?.[o];!t||typeof r!="function"||(t[o]=Xs(r,{apply:(n,s,i)=>e(()=>Reflect.apply(n,s,i),
i,s)}))}function Ys(t,o){let e=window[t];if(typeof e!="function")return;let r=Xs(e,{construct:(n,s,i)=>o(()=>Reflect.construct(
n,s,i),s)});e.prototype.constructor=r,window[t]=r}function Js(t,o,e){let r=Object.getOwnPropertyDescriptor(t,o);r?.configurable&&
Object.defineProperty(t,o,{...r,set(n){e(this,n,()=>r.get?.call(this)),r.set?.call(this,n)}})}function dh(t,o,e){let r=Object.
getOwnPropertyDescriptor(t,o);if(!r?.configurable||!r.get)return;let n=Xs(r.get,{apply(s,i){let a=Reflect.apply(s,i,[]);
return e(i,a),a}});Object.defineProperty(t,o,{...r,get:n})}function ph(t,o,e){let r=Object.getOwnPropertyDescriptor(t,o);
if(!r?.configurable||!r.get)return;let n=Xs(r.get,{apply:(s,i)=>e(Reflect.apply(s,i,[]))});Object.defineProperty(t,o,{...r,
get:n})}var mh=["click","dblclick","auxclick","contextmenu","mousedown","mouseup","pointerdown","pointerup","keydown","keyup","k\
eypress","beforeinput","submit","dragstart","dragend","drop"],_2=new m(mh),Ic=new h,hh=t=>t.handleEvent??t,_c=t=>Function.
prototype.toString.call(hh(t));function M2(t,o,e){if(!_2.has(o)||!e||typeof hh(e)!="function"||t===window&&_c(e).includes(
"_hitTargetInterceptor"))return;let r=Ic.get(t)??new g;Ic.set(t,r.set(o,(r.get(o)??new m).add(e)))}var m0=(t,o)=>t.flatMap(
e=>[...o].flatMap(r=>{let n=[...Ic.get(e)?.get(r)??[]],s=Reflect.get(e,`on${r}`);return typeof s=="function"?[...n,s]:n})),
Zs=t=>m0([t],["click","mousedown"]).length>0,gh=()=>m0([window,document,document.body],["keydown"]).length>0;function bh(t){
let o=l(t,P)??t,e=[],r=t;for(;r&&r!==o;r=y(r))e.push(r);return[...e,o]}function P2(t,o){let e=t.composedPath().filter(W),
{clientX:r,clientY:n}=t;return{parts:Tt(()=>bh(o)),point:"clientX"in t?[r,n]:null,types:new m,heardBy:new m,deaf:new m(e),
slipped:!1,heard:ts(o)||e.some(s=>Reflect.get(s,"protocol")==="javascript:")}}function D2({parts:t,point:o,heardBy:e},r){
let n=t[t.length-1];if(!o||!H.typedIn||e.size||n.type!=="submit"||!n.form)return!1;let{top:s,bottom:i,height:a}=n.getBoundingClientRect();
return a>0&&(o[1]<s||o[1]>i)&&!r.includes(n)}function B2(t){let o=t.composedPath(),[e]=o;if(!W(e)||!(t.isTrusted||H.press))
return;H.press??=P2(t,e);let{press:r}=H;r.types.add(t.type),t.type==="click"&&t.isTrusted&&(r.slipped=D2(r,o));for(let n of o){
let s=m0([n],[t.type]);s.length&&(r.heard=!0,r.deaf.delete(n),W(n)&&r.parts.includes(n)&&s.forEach(i=>r.heardBy.add(i)))}}
function Oh({parts:t,point:o,types:e,heardBy:r,deaf:n,heard:s,slipped:i}){if(!s||i)return"lost";let a=!t[t.length-1].isConnected,
u=a&&(o?Dt(o):dt()),M=u?Tt(()=>bh(u)):t,D=new m([...r].map(_c));if(m0(M,e).some(tt=>!D.has(_c(tt))))return"lost";if(D.size)
return"heard";let G=[...n].filter(tt=>tt!==document.body&&tt!==document.documentElement);return a||m0(G,e).length?"lost":
"heard"}function wh(){bt(mh,B2),Ot(EventTarget.prototype,"addEventListener",(t,[o,e],r)=>{M2(r??window,o,e),r&&/^(mouse)?wheel$/.
test(o)&&zd(r),t()})}function F2(t,o){let e={key:o,code:o===" "?"Space":"Slash",bubbles:!0,composed:!0,cancelable:!0},r=new KeyboardEvent("ke\
ydown",e),n=null;return r.preventDefault=()=>n??=r.currentTarget,t.dispatchEvent(r),t.dispatchEvent(new KeyboardEvent("k\
eyup",e)),n?!U(t).some(s=>s===n):!O(t,dt())}function xh([t,o]){let e=rt(t);return!e||!gh()||!O(e,dt())?!1:[...o].some(r=>F2(
e,r))}function W2(t){let{anchorNode:o,anchorOffset:e,isCollapsed:r}=getSelection()??{};if(!t.isContentEditable||!o||!r||
!t.contains(o))return!1;let n=document.createRange();return n.setStart(t,0),n.setEnd(o,e??0),!`${n}`&&!!t.textContent.trim()}
var Mc=null,yh=!1,Sh=()=>yh||!!Mc&&W2(Mc);function Eh(){bt(["input"],t=>{let[o]=t.composedPath();!t.isTrusted||!W(o)||(Mc=
o,Ct.setTimeout(()=>{yh=!o.isConnected&&kt(dt()??document.body)},0))})}var H2=600,$2=3,U2=160,Pc=F("row","item","card","option"),le=t=>V(t).flatMap(o=>A(o)?o:le(o)).filter(F("cell"));function vt(t){
let o=A(t)==="row"?le(t).filter(w):[];if(o.length)return o;let e=V(t).filter(w);return e.length===1&&A(e[0])!=="cell"&&!Z(
e[0])?vt(e[0]):e}var oi=t=>t.length>1&&t.every(o=>Y(c(o),c(t[0]))),Th=t=>V(t).flatMap(o=>p(o).display==="contents"?Th(o):
o.checkVisibility()&&!et(o)?[o]:[]),V2=t=>!f(t).includes(`
`)&&!d(t).some(o=>P(o)&&f(o)!==f(t)),G2=t=>[t.previousElementSibling,t.nextElementSibling].some(o=>o?.className===t.className&&
p(o).display===p(t).display),q2=z(t=>{if(!p(t).display.endsWith("grid")||kt(t)||l(t,Pc))return[];if(G2(t))return[];let o=Th(
t),e=[];for(let s of o){let i=e.at(-1),a=i?.at(-1);i&&a&&c(s).left>c(a).left?i.push(s):e.push([s])}let r=e.filter(s=>s.length>=
$2),n=o.filter(V2).length>o.length/2&&!o.some(s=>Pc(s)||c(s).height>U2);return r.length>1&&n?r:[]}),j2=z(t=>{let o=V(t).
filter(r=>A(r)==="list"&&w(r)),e=(r,n)=>oi(vt(r))&&vt(r).length===vt(o[0]).length&&vt(r).every((s,i)=>Math.abs(c(s).left-
c(vt(o[0])[i]).left)<1)&&(n===0||!Y(c(r),c(o[n-1])));return o.length>1&&o.every(e)?o:[]}),Qs=t=>[...q2(t),...j2(t).map(o=>[
o])];function mn(t){let o=l(t,F("row","card")),e=l(y(t),r=>r===o||Qs(r).length);return(e&&Qs(e).find(r=>r.some(n=>O(n,t))))??
null}function vh(t){let o=t.flatMap(d),e=o.find(i=>Qs(i).length);if(!e||o.some(i=>Pc(i)&&w(i)&&!O(e,i)))return null;let r=Qs(
e),[n,...s]=r.map(i=>i.length>1?i:vt(i[0]));return hn(n,s)?r.slice(1):r}var De=t=>d(t).filter(Z).every(o=>Number(p(o).fontWeight)>=
H2),z2=t=>!!t&&/^\P{L}*\d\P{L}*$/u.test(f(t));function hn(t,o){let e=t.filter(f),r=i=>B(i)&&A(i)!=="checkbox"||pt(i);return e.
some(i=>/\d/.test(f(i))||d(i).some(r))||!oi(e)||!o.length?!1:e.every(De)&&!o.some(i=>i.every(De))||t.some((i,a)=>f(i)&&o.
every(u=>z2(u[a])))}var ti=t=>t.childElementCount===1&&t.firstElementChild?.matches("[colspan]:not([colspan='1'])")&&!!t.
textContent.trim()&&!t.querySelector("input, select, textarea, table");function Ah(t){let o=t.closest("tr"),e=[...o?.closest(
"table")?.rows??[]].filter(w);if(!o||!ti(o)||f(o)!==f(t))return[];let r=i=>ti(i)&&(i.firstElementChild?.className===o.firstElementChild?.
className||De(i)&&De(o)),[,...n]=e.slice(e.indexOf(o)),s=n.findIndex(r);return e.filter(r).length>1?[o,...s<0?n:n.slice(
0,s)]:[]}var K2=80,Lh=20,X2=10,Ch=10,Y2=4,J2=3,Z2=20,Dc=t=>c(t).height<=K2&&oi(vt(t)),h0=(t,o)=>Math.abs(t-o)<=Lh;function ei(t,o){
let[e,r]=[c(t),c(o)];if(Y(e,r)||!h0(e.left,r.left)||!h0(e.right,r.right)||!Dc(o))return!1;let[n,s]=[t,o].map(a=>vt(a).map(
u=>c(u).left)),i=n.slice(1).filter(a=>s.slice(1).some(u=>h0(u,a)));return i.length>0&&2*i.length>=Math.max(n.length,s.length)-
1}function Rh(t,o){return O(t,o)||c(t).width<c(o).width-Lh?!1:ei(o,t)||V(t).slice(0,Y2).some(e=>Rh(e,o))}var ri=t=>y(U(t,
Ch).at(-1)??t)??t,Q2=t=>U(t,Ch).some(o=>V(y(o)??o).some(e=>Rh(e,t)));function ye(t){return U(t,X2).filter(e=>V(e).length>
1).findLast(e=>Dc(e)&&Q2(e))??null}function kh(t){let[o,...e]=vt(t).map(r=>c(r).width);return e.every(r=>h0(r,o))}var tT=(t,[
o,e])=>!!e&&U(t,2).some(r=>K(r,J.headerRow)&&f(r)===f(t))&&h0(c(t).bottom,c(o).top);function ni(t){let o=t.filter(e=>e.childElementCount>=
J2&&Dc(e));for(let[e,r]of o.slice(0,Z2).entries()){let n=o.slice(e+1).filter(s=>ei(r,s));if(hn(vt(r),n.map(vt))||tT(r,n))
return n}return[]}var oT=4,Wc=12,gn=2,g0=F("table"),eT=F("row"),Bc=Rt(()=>nt().filter(t=>g0(t)&&!_t(t))),ue=z(t=>d(t).filter(o=>eT(o)&&l(o,
g0)===t&&w(o))),Hc=(t,o)=>o.left<=t.right+gn&&o.right>=t.left-gn&&Math.abs(o.top-t.top)<=gn&&Math.abs(o.bottom-t.bottom)<=
gn,rT=(t,o)=>!O(t,o)&&!O(o,t)&&Math.abs(c(t).top-c(o).top)<=Wc&&ue(t).length>1&&ue(t).length===ue(o).length&&ue(t).every(
(e,r)=>Hc(c(e),c(ue(o)[r]))),Fc=z(t=>{let o=new m([t]);for(let e of o)for(let r of Bc())rT(e,r)&&o.add(r);return Bc().filter(
e=>o.has(e))});function Nh(t,o){let e=Fc(o),r=e.length>1?ue(o).indexOf(t):-1;return r<0?[t]:e.map(n=>ue(n)[r])}var Ih=t=>t.
matches("thead th, thead td, [role=columnheader]")||nT(t),nT=t=>t.localName==="th"&&!t.parentElement?.querySelector(":sc\
ope > td"),b0=t=>g0(t)&&ue(t).length>0&&ue(t).every(o=>vt(o).every(Ih)),sT=(t,o)=>Math.abs(c(t).left-c(o).left)<=gn;function iT(t,o){
let[e]=At(c(o));return c(t).left<e&&e<c(t).right}function aT(t,o){let e=d(o).filter(i=>!_t(i)),r=e.find(g0);if(r){let i=ue(
r).some(a=>c(a).height>gn&&vt(a).some(Ih));return sT(r,t)&&c(r).top-c(o).top<=Wc&&!i}let n=vt(ue(t).at(-1)??t),s=i=>i.length===
n.length&&i.every((a,u)=>iT(a,n[u]));return n.length>1&&e.some(i=>f(i)&&s(vt(i)))}var cT=z(t=>{if(!b0(t))return null;let o=U(
t,oT).flatMap(r=>ft(r,1)).find(W);return o&&Math.abs(c(o).top-c(t).bottom)<=Wc&&aT(t,o)?o:null});function fT(t){let o=cT(
t);return o?[t,d(o).find(g0)??o]:[t]}function Be(t){let o=Bc().map(fT).find(e=>e.length>1&&e.includes(t));return o||(Fc(
t).length>1?Fc(t):[t])}var lT=7,Uc=F("row"),$c=t=>_(t,"aria-rowindex")||_(t,"row-index"),uT=z(t=>{let o=d(t).filter(e=>Uc(e)&&w(e));return g.groupBy(
o,e=>l(e,F("table"))===t?$c(e):"")});function mo(t){let o=Uc(t)?l(t,F("table")):null;return(o&&$c(t)?uT(o).get($c(t)):null)??
(o?Nh(t,o):[t])}function _h(t){let o=V(t),e=s=>A(s)===A(t)&&V(s)[0]?.localName===o[0].localName,n=(A(t)==="item"||So(t)===
"treeitem")&&!Z(t)?o.filter(s=>!d(s).some(e)):o;return n.length&&n.length<o.length?n:null}function Mh(t){let o=n=>Hc(c(t),
c(n)),e=U(t,lT).at(-1)??t,r=e.parentElement===document.body?document.body:e;return[...mo(t),...d(r).filter(n=>Uc(n)&&o(n)&&
w(n))]}var dT=3,pT=2,O0=F("row"),w0=F("row","item","card","option"),mT=F("table","list","dialog","form"),xt=t=>`${t.localName}.${t.
classList[0]??""}`,ko=z(t=>{let o=y(t);if(!o)return[];let e=s=>V(s)[0]?.localName,[r,n]=[xt(t),e(t)];return V(o).filter(
s=>xt(s)===r&&e(s)===n&&!_t(s))}),Oo=t=>ko(t).length>1,Se=t=>d(t).some(o=>o!==t&&(P(o)||o.onclick)),Dh=t=>Oo(t)&&Se(t),hT=t=>$t(
t)&&p(t).display!=="inline-block"||A(t)==="cell",Bh=(t,o)=>f(t)!==f(o)||Se(t),gT=(t,o,e)=>K(t,e==="card"?J.card:J.holder)&&
(Bh(t,o)||Oo(t));function bT(t,o){let e=ko(t).filter(n=>n!==t);if(!e.length)return!1;let r=n=>A(n)==="card"||K(n,J.card);
return o==="card"&&l(y(t),r)?!1:Se(t)||e.some(Se)||!Y(c(t),c(e[0]))}var Fr=t=>oo(p(t))&&!pt(t)&&!!X(t,P);function OT(t,o){
if(o!=="card"||!Fr(t)||l(t,r=>w0(r)||K(r,J.card)))return!1;let e=r=>xt(r)===xt(t)&&Fr(r)&&f(r).includes(`
`);return V(y(t)??t).some(r=>r!==t&&e(r)&&Y(c(r),c(t)))}var wT=t=>Fr(t)&&V(y(t)??t).some(o=>Fr(o)&&Se(o)&&p(o).padding===
p(t).padding&&(c(o).left>c(t).right||c(o).right<c(t).left)),xT=(t,o)=>!o||!Se(o)&&Se(t)&&!wT(o)&&c(t).height<dT*c(o).height&&
!d(t).some(Dh),yT=(t,o)=>V(t).some(e=>O(e,o)&&Dh(e)),ST=(t,o,e)=>gT(t,o,e)||OT(t,e),ET=t=>mT(t)||t.localName==="main",TT=(t,o)=>A(
t)==="form"&&(!o||!Se(o)&&Oo(t)&&Fr(t));function vT(t,o){let e=null;for(let r of U(t)){if(w0(r))return r;if(ET(r))return TT(
r,e)?r:e;if(!hT(r)){if(ST(r,t,o))return r;if(Bh(r,t)){if(bT(r,o))return e&&yT(r,t)?e:r;if(xT(r,e)&&(e=r),r.localName==="\
section")break}}}return e}function AT(t){let o=p(t);return oo(o)&&parseFloat(o.borderTopLeftRadius)>0&&parseFloat(o.borderBottomLeftRadius)>
0}function Eo(t,o){let e=o==="row"?l(t,O0):null;if(e)return e;let r=vT(t,o);return o==="card"&&r&&A(r)==="item"&&!AT(r)?
l(r,bn)??r:o==="row"&&r&&!w0(r)?LT(r,t):r}function LT(t,o){let e=ye(o);return!e||!O(e,t)?t:f(t)===f(o)&&!d(t).some(n=>pt(
n)&&w(n))||!kh(e)?e:t}function x0(t){let o=l(t,"td");return!!o&&ft(o,-1).some(e=>/\p{L}{3}/u.test(Gt(e)))}var Fe=t=>t.matches(
"th, [role=columnheader]");function CT(t){let o=y(t);return!!o&&A(o)!=="table"&&K(o,J.notData)&&d(o).some(Fe)}var RT=t=>!f(
t)&&c(t).height<=pT,kT=t=>!t.nextElementSibling&&(id.test(f(t))||ad.test(f(t))&&!X(t,P));function Vc(t){let[o]=t.nextElementSibling?
[]:le(t).filter(f);return!!t.closest("tfoot")||!!o&&cd.test(f(o))}function NT(t){if(kT(t)||RT(t)||Da.test(f(t))&&ko(t).length<=
2)return!1;if(!O0(t))return!K(t,J.notData);let o=le(t);return t.closest("thead")||Vc(t)||CT(t)||o.length&&o.every(Fe)?!1:
!(o.length===1&&(o[0].colSpan??1)>1)&&!o.some(r=>r.matches("[role=columnheader]"))}var Fh=(t,o)=>w0(t)&&Da.test(f(t).toLowerCase().
replace(o.toLowerCase(),"\u2026"));function IT(t){let o=O0(t)&&!t.previousElementSibling&&!t.nextElementSibling?le(t):[],
[e,r]=o.filter(n=>f(n)||n.firstElementChild);return o.length>2&&!!e&&!r&&/^(\p{L}+ ){2}/u.test(f(e))&&!Se(e)}var _T=t=>!t.
previousElementSibling&&!t.nextElementSibling&&!t.firstElementChild&&K(t,"muted");function si(t){if(l(t,r=>K(r,J.skeleton)&&
!f(r)||r.matches("[aria-busy=true]"))||IT(t)||_T(t))return!0;if(f(t))return MT(f(t));let e=r=>P(r)||r.matches("img, canv\
as, video, iframe")||p(r).backgroundImage.includes("url(");return!d(t).some(e)}var MT=t=>t.split(`
`).every(o=>fs.test(o));function ii(t){let o=l(t,F("table")),e=Number(t.getAttribute("aria-setsize")??o?.getAttribute("a\
ria-rowcount")??0);if(!e)return!1;let r=t.hasAttribute("aria-setsize")||!o?ko(t).length:PT(o);return e<0||e>r}var PT=z(t=>new m(
d(t).filter(O0).map(o=>mo(o)[0])).size);function ee(t){let o=new m(t);return t.filter(e=>!l(y(e),r=>o.has(r)))}function DT(t,o){
let e=O(t,d(o).find(s=>Z(s)&&w(s))??null),[r,...n]=e&&!Oo(t)?d(t).filter(Z):[];return!!r&&De(r)&&!n.some(s=>/\p{L}/u.test(
f(s)))&&y(t)===o}function BT(t,o){let e=i=>!$t(i)&&f(i)&&!o.includes(i)&&!lt(i)&&!DT(i,o[0])&&!K(i,J.notData),r=t.filter(
i=>w(i)&&e(i)&&ko(i)[0]===i).map(i=>ko(i).filter(e)),n=r.find(i=>i.length>1),s=n?.length===2?r.find(i=>i!==n&&i.length>1&&
O(n[1],i[0])):null;return n&&s&&hn(vt(n[0]),s.map(vt))?s:n??r.find(([i])=>V(i).length>1||Z(i)&&Fr(i))??[]}var bn=t=>Fr(t)&&
f(t).includes(`
`)&&Oo(t);function FT(t){let o=ee(t.filter(e=>w(e)&&bn(e)));return o.every(e=>y(e)===y(o[0]))?o:[]}function WT(t,o){let e=l(
t,r=>r.matches("nav, aside, [role=navigation]")||K(r,J.trail));return!!e&&!O(e,o[0])}var HT=(t,o)=>o==="row"&&A(t)==="ca\
rd"&&!Oo(t)&&d(t).some(F("item"));function y0(t,o){if(t.length===2&&Be(t[0])[1]===t[1]&&b0(t[0]))return y0([t[1]],o);let e=t.
flatMap(d).filter(n=>t.length>1||n!==t[0]||A(n)!==o),r=[()=>e.filter(F(o)),()=>o==="card"?e.filter(n=>K(n,J.card)&&!(t.length===
1&&n===t[0])):[],()=>o==="card"&&t[0]===document.documentElement?FT(e):[],()=>o==="row"?ni(e):[],()=>e.filter(n=>w0(n)&&
n.localName!=="option"&&!HT(n,o)),()=>e.filter(n=>K(n,J.holder)&&!t.includes(n))];for(let n of r){let s=n().filter(i=>A(
i)===o||!WT(i,t));if(s.length)return Ph(ee(s.filter(w)).filter(NT),o)}return t[0]===document.documentElement?[]:e.some(n=>n.
matches("table, ul, ol"))?[]:Ph(BT(e,t),o)}var $T=t=>t.closest("table")?.rows[0]===t&&De(t)&&!Se(t);function Ph(t,o){let[
e,...r]=t;return o==="row"&&e&&(!O0(e)||$T(e))&&hn(vt(e),r.map(vt))?r:t}function Wh(t){let o=e=>{let[r,n]=V(e).filter(w);
return!!n&&!Y(c(r),c(n))&&!!r.className&&!!f(r)&&!d(r).some(st)&&ko(r).length===V(e).filter(w).length};return ee(t.filter(
e=>e.childElementCount>1&&o(e)))}function $h(t){let[o,e]=t.map(rt),r=o&&y(o);if(!o||!e||!r)return null;let[n,s]=[c(o),c(r)],i=[n.left-s.left,n.top-s.top,
s.width,s.height].map(Math.round),a=[_(e,"class").trim(),_(e,"style"),_(e,"src")],u=[document.body.innerText,nt().filter(
M=>M.checkVisibility()).length];return[ct(r),i,a,u].join(`
`)}var Hh=t=>l(t,o=>o.matches("[draggable=true], li, tr, [role=listitem]"));function UT(t,o){let e=y(Hh(t)??document.body);
return!e||O(e,o)||!!Hh(o)}function Uh(t){let[o,e]=t.map(rt),r=o&&y(o);if(!o||!e||!r||O(e,o))return null;let[n,s]=[c(o),c(
e)];return!(n.height>0&&s.height>2*n.height)||r===y(e)||Nt(n,s)&&UT(o,e)?null:{ref:ct(r),size:r.childElementCount,text:o.
textContent}}function Vh(t){let[o,e]=t.map(rt),r=l(y(o),M=>O(M,e)),n=r?V(r).filter(M=>M.checkVisibility()):[],[s,i]=[o,e].
map(M=>n.findIndex(D=>O(D,M)));if(!o||!e||s<0||i<0)return null;let a=(M,D)=>f(n[M])===f(D);return n[s].localName===n[i].
localName&&a(s,o)&&a(i,e)?[s,i]:null}function Gh(t){let[o,e]=t.map(rt);return!e||d(e).some(r=>r.matches("canvas, iframe"))?
null:{is_under_it:!!o&&qt(c(o),c(e)),text:f(e),classes:d(e).map(r=>_(r,"class").trim())}}var Gc=t=>/^(grab|move|all-scroll)$/.
test(p(t).cursor);function qh(t){let o=Ft.has(A(t))?t:Eo(t,"item");if(!o||Gc(t))return t;let e=d(o).filter(r=>Gc(r)&&!Gc(
y(r)??o)&&w(r));return e.length===1&&!it(X(e[0],Pt))?e[0]:t}function S0(){let t=[document.documentElement,document.body].map(o=>o&&p(o).overflowY);return/hidden|clip/.test(t.find(o=>o!==
"visible")??"")}var VT=t=>t.matches("dialog, [role=dialog], [role=alertdialog], [role=menu], [role=listbox], [class*=mod\
al i]")&&!kt(t)&&t.checkVisibility({visibilityProperty:!0})&&!!l(t,et),jh=Rt(()=>{if(frameElement?.getAttribute("scrolli\
ng")==="no")return!0;let t=[window,document,document.documentElement,document.body].some(Es),o=!!document.body&&so(document.
body);return S0()&&!t&&!o&&!nt().some(VT)}),GT=t=>p(t).position==="fixed"&&!t.offsetParent,ai=(t,o)=>!qt(t,uo())&&(jh()||
!!l(o,GT))&&!l(o,e=>!kt(e)&&(so(e)||Es(e))),zh=()=>jh()&&[document.documentElement,document.body].some(t=>t?.scrollHeight>
uo().bottom+1);var Xh=20,qT=4,jT=8,ci=t=>Ut(t.backgroundColor).some(Le)||tr(t).length>0||Fn(t.backdropFilter,"blur")>jT;function jc(t){
let o=p(t);return cm(t)?!0:t.localName!=="rect"?ci(o):Ut(o.fill).some(Le)&&o.fillOpacity==="1"}var On=t=>!!l(t,o=>p(o).opacity!==
"1"||p(o).mixBlendMode!=="normal"),qc=z(t=>["::before","::after"].flatMap(o=>{let e=b(t,o);if(e.content==="none"||e.inset!==
"0px"||e.position!=="absolute")return[];let r=e.display!=="none"&&e.visibility==="visible"&&e.opacity==="1",n=parseFloat(
e.width)>=t.clientWidth-1&&parseFloat(e.height)>=t.clientHeight-1;return r&&n&&zc(e)&&e.mixBlendMode==="normal"&&ci(e)?[
{side:o,level:Number(e.zIndex)||0}]:[]})),zc=t=>[t.transform,t.scale,t.translate,t.clipPath,t.maskImage,t.filter].every(
o=>o==="none");function zT(t,o){let e=U(o);return e.some((r,n)=>{if(t===c(r)||p(r).position==="static"||!qc(r).length)return!1;
let s=e.slice(0,n).filter(M=>{let D=p(M);return D.position!=="static"||D.zIndex!=="auto"||!zc(D)}),i=Math.max(0,...s.map(
Wr)),a=qc(r).some(({side:M,level:D})=>D>i||D===i&&(M==="::after"||!s.length)),u=!s.some(M=>M.matches(":modal, :popover-o\
pen"))&&!so(r);return a&&u&&Ht(c(r),t)&&!On(r)})}function Yh({left:t,right:o,top:e,bottom:r}){if(S0())return{left:t,right:o,
top:e,bottom:r};let{scrollHeight:n,scrollWidth:s}=document.documentElement,[i,a,u]=[uo(),Mt.scrollX(),Mt.scrollY()];return Mo(
i,{left:t+a-Math.max(0,s-i.right),right:o+a,top:e+u-Math.max(0,n-i.bottom),bottom:r+u})}function KT(t,o){let e=U(o).some(
n=>!O(n,t)&&Number(p(n).zIndex)<0),r=!kt(t)&&ci(p(t));return(e&&r||qc(t).length>0)&&!On(t)}var mr=(t,o)=>XT(t,o)||QT(t,o)||
tv(t,o)||zT(t,o)||ev(t,o)||nv(t,o)||iv(o);function XT(t,o){let e=Ht(uo(),t)?Dt(At(t)):null;if(!e||O(o,e))return!1;if(O(e,
o))return KT(e,o)&&!Kh(o,t);let r=U(e).filter(D=>!O(D,o)),n=l(o,D=>Qn(D)||p(D).position==="fixed"),s=!!n&&!Qn(n),i=r.some(
D=>/fixed|sticky/.test(p(D).position)),u=!(s||!!n&&!n.scrollLeft&&r.some(D=>YT(D,o)))&&(i||!O(n??document.documentElement,
e)),M=D=>u&&Ht(c(D),uo(),Xh)||!(u&&n)&&Ht(c(D),u?Yh(t):t);return r.some(D=>M(D)&&jc(D)&&!On(D))&&!Kh(o,t)}function YT(t,o){
let e=l(o,n=>y(n)===y(t)),r=n=>p(n).position==="sticky"&&p(n).left;return!!e&&!!r(e)&&r(e)!=="auto"&&r(e)===r(t)}function Kh(t,o){
if(p(t).pointerEvents!=="none")return!1;let e=t.animate({pointerEvents:["auto","auto"]},{fill:"both"}),r=p(t).pointerEvents===
"none"||!!l(t,"[inert]")||O(t,Dt(At(o)));return e.cancel(),r}function JT(t){let o=p(t);if(!et(t)&&!(o.position==="relati\
ve"&&o.pointerEvents==="none"))return!1;let e=o.clip==="auto"&&t.checkVisibility({visibilityProperty:!0});return zc(o)&&
e&&jc(t)&&!On(t)}var Jh=z(t=>V(t).filter(JT)),ZT=t=>p(t).position==="fixed"&&p(t).pointerEvents==="none",Wr=t=>Number(p(
t).zIndex)||0;function QT(t,o){let[e,r]=[0,!1];for(let n of U(o)){let s=y(n);if(!s||so(n)||p(n).position==="sticky"||(r||=
p(n).position==="fixed",n.matches(":modal, :popover-open")))return!1;e=Math.max(e,Wr(n));let i=u=>Wr(u)>e||Wr(u)===e&&!!(n.
compareDocumentPosition(u)&Node.DOCUMENT_POSITION_FOLLOWING),a=u=>{let M=Mo(c(u),Zn(u));return r?ZT(u)&&Ht(M,t):p(u).position!==
"fixed"?Ht(M,t):Ht(M,uo(),Xh)||!l(o,so)&&Ht(M,Yh(t))};if(Jh(s).some(u=>u!==n&&a(u)&&i(u)))return!0}return!1}var tv=(t,o)=>t!==
c(o)&&!so(o)&&Jh(o).some(e=>Wr(e)>=0&&p(e).position==="absolute"&&Ht(Mo(c(e),Zn(e)),t)),ov=z(t=>at(t,"rect").filter(o=>{
if(p(o).pointerEvents!=="none"||o.closest("defs, clipPath, mask, pattern, symbol"))return!1;let e=l(o,n=>p(n).clipPath!==
"none"||p(n).maskImage!=="none");return o instanceof SVGGraphicsElement&&o.getScreenCTM()?.b===0&&!e&&p(o).visibility===
"visible"&&jc(o)&&!On(o)}));function ev(t,o){let e=o instanceof SVGElement&&l(o,"svg"),r=n=>!!(o.compareDocumentPosition(
n)&Node.DOCUMENT_POSITION_FOLLOWING)&&Ht(c(n),t);return!!e&&ov(e).some(r)}var rv=Rt(()=>V(document.body??document.documentElement).
filter(t=>Number(/ ([\d.]+)px$/.exec(p(t).boxShadow)?.[1])>uo().right&&Ut(p(t).boxShadow).every(Le)&&et(t)&&t.checkVisibility(
{visibilityProperty:!0})&&!On(t))),nv=(t,o)=>rv().some(e=>!qt(c(e),t)&&!l(o,r=>Wr(r)>=Wr(e)||r.matches(":modal, :popover\
-open"))),sv=Rt(()=>at(document,"dialog:modal").find(t=>{let o=b(t,"::backdrop");return o.opacity==="1"&&ci(o)})),iv=t=>!!sv()&&
!l(t,o=>o.matches(":modal, :popover-open"));function E0(t){if(!mr(c(t),t))return!1;let o=te(t),e=U(o).filter(r=>!O(r,t));
return!t.labels||e.some(r=>c(r).height>qT*c(t).height)}var av=(t,o)=>et(t)&&y(t)===y(o)&&c(t).width<c(o).width;function Zh(t){
let{textAlign:o,direction:e,paddingLeft:r,fontSize:n}=p(t);if(t.localName!=="input"||e!=="ltr"||!/^(start|left)$/.test(o))
return!1;let[{left:s,top:i,height:a},u,M]=[c(t),parseFloat(n),t.value??""],D=s+t.clientLeft+parseFloat(r),G=new DOMRect(
D,i+(a-u)/2,M.length*u/2,u),ot=l(Dt(At(G)),ut=>ut.matches("button")||av(ut,t))??[...t.labels??[]].find(et);return!!ot&&!ot.
textContent.includes(M)&&mr(G,t)}var cv=[255,255,255,1],Kc=.06,fv=3,lv=3.5,Qh="rect, circle, ellipse, path, polygon, image, use",uv=/^linear-gradient\(rgb(?:(?!gradient).)*, 0\) ([\d.]+)(%|px)\)$/,
dv=12,pv=/^\d[\d.,]{1,6}$/,mv=.55,hv=18,Xc=t=>p(t).getPropertyValue("-webkit-text-security")!=="none";function gv(t,o,e){
if(!$(t,"select"))return pv.test(t.value??"")&&t.scrollWidth-t.clientWidth>e/2;let r=t.selectedOptions[0]?.label??"";return/^\d{2,}$/.
test(r)&&p(t).textOverflow!=="ellipsis"&&o<(r.length-1)*mv*e+e/4}function tg(t){if(!t.matches("input, textarea, select")||
!t.checkVisibility({opacityProperty:!0}))return!1;let{paddingLeft:o,paddingRight:e,paddingTop:r,paddingBottom:n,fontSize:s,
appearance:i}=p(t),a=t.localName==="select"&&i!=="none"?hv:0,u=t.clientWidth-parseFloat(o)-parseFloat(e)-a,M=gv(t,u,parseFloat(
s)),D=t.clientHeight-parseFloat(r)-parseFloat(n),G=t.localName==="input"?u:Math.min(u,D);return t.clientWidth>dv&&(M||G<
parseFloat(s)/3||!parseFloat(s))}function og(t,o){let e=U(o).map(p),{webkitTextFillColor:r,fill:n,fillOpacity:s,stroke:i}=p(
o);if(Xc(o))return!0;let a=n==="none"||Number(s)<Kc;if(o.closest("svg text")&&a&&i==="none")return!0;let u=Ut(r)[0]?.[3]||
1,M=e.reduce((G,tt)=>G*Number(tt.opacity),u),D=e.some(({filter:G})=>Fn(G,"blur")>lv||Fn(G,"opacity")<Kc);return M<Kc||D||
t.height<fv}function fi(t){let o=p(t);if(!an(t))return o;let{backgroundColor:e,backgroundClip:r,backgroundSize:n}=o;return{
backgroundImage:"none",backgroundColor:e,backgroundClip:r,backgroundSize:n}}var bv=(t,o)=>!so(o)&&!kt(o)&&Ru(fi(o),c(o),
t)||tr(fi(o));function eg(t,o){let e=o instanceof SVGTextContentElement&&l(o,"svg");if(!e||p(o).stroke!=="none"||p(o).textShadow!==
"none")return!1;let r=at(e,Qh).findLast(u=>!!(o.compareDocumentPosition(u)&Node.DOCUMENT_POSITION_PRECEDING)&&Ht(c(u),t));
if(r?.localName!=="rect")return!1;let[[n],[s]]=[o,r].map(u=>Ut(p(u).fill)),i=p(r).fillOpacity==="1"&&U(r).every(u=>p(u).
opacity==="1"),a=p(r).visibility==="visible"&&!r.closest("defs, clipPath, mask, pattern, symbol");return!!n&&!!s&&i&&a&&
Le(s)&&en(n,s)}function Ov(t,o){let{webkitTextFillColor:e,fill:r,stroke:n}=p(o),s=l(o,"svg");if(!s)return Ut(e)[0];if(!(o instanceof
SVGTextContentElement)||n!=="none")return;let[i,a]=[t.left+t.width/2,t.top+t.height/2],u=M=>Ht(c(M),{left:i,right:i,top:a,
bottom:a},t.height/2);return at(s,`${Qh}, line, polyline`).some(u)?void 0:Ut(r)[0]}function li(t,o){let{textShadow:e,webkitTextStrokeWidth:r}=p(
o),n=Ov(t,o),s=l(o,D=>io(fi(D))),i=s?bv(t,s):[cv];if(!n||!i.length||!i.every(D=>en(D,n)))return!1;let a=s??document.documentElement;
if(!(!!s||!p(a).colorScheme.includes("dark"))||e!=="none"||parseFloat(r))return!1;let M=D=>Ht(c(D),t,t.height)&&(!D.contains(
o)&&D.matches("img, video, canvas, svg, iframe")||D!==s&&io(fi(D))||["::before","::after"].map(G=>b(D,G)).some(G=>G.content!==
"none"&&io(G)));return(!!s||window===top)&&!d(a).some(M)}function rg(t,o){for(let e of U(o)){if(so(e))return!1;let[,r,n]=uv.
exec(p(e).maskImage)??[];if(r&&t.top>=c(e).top+Number(r)*(n==="%"?c(e).height/100:1))return!0}return!1}var wv=3,xv=.6,yv=.7,Sv=1.5,ng=({left:t,right:o,top:e,bottom:r})=>Math.max(0,o-t)*Math.max(0,r-e),Ev=t=>!io(p(t))&&p(t).
visibility==="visible"&&p(t).backfaceVisibility==="visible"&&Number(p(t).opacity)*(Ut(p(t).webkitTextFillColor)[0]?.[3]??
0)>=yv&&it(f(t)),Tv=z(t=>V(t).filter(o=>et(o)&&Ev(o))),vv=(t,o)=>qt(c(t),o)&&Wo(t).filter(e=>e.height<Sv*o.height).some(
e=>ng(Mo(Mo(e,Ie(t)),o))>xv*ng(o));function sg(t,o){let e=r=>!f(r).startsWith(f(o));for(let r of U(o,wv)){let n=y(r);if(!n||
io(p(r)))return!1;if(Tv(n).some(s=>s!==r&&vv(s,t)&&e(s)))return!0}return!1}var Av=/\d+\)?(?: \d+){2,}/g,Lv=/\d+\)?(?: \d+){2,}|\d+(?:\s[-–:/]\s\d+)+/g,Cv=/[\da-z][\da-z .,]*[\da-z]/gi;function ig(t,o){
let{direction:e,unicodeBidi:r}=p(o);if(e!=="rtl")return[];let n=p(document.body).direction==="ltr"?Lv:Av;return[...t.data.
matchAll(r.includes("override")?Cv:n)].filter(i=>{let[a,u]=[i.index,i.index+i[0].length-1].map(M=>Mr(t,M,M+1)[0]);return!!a&&
!!u&&Y(a,u)&&u.left<a.left}).map(([i])=>i)}var ag=t=>t.childElementCount>1&&p(t).flexDirection==="row-reverse"&&p(t).direction===
"ltr"&&p(t).display.endsWith("flex")&&/^\s*\d+\s*[-–:/]\s*\d+\s*$/.test(t.textContent);var We="\u22EF",T0=`\uFFFD${We}\uFFFD`,Rv=.4,cg=2,fg=60,kv=1.4,Nv=/^[-−]?\p{Sc}?\d[\d.,]*\d$/u;function Yc(t,o){let{left:e,
right:r,top:n,bottom:s}=Mo(t,o);return r-e>=Math.min(cg,t.width)&&s-n>=Rv*t.height}var Iv=t=>p(t).transform.startsWith("\
matrix3d");function _v({left:t,top:o,width:e,height:r},n){let s=Math.ceil(e/fg);return Array.from({length:s},(a,u)=>t+u*
e/s).some(a=>mr(new DOMRect(a,o,e/s,r),n))}var lg=t=>!!l(t,o=>p(o).textOverflow==="ellipsis"),Mv=(t,o,e)=>o.some(r=>r.right>
t.right+cg)&&lg(e)?{...t,right:t.right-kv*parseFloat(p(e).fontSize)}:t;function Pv(t,o){let[e,r]=[Ie(o),t.data.trim()?Mr(
t):[]],n=ot=>!Yc(ot,e)||[ai,mr,li,eg,og,rg,sg].some(ut=>ut(ot,o));if(t.data.trim()&&!r.length&&!c(o).height&&l(o,Iv)||r.
length&&r.every(n))return We;let s=r.every(ot=>Yc(ot,e)&&ot.left>=e.left&&ot.right<=e.right),a=(r.length>1||r[0]?.width>
fg)&&r.some(ot=>_v(ot,o)),u=ig(t,o);if(u.length)return u.reduce((ot,ut)=>ot.replace(ut,T0),t.data).replace(/\s+/g," ");if(s&&
!a)return Un(t,o);let M=Mv(e,r,o),D=ot=>Yc(ot,M)&&!(a&&mr(ot,o)),G=(ot,ut)=>Mr(t,ot,ut).some(D);return t.data.replace(/\p{Lo}|[^\s\p{Lo}]+/gu,
(ot,ut)=>{let St=ut+ot.length;return G(ut,St)?Nv.test(ot)&&!(G(ut,ut+1)&&G(St-1,St))&&!lg(o)?T0:ot:We}).replace(/\s+/g,"\
 ")}var ug=z(t=>ag(t)?T0:bo(t)?nr(t).trim()&&We:Fo(t,ug,Pv));function de(t){let o=t.map(e=>Vt(ug(e))).join(`
`);return!o.includes(We)||o===t.map(f).join(`
`)?null:o.replace(/⋯(\s*⋯)+/g,We)}var Dv=4,Bv=/\b[dmy]{1,4}([./-])[dmy]{1,4}\1[dmy]{1,4}\b/i,ui=[["day",/(^|[-_[ ])(dd|day|tag|jour)\]?$/i],["month",/(^|[-_[ ])(mm|month|monat|mois)\]?$/i],
["year",/(^|[-_[ ])(yyyy|year|jahr|année)\]?$/i]];function dg(t){let o=$(t,"select")?t.options[0]?.label??"":"";return[
...Ro(t).map(([,r])=>r),o,_(t,"name"),t.id].map(r=>ui.find(([,n])=>n.test(r.trim()))?.[0]).find(Boolean)}var di=z(t=>{if(!yt(
t)||!dg(t))return null;let o=s=>d(s).filter(i=>B(i)&&q(i)),e=U(y(t),Dv).find(s=>o(s).length>=ui.length),r=e?o(e):[],n=r.
filter(yt).flatMap(s=>dg(s)??[]);return!e||r.length!==ui.length||new m(n).size!==ui.length?null:{around:e,parts:r.map((s,i)=>[
s,n[i]])}});function pg(t){if(!$(t,"input")||t.type!=="text")return"";let[o]=ft(t,1),e=[...Ro(t).map(([,n])=>n),o&&!xo(o)?
Gt(o):""],r=se(t,"aria-describedby");return Bv.exec([...e,...r.map(Gt)].join(`
`))?.[0]??""}var mg={recognises:or,value:t=>(or(t)?.boxes??[]).map(o=>o.value).join("")};var Fv=t=>at(t,Wt.codeLine).sort((o,e)=>c(o).top-c(e).top).map(o=>o.textContent).join(`
`),hg={recognises:F("editor"),value(t){return yt(t)?Vo(t):t.matches(Wt.codeEditor)?Fv(t):/[^\s\u200b]/.test(t.textContent)?
X(t,o=>K(o,J.placeholder)&&!o.isContentEditable):""}};var gg={period:/period|meridiem|am.?pm/,year:/year/,month:/month/,day:/day/,hour:/hour/,minute:/minute/,second:/second/},
Wv={9999:"year",28:"day",29:"day",30:"day",31:"day",23:"hour",59:"minute"},Hv=/^(date|time|datetime-local)$/,Og=t=>($(t,
"input")?t.value:f(t)).replace(/\p{Cf}/gu,"");function $v(t){let o=(_(t,"data-type")||_(t,"aria-label").split(",")[0]).toLowerCase(),
e=Object.keys(gg).find(r=>gg[r].test(o));return e||(/^[ap]m$/i.test(Og(t))?"period":Wv[_(t,"aria-valuemax")]??"")}function pi(t){
let o=Io(t),e=o.map($v);return e.map((r,n)=>r==="minute"&&e[n-1]==="minute"?"second":r||_(o[n],"aria-valuemax")!=="12"?r:
e[n+1]==="minute"?"hour":"month")}var bg=t=>t.flatMap(o=>/^(year|month|day)$/.test(o)?o[0]:[]).join("");function wg(t){return Io(
t).length?bg(pi(t)):!$(t,"input")||!Hv.test(t.type)?null:bg(new Intl.DateTimeFormat().formatToParts().map(o=>o.type))}function Uv({
hour:t,minute:o,second:e,period:r}){let n=/^p/i.test(r??"")?1:0;return[r?String(Number(t)%12+12*n).padStart(2,"0"):t,o,...e?
[e]:[]].join(":")}var xg={recognises:t=>Io(t).length>0,value(t){let o=Io(t).map(a=>Og(a).replace(/^\d$/,"0$&"));if(!o.some(
a=>/\d/.test(a)))return"";let e=pi(t),r=e.every((a,u)=>a&&(a==="period"?/^[ap]/i:/^\d+$/).test(o[u])),n=Object.fromEntries(
e.map((a,u)=>[a,o[u]])),s=n.year&&n.month&&n.day&&`${n.year}-${n.month}-${n.day}`,i=n.hour&&n.minute&&Uv(n);return r&&(s||
i)?[s,i].filter(Boolean).join("T"):o.join(" ")}};var Vv=40,Jc=new h;function yg(t){let o=d(y(t)??t);if(o.length>Vv||o.some(n=>n.localName==="canvas"))return null;let e=c(
o[0]),r=n=>[n.left-e.left,n.top-e.top,n.width,n.height];return o.flatMap(n=>[...r(c(n)),...dr(n)]).join()}function Sg(t){
let o=Jc.get(t);return!o||o.value===Vo(t)||o.looks!==yg(t)?!1:!y(t)?.getAnimations({subtree:!0}).length}function Eg(){bt(
["keydown"],t=>{let[o]=t.composedPath();!W(o)||!o.matches("[role=slider]:not(input)")||Jc.has(o)||Tt(()=>{let e=yg(o);e&&
Jc.set(o,{value:Vo(o),looks:e})})})}function Tg(t){if(A(t)!=="slider")return null;let[o,e]=yt(t)?[_(t,"min")||"0",_(t,"m\
ax")||"100"]:[_(t,"aria-valuemin"),_(t,"aria-valuemax")];return parseFloat(o)<=parseFloat(e)?[parseFloat(o),parseFloat(e)]:
null}var vg={recognises:t=>A(t)==="slider"&&(!yt(t)||ie(t)!==t),value:Vo};var Zc={recognises:t=>t.matches("input[role=combobox][aria-haspopup=dialog]")||F("field","slider")(t)&&!Me(t),value:Vo},
Ag={recognises:t=>t.localName==="input"&&/^(text|search|email)$/.test(t.type??"")&&(t.matches("[aria-autocomplete=list],\
 [aria-autocomplete=both]")||[t,y(t)??t].some(o=>K(o,J.typeAhead)))&&Zc.recognises(t),value:Vo},Lg={recognises:t=>t.list,
value:Vo};var Gv={"native list":Xp,"option group":Rm,toggle:Lm,segments:xg,"code boxes":mg,editor:hg,slider:vg,suggestions:Lg,"typ\
e-ahead":Ag,field:Zc,popup:yc},Cg=Object.entries(Gv),mi=t=>Cg.find(([,o])=>o.recognises(t))?.[0]??"popup";function Qc(t,o){
return Cg.find(([,r])=>r[t]&&r.recognises(o))?.[1][t]??yc[t]}var He=t=>Qc("value",t)(t),tf=t=>Qc("choices",t)(t),Go=t=>Qc(
"checked",t)(t);var qv=.35,jv=4;function zv(t){let[,o,e]=d(t);if(o?.localName!=="div"||e||o.textContent.trim()||oo(p(o)))return!1;let r=[
t,o].flatMap(n=>["::before","::after"].map(s=>b(n,s)));return p(t).backgroundImage==="none"&&r.every(n=>n.content==="non\
e")}function Rg(t){if(!t.matches("[role=progressbar][aria-valuenow]"))return!1;let o=c(t),[e,r]=d(t).filter(D=>D!==t&&io(
p(D)));if(r||!io(p(t))||o.width<jv*o.height||!e&&!zv(t))return!1;let n=Number(_(t,"aria-valuemin")),s=Number(_(t,"aria-v\
aluemax")||100),i=(Number(_(t,"aria-valuenow"))-n)/(s-n),{left:a,right:u}=e?Mo(c(e),o):{left:0,right:0},M=Math.max(0,u-a)/
o.width;return Math.abs(i-M)>qv&&!t.getAnimations({subtree:!0}).length}var kg=F("card","item","row");function Ng(t){if(!kg(t))return[];let o=e=>!qt(c(e),c(t))&&V(y(t)??t).some(r=>kg(r)&&Ht(c(
r),c(e)));return d(t).filter(e=>p(e).position==="absolute"&&!O(t,e.offsetParent)&&o(e))}var Kv=/^(?:[\p{L}.:]{1,4}\s?)?[\p{Sc}\s-]*\d[\d.,'\s-]*(?:[\p{Sc}%]|\p{Lu}{3}|kr\.?|zł)?$/u,Xv=2,Yv=4;function Jv(t,o){
let e=b(t,o);if(e.content==="none"||e.position!=="absolute")return!1;let[r,n,s]=[e.top,e.width,e.height].map(parseFloat);
return Math.abs(r/c(t).height-.5)<.2&&s<=Yv&&n>c(t).width/2}var hi=t=>p(t).textDecorationLine.includes("line-through")||
p(t).position==="relative"&&["::before","::after"].some(o=>Jv(t,o)),Zv=t=>t.localName==="del"&&hi(t)&&it(X(y(t)??t,o=>hi(
o)||P(o))),$e=t=>Zv(t)||Qv(t),Qv=t=>hi(t)&&Kv.test(f(t))&&U(y(t),Xv).some(o=>/\d/.test(X(o,hi)));var Ig="[role=tab], nav a, [role=listbox]:not([aria-multiselectable=true]) [role=option]",gi="[aria-selected=true], [ari\
a-current]:not([aria-current=false])",of=new h,bi=t=>l(t,"[role=tablist], [role=listbox], nav")??y(t)??t;function _g(t){
let o=new m(d(t));return[...d(bi(t)).filter(r=>!o.has(r)).flatMap(dr),document.body.innerText].join()}var tA=t=>t.matches(
"[role=option]")&&at(bi(t),gi).length>1,Mg=t=>of.has(t)&&t.matches(gi)&&!tA(t)&&!document.getAnimations().length&&of.get(
t)===_g(t);function oA(t){let o=e=>["backgroundColor","color","fontWeight"].map(r=>Reflect.get(b(e),r)).join();return new m(
at(bi(t),Ig).map(o)).size===1}function Pg(){cn(t=>{let o=l(t,Ig),e=!!o&&!o.matches(gi)&&!!bi(o).querySelector(gi);o&&e&&
!oA(o)&&of.set(o,_g(o))})}var eA={value:!0,basis:"conflict"},rA=F("image","frame");function ef(t){let o=zm(t),e=Pe(t)&&mi(t)!=="option group";if(e&&
wc(t))return"";let[r,n]=[pn(t),Ng(t)],s=a=>$e(a)||o.includes(a)||n.includes(a)||e&&r(a);return/\d/.test(f(t))||!!t.querySelector(
"del")||e||o.length||n.length?X(t,s):f(t)}function nA(t){if(f(t))return!1;let o=s=>s.matches("img, video, iframe")&&c(s).
width>1&&w(s),e=s=>(P(s)||r(s))&&w(s),r=s=>rA(s)||s.matches("svg, canvas, video")||s!==t&&p(s).backgroundImage.includes(
"url(")||s!==t&&!!l(s,n)&&c(s).height>1&&io(p(s)),n=s=>s!==t&&O(t,s)&&F("item","card")(s);return B(t)?!!t.isContentEditable&&
d(t).some(o):d(t).some(e)}function Ue(t){let o=A(t)??"text",e=He(t),r=Me(t)&&!e?Dm(t):"",n=Object.entries({checked:Go(t)===
null?null:ln(t),selected:Mg(t)?eA:Gn(t),enabled:Qu(t),invalid:ed(t),expanded:Ss(t),required:rd(t),read_only:nd(t)});return{
role:o,name:P(t)||o==="image"?ht(t):_(t,"aria-label"),text:_(t,"aria-valuetext")||r||ef(t),value:r?null:e,choices:tf(t),
focused:dt()===t,is_draft:Mm(t),leads_here:sd(t),is_belied:Kp(t)||Sg(t)||Rg(t),date_order:wg(t),has_wordless_content:nA(
t)||$(t,"input")&&t.validity.badInput,...Object.fromEntries(n.map(([s,i])=>[s,i?.value??null])),basis:Object.fromEntries(
n.flatMap(([s,i])=>i?.basis?[[s,i.basis]]:[]))}}function Hr(t){let o=Go(t);return o!==null?String(o):t.matches("select, \
[type=file]")?tf(t).join(", "):String(He(t))}var sA=16;function Dg(t){let o=window===top?l(t,et):null,e=o&&y(o);if(!o||!e?.matches(":hover")||o.matches(":hover"))return null;
let[r,n]=[c(e),c(o)];if(n.top-r.bottom<sA||!Nt(r,n))return null;let s=[(Math.max(r.left,n.left)+Math.min(r.right,n.right))/
2,(r.bottom+n.top)/2];return O(e,Dt(s))?null:s}var iA=t=>t.localName==="select"&&Q(t)===t&&!ur(t);function wn(t){let o=Lo(t);if(!o)return null;let[e]=o,r=Ue(e);o.length>
1&&(r.text=o.map(ef).join(`
`));let n=Eo(e,"item"),s=c(Q(e)),i=()=>(st(e)||iA(e))&&li(s,e)||tg(e)||Zh(e),u=!!r.value&&(Xc(e)||i())?We:null;return{element:r,
painted:r.value===null?de(o):u,widget:mi(e),password:e.type==="password",native:yt(e)||e.localName==="option"?e.type??"o\
ption":null,hidden:ie(e)!==e,has_double:!!ur(e),placeholder:_(e,"placeholder")||pg(e),bounds:Tg(e),readonly:!!e.readOnly,
segments:Io(e).map((M,D)=>[ct(M),pi(e)[D]]),date_parts:di(e)?.parts.map(([M,D])=>[ct(M),D])??[],options:Yo(e).map(M=>[M.
label,!M.matches(":disabled")]),values:Yo(e).map(M=>M.value),out_of_reach:s.height>0&&ai(s,Q(e)),gap:Dg(e),context:n?mt(
f(n)):""}}var ho=z(t=>t.normalize("NFKC").toUpperCase().toLowerCase().replace(/[^\p{L}\p{N}]+/gu,"")),aA=t=>t.normalize("NFKC").replace(
/[\s\ufe0f]+/g,"");function zt(t){let o=t.split(/[^\p{L}\p{N}\p{M}]+/u).map(ho).filter(Boolean),e=o.length?ho:aA,r=e(t),
n=o.length?o:[r];return{hasWords(s){let i=e(s);return n.every(a=>i.includes(a))},isIn:s=>e(s).includes(r),is:s=>e(s)===r}}
var cA=Rt(()=>{let t=new m;for(let o of nt()){if(!(yo(o)||o.localName==="slot")&&!$n(o)&&!rr().has(o))continue;let r=o;for(;r&&
!t.has(r);r=y(r))t.add(r)}return t});function fA(t,o){let e=[...Qo(o)].filter(lo).map(r=>r.data);return t.isIn(e.join(""))&&
rn(o)}function no(t,o){let e=[],r=n=>{if(ve(n)||!cA().has(n)&&!t.hasWords(n.textContent))return!1;let s=n.localName!=="s\
elect"&&V(n).filter(r).length>0,i=(!s||fA(t,n))&&t.isIn(f(n));return i&&e.push(n),i||s};return o.forEach(r),e}var Bg={subtree:!0,childList:!0,attributes:!0,characterData:!0,attributeOldValue:!0,characterDataOldValue:!0},Fg=()=>{},
Wg=[];function lA({type:t,target:o,attributeName:e,oldValue:r}){return t==="childList"?!0:r!==(W(o)?o.getAttribute(e??""):
o.nodeValue)}function Hg(t){let o=t.filter(lA);o.length&&Fg(o)}var Oi=new MutationObserver(Hg),v0=()=>Hg(Oi.takeRecords());
function wi(){Oi.takeRecords()}function $g(t){Fg=t,Oi.observe(document,Bg),Ot(Element.prototype,"attachShadow",o=>{let e=o();
return e.mode==="closed"&&vu(e),Oi.observe(e,Bg),Wg.push(new N(e)),e})}var Ve=()=>Wg.flatMap(t=>t.deref()??[]);var Ur=Rt(()=>[document.body,...Ve().flatMap(e=>[...e.children]).filter(e=>e.checkVisibility())].flatMap(e=>(e?.innerText??
"").split(/[\n\t]/)).map(e=>e.trim()).filter(Boolean));function Ug(t,o,e){let r=[];for(let n=400;n>0&&(o+=e)in t;n-=t[o].
length)r.push(t[o]);return e>0?r.join(`
`).slice(0,400):r.reverse().join(`
`).slice(-400)}function A0(t,o,e,r){let n=new m(o),s=[];for(let[i,a]of t.entries()){if(s.length===e)break;n.has(a)||!r(a)||
(n.add(a),s.push([Ug(t,i,-1),a,Ug(t,i,1)]))}return s}var nf=()=>[document,...Ve()].flatMap(t=>at(t,`[aria-invalid], :use\
r-invalid, ${Wt.invalid}`)).filter(td);function Vg(){let t=dt();H.lines=Tt(Ur),H.before=new m(H.lines),H.invalid=new m(Tt(
nf)),H.hash=location.hash,H.typedIn=t?.matches("input, textarea")?t:null}function xi(t){if(H.settled=!0,!H.before||!H.changes.
has("dom"))return[document.title,[],[],!1];let[o,e]=[H.lines,Ur()],r=a=>a.length<5e3,[n,s]=[A0(e,o,t,r),A0(o,e,t,r)],i=!n.
length&&!s.length&&o.length===e.length&&o.some((a,u)=>a!==e[u]);return[document.title,n,s,i]}function Gg(t){let o=zt(t);
return A0(H.lines,Ur(),40,e=>o.isIn(e))}function yi(t){let o=dt(),e=t?[o?.selectionStart,o?.selectionEnd,String(getSelection()).
length,getSelection()?.focusOffset]:[];return{byKey:t,focused:o,place:[Mt.scrollX(),Mt.scrollY(),...e].join()}}function qg(t){
let o=yi(t.byKey);return o.place!==t.place||t.byKey&&o.focused!==t.focused}var jg=()=>at(document,"img, canvas, video, e\
mbed, iframe, [style*='url(']").some(t=>l(t,o=>H.rewritten.has(o))),zg=t=>jg()||A0(Ur(),H.lines,1,o=>t.some(e=>o.includes(
e))).length>0;function Kg(){return A0(Ur(),H.lines,1,o=>!/\b(no|0)\b/i.test(o)&&!kd.test(o)).length>0||jg()}var pA=/\d|^[:«_]|[=+/]|[a-z][A-Z]{2}|[b-df-hj-np-tv-xz]{6}/,mA=/^[:«_]r/,hA=/^[a-z_-]{1,20}$/i,re=z(t=>{if(P(t)||!t.firstElementChild||
t.localName==="form")return[];let o=at(t,"input[type=radio], [role=radio]");return new m(o.map(e=>_(e,"name"))).size===1?
o:[]});function cf(t){let o=_(t,"href");if(!$(t,"a")||/^(#!?|javascript:.*|)$/i.test(o)||!/^https?:/.test(t.protocol))return"";
let e=[...new v(t.href).searchParams].map(([n,s])=>`/?${n}=/${hA.test(s)?s:"*"}`),r=o.startsWith("#")?"":t.pathname+e.join(
"");return t.origin===location.origin?r+t.hash:r.length>1?`elsewhere:${r}`:""}var gA=t=>yt(t)&&t.name&&(t.type==="hidden"||
!w(t));function bA(t){if(t.hasAttribute("name"))return _(t,"name");if(re(t).length)return _(re(t)[0],"name");if(!B(t)&&!t.
matches("[aria-haspopup=listbox]"))return"";let o=[t.previousElementSibling,t.nextElementSibling].filter(W).filter(gA),e=o.
length===1?_(o[0],"name"):"";return/csrf|token/i.test(e)?"":e}var L0=t=>t.replace(/(?<=.)[-_]/g,"").toLowerCase(),sf=(t,o)=>o.
test(t)?"":t,No=z(t=>{let o=OA(t);return o?{...af(o),...af(t)}:af(t)});function OA(t){let o=tn(t);return o&&P(t)&&d(o).filter(
P).length===1?o:null}function af(t){if(!t.attributes.length&&!re(t).length)return{};let o=t.matches("button, input[type=\
checkbox], input[type=radio]")&&t.value!=="on",e={testid:Qr.map(r=>_(t,r)).find(Boolean)??"",id:sf(_(t,"id"),pA),name:sf(
bA(t),mA),value:o?_(t,"value"):"",href:cf(t),autocomplete:sf(_(t,"autocomplete"),/^(on|off|no\w*|false)$/)};return Object.
fromEntries(Object.entries(e).filter(([,r])=>r&&r.length<=200))}function hr(t){let o=A(t);return re(t).length?"radios":o===
"button"?t.form&&/^(submit|image)$/.test(t.type??"")?"submit":"button":o==="editor"||t.localName==="textarea"?"textarea":
o==="field"&&$(t,"input")?t.type:o==="switch"?"checkbox":o??""}var Xg=new h,Si=new h,Ee=null,Yg=t=>t.toLowerCase().replace(/[^\p{L}1-9]/gu,"");function wA(t,o){let e=/^\D*(\d+)[.,](\d\d)\D*$/.
exec(o);return/^[1-9]\d*$/.test(t)&&!!e&&Number(e[1]+e[2])===Number(t)}function ff(){let t=Ee?.field.value??"";Ee&&(Ee.old&&
t===Ee.old||wA(Ee.typed,t))&&Si.set(Ee.field,t),Ee=null}function Jg(t){return Ee?.field===t&&ff(),Si.has(t)&&Si.get(t)===
t.value}function Zg(){bt(["focus","change","blur"],t=>{let[o]=t.composedPath();if(!W(o)||!o.matches("input, textarea")||
Me(o))return;let[e,r]=[Xg.get(o),o.value??""];t.type==="focus"?Xg.set(o,r):e!==void 0&&Yg(e)!==Yg(r)&&Ee?.field!==o&&(ff(),
Ee={field:o,old:e,typed:r})}),bt(["click","keydown","input"],t=>{let[o]=t.composedPath();t.isTrusted&&ff(),t.type==="inp\
ut"&&t.isTrusted&&W(o)&&Si.delete(o)})}var Ge=new g;function Ei([t,o]){let e=rt(t);if(H.filled=!0,e&&Ge.set(e,{step:o,held:Hr(e),marks:zo(No(e))}),Ge.size>100){
let[r]=Ge.keys();Ge.delete(r)}return!!e}function yA(t,o){if(t.isConnected)return t;if(o==="{}")return null;let e=nt().filter(
r=>B(r)&&zo(No(r))===o);return e.length===1?e[0]:null}function Qg(t,{held:o,marks:e}){let r=yA(t,e);return!r||!q(r)||Hr(
r)===o?!1:!st(r)||!Hr(r).trim()||Hr(r)===r.defaultValue}var lf=()=>[...Ge].filter(t=>Qg(...t)).map(([,{step:t}])=>t),SA=()=>[
...Ge].filter(([t,{held:o}])=>Jg(t)&&t.value!==o).map(([,{step:t}])=>t);function tb(){if(!(!H.lost||H.filled))for(let[t,
o]of Ge)!H.lost.includes(o.step)&&(!t.isConnected||Qg(t,o))&&Ge.delete(t)}function ob(){bt(["click","keydown"],t=>{let o=t.
type==="click"||"key"in t&&t.key==="Enter";!t.isTrusted||!o||!Ge.size||(H.lost??=Tt(lf),H.reverted=SA())})}var eb=7,EA=8,TA=9,vA=2,uf=1.15,AA=40,rb=80,LA=.2,df="legend, caption, summary, figcaption";function Kt(t){if(lt(t)){let r=t.
localName.match(/^h(\d)$/)?.[1];return Number(r??(_(t,"aria-level")||vA))}if(t.matches(df)||K(t,J.heading))return eb;let o=p(
t);return(Number(o.fontWeight)>=Ms||parseFloat(o.fontSize)>uf*parseFloat(p(document.body).fontSize))&&It(t)===f(t)&&!l(t,
P)?EA:0}var gr=t=>l(t,o=>lt(o)||o.matches(df))??(Kt(t)?t:null);function Xt(t){let o=d(t).slice(0,AA).find(r=>Z(r)&&w(r));
if(!o)return null;let e=l(o,r=>lt(r)||r===t);return e&&lt(e)?e:Kt(o)?o:null}var CA=F("section","form","dialog","card","i\
tem","sidebar","menu"),C0=t=>CA(t)||t===document.body||t.localName==="main",RA=t=>W(t)&&!t.firstChild&&p(t).flexGrow!=="\
0"&&p(y(t)??t).flexDirection==="row"&&!c(t).height,kA=t=>ft(t,1).filter(o=>!RA(o)).map(c).every(o=>o.height>0&&o.height<
rb&&Y(o,c(t))),NA=(t,o)=>oo(p(t))&&c(t).bottom-c(o).bottom>rb&&Oo(t);function nb(t){let o=y(t);if(lt(t)&&o?.localName===
"li"&&o.children.length===1&&!Z(o))return o;let e=t;for(let r=y(e);r&&!C0(r)&&!(!(r.localName==="header"||K(r,J.headingBar))&&
(!kA(e)||NA(r,e)));r=y(e))e=r;return e}function IA(t,o){let[e,r,n]=[t,o,document.body].map(a=>parseFloat(p(a).fontSize)),
s=Number(p(t).fontWeight)>=Math.min(Ms,Number(p(o).fontWeight)),i=e>uf*n&&Math.max(e/r,r/e)<uf;return!lt(t)&&i&&s&&!/\d/.
test(f(t))}var _A=t=>t instanceof HTMLTableElement?t.rows[0]?.textContent:null;function pf(t,o,e){let[r,n]=[Xt(t),e.nextElementSibling];
if(!r||lt(r)||!lt(o)||!t.nextElementSibling||!n||Xt(n)&&xt(n)===xt(t))return!1;let[s,i]=[t.previousElementSibling,t.nextElementSibling].
map(_A);return s&&i?s!==i:f(r)===f(t)&&p(r).fontSize===p(o).fontSize&&!/\d/.test(f(r))}function MA(t,o,e){let r=Xt(t);return r?
ls.test(f(o))&&zn.test(f(r))||pf(t,o,e)||[e,t].every(ti):!1}var PA=(t,o)=>!/\p{L}{2}/u.test(f(t))&&xt(t)!==xt(o);function sb(t,o,e){
let r=Xt(t);if(!r||t.localName==="table"||PA(r,o))return!1;let n=Kt(o)||TA;if(n<eb){let i=(parseFloat(p(r).fontSize)>=parseFloat(
p(o).fontSize)||oo(p(t)))&&!Oo(t),a=t.previousElementSibling!==e&&(f(r)===f(t)?!!t.nextElementSibling:i);return Kt(r)<=n||
a&&IA(r,o)}return lt(r)||xt(r)===xt(o)&&xt(t)===xt(e)}function ib(t){let[o,e]=go(t);if(e||C0(o)||d(o).some(DA))return[];
let r=nb(o),n=ft(r,1).filter(W),s=n.findIndex(i=>sb(i,t,r));return s<0?n:n.slice(0,s)}var DA=t=>B(t)||F("table","list")(
t);function Ti(t){let o=l(t,P);if(!o||o.matches("summary, [aria-expanded]"))return o;let e=ft(o,1).find(W);if(!pt(o)||!e||
P(e)||ft(o,-1).length)return null;let[r,n]=[c(o),c(e)];return Math.abs(r.width-n.width)<LA*r.width&&n.top>=r.bottom-1&&f(
o).startsWith(f(t))?o:null}function BA(t,o){let e=d(t).find(P);return!!e&&xt(e)===xt(o)&&f(t).startsWith(f(e))}function FA(t){
let o=t.hasAttribute("aria-expanded")?Yt(t,_(t,"aria-controls")):null;return o&&w(o)&&!O(o,t)?o:null}var ab=(t,o)=>C0(t)||
lt(o)&&oo(p(t))&&Oo(t);function WA(t){let o=ft(t,1);return o.length>0&&o.every(e=>W(e)&&pt(e)&&Y(c(e),c(t)))}function HA(t,o){
let e=y(t);return!e||C0(e)||!(ab(e,o)||lt(o)&&WA(t))||X(e,r=>r===t||P(r))?t:e}function $A(t,o){let e=Xt(t);if(!e||e===t||
xt(t)===xt(o))return!1;if(O(t,l(e,"li"))&&t.localName!=="li")return!0;if(ft(o,-1).some(Gt))return!1;let r=o.localName===
"header"||K(o,J.header);return t.previousElementSibling===o||r&&oo(p(y(o)??o))}function go(t){let o=y(l(t,df));if(o)return[
o];let e=Ti(t),r=l(t,lt)??t,n=nb(e&&O(e,r)?e:r),s=e&&FA(e);if(s&&!O(n,s))return[n,s];let i=y(n);if(!i)return[n];let a=ot=>MA(
ot,r,n)||sb(ot,r,n)&&!$A(ot,n)||!!e&&xt(ot)===xt(n)&&BA(ot,e),[u,M]=[ft(n,-1),ft(n,1).filter(W)],D=M.findIndex(ot=>a(ot)||
ot.localName==="footer"&&!C0(i));if(D<0&&!u.filter(W).some(a)&&i!==document.body&&(ab(i,r)||!u.some(Gt)))return[HA(i,r)];
let tt=D<0?M:M.slice(0,D);return[n,...tt.filter(ot=>i!==document.body||ot.localName!=="footer")]}var Zo=[],qe=new m,lb=()=>Zo.map(({element:t,...o})=>({...o,is_still_in_frame:window!==top&&t.isConnected&&It(t)===o.text})),
ub=()=>Zo.length>0&&qe.size>0;function db(){Zo.length=0}function GA(){let t=frameElement?.getBoundingClientRect();return!frameElement||
!t?!1:!(t.right>0&&t.bottom>0&&t.left<parent.innerWidth&&t.width>1&&t.height>1)||!frameElement.checkVisibility({opacityProperty:!0,
visibilityProperty:!0})}function mf(t){if(document.readyState==="loading")return;let o=!qe.size;for(let e of t){if(qe.size>=
30)break;qe.add(W(e)?e:e.parentElement)}o&&qe.size&&Ct.requestAnimationFrame(vi)}function vi(){let t=[...qe].filter(W).filter(
o=>o.isConnected&&o.textContent.length<=400);qe.clear(),GA()||Tt(()=>t.forEach(JA))}var qA=t=>t.playState==="running"&&t.
effect?.getComputedTiming().endTime!==1/0;function cb(t){!U(t).flatMap(e=>e.getAnimations({subtree:e===t})).some(qA)||!t.
textContent.trim()||(qe.size||Ct.requestAnimationFrame(vi),qe.add(t))}var pb=t=>(t.innerText??f(t)).split(/[\n\t]/).every(
o=>!o.trim()||H.before?.has(o.trim())),jA=t=>!f(t).includes(`
`)&&!Kt(t)&&!l(t,"tr, li, a, button")&&ko(t).length===1;function zA(t,o){let e=U(t).filter(n=>o.contains(n));if(t.contains(
o)||e.some(et)||hf(t))return!1;let r=n=>!!f(n)&&pb(n);return e.some(n=>n.localName==="li")||ko(t).some(r)}function KA(t){
if(d(t).some(B)||l(t,"tr"))return null;let o=l(t,Et)??d(t).find(Et);return o?zA(t,o)?null:Et(o):et(t)||jA(t)||Oe(t)?"tex\
t":null}function XA(t){let o=e=>e.replace(/\d+/g,"0");for(let e of Zo)e.element!==t||e.text===It(t)||(e.replaced||=e.role===
"text"&&!et(t)||o(e.text)===o(It(t)))}function YA(t){let o=as(t)[1].trim();if(!(/\p{L} \p{L}/u.test(o)&&Ut(b(t,"::after").
color).some(on))||!d(t).some(B)||Zo.some(n=>n.text===o))return;let r={is_progress:!1,is_error:!0,is_alarm:!0,is_bad_news:!0,
replaced:!1};Zo.length<20&&Zo.push({element:t,text:o,painted:null,role:"text",...r})}function JA(t){if(!f(t))return cb(t);
if(YA(t),pb(t))return XA(t);let o=KA(t);if(!o)return;let e=de([t]);if(e!==null&&cb(t),e!==null&&!it(e))return;let r=Zo.find(
n=>n.text===It(t)&&!n.replaced);r?r.painted&&(e??r.text).length>=r.painted.length&&(r.painted=e):e3(t,o,e)}var hf=t=>!!l(
t,nn)||d(t).some(nn),ZA=t=>Oe(t)||[sr,Nd].some(o=>o.test(f(t)))&&!Ad.test(f(t)),QA=t=>t.matches("progress, [role=progres\
sbar], [aria-busy=true]")||K(t,J.spinner);function t3(t,o){return hf(t)||sr.test(f(t))?!1:o!=="alert"&&Os.test(f(t))||d(
t).some(QA)}function o3(t,o){if(!o.isConnected||t.contains(o)||!qt(c(t),c(o)))return!1;let e=de([o]);return e!==null&&!it(
e)}function e3(t,o,e){let r=d(t).some(M=>K(M,J.goodNews)),n=hf(t)||sr.test(f(t))||Oe(t),s=n||o==="alert"&&!r,i=M=>M.element===
t||o3(t,M.element)||s&&!M.text.includes(f(t));for(let M of Zo)M.replaced||=!M.is_progress&&i(M);let a=t3(t,o);if(Zo.push(
{element:t,text:It(t),painted:e,role:o,is_progress:a,is_error:n,is_alarm:ZA(t),is_bad_news:s,replaced:!1}),Zo.length<=20)
return;let u=Zo.findIndex(M=>M.replaced);Zo.splice(Math.max(u,0),1)}function mb(){er("DOMContentLoaded",()=>{mf(at(document,
`[role=alert], [role=status], [aria-live], ${Wt.message}`))})}var je={timer:1,message:1,frame:.5,answer:.25,yield:.125},br={action:null,depth:0},R0=null,k0=null,gf=new h;function qo(){
if(R0)return R0;let t=window.event?.target;if(t instanceof MessagePort&&k0)return k0;let o=t&&gf.get(t);return o||(t instanceof
WebSocket||t instanceof EventSource?H.frames.length||H.loading?{action:H,depth:je.message}:br:{action:H,depth:0})}var co=(t=qo())=>t.
action===H;function N0(t,o){gf.set(t,o)}var hb=t=>gf.get(t)??qo();function gb(){k0=qo(),k0.action&&(k0.action.postedAt=x.
now())}function Vr(t){v0();let o={...t};R0=o;let e=12,r=()=>{if(R0===o){if(e>0){e--,Ct.queueMicrotask(r);return}v0(),R0=
null}};Ct.queueMicrotask(r)}function jo(t,o=qo()){co(o)&&(H.changes.add(t),H.activity++,H.busyAt=x.now())}var Gr=()=>window.
event?.type??"",I0=()=>/^(mouse|pointer)(over|out|enter|leave|move)$/.test(Gr());var Ai=null,Or=null;function Ob(){let t=Or&&(Or.event.defaultPrevented?Or.given:Or.selected||null),o=Ai??t;return[Ai,Or]=
[null,null],o}function n3(){let t=dt();return!t||!($(t,"input")||$(t,"textarea"))?String(getSelection()??""):t.type==="p\
assword"?"":t.value.slice(t.selectionStart??0,t.selectionEnd??void 0)}function bb(t,o){return jo("view"),t.then(async()=>{
Ai=await o()})}async function s3([t]){return t?.types.includes("text/plain")?(await t.getType("text/plain")).text():""}function wb(){
let t=window.Clipboard?.prototype;Ot(t,"writeText",(o,[e])=>bb(o(),()=>String(e))),Ot(t,"write",(o,[e])=>bb(o(),()=>s3(e))),
Ot(DataTransfer.prototype,"setData",(o,[e,r])=>(Or?.event.eventPhase&&/^text(\/plain)?$/i.test(e)&&(Or.given=String(r)),
o())),bt(["copy","cut"],o=>{o.isTrusted&&([Ai,Or]=[null,{event:o,selected:n3(),given:null}])})}var Li=null,xb=!1,ze=()=>!!Li;function yb(t){return Li=t,xb}function Sb(t){return Li?(H.loading||!co())&&Li.some(e=>e===
"*"||e===t.url.split("?")[0]):!0}function Eb(){xb||=H.loading}var Ci=/\b(?:[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|(?=\d*[a-f])[\da-f]{16,})\b/g,xn=[],_0=[],bf=new h;function Of(t){
if(typeof t=="string")return t.length>5e4?"":t;let o=t instanceof ArrayBuffer?new Uint8Array(t):t;return!ArrayBuffer.isView(
o)||o.byteLength>5e4?"":[...new Uint8Array(o.buffer,o.byteOffset,o.byteLength)].map(e=>String.fromCharCode(e)).join("")}
var Ab=t=>({shape:(t.replace(Ci,"").match(/[a-z]{2,}/gi)??[]).join(" "),ids:t.match(Ci)??[]});function Lb(t,o){if(H.loading)
return;let[e,r]=[Ab(Of(o)),bf.get(t)??new g];bf.set(t,r);for(let n of e.ids)!r.has(n)&&!t.url.includes(n)&&r.set(n,e);for(let n of[
...r.keys()].slice(0,-200))r.delete(n)}function Cb(t,o){let e=bf.get(t);if(!e?.size||ze()||xn.length>=200)return;let r=Of(
o),n=new m(r.match(Ci)),[,s]=[...e].findLast(([i])=>n.has(i))??[];s&&xn.push({...s,text:r,is_binary:typeof o!="string"})}
function Rb(t){_0=t}function kb(t,o){let{shape:e,ids:r}=Ab(Of(o)),n=_0.find(i=>i.shape===e&&i.ids.length===r.length)?.ids,
s=_0.filter(i=>i.ids.join()===n?.join());_0=_0.filter(i=>!s.includes(i));for(let i of s){let a=i.text.replace(Ci,M=>r[i.
ids.indexOf(M)]??M),u=new Uint8Array(i.is_binary?[...a].map(M=>M.charCodeAt(0)):[]);Ct.setTimeout(()=>t.dispatchEvent(new MessageEvent(
"message",{data:i.is_binary?u.buffer:a})),0)}}var c3=/[\p{L}\p{N}]+/gu,f3=/\\(?:u([\da-f]{4})|.)/gi,l3=/\S*\d\S*/g,qr=new m,Nb=t=>t.toLowerCase().match(c3)??[];function xf(t){
let o=t.replace(f3,(e,r)=>r?String.fromCharCode(parseInt(r,16)):" ");for(let e of Nb(o))qr.delete(e),qr.add(e);for(let e of qr){
if(qr.size<=2e4)break;qr.delete(e)}}function u3(t){typeof t=="string"?xf(t.slice(0,5e4)):t instanceof Blob?t.slice(0,5e4).
text().then(xf,String):xf(new TextDecoder().decode(t.slice(0,5e4)))}function Ib(){let t=new S,o=[WebSocket,EventSource];
dh(MessageEvent.prototype,"data",(e,r)=>{t.has(e)||!o.some(n=>e.target instanceof n)||(t.add(e),u3(r),e.target instanceof
WebSocket&&Cb(e.target,r))})}var Ri=t=>t.replace(l3,"#").replace(/\s+/g," ").trim();function*_b(t){for(let o of[document,
...Ve()]){let e=document.createTreeWalker(o,NodeFilter.SHOW_TEXT);for(let r=e.nextNode();r;r=e.nextNode()){let n=r.nodeValue??
"";!r.parentElement||ve(r.parentElement)||t(n)&&r.parentElement.checkVisibility({visibilityProperty:!0})&&(yield Ri(n))}}}
function d3(t){let o=Nb(t);return o.length>0&&2*o.filter(e=>qr.has(e)).length>=o.length}function Mb(){let t=[];for(let o of qr.
size?_b(d3):[])if(t.push(o)>=200)break;return t}function Pb(t){let o=new m(t);return[..._b(e=>o.has(Ri(e)))]}var Sf=[],Db=()=>Sf.splice(0);function M0(t){H.left.size<100&&H.left.add(t)}function Bb(t){H.loading||(co()&&H.press&&(H.
handedOverAt=x.now()),M0(`a message to ${t}`))}function p3(){Ot(Navigator.prototype,"sendBeacon",(t,[o])=>(M0(`a beacon \
to ${o}`),ze()?!0:t()))}function m3(){Ys("WebSocket",t=>{let o=t();return Sf.length<100&&Sf.push(o.url),o}),Ot(WebSocket.
prototype,"send",(t,o,e)=>{co()?H.frames.length<100&&(H.frames.push(e.url),H.busyAt=x.now()):M0(`a WebSocket frame to ${e.
url}`),Sb(e)?(t(),Lb(e,o[0])):(Eb(),kb(e,o[0]))})}function h3(){Ys("EventSource",(t,o)=>{if(H.loading)return t();let e=qo();
M0(`an event stream from ${o[0]}`),ze()&&(o[0]="data:,");let r=t();return N0(r,e),r})}var ki=t=>o=>{Bb(t),o()};function g3(){
Ot(window.Worker?.prototype,"postMessage",ki("a worker")),Ot(window.ServiceWorker?.prototype,"postMessage",ki("a service\
 worker")),Ot(window.BroadcastChannel?.prototype,"postMessage",ki("other tabs and workers")),Ot(window.RTCDataChannel?.prototype,
"send",ki("a peer")),bt(["message"],t=>{t.source!==window&&M0("a message to a frame")})}function b3(){let t=new h,o=new S;
Ys("MessageChannel",e=>{let r=e();return t.set(r.port1,r.port2).set(r.port2,r.port1),r}),Ot(MessagePort.prototype,"start",
(e,r,n)=>{o.add(n),e()}),Js(MessagePort.prototype,"onmessage",e=>o.add(e)),Ot(MessagePort.prototype,"postMessage",(e,r,n)=>{
let s=t.get(n);(!s||!o.has(s))&&Bb("a worker or a frame"),gb(),e()})}function Fb(){p3(),m3(),h3(),Ib(),g3(),b3()}var yn=[],Ef=[];function Hb(t){Ef=t}function Wb(t){if(H.loading||!co())return t;if(!ze())return yn.length<500&&yn.push(t),
t;let o=Ef.findIndex(e=>e.length===t.length&&e.includes("-")===t.includes("-"));return o<0?t:Ef.splice(o,1)[0]}function $b(){
Ot(window.Crypto?.prototype,"randomUUID",t=>Wb(t())),Ot(window.Crypto?.prototype,"getRandomValues",t=>{let o=t();if(!o.byteLength||
o.byteLength>64)return o;let e=new Uint8Array(o.buffer,o.byteOffset,o.byteLength),r=Wb([...e].map(n=>n.toString(16).padStart(
2,"0")).join(""));return e.forEach((n,s)=>e[s]=parseInt(r.slice(2*s,2*s+2),16)),o})}function S3(t){let o=2166136261;for(let e=0;e<t.length;e++)o=Math.imul(o^t.charCodeAt(e),16777619);return o>>>0}function Ub(){
let t=new m(Ur().map(o=>S3(Ri(o.slice(0,100)))));return[...Uint32Array.from(t).sort().subarray(0,200)]}var T3=`input:not([type=hidden], [type=submit], [type=button]), select, textarea,
  [contenteditable=true], [contenteditable=''], [aria-checked]`,v3=`dialog[open], [role=dialog], [role=alertdialog], [ar\
ia-modal=true], ${Wt.modal}`,qb=!1,Tf=null,Vb=null,wr=null,Gb=0;function jb(){if(window!==top)return null;try{return[Object.
fromEntries(Object.entries(localStorage)),Object.fromEntries(Object.entries(sessionStorage))]}catch{return null}}function A3(){
try{return document.cookie}catch{return""}}function zb(){Ct.queueMicrotask(()=>{let t=jb();Tf=t&&{url:location.href,cookie:document.
cookie,storages:t}}),Ot(window.IDBFactory?.prototype,"open",t=>(qb=!0,t()))}var Kb=t=>[document,...Ve().filter(o=>o.host.
isConnected)].flatMap(o=>at(o,t)),L3=t=>t.labels?.[0]?.textContent.trim()||_(t,"aria-label")||_(t,"placeholder")||_(t,"n\
ame"),C3=()=>Kb(T3).filter(t=>t.checkVisibility()||t.labels?.[0]?.checkVisibility()).slice(0,500).map(t=>[L3(t),Hr(t),t.
type==="password"]);function R3(){let t=Kb(v3).filter(e=>e.checkVisibility({visibilityProperty:!0}));return(!t.length&&o0()?
$o():t).map(e=>_(e,"aria-label")||mt((e.innerText??"").trim()))}function Ni(t){wr&&t===wr.name&&(Tf=null,Vb=wr.storages,
yn.splice(0,wr.draws),xn.splice(0,wr.replies));let o=jb();return wr={name:`${_e}:${Gb}`,storages:zo(o),draws:yn.length,replies:xn.
length},Gb++,{name:wr.name,beginning:Tf,storages:wr.storages===Vb?null:o,cookie:A3(),uses_database:qb,dialogs:R3(),fields:C3(),
pushed:Mb(),lines:Ub(),givens:{draws:[...yn],replies:[...xn]}}}function Xb({draws:t,replies:o}){return Hb(t??[]),Rb(o??[]),
!0}var Yb=[],Jb=[],Zb=[],Qb=[],vf=new m,t1=(t,o)=>[String(t).toUpperCase(),new v(o,document.baseURI).href.split("#")[0]],o1=()=>[
...vf].filter(({by:t,at:o})=>co(t)&&x.now()-o<2e3).map(({method:t,url:o})=>t1(t,o));function e1(t,o,e,r){if(!e.action||!_3()||
!v.canParse(o,document.baseURI))return;let n={method:t,url:o,by:e,at:x.now()};vf.add(n),r(()=>vf.delete(n))}function _3(){
try{return!!navigator.serviceWorker?.controller}catch{return!1}}var r1=()=>({background:Yb.splice(0),caused:Qb.splice(0),
timed:Jb.splice(0),earlier:Zb.splice(0)});function n1(t,o,e){let r=e.action&&!co(e),n=[!e.action&&Yb,e.action&&Qb,e.action&&
e.timed&&Jb,r&&Zb];for(let s of n)!s||s.length>=200||!v.canParse(o,document.baseURI)||s.push(t1(t,o))}function s1(t,o){let r=o.
action&&o.depth<7?{action:o.action,depth:o.depth+je.answer,timed:o.timed}:br;return t.then(n=>(n instanceof R&&N0(n,r),Vr(
r),n),n=>(Vr(r),E.reject(n)))}var{arrayBuffer:M3,clone:P3}=R.prototype;function D3(t){let{headers:o}=t;return(o.has("con\
tent-length")||/json|html/.test(o.get("content-type")??""))&&M3.call(P3.call(t)).catch(()=>{}),t}function B3(t,[o,e]){let r=/^(pagehide|unload|beforeunload|visibilitychange)$/.
test(Gr());if(ze()&&r)return new E(()=>{});let n=qo(),s=o,i=e?.method??s?.method??"GET",a=s?.url??String(o);n1(i,a,n);let u=t();
return e1(i,a,n,M=>u.then(M,M)),s1(/^(get|head)$/i.test(i)?u:u.then(D3),n)}function F3(t,o,e){let r=hb(e);r.action&&r.action.
reading++;let n=t().finally(()=>{r.action&&(r.action.reading--,r.action.activity++)});return s1(n,r)}function i1(){Ot(window,
"fetch",B3);for(let t of["json","text","blob","arrayBuffer"])Ot(R.prototype,t,F3);Ot(XMLHttpRequest.prototype,"open",(t,[
o,e],r)=>(N0(r,qo()),n1(o,String(e),qo()),e1(o,String(e),qo(),n=>r.addEventListener("loadend",n,{once:!0})),t()))}var $3=20,jr=new g,Sn=new g;function f1(t){for(let[o,e]of[...Sn].sort(([,r],[,n])=>r.due-n.due)){e.due-=t;let r=e.due-x.
now();if(e.repeats&&r>0)continue;e.repeats||Ct.clearTimeout(o),jr.has(o)&&jr.set(o,e.due),Ct.clearTimeout(e.standIn);let n=r>
0?null:{action:H,depth:je.timer};e.standIn=Ct.setTimeout(()=>e.fire(n),Math.max(r,0))}}function l1(){return jr.size?([...jr.
values()].reduce((o,e)=>Math.min(o,e))-x.now())/1e3:null}function U3(t,o){let e=qo(),r=o>20,n=e.depth+(r?je.timer:je.yield),
s=r&&e.callback===t&&e.delay===o;return!co(e)||n>3.5||s||I0()?br:{action:H,depth:n,callback:t,delay:o,timed:e.timed||r}}
var V3=t=>t<1e3||t===1e3&&!H.loading;function G3(t){Ot(t,"setTimeout",(o,e)=>{let[r,n]=[e[0],Number(e[1])||0];if(typeof r!=
"function")return o();let s=U3(r,n);H.readsTooltips&&I0()&&n<=1500&&(e[1]=0);let i=u=>{s.action?.timers.delete(a)&&s.action.
activity++,jr.delete(a),Sn.delete(a),Vr(u??s),r.apply(window,e.slice(2))};e[0]=()=>i(null);let a=o();return Sn.set(a,{due:x.
now()+n,fire:i,repeats:!1}),s.action&&(jr.set(a,x.now()+n),s.action.timers.set(a,V3(n))),a})}function q3(t){Ot(t,"setInt\
erval",(o,e)=>{let r=e[0];if(typeof r!="function")return o();let n=co()&&!H.loading?{action:H,depth:je.timer,timed:!0}:br,
s=Number(e[1])||0,i=s<=$3?x.now()+1e3:0,a={due:x.now()+s,repeats:!0,fire(M){a.due=x.now()+s,Vr(M??n),x.now()>i&&(n.action?.
timers.delete(u),n=br),r.apply(window,e.slice(2))}};e[0]=()=>a.fire(null);let u=o();return Sn.set(u,a),n.action?.timers.
set(u,i>0),u})}function j3(){Ot(window,"requestAnimationFrame",(t,o)=>{let e=o[0];if(typeof e!="function")return t();let r=qo(),
s=co(r)&&r.depth<=3.5?{action:H,depth:r.depth+je.frame,timed:r.timed}:br;return s.action&&(s.action.awaitsFrame=!0),o[0]=
i=>(s.action&&(s.action.awaitsFrame=!1),Vr(s),e(i)),t()})}function a1(t,[o=0]){H.timers.delete(o),jr.delete(o),Ct.clearTimeout(
Sn.get(Number(o))?.standIn),Sn.delete(Number(o)),t()}function u1(){G3(window),q3(window),j3(),Ot(window,"clearTimeout",a1),
Ot(window,"clearInterval",a1)}var z3="ul, ol, menu, nav, [role=menu], [class*=menu], [class*=dropdown]",K3="a[href]:not([href^='#'], [href^='javascrip\
t:']), :is(button, input, [role=button]):not([aria-haspopup])",Ii=null,d1=t=>d(t).some(o=>(o.localName==="a"||F("button",
"menu item")(o))&&w(o)),X3=t=>!et(t)&&!!t.previousElementSibling&&Y(c(t),c(t.previousElementSibling)),Y3=t=>t.matches("[\
class*=dropdown] > [tabindex]:first-child:not(a, button, input)")&&t.parentElement?.childElementCount===2;function p1(t){
let o=rt(t),e=o&&(!o.matches(K3)||Y3(o))?o.nextElementSibling:null;Ii=e?.matches(z3)&&!Tt(()=>d1(e))?e:null}var m1=()=>Tt(
()=>!!Ii&&d1(Ii)&&!X3(Ii));var oL=t=>t.frames.length>0&&x.now()-t.busyAt<600||x.now()-t.handedOverAt<300,eL=(t,o)=>t.activity!==o||[...t.timers.values()].
includes(!0)||oL(t)||document.readyState!=="complete";function rL(t){let o={leaving:t.leaving,frames:t.frames.slice(t.framesTold),
left:[...t.left],errors:t.errors.splice(0),sockets:Db(),copied:Ob(),...r1()};return t.leaving=!1,t.framesTold=t.frames.length,
t.activityTold=t.activity,t.left.clear(),o}function Lf(t,o){return(t.view&&qg(t.view)||m1())&&t.changes.add("view"),{document:_e,
reacting:eL(t,o),busy:at(document,"[aria-busy=true]").some(e=>e.checkVisibility({opacityProperty:!0,visibilityProperty:!0})),
timer_pending:t.timers.size>0&&!t.loading,timer_due:l1(),lost:t.lost??[],reverted:t.reverted,reading:t.reading>0,downloads:t.
downloads,with_worker:o1(),changes:t.loading?[]:[...t.changes],reception:t.press&&!t.changes.size?Oh(t.press):null,notices:lb(),
blocked:t.blocked,...rL(t)}}function _i({readying:t,pressing:o}){kc(),rh(o),v0();let e=Lf(H,H.activity);tb(),lh(),Vg(),p1(
o),db();let r=at(document,"input[type=password]").some(n=>n.checkVisibility());return{...e,has_password:r,ready:t&&eh(t)}}
var nL=()=>new E(t=>Ct.setTimeout(t,0)),P0;function sL(){if(P0===void 0)return!1;let t=H.loading&&P0===H.activity;return P0=
null,t}var iL=()=>new E(t=>{let o=!1;Ct.requestAnimationFrame(()=>{o=!0,P0===void 0&&document.readyState==="complete"&&(P0=
H.activity),Ct.setTimeout(t,0)}),Ct.setTimeout(()=>{o||vi(),t()},50)}),aL=t=>t.awaitsFrame||ub()||x.now()-t.postedAt<17;
async function Mi({whole_frame:t,afterwards:o}){if(window!==top)return{...Lf(H,H.activityTold),unpressed:p0};let e=kc(),
[r,n]=[H,H.activity];o&&(r.settled=!1);let s=!sL()&&t;s||await nL(),(s||aL(r))&&await iL();let i={...Lf(r,n),missed:e,unpressed:p0},
a=!(i.reacting||i.leaving||i.reading||e);return o&&a?{...i,aftermath:Tt(()=>cL(o))}:i}function cL({most:t,filled:o,scene_taken:e}){
let r=o&&wn(o[0]);return o&&r&&Ei(o),{control:r,ending:xi(t),scene:Ni(e)}}var fL=4,lL=4,uL=.5,dL=.9,pL=["height","min-height","padding-top","padding-bottom"],h1=t=>t.hasAttribute("style")&&pL.some(
o=>t.style.getPropertyValue(o).endsWith("px")),g1=t=>(Z(t)||t.matches("img, svg, canvas, iframe, input"))&&w(t),mL=t=>[t,
t.firstElementChild].some(o=>o&&h1(o))&&t.checkVisibility()&&!d(t).some(g1),Pi=t=>({top:t.reduce((o,e)=>Math.min(o,e.top),
1/0),bottom:t.reduce((o,e)=>Math.max(o,e.bottom),-1/0)});function hL(t,o){let e=[];for(let{top:r,bottom:n}of t.toSorted(
(s,i)=>s.top-i.top)){let s=e.at(-1);s&&r-s.bottom<o?s.bottom=Math.max(s.bottom,n):e.push({top:r,bottom:n})}return e.reduce(
(r,n)=>n.bottom-n.top>r.bottom-r.top?n:r)}var gL=t=>!kt(t)&&p(t).overflowY!=="visible"&&Bo(t),Di=t=>l(t,gL)??document.scrollingElement;
function bL(t,o){let e=U(t,lL).filter(n=>n!==o&&O(o,n)),r=kt(o)?[]:e.flatMap(n=>V(y(n)??n));return[...e.filter(h1),...[...V(
t),...r].filter(mL)]}function Cf(t){let o=Di(t),e=o&&Bo(o)?bL(t,o):[],r=e.length?V(t).filter(St=>w(St)&&!si(St)):[];if(!o||
!r.length)return null;let n=kt(o)?{top:0,bottom:Mt.innerHeight()}:Pi([c(o)]),s=dL*Math.min(...r.map(St=>c(St).height||1/0)),
i=hL(r.map(c),s),a=Pi(e.map(c));if(i.top-a.top<s&&a.bottom-i.bottom<s)return{list:t,pane:o,view:n,drawn:i,above:!1,below:!1};
let u=new m(d(t)),M=d(o).filter(St=>!u.has(St)&&g1(St)&&Nt(c(St),c(t))),D=St=>l(St,ne=>/sticky|fixed/.test(p(ne).position)&&
!O(ne,t)),G=M.filter(St=>!D(St)).map(c),tt=M.flatMap(St=>D(St)??[]).map(c),ot=OL(a,tt,o,n),ut=(St,ne)=>ne-St>=s&&!G.some(
Y0=>Y0.top>=St&&Y0.bottom<=ne);return{list:t,pane:o,view:n,drawn:i,above:ut(ot.top,i.top),below:ut(i.bottom,ot.bottom)}}
function OL(t,o,e,r){let n=(r.top+r.bottom)/2,s=e.scrollHeight-e.clientHeight-e.scrollTop;return{top:Math.max(t.top,Pi(o.
filter(i=>i.bottom<n)).bottom-e.scrollTop),bottom:Math.min(t.bottom,Pi(o.filter(i=>i.top>n)).top+s)}}function wL(t){if(t.
childElementCount<fL)return!1;let[o,e]=V(t).slice(1);return!e||o.localName!==e.localName?!1:c(o).top!==c(e).top&&!l(t,F(
"editor","dropdown"))}var xL=({view:t,drawn:o,above:e,below:r})=>(e||r)&&o.bottom-o.top>=uL*(t.bottom-t.top),yL=Rt(()=>nt().
filter(wL).flatMap(t=>Cf(t)??[]).filter(xL)),En=t=>yL().filter(({list:o})=>eo(t,o));var b1=24,O1=t=>d(t).findLast(o=>F("row")(o)&&w(o)),SL=t=>/auto|scroll/.test(p(t).overflowX)&&Ae(t),EL=t=>Number(t.getAttribute(
"aria-colspan")??t.colSpan??1);function Bi(t){let o=Number(l(t,F("table"))?.getAttribute("aria-colcount")),e=o?O1(t):null,
r=e?mo(e):[];return r.flatMap(le).reduce((s,i)=>s+EL(i),0)<o?r.map(s=>l(s,SL)).find(Boolean)??null:null}function w1(t){let o=O1(
t),e=(o?mo(o):[]).flatMap(le).map(c),r=c(t).left;for(let n of e.sort((s,i)=>s.left-i.left))n.left-r<=b1&&(r=Math.max(r,n.
right));return c(t).left+t.clientWidth-r<=b1}var Wi=.8,Fi=new g;function x1(t){for(let[o,e]of Fi)O(o,t)||o.scrollTo({top:e,behavior:"instant"});return Fi.clear(),!0}
var D0={text:"",strides:1};function y1(t){let o=nt().filter(Nf);document.scrollingElement&&o.push(document.scrollingElement);
let e=t?"":document.body?.textContent??"";D0.strides=e&&e===D0.text?2*D0.strides:1,D0.text=e;let r=!1;for(let n of o){let s=n.
scrollTop;Fi.has(n)||Fi.set(n,s),n.scrollTo({top:t?0:s+n.clientHeight*Wi*D0.strides,behavior:"instant"}),r||=n.scrollTop!==
s}return r}var Nf=t=>Bo(t)&&so(t)&&w(t),Rf=t=>t.filter(Nf).sort((o,e)=>e.clientWidth*e.clientHeight-o.clientWidth*o.clientHeight)[0];
function TL(){let t=document.scrollingElement,o=Rf(nt().filter(e=>!kt(e)&&!Zt(e)));return o&&Uo()?o:t&&t.scrollHeight>t.
clientHeight+1&&!S0()?t:o??Rf(nt())}var S1=t=>/hidden|clip/.test(p(t).overflowY)&&t.scrollHeight>2*t.clientHeight&&!Qn(t),
vL=t=>t.clientHeight>uo().bottom/2&&S1(t)&&w(t)&&!!t.textContent.trim(),zr=null;function E1([t,o]){let e=rt(t),r=e&&Rf(d(
e));if(zr=null,e&&!r&&o>0&&S1(e))return!1;let n=r??l(e,Nf)??TL();if(!n)return o<0||!(zh()||nt().some(vL));let[s,i]=[n.scrollTop,
n.scrollHeight];return n.scrollBy({top:n.clientHeight*Wi*o,behavior:"instant"}),n.scrollTop!==s&&(zr={pane:n,top:s,height:i}),
!0}var T1=()=>!!zr?.pane.isConnected&&zr.pane.scrollTop===zr.top&&zr.pane.scrollHeight===zr.height;function kf(t){let o=V(
t);return mo(o[Math.floor(o.length/2)])}function v1(t){let o=new g(En(Ho(t)??[]).map(r=>[r.pane,r])),e=({list:r,pane:n})=>{
let s=[...o.keys()].find(i=>kf(r).some(a=>Di(a)===i));return!!s&&s!==n};return[...o.values()].filter(r=>!e(r)).map(({list:r,
pane:n})=>({ref:ct(r),parts:kf(r).length,top:n.scrollTop,height:n.scrollHeight,view:n.clientHeight}))}function A1([t,o]){
let e=rt(t),r=e&&Di(e);return r?.scrollTo({top:o,behavior:"instant"}),!!r}function L1(t){let o=Cf(t);if(!o)return null;let{
pane:e,view:r,drawn:n,above:s,below:i}=o,a=r.top-e.scrollTop;return{parts:kf(t).length,top:s?n.top-a:null,bottom:i?n.bottom-
a:null}}function C1(t){let o=Ho(t)??[],e=o.flatMap(d).filter(n=>n.hasAttribute("aria-colcount"));return[...new m([...o,...e].
flatMap(n=>Bi(n)??[]))].map(n=>({ref:ct(n),left:n.scrollLeft,end:(n.scrollWidth-n.clientWidth)*(p(n).direction==="rtl"?-1:
1),view:n.clientWidth}))}function R1([t,o]){let e=rt(t);return e?.scrollTo({left:o,behavior:"instant"}),!!e}var AL=[.5,.7,.3,.1].flatMap(t=>[.5,.9].map(o=>[t,o])),LL=500,CL=3,If=8,RL=(t,o)=>U(t).filter(e=>!O(e,o)).some(e=>e.matches(
"button, svg")||K(e,J.remove)||/^[×✕]$/.test(f(e))),kL=(t,o)=>et(t)&&!t.firstChild&&y(t)===y(o)&&c(t).height<=CL*c(o).
height;function NL(t){let o=Jo(t),e=t.localName==="select"&&o!==t?o:Q(t);e.scrollIntoView({block:"nearest",inline:"neare\
st",behavior:"instant"});let{left:r,top:n,width:s,height:i}=e.getBoundingClientRect();for(let[a,u]of AL){let[M,D]=[r+s*a,
n+i*u],G=Dt([M,D]),tt=[o,...t0(t)].some(St=>O(St,G));if(!G||!(tt||kL(G,t))||RL(G,e)&&it(f(o)))continue;let ot=l(e,St=>O(
St,G)&&St.getClientRects().length)??e,ut=ot.getBoundingClientRect();return{surface:ct(ot),point:[M-ut.left-ot.clientLeft,
D-ut.top-ot.clientTop]}}return{surface:ct(e),point:null}}function k1(t){let o=Jo(t),e=n=>n!==t&&(gt(n)||n.localName==="i\
mg")&&w(n)&&!f(n)&&!st(n),r=d(o).findLast(n=>e(n)&&!K(n,J.remove));return{...NL(t),is_open:qm(t),button:r?ct(r):null}}function IL(t,o){
let e=s=>st(s)&&!s.readOnly&&!s.matches(":disabled"),r=dt();if(r&&e(r)&&eo([Jo(t),...o],r))return r;let n=o.flatMap(d).filter(
s=>e(s)&&w(s));return n.length===1?n[0]:void 0}var _f=t=>t?ct(t):null;function _L(t){let o=Jo(t),e=Dt(At(c(o)));return!!l(
o,"[inert]")||!(O(o,e)||O(Q(t),e))}function ML(t){let o=ro(t);if(!o||!Ac(t))return null;let e=Dt([c(o).left+If,c(o).top+
If]),r=c(o).left>0&&c(o).top>0,n=!!e&&O(o,e)&&!vo(e)&&!eo(fe(t),e);return r&&n?[ct(o),If]:null}function N1(t){let o=fe(t),
e=o.flatMap(d),r=e.find(i=>i.matches("button, [role=button]")&&!l(i,ce)&&w(i)&&ud.test(ht(i))),n=e.filter(i=>i.matches("\
input")&&w(i)&&/^\d\d?$/.test(i.value??"")),s=e.find(i=>!i.firstElementChild&&/^[ap]m$/i.test(f(i)));return{ref:o.length?
As(o):null,is_open:Ac(t),is_modal:_L(t),margin:ML(t),lines:o.flatMap(i=>f(i).split(`
`)).slice(0,LL),search:_f(IL(t,o)),confirm:_f(r),calendar:Bs(o),clock:n.map(ct),period:_f(s),is_pm:!!s&&/^p/i.test(f(s))}}
function PL(t){let o=d(t).find(e=>F("checkbox","radio")(e)&&q(e));return ln(t)??(o?ln(o):null)}var DL=t=>l(t,ce)??vo(t)??
t;function I1([t,o]){let[e,r]=[rt(t),rt(o)];if(!e||!r)return null;let n=DL(r),s=PL(n),i=s??Gn(n),a=!!n.id&&_(dt()??e,"ar\
ia-activedescendant")===n.id,u=!!i?.value&&[void 0,"aria","change"].includes(i.basis),M=!Pe(e)&&e.matches("[aria-haspopu\
p=menu], [aria-haspopup=true]");return{enabled:!Ds(r,U(r).indexOf(n)+2),is_marked:u,is_chosen:u&&(!!s||!!l(n,"[aria-mult\
iselectable=true]")&&!a),is_command:!s&&(M||F("menu item","button","link")(n))}}var _1=t=>(t.localName==="select"||Pe(t))&&
!u0(t);function M1([t,o]){let e=rt(t),r=e?fe(e):[],n=a=>Bo(a)&&p(a).overflowY!=="visible"&&f(a).includes(`
`),s=r.flatMap(d).findLast(n)??U(r[0]??null).find(a=>!O(a,e)&&n(a));if(!s)return!1;let i=s.scrollTop;return s.scrollTo({
top:o?0:i+s.clientHeight*Wi,behavior:"instant"}),s.scrollTop!==i}var BL=30,P1=new h,D1=new S,Tn=t=>P1.get(t)??"",FL=t=>gt(t)&&!B(t)&&!l(y(t),P)&&w(t)&&!it(f(t)+ht(t)+Tn(t))&&!Zt(t)&&!!sn(
t),B1=t=>no(zt(t),Ho(null)??[]).filter(o=>!l(o,P));function F1([t,o]){let e=t.split(/\s+/).map(ho).filter(Boolean),r=Object.
keys(Jr).filter(i=>Jr[i].some(a=>e.includes(a))),n=i=>{let a=ho(d(i).map(u=>`${u.id} ${_(u,"class")}`).join());return[...e,
...r].filter(u=>a.includes(u)).length};return D1=new S(B1(t)),(Ho(o)??[]).flatMap(d).filter(FL).sort((i,a)=>n(a)-n(i)).slice(
0,BL).map(ct)}function W1([t,o]){let e=rt(o),r=B1(t).find(n=>!D1.has(n));return e&&r&&P1.set(e,mt(X(r,Pt)||f(r))),!!e&&!!r}var WL={date:["date"],time:["time"],"datetime-local":["date","date and time"],month:["month"],week:["week"],number:["num\
ber"],email:["email"],password:["password"],tel:["phone"],url:["URL"],color:["color","colour"]},Hi=t=>/[\p{L}\p{N}]{2}/u.
test(t),Mf=t=>!Hi(X(t,Pt))||Zr.test(p(t).fontFamily),B0=t=>ds.test(f(t));function H1(t){let o=t.toLowerCase().replace(Aa,
"");return Object.hasOwn(Jr,o)?Jr[o]:[]}var Pf=t=>t.replace(/([a-z])([A-Z])/g,"$1 $2").replace(/[-_]+/g," ");function HL(t,o){
let e=o.filter(s=>s.matches(Wt.namedIcon)),r=[...e,...o.filter(Pt)].flatMap(s=>[...Nr(s),f(s)]);r.push(...Ir(t));let n=(e.
length?r:[...r,...Ro(t).map(([,s])=>s)]).map(Pf).join(", ");return hu.flatMap(([s,i])=>s.test(n)?i:[])}var $L=t=>_(t,t.matches(
"[role=img]")?"aria-label":"alt");function F0(t){if(!Mf(t)||B(t))return[];let o=we(t),e=[...o.flatMap(Nr),f(t),...o.map(
$L)];e.push(...Ir(t),...Xn(t)&&ir(t)?["x"]:[]);let r=e.map(a=>a.toLowerCase().replace(Aa,"")),n=wu.flatMap(([a,u])=>r.some(
M=>a.test(M))?u:[]),s=[];ao(s,"hint",[...[...e,...r,...e.flatMap(H1)].map(Pf),...n]),ao(s,"hint",HL(t,o));let i=Ro(t).map(
([,a])=>a).join(", ");return ao(s,"hint",gu.flatMap(([a,u])=>a.test(i)?u:[])),s}function UL(t){let o=["name","id","data-\
testid","data-action"].map(e=>_(t,e));return!Hi(X(t,Pt))&&!B(t)&&(B0(t)&&o.push("close"),o.push(...we(t).flatMap(Nr)),o.
unshift(...o.flatMap(H1).reverse()),(f(t)==="\u2630"||o.some(e=>yu.test(e)))&&o.push("menu")),$(t,"input")&&st(t)&&o.push(
...WL[t.type]??[]),o.map(Pf)}function VL(t){let o=l(t,F("row"));if(!o)return[];let e=mo(o).flatMap(d),r=e.find(s=>A(s)===
"cell"&&Hi(f(s))),n=!e.some(s=>s!==t&&A(s)===A(t)&&q(s));return r&&n&&!d(r).some(s=>B(s)&&!Lt(s))?[mt(f(r))]:[]}function GL(t){
let o=t.closest("[role=tabpanel]");return o&&!d(o).some(r=>r!==t&&st(r)&&q(r))?Co(o):[]}function qL(t,o){let e=o.matches(
Wt.codeEditor)?o.querySelector("textarea"):null;ao(t,"row",GL(o)),e&&ao(t,"title",[_(e,"aria-label")])}function jL(t){return wt(
t).flatMap(o=>{let e=o.nextSibling;return e&&lo(e)&&f(o)&&Y(c(o),c(e))&&e.data.trim()?Vt(`${f(o)} ${e.data.replace(/\s+/g,
" ")}`):[]})}function zL(t,o){ao(t,"nearby",jL(o));let e=o.closest("td");e&&d(e).filter(B).length===1&&ao(t,"row",ec(o))}
function KL(t,o){let e=$(t,"select")||$(t,"input")&&!t.hasAttribute("aria-labelledby");return(!o||e&&!wt(t).some(q)&&t.type!==
"search")&&B(t)&&t.type!=="password"&&!Lt(t)}var XL=t=>t.filter(([o])=>o==="label").map(([,o])=>o.replace(/ \([^()]+\)$/,
"")),Po=z(t=>{let o=[...Ro(t)],e=o.some(([r])=>r==="text"||r==="label"||r==="aria");return KL(t,e)&&ao(o,"shown",[st(t)?
He(t)??"":f(t)]),B(t)&&!o.some(([r])=>r==="label")&&ao(o,"row",VL(t)),A(t)==="editor"&&qL(o,t),Lt(t)?zL(o,t):B(t)&&ao(o,
"shown",XL(o)),t.type==="file"&&w(t)&&ao(o,"shown",[sc(t)]),ao(o,"title",[Tn(t)]),(!e||!Hi(o[0][1]))&&ao(o,"hint",UL(t)),
o});var YL=3;function $1(t){let o=Ko(t).filter(e=>w(e)&&Y(c(e),c(t)));return o.length>1&&o.filter(qn).length===1}function U1(t){
let o=y(t);if(!o||!f(t)||t.firstElementChild)return!1;let[e,r]=[p(t),p(o)];return!(e.color!==r.color||e.textDecorationLine!==
"none")&&!Jt(t)&&!K(t,J.button)}function V1(t,o){return o==="button"?K(t,J.button)||Jt(t)&&!$1(t):o==="switch"?U(t,2).some(
e=>K(e,J.switch)):o==="tab"?U(t,YL).some(e=>K(e,J.tab))||$1(t):o==="icon"&&Mf(t)}var JL=8,ZL=1e3,QL=3,tC=199,j1=/[\p{L}\p{N}]+/gu,oC=F("item","card");function eC(t){let o=d(t).flatMap(r=>r.form?_(r,"ar\
ia-describedby").split(" "):[]);return it(X(t,r=>gt(r)||r.matches("label")||!!r.id&&o.includes(r.id)))}var G1=t=>d(t).some(
o=>st(o)||o.localName==="form"),rC=t=>t.classList.length>0&&[t.previousElementSibling,t.nextElementSibling].some(o=>o&&xt(
o)===xt(t)&&(w(o)||!G1(o)))&&!G1(t),xr=z(t=>{if(l(t,"nav, [role=navigation], [role=tablist]"))return null;for(let o of U(
y(t),JL)){if(o.localName==="main"||A(o)==="dialog")break;if(A(o)==="row"||(oC(o)||rC(o))&&o.textContent.length<ZL&&eC(o))
return o}return null}),vn=z(t=>X(t,o=>o.matches("label")||P(o)&&A(o)!=="link").split(`
`).filter(o=>o.length>=QL&&o.length<=tC)),Df=t=>t.replace(/[.*+?^${}()|[\]\\]/g,"\\$&");function $i(t,o){let e=o.filter(
n=>n!==t).sort((n,s)=>s.length-n.length);if(!e.length)return t;let r=`(?<![\\p{L}\\p{N}])(${e.map(Df).join("|")})(?![\\p{\
L}\\p{N}])`;return t.replace(new RegExp(r,"giu"),"*")}var q1=t=>t.toLowerCase().match(j1)??[];function z1(t,o,e){let r=new m(
vn(o).flatMap(q1));for(let s of q1(e))r.delete(s);let n=s=>r.has(s.toLowerCase())||/\d/.test(s)?"*":s;return Object.fromEntries(
Object.entries(t).map(([s,i])=>[s,i.replace(j1,n)]))}var Ff=!1,Vi=[],Bf=null,Ui=null,K1=()=>Ui?.isConnected&&Ui.matches(":disabled")?Ui:null,X1=t=>Bf===null||f(t)===Bf,An=null;
function Y1(t){let o=An,e=t();return An=o,e}function J1(){let t=An&&!An.defaultPrevented?dt():null;return t?.matches(":u\
ser-invalid")&&!t.form?.noValidate?t:null}function Z1(){bt(["invalid"],t=>{An??=t}),bt(["pointerdown","keydown"],t=>{Ff||=
t.isTrusted,An=null}),bt(["pointerdown"],t=>{let o=t.composedPath().filter(W),e=o.find(n=>n.matches("a, button, input, [\
role=button]"));Ui=e??null,Bf=e?Tt(()=>f(e)):null;let r=o.find(n=>n.matches("tr, li, article, [role=row], [role=listitem\
]"));r&&!r.closest("[role=menu]")&&(Vi=Tt(()=>vn(r)))})}var Wf=z(t=>{let o=Xt(t),e=Co(t)[0]||_(t,"aria-label")||(o?f(o):""),r=mt(e).replace(/["“«][^"”»]*["”»]/g,"*");return Vi.
includes(r)?"":$i(r,Vi)});function Gi(t){let o=ro(t);return o&&Wf(o)}var Hf=4,Q1=60,nC=2e3,sC=5e3,$f=(t,o)=>Math.max(0,o.left-t.right,t.left-o.right),W0=(t,o)=>Math.max(0,o.top-t.bottom,t.top-
o.bottom);function Uf(t,o){let e=[],r=t;for(;r&&!O(r,o);r=y(r))e.push(r);return e}function iC(t,o){let[e,r]=[c(t),c(Q(o))];
return r.bottom<=e.top+Hf&&Nt(c(y(t)??t),r)?[Uf(t,o).length,Math.round(W0(e,r))]:null}var tO=t=>p(y(t)??t).display==="gr\
id";function aC(t,o){let e=l(t,"th")??t,r=s=>s!==e&&xt(s)===xt(e)&&Y(c(s),c(e));return(e.localName==="th"||tO(e))&&V(y(e)??
e).some(r)&&!Nt(c(e),c(Q(o)))}function cC(t,o){let e=O(t,o)?Wo(t)[0]:null,[r,n]=[e??c(t),c(Q(o))];if(e)return n.top>=r.bottom-
Hf?[0,0]:null;let s=gr(t),i=n.top>=r.bottom-Hf;return!i&&!(s&&n.left>=r.right&&P(o))?null:eo(go(t),o)?i||l(t,"legend")?[
0,s?0:Math.round(W0(r,n))]:null:s&&eo(ib(s),o)?[1,0]:null}function fC(t,o){let[e,r]=[y(t)??t,c(Q(o))],n=V(e).every(i=>!w(
i)||Y(c(i),c(t))),s=Y(c(t),r)&&$f(c(t),r)<Q1;return A(t)==="item"&&n&&s&&!O(e,o)}function lC(t,o){let[e,r]=O(t,o)?Wo(t):
[];return e&&!r?e:c(t)}function uC(t,o){let[e]=ft(o,-1).filter(W);if(!e||e===t||y(e)!==y(t)||P(o)&&!(B(o)&&tO(o)))return!1;
let[r,n]=[c(t),c(e)];return e.localName===t.localName&&r.left===n.left&&Y(n,c(o))}function dC(t,o){let e=Eo(t,"item");if(!e||
A(e)||O(e,o))return e;let r=a=>Y(c(a),c(e))&&!O(a,o),n=l(e,a=>O(a,o)),s=!!n&&ko(n).some(a=>!Y(c(a),c(n))),i=!Uf(e,o).slice(
1).some(Oo);return s&&i&&y(e)!==n&&ko(e).every(r)?n:e}function pC(t,o){let e=t&&V(y(t)??t).find(i=>i!==t&&O(i,o));if(!e||
e===o||!t.classList.length||xt(e)!==xt(t))return!1;let[r,n]=[c(t),c(e)];return $f(r,n)+W0(r,n)>0&&[t,e].map(p).every(oo)&&
A(t)!=="cell"&&P(o)&&!!X(e,P)}function mC(t,o){let[e,r]=[l(t,"dt"),l(o,"dd")];return!e||!r||y(e)!==y(r)?!1:ft(r,-1).find(
s=>W(s)&&s.localName==="dt")!==e&&y(e)?.firstElementChild?.localName==="dt"}function hC(t,o){let[e,r]=[lC(t,o),c(Q(o))],
n=dC(t,o),s=O(n,o);if(n&&(Oo(n)||Ft.has(A(n)))&&!s&&!fC(n,o))return null;let a=Uf(t,o);if(pC(a.at(-1),o))return null;if(Y(
e,r))return[a.length,Math.round($f(e,r))+(r.right<=e.left?nC:0)];let u=a[a.length-1];if(a.length>1&&ko(u).some(D=>D!==u&&
O(D,o))||uC(t,o))return null;let M=r.top>=e.top&&W0(e,r)<Q1;return s||M?[a.length,sC+Math.round(W0(e,r))]:null}function qi(t,o,e){
return o===t?null:e==="above"?iC(t,o):e==="under"?aC(t,o)?null:cC(t,o):mC(t,o)?null:hC(t,o)}var Ln=t=>ft(t,1).filter(W);function gC(t){if(!$(t,"tr")||!t.parentElement)return[];let o=at(t.parentElement,":scope > t\
r > [rowspan]").filter(r=>Y(c(r),c(t))),e=t.cells[0]?.rowSpan>1&&at(t,":scope > [rowspan]").length===1?t.cells[0].rowSpan:
1;return[...o.filter(r=>!O(t,r)),...Ln(t).slice(0,e-1)]}function bC(t){let o=t.nextElementSibling,[e,r]=o instanceof HTMLTableRowElement?
[...o.cells].filter(f):[],n=e&&(e.localName==="th"||De(e)&&!f(e).includes(`
`));return e&&!r&&e.colSpan>1&&!n?[e]:[]}function OC(t,o){let e=s=>s===o?"":X(s,i=>i===o||P(i)),[r="",n]=t.flatMap(s=>e(
s).split(`
`)).filter(Boolean);return!n&&!fd.test(r)&&!t.flatMap(d).some(F("list","table"))}var oO=t=>parseFloat(p(t).fontSize);function wC(t,o){
if(!OC(t,o))return[];let e=t[t.length-1],r=l(e,i=>Ln(i).length||f(i)!==f(e)),[n]=r&&f(r)===f(e)?Ln(r):[];if(!n)return[];
let s=Xt(n);return!s||oO(s)<oO(o)&&!zn.test(f(s))?[n]:[]}function xC(t,o){let e=y(o[0]??null);if(!e||!ld.test(f(t))||!oo(
p(e))||Xt(e)!==t)return[];let r=o.findIndex(n=>zn.test(f(Xt(n)??t)));return r<0?o:o.slice(0,r)}function eO(t){let[o,e]=[
y(t),Ln(t)];return o&&e.slice(0,1).some(lt)&&oo(p(o))&&Xt(o)===t?e:[]}function yC(t,o,e){if(!e.length||!pf(e[0],t,o))return[];
let r=e.findIndex(n=>d(n).some(lt));return r<0?e:e.slice(0,r)}function SC(t){let o=l(t,bn);return o&&!d(o).some(r=>r!==t&&
xt(r)===xt(t))&&Xt(o)===t?[o]:[]}function EC(t){let o=Xt(t[0]);if(!o)return[];let e=Ln(t[t.length-1]),r=t.length>1||t[0]===
o?e.flatMap(s=>Xt(s)??[]):[],n=[xC(o,e),yC(o,t[0],e),SC(o)];return[...wC(t,o),...r,...n.flat()]}function TC(t){let[o,...e]=Ln(
t);return!t.previousElementSibling&&!f(t).includes(`
`)&&!d(t).some(P)&&o&&xt(o)!==xt(t)&&f(o).includes(`
`)?[o,...e]:[]}var vC=t=>[...ft(t,-1),...ft(t,1)].filter(W).filter(o=>p(o).position==="absolute"&&qt(c(o),c(t))).filter(
o=>c(o).width<c(t).width/2&&!f(o).includes(`
`));function ji(t){let o=t.filter(r=>A(r)==="row");if(o.length)return o.flatMap(r=>[...Mh(r),...gC(r),...bC(r)]);if(!t.length||
t.includes(document.documentElement))return[];let e=t.filter(F("item"));return[...vC(t[0]),...e.length?e.flatMap(TC):EC(
t)]}function Vf(t,o){let{display:e,flexFlow:r,transform:n}=p(t);if(o.length<2)return!1;if(/^matrix\((-1, 0, 0, -?1|1, 0, 0, -1),/.
test(n))return!0;let s=o.filter(u=>u.firstChild||p(u).position==="absolute");if(s.length>1&&s.every(u=>p(u).position==="\
absolute"))return!0;let i=e.includes("flex")&&r.includes("reverse"),a=({order:u,gridRowStart:M,cssFloat:D})=>/flex|grid/.
test(e)?u!=="0"||/^-?\d/.test(M):D==="right";return i||o.map(p).some(a)}var AC=z(t=>{let o=[...V(t)];if(Vf(t,o)){let e=p(
t).direction==="rtl"?-1:1;o.sort((r,n)=>{let[s,i]=[c(r),c(n)];return Y(s,i)?e*(s.left-i.left):s.top-i.top})}return new g(
o.map((e,r)=>[e,r]))}),LC=t=>U(t).reverse().map(o=>{let e=y(o);return(e&&AC(e).get(o))??0});function CC(t,o){let e=t.findIndex(
(r,n)=>r!==o[n]);return e<0||e>=o.length?t.length-o.length:t[e]-o[e]}function zi(t){return t.length<2?t:t.map(e=>({thing:e,
path:LC(e.element)})).sort((e,r)=>CC(e.path,r.path)).map(({thing:e})=>e)}var RC=["filter","backdrop-filter","mask-image","clip-path"],rO=2,kC=30,NC="input:is([type=date], [type=time], [type=dat\
etime-local], [type=month])";function IC(t){let[{left:o,top:e,width:r,height:n},s]=[c(t),parseFloat(p(t).fontSize)];return new DOMRect(
o+s/2,e+(n-s/2)/2,r/2,s/2)}var _C=z(t=>{let o=p(t),e=o.mixBlendMode!=="normal"||o.boxShadow.includes("inset"),r=o.backgroundImage.
includes("url(")&&(o.backgroundRepeat!=="no-repeat"||o.backgroundSize==="cover");return e||r||RC.some(n=>o.getPropertyValue(
n)!=="none")});function MC(t){if(t.matches(NC)&&t.value)return[IC(t)];if(pt(t)&&!f(t)&&!Jt(t))return[c(t)];if(B(t)||t.getElementsByTagName(
"*").length>kC)return[];let o=d(t);return[...o,...U(t)].some(_C)?o.flatMap(Wo):[]}function PC(t){let[{x:o,y:e,width:r,height:n},
s]=[c(t),p(t)],[i,a]=[s.borderTopWidth,s.borderBottomWidth].map(u=>parseFloat(u)&&parseFloat(u)+rO+1);return parseFloat(
s.borderLeftWidth)?c(t):new DOMRect(o,e+i,r,Math.max(0,n-i-a))}function nO(t,o){if(window!==top)return null;let[e,r]=o===
"image"?[[PC(t)],rO]:[MC(t),0];if(!e.length||!e.every(u=>u.width&&u.height&&Ht(uo(),u,-r))||!e.every(u=>O(t,Dt(At(u)))))
return null;let[n,s]=[Math.min(...e.map(u=>u.left)),Math.min(...e.map(u=>u.top))],[i,a]=[Math.max(...e.map(u=>u.right)),
Math.max(...e.map(u=>u.bottom))];return[n-r,s-r,i-n+2*r,a-s+2*r]}var DC=/^[−-]?\p{Sc}? ?\d[\d.,]* ?[%\p{Sc}]?$/u,BC=/^(\d[\d.,]*)\s+(\D+)$/,qf=/\s*\((?:[A-Z]{3}|\p{Sc}|%|(?:in|ex)cl?\b[^)]*)\):?$/u,
FC=/^\([\d.,]+ ?%\)$/,WC=4,HC=120;function Cn(t,o,e){if(t.control)return{element:t.control};if(B(t))return{element:t};let r=f(
t).split(`
`).find((s,i,a)=>i>0&&o.is(a[i-1]));if(e==="under"&&r)return{element:t,text:r};if(e!=="next to")return iO(t,e==="above"?
-1:1);let n=o.is(f(t))?"":$C(t,o);return n?{element:t,text:n}:jf(t)?iO(t,1):KC(t)}function $C(t,o){let e=XC(X(t,$e),o),r=FC.
test(e)&&t.matches(":is(th, dt, td):not(:last-child)");if(e)return qf.test(e)||r?"":e;let[,n,s]=BC.exec(f(t))??[];return n&&
o.is(s)?n:""}function jf(t){let o=l(t,F("cell")),e=y(o);return!!e&&(!!l(o,"thead")||V(e).every(Fe))}function UC(t){if(!$(
t,"td")||!t.querySelector("button"))return!1;let o=[...t.closest("table")?.rows??[]],e=r=>!r||!(X(r,pt)||d(r).some(B));return o.
length>1&&o.every(r=>e(r.cells[t.cellIndex]))}function Gf(t){return W(t)?$e(t)||UC(t)?!1:t.matches("dd, td, output")||d(
t).some(B)?!0:(!P(t)||A(t)==="link")&&it(f(t)):it(t.data)}var VC=t=>W(t)&&!f(t)&&$t(t)&&!Pt(t),GC=t=>!!t&&V(t).length>1&&
Oo(t)&&A(t)!=="cell",Te=t=>`${t.localName} ${t.className}`;function qC(t){let o=y(t),e=o&&!Z(o)?V(o).filter(w):[];if(e.length%
2||!e.length||Te(e[0])===Te(t))return null;let r=(n,s)=>s%2?Te(n)===Te(t):Te(n)===Te(e[0])&&/\d/.test(f(n));return e.every(
r)?e[e.indexOf(t)-1]:null}function jC(t,[o,e]){if(!W(o)||!W(e)||Gf(o)||Pt(o)||pt(o))return null;let[r,n,s]=[t,o,e].map(c),
i=!!t.firstElementChild&&t.firstElementChild.localName===e.firstElementChild?.localName,a=Te(e)===Te(t)&&(Te(o)!==Te(t)||
i),u=n.left>=r.right&&Math.abs(s.left-r.left)<1&&s.top>=r.bottom;return(a||u)&&!o.firstElementChild?o:null}var zC=(t,o)=>p(
y(t)??t).display==="grid"&&c(o).right<=c(t).left&&c(o).top>=c(t).bottom;function KC(t){for(let o of U(t)){let e=qC(o);if(e&&
!/\d/.test(f(o)))return{element:e};let r=ft(o,1),n=jC(o,r)??r.find(Gf)??r.find(VC);if(n)return zC(o,n)?null:sO(n,r);let s=ft(
o,-1).filter(Gf);if(s.length)return s.length===1?sO(s[0],[]):null;if(Ft.has(A(o))||GC(y(o)))return null}return null}function XC(t,o){
let e=t.split(`
`);for(let[r,n]of e.entries()){if(!o.isIn(n))continue;let s=e.slice(r,r+2).join(`
`),i=[...s.matchAll(/[\s:=]+/g)].find(a=>o.isIn(s.slice(0,a.index)));if(i)return mt(s.slice(i.index).replace(/^[\s:=]+([-–—]\s+)?/,
""))}return""}function sO(t,o){if(W(t)){let r=d(t).filter(n=>B(n)&&q(n));if(r.length===1&&(r[0]===t||!X(t,B)))return{element:r[0]};
if(!$t(t))return{element:t,text:X(t,n=>pt(n)||$e(n))}}let e=W(t)?t:y(t);return e&&{element:e,text:JC(t,o)}}function YC(t){
return W(t)?$e(t)?" ":Re(t)+Fo(t,o=>$e(o)?" ":nr(o)):lo(t)?t.data:""}function JC(t,o){let e=s=>W(s)&&!_t(s)&&(!$t(s)||s!==
t&&P(s)),r=t;for(;lo(r.previousSibling)&&o.includes(r.previousSibling);)r=r.previousSibling;let n="";for(let s=r;s&&!e(s);s=
s.nextSibling){let i=YC(s);if(n.trim()&&/:\s*$/.test(i))break;n+=i}return Vt(n.replace(/\s+/g," ")).replace(/^[\s:=]+/,"")}
function ZC(t){let o=l(t,e=>!$t(e));return o&&!B(t)&&f(o)!==f(t)&&DC.test(f(o))?o:t}function iO(t,o){let e=c(t),r=s=>o>0?
c(s).top-e.bottom:e.top-c(s).bottom,n=s=>(B(s)||s.localName==="td"||Z(s))&&w(s)&&!$e(s)&&r(s)>-WC&&r(s)<HC&&Nt(c(s),e);for(let s=y(
t);s;s=y(s)){let i=d(s).filter(n);if(i.length)return{element:ZC(i.reduce((a,u)=>r(u)<r(a)?u:a))}}return null}var QC=3e3,H0=F("button","link"),cO=t=>H0(t)||Bt(t)&&!d(t).some(P),Ki=t=>[...Po(t).filter(([o])=>o!=="shown"&&o!=="row").
map(([,o])=>o),...["name","id","autocomplete","type"].map(o=>_(t,o))].join(" "),pe=t=>nt().filter(o=>t(o)&&q(o)&&!Zt(o)),
To=t=>o=>Po(o).some(([e,r])=>e!=="hint"&&t.test(r.replace(/[^\p{L}\p{N}×]+/gu," ").trim()));function Ke(t,...o){for(let e of o){
let r=t.filter(e);if(r.length)return r}return[]}var zf=()=>!0,Xi=t=>$(t,"input")&&/^(text|email|tel|search)$/.test(t.type),
Sr=t=>Xi(t)&&(t.type==="search"||So(t)==="searchbox"||!!l(t,"[role=search], search")||hs.test(Ki(t))),fO=t=>Sr(t)||Kn.test(
Ki(t)),yr=t=>t.form??l(y(t),o=>d(o).some(e=>pt(e)&&f(e)))??document.body;function Kf(){let t=pe(n=>n.localName==="input"&&
n.type==="password"),o=t.filter(n=>t.filter(s=>yr(s)===yr(n)).length===1),e=n=>_(n,"autocomplete")!=="new-password";return Ke(
o,n=>e(n)&&d(yr(n)).filter(H0).some(To(kr)),e,zf)}var aO=[t=>_(t,"autocomplete").includes("username"),t=>Sd.test(Ki(t))];
function lO(){let t=Kf(),o=pe(e=>Xi(e)&&!Sr(e));if(!t.length){let e=n=>pt(n)&&(To(kr)(n)||To(Fa)(n)),r=o.filter(n=>d(yr(
n)).some(e));return Ke(r,...aO,()=>o.length===1)}return t.flatMap(e=>{let r=d(yr(e)),n=o.filter(s=>r.includes(s)&&r.indexOf(
s)<r.indexOf(e));return Ke(n,...aO,zf).slice(-1)})}function tR(){let t=Kf()[0]??lO()[0];if(!t)return pe(H0).filter(To(kr));
let o=yr(t),e=pe(s=>pt(s)&&(s.form===o||O(o,s))),r=e.filter(s=>s.type==="submit"&&s.form),n=Ke(e,s=>r.includes(s)&&To(kr)(
s),To(kr),To(Fa),s=>r.length===1&&s===r[0]);return e.length||!t.form?n:pe(s=>O(o,s)&&gt(s)).filter(To(kr))}function uO(){
let t=Ke(pe(Xi),Sr,o=>Kn.test(Ki(o)));return Ke(t,o=>!l(o,"header, nav, aside, footer"),zf)}function oR(){let[t]=uO();if(!t)
return pe(H0).filter(To(ms));let o=t.form??y(y(t));return pe(e=>H0(e)&&O(o,e)).filter(To(hd))}function eR(){let t=pe(s=>pt(
s)&&s.type==="submit"&&!!s.form),o=dt()?.form,e=s=>d(yr(s)).filter(Xi).some(Sr),r=s=>d(yr(s)).some(i=>B(i)&&q(i)),n=o?t.
filter(s=>s.form===o):t.filter(s=>r(s)&&!e(s));return Ke(n,To(/^submit$/i),s=>!To(Ba)(s))}function rR(t,o){let e=Ir(t).includes(
"x")||!ht(t)&&we(t).some($a);if(f(t)||!e)return!1;let r=d(o).find(n=>Z(n)&&q(n));return!r||c(t).top<(Wo(r)[0]??c(r)).bottom}
function nR(){let t=$o().at(-1);if(!t)return[];let o=pe(n=>O(t,n)&&(cO(n)||ks(n))),e=n=>B0(n)||!ht(n)&&K(n,J.close)||rR(
n,t),r=n=>o.length===1&&To(yd)(n)&&!f(t).includes("?")&&!d(t).some(B);return Ke(o,To(us),e,To(Ba),To(ps),r).slice(0,1)}function sR(t){
let o=l(t,e=>gs.test(`${wo(e)} ${_(e,"aria-label")} ${f(e)}`));return!o||f(o).length>=QC?!1:window!==top||!o.matches("ht\
ml, body, main")}function iR(){let t=[Od,wd,xd].map(To),o=pe(e=>cO(e)&&t.some(r=>r(e)));return Ke(o.filter(sR),...t)}var $0=new g(
[["user name field",lO],["password field",Kf],["log-in button",tR],["search field",uO],["search button",oR],["form's sub\
mit button",eR],["dialog's close button",nR],["button that accepts cookies",iR]]),Rn=t=>t.filter(o=>(o==="dialog"?$o():$0.
get(o)?.())?.length);var Yi=class{found=new g;constructor(o,e){this.query=o,this.roots=e}inside(){return this.roots.flatMap(d)}covers(o){return eo(
this.roots,o)}aimsAt(...o){return o.includes(this.query.aim)}add(o,e,r=[],{line:n,...s}={}){let i=this.found.get(o)??{element:o,
role:e,names:[],lines:[]};i.names.push(...r),n&&i.lines.push(n),this.found.set(o,Object.assign(i,s))}addControl(o,e){this.
add(o,A(o)??"text",e,{control:P(o)||Bt(o)})}addRegion(o,e,r){this.add(o[0],e,[r],{extent:o,region:!0})}},Do=(t,o)=>o.map(
e=>[t,e]);var aR=300,cR=Rt(()=>{let t=o=>!l(o,"nav, aside, header, footer")&&w(o);return new m([...Ft].filter(o=>nt().some(e=>A(e)===
o&&t(e))))});function Xf(t,o,e){if(A(t)==="row")return!0;let r=l(o,Et);return r&&O(r,t)&&f(r).length<2*f(t).length?!1:A(
t)===e||Oo(t)||d(t).some(i=>pt(i)&&!O(i,o))&&f(t).length<aR&&It(o)===f(o)?!0:!cR().has(e)||K(t,e)}function fR(t,o,e){if(Ft.
has(e)){let r=Eo(o,e)??(t.aimsAt("miss")&&!Kt(o)?o:null);return r&&Xf(r,o,e)?r:null}return e==="dialog"?ro(o):e==="alert"||
e==="status"?l(o,Et):l(o,F(e))??(e==="section"?Eo(o,"card"):null)}var lR=(t,o)=>lt(t)?[X(t,e=>!O(e,o)&&(e.localName==="s\
mall"||Ne(e)))]:[],uR=t=>t.matches("b, strong")&&!!t.nextElementSibling&&!Z(y(t)??t)&&!t.previousElementSibling;function dR(t,o){
let e=l(t,i=>i===o||!$t(i))??o,r=t.previousSibling instanceof Text&&/\p{L} \p{Ll}+ $/u.test(t.previousSibling.data),n=!$t(
t)||!r&&(P(t)||Re(t)||uR(t)),s=f(t).split(`
`).filter(i=>n||i===It(t));return[X(e,P),...lR(e,t),...s]}var pR=t=>A(t)!=="row"&&(bn(t)||K(t,J.card)),mR=(t,o)=>Ft.has(
o)&&A(t)!==o&&!(o==="card"&&pR(t));function hR(t,o,e){let r=no(o,t.roots);if(!t.aimsAt("see")||!t.query.name||!t.query.within)
return r;let n=a=>f(a).split(`
`).some(o.is)&&!!Eo(a,e)&&!l(a,Et),s=r.some(n)?null:no(o,[document.documentElement]).find(n),i=a=>mt(f(Eo(a,e)??a))===It(
a);return s?r.filter(a=>i(a)&&!(a.className&&xt(a)===xt(s))):r}var gR=(t,o)=>t.found.size||t.aimsAt("see")?[]:t.inside().
filter(e=>$(e,"img")&&e.naturalWidth&&o.is(e.alt)&&w(e));function Ji(t,o,e){let r=(n,s)=>{let i=e==="row"?mn(n):null,a=i?.[0]??
fR(t,n,e);if(!a||!t.covers(a))return;let u=s??It(n),M=s===null?[u,...dR(n,a)]:[u],D=mR(a,e)||!!t.query.name&&(x0(n)||!!n.
closest("thead")),G=i||e==="row"&&_h(a)||mo(a);t.add(G[0],e,Do("prose",M.filter(Boolean)),{line:u,region:!0,guessed:D,extent:G})};
for(let n of hR(t,o,e))r(n,null);for(let n of gR(t,o))r(n,_(n,"alt"));for(let n of t.inside())!$(n,"input")||!st(n)||n.type===
"password"||t.aimsAt("see")&&n.closest("tr")?.querySelector("th, label")||o.isIn(n.value)&&!Sr(n)&&w(n)&&r(n,n.value)}var dO=28;function pO(t,o){if(!/^[a-z]+( [a-z]+)?$/.test(o))return;let e=o.replace(" ","[_-]"),r=i=>K(i,e)||o==="calenda\
r"&&OR(i)||o==="status"&&bR(i),[n,s]=ee(t.inside().filter(i=>r(i)&&w(i)));n&&!s&&t.addRegion([n],"section",["hint",o])}var bR=t=>K(
t,"badge|pill")&&/\p{L}/u.test(f(t))&&!l(t,"tr, li, nav, aside, a, button"),OR=t=>t.childElementCount>=dO&&V(t).filter(o=>/^\d\d?(\n|$)/.
test(f(o))).length>=dO;function mO(t,o){if(!/^[a-z]+( [a-z]+)?$/i.test(o))return;let e=Ed.test(o),r=e?J.spinner:o.toLowerCase().
replace(" ","-");for(let n of t.inside())(e&&(So(n)==="progressbar"||n.matches(Wt.spinner)||sh().has(n)||fh(n))||K(n,r))&&
w(n)&&t.add(n,t.query.role??"image",[["aria",o]])}function hO(t){let o=ye(t),e=o?vt(o):[],r=e.find(a=>it(f(a)));if(!o||!r||f(r)!==f(t)||!O(r,t))return[];let[n,s]=d(o).filter(
a=>B(a)&&!Lt(a)&&q(a)),i=e.slice(e.indexOf(r)+1).find(a=>n&&O(a,n));return i&&!s&&f(i)===f(n)?[n]:[]}function Zi(t,o){let[
e,r,n]=[go(t),c(t),c(Q(o))],s=l(t,tt=>O(tt,o)),i=tt=>e.some(ot=>O(ot,tt));if(!s||!i(s)||!Y(r,n))return wR(e,o);let a=b(s).
direction==="rtl",u=(tt,ot)=>a?tt.left>=ot.right:tt.right<=ot.left;if(u(n,r))return[];let M=tt=>Z(tt)&&w(tt)&&u(c(tt),n),
D=ft(s,1).filter(W).filter(i),G=D.findIndex(tt=>d(tt).some(M));return[s,...G<0?D:D.slice(0,G)]}function wR(t,o){let e=o.
type==="radio"?t.flatMap(d).filter(n=>n.type==="radio"):[],r=e.filter(n=>n.name===o.name);return r.length<=1||r.length===
e.length?t:r.flatMap(n=>l(n,"label")??[n,...wt(n)])}var xR=4,gO=t=>t.localName==="label"&&!t.control,bO=t=>l(t,o=>gO(o)&&p(o).cursor==="pointer");function yR(t,o){let[e,r,n]=V(
y(t)??t);return e===t&&!n&&wt(o).includes(r)}var OO=(t,o)=>l(t,gO)?w(o)||!bO(t):yR(t,o);function wO(t,o){let e=bO(o);e&&
t.add(e,"button",[["line",It(o)]],{control:!0});for(let r of U(o,xR)){let[n,s]=d(r).filter(u=>u.matches("input[type=file\
]"));if(s)return;if(!n)continue;let i=Y(c(n),c(o))&&Nt(c(n),c(o))&&!w(n),a=p(r).borderTopStyle==="dashed"&&!vo(o);(i||a)&&
t.addControl(n,Do("line",[It(o),f(o)]))}}var SR=120,ER=4,xO=/^(on|off|yes|no|(en|dis)abled|(in)?active)$/i,yO=t=>pt(t)&&/^[?ⓘℹi]?\ufe0f?$/u.test(f(t)),Xe=t=>X(
t,yO).replace(/^\d\d?[.)] /,"");function SO(t,o,e){if(RR(t,o,e)||!o.is(Xe(e).replace(/\(\w+\)/g,""))||t.aimsAt("choose",
"set")&&kR(e))return;let r=l(e,"label")?.control;if(r&&q(r)&&!t.aimsAt("choose"))return;let n=IR(t,e);n?t.add(n,"dropdow\
n",[["nearby",Xe(e)]],{control:!0,guessed:!0}):t.aimsAt("content")?TR(t,o,e):t.aimsAt("choose","toggle","set","upload","\
state")?MR(t,e):LR(t,e)}function TR(t,o,e){let r=Cn(e,o,"next to");if(!r)return;!B(r.element)&&Y(c(r.element),c(e))&&AR(
t,r.element);let n=Do("nearby",[Xe(e),Xe(e).replace(qf,"")]),s=jf(e);t.add(r.element,A(r.element)??"text",n,{text:r.text,
guessed:s});for(let i of s?vR(t,r.element):[])t.add(i,"cell",n,{guessed:s})}function vR(t,o){let e=l(o,F("table"));return(e?
y0([e],"row").filter(n=>t.covers(n)&&!O(n,o)):[]).flatMap(vt).filter(n=>Nt(c(n),c(o)))}function AR({found:t},o){let e=Q0.
test(f(o));for(let{element:r,names:n}of t.values())st(r)&&(e||!r.value)&&_(r,"placeholder")&&n.every(([i])=>i==="nearby")&&
t.delete(r)}function LR(t,o){if(!t.aimsAt("click")||t.query.role!=="button")return;let[e,r,n]=V(y(o)??o);e===o&&!n&&r&&A(
r)==="button"&&w(r)&&!Bt(o)&&c(r).top>=c(o).bottom&&/\d/.test(f(r))&&t.add(r,"button",[["hint",f(o)]],{control:!0,guessed:!0})}
function Jf(t){let o=ft(t,1).find(e=>it(Gt(e)));return o&&Y(c(o),c(t))&&!xO.test(Gt(o))?o:null}function CR(t){let o=U(t,
ER).find(i=>d(i).some(Yf)),[e,r]=o?d(o).filter(i=>Yf(i)&&!O(i,t)):[];if(!o||!e||r)return null;let n=Jf(e);return(n?W(n)&&
O(n,t):!0)&&mt(Gt(n??o))===f(t)?e:null}function RR(t,o,e){let r=t.query.role==="checkbox"?"checkbox":"switch";if(t.query.
role!==r&&(t.query.role||!t.aimsAt("toggle","set","state")))return!1;let n=X(e,Ne),s=o.is(n)?CR(e):null;return!s||!Dr(s)?
!1:(t.add(s,r,[["nearby",n]],{control:!0,guessed:!0}),!0)}var kR=t=>!!t.id&&at(document,`select[aria-labelledby~="${CSS.
escape(t.id)}"]`).some(w);function Yf(t){return l(t,NR)||ir(t)?!1:P(t)?q(t):w(t)&&(Bt(t)||ke(t))}var NR=t=>t.matches("a[\
href]:not([role], [aria-haspopup], [aria-expanded])")&&/^(?!#|javascript:)./i.test(_(t,"href"));function Qi(t,o=()=>!1){
let e=s=>c(Q(s)).bottom<=c(t).top,r=s=>O(t,s)&&!!l(s,yO)||A(s)==="link"&&Y(c(s),c(t))&&f(s).startsWith(`${f(t)} `),n=go(
t).flatMap(d).find(s=>!O(s,t)&&Yf(s)&&!e(s)&&!r(s)&&!o(s));return n&&c(Q(n)).top-c(t).top<=SR?n:null}function IR(t,o){let e=t.
query.role==="dropdown";if(!e&&!t.aimsAt("content","set"))return null;let r=(e||l(o,"label"))&&Qi(o);return r&&(Br(r)||$s(
r))?r:null}var _R=t=>t.localName==="th"&&!!t.nextElementSibling?.matches("th");function MR(t,o){let e=Qi(o);!e||_R(o)&&un(
e)||(t.aimsAt("toggle","set","state")&&PR(o,e)?t.addControl(e,[["nearby",Xe(o)]]):DR(t,o,e))}function PR(t,o){let[e]=o.type===
"checkbox"?wt(o):[],r=e?f(e).split(/\s+/):[];if(!e||!r.every(i=>xO.test(i)))return!1;let n=l(t,i=>O(i,o)),s=d(n??t).filter(
i=>Z(i)&&w(i));return O(e,s[s.indexOf(t)+1]??null)&&!Jf(e)}function DR(t,o,e){if(Dr(e)&&Jf(e))return;let r=P(e)&&f(e)&&!e.
matches("[aria-haspopup], [aria-expanded]");if(t.aimsAt("state")&&r&&Go(e)===null)return;let n=["nearby",Xe(o)];(un(e)||
Ws(e))&&t.aimsAt("choose","set")?Zf(t,Zi(o,e),n):B(e)?BR(t,e,o)&&t.addControl(e,[n]):FR(t,e,n)}var BR=(t,o,e)=>t.aimsAt(
"upload")?o.type==="file"&&OO(e,o):t.aimsAt("choose")&&o.localName==="select"&&WR(o,e);function Zf(t,o,e){let[r,n]=o.flatMap(
d).filter(i=>B(i)&&q(i));r&&!n&&A(r)==="checkbox"&&!wt(r).some(f)&&t.aimsAt("set")?t.addControl(r,[e]):o.length&&t.addRegion(
o,"dropdown",e)}function FR(t,o,e){t.aimsAt("choose")&&(d(o).some(Lt)||os(o))||t.add(o,HR(o,t.query.aim),[e],{control:!0,
guessed:!0})}var WR=(t,o)=>f(o).endsWith(":")&&!Ro(t).some(([e])=>e!=="text");function HR(t,o){return o==="toggle"&&Go(t)!==
null?"switch":o==="choose"?"dropdown":"button"}var $R=12,vO=4,UR=8,VR=12,GR=60,qR=40,jR=3;function zR(t,o){if(A(o)==="row")return!1;let[e,r]=vt(o);return r&&!Y(c(e),c(
r))?!0:no(t,[o]).some(n=>t.is(f(n)))}function KR(t,o){let e=U(o).findLast(F("list")),r=l(o,F("table"))??y(e??null)??y(y(
o))??y(o)??o,n=tt=>!O(o,tt)&&(c(tt).top<c(o).top||s(tt)),s=tt=>tt.matches("[role=columnheader], thead *")&&l(tt,F("table"))===
r,i=tt=>d(tt).filter(ot=>ot.matches("th, [role=columnheader], thead td")&&n(ot)&&t.hasWords(f(ot))),[a]=A(r)==="table"?Be(
r):[];if(a&&b0(a))return i(a);let u=i(r);if(u.length)return u;if(d(r).some(Fe))return EO(t,o).filter(Qf);let M=i(y(y(r))??
r),D=M.length?M:no(t,[r]).filter(n).filter(RO).slice(0,1);if(D.length)return D;let G=XR(t,r);return G.length?G:EO(t,o)}function XR(t,o){
let e=U(o,UR).find(i=>ft(i,-1).filter(W).some(f)),r=e&&ft(e,-1).filter(W).find(f);if(!r||Math.abs(c(e).top-c(r).bottom)>
VR)return[];let n=d(r).filter(i=>Z(i)&&w(i));return n.every(i=>Y(c(i),c(n[0])))?no(t,[r]).filter(RO).slice(0,1):[]}function EO(t,o){
let e=r=>t.is(f(r))&&(AO(ye(r),o)||JR(r,o));return no(t,[ri(o)]).filter(e).slice(-1)}var AO=(t,o)=>!!t&&!!o&&c(t).top<c(
o).top&&l(t,F("table"))===l(o,F("table"))&&ei(t,o);function LO(t){let o=ye(t);if(!o||d(o).some(st))return[];let[e]=vt(o).
filter(n=>O(n,t)),r=n=>{let[s]=At(c(Q(n)));return c(e).left<s&&s<c(e).right&&AO(o,ye(n))};return!e||mt(f(e))!==f(t)?[]:d(
ri(o)).filter(n=>B(n)&&q(n)&&r(n))}var YR=t=>lt(t)||t.matches(".h1, .h2, .h3, .h4, .h5, .h6"),Qf=t=>V(y(t)??t).filter(o=>YR(
o)&&Y(c(o),c(t))).length>=jR;function JR(t,o){let[e,r]=[c(y(t)??t),c(o)];return Math.abs(e.width-r.width)>qR||!Qf(t)?!1:
U(t,vO).flatMap(s=>ft(s,1)).filter(W).filter(s=>c(s).top>=e.bottom).some(s=>O(s,o))}function CO(t){let o=c(t);if(!Qf(t))
return[];let r=d(ri(t)).filter(n=>st(n)&&q(n)).filter(n=>c(n).top>=o.bottom&&o.left<=c(n).left&&c(n).right<=o.right);return r.
length&&c(r[0]).top-o.bottom<GR?r:[]}var RO=t=>U(t,vO).some(o=>[...ft(o,-1),...ft(o,1)].some(e=>Y(c(e),c(o))));function kO(t){
let[o,...e]=vt(t);return e.some(r=>Y(c(r),c(o)))}function ZR(t,o){let e=l(o,s=>kO(y(s)??s)&&V(y(s)??s).length>1),r=e?vt(
y(e)??e).filter(s=>s!==e&&f(s)):[],n=s=>At(c(s))[0]>c(t).left&&At(c(s))[0]<c(t).right;return A(t)!=="cell"&&r.some(s=>Y(
c(s),c(o))&&n(s))}function ta(t,o){let[e]=o,r=o.length>1&&mn(e)?.[1]===o[1];if(!r&&zR(t,e))return[];let n=r?o:mo(e).flatMap(
vt);return[...new m(mo(e).flatMap(s=>KR(t,s)))].flatMap(s=>{let i=c(s).left+Math.min(c(s).width/2,$R),a=TO(i,n,s);for(;a&&
ZR(a,s);)a=kO(a)?TO(i,vt(a),s):void 0;return a?[{cell:a,header:s}]:[]})}function TO(t,o,e){let r=o.filter(u=>c(u).left<=
t&&t<c(u).right),n=l(e,F("cell"))??e,s=u=>Math.abs(c(u).left-c(n).left)+Math.abs(c(u).right-c(n).right),i=n.getAttribute(
"aria-colindex"),a=i&&o.find(u=>u.getAttribute("aria-colindex")===i);return a?r.includes(a)||!r.length?a:void 0:r.sort((u,M)=>s(
u)-s(M))[0]}var QR=t=>o=>A(o)==="button"&&!f(o)&&Y(c(o),c(t));function NO(t,o,e){let r=f(e).endsWith("?");if(!(r||o.is(f(e)))||!(Kt(
e)||l(e,lt)))return;let[n,s]=go(e).flatMap(d).filter(i=>st(i)&&q(i)&&!be(i));!n||s||t.found.has(n)||wt(n).some(f)||(r&&!Sr(
n)?t.addControl(n,[["nearby",Xe(e)]]):_(n,"placeholder")||t.addControl(n,[["hint",f(e)]]))}function IO(t,o,e){let r=/^.+?(?=[.?:]\s)/.
exec(f(e))?.[0];if(!r||!o.is(r))return;let[n,s]=d(e).filter(i=>st(i)&&q(i));n&&!s&&!wt(n).some(f)&&t.addControl(n,[["nea\
rby",r]])}function _O(t,o,e){let r=t.aimsAt("choose")&&o.is(Xe(e))?Qi(e,QR(e)):null;if(!r||!(un(r)||Ws(r)))return;let n=Zi(
e,r);n.flatMap(d).some(i=>F("dropdown")(i)&&q(i))||Zf(t,n,["row",f(e)])}function MO(t,o,e){if(!t.aimsAt("choose","set")||
l(e,"label")||!un(e))return;let r=X(e,n=>d(n).some(s=>P(s)||s.control));o.is(r)&&t.addRegion([e],"dropdown",["nearby",r])}
function PO(t,o,e){if(!(!t.aimsAt("type","set","choose","toggle")||!o.is(f(e))))for(let r of new m([...LO(e),...CO(e),...hO(
e)]))t.covers(r)&&!wt(r).some(f)&&t.addControl(r,[["row",f(e)]])}var DO="i, svg, span[class*=icon]",oa=t=>t.aimsAt("click","point")&&(t.query.role==="icon"||!/[\p{L}\p{N}]{2}/u.test(t.query.
name??"")),BO=(t,o)=>P(o)&&oa(t)?F0(o):[];function FO(t,o){let e=t.inside().filter(n=>n.matches(DO)).filter(n=>!l(n,P)||
Xn(n)&&ir(n)).filter(n=>F0(n).some(([,s])=>o.is(s))&&w(n)),r=e.filter(n=>l(n,Bt));for(let n of r.length||t.found.size?r:
e)t.add(n,"icon",F0(n),{guessed:!0})}function WO(t,o){for(let e of t.inside().filter(r=>r.matches(DO))){let r=l(e,pt);if(!r||
t.found.has(r)||!f(r)||!w(e))continue;let n=F0(e).filter(([,i])=>o.is(i)),s=r===rt(t.query.anchor);n.length&&(s||!/\p{L}{2}/u.
test(X(r,Pt)))&&t.add(r,"button",n,{control:!0,guessed:!0,placed:s})}}function HO(t,o,e){let r=Ro(e).filter(([n,s])=>n!==
"text"&&o.hasWords(s));r.length&&q(e)&&t.add(e,"image",r)}var t6=6;function $O(t,o,e){let r=It(o);if(B(e)&&!Lt(e))t.add(o,lt(o)?"heading":"text",[["prose",f(o)]],{line:r});else{let n=f(
e).includes(r)?r:f(e),s=n.includes(`
`)&&f(e).startsWith(n)?[mt(n)]:[];n.includes(`
`)&&Z(o)&&A(e)==="option"&&s.push(mt(f(o))),t.aimsAt("click")&&(i6(o,e)||a6(o,e))&&s.push(f(o));let i=[...e6(o,e),...r6(
o,e),...s6(o),...n6(o,e)],a=[...Do("line",[n,...s]),...Do("nearby",i)];t.add(e,o6(t,e),a,{line:r,control:!0})}}function o6(t,o){
if(t.aimsAt("choose","set")&&dn(o))return"dropdown";let e=t.query.role??(t.aimsAt("toggle")?"checkbox":null);return A(o)??
(e&&Wn.has(e)&&Go(o)!==null?e:"text")}function e6(t,o){let e=mt(X(o,r=>!O(r,t)&&(Ne(r)||r.localName==="small")));return e===
mt(f(o))?[]:[e]}function r6(t,o){let e=t.nextElementSibling;return!e||!o.matches("li, [role=option]")||!f(o).startsWith(
f(t))?[]:c(e).left-c(t).right>t6&&p(e).color!==p(t).color?[f(t)]:[]}function n6(t,o){let[e,r]=[f(t),mt(f(o))];return t.matches(
"b, strong")&&r.startsWith(e)&&/^ \p{So}\ufe0f? ?\d+$/u.test(r.slice(e.length))?[e]:[]}function s6(t){let o=t.firstElementChild;
return!!o&&Q0.test(f(o))&&f(t).startsWith(f(o))?[mt(X(t,r=>r===o))]:[]}var i6=(t,o)=>o.matches("summary, [aria-expanded]")&&
!dn(o)&&f(o).startsWith(f(t)),a6=(t,o)=>dn(o)&&Ne(t)&&f(o).startsWith(f(t));function UO(t,o){for(let e of t.inside())m6(t,o,e);for(let e of no(o,t.roots))t.aimsAt("see")&&c6(o,e)||h6(t,o,e);oa(t)&&
FO(t,o),oa(t)&&t.query.role==="icon"&&WO(t,o)}function c6(t,o){let e=V(o).filter(f),r=s=>f(s).includes(`
`)&&oo(p(s)),n=(s,i)=>!!i&&r(s)&&r(i)&&t.isIn(`${f(s).split(`
`).at(-1)} ${mt(f(i))}`);return!e.some(s=>t.isIn(f(s)))&&e.some((s,i)=>n(s,e[i+1]))}var VO=t=>t.hasAttribute("aria-label")||
t.hasAttribute("title")||t.hasAttribute("aria-labelledby");function f6(t,o){let e=A(t);return e==="option"&&t.localName===
"option"?o.aim==="option"||o.role==="option":Ce.has(e)||e==="image"||t.localName==="output"||VO(t)}var l6=t=>!B(t)&&!VO(
t)&&!t.firstElementChild&&!yo(t)&&!rr().has(t)&&t.localName!=="input"&&!t.labels?.length&&/\p{L}{2}/u.test(t.textContent);
function u6(t,o){let e=pt(t)&&_(t,"aria-labelledby")?l(t,"[aria-level]"):null,r=e&&cr(e);return!!r&&!O(t,r)&&o.is(X(r,P))}
var d6=t=>A(t)==="checkbox"&&!!l(t,F("row"))&&se(t,"aria-labelledby").some(o=>l(o,F("cell"))!==l(t,F("cell"))),p6=(t,o,e)=>u6(
e,o)||t.aimsAt("click","point")&&d6(e);function m6(t,o,e){if(t.query.role==="image"&&e.localName==="svg"&&HO(t,o,e),!f6(
e,t.query)||l6(e)&&!o.hasWords(e.textContent)||!q(e)||!t.query.role&&p6(t,o,e))return;let r=P(e),n=[...Po(e),...BO(t,e)].
filter(([s,i])=>o.hasWords(i)&&(s!=="text"||r));!n.length||be(e)||(r||A(e)==="image"||!l(e,P))&&t.addControl(e,n)}function h6(t,o,e){
if(g6(t,e))return;t.aimsAt("upload")&&wO(t,e),PO(t,o,e),b6(t,o,e),MO(t,o,e);let r=x6(e);if(r&&t.covers(r)&&$O(t,e,r),r&&
t.found.has(r)&&!O6(e,t.query.role))return;let n=w6(e,t.query.role);S6(t,e,n),r||(n?_O:SO)(t,o,e),!(r&&P(r)||!t.aimsAt("\
type"))&&(NO(t,o,e),IO(t,o,e))}function g6(t,o){if(!t.aimsAt("click","point","expand"))return!1;let e=l(o,ks),r=e??op(o);
if(!r||t.aimsAt("expand")&&!Lt(r))return!1;e?.control&&t.found.delete(e.control);let n=!!(e??vo(r));return t.add(r,e?"bu\
tton":"text",[["line",It(o)]],{control:n}),!0}function b6(t,o,e){if(!t.aimsAt("anchor"))return;let r=X(e,P);r!==f(e)&&!P(
e)&&o.is(r)&&t.add(e,"text",[["prose",r]],{line:It(e)})}var O6=(t,o)=>o==="cell"||o==="alert"||o==="status"||!!l(t,lt);function w6(t,o){
return o==="cell"?l(t,F("cell")):l(t,o==="alert"||o==="status"?Et:lt)}function x6(t){let o=vo(t);return!o||P(o)||Go(o)!==
null?o:l(t,e=>{let r=y(e);return e===o||!r||A(r)==="list"||f(r)!==f(e)&&Re(e)})}function y6(t,o,e){return o?o===l(t,lt)?
"heading":Et(o)??A(o)??"text":e==="heading"&&gr(t)?"heading":"text"}function S6(t,o,e){let r=e??o,n=t.aimsAt("click","po\
int","anchor")&&Z(r)?[mt(f(r))]:[],s=Do("prose",[f(r),X(r,Pt),...n]);t.add(r,y6(o,e,t.query.role),s,{line:It(o)})}var E6=.45,T6=.7,v6=.6,ea=60,tl=200,jO=t=>t==="header"||t==="footer"||t==="sidebar",A6=t=>/^(fixed|sticky)$/.test(p(t).position);
function ol(t){let{width:o,height:e}=c(t);return e>o&&o<E6*document.documentElement.clientWidth}function zO(t,o){let{top:e,
bottom:r,left:n,right:s,width:i,height:a}=c(t),{clientWidth:u,clientHeight:M,scrollHeight:D,scrollTop:G}=document.documentElement;
if(o==="sidebar"){let ut=Math.min(Math.abs(n),Math.abs(u-s));return ol(t)&&a>T6*M&&ut<ea}if(a>tl||i<v6*u)return!1;let[tt,
ot]=l(t,A6)?[0,M]:[-G,D-G];return Math.abs(o==="header"?e-tt:ot-r)<ea}var GO=(t,o)=>new RegExp(`(^|\\s)((${fu})-)?${o}(\\\
s|$)`).test(wo(t));function qO(t,o){let e=o!=="footer"&&t.matches("nav, [role=navigation]");return o==="sidebar"?(e||K(t,
J.sidebar))&&ol(t):!e&&!K(t,o==="header"?J.topBar:J.bottomBar)?!1:zO(t,o)&&!ro(t)&&!d(t).some(F(o))}function ra(t,o){if(!jO(
o)||Et(t))return!1;let e=r=>A(r)===o||GO(r,o)||qO(r,o);return GO(t,o)||qO(t,o)&&!l(y(t),e)}function L6(t){let[o,{clientWidth:e,
scrollTop:r}]=[c(t),document.documentElement];return Math.min(Math.abs(o.left),Math.abs(e-o.right))>ea||o.height<tl||o.top+
r>tl?!1:ol(t)&&V(t).filter(F("menu")).length>1?!0:V(y(t)??t).map(c).some(s=>s.width>2*o.width&&Y(s,o)&&!Nt(s,o))}function KO(t){
if(!jO(t))return[];let o=n=>Jt(n)||/^[1-9]/.test(p(n)[c(n).left>ea?"borderLeftWidth":"borderRightWidth"]),e=n=>!A(n)||t===
"sidebar"&&A(n)==="header",r=n=>(zO(n,t)&&o(n)||t==="sidebar"&&L6(n))&&w(n)&&!ro(n);return ee(nt().filter(n=>e(n)&&r(n)&&
!l(n,Et)&&d(n).some(gt)))}var XO=6,C6=F("button","link"),R6=F("list","table"),k6=F("list","table","form");function YO(t,o,e){if(Ft.has(o)){let r=o===
"row"&&t.query.within?vh(t.roots):null;for(let n of r??y0(N6(t,o,e),o).map(mo))t.add(n[0],o,[],{extent:n})}else if(o==="\
dialog"){let r=t.inside(),n=$o().length||!t.aimsAt("scope")?$o():pp();for(let s of n)r.includes(s)&&t.add(s,o)}else o===
"alert"||o==="status"||o==="text"?(z6(t,o),o==="alert"&&G6(t)):(I6(t,o),D6(t,o))}var N6=({query:t,roots:o},e,r)=>e==="ca\
rd"&&r&&t.relation==="under"&&gr(r)?go(r):o;function I6(t,o){if(o==="dropdown"&&$6(t),(o==="checkbox"||o==="switch")&&U6(
t,o),o==="icon"&&t.aimsAt("click","point")&&H6(t),o==="menu")for(let e of t.inside().filter(el))t.add(e,o);for(let e of t.
inside())t.found.has(e)||Q6(t,e,o);o==="menu"&&t.aimsAt("choose","content")?P6(t):t.aimsAt("choose")&&M6(t),o==="heading"&&
t.aimsAt("content")&&_6(t)}function _6({found:t}){let o=[...t.values()],e=Math.min(...o.map(({element:n})=>Kt(n)));if(!o.
some(({element:n})=>Kt(n)===e&&l(n,"a, body > header, nav")))for(let n of o)n.guessed=Kt(n.element)>e}function M6(t){if(!(t.
query.role!=="dropdown"||[...t.found.values()].some(o=>o.role==="dropdown")))for(let o of t.inside().filter(el))t.add(o,
"dropdown",[],{region:!0,guessed:!0})}function P6({found:t}){let o=r=>el(r)||So(r)==="menu"&&!!l(r,et),e=[...t.keys()];if(e.
some(o))for(let r of e.filter(n=>!o(n)))t.delete(r)}function D6(t,o){o==="field"&&!t.found.size&&W6(t);let e=o==="sideba\
r"&&t.aimsAt("see");if(t.found.size&&!e||t.query.within)return;let r=n=>![...t.found.keys()].some(s=>O(n,s)||O(s,n));for(let n of[
...KO(o),...F6(t,o)].filter(r))t.add(n,o,[],{guessed:!0})}function B6(t){let o=t.filter(e=>A(e)==="table"&&w(e));return ee(
[...o,...Wh(t)])}function F6(t,o){if(o==="list")return t.aimsAt("scope")?B6(t.inside()):[];let e=o==="table"?ni(t.inside()):
[],r=l(y(e[0]??null),n=>e.every(s=>O(n,s)));return r?[r]:[]}function W6(t){let[o,[e]]=[dt(),t.roots];o&&st(o)&&A(e)==="c\
ell"&&l(o,et)&&Ht(c(o),c(e),XO)&&Ht(c(e),c(o),XO)&&t.addControl(o,[])}function H6(t){let o=e=>C6(e)&&!f(e)&&!!e.querySelector(
"svg, i, img");for(let e of t.inside().filter(o).filter(w))t.add(e,"icon",[],{control:!0,guessed:!0})}function $6(t){let o=!!(t.
query.within??t.query.anchor),e=t.inside().filter(r=>dn(r)||o&&$s(r));for(let r of e.filter(q))t.add(r,"dropdown",[],{control:!0,
guessed:!0})}function U6(t,o){for(let e of t.inside().filter(Dr))t.add(e,o,[],{control:!0,guessed:!0})}var V6=t=>Z(t)&&sr.
test(t.textContent)&&Oe(t)&&!l(t,o=>Et(o)||o.matches("tr, li, pre"));function G6(t){let o=t.aimsAt("see","miss")&&!t.found.
size?J1():null;o&&t.covers(o)&&t.add(o,"alert",[],{guessed:!0})}function q6({found:t}){let o=[...t.keys()].filter(e=>e.localName===
"output");if(o.length<t.size)for(let e of o)t.delete(e)}var j6=(t,o,e)=>e==="status"&&K(t,"success")?e:o;function z6(t,o){
for(let n of t.inside()){let s=Et(n)??(o==="alert"&&V6(n)?"alert":null);!s||!w(n)||!(f(n)||t.aimsAt("content"))||t.add(n,
j6(n,s,o),[],{guessed:A(n)!==s||!f(n)})}t.aimsAt("content")&&q6(t);let[e,r]=t.roots;o==="text"&&!t.found.size&&!r&&e!==document.
documentElement&&t.add(e,"text")}function K6(t,o){if(q(o)||R6(o)&&!_t(o))return!0;let e=y(o);return t.aimsAt("upload")&&
o.type==="file"&&!!e&&w(e)}function X6(t){let o=Q(t);if(o===t||f(o))return!1;let e=d(o).filter(w),r=e.filter(n=>n.localName===
"svg");return r.length>0&&r.every(n=>/^rgba\(.*, 0\)$/.test(p(n).color))&&!e.some(Jt)}function Y6(t){if(X6(t))return!0;if(p(
t).opacity!=="0")return!1;let o=d(y(t)??t).slice(1).filter(e=>e!==t);return o.length>0&&!o.some(w)}var el=t=>(J6(t)||d0(
t))&&w(t)&&!d(t).some(F("menu")),J6=t=>K(t,J.menu)&&p(t).position==="absolute"&&d(t).slice(1).some(P);function Z6(t,o,e){
let r=A(o)??(o.localName==="svg"&&t.aimsAt("miss")?"image":null);if(e==="editor"&&r==="field"&&o.localName==="textarea")
return e;let n=Ce.has(e)&&Ce.has(r)&&o.localName!=="option";return r===e||n?r:(!r||r==="menu"||e==="sidebar")&&ra(o,e)?e:
null}function Q6(t,o,e){let r=Z6(t,o,e);if(!r||!K6(t,o)||be(o))return;let n=k6(o)&&!!l(y(o),"nav, aside, header, footer,\
 [role=navigation]"),s=F("header","footer")(o)&&!!l(o,"article, section, main")&&!t.query.within,i=r==="button"&&U1(o),a=r!==
A(o)||n||s||i||Y6(o);if(A(o)==="table"){let u=Be(o);t.add(u[0],r,[],{extent:u,guessed:a||tk(o)})}else t.add(o,r,[],{control:P(
o),guessed:a})}function tk(t){let o=t.localName==="table"?[]:d(t).filter(F("row"));return o.length>0&&o.every(e=>le(e).length===
1)}function ok(t,o){let e=f(t).split(`
`).map(ho).filter(Boolean);return ho(o)?e.some(r=>ho(o).includes(r)):!e.length}function JO(t,o,e){let{role:r}=t.query;if(!Ce.
has(r)&&r!=="heading"&&!(r===null&&t.aimsAt("click","point")))return;let n=[...t.found.values()],s=e.match(/\p{S}/gu)??[],
i=([,a])=>o.is(a)&&s.every(u=>a.includes(u));if(!n.some(({control:a,names:u})=>a&&u.some(i)))for(let a of t.inside()){if(!(r?
A(a)===r:P(a))||B(a)||!ok(a,e)||!q(a))continue;let M=Vp(a);o.is(M)&&t.addControl(a,[["title",M]])}}var ek=4,rk=F("table","list","row","item","card"),ZO=t=>t==="dialog"?xe:F(t);function QO(t,o,e){let r=ZO(e);for(let n of t.
inside()){let s=rl(n).find(a=>a&&o.hasWords(a));if(!s||_t(n)||P(n)&&!n.matches("[role=listbox]"))continue;let i=A(n)==="\
table"?Be(n):[n];t.addRegion(i,r(n)?e:"section",["aria",s])}for(let n of no(o,t.roots))t.aimsAt("drop")&&!t.query.role&&
sk(n)||mk(t,n,e)}var nk=(t,o)=>!t.matches("li, [draggable=true]")&&c(t).height>ek*c(o).height;function sk(t){let o=r=>r.
matches("li, [role=listitem], [draggable=true]")||Oo(r)&&!Kt(t),e=r=>ho(X(r,n=>P(n)&&!O(n,t)))===ho(f(t));return!l(t,lt)&&
!!l(t,r=>o(r)&&e(r)&&!nk(r,t))}var rl=t=>[...Co(t),_(t,"aria-label"),t.localName==="iframe"?_(t,"title")||_(t,"name"):""];
function ik(t){let o=l(t,r=>lt(r)||r.matches("legend, caption, summary"))??t;return l(t,r=>P(r)||Br(r))&&o===t&&!Ti(t)?null:
o}function tw(t){let o=l(t,"td, th, [role=columnheader]");return!!o&&!o.querySelector("table")}var ow=(t,o)=>tw(t)||o.length===
1&&f(o[0])===f(t),ak=t=>ft(t,1).slice(0,1).filter(W).filter(o=>pt(o)&&/^\W*add\b/i.test(f(o)));function ck(t,o,e){if(e===
"section")return{extent:o,role:e};let r=ZO(e),n=ee(o.flatMap(d).filter(a=>r(a)&&!_t(a))),s=e==="table"&&n.length?Be(n[0]):
n.slice(0,1);if(n.length&&n.every(a=>s.includes(a)))return{extent:e==="list"?[...s,...ak(s[0])]:s,role:e};let i=e==="for\
m"&&!n.length&&l(t,r);return{extent:o,role:i?e:"section"}}function ew(t){let[o,e]=[t.closest("th, td"),t.closest("table")];
return o&&e?.rows[0].cells.length===1&&e.rows[0].cells[0]===o&&e.rows.length>1&&(o.matches("th, [colspan]")||Kt(t))?e:null}
var fk=(t,o)=>!!ew(t)||Kt(o)>0&&!tw(t)&&!l(t,"li");function lk(t,o){if(l(o,Et))return!0;let e=X(o,r=>Pt(r)||P(r)).replace(
/\([^)]*\)/,"");return t.aimsAt("see")&&!zt(t.query.name??"").is(e)}function uk(t){let[o,e]=V(t).filter(n=>f(n)&&!P(n)),
r=!!e&&Y(c(o),c(e))&&!Z(t);return rk(t)||r||ko(t).filter(f).length>1}function dk(t,o,e,r){let n=e.flatMap(d).filter(s=>!O(
r,s)&&(!O(s,r)||A(s)===o)&&!_t(s));return o==="form"?n.some(s=>B(s)||A(s)===o):o!=="table"&&o!=="list"?!0:n.some(uk)||t.
aimsAt("miss")&&n.filter(Z).length>1}function pk(t){let o=ro(t),e=l(t,"dd, td");return!!o&&!(e&&O(o,e)&&d(o).some(lt)&&!l(
t,lt))}function mk(t,o,e){let r=ik(o);if(!r||e==="dialog"&&!(t.aimsAt("miss")?ro(o):pk(o)))return;let n=e==="section"?Ah(
o):[],s=t.aimsAt("drop")&&!Kt(r)?bk(o):null;n.length?t.addRegion(n,e,["label",f(o)]):s?t.addRegion([s],"section",["nearb\
y",f(o)]):Ok(t,o,r,e)}function hk(t){let o=ee(t.flatMap(d).filter(e=>e.localName==="table"&&w(e)&&e.querySelector("th + \
th")));return new m(o.map(e=>f(e.querySelector("tr")??e))).size>1?o:[]}function gk(t,o,e,r){let n=ck(o,e,r),s=r==="table"&&
n.role!==r&&t.aimsAt("scope")?hk(e):[];return s.length?s.map(i=>({extent:[i],role:r})):[n]}var bk=t=>l(t,o=>f(o)===f(t)&&
oo(p(o))&&o!==t);function Ok(t,o,e,r){let n=r==="dialog"?ro(o):null,s=n??ew(o),i=s?[s]:go(e),a=fk(o,e)?"label":"nearby";
if(!(a==="nearby"&&!n&&(ow(o,i)||lk(t,e)))&&!(t.aimsAt("see","miss")&&!dk(t,r,i,e)))for(let u of gk(t,o,i,r))for(let M of wk(
e,o))t.addRegion(u.extent,u.role,[a,M])}function wk(t,o){let e=X(t,n=>Pt(n)||P(n)),r=Ti(o)&&Re(o)&&f(t).startsWith(f(o));
return new m([f(t),e,...r?[f(o)]:[]])}function xk(t,o){if(!t.aimsAt("state")||o.matches("[aria-selected], [aria-checked]\
, [aria-expanded]"))return o;let[e,r]=d(o).filter(n=>B(n)&&q(n)||Dr(n));return e&&!r?e:o}var yk=t=>[f(t),X(t,Pt),mt(f(t))];
function rw(t,o,e){let[r]=t.roots,n=ta(o,t.roots);for(let{cell:s,header:i}of n)t.add(xk(t,s),e,Do("label",yk(i)));if(!(n.
length||A(r)==="row"))for(let s of no(o,t.roots)){if(!o.is(f(s))&&!f(s).includes(":"))continue;let i=Cn(s,o,"next to");!i||
!t.covers(i.element)||t.add(i.element,e,[["label",f(s).split(":")[0]]],{text:i.text})}}function nw(t,o){let e=[...t.found.
keys()].filter(B);for(let r of no(o,t.roots)){let n=gr(r),s=n&&Sk(n,o);if(!n||!s||!w(n))continue;let i=go(n),[a,u]=i.flatMap(
d).filter(B);!ow(n,i)&&(u||!e.includes(a))&&t.addRegion(i,"section",["shown",s])}}function Sk(t,o){return lt(t)&&o.is(f(
t))?f(t):ls.test(f(t).replace(/\n/g," "))?f(t).split(/\s+/).find(o.is):void 0}function sw(t,o){if(!(!t.aimsAt("scope")||
[...t.found.values()].some(e=>e.region)))for(let e of t.inside().filter(F("table")).filter(w)){let r=d(e).filter(F("row")).
filter(w),n=r.at(-1);if(!(!n||ii(n)||En([e]).length))for(let{cell:s,header:i}of ta(o,[n])){let a=r.flatMap(vt).filter(u=>c(
u).left===c(s).left&&!O(u,i));t.addRegion(a,"column",["label",f(i)])}}}function iw(t,o){for(let e of t.inside()){if(!e.matches(
"fieldset, [role=radiogroup], [role=group]")||!e.querySelector("[type=radio], [role=radio], [aria-pressed]"))continue;let r=e.
querySelector("legend")?.textContent??"",n=[...rl(e),r].filter(s=>s&&o.hasWords(s));n.length&&w(e)&&t.add(e,"dropdown",Do(
"label",n),{region:!0})}}function aw(t,o){for(let{cell:e,header:r}of ta(o,t.roots)){let[n,s]=d(e).filter(i=>B(i)&&q(i));
n&&!s&&!wt(n).some(f)&&t.addControl(n,[["row",f(r)]])}}function cw(t,o){for(let e of t.inside().filter(yt)){let r=di(e);
if(r?.parts[0][0]!==e)continue;let n=l(r.around,"fieldset, [role=group]"),s=n?.querySelector("legend"),a=[...n&&d(n).filter(
B).length===r.parts.length?rl(n).concat(s?f(s):[]):[],...i0(r.around)].filter(u=>u&&o.isIn(u));a.length&&t.addControl(e,
Do("label",a))}}function Ek(t){let o=["aria-controls","href","data-bs-target"].map(r=>_(t,r).replace(/^#/,"")),e=nt().filter(r=>r.matches(
"[role=tabpanel]")&&se(r,"aria-labelledby").includes(t));return[...o.map(r=>r&&Yt(t,r)),...e].find(r=>r&&w(r))}function fw({
found:t}){for(let o of t.values()){let e=o.element.matches("[role=tab][aria-selected=true]")&&Ek(o.element);e&&(o.extent=
[o.element,e])}}var lw=_o("section","form","table","list","menu","dialog","frame","sidebar","header","footer"),Tk=/^((expand|collapse) )?(arrow|caret|chevron|triangle|expander|expand|collapse|plus)$/i;
function uw(t,o){let{name:e,role:r,containing:n}=t.query,s=Lk(t);if(s)for(let i of s)t.add(i,A(i)??"text",[],{control:!0});else
r==="page"?t.add(document.body,r,[],{region:!0}):o&&e===null&&(r==="text"||r==="cell")?Ck(t,o,r):n!==null?Ji(t,zt(n),r):
e===null?YO(t,r,o):(Ik(t,e),Ak(t,e,o))}var vk=t=>!t.query.quoted&&(t.query.role??"text")==="text"&&(t.aimsAt("scope")||t.
aimsAt("content","choose")&&!t.found.size);function Ak(t,o,e){!t.query.role&&t.aimsAt("content")&&nw(t,zt(o)),o==="toolt\
ip"&&!t.query.quoted&&kk(t,o),t.query.role==="tab"&&t.aimsAt("scope")&&fw(t),vk(t)&&pO(t,o),Tk.test(o)&&t.aimsAt("click",
"point")&&Rk(t,o,e)}function Lk(t){let{css:o,test_id:e,role:r}=t.query;if(o){let a=u=>q(u)||t.aimsAt("upload")&&u.type===
"file";return t.inside().filter(u=>u.matches(o)&&a(u))}if(e)return t.inside().filter(a=>Qr.some(u=>a.getAttribute(u)===e)&&
q(a));let n=r&&$0.get(r),s=a=>r==="password field"||r==="log-in button"||!t.aimsAt("miss")||X1(a)&&!bo(a),i=r==="button \
that accepts cookies"&&t.aimsAt("miss")?K1():null;return i&&q(i)&&!bo(i)?[i]:n?n().filter(a=>t.covers(a)&&s(a)):null}function Ck(t,o,e){
let{anchor_name:r,relation:n}=t.query,s=Cn(o,zt(r??f(o)),n);s&&t.add(s.element,e,[],{text:s.text,placed:!0})}function Rk(t,o,e){
let r=e??(t.query.within?t.roots[0]:null),n=r&&za(r);n&&t.add(n,"button",[["hint",o]],{control:!0,placed:!0})}function kk(t,o){
for(let e of t.inside().filter(r=>r.matches("[role=tooltip]")&&f(r)&&q(r)))t.add(e,"text",[["label",o]])}function Nk(t){
let{role:o}=t.query;return lw.has(o)?o:o==="column"||!o&&t.aimsAt("scope","drop")?"section":null}function Ik(t,o){let{role:e,
within:r}=t.query,n=zt(o);if(e&&Ft.has(e)){Ji(t,n,e);return}r&&(e==="column"||e==="cell")&&rw(t,n,e);let s=e==="column"&&
!!r&&t.roots.some(i=>Ft.has(A(i)));!t.found.size&&!s&&Mk(t,n,o)}var _k=t=>!!t.query.within&&(t.aimsAt("type","set","choo\
se","toggle")||rs.has(t.query.role))&&t.roots[0].localName!=="tr"&&![...t.found.keys()].some(B)&&t.roots.every(o=>Y(c(o),
c(t.roots[0])))&&!!(mn(t.roots[0])??ye(t.roots[0]));function Mk(t,o,e){let{role:r,quoted:n}=t.query,s=Nk(t);s&&QO(t,o,s),
!r&&t.aimsAt("scope")?Ji(t,o,"item"):(!lw.has(r)||t.aimsAt("click","expand","choose","point"))&&UO(t,o),JO(t,o,e),t.aimsAt(
"miss")&&!n&&mO(t,e),t.aimsAt("choose","set","content")&&iw(t,o),t.aimsAt("set")&&cw(t,o),_k(t)&&aw(t,o),r==="column"&&sw(
t,o)}function nl(t,o){if(!o.classList.length&&!Ft.has(A(o)))return!1;let e=l(y(t),n=>xt(n)===xt(o));if(!e||e===o||!O(o,e)||O(
e,d(o).find(Z)??null))return!1;let[r]=X(e,n=>pt(n)||st(n)).split(`
`);return!ht(t).includes(r)&&!f(e).startsWith(ht(t))}function dw(t,o){let{query:e}=t,r=t.aimsAt("see","miss")&&((e.name??e.containing)!==null||Ft.has(e.role)),n=[...t.found.
values()].filter(s=>!(r&&jk(s))).filter(s=>!(e.aim==="see"&&(Wk(s)||Hk(e,s)))).filter(s=>!Gk(t,s,o)).filter(s=>!qk(t,s)&&
!Dk(t,s)&&!Fk(t,s));return t.aimsAt("miss")?n:zk(n)}var Pk=Rt(()=>nt().filter(t=>(t.matches("[role=menu], [role=listbox]")||
d0(t))&&w(t)&&!!f(t)&&qs(t)));function Dk(t,{element:o,role:e}){let r=t.query.role;return!t.aimsAt("click")||e===r||t.query.
within||t.query.anchor?!1:r==="tab"?e==="link"&&Bk(o)&&nt().some(pw):(r==="option"||r==="menu item")&&!l(o,et)&&Pk().length>
0}var Bk=t=>!!l(t,o=>o.localName==="aside"||ra(o,"sidebar"))||!!l(t,"header, footer")&&!l(t,"nav, ul"),pw=t=>A(t)==="tab"&&
w(t);function Fk(t,{element:o}){let e=t.aimsAt("anchor")&&x0(o)?l(o,"table"):null;if(!e)return!1;let r=n=>l(n.element,"t\
d")?.closest("table")===e&&!x0(n.element)&&n.names.some(([,s])=>s===f(o));return[...t.found.values()].some(r)}function Wk({
element:t,role:o,control:e,lines:r}){if(o==="image"?im(t):am(t))return!0;let n=o==="dialog"?de([t]):null;if(n!==null&&!it(
n))return!0;let s=Q(t);return Ft.has(o)&&et(s)&&Vk(s)?!0:(o==="image"||!!e&&(!r.length||P(t)))&&E0(s)}function Hk({name:t,
containing:o,role:e},{element:r,control:n}){let s=t??o;return s?e==="tab"&&A(r)!=="tab"&&$k(s)?!0:Ft.has(e)?Fh(r,s):!!n&&
Uk(s,r):!1}function $k(t){let o=s=>[s.replace(/\P{L}/gu,"").toLowerCase(),s.replace(/\D/g,"")],[e,r]=o(t),n=nt().filter(
pw);return!!r&&n.map(s=>o(f(s))).some(([s,i])=>s===e&&i!==r)}function Uk(t,o){let[e,r]=[t,f(o)].map(n=>n.toLowerCase()).
sort((n,s)=>n.length-s.length);return/^[a-z]{3,}$/.test(e)&&new RegExp(`^(un${e}|${e.replace(/e$/,"")}(ed|ing))$`).test(
r)}var Vk=t=>E0(t)&&!!l(te(t),o=>y(o)===y(t));function Gk(t,{element:o,control:e},r){if(!e||!t.aimsAt("click"))return!1;
let n=r&&t.query.relation==="next to"?Eo(r,"item"):null;return n?nl(o,n):t.roots.length===1&&nl(o,t.roots[0])}var qk=(t,{
element:o})=>(t.aimsAt("toggle")||Wn.has(t.query.role))&&!t.aimsAt("miss")&&o.matches("button[aria-expanded]:not([aria-p\
ressed], [aria-checked])")&&[...t.found.keys()].some(e=>Lt(e)&&Y(c(Q(e)),c(o))),jk=({element:t,extent:o})=>(o??[Q(t)]).every(
bo);function zk(t){let o=t.map(({element:r})=>r).filter(B),e=new m(o.map(r=>_(r,"aria-controls")));return t.filter(({element:r})=>!(r.
id&&e.has(r.id)))}var Xk=/^\s*(?:window\.|document\.)?location(?:\.href)?\s*=\s*(["'])([^"'\\]+)\1\s*;?\s*$/,Yk=F("link","button","tab","m\
enu item");function U0(t){let o=Ho(t.within),e=rt(t.anchor);if(!o||t.anchor&&!e)return null;let r=new Yi(t,o);uw(r,e),r.
found.size||is(),r.aimsAt("choose","set")&&Zk(r);let n=zi(dw(r,e));return n.flatMap(s=>{let i=e&&!s.placed?Jk(r,e,s.element):
[0,0];return i?[{...tN(r,s,n.length),distance:i}]:[]})}function Jk(t,o,e){let{relation:r}=t.query,n=qi(o,e,r);if(n||r!==
"under"||!t.aimsAt("miss")||l(o,"th"))return n;let s=go(o);return c(e).top>c(o).top&&eo([...s,...ji(s)],e)?[1,0]:null}function Zk({
found:t}){for(let o of[...t.values()]){let e=ur(o.element),r=e?[...t.values()].filter(n=>n.control&&O(e,n.element)):[];for(let n of r.
filter(s=>Qk(o,s)))o.names.push(...n.names),t.delete(n.element)}}var Qk=(t,o)=>t.names.some(([,e])=>o.names.some(([,r])=>r===
e));function tN(t,o,e){let{element:r,role:n,names:s,lines:i,text:a,control:u,region:M,guessed:D}=o,G=As(o.extent??[r]),tt=l(
y(r),ot=>t.found.has(ot));return{ref:G,role:n,names:s,lines:i,text:a,control:u,region:M,guessed:D,around:tt&&ct(tt),parent:e>
1&&t.aimsAt("scope")?ct(y(r)??r):null,drawn_as_asked:e>1&&!!u&&V1(r,t.query.role),does:e>1?fN(r):null,focused:dt()===r,typable:st(
r),upload:r.type==="file",expands:t.aimsAt("expand")&&!!Ss(r),wordless:!f(r)&&!He(r),is_caption:oN(t,o),...sN(t,o,e),...t.
aimsAt("see","miss")?nN(t,o):aN(t,o,e),...t.aimsAt("see","miss","scope","anchor")?{}:cN(o,G,e),...rN(t,r)}}function oN(t,{
element:o,extent:e}){if(t.aimsAt("scope")&&t.query.role==="tab")return!e;if(!t.aimsAt("scope","content")||t.query.role||
!t.query.name)return!1;let n=(e??[o]).map(f).join(`
`).split(`
`).filter(i=>/\p{L}/u.test(i)),s=i=>Yk(i)&&f(i).includes(n[0]);return n.length===1&&(!!l(o,s)||d(o).some(s))&&!eN(e??[o])}
var eN=t=>t.flatMap(d).some(F("list","table"));function rN(t,o){let e={undrawn_columns:t.aimsAt("content")&&!!Bi(o)},n=(t.
query.anchor?[]:En(t.roots)).find(({list:s})=>s!==o&&O(s,o));return n?{...e,undrawn:!0,undrawn_above:n.above,undrawn_below:n.
below}:e}function nN({query:t},{element:o,extent:e,role:r,lines:n}){return n.length?{painted:t.aim==="see"?de(e??[o]):null}:
t.name!==null||!Ft.has(r)?{}:{placeholder:(e??[o]).every(si),undrawn:ii(o)}}var sN=(t,{element:o,role:e,extent:r},n)=>t.
aimsAt("see","content")&&n<=3&&!r?{patch:nO(o,e)}:{};function iN(t){let o=A(t)==="dropdown"?Yt(t,_(t,"aria-controls")):null;
return!!o&&w(o)&&!Zt(o)}var aN=(t,{element:o,control:e},r)=>({behind:o!==document.body&&Zt(Q(o))&&!(t.aimsAt("choose","s\
et")&&iN(o)),in_open_list:r>1&&t.aimsAt("click","option")&&qs(o),uninvited:r>1&&!Ff&&!!Uo(),label:e&&r<=50?ht(o):""});function cN({
element:t,control:o},e,r){let n=Gi(t);if(!(r===1||r<=3&&o))return{dialog:n};let i=!!sn(t);return{dialog:n,inspection:wn(
e),clear:i,sliding:!i&&os(Q(t))}}function fN(t){let[,,o]=Xk.exec(_(t,"onclick"))??[];return t.onclick?o?`link ${v.parse(
o,t.baseURI)?.href}`:null:t.localName==="a"&&/^(?!#$|#!$|javascript:)./i.test(_(t,"href"))?`link ${jn(t)}`:!t.form||t.type!==
"submit"||l(t,"tr, li")?null:_(t,"name")?`submit ${ct(t.form)} ${t.name}=${t.value} ${_(t,"formaction")}`:t.localName!==
"input"?null:`submit ${ct(t.form)} ${t.outerHTML.replace(/ class="[^"]*"/,"")}`}var gw=new h,na=t=>(t&&gw.get(t))??0;function hw(t){t&&gw.set(t,na(t)+1)}function bw(){let t=["insertRule","deleteRule",
"addRule","removeRule","replace","replaceSync"];for(let o of t)Ot(CSSStyleSheet.prototype,o,(e,r,n)=>{let s=e();return hw(
n),s});for(let o of["insertRule","deleteRule"])Ot(window.CSSGroupingRule?.prototype,o,(e,r,n)=>{let s=e();return hw(n.parentStyleSheet),
s})}function sl(t){try{return[...t.cssRules].map(o=>o.cssText).join(`
`)}catch{return null}}function Ow(t,o){let e=/^https?:/.test(o.href??""),r=na(o)||o.href&&!e?sl(o):null;return r!==null?
[r,e?o.href??"":""]:[e?`@import url("${o.href}");`:t.textContent??"",""]}var lN=9,uN=new g([["http://www.w3.org/2000/svg","svg:"],["http://www.w3.org/1998/Math/MathML","math:"]]),dN=new m(["scr\
ipt","noscript","template","meta","base","link","style","source","track","param"]),pN=new m(["iframe","frame","canvas","\
video","audio","object","embed","textarea"]),mN=/^(on.+|src(set|doc)?|(form)?action|ping|nonce|integrity|data|cite|poster|background|(xlink:)?href)$/,
hN=/^(class|id|style|for|part|slot|title|alt|placeholder|label|aria-.+)$/,ww=/token|secret|csrf|xsrf|passw|api-?key|session|nonce|signature|captcha/,
gN=/^\s*[{[]|^.{100}|(?=[a-z]*\d)(?=\d*[a-z])[a-z\d]{16}|\w{32}/is,bN=/^[\w.+/=-]{20,}$/,ON=/token|secret|passw|(api|access|private|licen[cs]e)[ _-]?key/i,
wN=100,xN=new m(["hidden","checkbox","radio","image"]),yN="\u2022\u2022\u2022\u2022\u2022\u2022\u2022\u2022",xw=t=>t.sheet,
yw=t=>!("nodeType"in t),il=new h,SN=0;function al(t){return t?(il.has(t)||il.set(t,++SN),`${il.get(t)} ${na(t)} ${t.disabled}`):
""}function Sw(t){return yw(t)?()=>al(t):W(t)?$(t,"input")||$(t,"textarea")?()=>`${Tw(t)} ${vw(t)} ${t.value}`:$(t,"img")?
()=>`${t.currentSrc} ${t.naturalWidth} ${t.complete}`:$(t,"canvas")?()=>`${t.offsetWidth} ${t.offsetHeight}`:$(t,"style")||
$(t,"link")?()=>al(xw(t)):null:()=>[...t.adoptedStyleSheets].map(al).join()}function Ew(t,o){if(yw(t))return["#sheet",{media:t.
media.mediaText},[t.disabled?"":sl(t)??""]];if(W(t))return EN(t,o);let e=[...cl(t),...t.adoptedStyleSheets];if(t.nodeType!==
lN)return["#shadow-root",{},e];let r=I("(prefers-color-scheme: dark)").matches?"dark":"light";return["#document",{mode:document.
compatMode,scheme:r,base:document.baseURI},e]}function EN(t,o){let[e,r]=[t.localName,xw(t)];if((e==="style"||e==="link")&&
r&&!r.disabled&&!t.matches("[rel~=alternate]")){let[a,u]=Ow(t,r);return["style",{media:r.media.mediaText,...u&&{base:u}},
[a]]}if(dN.has(e))return["template",{},[]];let n=uN.get(t.namespaceURI??"")??"",s={...TN(t,!!n),...vN(t,o)};if(pN.has(e))
return[n+e,s,[]];if(o&&t.textContent?.trim())return[n+e,s,[o]];let i=yo(t);return[n+e,s,i?[i,...cl(t)]:cl(t)]}function cl(t){
let o=[];for(let e=t.firstChild;e;e=e.nextSibling)lo(e)?o.push(e.data):W(e)&&o.push(e);return o}function TN(t,o){let e={};
for(let r of t.getAttributeNames()){let n=t.getAttribute(r)??"";if((r==="href"||r==="xlink:href")&&(e.href=o&&!$(t,"a")?
n:"#"),mN.test(r))continue;let s=hN.test(r)||o&&!r.startsWith("data-");e[r]=s||!(ww.test(r)||gN.test(n))?n:""}return e}function vN(t,o){
return $(t,"input")||$(t,"textarea")?LN(t,o):$(t,"img")&&t.currentSrc?CN(t):$(t,"video")&&t.poster?{poster:t.poster}:$(t,
"canvas")?{width:String(t.offsetWidth),height:String(t.offsetHeight)}:{}}function AN(t){if(!bN.test(t.value??""))return!1;
let o=["name","id","aria-label","placeholder"].map(r=>t.getAttribute(r)),e=[...t.labels??[]].map(r=>r.textContent);for(let r=t.
parentElement;r?.querySelectorAll("input, textarea").length===1;r=r.parentElement){let n=(r.textContent??"").replace(/\s+/g,
" ");if(n.length>wN)break;e.push(n)}return ON.test([...o,...e].join())}var Tw=t=>!!t.value&&(t.type==="password"||AN(t)||
/disc|circle|square/.test(b(t).getPropertyValue("-webkit-text-security"))),vw=t=>ww.test(`${t.getAttribute("name")} ${t.
id}`.toLowerCase())&&!t.checkVisibility();function LN(t,o){return t.type==="image"?{value:"",src:t.getAttribute("src")??
""}:xN.has(t.type??"")||!t.value||vw(t)?{value:""}:t.type==="file"?{value:lr(t).join(`
`)}:{value:Tw(t)?yN:o??t.value}}function CN(t){if(t.complete&&!t.naturalWidth)return{src:"data:image/png,"};let e=(t.currentSrc!==
t.src||t.srcset)&&t.naturalWidth&&!t.matches("[width], [height]");return{src:t.currentSrc,...e&&{width:String(t.naturalWidth)}}}var RN=12,kN={subtree:!0,childList:!0,attributes:!0,characterData:!0},Lw=Object.entries({checked:":checked",indeterminate:"\
input[type=checkbox]:indeterminate",modal:"dialog:modal","popover-open":"[popover]:popover-open",hover:":is(*):hover",focus:"\
:focus","focus-visible":":focus-visible","focus-within":":focus-within","user-invalid":":user-invalid",undefined:":not(:\
defined)"}),NN=`:is(${Lw.map(([,t])=>t).join()})`,Ye=new h,ll=new m,sa=new S,Cw=new m,ul=new m,dl=new m,Aw=!1;function Rw(t){
for(let{target:o,addedNodes:e}of t){let r=lo(o)?o.parentNode??o:o;Ye.has(r)&&ll.add(r);for(let n of e)sa.add(n)}}var kw=new MutationObserver(
Rw);function IN([t,o,e],[r,n,s]){let i=Object.keys(o);return t===r&&i.length===Object.keys(n).length&&e.length===s.length&&
i.every(a=>o[a]===n[a])&&e.every((a,u)=>a===s[u])}function _N(t,o){let[e,r,n]=Ew(t,o),s=Sw(t);return{node:[e,r,n.map(i=>typeof i==
"string"?i:Pr(i))],parts:n.filter(i=>typeof i!="string"),stamp:s,stamped:s?.(),shownInstead:o}}function ia(t){for(let o of t)
"isConnected"in o&&!o.isConnected&&t.delete(o);return[...t]}function MN({target:t}){W(t)&&ul.add(t)}function PN(){let t=ia(
ul).filter(o=>o!==document.scrollingElement).map(o=>[o,o.scrollLeft,o.scrollTop]);return t.unshift([document,Mt.scrollX(),
Mt.scrollY()]),t.filter(([,o,e])=>o||e).map(([o,e,r])=>[Pr(o),Math.round(e),Math.round(r)])}function DN(){let t={};for(let o of ia(
dl).flatMap(e=>[...e.querySelectorAll(NN)]))for(let[e,r]of Lw)o.matches(r)&&(t[e]??=[]).push(Pr(o));return t}var BN=([t,
,o],e)=>t!=="style"&&o.some(r=>typeof r=="string"&&r.trim()&&!e?.[2].includes(r)),fl=class{nodes={};appeared=[];constructor({
fields:o,most_nodes:e},r){this.standIns=new g(Object.entries(o).map(([n,s])=>[rt(n),s])),this.room=e,this.mostAppeared=r?
0:RN}hasChanged(o){let e=Ye.get(o);return!!e&&(e.shownInstead!==this.standIns.get(o)||e.stamp?.()!==e.stamped)}stale(){let o=[
...this.standIns.keys()].filter(n=>n!==null),e=Ve().filter(n=>!dl.has(n)).map(n=>n.host),r=[...ia(Cw),...o].filter(n=>this.
hasChanged(n));return ia(new m([...ll,...e.filter(n=>Ye.has(n)),...r]))}noteChange(o,e,r){this.nodes[Pr(o)]=e,this.appeared.
length<this.mostAppeared&&W(o)&&BN(e,r)&&o.checkVisibility({visibilityProperty:!0})&&this.appeared.push(Pr(o))}visit(o,e){
if(--this.room<0)return;e=sa.delete(o)||e;let[r,n]=[Ye.get(o),_N(o,this.standIns.get(o))];Ye.set(o,n),(!r||!IN(r.node,n.
node))&&this.noteChange(o,n.node,r?.node),FN(o,n);for(let s of n.parts)(e||!Ye.has(s)||sa.has(s))&&this.visit(s,!0)}};function FN(t,{
node:[o,,e],stamp:r,shownInstead:n}){(r||n)&&Cw.add(t),W(t)?(e.length||o==="textarea")&&(t.scrollTop||t.scrollLeft)&&ul.
add(t):"nodeType"in t&&(dl.add(t),kw.observe(t,kN),t.addEventListener("scroll",MN,{capture:!0,passive:!0}))}function aa(t){
let o=!t.known.includes(_e)||!Ye.has(document);o&&(Ye=new h),Rw(kw.takeRecords());let e=new fl(t,o);if(o||Aw)e.visit(document,
!0);else for(let s of e.stale())e.visit(s,!1);if(ll.clear(),[sa,Aw]=[new S,document.readyState==="loading"],e.room<0)return Ye=
new h,{document:_e,is_whole:!0};let{nodes:r,appeared:n}=e;return{document:_e,nodes:r,is_whole:o,states:DN(),scrolls:PN(),
appeared:n}}var WN="<h1>Name</h1><form><label>Name <input></label><button>Name</button></form>",HN={role:null,containing:null,css:null,
test_id:null,within:null,anchor:null},$N=["type","click","see"],Nw=20;async function Iw(){document.body.innerHTML=WN;for(let t of $N)
Tt(()=>U0({...HN,aim:t,name:"Name",quoted:!0,anchor_name:null,relation:null}));return _i({readying:null,pressing:null}),
await Mi({whole_frame:!1,afterwards:{most:Nw,filled:null,scene_taken:null}}),Tt(()=>aa({known:[],fields:{},most_nodes:Nw})),
document.body.replaceChildren(),!0}var UN="a, button, [role^=menuitem], [role=button], [role=option]",VN=1500,GN=3,pl=new m,ml=new h,hl=null,qN=t=>t.checkVisibility(
{visibilityProperty:!0});function jN(t,o){let e=l(o,r=>O(r,t));return!!e&&e!==o&&!kt(e)&&U(t).indexOf(e)<=GN}function zN(t){
let o=at(document,UN).slice(0,VN),e=new m(o.filter(r=>!qN(r)));for(let r of o.filter(n=>pl.has(n)&&!e.has(n))){let n=[hl,
t].find(s=>s&&jN(s,r));n&&ml.set(r,n)}for(let r of e)ml.delete(r);[pl,hl]=[e,t]}var _w=t=>ml.get(t)??null;function Mw(){
[pl,hl]=[new m,null]}function Pw(){bt(["pointerover"],t=>{let[o]=t.composedPath();t.isTrusted&&W(o)&&Tt(()=>zN(o))})}var KN=2,XN=2,YN=3,JN=3,gl=8,ZN=60,QN=1.5,tI=_o("section","form","table","list","menu","sidebar","frame"),oI=_o("header",
"footer","sidebar","menu"),eI=_o("header","footer","sidebar","menu","form","table","list","frame"),ca=z(t=>d(t).filter(o=>Z(
o)&&w(o)&&it(f(o)))),rI=Rt(()=>g.groupBy(ca(document.documentElement),bl)),bl=t=>mt(It(t)),nI=(t,o)=>!O(t,o)&&!O(o,t)&&!l(
o,B);function sI(t){let e=U(t,gl).map(y).findLast(s=>s&&ca(s).length<=ZN),r=l(t,F("row")),n=[...e?[e]:[],...r?mo(r):[]];
return[...new m(n.flatMap(ca))].filter(s=>nI(t,s)&&f(s)!==f(t))}function Dw(t){let o=bl(t);return(rI().get(o)?.length??1)+
(/\p{L}{2}/u.test(o)?0:QN)}var iI=t=>A(t)==="section"&&!!Xt(t),aI=z(t=>Eo(t,"row"));function cI(t,o){let e=g.groupBy(o,n=>{
let s=aI(n);return s&&mo(s).find(i=>O(i,t))});return U(t).filter(n=>e.has(n)&&!iI(n)).slice(0,KN).flatMap(n=>{let s=A(n),
i=s==="item"||s==="card"?s:"row",a=(e.get(n)??[]).sort((u,M)=>Dw(u)-Dw(M));return[...new m(a.map(bl))].slice(0,XN).map(u=>Er(
i,u))})}var Er=(t,o)=>[t,o],Ol=t=>mt(X(t,o=>Pt(o)||P(o))||f(t)),Bw=Rt(()=>{let t=ca(document.documentElement).flatMap(o=>{
let e=l(o,r=>lt(r)||r.matches("legend, caption, summary"))??o;return Kt(e)&&!l(e,"td, th")?[e]:[]});return[...new m(t)].
map(o=>({title:o,extent:go(o)}))});function Fw(t){let o=Bw().filter(({title:r,extent:n})=>eo(n,t)&&!O(t,r));return U(t).
flatMap(r=>{let n=A(r),s=tI.has(n)?Co(r)[0]||_(r,"aria-label"):"",i=n==="frame"?_(r,"title")||_(r,"name"):"",a=o.filter(
({extent:M})=>M.includes(r)).map(M=>Ol(M.title));return[...n&&(s||i)?[Er(n,s||i)]:[],...a.reverse().map(M=>Er("section",
M))]}).slice(0,YN)}function Ww(t){let o=ro(t);if(!o)return[];let e=Xt(o),r=Co(o)[0]||_(o,"aria-label")||e&&Ol(e);return[
Er("dialog",""),...r?[Er("dialog",r)]:[]]}function Hw(t){return[...new m(U(t).map(A))].flatMap(e=>e&&eI.has(e)?[Er(e,"")]:
[])}function $w(t){let o=Hw(t).findLast(([n])=>oI.has(n)),e=Bw().find(({title:n})=>O(n,t)),r=e?Er("section",Ol(e.title)):
Fw(t)[0];return Ww(t).at(-1)??o??r??Er("page","")}function fI(t,o){let e=o.flatMap(r=>{let n=qi(r,t,"next to");return n?
[{words:mt(f(r)),distance:n}]:[]});return e.sort((r,n)=>r.distance[0]-n.distance[0]||r.distance[1]-n.distance[1]),[...new m(
e.map(({words:r})=>r))].slice(0,JN)}function wl(t){let[o,e]=[l(t,F("cell")),l(t,F("table"))];if(!o||!e||Fe(o))return"";let r=lI(
e).find(n=>Nt(c(n),c(o))&&f(n));return r?mt(X(r,Pt)):""}var lI=z(t=>d(t).filter(Fe));function uI(t){if(!P(t)&&t.localName!==
"iframe"){let e=f(t).split(`
`);return[...Po(t),...e.map(r=>["line",r])]}let o=B(t)&&!Lt(t)?He(t):null;return Po(t).filter(([e,r])=>e!=="shown"&&!(o&&
r.endsWith(` ${o}`)))}function dI(t){let o=rt(t);if(!o)return null;let e=sI(Q(o)),r=Yo(o).find(n=>n.label.trim()&&!n.matches(
":disabled, :checked"));return{role:A(o)??Et(o)??"text",names:uI(o),holders:cI(o,e),regions:[...Ww(o),...Fw(o),...Hw(o)],
neighbours:fI(o,e),column:wl(o),is_control:gt(o)||o.localName==="option",typable:st(o)&&!o.readOnly,upload:o.type==="fil\
e",checked:Go(o),option:r?.label??null}}var Uw=t=>t.map(dI),xl=t=>be(t)||U(t,gl).some(o=>o!==t&&Io(o).includes(t)),pI=t=>P(
t)||vo(t)===t&&!d(t).some(P);function yl(){let t=nt().filter(e=>gt(e)&&q(e)&&Ao(e)&&pI(e)&&!xl(e)),o=new m(t.filter(e=>Q(
e)!==e).map(Q));return t.filter(e=>!o.has(e)&&!Zt(Q(e)))}var Vw=()=>yl().map(ct);function fa(t,o){if(!o)throw new T("poi\
ntedAt must be called on an element.");let e=U(o,gl).find(s=>s!==o&&Io(s).includes(o)),r=l(o,"label")?.control,n=l(o,P)??
(r&&q(r)?r:null);return ct(e??n??(o.localName==="iframe"?o:vo(o)??o))}var mI=/^(range|color|date|time|datetime-local|month|week)$/,hI=200,gI=3,bI=12,Gw=new S;function Sl(t){return t.matches(
"[type=password], [autocomplete$=-password]")&&Gw.add(t),Gw.has(t)}function OI(t){let o=rt(fa(null,t))??t;if(o.matches("\
a[href], select, textarea")||l(t,ce))return o;let e=at(document,"select, input:is([type=checkbox], [type=radio], [role=c\
ombobox])"),r=n=>Pe(n)?O(Jo(n),t):Q(n)!==n&&O(Q(n),t);return(Pe(o)||!A(o)?e.find(r):null)??o}function wI(t,o){if(t.type===
"file")return"upload";if(t.localName==="select")return Q(t)===t?"list":"dropdown";if(Lt(t))return"toggle";if(mI.test(t.type??
"")||A(t)==="slider"||Io(t).length)return"setting";if(Pe(t))return"dropdown";if(st(t))return"field";if(gt(t))return"cont\
rol";let{width:e,height:r}=c(o);return Z(o)||!kt(o)&&Math.max(e,r)<hI?"text":"blank"}function xI(t){let o=[];for(let e of U(
t,bI)){let r=[...e.parentElement?.children??[]].filter(i=>i.localName===e.localName),n=r.length>1?`:nth-of-type(${r.indexOf(
e)+1})`:"";o.unshift(/^[a-z][a-z_-]*$/i.test(e.id)?`#${e.id}`:CSS.escape(e.localName)+n);let s=at(document,o.join(">"));
if(s.length===1&&s[0]===t)return o.join(">")}return null}var yI=t=>U(t,gI+1).slice(1).filter(o=>!gt(t)&&f(t)&&f(o)===f(t));
function SI(t){let{choices:o=[],value:e,text:r}=Ue(t);return o.length?o:[e??r??""]}function la(t,o,e=null){let n=l(o,i=>et(
i)&&!yt(i)&&!O(i,e))??l(o,ce),s=_w(t);return{ref:ct(t),wrappers:yI(t).map(ct),kind:wI(t,o),role:A(t)??"text",words:mt(f(
l(o,ce)??o)),holds:SI(t),checked:Ue(t).checked??null,is_password:Sl(t),is_shown:q(t),is_draft:u0(t),layer:n&&ct(n),passwords:at(
document,"input[type=password]").filter(q).length,selector:xI(t),hovered:s&&ct(s)}}var V0=(t,o)=>la(OI(t),t,o);function qw({
point:t,ref:o,in_hand:e}){let r=rt(o);if(o)return r&&la(r,r);let n=t?Dt(t):dt();return n&&V0(n,rt(e))}var EI=["Control","Alt","Meta","Shift"],Kw=/^(.|Backspace|Delete|Insert|Home|End|ArrowLeft|ArrowRight)$/u,TI=/^([acvxyz]|Backspace|Delete|Insert|Home|End|Arrow.*)$/i,
vI=/^(Control|Alt.*|Meta|Shift|.*Lock|Dead|Process|Unidentified|F5|F11|F12)$/,AI=/^([lnqrtw+=0-9-]|Tab|Page.*|Arrow(Left|Right))$/i,
LI=40,El=()=>{},q0=0,G0=null,ua=!1,jw=!1,Kr=null,Tl=null,da=(t,o)=>El(zo({note:{kind:t,touched:o}}));function vl(t){t.stopImmediatePropagation(),
t.type.startsWith("pointer")||t.preventDefault()}var pa=(t,o={})=>({kind:t,point:[o.clientX??0,o.clientY??0],anchor:null,
button:o.button??0,count:o.detail||1,key:o.key??"",modifiers:EI.filter(e=>o.getModifierState?.(e))});function Al(t){q0||
Cl(),q0+=1,El(zo({held:t}))}function Xw(t){return G0?.kind===t.kind&&G0.key===t.key?(G0=null,Kw.test(t.key)||(Kr=null),Mw(),
!0):!1}function CI(t){let[o]=t.composedPath();return!W(o)||!o.clientWidth?!1:o===document.documentElement?t.clientX>=o.clientWidth||
t.clientY>=o.clientHeight:(o.scrollHeight>o.clientHeight||o.scrollWidth>o.clientWidth)&&(t.offsetX>o.clientWidth||t.offsetY>
o.clientHeight)}function RI(t){if(!t.isTrusted)return;let o=t.type==="pointerdown",e=t.pointerType==="mouse"&&t.button<=
2,[r]=t.composedPath();if(Xw(pa(o?"down":"up",t))){ua=!1;return}o&&(jw=e&&!CI(t)&&!(W(r)&&r.matches(":disabled"))),ua=jw,
ua&&vl(t)}function kI(t){if(!t.isTrusted||!ua||t.type==="click"&&!t.detail||(vl(t),t.type!=="mousedown"&&t.type!=="mouse\
up"))return;let o=Dt([t.clientX,t.clientY]),e=o?.getBoundingClientRect(),r=o&&e?[ct(o),e.left,e.top]:null;Al({...pa(t.type===
"mousedown"?"down":"up",t),anchor:r})}function Yw({point:t,anchor:o}){let e=o&&rt(o[0]);if(!o||!e?.checkVisibility())return t;
let r=()=>{let{left:s,top:i}=e.getBoundingClientRect();return[t[0]+s-o[1],t[1]+i-o[2]]};return r().some((s,i)=>s!==t[i])&&
!O(e,Dt(r()))&&e.scrollIntoView({block:"center",behavior:"instant"}),r()}function Ll({key:t,modifiers:o}){let e=dt(),r=l(
e,st);return e?.localName==="select"?!0:r?o.includes("Control")||o.includes("Meta")?TI.test(t):Kw.test(t)||r.localName!==
"input"&&/^(Enter|Arrow.*|Page.*)$/.test(t):!1}function NI(t){let o=t.ctrlKey||t.metaKey||t.altKey;if(!t.isTrusted||t.isComposing||
vI.test(t.key))return;let[e,r]=[pa("key",t),dt()],n=Tt(()=>Ll(e));if(!(!n&&o&&AI.test(t.key))){if(Xw(e)||n&&!q0){n&&r&&!r.
matches("input, select")&&Jw(r);return}vl(t),Al(e)}}function Jw(t){Kr?.field!==t&&(Kr={field:t,told:zo(Tt(()=>V0(t)).holds)}),
Ct.setTimeout(Cl,LI)}function Cl(){if(!Kr?.field.isConnected)return;let{field:t,told:o}=Kr,e=Tt(()=>V0(t));Kr.told=zo(e.
holds),Kr.told!==o&&da("edit",e)}function Zw(t){let[o]=t.composedPath();!t.isTrusted||!W(o)||($(o,"input")&&o.type==="fi\
le"?(t.stopImmediatePropagation(),Tl=o,t.type==="change"&&Al(pa("files"))):t.type==="input"&&(yt(o)&&Tt(()=>A(o))?da("ed\
it",Tt(()=>la(o,o))):Jw(o)))}function zw(t){if(t.type==="file"&&(da("chooser",null),!t.isConnected))for(let o of["input",
"change"])t.addEventListener(o,Zw,!0)}function Qw(t){return El=o=>Reflect.get(window,t)(o),bt(["pointerdown","pointerup"],
RI),bt(["mousedown","mouseup","click","dblclick","auxclick","contextmenu"],kI),bt(["keydown"],NI),bt(["input","change"],
Zw),bt(["focusin","click","drop"],o=>{let[e]=o.composedPath();W(e)&&(o.type==="focusin"&&Sl(e),o.type==="click"&&$(e,"in\
put")&&zw(e),o.type==="drop"&&da("drop",Tt(()=>V0(e))))}),Ot(HTMLInputElement.prototype,"click",(o,e,r)=>(r.isConnected||
zw(r),o())),Pw(),!0}function t8(t){return G0=t,!0}function o8(){return Cl(),G0=null,q0=Math.max(q0-1,0),!0}var II=t=>new E(
o=>{let e=new FileReader;e.onloadend=()=>o([t.name,String(e.result).split("base64,")[1]??""]),e.readAsDataURL(t)});function e8(t){
let o=[...Tl?.files??[]];return E.all(o.map(e=>II(e.size>t?new File([],e.name):e)))}function r8(){for(let t of["input","\
change"])Tl?.dispatchEvent(new L(t,{bubbles:!0}));return!0}function _I(t,o){if(!o.isIn(f(t)))return"hidden";let e=de([t]);return e===null||o.isIn(e)?null:e.includes(T0)?"garbled":
Wo(t).some(r=>mr(r,t))?"covered":Wo(t).every(r=>Ht(Ie(t),r))?"hidden":"cut_off"}function MI(t){return q(t)?bo(Q(t))?"cut\
_off":null:"hidden"}function PI(t,o){return Z(t)&&o.isIn(t.textContent)?l(t,ve)?[]:[[Vt(t.textContent),_I(t,o)]]:["aria-\
label","placeholder","title","alt",...$n(t)?["value"]:[]].map(n=>_(t,n)).filter(n=>n&&o.isIn(n)).map(n=>[n,MI(t)])}function n8({
words:t,within:o}){let e=zt(t);return(Ho(o)??[]).flatMap(d).flatMap(n=>PI(n,e)).slice(0,40)}var BI=400,s8=F("row"),Rl=z(t=>s8(t)&&f(t).length<=BI&&!d(t).slice(1).some(s8)),FI=t=>P(t)&&t.localName!=="option"&&!Ao(
t)&&q(t);function WI(t){let o=l(t,Et);return l(t,lt)?"heading":(o&&Et(o))??"text"}function kl(t,o,e,r){let n=l(t,Rl);return{
ref:ct(t),kind:o,role:e,text:r,region:$w(t),row:n&&ct(n)}}function i8(t,o){let{role:e,name:r,text:n}=Ue(t);return kl(t,o,
e,r||(B(t)?"":n??""))}var Nl=t=>pt(t)||B(t)||!!t.control&&q(t.control);function HI(t){let o=X(t,Nl);return it(o)&&!Zt(t)?
[kl(t,"line","row",o)]:[]}var a8=z(()=>new m);function $I(t){let o=WI(t);if(Zt(t)&&o!=="alert"&&o!=="status")return[];let e=l(
t,s=>!$t(s))??t,n=X(e,s=>!$t(s)||Nl(s)).split(`
`).filter(s=>it(s)&&!a8(e).has(s));for(let s of n)a8(e).add(s);return n.map(s=>kl(t,"line",o,s))}function c8(){let t=new m(
yl()),o=n=>t.has(n)||P(n)||Nl(n)||Rl(n);function e(n){return t.has(n)?[i8(n,"control")]:FI(n)&&!Zt(Q(n))?[i8(n,"disabled")]:
Rl(n)?w(n)?HI(n):[]:Z(n)&&w(n)&&!l(n,o)?$I(n):[]}let r=[];for(let n of nt()){if(r.length>=5e3)break;r.push(...e(n))}return r}var f8=/^[a-z][a-z_-]*$/i;function Il(t){if(f8.test(t.id))return`#${t.id}`;let o=[...t.parentNode?.children??[]].filter(
s=>s.localName===t.localName),e=[...t.classList].find(s=>f8.test(s)),r=e?`${t.localName}.${e}`:t.localName;return o.filter(
s=>!e||s.classList.contains(e)).length===1?r:`${t.localName}:nth-of-type(${o.indexOf(t)+1})`}function l8(t){let o=t.getRootNode(),
e=Il(t),r=n=>o.querySelectorAll(e).length===1&&!/^[\w-]+(:|$)/.test(Il(n));for(let n=t;!r(n)&&n.parentElement&&!kt(n);)n=
n.parentElement,e=`${Il(n)}>${e}`;return e}function d8([t,o]){let e=rt(t);return e&&(e.hasAttribute(o)?[e.getAttribute(o)??""]:[])}function UI(t){let o=c(t),e=l(Dt(
At(o)),"a[href]");return e&&!O(e,t)&&!O(t,e)&&!qt(c(e),o)?e:null}function p8(t){let o=n=>n.matches("a[href], area[href]"),
e=d(t).filter(n=>o(n)&&q(n)),r=l(t,o)??(e.length===1?e[0]:null);return r&&[jn(UI(r)??r),r.baseURI]}var VI=t=>[t,t.closest(
"optgroup")].some(o=>o&&b(o).display==="none"),u8=t=>[...t].filter(o=>!o.matches(":disabled, [hidden]")).map(o=>o.label||
o.value);function m8(t){if($(t,"select"))return{options:u8([...t.options].filter(a=>!VI(a))),may_be_more:!1};if($(t,"inp\
ut")&&t.list)return{options:u8(t.list.options),may_be_more:!1};let o=a=>a.matches(ce)||F("radio","checkbox","tab")(a),e=fe(
t),r=(e.length?e:[t]).flatMap(d),n=r.filter(a=>a!==t&&o(a)&&q(a));if(!n.length)return null;let s=n.filter(a=>!bo(Q(a))),
i=s.length<n.length||r.some(a=>Bo(a)&&so(a));return{options:s.filter(Ao).map(ht),may_be_more:i}}function h8(t,o){let e=r=>Vf(
r,V(r));return!f(t)||o(t)?[]:d(t).some(e)?zi(V(t).map(r=>({element:r}))).flatMap(r=>h8(r.element,o)):X(t,o).split(`
`)}var _l=F("item","row"),GI=t=>!!Et(t)&&!l(t,_l)&&!d(t).some(_l);function g8(t){let o=Lo(t);if(!o)return null;let e=o.flatMap(
d).some(_l)?GI:()=>!1;return[n=>e(n)||n.matches("nav, aside, [role=navigation], [role=complementary]"),e].map(n=>o.flatMap(
s=>h8(s,n)))}var O8=3,w8=5,Ml=F("field","editor","dropdown"),Xr=t=>t.form??l(t,"form, [role=form], [role=search]");function x8(t,o,e){
let r=i=>P(i)&&i.localName!=="option"&&!O(t,i)&&q(i)&&(o||!xr(i)),n=d(e),s=n.indexOf(t);return[n.slice(Math.max(0,s-300),
s).filter(r),n.slice(s+1,s+300).filter(r)]}var y8=t=>t===document.body||t.matches("main, header, footer")||xe(t);function qI(t){
let o=Xr(t);return O(o,t)?o:l(y(t),e=>y8(e)||x8(t,null,e).flat().length>=O8)}function j0(t,o){let e=o??qI(t),[r,n]=e?x8(
t,o,e):[[],[]],s=Math.min(r.length,Math.max(8/2,8-n.length));return{nearest:[...r.slice(r.length-s),...n.slice(0,8-s)],before:s,
all:r.length+n.length}}var S8=(t,o)=>d(t).some(e=>Ml(e)&&!O(o,e)&&q(e));function ha(t){if(!Ml(t)||Xr(t))return"";for(let o of U(
y(t),w8)){if(S8(o,t))break;let e=Xt(o),r=!!l(e,"label"),n=Co(o)[0]||_(o,"aria-label")||e&&!r&&f(e);if(n)return mt(n)}return""}
function E8(t,o){let e=l(y(o[0]??t),r=>o.every(n=>O(r,n))&&(o.length>=O8||y8(r)||r.localName==="form"));return U(e).filter(
r=>!O(r,t)).length}function T8(t,o){let{nearest:e,before:r,all:n}=j0(t,o),s=l(t,i=>e.some(a=>O(i,a)));return{before:r,outlying:n===
8,alone:Ml(t)&&!!s&&!S8(s,t)}}function v8(t){let o=[...U(t,w8)].flatMap(e=>ft(e,-1));return mt(o.map(Gt).find(it)??"")}function A8(t){if(Tn(t))return"";if(!re(t).length)return gt(t)?ht(t).replace(/\s+/g," "):"";let o=t.querySelector("legen\
d"),e=o?f(o):ht(t);return e.includes(`
`)?"":e.replace(/\s+/g," ")}function k8(t,o){let e=re(t).length?"dropdown":A(t)??"text";if(!o)return{role:e,name:A8(t),marks:No(
t)};let r=$i(A8(t),vn(o)),n=Go(t)!==null&&vn(o).includes(r);return{role:e,name:n?"":r,marks:z1(No(t),o,r)}}function jI(t,o){
let e=o.nextElementSibling??o.previousElementSibling;return!e||!d(e).some(r=>A(r)==="link"&&f(r)===f(t))}function zI(t,o){
return t.map(e=>{let r=k8(e,o);return o&&r.role==="link"&&jI(e,o)?{role:"link",marks:r.marks}:r})}function L8(t,o){if(t===
"href")return o?.replace(/[^/]*\d[^/]*/g,"*");let e=o?.replace(/\d{3,}/g,"*");return e&&t!=="value"?L0(e):e}function C8(t,o){
let e=n=>n.localName!=="option"&&q(n)&&!O(t,n)&&!O(ie(n),t),r={};for(let[n,s]of Object.entries(No(t))){let i=n==="testid"?
Qr:[n],a=[];for(let u of o.flatMap(d)){if(a.length>3)break;i.some(M=>u.hasAttribute(M))&&L8(n,No(u)[n])===L8(n,s)&&e(u)&&
a.push(u)}a.length&&(r[n]=a)}return r}function KI(t,o=[]){return o.length<=3&&o.every(r=>r.href===t.href&&ht(r))?o.map(r=>({
role:"link",name:ht(r)})):[]}function Pl(t){let o=Xr(t),e=r=>r!==t&&P(r)&&hr(r)===hr(t)&&q(r);return!!o&&P(t)&&!d(o).some(
e)}function XI(t,o){if(!P(t)||!ht(t))return!1;let e=zt(ht(t));return o.flatMap(d).some(r=>r!==t&&A(r)===A(t)&&!q(r)&&e.is(
ht(r)))}function YI(t){let o=Xr(t);if(!o)return null;let e=No(o);return e.testid??e.id??e.name??""}function Dl(t,o,e){let r=xr(
t),n=e&&eo(o,t)?o[0]:r,s=C8(t,o),i=KI(t,s.href),a=k8(t,n),{nearest:u}=j0(t,n),M=()=>o[0]===document.documentElement?s:C8(
t,[document.documentElement]),D=!e&&(!n||a.marks.id===t.id)&&Object.keys(a.marks).length>0;return{...a,kind:hr(t),shared:Object.
keys(s).filter(G=>G!=="href"||!i.length),unique:D&&!Object.keys(M()).length,plain:!gt(t),in_row:!e&&!!r,form:YI(t),only:Pl(
t),dialog:Gi(t),twinned:XI(t,o),tabbed:!!document.querySelector("[role=tab]"),beside:[...zI(u,n),...i],tipped:!!Tn(t),apart:E8(
t,u),box:n?"":ha(t)}}function N8([t,o]){let e=rt(t);if(!e)return null;let r=d(e).filter(s=>f(s)===(o??f(e))),n=r.find(s=>Object.
keys(No(s)).length&&f(s));return n&&n!==e?ct(n):r[0]===e?t:null}function I8({refs:t,within:o,is_row:e}){let r=Lo(o)??[document.
documentElement];return t.map(n=>{let s=Lo(n);return s&&Dl(s.find(i=>re(i).length)??s[0],r,e)})}var QI=t=>(P(t)||Z(t))&&!bo(t);function t_(t){if(P(t)&&t.localName!=="option"&&q(t))return Po(t).filter(([n])=>n!=="show\
n").map(([,n])=>[n,A(t)??"text"]);if(!Z(t)||!w(t))return[];let o=l(t,P);return o&&f(o)===f(t)?[]:(t.firstElementChild?[It(
t),X(t,()=>!0)]:[It(t)]).map(r=>[r,lt(t)?"heading":"text"])}function _8(t){let o=(Lo(t)?.flatMap(d)??nt()).slice(0,2e4),
e=new g;for(let r of o){if(e.size>=3e3)break;for(let n of QI(r)?t_(r):[])e.set(n.join(),n)}return[...e.values()].filter(
([r])=>r&&r.length<2e3)}var D8=_o("button","link","tab","menu item","option"),B8=_o("field","editor","dropdown","slider","checkbox","radio","swi\
tch"),o_=_o("table","list","form","menu","section","sidebar","header","footer","frame"),F8=/…|\.\.\./,e_=14,r_=7,n_=4,
s_=60,M8=t=>t.matches("input, textarea")&&st(t)&&t.type!=="password"&&!fO(t)?t.value||_(t,"placeholder"):"",Fl=(t,o)=>!l(
t,Et)&&o.is(f(t).replace(/\([^)]*\)|\d+$/,""));function i_(t,o){if(!Fl(t,o))return!1;let e=U(t,n_).map(s=>d(s).filter(i=>B(
i)&&q(i))),[r,n]=e.find(s=>s.length)??[];return!!r&&!n&&!wt(r).some(f)&&!r.hasAttribute("aria-label")}function a_(t,o,e){
let r=F(e);if(l(t,Et))return!1;if(l(t,r)&&(Fl(t,o)||Kt(t)||e!=="section"))return!0;if(!Fl(t,o)&&!Kt(t))return!1;let n=i=>{
let a=c(i).top-c(t).bottom;return a>-c(t).height&&a<s_&&Nt(c(t),c(i))},s=go(t);return nt().some(i=>r(i)&&w(i)&&(eo(s,i)||
n(i)))}function Bl(t,o,e){if(!e)return!0;if(D8.has(e))return!!vo(t)&&!B(vo(t));if(B8.has(e))return i_(t,o);if(o_.has(e))
return a_(t,o,e);if(e==="dialog")return!!ro(t);if(e==="heading")return!!Kt(t)||!!l(t,F("heading"));if(e==="cell"||e==="c\
olumn")return!!l(t,F("cell"));if(!Ft.has(e))return e==="text"||e==="alert"||e==="status";let r=Eo(t,e);return!!r&&Xf(r,t,
e)}function c_(t,o){return o==="button"&&t.matches("input[type=file]")||o==="image"&&t.localName==="svg"?!0:(D8.has(o)||
B8.has(o)||o==="heading"||o==="image")&&A(t)===o}function f_(t){let o=_(t,"href")||_(t,"xlink:href"),e=o.startsWith("#")?
Yt(t,o.slice(1)):null;return(e?d(e).filter(n=>n.localName==="text"):[]).map(n=>n.textContent).join(`
`)}function P8(t){if(t.localName==="use")return f_(t);if(t.matches(":user-invalid:focus"))return String(Reflect.get(t,"v\
alidationMessage"));let o=_(t,"title");return o&&F8.test(f(t))?o:""}function l_(t,o){if(t.firstElementChild||t.hasAttribute(
"title"))return!1;let e=t.textContent.toLowerCase().split(F8);if(e.length!==2)return!1;let[[r,n],s]=[e.map(a=>a.trim()),
o.toLowerCase()];return r.length+n.length>=(r&&n?r_:e_)&&s.startsWith(r)&&s.endsWith(n)&&w(t)}function W8({words:t,role:o,
within:e}){is();let r=Ho(e)??[],n=r.length===1&&(Xt(r[0])===r[0]||!!Et(r[0])),s=[...new m([...r,...n&&A(r[0])!=="row"?eO(
r[0]):ji(r)])],[i,a]=[zt(t),s.flatMap(d)],u=a.filter(ut=>i.isIn(M8(ut))&&!_t(ut)),M=[...no(i,s),...o?[]:u].filter(ut=>Bl(
ut,i,o)).map(ut=>l(ut,St=>!$t(St)||s.includes(St))??ut),D=a.filter(ut=>c_(ut,o)&&q(ut)&&!bo(Q(ut))),G=[...new m(M)].slice(
0,40).flatMap(ut=>{let St=$p(ut,M8),ne=St.split(`
`).filter(i.isIn);return ne.length?ne:[St]}),tt=a.filter(ut=>i.isIn(P8(ut))&&w(ut)&&Bl(ut,i,o)),ot=a.filter(ut=>l_(ut,t)&&
Bl(ut,i,o)).map(ut=>`${f(ut)} for ${t}`);return[...G,...ot,...tt.map(P8),...D.flatMap(Gp).filter(i.isIn)]}var K0=Date,H8=Date.now,Tr=null;function z0(){if(!Tr?.start)return H8()+(Tr?.ahead??0);let t=Tr.since===null?0:H8()-Tr.since;
return Math.round(K0.parse(Tr.start)+t+Tr.ahead)}function u_(){Ot(K0,"now",z0),window.Date=K0.prototype.constructor=new C(
K0,{construct:(o,e,r)=>Reflect.construct(o,e.length?e:[z0()],r),apply:()=>String(new K0(z0()))});let t=Intl.DateTimeFormat.
prototype;ph(t,"format",o=>e=>o(e??z0())),Ot(t,"formatToParts",(o,e)=>(e[0]??=z0(),o()))}function $8([t,o]){return Tr||u_(),
Tr=t,o&&f1(o),!0}var p_=4,U8=new S,V8=new S;function G8(t){if(!(H.loading||!co()))for(let o of t){let[e,r]=o.type==="attributes"?[[o.target],
V8]:[[...o.addedNodes],U8];for(let n of e.filter(W))r.add(n),H.touched.size<200&&H.touched.add(n)}}function Yr(t){let[o]=(t.
innerText??"").trim().split(/[\n\t]/),e=!H.before?.has(o);return!!l(t,r=>U8.has(r)||V8.has(r)&&(e||et(r)))}function Wl(t){
if(Zt(Q(t)))return Uo();let o=null;for(let e=vs(t);e&&!O(e,t);e=y(e))(et(e)||p(e).position==="sticky")&&(o=e);return o}function q8(){
let t=[...H.touched].filter(o=>o.isConnected&&w(o)).flatMap(o=>d(o).slice(0,p_)).filter(o=>(So(o)==="menu"||et(o))&&w(o)).
find(o=>d(o).some(gt)&&!xe(o));return t?ct(t):null}function j8(t){if(!H.filled||Zt(Q(t)))return!1;let o=Wl(t);return!!o&&
Yr(o)}var m_=`nav, header, footer, aside, label, legend, th, [role=navigation], [role=banner], ${Wt.furniture}`,h_=3;function g_(t){
let o=t;for(let r of U(y(t),h_)){if(d(r).some(n=>n!==t&&P(n)))break;o=r}let e=`${_(t,"aria-describedby")} ${_(t,"aria-er\
rormessage")}`.split(/\s+/);return[o,...e.flatMap(r=>Yt(t,r)??[])]}function b_(t){return l(t,Et)?!1:!!(t.closest("h1")&&
document.querySelector("form[method=post i]")||l(t,m_)||l(t,P))}var z8=t=>H.before&&![...H.before].some(o=>ho(o).includes(
ho(t))),O_=t=>[...t.childNodes,t,l(t,Et)].some(o=>o&&H.rewritten.has(o));function K8(t){let o=nf().filter(e=>!H.invalid.
has(e)).flatMap(g_);return t.flatMap(e=>Lo(e)??[]).flatMap(e=>(It(e)||ht(e)).split(`
`).map(r=>({element:e,line:r}))).slice(0,40).map(({element:e,line:r})=>{let[n=e]=no(zt(r),[e]);return{line:r,new:z8(r),furniture:b_(
n),by_invalid_field:eo(o,n),old_message:z8(r)===!1&&!!l(n,Et)&&!O_(n)}})}var w_=["before","after","marker"],Hl={text:`
`},$l=[],X8=t=>$l[t];function Y8(){let t=[],o=[],e=r=>{let n=p(r);if(n.display==="none")return;let s=!$t(r);s&&t.push(Hl);
for(let i of x_(r))o.push(Hl,i);for(let i of r.matches("textarea, select")?[]:Qo(r))W(i)?e(i):lo(i)&&n.visibility==="vis\
ible"&&t.push({text:i.data,node:i});s&&t.push(Hl)};return document.documentElement&&e(document.documentElement),$l=[...t,
...o],$l.map(r=>r.text)}function x_(t){let o=w_.map(e=>({text:S_(t,e),element:t,pseudo:e}));return[...y_(t).map(e=>({text:e,
element:t})),...o.filter(({text:e})=>e)]}function y_(t){return $(t,"select")?Yo(t).map(o=>o.label):$(t,"img")?t.naturalWidth?
[]:[t.alt||t.title]:t.matches("input, textarea")?[t.value,t.placeholder,t.alt,...lr(t)].flatMap(o=>o||[]):[]}function S_(t,o){
if(o==="marker"&&p(t).display!=="list-item")return"";let e=o==="marker"?Rr(p(t).listStyleType,t):"";return Rr(b(t,`::${o}`).
content,t)+e}var T_="data-cuelog-mask",J8="#444",ga=2,v_=["color: transparent","-webkit-text-fill-color: transparent","-webkit-text-s\
troke: 0","text-shadow: none",`background: ${J8}`,"transition: none"],ba=[];async function Z8({parts:t,fields:o}){ba.splice(
0).forEach(s=>s());let e=o.flatMap(s=>[...rt(s)?.getClientRects()??[]]);for(let[s,i,a]of t){let{node:u,element:M,pseudo:D}=X8(
s);M&&D?k_(M,D):M?e.push(...M.getClientRects()):u&&e.push(...A_(u,i,a))}let r=e.filter(s=>s.width&&s.height).map(L_),n=!r.
length||C_(r);return wi(),ba.length&&window!==top&&await R_(),n?r:null}function A_(t,o,e){let r=document.createRange();return r.
setStart(t,Math.min(o,t.length)),r.setEnd(t,Math.min(e,t.length)),r.getClientRects()}var L_=({x:t,y:o,width:e,height:r})=>[
Math.floor(t)-ga,Math.floor(o)-ga,Math.ceil(e)+2*ga+1,Math.ceil(r)+2*ga+1];function C_(t){let o=()=>document.createElementNS(
"http://www.w3.org/1999/xhtml","div"),e=o();e.style.cssText="all: initial !important; position: absolute !important";let r=e.
attachShadow({mode:"closed"});return document.documentElement.append(e),ba.push(()=>e.remove()),t.every(([n,s,i,a])=>{let u=r.
appendChild(o());return u.style.cssText=`all: initial; position: fixed; background: ${J8};
      zoom: ${1/(e.currentCSSZoom??1)}; left: ${n}px; top: ${s}px; width: ${i}px; height: ${a}px`,u.popover="manual",u.showPopover(),
u.getBoundingClientRect().width>0})}var R_=()=>new E(t=>{Ct.requestAnimationFrame(()=>Ct.requestAnimationFrame(t)),Ct.setTimeout(
t,500)});function k_(t,o){let e=t.getRootNode(),r=`${T_}-${o}`,n=new CSSStyleSheet,s=v_.map(i=>`${i} !important`).join("\
;");n.replaceSync(`@layer { [${r}]::${o} { ${s} } }`),e.adoptedStyleSheets=[...e.adoptedStyleSheets,n],t.setAttribute(r,
""),ba.push(()=>{t.removeAttribute(r),e.adoptedStyleSheets=e.adoptedStyleSheets.filter(i=>i!==n)})}var Ul=12,N_=`all: initial; position: fixed; pointer-events: none; padding: 0 1px; opacity: 0.85;
  font: bold ${Ul}px/1 sans-serif; color: white; background: #c2185b`,kn=null,Q8=()=>document.createElementNS("http://ww\
w.w3.org/1999/xhtml","div");function tx(t){kn?.remove(),kn=null;let o=t.flatMap(([e,r])=>{let n=rt(e),s=n&&c(Q(n));return s&&
s.bottom>0&&s.right>0?{box:s,number:r}:[]});if(o.length&&document.body){kn=Q8(),kn.style.cssText="all: initial !importan\
t; position: absolute !important";let e=kn.attachShadow({mode:"closed"});document.documentElement.append(kn);for(let{box:r,
number:n}of o){let s=e.appendChild(Q8());s.textContent=String(n),s.style.cssText=`${N_}; left: ${Math.max(r.left-Ul/2,0)}\
px; top: ${Math.max(r.top-Ul/2,0)}px`,s.popover="manual",s.showPopover()}}return wi(),!0}function ox(t){let o=vs(t);return o&&(mt(f(o))||`<${o.localName}>`)}function ex(){let t=Uo();return t&&(mt(f(t))||"an ov\
erlay")}function rx(t,o){if(!o)throw new T("frameStanding must be called on a frame's element.");return!w(o)||t&&!eo(Lo(
t)??[],o)||bo(o)?null:E0(o)?"covered":Zt(o)?"behind":"in front"}var I_=20,__=500,M_=t=>$(t,"iframe")&&/^https?:/.test(t.src)&&t.contentDocument?.URL==="about:blank"&&!t.contentDocument.
body?.firstChild&&w(t)&&Math.min(c(t).width,c(t).height)>=I_,P_=t=>ih(t)&&!l(t,"tr, li, a, button, [role=row]")&&t.getAnimations(
{subtree:!0}).some(Nc),Vl=t=>w(t)&&!bo(t)&&qt(c(t),uo());function Gl(){let o=["loading","please wait","signing","logging"].
flatMap(r=>no(zt(r),[document.body])).find(r=>fs.test(It(r))&&Os.test(It(r))&&Vl(r));return o?`"${It(o)}"`:document.getAnimations().
length>0&&nt().some(r=>P_(r)&&Vl(r))?"a spinner":at(document,"[aria-busy=true], [class*=skeleton i]").some(D_)?"a placeh\
older":null}var D_=t=>(t.ariaBusy==="true"||K(t,J.skeleton))&&!f(t)&&!t.matches("img, :has(img, canvas, svg)")&&!l(t,P)&&
Vl(t);function B_(){let t=at(document,"h1, h2").find(o=>Ld.test(f(o))&&w(o));return t&&!ro(t)&&f(document.body).length<__?
f(t):null}var F_=()=>document.readyState!=="loading"&&!!document.body&&(!!document.body.innerText.trim()||nt().some(t=>A(
t)&&w(t)));function nx(){if(!F_())return{has_content:!1};let t=Rn(["password field","log-in button"]);return{has_content:!0,
unloaded_frame:nt().find(M_)?.src??null,loading_sign:Gl(),crash_title:B_(),is_log_in:t.includes("password field"),offers_log_in:t.
length>0}}var W_=300,H_=56,$_=24;function U_(t,o){let e=d(t);if(e.some(a=>B(a)&&q(a)))return!1;let r=o.map(a=>ht(a).replace(/^[^\p{L}]+|[^\p{L}]+$/gu,
""));if(r.some(a=>dd.test(a))||e.some(a=>K(a,J.tour)))return!0;let n=o[r.findIndex(a=>pd.test(a))];if(!n)return!1;let s=`${ht(
t)} ${f(t)}`,i=r.some(a=>ps.test(a));return Td.test(s)||vd.test(s)&&(i||V_(l(n,et)))}function V_(t){if(!t)return!1;let o=c(
t);return o.height<Mt.innerHeight()/2&&Math.abs(At(o)[0]-Mt.innerWidth()/2)>$_}var G_=(t,o)=>c(t).top-c(o).top<H_&&(t.matches(
"[aria-expanded=true]:not([aria-haspopup])")||md.test(ht(t))||K(t,J.minimise));function q_(t,o){let e=B0(t)||K(t,J.closeOrDismiss),
r=e?"":Ro(t).find(([,i])=>it(i))?.[1],n=G_(t,o),s=r||ht(t)||(e?"close":"")||(n?"minimise":"");return{ref:ct(t),control:{
role:A(t)??"text",name:s},declared:n}}function j_(t){if(f(t)||d(t).some(e=>A(e)==="frame"||gt(e)))return t;let o=[...ft(
t,1),...ft(t,-1)].filter(W).filter(e=>et(e)&&O(e,te(e))&&d(e).some(gt));return o.length===1?o[0]:t}function ql(t){let o=j_(
t),e=f(o),r=e.slice(0,W_),n=gs.test(`${wo(o)} ${e}`),s=a=>w(a)&&f(a)&&(nn(a)||A(a)==="alert"),i=d(o).filter(a=>gt(a)&&!B(
a)&&w(a)&&Ao(a)&&!No(a).href).slice(0,12);return{ref:ct(o),title:Wf(o)||mt(e),raised:Yr(t)||Yr(o),alarming:!n&&(sr.test(
r)||Cd.test(r)||d(o).some(s)),about_cookies:n,tour:U_(o,i),controls:i.map(a=>q_(a,o))}}var sx=()=>document.body&&ql(document.
body);var cx=48,K_=5,X_=4,jl="circle, ellipse, rect, polygon",fx="[tabindex]:not([tabindex^='-'])",Y_=/^(none|rgba\(.*, 0\))$/;
function lx(t,o){let e=Ue(t);return e.value&&(t.type==="password"||o.has(t))?{...e,value:"[hidden]",text:""}:e}function ux(t){
let o=Po(t).flatMap(([e,r])=>e==="hint"&&r.trim()?r.trim():[]);return o.length?[`markup: ${[...new m(o)].slice(-X_).join(
" ")}`]:[]}function dx(t){let o=t.matches(jl)?p(t).fill:p(t).backgroundColor;return Y_.test(o)?[]:[o]}function J_(t,o){let e=lx(
t,o),r=Po(t).find(([u])=>u!=="hint"&&u!=="shown")?.[1]??"",n=Yo(t).map(u=>u.label),s=[...n.slice(0,30),...n[30]?["\u2026"]:
[]],i=[.../\p{L}/u.test(r)?[]:ux(t),...r||P(t)?[]:dx(t),...t.matches("input")&&A(t)==="field"&&t.type!=="text"?[_(t,"typ\
e")]:[],...n.length?[`options: ${s.join(" | ")}`]:[]];return{element:{...e,role:A(t)??"button",name:r||(B(t)?"":f(t))},is_control:!0,
is_password:t.type==="password",notes:i}}function Z_(t){let o=ht(t).trim()||_(t,"title").trim(),{width:e,height:r}=c(t),
s=[...t.matches(jl)?[t.localName]:[],...ux(t),...dx(t),`${Math.round(e)}\xD7${Math.round(r)}`];return{element:{role:Math.
max(e,r)>cx?"image":"icon",name:o},notes:[...o?[]:s,...t.matches(fx)?["takes keys"]:[]]}}function Q_(t,o){let e=l(t,lt)?
"heading":"text",r=[...gt(t)||Zs(t)?["clickable"]:[],...so(t)?["scrolls"]:[]];return{element:{role:e,text:o},notes:r}}var px=t=>gt(
t)&&q(t)&&(P(t)||!(f(t).includes(`
`)||d(t).some(P)));function tM(t){let{width:o,height:e}=c(t);if(Math.min(o,e)<=K_||!w(t))return!1;if(t.localName==="svg")
return Math.max(o,e)<=cx||A(t)==="image";if(A(t)==="image"||t.matches(`canvas, ${jl}`))return!0;if(f(t)||V(t).length||yt(
t))return!1;let{backgroundImage:r,content:n}=p(t),s=Zs(t)||t.matches(fx);return Pt(t)||s||`${r}${n}`.includes("url(")}var mx=t=>!$t(
t)||yt(t)||F("button","dropdown")(t),ax=t=>t.localName==="label"&&!!t.control&&q(t.control),oM=(t,{told:o})=>ax(t)||o&&(!mx(
t)||!!l(t,ax)),eM=t=>(Z(t)&&!!f(t)||A(t)==="cell"&&!V(t).length)&&w(t);function rM(t){let o=l(t,F("cell"));return o&&f(o)===
f(t)&&!Zs(t)?o:t}var nM=t=>A(t)==="row"&&!d(t).slice(1).some(F("row")),sM=t=>d(t).filter(o=>(o===t||P(o))&&px(o)&&!xl(o));
function iM(t,o){let[e,r]=[c(Q(t??o)),c(Q(o))];return e.right<=r.left+1&&e.height<2*r.height&&Y(e,r)}function aM(t){let o=[],
e=(n,s,{line:i})=>{let a=o.at(-1),M={line:a&&!a.in_row&&iM(rt(a.ref),n)?a.line:o.length},D=i===null?M:{line:i,in_row:!0,
column:wl(n)};o.push({...s,...D,ref:ct(n)})},r=(n,s)=>{if(!(o.length>=1e4))if(px(n)||_t(n))for(let i of sM(n))e(i,J_(i,t),
s);else if(tM(n))e(n,Z_(n),s);else{let i=oM(n,s),a={line:nM(n)?o.length:s.line,told:i||eM(n)};a.told&&!i&&e(rM(n),Q_(n,X(
n,mx)),s);for(let u of V(n))r(u,a)}};return r(Uo()??document.body??document.documentElement,{line:null,told:!1}),o}function cM(t){
let o=r=>{let{value:n,choices:s=[]}=lx(r,t);return s.join(", ")||(n??"")},e=nt().filter(r=>(P(r)||A(r)==="image")&&q(r)).
flatMap(r=>[...Ro(r).map(([,n])=>n),B(r)?o(r):""]);return[f(document.documentElement),...new m(e)].join(`
`)}function hx(t){let o=new m(t.map(rt));return[aM(o),cM(o)]}var lM=8,Kl=t=>nt().filter(o=>t(o)&&w(o)),gx=t=>Co(t)[0]||_(t,"aria-label")||mt(f(Xt(t)??t));function uM(t){let o=e=>d(t).
filter(r=>e(r)&&q(r)).slice(0,20).map(ht).filter(Boolean);return{name:_(t,"aria-label")||(Xt(t)?gx(t):""),fields:o(B),buttons:o(
pt)}}function bx(){let t=Rn([...$0.keys(),"dialog"]),o=u=>Et(u)==="alert"&&!K(u,J.goodNews)||t.includes("password field")&&
Oe(u),e=Kl(u=>o(u)&&f(u)),r=e.filter(u=>!e.some(M=>M!==u&&O(u,M))),n=f(document.documentElement).split(`
`),i=n.length<=lM&&!t.includes("password field")?n.filter(u=>Rd.test(u)):[],a=Kl(u=>u.localName==="form");return{headings:Kl(
lt).slice(0,5).map(f),forms:a.slice(0,5).map(uM),dialogs:$o().map(gx),errors:[...new m([...r.map(f),...i])].slice(0,5),offers:t,
is_loading:!!document.body&&!!Gl()}}var mM="\0",hM=F("checkbox","switch"),Xl=t=>new RegExp(`^${t.split("*").map(Df).join(".*")}$`,"s");function Ox({marks:t={},
name:o="",kind:e,only:r,box:n}){let s=Object.entries(t).map(([G,tt])=>({key:G,pattern:Xl(L0(tt))})),i=o.replaceAll("*","\
 ").trim(),a=i?zt(i):null,u=G=>s.some(({key:tt,pattern:ot})=>ot.test(L0(No(G)[tt]??mM))),M=G=>P(G)&&hr(G)===e&&(r&&Pl(G)||
n&&Xl(n).test(ha(G))),D=G=>!a||G.localName==="option"?!1:(B(G)||G.attributes.length||a.hasWords(G.textContent))&&gt(G)&&
a.hasWords(ht(G));return G=>u(G)||(r||n)&&M(G)||D(G)}function wx({role:t,name:o="",marks:e={},beside:r=[]},n,s){let i=new m(
r.map(D=>ho(D.name??"")).filter(Boolean)),a=e.href?Xl(`${e.href.replace(/\/*([?#].*)?$/,"")}/*?*`):null,u=D=>i.has(ho(ht(
D))),M=D=>(A(D)===t||hM(D)&&(t==="checkbox"||t==="switch"))&&(B(D)||a?.test(No(D).href??"")||ho(f(D))[0]===ho(o)[0]);return n.
filter(D=>M(D)&&q(D)&&(s||!xr(D))&&!u(D)).slice(0,100).map(D=>({element:D,shared:j0(D,s).nearest.filter(u).length})).filter(
({shared:D})=>D||!i.size).sort((D,G)=>G.shared-D.shared).slice(0,4).map(({element:D})=>D)}function xx({role:t,kind:o,name:e="",
marks:r={}}){let n=[o,e,...Object.values(r)].join(" "),s=t==="field"||t==="dropdown",i=[...hs.test(n)?[ms]:[],...Kn.test(
n)?[gd]:[]],a=u=>i.some(M=>M.test(u.trim()));return u=>s&&i.length>0&&gt(u)&&Po(u).some(([,M])=>a(M))}function yx(t,o){let e=Xr(
t),r=(o?.beside??[]).filter(({role:s})=>s!=="button").flatMap(({marks:s})=>s?.name??[]);if(!e||!r.length)return!1;let n=new m(
d(e).filter(B).filter(q).map(s=>No(s).name));return r.every(s=>n.has(s))}var wa=t=>(gt(t)||t.hasAttribute("aria-expanded"))&&!B(t)&&hr(t)!=="submit"&&!/^[^#]/.test(cf(t))&&!t.matches("[aria-has\
popup=dialog], [aria-haspopup=listbox], [aria-expanded=true], [aria-selected=true]")&&w(t)&&Ao(t),Yl=t=>t.matches("detai\
ls:not([open]) > summary, [aria-expanded=false], [aria-haspopup], [role=tab], [popovertarget]")||pt(t)&&bd.test(ht(t)),Sx=t=>[
...t.attributes].filter(({name:o})=>/^data-(?!test|state)/.test(o)).map(({value:o})=>o);function gM(t){let o=t.flatMap(s=>[
s.id,...Sx(s)]),e=new m(o.filter(s=>s&&!/^(true|false)$/.test(s))),r=new m(t.flatMap(s=>_(s,"aria-labelledby").split(" ")).
filter(Boolean)),n=s=>r.has(s.id)||[...["aria-controls","aria-owns","popovertarget","href"].map(i=>_(s,i)),...Sx(s)].flatMap(
i=>i.split(" ")).some(i=>e.has(i.replace(/^#/,"")));return nt().filter(s=>s.attributes.length&&n(s)&&wa(s))}function bM(t,o){
let e=V(o).filter(i=>xt(i)===xt(t)&&So(i)===So(t)),r=d(y(o)??o).filter(i=>A(i)==="tab"&&w(i));if(r.length>1&&r.length===
e.length)return r[e.indexOf(t)];let n=ft(t,-1).find(W),s=n?d(n).filter(i=>gt(i)&&w(i)):[];return s.length===1?s[0]:null}
function Ex(t){let o=[],e=t;for(;e&&!w(e);e=y(e))o.push(e);let r=o.at(-1);if(!r||!e||o.some(i=>A(i)==="dialog"||K(i,J.dialog)))
return null;if(e.matches("details:not([open])"))return e.querySelector(":scope > summary");if(r===t)return null;let n=gM(
o.slice(1));if(n.length===1)return n[0];let s=bM(r,e);return s&&wa(s)?s:null}function Tx(t){let o=re(t)[0]??t;if(!o.matches("input[type=radio]"))return t;let e=o.form??o.getRootNode(),r=at(e,"input\
[type=radio]").filter(i=>i.name===o.name),n=l(o,i=>r.every(a=>O(i,a)));return[l(n,"fieldset, [role=radiogroup]"),n].find(
i=>i&&re(i).length)??o}var OM=t=>t.matches("a, button")&&!ht(t)&&d(t).every(o=>o.matches("a, button, span")&&!wM(o));function wM(t){
let{backgroundImage:o,maskImage:e}=p(t),r=["::before","::after"].map(n=>b(t,n).content);return[o,e,...r].some(n=>n!=="no\
ne")}function xa({query:t,scope:o},e){let r=ro(e);return{ref:ct(e),control:Dl(e,o,t.is_row),uninvited:!!r&&!Yr(r),blank:OM(
e),with_old_fields:yx(e,t.recorded)}}var vx=(t,o)=>({...xa(t,o),declared:Yl(o)||o.hasAttribute("aria-controls")});function xM(t){
let o=t.query.described,e=rt(o);return o&&e?[{...xa(t,e),ref:o,described:!0}]:[]}function yM(t){let{recorded:o,chooses:e,
described:r,is_row:n}=t.query;if(!o)return[];let s=t.inside.filter(Ox(o)).filter(D=>D.type!=="hidden"),i=[...new m(e?s.map(
Tx):s)].filter(D=>D!==rt(r)).filter(D=>gt(D)||o.plain||re(D).length||ke(D));if(i.length>12)return[];let a=n?t.scope[0]:null,
u=wx(o,t.inside,a).filter(D=>D!==rt(r)),M=D=>{let G=o.plain?v8(D):"";if(q(D))return[{...xa(t,D),place:T8(D,a),label:G}];
let tt=Ex(D);return tt?[{...xa(t,D),opener:vx(t,tt)}]:[]};return[...new m([...i,...e?u.map(Tx):u])].flatMap(M)}function SM(t){
let{recorded:o,scope_name:e,is_row:r}=t.query;if(!o&&!e)return[];let n=zt(e??""),s=o?xx(o):()=>!1;return t.inside.filter(
i=>(P(i)&&Yl(i)||s(i))&&wa(i)).filter(i=>(r||!xr(i))&&!Zt(i)).filter(i=>o||n.is(ht(i))).slice(0,12).map(i=>({...vx(t,i),
described:!o||!!s(i)}))}function EM({covered:t,minds_dialog:o}){let e=rt(t);if(e)return Wl(e);if(t)return Uo();let r=o?Uo():
null;return r&&!Yr(r)?r:null}function Ax(t){let o=Ho(t.within);if(!o)return null;let e=[...o,...Lo(t.also)??[]],r={query:t,
scope:o,inside:[...new m(e.flatMap(d))]},n=[...xM(r),...yM(r)],s=SM(r),i=EM(t);return{leads:n,openers:s,overlay:i&&ql(i)}}var fo=t=>o=>{let e=rt(o);return e&&t(e)},Jl={gather:U0,inspect:wn,sights:_8,behind:fo(t=>Zt(Q(t))),cover:fo(ox),offsetBesideLink:fo(
Qd),modal:ex,frameStanding:rx,isFrameAt:ep,scrollOn:y1,scrollBack:t=>x1(rt(t)),namelessIcons(t){return H.readsTooltips=!0,
F1(t)},virtualLists:v1,scrollList:A1,drawnRows:fo(L1),wideGrids:C1,scrollAcross:R1,isDrawnAcross:fo(w1),readTooltip:W1,controls:Vw,
contents:c8,pointedAt:fa,surroundings:Uw,gatherEach:t=>t.map(U0),concealments:n8,selector:fo(l8),record:Qw,touched:qw,isTyping:Ll,
pointOf:Yw,letPass:t8,settleInput:o8,heldFiles:e8,releaseFiles:r8,portray:I8,holderOfValue:N8,survey:Ax,framedOverlay:sx,
revealed:q8,underPicker:fo(j8),leaveField:Jm,animationsEnd:up,warmUp:Iw,begin:_i,poll:Mi,ending:xi,mute:yb,giveAgain:Xb,
setClock:$8,expander:fo(t=>ct(qd(t))),hasFocus:fo(Qm),losesKeys:xh,hasLostCaret:Sh,keyDown:fo(js),keyUp:fo(zs),choose:Xm,
owner:fo(t=>{let o=t.closest("select");return o&&ct(o)}),opening:fo(k1),popup:fo(N1),endOpening:fo(jm),leavePopup:fo(Zm),
showsChoice:fo(_1),optionState:I1,scrollPopup:M1,scrollScreens:E1,isScrollUndone:T1,arrangement:$h,grip:fo(t=>ct(qh(t))),
holderApart:Uh,zoneState:Gh,placesInList:Vh,rememberFilled:Ei,lostSteps:lf,showsMore:Kg,showsFiles:zg,uploaded:()=>H.upload&&
lr(H.upload),title:()=>document.title,attributeOf:d8,linkOf:fo(p8),offerOf:fo(m8),linesInOrder:g8,isFooterRow:fo(Vc),outlook:nx,
traces:W8,offers:Rn,summarise:bx,excerpts:K8,vanished:Gg,snapshot:hx,drawNumbers:tx,scene:Ni,shownAmong:Pb,writings:Y8,mask:Z8,
domChanges:aa,reference:(t,o)=>o?ct(o):null};var LM=["log","info","debug","warn","trace","dir","table","error"],Lx=x.now.bind(x),CM=console.warn.bind(console),Zl=0;function RM(){
CM(`cuelog left out ${Zl} lines, since the page logs too fast.`),Zl=0}function Cx(t){let o=t,e=Lx();return()=>{let r=Lx();
return o=Math.min(t,o+(r-e)*t/1e4),e=r,o<1?!1:(o-=1,!0)}}var Rx=()=>({mayLookUp:Cx(500),mayCall:Cx(50)});function kM(t,{
mayLookUp:o,mayCall:e}){let r=console[t],n=new C(r,{apply(s,i,a){e()?Reflect.apply(s,i,a):Zl++||Ct.setTimeout(RM,1e3)}});
Object.defineProperty(console,t,{configurable:!0,enumerable:!0,get:()=>o()?r:n,set(s){Object.defineProperty(this,t,{value:s,
configurable:!0,enumerable:!0,writable:!0})}})}function kx(){let t=Rx();for(let o of LM)kM(o,o==="error"?Rx():t)}var NM=/^(pointerdown|mousedown|focus|focusin)$/,Nx="svg, img, canvas, video, input, button, a, [role]",ya=new S,Ix=new h;
function IM(t){if(!W(t)||t.textContent.trim()||t.matches(Nx)||t.querySelector(Nx))return;(t.isConnected&&b(t).position===
"absolute"||t.parentNode&&ya.has(t.parentNode))&&ya.add(t)}function _M({attributeName:t,oldValue:o},e){if(!t||t.startsWith(
"aria-"))return!1;let r=Ix.get(e)??new g;return NM.test(Gr())?(Ix.set(e,r.has(t)?r:r.set(t,o)),!0):r.get(t)===e.getAttribute(
t)}function _x(t){let{type:o,target:e,addedNodes:r,removedNodes:n}=t,s=H.press?.parts.at(-1);return ya.has(e)&&o==="attr\
ibutes"?!0:o==="attributes"?e===s&&s.matches("button, [role=button]")&&_M(t,s):o!=="childList"?!1:(s&&W(e)&&O(s,e)&&r.forEach(
IM),[...r,...n].every(i=>ya.has(i)))}var MM="select, input:is([type=file], [type=color]), a[href^='mailto:'], a[href^='tel:']",PM="textarea, select, input:no\
t([type=submit], [type=button], [type=image], [type=reset])";function DM(){let{type:t,target:o}=window.event??{};return t===
"change"?o===H.typedIn&&o!==dt():t==="blur"||t==="focusout"}function BM(t){let o=H.press?.parts[0];if(!o||!window.event.
buttons)return!1;let e=new m(t.flatMap(r=>[...r.addedNodes]));return t.some(({target:r,removedNodes:n})=>[...n].some(s=>e.
has(s)&&(s.contains(o)||r.contains(o))))}var FM=({attributeName:t,target:o})=>t==="aria-expanded"&&W(o)&&!!H.press?.parts.
includes(o)&&o.matches("[aria-haspopup][aria-expanded=true]:hover");function WM(t){fp(t),Au(t),ju(t),mf(t.flatMap(n=>n.type===
"childList"?[...n.addedNodes]:[n.target])),G8(t);for(let{type:n,target:s,addedNodes:i}of t)for(let a of n==="childList"?
i:[s])H.rewritten.add(a);let e=/^drag/.test(Gr())&&t.every(n=>n.type==="attributes")||t.filter(_x).length===t.length;(!(I0()&&
!BM(t)||DM()||e)||t.some(n=>n.attributeName==="aria-expanded"))&&jo("dom"),t.some(FM)&&jo("dom",{action:H,depth:0})}function Nn(t,o,e){
for(let r of e)Ot(o,r,n=>(jo(t),n()))}function X0(t,o,e){Js(o,e,(r,n,s)=>{s()!==n&&jo(t)})}function HM(){for(let t of["s\
tepUp","stepDown"])Ot(HTMLInputElement.prototype,t,(o,e,r)=>{let n=r.value;o(),r.value!==n&&jo("field")})}function $M(){
HM(),Nn("storage",Storage.prototype,["setItem","removeItem","clear"]),Nn("storage",window.IDBObjectStore?.prototype,["pu\
t","add","delete","clear"]),X0("storage",Document.prototype,"cookie"),Nn("navigation",History.prototype,["pushState","re\
placeState","back","forward","go"]),Nn("view",CanvasRenderingContext2D.prototype,["clearRect","fillRect","drawImage","st\
roke","fill"]),Nn("view",window,["print"]),Nn("tab",window,["open"]),X0("field",HTMLInputElement.prototype,"value"),X0("\
field",HTMLInputElement.prototype,"checked"),X0("field",HTMLTextAreaElement.prototype,"value"),X0("field",HTMLSelectElement.
prototype,"value")}function UM(){bt(["input","reset","invalid"],()=>jo("field")),bt(["input"],t=>{let[o]=t.composedPath();
W(o)&&o.type==="file"&&(H.upload=o)}),bt(["invalid"],()=>{H.blocked=!0}),bt(["toggle","play","pause","copy","cut","fulls\
creenchange"],()=>jo("view")),bt(["hashchange","popstate"],()=>{(location.hash||H.hash||!location.href.endsWith("#"))&&jo(
"navigation")}),bt(["beforeunload"],()=>{H.leaving=!0}),bt(["click"],t=>{let[o]=t.composedPath();W(o)&&o.matches(MM)&&jo(
"view"),W(o)&&o.closest("a[href='#']")||(H.view=yi(!1))}),bt(["keydown"],()=>{H.view??=yi(!0)}),bt(["focusin"],t=>{let[o]=t.
composedPath();W(o)&&(o.isContentEditable||o.matches(PM))&&jo("focus")})}function VM(){window.navigation?.addEventListener(
"navigate",({downloadRequest:t})=>{t===null||!co()||(H.downloads++,jo("view"))})}function Mx(){VM(),$g(WM),$M(),UM()}var qM=/^(Script error\.?$|ResizeObserver loop|AbortError)/,Px=new m,Ql=!1;function Dx(t,o){qM.test(t)||!co()||H.loading||
Ql||H.errors.length<5&&H.errors.push({message:t,rejection:o})}function Bx(){bt(["beforeunload","pagehide"],()=>{Ql=!0,Ct.
setTimeout(()=>Ql=!1,0)}),er("error",t=>{t instanceof ErrorEvent&&Dx(t.message,!1)}),er("unhandledrejection",t=>{let o=t.
reason instanceof T?String(t.reason):"A promise was rejected.";H.loading||H.settled?Px.add(o):Px.has(o)||Dx(o,!0)})}function Fx(){for(let t of["getContext","transferControlToOffscreen"])Ot(HTMLCanvasElement.prototype,t,(o,[e],r)=>{let n=o();
return n&&e!=="2d"&&lc.add(r),n});Ot(HTMLElement.prototype,"attachInternals",(t,o,e)=>{let r=t();return Dn.set(e,r),r});
for(let t of[HTMLFormElement,HTMLInputElement,HTMLSelectElement,HTMLTextAreaElement])Ot(t.prototype,"checkValidity",Y1)}function jM(t){let o=Object.getOwnPropertyDescriptor(Array.prototype,"toJSON");o&&delete Array.prototype.toJSON;let e=zo(
t);return e.includes("\\ud")&&(e=zo(t,(r,n)=>typeof n=="string"?n.toWellFormed():n)),o&&Object.defineProperty(Array.prototype,
"toJSON",o),e}async function zM(t,o){let[e,r]=Pu(t);if(!Object.hasOwn(Jl,e))throw new T(`cuelog's scripts have no call n\
amed ${e}`);return jM(await Tt(()=>Jl[e](r,o))??null)}function KM(t,o){let e=rt(t);return e&&o?Tt(()=>Ts(e)):e}nh();Mx();
u1();i1();Fb();$b();wb();Bx();kx();mb();Z1();ob();Pm();Eh();bm();Pg();Em();Zg();Eg();bw();Fx();Du();wh();zb();Object.defineProperty(
window,"__cuelog",{value:Object.freeze({call:zM,element:KM})});
})();
