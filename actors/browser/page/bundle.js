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

var{DOMMatrix:k,Error:T,Event:L,Map:g,Promise:E,Proxy:C,Response:R,Set:m,URL:A,WeakMap:h,WeakRef:N,WeakSet:y}=window,{getComputedStyle:b,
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
te-icon"},ou=/(^|[\s_-])(errors?|errornote|errorlist|danger|invalid-feedback)(?=$|[\s_-])/,eu=/icon|material-symbols|badge|count|shortcut/,
ru=/chip|\btag\b|multi-?value/,nu=/\b(otp|pin)\b/i,su="site|page|app",kn=/(^|\s|--)(is-|uk-)?(selected|active|current)(\s|$)/,
iu=/^(bg|text|border|font|btn)-[^:]+$/,au=/focus|hover|highlight|ripple|press|click|load|busy|pending|err|invalid|wrong|disabled/i,
xa=/(^|[\s_-])(checked|on|active)(?=\s|$|--)/i,Nn=/(^|[\s_-])(checked|on)(?=\s|$|--)/i,cu=/(^|[_-])(not?|un|focus|hover|ripple|anim\w*|enter|leave|transition)[_-]/i,
ya=/(^|[\s_-])(invalid|errors?|danger)(?=\s|$)/i,G0=/(^|\s)(is-)?disabled(\s|$)/,fu=/(?<!not?|non|un|:\S*)[_-]disabled(\s|$)/,
lu=/^(fa|bi|mdi|lucide|feather|pi|ph|ri|ti|bxs?|btn|i|[\w-]*icons?)-|-(icon|btn|button)$|Icon$/g,Sa=/^circle-|([-_](o|alt|can|fill|line|outlined?|border|solid|circle|square|lg|[hv2]|horizontal|vertical))+$/g,
Yr={plus:["add","new","create"],trash:["delete","remove","bin"],pencil:["edit","rename"],cog:["settings","gear"],gear:["\
settings","cog"],ellipsis:["more","dots"],dots:["more","ellipsis"],kebab:["more","dots"],magnify:["search"],x:["close"],
xmark:["close"],times:["close"]},uu=[[/\b(edit|rename|modify|pen|pencil)\b/i,["pencil","pen"]],[/\b(delete|trash|bin)\b/i,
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
["cross"]],[/\b(more|ellipsis|kebab)\b|(^|, )([⋮⋯…]|[•·.]{3})(,|$)/i,["three dots","dots","kebab"]]],pu=[[/\b(revert|roll ?back)\b/i,
["undo"]],[/\b(refresh|reload)\b/i,["refresh","reload"]],[/\b(duplicate|clone)\b/i,["copy"]]],q0={tick:/^(check|check-?mark|tick|done|[✓✔])$/i,
cross:/^(x|x-?mark|times|close|remove|cancel)$/i,downArrow:/^((chevron|caret|angle|arrow)s?-?(up-?)?down|caret|expand_?more|arrow_?drop_?down|keyboard_?arrow_?down)$/i},
du=/^(check_?box|check-square(-o|-fill)?|square-check|checkbox-marked|☑)$/i,mu=/^(check_?box_?outline_?blank|checkbox-blank(-outline)?|square(-o)?|☐)$/i,
hu=[[/^(plus|add|new|➕|＋)$/,["+"]],[/^(minus|dash|➖|−)$/,["-","\u2212"]],[/^(close|times|x|xmark|cross|[×✕✖❌])$/,
["\xD7","x"]],[/^(ellipsis|dots|three-dots|kebab|more|more[_-]?(vert|horiz)|[⋮⋯…]|[•·]{3})$/,["...","\u2026","\u22EE",
"\u22EF"]],[/^((chevron|angle|caret)-?left|[‹◀])$/,["<","\u2039"]],[/^((chevron|angle|caret)-?right|[›▶])$/,[">",
"\u203A"]],[/^(question|help)$/,["?"]]],Jr=/^[^,]*(icon|symbol|awesome|glyph)/i,gu=/([a-z_-]+)\.(?:svg|png|gif)(?:$|\?)/i,
bu=/^(bars|(ham)?burger|navicon)$/i,Ou=/(^|[\s_-])(chevron|caret|triangle|twist(ie|y)|switcher|toggler?|expand(er)?|collapse|disclosure|arrow|hitarea|ocl)(?=$|[\s_-])/i,
wu=/^[+−›>⌄▲-▿⊞⊟-]\ufe0f?$/,tu=[{editor:".monaco-editor",line:".view-line"},{editor:".CodeMirror",line:".C\
odeMirror-line"},{editor:".ace_editor",line:".ace_line"}],Ht={codeEditor:tu.map(({editor:t})=>t).join(", "),codeLine:tu.
map(({line:t})=>t).join(", "),message:".toast, .flash, .alert",modal:".modal",namedIcon:"[data-icon], [data-testid$=Icon\
], [class*=fa-], [class*=bi-], [class*=mdi-], [class*=lucide-], [class*=feather-], [class*=glyphicon-]",spinner:'progres\
s:indeterminate, img:is([src*=spinner i], [src*=loader i], [src*=loading i]):not([src^="data:"])',prompt:".default.text",
choiceCalledPlaceholder:".el-select__placeholder:not(.is-transparent)",invalid:"[class*=invalid]",furniture:"#header, #f\
ooter"},Zr=["data-testid","data-test-id","data-test","data-cy","data-qa"],xu=["data-tooltip","data-title","data-original\
-title","data-bs-original-title"],j0=/^\p{Sc} ?\d[\d.,]*$/u;var In=new g,z=t=>o=>{In.has(t)||In.set(t,new g);let e=In.get(t);return e.has(o)||e.set(o,t(o)),e.get(o)},Ct=z;function Et(t){
In=new g;try{return t()}finally{In=new g}}var Mx=1,Px=3,Dx=new m(["script","style","template","noscript","head","datalist","title","desc"]),F=t=>t?.nodeType===Mx,
fo=t=>t?.nodeType===Px,$=(t,o)=>t.localName===o,Te=t=>Dx.has(t.localName),Rt=t=>t===document.body||t===document.documentElement,
_n=new h;function Mn(t,o){let[e,r]=[t.getAttribute(o),_n.get(t)];if(e!==null||!r||!/^(role$|aria-)/.test(o))return e;let n=Object.
keys(ElementInternals.prototype).find(s=>s.toLowerCase()===o.replace("-",""));return n?Reflect.get(r,n):null}var _=(t,o)=>Mn(
t,o)??"",it=(t,o)=>[...t.querySelectorAll(o)],to=(t,o)=>t.getRootNode().getElementById?.(o)??null,Ea=new h;function yu(t){
Ea.set(t.host,t)}var z0=t=>Ea.has(t),yo=t=>t&&(t.shadowRoot??Ea.get(t)??null),Qr=t=>t.getRootNode().host;function Qo(t){
let o=yo(t);if(o)return o.childNodes;let e=$(t,"slot")?t.assignedNodes():[];return e.length?e:t.childNodes}var V=t=>[...Qo(
t)].filter(F),Z=t=>[...Qo(t)].some(o=>fo(o)&&o.data.trim()),S=t=>t?.assignedSlot??t?.parentElement??t?.parentNode?.host??
null;function l(t,o){let e=t??null;for(;e&&!(typeof o=="string"?e.matches(o):o(e));)e=S(e);return e}function U(t,o=1/0){
let e=[];for(let r=t;r&&r!==document.body&&e.length<o;r=S(r))e.push(r);return e}var w=(t,o)=>!!l(o,e=>e===t),oo=(t,o)=>t.
some(e=>w(e,o)),p=z(t=>{let o=[],e=r=>{if(!Te(r))if(o.push(r),yo(r)||r.localName==="slot")V(r).forEach(e);else for(let n=r.
firstElementChild;n;n=n.nextElementSibling)e(n)};return e(t),o}),at=()=>document.documentElement?p(document.documentElement):
[];function pt(){let t=document.activeElement;for(;yo(t)?.activeElement;)t=yo(t)?.activeElement??null;return t}var ve=(t,o)=>_(
t,o).split(/\s+/).flatMap(e=>e&&to(t,e)||[]);var d=z(t=>b(t)),c=z(t=>{if(F(t)&&d(t).display!=="contents")return t.getBoundingClientRect();let o=document.createRange(),
e=F(t)&&$(t,"slot")?t.assignedNodes():[];return e.length?(o.setStartBefore(e[0]),o.setEndAfter(e[e.length-1])):o.selectNodeContents(
t),o.getBoundingClientRect()}),Bx="br, td, th, [role=cell], [role=gridcell], [role=columnheader], [role=rowheader]",$t=t=>/^(inline|contents|ruby)/.
test(d(t).display)&&!t.matches(Bx),ot=t=>/^(fixed|absolute)$/.test(d(t).position);function zt(t){let{borderBottomWidth:o,
boxShadow:e,backgroundColor:r}=d(t);return parseFloat(o)>0||e!=="none"||!/^rgba\(.*, 0\)$/.test(r)}var Fx=({playState:t,
effect:o})=>t==="running"&&o?.getComputedTiming().endTime!==1/0,K0=t=>!!l(t,o=>o.getAnimations().some(Fx)),Do=t=>t.scrollHeight>
t.clientHeight+1,Ae=t=>t.scrollWidth>t.clientWidth+1,no=z(t=>t!==document.documentElement&&/auto|scroll/.test(d(t).overflow)&&
(Do(t)||Ae(t))),X=(t,o)=>Math.min(t.bottom,o.bottom)-Math.max(t.top,o.top)>Math.min(t.height,o.height)/2,_t=(t,o)=>Math.
min(t.right,o.right)>Math.max(t.left,o.left),Tt=t=>[t.left+t.width/2,t.top+t.height/2];function Dt([t,o]){let e=document.
elementFromPoint(t,o);for(;yo(e);){let r=yo(e)?.elementFromPoint(t,o);if(!r||r===e)break;e=r}return e}var te=t=>Dt(Tt(c(
t)));var bo=t=>`${_(t,"class")} ${_(t,"id")}`.replace(/([a-z])([A-Z])/g,"$1-$2").toLowerCase(),Y=(t,o)=>new RegExp(`(^|[\\s_-]\
)(${o})(?=\\s|$|--)`).test(bo(t)),Ta=new h;function Su(t){for(let{attributeName:o,target:e,oldValue:r}of t){if(o!=="clas\
s"||!F(e))continue;let[n,s]=[(r??"").split(/\s+/),[...e.classList]],i=[...n,...s].filter(a=>n.includes(a)!==s.includes(a));
Ta.set(e,new m([...Ta.get(e)??[],...i]))}}var Ze=t=>[...Ta.get(t)??[]],Eu=(t,o)=>Ze(t).some(e=>o.test(e));var Wx=/\b(?:rgba?|(?:ok)?l(?:ab|ch)|color)\([^)]+\)/g,Tu=new g;function Hx(t){let o=new OffscreenCanvas(1,1).getContext(
"2d",{willReadFrequently:!0});if(!o)return[0,0,0,1];o.fillStyle=t,o.fillRect(0,0,1,1);let[e,r,n,s]=o.getImageData(0,0,1,
1).data;return Tu.set(t,[e,r,n,s/255]),[e,r,n,s/255]}var Ut=t=>(t.match(Wx)??[]).map(o=>Tu.get(o)??Hx(o)),Le=t=>t[3]>.945,
tn=([t,o,e])=>t>2*Math.max(o,e)&&t>110,on=(t,o)=>[0,1,2].every(e=>Math.abs(t[e]-o[e])<=10),so=t=>t.backgroundImage!=="no\
ne"||Ut(t.backgroundColor)[0]?.[3]>0,eo=t=>so(t)||!/\b0px/.test(t.borderWidth)||t.boxShadow!=="none";function Qe({backgroundImage:t,
backgroundColor:o,backgroundClip:e,backgroundSize:r}){let n=t==="none"||/^[\w-]+gradient\(/.test(t)&&r==="auto",s=Ut(t===
"none"?o:t);return n&&e!=="text"&&s.every(Le)?s:[]}var Pn=(t,o)=>parseFloat(t.split(`${o}(`)[1]),$x=/^linear-gradient\((?:(90deg|to right|180deg), )?(rgb(?:(?!gradient).)*)\)$/,
Ux=/(rgba?\([^)]+\))(?: (-?[\d.]+)(%|px))?/g;function vu(t,o,e){let[,r,n]=$x.exec(t.backgroundImage)??[];if(!n||!Qe(t).length)
return null;let s=r==="90deg"||r==="to right",[i,a,u]=s?[e.left-o.left,e.right-o.left,o.width]:[e.top-o.top,e.bottom-o.top,
o.height],M=[...n.matchAll(Ux)],D=M.map(([,,tt,et],ut)=>tt?Number(tt)*(et==="%"?u/100:1):ut*u/(M.length-1)),G=tt=>!(D[tt+
1]<=i)&&!(D[tt-1]>=a);return M.filter((tt,et)=>G(et)).flatMap(([,tt])=>Ut(tt))}var Vx=7,Lu=3,Gx=3,X0=t=>_(t,"role").trim().toLowerCase().split(/\s+/),So=t=>X0(t)[0];function Io(t){if($(t,"input"))return qx(
t);if(So(t)!=="group")return[];let o=it(t,"[role=spinbutton]:not(input)");return o.length>1&&o.length<=Vx&&!t.querySelector(
":scope [role=group]")?o:[]}function qx(t){if(So(t)!=="spinbutton"||t.ariaValueMax!=="23"||!t.parentElement)return[];let o=it(
t.parentElement,":scope > input[role=spinbutton][aria-valuemax='59']"),e=o.some(r=>r.labels?.length||r.ariaLabel||r.hasAttribute(
"aria-labelledby"));return o.length&&!e?[t,...o]:[]}var Au=t=>$(t,"input")&&(t.maxLength===1||t.size===1&&nu.test(t.className)||
jx(t));function jx(t){if(t.maxLength<Lu||t.offsetWidth>2*t.offsetHeight)return!1;let o=t.parentElement?.querySelectorAll(
"input")??[];return o.length===t.maxLength&&o[0]===t&&o[1].maxLength===1}var tr=z(t=>{if(!Au(t))return null;let o=S(t);for(let e=0;o&&
e<Gx;e++){let r=p(o).filter(Au);if(r.length>=Lu)return{boxes:r,around:o};o=S(o)}return null}),ge=t=>(tr(t)?.boxes[0]??t)!==
t;var va={button:"button",link:"link",textbox:"field",searchbox:"field",spinbutton:"field",checkbox:"checkbox",radio:"radi\
o",combobox:"dropdown",listbox:"dropdown",radiogroup:"section",option:"option",tab:"tab",menuitem:"menu item",menuitemcheckbox:"\
menu item",menuitemradio:"menu item",treeitem:"menu item",switch:"switch",slider:"slider",heading:"heading",img:"image",
alert:"alert",status:"status",row:"row",cell:"cell",gridcell:"cell",columnheader:"cell",rowheader:"cell",listitem:"item",
article:"card",dialog:"dialog",alertdialog:"dialog",table:"table",grid:"table",treegrid:"table",list:"list",feed:"list",
tree:"list",log:"list",region:"section",group:"section",tabpanel:"section",form:"form",search:"form",menu:"menu",menubar:"\
menu",navigation:"menu",toolbar:"menu",tablist:"menu",banner:"header",contentinfo:"footer",complementary:"sidebar"},zx={
button:"button",summary:"button",select:"dropdown",textarea:"field",option:"option",img:"image",h1:"heading",h2:"heading",
h3:"heading",h4:"heading",h5:"heading",h6:"heading",output:"status",tr:"row",td:"cell",th:"cell",li:"item",article:"card",
dialog:"dialog",table:"table",ul:"list",ol:"list",section:"section",fieldset:"section",details:"section",form:"form",nav:"\
menu",menu:"menu",iframe:"frame",header:"header",footer:"footer",aside:"sidebar"},Cu={tr:"table",td:"table",th:"table",li:"\
ul, ol, menu"},Aa={submit:"button",button:"button",reset:"button",image:"button",checkbox:"checkbox",radio:"radio",range:"\
slider",hidden:null},_o=(...t)=>new m(t),Dn=_o("checkbox","radio","switch"),Y0=_o("field","editor","dropdown","slider","\
checkbox","radio","switch"),Ce=new m([...Y0,..._o("button","link","option","tab","menu item")]),Ft=_o("row","item","card"),
Kx=t=>t.hasAttribute("contenteditable")&&t.isContentEditable&&!t.parentElement?.isContentEditable;function Ru(t){if($(t,
"input"))return t.type in Aa?Aa[t.type]:"field";if(t.localName==="a"&&t.hasAttribute("href"))return"link";let o=Object.hasOwn(
Cu,t.localName)?t.closest(Cu[t.localName]):null;return o&&ku(o)?null:zx[t.localName]??null}var ku=t=>/^(presentation|none)$/.
test(X0(t)[0])&&!t.matches("a, button, input, select, textarea, summary"),Xx=t=>t.role==="textbox"&&t.matches("[role=com\
bobox] > span[aria-readonly=true]");function Yx(t){let o=X0(t).find(e=>Object.hasOwn(va,e));return o&&(Ce.has(va[o])||!xt(
t))?va[o]:null}var v=z(t=>t.localName==="body"&&document.designMode==="on"?"editor":!t.attributes.length&&!_n.has(t)?Ru(
t):t.localName==="textarea"&&t.closest(Ht.codeEditor)?null:t.matches(Ht.codeEditor)?"editor":Io(t).length?"field":Kx(t)?
"editor":ku(t)||Xx(t)?null:Yx(t)??Ru(t)??(t.matches("[aria-pressed][tabindex]")?"button":null));function W(...t){let o=_o(
...t);return e=>o.has(v(e))}var dt=W("button"),lt=W("heading"),B=t=>Y0.has(v(t)),P=t=>Ce.has(v(t)),vt=t=>Dn.has(v(t)),xt=t=>/^(input|select|textarea)$/.
test(t.localName),nt=t=>v(t)==="editor"||Io(t).length>0||t.localName==="textarea"||$(t,"input")&&!(t.type in Aa)&&t.type!==
"file";function Jx(t){return typeof t.onclick!="function"?!1:!/\)\s*(=>\s*)?\{\s*\}$/.test(Function.prototype.toString.call(
t.onclick))||!(t.parentElement===document.body||p(t).slice(1).some(P))}var Bt=z(t=>{if(Rt(t)||t.localName==="label")return!1;
if(Jx(t)||_(t,"draggable")==="true"||t.localName==="a")return!0;let o=S(t);return d(t).cursor==="pointer"&&!(o&&d(o).cursor===
"pointer")}),gt=t=>(P(t)||Bt(t))&&t.localName!=="option",vo=t=>l(t,o=>P(o)&&!o.matches("[role=listbox]"))??l(t,Bt);var{parse:Nu,stringify:jo}=window.JSON,At={setTimeout:window.setTimeout.bind(window),clearTimeout:window.clearTimeout.bind(
window),requestAnimationFrame:window.requestAnimationFrame.bind(window),queueMicrotask:window.queueMicrotask.bind(window)};
function J0(t){let{get:o}=Object.getOwnPropertyDescriptor(window,t);return o.bind(window)}var Mt={innerWidth:J0("innerWi\
dth"),innerHeight:J0("innerHeight"),scrollX:J0("scrollX"),scrollY:J0("scrollY")},or=window.addEventListener.bind(window);
function bt(t,o){for(let e of t)or(e,o,!0)}function Iu(){let t=window.eval,o=t,e=()=>/UtilityScript\.evaluate|^evaluate@/m.
test(new T().stack??"");Object.defineProperty(window,"eval",{configurable:!0,get:()=>o===t||e()?t:o,set(r){o=r}})}var Zx=-999,Qx=new m(["symbol","defs"]),ty="http://www.w3.org/2000/svg",Nt=z(t=>{if(Te(t)||Qx.has(t.localName))return!0;
let o=S(t),e=d(t);return e.display==="contents"?!!o&&Nt(o):!t.checkVisibility()||e.opacity==="0"||o&&Nt(o)&&!oy(t,e)?!0:
!Rt(t)&&ay(t,e)}),oy=(t,o)=>t.matches(":modal, :popover-open")||(o.position==="fixed"||ey(t,o))&&t.checkVisibility({opacityProperty:!0}),
La=t=>t.right<=0||t.bottom<=0||t.left>=Mt.innerWidth()||t.top>=Mt.innerHeight();function ey(t,o){let e=o.position==="abs\
olute"?S(t):null;if(!e||!La(c(e))||!c(t).width||La(c(t)))return!1;let{position:r,overflow:n,clipPath:s}=d(e);return r===
"fixed"&&n==="visible"&&s==="none"}var _u=z(t=>{let o=S(t);if(!o||Rt(o))return null;let{position:e}=d(t);if(e==="fixed"||
e==="absolute"&&t.offsetParent!==o)return null;let{overflowX:r,display:n}=d(o);return r==="visible"||n==="contents"?_u(o):
/hidden|clip/.test(r)?o:null});function ry(t){let o=_u(t);if(!o||!c(t).width)return!1;let[e,r,n]=[c(t),c(o),o.clientLeft];
return(e.left>=r.right-n||e.right<=r.left+n)&&!Ae(t)}function ny(t){let o=/^polygon\(([^()]+)\)/.exec(t)?.[1].replace(/\b0(px|%)/g,
"0").split(", ")??[];return[0,1].some(e=>new m(o.map(r=>r.split(" ")[e])).size===1)}var sy=t=>ny(t.clipPath)||/^inset\((50%|[^)]*100%)|^circle\(0(px|%)?[ )]/.
test(t.clipPath)||/^(absolute|fixed)$/.test(t.position)&&/^rect\(([01]px,? ?){4}\)$/.test(t.clip),iy=(t,o)=>o.overflowX!==
"visible"&&t.width<=1||o.overflowY!=="visible"&&t.height<=1;function ay(t,o){if(ry(t))return!0;let e=o.overflow!=="visib\
le",r=o.position!=="static"||o.transform!=="none"||o.translate!=="none";return cy(o)||o.backfaceVisibility==="hidden"&&fy(
t)?!0:!e&&!r&&o.clipPath==="none"?!1:sy(o)?!0:e&&iy(c(t),o)?o.display!=="inline":r&&ly(t,o)}var cy=t=>/^matrix\((0, 0,|[^,]+, [^,]+, 0, 0,)/.
test(t.transform)||/(^| )0( |$)/.test(t.scale);function fy(t){let o=new k(d(t).transform),e=S(t);for(;e&&d(e).transformStyle===
"preserve-3d";e=S(e))o=new k(d(e).transform).multiply(o);return o.m33<0}function ly(t,o){let e=c(t);if(!e.width||!e.height)
return!1;if(o.position==="fixed")return La(e);if(l(S(t),no))return!1;let[r,n]=o.overflow==="visible"?[t.scrollWidth,t.scrollHeight]:
[0,0],[s,i]=[Math.max(e.right,e.left+r),Math.max(e.bottom,e.top+n)];return s+Mt.scrollX()<=0&&d(document.documentElement).
direction!=="rtl"||i+Mt.scrollY()<=0}function en(t){let o=d(t);return o.visibility!=="visible"||o.fontSize==="0px"||o.contentVisibility===
"hidden"||parseFloat(o.textIndent)<Zx||$(t,"details")&&!t.open?!1:!/^rgba\(.*, 0\)$/.test(t.namespaceURI===ty?o.fill:o.webkitTextFillColor)||
!!l(t,n=>d(n).backgroundClip.includes("text")&&so(d(n)))}var Mu=/::?(before|after)\b/g,uy=/\p{L}{2}|[\p{Lo}\p{N}\p{Sc}]/u,py=/"[^"]*[\p{L}\p{N}\p{Sc}]|^"[-−–]"$|attr\(|var\(/u,
dy=/^[-−–]$/,my=/^\p{Sc}?\d[\d.,'\s]*(?:[\p{Sc}%]|\p{Lu}{3})?$/u,Ca=new h,Ra=[],hy=t=>t.replace(/\\(?:([\da-f]{1,6}) ?|(.))/gi,
(o,e,r)=>r??String.fromCodePoint(parseInt(e,16)));function Cr(t,o){return[...t.matchAll(/url\("(?:[^"\\]|\\.)*"\)|"((?:[^"\\]|\\.)*)"|attr\(([\w-]+)\)|\/.*/g)].
map(([,r="",n])=>n?_(o,n):hy(r)).join("")}function Pu(t,o){return[...t].flatMap(e=>{let{selectorText:r,style:n,cssRules:s,
styleSheet:i}=e;if(i)return Du(i)??[];let a=r?.replaceAll("&",()=>`:is(${o})`)??o,u=s?.length?Pu(s,a):[];return a.search(
Mu)>=0&&py.test(n?.content??"")?[a.replace(Mu,":where(*)"),...u]:u})}function Du(t){try{let{cssRules:o}=t;return Ca.get(
t)?.rules!==o.length&&Ca.set(t,{rules:o.length,selectors:Pu(o,"*")}),Ca.get(t)?.selectors??[]}catch{return null}}var Bu=Ct(
()=>[document,...at().flatMap(t=>yo(t)??[])].map(t=>({root:t,sheets:[...t.styleSheets,...t.adoptedStyleSheets].map(Du)}))),
er=Ct(()=>{let t=Bu().flatMap(({root:o,sheets:e})=>{let r=e.flatMap(s=>s??[]).join(),n="host"in o&&r.includes(":host")?[
o.host]:[];return r?[...n,...it(o,`:is(${r})`)]:[]});return new m([...t,...Ra])});function Q0(){Bu().some(({sheets:t})=>t.
includes(null))&&(Ra=at().filter(t=>Z0(t,"before")||Z0(t,"after")),Ra.forEach(t=>er().add(t)))}var gy=t=>t.display==="no\
ne"||t.visibility!=="visible"||t.opacity==="0"||t.fontSize==="0px"||/^matrix\(0, /.test(t.transform)||/^rect\(([01]px,? ?){4}\)$/.
test(t.clip)||/^rgba\(.*, 0\)$/.test(t.color),by=t=>t.display==="inline"&&!(parseFloat(t.marginLeft)>1||parseFloat(t.marginRight)>
1);function Z0(t,o){let e=b(t,`::${o}`),r=Cr(e.content,t),n=o==="before"&&dy.test(r)&&my.test(t.textContent.trim());return!(n||
uy.test(r))||gy(e)||Jr.test(e.fontFamily)?"":by(e)?r:n?"":/^(inline|contents)/.test(e.display)?` ${r} `:`
${r}
`}var ts=z(t=>er().has(t)&&!t.isContentEditable&&d(t).display!=="none"?[Z0(t,"before"),Z0(t,"after")]:["",""]);var Oy={submit:"Submit",reset:"Reset"},wy=new m(["a","button","label","select","input","img","svg"]),Fu="",xy=/(?<=[\p{LC}\p{N}]\0?)\x01+(?=\0?[\p{LC}\p{N}])/gu,
yy=/\p{Sc}\s*[\d,]*\d ?$/u,Sy=/^(\p{Sc}\d|[−-]\p{Sc}|\d[/%]|\d[.,]\d)/u,Ey=20,Ty=.8,Wu=4,Bn="\0",st=t=>/[\p{L}\p{N}]/u.
test(t),mt=t=>t.split(`
`)[0],Fn=t=>$(t,"input")&&/^(submit|button|reset)$/.test(t.type),Hu=t=>t.childNodes.length===1&&/^\d\d$/.test(t.firstChild?.
nodeValue??t.textContent)&&(/^(super|top|text-top)$/.test(d(t).verticalAlign)||vy(t));function vy(t){let o=t.previousSibling,
e=F(o)?o:S(t);if(!o||!e||!/\d$/.test(o.textContent))return!1;let r=parseFloat(d(t).fontSize)<=Ty*parseFloat(d(e).fontSize),
[n,s]=[c(t),c(o)];return r&&X(n,s)&&Math.abs(n.left-s.right)<=Wu}var Ay=(t,o,e)=>o&&Hu(e)&&yy.test(t.slice(-Ey).trimEnd())?
`${t.trimEnd()}.`:t+o;function Ly(t,o,e,r){return(o===`
`&&d(S(e)??e).display.endsWith("flex")&&(r.startsWith(": ")||$u(t,e,r.replace(Bn,"")))?t.trimEnd():Ay(t,o,e))+r}function $u(t,o,e){
if(!/^[\d/%.,\p{Sc}]/u.test(e)||!Sy.test(`${t.trimEnd().slice(-1)}${e.slice(0,2)}`))return!1;let r=o.previousElementSibling;
return!!r&&!r.matches("button, [role=button]")&&Math.abs(c(o).left-c(r).right)<=Wu}function Re(t){if(!$t(t))return`
`;let o=d(t),e=parseFloat(o.marginLeft)>1||parseFloat(o.marginRight)>1;return o.display.startsWith("inline-")||e||Hu(t)?
" ":wy.has(t.localName)||Cy(t)?Fu:""}function Cy(t){let o=n=>/^"[^\p{L}\p{N}.,']+"$/u.test(b(t,n).content),[e,r]=[t.previousSibling?.
textContent??"",t.nextSibling?.textContent??""];return st(r.slice(0,1))&&o("::after")||st(e.slice(-1))&&o("::before")}function Wn(t,o){
return t.data.includes(`
`)&&/^(pre|break)/.test(d(o).whiteSpace)?t.data:t.data.replace(/\s+/g," ")}var Ry=t=>[...t.multiple||t.size>1?t.options:
t.selectedOptions].map(o=>o.label).join(`
`),ky=t=>t.hasAttribute("value")?t.value:Oy[t.type]??"";function Bo(t,o,e=Wn){if(Nt(t)||t.localName==="textarea")return"";
if($(t,"input"))return Fn(t)&&en(t)?ky(t):"";if($(t,"select"))return en(t)?Ry(t):"";let[r,n]=ts(t),s=r,i;for(let a of Qo(
t))if(fo(a))i??=en(t),i&&(s+=e(a,t));else if(F(a)&&!Nt(a)){let u=Re(a);s=Ly(s,u,a,o(a))+u}return s+n}var Vt=t=>t.replace(
xy," ").replaceAll(Fu,"").replace(/\s+/g,o=>o.includes(`
`)?`
`:" ").trim(),rr=z(t=>Bo(t,rr)),f=z(t=>Vt(rr(t))),Kt=t=>F(t)?f(t):Vt(t.data);function K(t,o){let e=r=>o(r)?"":Bo(r,e);return Vt(
Bo(t,e))}var Ny=t=>/^[−-]$/.test(t.previousElementSibling?.textContent.trim()??"")&&$u("-",t,f(t));function kt(t){let o=f(
t),r=l(t,a=>!$t(a)&&!Ny(a)||a.matches("button, input, select"))??t;if(r===t||o.includes(`
`))return o;let n=a=>a===t?Bn+rr(a):w(a,t)?Bo(a,n):rr(a),s=Bo(r,n).replace(/\0(\s+)/,`$1${Bn}`),i=Vt(s).split(`
`).find(a=>a.includes(Bn));return i?Vt(i.replace(Bn,"")):o}var rn=t=>ou.test(bo(t))&&!p(t).some(o=>B(o)||o.localName==="form")&&!l(t,P),be=t=>Z(t)&&Ut(d(t).color).some(tn)&&/\p{L} \p{L}/u.
test(f(t))&&!l(t,o=>P(o)||lt(o)||o.localName==="label"),ka=new h;function Uu(t){for(let{attributeName:o,oldValue:e,target:r}of t)
o==="role"&&e==="alert"&&ka.set(r,r.textContent)}var St=z(t=>{if(ka.has(t)&&ka.get(t)===t.textContent)return"alert";if(!t.
attributes.length&&t.localName!=="output")return null;let o=v(t);if(o==="alert"||o==="status")return o;if(P(t)||t===document.
body)return null;let e=_(t,"aria-live");return e==="assertive"||rn(t)||Y(t,J.alert)?"alert":e==="polite"||Y(t,J.status)?
"status":null});var Vu=2,Gu=4,Iy=3,_y=7,x=z(t=>{if(Nt(t)||d(t).visibility!=="visible")return!1;let o=c(t);return o.width>0&&o.height>0&&
!t.matches("svg a:not(foreignObject a), svg g")||!!f(t)||V(t).some(x)});function qu(t){let[o,e]=[t.parentElement,"input:\
not([type=hidden]), select, textarea"];return o?.querySelectorAll(e).length===1&&o.querySelectorAll("label").length===1?
o.querySelector(e):null}function ju(t){let o=t.parentElement?.querySelector("label");return o&&qu(o)===t?o:null}function My(t){
let[o,e]=[qu(t),t.control];return o&&e&&o!==e&&_(o,"type")===_(e,"type")&&ju(e)&&o.checkVisibility()&&e.checkVisibility()?
o:null}function Py(t){let o=_(t,"for");if(!o)return t.control;let e=My(t);if(e)return e;for(let r of U(S(t),Iy)){let n=r.
querySelector(`[id="${CSS.escape(o)}"]`);if(n&&"labels"in n)return n}return t.control}function Dy(t){let o=t.labels&&t.id?
to(t,t.id):null,e=[...t.labels??[],...o?.labels??[]],r=t.labels&&ju(t);return[...new m(r?[...e,r]:e)].filter(n=>Py(n)===
t)}var wt=z(t=>{let o=Dy(t),e=l(S(t),"label");return!o.length&&e&&p(e).filter(B).length===1&&o.push(e),o}),Na=(t,o)=>c(t).
width>o&&c(t).height>o,se=z(t=>{if(t.localName==="option")return x(t.closest("select")??t)?t:null;if(!xt(t))return x(t)?
t:Fy(t);if(x(t)&&Na(t,Vu))return t;let[o,e]=[S(t),Wy(t)];return e||(o&&x(o)?$y(t,o):t.matches("input, textarea")&&nt(t)&&
!t.checkVisibility()?null:By(t))});function By(t){let[o,e]=[wt(t).find(x)??null,Hy(t)];return v(t)==="dropdown"?e??o:o??
e}var Fy=t=>t.localName==="button"&&B(t)&&t.checkVisibility()&&wt(t).find(x)||null;function Wy(t){if(v(t)!=="field"||t.value||
!t.checkVisibility({visibilityProperty:!0}))return null;let o=U(t,_y).find(f);if(!o||!Na(t,Gu)||p(o).filter(B).length>1)
return null;let e=r=>Z(r)&&x(r)&&[X,_t].every(n=>n(c(r),c(t)));return p(o).some(r=>!w(r,t)&&e(r))?o:null}var q=t=>!!se(t),
Q=t=>se(t)??t;function Hy(t){let o=S(t),e=S(o);return!o||!e?null:t.checkVisibility()&&c(o).width<=Vu&&(!nt(t)||v(t)==="d\
ropdown")&&x(e)?e:null}function $y(t,o){let e=t.localName==="input",r=e?null:Uy(t);return r||(nt(t)?v(t)==="dropdown"&&t.
checkVisibility()?o:null:Gy(t)?t:Vy(t.nextElementSibling,t)?t.nextElementSibling:wt(t).find(x)??(e&&t.checkVisibility()?
o:null))}function Uy(t){let o=t.nextElementSibling;if(!o||!x(o))return null;let e=W("dropdown","editor");return p(o).find(
r=>x(r)&&e(r)&&!r.matches("select"))}var Vy=(t,o)=>!!t&&v(o)==="switch"&&!l(o,"label")&&!v(t)&&x(t)&&d(t).cursor==="poin\
ter",Gy=t=>d(t).opacity==="0"&&d(t).pointerEvents!=="none"&&t.checkVisibility({visibilityProperty:!0})&&Na(t,Gu)&&c(t).right>
0&&!qy(t);function qy(t){let o=S(t);return!o||f(o)||!c(o).width||!wt(t).some(x)?!1:!_t(c(t),c(o))}function ft(t,o){let e=S(
t),r=e?[...Qo(e)]:[],n=r.indexOf(t);return(o>0?r.slice(n+1):r.slice(0,n).reverse()).filter(i=>F(i)||fo(i)).filter(i=>F(i)?
!Nt(i)&&i.localName!=="br":i.data.trim())}var jy=2;function oe(t,...o){let e=o.map(r=>Mn(t,r)).find(r=>r!==null&&r!=="undefined");return typeof e!="string"?null:{
value:!/^(false|mixed|)$/i.test(e),basis:e==="mixed"?"mixed":"aria"}}function Hn(t,o,e){let r=i=>o.test(_(i,"class")),n=r(
t),s=Eu(t,o)||e.some(i=>r(i)!==n);return{value:n,basis:s?"change":"guess"}}function zo(t){let o=S(t),e=S(o);if(!o||!e)return[];
let r=n=>{let[s,i]=[n.classList,o.classList].sort((a,u)=>a.length-u.length);return n.localName===o.localName&&[...s].every(
a=>i.contains(a))};return V(e).filter(r).flatMap(V).filter(n=>n.localName===t.localName)}var os=t=>t.parentElement?.localName===
"li"?[t,t.parentElement]:[t];function zy(t){let o=t.matches("[role=tab]")?to(t,_(t,"aria-controls")):null;return!!o&&!o.
checkVisibility()&&d(o).display==="none"}var zu=t=>os(t).some(o=>kn.test(_(o,"class"))),Ky=t=>t.matches("[role=tab], a")&&
!zu(t)&&zo(t).filter(zu).length===1,Xy=t=>t.hasAttribute("aria-pressed")&&!zo(t).some(o=>kn.test(_(o,"class"))),Yy=t=>t.
localName==="tr"&&!!t.firstElementChild?.querySelector("input[type=checkbox]:not(:checked)");function $n(t){let o=Jy(t);
return o?.basis==="change"&&o.value&&Yy(t)?{value:!0,basis:"conflict"}:o}function Jy(t){if($(t,"option"))return{value:t.
selected};let o=os(t).map(n=>oe(n,"aria-selected","aria-current"));if(o[0]?.value&&(zy(t)||Ky(t)))return{value:!0,basis:"\
conflict"};if(o.some(Boolean))return o.find(n=>n?.value)??o.find(Boolean)??null;let e=os(t).map(n=>Hn(n,kn,zo(n))),r=e.find(
n=>n.value)??e.find(n=>n.basis==="change");return r&&(r.value||!Xy(t))?r:zo(t).some(n=>n.hasAttribute("aria-current"))?{
value:!1,basis:"aria"}:Qy(t)}function Zy(t,o){let e=o.filter(n=>n!==t).map(n=>d(n).backgroundColor),r=d(t).backgroundColor;
return Ut(r).every(Le)&&new m(e).size===1&&r!==e[0]}function Qy(t){let o=P(t)||Bt(t)?zo(t):[];if(o.length<=2||!o.some(s=>Ze(
s).length))return null;let e=(s,i)=>(iu.test(i)||!au.test(i)&&Zy(s,o))&&o.every(a=>a.classList.contains(i)===(a===s))&&o.
some(a=>a!==s&&Ze(a).includes(i)),[r,n]=o.filter(s=>Ze(s).some(i=>e(s,i)));return r&&!n&&Ao(r)?{value:r===t,basis:"chang\
e"}:null}var Un=t=>$n(t)?.value??null,Ao=t=>!t.matches(":disabled")&&!l(t,"[aria-disabled=true]")&&!G0.test(_(t,"class")),
tS=t=>!xt(t)&&d(t).pointerEvents==="none"&&d(S(t)??t).pointerEvents!=="none",oS=t=>d(t).pointerEvents==="none"&&!!l(t,o=>d(
o).pointerEvents==="none"&&parseFloat(d(o).opacity)%1>0),eS=t=>!!l(t,"[inert]")||t.matches("[disabled]:not([disabled=fal\
se]), [data-disabled]:not([data-disabled=false])")||fu.test(_(t,"class"))||tS(t)||oS(t);function Xu(t){if(t.matches(":di\
sabled"))return{value:!1};if(l(t,"[aria-disabled=true]"))return{value:!1,basis:"aria"};let o=os(t).find(r=>G0.test(_(r,"\
class")));return o&&kn.test(_(o,"class"))?{value:!1,basis:"guess"}:o?{value:!1,basis:Hn(o,G0,zo(o)).basis}:eS(t)?{value:!0,
basis:"guess"}:P(t)||Bt(t)||ke(t)||t.matches(":enabled")?{value:!0}:{value:!0,basis:"none"}}function Yu(t){return!B(t)&&
!t.hasAttribute("aria-invalid")?null:!!oe(t,"aria-invalid")?.value||t.matches(":user-invalid")||Y(t,J.invalid)}var Ju=t=>Ut(
d(t).borderBottomColor).some(tn),rS=t=>!!t.form?.noValidate&&!Ju(t)&&!p(t.form).some(o=>f(o)&&(St(o)==="alert"||be(o)));
function Zu(t){let o=oe(t,"aria-invalid");if(!B(t)||o?.value)return o;if(t.matches(":user-invalid")&&!rS(t))return o?{value:!1,
basis:"conflict"}:{value:!0};let r=U(t,jy+1).filter(s=>p(s).filter(B).length===1).find(s=>ya.test(_(s,"class")));if(r){let s=r===
t&&t.form?it(t.form,t.localName):zo(r);return o?{value:!1,basis:"conflict"}:Hn(r,ya,s)}return t.matches(":invalid")&&!!t.
value||Ju(t)?{value:!1,basis:"guess"}:o??{value:!1}}function Qu(t){if(t.matches(":required"))return{value:!0};let o=oe(t,
"aria-required");return o||!B(t)?o:wt(t).some(r=>/\*|required/i.test(`${r.textContent} ${r.className}`))?{value:!0,basis:"\
guess"}:{value:!1}}function tp(t){if(nt(t)&&t.readOnly)return{value:!0};let o=oe(t,"aria-readonly");return o?.value&&t.matches(
":read-write")?{value:!0,basis:"conflict"}:o??(B(t)?{value:!1}:null)}var ke=t=>(t.tabIndex??-1)>=0,Vn=t=>typeof t.href==
"string"?t.href:A.parse(_(t,"href"),t.baseURI)?.href??"",Ku=t=>t.replace(/#!?\/?$/,"").replace(/\/(?=$|[?#])/g,"");function op(t){
return!$(t,"a")||!/^(?!#!?$)./.test(_(t,"href"))?!1:!t.matches("[role=button], [onclick], [download], [data-method], [da\
ta-turbo-method], [aria-expanded]")&&Ku(Vn(t))===Ku(location.href)}var es=/^(?:(?:loading|please wait|(?:sign|logg)ing(?: you)?)(?: \w+)?(?:…|\.\.\.)|loading)$/i,Ia=/^(?:(?:no (?:[\w-]+ ){1,3}(?:found|available|yet|match\w*|to (?:show|display))|nothing (?:found|here|to|match\w*)|(?:nobody|no one|none) (?:found|here|match\w*|yet))\b.*|no (?:data|results|items|records|rows|entries)\.?|(?:there are|you have) no [\w-]+(?: [\w-]+){0,3}[.!]?|(?:your|this) [\w-]+ is empty[.!]?|you (?:have not|haven.t|do not|don.t) (?:[\w-]+ ){1,4}yet[.!]?|you have yet to [\w -]+[.!]?|(?:you.re |you are )?all caught up[.!]?|(?:sorry,? )?(?:we (?:could ?n.t|could not|did ?n.t|did not|can.?t|cannot) find|no results for) .*)$/i,
ep=/^(?:(?:no more [\w-]+(?: to (?:show|load))?|(?:you(?:['’]ve| have) reached the )?end of (?:the )?(?:list|results))\W*)$/i,
rp=/^(?:(?:(?:load|show|see|view) (?:\d+ )?(?:more|all)|\+ ?(?:add|new|create))(?: [\w-]+){0,2}\W*)$/i,np=/^(?:(?:grand |sub-? ?)?totals?:?|sum:?)$/i,
sp=/^(?:(?:(?:your|my|shopping|order) )*(?:cart|basket|bag|summary)\W*\d*\W*)$/i,ip=/^(?:(?:(?:your|my|shopping) )*(?:cart|basket|bag|wish ?list|favou?rites)\W*(?:\d.*)?)$/i,
rs=/^(?:(?:saved (?:for later|items)|(?:your )?wish ?list|(?:recommended|suggested) \D+|recently viewed\D*|removed items|\D*\balso (?:like|bought|viewed)\D*)\W*(?:\d+\D*)?)$/i,
ap=/^(?:ok|okay|apply|done|confirm|set|übernehmen|anwenden|fertig|appliquer|valider|aplicar|aceptar|确 ?定)$/i,ns=/^(?:(?:close|dismiss)(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|(?:schließen)(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|(?:fermer)(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|(?:cerrar)(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|(?:chiudi)(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|(?:sluiten)(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|[×✕✖✗╳x])$/i,
ss=/^(?:[×✕✖✗╳x])$/i,is=/^(?:no,? thanks?(?: you)?|not now|(?:maybe |remind me |ask me )?later|not interested|skip(?: for now| (?:the )?(?:tour|intro|survey))?|continue (?:without \w+|to (?:the )?site|browsing)|hide(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|(?:(?:close|dismiss|schließen|fermer|cerrar|chiudi|sluiten)|hide)(?: the| this)? (?:banner|message|notice|tour|survey|chat)|nein,? danke|non,? merci|no,? gracias)$/i,
_a=/^(?:cancel|(?:ok,? )?got it)$/i,cp=/^(?:(?:skip|end|exit|finish|close|dismiss)(?: the| this)? (?:tour|tutorial|walk-?through|intro|guide|tips))$/i,
fp=/^(?:next(?: tip| step)?|weiter|suivant|siguiente)$/i,lp=/^(?:[-−–—_⌄˅∨▾▼])$/i,Rr=/^(?:(?:(?:register|sign ?up|join|create (?:an )?account) (?:or )?)?(?:log|sign) ?(?:me )?(?:in|on)(?: (?:or )?(?:register|sign ?up|join|create (?:an )?account))?|anmelden|se connecter|connexion|iniciar sesión|entrar|accedi)$/i,
Ma=/^(?:next|continue|submit|enter|go|unlock|weiter)$/i,up=/^(?:search|find|go)$/i,as=/^(?:(?:(?:open|show|toggle) )?search(?: bar| box| field| form)?|🔍|🔎|⌕)$/i,
pp=/^(?:(?:open|show|toggle) (?:\w+ ){0,2}filters?)$/i,dp=/^(?:(?:more|actions|options)\b.{0,40}|.{0,20} (?:actions|options)|[⋮⋯…☰]|\.\.\.|•••)$/i,
mp=/^(?:(?:accept|allow|agree to) all(?: cookies)?|alle akzeptieren|tout accepter|aceptar todas?)$/i,hp=/^(?:(?:yes )?(?:i )?(?:accept|allow|agree)(?:(?: analytics| additional| optional)? cookies| and (?:close|continue))?|akzeptieren|zustimmen|accepter|aceptar|accetta)$/i,
gp=/^(?:ok|okay|got it|ok got it|i understand|that s (?:fine|ok)|sounds good|fine by me)$/i,bp=/^(?:ok|okay|done)$/i,Op=/(?:user|e-?mail|login|account|identifier)/i,
cs=/(?:search|\b(?:q|query)\b)/i,Gn=/(?:filter|find)/i,wp=/(?:spinner|loader|loading)/i,fs=/(?:cookie|consent)/i,xp=/(?:\b(?:tour|tutorial|walk-?through|intro|guide|tips)\b)/i,
yp=/(?:\b\d+ of \d+\b|\b\d ?\/ ?\d\b)/i,nr=/(?:\b(?:error|went wrong|failed|failure|exception)\b)/i,Sp=/(?:\b(?:no|0|without(?: an?| any)?) (?:error|fail|exception)|(?:error|failed|failure)\W+0\b)/i,
Ep=/(?:something went wrong|(?:application|unexpected|server) error|error (?:has )?occurred)/i,Tp=/(?:errors?\b|\b(?:could ?n[o'’]t|unable to|expired|timed out|denied|unavailable|(?:signed|logged) out)\b)/i,
vp=/(?:^(?:log|sign)[ -]?(?:in|on) (?:has )?failed|account (?:is|has been) (?:locked|disabled|suspended|deactivated)|(?:invalid|incorrect|wrong) (?:user ?name|e-?mail|password|credentials)|too many (?:\w+ ){0,2}attempts|session (?:has )?(?:ended|expired)|cookies (?:are )?(?:required|disabled|blocked)|(?:attempts?|tries) (?:left|remaining)|you are not (?:logged|signed) in|you(?: are| have been|.ve been)(?: now)? (?:logged|signed) out|n[o'’]t (?:recogni[sz]e \w+ (?:details|credentials|combination|e-?mail|user ?name|password))|n[o'’]t (?:(?:log|sign) you in|match our records)|(?:password|credentials|details) (?:is|are|was|were) (?:incorrect|invalid|wrong|not recogni[sz]ed)|(?:n[o'’]t|unable to|failed to) (?:(?:verify|confirm|validate) (?:you|\w+ (?:details|credentials|password))\b|authenticate|find (?:an|your|that) account)|(?:could ?n[o'’]t|unable to|failed to) (?:log|sign)(?: you)?[ -]?in|(?:is|are) (?:currently )?down for maintenance|^we(?:.ll| will) be (?:right )?back|(?:authentication|verification) (?:has )?failed|(?:log|sign)[ -]?in (?:was )?(?:unsuccessful|denied))/i,
Ap=/(?:\b(?:errors?|failed|invalid|incorrect|wrong|denied|rejected|refused|unsupported|unable|cannot|sorry|must)\b|\b(?:skipped|ignored|discarded)\b|\b(?:can|could|do|does|did|is|was) ?n?[o'’]t\b|\bnot (?:allowed|permitted|supported|accepted|valid)\b|\btoo (?:large|big|many|long|small)\b|\b(?:exceeds|try again|another go)\b|^only\b|^please\b)/i,
Lp=/(?:^warning\b|\b(?:could ?n[o'’]t|unable to|session (?:has )?(?:timed out|expired))\b|^(?:⚠|❌|⛔|❗))/i,ls=/(?:prev|\bback\b|(?:arrow|chevron|angle).left|[‹«<←◀])/i,
Pa=/(?:next|forward|(?:arrow|chevron|angle).right|[›»>→▶])/i,Cp=/(?:year|super|double)/i,us=/(?:…|\.\.\.)/;var nS=8,sS=23,iS=/^([([{]?\d+\+?[)\]}]?|((ctrl|alt|shift|cmd|meta)[-+])+\w+( \w)?)$/i,Pt=t=>t.matches("kbd, svg, [aria-\
hidden=true]")||eu.test(bo(t))&&f(t).length<=sS&&!/\s/.test(f(t))||iS.test(f(t)),Ne=t=>Pt(t)||$t(t)&&eo(d(t)),Oe=t=>p(t).
slice(0,nS);function kr(t){let o=_(t,"href").replace(/^[^#]*#?/,""),e=gu.exec(_(t,"src"))?.[1]??"";return[...["class","d\
ata-icon","uk-icon","data-testid"].map(n=>_(t,n)),/-icon$/.test(t.localName)?_(t,"name")||_(t,"icon").replace(/.*:/,""):
"",o,e].join(" ").split(/\s+/).map(n=>n.replace(lu,""))}var Da=(t,o)=>[...kr(t),f(t)].some(e=>o.test(e)),sr=t=>ss.test(f(
t))||!f(t)&&(Ba(t)||Y(t,J.remove)||aS(t)),aS=t=>/^remove\b/i.test(_(t,"aria-label"))&&qn(t),qn=t=>!!t.parentElement&&ru.
test(bo(t.parentElement));function ps(t){let o=Oe(t).some(r=>r!==t&&Da(r,q0.downArrow)),e=f(t).replace(/\s*[▾▼⌄˅∨⏷]$/,
"");return(o||e!==f(t))&&!!e&&!e.includes(`
`)}var Ba=t=>Da(t,q0.cross),Fa=t=>Da(t,q0.tick),Rp=t=>Fa(t)||!f(t)&&!t.matches(Ht.namedIcon);function cS(t){let o=t.reduce((e,{length:r})=>e+r,0);return t.flatMap(({length:e,pointAt:r})=>{let n=Math.ceil(200*e/o)||
1;return Array.from({length:n+1},(s,i)=>r(e*i/n))})}function Np(t){let o=cS(t),[e,r]=[o.map(({x:G})=>G),o.map(({y:G})=>G)],
[n,s,i,a]=[Math.min(...e),Math.max(...e),Math.min(...r),Math.max(...r)],u=Math.max(s-n,a-i);if(!(u>0))return"0";let M=G=>Math.
round((G/u+.5)*20+.013);return o.map(({x:G,y:tt})=>M(G-(n+s)/2)+21*M(tt-(i+a)/2)).reduce((G,tt)=>G|1n<<BigInt(tt),0n).toString(
16)}var Wa=t=>[...BigInt(`0x${t}`).toString(2)].reverse().flatMap((o,e)=>o==="1"?[[e%21,Math.floor(e/21)]]:[]);function kp(t,o){
let e=0;for(let[r,n]of t)e+=o.reduce((s,i)=>Math.min(s,(i[0]-r)**2+(i[1]-n)**2),1/0);return e/t.length}var Ip=(t,o)=>Math.
max(kp(t,o),kp(o,t));//! Sketches of icons from Heroicons, Feather and Bootstrap Icons (MIT), Material Design Icons (Apache 2.0)
//! and Font Awesome Free (CC BY 4.0).
var _p=[["trash","ffe008018040040200203311011084088620441102208811044088220441102208811044080020400106000c0fff80101000c1\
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
5000028000140000e00"]];var fS=.3,lS=16,uS=":is(path, line, polyline, polygon, rect, circle, ellipse):not(:is(defs, clipPath, mask, symbol) *)",
Mp,Ha=new g;function pS(t){let{fill:o,stroke:e,strokeWidth:r,display:n}=d(t);return n!=="none"&&(o!=="none"||e!=="none"&&
parseFloat(r)>0)}function dS(t){let o=t.getScreenCTM()??void 0;return{length:t.getTotalLength(),pointAt:e=>t.getPointAtLength(
e).matrixTransform(o)}}function mS(t){Mp??=_p.map(([e,r])=>({name:e,cells:Wa(r)}));let o=Wa(t);return Mp.map(({name:e,cells:r})=>({
name:e,gap:Ip(o,r)})).filter(({gap:e})=>e<fS).sort((e,r)=>e.gap-r.gap)[0]?.name}function hS(t){let o=[...t.querySelectorAll(
uS)].filter(pS);if(!o.length||o.length>lS)return;let e=o.map(r=>{let{a:n,b:s,c:i,d:a}=r.getScreenCTM()??{};return[r.outerHTML,
n,s,i,a]});return Ha.has(`${e}`)||Ha.set(`${e}`,mS(Np(o.map(dS)))),Ha.get(`${e}`)}var Nr=z(t=>Oe(t).filter(o=>o.localName===
"svg"&&!o.matches(Ht.namedIcon)&&x(o)).flatMap(o=>hS(o)??[]));var gS=8,bS=48,OS=W("section","heading","item","card","row"),wS=W("list","section"),ds=t=>So(t)==="treeitem",ir=t=>ds(t)||
t.matches("li, tr, [role=row], [role=listitem]"),jn=t=>wu.test(f(t))||Ou.test(yS(t)),xS=t=>Nr(t).some(o=>/^chevron-(right|down|up)$/.
test(o)),yS=t=>[bo(t),...["aria-label","title","alt","data-icon","part"].map(o=>_(t,o))].join(" "),$a=z(t=>p(t).filter(o=>l(
o,ir)===t&&x(o))),ar=t=>$a(t).find(o=>Z(o)&&st(f(o))&&!jn(o))??$a(t).find(o=>Z(o)&&st(f(o))),Dp=t=>t.hasAttribute("aria-\
expanded")&&!B(t)&&!oe(t,"aria-haspopup")?.value&&x(t);function zn(t){let o=l(t,ir);if(!o||o===t||v(o)==="row")return o;
let e=ar(o);return e&&(w(t,e)||X(c(e),c(t)))?o:null}function Ua(t){let o=n=>f(n).replace(/\P{L}/gu,""),e=U(t,gS),r=e.findIndex(
n=>o(n)!==o(t));return r<0?e:e.slice(0,r)}function SS(t){let o=t.previousElementSibling;return ds(t)&&o&&!ir(o)&&x(o)&&jn(
o)?[o]:[]}function Bp(t){let o=zn(t),e=o&&ar(o);if(o&&e)return[...SS(o),...$a(o)].filter(s=>X(c(s),c(e)));let n=st(f(t))&&
!f(t).includes(`
`)?Ua(t).at(-1):null;return n?p(n).filter(s=>x(s)&&X(c(s),c(t))):[]}function ES(t){let o=OS(t)||t.localName==="div"?p(t).
find(P):null;return o&&(lt(t)||f(o)&&f(t).startsWith(f(o)))&&o.matches("summary, [aria-expanded]")?o:null}function Fp(t){
let o=dt(t)?zn(t):null;return dt(t)&&!(o&&w(t,ar(o)))}function Wp(t){if($(t,"details"))return t.querySelector(":scope > \
summary")??t;if(t.matches("summary, [aria-expanded]"))return t;if(B(t)||Fp(t))return null;let o=l(t,s=>s.matches("summar\
y, [aria-expanded]")||ir(s));if(o?.matches("summary, button, a, [role=button], [role=tab], [role=menuitem]")&&!ir(o)||o?.
hasAttribute("aria-expanded")&&zn(t)===o)return o;let e=ES(t);if(e)return e;let[r,n]=Bp(t).filter(Dp);return n?null:r??null}
function Hp(t){let o=zn(t);if(!o||v(o)==="row"||B(t)||Fp(t))return null;let e=r=>wS(r)&&!ot(r)&&V(r).some(ir);return p(o).
find(r=>r!==o&&e(r))??null}var ms=t=>!!t?.textContent.trim()&&t.checkVisibility()&&!c(t).height&&!f(t),TS=t=>Ua(t).find(
o=>o.nextElementSibling)?.nextElementSibling??null,vS=t=>Nt(t)||ms(t)||d(t).visibility!=="visible"&&!f(t);function AS(t){
let o=oe(t,"aria-expanded"),e=o&&!B(t)?to(t,_(t,"aria-controls")):null;return o?.value&&!e&&ms(TS(t))?{value:!0,basis:"c\
onflict"}:!o||!e?o:(o.value?vS(e):e.hasAttribute("hidden")&&!!f(e))?{value:o.value,basis:"conflict"}:o}function LS(t){let o=V(
t).filter(e=>e.localName!=="summary"&&e.textContent.trim());return o.length>0&&o.every(e=>Nt(e)||ms(e))&&!Z(t)}function CS(t){
let[o,e,r,n]=t.parentElement?V(t.parentElement):[];return o!==t||!r?.textContent.trim()||n||!f(e)||t.labels?.length?null:
t.checked===!!f(r)?{value:t.checked}:{value:t.checked,basis:"conflict"}}function hs(t){let o=$(t,"input")&&d(t).opacity===
"0"?CS(t):null;if(o)return o;let e=Wp(t),r=e?.localName==="summary"?e.parentElement:e;if(r&&$(r,"details"))return r.open&&
LS(r)?{value:!0,basis:"conflict"}:{value:r.open};if(e)return AS(e);let n=Hp(t);return n?{value:!!f(n)&&x(n)}:RS(t)}var Pp=new y;
function RS(t){let o=l(t,n=>dt(n)||Bt(n)),e=o&&Ua(o).find(n=>n.nextElementSibling),r=e?.nextElementSibling??null;return!e||
!r||!r.textContent.trim()||ot(r)||r.parentElement?.childElementCount!==2&&!p(e).slice(1).some(jn)?null:(ms(r)&&Pp.add(r),
Pp.has(r)?{value:!!f(r),basis:"change"}:null)}function kS(t){let{width:o,height:e}=c(t);return o>0&&e>0&&Math.max(o,e)<=
bS}function Va(t){let o=Bp(t),e=u=>p(u).some(B)||l(u,B),r=o.filter(u=>kS(u)&&(!st(f(u))||jn(u))&&d(u).pointerEvents!=="n\
one"&&!e(u)&&!l(u,"[aria-haspopup]:not([aria-haspopup=false])")),n=r.find(Dp)??r.find(jn)??r.find(xS),s=zn(t),i=s&&ar(s);
if(n||!i||!(s.hasAttribute("aria-expanded")||Hp(t)))return n??null;let a=u=>u.matches("svg, img, i, button")||Bt(u)||b(u,
"::before").content!=="none";return r.find(u=>c(u).right<=c(i).left+1&&a(u))??null}function $p(t){let o=Wp(t);return o&&
P(o)&&!ir(o)?o:Va(t)??(o&&!ir(o)?o:t)}var Ir={left:-1/0,right:1/0,top:-1/0,bottom:1/0},NS={left:0,right:0,top:0,bottom:0},IS=1,_S=/^(inline|contents|table-row|table-\w+-group)$/,
Up=new y;function Vp(t){Up.add(t)}var gs=t=>!!t&&Up.has(t),Mo=(t,o)=>({left:Math.max(t.left,o.left),right:Math.min(t.right,
o.right),top:Math.max(t.top,o.top),bottom:Math.min(t.bottom,o.bottom)});function Zt(t,o){let{left:e,right:r,top:n,bottom:s}=Mo(
t,o);return e<r&&n<s}var Wt=(t,o,e=IS)=>t.left-e<=o.left&&t.right+e>=o.right&&t.top-e<=o.top&&t.bottom+e>=o.bottom,lo=()=>({
left:0,right:Mt.innerWidth(),top:0,bottom:Mt.innerHeight()}),Gp=Ct(()=>{let{documentElement:t,body:o}=document;if(d(o??t).
direction==="rtl")return Ir;let e=[t,o??t].some(s=>/hidden|clip/.test(d(s).overflowX)),n=!!o&&(o.scrollTop>0||o.scrollLeft>
0)?{}:{left:-Mt.scrollX(),top:-Mt.scrollY()};return{...Ir,...n,right:e?Mt.innerWidth():1/0}}),Kn=z(t=>{let{position:o}=d(
t);if(o==="fixed")return t.offsetParent?Ie(t.offsetParent):lo();let e=o==="absolute"&&t.offsetParent?t.offsetParent:S(t);
return e?Ie(e):Gp()}),MS=({left:t,right:o,top:e,bottom:r},n)=>({left:t+parseFloat(n.borderLeftWidth),right:o-parseFloat(
n.borderRightWidth),top:e+parseFloat(n.borderTopWidth),bottom:r-parseFloat(n.borderBottomWidth)}),qp=t=>[t,S(t)].some(gs),
Xn=t=>no(t)||!Rt(t)&&qp(t)&&d(t).overflow==="hidden"&&(Ae(t)||Do(t));function PS(t,o){let[e,{direction:r,flexFlow:n,writingMode:s}]=[
c(t),d(t)],i=!!l(t,M=>d(M).transform!=="none"||d(M).zoom!=="1");if(r==="rtl"||n.includes("reverse")||s!=="horizontal-tb"||
i)return Ir;let a=t.scrollHeight-t.clientHeight-t.scrollTop,u=o.bottom<e.bottom?o.bottom+a:1/0;return{...Ir,left:e.left-
t.scrollLeft,top:e.top-t.scrollTop,bottom:u}}function DS(t){if(!(t instanceof SVGGraphicsElement))return Ir;let[,o]=/^url\("#(.+)"\)$/.
exec(d(t).clipPath)??[],[e,r]=[o?to(t,o):null,t.getScreenCTM()],n=e?.matches(":not([clipPathUnits=objectBoundingBox], [t\
ransform])")&&e.querySelector("rect:only-child");if(!(n instanceof SVGRectElement)||n.hasAttribute("transform")||!r||r.b||
r.a<0||r.d<0)return Ir;let[s,i,a,u]=[n.x,n.y,n.width,n.height].map(G=>G.animVal.value),[M,D]=[new DOMPoint(s,i),new DOMPoint(
s+a,i+u)].map(G=>G.matrixTransform(r));return{left:M.x,top:M.y,right:D.x,bottom:D.y}}var Ie=z(t=>{if(Rt(t))return Gp();let[
o,e]=[Mo(Kn(t),DS(t)),d(t)];if(/paint|strict|content/.test(e.contain)&&e.overflow==="visible")return Mo(o,c(t));let r=t instanceof
SVGSVGElement&&!t.ownerSVGElement;if(e.overflow==="visible"||_S.test(e.display)&&!r)return o;let n=c(t);if(!Zt(o,n))return NS;
let s=(D,G)=>D==="visible"?o:qp(t)&&G(t)?Ir:/auto|scroll/.test(D)&&G(t)?PS(t,o):Mo(o,MS(n,e)),{left:i,right:a}=s(e.overflowX,
Ae),{top:u,bottom:M}=s(e.overflowY,Do);return{left:i,right:a,top:u,bottom:M}});function _r(t,o=0,e=t.length){let r=document.
createRange();return r.setStart(t,o),r.setEnd(t,e),[...r.getClientRects()].filter(n=>n.width&&n.height)}var Fo=t=>[...Qo(
t)].filter(fo).flatMap(o=>o.data.trim()?_r(o):[]);function jp(t,o){let e=_r(t);return e.length>0&&!e.some(r=>Zt(r,Ie(o)))}
function go(t){let[o,e]=[c(t),Kn(t)];return!o.width||!o.height||Zt(o,e)?!1:d(t).overflow!=="visible"||!(Ae(t)||Do(t))}var BS=8,FS=80,zp=t=>B(t)||dt(t);function bs(t){if(ds(t))return ar(t)??t;if(!Ft.has(v(t)))return Q(t);let[o,e]=Tt(c(t)),
r=a=>{let{left:u,right:M,top:D,bottom:G}=c(a);return u<=o&&o<=M&&D<=e&&e<=G},n=p(t).slice(1).filter(x);return(n.some(a=>(zp(
a)||v(a)===v(t))&&r(a))?n.find(a=>Z(a)&&!l(a,zp)):null)??t}var WS=t=>[...t.getClientRects()].find(o=>o.width&&o.height)??
c(t);function Kp(t){let o=Q(t),e=o!==t&&o.localName==="label"?it(o,"a, button"):[],r=e.length?p(o).filter(s=>!e.some(i=>w(
i,s))):[],[n]=r.flatMap(Fo);return n?Tt(n):null}function Xp(t){let[o,{left:e,top:r}]=[Kp(t),c(Q(t))];return o&&[o[0]-e,o[1]-
r]}function HS(t){let e=t.localName==="slot"||d(t).pointerEvents==="none"?Qr(t):null;return e&&c(e).height<=FS?[e]:[]}var Yn=t=>[
Q(t),...wt(t),...HS(Q(t))];function Yp(t){let o=Kp(t)??Tt(WS(bs(t))),e=Dt(o),r=Yn(t).some(n=>w(n,e));return{point:o,instead:r?
null:e??document.documentElement}}function $S(t){let o=a=>d(a).pointerEvents!=="none",e=t.closest("svg")&&!o(t)?l(t,o):null,
[r,n]=Tt(c(t)),s=a=>{let{left:u,right:M,top:D,bottom:G,height:tt}=c(a);return u<r&&r<M&&D<n&&n<G&&tt<BS*c(t).height};return(e?
it(e,"rect, circle, ellipse, polygon, path"):[]).findLast(a=>o(a)&&x(a)&&s(a))??null}function US(t){let o=l(t,i=>d(i).position!==
"static");if(!o||o===t||vo(t))return null;let e=i=>i.position==="absolute"&&i.inset==="0px",r=i=>i.offsetParent===o&&(ot(
i)?!f(i)&&e(d(i)):VS(i,e)),[n,s]=it(o,"a[href]").filter(r);return n&&!s?n:null}var VS=(t,o)=>["::before","::after"].some(
e=>{let r=b(t,e);return r.content!=="none"&&o(r)});function GS(t){let e=l(t,r=>!!r.previousElementSibling||f(r)!==f(t))?.
previousElementSibling;return!e?.matches("input:is([type=checkbox], [type=radio])")||d(e).opacity!=="0"?null:!wt(e).length&&
Q(e)===e&&Wt(c(e),c(t),1)?e:null}var Jp=t=>$S(t)??US(t)??GS(t);function nn(t){let{point:o,instead:e}=Yp(t);return e?null:
o}var Zp=t=>!!Dt(t)?.matches("iframe, frame");function Os(t){let o=Q(t),e=()=>{let{instead:i}=Yp(t);return yo(i)&&w(i,o)?
null:i};if(!e())return null;bs(t).scrollIntoView({block:"center",inline:"center",behavior:"instant"});let r=e();if(!r)return null;
let n=w(r,o)&&r!==document.documentElement&&P(r),s=xt(t)&&!ot(r)&&w(S(o),r);return n||s?null:l(r,i=>f(i)||ot(i))??r}var _e=Math.random().toString(36).slice(2,8),od=new g,Qp=new h,ed=new h,td=new h([[document,0]]),qS=0;function Mr(t){let o=td.
get(t);return o===void 0&&td.set(t,o=++qS),o}function ct(t){let o=Qp.get(t);return o||(o=`${_e}-${Mr(t)}`,Qp.set(t,o),od.
set(o,new N(t))),o}function ws(t){return t.length===1?ct(t[0]):(ed.set(t[0],t),`${ct(t[0])}+`)}function rt(t){let o=t?od.
get(t.replace(/\+$/,""))?.deref():null;return o?.isConnected?o:null}function Lo(t){let o=rt(t);return o?t?.endsWith("+")?
ed.get(o)??null:[o]:null}function Wo(t){return t?Lo(t):document.body?[document.documentElement]:null}var nd=new h;function sd(t){for(let o of t)o.attributeName==="style"&&nd.set(o.target,O.now())}function id(t){let o=({playState:r,
effect:n})=>r==="running"&&w(n?.target,t),e=r=>O.now()-(nd.get(r)??-1/0)<100;return document.getAnimations().some(o)||!!l(
t,e)}async function ad(){let t=document.getAnimations().filter(o=>Number(o.effect?.getComputedTiming().endTime)<=1e3);return await E.
race([E.allSettled(t.map(o=>o.finished)),new E(o=>At.setTimeout(o,1e3))]),!0}var cd=.95,xs=2,zS=150,KS=t=>ot(t)&&c(t).width>=cd*document.documentElement.clientWidth&&c(t).height>=cd*Mt.innerHeight(),
XS=t=>/, 0\.\d+\)$/.test(d(t).backgroundColor),YS=(t,o)=>(P(t)||lt(t)||XS(o)&&Z(t))&&!w(o,t)&&x(t)&&w(o,te(t)),Jn=Ct(()=>{
let t=[[xs,Mt.innerHeight()-xs],[document.documentElement.clientWidth-xs,xs]];for(let o of t){let e=l(Dt(o),KS);if(e&&at().
some(r=>YS(r,e)))return e}return null}),ys=W("dialog"),Ss=new h,JS=t=>Ss.has(t)&&ot(t)&&(t.matches("[inert]")?Zt(c(t),lo()):
w(t,te(t)))&&Ss.get(t)===f(t),ZS=t=>ys(t)||JS(t)||_(t,"aria-modal")==="true"||t.hasAttribute("class")&&Y(t,J.dialogOrPopup)&&
!P(t)&&!!l(t,ot);function QS(t,o){return o===t||ys(t)?!1:w(o,t)||ys(o)&&w(t,o)}function t4(){let t=Jn();if(!t)return[];let o=Dt(
[Mt.innerWidth()/2,Mt.innerHeight()/2]),e=f(t)?t:l(o,r=>d(r).position==="fixed");return e&&p(e).some(r=>P(r)||Bt(r))?[e]:
[]}var fd=()=>U(pt()).filter(t=>ot(t)&&d(t).boxShadow!=="none"&&!l(t,W("menu","list","alert","status","header","sidebar"))&&
Math.min(c(t).width,c(t).height)>zS&&Math.min(c(t).left,c(t).top)>0&&x(t)&&p(t).filter(W("button")).length>1),o4=t=>!!f(
t)||t.matches(":modal")||Ss.has(t)&&zt(t)&&w(t,te(t)),Ho=Ct(()=>{let t=at().filter(r=>r!==document.body&&ZS(r)&&x(r)&&o4(
r)),o=t.filter(r=>!t.some(n=>QS(r,n)));for(let r of o.filter(ys))Ss.set(r,f(r));let e=r=>w(r,te(r))?1:0;return o.length?
o.sort((r,n)=>e(r)-e(n)):t4()}),we=t=>Ho().includes(t),ro=t=>Ho().length?l(t,we):null,$o=Ct(()=>{let t=Ho().findLast(o=>o.
matches(":modal, [aria-modal=true]"));return t||(Jn()?Ho().at(-1)??Jn():null)});function Xt(t){if(l(t,"[inert]"))return!0;
let o=$o();if(!o||w(o,t))return!1;let e=l(t,r=>ot(r)&&v(r)!=="option")??t;return![t,e].some(r=>w(r,te(r))&&!w(r,o))}function Es(t){
let o=t.control?.matches("[type=checkbox]")?ro(t):null;return!!o&&!w(o,t.control??null)}var e4=Object.prototype.toString;function ld(t){return typeof t=="function"||e4.call(t)==="[object Function]"}function r4(t){
var o=Number(t);return isNaN(o)?0:o===0||!isFinite(o)?o:(o>0?1:-1)*Math.floor(Math.abs(o))}var n4=Math.pow(2,53)-1;function s4(t){
var o=r4(t);return Math.min(Math.max(o,0),n4)}function Ko(t,o){var e=Array,r=Object(t);if(t==null)throw new TypeError("A\
rray.from requires an array-like object - not null or undefined");if(typeof o<"u"&&!ld(o))throw new TypeError("Array.fro\
m: when provided, the second argument must be a function");for(var n=s4(r.length),s=ld(e)?Object(new e(n)):new Array(n),
i=0,a;i<n;)a=r[i],o?s[i]=o(a,i):s[i]=a,i+=1;return s.length=n,s}function Zn(t){"@babel/helpers - typeof";return Zn=typeof Symbol=="function"&&typeof Symbol.iterator=="symbol"?function(o){
return typeof o}:function(o){return o&&typeof Symbol=="function"&&o.constructor===Symbol&&o!==Symbol.prototype?"symbol":
typeof o},Zn(t)}function i4(t,o){if(!(t instanceof o))throw new TypeError("Cannot call a class as a function")}function ud(t,o){
for(var e=0;e<o.length;e++){var r=o[e];r.enumerable=r.enumerable||!1,r.configurable=!0,"value"in r&&(r.writable=!0),Object.
defineProperty(t,pd(r.key),r)}}function a4(t,o,e){return o&&ud(t.prototype,o),e&&ud(t,e),Object.defineProperty(t,"protot\
ype",{writable:!1}),t}function c4(t,o,e){return o=pd(o),o in t?Object.defineProperty(t,o,{value:e,enumerable:!0,configurable:!0,
writable:!0}):t[o]=e,t}function pd(t){var o=f4(t,"string");return Zn(o)=="symbol"?o:o+""}function f4(t,o){if(Zn(t)!="obj\
ect"||!t)return t;var e=t[Symbol.toPrimitive];if(e!==void 0){var r=e.call(t,o||"default");if(Zn(r)!="object")return r;throw new TypeError(
"@@toPrimitive must return a primitive value.")}return(o==="string"?String:Number)(t)}var l4=(function(){function t(){var o=arguments.
length>0&&arguments[0]!==void 0?arguments[0]:[];i4(this,t),c4(this,"items",void 0),this.items=o}return a4(t,[{key:"add",
value:function(e){return this.has(e)===!1&&this.items.push(e),this}},{key:"clear",value:function(){this.items=[]}},{key:"\
delete",value:function(e){var r=this.items.length;return this.items=this.items.filter(function(n){return n!==e}),r!==this.
items.length}},{key:"forEach",value:function(e){var r=this;this.items.forEach(function(n){e(n,n,r)})}},{key:"has",value:function(e){
return this.items.indexOf(e)!==-1}},{key:"size",get:function(){return this.items.length}}])})(),dd=typeof m>"u"?m:l4;function uo(t){var o;return(o=t.localName)!==null&&o!==void 0?o:t.tagName.toLowerCase()}var u4={article:"article",aside:"\
complementary",button:"button",datalist:"listbox",dd:"definition",details:"group",dialog:"dialog",dt:"term",fieldset:"gr\
oup",figure:"figure",form:"form",footer:"contentinfo",h1:"heading",h2:"heading",h3:"heading",h4:"heading",h5:"heading",h6:"\
heading",header:"banner",hr:"separator",html:"document",legend:"legend",li:"listitem",math:"math",main:"main",menu:"list",
nav:"navigation",ol:"list",optgroup:"group",option:"option",output:"status",progress:"progressbar",section:"region",summary:"\
button",table:"table",tbody:"rowgroup",textarea:"textbox",tfoot:"rowgroup",td:"cell",th:"columnheader",thead:"rowgroup",
tr:"row",ul:"list"},p4={caption:new m(["aria-label","aria-labelledby"]),code:new m(["aria-label","aria-labelledby"]),deletion:new m(
["aria-label","aria-labelledby"]),emphasis:new m(["aria-label","aria-labelledby"]),generic:new m(["aria-label","aria-lab\
elledby","aria-roledescription"]),insertion:new m(["aria-label","aria-labelledby"]),none:new m(["aria-label","aria-label\
ledby"]),paragraph:new m(["aria-label","aria-labelledby"]),presentation:new m(["aria-label","aria-labelledby"]),strong:new m(
["aria-label","aria-labelledby"]),subscript:new m(["aria-label","aria-labelledby"]),superscript:new m(["aria-label","ari\
a-labelledby"])};function d4(t,o){return["aria-atomic","aria-busy","aria-controls","aria-current","aria-description","ar\
ia-describedby","aria-details","aria-dropeffect","aria-flowto","aria-grabbed","aria-hidden","aria-keyshortcuts","aria-la\
bel","aria-labelledby","aria-live","aria-owns","aria-relevant","aria-roledescription"].some(function(e){var r;return t.hasAttribute(
e)&&!((r=p4[o])!==null&&r!==void 0&&r.has(e))})}function md(t,o){return d4(t,o)}function Ts(t){var o=h4(t);if(o===null||
Qn.indexOf(o)!==-1){var e=m4(t);if(Qn.indexOf(o||"")===-1||md(t,e||""))return e}return o}function m4(t){var o=u4[uo(t)];
if(o!==void 0)return o;switch(uo(t)){case"a":case"area":case"link":if(t.hasAttribute("href"))return"link";break;case"img":
return t.getAttribute("alt")===""&&!md(t,"img")?"presentation":"img";case"input":{var e=t,r=e.type;switch(r){case"button":case"\
image":case"reset":case"submit":return"button";case"checkbox":case"radio":return r;case"range":return"slider";case"email":case"\
tel":case"text":case"url":return t.hasAttribute("list")?"combobox":"textbox";case"search":return t.hasAttribute("list")?
"combobox":"searchbox";case"number":return"spinbutton";default:return null}}case"select":return t.hasAttribute("multiple")||
t.size>1?"listbox":"combobox"}return null}function h4(t){var o=t.getAttribute("role");if(o!==null){var e=o.trim().split(
" ")[0];if(e.length>0)return e}return null}var Qn=["presentation","none"];function Gt(t){return t!==null&&t.nodeType===t.ELEMENT_NODE}function Ga(t){return Gt(t)&&
uo(t)==="caption"}function t0(t){return Gt(t)&&uo(t)==="input"}function hd(t){return Gt(t)&&uo(t)==="optgroup"}function gd(t){
return Gt(t)&&uo(t)==="select"}function bd(t){return Gt(t)&&uo(t)==="table"}function Od(t){return Gt(t)&&uo(t)==="textar\
ea"}function wd(t){var o=t.ownerDocument===null?t:t.ownerDocument,e=o.defaultView;if(e===null)throw new TypeError("no wi\
ndow available");return e}function xd(t){return Gt(t)&&uo(t)==="fieldset"}function yd(t){return Gt(t)&&uo(t)==="legend"}
function Sd(t){return Gt(t)&&uo(t)==="slot"}function g4(t){return Gt(t)&&t.ownerSVGElement!==void 0}function Ed(t){return Gt(
t)&&uo(t)==="svg"}function Td(t){return g4(t)&&uo(t)==="title"}function o0(t,o){if(Gt(t)&&t.hasAttribute(o)){var e=t.getAttribute(
o).split(" "),r=t.getRootNode?t.getRootNode():t.ownerDocument;return e.map(function(n){return r.getElementById(n)}).filter(
function(n){return n!==null})}return[]}function ie(t,o){return Gt(t)?o.indexOf(Ts(t))!==-1:!1}function b4(t){return t.trim().replace(/\s\s+/g," ")}function O4(t,o){if(!Gt(t))return!1;if(t.hasAttribute("hidden")||t.
getAttribute("aria-hidden")==="true")return!0;var e=o(t);return e.getPropertyValue("display")==="none"||e.getPropertyValue(
"visibility")==="hidden"}function w4(t){return ie(t,["button","combobox","listbox","textbox"])||Ld(t,"range")}function Ld(t,o){
if(!Gt(t))return!1;if(o==="range")return ie(t,["meter","progressbar","scrollbar","slider","spinbutton"]);throw new TypeError(
"No knowledge about abstract role '".concat(o,"'. This is likely a bug :("))}function vd(t,o){var e=Ko(t.querySelectorAll(
o));return o0(t,"aria-owns").forEach(function(r){e.push.apply(e,Ko(r.querySelectorAll(o)))}),e}function x4(t){return gd(
t)?t.selectedOptions||vd(t,"[selected]"):vd(t,'[aria-selected="true"]')}function y4(t){return ie(t,Qn)}function S4(t){return Ga(
t)}function E4(t){return ie(t,["button","cell","checkbox","columnheader","gridcell","heading","label","legend","link","m\
enuitem","menuitemcheckbox","menuitemradio","option","radio","row","rowheader","switch","tab","tooltip","treeitem"])}function T4(t){
return!1}function v4(t){return t0(t)||Od(t)?t.value:t.textContent||""}function Ad(t){var o=t.getPropertyValue("content");
return/^["'].*["']$/.test(o)?o.slice(1,-1):""}function Cd(t){var o=uo(t);return o==="button"||o==="input"&&t.getAttribute(
"type")!=="hidden"||o==="meter"||o==="output"||o==="progress"||o==="select"||o==="textarea"}function Rd(t){if(Cd(t))return t;
var o=null;return t.childNodes.forEach(function(e){if(o===null&&Gt(e)){var r=Rd(e);r!==null&&(o=r)}}),o}function A4(t){if(t.
control!==void 0)return t.control;var o=t.getAttribute("for");return o!==null?t.ownerDocument.getElementById(o):Rd(t)}function L4(t){
var o=t.labels;if(o===null)return o;if(o!==void 0)return Ko(o);if(!Cd(t))return null;var e=t.ownerDocument;return Ko(e.querySelectorAll(
"label")).filter(function(r){return A4(r)===t})}function C4(t){var o=t.assignedNodes();return o.length===0?Ko(t.childNodes):
o}function qa(t){var o=arguments.length>1&&arguments[1]!==void 0?arguments[1]:{},e=new dd,r=typeof g>"u"?void 0:new g,n=wd(
t),s=o.compute,i=s===void 0?"name":s,a=o.computedStyleSupportsPseudoElements,u=a===void 0?o.getComputedStyle!==void 0:a,
M=o.getComputedStyle,D=M===void 0?n.getComputedStyle.bind(n):M,G=o.hidden,tt=G===void 0?!1:G,et=function(Yt,Jt){if(Jt!==
void 0)throw new T("use uncachedGetComputedStyle directly for pseudo elements");if(r===void 0)return D(Yt);var de=r.get(
Yt);if(de)return de;var me=D(Yt,Jt);return r.set(Yt,me),me};function ut(j,Yt){var Jt="";if(Gt(j)&&u){var de=D(j,"::befor\
e"),me=Ad(de);Jt="".concat(me," ").concat(Jt)}var Ye=Sd(j)?C4(j):Ko(j.childNodes).concat(o0(j,"aria-owns"));if(Ye.forEach(
function(he){var Lr=Tr(he,{isEmbeddedInLabel:Yt.isEmbeddedInLabel,isReferenced:!1,recursion:!0}),Je=Gt(he)?et(he).getPropertyValue(
"display"):"inline",Rn=Je!=="inline"?" ":"";Jt+="".concat(Rn).concat(Lr).concat(Rn)}),Gt(j)&&u){var vr=D(j,"::after"),Ar=Ad(
vr);Jt="".concat(Jt," ").concat(Ar)}return Jt.trim()}function yt(j,Yt){var Jt=j.getAttributeNode(Yt);return Jt!==null&&!e.
has(Jt)&&Jt.value.trim()!==""?(e.add(Jt),Jt.value):null}function ne(j){return Gt(j)?yt(j,"title"):null}function V0(j){if(!Gt(
j))return null;if(xd(j)){e.add(j);for(var Yt=Ko(j.childNodes),Jt=0;Jt<Yt.length;Jt+=1){var de=Yt[Jt];if(yd(de))return Tr(
de,{isEmbeddedInLabel:!1,isReferenced:!1,recursion:!1})}}else if(bd(j)){e.add(j);for(var me=Ko(j.childNodes),Ye=0;Ye<me.
length;Ye+=1){var vr=me[Ye];if(Ga(vr))return Tr(vr,{isEmbeddedInLabel:!1,isReferenced:!1,recursion:!1})}}else if(Ed(j)){
e.add(j);for(var Ar=Ko(j.childNodes),he=0;he<Ar.length;he+=1){var Lr=Ar[he];if(Td(Lr))return Lr.textContent}return null}else if(uo(
j)==="img"||uo(j)==="area"){var Je=yt(j,"alt");if(Je!==null)return Je}else if(hd(j)){var Rn=yt(j,"label");if(Rn!==null)return Rn}
if(t0(j)&&(j.type==="button"||j.type==="submit"||j.type==="reset")){var Yl=yt(j,"value");if(Yl!==null)return Yl;if(j.type===
"submit")return"Submit";if(j.type==="reset")return"Reset"}var Oa=L4(j);if(Oa!==null&&Oa.length!==0)return e.add(j),Ko(Oa).
map(function(wa){return Tr(wa,{isEmbeddedInLabel:!0,isReferenced:!1,recursion:!0})}).filter(function(wa){return wa.length>
0}).join(" ");if(t0(j)&&j.type==="image"){var Jl=yt(j,"alt");if(Jl!==null)return Jl;var Zl=yt(j,"title");return Zl!==null?
Zl:"Submit Query"}if(ie(j,["button"])){var Ql=ut(j,{isEmbeddedInLabel:!1,isReferenced:!1});if(Ql!=="")return Ql}return null}
function Tr(j,Yt){if(e.has(j))return"";if(!tt&&O4(j,et)&&!Yt.isReferenced)return e.add(j),"";var Jt=Gt(j)?j.getAttributeNode(
"aria-labelledby"):null,de=Jt!==null&&!e.has(Jt)?o0(j,"aria-labelledby"):[];if(i==="name"&&!Yt.isReferenced&&de.length>0)
return e.add(Jt),de.map(function(Je){return Tr(Je,{isEmbeddedInLabel:Yt.isEmbeddedInLabel,isReferenced:!0,recursion:!1})}).
join(" ");var me=Yt.recursion&&w4(j)&&i==="name";if(!me){var Ye=(Gt(j)&&j.getAttribute("aria-label")||"").trim();if(Ye!==
""&&i==="name")return e.add(j),Ye;if(!y4(j)){var vr=V0(j);if(vr!==null)return e.add(j),vr}}if(ie(j,["menu"]))return e.add(
j),"";if(me||Yt.isEmbeddedInLabel||Yt.isReferenced){if(ie(j,["combobox","listbox"])){e.add(j);var Ar=x4(j);return Ar.length===
0?t0(j)?j.value:"":Ko(Ar).map(function(Je){return Tr(Je,{isEmbeddedInLabel:Yt.isEmbeddedInLabel,isReferenced:!1,recursion:!0})}).
join(" ")}if(Ld(j,"range"))return e.add(j),j.hasAttribute("aria-valuetext")?j.getAttribute("aria-valuetext"):j.hasAttribute(
"aria-valuenow")?j.getAttribute("aria-valuenow"):j.getAttribute("value")||"";if(ie(j,["textbox"]))return e.add(j),v4(j)}
if(E4(j)||Gt(j)&&Yt.isReferenced||S4(j)||T4(j)){var he=ut(j,{isEmbeddedInLabel:Yt.isEmbeddedInLabel,isReferenced:!1});if(he!==
"")return e.add(j),he}if(j.nodeType===j.TEXT_NODE)return e.add(j),j.textContent||"";if(Yt.recursion)return e.add(j),ut(j,
{isEmbeddedInLabel:Yt.isEmbeddedInLabel,isReferenced:!1});var Lr=ne(j);return Lr!==null?(e.add(j),Lr):(e.add(j),"")}return b4(
Tr(t,{isEmbeddedInLabel:!1,isReferenced:i==="description",recursion:!1}))}function R4(t){return ie(t,["caption","code","deletion","emphasis","generic","insertion","none","paragraph","presentatio\
n","strong","subscript","superscript"])}function vs(t){var o=arguments.length>1&&arguments[1]!==void 0?arguments[1]:{};return R4(
t)?"":qa(t,o)}var VB=new m(["button","fieldset","input","optgroup","option","select","textarea"]);var k4=(t,o)=>st(o)||t.querySelector("select, textarea, button, style")?[]:[Vt(t.textContent.replace(o,""))];function As(t){
let o=K(t,r=>B(r)||r.matches("button"))||(x(t)?"":Vt(t.textContent)),e=t.control&&vt(t.control)&&Z(t)?Ne:Pt;return[o,K(t,
r=>B(r)||e(r)),mt(o),...k4(t,o)]}function N4(t){let o=to(t,_(t,"for"));if(!o?.parentElement||!o.matches("input")||o.checkVisibility()||
vt(o))return null;let[e,r]=p(o.parentElement).filter(n=>B(n)&&q(n));return e&&!r&&v(e)==="dropdown"&&!wt(e).length?e:null}
function ja(t){let o=t.hasAttribute("for")&&N4(t);if(o)return o;let e=t.control===null?to(t,_(t,"for")):null;if(!e||B(e))
return e;let[r,n]=p(e).filter(s=>B(s)&&q(s)&&!ge(s));return n?null:r??null}var I4=Ct(()=>g.groupBy(at().filter(t=>t.localName===
"label"),ja)),za=t=>B(t)?[...wt(t),...I4().get(t)??[]]:wt(t);var Ka=6,_4=10,M4=3,P4=120,D4=4,kd=3,B4=2,F4=80,W4=250,H4=/^(\P{L}+|[A-Z]{3}|\S*[/@]|www\.)$/u,Oo=t=>F(t)&&p(t).some(o=>B(
o)&&q(o)),Nd=(t,o)=>F(t)&&p(t).map(e=>e.control??ja(e)).some(e=>e&&e!==o&&x(e)),Xa=(t,o)=>st(Kt(t))&&(!Id(o)||/\p{L}/u.test(
Kt(t))),Id=t=>v(t)==="editor"||t.localName==="textarea",$4=(t,o)=>Id(o)&&F(t)&&(t.matches("[role=toolbar]")||Y(t,J.toolbar)||
t.localName.endsWith("-toolbar"))&&!t.querySelector("label"),U4=(t,o,e)=>vt(e)&&F(t)&&v(t)==="link"&&!ft(o,1).length,V4=t=>!P(
t)&&Bt(t)&&!!f(t);function G4(t,o,e,r){if(F(t)&&P(t)||F(t)&&!vt(r)&&p(t).some(V4))return!1;let n=F(t)&&t.localName==="la\
bel";return vt(r)?e===r||X(c(t),c(e))||n&&o<0&&!f(e):n?!0:o<0&&!q4(t,r)}function q4(t,o){let[e,r]=[c(t),c(Q(o))];return r.
width?(d(o).direction==="rtl"?e.right<r.left:e.left>r.right)&&e.height>F4||e.top>r.bottom:!1}function j4(t,o){if(vt(o))return[];
let r=ft(t,-1).slice(0,D4).filter(F).find(n=>Oo(n)||n.localName==="label");return r&&!Oo(r)&&!Nd(r,o)?As(r):[]}function z4(t,o){
let[e,r]=[...ft(t,-1),...ft(t,1)].filter(i=>Oo(i)||Kt(i));if(r||!F(e)||!Oo(e)||!X(c(t),c(e)))return!1;let n=i=>i.localName===
"input"&&q(i)&&nt(i);return![o,...p(e)].some(i=>i.localName==="label"||vt(i))&&p(e).some(n)!==n(o)}function _d(t,o){if(!F(
t)||!nt(o)||!x(t)||!ot(t)&&(v(o)!=="dropdown"||d(t).gridRowStart==="auto"))return!1;let[e,r]=[c(t),c(o)],[n]=Tt(r),s=d(o).
direction==="rtl"?e.right>=n:e.left<=n;return _t(e,r)&&e.bottom>r.top&&e.top<r.bottom&&s&&!Kt(t).includes(`
`)&&!p(t).some(P)}var Md=(t,o)=>nt(o)&&H4.test(Kt(t))&&X(c(t),c(o))&&c(t).left<c(o).left,K4=(t,o)=>nt(o)&&F(t)&&!Oo(t)&&
!t.querySelector("label")&&p(t).some(e=>zt(e)&&p(e).slice(1).some(sr));function Ya(t){let o=Kt(t).split(`
`);return o.length<=M4?o.filter(e=>e.length<=P4):[]}var X4=(t,o)=>t.nodeName!=="LABEL"&&(_d(t,o)||Md(t,o)||K4(t,o));function Y4(t){
let[o,e]=[ft(t,-1),ft(t,1)],r=[...o.reverse(),t,...e].filter(n=>Oo(n)||st(Kt(n)));return r.length>2&&r.length%2===0&&r.every(
(n,s)=>Oo(n)===(s%2===1))}function Pd(t){return vt(t)?Y4(t)?[-1]:[1,-1]:[-1,1]}function Dd(t){let[o]=v(t)==="radio"&&!wt(
t).length?ft(t,Pd(t)[0]):[];return o&&!F(o)&&X(c(o),c(t))?[Kt(o)]:[]}function J4(t){let[o,e]=[t.closest("td"),t.closest(
"table")],[r,n,s]=[...e?.rows??[]];return!o||!n||s||o.parentElement!==r||f(r)||Oo(n)?[]:r.childElementCount>1&&r.childElementCount===
n.childElementCount?[f(V(n)[o.cellIndex])]:[]}function Z4(t){let o=U(t,kd).find(s=>d(s).position==="absolute"&&!f(s)),e=c(
t),r=(o?[...ft(o,-1),...ft(o,1)]:[]).filter(F).filter(s=>ot(s)&&X(c(s),e)&&c(s).right<=e.left).filter(s=>Oo(s)||Xa(s,t)),
[n]=r.sort((s,i)=>c(i).right-c(s).right);return n&&!Oo(n)&&e.left-c(n).right<W4?Ya(n):[]}function Q4(t){let[o]=F(t)&&/\S\s\S/.
test(f(t))?ft(t,-1):[];return!F(t)||!F(o)||Oo(o)||v(o)?[]:parseFloat(d(t).fontSize)<parseFloat(d(o).fontSize)?Ya(o):[]}function tE(t){
let o=[...J4(t),...Z4(t)];if(o.length)return o;let e=Pd(t);for(let r of U(t,W("editor","dropdown")(t)?_4:Ka)){let n=!1,s=j4(
r,t);for(let i of e){let a=ft(r,i).filter(u=>!$4(u,t)&&!(i<0&&U4(u,r,t))).find(u=>Oo(u)||Xa(u,t)&&!X4(u,t));if(a){if(Oo(
a)||Nd(a,t))n=!0;else if(G4(a,i,r,t))return[...Ya(a),...Q4(a),...s]}}if(s.length)return s;if(n&&!z4(r,t))break}return[]}
function e0(t){let o=U(t,kd).flatMap(n=>[-1,1].flatMap(s=>ft(n,s).slice(0,B4))).filter(n=>!Oo(n)&&Xa(n,t)),e=o.filter(n=>_d(
n,t)),r=o.filter(n=>Md(n,t)).slice(0,1);return[...e.map(Kt),...tE(t),...r.map(Kt)]}var cr="\u2063",oE="\u2060",eE=t=>!!t.nextElementSibling&&d(t).textOverflow==="ellipsis",rE=(t,o)=>t.data.trim()&&jp(t,o)?
" ":cr+Wn(t,o);function Bd(t,o){let e=r=>{let n=Nt(r)?"":o(r);return n?` ${n} `:cr+Bo(r,e,rE)+(eE(r)?oE:cr)};return Vt(e(
t).replace(/\u2060\s*/g,cr)).replace(/[\u2063\s]*\n[\u2063\s]*/g,`
`)}var Ls=600;function Co(t){let o=ve(t,"aria-labelledby"),e=o.map(n=>f(n)||Vt(n.textContent)||_(n,"aria-label")),r=t.hasAttribute(
"aria-haspopup")?o.findIndex(n=>!t.contains(n)):0;return e.length>1?[e.join(" "),e[Math.max(r,0)]]:e}function nE(t){if(t.
tHead)return t.tHead.rows[0];let[o]=t.rows,e=p(o).filter(n=>Z(n)&&x(n));return e.length>1&&e.every(n=>Number(d(n).fontWeight)>=
Ls)&&!Oo(o)?o:null}function Za(t){let o=t.closest("td")?.closest("table"),e=o?.rows.length?nE(o):null,r=c(c(t).width?t:t.
closest("td")??t);return e?[...e.cells].filter(n=>_t(c(n),r)).map(f):[]}function sE(){let t=window.frameElement;if(!t)return[];
let o=null,e=t;for(let s=0;e&&!o&&s<Ka;s++)o=[e.previousElementSibling,e.nextElementSibling].find(i=>i?.matches("textare\
a"))??null,e=e.parentElement;let r=o?.checkVisibility()?null:o;return[...(r?.labels?.length?[...r.labels]:[r?.closest("t\
d")?.previousElementSibling]).map(s=>s?.textContent.trim()??""),t.ariaLabel??"",t.title??""]}function iE(t){let o=Qr(t),
e=i=>P(i)&&!w(t,i);if(!o||!P(t)||p(o).some(e))return[];let r=o.getRootNode(),n=o.id?it(r,`:not(output)[for="${CSS.escape(
o.id)}"]`):[];return[...["label","aria-label","title"].map(i=>_(o,i)),...Co(o),...n.map(f)]}function aE(t){return!t.firstElementChild||
!P(t)&&f(t).includes(`
`)?[]:it(t,"img[alt], svg title, [aria-label], [title]").map(o=>_(o,"alt")||_(o,"aria-label")||_(o,"title")||(o.localName===
"title"?o.textContent:""))}var Qa=t=>!B(t)||!xt(t)&&vt(t);function cE(t){if($(t,"option"))return[t.label];if(!Qa(t))return[];
let o=t.firstElementChild?[f(t),K(t,Pt)]:[f(t)];return er().has(t)&&o[0]?[...o,Vt(t.textContent)]:o}function Fd(t){let o=t.
localName==="use"?_(t,"href")||_(t,"xlink:href"):"";return(o&&to(t,o.slice(1))?.querySelector("title")?.textContent)??""}
function tc(t){let[o,e]=["::before","::after"].map(i=>Cr(b(t,i).content,t)),r=_(t,"aria-label")||_(t,"alt")||Fd(t),n=Bo(
t,tc),s=r||(Vt(n).replaceAll(cr,"").trim()?n:_(t,"title"));return["",o,s,e,""].join(cr)}var Wd=t=>Vt(tc(t).replaceAll(cr,
"")),oc=t=>t.hasAttribute("multiple")?"Choose Files":"Choose File";function Hd(t){if(t.matches("input[type=file]"))return[
oc(t)];let o=vs(t,{computedStyleSupportsPseudoElements:!0}),e=it(t,"use").map(Fd);return[[o,...e].join(" "),[...e,o].join(
" "),Vt(Bo(t,tc))]}function fE(t){return![...wt(t),...Qa(t)?[t]:[]].some(r=>r.querySelector("img, svg, [aria-label], [ar\
ia-labelledby]"))&&!t.matches("[aria-labelledby], input[type=image]")?"":P(t)?vs(t,{computedStyleSupportsPseudoElements:!1}):
""}function lE(t){let o=[...Co(t),_(t,"aria-label"),_(t,"alt")];if(t===document.body&&v(t)==="editor"&&o.push(...sE()),o.
push(...iE(t)),!Qa(t))return o;let e=f(t)?"":Vt(t.textContent);return[...o,...aE(t),e]}function uE(t){let o=tr(t)?.around,
e=o?[...Co(o),_(o,"aria-label"),...e0(o)]:[];return B(t)&&!za(t).some(n=>f(n))?[...e,...e0(t),...Za(t)]:e}function po(t,o,e){
for(let r of e)r.trim()&&r.length<2e3&&!t.some(n=>n[1]===r)&&t.push([o,r])}var pE=["placeholder","aria-placeholder","dat\
a-placeholder"],dE=["title",...xu];function mE(t){let o=t.parentElement;return o?.childElementCount===1&&o.hasAttribute(
"title")&&!o.textContent.trim()&&P(t)&&!P(o)?_(o,"title"):""}function hE(t){return v(t)!=="editor"||t.textContent.trim()?
[]:p(t).slice(0,2).map(o=>Cr(b(o,"::before").content,o))}var Ro=z(t=>{let o=[],e=r=>_(t,r);return po(o,"text",cE(t)),po(
o,"label",za(t).flatMap(As)),po(o,"aria",[...lE(t),fE(t)]),po(o,"placeholder",[...pE.map(e),...hE(t)]),po(o,"title",[...dE.
map(e),mE(t)]),po(o,"line",Dd(t)),po(o,"nearby",uE(t)),o}),ht=t=>Ro(t)[0]?.[1]??"";var gE=28,bE=31,ec=12,Ud=3,OE=t=>Z(t)&&/^\d\d?$/.test(f(t));function wE(t,o){let e=[t[o]];for(let r=o;;){let n=[1,2].find(
s=>t[r+s]&&Number(f(t[r+s]))===e.length+1);if(!n)return e;r+=n,e.push(t[r])}}function rc(t){let o=t.flatMap(p).filter(OE),
e=r=>!!o[r]&&Number(f(o[r]))===1;return o.flatMap((r,n)=>e(n)&&!e(n+1)?[wE(o,n)]:[]).filter(r=>r.length>=gE&&r.length<=bE)}
var Rs=(t,o=Ud)=>!Ao(t)||U(t,o).some(e=>!Ao(e)||Y(e,J.disabled)),xE=t=>U(t,Ud).flatMap(o=>["aria-label","title","data-da\
te","data-day"].map(e=>_(o,e))).filter(Boolean);function $d(t){return!x(t)||t.localName==="option"?"":$(t,"input")?t.value:
Z(t)||$(t,"select")?f(t):""}var Cs=t=>`${ht(t)} ${p(t).map(bo).join(" ")}`;function yE(t){let o=i=>gt(i)&&x(i)&&!B(i)&&d(
i).pointerEvents!=="none"&&!ns.test(ht(i))&&!Y(i,J.closeOrDismiss)&&(!st(f(i))||ls.test(f(i))||Pa.test(f(i))),e=t.filter(
o),r=e.filter(i=>!e.some(a=>a!==i&&w(a,i))),n=r.filter(i=>ls.test(Cs(i))!==Pa.test(Cs(i)));return n.length?n.map(i=>{let a=Cp.
test(Cs(i))?ec:1;return{arrow:i,months:ls.test(Cs(i))?-a:a}}):(r.sort((i,a)=>Tt(c(i))[0]-Tt(c(a))[0]),({2:[-1,1],4:[-ec,
-1,1,ec]}[r.length]??[]).map((i,a)=>({arrow:r[a],months:i})))}function ks(t){let o=rc(t);if(!o.length)return null;let e=t.
flatMap(p),[[r]]=o,n=e.filter(i=>c(i).bottom<=c(r).top),s=n.find(i=>i.matches("input, select")&&/^\d{4}$/.test($d(i)));return{
months:o.map(i=>i.map(a=>[ct(a),!Rs(a)])),labels:xE(r),heading:e.slice(0,e.indexOf(r)).map($d).filter(Boolean),arrows:yE(
n).map(({arrow:i,months:a})=>({ref:ct(i),months:a,enabled:!Rs(i,1)})),year_field:s?ct(s):null}}var SE=/^(\d+(?:\.\d+)?) ?%?$/;function EE(t){let o=Mn(t,"aria-valuenow"),e=o&&!t.hasAttribute("aria-valuetext")?SE.exec(
f(t))?.[1]:null;if(!e)return o;let[r,n]=[Number(t.ariaValueMin),Number(t.ariaValueMax??100)],s=100*(Number(o)-r)/(n-r);return[
Number(o),s].some(a=>Math.abs(a-Number(e))<1)||Number(e)<r||Number(e)>n?o:e}function Uo(t){return xt(t)?/^(checkbox|radio|submit|button|reset|image|file)$/.
test(t.type??"")?null:t.value??null:EE(t)}var fr=t=>[...t.files??[]].map(o=>o.name);var Xo=t=>$(t,"select")?[...t.options]:[],Vd=t=>Xo(t).filter(o=>o.selected).map(o=>o.label);function TE(t){let o=p(t).filter(
x);return t.matches("label")||p(t).some(r=>r.matches("select"))?!1:o.some(r=>r.matches("[role=combobox], [aria-haspopup]\
, [aria-expanded]"))?!0:!(P(t)||o.some(r=>r.matches("button, a[href]")))&&o.some(r=>Bt(r)||ke(r)&&!nt(r))}var lr=z(t=>{if(!$(
t,"select")||se(t)===t)return null;let o=t.nextElementSibling;return o&&x(o)&&TE(o)?o:null});function vE(t){if(se(t)!==t||
x(t))return lr(t);let o=S(t),e=r=>X(c(r),c(t))&&_t(c(r),c(t));return(o&&p(o).find(r=>r!==o&&x(r)&&e(r)))??null}function Gd(t){
let o=$(t,"select")&&vE(t);if(!o)return!1;let r=K(o,a=>a.matches("[role=listbox], [role=menu], [role=option]")).split(`
`).map(a=>a.replace(/^[×✕\s]+|[×✕▾▼\s]+$/g,"")),n=Vd(t),s=Xo(t).filter(a=>a.label&&!n.includes(a.label));return!n.
every(a=>r.includes(a))&&s.some(a=>r.includes(a.label))}var qd={recognises:t=>t.localName==="select",value:Uo,choices:Vd};var AE=12,LE=44,CE=12,RE=28,kE=/^rgba\(.*, 0\)$|^rgb\(255, 255, 255\)$/;function nc(t){let o=d(t).borderTopLeftRadius;return zt(
t)&&parseFloat(o)>=(o.endsWith("%")?50:c(t).height/2-1)}function Xd(t){let[o,e]=V(t);return e&&c(o).width===c(t).width?o:
t}function NE(t){let{width:o,height:e}=c(t);return!(e>=AE&&e<=LE&&o>=1.5*e&&o<=3*e)||!nc(Xd(t))||t.querySelector("input")||
l(t,"label")?.control?!1:dt(t)||!B(t)&&Bt(t)}var Yd=z(t=>{if(!t.firstElementChild||t.childElementCount>2||!NE(t))return null;
let[o,e]=V(t).filter(s=>c(s).width>1&&s!==Xd(t));if(!o||e||f(t))return null;let{width:r,height:n}=c(o);return Math.abs(r-
n)<=2&&n>=c(t).height/2&&nc(o)?o:null});function IE(t){let o=Yd(t);if(!o)return null;let[[e],[r]]=[o,t].map(n=>Tt(c(n)));
return d(t).direction==="rtl"?e<r:e>r}function jd(t){let[{width:o,height:e},{borderTopWidth:r,backgroundImage:n}]=[c(t),
d(t)];return Math.abs(o-e)<=2&&e>=CE&&e<=RE&&parseFloat(r)>0&&n==="none"&&!st(f(t))}function zd(t,o){if(!f(t)&&!p(t).slice(
1).some(x))return kE.test(d(t).backgroundColor)?!1:null;let e=p(t).filter(r=>x(r)&&(r.localName==="svg"||Z(r)));return e.
length>0&&e.every(o)||null}function _E(t){if(!(dt(t)||!v(t)&&Bt(t))||t.querySelector("input")||l(t,"label")?.control)return null;
if(jd(t))return zd(t,Fa);let[e]=dt(t)||!st(f(t))?[]:V(t);return e&&jd(e)&&!nc(e)?zd(e,Rp):null}var Kd=new h;function Jd(t){
let o=Yd(t)?IE:_E,e=o(t);if(e===null)return null;let r=(Kd.get(t)??new m).add(e);Kd.set(t,r);let n=at().filter(s=>s.localName===
t.localName);return{value:e,basis:r.size>1||n.some(s=>o(s)===!e)?"change":"guess"}}var ME=400,sc=16,Zd=512,PE=t=>t.naturalWidth===1&&t.naturalHeight===1&&t.matches("[data-src], [data-srcset], [data-origi\
nal], [data-lazy-src]")&&Zt(c(t),lo());function Qd(t,o){let e=new OffscreenCanvas(o,o).getContext("2d",{willReadFrequently:!0});
try{return e?.drawImage(t,0,0,o,o),e&&e.getImageData(0,0,o,o).data}catch{return null}}var tm=(t,o)=>Qd(t,o)?.filter((e,r)=>r%
4===3),DE=t=>[sc,Zd].every(o=>Qd(t,o)?.every(e=>e===255)),om=t=>d(t).backgroundImage==="none"&&[sc,Zd].every(o=>tm(t,o)?.
every(e=>!e)),BE=t=>t.complete&&t.naturalWidth>1&&om(t),ic=new y;function em(t){return $(t,"canvas")?!ic.has(t)&&(om(t)||
DE(t)):$(t,"img")?t.complete&&!t.naturalWidth||PE(t)||BE(t):t instanceof SVGSVGElement&&d(t).backgroundImage==="none"?!t.
getBBox().width&&!t.getBBox().height||FE(t):$(t,"object")?Ns(t.data):$(t,"embed")?Ns(t.src):!f(t)&&sn(t)}function FE(t){
let{left:o,right:e,top:r,bottom:n}=c(t),s=a=>a.left>e||a.right<o||a.top>n||a.bottom<r,i=[...t.children].map(c).filter(a=>a.
width||a.height);return d(t).overflow!=="visible"&&i.length>0&&i.every(s)}function rm(t){let o=t.childElementCount===1&&
!zt(t)&&!f(t)&&t.firstElementChild,[,e]=o&&/^url\("([^"]+)"\)$/.exec(d(o).maskImage)||[];return!!o&&(e?Ns(e):sn(o)&&!zt(
o))}function Ns(t){let o=O.getEntriesByName(t);return Number(o.at(-1)?.responseStatus)>=ME}function sn(t){let[,o]=/^url\("([^"]+)"\)$/.
exec(d(t).backgroundImage)??[];return!!o&&Ns(o)}var nm=z(t=>!($(t,"img")||$(t,"canvas"))||!/fill|cover/.test(d(t).objectFit)?
!1:!!tm(t,sc)?.every(o=>o===255));function an(t){bt(["pointerdown"],o=>{let[e]=o.composedPath();F(e)&&Et(()=>t(e))})}var WE=["color","content","display","opacity","visibility","inset","margin","width","fill","mask-image"],HE=["transform",
"translate","scale","rotate","clip-path","border-width","box-shadow","stroke-dashoffset","padding","justify-content","fl\
oat","filter"],$E=20,im="[role=switch][aria-checked]:not(input), [role=checkbox][aria-checked]:not(input)",am=new h,cm=t=>$(
t,"input")?t.checked:t.ariaChecked==="true",ac=t=>x(t)&&!f(t)&&zt(t);function UE(t){if($(t,"input")){let e=t.nextElementSibling,
r=x(t)?d(t).appearance==="none":!!e&&ac(e);return t.matches("[type=checkbox], [type=radio]")&&r}let o=ac(t)&&c(t).width>=
$E;return t.matches(im)&&(o||p(t).slice(1).some(ac))}function r0(t){let o=l(t,"label")??S(t)??t;return VE(o)?GE(t):p(o)}
var VE=z(t=>Rt(t)||p(t).filter(P).length>1),GE=t=>$(t,"input")&&t.nextElementSibling?[t,...p(t.nextElementSibling)]:p(t);
function cc(t){let o=l(t,e=>so(d(e)));return(o?Qe(d(o)):Ut("rgb(255, 255, 255)")).at(0)}function qE(t,o){if(o.content!==
'""'&&!eo(o))return so(d(t))||$(t,"input")?o.color:"";let e=(o.borderTopWidth==="0px"||o.borderRightWidth==="0px")&&o.borderBottomWidth!==
"0px",r=b(t,"::before"),n=so(o)||r.content!=="none"&&so(r);return e&&!n?o.borderBottomColor:""}function fm(t,o){let[[e],
r]=[Ut(qE(t,o)),cc(t)];return!!e&&!!r&&on(e,r)}var lm=t=>["::before","::after"].map(o=>b(t,o)).filter(o=>o.content!=="no\
ne"),sm=t=>[...WE,...HE].map(o=>t.getPropertyValue(o));function ur(t){let o=lm(t).filter(i=>!fm(t,i)),e=b(t),n=e.backgroundImage===
"none"&&(!so(e)||Qe(e).length>0)&&cc(t)?.join()||e.background;return[...[t.textContent,...["d","src","href"].map(i=>_(t,
i))],n,...sm(e),...o.flatMap(i=>[i.background,...sm(i)])]}function um(t){let o=r0(t),e=t.type==="radio"?wt(t):[];return[
...o.flatMap(ur),...e.map(r=>b(r).outlineStyle)].join()}function fc(t){let o=am.get(t);return!o||o.checked===cm(t)||o.looks!==
um(t)?!1:!S(t)?.getAnimations({subtree:!0}).length}function pm(t){if(d(t).appearance!=="none"||!x(t))return!1;let o=lm(t);
if(!(o.length?o.every(n=>fm(t,n)):sn(t)))return!1;let[[e],r]=[Ut(d(t).backgroundColor),cc(S(t)??t)];return!e?.[3]||!!r&&
on(e,r)}function dm(){an(t=>{let o=l(t,"label")?.control??l(t,im)??t;UE(o)&&am.set(o,{checked:cm(o),looks:um(o)})})}var mm=new h;function hm(t){let o=[...wt(t),...r0(t)].filter(r=>r!==t),e=o.map(r=>["border-color","outline","font","text\
-decoration"].map(n=>b(r).getPropertyValue(n)));return[...o.flatMap(ur),...e].join()}var gm=new h,bm=t=>wt(t).flatMap(p).
flatMap(ur).join();function jE(t){let o=mm.get(t);return!!o&&!o.rival.checked&&o.paint===hm(o.rival)}function zE(t){let o=[
...gm.get(t)??[]].filter(([e,r])=>bm(e)!==r);return o.length===1&&o[0][0]!==t}var Om=t=>(jE(t)||zE(t))&&!document.getAnimations().
length;function wm(){an(t=>{let o=l(t,"label")?.control??t;if(!$(o,"input")||!o.matches("[type=radio][name]:not(:checked\
)")||x(o))return;let e=it(o.form??document,`[type=radio][name="${CSS.escape(o.name)}"]`),r=e.find(i=>i.matches(":checked"));
gm.set(o,new g(e.filter(i=>i!==r).map(i=>[i,bm(i)])));let[n,s]=[o,r].map(i=>i&&wt(i).map(a=>b(a).background).join());r&&
$(r,"input")&&n!==s&&mm.set(o,{rival:r,paint:hm(r)})})}var uc=(t,o)=>t.filter(e=>o.test(e)&&!cu.test(e)&&!e.includes(":"));function lc(t,o,e){let r=uc(Ze(t),o),n=r.filter(s=>t.
classList.contains(s));return r.length>0&&n.length>0!==e}function Sm(t,o){if(!vt(t))return lc(t,Nn,o);if(!o&&uc([...t.classList],
Nn).length)return!0;let e=r0(t).filter(n=>uc(Ze(n),Nn).length);return e.length>0&&e.every(n=>lc(n,Nn,o))||!xt(t)&&lc(t,xa,
o)}function KE(t,o){return t.indeterminate||o?.basis==="mixed"?{value:t.checked,basis:"mixed"}:fc(t)||t.checked&&(Om(t)||
pm(t))?{value:!t.checked,basis:"conflict"}:!x(t)&&Sm(t,t.checked)?{value:t.checked,basis:"conflict"}:o&&o.value!==t.checked?
{...o,basis:"conflict"}:{value:t.checked}}var xm=new h;function XE(t){let e=Oe(t).filter(i=>i.matches("svg, i")).flatMap(
i=>[...kr(i),i.textContent.trim()]),[r,n]=[du,mu].map(i=>e.some(a=>i.test(a)));if(r===n||t.querySelector("input, [aria-c\
hecked]"))return null;let s=(xm.get(t)??new m).add(!!r);return xm.set(t,s),{value:!!r,basis:s.size>1?"change":"guess"}}function fn(t){
let o=oe(t,"aria-checked","aria-pressed");return $(t,"input")&&t.matches("[type=checkbox], [type=radio]")?KE(t,o):o&&(Sm(
t,o.value)||fc(t))?{...o,basis:"conflict"}:!o&&t.matches("[role=menuitem], li")?XE(t)??ym(t):o??YE(t)??ym(t)??JE(t)??Jd(
t)}function YE(t){let o=t.matches("[role=option]")?t.querySelector("input[type=checkbox]"):null,e=oe(t,"aria-selected");
return o&&$(o,"input")&&e?.value===o.checked?e:null}var JE=t=>t.matches("[role=treeitem]")&&V(t).some(o=>!o.matches("inp\
ut")&&Y(o,"checkbox")&&x(o))?oe(t,"aria-selected"):null;function ym(t){if(xt(t)||!Y(t,J.toggle))return null;let o=_(t,"d\
ata-state");if(/^(checked|on|unchecked|off)$/.test(o))return{value:/^(checked|on)$/.test(o),basis:"aria"};let e=zo(t).filter(
r=>Y(r,J.toggle));return Hn(t,xa,e)}var cn=t=>fn(t)?.value??null,Pr=t=>!vt(t)&&!t.hasAttribute("aria-pressed")&&!t.hasAttribute(
"aria-expanded")&&cn(t)!==null&&gt(t)&&x(t)&&!st(f(t))&&!p(t).slice(1).some(P)&&!l(t,o=>vt(o)||o.control),Em={recognises:t=>cn(
t)!==null,checked:cn};var pc=W("button","tab"),ZE=t=>W("radio","option")(t)||Tm(t);function Tm(t){return!pc(t)||t.matches("[aria-haspopup], [a\
ria-expanded]")?!1:zo(t).filter(pc).length>1&&(cn(t)??Un(t))!==null}function ln(t){let o=p(t).find(e=>P(e)&&q(e));return!!o&&
(W("radio","checkbox")(o)||Tm(o))}function Is(t){let o=V(S(t)??t).filter(q),e=r=>pc(r)&&!r.firstElementChild&&!r.matches(
"[aria-haspopup], [aria-expanded]")&&!ps(r);return o.length>1&&o.every(e)}function dc(t){return xt(t)||P(t)&&!t.matches(
"[role=listbox]")?[]:t.matches("fieldset, [role=listbox], [role=radiogroup], [role=group]")?p(t).filter(o=>ZE(o)&&o.localName!==
"option").filter(o=>cn(o)??Un(o)).map(ht):[]}var vm={recognises:t=>t.matches("[role=listbox]")&&t.querySelector("[role=o\
ption]")?.checkVisibility(),choices:dc};var QE=5,Lm=2,t2=3,o2=60,s0="[role=listbox], [role=menu], [role=tree]",e2=`${s0}, [role=option], label, legend, [aria-li\
ve], [role=alert]`,n0=z(t=>{let o=s=>B(s)&&!w(s,t)&&x(s)&&!s.matches("[role=listbox]"),e=t2*c(t).height+o2,r=U(S(t),QE),
n=r.findIndex(s=>c(s).height>e||p(s).some(o));return n<0?r:r.slice(0,n)});function i0(t){return t.localName!=="input"?t:
n0(t).find(zt)??n0(t).at(-1)??t}var r2=t=>(/placeholder(?=$|[\s_-])/.test(bo(t).replace(/\S*:\S*/g,""))||hc(t)||t.matches(
Ht.prompt))&&!t.matches(Ht.choiceCalledPlaceholder)&&!p(t).some(B),hc=t=>t.matches('[data-placeholder=""], [data-placeho\
lder=true]'),Cm=t=>/^(text|email)$/.test(t.type??"")&&!parseFloat(d(t).borderBottomWidth),Rm=t=>U(S(t),Lm).some(o=>Y(o,J.
select)&&n0(t).includes(o))&&Cm(t)&&!t.readOnly,Dr=t=>t.matches("[tabindex]:not([tabindex='-1'], [role], a)")&&!v(t)&&(Y(
t,J.dropdown)||U(t,Lm).some(o=>Y(o,J.select))),Ms=t=>(dt(t)||!v(t)&&(Bt(t)||ke(t)))&&ps(t),Me=t=>t.localName==="input"&&
(t.matches("[role=combobox], [aria-haspopup=listbox]")||Rm(t))&&!t.matches("[aria-haspopup=dialog]:not([aria-autocomplet\
e=both])"),Pe=t=>t.localName!=="select"&&(v(t)==="dropdown"||t.matches("[aria-haspopup=listbox]")||Dr(t)||Me(t)),un=t=>!B(
t)&&(t.matches("[aria-haspopup]:not([aria-haspopup=false], [aria-haspopup=dialog]), [role=menu][aria-expanded]")||Dr(t)),
mc=new h;function a0(t){let o=gc(t)??t;return!!o.value&&o.value===mc.get(o)}function gc(t){if(xt(t)||!t.matches("[role=c\
ombobox]"))return null;let[o,e]=p(t).filter(r=>xt(r)&&nt(r)&&x(r));return o?.value&&!e&&!st(K(t,pn(t)))?o:null}var km=t=>(Me(
t)||!!gc(t))&&a0(t)&&w(t,pt())&&(t.matches("[aria-expanded=true]")||Rm(t));function Nm(){bt(["input"],t=>{let[o]=t.composedPath();
t.isTrusted&&F(o)&&mc.set(o,o.value)}),bt(["pointerdown","keydown"],t=>{let o=pt(),e="key"in t?t.key==="Enter":t.composedPath()[0]!==
o;o&&e&&t.isTrusted&&mc.delete(o)})}var n2=(t,o)=>X(t,o)&&t.left<o.left&&t.height<2*o.height;function pn(t){let o=`${_(t,
"aria-labelledby")} ${_(t,"aria-describedby")}`.split(/\s+/),e=t.localName==="input"?o.filter(Boolean):[],r=i=>t.localName===
"input"&&ot(i)&&f(i)===t.ariaLabel,n=i=>{let[{top:a,bottom:u},[,M]]=[c(i0(t)),Tt(c(i))];return ot(i)&&(M<a||M>u)},s=i=>{
let a=t.localName==="input"&&l(i,"[role=listbox]"),u=a&&!ot(a)?p(a).filter(M=>M.matches("[role=option]")):[];return u.length>
0&&u.every(M=>n2(c(M),c(t)))};return i=>i.matches(e2)&&!s(i)||r2(i)||Jr.test(d(i).fontFamily)||i.ariaHidden==="true"&&!st(
f(i))||e.includes(i.id)||r(i)||n(i)}function Im(t){let o=K(i0(t),pn(t));return st(o)?o:""}function _s(t,o){let e=pn(o);return V(
t).filter(r=>!e(r)&&st(K(r,e))).flatMap(r=>zt(r)&&!p(r).some(B)?[r]:_s(r,o))}var Am=t=>(K(t,P)||f(t)).replace(/^[×✕]\s*|\s*[×✕]$/g,
"");function s2(t){let[o,e]=[i0(t),pn(t)],r=_s(o,t);return st(K(o,n=>e(n)||r.includes(n)))?[]:r.length||t.localName!=="i\
nput"||t.value?r.map(Am):_s(n0(t).at(-1)??o,t).filter(n=>!P(n)).map(Am)}function i2(t){let o=Cm(t)?n0(t).find(zt):null,e=n=>gt(
n)&&!st(f(n)),r=n=>/\s[×✕]$/.test(f(n))||!gt(n)&&p(n).some(e);return!!o&&_s(o,t).some(r)}function a2(t){return t.type===
"file"?fr(t):(t.localName==="input"?Me(t)||i2(t):t.matches("[role=combobox]")||Dr(t))?s2(t):dc(t)}var bc={recognises:()=>!0,
value:t=>Uo(gc(t)??t),choices:a2,checked:()=>null};var _m=24,Mm=6,c2=.8,Pm=4,f2=60,ae="[role=option], [role^=menuitem], [role=treeitem]",Ps=new h,Bs=new h,Dm=null,Yo=t=>lr(
t)??i0(t);function wc(t){let o=Yo(t),e=U(o,Pm).filter(n=>n.matches("[role=combobox], [aria-haspopup]")),r=p(o).filter(n=>!l(
n,s=>s.matches(ae)));return[t,...r,...e]}function xc(t){let o=wc(t).flatMap(e=>e.getAttribute("aria-expanded")??[]);return o.
length?o.includes("true"):null}var Bm=t=>[...ve(t,"aria-controls"),...ve(t,"aria-owns")];function Fm(t,o){return U(t).filter(
r=>!w(r,o)).find(r=>ot(r)&&x(r)&&f(r))??null}var Ds=t=>p(t).some(o=>o.matches(`${s0}, ${ae}`)&&x(o));function l2(t){let o=wc(
t).flatMap(Bm).filter(e=>!w(e,t)).flatMap(e=>Fm(e,t)??(Ds(e)&&f(e)?e:[]));return yc(o)}var yc=t=>[...new m(t)].filter(o=>!t.
some(e=>e!==o&&w(e,o)));function Wm(t,o){if(!t.length)return[];let e=wc(o),r=at().filter(n=>n.matches("[role=combobox], \
[aria-haspopup]")&&!e.includes(n)).filter(n=>!t.some(s=>w(s,n))).flatMap(Bm).filter(n=>!w(n,o));return t.filter(n=>!r.some(
s=>w(s,n)||w(n,s)))}function Hm(t){let o=e=>{(!Nt(e)||e.checkVisibility({opacityProperty:!0}))&&(!x(e)||t(e))&&V(e).forEach(
o)};o(document.documentElement)}function u2(t){let o=Ps.get(t);if(!o)return[];let e=[];Hm(i=>{let a=!o.has(i)&&!w(i,t);return a&&
(f(i)||p(i).some(nt))&&e.push(i),!a});let r=Yo(t),n=i=>l(i,s0)||Ds(i)||p(i).some(ot),s=e.flatMap(i=>{let a=Fm(i,t);if(a||
n(i))return a??i;let u=t.localName==="input"&&w(r,i);return _t(c(i),c(r))&&!u?i:[]});return Wm(yc(s),t)}var p2=(t,o)=>_t(
t,o)&&t.top<=o.bottom+_m&&t.bottom>=o.top-_m,d2=(t,o)=>Math.abs(c(t).left-c(o).left)<=Mm&&Math.abs(c(t).top-c(o).bottom)<=
Mm&&f(t).split(`
`).length>2;function m2(t){let o=Yo(t),e=xc(t);if(!(e??(w(o,pt())||t===Dm)))return[];let r=a=>(ot(a)||a.matches(s0))&&!w(
a,t)&&x(a)&&f(a)&&p2(c(a),c(o)),n=Wm(yc(at().filter(r)),t),s=a=>Ds(a)||t===pt()&&d2(a,o),i=n.filter(a=>ot(a)&&s(a)||rc([
a]).length);return i.length||!e?i:n.filter(a=>Ds(a)||!w(o,a))}function ce(t){let o=l2(t);if(o.length)return o;let e=(Bs.
get(t)??[]).filter(r=>r.isConnected&&x(r));return e.length?e:u2(t)}var Oc=t=>xc(t)!==!1&&ce(t).length>0;function $m(t){if(Ps.
delete(t),Oc(t)||Bs.set(t,m2(t)),Dm=t,Oc(t))return!0;let o=new y;Hm(e=>!!o.add(e));for(let e of U(pt()))o.add(e);return Ps.
set(t,o),!1}function Um(t){return Bs.set(t,ce(t)),Ps.delete(t),!0}var Vm=t=>Bs.get(t)??[],Sc=t=>Oc(t)&&(!!xc(t)||ce(t).some(
o=>p(o).some(ot)));function c0(t){if(d(t).position!=="absolute"||d(t).boxShadow==="none")return!1;let[o,...e]=V(t).filter(
x);if(!o||![o,...e].every(n=>n.localName===o.localName&&c(n).height<f2))return!1;let r=e.length>0&&!X(c(o),c(e[0]));return o.
localName==="li"?r||!e.length:r&&[o,...e].every(n=>p(n).some(gt))}function Fs(t){let o=l(t,"[role=menu], [role=listbox]")??
l(t,c0),e=U(o,Pm).find(ot);if(!o||!e||l(o,"nav, aside, header"))return!1;let[{width:r,height:n},{clientWidth:s,clientHeight:i}]=[
c(e),document.documentElement];return Math.max(r/s,n/i)<c2&&f(e)===f(o)}var Gm=t=>o=>o.dispatchEvent(new KeyboardEvent(t,{key:"Unidentified",bubbles:!0,composed:!0})),Ws=Gm("keydown"),Hs=Gm("k\
eyup");function qm([t,o,e]){let r=rt(t);if(!r||!$(r,"select"))return!1;let n=pt(),s=n&&nt(n)?n:null;s&&r.focus({preventScroll:!0});
let i=Xo(r);if(!r.isConnected||o.some(a=>i[a]?.label!==e[a]))return!1;r.selectedIndex=-1;for(let a of o)i[a].selected=!0;
return r.dispatchEvent(new L("input",{bubbles:!0,composed:!0})),r.dispatchEvent(new L("change",{bubbles:!0})),pt()===r&&
s?.focus?.({preventScroll:!0}),!0}function jm(t){let o=n=>we(n)||ot(n)&&p(n).filter(P).length>1,e=l(S(Yo(t)),o);return e?
U(S(Yo(t))).filter(n=>w(e,n)&&!gt(n)).find(n=>f(n)===f(e))??e:document.body}function Ec(t,o){let[e,r]=Tt(c(t)),n={bubbles:!0,
composed:!0,pointerType:"mouse",detail:1,clientX:e,clientY:r};for(let s of o)t.dispatchEvent(new PointerEvent(s,n))}var Tc=[
"pointerdown","mousedown","pointerup","mouseup"];function zm(){let t=jm(pt()??document.body);return pt()?.blur?.(),Ec(t,
Tc),!0}function Km(t){let o=l(t,"details[open] > summary")??jm(t);return nt(t)&&ks(ce(t))&&(t.focus?.({preventScroll:!0}),
Ec(o,["mousedown"])),pt()?.blur?.(),Ec(o,we(o)?Tc:[...Tc,"click"]),!0}function Xm(t){return(window===top||document.hasFocus())&&
w(tr(t)?.around??t,pt())}var h2=/^(text|email|password|search|tel|url|textarea)$/,Ym="cuelog-probe",pr=null,vc=null,f0=!1,Jm=t=>U(t).findLast(z0)??
t;function g2(t){let o=Q(t);if(visualViewport?.scale!==1||!Ao(t)||id(o))return null;let e=nn(t);return e&&(pr={accepted:Yn(
t).map(Jm),hit:null}),e}function b2(t){return!$(t,"input")&&!$(t,"textarea")||!h2.test(t.type)||t.readOnly||(t.select(),
t.focus(),Ws(t),pt()!==t)?!1:(vc=t,pr={accepted:[Jm(t)],hit:null},!0)}function Zm({gesture:t,ref:o}){let e=rt(o);return e?
t==="click"?g2(e):b2(e)?[]:null:null}function Ac(){let[t,o]=[pr?.hit===!1,vc];return pr=null,vc=null,o?.isConnected&&!t&&
Hs(o),t}var O2=()=>!dispatchEvent(new L(Ym,{cancelable:!0}));function Qm(t){let o=rt(t),e=r=>r.matches("iframe, frame, e\
mbed, object");f0=!!o&&!p(Q(o)).some(e)&&O2()}function w2(t){if(!pr||!t.isTrusted)return;let{accepted:o}=pr;pr.hit??=t.composedPath().
some(e=>o.includes(e)),!pr.hit&&(t.preventDefault(),t.stopImmediatePropagation())}function th(){bt(["pointerdown","mouse\
down","pointerup","mouseup","click","beforeinput"],w2),bt(["pointerdown"],t=>{t.isTrusted&&(f0=!1)}),or(Ym,t=>t.preventDefault())}var x2=3,y2=1e4,S2='img:is([alt=""], :not([alt])):is([src$=".gif" i], [src$=".svg" i], [src^="data:image/gif"], [src^="d\
ata:image/svg"])',E2=({effect:t,playState:o})=>o==="running"&&t?.getComputedTiming().endTime===1/0,Lc=t=>E2(t)&&Number(t.
effect?.getComputedTiming().duration)<=y2,T2=t=>t.getKeyframes().some(o=>o.rotate??/rotate/.test(`${o.transform}`));function v2(t){
return[...g.groupBy(t,({target:e,pseudoElement:r})=>r?e:e?.parentElement)].flatMap(([e,r])=>r.length>=x2?[e]:[])}var oh=Ct(
()=>{let t=document.getAnimations().filter(Lc).map(({effect:r})=>r),o=it(document,"animateTransform[type=rotate][repeatC\
ount=indefinite]"),e=[...t.filter(T2).map(({target:r})=>r),...v2(t),...o].filter(F);return new m(e.map(r=>l(r,"svg")??r).
filter(r=>!f(r)))}),eh=t=>Y(t,J.spinner)||t.matches("[role=progressbar]:not([aria-valuenow])"),rh=new m;function nh(t){rh=
t}var sh=t=>t.matches(S2)&&!l(t,o=>P(o)||o.matches("tr, li"))&&[...rh].some(o=>w(o,t)&&!f(o===t?o.parentElement??o:o));var $s=class{constructor(o){this.loading=o}before=null;lines=[];invalid=new m;hash="";typedIn=null;press=null;view=null;filled=!1;lost=null;reverted=[];readsTooltips=!1;changes=new m;touched=new m;frames=[];left=new m;errors=[];leaving=!1;downloads=0;blocked=!1;upload=null;rewritten=new y;activity=0;timers=new g;reading=0;awaitsFrame=!1;busyAt=0;postedAt=-1/0;handedOverAt=-1/0;settled=!1;activityTold=0;framesTold=0},
H=new $s(!0);function ih(){H=new $s(!1),nh(H.touched)}var ah=new y;function Us(t,o){if(ah.has(t))throw new T("cuelog has wrapped one native twice.");let e=new C(t,o);return ah.
add(e),e}function Ot(t,o,e){let r=t?.[o];!t||typeof r!="function"||(t[o]=Us(r,{apply:(n,s,i)=>e(()=>Reflect.apply(n,s,i),
i,s)}))}function Vs(t,o){let e=window[t];if(typeof e!="function")return;let r=Us(e,{construct:(n,s,i)=>o(()=>Reflect.construct(
n,s,i),s)});e.prototype.constructor=r,window[t]=r}function Gs(t,o,e){let r=Object.getOwnPropertyDescriptor(t,o);r?.configurable&&
Object.defineProperty(t,o,{...r,set(n){e(this,n,()=>r.get?.call(this)),r.set?.call(this,n)}})}function ch(t,o,e){let r=Object.
getOwnPropertyDescriptor(t,o);if(!r?.configurable||!r.get)return;let n=Us(r.get,{apply(s,i){let a=Reflect.apply(s,i,[]);
return e(i,a),a}});Object.defineProperty(t,o,{...r,get:n})}function fh(t,o,e){let r=Object.getOwnPropertyDescriptor(t,o);
if(!r?.configurable||!r.get)return;let n=Us(r.get,{apply:(s,i)=>e(Reflect.apply(s,i,[]))});Object.defineProperty(t,o,{...r,
get:n})}var lh=["click","dblclick","auxclick","contextmenu","mousedown","mouseup","pointerdown","pointerup","keydown","keyup","k\
eypress","beforeinput","submit","dragstart","dragend","drop"],A2=new m(lh),Cc=new h,uh=t=>t.handleEvent??t,Rc=t=>Function.
prototype.toString.call(uh(t));function L2(t,o,e){if(!A2.has(o)||!e||typeof uh(e)!="function"||t===window&&Rc(e).includes(
"_hitTargetInterceptor"))return;let r=Cc.get(t)??new g;Cc.set(t,r.set(o,(r.get(o)??new m).add(e)))}var l0=(t,o)=>t.flatMap(
e=>[...o].flatMap(r=>{let n=[...Cc.get(e)?.get(r)??[]],s=Reflect.get(e,`on${r}`);return typeof s=="function"?[...n,s]:n})),
qs=t=>l0([t],["click","mousedown"]).length>0,ph=()=>l0([window,document,document.body],["keydown"]).length>0;function dh(t){
let o=l(t,P)??t,e=[],r=t;for(;r&&r!==o;r=S(r))e.push(r);return[...e,o]}function C2(t,o){let e=t.composedPath().filter(F),
{clientX:r,clientY:n}=t;return{parts:Et(()=>dh(o)),point:"clientX"in t?[r,n]:null,types:new m,heardBy:new m,deaf:new m(e),
slipped:!1,heard:z0(o)||e.some(s=>Reflect.get(s,"protocol")==="javascript:")}}function R2({parts:t,point:o,heardBy:e},r){
let n=t[t.length-1];if(!o||!H.typedIn||e.size||n.type!=="submit"||!n.form)return!1;let{top:s,bottom:i,height:a}=n.getBoundingClientRect();
return a>0&&(o[1]<s||o[1]>i)&&!r.includes(n)}function k2(t){let o=t.composedPath(),[e]=o;if(!F(e)||!(t.isTrusted||H.press))
return;H.press??=C2(t,e);let{press:r}=H;r.types.add(t.type),t.type==="click"&&t.isTrusted&&(r.slipped=R2(r,o));for(let n of o){
let s=l0([n],[t.type]);s.length&&(r.heard=!0,r.deaf.delete(n),F(n)&&r.parts.includes(n)&&s.forEach(i=>r.heardBy.add(i)))}}
function mh({parts:t,point:o,types:e,heardBy:r,deaf:n,heard:s,slipped:i}){if(!s||i)return"lost";let a=!t[t.length-1].isConnected,
u=a&&(o?Dt(o):pt()),M=u?Et(()=>dh(u)):t,D=new m([...r].map(Rc));if(l0(M,e).some(tt=>!D.has(Rc(tt))))return"lost";if(D.size)
return"heard";let G=[...n].filter(tt=>tt!==document.body&&tt!==document.documentElement);return a||l0(G,e).length?"lost":
"heard"}function hh(){bt(lh,k2),Ot(EventTarget.prototype,"addEventListener",(t,[o,e],r)=>{L2(r??window,o,e),r&&/^(mouse)?wheel$/.
test(o)&&Vp(r),t()})}function N2(t,o){let e={key:o,code:o===" "?"Space":"Slash",bubbles:!0,composed:!0,cancelable:!0},r=new KeyboardEvent("ke\
ydown",e),n=null;return r.preventDefault=()=>n??=r.currentTarget,t.dispatchEvent(r),t.dispatchEvent(new KeyboardEvent("k\
eyup",e)),n?!U(t).some(s=>s===n):!w(t,pt())}function gh([t,o]){let e=rt(t);return!e||!ph()||!w(e,pt())?!1:[...o].some(r=>N2(
e,r))}function I2(t){let{anchorNode:o,anchorOffset:e,isCollapsed:r}=getSelection()??{};if(!t.isContentEditable||!o||!r||
!t.contains(o))return!1;let n=document.createRange();return n.setStart(t,0),n.setEnd(o,e??0),!`${n}`&&!!t.textContent.trim()}
var kc=null,bh=!1,Oh=()=>bh||!!kc&&I2(kc);function wh(){bt(["input"],t=>{let[o]=t.composedPath();!t.isTrusted||!F(o)||(kc=
o,At.setTimeout(()=>{bh=!o.isConnected&&Rt(pt()??document.body)},0))})}var _2=600,M2=3,P2=160,Nc=W("row","item","card","option"),fe=t=>V(t).flatMap(o=>v(o)?o:fe(o)).filter(W("cell"));function Lt(t){
let o=v(t)==="row"?fe(t).filter(x):[];if(o.length)return o;let e=V(t).filter(x);return e.length===1&&v(e[0])!=="cell"&&!Z(
e[0])?Lt(e[0]):e}var Ks=t=>t.length>1&&t.every(o=>X(c(o),c(t[0]))),xh=t=>V(t).flatMap(o=>d(o).display==="contents"?xh(o):
o.checkVisibility()&&!ot(o)?[o]:[]),D2=t=>!f(t).includes(`
`)&&!p(t).some(o=>P(o)&&f(o)!==f(t)),B2=t=>[t.previousElementSibling,t.nextElementSibling].some(o=>o?.className===t.className&&
d(o).display===d(t).display),F2=z(t=>{if(!d(t).display.endsWith("grid")||Rt(t)||l(t,Nc))return[];if(B2(t))return[];let o=xh(
t),e=[];for(let s of o){let i=e.at(-1),a=i?.at(-1);i&&a&&c(s).left>c(a).left?i.push(s):e.push([s])}let r=e.filter(s=>s.length>=
M2),n=o.filter(D2).length>o.length/2&&!o.some(s=>Nc(s)||c(s).height>P2);return r.length>1&&n?r:[]}),W2=z(t=>{let o=V(t).
filter(r=>v(r)==="list"&&x(r)),e=(r,n)=>Ks(Lt(r))&&Lt(r).length===Lt(o[0]).length&&Lt(r).every((s,i)=>Math.abs(c(s).left-
c(Lt(o[0])[i]).left)<1)&&(n===0||!X(c(r),c(o[n-1])));return o.length>1&&o.every(e)?o:[]}),js=t=>[...F2(t),...W2(t).map(o=>[
o])];function dn(t){let o=l(t,W("row","card")),e=l(S(t),r=>r===o||js(r).length);return(e&&js(e).find(r=>r.some(n=>w(n,t))))??
null}function yh(t){let o=t.flatMap(p),e=o.find(i=>js(i).length);if(!e||o.some(i=>Nc(i)&&x(i)&&!w(e,i)))return null;let r=js(
e),[n,...s]=r.map(i=>i.length>1?i:Lt(i[0]));return mn(n,s)?r.slice(1):r}var De=t=>p(t).filter(Z).every(o=>Number(d(o).fontWeight)>=
_2),H2=t=>!!t&&/^\P{L}*\d\P{L}*$/u.test(f(t));function mn(t,o){let e=t.filter(f),r=i=>B(i)&&v(i)!=="checkbox"||dt(i);return e.
some(i=>/\d/.test(f(i))||p(i).some(r))||!Ks(e)||!o.length?!1:e.every(De)&&!o.some(i=>i.every(De))||t.some((i,a)=>f(i)&&o.
every(u=>H2(u[a])))}var zs=t=>t.childElementCount===1&&t.firstElementChild?.matches("[colspan]:not([colspan='1'])")&&!!t.
textContent.trim()&&!t.querySelector("input, select, textarea, table");function Sh(t){let o=t.closest("tr"),e=[...o?.closest(
"table")?.rows??[]].filter(x);if(!o||!zs(o)||f(o)!==f(t))return[];let r=i=>zs(i)&&(i.firstElementChild?.className===o.firstElementChild?.
className||De(i)&&De(o)),[,...n]=e.slice(e.indexOf(o)),s=n.findIndex(r);return e.filter(r).length>1?[o,...s<0?n:n.slice(
0,s)]:[]}var $2=80,Eh=20,U2=10,Th=10,V2=4,G2=3,q2=20,Ic=t=>c(t).height<=$2&&Ks(Lt(t)),Xs=(t,o)=>Math.abs(t-o)<=Eh;function Ys(t,o){
let[e,r]=[c(t),c(o)];if(X(e,r)||!Xs(e.left,r.left)||!Xs(e.right,r.right)||!Ic(o))return!1;let[n,s]=[t,o].map(a=>Lt(a).map(
u=>c(u).left)),i=n.slice(1).filter(a=>s.slice(1).some(u=>Xs(u,a)));return i.length>0&&2*i.length>=Math.max(n.length,s.length)-
1}function vh(t,o){return w(t,o)||c(t).width<c(o).width-Eh?!1:Ys(o,t)||V(t).slice(0,V2).some(e=>vh(e,o))}var Js=t=>S(U(t,
Th).at(-1)??t)??t,j2=t=>U(t,Th).some(o=>V(S(o)??o).some(e=>vh(e,t)));function xe(t){return U(t,U2).filter(e=>V(e).length>
1).findLast(e=>Ic(e)&&j2(e))??null}function Ah(t){let[o,...e]=Lt(t).map(r=>c(r).width);return e.every(r=>Xs(r,o))}function Zs(t){
let o=t.filter(e=>e.childElementCount>=G2&&Ic(e));for(let[e,r]of o.slice(0,q2).entries()){let n=o.slice(e+1).filter(s=>Ys(
r,s));if(mn(Lt(r),n.map(Lt)))return n}return[]}var z2=4,Pc=12,hn=2,u0=W("table"),K2=W("row"),_c=Ct(()=>at().filter(t=>u0(t)&&!Nt(t))),le=z(t=>p(t).filter(o=>K2(o)&&l(o,
u0)===t&&x(o))),Dc=(t,o)=>o.left<=t.right+hn&&o.right>=t.left-hn&&Math.abs(o.top-t.top)<=hn&&Math.abs(o.bottom-t.bottom)<=
hn,X2=(t,o)=>!w(t,o)&&!w(o,t)&&Math.abs(c(t).top-c(o).top)<=Pc&&le(t).length>1&&le(t).length===le(o).length&&le(t).every(
(e,r)=>Dc(c(e),c(le(o)[r]))),Mc=z(t=>{let o=new m([t]);for(let e of o)for(let r of _c())X2(e,r)&&o.add(r);return _c().filter(
e=>o.has(e))});function Lh(t,o){let e=Mc(o),r=e.length>1?le(o).indexOf(t):-1;return r<0?[t]:e.map(n=>le(n)[r])}var Ch=t=>t.
matches("thead th, thead td, [role=columnheader]")||Y2(t),Y2=t=>t.localName==="th"&&!t.parentElement?.querySelector(":sc\
ope > td"),p0=t=>u0(t)&&le(t).length>0&&le(t).every(o=>Lt(o).every(Ch)),J2=(t,o)=>Math.abs(c(t).left-c(o).left)<=hn;function Z2(t,o){
let[e]=Tt(c(o));return c(t).left<e&&e<c(t).right}function Q2(t,o){let e=p(o).filter(i=>!Nt(i)),r=e.find(u0);if(r){let i=le(
r).some(a=>c(a).height>hn&&Lt(a).some(Ch));return J2(r,t)&&c(r).top-c(o).top<=Pc&&!i}let n=Lt(le(t).at(-1)??t),s=i=>i.length===
n.length&&i.every((a,u)=>Z2(a,n[u]));return n.length>1&&e.some(i=>f(i)&&s(Lt(i)))}var tT=z(t=>{if(!p0(t))return null;let o=U(
t,z2).flatMap(r=>ft(r,1)).find(F);return o&&Math.abs(c(o).top-c(t).bottom)<=Pc&&Q2(t,o)?o:null});function oT(t){let o=tT(
t);return o?[t,p(o).find(u0)??o]:[t]}function Be(t){let o=_c().map(oT).find(e=>e.length>1&&e.includes(t));return o||(Mc(
t).length>1?Mc(t):[t])}var eT=7,Fc=W("row"),Bc=t=>_(t,"aria-rowindex")||_(t,"row-index"),rT=z(t=>{let o=p(t).filter(e=>Fc(e)&&x(e));return g.groupBy(
o,e=>l(e,W("table"))===t?Bc(e):"")});function mo(t){let o=Fc(t)?l(t,W("table")):null;return(o&&Bc(t)?rT(o).get(Bc(t)):null)??
(o?Lh(t,o):[t])}function Rh(t){let o=V(t),e=s=>v(s)===v(t)&&V(s)[0]?.localName===o[0].localName,n=(v(t)==="item"||So(t)===
"treeitem")&&!Z(t)?o.filter(s=>!p(s).some(e)):o;return n.length&&n.length<o.length?n:null}function kh(t){let o=n=>Dc(c(t),
c(n)),e=U(t,eT).at(-1)??t,r=e.parentElement===document.body?document.body:e;return[...mo(t),...p(r).filter(n=>Fc(n)&&o(n)&&
x(n))]}var nT=3,sT=2,d0=W("row"),m0=W("row","item","card","option"),iT=W("table","list","dialog","form"),It=t=>`${t.localName}.${t.
classList[0]??""}`,ko=z(t=>{let o=S(t);if(!o)return[];let e=s=>V(s)[0]?.localName,[r,n]=[It(t),e(t)];return V(o).filter(
s=>It(s)===r&&e(s)===n&&!Nt(s))}),wo=t=>ko(t).length>1,ye=t=>p(t).some(o=>o!==t&&(P(o)||o.onclick)),Ih=t=>wo(t)&&ye(t),aT=t=>$t(
t)&&d(t).display!=="inline-block"||v(t)==="cell",_h=(t,o)=>f(t)!==f(o)||ye(t),cT=(t,o,e)=>Y(t,e==="card"?J.card:J.holder)&&
(_h(t,o)||wo(t));function fT(t,o){let e=ko(t).filter(n=>n!==t);if(!e.length)return!1;let r=n=>v(n)==="card"||Y(n,J.card);
return o==="card"&&l(S(t),r)?!1:ye(t)||e.some(ye)||!X(c(t),c(e[0]))}var Br=t=>eo(d(t))&&!dt(t)&&!!K(t,P);function lT(t,o){
if(o!=="card"||!Br(t)||l(t,r=>m0(r)||Y(r,J.card)))return!1;let e=r=>It(r)===It(t)&&Br(r)&&f(r).includes(`
`);return V(S(t)??t).some(r=>r!==t&&e(r)&&X(c(r),c(t)))}var uT=t=>Br(t)&&V(S(t)??t).some(o=>Br(o)&&ye(o)&&d(o).padding===
d(t).padding&&(c(o).left>c(t).right||c(o).right<c(t).left)),pT=(t,o)=>!o||!ye(o)&&ye(t)&&!uT(o)&&c(t).height<nT*c(o).height&&
!p(t).some(Ih),dT=(t,o)=>V(t).some(e=>w(e,o)&&Ih(e)),mT=(t,o,e)=>cT(t,o,e)||lT(t,e),hT=t=>iT(t)||t.localName==="main",gT=(t,o)=>v(
t)==="form"&&(!o||!ye(o)&&wo(t)&&Br(t));function bT(t,o){let e=null;for(let r of U(t)){if(m0(r))return r;if(hT(r))return gT(
r,e)?r:e;if(!aT(r)){if(mT(r,t,o))return r;if(_h(r,t)){if(fT(r,o))return e&&dT(r,t)?e:r;if(pT(r,e)&&(e=r),r.localName==="\
section")break}}}return e}function OT(t){let o=d(t);return eo(o)&&parseFloat(o.borderTopLeftRadius)>0&&parseFloat(o.borderBottomLeftRadius)>
0}function Eo(t,o){let e=o==="row"?l(t,d0):null;if(e)return e;let r=bT(t,o);return o==="card"&&r&&v(r)==="item"&&!OT(r)?
l(r,oi)??r:o==="row"&&r&&!m0(r)?wT(r,t):r}function wT(t,o){let e=xe(o);return!e||!w(e,t)?t:f(t)===f(o)&&!p(t).some(n=>dt(
n)&&x(n))||!Ah(e)?e:t}function h0(t){let o=l(t,"td");return!!o&&ft(o,-1).some(e=>/\p{L}{3}/u.test(Kt(e)))}var Fe=t=>t.matches(
"th, [role=columnheader]");function xT(t){let o=S(t);return!!o&&v(o)!=="table"&&Y(o,J.notData)&&p(o).some(Fe)}var yT=t=>!f(
t)&&c(t).height<=sT,ST=t=>!t.nextElementSibling&&(ep.test(f(t))||rp.test(f(t))&&!K(t,P));function Wc(t){let[o]=t.nextElementSibling?
[]:fe(t).filter(f);return!!t.closest("tfoot")||!!o&&np.test(f(o))}function ET(t){if(ST(t)||yT(t)||Ia.test(f(t))&&ko(t).length<=
2)return!1;if(!d0(t))return!Y(t,J.notData);let o=fe(t);return t.closest("thead")||Wc(t)||xT(t)||o.length&&o.every(Fe)?!1:
!(o.length===1&&(o[0].colSpan??1)>1)&&!o.some(r=>r.matches("[role=columnheader]"))}var Mh=(t,o)=>m0(t)&&Ia.test(f(t).toLowerCase().
replace(o.toLowerCase(),"\u2026"));function TT(t){let o=d0(t)&&!t.previousElementSibling&&!t.nextElementSibling?fe(t):[],
[e,r]=o.filter(n=>f(n)||n.firstElementChild);return o.length>2&&!!e&&!r&&/^(\p{L}+ ){2}/u.test(f(e))&&!ye(e)}var vT=t=>!t.
previousElementSibling&&!t.nextElementSibling&&!t.firstElementChild&&Y(t,"muted");function Qs(t){if(l(t,r=>Y(r,J.skeleton)&&
!f(r)||r.matches("[aria-busy=true]"))||TT(t)||vT(t))return!0;if(f(t))return AT(f(t));let e=r=>P(r)||r.matches("img, canv\
as, video, iframe")||d(r).backgroundImage.includes("url(");return!p(t).some(e)}var AT=t=>t.split(`
`).every(o=>es.test(o));function ti(t){let o=l(t,W("table")),e=Number(t.getAttribute("aria-setsize")??o?.getAttribute("a\
ria-rowcount")??0);if(!e)return!1;let r=t.hasAttribute("aria-setsize")||!o?ko(t).length:LT(o);return e<0||e>r}var LT=z(t=>new m(
p(t).filter(d0).map(o=>mo(o)[0])).size);function ee(t){let o=new m(t);return t.filter(e=>!l(S(e),r=>o.has(r)))}function CT(t,o){
let e=w(t,p(o).find(s=>Z(s)&&x(s))??null),[r,...n]=e&&!wo(t)?p(t).filter(Z):[];return!!r&&De(r)&&!n.some(s=>/\p{L}/u.test(
f(s)))&&S(t)===o}function RT(t,o){let e=i=>!$t(i)&&f(i)&&!o.includes(i)&&!lt(i)&&!CT(i,o[0])&&!Y(i,J.notData),r=t.filter(
i=>x(i)&&e(i)&&ko(i)[0]===i).map(i=>ko(i).filter(e)),n=r.find(i=>i.length>1),s=n?.length===2?r.find(i=>i!==n&&i.length>1&&
w(n[1],i[0])):null;return n&&s&&mn(Lt(n[0]),s.map(Lt))?s:n??r.find(([i])=>V(i).length>1||Z(i)&&Br(i))??[]}var oi=t=>Br(t)&&
f(t).includes(`
`)&&wo(t);function kT(t){let o=ee(t.filter(e=>x(e)&&oi(e)));return o.every(e=>S(e)===S(o[0]))?o:[]}function Hc(t,o){if(t.
length===2&&Be(t[0])[1]===t[1]&&p0(t[0]))return Hc([t[1]],o);let e=t.flatMap(p).filter(n=>t.length>1||n!==t[0]||v(n)!==o),
r=[()=>e.filter(W(o)),()=>o==="card"?e.filter(n=>Y(n,J.card)):[],()=>o==="card"&&t[0]===document.documentElement?kT(e):[],
()=>e.filter(n=>m0(n)&&n.localName!=="option"),()=>e.filter(n=>Y(n,J.holder)&&!t.includes(n))];for(let n of r){let s=n();
if(s.length)return Nh(ee(s.filter(x)).filter(ET),o)}return t[0]===document.documentElement?o==="row"?Zs(e):[]:e.some(n=>n.
matches("table, ul, ol"))?[]:Nh(RT(e,t),o)}var NT=t=>t.closest("table")?.rows[0]===t&&De(t)&&!ye(t);function Nh(t,o){let[
e,...r]=t;return o==="row"&&e&&(!d0(e)||NT(e))&&mn(Lt(e),r.map(Lt))?r:t}function Ph(t){let o=e=>{let[r,n]=V(e).filter(x);
return!!n&&!X(c(r),c(n))&&!!r.className&&!!f(r)&&!p(r).some(nt)&&ko(r).length===V(e).filter(x).length};return ee(t.filter(
e=>e.childElementCount>1&&o(e)))}function Bh(t){let[o,e]=t.map(rt),r=o&&S(o);if(!o||!e||!r)return null;let[n,s]=[c(o),c(r)],i=[n.left-s.left,n.top-s.top,
s.width,s.height].map(Math.round),a=[_(e,"class").trim(),_(e,"style"),_(e,"src")],u=[document.body.innerText,at().filter(
M=>M.checkVisibility()).length];return[ct(r),i,a,u].join(`
`)}var Dh=t=>l(t,o=>o.matches("[draggable=true], li, tr, [role=listitem]"));function IT(t,o){let e=S(Dh(t)??document.body);
return!e||w(e,o)||!!Dh(o)}function Fh(t){let[o,e]=t.map(rt),r=o&&S(o);if(!o||!e||!r||w(e,o))return null;let[n,s]=[c(o),c(
e)];return!(n.height>0&&s.height>2*n.height)||r===S(e)||_t(n,s)&&IT(o,e)?null:{ref:ct(r),size:r.childElementCount,text:o.
textContent}}function Wh(t){let[o,e]=t.map(rt),r=l(S(o),M=>w(M,e)),n=r?V(r).filter(M=>M.checkVisibility()):[],[s,i]=[o,e].
map(M=>n.findIndex(D=>w(D,M)));if(!o||!e||s<0||i<0)return null;let a=(M,D)=>f(n[M])===f(D);return n[s].localName===n[i].
localName&&a(s,o)&&a(i,e)?[s,i]:null}function Hh(t){let[o,e]=t.map(rt);return!e||p(e).some(r=>r.matches("canvas, iframe"))?
null:{is_under_it:!!o&&Zt(c(o),c(e)),text:f(e),classes:p(e).map(r=>_(r,"class").trim())}}var $c=t=>/^(grab|move|all-scroll)$/.
test(d(t).cursor);function $h(t){let o=Ft.has(v(t))?t:Eo(t,"item");if(!o||$c(t))return t;let e=p(o).filter(r=>$c(r)&&!$c(
S(r)??o)&&x(r));return e.length===1&&!st(K(e[0],Pt))?e[0]:t}function g0(){let t=[document.documentElement,document.body].map(o=>o&&d(o).overflowY);return/hidden|clip/.test(t.find(o=>o!==
"visible")??"")}var _T=t=>t.matches("dialog, [role=dialog], [role=alertdialog], [role=menu], [role=listbox], [class*=mod\
al i]")&&!Rt(t)&&t.checkVisibility({visibilityProperty:!0})&&!!l(t,ot),Uh=Ct(()=>{if(frameElement?.getAttribute("scrolli\
ng")==="no")return!0;let t=[window,document,document.documentElement,document.body].some(gs),o=!!document.body&&no(document.
body);return g0()&&!t&&!o&&!at().some(_T)}),MT=t=>d(t).position==="fixed"&&!t.offsetParent,ei=(t,o)=>!Zt(t,lo())&&(Uh()||
!!l(o,MT))&&!l(o,e=>!Rt(e)&&(no(e)||gs(e))),Vh=()=>Uh()&&[document.documentElement,document.body].some(t=>t?.scrollHeight>
lo().bottom+1);var qh=20,PT=4,DT=8,ri=t=>Ut(t.backgroundColor).some(Le)||Qe(t).length>0||Pn(t.backdropFilter,"blur")>DT;function Vc(t){
let o=d(t);return nm(t)?!0:t.localName!=="rect"?ri(o):Ut(o.fill).some(Le)&&o.fillOpacity==="1"}var gn=t=>!!l(t,o=>d(o).opacity!==
"1"||d(o).mixBlendMode!=="normal"),Uc=z(t=>["::before","::after"].flatMap(o=>{let e=b(t,o);if(e.content==="none"||e.inset!==
"0px"||e.position!=="absolute")return[];let r=e.display!=="none"&&e.visibility==="visible"&&e.opacity==="1",n=parseFloat(
e.width)>=t.clientWidth-1&&parseFloat(e.height)>=t.clientHeight-1;return r&&n&&Gc(e)&&e.mixBlendMode==="normal"&&ri(e)?[
{side:o,level:Number(e.zIndex)||0}]:[]})),Gc=t=>[t.transform,t.scale,t.translate,t.clipPath,t.maskImage,t.filter].every(
o=>o==="none");function BT(t,o){let e=U(o);return e.some((r,n)=>{if(t===c(r)||d(r).position==="static"||!Uc(r).length)return!1;
let s=e.slice(0,n).filter(M=>{let D=d(M);return D.position!=="static"||D.zIndex!=="auto"||!Gc(D)}),i=Math.max(0,...s.map(
Fr)),a=Uc(r).some(({side:M,level:D})=>D>i||D===i&&(M==="::after"||!s.length)),u=!s.some(M=>M.matches(":modal, :popover-o\
pen"))&&!no(r);return a&&u&&Wt(c(r),t)&&!gn(r)})}function jh({left:t,right:o,top:e,bottom:r}){if(g0())return{left:t,right:o,
top:e,bottom:r};let{scrollHeight:n,scrollWidth:s}=document.documentElement,[i,a,u]=[lo(),Mt.scrollX(),Mt.scrollY()];return Mo(
i,{left:t+a-Math.max(0,s-i.right),right:o+a,top:e+u-Math.max(0,n-i.bottom),bottom:r+u})}function FT(t,o){let e=U(o).some(
n=>!w(n,t)&&Number(d(n).zIndex)<0),r=!Rt(t)&&ri(d(t));return(e&&r||Uc(t).length>0)&&!gn(t)}var dr=(t,o)=>WT(t,o)||VT(t,o)||
GT(t,o)||BT(t,o)||jT(t,o)||KT(t,o)||YT(o);function WT(t,o){let e=Wt(lo(),t)?Dt(Tt(t)):null;if(!e||w(o,e))return!1;if(w(e,
o))return FT(e,o)&&!Gh(o,t);let r=U(e).filter(D=>!w(D,o)),n=l(o,D=>Xn(D)||d(D).position==="fixed"),s=!!n&&!Xn(n),i=r.some(
D=>/fixed|sticky/.test(d(D).position)),u=!(s||!!n&&!n.scrollLeft&&r.some(D=>HT(D,o)))&&(i||!w(n??document.documentElement,
e)),M=D=>u&&Wt(c(D),lo(),qh)||!(u&&n)&&Wt(c(D),u?jh(t):t);return r.some(D=>M(D)&&Vc(D)&&!gn(D))&&!Gh(o,t)}function HT(t,o){
let e=l(o,n=>S(n)===S(t)),r=n=>d(n).position==="sticky"&&d(n).left;return!!e&&!!r(e)&&r(e)!=="auto"&&r(e)===r(t)}function Gh(t,o){
if(d(t).pointerEvents!=="none")return!1;let e=t.animate({pointerEvents:["auto","auto"]},{fill:"both"}),r=d(t).pointerEvents===
"none"||!!l(t,"[inert]")||w(t,Dt(Tt(o)));return e.cancel(),r}function $T(t){let o=d(t);if(!ot(t)&&!(o.position==="relati\
ve"&&o.pointerEvents==="none"))return!1;let e=o.clip==="auto"&&t.checkVisibility({visibilityProperty:!0});return Gc(o)&&
e&&Vc(t)&&!gn(t)}var zh=z(t=>V(t).filter($T)),UT=t=>d(t).position==="fixed"&&d(t).pointerEvents==="none",Fr=t=>Number(d(
t).zIndex)||0;function VT(t,o){let[e,r]=[0,!1];for(let n of U(o)){let s=S(n);if(!s||no(n)||d(n).position==="sticky"||(r||=
d(n).position==="fixed",n.matches(":modal, :popover-open")))return!1;e=Math.max(e,Fr(n));let i=u=>Fr(u)>e||Fr(u)===e&&!!(n.
compareDocumentPosition(u)&Node.DOCUMENT_POSITION_FOLLOWING),a=u=>{let M=Mo(c(u),Kn(u));return r?UT(u)&&Wt(M,t):d(u).position!==
"fixed"?Wt(M,t):Wt(M,lo(),qh)||!l(o,no)&&Wt(M,jh(t))};if(zh(s).some(u=>u!==n&&a(u)&&i(u)))return!0}return!1}var GT=(t,o)=>t!==
c(o)&&!no(o)&&zh(o).some(e=>Fr(e)>=0&&d(e).position==="absolute"&&Wt(Mo(c(e),Kn(e)),t)),qT=z(t=>it(t,"rect").filter(o=>{
if(d(o).pointerEvents!=="none"||o.closest("defs, clipPath, mask, pattern, symbol"))return!1;let e=l(o,n=>d(n).clipPath!==
"none"||d(n).maskImage!=="none");return o instanceof SVGGraphicsElement&&o.getScreenCTM()?.b===0&&!e&&d(o).visibility===
"visible"&&Vc(o)&&!gn(o)}));function jT(t,o){let e=o instanceof SVGElement&&l(o,"svg"),r=n=>!!(o.compareDocumentPosition(
n)&Node.DOCUMENT_POSITION_FOLLOWING)&&Wt(c(n),t);return!!e&&qT(e).some(r)}var zT=Ct(()=>V(document.body??document.documentElement).
filter(t=>Number(/ ([\d.]+)px$/.exec(d(t).boxShadow)?.[1])>lo().right&&Ut(d(t).boxShadow).every(Le)&&ot(t)&&t.checkVisibility(
{visibilityProperty:!0})&&!gn(t))),KT=(t,o)=>zT().some(e=>!Zt(c(e),t)&&!l(o,r=>Fr(r)>=Fr(e)||r.matches(":modal, :popover\
-open"))),XT=Ct(()=>it(document,"dialog:modal").find(t=>{let o=b(t,"::backdrop");return o.opacity==="1"&&ri(o)})),YT=t=>!!XT()&&
!l(t,o=>o.matches(":modal, :popover-open"));function b0(t){if(!dr(c(t),t))return!1;let o=te(t),e=U(o).filter(r=>!w(r,t));
return!t.labels||e.some(r=>c(r).height>PT*c(t).height)}var JT=(t,o)=>ot(t)&&S(t)===S(o)&&c(t).width<c(o).width;function Kh(t){
let{textAlign:o,direction:e,paddingLeft:r,fontSize:n}=d(t);if(t.localName!=="input"||e!=="ltr"||!/^(start|left)$/.test(o))
return!1;let[{left:s,top:i,height:a},u,M]=[c(t),parseFloat(n),t.value??""],D=s+t.clientLeft+parseFloat(r),G=new DOMRect(
D,i+(a-u)/2,M.length*u/2,u),et=l(Dt(Tt(G)),ut=>ut.matches("button")||JT(ut,t))??[...t.labels??[]].find(ot);return!!et&&!et.
textContent.includes(M)&&dr(G,t)}var ZT=[255,255,255,1],qc=.06,QT=3,tv=3.5,Xh="rect, circle, ellipse, path, polygon, image, use",ov=/^linear-gradient\(rgb(?:(?!gradient).)*, 0\) ([\d.]+)(%|px)\)$/,
ev=12,rv=/^\d[\d.,]{1,6}$/,nv=.55,sv=18,jc=t=>d(t).getPropertyValue("-webkit-text-security")!=="none";function iv(t,o,e){
if(!$(t,"select"))return rv.test(t.value??"")&&t.scrollWidth-t.clientWidth>e/2;let r=t.selectedOptions[0]?.label??"";return/^\d{2,}$/.
test(r)&&d(t).textOverflow!=="ellipsis"&&o<(r.length-1)*nv*e+e/4}function Yh(t){if(!t.matches("input, textarea, select")||
!t.checkVisibility({opacityProperty:!0}))return!1;let{paddingLeft:o,paddingRight:e,paddingTop:r,paddingBottom:n,fontSize:s,
appearance:i}=d(t),a=t.localName==="select"&&i!=="none"?sv:0,u=t.clientWidth-parseFloat(o)-parseFloat(e)-a,M=iv(t,u,parseFloat(
s)),D=t.clientHeight-parseFloat(r)-parseFloat(n),G=t.localName==="input"?u:Math.min(u,D);return t.clientWidth>ev&&(M||G<
parseFloat(s)/3||!parseFloat(s))}function Jh(t,o){let e=U(o).map(d),{webkitTextFillColor:r,fill:n,fillOpacity:s,stroke:i}=d(
o);if(jc(o))return!0;let a=n==="none"||Number(s)<qc;if(o.closest("svg text")&&a&&i==="none")return!0;let u=Ut(r)[0]?.[3]||
1,M=e.reduce((G,tt)=>G*Number(tt.opacity),u),D=e.some(({filter:G})=>Pn(G,"blur")>tv||Pn(G,"opacity")<qc);return M<qc||D||
t.height<QT}function ni(t){let o=d(t);if(!sn(t))return o;let{backgroundColor:e,backgroundClip:r,backgroundSize:n}=o;return{
backgroundImage:"none",backgroundColor:e,backgroundClip:r,backgroundSize:n}}var av=(t,o)=>!no(o)&&!Rt(o)&&vu(ni(o),c(o),
t)||Qe(ni(o));function Zh(t,o){let e=o instanceof SVGTextContentElement&&l(o,"svg");if(!e||d(o).stroke!=="none"||d(o).textShadow!==
"none")return!1;let r=it(e,Xh).findLast(u=>!!(o.compareDocumentPosition(u)&Node.DOCUMENT_POSITION_PRECEDING)&&Wt(c(u),t));
if(r?.localName!=="rect")return!1;let[[n],[s]]=[o,r].map(u=>Ut(d(u).fill)),i=d(r).fillOpacity==="1"&&U(r).every(u=>d(u).
opacity==="1"),a=d(r).visibility==="visible"&&!r.closest("defs, clipPath, mask, pattern, symbol");return!!n&&!!s&&i&&a&&
Le(s)&&on(n,s)}function cv(t,o){let{webkitTextFillColor:e,fill:r,stroke:n}=d(o),s=l(o,"svg");if(!s)return Ut(e)[0];if(!(o instanceof
SVGTextContentElement)||n!=="none")return;let[i,a]=[t.left+t.width/2,t.top+t.height/2],u=M=>Wt(c(M),{left:i,right:i,top:a,
bottom:a},t.height/2);return it(s,`${Xh}, line, polyline`).some(u)?void 0:Ut(r)[0]}function si(t,o){let{textShadow:e,webkitTextStrokeWidth:r}=d(
o),n=cv(t,o),s=l(o,D=>so(ni(D))),i=s?av(t,s):[ZT];if(!n||!i.length||!i.every(D=>on(D,n)))return!1;let a=s??document.documentElement;
if(!(!!s||!d(a).colorScheme.includes("dark"))||e!=="none"||parseFloat(r))return!1;let M=D=>Wt(c(D),t,t.height)&&(!D.contains(
o)&&D.matches("img, video, canvas, svg, iframe")||D!==s&&so(ni(D))||["::before","::after"].map(G=>b(D,G)).some(G=>G.content!==
"none"&&so(G)));return(!!s||window===top)&&!p(a).some(M)}function Qh(t,o){for(let e of U(o)){if(no(e))return!1;let[,r,n]=ov.
exec(d(e).maskImage)??[];if(r&&t.top>=c(e).top+Number(r)*(n==="%"?c(e).height/100:1))return!0}return!1}var fv=3,lv=.6,uv=.7,pv=1.5,tg=({left:t,right:o,top:e,bottom:r})=>Math.max(0,o-t)*Math.max(0,r-e),dv=t=>!so(d(t))&&d(t).
visibility==="visible"&&d(t).backfaceVisibility==="visible"&&Number(d(t).opacity)*(Ut(d(t).webkitTextFillColor)[0]?.[3]??
0)>=uv&&st(f(t)),mv=z(t=>V(t).filter(o=>ot(o)&&dv(o))),hv=(t,o)=>Zt(c(t),o)&&Fo(t).filter(e=>e.height<pv*o.height).some(
e=>tg(Mo(Mo(e,Ie(t)),o))>lv*tg(o));function og(t,o){let e=r=>!f(r).startsWith(f(o));for(let r of U(o,fv)){let n=S(r);if(!n||
so(d(r)))return!1;if(mv(n).some(s=>s!==r&&hv(s,t)&&e(s)))return!0}return!1}var gv=/\d+\)?(?: \d+){2,}/g,bv=/\d+\)?(?: \d+){2,}|\d+(?:\s[-–:/]\s\d+)+/g,Ov=/[\da-z][\da-z .,]*[\da-z]/gi;function eg(t,o){
let{direction:e,unicodeBidi:r}=d(o);if(e!=="rtl")return[];let n=d(document.body).direction==="ltr"?bv:gv;return[...t.data.
matchAll(r.includes("override")?Ov:n)].filter(i=>{let[a,u]=[i.index,i.index+i[0].length-1].map(M=>_r(t,M,M+1)[0]);return!!a&&
!!u&&X(a,u)&&u.left<a.left}).map(([i])=>i)}var rg=t=>t.childElementCount>1&&d(t).flexDirection==="row-reverse"&&d(t).direction===
"ltr"&&d(t).display.endsWith("flex")&&/^\s*\d+\s*[-–:/]\s*\d+\s*$/.test(t.textContent);var We="\u22EF",O0=`\uFFFD${We}\uFFFD`,wv=.4,ng=2,sg=60,xv=1.4,yv=/^[-−]?\p{Sc}?\d[\d.,]*\d$/u;function zc(t,o){let{left:e,
right:r,top:n,bottom:s}=Mo(t,o);return r-e>=Math.min(ng,t.width)&&s-n>=wv*t.height}var Sv=t=>d(t).transform.startsWith("\
matrix3d");function Ev({left:t,top:o,width:e,height:r},n){let s=Math.ceil(e/sg);return Array.from({length:s},(a,u)=>t+u*
e/s).some(a=>dr(new DOMRect(a,o,e/s,r),n))}var ig=t=>!!l(t,o=>d(o).textOverflow==="ellipsis"),Tv=(t,o,e)=>o.some(r=>r.right>
t.right+ng)&&ig(e)?{...t,right:t.right-xv*parseFloat(d(e).fontSize)}:t;function vv(t,o){let[e,r]=[Ie(o),t.data.trim()?_r(
t):[]],n=et=>!zc(et,e)||[ei,dr,si,Zh,Jh,Qh,og].some(ut=>ut(et,o));if(t.data.trim()&&!r.length&&!c(o).height&&l(o,Sv)||r.
length&&r.every(n))return We;let s=r.every(et=>zc(et,e)&&et.left>=e.left&&et.right<=e.right),a=(r.length>1||r[0]?.width>
sg)&&r.some(et=>Ev(et,o)),u=eg(t,o);if(u.length)return u.reduce((et,ut)=>et.replace(ut,O0),t.data).replace(/\s+/g," ");if(s&&
!a)return Wn(t,o);let M=Tv(e,r,o),D=et=>zc(et,M)&&!(a&&dr(et,o)),G=(et,ut)=>_r(t,et,ut).some(D);return t.data.replace(/\p{Lo}|[^\s\p{Lo}]+/gu,
(et,ut)=>{let yt=ut+et.length;return G(ut,yt)?yv.test(et)&&!(G(ut,ut+1)&&G(yt-1,yt))&&!ig(o)?O0:et:We}).replace(/\s+/g,"\
 ")}var ag=z(t=>rg(t)?O0:go(t)?rr(t).trim()&&We:Bo(t,ag,vv));function ue(t){let o=t.map(e=>Vt(ag(e))).join(`
`);return!o.includes(We)||o===t.map(f).join(`
`)?null:o.replace(/⋯(\s*⋯)+/g,We)}var Av=4,Lv=/\b[dmy]{1,4}([./-])[dmy]{1,4}\1[dmy]{1,4}\b/i,ii=[["day",/(^|[-_[ ])(dd|day|tag|jour)\]?$/i],["month",/(^|[-_[ ])(mm|month|monat|mois)\]?$/i],
["year",/(^|[-_[ ])(yyyy|year|jahr|année)\]?$/i]];function cg(t){let o=$(t,"select")?t.options[0]?.label??"":"";return[
...Ro(t).map(([,r])=>r),o,_(t,"name"),t.id].map(r=>ii.find(([,n])=>n.test(r.trim()))?.[0]).find(Boolean)}var ai=z(t=>{if(!xt(
t)||!cg(t))return null;let o=s=>p(s).filter(i=>B(i)&&q(i)),e=U(S(t),Av).find(s=>o(s).length>=ii.length),r=e?o(e):[],n=r.
filter(xt).flatMap(s=>cg(s)??[]);return!e||r.length!==ii.length||new m(n).size!==ii.length?null:{around:e,parts:r.map((s,i)=>[
s,n[i]])}});function fg(t){if(!$(t,"input")||t.type!=="text")return"";let[o]=ft(t,1),e=[...Ro(t).map(([,n])=>n),o&&!Oo(o)?
Kt(o):""],r=ve(t,"aria-describedby");return Lv.exec([...e,...r.map(Kt)].join(`
`))?.[0]??""}var lg={recognises:tr,value:t=>(tr(t)?.boxes??[]).map(o=>o.value).join("")};var Cv=t=>it(t,Ht.codeLine).sort((o,e)=>c(o).top-c(e).top).map(o=>o.textContent).join(`
`),ug={recognises:W("editor"),value(t){return xt(t)?Uo(t):t.matches(Ht.codeEditor)?Cv(t):/[^\s\u200b]/.test(t.textContent)?
K(t,o=>Y(o,J.placeholder)&&!o.isContentEditable):""}};var pg={period:/period|meridiem|am.?pm/,year:/year/,month:/month/,day:/day/,hour:/hour/,minute:/minute/,second:/second/},
Rv={9999:"year",28:"day",29:"day",30:"day",31:"day",23:"hour",59:"minute"},kv=/^(date|time|datetime-local)$/,mg=t=>($(t,
"input")?t.value:f(t)).replace(/\p{Cf}/gu,"");function Nv(t){let o=(_(t,"data-type")||_(t,"aria-label").split(",")[0]).toLowerCase(),
e=Object.keys(pg).find(r=>pg[r].test(o));return e||(/^[ap]m$/i.test(mg(t))?"period":Rv[_(t,"aria-valuemax")]??"")}function ci(t){
let o=Io(t),e=o.map(Nv);return e.map((r,n)=>r==="minute"&&e[n-1]==="minute"?"second":r||_(o[n],"aria-valuemax")!=="12"?r:
e[n+1]==="minute"?"hour":"month")}var dg=t=>t.flatMap(o=>/^(year|month|day)$/.test(o)?o[0]:[]).join("");function hg(t){return Io(
t).length?dg(ci(t)):!$(t,"input")||!kv.test(t.type)?null:dg(new Intl.DateTimeFormat().formatToParts().map(o=>o.type))}function Iv({
hour:t,minute:o,second:e,period:r}){let n=/^p/i.test(r??"")?1:0;return[r?String(Number(t)%12+12*n).padStart(2,"0"):t,o,...e?
[e]:[]].join(":")}var gg={recognises:t=>Io(t).length>0,value(t){let o=Io(t).map(a=>mg(a).replace(/^\d$/,"0$&"));if(!o.some(
a=>/\d/.test(a)))return"";let e=ci(t),r=e.every((a,u)=>a&&(a==="period"?/^[ap]/i:/^\d+$/).test(o[u])),n=Object.fromEntries(
e.map((a,u)=>[a,o[u]])),s=n.year&&n.month&&n.day&&`${n.year}-${n.month}-${n.day}`,i=n.hour&&n.minute&&Iv(n);return r&&(s||
i)?[s,i].filter(Boolean).join("T"):o.join(" ")}};var _v=40,Kc=new h;function bg(t){let o=p(S(t)??t);if(o.length>_v||o.some(n=>n.localName==="canvas"))return null;let e=c(
o[0]),r=n=>[n.left-e.left,n.top-e.top,n.width,n.height];return o.flatMap(n=>[...r(c(n)),...ur(n)]).join()}function Og(t){
let o=Kc.get(t);return!o||o.value===Uo(t)||o.looks!==bg(t)?!1:!S(t)?.getAnimations({subtree:!0}).length}function wg(){bt(
["keydown"],t=>{let[o]=t.composedPath();!F(o)||!o.matches("[role=slider]:not(input)")||Kc.has(o)||Et(()=>{let e=bg(o);e&&
Kc.set(o,{value:Uo(o),looks:e})})})}function xg(t){if(v(t)!=="slider")return null;let[o,e]=xt(t)?[_(t,"min")||"0",_(t,"m\
ax")||"100"]:[_(t,"aria-valuemin"),_(t,"aria-valuemax")];return parseFloat(o)<=parseFloat(e)?[parseFloat(o),parseFloat(e)]:
null}var yg={recognises:t=>v(t)==="slider"&&(!xt(t)||se(t)!==t),value:Uo};var Xc={recognises:t=>t.matches("input[role=combobox][aria-haspopup=dialog]")||W("field","slider")(t)&&!Me(t),value:Uo},
Sg={recognises:t=>t.localName==="input"&&/^(text|search|email)$/.test(t.type??"")&&(t.matches("[aria-autocomplete=list],\
 [aria-autocomplete=both]")||[t,S(t)??t].some(o=>Y(o,J.typeAhead)))&&Xc.recognises(t),value:Uo},Eg={recognises:t=>t.list,
value:Uo};var Mv={"native list":qd,"option group":vm,toggle:Em,segments:gg,"code boxes":lg,editor:ug,slider:yg,suggestions:Eg,"typ\
e-ahead":Sg,field:Xc,popup:bc},Tg=Object.entries(Mv),fi=t=>Tg.find(([,o])=>o.recognises(t))?.[0]??"popup";function Yc(t,o){
return Tg.find(([,r])=>r[t]&&r.recognises(o))?.[1][t]??bc[t]}var He=t=>Yc("value",t)(t),Jc=t=>Yc("choices",t)(t),Vo=t=>Yc(
"checked",t)(t);var Pv=.35,Dv=4;function Bv(t){let[,o,e]=p(t);if(o?.localName!=="div"||e||o.textContent.trim()||eo(d(o)))return!1;let r=[
t,o].flatMap(n=>["::before","::after"].map(s=>b(n,s)));return d(t).backgroundImage==="none"&&r.every(n=>n.content==="non\
e")}function vg(t){if(!t.matches("[role=progressbar][aria-valuenow]"))return!1;let o=c(t),[e,r]=p(t).filter(D=>D!==t&&so(
d(D)));if(r||!so(d(t))||o.width<Dv*o.height||!e&&!Bv(t))return!1;let n=Number(_(t,"aria-valuemin")),s=Number(_(t,"aria-v\
aluemax")||100),i=(Number(_(t,"aria-valuenow"))-n)/(s-n),{left:a,right:u}=e?Mo(c(e),o):{left:0,right:0},M=Math.max(0,u-a)/
o.width;return Math.abs(i-M)>Pv&&!t.getAnimations({subtree:!0}).length}var Ag=W("card","item","row");function Lg(t){if(!Ag(t))return[];let o=e=>!Zt(c(e),c(t))&&V(S(t)??t).some(r=>Ag(r)&&Wt(c(
r),c(e)));return p(t).filter(e=>d(e).position==="absolute"&&!w(t,e.offsetParent)&&o(e))}var Fv=/^(?:[\p{L}.:]{1,4}\s?)?[\p{Sc}\s-]*\d[\d.,'\s-]*(?:[\p{Sc}%]|\p{Lu}{3}|kr\.?|zł)?$/u,Wv=2,Hv=4;function $v(t,o){
let e=b(t,o);if(e.content==="none"||e.position!=="absolute")return!1;let[r,n,s]=[e.top,e.width,e.height].map(parseFloat);
return Math.abs(r/c(t).height-.5)<.2&&s<=Hv&&n>c(t).width/2}var li=t=>d(t).textDecorationLine.includes("line-through")||
d(t).position==="relative"&&["::before","::after"].some(o=>$v(t,o)),Uv=t=>t.localName==="del"&&li(t)&&st(K(S(t)??t,o=>li(
o)||P(o))),$e=t=>Uv(t)||Vv(t),Vv=t=>li(t)&&Fv.test(f(t))&&U(S(t),Wv).some(o=>/\d/.test(K(o,li)));var Cg="[role=tab], nav a, [role=listbox]:not([aria-multiselectable=true]) [role=option]",ui="[aria-selected=true], [ari\
a-current]:not([aria-current=false])",Zc=new h,pi=t=>l(t,"[role=tablist], [role=listbox], nav")??S(t)??t;function Rg(t){
let o=new m(p(t));return[...p(pi(t)).filter(r=>!o.has(r)).flatMap(ur),document.body.innerText].join()}var Gv=t=>t.matches(
"[role=option]")&&it(pi(t),ui).length>1,kg=t=>Zc.has(t)&&t.matches(ui)&&!Gv(t)&&!document.getAnimations().length&&Zc.get(
t)===Rg(t);function qv(t){let o=e=>["backgroundColor","color","fontWeight"].map(r=>Reflect.get(b(e),r)).join();return new m(
it(pi(t),Cg).map(o)).size===1}function Ng(){an(t=>{let o=l(t,Cg),e=!!o&&!o.matches(ui)&&!!pi(o).querySelector(ui);o&&e&&
!qv(o)&&Zc.set(o,Rg(o))})}var jv={value:!0,basis:"conflict"},zv=W("image","frame");function Qc(t){let o=Vm(t),e=Pe(t)&&fi(t)!=="option group";if(e&&
hc(t))return"";let[r,n]=[pn(t),Lg(t)],s=a=>$e(a)||o.includes(a)||n.includes(a)||e&&r(a);return/\d/.test(f(t))||!!t.querySelector(
"del")||e||o.length||n.length?K(t,s):f(t)}function Kv(t){if(f(t))return!1;let o=s=>s.matches("img, video, iframe")&&c(s).
width>1&&x(s),e=s=>(P(s)||r(s))&&x(s),r=s=>zv(s)||s.matches("svg, canvas, video")||s!==t&&d(s).backgroundImage.includes(
"url(")||s!==t&&!!l(s,n)&&c(s).height>1&&so(d(s)),n=s=>s!==t&&w(t,s)&&W("item","card")(s);return B(t)?!!t.isContentEditable&&
p(t).some(o):p(t).some(e)}function Ue(t){let o=v(t)??"text",e=He(t),r=Me(t)&&!e?Im(t):"",n=Object.entries({checked:Vo(t)===
null?null:fn(t),selected:kg(t)?jv:$n(t),enabled:Xu(t),invalid:Zu(t),expanded:hs(t),required:Qu(t),read_only:tp(t)});return{
role:o,name:P(t)||o==="image"?ht(t):_(t,"aria-label"),text:_(t,"aria-valuetext")||r||Qc(t),value:r?null:e,choices:Jc(t),
focused:pt()===t,is_draft:km(t),leads_here:op(t),is_belied:Gd(t)||Og(t)||vg(t),date_order:hg(t),has_wordless_content:Kv(
t)||$(t,"input")&&t.validity.badInput,...Object.fromEntries(n.map(([s,i])=>[s,i?.value??null])),basis:Object.fromEntries(
n.flatMap(([s,i])=>i?.basis?[[s,i.basis]]:[]))}}function Wr(t){let o=Vo(t);return o!==null?String(o):t.matches("select, \
[type=file]")?Jc(t).join(", "):String(He(t))}var Xv=16;function Ig(t){let o=window===top?l(t,ot):null,e=o&&S(o);if(!o||!e?.matches(":hover")||o.matches(":hover"))return null;
let[r,n]=[c(e),c(o)];if(n.top-r.bottom<Xv||!_t(r,n))return null;let s=[(Math.max(r.left,n.left)+Math.min(r.right,n.right))/
2,(r.bottom+n.top)/2];return w(e,Dt(s))?null:s}var Yv=t=>t.localName==="select"&&Q(t)===t&&!lr(t);function bn(t){let o=Lo(t);if(!o)return null;let[e]=o,r=Ue(e);o.length>
1&&(r.text=o.map(Qc).join(`
`));let n=Eo(e,"item"),s=c(Q(e)),i=()=>(nt(e)||Yv(e))&&si(s,e)||Yh(e)||Kh(e),u=!!r.value&&(jc(e)||i())?We:null;return{element:r,
painted:r.value===null?ue(o):u,widget:fi(e),password:e.type==="password",native:xt(e)||e.localName==="option"?e.type??"o\
ption":null,hidden:se(e)!==e,has_double:!!lr(e),placeholder:_(e,"placeholder")||fg(e),bounds:xg(e),readonly:!!e.readOnly,
segments:Io(e).map((M,D)=>[ct(M),ci(e)[D]]),date_parts:ai(e)?.parts.map(([M,D])=>[ct(M),D])??[],options:Xo(e).map(M=>[M.
label,!M.matches(":disabled")]),values:Xo(e).map(M=>M.value),out_of_reach:s.height>0&&ei(s,Q(e)),gap:Ig(e),context:n?mt(
f(n)):""}}var ho=z(t=>t.normalize("NFKC").toUpperCase().toLowerCase().replace(/[^\p{L}\p{N}]+/gu,"")),Jv=t=>t.normalize("NFKC").replace(
/[\s\ufe0f]+/g,"");function qt(t){let o=t.split(/[^\p{L}\p{N}\p{M}]+/u).map(ho).filter(Boolean),e=o.length?ho:Jv,r=e(t),
n=o.length?o:[r];return{hasWords(s){let i=e(s);return n.every(a=>i.includes(a))},isIn:s=>e(s).includes(r),is:s=>e(s)===r}}
var Zv=Ct(()=>{let t=new m;for(let o of at()){if(!(yo(o)||o.localName==="slot")&&!Fn(o)&&!er().has(o))continue;let r=o;for(;r&&
!t.has(r);r=S(r))t.add(r)}return t});function Qv(t,o){let e=[...Qo(o)].filter(fo).map(r=>r.data);return t.isIn(e.join(""))&&
en(o)}function io(t,o){let e=[],r=n=>{if(Te(n)||!Zv().has(n)&&!t.hasWords(n.textContent))return!1;let s=n.localName!=="s\
elect"&&V(n).filter(r).length>0,i=(!s||Qv(t,n))&&t.isIn(f(n));return i&&e.push(n),i||s};return o.forEach(r),e}var _g={subtree:!0,childList:!0,attributes:!0,characterData:!0,attributeOldValue:!0,characterDataOldValue:!0},Mg=()=>{},
Pg=[];function tA({type:t,target:o,attributeName:e,oldValue:r}){return t==="childList"?!0:r!==(F(o)?o.getAttribute(e??""):
o.nodeValue)}function Dg(t){let o=t.filter(tA);o.length&&Mg(o)}var di=new MutationObserver(Dg),w0=()=>Dg(di.takeRecords());
function mi(){di.takeRecords()}function Bg(t){Mg=t,di.observe(document,_g),Ot(Element.prototype,"attachShadow",o=>{let e=o();
return e.mode==="closed"&&yu(e),di.observe(e,_g),Pg.push(new N(e)),e})}var Ve=()=>Pg.flatMap(t=>t.deref()??[]);var $r=Ct(()=>[document.body,...Ve().flatMap(e=>[...e.children]).filter(e=>e.checkVisibility())].flatMap(e=>(e?.innerText??
"").split(/[\n\t]/)).map(e=>e.trim()).filter(Boolean));function Fg(t,o,e){let r=[];for(let n=400;n>0&&(o+=e)in t;n-=t[o].
length)r.push(t[o]);return e>0?r.join(`
`).slice(0,400):r.reverse().join(`
`).slice(-400)}function x0(t,o,e,r){let n=new m(o),s=[];for(let[i,a]of t.entries()){if(s.length===e)break;n.has(a)||!r(a)||
(n.add(a),s.push([Fg(t,i,-1),a,Fg(t,i,1)]))}return s}var of=()=>[document,...Ve()].flatMap(t=>it(t,`[aria-invalid], :use\
r-invalid, ${Ht.invalid}`)).filter(Yu);function Wg(){let t=pt();H.lines=Et($r),H.before=new m(H.lines),H.invalid=new m(Et(
of)),H.hash=location.hash,H.typedIn=t?.matches("input, textarea")?t:null}function hi(t){if(H.settled=!0,!H.before||!H.changes.
has("dom"))return[document.title,[],[],!1];let[o,e]=[H.lines,$r()],r=a=>a.length<5e3,[n,s]=[x0(e,o,t,r),x0(o,e,t,r)],i=!n.
length&&!s.length&&o.length===e.length&&o.some((a,u)=>a!==e[u]);return[document.title,n,s,i]}function Hg(t){let o=qt(t);
return x0(H.lines,$r(),40,e=>o.isIn(e))}function gi(t){let o=pt(),e=t?[o?.selectionStart,o?.selectionEnd,String(getSelection()).
length,getSelection()?.focusOffset]:[];return{byKey:t,focused:o,place:[Mt.scrollX(),Mt.scrollY(),...e].join()}}function $g(t){
let o=gi(t.byKey);return o.place!==t.place||t.byKey&&o.focused!==t.focused}var Ug=()=>it(document,"img, canvas, video, e\
mbed, iframe, [style*='url(']").some(t=>l(t,o=>H.rewritten.has(o))),Vg=t=>Ug()||x0($r(),H.lines,1,o=>t.some(e=>o.includes(
e))).length>0;function Gg(){return x0($r(),H.lines,1,o=>!/\b(no|0)\b/i.test(o)&&!Ap.test(o)).length>0||Ug()}var rA=/\d|^[:«_]|[=+/]|[a-z][A-Z]{2}|[b-df-hj-np-tv-xz]{6}/,nA=/^[:«_]r/,sA=/^[a-z_-]{1,20}$/i,re=z(t=>{if(P(t)||!t.firstElementChild||
t.localName==="form")return[];let o=it(t,"input[type=radio], [role=radio]");return new m(o.map(e=>_(e,"name"))).size===1?
o:[]});function nf(t){let o=_(t,"href");if(!$(t,"a")||/^(#!?|javascript:.*|)$/i.test(o)||!/^https?:/.test(t.protocol))return"";
let e=[...new A(t.href).searchParams].map(([n,s])=>`/?${n}=/${sA.test(s)?s:"*"}`),r=o.startsWith("#")?"":t.pathname+e.join(
"");return t.origin===location.origin?r+t.hash:r.length>1?`elsewhere:${r}`:""}var iA=t=>xt(t)&&t.name&&(t.type==="hidden"||
!x(t));function aA(t){if(t.hasAttribute("name"))return _(t,"name");if(re(t).length)return _(re(t)[0],"name");if(!B(t)&&!t.
matches("[aria-haspopup=listbox]"))return"";let o=[t.previousElementSibling,t.nextElementSibling].filter(F).filter(iA),e=o.
length===1?_(o[0],"name"):"";return/csrf|token/i.test(e)?"":e}var y0=t=>t.replace(/(?<=.)[-_]/g,"").toLowerCase(),ef=(t,o)=>o.
test(t)?"":t,No=z(t=>{let o=cA(t);return o?{...rf(o),...rf(t)}:rf(t)});function cA(t){let o=Qr(t);return o&&P(t)&&p(o).filter(
P).length===1?o:null}function rf(t){if(!t.attributes.length&&!re(t).length)return{};let o=t.matches("button, input[type=\
checkbox], input[type=radio]")&&t.value!=="on",e={testid:Zr.map(r=>_(t,r)).find(Boolean)??"",id:ef(_(t,"id"),rA),name:ef(
aA(t),nA),value:o?_(t,"value"):"",href:nf(t),autocomplete:ef(_(t,"autocomplete"),/^(on|off|no\w*|false)$/)};return Object.
fromEntries(Object.entries(e).filter(([,r])=>r&&r.length<=200))}function mr(t){let o=v(t);return re(t).length?"radios":o===
"button"?t.form&&/^(submit|image)$/.test(t.type??"")?"submit":"button":o==="editor"||t.localName==="textarea"?"textarea":
o==="field"&&$(t,"input")?t.type:o==="switch"?"checkbox":o??""}var qg=new h,bi=new h,Se=null,jg=t=>t.toLowerCase().replace(/[^\p{L}1-9]/gu,"");function fA(t,o){let e=/^\D*(\d+)[.,](\d\d)\D*$/.
exec(o);return/^[1-9]\d*$/.test(t)&&!!e&&Number(e[1]+e[2])===Number(t)}function sf(){let t=Se?.field.value??"";Se&&(Se.old&&
t===Se.old||fA(Se.typed,t))&&bi.set(Se.field,t),Se=null}function zg(t){return Se?.field===t&&sf(),bi.has(t)&&bi.get(t)===
t.value}function Kg(){bt(["focus","change","blur"],t=>{let[o]=t.composedPath();if(!F(o)||!o.matches("input, textarea")||
Me(o))return;let[e,r]=[qg.get(o),o.value??""];t.type==="focus"?qg.set(o,r):e!==void 0&&jg(e)!==jg(r)&&Se?.field!==o&&(sf(),
Se={field:o,old:e,typed:r})}),bt(["click","keydown","input"],t=>{let[o]=t.composedPath();t.isTrusted&&sf(),t.type==="inp\
ut"&&t.isTrusted&&F(o)&&bi.delete(o)})}var Ge=new g;function Oi([t,o]){let e=rt(t);if(H.filled=!0,e&&Ge.set(e,{step:o,held:Wr(e),marks:jo(No(e))}),Ge.size>100){
let[r]=Ge.keys();Ge.delete(r)}return!!e}function uA(t,o){if(t.isConnected)return t;if(o==="{}")return null;let e=at().filter(
r=>B(r)&&jo(No(r))===o);return e.length===1?e[0]:null}function Xg(t,{held:o,marks:e}){let r=uA(t,e);return!r||!q(r)||Wr(
r)===o?!1:!nt(r)||!Wr(r).trim()||Wr(r)===r.defaultValue}var af=()=>[...Ge].filter(t=>Xg(...t)).map(([,{step:t}])=>t),pA=()=>[
...Ge].filter(([t,{held:o}])=>zg(t)&&t.value!==o).map(([,{step:t}])=>t);function Yg(){if(!(!H.lost||H.filled))for(let[t,
o]of Ge)!H.lost.includes(o.step)&&(!t.isConnected||Xg(t,o))&&Ge.delete(t)}function Jg(){bt(["click","keydown"],t=>{let o=t.
type==="click"||"key"in t&&t.key==="Enter";!t.isTrusted||!o||!Ge.size||(H.lost??=Et(af),H.reverted=pA())})}var Zg=7,dA=8,mA=9,hA=2,cf=1.15,gA=40,Qg=80,bA=.2,ff="legend, caption, summary, figcaption";function jt(t){if(lt(t)){let r=t.
localName.match(/^h(\d)$/)?.[1];return Number(r??(_(t,"aria-level")||hA))}if(t.matches(ff)||Y(t,J.heading))return Zg;let o=d(
t);return(Number(o.fontWeight)>=Ls||parseFloat(o.fontSize)>cf*parseFloat(d(document.body).fontSize))&&kt(t)===f(t)&&!l(t,
P)?dA:0}var wi=t=>l(t,o=>lt(o)||o.matches(ff))??(jt(t)?t:null);function Qt(t){let o=p(t).slice(0,gA).find(r=>Z(r)&&x(r));
if(!o)return null;let e=l(o,r=>lt(r)||r===t);return e&&lt(e)?e:jt(o)?o:null}var OA=W("section","form","dialog","card","i\
tem","sidebar","menu"),S0=t=>OA(t)||t===document.body||t.localName==="main",wA=t=>F(t)&&!t.firstChild&&d(t).flexGrow!=="\
0"&&d(S(t)??t).flexDirection==="row"&&!c(t).height,xA=t=>ft(t,1).filter(o=>!wA(o)).map(c).every(o=>o.height>0&&o.height<
Qg&&X(o,c(t))),yA=(t,o)=>eo(d(t))&&c(t).bottom-c(o).bottom>Qg&&wo(t);function tb(t){let o=S(t);if(lt(t)&&o?.localName===
"li"&&o.children.length===1&&!Z(o))return o;let e=t;for(let r=S(e);r&&!S0(r)&&!(!(r.localName==="header"||Y(r,J.headingBar))&&
(!xA(e)||yA(r,e)));r=S(e))e=r;return e}function SA(t,o){let[e,r,n]=[t,o,document.body].map(a=>parseFloat(d(a).fontSize)),
s=Number(d(t).fontWeight)>=Math.min(Ls,Number(d(o).fontWeight)),i=e>cf*n&&Math.max(e/r,r/e)<cf;return!lt(t)&&i&&s&&!/\d/.
test(f(t))}var EA=t=>t instanceof HTMLTableElement?t.rows[0]?.textContent:null;function lf(t,o,e){let[r,n]=[Qt(t),e.nextElementSibling];
if(!r||lt(r)||!lt(o)||!t.nextElementSibling||!n||Qt(n)&&It(n)===It(t))return!1;let[s,i]=[t.previousElementSibling,t.nextElementSibling].
map(EA);return s&&i?s!==i:f(r)===f(t)&&d(r).fontSize===d(o).fontSize&&!/\d/.test(f(r))}function TA(t,o,e){return ip.test(
f(o))&&rs.test(f(Qt(t)??t))||lf(t,o,e)||[e,t].every(zs)}function ob(t,o,e){let r=Qt(t);if(!r||t.localName==="table")return!1;
if(TA(t,o,e))return!0;let n=jt(o)||mA;if(n<Zg){let i=(parseFloat(d(r).fontSize)>=parseFloat(d(o).fontSize)||eo(d(t)))&&!wo(
t),a=t.previousElementSibling!==e&&(f(r)===f(t)?!!t.nextElementSibling:i);return jt(r)<=n||a&&SA(r,o)}return lt(r)||It(r)===
It(o)&&It(t)===It(e)}function eb(t){let[o,e]=xo(t);if(e||S0(o)||p(o).some(vA))return[];let r=tb(o),n=ft(r,1).filter(F),s=n.
findIndex(i=>ob(i,t,r));return s<0?n:n.slice(0,s)}var vA=t=>B(t)||W("table","list")(t);function xi(t){let o=l(t,P);if(!o||
o.matches("summary, [aria-expanded]"))return o;let e=ft(o,1).find(F);if(!dt(o)||!e||P(e)||ft(o,-1).length)return null;let[
r,n]=[c(o),c(e)];return Math.abs(r.width-n.width)<bA*r.width&&n.top>=r.bottom-1&&f(o).startsWith(f(t))?o:null}function AA(t,o){
let e=p(t).find(P);return!!e&&It(e)===It(o)&&f(t).startsWith(f(e))}function LA(t){let o=t.hasAttribute("aria-expanded")?
to(t,_(t,"aria-controls")):null;return o&&x(o)&&!w(o,t)?o:null}var rb=(t,o)=>S0(t)||lt(o)&&eo(d(t))&&wo(t);function CA(t){
let o=ft(t,1);return o.length>0&&o.every(e=>F(e)&&dt(e)&&X(c(e),c(t)))}function RA(t,o){let e=S(t);return!e||S0(e)||!(rb(
e,o)||lt(o)&&CA(t))||K(e,r=>r===t||P(r))?t:e}function xo(t){let o=S(l(t,ff));if(o)return[o];let e=xi(t),r=l(t,lt)??t,n=tb(
e&&w(e,r)?e:r),s=e&&LA(e);if(s&&!w(n,s))return[n,s];let i=S(n);if(!i)return[n];let a=et=>ob(et,r,n)||!!e&&It(et)===It(n)&&
AA(et,e),[u,M]=[ft(n,-1),ft(n,1).filter(F)],D=M.findIndex(et=>a(et)||et.localName==="footer"&&!S0(i));if(D<0&&!u.filter(
F).some(a)&&i!==document.body&&(rb(i,r)||!u.some(Kt)))return[RA(i,r)];let tt=D<0?M:M.slice(0,D);return[n,...tt.filter(et=>i!==
document.body||et.localName!=="footer")]}var Jo=[],qe=new m,ib=()=>Jo.map(({element:t,...o})=>({...o,is_still_in_frame:window!==top&&t.isConnected&&kt(t)===o.text})),
ab=()=>Jo.length>0&&qe.size>0;function cb(){Jo.length=0}function IA(){let t=frameElement?.getBoundingClientRect();return!frameElement||
!t?!1:!(t.right>0&&t.bottom>0&&t.left<parent.innerWidth&&t.width>1&&t.height>1)||!frameElement.checkVisibility({opacityProperty:!0,
visibilityProperty:!0})}function uf(t){if(document.readyState==="loading")return;let o=!qe.size;for(let e of t){if(qe.size>=
30)break;qe.add(F(e)?e:e.parentElement)}o&&qe.size&&At.requestAnimationFrame(yi)}function yi(){let t=[...qe].filter(F).filter(
o=>o.isConnected&&o.textContent.length<=400);qe.clear(),IA()||Et(()=>t.forEach(WA))}var _A=t=>t.playState==="running"&&t.
effect?.getComputedTiming().endTime!==1/0;function nb(t){!U(t).flatMap(e=>e.getAnimations({subtree:e===t})).some(_A)||!t.
textContent.trim()||(qe.size||At.requestAnimationFrame(yi),qe.add(t))}var fb=t=>(t.innerText??f(t)).split(/[\n\t]/).every(
o=>!o.trim()||H.before?.has(o.trim())),MA=t=>!f(t).includes(`
`)&&!jt(t)&&!l(t,"tr, li, a, button")&&ko(t).length===1;function PA(t,o){let e=U(t).filter(n=>o.contains(n));if(t.contains(
o)||e.some(ot)||pf(t))return!1;let r=n=>!!f(n)&&fb(n);return e.some(n=>n.localName==="li")||ko(t).some(r)}function DA(t){
if(p(t).some(B)||l(t,"tr"))return null;let o=l(t,St)??p(t).find(St);return o?PA(t,o)?null:St(o):ot(t)||MA(t)||be(t)?"tex\
t":null}function BA(t){let o=e=>e.replace(/\d+/g,"0");for(let e of Jo)e.element!==t||e.text===kt(t)||(e.replaced||=e.role===
"text"&&!ot(t)||o(e.text)===o(kt(t)))}function FA(t){let o=ts(t)[1].trim();if(!(/\p{L} \p{L}/u.test(o)&&Ut(b(t,"::after").
color).some(tn))||!p(t).some(B)||Jo.some(n=>n.text===o))return;let r={is_progress:!1,is_error:!0,is_alarm:!0,is_bad_news:!0,
replaced:!1};Jo.length<20&&Jo.push({element:t,text:o,painted:null,role:"text",...r})}function WA(t){if(!f(t))return nb(t);
if(FA(t),fb(t))return BA(t);let o=DA(t);if(!o)return;let e=ue([t]);if(e!==null&&nb(t),e!==null&&!st(e))return;let r=Jo.find(
n=>n.text===kt(t)&&!n.replaced);r?r.painted&&(e??r.text).length>=r.painted.length&&(r.painted=e):GA(t,o,e)}var pf=t=>!!l(
t,rn)||p(t).some(rn),HA=t=>be(t)||[nr,Lp].some(o=>o.test(f(t)))&&!Sp.test(f(t)),$A=t=>t.matches("progress, [role=progres\
sbar], [aria-busy=true]")||Y(t,J.spinner);function UA(t,o){return pf(t)||nr.test(f(t))?!1:o!=="alert"&&us.test(f(t))||p(
t).some($A)}function VA(t,o){if(!o.isConnected||t.contains(o)||!Zt(c(t),c(o)))return!1;let e=ue([o]);return e!==null&&!st(
e)}function GA(t,o,e){let r=p(t).some(M=>Y(M,J.goodNews)),n=pf(t)||nr.test(f(t))||be(t),s=n||o==="alert"&&!r,i=M=>M.element===
t||VA(t,M.element)||s&&!M.text.includes(f(t));for(let M of Jo)M.replaced||=!M.is_progress&&i(M);let a=UA(t,o);if(Jo.push(
{element:t,text:kt(t),painted:e,role:o,is_progress:a,is_error:n,is_alarm:HA(t),is_bad_news:s,replaced:!1}),Jo.length<=20)
return;let u=Jo.findIndex(M=>M.replaced);Jo.splice(Math.max(u,0),1)}function lb(){or("DOMContentLoaded",()=>{uf(it(document,
`[role=alert], [role=status], [aria-live], ${Ht.message}`))})}var je={timer:1,message:1,frame:.5,answer:.25,yield:.125},hr={action:null,depth:0},E0=null,T0=null,df=new h;function Go(){
if(E0)return E0;let t=window.event?.target;if(t instanceof MessagePort&&T0)return T0;let o=t&&df.get(t);return o||(t instanceof
WebSocket||t instanceof EventSource?H.frames.length||H.loading?{action:H,depth:je.message}:hr:{action:H,depth:0})}var ao=(t=Go())=>t.
action===H;function v0(t,o){df.set(t,o)}var ub=t=>df.get(t)??Go();function pb(){T0=Go(),T0.action&&(T0.action.postedAt=O.
now())}function Ur(t){w0();let o={...t};E0=o;let e=12,r=()=>{if(E0===o){if(e>0){e--,At.queueMicrotask(r);return}w0(),E0=
null}};At.queueMicrotask(r)}function qo(t,o=Go()){ao(o)&&(H.changes.add(t),H.activity++,H.busyAt=O.now())}var Vr=()=>window.
event?.type??"",A0=()=>/^(mouse|pointer)(over|out|enter|leave|move)$/.test(Vr());var Si=null,gr=null;function mb(){let t=gr&&(gr.event.defaultPrevented?gr.given:gr.selected||null),o=Si??t;return[Si,gr]=
[null,null],o}function jA(){let t=pt();return!t||!($(t,"input")||$(t,"textarea"))?String(getSelection()??""):t.type==="p\
assword"?"":t.value.slice(t.selectionStart??0,t.selectionEnd??void 0)}function db(t,o){return qo("view"),t.then(async()=>{
Si=await o()})}async function zA([t]){return t?.types.includes("text/plain")?(await t.getType("text/plain")).text():""}function hb(){
let t=window.Clipboard?.prototype;Ot(t,"writeText",(o,[e])=>db(o(),()=>String(e))),Ot(t,"write",(o,[e])=>db(o(),()=>zA(e))),
Ot(DataTransfer.prototype,"setData",(o,[e,r])=>(gr?.event.eventPhase&&/^text(\/plain)?$/i.test(e)&&(gr.given=String(r)),
o())),bt(["copy","cut"],o=>{o.isTrusted&&([Si,gr]=[null,{event:o,selected:jA(),given:null}])})}var Ei=null,gb=!1,ze=()=>!!Ei;function bb(t){return Ei=t,gb}function Ob(t){return Ei?(H.loading||!ao())&&Ei.some(e=>e===
"*"||e===t.url.split("?")[0]):!0}function wb(){gb||=H.loading}var Ti=/\b(?:[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|(?=\d*[a-f])[\da-f]{16,})\b/g,On=[],L0=[],mf=new h;function hf(t){
if(typeof t=="string")return t.length>5e4?"":t;let o=t instanceof ArrayBuffer?new Uint8Array(t):t;return!ArrayBuffer.isView(
o)||o.byteLength>5e4?"":[...new Uint8Array(o.buffer,o.byteOffset,o.byteLength)].map(e=>String.fromCharCode(e)).join("")}
var Sb=t=>({shape:(t.replace(Ti,"").match(/[a-z]{2,}/gi)??[]).join(" "),ids:t.match(Ti)??[]});function Eb(t,o){if(H.loading)
return;let[e,r]=[Sb(hf(o)),mf.get(t)??new g];mf.set(t,r);for(let n of e.ids)!r.has(n)&&!t.url.includes(n)&&r.set(n,e);for(let n of[
...r.keys()].slice(0,-200))r.delete(n)}function Tb(t,o){let e=mf.get(t);if(!e?.size||ze()||On.length>=200)return;let r=hf(
o),n=new m(r.match(Ti)),[,s]=[...e].findLast(([i])=>n.has(i))??[];s&&On.push({...s,text:r,is_binary:typeof o!="string"})}
function vb(t){L0=t}function Ab(t,o){let{shape:e,ids:r}=Sb(hf(o)),n=L0.find(i=>i.shape===e&&i.ids.length===r.length)?.ids,
s=L0.filter(i=>i.ids.join()===n?.join());L0=L0.filter(i=>!s.includes(i));for(let i of s){let a=i.text.replace(Ti,M=>r[i.
ids.indexOf(M)]??M),u=new Uint8Array(i.is_binary?[...a].map(M=>M.charCodeAt(0)):[]);At.setTimeout(()=>t.dispatchEvent(new MessageEvent(
"message",{data:i.is_binary?u.buffer:a})),0)}}var YA=/[\p{L}\p{N}]+/gu,JA=/\\(?:u([\da-f]{4})|.)/gi,ZA=/\S*\d\S*/g,Gr=new m,Lb=t=>t.toLowerCase().match(YA)??[];function bf(t){
let o=t.replace(JA,(e,r)=>r?String.fromCharCode(parseInt(r,16)):" ");for(let e of Lb(o))Gr.delete(e),Gr.add(e);for(let e of Gr){
if(Gr.size<=2e4)break;Gr.delete(e)}}function QA(t){typeof t=="string"?bf(t.slice(0,5e4)):t instanceof Blob?t.slice(0,5e4).
text().then(bf,String):bf(new TextDecoder().decode(t.slice(0,5e4)))}function Cb(){let t=new y,o=[WebSocket,EventSource];
ch(MessageEvent.prototype,"data",(e,r)=>{t.has(e)||!o.some(n=>e.target instanceof n)||(t.add(e),QA(r),e.target instanceof
WebSocket&&Tb(e.target,r))})}var vi=t=>t.replace(ZA,"#").replace(/\s+/g," ").trim();function*Rb(t){for(let o of[document,
...Ve()]){let e=document.createTreeWalker(o,NodeFilter.SHOW_TEXT);for(let r=e.nextNode();r;r=e.nextNode()){let n=r.nodeValue??
"";!r.parentElement||Te(r.parentElement)||t(n)&&r.parentElement.checkVisibility({visibilityProperty:!0})&&(yield vi(n))}}}
function t3(t){let o=Lb(t);return o.length>0&&2*o.filter(e=>Gr.has(e)).length>=o.length}function kb(){let t=[];for(let o of Gr.
size?Rb(t3):[])if(t.push(o)>=200)break;return t}function Nb(t){let o=new m(t);return[...Rb(e=>o.has(vi(e)))]}var wf=[],Ib=()=>wf.splice(0);function C0(t){H.left.size<100&&H.left.add(t)}function _b(t){H.loading||(ao()&&H.press&&(H.
handedOverAt=O.now()),C0(`a message to ${t}`))}function o3(){Ot(Navigator.prototype,"sendBeacon",(t,[o])=>(C0(`a beacon \
to ${o}`),ze()?!0:t()))}function e3(){Vs("WebSocket",t=>{let o=t();return wf.length<100&&wf.push(o.url),o}),Ot(WebSocket.
prototype,"send",(t,o,e)=>{ao()?H.frames.length<100&&(H.frames.push(e.url),H.busyAt=O.now()):C0(`a WebSocket frame to ${e.
url}`),Ob(e)?(t(),Eb(e,o[0])):(wb(),Ab(e,o[0]))})}function r3(){Vs("EventSource",(t,o)=>{if(H.loading)return t();let e=Go();
C0(`an event stream from ${o[0]}`),ze()&&(o[0]="data:,");let r=t();return v0(r,e),r})}var Ai=t=>o=>{_b(t),o()};function n3(){
Ot(window.Worker?.prototype,"postMessage",Ai("a worker")),Ot(window.ServiceWorker?.prototype,"postMessage",Ai("a service\
 worker")),Ot(window.BroadcastChannel?.prototype,"postMessage",Ai("other tabs and workers")),Ot(window.RTCDataChannel?.prototype,
"send",Ai("a peer")),bt(["message"],t=>{t.source!==window&&C0("a message to a frame")})}function s3(){let t=new h,o=new y;
Vs("MessageChannel",e=>{let r=e();return t.set(r.port1,r.port2).set(r.port2,r.port1),r}),Ot(MessagePort.prototype,"start",
(e,r,n)=>{o.add(n),e()}),Gs(MessagePort.prototype,"onmessage",e=>o.add(e)),Ot(MessagePort.prototype,"postMessage",(e,r,n)=>{
let s=t.get(n);(!s||!o.has(s))&&_b("a worker or a frame"),pb(),e()})}function Mb(){o3(),e3(),r3(),Cb(),n3(),s3()}var wn=[],xf=[];function Db(t){xf=t}function Pb(t){if(H.loading||!ao())return t;if(!ze())return wn.length<500&&wn.push(t),
t;let o=xf.findIndex(e=>e.length===t.length&&e.includes("-")===t.includes("-"));return o<0?t:xf.splice(o,1)[0]}function Bb(){
Ot(window.Crypto?.prototype,"randomUUID",t=>Pb(t())),Ot(window.Crypto?.prototype,"getRandomValues",t=>{let o=t();if(!o.byteLength||
o.byteLength>64)return o;let e=new Uint8Array(o.buffer,o.byteOffset,o.byteLength),r=Pb([...e].map(n=>n.toString(16).padStart(
2,"0")).join(""));return e.forEach((n,s)=>e[s]=parseInt(r.slice(2*s,2*s+2),16)),o})}function l3(t){let o=2166136261;for(let e=0;e<t.length;e++)o=Math.imul(o^t.charCodeAt(e),16777619);return o>>>0}function Fb(){
let t=new m($r().map(o=>l3(vi(o.slice(0,100)))));return[...Uint32Array.from(t).sort().subarray(0,200)]}var p3=`input:not([type=hidden], [type=submit], [type=button]), select, textarea,
  [contenteditable=true], [contenteditable=''], [aria-checked]`,d3=`dialog[open], [role=dialog], [role=alertdialog], [ar\
ia-modal=true], ${Ht.modal}`,$b=!1,yf=null,Wb=null,br=null,Hb=0;function Ub(){if(window!==top)return null;try{return[Object.
fromEntries(Object.entries(localStorage)),Object.fromEntries(Object.entries(sessionStorage))]}catch{return null}}function m3(){
try{return document.cookie}catch{return""}}function Vb(){At.queueMicrotask(()=>{let t=Ub();yf=t&&{url:location.href,cookie:document.
cookie,storages:t}}),Ot(window.IDBFactory?.prototype,"open",t=>($b=!0,t()))}var Gb=t=>[document,...Ve().filter(o=>o.host.
isConnected)].flatMap(o=>it(o,t)),h3=t=>t.labels?.[0]?.textContent.trim()||_(t,"aria-label")||_(t,"placeholder")||_(t,"n\
ame"),g3=()=>Gb(p3).filter(t=>t.checkVisibility()||t.labels?.[0]?.checkVisibility()).slice(0,500).map(t=>[h3(t),Wr(t),t.
type==="password"]);function b3(){let t=Gb(d3).filter(e=>e.checkVisibility({visibilityProperty:!0}));return(!t.length&&Jn()?
Ho():t).map(e=>_(e,"aria-label")||mt((e.innerText??"").trim()))}function Li(t){br&&t===br.name&&(yf=null,Wb=br.storages,
wn.splice(0,br.draws),On.splice(0,br.replies));let o=Ub();return br={name:`${_e}:${Hb}`,storages:jo(o),draws:wn.length,replies:On.
length},Hb++,{name:br.name,beginning:yf,storages:br.storages===Wb?null:o,cookie:m3(),uses_database:$b,dialogs:b3(),fields:g3(),
pushed:kb(),lines:Fb(),givens:{draws:[...wn],replies:[...On]}}}function qb({draws:t,replies:o}){return Db(t??[]),vb(o??[]),
!0}var jb=[],zb=[],Kb=[],Xb=[],Sf=new m,Yb=(t,o)=>[String(t).toUpperCase(),new A(o,document.baseURI).href.split("#")[0]],Jb=()=>[
...Sf].filter(({by:t,at:o})=>ao(t)&&O.now()-o<2e3).map(({method:t,url:o})=>Yb(t,o));function Zb(t,o,e,r){if(!e.action||!y3()||
!A.canParse(o,document.baseURI))return;let n={method:t,url:o,by:e,at:O.now()};Sf.add(n),r(()=>Sf.delete(n))}function y3(){
try{return!!navigator.serviceWorker?.controller}catch{return!1}}var Qb=()=>({background:jb.splice(0),caused:Xb.splice(0),
timed:zb.splice(0),earlier:Kb.splice(0)});function t1(t,o,e){let r=e.action&&!ao(e),n=[!e.action&&jb,e.action&&Xb,e.action&&
e.timed&&zb,r&&Kb];for(let s of n)!s||s.length>=200||!A.canParse(o,document.baseURI)||s.push(Yb(t,o))}function o1(t,o){let r=o.
action&&o.depth<7?{action:o.action,depth:o.depth+je.answer,timed:o.timed}:hr;return t.then(n=>(n instanceof R&&v0(n,r),Ur(
r),n),n=>(Ur(r),E.reject(n)))}var{arrayBuffer:S3,clone:E3}=R.prototype;function T3(t){let{headers:o}=t;return(o.has("con\
tent-length")||/json|html/.test(o.get("content-type")??""))&&S3.call(E3.call(t)).catch(()=>{}),t}function v3(t,[o,e]){let r=/^(pagehide|unload|beforeunload|visibilitychange)$/.
test(Vr());if(ze()&&r)return new E(()=>{});let n=Go(),s=o,i=e?.method??s?.method??"GET",a=s?.url??String(o);t1(i,a,n);let u=t();
return Zb(i,a,n,M=>u.then(M,M)),o1(/^(get|head)$/i.test(i)?u:u.then(T3),n)}function A3(t,o,e){let r=ub(e);r.action&&r.action.
reading++;let n=t().finally(()=>{r.action&&(r.action.reading--,r.action.activity++)});return o1(n,r)}function e1(){Ot(window,
"fetch",v3);for(let t of["json","text","blob","arrayBuffer"])Ot(R.prototype,t,A3);Ot(XMLHttpRequest.prototype,"open",(t,[
o,e],r)=>(v0(r,Go()),t1(o,String(e),Go()),Zb(o,String(e),Go(),n=>r.addEventListener("loadend",n,{once:!0})),t()))}var R3=20,qr=new g,xn=new g;function s1(t){for(let[o,e]of[...xn].sort(([,r],[,n])=>r.due-n.due)){e.due-=t;let r=e.due-O.
now();if(e.repeats&&r>0)continue;e.repeats||At.clearTimeout(o),qr.has(o)&&qr.set(o,e.due),At.clearTimeout(e.standIn);let n=r>
0?null:{action:H,depth:je.timer};e.standIn=At.setTimeout(()=>e.fire(n),Math.max(r,0))}}function i1(){return qr.size?([...qr.
values()].reduce((o,e)=>Math.min(o,e))-O.now())/1e3:null}function k3(t,o){let e=Go(),r=o>20,n=e.depth+(r?je.timer:je.yield),
s=r&&e.callback===t&&e.delay===o;return!ao(e)||n>3.5||s||A0()?hr:{action:H,depth:n,callback:t,delay:o,timed:e.timed||r}}
var N3=t=>t<1e3||t===1e3&&!H.loading;function I3(t){Ot(t,"setTimeout",(o,e)=>{let[r,n]=[e[0],Number(e[1])||0];if(typeof r!=
"function")return o();let s=k3(r,n);H.readsTooltips&&A0()&&n<=1500&&(e[1]=0);let i=u=>{s.action?.timers.delete(a)&&s.action.
activity++,qr.delete(a),xn.delete(a),Ur(u??s),r.apply(window,e.slice(2))};e[0]=()=>i(null);let a=o();return xn.set(a,{due:O.
now()+n,fire:i,repeats:!1}),s.action&&(qr.set(a,O.now()+n),s.action.timers.set(a,N3(n))),a})}function _3(t){Ot(t,"setInt\
erval",(o,e)=>{let r=e[0];if(typeof r!="function")return o();let n=ao()&&!H.loading?{action:H,depth:je.timer,timed:!0}:hr,
s=Number(e[1])||0,i=s<=R3?O.now()+1e3:0,a={due:O.now()+s,repeats:!0,fire(M){a.due=O.now()+s,Ur(M??n),O.now()>i&&(n.action?.
timers.delete(u),n=hr),r.apply(window,e.slice(2))}};e[0]=()=>a.fire(null);let u=o();return xn.set(u,a),n.action?.timers.
set(u,i>0),u})}function M3(){Ot(window,"requestAnimationFrame",(t,o)=>{let e=o[0];if(typeof e!="function")return t();let r=Go(),
s=ao(r)&&r.depth<=3.5?{action:H,depth:r.depth+je.frame,timed:r.timed}:hr;return s.action&&(s.action.awaitsFrame=!0),o[0]=
i=>(s.action&&(s.action.awaitsFrame=!1),Ur(s),e(i)),t()})}function r1(t,[o=0]){H.timers.delete(o),qr.delete(o),At.clearTimeout(
xn.get(Number(o))?.standIn),xn.delete(Number(o)),t()}function a1(){I3(window),_3(window),M3(),Ot(window,"clearTimeout",r1),
Ot(window,"clearInterval",r1)}var P3="ul, ol, menu, nav, [role=menu], [class*=menu], [class*=dropdown]",D3="a[href]:not([href^='#'], [href^='javascrip\
t:']), :is(button, input, [role=button]):not([aria-haspopup])",Ci=null,c1=t=>p(t).some(o=>(o.localName==="a"||W("button",
"menu item")(o))&&x(o)),B3=t=>!ot(t)&&!!t.previousElementSibling&&X(c(t),c(t.previousElementSibling)),F3=t=>t.matches("[\
class*=dropdown] > [tabindex]:first-child:not(a, button, input)")&&t.parentElement?.childElementCount===2;function f1(t){
let o=rt(t),e=o&&(!o.matches(D3)||F3(o))?o.nextElementSibling:null;Ci=e?.matches(P3)&&!Et(()=>c1(e))?e:null}var l1=()=>Et(
()=>!!Ci&&c1(Ci)&&!B3(Ci));var V3=t=>t.frames.length>0&&O.now()-t.busyAt<600||O.now()-t.handedOverAt<300,G3=(t,o)=>t.activity!==o||[...t.timers.values()].
includes(!0)||V3(t)||document.readyState!=="complete";function q3(t){let o={leaving:t.leaving,frames:t.frames.slice(t.framesTold),
left:[...t.left],errors:t.errors.splice(0),sockets:Ib(),copied:mb(),...Qb()};return t.leaving=!1,t.framesTold=t.frames.length,
t.activityTold=t.activity,t.left.clear(),o}function Tf(t,o){return(t.view&&$g(t.view)||l1())&&t.changes.add("view"),{document:_e,
reacting:G3(t,o),busy:it(document,"[aria-busy=true]").some(e=>e.checkVisibility({opacityProperty:!0,visibilityProperty:!0})),
timer_pending:t.timers.size>0&&!t.loading,timer_due:i1(),lost:t.lost??[],reverted:t.reverted,reading:t.reading>0,downloads:t.
downloads,with_worker:Jb(),changes:t.loading?[]:[...t.changes],reception:t.press&&!t.changes.size?mh(t.press):null,notices:ib(),
blocked:t.blocked,...q3(t)}}function Ri({readying:t,pressing:o}){Ac(),Qm(o),w0();let e=Tf(H,H.activity);Yg(),ih(),Wg(),f1(
o),cb();let r=it(document,"input[type=password]").some(n=>n.checkVisibility());return{...e,has_password:r,ready:t&&Zm(t)}}
var j3=()=>new E(t=>At.setTimeout(t,0)),R0;function z3(){if(R0===void 0)return!1;let t=H.loading&&R0===H.activity;return R0=
null,t}var K3=()=>new E(t=>{let o=!1;At.requestAnimationFrame(()=>{o=!0,R0===void 0&&document.readyState==="complete"&&(R0=
H.activity),At.setTimeout(t,0)}),At.setTimeout(()=>{o||yi(),t()},50)}),X3=t=>t.awaitsFrame||ab()||O.now()-t.postedAt<17;
async function ki({whole_frame:t,afterwards:o}){if(window!==top)return{...Tf(H,H.activityTold),unpressed:f0};let e=Ac(),
[r,n]=[H,H.activity];o&&(r.settled=!1);let s=!z3()&&t;s||await j3(),(s||X3(r))&&await K3();let i={...Tf(r,n),missed:e,unpressed:f0},
a=!(i.reacting||i.leaving||i.reading||e);return o&&a?{...i,aftermath:Et(()=>Y3(o))}:i}function Y3({most:t,filled:o,scene_taken:e}){
let r=o&&bn(o[0]);return o&&r&&Oi(o),{control:r,ending:hi(t),scene:Li(e)}}var J3=4,Z3=4,Q3=.5,tL=.9,oL=["height","min-height","padding-top","padding-bottom"],u1=t=>t.hasAttribute("style")&&oL.some(
o=>t.style.getPropertyValue(o).endsWith("px")),p1=t=>(Z(t)||t.matches("img, svg, canvas, iframe, input"))&&x(t),eL=t=>[t,
t.firstElementChild].some(o=>o&&u1(o))&&t.checkVisibility()&&!p(t).some(p1),Ni=t=>({top:t.reduce((o,e)=>Math.min(o,e.top),
1/0),bottom:t.reduce((o,e)=>Math.max(o,e.bottom),-1/0)});function rL(t,o){let e=[];for(let{top:r,bottom:n}of t.toSorted(
(s,i)=>s.top-i.top)){let s=e.at(-1);s&&r-s.bottom<o?s.bottom=Math.max(s.bottom,n):e.push({top:r,bottom:n})}return e.reduce(
(r,n)=>n.bottom-n.top>r.bottom-r.top?n:r)}var nL=t=>!Rt(t)&&d(t).overflowY!=="visible"&&Do(t),Ii=t=>l(t,nL)??document.scrollingElement;
function sL(t,o){let e=U(t,Z3).filter(n=>n!==o&&w(o,n)),r=Rt(o)?[]:e.flatMap(n=>V(S(n)??n));return[...e.filter(u1),...[...V(
t),...r].filter(eL)]}function vf(t){let o=Ii(t),e=o&&Do(o)?sL(t,o):[],r=e.length?V(t).filter(yt=>x(yt)&&!Qs(yt)):[];if(!o||
!r.length)return null;let n=Rt(o)?{top:0,bottom:Mt.innerHeight()}:Ni([c(o)]),s=tL*Math.min(...r.map(yt=>c(yt).height||1/0)),
i=rL(r.map(c),s),a=Ni(e.map(c));if(i.top-a.top<s&&a.bottom-i.bottom<s)return{list:t,pane:o,view:n,drawn:i,above:!1,below:!1};
let u=new m(p(t)),M=p(o).filter(yt=>!u.has(yt)&&p1(yt)&&_t(c(yt),c(t))),D=yt=>l(yt,ne=>/sticky|fixed/.test(d(ne).position)&&
!w(ne,t)),G=M.filter(yt=>!D(yt)).map(c),tt=M.flatMap(yt=>D(yt)??[]).map(c),et=iL(a,tt,o,n),ut=(yt,ne)=>ne-yt>=s&&!G.some(
V0=>V0.top>=yt&&V0.bottom<=ne);return{list:t,pane:o,view:n,drawn:i,above:ut(et.top,i.top),below:ut(i.bottom,et.bottom)}}
function iL(t,o,e,r){let n=(r.top+r.bottom)/2,s=e.scrollHeight-e.clientHeight-e.scrollTop;return{top:Math.max(t.top,Ni(o.
filter(i=>i.bottom<n)).bottom-e.scrollTop),bottom:Math.min(t.bottom,Ni(o.filter(i=>i.top>n)).top+s)}}function aL(t){if(t.
childElementCount<J3)return!1;let[o,e]=V(t).slice(1);return!e||o.localName!==e.localName?!1:c(o).top!==c(e).top&&!l(t,W(
"editor","dropdown"))}var cL=({view:t,drawn:o,above:e,below:r})=>(e||r)&&o.bottom-o.top>=Q3*(t.bottom-t.top),fL=Ct(()=>at().
filter(aL).flatMap(t=>vf(t)??[]).filter(cL)),yn=t=>fL().filter(({list:o})=>oo(t,o));var d1=24,m1=t=>p(t).findLast(o=>W("row")(o)&&x(o)),lL=t=>/auto|scroll/.test(d(t).overflowX)&&Ae(t),uL=t=>Number(t.getAttribute(
"aria-colspan")??t.colSpan??1);function _i(t){let o=Number(l(t,W("table"))?.getAttribute("aria-colcount")),e=o?m1(t):null,
r=e?mo(e):[];return r.flatMap(fe).reduce((s,i)=>s+uL(i),0)<o?r.map(s=>l(s,lL)).find(Boolean)??null:null}function h1(t){let o=m1(
t),e=(o?mo(o):[]).flatMap(fe).map(c),r=c(t).left;for(let n of e.sort((s,i)=>s.left-i.left))n.left-r<=d1&&(r=Math.max(r,n.
right));return c(t).left+t.clientWidth-r<=d1}var Pi=.8,Mi=new g;function g1(t){for(let[o,e]of Mi)w(o,t)||o.scrollTo({top:e,behavior:"instant"});return Mi.clear(),!0}
var k0={text:"",strides:1};function b1(t){let o=at().filter(Cf);document.scrollingElement&&o.push(document.scrollingElement);
let e=t?"":document.body?.textContent??"";k0.strides=e&&e===k0.text?2*k0.strides:1,k0.text=e;let r=!1;for(let n of o){let s=n.
scrollTop;Mi.has(n)||Mi.set(n,s),n.scrollTo({top:t?0:s+n.clientHeight*Pi*k0.strides,behavior:"instant"}),r||=n.scrollTop!==
s}return r}var Cf=t=>Do(t)&&no(t)&&x(t),Af=t=>t.filter(Cf).sort((o,e)=>e.clientWidth*e.clientHeight-o.clientWidth*o.clientHeight)[0];
function pL(){let t=document.scrollingElement,o=Af(at().filter(e=>!Rt(e)&&!Xt(e)));return o&&$o()?o:t&&t.scrollHeight>t.
clientHeight+1&&!g0()?t:o??Af(at())}var O1=t=>/hidden|clip/.test(d(t).overflowY)&&t.scrollHeight>2*t.clientHeight&&!Xn(t),
dL=t=>t.clientHeight>lo().bottom/2&&O1(t)&&x(t)&&!!t.textContent.trim(),jr=null;function w1([t,o]){let e=rt(t),r=e&&Af(p(
e));if(jr=null,e&&!r&&o>0&&O1(e))return!1;let n=r??l(e,Cf)??pL();if(!n)return o<0||!(Vh()||at().some(dL));let[s,i]=[n.scrollTop,
n.scrollHeight];return n.scrollBy({top:n.clientHeight*Pi*o,behavior:"instant"}),n.scrollTop!==s&&(jr={pane:n,top:s,height:i}),
!0}var x1=()=>!!jr?.pane.isConnected&&jr.pane.scrollTop===jr.top&&jr.pane.scrollHeight===jr.height;function Lf(t){let o=V(
t);return mo(o[Math.floor(o.length/2)])}function y1(t){let o=new g(yn(Wo(t)??[]).map(r=>[r.pane,r])),e=({list:r,pane:n})=>{
let s=[...o.keys()].find(i=>Lf(r).some(a=>Ii(a)===i));return!!s&&s!==n};return[...o.values()].filter(r=>!e(r)).map(({list:r,
pane:n})=>({ref:ct(r),parts:Lf(r).length,top:n.scrollTop,height:n.scrollHeight,view:n.clientHeight}))}function S1([t,o]){
let e=rt(t),r=e&&Ii(e);return r?.scrollTo({top:o,behavior:"instant"}),!!r}function E1(t){let o=vf(t);if(!o)return null;let{
pane:e,view:r,drawn:n,above:s,below:i}=o,a=r.top-e.scrollTop;return{parts:Lf(t).length,top:s?n.top-a:null,bottom:i?n.bottom-
a:null}}function T1(t){let o=Wo(t)??[],e=o.flatMap(p).filter(n=>n.hasAttribute("aria-colcount"));return[...new m([...o,...e].
flatMap(n=>_i(n)??[]))].map(n=>({ref:ct(n),left:n.scrollLeft,end:(n.scrollWidth-n.clientWidth)*(d(n).direction==="rtl"?-1:
1),view:n.clientWidth}))}function v1([t,o]){let e=rt(t);return e?.scrollTo({left:o,behavior:"instant"}),!!e}var mL=[.5,.7,.3,.1].flatMap(t=>[.5,.9].map(o=>[t,o])),hL=500,gL=3,Rf=8,bL=(t,o)=>U(t).filter(e=>!w(e,o)).some(e=>e.matches(
"button, svg")||Y(e,J.remove)||/^[×✕]$/.test(f(e))),OL=(t,o)=>ot(t)&&!t.firstChild&&S(t)===S(o)&&c(t).height<=gL*c(o).
height;function wL(t){let o=Yo(t),e=t.localName==="select"&&o!==t?o:Q(t);e.scrollIntoView({block:"nearest",inline:"neare\
st",behavior:"instant"});let{left:r,top:n,width:s,height:i}=e.getBoundingClientRect();for(let[a,u]of mL){let[M,D]=[r+s*a,
n+i*u],G=Dt([M,D]),tt=[o,...Yn(t)].some(yt=>w(yt,G));if(!G||!(tt||OL(G,t))||bL(G,e)&&st(f(o)))continue;let et=l(e,yt=>w(
yt,G)&&yt.getClientRects().length)??e,ut=et.getBoundingClientRect();return{surface:ct(et),point:[M-ut.left-et.clientLeft,
D-ut.top-et.clientTop]}}return{surface:ct(e),point:null}}function A1(t){let o=Yo(t),e=n=>n!==t&&(gt(n)||n.localName==="i\
mg")&&x(n)&&!f(n)&&!nt(n),r=p(o).findLast(n=>e(n)&&!Y(n,J.remove));return{...wL(t),is_open:$m(t),button:r?ct(r):null}}function xL(t,o){
let e=s=>nt(s)&&!s.readOnly&&!s.matches(":disabled"),r=pt();if(r&&e(r)&&oo([Yo(t),...o],r))return r;let n=o.flatMap(p).filter(
s=>e(s)&&x(s));return n.length===1?n[0]:void 0}var kf=t=>t?ct(t):null;function yL(t){let o=Yo(t),e=Dt(Tt(c(o)));return!!l(
o,"[inert]")||!(w(o,e)||w(Q(t),e))}function SL(t){let o=ro(t);if(!o||!Sc(t))return null;let e=Dt([c(o).left+Rf,c(o).top+
Rf]),r=c(o).left>0&&c(o).top>0,n=!!e&&w(o,e)&&!vo(e)&&!oo(ce(t),e);return r&&n?[ct(o),Rf]:null}function L1(t){let o=ce(t),
e=o.flatMap(p),r=e.find(i=>i.matches("button, [role=button]")&&!l(i,ae)&&x(i)&&ap.test(ht(i))),n=e.filter(i=>i.matches("\
input")&&x(i)&&/^\d\d?$/.test(i.value??"")),s=e.find(i=>!i.firstElementChild&&/^[ap]m$/i.test(f(i)));return{ref:o.length?
ws(o):null,is_open:Sc(t),is_modal:yL(t),margin:SL(t),lines:o.flatMap(i=>f(i).split(`
`)).slice(0,hL),search:kf(xL(t,o)),confirm:kf(r),calendar:ks(o),clock:n.map(ct),period:kf(s),is_pm:!!s&&/^p/i.test(f(s))}}
function EL(t){let o=p(t).find(e=>W("checkbox","radio")(e)&&q(e));return fn(t)??(o?fn(o):null)}var TL=t=>l(t,ae)??vo(t)??
t;function C1([t,o]){let[e,r]=[rt(t),rt(o)];if(!e||!r)return null;let n=TL(r),s=EL(n),i=s??$n(n),a=!!n.id&&_(pt()??e,"ar\
ia-activedescendant")===n.id,u=!!i?.value&&[void 0,"aria","change"].includes(i.basis),M=!Pe(e)&&e.matches("[aria-haspopu\
p=menu], [aria-haspopup=true]");return{enabled:!Rs(r,U(r).indexOf(n)+2),is_marked:u,is_chosen:u&&(!!s||!!l(n,"[aria-mult\
iselectable=true]")&&!a),is_command:!s&&(M||W("menu item","button","link")(n))}}var R1=t=>(t.localName==="select"||Pe(t))&&
!a0(t);function k1([t,o]){let e=rt(t),r=e?ce(e):[],n=a=>Do(a)&&d(a).overflowY!=="visible"&&f(a).includes(`
`),s=r.flatMap(p).findLast(n)??U(r[0]??null).find(a=>!w(a,e)&&n(a));if(!s)return!1;let i=s.scrollTop;return s.scrollTo({
top:o?0:i+s.clientHeight*Pi,behavior:"instant"}),s.scrollTop!==i}var vL=30,N1=new h,I1=new y,Sn=t=>N1.get(t)??"",AL=t=>gt(t)&&!B(t)&&!l(S(t),P)&&x(t)&&!st(f(t)+ht(t)+Sn(t))&&!Xt(t)&&!!nn(
t),_1=t=>io(qt(t),Wo(null)??[]).filter(o=>!l(o,P));function M1([t,o]){let e=t.split(/\s+/).map(ho).filter(Boolean),r=Object.
keys(Yr).filter(i=>Yr[i].some(a=>e.includes(a))),n=i=>{let a=ho(p(i).map(u=>`${u.id} ${_(u,"class")}`).join());return[...e,
...r].filter(u=>a.includes(u)).length};return I1=new y(_1(t)),(Wo(o)??[]).flatMap(p).filter(AL).sort((i,a)=>n(a)-n(i)).slice(
0,vL).map(ct)}function P1([t,o]){let e=rt(o),r=_1(t).find(n=>!I1.has(n));return e&&r&&N1.set(e,mt(K(r,Pt)||f(r))),!!e&&!!r}var LL={date:["date"],time:["time"],"datetime-local":["date","date and time"],month:["month"],week:["week"],number:["num\
ber"],email:["email"],password:["password"],tel:["phone"],url:["URL"],color:["color","colour"]},Di=t=>/[\p{L}\p{N}]{2}/u.
test(t),Nf=t=>!Di(K(t,Pt))||Jr.test(d(t).fontFamily),N0=t=>ss.test(f(t));function D1(t){let o=t.toLowerCase().replace(Sa,
"");return Object.hasOwn(Yr,o)?Yr[o]:[]}var If=t=>t.replace(/([a-z])([A-Z])/g,"$1 $2").replace(/[-_]+/g," ");function CL(t,o){
let e=o.filter(s=>s.matches(Ht.namedIcon)),r=[...e,...o.filter(Pt)].flatMap(s=>[...kr(s),f(s)]);r.push(...Nr(t));let n=(e.
length?r:[...r,...Ro(t).map(([,s])=>s)]).map(If).join(", ");return uu.flatMap(([s,i])=>s.test(n)?i:[])}function I0(t){if(!Nf(
t)||B(t))return[];let o=Oe(t),e=[...o.flatMap(kr),f(t),...o.map(a=>_(a,"alt"))];e.push(...Nr(t),...qn(t)&&sr(t)?["x"]:[]);
let r=e.map(a=>a.toLowerCase().replace(Sa,"")),n=hu.flatMap(([a,u])=>r.some(M=>a.test(M))?u:[]),s=[];po(s,"hint",[...[...e,
...r,...e.flatMap(D1)].map(If),...n]),po(s,"hint",CL(t,o));let i=Ro(t).map(([,a])=>a).join(", ");return po(s,"hint",pu.flatMap(
([a,u])=>a.test(i)?u:[])),s}function RL(t){let o=["name","id","data-testid","data-action"].map(e=>_(t,e));return!Di(K(t,
Pt))&&!B(t)&&(N0(t)&&o.push("close"),o.push(...Oe(t).flatMap(kr)),o.unshift(...o.flatMap(D1).reverse()),(f(t)==="\u2630"||
o.some(e=>bu.test(e)))&&o.push("menu")),$(t,"input")&&nt(t)&&o.push(...LL[t.type]??[]),o.map(If)}function kL(t){let o=l(
t,W("row"));if(!o)return[];let e=mo(o).flatMap(p),r=e.find(s=>v(s)==="cell"&&Di(f(s))),n=!e.some(s=>s!==t&&v(s)===v(t)&&
q(s));return r&&n&&!p(r).some(s=>B(s)&&!vt(s))?[mt(f(r))]:[]}function NL(t){let o=t.closest("[role=tabpanel]");return o&&
!p(o).some(r=>r!==t&&nt(r)&&q(r))?Co(o):[]}function IL(t){return wt(t).flatMap(o=>{let e=o.nextSibling;return e&&fo(e)&&
f(o)&&X(c(o),c(e))&&e.data.trim()?Vt(`${f(o)} ${e.data.replace(/\s+/g," ")}`):[]})}function _L(t,o){po(t,"nearby",IL(o));
let e=o.closest("td");e&&p(e).filter(B).length===1&&po(t,"row",Za(o))}function ML(t,o){let e=$(t,"select")||$(t,"input")&&
!t.hasAttribute("aria-labelledby");return(!o||e&&!wt(t).some(q)&&t.type!=="search")&&B(t)&&t.type!=="password"&&!vt(t)}var PL=t=>t.
filter(([o])=>o==="label").map(([,o])=>o.replace(/ \([^()]+\)$/,"")),Po=z(t=>{let o=[...Ro(t)],e=o.some(([r])=>r==="text"||
r==="label"||r==="aria");return ML(t,e)&&po(o,"shown",[nt(t)?He(t)??"":f(t)]),B(t)&&!o.some(([r])=>r==="label")&&po(o,"r\
ow",kL(t)),v(t)==="editor"&&po(o,"row",NL(t)),vt(t)?_L(o,t):B(t)&&po(o,"shown",PL(o)),t.type==="file"&&x(t)&&po(o,"shown",
[oc(t)]),po(o,"title",[Sn(t)]),(!e||!Di(o[0][1]))&&po(o,"hint",RL(t)),o});var DL=3;function B1(t){let o=zo(t).filter(e=>x(e)&&X(c(e),c(t)));return o.length>1&&o.filter(Un).length===1}function F1(t){
let o=S(t);if(!o||!f(t)||t.firstElementChild)return!1;let[e,r]=[d(t),d(o)];return!(e.color!==r.color||e.textDecorationLine!==
"none")&&!zt(t)&&!Y(t,J.button)}function W1(t,o){return o==="button"?Y(t,J.button)||zt(t)&&!B1(t):o==="tab"?U(t,DL).some(
e=>Y(e,J.tab))||B1(t):o==="icon"&&Nf(t)}var BL=8,FL=1e3,WL=3,HL=199,U1=/[\p{L}\p{N}]+/gu,$L=W("item","card");function UL(t){let o=p(t).flatMap(r=>r.form?_(r,"ar\
ia-describedby").split(" "):[]);return st(K(t,r=>gt(r)||r.matches("label")||!!r.id&&o.includes(r.id)))}var H1=t=>p(t).some(
o=>nt(o)||o.localName==="form"),VL=t=>t.classList.length>0&&[t.previousElementSibling,t.nextElementSibling].some(o=>o&&It(
o)===It(t)&&(x(o)||!H1(o)))&&!H1(t),Or=z(t=>{if(l(t,"nav, [role=navigation], [role=tablist]"))return null;for(let o of U(
S(t),BL)){if(o.localName==="main"||v(o)==="dialog")break;if(v(o)==="row"||($L(o)||VL(o))&&o.textContent.length<FL&&UL(o))
return o}return null}),En=z(t=>K(t,o=>o.matches("label")||P(o)&&v(o)!=="link").split(`
`).filter(o=>o.length>=WL&&o.length<=HL)),_f=t=>t.replace(/[.*+?^${}()|[\]\\]/g,"\\$&");function Bi(t,o){let e=o.filter(
n=>n!==t).sort((n,s)=>s.length-n.length);if(!e.length)return t;let r=`(?<![\\p{L}\\p{N}])(${e.map(_f).join("|")})(?![\\p{\
L}\\p{N}])`;return t.replace(new RegExp(r,"giu"),"*")}var $1=t=>t.toLowerCase().match(U1)??[];function V1(t,o,e){let r=new m(
En(o).flatMap($1));for(let s of $1(e))r.delete(s);let n=s=>r.has(s.toLowerCase())||/\d/.test(s)?"*":s;return Object.fromEntries(
Object.entries(t).map(([s,i])=>[s,i.replace(U1,n)]))}var Pf=!1,Wi=[],Mf=null,Fi=null,G1=()=>Fi?.isConnected&&Fi.matches(":disabled")?Fi:null,q1=t=>Mf===null||f(t)===Mf,Tn=null;
function j1(t){let o=Tn,e=t();return Tn=o,e}function z1(){let t=Tn&&!Tn.defaultPrevented?pt():null;return t?.matches(":u\
ser-invalid")&&!t.form?.noValidate?t:null}function K1(){bt(["invalid"],t=>{Tn??=t}),bt(["pointerdown","keydown"],t=>{Pf||=
t.isTrusted,Tn=null}),bt(["pointerdown"],t=>{let o=t.composedPath().filter(F),e=o.find(n=>n.matches("a, button, input, [\
role=button]"));Fi=e??null,Mf=e?Et(()=>f(e)):null;let r=o.find(n=>n.matches("tr, li, article, [role=row], [role=listitem\
]"));r&&!r.closest("[role=menu]")&&(Wi=Et(()=>En(r)))})}var Df=z(t=>{let o=Qt(t),e=Co(t)[0]||_(t,"aria-label")||(o?f(o):""),r=mt(e).replace(/["“«][^"”»]*["”»]/g,"*");return Wi.
includes(r)?"":Bi(r,Wi)});function Hi(t){let o=ro(t);return o&&Df(o)}var Bf=4,X1=60,GL=2e3,qL=5e3,Ff=(t,o)=>Math.max(0,o.left-t.right,t.left-o.right),$i=(t,o)=>Math.max(0,o.top-t.bottom,t.top-
o.bottom);function Wf(t,o){let e=[],r=t;for(;r&&!w(r,o);r=S(r))e.push(r);return e}function jL(t,o){let[e,r]=[c(t),c(Q(o))];
return r.bottom<=e.top+Bf&&_t(c(S(t)??t),r)?[Wf(t,o).length,Math.round($i(e,r))]:null}var Y1=t=>d(S(t)??t).display==="gr\
id";function zL(t,o){let e=l(t,"th")??t,r=s=>s!==e&&It(s)===It(e)&&X(c(s),c(e));return(e.localName==="th"||Y1(e))&&V(S(e)??
e).some(r)&&!_t(c(e),c(Q(o)))}function KL(t,o){let e=w(t,o)?Fo(t)[0]:null,[r,n]=[e??c(t),c(Q(o))];if(e)return n.top>=r.bottom-
Bf?[0,0]:null;let s=wi(t),i=n.top>=r.bottom-Bf;return!i&&!(s&&n.left>=r.right&&P(o))?null:oo(xo(t),o)?i||l(t,"legend")?[
0,s?0:Math.round($i(r,n))]:null:s&&oo(eb(s),o)?[1,0]:null}function XL(t,o){let[e,r]=[S(t)??t,c(Q(o))],n=V(e).every(i=>!x(
i)||X(c(i),c(t))),s=X(c(t),r)&&Ff(c(t),r)<X1;return v(t)==="item"&&n&&s&&!w(e,o)}function YL(t,o){let[e,r]=w(t,o)?Fo(t):
[];return e&&!r?e:c(t)}function JL(t,o){let[e]=ft(o,-1).filter(F);if(!e||e===t||S(e)!==S(t)||P(o)&&!(B(o)&&Y1(o)))return!1;
let[r,n]=[c(t),c(e)];return e.localName===t.localName&&r.left===n.left&&X(n,c(o))}function ZL(t,o){let e=Eo(t,"item");if(!e||
v(e)||w(e,o))return e;let r=a=>X(c(a),c(e))&&!w(a,o),n=l(e,a=>w(a,o)),s=!!n&&ko(n).some(a=>!X(c(a),c(n))),i=!Wf(e,o).slice(
1).some(wo);return s&&i&&S(e)!==n&&ko(e).every(r)?n:e}function QL(t,o){let e=t&&V(S(t)??t).find(n=>n!==t&&w(n,o));return!e||
e===o||!t.classList.length||It(e)!==It(t)?!1:Ff(c(t),c(e))>0&&[t,e].map(d).every(eo)&&v(t)!=="cell"&&P(o)&&!!K(e,P)}function tC(t,o){
let[e,r]=[YL(t,o),c(Q(o))],n=ZL(t,o),s=w(n,o);if(n&&(wo(n)||Ft.has(v(n)))&&!s&&!XL(n,o))return null;let a=Wf(t,o);if(X(e,
r))return QL(a.at(-1),o)?null:[a.length,Math.round(Ff(e,r))+(r.right<=e.left?GL:0)];let u=a[a.length-1];if(a.length>1&&ko(
u).some(D=>D!==u&&w(D,o))||JL(t,o))return null;let M=r.top>=e.top&&$i(e,r)<X1;return s||M?[a.length,qL+Math.round($i(e,r))]:
null}function Ui(t,o,e){return o===t?null:e==="above"?jL(t,o):e==="under"?zL(t,o)?null:KL(t,o):tC(t,o)}var Hf=t=>ft(t,1).filter(F);function oC(t){if(!$(t,"tr")||!t.parentElement)return[];let o=it(t.parentElement,":scope > t\
r > [rowspan]").filter(r=>X(c(r),c(t))),e=t.cells[0]?.rowSpan>1&&it(t,":scope > [rowspan]").length===1?t.cells[0].rowSpan:
1;return[...o.filter(r=>!w(t,r)),...Hf(t).slice(0,e-1)]}function eC(t){let o=t.nextElementSibling,[e,r]=o instanceof HTMLTableRowElement?
[...o.cells].filter(f):[],n=e&&(e.localName==="th"||De(e)&&!f(e).includes(`
`));return e&&!r&&e.colSpan>1&&!n?[e]:[]}var rC=(t,o)=>t.every(e=>!K(e,r=>r===o||P(r))||e===o)&&!t.flatMap(p).some(e=>v(
e)==="list"||v(e)==="table");function nC(t,o){let e=S(o[0]??null);if(!e||!sp.test(f(t))||!eo(d(e))||Qt(e)!==t)return[];let r=o.
findIndex(n=>rs.test(f(Qt(n)??t)));return r<0?o:o.slice(0,r)}function J1(t){let[o,e]=[S(t),Hf(t)];return o&&e.slice(0,1).
some(lt)&&eo(d(o))&&Qt(o)===t?e:[]}function sC(t,o,e){if(!e.length||!lf(e[0],t,o))return[];let r=e.findIndex(n=>p(n).some(
lt));return r<0?e:e.slice(0,r)}function iC(t){let o=Qt(t[0]);if(!o)return[];let e=Hf(t[t.length-1]),r=rC(t,o)?e.slice(0,
1).filter(s=>!Qt(s)):[],n=t.length>1||t[0]===o?e.flatMap(s=>Qt(s)??[]):[];return[...r,...n,...nC(o,e),...sC(o,t[0],e)]}function Vi(t){
let o=t.filter(r=>v(r)==="row");if(o.length)return o.flatMap(r=>[...kh(r),...oC(r),...eC(r)]);let e=t.some(r=>v(r)==="it\
em"||r===document.documentElement);return t.length&&!e?iC(t):[]}function $f(t,o){let{display:e,flexFlow:r,transform:n}=d(t);if(o.length<2)return!1;if(/^matrix\((-1, 0, 0, -?1|1, 0, 0, -1),/.
test(n))return!0;let s=o.filter(u=>u.firstChild||d(u).position==="absolute");if(s.length>1&&s.every(u=>d(u).position==="\
absolute"))return!0;let i=e.includes("flex")&&r.includes("reverse"),a=({order:u,gridRowStart:M,cssFloat:D})=>/flex|grid/.
test(e)?u!=="0"||/^-?\d/.test(M):D==="right";return i||o.map(d).some(a)}var aC=z(t=>{let o=[...V(t)];if($f(t,o)){let e=d(
t).direction==="rtl"?-1:1;o.sort((r,n)=>{let[s,i]=[c(r),c(n)];return X(s,i)?e*(s.left-i.left):s.top-i.top})}return new g(
o.map((e,r)=>[e,r]))}),cC=t=>U(t).reverse().map(o=>{let e=S(o);return(e&&aC(e).get(o))??0});function fC(t,o){let e=t.findIndex(
(r,n)=>r!==o[n]);return e<0||e>=o.length?t.length-o.length:t[e]-o[e]}function Gi(t){return t.length<2?t:t.map(e=>({thing:e,
path:cC(e.element)})).sort((e,r)=>fC(e.path,r.path)).map(({thing:e})=>e)}var lC=["filter","backdrop-filter","mask-image","clip-path"],Z1=2,uC=30,pC="input:is([type=date], [type=time], [type=dat\
etime-local], [type=month])";function dC(t){let[{left:o,top:e,width:r,height:n},s]=[c(t),parseFloat(d(t).fontSize)];return new DOMRect(
o+s/2,e+(n-s/2)/2,r/2,s/2)}var mC=z(t=>{let o=d(t),e=o.mixBlendMode!=="normal"||o.boxShadow.includes("inset"),r=o.backgroundImage.
includes("url(")&&(o.backgroundRepeat!=="no-repeat"||o.backgroundSize==="cover");return e||r||lC.some(n=>o.getPropertyValue(
n)!=="none")});function hC(t){if(t.matches(pC)&&t.value)return[dC(t)];if(dt(t)&&!f(t)&&!zt(t))return[c(t)];if(B(t)||t.getElementsByTagName(
"*").length>uC)return[];let o=p(t);return[...o,...U(t)].some(mC)?o.flatMap(Fo):[]}function gC(t){let[{x:o,y:e,width:r,height:n},
s]=[c(t),d(t)],[i,a]=[s.borderTopWidth,s.borderBottomWidth].map(u=>parseFloat(u)&&parseFloat(u)+Z1+1);return parseFloat(
s.borderLeftWidth)?c(t):new DOMRect(o,e+i,r,Math.max(0,n-i-a))}function Q1(t,o){if(window!==top)return null;let[e,r]=o===
"image"?[[gC(t)],Z1]:[hC(t),0];if(!e.length||!e.every(u=>u.width&&u.height&&Wt(lo(),u,-r))||!e.every(u=>w(t,Dt(Tt(u)))))
return null;let[n,s]=[Math.min(...e.map(u=>u.left)),Math.min(...e.map(u=>u.top))],[i,a]=[Math.max(...e.map(u=>u.right)),
Math.max(...e.map(u=>u.bottom))];return[n-r,s-r,i-n+2*r,a-s+2*r]}var bC=/^[−-]?\p{Sc}? ?\d[\d.,]* ?[%\p{Sc}]?$/u,OC=/^(\d[\d.,]*)\s+(\D+)$/,wC=4,xC=120;function vn(t,o,e){if(t.control)
return{element:t.control};if(B(t))return{element:t};let r=f(t).split(`
`).find((a,u,M)=>u>0&&o.is(M[u-1]));if(e==="under"&&r)return{element:t,text:r};if(e!=="next to")return oO(t,e==="above"?
-1:1);let n=o.is(f(t))?"":RC(K(t,$e),o);if(n)return{element:t,text:n};let[,s,i]=OC.exec(f(t))??[];return s&&o.is(i)&&!o.
is(f(t))?{element:t,text:s}:yC(t)?oO(t,1):CC(t)}function yC(t){let o=l(t,W("cell")),e=S(o);return!!e&&(!!l(o,"thead")||V(
e).every(Fe))}function SC(t){if(!$(t,"td")||!t.querySelector("button"))return!1;let o=[...t.closest("table")?.rows??[]],
e=r=>!r||!(K(r,dt)||p(r).some(B));return o.length>1&&o.every(r=>e(r.cells[t.cellIndex]))}function Uf(t){return F(t)?$e(t)||
SC(t)?!1:t.matches("dd, td, output")||p(t).some(B)?!0:(!P(t)||v(t)==="link")&&st(f(t)):st(t.data)}var EC=t=>F(t)&&!f(t)&&
$t(t)&&!Pt(t),TC=t=>!!t&&V(t).length>1&&wo(t)&&v(t)!=="cell",Ee=t=>`${t.localName} ${t.className}`;function vC(t){let o=S(
t),e=o&&!Z(o)?V(o).filter(x):[];if(e.length%2||!e.length||Ee(e[0])===Ee(t))return null;let r=(n,s)=>s%2?Ee(n)===Ee(t):Ee(
n)===Ee(e[0])&&/\d/.test(f(n));return e.every(r)?e[e.indexOf(t)-1]:null}function AC(t,[o,e]){if(!F(o)||!F(e)||Uf(o)||Pt(
o)||dt(o))return null;let[r,n,s]=[t,o,e].map(c),i=!!t.firstElementChild&&t.firstElementChild.localName===e.firstElementChild?.
localName,a=Ee(e)===Ee(t)&&(Ee(o)!==Ee(t)||i),u=n.left>=r.right&&Math.abs(s.left-r.left)<1&&s.top>=r.bottom;return(a||u)&&
!o.firstElementChild?o:null}var LC=(t,o)=>d(S(t)??t).display==="grid"&&c(o).right<=c(t).left&&c(o).top>=c(t).bottom;function CC(t){
for(let o of U(t)){let e=vC(o);if(e&&!/\d/.test(f(o)))return{element:e};let r=ft(o,1),n=AC(o,r)??r.find(Uf)??r.find(EC);
if(n)return LC(o,n)?null:tO(n,r);let s=ft(o,-1).filter(Uf);if(s.length)return s.length===1?tO(s[0],[]):null;if(Ft.has(v(
o))||TC(S(o)))return null}return null}function RC(t,o){let e=t.split(`
`);for(let[r,n]of e.entries()){if(!o.isIn(n))continue;let s=e.slice(r,r+2).join(`
`),i=[...s.matchAll(/[\s:=]+/g)].find(a=>o.isIn(s.slice(0,a.index)));if(i)return mt(s.slice(i.index).replace(/^[\s:=]+([-–—]\s+)?/,
""))}return""}function tO(t,o){if(F(t)){let r=p(t).filter(n=>B(n)&&q(n));if(r.length===1&&(r[0]===t||!K(t,B)))return{element:r[0]};
if(!$t(t))return{element:t,text:K(t,n=>dt(n)||$e(n))}}let e=F(t)?t:S(t);return e&&{element:e,text:NC(t,o)}}function kC(t){
return F(t)?$e(t)?" ":Re(t)+Bo(t,o=>$e(o)?" ":rr(o)):fo(t)?t.data:""}function NC(t,o){let e=s=>F(s)&&!Nt(s)&&(!$t(s)||s!==
t&&P(s)),r=t;for(;fo(r.previousSibling)&&o.includes(r.previousSibling);)r=r.previousSibling;let n="";for(let s=r;s&&!e(s);s=
s.nextSibling){let i=kC(s);if(n.trim()&&/:\s*$/.test(i))break;n+=i}return Vt(n.replace(/\s+/g," ")).replace(/^[\s:=]+/,"")}
function IC(t){let o=l(t,e=>!$t(e));return o&&!B(t)&&f(o)!==f(t)&&bC.test(f(o))?o:t}function oO(t,o){let e=c(t),r=s=>o>0?
c(s).top-e.bottom:e.top-c(s).bottom,n=s=>(B(s)||s.localName==="td"||Z(s))&&x(s)&&!$e(s)&&r(s)>-wC&&r(s)<xC&&_t(c(s),e);for(let s=S(
t);s;s=S(s)){let i=p(s).filter(n);if(i.length)return{element:IC(i.reduce((a,u)=>r(u)<r(a)?u:a))}}return null}var _C=3e3,_0=W("button","link"),rO=t=>_0(t)||Bt(t)&&!p(t).some(P),qi=t=>[...Po(t).filter(([o])=>o!=="shown"&&o!=="row").
map(([,o])=>o),...["name","id","autocomplete","type"].map(o=>_(t,o))].join(" "),pe=t=>at().filter(o=>t(o)&&q(o)&&!Xt(o)),
To=t=>o=>Po(o).some(([e,r])=>e!=="hint"&&t.test(r.replace(/[^\p{L}\p{N}×]+/gu," ").trim()));function Ke(t,...o){for(let e of o){
let r=t.filter(e);if(r.length)return r}return[]}var Vf=()=>!0,ji=t=>$(t,"input")&&/^(text|email|tel|search)$/.test(t.type),
xr=t=>ji(t)&&(t.type==="search"||So(t)==="searchbox"||!!l(t,"[role=search], search")||cs.test(qi(t))),nO=t=>xr(t)||Gn.test(
qi(t)),wr=t=>t.form??l(S(t),o=>p(o).some(e=>dt(e)&&f(e)))??document.body;function Gf(){let t=pe(n=>n.localName==="input"&&
n.type==="password"),o=t.filter(n=>t.filter(s=>wr(s)===wr(n)).length===1),e=n=>_(n,"autocomplete")!=="new-password";return Ke(
o,n=>e(n)&&p(wr(n)).filter(_0).some(To(Rr)),e,Vf)}var eO=[t=>_(t,"autocomplete").includes("username"),t=>Op.test(qi(t))];
function sO(){let t=Gf(),o=pe(e=>ji(e)&&!xr(e));if(!t.length){let e=n=>dt(n)&&(To(Rr)(n)||To(Ma)(n)),r=o.filter(n=>p(wr(
n)).some(e));return Ke(r,...eO,()=>o.length===1)}return t.flatMap(e=>{let r=p(wr(e)),n=o.filter(s=>r.includes(s)&&r.indexOf(
s)<r.indexOf(e));return Ke(n,...eO,Vf).slice(-1)})}function MC(){let t=Gf()[0]??sO()[0];if(!t)return pe(_0).filter(To(Rr));
let o=wr(t),e=pe(s=>dt(s)&&(s.form===o||w(o,s))),r=e.filter(s=>s.type==="submit"&&s.form),n=Ke(e,s=>r.includes(s)&&To(Rr)(
s),To(Rr),To(Ma),s=>r.length===1&&s===r[0]);return e.length||!t.form?n:pe(s=>w(o,s)&&gt(s)).filter(To(Rr))}function iO(){
let t=Ke(pe(ji),xr,o=>Gn.test(qi(o)));return Ke(t,o=>!l(o,"header, nav, aside, footer"),Vf)}function PC(){let[t]=iO();if(!t)
return pe(_0).filter(To(as));let o=t.form??S(S(t));return pe(e=>_0(e)&&w(o,e)).filter(To(up))}function DC(){let t=pe(s=>dt(
s)&&s.type==="submit"&&!!s.form),o=pt()?.form,e=s=>p(wr(s)).filter(ji).some(xr),r=s=>p(wr(s)).some(i=>B(i)&&q(i)),n=o?t.
filter(s=>s.form===o):t.filter(s=>r(s)&&!e(s));return Ke(n,To(/^submit$/i),s=>!To(_a)(s))}function BC(t,o){let e=Nr(t).includes(
"x")||!ht(t)&&Oe(t).some(Ba);if(f(t)||!e)return!1;let r=p(o).find(n=>Z(n)&&q(n));return!r||c(t).top<(Fo(r)[0]??c(r)).bottom}
function FC(){let t=Ho().at(-1);if(!t)return[];let o=pe(n=>w(t,n)&&(rO(n)||Es(n))),e=n=>N0(n)||!ht(n)&&Y(n,J.close)||BC(
n,t),r=n=>o.length===1&&To(bp)(n)&&!f(t).includes("?")&&!p(t).some(B);return Ke(o,To(ns),e,To(_a),To(is),r).slice(0,1)}function WC(t){
let o=l(t,e=>fs.test(`${bo(e)} ${_(e,"aria-label")} ${f(e)}`));return!o||f(o).length>=_C?!1:window!==top||!o.matches("ht\
ml, body, main")}function HC(){let t=[mp,hp,gp].map(To),o=pe(e=>rO(e)&&t.some(r=>r(e)));return Ke(o.filter(WC),...t)}var M0=new g(
[["user name field",sO],["password field",Gf],["log-in button",MC],["search field",iO],["search button",PC],["form's sub\
mit button",DC],["dialog's close button",FC],["button that accepts cookies",HC]]),An=t=>t.filter(o=>(o==="dialog"?Ho():M0.
get(o)?.())?.length);var zi=class{found=new g;constructor(o,e){this.query=o,this.roots=e}inside(){return this.roots.flatMap(p)}covers(o){return oo(
this.roots,o)}aimsAt(...o){return o.includes(this.query.aim)}add(o,e,r=[],{line:n,...s}={}){let i=this.found.get(o)??{element:o,
role:e,names:[],lines:[]};i.names.push(...r),n&&i.lines.push(n),this.found.set(o,Object.assign(i,s))}addControl(o,e){this.
add(o,v(o)??"text",e,{control:P(o)||Bt(o)})}addRegion(o,e,r){this.add(o[0],e,[r],{extent:o,region:!0})}},Zo=(t,o)=>o.map(
e=>[t,e]);var $C=300,UC=Ct(()=>{let t=o=>!l(o,"nav, aside, header, footer")&&x(o);return new m([...Ft].filter(o=>at().some(e=>v(e)===
o&&t(e))))});function qf(t,o,e){if(v(t)==="row")return!0;let r=l(o,St);return r&&w(r,t)&&f(r).length<2*f(t).length?!1:v(
t)===e||wo(t)||p(t).some(i=>dt(i)&&!w(i,o))&&f(t).length<$C&&kt(o)===f(o)?!0:!UC().has(e)||Y(t,e)}function VC(t,o,e){if(Ft.
has(e)){let r=Eo(o,e)??(t.aimsAt("miss")&&!jt(o)?o:null);return r&&qf(r,o,e)?r:null}return e==="dialog"?ro(o):e==="alert"||
e==="status"?l(o,St):l(o,W(e))??(e==="section"?Eo(o,"card"):null)}var GC=(t,o)=>lt(t)?[K(t,e=>!w(e,o)&&(e.localName==="s\
mall"||Ne(e)))]:[],qC=t=>t.matches("b, strong")&&!!t.nextElementSibling&&!Z(S(t)??t)&&!t.previousElementSibling;function jC(t,o){
let e=l(t,i=>i===o||!$t(i))??o,r=t.previousSibling instanceof Text&&/\p{L} \p{Ll}+ $/u.test(t.previousSibling.data),n=!$t(
t)||!r&&(P(t)||Re(t)||qC(t)),s=f(t).split(`
`).filter(i=>n||i===kt(t));return[K(e,P),...GC(e,t),...s]}var zC=t=>v(t)!=="row"&&oi(t),KC=(t,o)=>Ft.has(o)&&v(t)!==o&&!(o===
"card"&&zC(t));function XC(t,o,e){let r=io(o,t.roots);if(!t.aimsAt("see")||!t.query.name||!t.query.within)return r;let n=a=>f(
a).split(`
`).some(o.is)&&!!Eo(a,e)&&!l(a,St),s=r.some(n)?null:io(o,[document.documentElement]).find(n),i=a=>mt(f(Eo(a,e)??a))===kt(
a);return s?r.filter(a=>i(a)&&!(a.className&&It(a)===It(s))):r}var YC=(t,o)=>t.found.size||t.aimsAt("see")?[]:t.inside().
filter(e=>$(e,"img")&&e.naturalWidth&&o.is(e.alt)&&x(e));function Ki(t,o,e){let r=(n,s)=>{let i=e==="row"?dn(n):null,a=i?.[0]??
VC(t,n,e);if(!a||!t.covers(a))return;let u=s??kt(n),M=s===null?[u,...jC(n,a)]:[u],D=KC(a,e)||!!t.query.name&&h0(n),G=i||
e==="row"&&Rh(a)||mo(a);t.add(G[0],e,Zo("prose",M.filter(Boolean)),{line:u,region:!0,guessed:D,extent:G})};for(let n of XC(
t,o,e))r(n,null);for(let n of YC(t,o))r(n,_(n,"alt"));for(let n of t.inside())!$(n,"input")||!nt(n)||n.type==="password"||
t.aimsAt("see")&&n.closest("tr")?.querySelector("th, label")||o.isIn(n.value)&&!xr(n)&&x(n)&&r(n,n.value)}var aO=28;function cO(t,o){if(!/^[a-z]+( [a-z]+)?$/.test(o))return;let e=o.replace(" ","[_-]"),r=i=>Y(i,e)||o==="calenda\
r"&&ZC(i)||o==="status"&&JC(i),[n,s]=ee(t.inside().filter(i=>r(i)&&x(i)));n&&!s&&t.addRegion([n],"section",["hint",o])}var JC=t=>Y(
t,"badge|pill")&&/\p{L}/u.test(f(t))&&!l(t,"tr, li, nav, aside, a, button"),ZC=t=>t.childElementCount>=aO&&V(t).filter(o=>/^\d\d?(\n|$)/.
test(f(o))).length>=aO;function fO(t,o){if(!/^[a-z]+( [a-z]+)?$/i.test(o))return;let e=wp.test(o),r=e?J.spinner:o.toLowerCase().
replace(" ","-");for(let n of t.inside())(e&&(So(n)==="progressbar"||n.matches(Ht.spinner)||oh().has(n)||sh(n))||Y(n,r))&&
x(n)&&t.add(n,t.query.role??"image",[["aria",o]])}function lO(t){let o=xe(t),e=o?Lt(o):[],r=e.find(a=>st(f(a)));if(!o||!r||f(r)!==f(t)||!w(r,t))return[];let[n,s]=p(o).filter(
a=>B(a)&&!vt(a)&&q(a)),i=e.slice(e.indexOf(r)+1).find(a=>n&&w(a,n));return i&&!s&&f(i)===f(n)?[n]:[]}function Xi(t,o){let[
e,r,n]=[xo(t),c(t),c(Q(o))],s=l(t,tt=>w(tt,o)),i=tt=>e.some(et=>w(et,tt));if(!s||!i(s)||!X(r,n))return QC(e,o);let a=b(s).
direction==="rtl",u=(tt,et)=>a?tt.left>=et.right:tt.right<=et.left;if(u(n,r))return[];let M=tt=>Z(tt)&&x(tt)&&u(c(tt),n),
D=ft(s,1).filter(F).filter(i),G=D.findIndex(tt=>p(tt).some(M));return[s,...G<0?D:D.slice(0,G)]}function QC(t,o){let e=o.
type==="radio"?t.flatMap(p).filter(n=>n.type==="radio"):[],r=e.filter(n=>n.name===o.name);return r.length<=1||r.length===
e.length?t:r.flatMap(n=>l(n,"label")??[n,...wt(n)])}var tR=4,uO=t=>t.localName==="label"&&!t.control,pO=t=>l(t,o=>uO(o)&&d(o).cursor==="pointer");function oR(t,o){let[e,r,n]=V(
S(t)??t);return e===t&&!n&&wt(o).includes(r)}var dO=(t,o)=>l(t,uO)?x(o)||!pO(t):oR(t,o);function mO(t,o){let e=pO(o);e&&
t.add(e,"button",[["line",kt(o)]],{control:!0});for(let r of U(o,tR)){let[n,s]=p(r).filter(u=>u.matches("input[type=file\
]"));if(s)return;if(!n)continue;let i=X(c(n),c(o))&&_t(c(n),c(o))&&!x(n),a=d(r).borderTopStyle==="dashed"&&!vo(o);(i||a)&&
t.addControl(n,Zo("line",[kt(o),f(o)]))}}var eR=120,rR=4,hO=/^(on|off|yes|no|(en|dis)abled|(in)?active)$/i,gO=t=>dt(t)&&/^[?ⓘℹi]?\ufe0f?$/u.test(f(t)),yr=t=>K(
t,gO).replace(/^\d\d?[.)] /,"");function bO(t,o,e){if(cR(t,o,e)||!o.is(yr(e).replace(/\(\w+\)/g,""))||t.aimsAt("choose",
"set")&&fR(e))return;let r=l(e,"label")?.control;if(r&&q(r)&&!t.aimsAt("choose"))return;let n=uR(t,e);n?t.add(n,"dropdow\
n",[["nearby",yr(e)]],{control:!0,guessed:!0}):t.aimsAt("content")?nR(t,o,e):t.aimsAt("choose","toggle","set","upload","\
state")?dR(t,e):iR(t,e)}function nR(t,o,e){let r=vn(e,o,"next to");r&&(!B(r.element)&&X(c(r.element),c(e))&&sR(t,r.element),
t.add(r.element,v(r.element)??"text",[["nearby",yr(e)]],{text:r.text}))}function sR({found:t},o){let e=j0.test(f(o));for(let{
element:r,names:n}of t.values())nt(r)&&(e||!r.value)&&_(r,"placeholder")&&n.every(([i])=>i==="nearby")&&t.delete(r)}function iR(t,o){
if(!t.aimsAt("click")||t.query.role!=="button")return;let[e,r,n]=V(S(o)??o);e===o&&!n&&r&&v(r)==="button"&&x(r)&&!Bt(o)&&
c(r).top>=c(o).bottom&&/\d/.test(f(r))&&t.add(r,"button",[["hint",f(o)]],{control:!0,guessed:!0})}function zf(t){let o=ft(
t,1).find(e=>st(Kt(e)));return o&&X(c(o),c(t))&&!hO.test(Kt(o))?o:null}function aR(t){let o=U(t,rR).find(i=>p(i).some(jf)),
[e,r]=o?p(o).filter(i=>jf(i)&&!w(i,t)):[];if(!o||!e||r)return null;let n=zf(e);return(n?F(n)&&w(n,t):!0)&&mt(Kt(n??o))===
f(t)?e:null}function cR(t,o,e){let r=t.query.role==="checkbox"?"checkbox":"switch";if(t.query.role!==r&&(t.query.role||!t.
aimsAt("toggle","set","state")))return!1;let n=K(e,Ne),s=o.is(n)?aR(e):null;return!s||!Pr(s)?!1:(t.add(s,r,[["nearby",n]],
{control:!0,guessed:!0}),!0)}var fR=t=>!!t.id&&it(document,`select[aria-labelledby~="${CSS.escape(t.id)}"]`).some(x);function jf(t){
return l(t,lR)||sr(t)?!1:P(t)?q(t):x(t)&&(Bt(t)||ke(t))}var lR=t=>t.matches("a[href]:not([role], [aria-haspopup], [aria-\
expanded])")&&/^(?!#|javascript:)./i.test(_(t,"href"));function Yi(t,o=()=>!1){let e=s=>c(Q(s)).bottom<=c(t).top,r=s=>w(
t,s)&&!!l(s,gO)||v(s)==="link"&&X(c(s),c(t))&&f(s).startsWith(`${f(t)} `),n=xo(t).flatMap(p).find(s=>!w(s,t)&&jf(s)&&!e(
s)&&!r(s)&&!o(s));return n&&c(Q(n)).top-c(t).top<=eR?n:null}function uR(t,o){let e=t.query.role==="dropdown";if(!e&&!t.aimsAt(
"content","set"))return null;let r=(e||l(o,"label"))&&Yi(o);return r&&(Dr(r)||Ms(r))?r:null}var pR=t=>t.localName==="th"&&
!!t.nextElementSibling?.matches("th");function dR(t,o){let e=Yi(o);!e||pR(o)&&ln(e)||(t.aimsAt("toggle","set","state")&&
mR(o,e)?t.addControl(e,[["nearby",yr(o)]]):hR(t,o,e))}function mR(t,o){let[e]=o.type==="checkbox"?wt(o):[],r=e?f(e).split(
/\s+/):[];if(!e||!r.every(i=>hO.test(i)))return!1;let n=l(t,i=>w(i,o)),s=p(n??t).filter(i=>Z(i)&&x(i));return w(e,s[s.indexOf(
t)+1]??null)&&!zf(e)}function hR(t,o,e){if(Pr(e)&&zf(e))return;let r=P(e)&&f(e)&&!e.matches("[aria-haspopup], [aria-expa\
nded]");if(t.aimsAt("state")&&r&&Vo(e)===null)return;let n=["nearby",yr(o)];(ln(e)||Is(e))&&t.aimsAt("choose","set")?Kf(
t,Xi(o,e),n):B(e)?gR(t,e,o)&&t.addControl(e,[n]):bR(t,e,n)}var gR=(t,o,e)=>t.aimsAt("upload")?o.type==="file"&&dO(e,o):t.
aimsAt("choose")&&o.localName==="select"&&OR(o,e);function Kf(t,o,e){let[r,n]=o.flatMap(p).filter(i=>B(i)&&q(i));r&&!n&&
v(r)==="checkbox"&&!wt(r).some(f)&&t.aimsAt("set")?t.addControl(r,[e]):o.length&&t.addRegion(o,"dropdown",e)}function bR(t,o,e){
t.aimsAt("choose")&&(p(o).some(vt)||K0(o))||t.add(o,wR(o,t.query.aim),[e],{control:!0,guessed:!0})}var OR=(t,o)=>f(o).endsWith(
":")&&!Ro(t).some(([e])=>e!=="text");function wR(t,o){return o==="toggle"&&Vo(t)!==null?"switch":o==="choose"?"dropdown":
"button"}var xR=12,xO=4,yR=8,SR=12,ER=60,TR=40,vR=3;function AR(t,o){if(v(o)==="row")return!1;let[e,r]=Lt(o);return r&&!X(c(e),c(
r))?!0:io(t,[o]).some(n=>t.is(f(n)))}function LR(t,o){let e=U(o).findLast(W("list")),r=l(o,W("table"))??S(e??null)??S(S(
o))??S(o)??o,n=tt=>!w(o,tt)&&(c(tt).top<c(o).top||s(tt)),s=tt=>tt.matches("[role=columnheader], thead *")&&l(tt,W("table"))===
r,i=tt=>p(tt).filter(et=>et.matches("th, [role=columnheader], thead td")&&n(et)&&t.hasWords(f(et))),[a]=v(r)==="table"?Be(
r):[];if(a&&p0(a))return i(a);let u=i(r);if(u.length)return u;if(p(r).some(Fe))return OO(t,o).filter(Xf);let M=i(S(S(r))??
r),D=M.length?M:io(t,[r]).filter(n).filter(TO).slice(0,1);if(D.length)return D;let G=CR(t,r);return G.length?G:OO(t,o)}function CR(t,o){
let e=U(o,yR).find(i=>ft(i,-1).filter(F).some(f)),r=e&&ft(e,-1).filter(F).find(f);if(!r||Math.abs(c(e).top-c(r).bottom)>
SR)return[];let n=p(r).filter(i=>Z(i)&&x(i));return n.every(i=>X(c(i),c(n[0])))?io(t,[r]).filter(TO).slice(0,1):[]}function OO(t,o){
let e=r=>t.is(f(r))&&(yO(xe(r),o)||kR(r,o));return io(t,[Js(o)]).filter(e).slice(-1)}var yO=(t,o)=>!!t&&!!o&&c(t).top<c(
o).top&&l(t,W("table"))===l(o,W("table"))&&Ys(t,o);function SO(t){let o=xe(t);if(!o||p(o).some(nt))return[];let[e]=Lt(o).
filter(n=>w(n,t)),r=n=>{let[s]=Tt(c(Q(n)));return c(e).left<s&&s<c(e).right&&yO(o,xe(n))};return!e||mt(f(e))!==f(t)?[]:p(
Js(o)).filter(n=>B(n)&&q(n)&&r(n))}var RR=t=>lt(t)||t.matches(".h1, .h2, .h3, .h4, .h5, .h6"),Xf=t=>V(S(t)??t).filter(o=>RR(
o)&&X(c(o),c(t))).length>=vR;function kR(t,o){let[e,r]=[c(S(t)??t),c(o)];return Math.abs(e.width-r.width)>TR||!Xf(t)?!1:
U(t,xO).flatMap(s=>ft(s,1)).filter(F).filter(s=>c(s).top>=e.bottom).some(s=>w(s,o))}function EO(t){let o=c(t);if(!Xf(t))
return[];let r=p(Js(t)).filter(n=>nt(n)&&q(n)).filter(n=>c(n).top>=o.bottom&&o.left<=c(n).left&&c(n).right<=o.right);return r.
length&&c(r[0]).top-o.bottom<ER?r:[]}var TO=t=>U(t,xO).some(o=>[...ft(o,-1),...ft(o,1)].some(e=>X(c(e),c(o))));function vO(t){
let[o,...e]=Lt(t);return e.some(r=>X(c(r),c(o)))}function NR(t,o){let e=l(o,s=>vO(S(s)??s)&&V(S(s)??s).length>1),r=e?Lt(
S(e)??e).filter(s=>s!==e&&f(s)):[],n=s=>Tt(c(s))[0]>c(t).left&&Tt(c(s))[0]<c(t).right;return v(t)!=="cell"&&r.some(s=>X(
c(s),c(o))&&n(s))}function Ji(t,o){let[e]=o,r=o.length>1&&dn(e)?.[1]===o[1];if(!r&&AR(t,e))return[];let n=r?o:mo(e).flatMap(
Lt);return[...new m(mo(e).flatMap(s=>LR(t,s)))].flatMap(s=>{let i=c(s).left+Math.min(c(s).width/2,xR),a=wO(i,n,s);for(;a&&
NR(a,s);)a=vO(a)?wO(i,Lt(a),s):void 0;return a?[{cell:a,header:s}]:[]})}function wO(t,o,e){let r=o.filter(u=>c(u).left<=
t&&t<c(u).right),n=l(e,W("cell"))??e,s=u=>Math.abs(c(u).left-c(n).left)+Math.abs(c(u).right-c(n).right),i=n.getAttribute(
"aria-colindex"),a=i&&o.find(u=>u.getAttribute("aria-colindex")===i);return a?r.includes(a)||!r.length?a:void 0:r.sort((u,M)=>s(
u)-s(M))[0]}var IR=t=>o=>v(o)==="button"&&!f(o)&&X(c(o),c(t));function AO(t,o,e){let r=f(e).endsWith("?");if(!(r||o.is(f(e)))||!(jt(
e)||l(e,lt)))return;let[n,s]=xo(e).flatMap(p).filter(i=>nt(i)&&q(i)&&!ge(i));!n||s||t.found.has(n)||wt(n).some(f)||(r&&!xr(
n)?t.addControl(n,[["nearby",yr(e)]]):_(n,"placeholder")||t.addControl(n,[["hint",f(e)]]))}function LO(t,o,e){let r=/^.+?(?=[.?:]\s)/.
exec(f(e))?.[0];if(!r||!o.is(r))return;let[n,s]=p(e).filter(i=>nt(i)&&q(i));n&&!s&&!wt(n).some(f)&&t.addControl(n,[["nea\
rby",r]])}function CO(t,o,e){let r=t.aimsAt("choose")&&o.is(yr(e))?Yi(e,IR(e)):null;if(!r||!(ln(r)||Is(r)))return;let n=Xi(
e,r);n.flatMap(p).some(i=>W("dropdown")(i)&&q(i))||Kf(t,n,["row",f(e)])}function RO(t,o,e){if(!t.aimsAt("choose","set")||
l(e,"label")||!ln(e))return;let r=K(e,n=>p(n).some(s=>P(s)||s.control));o.is(r)&&t.addRegion([e],"dropdown",["nearby",r])}
function kO(t,o,e){if(!(!t.aimsAt("type","set","choose","toggle")||!o.is(f(e))))for(let r of new m([...SO(e),...EO(e),...lO(
e)]))t.covers(r)&&!wt(r).some(f)&&t.addControl(r,[["row",f(e)]])}var NO="i, svg, span[class*=icon]",Zi=t=>t.aimsAt("click","point")&&(t.query.role==="icon"||!/[\p{L}\p{N}]{2}/u.test(t.query.
name??"")),IO=(t,o)=>P(o)&&Zi(t)?I0(o):[];function _O(t,o){let e=t.inside().filter(n=>n.matches(NO)).filter(n=>!l(n,P)||
qn(n)&&sr(n)).filter(n=>I0(n).some(([,s])=>o.is(s))&&x(n)),r=e.filter(n=>l(n,Bt));for(let n of r.length||t.found.size?r:
e)t.add(n,"icon",I0(n),{guessed:!0})}function MO(t,o){for(let e of t.inside().filter(r=>r.matches(NO))){let r=l(e,dt);if(!r||
t.found.has(r)||!f(r)||!x(e))continue;let n=I0(e).filter(([,i])=>o.is(i)),s=r===rt(t.query.anchor);n.length&&(s||!/\p{L}{2}/u.
test(K(r,Pt)))&&t.add(r,"button",n,{control:!0,guessed:!0,placed:s})}}function PO(t,o,e){let r=Ro(e).filter(([n,s])=>n!==
"text"&&o.hasWords(s));r.length&&q(e)&&t.add(e,"image",r)}var _R=6;function DO(t,o,e){let r=kt(o);if(B(e)&&!vt(e))t.add(o,lt(o)?"heading":"text",[["prose",f(o)]],{line:r});else{let n=f(
e).includes(r)?r:f(e),s=n.includes(`
`)&&f(e).startsWith(n)?[mt(n)]:[];n.includes(`
`)&&Z(o)&&v(e)==="option"&&s.push(mt(f(o))),t.aimsAt("click")&&(WR(o,e)||HR(o,e))&&s.push(f(o));let i=[...PR(o,e),...DR(
o,e),...FR(o),...BR(o,e)],a=[...Zo("line",[n,...s]),...Zo("nearby",i)];t.add(e,MR(t,e),a,{line:r,control:!0})}}function MR(t,o){
if(t.aimsAt("choose","set")&&un(o))return"dropdown";let e=t.query.role??(t.aimsAt("toggle")?"checkbox":null);return v(o)??
(e&&Dn.has(e)&&Vo(o)!==null?e:"text")}function PR(t,o){let e=mt(K(o,r=>!w(r,t)&&(Ne(r)||r.localName==="small")));return e===
mt(f(o))?[]:[e]}function DR(t,o){let e=t.nextElementSibling;return!e||!o.matches("li, [role=option]")||!f(o).startsWith(
f(t))?[]:c(e).left-c(t).right>_R&&d(e).color!==d(t).color?[f(t)]:[]}function BR(t,o){let[e,r]=[f(t),mt(f(o))];return t.matches(
"b, strong")&&r.startsWith(e)&&/^ \p{So}\ufe0f? ?\d+$/u.test(r.slice(e.length))?[e]:[]}function FR(t){let o=t.firstElementChild;
return!!o&&j0.test(f(o))&&f(t).startsWith(f(o))?[mt(K(t,r=>r===o))]:[]}var WR=(t,o)=>o.matches("summary, [aria-expanded]")&&
!un(o)&&f(o).startsWith(f(t)),HR=(t,o)=>un(o)&&Ne(t)&&f(o).startsWith(f(t));function BO(t,o){for(let e of t.inside())zR(t,o,e);for(let e of io(o,t.roots))t.aimsAt("see")&&$R(o,e)||KR(t,o,e);Zi(t)&&
_O(t,o),Zi(t)&&t.query.role==="icon"&&MO(t,o)}function $R(t,o){let e=V(o).filter(f),r=s=>f(s).includes(`
`)&&eo(d(s)),n=(s,i)=>!!i&&r(s)&&r(i)&&t.isIn(`${f(s).split(`
`).at(-1)} ${mt(f(i))}`);return!e.some(s=>t.isIn(f(s)))&&e.some((s,i)=>n(s,e[i+1]))}var FO=t=>t.hasAttribute("aria-label")||
t.hasAttribute("title")||t.hasAttribute("aria-labelledby");function UR(t,o){let e=v(t);return e==="option"&&t.localName===
"option"?o.aim==="option"||o.role==="option":Ce.has(e)||e==="image"||t.localName==="output"||FO(t)}var VR=t=>!B(t)&&!FO(
t)&&!t.firstElementChild&&!yo(t)&&!er().has(t)&&t.localName!=="input"&&!t.labels?.length&&/\p{L}{2}/u.test(t.textContent);
function GR(t,o){let e=dt(t)&&_(t,"aria-labelledby")?l(t,"[aria-level]"):null,r=e&&ar(e);return!!r&&!w(t,r)&&o.is(K(r,P))}
var qR=t=>v(t)==="checkbox"&&!!l(t,W("row"))&&ve(t,"aria-labelledby").some(o=>l(o,W("cell"))!==l(t,W("cell"))),jR=(t,o,e)=>GR(
e,o)||t.aimsAt("click","point")&&qR(e);function zR(t,o,e){if(t.query.role==="image"&&e.localName==="svg"&&PO(t,o,e),!UR(
e,t.query)||VR(e)&&!o.hasWords(e.textContent)||!q(e)||!t.query.role&&jR(t,o,e))return;let r=P(e),n=[...Po(e),...IO(t,e)].
filter(([s,i])=>o.hasWords(i)&&(s!=="text"||r));!n.length||ge(e)||(r||v(e)==="image"||!l(e,P))&&t.addControl(e,n)}function KR(t,o,e){
if(XR(t,e))return;t.aimsAt("upload")&&mO(t,e),kO(t,o,e),YR(t,o,e),RO(t,o,e);let r=QR(e);if(r&&t.covers(r)&&DO(t,e,r),r&&
t.found.has(r)&&!JR(e,t.query.role))return;let n=ZR(e,t.query.role);o6(t,e,n),r||(n?CO:bO)(t,o,e),!(r&&P(r)||!t.aimsAt("\
type"))&&(AO(t,o,e),LO(t,o,e))}function XR(t,o){if(!t.aimsAt("click","point","expand"))return!1;let e=l(o,Es),r=e??Jp(o);
if(!r||t.aimsAt("expand")&&!vt(r))return!1;e?.control&&t.found.delete(e.control);let n=!!(e??vo(r));return t.add(r,e?"bu\
tton":"text",[["line",kt(o)]],{control:n}),!0}function YR(t,o,e){if(!t.aimsAt("anchor"))return;let r=K(e,P);r!==f(e)&&!P(
e)&&o.is(r)&&t.add(e,"text",[["prose",r]],{line:kt(e)})}var JR=(t,o)=>o==="cell"||o==="alert"||o==="status"||!!l(t,lt);function ZR(t,o){
return o==="cell"?l(t,W("cell")):l(t,o==="alert"||o==="status"?St:lt)}function QR(t){let o=vo(t);return!o||P(o)||Vo(o)!==
null?o:l(t,e=>{let r=S(e);return e===o||!r||v(r)==="list"||f(r)!==f(e)&&Re(e)})}function t6(t,o,e){return o?o===l(t,lt)?
"heading":St(o)??v(o)??"text":e==="heading"&&wi(t)?"heading":"text"}function o6(t,o,e){let r=e??o,n=t.aimsAt("click","po\
int","anchor")&&Z(r)?[mt(f(r))]:[],s=Zo("prose",[f(r),K(r,Pt),...n]);t.add(r,t6(o,e,t.query.role),s,{line:kt(o)})}var e6=.45,r6=.7,n6=.6,Qi=60,Yf=200,$O=t=>t==="header"||t==="footer"||t==="sidebar",s6=t=>/^(fixed|sticky)$/.test(d(t).position);
function Jf(t){let{width:o,height:e}=c(t);return e>o&&o<e6*document.documentElement.clientWidth}function UO(t,o){let{top:e,
bottom:r,left:n,right:s,width:i,height:a}=c(t),{clientWidth:u,clientHeight:M,scrollHeight:D,scrollTop:G}=document.documentElement;
if(o==="sidebar"){let ut=Math.min(Math.abs(n),Math.abs(u-s));return Jf(t)&&a>r6*M&&ut<Qi}if(a>Yf||i<n6*u)return!1;let[tt,
et]=l(t,s6)?[0,M]:[-G,D-G];return Math.abs(o==="header"?e-tt:et-r)<Qi}var WO=(t,o)=>new RegExp(`(^|\\s)((${su})-)?${o}(\\\
s|$)`).test(bo(t));function HO(t,o){let e=o!=="footer"&&t.matches("nav, [role=navigation]");return o==="sidebar"?(e||Y(t,
J.sidebar))&&Jf(t):!e&&!Y(t,o==="header"?J.topBar:J.bottomBar)?!1:UO(t,o)&&!ro(t)&&!p(t).some(W(o))}function VO(t,o){if(!$O(
o)||St(t))return!1;let e=r=>v(r)===o||WO(r,o)||HO(r,o);return WO(t,o)||HO(t,o)&&!l(S(t),e)}function i6(t){let[o,{clientWidth:e,
scrollTop:r}]=[c(t),document.documentElement];return Math.min(Math.abs(o.left),Math.abs(e-o.right))>Qi||o.height<Yf||o.top+
r>Yf?!1:Jf(t)&&V(t).filter(W("menu")).length>1?!0:V(S(t)??t).map(c).some(s=>s.width>2*o.width&&X(s,o)&&!_t(s,o))}function GO(t){
if(!$O(t))return[];let o=n=>zt(n)||/^[1-9]/.test(d(n)[c(n).left>Qi?"borderLeftWidth":"borderRightWidth"]),e=n=>!v(n)||t===
"sidebar"&&v(n)==="header",r=n=>(UO(n,t)&&o(n)||t==="sidebar"&&i6(n))&&x(n)&&!ro(n);return ee(at().filter(n=>e(n)&&r(n)&&
!l(n,St)&&p(n).some(gt)))}var qO=6,a6=W("button","link"),c6=W("list","table"),f6=W("list","table","form");function jO(t,o){if(Ft.has(o)){let e=o===
"row"&&t.query.within?yh(t.roots):null;for(let r of e??Hc(t.roots,o).map(mo))t.add(r[0],o,[],{extent:r})}else if(o==="di\
alog"){let e=t.inside(),r=Ho().length||!t.aimsAt("scope")?Ho():fd();for(let n of r)e.includes(n)&&t.add(n,o)}else o==="a\
lert"||o==="status"||o==="text"?(T6(t,o),o==="alert"&&S6(t)):(l6(t,o),m6(t,o))}function l6(t,o){if(o==="dropdown"&&w6(t),
(o==="checkbox"||o==="switch")&&x6(t,o),o==="icon"&&t.aimsAt("click","point")&&O6(t),o==="menu")for(let e of t.inside().
filter(Zf))t.add(e,o);for(let e of t.inside())t.found.has(e)||k6(t,e,o);t.aimsAt("choose")&&(o==="menu"?d6:p6)(t),o==="h\
eading"&&t.aimsAt("content")&&u6(t)}function u6({found:t}){let o=[...t.values()],e=Math.min(...o.map(({element:n})=>jt(n)));
if(!o.some(({element:n})=>jt(n)===e&&l(n,"a, body > header, nav")))for(let n of o)n.guessed=jt(n.element)>e}function p6(t){
if(!(t.query.role!=="dropdown"||[...t.found.values()].some(o=>o.role==="dropdown")))for(let o of t.inside().filter(Zf))t.
add(o,"dropdown",[],{region:!0,guessed:!0})}function d6({found:t}){let o=r=>Zf(r)||So(r)==="menu"&&!!l(r,ot),e=[...t.keys()];
if(e.some(o))for(let r of e.filter(n=>!o(n)))t.delete(r)}function m6(t,o){o==="field"&&!t.found.size&&b6(t);let e=o==="s\
idebar"&&t.aimsAt("see");if(t.found.size&&!e||t.query.within)return;let r=n=>![...t.found.keys()].some(s=>w(n,s)||w(s,n));
for(let n of[...GO(o),...g6(t,o)].filter(r))t.add(n,o,[],{guessed:!0})}function h6(t){let o=t.filter(e=>v(e)==="table"&&
x(e));return ee([...o,...Ph(t)])}function g6(t,o){if(o==="list")return t.aimsAt("scope")?h6(t.inside()):[];let e=o==="ta\
ble"?Zs(t.inside()):[],r=l(S(e[0]??null),n=>e.every(s=>w(n,s)));return r?[r]:[]}function b6(t){let[o,[e]]=[pt(),t.roots];
o&&nt(o)&&v(e)==="cell"&&l(o,ot)&&Wt(c(o),c(e),qO)&&Wt(c(e),c(o),qO)&&t.addControl(o,[])}function O6(t){let o=e=>a6(e)&&
!f(e)&&!!e.querySelector("svg, i, img");for(let e of t.inside().filter(o).filter(x))t.add(e,"icon",[],{control:!0,guessed:!0})}
function w6(t){let o=!!(t.query.within??t.query.anchor),e=t.inside().filter(r=>un(r)||o&&Ms(r));for(let r of e.filter(q))
t.add(r,"dropdown",[],{control:!0,guessed:!0})}function x6(t,o){for(let e of t.inside().filter(Pr))t.add(e,o,[],{control:!0,
guessed:!0})}var y6=t=>Z(t)&&nr.test(t.textContent)&&be(t)&&!l(t,o=>St(o)||o.matches("tr, li, pre"));function S6(t){let o=t.
aimsAt("see","miss")&&!t.found.size?z1():null;o&&t.covers(o)&&t.add(o,"alert",[],{guessed:!0})}function E6({found:t}){let o=[
...t.keys()].filter(e=>e.localName==="output");if(o.length<t.size)for(let e of o)t.delete(e)}function T6(t,o){for(let n of t.
inside()){let s=St(n)??(o==="alert"&&y6(n)?"alert":null);!s||!x(n)||!(f(n)||t.aimsAt("content"))||t.add(n,s,[],{guessed:v(
n)!==s||!f(n)})}t.aimsAt("content")&&E6(t);let[e,r]=t.roots;o==="text"&&!t.found.size&&!r&&e!==document.documentElement&&
t.add(e,"text")}function v6(t,o){if(q(o)||c6(o)&&!Nt(o))return!0;let e=S(o);return t.aimsAt("upload")&&o.type==="file"&&
!!e&&x(e)}function A6(t){let o=Q(t);if(o===t||f(o))return!1;let e=p(o).filter(x),r=e.filter(n=>n.localName==="svg");return r.
length>0&&r.every(n=>/^rgba\(.*, 0\)$/.test(d(n).color))&&!e.some(zt)}function L6(t){if(A6(t))return!0;if(d(t).opacity!==
"0")return!1;let o=p(S(t)??t).slice(1).filter(e=>e!==t);return o.length>0&&!o.some(x)}var Zf=t=>(C6(t)||c0(t))&&x(t)&&!p(
t).some(W("menu")),C6=t=>Y(t,J.menu)&&d(t).position==="absolute"&&p(t).slice(1).some(P);function R6(t,o,e){let r=v(o)??(o.
localName==="svg"&&t.aimsAt("miss")?"image":null);if(e==="editor"&&r==="field"&&o.localName==="textarea")return e;let n=Ce.
has(e)&&Ce.has(r)&&o.localName!=="option";return r===e||n?r:(!r||r==="menu"||e==="sidebar")&&VO(o,e)?e:null}function k6(t,o,e){
let r=R6(t,o,e);if(!r||!v6(t,o)||ge(o))return;let n=f6(o)&&!!l(S(o),"nav, aside, header, footer, [role=navigation]"),s=W(
"header","footer")(o)&&!!l(o,"article, section, main")&&!t.query.within,i=r==="button"&&F1(o),a=r!==v(o)||n||s||i||L6(o);
if(v(o)==="table"){let u=Be(o);t.add(u[0],r,[],{extent:u,guessed:a||N6(o)})}else t.add(o,r,[],{control:P(o),guessed:a})}
function N6(t){let o=t.localName==="table"?[]:p(t).filter(W("row"));return o.length>0&&o.every(e=>fe(e).length===1)}function I6(t,o){let e=f(t).split(`
`).map(ho).filter(Boolean);return ho(o)?e.some(r=>ho(o).includes(r)):!e.length}function zO(t,o,e){let{role:r}=t.query;if(!Ce.
has(r)&&r!=="heading"&&!(r===null&&t.aimsAt("click","point")))return;let n=[...t.found.values()],s=e.match(/\p{S}/gu)??[],
i=([,a])=>o.is(a)&&s.every(u=>a.includes(u));if(!n.some(({control:a,names:u})=>a&&u.some(i)))for(let a of t.inside()){if(!(r?
v(a)===r:P(a))||B(a)||!I6(a,e)||!q(a))continue;let M=Wd(a);o.is(M)&&t.addControl(a,[["title",M]])}}var _6=4,M6=W("table","list","row","item","card"),KO=t=>t==="dialog"?we:W(t);function XO(t,o,e){let r=KO(e);for(let n of t.
inside()){let s=Qf(n).find(a=>a&&o.hasWords(a));if(!s||Nt(n)||P(n)&&!n.matches("[role=listbox]"))continue;let i=v(n)==="\
table"?Be(n):[n];t.addRegion(i,r(n)?e:"section",["aria",s])}for(let n of io(o,t.roots))t.aimsAt("drop")&&!t.query.role&&
D6(n)||q6(t,n,e)}var P6=(t,o)=>!t.matches("li, [draggable=true]")&&c(t).height>_6*c(o).height;function D6(t){let o=r=>r.
matches("li, [role=listitem], [draggable=true]")||wo(r)&&!jt(t),e=r=>ho(K(r,n=>P(n)&&!w(n,t)))===ho(f(t));return!l(t,lt)&&
!!l(t,r=>o(r)&&e(r)&&!P6(r,t))}var Qf=t=>[...Co(t),_(t,"aria-label"),t.localName==="iframe"?_(t,"title")||_(t,"name"):""];
function B6(t){let o=l(t,r=>lt(r)||r.matches("legend, caption, summary"))??t;return l(t,r=>P(r)||Dr(r))&&o===t&&!xi(t)?null:
o}function YO(t){let o=l(t,"td, th, [role=columnheader]");return!!o&&!o.querySelector("table")}var JO=(t,o)=>YO(t)||o.length===
1&&f(o[0])===f(t),F6=t=>ft(t,1).slice(0,1).filter(F).filter(o=>dt(o)&&/^\W*add\b/i.test(f(o)));function W6(t,o,e){if(e===
"section")return{extent:o,role:e};let r=KO(e),n=ee(o.flatMap(p).filter(a=>r(a)&&!Nt(a))),s=e==="table"&&n.length?Be(n[0]):
n.slice(0,1);if(n.length&&n.every(a=>s.includes(a)))return{extent:e==="list"?[...s,...F6(s[0])]:s,role:e};let i=e==="for\
m"&&!n.length&&l(t,r);return{extent:o,role:i?e:"section"}}function ZO(t){let[o,e]=[t.closest("th, td"),t.closest("table")];
return o&&e?.rows[0].cells.length===1&&e.rows[0].cells[0]===o&&e.rows.length>1&&(o.matches("th, [colspan]")||jt(t))?e:null}
var H6=(t,o)=>!!ZO(t)||jt(o)>0&&!YO(t)&&!l(t,"li");function $6(t,o){if(l(o,St))return!0;let e=K(o,r=>Pt(r)||P(r)).replace(
/\([^)]*\)/,"");return t.aimsAt("see")&&!qt(t.query.name??"").is(e)}function U6(t){let[o,e]=V(t).filter(n=>f(n)&&!P(n)),
r=!!e&&X(c(o),c(e))&&!Z(t);return M6(t)||r||ko(t).filter(f).length>1}function V6(t,o,e,r){let n=e.flatMap(p).filter(s=>!w(
r,s)&&(!w(s,r)||v(s)===o)&&!Nt(s));return o==="form"?n.some(s=>B(s)||v(s)===o):o!=="table"&&o!=="list"?!0:n.some(U6)||t.
aimsAt("miss")&&n.filter(Z).length>1}function G6(t){let o=ro(t),e=l(t,"dd, td");return!!o&&!(e&&w(o,e)&&p(o).some(lt)&&!l(
t,lt))}function q6(t,o,e){let r=B6(o);if(!r||e==="dialog"&&!(t.aimsAt("miss")?ro(o):G6(o)))return;let n=e==="section"?Sh(
o):[],s=t.aimsAt("drop")&&!jt(r)?K6(o):null;n.length?t.addRegion(n,e,["label",f(o)]):s?t.addRegion([s],"section",["nearb\
y",f(o)]):X6(t,o,r,e)}function j6(t){let o=ee(t.flatMap(p).filter(e=>e.localName==="table"&&x(e)&&e.querySelector("th + \
th")));return new m(o.map(e=>f(e.querySelector("tr")??e))).size>1?o:[]}function z6(t,o,e,r){let n=W6(o,e,r),s=r==="table"&&
n.role!==r&&t.aimsAt("scope")?j6(e):[];return s.length?s.map(i=>({extent:[i],role:r})):[n]}var K6=t=>l(t,o=>f(o)===f(t)&&
eo(d(o))&&o!==t);function X6(t,o,e,r){let n=r==="dialog"?ro(o):null,s=n??ZO(o),i=s?[s]:xo(e),a=H6(o,e)?"label":"nearby";
if(!(a==="nearby"&&!n&&(JO(o,i)||$6(t,e)))&&!(t.aimsAt("see","miss")&&!V6(t,r,i,e)))for(let u of z6(t,o,i,r))for(let M of Y6(
e,o))t.addRegion(u.extent,u.role,[a,M])}function Y6(t,o){let e=K(t,n=>Pt(n)||P(n)),r=xi(o)&&Re(o)&&f(t).startsWith(f(o));
return new m([f(t),e,...r?[f(o)]:[]])}function J6(t,o){if(!t.aimsAt("state")||o.matches("[aria-selected], [aria-checked]\
, [aria-expanded]"))return o;let[e,r]=p(o).filter(n=>B(n)&&q(n)||Pr(n));return e&&!r?e:o}var Z6=t=>[f(t),K(t,Pt),mt(f(t))];
function QO(t,o,e){let[r]=t.roots,n=Ji(o,t.roots);for(let{cell:s,header:i}of n)t.add(J6(t,s),e,Zo("label",Z6(i)));if(!(n.
length||v(r)==="row"))for(let s of io(o,t.roots)){if(!o.is(f(s))&&!f(s).includes(":"))continue;let i=vn(s,o,"next to");!i||
!t.covers(i.element)||t.add(i.element,e,[["label",f(s).split(":")[0]]],{text:i.text})}}function t8(t,o){for(let e of t.inside().
filter(r=>lt(r)&&o.is(f(r))&&x(r))){let r=xo(e);JO(e,r)||t.addRegion(r,"section",["shown",f(e)])}}function o8(t,o){if(!(!t.
aimsAt("scope")||[...t.found.values()].some(e=>e.region)))for(let e of t.inside().filter(W("table")).filter(x)){let r=p(
e).filter(W("row")).filter(x),n=r.at(-1);if(!(!n||ti(n)||yn([e]).length))for(let{cell:s,header:i}of Ji(o,[n])){let a=r.flatMap(
Lt).filter(u=>c(u).left===c(s).left&&!w(u,i));t.addRegion(a,"column",["label",f(i)])}}}function e8(t,o){for(let e of t.inside()){
if(!e.matches("fieldset, [role=radiogroup], [role=group]")||!e.querySelector("[type=radio], [role=radio], [aria-pressed]"))
continue;let r=e.querySelector("legend")?.textContent??"",n=[...Qf(e),r].filter(s=>s&&o.hasWords(s));n.length&&x(e)&&t.add(
e,"dropdown",Zo("label",n),{region:!0})}}function r8(t,o){for(let{cell:e,header:r}of Ji(o,t.roots)){let[n,s]=p(e).filter(
i=>B(i)&&q(i));n&&!s&&!wt(n).some(f)&&t.addControl(n,[["row",f(r)]])}}function n8(t,o){for(let e of t.inside().filter(xt)){
let r=ai(e);if(r?.parts[0][0]!==e)continue;let n=l(r.around,"fieldset, [role=group]"),s=n?.querySelector("legend"),a=[...n&&
p(n).filter(B).length===r.parts.length?Qf(n).concat(s?f(s):[]):[],...e0(r.around)].filter(u=>u&&o.isIn(u));a.length&&t.addControl(
e,Zo("label",a))}}var s8=_o("section","form","table","list","menu","dialog","frame","sidebar","header","footer"),Q6=/^((expand|collapse) )?(arrow|caret|chevron|triangle|expander|expand|collapse|plus)$/i;
function i8(t,o){let{name:e,role:r,containing:n}=t.query,s=ek(t);if(s)for(let i of s)t.add(i,v(i)??"text",[],{control:!0});else
r==="page"?t.add(document.body,r,[],{region:!0}):o&&e===null&&(r==="text"||r==="cell")?rk(t,o,r):n!==null?Ki(t,qt(n),r):
e===null?jO(t,r):(ak(t,e),ok(t,e,o))}var tk=t=>!t.query.quoted&&(t.query.role??"text")==="text"&&(t.aimsAt("scope")||t.aimsAt(
"content","choose")&&!t.found.size);function ok(t,o,e){!t.query.role&&t.aimsAt("content")&&t8(t,qt(o)),o==="tooltip"&&!t.
query.quoted&&sk(t,o),tk(t)&&cO(t,o),Q6.test(o)&&t.aimsAt("click","point")&&nk(t,o,e)}function ek(t){let{css:o,test_id:e,
role:r}=t.query;if(o){let a=u=>q(u)||t.aimsAt("upload")&&u.type==="file";return t.inside().filter(u=>u.matches(o)&&a(u))}
if(e)return t.inside().filter(a=>Zr.some(u=>a.getAttribute(u)===e)&&q(a));let n=r&&M0.get(r),s=a=>r==="password field"||
r==="log-in button"||!t.aimsAt("miss")||q1(a)&&!go(a),i=r==="button that accepts cookies"&&t.aimsAt("miss")?G1():null;return i&&
q(i)&&!go(i)?[i]:n?n().filter(a=>t.covers(a)&&s(a)):null}function rk(t,o,e){let{anchor_name:r,relation:n}=t.query,s=vn(o,
qt(r??f(o)),n);s&&t.add(s.element,e,[],{text:s.text,placed:!0})}function nk(t,o,e){let r=e??(t.query.within?t.roots[0]:null),
n=r&&Va(r);n&&t.add(n,"button",[["hint",o]],{control:!0,placed:!0})}function sk(t,o){for(let e of t.inside().filter(r=>r.
matches("[role=tooltip]")&&f(r)&&q(r)))t.add(e,"text",[["label",o]])}function ik(t){let{role:o}=t.query;return s8.has(o)?
o:o==="column"||!o&&t.aimsAt("scope","drop")?"section":null}function ak(t,o){let{role:e,within:r}=t.query,n=qt(o);if(e&&
Ft.has(e)){Ki(t,n,e);return}r&&(e==="column"||e==="cell")&&QO(t,n,e);let s=e==="column"&&!!r&&t.roots.some(i=>Ft.has(v(i)));
!t.found.size&&!s&&fk(t,n,o)}var ck=t=>!!t.query.within&&(t.aimsAt("type","set","choose","toggle")||Y0.has(t.query.role))&&
t.roots[0].localName!=="tr"&&![...t.found.keys()].some(B)&&t.roots.every(o=>X(c(o),c(t.roots[0])))&&!!(dn(t.roots[0])??xe(
t.roots[0]));function fk(t,o,e){let{role:r,quoted:n}=t.query,s=ik(t);s&&XO(t,o,s),!r&&t.aimsAt("scope")?Ki(t,o,"item"):(!s8.
has(r)||t.aimsAt("click","expand","choose","point"))&&BO(t,o),zO(t,o,e),t.aimsAt("miss")&&!n&&fO(t,e),t.aimsAt("choose",
"set","content")&&e8(t,o),t.aimsAt("set")&&n8(t,o),ck(t)&&r8(t,o),r==="column"&&o8(t,o)}function tl(t,o){if(!o.classList.length&&!Ft.has(v(o)))return!1;let e=l(S(t),n=>It(n)===It(o));if(!e||e===o||!w(o,e))return!1;
let[r]=K(e,n=>dt(n)||nt(n)).split(`
`);return!ht(t).includes(r)&&!f(e).startsWith(ht(t))}function a8(t,o){let{query:e}=t,r=t.aimsAt("see","miss")&&((e.name??e.containing)!==null||Ft.has(e.role)),n=[...t.found.
values()].filter(s=>!(r&&yk(s))).filter(s=>!(e.aim==="see"&&(mk(s)||hk(e,s)))).filter(s=>!wk(t,s,o)).filter(s=>!xk(t,s)&&
!uk(t,s)&&!dk(t,s));return t.aimsAt("miss")?n:Sk(n)}var lk=Ct(()=>at().filter(t=>(t.matches("[role=menu], [role=listbox]")||
c0(t))&&x(t)&&!!f(t)&&Fs(t)));function uk(t,{element:o,role:e}){let r=t.query.role;return!t.aimsAt("click")||e===r||t.query.
within||t.query.anchor?!1:r==="tab"?e==="link"&&pk(o)&&at().some(c8):(r==="option"||r==="menu item")&&!l(o,ot)&&lk().length>
0}var pk=t=>!!l(t,"aside")||!!l(t,"header, footer")&&!l(t,"nav, ul"),c8=t=>v(t)==="tab"&&x(t);function dk(t,{element:o}){
let e=t.aimsAt("anchor")&&h0(o)?l(o,"table"):null;if(!e)return!1;let r=n=>l(n.element,"td")?.closest("table")===e&&!h0(n.
element)&&n.names.some(([,s])=>s===f(o));return[...t.found.values()].some(r)}function mk({element:t,role:o,control:e,lines:r}){
if(o==="image"?em(t):rm(t))return!0;let n=o==="dialog"?ue([t]):null;if(n!==null&&!st(n))return!0;let s=Q(t);return Ft.has(
o)&&ot(s)&&Ok(s)?!0:(o==="image"||!!e&&(!r.length||P(t)))&&b0(s)}function hk({name:t,containing:o,role:e},{element:r,control:n}){
let s=t??o;return s?e==="tab"&&v(r)!=="tab"&&gk(s)?!0:Ft.has(e)?Mh(r,s):!!n&&bk(s,r):!1}function gk(t){let o=s=>[s.replace(
/\P{L}/gu,"").toLowerCase(),s.replace(/\D/g,"")],[e,r]=o(t),n=at().filter(c8);return!!r&&n.map(s=>o(f(s))).some(([s,i])=>s===
e&&i!==r)}function bk(t,o){let[e,r]=[t,f(o)].map(n=>n.toLowerCase()).sort((n,s)=>n.length-s.length);return/^[a-z]{3,}$/.
test(e)&&new RegExp(`^(un${e}|${e.replace(/e$/,"")}(ed|ing))$`).test(r)}var Ok=t=>b0(t)&&!!l(te(t),o=>S(o)===S(t));function wk(t,{
element:o,control:e},r){if(!e||!t.aimsAt("click"))return!1;let n=r&&t.query.relation==="next to"?Eo(r,"item"):null;return n?
tl(o,n):t.roots.length===1&&tl(o,t.roots[0])}var xk=(t,{element:o})=>(t.aimsAt("toggle")||Dn.has(t.query.role))&&!t.aimsAt(
"miss")&&o.matches("button[aria-expanded]:not([aria-pressed], [aria-checked])")&&[...t.found.keys()].some(e=>vt(e)&&X(c(
Q(e)),c(o))),yk=({element:t,extent:o})=>(o??[Q(t)]).every(go);function Sk(t){let o=t.map(({element:r})=>r).filter(B),e=new m(
o.map(r=>_(r,"aria-controls")));return t.filter(({element:r})=>!(r.id&&e.has(r.id)))}var Tk=/^\s*(?:window\.|document\.)?location(?:\.href)?\s*=\s*(["'])([^"'\\]+)\1\s*;?\s*$/,vk=W("link","button","tab","m\
enu item");function P0(t){let o=Wo(t.within),e=rt(t.anchor);if(!o||t.anchor&&!e)return null;let r=new zi(t,o);i8(r,e),r.
found.size||Q0(),r.aimsAt("choose","set")&&Lk(r);let n=Gi(a8(r,e));return n.flatMap(s=>{let i=e&&!s.placed?Ak(r,e,s.element):
[0,0];return i?[{...Rk(r,s,n.length),distance:i}]:[]})}function Ak(t,o,e){let{relation:r}=t.query,n=Ui(o,e,r);if(n||r!==
"under"||!t.aimsAt("miss")||l(o,"th"))return n;let s=xo(o);return c(e).top>c(o).top&&oo([...s,...Vi(s)],e)?[1,0]:null}function Lk({
found:t}){for(let o of[...t.values()]){let e=lr(o.element),r=e?[...t.values()].filter(n=>n.control&&w(e,n.element)):[];for(let n of r.
filter(s=>Ck(o,s)))o.names.push(...n.names),t.delete(n.element)}}var Ck=(t,o)=>t.names.some(([,e])=>o.names.some(([,r])=>r===
e));function Rk(t,o,e){let{element:r,role:n,names:s,lines:i,text:a,control:u,region:M,guessed:D}=o,G=ws(o.extent??[r]),tt=l(
S(r),et=>t.found.has(et));return{ref:G,role:n,names:s,lines:i,text:a,control:u,region:M,guessed:D,around:tt&&ct(tt),parent:e>
1&&t.aimsAt("scope")?ct(S(r)??r):null,drawn_as_asked:e>1&&!!u&&W1(r,t.query.role),does:e>1?Fk(r):null,focused:pt()===r,typable:nt(
r),upload:r.type==="file",expands:t.aimsAt("expand")&&!!hs(r),wordless:!f(r)&&!He(r),is_caption:kk(t,o),...Mk(t,o,e),...t.
aimsAt("see","miss")?_k(t,o):Dk(t,o,e),...t.aimsAt("see","miss","scope","anchor")?{}:Bk(o,G,e),...Ik(t,r)}}function kk(t,{
element:o,extent:e}){if(!t.aimsAt("scope","content")||t.query.role||!t.query.name)return!1;let n=(e??[o]).map(f).join(`
`).split(`
`).filter(i=>/\p{L}/u.test(i)),s=i=>vk(i)&&f(i).includes(n[0]);return n.length===1&&(!!l(o,s)||p(o).some(s))&&!Nk(e??[o])}
var Nk=t=>t.flatMap(p).some(W("list","table"));function Ik(t,o){let e={undrawn_columns:t.aimsAt("content")&&!!_i(o)},n=(t.
query.anchor?[]:yn(t.roots)).find(({list:s})=>s!==o&&w(s,o));return n?{...e,undrawn:!0,undrawn_above:n.above,undrawn_below:n.
below}:e}function _k({query:t},{element:o,extent:e,role:r,lines:n}){return n.length?{painted:t.aim==="see"?ue(e??[o]):null}:
t.name!==null||!Ft.has(r)?{}:{placeholder:(e??[o]).every(Qs),undrawn:ti(o)}}var Mk=(t,{element:o,role:e,extent:r},n)=>t.
aimsAt("see","content")&&n<=3&&!r?{patch:Q1(o,e)}:{};function Pk(t){let o=v(t)==="dropdown"?to(t,_(t,"aria-controls")):null;
return!!o&&x(o)&&!Xt(o)}var Dk=(t,{element:o,control:e},r)=>({behind:o!==document.body&&Xt(Q(o))&&!(t.aimsAt("choose","s\
et")&&Pk(o)),in_open_list:r>1&&t.aimsAt("click","option")&&Fs(o),uninvited:r>1&&!Pf&&!!$o(),label:e&&r<=50?ht(o):""});function Bk({
element:t,control:o},e,r){let n=Hi(t);if(!(r===1||r<=3&&o))return{dialog:n};let i=!!nn(t);return{dialog:n,inspection:bn(
e),clear:i,sliding:!i&&K0(Q(t))}}function Fk(t){let[,,o]=Tk.exec(_(t,"onclick"))??[];return t.onclick?o?`link ${A.parse(
o,t.baseURI)?.href}`:null:t.localName==="a"&&/^(?!#$|#!$|javascript:)./i.test(_(t,"href"))?`link ${Vn(t)}`:!t.form||t.type!==
"submit"||l(t,"tr, li")?null:_(t,"name")?`submit ${ct(t.form)} ${t.name}=${t.value} ${_(t,"formaction")}`:t.localName!==
"input"?null:`submit ${ct(t.form)} ${t.outerHTML.replace(/ class="[^"]*"/,"")}`}var u8=new h,ta=t=>(t&&u8.get(t))??0;function l8(t){t&&u8.set(t,ta(t)+1)}function p8(){let t=["insertRule","deleteRule",
"addRule","removeRule","replace","replaceSync"];for(let o of t)Ot(CSSStyleSheet.prototype,o,(e,r,n)=>{let s=e();return l8(
n),s});for(let o of["insertRule","deleteRule"])Ot(window.CSSGroupingRule?.prototype,o,(e,r,n)=>{let s=e();return l8(n.parentStyleSheet),
s})}function ol(t){try{return[...t.cssRules].map(o=>o.cssText).join(`
`)}catch{return null}}function d8(t,o){let e=/^https?:/.test(o.href??""),r=ta(o)||o.href&&!e?ol(o):null;return r!==null?
[r,e?o.href??"":""]:[e?`@import url("${o.href}");`:t.textContent??"",""]}var Wk=9,Hk=new g([["http://www.w3.org/2000/svg","svg:"],["http://www.w3.org/1998/Math/MathML","math:"]]),$k=new m(["scr\
ipt","noscript","template","meta","base","link","style","source","track","param"]),Uk=new m(["iframe","frame","canvas","\
video","audio","object","embed","textarea"]),Vk=/^(on.+|src(set|doc)?|(form)?action|ping|nonce|integrity|data|cite|poster|background|(xlink:)?href)$/,
Gk=/^(class|id|style|for|part|slot|title|alt|placeholder|label|aria-.+)$/,m8=/token|secret|csrf|xsrf|passw|api-?key|session|nonce|signature|captcha/,
qk=/^\s*[{[]|^.{100}|(?=[a-z]*\d)(?=\d*[a-z])[a-z\d]{16}|\w{32}/is,jk=/^[\w.+/=-]{20,}$/,zk=/token|secret|passw|(api|access|private|licen[cs]e)[ _-]?key/i,
Kk=100,Xk=new m(["hidden","checkbox","radio","image"]),Yk="\u2022\u2022\u2022\u2022\u2022\u2022\u2022\u2022",h8=t=>t.sheet,
g8=t=>!("nodeType"in t),el=new h,Jk=0;function rl(t){return t?(el.has(t)||el.set(t,++Jk),`${el.get(t)} ${ta(t)} ${t.disabled}`):
""}function b8(t){return g8(t)?()=>rl(t):F(t)?$(t,"input")||$(t,"textarea")?()=>`${w8(t)} ${x8(t)} ${t.value}`:$(t,"img")?
()=>`${t.currentSrc} ${t.naturalWidth} ${t.complete}`:$(t,"canvas")?()=>`${t.offsetWidth} ${t.offsetHeight}`:$(t,"style")||
$(t,"link")?()=>rl(h8(t)):null:()=>[...t.adoptedStyleSheets].map(rl).join()}function O8(t,o){if(g8(t))return["#sheet",{media:t.
media.mediaText},[t.disabled?"":ol(t)??""]];if(F(t))return Zk(t,o);let e=[...nl(t),...t.adoptedStyleSheets];if(t.nodeType!==
Wk)return["#shadow-root",{},e];let r=I("(prefers-color-scheme: dark)").matches?"dark":"light";return["#document",{mode:document.
compatMode,scheme:r,base:document.baseURI},e]}function Zk(t,o){let[e,r]=[t.localName,h8(t)];if((e==="style"||e==="link")&&
r&&!r.disabled&&!t.matches("[rel~=alternate]")){let[a,u]=d8(t,r);return["style",{media:r.media.mediaText,...u&&{base:u}},
[a]]}if($k.has(e))return["template",{},[]];let n=Hk.get(t.namespaceURI??"")??"",s={...Qk(t,!!n),...tN(t,o)};if(Uk.has(e))
return[n+e,s,[]];if(o&&t.textContent?.trim())return[n+e,s,[o]];let i=yo(t);return[n+e,s,i?[i,...nl(t)]:nl(t)]}function nl(t){
let o=[];for(let e=t.firstChild;e;e=e.nextSibling)fo(e)?o.push(e.data):F(e)&&o.push(e);return o}function Qk(t,o){let e={};
for(let r of t.getAttributeNames()){let n=t.getAttribute(r)??"";if((r==="href"||r==="xlink:href")&&(e.href=o&&!$(t,"a")?
n:"#"),Vk.test(r))continue;let s=Gk.test(r)||o&&!r.startsWith("data-");e[r]=s||!(m8.test(r)||qk.test(n))?n:""}return e}function tN(t,o){
return $(t,"input")||$(t,"textarea")?eN(t,o):$(t,"img")&&t.currentSrc?rN(t):$(t,"video")&&t.poster?{poster:t.poster}:$(t,
"canvas")?{width:String(t.offsetWidth),height:String(t.offsetHeight)}:{}}function oN(t){if(!jk.test(t.value??""))return!1;
let o=["name","id","aria-label","placeholder"].map(r=>t.getAttribute(r)),e=[...t.labels??[]].map(r=>r.textContent);for(let r=t.
parentElement;r?.querySelectorAll("input, textarea").length===1;r=r.parentElement){let n=(r.textContent??"").replace(/\s+/g,
" ");if(n.length>Kk)break;e.push(n)}return zk.test([...o,...e].join())}var w8=t=>!!t.value&&(t.type==="password"||oN(t)||
/disc|circle|square/.test(b(t).getPropertyValue("-webkit-text-security"))),x8=t=>m8.test(`${t.getAttribute("name")} ${t.
id}`.toLowerCase())&&!t.checkVisibility();function eN(t,o){return t.type==="image"?{value:"",src:t.getAttribute("src")??
""}:Xk.has(t.type??"")||!t.value||x8(t)?{value:""}:t.type==="file"?{value:fr(t).join(`
`)}:{value:w8(t)?Yk:o??t.value}}function rN(t){if(t.complete&&!t.naturalWidth)return{src:"data:image/png,"};let e=(t.currentSrc!==
t.src||t.srcset)&&t.naturalWidth&&!t.matches("[width], [height]");return{src:t.currentSrc,...e&&{width:String(t.naturalWidth)}}}var nN=12,sN={subtree:!0,childList:!0,attributes:!0,characterData:!0},S8=Object.entries({checked:":checked",indeterminate:"\
input[type=checkbox]:indeterminate",modal:"dialog:modal","popover-open":"[popover]:popover-open",hover:":is(*):hover",focus:"\
:focus","focus-visible":":focus-visible","focus-within":":focus-within","user-invalid":":user-invalid",undefined:":not(:\
defined)"}),iN=`:is(${S8.map(([,t])=>t).join()})`,Xe=new h,il=new m,oa=new y,E8=new m,al=new m,cl=new m,y8=!1;function T8(t){
for(let{target:o,addedNodes:e}of t){let r=fo(o)?o.parentNode??o:o;Xe.has(r)&&il.add(r);for(let n of e)oa.add(n)}}var v8=new MutationObserver(
T8);function aN([t,o,e],[r,n,s]){let i=Object.keys(o);return t===r&&i.length===Object.keys(n).length&&e.length===s.length&&
i.every(a=>o[a]===n[a])&&e.every((a,u)=>a===s[u])}function cN(t,o){let[e,r,n]=O8(t,o),s=b8(t);return{node:[e,r,n.map(i=>typeof i==
"string"?i:Mr(i))],parts:n.filter(i=>typeof i!="string"),stamp:s,stamped:s?.(),shownInstead:o}}function ea(t){for(let o of t)
"isConnected"in o&&!o.isConnected&&t.delete(o);return[...t]}function fN({target:t}){F(t)&&al.add(t)}function lN(){let t=ea(
al).filter(o=>o!==document.scrollingElement).map(o=>[o,o.scrollLeft,o.scrollTop]);return t.unshift([document,Mt.scrollX(),
Mt.scrollY()]),t.filter(([,o,e])=>o||e).map(([o,e,r])=>[Mr(o),Math.round(e),Math.round(r)])}function uN(){let t={};for(let o of ea(
cl).flatMap(e=>[...e.querySelectorAll(iN)]))for(let[e,r]of S8)o.matches(r)&&(t[e]??=[]).push(Mr(o));return t}var pN=([t,
,o],e)=>t!=="style"&&o.some(r=>typeof r=="string"&&r.trim()&&!e?.[2].includes(r)),sl=class{nodes={};appeared=[];constructor({
fields:o,most_nodes:e},r){this.standIns=new g(Object.entries(o).map(([n,s])=>[rt(n),s])),this.room=e,this.mostAppeared=r?
0:nN}hasChanged(o){let e=Xe.get(o);return!!e&&(e.shownInstead!==this.standIns.get(o)||e.stamp?.()!==e.stamped)}stale(){let o=[
...this.standIns.keys()].filter(n=>n!==null),e=Ve().filter(n=>!cl.has(n)).map(n=>n.host),r=[...ea(E8),...o].filter(n=>this.
hasChanged(n));return ea(new m([...il,...e.filter(n=>Xe.has(n)),...r]))}noteChange(o,e,r){this.nodes[Mr(o)]=e,this.appeared.
length<this.mostAppeared&&F(o)&&pN(e,r)&&o.checkVisibility({visibilityProperty:!0})&&this.appeared.push(Mr(o))}visit(o,e){
if(--this.room<0)return;e=oa.delete(o)||e;let[r,n]=[Xe.get(o),cN(o,this.standIns.get(o))];Xe.set(o,n),(!r||!aN(r.node,n.
node))&&this.noteChange(o,n.node,r?.node),dN(o,n);for(let s of n.parts)(e||!Xe.has(s)||oa.has(s))&&this.visit(s,!0)}};function dN(t,{
node:[o,,e],stamp:r,shownInstead:n}){(r||n)&&E8.add(t),F(t)?(e.length||o==="textarea")&&(t.scrollTop||t.scrollLeft)&&al.
add(t):"nodeType"in t&&(cl.add(t),v8.observe(t,sN),t.addEventListener("scroll",fN,{capture:!0,passive:!0}))}function ra(t){
let o=!t.known.includes(_e)||!Xe.has(document);o&&(Xe=new h),T8(v8.takeRecords());let e=new sl(t,o);if(o||y8)e.visit(document,
!0);else for(let s of e.stale())e.visit(s,!1);if(il.clear(),[oa,y8]=[new y,document.readyState==="loading"],e.room<0)return Xe=
new h,{document:_e,is_whole:!0};let{nodes:r,appeared:n}=e;return{document:_e,nodes:r,is_whole:o,states:uN(),scrolls:lN(),
appeared:n}}var mN="<h1>Name</h1><form><label>Name <input></label><button>Name</button></form>",hN={role:null,containing:null,css:null,
test_id:null,within:null,anchor:null},gN=["type","click","see"],A8=20;async function L8(){document.body.innerHTML=mN;for(let t of gN)
Et(()=>P0({...hN,aim:t,name:"Name",quoted:!0,anchor_name:null,relation:null}));return Ri({readying:null,pressing:null}),
await ki({whole_frame:!1,afterwards:{most:A8,filled:null,scene_taken:null}}),Et(()=>ra({known:[],fields:{},most_nodes:A8})),
document.body.replaceChildren(),!0}var bN="a, button, [role^=menuitem], [role=button], [role=option]",ON=1500,wN=3,fl=new m,ll=new h,ul=null,xN=t=>t.checkVisibility(
{visibilityProperty:!0});function yN(t,o){let e=l(o,r=>w(r,t));return!!e&&e!==o&&!Rt(e)&&U(t).indexOf(e)<=wN}function SN(t){
let o=it(document,bN).slice(0,ON),e=new m(o.filter(r=>!xN(r)));for(let r of o.filter(n=>fl.has(n)&&!e.has(n))){let n=[ul,
t].find(s=>s&&yN(s,r));n&&ll.set(r,n)}for(let r of e)ll.delete(r);[fl,ul]=[e,t]}var C8=t=>ll.get(t)??null;function R8(){
[fl,ul]=[new m,null]}function k8(){bt(["pointerover"],t=>{let[o]=t.composedPath();t.isTrusted&&F(o)&&Et(()=>SN(o))})}var EN=2,TN=2,vN=3,AN=3,pl=8,LN=60,CN=1.5,RN=_o("section","form","table","list","menu","sidebar","frame"),kN=_o("header",
"footer","sidebar","menu"),NN=_o("header","footer","sidebar","menu","form","table","list","frame"),na=z(t=>p(t).filter(o=>Z(
o)&&x(o)&&st(f(o)))),IN=Ct(()=>g.groupBy(na(document.documentElement),dl)),dl=t=>mt(kt(t)),_N=(t,o)=>!w(t,o)&&!w(o,t)&&!l(
o,B);function MN(t){let e=U(t,pl).map(S).findLast(s=>s&&na(s).length<=LN),r=l(t,W("row")),n=[...e?[e]:[],...r?mo(r):[]];
return[...new m(n.flatMap(na))].filter(s=>_N(t,s)&&f(s)!==f(t))}function N8(t){let o=dl(t);return(IN().get(o)?.length??1)+
(/\p{L}{2}/u.test(o)?0:CN)}var PN=t=>v(t)==="section"&&!!Qt(t),DN=z(t=>Eo(t,"row"));function BN(t,o){let e=g.groupBy(o,n=>{
let s=DN(n);return s&&mo(s).find(i=>w(i,t))});return U(t).filter(n=>e.has(n)&&!PN(n)).slice(0,EN).flatMap(n=>{let s=v(n),
i=s==="item"||s==="card"?s:"row",a=(e.get(n)??[]).sort((u,M)=>N8(u)-N8(M));return[...new m(a.map(dl))].slice(0,TN).map(u=>Sr(
i,u))})}var Sr=(t,o)=>[t,o],ml=t=>mt(K(t,o=>Pt(o)||P(o))||f(t)),I8=Ct(()=>{let t=na(document.documentElement).flatMap(o=>{
let e=l(o,r=>lt(r)||r.matches("legend, caption, summary"))??o;return jt(e)&&!l(e,"td, th")?[e]:[]});return[...new m(t)].
map(o=>({title:o,extent:xo(o)}))});function _8(t){let o=I8().filter(({title:r,extent:n})=>oo(n,t)&&!w(t,r));return U(t).
flatMap(r=>{let n=v(r),s=RN.has(n)?Co(r)[0]||_(r,"aria-label"):"",i=n==="frame"?_(r,"title")||_(r,"name"):"",a=o.filter(
({extent:M})=>M.includes(r)).map(M=>ml(M.title));return[...n&&(s||i)?[Sr(n,s||i)]:[],...a.reverse().map(M=>Sr("section",
M))]}).slice(0,vN)}function M8(t){let o=ro(t);if(!o)return[];let e=Qt(o),r=Co(o)[0]||_(o,"aria-label")||e&&ml(e);return[
Sr("dialog",""),...r?[Sr("dialog",r)]:[]]}function P8(t){return[...new m(U(t).map(v))].flatMap(e=>e&&NN.has(e)?[Sr(e,"")]:
[])}function D8(t){let o=P8(t).findLast(([n])=>kN.has(n)),e=I8().find(({title:n})=>w(n,t)),r=e?Sr("section",ml(e.title)):
_8(t)[0];return M8(t).at(-1)??o??r??Sr("page","")}function FN(t,o){let e=o.flatMap(r=>{let n=Ui(r,t,"next to");return n?
[{words:mt(f(r)),distance:n}]:[]});return e.sort((r,n)=>r.distance[0]-n.distance[0]||r.distance[1]-n.distance[1]),[...new m(
e.map(({words:r})=>r))].slice(0,AN)}function hl(t){let[o,e]=[l(t,W("cell")),l(t,W("table"))];if(!o||!e||Fe(o))return"";let r=WN(
e).find(n=>_t(c(n),c(o))&&f(n));return r?mt(K(r,Pt)):""}var WN=z(t=>p(t).filter(Fe));function HN(t){if(!P(t)&&t.localName!==
"iframe"){let e=f(t).split(`
`);return[...Po(t),...e.map(r=>["line",r])]}let o=B(t)&&!vt(t)?He(t):null;return Po(t).filter(([e,r])=>e!=="shown"&&!(o&&
r.endsWith(` ${o}`)))}function $N(t){let o=rt(t);if(!o)return null;let e=MN(Q(o)),r=Xo(o).find(n=>n.label.trim()&&!n.matches(
":disabled, :checked"));return{role:v(o)??St(o)??"text",names:HN(o),holders:BN(o,e),regions:[...M8(o),..._8(o),...P8(o)],
neighbours:FN(o,e),column:hl(o),is_control:gt(o)||o.localName==="option",typable:nt(o)&&!o.readOnly,upload:o.type==="fil\
e",checked:Vo(o),option:r?.label??null}}var B8=t=>t.map($N),gl=t=>ge(t)||U(t,pl).some(o=>o!==t&&Io(o).includes(t)),UN=t=>P(
t)||vo(t)===t&&!p(t).some(P);function bl(){let t=at().filter(e=>gt(e)&&q(e)&&Ao(e)&&UN(e)&&!gl(e)),o=new m(t.filter(e=>Q(
e)!==e).map(Q));return t.filter(e=>!o.has(e)&&!Xt(Q(e)))}var F8=()=>bl().map(ct);function sa(t,o){if(!o)throw new T("poi\
ntedAt must be called on an element.");let e=U(o,pl).find(s=>s!==o&&Io(s).includes(o)),r=l(o,"label")?.control,n=l(o,P)??
(r&&q(r)?r:null);return ct(e??n??(o.localName==="iframe"?o:vo(o)??o))}var VN=/^(range|color|date|time|datetime-local|month|week)$/,GN=200,qN=3,jN=12,W8=new y;function Ol(t){return t.matches(
"[type=password], [autocomplete$=-password]")&&W8.add(t),W8.has(t)}function zN(t){let o=rt(sa(null,t))??t;if(o.matches("\
a[href], select, textarea")||l(t,ae))return o;let e=it(document,"select, input:is([type=checkbox], [type=radio], [role=c\
ombobox])"),r=n=>Pe(n)?w(Yo(n),t):Q(n)!==n&&w(Q(n),t);return(Pe(o)||!v(o)?e.find(r):null)??o}function KN(t,o){if(t.type===
"file")return"upload";if(t.localName==="select")return Q(t)===t?"list":"dropdown";if(vt(t))return"toggle";if(VN.test(t.type??
"")||v(t)==="slider"||Io(t).length)return"setting";if(Pe(t))return"dropdown";if(nt(t))return"field";if(gt(t))return"cont\
rol";let{width:e,height:r}=c(o);return Z(o)||!Rt(o)&&Math.max(e,r)<GN?"text":"blank"}function XN(t){let o=[];for(let e of U(
t,jN)){let r=[...e.parentElement?.children??[]].filter(i=>i.localName===e.localName),n=r.length>1?`:nth-of-type(${r.indexOf(
e)+1})`:"";o.unshift(/^[a-z][a-z_-]*$/i.test(e.id)?`#${e.id}`:CSS.escape(e.localName)+n);let s=it(document,o.join(">"));
if(s.length===1&&s[0]===t)return o.join(">")}return null}var YN=t=>U(t,qN+1).slice(1).filter(o=>!gt(t)&&f(t)&&f(o)===f(t));
function JN(t){let{choices:o=[],value:e,text:r}=Ue(t);return o.length?o:[e??r??""]}function ia(t,o,e=null){let n=l(o,i=>ot(
i)&&!xt(i)&&!w(i,e))??l(o,ae),s=C8(t);return{ref:ct(t),wrappers:YN(t).map(ct),kind:KN(t,o),role:v(t)??"text",words:mt(f(
l(o,ae)??o)),holds:JN(t),checked:Ue(t).checked??null,is_password:Ol(t),is_shown:q(t),is_draft:a0(t),layer:n&&ct(n),passwords:it(
document,"input[type=password]").filter(q).length,selector:XN(t),hovered:s&&ct(s)}}var D0=(t,o)=>ia(zN(t),t,o);function H8({
point:t,ref:o,in_hand:e}){let r=rt(o);if(o)return r&&ia(r,r);let n=t?Dt(t):pt();return n&&D0(n,rt(e))}var ZN=["Control","Alt","Meta","Shift"],V8=/^(.|Backspace|Delete|Insert|Home|End|ArrowLeft|ArrowRight)$/u,QN=/^([acvxyz]|Backspace|Delete|Insert|Home|End|Arrow.*)$/i,
tI=/^(Control|Alt.*|Meta|Shift|.*Lock|Dead|Process|Unidentified|F5|F11|F12)$/,oI=/^([lnqrtw+=0-9-]|Tab|Page.*|Arrow(Left|Right))$/i,
eI=40,wl=()=>{},F0=0,B0=null,aa=!1,$8=!1,zr=null,xl=null,ca=(t,o)=>wl(jo({note:{kind:t,touched:o}}));function yl(t){t.stopImmediatePropagation(),
t.type.startsWith("pointer")||t.preventDefault()}var fa=(t,o={})=>({kind:t,point:[o.clientX??0,o.clientY??0],anchor:null,
button:o.button??0,count:o.detail||1,key:o.key??"",modifiers:ZN.filter(e=>o.getModifierState?.(e))});function Sl(t){F0||
Tl(),F0+=1,wl(jo({held:t}))}function G8(t){return B0?.kind===t.kind&&B0.key===t.key?(B0=null,V8.test(t.key)||(zr=null),R8(),
!0):!1}function rI(t){let[o]=t.composedPath();return!F(o)||!o.clientWidth?!1:o===document.documentElement?t.clientX>=o.clientWidth||
t.clientY>=o.clientHeight:(o.scrollHeight>o.clientHeight||o.scrollWidth>o.clientWidth)&&(t.offsetX>o.clientWidth||t.offsetY>
o.clientHeight)}function nI(t){if(!t.isTrusted)return;let o=t.type==="pointerdown",e=t.pointerType==="mouse"&&t.button<=
2,[r]=t.composedPath();if(G8(fa(o?"down":"up",t))){aa=!1;return}o&&($8=e&&!rI(t)&&!(F(r)&&r.matches(":disabled"))),aa=$8,
aa&&yl(t)}function sI(t){if(!t.isTrusted||!aa||t.type==="click"&&!t.detail||(yl(t),t.type!=="mousedown"&&t.type!=="mouse\
up"))return;let o=Dt([t.clientX,t.clientY]),e=o?.getBoundingClientRect(),r=o&&e?[ct(o),e.left,e.top]:null;Sl({...fa(t.type===
"mousedown"?"down":"up",t),anchor:r})}function q8({point:t,anchor:o}){let e=o&&rt(o[0]);if(!o||!e?.checkVisibility())return t;
let r=()=>{let{left:s,top:i}=e.getBoundingClientRect();return[t[0]+s-o[1],t[1]+i-o[2]]};return r().some((s,i)=>s!==t[i])&&
!w(e,Dt(r()))&&e.scrollIntoView({block:"center",behavior:"instant"}),r()}function El({key:t,modifiers:o}){let e=pt(),r=l(
e,nt);return e?.localName==="select"?!0:r?o.includes("Control")||o.includes("Meta")?QN.test(t):V8.test(t)||r.localName!==
"input"&&/^(Enter|Arrow.*|Page.*)$/.test(t):!1}function iI(t){let o=t.ctrlKey||t.metaKey||t.altKey;if(!t.isTrusted||t.isComposing||
tI.test(t.key))return;let[e,r]=[fa("key",t),pt()],n=Et(()=>El(e));if(!(!n&&o&&oI.test(t.key))){if(G8(e)||n&&!F0){n&&r&&!r.
matches("input, select")&&j8(r);return}yl(t),Sl(e)}}function j8(t){zr?.field!==t&&(zr={field:t,told:jo(Et(()=>D0(t)).holds)}),
At.setTimeout(Tl,eI)}function Tl(){if(!zr?.field.isConnected)return;let{field:t,told:o}=zr,e=Et(()=>D0(t));zr.told=jo(e.
holds),zr.told!==o&&ca("edit",e)}function z8(t){let[o]=t.composedPath();!t.isTrusted||!F(o)||($(o,"input")&&o.type==="fi\
le"?(t.stopImmediatePropagation(),xl=o,t.type==="change"&&Sl(fa("files"))):t.type==="input"&&(xt(o)&&Et(()=>v(o))?ca("ed\
it",Et(()=>ia(o,o))):j8(o)))}function U8(t){if(t.type==="file"&&(ca("chooser",null),!t.isConnected))for(let o of["input",
"change"])t.addEventListener(o,z8,!0)}function K8(t){return wl=o=>Reflect.get(window,t)(o),bt(["pointerdown","pointerup"],
nI),bt(["mousedown","mouseup","click","dblclick","auxclick","contextmenu"],sI),bt(["keydown"],iI),bt(["input","change"],
z8),bt(["focusin","click","drop"],o=>{let[e]=o.composedPath();F(e)&&(o.type==="focusin"&&Ol(e),o.type==="click"&&$(e,"in\
put")&&U8(e),o.type==="drop"&&ca("drop",Et(()=>D0(e))))}),Ot(HTMLInputElement.prototype,"click",(o,e,r)=>(r.isConnected||
U8(r),o())),k8(),!0}function X8(t){return B0=t,!0}function Y8(){return Tl(),B0=null,F0=Math.max(F0-1,0),!0}var aI=t=>new E(
o=>{let e=new FileReader;e.onloadend=()=>o([t.name,String(e.result).split("base64,")[1]??""]),e.readAsDataURL(t)});function J8(t){
let o=[...xl?.files??[]];return E.all(o.map(e=>aI(e.size>t?new File([],e.name):e)))}function Z8(){for(let t of["input","\
change"])xl?.dispatchEvent(new L(t,{bubbles:!0}));return!0}function cI(t,o){if(!o.isIn(f(t)))return"hidden";let e=ue([t]);return e===null||o.isIn(e)?null:e.includes(O0)?"garbled":
Fo(t).some(r=>dr(r,t))?"covered":Fo(t).every(r=>Wt(Ie(t),r))?"hidden":"cut_off"}function fI(t){return q(t)?go(Q(t))?"cut\
_off":null:"hidden"}function lI(t,o){return Z(t)&&o.isIn(t.textContent)?l(t,Te)?[]:[[Vt(t.textContent),cI(t,o)]]:["aria-\
label","placeholder","title","alt",...Fn(t)?["value"]:[]].map(n=>_(t,n)).filter(n=>n&&o.isIn(n)).map(n=>[n,fI(t)])}function Q8({
words:t,within:o}){let e=qt(t);return(Wo(o)??[]).flatMap(p).flatMap(n=>lI(n,e)).slice(0,40)}var pI=400,tw=W("row"),vl=z(t=>tw(t)&&f(t).length<=pI&&!p(t).slice(1).some(tw)),dI=t=>P(t)&&t.localName!=="option"&&!Ao(
t)&&q(t);function mI(t){let o=l(t,St);return l(t,lt)?"heading":(o&&St(o))??"text"}function Al(t,o,e,r){let n=l(t,vl);return{
ref:ct(t),kind:o,role:e,text:r,region:D8(t),row:n&&ct(n)}}function ow(t,o){let{role:e,name:r,text:n}=Ue(t);return Al(t,o,
e,r||(B(t)?"":n??""))}var Ll=t=>dt(t)||B(t)||!!t.control&&q(t.control);function hI(t){let o=K(t,Ll);return st(o)&&!Xt(t)?
[Al(t,"line","row",o)]:[]}var ew=z(()=>new m);function gI(t){let o=mI(t);if(Xt(t)&&o!=="alert"&&o!=="status")return[];let e=l(
t,s=>!$t(s))??t,n=K(e,s=>!$t(s)||Ll(s)).split(`
`).filter(s=>st(s)&&!ew(e).has(s));for(let s of n)ew(e).add(s);return n.map(s=>Al(t,"line",o,s))}function rw(){let t=new m(
bl()),o=n=>t.has(n)||P(n)||Ll(n)||vl(n);function e(n){return t.has(n)?[ow(n,"control")]:dI(n)&&!Xt(Q(n))?[ow(n,"disabled")]:
vl(n)?x(n)?hI(n):[]:Z(n)&&x(n)&&!l(n,o)?gI(n):[]}let r=[];for(let n of at()){if(r.length>=5e3)break;r.push(...e(n))}return r}var nw=/^[a-z][a-z_-]*$/i;function Cl(t){if(nw.test(t.id))return`#${t.id}`;let o=[...t.parentNode?.children??[]].filter(
s=>s.localName===t.localName),e=[...t.classList].find(s=>nw.test(s)),r=e?`${t.localName}.${e}`:t.localName;return o.filter(
s=>!e||s.classList.contains(e)).length===1?r:`${t.localName}:nth-of-type(${o.indexOf(t)+1})`}function sw(t){let o=t.getRootNode(),
e=Cl(t),r=n=>o.querySelectorAll(e).length===1&&!/^[\w-]+(:|$)/.test(Cl(n));for(let n=t;!r(n)&&n.parentElement&&!Rt(n);)n=
n.parentElement,e=`${Cl(n)}>${e}`;return e}function aw([t,o]){let e=rt(t);return e&&(e.hasAttribute(o)?[e.getAttribute(o)??""]:[])}function bI(t){let o=c(t),e=l(Dt(
Tt(o)),"a[href]");return e&&!w(e,t)&&!w(t,e)&&!Zt(c(e),o)?e:null}function cw(t){let o=n=>n.matches("a[href], area[href]"),
e=p(t).filter(n=>o(n)&&q(n)),r=l(t,o)??(e.length===1?e[0]:null);return r&&[Vn(bI(r)??r),r.baseURI]}var OI=t=>[t,t.closest(
"optgroup")].some(o=>o&&b(o).display==="none"),iw=t=>[...t].filter(o=>!o.matches(":disabled, [hidden]")).map(o=>o.label||
o.value);function fw(t){if($(t,"select"))return{options:iw([...t.options].filter(a=>!OI(a))),may_be_more:!1};if($(t,"inp\
ut")&&t.list)return{options:iw(t.list.options),may_be_more:!1};let o=a=>a.matches(ae)||W("radio","checkbox","tab")(a),e=ce(
t),r=(e.length?e:[t]).flatMap(p),n=r.filter(a=>a!==t&&o(a)&&q(a));if(!n.length)return null;let s=n.filter(a=>!go(Q(a))),
i=s.length<n.length||r.some(a=>Do(a)&&no(a));return{options:s.filter(Ao).map(ht),may_be_more:i}}function lw(t,o){let e=r=>$f(
r,V(r));return!f(t)||o(t)?[]:p(t).some(e)?Gi(V(t).map(r=>({element:r}))).flatMap(r=>lw(r.element,o)):K(t,o).split(`
`)}var Rl=W("item","row"),wI=t=>!!St(t)&&!l(t,Rl)&&!p(t).some(Rl);function uw(t){let o=Lo(t);if(!o)return null;let e=o.flatMap(
p).some(Rl)?wI:()=>!1;return[n=>e(n)||n.matches("nav, aside, [role=navigation], [role=complementary]"),e].map(n=>o.flatMap(
s=>lw(s,n)))}var dw=3,mw=5,kl=W("field","editor","dropdown"),Kr=t=>t.form??l(t,"form, [role=form], [role=search]");function hw(t,o,e){
let r=i=>P(i)&&i.localName!=="option"&&!w(t,i)&&q(i)&&(o||!Or(i)),n=p(e),s=n.indexOf(t);return[n.slice(Math.max(0,s-300),
s).filter(r),n.slice(s+1,s+300).filter(r)]}var gw=t=>t===document.body||t.matches("main, header, footer")||we(t);function xI(t){
let o=Kr(t);return w(o,t)?o:l(S(t),e=>gw(e)||hw(t,null,e).flat().length>=dw)}function W0(t,o){let e=o??xI(t),[r,n]=e?hw(
t,o,e):[[],[]],s=Math.min(r.length,Math.max(8/2,8-n.length));return{nearest:[...r.slice(r.length-s),...n.slice(0,8-s)],before:s,
all:r.length+n.length}}var bw=(t,o)=>p(t).some(e=>kl(e)&&!w(o,e)&&q(e));function ua(t){if(!kl(t)||Kr(t))return"";for(let o of U(
S(t),mw)){if(bw(o,t))break;let e=Qt(o),r=!!l(e,"label"),n=Co(o)[0]||_(o,"aria-label")||e&&!r&&f(e);if(n)return mt(n)}return""}
function Ow(t,o){let e=l(S(o[0]??t),r=>o.every(n=>w(r,n))&&(o.length>=dw||gw(r)||r.localName==="form"));return U(e).filter(
r=>!w(r,t)).length}function ww(t,o){let{nearest:e,before:r,all:n}=W0(t,o),s=l(t,i=>e.some(a=>w(i,a)));return{before:r,outlying:n===
8,alone:kl(t)&&!!s&&!bw(s,t)}}function xw(t){let o=[...U(t,mw)].flatMap(e=>ft(e,-1));return mt(o.map(Kt).find(st)??"")}function yw(t){if(Sn(t))return"";if(!re(t).length)return gt(t)?ht(t).replace(/\s+/g," "):"";let o=t.querySelector("legen\
d"),e=o?f(o):ht(t);return e.includes(`
`)?"":e.replace(/\s+/g," ")}function vw(t,o){let e=re(t).length?"dropdown":v(t)??"text";if(!o)return{role:e,name:yw(t),marks:No(
t)};let r=Bi(yw(t),En(o)),n=Vo(t)!==null&&En(o).includes(r);return{role:e,name:n?"":r,marks:V1(No(t),o,r)}}function yI(t,o){
let e=o.nextElementSibling??o.previousElementSibling;return!e||!p(e).some(r=>v(r)==="link"&&f(r)===f(t))}function SI(t,o){
return t.map(e=>{let r=vw(e,o);return o&&r.role==="link"&&yI(e,o)?{role:"link",marks:r.marks}:r})}function Sw(t,o){if(t===
"href")return o?.replace(/[^/]*\d[^/]*/g,"*");let e=o?.replace(/\d{3,}/g,"*");return e&&t!=="value"?y0(e):e}function Ew(t,o){
let e=n=>n.localName!=="option"&&q(n)&&!w(t,n)&&!w(se(n),t),r={};for(let[n,s]of Object.entries(No(t))){let i=n==="testid"?
Zr:[n],a=[];for(let u of o.flatMap(p)){if(a.length>3)break;i.some(M=>u.hasAttribute(M))&&Sw(n,No(u)[n])===Sw(n,s)&&e(u)&&
a.push(u)}a.length&&(r[n]=a)}return r}function EI(t,o=[]){return o.length<=3&&o.every(r=>r.href===t.href&&ht(r))?o.map(r=>({
role:"link",name:ht(r)})):[]}function Nl(t){let o=Kr(t),e=r=>r!==t&&P(r)&&mr(r)===mr(t)&&q(r);return!!o&&P(t)&&!p(o).some(
e)}function TI(t,o){if(!P(t)||!ht(t))return!1;let e=qt(ht(t));return o.flatMap(p).some(r=>r!==t&&v(r)===v(t)&&!q(r)&&e.is(
ht(r)))}function vI(t){let o=Kr(t);if(!o)return null;let e=No(o);return e.testid??e.id??e.name??""}function Il(t,o,e){let r=Or(
t),n=e&&oo(o,t)?o[0]:r,s=Ew(t,o),i=EI(t,s.href),a=vw(t,n),{nearest:u}=W0(t,n),M=()=>o[0]===document.documentElement?s:Ew(
t,[document.documentElement]),D=!e&&(!n||a.marks.id===t.id)&&Object.keys(a.marks).length>0;return{...a,kind:mr(t),shared:Object.
keys(s).filter(G=>G!=="href"||!i.length),unique:D&&!Object.keys(M()).length,plain:!gt(t),in_row:!e&&!!r,form:vI(t),only:Nl(
t),dialog:Hi(t),twinned:TI(t,o),tabbed:!!document.querySelector("[role=tab]"),beside:[...SI(u,n),...i],tipped:!!Sn(t),apart:Ow(
t,u),box:n?"":ua(t)}}function Aw([t,o]){let e=rt(t);if(!e)return null;let r=p(e).filter(s=>f(s)===(o??f(e))),n=r.find(s=>Object.
keys(No(s)).length&&f(s));return n&&n!==e?ct(n):r[0]===e?t:null}function Lw({refs:t,within:o,is_row:e}){let r=Lo(o)??[document.
documentElement];return t.map(n=>{let s=Lo(n);return s&&Il(s.find(i=>re(i).length)??s[0],r,e)})}var CI=t=>(P(t)||Z(t))&&!go(t);function RI(t){if(P(t)&&t.localName!=="option"&&q(t))return Po(t).filter(([n])=>n!=="show\
n").map(([,n])=>[n,v(t)??"text"]);if(!Z(t)||!x(t))return[];let o=l(t,P);return o&&f(o)===f(t)?[]:(t.firstElementChild?[kt(
t),K(t,()=>!0)]:[kt(t)]).map(r=>[r,lt(t)?"heading":"text"])}function Cw(t){let o=(Lo(t)?.flatMap(p)??at()).slice(0,2e4),
e=new g;for(let r of o){if(e.size>=3e3)break;for(let n of CI(r)?RI(r):[])e.set(n.join(),n)}return[...e.values()].filter(
([r])=>r&&r.length<2e3)}var Nw=_o("button","link","tab","menu item","option"),Iw=_o("field","editor","dropdown","slider","checkbox","radio","swi\
tch"),kI=_o("table","list","form","menu","section","sidebar","header","footer","frame"),_w=/…|\.\.\./,NI=14,II=7,_I=4,
MI=60,Rw=t=>t.matches("input, textarea")&&nt(t)&&t.type!=="password"&&!nO(t)?t.value||_(t,"placeholder"):"",Ml=(t,o)=>!l(
t,St)&&o.is(f(t).replace(/\([^)]*\)|\d+$/,""));function PI(t,o){if(!Ml(t,o))return!1;let e=U(t,_I).map(s=>p(s).filter(i=>B(
i)&&q(i))),[r,n]=e.find(s=>s.length)??[];return!!r&&!n&&!wt(r).some(f)&&!r.hasAttribute("aria-label")}function DI(t,o,e){
let r=W(e);if(l(t,St))return!1;if(l(t,r)&&(Ml(t,o)||jt(t)||e!=="section"))return!0;if(!Ml(t,o)&&!jt(t))return!1;let n=i=>{
let a=c(i).top-c(t).bottom;return a>-c(t).height&&a<MI&&_t(c(t),c(i))},s=xo(t);return at().some(i=>r(i)&&x(i)&&(oo(s,i)||
n(i)))}function _l(t,o,e){if(!e)return!0;if(Nw.has(e))return!!vo(t)&&!B(vo(t));if(Iw.has(e))return PI(t,o);if(kI.has(e))
return DI(t,o,e);if(e==="dialog")return!!ro(t);if(e==="heading")return!!jt(t)||!!l(t,W("heading"));if(e==="cell"||e==="c\
olumn")return!!l(t,W("cell"));if(!Ft.has(e))return e==="text"||e==="alert"||e==="status";let r=Eo(t,e);return!!r&&qf(r,t,
e)}function BI(t,o){return o==="button"&&t.matches("input[type=file]")||o==="image"&&t.localName==="svg"?!0:(Nw.has(o)||
Iw.has(o)||o==="heading"||o==="image")&&v(t)===o}function FI(t){let o=_(t,"href")||_(t,"xlink:href"),e=o.startsWith("#")?
to(t,o.slice(1)):null;return(e?p(e).filter(n=>n.localName==="text"):[]).map(n=>n.textContent).join(`
`)}function kw(t){if(t.localName==="use")return FI(t);if(t.matches(":user-invalid:focus"))return String(Reflect.get(t,"v\
alidationMessage"));let o=_(t,"title");return o&&_w.test(f(t))?o:""}function WI(t,o){if(t.firstElementChild||t.hasAttribute(
"title"))return!1;let e=t.textContent.toLowerCase().split(_w);if(e.length!==2)return!1;let[[r,n],s]=[e.map(a=>a.trim()),
o.toLowerCase()];return r.length+n.length>=(r&&n?II:NI)&&s.startsWith(r)&&s.endsWith(n)&&x(t)}function Mw({words:t,role:o,
within:e}){Q0();let r=Wo(e)??[],n=r.length===1&&(Qt(r[0])===r[0]||!!St(r[0])),s=[...new m([...r,...n&&v(r[0])!=="row"?J1(
r[0]):Vi(r)])],[i,a]=[qt(t),s.flatMap(p)],u=a.filter(ut=>i.isIn(Rw(ut))&&!Nt(ut)),M=[...io(i,s),...o?[]:u].filter(ut=>_l(
ut,i,o)).map(ut=>l(ut,yt=>!$t(yt)||s.includes(yt))??ut),D=a.filter(ut=>BI(ut,o)&&q(ut)&&!go(Q(ut))),G=[...new m(M)].slice(
0,40).flatMap(ut=>{let yt=Bd(ut,Rw),ne=yt.split(`
`).filter(i.isIn);return ne.length?ne:[yt]}),tt=a.filter(ut=>i.isIn(kw(ut))&&x(ut)&&_l(ut,i,o)),et=a.filter(ut=>WI(ut,t)&&
_l(ut,i,o)).map(ut=>`${f(ut)} for ${t}`);return[...G,...et,...tt.map(kw),...D.flatMap(Hd).filter(i.isIn)]}var $0=Date,Pw=Date.now,Er=null;function H0(){if(!Er?.start)return Pw()+(Er?.ahead??0);let t=Er.since===null?0:Pw()-Er.since;
return Math.round($0.parse(Er.start)+t+Er.ahead)}function HI(){Ot($0,"now",H0),window.Date=$0.prototype.constructor=new C(
$0,{construct:(o,e,r)=>Reflect.construct(o,e.length?e:[H0()],r),apply:()=>String(new $0(H0()))});let t=Intl.DateTimeFormat.
prototype;fh(t,"format",o=>e=>o(e??H0())),Ot(t,"formatToParts",(o,e)=>(e[0]??=H0(),o()))}function Dw([t,o]){return Er||HI(),
Er=t,o&&s1(o),!0}var UI=4,Bw=new y,Fw=new y;function Ww(t){if(!(H.loading||!ao()))for(let o of t){let[e,r]=o.type==="attributes"?[[o.target],
Fw]:[[...o.addedNodes],Bw];for(let n of e.filter(F))r.add(n),H.touched.size<200&&H.touched.add(n)}}function Xr(t){let[o]=(t.
innerText??"").trim().split(/[\n\t]/),e=!H.before?.has(o);return!!l(t,r=>Bw.has(r)||Fw.has(r)&&(e||ot(r)))}function Pl(t){
if(Xt(Q(t)))return $o();let o=null;for(let e=Os(t);e&&!w(e,t);e=S(e))(ot(e)||d(e).position==="sticky")&&(o=e);return o}function Hw(){
let t=[...H.touched].filter(o=>o.isConnected&&x(o)).flatMap(o=>p(o).slice(0,UI)).filter(o=>(So(o)==="menu"||ot(o))&&x(o)).
find(o=>p(o).some(gt)&&!we(o));return t?ct(t):null}function $w(t){if(!H.filled||Xt(Q(t)))return!1;let o=Pl(t);return!!o&&
Xr(o)}var VI=`nav, header, footer, aside, label, legend, th, [role=navigation], [role=banner], ${Ht.furniture}`,GI=3;function qI(t){
let o=t;for(let r of U(S(t),GI)){if(p(r).some(n=>n!==t&&P(n)))break;o=r}let e=`${_(t,"aria-describedby")} ${_(t,"aria-er\
rormessage")}`.split(/\s+/);return[o,...e.flatMap(r=>to(t,r)??[])]}function jI(t){return l(t,St)?!1:!!(t.closest("h1")&&
document.querySelector("form[method=post i]")||l(t,VI)||l(t,P))}var Uw=t=>H.before&&![...H.before].some(o=>ho(o).includes(
ho(t))),zI=t=>[...t.childNodes,t,l(t,St)].some(o=>o&&H.rewritten.has(o));function Vw(t){let o=of().filter(e=>!H.invalid.
has(e)).flatMap(qI);return t.flatMap(e=>Lo(e)??[]).flatMap(e=>(kt(e)||ht(e)).split(`
`).map(r=>({element:e,line:r}))).slice(0,40).map(({element:e,line:r})=>{let[n=e]=io(qt(r),[e]);return{line:r,new:Uw(r),furniture:jI(
n),by_invalid_field:oo(o,n),old_message:Uw(r)===!1&&!!l(n,St)&&!zI(n)}})}var KI=["before","after","marker"],Dl={text:`
`},Bl=[],Gw=t=>Bl[t];function qw(){let t=[],o=[],e=r=>{let n=d(r);if(n.display==="none")return;let s=!$t(r);s&&t.push(Dl);
for(let i of XI(r))o.push(Dl,i);for(let i of r.matches("textarea, select")?[]:Qo(r))F(i)?e(i):fo(i)&&n.visibility==="vis\
ible"&&t.push({text:i.data,node:i});s&&t.push(Dl)};return document.documentElement&&e(document.documentElement),Bl=[...t,
...o],Bl.map(r=>r.text)}function XI(t){let o=KI.map(e=>({text:JI(t,e),element:t,pseudo:e}));return[...YI(t).map(e=>({text:e,
element:t})),...o.filter(({text:e})=>e)]}function YI(t){return $(t,"select")?Xo(t).map(o=>o.label):$(t,"img")?t.naturalWidth?
[]:[t.alt||t.title]:t.matches("input, textarea")?[t.value,t.placeholder,t.alt,...fr(t)].flatMap(o=>o||[]):[]}function JI(t,o){
if(o==="marker"&&d(t).display!=="list-item")return"";let e=o==="marker"?Cr(d(t).listStyleType,t):"";return Cr(b(t,`::${o}`).
content,t)+e}var QI="data-cuelog-mask",jw="#444",pa=2,t_=["color: transparent","-webkit-text-fill-color: transparent","-webkit-text-s\
troke: 0","text-shadow: none",`background: ${jw}`,"transition: none"],da=[];async function zw({parts:t,fields:o}){da.splice(
0).forEach(s=>s());let e=o.flatMap(s=>[...rt(s)?.getClientRects()??[]]);for(let[s,i,a]of t){let{node:u,element:M,pseudo:D}=Gw(
s);M&&D?s_(M,D):M?e.push(...M.getClientRects()):u&&e.push(...o_(u,i,a))}let r=e.filter(s=>s.width&&s.height).map(e_),n=!r.
length||r_(r);return mi(),da.length&&window!==top&&await n_(),n?r:null}function o_(t,o,e){let r=document.createRange();return r.
setStart(t,Math.min(o,t.length)),r.setEnd(t,Math.min(e,t.length)),r.getClientRects()}var e_=({x:t,y:o,width:e,height:r})=>[
Math.floor(t)-pa,Math.floor(o)-pa,Math.ceil(e)+2*pa+1,Math.ceil(r)+2*pa+1];function r_(t){let o=()=>document.createElementNS(
"http://www.w3.org/1999/xhtml","div"),e=o();e.style.cssText="all: initial !important; position: absolute !important";let r=e.
attachShadow({mode:"closed"});return document.documentElement.append(e),da.push(()=>e.remove()),t.every(([n,s,i,a])=>{let u=r.
appendChild(o());return u.style.cssText=`all: initial; position: fixed; background: ${jw};
      zoom: ${1/(e.currentCSSZoom??1)}; left: ${n}px; top: ${s}px; width: ${i}px; height: ${a}px`,u.popover="manual",u.showPopover(),
u.getBoundingClientRect().width>0})}var n_=()=>new E(t=>{At.requestAnimationFrame(()=>At.requestAnimationFrame(t)),At.setTimeout(
t,500)});function s_(t,o){let e=t.getRootNode(),r=`${QI}-${o}`,n=new CSSStyleSheet,s=t_.map(i=>`${i} !important`).join("\
;");n.replaceSync(`@layer { [${r}]::${o} { ${s} } }`),e.adoptedStyleSheets=[...e.adoptedStyleSheets,n],t.setAttribute(r,
""),da.push(()=>{t.removeAttribute(r),e.adoptedStyleSheets=e.adoptedStyleSheets.filter(i=>i!==n)})}var Fl=12,i_=`all: initial; position: fixed; pointer-events: none; padding: 0 1px; opacity: 0.85;
  font: bold ${Fl}px/1 sans-serif; color: white; background: #c2185b`,Ln=null,Kw=()=>document.createElementNS("http://ww\
w.w3.org/1999/xhtml","div");function Xw(t){Ln?.remove(),Ln=null;let o=t.flatMap(([e,r])=>{let n=rt(e),s=n&&c(Q(n));return s&&
s.bottom>0&&s.right>0?{box:s,number:r}:[]});if(o.length&&document.body){Ln=Kw(),Ln.style.cssText="all: initial !importan\
t; position: absolute !important";let e=Ln.attachShadow({mode:"closed"});document.documentElement.append(Ln);for(let{box:r,
number:n}of o){let s=e.appendChild(Kw());s.textContent=String(n),s.style.cssText=`${i_}; left: ${Math.max(r.left-Fl/2,0)}\
px; top: ${Math.max(r.top-Fl/2,0)}px`,s.popover="manual",s.showPopover()}}return mi(),!0}function Yw(t){let o=Os(t);return o&&(mt(f(o))||`<${o.localName}>`)}function Jw(){let t=$o();return t&&(mt(f(t))||"an ov\
erlay")}function Zw(t,o){if(!o)throw new T("frameStanding must be called on a frame's element.");return!x(o)||t&&!oo(Lo(
t)??[],o)||go(o)?null:b0(o)?"covered":Xt(o)?"behind":"in front"}var a_=20,c_=500,f_=t=>$(t,"iframe")&&/^https?:/.test(t.src)&&t.contentDocument?.URL==="about:blank"&&!t.contentDocument.
body?.firstChild&&x(t)&&Math.min(c(t).width,c(t).height)>=a_,l_=t=>eh(t)&&!l(t,"tr, li, a, button, [role=row]")&&t.getAnimations(
{subtree:!0}).some(Lc),Wl=t=>x(t)&&!go(t)&&Zt(c(t),lo());function Hl(){let o=["loading","please wait","signing","logging"].
flatMap(r=>io(qt(r),[document.body])).find(r=>es.test(kt(r))&&us.test(kt(r))&&Wl(r));return o?`"${kt(o)}"`:document.getAnimations().
length>0&&at().some(r=>l_(r)&&Wl(r))?"a spinner":it(document,"[aria-busy=true], [class*=skeleton i]").some(u_)?"a placeh\
older":null}var u_=t=>(t.ariaBusy==="true"||Y(t,J.skeleton))&&!f(t)&&!t.matches("img, :has(img, canvas, svg)")&&!l(t,P)&&
Wl(t);function p_(){let t=it(document,"h1, h2").find(o=>Ep.test(f(o))&&x(o));return t&&!ro(t)&&f(document.body).length<c_?
f(t):null}var d_=()=>document.readyState!=="loading"&&!!document.body&&(!!document.body.innerText.trim()||at().some(t=>v(
t)&&x(t)));function Qw(){if(!d_())return{has_content:!1};let t=An(["password field","log-in button"]);return{has_content:!0,
unloaded_frame:at().find(f_)?.src??null,loading_sign:Hl(),crash_title:p_(),is_log_in:t.includes("password field"),offers_log_in:t.
length>0}}var m_=300,h_=56,g_=24;function b_(t,o){let e=p(t);if(e.some(a=>B(a)&&q(a)))return!1;let r=o.map(a=>ht(a).replace(/^[^\p{L}]+|[^\p{L}]+$/gu,
""));if(r.some(a=>cp.test(a))||e.some(a=>Y(a,J.tour)))return!0;let n=o[r.findIndex(a=>fp.test(a))];if(!n)return!1;let s=`${ht(
t)} ${f(t)}`,i=r.some(a=>is.test(a));return xp.test(s)||yp.test(s)&&(i||O_(l(n,ot)))}function O_(t){if(!t)return!1;let o=c(
t);return o.height<Mt.innerHeight()/2&&Math.abs(Tt(o)[0]-Mt.innerWidth()/2)>g_}var w_=(t,o)=>c(t).top-c(o).top<h_&&(t.matches(
"[aria-expanded=true]:not([aria-haspopup])")||lp.test(ht(t))||Y(t,J.minimise));function x_(t,o){let e=N0(t)||Y(t,J.closeOrDismiss),
r=e?"":Ro(t).find(([,i])=>st(i))?.[1],n=w_(t,o),s=r||ht(t)||(e?"close":"")||(n?"minimise":"");return{ref:ct(t),control:{
role:v(t)??"text",name:s},declared:n}}function y_(t){if(f(t)||p(t).some(e=>v(e)==="frame"||gt(e)))return t;let o=[...ft(
t,1),...ft(t,-1)].filter(F).filter(e=>ot(e)&&w(e,te(e))&&p(e).some(gt));return o.length===1?o[0]:t}function $l(t){let o=y_(
t),e=f(o),r=e.slice(0,m_),n=fs.test(`${bo(o)} ${e}`),s=a=>x(a)&&f(a)&&(rn(a)||v(a)==="alert"),i=p(o).filter(a=>gt(a)&&!B(
a)&&x(a)&&Ao(a)&&!No(a).href).slice(0,12);return{ref:ct(o),title:Df(o)||mt(e),raised:Xr(t)||Xr(o),alarming:!n&&(nr.test(
r)||Tp.test(r)||p(o).some(s)),about_cookies:n,tour:b_(o,i),controls:i.map(a=>x_(a,o))}}var tx=()=>document.body&&$l(document.
body);var rx=48,E_=5,T_=4,Ul="circle, ellipse, rect, polygon",nx="[tabindex]:not([tabindex^='-'])",v_=/^(none|rgba\(.*, 0\))$/;
function sx(t,o){let e=Ue(t);return e.value&&(t.type==="password"||o.has(t))?{...e,value:"[hidden]",text:""}:e}function ix(t){
let o=Po(t).flatMap(([e,r])=>e==="hint"&&r.trim()?r.trim():[]);return o.length?[`markup: ${[...new m(o)].slice(-T_).join(
" ")}`]:[]}function ax(t){let o=t.matches(Ul)?d(t).fill:d(t).backgroundColor;return v_.test(o)?[]:[o]}function A_(t,o){let e=sx(
t,o),r=Po(t).find(([u])=>u!=="hint"&&u!=="shown")?.[1]??"",n=Xo(t).map(u=>u.label),s=[...n.slice(0,30),...n[30]?["\u2026"]:
[]],i=[.../\p{L}/u.test(r)?[]:ix(t),...r||P(t)?[]:ax(t),...t.matches("input")&&v(t)==="field"&&t.type!=="text"?[_(t,"typ\
e")]:[],...n.length?[`options: ${s.join(" | ")}`]:[]];return{element:{...e,role:v(t)??"button",name:r||(B(t)?"":f(t))},is_control:!0,
is_password:t.type==="password",notes:i}}function L_(t){let o=ht(t).trim()||_(t,"title").trim(),{width:e,height:r}=c(t),
s=[...t.matches(Ul)?[t.localName]:[],...ix(t),...ax(t),`${Math.round(e)}\xD7${Math.round(r)}`];return{element:{role:Math.
max(e,r)>rx?"image":"icon",name:o},notes:[...o?[]:s,...t.matches(nx)?["takes keys"]:[]]}}function C_(t,o){let e=l(t,lt)?
"heading":"text",r=[...gt(t)||qs(t)?["clickable"]:[],...no(t)?["scrolls"]:[]];return{element:{role:e,text:o},notes:r}}var cx=t=>gt(
t)&&q(t)&&(P(t)||!(f(t).includes(`
`)||p(t).some(P)));function R_(t){let{width:o,height:e}=c(t);if(Math.min(o,e)<=E_||!x(t))return!1;if(t.localName==="svg")
return Math.max(o,e)<=rx||v(t)==="image";if(v(t)==="image"||t.matches(`canvas, ${Ul}`))return!0;if(f(t)||V(t).length||xt(
t))return!1;let{backgroundImage:r,content:n}=d(t),s=qs(t)||t.matches(nx);return Pt(t)||s||`${r}${n}`.includes("url(")}var fx=t=>!$t(
t)||xt(t)||W("button","dropdown")(t),ex=t=>t.localName==="label"&&!!t.control&&q(t.control),k_=(t,{told:o})=>ex(t)||o&&(!fx(
t)||!!l(t,ex)),N_=t=>(Z(t)&&!!f(t)||v(t)==="cell"&&!V(t).length)&&x(t);function I_(t){let o=l(t,W("cell"));return o&&f(o)===
f(t)&&!qs(t)?o:t}var __=t=>v(t)==="row"&&!p(t).slice(1).some(W("row")),M_=t=>p(t).filter(o=>(o===t||P(o))&&cx(o)&&!gl(o));
function P_(t,o){let[e,r]=[c(Q(t??o)),c(Q(o))];return e.right<=r.left+1&&e.height<2*r.height&&X(e,r)}function D_(t){let o=[],
e=(n,s,{line:i})=>{let a=o.at(-1),M={line:a&&!a.in_row&&P_(rt(a.ref),n)?a.line:o.length},D=i===null?M:{line:i,in_row:!0,
column:hl(n)};o.push({...s,...D,ref:ct(n)})},r=(n,s)=>{if(!(o.length>=1e4))if(cx(n)||Nt(n))for(let i of M_(n))e(i,A_(i,t),
s);else if(R_(n))e(n,L_(n),s);else{let i=k_(n,s),a={line:__(n)?o.length:s.line,told:i||N_(n)};a.told&&!i&&e(I_(n),C_(n,K(
n,fx)),s);for(let u of V(n))r(u,a)}};return r($o()??document.body??document.documentElement,{line:null,told:!1}),o}function B_(t){
let o=r=>{let{value:n,choices:s=[]}=sx(r,t);return s.join(", ")||(n??"")},e=at().filter(r=>(P(r)||v(r)==="image")&&q(r)).
flatMap(r=>[...Ro(r).map(([,n])=>n),B(r)?o(r):""]);return[f(document.documentElement),...new m(e)].join(`
`)}function lx(t){let o=new m(t.map(rt));return[D_(o),B_(o)]}var W_=8,Gl=t=>at().filter(o=>t(o)&&x(o)),ux=t=>Co(t)[0]||_(t,"aria-label")||mt(f(Qt(t)??t));function H_(t){let o=e=>p(t).
filter(r=>e(r)&&q(r)).slice(0,20).map(ht).filter(Boolean);return{name:_(t,"aria-label")||(Qt(t)?ux(t):""),fields:o(B),buttons:o(
dt)}}function px(){let t=An([...M0.keys(),"dialog"]),o=u=>St(u)==="alert"&&!Y(u,J.goodNews)||t.includes("password field")&&
be(u),e=Gl(u=>o(u)&&f(u)),r=e.filter(u=>!e.some(M=>M!==u&&w(u,M))),n=f(document.documentElement).split(`
`),i=n.length<=W_&&!t.includes("password field")?n.filter(u=>vp.test(u)):[],a=Gl(u=>u.localName==="form");return{headings:Gl(
lt).slice(0,5).map(f),forms:a.slice(0,5).map(H_),dialogs:Ho().map(ux),errors:[...new m([...r.map(f),...i])].slice(0,5),offers:t,
is_loading:!!document.body&&!!Hl()}}var V_="\0",G_=W("checkbox","switch"),ql=t=>new RegExp(`^${t.split("*").map(_f).join(".*")}$`,"s");function dx({marks:t={},
name:o="",kind:e,only:r,box:n}){let s=Object.entries(t).map(([G,tt])=>({key:G,pattern:ql(y0(tt))})),i=o.replaceAll("*","\
 ").trim(),a=i?qt(i):null,u=G=>s.some(({key:tt,pattern:et})=>et.test(y0(No(G)[tt]??V_))),M=G=>P(G)&&mr(G)===e&&(r&&Nl(G)||
n&&ql(n).test(ua(G))),D=G=>!a||G.localName==="option"?!1:(B(G)||G.attributes.length||a.hasWords(G.textContent))&&gt(G)&&
a.hasWords(ht(G));return G=>u(G)||(r||n)&&M(G)||D(G)}function mx({role:t,name:o="",marks:e={},beside:r=[]},n,s){let i=new m(
r.map(D=>ho(D.name??"")).filter(Boolean)),a=e.href?ql(`${e.href.replace(/\/*([?#].*)?$/,"")}/*?*`):null,u=D=>i.has(ho(ht(
D))),M=D=>(v(D)===t||G_(D)&&(t==="checkbox"||t==="switch"))&&(B(D)||a?.test(No(D).href??"")||ho(f(D))[0]===ho(o)[0]);return n.
filter(D=>M(D)&&q(D)&&(s||!Or(D))&&!u(D)).slice(0,100).map(D=>({element:D,shared:W0(D,s).nearest.filter(u).length})).filter(
({shared:D})=>D||!i.size).sort((D,G)=>G.shared-D.shared).slice(0,4).map(({element:D})=>D)}function hx({role:t,kind:o,name:e="",
marks:r={}}){let n=[o,e,...Object.values(r)].join(" "),s=t==="field"||t==="dropdown",i=[...cs.test(n)?[as]:[],...Gn.test(
n)?[pp]:[]],a=u=>i.some(M=>M.test(u.trim()));return u=>s&&i.length>0&&gt(u)&&Po(u).some(([,M])=>a(M))}function gx(t,o){let e=Kr(
t),r=(o?.beside??[]).filter(({role:s})=>s!=="button").flatMap(({marks:s})=>s?.name??[]);if(!e||!r.length)return!1;let n=new m(
p(e).filter(B).filter(q).map(s=>No(s).name));return r.every(s=>n.has(s))}var ha=t=>(gt(t)||t.hasAttribute("aria-expanded"))&&!B(t)&&mr(t)!=="submit"&&!/^[^#]/.test(nf(t))&&!t.matches("[aria-has\
popup=dialog], [aria-haspopup=listbox], [aria-expanded=true], [aria-selected=true]")&&x(t)&&Ao(t),jl=t=>t.matches("detai\
ls:not([open]) > summary, [aria-expanded=false], [aria-haspopup], [role=tab], [popovertarget]")||dt(t)&&dp.test(ht(t)),bx=t=>[
...t.attributes].filter(({name:o})=>/^data-(?!test|state)/.test(o)).map(({value:o})=>o);function q_(t){let o=t.flatMap(s=>[
s.id,...bx(s)]),e=new m(o.filter(s=>s&&!/^(true|false)$/.test(s))),r=new m(t.flatMap(s=>_(s,"aria-labelledby").split(" ")).
filter(Boolean)),n=s=>r.has(s.id)||[...["aria-controls","aria-owns","popovertarget","href"].map(i=>_(s,i)),...bx(s)].flatMap(
i=>i.split(" ")).some(i=>e.has(i.replace(/^#/,"")));return at().filter(s=>s.attributes.length&&n(s)&&ha(s))}function j_(t,o){
let e=V(o).filter(i=>It(i)===It(t)&&So(i)===So(t)),r=p(S(o)??o).filter(i=>v(i)==="tab"&&x(i));if(r.length>1&&r.length===
e.length)return r[e.indexOf(t)];let n=ft(t,-1).find(F),s=n?p(n).filter(i=>gt(i)&&x(i)):[];return s.length===1?s[0]:null}
function Ox(t){let o=[],e=t;for(;e&&!x(e);e=S(e))o.push(e);let r=o.at(-1);if(!r||!e||o.some(i=>v(i)==="dialog"||Y(i,J.dialog)))
return null;if(e.matches("details:not([open])"))return e.querySelector(":scope > summary");if(r===t)return null;let n=q_(
o.slice(1));if(n.length===1)return n[0];let s=j_(r,e);return s&&ha(s)?s:null}function wx(t){let o=re(t)[0]??t;if(!o.matches("input[type=radio]"))return t;let e=o.form??o.getRootNode(),r=it(e,"input\
[type=radio]").filter(i=>i.name===o.name),n=l(o,i=>r.every(a=>w(i,a)));return[l(n,"fieldset, [role=radiogroup]"),n].find(
i=>i&&re(i).length)??o}var z_=t=>t.matches("a, button")&&!ht(t)&&p(t).every(o=>o.matches("a, button, span")&&!K_(o));function K_(t){
let{backgroundImage:o,maskImage:e}=d(t),r=["::before","::after"].map(n=>b(t,n).content);return[o,e,...r].some(n=>n!=="no\
ne")}function ga({query:t,scope:o},e){let r=ro(e);return{ref:ct(e),control:Il(e,o,t.is_row),uninvited:!!r&&!Xr(r),blank:z_(
e),with_old_fields:gx(e,t.recorded)}}var xx=(t,o)=>({...ga(t,o),declared:jl(o)||o.hasAttribute("aria-controls")});function X_(t){
let o=t.query.described,e=rt(o);return o&&e?[{...ga(t,e),ref:o,described:!0}]:[]}function Y_(t){let{recorded:o,chooses:e,
described:r,is_row:n}=t.query;if(!o)return[];let s=t.inside.filter(dx(o)).filter(D=>D.type!=="hidden"),i=[...new m(e?s.map(
wx):s)].filter(D=>D!==rt(r)).filter(D=>gt(D)||o.plain||re(D).length||ke(D));if(i.length>12)return[];let a=n?t.scope[0]:null,
u=mx(o,t.inside,a).filter(D=>D!==rt(r)),M=D=>{let G=o.plain?xw(D):"";if(q(D))return[{...ga(t,D),place:ww(D,a),label:G}];
let tt=Ox(D);return tt?[{...ga(t,D),opener:xx(t,tt)}]:[]};return[...new m([...i,...e?u.map(wx):u])].flatMap(M)}function J_(t){
let{recorded:o,scope_name:e,is_row:r}=t.query;if(!o&&!e)return[];let n=qt(e??""),s=o?hx(o):()=>!1;return t.inside.filter(
i=>(P(i)&&jl(i)||s(i))&&ha(i)).filter(i=>(r||!Or(i))&&!Xt(i)).filter(i=>o||n.is(ht(i))).slice(0,12).map(i=>({...xx(t,i),
described:!o||!!s(i)}))}function Z_({covered:t,minds_dialog:o}){let e=rt(t);if(e)return Pl(e);if(t)return $o();let r=o?$o():
null;return r&&!Xr(r)?r:null}function yx(t){let o=Wo(t.within);if(!o)return null;let e=[...o,...Lo(t.also)??[]],r={query:t,
scope:o,inside:[...new m(e.flatMap(p))]},n=[...X_(r),...Y_(r)],s=J_(r),i=Z_(t);return{leads:n,openers:s,overlay:i&&$l(i)}}var co=t=>o=>{let e=rt(o);return e&&t(e)},zl={gather:P0,inspect:bn,sights:Cw,behind:co(t=>Xt(Q(t))),cover:co(Yw),offsetBesideLink:co(
Xp),modal:Jw,frameStanding:Zw,isFrameAt:Zp,scrollOn:b1,scrollBack:t=>g1(rt(t)),namelessIcons(t){return H.readsTooltips=!0,
M1(t)},virtualLists:y1,scrollList:S1,drawnRows:co(E1),wideGrids:T1,scrollAcross:v1,isDrawnAcross:co(h1),readTooltip:P1,controls:F8,
contents:rw,pointedAt:sa,surroundings:B8,gatherEach:t=>t.map(P0),concealments:Q8,selector:co(sw),record:K8,touched:H8,isTyping:El,
pointOf:q8,letPass:X8,settleInput:Y8,heldFiles:J8,releaseFiles:Z8,portray:Lw,holderOfValue:Aw,survey:yx,framedOverlay:tx,
revealed:Hw,underPicker:co($w),leaveField:zm,animationsEnd:ad,warmUp:L8,begin:Ri,poll:ki,ending:hi,mute:bb,giveAgain:qb,
setClock:Dw,expander:co(t=>ct($p(t))),hasFocus:co(Xm),losesKeys:gh,hasLostCaret:Oh,keyDown:co(Ws),keyUp:co(Hs),choose:qm,
owner:co(t=>{let o=t.closest("select");return o&&ct(o)}),opening:co(A1),popup:co(L1),endOpening:co(Um),leavePopup:co(Km),
showsChoice:co(R1),optionState:C1,scrollPopup:k1,scrollScreens:w1,isScrollUndone:x1,arrangement:Bh,grip:co(t=>ct($h(t))),
holderApart:Fh,zoneState:Hh,placesInList:Wh,rememberFilled:Oi,lostSteps:af,showsMore:Gg,showsFiles:Vg,uploaded:()=>H.upload&&
fr(H.upload),title:()=>document.title,attributeOf:aw,linkOf:co(cw),offerOf:co(fw),linesInOrder:uw,isFooterRow:co(Wc),outlook:Qw,
traces:Mw,offers:An,summarise:px,excerpts:Vw,vanished:Hg,snapshot:lx,drawNumbers:Xw,scene:Li,shownAmong:Nb,writings:qw,mask:zw,
domChanges:ra,reference:(t,o)=>o?ct(o):null};var eM=["log","info","debug","warn","trace","dir","table","error"],Sx=O.now.bind(O),rM=console.warn.bind(console),Kl=0;function nM(){
rM(`cuelog left out ${Kl} lines, since the page logs too fast.`),Kl=0}function Ex(t){let o=t,e=Sx();return()=>{let r=Sx();
return o=Math.min(t,o+(r-e)*t/1e4),e=r,o<1?!1:(o-=1,!0)}}var Tx=()=>({mayLookUp:Ex(500),mayCall:Ex(50)});function sM(t,{
mayLookUp:o,mayCall:e}){let r=console[t],n=new C(r,{apply(s,i,a){e()?Reflect.apply(s,i,a):Kl++||At.setTimeout(nM,1e3)}});
Object.defineProperty(console,t,{configurable:!0,enumerable:!0,get:()=>o()?r:n,set(s){Object.defineProperty(this,t,{value:s,
configurable:!0,enumerable:!0,writable:!0})}})}function vx(){let t=Tx();for(let o of eM)sM(o,o==="error"?Tx():t)}var iM=/^(pointerdown|mousedown|focus|focusin)$/,Ax="svg, img, canvas, video, input, button, a, [role]",ba=new y,Lx=new h;
function aM(t){if(!F(t)||t.textContent.trim()||t.matches(Ax)||t.querySelector(Ax))return;(t.isConnected&&b(t).position===
"absolute"||t.parentNode&&ba.has(t.parentNode))&&ba.add(t)}function cM({attributeName:t,oldValue:o},e){if(!t||t.startsWith(
"aria-"))return!1;let r=Lx.get(e)??new g;return iM.test(Vr())?(Lx.set(e,r.has(t)?r:r.set(t,o)),!0):r.get(t)===e.getAttribute(
t)}function Cx(t){let{type:o,target:e,addedNodes:r,removedNodes:n}=t,s=H.press?.parts.at(-1);return ba.has(e)&&o==="attr\
ibutes"?!0:o==="attributes"?e===s&&s.matches("button, [role=button]")&&cM(t,s):o!=="childList"?!1:(s&&F(e)&&w(s,e)&&r.forEach(
aM),[...r,...n].every(i=>ba.has(i)))}var fM="select, input:is([type=file], [type=color]), a[href^='mailto:'], a[href^='tel:']",lM="textarea, select, input:no\
t([type=submit], [type=button], [type=image], [type=reset])";function uM(){let{type:t,target:o}=window.event??{};return t===
"change"?o===H.typedIn&&o!==pt():t==="blur"||t==="focusout"}function pM(t){let o=H.press?.parts[0];if(!o||!window.event.
buttons)return!1;let e=new m(t.flatMap(r=>[...r.addedNodes]));return t.some(({target:r,removedNodes:n})=>[...n].some(s=>e.
has(s)&&(s.contains(o)||r.contains(o))))}var dM=({attributeName:t,target:o})=>t==="aria-expanded"&&F(o)&&!!H.press?.parts.
includes(o)&&o.matches("[aria-haspopup][aria-expanded=true]:hover");function mM(t){sd(t),Su(t),Uu(t),uf(t.flatMap(n=>n.type===
"childList"?[...n.addedNodes]:[n.target])),Ww(t);for(let{type:n,target:s,addedNodes:i}of t)for(let a of n==="childList"?
i:[s])H.rewritten.add(a);let e=/^drag/.test(Vr())&&t.every(n=>n.type==="attributes")||t.filter(Cx).length===t.length;(!(A0()&&
!pM(t)||uM()||e)||t.some(n=>n.attributeName==="aria-expanded"))&&qo("dom"),t.some(dM)&&qo("dom",{action:H,depth:0})}function Cn(t,o,e){
for(let r of e)Ot(o,r,n=>(qo(t),n()))}function U0(t,o,e){Gs(o,e,(r,n,s)=>{s()!==n&&qo(t)})}function hM(){for(let t of["s\
tepUp","stepDown"])Ot(HTMLInputElement.prototype,t,(o,e,r)=>{let n=r.value;o(),r.value!==n&&qo("field")})}function gM(){
hM(),Cn("storage",Storage.prototype,["setItem","removeItem","clear"]),Cn("storage",window.IDBObjectStore?.prototype,["pu\
t","add","delete","clear"]),U0("storage",Document.prototype,"cookie"),Cn("navigation",History.prototype,["pushState","re\
placeState","back","forward","go"]),Cn("view",CanvasRenderingContext2D.prototype,["clearRect","fillRect","drawImage","st\
roke","fill"]),Cn("view",window,["print"]),Cn("tab",window,["open"]),U0("field",HTMLInputElement.prototype,"value"),U0("\
field",HTMLInputElement.prototype,"checked"),U0("field",HTMLTextAreaElement.prototype,"value"),U0("field",HTMLSelectElement.
prototype,"value")}function bM(){bt(["input","reset","invalid"],()=>qo("field")),bt(["input"],t=>{let[o]=t.composedPath();
F(o)&&o.type==="file"&&(H.upload=o)}),bt(["invalid"],()=>{H.blocked=!0}),bt(["toggle","play","pause","copy","cut","fulls\
creenchange"],()=>qo("view")),bt(["hashchange","popstate"],()=>{(location.hash||H.hash||!location.href.endsWith("#"))&&qo(
"navigation")}),bt(["beforeunload"],()=>{H.leaving=!0}),bt(["click"],t=>{let[o]=t.composedPath();F(o)&&o.matches(fM)&&qo(
"view"),F(o)&&o.closest("a[href='#']")||(H.view=gi(!1))}),bt(["keydown"],()=>{H.view??=gi(!0)}),bt(["focusin"],t=>{let[o]=t.
composedPath();F(o)&&(o.isContentEditable||o.matches(lM))&&qo("focus")})}function OM(){window.navigation?.addEventListener(
"navigate",({downloadRequest:t})=>{t===null||!ao()||(H.downloads++,qo("view"))})}function Rx(){OM(),Bg(mM),gM(),bM()}var xM=/^(Script error\.?$|ResizeObserver loop|AbortError)/,kx=new m,Xl=!1;function Nx(t,o){xM.test(t)||!ao()||H.loading||
Xl||H.errors.length<5&&H.errors.push({message:t,rejection:o})}function Ix(){bt(["beforeunload","pagehide"],()=>{Xl=!0,At.
setTimeout(()=>Xl=!1,0)}),or("error",t=>{t instanceof ErrorEvent&&Nx(t.message,!1)}),or("unhandledrejection",t=>{let o=t.
reason instanceof T?String(t.reason):"A promise was rejected.";H.loading||H.settled?kx.add(o):kx.has(o)||Nx(o,!0)})}function _x(){for(let t of["getContext","transferControlToOffscreen"])Ot(HTMLCanvasElement.prototype,t,(o,[e],r)=>{let n=o();
return n&&e!=="2d"&&ic.add(r),n});Ot(HTMLElement.prototype,"attachInternals",(t,o,e)=>{let r=t();return _n.set(e,r),r});
for(let t of[HTMLFormElement,HTMLInputElement,HTMLSelectElement,HTMLTextAreaElement])Ot(t.prototype,"checkValidity",j1)}function yM(t){let o=Object.getOwnPropertyDescriptor(Array.prototype,"toJSON");o&&delete Array.prototype.toJSON;let e=jo(
t);return e.includes("\\ud")&&(e=jo(t,(r,n)=>typeof n=="string"?n.toWellFormed():n)),o&&Object.defineProperty(Array.prototype,
"toJSON",o),e}async function SM(t,o){let[e,r]=Nu(t);if(!Object.hasOwn(zl,e))throw new T(`cuelog's scripts have no call n\
amed ${e}`);return yM(await Et(()=>zl[e](r,o))??null)}function EM(t,o){let e=rt(t);return e&&o?Et(()=>bs(e)):e}th();Rx();
a1();e1();Mb();Bb();hb();Ix();vx();lb();K1();Jg();Nm();wh();dm();Ng();wm();Kg();wg();p8();_x();Iu();hh();Vb();Object.defineProperty(
window,"__cuelog",{value:Object.freeze({call:SM,element:EM})});
})();
