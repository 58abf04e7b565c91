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
headingBar:"header|head|heading|title|toolbar",holder:"row|item|card|tile",card:"card|tile",headerRow:"head|header|thead\
|(head|header)-row",trail:"breadcrumbs?|breadcrumbs?-item",switch:"switch|toggle",notData:"header|head|empty|placeholder",
skeleton:"skeleton|shimmer|placeholder-glow|placeholder-wave|animate-pulse|skeleton-\\w+",sidebar:"sidebar|side-bar|side\
nav|side-nav|sider|side-panel",topBar:"header|masthead|navbar|nav-bar|topbar|top-bar|app-bar|appbar|top-nav|topnav|toolb\
ar",bottomBar:"footer|status-bar|statusbar|bottom-bar",menu:"menu",toolbar:"toolbar",button:"btn|button",tab:"tabs?|tab-\
bar|tabbar|pills",dialog:"modal|dialog",dialogOrPopup:"modal|dialog|popup",close:"close",closeOrDismiss:"close|dismiss|c\
lose-(button|btn)",minimise:"minimi[sz]e|minimi[sz]e-(button|btn)",tour:"tour|walkthrough|coachmark|driver-popover|sheph\
erd-element|joyride__tooltip|introjs-tooltip",select:"select|selection|selectbox|multiselect",dropdown:"dropdown",typeAhead:"\
autocomplete|typeahead|autosuggest|autocomplete-input|tt-input|awesomplete",toggle:"checkbox|switch|toggle|check|radio",
placeholder:"placeholder",disabled:"disabled|unavailable",remove:"remove|delete|clear|close|deselect|delete-icon"},nu=/(^|[\s_-])(errors?|errornote|errorlist|danger|invalid-feedback)(?=$|[\s_-])/,
su=/icon|material-symbols|badge|count|shortcut/,iu=/chip|\btag\b|multi-?value/,au=/\b(otp|pin)\b/i,cu="site|page|app",kn=/(^|\s|--)(is-|uk-)?(selected|active|current)(\s|$)/,
fu=/^(bg|text|border|font|btn)-[^:]+$/,lu=/focus|hover|highlight|ripple|press|click|load|busy|pending|err|invalid|wrong|disabled/i,
Sa=/(^|[\s_-])(checked|on|active)(?=\s|$|--)/i,Nn=/(^|[\s_-])(checked|on)(?=\s|$|--)/i,uu=/(^|[_-])(not?|un|focus|hover|ripple|anim\w*|enter|leave|transition)[_-]/i,
Ea=/(^|[\s_-])(invalid|errors?|danger)(?=\s|$)/i,z0=/(^|\s)(is-)?disabled(\s|$)/,pu=/(?<!not?|non|un|:\S*)[_-]disabled(\s|$)/,
du=/^(fa|bi|mdi|lucide|feather|pi|ph|ri|ti|bxs?|btn|i|[\w-]*icons?)-|-(icon|btn|button)$|Icon$/g,Ta=/^circle-|([-_](o|alt|can|fill|line|outlined?|border|solid|circle|square|lg|[hv2]|horizontal|vertical))+$/g,
Yr={plus:["add","new","create"],trash:["delete","remove","bin"],pencil:["edit","rename"],cog:["settings","gear"],gear:["\
settings","cog"],ellipsis:["more","dots"],dots:["more","ellipsis"],kebab:["more","dots"],magnify:["search"],x:["close"],
xmark:["close"],times:["close"]},mu=[[/\b(edit|rename|modify|pen|pencil)\b/i,["pencil","pen"]],[/\b(delete|trash|bin)\b/i,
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
["cross"]],[/\b(more|ellipsis|kebab)\b|(^|, )([⋮⋯…]|[•·.]{3})(,|$)/i,["three dots","dots","kebab"]]],hu=[[/\b(revert|roll ?back)\b/i,
["undo"]],[/\b(refresh|reload)\b/i,["refresh","reload"]],[/\b(duplicate|clone)\b/i,["copy"]]],K0={tick:/^(check|check-?mark|tick|done|[✓✔])$/i,
cross:/^(x|x-?mark|times|close|remove|cancel)$/i,downArrow:/^((chevron|caret|angle|arrow)s?-?(up-?)?down|caret|expand_?more|arrow_?drop_?down|keyboard_?arrow_?down)$/i},
gu=/^(check_?box|check-square(-o|-fill)?|square-check|checkbox-marked|☑)$/i,bu=/^(check_?box_?outline_?blank|checkbox-blank(-outline)?|square(-o)?|☐)$/i,
Ou=[[/^(plus|add|new|➕|＋)$/,["+"]],[/^(minus|dash|➖|−)$/,["-","\u2212"]],[/^(close|times|x|xmark|cross|[×✕✖❌])$/,
["\xD7","x"]],[/^(ellipsis|dots|three-dots|kebab|more|more[_-]?(vert|horiz)|[⋮⋯…]|[•·]{3})$/,["...","\u2026","\u22EE",
"\u22EF"]],[/^((chevron|angle|caret)-?left|[‹◀])$/,["<","\u2039"]],[/^((chevron|angle|caret)-?right|[›▶])$/,[">",
"\u203A"]],[/^(question|help)$/,["?"]]],Jr=/^[^,]*(icon|symbol|awesome|glyph)/i,wu=/([a-z_-]+)\.(?:svg|png|gif)(?:$|\?)/i,
xu=/^(bars|(ham)?burger|navicon)$/i,yu=/(^|[\s_-])(chevron|caret|triangle|twist(ie|y)|switcher|toggler?|expand(er)?|collapse|disclosure|arrow|hitarea|ocl)(?=$|[\s_-])/i,
Su=/^[+−›>⌄▲-▿⊞⊟-]\ufe0f?$/,ru=[{editor:".monaco-editor",line:".view-line"},{editor:".CodeMirror",line:".C\
odeMirror-line"},{editor:".ace_editor",line:".ace_line"}],Wt={codeEditor:ru.map(({editor:t})=>t).join(", "),codeLine:ru.
map(({line:t})=>t).join(", "),message:".toast, .flash, .alert",modal:".modal",namedIcon:"[data-icon], [data-testid$=Icon\
], [class*=fa-], [class*=bi-], [class*=mdi-], [class*=lucide-], [class*=feather-], [class*=glyphicon-]",spinner:'progres\
s:indeterminate, img:is([src*=spinner i], [src*=loader i], [src*=loading i]):not([src^="data:"])',prompt:".default.text",
choiceCalledPlaceholder:".el-select__placeholder:not(.is-transparent)",invalid:"[class*=invalid]",furniture:"#header, #f\
ooter"},Zr=["data-testid","data-test-id","data-test","data-cy","data-qa"],Eu=["data-tooltip","data-title","data-original\
-title","data-bs-original-title"],X0=/^\p{Sc} ?\d[\d.,]*$/u;var In=new g,z=t=>o=>{In.has(t)||In.set(t,new g);let e=In.get(t);return e.has(o)||e.set(o,t(o)),e.get(o)},Ct=z;function Et(t){
In=new g;try{return t()}finally{In=new g}}var Dx=1,Bx=3,Fx=new m(["script","style","template","noscript","head","datalist","title","desc"]),W=t=>t?.nodeType===Dx,
lo=t=>t?.nodeType===Bx,$=(t,o)=>t.localName===o,Te=t=>Fx.has(t.localName),Rt=t=>t===document.body||t===document.documentElement,
_n=new h;function Mn(t,o){let[e,r]=[t.getAttribute(o),_n.get(t)];if(e!==null||!r||!/^(role$|aria-)/.test(o))return e;let n=Object.
keys(ElementInternals.prototype).find(s=>s.toLowerCase()===o.replace("-",""));return n?Reflect.get(r,n):null}var _=(t,o)=>Mn(
t,o)??"",it=(t,o)=>[...t.querySelectorAll(o)],to=(t,o)=>t.getRootNode().getElementById?.(o)??null,va=new h;function Tu(t){
va.set(t.host,t)}var Y0=t=>va.has(t),yo=t=>t&&(t.shadowRoot??va.get(t)??null),Qr=t=>t.getRootNode().host;function Qo(t){
let o=yo(t);if(o)return o.childNodes;let e=$(t,"slot")?t.assignedNodes():[];return e.length?e:t.childNodes}var V=t=>[...Qo(
t)].filter(W),Z=t=>[...Qo(t)].some(o=>lo(o)&&o.data.trim()),y=t=>t?.assignedSlot??t?.parentElement??t?.parentNode?.host??
null;function l(t,o){let e=t??null;for(;e&&!(typeof o=="string"?e.matches(o):o(e));)e=y(e);return e}function U(t,o=1/0){
let e=[];for(let r=t;r&&r!==document.body&&e.length<o;r=y(r))e.push(r);return e}var O=(t,o)=>!!l(o,e=>e===t),oo=(t,o)=>t.
some(e=>O(e,o)),p=z(t=>{let o=[],e=r=>{if(!Te(r))if(o.push(r),yo(r)||r.localName==="slot")V(r).forEach(e);else for(let n=r.
firstElementChild;n;n=n.nextElementSibling)e(n)};return e(t),o}),at=()=>document.documentElement?p(document.documentElement):
[];function pt(){let t=document.activeElement;for(;yo(t)?.activeElement;)t=yo(t)?.activeElement??null;return t}var ve=(t,o)=>_(
t,o).split(/\s+/).flatMap(e=>e&&to(t,e)||[]);var d=z(t=>b(t)),c=z(t=>{if(W(t)&&d(t).display!=="contents")return t.getBoundingClientRect();let o=document.createRange(),
e=W(t)&&$(t,"slot")?t.assignedNodes():[];return e.length?(o.setStartBefore(e[0]),o.setEndAfter(e[e.length-1])):o.selectNodeContents(
t),o.getBoundingClientRect()}),Wx="br, td, th, [role=cell], [role=gridcell], [role=columnheader], [role=rowheader]",$t=t=>/^(inline|contents|ruby)/.
test(d(t).display)&&!t.matches(Wx),ot=t=>/^(fixed|absolute)$/.test(d(t).position);function zt(t){let{borderBottomWidth:o,
boxShadow:e,backgroundColor:r}=d(t);return parseFloat(o)>0||e!=="none"||!/^rgba\(.*, 0\)$/.test(r)}var Hx=({playState:t,
effect:o})=>t==="running"&&o?.getComputedTiming().endTime!==1/0,J0=t=>!!l(t,o=>o.getAnimations().some(Hx)),Bo=t=>t.scrollHeight>
t.clientHeight+1,Ae=t=>t.scrollWidth>t.clientWidth+1,no=z(t=>t!==document.documentElement&&/auto|scroll/.test(d(t).overflow)&&
(Bo(t)||Ae(t))),X=(t,o)=>Math.min(t.bottom,o.bottom)-Math.max(t.top,o.top)>Math.min(t.height,o.height)/2,kt=(t,o)=>Math.
min(t.right,o.right)>Math.max(t.left,o.left),vt=t=>[t.left+t.width/2,t.top+t.height/2];function Dt([t,o]){let e=document.
elementFromPoint(t,o);for(;yo(e);){let r=yo(e)?.elementFromPoint(t,o);if(!r||r===e)break;e=r}return e}var te=t=>Dt(vt(c(
t)));var $x=/(?<=[^\s_]_[^\s_]+)__(?![a-z]+(\s|$))[\w+-]{5}(?=\s|$)|(?<=(^|\s)_\S+)_[a-z\d]{5}_\d+(?=\s|$)/g,Oo=t=>`${_(t,"cl\
ass").replace($x,"")} ${_(t,"id")}`.replace(/([a-z])([A-Z])/g,"$1-$2").toLowerCase(),Y=(t,o)=>new RegExp(`(^|[\\s_-])(${o}\
)(?=\\s|$|--)`).test(Oo(t)),Aa=new h;function vu(t){for(let{attributeName:o,target:e,oldValue:r}of t){if(o!=="class"||!W(
e))continue;let[n,s]=[(r??"").split(/\s+/),[...e.classList]],i=[...n,...s].filter(a=>n.includes(a)!==s.includes(a));Aa.set(
e,new m([...Aa.get(e)??[],...i]))}}var Qe=t=>[...Aa.get(t)??[]],Au=(t,o)=>Qe(t).some(e=>o.test(e));var Ux=/\b(?:rgba?|(?:ok)?l(?:ab|ch)|color)\([^)]+\)/g,Lu=new g;function Vx(t){let o=new OffscreenCanvas(1,1).getContext(
"2d",{willReadFrequently:!0});if(!o)return[0,0,0,1];o.fillStyle=t,o.fillRect(0,0,1,1);let[e,r,n,s]=o.getImageData(0,0,1,
1).data;return Lu.set(t,[e,r,n,s/255]),[e,r,n,s/255]}var Ut=t=>(t.match(Ux)??[]).map(o=>Lu.get(o)??Vx(o)),Le=t=>t[3]>.945,
tn=([t,o,e])=>t>2*Math.max(o,e)&&t>110,on=(t,o)=>[0,1,2].every(e=>Math.abs(t[e]-o[e])<=10),so=t=>t.backgroundImage!=="no\
ne"||Ut(t.backgroundColor)[0]?.[3]>0,eo=t=>so(t)||!/\b0px/.test(t.borderWidth)||t.boxShadow!=="none";function tr({backgroundImage:t,
backgroundColor:o,backgroundClip:e,backgroundSize:r}){let n=t==="none"||/^[\w-]+gradient\(/.test(t)&&r==="auto",s=Ut(t===
"none"?o:t);return n&&e!=="text"&&s.every(Le)?s:[]}var Pn=(t,o)=>parseFloat(t.split(`${o}(`)[1]),Gx=/^linear-gradient\((?:(90deg|to right|180deg), )?(rgb(?:(?!gradient).)*)\)$/,
qx=/(rgba?\([^)]+\))(?: (-?[\d.]+)(%|px))?/g;function Cu(t,o,e){let[,r,n]=Gx.exec(t.backgroundImage)??[];if(!n||!tr(t).length)
return null;let s=r==="90deg"||r==="to right",[i,a,u]=s?[e.left-o.left,e.right-o.left,o.width]:[e.top-o.top,e.bottom-o.top,
o.height],M=[...n.matchAll(qx)],D=M.map(([,,tt,et],ut)=>tt?Number(tt)*(et==="%"?u/100:1):ut*u/(M.length-1)),G=tt=>!(D[tt+
1]<=i)&&!(D[tt-1]>=a);return M.filter((tt,et)=>G(et)).flatMap(([,tt])=>Ut(tt))}var jx=7,ku=3,zx=3,Z0=t=>_(t,"role").trim().toLowerCase().split(/\s+/),So=t=>Z0(t)[0];function Io(t){if($(t,"input"))return Kx(
t);if(So(t)!=="group")return[];let o=it(t,"[role=spinbutton]:not(input)");return o.length>1&&o.length<=jx&&!t.querySelector(
":scope [role=group]")?o:[]}function Kx(t){if(So(t)!=="spinbutton"||t.ariaValueMax!=="23"||!t.parentElement)return[];let o=it(
t.parentElement,":scope > input[role=spinbutton][aria-valuemax='59']"),e=o.some(r=>r.labels?.length||r.ariaLabel||r.hasAttribute(
"aria-labelledby"));return o.length&&!e?[t,...o]:[]}var Ru=t=>$(t,"input")&&(t.maxLength===1||t.size===1&&au.test(t.className)||
Xx(t));function Xx(t){if(t.maxLength<ku||t.offsetWidth>2*t.offsetHeight)return!1;let o=t.parentElement?.querySelectorAll(
"input")??[];return o.length===t.maxLength&&o[0]===t&&o[1].maxLength===1}var or=z(t=>{if(!Ru(t))return null;let o=y(t);for(let e=0;o&&
e<zx;e++){let r=p(o).filter(Ru);if(r.length>=ku)return{boxes:r,around:o};o=y(o)}return null}),ge=t=>(or(t)?.boxes[0]??t)!==
t;var La={button:"button",link:"link",textbox:"field",searchbox:"field",spinbutton:"field",checkbox:"checkbox",radio:"radi\
o",combobox:"dropdown",listbox:"dropdown",radiogroup:"section",option:"option",tab:"tab",menuitem:"menu item",menuitemcheckbox:"\
menu item",menuitemradio:"menu item",treeitem:"menu item",switch:"switch",slider:"slider",heading:"heading",img:"image",
alert:"alert",status:"status",row:"row",cell:"cell",gridcell:"cell",columnheader:"cell",rowheader:"cell",listitem:"item",
article:"card",dialog:"dialog",alertdialog:"dialog",table:"table",grid:"table",treegrid:"table",list:"list",feed:"list",
tree:"list",log:"list",region:"section",group:"section",tabpanel:"section",form:"form",search:"form",menu:"menu",menubar:"\
menu",navigation:"menu",toolbar:"menu",tablist:"menu",banner:"header",contentinfo:"footer",complementary:"sidebar"},Yx={
button:"button",summary:"button",select:"dropdown",textarea:"field",option:"option",img:"image",h1:"heading",h2:"heading",
h3:"heading",h4:"heading",h5:"heading",h6:"heading",output:"status",tr:"row",td:"cell",th:"cell",li:"item",article:"card",
dialog:"dialog",table:"table",ul:"list",ol:"list",section:"section",fieldset:"section",details:"section",form:"form",nav:"\
menu",menu:"menu",iframe:"frame",header:"header",footer:"footer",aside:"sidebar"},Nu={tr:"table",td:"table",th:"table",li:"\
ul, ol, menu"},Ca={submit:"button",button:"button",reset:"button",image:"button",checkbox:"checkbox",radio:"radio",range:"\
slider",hidden:null},_o=(...t)=>new m(t),Dn=_o("checkbox","radio","switch"),Q0=_o("field","editor","dropdown","slider","\
checkbox","radio","switch"),Ce=new m([...Q0,..._o("button","link","option","tab","menu item")]),Ft=_o("row","item","card"),
Jx=t=>t.hasAttribute("contenteditable")&&t.isContentEditable&&!t.parentElement?.isContentEditable;function Iu(t){if($(t,
"input"))return t.type in Ca?Ca[t.type]:"field";if(t.localName==="a"&&t.hasAttribute("href"))return"link";let o=Object.hasOwn(
Nu,t.localName)?t.closest(Nu[t.localName]):null;return o&&_u(o)?null:Yx[t.localName]??null}var _u=t=>/^(presentation|none)$/.
test(Z0(t)[0])&&!t.matches("a, button, input, select, textarea, summary"),Zx=t=>t.role==="textbox"&&t.matches("[role=com\
bobox] > span[aria-readonly=true]");function Qx(t){let o=Z0(t).find(e=>Object.hasOwn(La,e));return o&&(Ce.has(La[o])||!xt(
t))?La[o]:null}var T=z(t=>t.localName==="body"&&document.designMode==="on"?"editor":!t.attributes.length&&!_n.has(t)?Iu(
t):t.localName==="textarea"&&t.closest(Wt.codeEditor)?null:t.matches(Wt.codeEditor)?"editor":Io(t).length?"field":Jx(t)?
"editor":_u(t)||Zx(t)?null:Qx(t)??Iu(t)??(t.matches("[aria-pressed][tabindex]")?"button":null));function F(...t){let o=_o(
...t);return e=>o.has(T(e))}var dt=F("button"),lt=F("heading"),B=t=>Q0.has(T(t)),P=t=>Ce.has(T(t)),At=t=>Dn.has(T(t)),xt=t=>/^(input|select|textarea)$/.
test(t.localName),nt=t=>T(t)==="editor"||Io(t).length>0||t.localName==="textarea"||$(t,"input")&&!(t.type in Ca)&&t.type!==
"file";function ty(t){return typeof t.onclick!="function"?!1:!/\)\s*(=>\s*)?\{\s*\}$/.test(Function.prototype.toString.call(
t.onclick))||!(t.parentElement===document.body||p(t).slice(1).some(P))}var Bt=z(t=>{if(Rt(t)||t.localName==="label")return!1;
if(ty(t)||_(t,"draggable")==="true"||t.localName==="a")return!0;let o=y(t);return d(t).cursor==="pointer"&&!(o&&d(o).cursor===
"pointer")}),gt=t=>(P(t)||Bt(t))&&t.localName!=="option",vo=t=>l(t,o=>P(o)&&!o.matches("[role=listbox]"))??l(t,Bt);var{parse:Mu,stringify:zo}=window.JSON,Lt={setTimeout:window.setTimeout.bind(window),clearTimeout:window.clearTimeout.bind(
window),requestAnimationFrame:window.requestAnimationFrame.bind(window),queueMicrotask:window.queueMicrotask.bind(window)};
function ts(t){let{get:o}=Object.getOwnPropertyDescriptor(window,t);return o.bind(window)}var Mt={innerWidth:ts("innerWi\
dth"),innerHeight:ts("innerHeight"),scrollX:ts("scrollX"),scrollY:ts("scrollY")},er=window.addEventListener.bind(window);
function bt(t,o){for(let e of t)er(e,o,!0)}function Pu(){let t=window.eval,o=t,e=()=>/UtilityScript\.evaluate|^evaluate@/m.
test(new v().stack??"");Object.defineProperty(window,"eval",{configurable:!0,get:()=>o===t||e()?t:o,set(r){o=r}})}var oy=-999,ey=new m(["symbol","defs"]),ry="http://www.w3.org/2000/svg",It=z(t=>{if(Te(t)||ey.has(t.localName))return!0;
let o=y(t),e=d(t);return e.display==="contents"?!!o&&It(o):!t.checkVisibility()||e.opacity==="0"||o&&It(o)&&!ny(t,e)?!0:
!Rt(t)&&ly(t,e)}),ny=(t,o)=>t.matches(":modal, :popover-open")||(o.position==="fixed"||sy(t,o))&&t.checkVisibility({opacityProperty:!0}),
Ra=t=>t.right<=0||t.bottom<=0||t.left>=Mt.innerWidth()||t.top>=Mt.innerHeight();function sy(t,o){let e=o.position==="abs\
olute"?y(t):null;if(!e||!Ra(c(e))||!c(t).width||Ra(c(t)))return!1;let{position:r,overflow:n,clipPath:s}=d(e);return r===
"fixed"&&n==="visible"&&s==="none"}var Du=z(t=>{let o=y(t);if(!o||Rt(o))return null;let{position:e}=d(t);if(e==="fixed"||
e==="absolute"&&t.offsetParent!==o)return null;let{overflowX:r,display:n}=d(o);return r==="visible"||n==="contents"?Du(o):
/hidden|clip/.test(r)?o:null});function iy(t){let o=Du(t);if(!o||!c(t).width)return!1;let[e,r,n]=[c(t),c(o),o.clientLeft];
return(e.left>=r.right-n||e.right<=r.left+n)&&!Ae(t)}function ay(t){let o=/^polygon\(([^()]+)\)/.exec(t)?.[1].replace(/\b0(px|%)/g,
"0").split(", ")??[];return[0,1].some(e=>new m(o.map(r=>r.split(" ")[e])).size===1)}var cy=t=>ay(t.clipPath)||/^inset\((50%|[^)]*100%)|^circle\(0(px|%)?[ )]/.
test(t.clipPath)||/^(absolute|fixed)$/.test(t.position)&&/^rect\(([01]px,? ?){4}\)$/.test(t.clip),fy=(t,o)=>o.overflowX!==
"visible"&&t.width<=1||o.overflowY!=="visible"&&t.height<=1;function ly(t,o){if(iy(t))return!0;let e=o.overflow!=="visib\
le",r=o.position!=="static"||o.transform!=="none"||o.translate!=="none";return uy(o)||o.backfaceVisibility==="hidden"&&py(
t)?!0:!e&&!r&&o.clipPath==="none"?!1:cy(o)?!0:e&&fy(c(t),o)?o.display!=="inline":r&&dy(t,o)}var uy=t=>/^matrix\((0, 0,|[^,]+, [^,]+, 0, 0,)/.
test(t.transform)||/(^| )0( |$)/.test(t.scale);function py(t){let o=new k(d(t).transform),e=y(t);for(;e&&d(e).transformStyle===
"preserve-3d";e=y(e))o=new k(d(e).transform).multiply(o);return o.m33<0}function dy(t,o){let e=c(t);if(!e.width||!e.height)
return!1;if(o.position==="fixed")return Ra(e);if(l(y(t),no))return!1;let[r,n]=o.overflow==="visible"?[t.scrollWidth,t.scrollHeight]:
[0,0],[s,i]=[Math.max(e.right,e.left+r),Math.max(e.bottom,e.top+n)];return s+Mt.scrollX()<=0&&d(document.documentElement).
direction!=="rtl"||i+Mt.scrollY()<=0}function en(t){let o=d(t);return o.visibility!=="visible"||o.fontSize==="0px"||o.contentVisibility===
"hidden"||parseFloat(o.textIndent)<oy||$(t,"details")&&!t.open?!1:!/^rgba\(.*, 0\)$/.test(t.namespaceURI===ry?o.fill:o.webkitTextFillColor)||
!!l(t,n=>d(n).backgroundClip.includes("text")&&so(d(n)))}var Bu=/::?(before|after)\b/g,my=/\p{L}{2}|[\p{Lo}\p{N}\p{Sc}]/u,hy=/"[^"]*[\p{L}\p{N}\p{Sc}]|^"[-−–]"$|attr\(|var\(/u,
gy=/^[-−–]$/,by=/^\p{Sc}?\d[\d.,'\s]*(?:[\p{Sc}%]|\p{Lu}{3})?$/u,ka=new h,Na=[],Oy=t=>t.replace(/\\(?:([\da-f]{1,6}) ?|(.))/gi,
(o,e,r)=>r??String.fromCodePoint(parseInt(e,16)));function Cr(t,o){return[...t.matchAll(/url\("(?:[^"\\]|\\.)*"\)|"((?:[^"\\]|\\.)*)"|attr\(([\w-]+)\)|\/.*/g)].
map(([,r="",n])=>n?_(o,n):Oy(r)).join("")}function Fu(t,o){return[...t].flatMap(e=>{let{selectorText:r,style:n,cssRules:s,
styleSheet:i}=e;if(i)return Wu(i)??[];let a=r?.replaceAll("&",()=>`:is(${o})`)??o,u=s?.length?Fu(s,a):[];return a.search(
Bu)>=0&&hy.test(n?.content??"")?[a.replace(Bu,":where(*)"),...u]:u})}function Wu(t){try{let{cssRules:o}=t;return ka.get(
t)?.rules!==o.length&&ka.set(t,{rules:o.length,selectors:Fu(o,"*")}),ka.get(t)?.selectors??[]}catch{return null}}var Hu=Ct(
()=>[document,...at().flatMap(t=>yo(t)??[])].map(t=>({root:t,sheets:[...t.styleSheets,...t.adoptedStyleSheets].map(Wu)}))),
rr=Ct(()=>{let t=Hu().flatMap(({root:o,sheets:e})=>{let r=e.flatMap(s=>s??[]).join(),n="host"in o&&r.includes(":host")?[
o.host]:[];return r?[...n,...it(o,`:is(${r})`)]:[]});return new m([...t,...Na])});function es(){Hu().some(({sheets:t})=>t.
includes(null))&&(Na=at().filter(t=>os(t,"before")||os(t,"after")),Na.forEach(t=>rr().add(t)))}var wy=t=>t.display==="no\
ne"||t.visibility!=="visible"||t.opacity==="0"||t.fontSize==="0px"||/^matrix\(0, /.test(t.transform)||/^rect\(([01]px,? ?){4}\)$/.
test(t.clip)||/^rgba\(.*, 0\)$/.test(t.color),xy=t=>t.display==="inline"&&!(parseFloat(t.marginLeft)>1||parseFloat(t.marginRight)>
1);function os(t,o){let e=b(t,`::${o}`),r=Cr(e.content,t),n=o==="before"&&gy.test(r)&&by.test(t.textContent.trim());return!(n||
my.test(r))||wy(e)||Jr.test(e.fontFamily)?"":xy(e)?r:n?"":/^(inline|contents)/.test(e.display)?` ${r} `:`
${r}
`}var rs=z(t=>rr().has(t)&&!t.isContentEditable&&d(t).display!=="none"?[os(t,"before"),os(t,"after")]:["",""]);var yy={submit:"Submit",reset:"Reset"},Sy=new m(["a","button","label","select","input","img","svg"]),$u="",Ey=/(?<=[\p{LC}\p{N}]\0?)\x01+(?=\0?[\p{LC}\p{N}])/gu,
Ty=/\p{Sc}\s*[\d,]*\d ?$/u,vy=/^(\p{Sc}\d|[−-]\p{Sc}|\d[/%]|\d[.,]\d)/u,Ay=20,Ly=.8,Uu=4,Bn="\0",st=t=>/[\p{L}\p{N}]/u.
test(t),mt=t=>t.split(`
`)[0],Fn=t=>$(t,"input")&&/^(submit|button|reset)$/.test(t.type),Vu=t=>t.childNodes.length===1&&/^\d\d$/.test(t.firstChild?.
nodeValue??t.textContent)&&(/^(super|top|text-top)$/.test(d(t).verticalAlign)||Cy(t));function Cy(t){let o=t.previousSibling,
e=W(o)?o:y(t);if(!o||!e||!/\d$/.test(o.textContent))return!1;let r=parseFloat(d(t).fontSize)<=Ly*parseFloat(d(e).fontSize),
[n,s]=[c(t),c(o)];return r&&X(n,s)&&Math.abs(n.left-s.right)<=Uu}var Ry=(t,o,e)=>o&&Vu(e)&&Ty.test(t.slice(-Ay).trimEnd())?
`${t.trimEnd()}.`:t+o;function ky(t,o,e,r){return(o===`
`&&d(y(e)??e).display.endsWith("flex")&&(r.startsWith(": ")||Gu(t,e,r.replace(Bn,"")))?t.trimEnd():Ry(t,o,e))+r}function Gu(t,o,e){
if(!/^[\d/%.,\p{Sc}]/u.test(e)||!vy.test(`${t.trimEnd().slice(-1)}${e.slice(0,2)}`))return!1;let r=o.previousElementSibling;
return!!r&&!r.matches("button, [role=button]")&&Math.abs(c(o).left-c(r).right)<=Uu}function Re(t){if(!$t(t))return`
`;let o=d(t),e=parseFloat(o.marginLeft)>1||parseFloat(o.marginRight)>1;return o.display.startsWith("inline-")||e||Vu(t)?
" ":Sy.has(t.localName)||Ny(t)?$u:""}function Ny(t){let o=n=>/^"[^\p{L}\p{N}.,']+"$/u.test(b(t,n).content),[e,r]=[t.previousSibling?.
textContent??"",t.nextSibling?.textContent??""];return st(r.slice(0,1))&&o("::after")||st(e.slice(-1))&&o("::before")}function Wn(t,o){
return t.data.includes(`
`)&&/^(pre|break)/.test(d(o).whiteSpace)?t.data:t.data.replace(/\s+/g," ")}var Iy=t=>[...t.multiple||t.size>1?t.options:
t.selectedOptions].map(o=>o.label).join(`
`),_y=t=>t.hasAttribute("value")?t.value:yy[t.type]??"";function Fo(t,o,e=Wn){if(It(t)||t.localName==="textarea")return"";
if($(t,"input"))return Fn(t)&&en(t)?_y(t):"";if($(t,"select"))return en(t)?Iy(t):"";let[r,n]=rs(t),s=r,i;for(let a of Qo(
t))if(lo(a))i??=en(t),i&&(s+=e(a,t));else if(W(a)&&!It(a)){let u=Re(a);s=ky(s,u,a,o(a))+u}return s+n}var Vt=t=>t.replace(
Ey," ").replaceAll($u,"").replace(/\s+/g,o=>o.includes(`
`)?`
`:" ").trim(),nr=z(t=>Fo(t,nr)),f=z(t=>Vt(nr(t))),Kt=t=>W(t)?f(t):Vt(t.data);function K(t,o){let e=r=>o(r)?"":Fo(r,e);return Vt(
Fo(t,e))}var My=t=>/^[−-]$/.test(t.previousElementSibling?.textContent.trim()??"")&&Gu("-",t,f(t));function Nt(t){let o=f(
t),r=l(t,a=>!$t(a)&&!My(a)||a.matches("button, input, select"))??t;if(r===t||o.includes(`
`))return o;let n=a=>a===t?Bn+nr(a):O(a,t)?Fo(a,n):nr(a),s=Fo(r,n).replace(/\0(\s+)/,`$1${Bn}`),i=Vt(s).split(`
`).find(a=>a.includes(Bn));return i?Vt(i.replace(Bn,"")):o}var rn=t=>nu.test(Oo(t))&&!p(t).some(o=>B(o)||o.localName==="form")&&!l(t,P),be=t=>Z(t)&&Ut(d(t).color).some(tn)&&/\p{L} \p{L}/u.
test(f(t))&&!l(t,o=>P(o)||lt(o)||o.localName==="label"),Ia=new h;function qu(t){for(let{attributeName:o,oldValue:e,target:r}of t)
o==="role"&&e==="alert"&&Ia.set(r,r.textContent)}var St=z(t=>{if(Ia.has(t)&&Ia.get(t)===t.textContent)return"alert";if(!t.
attributes.length&&t.localName!=="output")return null;let o=T(t);if(o==="alert"||o==="status")return o;if(P(t)||t===document.
body)return null;let e=_(t,"aria-live");return e==="assertive"||rn(t)||Y(t,J.alert)?"alert":e==="polite"||Y(t,J.status)?
"status":null});var ju=2,zu=4,Py=3,Dy=7,x=z(t=>{if(It(t)||d(t).visibility!=="visible")return!1;let o=c(t);return o.width>0&&o.height>0&&
!t.matches("svg a:not(foreignObject a), svg g")||!!f(t)||V(t).some(x)});function Ku(t){let[o,e]=[t.parentElement,"input:\
not([type=hidden]), select, textarea"];return o?.querySelectorAll(e).length===1&&o.querySelectorAll("label").length===1?
o.querySelector(e):null}function Xu(t){let o=t.parentElement?.querySelector("label");return o&&Ku(o)===t?o:null}function By(t){
let[o,e]=[Ku(t),t.control];return o&&e&&o!==e&&_(o,"type")===_(e,"type")&&Xu(e)&&o.checkVisibility()&&e.checkVisibility()?
o:null}function Fy(t){let o=_(t,"for");if(!o)return t.control;let e=By(t);if(e)return e;for(let r of U(y(t),Py)){let n=r.
querySelector(`[id="${CSS.escape(o)}"]`);if(n&&"labels"in n)return n}return t.control}function Wy(t){let o=t.labels&&t.id?
to(t,t.id):null,e=[...t.labels??[],...o?.labels??[]],r=t.labels&&Xu(t);return[...new m(r?[...e,r]:e)].filter(n=>Fy(n)===
t)}var wt=z(t=>{let o=Wy(t),e=l(y(t),"label");return!o.length&&e&&p(e).filter(B).length===1&&o.push(e),o}),_a=(t,o)=>c(t).
width>o&&c(t).height>o,se=z(t=>{if(t.localName==="option")return x(t.closest("select")??t)?t:null;if(!xt(t))return x(t)?
t:$y(t);if(x(t)&&_a(t,ju))return t;let[o,e]=[y(t),Uy(t)];return e||(o&&x(o)?Gy(t,o):t.matches("input, textarea")&&nt(t)&&
!t.checkVisibility()?null:Hy(t))});function Hy(t){let[o,e]=[wt(t).find(x)??null,Vy(t)];return T(t)==="dropdown"?e??o:o??
e}var $y=t=>t.localName==="button"&&B(t)&&t.checkVisibility()&&wt(t).find(x)||null;function Uy(t){if(T(t)!=="field"||t.value||
!t.checkVisibility({visibilityProperty:!0}))return null;let o=U(t,Dy).find(f);if(!o||!_a(t,zu)||p(o).filter(B).length>1)
return null;let e=r=>Z(r)&&x(r)&&[X,kt].every(n=>n(c(r),c(t)));return p(o).some(r=>!O(r,t)&&e(r))?o:null}var q=t=>!!se(t),
Q=t=>se(t)??t;function Vy(t){let o=y(t),e=y(o);return!o||!e?null:t.checkVisibility()&&c(o).width<=ju&&(!nt(t)||T(t)==="d\
ropdown")&&x(e)?e:null}function Gy(t,o){let e=t.localName==="input",r=e?null:qy(t);return r||(nt(t)?T(t)==="dropdown"&&t.
checkVisibility()?o:null:zy(t)?t:jy(t.nextElementSibling,t)?t.nextElementSibling:wt(t).find(x)??(e&&t.checkVisibility()?
o:null))}function qy(t){let o=t.nextElementSibling;if(!o||!x(o))return null;let e=F("dropdown","editor");return p(o).find(
r=>x(r)&&e(r)&&!r.matches("select"))}var jy=(t,o)=>!!t&&T(o)==="switch"&&!l(o,"label")&&!T(t)&&x(t)&&d(t).cursor==="poin\
ter",zy=t=>d(t).opacity==="0"&&d(t).pointerEvents!=="none"&&t.checkVisibility({visibilityProperty:!0})&&_a(t,zu)&&c(t).right>
0&&!Ky(t);function Ky(t){let o=y(t);return!o||f(o)||!c(o).width||!wt(t).some(x)?!1:!kt(c(t),c(o))}function ft(t,o){let e=y(
t),r=e?[...Qo(e)]:[],n=r.indexOf(t);return(o>0?r.slice(n+1):r.slice(0,n).reverse()).filter(i=>W(i)||lo(i)).filter(i=>W(i)?
!It(i)&&i.localName!=="br":i.data.trim())}var Xy=2;function oe(t,...o){let e=o.map(r=>Mn(t,r)).find(r=>r!==null&&r!=="undefined");return typeof e!="string"?null:{
value:!/^(false|mixed|)$/i.test(e),basis:e==="mixed"?"mixed":"aria"}}function Hn(t,o,e){let r=i=>o.test(_(i,"class")),n=r(
t),s=Au(t,o)||e.some(i=>r(i)!==n);return{value:n,basis:s?"change":"guess"}}function Ko(t){let o=y(t),e=y(o);if(!o||!e)return[];
let r=n=>{let[s,i]=[n.classList,o.classList].sort((a,u)=>a.length-u.length);return n.localName===o.localName&&[...s].every(
a=>i.contains(a))};return V(e).filter(r).flatMap(V).filter(n=>n.localName===t.localName)}var ns=t=>t.parentElement?.localName===
"li"?[t,t.parentElement]:[t];function Yy(t){let o=t.matches("[role=tab]")?to(t,_(t,"aria-controls")):null;return!!o&&!o.
checkVisibility()&&d(o).display==="none"}var Yu=t=>ns(t).some(o=>kn.test(_(o,"class"))),Jy=t=>t.matches("[role=tab], a")&&
!Yu(t)&&Ko(t).filter(Yu).length===1,Zy=t=>t.hasAttribute("aria-pressed")&&!Ko(t).some(o=>kn.test(_(o,"class"))),Qy=t=>t.
localName==="tr"&&!!t.firstElementChild?.querySelector("input[type=checkbox]:not(:checked)");function $n(t){let o=tS(t);
return o?.basis==="change"&&o.value&&Qy(t)?{value:!0,basis:"conflict"}:o}function tS(t){if($(t,"option"))return{value:t.
selected};let o=ns(t).map(n=>oe(n,"aria-selected","aria-current"));if(o[0]?.value&&(Yy(t)||Jy(t)))return{value:!0,basis:"\
conflict"};if(o.some(Boolean))return o.find(n=>n?.value)??o.find(Boolean)??null;let e=ns(t).map(n=>Hn(n,kn,Ko(n))),r=e.find(
n=>n.value)??e.find(n=>n.basis==="change");return r&&(r.value||!Zy(t))?r:Ko(t).some(n=>n.hasAttribute("aria-current"))?{
value:!1,basis:"aria"}:eS(t)}function oS(t,o){let e=o.filter(n=>n!==t).map(n=>d(n).backgroundColor),r=d(t).backgroundColor;
return Ut(r).every(Le)&&new m(e).size===1&&r!==e[0]}function eS(t){let o=P(t)||Bt(t)?Ko(t):[];if(o.length<=2||!o.some(s=>Qe(
s).length))return null;let e=(s,i)=>(fu.test(i)||!lu.test(i)&&oS(s,o))&&o.every(a=>a.classList.contains(i)===(a===s))&&o.
some(a=>a!==s&&Qe(a).includes(i)),[r,n]=o.filter(s=>Qe(s).some(i=>e(s,i)));return r&&!n&&Ao(r)?{value:r===t,basis:"chang\
e"}:null}var Un=t=>$n(t)?.value??null,Ao=t=>!t.matches(":disabled")&&!l(t,"[aria-disabled=true]")&&!z0.test(_(t,"class")),
rS=t=>!xt(t)&&d(t).pointerEvents==="none"&&d(y(t)??t).pointerEvents!=="none",nS=t=>d(t).pointerEvents==="none"&&!!l(t,o=>d(
o).pointerEvents==="none"&&parseFloat(d(o).opacity)%1>0),sS=t=>!!l(t,"[inert]")||t.matches("[disabled]:not([disabled=fal\
se]), [data-disabled]:not([data-disabled=false])")||pu.test(_(t,"class"))||rS(t)||nS(t);function Zu(t){if(t.matches(":di\
sabled"))return{value:!1};if(l(t,"[aria-disabled=true]"))return{value:!1,basis:"aria"};let o=ns(t).find(r=>z0.test(_(r,"\
class")));return o&&kn.test(_(o,"class"))?{value:!1,basis:"guess"}:o?{value:!1,basis:Hn(o,z0,Ko(o)).basis}:sS(t)?{value:!0,
basis:"guess"}:P(t)||Bt(t)||ke(t)||t.matches(":enabled")?{value:!0}:{value:!0,basis:"none"}}function Qu(t){return!B(t)&&
!t.hasAttribute("aria-invalid")?null:!!oe(t,"aria-invalid")?.value||t.matches(":user-invalid")||Y(t,J.invalid)}var tp=t=>Ut(
d(t).borderBottomColor).some(tn),iS=t=>!!t.form?.noValidate&&!tp(t)&&!p(t.form).some(o=>f(o)&&(St(o)==="alert"||be(o)));
function op(t){let o=oe(t,"aria-invalid");if(!B(t)||o?.value)return o;if(t.matches(":user-invalid")&&!iS(t))return o?{value:!1,
basis:"conflict"}:{value:!0};let r=U(t,Xy+1).filter(s=>p(s).filter(B).length===1).find(s=>Ea.test(_(s,"class")));if(r){let s=r===
t&&t.form?it(t.form,t.localName):Ko(r);return o?{value:!1,basis:"conflict"}:Hn(r,Ea,s)}return t.matches(":invalid")&&!!t.
value||tp(t)?{value:!1,basis:"guess"}:o??{value:!1}}function ep(t){if(t.matches(":required"))return{value:!0};let o=oe(t,
"aria-required");return o||!B(t)?o:wt(t).some(r=>/\*|required/i.test(`${r.textContent} ${r.className}`))?{value:!0,basis:"\
guess"}:{value:!1}}function rp(t){if(nt(t)&&t.readOnly)return{value:!0};let o=oe(t,"aria-readonly");return o?.value&&t.matches(
":read-write")?{value:!0,basis:"conflict"}:o??(B(t)?{value:!1}:null)}var ke=t=>(t.tabIndex??-1)>=0,Vn=t=>typeof t.href==
"string"?t.href:A.parse(_(t,"href"),t.baseURI)?.href??"",Ju=t=>t.replace(/#!?\/?$/,"").replace(/\/(?=$|[?#])/g,"");function np(t){
return!$(t,"a")||!/^(?!#!?$)./.test(_(t,"href"))?!1:!t.matches("[role=button], [onclick], [download], [data-method], [da\
ta-turbo-method], [aria-expanded]")&&Ju(Vn(t))===Ju(location.href)}var ss=/^(?:(?:loading|please wait|(?:sign|logg)ing(?: you)?)(?: \w+)?(?:…|\.\.\.)|loading)$/i,Ma=/^(?:(?:no (?:[\w-]+ ){1,3}(?:found|available|yet|match\w*|to (?:show|display))|nothing (?:found|here|to|match\w*)|(?:nobody|no one|none) (?:found|here|match\w*|yet))\b.*|no (?:data|results|items|records|rows|entries)\.?|(?:there are|you have) no [\w-]+(?: [\w-]+){0,3}[.!]?|(?:your|this) [\w-]+ is empty[.!]?|you (?:have not|haven.t|do not|don.t) (?:[\w-]+ ){1,4}yet[.!]?|you have yet to [\w -]+[.!]?|(?:you.re |you are )?all caught up[.!]?|(?:sorry,? )?(?:we (?:could ?n.t|could not|did ?n.t|did not|can.?t|cannot) find|no results for) .*)$/i,
sp=/^(?:(?:no more [\w-]+(?: to (?:show|load))?|(?:you(?:['’]ve| have) reached the )?end of (?:the )?(?:list|results))\W*)$/i,
ip=/^(?:(?:(?:load|show|see|view) (?:\d+ )?(?:more|all)|\+ ?(?:add|new|create))(?: [\w-]+){0,2}\W*)$/i,ap=/^(?:(?:grand |sub-? ?)?totals?:?|sum:?)$/i,
cp=/^(?:(?:(?:your|my|shopping|order) )*(?:cart|basket|bag|summary)\W*\d*\W*)$/i,fp=/^(?:(?:(?:your|my|shopping) )*(?:cart|basket|bag|wish ?list|favou?rites)\W*(?:\d.*)?)$/i,
is=/^(?:(?:saved (?:for later|items)|(?:your )?wish ?list|(?:recommended|suggested) \D+|recently viewed\D*|removed items|\D*\balso (?:like|bought|viewed)\D*)\W*(?:\d+\D*)?)$/i,
lp=/^(?:ok|okay|apply|done|confirm|set|übernehmen|anwenden|fertig|appliquer|valider|aplicar|aceptar|确 ?定)$/i,as=/^(?:(?:close|dismiss)(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|(?:schließen)(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|(?:fermer)(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|(?:cerrar)(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|(?:chiudi)(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|(?:sluiten)(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|[×✕✖✗╳x])$/i,
cs=/^(?:[×✕✖✗╳x])$/i,fs=/^(?:no,? thanks?(?: you)?|not now|(?:maybe |remind me |ask me )?later|not interested|skip(?: for now| (?:the )?(?:tour|intro|survey))?|continue (?:without \w+|to (?:the )?site|browsing)|hide(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|(?:(?:close|dismiss|schließen|fermer|cerrar|chiudi|sluiten)|hide)(?: the| this)? (?:banner|message|notice|tour|survey|chat)|nein,? danke|non,? merci|no,? gracias)$/i,
Pa=/^(?:cancel|(?:ok,? )?got it)$/i,up=/^(?:(?:skip|end|exit|finish|close|dismiss)(?: the| this)? (?:tour|tutorial|walk-?through|intro|guide|tips))$/i,
pp=/^(?:next(?: tip| step)?|weiter|suivant|siguiente)$/i,dp=/^(?:[-−–—_⌄˅∨▾▼])$/i,Rr=/^(?:(?:(?:register|sign ?up|join|create (?:an )?account) (?:or )?)?(?:log|sign) ?(?:me )?(?:in|on)(?: (?:or )?(?:register|sign ?up|join|create (?:an )?account))?|anmelden|se connecter|connexion|iniciar sesión|entrar|accedi)$/i,
Da=/^(?:next|continue|submit|enter|go|unlock|weiter)$/i,mp=/^(?:search|find|go)$/i,ls=/^(?:(?:(?:open|show|toggle) )?search(?: bar| box| field| form)?|🔍|🔎|⌕)$/i,
hp=/^(?:(?:open|show|toggle) (?:\w+ ){0,2}filters?)$/i,gp=/^(?:(?:more|actions|options)\b.{0,40}|.{0,20} (?:actions|options)|[⋮⋯…☰]|\.\.\.|•••)$/i,
bp=/^(?:(?:accept|allow|agree to) all(?: cookies)?|alle akzeptieren|tout accepter|aceptar todas?)$/i,Op=/^(?:(?:yes )?(?:i )?(?:accept|allow|agree)(?:(?: analytics| additional| optional)? cookies| and (?:close|continue))?|akzeptieren|zustimmen|accepter|aceptar|accetta)$/i,
wp=/^(?:ok|okay|got it|ok got it|i understand|that s (?:fine|ok)|sounds good|fine by me)$/i,xp=/^(?:ok|okay|done)$/i,yp=/(?:user|e-?mail|login|account|identifier)/i,
us=/(?:search|\b(?:q|query)\b)/i,Gn=/(?:filter|find)/i,Sp=/(?:spinner|loader|loading)/i,ps=/(?:cookie|consent)/i,Ep=/(?:\b(?:tour|tutorial|walk-?through|intro|guide|tips)\b)/i,
Tp=/(?:\b\d+ of \d+\b|\b\d ?\/ ?\d\b)/i,sr=/(?:\b(?:error|went wrong|failed|failure|exception)\b)/i,vp=/(?:\b(?:no|0|without(?: an?| any)?) (?:error|fail|exception)|(?:error|failed|failure)\W+0\b)/i,
Ap=/(?:something went wrong|(?:application|unexpected|server) error|error (?:has )?occurred)/i,Lp=/(?:errors?\b|\b(?:could ?n[o'’]t|unable to|expired|timed out|denied|unavailable|(?:signed|logged) out)\b)/i,
Cp=/(?:^(?:log|sign)[ -]?(?:in|on) (?:has )?failed|account (?:is|has been) (?:locked|disabled|suspended|deactivated)|(?:invalid|incorrect|wrong) (?:user ?name|e-?mail|password|credentials)|too many (?:\w+ ){0,2}attempts|session (?:has )?(?:ended|expired)|cookies (?:are )?(?:required|disabled|blocked)|(?:attempts?|tries) (?:left|remaining)|you are not (?:logged|signed) in|you(?: are| have been|.ve been)(?: now)? (?:logged|signed) out|n[o'’]t (?:recogni[sz]e \w+ (?:details|credentials|combination|e-?mail|user ?name|password))|n[o'’]t (?:(?:log|sign) you in|match our records)|(?:password|credentials|details) (?:is|are|was|were) (?:incorrect|invalid|wrong|not recogni[sz]ed)|(?:n[o'’]t|unable to|failed to) (?:(?:verify|confirm|validate) (?:you|\w+ (?:details|credentials|password))\b|authenticate|find (?:an|your|that) account)|(?:could ?n[o'’]t|unable to|failed to) (?:log|sign)(?: you)?[ -]?in|(?:is|are) (?:currently )?down for maintenance|^we(?:.ll| will) be (?:right )?back|(?:authentication|verification) (?:has )?failed|(?:log|sign)[ -]?in (?:was )?(?:unsuccessful|denied))/i,
Rp=/(?:\b(?:errors?|failed|invalid|incorrect|wrong|denied|rejected|refused|unsupported|unable|cannot|sorry|must)\b|\b(?:skipped|ignored|discarded)\b|\b(?:can|could|do|does|did|is|was) ?n?[o'’]t\b|\bnot (?:allowed|permitted|supported|accepted|valid)\b|\btoo (?:large|big|many|long|small)\b|\b(?:exceeds|try again|another go)\b|^only\b|^please\b)/i,
kp=/(?:^warning\b|\b(?:could ?n[o'’]t|unable to|session (?:has )?(?:timed out|expired))\b|^(?:⚠|❌|⛔|❗))/i,ds=/(?:prev|\bback\b|(?:arrow|chevron|angle).left|[‹«<←◀])/i,
Ba=/(?:next|forward|(?:arrow|chevron|angle).right|[›»>→▶])/i,Np=/(?:year|super|double)/i,ms=/(?:…|\.\.\.)/;var aS=8,cS=23,fS=/^([([{]?\d+\+?[)\]}]?|((ctrl|alt|shift|cmd|meta)[-+])+\w+( \w)?)$/i,Pt=t=>t.matches("kbd, svg, [aria-\
hidden=true]")||su.test(Oo(t))&&f(t).length<=cS&&!/\s/.test(f(t))||fS.test(f(t)),Ne=t=>Pt(t)||$t(t)&&eo(d(t)),Oe=t=>p(t).
slice(0,aS);function kr(t){let o=_(t,"href").replace(/^[^#]*#?/,""),e=wu.exec(_(t,"src"))?.[1]??"";return[...["class","d\
ata-icon","uk-icon","data-testid"].map(n=>_(t,n)),/-icon$/.test(t.localName)?_(t,"name")||_(t,"icon").replace(/.*:/,""):
"",o,e].join(" ").split(/\s+/).map(n=>n.replace(du,""))}var Fa=(t,o)=>[...kr(t),f(t)].some(e=>o.test(e)),ir=t=>cs.test(f(
t))||!f(t)&&(Wa(t)||Y(t,J.remove)||lS(t)),lS=t=>/^remove\b/i.test(_(t,"aria-label"))&&qn(t),qn=t=>!!t.parentElement&&iu.
test(Oo(t.parentElement));function hs(t){let o=Oe(t).some(r=>r!==t&&Fa(r,K0.downArrow)),e=f(t).replace(/\s*[▾▼⌄˅∨⏷]$/,
"");return(o||e!==f(t))&&!!e&&!e.includes(`
`)}var Wa=t=>Fa(t,K0.cross),Ha=t=>Fa(t,K0.tick),Ip=t=>Ha(t)||!f(t)&&!t.matches(Wt.namedIcon);function uS(t){let o=t.reduce((e,{length:r})=>e+r,0);return t.flatMap(({length:e,pointAt:r})=>{let n=Math.ceil(200*e/o)||
1;return Array.from({length:n+1},(s,i)=>r(e*i/n))})}function Mp(t){let o=uS(t),[e,r]=[o.map(({x:G})=>G),o.map(({y:G})=>G)],
[n,s,i,a]=[Math.min(...e),Math.max(...e),Math.min(...r),Math.max(...r)],u=Math.max(s-n,a-i);if(!(u>0))return"0";let M=G=>Math.
round((G/u+.5)*20+.013);return o.map(({x:G,y:tt})=>M(G-(n+s)/2)+21*M(tt-(i+a)/2)).reduce((G,tt)=>G|1n<<BigInt(tt),0n).toString(
16)}var $a=t=>[...BigInt(`0x${t}`).toString(2)].reverse().flatMap((o,e)=>o==="1"?[[e%21,Math.floor(e/21)]]:[]);function _p(t,o){
let e=0;for(let[r,n]of t)e+=o.reduce((s,i)=>Math.min(s,(i[0]-r)**2+(i[1]-n)**2),1/0);return e/t.length}var Pp=(t,o)=>Math.
max(_p(t,o),_p(o,t));//! Sketches of icons from Heroicons, Feather and Bootstrap Icons (MIT), Material Design Icons (Apache 2.0)
//! and Font Awesome Free (CC BY 4.0).
var Dp=[["trash","ffe008018040040200203311011084088620441102208811044088220441102208811044080020400106000c0fff80101000c1\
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
5000028000140000e00"]];var pS=.3,dS=16,mS=":is(path, line, polyline, polygon, rect, circle, ellipse):not(:is(defs, clipPath, mask, symbol) *)",
Bp,Ua=new g;function hS(t){let{fill:o,stroke:e,strokeWidth:r,display:n}=d(t);return n!=="none"&&(o!=="none"||e!=="none"&&
parseFloat(r)>0)}function gS(t){let o=t.getScreenCTM()??void 0;return{length:t.getTotalLength(),pointAt:e=>t.getPointAtLength(
e).matrixTransform(o)}}function bS(t){Bp??=Dp.map(([e,r])=>({name:e,cells:$a(r)}));let o=$a(t);return Bp.map(({name:e,cells:r})=>({
name:e,gap:Pp(o,r)})).filter(({gap:e})=>e<pS).sort((e,r)=>e.gap-r.gap)[0]?.name}function OS(t){let o=[...t.querySelectorAll(
mS)].filter(hS);if(!o.length||o.length>dS)return;let e=o.map(r=>{let{a:n,b:s,c:i,d:a}=r.getScreenCTM()??{};return[r.outerHTML,
n,s,i,a]});return Ua.has(`${e}`)||Ua.set(`${e}`,bS(Mp(o.map(gS)))),Ua.get(`${e}`)}var Nr=z(t=>Oe(t).filter(o=>o.localName===
"svg"&&!o.matches(Wt.namedIcon)&&x(o)).flatMap(o=>OS(o)??[]));var wS=8,xS=48,yS=F("section","heading","item","card","row"),SS=F("list","section"),gs=t=>So(t)==="treeitem",ar=t=>gs(t)||
t.matches("li, tr, [role=row], [role=listitem]"),jn=t=>Su.test(f(t))||yu.test(TS(t)),ES=t=>Nr(t).some(o=>/^chevron-(right|down|up)$/.
test(o)),TS=t=>[Oo(t),...["aria-label","title","alt","data-icon","part"].map(o=>_(t,o))].join(" "),Va=z(t=>p(t).filter(o=>l(
o,ar)===t&&x(o))),cr=t=>Va(t).find(o=>Z(o)&&st(f(o))&&!jn(o))??Va(t).find(o=>Z(o)&&st(f(o))),Wp=t=>t.hasAttribute("aria-\
expanded")&&!B(t)&&!oe(t,"aria-haspopup")?.value&&x(t);function zn(t){let o=l(t,ar);if(!o||o===t||T(o)==="row")return o;
let e=cr(o);return e&&(O(t,e)||X(c(e),c(t)))?o:null}function Ga(t){let o=n=>f(n).replace(/\P{L}/gu,""),e=U(t,wS),r=e.findIndex(
n=>o(n)!==o(t));return r<0?e:e.slice(0,r)}function vS(t){let o=t.previousElementSibling;return gs(t)&&o&&!ar(o)&&x(o)&&jn(
o)?[o]:[]}function Hp(t){let o=zn(t),e=o&&cr(o);if(o&&e)return[...vS(o),...Va(o)].filter(s=>X(c(s),c(e)));let n=st(f(t))&&
!f(t).includes(`
`)?Ga(t).at(-1):null;return n?p(n).filter(s=>x(s)&&X(c(s),c(t))):[]}function AS(t){let o=yS(t)||t.localName==="div"?p(t).
find(P):null;return o&&(lt(t)||f(o)&&f(t).startsWith(f(o)))&&o.matches("summary, [aria-expanded]")?o:null}function $p(t){
let o=dt(t)?zn(t):null;return dt(t)&&!(o&&O(t,cr(o)))}function Up(t){if($(t,"details"))return t.querySelector(":scope > \
summary")??t;if(t.matches("summary, [aria-expanded]"))return t;if(B(t)||$p(t))return null;let o=l(t,s=>s.matches("summar\
y, [aria-expanded]")||ar(s));if(o?.matches("summary, button, a, [role=button], [role=tab], [role=menuitem]")&&!ar(o)||o?.
hasAttribute("aria-expanded")&&zn(t)===o)return o;let e=AS(t);if(e)return e;let[r,n]=Hp(t).filter(Wp);return n?null:r??null}
function Vp(t){let o=zn(t);if(!o||T(o)==="row"||B(t)||$p(t))return null;let e=r=>SS(r)&&!ot(r)&&V(r).some(ar);return p(o).
find(r=>r!==o&&e(r))??null}var bs=t=>!!t?.textContent.trim()&&t.checkVisibility()&&!c(t).height&&!f(t),LS=t=>Ga(t).find(
o=>o.nextElementSibling)?.nextElementSibling??null,CS=t=>It(t)||bs(t)||d(t).visibility!=="visible"&&!f(t);function RS(t){
let o=oe(t,"aria-expanded"),e=o&&!B(t)?to(t,_(t,"aria-controls")):null;return o?.value&&!e&&bs(LS(t))?{value:!0,basis:"c\
onflict"}:!o||!e?o:(o.value?CS(e):e.hasAttribute("hidden")&&!!f(e))?{value:o.value,basis:"conflict"}:o}function kS(t){let o=V(
t).filter(e=>e.localName!=="summary"&&e.textContent.trim());return o.length>0&&o.every(e=>It(e)||bs(e))&&!Z(t)}function NS(t){
let[o,e,r,n]=t.parentElement?V(t.parentElement):[];return o!==t||!r?.textContent.trim()||n||!f(e)||t.labels?.length?null:
t.checked===!!f(r)?{value:t.checked}:{value:t.checked,basis:"conflict"}}function Os(t){let o=$(t,"input")&&d(t).opacity===
"0"?NS(t):null;if(o)return o;let e=Up(t),r=e?.localName==="summary"?e.parentElement:e;if(r&&$(r,"details"))return r.open&&
kS(r)?{value:!0,basis:"conflict"}:{value:r.open};if(e)return RS(e);let n=Vp(t);return n?{value:!!f(n)&&x(n)}:IS(t)}var Fp=new S;
function IS(t){let o=l(t,n=>dt(n)||Bt(n)),e=o&&Ga(o).find(n=>n.nextElementSibling),r=e?.nextElementSibling??null;return!e||
!r||!r.textContent.trim()||ot(r)||r.parentElement?.childElementCount!==2&&!p(e).slice(1).some(jn)?null:(bs(r)&&Fp.add(r),
Fp.has(r)?{value:!!f(r),basis:"change"}:null)}function _S(t){let{width:o,height:e}=c(t);return o>0&&e>0&&Math.max(o,e)<=
xS}function qa(t){let o=Hp(t),e=u=>p(u).some(B)||l(u,B),r=o.filter(u=>_S(u)&&(!st(f(u))||jn(u))&&d(u).pointerEvents!=="n\
one"&&!e(u)&&!l(u,"[aria-haspopup]:not([aria-haspopup=false])")),n=r.find(Wp)??r.find(jn)??r.find(ES),s=zn(t),i=s&&cr(s);
if(n||!i||!(s.hasAttribute("aria-expanded")||Vp(t)))return n??null;let a=u=>u.matches("svg, img, i, button")||Bt(u)||b(u,
"::before").content!=="none";return r.find(u=>c(u).right<=c(i).left+1&&a(u))??null}function Gp(t){let o=Up(t);return o&&
P(o)&&!ar(o)?o:qa(t)??(o&&!ar(o)?o:t)}var Ir={left:-1/0,right:1/0,top:-1/0,bottom:1/0},MS={left:0,right:0,top:0,bottom:0},PS=1,DS=/^(inline|contents|table-row|table-\w+-group)$/,
qp=new S;function jp(t){qp.add(t)}var ws=t=>!!t&&qp.has(t),Mo=(t,o)=>({left:Math.max(t.left,o.left),right:Math.min(t.right,
o.right),top:Math.max(t.top,o.top),bottom:Math.min(t.bottom,o.bottom)});function Zt(t,o){let{left:e,right:r,top:n,bottom:s}=Mo(
t,o);return e<r&&n<s}var Ht=(t,o,e=PS)=>t.left-e<=o.left&&t.right+e>=o.right&&t.top-e<=o.top&&t.bottom+e>=o.bottom,uo=()=>({
left:0,right:Mt.innerWidth(),top:0,bottom:Mt.innerHeight()}),zp=Ct(()=>{let{documentElement:t,body:o}=document;if(d(o??t).
direction==="rtl")return Ir;let e=[t,o??t].some(s=>/hidden|clip/.test(d(s).overflowX)),n=!!o&&(o.scrollTop>0||o.scrollLeft>
0)?{}:{left:-Mt.scrollX(),top:-Mt.scrollY()};return{...Ir,...n,right:e?Mt.innerWidth():1/0}}),Kn=z(t=>{let{position:o}=d(
t);if(o==="fixed")return t.offsetParent?Ie(t.offsetParent):uo();let e=o==="absolute"&&t.offsetParent?t.offsetParent:y(t);
return e?Ie(e):zp()}),BS=({left:t,right:o,top:e,bottom:r},n)=>({left:t+parseFloat(n.borderLeftWidth),right:o-parseFloat(
n.borderRightWidth),top:e+parseFloat(n.borderTopWidth),bottom:r-parseFloat(n.borderBottomWidth)}),Kp=t=>[t,y(t)].some(ws),
Xn=t=>no(t)||!Rt(t)&&Kp(t)&&d(t).overflow==="hidden"&&(Ae(t)||Bo(t));function FS(t,o){let[e,{direction:r,flexFlow:n,writingMode:s}]=[
c(t),d(t)],i=!!l(t,M=>d(M).transform!=="none"||d(M).zoom!=="1");if(r==="rtl"||n.includes("reverse")||s!=="horizontal-tb"||
i)return Ir;let a=t.scrollHeight-t.clientHeight-t.scrollTop,u=o.bottom<e.bottom?o.bottom+a:1/0;return{...Ir,left:e.left-
t.scrollLeft,top:e.top-t.scrollTop,bottom:u}}function WS(t){if(!(t instanceof SVGGraphicsElement))return Ir;let[,o]=/^url\("#(.+)"\)$/.
exec(d(t).clipPath)??[],[e,r]=[o?to(t,o):null,t.getScreenCTM()],n=e?.matches(":not([clipPathUnits=objectBoundingBox], [t\
ransform])")&&e.querySelector("rect:only-child");if(!(n instanceof SVGRectElement)||n.hasAttribute("transform")||!r||r.b||
r.a<0||r.d<0)return Ir;let[s,i,a,u]=[n.x,n.y,n.width,n.height].map(G=>G.animVal.value),[M,D]=[new DOMPoint(s,i),new DOMPoint(
s+a,i+u)].map(G=>G.matrixTransform(r));return{left:M.x,top:M.y,right:D.x,bottom:D.y}}var Ie=z(t=>{if(Rt(t))return zp();let[
o,e]=[Mo(Kn(t),WS(t)),d(t)];if(/paint|strict|content/.test(e.contain)&&e.overflow==="visible")return Mo(o,c(t));let r=t instanceof
SVGSVGElement&&!t.ownerSVGElement;if(e.overflow==="visible"||DS.test(e.display)&&!r)return o;let n=c(t);if(!Zt(o,n))return MS;
let s=(D,G)=>D==="visible"?o:Kp(t)&&G(t)?Ir:/auto|scroll/.test(D)&&G(t)?FS(t,o):Mo(o,BS(n,e)),{left:i,right:a}=s(e.overflowX,
Ae),{top:u,bottom:M}=s(e.overflowY,Bo);return{left:i,right:a,top:u,bottom:M}});function _r(t,o=0,e=t.length){let r=document.
createRange();return r.setStart(t,o),r.setEnd(t,e),[...r.getClientRects()].filter(n=>n.width&&n.height)}var Wo=t=>[...Qo(
t)].filter(lo).flatMap(o=>o.data.trim()?_r(o):[]);function Xp(t,o){let e=_r(t);return e.length>0&&!e.some(r=>Zt(r,Ie(o)))}
function go(t){let[o,e]=[c(t),Kn(t)];return!o.width||!o.height||Zt(o,e)?!1:d(t).overflow!=="visible"||!(Ae(t)||Bo(t))}var HS=8,$S=80,Yp=t=>B(t)||dt(t);function xs(t){if(gs(t))return cr(t)??t;if(!Ft.has(T(t)))return Q(t);let[o,e]=vt(c(t)),
r=a=>{let{left:u,right:M,top:D,bottom:G}=c(a);return u<=o&&o<=M&&D<=e&&e<=G},n=p(t).slice(1).filter(x);return(n.some(a=>(Yp(
a)||T(a)===T(t))&&r(a))?n.find(a=>Z(a)&&!l(a,Yp)):null)??t}var US=t=>[...t.getClientRects()].find(o=>o.width&&o.height)??
c(t);function Jp(t){let o=Q(t),e=o!==t&&o.localName==="label"?it(o,"a, button"):[],r=e.length?p(o).filter(s=>!e.some(i=>O(
i,s))):[],[n]=r.flatMap(Wo);return n?vt(n):null}function Zp(t){let[o,{left:e,top:r}]=[Jp(t),c(Q(t))];return o&&[o[0]-e,o[1]-
r]}function VS(t){let e=t.localName==="slot"||d(t).pointerEvents==="none"?Qr(t):null;return e&&c(e).height<=$S?[e]:[]}var Yn=t=>[
Q(t),...wt(t),...VS(Q(t))];function Qp(t){let o=Jp(t)??vt(US(xs(t))),e=Dt(o),r=Yn(t).some(n=>O(n,e));return{point:o,instead:r?
null:e??document.documentElement}}function GS(t){let o=a=>d(a).pointerEvents!=="none",e=t.closest("svg")&&!o(t)?l(t,o):null,
[r,n]=vt(c(t)),s=a=>{let{left:u,right:M,top:D,bottom:G,height:tt}=c(a);return u<r&&r<M&&D<n&&n<G&&tt<HS*c(t).height};return(e?
it(e,"rect, circle, ellipse, polygon, path"):[]).findLast(a=>o(a)&&x(a)&&s(a))??null}function qS(t){let o=l(t,i=>d(i).position!==
"static");if(!o||o===t||vo(t))return null;let e=i=>i.position==="absolute"&&i.inset==="0px",r=i=>i.offsetParent===o&&(ot(
i)?!f(i)&&e(d(i)):jS(i,e)),[n,s]=it(o,"a[href]").filter(r);return n&&!s?n:null}var jS=(t,o)=>["::before","::after"].some(
e=>{let r=b(t,e);return r.content!=="none"&&o(r)});function zS(t){let e=l(t,r=>!!r.previousElementSibling||f(r)!==f(t))?.
previousElementSibling;return!e?.matches("input:is([type=checkbox], [type=radio])")||d(e).opacity!=="0"?null:!wt(e).length&&
Q(e)===e&&Ht(c(e),c(t),1)?e:null}var td=t=>GS(t)??qS(t)??zS(t);function nn(t){let{point:o,instead:e}=Qp(t);return e?null:
o}var od=t=>!!Dt(t)?.matches("iframe, frame");function ys(t){let o=Q(t),e=()=>{let{instead:i}=Qp(t);return yo(i)&&O(i,o)?
null:i};if(!e())return null;xs(t).scrollIntoView({block:"center",inline:"center",behavior:"instant"});let r=e();if(!r)return null;
let n=O(r,o)&&r!==document.documentElement&&P(r),s=xt(t)&&!ot(r)&&O(y(o),r);return n||s?null:l(r,i=>f(i)||ot(i))??r}var _e=Math.random().toString(36).slice(2,8),nd=new g,ed=new h,sd=new h,rd=new h([[document,0]]),KS=0;function Mr(t){let o=rd.
get(t);return o===void 0&&rd.set(t,o=++KS),o}function ct(t){let o=ed.get(t);return o||(o=`${_e}-${Mr(t)}`,ed.set(t,o),nd.
set(o,new N(t))),o}function Ss(t){return t.length===1?ct(t[0]):(sd.set(t[0],t),`${ct(t[0])}+`)}function rt(t){let o=t?nd.
get(t.replace(/\+$/,""))?.deref():null;return o?.isConnected?o:null}function Lo(t){let o=rt(t);return o?t?.endsWith("+")?
sd.get(o)??null:[o]:null}function Ho(t){return t?Lo(t):document.body?[document.documentElement]:null}var ad=new h;function cd(t){for(let o of t)o.attributeName==="style"&&ad.set(o.target,w.now())}function fd(t){let o=({playState:r,
effect:n})=>r==="running"&&O(n?.target,t),e=r=>w.now()-(ad.get(r)??-1/0)<100;return document.getAnimations().some(o)||!!l(
t,e)}async function ld(){let t=document.getAnimations().filter(o=>Number(o.effect?.getComputedTiming().endTime)<=1e3);return await E.
race([E.allSettled(t.map(o=>o.finished)),new E(o=>Lt.setTimeout(o,1e3))]),!0}var ud=.95,Es=2,YS=150,JS=t=>ot(t)&&c(t).width>=ud*document.documentElement.clientWidth&&c(t).height>=ud*Mt.innerHeight(),
ZS=t=>/, 0\.\d+\)$/.test(d(t).backgroundColor),QS=(t,o)=>(P(t)||lt(t)||ZS(o)&&Z(t))&&!O(o,t)&&x(t)&&O(o,te(t)),Jn=Ct(()=>{
let t=[[Es,Mt.innerHeight()-Es],[document.documentElement.clientWidth-Es,Es]];for(let o of t){let e=l(Dt(o),JS);if(e&&at().
some(r=>QS(r,e)))return e}return null}),Ts=F("dialog"),vs=new h,t4=t=>vs.has(t)&&ot(t)&&(t.matches("[inert]")?Zt(c(t),uo()):
O(t,te(t)))&&vs.get(t)===f(t),o4=t=>Ts(t)||t4(t)||_(t,"aria-modal")==="true"||t.hasAttribute("class")&&Y(t,J.dialogOrPopup)&&
!P(t)&&!!l(t,ot);function e4(t,o){return o===t||Ts(t)?!1:O(o,t)||Ts(o)&&O(t,o)}function r4(){let t=Jn();if(!t)return[];let o=Dt(
[Mt.innerWidth()/2,Mt.innerHeight()/2]),e=f(t)?t:l(o,r=>d(r).position==="fixed");return e&&p(e).some(r=>P(r)||Bt(r))?[e]:
[]}var pd=()=>U(pt()).filter(t=>ot(t)&&d(t).boxShadow!=="none"&&!l(t,F("menu","list","alert","status","header","sidebar"))&&
Math.min(c(t).width,c(t).height)>YS&&Math.min(c(t).left,c(t).top)>0&&x(t)&&p(t).filter(F("button")).length>1),n4=t=>!!f(
t)||t.matches(":modal")||vs.has(t)&&zt(t)&&O(t,te(t)),$o=Ct(()=>{let t=at().filter(r=>r!==document.body&&o4(r)&&x(r)&&n4(
r)),o=t.filter(r=>!t.some(n=>e4(r,n)));for(let r of o.filter(Ts))vs.set(r,f(r));let e=r=>O(r,te(r))?1:0;return o.length?
o.sort((r,n)=>e(r)-e(n)):r4()}),we=t=>$o().includes(t),ro=t=>$o().length?l(t,we):null,Uo=Ct(()=>{let t=$o().findLast(o=>o.
matches(":modal, [aria-modal=true]"));return t||(Jn()?$o().at(-1)??Jn():null)});function Xt(t){if(l(t,"[inert]"))return!0;
let o=Uo();if(!o||O(o,t))return!1;let e=l(t,r=>ot(r)&&T(r)!=="option")??t;return![t,e].some(r=>O(r,te(r))&&!O(r,o))}function As(t){
let o=t.control?.matches("[type=checkbox]")?ro(t):null;return!!o&&!O(o,t.control??null)}var s4=Object.prototype.toString;function dd(t){return typeof t=="function"||s4.call(t)==="[object Function]"}function i4(t){
var o=Number(t);return isNaN(o)?0:o===0||!isFinite(o)?o:(o>0?1:-1)*Math.floor(Math.abs(o))}var a4=Math.pow(2,53)-1;function c4(t){
var o=i4(t);return Math.min(Math.max(o,0),a4)}function Xo(t,o){var e=Array,r=Object(t);if(t==null)throw new TypeError("A\
rray.from requires an array-like object - not null or undefined");if(typeof o<"u"&&!dd(o))throw new TypeError("Array.fro\
m: when provided, the second argument must be a function");for(var n=c4(r.length),s=dd(e)?Object(new e(n)):new Array(n),
i=0,a;i<n;)a=r[i],o?s[i]=o(a,i):s[i]=a,i+=1;return s.length=n,s}function Zn(t){"@babel/helpers - typeof";return Zn=typeof Symbol=="function"&&typeof Symbol.iterator=="symbol"?function(o){
return typeof o}:function(o){return o&&typeof Symbol=="function"&&o.constructor===Symbol&&o!==Symbol.prototype?"symbol":
typeof o},Zn(t)}function f4(t,o){if(!(t instanceof o))throw new TypeError("Cannot call a class as a function")}function md(t,o){
for(var e=0;e<o.length;e++){var r=o[e];r.enumerable=r.enumerable||!1,r.configurable=!0,"value"in r&&(r.writable=!0),Object.
defineProperty(t,hd(r.key),r)}}function l4(t,o,e){return o&&md(t.prototype,o),e&&md(t,e),Object.defineProperty(t,"protot\
ype",{writable:!1}),t}function u4(t,o,e){return o=hd(o),o in t?Object.defineProperty(t,o,{value:e,enumerable:!0,configurable:!0,
writable:!0}):t[o]=e,t}function hd(t){var o=p4(t,"string");return Zn(o)=="symbol"?o:o+""}function p4(t,o){if(Zn(t)!="obj\
ect"||!t)return t;var e=t[Symbol.toPrimitive];if(e!==void 0){var r=e.call(t,o||"default");if(Zn(r)!="object")return r;throw new TypeError(
"@@toPrimitive must return a primitive value.")}return(o==="string"?String:Number)(t)}var d4=(function(){function t(){var o=arguments.
length>0&&arguments[0]!==void 0?arguments[0]:[];f4(this,t),u4(this,"items",void 0),this.items=o}return l4(t,[{key:"add",
value:function(e){return this.has(e)===!1&&this.items.push(e),this}},{key:"clear",value:function(){this.items=[]}},{key:"\
delete",value:function(e){var r=this.items.length;return this.items=this.items.filter(function(n){return n!==e}),r!==this.
items.length}},{key:"forEach",value:function(e){var r=this;this.items.forEach(function(n){e(n,n,r)})}},{key:"has",value:function(e){
return this.items.indexOf(e)!==-1}},{key:"size",get:function(){return this.items.length}}])})(),gd=typeof m>"u"?m:d4;function po(t){var o;return(o=t.localName)!==null&&o!==void 0?o:t.tagName.toLowerCase()}var m4={article:"article",aside:"\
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
e)&&!((r=h4[o])!==null&&r!==void 0&&r.has(e))})}function bd(t,o){return g4(t,o)}function Ls(t){var o=O4(t);if(o===null||
Qn.indexOf(o)!==-1){var e=b4(t);if(Qn.indexOf(o||"")===-1||bd(t,e||""))return e}return o}function b4(t){var o=m4[po(t)];
if(o!==void 0)return o;switch(po(t)){case"a":case"area":case"link":if(t.hasAttribute("href"))return"link";break;case"img":
return t.getAttribute("alt")===""&&!bd(t,"img")?"presentation":"img";case"input":{var e=t,r=e.type;switch(r){case"button":case"\
image":case"reset":case"submit":return"button";case"checkbox":case"radio":return r;case"range":return"slider";case"email":case"\
tel":case"text":case"url":return t.hasAttribute("list")?"combobox":"textbox";case"search":return t.hasAttribute("list")?
"combobox":"searchbox";case"number":return"spinbutton";default:return null}}case"select":return t.hasAttribute("multiple")||
t.size>1?"listbox":"combobox"}return null}function O4(t){var o=t.getAttribute("role");if(o!==null){var e=o.trim().split(
" ")[0];if(e.length>0)return e}return null}var Qn=["presentation","none"];function Gt(t){return t!==null&&t.nodeType===t.ELEMENT_NODE}function ja(t){return Gt(t)&&
po(t)==="caption"}function t0(t){return Gt(t)&&po(t)==="input"}function Od(t){return Gt(t)&&po(t)==="optgroup"}function wd(t){
return Gt(t)&&po(t)==="select"}function xd(t){return Gt(t)&&po(t)==="table"}function yd(t){return Gt(t)&&po(t)==="textar\
ea"}function Sd(t){var o=t.ownerDocument===null?t:t.ownerDocument,e=o.defaultView;if(e===null)throw new TypeError("no wi\
ndow available");return e}function Ed(t){return Gt(t)&&po(t)==="fieldset"}function Td(t){return Gt(t)&&po(t)==="legend"}
function vd(t){return Gt(t)&&po(t)==="slot"}function w4(t){return Gt(t)&&t.ownerSVGElement!==void 0}function Ad(t){return Gt(
t)&&po(t)==="svg"}function Ld(t){return w4(t)&&po(t)==="title"}function o0(t,o){if(Gt(t)&&t.hasAttribute(o)){var e=t.getAttribute(
o).split(" "),r=t.getRootNode?t.getRootNode():t.ownerDocument;return e.map(function(n){return r.getElementById(n)}).filter(
function(n){return n!==null})}return[]}function ie(t,o){return Gt(t)?o.indexOf(Ls(t))!==-1:!1}function x4(t){return t.trim().replace(/\s\s+/g," ")}function y4(t,o){if(!Gt(t))return!1;if(t.hasAttribute("hidden")||t.
getAttribute("aria-hidden")==="true")return!0;var e=o(t);return e.getPropertyValue("display")==="none"||e.getPropertyValue(
"visibility")==="hidden"}function S4(t){return ie(t,["button","combobox","listbox","textbox"])||kd(t,"range")}function kd(t,o){
if(!Gt(t))return!1;if(o==="range")return ie(t,["meter","progressbar","scrollbar","slider","spinbutton"]);throw new TypeError(
"No knowledge about abstract role '".concat(o,"'. This is likely a bug :("))}function Cd(t,o){var e=Xo(t.querySelectorAll(
o));return o0(t,"aria-owns").forEach(function(r){e.push.apply(e,Xo(r.querySelectorAll(o)))}),e}function E4(t){return wd(
t)?t.selectedOptions||Cd(t,"[selected]"):Cd(t,'[aria-selected="true"]')}function T4(t){return ie(t,Qn)}function v4(t){return ja(
t)}function A4(t){return ie(t,["button","cell","checkbox","columnheader","gridcell","heading","label","legend","link","m\
enuitem","menuitemcheckbox","menuitemradio","option","radio","row","rowheader","switch","tab","tooltip","treeitem"])}function L4(t){
return!1}function C4(t){return t0(t)||yd(t)?t.value:t.textContent||""}function Rd(t){var o=t.getPropertyValue("content");
return/^["'].*["']$/.test(o)?o.slice(1,-1):""}function Nd(t){var o=po(t);return o==="button"||o==="input"&&t.getAttribute(
"type")!=="hidden"||o==="meter"||o==="output"||o==="progress"||o==="select"||o==="textarea"}function Id(t){if(Nd(t))return t;
var o=null;return t.childNodes.forEach(function(e){if(o===null&&Gt(e)){var r=Id(e);r!==null&&(o=r)}}),o}function R4(t){if(t.
control!==void 0)return t.control;var o=t.getAttribute("for");return o!==null?t.ownerDocument.getElementById(o):Id(t)}function k4(t){
var o=t.labels;if(o===null)return o;if(o!==void 0)return Xo(o);if(!Nd(t))return null;var e=t.ownerDocument;return Xo(e.querySelectorAll(
"label")).filter(function(r){return R4(r)===t})}function N4(t){var o=t.assignedNodes();return o.length===0?Xo(t.childNodes):
o}function za(t){var o=arguments.length>1&&arguments[1]!==void 0?arguments[1]:{},e=new gd,r=typeof g>"u"?void 0:new g,n=Sd(
t),s=o.compute,i=s===void 0?"name":s,a=o.computedStyleSupportsPseudoElements,u=a===void 0?o.getComputedStyle!==void 0:a,
M=o.getComputedStyle,D=M===void 0?n.getComputedStyle.bind(n):M,G=o.hidden,tt=G===void 0?!1:G,et=function(Yt,Jt){if(Jt!==
void 0)throw new v("use uncachedGetComputedStyle directly for pseudo elements");if(r===void 0)return D(Yt);var de=r.get(
Yt);if(de)return de;var me=D(Yt,Jt);return r.set(Yt,me),me};function ut(j,Yt){var Jt="";if(Gt(j)&&u){var de=D(j,"::befor\
e"),me=Rd(de);Jt="".concat(me," ").concat(Jt)}var Je=vd(j)?N4(j):Xo(j.childNodes).concat(o0(j,"aria-owns"));if(Je.forEach(
function(he){var Lr=Tr(he,{isEmbeddedInLabel:Yt.isEmbeddedInLabel,isReferenced:!1,recursion:!0}),Ze=Gt(he)?et(he).getPropertyValue(
"display"):"inline",Rn=Ze!=="inline"?" ":"";Jt+="".concat(Rn).concat(Lr).concat(Rn)}),Gt(j)&&u){var vr=D(j,"::after"),Ar=Rd(
vr);Jt="".concat(Jt," ").concat(Ar)}return Jt.trim()}function yt(j,Yt){var Jt=j.getAttributeNode(Yt);return Jt!==null&&!e.
has(Jt)&&Jt.value.trim()!==""?(e.add(Jt),Jt.value):null}function ne(j){return Gt(j)?yt(j,"title"):null}function j0(j){if(!Gt(
j))return null;if(Ed(j)){e.add(j);for(var Yt=Xo(j.childNodes),Jt=0;Jt<Yt.length;Jt+=1){var de=Yt[Jt];if(Td(de))return Tr(
de,{isEmbeddedInLabel:!1,isReferenced:!1,recursion:!1})}}else if(xd(j)){e.add(j);for(var me=Xo(j.childNodes),Je=0;Je<me.
length;Je+=1){var vr=me[Je];if(ja(vr))return Tr(vr,{isEmbeddedInLabel:!1,isReferenced:!1,recursion:!1})}}else if(Ad(j)){
e.add(j);for(var Ar=Xo(j.childNodes),he=0;he<Ar.length;he+=1){var Lr=Ar[he];if(Ld(Lr))return Lr.textContent}return null}else if(po(
j)==="img"||po(j)==="area"){var Ze=yt(j,"alt");if(Ze!==null)return Ze}else if(Od(j)){var Rn=yt(j,"label");if(Rn!==null)return Rn}
if(t0(j)&&(j.type==="button"||j.type==="submit"||j.type==="reset")){var Ql=yt(j,"value");if(Ql!==null)return Ql;if(j.type===
"submit")return"Submit";if(j.type==="reset")return"Reset"}var xa=k4(j);if(xa!==null&&xa.length!==0)return e.add(j),Xo(xa).
map(function(ya){return Tr(ya,{isEmbeddedInLabel:!0,isReferenced:!1,recursion:!0})}).filter(function(ya){return ya.length>
0}).join(" ");if(t0(j)&&j.type==="image"){var tu=yt(j,"alt");if(tu!==null)return tu;var ou=yt(j,"title");return ou!==null?
ou:"Submit Query"}if(ie(j,["button"])){var eu=ut(j,{isEmbeddedInLabel:!1,isReferenced:!1});if(eu!=="")return eu}return null}
function Tr(j,Yt){if(e.has(j))return"";if(!tt&&y4(j,et)&&!Yt.isReferenced)return e.add(j),"";var Jt=Gt(j)?j.getAttributeNode(
"aria-labelledby"):null,de=Jt!==null&&!e.has(Jt)?o0(j,"aria-labelledby"):[];if(i==="name"&&!Yt.isReferenced&&de.length>0)
return e.add(Jt),de.map(function(Ze){return Tr(Ze,{isEmbeddedInLabel:Yt.isEmbeddedInLabel,isReferenced:!0,recursion:!1})}).
join(" ");var me=Yt.recursion&&S4(j)&&i==="name";if(!me){var Je=(Gt(j)&&j.getAttribute("aria-label")||"").trim();if(Je!==
""&&i==="name")return e.add(j),Je;if(!T4(j)){var vr=j0(j);if(vr!==null)return e.add(j),vr}}if(ie(j,["menu"]))return e.add(
j),"";if(me||Yt.isEmbeddedInLabel||Yt.isReferenced){if(ie(j,["combobox","listbox"])){e.add(j);var Ar=E4(j);return Ar.length===
0?t0(j)?j.value:"":Xo(Ar).map(function(Ze){return Tr(Ze,{isEmbeddedInLabel:Yt.isEmbeddedInLabel,isReferenced:!1,recursion:!0})}).
join(" ")}if(kd(j,"range"))return e.add(j),j.hasAttribute("aria-valuetext")?j.getAttribute("aria-valuetext"):j.hasAttribute(
"aria-valuenow")?j.getAttribute("aria-valuenow"):j.getAttribute("value")||"";if(ie(j,["textbox"]))return e.add(j),C4(j)}
if(A4(j)||Gt(j)&&Yt.isReferenced||v4(j)||L4(j)){var he=ut(j,{isEmbeddedInLabel:Yt.isEmbeddedInLabel,isReferenced:!1});if(he!==
"")return e.add(j),he}if(j.nodeType===j.TEXT_NODE)return e.add(j),j.textContent||"";if(Yt.recursion)return e.add(j),ut(j,
{isEmbeddedInLabel:Yt.isEmbeddedInLabel,isReferenced:!1});var Lr=ne(j);return Lr!==null?(e.add(j),Lr):(e.add(j),"")}return x4(
Tr(t,{isEmbeddedInLabel:!1,isReferenced:i==="description",recursion:!1}))}function I4(t){return ie(t,["caption","code","deletion","emphasis","generic","insertion","none","paragraph","presentatio\
n","strong","subscript","superscript"])}function Cs(t){var o=arguments.length>1&&arguments[1]!==void 0?arguments[1]:{};return I4(
t)?"":za(t,o)}var ZB=new m(["button","fieldset","input","optgroup","option","select","textarea"]);var _4=(t,o)=>st(o)||t.querySelector("select, textarea, button, style")?[]:[Vt(t.textContent.replace(o,""))];function Rs(t){
let o=K(t,r=>B(r)||r.matches("button"))||(x(t)?"":Vt(t.textContent)),e=t.control&&At(t.control)&&Z(t)?Ne:Pt;return[o,K(t,
r=>B(r)||e(r)),mt(o),..._4(t,o)]}function M4(t){let o=to(t,_(t,"for"));if(!o?.parentElement||!o.matches("input")||o.checkVisibility()||
At(o))return null;let[e,r]=p(o.parentElement).filter(n=>B(n)&&q(n));return e&&!r&&T(e)==="dropdown"&&!wt(e).length?e:null}
function Ka(t){let o=t.hasAttribute("for")&&M4(t);if(o)return o;let e=t.control===null?to(t,_(t,"for")):null;if(!e||B(e))
return e;let[r,n]=p(e).filter(s=>B(s)&&q(s)&&!ge(s));return n?null:r??null}var P4=Ct(()=>g.groupBy(at().filter(t=>t.localName===
"label"),Ka)),Xa=t=>B(t)?[...wt(t),...P4().get(t)??[]]:wt(t);var Ya=6,D4=10,B4=3,F4=120,W4=4,_d=3,H4=2,$4=80,U4=250,V4=/^(\P{L}+|[A-Z]{3}|\S*[/@]|www\.)$/u,wo=t=>W(t)&&p(t).some(o=>B(
o)&&q(o)),Md=(t,o)=>W(t)&&p(t).map(e=>e.control??Ka(e)).some(e=>e&&e!==o&&x(e)),Ja=(t,o)=>st(Kt(t))&&(!Pd(o)||/\p{L}/u.test(
Kt(t))),Pd=t=>T(t)==="editor"||t.localName==="textarea",G4=(t,o)=>Pd(o)&&W(t)&&(t.matches("[role=toolbar]")||Y(t,J.toolbar)||
t.localName.endsWith("-toolbar"))&&!t.querySelector("label"),q4=(t,o,e)=>At(e)&&W(t)&&T(t)==="link"&&!ft(o,1).length,j4=t=>!P(
t)&&Bt(t)&&!!f(t);function z4(t,o,e,r){if(W(t)&&P(t)||W(t)&&!At(r)&&p(t).some(j4))return!1;let n=W(t)&&t.localName==="la\
bel";return At(r)?e===r||X(c(t),c(e))||n&&o<0&&!f(e):n?!0:o<0&&!K4(t,r)}function K4(t,o){let[e,r]=[c(t),c(Q(o))];return r.
width?(d(o).direction==="rtl"?e.right<r.left:e.left>r.right)&&e.height>$4||e.top>r.bottom:!1}function X4(t,o){if(At(o))return[];
let r=ft(t,-1).slice(0,W4).filter(W).find(n=>wo(n)||n.localName==="label");return r&&!wo(r)&&!Md(r,o)?Rs(r):[]}function Y4(t,o){
let[e,r]=[...ft(t,-1),...ft(t,1)].filter(i=>wo(i)||Kt(i));if(r||!W(e)||!wo(e)||!X(c(t),c(e)))return!1;let n=i=>i.localName===
"input"&&q(i)&&nt(i);return![o,...p(e)].some(i=>i.localName==="label"||At(i))&&p(e).some(n)!==n(o)}function Dd(t,o){if(!W(
t)||!nt(o)||!x(t)||!ot(t)&&(T(o)!=="dropdown"||d(t).gridRowStart==="auto"))return!1;let[e,r]=[c(t),c(o)],[n]=vt(r),s=d(o).
direction==="rtl"?e.right>=n:e.left<=n;return kt(e,r)&&e.bottom>r.top&&e.top<r.bottom&&s&&!Kt(t).includes(`
`)&&!p(t).some(P)}var Bd=(t,o)=>nt(o)&&V4.test(Kt(t))&&X(c(t),c(o))&&c(t).left<c(o).left,J4=(t,o)=>nt(o)&&W(t)&&!wo(t)&&
!t.querySelector("label")&&p(t).some(e=>zt(e)&&p(e).slice(1).some(ir));function Za(t){let o=Kt(t).split(`
`);return o.length<=B4?o.filter(e=>e.length<=F4):[]}var Z4=(t,o)=>t.nodeName!=="LABEL"&&(Dd(t,o)||Bd(t,o)||J4(t,o));function Q4(t){
let[o,e]=[ft(t,-1),ft(t,1)],r=[...o.reverse(),t,...e].filter(n=>wo(n)||st(Kt(n)));return r.length>2&&r.length%2===0&&r.every(
(n,s)=>wo(n)===(s%2===1))}function Fd(t){return At(t)?Q4(t)?[-1]:[1,-1]:[-1,1]}function Wd(t){let[o]=T(t)==="radio"&&!wt(
t).length?ft(t,Fd(t)[0]):[];return o&&!W(o)&&X(c(o),c(t))?[Kt(o)]:[]}function tE(t){let[o,e]=[t.closest("td"),t.closest(
"table")],[r,n,s]=[...e?.rows??[]];return!o||!n||s||o.parentElement!==r||f(r)||wo(n)?[]:r.childElementCount>1&&r.childElementCount===
n.childElementCount?[f(V(n)[o.cellIndex])]:[]}function oE(t){let o=U(t,_d).find(s=>d(s).position==="absolute"&&!f(s)),e=c(
t),r=(o?[...ft(o,-1),...ft(o,1)]:[]).filter(W).filter(s=>ot(s)&&X(c(s),e)&&c(s).right<=e.left).filter(s=>wo(s)||Ja(s,t)),
[n]=r.sort((s,i)=>c(i).right-c(s).right);return n&&!wo(n)&&e.left-c(n).right<U4?Za(n):[]}function eE(t){let[o]=W(t)&&/\S\s\S/.
test(f(t))?ft(t,-1):[];return!W(t)||!W(o)||wo(o)||T(o)?[]:parseFloat(d(t).fontSize)<parseFloat(d(o).fontSize)?Za(o):[]}function rE(t){
let o=[...tE(t),...oE(t)];if(o.length)return o;let e=Fd(t);for(let r of U(t,F("editor","dropdown")(t)?D4:Ya)){let n=!1,s=X4(
r,t);for(let i of e){let a=ft(r,i).filter(u=>!G4(u,t)&&!(i<0&&q4(u,r,t))).find(u=>wo(u)||Ja(u,t)&&!Z4(u,t));if(a){if(wo(
a)||Md(a,t))n=!0;else if(z4(a,i,r,t))return[...Za(a),...eE(a),...s]}}if(s.length)return s;if(n&&!Y4(r,t))break}return[]}
function e0(t){let o=U(t,_d).flatMap(n=>[-1,1].flatMap(s=>ft(n,s).slice(0,H4))).filter(n=>!wo(n)&&Ja(n,t)),e=o.filter(n=>Dd(
n,t)),r=o.filter(n=>Bd(n,t)).slice(0,1);return[...e.map(Kt),...rE(t),...r.map(Kt)]}var fr="\u2063",nE="\u2060",sE=t=>!!t.nextElementSibling&&d(t).textOverflow==="ellipsis",iE=(t,o)=>t.data.trim()&&Xp(t,o)?
" ":fr+Wn(t,o);function Hd(t,o){let e=r=>{let n=It(r)?"":o(r);return n?` ${n} `:fr+Fo(r,e,iE)+(sE(r)?nE:fr)};return Vt(e(
t).replace(/\u2060\s*/g,fr)).replace(/[\u2063\s]*\n[\u2063\s]*/g,`
`)}var ks=600;function Co(t){let o=ve(t,"aria-labelledby"),e=o.map(n=>f(n)||Vt(n.textContent)||_(n,"aria-label")),r=t.hasAttribute(
"aria-haspopup")?o.findIndex(n=>!t.contains(n)):0;return e.length>1?[e.join(" "),e[Math.max(r,0)]]:e}function aE(t){if(t.
tHead)return t.tHead.rows[0];let[o]=t.rows,e=p(o).filter(n=>Z(n)&&x(n));return e.length>1&&e.every(n=>Number(d(n).fontWeight)>=
ks)&&!wo(o)?o:null}function tc(t){let o=t.closest("td")?.closest("table"),e=o?.rows.length?aE(o):null,r=c(c(t).width?t:t.
closest("td")??t);return e?[...e.cells].filter(n=>kt(c(n),r)).map(f):[]}function cE(){let t=window.frameElement;if(!t)return[];
let o=null,e=t;for(let s=0;e&&!o&&s<Ya;s++)o=[e.previousElementSibling,e.nextElementSibling].find(i=>i?.matches("textare\
a"))??null,e=e.parentElement;let r=o?.checkVisibility()?null:o;return[...(r?.labels?.length?[...r.labels]:[r?.closest("t\
d")?.previousElementSibling]).map(s=>s?.textContent.trim()??""),t.ariaLabel??"",t.title??""]}function fE(t){let o=Qr(t),
e=i=>P(i)&&!O(t,i);if(!o||!P(t)||p(o).some(e))return[];let r=o.getRootNode(),n=o.id?it(r,`:not(output)[for="${CSS.escape(
o.id)}"]`):[];return[...["label","aria-label","title"].map(i=>_(o,i)),...Co(o),...n.map(f)]}function lE(t){return!t.firstElementChild||
!P(t)&&f(t).includes(`
`)?[]:it(t,"img[alt], svg title, [aria-label], [title]").map(o=>_(o,"alt")||_(o,"aria-label")||_(o,"title")||(o.localName===
"title"?o.textContent:""))}var oc=t=>!B(t)||!xt(t)&&At(t);function uE(t){if($(t,"option"))return[t.label];if(!oc(t))return[];
let o=t.firstElementChild?[f(t),K(t,Pt)]:[f(t)];return rr().has(t)&&o[0]?[...o,Vt(t.textContent)]:o}function $d(t){let o=t.
localName==="use"?_(t,"href")||_(t,"xlink:href"):"";return(o&&to(t,o.slice(1))?.querySelector("title")?.textContent)??""}
function ec(t){let[o,e]=["::before","::after"].map(i=>Cr(b(t,i).content,t)),r=_(t,"aria-label")||_(t,"alt")||$d(t),n=Fo(
t,ec),s=r||(Vt(n).replaceAll(fr,"").trim()?n:_(t,"title"));return["",o,s,e,""].join(fr)}var Ud=t=>Vt(ec(t).replaceAll(fr,
"")),rc=t=>t.hasAttribute("multiple")?"Choose Files":"Choose File";function Vd(t){if(t.matches("input[type=file]"))return[
rc(t)];let o=Cs(t,{computedStyleSupportsPseudoElements:!0}),e=it(t,"use").map($d);return[[o,...e].join(" "),[...e,o].join(
" "),Vt(Fo(t,ec))]}function pE(t){return![...wt(t),...oc(t)?[t]:[]].some(r=>r.querySelector("img, svg, [aria-label], [ar\
ia-labelledby]"))&&!t.matches("[aria-labelledby], input[type=image]")?"":P(t)?Cs(t,{computedStyleSupportsPseudoElements:!1}):
""}function dE(t){let o=[...Co(t),_(t,"aria-label"),_(t,"alt")];if(t===document.body&&T(t)==="editor"&&o.push(...cE()),o.
push(...fE(t)),!oc(t))return o;let e=f(t)?"":Vt(t.textContent);return[...o,...lE(t),e]}function mE(t){let o=or(t)?.around,
e=o?[...Co(o),_(o,"aria-label"),...e0(o)]:[];return B(t)&&!Xa(t).some(n=>f(n))?[...e,...e0(t),...tc(t)]:e}function io(t,o,e){
for(let r of e)r.trim()&&r.length<2e3&&!t.some(n=>n[1]===r)&&t.push([o,r])}var hE=["placeholder","aria-placeholder","dat\
a-placeholder"],gE=["title",...Eu];function bE(t){let o=t.parentElement;return o?.childElementCount===1&&o.hasAttribute(
"title")&&!o.textContent.trim()&&P(t)&&!P(o)?_(o,"title"):""}function OE(t){return T(t)!=="editor"||t.textContent.trim()?
[]:p(t).slice(0,2).map(o=>Cr(b(o,"::before").content,o))}var Ro=z(t=>{let o=[],e=r=>_(t,r);return io(o,"text",uE(t)),io(
o,"label",Xa(t).flatMap(Rs)),io(o,"aria",[...dE(t),pE(t)]),io(o,"placeholder",[...hE.map(e),...OE(t)]),io(o,"title",[...gE.
map(e),bE(t)]),io(o,"line",Wd(t)),io(o,"nearby",mE(t)),o}),ht=t=>Ro(t)[0]?.[1]??"";var wE=28,xE=31,nc=12,qd=3,yE=t=>Z(t)&&/^\d\d?$/.test(f(t));function SE(t,o){let e=[t[o]];for(let r=o;;){let n=[1,2].find(
s=>t[r+s]&&Number(f(t[r+s]))===e.length+1);if(!n)return e;r+=n,e.push(t[r])}}function sc(t){let o=t.flatMap(p).filter(yE),
e=r=>!!o[r]&&Number(f(o[r]))===1;return o.flatMap((r,n)=>e(n)&&!e(n+1)?[SE(o,n)]:[]).filter(r=>r.length>=wE&&r.length<=xE)}
var Is=(t,o=qd)=>!Ao(t)||U(t,o).some(e=>!Ao(e)||Y(e,J.disabled)),EE=t=>U(t,qd).flatMap(o=>["aria-label","title","data-da\
te","data-day"].map(e=>_(o,e))).filter(Boolean);function Gd(t){return!x(t)||t.localName==="option"?"":$(t,"input")?t.value:
Z(t)||$(t,"select")?f(t):""}var Ns=t=>`${ht(t)} ${p(t).map(Oo).join(" ")}`;function TE(t){let o=i=>gt(i)&&x(i)&&!B(i)&&d(
i).pointerEvents!=="none"&&!as.test(ht(i))&&!Y(i,J.closeOrDismiss)&&(!st(f(i))||ds.test(f(i))||Ba.test(f(i))),e=t.filter(
o),r=e.filter(i=>!e.some(a=>a!==i&&O(a,i))),n=r.filter(i=>ds.test(Ns(i))!==Ba.test(Ns(i)));return n.length?n.map(i=>{let a=Np.
test(Ns(i))?nc:1;return{arrow:i,months:ds.test(Ns(i))?-a:a}}):(r.sort((i,a)=>vt(c(i))[0]-vt(c(a))[0]),({2:[-1,1],4:[-nc,
-1,1,nc]}[r.length]??[]).map((i,a)=>({arrow:r[a],months:i})))}function _s(t){let o=sc(t);if(!o.length)return null;let e=t.
flatMap(p),[[r]]=o,n=e.filter(i=>c(i).bottom<=c(r).top),s=n.find(i=>i.matches("input, select")&&/^\d{4}$/.test(Gd(i)));return{
months:o.map(i=>i.map(a=>[ct(a),!Is(a)])),labels:EE(r),heading:e.slice(0,e.indexOf(r)).map(Gd).filter(Boolean),arrows:TE(
n).map(({arrow:i,months:a})=>({ref:ct(i),months:a,enabled:!Is(i,1)})),year_field:s?ct(s):null}}var vE=/^(\d+(?:\.\d+)?) ?%?$/;function AE(t){let o=Mn(t,"aria-valuenow"),e=o&&!t.hasAttribute("aria-valuetext")?vE.exec(
f(t))?.[1]:null;if(!e)return o;let[r,n]=[Number(t.ariaValueMin),Number(t.ariaValueMax??100)],s=100*(Number(o)-r)/(n-r);return[
Number(o),s].some(a=>Math.abs(a-Number(e))<1)||Number(e)<r||Number(e)>n?o:e}function Vo(t){return xt(t)?/^(checkbox|radio|submit|button|reset|image|file)$/.
test(t.type??"")?null:t.value??null:AE(t)}var lr=t=>[...t.files??[]].map(o=>o.name);var Yo=t=>$(t,"select")?[...t.options]:[],jd=t=>Yo(t).filter(o=>o.selected).map(o=>o.label);function LE(t){let o=p(t).filter(
x);return t.matches("label")||p(t).some(r=>r.matches("select"))?!1:o.some(r=>r.matches("[role=combobox], [aria-haspopup]\
, [aria-expanded]"))?!0:!(P(t)||o.some(r=>r.matches("button, a[href]")))&&o.some(r=>Bt(r)||ke(r)&&!nt(r))}var ur=z(t=>{if(!$(
t,"select")||se(t)===t)return null;let o=t.nextElementSibling;return o&&x(o)&&LE(o)?o:null});function CE(t){if(se(t)!==t||
x(t))return ur(t);let o=y(t),e=r=>X(c(r),c(t))&&kt(c(r),c(t));return(o&&p(o).find(r=>r!==o&&x(r)&&e(r)))??null}function zd(t){
let o=$(t,"select")&&CE(t);if(!o)return!1;let r=K(o,a=>a.matches("[role=listbox], [role=menu], [role=option]")).split(`
`).map(a=>a.replace(/^[×✕\s]+|[×✕▾▼\s]+$/g,"")),n=jd(t),s=Yo(t).filter(a=>a.label&&!n.includes(a.label));return!n.
every(a=>r.includes(a))&&s.some(a=>r.includes(a.label))}var Kd={recognises:t=>t.localName==="select",value:Vo,choices:jd};var RE=12,kE=44,NE=12,IE=28,_E=/^rgba\(.*, 0\)$|^rgb\(255, 255, 255\)$/;function ic(t){let o=d(t).borderTopLeftRadius;return zt(
t)&&parseFloat(o)>=(o.endsWith("%")?50:c(t).height/2-1)}function Zd(t){let[o,e]=V(t);return e&&c(o).width===c(t).width?o:
t}function ME(t){let{width:o,height:e}=c(t);return!(e>=RE&&e<=kE&&o>=1.5*e&&o<=3*e)||!ic(Zd(t))||t.querySelector("input")||
l(t,"label")?.control?!1:dt(t)||!B(t)&&Bt(t)}var Qd=z(t=>{if(!t.firstElementChild||t.childElementCount>2||!ME(t))return null;
let[o,e]=V(t).filter(s=>c(s).width>1&&s!==Zd(t));if(!o||e||f(t))return null;let{width:r,height:n}=c(o);return Math.abs(r-
n)<=2&&n>=c(t).height/2&&ic(o)?o:null});function PE(t){let o=Qd(t);if(!o)return null;let[[e],[r]]=[o,t].map(n=>vt(c(n)));
return d(t).direction==="rtl"?e<r:e>r}function Xd(t){let[{width:o,height:e},{borderTopWidth:r,backgroundImage:n}]=[c(t),
d(t)];return Math.abs(o-e)<=2&&e>=NE&&e<=IE&&parseFloat(r)>0&&n==="none"&&!st(f(t))}function Yd(t,o){if(!f(t)&&!p(t).slice(
1).some(x))return _E.test(d(t).backgroundColor)?!1:null;let e=p(t).filter(r=>x(r)&&(r.localName==="svg"||Z(r)));return e.
length>0&&e.every(o)||null}function DE(t){if(!(dt(t)||!T(t)&&Bt(t))||t.querySelector("input")||l(t,"label")?.control)return null;
if(Xd(t))return Yd(t,Ha);let[e]=dt(t)||!st(f(t))?[]:V(t);return e&&Xd(e)&&!ic(e)?Yd(e,Ip):null}var Jd=new h;function tm(t){
let o=Qd(t)?PE:DE,e=o(t);if(e===null)return null;let r=(Jd.get(t)??new m).add(e);Jd.set(t,r);let n=at().filter(s=>s.localName===
t.localName);return{value:e,basis:r.size>1||n.some(s=>o(s)===!e)?"change":"guess"}}var BE=400,ac=16,om=512,FE=t=>t.naturalWidth===1&&t.naturalHeight===1&&t.matches("[data-src], [data-srcset], [data-origi\
nal], [data-lazy-src]")&&Zt(c(t),uo());function em(t,o){let e=new OffscreenCanvas(o,o).getContext("2d",{willReadFrequently:!0});
try{return e?.drawImage(t,0,0,o,o),e&&e.getImageData(0,0,o,o).data}catch{return null}}var rm=(t,o)=>em(t,o)?.filter((e,r)=>r%
4===3),WE=t=>[ac,om].every(o=>em(t,o)?.every(e=>e===255)),nm=t=>d(t).backgroundImage==="none"&&[ac,om].every(o=>rm(t,o)?.
every(e=>!e)),HE=t=>t.complete&&t.naturalWidth>1&&nm(t),cc=new S;function sm(t){return $(t,"canvas")?!cc.has(t)&&(nm(t)||
WE(t)):$(t,"img")?t.complete&&!t.naturalWidth||FE(t)||HE(t):t instanceof SVGSVGElement&&d(t).backgroundImage==="none"?!t.
getBBox().width&&!t.getBBox().height||$E(t):$(t,"object")?Ms(t.data):$(t,"embed")?Ms(t.src):!f(t)&&sn(t)}function $E(t){
let{left:o,right:e,top:r,bottom:n}=c(t),s=a=>a.left>e||a.right<o||a.top>n||a.bottom<r,i=[...t.children].map(c).filter(a=>a.
width||a.height);return d(t).overflow!=="visible"&&i.length>0&&i.every(s)}function im(t){let o=t.childElementCount===1&&
!zt(t)&&!f(t)&&t.firstElementChild,[,e]=o&&/^url\("([^"]+)"\)$/.exec(d(o).maskImage)||[];return!!o&&(e?Ms(e):sn(o)&&!zt(
o))}function Ms(t){let o=w.getEntriesByName(t);return Number(o.at(-1)?.responseStatus)>=BE}function sn(t){let[,o]=/^url\("([^"]+)"\)$/.
exec(d(t).backgroundImage)??[];return!!o&&Ms(o)}var am=z(t=>!($(t,"img")||$(t,"canvas"))||!/fill|cover/.test(d(t).objectFit)?
!1:!!rm(t,ac)?.every(o=>o===255));function an(t){bt(["pointerdown"],o=>{let[e]=o.composedPath();W(e)&&Et(()=>t(e))})}var UE=["color","content","display","opacity","visibility","inset","margin","width","fill","mask-image"],VE=["transform",
"translate","scale","rotate","clip-path","border-width","box-shadow","stroke-dashoffset","padding","justify-content","fl\
oat","filter"],GE=20,fm="[role=switch][aria-checked]:not(input), [role=checkbox][aria-checked]:not(input)",lm=new h,um=t=>$(
t,"input")?t.checked:t.ariaChecked==="true",fc=t=>x(t)&&!f(t)&&zt(t);function qE(t){if($(t,"input")){let e=t.nextElementSibling,
r=x(t)?d(t).appearance==="none":!!e&&fc(e);return t.matches("[type=checkbox], [type=radio]")&&r}let o=fc(t)&&c(t).width>=
GE;return t.matches(fm)&&(o||p(t).slice(1).some(fc))}function r0(t){let o=l(t,"label")??y(t)??t;return jE(o)?zE(t):p(o)}
var jE=z(t=>Rt(t)||p(t).filter(P).length>1),zE=t=>$(t,"input")&&t.nextElementSibling?[t,...p(t.nextElementSibling)]:p(t);
function lc(t){let o=l(t,e=>so(d(e)));return(o?tr(d(o)):Ut("rgb(255, 255, 255)")).at(0)}function KE(t,o){if(o.content!==
'""'&&!eo(o))return so(d(t))||$(t,"input")?o.color:"";let e=(o.borderTopWidth==="0px"||o.borderRightWidth==="0px")&&o.borderBottomWidth!==
"0px",r=b(t,"::before"),n=so(o)||r.content!=="none"&&so(r);return e&&!n?o.borderBottomColor:""}function pm(t,o){let[[e],
r]=[Ut(KE(t,o)),lc(t)];return!!e&&!!r&&on(e,r)}var dm=t=>["::before","::after"].map(o=>b(t,o)).filter(o=>o.content!=="no\
ne"),cm=t=>[...UE,...VE].map(o=>t.getPropertyValue(o));function pr(t){let o=dm(t).filter(i=>!pm(t,i)),e=b(t),n=e.backgroundImage===
"none"&&(!so(e)||tr(e).length>0)&&lc(t)?.join()||e.background;return[...[t.textContent,...["d","src","href"].map(i=>_(t,
i))],n,...cm(e),...o.flatMap(i=>[i.background,...cm(i)])]}function mm(t){let o=r0(t),e=t.type==="radio"?wt(t):[];return[
...o.flatMap(pr),...e.map(r=>b(r).outlineStyle)].join()}function uc(t){let o=lm.get(t);return!o||o.checked===um(t)||o.looks!==
mm(t)?!1:!y(t)?.getAnimations({subtree:!0}).length}function hm(t){if(d(t).appearance!=="none"||!x(t))return!1;let o=dm(t);
if(!(o.length?o.every(n=>pm(t,n)):sn(t)))return!1;let[[e],r]=[Ut(d(t).backgroundColor),lc(y(t)??t)];return!e?.[3]||!!r&&
on(e,r)}function gm(){an(t=>{let o=l(t,"label")?.control??l(t,fm)??t;qE(o)&&lm.set(o,{checked:um(o),looks:mm(o)})})}var bm=new h;function Om(t){let o=[...wt(t),...r0(t)].filter(r=>r!==t),e=o.map(r=>["border-color","outline","font","text\
-decoration"].map(n=>b(r).getPropertyValue(n)));return[...o.flatMap(pr),...e].join()}var wm=new h,xm=t=>wt(t).flatMap(p).
flatMap(pr).join();function XE(t){let o=bm.get(t);return!!o&&!o.rival.checked&&o.paint===Om(o.rival)}function YE(t){let o=[
...wm.get(t)??[]].filter(([e,r])=>xm(e)!==r);return o.length===1&&o[0][0]!==t}var ym=t=>(XE(t)||YE(t))&&!document.getAnimations().
length;function Sm(){an(t=>{let o=l(t,"label")?.control??t;if(!$(o,"input")||!o.matches("[type=radio][name]:not(:checked\
)")||x(o))return;let e=it(o.form??document,`[type=radio][name="${CSS.escape(o.name)}"]`),r=e.find(i=>i.matches(":checked"));
wm.set(o,new g(e.filter(i=>i!==r).map(i=>[i,xm(i)])));let[n,s]=[o,r].map(i=>i&&wt(i).map(a=>b(a).background).join());r&&
$(r,"input")&&n!==s&&bm.set(o,{rival:r,paint:Om(r)})})}var dc=(t,o)=>t.filter(e=>o.test(e)&&!uu.test(e)&&!e.includes(":"));function pc(t,o,e){let r=dc(Qe(t),o),n=r.filter(s=>t.
classList.contains(s));return r.length>0&&n.length>0!==e}function vm(t,o){if(!At(t))return pc(t,Nn,o);if(!o&&dc([...t.classList],
Nn).length)return!0;let e=r0(t).filter(n=>dc(Qe(n),Nn).length);return e.length>0&&e.every(n=>pc(n,Nn,o))||!xt(t)&&pc(t,Sa,
o)}function JE(t,o){return t.indeterminate||o?.basis==="mixed"?{value:t.checked,basis:"mixed"}:uc(t)||t.checked&&(ym(t)||
hm(t))?{value:!t.checked,basis:"conflict"}:!x(t)&&vm(t,t.checked)?{value:t.checked,basis:"conflict"}:o&&o.value!==t.checked?
{...o,basis:"conflict"}:{value:t.checked}}var Em=new h;function ZE(t){let e=Oe(t).filter(i=>i.matches("svg, i")).flatMap(
i=>[...kr(i),i.textContent.trim()]),[r,n]=[gu,bu].map(i=>e.some(a=>i.test(a)));if(r===n||t.querySelector("input, [aria-c\
hecked]"))return null;let s=(Em.get(t)??new m).add(!!r);return Em.set(t,s),{value:!!r,basis:s.size>1?"change":"guess"}}function fn(t){
let o=oe(t,"aria-checked","aria-pressed");return $(t,"input")&&t.matches("[type=checkbox], [type=radio]")?JE(t,o):o&&(vm(
t,o.value)||uc(t))?{...o,basis:"conflict"}:!o&&t.matches("[role=menuitem], li")?ZE(t)??Tm(t):o??QE(t)??Tm(t)??t2(t)??tm(
t)}function QE(t){let o=t.matches("[role=option]")?t.querySelector("input[type=checkbox]"):null,e=oe(t,"aria-selected");
return o&&$(o,"input")&&e?.value===o.checked?e:null}var t2=t=>t.matches("[role=treeitem]")&&V(t).some(o=>!o.matches("inp\
ut")&&Y(o,"checkbox")&&x(o))?oe(t,"aria-selected"):null;function Tm(t){if(xt(t)||!Y(t,J.toggle))return null;let o=_(t,"d\
ata-state");if(/^(checked|on|unchecked|off)$/.test(o))return{value:/^(checked|on)$/.test(o),basis:"aria"};let e=Ko(t).filter(
r=>Y(r,J.toggle));return Hn(t,Sa,e)}var cn=t=>fn(t)?.value??null,Pr=t=>!At(t)&&!t.hasAttribute("aria-pressed")&&!t.hasAttribute(
"aria-expanded")&&cn(t)!==null&&gt(t)&&x(t)&&!st(f(t))&&!p(t).slice(1).some(P)&&!l(t,o=>At(o)||o.control),Am={recognises:t=>cn(
t)!==null,checked:cn};var mc=F("button","tab"),o2=t=>F("radio","option")(t)||Lm(t);function Lm(t){return!mc(t)||t.matches("[aria-haspopup], [a\
ria-expanded]")?!1:Ko(t).filter(mc).length>1&&(cn(t)??Un(t))!==null}function ln(t){let o=p(t).find(e=>P(e)&&q(e));return!!o&&
(F("radio","checkbox")(o)||Lm(o))}function Ps(t){let o=V(y(t)??t).filter(q),e=r=>mc(r)&&!r.firstElementChild&&!r.matches(
"[aria-haspopup], [aria-expanded]")&&!hs(r);return o.length>1&&o.every(e)}function hc(t){return xt(t)||P(t)&&!t.matches(
"[role=listbox]")?[]:t.matches("fieldset, [role=listbox], [role=radiogroup], [role=group]")?p(t).filter(o=>o2(o)&&o.localName!==
"option").filter(o=>cn(o)??Un(o)).map(ht):[]}var Cm={recognises:t=>t.matches("[role=listbox]")&&t.querySelector("[role=o\
ption]")?.checkVisibility(),choices:hc};var e2=5,km=2,r2=3,n2=60,s0="[role=listbox], [role=menu], [role=tree]",s2=`${s0}, [role=option], label, legend, [aria-li\
ve], [role=alert]`,n0=z(t=>{let o=s=>B(s)&&!O(s,t)&&x(s)&&!s.matches("[role=listbox]"),e=r2*c(t).height+n2,r=U(y(t),e2),
n=r.findIndex(s=>c(s).height>e||p(s).some(o));return n<0?r:r.slice(0,n)});function i0(t){return t.localName!=="input"?t:
n0(t).find(zt)??n0(t).at(-1)??t}var i2=t=>(/placeholder(?=$|[\s_-])/.test(Oo(t).replace(/\S*:\S*/g,""))||bc(t)||t.matches(
Wt.prompt))&&!t.matches(Wt.choiceCalledPlaceholder)&&!p(t).some(B),bc=t=>t.matches('[data-placeholder=""], [data-placeho\
lder=true]'),Nm=t=>/^(text|email)$/.test(t.type??"")&&!parseFloat(d(t).borderBottomWidth),Im=t=>U(y(t),km).some(o=>Y(o,J.
select)&&n0(t).includes(o))&&Nm(t)&&!t.readOnly,Dr=t=>t.matches("[tabindex]:not([tabindex='-1'], [role], a)")&&!T(t)&&(Y(
t,J.dropdown)||U(t,km).some(o=>Y(o,J.select))),Bs=t=>(dt(t)||!T(t)&&(Bt(t)||ke(t)))&&hs(t),Me=t=>t.localName==="input"&&
(t.matches("[role=combobox], [aria-haspopup=listbox]")||Im(t))&&!t.matches("[aria-haspopup=dialog]:not([aria-autocomplet\
e=both])"),Pe=t=>t.localName!=="select"&&(T(t)==="dropdown"||t.matches("[aria-haspopup=listbox]")||Dr(t)||Me(t)),un=t=>!B(
t)&&(t.matches("[aria-haspopup]:not([aria-haspopup=false], [aria-haspopup=dialog]), [role=menu][aria-expanded]")||Dr(t)),
gc=new h;function a0(t){let o=Oc(t)??t;return!!o.value&&o.value===gc.get(o)}function Oc(t){if(xt(t)||!t.matches("[role=c\
ombobox]"))return null;let[o,e]=p(t).filter(r=>xt(r)&&nt(r)&&x(r));return o?.value&&!e&&!st(K(t,pn(t)))?o:null}var _m=t=>(Me(
t)||!!Oc(t))&&a0(t)&&O(t,pt())&&(t.matches("[aria-expanded=true]")||Im(t));function Mm(){bt(["input"],t=>{let[o]=t.composedPath();
t.isTrusted&&W(o)&&gc.set(o,o.value)}),bt(["pointerdown","keydown"],t=>{let o=pt(),e="key"in t?t.key==="Enter":t.composedPath()[0]!==
o;o&&e&&t.isTrusted&&gc.delete(o)})}var a2=(t,o)=>X(t,o)&&t.left<o.left&&t.height<2*o.height;function pn(t){let o=`${_(t,
"aria-labelledby")} ${_(t,"aria-describedby")}`.split(/\s+/),e=t.localName==="input"?o.filter(Boolean):[],r=i=>t.localName===
"input"&&ot(i)&&f(i)===t.ariaLabel,n=i=>{let[{top:a,bottom:u},[,M]]=[c(i0(t)),vt(c(i))];return ot(i)&&(M<a||M>u)},s=i=>{
let a=t.localName==="input"&&l(i,"[role=listbox]"),u=a&&!ot(a)?p(a).filter(M=>M.matches("[role=option]")):[];return u.length>
0&&u.every(M=>a2(c(M),c(t)))};return i=>i.matches(s2)&&!s(i)||i2(i)||Jr.test(d(i).fontFamily)||i.ariaHidden==="true"&&!st(
f(i))||e.includes(i.id)||r(i)||n(i)}function Pm(t){let o=K(i0(t),pn(t));return st(o)?o:""}function Ds(t,o){let e=pn(o);return V(
t).filter(r=>!e(r)&&st(K(r,e))).flatMap(r=>zt(r)&&!p(r).some(B)?[r]:Ds(r,o))}var Rm=t=>(K(t,P)||f(t)).replace(/^[×✕]\s*|\s*[×✕]$/g,
"");function c2(t){let[o,e]=[i0(t),pn(t)],r=Ds(o,t);return st(K(o,n=>e(n)||r.includes(n)))?[]:r.length||t.localName!=="i\
nput"||t.value?r.map(Rm):Ds(n0(t).at(-1)??o,t).filter(n=>!P(n)).map(Rm)}function f2(t){let o=Nm(t)?n0(t).find(zt):null,e=n=>gt(
n)&&!st(f(n)),r=n=>/\s[×✕]$/.test(f(n))||!gt(n)&&p(n).some(e);return!!o&&Ds(o,t).some(r)}function l2(t){return t.type===
"file"?lr(t):(t.localName==="input"?Me(t)||f2(t):t.matches("[role=combobox]")||Dr(t))?c2(t):hc(t)}var wc={recognises:()=>!0,
value:t=>Vo(Oc(t)??t),choices:l2,checked:()=>null};var Dm=24,Bm=6,u2=.8,Fm=4,p2=60,ae="[role=option], [role^=menuitem], [role=treeitem]",Fs=new h,Hs=new h,Wm=null,Jo=t=>ur(
t)??i0(t);function yc(t){let o=Jo(t),e=U(o,Fm).filter(n=>n.matches("[role=combobox], [aria-haspopup]")),r=p(o).filter(n=>!l(
n,s=>s.matches(ae)));return[t,...r,...e]}function Sc(t){let o=yc(t).flatMap(e=>e.getAttribute("aria-expanded")??[]);return o.
length?o.includes("true"):null}var Hm=t=>[...ve(t,"aria-controls"),...ve(t,"aria-owns")];function $m(t,o){return U(t).filter(
r=>!O(r,o)).find(r=>ot(r)&&x(r)&&f(r))??null}var Ws=t=>p(t).some(o=>o.matches(`${s0}, ${ae}`)&&x(o));function d2(t){let o=yc(
t).flatMap(Hm).filter(e=>!O(e,t)).flatMap(e=>$m(e,t)??(Ws(e)&&f(e)?e:[]));return Ec(o)}var Ec=t=>[...new m(t)].filter(o=>!t.
some(e=>e!==o&&O(e,o)));function Um(t,o){if(!t.length)return[];let e=yc(o),r=at().filter(n=>n.matches("[role=combobox], \
[aria-haspopup]")&&!e.includes(n)).filter(n=>!t.some(s=>O(s,n))).flatMap(Hm).filter(n=>!O(n,o));return t.filter(n=>!r.some(
s=>O(s,n)||O(n,s)))}function Vm(t){let o=e=>{(!It(e)||e.checkVisibility({opacityProperty:!0}))&&(!x(e)||t(e))&&V(e).forEach(
o)};o(document.documentElement)}function m2(t){let o=Fs.get(t);if(!o)return[];let e=[];Vm(i=>{let a=!o.has(i)&&!O(i,t);return a&&
(f(i)||p(i).some(nt))&&e.push(i),!a});let r=Jo(t),n=i=>l(i,s0)||Ws(i)||p(i).some(ot),s=e.flatMap(i=>{let a=$m(i,t);if(a||
n(i))return a??i;let u=t.localName==="input"&&O(r,i);return kt(c(i),c(r))&&!u?i:[]});return Um(Ec(s),t)}var h2=(t,o)=>kt(
t,o)&&t.top<=o.bottom+Dm&&t.bottom>=o.top-Dm,g2=(t,o)=>Math.abs(c(t).left-c(o).left)<=Bm&&Math.abs(c(t).top-c(o).bottom)<=
Bm&&f(t).split(`
`).length>2;function b2(t){let o=Jo(t),e=Sc(t);if(!(e??(O(o,pt())||t===Wm)))return[];let r=a=>(ot(a)||a.matches(s0))&&!O(
a,t)&&x(a)&&f(a)&&h2(c(a),c(o)),n=Um(Ec(at().filter(r)),t),s=a=>Ws(a)||t===pt()&&g2(a,o),i=n.filter(a=>ot(a)&&s(a)||sc([
a]).length);return i.length||!e?i:n.filter(a=>Ws(a)||!O(o,a))}function ce(t){let o=d2(t);if(o.length)return o;let e=(Hs.
get(t)??[]).filter(r=>r.isConnected&&x(r));return e.length?e:m2(t)}var xc=t=>Sc(t)!==!1&&ce(t).length>0;function Gm(t){if(Fs.
delete(t),xc(t)||Hs.set(t,b2(t)),Wm=t,xc(t))return!0;let o=new S;Vm(e=>!!o.add(e));for(let e of U(pt()))o.add(e);return Fs.
set(t,o),!1}function qm(t){return Hs.set(t,ce(t)),Fs.delete(t),!0}var jm=t=>Hs.get(t)??[],Tc=t=>xc(t)&&(!!Sc(t)||ce(t).some(
o=>p(o).some(ot)));function c0(t){if(d(t).position!=="absolute"||d(t).boxShadow==="none")return!1;let[o,...e]=V(t).filter(
x);if(!o||![o,...e].every(n=>n.localName===o.localName&&c(n).height<p2))return!1;let r=e.length>0&&!X(c(o),c(e[0]));return o.
localName==="li"?r||!e.length:r&&[o,...e].every(n=>p(n).some(gt))}function $s(t){let o=l(t,"[role=menu], [role=listbox]")??
l(t,c0),e=U(o,Fm).find(ot);if(!o||!e||l(o,"nav, aside, header"))return!1;let[{width:r,height:n},{clientWidth:s,clientHeight:i}]=[
c(e),document.documentElement];return Math.max(r/s,n/i)<u2&&f(e)===f(o)}var zm=t=>o=>o.dispatchEvent(new KeyboardEvent(t,{key:"Unidentified",bubbles:!0,composed:!0})),Us=zm("keydown"),Vs=zm("k\
eyup");function Km([t,o,e]){let r=rt(t);if(!r||!$(r,"select"))return!1;let n=pt(),s=n&&nt(n)?n:null;s&&r.focus({preventScroll:!0});
let i=Yo(r);if(!r.isConnected||o.some(a=>i[a]?.label!==e[a]))return!1;r.selectedIndex=-1;for(let a of o)i[a].selected=!0;
return r.dispatchEvent(new L("input",{bubbles:!0,composed:!0})),r.dispatchEvent(new L("change",{bubbles:!0})),pt()===r&&
s?.focus?.({preventScroll:!0}),!0}function Xm(t){let o=n=>we(n)||ot(n)&&p(n).filter(P).length>1,e=l(y(Jo(t)),o);return e?
U(y(Jo(t))).filter(n=>O(e,n)&&!gt(n)).find(n=>f(n)===f(e))??e:document.body}function vc(t,o){let[e,r]=vt(c(t)),n={bubbles:!0,
composed:!0,pointerType:"mouse",detail:1,clientX:e,clientY:r};for(let s of o)t.dispatchEvent(new PointerEvent(s,n))}var Ac=[
"pointerdown","mousedown","pointerup","mouseup"];function Ym(){let t=Xm(pt()??document.body);return pt()?.blur?.(),vc(t,
Ac),!0}function Jm(t){let o=l(t,"details[open] > summary")??Xm(t);return nt(t)&&_s(ce(t))&&(t.focus?.({preventScroll:!0}),
vc(o,["mousedown"])),pt()?.blur?.(),vc(o,we(o)?Ac:[...Ac,"click"]),!0}function Zm(t){return(window===top||document.hasFocus())&&
O(or(t)?.around??t,pt())}var O2=/^(text|email|password|search|tel|url|textarea)$/,Qm="cuelog-probe",dr=null,Lc=null,f0=!1,th=t=>U(t).findLast(Y0)??
t;function w2(t){let o=Q(t);if(visualViewport?.scale!==1||!Ao(t)||fd(o))return null;let e=nn(t);return e&&(dr={accepted:Yn(
t).map(th),hit:null}),e}function x2(t){return!$(t,"input")&&!$(t,"textarea")||!O2.test(t.type)||t.readOnly||(t.select(),
t.focus(),Us(t),pt()!==t)?!1:(Lc=t,dr={accepted:[th(t)],hit:null},!0)}function oh({gesture:t,ref:o}){let e=rt(o);return e?
t==="click"?w2(e):x2(e)?[]:null:null}function Cc(){let[t,o]=[dr?.hit===!1,Lc];return dr=null,Lc=null,o?.isConnected&&!t&&
Vs(o),t}var y2=()=>!dispatchEvent(new L(Qm,{cancelable:!0}));function eh(t){let o=rt(t),e=r=>r.matches("iframe, frame, e\
mbed, object");f0=!!o&&!p(Q(o)).some(e)&&y2()}function S2(t){if(!dr||!t.isTrusted)return;let{accepted:o}=dr;dr.hit??=t.composedPath().
some(e=>o.includes(e)),!dr.hit&&(t.preventDefault(),t.stopImmediatePropagation())}function rh(){bt(["pointerdown","mouse\
down","pointerup","mouseup","click","beforeinput"],S2),bt(["pointerdown"],t=>{t.isTrusted&&(f0=!1)}),er(Qm,t=>t.preventDefault())}var E2=3,T2=1e4,v2='img:is([alt=""], :not([alt])):is([src$=".gif" i], [src$=".svg" i], [src^="data:image/gif"], [src^="d\
ata:image/svg"])',A2=({effect:t,playState:o})=>o==="running"&&t?.getComputedTiming().endTime===1/0,Rc=t=>A2(t)&&Number(t.
effect?.getComputedTiming().duration)<=T2,L2=t=>t.getKeyframes().some(o=>o.rotate??/rotate/.test(`${o.transform}`));function C2(t){
return[...g.groupBy(t,({target:e,pseudoElement:r})=>r?e:e?.parentElement)].flatMap(([e,r])=>r.length>=E2?[e]:[])}var nh=Ct(
()=>{let t=document.getAnimations().filter(Rc).map(({effect:r})=>r),o=it(document,"animateTransform[type=rotate][repeatC\
ount=indefinite]"),e=[...t.filter(L2).map(({target:r})=>r),...C2(t),...o].filter(W);return new m(e.map(r=>l(r,"svg")??r).
filter(r=>!f(r)))}),sh=t=>Y(t,J.spinner)||t.matches("[role=progressbar]:not([aria-valuenow])"),ih=new m;function ah(t){ih=
t}var ch=t=>t.matches(v2)&&!l(t,o=>P(o)||o.matches("tr, li"))&&[...ih].some(o=>O(o,t)&&!f(o===t?o.parentElement??o:o));var Gs=class{constructor(o){this.loading=o}before=null;lines=[];invalid=new m;hash="";typedIn=null;press=null;view=null;filled=!1;lost=null;reverted=[];readsTooltips=!1;changes=new m;touched=new m;frames=[];left=new m;errors=[];leaving=!1;downloads=0;blocked=!1;upload=null;rewritten=new S;activity=0;timers=new g;reading=0;awaitsFrame=!1;busyAt=0;postedAt=-1/0;handedOverAt=-1/0;settled=!1;activityTold=0;framesTold=0},
H=new Gs(!0);function fh(){H=new Gs(!1),ah(H.touched)}var lh=new S;function qs(t,o){if(lh.has(t))throw new v("cuelog has wrapped one native twice.");let e=new C(t,o);return lh.
add(e),e}function Ot(t,o,e){let r=t?.[o];!t||typeof r!="function"||(t[o]=qs(r,{apply:(n,s,i)=>e(()=>Reflect.apply(n,s,i),
i,s)}))}function js(t,o){let e=window[t];if(typeof e!="function")return;let r=qs(e,{construct:(n,s,i)=>o(()=>Reflect.construct(
n,s,i),s)});e.prototype.constructor=r,window[t]=r}function zs(t,o,e){let r=Object.getOwnPropertyDescriptor(t,o);r?.configurable&&
Object.defineProperty(t,o,{...r,set(n){e(this,n,()=>r.get?.call(this)),r.set?.call(this,n)}})}function uh(t,o,e){let r=Object.
getOwnPropertyDescriptor(t,o);if(!r?.configurable||!r.get)return;let n=qs(r.get,{apply(s,i){let a=Reflect.apply(s,i,[]);
return e(i,a),a}});Object.defineProperty(t,o,{...r,get:n})}function ph(t,o,e){let r=Object.getOwnPropertyDescriptor(t,o);
if(!r?.configurable||!r.get)return;let n=qs(r.get,{apply:(s,i)=>e(Reflect.apply(s,i,[]))});Object.defineProperty(t,o,{...r,
get:n})}var dh=["click","dblclick","auxclick","contextmenu","mousedown","mouseup","pointerdown","pointerup","keydown","keyup","k\
eypress","beforeinput","submit","dragstart","dragend","drop"],R2=new m(dh),kc=new h,mh=t=>t.handleEvent??t,Nc=t=>Function.
prototype.toString.call(mh(t));function k2(t,o,e){if(!R2.has(o)||!e||typeof mh(e)!="function"||t===window&&Nc(e).includes(
"_hitTargetInterceptor"))return;let r=kc.get(t)??new g;kc.set(t,r.set(o,(r.get(o)??new m).add(e)))}var l0=(t,o)=>t.flatMap(
e=>[...o].flatMap(r=>{let n=[...kc.get(e)?.get(r)??[]],s=Reflect.get(e,`on${r}`);return typeof s=="function"?[...n,s]:n})),
Ks=t=>l0([t],["click","mousedown"]).length>0,hh=()=>l0([window,document,document.body],["keydown"]).length>0;function gh(t){
let o=l(t,P)??t,e=[],r=t;for(;r&&r!==o;r=y(r))e.push(r);return[...e,o]}function N2(t,o){let e=t.composedPath().filter(W),
{clientX:r,clientY:n}=t;return{parts:Et(()=>gh(o)),point:"clientX"in t?[r,n]:null,types:new m,heardBy:new m,deaf:new m(e),
slipped:!1,heard:Y0(o)||e.some(s=>Reflect.get(s,"protocol")==="javascript:")}}function I2({parts:t,point:o,heardBy:e},r){
let n=t[t.length-1];if(!o||!H.typedIn||e.size||n.type!=="submit"||!n.form)return!1;let{top:s,bottom:i,height:a}=n.getBoundingClientRect();
return a>0&&(o[1]<s||o[1]>i)&&!r.includes(n)}function _2(t){let o=t.composedPath(),[e]=o;if(!W(e)||!(t.isTrusted||H.press))
return;H.press??=N2(t,e);let{press:r}=H;r.types.add(t.type),t.type==="click"&&t.isTrusted&&(r.slipped=I2(r,o));for(let n of o){
let s=l0([n],[t.type]);s.length&&(r.heard=!0,r.deaf.delete(n),W(n)&&r.parts.includes(n)&&s.forEach(i=>r.heardBy.add(i)))}}
function bh({parts:t,point:o,types:e,heardBy:r,deaf:n,heard:s,slipped:i}){if(!s||i)return"lost";let a=!t[t.length-1].isConnected,
u=a&&(o?Dt(o):pt()),M=u?Et(()=>gh(u)):t,D=new m([...r].map(Nc));if(l0(M,e).some(tt=>!D.has(Nc(tt))))return"lost";if(D.size)
return"heard";let G=[...n].filter(tt=>tt!==document.body&&tt!==document.documentElement);return a||l0(G,e).length?"lost":
"heard"}function Oh(){bt(dh,_2),Ot(EventTarget.prototype,"addEventListener",(t,[o,e],r)=>{k2(r??window,o,e),r&&/^(mouse)?wheel$/.
test(o)&&jp(r),t()})}function M2(t,o){let e={key:o,code:o===" "?"Space":"Slash",bubbles:!0,composed:!0,cancelable:!0},r=new KeyboardEvent("ke\
ydown",e),n=null;return r.preventDefault=()=>n??=r.currentTarget,t.dispatchEvent(r),t.dispatchEvent(new KeyboardEvent("k\
eyup",e)),n?!U(t).some(s=>s===n):!O(t,pt())}function wh([t,o]){let e=rt(t);return!e||!hh()||!O(e,pt())?!1:[...o].some(r=>M2(
e,r))}function P2(t){let{anchorNode:o,anchorOffset:e,isCollapsed:r}=getSelection()??{};if(!t.isContentEditable||!o||!r||
!t.contains(o))return!1;let n=document.createRange();return n.setStart(t,0),n.setEnd(o,e??0),!`${n}`&&!!t.textContent.trim()}
var Ic=null,xh=!1,yh=()=>xh||!!Ic&&P2(Ic);function Sh(){bt(["input"],t=>{let[o]=t.composedPath();!t.isTrusted||!W(o)||(Ic=
o,Lt.setTimeout(()=>{xh=!o.isConnected&&Rt(pt()??document.body)},0))})}var D2=600,B2=3,F2=160,_c=F("row","item","card","option"),fe=t=>V(t).flatMap(o=>T(o)?o:fe(o)).filter(F("cell"));function Tt(t){
let o=T(t)==="row"?fe(t).filter(x):[];if(o.length)return o;let e=V(t).filter(x);return e.length===1&&T(e[0])!=="cell"&&!Z(
e[0])?Tt(e[0]):e}var Js=t=>t.length>1&&t.every(o=>X(c(o),c(t[0]))),Eh=t=>V(t).flatMap(o=>d(o).display==="contents"?Eh(o):
o.checkVisibility()&&!ot(o)?[o]:[]),W2=t=>!f(t).includes(`
`)&&!p(t).some(o=>P(o)&&f(o)!==f(t)),H2=t=>[t.previousElementSibling,t.nextElementSibling].some(o=>o?.className===t.className&&
d(o).display===d(t).display),$2=z(t=>{if(!d(t).display.endsWith("grid")||Rt(t)||l(t,_c))return[];if(H2(t))return[];let o=Eh(
t),e=[];for(let s of o){let i=e.at(-1),a=i?.at(-1);i&&a&&c(s).left>c(a).left?i.push(s):e.push([s])}let r=e.filter(s=>s.length>=
B2),n=o.filter(W2).length>o.length/2&&!o.some(s=>_c(s)||c(s).height>F2);return r.length>1&&n?r:[]}),U2=z(t=>{let o=V(t).
filter(r=>T(r)==="list"&&x(r)),e=(r,n)=>Js(Tt(r))&&Tt(r).length===Tt(o[0]).length&&Tt(r).every((s,i)=>Math.abs(c(s).left-
c(Tt(o[0])[i]).left)<1)&&(n===0||!X(c(r),c(o[n-1])));return o.length>1&&o.every(e)?o:[]}),Xs=t=>[...$2(t),...U2(t).map(o=>[
o])];function dn(t){let o=l(t,F("row","card")),e=l(y(t),r=>r===o||Xs(r).length);return(e&&Xs(e).find(r=>r.some(n=>O(n,t))))??
null}function Th(t){let o=t.flatMap(p),e=o.find(i=>Xs(i).length);if(!e||o.some(i=>_c(i)&&x(i)&&!O(e,i)))return null;let r=Xs(
e),[n,...s]=r.map(i=>i.length>1?i:Tt(i[0]));return mn(n,s)?r.slice(1):r}var De=t=>p(t).filter(Z).every(o=>Number(d(o).fontWeight)>=
D2),V2=t=>!!t&&/^\P{L}*\d\P{L}*$/u.test(f(t));function mn(t,o){let e=t.filter(f),r=i=>B(i)&&T(i)!=="checkbox"||dt(i);return e.
some(i=>/\d/.test(f(i))||p(i).some(r))||!Js(e)||!o.length?!1:e.every(De)&&!o.some(i=>i.every(De))||t.some((i,a)=>f(i)&&o.
every(u=>V2(u[a])))}var Ys=t=>t.childElementCount===1&&t.firstElementChild?.matches("[colspan]:not([colspan='1'])")&&!!t.
textContent.trim()&&!t.querySelector("input, select, textarea, table");function vh(t){let o=t.closest("tr"),e=[...o?.closest(
"table")?.rows??[]].filter(x);if(!o||!Ys(o)||f(o)!==f(t))return[];let r=i=>Ys(i)&&(i.firstElementChild?.className===o.firstElementChild?.
className||De(i)&&De(o)),[,...n]=e.slice(e.indexOf(o)),s=n.findIndex(r);return e.filter(r).length>1?[o,...s<0?n:n.slice(
0,s)]:[]}var G2=80,Ah=20,q2=10,Lh=10,j2=4,z2=3,K2=20,Mc=t=>c(t).height<=G2&&Js(Tt(t)),u0=(t,o)=>Math.abs(t-o)<=Ah;function Zs(t,o){
let[e,r]=[c(t),c(o)];if(X(e,r)||!u0(e.left,r.left)||!u0(e.right,r.right)||!Mc(o))return!1;let[n,s]=[t,o].map(a=>Tt(a).map(
u=>c(u).left)),i=n.slice(1).filter(a=>s.slice(1).some(u=>u0(u,a)));return i.length>0&&2*i.length>=Math.max(n.length,s.length)-
1}function Ch(t,o){return O(t,o)||c(t).width<c(o).width-Ah?!1:Zs(o,t)||V(t).slice(0,j2).some(e=>Ch(e,o))}var Qs=t=>y(U(t,
Lh).at(-1)??t)??t,X2=t=>U(t,Lh).some(o=>V(y(o)??o).some(e=>Ch(e,t)));function xe(t){return U(t,q2).filter(e=>V(e).length>
1).findLast(e=>Mc(e)&&X2(e))??null}function Rh(t){let[o,...e]=Tt(t).map(r=>c(r).width);return e.every(r=>u0(r,o))}var Y2=(t,[
o,e])=>!!e&&U(t,2).some(r=>Y(r,J.headerRow)&&f(r)===f(t))&&u0(c(t).bottom,c(o).top);function ti(t){let o=t.filter(e=>e.childElementCount>=
z2&&Mc(e));for(let[e,r]of o.slice(0,K2).entries()){let n=o.slice(e+1).filter(s=>Zs(r,s));if(mn(Tt(r),n.map(Tt))||Y2(r,n))
return n}return[]}var J2=4,Bc=12,hn=2,p0=F("table"),Z2=F("row"),Pc=Ct(()=>at().filter(t=>p0(t)&&!It(t))),le=z(t=>p(t).filter(o=>Z2(o)&&l(o,
p0)===t&&x(o))),Fc=(t,o)=>o.left<=t.right+hn&&o.right>=t.left-hn&&Math.abs(o.top-t.top)<=hn&&Math.abs(o.bottom-t.bottom)<=
hn,Q2=(t,o)=>!O(t,o)&&!O(o,t)&&Math.abs(c(t).top-c(o).top)<=Bc&&le(t).length>1&&le(t).length===le(o).length&&le(t).every(
(e,r)=>Fc(c(e),c(le(o)[r]))),Dc=z(t=>{let o=new m([t]);for(let e of o)for(let r of Pc())Q2(e,r)&&o.add(r);return Pc().filter(
e=>o.has(e))});function kh(t,o){let e=Dc(o),r=e.length>1?le(o).indexOf(t):-1;return r<0?[t]:e.map(n=>le(n)[r])}var Nh=t=>t.
matches("thead th, thead td, [role=columnheader]")||tT(t),tT=t=>t.localName==="th"&&!t.parentElement?.querySelector(":sc\
ope > td"),d0=t=>p0(t)&&le(t).length>0&&le(t).every(o=>Tt(o).every(Nh)),oT=(t,o)=>Math.abs(c(t).left-c(o).left)<=hn;function eT(t,o){
let[e]=vt(c(o));return c(t).left<e&&e<c(t).right}function rT(t,o){let e=p(o).filter(i=>!It(i)),r=e.find(p0);if(r){let i=le(
r).some(a=>c(a).height>hn&&Tt(a).some(Nh));return oT(r,t)&&c(r).top-c(o).top<=Bc&&!i}let n=Tt(le(t).at(-1)??t),s=i=>i.length===
n.length&&i.every((a,u)=>eT(a,n[u]));return n.length>1&&e.some(i=>f(i)&&s(Tt(i)))}var nT=z(t=>{if(!d0(t))return null;let o=U(
t,J2).flatMap(r=>ft(r,1)).find(W);return o&&Math.abs(c(o).top-c(t).bottom)<=Bc&&rT(t,o)?o:null});function sT(t){let o=nT(
t);return o?[t,p(o).find(p0)??o]:[t]}function Be(t){let o=Pc().map(sT).find(e=>e.length>1&&e.includes(t));return o||(Dc(
t).length>1?Dc(t):[t])}var iT=7,Hc=F("row"),Wc=t=>_(t,"aria-rowindex")||_(t,"row-index"),aT=z(t=>{let o=p(t).filter(e=>Hc(e)&&x(e));return g.groupBy(
o,e=>l(e,F("table"))===t?Wc(e):"")});function mo(t){let o=Hc(t)?l(t,F("table")):null;return(o&&Wc(t)?aT(o).get(Wc(t)):null)??
(o?kh(t,o):[t])}function Ih(t){let o=V(t),e=s=>T(s)===T(t)&&V(s)[0]?.localName===o[0].localName,n=(T(t)==="item"||So(t)===
"treeitem")&&!Z(t)?o.filter(s=>!p(s).some(e)):o;return n.length&&n.length<o.length?n:null}function _h(t){let o=n=>Fc(c(t),
c(n)),e=U(t,iT).at(-1)??t,r=e.parentElement===document.body?document.body:e;return[...mo(t),...p(r).filter(n=>Hc(n)&&o(n)&&
x(n))]}var cT=3,fT=2,m0=F("row"),h0=F("row","item","card","option"),lT=F("table","list","dialog","form"),_t=t=>`${t.localName}.${t.
classList[0]??""}`,ko=z(t=>{let o=y(t);if(!o)return[];let e=s=>V(s)[0]?.localName,[r,n]=[_t(t),e(t)];return V(o).filter(
s=>_t(s)===r&&e(s)===n&&!It(s))}),bo=t=>ko(t).length>1,ye=t=>p(t).some(o=>o!==t&&(P(o)||o.onclick)),Ph=t=>bo(t)&&ye(t),uT=t=>$t(
t)&&d(t).display!=="inline-block"||T(t)==="cell",Dh=(t,o)=>f(t)!==f(o)||ye(t),pT=(t,o,e)=>Y(t,e==="card"?J.card:J.holder)&&
(Dh(t,o)||bo(t));function dT(t,o){let e=ko(t).filter(n=>n!==t);if(!e.length)return!1;let r=n=>T(n)==="card"||Y(n,J.card);
return o==="card"&&l(y(t),r)?!1:ye(t)||e.some(ye)||!X(c(t),c(e[0]))}var Br=t=>eo(d(t))&&!dt(t)&&!!K(t,P);function mT(t,o){
if(o!=="card"||!Br(t)||l(t,r=>h0(r)||Y(r,J.card)))return!1;let e=r=>_t(r)===_t(t)&&Br(r)&&f(r).includes(`
`);return V(y(t)??t).some(r=>r!==t&&e(r)&&X(c(r),c(t)))}var hT=t=>Br(t)&&V(y(t)??t).some(o=>Br(o)&&ye(o)&&d(o).padding===
d(t).padding&&(c(o).left>c(t).right||c(o).right<c(t).left)),gT=(t,o)=>!o||!ye(o)&&ye(t)&&!hT(o)&&c(t).height<cT*c(o).height&&
!p(t).some(Ph),bT=(t,o)=>V(t).some(e=>O(e,o)&&Ph(e)),OT=(t,o,e)=>pT(t,o,e)||mT(t,e),wT=t=>lT(t)||t.localName==="main",xT=(t,o)=>T(
t)==="form"&&(!o||!ye(o)&&bo(t)&&Br(t));function yT(t,o){let e=null;for(let r of U(t)){if(h0(r))return r;if(wT(r))return xT(
r,e)?r:e;if(!uT(r)){if(OT(r,t,o))return r;if(Dh(r,t)){if(dT(r,o))return e&&bT(r,t)?e:r;if(gT(r,e)&&(e=r),r.localName==="\
section")break}}}return e}function ST(t){let o=d(t);return eo(o)&&parseFloat(o.borderTopLeftRadius)>0&&parseFloat(o.borderBottomLeftRadius)>
0}function Eo(t,o){let e=o==="row"?l(t,m0):null;if(e)return e;let r=yT(t,o);return o==="card"&&r&&T(r)==="item"&&!ST(r)?
l(r,ri)??r:o==="row"&&r&&!h0(r)?ET(r,t):r}function ET(t,o){let e=xe(o);return!e||!O(e,t)?t:f(t)===f(o)&&!p(t).some(n=>dt(
n)&&x(n))||!Rh(e)?e:t}function g0(t){let o=l(t,"td");return!!o&&ft(o,-1).some(e=>/\p{L}{3}/u.test(Kt(e)))}var Fe=t=>t.matches(
"th, [role=columnheader]");function TT(t){let o=y(t);return!!o&&T(o)!=="table"&&Y(o,J.notData)&&p(o).some(Fe)}var vT=t=>!f(
t)&&c(t).height<=fT,AT=t=>!t.nextElementSibling&&(sp.test(f(t))||ip.test(f(t))&&!K(t,P));function $c(t){let[o]=t.nextElementSibling?
[]:fe(t).filter(f);return!!t.closest("tfoot")||!!o&&ap.test(f(o))}function LT(t){if(AT(t)||vT(t)||Ma.test(f(t))&&ko(t).length<=
2)return!1;if(!m0(t))return!Y(t,J.notData);let o=fe(t);return t.closest("thead")||$c(t)||TT(t)||o.length&&o.every(Fe)?!1:
!(o.length===1&&(o[0].colSpan??1)>1)&&!o.some(r=>r.matches("[role=columnheader]"))}var Bh=(t,o)=>h0(t)&&Ma.test(f(t).toLowerCase().
replace(o.toLowerCase(),"\u2026"));function CT(t){let o=m0(t)&&!t.previousElementSibling&&!t.nextElementSibling?fe(t):[],
[e,r]=o.filter(n=>f(n)||n.firstElementChild);return o.length>2&&!!e&&!r&&/^(\p{L}+ ){2}/u.test(f(e))&&!ye(e)}var RT=t=>!t.
previousElementSibling&&!t.nextElementSibling&&!t.firstElementChild&&Y(t,"muted");function oi(t){if(l(t,r=>Y(r,J.skeleton)&&
!f(r)||r.matches("[aria-busy=true]"))||CT(t)||RT(t))return!0;if(f(t))return kT(f(t));let e=r=>P(r)||r.matches("img, canv\
as, video, iframe")||d(r).backgroundImage.includes("url(");return!p(t).some(e)}var kT=t=>t.split(`
`).every(o=>ss.test(o));function ei(t){let o=l(t,F("table")),e=Number(t.getAttribute("aria-setsize")??o?.getAttribute("a\
ria-rowcount")??0);if(!e)return!1;let r=t.hasAttribute("aria-setsize")||!o?ko(t).length:NT(o);return e<0||e>r}var NT=z(t=>new m(
p(t).filter(m0).map(o=>mo(o)[0])).size);function ee(t){let o=new m(t);return t.filter(e=>!l(y(e),r=>o.has(r)))}function IT(t,o){
let e=O(t,p(o).find(s=>Z(s)&&x(s))??null),[r,...n]=e&&!bo(t)?p(t).filter(Z):[];return!!r&&De(r)&&!n.some(s=>/\p{L}/u.test(
f(s)))&&y(t)===o}function _T(t,o){let e=i=>!$t(i)&&f(i)&&!o.includes(i)&&!lt(i)&&!IT(i,o[0])&&!Y(i,J.notData),r=t.filter(
i=>x(i)&&e(i)&&ko(i)[0]===i).map(i=>ko(i).filter(e)),n=r.find(i=>i.length>1),s=n?.length===2?r.find(i=>i!==n&&i.length>1&&
O(n[1],i[0])):null;return n&&s&&mn(Tt(n[0]),s.map(Tt))?s:n??r.find(([i])=>V(i).length>1||Z(i)&&Br(i))??[]}var ri=t=>Br(t)&&
f(t).includes(`
`)&&bo(t);function MT(t){let o=ee(t.filter(e=>x(e)&&ri(e)));return o.every(e=>y(e)===y(o[0]))?o:[]}function PT(t,o){let e=l(
t,r=>r.matches("nav, aside, [role=navigation]")||Y(r,J.trail));return!!e&&!O(e,o[0])}var DT=(t,o)=>o==="row"&&T(t)==="ca\
rd"&&!bo(t)&&p(t).some(F("item"));function b0(t,o){if(t.length===2&&Be(t[0])[1]===t[1]&&d0(t[0]))return b0([t[1]],o);let e=t.
flatMap(p).filter(n=>t.length>1||n!==t[0]||T(n)!==o),r=[()=>e.filter(F(o)),()=>o==="card"?e.filter(n=>Y(n,J.card)):[],()=>o===
"card"&&t[0]===document.documentElement?MT(e):[],()=>o==="row"?ti(e):[],()=>e.filter(n=>h0(n)&&n.localName!=="option"&&!DT(
n,o)),()=>e.filter(n=>Y(n,J.holder)&&!t.includes(n))];for(let n of r){let s=n().filter(i=>T(i)===o||!PT(i,t));if(s.length)
return Mh(ee(s.filter(x)).filter(LT),o)}return t[0]===document.documentElement?[]:e.some(n=>n.matches("table, ul, ol"))?
[]:Mh(_T(e,t),o)}var BT=t=>t.closest("table")?.rows[0]===t&&De(t)&&!ye(t);function Mh(t,o){let[e,...r]=t;return o==="row"&&
e&&(!m0(e)||BT(e))&&mn(Tt(e),r.map(Tt))?r:t}function Fh(t){let o=e=>{let[r,n]=V(e).filter(x);return!!n&&!X(c(r),c(n))&&!!r.
className&&!!f(r)&&!p(r).some(nt)&&ko(r).length===V(e).filter(x).length};return ee(t.filter(e=>e.childElementCount>1&&o(
e)))}function Hh(t){let[o,e]=t.map(rt),r=o&&y(o);if(!o||!e||!r)return null;let[n,s]=[c(o),c(r)],i=[n.left-s.left,n.top-s.top,
s.width,s.height].map(Math.round),a=[_(e,"class").trim(),_(e,"style"),_(e,"src")],u=[document.body.innerText,at().filter(
M=>M.checkVisibility()).length];return[ct(r),i,a,u].join(`
`)}var Wh=t=>l(t,o=>o.matches("[draggable=true], li, tr, [role=listitem]"));function FT(t,o){let e=y(Wh(t)??document.body);
return!e||O(e,o)||!!Wh(o)}function $h(t){let[o,e]=t.map(rt),r=o&&y(o);if(!o||!e||!r||O(e,o))return null;let[n,s]=[c(o),c(
e)];return!(n.height>0&&s.height>2*n.height)||r===y(e)||kt(n,s)&&FT(o,e)?null:{ref:ct(r),size:r.childElementCount,text:o.
textContent}}function Uh(t){let[o,e]=t.map(rt),r=l(y(o),M=>O(M,e)),n=r?V(r).filter(M=>M.checkVisibility()):[],[s,i]=[o,e].
map(M=>n.findIndex(D=>O(D,M)));if(!o||!e||s<0||i<0)return null;let a=(M,D)=>f(n[M])===f(D);return n[s].localName===n[i].
localName&&a(s,o)&&a(i,e)?[s,i]:null}function Vh(t){let[o,e]=t.map(rt);return!e||p(e).some(r=>r.matches("canvas, iframe"))?
null:{is_under_it:!!o&&Zt(c(o),c(e)),text:f(e),classes:p(e).map(r=>_(r,"class").trim())}}var Uc=t=>/^(grab|move|all-scroll)$/.
test(d(t).cursor);function Gh(t){let o=Ft.has(T(t))?t:Eo(t,"item");if(!o||Uc(t))return t;let e=p(o).filter(r=>Uc(r)&&!Uc(
y(r)??o)&&x(r));return e.length===1&&!st(K(e[0],Pt))?e[0]:t}function O0(){let t=[document.documentElement,document.body].map(o=>o&&d(o).overflowY);return/hidden|clip/.test(t.find(o=>o!==
"visible")??"")}var WT=t=>t.matches("dialog, [role=dialog], [role=alertdialog], [role=menu], [role=listbox], [class*=mod\
al i]")&&!Rt(t)&&t.checkVisibility({visibilityProperty:!0})&&!!l(t,ot),qh=Ct(()=>{if(frameElement?.getAttribute("scrolli\
ng")==="no")return!0;let t=[window,document,document.documentElement,document.body].some(ws),o=!!document.body&&no(document.
body);return O0()&&!t&&!o&&!at().some(WT)}),HT=t=>d(t).position==="fixed"&&!t.offsetParent,ni=(t,o)=>!Zt(t,uo())&&(qh()||
!!l(o,HT))&&!l(o,e=>!Rt(e)&&(no(e)||ws(e))),jh=()=>qh()&&[document.documentElement,document.body].some(t=>t?.scrollHeight>
uo().bottom+1);var Kh=20,$T=4,UT=8,si=t=>Ut(t.backgroundColor).some(Le)||tr(t).length>0||Pn(t.backdropFilter,"blur")>UT;function Gc(t){
let o=d(t);return am(t)?!0:t.localName!=="rect"?si(o):Ut(o.fill).some(Le)&&o.fillOpacity==="1"}var gn=t=>!!l(t,o=>d(o).opacity!==
"1"||d(o).mixBlendMode!=="normal"),Vc=z(t=>["::before","::after"].flatMap(o=>{let e=b(t,o);if(e.content==="none"||e.inset!==
"0px"||e.position!=="absolute")return[];let r=e.display!=="none"&&e.visibility==="visible"&&e.opacity==="1",n=parseFloat(
e.width)>=t.clientWidth-1&&parseFloat(e.height)>=t.clientHeight-1;return r&&n&&qc(e)&&e.mixBlendMode==="normal"&&si(e)?[
{side:o,level:Number(e.zIndex)||0}]:[]})),qc=t=>[t.transform,t.scale,t.translate,t.clipPath,t.maskImage,t.filter].every(
o=>o==="none");function VT(t,o){let e=U(o);return e.some((r,n)=>{if(t===c(r)||d(r).position==="static"||!Vc(r).length)return!1;
let s=e.slice(0,n).filter(M=>{let D=d(M);return D.position!=="static"||D.zIndex!=="auto"||!qc(D)}),i=Math.max(0,...s.map(
Fr)),a=Vc(r).some(({side:M,level:D})=>D>i||D===i&&(M==="::after"||!s.length)),u=!s.some(M=>M.matches(":modal, :popover-o\
pen"))&&!no(r);return a&&u&&Ht(c(r),t)&&!gn(r)})}function Xh({left:t,right:o,top:e,bottom:r}){if(O0())return{left:t,right:o,
top:e,bottom:r};let{scrollHeight:n,scrollWidth:s}=document.documentElement,[i,a,u]=[uo(),Mt.scrollX(),Mt.scrollY()];return Mo(
i,{left:t+a-Math.max(0,s-i.right),right:o+a,top:e+u-Math.max(0,n-i.bottom),bottom:r+u})}function GT(t,o){let e=U(o).some(
n=>!O(n,t)&&Number(d(n).zIndex)<0),r=!Rt(t)&&si(d(t));return(e&&r||Vc(t).length>0)&&!gn(t)}var mr=(t,o)=>qT(t,o)||XT(t,o)||
YT(t,o)||VT(t,o)||ZT(t,o)||tv(t,o)||ev(o);function qT(t,o){let e=Ht(uo(),t)?Dt(vt(t)):null;if(!e||O(o,e))return!1;if(O(e,
o))return GT(e,o)&&!zh(o,t);let r=U(e).filter(D=>!O(D,o)),n=l(o,D=>Xn(D)||d(D).position==="fixed"),s=!!n&&!Xn(n),i=r.some(
D=>/fixed|sticky/.test(d(D).position)),u=!(s||!!n&&!n.scrollLeft&&r.some(D=>jT(D,o)))&&(i||!O(n??document.documentElement,
e)),M=D=>u&&Ht(c(D),uo(),Kh)||!(u&&n)&&Ht(c(D),u?Xh(t):t);return r.some(D=>M(D)&&Gc(D)&&!gn(D))&&!zh(o,t)}function jT(t,o){
let e=l(o,n=>y(n)===y(t)),r=n=>d(n).position==="sticky"&&d(n).left;return!!e&&!!r(e)&&r(e)!=="auto"&&r(e)===r(t)}function zh(t,o){
if(d(t).pointerEvents!=="none")return!1;let e=t.animate({pointerEvents:["auto","auto"]},{fill:"both"}),r=d(t).pointerEvents===
"none"||!!l(t,"[inert]")||O(t,Dt(vt(o)));return e.cancel(),r}function zT(t){let o=d(t);if(!ot(t)&&!(o.position==="relati\
ve"&&o.pointerEvents==="none"))return!1;let e=o.clip==="auto"&&t.checkVisibility({visibilityProperty:!0});return qc(o)&&
e&&Gc(t)&&!gn(t)}var Yh=z(t=>V(t).filter(zT)),KT=t=>d(t).position==="fixed"&&d(t).pointerEvents==="none",Fr=t=>Number(d(
t).zIndex)||0;function XT(t,o){let[e,r]=[0,!1];for(let n of U(o)){let s=y(n);if(!s||no(n)||d(n).position==="sticky"||(r||=
d(n).position==="fixed",n.matches(":modal, :popover-open")))return!1;e=Math.max(e,Fr(n));let i=u=>Fr(u)>e||Fr(u)===e&&!!(n.
compareDocumentPosition(u)&Node.DOCUMENT_POSITION_FOLLOWING),a=u=>{let M=Mo(c(u),Kn(u));return r?KT(u)&&Ht(M,t):d(u).position!==
"fixed"?Ht(M,t):Ht(M,uo(),Kh)||!l(o,no)&&Ht(M,Xh(t))};if(Yh(s).some(u=>u!==n&&a(u)&&i(u)))return!0}return!1}var YT=(t,o)=>t!==
c(o)&&!no(o)&&Yh(o).some(e=>Fr(e)>=0&&d(e).position==="absolute"&&Ht(Mo(c(e),Kn(e)),t)),JT=z(t=>it(t,"rect").filter(o=>{
if(d(o).pointerEvents!=="none"||o.closest("defs, clipPath, mask, pattern, symbol"))return!1;let e=l(o,n=>d(n).clipPath!==
"none"||d(n).maskImage!=="none");return o instanceof SVGGraphicsElement&&o.getScreenCTM()?.b===0&&!e&&d(o).visibility===
"visible"&&Gc(o)&&!gn(o)}));function ZT(t,o){let e=o instanceof SVGElement&&l(o,"svg"),r=n=>!!(o.compareDocumentPosition(
n)&Node.DOCUMENT_POSITION_FOLLOWING)&&Ht(c(n),t);return!!e&&JT(e).some(r)}var QT=Ct(()=>V(document.body??document.documentElement).
filter(t=>Number(/ ([\d.]+)px$/.exec(d(t).boxShadow)?.[1])>uo().right&&Ut(d(t).boxShadow).every(Le)&&ot(t)&&t.checkVisibility(
{visibilityProperty:!0})&&!gn(t))),tv=(t,o)=>QT().some(e=>!Zt(c(e),t)&&!l(o,r=>Fr(r)>=Fr(e)||r.matches(":modal, :popover\
-open"))),ov=Ct(()=>it(document,"dialog:modal").find(t=>{let o=b(t,"::backdrop");return o.opacity==="1"&&si(o)})),ev=t=>!!ov()&&
!l(t,o=>o.matches(":modal, :popover-open"));function w0(t){if(!mr(c(t),t))return!1;let o=te(t),e=U(o).filter(r=>!O(r,t));
return!t.labels||e.some(r=>c(r).height>$T*c(t).height)}var rv=(t,o)=>ot(t)&&y(t)===y(o)&&c(t).width<c(o).width;function Jh(t){
let{textAlign:o,direction:e,paddingLeft:r,fontSize:n}=d(t);if(t.localName!=="input"||e!=="ltr"||!/^(start|left)$/.test(o))
return!1;let[{left:s,top:i,height:a},u,M]=[c(t),parseFloat(n),t.value??""],D=s+t.clientLeft+parseFloat(r),G=new DOMRect(
D,i+(a-u)/2,M.length*u/2,u),et=l(Dt(vt(G)),ut=>ut.matches("button")||rv(ut,t))??[...t.labels??[]].find(ot);return!!et&&!et.
textContent.includes(M)&&mr(G,t)}var nv=[255,255,255,1],jc=.06,sv=3,iv=3.5,Zh="rect, circle, ellipse, path, polygon, image, use",av=/^linear-gradient\(rgb(?:(?!gradient).)*, 0\) ([\d.]+)(%|px)\)$/,
cv=12,fv=/^\d[\d.,]{1,6}$/,lv=.55,uv=18,zc=t=>d(t).getPropertyValue("-webkit-text-security")!=="none";function pv(t,o,e){
if(!$(t,"select"))return fv.test(t.value??"")&&t.scrollWidth-t.clientWidth>e/2;let r=t.selectedOptions[0]?.label??"";return/^\d{2,}$/.
test(r)&&d(t).textOverflow!=="ellipsis"&&o<(r.length-1)*lv*e+e/4}function Qh(t){if(!t.matches("input, textarea, select")||
!t.checkVisibility({opacityProperty:!0}))return!1;let{paddingLeft:o,paddingRight:e,paddingTop:r,paddingBottom:n,fontSize:s,
appearance:i}=d(t),a=t.localName==="select"&&i!=="none"?uv:0,u=t.clientWidth-parseFloat(o)-parseFloat(e)-a,M=pv(t,u,parseFloat(
s)),D=t.clientHeight-parseFloat(r)-parseFloat(n),G=t.localName==="input"?u:Math.min(u,D);return t.clientWidth>cv&&(M||G<
parseFloat(s)/3||!parseFloat(s))}function tg(t,o){let e=U(o).map(d),{webkitTextFillColor:r,fill:n,fillOpacity:s,stroke:i}=d(
o);if(zc(o))return!0;let a=n==="none"||Number(s)<jc;if(o.closest("svg text")&&a&&i==="none")return!0;let u=Ut(r)[0]?.[3]||
1,M=e.reduce((G,tt)=>G*Number(tt.opacity),u),D=e.some(({filter:G})=>Pn(G,"blur")>iv||Pn(G,"opacity")<jc);return M<jc||D||
t.height<sv}function ii(t){let o=d(t);if(!sn(t))return o;let{backgroundColor:e,backgroundClip:r,backgroundSize:n}=o;return{
backgroundImage:"none",backgroundColor:e,backgroundClip:r,backgroundSize:n}}var dv=(t,o)=>!no(o)&&!Rt(o)&&Cu(ii(o),c(o),
t)||tr(ii(o));function og(t,o){let e=o instanceof SVGTextContentElement&&l(o,"svg");if(!e||d(o).stroke!=="none"||d(o).textShadow!==
"none")return!1;let r=it(e,Zh).findLast(u=>!!(o.compareDocumentPosition(u)&Node.DOCUMENT_POSITION_PRECEDING)&&Ht(c(u),t));
if(r?.localName!=="rect")return!1;let[[n],[s]]=[o,r].map(u=>Ut(d(u).fill)),i=d(r).fillOpacity==="1"&&U(r).every(u=>d(u).
opacity==="1"),a=d(r).visibility==="visible"&&!r.closest("defs, clipPath, mask, pattern, symbol");return!!n&&!!s&&i&&a&&
Le(s)&&on(n,s)}function mv(t,o){let{webkitTextFillColor:e,fill:r,stroke:n}=d(o),s=l(o,"svg");if(!s)return Ut(e)[0];if(!(o instanceof
SVGTextContentElement)||n!=="none")return;let[i,a]=[t.left+t.width/2,t.top+t.height/2],u=M=>Ht(c(M),{left:i,right:i,top:a,
bottom:a},t.height/2);return it(s,`${Zh}, line, polyline`).some(u)?void 0:Ut(r)[0]}function ai(t,o){let{textShadow:e,webkitTextStrokeWidth:r}=d(
o),n=mv(t,o),s=l(o,D=>so(ii(D))),i=s?dv(t,s):[nv];if(!n||!i.length||!i.every(D=>on(D,n)))return!1;let a=s??document.documentElement;
if(!(!!s||!d(a).colorScheme.includes("dark"))||e!=="none"||parseFloat(r))return!1;let M=D=>Ht(c(D),t,t.height)&&(!D.contains(
o)&&D.matches("img, video, canvas, svg, iframe")||D!==s&&so(ii(D))||["::before","::after"].map(G=>b(D,G)).some(G=>G.content!==
"none"&&so(G)));return(!!s||window===top)&&!p(a).some(M)}function eg(t,o){for(let e of U(o)){if(no(e))return!1;let[,r,n]=av.
exec(d(e).maskImage)??[];if(r&&t.top>=c(e).top+Number(r)*(n==="%"?c(e).height/100:1))return!0}return!1}var hv=3,gv=.6,bv=.7,Ov=1.5,rg=({left:t,right:o,top:e,bottom:r})=>Math.max(0,o-t)*Math.max(0,r-e),wv=t=>!so(d(t))&&d(t).
visibility==="visible"&&d(t).backfaceVisibility==="visible"&&Number(d(t).opacity)*(Ut(d(t).webkitTextFillColor)[0]?.[3]??
0)>=bv&&st(f(t)),xv=z(t=>V(t).filter(o=>ot(o)&&wv(o))),yv=(t,o)=>Zt(c(t),o)&&Wo(t).filter(e=>e.height<Ov*o.height).some(
e=>rg(Mo(Mo(e,Ie(t)),o))>gv*rg(o));function ng(t,o){let e=r=>!f(r).startsWith(f(o));for(let r of U(o,hv)){let n=y(r);if(!n||
so(d(r)))return!1;if(xv(n).some(s=>s!==r&&yv(s,t)&&e(s)))return!0}return!1}var Sv=/\d+\)?(?: \d+){2,}/g,Ev=/\d+\)?(?: \d+){2,}|\d+(?:\s[-–:/]\s\d+)+/g,Tv=/[\da-z][\da-z .,]*[\da-z]/gi;function sg(t,o){
let{direction:e,unicodeBidi:r}=d(o);if(e!=="rtl")return[];let n=d(document.body).direction==="ltr"?Ev:Sv;return[...t.data.
matchAll(r.includes("override")?Tv:n)].filter(i=>{let[a,u]=[i.index,i.index+i[0].length-1].map(M=>_r(t,M,M+1)[0]);return!!a&&
!!u&&X(a,u)&&u.left<a.left}).map(([i])=>i)}var ig=t=>t.childElementCount>1&&d(t).flexDirection==="row-reverse"&&d(t).direction===
"ltr"&&d(t).display.endsWith("flex")&&/^\s*\d+\s*[-–:/]\s*\d+\s*$/.test(t.textContent);var We="\u22EF",x0=`\uFFFD${We}\uFFFD`,vv=.4,ag=2,cg=60,Av=1.4,Lv=/^[-−]?\p{Sc}?\d[\d.,]*\d$/u;function Kc(t,o){let{left:e,
right:r,top:n,bottom:s}=Mo(t,o);return r-e>=Math.min(ag,t.width)&&s-n>=vv*t.height}var Cv=t=>d(t).transform.startsWith("\
matrix3d");function Rv({left:t,top:o,width:e,height:r},n){let s=Math.ceil(e/cg);return Array.from({length:s},(a,u)=>t+u*
e/s).some(a=>mr(new DOMRect(a,o,e/s,r),n))}var fg=t=>!!l(t,o=>d(o).textOverflow==="ellipsis"),kv=(t,o,e)=>o.some(r=>r.right>
t.right+ag)&&fg(e)?{...t,right:t.right-Av*parseFloat(d(e).fontSize)}:t;function Nv(t,o){let[e,r]=[Ie(o),t.data.trim()?_r(
t):[]],n=et=>!Kc(et,e)||[ni,mr,ai,og,tg,eg,ng].some(ut=>ut(et,o));if(t.data.trim()&&!r.length&&!c(o).height&&l(o,Cv)||r.
length&&r.every(n))return We;let s=r.every(et=>Kc(et,e)&&et.left>=e.left&&et.right<=e.right),a=(r.length>1||r[0]?.width>
cg)&&r.some(et=>Rv(et,o)),u=sg(t,o);if(u.length)return u.reduce((et,ut)=>et.replace(ut,x0),t.data).replace(/\s+/g," ");if(s&&
!a)return Wn(t,o);let M=kv(e,r,o),D=et=>Kc(et,M)&&!(a&&mr(et,o)),G=(et,ut)=>_r(t,et,ut).some(D);return t.data.replace(/\p{Lo}|[^\s\p{Lo}]+/gu,
(et,ut)=>{let yt=ut+et.length;return G(ut,yt)?Lv.test(et)&&!(G(ut,ut+1)&&G(yt-1,yt))&&!fg(o)?x0:et:We}).replace(/\s+/g,"\
 ")}var lg=z(t=>ig(t)?x0:go(t)?nr(t).trim()&&We:Fo(t,lg,Nv));function ue(t){let o=t.map(e=>Vt(lg(e))).join(`
`);return!o.includes(We)||o===t.map(f).join(`
`)?null:o.replace(/⋯(\s*⋯)+/g,We)}var Iv=4,_v=/\b[dmy]{1,4}([./-])[dmy]{1,4}\1[dmy]{1,4}\b/i,ci=[["day",/(^|[-_[ ])(dd|day|tag|jour)\]?$/i],["month",/(^|[-_[ ])(mm|month|monat|mois)\]?$/i],
["year",/(^|[-_[ ])(yyyy|year|jahr|année)\]?$/i]];function ug(t){let o=$(t,"select")?t.options[0]?.label??"":"";return[
...Ro(t).map(([,r])=>r),o,_(t,"name"),t.id].map(r=>ci.find(([,n])=>n.test(r.trim()))?.[0]).find(Boolean)}var fi=z(t=>{if(!xt(
t)||!ug(t))return null;let o=s=>p(s).filter(i=>B(i)&&q(i)),e=U(y(t),Iv).find(s=>o(s).length>=ci.length),r=e?o(e):[],n=r.
filter(xt).flatMap(s=>ug(s)??[]);return!e||r.length!==ci.length||new m(n).size!==ci.length?null:{around:e,parts:r.map((s,i)=>[
s,n[i]])}});function pg(t){if(!$(t,"input")||t.type!=="text")return"";let[o]=ft(t,1),e=[...Ro(t).map(([,n])=>n),o&&!wo(o)?
Kt(o):""],r=ve(t,"aria-describedby");return _v.exec([...e,...r.map(Kt)].join(`
`))?.[0]??""}var dg={recognises:or,value:t=>(or(t)?.boxes??[]).map(o=>o.value).join("")};var Mv=t=>it(t,Wt.codeLine).sort((o,e)=>c(o).top-c(e).top).map(o=>o.textContent).join(`
`),mg={recognises:F("editor"),value(t){return xt(t)?Vo(t):t.matches(Wt.codeEditor)?Mv(t):/[^\s\u200b]/.test(t.textContent)?
K(t,o=>Y(o,J.placeholder)&&!o.isContentEditable):""}};var hg={period:/period|meridiem|am.?pm/,year:/year/,month:/month/,day:/day/,hour:/hour/,minute:/minute/,second:/second/},
Pv={9999:"year",28:"day",29:"day",30:"day",31:"day",23:"hour",59:"minute"},Dv=/^(date|time|datetime-local)$/,bg=t=>($(t,
"input")?t.value:f(t)).replace(/\p{Cf}/gu,"");function Bv(t){let o=(_(t,"data-type")||_(t,"aria-label").split(",")[0]).toLowerCase(),
e=Object.keys(hg).find(r=>hg[r].test(o));return e||(/^[ap]m$/i.test(bg(t))?"period":Pv[_(t,"aria-valuemax")]??"")}function li(t){
let o=Io(t),e=o.map(Bv);return e.map((r,n)=>r==="minute"&&e[n-1]==="minute"?"second":r||_(o[n],"aria-valuemax")!=="12"?r:
e[n+1]==="minute"?"hour":"month")}var gg=t=>t.flatMap(o=>/^(year|month|day)$/.test(o)?o[0]:[]).join("");function Og(t){return Io(
t).length?gg(li(t)):!$(t,"input")||!Dv.test(t.type)?null:gg(new Intl.DateTimeFormat().formatToParts().map(o=>o.type))}function Fv({
hour:t,minute:o,second:e,period:r}){let n=/^p/i.test(r??"")?1:0;return[r?String(Number(t)%12+12*n).padStart(2,"0"):t,o,...e?
[e]:[]].join(":")}var wg={recognises:t=>Io(t).length>0,value(t){let o=Io(t).map(a=>bg(a).replace(/^\d$/,"0$&"));if(!o.some(
a=>/\d/.test(a)))return"";let e=li(t),r=e.every((a,u)=>a&&(a==="period"?/^[ap]/i:/^\d+$/).test(o[u])),n=Object.fromEntries(
e.map((a,u)=>[a,o[u]])),s=n.year&&n.month&&n.day&&`${n.year}-${n.month}-${n.day}`,i=n.hour&&n.minute&&Fv(n);return r&&(s||
i)?[s,i].filter(Boolean).join("T"):o.join(" ")}};var Wv=40,Xc=new h;function xg(t){let o=p(y(t)??t);if(o.length>Wv||o.some(n=>n.localName==="canvas"))return null;let e=c(
o[0]),r=n=>[n.left-e.left,n.top-e.top,n.width,n.height];return o.flatMap(n=>[...r(c(n)),...pr(n)]).join()}function yg(t){
let o=Xc.get(t);return!o||o.value===Vo(t)||o.looks!==xg(t)?!1:!y(t)?.getAnimations({subtree:!0}).length}function Sg(){bt(
["keydown"],t=>{let[o]=t.composedPath();!W(o)||!o.matches("[role=slider]:not(input)")||Xc.has(o)||Et(()=>{let e=xg(o);e&&
Xc.set(o,{value:Vo(o),looks:e})})})}function Eg(t){if(T(t)!=="slider")return null;let[o,e]=xt(t)?[_(t,"min")||"0",_(t,"m\
ax")||"100"]:[_(t,"aria-valuemin"),_(t,"aria-valuemax")];return parseFloat(o)<=parseFloat(e)?[parseFloat(o),parseFloat(e)]:
null}var Tg={recognises:t=>T(t)==="slider"&&(!xt(t)||se(t)!==t),value:Vo};var Yc={recognises:t=>t.matches("input[role=combobox][aria-haspopup=dialog]")||F("field","slider")(t)&&!Me(t),value:Vo},
vg={recognises:t=>t.localName==="input"&&/^(text|search|email)$/.test(t.type??"")&&(t.matches("[aria-autocomplete=list],\
 [aria-autocomplete=both]")||[t,y(t)??t].some(o=>Y(o,J.typeAhead)))&&Yc.recognises(t),value:Vo},Ag={recognises:t=>t.list,
value:Vo};var Hv={"native list":Kd,"option group":Cm,toggle:Am,segments:wg,"code boxes":dg,editor:mg,slider:Tg,suggestions:Ag,"typ\
e-ahead":vg,field:Yc,popup:wc},Lg=Object.entries(Hv),ui=t=>Lg.find(([,o])=>o.recognises(t))?.[0]??"popup";function Jc(t,o){
return Lg.find(([,r])=>r[t]&&r.recognises(o))?.[1][t]??wc[t]}var He=t=>Jc("value",t)(t),Zc=t=>Jc("choices",t)(t),Go=t=>Jc(
"checked",t)(t);var $v=.35,Uv=4;function Vv(t){let[,o,e]=p(t);if(o?.localName!=="div"||e||o.textContent.trim()||eo(d(o)))return!1;let r=[
t,o].flatMap(n=>["::before","::after"].map(s=>b(n,s)));return d(t).backgroundImage==="none"&&r.every(n=>n.content==="non\
e")}function Cg(t){if(!t.matches("[role=progressbar][aria-valuenow]"))return!1;let o=c(t),[e,r]=p(t).filter(D=>D!==t&&so(
d(D)));if(r||!so(d(t))||o.width<Uv*o.height||!e&&!Vv(t))return!1;let n=Number(_(t,"aria-valuemin")),s=Number(_(t,"aria-v\
aluemax")||100),i=(Number(_(t,"aria-valuenow"))-n)/(s-n),{left:a,right:u}=e?Mo(c(e),o):{left:0,right:0},M=Math.max(0,u-a)/
o.width;return Math.abs(i-M)>$v&&!t.getAnimations({subtree:!0}).length}var Rg=F("card","item","row");function kg(t){if(!Rg(t))return[];let o=e=>!Zt(c(e),c(t))&&V(y(t)??t).some(r=>Rg(r)&&Ht(c(
r),c(e)));return p(t).filter(e=>d(e).position==="absolute"&&!O(t,e.offsetParent)&&o(e))}var Gv=/^(?:[\p{L}.:]{1,4}\s?)?[\p{Sc}\s-]*\d[\d.,'\s-]*(?:[\p{Sc}%]|\p{Lu}{3}|kr\.?|zł)?$/u,qv=2,jv=4;function zv(t,o){
let e=b(t,o);if(e.content==="none"||e.position!=="absolute")return!1;let[r,n,s]=[e.top,e.width,e.height].map(parseFloat);
return Math.abs(r/c(t).height-.5)<.2&&s<=jv&&n>c(t).width/2}var pi=t=>d(t).textDecorationLine.includes("line-through")||
d(t).position==="relative"&&["::before","::after"].some(o=>zv(t,o)),Kv=t=>t.localName==="del"&&pi(t)&&st(K(y(t)??t,o=>pi(
o)||P(o))),$e=t=>Kv(t)||Xv(t),Xv=t=>pi(t)&&Gv.test(f(t))&&U(y(t),qv).some(o=>/\d/.test(K(o,pi)));var Ng="[role=tab], nav a, [role=listbox]:not([aria-multiselectable=true]) [role=option]",di="[aria-selected=true], [ari\
a-current]:not([aria-current=false])",Qc=new h,mi=t=>l(t,"[role=tablist], [role=listbox], nav")??y(t)??t;function Ig(t){
let o=new m(p(t));return[...p(mi(t)).filter(r=>!o.has(r)).flatMap(pr),document.body.innerText].join()}var Yv=t=>t.matches(
"[role=option]")&&it(mi(t),di).length>1,_g=t=>Qc.has(t)&&t.matches(di)&&!Yv(t)&&!document.getAnimations().length&&Qc.get(
t)===Ig(t);function Jv(t){let o=e=>["backgroundColor","color","fontWeight"].map(r=>Reflect.get(b(e),r)).join();return new m(
it(mi(t),Ng).map(o)).size===1}function Mg(){an(t=>{let o=l(t,Ng),e=!!o&&!o.matches(di)&&!!mi(o).querySelector(di);o&&e&&
!Jv(o)&&Qc.set(o,Ig(o))})}var Zv={value:!0,basis:"conflict"},Qv=F("image","frame");function tf(t){let o=jm(t),e=Pe(t)&&ui(t)!=="option group";if(e&&
bc(t))return"";let[r,n]=[pn(t),kg(t)],s=a=>$e(a)||o.includes(a)||n.includes(a)||e&&r(a);return/\d/.test(f(t))||!!t.querySelector(
"del")||e||o.length||n.length?K(t,s):f(t)}function tA(t){if(f(t))return!1;let o=s=>s.matches("img, video, iframe")&&c(s).
width>1&&x(s),e=s=>(P(s)||r(s))&&x(s),r=s=>Qv(s)||s.matches("svg, canvas, video")||s!==t&&d(s).backgroundImage.includes(
"url(")||s!==t&&!!l(s,n)&&c(s).height>1&&so(d(s)),n=s=>s!==t&&O(t,s)&&F("item","card")(s);return B(t)?!!t.isContentEditable&&
p(t).some(o):p(t).some(e)}function Ue(t){let o=T(t)??"text",e=He(t),r=Me(t)&&!e?Pm(t):"",n=Object.entries({checked:Go(t)===
null?null:fn(t),selected:_g(t)?Zv:$n(t),enabled:Zu(t),invalid:op(t),expanded:Os(t),required:ep(t),read_only:rp(t)});return{
role:o,name:P(t)||o==="image"?ht(t):_(t,"aria-label"),text:_(t,"aria-valuetext")||r||tf(t),value:r?null:e,choices:Zc(t),
focused:pt()===t,is_draft:_m(t),leads_here:np(t),is_belied:zd(t)||yg(t)||Cg(t),date_order:Og(t),has_wordless_content:tA(
t)||$(t,"input")&&t.validity.badInput,...Object.fromEntries(n.map(([s,i])=>[s,i?.value??null])),basis:Object.fromEntries(
n.flatMap(([s,i])=>i?.basis?[[s,i.basis]]:[]))}}function Wr(t){let o=Go(t);return o!==null?String(o):t.matches("select, \
[type=file]")?Zc(t).join(", "):String(He(t))}var oA=16;function Pg(t){let o=window===top?l(t,ot):null,e=o&&y(o);if(!o||!e?.matches(":hover")||o.matches(":hover"))return null;
let[r,n]=[c(e),c(o)];if(n.top-r.bottom<oA||!kt(r,n))return null;let s=[(Math.max(r.left,n.left)+Math.min(r.right,n.right))/
2,(r.bottom+n.top)/2];return O(e,Dt(s))?null:s}var eA=t=>t.localName==="select"&&Q(t)===t&&!ur(t);function bn(t){let o=Lo(t);if(!o)return null;let[e]=o,r=Ue(e);o.length>
1&&(r.text=o.map(tf).join(`
`));let n=Eo(e,"item"),s=c(Q(e)),i=()=>(nt(e)||eA(e))&&ai(s,e)||Qh(e)||Jh(e),u=!!r.value&&(zc(e)||i())?We:null;return{element:r,
painted:r.value===null?ue(o):u,widget:ui(e),password:e.type==="password",native:xt(e)||e.localName==="option"?e.type??"o\
ption":null,hidden:se(e)!==e,has_double:!!ur(e),placeholder:_(e,"placeholder")||pg(e),bounds:Eg(e),readonly:!!e.readOnly,
segments:Io(e).map((M,D)=>[ct(M),li(e)[D]]),date_parts:fi(e)?.parts.map(([M,D])=>[ct(M),D])??[],options:Yo(e).map(M=>[M.
label,!M.matches(":disabled")]),values:Yo(e).map(M=>M.value),out_of_reach:s.height>0&&ni(s,Q(e)),gap:Pg(e),context:n?mt(
f(n)):""}}var ho=z(t=>t.normalize("NFKC").toUpperCase().toLowerCase().replace(/[^\p{L}\p{N}]+/gu,"")),rA=t=>t.normalize("NFKC").replace(
/[\s\ufe0f]+/g,"");function qt(t){let o=t.split(/[^\p{L}\p{N}\p{M}]+/u).map(ho).filter(Boolean),e=o.length?ho:rA,r=e(t),
n=o.length?o:[r];return{hasWords(s){let i=e(s);return n.every(a=>i.includes(a))},isIn:s=>e(s).includes(r),is:s=>e(s)===r}}
var nA=Ct(()=>{let t=new m;for(let o of at()){if(!(yo(o)||o.localName==="slot")&&!Fn(o)&&!rr().has(o))continue;let r=o;for(;r&&
!t.has(r);r=y(r))t.add(r)}return t});function sA(t,o){let e=[...Qo(o)].filter(lo).map(r=>r.data);return t.isIn(e.join(""))&&
en(o)}function ao(t,o){let e=[],r=n=>{if(Te(n)||!nA().has(n)&&!t.hasWords(n.textContent))return!1;let s=n.localName!=="s\
elect"&&V(n).filter(r).length>0,i=(!s||sA(t,n))&&t.isIn(f(n));return i&&e.push(n),i||s};return o.forEach(r),e}var Dg={subtree:!0,childList:!0,attributes:!0,characterData:!0,attributeOldValue:!0,characterDataOldValue:!0},Bg=()=>{},
Fg=[];function iA({type:t,target:o,attributeName:e,oldValue:r}){return t==="childList"?!0:r!==(W(o)?o.getAttribute(e??""):
o.nodeValue)}function Wg(t){let o=t.filter(iA);o.length&&Bg(o)}var hi=new MutationObserver(Wg),y0=()=>Wg(hi.takeRecords());
function gi(){hi.takeRecords()}function Hg(t){Bg=t,hi.observe(document,Dg),Ot(Element.prototype,"attachShadow",o=>{let e=o();
return e.mode==="closed"&&Tu(e),hi.observe(e,Dg),Fg.push(new N(e)),e})}var Ve=()=>Fg.flatMap(t=>t.deref()??[]);var $r=Ct(()=>[document.body,...Ve().flatMap(e=>[...e.children]).filter(e=>e.checkVisibility())].flatMap(e=>(e?.innerText??
"").split(/[\n\t]/)).map(e=>e.trim()).filter(Boolean));function $g(t,o,e){let r=[];for(let n=400;n>0&&(o+=e)in t;n-=t[o].
length)r.push(t[o]);return e>0?r.join(`
`).slice(0,400):r.reverse().join(`
`).slice(-400)}function S0(t,o,e,r){let n=new m(o),s=[];for(let[i,a]of t.entries()){if(s.length===e)break;n.has(a)||!r(a)||
(n.add(a),s.push([$g(t,i,-1),a,$g(t,i,1)]))}return s}var ef=()=>[document,...Ve()].flatMap(t=>it(t,`[aria-invalid], :use\
r-invalid, ${Wt.invalid}`)).filter(Qu);function Ug(){let t=pt();H.lines=Et($r),H.before=new m(H.lines),H.invalid=new m(Et(
ef)),H.hash=location.hash,H.typedIn=t?.matches("input, textarea")?t:null}function bi(t){if(H.settled=!0,!H.before||!H.changes.
has("dom"))return[document.title,[],[],!1];let[o,e]=[H.lines,$r()],r=a=>a.length<5e3,[n,s]=[S0(e,o,t,r),S0(o,e,t,r)],i=!n.
length&&!s.length&&o.length===e.length&&o.some((a,u)=>a!==e[u]);return[document.title,n,s,i]}function Vg(t){let o=qt(t);
return S0(H.lines,$r(),40,e=>o.isIn(e))}function Oi(t){let o=pt(),e=t?[o?.selectionStart,o?.selectionEnd,String(getSelection()).
length,getSelection()?.focusOffset]:[];return{byKey:t,focused:o,place:[Mt.scrollX(),Mt.scrollY(),...e].join()}}function Gg(t){
let o=Oi(t.byKey);return o.place!==t.place||t.byKey&&o.focused!==t.focused}var qg=()=>it(document,"img, canvas, video, e\
mbed, iframe, [style*='url(']").some(t=>l(t,o=>H.rewritten.has(o))),jg=t=>qg()||S0($r(),H.lines,1,o=>t.some(e=>o.includes(
e))).length>0;function zg(){return S0($r(),H.lines,1,o=>!/\b(no|0)\b/i.test(o)&&!Rp.test(o)).length>0||qg()}var fA=/\d|^[:«_]|[=+/]|[a-z][A-Z]{2}|[b-df-hj-np-tv-xz]{6}/,lA=/^[:«_]r/,uA=/^[a-z_-]{1,20}$/i,re=z(t=>{if(P(t)||!t.firstElementChild||
t.localName==="form")return[];let o=it(t,"input[type=radio], [role=radio]");return new m(o.map(e=>_(e,"name"))).size===1?
o:[]});function sf(t){let o=_(t,"href");if(!$(t,"a")||/^(#!?|javascript:.*|)$/i.test(o)||!/^https?:/.test(t.protocol))return"";
let e=[...new A(t.href).searchParams].map(([n,s])=>`/?${n}=/${uA.test(s)?s:"*"}`),r=o.startsWith("#")?"":t.pathname+e.join(
"");return t.origin===location.origin?r+t.hash:r.length>1?`elsewhere:${r}`:""}var pA=t=>xt(t)&&t.name&&(t.type==="hidden"||
!x(t));function dA(t){if(t.hasAttribute("name"))return _(t,"name");if(re(t).length)return _(re(t)[0],"name");if(!B(t)&&!t.
matches("[aria-haspopup=listbox]"))return"";let o=[t.previousElementSibling,t.nextElementSibling].filter(W).filter(pA),e=o.
length===1?_(o[0],"name"):"";return/csrf|token/i.test(e)?"":e}var E0=t=>t.replace(/(?<=.)[-_]/g,"").toLowerCase(),rf=(t,o)=>o.
test(t)?"":t,No=z(t=>{let o=mA(t);return o?{...nf(o),...nf(t)}:nf(t)});function mA(t){let o=Qr(t);return o&&P(t)&&p(o).filter(
P).length===1?o:null}function nf(t){if(!t.attributes.length&&!re(t).length)return{};let o=t.matches("button, input[type=\
checkbox], input[type=radio]")&&t.value!=="on",e={testid:Zr.map(r=>_(t,r)).find(Boolean)??"",id:rf(_(t,"id"),fA),name:rf(
dA(t),lA),value:o?_(t,"value"):"",href:sf(t),autocomplete:rf(_(t,"autocomplete"),/^(on|off|no\w*|false)$/)};return Object.
fromEntries(Object.entries(e).filter(([,r])=>r&&r.length<=200))}function hr(t){let o=T(t);return re(t).length?"radios":o===
"button"?t.form&&/^(submit|image)$/.test(t.type??"")?"submit":"button":o==="editor"||t.localName==="textarea"?"textarea":
o==="field"&&$(t,"input")?t.type:o==="switch"?"checkbox":o??""}var Kg=new h,wi=new h,Se=null,Xg=t=>t.toLowerCase().replace(/[^\p{L}1-9]/gu,"");function hA(t,o){let e=/^\D*(\d+)[.,](\d\d)\D*$/.
exec(o);return/^[1-9]\d*$/.test(t)&&!!e&&Number(e[1]+e[2])===Number(t)}function af(){let t=Se?.field.value??"";Se&&(Se.old&&
t===Se.old||hA(Se.typed,t))&&wi.set(Se.field,t),Se=null}function Yg(t){return Se?.field===t&&af(),wi.has(t)&&wi.get(t)===
t.value}function Jg(){bt(["focus","change","blur"],t=>{let[o]=t.composedPath();if(!W(o)||!o.matches("input, textarea")||
Me(o))return;let[e,r]=[Kg.get(o),o.value??""];t.type==="focus"?Kg.set(o,r):e!==void 0&&Xg(e)!==Xg(r)&&Se?.field!==o&&(af(),
Se={field:o,old:e,typed:r})}),bt(["click","keydown","input"],t=>{let[o]=t.composedPath();t.isTrusted&&af(),t.type==="inp\
ut"&&t.isTrusted&&W(o)&&wi.delete(o)})}var Ge=new g;function xi([t,o]){let e=rt(t);if(H.filled=!0,e&&Ge.set(e,{step:o,held:Wr(e),marks:zo(No(e))}),Ge.size>100){
let[r]=Ge.keys();Ge.delete(r)}return!!e}function bA(t,o){if(t.isConnected)return t;if(o==="{}")return null;let e=at().filter(
r=>B(r)&&zo(No(r))===o);return e.length===1?e[0]:null}function Zg(t,{held:o,marks:e}){let r=bA(t,e);return!r||!q(r)||Wr(
r)===o?!1:!nt(r)||!Wr(r).trim()||Wr(r)===r.defaultValue}var cf=()=>[...Ge].filter(t=>Zg(...t)).map(([,{step:t}])=>t),OA=()=>[
...Ge].filter(([t,{held:o}])=>Yg(t)&&t.value!==o).map(([,{step:t}])=>t);function Qg(){if(!(!H.lost||H.filled))for(let[t,
o]of Ge)!H.lost.includes(o.step)&&(!t.isConnected||Zg(t,o))&&Ge.delete(t)}function tb(){bt(["click","keydown"],t=>{let o=t.
type==="click"||"key"in t&&t.key==="Enter";!t.isTrusted||!o||!Ge.size||(H.lost??=Et(cf),H.reverted=OA())})}var ob=7,wA=8,xA=9,yA=2,ff=1.15,SA=40,eb=80,EA=.2,lf="legend, caption, summary, figcaption";function jt(t){if(lt(t)){let r=t.
localName.match(/^h(\d)$/)?.[1];return Number(r??(_(t,"aria-level")||yA))}if(t.matches(lf)||Y(t,J.heading))return ob;let o=d(
t);return(Number(o.fontWeight)>=ks||parseFloat(o.fontSize)>ff*parseFloat(d(document.body).fontSize))&&Nt(t)===f(t)&&!l(t,
P)?wA:0}var yi=t=>l(t,o=>lt(o)||o.matches(lf))??(jt(t)?t:null);function Qt(t){let o=p(t).slice(0,SA).find(r=>Z(r)&&x(r));
if(!o)return null;let e=l(o,r=>lt(r)||r===t);return e&&lt(e)?e:jt(o)?o:null}var TA=F("section","form","dialog","card","i\
tem","sidebar","menu"),T0=t=>TA(t)||t===document.body||t.localName==="main",vA=t=>W(t)&&!t.firstChild&&d(t).flexGrow!=="\
0"&&d(y(t)??t).flexDirection==="row"&&!c(t).height,AA=t=>ft(t,1).filter(o=>!vA(o)).map(c).every(o=>o.height>0&&o.height<
eb&&X(o,c(t))),LA=(t,o)=>eo(d(t))&&c(t).bottom-c(o).bottom>eb&&bo(t);function rb(t){let o=y(t);if(lt(t)&&o?.localName===
"li"&&o.children.length===1&&!Z(o))return o;let e=t;for(let r=y(e);r&&!T0(r)&&!(!(r.localName==="header"||Y(r,J.headingBar))&&
(!AA(e)||LA(r,e)));r=y(e))e=r;return e}function CA(t,o){let[e,r,n]=[t,o,document.body].map(a=>parseFloat(d(a).fontSize)),
s=Number(d(t).fontWeight)>=Math.min(ks,Number(d(o).fontWeight)),i=e>ff*n&&Math.max(e/r,r/e)<ff;return!lt(t)&&i&&s&&!/\d/.
test(f(t))}var RA=t=>t instanceof HTMLTableElement?t.rows[0]?.textContent:null;function uf(t,o,e){let[r,n]=[Qt(t),e.nextElementSibling];
if(!r||lt(r)||!lt(o)||!t.nextElementSibling||!n||Qt(n)&&_t(n)===_t(t))return!1;let[s,i]=[t.previousElementSibling,t.nextElementSibling].
map(RA);return s&&i?s!==i:f(r)===f(t)&&d(r).fontSize===d(o).fontSize&&!/\d/.test(f(r))}function kA(t,o,e){return fp.test(
f(o))&&is.test(f(Qt(t)??t))||uf(t,o,e)||[e,t].every(Ys)}function nb(t,o,e){let r=Qt(t);if(!r||t.localName==="table")return!1;
if(kA(t,o,e))return!0;let n=jt(o)||xA;if(n<ob){let i=(parseFloat(d(r).fontSize)>=parseFloat(d(o).fontSize)||eo(d(t)))&&!bo(
t),a=t.previousElementSibling!==e&&(f(r)===f(t)?!!t.nextElementSibling:i);return jt(r)<=n||a&&CA(r,o)}return lt(r)||_t(r)===
_t(o)&&_t(t)===_t(e)}function sb(t){let[o,e]=xo(t);if(e||T0(o)||p(o).some(NA))return[];let r=rb(o),n=ft(r,1).filter(W),s=n.
findIndex(i=>nb(i,t,r));return s<0?n:n.slice(0,s)}var NA=t=>B(t)||F("table","list")(t);function Si(t){let o=l(t,P);if(!o||
o.matches("summary, [aria-expanded]"))return o;let e=ft(o,1).find(W);if(!dt(o)||!e||P(e)||ft(o,-1).length)return null;let[
r,n]=[c(o),c(e)];return Math.abs(r.width-n.width)<EA*r.width&&n.top>=r.bottom-1&&f(o).startsWith(f(t))?o:null}function IA(t,o){
let e=p(t).find(P);return!!e&&_t(e)===_t(o)&&f(t).startsWith(f(e))}function _A(t){let o=t.hasAttribute("aria-expanded")?
to(t,_(t,"aria-controls")):null;return o&&x(o)&&!O(o,t)?o:null}var ib=(t,o)=>T0(t)||lt(o)&&eo(d(t))&&bo(t);function MA(t){
let o=ft(t,1);return o.length>0&&o.every(e=>W(e)&&dt(e)&&X(c(e),c(t)))}function PA(t,o){let e=y(t);return!e||T0(e)||!(ib(
e,o)||lt(o)&&MA(t))||K(e,r=>r===t||P(r))?t:e}function xo(t){let o=y(l(t,lf));if(o)return[o];let e=Si(t),r=l(t,lt)??t,n=rb(
e&&O(e,r)?e:r),s=e&&_A(e);if(s&&!O(n,s))return[n,s];let i=y(n);if(!i)return[n];let a=et=>nb(et,r,n)||!!e&&_t(et)===_t(n)&&
IA(et,e),[u,M]=[ft(n,-1),ft(n,1).filter(W)],D=M.findIndex(et=>a(et)||et.localName==="footer"&&!T0(i));if(D<0&&!u.filter(
W).some(a)&&i!==document.body&&(ib(i,r)||!u.some(Kt)))return[PA(i,r)];let tt=D<0?M:M.slice(0,D);return[n,...tt.filter(et=>i!==
document.body||et.localName!=="footer")]}var Zo=[],qe=new m,fb=()=>Zo.map(({element:t,...o})=>({...o,is_still_in_frame:window!==top&&t.isConnected&&Nt(t)===o.text})),
lb=()=>Zo.length>0&&qe.size>0;function ub(){Zo.length=0}function FA(){let t=frameElement?.getBoundingClientRect();return!frameElement||
!t?!1:!(t.right>0&&t.bottom>0&&t.left<parent.innerWidth&&t.width>1&&t.height>1)||!frameElement.checkVisibility({opacityProperty:!0,
visibilityProperty:!0})}function pf(t){if(document.readyState==="loading")return;let o=!qe.size;for(let e of t){if(qe.size>=
30)break;qe.add(W(e)?e:e.parentElement)}o&&qe.size&&Lt.requestAnimationFrame(Ei)}function Ei(){let t=[...qe].filter(W).filter(
o=>o.isConnected&&o.textContent.length<=400);qe.clear(),FA()||Et(()=>t.forEach(qA))}var WA=t=>t.playState==="running"&&t.
effect?.getComputedTiming().endTime!==1/0;function ab(t){!U(t).flatMap(e=>e.getAnimations({subtree:e===t})).some(WA)||!t.
textContent.trim()||(qe.size||Lt.requestAnimationFrame(Ei),qe.add(t))}var pb=t=>(t.innerText??f(t)).split(/[\n\t]/).every(
o=>!o.trim()||H.before?.has(o.trim())),HA=t=>!f(t).includes(`
`)&&!jt(t)&&!l(t,"tr, li, a, button")&&ko(t).length===1;function $A(t,o){let e=U(t).filter(n=>o.contains(n));if(t.contains(
o)||e.some(ot)||df(t))return!1;let r=n=>!!f(n)&&pb(n);return e.some(n=>n.localName==="li")||ko(t).some(r)}function UA(t){
if(p(t).some(B)||l(t,"tr"))return null;let o=l(t,St)??p(t).find(St);return o?$A(t,o)?null:St(o):ot(t)||HA(t)||be(t)?"tex\
t":null}function VA(t){let o=e=>e.replace(/\d+/g,"0");for(let e of Zo)e.element!==t||e.text===Nt(t)||(e.replaced||=e.role===
"text"&&!ot(t)||o(e.text)===o(Nt(t)))}function GA(t){let o=rs(t)[1].trim();if(!(/\p{L} \p{L}/u.test(o)&&Ut(b(t,"::after").
color).some(tn))||!p(t).some(B)||Zo.some(n=>n.text===o))return;let r={is_progress:!1,is_error:!0,is_alarm:!0,is_bad_news:!0,
replaced:!1};Zo.length<20&&Zo.push({element:t,text:o,painted:null,role:"text",...r})}function qA(t){if(!f(t))return ab(t);
if(GA(t),pb(t))return VA(t);let o=UA(t);if(!o)return;let e=ue([t]);if(e!==null&&ab(t),e!==null&&!st(e))return;let r=Zo.find(
n=>n.text===Nt(t)&&!n.replaced);r?r.painted&&(e??r.text).length>=r.painted.length&&(r.painted=e):YA(t,o,e)}var df=t=>!!l(
t,rn)||p(t).some(rn),jA=t=>be(t)||[sr,kp].some(o=>o.test(f(t)))&&!vp.test(f(t)),zA=t=>t.matches("progress, [role=progres\
sbar], [aria-busy=true]")||Y(t,J.spinner);function KA(t,o){return df(t)||sr.test(f(t))?!1:o!=="alert"&&ms.test(f(t))||p(
t).some(zA)}function XA(t,o){if(!o.isConnected||t.contains(o)||!Zt(c(t),c(o)))return!1;let e=ue([o]);return e!==null&&!st(
e)}function YA(t,o,e){let r=p(t).some(M=>Y(M,J.goodNews)),n=df(t)||sr.test(f(t))||be(t),s=n||o==="alert"&&!r,i=M=>M.element===
t||XA(t,M.element)||s&&!M.text.includes(f(t));for(let M of Zo)M.replaced||=!M.is_progress&&i(M);let a=KA(t,o);if(Zo.push(
{element:t,text:Nt(t),painted:e,role:o,is_progress:a,is_error:n,is_alarm:jA(t),is_bad_news:s,replaced:!1}),Zo.length<=20)
return;let u=Zo.findIndex(M=>M.replaced);Zo.splice(Math.max(u,0),1)}function db(){er("DOMContentLoaded",()=>{pf(it(document,
`[role=alert], [role=status], [aria-live], ${Wt.message}`))})}var je={timer:1,message:1,frame:.5,answer:.25,yield:.125},gr={action:null,depth:0},v0=null,A0=null,mf=new h;function qo(){
if(v0)return v0;let t=window.event?.target;if(t instanceof MessagePort&&A0)return A0;let o=t&&mf.get(t);return o||(t instanceof
WebSocket||t instanceof EventSource?H.frames.length||H.loading?{action:H,depth:je.message}:gr:{action:H,depth:0})}var co=(t=qo())=>t.
action===H;function L0(t,o){mf.set(t,o)}var mb=t=>mf.get(t)??qo();function hb(){A0=qo(),A0.action&&(A0.action.postedAt=w.
now())}function Ur(t){y0();let o={...t};v0=o;let e=12,r=()=>{if(v0===o){if(e>0){e--,Lt.queueMicrotask(r);return}y0(),v0=
null}};Lt.queueMicrotask(r)}function jo(t,o=qo()){co(o)&&(H.changes.add(t),H.activity++,H.busyAt=w.now())}var Vr=()=>window.
event?.type??"",C0=()=>/^(mouse|pointer)(over|out|enter|leave|move)$/.test(Vr());var Ti=null,br=null;function bb(){let t=br&&(br.event.defaultPrevented?br.given:br.selected||null),o=Ti??t;return[Ti,br]=
[null,null],o}function ZA(){let t=pt();return!t||!($(t,"input")||$(t,"textarea"))?String(getSelection()??""):t.type==="p\
assword"?"":t.value.slice(t.selectionStart??0,t.selectionEnd??void 0)}function gb(t,o){return jo("view"),t.then(async()=>{
Ti=await o()})}async function QA([t]){return t?.types.includes("text/plain")?(await t.getType("text/plain")).text():""}function Ob(){
let t=window.Clipboard?.prototype;Ot(t,"writeText",(o,[e])=>gb(o(),()=>String(e))),Ot(t,"write",(o,[e])=>gb(o(),()=>QA(e))),
Ot(DataTransfer.prototype,"setData",(o,[e,r])=>(br?.event.eventPhase&&/^text(\/plain)?$/i.test(e)&&(br.given=String(r)),
o())),bt(["copy","cut"],o=>{o.isTrusted&&([Ti,br]=[null,{event:o,selected:ZA(),given:null}])})}var vi=null,wb=!1,ze=()=>!!vi;function xb(t){return vi=t,wb}function yb(t){return vi?(H.loading||!co())&&vi.some(e=>e===
"*"||e===t.url.split("?")[0]):!0}function Sb(){wb||=H.loading}var Ai=/\b(?:[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|(?=\d*[a-f])[\da-f]{16,})\b/g,On=[],R0=[],hf=new h;function gf(t){
if(typeof t=="string")return t.length>5e4?"":t;let o=t instanceof ArrayBuffer?new Uint8Array(t):t;return!ArrayBuffer.isView(
o)||o.byteLength>5e4?"":[...new Uint8Array(o.buffer,o.byteOffset,o.byteLength)].map(e=>String.fromCharCode(e)).join("")}
var vb=t=>({shape:(t.replace(Ai,"").match(/[a-z]{2,}/gi)??[]).join(" "),ids:t.match(Ai)??[]});function Ab(t,o){if(H.loading)
return;let[e,r]=[vb(gf(o)),hf.get(t)??new g];hf.set(t,r);for(let n of e.ids)!r.has(n)&&!t.url.includes(n)&&r.set(n,e);for(let n of[
...r.keys()].slice(0,-200))r.delete(n)}function Lb(t,o){let e=hf.get(t);if(!e?.size||ze()||On.length>=200)return;let r=gf(
o),n=new m(r.match(Ai)),[,s]=[...e].findLast(([i])=>n.has(i))??[];s&&On.push({...s,text:r,is_binary:typeof o!="string"})}
function Cb(t){R0=t}function Rb(t,o){let{shape:e,ids:r}=vb(gf(o)),n=R0.find(i=>i.shape===e&&i.ids.length===r.length)?.ids,
s=R0.filter(i=>i.ids.join()===n?.join());R0=R0.filter(i=>!s.includes(i));for(let i of s){let a=i.text.replace(Ai,M=>r[i.
ids.indexOf(M)]??M),u=new Uint8Array(i.is_binary?[...a].map(M=>M.charCodeAt(0)):[]);Lt.setTimeout(()=>t.dispatchEvent(new MessageEvent(
"message",{data:i.is_binary?u.buffer:a})),0)}}var e3=/[\p{L}\p{N}]+/gu,r3=/\\(?:u([\da-f]{4})|.)/gi,n3=/\S*\d\S*/g,Gr=new m,kb=t=>t.toLowerCase().match(e3)??[];function Of(t){
let o=t.replace(r3,(e,r)=>r?String.fromCharCode(parseInt(r,16)):" ");for(let e of kb(o))Gr.delete(e),Gr.add(e);for(let e of Gr){
if(Gr.size<=2e4)break;Gr.delete(e)}}function s3(t){typeof t=="string"?Of(t.slice(0,5e4)):t instanceof Blob?t.slice(0,5e4).
text().then(Of,String):Of(new TextDecoder().decode(t.slice(0,5e4)))}function Nb(){let t=new S,o=[WebSocket,EventSource];
uh(MessageEvent.prototype,"data",(e,r)=>{t.has(e)||!o.some(n=>e.target instanceof n)||(t.add(e),s3(r),e.target instanceof
WebSocket&&Lb(e.target,r))})}var Li=t=>t.replace(n3,"#").replace(/\s+/g," ").trim();function*Ib(t){for(let o of[document,
...Ve()]){let e=document.createTreeWalker(o,NodeFilter.SHOW_TEXT);for(let r=e.nextNode();r;r=e.nextNode()){let n=r.nodeValue??
"";!r.parentElement||Te(r.parentElement)||t(n)&&r.parentElement.checkVisibility({visibilityProperty:!0})&&(yield Li(n))}}}
function i3(t){let o=kb(t);return o.length>0&&2*o.filter(e=>Gr.has(e)).length>=o.length}function _b(){let t=[];for(let o of Gr.
size?Ib(i3):[])if(t.push(o)>=200)break;return t}function Mb(t){let o=new m(t);return[...Ib(e=>o.has(Li(e)))]}var xf=[],Pb=()=>xf.splice(0);function k0(t){H.left.size<100&&H.left.add(t)}function Db(t){H.loading||(co()&&H.press&&(H.
handedOverAt=w.now()),k0(`a message to ${t}`))}function a3(){Ot(Navigator.prototype,"sendBeacon",(t,[o])=>(k0(`a beacon \
to ${o}`),ze()?!0:t()))}function c3(){js("WebSocket",t=>{let o=t();return xf.length<100&&xf.push(o.url),o}),Ot(WebSocket.
prototype,"send",(t,o,e)=>{co()?H.frames.length<100&&(H.frames.push(e.url),H.busyAt=w.now()):k0(`a WebSocket frame to ${e.
url}`),yb(e)?(t(),Ab(e,o[0])):(Sb(),Rb(e,o[0]))})}function f3(){js("EventSource",(t,o)=>{if(H.loading)return t();let e=qo();
k0(`an event stream from ${o[0]}`),ze()&&(o[0]="data:,");let r=t();return L0(r,e),r})}var Ci=t=>o=>{Db(t),o()};function l3(){
Ot(window.Worker?.prototype,"postMessage",Ci("a worker")),Ot(window.ServiceWorker?.prototype,"postMessage",Ci("a service\
 worker")),Ot(window.BroadcastChannel?.prototype,"postMessage",Ci("other tabs and workers")),Ot(window.RTCDataChannel?.prototype,
"send",Ci("a peer")),bt(["message"],t=>{t.source!==window&&k0("a message to a frame")})}function u3(){let t=new h,o=new S;
js("MessageChannel",e=>{let r=e();return t.set(r.port1,r.port2).set(r.port2,r.port1),r}),Ot(MessagePort.prototype,"start",
(e,r,n)=>{o.add(n),e()}),zs(MessagePort.prototype,"onmessage",e=>o.add(e)),Ot(MessagePort.prototype,"postMessage",(e,r,n)=>{
let s=t.get(n);(!s||!o.has(s))&&Db("a worker or a frame"),hb(),e()})}function Bb(){a3(),c3(),f3(),Nb(),l3(),u3()}var wn=[],yf=[];function Wb(t){yf=t}function Fb(t){if(H.loading||!co())return t;if(!ze())return wn.length<500&&wn.push(t),
t;let o=yf.findIndex(e=>e.length===t.length&&e.includes("-")===t.includes("-"));return o<0?t:yf.splice(o,1)[0]}function Hb(){
Ot(window.Crypto?.prototype,"randomUUID",t=>Fb(t())),Ot(window.Crypto?.prototype,"getRandomValues",t=>{let o=t();if(!o.byteLength||
o.byteLength>64)return o;let e=new Uint8Array(o.buffer,o.byteOffset,o.byteLength),r=Fb([...e].map(n=>n.toString(16).padStart(
2,"0")).join(""));return e.forEach((n,s)=>e[s]=parseInt(r.slice(2*s,2*s+2),16)),o})}function g3(t){let o=2166136261;for(let e=0;e<t.length;e++)o=Math.imul(o^t.charCodeAt(e),16777619);return o>>>0}function $b(){
let t=new m($r().map(o=>g3(Li(o.slice(0,100)))));return[...Uint32Array.from(t).sort().subarray(0,200)]}var O3=`input:not([type=hidden], [type=submit], [type=button]), select, textarea,
  [contenteditable=true], [contenteditable=''], [aria-checked]`,w3=`dialog[open], [role=dialog], [role=alertdialog], [ar\
ia-modal=true], ${Wt.modal}`,Gb=!1,Sf=null,Ub=null,Or=null,Vb=0;function qb(){if(window!==top)return null;try{return[Object.
fromEntries(Object.entries(localStorage)),Object.fromEntries(Object.entries(sessionStorage))]}catch{return null}}function x3(){
try{return document.cookie}catch{return""}}function jb(){Lt.queueMicrotask(()=>{let t=qb();Sf=t&&{url:location.href,cookie:document.
cookie,storages:t}}),Ot(window.IDBFactory?.prototype,"open",t=>(Gb=!0,t()))}var zb=t=>[document,...Ve().filter(o=>o.host.
isConnected)].flatMap(o=>it(o,t)),y3=t=>t.labels?.[0]?.textContent.trim()||_(t,"aria-label")||_(t,"placeholder")||_(t,"n\
ame"),S3=()=>zb(O3).filter(t=>t.checkVisibility()||t.labels?.[0]?.checkVisibility()).slice(0,500).map(t=>[y3(t),Wr(t),t.
type==="password"]);function E3(){let t=zb(w3).filter(e=>e.checkVisibility({visibilityProperty:!0}));return(!t.length&&Jn()?
$o():t).map(e=>_(e,"aria-label")||mt((e.innerText??"").trim()))}function Ri(t){Or&&t===Or.name&&(Sf=null,Ub=Or.storages,
wn.splice(0,Or.draws),On.splice(0,Or.replies));let o=qb();return Or={name:`${_e}:${Vb}`,storages:zo(o),draws:wn.length,replies:On.
length},Vb++,{name:Or.name,beginning:Sf,storages:Or.storages===Ub?null:o,cookie:x3(),uses_database:Gb,dialogs:E3(),fields:S3(),
pushed:_b(),lines:$b(),givens:{draws:[...wn],replies:[...On]}}}function Kb({draws:t,replies:o}){return Wb(t??[]),Cb(o??[]),
!0}var Xb=[],Yb=[],Jb=[],Zb=[],Ef=new m,Qb=(t,o)=>[String(t).toUpperCase(),new A(o,document.baseURI).href.split("#")[0]],t1=()=>[
...Ef].filter(({by:t,at:o})=>co(t)&&w.now()-o<2e3).map(({method:t,url:o})=>Qb(t,o));function o1(t,o,e,r){if(!e.action||!L3()||
!A.canParse(o,document.baseURI))return;let n={method:t,url:o,by:e,at:w.now()};Ef.add(n),r(()=>Ef.delete(n))}function L3(){
try{return!!navigator.serviceWorker?.controller}catch{return!1}}var e1=()=>({background:Xb.splice(0),caused:Zb.splice(0),
timed:Yb.splice(0),earlier:Jb.splice(0)});function r1(t,o,e){let r=e.action&&!co(e),n=[!e.action&&Xb,e.action&&Zb,e.action&&
e.timed&&Yb,r&&Jb];for(let s of n)!s||s.length>=200||!A.canParse(o,document.baseURI)||s.push(Qb(t,o))}function n1(t,o){let r=o.
action&&o.depth<7?{action:o.action,depth:o.depth+je.answer,timed:o.timed}:gr;return t.then(n=>(n instanceof R&&L0(n,r),Ur(
r),n),n=>(Ur(r),E.reject(n)))}var{arrayBuffer:C3,clone:R3}=R.prototype;function k3(t){let{headers:o}=t;return(o.has("con\
tent-length")||/json|html/.test(o.get("content-type")??""))&&C3.call(R3.call(t)).catch(()=>{}),t}function N3(t,[o,e]){let r=/^(pagehide|unload|beforeunload|visibilitychange)$/.
test(Vr());if(ze()&&r)return new E(()=>{});let n=qo(),s=o,i=e?.method??s?.method??"GET",a=s?.url??String(o);r1(i,a,n);let u=t();
return o1(i,a,n,M=>u.then(M,M)),n1(/^(get|head)$/i.test(i)?u:u.then(k3),n)}function I3(t,o,e){let r=mb(e);r.action&&r.action.
reading++;let n=t().finally(()=>{r.action&&(r.action.reading--,r.action.activity++)});return n1(n,r)}function s1(){Ot(window,
"fetch",N3);for(let t of["json","text","blob","arrayBuffer"])Ot(R.prototype,t,I3);Ot(XMLHttpRequest.prototype,"open",(t,[
o,e],r)=>(L0(r,qo()),r1(o,String(e),qo()),o1(o,String(e),qo(),n=>r.addEventListener("loadend",n,{once:!0})),t()))}var P3=20,qr=new g,xn=new g;function c1(t){for(let[o,e]of[...xn].sort(([,r],[,n])=>r.due-n.due)){e.due-=t;let r=e.due-w.
now();if(e.repeats&&r>0)continue;e.repeats||Lt.clearTimeout(o),qr.has(o)&&qr.set(o,e.due),Lt.clearTimeout(e.standIn);let n=r>
0?null:{action:H,depth:je.timer};e.standIn=Lt.setTimeout(()=>e.fire(n),Math.max(r,0))}}function f1(){return qr.size?([...qr.
values()].reduce((o,e)=>Math.min(o,e))-w.now())/1e3:null}function D3(t,o){let e=qo(),r=o>20,n=e.depth+(r?je.timer:je.yield),
s=r&&e.callback===t&&e.delay===o;return!co(e)||n>3.5||s||C0()?gr:{action:H,depth:n,callback:t,delay:o,timed:e.timed||r}}
var B3=t=>t<1e3||t===1e3&&!H.loading;function F3(t){Ot(t,"setTimeout",(o,e)=>{let[r,n]=[e[0],Number(e[1])||0];if(typeof r!=
"function")return o();let s=D3(r,n);H.readsTooltips&&C0()&&n<=1500&&(e[1]=0);let i=u=>{s.action?.timers.delete(a)&&s.action.
activity++,qr.delete(a),xn.delete(a),Ur(u??s),r.apply(window,e.slice(2))};e[0]=()=>i(null);let a=o();return xn.set(a,{due:w.
now()+n,fire:i,repeats:!1}),s.action&&(qr.set(a,w.now()+n),s.action.timers.set(a,B3(n))),a})}function W3(t){Ot(t,"setInt\
erval",(o,e)=>{let r=e[0];if(typeof r!="function")return o();let n=co()&&!H.loading?{action:H,depth:je.timer,timed:!0}:gr,
s=Number(e[1])||0,i=s<=P3?w.now()+1e3:0,a={due:w.now()+s,repeats:!0,fire(M){a.due=w.now()+s,Ur(M??n),w.now()>i&&(n.action?.
timers.delete(u),n=gr),r.apply(window,e.slice(2))}};e[0]=()=>a.fire(null);let u=o();return xn.set(u,a),n.action?.timers.
set(u,i>0),u})}function H3(){Ot(window,"requestAnimationFrame",(t,o)=>{let e=o[0];if(typeof e!="function")return t();let r=qo(),
s=co(r)&&r.depth<=3.5?{action:H,depth:r.depth+je.frame,timed:r.timed}:gr;return s.action&&(s.action.awaitsFrame=!0),o[0]=
i=>(s.action&&(s.action.awaitsFrame=!1),Ur(s),e(i)),t()})}function i1(t,[o=0]){H.timers.delete(o),qr.delete(o),Lt.clearTimeout(
xn.get(Number(o))?.standIn),xn.delete(Number(o)),t()}function l1(){F3(window),W3(window),H3(),Ot(window,"clearTimeout",i1),
Ot(window,"clearInterval",i1)}var $3="ul, ol, menu, nav, [role=menu], [class*=menu], [class*=dropdown]",U3="a[href]:not([href^='#'], [href^='javascrip\
t:']), :is(button, input, [role=button]):not([aria-haspopup])",ki=null,u1=t=>p(t).some(o=>(o.localName==="a"||F("button",
"menu item")(o))&&x(o)),V3=t=>!ot(t)&&!!t.previousElementSibling&&X(c(t),c(t.previousElementSibling)),G3=t=>t.matches("[\
class*=dropdown] > [tabindex]:first-child:not(a, button, input)")&&t.parentElement?.childElementCount===2;function p1(t){
let o=rt(t),e=o&&(!o.matches(U3)||G3(o))?o.nextElementSibling:null;ki=e?.matches($3)&&!Et(()=>u1(e))?e:null}var d1=()=>Et(
()=>!!ki&&u1(ki)&&!V3(ki));var X3=t=>t.frames.length>0&&w.now()-t.busyAt<600||w.now()-t.handedOverAt<300,Y3=(t,o)=>t.activity!==o||[...t.timers.values()].
includes(!0)||X3(t)||document.readyState!=="complete";function J3(t){let o={leaving:t.leaving,frames:t.frames.slice(t.framesTold),
left:[...t.left],errors:t.errors.splice(0),sockets:Pb(),copied:bb(),...e1()};return t.leaving=!1,t.framesTold=t.frames.length,
t.activityTold=t.activity,t.left.clear(),o}function vf(t,o){return(t.view&&Gg(t.view)||d1())&&t.changes.add("view"),{document:_e,
reacting:Y3(t,o),busy:it(document,"[aria-busy=true]").some(e=>e.checkVisibility({opacityProperty:!0,visibilityProperty:!0})),
timer_pending:t.timers.size>0&&!t.loading,timer_due:f1(),lost:t.lost??[],reverted:t.reverted,reading:t.reading>0,downloads:t.
downloads,with_worker:t1(),changes:t.loading?[]:[...t.changes],reception:t.press&&!t.changes.size?bh(t.press):null,notices:fb(),
blocked:t.blocked,...J3(t)}}function Ni({readying:t,pressing:o}){Cc(),eh(o),y0();let e=vf(H,H.activity);Qg(),fh(),Ug(),p1(
o),ub();let r=it(document,"input[type=password]").some(n=>n.checkVisibility());return{...e,has_password:r,ready:t&&oh(t)}}
var Z3=()=>new E(t=>Lt.setTimeout(t,0)),N0;function Q3(){if(N0===void 0)return!1;let t=H.loading&&N0===H.activity;return N0=
null,t}var tL=()=>new E(t=>{let o=!1;Lt.requestAnimationFrame(()=>{o=!0,N0===void 0&&document.readyState==="complete"&&(N0=
H.activity),Lt.setTimeout(t,0)}),Lt.setTimeout(()=>{o||Ei(),t()},50)}),oL=t=>t.awaitsFrame||lb()||w.now()-t.postedAt<17;
async function Ii({whole_frame:t,afterwards:o}){if(window!==top)return{...vf(H,H.activityTold),unpressed:f0};let e=Cc(),
[r,n]=[H,H.activity];o&&(r.settled=!1);let s=!Q3()&&t;s||await Z3(),(s||oL(r))&&await tL();let i={...vf(r,n),missed:e,unpressed:f0},
a=!(i.reacting||i.leaving||i.reading||e);return o&&a?{...i,aftermath:Et(()=>eL(o))}:i}function eL({most:t,filled:o,scene_taken:e}){
let r=o&&bn(o[0]);return o&&r&&xi(o),{control:r,ending:bi(t),scene:Ri(e)}}var rL=4,nL=4,sL=.5,iL=.9,aL=["height","min-height","padding-top","padding-bottom"],m1=t=>t.hasAttribute("style")&&aL.some(
o=>t.style.getPropertyValue(o).endsWith("px")),h1=t=>(Z(t)||t.matches("img, svg, canvas, iframe, input"))&&x(t),cL=t=>[t,
t.firstElementChild].some(o=>o&&m1(o))&&t.checkVisibility()&&!p(t).some(h1),_i=t=>({top:t.reduce((o,e)=>Math.min(o,e.top),
1/0),bottom:t.reduce((o,e)=>Math.max(o,e.bottom),-1/0)});function fL(t,o){let e=[];for(let{top:r,bottom:n}of t.toSorted(
(s,i)=>s.top-i.top)){let s=e.at(-1);s&&r-s.bottom<o?s.bottom=Math.max(s.bottom,n):e.push({top:r,bottom:n})}return e.reduce(
(r,n)=>n.bottom-n.top>r.bottom-r.top?n:r)}var lL=t=>!Rt(t)&&d(t).overflowY!=="visible"&&Bo(t),Mi=t=>l(t,lL)??document.scrollingElement;
function uL(t,o){let e=U(t,nL).filter(n=>n!==o&&O(o,n)),r=Rt(o)?[]:e.flatMap(n=>V(y(n)??n));return[...e.filter(m1),...[...V(
t),...r].filter(cL)]}function Af(t){let o=Mi(t),e=o&&Bo(o)?uL(t,o):[],r=e.length?V(t).filter(yt=>x(yt)&&!oi(yt)):[];if(!o||
!r.length)return null;let n=Rt(o)?{top:0,bottom:Mt.innerHeight()}:_i([c(o)]),s=iL*Math.min(...r.map(yt=>c(yt).height||1/0)),
i=fL(r.map(c),s),a=_i(e.map(c));if(i.top-a.top<s&&a.bottom-i.bottom<s)return{list:t,pane:o,view:n,drawn:i,above:!1,below:!1};
let u=new m(p(t)),M=p(o).filter(yt=>!u.has(yt)&&h1(yt)&&kt(c(yt),c(t))),D=yt=>l(yt,ne=>/sticky|fixed/.test(d(ne).position)&&
!O(ne,t)),G=M.filter(yt=>!D(yt)).map(c),tt=M.flatMap(yt=>D(yt)??[]).map(c),et=pL(a,tt,o,n),ut=(yt,ne)=>ne-yt>=s&&!G.some(
j0=>j0.top>=yt&&j0.bottom<=ne);return{list:t,pane:o,view:n,drawn:i,above:ut(et.top,i.top),below:ut(i.bottom,et.bottom)}}
function pL(t,o,e,r){let n=(r.top+r.bottom)/2,s=e.scrollHeight-e.clientHeight-e.scrollTop;return{top:Math.max(t.top,_i(o.
filter(i=>i.bottom<n)).bottom-e.scrollTop),bottom:Math.min(t.bottom,_i(o.filter(i=>i.top>n)).top+s)}}function dL(t){if(t.
childElementCount<rL)return!1;let[o,e]=V(t).slice(1);return!e||o.localName!==e.localName?!1:c(o).top!==c(e).top&&!l(t,F(
"editor","dropdown"))}var mL=({view:t,drawn:o,above:e,below:r})=>(e||r)&&o.bottom-o.top>=sL*(t.bottom-t.top),hL=Ct(()=>at().
filter(dL).flatMap(t=>Af(t)??[]).filter(mL)),yn=t=>hL().filter(({list:o})=>oo(t,o));var g1=24,b1=t=>p(t).findLast(o=>F("row")(o)&&x(o)),gL=t=>/auto|scroll/.test(d(t).overflowX)&&Ae(t),bL=t=>Number(t.getAttribute(
"aria-colspan")??t.colSpan??1);function Pi(t){let o=Number(l(t,F("table"))?.getAttribute("aria-colcount")),e=o?b1(t):null,
r=e?mo(e):[];return r.flatMap(fe).reduce((s,i)=>s+bL(i),0)<o?r.map(s=>l(s,gL)).find(Boolean)??null:null}function O1(t){let o=b1(
t),e=(o?mo(o):[]).flatMap(fe).map(c),r=c(t).left;for(let n of e.sort((s,i)=>s.left-i.left))n.left-r<=g1&&(r=Math.max(r,n.
right));return c(t).left+t.clientWidth-r<=g1}var Bi=.8,Di=new g;function w1(t){for(let[o,e]of Di)O(o,t)||o.scrollTo({top:e,behavior:"instant"});return Di.clear(),!0}
var I0={text:"",strides:1};function x1(t){let o=at().filter(Rf);document.scrollingElement&&o.push(document.scrollingElement);
let e=t?"":document.body?.textContent??"";I0.strides=e&&e===I0.text?2*I0.strides:1,I0.text=e;let r=!1;for(let n of o){let s=n.
scrollTop;Di.has(n)||Di.set(n,s),n.scrollTo({top:t?0:s+n.clientHeight*Bi*I0.strides,behavior:"instant"}),r||=n.scrollTop!==
s}return r}var Rf=t=>Bo(t)&&no(t)&&x(t),Lf=t=>t.filter(Rf).sort((o,e)=>e.clientWidth*e.clientHeight-o.clientWidth*o.clientHeight)[0];
function OL(){let t=document.scrollingElement,o=Lf(at().filter(e=>!Rt(e)&&!Xt(e)));return o&&Uo()?o:t&&t.scrollHeight>t.
clientHeight+1&&!O0()?t:o??Lf(at())}var y1=t=>/hidden|clip/.test(d(t).overflowY)&&t.scrollHeight>2*t.clientHeight&&!Xn(t),
wL=t=>t.clientHeight>uo().bottom/2&&y1(t)&&x(t)&&!!t.textContent.trim(),jr=null;function S1([t,o]){let e=rt(t),r=e&&Lf(p(
e));if(jr=null,e&&!r&&o>0&&y1(e))return!1;let n=r??l(e,Rf)??OL();if(!n)return o<0||!(jh()||at().some(wL));let[s,i]=[n.scrollTop,
n.scrollHeight];return n.scrollBy({top:n.clientHeight*Bi*o,behavior:"instant"}),n.scrollTop!==s&&(jr={pane:n,top:s,height:i}),
!0}var E1=()=>!!jr?.pane.isConnected&&jr.pane.scrollTop===jr.top&&jr.pane.scrollHeight===jr.height;function Cf(t){let o=V(
t);return mo(o[Math.floor(o.length/2)])}function T1(t){let o=new g(yn(Ho(t)??[]).map(r=>[r.pane,r])),e=({list:r,pane:n})=>{
let s=[...o.keys()].find(i=>Cf(r).some(a=>Mi(a)===i));return!!s&&s!==n};return[...o.values()].filter(r=>!e(r)).map(({list:r,
pane:n})=>({ref:ct(r),parts:Cf(r).length,top:n.scrollTop,height:n.scrollHeight,view:n.clientHeight}))}function v1([t,o]){
let e=rt(t),r=e&&Mi(e);return r?.scrollTo({top:o,behavior:"instant"}),!!r}function A1(t){let o=Af(t);if(!o)return null;let{
pane:e,view:r,drawn:n,above:s,below:i}=o,a=r.top-e.scrollTop;return{parts:Cf(t).length,top:s?n.top-a:null,bottom:i?n.bottom-
a:null}}function L1(t){let o=Ho(t)??[],e=o.flatMap(p).filter(n=>n.hasAttribute("aria-colcount"));return[...new m([...o,...e].
flatMap(n=>Pi(n)??[]))].map(n=>({ref:ct(n),left:n.scrollLeft,end:(n.scrollWidth-n.clientWidth)*(d(n).direction==="rtl"?-1:
1),view:n.clientWidth}))}function C1([t,o]){let e=rt(t);return e?.scrollTo({left:o,behavior:"instant"}),!!e}var xL=[.5,.7,.3,.1].flatMap(t=>[.5,.9].map(o=>[t,o])),yL=500,SL=3,kf=8,EL=(t,o)=>U(t).filter(e=>!O(e,o)).some(e=>e.matches(
"button, svg")||Y(e,J.remove)||/^[×✕]$/.test(f(e))),TL=(t,o)=>ot(t)&&!t.firstChild&&y(t)===y(o)&&c(t).height<=SL*c(o).
height;function vL(t){let o=Jo(t),e=t.localName==="select"&&o!==t?o:Q(t);e.scrollIntoView({block:"nearest",inline:"neare\
st",behavior:"instant"});let{left:r,top:n,width:s,height:i}=e.getBoundingClientRect();for(let[a,u]of xL){let[M,D]=[r+s*a,
n+i*u],G=Dt([M,D]),tt=[o,...Yn(t)].some(yt=>O(yt,G));if(!G||!(tt||TL(G,t))||EL(G,e)&&st(f(o)))continue;let et=l(e,yt=>O(
yt,G)&&yt.getClientRects().length)??e,ut=et.getBoundingClientRect();return{surface:ct(et),point:[M-ut.left-et.clientLeft,
D-ut.top-et.clientTop]}}return{surface:ct(e),point:null}}function R1(t){let o=Jo(t),e=n=>n!==t&&(gt(n)||n.localName==="i\
mg")&&x(n)&&!f(n)&&!nt(n),r=p(o).findLast(n=>e(n)&&!Y(n,J.remove));return{...vL(t),is_open:Gm(t),button:r?ct(r):null}}function AL(t,o){
let e=s=>nt(s)&&!s.readOnly&&!s.matches(":disabled"),r=pt();if(r&&e(r)&&oo([Jo(t),...o],r))return r;let n=o.flatMap(p).filter(
s=>e(s)&&x(s));return n.length===1?n[0]:void 0}var Nf=t=>t?ct(t):null;function LL(t){let o=Jo(t),e=Dt(vt(c(o)));return!!l(
o,"[inert]")||!(O(o,e)||O(Q(t),e))}function CL(t){let o=ro(t);if(!o||!Tc(t))return null;let e=Dt([c(o).left+kf,c(o).top+
kf]),r=c(o).left>0&&c(o).top>0,n=!!e&&O(o,e)&&!vo(e)&&!oo(ce(t),e);return r&&n?[ct(o),kf]:null}function k1(t){let o=ce(t),
e=o.flatMap(p),r=e.find(i=>i.matches("button, [role=button]")&&!l(i,ae)&&x(i)&&lp.test(ht(i))),n=e.filter(i=>i.matches("\
input")&&x(i)&&/^\d\d?$/.test(i.value??"")),s=e.find(i=>!i.firstElementChild&&/^[ap]m$/i.test(f(i)));return{ref:o.length?
Ss(o):null,is_open:Tc(t),is_modal:LL(t),margin:CL(t),lines:o.flatMap(i=>f(i).split(`
`)).slice(0,yL),search:Nf(AL(t,o)),confirm:Nf(r),calendar:_s(o),clock:n.map(ct),period:Nf(s),is_pm:!!s&&/^p/i.test(f(s))}}
function RL(t){let o=p(t).find(e=>F("checkbox","radio")(e)&&q(e));return fn(t)??(o?fn(o):null)}var kL=t=>l(t,ae)??vo(t)??
t;function N1([t,o]){let[e,r]=[rt(t),rt(o)];if(!e||!r)return null;let n=kL(r),s=RL(n),i=s??$n(n),a=!!n.id&&_(pt()??e,"ar\
ia-activedescendant")===n.id,u=!!i?.value&&[void 0,"aria","change"].includes(i.basis),M=!Pe(e)&&e.matches("[aria-haspopu\
p=menu], [aria-haspopup=true]");return{enabled:!Is(r,U(r).indexOf(n)+2),is_marked:u,is_chosen:u&&(!!s||!!l(n,"[aria-mult\
iselectable=true]")&&!a),is_command:!s&&(M||F("menu item","button","link")(n))}}var I1=t=>(t.localName==="select"||Pe(t))&&
!a0(t);function _1([t,o]){let e=rt(t),r=e?ce(e):[],n=a=>Bo(a)&&d(a).overflowY!=="visible"&&f(a).includes(`
`),s=r.flatMap(p).findLast(n)??U(r[0]??null).find(a=>!O(a,e)&&n(a));if(!s)return!1;let i=s.scrollTop;return s.scrollTo({
top:o?0:i+s.clientHeight*Bi,behavior:"instant"}),s.scrollTop!==i}var NL=30,M1=new h,P1=new S,Sn=t=>M1.get(t)??"",IL=t=>gt(t)&&!B(t)&&!l(y(t),P)&&x(t)&&!st(f(t)+ht(t)+Sn(t))&&!Xt(t)&&!!nn(
t),D1=t=>ao(qt(t),Ho(null)??[]).filter(o=>!l(o,P));function B1([t,o]){let e=t.split(/\s+/).map(ho).filter(Boolean),r=Object.
keys(Yr).filter(i=>Yr[i].some(a=>e.includes(a))),n=i=>{let a=ho(p(i).map(u=>`${u.id} ${_(u,"class")}`).join());return[...e,
...r].filter(u=>a.includes(u)).length};return P1=new S(D1(t)),(Ho(o)??[]).flatMap(p).filter(IL).sort((i,a)=>n(a)-n(i)).slice(
0,NL).map(ct)}function F1([t,o]){let e=rt(o),r=D1(t).find(n=>!P1.has(n));return e&&r&&M1.set(e,mt(K(r,Pt)||f(r))),!!e&&!!r}var _L={date:["date"],time:["time"],"datetime-local":["date","date and time"],month:["month"],week:["week"],number:["num\
ber"],email:["email"],password:["password"],tel:["phone"],url:["URL"],color:["color","colour"]},Fi=t=>/[\p{L}\p{N}]{2}/u.
test(t),If=t=>!Fi(K(t,Pt))||Jr.test(d(t).fontFamily),_0=t=>cs.test(f(t));function W1(t){let o=t.toLowerCase().replace(Ta,
"");return Object.hasOwn(Yr,o)?Yr[o]:[]}var _f=t=>t.replace(/([a-z])([A-Z])/g,"$1 $2").replace(/[-_]+/g," ");function ML(t,o){
let e=o.filter(s=>s.matches(Wt.namedIcon)),r=[...e,...o.filter(Pt)].flatMap(s=>[...kr(s),f(s)]);r.push(...Nr(t));let n=(e.
length?r:[...r,...Ro(t).map(([,s])=>s)]).map(_f).join(", ");return mu.flatMap(([s,i])=>s.test(n)?i:[])}var PL=t=>_(t,t.matches(
"[role=img]")?"aria-label":"alt");function M0(t){if(!If(t)||B(t))return[];let o=Oe(t),e=[...o.flatMap(kr),f(t),...o.map(
PL)];e.push(...Nr(t),...qn(t)&&ir(t)?["x"]:[]);let r=e.map(a=>a.toLowerCase().replace(Ta,"")),n=Ou.flatMap(([a,u])=>r.some(
M=>a.test(M))?u:[]),s=[];io(s,"hint",[...[...e,...r,...e.flatMap(W1)].map(_f),...n]),io(s,"hint",ML(t,o));let i=Ro(t).map(
([,a])=>a).join(", ");return io(s,"hint",hu.flatMap(([a,u])=>a.test(i)?u:[])),s}function DL(t){let o=["name","id","data-\
testid","data-action"].map(e=>_(t,e));return!Fi(K(t,Pt))&&!B(t)&&(_0(t)&&o.push("close"),o.push(...Oe(t).flatMap(kr)),o.
unshift(...o.flatMap(W1).reverse()),(f(t)==="\u2630"||o.some(e=>xu.test(e)))&&o.push("menu")),$(t,"input")&&nt(t)&&o.push(
..._L[t.type]??[]),o.map(_f)}function BL(t){let o=l(t,F("row"));if(!o)return[];let e=mo(o).flatMap(p),r=e.find(s=>T(s)===
"cell"&&Fi(f(s))),n=!e.some(s=>s!==t&&T(s)===T(t)&&q(s));return r&&n&&!p(r).some(s=>B(s)&&!At(s))?[mt(f(r))]:[]}function FL(t){
let o=t.closest("[role=tabpanel]");return o&&!p(o).some(r=>r!==t&&nt(r)&&q(r))?Co(o):[]}function WL(t,o){let e=o.matches(
Wt.codeEditor)?o.querySelector("textarea"):null;io(t,"row",FL(o)),e&&io(t,"title",[_(e,"aria-label")])}function HL(t){return wt(
t).flatMap(o=>{let e=o.nextSibling;return e&&lo(e)&&f(o)&&X(c(o),c(e))&&e.data.trim()?Vt(`${f(o)} ${e.data.replace(/\s+/g,
" ")}`):[]})}function $L(t,o){io(t,"nearby",HL(o));let e=o.closest("td");e&&p(e).filter(B).length===1&&io(t,"row",tc(o))}
function UL(t,o){let e=$(t,"select")||$(t,"input")&&!t.hasAttribute("aria-labelledby");return(!o||e&&!wt(t).some(q)&&t.type!==
"search")&&B(t)&&t.type!=="password"&&!At(t)}var VL=t=>t.filter(([o])=>o==="label").map(([,o])=>o.replace(/ \([^()]+\)$/,
"")),Po=z(t=>{let o=[...Ro(t)],e=o.some(([r])=>r==="text"||r==="label"||r==="aria");return UL(t,e)&&io(o,"shown",[nt(t)?
He(t)??"":f(t)]),B(t)&&!o.some(([r])=>r==="label")&&io(o,"row",BL(t)),T(t)==="editor"&&WL(o,t),At(t)?$L(o,t):B(t)&&io(o,
"shown",VL(o)),t.type==="file"&&x(t)&&io(o,"shown",[rc(t)]),io(o,"title",[Sn(t)]),(!e||!Fi(o[0][1]))&&io(o,"hint",DL(t)),
o});var GL=3;function H1(t){let o=Ko(t).filter(e=>x(e)&&X(c(e),c(t)));return o.length>1&&o.filter(Un).length===1}function $1(t){
let o=y(t);if(!o||!f(t)||t.firstElementChild)return!1;let[e,r]=[d(t),d(o)];return!(e.color!==r.color||e.textDecorationLine!==
"none")&&!zt(t)&&!Y(t,J.button)}function U1(t,o){return o==="button"?Y(t,J.button)||zt(t)&&!H1(t):o==="switch"?U(t,2).some(
e=>Y(e,J.switch)):o==="tab"?U(t,GL).some(e=>Y(e,J.tab))||H1(t):o==="icon"&&If(t)}var qL=8,jL=1e3,zL=3,KL=199,q1=/[\p{L}\p{N}]+/gu,XL=F("item","card");function YL(t){let o=p(t).flatMap(r=>r.form?_(r,"ar\
ia-describedby").split(" "):[]);return st(K(t,r=>gt(r)||r.matches("label")||!!r.id&&o.includes(r.id)))}var V1=t=>p(t).some(
o=>nt(o)||o.localName==="form"),JL=t=>t.classList.length>0&&[t.previousElementSibling,t.nextElementSibling].some(o=>o&&_t(
o)===_t(t)&&(x(o)||!V1(o)))&&!V1(t),wr=z(t=>{if(l(t,"nav, [role=navigation], [role=tablist]"))return null;for(let o of U(
y(t),qL)){if(o.localName==="main"||T(o)==="dialog")break;if(T(o)==="row"||(XL(o)||JL(o))&&o.textContent.length<jL&&YL(o))
return o}return null}),En=z(t=>K(t,o=>o.matches("label")||P(o)&&T(o)!=="link").split(`
`).filter(o=>o.length>=zL&&o.length<=KL)),Mf=t=>t.replace(/[.*+?^${}()|[\]\\]/g,"\\$&");function Wi(t,o){let e=o.filter(
n=>n!==t).sort((n,s)=>s.length-n.length);if(!e.length)return t;let r=`(?<![\\p{L}\\p{N}])(${e.map(Mf).join("|")})(?![\\p{\
L}\\p{N}])`;return t.replace(new RegExp(r,"giu"),"*")}var G1=t=>t.toLowerCase().match(q1)??[];function j1(t,o,e){let r=new m(
En(o).flatMap(G1));for(let s of G1(e))r.delete(s);let n=s=>r.has(s.toLowerCase())||/\d/.test(s)?"*":s;return Object.fromEntries(
Object.entries(t).map(([s,i])=>[s,i.replace(q1,n)]))}var Df=!1,$i=[],Pf=null,Hi=null,z1=()=>Hi?.isConnected&&Hi.matches(":disabled")?Hi:null,K1=t=>Pf===null||f(t)===Pf,Tn=null;
function X1(t){let o=Tn,e=t();return Tn=o,e}function Y1(){let t=Tn&&!Tn.defaultPrevented?pt():null;return t?.matches(":u\
ser-invalid")&&!t.form?.noValidate?t:null}function J1(){bt(["invalid"],t=>{Tn??=t}),bt(["pointerdown","keydown"],t=>{Df||=
t.isTrusted,Tn=null}),bt(["pointerdown"],t=>{let o=t.composedPath().filter(W),e=o.find(n=>n.matches("a, button, input, [\
role=button]"));Hi=e??null,Pf=e?Et(()=>f(e)):null;let r=o.find(n=>n.matches("tr, li, article, [role=row], [role=listitem\
]"));r&&!r.closest("[role=menu]")&&($i=Et(()=>En(r)))})}var Bf=z(t=>{let o=Qt(t),e=Co(t)[0]||_(t,"aria-label")||(o?f(o):""),r=mt(e).replace(/["“«][^"”»]*["”»]/g,"*");return $i.
includes(r)?"":Wi(r,$i)});function Ui(t){let o=ro(t);return o&&Bf(o)}var Ff=4,Z1=60,ZL=2e3,QL=5e3,Wf=(t,o)=>Math.max(0,o.left-t.right,t.left-o.right),P0=(t,o)=>Math.max(0,o.top-t.bottom,t.top-
o.bottom);function Hf(t,o){let e=[],r=t;for(;r&&!O(r,o);r=y(r))e.push(r);return e}function tC(t,o){let[e,r]=[c(t),c(Q(o))];
return r.bottom<=e.top+Ff&&kt(c(y(t)??t),r)?[Hf(t,o).length,Math.round(P0(e,r))]:null}var Q1=t=>d(y(t)??t).display==="gr\
id";function oC(t,o){let e=l(t,"th")??t,r=s=>s!==e&&_t(s)===_t(e)&&X(c(s),c(e));return(e.localName==="th"||Q1(e))&&V(y(e)??
e).some(r)&&!kt(c(e),c(Q(o)))}function eC(t,o){let e=O(t,o)?Wo(t)[0]:null,[r,n]=[e??c(t),c(Q(o))];if(e)return n.top>=r.bottom-
Ff?[0,0]:null;let s=yi(t),i=n.top>=r.bottom-Ff;return!i&&!(s&&n.left>=r.right&&P(o))?null:oo(xo(t),o)?i||l(t,"legend")?[
0,s?0:Math.round(P0(r,n))]:null:s&&oo(sb(s),o)?[1,0]:null}function rC(t,o){let[e,r]=[y(t)??t,c(Q(o))],n=V(e).every(i=>!x(
i)||X(c(i),c(t))),s=X(c(t),r)&&Wf(c(t),r)<Z1;return T(t)==="item"&&n&&s&&!O(e,o)}function nC(t,o){let[e,r]=O(t,o)?Wo(t):
[];return e&&!r?e:c(t)}function sC(t,o){let[e]=ft(o,-1).filter(W);if(!e||e===t||y(e)!==y(t)||P(o)&&!(B(o)&&Q1(o)))return!1;
let[r,n]=[c(t),c(e)];return e.localName===t.localName&&r.left===n.left&&X(n,c(o))}function iC(t,o){let e=Eo(t,"item");if(!e||
T(e)||O(e,o))return e;let r=a=>X(c(a),c(e))&&!O(a,o),n=l(e,a=>O(a,o)),s=!!n&&ko(n).some(a=>!X(c(a),c(n))),i=!Hf(e,o).slice(
1).some(bo);return s&&i&&y(e)!==n&&ko(e).every(r)?n:e}function aC(t,o){let e=t&&V(y(t)??t).find(i=>i!==t&&O(i,o));if(!e||
e===o||!t.classList.length||_t(e)!==_t(t))return!1;let[r,n]=[c(t),c(e)];return Wf(r,n)+P0(r,n)>0&&[t,e].map(d).every(eo)&&
T(t)!=="cell"&&P(o)&&!!K(e,P)}function cC(t,o){let[e,r]=[l(t,"dt"),l(o,"dd")];return!e||!r||y(e)!==y(r)?!1:ft(r,-1).find(
s=>W(s)&&s.localName==="dt")!==e&&y(e)?.firstElementChild?.localName==="dt"}function fC(t,o){let[e,r]=[nC(t,o),c(Q(o))],
n=iC(t,o),s=O(n,o);if(n&&(bo(n)||Ft.has(T(n)))&&!s&&!rC(n,o))return null;let a=Hf(t,o);if(aC(a.at(-1),o))return null;if(X(
e,r))return[a.length,Math.round(Wf(e,r))+(r.right<=e.left?ZL:0)];let u=a[a.length-1];if(a.length>1&&ko(u).some(D=>D!==u&&
O(D,o))||sC(t,o))return null;let M=r.top>=e.top&&P0(e,r)<Z1;return s||M?[a.length,QL+Math.round(P0(e,r))]:null}function Vi(t,o,e){
return o===t?null:e==="above"?tC(t,o):e==="under"?oC(t,o)?null:eC(t,o):cC(t,o)?null:fC(t,o)}var $f=t=>ft(t,1).filter(W);function lC(t){if(!$(t,"tr")||!t.parentElement)return[];let o=it(t.parentElement,":scope > t\
r > [rowspan]").filter(r=>X(c(r),c(t))),e=t.cells[0]?.rowSpan>1&&it(t,":scope > [rowspan]").length===1?t.cells[0].rowSpan:
1;return[...o.filter(r=>!O(t,r)),...$f(t).slice(0,e-1)]}function uC(t){let o=t.nextElementSibling,[e,r]=o instanceof HTMLTableRowElement?
[...o.cells].filter(f):[],n=e&&(e.localName==="th"||De(e)&&!f(e).includes(`
`));return e&&!r&&e.colSpan>1&&!n?[e]:[]}var pC=(t,o)=>t.every(e=>!K(e,r=>r===o||P(r))||e===o)&&!t.flatMap(p).some(e=>T(
e)==="list"||T(e)==="table");function dC(t,o){let e=y(o[0]??null);if(!e||!cp.test(f(t))||!eo(d(e))||Qt(e)!==t)return[];let r=o.
findIndex(n=>is.test(f(Qt(n)??t)));return r<0?o:o.slice(0,r)}function tO(t){let[o,e]=[y(t),$f(t)];return o&&e.slice(0,1).
some(lt)&&eo(d(o))&&Qt(o)===t?e:[]}function mC(t,o,e){if(!e.length||!uf(e[0],t,o))return[];let r=e.findIndex(n=>p(n).some(
lt));return r<0?e:e.slice(0,r)}function hC(t){let o=Qt(t[0]);if(!o)return[];let e=$f(t[t.length-1]),r=pC(t,o)?e.slice(0,
1).filter(s=>!Qt(s)):[],n=t.length>1||t[0]===o?e.flatMap(s=>Qt(s)??[]):[];return[...r,...n,...dC(o,e),...mC(o,t[0],e)]}function Gi(t){
let o=t.filter(r=>T(r)==="row");if(o.length)return o.flatMap(r=>[..._h(r),...lC(r),...uC(r)]);let e=t.some(r=>T(r)==="it\
em"||r===document.documentElement);return t.length&&!e?hC(t):[]}function Uf(t,o){let{display:e,flexFlow:r,transform:n}=d(t);if(o.length<2)return!1;if(/^matrix\((-1, 0, 0, -?1|1, 0, 0, -1),/.
test(n))return!0;let s=o.filter(u=>u.firstChild||d(u).position==="absolute");if(s.length>1&&s.every(u=>d(u).position==="\
absolute"))return!0;let i=e.includes("flex")&&r.includes("reverse"),a=({order:u,gridRowStart:M,cssFloat:D})=>/flex|grid/.
test(e)?u!=="0"||/^-?\d/.test(M):D==="right";return i||o.map(d).some(a)}var gC=z(t=>{let o=[...V(t)];if(Uf(t,o)){let e=d(
t).direction==="rtl"?-1:1;o.sort((r,n)=>{let[s,i]=[c(r),c(n)];return X(s,i)?e*(s.left-i.left):s.top-i.top})}return new g(
o.map((e,r)=>[e,r]))}),bC=t=>U(t).reverse().map(o=>{let e=y(o);return(e&&gC(e).get(o))??0});function OC(t,o){let e=t.findIndex(
(r,n)=>r!==o[n]);return e<0||e>=o.length?t.length-o.length:t[e]-o[e]}function qi(t){return t.length<2?t:t.map(e=>({thing:e,
path:bC(e.element)})).sort((e,r)=>OC(e.path,r.path)).map(({thing:e})=>e)}var wC=["filter","backdrop-filter","mask-image","clip-path"],oO=2,xC=30,yC="input:is([type=date], [type=time], [type=dat\
etime-local], [type=month])";function SC(t){let[{left:o,top:e,width:r,height:n},s]=[c(t),parseFloat(d(t).fontSize)];return new DOMRect(
o+s/2,e+(n-s/2)/2,r/2,s/2)}var EC=z(t=>{let o=d(t),e=o.mixBlendMode!=="normal"||o.boxShadow.includes("inset"),r=o.backgroundImage.
includes("url(")&&(o.backgroundRepeat!=="no-repeat"||o.backgroundSize==="cover");return e||r||wC.some(n=>o.getPropertyValue(
n)!=="none")});function TC(t){if(t.matches(yC)&&t.value)return[SC(t)];if(dt(t)&&!f(t)&&!zt(t))return[c(t)];if(B(t)||t.getElementsByTagName(
"*").length>xC)return[];let o=p(t);return[...o,...U(t)].some(EC)?o.flatMap(Wo):[]}function vC(t){let[{x:o,y:e,width:r,height:n},
s]=[c(t),d(t)],[i,a]=[s.borderTopWidth,s.borderBottomWidth].map(u=>parseFloat(u)&&parseFloat(u)+oO+1);return parseFloat(
s.borderLeftWidth)?c(t):new DOMRect(o,e+i,r,Math.max(0,n-i-a))}function eO(t,o){if(window!==top)return null;let[e,r]=o===
"image"?[[vC(t)],oO]:[TC(t),0];if(!e.length||!e.every(u=>u.width&&u.height&&Ht(uo(),u,-r))||!e.every(u=>O(t,Dt(vt(u)))))
return null;let[n,s]=[Math.min(...e.map(u=>u.left)),Math.min(...e.map(u=>u.top))],[i,a]=[Math.max(...e.map(u=>u.right)),
Math.max(...e.map(u=>u.bottom))];return[n-r,s-r,i-n+2*r,a-s+2*r]}var AC=/^[−-]?\p{Sc}? ?\d[\d.,]* ?[%\p{Sc}]?$/u,LC=/^(\d[\d.,]*)\s+(\D+)$/,Gf=/\s*\((?:[A-Z]{3}|\p{Sc}|%|(?:in|ex)cl?\b[^)]*)\):?$/u,
CC=4,RC=120;function vn(t,o,e){if(t.control)return{element:t.control};if(B(t))return{element:t};let r=f(t).split(`
`).find((a,u,M)=>u>0&&o.is(M[u-1]));if(e==="under"&&r)return{element:t,text:r};if(e!=="next to")return nO(t,e==="above"?
-1:1);let n=o.is(f(t))?"":BC(K(t,$e),o);if(n&&!Gf.test(n))return{element:t,text:n};let[,s,i]=LC.exec(f(t))??[];return s&&
o.is(i)&&!o.is(f(t))?{element:t,text:s}:qf(t)?nO(t,1):DC(t)}function qf(t){let o=l(t,F("cell")),e=y(o);return!!e&&(!!l(o,
"thead")||V(e).every(Fe))}function kC(t){if(!$(t,"td")||!t.querySelector("button"))return!1;let o=[...t.closest("table")?.
rows??[]],e=r=>!r||!(K(r,dt)||p(r).some(B));return o.length>1&&o.every(r=>e(r.cells[t.cellIndex]))}function Vf(t){return W(
t)?$e(t)||kC(t)?!1:t.matches("dd, td, output")||p(t).some(B)?!0:(!P(t)||T(t)==="link")&&st(f(t)):st(t.data)}var NC=t=>W(
t)&&!f(t)&&$t(t)&&!Pt(t),IC=t=>!!t&&V(t).length>1&&bo(t)&&T(t)!=="cell",Ee=t=>`${t.localName} ${t.className}`;function _C(t){
let o=y(t),e=o&&!Z(o)?V(o).filter(x):[];if(e.length%2||!e.length||Ee(e[0])===Ee(t))return null;let r=(n,s)=>s%2?Ee(n)===
Ee(t):Ee(n)===Ee(e[0])&&/\d/.test(f(n));return e.every(r)?e[e.indexOf(t)-1]:null}function MC(t,[o,e]){if(!W(o)||!W(e)||Vf(
o)||Pt(o)||dt(o))return null;let[r,n,s]=[t,o,e].map(c),i=!!t.firstElementChild&&t.firstElementChild.localName===e.firstElementChild?.
localName,a=Ee(e)===Ee(t)&&(Ee(o)!==Ee(t)||i),u=n.left>=r.right&&Math.abs(s.left-r.left)<1&&s.top>=r.bottom;return(a||u)&&
!o.firstElementChild?o:null}var PC=(t,o)=>d(y(t)??t).display==="grid"&&c(o).right<=c(t).left&&c(o).top>=c(t).bottom;function DC(t){
for(let o of U(t)){let e=_C(o);if(e&&!/\d/.test(f(o)))return{element:e};let r=ft(o,1),n=MC(o,r)??r.find(Vf)??r.find(NC);
if(n)return PC(o,n)?null:rO(n,r);let s=ft(o,-1).filter(Vf);if(s.length)return s.length===1?rO(s[0],[]):null;if(Ft.has(T(
o))||IC(y(o)))return null}return null}function BC(t,o){let e=t.split(`
`);for(let[r,n]of e.entries()){if(!o.isIn(n))continue;let s=e.slice(r,r+2).join(`
`),i=[...s.matchAll(/[\s:=]+/g)].find(a=>o.isIn(s.slice(0,a.index)));if(i)return mt(s.slice(i.index).replace(/^[\s:=]+([-–—]\s+)?/,
""))}return""}function rO(t,o){if(W(t)){let r=p(t).filter(n=>B(n)&&q(n));if(r.length===1&&(r[0]===t||!K(t,B)))return{element:r[0]};
if(!$t(t))return{element:t,text:K(t,n=>dt(n)||$e(n))}}let e=W(t)?t:y(t);return e&&{element:e,text:WC(t,o)}}function FC(t){
return W(t)?$e(t)?" ":Re(t)+Fo(t,o=>$e(o)?" ":nr(o)):lo(t)?t.data:""}function WC(t,o){let e=s=>W(s)&&!It(s)&&(!$t(s)||s!==
t&&P(s)),r=t;for(;lo(r.previousSibling)&&o.includes(r.previousSibling);)r=r.previousSibling;let n="";for(let s=r;s&&!e(s);s=
s.nextSibling){let i=FC(s);if(n.trim()&&/:\s*$/.test(i))break;n+=i}return Vt(n.replace(/\s+/g," ")).replace(/^[\s:=]+/,"")}
function HC(t){let o=l(t,e=>!$t(e));return o&&!B(t)&&f(o)!==f(t)&&AC.test(f(o))?o:t}function nO(t,o){let e=c(t),r=s=>o>0?
c(s).top-e.bottom:e.top-c(s).bottom,n=s=>(B(s)||s.localName==="td"||Z(s))&&x(s)&&!$e(s)&&r(s)>-CC&&r(s)<RC&&kt(c(s),e);for(let s=y(
t);s;s=y(s)){let i=p(s).filter(n);if(i.length)return{element:HC(i.reduce((a,u)=>r(u)<r(a)?u:a))}}return null}var $C=3e3,D0=F("button","link"),iO=t=>D0(t)||Bt(t)&&!p(t).some(P),ji=t=>[...Po(t).filter(([o])=>o!=="shown"&&o!=="row").
map(([,o])=>o),...["name","id","autocomplete","type"].map(o=>_(t,o))].join(" "),pe=t=>at().filter(o=>t(o)&&q(o)&&!Xt(o)),
To=t=>o=>Po(o).some(([e,r])=>e!=="hint"&&t.test(r.replace(/[^\p{L}\p{N}×]+/gu," ").trim()));function Ke(t,...o){for(let e of o){
let r=t.filter(e);if(r.length)return r}return[]}var jf=()=>!0,zi=t=>$(t,"input")&&/^(text|email|tel|search)$/.test(t.type),
yr=t=>zi(t)&&(t.type==="search"||So(t)==="searchbox"||!!l(t,"[role=search], search")||us.test(ji(t))),aO=t=>yr(t)||Gn.test(
ji(t)),xr=t=>t.form??l(y(t),o=>p(o).some(e=>dt(e)&&f(e)))??document.body;function zf(){let t=pe(n=>n.localName==="input"&&
n.type==="password"),o=t.filter(n=>t.filter(s=>xr(s)===xr(n)).length===1),e=n=>_(n,"autocomplete")!=="new-password";return Ke(
o,n=>e(n)&&p(xr(n)).filter(D0).some(To(Rr)),e,jf)}var sO=[t=>_(t,"autocomplete").includes("username"),t=>yp.test(ji(t))];
function cO(){let t=zf(),o=pe(e=>zi(e)&&!yr(e));if(!t.length){let e=n=>dt(n)&&(To(Rr)(n)||To(Da)(n)),r=o.filter(n=>p(xr(
n)).some(e));return Ke(r,...sO,()=>o.length===1)}return t.flatMap(e=>{let r=p(xr(e)),n=o.filter(s=>r.includes(s)&&r.indexOf(
s)<r.indexOf(e));return Ke(n,...sO,jf).slice(-1)})}function UC(){let t=zf()[0]??cO()[0];if(!t)return pe(D0).filter(To(Rr));
let o=xr(t),e=pe(s=>dt(s)&&(s.form===o||O(o,s))),r=e.filter(s=>s.type==="submit"&&s.form),n=Ke(e,s=>r.includes(s)&&To(Rr)(
s),To(Rr),To(Da),s=>r.length===1&&s===r[0]);return e.length||!t.form?n:pe(s=>O(o,s)&&gt(s)).filter(To(Rr))}function fO(){
let t=Ke(pe(zi),yr,o=>Gn.test(ji(o)));return Ke(t,o=>!l(o,"header, nav, aside, footer"),jf)}function VC(){let[t]=fO();if(!t)
return pe(D0).filter(To(ls));let o=t.form??y(y(t));return pe(e=>D0(e)&&O(o,e)).filter(To(mp))}function GC(){let t=pe(s=>dt(
s)&&s.type==="submit"&&!!s.form),o=pt()?.form,e=s=>p(xr(s)).filter(zi).some(yr),r=s=>p(xr(s)).some(i=>B(i)&&q(i)),n=o?t.
filter(s=>s.form===o):t.filter(s=>r(s)&&!e(s));return Ke(n,To(/^submit$/i),s=>!To(Pa)(s))}function qC(t,o){let e=Nr(t).includes(
"x")||!ht(t)&&Oe(t).some(Wa);if(f(t)||!e)return!1;let r=p(o).find(n=>Z(n)&&q(n));return!r||c(t).top<(Wo(r)[0]??c(r)).bottom}
function jC(){let t=$o().at(-1);if(!t)return[];let o=pe(n=>O(t,n)&&(iO(n)||As(n))),e=n=>_0(n)||!ht(n)&&Y(n,J.close)||qC(
n,t),r=n=>o.length===1&&To(xp)(n)&&!f(t).includes("?")&&!p(t).some(B);return Ke(o,To(as),e,To(Pa),To(fs),r).slice(0,1)}function zC(t){
let o=l(t,e=>ps.test(`${Oo(e)} ${_(e,"aria-label")} ${f(e)}`));return!o||f(o).length>=$C?!1:window!==top||!o.matches("ht\
ml, body, main")}function KC(){let t=[bp,Op,wp].map(To),o=pe(e=>iO(e)&&t.some(r=>r(e)));return Ke(o.filter(zC),...t)}var B0=new g(
[["user name field",cO],["password field",zf],["log-in button",UC],["search field",fO],["search button",VC],["form's sub\
mit button",GC],["dialog's close button",jC],["button that accepts cookies",KC]]),An=t=>t.filter(o=>(o==="dialog"?$o():B0.
get(o)?.())?.length);var Ki=class{found=new g;constructor(o,e){this.query=o,this.roots=e}inside(){return this.roots.flatMap(p)}covers(o){return oo(
this.roots,o)}aimsAt(...o){return o.includes(this.query.aim)}add(o,e,r=[],{line:n,...s}={}){let i=this.found.get(o)??{element:o,
role:e,names:[],lines:[]};i.names.push(...r),n&&i.lines.push(n),this.found.set(o,Object.assign(i,s))}addControl(o,e){this.
add(o,T(o)??"text",e,{control:P(o)||Bt(o)})}addRegion(o,e,r){this.add(o[0],e,[r],{extent:o,region:!0})}},Do=(t,o)=>o.map(
e=>[t,e]);var XC=300,YC=Ct(()=>{let t=o=>!l(o,"nav, aside, header, footer")&&x(o);return new m([...Ft].filter(o=>at().some(e=>T(e)===
o&&t(e))))});function Kf(t,o,e){if(T(t)==="row")return!0;let r=l(o,St);return r&&O(r,t)&&f(r).length<2*f(t).length?!1:T(
t)===e||bo(t)||p(t).some(i=>dt(i)&&!O(i,o))&&f(t).length<XC&&Nt(o)===f(o)?!0:!YC().has(e)||Y(t,e)}function JC(t,o,e){if(Ft.
has(e)){let r=Eo(o,e)??(t.aimsAt("miss")&&!jt(o)?o:null);return r&&Kf(r,o,e)?r:null}return e==="dialog"?ro(o):e==="alert"||
e==="status"?l(o,St):l(o,F(e))??(e==="section"?Eo(o,"card"):null)}var ZC=(t,o)=>lt(t)?[K(t,e=>!O(e,o)&&(e.localName==="s\
mall"||Ne(e)))]:[],QC=t=>t.matches("b, strong")&&!!t.nextElementSibling&&!Z(y(t)??t)&&!t.previousElementSibling;function tR(t,o){
let e=l(t,i=>i===o||!$t(i))??o,r=t.previousSibling instanceof Text&&/\p{L} \p{Ll}+ $/u.test(t.previousSibling.data),n=!$t(
t)||!r&&(P(t)||Re(t)||QC(t)),s=f(t).split(`
`).filter(i=>n||i===Nt(t));return[K(e,P),...ZC(e,t),...s]}var oR=t=>T(t)!=="row"&&ri(t),eR=(t,o)=>Ft.has(o)&&T(t)!==o&&!(o===
"card"&&oR(t));function rR(t,o,e){let r=ao(o,t.roots);if(!t.aimsAt("see")||!t.query.name||!t.query.within)return r;let n=a=>f(
a).split(`
`).some(o.is)&&!!Eo(a,e)&&!l(a,St),s=r.some(n)?null:ao(o,[document.documentElement]).find(n),i=a=>mt(f(Eo(a,e)??a))===Nt(
a);return s?r.filter(a=>i(a)&&!(a.className&&_t(a)===_t(s))):r}var nR=(t,o)=>t.found.size||t.aimsAt("see")?[]:t.inside().
filter(e=>$(e,"img")&&e.naturalWidth&&o.is(e.alt)&&x(e));function Xi(t,o,e){let r=(n,s)=>{let i=e==="row"?dn(n):null,a=i?.[0]??
JC(t,n,e);if(!a||!t.covers(a))return;let u=s??Nt(n),M=s===null?[u,...tR(n,a)]:[u],D=eR(a,e)||!!t.query.name&&g0(n),G=i||
e==="row"&&Ih(a)||mo(a);t.add(G[0],e,Do("prose",M.filter(Boolean)),{line:u,region:!0,guessed:D,extent:G})};for(let n of rR(
t,o,e))r(n,null);for(let n of nR(t,o))r(n,_(n,"alt"));for(let n of t.inside())!$(n,"input")||!nt(n)||n.type==="password"||
t.aimsAt("see")&&n.closest("tr")?.querySelector("th, label")||o.isIn(n.value)&&!yr(n)&&x(n)&&r(n,n.value)}var lO=28;function uO(t,o){if(!/^[a-z]+( [a-z]+)?$/.test(o))return;let e=o.replace(" ","[_-]"),r=i=>Y(i,e)||o==="calenda\
r"&&iR(i)||o==="status"&&sR(i),[n,s]=ee(t.inside().filter(i=>r(i)&&x(i)));n&&!s&&t.addRegion([n],"section",["hint",o])}var sR=t=>Y(
t,"badge|pill")&&/\p{L}/u.test(f(t))&&!l(t,"tr, li, nav, aside, a, button"),iR=t=>t.childElementCount>=lO&&V(t).filter(o=>/^\d\d?(\n|$)/.
test(f(o))).length>=lO;function pO(t,o){if(!/^[a-z]+( [a-z]+)?$/i.test(o))return;let e=Sp.test(o),r=e?J.spinner:o.toLowerCase().
replace(" ","-");for(let n of t.inside())(e&&(So(n)==="progressbar"||n.matches(Wt.spinner)||nh().has(n)||ch(n))||Y(n,r))&&
x(n)&&t.add(n,t.query.role??"image",[["aria",o]])}function dO(t){let o=xe(t),e=o?Tt(o):[],r=e.find(a=>st(f(a)));if(!o||!r||f(r)!==f(t)||!O(r,t))return[];let[n,s]=p(o).filter(
a=>B(a)&&!At(a)&&q(a)),i=e.slice(e.indexOf(r)+1).find(a=>n&&O(a,n));return i&&!s&&f(i)===f(n)?[n]:[]}function Yi(t,o){let[
e,r,n]=[xo(t),c(t),c(Q(o))],s=l(t,tt=>O(tt,o)),i=tt=>e.some(et=>O(et,tt));if(!s||!i(s)||!X(r,n))return aR(e,o);let a=b(s).
direction==="rtl",u=(tt,et)=>a?tt.left>=et.right:tt.right<=et.left;if(u(n,r))return[];let M=tt=>Z(tt)&&x(tt)&&u(c(tt),n),
D=ft(s,1).filter(W).filter(i),G=D.findIndex(tt=>p(tt).some(M));return[s,...G<0?D:D.slice(0,G)]}function aR(t,o){let e=o.
type==="radio"?t.flatMap(p).filter(n=>n.type==="radio"):[],r=e.filter(n=>n.name===o.name);return r.length<=1||r.length===
e.length?t:r.flatMap(n=>l(n,"label")??[n,...wt(n)])}var cR=4,mO=t=>t.localName==="label"&&!t.control,hO=t=>l(t,o=>mO(o)&&d(o).cursor==="pointer");function fR(t,o){let[e,r,n]=V(
y(t)??t);return e===t&&!n&&wt(o).includes(r)}var gO=(t,o)=>l(t,mO)?x(o)||!hO(t):fR(t,o);function bO(t,o){let e=hO(o);e&&
t.add(e,"button",[["line",Nt(o)]],{control:!0});for(let r of U(o,cR)){let[n,s]=p(r).filter(u=>u.matches("input[type=file\
]"));if(s)return;if(!n)continue;let i=X(c(n),c(o))&&kt(c(n),c(o))&&!x(n),a=d(r).borderTopStyle==="dashed"&&!vo(o);(i||a)&&
t.addControl(n,Do("line",[Nt(o),f(o)]))}}var lR=120,uR=4,OO=/^(on|off|yes|no|(en|dis)abled|(in)?active)$/i,wO=t=>dt(t)&&/^[?ⓘℹi]?\ufe0f?$/u.test(f(t)),Xe=t=>K(
t,wO).replace(/^\d\d?[.)] /,"");function xO(t,o,e){if(bR(t,o,e)||!o.is(Xe(e).replace(/\(\w+\)/g,""))||t.aimsAt("choose",
"set")&&OR(e))return;let r=l(e,"label")?.control;if(r&&q(r)&&!t.aimsAt("choose"))return;let n=xR(t,e);n?t.add(n,"dropdow\
n",[["nearby",Xe(e)]],{control:!0,guessed:!0}):t.aimsAt("content")?pR(t,o,e):t.aimsAt("choose","toggle","set","upload","\
state")?SR(t,e):hR(t,e)}function pR(t,o,e){let r=vn(e,o,"next to");if(!r)return;!B(r.element)&&X(c(r.element),c(e))&&mR(
t,r.element);let n=Do("nearby",[Xe(e),Xe(e).replace(Gf,"")]),s=qf(e);t.add(r.element,T(r.element)??"text",n,{text:r.text,
guessed:s});for(let i of s?dR(t,r.element):[])t.add(i,"cell",n,{guessed:s})}function dR(t,o){let e=l(o,F("table"));return(e?
b0([e],"row").filter(n=>t.covers(n)&&!O(n,o)):[]).flatMap(Tt).filter(n=>kt(c(n),c(o)))}function mR({found:t},o){let e=X0.
test(f(o));for(let{element:r,names:n}of t.values())nt(r)&&(e||!r.value)&&_(r,"placeholder")&&n.every(([i])=>i==="nearby")&&
t.delete(r)}function hR(t,o){if(!t.aimsAt("click")||t.query.role!=="button")return;let[e,r,n]=V(y(o)??o);e===o&&!n&&r&&T(
r)==="button"&&x(r)&&!Bt(o)&&c(r).top>=c(o).bottom&&/\d/.test(f(r))&&t.add(r,"button",[["hint",f(o)]],{control:!0,guessed:!0})}
function Yf(t){let o=ft(t,1).find(e=>st(Kt(e)));return o&&X(c(o),c(t))&&!OO.test(Kt(o))?o:null}function gR(t){let o=U(t,
uR).find(i=>p(i).some(Xf)),[e,r]=o?p(o).filter(i=>Xf(i)&&!O(i,t)):[];if(!o||!e||r)return null;let n=Yf(e);return(n?W(n)&&
O(n,t):!0)&&mt(Kt(n??o))===f(t)?e:null}function bR(t,o,e){let r=t.query.role==="checkbox"?"checkbox":"switch";if(t.query.
role!==r&&(t.query.role||!t.aimsAt("toggle","set","state")))return!1;let n=K(e,Ne),s=o.is(n)?gR(e):null;return!s||!Pr(s)?
!1:(t.add(s,r,[["nearby",n]],{control:!0,guessed:!0}),!0)}var OR=t=>!!t.id&&it(document,`select[aria-labelledby~="${CSS.
escape(t.id)}"]`).some(x);function Xf(t){return l(t,wR)||ir(t)?!1:P(t)?q(t):x(t)&&(Bt(t)||ke(t))}var wR=t=>t.matches("a[\
href]:not([role], [aria-haspopup], [aria-expanded])")&&/^(?!#|javascript:)./i.test(_(t,"href"));function Ji(t,o=()=>!1){
let e=s=>c(Q(s)).bottom<=c(t).top,r=s=>O(t,s)&&!!l(s,wO)||T(s)==="link"&&X(c(s),c(t))&&f(s).startsWith(`${f(t)} `),n=xo(
t).flatMap(p).find(s=>!O(s,t)&&Xf(s)&&!e(s)&&!r(s)&&!o(s));return n&&c(Q(n)).top-c(t).top<=lR?n:null}function xR(t,o){let e=t.
query.role==="dropdown";if(!e&&!t.aimsAt("content","set"))return null;let r=(e||l(o,"label"))&&Ji(o);return r&&(Dr(r)||Bs(
r))?r:null}var yR=t=>t.localName==="th"&&!!t.nextElementSibling?.matches("th");function SR(t,o){let e=Ji(o);!e||yR(o)&&ln(
e)||(t.aimsAt("toggle","set","state")&&ER(o,e)?t.addControl(e,[["nearby",Xe(o)]]):TR(t,o,e))}function ER(t,o){let[e]=o.type===
"checkbox"?wt(o):[],r=e?f(e).split(/\s+/):[];if(!e||!r.every(i=>OO.test(i)))return!1;let n=l(t,i=>O(i,o)),s=p(n??t).filter(
i=>Z(i)&&x(i));return O(e,s[s.indexOf(t)+1]??null)&&!Yf(e)}function TR(t,o,e){if(Pr(e)&&Yf(e))return;let r=P(e)&&f(e)&&!e.
matches("[aria-haspopup], [aria-expanded]");if(t.aimsAt("state")&&r&&Go(e)===null)return;let n=["nearby",Xe(o)];(ln(e)||
Ps(e))&&t.aimsAt("choose","set")?Jf(t,Yi(o,e),n):B(e)?vR(t,e,o)&&t.addControl(e,[n]):AR(t,e,n)}var vR=(t,o,e)=>t.aimsAt(
"upload")?o.type==="file"&&gO(e,o):t.aimsAt("choose")&&o.localName==="select"&&LR(o,e);function Jf(t,o,e){let[r,n]=o.flatMap(
p).filter(i=>B(i)&&q(i));r&&!n&&T(r)==="checkbox"&&!wt(r).some(f)&&t.aimsAt("set")?t.addControl(r,[e]):o.length&&t.addRegion(
o,"dropdown",e)}function AR(t,o,e){t.aimsAt("choose")&&(p(o).some(At)||J0(o))||t.add(o,CR(o,t.query.aim),[e],{control:!0,
guessed:!0})}var LR=(t,o)=>f(o).endsWith(":")&&!Ro(t).some(([e])=>e!=="text");function CR(t,o){return o==="toggle"&&Go(t)!==
null?"switch":o==="choose"?"dropdown":"button"}var RR=12,EO=4,kR=8,NR=12,IR=60,_R=40,MR=3;function PR(t,o){if(T(o)==="row")return!1;let[e,r]=Tt(o);return r&&!X(c(e),c(
r))?!0:ao(t,[o]).some(n=>t.is(f(n)))}function DR(t,o){let e=U(o).findLast(F("list")),r=l(o,F("table"))??y(e??null)??y(y(
o))??y(o)??o,n=tt=>!O(o,tt)&&(c(tt).top<c(o).top||s(tt)),s=tt=>tt.matches("[role=columnheader], thead *")&&l(tt,F("table"))===
r,i=tt=>p(tt).filter(et=>et.matches("th, [role=columnheader], thead td")&&n(et)&&t.hasWords(f(et))),[a]=T(r)==="table"?Be(
r):[];if(a&&d0(a))return i(a);let u=i(r);if(u.length)return u;if(p(r).some(Fe))return yO(t,o).filter(Zf);let M=i(y(y(r))??
r),D=M.length?M:ao(t,[r]).filter(n).filter(LO).slice(0,1);if(D.length)return D;let G=BR(t,r);return G.length?G:yO(t,o)}function BR(t,o){
let e=U(o,kR).find(i=>ft(i,-1).filter(W).some(f)),r=e&&ft(e,-1).filter(W).find(f);if(!r||Math.abs(c(e).top-c(r).bottom)>
NR)return[];let n=p(r).filter(i=>Z(i)&&x(i));return n.every(i=>X(c(i),c(n[0])))?ao(t,[r]).filter(LO).slice(0,1):[]}function yO(t,o){
let e=r=>t.is(f(r))&&(TO(xe(r),o)||WR(r,o));return ao(t,[Qs(o)]).filter(e).slice(-1)}var TO=(t,o)=>!!t&&!!o&&c(t).top<c(
o).top&&l(t,F("table"))===l(o,F("table"))&&Zs(t,o);function vO(t){let o=xe(t);if(!o||p(o).some(nt))return[];let[e]=Tt(o).
filter(n=>O(n,t)),r=n=>{let[s]=vt(c(Q(n)));return c(e).left<s&&s<c(e).right&&TO(o,xe(n))};return!e||mt(f(e))!==f(t)?[]:p(
Qs(o)).filter(n=>B(n)&&q(n)&&r(n))}var FR=t=>lt(t)||t.matches(".h1, .h2, .h3, .h4, .h5, .h6"),Zf=t=>V(y(t)??t).filter(o=>FR(
o)&&X(c(o),c(t))).length>=MR;function WR(t,o){let[e,r]=[c(y(t)??t),c(o)];return Math.abs(e.width-r.width)>_R||!Zf(t)?!1:
U(t,EO).flatMap(s=>ft(s,1)).filter(W).filter(s=>c(s).top>=e.bottom).some(s=>O(s,o))}function AO(t){let o=c(t);if(!Zf(t))
return[];let r=p(Qs(t)).filter(n=>nt(n)&&q(n)).filter(n=>c(n).top>=o.bottom&&o.left<=c(n).left&&c(n).right<=o.right);return r.
length&&c(r[0]).top-o.bottom<IR?r:[]}var LO=t=>U(t,EO).some(o=>[...ft(o,-1),...ft(o,1)].some(e=>X(c(e),c(o))));function CO(t){
let[o,...e]=Tt(t);return e.some(r=>X(c(r),c(o)))}function HR(t,o){let e=l(o,s=>CO(y(s)??s)&&V(y(s)??s).length>1),r=e?Tt(
y(e)??e).filter(s=>s!==e&&f(s)):[],n=s=>vt(c(s))[0]>c(t).left&&vt(c(s))[0]<c(t).right;return T(t)!=="cell"&&r.some(s=>X(
c(s),c(o))&&n(s))}function Zi(t,o){let[e]=o,r=o.length>1&&dn(e)?.[1]===o[1];if(!r&&PR(t,e))return[];let n=r?o:mo(e).flatMap(
Tt);return[...new m(mo(e).flatMap(s=>DR(t,s)))].flatMap(s=>{let i=c(s).left+Math.min(c(s).width/2,RR),a=SO(i,n,s);for(;a&&
HR(a,s);)a=CO(a)?SO(i,Tt(a),s):void 0;return a?[{cell:a,header:s}]:[]})}function SO(t,o,e){let r=o.filter(u=>c(u).left<=
t&&t<c(u).right),n=l(e,F("cell"))??e,s=u=>Math.abs(c(u).left-c(n).left)+Math.abs(c(u).right-c(n).right),i=n.getAttribute(
"aria-colindex"),a=i&&o.find(u=>u.getAttribute("aria-colindex")===i);return a?r.includes(a)||!r.length?a:void 0:r.sort((u,M)=>s(
u)-s(M))[0]}var $R=t=>o=>T(o)==="button"&&!f(o)&&X(c(o),c(t));function RO(t,o,e){let r=f(e).endsWith("?");if(!(r||o.is(f(e)))||!(jt(
e)||l(e,lt)))return;let[n,s]=xo(e).flatMap(p).filter(i=>nt(i)&&q(i)&&!ge(i));!n||s||t.found.has(n)||wt(n).some(f)||(r&&!yr(
n)?t.addControl(n,[["nearby",Xe(e)]]):_(n,"placeholder")||t.addControl(n,[["hint",f(e)]]))}function kO(t,o,e){let r=/^.+?(?=[.?:]\s)/.
exec(f(e))?.[0];if(!r||!o.is(r))return;let[n,s]=p(e).filter(i=>nt(i)&&q(i));n&&!s&&!wt(n).some(f)&&t.addControl(n,[["nea\
rby",r]])}function NO(t,o,e){let r=t.aimsAt("choose")&&o.is(Xe(e))?Ji(e,$R(e)):null;if(!r||!(ln(r)||Ps(r)))return;let n=Yi(
e,r);n.flatMap(p).some(i=>F("dropdown")(i)&&q(i))||Jf(t,n,["row",f(e)])}function IO(t,o,e){if(!t.aimsAt("choose","set")||
l(e,"label")||!ln(e))return;let r=K(e,n=>p(n).some(s=>P(s)||s.control));o.is(r)&&t.addRegion([e],"dropdown",["nearby",r])}
function _O(t,o,e){if(!(!t.aimsAt("type","set","choose","toggle")||!o.is(f(e))))for(let r of new m([...vO(e),...AO(e),...dO(
e)]))t.covers(r)&&!wt(r).some(f)&&t.addControl(r,[["row",f(e)]])}var MO="i, svg, span[class*=icon]",Qi=t=>t.aimsAt("click","point")&&(t.query.role==="icon"||!/[\p{L}\p{N}]{2}/u.test(t.query.
name??"")),PO=(t,o)=>P(o)&&Qi(t)?M0(o):[];function DO(t,o){let e=t.inside().filter(n=>n.matches(MO)).filter(n=>!l(n,P)||
qn(n)&&ir(n)).filter(n=>M0(n).some(([,s])=>o.is(s))&&x(n)),r=e.filter(n=>l(n,Bt));for(let n of r.length||t.found.size?r:
e)t.add(n,"icon",M0(n),{guessed:!0})}function BO(t,o){for(let e of t.inside().filter(r=>r.matches(MO))){let r=l(e,dt);if(!r||
t.found.has(r)||!f(r)||!x(e))continue;let n=M0(e).filter(([,i])=>o.is(i)),s=r===rt(t.query.anchor);n.length&&(s||!/\p{L}{2}/u.
test(K(r,Pt)))&&t.add(r,"button",n,{control:!0,guessed:!0,placed:s})}}function FO(t,o,e){let r=Ro(e).filter(([n,s])=>n!==
"text"&&o.hasWords(s));r.length&&q(e)&&t.add(e,"image",r)}var UR=6;function WO(t,o,e){let r=Nt(o);if(B(e)&&!At(e))t.add(o,lt(o)?"heading":"text",[["prose",f(o)]],{line:r});else{let n=f(
e).includes(r)?r:f(e),s=n.includes(`
`)&&f(e).startsWith(n)?[mt(n)]:[];n.includes(`
`)&&Z(o)&&T(e)==="option"&&s.push(mt(f(o))),t.aimsAt("click")&&(KR(o,e)||XR(o,e))&&s.push(f(o));let i=[...GR(o,e),...qR(
o,e),...zR(o),...jR(o,e)],a=[...Do("line",[n,...s]),...Do("nearby",i)];t.add(e,VR(t,e),a,{line:r,control:!0})}}function VR(t,o){
if(t.aimsAt("choose","set")&&un(o))return"dropdown";let e=t.query.role??(t.aimsAt("toggle")?"checkbox":null);return T(o)??
(e&&Dn.has(e)&&Go(o)!==null?e:"text")}function GR(t,o){let e=mt(K(o,r=>!O(r,t)&&(Ne(r)||r.localName==="small")));return e===
mt(f(o))?[]:[e]}function qR(t,o){let e=t.nextElementSibling;return!e||!o.matches("li, [role=option]")||!f(o).startsWith(
f(t))?[]:c(e).left-c(t).right>UR&&d(e).color!==d(t).color?[f(t)]:[]}function jR(t,o){let[e,r]=[f(t),mt(f(o))];return t.matches(
"b, strong")&&r.startsWith(e)&&/^ \p{So}\ufe0f? ?\d+$/u.test(r.slice(e.length))?[e]:[]}function zR(t){let o=t.firstElementChild;
return!!o&&X0.test(f(o))&&f(t).startsWith(f(o))?[mt(K(t,r=>r===o))]:[]}var KR=(t,o)=>o.matches("summary, [aria-expanded]")&&
!un(o)&&f(o).startsWith(f(t)),XR=(t,o)=>un(o)&&Ne(t)&&f(o).startsWith(f(t));function HO(t,o){for(let e of t.inside())e6(t,o,e);for(let e of ao(o,t.roots))t.aimsAt("see")&&YR(o,e)||r6(t,o,e);Qi(t)&&
DO(t,o),Qi(t)&&t.query.role==="icon"&&BO(t,o)}function YR(t,o){let e=V(o).filter(f),r=s=>f(s).includes(`
`)&&eo(d(s)),n=(s,i)=>!!i&&r(s)&&r(i)&&t.isIn(`${f(s).split(`
`).at(-1)} ${mt(f(i))}`);return!e.some(s=>t.isIn(f(s)))&&e.some((s,i)=>n(s,e[i+1]))}var $O=t=>t.hasAttribute("aria-label")||
t.hasAttribute("title")||t.hasAttribute("aria-labelledby");function JR(t,o){let e=T(t);return e==="option"&&t.localName===
"option"?o.aim==="option"||o.role==="option":Ce.has(e)||e==="image"||t.localName==="output"||$O(t)}var ZR=t=>!B(t)&&!$O(
t)&&!t.firstElementChild&&!yo(t)&&!rr().has(t)&&t.localName!=="input"&&!t.labels?.length&&/\p{L}{2}/u.test(t.textContent);
function QR(t,o){let e=dt(t)&&_(t,"aria-labelledby")?l(t,"[aria-level]"):null,r=e&&cr(e);return!!r&&!O(t,r)&&o.is(K(r,P))}
var t6=t=>T(t)==="checkbox"&&!!l(t,F("row"))&&ve(t,"aria-labelledby").some(o=>l(o,F("cell"))!==l(t,F("cell"))),o6=(t,o,e)=>QR(
e,o)||t.aimsAt("click","point")&&t6(e);function e6(t,o,e){if(t.query.role==="image"&&e.localName==="svg"&&FO(t,o,e),!JR(
e,t.query)||ZR(e)&&!o.hasWords(e.textContent)||!q(e)||!t.query.role&&o6(t,o,e))return;let r=P(e),n=[...Po(e),...PO(t,e)].
filter(([s,i])=>o.hasWords(i)&&(s!=="text"||r));!n.length||ge(e)||(r||T(e)==="image"||!l(e,P))&&t.addControl(e,n)}function r6(t,o,e){
if(n6(t,e))return;t.aimsAt("upload")&&bO(t,e),_O(t,o,e),s6(t,o,e),IO(t,o,e);let r=c6(e);if(r&&t.covers(r)&&WO(t,e,r),r&&
t.found.has(r)&&!i6(e,t.query.role))return;let n=a6(e,t.query.role);l6(t,e,n),r||(n?NO:xO)(t,o,e),!(r&&P(r)||!t.aimsAt("\
type"))&&(RO(t,o,e),kO(t,o,e))}function n6(t,o){if(!t.aimsAt("click","point","expand"))return!1;let e=l(o,As),r=e??td(o);
if(!r||t.aimsAt("expand")&&!At(r))return!1;e?.control&&t.found.delete(e.control);let n=!!(e??vo(r));return t.add(r,e?"bu\
tton":"text",[["line",Nt(o)]],{control:n}),!0}function s6(t,o,e){if(!t.aimsAt("anchor"))return;let r=K(e,P);r!==f(e)&&!P(
e)&&o.is(r)&&t.add(e,"text",[["prose",r]],{line:Nt(e)})}var i6=(t,o)=>o==="cell"||o==="alert"||o==="status"||!!l(t,lt);function a6(t,o){
return o==="cell"?l(t,F("cell")):l(t,o==="alert"||o==="status"?St:lt)}function c6(t){let o=vo(t);return!o||P(o)||Go(o)!==
null?o:l(t,e=>{let r=y(e);return e===o||!r||T(r)==="list"||f(r)!==f(e)&&Re(e)})}function f6(t,o,e){return o?o===l(t,lt)?
"heading":St(o)??T(o)??"text":e==="heading"&&yi(t)?"heading":"text"}function l6(t,o,e){let r=e??o,n=t.aimsAt("click","po\
int","anchor")&&Z(r)?[mt(f(r))]:[],s=Do("prose",[f(r),K(r,Pt),...n]);t.add(r,f6(o,e,t.query.role),s,{line:Nt(o)})}var u6=.45,p6=.7,d6=.6,ta=60,Qf=200,GO=t=>t==="header"||t==="footer"||t==="sidebar",m6=t=>/^(fixed|sticky)$/.test(d(t).position);
function tl(t){let{width:o,height:e}=c(t);return e>o&&o<u6*document.documentElement.clientWidth}function qO(t,o){let{top:e,
bottom:r,left:n,right:s,width:i,height:a}=c(t),{clientWidth:u,clientHeight:M,scrollHeight:D,scrollTop:G}=document.documentElement;
if(o==="sidebar"){let ut=Math.min(Math.abs(n),Math.abs(u-s));return tl(t)&&a>p6*M&&ut<ta}if(a>Qf||i<d6*u)return!1;let[tt,
et]=l(t,m6)?[0,M]:[-G,D-G];return Math.abs(o==="header"?e-tt:et-r)<ta}var UO=(t,o)=>new RegExp(`(^|\\s)((${cu})-)?${o}(\\\
s|$)`).test(Oo(t));function VO(t,o){let e=o!=="footer"&&t.matches("nav, [role=navigation]");return o==="sidebar"?(e||Y(t,
J.sidebar))&&tl(t):!e&&!Y(t,o==="header"?J.topBar:J.bottomBar)?!1:qO(t,o)&&!ro(t)&&!p(t).some(F(o))}function oa(t,o){if(!GO(
o)||St(t))return!1;let e=r=>T(r)===o||UO(r,o)||VO(r,o);return UO(t,o)||VO(t,o)&&!l(y(t),e)}function h6(t){let[o,{clientWidth:e,
scrollTop:r}]=[c(t),document.documentElement];return Math.min(Math.abs(o.left),Math.abs(e-o.right))>ta||o.height<Qf||o.top+
r>Qf?!1:tl(t)&&V(t).filter(F("menu")).length>1?!0:V(y(t)??t).map(c).some(s=>s.width>2*o.width&&X(s,o)&&!kt(s,o))}function jO(t){
if(!GO(t))return[];let o=n=>zt(n)||/^[1-9]/.test(d(n)[c(n).left>ta?"borderLeftWidth":"borderRightWidth"]),e=n=>!T(n)||t===
"sidebar"&&T(n)==="header",r=n=>(qO(n,t)&&o(n)||t==="sidebar"&&h6(n))&&x(n)&&!ro(n);return ee(at().filter(n=>e(n)&&r(n)&&
!l(n,St)&&p(n).some(gt)))}var zO=6,g6=F("button","link"),b6=F("list","table"),O6=F("list","table","form");function KO(t,o){if(Ft.has(o)){let e=o===
"row"&&t.query.within?Th(t.roots):null;for(let r of e??b0(t.roots,o).map(mo))t.add(r[0],o,[],{extent:r})}else if(o==="di\
alog"){let e=t.inside(),r=$o().length||!t.aimsAt("scope")?$o():pd();for(let n of r)e.includes(n)&&t.add(n,o)}else o==="a\
lert"||o==="status"||o==="text"?(_6(t,o),o==="alert"&&N6(t)):(w6(t,o),E6(t,o))}function w6(t,o){if(o==="dropdown"&&C6(t),
(o==="checkbox"||o==="switch")&&R6(t,o),o==="icon"&&t.aimsAt("click","point")&&L6(t),o==="menu")for(let e of t.inside().
filter(ol))t.add(e,o);for(let e of t.inside())t.found.has(e)||W6(t,e,o);o==="menu"&&t.aimsAt("choose","content")?S6(t):t.
aimsAt("choose")&&y6(t),o==="heading"&&t.aimsAt("content")&&x6(t)}function x6({found:t}){let o=[...t.values()],e=Math.min(
...o.map(({element:n})=>jt(n)));if(!o.some(({element:n})=>jt(n)===e&&l(n,"a, body > header, nav")))for(let n of o)n.guessed=
jt(n.element)>e}function y6(t){if(!(t.query.role!=="dropdown"||[...t.found.values()].some(o=>o.role==="dropdown")))for(let o of t.
inside().filter(ol))t.add(o,"dropdown",[],{region:!0,guessed:!0})}function S6({found:t}){let o=r=>ol(r)||So(r)==="menu"&&
!!l(r,ot),e=[...t.keys()];if(e.some(o))for(let r of e.filter(n=>!o(n)))t.delete(r)}function E6(t,o){o==="field"&&!t.found.
size&&A6(t);let e=o==="sidebar"&&t.aimsAt("see");if(t.found.size&&!e||t.query.within)return;let r=n=>![...t.found.keys()].
some(s=>O(n,s)||O(s,n));for(let n of[...jO(o),...v6(t,o)].filter(r))t.add(n,o,[],{guessed:!0})}function T6(t){let o=t.filter(
e=>T(e)==="table"&&x(e));return ee([...o,...Fh(t)])}function v6(t,o){if(o==="list")return t.aimsAt("scope")?T6(t.inside()):
[];let e=o==="table"?ti(t.inside()):[],r=l(y(e[0]??null),n=>e.every(s=>O(n,s)));return r?[r]:[]}function A6(t){let[o,[e]]=[
pt(),t.roots];o&&nt(o)&&T(e)==="cell"&&l(o,ot)&&Ht(c(o),c(e),zO)&&Ht(c(e),c(o),zO)&&t.addControl(o,[])}function L6(t){let o=e=>g6(
e)&&!f(e)&&!!e.querySelector("svg, i, img");for(let e of t.inside().filter(o).filter(x))t.add(e,"icon",[],{control:!0,guessed:!0})}
function C6(t){let o=!!(t.query.within??t.query.anchor),e=t.inside().filter(r=>un(r)||o&&Bs(r));for(let r of e.filter(q))
t.add(r,"dropdown",[],{control:!0,guessed:!0})}function R6(t,o){for(let e of t.inside().filter(Pr))t.add(e,o,[],{control:!0,
guessed:!0})}var k6=t=>Z(t)&&sr.test(t.textContent)&&be(t)&&!l(t,o=>St(o)||o.matches("tr, li, pre"));function N6(t){let o=t.
aimsAt("see","miss")&&!t.found.size?Y1():null;o&&t.covers(o)&&t.add(o,"alert",[],{guessed:!0})}function I6({found:t}){let o=[
...t.keys()].filter(e=>e.localName==="output");if(o.length<t.size)for(let e of o)t.delete(e)}function _6(t,o){for(let n of t.
inside()){let s=St(n)??(o==="alert"&&k6(n)?"alert":null);!s||!x(n)||!(f(n)||t.aimsAt("content"))||t.add(n,s,[],{guessed:T(
n)!==s||!f(n)})}t.aimsAt("content")&&I6(t);let[e,r]=t.roots;o==="text"&&!t.found.size&&!r&&e!==document.documentElement&&
t.add(e,"text")}function M6(t,o){if(q(o)||b6(o)&&!It(o))return!0;let e=y(o);return t.aimsAt("upload")&&o.type==="file"&&
!!e&&x(e)}function P6(t){let o=Q(t);if(o===t||f(o))return!1;let e=p(o).filter(x),r=e.filter(n=>n.localName==="svg");return r.
length>0&&r.every(n=>/^rgba\(.*, 0\)$/.test(d(n).color))&&!e.some(zt)}function D6(t){if(P6(t))return!0;if(d(t).opacity!==
"0")return!1;let o=p(y(t)??t).slice(1).filter(e=>e!==t);return o.length>0&&!o.some(x)}var ol=t=>(B6(t)||c0(t))&&x(t)&&!p(
t).some(F("menu")),B6=t=>Y(t,J.menu)&&d(t).position==="absolute"&&p(t).slice(1).some(P);function F6(t,o,e){let r=T(o)??(o.
localName==="svg"&&t.aimsAt("miss")?"image":null);if(e==="editor"&&r==="field"&&o.localName==="textarea")return e;let n=Ce.
has(e)&&Ce.has(r)&&o.localName!=="option";return r===e||n?r:(!r||r==="menu"||e==="sidebar")&&oa(o,e)?e:null}function W6(t,o,e){
let r=F6(t,o,e);if(!r||!M6(t,o)||ge(o))return;let n=O6(o)&&!!l(y(o),"nav, aside, header, footer, [role=navigation]"),s=F(
"header","footer")(o)&&!!l(o,"article, section, main")&&!t.query.within,i=r==="button"&&$1(o),a=r!==T(o)||n||s||i||D6(o);
if(T(o)==="table"){let u=Be(o);t.add(u[0],r,[],{extent:u,guessed:a||H6(o)})}else t.add(o,r,[],{control:P(o),guessed:a})}
function H6(t){let o=t.localName==="table"?[]:p(t).filter(F("row"));return o.length>0&&o.every(e=>fe(e).length===1)}function $6(t,o){let e=f(t).split(`
`).map(ho).filter(Boolean);return ho(o)?e.some(r=>ho(o).includes(r)):!e.length}function XO(t,o,e){let{role:r}=t.query;if(!Ce.
has(r)&&r!=="heading"&&!(r===null&&t.aimsAt("click","point")))return;let n=[...t.found.values()],s=e.match(/\p{S}/gu)??[],
i=([,a])=>o.is(a)&&s.every(u=>a.includes(u));if(!n.some(({control:a,names:u})=>a&&u.some(i)))for(let a of t.inside()){if(!(r?
T(a)===r:P(a))||B(a)||!$6(a,e)||!q(a))continue;let M=Ud(a);o.is(M)&&t.addControl(a,[["title",M]])}}var U6=4,V6=F("table","list","row","item","card"),YO=t=>t==="dialog"?we:F(t);function JO(t,o,e){let r=YO(e);for(let n of t.
inside()){let s=el(n).find(a=>a&&o.hasWords(a));if(!s||It(n)||P(n)&&!n.matches("[role=listbox]"))continue;let i=T(n)==="\
table"?Be(n):[n];t.addRegion(i,r(n)?e:"section",["aria",s])}for(let n of ao(o,t.roots))t.aimsAt("drop")&&!t.query.role&&
q6(n)||tk(t,n,e)}var G6=(t,o)=>!t.matches("li, [draggable=true]")&&c(t).height>U6*c(o).height;function q6(t){let o=r=>r.
matches("li, [role=listitem], [draggable=true]")||bo(r)&&!jt(t),e=r=>ho(K(r,n=>P(n)&&!O(n,t)))===ho(f(t));return!l(t,lt)&&
!!l(t,r=>o(r)&&e(r)&&!G6(r,t))}var el=t=>[...Co(t),_(t,"aria-label"),t.localName==="iframe"?_(t,"title")||_(t,"name"):""];
function j6(t){let o=l(t,r=>lt(r)||r.matches("legend, caption, summary"))??t;return l(t,r=>P(r)||Dr(r))&&o===t&&!Si(t)?null:
o}function ZO(t){let o=l(t,"td, th, [role=columnheader]");return!!o&&!o.querySelector("table")}var QO=(t,o)=>ZO(t)||o.length===
1&&f(o[0])===f(t),z6=t=>ft(t,1).slice(0,1).filter(W).filter(o=>dt(o)&&/^\W*add\b/i.test(f(o)));function K6(t,o,e){if(e===
"section")return{extent:o,role:e};let r=YO(e),n=ee(o.flatMap(p).filter(a=>r(a)&&!It(a))),s=e==="table"&&n.length?Be(n[0]):
n.slice(0,1);if(n.length&&n.every(a=>s.includes(a)))return{extent:e==="list"?[...s,...z6(s[0])]:s,role:e};let i=e==="for\
m"&&!n.length&&l(t,r);return{extent:o,role:i?e:"section"}}function tw(t){let[o,e]=[t.closest("th, td"),t.closest("table")];
return o&&e?.rows[0].cells.length===1&&e.rows[0].cells[0]===o&&e.rows.length>1&&(o.matches("th, [colspan]")||jt(t))?e:null}
var X6=(t,o)=>!!tw(t)||jt(o)>0&&!ZO(t)&&!l(t,"li");function Y6(t,o){if(l(o,St))return!0;let e=K(o,r=>Pt(r)||P(r)).replace(
/\([^)]*\)/,"");return t.aimsAt("see")&&!qt(t.query.name??"").is(e)}function J6(t){let[o,e]=V(t).filter(n=>f(n)&&!P(n)),
r=!!e&&X(c(o),c(e))&&!Z(t);return V6(t)||r||ko(t).filter(f).length>1}function Z6(t,o,e,r){let n=e.flatMap(p).filter(s=>!O(
r,s)&&(!O(s,r)||T(s)===o)&&!It(s));return o==="form"?n.some(s=>B(s)||T(s)===o):o!=="table"&&o!=="list"?!0:n.some(J6)||t.
aimsAt("miss")&&n.filter(Z).length>1}function Q6(t){let o=ro(t),e=l(t,"dd, td");return!!o&&!(e&&O(o,e)&&p(o).some(lt)&&!l(
t,lt))}function tk(t,o,e){let r=j6(o);if(!r||e==="dialog"&&!(t.aimsAt("miss")?ro(o):Q6(o)))return;let n=e==="section"?vh(
o):[],s=t.aimsAt("drop")&&!jt(r)?rk(o):null;n.length?t.addRegion(n,e,["label",f(o)]):s?t.addRegion([s],"section",["nearb\
y",f(o)]):nk(t,o,r,e)}function ok(t){let o=ee(t.flatMap(p).filter(e=>e.localName==="table"&&x(e)&&e.querySelector("th + \
th")));return new m(o.map(e=>f(e.querySelector("tr")??e))).size>1?o:[]}function ek(t,o,e,r){let n=K6(o,e,r),s=r==="table"&&
n.role!==r&&t.aimsAt("scope")?ok(e):[];return s.length?s.map(i=>({extent:[i],role:r})):[n]}var rk=t=>l(t,o=>f(o)===f(t)&&
eo(d(o))&&o!==t);function nk(t,o,e,r){let n=r==="dialog"?ro(o):null,s=n??tw(o),i=s?[s]:xo(e),a=X6(o,e)?"label":"nearby";
if(!(a==="nearby"&&!n&&(QO(o,i)||Y6(t,e)))&&!(t.aimsAt("see","miss")&&!Z6(t,r,i,e)))for(let u of ek(t,o,i,r))for(let M of sk(
e,o))t.addRegion(u.extent,u.role,[a,M])}function sk(t,o){let e=K(t,n=>Pt(n)||P(n)),r=Si(o)&&Re(o)&&f(t).startsWith(f(o));
return new m([f(t),e,...r?[f(o)]:[]])}function ik(t,o){if(!t.aimsAt("state")||o.matches("[aria-selected], [aria-checked]\
, [aria-expanded]"))return o;let[e,r]=p(o).filter(n=>B(n)&&q(n)||Pr(n));return e&&!r?e:o}var ak=t=>[f(t),K(t,Pt),mt(f(t))];
function ow(t,o,e){let[r]=t.roots,n=Zi(o,t.roots);for(let{cell:s,header:i}of n)t.add(ik(t,s),e,Do("label",ak(i)));if(!(n.
length||T(r)==="row"))for(let s of ao(o,t.roots)){if(!o.is(f(s))&&!f(s).includes(":"))continue;let i=vn(s,o,"next to");!i||
!t.covers(i.element)||t.add(i.element,e,[["label",f(s).split(":")[0]]],{text:i.text})}}function ew(t,o){for(let e of t.inside().
filter(r=>lt(r)&&o.is(f(r))&&x(r))){let r=xo(e);QO(e,r)||t.addRegion(r,"section",["shown",f(e)])}}function rw(t,o){if(!(!t.
aimsAt("scope")||[...t.found.values()].some(e=>e.region)))for(let e of t.inside().filter(F("table")).filter(x)){let r=p(
e).filter(F("row")).filter(x),n=r.at(-1);if(!(!n||ei(n)||yn([e]).length))for(let{cell:s,header:i}of Zi(o,[n])){let a=r.flatMap(
Tt).filter(u=>c(u).left===c(s).left&&!O(u,i));t.addRegion(a,"column",["label",f(i)])}}}function nw(t,o){for(let e of t.inside()){
if(!e.matches("fieldset, [role=radiogroup], [role=group]")||!e.querySelector("[type=radio], [role=radio], [aria-pressed]"))
continue;let r=e.querySelector("legend")?.textContent??"",n=[...el(e),r].filter(s=>s&&o.hasWords(s));n.length&&x(e)&&t.add(
e,"dropdown",Do("label",n),{region:!0})}}function sw(t,o){for(let{cell:e,header:r}of Zi(o,t.roots)){let[n,s]=p(e).filter(
i=>B(i)&&q(i));n&&!s&&!wt(n).some(f)&&t.addControl(n,[["row",f(r)]])}}function iw(t,o){for(let e of t.inside().filter(xt)){
let r=fi(e);if(r?.parts[0][0]!==e)continue;let n=l(r.around,"fieldset, [role=group]"),s=n?.querySelector("legend"),a=[...n&&
p(n).filter(B).length===r.parts.length?el(n).concat(s?f(s):[]):[],...e0(r.around)].filter(u=>u&&o.isIn(u));a.length&&t.addControl(
e,Do("label",a))}}var aw=_o("section","form","table","list","menu","dialog","frame","sidebar","header","footer"),ck=/^((expand|collapse) )?(arrow|caret|chevron|triangle|expander|expand|collapse|plus)$/i;
function cw(t,o){let{name:e,role:r,containing:n}=t.query,s=uk(t);if(s)for(let i of s)t.add(i,T(i)??"text",[],{control:!0});else
r==="page"?t.add(document.body,r,[],{region:!0}):o&&e===null&&(r==="text"||r==="cell")?pk(t,o,r):n!==null?Xi(t,qt(n),r):
e===null?KO(t,r):(gk(t,e),lk(t,e,o))}var fk=t=>!t.query.quoted&&(t.query.role??"text")==="text"&&(t.aimsAt("scope")||t.aimsAt(
"content","choose")&&!t.found.size);function lk(t,o,e){!t.query.role&&t.aimsAt("content")&&ew(t,qt(o)),o==="tooltip"&&!t.
query.quoted&&mk(t,o),fk(t)&&uO(t,o),ck.test(o)&&t.aimsAt("click","point")&&dk(t,o,e)}function uk(t){let{css:o,test_id:e,
role:r}=t.query;if(o){let a=u=>q(u)||t.aimsAt("upload")&&u.type==="file";return t.inside().filter(u=>u.matches(o)&&a(u))}
if(e)return t.inside().filter(a=>Zr.some(u=>a.getAttribute(u)===e)&&q(a));let n=r&&B0.get(r),s=a=>r==="password field"||
r==="log-in button"||!t.aimsAt("miss")||K1(a)&&!go(a),i=r==="button that accepts cookies"&&t.aimsAt("miss")?z1():null;return i&&
q(i)&&!go(i)?[i]:n?n().filter(a=>t.covers(a)&&s(a)):null}function pk(t,o,e){let{anchor_name:r,relation:n}=t.query,s=vn(o,
qt(r??f(o)),n);s&&t.add(s.element,e,[],{text:s.text,placed:!0})}function dk(t,o,e){let r=e??(t.query.within?t.roots[0]:null),
n=r&&qa(r);n&&t.add(n,"button",[["hint",o]],{control:!0,placed:!0})}function mk(t,o){for(let e of t.inside().filter(r=>r.
matches("[role=tooltip]")&&f(r)&&q(r)))t.add(e,"text",[["label",o]])}function hk(t){let{role:o}=t.query;return aw.has(o)?
o:o==="column"||!o&&t.aimsAt("scope","drop")?"section":null}function gk(t,o){let{role:e,within:r}=t.query,n=qt(o);if(e&&
Ft.has(e)){Xi(t,n,e);return}r&&(e==="column"||e==="cell")&&ow(t,n,e);let s=e==="column"&&!!r&&t.roots.some(i=>Ft.has(T(i)));
!t.found.size&&!s&&Ok(t,n,o)}var bk=t=>!!t.query.within&&(t.aimsAt("type","set","choose","toggle")||Q0.has(t.query.role))&&
t.roots[0].localName!=="tr"&&![...t.found.keys()].some(B)&&t.roots.every(o=>X(c(o),c(t.roots[0])))&&!!(dn(t.roots[0])??xe(
t.roots[0]));function Ok(t,o,e){let{role:r,quoted:n}=t.query,s=hk(t);s&&JO(t,o,s),!r&&t.aimsAt("scope")?Xi(t,o,"item"):(!aw.
has(r)||t.aimsAt("click","expand","choose","point"))&&HO(t,o),XO(t,o,e),t.aimsAt("miss")&&!n&&pO(t,e),t.aimsAt("choose",
"set","content")&&nw(t,o),t.aimsAt("set")&&iw(t,o),bk(t)&&sw(t,o),r==="column"&&rw(t,o)}function rl(t,o){if(!o.classList.length&&!Ft.has(T(o)))return!1;let e=l(y(t),n=>_t(n)===_t(o));if(!e||e===o||!O(o,e))return!1;
let[r]=K(e,n=>dt(n)||nt(n)).split(`
`);return!ht(t).includes(r)&&!f(e).startsWith(ht(t))}function fw(t,o){let{query:e}=t,r=t.aimsAt("see","miss")&&((e.name??e.containing)!==null||Ft.has(e.role)),n=[...t.found.
values()].filter(s=>!(r&&kk(s))).filter(s=>!(e.aim==="see"&&(Ek(s)||Tk(e,s)))).filter(s=>!Ck(t,s,o)).filter(s=>!Rk(t,s)&&
!xk(t,s)&&!Sk(t,s));return t.aimsAt("miss")?n:Nk(n)}var wk=Ct(()=>at().filter(t=>(t.matches("[role=menu], [role=listbox]")||
c0(t))&&x(t)&&!!f(t)&&$s(t)));function xk(t,{element:o,role:e}){let r=t.query.role;return!t.aimsAt("click")||e===r||t.query.
within||t.query.anchor?!1:r==="tab"?e==="link"&&yk(o)&&at().some(lw):(r==="option"||r==="menu item")&&!l(o,ot)&&wk().length>
0}var yk=t=>!!l(t,o=>o.localName==="aside"||oa(o,"sidebar"))||!!l(t,"header, footer")&&!l(t,"nav, ul"),lw=t=>T(t)==="tab"&&
x(t);function Sk(t,{element:o}){let e=t.aimsAt("anchor")&&g0(o)?l(o,"table"):null;if(!e)return!1;let r=n=>l(n.element,"t\
d")?.closest("table")===e&&!g0(n.element)&&n.names.some(([,s])=>s===f(o));return[...t.found.values()].some(r)}function Ek({
element:t,role:o,control:e,lines:r}){if(o==="image"?sm(t):im(t))return!0;let n=o==="dialog"?ue([t]):null;if(n!==null&&!st(
n))return!0;let s=Q(t);return Ft.has(o)&&ot(s)&&Lk(s)?!0:(o==="image"||!!e&&(!r.length||P(t)))&&w0(s)}function Tk({name:t,
containing:o,role:e},{element:r,control:n}){let s=t??o;return s?e==="tab"&&T(r)!=="tab"&&vk(s)?!0:Ft.has(e)?Bh(r,s):!!n&&
Ak(s,r):!1}function vk(t){let o=s=>[s.replace(/\P{L}/gu,"").toLowerCase(),s.replace(/\D/g,"")],[e,r]=o(t),n=at().filter(
lw);return!!r&&n.map(s=>o(f(s))).some(([s,i])=>s===e&&i!==r)}function Ak(t,o){let[e,r]=[t,f(o)].map(n=>n.toLowerCase()).
sort((n,s)=>n.length-s.length);return/^[a-z]{3,}$/.test(e)&&new RegExp(`^(un${e}|${e.replace(/e$/,"")}(ed|ing))$`).test(
r)}var Lk=t=>w0(t)&&!!l(te(t),o=>y(o)===y(t));function Ck(t,{element:o,control:e},r){if(!e||!t.aimsAt("click"))return!1;
let n=r&&t.query.relation==="next to"?Eo(r,"item"):null;return n?rl(o,n):t.roots.length===1&&rl(o,t.roots[0])}var Rk=(t,{
element:o})=>(t.aimsAt("toggle")||Dn.has(t.query.role))&&!t.aimsAt("miss")&&o.matches("button[aria-expanded]:not([aria-p\
ressed], [aria-checked])")&&[...t.found.keys()].some(e=>At(e)&&X(c(Q(e)),c(o))),kk=({element:t,extent:o})=>(o??[Q(t)]).every(
go);function Nk(t){let o=t.map(({element:r})=>r).filter(B),e=new m(o.map(r=>_(r,"aria-controls")));return t.filter(({element:r})=>!(r.
id&&e.has(r.id)))}var _k=/^\s*(?:window\.|document\.)?location(?:\.href)?\s*=\s*(["'])([^"'\\]+)\1\s*;?\s*$/,Mk=F("link","button","tab","m\
enu item");function F0(t){let o=Ho(t.within),e=rt(t.anchor);if(!o||t.anchor&&!e)return null;let r=new Ki(t,o);cw(r,e),r.
found.size||es(),r.aimsAt("choose","set")&&Dk(r);let n=qi(fw(r,e));return n.flatMap(s=>{let i=e&&!s.placed?Pk(r,e,s.element):
[0,0];return i?[{...Fk(r,s,n.length),distance:i}]:[]})}function Pk(t,o,e){let{relation:r}=t.query,n=Vi(o,e,r);if(n||r!==
"under"||!t.aimsAt("miss")||l(o,"th"))return n;let s=xo(o);return c(e).top>c(o).top&&oo([...s,...Gi(s)],e)?[1,0]:null}function Dk({
found:t}){for(let o of[...t.values()]){let e=ur(o.element),r=e?[...t.values()].filter(n=>n.control&&O(e,n.element)):[];for(let n of r.
filter(s=>Bk(o,s)))o.names.push(...n.names),t.delete(n.element)}}var Bk=(t,o)=>t.names.some(([,e])=>o.names.some(([,r])=>r===
e));function Fk(t,o,e){let{element:r,role:n,names:s,lines:i,text:a,control:u,region:M,guessed:D}=o,G=Ss(o.extent??[r]),tt=l(
y(r),et=>t.found.has(et));return{ref:G,role:n,names:s,lines:i,text:a,control:u,region:M,guessed:D,around:tt&&ct(tt),parent:e>
1&&t.aimsAt("scope")?ct(y(r)??r):null,drawn_as_asked:e>1&&!!u&&U1(r,t.query.role),does:e>1?zk(r):null,focused:pt()===r,typable:nt(
r),upload:r.type==="file",expands:t.aimsAt("expand")&&!!Os(r),wordless:!f(r)&&!He(r),is_caption:Wk(t,o),...Vk(t,o,e),...t.
aimsAt("see","miss")?Uk(t,o):qk(t,o,e),...t.aimsAt("see","miss","scope","anchor")?{}:jk(o,G,e),...$k(t,r)}}function Wk(t,{
element:o,extent:e}){if(!t.aimsAt("scope","content")||t.query.role||!t.query.name)return!1;let n=(e??[o]).map(f).join(`
`).split(`
`).filter(i=>/\p{L}/u.test(i)),s=i=>Mk(i)&&f(i).includes(n[0]);return n.length===1&&(!!l(o,s)||p(o).some(s))&&!Hk(e??[o])}
var Hk=t=>t.flatMap(p).some(F("list","table"));function $k(t,o){let e={undrawn_columns:t.aimsAt("content")&&!!Pi(o)},n=(t.
query.anchor?[]:yn(t.roots)).find(({list:s})=>s!==o&&O(s,o));return n?{...e,undrawn:!0,undrawn_above:n.above,undrawn_below:n.
below}:e}function Uk({query:t},{element:o,extent:e,role:r,lines:n}){return n.length?{painted:t.aim==="see"?ue(e??[o]):null}:
t.name!==null||!Ft.has(r)?{}:{placeholder:(e??[o]).every(oi),undrawn:ei(o)}}var Vk=(t,{element:o,role:e,extent:r},n)=>t.
aimsAt("see","content")&&n<=3&&!r?{patch:eO(o,e)}:{};function Gk(t){let o=T(t)==="dropdown"?to(t,_(t,"aria-controls")):null;
return!!o&&x(o)&&!Xt(o)}var qk=(t,{element:o,control:e},r)=>({behind:o!==document.body&&Xt(Q(o))&&!(t.aimsAt("choose","s\
et")&&Gk(o)),in_open_list:r>1&&t.aimsAt("click","option")&&$s(o),uninvited:r>1&&!Df&&!!Uo(),label:e&&r<=50?ht(o):""});function jk({
element:t,control:o},e,r){let n=Ui(t);if(!(r===1||r<=3&&o))return{dialog:n};let i=!!nn(t);return{dialog:n,inspection:bn(
e),clear:i,sliding:!i&&J0(Q(t))}}function zk(t){let[,,o]=_k.exec(_(t,"onclick"))??[];return t.onclick?o?`link ${A.parse(
o,t.baseURI)?.href}`:null:t.localName==="a"&&/^(?!#$|#!$|javascript:)./i.test(_(t,"href"))?`link ${Vn(t)}`:!t.form||t.type!==
"submit"||l(t,"tr, li")?null:_(t,"name")?`submit ${ct(t.form)} ${t.name}=${t.value} ${_(t,"formaction")}`:t.localName!==
"input"?null:`submit ${ct(t.form)} ${t.outerHTML.replace(/ class="[^"]*"/,"")}`}var dw=new h,ea=t=>(t&&dw.get(t))??0;function pw(t){t&&dw.set(t,ea(t)+1)}function mw(){let t=["insertRule","deleteRule",
"addRule","removeRule","replace","replaceSync"];for(let o of t)Ot(CSSStyleSheet.prototype,o,(e,r,n)=>{let s=e();return pw(
n),s});for(let o of["insertRule","deleteRule"])Ot(window.CSSGroupingRule?.prototype,o,(e,r,n)=>{let s=e();return pw(n.parentStyleSheet),
s})}function nl(t){try{return[...t.cssRules].map(o=>o.cssText).join(`
`)}catch{return null}}function hw(t,o){let e=/^https?:/.test(o.href??""),r=ea(o)||o.href&&!e?nl(o):null;return r!==null?
[r,e?o.href??"":""]:[e?`@import url("${o.href}");`:t.textContent??"",""]}var Kk=9,Xk=new g([["http://www.w3.org/2000/svg","svg:"],["http://www.w3.org/1998/Math/MathML","math:"]]),Yk=new m(["scr\
ipt","noscript","template","meta","base","link","style","source","track","param"]),Jk=new m(["iframe","frame","canvas","\
video","audio","object","embed","textarea"]),Zk=/^(on.+|src(set|doc)?|(form)?action|ping|nonce|integrity|data|cite|poster|background|(xlink:)?href)$/,
Qk=/^(class|id|style|for|part|slot|title|alt|placeholder|label|aria-.+)$/,gw=/token|secret|csrf|xsrf|passw|api-?key|session|nonce|signature|captcha/,
tN=/^\s*[{[]|^.{100}|(?=[a-z]*\d)(?=\d*[a-z])[a-z\d]{16}|\w{32}/is,oN=/^[\w.+/=-]{20,}$/,eN=/token|secret|passw|(api|access|private|licen[cs]e)[ _-]?key/i,
rN=100,nN=new m(["hidden","checkbox","radio","image"]),sN="\u2022\u2022\u2022\u2022\u2022\u2022\u2022\u2022",bw=t=>t.sheet,
Ow=t=>!("nodeType"in t),sl=new h,iN=0;function il(t){return t?(sl.has(t)||sl.set(t,++iN),`${sl.get(t)} ${ea(t)} ${t.disabled}`):
""}function ww(t){return Ow(t)?()=>il(t):W(t)?$(t,"input")||$(t,"textarea")?()=>`${yw(t)} ${Sw(t)} ${t.value}`:$(t,"img")?
()=>`${t.currentSrc} ${t.naturalWidth} ${t.complete}`:$(t,"canvas")?()=>`${t.offsetWidth} ${t.offsetHeight}`:$(t,"style")||
$(t,"link")?()=>il(bw(t)):null:()=>[...t.adoptedStyleSheets].map(il).join()}function xw(t,o){if(Ow(t))return["#sheet",{media:t.
media.mediaText},[t.disabled?"":nl(t)??""]];if(W(t))return aN(t,o);let e=[...al(t),...t.adoptedStyleSheets];if(t.nodeType!==
Kk)return["#shadow-root",{},e];let r=I("(prefers-color-scheme: dark)").matches?"dark":"light";return["#document",{mode:document.
compatMode,scheme:r,base:document.baseURI},e]}function aN(t,o){let[e,r]=[t.localName,bw(t)];if((e==="style"||e==="link")&&
r&&!r.disabled&&!t.matches("[rel~=alternate]")){let[a,u]=hw(t,r);return["style",{media:r.media.mediaText,...u&&{base:u}},
[a]]}if(Yk.has(e))return["template",{},[]];let n=Xk.get(t.namespaceURI??"")??"",s={...cN(t,!!n),...fN(t,o)};if(Jk.has(e))
return[n+e,s,[]];if(o&&t.textContent?.trim())return[n+e,s,[o]];let i=yo(t);return[n+e,s,i?[i,...al(t)]:al(t)]}function al(t){
let o=[];for(let e=t.firstChild;e;e=e.nextSibling)lo(e)?o.push(e.data):W(e)&&o.push(e);return o}function cN(t,o){let e={};
for(let r of t.getAttributeNames()){let n=t.getAttribute(r)??"";if((r==="href"||r==="xlink:href")&&(e.href=o&&!$(t,"a")?
n:"#"),Zk.test(r))continue;let s=Qk.test(r)||o&&!r.startsWith("data-");e[r]=s||!(gw.test(r)||tN.test(n))?n:""}return e}function fN(t,o){
return $(t,"input")||$(t,"textarea")?uN(t,o):$(t,"img")&&t.currentSrc?pN(t):$(t,"video")&&t.poster?{poster:t.poster}:$(t,
"canvas")?{width:String(t.offsetWidth),height:String(t.offsetHeight)}:{}}function lN(t){if(!oN.test(t.value??""))return!1;
let o=["name","id","aria-label","placeholder"].map(r=>t.getAttribute(r)),e=[...t.labels??[]].map(r=>r.textContent);for(let r=t.
parentElement;r?.querySelectorAll("input, textarea").length===1;r=r.parentElement){let n=(r.textContent??"").replace(/\s+/g,
" ");if(n.length>rN)break;e.push(n)}return eN.test([...o,...e].join())}var yw=t=>!!t.value&&(t.type==="password"||lN(t)||
/disc|circle|square/.test(b(t).getPropertyValue("-webkit-text-security"))),Sw=t=>gw.test(`${t.getAttribute("name")} ${t.
id}`.toLowerCase())&&!t.checkVisibility();function uN(t,o){return t.type==="image"?{value:"",src:t.getAttribute("src")??
""}:nN.has(t.type??"")||!t.value||Sw(t)?{value:""}:t.type==="file"?{value:lr(t).join(`
`)}:{value:yw(t)?sN:o??t.value}}function pN(t){if(t.complete&&!t.naturalWidth)return{src:"data:image/png,"};let e=(t.currentSrc!==
t.src||t.srcset)&&t.naturalWidth&&!t.matches("[width], [height]");return{src:t.currentSrc,...e&&{width:String(t.naturalWidth)}}}var dN=12,mN={subtree:!0,childList:!0,attributes:!0,characterData:!0},Tw=Object.entries({checked:":checked",indeterminate:"\
input[type=checkbox]:indeterminate",modal:"dialog:modal","popover-open":"[popover]:popover-open",hover:":is(*):hover",focus:"\
:focus","focus-visible":":focus-visible","focus-within":":focus-within","user-invalid":":user-invalid",undefined:":not(:\
defined)"}),hN=`:is(${Tw.map(([,t])=>t).join()})`,Ye=new h,fl=new m,ra=new S,vw=new m,ll=new m,ul=new m,Ew=!1;function Aw(t){
for(let{target:o,addedNodes:e}of t){let r=lo(o)?o.parentNode??o:o;Ye.has(r)&&fl.add(r);for(let n of e)ra.add(n)}}var Lw=new MutationObserver(
Aw);function gN([t,o,e],[r,n,s]){let i=Object.keys(o);return t===r&&i.length===Object.keys(n).length&&e.length===s.length&&
i.every(a=>o[a]===n[a])&&e.every((a,u)=>a===s[u])}function bN(t,o){let[e,r,n]=xw(t,o),s=ww(t);return{node:[e,r,n.map(i=>typeof i==
"string"?i:Mr(i))],parts:n.filter(i=>typeof i!="string"),stamp:s,stamped:s?.(),shownInstead:o}}function na(t){for(let o of t)
"isConnected"in o&&!o.isConnected&&t.delete(o);return[...t]}function ON({target:t}){W(t)&&ll.add(t)}function wN(){let t=na(
ll).filter(o=>o!==document.scrollingElement).map(o=>[o,o.scrollLeft,o.scrollTop]);return t.unshift([document,Mt.scrollX(),
Mt.scrollY()]),t.filter(([,o,e])=>o||e).map(([o,e,r])=>[Mr(o),Math.round(e),Math.round(r)])}function xN(){let t={};for(let o of na(
ul).flatMap(e=>[...e.querySelectorAll(hN)]))for(let[e,r]of Tw)o.matches(r)&&(t[e]??=[]).push(Mr(o));return t}var yN=([t,
,o],e)=>t!=="style"&&o.some(r=>typeof r=="string"&&r.trim()&&!e?.[2].includes(r)),cl=class{nodes={};appeared=[];constructor({
fields:o,most_nodes:e},r){this.standIns=new g(Object.entries(o).map(([n,s])=>[rt(n),s])),this.room=e,this.mostAppeared=r?
0:dN}hasChanged(o){let e=Ye.get(o);return!!e&&(e.shownInstead!==this.standIns.get(o)||e.stamp?.()!==e.stamped)}stale(){let o=[
...this.standIns.keys()].filter(n=>n!==null),e=Ve().filter(n=>!ul.has(n)).map(n=>n.host),r=[...na(vw),...o].filter(n=>this.
hasChanged(n));return na(new m([...fl,...e.filter(n=>Ye.has(n)),...r]))}noteChange(o,e,r){this.nodes[Mr(o)]=e,this.appeared.
length<this.mostAppeared&&W(o)&&yN(e,r)&&o.checkVisibility({visibilityProperty:!0})&&this.appeared.push(Mr(o))}visit(o,e){
if(--this.room<0)return;e=ra.delete(o)||e;let[r,n]=[Ye.get(o),bN(o,this.standIns.get(o))];Ye.set(o,n),(!r||!gN(r.node,n.
node))&&this.noteChange(o,n.node,r?.node),SN(o,n);for(let s of n.parts)(e||!Ye.has(s)||ra.has(s))&&this.visit(s,!0)}};function SN(t,{
node:[o,,e],stamp:r,shownInstead:n}){(r||n)&&vw.add(t),W(t)?(e.length||o==="textarea")&&(t.scrollTop||t.scrollLeft)&&ll.
add(t):"nodeType"in t&&(ul.add(t),Lw.observe(t,mN),t.addEventListener("scroll",ON,{capture:!0,passive:!0}))}function sa(t){
let o=!t.known.includes(_e)||!Ye.has(document);o&&(Ye=new h),Aw(Lw.takeRecords());let e=new cl(t,o);if(o||Ew)e.visit(document,
!0);else for(let s of e.stale())e.visit(s,!1);if(fl.clear(),[ra,Ew]=[new S,document.readyState==="loading"],e.room<0)return Ye=
new h,{document:_e,is_whole:!0};let{nodes:r,appeared:n}=e;return{document:_e,nodes:r,is_whole:o,states:xN(),scrolls:wN(),
appeared:n}}var EN="<h1>Name</h1><form><label>Name <input></label><button>Name</button></form>",TN={role:null,containing:null,css:null,
test_id:null,within:null,anchor:null},vN=["type","click","see"],Cw=20;async function Rw(){document.body.innerHTML=EN;for(let t of vN)
Et(()=>F0({...TN,aim:t,name:"Name",quoted:!0,anchor_name:null,relation:null}));return Ni({readying:null,pressing:null}),
await Ii({whole_frame:!1,afterwards:{most:Cw,filled:null,scene_taken:null}}),Et(()=>sa({known:[],fields:{},most_nodes:Cw})),
document.body.replaceChildren(),!0}var AN="a, button, [role^=menuitem], [role=button], [role=option]",LN=1500,CN=3,pl=new m,dl=new h,ml=null,RN=t=>t.checkVisibility(
{visibilityProperty:!0});function kN(t,o){let e=l(o,r=>O(r,t));return!!e&&e!==o&&!Rt(e)&&U(t).indexOf(e)<=CN}function NN(t){
let o=it(document,AN).slice(0,LN),e=new m(o.filter(r=>!RN(r)));for(let r of o.filter(n=>pl.has(n)&&!e.has(n))){let n=[ml,
t].find(s=>s&&kN(s,r));n&&dl.set(r,n)}for(let r of e)dl.delete(r);[pl,ml]=[e,t]}var kw=t=>dl.get(t)??null;function Nw(){
[pl,ml]=[new m,null]}function Iw(){bt(["pointerover"],t=>{let[o]=t.composedPath();t.isTrusted&&W(o)&&Et(()=>NN(o))})}var IN=2,_N=2,MN=3,PN=3,hl=8,DN=60,BN=1.5,FN=_o("section","form","table","list","menu","sidebar","frame"),WN=_o("header",
"footer","sidebar","menu"),HN=_o("header","footer","sidebar","menu","form","table","list","frame"),ia=z(t=>p(t).filter(o=>Z(
o)&&x(o)&&st(f(o)))),$N=Ct(()=>g.groupBy(ia(document.documentElement),gl)),gl=t=>mt(Nt(t)),UN=(t,o)=>!O(t,o)&&!O(o,t)&&!l(
o,B);function VN(t){let e=U(t,hl).map(y).findLast(s=>s&&ia(s).length<=DN),r=l(t,F("row")),n=[...e?[e]:[],...r?mo(r):[]];
return[...new m(n.flatMap(ia))].filter(s=>UN(t,s)&&f(s)!==f(t))}function _w(t){let o=gl(t);return($N().get(o)?.length??1)+
(/\p{L}{2}/u.test(o)?0:BN)}var GN=t=>T(t)==="section"&&!!Qt(t),qN=z(t=>Eo(t,"row"));function jN(t,o){let e=g.groupBy(o,n=>{
let s=qN(n);return s&&mo(s).find(i=>O(i,t))});return U(t).filter(n=>e.has(n)&&!GN(n)).slice(0,IN).flatMap(n=>{let s=T(n),
i=s==="item"||s==="card"?s:"row",a=(e.get(n)??[]).sort((u,M)=>_w(u)-_w(M));return[...new m(a.map(gl))].slice(0,_N).map(u=>Sr(
i,u))})}var Sr=(t,o)=>[t,o],bl=t=>mt(K(t,o=>Pt(o)||P(o))||f(t)),Mw=Ct(()=>{let t=ia(document.documentElement).flatMap(o=>{
let e=l(o,r=>lt(r)||r.matches("legend, caption, summary"))??o;return jt(e)&&!l(e,"td, th")?[e]:[]});return[...new m(t)].
map(o=>({title:o,extent:xo(o)}))});function Pw(t){let o=Mw().filter(({title:r,extent:n})=>oo(n,t)&&!O(t,r));return U(t).
flatMap(r=>{let n=T(r),s=FN.has(n)?Co(r)[0]||_(r,"aria-label"):"",i=n==="frame"?_(r,"title")||_(r,"name"):"",a=o.filter(
({extent:M})=>M.includes(r)).map(M=>bl(M.title));return[...n&&(s||i)?[Sr(n,s||i)]:[],...a.reverse().map(M=>Sr("section",
M))]}).slice(0,MN)}function Dw(t){let o=ro(t);if(!o)return[];let e=Qt(o),r=Co(o)[0]||_(o,"aria-label")||e&&bl(e);return[
Sr("dialog",""),...r?[Sr("dialog",r)]:[]]}function Bw(t){return[...new m(U(t).map(T))].flatMap(e=>e&&HN.has(e)?[Sr(e,"")]:
[])}function Fw(t){let o=Bw(t).findLast(([n])=>WN.has(n)),e=Mw().find(({title:n})=>O(n,t)),r=e?Sr("section",bl(e.title)):
Pw(t)[0];return Dw(t).at(-1)??o??r??Sr("page","")}function zN(t,o){let e=o.flatMap(r=>{let n=Vi(r,t,"next to");return n?
[{words:mt(f(r)),distance:n}]:[]});return e.sort((r,n)=>r.distance[0]-n.distance[0]||r.distance[1]-n.distance[1]),[...new m(
e.map(({words:r})=>r))].slice(0,PN)}function Ol(t){let[o,e]=[l(t,F("cell")),l(t,F("table"))];if(!o||!e||Fe(o))return"";let r=KN(
e).find(n=>kt(c(n),c(o))&&f(n));return r?mt(K(r,Pt)):""}var KN=z(t=>p(t).filter(Fe));function XN(t){if(!P(t)&&t.localName!==
"iframe"){let e=f(t).split(`
`);return[...Po(t),...e.map(r=>["line",r])]}let o=B(t)&&!At(t)?He(t):null;return Po(t).filter(([e,r])=>e!=="shown"&&!(o&&
r.endsWith(` ${o}`)))}function YN(t){let o=rt(t);if(!o)return null;let e=VN(Q(o)),r=Yo(o).find(n=>n.label.trim()&&!n.matches(
":disabled, :checked"));return{role:T(o)??St(o)??"text",names:XN(o),holders:jN(o,e),regions:[...Dw(o),...Pw(o),...Bw(o)],
neighbours:zN(o,e),column:Ol(o),is_control:gt(o)||o.localName==="option",typable:nt(o)&&!o.readOnly,upload:o.type==="fil\
e",checked:Go(o),option:r?.label??null}}var Ww=t=>t.map(YN),wl=t=>ge(t)||U(t,hl).some(o=>o!==t&&Io(o).includes(t)),JN=t=>P(
t)||vo(t)===t&&!p(t).some(P);function xl(){let t=at().filter(e=>gt(e)&&q(e)&&Ao(e)&&JN(e)&&!wl(e)),o=new m(t.filter(e=>Q(
e)!==e).map(Q));return t.filter(e=>!o.has(e)&&!Xt(Q(e)))}var Hw=()=>xl().map(ct);function aa(t,o){if(!o)throw new v("poi\
ntedAt must be called on an element.");let e=U(o,hl).find(s=>s!==o&&Io(s).includes(o)),r=l(o,"label")?.control,n=l(o,P)??
(r&&q(r)?r:null);return ct(e??n??(o.localName==="iframe"?o:vo(o)??o))}var ZN=/^(range|color|date|time|datetime-local|month|week)$/,QN=200,tI=3,oI=12,$w=new S;function yl(t){return t.matches(
"[type=password], [autocomplete$=-password]")&&$w.add(t),$w.has(t)}function eI(t){let o=rt(aa(null,t))??t;if(o.matches("\
a[href], select, textarea")||l(t,ae))return o;let e=it(document,"select, input:is([type=checkbox], [type=radio], [role=c\
ombobox])"),r=n=>Pe(n)?O(Jo(n),t):Q(n)!==n&&O(Q(n),t);return(Pe(o)||!T(o)?e.find(r):null)??o}function rI(t,o){if(t.type===
"file")return"upload";if(t.localName==="select")return Q(t)===t?"list":"dropdown";if(At(t))return"toggle";if(ZN.test(t.type??
"")||T(t)==="slider"||Io(t).length)return"setting";if(Pe(t))return"dropdown";if(nt(t))return"field";if(gt(t))return"cont\
rol";let{width:e,height:r}=c(o);return Z(o)||!Rt(o)&&Math.max(e,r)<QN?"text":"blank"}function nI(t){let o=[];for(let e of U(
t,oI)){let r=[...e.parentElement?.children??[]].filter(i=>i.localName===e.localName),n=r.length>1?`:nth-of-type(${r.indexOf(
e)+1})`:"";o.unshift(/^[a-z][a-z_-]*$/i.test(e.id)?`#${e.id}`:CSS.escape(e.localName)+n);let s=it(document,o.join(">"));
if(s.length===1&&s[0]===t)return o.join(">")}return null}var sI=t=>U(t,tI+1).slice(1).filter(o=>!gt(t)&&f(t)&&f(o)===f(t));
function iI(t){let{choices:o=[],value:e,text:r}=Ue(t);return o.length?o:[e??r??""]}function ca(t,o,e=null){let n=l(o,i=>ot(
i)&&!xt(i)&&!O(i,e))??l(o,ae),s=kw(t);return{ref:ct(t),wrappers:sI(t).map(ct),kind:rI(t,o),role:T(t)??"text",words:mt(f(
l(o,ae)??o)),holds:iI(t),checked:Ue(t).checked??null,is_password:yl(t),is_shown:q(t),is_draft:a0(t),layer:n&&ct(n),passwords:it(
document,"input[type=password]").filter(q).length,selector:nI(t),hovered:s&&ct(s)}}var W0=(t,o)=>ca(eI(t),t,o);function Uw({
point:t,ref:o,in_hand:e}){let r=rt(o);if(o)return r&&ca(r,r);let n=t?Dt(t):pt();return n&&W0(n,rt(e))}var aI=["Control","Alt","Meta","Shift"],qw=/^(.|Backspace|Delete|Insert|Home|End|ArrowLeft|ArrowRight)$/u,cI=/^([acvxyz]|Backspace|Delete|Insert|Home|End|Arrow.*)$/i,
fI=/^(Control|Alt.*|Meta|Shift|.*Lock|Dead|Process|Unidentified|F5|F11|F12)$/,lI=/^([lnqrtw+=0-9-]|Tab|Page.*|Arrow(Left|Right))$/i,
uI=40,Sl=()=>{},$0=0,H0=null,fa=!1,Vw=!1,zr=null,El=null,la=(t,o)=>Sl(zo({note:{kind:t,touched:o}}));function Tl(t){t.stopImmediatePropagation(),
t.type.startsWith("pointer")||t.preventDefault()}var ua=(t,o={})=>({kind:t,point:[o.clientX??0,o.clientY??0],anchor:null,
button:o.button??0,count:o.detail||1,key:o.key??"",modifiers:aI.filter(e=>o.getModifierState?.(e))});function vl(t){$0||
Ll(),$0+=1,Sl(zo({held:t}))}function jw(t){return H0?.kind===t.kind&&H0.key===t.key?(H0=null,qw.test(t.key)||(zr=null),Nw(),
!0):!1}function pI(t){let[o]=t.composedPath();return!W(o)||!o.clientWidth?!1:o===document.documentElement?t.clientX>=o.clientWidth||
t.clientY>=o.clientHeight:(o.scrollHeight>o.clientHeight||o.scrollWidth>o.clientWidth)&&(t.offsetX>o.clientWidth||t.offsetY>
o.clientHeight)}function dI(t){if(!t.isTrusted)return;let o=t.type==="pointerdown",e=t.pointerType==="mouse"&&t.button<=
2,[r]=t.composedPath();if(jw(ua(o?"down":"up",t))){fa=!1;return}o&&(Vw=e&&!pI(t)&&!(W(r)&&r.matches(":disabled"))),fa=Vw,
fa&&Tl(t)}function mI(t){if(!t.isTrusted||!fa||t.type==="click"&&!t.detail||(Tl(t),t.type!=="mousedown"&&t.type!=="mouse\
up"))return;let o=Dt([t.clientX,t.clientY]),e=o?.getBoundingClientRect(),r=o&&e?[ct(o),e.left,e.top]:null;vl({...ua(t.type===
"mousedown"?"down":"up",t),anchor:r})}function zw({point:t,anchor:o}){let e=o&&rt(o[0]);if(!o||!e?.checkVisibility())return t;
let r=()=>{let{left:s,top:i}=e.getBoundingClientRect();return[t[0]+s-o[1],t[1]+i-o[2]]};return r().some((s,i)=>s!==t[i])&&
!O(e,Dt(r()))&&e.scrollIntoView({block:"center",behavior:"instant"}),r()}function Al({key:t,modifiers:o}){let e=pt(),r=l(
e,nt);return e?.localName==="select"?!0:r?o.includes("Control")||o.includes("Meta")?cI.test(t):qw.test(t)||r.localName!==
"input"&&/^(Enter|Arrow.*|Page.*)$/.test(t):!1}function hI(t){let o=t.ctrlKey||t.metaKey||t.altKey;if(!t.isTrusted||t.isComposing||
fI.test(t.key))return;let[e,r]=[ua("key",t),pt()],n=Et(()=>Al(e));if(!(!n&&o&&lI.test(t.key))){if(jw(e)||n&&!$0){n&&r&&!r.
matches("input, select")&&Kw(r);return}Tl(t),vl(e)}}function Kw(t){zr?.field!==t&&(zr={field:t,told:zo(Et(()=>W0(t)).holds)}),
Lt.setTimeout(Ll,uI)}function Ll(){if(!zr?.field.isConnected)return;let{field:t,told:o}=zr,e=Et(()=>W0(t));zr.told=zo(e.
holds),zr.told!==o&&la("edit",e)}function Xw(t){let[o]=t.composedPath();!t.isTrusted||!W(o)||($(o,"input")&&o.type==="fi\
le"?(t.stopImmediatePropagation(),El=o,t.type==="change"&&vl(ua("files"))):t.type==="input"&&(xt(o)&&Et(()=>T(o))?la("ed\
it",Et(()=>ca(o,o))):Kw(o)))}function Gw(t){if(t.type==="file"&&(la("chooser",null),!t.isConnected))for(let o of["input",
"change"])t.addEventListener(o,Xw,!0)}function Yw(t){return Sl=o=>Reflect.get(window,t)(o),bt(["pointerdown","pointerup"],
dI),bt(["mousedown","mouseup","click","dblclick","auxclick","contextmenu"],mI),bt(["keydown"],hI),bt(["input","change"],
Xw),bt(["focusin","click","drop"],o=>{let[e]=o.composedPath();W(e)&&(o.type==="focusin"&&yl(e),o.type==="click"&&$(e,"in\
put")&&Gw(e),o.type==="drop"&&la("drop",Et(()=>W0(e))))}),Ot(HTMLInputElement.prototype,"click",(o,e,r)=>(r.isConnected||
Gw(r),o())),Iw(),!0}function Jw(t){return H0=t,!0}function Zw(){return Ll(),H0=null,$0=Math.max($0-1,0),!0}var gI=t=>new E(
o=>{let e=new FileReader;e.onloadend=()=>o([t.name,String(e.result).split("base64,")[1]??""]),e.readAsDataURL(t)});function Qw(t){
let o=[...El?.files??[]];return E.all(o.map(e=>gI(e.size>t?new File([],e.name):e)))}function t8(){for(let t of["input","\
change"])El?.dispatchEvent(new L(t,{bubbles:!0}));return!0}function bI(t,o){if(!o.isIn(f(t)))return"hidden";let e=ue([t]);return e===null||o.isIn(e)?null:e.includes(x0)?"garbled":
Wo(t).some(r=>mr(r,t))?"covered":Wo(t).every(r=>Ht(Ie(t),r))?"hidden":"cut_off"}function OI(t){return q(t)?go(Q(t))?"cut\
_off":null:"hidden"}function wI(t,o){return Z(t)&&o.isIn(t.textContent)?l(t,Te)?[]:[[Vt(t.textContent),bI(t,o)]]:["aria-\
label","placeholder","title","alt",...Fn(t)?["value"]:[]].map(n=>_(t,n)).filter(n=>n&&o.isIn(n)).map(n=>[n,OI(t)])}function o8({
words:t,within:o}){let e=qt(t);return(Ho(o)??[]).flatMap(p).flatMap(n=>wI(n,e)).slice(0,40)}var yI=400,e8=F("row"),Cl=z(t=>e8(t)&&f(t).length<=yI&&!p(t).slice(1).some(e8)),SI=t=>P(t)&&t.localName!=="option"&&!Ao(
t)&&q(t);function EI(t){let o=l(t,St);return l(t,lt)?"heading":(o&&St(o))??"text"}function Rl(t,o,e,r){let n=l(t,Cl);return{
ref:ct(t),kind:o,role:e,text:r,region:Fw(t),row:n&&ct(n)}}function r8(t,o){let{role:e,name:r,text:n}=Ue(t);return Rl(t,o,
e,r||(B(t)?"":n??""))}var kl=t=>dt(t)||B(t)||!!t.control&&q(t.control);function TI(t){let o=K(t,kl);return st(o)&&!Xt(t)?
[Rl(t,"line","row",o)]:[]}var n8=z(()=>new m);function vI(t){let o=EI(t);if(Xt(t)&&o!=="alert"&&o!=="status")return[];let e=l(
t,s=>!$t(s))??t,n=K(e,s=>!$t(s)||kl(s)).split(`
`).filter(s=>st(s)&&!n8(e).has(s));for(let s of n)n8(e).add(s);return n.map(s=>Rl(t,"line",o,s))}function s8(){let t=new m(
xl()),o=n=>t.has(n)||P(n)||kl(n)||Cl(n);function e(n){return t.has(n)?[r8(n,"control")]:SI(n)&&!Xt(Q(n))?[r8(n,"disabled")]:
Cl(n)?x(n)?TI(n):[]:Z(n)&&x(n)&&!l(n,o)?vI(n):[]}let r=[];for(let n of at()){if(r.length>=5e3)break;r.push(...e(n))}return r}var i8=/^[a-z][a-z_-]*$/i;function Nl(t){if(i8.test(t.id))return`#${t.id}`;let o=[...t.parentNode?.children??[]].filter(
s=>s.localName===t.localName),e=[...t.classList].find(s=>i8.test(s)),r=e?`${t.localName}.${e}`:t.localName;return o.filter(
s=>!e||s.classList.contains(e)).length===1?r:`${t.localName}:nth-of-type(${o.indexOf(t)+1})`}function a8(t){let o=t.getRootNode(),
e=Nl(t),r=n=>o.querySelectorAll(e).length===1&&!/^[\w-]+(:|$)/.test(Nl(n));for(let n=t;!r(n)&&n.parentElement&&!Rt(n);)n=
n.parentElement,e=`${Nl(n)}>${e}`;return e}function f8([t,o]){let e=rt(t);return e&&(e.hasAttribute(o)?[e.getAttribute(o)??""]:[])}function AI(t){let o=c(t),e=l(Dt(
vt(o)),"a[href]");return e&&!O(e,t)&&!O(t,e)&&!Zt(c(e),o)?e:null}function l8(t){let o=n=>n.matches("a[href], area[href]"),
e=p(t).filter(n=>o(n)&&q(n)),r=l(t,o)??(e.length===1?e[0]:null);return r&&[Vn(AI(r)??r),r.baseURI]}var LI=t=>[t,t.closest(
"optgroup")].some(o=>o&&b(o).display==="none"),c8=t=>[...t].filter(o=>!o.matches(":disabled, [hidden]")).map(o=>o.label||
o.value);function u8(t){if($(t,"select"))return{options:c8([...t.options].filter(a=>!LI(a))),may_be_more:!1};if($(t,"inp\
ut")&&t.list)return{options:c8(t.list.options),may_be_more:!1};let o=a=>a.matches(ae)||F("radio","checkbox","tab")(a),e=ce(
t),r=(e.length?e:[t]).flatMap(p),n=r.filter(a=>a!==t&&o(a)&&q(a));if(!n.length)return null;let s=n.filter(a=>!go(Q(a))),
i=s.length<n.length||r.some(a=>Bo(a)&&no(a));return{options:s.filter(Ao).map(ht),may_be_more:i}}function p8(t,o){let e=r=>Uf(
r,V(r));return!f(t)||o(t)?[]:p(t).some(e)?qi(V(t).map(r=>({element:r}))).flatMap(r=>p8(r.element,o)):K(t,o).split(`
`)}var Il=F("item","row"),CI=t=>!!St(t)&&!l(t,Il)&&!p(t).some(Il);function d8(t){let o=Lo(t);if(!o)return null;let e=o.flatMap(
p).some(Il)?CI:()=>!1;return[n=>e(n)||n.matches("nav, aside, [role=navigation], [role=complementary]"),e].map(n=>o.flatMap(
s=>p8(s,n)))}var h8=3,g8=5,_l=F("field","editor","dropdown"),Kr=t=>t.form??l(t,"form, [role=form], [role=search]");function b8(t,o,e){
let r=i=>P(i)&&i.localName!=="option"&&!O(t,i)&&q(i)&&(o||!wr(i)),n=p(e),s=n.indexOf(t);return[n.slice(Math.max(0,s-300),
s).filter(r),n.slice(s+1,s+300).filter(r)]}var O8=t=>t===document.body||t.matches("main, header, footer")||we(t);function RI(t){
let o=Kr(t);return O(o,t)?o:l(y(t),e=>O8(e)||b8(t,null,e).flat().length>=h8)}function U0(t,o){let e=o??RI(t),[r,n]=e?b8(
t,o,e):[[],[]],s=Math.min(r.length,Math.max(8/2,8-n.length));return{nearest:[...r.slice(r.length-s),...n.slice(0,8-s)],before:s,
all:r.length+n.length}}var w8=(t,o)=>p(t).some(e=>_l(e)&&!O(o,e)&&q(e));function da(t){if(!_l(t)||Kr(t))return"";for(let o of U(
y(t),g8)){if(w8(o,t))break;let e=Qt(o),r=!!l(e,"label"),n=Co(o)[0]||_(o,"aria-label")||e&&!r&&f(e);if(n)return mt(n)}return""}
function x8(t,o){let e=l(y(o[0]??t),r=>o.every(n=>O(r,n))&&(o.length>=h8||O8(r)||r.localName==="form"));return U(e).filter(
r=>!O(r,t)).length}function y8(t,o){let{nearest:e,before:r,all:n}=U0(t,o),s=l(t,i=>e.some(a=>O(i,a)));return{before:r,outlying:n===
8,alone:_l(t)&&!!s&&!w8(s,t)}}function S8(t){let o=[...U(t,g8)].flatMap(e=>ft(e,-1));return mt(o.map(Kt).find(st)??"")}function E8(t){if(Sn(t))return"";if(!re(t).length)return gt(t)?ht(t).replace(/\s+/g," "):"";let o=t.querySelector("legen\
d"),e=o?f(o):ht(t);return e.includes(`
`)?"":e.replace(/\s+/g," ")}function L8(t,o){let e=re(t).length?"dropdown":T(t)??"text";if(!o)return{role:e,name:E8(t),marks:No(
t)};let r=Wi(E8(t),En(o)),n=Go(t)!==null&&En(o).includes(r);return{role:e,name:n?"":r,marks:j1(No(t),o,r)}}function kI(t,o){
let e=o.nextElementSibling??o.previousElementSibling;return!e||!p(e).some(r=>T(r)==="link"&&f(r)===f(t))}function NI(t,o){
return t.map(e=>{let r=L8(e,o);return o&&r.role==="link"&&kI(e,o)?{role:"link",marks:r.marks}:r})}function T8(t,o){if(t===
"href")return o?.replace(/[^/]*\d[^/]*/g,"*");let e=o?.replace(/\d{3,}/g,"*");return e&&t!=="value"?E0(e):e}function v8(t,o){
let e=n=>n.localName!=="option"&&q(n)&&!O(t,n)&&!O(se(n),t),r={};for(let[n,s]of Object.entries(No(t))){let i=n==="testid"?
Zr:[n],a=[];for(let u of o.flatMap(p)){if(a.length>3)break;i.some(M=>u.hasAttribute(M))&&T8(n,No(u)[n])===T8(n,s)&&e(u)&&
a.push(u)}a.length&&(r[n]=a)}return r}function II(t,o=[]){return o.length<=3&&o.every(r=>r.href===t.href&&ht(r))?o.map(r=>({
role:"link",name:ht(r)})):[]}function Ml(t){let o=Kr(t),e=r=>r!==t&&P(r)&&hr(r)===hr(t)&&q(r);return!!o&&P(t)&&!p(o).some(
e)}function _I(t,o){if(!P(t)||!ht(t))return!1;let e=qt(ht(t));return o.flatMap(p).some(r=>r!==t&&T(r)===T(t)&&!q(r)&&e.is(
ht(r)))}function MI(t){let o=Kr(t);if(!o)return null;let e=No(o);return e.testid??e.id??e.name??""}function Pl(t,o,e){let r=wr(
t),n=e&&oo(o,t)?o[0]:r,s=v8(t,o),i=II(t,s.href),a=L8(t,n),{nearest:u}=U0(t,n),M=()=>o[0]===document.documentElement?s:v8(
t,[document.documentElement]),D=!e&&(!n||a.marks.id===t.id)&&Object.keys(a.marks).length>0;return{...a,kind:hr(t),shared:Object.
keys(s).filter(G=>G!=="href"||!i.length),unique:D&&!Object.keys(M()).length,plain:!gt(t),in_row:!e&&!!r,form:MI(t),only:Ml(
t),dialog:Ui(t),twinned:_I(t,o),tabbed:!!document.querySelector("[role=tab]"),beside:[...NI(u,n),...i],tipped:!!Sn(t),apart:x8(
t,u),box:n?"":da(t)}}function C8([t,o]){let e=rt(t);if(!e)return null;let r=p(e).filter(s=>f(s)===(o??f(e))),n=r.find(s=>Object.
keys(No(s)).length&&f(s));return n&&n!==e?ct(n):r[0]===e?t:null}function R8({refs:t,within:o,is_row:e}){let r=Lo(o)??[document.
documentElement];return t.map(n=>{let s=Lo(n);return s&&Pl(s.find(i=>re(i).length)??s[0],r,e)})}var BI=t=>(P(t)||Z(t))&&!go(t);function FI(t){if(P(t)&&t.localName!=="option"&&q(t))return Po(t).filter(([n])=>n!=="show\
n").map(([,n])=>[n,T(t)??"text"]);if(!Z(t)||!x(t))return[];let o=l(t,P);return o&&f(o)===f(t)?[]:(t.firstElementChild?[Nt(
t),K(t,()=>!0)]:[Nt(t)]).map(r=>[r,lt(t)?"heading":"text"])}function k8(t){let o=(Lo(t)?.flatMap(p)??at()).slice(0,2e4),
e=new g;for(let r of o){if(e.size>=3e3)break;for(let n of BI(r)?FI(r):[])e.set(n.join(),n)}return[...e.values()].filter(
([r])=>r&&r.length<2e3)}var _8=_o("button","link","tab","menu item","option"),M8=_o("field","editor","dropdown","slider","checkbox","radio","swi\
tch"),WI=_o("table","list","form","menu","section","sidebar","header","footer","frame"),P8=/…|\.\.\./,HI=14,$I=7,UI=4,
VI=60,N8=t=>t.matches("input, textarea")&&nt(t)&&t.type!=="password"&&!aO(t)?t.value||_(t,"placeholder"):"",Bl=(t,o)=>!l(
t,St)&&o.is(f(t).replace(/\([^)]*\)|\d+$/,""));function GI(t,o){if(!Bl(t,o))return!1;let e=U(t,UI).map(s=>p(s).filter(i=>B(
i)&&q(i))),[r,n]=e.find(s=>s.length)??[];return!!r&&!n&&!wt(r).some(f)&&!r.hasAttribute("aria-label")}function qI(t,o,e){
let r=F(e);if(l(t,St))return!1;if(l(t,r)&&(Bl(t,o)||jt(t)||e!=="section"))return!0;if(!Bl(t,o)&&!jt(t))return!1;let n=i=>{
let a=c(i).top-c(t).bottom;return a>-c(t).height&&a<VI&&kt(c(t),c(i))},s=xo(t);return at().some(i=>r(i)&&x(i)&&(oo(s,i)||
n(i)))}function Dl(t,o,e){if(!e)return!0;if(_8.has(e))return!!vo(t)&&!B(vo(t));if(M8.has(e))return GI(t,o);if(WI.has(e))
return qI(t,o,e);if(e==="dialog")return!!ro(t);if(e==="heading")return!!jt(t)||!!l(t,F("heading"));if(e==="cell"||e==="c\
olumn")return!!l(t,F("cell"));if(!Ft.has(e))return e==="text"||e==="alert"||e==="status";let r=Eo(t,e);return!!r&&Kf(r,t,
e)}function jI(t,o){return o==="button"&&t.matches("input[type=file]")||o==="image"&&t.localName==="svg"?!0:(_8.has(o)||
M8.has(o)||o==="heading"||o==="image")&&T(t)===o}function zI(t){let o=_(t,"href")||_(t,"xlink:href"),e=o.startsWith("#")?
to(t,o.slice(1)):null;return(e?p(e).filter(n=>n.localName==="text"):[]).map(n=>n.textContent).join(`
`)}function I8(t){if(t.localName==="use")return zI(t);if(t.matches(":user-invalid:focus"))return String(Reflect.get(t,"v\
alidationMessage"));let o=_(t,"title");return o&&P8.test(f(t))?o:""}function KI(t,o){if(t.firstElementChild||t.hasAttribute(
"title"))return!1;let e=t.textContent.toLowerCase().split(P8);if(e.length!==2)return!1;let[[r,n],s]=[e.map(a=>a.trim()),
o.toLowerCase()];return r.length+n.length>=(r&&n?$I:HI)&&s.startsWith(r)&&s.endsWith(n)&&x(t)}function D8({words:t,role:o,
within:e}){es();let r=Ho(e)??[],n=r.length===1&&(Qt(r[0])===r[0]||!!St(r[0])),s=[...new m([...r,...n&&T(r[0])!=="row"?tO(
r[0]):Gi(r)])],[i,a]=[qt(t),s.flatMap(p)],u=a.filter(ut=>i.isIn(N8(ut))&&!It(ut)),M=[...ao(i,s),...o?[]:u].filter(ut=>Dl(
ut,i,o)).map(ut=>l(ut,yt=>!$t(yt)||s.includes(yt))??ut),D=a.filter(ut=>jI(ut,o)&&q(ut)&&!go(Q(ut))),G=[...new m(M)].slice(
0,40).flatMap(ut=>{let yt=Hd(ut,N8),ne=yt.split(`
`).filter(i.isIn);return ne.length?ne:[yt]}),tt=a.filter(ut=>i.isIn(I8(ut))&&x(ut)&&Dl(ut,i,o)),et=a.filter(ut=>KI(ut,t)&&
Dl(ut,i,o)).map(ut=>`${f(ut)} for ${t}`);return[...G,...et,...tt.map(I8),...D.flatMap(Vd).filter(i.isIn)]}var G0=Date,B8=Date.now,Er=null;function V0(){if(!Er?.start)return B8()+(Er?.ahead??0);let t=Er.since===null?0:B8()-Er.since;
return Math.round(G0.parse(Er.start)+t+Er.ahead)}function XI(){Ot(G0,"now",V0),window.Date=G0.prototype.constructor=new C(
G0,{construct:(o,e,r)=>Reflect.construct(o,e.length?e:[V0()],r),apply:()=>String(new G0(V0()))});let t=Intl.DateTimeFormat.
prototype;ph(t,"format",o=>e=>o(e??V0())),Ot(t,"formatToParts",(o,e)=>(e[0]??=V0(),o()))}function F8([t,o]){return Er||XI(),
Er=t,o&&c1(o),!0}var JI=4,W8=new S,H8=new S;function $8(t){if(!(H.loading||!co()))for(let o of t){let[e,r]=o.type==="attributes"?[[o.target],
H8]:[[...o.addedNodes],W8];for(let n of e.filter(W))r.add(n),H.touched.size<200&&H.touched.add(n)}}function Xr(t){let[o]=(t.
innerText??"").trim().split(/[\n\t]/),e=!H.before?.has(o);return!!l(t,r=>W8.has(r)||H8.has(r)&&(e||ot(r)))}function Fl(t){
if(Xt(Q(t)))return Uo();let o=null;for(let e=ys(t);e&&!O(e,t);e=y(e))(ot(e)||d(e).position==="sticky")&&(o=e);return o}function U8(){
let t=[...H.touched].filter(o=>o.isConnected&&x(o)).flatMap(o=>p(o).slice(0,JI)).filter(o=>(So(o)==="menu"||ot(o))&&x(o)).
find(o=>p(o).some(gt)&&!we(o));return t?ct(t):null}function V8(t){if(!H.filled||Xt(Q(t)))return!1;let o=Fl(t);return!!o&&
Xr(o)}var ZI=`nav, header, footer, aside, label, legend, th, [role=navigation], [role=banner], ${Wt.furniture}`,QI=3;function t_(t){
let o=t;for(let r of U(y(t),QI)){if(p(r).some(n=>n!==t&&P(n)))break;o=r}let e=`${_(t,"aria-describedby")} ${_(t,"aria-er\
rormessage")}`.split(/\s+/);return[o,...e.flatMap(r=>to(t,r)??[])]}function o_(t){return l(t,St)?!1:!!(t.closest("h1")&&
document.querySelector("form[method=post i]")||l(t,ZI)||l(t,P))}var G8=t=>H.before&&![...H.before].some(o=>ho(o).includes(
ho(t))),e_=t=>[...t.childNodes,t,l(t,St)].some(o=>o&&H.rewritten.has(o));function q8(t){let o=ef().filter(e=>!H.invalid.
has(e)).flatMap(t_);return t.flatMap(e=>Lo(e)??[]).flatMap(e=>(Nt(e)||ht(e)).split(`
`).map(r=>({element:e,line:r}))).slice(0,40).map(({element:e,line:r})=>{let[n=e]=ao(qt(r),[e]);return{line:r,new:G8(r),furniture:o_(
n),by_invalid_field:oo(o,n),old_message:G8(r)===!1&&!!l(n,St)&&!e_(n)}})}var r_=["before","after","marker"],Wl={text:`
`},Hl=[],j8=t=>Hl[t];function z8(){let t=[],o=[],e=r=>{let n=d(r);if(n.display==="none")return;let s=!$t(r);s&&t.push(Wl);
for(let i of n_(r))o.push(Wl,i);for(let i of r.matches("textarea, select")?[]:Qo(r))W(i)?e(i):lo(i)&&n.visibility==="vis\
ible"&&t.push({text:i.data,node:i});s&&t.push(Wl)};return document.documentElement&&e(document.documentElement),Hl=[...t,
...o],Hl.map(r=>r.text)}function n_(t){let o=r_.map(e=>({text:i_(t,e),element:t,pseudo:e}));return[...s_(t).map(e=>({text:e,
element:t})),...o.filter(({text:e})=>e)]}function s_(t){return $(t,"select")?Yo(t).map(o=>o.label):$(t,"img")?t.naturalWidth?
[]:[t.alt||t.title]:t.matches("input, textarea")?[t.value,t.placeholder,t.alt,...lr(t)].flatMap(o=>o||[]):[]}function i_(t,o){
if(o==="marker"&&d(t).display!=="list-item")return"";let e=o==="marker"?Cr(d(t).listStyleType,t):"";return Cr(b(t,`::${o}`).
content,t)+e}var c_="data-cuelog-mask",K8="#444",ma=2,f_=["color: transparent","-webkit-text-fill-color: transparent","-webkit-text-s\
troke: 0","text-shadow: none",`background: ${K8}`,"transition: none"],ha=[];async function X8({parts:t,fields:o}){ha.splice(
0).forEach(s=>s());let e=o.flatMap(s=>[...rt(s)?.getClientRects()??[]]);for(let[s,i,a]of t){let{node:u,element:M,pseudo:D}=j8(
s);M&&D?m_(M,D):M?e.push(...M.getClientRects()):u&&e.push(...l_(u,i,a))}let r=e.filter(s=>s.width&&s.height).map(u_),n=!r.
length||p_(r);return gi(),ha.length&&window!==top&&await d_(),n?r:null}function l_(t,o,e){let r=document.createRange();return r.
setStart(t,Math.min(o,t.length)),r.setEnd(t,Math.min(e,t.length)),r.getClientRects()}var u_=({x:t,y:o,width:e,height:r})=>[
Math.floor(t)-ma,Math.floor(o)-ma,Math.ceil(e)+2*ma+1,Math.ceil(r)+2*ma+1];function p_(t){let o=()=>document.createElementNS(
"http://www.w3.org/1999/xhtml","div"),e=o();e.style.cssText="all: initial !important; position: absolute !important";let r=e.
attachShadow({mode:"closed"});return document.documentElement.append(e),ha.push(()=>e.remove()),t.every(([n,s,i,a])=>{let u=r.
appendChild(o());return u.style.cssText=`all: initial; position: fixed; background: ${K8};
      zoom: ${1/(e.currentCSSZoom??1)}; left: ${n}px; top: ${s}px; width: ${i}px; height: ${a}px`,u.popover="manual",u.showPopover(),
u.getBoundingClientRect().width>0})}var d_=()=>new E(t=>{Lt.requestAnimationFrame(()=>Lt.requestAnimationFrame(t)),Lt.setTimeout(
t,500)});function m_(t,o){let e=t.getRootNode(),r=`${c_}-${o}`,n=new CSSStyleSheet,s=f_.map(i=>`${i} !important`).join("\
;");n.replaceSync(`@layer { [${r}]::${o} { ${s} } }`),e.adoptedStyleSheets=[...e.adoptedStyleSheets,n],t.setAttribute(r,
""),ha.push(()=>{t.removeAttribute(r),e.adoptedStyleSheets=e.adoptedStyleSheets.filter(i=>i!==n)})}var $l=12,h_=`all: initial; position: fixed; pointer-events: none; padding: 0 1px; opacity: 0.85;
  font: bold ${$l}px/1 sans-serif; color: white; background: #c2185b`,Ln=null,Y8=()=>document.createElementNS("http://ww\
w.w3.org/1999/xhtml","div");function J8(t){Ln?.remove(),Ln=null;let o=t.flatMap(([e,r])=>{let n=rt(e),s=n&&c(Q(n));return s&&
s.bottom>0&&s.right>0?{box:s,number:r}:[]});if(o.length&&document.body){Ln=Y8(),Ln.style.cssText="all: initial !importan\
t; position: absolute !important";let e=Ln.attachShadow({mode:"closed"});document.documentElement.append(Ln);for(let{box:r,
number:n}of o){let s=e.appendChild(Y8());s.textContent=String(n),s.style.cssText=`${h_}; left: ${Math.max(r.left-$l/2,0)}\
px; top: ${Math.max(r.top-$l/2,0)}px`,s.popover="manual",s.showPopover()}}return gi(),!0}function Z8(t){let o=ys(t);return o&&(mt(f(o))||`<${o.localName}>`)}function Q8(){let t=Uo();return t&&(mt(f(t))||"an ov\
erlay")}function tx(t,o){if(!o)throw new v("frameStanding must be called on a frame's element.");return!x(o)||t&&!oo(Lo(
t)??[],o)||go(o)?null:w0(o)?"covered":Xt(o)?"behind":"in front"}var g_=20,b_=500,O_=t=>$(t,"iframe")&&/^https?:/.test(t.src)&&t.contentDocument?.URL==="about:blank"&&!t.contentDocument.
body?.firstChild&&x(t)&&Math.min(c(t).width,c(t).height)>=g_,w_=t=>sh(t)&&!l(t,"tr, li, a, button, [role=row]")&&t.getAnimations(
{subtree:!0}).some(Rc),Ul=t=>x(t)&&!go(t)&&Zt(c(t),uo());function Vl(){let o=["loading","please wait","signing","logging"].
flatMap(r=>ao(qt(r),[document.body])).find(r=>ss.test(Nt(r))&&ms.test(Nt(r))&&Ul(r));return o?`"${Nt(o)}"`:document.getAnimations().
length>0&&at().some(r=>w_(r)&&Ul(r))?"a spinner":it(document,"[aria-busy=true], [class*=skeleton i]").some(x_)?"a placeh\
older":null}var x_=t=>(t.ariaBusy==="true"||Y(t,J.skeleton))&&!f(t)&&!t.matches("img, :has(img, canvas, svg)")&&!l(t,P)&&
Ul(t);function y_(){let t=it(document,"h1, h2").find(o=>Ap.test(f(o))&&x(o));return t&&!ro(t)&&f(document.body).length<b_?
f(t):null}var S_=()=>document.readyState!=="loading"&&!!document.body&&(!!document.body.innerText.trim()||at().some(t=>T(
t)&&x(t)));function ox(){if(!S_())return{has_content:!1};let t=An(["password field","log-in button"]);return{has_content:!0,
unloaded_frame:at().find(O_)?.src??null,loading_sign:Vl(),crash_title:y_(),is_log_in:t.includes("password field"),offers_log_in:t.
length>0}}var E_=300,T_=56,v_=24;function A_(t,o){let e=p(t);if(e.some(a=>B(a)&&q(a)))return!1;let r=o.map(a=>ht(a).replace(/^[^\p{L}]+|[^\p{L}]+$/gu,
""));if(r.some(a=>up.test(a))||e.some(a=>Y(a,J.tour)))return!0;let n=o[r.findIndex(a=>pp.test(a))];if(!n)return!1;let s=`${ht(
t)} ${f(t)}`,i=r.some(a=>fs.test(a));return Ep.test(s)||Tp.test(s)&&(i||L_(l(n,ot)))}function L_(t){if(!t)return!1;let o=c(
t);return o.height<Mt.innerHeight()/2&&Math.abs(vt(o)[0]-Mt.innerWidth()/2)>v_}var C_=(t,o)=>c(t).top-c(o).top<T_&&(t.matches(
"[aria-expanded=true]:not([aria-haspopup])")||dp.test(ht(t))||Y(t,J.minimise));function R_(t,o){let e=_0(t)||Y(t,J.closeOrDismiss),
r=e?"":Ro(t).find(([,i])=>st(i))?.[1],n=C_(t,o),s=r||ht(t)||(e?"close":"")||(n?"minimise":"");return{ref:ct(t),control:{
role:T(t)??"text",name:s},declared:n}}function k_(t){if(f(t)||p(t).some(e=>T(e)==="frame"||gt(e)))return t;let o=[...ft(
t,1),...ft(t,-1)].filter(W).filter(e=>ot(e)&&O(e,te(e))&&p(e).some(gt));return o.length===1?o[0]:t}function Gl(t){let o=k_(
t),e=f(o),r=e.slice(0,E_),n=ps.test(`${Oo(o)} ${e}`),s=a=>x(a)&&f(a)&&(rn(a)||T(a)==="alert"),i=p(o).filter(a=>gt(a)&&!B(
a)&&x(a)&&Ao(a)&&!No(a).href).slice(0,12);return{ref:ct(o),title:Bf(o)||mt(e),raised:Xr(t)||Xr(o),alarming:!n&&(sr.test(
r)||Lp.test(r)||p(o).some(s)),about_cookies:n,tour:A_(o,i),controls:i.map(a=>R_(a,o))}}var ex=()=>document.body&&Gl(document.
body);var sx=48,I_=5,__=4,ql="circle, ellipse, rect, polygon",ix="[tabindex]:not([tabindex^='-'])",M_=/^(none|rgba\(.*, 0\))$/;
function ax(t,o){let e=Ue(t);return e.value&&(t.type==="password"||o.has(t))?{...e,value:"[hidden]",text:""}:e}function cx(t){
let o=Po(t).flatMap(([e,r])=>e==="hint"&&r.trim()?r.trim():[]);return o.length?[`markup: ${[...new m(o)].slice(-__).join(
" ")}`]:[]}function fx(t){let o=t.matches(ql)?d(t).fill:d(t).backgroundColor;return M_.test(o)?[]:[o]}function P_(t,o){let e=ax(
t,o),r=Po(t).find(([u])=>u!=="hint"&&u!=="shown")?.[1]??"",n=Yo(t).map(u=>u.label),s=[...n.slice(0,30),...n[30]?["\u2026"]:
[]],i=[.../\p{L}/u.test(r)?[]:cx(t),...r||P(t)?[]:fx(t),...t.matches("input")&&T(t)==="field"&&t.type!=="text"?[_(t,"typ\
e")]:[],...n.length?[`options: ${s.join(" | ")}`]:[]];return{element:{...e,role:T(t)??"button",name:r||(B(t)?"":f(t))},is_control:!0,
is_password:t.type==="password",notes:i}}function D_(t){let o=ht(t).trim()||_(t,"title").trim(),{width:e,height:r}=c(t),
s=[...t.matches(ql)?[t.localName]:[],...cx(t),...fx(t),`${Math.round(e)}\xD7${Math.round(r)}`];return{element:{role:Math.
max(e,r)>sx?"image":"icon",name:o},notes:[...o?[]:s,...t.matches(ix)?["takes keys"]:[]]}}function B_(t,o){let e=l(t,lt)?
"heading":"text",r=[...gt(t)||Ks(t)?["clickable"]:[],...no(t)?["scrolls"]:[]];return{element:{role:e,text:o},notes:r}}var lx=t=>gt(
t)&&q(t)&&(P(t)||!(f(t).includes(`
`)||p(t).some(P)));function F_(t){let{width:o,height:e}=c(t);if(Math.min(o,e)<=I_||!x(t))return!1;if(t.localName==="svg")
return Math.max(o,e)<=sx||T(t)==="image";if(T(t)==="image"||t.matches(`canvas, ${ql}`))return!0;if(f(t)||V(t).length||xt(
t))return!1;let{backgroundImage:r,content:n}=d(t),s=Ks(t)||t.matches(ix);return Pt(t)||s||`${r}${n}`.includes("url(")}var ux=t=>!$t(
t)||xt(t)||F("button","dropdown")(t),nx=t=>t.localName==="label"&&!!t.control&&q(t.control),W_=(t,{told:o})=>nx(t)||o&&(!ux(
t)||!!l(t,nx)),H_=t=>(Z(t)&&!!f(t)||T(t)==="cell"&&!V(t).length)&&x(t);function $_(t){let o=l(t,F("cell"));return o&&f(o)===
f(t)&&!Ks(t)?o:t}var U_=t=>T(t)==="row"&&!p(t).slice(1).some(F("row")),V_=t=>p(t).filter(o=>(o===t||P(o))&&lx(o)&&!wl(o));
function G_(t,o){let[e,r]=[c(Q(t??o)),c(Q(o))];return e.right<=r.left+1&&e.height<2*r.height&&X(e,r)}function q_(t){let o=[],
e=(n,s,{line:i})=>{let a=o.at(-1),M={line:a&&!a.in_row&&G_(rt(a.ref),n)?a.line:o.length},D=i===null?M:{line:i,in_row:!0,
column:Ol(n)};o.push({...s,...D,ref:ct(n)})},r=(n,s)=>{if(!(o.length>=1e4))if(lx(n)||It(n))for(let i of V_(n))e(i,P_(i,t),
s);else if(F_(n))e(n,D_(n),s);else{let i=W_(n,s),a={line:U_(n)?o.length:s.line,told:i||H_(n)};a.told&&!i&&e($_(n),B_(n,K(
n,ux)),s);for(let u of V(n))r(u,a)}};return r(Uo()??document.body??document.documentElement,{line:null,told:!1}),o}function j_(t){
let o=r=>{let{value:n,choices:s=[]}=ax(r,t);return s.join(", ")||(n??"")},e=at().filter(r=>(P(r)||T(r)==="image")&&q(r)).
flatMap(r=>[...Ro(r).map(([,n])=>n),B(r)?o(r):""]);return[f(document.documentElement),...new m(e)].join(`
`)}function px(t){let o=new m(t.map(rt));return[q_(o),j_(o)]}var K_=8,zl=t=>at().filter(o=>t(o)&&x(o)),dx=t=>Co(t)[0]||_(t,"aria-label")||mt(f(Qt(t)??t));function X_(t){let o=e=>p(t).
filter(r=>e(r)&&q(r)).slice(0,20).map(ht).filter(Boolean);return{name:_(t,"aria-label")||(Qt(t)?dx(t):""),fields:o(B),buttons:o(
dt)}}function mx(){let t=An([...B0.keys(),"dialog"]),o=u=>St(u)==="alert"&&!Y(u,J.goodNews)||t.includes("password field")&&
be(u),e=zl(u=>o(u)&&f(u)),r=e.filter(u=>!e.some(M=>M!==u&&O(u,M))),n=f(document.documentElement).split(`
`),i=n.length<=K_&&!t.includes("password field")?n.filter(u=>Cp.test(u)):[],a=zl(u=>u.localName==="form");return{headings:zl(
lt).slice(0,5).map(f),forms:a.slice(0,5).map(X_),dialogs:$o().map(dx),errors:[...new m([...r.map(f),...i])].slice(0,5),offers:t,
is_loading:!!document.body&&!!Vl()}}var Z_="\0",Q_=F("checkbox","switch"),Kl=t=>new RegExp(`^${t.split("*").map(Mf).join(".*")}$`,"s");function hx({marks:t={},
name:o="",kind:e,only:r,box:n}){let s=Object.entries(t).map(([G,tt])=>({key:G,pattern:Kl(E0(tt))})),i=o.replaceAll("*","\
 ").trim(),a=i?qt(i):null,u=G=>s.some(({key:tt,pattern:et})=>et.test(E0(No(G)[tt]??Z_))),M=G=>P(G)&&hr(G)===e&&(r&&Ml(G)||
n&&Kl(n).test(da(G))),D=G=>!a||G.localName==="option"?!1:(B(G)||G.attributes.length||a.hasWords(G.textContent))&&gt(G)&&
a.hasWords(ht(G));return G=>u(G)||(r||n)&&M(G)||D(G)}function gx({role:t,name:o="",marks:e={},beside:r=[]},n,s){let i=new m(
r.map(D=>ho(D.name??"")).filter(Boolean)),a=e.href?Kl(`${e.href.replace(/\/*([?#].*)?$/,"")}/*?*`):null,u=D=>i.has(ho(ht(
D))),M=D=>(T(D)===t||Q_(D)&&(t==="checkbox"||t==="switch"))&&(B(D)||a?.test(No(D).href??"")||ho(f(D))[0]===ho(o)[0]);return n.
filter(D=>M(D)&&q(D)&&(s||!wr(D))&&!u(D)).slice(0,100).map(D=>({element:D,shared:U0(D,s).nearest.filter(u).length})).filter(
({shared:D})=>D||!i.size).sort((D,G)=>G.shared-D.shared).slice(0,4).map(({element:D})=>D)}function bx({role:t,kind:o,name:e="",
marks:r={}}){let n=[o,e,...Object.values(r)].join(" "),s=t==="field"||t==="dropdown",i=[...us.test(n)?[ls]:[],...Gn.test(
n)?[hp]:[]],a=u=>i.some(M=>M.test(u.trim()));return u=>s&&i.length>0&&gt(u)&&Po(u).some(([,M])=>a(M))}function Ox(t,o){let e=Kr(
t),r=(o?.beside??[]).filter(({role:s})=>s!=="button").flatMap(({marks:s})=>s?.name??[]);if(!e||!r.length)return!1;let n=new m(
p(e).filter(B).filter(q).map(s=>No(s).name));return r.every(s=>n.has(s))}var ba=t=>(gt(t)||t.hasAttribute("aria-expanded"))&&!B(t)&&hr(t)!=="submit"&&!/^[^#]/.test(sf(t))&&!t.matches("[aria-has\
popup=dialog], [aria-haspopup=listbox], [aria-expanded=true], [aria-selected=true]")&&x(t)&&Ao(t),Xl=t=>t.matches("detai\
ls:not([open]) > summary, [aria-expanded=false], [aria-haspopup], [role=tab], [popovertarget]")||dt(t)&&gp.test(ht(t)),wx=t=>[
...t.attributes].filter(({name:o})=>/^data-(?!test|state)/.test(o)).map(({value:o})=>o);function tM(t){let o=t.flatMap(s=>[
s.id,...wx(s)]),e=new m(o.filter(s=>s&&!/^(true|false)$/.test(s))),r=new m(t.flatMap(s=>_(s,"aria-labelledby").split(" ")).
filter(Boolean)),n=s=>r.has(s.id)||[...["aria-controls","aria-owns","popovertarget","href"].map(i=>_(s,i)),...wx(s)].flatMap(
i=>i.split(" ")).some(i=>e.has(i.replace(/^#/,"")));return at().filter(s=>s.attributes.length&&n(s)&&ba(s))}function oM(t,o){
let e=V(o).filter(i=>_t(i)===_t(t)&&So(i)===So(t)),r=p(y(o)??o).filter(i=>T(i)==="tab"&&x(i));if(r.length>1&&r.length===
e.length)return r[e.indexOf(t)];let n=ft(t,-1).find(W),s=n?p(n).filter(i=>gt(i)&&x(i)):[];return s.length===1?s[0]:null}
function xx(t){let o=[],e=t;for(;e&&!x(e);e=y(e))o.push(e);let r=o.at(-1);if(!r||!e||o.some(i=>T(i)==="dialog"||Y(i,J.dialog)))
return null;if(e.matches("details:not([open])"))return e.querySelector(":scope > summary");if(r===t)return null;let n=tM(
o.slice(1));if(n.length===1)return n[0];let s=oM(r,e);return s&&ba(s)?s:null}function yx(t){let o=re(t)[0]??t;if(!o.matches("input[type=radio]"))return t;let e=o.form??o.getRootNode(),r=it(e,"input\
[type=radio]").filter(i=>i.name===o.name),n=l(o,i=>r.every(a=>O(i,a)));return[l(n,"fieldset, [role=radiogroup]"),n].find(
i=>i&&re(i).length)??o}var eM=t=>t.matches("a, button")&&!ht(t)&&p(t).every(o=>o.matches("a, button, span")&&!rM(o));function rM(t){
let{backgroundImage:o,maskImage:e}=d(t),r=["::before","::after"].map(n=>b(t,n).content);return[o,e,...r].some(n=>n!=="no\
ne")}function Oa({query:t,scope:o},e){let r=ro(e);return{ref:ct(e),control:Pl(e,o,t.is_row),uninvited:!!r&&!Xr(r),blank:eM(
e),with_old_fields:Ox(e,t.recorded)}}var Sx=(t,o)=>({...Oa(t,o),declared:Xl(o)||o.hasAttribute("aria-controls")});function nM(t){
let o=t.query.described,e=rt(o);return o&&e?[{...Oa(t,e),ref:o,described:!0}]:[]}function sM(t){let{recorded:o,chooses:e,
described:r,is_row:n}=t.query;if(!o)return[];let s=t.inside.filter(hx(o)).filter(D=>D.type!=="hidden"),i=[...new m(e?s.map(
yx):s)].filter(D=>D!==rt(r)).filter(D=>gt(D)||o.plain||re(D).length||ke(D));if(i.length>12)return[];let a=n?t.scope[0]:null,
u=gx(o,t.inside,a).filter(D=>D!==rt(r)),M=D=>{let G=o.plain?S8(D):"";if(q(D))return[{...Oa(t,D),place:y8(D,a),label:G}];
let tt=xx(D);return tt?[{...Oa(t,D),opener:Sx(t,tt)}]:[]};return[...new m([...i,...e?u.map(yx):u])].flatMap(M)}function iM(t){
let{recorded:o,scope_name:e,is_row:r}=t.query;if(!o&&!e)return[];let n=qt(e??""),s=o?bx(o):()=>!1;return t.inside.filter(
i=>(P(i)&&Xl(i)||s(i))&&ba(i)).filter(i=>(r||!wr(i))&&!Xt(i)).filter(i=>o||n.is(ht(i))).slice(0,12).map(i=>({...Sx(t,i),
described:!o||!!s(i)}))}function aM({covered:t,minds_dialog:o}){let e=rt(t);if(e)return Fl(e);if(t)return Uo();let r=o?Uo():
null;return r&&!Xr(r)?r:null}function Ex(t){let o=Ho(t.within);if(!o)return null;let e=[...o,...Lo(t.also)??[]],r={query:t,
scope:o,inside:[...new m(e.flatMap(p))]},n=[...nM(r),...sM(r)],s=iM(r),i=aM(t);return{leads:n,openers:s,overlay:i&&Gl(i)}}var fo=t=>o=>{let e=rt(o);return e&&t(e)},Yl={gather:F0,inspect:bn,sights:k8,behind:fo(t=>Xt(Q(t))),cover:fo(Z8),offsetBesideLink:fo(
Zp),modal:Q8,frameStanding:tx,isFrameAt:od,scrollOn:x1,scrollBack:t=>w1(rt(t)),namelessIcons(t){return H.readsTooltips=!0,
B1(t)},virtualLists:T1,scrollList:v1,drawnRows:fo(A1),wideGrids:L1,scrollAcross:C1,isDrawnAcross:fo(O1),readTooltip:F1,controls:Hw,
contents:s8,pointedAt:aa,surroundings:Ww,gatherEach:t=>t.map(F0),concealments:o8,selector:fo(a8),record:Yw,touched:Uw,isTyping:Al,
pointOf:zw,letPass:Jw,settleInput:Zw,heldFiles:Qw,releaseFiles:t8,portray:R8,holderOfValue:C8,survey:Ex,framedOverlay:ex,
revealed:U8,underPicker:fo(V8),leaveField:Ym,animationsEnd:ld,warmUp:Rw,begin:Ni,poll:Ii,ending:bi,mute:xb,giveAgain:Kb,
setClock:F8,expander:fo(t=>ct(Gp(t))),hasFocus:fo(Zm),losesKeys:wh,hasLostCaret:yh,keyDown:fo(Us),keyUp:fo(Vs),choose:Km,
owner:fo(t=>{let o=t.closest("select");return o&&ct(o)}),opening:fo(R1),popup:fo(k1),endOpening:fo(qm),leavePopup:fo(Jm),
showsChoice:fo(I1),optionState:N1,scrollPopup:_1,scrollScreens:S1,isScrollUndone:E1,arrangement:Hh,grip:fo(t=>ct(Gh(t))),
holderApart:$h,zoneState:Vh,placesInList:Uh,rememberFilled:xi,lostSteps:cf,showsMore:zg,showsFiles:jg,uploaded:()=>H.upload&&
lr(H.upload),title:()=>document.title,attributeOf:f8,linkOf:fo(l8),offerOf:fo(u8),linesInOrder:d8,isFooterRow:fo($c),outlook:ox,
traces:D8,offers:An,summarise:mx,excerpts:q8,vanished:Vg,snapshot:px,drawNumbers:J8,scene:Ri,shownAmong:Mb,writings:z8,mask:X8,
domChanges:sa,reference:(t,o)=>o?ct(o):null};var uM=["log","info","debug","warn","trace","dir","table","error"],Tx=w.now.bind(w),pM=console.warn.bind(console),Jl=0;function dM(){
pM(`cuelog left out ${Jl} lines, since the page logs too fast.`),Jl=0}function vx(t){let o=t,e=Tx();return()=>{let r=Tx();
return o=Math.min(t,o+(r-e)*t/1e4),e=r,o<1?!1:(o-=1,!0)}}var Ax=()=>({mayLookUp:vx(500),mayCall:vx(50)});function mM(t,{
mayLookUp:o,mayCall:e}){let r=console[t],n=new C(r,{apply(s,i,a){e()?Reflect.apply(s,i,a):Jl++||Lt.setTimeout(dM,1e3)}});
Object.defineProperty(console,t,{configurable:!0,enumerable:!0,get:()=>o()?r:n,set(s){Object.defineProperty(this,t,{value:s,
configurable:!0,enumerable:!0,writable:!0})}})}function Lx(){let t=Ax();for(let o of uM)mM(o,o==="error"?Ax():t)}var hM=/^(pointerdown|mousedown|focus|focusin)$/,Cx="svg, img, canvas, video, input, button, a, [role]",wa=new S,Rx=new h;
function gM(t){if(!W(t)||t.textContent.trim()||t.matches(Cx)||t.querySelector(Cx))return;(t.isConnected&&b(t).position===
"absolute"||t.parentNode&&wa.has(t.parentNode))&&wa.add(t)}function bM({attributeName:t,oldValue:o},e){if(!t||t.startsWith(
"aria-"))return!1;let r=Rx.get(e)??new g;return hM.test(Vr())?(Rx.set(e,r.has(t)?r:r.set(t,o)),!0):r.get(t)===e.getAttribute(
t)}function kx(t){let{type:o,target:e,addedNodes:r,removedNodes:n}=t,s=H.press?.parts.at(-1);return wa.has(e)&&o==="attr\
ibutes"?!0:o==="attributes"?e===s&&s.matches("button, [role=button]")&&bM(t,s):o!=="childList"?!1:(s&&W(e)&&O(s,e)&&r.forEach(
gM),[...r,...n].every(i=>wa.has(i)))}var OM="select, input:is([type=file], [type=color]), a[href^='mailto:'], a[href^='tel:']",wM="textarea, select, input:no\
t([type=submit], [type=button], [type=image], [type=reset])";function xM(){let{type:t,target:o}=window.event??{};return t===
"change"?o===H.typedIn&&o!==pt():t==="blur"||t==="focusout"}function yM(t){let o=H.press?.parts[0];if(!o||!window.event.
buttons)return!1;let e=new m(t.flatMap(r=>[...r.addedNodes]));return t.some(({target:r,removedNodes:n})=>[...n].some(s=>e.
has(s)&&(s.contains(o)||r.contains(o))))}var SM=({attributeName:t,target:o})=>t==="aria-expanded"&&W(o)&&!!H.press?.parts.
includes(o)&&o.matches("[aria-haspopup][aria-expanded=true]:hover");function EM(t){cd(t),vu(t),qu(t),pf(t.flatMap(n=>n.type===
"childList"?[...n.addedNodes]:[n.target])),$8(t);for(let{type:n,target:s,addedNodes:i}of t)for(let a of n==="childList"?
i:[s])H.rewritten.add(a);let e=/^drag/.test(Vr())&&t.every(n=>n.type==="attributes")||t.filter(kx).length===t.length;(!(C0()&&
!yM(t)||xM()||e)||t.some(n=>n.attributeName==="aria-expanded"))&&jo("dom"),t.some(SM)&&jo("dom",{action:H,depth:0})}function Cn(t,o,e){
for(let r of e)Ot(o,r,n=>(jo(t),n()))}function q0(t,o,e){zs(o,e,(r,n,s)=>{s()!==n&&jo(t)})}function TM(){for(let t of["s\
tepUp","stepDown"])Ot(HTMLInputElement.prototype,t,(o,e,r)=>{let n=r.value;o(),r.value!==n&&jo("field")})}function vM(){
TM(),Cn("storage",Storage.prototype,["setItem","removeItem","clear"]),Cn("storage",window.IDBObjectStore?.prototype,["pu\
t","add","delete","clear"]),q0("storage",Document.prototype,"cookie"),Cn("navigation",History.prototype,["pushState","re\
placeState","back","forward","go"]),Cn("view",CanvasRenderingContext2D.prototype,["clearRect","fillRect","drawImage","st\
roke","fill"]),Cn("view",window,["print"]),Cn("tab",window,["open"]),q0("field",HTMLInputElement.prototype,"value"),q0("\
field",HTMLInputElement.prototype,"checked"),q0("field",HTMLTextAreaElement.prototype,"value"),q0("field",HTMLSelectElement.
prototype,"value")}function AM(){bt(["input","reset","invalid"],()=>jo("field")),bt(["input"],t=>{let[o]=t.composedPath();
W(o)&&o.type==="file"&&(H.upload=o)}),bt(["invalid"],()=>{H.blocked=!0}),bt(["toggle","play","pause","copy","cut","fulls\
creenchange"],()=>jo("view")),bt(["hashchange","popstate"],()=>{(location.hash||H.hash||!location.href.endsWith("#"))&&jo(
"navigation")}),bt(["beforeunload"],()=>{H.leaving=!0}),bt(["click"],t=>{let[o]=t.composedPath();W(o)&&o.matches(OM)&&jo(
"view"),W(o)&&o.closest("a[href='#']")||(H.view=Oi(!1))}),bt(["keydown"],()=>{H.view??=Oi(!0)}),bt(["focusin"],t=>{let[o]=t.
composedPath();W(o)&&(o.isContentEditable||o.matches(wM))&&jo("focus")})}function LM(){window.navigation?.addEventListener(
"navigate",({downloadRequest:t})=>{t===null||!co()||(H.downloads++,jo("view"))})}function Nx(){LM(),Hg(EM),vM(),AM()}var RM=/^(Script error\.?$|ResizeObserver loop|AbortError)/,Ix=new m,Zl=!1;function _x(t,o){RM.test(t)||!co()||H.loading||
Zl||H.errors.length<5&&H.errors.push({message:t,rejection:o})}function Mx(){bt(["beforeunload","pagehide"],()=>{Zl=!0,Lt.
setTimeout(()=>Zl=!1,0)}),er("error",t=>{t instanceof ErrorEvent&&_x(t.message,!1)}),er("unhandledrejection",t=>{let o=t.
reason instanceof v?String(t.reason):"A promise was rejected.";H.loading||H.settled?Ix.add(o):Ix.has(o)||_x(o,!0)})}function Px(){for(let t of["getContext","transferControlToOffscreen"])Ot(HTMLCanvasElement.prototype,t,(o,[e],r)=>{let n=o();
return n&&e!=="2d"&&cc.add(r),n});Ot(HTMLElement.prototype,"attachInternals",(t,o,e)=>{let r=t();return _n.set(e,r),r});
for(let t of[HTMLFormElement,HTMLInputElement,HTMLSelectElement,HTMLTextAreaElement])Ot(t.prototype,"checkValidity",X1)}function kM(t){let o=Object.getOwnPropertyDescriptor(Array.prototype,"toJSON");o&&delete Array.prototype.toJSON;let e=zo(
t);return e.includes("\\ud")&&(e=zo(t,(r,n)=>typeof n=="string"?n.toWellFormed():n)),o&&Object.defineProperty(Array.prototype,
"toJSON",o),e}async function NM(t,o){let[e,r]=Mu(t);if(!Object.hasOwn(Yl,e))throw new v(`cuelog's scripts have no call n\
amed ${e}`);return kM(await Et(()=>Yl[e](r,o))??null)}function IM(t,o){let e=rt(t);return e&&o?Et(()=>xs(e)):e}rh();Nx();
l1();s1();Bb();Hb();Ob();Mx();Lx();db();J1();tb();Mm();Sh();gm();Mg();Sm();Jg();Sg();mw();Px();Pu();Oh();jb();Object.defineProperty(
window,"__cuelog",{value:Object.freeze({call:NM,element:IM})});
})();
