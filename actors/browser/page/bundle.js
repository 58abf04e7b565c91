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

var{DOMMatrix:L,Error:E,Event:v,Map:g,Promise:x,Proxy:A,Response:C,Set:d,URL:T,WeakMap:h,WeakRef:R,WeakSet:w}=window,{getComputedStyle:b,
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
te-icon"},Sl=/(^|[\s_-])(errors?|errornote|errorlist|danger|invalid-feedback)(?=$|[\s_-])/,El=/icon|material-symbols|badge|count|shortcut/,
Tl=/chip|\btag\b|multi-?value/,vl=/\b(otp|pin)\b/i,Al="site|page|app",xr=/(^|\s|--)(is-|uk-)?(selected|active|current)(\s|$)/,
Cl=/^(bg|text|border|font|btn)-[^:]+$/,Qi=/(^|[\s_-])(checked|on|active)(?=\s|$|--)/i,yr=/(^|[\s_-])(checked|on)(?=\s|$|--)/i,
Ll=/(^|[_-])(not?|un|focus|hover|ripple|anim\w*|enter|leave|transition)[_-]/i,ta=/(^|[\s_-])(invalid|errors?|danger)(?=\s|$)/i,
Nn=/(^|\s)(is-)?disabled(\s|$)/,Rl=/(?<!not?|non|un|:\S*)[_-]disabled(\s|$)/,Nl=/^(fa|bi|mdi|lucide|pi|btn|i|[\w-]*icons?)-|-(icon|btn|button)$|Icon$/g,
oa=/(-(o|alt|can|fill|outline|solid|circle|square|lg|[hv]|horizontal|vertical))+$/,V0={plus:["add","new","create"],trash:[
"delete","remove","bin"],pencil:["edit","rename"],cog:["settings","gear"],gear:["settings","cog"],ellipsis:["more","dots"],
dots:["more","ellipsis"],kebab:["more","dots"],magnify:["search"],x:["close"],xmark:["close"],times:["close"]},kl=[[/\b(edit|rename|modify|pen|pencil)\b/i,
["pencil","pen"]],[/\b(delete|trash|bin)\b/i,["trash","trash can","bin","garbage","dustbin"]],[/\b(settings|preferences|configure|cog|gear)\b/i,
["gear","cog","cogwheel"]],[/\b(search|magnify)\b/i,["magnifying glass","magnifier","lens"]],[/\b(add|plus)\b/i,["plus"]],
[/\bfilters?\b/i,["funnel"]],[/\bnotifications?\b/i,["bell"]],[/\bhome\b/i,["house"]],[/\b(visibility|preview|(show|hide|reveal) password)\b/i,
["eye"]],[/\bsave\b/i,["floppy disk","floppy","disk"]],[/\b(menu|bars|toggle navigation|navbar toggler)\b/i,["menu","ham\
burger","hamburger menu","burger"]],[/\battach(ment)?\b/i,["paperclip"]],[/\b(revert|undo|reply|roll ?back)\b/i,["back a\
rrow","curved arrow"]],[/\b(refresh|reload|sync)\b/i,["circular arrow"]],[/\b(user|person|account|profile)\b/i,["person",
"user","avatar"]],[/\b(users|people|group)\b/i,["people"]],[/\b(lock|unlock)\b/i,["padlock","lock"]],[/\b(check|checkmark|done|ok)\b/i,
["tick","check","check mark","checkmark"]],...["left","right","up","down"].map(t=>[new RegExp(`\\b(chevron|angle|caret|ar\
row) ${t}\\b|(^|, )${t}(,|$)`,"i"),[`${t} arrow`,`${t} chevron`,`arrow ${t}`]]),[/\bnext\b/i,["right arrow"]],[/\bprev(ious)?\b/i,
["left arrow"]],[/\b(cart|basket)\b/i,["cart","shopping cart","basket","trolley"]],[/\b(comments?|chat)\b/i,["speech bub\
ble"]],[/\b(help|question)\b/i,["question mark"]],[/\b(link|chain)\b/i,["chain"]],[/\bsend\b/i,["paper plane"]],[/\bprint\b/i,
["printer"]],[/\be?mail\b/i,["envelope"]],[/\b(close|times|xmark)\b/i,["cross"]],[/\b(more|ellipsis|kebab)\b/i,["three d\
ots","dots","kebab"]]],Il=[[/\b(revert|roll ?back)\b/i,["undo"]],[/\b(refresh|reload)\b/i,["refresh","reload"]],[/\b(duplicate|clone)\b/i,
["copy"]]],kn={tick:/^(check|check-?mark|tick|done|[✓✔])$/i,cross:/^(x|x-?mark|times|close|remove|cancel)$/i,downArrow:/^((chevron|caret|angle|arrow)s?-?(up-?)?down|caret|expand_?more|arrow_?drop_?down|keyboard_?arrow_?down)$/i},
_l=/^(check_?box|check-square(-o|-fill)?|square-check|checkbox-marked|☑)$/i,Ml=/^(check_?box_?outline_?blank|checkbox-blank(-outline)?|square(-o)?|☐)$/i,
Pl=[[/^(plus|add|new|➕|＋)$/,["+"]],[/^(minus|dash|➖|−)$/,["-","\u2212"]],[/^(close|times|x|xmark|cross|[×✕✖❌])$/,
["\xD7","x"]],[/^(ellipsis|dots|three-dots|kebab|more|more[_-]?(vert|horiz)|[⋮⋯…])$/,["...","\u2026","\u22EE","\u22EF"]],
[/^((chevron|angle|caret)-?left|[‹◀])$/,["<","\u2039"]],[/^((chevron|angle|caret)-?right|[›▶])$/,[">","\u203A"]],
[/^(question|help)$/,["?"]]],Dl=/([a-z_-]+)\.(?:svg|png|gif)(?:$|\?)/i,Bl=/^(bars|(ham)?burger|navicon)$/i,Fl=/(^|[\s_-])(chevron|caret|triangle|twist(ie|y)|switcher|toggler?|expand(er)?|collapse|disclosure|arrow|hitarea|ocl)(?=$|[\s_-])/i,
Wl=/^[+−›>⌄▲-▿⊞⊟-]\ufe0f?$/,yl=[{editor:".monaco-editor",line:".view-line"},{editor:".CodeMirror",line:".C\
odeMirror-line"},{editor:".ace_editor",line:".ace_line"}],Dt={codeEditor:yl.map(({editor:t})=>t).join(", "),codeLine:yl.
map(({line:t})=>t).join(", "),message:".toast, .flash, .alert",modal:".modal",namedIcon:"[data-icon], [data-testid$=Icon\
], [class*=fa-], [class*=bi-], [class*=mdi-], [class*=lucide-], [class*=glyphicon-]",spinner:'progress:indeterminate, im\
g:is([src*=spinner i], [src*=loader i], [src*=loading i]):not([src^="data:"])',prompt:".default.text",choiceCalledPlaceholder:"\
.el-select__placeholder:not(.is-transparent)",invalid:"[class*=invalid]",furniture:"#header, #footer"},G0=["data-testid",
"data-test-id","data-test","data-cy","data-qa"],$l=["data-tooltip","data-title","data-original-title","data-bs-original-\
title"];var Sr=new g,z=t=>o=>{Sr.has(t)||Sr.set(t,new g);let e=Sr.get(t);return e.has(o)||e.set(o,t(o)),e.get(o)},Rt=z;function xt(t){
Sr=new g;try{return t()}finally{Sr=new g}}var yw=1,Sw=3,Ew=new d(["script","style","template","noscript","head","datalist","title","desc"]),$=t=>t?.nodeType===yw,
eo=t=>t?.nodeType===Sw,H=(t,o)=>t.localName===o,we=t=>Ew.has(t.localName),Nt=t=>t===document.body||t===document.documentElement,
k=(t,o)=>t.getAttribute(o)??"",rt=(t,o)=>[...t.querySelectorAll(o)],Kt=(t,o)=>t.getRootNode().getElementById?.(o)??null,
ea=new h;function Hl(t){ea.set(t.host,t)}var In=t=>ea.has(t),bo=t=>t&&(t.shadowRoot??ea.get(t)??null);function Jo(t){let o=bo(
t);if(o)return o.childNodes;let e=H(t,"slot")?t.assignedNodes():[];return e.length?e:t.childNodes}var K=t=>[...Jo(t)].filter(
$),Q=t=>[...Jo(t)].some(o=>eo(o)&&o.data.trim()),_=t=>t?.assignedSlot??t?.parentElement??t?.parentNode?.host??null;function u(t,o){
let e=t??null;for(;e&&!(typeof o=="string"?e.matches(o):o(e));)e=_(e);return e}function U(t,o=1/0){let e=[];for(let r=t;r&&
r!==document.body&&e.length<o;r=_(r))e.push(r);return e}var y=(t,o)=>!!u(o,e=>e===t),ro=(t,o)=>t.some(e=>y(e,o)),p=z(t=>{
let o=[],e=r=>{if(!we(r))if(o.push(r),bo(r)||r.localName==="slot")K(r).forEach(e);else for(let n=r.firstElementChild;n;n=
n.nextElementSibling)e(n)};return e(t),o}),at=()=>document.documentElement?p(document.documentElement):[];function ht(){
let t=document.activeElement;for(;bo(t)?.activeElement;)t=bo(t)?.activeElement??null;return t}var x0=(t,o)=>k(t,o).split(
/\s+/).flatMap(e=>e&&Kt(t,e)||[]);var m=z(t=>b(t)),c=z(t=>{if($(t)&&m(t).display!=="contents")return t.getBoundingClientRect();let o=document.createRange();
return o.selectNodeContents(t),o.getBoundingClientRect()}),Tw="br, td, th, [role=cell], [role=gridcell], [role=columnhea\
der], [role=rowheader]",Bt=t=>/^(inline|contents|ruby)/.test(m(t).display)&&!t.matches(Tw),nt=t=>/^(fixed|absolute)$/.test(
m(t).position);function Xt(t){let{borderBottomWidth:o,boxShadow:e,backgroundColor:r}=m(t);return parseFloat(o)>0||e!=="n\
one"||!/^rgba\(.*, 0\)$/.test(r)}var vw=({playState:t,effect:o})=>t==="running"&&o?.getComputedTiming().endTime!==1/0,_n=t=>!!u(
t,o=>o.getAnimations().some(vw)),ko=t=>t.scrollHeight>t.clientHeight+1,xe=t=>t.scrollWidth>t.clientWidth+1,Zt=z(t=>t!==document.
documentElement&&/auto|scroll/.test(m(t).overflow)&&(ko(t)||xe(t))),J=(t,o)=>Math.min(t.bottom,o.bottom)-Math.max(t.top,
o.top)>Math.min(t.height,o.height)/2,_t=(t,o)=>Math.min(t.right,o.right)>Math.max(t.left,o.left),Et=t=>[t.left+t.width/2,
t.top+t.height/2];function $t([t,o]){let e=document.elementFromPoint(t,o);for(;bo(e);){let r=bo(e)?.elementFromPoint(t,o);
if(!r||r===e)break;e=r}return e}var Zo=t=>$t(Et(c(t)));var mo=t=>`${k(t,"class")} ${k(t,"id")}`.replace(/([a-z])([A-Z])/g,"$1-$2").toLowerCase(),X=(t,o)=>new RegExp(`(^|[\\s_-]\
)(${o})(?=\\s|$|--)`).test(mo(t)),ra=new h;function Ul(t){for(let{attributeName:o,target:e,oldValue:r}of t){if(o!=="clas\
s"||!$(e))continue;let[n,s]=[(r??"").split(/\s+/),[...e.classList]],i=[...n,...s].filter(a=>n.includes(a)!==s.includes(a));
ra.set(e,new d([...ra.get(e)??[],...i]))}}var Ue=t=>[...ra.get(t)??[]],Vl=(t,o)=>Ue(t).some(e=>o.test(e));var Aw=/\b(?:rgba?|(?:ok)?l(?:ab|ch)|color)\([^)]+\)/g,Gl=new g;function Cw(t){let o=new OffscreenCanvas(1,1).getContext(
"2d",{willReadFrequently:!0});if(!o)return[0,0,0,1];o.fillStyle=t,o.fillRect(0,0,1,1);let[e,r,n,s]=o.getImageData(0,0,1,
1).data;return Gl.set(t,[e,r,n,s/255]),[e,r,n,s/255]}var zt=t=>(t.match(Aw)??[]).map(o=>Gl.get(o)??Cw(o)),y0=t=>t[3]>.945,
j0=([t,o,e])=>t>2*Math.max(o,e)&&t>110,Er=(t,o)=>[0,1,2].every(e=>Math.abs(t[e]-o[e])<=10),Qt=t=>t.backgroundImage!=="no\
ne"||zt(t.backgroundColor)[0]?.[3]>0,$o=t=>Qt(t)||!/\b0px/.test(t.borderWidth)||t.boxShadow!=="none";function Ve({backgroundImage:t,
backgroundColor:o,backgroundClip:e,backgroundSize:r}){let n=t==="none"||/^[\w-]+gradient\(/.test(t)&&r==="auto",s=zt(t===
"none"?o:t);return n&&e!=="text"&&s.every(y0)?s:[]}var Tr=(t,o)=>parseFloat(t.split(`${o}(`)[1]),Lw=/^linear-gradient\((?:(90deg|to right|180deg), )?(rgb(?:(?!gradient).)*)\)$/,
Rw=/(rgba?\([^)]+\))(?: (-?[\d.]+)(%|px))?/g;function jl(t,o,e){let[,r,n]=Lw.exec(t.backgroundImage)??[];if(!n||!Ve(t).length)
return null;let s=r==="90deg"||r==="to right",[i,a,l]=s?[e.left-o.left,e.right-o.left,o.width]:[e.top-o.top,e.bottom-o.top,
o.height],I=[...n.matchAll(Rw)],P=I.map(([,,G,ct],ut)=>G?Number(G)*(ct==="%"?l/100:1):ut*l/(I.length-1)),V=G=>!(P[G+1]<=
i)&&!(P[G-1]>=a);return I.filter((G,ct)=>V(ct)).flatMap(([,G])=>zt(G))}var Nw=7,kw=3,Iw=3,Mn=t=>k(t,"role").trim().toLowerCase().split(/\s+/),To=t=>Mn(t)[0];function vo(t){if(H(t,"input"))return _w(
t);if(To(t)!=="group")return[];let o=rt(t,"[role=spinbutton]:not(input)");return o.length>1&&o.length<=Nw&&!t.querySelector(
":scope [role=group]")?o:[]}function _w(t){if(To(t)!=="spinbutton"||t.ariaValueMax!=="23"||!t.parentElement)return[];let o=rt(
t.parentElement,":scope > input[role=spinbutton][aria-valuemax='59']"),e=o.some(r=>r.labels?.length||r.ariaLabel||r.hasAttribute(
"aria-labelledby"));return o.length&&!e?[t,...o]:[]}var ql=t=>H(t,"input")&&(t.maxLength===1||t.size===1&&vl.test(t.className)),
Ge=z(t=>{if(!ql(t))return null;let o=_(t);for(let e=0;o&&e<Iw;e++){let r=p(o).filter(ql);if(r.length>=kw)return{boxes:r,
around:o};o=_(o)}return null}),je=t=>(Ge(t)?.boxes[0]??t)!==t;var zl={button:"button",link:"link",textbox:"field",searchbox:"field",spinbutton:"field",checkbox:"checkbox",radio:"radi\
o",combobox:"dropdown",listbox:"dropdown",radiogroup:"section",option:"option",tab:"tab",menuitem:"menu item",menuitemcheckbox:"\
menu item",menuitemradio:"menu item",treeitem:"menu item",switch:"switch",slider:"slider",heading:"heading",img:"image",
alert:"alert",status:"status",row:"row",cell:"cell",gridcell:"cell",columnheader:"cell",rowheader:"cell",listitem:"item",
article:"card",dialog:"dialog",alertdialog:"dialog",table:"table",grid:"table",treegrid:"table",list:"list",feed:"list",
tree:"list",log:"list",region:"section",group:"section",tabpanel:"section",form:"form",search:"form",menu:"menu",menubar:"\
menu",navigation:"menu",toolbar:"menu",tablist:"menu",banner:"header",contentinfo:"footer",complementary:"sidebar"},Mw={
button:"button",summary:"button",select:"dropdown",textarea:"field",option:"option",img:"image",h1:"heading",h2:"heading",
h3:"heading",h4:"heading",h5:"heading",h6:"heading",output:"status",tr:"row",td:"cell",th:"cell",li:"item",article:"card",
dialog:"dialog",table:"table",ul:"list",ol:"list",section:"section",fieldset:"section",details:"section",form:"form",nav:"\
menu",menu:"menu",iframe:"frame",header:"header",footer:"footer",aside:"sidebar"},Kl={tr:"table",td:"table",th:"table",li:"\
ul, ol, menu"},na={submit:"button",button:"button",reset:"button",image:"button",checkbox:"checkbox",radio:"radio",range:"\
slider",hidden:null},Ao=(...t)=>new d(t),vr=Ao("checkbox","radio","switch"),Pn=Ao("field","editor","dropdown","slider","\
checkbox","radio","switch"),qe=new d([...Pn,...Ao("button","link","option","tab","menu item")]),Ht=Ao("row","item","card"),
Pw=t=>t.hasAttribute("contenteditable")&&t.isContentEditable&&!t.parentElement?.isContentEditable;function Xl(t){if(H(t,
"input"))return t.type in na?na[t.type]:"field";if(t.localName==="a"&&t.hasAttribute("href"))return"link";let o=Object.hasOwn(
Kl,t.localName)?t.closest(Kl[t.localName]):null;return o&&Yl(o)?null:Mw[t.localName]??null}var Yl=t=>/^(presentation|none)$/.
test(Mn(t)[0])&&!t.matches("a, button, input, select, textarea, summary"),Dw=t=>t.role==="textbox"&&t.matches("[role=com\
bobox] > span[aria-readonly=true]"),M=z(t=>{if(t.localName==="body"&&document.designMode==="on")return"editor";if(!t.attributes.
length)return Xl(t);if(t.localName==="textarea"&&t.closest(Dt.codeEditor))return null;if(t.matches(Dt.codeEditor))return"\
editor";if(vo(t).length)return"field";if(Pw(t))return"editor";if(Yl(t)||Dw(t))return null;let o=Mn(t).find(e=>Object.hasOwn(
zl,e));return o?zl[o]:Xl(t)});function W(...t){let o=Ao(...t);return e=>o.has(M(e))}var bt=W("button"),wt=W("heading"),B=t=>Pn.
has(M(t)),D=t=>qe.has(M(t)),Tt=t=>vr.has(M(t)),Ot=t=>/^(input|select|textarea)$/.test(t.localName),st=t=>M(t)==="editor"||
vo(t).length>0||t.localName==="textarea"||H(t,"input")&&!(t.type in na)&&t.type!=="file";function Bw(t){return typeof t.
onclick!="function"?!1:!/\)\s*(=>\s*)?\{\s*\}$/.test(Function.prototype.toString.call(t.onclick))||!(t.parentElement===document.
body||p(t).slice(1).some(D))}var Mt=z(t=>{if(Nt(t)||t.localName==="label")return!1;if(Bw(t)||k(t,"draggable")==="true"||
t.localName==="a")return!0;let o=_(t);return m(t).cursor==="pointer"&&!(o&&m(o).cursor==="pointer")}),pt=t=>(D(t)||Mt(t))&&
t.localName!=="option",wo=t=>u(t,o=>D(o)&&!o.matches("[role=listbox]"))??u(t,Mt);var{parse:Jl,stringify:Ho}=window.JSON,vt={setTimeout:window.setTimeout.bind(window),clearTimeout:window.clearTimeout.bind(
window),requestAnimationFrame:window.requestAnimationFrame.bind(window),queueMicrotask:window.queueMicrotask.bind(window)};
function Dn(t){let{get:o}=Object.getOwnPropertyDescriptor(window,t);return o.bind(window)}var kt={innerWidth:Dn("innerWi\
dth"),innerHeight:Dn("innerHeight"),scrollX:Dn("scrollX"),scrollY:Dn("scrollY")},ze=window.addEventListener.bind(window);
function dt(t,o){for(let e of t)ze(e,o,!0)}function Zl(){let t=window.eval,o=t,e=()=>/UtilityScript\.evaluate|^evaluate@/m.
test(new E().stack??"");Object.defineProperty(window,"eval",{configurable:!0,get:()=>o===t||e()?t:o,set(r){o=r}})}var Fw=-999,Ww=new d(["symbol","defs"]),$w="http://www.w3.org/2000/svg",At=z(t=>{if(we(t)||Ww.has(t.localName))return!0;
let o=_(t),e=m(t);return e.display==="contents"?!!o&&At(o):!t.checkVisibility()||e.opacity==="0"||o&&At(o)&&!Hw(t,e)?!0:
!Nt(t)&&zw(t,e)}),Hw=(t,o)=>t.matches(":modal, :popover-open")||(o.position==="fixed"||Uw(t,o))&&t.checkVisibility({opacityProperty:!0}),
sa=t=>t.right<=0||t.bottom<=0||t.left>=kt.innerWidth()||t.top>=kt.innerHeight();function Uw(t,o){let e=o.position==="abs\
olute"?_(t):null;if(!e||!sa(c(e))||!c(t).width||sa(c(t)))return!1;let{position:r,overflow:n,clipPath:s}=m(e);return r===
"fixed"&&n==="visible"&&s==="none"}var Ql=z(t=>{let o=_(t);if(!o||Nt(o))return null;let{position:e}=m(t);if(e==="fixed"||
e==="absolute"&&t.offsetParent!==o)return null;let{overflowX:r}=m(o);return r==="visible"?Ql(o):/hidden|clip/.test(r)?o:
null});function Vw(t){let o=Ql(t);if(!o||!c(t).width)return!1;let[e,r,n]=[c(t),c(o),o.clientLeft];return(e.left>=r.right-
n||e.right<=r.left+n)&&!xe(t)}function Gw(t){let o=/^polygon\(([^()]+)\)/.exec(t)?.[1].replace(/\b0(px|%)/g,"0").split("\
, ")??[];return[0,1].some(e=>new d(o.map(r=>r.split(" ")[e])).size===1)}var jw=t=>Gw(t.clipPath)||/^inset\((50%|[^)]*100%)|^circle\(0(px|%)?[ )]/.
test(t.clipPath)||/^(absolute|fixed)$/.test(t.position)&&/^rect\(([01]px,? ?){4}\)$/.test(t.clip),qw=(t,o)=>o.overflowX!==
"visible"&&t.width<=1||o.overflowY!=="visible"&&t.height<=1;function zw(t,o){if(Vw(t))return!0;let e=o.overflow!=="visib\
le",r=o.position!=="static"||o.transform!=="none"||o.translate!=="none";return Kw(o)||o.backfaceVisibility==="hidden"&&Xw(
t)?!0:!e&&!r&&o.clipPath==="none"?!1:jw(o)?!0:e&&qw(c(t),o)?o.display!=="inline":r&&Yw(t,o)}var Kw=t=>/^matrix\((0, 0,|[^,]+, [^,]+, 0, 0,)/.
test(t.transform)||/(^| )0( |$)/.test(t.scale);function Xw(t){let o=new L(m(t).transform),e=_(t);for(;e&&m(e).transformStyle===
"preserve-3d";e=_(e))o=new L(m(e).transform).multiply(o);return o.m33<0}function Yw(t,o){let e=c(t);if(!e.width||!e.height)
return!1;if(o.position==="fixed")return sa(e);if(u(_(t),Zt))return!1;let[r,n]=o.overflow==="visible"?[t.scrollWidth,t.scrollHeight]:
[0,0],[s,i]=[Math.max(e.right,e.left+r),Math.max(e.bottom,e.top+n)];return s+kt.scrollX()<=0&&m(document.documentElement).
direction!=="rtl"||i+kt.scrollY()<=0}function q0(t){let o=m(t);return o.visibility!=="visible"||o.fontSize==="0px"||o.contentVisibility===
"hidden"||parseFloat(o.textIndent)<Fw||H(t,"details")&&!t.open?!1:!/^rgba\(.*, 0\)$/.test(t.namespaceURI===$w?o.fill:o.webkitTextFillColor)||
!!u(t,n=>m(n).backgroundClip.includes("text")&&Qt(m(n)))}var tu=/::?(before|after)\b/g,Jw=/\p{L}{2}|[\p{Lo}\p{N}\p{Sc}]/u,Zw=/"[^"]*[\p{L}\p{N}\p{Sc}]|^"[-−–]"$|attr\(|var\(/u,
Qw=/^[-−–]$/,tx=/^\p{Sc}?\d[\d.,'\s]*(?:[\p{Sc}%]|\p{Lu}{3})?$/u,ox=/^[^,]*(icon|symbol|awesome|glyph)/i,ia=new h,aa=[],
ex=t=>t.replace(/\\(?:([\da-f]{1,6}) ?|(.))/gi,(o,e,r)=>r??String.fromCodePoint(parseInt(e,16)));function z0(t,o){return[
...t.matchAll(/url\("(?:[^"\\]|\\.)*"\)|"((?:[^"\\]|\\.)*)"|attr\(([\w-]+)\)|\/.*/g)].map(([,r="",n])=>n?k(o,n):ex(r)).join(
"")}function ou(t,o){return[...t].flatMap(e=>{let{selectorText:r,style:n,cssRules:s,styleSheet:i}=e;if(i)return eu(i)??[];
let a=r?.replaceAll("&",()=>`:is(${o})`)??o,l=s?.length?ou(s,a):[];return a.search(tu)>=0&&Zw.test(n?.content??"")?[a.replace(
tu,":where(*)"),...l]:l})}function eu(t){try{let{cssRules:o}=t;return ia.get(t)?.rules!==o.length&&ia.set(t,{rules:o.length,
selectors:ou(o,"*")}),ia.get(t)?.selectors??[]}catch{return null}}var ru=Rt(()=>[document,...at().flatMap(t=>bo(t)??[])].
map(t=>({root:t,sheets:[...t.styleSheets,...t.adoptedStyleSheets].map(eu)}))),Ke=Rt(()=>{let t=ru().flatMap(({root:o,sheets:e})=>{
let r=e.flatMap(s=>s??[]).join(),n="host"in o&&r.includes(":host")?[o.host]:[];return r?[...n,...rt(o,`:is(${r})`)]:[]});
return new d([...t,...aa])});function Fn(){ru().some(({sheets:t})=>t.includes(null))&&(aa=at().filter(t=>Bn(t,"before")||
Bn(t,"after")),aa.forEach(t=>Ke().add(t)))}var rx=t=>t.display==="none"||t.visibility!=="visible"||t.opacity==="0"||t.fontSize===
"0px"||/^matrix\(0, /.test(t.transform)||/^rect\(([01]px,? ?){4}\)$/.test(t.clip)||/^rgba\(.*, 0\)$/.test(t.color),nx=t=>t.
display==="inline"&&!(parseFloat(t.marginLeft)>1||parseFloat(t.marginRight)>1);function Bn(t,o){let e=b(t,`::${o}`),r=z0(
e.content,t),n=o==="before"&&Qw.test(r)&&tx.test(t.textContent.trim());return!(n||Jw.test(r))||rx(e)||ox.test(e.fontFamily)?
"":nx(e)?r:n?"":/^(inline|contents)/.test(e.display)?` ${r} `:`
${r}
`}var Wn=z(t=>Ke().has(t)&&!t.isContentEditable&&m(t).display!=="none"?[Bn(t,"before"),Bn(t,"after")]:["",""]);var sx={submit:"Submit",reset:"Reset"},ix=new d(["a","button","label","select","input","img","svg"]),nu="",ax=/(?<=[\p{LC}\p{N}]\0?)\x01+(?=\0?[\p{LC}\p{N}])/gu,
cx=/\p{Sc}\s*[\d,]*\d ?$/u,fx=/^(\p{Sc}\d|[−-]\p{Sc}|\d[/%]|\d[.,]\d)/u,lx=20,ux=.8,su=4,Ar="\0",it=t=>/[\p{L}\p{N}]/u.
test(t),gt=t=>t.split(`
`)[0],Cr=t=>H(t,"input")&&/^(submit|button|reset)$/.test(t.type),iu=t=>t.childNodes.length===1&&/^\d\d$/.test(t.firstChild?.
nodeValue??t.textContent)&&(/^(super|top|text-top)$/.test(m(t).verticalAlign)||px(t));function px(t){let o=t.previousSibling,
e=$(o)?o:_(t);if(!o||!e||!/\d$/.test(o.textContent))return!1;let r=parseFloat(m(t).fontSize)<=ux*parseFloat(m(e).fontSize),
[n,s]=[c(t),c(o)];return r&&J(n,s)&&Math.abs(n.left-s.right)<=su}var dx=(t,o,e)=>o&&iu(e)&&cx.test(t.slice(-lx).trimEnd())?
`${t.trimEnd()}.`:t+o;function mx(t,o,e,r){return(o===`
`&&m(_(e)??e).display.endsWith("flex")&&(r.startsWith(": ")||au(t,e,r.replace(Ar,"")))?t.trimEnd():dx(t,o,e))+r}function au(t,o,e){
if(!/^[\d/%.,\p{Sc}]/u.test(e)||!fx.test(`${t.trimEnd().slice(-1)}${e.slice(0,2)}`))return!1;let r=o.previousElementSibling;
return!!r&&!r.matches("button, [role=button]")&&Math.abs(c(o).left-c(r).right)<=su}function ye(t){if(!Bt(t))return`
`;let o=m(t),e=parseFloat(o.marginLeft)>1||parseFloat(o.marginRight)>1;return o.display.startsWith("inline-")||e||iu(t)?
" ":ix.has(t.localName)||hx(t)?nu:""}function hx(t){let o=n=>/^"[^\p{L}\p{N}.,']+"$/u.test(b(t,n).content),[e,r]=[t.previousSibling?.
textContent??"",t.nextSibling?.textContent??""];return it(r.slice(0,1))&&o("::after")||it(e.slice(-1))&&o("::before")}function Lr(t,o){
return t.data.includes(`
`)&&/^(pre|break)/.test(m(o).whiteSpace)?t.data:t.data.replace(/\s+/g," ")}var gx=t=>[...t.multiple||t.size>1?t.options:
t.selectedOptions].map(o=>o.label).join(`
`),bx=t=>t.hasAttribute("value")?t.value:sx[t.type]??"";function Io(t,o,e=Lr){if(At(t)||t.localName==="textarea")return"";
if(H(t,"input"))return Cr(t)&&q0(t)?bx(t):"";if(H(t,"select"))return q0(t)?gx(t):"";let[r,n]=Wn(t),s=r,i;for(let a of Jo(
t))if(eo(a))i??=q0(t),i&&(s+=e(a,t));else if($(a)&&!At(a)){let l=ye(a);s=mx(s,l,a,o(a))+l}return s+n}var Ut=t=>t.replace(
ax," ").replaceAll(nu,"").replace(/\s+/g,o=>o.includes(`
`)?`
`:" ").trim(),Xe=z(t=>Io(t,Xe)),f=z(t=>Ut(Xe(t))),Yt=t=>$(t)?f(t):Ut(t.data);function tt(t,o){let e=r=>o(r)?"":Io(r,e);return Ut(
Io(t,e))}var Ox=t=>/^[−-]$/.test(t.previousElementSibling?.textContent.trim()??"")&&au("-",t,f(t));function It(t){let o=f(
t),r=u(t,a=>!Bt(a)&&!Ox(a)||a.matches("button, input, select"))??t;if(r===t||o.includes(`
`))return o;let n=a=>a===t?Ar+Xe(a):y(a,t)?Io(a,n):Xe(a),s=Io(r,n).replace(/\0(\s+)/,`$1${Ar}`),i=Ut(s).split(`
`).find(a=>a.includes(Ar));return i?Ut(i.replace(Ar,"")):o}var cu=2,wx=4,xx=3,S=z(t=>{if(At(t)||m(t).visibility!=="visible")return!1;let o=c(t);return o.width>0&&o.height>0&&!t.matches(
"svg a:not(foreignObject a), svg g")||!!f(t)||K(t).some(S)});function fu(t){let[o,e]=[t.parentElement,"input:not([type=h\
idden]), select, textarea"];return o?.querySelectorAll(e).length===1&&o.querySelectorAll("label").length===1?o.querySelector(
e):null}function lu(t){let o=t.parentElement?.querySelector("label");return o&&fu(o)===t?o:null}function yx(t){let[o,e]=[
fu(t),t.control];return o&&e&&o!==e&&k(o,"type")===k(e,"type")&&lu(e)&&o.checkVisibility()&&e.checkVisibility()?o:null}function Sx(t){
let o=k(t,"for");if(!o)return t.control;let e=yx(t);if(e)return e;for(let r of U(_(t),xx)){let n=r.querySelector(`[id="${CSS.
escape(o)}"]`);if(n&&"labels"in n)return n}return t.control}function Ex(t){let o=t.labels&&t.id?Kt(t,t.id):null,e=[...t.
labels??[],...o?.labels??[]],r=t.labels&&lu(t);return[...new d(r?[...e,r]:e)].filter(n=>Sx(n)===t)}var yt=z(t=>{let o=Ex(
t),e=u(_(t),"label");return!o.length&&e&&p(e).filter(B).length===1&&o.push(e),o}),uu=(t,o)=>c(t).width>o&&c(t).height>o,
oe=z(t=>{if(t.localName==="option")return S(t.closest("select")??t)?t:null;if(!Ot(t))return S(t)?t:null;if(S(t)&&uu(t,cu))
return t;let o=_(t);return o&&S(o)?vx(t,o):t.matches("input, textarea")&&st(t)&&!t.checkVisibility()?null:yt(t).find(S)??
Tx(t)}),q=t=>!!oe(t),Z=t=>oe(t)??t;function Tx(t){let o=_(t),e=_(o);return!o||!e?null:t.checkVisibility()&&c(o).width<=cu&&
!st(t)&&S(e)?e:null}function vx(t,o){let e=t.localName==="input",r=e?null:Ax(t);return r||(st(t)?M(t)==="dropdown"&&t.checkVisibility()?
o:null:Lx(t)?t:Cx(t.nextElementSibling,t)?t.nextElementSibling:yt(t).find(S)??(e&&t.checkVisibility()?o:null))}function Ax(t){
let o=t.nextElementSibling;if(!o||!S(o))return null;let e=W("dropdown","editor");return p(o).find(r=>S(r)&&e(r)&&!r.matches(
"select"))}var Cx=(t,o)=>!!t&&M(o)==="switch"&&!u(o,"label")&&!M(t)&&S(t)&&m(t).cursor==="pointer",Lx=t=>m(t).opacity===
"0"&&m(t).pointerEvents!=="none"&&t.checkVisibility({visibilityProperty:!0})&&uu(t,wx)&&c(t).right>0&&!Rx(t);function Rx(t){
let o=_(t);return!o||f(o)||!c(o).width||!yt(t).some(S)?!1:!_t(c(t),c(o))}function mt(t,o){let e=_(t),r=e?[...Jo(e)]:[],n=r.
indexOf(t);return(o>0?r.slice(n+1):r.slice(0,n).reverse()).filter(i=>$(i)||eo(i)).filter(i=>$(i)?!At(i)&&i.localName!=="\
br":i.data.trim())}var Nx=2;function ee(t,...o){let e=o.map(r=>t.getAttribute(r)).find(r=>r!==null&&r!=="undefined");return typeof e!="stri\
ng"?null:{value:!/^(false|mixed|)$/i.test(e),basis:e==="mixed"?"mixed":"aria"}}function Rr(t,o,e){let r=i=>o.test(k(i,"c\
lass")),n=r(t),s=Vl(t,o)||e.some(i=>r(i)!==n);return{value:n,basis:s?"change":"guess"}}function Uo(t){let o=_(t),e=_(o);
if(!o||!e)return[];let r=n=>{let[s,i]=[n.classList,o.classList].sort((a,l)=>a.length-l.length);return n.localName===o.localName&&
[...s].every(a=>i.contains(a))};return K(e).filter(r).flatMap(K).filter(n=>n.localName===t.localName)}var $n=t=>t.parentElement?.
localName==="li"?[t,t.parentElement]:[t];function kx(t){let o=t.matches("[role=tab]")?Kt(t,k(t,"aria-controls")):null;return!!o&&
!o.checkVisibility()&&m(o).display==="none"}var pu=t=>$n(t).some(o=>xr.test(k(o,"class"))),Ix=t=>t.matches("[role=tab], \
a")&&!pu(t)&&Uo(t).filter(pu).length===1,_x=t=>t.hasAttribute("aria-pressed")&&!Uo(t).some(o=>xr.test(k(o,"class"))),Mx=t=>t.
localName==="tr"&&!!t.firstElementChild?.querySelector("input[type=checkbox]:not(:checked)");function Nr(t){let o=Px(t);
return o?.basis==="change"&&o.value&&Mx(t)?{value:!0,basis:"conflict"}:o}function Px(t){if(H(t,"option"))return{value:t.
selected};let o=$n(t).map(n=>ee(n,"aria-selected","aria-current"));if(o[0]?.value&&(kx(t)||Ix(t)))return{value:!0,basis:"\
conflict"};if(o.some(Boolean))return o.find(n=>n?.value)??o.find(Boolean)??null;let e=$n(t).map(n=>Rr(n,xr,Uo(n))),r=e.find(
n=>n.value)??e.find(n=>n.basis==="change");return r&&(r.value||!_x(t))?r:Uo(t).some(n=>n.hasAttribute("aria-current"))?{
value:!1,basis:"aria"}:Dx(t)}function Dx(t){let o=D(t)||Mt(t)?Uo(t):[];if(o.length<=2||!o.some(s=>Ue(s).length))return null;
let e=(s,i)=>Cl.test(i)&&o.every(a=>a.classList.contains(i)===(a===s))&&o.some(a=>a!==s&&Ue(a).includes(i)),[r,n]=o.filter(
s=>Ue(s).some(i=>e(s,i)));return r&&!n&&xo(r)?{value:r===t,basis:"change"}:null}var kr=t=>Nr(t)?.value??null,xo=t=>!t.matches(
":disabled")&&!u(t,"[aria-disabled=true]")&&!Nn.test(k(t,"class")),Bx=t=>!Ot(t)&&m(t).pointerEvents==="none"&&m(_(t)??t).
pointerEvents!=="none",Fx=t=>m(t).pointerEvents==="none"&&!!u(t,o=>m(o).pointerEvents==="none"&&parseFloat(m(o).opacity)%
1>0),Wx=t=>!!u(t,"[inert]")||t.matches("[disabled], [data-disabled]")||Rl.test(k(t,"class"))||Bx(t)||Fx(t);function mu(t){
if(t.matches(":disabled"))return{value:!1};if(u(t,"[aria-disabled=true]"))return{value:!1,basis:"aria"};let o=$n(t).find(
r=>Nn.test(k(r,"class")));return o&&xr.test(k(o,"class"))?{value:!1,basis:"guess"}:o?{value:!1,basis:Rr(o,Nn,Uo(o)).basis}:
Wx(t)?{value:!0,basis:"guess"}:D(t)||Mt(t)||Se(t)||t.matches(":enabled")?{value:!0}:{value:!0,basis:"none"}}function hu(t){
return!B(t)&&!t.hasAttribute("aria-invalid")?null:!!ee(t,"aria-invalid")?.value||t.matches(":user-invalid")||X(t,Y.invalid)}
function gu(t){let o=ee(t,"aria-invalid");if(!B(t)||o?.value)return o;if(t.matches(":user-invalid"))return o?{value:!1,basis:"\
conflict"}:{value:!0};let r=U(t,Nx+1).filter(i=>p(i).filter(B).length===1).find(i=>ta.test(k(i,"class")));if(r){let i=r===
t&&t.form?rt(t.form,t.localName):Uo(r);return o?{value:!1,basis:"conflict"}:Rr(r,ta,i)}let n=t.matches(":invalid")&&!!t.
value,s=zt(m(t).borderBottomColor).some(j0);return n||s?{value:!1,basis:"guess"}:o??{value:!1}}function bu(t){if(t.matches(
":required"))return{value:!0};let o=ee(t,"aria-required");return o||!B(t)?o:yt(t).some(r=>/\*|required/i.test(`${r.textContent}\
 ${r.className}`))?{value:!0,basis:"guess"}:{value:!1}}function Ou(t){if(st(t)&&t.readOnly)return{value:!0};let o=ee(t,"\
aria-readonly");return o?.value&&t.matches(":read-write")?{value:!0,basis:"conflict"}:o??(B(t)?{value:!1}:null)}var Se=t=>(t.
tabIndex??-1)>=0,Ir=t=>typeof t.href=="string"?t.href:T.parse(k(t,"href"),t.baseURI)?.href??"",du=t=>t.replace(/#!?\/?$/,
"").replace(/\/(?=$|[?#])/g,"");function wu(t){return!H(t,"a")||!/^(?!#!?$)./.test(k(t,"href"))?!1:!t.matches("[role=but\
ton], [onclick], [download], [data-method], [data-turbo-method], [aria-expanded]")&&du(Ir(t))===du(location.href)}var Hn=/^(?:(?:loading|please wait|(?:sign|logg)ing(?: you)?)(?: \w+)?(?:…|\.\.\.)|loading)$/i,ca=/^(?:(?:no (?:[\w-]+ ){1,3}(?:found|available|yet|match\w*|to (?:show|display))|nothing (?:found|here|to|match\w*)|(?:nobody|no one|none) (?:found|here|match\w*|yet))\b.*|no (?:data|results|items|records|rows|entries)\.?|(?:there are|you have) no [\w-]+(?: [\w-]+){0,3}[.!]?|(?:your|this) [\w-]+ is empty[.!]?|you (?:have not|haven.t|do not|don.t) (?:[\w-]+ ){1,4}yet[.!]?|you have yet to [\w -]+[.!]?|(?:you.re |you are )?all caught up[.!]?|(?:sorry,? )?(?:we (?:could ?n.t|could not|did ?n.t|did not|can.?t|cannot) find|no results for) .*)$/i,
xu=/^(?:(?:no more [\w-]+(?: to (?:show|load))?|(?:you(?:['’]ve| have) reached the )?end of (?:the )?(?:list|results))\W*)$/i,
yu=/^(?:(?:load|show|see|view) (?:\d+ )?(?:more|all)(?: [\w-]+){0,2}\W*)$/i,Su=/^(?:ok|okay|apply|done|confirm|set|übernehmen|anwenden|fertig|appliquer|valider|aplicar|aceptar|确 ?定)$/i,
Un=/^(?:(?:close|dismiss)(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|(?:schließen)(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|(?:fermer)(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|(?:cerrar)(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|(?:chiudi)(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|(?:sluiten)(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|[×✕✖✗╳x])$/i,
Vn=/^(?:[×✕✖✗╳x])$/i,Gn=/^(?:no,? thanks?(?: you)?|not now|(?:maybe |remind me |ask me )?later|not interested|skip(?: for now| (?:the )?(?:tour|intro|survey))?|continue (?:without \w+|to (?:the )?site|browsing)|hide(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|(?:(?:close|dismiss|schließen|fermer|cerrar|chiudi|sluiten)|hide)(?: the| this)? (?:banner|message|notice|tour|survey|chat)|nein,? danke|non,? merci|no,? gracias)$/i,
fa=/^(?:cancel|(?:ok,? )?got it)$/i,Eu=/^(?:(?:skip|end|exit|finish|close|dismiss)(?: the| this)? (?:tour|tutorial|walk-?through|intro|guide|tips))$/i,
Tu=/^(?:next(?: tip| step)?|weiter|suivant|siguiente)$/i,vu=/^(?:[-−–—_⌄˅∨▾▼])$/i,S0=/^(?:(?:(?:register|sign ?up|join|create (?:an )?account) (?:or )?)?(?:log|sign) ?(?:me )?(?:in|on)(?: (?:or )?(?:register|sign ?up|join|create (?:an )?account))?|anmelden|se connecter|connexion|iniciar sesión|entrar|accedi)$/i,
la=/^(?:next|continue|submit|enter|go|unlock|weiter)$/i,Au=/^(?:search|find|go)$/i,jn=/^(?:(?:(?:open|show|toggle) )?search(?: bar| box| field| form)?|🔍|🔎|⌕)$/i,
Cu=/^(?:(?:open|show|toggle) (?:\w+ ){0,2}filters?)$/i,Lu=/^(?:(?:more|actions|options)\b.{0,40}|.{0,20} (?:actions|options)|[⋮⋯…☰]|\.\.\.|•••)$/i,
Ru=/^(?:(?:accept|allow|agree to) all(?: cookies)?|alle akzeptieren|tout accepter|aceptar todas?)$/i,Nu=/^(?:(?:yes )?(?:i )?(?:accept|allow|agree)(?:(?: analytics| additional| optional)? cookies| and (?:close|continue))?|akzeptieren|zustimmen|accepter|aceptar|accetta)$/i,
ku=/^(?:ok|okay|got it|ok got it|i understand|that s (?:fine|ok)|sounds good|fine by me)$/i,Iu=/^(?:ok|okay|done)$/i,_u=/(?:user|e-?mail|login|account|identifier)/i,
qn=/(?:search|\b(?:q|query)\b)/i,_r=/(?:filter|find)/i,Mu=/(?:spinner|loader|loading)/i,zn=/(?:cookie|consent)/i,Pu=/(?:\b(?:tour|tutorial|walk-?through|intro|guide|tips)\b)/i,
Du=/(?:\b\d+ of \d+\b|\b\d ?\/ ?\d\b)/i,Ye=/(?:\b(?:error|went wrong|failed|failure|exception)\b)/i,Bu=/(?:\b(?:no|0|without(?: an?| any)?) (?:error|fail|exception)|(?:error|failed|failure)\W+0\b)/i,
Fu=/(?:something went wrong|(?:application|unexpected|server) error|error (?:has )?occurred)/i,Wu=/(?:errors?\b|\b(?:could ?n[o'’]t|unable to|expired|timed out|denied|unavailable|(?:signed|logged) out)\b)/i,
$u=/(?:^(?:log|sign)[ -]?(?:in|on) (?:has )?failed|account (?:is|has been) (?:locked|disabled|suspended|deactivated)|(?:invalid|incorrect|wrong) (?:user ?name|e-?mail|password|credentials)|too many (?:\w+ ){0,2}attempts|session (?:has )?(?:ended|expired)|cookies (?:are )?(?:required|disabled|blocked)|(?:attempts?|tries) (?:left|remaining)|you are not (?:logged|signed) in|you(?: are| have been|.ve been)(?: now)? (?:logged|signed) out|n[o'’]t (?:recogni[sz]e \w+ (?:details|credentials|combination|e-?mail|user ?name|password))|n[o'’]t (?:(?:log|sign) you in|match our records)|(?:password|credentials|details) (?:is|are|was|were) (?:incorrect|invalid|wrong|not recogni[sz]ed)|(?:n[o'’]t|unable to|failed to) (?:(?:verify|confirm|validate) (?:you|\w+ (?:details|credentials|password))\b|authenticate|find (?:an|your|that) account)|(?:could ?n[o'’]t|unable to|failed to) (?:log|sign)(?: you)?[ -]?in|(?:is|are) (?:currently )?down for maintenance|^we(?:.ll| will) be (?:right )?back|(?:authentication|verification) (?:has )?failed|(?:log|sign)[ -]?in (?:was )?(?:unsuccessful|denied))/i,
Hu=/(?:\b(?:errors?|failed|invalid|incorrect|wrong|denied|rejected|refused|unsupported|unable|cannot|sorry|must)\b|\b(?:skipped|ignored|discarded)\b|\b(?:can|could|do|does|did|is|was) ?n?[o'’]t\b|\bnot (?:allowed|permitted|supported|accepted|valid)\b|\btoo (?:large|big|many|long|small)\b|\b(?:exceeds|try again|another go)\b|^only\b|^please\b)/i,
Uu=/(?:^warning\b|\b(?:could ?n[o'’]t|unable to)\b|^(?:⚠|❌|⛔|❗))/i,Kn=/(?:prev|\bback\b|(?:arrow|chevron|angle).left|[‹«<←◀])/i,
ua=/(?:next|forward|(?:arrow|chevron|angle).right|[›»>→▶])/i,Vu=/(?:year|super|double)/i,Xn=/(?:…|\.\.\.)/;var $x=8,Hx=23,Ux=/^([([{]?\d+\+?[)\]}]?|((ctrl|alt|shift|cmd|meta)[-+])+\w+( \w)?)$/i,Ft=t=>t.matches("kbd, svg, [aria-\
hidden=true]")||El.test(mo(t))&&f(t).length<=Hx&&!/\s/.test(f(t))||Ux.test(f(t)),K0=t=>Ft(t)||Bt(t)&&$o(m(t)),Je=t=>p(t).
slice(0,$x);function E0(t){let o=k(t,"href").replace(/^[^#]*#?/,""),e=Dl.exec(k(t,"src"))?.[1]??"";return[...["class","d\
ata-icon","uk-icon","data-testid"].map(n=>k(t,n)),o,e].join(" ").split(/\s+/).map(n=>n.replace(Nl,""))}var pa=(t,o)=>[...E0(
t),f(t)].some(e=>o.test(e)),Ze=t=>Vn.test(f(t))||!f(t)&&(pa(t,kn.cross)||X(t,Y.remove)||Vx(t)),Vx=t=>/^remove\b/i.test(k(
t,"aria-label"))&&Mr(t),Mr=t=>!!t.parentElement&&Tl.test(mo(t.parentElement));function Yn(t){let o=Je(t).some(r=>r!==t&&
pa(r,kn.downArrow)),e=f(t).replace(/\s*[▾▼⌄˅∨⏷]$/,"");return(o||e!==f(t))&&!!e&&!e.includes(`
`)}var da=t=>pa(t,kn.tick),Gu=t=>da(t)||!f(t)&&!t.matches(Dt.namedIcon);function Gx(t){let o=t.reduce((e,{length:r})=>e+r,0);return t.flatMap(({length:e,pointAt:r})=>{let n=Math.ceil(200*e/o)||
1;return Array.from({length:n+1},(s,i)=>r(e*i/n))})}function qu(t){let o=Gx(t),[e,r]=[o.map(({x:V})=>V),o.map(({y:V})=>V)],
[n,s,i,a]=[Math.min(...e),Math.max(...e),Math.min(...r),Math.max(...r)],l=Math.max(s-n,a-i);if(!(l>0))return"0";let I=V=>Math.
round((V/l+.5)*20);return o.map(({x:V,y:G})=>I(V-(n+s)/2)+21*I(G-(i+a)/2)).reduce((V,G)=>V|1n<<BigInt(G),0n).toString(16)}
var ma=t=>[...BigInt(`0x${t}`).toString(2)].reverse().flatMap((o,e)=>o==="1"?[[e%21,Math.floor(e/21)]]:[]);function ju(t,o){
let e=0;for(let[r,n]of t)e+=o.reduce((s,i)=>Math.min(s,(i[0]-r)**2+(i[1]-n)**2),1/0);return e/t.length}var zu=(t,o)=>Math.
max(ju(t,o),ju(o,t));//! Sketches of icons from Heroicons, Feather and Bootstrap Icons (MIT), Material Design Icons (Apache 2.0)
//! and Font Awesome Free (CC BY 4.0).
var Ku=[["trash","ffe008008040040200203111011084088220441102208811044088220441102208811044080020400106000c0fff80101000c1\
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
000a00005000028000140000e00"]];var jx=.3,qx=16,zx=":is(path, line, polyline, polygon, rect, circle, ellipse):not(:is(defs, clipPath, mask, symbol) *)",
Xu,ha=new g;function Kx(t){let{fill:o,stroke:e,strokeWidth:r,display:n}=m(t);return n!=="none"&&(o!=="none"||e!=="none"&&
parseFloat(r)>0)}function Xx(t){let o=t.getScreenCTM()??void 0;return{length:t.getTotalLength(),pointAt:e=>t.getPointAtLength(
e).matrixTransform(o)}}function Yx(t){Xu??=Ku.map(([e,r])=>({name:e,cells:ma(r)}));let o=ma(t);return Xu.map(({name:e,cells:r})=>({
name:e,gap:zu(o,r)})).filter(({gap:e})=>e<jx).sort((e,r)=>e.gap-r.gap)[0]?.name}function Jx(t){let o=[...t.querySelectorAll(
zx)].filter(Kx);if(!o.length||o.length>qx)return;let e=o.map(r=>{let{a:n,b:s,c:i,d:a}=r.getScreenCTM()??{};return[r.outerHTML,
n,s,i,a]});return ha.has(`${e}`)||ha.set(`${e}`,Yx(qu(o.map(Xx)))),ha.get(`${e}`)}var T0=z(t=>Je(t).filter(o=>o.localName===
"svg"&&!o.matches(Dt.namedIcon)&&S(o)).flatMap(o=>Jx(o)??[]));var Zx=8,Qx=48,ty=W("section","heading","item","card","row"),oy=W("list","section"),Zn=t=>To(t)==="treeitem",Qe=t=>Zn(t)||
t.matches("li, tr, [role=row], [role=listitem]"),Pr=t=>Wl.test(f(t))||Fl.test(ry(t)),ey=t=>T0(t).some(o=>/^chevron-(right|down|up)$/.
test(o)),ry=t=>[mo(t),...["aria-label","title","alt","data-icon","part"].map(o=>k(t,o))].join(" "),ga=z(t=>p(t).filter(o=>u(
o,Qe)===t&&S(o))),t0=t=>ga(t).find(o=>Q(o)&&it(f(o))&&!Pr(o))??ga(t).find(o=>Q(o)&&it(f(o))),Ju=t=>t.hasAttribute("aria-\
expanded")&&!B(t)&&!ee(t,"aria-haspopup")?.value&&S(t);function Dr(t){let o=u(t,Qe);if(!o||o===t||M(o)==="row")return o;
let e=t0(o);return e&&(y(t,e)||J(c(e),c(t)))?o:null}function ba(t){let o=n=>f(n).replace(/\P{L}/gu,""),e=U(t,Zx),r=e.findIndex(
n=>o(n)!==o(t));return r<0?e:e.slice(0,r)}function ny(t){let o=t.previousElementSibling;return Zn(t)&&o&&!Qe(o)&&S(o)&&Pr(
o)?[o]:[]}function Zu(t){let o=Dr(t),e=o&&t0(o);if(o&&e)return[...ny(o),...ga(o)].filter(s=>J(c(s),c(e)));let n=it(f(t))&&
!f(t).includes(`
`)?ba(t).at(-1):null;return n?p(n).filter(s=>S(s)&&J(c(s),c(t))):[]}function sy(t){let o=ty(t)||t.localName==="div"?p(t).
find(D):null;return o&&(wt(t)||f(o)&&f(t).startsWith(f(o)))&&o.matches("summary, [aria-expanded]")?o:null}function Qu(t){
let o=bt(t)?Dr(t):null;return bt(t)&&!(o&&y(t,t0(o)))}function tp(t){if(H(t,"details"))return t.querySelector(":scope > \
summary")??t;if(t.matches("summary, [aria-expanded]"))return t;if(B(t)||Qu(t))return null;let o=u(t,s=>s.matches("summar\
y, [aria-expanded]")||Qe(s));if(o?.matches("summary, button, a, [role=button], [role=tab], [role=menuitem]")&&!Qe(o)||o?.
hasAttribute("aria-expanded")&&Dr(t)===o)return o;let e=sy(t);if(e)return e;let[r,n]=Zu(t).filter(Ju);return n?null:r??null}
function op(t){let o=Dr(t);if(!o||M(o)==="row"||B(t)||Qu(t))return null;let e=r=>oy(r)&&!nt(r)&&K(r).some(Qe);return p(o).
find(r=>r!==o&&e(r))??null}var Jn=t=>!!t?.textContent.trim()&&t.checkVisibility()&&!c(t).height&&!f(t),iy=t=>ba(t).find(
o=>o.nextElementSibling)?.nextElementSibling??null;function ay(t){let o=ee(t,"aria-expanded"),e=o&&!B(t)?Kt(t,k(t,"aria-\
controls")):null;return o?.value&&!e&&Jn(iy(t))?{value:!0,basis:"conflict"}:!o||!e?o:(o.value?At(e)||Jn(e):e.hasAttribute(
"hidden")&&!!f(e))?{value:o.value,basis:"conflict"}:o}function cy(t){let o=K(t).filter(e=>e.localName!=="summary"&&e.textContent.
trim());return o.length>0&&o.every(e=>At(e)||Jn(e))&&!Q(t)}function fy(t){let[o,e,r,n]=t.parentElement?K(t.parentElement):
[];return o!==t||!r?.textContent.trim()||n||!f(e)||t.labels?.length?null:t.checked===!!f(r)?{value:t.checked}:{value:t.checked,
basis:"conflict"}}function Qn(t){let o=H(t,"input")&&m(t).opacity==="0"?fy(t):null;if(o)return o;let e=tp(t),r=e?.localName===
"summary"?e.parentElement:e;if(r&&H(r,"details"))return r.open&&cy(r)?{value:!0,basis:"conflict"}:{value:r.open};if(e)return ay(
e);let n=op(t);return n?{value:!!f(n)&&S(n)}:ly(t)}var Yu=new w;function ly(t){let o=u(t,n=>bt(n)||Mt(n)),e=o&&ba(o).find(
n=>n.nextElementSibling),r=e?.nextElementSibling??null;return!e||!r||!r.textContent.trim()||nt(r)||r.parentElement?.childElementCount!==
2&&!p(e).slice(1).some(Pr)?null:(Jn(r)&&Yu.add(r),Yu.has(r)?{value:!!f(r),basis:"change"}:null)}function uy(t){let{width:o,
height:e}=c(t);return o>0&&e>0&&Math.max(o,e)<=Qx}function Oa(t){let o=Zu(t),e=l=>p(l).some(B)||u(l,B),r=o.filter(l=>uy(
l)&&(!it(f(l))||Pr(l))&&m(l).pointerEvents!=="none"&&!e(l)&&!u(l,"[aria-haspopup]:not([aria-haspopup=false])")),n=r.find(
Ju)??r.find(Pr)??r.find(ey),s=Dr(t),i=s&&t0(s);if(n||!i||!(s.hasAttribute("aria-expanded")||op(t)))return n??null;let a=l=>l.
matches("svg, img, i, button")||Mt(l)||b(l,"::before").content!=="none";return r.find(l=>c(l).right<=c(i).left+1&&a(l))??
null}function ep(t){let o=tp(t);return o&&D(o)&&!Qe(o)?o:Oa(t)??(o&&!Qe(o)?o:t)}var v0={left:-1/0,right:1/0,top:-1/0,bottom:1/0},py={left:0,right:0,top:0,bottom:0},dy=1,my=/^(inline|contents|table-row|table-\w+-group)$/,
rp=new w;function np(t){rp.add(t)}var ts=t=>!!t&&rp.has(t),Co=(t,o)=>({left:Math.max(t.left,o.left),right:Math.min(t.right,
o.right),top:Math.max(t.top,o.top),bottom:Math.min(t.bottom,o.bottom)});function to(t,o){let{left:e,right:r,top:n,bottom:s}=Co(
t,o);return e<r&&n<s}var Pt=(t,o,e=dy)=>t.left-e<=o.left&&t.right+e>=o.right&&t.top-e<=o.top&&t.bottom+e>=o.bottom,no=()=>({
left:0,right:kt.innerWidth(),top:0,bottom:kt.innerHeight()}),sp=Rt(()=>{let{documentElement:t,body:o}=document;if(m(o??t).
direction==="rtl")return v0;let e=[t,o??t].some(s=>/hidden|clip/.test(m(s).overflowX)),n=!!o&&(o.scrollTop>0||o.scrollLeft>
0)?{}:{left:-kt.scrollX(),top:-kt.scrollY()};return{...v0,...n,right:e?kt.innerWidth():1/0}}),Br=z(t=>{let{position:o}=m(
t);if(o==="fixed")return t.offsetParent?Ee(t.offsetParent):no();let e=o==="absolute"&&t.offsetParent?t.offsetParent:_(t);
return e?Ee(e):sp()}),hy=({left:t,right:o,top:e,bottom:r},n)=>({left:t+parseFloat(n.borderLeftWidth),right:o-parseFloat(
n.borderRightWidth),top:e+parseFloat(n.borderTopWidth),bottom:r-parseFloat(n.borderBottomWidth)}),ip=t=>[t,_(t)].some(ts),
Fr=t=>Zt(t)||!Nt(t)&&ip(t)&&m(t).overflow==="hidden"&&(xe(t)||ko(t));function gy(t,o){let[e,{direction:r,flexFlow:n,writingMode:s}]=[
c(t),m(t)],i=!!u(t,I=>m(I).transform!=="none"||m(I).zoom!=="1");if(r==="rtl"||n.includes("reverse")||s!=="horizontal-tb"||
i)return v0;let a=t.scrollHeight-t.clientHeight-t.scrollTop,l=o.bottom<e.bottom?o.bottom+a:1/0;return{...v0,left:e.left-
t.scrollLeft,top:e.top-t.scrollTop,bottom:l}}function by(t){if(!(t instanceof SVGGraphicsElement))return v0;let[,o]=/^url\("#(.+)"\)$/.
exec(m(t).clipPath)??[],[e,r]=[o?Kt(t,o):null,t.getScreenCTM()],n=e?.matches(":not([clipPathUnits=objectBoundingBox], [t\
ransform])")&&e.querySelector("rect:only-child");if(!(n instanceof SVGRectElement)||n.hasAttribute("transform")||!r||r.b||
r.a<0||r.d<0)return v0;let[s,i,a,l]=[n.x,n.y,n.width,n.height].map(V=>V.animVal.value),[I,P]=[new DOMPoint(s,i),new DOMPoint(
s+a,i+l)].map(V=>V.matrixTransform(r));return{left:I.x,top:I.y,right:P.x,bottom:P.y}}var Ee=z(t=>{if(Nt(t))return sp();let[
o,e]=[Co(Br(t),by(t)),m(t)];if(/paint|strict|content/.test(e.contain)&&e.overflow==="visible")return Co(o,c(t));if(e.overflow===
"visible"||my.test(e.display))return o;let r=c(t);if(!to(o,r))return py;let n=(I,P)=>I==="visible"?o:ip(t)&&P(t)?v0:/auto|scroll/.
test(I)&&P(t)?gy(t,o):Co(o,hy(r,e)),{left:s,right:i}=n(e.overflowX,xe),{top:a,bottom:l}=n(e.overflowY,ko);return{left:s,
right:i,top:a,bottom:l}});function A0(t,o=0,e=t.length){let r=document.createRange();return r.setStart(t,o),r.setEnd(t,e),
[...r.getClientRects()].filter(n=>n.width&&n.height)}var _o=t=>[...Jo(t)].filter(eo).flatMap(o=>o.data.trim()?A0(o):[]);
function ap(t,o){let e=A0(t);return e.length>0&&!e.some(r=>to(r,Ee(o)))}function lo(t){let[o,e]=[c(t),Br(t)];return!o.width||
!o.height||to(o,e)?!1:m(t).overflow!=="visible"||!(xe(t)||ko(t))}var Oy=8,cp=t=>B(t)||bt(t);function os(t){if(Zn(t))return t0(t)??t;if(!Ht.has(M(t)))return Z(t);let[o,e]=Et(c(t)),r=a=>{
let{left:l,right:I,top:P,bottom:V}=c(a);return l<=o&&o<=I&&P<=e&&e<=V},n=p(t).slice(1).filter(S);return(n.some(a=>(cp(a)||
M(a)===M(t))&&r(a))?n.find(a=>Q(a)&&!u(a,cp)):null)??t}var wy=t=>[...t.getClientRects()].find(o=>o.width&&o.height)??t.getBoundingClientRect();
function fp(t){let o=Z(t),e=o!==t&&o.localName==="label"?rt(o,"a, button"):[],r=e.length?p(o).filter(s=>!e.some(i=>y(i,s))):
[],[n]=r.flatMap(_o);return n?Et(n):null}function lp(t){let[o,{left:e,top:r}]=[fp(t),c(Z(t))];return o&&[o[0]-e,o[1]-r]}
function up(t){let o=fp(t)??Et(wy(os(t))),e=$t(o),r=y(Z(t),e)||yt(t).some(n=>y(n,e));return{point:o,instead:r?null:e??document.
documentElement}}function xy(t){let o=a=>m(a).pointerEvents!=="none",e=t.closest("svg")&&!o(t)?u(t,o):null,[r,n]=Et(c(t)),
s=a=>{let{left:l,right:I,top:P,bottom:V,height:G}=c(a);return l<r&&r<I&&P<n&&n<V&&G<Oy*c(t).height};return(e?rt(e,"rect,\
 circle, ellipse, polygon, path"):[]).findLast(a=>o(a)&&S(a)&&s(a))??null}function yy(t){let o=u(t,i=>m(i).position!=="s\
tatic");if(!o||o===t||wo(t))return null;let e=i=>i.position==="absolute"&&i.inset==="0px",r=i=>i.offsetParent===o&&(nt(i)?
!f(i)&&e(m(i)):Sy(i,e)),[n,s]=rt(o,"a[href]").filter(r);return n&&!s?n:null}var Sy=(t,o)=>["::before","::after"].some(e=>{
let r=b(t,e);return r.content!=="none"&&o(r)});function Ey(t){let e=u(t,r=>!!r.previousElementSibling||f(r)!==f(t))?.previousElementSibling;
return!e?.matches("input:is([type=checkbox], [type=radio])")||m(e).opacity!=="0"?null:!yt(e).length&&Z(e)===e&&Pt(c(e),c(
t),1)?e:null}var pp=t=>xy(t)??yy(t)??Ey(t);function X0(t){let{point:o,instead:e}=up(t);return e?null:o}var dp=t=>!!$t(t)?.
matches("iframe, frame");function es(t){let o=Z(t),e=()=>{let{instead:i}=up(t);return bo(i)&&y(i,o)?null:i};if(!e())return null;
os(t).scrollIntoView({block:"center",inline:"center",behavior:"instant"});let r=e();if(!r)return null;let n=y(r,o)&&r!==
document.documentElement&&D(r),s=Ot(t)&&!nt(r)&&y(_(o),r);return n||s?null:u(r,i=>f(i)||nt(i))??r}var Te=Math.random().toString(36).slice(2,8),gp=new g,mp=new h,bp=new h,hp=new h([[document,0]]),Ty=0;function C0(t){let o=hp.
get(t);return o===void 0&&hp.set(t,o=++Ty),o}function et(t){let o=mp.get(t);return o||(o=`${Te}-${C0(t)}`,mp.set(t,o),gp.
set(o,new R(t))),o}function rs(t){return t.length===1?et(t[0]):(bp.set(t[0],t),`${et(t[0])}+`)}function ot(t){let o=t?gp.
get(t.replace(/\+$/,""))?.deref():null;return o?.isConnected?o:null}function yo(t){let o=ot(t);return o?t?.endsWith("+")?
bp.get(o)??null:[o]:null}function Mo(t){return t?yo(t):document.body?[document.documentElement]:null}var wp=new h;function xp(t){for(let o of t)o.attributeName==="style"&&wp.set(o.target,O.now())}function yp(t){let o=({playState:r,
effect:n})=>r==="running"&&y(n?.target,t),e=r=>O.now()-(wp.get(r)??-1/0)<100;return document.getAnimations().some(o)||!!u(
t,e)}async function Sp(){let t=document.getAnimations().filter(o=>Number(o.effect?.getComputedTiming().endTime)<=1e3);return await x.
race([x.allSettled(t.map(o=>o.finished)),new x(o=>vt.setTimeout(o,1e3))]),!0}var Ep=.95,ns=2,Ay=150,Cy=t=>nt(t)&&c(t).width>=Ep*document.documentElement.clientWidth&&c(t).height>=Ep*kt.innerHeight(),
Ly=t=>/, 0\.\d+\)$/.test(m(t).backgroundColor),Ry=(t,o)=>(D(t)||wt(t)||Ly(o)&&Q(t))&&!y(o,t)&&S(t)&&y(o,Zo(t)),Wr=Rt(()=>{
let t=[[ns,kt.innerHeight()-ns],[document.documentElement.clientWidth-ns,ns]];for(let o of t){let e=u($t(o),Cy);if(e&&at().
some(r=>Ry(r,e)))return e}return null}),ss=W("dialog"),is=new h,Ny=t=>is.has(t)&&nt(t)&&(t.matches("[inert]")?to(c(t),no()):
y(t,Zo(t)))&&is.get(t)===f(t),ky=t=>ss(t)||Ny(t)||k(t,"aria-modal")==="true"||t.hasAttribute("class")&&X(t,Y.dialogOrPopup)&&
!D(t)&&!!u(t,nt);function Iy(t,o){return o===t||ss(t)?!1:y(o,t)||ss(o)&&y(t,o)}function _y(){let t=Wr();if(!t)return[];let o=$t(
[kt.innerWidth()/2,kt.innerHeight()/2]),e=f(t)?t:u(o,r=>m(r).position==="fixed");return e&&p(e).some(r=>D(r)||Mt(r))?[e]:
[]}var Tp=()=>U(ht()).filter(t=>nt(t)&&m(t).boxShadow!=="none"&&!u(t,W("menu","list","alert","status","header","sidebar"))&&
Math.min(c(t).width,c(t).height)>Ay&&Math.min(c(t).left,c(t).top)>0&&S(t)&&p(t).filter(W("button")).length>1),My=t=>!!f(
t)||t.matches(":modal")||is.has(t)&&Xt(t)&&y(t,Zo(t)),Po=Rt(()=>{let t=at().filter(r=>r!==document.body&&ky(r)&&S(r)&&My(
r)),o=t.filter(r=>!t.some(n=>Iy(r,n)));for(let r of o.filter(ss))is.set(r,f(r));let e=r=>y(r,Zo(r))?1:0;return o.length?
o.sort((r,n)=>e(r)-e(n)):_y()}),de=t=>Po().includes(t),oo=t=>Po().length?u(t,de):null,Do=Rt(()=>{let t=Po().findLast(o=>o.
matches(":modal, [aria-modal=true]"));return t||(Wr()?Po().at(-1)??Wr():null)});function Vt(t){if(u(t,"[inert]"))return!0;
let o=Do();if(!o||y(o,t))return!1;let e=u(t,r=>nt(r)&&M(r)!=="option")??t;return![t,e].some(r=>y(r,Zo(r))&&!y(r,o))}function as(t){
let o=t.control?.matches("[type=checkbox]")?oo(t):null;return!!o&&!y(o,t.control??null)}var Py=Object.prototype.toString;function vp(t){return typeof t=="function"||Py.call(t)==="[object Function]"}function Dy(t){
var o=Number(t);return isNaN(o)?0:o===0||!isFinite(o)?o:(o>0?1:-1)*Math.floor(Math.abs(o))}var By=Math.pow(2,53)-1;function Fy(t){
var o=Dy(t);return Math.min(Math.max(o,0),By)}function Vo(t,o){var e=Array,r=Object(t);if(t==null)throw new TypeError("A\
rray.from requires an array-like object - not null or undefined");if(typeof o<"u"&&!vp(o))throw new TypeError("Array.fro\
m: when provided, the second argument must be a function");for(var n=Fy(r.length),s=vp(e)?Object(new e(n)):new Array(n),
i=0,a;i<n;)a=r[i],o?s[i]=o(a,i):s[i]=a,i+=1;return s.length=n,s}function $r(t){"@babel/helpers - typeof";return $r=typeof Symbol=="function"&&typeof Symbol.iterator=="symbol"?function(o){
return typeof o}:function(o){return o&&typeof Symbol=="function"&&o.constructor===Symbol&&o!==Symbol.prototype?"symbol":
typeof o},$r(t)}function Wy(t,o){if(!(t instanceof o))throw new TypeError("Cannot call a class as a function")}function Ap(t,o){
for(var e=0;e<o.length;e++){var r=o[e];r.enumerable=r.enumerable||!1,r.configurable=!0,"value"in r&&(r.writable=!0),Object.
defineProperty(t,Cp(r.key),r)}}function $y(t,o,e){return o&&Ap(t.prototype,o),e&&Ap(t,e),Object.defineProperty(t,"protot\
ype",{writable:!1}),t}function Hy(t,o,e){return o=Cp(o),o in t?Object.defineProperty(t,o,{value:e,enumerable:!0,configurable:!0,
writable:!0}):t[o]=e,t}function Cp(t){var o=Uy(t,"string");return $r(o)=="symbol"?o:o+""}function Uy(t,o){if($r(t)!="obj\
ect"||!t)return t;var e=t[Symbol.toPrimitive];if(e!==void 0){var r=e.call(t,o||"default");if($r(r)!="object")return r;throw new TypeError(
"@@toPrimitive must return a primitive value.")}return(o==="string"?String:Number)(t)}var Vy=(function(){function t(){var o=arguments.
length>0&&arguments[0]!==void 0?arguments[0]:[];Wy(this,t),Hy(this,"items",void 0),this.items=o}return $y(t,[{key:"add",
value:function(e){return this.has(e)===!1&&this.items.push(e),this}},{key:"clear",value:function(){this.items=[]}},{key:"\
delete",value:function(e){var r=this.items.length;return this.items=this.items.filter(function(n){return n!==e}),r!==this.
items.length}},{key:"forEach",value:function(e){var r=this;this.items.forEach(function(n){e(n,n,r)})}},{key:"has",value:function(e){
return this.items.indexOf(e)!==-1}},{key:"size",get:function(){return this.items.length}}])})(),Lp=typeof d>"u"?d:Vy;function so(t){var o;return(o=t.localName)!==null&&o!==void 0?o:t.tagName.toLowerCase()}var Gy={article:"article",aside:"\
complementary",button:"button",datalist:"listbox",dd:"definition",details:"group",dialog:"dialog",dt:"term",fieldset:"gr\
oup",figure:"figure",form:"form",footer:"contentinfo",h1:"heading",h2:"heading",h3:"heading",h4:"heading",h5:"heading",h6:"\
heading",header:"banner",hr:"separator",html:"document",legend:"legend",li:"listitem",math:"math",main:"main",menu:"list",
nav:"navigation",ol:"list",optgroup:"group",option:"option",output:"status",progress:"progressbar",section:"region",summary:"\
button",table:"table",tbody:"rowgroup",textarea:"textbox",tfoot:"rowgroup",td:"cell",th:"columnheader",thead:"rowgroup",
tr:"row",ul:"list"},jy={caption:new d(["aria-label","aria-labelledby"]),code:new d(["aria-label","aria-labelledby"]),deletion:new d(
["aria-label","aria-labelledby"]),emphasis:new d(["aria-label","aria-labelledby"]),generic:new d(["aria-label","aria-lab\
elledby","aria-roledescription"]),insertion:new d(["aria-label","aria-labelledby"]),none:new d(["aria-label","aria-label\
ledby"]),paragraph:new d(["aria-label","aria-labelledby"]),presentation:new d(["aria-label","aria-labelledby"]),strong:new d(
["aria-label","aria-labelledby"]),subscript:new d(["aria-label","aria-labelledby"]),superscript:new d(["aria-label","ari\
a-labelledby"])};function qy(t,o){return["aria-atomic","aria-busy","aria-controls","aria-current","aria-description","ar\
ia-describedby","aria-details","aria-dropeffect","aria-flowto","aria-grabbed","aria-hidden","aria-keyshortcuts","aria-la\
bel","aria-labelledby","aria-live","aria-owns","aria-relevant","aria-roledescription"].some(function(e){var r;return t.hasAttribute(
e)&&!((r=jy[o])!==null&&r!==void 0&&r.has(e))})}function Rp(t,o){return qy(t,o)}function cs(t){var o=Ky(t);if(o===null||
Hr.indexOf(o)!==-1){var e=zy(t);if(Hr.indexOf(o||"")===-1||Rp(t,e||""))return e}return o}function zy(t){var o=Gy[so(t)];
if(o!==void 0)return o;switch(so(t)){case"a":case"area":case"link":if(t.hasAttribute("href"))return"link";break;case"img":
return t.getAttribute("alt")===""&&!Rp(t,"img")?"presentation":"img";case"input":{var e=t,r=e.type;switch(r){case"button":case"\
image":case"reset":case"submit":return"button";case"checkbox":case"radio":return r;case"range":return"slider";case"email":case"\
tel":case"text":case"url":return t.hasAttribute("list")?"combobox":"textbox";case"search":return t.hasAttribute("list")?
"combobox":"searchbox";case"number":return"spinbutton";default:return null}}case"select":return t.hasAttribute("multiple")||
t.size>1?"listbox":"combobox"}return null}function Ky(t){var o=t.getAttribute("role");if(o!==null){var e=o.trim().split(
" ")[0];if(e.length>0)return e}return null}var Hr=["presentation","none"];function Wt(t){return t!==null&&t.nodeType===t.ELEMENT_NODE}function wa(t){return Wt(t)&&
so(t)==="caption"}function Ur(t){return Wt(t)&&so(t)==="input"}function Np(t){return Wt(t)&&so(t)==="optgroup"}function kp(t){
return Wt(t)&&so(t)==="select"}function Ip(t){return Wt(t)&&so(t)==="table"}function _p(t){return Wt(t)&&so(t)==="textar\
ea"}function Mp(t){var o=t.ownerDocument===null?t:t.ownerDocument,e=o.defaultView;if(e===null)throw new TypeError("no wi\
ndow available");return e}function Pp(t){return Wt(t)&&so(t)==="fieldset"}function Dp(t){return Wt(t)&&so(t)==="legend"}
function Bp(t){return Wt(t)&&so(t)==="slot"}function Xy(t){return Wt(t)&&t.ownerSVGElement!==void 0}function Fp(t){return Wt(
t)&&so(t)==="svg"}function Wp(t){return Xy(t)&&so(t)==="title"}function Vr(t,o){if(Wt(t)&&t.hasAttribute(o)){var e=t.getAttribute(
o).split(" "),r=t.getRootNode?t.getRootNode():t.ownerDocument;return e.map(function(n){return r.getElementById(n)}).filter(
function(n){return n!==null})}return[]}function re(t,o){return Wt(t)?o.indexOf(cs(t))!==-1:!1}function Yy(t){return t.trim().replace(/\s\s+/g," ")}function Jy(t,o){if(!Wt(t))return!1;if(t.hasAttribute("hidden")||t.
getAttribute("aria-hidden")==="true")return!0;var e=o(t);return e.getPropertyValue("display")==="none"||e.getPropertyValue(
"visibility")==="hidden"}function Zy(t){return re(t,["button","combobox","listbox","textbox"])||Up(t,"range")}function Up(t,o){
if(!Wt(t))return!1;if(o==="range")return re(t,["meter","progressbar","scrollbar","slider","spinbutton"]);throw new TypeError(
"No knowledge about abstract role '".concat(o,"'. This is likely a bug :("))}function $p(t,o){var e=Vo(t.querySelectorAll(
o));return Vr(t,"aria-owns").forEach(function(r){e.push.apply(e,Vo(r.querySelectorAll(o)))}),e}function Qy(t){return kp(
t)?t.selectedOptions||$p(t,"[selected]"):$p(t,'[aria-selected="true"]')}function t4(t){return re(t,Hr)}function o4(t){return wa(
t)}function e4(t){return re(t,["button","cell","checkbox","columnheader","gridcell","heading","label","legend","link","m\
enuitem","menuitemcheckbox","menuitemradio","option","radio","row","rowheader","switch","tab","tooltip","treeitem"])}function r4(t){
return!1}function n4(t){return Ur(t)||_p(t)?t.value:t.textContent||""}function Hp(t){var o=t.getPropertyValue("content");
return/^["'].*["']$/.test(o)?o.slice(1,-1):""}function Vp(t){var o=so(t);return o==="button"||o==="input"&&t.getAttribute(
"type")!=="hidden"||o==="meter"||o==="output"||o==="progress"||o==="select"||o==="textarea"}function Gp(t){if(Vp(t))return t;
var o=null;return t.childNodes.forEach(function(e){if(o===null&&Wt(e)){var r=Gp(e);r!==null&&(o=r)}}),o}function s4(t){if(t.
control!==void 0)return t.control;var o=t.getAttribute("for");return o!==null?t.ownerDocument.getElementById(o):Gp(t)}function i4(t){
var o=t.labels;if(o===null)return o;if(o!==void 0)return Vo(o);if(!Vp(t))return null;var e=t.ownerDocument;return Vo(e.querySelectorAll(
"label")).filter(function(r){return s4(r)===t})}function a4(t){var o=t.assignedNodes();return o.length===0?Vo(t.childNodes):
o}function xa(t){var o=arguments.length>1&&arguments[1]!==void 0?arguments[1]:{},e=new Lp,r=typeof g>"u"?void 0:new g,n=Mp(
t),s=o.compute,i=s===void 0?"name":s,a=o.computedStyleSupportsPseudoElements,l=a===void 0?o.getComputedStyle!==void 0:a,
I=o.getComputedStyle,P=I===void 0?n.getComputedStyle.bind(n):I,V=o.hidden,G=V===void 0?!1:V,ct=function(jt,qt){if(qt!==void 0)
throw new E("use uncachedGetComputedStyle directly for pseudo elements");if(r===void 0)return P(jt);var le=r.get(jt);if(le)
return le;var ue=P(jt,qt);return r.set(jt,ue),ue};function ut(j,jt){var qt="";if(Wt(j)&&l){var le=P(j,"::before"),ue=Hp(
le);qt="".concat(ue," ").concat(qt)}var $e=Bp(j)?a4(j):Vo(j.childNodes).concat(Vr(j,"aria-owns"));if($e.forEach(function(pe){
var w0=g0(pe,{isEmbeddedInLabel:jt.isEmbeddedInLabel,isReferenced:!1,recursion:!0}),He=Wt(pe)?ct(pe).getPropertyValue("d\
isplay"):"inline",wr=He!=="inline"?" ":"";qt+="".concat(wr).concat(w0).concat(wr)}),Wt(j)&&l){var b0=P(j,"::after"),O0=Hp(
b0);qt="".concat(qt," ").concat(O0)}return qt.trim()}function Lt(j,jt){var qt=j.getAttributeNode(jt);return qt!==null&&!e.
has(qt)&&qt.value.trim()!==""?(e.add(qt),qt.value):null}function Yo(j){return Wt(j)?Lt(j,"title"):null}function Rn(j){if(!Wt(
j))return null;if(Pp(j)){e.add(j);for(var jt=Vo(j.childNodes),qt=0;qt<jt.length;qt+=1){var le=jt[qt];if(Dp(le))return g0(
le,{isEmbeddedInLabel:!1,isReferenced:!1,recursion:!1})}}else if(Ip(j)){e.add(j);for(var ue=Vo(j.childNodes),$e=0;$e<ue.
length;$e+=1){var b0=ue[$e];if(wa(b0))return g0(b0,{isEmbeddedInLabel:!1,isReferenced:!1,recursion:!1})}}else if(Fp(j)){
e.add(j);for(var O0=Vo(j.childNodes),pe=0;pe<O0.length;pe+=1){var w0=O0[pe];if(Wp(w0))return w0.textContent}return null}else if(so(
j)==="img"||so(j)==="area"){var He=Lt(j,"alt");if(He!==null)return He}else if(Np(j)){var wr=Lt(j,"label");if(wr!==null)return wr}
if(Ur(j)&&(j.type==="button"||j.type==="submit"||j.type==="reset")){var bl=Lt(j,"value");if(bl!==null)return bl;if(j.type===
"submit")return"Submit";if(j.type==="reset")return"Reset"}var Ji=i4(j);if(Ji!==null&&Ji.length!==0)return e.add(j),Vo(Ji).
map(function(Zi){return g0(Zi,{isEmbeddedInLabel:!0,isReferenced:!1,recursion:!0})}).filter(function(Zi){return Zi.length>
0}).join(" ");if(Ur(j)&&j.type==="image"){var Ol=Lt(j,"alt");if(Ol!==null)return Ol;var wl=Lt(j,"title");return wl!==null?
wl:"Submit Query"}if(re(j,["button"])){var xl=ut(j,{isEmbeddedInLabel:!1,isReferenced:!1});if(xl!=="")return xl}return null}
function g0(j,jt){if(e.has(j))return"";if(!G&&Jy(j,ct)&&!jt.isReferenced)return e.add(j),"";var qt=Wt(j)?j.getAttributeNode(
"aria-labelledby"):null,le=qt!==null&&!e.has(qt)?Vr(j,"aria-labelledby"):[];if(i==="name"&&!jt.isReferenced&&le.length>0)
return e.add(qt),le.map(function(He){return g0(He,{isEmbeddedInLabel:jt.isEmbeddedInLabel,isReferenced:!0,recursion:!1})}).
join(" ");var ue=jt.recursion&&Zy(j)&&i==="name";if(!ue){var $e=(Wt(j)&&j.getAttribute("aria-label")||"").trim();if($e!==
""&&i==="name")return e.add(j),$e;if(!t4(j)){var b0=Rn(j);if(b0!==null)return e.add(j),b0}}if(re(j,["menu"]))return e.add(
j),"";if(ue||jt.isEmbeddedInLabel||jt.isReferenced){if(re(j,["combobox","listbox"])){e.add(j);var O0=Qy(j);return O0.length===
0?Ur(j)?j.value:"":Vo(O0).map(function(He){return g0(He,{isEmbeddedInLabel:jt.isEmbeddedInLabel,isReferenced:!1,recursion:!0})}).
join(" ")}if(Up(j,"range"))return e.add(j),j.hasAttribute("aria-valuetext")?j.getAttribute("aria-valuetext"):j.hasAttribute(
"aria-valuenow")?j.getAttribute("aria-valuenow"):j.getAttribute("value")||"";if(re(j,["textbox"]))return e.add(j),n4(j)}
if(e4(j)||Wt(j)&&jt.isReferenced||o4(j)||r4(j)){var pe=ut(j,{isEmbeddedInLabel:jt.isEmbeddedInLabel,isReferenced:!1});if(pe!==
"")return e.add(j),pe}if(j.nodeType===j.TEXT_NODE)return e.add(j),j.textContent||"";if(jt.recursion)return e.add(j),ut(j,
{isEmbeddedInLabel:jt.isEmbeddedInLabel,isReferenced:!1});var w0=Yo(j);return w0!==null?(e.add(j),w0):(e.add(j),"")}return Yy(
g0(t,{isEmbeddedInLabel:!1,isReferenced:i==="description",recursion:!1}))}function c4(t){return re(t,["caption","code","deletion","emphasis","generic","insertion","none","paragraph","presentatio\
n","strong","subscript","superscript"])}function fs(t){var o=arguments.length>1&&arguments[1]!==void 0?arguments[1]:{};return c4(
t)?"":xa(t,o)}var FM=new d(["button","fieldset","input","optgroup","option","select","textarea"]);function ls(t){let o=tt(t,r=>B(r)||r.matches("button"))||(S(t)?"":Ut(t.textContent)),e=t.control&&Tt(t.control)&&Q(t)?K0:
Ft;return[o,tt(t,r=>B(r)||e(r)),gt(o)]}function f4(t){let o=Kt(t,k(t,"for"));if(!o?.parentElement||!o.matches("input")||
o.checkVisibility()||Tt(o))return null;let[e,r]=p(o.parentElement).filter(n=>B(n)&&q(n));return e&&!r&&M(e)==="dropdown"&&
!yt(e).length?e:null}function ya(t){let o=t.hasAttribute("for")&&f4(t);if(o)return o;let e=t.control===null?Kt(t,k(t,"fo\
r")):null;if(!e||B(e))return e;let[r,n]=p(e).filter(s=>B(s)&&q(s)&&!je(s));return n?null:r??null}var l4=Rt(()=>g.groupBy(
at().filter(t=>t.localName==="label"),ya)),Sa=t=>B(t)?[...yt(t),...l4().get(t)??[]]:yt(t);var Ea=6,u4=10,p4=3,d4=120,m4=4,jp=3,h4=2,g4=80,b4=250,O4=/^(\P{L}+|[A-Z]{3}|\S*[/@]|www\.)$/u,ho=t=>$(t)&&p(t).some(o=>B(
o)&&q(o)),qp=(t,o)=>$(t)&&p(t).map(e=>e.control??ya(e)).some(e=>e&&e!==o&&S(e)),Ta=(t,o)=>it(Yt(t))&&(!zp(o)||/\p{L}/u.test(
Yt(t))),zp=t=>M(t)==="editor"||t.localName==="textarea",w4=(t,o)=>zp(o)&&$(t)&&(t.matches("[role=toolbar]")||X(t,Y.toolbar)||
t.localName.endsWith("-toolbar"))&&!t.querySelector("label"),x4=t=>!D(t)&&Mt(t)&&!!f(t);function y4(t,o,e,r){if($(t)&&D(
t)||$(t)&&!Tt(r)&&p(t).some(x4))return!1;let n=$(t)&&t.localName==="label";return Tt(r)?e===r||J(c(t),c(e))||n&&o<0&&!f(
e):n?!0:o<0&&!S4(t,r)}function S4(t,o){let[e,r]=[c(t),c(Z(o))];return r.width?(m(o).direction==="rtl"?e.right<r.left:e.left>
r.right)&&e.height>g4||e.top>r.bottom:!1}function E4(t,o){if(Tt(o))return[];let r=mt(t,-1).slice(0,m4).filter($).find(n=>ho(
n)||n.localName==="label");return r&&!ho(r)&&!qp(r,o)?ls(r):[]}function T4(t,o){let[e,r]=[...mt(t,-1),...mt(t,1)].filter(
i=>ho(i)||Yt(i));if(r||!$(e)||!ho(e)||!J(c(t),c(e)))return!1;let n=i=>i.localName==="input"&&q(i)&&st(i);return![o,...p(
e)].some(i=>i.localName==="label"||Tt(i))&&p(e).some(n)!==n(o)}function Kp(t,o){if(!$(t)||!st(o)||!S(t)||!nt(t)&&(M(o)!==
"dropdown"||m(t).gridRowStart==="auto"))return!1;let[e,r]=[c(t),c(o)],[n]=Et(r),s=m(o).direction==="rtl"?e.right>=n:e.left<=
n;return _t(e,r)&&e.bottom>r.top&&e.top<r.bottom&&s&&!Yt(t).includes(`
`)&&!p(t).some(D)}var Xp=(t,o)=>st(o)&&O4.test(Yt(t))&&J(c(t),c(o))&&c(t).left<c(o).left,v4=(t,o)=>st(o)&&$(t)&&!ho(t)&&
!t.querySelector("label")&&p(t).some(e=>Xt(e)&&p(e).slice(1).some(Ze));function va(t){let o=Yt(t).split(`
`);return o.length<=p4?o.filter(e=>e.length<=d4):[]}var A4=(t,o)=>t.nodeName!=="LABEL"&&(Kp(t,o)||Xp(t,o)||v4(t,o));function C4(t){
let[o,e]=[mt(t,-1),mt(t,1)],r=[...o.reverse(),t,...e].filter(n=>ho(n)||it(Yt(n)));return r.length>2&&r.length%2===0&&r.every(
(n,s)=>ho(n)===(s%2===1))}function Yp(t){return Tt(t)?C4(t)?[-1]:[1,-1]:[-1,1]}function Jp(t){let[o]=M(t)==="radio"&&!yt(
t).length?mt(t,Yp(t)[0]):[];return o&&!$(o)&&J(c(o),c(t))?[Yt(o)]:[]}function L4(t){let[o,e]=[t.closest("td"),t.closest(
"table")],[r,n,s]=[...e?.rows??[]];return!o||!n||s||o.parentElement!==r||f(r)||ho(n)?[]:r.childElementCount>1&&r.childElementCount===
n.childElementCount?[f(K(n)[o.cellIndex])]:[]}function R4(t){let o=U(t,jp).find(s=>m(s).position==="absolute"&&!f(s)),e=c(
t),r=(o?[...mt(o,-1),...mt(o,1)]:[]).filter($).filter(s=>nt(s)&&J(c(s),e)&&c(s).right<=e.left).filter(s=>ho(s)||Ta(s,t)),
[n]=r.sort((s,i)=>c(i).right-c(s).right);return n&&!ho(n)&&e.left-c(n).right<b4?va(n):[]}function N4(t){let[o]=$(t)&&/\S\s.*\.$/.
test(f(t))?mt(t,-1):[];return!$(t)||!$(o)||ho(o)||M(o)?[]:parseFloat(m(t).fontSize)<parseFloat(m(o).fontSize)?va(o):[]}function k4(t){
let o=[...L4(t),...R4(t)];if(o.length)return o;let e=Yp(t);for(let r of U(t,W("editor","dropdown")(t)?u4:Ea)){let n=!1,s=E4(
r,t);for(let i of e){let a=mt(r,i).filter(l=>!w4(l,t)).find(l=>ho(l)||Ta(l,t)&&!A4(l,t));if(a){if(ho(a)||qp(a,t))n=!0;else if(y4(
a,i,r,t))return[...va(a),...N4(a),...s]}}if(s.length)return s;if(n&&!T4(r,t))break}return[]}function Gr(t){let o=U(t,jp).
flatMap(n=>[-1,1].flatMap(s=>mt(n,s).slice(0,h4))).filter(n=>!ho(n)&&Ta(n,t)),e=o.filter(n=>Kp(n,t)),r=o.filter(n=>Xp(n,
t)).slice(0,1);return[...e.map(Yt),...k4(t),...r.map(Yt)]}var o0="\u2063",I4="\u2060",_4=t=>!!t.nextElementSibling&&m(t).textOverflow==="ellipsis",M4=(t,o)=>t.data.trim()&&ap(t,o)?
" ":o0+Lr(t,o);function Zp(t,o){let e=r=>{let n=At(r)?"":o(r);return n?` ${n} `:o0+Io(r,e,M4)+(_4(r)?I4:o0)};return Ut(e(
t).replace(/\u2060\s*/g,o0)).replace(/[\u2063\s]*\n[\u2063\s]*/g,`
`)}var us=600;function Lo(t){let o=x0(t,"aria-labelledby"),e=o.map(n=>f(n)||Ut(n.textContent)||k(n,"aria-label")),r=t.hasAttribute(
"aria-haspopup")?o.findIndex(n=>!t.contains(n)):0;return e.length>1?[e.join(" "),e[Math.max(r,0)]]:e}function P4(t){if(t.
tHead)return t.tHead.rows[0];let[o]=t.rows,e=p(o).filter(n=>Q(n)&&S(n));return e.length>1&&e.every(n=>Number(m(n).fontWeight)>=
us)&&!ho(o)?o:null}function Ca(t){let o=t.closest("td")?.closest("table"),e=o?.rows.length?P4(o):null;return e?[...e.cells].
filter(r=>_t(c(r),c(t))).map(f):[]}function D4(){let t=window.frameElement;if(!t)return[];let o=null,e=t;for(let s=0;e&&
!o&&s<Ea;s++)o=[e.previousElementSibling,e.nextElementSibling].find(i=>i?.matches("textarea"))??null,e=e.parentElement;let r=o?.
checkVisibility()?null:o;return[...(r?.labels?.length?[...r.labels]:[r?.closest("td")?.previousElementSibling]).map(s=>s?.
textContent.trim()??""),t.ariaLabel??"",t.title??""]}function B4(t){let{host:o}=t.getRootNode();return!o||p(o).filter(D).
length!==1?[]:["label","aria-label","title"].map(e=>k(o,e))}function F4(t){return t.firstElementChild?rt(t,"img[alt], sv\
g title, [aria-label], [title]").map(o=>k(o,"alt")||k(o,"aria-label")||k(o,"title")||(o.localName==="title"?o.textContent:
"")):[]}var La=t=>!B(t)||!Ot(t)&&Tt(t);function W4(t){if(H(t,"option"))return[t.label];if(!La(t))return[];let o=t.firstElementChild?
[f(t),tt(t,Ft)]:[f(t)];return Ke().has(t)&&o[0]?[...o,Ut(t.textContent)]:o}function Qp(t){let o=t.localName==="use"?k(t,
"href")||k(t,"xlink:href"):"";return(o&&Kt(t,o.slice(1))?.querySelector("title")?.textContent)??""}function Ra(t){let[o,
e]=["::before","::after"].map(i=>z0(b(t,i).content,t)),r=k(t,"aria-label")||k(t,"alt")||Qp(t),n=Io(t,Ra),s=r||(Ut(n).replaceAll(
o0,"").trim()?n:k(t,"title"));return["",o,s,e,""].join(o0)}var td=t=>Ut(Ra(t).replaceAll(o0,"")),Na=t=>t.hasAttribute("m\
ultiple")?"Choose Files":"Choose File";function od(t){if(t.matches("input[type=file]"))return[Na(t)];let o=fs(t,{computedStyleSupportsPseudoElements:!0}),
e=rt(t,"use").map(Qp);return[[o,...e].join(" "),[...e,o].join(" "),Ut(Io(t,Ra))]}function $4(t){return![...yt(t),...La(t)?
[t]:[]].some(r=>r.querySelector("img, svg, [aria-label], [aria-labelledby]"))&&!t.matches("[aria-labelledby], input[type\
=image]")?"":D(t)?fs(t,{computedStyleSupportsPseudoElements:!1}):""}function H4(t){let o=[...Lo(t),k(t,"aria-label"),k(t,
"alt")];if(t===document.body&&M(t)==="editor"&&o.push(...D4()),o.push(...B4(t)),!La(t))return o;let e=f(t)?"":Ut(t.textContent);
return[...o,...F4(t),e]}function U4(t){let o=Ge(t)?.around,e=o?[...Lo(o),k(o,"aria-label"),...Gr(o)]:[];return B(t)&&!Sa(
t).some(n=>f(n))?[...e,...Gr(t),...Ca(t)]:e}function uo(t,o,e){for(let r of e)r.trim()&&r.length<2e3&&!t.some(n=>n[1]===
r)&&t.push([o,r])}var V4=["placeholder","aria-placeholder","data-placeholder"],G4=["title",...$l];function j4(t){let o=t.
parentElement;return o?.childElementCount===1&&o.hasAttribute("title")&&!o.textContent.trim()&&D(t)&&!D(o)?k(o,"title"):
""}var So=z(t=>{let o=[],e=r=>k(t,r);return uo(o,"text",W4(t)),uo(o,"label",Sa(t).flatMap(ls)),uo(o,"aria",[...H4(t),$4(
t)]),uo(o,"placeholder",V4.map(e)),uo(o,"title",[...G4.map(e),j4(t)]),uo(o,"line",Jp(t)),uo(o,"nearby",U4(t)),o}),ft=t=>So(
t)[0]?.[1]??"";var q4=28,z4=31,ka=12,rd=3,K4=t=>Q(t)&&/^\d\d?$/.test(f(t));function X4(t,o){let e=[t[o]];for(let r=o;;){let n=[1,2].find(
s=>t[r+s]&&Number(f(t[r+s]))===e.length+1);if(!n)return e;r+=n,e.push(t[r])}}function Ia(t){let o=t.flatMap(p).filter(K4),
e=r=>!!o[r]&&Number(f(o[r]))===1;return o.flatMap((r,n)=>e(n)&&!e(n+1)?[X4(o,n)]:[]).filter(r=>r.length>=q4&&r.length<=z4)}
var ds=(t,o=rd)=>!xo(t)||U(t,o).some(e=>!xo(e)||X(e,Y.disabled)),Y4=t=>U(t,rd).flatMap(o=>["aria-label","title","data-da\
te","data-day"].map(e=>k(o,e))).filter(Boolean);function ed(t){return!S(t)||t.localName==="option"?"":H(t,"input")?t.value:
Q(t)||H(t,"select")?f(t):""}var ps=t=>`${ft(t)} ${p(t).map(mo).join(" ")}`;function J4(t){let o=i=>pt(i)&&S(i)&&!B(i)&&m(
i).pointerEvents!=="none"&&!Un.test(ft(i))&&!X(i,Y.closeOrDismiss)&&(!it(f(i))||Kn.test(f(i))||ua.test(f(i))),e=t.filter(
o),r=e.filter(i=>!e.some(a=>a!==i&&y(a,i))),n=r.filter(i=>Kn.test(ps(i))!==ua.test(ps(i)));return n.length?n.map(i=>{let a=Vu.
test(ps(i))?ka:1;return{arrow:i,months:Kn.test(ps(i))?-a:a}}):(r.sort((i,a)=>Et(c(i))[0]-Et(c(a))[0]),({2:[-1,1],4:[-ka,
-1,1,ka]}[r.length]??[]).map((i,a)=>({arrow:r[a],months:i})))}function ms(t){let o=Ia(t);if(!o.length)return null;let e=t.
flatMap(p),[[r]]=o,n=e.filter(i=>c(i).bottom<=c(r).top),s=n.find(i=>i.matches("input, select")&&/^\d{4}$/.test(ed(i)));return{
months:o.map(i=>i.map(a=>[et(a),!ds(a)])),labels:Y4(r),heading:e.slice(0,e.indexOf(r)).map(ed).filter(Boolean),arrows:J4(
n).map(({arrow:i,months:a})=>({ref:et(i),months:a,enabled:!ds(i,1)})),year_field:s?et(s):null}}var Z4=/^(\d+(?:\.\d+)?) ?%?$/;function Q4(t){let o=t.getAttribute("aria-valuenow"),e=o&&!t.hasAttribute("aria-valuetext")?
Z4.exec(f(t))?.[1]:null;if(!e)return o;let[r,n]=[Number(t.ariaValueMin),Number(t.ariaValueMax??100)],s=100*(Number(o)-r)/
(n-r);return[Number(o),s].some(a=>Math.abs(a-Number(e))<1)||Number(e)<r||Number(e)>n?o:e}function Bo(t){return Ot(t)?/^(checkbox|radio|submit|button|reset|image|file)$/.
test(t.type??"")?null:t.value??null:Q4(t)}var e0=t=>[...t.files??[]].map(o=>o.name);var Go=t=>H(t,"select")?[...t.options]:[],nd=t=>Go(t).filter(o=>o.selected).map(o=>o.label);function tS(t){let o=p(t).filter(
S);return t.matches("label")||p(t).some(r=>r.matches("select"))?!1:o.some(r=>r.matches("[role=combobox], [aria-haspopup]\
, [aria-expanded]"))?!0:!(D(t)||o.some(r=>r.matches("button, a[href]")))&&o.some(r=>Mt(r)||Se(r)&&!st(r))}var L0=z(t=>{if(!H(
t,"select")||oe(t)===t)return null;let o=t.nextElementSibling;return o&&S(o)&&tS(o)?o:null});function oS(t){if(oe(t)!==t||
S(t))return L0(t);let o=_(t),e=r=>J(c(r),c(t))&&_t(c(r),c(t));return(o&&p(o).find(r=>r!==o&&S(r)&&e(r)))??null}function sd(t){
let o=H(t,"select")&&oS(t);if(!o)return!1;let r=tt(o,a=>a.matches("[role=listbox], [role=menu], [role=option]")).split(`\

`).map(a=>a.replace(/^[×✕\s]+|[×✕▾▼\s]+$/g,"")),n=nd(t),s=Go(t).filter(a=>a.label&&!n.includes(a.label));return!n.
every(a=>r.includes(a))&&s.some(a=>r.includes(a.label))}var id={recognises:t=>t.localName==="select",value:Bo,choices:nd};var eS=12,rS=44,nS=12,sS=28,iS=/^rgba\(.*, 0\)$|^rgb\(255, 255, 255\)$/;function _a(t){let o=m(t).borderTopLeftRadius;return Xt(
t)&&parseFloat(o)>=(o.endsWith("%")?50:c(t).height/2-1)}function ld(t){let[o,e]=K(t);return e&&c(o).width===c(t).width?o:
t}function aS(t){let{width:o,height:e}=c(t);return!(e>=eS&&e<=rS&&o>=1.5*e&&o<=3*e)||!_a(ld(t))||t.querySelector("input")||
u(t,"label")?.control?!1:bt(t)||!B(t)&&Mt(t)}var ud=z(t=>{if(!t.firstElementChild||t.childElementCount>2||!aS(t))return null;
let[o,e]=K(t).filter(s=>c(s).width>1&&s!==ld(t));if(!o||e||f(t))return null;let{width:r,height:n}=c(o);return Math.abs(r-
n)<=2&&n>=c(t).height/2&&_a(o)?o:null});function cS(t){let o=ud(t);if(!o)return null;let[[e],[r]]=[o,t].map(n=>Et(c(n)));
return m(t).direction==="rtl"?e<r:e>r}function ad(t){let[{width:o,height:e},{borderTopWidth:r,backgroundImage:n}]=[c(t),
m(t)];return Math.abs(o-e)<=2&&e>=nS&&e<=sS&&parseFloat(r)>0&&n==="none"&&!it(f(t))}function cd(t,o){if(!f(t)&&!p(t).slice(
1).some(S))return iS.test(m(t).backgroundColor)?!1:null;let e=p(t).filter(r=>S(r)&&(r.localName==="svg"||Q(r)));return e.
length>0&&e.every(o)||null}function fS(t){if(!(bt(t)||!M(t)&&Mt(t))||t.querySelector("input")||u(t,"label")?.control)return null;
if(ad(t))return cd(t,da);let[e]=bt(t)||!it(f(t))?[]:K(t);return e&&ad(e)&&!_a(e)?cd(e,Gu):null}var fd=new h;function pd(t){
let o=ud(t)?cS:fS,e=o(t);if(e===null)return null;let r=(fd.get(t)??new d).add(e);fd.set(t,r);let n=at().filter(s=>s.localName===
t.localName);return{value:e,basis:r.size>1||n.some(s=>o(s)===!e)?"change":"guess"}}function Y0(t){dt(["pointerdown"],o=>{let[e]=o.composedPath();$(e)&&xt(()=>t(e))})}var lS=["color","content","display","opacity","visibility","inset","margin","width","fill","mask-image"],uS=["transform",
"translate","scale","rotate","clip-path","border-width","box-shadow","stroke-dashoffset","padding","justify-content","fl\
oat","filter"],pS=20,md="[role=switch][aria-checked]:not(input), [role=checkbox][aria-checked]:not(input)",hd=new h,gd=t=>H(
t,"input")?t.checked:t.ariaChecked==="true",Ma=t=>S(t)&&!f(t)&&Xt(t);function dS(t){if(H(t,"input")){let e=t.nextElementSibling,
r=S(t)?m(t).appearance==="none":!!e&&Ma(e);return t.matches("[type=checkbox], [type=radio]")&&r}let o=Ma(t)&&c(t).width>=
pS;return t.matches(md)&&(o||p(t).slice(1).some(Ma))}function jr(t){let o=u(t,"label")??_(t)??t;return mS(o)?hS(t):p(o)}
var mS=z(t=>Nt(t)||p(t).filter(D).length>1),hS=t=>H(t,"input")&&t.nextElementSibling?[t,...p(t.nextElementSibling)]:p(t);
function bd(t){let o=u(t,e=>Qt(m(e)));return(o?Ve(m(o)):zt("rgb(255, 255, 255)")).at(0)}function gS(t,o){if(o.content!==
'""'&&!$o(o))return Qt(m(t))?o.color:"";let e=(o.borderTopWidth==="0px"||o.borderRightWidth==="0px")&&o.borderBottomWidth!==
"0px",r=b(t,"::before"),n=Qt(o)||r.content!=="none"&&Qt(r);return e&&!n?o.borderBottomColor:""}function bS(t,o){let[[e],
r]=[zt(gS(t,o)),bd(t)];return!!e&&!!r&&Er(e,r)}var dd=t=>[...lS,...uS].map(o=>t.getPropertyValue(o));function r0(t){let o=[
"::before","::after"].map(i=>b(t,i)).filter(i=>i.content!=="none"&&!bS(t,i)),e=b(t),n=e.backgroundImage==="none"&&(!Qt(e)||
Ve(e).length>0)&&bd(t)?.join()||e.background;return[...[t.textContent,...["d","src","href"].map(i=>k(t,i))],n,...dd(e),...o.
flatMap(i=>[i.background,...dd(i)])]}function Od(t){let o=jr(t),e=t.type==="radio"?yt(t):[];return[...o.flatMap(r0),...e.
map(r=>b(r).outlineStyle)].join()}function Pa(t){let o=hd.get(t);return!o||o.checked===gd(t)||o.looks!==Od(t)?!1:!_(t)?.
getAnimations({subtree:!0}).length}function wd(){Y0(t=>{let o=u(t,"label")?.control??u(t,md)??t;dS(o)&&hd.set(o,{checked:gd(
o),looks:Od(o)})})}var xd=new h;function yd(t){let o=[...yt(t),...jr(t)].filter(r=>r!==t),e=o.map(r=>["border-color","outline","font","text\
-decoration"].map(n=>b(r).getPropertyValue(n)));return[...o.flatMap(r0),...e].join()}var Sd=new h,Ed=t=>yt(t).flatMap(p).
flatMap(r0).join();function OS(t){let o=xd.get(t);return!!o&&!o.rival.checked&&o.paint===yd(o.rival)}function wS(t){let o=[
...Sd.get(t)??[]].filter(([e,r])=>Ed(e)!==r);return o.length===1&&o[0][0]!==t}var Td=t=>(OS(t)||wS(t))&&!document.getAnimations().
length;function vd(){Y0(t=>{let o=u(t,"label")?.control??t;if(!H(o,"input")||!o.matches("[type=radio][name]:not(:checked\
)")||S(o))return;let e=rt(o.form??document,`[type=radio][name="${CSS.escape(o.name)}"]`),r=e.find(i=>i.matches(":checked"));
Sd.set(o,new g(e.filter(i=>i!==r).map(i=>[i,Ed(i)])));let[n,s]=[o,r].map(i=>i&&yt(i).map(a=>b(a).background).join());r&&
H(r,"input")&&n!==s&&xd.set(o,{rival:r,paint:yd(r)})})}var Ba=(t,o)=>t.filter(e=>o.test(e)&&!Ll.test(e)&&!e.includes(":"));function Da(t,o,e){let r=Ba(Ue(t),o),n=r.filter(s=>t.
classList.contains(s));return r.length>0&&n.length>0!==e}function Ld(t,o){if(!Tt(t))return Da(t,yr,o);if(!o&&Ba([...t.classList],
yr).length)return!0;let e=jr(t).filter(n=>Ba(Ue(n),yr).length);return e.length>0&&e.every(n=>Da(n,yr,o))||!Ot(t)&&Da(t,Qi,
o)}function xS(t,o){return t.indeterminate||o?.basis==="mixed"?{value:t.checked,basis:"mixed"}:Pa(t)||t.checked&&Td(t)?{
value:!t.checked,basis:"conflict"}:!S(t)&&Ld(t,t.checked)?{value:t.checked,basis:"conflict"}:o&&o.value!==t.checked?{...o,
basis:"conflict"}:{value:t.checked}}var Ad=new h;function yS(t){let e=Je(t).filter(i=>i.matches("svg, i")).flatMap(i=>[...E0(
i),i.textContent.trim()]),[r,n]=[_l,Ml].map(i=>e.some(a=>i.test(a)));if(r===n||t.querySelector("input, [aria-checked]"))
return null;let s=(Ad.get(t)??new d).add(!!r);return Ad.set(t,s),{value:!!r,basis:s.size>1?"change":"guess"}}function Z0(t){
let o=ee(t,"aria-checked","aria-pressed");return H(t,"input")&&t.matches("[type=checkbox], [type=radio]")?xS(t,o):o&&(Ld(
t,o.value)||Pa(t))?{...o,basis:"conflict"}:!o&&t.matches("[role=menuitem], li")?yS(t)??Cd(t):o??Cd(t)??SS(t)??pd(t)}var SS=t=>t.
matches("[role=treeitem]")&&K(t).some(o=>!o.matches("input")&&X(o,"checkbox")&&S(o))?ee(t,"aria-selected"):null;function Cd(t){
if(Ot(t)||!X(t,Y.toggle))return null;let o=k(t,"data-state");if(/^(checked|on|unchecked|off)$/.test(o))return{value:/^(checked|on)$/.
test(o),basis:"aria"};let e=Uo(t).filter(r=>X(r,Y.toggle));return Rr(t,Qi,e)}var J0=t=>Z0(t)?.value??null,R0=t=>!Tt(t)&&
!t.hasAttribute("aria-pressed")&&!t.hasAttribute("aria-expanded")&&J0(t)!==null&&pt(t)&&S(t)&&!it(f(t))&&!p(t).slice(1).
some(D)&&!u(t,o=>Tt(o)||o.control),Rd={recognises:t=>J0(t)!==null,checked:J0};var Fa=W("button","tab"),ES=t=>W("radio","option")(t)||Nd(t);function Nd(t){return!Fa(t)||t.matches("[aria-haspopup], [a\
ria-expanded]")?!1:Uo(t).filter(Fa).length>1&&(J0(t)??kr(t))!==null}function hs(t){let o=p(t).find(e=>D(e)&&q(e));return!!o&&
(W("radio","checkbox")(o)||Nd(o))}function Wa(t){let o=K(_(t)??t).filter(q),e=r=>Fa(r)&&!r.firstElementChild&&!r.matches(
"[aria-haspopup], [aria-expanded]")&&!Yn(r);return o.length>1&&o.every(e)}function $a(t){return Ot(t)||D(t)&&!t.matches(
"[role=listbox]")?[]:t.matches("fieldset, [role=listbox], [role=radiogroup], [role=group]")?p(t).filter(o=>ES(o)&&o.localName!==
"option").filter(o=>J0(o)??kr(o)).map(ft):[]}var kd={recognises:t=>t.matches("[role=listbox]")&&t.querySelector("[role=o\
ption]")?.checkVisibility(),choices:$a};var TS=5,_d=2,vS=3,AS=60,zr="[role=listbox], [role=menu], [role=tree]",CS=`${zr}, [role=option], label, legend, [aria-li\
ve], [role=alert]`,qr=z(t=>{let o=s=>B(s)&&!y(s,t)&&S(s)&&!s.matches("[role=listbox]"),e=vS*c(t).height+AS,r=U(_(t),TS),
n=r.findIndex(s=>c(s).height>e||p(s).some(o));return n<0?r:r.slice(0,n)});function Kr(t){return t.localName!=="input"?t:
qr(t).find(Xt)??qr(t).at(-1)??t}var LS=t=>(/placeholder(?=$|[\s_-])/.test(mo(t).replace(/\S*:\S*/g,""))||Ua(t)||t.matches(
Dt.prompt))&&!t.matches(Dt.choiceCalledPlaceholder)&&!p(t).some(B),Ua=t=>t.matches('[data-placeholder=""], [data-placeho\
lder=true]'),Md=t=>/^(text|email)$/.test(t.type??"")&&!parseFloat(m(t).borderBottomWidth),Pd=t=>U(_(t),_d).some(o=>X(o,Y.
select)&&qr(t).includes(o))&&Md(t)&&!t.readOnly,N0=t=>t.matches("[tabindex]:not([tabindex='-1'], [role], a)")&&!M(t)&&(X(
t,Y.dropdown)||U(t,_d).some(o=>X(o,Y.select))),bs=t=>(bt(t)||!M(t)&&(Mt(t)||Se(t)))&&Yn(t),ve=t=>t.localName==="input"&&
(t.matches("[role=combobox], [aria-haspopup=listbox]")||Pd(t))&&!t.matches("[aria-haspopup=dialog]"),Ae=t=>t.localName!==
"select"&&(M(t)==="dropdown"||t.matches("[aria-haspopup=listbox]")||N0(t)||ve(t)),Xr=t=>!B(t)&&(t.matches("[aria-haspopu\
p]:not([aria-haspopup=false], [aria-haspopup=dialog]), [role=menu][aria-expanded]")||N0(t)),Ha=new h;function Yr(t){let o=Va(
t)??t;return!!o.value&&o.value===Ha.get(o)}function Va(t){if(Ot(t)||!t.matches("[role=combobox]"))return null;let[o,e]=p(
t).filter(r=>Ot(r)&&st(r)&&S(r));return o?.value&&!e&&!it(tt(t,Q0(t)))?o:null}var Dd=t=>(ve(t)||!!Va(t))&&Yr(t)&&y(t,ht())&&
(t.matches("[aria-expanded=true]")||Pd(t));function Bd(){dt(["input"],t=>{let[o]=t.composedPath();t.isTrusted&&$(o)&&Ha.
set(o,o.value)}),dt(["pointerdown","keydown"],t=>{let o=ht(),e="key"in t?t.key==="Enter":t.composedPath()[0]!==o;o&&e&&t.
isTrusted&&Ha.delete(o)})}function Q0(t){let o=`${k(t,"aria-labelledby")} ${k(t,"aria-describedby")}`.split(/\s+/),e=t.localName===
"input"?o.filter(Boolean):[],r=s=>t.localName==="input"&&nt(s)&&f(s)===t.ariaLabel,n=s=>{let[{top:i,bottom:a},[,l]]=[c(Kr(
t)),Et(c(s))];return nt(s)&&(l<i||l>a)};return s=>s.matches(CS)||LS(s)||s.ariaHidden==="true"&&!it(f(s))||e.includes(s.id)||
r(s)||n(s)}function Fd(t){let o=tt(Kr(t),Q0(t));return it(o)?o:""}function gs(t,o){let e=Q0(o);return K(t).filter(r=>it(
f(r))&&!e(r)).flatMap(r=>Xt(r)&&!p(r).some(B)?[r]:gs(r,o))}var Id=t=>(tt(t,D)||f(t)).replace(/^[×✕]\s*|\s*[×✕]$/g,
"");function RS(t){let[o,e]=[Kr(t),Q0(t)],r=gs(o,t);return it(tt(o,n=>e(n)||r.includes(n)))?[]:r.length||t.localName!=="\
input"||t.value?r.map(Id):gs(qr(t).at(-1)??o,t).filter(n=>!D(n)).map(Id)}function NS(t){let o=Md(t)?qr(t).find(Xt):null,
e=n=>pt(n)&&!it(f(n)),r=n=>/\s[×✕]$/.test(f(n))||!pt(n)&&p(n).some(e);return!!o&&gs(o,t).some(r)}function kS(t){return t.
type==="file"?e0(t):(t.localName==="input"?ve(t)||NS(t):t.matches("[role=combobox]")||N0(t))?RS(t):$a(t)}var Ga={recognises:()=>!0,
value:t=>Bo(Va(t)??t),choices:kS,checked:()=>null};var Wd=24,$d=6,IS=4,ne="[role=option], [role^=menuitem], [role=treeitem]",Os=new h,xs=new h,Hd=null,jo=t=>L0(t)??Kr(t);function qa(t){
let o=jo(t),e=U(o,IS).filter(n=>n.matches("[role=combobox], [aria-haspopup]")),r=p(o).filter(n=>!u(n,s=>s.matches(ne)));
return[t,...r,...e]}function za(t){let o=qa(t).flatMap(e=>e.getAttribute("aria-expanded")??[]);return o.length?o.includes(
"true"):null}var Ud=t=>[...x0(t,"aria-controls"),...x0(t,"aria-owns")];function Vd(t,o){return U(t).filter(r=>!y(r,o)).find(
r=>nt(r)&&S(r)&&f(r))??null}var ws=t=>p(t).some(o=>o.matches(`${zr}, ${ne}`)&&S(o));function _S(t){let o=qa(t).flatMap(Ud).
filter(e=>!y(e,t)).flatMap(e=>Vd(e,t)??(ws(e)&&f(e)?e:[]));return Ka(o)}var Ka=t=>[...new d(t)].filter(o=>!t.some(e=>e!==
o&&y(e,o)));function Gd(t,o){if(!t.length)return[];let e=qa(o),r=at().filter(n=>n.matches("[role=combobox], [aria-haspop\
up]")&&!e.includes(n)).filter(n=>!t.some(s=>y(s,n))).flatMap(Ud).filter(n=>!y(n,o));return t.filter(n=>!r.some(s=>y(s,n)||
y(n,s)))}function jd(t){let o=e=>{(!At(e)||e.checkVisibility({opacityProperty:!0}))&&(!S(e)||t(e))&&K(e).forEach(o)};o(document.
documentElement)}function MS(t){let o=Os.get(t);if(!o)return[];let e=[];jd(i=>{let a=!o.has(i)&&!y(i,t);return a&&(f(i)||
p(i).some(st))&&e.push(i),!a});let r=jo(t),n=i=>u(i,zr)||ws(i)||p(i).some(nt),s=e.flatMap(i=>{let a=Vd(i,t);if(a||n(i))return a??
i;let l=t.localName==="input"&&y(r,i);return _t(c(i),c(r))&&!l?i:[]});return Gd(Ka(s),t)}var PS=(t,o)=>_t(t,o)&&t.top<=o.
bottom+Wd&&t.bottom>=o.top-Wd,DS=(t,o)=>Math.abs(c(t).left-c(o).left)<=$d&&Math.abs(c(t).top-c(o).bottom)<=$d&&f(t).split(
`
`).length>2;function BS(t){let o=jo(t),e=za(t);if(!(e??(y(o,ht())||t===Hd)))return[];let r=a=>(nt(a)||a.matches(zr))&&!y(
a,t)&&S(a)&&f(a)&&PS(c(a),c(o)),n=Gd(Ka(at().filter(r)),t),s=a=>ws(a)||t===ht()&&DS(a,o),i=n.filter(a=>nt(a)&&s(a)||Ia([
a]).length);return i.length||!e?i:n.filter(a=>ws(a)||!y(o,a))}function se(t){let o=_S(t);if(o.length)return o;let e=(xs.
get(t)??[]).filter(r=>r.isConnected&&S(r));return e.length?e:MS(t)}var ja=t=>za(t)!==!1&&se(t).length>0;function qd(t){if(Os.
delete(t),ja(t)||xs.set(t,BS(t)),Hd=t,ja(t))return!0;let o=new w;return jd(e=>!!o.add(e)),Os.set(t,o),!1}function zd(t){
return xs.set(t,se(t)),Os.delete(t),!0}var Kd=t=>xs.get(t)??[],Xa=t=>ja(t)&&(!!za(t)||se(t).some(o=>p(o).some(nt)));var ys=t=>t.dispatchEvent(new KeyboardEvent("keyup",{key:"Unidentified",bubbles:!0,composed:!0}));function Xd([t,o,e]){let r=ot(
t);if(!r||!H(r,"select"))return!1;let n=ht(),s=n&&st(n)?n:null;s&&r.focus({preventScroll:!0});let i=Go(r);if(!r.isConnected||
o.some(a=>i[a]?.label!==e[a]))return!1;r.selectedIndex=-1;for(let a of o)i[a].selected=!0;return r.dispatchEvent(new v("\
input",{bubbles:!0,composed:!0})),r.dispatchEvent(new v("change",{bubbles:!0})),ht()===r&&s?.focus?.({preventScroll:!0}),
!0}function Yd(t){let o=n=>de(n)||nt(n)&&p(n).filter(D).length>1,e=u(_(jo(t)),o);return e?U(_(jo(t))).filter(n=>y(e,n)&&
!pt(n)).find(n=>f(n)===f(e))??e:document.body}function Ya(t,o){let[e,r]=Et(c(t)),n={bubbles:!0,composed:!0,pointerType:"\
mouse",detail:1,clientX:e,clientY:r};for(let s of o)t.dispatchEvent(new PointerEvent(s,n))}var Ja=["pointerdown","moused\
own","pointerup","mouseup"];function Jd(){let t=Yd(ht()??document.body);return ht()?.blur?.(),Ya(t,Ja),!0}function Zd(t){
let o=u(t,"details[open] > summary")??Yd(t);return st(t)&&ms(se(t))&&(t.focus?.({preventScroll:!0}),Ya(o,["mousedown"])),
ht()?.blur?.(),Ya(o,de(o)?Ja:[...Ja,"click"]),!0}function Qd(t){return(window===top||document.hasFocus())&&y(Ge(t)?.around??
t,ht())}var FS=/^(text|email|password|search|tel|url|textarea)$/,tm="cuelog-probe",n0=null,Za=null,Jr=!1,om=t=>U(t).findLast(In)??
t;function WS(t){let o=Z(t);if(visualViewport?.scale!==1||!xo(t)||yp(o))return null;let e=X0(t);return e&&(n0={accepted:[
o,...yt(t)].map(om),hit:null}),e}function $S(t){return!H(t,"input")&&!H(t,"textarea")||!FS.test(t.type)||t.readOnly||(t.
select(),t.focus(),ht()!==t)?!1:(Za=t,n0={accepted:[om(t)],hit:null},!0)}function em({gesture:t,ref:o}){let e=ot(o);return e?
t==="click"?WS(e):$S(e)?[]:null:null}function Qa(){let[t,o]=[n0?.hit===!1,Za];return n0=null,Za=null,o?.isConnected&&!t&&
ys(o),t}var HS=()=>!dispatchEvent(new v(tm,{cancelable:!0}));function rm(t){let o=ot(t),e=r=>r.matches("iframe, frame, e\
mbed, object");Jr=!!o&&!p(Z(o)).some(e)&&HS()}function US(t){if(!n0||!t.isTrusted)return;let{accepted:o}=n0;n0.hit??=t.composedPath().
some(e=>o.includes(e)),!n0.hit&&(t.preventDefault(),t.stopImmediatePropagation())}function nm(){dt(["pointerdown","mouse\
down","pointerup","mouseup","click","beforeinput"],US),dt(["pointerdown"],t=>{t.isTrusted&&(Jr=!1)}),ze(tm,t=>t.preventDefault())}function im(t){let[o,e]=t.map(ot),r=o&&_(o);if(!o||!e||!r)return null;let[n,s]=[c(o),c(r)],i=[n.left-s.left,n.top-s.top,
s.width,s.height].map(Math.round),a=[k(e,"class").trim(),k(e,"style"),k(e,"src")],l=[document.body.innerText,at().filter(
I=>I.checkVisibility()).length];return[et(r),i,a,l].join(`
`)}var sm=t=>u(t,o=>o.matches("[draggable=true], li, tr, [role=listitem]"));function VS(t,o){let e=_(sm(t)??document.body);
return!e||y(e,o)||!!sm(o)}function am(t){let[o,e]=t.map(ot),r=o&&_(o);if(!o||!e||!r||y(e,o))return null;let[n,s]=[c(o),c(
e)];return!(n.height>0&&s.height>2*n.height)||r===_(e)||_t(n,s)&&VS(o,e)?null:{ref:et(r),size:r.childElementCount,text:o.
textContent}}function cm(t){let[o,e]=t.map(ot),r=u(_(o),I=>y(I,e)),n=r?K(r).filter(I=>I.checkVisibility()):[],[s,i]=[o,e].
map(I=>n.findIndex(P=>y(P,I)));if(!o||!e||s<0||i<0)return null;let a=(I,P)=>f(n[I])===f(P);return n[s].localName===n[i].
localName&&a(s,o)&&a(i,e)?[s,i]:null}function fm(t){let[o,e]=t.map(ot);return!e||p(e).some(r=>r.matches("canvas, iframe"))?
null:{is_under_it:!!o&&to(c(o),c(e)),text:f(e),classes:p(e).map(r=>k(r,"class").trim())}}var GS=400,tc=16,lm=512,jS=t=>t.naturalWidth===1&&t.naturalHeight===1&&t.matches("[data-src], [data-srcset], [data-origi\
nal], [data-lazy-src]")&&to(c(t),no());function um(t,o){let e=new OffscreenCanvas(o,o).getContext("2d",{willReadFrequently:!0});
try{return e?.drawImage(t,0,0,o,o),e&&e.getImageData(0,0,o,o).data}catch{return null}}var pm=(t,o)=>um(t,o)?.filter((e,r)=>r%
4===3),qS=t=>[tc,lm].every(o=>um(t,o)?.every(e=>e===255)),dm=t=>m(t).backgroundImage==="none"&&[tc,lm].every(o=>pm(t,o)?.
every(e=>!e)),zS=t=>t.complete&&t.naturalWidth>1&&dm(t),oc=new w;function mm(t){return H(t,"canvas")?!oc.has(t)&&(dm(t)||
qS(t)):H(t,"img")?t.complete&&!t.naturalWidth||jS(t)||zS(t):t instanceof SVGSVGElement&&m(t).backgroundImage==="none"?!t.
getBBox().width&&!t.getBBox().height||KS(t):H(t,"object")?Ss(t.data):H(t,"embed")?Ss(t.src):!f(t)&&Es(t)}function KS(t){
let{left:o,right:e,top:r,bottom:n}=c(t),s=a=>a.left>e||a.right<o||a.top>n||a.bottom<r,i=[...t.children].map(c).filter(a=>a.
width||a.height);return m(t).overflow!=="visible"&&i.length>0&&i.every(s)}function hm(t){let o=t.childElementCount===1&&
!Xt(t)&&!f(t)&&t.firstElementChild,[,e]=o&&/^url\("([^"]+)"\)$/.exec(m(o).maskImage)||[];return!!o&&(e?Ss(e):Es(o)&&!Xt(
o))}function Ss(t){let o=O.getEntriesByName(t);return Number(o.at(-1)?.responseStatus)>=GS}function Es(t){let[,o]=/^url\("([^"]+)"\)$/.
exec(m(t).backgroundImage)??[];return!!o&&Ss(o)}var gm=z(t=>!(H(t,"img")||H(t,"canvas"))||!/fill|cover/.test(m(t).objectFit)?
!1:!!pm(t,tc)?.every(o=>o===255));function Zr(){let t=[document.documentElement,document.body].map(o=>o&&m(o).overflowY);return/hidden|clip/.test(t.find(o=>o!==
"visible")??"")}var XS=t=>t.matches("dialog, [role=dialog], [role=alertdialog], [role=menu], [role=listbox], [class*=mod\
al i]")&&!Nt(t)&&t.checkVisibility({visibilityProperty:!0})&&!!u(t,nt),bm=Rt(()=>{if(frameElement?.getAttribute("scrolli\
ng")==="no")return!0;let t=[window,document,document.documentElement,document.body].some(ts),o=!!document.body&&Zt(document.
body);return Zr()&&!t&&!o&&!at().some(XS)}),Ts=(t,o)=>!to(t,no())&&bm()&&!u(o,e=>!Nt(e)&&(Zt(e)||ts(e))),Om=()=>bm()&&[document.
documentElement,document.body].some(t=>t?.scrollHeight>no().bottom+1);var xm=20,YS=4,JS=12,vs=t=>zt(t.backgroundColor).some(y0)||Ve(t).length>0||Tr(t.backdropFilter,"blur")>JS;function rc(t){
let o=m(t);return gm(t)?!0:t.localName!=="rect"?vs(o):zt(o.fill).some(y0)&&o.fillOpacity==="1"}var tr=t=>!!u(t,o=>m(o).opacity!==
"1"||m(o).mixBlendMode!=="normal"),ec=z(t=>["::before","::after"].flatMap(o=>{let e=b(t,o);if(e.content==="none"||e.inset!==
"0px"||e.position!=="absolute")return[];let r=e.display!=="none"&&e.visibility==="visible"&&e.opacity==="1",n=parseFloat(
e.width)>=t.clientWidth-1&&parseFloat(e.height)>=t.clientHeight-1;return r&&n&&nc(e)&&e.mixBlendMode==="normal"&&vs(e)?[
{side:o,level:Number(e.zIndex)||0}]:[]})),nc=t=>[t.transform,t.scale,t.translate,t.clipPath,t.maskImage,t.filter].every(
o=>o==="none");function ZS(t,o){let e=U(o);return e.some((r,n)=>{if(t===c(r)||m(r).position==="static"||!ec(r).length)return!1;
let s=e.slice(0,n).filter(I=>{let P=m(I);return P.position!=="static"||P.zIndex!=="auto"||!nc(P)}),i=Math.max(0,...s.map(
k0)),a=ec(r).some(({side:I,level:P})=>P>i||P===i&&(I==="::after"||!s.length)),l=!s.some(I=>I.matches(":modal, :popover-o\
pen"))&&!Zt(r);return a&&l&&Pt(c(r),t)&&!tr(r)})}function ym({left:t,right:o,top:e,bottom:r}){if(Zr())return{left:t,right:o,
top:e,bottom:r};let{scrollHeight:n,scrollWidth:s}=document.documentElement,[i,a,l]=[no(),kt.scrollX(),kt.scrollY()];return Co(
i,{left:t+a-Math.max(0,s-i.right),right:o+a,top:e+l-Math.max(0,n-i.bottom),bottom:r+l})}function QS(t,o){let e=U(o).some(
n=>!y(n,t)&&Number(m(n).zIndex)<0),r=!Nt(t)&&vs(m(t));return(e&&r||ec(t).length>0)&&!tr(t)}var s0=(t,o)=>tE(t,o)||nE(t,o)||
sE(t,o)||ZS(t,o)||aE(t,o)||fE(t,o)||uE(o);function tE(t,o){let e=Pt(no(),t)?$t(Et(t)):null;if(!e||y(o,e))return!1;if(y(e,
o))return QS(e,o)&&!wm(o,t);let r=U(e).filter(P=>!y(P,o)),n=u(o,P=>Fr(P)||m(P).position==="fixed"),s=!!n&&!Fr(n),i=r.some(
P=>/fixed|sticky/.test(m(P).position)),l=!(s||!!n&&!n.scrollLeft&&r.some(P=>oE(P,o)))&&(i||!y(n??document.documentElement,
e)),I=P=>l&&Pt(c(P),no(),xm)||!(l&&n)&&Pt(c(P),l?ym(t):t);return r.some(P=>I(P)&&rc(P)&&!tr(P))&&!wm(o,t)}function oE(t,o){
let e=u(o,n=>_(n)===_(t)),r=n=>m(n).position==="sticky"&&m(n).left;return!!e&&!!r(e)&&r(e)!=="auto"&&r(e)===r(t)}function wm(t,o){
if(m(t).pointerEvents!=="none")return!1;let e=t.animate({pointerEvents:["auto","auto"]},{fill:"both"}),r=m(t).pointerEvents===
"none"||!!u(t,"[inert]")||y(t,$t(Et(o)));return e.cancel(),r}function eE(t){let o=m(t);if(!nt(t)&&!(o.position==="relati\
ve"&&o.pointerEvents==="none"))return!1;let e=o.clip==="auto"&&t.checkVisibility({visibilityProperty:!0});return nc(o)&&
e&&rc(t)&&!tr(t)}var Sm=z(t=>K(t).filter(eE)),rE=t=>m(t).position==="fixed"&&m(t).pointerEvents==="none",k0=t=>Number(m(
t).zIndex)||0;function nE(t,o){let[e,r]=[0,!1];for(let n of U(o)){let s=_(n);if(!s||Zt(n)||m(n).position==="sticky"||(r||=
m(n).position==="fixed",n.matches(":modal, :popover-open")))return!1;e=Math.max(e,k0(n));let i=l=>k0(l)>e||k0(l)===e&&!!(n.
compareDocumentPosition(l)&Node.DOCUMENT_POSITION_FOLLOWING),a=l=>{let I=Co(c(l),Br(l));return r?rE(l)&&Pt(I,t):m(l).position!==
"fixed"?Pt(I,t):Pt(I,no(),xm)||!u(o,Zt)&&Pt(I,ym(t))};if(Sm(s).some(l=>l!==n&&a(l)&&i(l)))return!0}return!1}var sE=(t,o)=>t!==
c(o)&&!Zt(o)&&Sm(o).some(e=>k0(e)>=0&&m(e).position==="absolute"&&Pt(Co(c(e),Br(e)),t)),iE=z(t=>rt(t,"rect").filter(o=>{
if(m(o).pointerEvents!=="none"||o.closest("defs, clipPath, mask, pattern, symbol"))return!1;let e=u(o,n=>m(n).clipPath!==
"none"||m(n).maskImage!=="none");return o instanceof SVGGraphicsElement&&o.getScreenCTM()?.b===0&&!e&&m(o).visibility===
"visible"&&rc(o)&&!tr(o)}));function aE(t,o){let e=o instanceof SVGElement&&u(o,"svg"),r=n=>!!(o.compareDocumentPosition(
n)&Node.DOCUMENT_POSITION_FOLLOWING)&&Pt(c(n),t);return!!e&&iE(e).some(r)}var cE=Rt(()=>K(document.body??document.documentElement).
filter(t=>Number(/ ([\d.]+)px$/.exec(m(t).boxShadow)?.[1])>no().right&&zt(m(t).boxShadow).every(y0)&&nt(t)&&t.checkVisibility(
{visibilityProperty:!0})&&!tr(t))),fE=(t,o)=>cE().some(e=>!to(c(e),t)&&!u(o,r=>k0(r)>=k0(e)||r.matches(":modal, :popover\
-open"))),lE=Rt(()=>rt(document,"dialog:modal").find(t=>{let o=b(t,"::backdrop");return o.opacity==="1"&&vs(o)})),uE=t=>!!lE()&&
!u(t,o=>o.matches(":modal, :popover-open"));function Qr(t){if(!s0(c(t),t))return!1;let o=Zo(t),e=U(o).filter(r=>!y(r,t));
return!t.labels||e.some(r=>c(r).height>YS*c(t).height)}function Em(t){let{textAlign:o,direction:e,paddingLeft:r,fontSize:n}=m(
t);if(t.localName!=="input"||e!=="ltr"||!/^(start|left)$/.test(o))return!1;let[{left:s,top:i,height:a},l,I]=[c(t),parseFloat(
n),t.value??""],P=s+t.clientLeft+parseFloat(r),V=new DOMRect(P,i+(a-l)/2,I.length*l/2,l),G=u($t(Et(V)),"button");return!!G&&
!G.textContent.includes(I)&&s0(V,t)}var pE=[255,255,255,1],sc=.06,dE=3,mE=3.5,Tm="rect, circle, ellipse, path, polygon, image, use",hE=/^linear-gradient\(rgb(?:(?!gradient).)*, 0\) ([\d.]+)(%|px)\)$/,
gE=12,bE=/^\d[\d.,]{1,6}$/,OE=18,ic=t=>m(t).getPropertyValue("-webkit-text-security")!=="none";function vm(t){if(!t.matches(
"input, textarea, select")||!t.checkVisibility({opacityProperty:!0}))return!1;let{paddingLeft:o,paddingRight:e,paddingTop:r,
paddingBottom:n,fontSize:s,appearance:i}=m(t),a=t.localName==="select"&&i!=="none"?OE:0,l=t.clientWidth-parseFloat(o)-parseFloat(
e)-a,I=bE.test(t.value??"")&&t.scrollWidth-t.clientWidth>parseFloat(s)/2,P=t.clientHeight-parseFloat(r)-parseFloat(n),V=t.
localName==="select"?Math.min(l,P):l;return t.clientWidth>gE&&(I||V<parseFloat(s)/3||!parseFloat(s))}function Am(t,o){let e=U(
o).map(m),{webkitTextFillColor:r,fill:n,fillOpacity:s,stroke:i}=m(o);if(ic(o))return!0;let a=n==="none"||Number(s)<sc;if(o.
closest("svg text")&&a&&i==="none")return!0;let l=zt(r)[0]?.[3]||1,I=e.reduce((V,G)=>V*Number(G.opacity),l),P=e.some(({filter:V})=>Tr(
V,"blur")>mE||Tr(V,"opacity")<sc);return I<sc||P||t.height<dE}function As(t){let o=m(t);if(!Es(t))return o;let{backgroundColor:e,
backgroundClip:r,backgroundSize:n}=o;return{backgroundImage:"none",backgroundColor:e,backgroundClip:r,backgroundSize:n}}
var wE=(t,o)=>!Zt(o)&&!Nt(o)&&jl(As(o),c(o),t)||Ve(As(o));function Cm(t,o){let e=o instanceof SVGTextContentElement&&u(o,
"svg");if(!e||m(o).stroke!=="none"||m(o).textShadow!=="none")return!1;let r=rt(e,Tm).findLast(l=>!!(o.compareDocumentPosition(
l)&Node.DOCUMENT_POSITION_PRECEDING)&&Pt(c(l),t));if(r?.localName!=="rect")return!1;let[[n],[s]]=[o,r].map(l=>zt(m(l).fill)),
i=m(r).fillOpacity==="1"&&U(r).every(l=>m(l).opacity==="1"),a=m(r).visibility==="visible"&&!r.closest("defs, clipPath, m\
ask, pattern, symbol");return!!n&&!!s&&i&&a&&y0(s)&&Er(n,s)}function xE(t,o){let{webkitTextFillColor:e,fill:r,stroke:n}=m(
o),s=u(o,"svg");if(!s)return zt(e)[0];if(!(o instanceof SVGTextContentElement)||n!=="none")return;let[i,a]=[t.left+t.width/
2,t.top+t.height/2],l=I=>Pt(c(I),{left:i,right:i,top:a,bottom:a},t.height/2);return rt(s,`${Tm}, line, polyline`).some(l)?
void 0:zt(r)[0]}function Cs(t,o){let{textShadow:e,webkitTextStrokeWidth:r}=m(o),n=xE(t,o),s=u(o,P=>Qt(As(P))),i=s?wE(t,s):
[pE];if(!n||!i.length||!i.every(P=>Er(P,n)))return!1;let a=s??document.documentElement;if(!(!!s||!m(a).colorScheme.includes(
"dark"))||e!=="none"||parseFloat(r))return!1;let I=P=>Pt(c(P),t,t.height)&&(!P.contains(o)&&P.matches("img, video, canva\
s, svg, iframe")||P!==s&&Qt(As(P))||["::before","::after"].map(V=>b(P,V)).some(V=>V.content!=="none"&&Qt(V)));return(!!s||
window===top)&&!p(a).some(I)}function Lm(t,o){for(let e of U(o)){if(Zt(e))return!1;let[,r,n]=hE.exec(m(e).maskImage)??[];
if(r&&t.top>=c(e).top+Number(r)*(n==="%"?c(e).height/100:1))return!0}return!1}var yE=3,SE=.6,EE=.7,TE=1.5,Rm=({left:t,right:o,top:e,bottom:r})=>Math.max(0,o-t)*Math.max(0,r-e),vE=t=>!Qt(m(t))&&m(t).
visibility==="visible"&&m(t).backfaceVisibility==="visible"&&Number(m(t).opacity)*(zt(m(t).webkitTextFillColor)[0]?.[3]??
0)>=EE&&it(f(t)),AE=z(t=>K(t).filter(o=>nt(o)&&vE(o))),CE=(t,o)=>to(c(t),o)&&_o(t).filter(e=>e.height<TE*o.height).some(
e=>Rm(Co(Co(e,Ee(t)),o))>SE*Rm(o));function Nm(t,o){let e=r=>!f(r).startsWith(f(o));for(let r of U(o,yE)){let n=_(r);if(!n||
Qt(m(r)))return!1;if(AE(n).some(s=>s!==r&&CE(s,t)&&e(s)))return!0}return!1}var LE=/\d+\)?(?: \d+){2,}/g,RE=/\d+\)?(?: \d+){2,}|\d+(?:\s[-–:/]\s\d+)+/g,NE=/[\da-z][\da-z .,]*[\da-z]/gi;function km(t,o){
let{direction:e,unicodeBidi:r}=m(o);if(e!=="rtl")return[];let n=m(document.body).direction==="ltr"?RE:LE;return[...t.data.
matchAll(r.includes("override")?NE:n)].filter(i=>{let[a,l]=[i.index,i.index+i[0].length-1].map(I=>A0(t,I,I+1)[0]);return!!a&&
!!l&&J(a,l)&&l.left<a.left}).map(([i])=>i)}var Im=t=>t.childElementCount>1&&m(t).flexDirection==="row-reverse"&&m(t).direction===
"ltr"&&m(t).display.endsWith("flex")&&/^\s*\d+\s*[-–:/]\s*\d+\s*$/.test(t.textContent);var Ce="\u22EF",tn=`\uFFFD${Ce}\uFFFD`,kE=.4,IE=2,_m=60,_E=/^[-−]?\p{Sc}?\d[\d.,]*\d$/u;function ac(t,o){let{left:e,right:r,
top:n,bottom:s}=Co(t,o);return r-e>=Math.min(IE,t.width)&&s-n>=kE*t.height}var ME=t=>m(t).transform.startsWith("matrix3d");
function PE({left:t,top:o,width:e,height:r},n){let s=Math.ceil(e/_m);return Array.from({length:s},(a,l)=>t+l*e/s).some(a=>s0(
new DOMRect(a,o,e/s,r),n))}function DE(t,o){let[e,r]=[Ee(o),t.data.trim()?A0(t):[]],n=G=>!ac(G,e)||[Ts,s0,Cs,Cm,Am,Lm,Nm].
some(ct=>ct(G,o));if(t.data.trim()&&!r.length&&!c(o).height&&u(o,ME)||r.length&&r.every(n))return Ce;let s=r.every(G=>ac(
G,e)&&G.left>=e.left&&G.right<=e.right),a=(r.length>1||r[0]?.width>_m)&&r.some(G=>PE(G,o)),l=km(t,o);if(l.length)return l.
reduce((G,ct)=>G.replace(ct,tn),t.data).replace(/\s+/g," ");if(s&&!a)return Lr(t,o);let I=G=>ac(G,e)&&!(a&&s0(G,o)),P=(G,ct)=>A0(
t,G,ct).some(I);return t.data.replace(/\p{Lo}|[^\s\p{Lo}]+/gu,(G,ct)=>{let ut=ct+G.length;return P(ct,ut)?_E.test(G)&&!(P(
ct,ct+1)&&P(ut-1,ut))&&!u(o,Yo=>m(Yo).textOverflow==="ellipsis")?tn:G:Ce}).replace(/\s+/g," ")}var Mm=z(t=>Im(t)?tn:lo(t)?
Xe(t).trim()&&Ce:Io(t,Mm,DE));function me(t){let o=t.map(e=>Ut(Mm(e))).join(`
`);return!o.includes(Ce)||o===t.map(f).join(`
`)?null:o.replace(/⋯(\s*⋯)+/g,Ce)}var BE=4,FE=/\b[dmy]{1,4}([./-])[dmy]{1,4}\1[dmy]{1,4}\b/i,Ls=[["day",/(^|[-_[ ])(dd|day|tag|jour)\]?$/i],["month",/(^|[-_[ ])(mm|month|monat|mois)\]?$/i],
["year",/(^|[-_[ ])(yyyy|year|jahr|année)\]?$/i]];function Pm(t){let o=H(t,"select")?t.options[0]?.label??"":"";return[
...So(t).map(([,r])=>r),o,k(t,"name"),t.id].map(r=>Ls.find(([,n])=>n.test(r.trim()))?.[0]).find(Boolean)}var Rs=z(t=>{if(!Ot(
t)||!Pm(t))return null;let o=s=>p(s).filter(i=>B(i)&&q(i)),e=U(_(t),BE).find(s=>o(s).length>=Ls.length),r=e?o(e):[],n=r.
filter(Ot).flatMap(s=>Pm(s)??[]);return!e||r.length!==Ls.length||new d(n).size!==Ls.length?null:{around:e,parts:r.map((s,i)=>[
s,n[i]])}});function Dm(t){if(!H(t,"input")||t.type!=="text")return"";let[o]=mt(t,1),e=[...So(t).map(([,n])=>n),o&&!ho(o)?
Yt(o):""],r=x0(t,"aria-describedby");return FE.exec([...e,...r.map(Yt)].join(`
`))?.[0]??""}var Bm={recognises:Ge,value:t=>(Ge(t)?.boxes??[]).map(o=>o.value).join("")};var WE=t=>rt(t,Dt.codeLine).sort((o,e)=>c(o).top-c(e).top).map(o=>o.textContent).join(`
`),Fm={recognises:W("editor"),value(t){return Ot(t)?Bo(t):t.matches(Dt.codeEditor)?WE(t):/[^\s\u200b]/.test(t.textContent)?
tt(t,o=>X(o,Y.placeholder)&&!o.isContentEditable):""}};var Wm={period:/period|meridiem|am.?pm/,year:/year/,month:/month/,day:/day/,hour:/hour/,minute:/minute/,second:/second/},
$E={9999:"year",28:"day",29:"day",30:"day",31:"day",23:"hour",59:"minute"},HE=/^(date|time|datetime-local)$/,Hm=t=>(H(t,
"input")?t.value:f(t)).replace(/\p{Cf}/gu,"");function UE(t){let o=(k(t,"data-type")||k(t,"aria-label").split(",")[0]).toLowerCase(),
e=Object.keys(Wm).find(r=>Wm[r].test(o));return e||(/^[ap]m$/i.test(Hm(t))?"period":$E[k(t,"aria-valuemax")]??"")}function Ns(t){
let o=vo(t),e=o.map(UE);return e.map((r,n)=>r==="minute"&&e[n-1]==="minute"?"second":r||k(o[n],"aria-valuemax")!=="12"?r:
e[n+1]==="minute"?"hour":"month")}var $m=t=>t.flatMap(o=>/^(year|month|day)$/.test(o)?o[0]:[]).join("");function Um(t){return vo(
t).length?$m(Ns(t)):!H(t,"input")||!HE.test(t.type)?null:$m(new Intl.DateTimeFormat().formatToParts().map(o=>o.type))}function VE({
hour:t,minute:o,second:e,period:r}){let n=/^p/i.test(r??"")?1:0;return[r?String(Number(t)%12+12*n).padStart(2,"0"):t,o,...e?
[e]:[]].join(":")}var Vm={recognises:t=>vo(t).length>0,value(t){let o=vo(t).map(a=>Hm(a).replace(/^\d$/,"0$&"));if(!o.some(
a=>/\d/.test(a)))return"";let e=Ns(t),r=e.every((a,l)=>a&&(a==="period"?/^[ap]/i:/^\d+$/).test(o[l])),n=Object.fromEntries(
e.map((a,l)=>[a,o[l]])),s=n.year&&n.month&&n.day&&`${n.year}-${n.month}-${n.day}`,i=n.hour&&n.minute&&VE(n);return r&&(s||
i)?[s,i].filter(Boolean).join("T"):o.join(" ")}};var GE=40,cc=new h;function Gm(t){let o=p(_(t)??t);if(o.length>GE||o.some(n=>n.localName==="canvas"))return null;let e=c(
o[0]),r=n=>[n.left-e.left,n.top-e.top,n.width,n.height];return o.flatMap(n=>[...r(c(n)),...r0(n)]).join()}function jm(t){
let o=cc.get(t);return!o||o.value===Bo(t)||o.looks!==Gm(t)?!1:!_(t)?.getAnimations({subtree:!0}).length}function qm(){dt(
["keydown"],t=>{let[o]=t.composedPath();!$(o)||!o.matches("[role=slider]:not(input)")||cc.has(o)||xt(()=>{let e=Gm(o);e&&
cc.set(o,{value:Bo(o),looks:e})})})}function zm(t){if(M(t)!=="slider")return null;let[o,e]=Ot(t)?[k(t,"min")||"0",k(t,"m\
ax")||"100"]:[k(t,"aria-valuemin"),k(t,"aria-valuemax")];return parseFloat(o)<=parseFloat(e)?[parseFloat(o),parseFloat(e)]:
null}var Km={recognises:t=>M(t)==="slider"&&(!Ot(t)||oe(t)!==t),value:Bo};var fc={recognises:t=>t.matches("input[role=combobox][aria-haspopup=dialog]")||W("field","slider")(t)&&!ve(t),value:Bo},
Xm={recognises:t=>t.localName==="input"&&/^(text|search|email)$/.test(t.type??"")&&(t.matches("[aria-autocomplete=list],\
 [aria-autocomplete=both]")||[t,_(t)??t].some(o=>X(o,Y.typeAhead)))&&fc.recognises(t),value:Bo},Ym={recognises:t=>t.list,
value:Bo};var jE={"native list":id,"option group":kd,toggle:Rd,segments:Vm,"code boxes":Bm,editor:Fm,slider:Km,suggestions:Ym,"typ\
e-ahead":Xm,field:fc,popup:Ga},Jm=Object.entries(jE),ks=t=>Jm.find(([,o])=>o.recognises(t))?.[0]??"popup";function lc(t,o){
return Jm.find(([,r])=>r[t]&&r.recognises(o))?.[1][t]??Ga[t]}var Le=t=>lc("value",t)(t),uc=t=>lc("choices",t)(t),qo=t=>lc(
"checked",t)(t);var qE=.35,zE=4;function KE(t){let[,o,e]=p(t);if(o?.localName!=="div"||e||o.textContent.trim()||$o(m(o)))return!1;let r=[
t,o].flatMap(n=>["::before","::after"].map(s=>b(n,s)));return m(t).backgroundImage==="none"&&r.every(n=>n.content==="non\
e")}function Zm(t){if(!t.matches("[role=progressbar][aria-valuenow]"))return!1;let o=c(t),[e,r]=p(t).filter(P=>P!==t&&Qt(
m(P)));if(r||!Qt(m(t))||o.width<zE*o.height||!e&&!KE(t))return!1;let n=Number(k(t,"aria-valuemin")),s=Number(k(t,"aria-v\
aluemax")||100),i=(Number(k(t,"aria-valuenow"))-n)/(s-n),{left:a,right:l}=e?Co(c(e),o):{left:0,right:0},I=Math.max(0,l-a)/
o.width;return Math.abs(i-I)>qE&&!t.getAnimations({subtree:!0}).length}var Qm=W("card","item","row");function th(t){if(!Qm(t))return[];let o=e=>!to(c(e),c(t))&&K(_(t)??t).some(r=>Qm(r)&&Pt(c(
r),c(e)));return p(t).filter(e=>m(e).position==="absolute"&&!y(t,e.offsetParent)&&o(e))}var XE=/^(?:[\p{L}.:]{1,4}\s?)?[\p{Sc}\s-]*\d[\d.,'\s-]*(?:[\p{Sc}%]|\p{Lu}{3}|kr\.?|zł)?$/u,YE=2,JE=4;function ZE(t,o){
let e=b(t,o);if(e.content==="none"||e.position!=="absolute")return!1;let[r,n,s]=[e.top,e.width,e.height].map(parseFloat);
return Math.abs(r/c(t).height-.5)<.2&&s<=JE&&n>c(t).width/2}var Is=t=>m(t).textDecorationLine.includes("line-through")||
m(t).position==="relative"&&["::before","::after"].some(o=>ZE(t,o)),QE=t=>t.localName==="del"&&Is(t)&&it(tt(_(t)??t,o=>Is(
o)||D(o))),Re=t=>QE(t)||t2(t),t2=t=>Is(t)&&XE.test(f(t))&&U(_(t),YE).some(o=>/\d/.test(tt(o,Is)));var oh="[role=tab], nav a, [role=listbox]:not([aria-multiselectable=true]) [role=option]",_s="[aria-selected=true], [ari\
a-current]:not([aria-current=false])",pc=new h,Ms=t=>u(t,"[role=tablist], [role=listbox], nav")??_(t)??t;function eh(t){
let o=new d(p(t));return[...p(Ms(t)).filter(r=>!o.has(r)).flatMap(r0),document.body.innerText].join()}var o2=t=>t.matches(
"[role=option]")&&rt(Ms(t),_s).length>1,rh=t=>pc.has(t)&&t.matches(_s)&&!o2(t)&&!document.getAnimations().length&&pc.get(
t)===eh(t);function e2(t){let o=e=>["backgroundColor","color","fontWeight"].map(r=>Reflect.get(b(e),r)).join();return new d(
rt(Ms(t),oh).map(o)).size===1}function nh(){Y0(t=>{let o=u(t,oh),e=!!o&&!o.matches(_s)&&!!Ms(o).querySelector(_s);o&&e&&
!e2(o)&&pc.set(o,eh(o))})}var r2={value:!0,basis:"conflict"},n2=W("image","frame");function dc(t){let o=Kd(t),e=Ae(t)&&ks(t)!=="option group";if(e&&
Ua(t))return"";let[r,n]=[Q0(t),th(t)],s=a=>Re(a)||o.includes(a)||n.includes(a)||e&&r(a);return/\d/.test(f(t))||!!t.querySelector(
"del")||e||o.length||n.length?tt(t,s):f(t)}function s2(t){if(f(t))return!1;let o=s=>s.matches("img, video, iframe")&&c(s).
width>1&&S(s),e=s=>(D(s)||r(s))&&S(s),r=s=>n2(s)||s.matches("svg, canvas, video")||s!==t&&m(s).backgroundImage.includes(
"url(")||s!==t&&!!u(s,n)&&c(s).height>1&&Qt(m(s)),n=s=>s!==t&&y(t,s)&&W("item","card")(s);return B(t)?!!t.isContentEditable&&
p(t).some(o):p(t).some(e)}function Ne(t){let o=M(t)??"text",e=Le(t),r=ve(t)&&!e?Fd(t):"",n=Object.entries({checked:qo(t)===
null?null:Z0(t),selected:rh(t)?r2:Nr(t),enabled:mu(t),invalid:gu(t),expanded:Qn(t),required:bu(t),read_only:Ou(t)});return{
role:o,name:D(t)||o==="image"?ft(t):k(t,"aria-label"),text:k(t,"aria-valuetext")||r||dc(t),value:r?null:e,choices:uc(t),
focused:ht()===t,is_draft:Dd(t),leads_here:wu(t),is_belied:sd(t)||jm(t)||Zm(t),date_order:Um(t),has_wordless_content:s2(
t)||H(t,"input")&&t.validity.badInput,...Object.fromEntries(n.map(([s,i])=>[s,i?.value??null])),basis:Object.fromEntries(
n.flatMap(([s,i])=>i?.basis?[[s,i.basis]]:[]))}}function I0(t){let o=qo(t);return o!==null?String(o):t.matches("select, \
[type=file]")?uc(t).join(", "):String(Le(t))}var i2=600,a2=3,c2=160,mc=W("row","item","card","option"),he=t=>K(t).flatMap(o=>M(o)?o:he(o)).filter(W("cell"));function Ct(t){
let o=M(t)==="row"?he(t).filter(S):[];if(o.length)return o;let e=K(t).filter(S);return e.length===1&&M(e[0])!=="cell"&&!Q(
e[0])?Ct(e[0]):e}var Ds=t=>t.length>1&&t.every(o=>J(c(o),c(t[0]))),ih=t=>K(t).flatMap(o=>m(o).display==="contents"?ih(o):
o.checkVisibility()&&!nt(o)?[o]:[]),f2=t=>!f(t).includes(`
`)&&!p(t).some(o=>D(o)&&f(o)!==f(t)),l2=t=>[t.previousElementSibling,t.nextElementSibling].some(o=>o?.className===t.className&&
m(o).display===m(t).display),u2=z(t=>{if(!m(t).display.endsWith("grid")||Nt(t)||u(t,mc))return[];if(l2(t))return[];let o=ih(
t),e=[];for(let s of o){let i=e.at(-1),a=i?.at(-1);i&&a&&c(s).left>c(a).left?i.push(s):e.push([s])}let r=e.filter(s=>s.length>=
a2),n=o.filter(f2).length>o.length/2&&!o.some(s=>mc(s)||c(s).height>c2);return r.length>1&&n?r:[]}),p2=z(t=>{let o=K(t).
filter(r=>M(r)==="list"&&S(r)),e=(r,n)=>Ds(Ct(r))&&Ct(r).length===Ct(o[0]).length&&Ct(r).every((s,i)=>Math.abs(c(s).left-
c(Ct(o[0])[i]).left)<1)&&(n===0||!J(c(r),c(o[n-1])));return o.length>1&&o.every(e)?o:[]}),Ps=t=>[...u2(t),...p2(t).map(o=>[
o])];function or(t){let o=u(t,W("row","card")),e=u(_(t),r=>r===o||Ps(r).length);return(e&&Ps(e).find(r=>r.some(n=>y(n,t))))??
null}function ah(t){let o=t.flatMap(p),e=o.find(i=>Ps(i).length);if(!e||o.some(i=>mc(i)&&S(i)&&!y(e,i)))return null;let r=Ps(
e),[n,...s]=r.map(i=>i.length>1?i:Ct(i[0]));return er(n,s)?r.slice(1):r}var on=t=>p(t).filter(Q).every(o=>Number(m(o).fontWeight)>=
i2),d2=t=>!!t&&/^\P{L}*\d\P{L}*$/u.test(f(t));function er(t,o){let e=t.filter(f),r=i=>B(i)&&M(i)!=="checkbox"||bt(i);return e.
some(i=>/\d/.test(f(i))||p(i).some(r))||!Ds(e)||!o.length?!1:e.every(on)&&!o.some(i=>i.every(on))||t.some((i,a)=>f(i)&&o.
every(l=>d2(l[a])))}var sh=t=>t.childElementCount===1&&t.firstElementChild?.matches("[colspan]:not([colspan='1'])")&&!!t.
textContent.trim()&&!t.querySelector("input, select, textarea, table");function ch(t){let o=t.closest("tr"),e=[...o?.closest(
"table")?.rows??[]].filter(S);if(!o||!sh(o)||f(o)!==f(t))return[];let r=i=>sh(i)&&i.firstElementChild?.className===o.firstElementChild?.
className,[,...n]=e.slice(e.indexOf(o)),s=n.findIndex(r);return e.filter(r).length>1?[o,...s<0?n:n.slice(0,s)]:[]}var m2=80,fh=20,h2=10,lh=10,g2=4,b2=3,O2=20,hc=t=>c(t).height<=m2&&Ds(Ct(t)),Bs=(t,o)=>Math.abs(t-o)<=fh;function Fs(t,o){
let[e,r]=[c(t),c(o)];if(J(e,r)||!Bs(e.left,r.left)||!Bs(e.right,r.right)||!hc(o))return!1;let[n,s]=[t,o].map(a=>Ct(a).map(
l=>c(l).left)),i=n.slice(1).filter(a=>s.slice(1).some(l=>Bs(l,a)));return i.length>0&&2*i.length>=Math.max(n.length,s.length)-
1}function uh(t,o){return y(t,o)||c(t).width<c(o).width-fh?!1:Fs(o,t)||K(t).slice(0,g2).some(e=>uh(e,o))}var Ws=t=>_(U(t,
lh).at(-1)??t)??t,w2=t=>U(t,lh).some(o=>K(_(o)??o).some(e=>uh(e,t)));function ge(t){return U(t,h2).filter(e=>K(e).length>
1).findLast(e=>hc(e)&&w2(e))??null}function ph(t){let[o,...e]=Ct(t).map(r=>c(r).width);return e.every(r=>Bs(r,o))}function $s(t){
let o=t.filter(e=>e.childElementCount>=b2&&hc(e));for(let[e,r]of o.slice(0,O2).entries()){let n=o.slice(e+1).filter(s=>Fs(
r,s));if(er(Ct(r),n.map(Ct)))return n}return[]}var x2=4,Oc=12,rr=2,en=W("table"),y2=W("row"),gc=Rt(()=>at().filter(t=>en(t)&&!At(t))),ie=z(t=>p(t).filter(o=>y2(o)&&u(o,
en)===t&&S(o))),wc=(t,o)=>o.left<=t.right+rr&&o.right>=t.left-rr&&Math.abs(o.top-t.top)<=rr&&Math.abs(o.bottom-t.bottom)<=
rr,S2=(t,o)=>!y(t,o)&&!y(o,t)&&Math.abs(c(t).top-c(o).top)<=Oc&&ie(t).length>1&&ie(t).length===ie(o).length&&ie(t).every(
(e,r)=>wc(c(e),c(ie(o)[r]))),bc=z(t=>{let o=new d([t]);for(let e of o)for(let r of gc())S2(e,r)&&o.add(r);return gc().filter(
e=>o.has(e))});function dh(t,o){let e=bc(o),r=e.length>1?ie(o).indexOf(t):-1;return r<0?[t]:e.map(n=>ie(n)[r])}var mh=t=>t.
matches("thead th, thead td, [role=columnheader]")||E2(t),E2=t=>t.localName==="th"&&!t.parentElement?.querySelector(":sc\
ope > td"),rn=t=>en(t)&&ie(t).length>0&&ie(t).every(o=>Ct(o).every(mh)),T2=(t,o)=>Math.abs(c(t).left-c(o).left)<=rr;function v2(t,o){
let[e]=Et(c(o));return c(t).left<e&&e<c(t).right}function A2(t,o){let e=p(o).filter(i=>!At(i)),r=e.find(en);if(r){let i=ie(
r).some(a=>c(a).height>rr&&Ct(a).some(mh));return T2(r,t)&&c(r).top-c(o).top<=Oc&&!i}let n=Ct(ie(t).at(-1)??t),s=i=>i.length===
n.length&&i.every((a,l)=>v2(a,n[l]));return n.length>1&&e.some(i=>f(i)&&s(Ct(i)))}var C2=z(t=>{if(!rn(t))return null;let o=U(
t,x2).flatMap(r=>mt(r,1)).find($);return o&&Math.abs(c(o).top-c(t).bottom)<=Oc&&A2(t,o)?o:null});function L2(t){let o=C2(
t);return o?[t,p(o).find(en)??o]:[t]}function ke(t){let o=gc().map(L2).find(e=>e.length>1&&e.includes(t));return o||(bc(
t).length>1?bc(t):[t])}var R2=7,yc=W("row"),xc=t=>k(t,"aria-rowindex")||k(t,"row-index"),N2=z(t=>{let o=p(t).filter(e=>yc(e)&&S(e));return g.groupBy(
o,e=>u(e,W("table"))===t?xc(e):"")});function io(t){let o=yc(t)?u(t,W("table")):null;return(o&&xc(t)?N2(o).get(xc(t)):null)??
(o?dh(t,o):[t])}function hh(t){let o=K(t),e=s=>M(s)===M(t)&&K(s)[0]?.localName===o[0].localName,n=(M(t)==="item"||To(t)===
"treeitem")&&!Q(t)?o.filter(s=>!p(s).some(e)):o;return n.length&&n.length<o.length?n:null}function gh(t){let o=n=>wc(c(t),
c(n)),e=U(t,R2).at(-1)??t,r=e.parentElement===document.body?document.body:e;return[...io(t),...p(r).filter(n=>yc(n)&&o(n)&&
S(n))]}var k2=3,I2=2,nn=W("row"),sn=W("row","item","card","option"),_2=W("table","list","dialog","form"),Jt=t=>`${t.localName}.${t.
classList[0]??""}`,Fo=z(t=>{let o=_(t);if(!o)return[];let e=s=>K(s)[0]?.localName,[r,n]=[Jt(t),e(t)];return K(o).filter(
s=>Jt(s)===r&&e(s)===n&&!At(s))}),Ro=t=>Fo(t).length>1,be=t=>p(t).some(o=>o!==t&&(D(o)||o.onclick)),Oh=t=>Ro(t)&&be(t),M2=t=>Bt(
t)&&m(t).display!=="inline-block"||M(t)==="cell",wh=(t,o)=>f(t)!==f(o)||be(t),P2=(t,o,e)=>X(t,e==="card"?Y.card:Y.holder)&&
(wh(t,o)||Ro(t));function D2(t,o){let e=Fo(t).filter(n=>n!==t);if(!e.length)return!1;let r=n=>M(n)==="card"||X(n,Y.card);
return o==="card"&&u(_(t),r)?!1:be(t)||e.some(be)||!J(c(t),c(e[0]))}var nr=t=>$o(m(t))&&!bt(t)&&!!tt(t,D);function B2(t,o){
if(o!=="card"||!nr(t)||u(t,r=>sn(r)||X(r,Y.card)))return!1;let e=r=>Jt(r)===Jt(t)&&nr(r)&&f(r).includes(`
`);return K(_(t)??t).some(r=>r!==t&&e(r)&&J(c(r),c(t)))}var F2=t=>nr(t)&&K(_(t)??t).some(o=>nr(o)&&be(o)&&m(o).padding===
m(t).padding&&(c(o).left>c(t).right||c(o).right<c(t).left)),W2=(t,o)=>!o||!be(o)&&be(t)&&!F2(o)&&c(t).height<k2*c(o).height&&
!p(t).some(Oh),$2=(t,o)=>K(t).some(e=>y(e,o)&&Oh(e)),H2=(t,o,e)=>P2(t,o,e)||B2(t,e),U2=t=>_2(t)||t.localName==="main",V2=(t,o)=>M(
t)==="form"&&(!o||!be(o)&&Ro(t)&&nr(t));function G2(t,o){let e=null;for(let r of U(t)){if(sn(r))return r;if(U2(r))return V2(
r,e)?r:e;if(!M2(r)){if(H2(r,t,o))return r;if(wh(r,t)){if(D2(r,o))return e&&$2(r,t)?e:r;if(W2(r,e)&&(e=r),r.localName==="\
section")break}}}return e}function ae(t,o){let e=o==="row"?u(t,nn):null;if(e)return e;let r=G2(t,o);return o==="row"&&r&&
!sn(r)?j2(r,t):r}function j2(t,o){let e=ge(o);return!e||!y(e,t)?t:f(t)===f(o)&&!p(t).some(n=>bt(n)&&S(n))||!ph(e)?e:t}var Ie=t=>t.
matches("th, [role=columnheader]");function q2(t){let o=_(t);return!!o&&M(o)!=="table"&&X(o,Y.notData)&&p(o).some(Ie)}var z2=t=>!f(
t)&&c(t).height<=I2,K2=t=>!t.nextElementSibling&&(xu.test(f(t))||yu.test(f(t))&&!tt(t,D));function X2(t){if(K2(t)||z2(t)||
ca.test(f(t))&&Fo(t).length<=2)return!1;if(!nn(t))return!X(t,Y.notData);let o=he(t);return t.closest("thead, tfoot")||q2(
t)||o.length&&o.every(Ie)?!1:!(o.length===1&&(o[0].colSpan??1)>1)&&!o.some(r=>r.matches("[role=columnheader]"))}var xh=(t,o)=>sn(
t)&&ca.test(f(t).toLowerCase().replace(o.toLowerCase(),"\u2026"));function Y2(t){let o=nn(t)&&!t.previousElementSibling&&
!t.nextElementSibling?he(t):[],[e,r]=o.filter(n=>f(n)||n.firstElementChild);return o.length>2&&!!e&&!r&&/^(\p{L}+ ){2}/u.
test(f(e))&&!be(e)}var J2=t=>!t.previousElementSibling&&!t.nextElementSibling&&!t.firstElementChild&&X(t,"muted");function Hs(t){
if(u(t,r=>X(r,Y.skeleton)&&!f(r)||r.matches("[aria-busy=true]"))||Y2(t)||J2(t))return!0;if(f(t))return Z2(f(t));let e=r=>D(
r)||r.matches("img, canvas, video, iframe")||m(r).backgroundImage.includes("url(");return!p(t).some(e)}var Z2=t=>t.split(
`
`).every(o=>Hn.test(o));function yh(t){let o=u(t,W("table")),e=Number(t.getAttribute("aria-setsize")??o?.getAttribute("a\
ria-rowcount")??0);if(!e)return!1;let r=t.hasAttribute("aria-setsize")||!o?Fo(t).length:Q2(o);return e<0||e>r}var Q2=z(t=>new d(
p(t).filter(nn).map(o=>io(o)[0])).size);function sr(t){let o=new d(t);return t.filter(e=>!u(_(e),r=>o.has(r)))}function tT(t,o){
let e=y(t,p(o).find(s=>Q(s)&&S(s))??null),[r,...n]=e&&!Ro(t)?p(t).filter(Q):[];return!!r&&on(r)&&!n.some(s=>/\p{L}/u.test(
f(s)))&&_(t)===o}function oT(t,o){let e=i=>!Bt(i)&&f(i)&&!o.includes(i)&&!wt(i)&&!tT(i,o[0])&&!X(i,Y.notData),r=t.filter(
i=>S(i)&&e(i)&&Fo(i)[0]===i).map(i=>Fo(i).filter(e)),n=r.find(i=>i.length>1),s=n?.length===2?r.find(i=>i!==n&&i.length>1&&
y(n[1],i[0])):null;return n&&s&&er(Ct(n[0]),s.map(Ct))?s:n??r.find(([i])=>K(i).length>1||Q(i)&&nr(i))??[]}function Sc(t,o){
if(t.length===2&&ke(t[0])[1]===t[1]&&rn(t[0]))return Sc([t[1]],o);let e=t.flatMap(p).filter(n=>t.length>1||n!==t[0]||M(n)!==
o),r=[W(o),n=>o==="card"&&X(n,Y.card),n=>sn(n)&&n.localName!=="option",n=>X(n,Y.holder)&&!t.includes(n)];for(let n of r){
let s=e.filter(n);if(s.length)return bh(sr(s.filter(S)).filter(X2),o)}return t[0]===document.documentElement?o==="row"?$s(
e):[]:e.some(n=>n.matches("table, ul, ol"))?[]:bh(oT(e,t),o)}var eT=t=>t.closest("table")?.rows[0]===t&&on(t)&&!be(t);function bh(t,o){
let[e,...r]=t;return o==="row"&&e&&(!nn(e)||eT(e))&&er(Ct(e),r.map(Ct))?r:t}function Sh(t){let o=e=>{let[r,n]=K(e).filter(
S);return!!n&&!J(c(r),c(n))&&!!r.className&&!!f(r)&&!p(r).some(st)&&Fo(r).length===K(e).filter(S).length};return sr(t.filter(
e=>e.childElementCount>1&&o(e)))}function ir(t){let o=yo(t);if(!o)return null;let[e]=o,r=Ne(e);o.length>1&&(r.text=o.map(dc).join(`
`));let n=ae(e,"item"),s=c(Z(e)),i=()=>st(e)&&Cs(s,e)||vm(e)||Em(e),l=!!r.value&&(ic(e)||i())?Ce:null;return{element:r,painted:r.
value===null?me(o):l,widget:ks(e),password:e.type==="password",native:Ot(e)||e.localName==="option"?e.type??"option":null,
hidden:oe(e)!==e,has_double:!!L0(e),placeholder:k(e,"placeholder")||Dm(e),bounds:zm(e),readonly:!!e.readOnly,segments:vo(
e).map((I,P)=>[et(I),Ns(e)[P]]),date_parts:Rs(e)?.parts.map(([I,P])=>[et(I),P])??[],options:Go(e).map(I=>[I.label,!I.matches(
":disabled")]),values:Go(e).map(I=>I.value),out_of_reach:s.height>0&&Ts(s,Z(e)),context:n?gt(f(n)):""}}var rT=3,nT=1e4,sT='img:is([alt=""], :not([alt])):is([src$=".gif" i], [src$=".svg" i], [src^="data:image/gif"], [src^="d\
ata:image/svg"])',iT=({effect:t,playState:o})=>o==="running"&&t?.getComputedTiming().endTime===1/0,Ec=t=>iT(t)&&Number(t.
effect?.getComputedTiming().duration)<=nT,aT=t=>t.getKeyframes().some(o=>o.rotate??/rotate/.test(`${o.transform}`));function cT(t){
return[...g.groupBy(t,({target:e,pseudoElement:r})=>r?e:e?.parentElement)].flatMap(([e,r])=>r.length>=rT?[e]:[])}var Eh=Rt(
()=>{let t=document.getAnimations().filter(Ec).map(({effect:r})=>r),o=rt(document,"animateTransform[type=rotate][repeatC\
ount=indefinite]"),e=[...t.filter(aT).map(({target:r})=>r),...cT(t),...o].filter($);return new d(e.map(r=>u(r,"svg")??r).
filter(r=>!f(r)))}),Th=t=>X(t,Y.spinner)||t.matches("[role=progressbar]:not([aria-valuenow])"),vh=new d;function Ah(t){vh=
t}var Ch=t=>t.matches(sT)&&!u(t,o=>D(o)||o.matches("tr, li"))&&[...vh].some(o=>y(o,t)&&!f(o===t?o.parentElement??o:o));var Us=class{constructor(o){this.loading=o}before=null;lines=[];invalid=new d;hash="";typedIn=null;press=null;view=null;filled=!1;lost=null;reverted=[];readsTooltips=!1;changes=new d;touched=new d;frames=[];left=new d;errors=[];leaving=!1;blocked=!1;upload=null;rewritten=new w;activity=0;timers=new g;reading=0;awaitsFrame=!1;busyAt=0;postedAt=-1/0;handedOverAt=-1/0;settled=!1;activityTold=0;framesTold=0},
F=new Us(!0);function Lh(){F=new Us(!1),Ah(F.touched)}var ao=z(t=>t.normalize("NFKC").toUpperCase().toLowerCase().replace(/[^\p{L}\p{N}]+/gu,"")),fT=t=>t.normalize("NFKC").replace(
/[\s\ufe0f]+/g,"");function Gt(t){let o=t.split(/[^\p{L}\p{N}\p{M}]+/u).map(ao).filter(Boolean),e=o.length?ao:fT,r=e(t),
n=o.length?o:[r];return{hasWords(s){let i=e(s);return n.every(a=>i.includes(a))},isIn:s=>e(s).includes(r),is:s=>e(s)===r}}
var lT=Rt(()=>{let t=new d;for(let o of at()){if(!(bo(o)||o.localName==="slot")&&!Cr(o)&&!Ke().has(o))continue;let r=o;for(;r&&
!t.has(r);r=_(r))t.add(r)}return t});function uT(t,o){let e=[...Jo(o)].filter(eo).map(r=>r.data);return t.isIn(e.join(""))&&
q0(o)}function co(t,o){let e=[],r=n=>{if(we(n)||!lT().has(n)&&!t.hasWords(n.textContent))return!1;let s=n.localName!=="s\
elect"&&K(n).filter(r).length>0,i=(!s||uT(t,n))&&t.isIn(f(n));return i&&e.push(n),i||s};return o.forEach(r),e}var Rh=new w;function Vs(t,o){if(Rh.has(t))throw new E("cuelog has wrapped one native twice.");let e=new A(t,o);return Rh.
add(e),e}function lt(t,o,e){let r=t?.[o];!t||typeof r!="function"||(t[o]=Vs(r,{apply:(n,s,i)=>e(()=>Reflect.apply(n,s,i),
i,s)}))}function Gs(t,o){let e=window[t];if(typeof e!="function")return;let r=Vs(e,{construct:(n,s,i)=>o(()=>Reflect.construct(
n,s,i),s)});e.prototype.constructor=r,window[t]=r}function js(t,o,e){let r=Object.getOwnPropertyDescriptor(t,o);r?.configurable&&
Object.defineProperty(t,o,{...r,set(n){e(this,n,()=>r.get?.call(this)),r.set?.call(this,n)}})}function Nh(t,o,e){let r=Object.
getOwnPropertyDescriptor(t,o);if(!r?.configurable||!r.get)return;let n=Vs(r.get,{apply(s,i){let a=Reflect.apply(s,i,[]);
return e(i,a),a}});Object.defineProperty(t,o,{...r,get:n})}function kh(t,o,e){let r=Object.getOwnPropertyDescriptor(t,o);
if(!r?.configurable||!r.get)return;let n=Vs(r.get,{apply:(s,i)=>e(Reflect.apply(s,i,[]))});Object.defineProperty(t,o,{...r,
get:n})}var Ih={subtree:!0,childList:!0,attributes:!0,characterData:!0,attributeOldValue:!0,characterDataOldValue:!0},_h=()=>{},
Mh=[];function pT({type:t,target:o,attributeName:e,oldValue:r}){return t==="childList"?!0:r!==($(o)?o.getAttribute(e??""):
o.nodeValue)}function Ph(t){let o=t.filter(pT);o.length&&_h(o)}var qs=new MutationObserver(Ph),an=()=>Ph(qs.takeRecords());
function zs(){qs.takeRecords()}function Dh(t){_h=t,qs.observe(document,Ih),lt(Element.prototype,"attachShadow",o=>{let e=o();
return e.mode==="closed"&&Hl(e),qs.observe(e,Ih),Mh.push(new R(e)),e})}var _e=()=>Mh.flatMap(t=>t.deref()??[]);var M0=Rt(()=>[document.body,..._e().flatMap(e=>[...e.children]).filter(e=>e.checkVisibility())].flatMap(e=>(e?.innerText??
"").split(/[\n\t]/)).map(e=>e.trim()).filter(Boolean));function Bh(t,o,e){let r=[];for(let n=400;n>0&&(o+=e)in t;n-=t[o].
length)r.push(t[o]);return e>0?r.join(`
`).slice(0,400):r.reverse().join(`
`).slice(-400)}function cn(t,o,e,r){let n=new d(o),s=[];for(let[i,a]of t.entries()){if(s.length===e)break;n.has(a)||!r(a)||
(n.add(a),s.push([Bh(t,i,-1),a,Bh(t,i,1)]))}return s}var vc=()=>[document,..._e()].flatMap(t=>rt(t,`[aria-invalid], :use\
r-invalid, ${Dt.invalid}`)).filter(hu);function Fh(){let t=ht();F.lines=xt(M0),F.before=new d(F.lines),F.invalid=new d(xt(
vc)),F.hash=location.hash,F.typedIn=t?.matches("input, textarea")?t:null}function Ks(t){if(F.settled=!0,!F.before||!F.changes.
has("dom"))return[document.title,[],[]];let[o,e]=[F.lines,M0()],r=n=>n.length<5e3;return[document.title,cn(e,o,t,r),cn(o,
e,t,r)]}function Wh(t){let o=Gt(t);return cn(F.lines,M0(),40,e=>o.isIn(e))}function Xs(t){let o=ht(),e=t?[o?.selectionStart,
o?.selectionEnd,String(getSelection()).length,getSelection()?.focusOffset]:[];return{byKey:t,focused:o,place:[kt.scrollX(),
kt.scrollY(),...e].join()}}function $h(t){let o=Xs(t.byKey);return o.place!==t.place||t.byKey&&o.focused!==t.focused}var Hh=()=>rt(
document,"img, canvas, video, embed, iframe, [style*='url(']").some(t=>u(t,o=>F.rewritten.has(o))),Uh=t=>Hh()||cn(M0(),F.
lines,1,o=>t.some(e=>o.includes(e))).length>0;function Vh(){return cn(M0(),F.lines,1,o=>!/\b(no|0)\b/i.test(o)&&!Hu.test(
o)).length>0||Hh()}var hT=/\d|^[:«_]|[=+/]|[a-z][A-Z]{2}|[b-df-hj-np-tv-xz]{6}/,gT=/^[:«_]r/,bT=/^[a-z_-]{1,20}$/i,Qo=z(t=>{if(D(t)||!t.firstElementChild||
t.localName==="form")return[];let o=rt(t,"input[type=radio], [role=radio]");return new d(o.map(e=>k(e,"name"))).size===1?
o:[]});function Lc(t){let o=k(t,"href");if(!H(t,"a")||/^(#!?|javascript:.*|)$/i.test(o)||!/^https?:/.test(t.protocol))return"";
let e=[...new T(t.href).searchParams].map(([n,s])=>`/?${n}=/${bT.test(s)?s:"*"}`),r=o.startsWith("#")?"":t.pathname+e.join(
"");return t.origin===location.origin?r+t.hash:r.length>1?`elsewhere:${r}`:""}var OT=t=>Ot(t)&&t.name&&(t.type==="hidden"||
!S(t));function wT(t){if(t.hasAttribute("name"))return k(t,"name");if(Qo(t).length)return k(Qo(t)[0],"name");if(!B(t)&&!t.
matches("[aria-haspopup=listbox]"))return"";let o=[t.previousElementSibling,t.nextElementSibling].filter($).filter(OT),e=o.
length===1?k(o[0],"name"):"";return/csrf|token/i.test(e)?"":e}var fn=t=>t.replace(/(?<=.)[-_]/g,"").toLowerCase(),Ac=(t,o)=>o.
test(t)?"":t,Eo=z(t=>{let o=xT(t);return o?{...Cc(o),...Cc(t)}:Cc(t)});function xT(t){let{host:o}=t.getRootNode();return o&&
D(t)&&p(o).filter(D).length===1?o:null}function Cc(t){if(!t.attributes.length&&!Qo(t).length)return{};let o=t.matches("b\
utton, input[type=checkbox], input[type=radio]")&&t.value!=="on",e={testid:G0.map(r=>k(t,r)).find(Boolean)??"",id:Ac(k(t,
"id"),hT),name:Ac(wT(t),gT),value:o?k(t,"value"):"",href:Lc(t),autocomplete:Ac(k(t,"autocomplete"),/^(on|off|no\w*|false)$/)};
return Object.fromEntries(Object.entries(e).filter(([,r])=>r&&r.length<=200))}function i0(t){let o=M(t);return Qo(t).length?
"radios":o==="button"?t.form&&/^(submit|image)$/.test(t.type??"")?"submit":"button":o==="editor"||t.localName==="textare\
a"?"textarea":o==="field"&&H(t,"input")?t.type:o==="switch"?"checkbox":o??""}var Gh=new h,Ys=new h,a0=null,jh=t=>t.toLowerCase().replace(/[^\p{L}1-9]/gu,"");function Rc(){a0&&a0.field.value===a0.old&&
Ys.set(a0.field,a0.old),a0=null}function qh(t){return a0?.field===t&&Rc(),Ys.has(t)&&Ys.get(t)===t.value}function zh(){dt(
["focus","change","blur"],t=>{let[o]=t.composedPath();if(!$(o)||!o.matches("input, textarea")||ve(o))return;let[e,r]=[Gh.
get(o),o.value??""];t.type==="focus"?Gh.set(o,r):e&&jh(e)!==jh(r)&&(Rc(),a0={field:o,old:e})}),dt(["click","keydown","in\
put"],t=>{let[o]=t.composedPath();t.isTrusted&&Rc(),t.type==="input"&&t.isTrusted&&$(o)&&Ys.delete(o)})}var Me=new g;function Js([t,o]){let e=ot(t);if(F.filled=!0,e&&Me.set(e,{step:o,held:I0(e),marks:Ho(Eo(e))}),Me.size>100){
let[r]=Me.keys();Me.delete(r)}return!!e}function ST(t,o){if(t.isConnected)return t;if(o==="{}")return null;let e=at().filter(
r=>B(r)&&Ho(Eo(r))===o);return e.length===1?e[0]:null}function Kh(t,{held:o,marks:e}){let r=ST(t,e);return!r||!q(r)||I0(
r)===o?!1:!st(r)||!I0(r).trim()||I0(r)===r.defaultValue}var Nc=()=>[...Me].filter(t=>Kh(...t)).map(([,{step:t}])=>t),ET=()=>[
...Me].filter(([t,{held:o}])=>qh(t)&&t.value!==o).map(([,{step:t}])=>t);function Xh(){if(!(!F.lost||F.filled))for(let[t,
o]of Me)!F.lost.includes(o.step)&&(!t.isConnected||Kh(t,o))&&Me.delete(t)}function Yh(){dt(["click","keydown"],t=>{let o=t.
type==="click"||"key"in t&&t.key==="Enter";!t.isTrusted||!o||!Me.size||(F.lost??=xt(Nc),F.reverted=ET())})}var Jh=["click","dblclick","auxclick","contextmenu","mousedown","mouseup","pointerdown","pointerup","keydown","keyup","k\
eypress","beforeinput","submit","dragstart","dragend","drop"],TT=new d(Jh),kc=new h,Zh=t=>t.handleEvent??t,Ic=t=>Function.
prototype.toString.call(Zh(t));function vT(t,o,e){if(!TT.has(o)||!e||typeof Zh(e)!="function"||t===window&&Ic(e).includes(
"_hitTargetInterceptor"))return;let r=kc.get(t)??new g;kc.set(t,r.set(o,(r.get(o)??new d).add(e)))}var Zs=(t,o)=>t.flatMap(
e=>[...o].flatMap(r=>{let n=[...kc.get(e)?.get(r)??[]],s=Reflect.get(e,`on${r}`);return typeof s=="function"?[...n,s]:n})),
Qs=t=>Zs([t],["click","mousedown"]).length>0;function Qh(t){let o=u(t,D)??t,e=[],r=t;for(;r&&r!==o;r=_(r))e.push(r);return[
...e,o]}function AT(t,o){let e=t.composedPath().filter($),{clientX:r,clientY:n}=t;return{parts:xt(()=>Qh(o)),point:"clie\
ntX"in t?[r,n]:null,types:new d,heardBy:new d,deaf:new d(e),slipped:!1,heard:In(o)||e.some(s=>Reflect.get(s,"protocol")===
"javascript:")}}function CT({parts:t,point:o,heardBy:e},r){let n=t[t.length-1];if(!o||!F.typedIn||e.size||n.type!=="subm\
it"||!n.form)return!1;let{top:s,bottom:i,height:a}=n.getBoundingClientRect();return a>0&&(o[1]<s||o[1]>i)&&!r.includes(n)}
function LT(t){let o=t.composedPath(),[e]=o;if(!$(e)||!(t.isTrusted||F.press))return;F.press??=AT(t,e);let{press:r}=F;r.
types.add(t.type),t.type==="click"&&t.isTrusted&&(r.slipped=CT(r,o));for(let n of o){let s=Zs([n],[t.type]);s.length&&(r.
heard=!0,r.deaf.delete(n),$(n)&&r.parts.includes(n)&&s.forEach(i=>r.heardBy.add(i)))}}function tg({parts:t,point:o,types:e,
heardBy:r,deaf:n,heard:s,slipped:i}){if(!s||i)return"lost";let a=!t[t.length-1].isConnected,l=a&&(o?$t(o):ht()),I=l?xt(()=>Qh(
l)):t,P=new d([...r].map(Ic));if(Zs(I,e).some(G=>!P.has(Ic(G))))return"lost";if(P.size)return"heard";let V=[...n].filter(
G=>G!==document.body&&G!==document.documentElement);return a||Zs(V,e).length?"lost":"heard"}function og(){dt(Jh,LT),lt(EventTarget.
prototype,"addEventListener",(t,[o,e],r)=>{vT(r??window,o,e),r&&/^(mouse)?wheel$/.test(o)&&np(r),t()})}var ar=t=>Sl.test(mo(t))&&!p(t).some(o=>B(o)||o.localName==="form")&&!u(t,D),c0=t=>Q(t)&&zt(m(t).color).some(j0)&&/\p{L} \p{L}/u.
test(f(t))&&!u(t,o=>D(o)||wt(o)||o.localName==="label"),_c=new h;function eg(t){for(let{attributeName:o,oldValue:e,target:r}of t)
o==="role"&&e==="alert"&&_c.set(r,r.textContent)}var St=z(t=>{if(_c.has(t)&&_c.get(t)===t.textContent)return"alert";if(!t.
attributes.length&&t.localName!=="output")return null;let o=M(t);if(o==="alert"||o==="status")return o;if(D(t)||t===document.
body)return null;let e=k(t,"aria-live");return e==="assertive"||ar(t)||X(t,Y.alert)?"alert":e==="polite"||X(t,Y.status)?
"status":null});var rg=7,RT=8,NT=9,kT=2,Mc=1.15,IT=40,ng=80,_T=.2,Pc="legend, caption, summary, figcaption";function fo(t){if(wt(t)){let r=t.
localName.match(/^h(\d)$/)?.[1];return Number(r??(k(t,"aria-level")||kT))}if(t.matches(Pc)||X(t,Y.heading))return rg;let o=m(
t);return(Number(o.fontWeight)>=us||parseFloat(o.fontSize)>Mc*parseFloat(m(document.body).fontSize))&&It(t)===f(t)&&!u(t,
D)?RT:0}var oi=t=>u(t,o=>wt(o)||o.matches(Pc))??(fo(t)?t:null);function ce(t){let o=p(t).slice(0,IT).find(r=>Q(r)&&S(r));
if(!o)return null;let e=u(o,r=>wt(r)||r===t);return e&&wt(e)?e:fo(o)?o:null}var MT=W("section","form","dialog","card","i\
tem","sidebar","menu"),ti=t=>MT(t)||t===document.body||t.localName==="main",PT=t=>mt(t,1).map(c).every(o=>o.height>0&&o.
height<ng&&J(o,c(t))),DT=(t,o)=>$o(m(t))&&c(t).bottom-c(o).bottom>ng&&Ro(t);function sg(t){let o=_(t);if(wt(t)&&o?.localName===
"li"&&o.children.length===1&&!Q(o))return o;let e=t;for(let r=_(e);r&&!ti(r)&&!(!(r.localName==="header"||X(r,Y.headingBar))&&
(!PT(e)||DT(r,e)));r=_(e))e=r;return e}function BT(t,o){let[e,r,n]=[t,o,document.body].map(a=>parseFloat(m(a).fontSize)),
s=Number(m(t).fontWeight)>=Math.min(us,Number(m(o).fontWeight)),i=e>Mc*n&&Math.max(e/r,r/e)<Mc;return!wt(t)&&i&&s&&!/\d/.
test(f(t))}function ig(t,o,e){let r=ce(t);if(!r||t.localName==="table")return!1;let n=fo(o)||NT;if(n<rg){let i=(parseFloat(
m(r).fontSize)>=parseFloat(m(o).fontSize)||$o(m(t)))&&!Ro(t),a=t.previousElementSibling!==e&&(f(r)===f(t)?!!t.nextElementSibling:
i);return fo(r)<=n||a&&BT(r,o)}return wt(r)||Jt(r)===Jt(o)&&Jt(t)===Jt(e)}function ag(t){let[o,e]=Wo(t);if(e||ti(o)||p(o).
some(FT))return[];let r=sg(o),n=mt(r,1).filter($),s=n.findIndex(i=>ig(i,t,r));return s<0?n:n.slice(0,s)}var FT=t=>B(t)||
W("table","list")(t);function ei(t){let o=u(t,D);if(!o||o.matches("summary, [aria-expanded]"))return o;let e=mt(o,1).find(
$);if(!bt(o)||!e||D(e)||mt(o,-1).length)return null;let[r,n]=[c(o),c(e)];return Math.abs(r.width-n.width)<_T*r.width&&n.
top>=r.bottom-1&&f(o).startsWith(f(t))?o:null}function WT(t,o){let e=p(t).find(D);return!!e&&Jt(e)===Jt(o)&&f(t).startsWith(
f(e))}function $T(t){let o=t.hasAttribute("aria-expanded")?Kt(t,k(t,"aria-controls")):null;return o&&S(o)&&!y(o,t)?o:null}
function Wo(t){let o=_(u(t,Pc));if(o)return[o];let e=ei(t),r=u(t,wt)??t,n=sg(e&&y(e,r)?e:r),s=e&&$T(e);if(s&&!y(n,s))return[
n,s];let i=_(n);if(!i)return[n];let a=ct=>ig(ct,r,n)||!!e&&Jt(ct)===Jt(n)&&WT(ct,e),[l,I]=[mt(n,-1),mt(n,1).filter($)],P=I.
findIndex(ct=>a(ct)||ct.localName==="footer"&&!ti(i));if(P<0&&!l.filter($).some(a)&&i!==document.body&&(ti(i)||!l.some(Yt)))
return[i];let G=P<0?I:I.slice(0,P);return[n,...G.filter(ct=>i!==document.body||ct.localName!=="footer")]}var zo=[],Pe=new d,lg=()=>zo.map(({element:t,...o})=>({...o,is_still_in_frame:window!==top&&t.isConnected&&It(t)===o.text})),
ug=()=>zo.length>0&&Pe.size>0;function pg(){zo.length=0}function VT(){let t=frameElement?.getBoundingClientRect();return!frameElement||
!t?!1:!(t.right>0&&t.bottom>0&&t.left<parent.innerWidth&&t.width>1&&t.height>1)||!frameElement.checkVisibility({opacityProperty:!0,
visibilityProperty:!0})}function Dc(t){if(document.readyState==="loading")return;let o=!Pe.size;for(let e of t){if(Pe.size>=
30)break;Pe.add($(e)?e:e.parentElement)}o&&Pe.size&&vt.requestAnimationFrame(ri)}function ri(){let t=[...Pe].filter($).filter(
o=>o.isConnected&&o.textContent.length<=400);Pe.clear(),VT()||xt(()=>t.forEach(YT))}var GT=t=>t.playState==="running"&&t.
effect?.getComputedTiming().endTime!==1/0;function cg(t){!U(t).flatMap(e=>e.getAnimations({subtree:e===t})).some(GT)||!t.
textContent.trim()||(Pe.size||vt.requestAnimationFrame(ri),Pe.add(t))}var dg=t=>(t.innerText??f(t)).split(/[\n\t]/).every(
o=>!o.trim()||F.before?.has(o.trim())),jT=t=>!f(t).includes(`
`)&&!fo(t)&&!u(t,"tr, li, a, button")&&Fo(t).length===1;function qT(t,o){let e=U(t).filter(n=>o.contains(n));if(t.contains(
o)||e.some(nt)||Bc(t))return!1;let r=n=>!!f(n)&&dg(n);return e.some(n=>n.localName==="li")||Fo(t).some(r)}function zT(t){
if(p(t).some(B)||u(t,"tr"))return null;let o=u(t,St)??p(t).find(St);return o?qT(t,o)?null:St(o):nt(t)||jT(t)||c0(t)?"tex\
t":null}function KT(t){let o=e=>e.replace(/\d+/g,"0");for(let e of zo)e.element!==t||e.text===It(t)||(e.replaced||=e.role===
"text"&&!nt(t)||o(e.text)===o(It(t)))}function XT(t){let o=Wn(t)[1].trim();if(!(/\p{L} \p{L}/u.test(o)&&zt(b(t,"::after").
color).some(j0))||!p(t).some(B)||zo.some(n=>n.text===o))return;let r={is_progress:!1,is_error:!0,is_alarm:!0,is_bad_news:!0,
replaced:!1};zo.length<20&&zo.push({element:t,text:o,painted:null,role:"text",...r})}function YT(t){if(!f(t))return cg(t);
if(XT(t),dg(t))return KT(t);let o=zT(t);if(!o)return;let e=me([t]);if(e!==null&&cg(t),e!==null&&!it(e))return;let r=zo.find(
n=>n.text===It(t)&&!n.replaced);r?r.painted&&(e??r.text).length>=r.painted.length&&(r.painted=e):ov(t,o,e)}var Bc=t=>!!u(
t,ar)||p(t).some(ar),JT=t=>c0(t)||[Ye,Uu].some(o=>o.test(f(t)))&&!Bu.test(f(t)),ZT=t=>t.matches("progress, [role=progres\
sbar], [aria-busy=true]")||X(t,Y.spinner);function QT(t,o){return Bc(t)||Ye.test(f(t))?!1:o!=="alert"&&Xn.test(f(t))||p(
t).some(ZT)}function tv(t,o){if(!o.isConnected||t.contains(o)||!to(c(t),c(o)))return!1;let e=me([o]);return e!==null&&!it(
e)}function ov(t,o,e){let r=p(t).some(I=>X(I,Y.goodNews)),n=Bc(t)||Ye.test(f(t))||c0(t),s=n||o==="alert"&&!r,i=I=>I.element===
t||tv(t,I.element)||s&&!I.text.includes(f(t));for(let I of zo)I.replaced||=!I.is_progress&&i(I);let a=QT(t,o);if(zo.push(
{element:t,text:It(t),painted:e,role:o,is_progress:a,is_error:n,is_alarm:JT(t),is_bad_news:s,replaced:!1}),zo.length<=20)
return;let l=zo.findIndex(I=>I.replaced);zo.splice(Math.max(l,0),1)}function mg(){ze("DOMContentLoaded",()=>{Dc(rt(document,
`[role=alert], [role=status], [aria-live], ${Dt.message}`))})}var De={timer:1,message:1,frame:.5,answer:.25,yield:.125},f0={action:null,depth:0},ln=null,un=null,Fc=new h;function Ko(){
if(ln)return ln;let t=window.event?.target;if(t instanceof MessagePort&&un)return un;let o=t&&Fc.get(t);return o||(t instanceof
WebSocket||t instanceof EventSource?F.frames.length||F.loading?{action:F,depth:De.message}:f0:{action:F,depth:0})}var go=(t=Ko())=>t.
action===F;function pn(t,o){Fc.set(t,o)}var hg=t=>Fc.get(t)??Ko();function gg(){un=Ko(),un.action&&(un.action.postedAt=O.
now())}function P0(t){an();let o={...t};ln=o;let e=12,r=()=>{if(ln===o){if(e>0){e--,vt.queueMicrotask(r);return}an(),ln=
null}};vt.queueMicrotask(r)}function Xo(t,o=Ko()){go(o)&&(F.changes.add(t),F.activity++,F.busyAt=O.now())}var D0=()=>window.
event?.type??"",dn=()=>/^(mouse|pointer)(over|out|enter|leave|move)$/.test(D0());var ni=null,l0=null;function Og(){let t=l0&&(l0.event.defaultPrevented?l0.given:l0.selected||null),o=ni??t;return[ni,l0]=
[null,null],o}function rv(){let t=ht();return!t||!(H(t,"input")||H(t,"textarea"))?String(getSelection()??""):t.type==="p\
assword"?"":t.value.slice(t.selectionStart??0,t.selectionEnd??void 0)}function bg(t,o){return Xo("view"),t.then(async()=>{
ni=await o()})}async function nv([t]){return t?.types.includes("text/plain")?(await t.getType("text/plain")).text():""}function wg(){
let t=window.Clipboard?.prototype;lt(t,"writeText",(o,[e])=>bg(o(),()=>String(e))),lt(t,"write",(o,[e])=>bg(o(),()=>nv(e))),
lt(DataTransfer.prototype,"setData",(o,[e,r])=>(l0?.event.eventPhase&&/^text(\/plain)?$/i.test(e)&&(l0.given=String(r)),
o())),dt(["copy","cut"],o=>{o.isTrusted&&([ni,l0]=[null,{event:o,selected:rv(),given:null}])})}var si=null,xg=!1,Be=()=>!!si;function yg(t){return si=t,xg}function Sg(t){return si?(F.loading||!go())&&si.some(e=>e===
"*"||e===t.url.split("?")[0]):!0}function Eg(){xg||=F.loading}var ii=/\b(?:[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|(?=\d*[a-f])[\da-f]{16,})\b/g,cr=[],mn=[],Wc=new h;function $c(t){
if(typeof t=="string")return t.length>5e4?"":t;let o=t instanceof ArrayBuffer?new Uint8Array(t):t;return!ArrayBuffer.isView(
o)||o.byteLength>5e4?"":[...new Uint8Array(o.buffer,o.byteOffset,o.byteLength)].map(e=>String.fromCharCode(e)).join("")}
var Ag=t=>({shape:(t.replace(ii,"").match(/[a-z]{2,}/gi)??[]).join(" "),ids:t.match(ii)??[]});function Cg(t,o){if(F.loading)
return;let[e,r]=[Ag($c(o)),Wc.get(t)??new g];Wc.set(t,r);for(let n of e.ids)!r.has(n)&&!t.url.includes(n)&&r.set(n,e);for(let n of[
...r.keys()].slice(0,-200))r.delete(n)}function Lg(t,o){let e=Wc.get(t);if(!e?.size||Be()||cr.length>=200)return;let r=$c(
o),n=new d(r.match(ii)),[,s]=[...e].findLast(([i])=>n.has(i))??[];s&&cr.push({...s,text:r,is_binary:typeof o!="string"})}
function Rg(t){mn=t}function Ng(t,o){let{shape:e,ids:r}=Ag($c(o)),n=mn.find(i=>i.shape===e&&i.ids.length===r.length)?.ids,
s=mn.filter(i=>i.ids.join()===n?.join());mn=mn.filter(i=>!s.includes(i));for(let i of s){let a=i.text.replace(ii,I=>r[i.
ids.indexOf(I)]??I),l=new Uint8Array(i.is_binary?[...a].map(I=>I.charCodeAt(0)):[]);vt.setTimeout(()=>t.dispatchEvent(new MessageEvent(
"message",{data:i.is_binary?l.buffer:a})),0)}}var av=/[\p{L}\p{N}]+/gu,cv=/\\(?:u([\da-f]{4})|.)/gi,fv=/\S*\d\S*/g,B0=new d,kg=t=>t.toLowerCase().match(av)??[];function Uc(t){
let o=t.replace(cv,(e,r)=>r?String.fromCharCode(parseInt(r,16)):" ");for(let e of kg(o))B0.delete(e),B0.add(e);for(let e of B0){
if(B0.size<=2e4)break;B0.delete(e)}}function lv(t){typeof t=="string"?Uc(t.slice(0,5e4)):t instanceof Blob?t.slice(0,5e4).
text().then(Uc,String):Uc(new TextDecoder().decode(t.slice(0,5e4)))}function Ig(){let t=new w,o=[WebSocket,EventSource];
Nh(MessageEvent.prototype,"data",(e,r)=>{t.has(e)||!o.some(n=>e.target instanceof n)||(t.add(e),lv(r),e.target instanceof
WebSocket&&Lg(e.target,r))})}var ai=t=>t.replace(fv,"#").replace(/\s+/g," ").trim();function*_g(t){for(let o of[document,
..._e()]){let e=document.createTreeWalker(o,NodeFilter.SHOW_TEXT);for(let r=e.nextNode();r;r=e.nextNode()){let n=r.nodeValue??
"";!r.parentElement||we(r.parentElement)||t(n)&&r.parentElement.checkVisibility({visibilityProperty:!0})&&(yield ai(n))}}}
function uv(t){let o=kg(t);return o.length>0&&2*o.filter(e=>B0.has(e)).length>=o.length}function Mg(){let t=[];for(let o of B0.
size?_g(uv):[])if(t.push(o)>=200)break;return t}function Pg(t){let o=new d(t);return[..._g(e=>o.has(ai(e)))]}var Gc=[],Dg=()=>Gc.splice(0);function hn(t){F.left.size<100&&F.left.add(t)}function Bg(t){F.loading||(go()&&F.press&&(F.
handedOverAt=O.now()),hn(`a message to ${t}`))}function pv(){lt(Navigator.prototype,"sendBeacon",(t,[o])=>(hn(`a beacon \
to ${o}`),Be()?!0:t()))}function dv(){Gs("WebSocket",t=>{let o=t();return Gc.length<100&&Gc.push(o.url),o}),lt(WebSocket.
prototype,"send",(t,o,e)=>{go()?F.frames.length<100&&(F.frames.push(e.url),F.busyAt=O.now()):hn(`a WebSocket frame to ${e.
url}`),Sg(e)?(t(),Cg(e,o[0])):(Eg(),Ng(e,o[0]))})}function mv(){Gs("EventSource",(t,o)=>{if(F.loading)return t();let e=Ko();
hn(`an event stream from ${o[0]}`),Be()&&(o[0]="data:,");let r=t();return pn(r,e),r})}var ci=t=>o=>{Bg(t),o()};function hv(){
lt(window.Worker?.prototype,"postMessage",ci("a worker")),lt(window.ServiceWorker?.prototype,"postMessage",ci("a service\
 worker")),lt(window.BroadcastChannel?.prototype,"postMessage",ci("other tabs and workers")),lt(window.RTCDataChannel?.prototype,
"send",ci("a peer")),dt(["message"],t=>{t.source!==window&&hn("a message to a frame")})}function gv(){let t=new h,o=new w;
Gs("MessageChannel",e=>{let r=e();return t.set(r.port1,r.port2).set(r.port2,r.port1),r}),lt(MessagePort.prototype,"start",
(e,r,n)=>{o.add(n),e()}),js(MessagePort.prototype,"onmessage",e=>o.add(e)),lt(MessagePort.prototype,"postMessage",(e,r,n)=>{
let s=t.get(n);(!s||!o.has(s))&&Bg("a worker or a frame"),gg(),e()})}function Fg(){pv(),dv(),mv(),Ig(),hv(),gv()}var fr=[],jc=[];function $g(t){jc=t}function Wg(t){if(F.loading||!go())return t;if(!Be())return fr.length<500&&fr.push(t),
t;let o=jc.findIndex(e=>e.length===t.length&&e.includes("-")===t.includes("-"));return o<0?t:jc.splice(o,1)[0]}function Hg(){
lt(window.Crypto?.prototype,"randomUUID",t=>Wg(t())),lt(window.Crypto?.prototype,"getRandomValues",t=>{let o=t();if(!o.byteLength||
o.byteLength>64)return o;let e=new Uint8Array(o.buffer,o.byteOffset,o.byteLength),r=Wg([...e].map(n=>n.toString(16).padStart(
2,"0")).join(""));return e.forEach((n,s)=>e[s]=parseInt(r.slice(2*s,2*s+2),16)),o})}function yv(t){let o=2166136261;for(let e=0;e<t.length;e++)o=Math.imul(o^t.charCodeAt(e),16777619);return o>>>0}function Ug(){
let t=new d(M0().map(o=>yv(ai(o.slice(0,100)))));return[...Uint32Array.from(t).sort().subarray(0,200)]}var Ev=`input:not([type=hidden], [type=submit], [type=button]), select, textarea,
  [contenteditable=true], [contenteditable=''], [aria-checked]`,Tv=`dialog[open], [role=dialog], [role=alertdialog], [ar\
ia-modal=true], ${Dt.modal}`,jg=!1,qc=null,Vg=null,u0=null,Gg=0;function qg(){if(window!==top)return null;try{return[Object.
fromEntries(Object.entries(localStorage)),Object.fromEntries(Object.entries(sessionStorage))]}catch{return null}}function vv(){
try{return document.cookie}catch{return""}}function zg(){vt.queueMicrotask(()=>{let t=qg();qc=t&&{url:location.href,cookie:document.
cookie,storages:t}}),lt(window.IDBFactory?.prototype,"open",t=>(jg=!0,t()))}var Kg=t=>[document,..._e().filter(o=>o.host.
isConnected)].flatMap(o=>rt(o,t)),Av=t=>t.labels?.[0]?.textContent.trim()||k(t,"aria-label")||k(t,"placeholder")||k(t,"n\
ame"),Cv=()=>Kg(Ev).filter(t=>t.checkVisibility()||t.labels?.[0]?.checkVisibility()).slice(0,500).map(t=>[Av(t),I0(t),t.
type==="password"]);function Lv(){let t=Kg(Tv).filter(e=>e.checkVisibility({visibilityProperty:!0}));return(!t.length&&Wr()?
Po():t).map(e=>k(e,"aria-label")||gt((e.innerText??"").trim()))}function fi(t){u0&&t===u0.name&&(qc=null,Vg=u0.storages,
fr.splice(0,u0.draws),cr.splice(0,u0.replies));let o=qg();return u0={name:`${Te}:${Gg}`,storages:Ho(o),draws:fr.length,replies:cr.
length},Gg++,{name:u0.name,beginning:qc,storages:u0.storages===Vg?null:o,cookie:vv(),uses_database:jg,dialogs:Lv(),fields:Cv(),
pushed:Mg(),lines:Ug(),givens:{draws:[...fr],replies:[...cr]}}}function Xg({draws:t,replies:o}){return $g(t??[]),Rg(o??[]),
!0}var Yg=[],Jg=[],Zg=[],Qg=[],tb=()=>({background:Yg.splice(0),caused:Qg.splice(0),timed:Jg.splice(0),earlier:Zg.splice(0)});
function ob(t,o,e){let r=e.action&&!go(e),n=[!e.action&&Yg,e.action&&Qg,e.action&&e.timed&&Jg,r&&Zg];for(let s of n)!s||
s.length>=200||!T.canParse(o,document.baseURI)||s.push([String(t).toUpperCase(),new T(o,document.baseURI).href.split("#")[0]])}
function eb(t,o){let r=o.action&&o.depth<7?{action:o.action,depth:o.depth+De.answer,timed:o.timed}:f0;return t.then(n=>(n instanceof
C&&pn(n,r),P0(r),n),n=>(P0(r),x.reject(n)))}var{arrayBuffer:kv,clone:Iv}=C.prototype;function _v(t){let{headers:o}=t;return(o.
has("content-length")||/json|html/.test(o.get("content-type")??""))&&kv.call(Iv.call(t)).catch(()=>{}),t}function Mv(t,[
o,e]){let r=/^(pagehide|unload|beforeunload|visibilitychange)$/.test(D0());if(Be()&&r)return new x(()=>{});let n=Ko(),s=o,
i=e?.method??s?.method??"GET";return ob(i,s?.url??String(o),n),eb(/^(get|head)$/i.test(i)?t():t().then(_v),n)}function Pv(t,o,e){
let r=hg(e);r.action&&r.action.reading++;let n=t().finally(()=>{r.action&&(r.action.reading--,r.action.activity++)});return eb(
n,r)}function rb(){lt(window,"fetch",Mv);for(let t of["json","text","blob","arrayBuffer"])lt(C.prototype,t,Pv);lt(XMLHttpRequest.
prototype,"open",(t,[o,e],r)=>(pn(r,Ko()),ob(o,String(e),Ko()),t()))}var Fv=20,F0=new g,lr=new g;function ib(t){for(let[o,e]of[...lr].sort(([,r],[,n])=>r.due-n.due)){e.due-=t;let r=e.due-O.
now();if(e.repeats&&r>0)continue;e.repeats||vt.clearTimeout(o),F0.has(o)&&F0.set(o,e.due),vt.clearTimeout(e.standIn);let n=r>
0?null:{action:F,depth:De.timer};e.standIn=vt.setTimeout(()=>e.fire(n),Math.max(r,0))}}function ab(){return F0.size?([...F0.
values()].reduce((o,e)=>Math.min(o,e))-O.now())/1e3:null}function Wv(t,o){let e=Ko(),r=o>20,n=e.depth+(r?De.timer:De.yield),
s=r&&e.callback===t&&e.delay===o;return!go(e)||n>3.5||s||dn()?f0:{action:F,depth:n,callback:t,delay:o,timed:e.timed||r}}
var $v=t=>t<1e3||t===1e3&&!F.loading;function Hv(t){lt(t,"setTimeout",(o,e)=>{let[r,n]=[e[0],Number(e[1])||0];if(typeof r!=
"function")return o();let s=Wv(r,n);F.readsTooltips&&dn()&&n<=1500&&(e[1]=0);let i=l=>{s.action?.timers.delete(a)&&s.action.
activity++,F0.delete(a),lr.delete(a),P0(l??s),r.apply(window,e.slice(2))};e[0]=()=>i(null);let a=o();return lr.set(a,{due:O.
now()+n,fire:i,repeats:!1}),s.action&&(F0.set(a,O.now()+n),s.action.timers.set(a,$v(n))),a})}function Uv(t){lt(t,"setInt\
erval",(o,e)=>{let r=e[0];if(typeof r!="function")return o();let n=go()&&!F.loading?{action:F,depth:De.timer,timed:!0}:f0,
s=Number(e[1])||0,i=s<=Fv?O.now()+1e3:0,a={due:O.now()+s,repeats:!0,fire(I){a.due=O.now()+s,P0(I??n),O.now()>i&&(n.action?.
timers.delete(l),n=f0),r.apply(window,e.slice(2))}};e[0]=()=>a.fire(null);let l=o();return lr.set(l,a),n.action?.timers.
set(l,i>0),l})}function Vv(){lt(window,"requestAnimationFrame",(t,o)=>{let e=o[0];if(typeof e!="function")return t();let r=Ko(),
s=go(r)&&r.depth<=3.5?{action:F,depth:r.depth+De.frame,timed:r.timed}:f0;return s.action&&(s.action.awaitsFrame=!0),o[0]=
i=>(s.action&&(s.action.awaitsFrame=!1),P0(s),e(i)),t()})}function nb(t,[o=0]){F.timers.delete(o),F0.delete(o),vt.clearTimeout(
lr.get(Number(o))?.standIn),lr.delete(Number(o)),t()}function cb(){Hv(window),Uv(window),Vv(),lt(window,"clearTimeout",nb),
lt(window,"clearInterval",nb)}var Gv="ul, ol, menu, nav, [role=menu], [class*=menu], [class*=dropdown]",jv="a[href]:not([href^='#'], [href^='javascrip\
t:']), :is(button, input, [role=button]):not([aria-haspopup])",li=null,fb=t=>p(t).some(o=>(o.localName==="a"||W("button",
"menu item")(o))&&S(o)),qv=t=>!nt(t)&&!!t.previousElementSibling&&J(c(t),c(t.previousElementSibling)),zv=t=>t.matches("[\
class*=dropdown] > [tabindex]:first-child:not(a, button, input)")&&t.parentElement?.childElementCount===2;function lb(t){
let o=ot(t),e=o&&(!o.matches(jv)||zv(o))?o.nextElementSibling:null;li=e?.matches(Gv)&&!xt(()=>fb(e))?e:null}var ub=()=>xt(
()=>!!li&&fb(li)&&!qv(li));var Zv=t=>t.frames.length>0&&O.now()-t.busyAt<600||O.now()-t.handedOverAt<300,Qv=(t,o)=>t.activity!==o||[...t.timers.values()].
includes(!0)||Zv(t)||document.readyState!=="complete";function t3(t){let o={leaving:t.leaving,frames:t.frames.slice(t.framesTold),
left:[...t.left],errors:t.errors.splice(0),sockets:Dg(),copied:Og(),...tb()};return t.leaving=!1,t.framesTold=t.frames.length,
t.activityTold=t.activity,t.left.clear(),o}function Kc(t,o){return(t.view&&$h(t.view)||ub())&&t.changes.add("view"),{document:Te,
reacting:Qv(t,o),busy:rt(document,"[aria-busy=true]").some(e=>e.checkVisibility({opacityProperty:!0,visibilityProperty:!0})),
timer_pending:t.timers.size>0&&!t.loading,timer_due:ab(),lost:t.lost??[],reverted:t.reverted,reading:t.reading>0,changes:t.
loading?[]:[...t.changes],reception:t.press&&!t.changes.size?tg(t.press):null,notices:lg(),blocked:t.blocked,...t3(t)}}function ui({
readying:t,pressing:o}){Qa(),rm(o),an();let e=Kc(F,F.activity);Xh(),Lh(),Fh(),lb(o),pg();let r=rt(document,"input[type=p\
assword]").some(n=>n.checkVisibility());return{...e,has_password:r,ready:t&&em(t)}}var o3=()=>new x(t=>vt.setTimeout(t,0)),
gn;function e3(){if(gn===void 0)return!1;let t=F.loading&&gn===F.activity;return gn=null,t}var r3=()=>new x(t=>{let o=!1;
vt.requestAnimationFrame(()=>{o=!0,gn===void 0&&document.readyState==="complete"&&(gn=F.activity),vt.setTimeout(t,0)}),vt.
setTimeout(()=>{o||ri(),t()},50)}),n3=t=>t.awaitsFrame||ug()||O.now()-t.postedAt<17;async function pi({whole_frame:t,afterwards:o}){
if(window!==top)return{...Kc(F,F.activityTold),unpressed:Jr};let e=Qa(),[r,n]=[F,F.activity];o&&(r.settled=!1);let s=!e3()&&
t;s||await o3(),(s||n3(r))&&await r3();let i={...Kc(r,n),missed:e,unpressed:Jr},a=!(i.reacting||i.leaving||i.reading||e);
return o&&a?{...i,aftermath:xt(()=>s3(o))}:i}function s3({most:t,filled:o,scene_taken:e}){let r=o&&ir(o[0]);return o&&r&&
Js(o),{control:r,ending:Ks(t),scene:fi(e)}}var i3=4,a3=4,c3=.5,f3=.9,l3=["height","min-height","padding-top","padding-bottom"],pb=t=>t.hasAttribute("style")&&l3.some(
o=>t.style.getPropertyValue(o).endsWith("px")),db=t=>(Q(t)||t.matches("img, svg, canvas, iframe, input"))&&S(t),u3=t=>[t,
t.firstElementChild].some(o=>o&&pb(o))&&t.checkVisibility()&&!p(t).some(db),di=t=>({top:t.reduce((o,e)=>Math.min(o,e.top),
1/0),bottom:t.reduce((o,e)=>Math.max(o,e.bottom),-1/0)});function p3(t,o){let e=[];for(let{top:r,bottom:n}of t.toSorted(
(s,i)=>s.top-i.top)){let s=e.at(-1);s&&r-s.bottom<o?s.bottom=Math.max(s.bottom,n):e.push({top:r,bottom:n})}return e.reduce(
(r,n)=>n.bottom-n.top>r.bottom-r.top?n:r)}var d3=t=>!Nt(t)&&m(t).overflowY!=="visible"&&ko(t),mi=t=>u(t,d3)??document.scrollingElement;
function m3(t,o){let e=U(t,a3).filter(n=>n!==o&&y(o,n)),r=Nt(o)?[]:e.flatMap(n=>K(_(n)??n));return[...e.filter(pb),...[...K(
t),...r].filter(u3)]}function Xc(t){let o=mi(t),e=o&&ko(o)?m3(t,o):[],r=e.length?K(t).filter(Lt=>S(Lt)&&!Hs(Lt)):[];if(!o||
!r.length)return null;let n=Nt(o)?{top:0,bottom:kt.innerHeight()}:di([c(o)]),s=f3*Math.min(...r.map(Lt=>c(Lt).height||1/0)),
i=p3(r.map(c),s),a=di(e.map(c));if(i.top-a.top<s&&a.bottom-i.bottom<s)return{list:t,pane:o,view:n,drawn:i,above:!1,below:!1};
let l=new d(p(t)),I=p(o).filter(Lt=>!l.has(Lt)&&db(Lt)&&_t(c(Lt),c(t))),P=Lt=>u(Lt,Yo=>/sticky|fixed/.test(m(Yo).position)&&
!y(Yo,t)),V=I.filter(Lt=>!P(Lt)).map(c),G=I.flatMap(Lt=>P(Lt)??[]).map(c),ct=h3(a,G,o,n),ut=(Lt,Yo)=>Yo-Lt>=s&&!V.some(Rn=>Rn.
top>=Lt&&Rn.bottom<=Yo);return{list:t,pane:o,view:n,drawn:i,above:ut(ct.top,i.top),below:ut(i.bottom,ct.bottom)}}function h3(t,o,e,r){
let n=(r.top+r.bottom)/2,s=e.scrollHeight-e.clientHeight-e.scrollTop;return{top:Math.max(t.top,di(o.filter(i=>i.bottom<n)).
bottom-e.scrollTop),bottom:Math.min(t.bottom,di(o.filter(i=>i.top>n)).top+s)}}function g3(t){if(t.childElementCount<i3)return!1;
let[o,e]=K(t).slice(1);return!e||o.localName!==e.localName?!1:c(o).top!==c(e).top&&!u(t,W("editor","dropdown"))}var b3=({
view:t,drawn:o,above:e,below:r})=>(e||r)&&o.bottom-o.top>=c3*(t.bottom-t.top),O3=Rt(()=>at().filter(g3).flatMap(t=>Xc(t)??
[]).filter(b3)),hi=t=>O3().filter(({list:o})=>ro(t,o));var mb=24,hb=t=>p(t).findLast(o=>W("row")(o)&&S(o)),w3=t=>/auto|scroll/.test(m(t).overflowX)&&xe(t),x3=t=>Number(t.getAttribute(
"aria-colspan")??t.colSpan??1);function gi(t){let o=Number(u(t,W("table"))?.getAttribute("aria-colcount")),e=o?hb(t):null,
r=e?io(e):[];return r.flatMap(he).reduce((s,i)=>s+x3(i),0)<o?r.map(s=>u(s,w3)).find(Boolean)??null:null}function gb(t){let o=hb(
t),e=(o?io(o):[]).flatMap(he).map(c),r=c(t).left;for(let n of e.sort((s,i)=>s.left-i.left))n.left-r<=mb&&(r=Math.max(r,n.
right));return c(t).left+t.clientWidth-r<=mb}var Oi=.8,bi=new g;function bb(t){for(let[o,e]of bi)y(o,t)||o.scrollTo({top:e,behavior:"instant"});return bi.clear(),!0}
var bn={text:"",strides:1};function Ob(t){let o=at().filter(Zc);document.scrollingElement&&o.push(document.scrollingElement);
let e=t?"":document.body?.textContent??"";bn.strides=e&&e===bn.text?2*bn.strides:1,bn.text=e;let r=!1;for(let n of o){let s=n.
scrollTop;bi.has(n)||bi.set(n,s),n.scrollTo({top:t?0:s+n.clientHeight*Oi*bn.strides,behavior:"instant"}),r||=n.scrollTop!==
s}return r}var Zc=t=>ko(t)&&Zt(t)&&S(t),Yc=t=>t.filter(Zc).sort((o,e)=>e.clientWidth*e.clientHeight-o.clientWidth*o.clientHeight)[0];
function y3(){let t=document.scrollingElement,o=Yc(at().filter(e=>!Nt(e)&&!Vt(e)));return o&&Do()?o:t&&t.scrollHeight>t.
clientHeight+1&&!Zr()?t:o??Yc(at())}var wb=t=>/hidden|clip/.test(m(t).overflowY)&&t.scrollHeight>2*t.clientHeight&&!Fr(t),
S3=t=>t.clientHeight>no().bottom/2&&wb(t)&&S(t)&&!!t.textContent.trim(),W0=null;function xb([t,o]){let e=ot(t),r=e&&Yc(p(
e));if(W0=null,e&&!r&&o>0&&wb(e))return!1;let n=r??u(e,Zc)??y3();if(!n)return o<0||!(Om()||at().some(S3));let[s,i]=[n.scrollTop,
n.scrollHeight];return n.scrollBy({top:n.clientHeight*Oi*o,behavior:"instant"}),n.scrollTop!==s&&(W0={pane:n,top:s,height:i}),
!0}var yb=()=>!!W0?.pane.isConnected&&W0.pane.scrollTop===W0.top&&W0.pane.scrollHeight===W0.height;function Jc(t){let o=K(
t);return io(o[Math.floor(o.length/2)])}function Sb(t){let o=new g(hi(Mo(t)??[]).map(r=>[r.pane,r])),e=({list:r,pane:n})=>{
let s=[...o.keys()].find(i=>Jc(r).some(a=>mi(a)===i));return!!s&&s!==n};return[...o.values()].filter(r=>!e(r)).map(({list:r,
pane:n})=>({ref:et(r),parts:Jc(r).length,top:n.scrollTop,height:n.scrollHeight,view:n.clientHeight}))}function Eb([t,o]){
let e=ot(t),r=e&&mi(e);return r?.scrollTo({top:o,behavior:"instant"}),!!r}function Tb(t){let o=Xc(t);if(!o)return null;let{
pane:e,view:r,drawn:n,above:s,below:i}=o,a=r.top-e.scrollTop;return{parts:Jc(t).length,top:s?n.top-a:null,bottom:i?n.bottom-
a:null}}function vb(t){let o=Mo(t)??[],e=o.flatMap(p).filter(n=>n.hasAttribute("aria-colcount"));return[...new d([...o,...e].
flatMap(n=>gi(n)??[]))].map(n=>({ref:et(n),left:n.scrollLeft,end:(n.scrollWidth-n.clientWidth)*(m(n).direction==="rtl"?-1:
1),view:n.clientWidth}))}function Ab([t,o]){let e=ot(t);return e?.scrollTo({left:o,behavior:"instant"}),!!e}var E3=[.5,.7,.3,.1].flatMap(t=>[.5,.9].map(o=>[t,o])),T3=500,Qc=8,v3=(t,o)=>U(t).filter(e=>!y(e,o)).some(e=>e.matches("\
button, svg")||X(e,Y.remove)||/^[×✕]$/.test(f(e)));function A3(t){let o=jo(t),e=t.localName==="select"&&o!==t?o:Z(t);
e.scrollIntoView({block:"nearest",inline:"nearest",behavior:"instant"});let{left:r,top:n,width:s,height:i}=e.getBoundingClientRect();
for(let[a,l]of E3){let[I,P]=[r+s*a,n+i*l],V=$t([I,P]);if(!V||!(y(o,V)||y(e,V))||v3(V,e)&&it(f(o)))continue;let G=u(e,ut=>y(
ut,V)&&ut.getClientRects().length)??e,ct=G.getBoundingClientRect();return{surface:et(G),point:[I-ct.left-G.clientLeft,P-
ct.top-G.clientTop]}}return{surface:et(e),point:null}}function Cb(t){let o=jo(t),e=n=>n!==t&&(pt(n)||n.localName==="img")&&
S(n)&&!f(n)&&!st(n),r=p(o).findLast(n=>e(n)&&!X(n,Y.remove));return{...A3(t),is_open:qd(t),button:r?et(r):null}}function C3(t,o){
let e=s=>st(s)&&!s.readOnly&&!s.matches(":disabled"),r=ht();if(r&&e(r)&&ro([jo(t),...o],r))return r;let n=o.flatMap(p).filter(
s=>e(s)&&S(s));return n.length===1?n[0]:void 0}var tf=t=>t?et(t):null;function L3(t){let o=jo(t),e=$t(Et(c(o)));return!!u(
o,"[inert]")||!(y(o,e)||y(Z(t),e))}function R3(t){let o=oo(t);if(!o||!Xa(t))return null;let e=$t([c(o).left+Qc,c(o).top+
Qc]),r=c(o).left>0&&c(o).top>0,n=!!e&&y(o,e)&&!wo(e)&&!ro(se(t),e);return r&&n?[et(o),Qc]:null}function Lb(t){let o=se(t),
e=o.flatMap(p),r=e.find(i=>i.matches("button, [role=button]")&&!u(i,ne)&&S(i)&&Su.test(ft(i))),n=e.filter(i=>i.matches("\
input")&&S(i)&&/^\d\d?$/.test(i.value??"")),s=e.find(i=>!i.firstElementChild&&/^[ap]m$/i.test(f(i)));return{ref:o.length?
rs(o):null,is_open:Xa(t),is_modal:L3(t),margin:R3(t),lines:o.flatMap(i=>f(i).split(`
`)).slice(0,T3),search:tf(C3(t,o)),confirm:tf(r),calendar:ms(o),clock:n.map(et),period:tf(s),is_pm:!!s&&/^p/i.test(f(s))}}
function N3(t){let o=p(t).find(e=>W("checkbox","radio")(e)&&q(e));return Z0(t)??(o?Z0(o):null)}var k3=t=>u(t,ne)??wo(t)??
t;function Rb([t,o]){let[e,r]=[ot(t),ot(o)];if(!e||!r)return null;let n=k3(r),s=N3(n),i=s??Nr(n),a=!!n.id&&k(ht()??e,"ar\
ia-activedescendant")===n.id,l=!!i?.value&&[void 0,"aria","change"].includes(i.basis),I=!Ae(e)&&e.matches("[aria-haspopu\
p=menu], [aria-haspopup=true]");return{enabled:!ds(r,U(r).indexOf(n)+2),is_marked:l,is_chosen:l&&(!!s||!!u(n,"[aria-mult\
iselectable=true]")&&!a),is_command:!s&&(I||W("menu item","button","link")(n))}}var Nb=t=>(t.localName==="select"||Ae(t))&&
!Yr(t);function kb([t,o]){let e=ot(t),r=e?se(e):[],n=a=>ko(a)&&m(a).overflowY!=="visible"&&f(a).includes(`
`),s=r.flatMap(p).findLast(n)??U(r[0]??null).find(a=>!y(a,e)&&n(a));if(!s)return!1;let i=s.scrollTop;return s.scrollTo({
top:o?0:i+s.clientHeight*Oi,behavior:"instant"}),s.scrollTop!==i}var I3=3;function Ib(t){let o=Uo(t).filter(e=>S(e)&&J(c(e),c(t)));return o.length>1&&o.filter(kr).length===1}function _b(t){
let o=_(t);if(!o||!f(t)||t.firstElementChild)return!1;let[e,r]=[m(t),m(o)];return!(e.color!==r.color||e.textDecorationLine!==
"none")&&!Xt(t)&&!X(t,Y.button)}function Mb(t,o){return o==="button"?X(t,Y.button)||Xt(t)&&!Ib(t):o==="tab"?U(t,I3).some(
e=>X(e,Y.tab))||Ib(t):!1}var _3=8,M3=1e3,P3=3,D3=199,Bb=/[\p{L}\p{N}]+/gu,B3=W("item","card");function F3(t){let o=p(t).flatMap(r=>r.form?k(r,"ar\
ia-describedby").split(" "):[]);return it(tt(t,r=>pt(r)||r.matches("label")||!!r.id&&o.includes(r.id)))}var Pb=t=>p(t).some(
o=>st(o)||o.localName==="form"),W3=t=>t.classList.length>0&&[t.previousElementSibling,t.nextElementSibling].some(o=>o&&Jt(
o)===Jt(t)&&(S(o)||!Pb(o)))&&!Pb(t),p0=z(t=>{if(u(t,"nav, [role=navigation], [role=tablist]"))return null;for(let o of U(
_(t),_3)){if(o.localName==="main"||M(o)==="dialog")break;if(M(o)==="row"||(B3(o)||W3(o))&&o.textContent.length<M3&&F3(o))
return o}return null}),ur=z(t=>tt(t,o=>o.matches("label")||D(o)&&M(o)!=="link").split(`
`).filter(o=>o.length>=P3&&o.length<=D3)),of=t=>t.replace(/[.*+?^${}()|[\]\\]/g,"\\$&");function wi(t,o){let e=o.filter(
n=>n!==t).sort((n,s)=>s.length-n.length);if(!e.length)return t;let r=`(?<![\\p{L}\\p{N}])(${e.map(of).join("|")})(?![\\p{\
L}\\p{N}])`;return t.replace(new RegExp(r,"giu"),"*")}var Db=t=>t.toLowerCase().match(Bb)??[];function Fb(t,o,e){let r=new d(
ur(o).flatMap(Db));for(let s of Db(e))r.delete(s);let n=s=>r.has(s.toLowerCase())||/\d/.test(s)?"*":s;return Object.fromEntries(
Object.entries(t).map(([s,i])=>[s,i.replace(Bb,n)]))}var rf=!1,yi=[],ef=null,xi=null,Wb=()=>xi?.isConnected&&xi.matches(":disabled")?xi:null,$b=t=>ef===null||f(t)===ef,pr=null;
function Hb(t){let o=pr,e=t();return pr=o,e}function Ub(){let t=pr&&!pr.defaultPrevented?ht():null;return t?.matches(":u\
ser-invalid")&&!t.form?.noValidate?t:null}function Vb(){dt(["invalid"],t=>{pr??=t}),dt(["pointerdown","keydown"],t=>{rf||=
t.isTrusted,pr=null}),dt(["pointerdown"],t=>{let o=t.composedPath().filter($),e=o.find(n=>n.matches("a, button, input, [\
role=button]"));xi=e??null,ef=e?xt(()=>f(e)):null;let r=o.find(n=>n.matches("tr, li, article, [role=row], [role=listitem\
]"));r&&!r.closest("[role=menu]")&&(yi=xt(()=>ur(r)))})}var nf=z(t=>{let o=ce(t),e=Lo(t)[0]||k(t,"aria-label")||(o?f(o):""),r=gt(e).replace(/["“«][^"”»]*["”»]/g,"*");return yi.
includes(r)?"":wi(r,yi)});function Si(t){let o=oo(t);return o&&nf(o)}var sf=4,Gb=60,$3=2e3,H3=5e3,jb=(t,o)=>Math.max(0,o.left-t.right,t.left-o.right),Ei=(t,o)=>Math.max(0,o.top-t.bottom,t.top-
o.bottom);function qb(t,o){let e=[],r=t;for(;r&&!y(r,o);r=_(r))e.push(r);return e}function U3(t,o){let[e,r]=[c(t),c(Z(o))];
return r.bottom<=e.top+sf&&_t(c(_(t)??t),r)?[qb(t,o).length,Math.round(Ei(e,r))]:null}function V3(t,o){let e=y(t,o)?_o(t)[0]:
null,[r,n]=[e??c(t),c(Z(o))];if(e)return n.top>=r.bottom-sf?[0,0]:null;let s=oi(t),i=n.top>=r.bottom-sf;return!i&&!(s&&n.
left>=r.right&&D(o))?null:ro(Wo(t),o)?i||u(t,"legend")?[0,s?0:Math.round(Ei(r,n))]:null:s&&ro(ag(s),o)?[1,0]:null}function G3(t,o){
let[e,r]=[_(t)??t,c(Z(o))],n=K(e).every(i=>!S(i)||J(c(i),c(t))),s=J(c(t),r)&&jb(c(t),r)<Gb;return M(t)==="item"&&n&&s&&!y(
e,o)}function j3(t,o){let[e,r]=y(t,o)?_o(t):[];return e&&!r?e:c(t)}function q3(t,o){let[e]=mt(o,-1).filter($);if(!e||e===
t||_(e)!==_(t)||D(o))return!1;let[r,n]=[c(t),c(e)];return e.localName===t.localName&&r.left===n.left&&J(n,c(o))}function z3(t,o){
let[e,r]=[j3(t,o),c(Z(o))],n=ae(t,"item"),s=y(n,o);if(n&&(Ro(n)||Ht.has(M(n)))&&!s&&!G3(n,o))return null;let a=qb(t,o);if(J(
e,r))return[a.length,Math.round(jb(e,r))+(r.right<=e.left?$3:0)];let l=a[a.length-1];if(a.length>1&&Fo(l).some(P=>P!==l&&
y(P,o))||q3(t,o))return null;let I=r.top>=e.top&&Ei(e,r)<Gb;return s||I?[a.length,H3+Math.round(Ei(e,r))]:null}function Ti(t,o,e){
return o===t?null:e==="above"?U3(t,o):e==="under"?V3(t,o):z3(t,o)}function zb(t,o){if(!o.classList.length&&!Ht.has(M(o)))return!1;let e=u(_(t),n=>Jt(n)===Jt(o));if(!e||e===o||!y(o,e))return!1;
let[r]=tt(e,bt).split(`
`);return!ft(t).includes(r)&&!f(e).startsWith(ft(t))}function af(t,o){let{display:e,flexFlow:r,transform:n}=m(t);if(o.length<2)return!1;if(/^matrix\((-1, 0, 0, -?1|1, 0, 0, -1),/.
test(n))return!0;let s=o.filter(l=>l.firstChild||m(l).position==="absolute");if(s.length>1&&s.every(l=>m(l).position==="\
absolute"))return!0;let i=e.includes("flex")&&r.includes("reverse"),a=({order:l,gridRowStart:I,cssFloat:P})=>/flex|grid/.
test(e)?l!=="0"||/^-?\d/.test(I):P==="right";return i||o.map(m).some(a)}var K3=z(t=>{let o=[...K(t)];if(af(t,o)){let e=m(
t).direction==="rtl"?-1:1;o.sort((r,n)=>{let[s,i]=[c(r),c(n)];return J(s,i)?e*(s.left-i.left):s.top-i.top})}return new g(
o.map((e,r)=>[e,r]))}),X3=t=>U(t).reverse().map(o=>{let e=_(o);return(e&&K3(e).get(o))??0});function Y3(t,o){let e=t.findIndex(
(r,n)=>r!==o[n]);return e<0||e>=o.length?t.length-o.length:t[e]-o[e]}function vi(t){return t.length<2?t:t.map(e=>({thing:e,
path:X3(e.element)})).sort((e,r)=>Y3(e.path,r.path)).map(({thing:e})=>e)}var J3=["filter","backdrop-filter","mask-image","clip-path","background-image"],Z3=2,Q3=30,tA=z(t=>{let o=m(t);return o.
mixBlendMode!=="normal"||o.boxShadow.includes("inset")||J3.some(r=>o.getPropertyValue(r)!=="none")});function oA(t){if(B(
t)||t.getElementsByTagName("*").length>Q3)return[];let o=p(t);return[...o,...U(t)].some(tA)?o.flatMap(_o):[]}function Kb(t,o){
if(window!==top)return null;let[e,r]=o==="image"?[[c(t)],Z3]:[oA(t),0];if(!e.length||!e.every(l=>l.width&&l.height&&Pt(no(),
l,-r))||!e.every(l=>y(t,$t(Et(l)))))return null;let[n,s]=[Math.min(...e.map(l=>l.left)),Math.min(...e.map(l=>l.top))],[i,
a]=[Math.max(...e.map(l=>l.right)),Math.max(...e.map(l=>l.bottom))];return[n-r,s-r,i-n+2*r,a-s+2*r]}var eA=/^[−-]?\p{Sc}? ?\d[\d.,]* ?[%\p{Sc}]?$/u,rA=4,nA=120;function dr(t,o,e){if(t.control)return{element:t.control};
if(B(t))return{element:t};let[r,n]=f(t).split(`
`);if(e==="under"&&n&&o.is(r))return{element:t,text:n};if(e!=="next to")return Yb(t,e==="above"?-1:1);let s=o.is(f(t))?"":
pA(tt(t,Re),o);return s?{element:t,text:s}:sA(t)?Yb(t,1):uA(t)}function sA(t){let o=u(t,W("cell")),e=_(o);return!!e&&(!!u(
o,"thead")||K(e).every(Ie))}function iA(t){if(!H(t,"td")||!t.querySelector("button"))return!1;let o=[...t.closest("table")?.
rows??[]],e=r=>!r||!(tt(r,bt)||p(r).some(B));return o.length>1&&o.every(r=>e(r.cells[t.cellIndex]))}function cf(t){return $(
t)?Re(t)||iA(t)?!1:t.matches("dd, td, output")||p(t).some(B)?!0:(!D(t)||M(t)==="link")&&it(f(t)):it(t.data)}var aA=t=>$(
t)&&!f(t)&&Bt(t)&&!Ft(t),cA=t=>!!t&&K(t).length>1&&Ro(t)&&M(t)!=="cell",Oe=t=>`${t.localName} ${t.className}`;function fA(t){
let o=_(t),e=o&&!Q(o)?K(o).filter(S):[];if(e.length%2||!e.length||Oe(e[0])===Oe(t))return null;let r=(n,s)=>s%2?Oe(n)===
Oe(t):Oe(n)===Oe(e[0])&&/\d/.test(f(n));return e.every(r)?e[e.indexOf(t)-1]:null}function lA(t,[o,e]){if(!$(o)||!$(e)||cf(
o)||Ft(o))return null;let[r,n,s]=[t,o,e].map(c),i=!!t.firstElementChild&&t.firstElementChild.localName===e.firstElementChild?.
localName,a=Oe(e)===Oe(t)&&(Oe(o)!==Oe(t)||i),l=n.left>=r.right&&Math.abs(s.left-r.left)<1&&s.top>=r.bottom;return(a||l)&&
!o.firstElementChild?o:null}function uA(t){for(let o of U(t)){let e=fA(o);if(e&&!/\d/.test(f(o)))return{element:e};let r=mt(
o,1),n=lA(o,r)??r.find(cf)??r.find(aA);if(n)return Xb(n,r);let s=mt(o,-1).filter(cf);if(s.length)return s.length===1?Xb(
s[0],[]):null;if(Ht.has(M(o))||cA(_(o)))return null}return null}function pA(t,o){let e=t.split(`
`);for(let[r,n]of e.entries()){if(!o.isIn(n))continue;let s=e.slice(r,r+2).join(`
`),i=[...s.matchAll(/[\s:=]+/g)].find(a=>o.isIn(s.slice(0,a.index)));if(i)return gt(s.slice(i.index).replace(/^[\s:=]+([-–—]\s+)?/,
""))}return""}function Xb(t,o){if($(t)){let r=p(t).filter(n=>B(n)&&q(n));if(r.length===1&&(r[0]===t||!tt(t,B)))return{element:r[0]};
if(!Bt(t))return{element:t,text:tt(t,n=>bt(n)||Re(n))}}let e=$(t)?t:_(t);return e&&{element:e,text:mA(t,o)}}function dA(t){
return $(t)?Re(t)?" ":ye(t)+Io(t,o=>Re(o)?" ":Xe(o)):eo(t)?t.data:""}function mA(t,o){let e=s=>$(s)&&!At(s)&&(!Bt(s)||s!==
t&&D(s)),r=t;for(;eo(r.previousSibling)&&o.includes(r.previousSibling);)r=r.previousSibling;let n="";for(let s=r;s&&!e(s);s=
s.nextSibling){let i=dA(s);if(n.trim()&&/:\s*$/.test(i))break;n+=i}return Ut(n.replace(/\s+/g," ")).replace(/^[\s:=]+/,"")}
function hA(t){let o=u(t,e=>!Bt(e));return o&&!B(t)&&f(o)!==f(t)&&eA.test(f(o))?o:t}function Yb(t,o){let e=c(t),r=s=>o>0?
c(s).top-e.bottom:e.top-c(s).bottom,n=s=>(B(s)||s.localName==="td"||Q(s))&&S(s)&&!Re(s)&&r(s)>-rA&&r(s)<nA&&_t(c(s),e);for(let s=_(
t);s;s=_(s)){let i=p(s).filter(n);if(i.length)return{element:hA(i.reduce((a,l)=>r(l)<r(a)?l:a))}}return null}var gA=30,Jb=new h,Zb=new w,mr=t=>Jb.get(t)??"",bA=t=>pt(t)&&!B(t)&&!u(_(t),D)&&S(t)&&!it(f(t)+ft(t)+mr(t))&&!Vt(t)&&!!X0(
t),Qb=t=>co(Gt(t),Mo(null)??[]).filter(o=>!u(o,D));function t1([t,o]){let e=t.split(/\s+/).map(ao).filter(Boolean),r=Object.
keys(V0).filter(i=>V0[i].some(a=>e.includes(a))),n=i=>{let a=ao(p(i).map(l=>`${l.id} ${k(l,"class")}`).join());return[...e,
...r].filter(l=>a.includes(l)).length};return Zb=new w(Qb(t)),(Mo(o)??[]).flatMap(p).filter(bA).sort((i,a)=>n(a)-n(i)).slice(
0,gA).map(et)}function o1([t,o]){let e=ot(o),r=Qb(t).find(n=>!Zb.has(n));return e&&r&&Jb.set(e,gt(tt(r,Ft)||f(r))),!!e&&
!!r}var OA={date:["date"],time:["time"],"datetime-local":["date","date and time"],month:["month"],week:["week"],number:["num\
ber"],email:["email"],password:["password"],tel:["phone"],url:["URL"],color:["color","colour"]},Ai=t=>/[\p{L}\p{N}]{2}/u.
test(t),On=t=>Vn.test(f(t));function e1(t){let o=t.toLowerCase().replace(oa,"");return Object.hasOwn(V0,o)?V0[o]:[]}var ff=t=>t.
replace(/([a-z])([A-Z])/g,"$1 $2").replace(/[-_]+/g," ");function wA(t,o){let e=o.filter(s=>s.matches(Dt.namedIcon)),r=[
...e,...o.filter(Ft)].flatMap(s=>[...E0(s),f(s)]);r.push(...T0(t));let n=(e.length?r:[...r,...So(t).map(([,s])=>s)]).map(
ff).join(", ");return kl.flatMap(([s,i])=>s.test(n)?i:[])}function Ci(t){if(Ai(tt(t,Ft))||B(t))return[];let o=Je(t),e=[...o.
flatMap(E0),f(t),...o.map(a=>k(a,"alt"))];e.push(...T0(t),...Mr(t)&&Ze(t)?["x"]:[]);let r=e.map(a=>a.toLowerCase().replace(
oa,"")),n=Pl.flatMap(([a,l])=>r.some(I=>a.test(I))?l:[]),s=[];uo(s,"hint",[...[...e,...r,...e.flatMap(e1)].map(ff),...n]),
uo(s,"hint",wA(t,o));let i=So(t).map(([,a])=>a).join(", ");return uo(s,"hint",Il.flatMap(([a,l])=>a.test(i)?l:[])),s}function xA(t){
let o=["name","id","data-testid","data-action"].map(e=>k(t,e));return!Ai(tt(t,Ft))&&!B(t)&&(On(t)&&o.push("close"),o.push(
...Je(t).flatMap(E0)),o.unshift(...o.flatMap(e1).reverse()),(f(t)==="\u2630"||o.some(e=>Bl.test(e)))&&o.push("menu")),H(
t,"input")&&st(t)&&o.push(...OA[t.type]??[]),o.map(ff)}function yA(t){let o=u(t,W("row"));if(!o)return[];let e=io(o).flatMap(
p),r=e.find(s=>M(s)==="cell"&&Ai(f(s))),n=!e.some(s=>s!==t&&M(s)===M(t)&&q(s));return r&&n&&!p(r).some(s=>B(s)&&!Tt(s))?
[gt(f(r))]:[]}function SA(t){let o=t.closest("[role=tabpanel]");return o&&!p(o).some(r=>r!==t&&st(r)&&q(r))?Lo(o):[]}function EA(t){
return yt(t).flatMap(o=>{let e=o.nextSibling;return e&&eo(e)&&f(o)&&J(c(o),c(e))&&e.data.trim()?Ut(`${f(o)} ${e.data.replace(
/\s+/g," ")}`):[]})}function TA(t,o){uo(t,"nearby",EA(o));let e=o.closest("td");e&&p(e).filter(B).length===1&&uo(t,"row",
Ca(o))}function vA(t,o){return(!o||H(t,"select")&&!yt(t).some(q))&&B(t)&&t.type!=="password"&&!Tt(t)}var No=z(t=>{let o=[
...So(t)],e=o.some(([r])=>r==="text"||r==="label"||r==="aria");return vA(t,e)&&uo(o,"shown",[st(t)?Le(t)??"":f(t)]),B(t)&&
!o.some(([r])=>r==="label")&&uo(o,"row",yA(t)),M(t)==="editor"&&uo(o,"row",SA(t)),Tt(t)&&TA(o,t),t.type==="file"&&S(t)&&
uo(o,"shown",[Na(t)]),uo(o,"title",[mr(t)]),(!e||!Ai(o[0][1]))&&uo(o,"hint",xA(t)),o});var AA=3e3,wn=W("button","link"),n1=t=>wn(t)||Mt(t)&&!p(t).some(D),Li=t=>[...No(t).filter(([o])=>o!=="shown"&&o!=="row").
map(([,o])=>o),...["name","id","autocomplete","type"].map(o=>k(t,o))].join(" "),fe=t=>at().filter(o=>t(o)&&q(o)&&!Vt(o)),
Oo=t=>o=>No(o).some(([e,r])=>e!=="hint"&&t.test(r.replace(/[^\p{L}\p{N}×]+/gu," ").trim()));function Fe(t,...o){for(let e of o){
let r=t.filter(e);if(r.length)return r}return[]}var lf=()=>!0,Ri=t=>H(t,"input")&&/^(text|email|tel|search)$/.test(t.type),
hr=t=>Ri(t)&&(t.type==="search"||To(t)==="searchbox"||!!u(t,"[role=search], search")||qn.test(Li(t))),s1=t=>hr(t)||_r.test(
Li(t)),d0=t=>t.form??u(_(t),o=>p(o).some(e=>bt(e)&&f(e)))??document.body;function uf(){let t=fe(n=>n.localName==="input"&&
n.type==="password"),o=t.filter(n=>t.filter(s=>d0(s)===d0(n)).length===1),e=n=>k(n,"autocomplete")!=="new-password";return Fe(
o,n=>e(n)&&p(d0(n)).filter(wn).some(Oo(S0)),e,lf)}var r1=[t=>k(t,"autocomplete").includes("username"),t=>_u.test(Li(t))];
function i1(){let t=uf(),o=fe(e=>Ri(e)&&!hr(e));if(!t.length){let e=n=>bt(n)&&(Oo(S0)(n)||Oo(la)(n)),r=o.filter(n=>p(d0(
n)).some(e));return Fe(r,...r1,()=>o.length===1)}return t.flatMap(e=>{let r=p(d0(e)),n=o.filter(s=>r.includes(s)&&r.indexOf(
s)<r.indexOf(e));return Fe(n,...r1,lf).slice(-1)})}function CA(){let t=uf()[0]??i1()[0];if(!t)return fe(wn).filter(Oo(S0));
let o=d0(t),e=fe(s=>bt(s)&&(s.form===o||y(o,s))),r=e.filter(s=>s.type==="submit"&&s.form),n=Fe(e,s=>r.includes(s)&&Oo(S0)(
s),Oo(S0),Oo(la),s=>r.length===1&&s===r[0]);return e.length||!t.form?n:fe(s=>y(o,s)&&pt(s)).filter(Oo(S0))}function a1(){
let t=Fe(fe(Ri),hr,o=>_r.test(Li(o)));return Fe(t,o=>!u(o,"header, nav, aside, footer"),lf)}function LA(){let[t]=a1();if(!t)
return fe(wn).filter(Oo(jn));let o=t.form??_(_(t));return fe(e=>wn(e)&&y(o,e)).filter(Oo(Au))}function RA(){let t=fe(s=>bt(
s)&&s.type==="submit"&&!!s.form),o=ht()?.form,e=s=>p(d0(s)).filter(Ri).some(hr),r=s=>p(d0(s)).some(i=>B(i)&&q(i)),n=o?t.
filter(s=>s.form===o):t.filter(s=>r(s)&&!e(s));return Fe(n,Oo(/^submit$/i),s=>!Oo(fa)(s))}function NA(t,o){if(f(t)||!T0(
t).includes("x"))return!1;let e=p(o).find(r=>Q(r)&&q(r));return!e||c(t).top<(_o(e)[0]??c(e)).bottom}function kA(){let t=Po().
at(-1);if(!t)return[];let o=fe(n=>y(t,n)&&(n1(n)||as(n))),e=n=>On(n)||!ft(n)&&X(n,Y.close)||NA(n,t),r=n=>o.length===1&&Oo(
Iu)(n)&&!f(t).includes("?")&&!p(t).some(B);return Fe(o,Oo(Un),e,Oo(fa),Oo(Gn),r).slice(0,1)}function IA(t){let o=u(t,e=>zn.
test(`${mo(e)} ${k(e,"aria-label")} ${f(e)}`));return!o||f(o).length>=AA?!1:window!==top||!o.matches("html, body, main")}
function _A(){let t=[Ru,Nu,ku].map(Oo),o=fe(e=>n1(e)&&t.some(r=>r(e)));return Fe(o.filter(IA),...t)}var xn=new g([["user\
 name field",i1],["password field",uf],["log-in button",CA],["search field",a1],["search button",LA],["form's submit but\
ton",RA],["dialog's close button",kA],["button that accepts cookies",_A]]),gr=t=>t.filter(o=>(o==="dialog"?Po():xn.get(o)?.())?.
length);var Ni=class{found=new g;constructor(o,e){this.query=o,this.roots=e}inside(){return this.roots.flatMap(p)}covers(o){return ro(
this.roots,o)}aimsAt(...o){return o.includes(this.query.aim)}add(o,e,r=[],{line:n,...s}={}){let i=this.found.get(o)??{element:o,
role:e,names:[],lines:[]};i.names.push(...r),n&&i.lines.push(n),this.found.set(o,Object.assign(i,s))}addControl(o,e){this.
add(o,M(o)??"text",e,{control:D(o)||Mt(o)})}addRegion(o,e,r){this.add(o[0],e,[r],{extent:o,region:!0})}},te=(t,o)=>o.map(
e=>[t,e]);var MA=300,PA=Rt(()=>{let t=o=>!u(o,"nav, aside, header, footer")&&S(o);return new d([...Ht].filter(o=>at().some(e=>M(e)===
o&&t(e))))});function pf(t,o,e){if(M(t)==="row")return!0;let r=u(o,St);return r&&y(r,t)&&f(r).length<2*f(t).length?!1:M(
t)===e||Ro(t)||p(t).some(i=>bt(i)&&!y(i,o))&&f(t).length<MA&&It(o)===f(o)?!0:!PA().has(e)||X(t,e)}function DA(t,o,e){if(Ht.
has(e)){let r=ae(o,e)??(t.aimsAt("miss")&&!fo(o)?o:null);return r&&pf(r,o,e)?r:null}return e==="dialog"?oo(o):e==="alert"||
e==="status"?u(o,St):u(o,W(e))??(e==="section"?ae(o,"card"):null)}function BA(t,o){let e=u(t,i=>i===o||!Bt(i))??o,r=t.previousSibling instanceof
Text&&/\p{L} \p{Ll}+ $/u.test(t.previousSibling.data),n=!Bt(t)||!r&&(D(t)||ye(t)),s=f(t).split(`
`).filter(i=>n||i===It(t));return[tt(e,D),...s]}function ki(t,o,e){let r=(n,s)=>{let i=e==="row"?or(n):null,a=i?.[0]??DA(
t,n,e);if(!a||!t.covers(a))return;let l=s??It(n),I=s===null?[l,...BA(n,a)]:[l],P=Ht.has(e)&&M(a)!==e,V=i||e==="row"&&hh(
a)||io(a);t.add(V[0],e,te("prose",I.filter(Boolean)),{line:l,region:!0,guessed:P,extent:V})};for(let n of co(o,t.roots))
r(n,null);for(let n of t.inside())!H(n,"input")||!st(n)||n.type==="password"||t.aimsAt("see")&&n.closest("tr")?.querySelector(
"th, label")||o.isIn(n.value)&&!hr(n)&&S(n)&&r(n,n.value)}var FA=12,l1=4,WA=8,$A=12,HA=60,UA=40,VA=3;function GA(t,o){if(M(o)==="row")return!1;let[e,r]=Ct(o);return r&&!J(c(e),c(
r))?!0:co(t,[o]).some(n=>t.is(f(n)))}function jA(t,o){let e=U(o).findLast(W("list")),r=u(o,W("table"))??_(e??null)??_(_(
o))??_(o)??o,n=G=>!y(o,G)&&(c(G).top<c(o).top||s(G)),s=G=>G.matches("[role=columnheader], thead *")&&u(G,W("table"))===r,
i=G=>p(G).filter(ct=>ct.matches("th, [role=columnheader], thead td")&&n(ct)&&t.hasWords(f(ct))),[a]=M(r)==="table"?ke(r):
[];if(a&&rn(a))return i(a);let l=i(r);if(l.length)return l;if(p(r).some(Ie))return c1(t,o).filter(df);let I=i(_(_(r))??r),
P=I.length?I:co(t,[r]).filter(n).filter(m1).slice(0,1);if(P.length)return P;let V=qA(t,r);return V.length?V:c1(t,o)}function qA(t,o){
let e=U(o,WA).find(i=>mt(i,-1).filter($).some(f)),r=e&&mt(e,-1).filter($).find(f);if(!r||Math.abs(c(e).top-c(r).bottom)>
$A)return[];let n=p(r).filter(i=>Q(i)&&S(i));return n.every(i=>J(c(i),c(n[0])))?co(t,[r]).filter(m1).slice(0,1):[]}function c1(t,o){
let e=r=>t.is(f(r))&&(u1(ge(r),o)||KA(r,o));return co(t,[Ws(o)]).filter(e).slice(-1)}var u1=(t,o)=>!!t&&!!o&&c(t).top<c(
o).top&&u(t,W("table"))===u(o,W("table"))&&Fs(t,o);function p1(t){let o=ge(t);if(!o||p(o).some(st))return[];let[e]=Ct(o).
filter(n=>y(n,t)),r=n=>{let[s]=Et(c(Z(n)));return c(e).left<s&&s<c(e).right&&u1(o,ge(n))};return!e||gt(f(e))!==f(t)?[]:p(
Ws(o)).filter(n=>B(n)&&q(n)&&r(n))}var zA=t=>wt(t)||t.matches(".h1, .h2, .h3, .h4, .h5, .h6"),df=t=>K(_(t)??t).filter(o=>zA(
o)&&J(c(o),c(t))).length>=VA;function KA(t,o){let[e,r]=[c(_(t)??t),c(o)];return Math.abs(e.width-r.width)>UA||!df(t)?!1:
U(t,l1).flatMap(s=>mt(s,1)).filter($).filter(s=>c(s).top>=e.bottom).some(s=>y(s,o))}function d1(t){let o=c(t);if(!df(t))
return[];let r=p(Ws(t)).filter(n=>st(n)&&q(n)).filter(n=>c(n).top>=o.bottom&&o.left<=c(n).left&&c(n).right<=o.right);return r.
length&&c(r[0]).top-o.bottom<HA?r:[]}var m1=t=>U(t,l1).some(o=>[...mt(o,-1),...mt(o,1)].some(e=>J(c(e),c(o))));function h1(t){
let[o,...e]=Ct(t);return e.some(r=>J(c(r),c(o)))}function XA(t,o){let e=u(o,s=>h1(_(s)??s)&&K(_(s)??s).length>1),r=e?Ct(
_(e)??e).filter(s=>s!==e&&f(s)):[],n=s=>Et(c(s))[0]>c(t).left&&Et(c(s))[0]<c(t).right;return M(t)!=="cell"&&r.some(s=>J(
c(s),c(o))&&n(s))}function mf(t,o){let[e]=o,r=o.length>1&&or(e)?.[1]===o[1];if(!r&&GA(t,e))return[];let n=r?o:io(e).flatMap(
Ct);return[...new d(io(e).flatMap(s=>jA(t,s)))].flatMap(s=>{let i=c(s).left+Math.min(c(s).width/2,FA),a=f1(i,n,s);for(;a&&
XA(a,s);)a=h1(a)?f1(i,Ct(a),s):void 0;return a?[{cell:a,header:s}]:[]})}function f1(t,o,e){let r=o.filter(l=>c(l).left<=
t&&t<c(l).right),n=u(e,W("cell"))??e,s=l=>Math.abs(c(l).left-c(n).left)+Math.abs(c(l).right-c(n).right),i=n.getAttribute(
"aria-colindex"),a=i&&o.find(l=>l.getAttribute("aria-colindex")===i);return a?r.includes(a)||!r.length?a:void 0:r.sort((l,I)=>s(
l)-s(I))[0]}function g1(t){let o=ge(t),e=o?Ct(o):[],r=e.find(a=>it(f(a)));if(!o||!r||f(r)!==f(t)||!y(r,t))return[];let[n,s]=p(o).filter(
a=>B(a)&&!Tt(a)&&q(a)),i=e.slice(e.indexOf(r)+1).find(a=>n&&y(a,n));return i&&!s&&f(i)===f(n)?[n]:[]}function hf(t,o){let[
e,r,n]=[Wo(t),c(t),c(Z(o))],s=u(t,G=>y(G,o)),i=G=>e.some(ct=>y(ct,G));if(!s||!i(s)||!J(r,n))return e;let a=b(s).direction===
"rtl",l=(G,ct)=>a?G.left>=ct.right:G.right<=ct.left;if(l(n,r))return[];let I=G=>Q(G)&&S(G)&&l(c(G),n),P=mt(s,1).filter($).
filter(i),V=P.findIndex(G=>p(G).some(I));return[s,...V<0?P:P.slice(0,V)]}var YA=120,JA=4,ZA=4,b1=/^(on|off|yes|no|(en|dis)abled|(in)?active)$/i;function O1(t,o,e){if(tC(t,o,e)||!o.is(f(e).replace(
/^\d\d?[.)] |\(\w+\)/g,""))||t.aimsAt("choose","set")&&oC(e))return;let r=u(e,"label")?.control;if(r&&q(r)&&!t.aimsAt("c\
hoose"))return;let n=rC(t,e);if(n)t.add(n,"dropdown",[["nearby",f(e)]],{control:!0,guessed:!0});else if(t.aimsAt("conten\
t")){let s=dr(e,o,"next to");if(!s)return;t.add(s.element,M(s.element)??"text",[["nearby",f(e)]],{text:s.text})}else t.aimsAt(
"choose","toggle","set","upload","state")&&nC(t,e)}function bf(t){let o=mt(t,1).find(e=>it(Yt(e)));return o&&J(c(o),c(t))&&
!b1.test(Yt(o))?o:null}function QA(t){let o=U(t,ZA).find(i=>p(i).some(gf)),[e,r]=o?p(o).filter(i=>gf(i)&&!y(i,t)):[];if(!o||
!e||r)return null;let n=bf(e);return(n?$(n)&&y(n,t):!0)&&gt(Yt(n??o))===f(t)?e:null}function tC(t,o,e){let r=t.query.role===
"checkbox"?"checkbox":"switch";if(t.query.role!==r&&(t.query.role||!t.aimsAt("toggle","set","state")))return!1;let n=tt(
e,K0),s=o.is(n)?QA(e):null;return!s||!R0(s)?!1:(t.add(s,r,[["nearby",n]],{control:!0,guessed:!0}),!0)}var oC=t=>!!t.id&&
rt(document,`select[aria-labelledby~="${CSS.escape(t.id)}"]`).some(S);function gf(t){return u(t,eC)||Ze(t)?!1:D(t)?q(t):
S(t)&&(Mt(t)||Se(t))}var eC=t=>t.matches("a[href]:not([role], [aria-haspopup], [aria-expanded])")&&/^(?!#|javascript:)./i.
test(k(t,"href"));function Of(t){let o=n=>c(Z(n)).bottom<=c(t).top,e=n=>M(n)==="link"&&J(c(n),c(t))&&f(n).startsWith(`${f(
t)} `),r=Wo(t).flatMap(p).find(n=>!y(n,t)&&gf(n)&&!o(n)&&!e(n));return r&&c(Z(r)).top-c(t).top<=YA?r:null}function rC(t,o){
let e=t.query.role==="dropdown";if(!e&&!t.aimsAt("content","set"))return null;let r=(e||u(o,"label"))&&Of(o);return r&&(N0(
r)||bs(r))?r:null}function nC(t,o){let e=Of(o);e&&(t.aimsAt("toggle","set","state")&&sC(o,e)?t.addControl(e,[["nearby",f(
o)]]):iC(t,o,e))}function sC(t,o){let[e]=o.type==="checkbox"?yt(o):[],r=e?f(e).split(/\s+/):[];if(!e||!r.every(i=>b1.test(
i)))return!1;let n=u(t,i=>y(i,o)),s=p(n??t).filter(i=>Q(i)&&S(i));return y(e,s[s.indexOf(t)+1]??null)&&!bf(e)}function iC(t,o,e){
if(R0(e)&&bf(e))return;let r=D(e)&&f(e)&&!e.matches("[aria-haspopup], [aria-expanded]");if(t.aimsAt("state")&&r&&qo(e)===
null)return;let n=["nearby",f(o)];(hs(e)||Wa(e))&&t.aimsAt("choose","set")?w1(t,hf(o,e),n):B(e)?aC(t,e,o)&&t.addControl(
e,[n]):cC(t,e,n)}var aC=(t,o,e)=>t.aimsAt("upload")?o.type==="file"&&!!u(e,"label")&&!u(e,"label")?.control:t.aimsAt("ch\
oose")&&o.localName==="select"&&fC(o,e);function w1(t,o,e){let[r,n]=o.flatMap(p).filter(i=>B(i)&&q(i));r&&!n&&M(r)==="ch\
eckbox"&&!yt(r).some(f)&&t.aimsAt("set")?t.addControl(r,[e]):o.length&&t.addRegion(o,"dropdown",e)}function cC(t,o,e){t.
aimsAt("choose")&&(p(o).some(Tt)||_n(o))||t.add(o,lC(o,t.query.aim),[e],{control:!0,guessed:!0})}var fC=(t,o)=>f(o).endsWith(
":")&&!So(t).some(([e])=>e!=="text");function lC(t,o){return o==="toggle"&&qo(t)!==null?"switch":o==="choose"?"dropdown":
"button"}function x1(t,o){if(!fo(o)&&!u(o,wt))return;let[e,r]=Wo(o).flatMap(p).filter(n=>st(n)&&q(n));!e||r||t.found.has(
e)||!yt(e).some(f)&&!k(e,"placeholder")&&t.addControl(e,[["hint",f(o)]])}function y1(t,o,e){let r=/^.+?(?=[.?:]\s)/.exec(
f(e))?.[0];if(!r||!o.is(r))return;let[n,s]=p(e).filter(i=>st(i)&&q(i));n&&!s&&!yt(n).some(f)&&t.addControl(n,[["nearby",
r]])}function S1(t,o,e){let r=t.aimsAt("choose")&&o.is(f(e))?Of(e):null;if(!r||!(hs(r)||Wa(r)))return;let n=hf(e,r);n.flatMap(
p).some(i=>W("dropdown")(i)&&q(i))||w1(t,n,["row",f(e)])}function E1(t,o,e){if(!t.aimsAt("choose","set")||u(e,"label")||
!hs(e))return;let r=tt(e,n=>p(n).some(s=>D(s)||s.control));o.is(r)&&t.addRegion([e],"dropdown",["nearby",r])}function T1(t,o){
for(let e of U(o,JA)){let[r,n]=p(e).filter(a=>a.matches("input[type=file]"));if(n)return;if(!r)continue;let s=J(c(r),c(o))&&
_t(c(r),c(o))&&!S(r),i=m(e).borderTopStyle==="dashed"&&!wo(o);(s||i)&&t.addControl(r,te("line",[It(o),f(o)]))}}function v1(t,o,e){
if(!(!t.aimsAt("type","set","choose","toggle")||!o.is(f(e))))for(let r of new d([...p1(e),...d1(e),...g1(e)]))t.covers(r)&&
!yt(r).some(f)&&t.addControl(r,[["row",f(e)]])}var uC=6;function A1(t,o){for(let e of t.inside())bC(t,o,e);for(let e of co(o,t.roots))t.aimsAt("see")&&pC(o,e)||xC(t,o,
e);L1(t)&&OC(t,o)}function pC(t,o){let e=K(o).filter(f),r=s=>f(s).includes(`
`)&&$o(m(s)),n=(s,i)=>!!i&&r(s)&&r(i)&&t.isIn(`${f(s).split(`
`).at(-1)} ${gt(f(i))}`);return!e.some(s=>t.isIn(f(s)))&&e.some((s,i)=>n(s,e[i+1]))}var C1=t=>t.hasAttribute("aria-label")||
t.hasAttribute("title")||t.hasAttribute("aria-labelledby");function dC(t,o){let e=M(t);return e==="option"&&t.localName===
"option"?o.aim==="option"||o.role==="option":qe.has(e)||e==="image"||t.localName==="output"||C1(t)}var mC=t=>!B(t)&&!C1(
t)&&!t.firstElementChild&&!bo(t)&&!Ke().has(t)&&t.localName!=="input"&&!t.labels?.length&&/\p{L}{2}/u.test(t.textContent);
function hC(t,o){let e=bt(t)&&k(t,"aria-labelledby")?u(t,"[aria-level]"):null,r=e&&t0(e);return!!r&&!y(t,r)&&o.is(tt(r,D))}
var L1=t=>t.aimsAt("click","point")&&(t.query.role==="icon"||!/[\p{L}\p{N}]{2}/u.test(t.query.name??"")),gC=(t,o)=>D(o)&&
L1(t)?Ci(o):[];function bC(t,o,e){if(t.query.role==="image"&&e.localName==="svg"&&wC(t,o,e),!dC(e,t.query)||mC(e)&&!o.hasWords(
e.textContent)||!q(e)||!t.query.role&&hC(e,o))return;let r=D(e),n=[...No(e),...gC(t,e)].filter(([s,i])=>o.hasWords(i)&&(s!==
"text"||r));!n.length||je(e)||(r||M(e)==="image"||!u(e,D))&&t.addControl(e,n)}function OC(t,o){let e=t.inside().filter(n=>n.
matches("i, svg, span[class*=icon]")).filter(n=>!u(n,D)||Mr(n)&&Ze(n)).filter(n=>Ci(n).some(([,s])=>o.is(s))&&S(n)),r=e.
filter(n=>u(n,Mt));for(let n of r.length||t.found.size?r:e)t.add(n,"icon",Ci(n),{guessed:!0})}function wC(t,o,e){let r=So(
e).filter(([n,s])=>n!=="text"&&o.hasWords(s));r.length&&q(e)&&t.add(e,"image",r)}function xC(t,o,e){if(yC(t,e))return;t.
aimsAt("upload")&&T1(t,e),v1(t,o,e),SC(t,o,e),E1(t,o,e);let r=vC(e);if(r&&t.covers(r)&&AC(t,e,r),r&&t.found.has(r)&&!EC(
e,t.query.role))return;let n=TC(e,t.query.role);IC(t,e,n),r||(n?S1:O1)(t,o,e),!(r&&D(r)||!t.aimsAt("type"))&&(o.is(f(e))?
x1(t,e):y1(t,o,e))}function yC(t,o){if(!t.aimsAt("click","point","expand"))return!1;let e=u(o,as),r=e??pp(o);if(!r||t.aimsAt(
"expand")&&!Tt(r))return!1;e?.control&&t.found.delete(e.control);let n=!!(e??wo(r));return t.add(r,e?"button":"text",[["\
line",It(o)]],{control:n}),!0}function SC(t,o,e){if(!t.aimsAt("anchor"))return;let r=tt(e,D);r!==f(e)&&!D(e)&&o.is(r)&&t.
add(e,"text",[["prose",r]],{line:It(e)})}var EC=(t,o)=>o==="cell"||o==="alert"||o==="status"||!!u(t,wt);function TC(t,o){
return o==="cell"?u(t,W("cell")):u(t,o==="alert"||o==="status"?St:wt)}function vC(t){let o=wo(t);return!o||D(o)||qo(o)!==
null?o:u(t,e=>{let r=_(e);return e===o||!r||M(r)==="list"||f(r)!==f(e)&&ye(e)})}function AC(t,o,e){let r=It(o);if(B(e)&&
!Tt(e))t.add(o,"text",[["prose",f(o)]],{line:r});else{let n=f(e).includes(r)?r:f(e),s=n.includes(`
`)&&f(e).startsWith(n)?[gt(n)]:[];t.aimsAt("click")&&NC(o,e)&&s.push(f(o));let i=[...LC(o,e),...RC(o,e)],a=[...te("line",
[n,...s]),...te("nearby",i)];t.add(e,CC(t,e),a,{line:r,control:!0})}}function CC(t,o){if(t.aimsAt("choose","set")&&Xr(o))
return"dropdown";let e=t.query.role??(t.aimsAt("toggle")?"checkbox":null);return M(o)??(e&&vr.has(e)&&qo(o)!==null?e:"te\
xt")}function LC(t,o){let e=gt(tt(o,r=>!y(r,t)&&K0(r)));return e===gt(f(o))?[]:[e]}function RC(t,o){let e=t.nextElementSibling;
return!e||!o.matches("li, [role=option]")||!f(o).startsWith(f(t))?[]:c(e).left-c(t).right>uC&&m(e).color!==m(t).color?[f(
t)]:[]}var NC=(t,o)=>o.matches("summary, [aria-expanded]")&&!Xr(o)&&f(o).startsWith(f(t));function kC(t,o,e){return o?o===
u(t,wt)?"heading":St(o)??M(o)??"text":e==="heading"&&oi(t)?"heading":"text"}function IC(t,o,e){let r=e??o,n=t.aimsAt("cl\
ick","point")&&Q(r)?[gt(f(r))]:[],s=te("prose",[f(r),tt(r,Ft),...n]);t.add(r,kC(o,e,t.query.role),s,{line:It(o)})}var _C=.45,MC=.7,PC=.6,Ii=60,wf=200,k1=t=>t==="header"||t==="footer"||t==="sidebar",DC=t=>/^(fixed|sticky)$/.test(m(t).position);
function xf(t){let{width:o,height:e}=c(t);return e>o&&o<_C*document.documentElement.clientWidth}function I1(t,o){let{top:e,
bottom:r,left:n,right:s,width:i,height:a}=c(t),{clientWidth:l,clientHeight:I,scrollHeight:P,scrollTop:V}=document.documentElement;
if(o==="sidebar"){let ut=Math.min(Math.abs(n),Math.abs(l-s));return xf(t)&&a>MC*I&&ut<Ii}if(a>wf||i<PC*l)return!1;let[G,
ct]=u(t,DC)?[0,I]:[-V,P-V];return Math.abs(o==="header"?e-G:ct-r)<Ii}var R1=(t,o)=>new RegExp(`(^|\\s)((${Al})-)?${o}(\\s\
|$)`).test(mo(t));function N1(t,o){let e=o!=="footer"&&t.matches("nav, [role=navigation]");return o==="sidebar"?(e||X(t,
Y.sidebar))&&xf(t):!e&&!X(t,o==="header"?Y.topBar:Y.bottomBar)?!1:I1(t,o)&&!oo(t)&&!p(t).some(W(o))}function _1(t,o){if(!k1(
o)||St(t))return!1;let e=r=>M(r)===o||R1(r,o)||N1(r,o);return R1(t,o)||N1(t,o)&&!u(_(t),e)}function BC(t){let[o,{clientWidth:e,
scrollTop:r}]=[c(t),document.documentElement];return Math.min(Math.abs(o.left),Math.abs(e-o.right))>Ii||o.height<wf||o.top+
r>wf?!1:xf(t)&&K(t).filter(W("menu")).length>1?!0:K(_(t)??t).map(c).some(s=>s.width>2*o.width&&J(s,o)&&!_t(s,o))}function M1(t){
if(!k1(t))return[];let o=n=>Xt(n)||/^[1-9]/.test(m(n)[c(n).left>Ii?"borderLeftWidth":"borderRightWidth"]),e=n=>!M(n)||t===
"sidebar"&&M(n)==="header",r=n=>(I1(n,t)&&o(n)||t==="sidebar"&&BC(n))&&S(n)&&!oo(n);return sr(at().filter(n=>e(n)&&r(n)&&
!u(n,St)&&p(n).some(pt)))}var P1=6,FC=W("button","link"),WC=W("list","table"),$C=W("list","table","form");function D1(t,o){if(Ht.has(o)){let e=o===
"row"&&t.query.within?ah(t.roots):null;for(let r of e??Sc(t.roots,o).map(io))t.add(r[0],o,[],{extent:r})}else if(o==="di\
alog"){let e=t.inside(),r=Po().length||!t.aimsAt("scope")?Po():Tp();for(let n of r)e.includes(n)&&t.add(n,o)}else o==="a\
lert"||o==="status"||o==="text"?(YC(t,o),o==="alert"&&XC(t)):(HC(t,o),UC(t,o))}function HC(t,o){if(o==="dropdown"&&qC(t),
(o==="checkbox"||o==="switch")&&zC(t,o),o==="icon"&&t.aimsAt("click","point")&&jC(t),o==="menu")for(let e of t.inside().
filter(tL))t.add(e,o);for(let e of t.inside())t.found.has(e)||eL(t,e,o)}function UC(t,o){if(o==="field"&&!t.found.size&&
GC(t),!(t.found.size||t.query.within))for(let e of[...M1(o),...VC(t,o)])t.add(e,o,[],{guessed:!0})}function VC(t,o){if(o===
"list")return t.aimsAt("scope")?Sh(t.inside()):[];let e=o==="table"?$s(t.inside()):[],r=u(_(e[0]??null),n=>e.every(s=>y(
n,s)));return r?[r]:[]}function GC(t){let[o,[e]]=[ht(),t.roots];o&&st(o)&&M(e)==="cell"&&u(o,nt)&&Pt(c(o),c(e),P1)&&Pt(c(
e),c(o),P1)&&t.addControl(o,[])}function jC(t){let o=e=>FC(e)&&!f(e)&&!!e.querySelector("svg, i, img");for(let e of t.inside().
filter(o).filter(S))t.add(e,"icon",[],{control:!0,guessed:!0})}function qC(t){let o=!!(t.query.within??t.query.anchor),e=t.
inside().filter(r=>Xr(r)||o&&bs(r));for(let r of e.filter(q))t.add(r,"dropdown",[],{control:!0,guessed:!0})}function zC(t,o){
for(let e of t.inside().filter(R0))t.add(e,o,[],{control:!0,guessed:!0})}var KC=t=>Q(t)&&Ye.test(t.textContent)&&c0(t)&&
!u(t,o=>St(o)||o.matches("tr, li, pre"));function XC(t){let o=t.aimsAt("see","miss")&&!t.found.size?Ub():null;o&&t.covers(
o)&&t.add(o,"alert",[],{guessed:!0})}function YC(t,o){for(let n of t.inside()){let s=St(n)??(o==="alert"&&KC(n)?"alert":
null);!s||!S(n)||!(f(n)||t.aimsAt("content"))||t.add(n,s,[],{guessed:M(n)!==s||!f(n)})}let[e,r]=t.roots;o==="text"&&!t.found.
size&&!r&&e!==document.documentElement&&t.add(e,"text")}function JC(t,o){if(q(o)||WC(o)&&!At(o))return!0;let e=_(o);return t.
aimsAt("upload")&&o.type==="file"&&!!e&&S(e)}function ZC(t){let o=Z(t);if(o===t||f(o))return!1;let e=p(o).filter(S),r=e.
filter(n=>n.localName==="svg");return r.length>0&&r.every(n=>/^rgba\(.*, 0\)$/.test(m(n).color))&&!e.some(Xt)}function QC(t){
if(ZC(t))return!0;if(m(t).opacity!=="0")return!1;let o=p(_(t)??t).slice(1).filter(e=>e!==t);return o.length>0&&!o.some(S)}
var tL=t=>X(t,Y.menu)&&m(t).position==="absolute"&&S(t)&&p(t).slice(1).some(D)&&!p(t).some(W("menu"));function oL(t,o,e){
let r=M(o)??(o.localName==="svg"&&t.aimsAt("miss")?"image":null);if(e==="editor"&&r==="field"&&o.localName==="textarea")
return e;let n=qe.has(e)&&qe.has(r)&&o.localName!=="option";return r===e||n?r:(!r||r==="menu"||e==="sidebar")&&_1(o,e)?e:
null}function eL(t,o,e){let r=oL(t,o,e);if(!r||!JC(t,o)||je(o))return;let n=$C(o)&&!!u(_(o),"nav, aside, header, footer,\
 [role=navigation]"),s=W("header","footer")(o)&&!!u(o,"article, section")&&!t.query.within,i=r==="button"&&_b(o),a=r!==M(
o)||n||s||i||QC(o);if(M(o)==="table"){let l=ke(o);t.add(l[0],r,[],{extent:l,guessed:a||rL(o)})}else t.add(o,r,[],{control:D(
o),guessed:a})}function rL(t){let o=t.localName==="table"?[]:p(t).filter(W("row"));return o.length>0&&o.every(e=>he(e).length===
1)}function B1(t,o){if(!/^[a-z]+( [a-z]+)?$/i.test(o))return;let e=Mu.test(o),r=e?Y.spinner:o.toLowerCase().replace(" ",
"-");for(let n of t.inside())(e&&(To(n)==="progressbar"||n.matches(Dt.spinner)||Eh().has(n)||Ch(n))||X(n,r))&&S(n)&&t.add(
n,t.query.role??"image",[["aria",o]])}function nL(t,o){let e=f(t).split(`
`).map(ao).filter(Boolean);return ao(o)?e.some(r=>ao(o).includes(r)):!e.length}function F1(t,o,e){let{role:r}=t.query;if(!qe.
has(r)&&r!=="heading"&&!(r===null&&t.aimsAt("click","point")))return;let n=[...t.found.values()],s=e.match(/\p{S}/gu)??[],
i=([,a])=>o.is(a)&&s.every(l=>a.includes(l));if(!n.some(({control:a,names:l})=>a&&l.some(i)))for(let a of t.inside()){if(!(r?
M(a)===r:D(a))||B(a)||!nL(a,e)||!q(a))continue;let I=td(a);o.is(I)&&t.addControl(a,[["title",I]])}}var sL=4,iL=W("table","list","row","item","card"),W1=t=>t==="dialog"?de:W(t);function $1(t,o,e){let r=W1(e);for(let n of t.
inside()){let s=yf(n).find(a=>a&&o.hasWords(a));if(!s||At(n)||D(n)&&!n.matches("[role=listbox]"))continue;let i=M(n)==="\
table"?ke(n):[n];t.addRegion(i,r(n)?e:"section",["aria",s])}for(let n of co(o,t.roots))t.aimsAt("drop")&&!t.query.role&&
cL(n)||gL(t,n,e)}var aL=(t,o)=>!t.matches("li, [draggable=true]")&&c(t).height>sL*c(o).height;function cL(t){let o=r=>r.
matches("li, [role=listitem], [draggable=true]")||Ro(r)&&!fo(t),e=r=>ao(tt(r,n=>D(n)&&!y(n,t)))===ao(f(t));return!u(t,wt)&&
!!u(t,r=>o(r)&&e(r)&&!aL(r,t))}var yf=t=>[...Lo(t),k(t,"aria-label"),t.localName==="iframe"?k(t,"title")||k(t,"name"):""];
function fL(t){let o=u(t,r=>wt(r)||r.matches("legend, caption, summary"))??t;return u(t,r=>D(r)||N0(r))&&o===t&&!ei(t)?null:
o}function H1(t){let o=u(t,"td, th, [role=columnheader]");return!!o&&!o.querySelector("table")}var lL=(t,o)=>H1(t)||o.length===
1&&f(o[0])===f(t);function uL(t,o,e){if(e==="section")return{extent:o,role:e};let r=W1(e),n=sr(o.flatMap(p).filter(a=>r(
a)&&!At(a))),s=e==="table"&&n.length?ke(n[0]):n.slice(0,1);if(n.length&&n.every(a=>s.includes(a)))return{extent:s,role:e};
let i=e==="form"&&!n.length&&u(t,r);return{extent:o,role:i?e:"section"}}function U1(t){let[o,e]=[t.closest("th, td"),t.closest(
"table")];return o&&e?.rows[0].cells.length===1&&e.rows[0].cells[0]===o&&e.rows.length>1&&(o.matches("th, [colspan]")||fo(
t))?e:null}var pL=(t,o)=>!!U1(t)||fo(o)>0&&!H1(t)&&!u(t,"li");function dL(t,o){if(u(o,St))return!0;let e=tt(o,r=>Ft(r)||
D(r)).replace(/\([^)]*\)/,"");return t.aimsAt("see")&&!Gt(t.query.name??"").is(e)}function mL(t){let[o,e]=K(t).filter(n=>f(
n)&&!D(n)),r=!!e&&J(c(o),c(e))&&!Q(t);return iL(t)||r||Fo(t).filter(f).length>1}function hL(t,o,e,r){let n=e.flatMap(p).
filter(s=>!y(r,s)&&(!y(s,r)||M(s)===o)&&!At(s));return o==="form"?n.some(s=>B(s)||M(s)===o):o!=="table"&&o!=="list"?!0:n.
some(mL)||t.aimsAt("miss")&&n.filter(Q).length>1}function gL(t,o,e){let r=fL(o);if(!r||e==="dialog"&&!oo(o))return;let n=e===
"section"?ch(o):[];n.length?t.addRegion(n,e,["label",f(o)]):bL(t,o,r,e)}function bL(t,o,e,r){let n=r==="dialog"?oo(o):null,
s=n??U1(o),i=s?[s]:Wo(e),a=pL(o,e)?"label":"nearby";if(a==="nearby"&&!n&&(lL(o,i)||dL(t,e)))return;let l=uL(o,i,r);if(!(t.
aimsAt("see","miss")&&!hL(t,r,i,e)))for(let I of OL(e,o))t.addRegion(l.extent,l.role,[a,I])}function OL(t,o){let e=tt(t,
n=>Ft(n)||D(n)),r=ei(o)&&ye(o)&&f(t).startsWith(f(o));return new d([f(t),e,...r?[f(o)]:[]])}function wL(t,o){if(!t.aimsAt(
"state")||o.matches("[aria-selected], [aria-checked], [aria-expanded]"))return o;let[e,r]=p(o).filter(n=>B(n)&&q(n)||R0(
n));return e&&!r?e:o}function V1(t,o,e){let[r]=t.roots,n=mf(o,t.roots);for(let{cell:s,header:i}of n)t.add(wL(t,s),e,te("\
label",[f(i),tt(i,Ft)]));if(!(n.length||M(r)==="row"))for(let s of co(o,t.roots)){if(!o.is(f(s))&&!f(s).includes(":"))continue;
let i=dr(s,o,"next to");!i||!t.covers(i.element)||t.add(i.element,e,[["label",f(s).split(":")[0]]],{text:i.text})}}function G1(t,o){
for(let e of t.inside()){if(!e.matches("fieldset, [role=radiogroup], [role=group]")||!e.querySelector("[type=radio], [ro\
le=radio], [aria-pressed]"))continue;let r=e.querySelector("legend")?.textContent??"",n=[...yf(e),r].filter(s=>s&&o.hasWords(
s));n.length&&S(e)&&t.add(e,"dropdown",te("label",n),{region:!0})}}function j1(t,o){for(let{cell:e,header:r}of mf(o,t.roots)){
let[n,s]=p(e).filter(i=>B(i)&&q(i));n&&!s&&!yt(n).some(f)&&t.addControl(n,[["row",f(r)]])}}function q1(t,o){for(let e of t.
inside().filter(Ot)){let r=Rs(e);if(r?.parts[0][0]!==e)continue;let n=u(r.around,"fieldset, [role=group]"),s=n?.querySelector(
"legend"),a=[...n&&p(n).filter(B).length===r.parts.length?yf(n).concat(s?f(s):[]):[],...Gr(r.around)].filter(l=>l&&o.is(
l));a.length&&t.addControl(e,te("label",a))}}var z1=Ao("section","form","table","list","menu","dialog","frame","sidebar","header","footer"),xL=/^((expand|collapse) )?(arrow|caret|chevron|triangle|expander|expand|collapse|plus)$/i;
function K1(t,o){let{name:e,role:r,containing:n}=t.query,s=yL(t);if(s)for(let i of s)t.add(i,M(i)??"text",[],{control:!0});else
r==="page"?t.add(document.body,r,[],{region:!0}):o&&e===null&&(r==="text"||r==="cell")?SL(t,o,r):n!==null?ki(t,Gt(n),r):
e===null?D1(t,r):(vL(t,e),xL.test(e)&&t.aimsAt("click","point")&&EL(t,e,o))}function yL(t){let{css:o,test_id:e,role:r}=t.
query;if(o){let a=l=>q(l)||t.aimsAt("upload")&&l.type==="file";return t.inside().filter(l=>l.matches(o)&&a(l))}if(e)return t.
inside().filter(a=>G0.some(l=>a.getAttribute(l)===e)&&q(a));let n=r&&xn.get(r),s=a=>r==="password field"||r==="log-in bu\
tton"||!t.aimsAt("miss")||$b(a)&&!lo(a),i=r==="button that accepts cookies"&&t.aimsAt("miss")?Wb():null;return i&&q(i)&&
!lo(i)?[i]:n?n().filter(a=>t.covers(a)&&s(a)):null}function SL(t,o,e){let{anchor_name:r,relation:n}=t.query,s=dr(o,Gt(r??
f(o)),n);s&&t.add(s.element,e,[],{text:s.text,placed:!0})}function EL(t,o,e){let r=e??(t.query.within?t.roots[0]:null),n=r&&
Oa(r);n&&t.add(n,"button",[["hint",o]],{control:!0,placed:!0})}function TL(t){let{role:o}=t.query;return z1.has(o)?o:o===
"column"||!o&&t.aimsAt("scope","drop")?"section":null}function vL(t,o){let{role:e,within:r}=t.query,n=Gt(o);if(e&&Ht.has(
e)){ki(t,n,e);return}r&&(e==="column"||e==="cell")&&V1(t,n,e);let s=e==="column"&&!!r&&t.roots.some(i=>Ht.has(M(i)));!t.
found.size&&!s&&CL(t,n,o)}var AL=t=>!!t.query.within&&(t.aimsAt("type","set","choose","toggle")||Pn.has(t.query.role))&&
t.roots[0].localName!=="tr"&&![...t.found.keys()].some(B)&&t.roots.every(o=>J(c(o),c(t.roots[0])))&&!!(or(t.roots[0])??ge(
t.roots[0]));function CL(t,o,e){let{role:r,quoted:n}=t.query,s=TL(t);s&&$1(t,o,s),!r&&t.aimsAt("scope")?ki(t,o,"item"):(!z1.
has(r)||t.aimsAt("click","expand","choose","point"))&&A1(t,o),F1(t,o,e),t.aimsAt("miss")&&!n&&B1(t,e),t.aimsAt("choose",
"set","content")&&G1(t,o),t.aimsAt("set")&&q1(t,o),AL(t)&&j1(t,o)}var RL=/^\s*(?:window\.|document\.)?location(?:\.href)?\s*=\s*(["'])([^"'\\]+)\1\s*;?\s*$/;function yn(t){let o=Mo(t.within),
e=ot(t.anchor);if(!o||t.anchor&&!e)return null;let r=new Ni(t,o);K1(r,e),r.found.size||Fn();let n=r.aimsAt("see","miss")&&
((t.name??t.containing)!==null||Ht.has(t.role)),s=[...r.found.values()].filter(a=>!(n&&FL(a))).filter(a=>!(t.aim==="see"&&
(NL(a)||kL(t,a)))).filter(a=>!ML(r,a)&&!PL(r,a)).filter(a=>!DL(r,a)),i=vi(r.aimsAt("miss")?s:WL(s));return i.flatMap(a=>{
let l=e&&!a.placed?Ti(e,a.element,t.relation):[0,0];return l?[{...$L(r,a,i.length),distance:l}]:[]})}function NL({element:t,
role:o,control:e,lines:r}){if(o==="image"?mm(t):hm(t))return!0;let n=o==="dialog"?me([t]):null;if(n!==null&&!it(n))return!0;
let s=Z(t);return Ht.has(o)&&nt(s)&&_L(s)?!0:(o==="image"||!!e&&(!r.length||D(t)))&&Qr(s)}function kL({name:t,containing:o,
role:e},{element:r,control:n}){let s=t??o;return s?Ht.has(e)?xh(r,s):!!n&&IL(s,r):!1}function IL(t,o){let[e,r]=[t,f(o)].
map(n=>n.toLowerCase()).sort((n,s)=>n.length-s.length);return/^[a-z]{3,}$/.test(e)&&new RegExp(`^(un${e}|${e.replace(/e$/,
"")}(ed|ing))$`).test(r)}var _L=t=>Qr(t)&&!!u(Zo(t),o=>_(o)===_(t)),ML=(t,{element:o,control:e})=>!!e&&t.aimsAt("click")&&
t.roots.length===1&&zb(o,t.roots[0]),PL=(t,{element:o,control:e})=>!!e&&t.aimsAt("choose","set")&&!!u(o,r=>{let n=r.previousElementSibling;
return!!n&&L0(n)===r&&BL(t.found.get(n),t.found.get(o))}),DL=(t,{element:o})=>(t.aimsAt("toggle")||vr.has(t.query.role))&&
!t.aimsAt("miss")&&o.matches("button[aria-expanded]:not([aria-pressed], [aria-checked])")&&[...t.found.keys()].some(e=>Tt(
e)&&J(c(Z(e)),c(o))),BL=(t,o)=>!!t?.names.some(([,e])=>o?.names.some(([,r])=>r===e)),FL=({element:t,extent:o})=>(o??[Z(t)]).
every(lo);function WL(t){let o=t.map(({element:r})=>r).filter(B),e=new d(o.map(r=>k(r,"aria-controls")));return t.filter(
({element:r})=>!(r.id&&e.has(r.id)))}function $L(t,o,e){let{element:r,role:n,names:s,lines:i,text:a,control:l,region:I,guessed:P}=o,
V=rs(o.extent??[r]),G=u(_(r),ct=>t.found.has(ct));return{ref:V,role:n,names:s,lines:i,text:a,control:l,region:I,guessed:P,
around:G&&et(G),parent:e>1&&t.aimsAt("scope")?et(_(r)??r):null,drawn_as_asked:e>1&&!!l&&Mb(r,t.query.role),does:e>1?zL(r):
null,focused:ht()===r,typable:st(r),upload:r.type==="file",expands:t.aimsAt("expand")&&!!Qn(r),wordless:!f(r)&&!Le(r),...VL(
t,o,e),...t.aimsAt("see","miss")?UL(t,o):jL(t,o,e),...t.aimsAt("see","miss","scope","anchor")?{}:qL(o,V,e),...HL(t,r)}}function HL(t,o){
let e={undrawn_columns:t.aimsAt("content")&&!!gi(o)},n=(t.query.anchor?[]:hi(t.roots)).find(({list:s})=>s!==o&&y(s,o));return n?
{...e,undrawn:!0,undrawn_above:n.above,undrawn_below:n.below}:e}function UL({query:t},{element:o,extent:e,role:r,lines:n}){
return n.length?{painted:t.aim==="see"?me(e??[o]):null}:t.name!==null||!Ht.has(r)?{}:{placeholder:(e??[o]).every(Hs),undrawn:yh(
o)}}var VL=(t,{element:o,role:e,extent:r},n)=>t.aimsAt("see","content")&&n<=3&&!r?{patch:Kb(o,e)}:{};function GL(t){let o=M(
t)==="dropdown"?Kt(t,k(t,"aria-controls")):null;return!!o&&S(o)&&!Vt(o)}var jL=(t,{element:o,control:e},r)=>({behind:Vt(
Z(o))&&!(t.aimsAt("choose","set")&&GL(o)),uninvited:r>1&&!rf&&!!Do(),label:e&&r<=50?ft(o):""});function qL({element:t,control:o},e,r){
let n=Si(t);if(!(r===1||r<=3&&o))return{dialog:n};let i=!!X0(t);return{dialog:n,inspection:ir(e),clear:i,sliding:!i&&_n(
Z(t))}}function zL(t){let[,,o]=RL.exec(k(t,"onclick"))??[];return t.onclick?o?`link ${T.parse(o,t.baseURI)?.href}`:null:
t.localName==="a"&&/^(?!#$|#!$|javascript:)./i.test(k(t,"href"))?`link ${Ir(t)}`:!t.form||t.type!=="submit"||u(t,"tr, li")?
null:k(t,"name")?`submit ${et(t.form)} ${t.name}=${t.value} ${k(t,"formaction")}`:t.localName!=="input"?null:`submit ${et(
t.form)} ${t.outerHTML.replace(/ class="[^"]*"/,"")}`}var J1=new h,_i=t=>(t&&J1.get(t))??0;function Y1(t){t&&J1.set(t,_i(t)+1)}function Z1(){let t=["insertRule","deleteRule",
"addRule","removeRule","replace","replaceSync"];for(let o of t)lt(CSSStyleSheet.prototype,o,(e,r,n)=>{let s=e();return Y1(
n),s});for(let o of["insertRule","deleteRule"])lt(window.CSSGroupingRule?.prototype,o,(e,r,n)=>{let s=e();return Y1(n.parentStyleSheet),
s})}function Sf(t){try{return[...t.cssRules].map(o=>o.cssText).join(`
`)}catch{return null}}function Q1(t,o){let e=/^https?:/.test(o.href??""),r=_i(o)||o.href&&!e?Sf(o):null;return r!==null?
[r,e?o.href??"":""]:[e?`@import url("${o.href}");`:t.textContent??"",""]}var KL=9,XL=new g([["http://www.w3.org/2000/svg","svg:"],["http://www.w3.org/1998/Math/MathML","math:"]]),YL=new d(["scr\
ipt","noscript","template","meta","base","link","style","source","track","param"]),JL=new d(["iframe","frame","canvas","\
video","audio","object","embed","textarea"]),ZL=/^(on.+|src(set|doc)?|(form)?action|ping|nonce|integrity|data|cite|poster|background|(xlink:)?href)$/,
QL=/^(class|id|style|for|part|slot|title|alt|placeholder|label|aria-.+)$/,t8=/token|secret|csrf|xsrf|passw|api-?key|session|nonce|signature|captcha/,
t6=/^\s*[{[]|^.{100}|(?=[a-z]*\d)(?=\d*[a-z])[a-z\d]{16}|\w{32}/is,o6=/^[\w.+/=-]{20,}$/,e6=/token|secret|passw|(api|access|private|licen[cs]e)[ _-]?key/i,
r6=100,n6=new d(["hidden","checkbox","radio","image"]),s6="\u2022\u2022\u2022\u2022\u2022\u2022\u2022\u2022",o8=t=>t.sheet,
e8=t=>!("nodeType"in t),Ef=new h,i6=0;function Tf(t){return t?(Ef.has(t)||Ef.set(t,++i6),`${Ef.get(t)} ${_i(t)} ${t.disabled}`):
""}function r8(t){return e8(t)?()=>Tf(t):$(t)?H(t,"input")||H(t,"textarea")?()=>`${s8(t)} ${i8(t)} ${t.value}`:H(t,"img")?
()=>`${t.currentSrc} ${t.naturalWidth} ${t.complete}`:H(t,"canvas")?()=>`${t.offsetWidth} ${t.offsetHeight}`:H(t,"style")||
H(t,"link")?()=>Tf(o8(t)):null:()=>[...t.adoptedStyleSheets].map(Tf).join()}function n8(t,o){if(e8(t))return["#sheet",{media:t.
media.mediaText},[t.disabled?"":Sf(t)??""]];if($(t))return a6(t,o);let e=[...vf(t),...t.adoptedStyleSheets];if(t.nodeType!==
KL)return["#shadow-root",{},e];let r=N("(prefers-color-scheme: dark)").matches?"dark":"light";return["#document",{mode:document.
compatMode,scheme:r,base:document.baseURI},e]}function a6(t,o){let[e,r]=[t.localName,o8(t)];if((e==="style"||e==="link")&&
r&&!r.disabled&&!t.matches("[rel~=alternate]")){let[a,l]=Q1(t,r);return["style",{media:r.media.mediaText,...l&&{base:l}},
[a]]}if(YL.has(e))return["template",{},[]];let n=XL.get(t.namespaceURI??"")??"",s={...c6(t,!!n),...f6(t,o)};if(JL.has(e))
return[n+e,s,[]];if(o&&t.textContent?.trim())return[n+e,s,[o]];let i=bo(t);return[n+e,s,i?[i,...vf(t)]:vf(t)]}function vf(t){
let o=[];for(let e=t.firstChild;e;e=e.nextSibling)eo(e)?o.push(e.data):$(e)&&o.push(e);return o}function c6(t,o){let e={};
for(let r of t.getAttributeNames()){let n=t.getAttribute(r)??"";if((r==="href"||r==="xlink:href")&&(e.href=o&&!H(t,"a")?
n:"#"),ZL.test(r))continue;let s=QL.test(r)||o&&!r.startsWith("data-");e[r]=s||!(t8.test(r)||t6.test(n))?n:""}return e}function f6(t,o){
return H(t,"input")||H(t,"textarea")?u6(t,o):H(t,"img")&&t.currentSrc?p6(t):H(t,"video")&&t.poster?{poster:t.poster}:H(t,
"canvas")?{width:String(t.offsetWidth),height:String(t.offsetHeight)}:{}}function l6(t){if(!o6.test(t.value??""))return!1;
let o=["name","id","aria-label","placeholder"].map(r=>t.getAttribute(r)),e=[...t.labels??[]].map(r=>r.textContent);for(let r=t.
parentElement;r?.querySelectorAll("input, textarea").length===1;r=r.parentElement){let n=(r.textContent??"").replace(/\s+/g,
" ");if(n.length>r6)break;e.push(n)}return e6.test([...o,...e].join())}var s8=t=>!!t.value&&(t.type==="password"||l6(t)||
/disc|circle|square/.test(b(t).getPropertyValue("-webkit-text-security"))),i8=t=>t8.test(`${t.getAttribute("name")} ${t.
id}`.toLowerCase())&&!t.checkVisibility();function u6(t,o){return t.type==="image"?{value:"",src:t.getAttribute("src")??
""}:n6.has(t.type??"")||!t.value||i8(t)?{value:""}:t.type==="file"?{value:e0(t).join(`
`)}:{value:s8(t)?s6:o??t.value}}function p6(t){if(t.complete&&!t.naturalWidth)return{src:"data:image/png,"};let e=(t.currentSrc!==
t.src||t.srcset)&&t.naturalWidth&&!t.matches("[width], [height]");return{src:t.currentSrc,...e&&{width:String(t.naturalWidth)}}}var d6=12,m6={subtree:!0,childList:!0,attributes:!0,characterData:!0},c8=Object.entries({checked:":checked",indeterminate:"\
input[type=checkbox]:indeterminate",modal:"dialog:modal","popover-open":"[popover]:popover-open",hover:":is(*):hover",focus:"\
:focus","focus-visible":":focus-visible","focus-within":":focus-within","user-invalid":":user-invalid",undefined:":not(:\
defined)"}),h6=`:is(${c8.map(([,t])=>t).join()})`,We=new h,Cf=new d,Mi=new w,f8=new d,Lf=new d,Rf=new d,a8=!1;function l8(t){
for(let{target:o,addedNodes:e}of t){let r=eo(o)?o.parentNode??o:o;We.has(r)&&Cf.add(r);for(let n of e)Mi.add(n)}}var u8=new MutationObserver(
l8);function g6([t,o,e],[r,n,s]){let i=Object.keys(o);return t===r&&i.length===Object.keys(n).length&&e.length===s.length&&
i.every(a=>o[a]===n[a])&&e.every((a,l)=>a===s[l])}function b6(t,o){let[e,r,n]=n8(t,o),s=r8(t);return{node:[e,r,n.map(i=>typeof i==
"string"?i:C0(i))],parts:n.filter(i=>typeof i!="string"),stamp:s,stamped:s?.(),shownInstead:o}}function Pi(t){for(let o of t)
"isConnected"in o&&!o.isConnected&&t.delete(o);return[...t]}function O6({target:t}){$(t)&&Lf.add(t)}function w6(){let t=Pi(
Lf).filter(o=>o!==document.scrollingElement).map(o=>[o,o.scrollLeft,o.scrollTop]);return t.unshift([document,kt.scrollX(),
kt.scrollY()]),t.filter(([,o,e])=>o||e).map(([o,e,r])=>[C0(o),Math.round(e),Math.round(r)])}function x6(){let t={};for(let o of Pi(
Rf).flatMap(e=>[...e.querySelectorAll(h6)]))for(let[e,r]of c8)o.matches(r)&&(t[e]??=[]).push(C0(o));return t}var y6=([t,
,o],e)=>t!=="style"&&o.some(r=>typeof r=="string"&&r.trim()&&!e?.[2].includes(r)),Af=class{nodes={};appeared=[];constructor({
fields:o,most_nodes:e},r){this.standIns=new g(Object.entries(o).map(([n,s])=>[ot(n),s])),this.room=e,this.mostAppeared=r?
0:d6}hasChanged(o){let e=We.get(o);return!!e&&(e.shownInstead!==this.standIns.get(o)||e.stamp?.()!==e.stamped)}stale(){let o=[
...this.standIns.keys()].filter(n=>n!==null),e=_e().filter(n=>!Rf.has(n)).map(n=>n.host),r=[...Pi(f8),...o].filter(n=>this.
hasChanged(n));return Pi(new d([...Cf,...e.filter(n=>We.has(n)),...r]))}noteChange(o,e,r){this.nodes[C0(o)]=e,this.appeared.
length<this.mostAppeared&&$(o)&&y6(e,r)&&o.checkVisibility({visibilityProperty:!0})&&this.appeared.push(C0(o))}visit(o,e){
if(--this.room<0)return;e=Mi.delete(o)||e;let[r,n]=[We.get(o),b6(o,this.standIns.get(o))];We.set(o,n),(!r||!g6(r.node,n.
node))&&this.noteChange(o,n.node,r?.node),S6(o,n);for(let s of n.parts)(e||!We.has(s)||Mi.has(s))&&this.visit(s,!0)}};function S6(t,{
node:[o,,e],stamp:r,shownInstead:n}){(r||n)&&f8.add(t),$(t)?(e.length||o==="textarea")&&(t.scrollTop||t.scrollLeft)&&Lf.
add(t):"nodeType"in t&&(Rf.add(t),u8.observe(t,m6),t.addEventListener("scroll",O6,{capture:!0,passive:!0}))}function Di(t){
let o=!t.known.includes(Te)||!We.has(document);o&&(We=new h),l8(u8.takeRecords());let e=new Af(t,o);if(o||a8)e.visit(document,
!0);else for(let s of e.stale())e.visit(s,!1);if(Cf.clear(),[Mi,a8]=[new w,document.readyState==="loading"],e.room<0)return We=
new h,{document:Te,is_whole:!0};let{nodes:r,appeared:n}=e;return{document:Te,nodes:r,is_whole:o,states:x6(),scrolls:w6(),
appeared:n}}var E6="<h1>Name</h1><form><label>Name <input></label><button>Name</button></form>",T6={role:null,containing:null,css:null,
test_id:null,within:null,anchor:null},v6=["type","click","see"],p8=20;async function d8(){document.body.innerHTML=E6;for(let t of v6)
xt(()=>yn({...T6,aim:t,name:"Name",quoted:!0,anchor_name:null,relation:null}));return ui({readying:null,pressing:null}),
await pi({whole_frame:!1,afterwards:{most:p8,filled:null,scene_taken:null}}),xt(()=>Di({known:[],fields:{},most_nodes:p8})),
document.body.replaceChildren(),!0}var A6="a, button, [role^=menuitem], [role=button], [role=option]",C6=1500,L6=3,Nf=new d,kf=new h,If=null,R6=t=>t.checkVisibility(
{visibilityProperty:!0});function N6(t,o){let e=u(o,r=>y(r,t));return!!e&&e!==o&&!Nt(e)&&U(t).indexOf(e)<=L6}function k6(t){
let o=rt(document,A6).slice(0,C6),e=new d(o.filter(r=>!R6(r)));for(let r of o.filter(n=>Nf.has(n)&&!e.has(n))){let n=[If,
t].find(s=>s&&N6(s,r));n&&kf.set(r,n)}for(let r of e)kf.delete(r);[Nf,If]=[e,t]}var m8=t=>kf.get(t)??null;function h8(){
[Nf,If]=[new d,null]}function g8(){dt(["pointerover"],t=>{let[o]=t.composedPath();t.isTrusted&&$(o)&&xt(()=>k6(o))})}var I6=2,_6=2,M6=3,P6=3,_f=8,D6=60,B6=1.5,F6=Ao("section","form","table","list","menu","sidebar","frame"),W6=Ao("header",
"footer","sidebar","menu"),$6=Ao("header","footer","sidebar","menu","form","table","list","frame"),Bi=z(t=>p(t).filter(o=>Q(
o)&&S(o)&&it(f(o)))),H6=Rt(()=>g.groupBy(Bi(document.documentElement),Mf)),Mf=t=>gt(It(t)),U6=(t,o)=>!y(t,o)&&!y(o,t)&&!u(
o,B);function V6(t){let e=U(t,_f).map(_).findLast(s=>s&&Bi(s).length<=D6),r=u(t,W("row")),n=[...e?[e]:[],...r?io(r):[]];
return[...new d(n.flatMap(Bi))].filter(s=>U6(t,s)&&f(s)!==f(t))}function b8(t){let o=Mf(t);return(H6().get(o)?.length??1)+
(/\p{L}{2}/u.test(o)?0:B6)}var G6=t=>M(t)==="section"&&!!ce(t),j6=z(t=>ae(t,"row"));function q6(t,o){let e=g.groupBy(o,n=>{
let s=j6(n);return s&&io(s).find(i=>y(i,t))});return U(t).filter(n=>e.has(n)&&!G6(n)).slice(0,I6).flatMap(n=>{let s=M(n),
i=s==="item"||s==="card"?s:"row",a=(e.get(n)??[]).sort((l,I)=>b8(l)-b8(I));return[...new d(a.map(Mf))].slice(0,_6).map(l=>m0(
i,l))})}var m0=(t,o)=>[t,o],Pf=t=>gt(tt(t,o=>Ft(o)||D(o))||f(t)),O8=Rt(()=>{let t=Bi(document.documentElement).flatMap(o=>{
let e=u(o,r=>wt(r)||r.matches("legend, caption, summary"))??o;return fo(e)&&!u(e,"td, th")?[e]:[]});return[...new d(t)].
map(o=>({title:o,extent:Wo(o)}))});function w8(t){let o=O8().filter(({title:r,extent:n})=>ro(n,t)&&!y(t,r));return U(t).
flatMap(r=>{let n=M(r),s=F6.has(n)?Lo(r)[0]||k(r,"aria-label"):"",i=n==="frame"?k(r,"title")||k(r,"name"):"",a=o.filter(
({extent:I})=>I.includes(r)).map(I=>Pf(I.title));return[...n&&(s||i)?[m0(n,s||i)]:[],...a.reverse().map(I=>m0("section",
I))]}).slice(0,M6)}function x8(t){let o=oo(t);if(!o)return[];let e=ce(o),r=Lo(o)[0]||k(o,"aria-label")||e&&Pf(e);return[
m0("dialog",""),...r?[m0("dialog",r)]:[]]}function y8(t){return[...new d(U(t).map(M))].flatMap(e=>e&&$6.has(e)?[m0(e,"")]:
[])}function S8(t){let o=y8(t).findLast(([n])=>W6.has(n)),e=O8().find(({title:n})=>y(n,t)),r=e?m0("section",Pf(e.title)):
w8(t)[0];return x8(t).at(-1)??o??r??m0("page","")}function z6(t,o){let e=o.flatMap(r=>{let n=Ti(r,t,"next to");return n?
[{words:gt(f(r)),distance:n}]:[]});return e.sort((r,n)=>r.distance[0]-n.distance[0]||r.distance[1]-n.distance[1]),[...new d(
e.map(({words:r})=>r))].slice(0,P6)}function Df(t){let[o,e]=[u(t,W("cell")),u(t,W("table"))];if(!o||!e||Ie(o))return"";let r=K6(
e).find(n=>_t(c(n),c(o))&&f(n));return r?gt(tt(r,Ft)):""}var K6=z(t=>p(t).filter(Ie));function X6(t){if(!D(t)&&t.localName!==
"iframe"){let e=f(t).split(`
`);return[...No(t),...e.map(r=>["line",r])]}let o=B(t)&&!Tt(t)?Le(t):null;return No(t).filter(([e,r])=>e!=="shown"&&!(o&&
r.endsWith(` ${o}`)))}function Y6(t){let o=ot(t);if(!o)return null;let e=V6(Z(o)),r=Go(o).find(n=>n.label.trim()&&!n.matches(
":disabled, :checked"));return{role:M(o)??St(o)??"text",names:X6(o),holders:q6(o,e),regions:[...x8(o),...w8(o),...y8(o)],
neighbours:z6(o,e),column:Df(o),is_control:pt(o)||o.localName==="option",typable:st(o)&&!o.readOnly,upload:o.type==="fil\
e",checked:qo(o),option:r?.label??null}}var E8=t=>t.map(Y6),Bf=t=>je(t)||U(t,_f).some(o=>o!==t&&vo(o).includes(t)),J6=t=>D(
t)||wo(t)===t&&!p(t).some(D);function Ff(){let t=at().filter(e=>pt(e)&&q(e)&&xo(e)&&J6(e)&&!Bf(e)),o=new d(t.filter(e=>Z(
e)!==e).map(Z));return t.filter(e=>!o.has(e)&&!Vt(Z(e)))}var T8=()=>Ff().map(et);function Fi(t,o){if(!o)throw new E("poi\
ntedAt must be called on an element.");let e=U(o,_f).find(s=>s!==o&&vo(s).includes(o)),r=u(o,"label")?.control,n=u(o,D)??
(r&&q(r)?r:null);return et(e??n??(o.localName==="iframe"?o:wo(o)??o))}var Z6=/^(range|color|date|time|datetime-local|month|week)$/,Q6=200,tR=3,oR=12,v8=new w;function Wf(t){return t.matches(
"[type=password], [autocomplete$=-password]")&&v8.add(t),v8.has(t)}function eR(t){let o=ot(Fi(null,t))??t;if(o.matches("\
a[href], select, textarea")||u(t,ne))return o;let e=rt(document,"select, input:is([type=checkbox], [type=radio], [role=c\
ombobox])"),r=n=>Ae(n)?y(jo(n),t):Z(n)!==n&&y(Z(n),t);return(Ae(o)||!M(o)?e.find(r):null)??o}function rR(t,o){if(t.type===
"file")return"upload";if(t.localName==="select")return Z(t)===t?"list":"dropdown";if(Tt(t))return"toggle";if(Z6.test(t.type??
"")||M(t)==="slider"||vo(t).length)return"setting";if(Ae(t))return"dropdown";if(st(t))return"field";if(pt(t))return"cont\
rol";let{width:e,height:r}=c(o);return Q(o)||!Nt(o)&&Math.max(e,r)<Q6?"text":"blank"}function nR(t){let o=[];for(let e of U(
t,oR)){let r=[...e.parentElement?.children??[]].filter(i=>i.localName===e.localName),n=r.length>1?`:nth-of-type(${r.indexOf(
e)+1})`:"";o.unshift(/^[a-z][a-z_-]*$/i.test(e.id)?`#${e.id}`:CSS.escape(e.localName)+n);let s=rt(document,o.join(">"));
if(s.length===1&&s[0]===t)return o.join(">")}return null}var sR=t=>U(t,tR+1).slice(1).filter(o=>!pt(t)&&f(t)&&f(o)===f(t));
function iR(t){let{choices:o=[],value:e,text:r}=Ne(t);return o.length?o:[e??r??""]}function Wi(t,o,e=null){let n=u(o,i=>nt(
i)&&!Ot(i)&&!y(i,e))??u(o,ne),s=m8(t);return{ref:et(t),wrappers:sR(t).map(et),kind:rR(t,o),role:M(t)??"text",words:gt(f(
u(o,ne)??o)),holds:iR(t),checked:Ne(t).checked??null,is_password:Wf(t),is_shown:q(t),is_draft:Yr(t),layer:n&&et(n),passwords:rt(
document,"input[type=password]").filter(q).length,selector:nR(t),hovered:s&&et(s)}}var Sn=(t,o)=>Wi(eR(t),t,o);function A8({
point:t,ref:o,in_hand:e}){let r=ot(o);if(o)return r&&Wi(r,r);let n=t?$t(t):ht();return n&&Sn(n,ot(e))}var aR=["Control","Alt","Meta","Shift"],R8=/^(.|Backspace|Delete|Insert|Home|End|ArrowLeft|ArrowRight)$/u,cR=/^([acvxyz]|Backspace|Delete|Insert|Home|End|Arrow.*)$/i,
fR=/^(Control|Alt.*|Meta|Shift|.*Lock|Dead|Process|Unidentified|F5|F11|F12)$/,lR=/^([lnqrtw+=0-9-]|Tab|Page.*|Arrow(Left|Right))$/i,
uR=40,$f=()=>{},Tn=0,En=null,$i=!1,C8=!1,$0=null,Hf=null,Hi=(t,o)=>$f(Ho({note:{kind:t,touched:o}}));function Uf(t){t.stopImmediatePropagation(),
t.type.startsWith("pointer")||t.preventDefault()}var Ui=(t,o={})=>({kind:t,point:[o.clientX??0,o.clientY??0],anchor:null,
button:o.button??0,count:o.detail||1,key:o.key??"",modifiers:aR.filter(e=>o.getModifierState?.(e))});function Vf(t){Tn||
jf(),Tn+=1,$f(Ho({held:t}))}function N8(t){return En?.kind===t.kind&&En.key===t.key?(En=null,R8.test(t.key)||($0=null),h8(),
!0):!1}function pR(t){let[o]=t.composedPath();return!$(o)||!o.clientWidth?!1:o===document.documentElement?t.clientX>=o.clientWidth||
t.clientY>=o.clientHeight:(o.scrollHeight>o.clientHeight||o.scrollWidth>o.clientWidth)&&(t.offsetX>o.clientWidth||t.offsetY>
o.clientHeight)}function dR(t){if(!t.isTrusted)return;let o=t.type==="pointerdown",e=t.pointerType==="mouse"&&t.button<=
2,[r]=t.composedPath();if(N8(Ui(o?"down":"up",t))){$i=!1;return}o&&(C8=e&&!pR(t)&&!($(r)&&r.matches(":disabled"))),$i=C8,
$i&&Uf(t)}function mR(t){if(!t.isTrusted||!$i||t.type==="click"&&!t.detail||(Uf(t),t.type!=="mousedown"&&t.type!=="mouse\
up"))return;let o=$t([t.clientX,t.clientY]),e=o?.getBoundingClientRect(),r=o&&e?[et(o),e.left,e.top]:null;Vf({...Ui(t.type===
"mousedown"?"down":"up",t),anchor:r})}function k8({point:t,anchor:o}){let e=o&&ot(o[0]);if(!o||!e?.checkVisibility())return t;
let r=()=>{let{left:s,top:i}=e.getBoundingClientRect();return[t[0]+s-o[1],t[1]+i-o[2]]};return r().some((s,i)=>s!==t[i])&&
!y(e,$t(r()))&&e.scrollIntoView({block:"center",behavior:"instant"}),r()}function Gf({key:t,modifiers:o}){let e=ht(),r=u(
e,st);return e?.localName==="select"?!0:r?o.includes("Control")||o.includes("Meta")?cR.test(t):R8.test(t)||r.localName!==
"input"&&/^(Enter|Arrow.*|Page.*)$/.test(t):!1}function hR(t){let o=t.ctrlKey||t.metaKey||t.altKey;if(!t.isTrusted||t.isComposing||
fR.test(t.key))return;let[e,r]=[Ui("key",t),ht()],n=xt(()=>Gf(e));if(!(!n&&o&&lR.test(t.key))){if(N8(e)||n&&!Tn){n&&r&&!r.
matches("input, select")&&I8(r);return}Uf(t),Vf(e)}}function I8(t){$0?.field!==t&&($0={field:t,told:Ho(xt(()=>Sn(t)).holds)}),
vt.setTimeout(jf,uR)}function jf(){if(!$0?.field.isConnected)return;let{field:t,told:o}=$0,e=xt(()=>Sn(t));$0.told=Ho(e.
holds),$0.told!==o&&Hi("edit",e)}function _8(t){let[o]=t.composedPath();!t.isTrusted||!$(o)||(H(o,"input")&&o.type==="fi\
le"?(t.stopImmediatePropagation(),Hf=o,t.type==="change"&&Vf(Ui("files"))):t.type==="input"&&(Ot(o)&&xt(()=>M(o))?Hi("ed\
it",xt(()=>Wi(o,o))):I8(o)))}function L8(t){if(t.type==="file"&&(Hi("chooser",null),!t.isConnected))for(let o of["input",
"change"])t.addEventListener(o,_8,!0)}function M8(t){return $f=o=>Reflect.get(window,t)(o),dt(["pointerdown","pointerup"],
dR),dt(["mousedown","mouseup","click","dblclick","auxclick","contextmenu"],mR),dt(["keydown"],hR),dt(["input","change"],
_8),dt(["focusin","click","drop"],o=>{let[e]=o.composedPath();$(e)&&(o.type==="focusin"&&Wf(e),o.type==="click"&&H(e,"in\
put")&&L8(e),o.type==="drop"&&Hi("drop",xt(()=>Sn(e))))}),lt(HTMLInputElement.prototype,"click",(o,e,r)=>(r.isConnected||
L8(r),o())),g8(),!0}function P8(t){return En=t,!0}function D8(){return jf(),En=null,Tn=Math.max(Tn-1,0),!0}var gR=t=>new x(
o=>{let e=new FileReader;e.onloadend=()=>o([t.name,String(e.result).split("base64,")[1]??""]),e.readAsDataURL(t)});function B8(t){
let o=[...Hf?.files??[]];return x.all(o.map(e=>gR(e.size>t?new File([],e.name):e)))}function F8(){for(let t of["input","\
change"])Hf?.dispatchEvent(new v(t,{bubbles:!0}));return!0}function bR(t,o){if(!o.isIn(f(t)))return"hidden";let e=me([t]);return e===null||o.isIn(e)?null:e.includes(tn)?"garbled":
_o(t).some(r=>s0(r,t))?"covered":_o(t).every(r=>Pt(Ee(t),r))?"hidden":"cut_off"}function OR(t){return q(t)?lo(Z(t))?"cut\
_off":null:"hidden"}function wR(t,o){return Q(t)&&o.isIn(t.textContent)?u(t,we)?[]:[[Ut(t.textContent),bR(t,o)]]:["aria-\
label","placeholder","title","alt",...Cr(t)?["value"]:[]].map(n=>k(t,n)).filter(n=>n&&o.isIn(n)).map(n=>[n,OR(t)])}function W8({
words:t,within:o}){let e=Gt(t);return(Mo(o)??[]).flatMap(p).flatMap(n=>wR(n,e)).slice(0,40)}var yR=400,$8=W("row"),qf=z(t=>$8(t)&&f(t).length<=yR&&!p(t).slice(1).some($8)),SR=t=>D(t)&&t.localName!=="option"&&!xo(
t)&&q(t);function ER(t){let o=u(t,St);return u(t,wt)?"heading":(o&&St(o))??"text"}function zf(t,o,e,r){let n=u(t,qf);return{
ref:et(t),kind:o,role:e,text:r,region:S8(t),row:n&&et(n)}}function H8(t,o){let{role:e,name:r,text:n}=Ne(t);return zf(t,o,
e,r||(B(t)?"":n??""))}var Kf=t=>bt(t)||B(t)||!!t.control&&q(t.control);function TR(t){let o=tt(t,Kf);return it(o)&&!Vt(t)?
[zf(t,"line","row",o)]:[]}var U8=z(()=>new d);function vR(t){let o=ER(t);if(Vt(t)&&o!=="alert"&&o!=="status")return[];let e=u(
t,s=>!Bt(s))??t,n=tt(e,s=>!Bt(s)||Kf(s)).split(`
`).filter(s=>it(s)&&!U8(e).has(s));for(let s of n)U8(e).add(s);return n.map(s=>zf(t,"line",o,s))}function V8(){let t=new d(
Ff()),o=n=>t.has(n)||D(n)||Kf(n)||qf(n);function e(n){return t.has(n)?[H8(n,"control")]:SR(n)&&!Vt(Z(n))?[H8(n,"disabled")]:
qf(n)?S(n)?TR(n):[]:Q(n)&&S(n)&&!u(n,o)?vR(n):[]}let r=[];for(let n of at()){if(r.length>=5e3)break;r.push(...e(n))}return r}var G8=/^[a-z][a-z_-]*$/i;function Xf(t){if(G8.test(t.id))return`#${t.id}`;let o=[...t.parentNode?.children??[]].filter(
s=>s.localName===t.localName),e=[...t.classList].find(s=>G8.test(s)),r=e?`${t.localName}.${e}`:t.localName;return o.filter(
s=>!e||s.classList.contains(e)).length===1?r:`${t.localName}:nth-of-type(${o.indexOf(t)+1})`}function j8(t){let o=t.getRootNode(),
e=Xf(t),r=n=>o.querySelectorAll(e).length===1&&!/^[\w-]+(:|$)/.test(Xf(n));for(let n=t;!r(n)&&n.parentElement&&!Nt(n);)n=
n.parentElement,e=`${Xf(n)}>${e}`;return e}function z8([t,o]){let e=ot(t);return e&&(e.hasAttribute(o)?[e.getAttribute(o)??""]:[])}function K8(t){let o=n=>n.matches(
"a[href], area[href]"),e=p(t).filter(n=>o(n)&&q(n)),r=u(t,o)??(e.length===1?e[0]:null);return r&&[Ir(r),r.baseURI]}var AR=t=>[
t,t.closest("optgroup")].some(o=>o&&b(o).display==="none"),q8=t=>[...t].filter(o=>!o.matches(":disabled, [hidden]")).map(
o=>o.label||o.value);function X8(t){if(H(t,"select"))return{options:q8([...t.options].filter(a=>!AR(a))),may_be_more:!1};
if(H(t,"input")&&t.list)return{options:q8(t.list.options),may_be_more:!1};let o=a=>a.matches(ne)||W("radio","checkbox","\
tab")(a),e=se(t),r=(e.length?e:[t]).flatMap(p),n=r.filter(a=>a!==t&&o(a)&&q(a));if(!n.length)return null;let s=n.filter(
a=>!lo(Z(a))),i=s.length<n.length||r.some(a=>ko(a)&&Zt(a));return{options:s.filter(xo).map(ft),may_be_more:i}}function Y8(t,o){
let e=r=>af(r,K(r));return!f(t)||o(t)?[]:p(t).some(e)?vi(K(t).map(r=>({element:r}))).flatMap(r=>Y8(r.element,o)):tt(t,o).
split(`
`)}var Yf=W("item","row"),CR=t=>!!St(t)&&!u(t,Yf)&&!p(t).some(Yf);function J8(t){let o=yo(t),e=o?.flatMap(p).some(Yf)?CR:
()=>!1;return o?.flatMap(r=>Y8(r,e))??null}var Z8=t=>!!u(t,"tfoot");var tO=3,oO=5,Jf=W("field","editor","dropdown"),H0=t=>t.form??u(t,"form, [role=form], [role=search]");function eO(t,o,e){
let r=i=>D(i)&&i.localName!=="option"&&!y(t,i)&&q(i)&&(o||!p0(i)),n=p(e),s=n.indexOf(t);return[n.slice(Math.max(0,s-300),
s).filter(r),n.slice(s+1,s+300).filter(r)]}var rO=t=>t===document.body||t.matches("main, header, footer")||de(t);function LR(t){
let o=H0(t);return y(o,t)?o:u(_(t),e=>rO(e)||eO(t,null,e).flat().length>=tO)}function vn(t,o){let e=o??LR(t),[r,n]=e?eO(
t,o,e):[[],[]],s=Math.min(r.length,Math.max(8/2,8-n.length));return{nearest:[...r.slice(r.length-s),...n.slice(0,8-s)],before:s,
all:r.length+n.length}}var nO=(t,o)=>p(t).some(e=>Jf(e)&&!y(o,e)&&q(e));function Gi(t){if(!Jf(t)||H0(t))return"";for(let o of U(
_(t),oO)){if(nO(o,t))break;let e=ce(o),r=!!u(e,"label"),n=Lo(o)[0]||k(o,"aria-label")||e&&!r&&f(e);if(n)return gt(n)}return""}
function sO(t,o){let e=u(_(o[0]??t),r=>o.every(n=>y(r,n))&&(o.length>=tO||rO(r)||r.localName==="form"));return U(e).filter(
r=>!y(r,t)).length}function iO(t,o){let{nearest:e,before:r,all:n}=vn(t,o),s=u(t,i=>e.some(a=>y(i,a)));return{before:r,outlying:n===
8,alone:Jf(t)&&!!s&&!nO(s,t)}}function aO(t){let o=[...U(t,oO)].flatMap(e=>mt(e,-1));return gt(o.map(Yt).find(it)??"")}function cO(t){if(mr(t))return"";if(!Qo(t).length)return pt(t)?ft(t).replace(/\s+/g," "):"";let o=t.querySelector("legen\
d"),e=o?f(o):ft(t);return e.includes(`
`)?"":e.replace(/\s+/g," ")}function pO(t,o){let e=Qo(t).length?"dropdown":M(t)??"text";if(!o)return{role:e,name:cO(t),marks:Eo(
t)};let r=wi(cO(t),ur(o)),n=qo(t)!==null&&ur(o).includes(r);return{role:e,name:n?"":r,marks:Fb(Eo(t),o,r)}}function RR(t,o){
let e=o.nextElementSibling??o.previousElementSibling;return!e||!p(e).some(r=>M(r)==="link"&&f(r)===f(t))}function NR(t,o){
return t.map(e=>{let r=pO(e,o);return o&&r.role==="link"&&RR(e,o)?{role:"link",marks:r.marks}:r})}function fO(t,o){if(t===
"href")return o?.replace(/[^/]*\d[^/]*/g,"*");let e=o?.replace(/\d{3,}/g,"*");return e&&t!=="value"?fn(e):e}function lO(t,o){
let e=n=>n.localName!=="option"&&q(n)&&!y(t,n)&&!y(oe(n),t),r={};for(let[n,s]of Object.entries(Eo(t))){let i=n==="testid"?
G0:[n],a=[];for(let l of o.flatMap(p)){if(a.length>3)break;i.some(I=>l.hasAttribute(I))&&fO(n,Eo(l)[n])===fO(n,s)&&e(l)&&
a.push(l)}a.length&&(r[n]=a)}return r}function kR(t,o=[]){return o.length<=3&&o.every(r=>r.href===t.href&&ft(r))?o.map(r=>({
role:"link",name:ft(r)})):[]}function Zf(t){let o=H0(t),e=r=>r!==t&&D(r)&&i0(r)===i0(t)&&q(r);return!!o&&D(t)&&!p(o).some(
e)}function IR(t,o){if(!D(t)||!ft(t))return!1;let e=Gt(ft(t));return o.flatMap(p).some(r=>r!==t&&M(r)===M(t)&&!q(r)&&e.is(
ft(r)))}function _R(t){let o=H0(t);if(!o)return null;let e=Eo(o);return e.testid??e.id??e.name??""}function Qf(t,o,e){let r=p0(
t),n=e&&ro(o,t)?o[0]:r,s=lO(t,o),i=kR(t,s.href),a=pO(t,n),{nearest:l}=vn(t,n),I=()=>o[0]===document.documentElement?s:lO(
t,[document.documentElement]),P=!e&&(!n||a.marks.id===t.id)&&Object.keys(a.marks).length>0;return{...a,kind:i0(t),shared:Object.
keys(s).filter(V=>V!=="href"||!i.length),unique:P&&!Object.keys(I()).length,plain:!pt(t),in_row:!e&&!!r,form:_R(t),only:Zf(
t),dialog:Si(t),twinned:IR(t,o),tabbed:!!document.querySelector("[role=tab]"),beside:[...NR(l,n),...i],tipped:!!mr(t),apart:sO(
t,l),box:n?"":Gi(t)}}function dO([t,o]){let e=ot(t);if(!e)return null;let r=p(e).filter(s=>f(s)===(o??f(e))),n=r.find(s=>Object.
keys(Eo(s)).length&&f(s));return n&&n!==e?et(n):r[0]===e?t:null}function mO({refs:t,within:o,is_row:e}){let r=yo(o)??[document.
documentElement];return t.map(n=>{let s=yo(n);return s&&Qf(s.find(i=>Qo(i).length)??s[0],r,e)})}var DR=t=>(D(t)||Q(t))&&!lo(t);function BR(t){if(D(t)&&t.localName!=="option"&&q(t))return No(t).filter(([n])=>n!=="show\
n").map(([,n])=>[n,M(t)??"text"]);if(!Q(t)||!S(t))return[];let o=u(t,D);return o&&f(o)===f(t)?[]:(t.firstElementChild?[It(
t),tt(t,()=>!0)]:[It(t)]).map(r=>[r,wt(t)?"heading":"text"])}function hO(t){let o=(yo(t)?.flatMap(p)??at()).slice(0,2e4),
e=new g;for(let r of o){if(e.size>=3e3)break;for(let n of DR(r)?BR(r):[])e.set(n.join(),n)}return[...e.values()].filter(
([r])=>r&&r.length<2e3)}var OO=Ao("button","link","tab","menu item","option"),wO=Ao("field","editor","dropdown","slider","checkbox","radio","swi\
tch"),FR=Ao("table","list","form","menu","section","sidebar","header","footer","frame"),xO=/…|\.\.\./,WR=14,$R=7,HR=4,
UR=60,gO=t=>t.matches("input, textarea")&&st(t)&&t.type!=="password"&&!s1(t)?t.value||k(t,"placeholder"):"",ol=(t,o)=>!u(
t,St)&&o.is(f(t).replace(/\([^)]*\)|\d+$/,""));function VR(t,o){if(!ol(t,o))return!1;let e=U(t,HR).map(s=>p(s).filter(i=>B(
i)&&q(i))),[r,n]=e.find(s=>s.length)??[];return!!r&&!n&&!yt(r).some(f)&&!r.hasAttribute("aria-label")}function GR(t,o,e){
let r=W(e);if(u(t,St))return!1;if(u(t,r)&&(ol(t,o)||fo(t)||e!=="section"))return!0;if(!ol(t,o)&&!fo(t))return!1;let n=i=>{
let a=c(i).top-c(t).bottom;return a>-c(t).height&&a<UR&&_t(c(t),c(i))},s=Wo(t);return at().some(i=>r(i)&&S(i)&&(ro(s,i)||
n(i)))}function tl(t,o,e){if(!e)return!0;if(OO.has(e))return!!wo(t)&&!B(wo(t));if(wO.has(e))return VR(t,o);if(FR.has(e))
return GR(t,o,e);if(e==="dialog")return!!oo(t);if(e==="heading")return!!fo(t)||!!u(t,W("heading"));if(e==="cell"||e==="c\
olumn")return!!u(t,W("cell"));if(!Ht.has(e))return e==="text"||e==="alert"||e==="status";let r=ae(t,e);return!!r&&pf(r,t,
e)}function jR(t,o){return o==="button"&&t.matches("input[type=file]")||o==="image"&&t.localName==="svg"?!0:(OO.has(o)||
wO.has(o)||o==="heading"||o==="image")&&M(t)===o}function qR(t){let o=k(t,"href")||k(t,"xlink:href"),e=o.startsWith("#")?
Kt(t,o.slice(1)):null;return(e?p(e).filter(n=>n.localName==="text"):[]).map(n=>n.textContent).join(`
`)}function zR(t){return!H(t,"tr")||!t.parentElement?[]:rt(t.parentElement,":scope > tr > [rowspan]").filter(o=>!y(t,o)&&
J(c(o),c(t)))}function bO(t){if(t.localName==="use")return qR(t);if(t.matches(":user-invalid:focus"))return String(Reflect.
get(t,"validationMessage"));let o=k(t,"title");return o&&xO.test(f(t))?o:""}function KR(t,o){if(t.firstElementChild||t.hasAttribute(
"title"))return!1;let e=t.textContent.toLowerCase().split(xO);if(e.length!==2)return!1;let[[r,n],s]=[e.map(a=>a.trim()),
o.toLowerCase()];return r.length+n.length>=(r&&n?$R:WR)&&s.startsWith(r)&&s.endsWith(n)&&S(t)}function yO({words:t,role:o,
within:e}){Fn();let r=Mo(e)??[],n=ut=>M(ut)==="row"?[...gh(ut),...zR(ut)]:ut,s=[...new d(r.flatMap(n))],[i,a]=[Gt(t),s.flatMap(
p)],l=a.filter(ut=>i.isIn(gO(ut))&&!At(ut)),I=[...co(i,s),...o?[]:l].filter(ut=>tl(ut,i,o)).map(ut=>u(ut,Lt=>!Bt(Lt)||s.
includes(Lt))??ut),P=a.filter(ut=>jR(ut,o)&&q(ut)&&!lo(Z(ut))),V=[...new d(I)].slice(0,40).flatMap(ut=>{let Lt=Zp(ut,gO),
Yo=Lt.split(`
`).filter(i.isIn);return Yo.length?Yo:[Lt]}),G=a.filter(ut=>i.isIn(bO(ut))&&S(ut)&&tl(ut,i,o)),ct=a.filter(ut=>KR(ut,t)&&
tl(ut,i,o)).map(ut=>`${f(ut)} for ${t}`);return[...V,...ct,...G.map(bO),...P.flatMap(od).filter(i.isIn)]}var Cn=Date,SO=Date.now,h0=null;function An(){if(!h0?.start)return SO()+(h0?.ahead??0);let t=h0.since===null?0:SO()-h0.since;
return Math.round(Cn.parse(h0.start)+t+h0.ahead)}function XR(){lt(Cn,"now",An),window.Date=Cn.prototype.constructor=new A(
Cn,{construct:(o,e,r)=>Reflect.construct(o,e.length?e:[An()],r),apply:()=>String(new Cn(An()))});let t=Intl.DateTimeFormat.
prototype;kh(t,"format",o=>e=>o(e??An())),lt(t,"formatToParts",(o,e)=>(e[0]??=An(),o()))}function EO([t,o]){return h0||XR(),
h0=t,o&&ib(o),!0}var JR=4,TO=new w,vO=new w;function AO(t){if(!(F.loading||!go()))for(let o of t){let[e,r]=o.type==="attributes"?[[o.target],
vO]:[[...o.addedNodes],TO];for(let n of e.filter($))r.add(n),F.touched.size<200&&F.touched.add(n)}}function U0(t){let[o]=(t.
innerText??"").trim().split(/[\n\t]/),e=!F.before?.has(o);return!!u(t,r=>TO.has(r)||vO.has(r)&&(e||nt(r)))}function el(t){
if(Vt(Z(t)))return Do();let o=null;for(let e=es(t);e&&!y(e,t);e=_(e))(nt(e)||m(e).position==="sticky")&&(o=e);return o}function CO(){
let t=[...F.touched].filter(o=>o.isConnected&&S(o)).flatMap(o=>p(o).slice(0,JR)).filter(o=>(To(o)==="menu"||nt(o))&&S(o)).
find(o=>p(o).some(pt)&&!de(o));return t?et(t):null}function LO(t){if(!F.filled||Vt(Z(t)))return!1;let o=el(t);return!!o&&
U0(o)}var ZR=`nav, header, footer, aside, label, legend, th, [role=navigation], [role=banner], ${Dt.furniture}`,QR=3;function tN(t){
let o=t;for(let r of U(_(t),QR)){if(p(r).some(n=>n!==t&&D(n)))break;o=r}let e=`${k(t,"aria-describedby")} ${k(t,"aria-er\
rormessage")}`.split(/\s+/);return[o,...e.flatMap(r=>Kt(t,r)??[])]}function oN(t){return u(t,St)?!1:!!(t.closest("h1")&&
document.querySelector("form[method=post i]")||u(t,ZR)||u(t,D))}var RO=t=>F.before&&![...F.before].some(o=>ao(o).includes(
ao(t))),eN=t=>[...t.childNodes,t,u(t,St)].some(o=>o&&F.rewritten.has(o));function NO(t){let o=vc().filter(e=>!F.invalid.
has(e)).flatMap(tN);return t.flatMap(e=>yo(e)??[]).flatMap(e=>(It(e)||ft(e)).split(`
`).map(r=>({element:e,line:r}))).slice(0,40).map(({element:e,line:r})=>{let[n=e]=co(Gt(r),[e]);return{line:r,new:RO(r),furniture:oN(
n),by_invalid_field:ro(o,n),old_message:RO(r)===!1&&!!u(n,St)&&!eN(n)}})}var rN=["before","after","marker"],rl={text:`
`},nl=[],kO=t=>nl[t];function IO(){let t=[],o=[],e=r=>{let n=m(r);if(n.display==="none")return;let s=!Bt(r);s&&t.push(rl);
for(let i of nN(r))o.push(rl,i);for(let i of r.matches("textarea, select")?[]:Jo(r))$(i)?e(i):eo(i)&&n.visibility==="vis\
ible"&&t.push({text:i.data,node:i});s&&t.push(rl)};return document.documentElement&&e(document.documentElement),nl=[...t,
...o],nl.map(r=>r.text)}function nN(t){let o=rN.map(e=>({text:iN(t,e),element:t,pseudo:e}));return[...sN(t).map(e=>({text:e,
element:t})),...o.filter(({text:e})=>e)]}function sN(t){return H(t,"select")?Go(t).map(o=>o.label):H(t,"img")?t.naturalWidth?
[]:[t.alt||t.title]:t.matches("input, textarea")?[t.value,t.placeholder,t.alt,...e0(t)].flatMap(o=>o||[]):[]}function iN(t,o){
if(o==="marker"&&m(t).display!=="list-item")return"";let e=o==="marker"?z0(m(t).listStyleType,t):"";return z0(b(t,`::${o}`).
content,t)+e}var cN="data-cuelog-mask",_O="#444",ji=2,fN=["color: transparent","-webkit-text-fill-color: transparent","-webkit-text-s\
troke: 0","text-shadow: none",`background: ${_O}`,"transition: none"],qi=[];async function MO({parts:t,fields:o}){qi.splice(
0).forEach(s=>s());let e=o.flatMap(s=>[...ot(s)?.getClientRects()??[]]);for(let[s,i,a]of t){let{node:l,element:I,pseudo:P}=kO(
s);I&&P?mN(I,P):I?e.push(...I.getClientRects()):l&&e.push(...lN(l,i,a))}let r=e.filter(s=>s.width&&s.height).map(uN),n=!r.
length||pN(r);return zs(),qi.length&&window!==top&&await dN(),n?r:null}function lN(t,o,e){let r=document.createRange();return r.
setStart(t,Math.min(o,t.length)),r.setEnd(t,Math.min(e,t.length)),r.getClientRects()}var uN=({x:t,y:o,width:e,height:r})=>[
Math.floor(t)-ji,Math.floor(o)-ji,Math.ceil(e)+2*ji+1,Math.ceil(r)+2*ji+1];function pN(t){let o=()=>document.createElementNS(
"http://www.w3.org/1999/xhtml","div"),e=o();e.style.cssText="all: initial !important; position: absolute !important";let r=e.
attachShadow({mode:"closed"});return document.documentElement.append(e),qi.push(()=>e.remove()),t.every(([n,s,i,a])=>{let l=r.
appendChild(o());return l.style.cssText=`all: initial; position: fixed; background: ${_O};
      zoom: ${1/(e.currentCSSZoom??1)}; left: ${n}px; top: ${s}px; width: ${i}px; height: ${a}px`,l.popover="manual",l.showPopover(),
l.getBoundingClientRect().width>0})}var dN=()=>new x(t=>{vt.requestAnimationFrame(()=>vt.requestAnimationFrame(t)),vt.setTimeout(
t,500)});function mN(t,o){let e=t.getRootNode(),r=`${cN}-${o}`,n=new CSSStyleSheet,s=fN.map(i=>`${i} !important`).join("\
;");n.replaceSync(`@layer { [${r}]::${o} { ${s} } }`),e.adoptedStyleSheets=[...e.adoptedStyleSheets,n],t.setAttribute(r,
""),qi.push(()=>{t.removeAttribute(r),e.adoptedStyleSheets=e.adoptedStyleSheets.filter(i=>i!==n)})}var sl=12,hN=`all: initial; position: fixed; pointer-events: none; padding: 0 1px; opacity: 0.85;
  font: bold ${sl}px/1 sans-serif; color: white; background: #c2185b`,br=null,PO=()=>document.createElementNS("http://ww\
w.w3.org/1999/xhtml","div");function DO(t){br?.remove(),br=null;let o=t.flatMap(([e,r])=>{let n=ot(e),s=n&&c(Z(n));return s&&
s.bottom>0&&s.right>0?{box:s,number:r}:[]});if(o.length&&document.body){br=PO(),br.style.cssText="all: initial !importan\
t; position: absolute !important";let e=br.attachShadow({mode:"closed"});document.documentElement.append(br);for(let{box:r,
number:n}of o){let s=e.appendChild(PO());s.textContent=String(n),s.style.cssText=`${hN}; left: ${Math.max(r.left-sl/2,0)}\
px; top: ${Math.max(r.top-sl/2,0)}px`,s.popover="manual",s.showPopover()}}return zs(),!0}function BO(t){let o=es(t);return o&&(gt(f(o))||`<${o.localName}>`)}function FO(){let t=Do();return t&&(gt(f(t))||"an ov\
erlay")}function WO(t,o){if(!o)throw new E("frameStanding must be called on a frame's element.");return!S(o)||t&&!ro(yo(
t)??[],o)||lo(o)?null:Qr(o)?"covered":Vt(o)?"behind":"in front"}var gN=20,bN=500,ON=t=>H(t,"iframe")&&/^https?:/.test(t.src)&&t.contentDocument?.URL==="about:blank"&&!t.contentDocument.
body?.firstChild&&S(t)&&Math.min(c(t).width,c(t).height)>=gN,wN=t=>Th(t)&&!u(t,"tr, li, a, button, [role=row]")&&t.getAnimations(
{subtree:!0}).some(Ec),il=t=>S(t)&&!lo(t)&&to(c(t),no());function al(){let o=["loading","please wait","signing","logging"].
flatMap(r=>co(Gt(r),[document.body])).find(r=>Hn.test(It(r))&&Xn.test(It(r))&&il(r));return o?`"${It(o)}"`:document.getAnimations().
length>0&&at().some(r=>wN(r)&&il(r))?"a spinner":rt(document,"[aria-busy=true], [class*=skeleton i]").some(xN)?"a placeh\
older":null}var xN=t=>(t.ariaBusy==="true"||X(t,Y.skeleton))&&!f(t)&&!t.matches("img, :has(img, canvas, svg)")&&!u(t,D)&&
il(t);function yN(){let t=rt(document,"h1, h2").find(o=>Fu.test(f(o))&&S(o));return t&&!oo(t)&&f(document.body).length<bN?
f(t):null}var SN=()=>document.readyState!=="loading"&&!!document.body&&(!!document.body.innerText.trim()||at().some(t=>M(
t)&&S(t)));function $O(){if(!SN())return{has_content:!1};let t=gr(["password field","log-in button"]);return{has_content:!0,
unloaded_frame:at().find(ON)?.src??null,loading_sign:al(),crash_title:yN(),is_log_in:t.includes("password field"),offers_log_in:t.
length>0}}var EN=300,TN=56,vN=24;function AN(t,o){let e=p(t);if(e.some(a=>B(a)&&q(a)))return!1;let r=o.map(a=>ft(a).replace(/^[^\p{L}]+|[^\p{L}]+$/gu,
""));if(r.some(a=>Eu.test(a))||e.some(a=>X(a,Y.tour)))return!0;let n=o[r.findIndex(a=>Tu.test(a))];if(!n)return!1;let s=`${ft(
t)} ${f(t)}`,i=r.some(a=>Gn.test(a));return Pu.test(s)||Du.test(s)&&(i||CN(u(n,nt)))}function CN(t){if(!t)return!1;let o=c(
t);return o.height<kt.innerHeight()/2&&Math.abs(Et(o)[0]-kt.innerWidth()/2)>vN}var LN=(t,o)=>c(t).top-c(o).top<TN&&(t.matches(
"[aria-expanded=true]:not([aria-haspopup])")||vu.test(ft(t))||X(t,Y.minimise));function RN(t,o){let e=On(t)||X(t,Y.closeOrDismiss),
r=e?"":So(t).find(([,i])=>it(i))?.[1],n=LN(t,o),s=r||ft(t)||(e?"close":"")||(n?"minimise":"");return{ref:et(t),control:{
role:M(t)??"text",name:s},declared:n}}function NN(t){if(f(t)||p(t).some(e=>M(e)==="frame"||pt(e)))return t;let o=[...mt(
t,1),...mt(t,-1)].filter($).filter(e=>nt(e)&&y(e,Zo(e))&&p(e).some(pt));return o.length===1?o[0]:t}function cl(t){let o=NN(
t),e=f(o),r=e.slice(0,EN),n=zn.test(`${mo(o)} ${e}`),s=a=>S(a)&&f(a)&&(ar(a)||M(a)==="alert"),i=p(o).filter(a=>pt(a)&&!B(
a)&&S(a)&&xo(a)&&!Eo(a).href).slice(0,12);return{ref:et(o),title:nf(o)||gt(e),raised:U0(t)||U0(o),alarming:!n&&(Ye.test(
r)||Wu.test(r)||p(o).some(s)),about_cookies:n,tour:AN(o,i),controls:i.map(a=>RN(a,o))}}var HO=()=>document.body&&cl(document.
body);var GO=48,IN=5,_N=4,fl="circle, ellipse, rect, polygon",jO="[tabindex]:not([tabindex^='-'])",MN=/^(none|rgba\(.*, 0\))$/;
function qO(t,o){let e=Ne(t);return e.value&&(t.type==="password"||o.has(t))?{...e,value:"[hidden]",text:""}:e}function zO(t){
let o=No(t).flatMap(([e,r])=>e==="hint"&&r.trim()?r.trim():[]);return o.length?[`markup: ${[...new d(o)].slice(-_N).join(
" ")}`]:[]}function KO(t){let o=t.matches(fl)?m(t).fill:m(t).backgroundColor;return MN.test(o)?[]:[o]}function PN(t,o){let e=qO(
t,o),r=No(t).find(([l])=>l!=="hint"&&l!=="shown")?.[1]??"",n=Go(t).map(l=>l.label),s=[...n.slice(0,30),...n[30]?["\u2026"]:
[]],i=[.../\p{L}/u.test(r)?[]:zO(t),...r||D(t)?[]:KO(t),...t.matches("input")&&M(t)==="field"&&t.type!=="text"?[k(t,"typ\
e")]:[],...n.length?[`options: ${s.join(" | ")}`]:[]];return{element:{...e,role:M(t)??"button",name:r||(B(t)?"":f(t))},is_control:!0,
is_password:t.type==="password",notes:i}}function DN(t){let o=ft(t).trim()||k(t,"title").trim(),{width:e,height:r}=c(t),
s=[...t.matches(fl)?[t.localName]:[],...zO(t),...KO(t),`${Math.round(e)}\xD7${Math.round(r)}`];return{element:{role:Math.
max(e,r)>GO?"image":"icon",name:o},notes:[...o?[]:s,...t.matches(jO)?["takes keys"]:[]]}}function BN(t,o){let e=u(t,wt)?
"heading":"text",r=[...pt(t)||Qs(t)?["clickable"]:[],...Zt(t)?["scrolls"]:[]];return{element:{role:e,text:o},notes:r}}var XO=t=>pt(
t)&&q(t)&&(D(t)||!(f(t).includes(`
`)||p(t).some(D)));function FN(t){let{width:o,height:e}=c(t);if(Math.min(o,e)<=IN||!S(t))return!1;if(t.localName==="svg")
return Math.max(o,e)<=GO||M(t)==="image";if(M(t)==="image"||t.matches(`canvas, ${fl}`))return!0;if(f(t)||K(t).length||Ot(
t))return!1;let{backgroundImage:r,content:n}=m(t),s=Qs(t)||t.matches(jO);return Ft(t)||s||`${r}${n}`.includes("url(")}var YO=t=>!Bt(
t)||Ot(t)||W("button","dropdown")(t),VO=t=>t.localName==="label"&&!!t.control&&q(t.control),WN=(t,{told:o})=>VO(t)||o&&(!YO(
t)||!!u(t,VO)),$N=t=>(Q(t)&&!!f(t)||M(t)==="cell"&&!K(t).length)&&S(t);function HN(t){let o=u(t,W("cell"));return o&&f(o)===
f(t)&&!Qs(t)?o:t}var UN=t=>M(t)==="row"&&!p(t).slice(1).some(W("row")),VN=t=>p(t).filter(o=>(o===t||D(o))&&XO(o)&&!Bf(o));
function GN(t,o){let[e,r]=[c(Z(t??o)),c(Z(o))];return e.right<=r.left+1&&e.height<2*r.height&&J(e,r)}function jN(t){let o=[],
e=(n,s,{line:i})=>{let a=o.at(-1),I={line:a&&!a.in_row&&GN(ot(a.ref),n)?a.line:o.length},P=i===null?I:{line:i,in_row:!0,
column:Df(n)};o.push({...s,...P,ref:et(n)})},r=(n,s)=>{if(!(o.length>=1e4))if(XO(n)||At(n))for(let i of VN(n))e(i,PN(i,t),
s);else if(FN(n))e(n,DN(n),s);else{let i=WN(n,s),a={line:UN(n)?o.length:s.line,told:i||$N(n)};a.told&&!i&&e(HN(n),BN(n,tt(
n,YO)),s);for(let l of K(n))r(l,a)}};return r(Do()??document.body??document.documentElement,{line:null,told:!1}),o}function qN(t){
let o=r=>{let{value:n,choices:s=[]}=qO(r,t);return s.join(", ")||(n??"")},e=at().filter(r=>(D(r)||M(r)==="image")&&q(r)).
flatMap(r=>[...So(r).map(([,n])=>n),B(r)?o(r):""]);return[f(document.documentElement),...new d(e)].join(`
`)}function JO(t){let o=new d(t.map(ot));return[jN(o),qN(o)]}var KN=8,ul=t=>at().filter(o=>t(o)&&S(o)),ZO=t=>Lo(t)[0]||k(t,"aria-label")||gt(f(ce(t)??t));function XN(t){let o=e=>p(t).
filter(r=>e(r)&&q(r)).slice(0,20).map(ft).filter(Boolean);return{name:k(t,"aria-label")||(ce(t)?ZO(t):""),fields:o(B),buttons:o(
bt)}}function QO(){let t=gr([...xn.keys(),"dialog"]),o=l=>St(l)==="alert"&&!X(l,Y.goodNews)||t.includes("password field")&&
c0(l),e=ul(l=>o(l)&&f(l)),r=e.filter(l=>!e.some(I=>I!==l&&y(l,I))),n=f(document.documentElement).split(`
`),i=n.length<=KN&&!t.includes("password field")?n.filter(l=>$u.test(l)):[],a=ul(l=>l.localName==="form");return{headings:ul(
wt).slice(0,5).map(f),forms:a.slice(0,5).map(XN),dialogs:Po().map(ZO),errors:[...new d([...r.map(f),...i])].slice(0,5),offers:t,
is_loading:!!document.body&&!!al()}}var ZN="\0",QN=W("checkbox","switch"),pl=t=>new RegExp(`^${t.split("*").map(of).join(".*")}$`,"s");function tw({marks:t={},
name:o="",kind:e,only:r,box:n}){let s=Object.entries(t).map(([V,G])=>({key:V,pattern:pl(fn(G))})),i=o.replaceAll("*"," ").
trim(),a=i?Gt(i):null,l=V=>s.some(({key:G,pattern:ct})=>ct.test(fn(Eo(V)[G]??ZN))),I=V=>D(V)&&i0(V)===e&&(r&&Zf(V)||n&&pl(
n).test(Gi(V))),P=V=>!a||V.localName==="option"?!1:(B(V)||V.attributes.length||a.hasWords(V.textContent))&&pt(V)&&a.hasWords(
ft(V));return V=>l(V)||(r||n)&&I(V)||P(V)}function ow({role:t,name:o="",marks:e={},beside:r=[]},n,s){let i=new d(r.map(P=>ao(
P.name??"")).filter(Boolean)),a=e.href?pl(`${e.href.replace(/\/*([?#].*)?$/,"")}/*?*`):null,l=P=>i.has(ao(ft(P))),I=P=>(M(
P)===t||QN(P)&&(t==="checkbox"||t==="switch"))&&(B(P)||a?.test(Eo(P).href??"")||ao(f(P))[0]===ao(o)[0]);return n.filter(
P=>I(P)&&q(P)&&(s||!p0(P))&&!l(P)).slice(0,100).map(P=>({element:P,shared:vn(P,s).nearest.filter(l).length})).filter(({shared:P})=>P||
!i.size).sort((P,V)=>V.shared-P.shared).slice(0,4).map(({element:P})=>P)}function ew({role:t,kind:o,name:e="",marks:r={}}){
let n=[o,e,...Object.values(r)].join(" "),s=t==="field"||t==="dropdown",i=[...qn.test(n)?[jn]:[],..._r.test(n)?[Cu]:[]],
a=l=>i.some(I=>I.test(l.trim()));return l=>s&&i.length>0&&pt(l)&&No(l).some(([,I])=>a(I))}function rw(t,o){let e=H0(t),r=(o?.
beside??[]).filter(({role:s})=>s!=="button").flatMap(({marks:s})=>s?.name??[]);if(!e||!r.length)return!1;let n=new d(p(e).
filter(B).filter(q).map(s=>Eo(s).name));return r.every(s=>n.has(s))}var Ki=t=>(pt(t)||t.hasAttribute("aria-expanded"))&&!B(t)&&i0(t)!=="submit"&&!/^[^#]/.test(Lc(t))&&!t.matches("[aria-has\
popup=dialog], [aria-haspopup=listbox], [aria-expanded=true], [aria-selected=true]")&&S(t)&&xo(t),dl=t=>t.matches("detai\
ls:not([open]) > summary, [aria-expanded=false], [aria-haspopup], [role=tab], [popovertarget]")||bt(t)&&Lu.test(ft(t)),nw=t=>[
...t.attributes].filter(({name:o})=>/^data-(?!test|state)/.test(o)).map(({value:o})=>o);function tk(t){let o=t.flatMap(s=>[
s.id,...nw(s)]),e=new d(o.filter(s=>s&&!/^(true|false)$/.test(s))),r=new d(t.flatMap(s=>k(s,"aria-labelledby").split(" ")).
filter(Boolean)),n=s=>r.has(s.id)||[...["aria-controls","aria-owns","popovertarget","href"].map(i=>k(s,i)),...nw(s)].flatMap(
i=>i.split(" ")).some(i=>e.has(i.replace(/^#/,"")));return at().filter(s=>s.attributes.length&&n(s)&&Ki(s))}function ok(t,o){
let e=K(o).filter(i=>Jt(i)===Jt(t)&&To(i)===To(t)),r=p(_(o)??o).filter(i=>M(i)==="tab"&&S(i));if(r.length>1&&r.length===
e.length)return r[e.indexOf(t)];let n=mt(t,-1).find($),s=n?p(n).filter(i=>pt(i)&&S(i)):[];return s.length===1?s[0]:null}
function sw(t){let o=[],e=t;for(;e&&!S(e);e=_(e))o.push(e);let r=o.at(-1);if(!r||!e||o.some(i=>M(i)==="dialog"||X(i,Y.dialog)))
return null;if(e.matches("details:not([open])"))return e.querySelector(":scope > summary");if(r===t)return null;let n=tk(
o.slice(1));if(n.length===1)return n[0];let s=ok(r,e);return s&&Ki(s)?s:null}function iw(t){let o=Qo(t)[0]??t;if(!o.matches("input[type=radio]"))return t;let e=o.form??o.getRootNode(),r=rt(e,"input\
[type=radio]").filter(i=>i.name===o.name),n=u(o,i=>r.every(a=>y(i,a)));return[u(n,"fieldset, [role=radiogroup]"),n].find(
i=>i&&Qo(i).length)??o}var ek=t=>t.matches("a, button")&&!ft(t)&&p(t).every(o=>o.matches("a, button, span")&&!rk(o));function rk(t){
let{backgroundImage:o,maskImage:e}=m(t),r=["::before","::after"].map(n=>b(t,n).content);return[o,e,...r].some(n=>n!=="no\
ne")}function Xi({query:t,scope:o},e){let r=oo(e);return{ref:et(e),control:Qf(e,o,t.is_row),uninvited:!!r&&!U0(r),blank:ek(
e),with_old_fields:rw(e,t.recorded)}}var aw=(t,o)=>({...Xi(t,o),declared:dl(o)||o.hasAttribute("aria-controls")});function nk(t){
let o=t.query.described,e=ot(o);return o&&e?[{...Xi(t,e),ref:o,described:!0}]:[]}function sk(t){let{recorded:o,chooses:e,
described:r,is_row:n}=t.query;if(!o)return[];let s=t.inside.filter(tw(o)).filter(P=>P.type!=="hidden"),i=[...new d(e?s.map(
iw):s)].filter(P=>P!==ot(r)).filter(P=>pt(P)||o.plain||Qo(P).length||Se(P));if(i.length>12)return[];let a=n?t.scope[0]:null,
l=ow(o,t.inside,a).filter(P=>P!==ot(r)),I=P=>{let V=o.plain?aO(P):"";if(q(P))return[{...Xi(t,P),place:iO(P,a),label:V}];
let G=sw(P);return G?[{...Xi(t,P),opener:aw(t,G)}]:[]};return[...new d([...i,...e?l.map(iw):l])].flatMap(I)}function ik(t){
let{recorded:o,scope_name:e,is_row:r}=t.query;if(!o&&!e)return[];let n=Gt(e??""),s=o?ew(o):()=>!1;return t.inside.filter(
i=>(D(i)&&dl(i)||s(i))&&Ki(i)).filter(i=>(r||!p0(i))&&!Vt(i)).filter(i=>o||n.is(ft(i))).slice(0,12).map(i=>({...aw(t,i),
described:!o||!!s(i)}))}function ak({covered:t,minds_dialog:o}){let e=ot(t);if(e)return el(e);if(t)return Do();let r=o?Do():
null;return r&&!U0(r)?r:null}function cw(t){let o=Mo(t.within);if(!o)return null;let e=[...o,...yo(t.also)??[]],r={query:t,
scope:o,inside:[...new d(e.flatMap(p))]},n=[...nk(r),...sk(r)],s=ik(r),i=ak(t);return{leads:n,openers:s,overlay:i&&cl(i)}}var po=t=>o=>{let e=ot(o);return e&&t(e)},ml={gather:yn,inspect:ir,sights:hO,behind:po(t=>Vt(Z(t))),cover:po(BO),offsetBesideLink:po(
lp),modal:FO,frameStanding:WO,isFrameAt:dp,scrollOn:Ob,scrollBack:t=>bb(ot(t)),namelessIcons(t){return F.readsTooltips=!0,
t1(t)},virtualLists:Sb,scrollList:Eb,drawnRows:po(Tb),wideGrids:vb,scrollAcross:Ab,isDrawnAcross:po(gb),readTooltip:o1,controls:T8,
contents:V8,pointedAt:Fi,surroundings:E8,gatherEach:t=>t.map(yn),concealments:W8,selector:po(j8),record:M8,touched:A8,isTyping:Gf,
pointOf:k8,letPass:P8,settleInput:D8,heldFiles:B8,releaseFiles:F8,portray:mO,holderOfValue:dO,survey:cw,framedOverlay:HO,
revealed:CO,underPicker:po(LO),leaveField:Jd,animationsEnd:Sp,warmUp:d8,begin:ui,poll:pi,ending:Ks,mute:yg,giveAgain:Xg,
setClock:EO,expander:po(t=>et(ep(t))),hasFocus:po(Qd),keyUp:po(ys),choose:Xd,owner:po(t=>{let o=t.closest("select");return o&&
et(o)}),opening:po(Cb),popup:po(Lb),endOpening:po(zd),leavePopup:po(Zd),showsChoice:po(Nb),optionState:Rb,scrollPopup:kb,
scrollScreens:xb,isScrollUndone:yb,arrangement:im,holderApart:am,zoneState:fm,placesInList:cm,rememberFilled:Js,lostSteps:Nc,
showsMore:Vh,showsFiles:Uh,uploaded:()=>F.upload&&e0(F.upload),title:()=>document.title,attributeOf:z8,linkOf:po(K8),offerOf:po(
X8),linesInOrder:J8,isFooterRow:po(Z8),outlook:$O,traces:yO,offers:gr,summarise:QO,excerpts:NO,vanished:Wh,snapshot:JO,drawNumbers:DO,
scene:fi,shownAmong:Pg,writings:IO,mask:MO,domChanges:Di,reference:(t,o)=>o?et(o):null};var uk=["log","info","debug","warn","trace","dir","table","error"],fw=O.now.bind(O),pk=console.warn.bind(console),hl=0;function dk(){
pk(`cuelog left out ${hl} lines, since the page logs too fast.`),hl=0}function lw(t){let o=t,e=fw();return()=>{let r=fw();
return o=Math.min(t,o+(r-e)*t/1e4),e=r,o<1?!1:(o-=1,!0)}}var uw=()=>({mayLookUp:lw(500),mayCall:lw(50)});function mk(t,{
mayLookUp:o,mayCall:e}){let r=console[t],n=new A(r,{apply(s,i,a){e()?Reflect.apply(s,i,a):hl++||vt.setTimeout(dk,1e3)}});
Object.defineProperty(console,t,{configurable:!0,enumerable:!0,get:()=>o()?r:n,set(s){Object.defineProperty(this,t,{value:s,
configurable:!0,enumerable:!0,writable:!0})}})}function pw(){let t=uw();for(let o of uk)mk(o,o==="error"?uw():t)}var hk=/^(pointerdown|mousedown|focus|focusin)$/,dw="svg, img, canvas, video, input, button, a, [role]",Yi=new w,mw=new h;
function gk(t){if(!$(t)||t.textContent.trim()||t.matches(dw)||t.querySelector(dw))return;(t.isConnected&&b(t).position===
"absolute"||t.parentNode&&Yi.has(t.parentNode))&&Yi.add(t)}function bk({attributeName:t,oldValue:o},e){if(!t||t.startsWith(
"aria-"))return!1;let r=mw.get(e)??new g;return hk.test(D0())?(mw.set(e,r.has(t)?r:r.set(t,o)),!0):r.get(t)===e.getAttribute(
t)}function hw(t){let{type:o,target:e,addedNodes:r,removedNodes:n}=t,s=F.press?.parts.at(-1);return Yi.has(e)&&o==="attr\
ibutes"?!0:o==="attributes"?e===s&&s.matches("button, [role=button]")&&bk(t,s):o!=="childList"?!1:(s&&$(e)&&y(s,e)&&r.forEach(
gk),[...r,...n].every(i=>Yi.has(i)))}var Ok="select, input:is([type=file], [type=color]), a[download], a[href^='mailto:'], a[href^='tel:']",wk="textarea, sel\
ect, input:not([type=submit], [type=button], [type=image], [type=reset])";function xk(){let{type:t,target:o}=window.event??
{};return t==="change"?o===F.typedIn&&o!==ht():t==="blur"||t==="focusout"}function yk(t){let o=F.press?.parts[0];if(!o||
!window.event.buttons)return!1;let e=new d(t.flatMap(r=>[...r.addedNodes]));return t.some(({target:r,removedNodes:n})=>[
...n].some(s=>e.has(s)&&(s.contains(o)||r.contains(o))))}var Sk=({attributeName:t,target:o})=>t==="aria-expanded"&&$(o)&&
!!F.press?.parts.includes(o)&&o.matches("[aria-haspopup][aria-expanded=true]:hover");function Ek(t){xp(t),Ul(t),eg(t),Dc(
t.flatMap(n=>n.type==="childList"?[...n.addedNodes]:[n.target])),AO(t);for(let{type:n,target:s,addedNodes:i}of t)for(let a of n===
"childList"?i:[s])F.rewritten.add(a);let e=/^drag/.test(D0())&&t.every(n=>n.type==="attributes")||t.filter(hw).length===
t.length;(!(dn()&&!yk(t)||xk()||e)||t.some(n=>n.attributeName==="aria-expanded"))&&Xo("dom"),t.some(Sk)&&Xo("dom",{action:F,
depth:0})}function Or(t,o,e){for(let r of e)lt(o,r,n=>(Xo(t),n()))}function Ln(t,o,e){js(o,e,(r,n,s)=>{s()!==n&&Xo(t)})}
function Tk(){for(let t of["stepUp","stepDown"])lt(HTMLInputElement.prototype,t,(o,e,r)=>{let n=r.value;o(),r.value!==n&&
Xo("field")})}function vk(){Tk(),Or("storage",Storage.prototype,["setItem","removeItem","clear"]),Or("storage",window.IDBObjectStore?.
prototype,["put","add","delete","clear"]),Ln("storage",Document.prototype,"cookie"),Or("navigation",History.prototype,["\
pushState","replaceState","back","forward","go"]),Or("view",CanvasRenderingContext2D.prototype,["clearRect","fillRect","\
drawImage","stroke","fill"]),Or("view",window,["print"]),Or("tab",window,["open"]),Ln("field",HTMLInputElement.prototype,
"value"),Ln("field",HTMLInputElement.prototype,"checked"),Ln("field",HTMLTextAreaElement.prototype,"value"),Ln("field",HTMLSelectElement.
prototype,"value")}function Ak(){dt(["input","reset","invalid"],()=>Xo("field")),dt(["input"],t=>{let[o]=t.composedPath();
$(o)&&o.type==="file"&&(F.upload=o)}),dt(["invalid"],()=>{F.blocked=!0}),dt(["toggle","play","pause","copy","cut","fulls\
creenchange"],()=>Xo("view")),dt(["hashchange","popstate"],()=>{(location.hash||F.hash||!location.href.endsWith("#"))&&Xo(
"navigation")}),dt(["beforeunload"],()=>{F.leaving=!0}),dt(["click"],t=>{let[o]=t.composedPath();$(o)&&o.matches(Ok)&&Xo(
"view"),$(o)&&o.closest("a[href='#']")||(F.view=Xs(!1))}),dt(["keydown"],()=>{F.view??=Xs(!0)}),dt(["focusin"],t=>{let[o]=t.
composedPath();$(o)&&(o.isContentEditable||o.matches(wk))&&Xo("focus")})}function gw(){Dh(Ek),vk(),Ak()}var Lk=/^(Script error\.?$|ResizeObserver loop|AbortError)/,bw=new d,gl=!1;function Ow(t,o){Lk.test(t)||!go()||F.loading||
gl||F.errors.length<5&&F.errors.push({message:t,rejection:o})}function ww(){dt(["beforeunload","pagehide"],()=>{gl=!0,vt.
setTimeout(()=>gl=!1,0)}),ze("error",t=>{t instanceof ErrorEvent&&Ow(t.message,!1)}),ze("unhandledrejection",t=>{let o=t.
reason instanceof E?String(t.reason):"A promise was rejected.";F.loading||F.settled?bw.add(o):bw.has(o)||Ow(o,!0)})}function xw(){for(let t of["getContext","transferControlToOffscreen"])lt(HTMLCanvasElement.prototype,t,(o,[e],r)=>{let n=o();
return n&&e!=="2d"&&oc.add(r),n});for(let t of[HTMLFormElement,HTMLInputElement,HTMLSelectElement,HTMLTextAreaElement])lt(
t.prototype,"checkValidity",Hb)}function Rk(t){let o=Object.getOwnPropertyDescriptor(Array.prototype,"toJSON");o&&delete Array.prototype.toJSON;let e=Ho(
t);return e.includes("\\ud")&&(e=Ho(t,(r,n)=>typeof n=="string"?n.toWellFormed():n)),o&&Object.defineProperty(Array.prototype,
"toJSON",o),e}async function Nk(t,o){let[e,r]=Jl(t);if(!Object.hasOwn(ml,e))throw new E(`cuelog's scripts have no call n\
amed ${e}`);return Rk(await xt(()=>ml[e](r,o))??null)}function kk(t,o){let e=ot(t);return e&&o?xt(()=>os(e)):e}nm();gw();
cb();rb();Fg();Hg();wg();ww();pw();mg();Vb();Yh();Bd();wd();nh();vd();zh();qm();Z1();xw();Zl();og();zg();Object.defineProperty(
window,"__cuelog",{value:Object.freeze({call:Nk,element:kk})});
})();
