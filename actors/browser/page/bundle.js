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

var{DOMMatrix:L,Error:E,Event:v,Map:g,Promise:y,Proxy:A,Response:C,Set:d,URL:T,WeakMap:h,WeakRef:R,WeakSet:w}=window,{getComputedStyle:b,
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
te-icon"},kl=/(^|[\s_-])(errors?|errornote|errorlist|danger|invalid-feedback)(?=$|[\s_-])/,Nl=/icon|material-symbols|badge|count|shortcut/,
Il=/chip|\btag\b|multi-?value/,_l=/\b(otp|pin)\b/i,Ml="site|page|app",yr=/(^|\s|--)(is-|uk-)?(selected|active|current)(\s|$)/,
Pl=/^(bg|text|border|font|btn)-[^:]+$/,ra=/(^|[\s_-])(checked|on|active)(?=\s|$|--)/i,Sr=/(^|[\s_-])(checked|on)(?=\s|$|--)/i,
Dl=/(^|[_-])(not?|un|focus|hover|ripple|anim\w*|enter|leave|transition)[_-]/i,na=/(^|[\s_-])(invalid|errors?|danger)(?=\s|$)/i,
Pn=/(^|\s)(is-)?disabled(\s|$)/,Fl=/(?<!not?|non|un|:\S*)[_-]disabled(\s|$)/,Bl=/^(fa|bi|mdi|lucide|pi|btn|i|[\w-]*icons?)-|-(icon|btn|button)$|Icon$/g,
sa=/(-(o|alt|can|fill|outline|solid|circle|square|lg|[hv]|horizontal|vertical))+$/,V0={plus:["add","new","create"],trash:[
"delete","remove","bin"],pencil:["edit","rename"],cog:["settings","gear"],gear:["settings","cog"],ellipsis:["more","dots"],
dots:["more","ellipsis"],kebab:["more","dots"],magnify:["search"],x:["close"],xmark:["close"],times:["close"]},Wl=[[/\b(edit|rename|modify|pen|pencil)\b/i,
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
ots","dots","kebab"]]],$l=[[/\b(revert|roll ?back)\b/i,["undo"]],[/\b(refresh|reload)\b/i,["refresh","reload"]],[/\b(duplicate|clone)\b/i,
["copy"]]],Dn={tick:/^(check|check-?mark|tick|done|[✓✔])$/i,cross:/^(x|x-?mark|times|close|remove|cancel)$/i,downArrow:/^((chevron|caret|angle|arrow)s?-?(up-?)?down|caret|expand_?more|arrow_?drop_?down|keyboard_?arrow_?down)$/i},
Hl=/^(check_?box|check-square(-o|-fill)?|square-check|checkbox-marked|☑)$/i,Ul=/^(check_?box_?outline_?blank|checkbox-blank(-outline)?|square(-o)?|☐)$/i,
Vl=[[/^(plus|add|new|➕|＋)$/,["+"]],[/^(minus|dash|➖|−)$/,["-","\u2212"]],[/^(close|times|x|xmark|cross|[×✕✖❌])$/,
["\xD7","x"]],[/^(ellipsis|dots|three-dots|kebab|more|more[_-]?(vert|horiz)|[⋮⋯…])$/,["...","\u2026","\u22EE","\u22EF"]],
[/^((chevron|angle|caret)-?left|[‹◀])$/,["<","\u2039"]],[/^((chevron|angle|caret)-?right|[›▶])$/,[">","\u203A"]],
[/^(question|help)$/,["?"]]],Gl=/([a-z_-]+)\.(?:svg|png|gif)(?:$|\?)/i,jl=/^(bars|(ham)?burger|navicon)$/i,ql=/(^|[\s_-])(chevron|caret|triangle|twist(ie|y)|switcher|toggler?|expand(er)?|collapse|disclosure|arrow|hitarea|ocl)(?=$|[\s_-])/i,
zl=/^[+−›>⌄▲-▿⊞⊟-]\ufe0f?$/,Rl=[{editor:".monaco-editor",line:".view-line"},{editor:".CodeMirror",line:".C\
odeMirror-line"},{editor:".ace_editor",line:".ace_line"}],Ft={codeEditor:Rl.map(({editor:t})=>t).join(", "),codeLine:Rl.
map(({line:t})=>t).join(", "),message:".toast, .flash, .alert",modal:".modal",namedIcon:"[data-icon], [data-testid$=Icon\
], [class*=fa-], [class*=bi-], [class*=mdi-], [class*=lucide-], [class*=glyphicon-]",spinner:'progress:indeterminate, im\
g:is([src*=spinner i], [src*=loader i], [src*=loading i]):not([src^="data:"])',prompt:".default.text",choiceCalledPlaceholder:"\
.el-select__placeholder:not(.is-transparent)",invalid:"[class*=invalid]",furniture:"#header, #footer"},G0=["data-testid",
"data-test-id","data-test","data-cy","data-qa"],Kl=["data-tooltip","data-title","data-original-title","data-bs-original-\
title"];var Er=new g,z=t=>o=>{Er.has(t)||Er.set(t,new g);let e=Er.get(t);return e.has(o)||e.set(o,t(o)),e.get(o)},kt=z;function xt(t){
Er=new g;try{return t()}finally{Er=new g}}var Dw=1,Fw=3,Bw=new d(["script","style","template","noscript","head","datalist","title","desc"]),B=t=>t?.nodeType===Dw,
eo=t=>t?.nodeType===Fw,U=(t,o)=>t.localName===o,xe=t=>Bw.has(t.localName),Tt=t=>t===document.body||t===document.documentElement,
Tr=new h;function vr(t,o){let[e,r]=[t.getAttribute(o),Tr.get(t)];if(e!==null||!r||!/^(role$|aria-)/.test(o))return e;let n=Object.
keys(ElementInternals.prototype).find(s=>s.toLowerCase()===o.replace("-",""));return n?Reflect.get(r,n):null}var N=(t,o)=>vr(
t,o)??"",rt=(t,o)=>[...t.querySelectorAll(o)],Kt=(t,o)=>t.getRootNode().getElementById?.(o)??null,ia=new h;function Xl(t){
ia.set(t.host,t)}var Fn=t=>ia.has(t),bo=t=>t&&(t.shadowRoot??ia.get(t)??null),j0=t=>t.getRootNode().host;function Jo(t){
let o=bo(t);if(o)return o.childNodes;let e=U(t,"slot")?t.assignedNodes():[];return e.length?e:t.childNodes}var K=t=>[...Jo(
t)].filter(B),Z=t=>[...Jo(t)].some(o=>eo(o)&&o.data.trim()),_=t=>t?.assignedSlot??t?.parentElement??t?.parentNode?.host??
null;function u(t,o){let e=t??null;for(;e&&!(typeof o=="string"?e.matches(o):o(e));)e=_(e);return e}function H(t,o=1/0){
let e=[];for(let r=t;r&&r!==document.body&&e.length<o;r=_(r))e.push(r);return e}var x=(t,o)=>!!u(o,e=>e===t),ro=(t,o)=>t.
some(e=>x(e,o)),p=z(t=>{let o=[],e=r=>{if(!xe(r))if(o.push(r),bo(r)||r.localName==="slot")K(r).forEach(e);else for(let n=r.
firstElementChild;n;n=n.nextElementSibling)e(n)};return e(t),o}),at=()=>document.documentElement?p(document.documentElement):
[];function ft(){let t=document.activeElement;for(;bo(t)?.activeElement;)t=bo(t)?.activeElement??null;return t}var x0=(t,o)=>N(
t,o).split(/\s+/).flatMap(e=>e&&Kt(t,e)||[]);var m=z(t=>b(t)),c=z(t=>{if(B(t)&&m(t).display!=="contents")return t.getBoundingClientRect();let o=document.createRange(),
e=B(t)&&U(t,"slot")?t.assignedNodes():[];return e.length?(o.setStartBefore(e[0]),o.setEndAfter(e[e.length-1])):o.selectNodeContents(
t),o.getBoundingClientRect()}),Ww="br, td, th, [role=cell], [role=gridcell], [role=columnheader], [role=rowheader]",Bt=t=>/^(inline|contents|ruby)/.
test(m(t).display)&&!t.matches(Ww),et=t=>/^(fixed|absolute)$/.test(m(t).position);function Xt(t){let{borderBottomWidth:o,
boxShadow:e,backgroundColor:r}=m(t);return parseFloat(o)>0||e!=="none"||!/^rgba\(.*, 0\)$/.test(r)}var $w=({playState:t,
effect:o})=>t==="running"&&o?.getComputedTiming().endTime!==1/0,Bn=t=>!!u(t,o=>o.getAnimations().some($w)),No=t=>t.scrollHeight>
t.clientHeight+1,ye=t=>t.scrollWidth>t.clientWidth+1,Zt=z(t=>t!==document.documentElement&&/auto|scroll/.test(m(t).overflow)&&
(No(t)||ye(t))),J=(t,o)=>Math.min(t.bottom,o.bottom)-Math.max(t.top,o.top)>Math.min(t.height,o.height)/2,It=(t,o)=>Math.
min(t.right,o.right)>Math.max(t.left,o.left),vt=t=>[t.left+t.width/2,t.top+t.height/2];function Pt([t,o]){let e=document.
elementFromPoint(t,o);for(;bo(e);){let r=bo(e)?.elementFromPoint(t,o);if(!r||r===e)break;e=r}return e}var Zo=t=>Pt(vt(c(
t)));var mo=t=>`${N(t,"class")} ${N(t,"id")}`.replace(/([a-z])([A-Z])/g,"$1-$2").toLowerCase(),X=(t,o)=>new RegExp(`(^|[\\s_-]\
)(${o})(?=\\s|$|--)`).test(mo(t)),aa=new h;function Yl(t){for(let{attributeName:o,target:e,oldValue:r}of t){if(o!=="clas\
s"||!B(e))continue;let[n,s]=[(r??"").split(/\s+/),[...e.classList]],i=[...n,...s].filter(a=>n.includes(a)!==s.includes(a));
aa.set(e,new d([...aa.get(e)??[],...i]))}}var Ge=t=>[...aa.get(t)??[]],Jl=(t,o)=>Ge(t).some(e=>o.test(e));var Hw=/\b(?:rgba?|(?:ok)?l(?:ab|ch)|color)\([^)]+\)/g,Zl=new g;function Uw(t){let o=new OffscreenCanvas(1,1).getContext(
"2d",{willReadFrequently:!0});if(!o)return[0,0,0,1];o.fillStyle=t,o.fillRect(0,0,1,1);let[e,r,n,s]=o.getImageData(0,0,1,
1).data;return Zl.set(t,[e,r,n,s/255]),[e,r,n,s/255]}var zt=t=>(t.match(Hw)??[]).map(o=>Zl.get(o)??Uw(o)),y0=t=>t[3]>.945,
q0=([t,o,e])=>t>2*Math.max(o,e)&&t>110,Ar=(t,o)=>[0,1,2].every(e=>Math.abs(t[e]-o[e])<=10),Qt=t=>t.backgroundImage!=="no\
ne"||zt(t.backgroundColor)[0]?.[3]>0,$o=t=>Qt(t)||!/\b0px/.test(t.borderWidth)||t.boxShadow!=="none";function je({backgroundImage:t,
backgroundColor:o,backgroundClip:e,backgroundSize:r}){let n=t==="none"||/^[\w-]+gradient\(/.test(t)&&r==="auto",s=zt(t===
"none"?o:t);return n&&e!=="text"&&s.every(y0)?s:[]}var Cr=(t,o)=>parseFloat(t.split(`${o}(`)[1]),Vw=/^linear-gradient\((?:(90deg|to right|180deg), )?(rgb(?:(?!gradient).)*)\)$/,
Gw=/(rgba?\([^)]+\))(?: (-?[\d.]+)(%|px))?/g;function Ql(t,o,e){let[,r,n]=Vw.exec(t.backgroundImage)??[];if(!n||!je(t).length)
return null;let s=r==="90deg"||r==="to right",[i,a,l]=s?[e.left-o.left,e.right-o.left,o.width]:[e.top-o.top,e.bottom-o.top,
o.height],I=[...n.matchAll(Gw)],P=I.map(([,,q,ct],lt)=>q?Number(q)*(ct==="%"?l/100:1):lt*l/(I.length-1)),V=q=>!(P[q+1]<=
i)&&!(P[q-1]>=a);return I.filter((q,ct)=>V(ct)).flatMap(([,q])=>zt(q))}var jw=7,qw=3,zw=3,Wn=t=>N(t,"role").trim().toLowerCase().split(/\s+/),vo=t=>Wn(t)[0];function Ao(t){if(U(t,"input"))return Kw(
t);if(vo(t)!=="group")return[];let o=rt(t,"[role=spinbutton]:not(input)");return o.length>1&&o.length<=jw&&!t.querySelector(
":scope [role=group]")?o:[]}function Kw(t){if(vo(t)!=="spinbutton"||t.ariaValueMax!=="23"||!t.parentElement)return[];let o=rt(
t.parentElement,":scope > input[role=spinbutton][aria-valuemax='59']"),e=o.some(r=>r.labels?.length||r.ariaLabel||r.hasAttribute(
"aria-labelledby"));return o.length&&!e?[t,...o]:[]}var tu=t=>U(t,"input")&&(t.maxLength===1||t.size===1&&_l.test(t.className)),
qe=z(t=>{if(!tu(t))return null;let o=_(t);for(let e=0;o&&e<zw;e++){let r=p(o).filter(tu);if(r.length>=qw)return{boxes:r,
around:o};o=_(o)}return null}),ze=t=>(qe(t)?.boxes[0]??t)!==t;var ca={button:"button",link:"link",textbox:"field",searchbox:"field",spinbutton:"field",checkbox:"checkbox",radio:"radi\
o",combobox:"dropdown",listbox:"dropdown",radiogroup:"section",option:"option",tab:"tab",menuitem:"menu item",menuitemcheckbox:"\
menu item",menuitemradio:"menu item",treeitem:"menu item",switch:"switch",slider:"slider",heading:"heading",img:"image",
alert:"alert",status:"status",row:"row",cell:"cell",gridcell:"cell",columnheader:"cell",rowheader:"cell",listitem:"item",
article:"card",dialog:"dialog",alertdialog:"dialog",table:"table",grid:"table",treegrid:"table",list:"list",feed:"list",
tree:"list",log:"list",region:"section",group:"section",tabpanel:"section",form:"form",search:"form",menu:"menu",menubar:"\
menu",navigation:"menu",toolbar:"menu",tablist:"menu",banner:"header",contentinfo:"footer",complementary:"sidebar"},Xw={
button:"button",summary:"button",select:"dropdown",textarea:"field",option:"option",img:"image",h1:"heading",h2:"heading",
h3:"heading",h4:"heading",h5:"heading",h6:"heading",output:"status",tr:"row",td:"cell",th:"cell",li:"item",article:"card",
dialog:"dialog",table:"table",ul:"list",ol:"list",section:"section",fieldset:"section",details:"section",form:"form",nav:"\
menu",menu:"menu",iframe:"frame",header:"header",footer:"footer",aside:"sidebar"},ou={tr:"table",td:"table",th:"table",li:"\
ul, ol, menu"},fa={submit:"button",button:"button",reset:"button",image:"button",checkbox:"checkbox",radio:"radio",range:"\
slider",hidden:null},Co=(...t)=>new d(t),Lr=Co("checkbox","radio","switch"),$n=Co("field","editor","dropdown","slider","\
checkbox","radio","switch"),Se=new d([...$n,...Co("button","link","option","tab","menu item")]),Ht=Co("row","item","card"),
Yw=t=>t.hasAttribute("contenteditable")&&t.isContentEditable&&!t.parentElement?.isContentEditable;function eu(t){if(U(t,
"input"))return t.type in fa?fa[t.type]:"field";if(t.localName==="a"&&t.hasAttribute("href"))return"link";let o=Object.hasOwn(
ou,t.localName)?t.closest(ou[t.localName]):null;return o&&ru(o)?null:Xw[t.localName]??null}var ru=t=>/^(presentation|none)$/.
test(Wn(t)[0])&&!t.matches("a, button, input, select, textarea, summary"),Jw=t=>t.role==="textbox"&&t.matches("[role=com\
bobox] > span[aria-readonly=true]");function Zw(t){let o=Wn(t).find(e=>Object.hasOwn(ca,e));return o&&(Se.has(ca[o])||!bt(
t))?ca[o]:null}var M=z(t=>t.localName==="body"&&document.designMode==="on"?"editor":!t.attributes.length&&!Tr.has(t)?eu(
t):t.localName==="textarea"&&t.closest(Ft.codeEditor)?null:t.matches(Ft.codeEditor)?"editor":Ao(t).length?"field":Yw(t)?
"editor":ru(t)||Jw(t)?null:Zw(t)??eu(t));function $(...t){let o=Co(...t);return e=>o.has(M(e))}var Ot=$("button"),wt=$("\
heading"),F=t=>$n.has(M(t)),D=t=>Se.has(M(t)),At=t=>Lr.has(M(t)),bt=t=>/^(input|select|textarea)$/.test(t.localName),st=t=>M(
t)==="editor"||Ao(t).length>0||t.localName==="textarea"||U(t,"input")&&!(t.type in fa)&&t.type!=="file";function Qw(t){return typeof t.
onclick!="function"?!1:!/\)\s*(=>\s*)?\{\s*\}$/.test(Function.prototype.toString.call(t.onclick))||!(t.parentElement===document.
body||p(t).slice(1).some(D))}var Mt=z(t=>{if(Tt(t)||t.localName==="label")return!1;if(Qw(t)||N(t,"draggable")==="true"||
t.localName==="a")return!0;let o=_(t);return m(t).cursor==="pointer"&&!(o&&m(o).cursor==="pointer")}),mt=t=>(D(t)||Mt(t))&&
t.localName!=="option",wo=t=>u(t,o=>D(o)&&!o.matches("[role=listbox]"))??u(t,Mt);var{parse:nu,stringify:Ho}=window.JSON,St={setTimeout:window.setTimeout.bind(window),clearTimeout:window.clearTimeout.bind(
window),requestAnimationFrame:window.requestAnimationFrame.bind(window),queueMicrotask:window.queueMicrotask.bind(window)};
function Hn(t){let{get:o}=Object.getOwnPropertyDescriptor(window,t);return o.bind(window)}var _t={innerWidth:Hn("innerWi\
dth"),innerHeight:Hn("innerHeight"),scrollX:Hn("scrollX"),scrollY:Hn("scrollY")},Ke=window.addEventListener.bind(window);
function ut(t,o){for(let e of t)Ke(e,o,!0)}function su(){let t=window.eval,o=t,e=()=>/UtilityScript\.evaluate|^evaluate@/m.
test(new E().stack??"");Object.defineProperty(window,"eval",{configurable:!0,get:()=>o===t||e()?t:o,set(r){o=r}})}var tx=-999,ox=new d(["symbol","defs"]),ex="http://www.w3.org/2000/svg",Ct=z(t=>{if(xe(t)||ox.has(t.localName))return!0;
let o=_(t),e=m(t);return e.display==="contents"?!!o&&Ct(o):!t.checkVisibility()||e.opacity==="0"||o&&Ct(o)&&!rx(t,e)?!0:
!Tt(t)&&fx(t,e)}),rx=(t,o)=>t.matches(":modal, :popover-open")||(o.position==="fixed"||nx(t,o))&&t.checkVisibility({opacityProperty:!0}),
la=t=>t.right<=0||t.bottom<=0||t.left>=_t.innerWidth()||t.top>=_t.innerHeight();function nx(t,o){let e=o.position==="abs\
olute"?_(t):null;if(!e||!la(c(e))||!c(t).width||la(c(t)))return!1;let{position:r,overflow:n,clipPath:s}=m(e);return r===
"fixed"&&n==="visible"&&s==="none"}var iu=z(t=>{let o=_(t);if(!o||Tt(o))return null;let{position:e}=m(t);if(e==="fixed"||
e==="absolute"&&t.offsetParent!==o)return null;let{overflowX:r,display:n}=m(o);return r==="visible"||n==="contents"?iu(o):
/hidden|clip/.test(r)?o:null});function sx(t){let o=iu(t);if(!o||!c(t).width)return!1;let[e,r,n]=[c(t),c(o),o.clientLeft];
return(e.left>=r.right-n||e.right<=r.left+n)&&!ye(t)}function ix(t){let o=/^polygon\(([^()]+)\)/.exec(t)?.[1].replace(/\b0(px|%)/g,
"0").split(", ")??[];return[0,1].some(e=>new d(o.map(r=>r.split(" ")[e])).size===1)}var ax=t=>ix(t.clipPath)||/^inset\((50%|[^)]*100%)|^circle\(0(px|%)?[ )]/.
test(t.clipPath)||/^(absolute|fixed)$/.test(t.position)&&/^rect\(([01]px,? ?){4}\)$/.test(t.clip),cx=(t,o)=>o.overflowX!==
"visible"&&t.width<=1||o.overflowY!=="visible"&&t.height<=1;function fx(t,o){if(sx(t))return!0;let e=o.overflow!=="visib\
le",r=o.position!=="static"||o.transform!=="none"||o.translate!=="none";return lx(o)||o.backfaceVisibility==="hidden"&&ux(
t)?!0:!e&&!r&&o.clipPath==="none"?!1:ax(o)?!0:e&&cx(c(t),o)?o.display!=="inline":r&&px(t,o)}var lx=t=>/^matrix\((0, 0,|[^,]+, [^,]+, 0, 0,)/.
test(t.transform)||/(^| )0( |$)/.test(t.scale);function ux(t){let o=new L(m(t).transform),e=_(t);for(;e&&m(e).transformStyle===
"preserve-3d";e=_(e))o=new L(m(e).transform).multiply(o);return o.m33<0}function px(t,o){let e=c(t);if(!e.width||!e.height)
return!1;if(o.position==="fixed")return la(e);if(u(_(t),Zt))return!1;let[r,n]=o.overflow==="visible"?[t.scrollWidth,t.scrollHeight]:
[0,0],[s,i]=[Math.max(e.right,e.left+r),Math.max(e.bottom,e.top+n)];return s+_t.scrollX()<=0&&m(document.documentElement).
direction!=="rtl"||i+_t.scrollY()<=0}function z0(t){let o=m(t);return o.visibility!=="visible"||o.fontSize==="0px"||o.contentVisibility===
"hidden"||parseFloat(o.textIndent)<tx||U(t,"details")&&!t.open?!1:!/^rgba\(.*, 0\)$/.test(t.namespaceURI===ex?o.fill:o.webkitTextFillColor)||
!!u(t,n=>m(n).backgroundClip.includes("text")&&Qt(m(n)))}var au=/::?(before|after)\b/g,dx=/\p{L}{2}|[\p{Lo}\p{N}\p{Sc}]/u,mx=/"[^"]*[\p{L}\p{N}\p{Sc}]|^"[-−–]"$|attr\(|var\(/u,
hx=/^[-−–]$/,gx=/^\p{Sc}?\d[\d.,'\s]*(?:[\p{Sc}%]|\p{Lu}{3})?$/u,bx=/^[^,]*(icon|symbol|awesome|glyph)/i,ua=new h,pa=[],
Ox=t=>t.replace(/\\(?:([\da-f]{1,6}) ?|(.))/gi,(o,e,r)=>r??String.fromCodePoint(parseInt(e,16)));function K0(t,o){return[
...t.matchAll(/url\("(?:[^"\\]|\\.)*"\)|"((?:[^"\\]|\\.)*)"|attr\(([\w-]+)\)|\/.*/g)].map(([,r="",n])=>n?N(o,n):Ox(r)).join(
"")}function cu(t,o){return[...t].flatMap(e=>{let{selectorText:r,style:n,cssRules:s,styleSheet:i}=e;if(i)return fu(i)??[];
let a=r?.replaceAll("&",()=>`:is(${o})`)??o,l=s?.length?cu(s,a):[];return a.search(au)>=0&&mx.test(n?.content??"")?[a.replace(
au,":where(*)"),...l]:l})}function fu(t){try{let{cssRules:o}=t;return ua.get(t)?.rules!==o.length&&ua.set(t,{rules:o.length,
selectors:cu(o,"*")}),ua.get(t)?.selectors??[]}catch{return null}}var lu=kt(()=>[document,...at().flatMap(t=>bo(t)??[])].
map(t=>({root:t,sheets:[...t.styleSheets,...t.adoptedStyleSheets].map(fu)}))),Xe=kt(()=>{let t=lu().flatMap(({root:o,sheets:e})=>{
let r=e.flatMap(s=>s??[]).join(),n="host"in o&&r.includes(":host")?[o.host]:[];return r?[...n,...rt(o,`:is(${r})`)]:[]});
return new d([...t,...pa])});function Vn(){lu().some(({sheets:t})=>t.includes(null))&&(pa=at().filter(t=>Un(t,"before")||
Un(t,"after")),pa.forEach(t=>Xe().add(t)))}var wx=t=>t.display==="none"||t.visibility!=="visible"||t.opacity==="0"||t.fontSize===
"0px"||/^matrix\(0, /.test(t.transform)||/^rect\(([01]px,? ?){4}\)$/.test(t.clip)||/^rgba\(.*, 0\)$/.test(t.color),xx=t=>t.
display==="inline"&&!(parseFloat(t.marginLeft)>1||parseFloat(t.marginRight)>1);function Un(t,o){let e=b(t,`::${o}`),r=K0(
e.content,t),n=o==="before"&&hx.test(r)&&gx.test(t.textContent.trim());return!(n||dx.test(r))||wx(e)||bx.test(e.fontFamily)?
"":xx(e)?r:n?"":/^(inline|contents)/.test(e.display)?` ${r} `:`
${r}
`}var Gn=z(t=>Xe().has(t)&&!t.isContentEditable&&m(t).display!=="none"?[Un(t,"before"),Un(t,"after")]:["",""]);var yx={submit:"Submit",reset:"Reset"},Sx=new d(["a","button","label","select","input","img","svg"]),uu="",Ex=/(?<=[\p{LC}\p{N}]\0?)\x01+(?=\0?[\p{LC}\p{N}])/gu,
Tx=/\p{Sc}\s*[\d,]*\d ?$/u,vx=/^(\p{Sc}\d|[−-]\p{Sc}|\d[/%]|\d[.,]\d)/u,Ax=20,Cx=.8,pu=4,Rr="\0",it=t=>/[\p{L}\p{N}]/u.
test(t),gt=t=>t.split(`
`)[0],kr=t=>U(t,"input")&&/^(submit|button|reset)$/.test(t.type),du=t=>t.childNodes.length===1&&/^\d\d$/.test(t.firstChild?.
nodeValue??t.textContent)&&(/^(super|top|text-top)$/.test(m(t).verticalAlign)||Lx(t));function Lx(t){let o=t.previousSibling,
e=B(o)?o:_(t);if(!o||!e||!/\d$/.test(o.textContent))return!1;let r=parseFloat(m(t).fontSize)<=Cx*parseFloat(m(e).fontSize),
[n,s]=[c(t),c(o)];return r&&J(n,s)&&Math.abs(n.left-s.right)<=pu}var Rx=(t,o,e)=>o&&du(e)&&Tx.test(t.slice(-Ax).trimEnd())?
`${t.trimEnd()}.`:t+o;function kx(t,o,e,r){return(o===`
`&&m(_(e)??e).display.endsWith("flex")&&(r.startsWith(": ")||mu(t,e,r.replace(Rr,"")))?t.trimEnd():Rx(t,o,e))+r}function mu(t,o,e){
if(!/^[\d/%.,\p{Sc}]/u.test(e)||!vx.test(`${t.trimEnd().slice(-1)}${e.slice(0,2)}`))return!1;let r=o.previousElementSibling;
return!!r&&!r.matches("button, [role=button]")&&Math.abs(c(o).left-c(r).right)<=pu}function Ee(t){if(!Bt(t))return`
`;let o=m(t),e=parseFloat(o.marginLeft)>1||parseFloat(o.marginRight)>1;return o.display.startsWith("inline-")||e||du(t)?
" ":Sx.has(t.localName)||Nx(t)?uu:""}function Nx(t){let o=n=>/^"[^\p{L}\p{N}.,']+"$/u.test(b(t,n).content),[e,r]=[t.previousSibling?.
textContent??"",t.nextSibling?.textContent??""];return it(r.slice(0,1))&&o("::after")||it(e.slice(-1))&&o("::before")}function Nr(t,o){
return t.data.includes(`
`)&&/^(pre|break)/.test(m(o).whiteSpace)?t.data:t.data.replace(/\s+/g," ")}var Ix=t=>[...t.multiple||t.size>1?t.options:
t.selectedOptions].map(o=>o.label).join(`
`),_x=t=>t.hasAttribute("value")?t.value:yx[t.type]??"";function Io(t,o,e=Nr){if(Ct(t)||t.localName==="textarea")return"";
if(U(t,"input"))return kr(t)&&z0(t)?_x(t):"";if(U(t,"select"))return z0(t)?Ix(t):"";let[r,n]=Gn(t),s=r,i;for(let a of Jo(
t))if(eo(a))i??=z0(t),i&&(s+=e(a,t));else if(B(a)&&!Ct(a)){let l=Ee(a);s=kx(s,l,a,o(a))+l}return s+n}var Ut=t=>t.replace(
Ex," ").replaceAll(uu,"").replace(/\s+/g,o=>o.includes(`
`)?`
`:" ").trim(),Ye=z(t=>Io(t,Ye)),f=z(t=>Ut(Ye(t))),Yt=t=>B(t)?f(t):Ut(t.data);function tt(t,o){let e=r=>o(r)?"":Io(r,e);return Ut(
Io(t,e))}var Mx=t=>/^[−-]$/.test(t.previousElementSibling?.textContent.trim()??"")&&mu("-",t,f(t));function Nt(t){let o=f(
t),r=u(t,a=>!Bt(a)&&!Mx(a)||a.matches("button, input, select"))??t;if(r===t||o.includes(`
`))return o;let n=a=>a===t?Rr+Ye(a):x(a,t)?Io(a,n):Ye(a),s=Io(r,n).replace(/\0(\s+)/,`$1${Rr}`),i=Ut(s).split(`
`).find(a=>a.includes(Rr));return i?Ut(i.replace(Rr,"")):o}var hu=2,gu=4,Px=3,Dx=7,S=z(t=>{if(Ct(t)||m(t).visibility!=="visible")return!1;let o=c(t);return o.width>0&&o.height>0&&
!t.matches("svg a:not(foreignObject a), svg g")||!!f(t)||K(t).some(S)});function bu(t){let[o,e]=[t.parentElement,"input:\
not([type=hidden]), select, textarea"];return o?.querySelectorAll(e).length===1&&o.querySelectorAll("label").length===1?
o.querySelector(e):null}function Ou(t){let o=t.parentElement?.querySelector("label");return o&&bu(o)===t?o:null}function Fx(t){
let[o,e]=[bu(t),t.control];return o&&e&&o!==e&&N(o,"type")===N(e,"type")&&Ou(e)&&o.checkVisibility()&&e.checkVisibility()?
o:null}function Bx(t){let o=N(t,"for");if(!o)return t.control;let e=Fx(t);if(e)return e;for(let r of H(_(t),Px)){let n=r.
querySelector(`[id="${CSS.escape(o)}"]`);if(n&&"labels"in n)return n}return t.control}function Wx(t){let o=t.labels&&t.id?
Kt(t,t.id):null,e=[...t.labels??[],...o?.labels??[]],r=t.labels&&Ou(t);return[...new d(r?[...e,r]:e)].filter(n=>Bx(n)===
t)}var yt=z(t=>{let o=Wx(t),e=u(_(t),"label");return!o.length&&e&&p(e).filter(F).length===1&&o.push(e),o}),da=(t,o)=>c(t).
width>o&&c(t).height>o,oe=z(t=>{if(t.localName==="option")return S(t.closest("select")??t)?t:null;if(!bt(t))return S(t)?
t:$x(t);if(S(t)&&da(t,hu))return t;let[o,e]=[_(t),Hx(t)];return e||(o&&S(o)?Vx(t,o):t.matches("input, textarea")&&st(t)&&
!t.checkVisibility()?null:yt(t).find(S)??Ux(t))}),$x=t=>t.localName==="button"&&F(t)&&t.checkVisibility()&&yt(t).find(S)||
null;function Hx(t){if(M(t)!=="field"||t.value||!t.checkVisibility({visibilityProperty:!0}))return null;let o=H(t,Dx).find(
f);if(!o||!da(t,gu)||p(o).filter(F).length>1)return null;let e=r=>Z(r)&&S(r)&&[J,It].every(n=>n(c(r),c(t)));return p(o).
some(r=>!x(r,t)&&e(r))?o:null}var j=t=>!!oe(t),Q=t=>oe(t)??t;function Ux(t){let o=_(t),e=_(o);return!o||!e?null:t.checkVisibility()&&
c(o).width<=hu&&!st(t)&&S(e)?e:null}function Vx(t,o){let e=t.localName==="input",r=e?null:Gx(t);return r||(st(t)?M(t)===
"dropdown"&&t.checkVisibility()?o:null:qx(t)?t:jx(t.nextElementSibling,t)?t.nextElementSibling:yt(t).find(S)??(e&&t.checkVisibility()?
o:null))}function Gx(t){let o=t.nextElementSibling;if(!o||!S(o))return null;let e=$("dropdown","editor");return p(o).find(
r=>S(r)&&e(r)&&!r.matches("select"))}var jx=(t,o)=>!!t&&M(o)==="switch"&&!u(o,"label")&&!M(t)&&S(t)&&m(t).cursor==="poin\
ter",qx=t=>m(t).opacity==="0"&&m(t).pointerEvents!=="none"&&t.checkVisibility({visibilityProperty:!0})&&da(t,gu)&&c(t).right>
0&&!zx(t);function zx(t){let o=_(t);return!o||f(o)||!c(o).width||!yt(t).some(S)?!1:!It(c(t),c(o))}function ht(t,o){let e=_(
t),r=e?[...Jo(e)]:[],n=r.indexOf(t);return(o>0?r.slice(n+1):r.slice(0,n).reverse()).filter(i=>B(i)||eo(i)).filter(i=>B(i)?
!Ct(i)&&i.localName!=="br":i.data.trim())}var Kx=2;function ee(t,...o){let e=o.map(r=>vr(t,r)).find(r=>r!==null&&r!=="undefined");return typeof e!="string"?null:{
value:!/^(false|mixed|)$/i.test(e),basis:e==="mixed"?"mixed":"aria"}}function Ir(t,o,e){let r=i=>o.test(N(i,"class")),n=r(
t),s=Jl(t,o)||e.some(i=>r(i)!==n);return{value:n,basis:s?"change":"guess"}}function Uo(t){let o=_(t),e=_(o);if(!o||!e)return[];
let r=n=>{let[s,i]=[n.classList,o.classList].sort((a,l)=>a.length-l.length);return n.localName===o.localName&&[...s].every(
a=>i.contains(a))};return K(e).filter(r).flatMap(K).filter(n=>n.localName===t.localName)}var jn=t=>t.parentElement?.localName===
"li"?[t,t.parentElement]:[t];function Xx(t){let o=t.matches("[role=tab]")?Kt(t,N(t,"aria-controls")):null;return!!o&&!o.
checkVisibility()&&m(o).display==="none"}var wu=t=>jn(t).some(o=>yr.test(N(o,"class"))),Yx=t=>t.matches("[role=tab], a")&&
!wu(t)&&Uo(t).filter(wu).length===1,Jx=t=>t.hasAttribute("aria-pressed")&&!Uo(t).some(o=>yr.test(N(o,"class"))),Zx=t=>t.
localName==="tr"&&!!t.firstElementChild?.querySelector("input[type=checkbox]:not(:checked)");function _r(t){let o=Qx(t);
return o?.basis==="change"&&o.value&&Zx(t)?{value:!0,basis:"conflict"}:o}function Qx(t){if(U(t,"option"))return{value:t.
selected};let o=jn(t).map(n=>ee(n,"aria-selected","aria-current"));if(o[0]?.value&&(Xx(t)||Yx(t)))return{value:!0,basis:"\
conflict"};if(o.some(Boolean))return o.find(n=>n?.value)??o.find(Boolean)??null;let e=jn(t).map(n=>Ir(n,yr,Uo(n))),r=e.find(
n=>n.value)??e.find(n=>n.basis==="change");return r&&(r.value||!Jx(t))?r:Uo(t).some(n=>n.hasAttribute("aria-current"))?{
value:!1,basis:"aria"}:ty(t)}function ty(t){let o=D(t)||Mt(t)?Uo(t):[];if(o.length<=2||!o.some(s=>Ge(s).length))return null;
let e=(s,i)=>Pl.test(i)&&o.every(a=>a.classList.contains(i)===(a===s))&&o.some(a=>a!==s&&Ge(a).includes(i)),[r,n]=o.filter(
s=>Ge(s).some(i=>e(s,i)));return r&&!n&&xo(r)?{value:r===t,basis:"change"}:null}var Mr=t=>_r(t)?.value??null,xo=t=>!t.matches(
":disabled")&&!u(t,"[aria-disabled=true]")&&!Pn.test(N(t,"class")),oy=t=>!bt(t)&&m(t).pointerEvents==="none"&&m(_(t)??t).
pointerEvents!=="none",ey=t=>m(t).pointerEvents==="none"&&!!u(t,o=>m(o).pointerEvents==="none"&&parseFloat(m(o).opacity)%
1>0),ry=t=>!!u(t,"[inert]")||t.matches("[disabled], [data-disabled]")||Fl.test(N(t,"class"))||oy(t)||ey(t);function yu(t){
if(t.matches(":disabled"))return{value:!1};if(u(t,"[aria-disabled=true]"))return{value:!1,basis:"aria"};let o=jn(t).find(
r=>Pn.test(N(r,"class")));return o&&yr.test(N(o,"class"))?{value:!1,basis:"guess"}:o?{value:!1,basis:Ir(o,Pn,Uo(o)).basis}:
ry(t)?{value:!0,basis:"guess"}:D(t)||Mt(t)||Te(t)||t.matches(":enabled")?{value:!0}:{value:!0,basis:"none"}}function Su(t){
return!F(t)&&!t.hasAttribute("aria-invalid")?null:!!ee(t,"aria-invalid")?.value||t.matches(":user-invalid")||X(t,Y.invalid)}
function Eu(t){let o=ee(t,"aria-invalid");if(!F(t)||o?.value)return o;if(t.matches(":user-invalid"))return o?{value:!1,basis:"\
conflict"}:{value:!0};let r=H(t,Kx+1).filter(i=>p(i).filter(F).length===1).find(i=>na.test(N(i,"class")));if(r){let i=r===
t&&t.form?rt(t.form,t.localName):Uo(r);return o?{value:!1,basis:"conflict"}:Ir(r,na,i)}let n=t.matches(":invalid")&&!!t.
value,s=zt(m(t).borderBottomColor).some(q0);return n||s?{value:!1,basis:"guess"}:o??{value:!1}}function Tu(t){if(t.matches(
":required"))return{value:!0};let o=ee(t,"aria-required");return o||!F(t)?o:yt(t).some(r=>/\*|required/i.test(`${r.textContent}\
 ${r.className}`))?{value:!0,basis:"guess"}:{value:!1}}function vu(t){if(st(t)&&t.readOnly)return{value:!0};let o=ee(t,"\
aria-readonly");return o?.value&&t.matches(":read-write")?{value:!0,basis:"conflict"}:o??(F(t)?{value:!1}:null)}var Te=t=>(t.
tabIndex??-1)>=0,Pr=t=>typeof t.href=="string"?t.href:T.parse(N(t,"href"),t.baseURI)?.href??"",xu=t=>t.replace(/#!?\/?$/,
"").replace(/\/(?=$|[?#])/g,"");function Au(t){return!U(t,"a")||!/^(?!#!?$)./.test(N(t,"href"))?!1:!t.matches("[role=but\
ton], [onclick], [download], [data-method], [data-turbo-method], [aria-expanded]")&&xu(Pr(t))===xu(location.href)}var qn=/^(?:(?:loading|please wait|(?:sign|logg)ing(?: you)?)(?: \w+)?(?:…|\.\.\.)|loading)$/i,ma=/^(?:(?:no (?:[\w-]+ ){1,3}(?:found|available|yet|match\w*|to (?:show|display))|nothing (?:found|here|to|match\w*)|(?:nobody|no one|none) (?:found|here|match\w*|yet))\b.*|no (?:data|results|items|records|rows|entries)\.?|(?:there are|you have) no [\w-]+(?: [\w-]+){0,3}[.!]?|(?:your|this) [\w-]+ is empty[.!]?|you (?:have not|haven.t|do not|don.t) (?:[\w-]+ ){1,4}yet[.!]?|you have yet to [\w -]+[.!]?|(?:you.re |you are )?all caught up[.!]?|(?:sorry,? )?(?:we (?:could ?n.t|could not|did ?n.t|did not|can.?t|cannot) find|no results for) .*)$/i,
Cu=/^(?:(?:no more [\w-]+(?: to (?:show|load))?|(?:you(?:['’]ve| have) reached the )?end of (?:the )?(?:list|results))\W*)$/i,
Lu=/^(?:(?:load|show|see|view) (?:\d+ )?(?:more|all)(?: [\w-]+){0,2}\W*)$/i,Ru=/^(?:(?:grand |sub-? ?)?totals?:?|sum:?)$/i,
ku=/^(?:ok|okay|apply|done|confirm|set|übernehmen|anwenden|fertig|appliquer|valider|aplicar|aceptar|确 ?定)$/i,zn=/^(?:(?:close|dismiss)(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|(?:schließen)(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|(?:fermer)(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|(?:cerrar)(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|(?:chiudi)(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|(?:sluiten)(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|[×✕✖✗╳x])$/i,
Kn=/^(?:[×✕✖✗╳x])$/i,Xn=/^(?:no,? thanks?(?: you)?|not now|(?:maybe |remind me |ask me )?later|not interested|skip(?: for now| (?:the )?(?:tour|intro|survey))?|continue (?:without \w+|to (?:the )?site|browsing)|hide(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|(?:(?:close|dismiss|schließen|fermer|cerrar|chiudi|sluiten)|hide)(?: the| this)? (?:banner|message|notice|tour|survey|chat)|nein,? danke|non,? merci|no,? gracias)$/i,
ha=/^(?:cancel|(?:ok,? )?got it)$/i,Nu=/^(?:(?:skip|end|exit|finish|close|dismiss)(?: the| this)? (?:tour|tutorial|walk-?through|intro|guide|tips))$/i,
Iu=/^(?:next(?: tip| step)?|weiter|suivant|siguiente)$/i,_u=/^(?:[-−–—_⌄˅∨▾▼])$/i,S0=/^(?:(?:(?:register|sign ?up|join|create (?:an )?account) (?:or )?)?(?:log|sign) ?(?:me )?(?:in|on)(?: (?:or )?(?:register|sign ?up|join|create (?:an )?account))?|anmelden|se connecter|connexion|iniciar sesión|entrar|accedi)$/i,
ga=/^(?:next|continue|submit|enter|go|unlock|weiter)$/i,Mu=/^(?:search|find|go)$/i,Yn=/^(?:(?:(?:open|show|toggle) )?search(?: bar| box| field| form)?|🔍|🔎|⌕)$/i,
Pu=/^(?:(?:open|show|toggle) (?:\w+ ){0,2}filters?)$/i,Du=/^(?:(?:more|actions|options)\b.{0,40}|.{0,20} (?:actions|options)|[⋮⋯…☰]|\.\.\.|•••)$/i,
Fu=/^(?:(?:accept|allow|agree to) all(?: cookies)?|alle akzeptieren|tout accepter|aceptar todas?)$/i,Bu=/^(?:(?:yes )?(?:i )?(?:accept|allow|agree)(?:(?: analytics| additional| optional)? cookies| and (?:close|continue))?|akzeptieren|zustimmen|accepter|aceptar|accetta)$/i,
Wu=/^(?:ok|okay|got it|ok got it|i understand|that s (?:fine|ok)|sounds good|fine by me)$/i,$u=/^(?:ok|okay|done)$/i,Hu=/(?:user|e-?mail|login|account|identifier)/i,
Jn=/(?:search|\b(?:q|query)\b)/i,Dr=/(?:filter|find)/i,Uu=/(?:spinner|loader|loading)/i,Zn=/(?:cookie|consent)/i,Vu=/(?:\b(?:tour|tutorial|walk-?through|intro|guide|tips)\b)/i,
Gu=/(?:\b\d+ of \d+\b|\b\d ?\/ ?\d\b)/i,Je=/(?:\b(?:error|went wrong|failed|failure|exception)\b)/i,ju=/(?:\b(?:no|0|without(?: an?| any)?) (?:error|fail|exception)|(?:error|failed|failure)\W+0\b)/i,
qu=/(?:something went wrong|(?:application|unexpected|server) error|error (?:has )?occurred)/i,zu=/(?:errors?\b|\b(?:could ?n[o'’]t|unable to|expired|timed out|denied|unavailable|(?:signed|logged) out)\b)/i,
Ku=/(?:^(?:log|sign)[ -]?(?:in|on) (?:has )?failed|account (?:is|has been) (?:locked|disabled|suspended|deactivated)|(?:invalid|incorrect|wrong) (?:user ?name|e-?mail|password|credentials)|too many (?:\w+ ){0,2}attempts|session (?:has )?(?:ended|expired)|cookies (?:are )?(?:required|disabled|blocked)|(?:attempts?|tries) (?:left|remaining)|you are not (?:logged|signed) in|you(?: are| have been|.ve been)(?: now)? (?:logged|signed) out|n[o'’]t (?:recogni[sz]e \w+ (?:details|credentials|combination|e-?mail|user ?name|password))|n[o'’]t (?:(?:log|sign) you in|match our records)|(?:password|credentials|details) (?:is|are|was|were) (?:incorrect|invalid|wrong|not recogni[sz]ed)|(?:n[o'’]t|unable to|failed to) (?:(?:verify|confirm|validate) (?:you|\w+ (?:details|credentials|password))\b|authenticate|find (?:an|your|that) account)|(?:could ?n[o'’]t|unable to|failed to) (?:log|sign)(?: you)?[ -]?in|(?:is|are) (?:currently )?down for maintenance|^we(?:.ll| will) be (?:right )?back|(?:authentication|verification) (?:has )?failed|(?:log|sign)[ -]?in (?:was )?(?:unsuccessful|denied))/i,
Xu=/(?:\b(?:errors?|failed|invalid|incorrect|wrong|denied|rejected|refused|unsupported|unable|cannot|sorry|must)\b|\b(?:skipped|ignored|discarded)\b|\b(?:can|could|do|does|did|is|was) ?n?[o'’]t\b|\bnot (?:allowed|permitted|supported|accepted|valid)\b|\btoo (?:large|big|many|long|small)\b|\b(?:exceeds|try again|another go)\b|^only\b|^please\b)/i,
Yu=/(?:^warning\b|\b(?:could ?n[o'’]t|unable to)\b|^(?:⚠|❌|⛔|❗))/i,Qn=/(?:prev|\bback\b|(?:arrow|chevron|angle).left|[‹«<←◀])/i,
ba=/(?:next|forward|(?:arrow|chevron|angle).right|[›»>→▶])/i,Ju=/(?:year|super|double)/i,ts=/(?:…|\.\.\.)/;var ny=8,sy=23,iy=/^([([{]?\d+\+?[)\]}]?|((ctrl|alt|shift|cmd|meta)[-+])+\w+( \w)?)$/i,Wt=t=>t.matches("kbd, svg, [aria-\
hidden=true]")||Nl.test(mo(t))&&f(t).length<=sy&&!/\s/.test(f(t))||iy.test(f(t)),X0=t=>Wt(t)||Bt(t)&&$o(m(t)),Ze=t=>p(t).
slice(0,ny);function E0(t){let o=N(t,"href").replace(/^[^#]*#?/,""),e=Gl.exec(N(t,"src"))?.[1]??"";return[...["class","d\
ata-icon","uk-icon","data-testid"].map(n=>N(t,n)),/-icon$/.test(t.localName)?N(t,"name")||N(t,"icon").replace(/.*:/,""):
"",o,e].join(" ").split(/\s+/).map(n=>n.replace(Bl,""))}var Oa=(t,o)=>[...E0(t),f(t)].some(e=>o.test(e)),Qe=t=>Kn.test(f(
t))||!f(t)&&(Oa(t,Dn.cross)||X(t,Y.remove)||ay(t)),ay=t=>/^remove\b/i.test(N(t,"aria-label"))&&Fr(t),Fr=t=>!!t.parentElement&&
Il.test(mo(t.parentElement));function os(t){let o=Ze(t).some(r=>r!==t&&Oa(r,Dn.downArrow)),e=f(t).replace(/\s*[▾▼⌄˅∨⏷]$/,
"");return(o||e!==f(t))&&!!e&&!e.includes(`
`)}var wa=t=>Oa(t,Dn.tick),Zu=t=>wa(t)||!f(t)&&!t.matches(Ft.namedIcon);function cy(t){let o=t.reduce((e,{length:r})=>e+r,0);return t.flatMap(({length:e,pointAt:r})=>{let n=Math.ceil(200*e/o)||
1;return Array.from({length:n+1},(s,i)=>r(e*i/n))})}function tp(t){let o=cy(t),[e,r]=[o.map(({x:V})=>V),o.map(({y:V})=>V)],
[n,s,i,a]=[Math.min(...e),Math.max(...e),Math.min(...r),Math.max(...r)],l=Math.max(s-n,a-i);if(!(l>0))return"0";let I=V=>Math.
round((V/l+.5)*20);return o.map(({x:V,y:q})=>I(V-(n+s)/2)+21*I(q-(i+a)/2)).reduce((V,q)=>V|1n<<BigInt(q),0n).toString(16)}
var xa=t=>[...BigInt(`0x${t}`).toString(2)].reverse().flatMap((o,e)=>o==="1"?[[e%21,Math.floor(e/21)]]:[]);function Qu(t,o){
let e=0;for(let[r,n]of t)e+=o.reduce((s,i)=>Math.min(s,(i[0]-r)**2+(i[1]-n)**2),1/0);return e/t.length}var op=(t,o)=>Math.
max(Qu(t,o),Qu(o,t));//! Sketches of icons from Heroicons, Feather and Bootstrap Icons (MIT), Material Design Icons (Apache 2.0)
//! and Font Awesome Free (CC BY 4.0).
var ep=[["trash","ffe008008040040200203111011084088220441102208811044088220441102208811044080020400106000c0fff80101000c1\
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
000a00005000028000140000e00"]];var fy=.3,ly=16,uy=":is(path, line, polyline, polygon, rect, circle, ellipse):not(:is(defs, clipPath, mask, symbol) *)",
rp,ya=new g;function py(t){let{fill:o,stroke:e,strokeWidth:r,display:n}=m(t);return n!=="none"&&(o!=="none"||e!=="none"&&
parseFloat(r)>0)}function dy(t){let o=t.getScreenCTM()??void 0;return{length:t.getTotalLength(),pointAt:e=>t.getPointAtLength(
e).matrixTransform(o)}}function my(t){rp??=ep.map(([e,r])=>({name:e,cells:xa(r)}));let o=xa(t);return rp.map(({name:e,cells:r})=>({
name:e,gap:op(o,r)})).filter(({gap:e})=>e<fy).sort((e,r)=>e.gap-r.gap)[0]?.name}function hy(t){let o=[...t.querySelectorAll(
uy)].filter(py);if(!o.length||o.length>ly)return;let e=o.map(r=>{let{a:n,b:s,c:i,d:a}=r.getScreenCTM()??{};return[r.outerHTML,
n,s,i,a]});return ya.has(`${e}`)||ya.set(`${e}`,my(tp(o.map(dy)))),ya.get(`${e}`)}var T0=z(t=>Ze(t).filter(o=>o.localName===
"svg"&&!o.matches(Ft.namedIcon)&&S(o)).flatMap(o=>hy(o)??[]));var gy=8,by=48,Oy=$("section","heading","item","card","row"),wy=$("list","section"),es=t=>vo(t)==="treeitem",t0=t=>es(t)||
t.matches("li, tr, [role=row], [role=listitem]"),Br=t=>zl.test(f(t))||ql.test(yy(t)),xy=t=>T0(t).some(o=>/^chevron-(right|down|up)$/.
test(o)),yy=t=>[mo(t),...["aria-label","title","alt","data-icon","part"].map(o=>N(t,o))].join(" "),Sa=z(t=>p(t).filter(o=>u(
o,t0)===t&&S(o))),o0=t=>Sa(t).find(o=>Z(o)&&it(f(o))&&!Br(o))??Sa(t).find(o=>Z(o)&&it(f(o))),sp=t=>t.hasAttribute("aria-\
expanded")&&!F(t)&&!ee(t,"aria-haspopup")?.value&&S(t);function Wr(t){let o=u(t,t0);if(!o||o===t||M(o)==="row")return o;
let e=o0(o);return e&&(x(t,e)||J(c(e),c(t)))?o:null}function Ea(t){let o=n=>f(n).replace(/\P{L}/gu,""),e=H(t,gy),r=e.findIndex(
n=>o(n)!==o(t));return r<0?e:e.slice(0,r)}function Sy(t){let o=t.previousElementSibling;return es(t)&&o&&!t0(o)&&S(o)&&Br(
o)?[o]:[]}function ip(t){let o=Wr(t),e=o&&o0(o);if(o&&e)return[...Sy(o),...Sa(o)].filter(s=>J(c(s),c(e)));let n=it(f(t))&&
!f(t).includes(`
`)?Ea(t).at(-1):null;return n?p(n).filter(s=>S(s)&&J(c(s),c(t))):[]}function Ey(t){let o=Oy(t)||t.localName==="div"?p(t).
find(D):null;return o&&(wt(t)||f(o)&&f(t).startsWith(f(o)))&&o.matches("summary, [aria-expanded]")?o:null}function ap(t){
let o=Ot(t)?Wr(t):null;return Ot(t)&&!(o&&x(t,o0(o)))}function cp(t){if(U(t,"details"))return t.querySelector(":scope > \
summary")??t;if(t.matches("summary, [aria-expanded]"))return t;if(F(t)||ap(t))return null;let o=u(t,s=>s.matches("summar\
y, [aria-expanded]")||t0(s));if(o?.matches("summary, button, a, [role=button], [role=tab], [role=menuitem]")&&!t0(o)||o?.
hasAttribute("aria-expanded")&&Wr(t)===o)return o;let e=Ey(t);if(e)return e;let[r,n]=ip(t).filter(sp);return n?null:r??null}
function fp(t){let o=Wr(t);if(!o||M(o)==="row"||F(t)||ap(t))return null;let e=r=>wy(r)&&!et(r)&&K(r).some(t0);return p(o).
find(r=>r!==o&&e(r))??null}var rs=t=>!!t?.textContent.trim()&&t.checkVisibility()&&!c(t).height&&!f(t),Ty=t=>Ea(t).find(
o=>o.nextElementSibling)?.nextElementSibling??null,vy=t=>Ct(t)||rs(t)||m(t).visibility!=="visible"&&!f(t);function Ay(t){
let o=ee(t,"aria-expanded"),e=o&&!F(t)?Kt(t,N(t,"aria-controls")):null;return o?.value&&!e&&rs(Ty(t))?{value:!0,basis:"c\
onflict"}:!o||!e?o:(o.value?vy(e):e.hasAttribute("hidden")&&!!f(e))?{value:o.value,basis:"conflict"}:o}function Cy(t){let o=K(
t).filter(e=>e.localName!=="summary"&&e.textContent.trim());return o.length>0&&o.every(e=>Ct(e)||rs(e))&&!Z(t)}function Ly(t){
let[o,e,r,n]=t.parentElement?K(t.parentElement):[];return o!==t||!r?.textContent.trim()||n||!f(e)||t.labels?.length?null:
t.checked===!!f(r)?{value:t.checked}:{value:t.checked,basis:"conflict"}}function ns(t){let o=U(t,"input")&&m(t).opacity===
"0"?Ly(t):null;if(o)return o;let e=cp(t),r=e?.localName==="summary"?e.parentElement:e;if(r&&U(r,"details"))return r.open&&
Cy(r)?{value:!0,basis:"conflict"}:{value:r.open};if(e)return Ay(e);let n=fp(t);return n?{value:!!f(n)&&S(n)}:Ry(t)}var np=new w;
function Ry(t){let o=u(t,n=>Ot(n)||Mt(n)),e=o&&Ea(o).find(n=>n.nextElementSibling),r=e?.nextElementSibling??null;return!e||
!r||!r.textContent.trim()||et(r)||r.parentElement?.childElementCount!==2&&!p(e).slice(1).some(Br)?null:(rs(r)&&np.add(r),
np.has(r)?{value:!!f(r),basis:"change"}:null)}function ky(t){let{width:o,height:e}=c(t);return o>0&&e>0&&Math.max(o,e)<=
by}function Ta(t){let o=ip(t),e=l=>p(l).some(F)||u(l,F),r=o.filter(l=>ky(l)&&(!it(f(l))||Br(l))&&m(l).pointerEvents!=="n\
one"&&!e(l)&&!u(l,"[aria-haspopup]:not([aria-haspopup=false])")),n=r.find(sp)??r.find(Br)??r.find(xy),s=Wr(t),i=s&&o0(s);
if(n||!i||!(s.hasAttribute("aria-expanded")||fp(t)))return n??null;let a=l=>l.matches("svg, img, i, button")||Mt(l)||b(l,
"::before").content!=="none";return r.find(l=>c(l).right<=c(i).left+1&&a(l))??null}function lp(t){let o=cp(t);return o&&
D(o)&&!t0(o)?o:Ta(t)??(o&&!t0(o)?o:t)}var v0={left:-1/0,right:1/0,top:-1/0,bottom:1/0},Ny={left:0,right:0,top:0,bottom:0},Iy=1,_y=/^(inline|contents|table-row|table-\w+-group)$/,
up=new w;function pp(t){up.add(t)}var ss=t=>!!t&&up.has(t),Lo=(t,o)=>({left:Math.max(t.left,o.left),right:Math.min(t.right,
o.right),top:Math.max(t.top,o.top),bottom:Math.min(t.bottom,o.bottom)});function to(t,o){let{left:e,right:r,top:n,bottom:s}=Lo(
t,o);return e<r&&n<s}var Dt=(t,o,e=Iy)=>t.left-e<=o.left&&t.right+e>=o.right&&t.top-e<=o.top&&t.bottom+e>=o.bottom,no=()=>({
left:0,right:_t.innerWidth(),top:0,bottom:_t.innerHeight()}),dp=kt(()=>{let{documentElement:t,body:o}=document;if(m(o??t).
direction==="rtl")return v0;let e=[t,o??t].some(s=>/hidden|clip/.test(m(s).overflowX)),n=!!o&&(o.scrollTop>0||o.scrollLeft>
0)?{}:{left:-_t.scrollX(),top:-_t.scrollY()};return{...v0,...n,right:e?_t.innerWidth():1/0}}),$r=z(t=>{let{position:o}=m(
t);if(o==="fixed")return t.offsetParent?ve(t.offsetParent):no();let e=o==="absolute"&&t.offsetParent?t.offsetParent:_(t);
return e?ve(e):dp()}),My=({left:t,right:o,top:e,bottom:r},n)=>({left:t+parseFloat(n.borderLeftWidth),right:o-parseFloat(
n.borderRightWidth),top:e+parseFloat(n.borderTopWidth),bottom:r-parseFloat(n.borderBottomWidth)}),mp=t=>[t,_(t)].some(ss),
Hr=t=>Zt(t)||!Tt(t)&&mp(t)&&m(t).overflow==="hidden"&&(ye(t)||No(t));function Py(t,o){let[e,{direction:r,flexFlow:n,writingMode:s}]=[
c(t),m(t)],i=!!u(t,I=>m(I).transform!=="none"||m(I).zoom!=="1");if(r==="rtl"||n.includes("reverse")||s!=="horizontal-tb"||
i)return v0;let a=t.scrollHeight-t.clientHeight-t.scrollTop,l=o.bottom<e.bottom?o.bottom+a:1/0;return{...v0,left:e.left-
t.scrollLeft,top:e.top-t.scrollTop,bottom:l}}function Dy(t){if(!(t instanceof SVGGraphicsElement))return v0;let[,o]=/^url\("#(.+)"\)$/.
exec(m(t).clipPath)??[],[e,r]=[o?Kt(t,o):null,t.getScreenCTM()],n=e?.matches(":not([clipPathUnits=objectBoundingBox], [t\
ransform])")&&e.querySelector("rect:only-child");if(!(n instanceof SVGRectElement)||n.hasAttribute("transform")||!r||r.b||
r.a<0||r.d<0)return v0;let[s,i,a,l]=[n.x,n.y,n.width,n.height].map(V=>V.animVal.value),[I,P]=[new DOMPoint(s,i),new DOMPoint(
s+a,i+l)].map(V=>V.matrixTransform(r));return{left:I.x,top:I.y,right:P.x,bottom:P.y}}var ve=z(t=>{if(Tt(t))return dp();let[
o,e]=[Lo($r(t),Dy(t)),m(t)];if(/paint|strict|content/.test(e.contain)&&e.overflow==="visible")return Lo(o,c(t));if(e.overflow===
"visible"||_y.test(e.display))return o;let r=c(t);if(!to(o,r))return Ny;let n=(I,P)=>I==="visible"?o:mp(t)&&P(t)?v0:/auto|scroll/.
test(I)&&P(t)?Py(t,o):Lo(o,My(r,e)),{left:s,right:i}=n(e.overflowX,ye),{top:a,bottom:l}=n(e.overflowY,No);return{left:s,
right:i,top:a,bottom:l}});function A0(t,o=0,e=t.length){let r=document.createRange();return r.setStart(t,o),r.setEnd(t,e),
[...r.getClientRects()].filter(n=>n.width&&n.height)}var _o=t=>[...Jo(t)].filter(eo).flatMap(o=>o.data.trim()?A0(o):[]);
function hp(t,o){let e=A0(t);return e.length>0&&!e.some(r=>to(r,ve(o)))}function lo(t){let[o,e]=[c(t),$r(t)];return!o.width||
!o.height||to(o,e)?!1:m(t).overflow!=="visible"||!(ye(t)||No(t))}var Fy=8,By=80,gp=t=>F(t)||Ot(t);function is(t){if(es(t))return o0(t)??t;if(!Ht.has(M(t)))return Q(t);let[o,e]=vt(c(t)),
r=a=>{let{left:l,right:I,top:P,bottom:V}=c(a);return l<=o&&o<=I&&P<=e&&e<=V},n=p(t).slice(1).filter(S);return(n.some(a=>(gp(
a)||M(a)===M(t))&&r(a))?n.find(a=>Z(a)&&!u(a,gp)):null)??t}var Wy=t=>[...t.getClientRects()].find(o=>o.width&&o.height)??
c(t);function bp(t){let o=Q(t),e=o!==t&&o.localName==="label"?rt(o,"a, button"):[],r=e.length?p(o).filter(s=>!e.some(i=>x(
i,s))):[],[n]=r.flatMap(_o);return n?vt(n):null}function Op(t){let[o,{left:e,top:r}]=[bp(t),c(Q(t))];return o&&[o[0]-e,o[1]-
r]}function $y(t){let e=t.localName==="slot"||m(t).pointerEvents==="none"?j0(t):null;return e&&c(e).height<=By?[e]:[]}var Ur=t=>[
Q(t),...yt(t),...$y(Q(t))];function wp(t){let o=bp(t)??vt(Wy(is(t))),e=Pt(o),r=Ur(t).some(n=>x(n,e));return{point:o,instead:r?
null:e??document.documentElement}}function Hy(t){let o=a=>m(a).pointerEvents!=="none",e=t.closest("svg")&&!o(t)?u(t,o):null,
[r,n]=vt(c(t)),s=a=>{let{left:l,right:I,top:P,bottom:V,height:q}=c(a);return l<r&&r<I&&P<n&&n<V&&q<Fy*c(t).height};return(e?
rt(e,"rect, circle, ellipse, polygon, path"):[]).findLast(a=>o(a)&&S(a)&&s(a))??null}function Uy(t){let o=u(t,i=>m(i).position!==
"static");if(!o||o===t||wo(t))return null;let e=i=>i.position==="absolute"&&i.inset==="0px",r=i=>i.offsetParent===o&&(et(
i)?!f(i)&&e(m(i)):Vy(i,e)),[n,s]=rt(o,"a[href]").filter(r);return n&&!s?n:null}var Vy=(t,o)=>["::before","::after"].some(
e=>{let r=b(t,e);return r.content!=="none"&&o(r)});function Gy(t){let e=u(t,r=>!!r.previousElementSibling||f(r)!==f(t))?.
previousElementSibling;return!e?.matches("input:is([type=checkbox], [type=radio])")||m(e).opacity!=="0"?null:!yt(e).length&&
Q(e)===e&&Dt(c(e),c(t),1)?e:null}var xp=t=>Hy(t)??Uy(t)??Gy(t);function Y0(t){let{point:o,instead:e}=wp(t);return e?null:
o}var yp=t=>!!Pt(t)?.matches("iframe, frame");function as(t){let o=Q(t),e=()=>{let{instead:i}=wp(t);return bo(i)&&x(i,o)?
null:i};if(!e())return null;is(t).scrollIntoView({block:"center",inline:"center",behavior:"instant"});let r=e();if(!r)return null;
let n=x(r,o)&&r!==document.documentElement&&D(r),s=bt(t)&&!et(r)&&x(_(o),r);return n||s?null:u(r,i=>f(i)||et(i))??r}var Ae=Math.random().toString(36).slice(2,8),Tp=new g,Sp=new h,vp=new h,Ep=new h([[document,0]]),jy=0;function C0(t){let o=Ep.
get(t);return o===void 0&&Ep.set(t,o=++jy),o}function nt(t){let o=Sp.get(t);return o||(o=`${Ae}-${C0(t)}`,Sp.set(t,o),Tp.
set(o,new R(t))),o}function cs(t){return t.length===1?nt(t[0]):(vp.set(t[0],t),`${nt(t[0])}+`)}function ot(t){let o=t?Tp.
get(t.replace(/\+$/,""))?.deref():null;return o?.isConnected?o:null}function yo(t){let o=ot(t);return o?t?.endsWith("+")?
vp.get(o)??null:[o]:null}function Mo(t){return t?yo(t):document.body?[document.documentElement]:null}var Cp=new h;function Lp(t){for(let o of t)o.attributeName==="style"&&Cp.set(o.target,O.now())}function Rp(t){let o=({playState:r,
effect:n})=>r==="running"&&x(n?.target,t),e=r=>O.now()-(Cp.get(r)??-1/0)<100;return document.getAnimations().some(o)||!!u(
t,e)}async function kp(){let t=document.getAnimations().filter(o=>Number(o.effect?.getComputedTiming().endTime)<=1e3);return await y.
race([y.allSettled(t.map(o=>o.finished)),new y(o=>St.setTimeout(o,1e3))]),!0}var Np=.95,fs=2,zy=150,Ky=t=>et(t)&&c(t).width>=Np*document.documentElement.clientWidth&&c(t).height>=Np*_t.innerHeight(),
Xy=t=>/, 0\.\d+\)$/.test(m(t).backgroundColor),Yy=(t,o)=>(D(t)||wt(t)||Xy(o)&&Z(t))&&!x(o,t)&&S(t)&&x(o,Zo(t)),Vr=kt(()=>{
let t=[[fs,_t.innerHeight()-fs],[document.documentElement.clientWidth-fs,fs]];for(let o of t){let e=u(Pt(o),Ky);if(e&&at().
some(r=>Yy(r,e)))return e}return null}),ls=$("dialog"),us=new h,Jy=t=>us.has(t)&&et(t)&&(t.matches("[inert]")?to(c(t),no()):
x(t,Zo(t)))&&us.get(t)===f(t),Zy=t=>ls(t)||Jy(t)||N(t,"aria-modal")==="true"||t.hasAttribute("class")&&X(t,Y.dialogOrPopup)&&
!D(t)&&!!u(t,et);function Qy(t,o){return o===t||ls(t)?!1:x(o,t)||ls(o)&&x(t,o)}function tS(){let t=Vr();if(!t)return[];let o=Pt(
[_t.innerWidth()/2,_t.innerHeight()/2]),e=f(t)?t:u(o,r=>m(r).position==="fixed");return e&&p(e).some(r=>D(r)||Mt(r))?[e]:
[]}var Ip=()=>H(ft()).filter(t=>et(t)&&m(t).boxShadow!=="none"&&!u(t,$("menu","list","alert","status","header","sidebar"))&&
Math.min(c(t).width,c(t).height)>zy&&Math.min(c(t).left,c(t).top)>0&&S(t)&&p(t).filter($("button")).length>1),oS=t=>!!f(
t)||t.matches(":modal")||us.has(t)&&Xt(t)&&x(t,Zo(t)),Po=kt(()=>{let t=at().filter(r=>r!==document.body&&Zy(r)&&S(r)&&oS(
r)),o=t.filter(r=>!t.some(n=>Qy(r,n)));for(let r of o.filter(ls))us.set(r,f(r));let e=r=>x(r,Zo(r))?1:0;return o.length?
o.sort((r,n)=>e(r)-e(n)):tS()}),me=t=>Po().includes(t),oo=t=>Po().length?u(t,me):null,Do=kt(()=>{let t=Po().findLast(o=>o.
matches(":modal, [aria-modal=true]"));return t||(Vr()?Po().at(-1)??Vr():null)});function Vt(t){if(u(t,"[inert]"))return!0;
let o=Do();if(!o||x(o,t))return!1;let e=u(t,r=>et(r)&&M(r)!=="option")??t;return![t,e].some(r=>x(r,Zo(r))&&!x(r,o))}function ps(t){
let o=t.control?.matches("[type=checkbox]")?oo(t):null;return!!o&&!x(o,t.control??null)}var eS=Object.prototype.toString;function _p(t){return typeof t=="function"||eS.call(t)==="[object Function]"}function rS(t){
var o=Number(t);return isNaN(o)?0:o===0||!isFinite(o)?o:(o>0?1:-1)*Math.floor(Math.abs(o))}var nS=Math.pow(2,53)-1;function sS(t){
var o=rS(t);return Math.min(Math.max(o,0),nS)}function Vo(t,o){var e=Array,r=Object(t);if(t==null)throw new TypeError("A\
rray.from requires an array-like object - not null or undefined");if(typeof o<"u"&&!_p(o))throw new TypeError("Array.fro\
m: when provided, the second argument must be a function");for(var n=sS(r.length),s=_p(e)?Object(new e(n)):new Array(n),
i=0,a;i<n;)a=r[i],o?s[i]=o(a,i):s[i]=a,i+=1;return s.length=n,s}function Gr(t){"@babel/helpers - typeof";return Gr=typeof Symbol=="function"&&typeof Symbol.iterator=="symbol"?function(o){
return typeof o}:function(o){return o&&typeof Symbol=="function"&&o.constructor===Symbol&&o!==Symbol.prototype?"symbol":
typeof o},Gr(t)}function iS(t,o){if(!(t instanceof o))throw new TypeError("Cannot call a class as a function")}function Mp(t,o){
for(var e=0;e<o.length;e++){var r=o[e];r.enumerable=r.enumerable||!1,r.configurable=!0,"value"in r&&(r.writable=!0),Object.
defineProperty(t,Pp(r.key),r)}}function aS(t,o,e){return o&&Mp(t.prototype,o),e&&Mp(t,e),Object.defineProperty(t,"protot\
ype",{writable:!1}),t}function cS(t,o,e){return o=Pp(o),o in t?Object.defineProperty(t,o,{value:e,enumerable:!0,configurable:!0,
writable:!0}):t[o]=e,t}function Pp(t){var o=fS(t,"string");return Gr(o)=="symbol"?o:o+""}function fS(t,o){if(Gr(t)!="obj\
ect"||!t)return t;var e=t[Symbol.toPrimitive];if(e!==void 0){var r=e.call(t,o||"default");if(Gr(r)!="object")return r;throw new TypeError(
"@@toPrimitive must return a primitive value.")}return(o==="string"?String:Number)(t)}var lS=(function(){function t(){var o=arguments.
length>0&&arguments[0]!==void 0?arguments[0]:[];iS(this,t),cS(this,"items",void 0),this.items=o}return aS(t,[{key:"add",
value:function(e){return this.has(e)===!1&&this.items.push(e),this}},{key:"clear",value:function(){this.items=[]}},{key:"\
delete",value:function(e){var r=this.items.length;return this.items=this.items.filter(function(n){return n!==e}),r!==this.
items.length}},{key:"forEach",value:function(e){var r=this;this.items.forEach(function(n){e(n,n,r)})}},{key:"has",value:function(e){
return this.items.indexOf(e)!==-1}},{key:"size",get:function(){return this.items.length}}])})(),Dp=typeof d>"u"?d:lS;function so(t){var o;return(o=t.localName)!==null&&o!==void 0?o:t.tagName.toLowerCase()}var uS={article:"article",aside:"\
complementary",button:"button",datalist:"listbox",dd:"definition",details:"group",dialog:"dialog",dt:"term",fieldset:"gr\
oup",figure:"figure",form:"form",footer:"contentinfo",h1:"heading",h2:"heading",h3:"heading",h4:"heading",h5:"heading",h6:"\
heading",header:"banner",hr:"separator",html:"document",legend:"legend",li:"listitem",math:"math",main:"main",menu:"list",
nav:"navigation",ol:"list",optgroup:"group",option:"option",output:"status",progress:"progressbar",section:"region",summary:"\
button",table:"table",tbody:"rowgroup",textarea:"textbox",tfoot:"rowgroup",td:"cell",th:"columnheader",thead:"rowgroup",
tr:"row",ul:"list"},pS={caption:new d(["aria-label","aria-labelledby"]),code:new d(["aria-label","aria-labelledby"]),deletion:new d(
["aria-label","aria-labelledby"]),emphasis:new d(["aria-label","aria-labelledby"]),generic:new d(["aria-label","aria-lab\
elledby","aria-roledescription"]),insertion:new d(["aria-label","aria-labelledby"]),none:new d(["aria-label","aria-label\
ledby"]),paragraph:new d(["aria-label","aria-labelledby"]),presentation:new d(["aria-label","aria-labelledby"]),strong:new d(
["aria-label","aria-labelledby"]),subscript:new d(["aria-label","aria-labelledby"]),superscript:new d(["aria-label","ari\
a-labelledby"])};function dS(t,o){return["aria-atomic","aria-busy","aria-controls","aria-current","aria-description","ar\
ia-describedby","aria-details","aria-dropeffect","aria-flowto","aria-grabbed","aria-hidden","aria-keyshortcuts","aria-la\
bel","aria-labelledby","aria-live","aria-owns","aria-relevant","aria-roledescription"].some(function(e){var r;return t.hasAttribute(
e)&&!((r=pS[o])!==null&&r!==void 0&&r.has(e))})}function Fp(t,o){return dS(t,o)}function ds(t){var o=hS(t);if(o===null||
jr.indexOf(o)!==-1){var e=mS(t);if(jr.indexOf(o||"")===-1||Fp(t,e||""))return e}return o}function mS(t){var o=uS[so(t)];
if(o!==void 0)return o;switch(so(t)){case"a":case"area":case"link":if(t.hasAttribute("href"))return"link";break;case"img":
return t.getAttribute("alt")===""&&!Fp(t,"img")?"presentation":"img";case"input":{var e=t,r=e.type;switch(r){case"button":case"\
image":case"reset":case"submit":return"button";case"checkbox":case"radio":return r;case"range":return"slider";case"email":case"\
tel":case"text":case"url":return t.hasAttribute("list")?"combobox":"textbox";case"search":return t.hasAttribute("list")?
"combobox":"searchbox";case"number":return"spinbutton";default:return null}}case"select":return t.hasAttribute("multiple")||
t.size>1?"listbox":"combobox"}return null}function hS(t){var o=t.getAttribute("role");if(o!==null){var e=o.trim().split(
" ")[0];if(e.length>0)return e}return null}var jr=["presentation","none"];function $t(t){return t!==null&&t.nodeType===t.ELEMENT_NODE}function va(t){return $t(t)&&
so(t)==="caption"}function qr(t){return $t(t)&&so(t)==="input"}function Bp(t){return $t(t)&&so(t)==="optgroup"}function Wp(t){
return $t(t)&&so(t)==="select"}function $p(t){return $t(t)&&so(t)==="table"}function Hp(t){return $t(t)&&so(t)==="textar\
ea"}function Up(t){var o=t.ownerDocument===null?t:t.ownerDocument,e=o.defaultView;if(e===null)throw new TypeError("no wi\
ndow available");return e}function Vp(t){return $t(t)&&so(t)==="fieldset"}function Gp(t){return $t(t)&&so(t)==="legend"}
function jp(t){return $t(t)&&so(t)==="slot"}function gS(t){return $t(t)&&t.ownerSVGElement!==void 0}function qp(t){return $t(
t)&&so(t)==="svg"}function zp(t){return gS(t)&&so(t)==="title"}function zr(t,o){if($t(t)&&t.hasAttribute(o)){var e=t.getAttribute(
o).split(" "),r=t.getRootNode?t.getRootNode():t.ownerDocument;return e.map(function(n){return r.getElementById(n)}).filter(
function(n){return n!==null})}return[]}function re(t,o){return $t(t)?o.indexOf(ds(t))!==-1:!1}function bS(t){return t.trim().replace(/\s\s+/g," ")}function OS(t,o){if(!$t(t))return!1;if(t.hasAttribute("hidden")||t.
getAttribute("aria-hidden")==="true")return!0;var e=o(t);return e.getPropertyValue("display")==="none"||e.getPropertyValue(
"visibility")==="hidden"}function wS(t){return re(t,["button","combobox","listbox","textbox"])||Yp(t,"range")}function Yp(t,o){
if(!$t(t))return!1;if(o==="range")return re(t,["meter","progressbar","scrollbar","slider","spinbutton"]);throw new TypeError(
"No knowledge about abstract role '".concat(o,"'. This is likely a bug :("))}function Kp(t,o){var e=Vo(t.querySelectorAll(
o));return zr(t,"aria-owns").forEach(function(r){e.push.apply(e,Vo(r.querySelectorAll(o)))}),e}function xS(t){return Wp(
t)?t.selectedOptions||Kp(t,"[selected]"):Kp(t,'[aria-selected="true"]')}function yS(t){return re(t,jr)}function SS(t){return va(
t)}function ES(t){return re(t,["button","cell","checkbox","columnheader","gridcell","heading","label","legend","link","m\
enuitem","menuitemcheckbox","menuitemradio","option","radio","row","rowheader","switch","tab","tooltip","treeitem"])}function TS(t){
return!1}function vS(t){return qr(t)||Hp(t)?t.value:t.textContent||""}function Xp(t){var o=t.getPropertyValue("content");
return/^["'].*["']$/.test(o)?o.slice(1,-1):""}function Jp(t){var o=so(t);return o==="button"||o==="input"&&t.getAttribute(
"type")!=="hidden"||o==="meter"||o==="output"||o==="progress"||o==="select"||o==="textarea"}function Zp(t){if(Jp(t))return t;
var o=null;return t.childNodes.forEach(function(e){if(o===null&&$t(e)){var r=Zp(e);r!==null&&(o=r)}}),o}function AS(t){if(t.
control!==void 0)return t.control;var o=t.getAttribute("for");return o!==null?t.ownerDocument.getElementById(o):Zp(t)}function CS(t){
var o=t.labels;if(o===null)return o;if(o!==void 0)return Vo(o);if(!Jp(t))return null;var e=t.ownerDocument;return Vo(e.querySelectorAll(
"label")).filter(function(r){return AS(r)===t})}function LS(t){var o=t.assignedNodes();return o.length===0?Vo(t.childNodes):
o}function Aa(t){var o=arguments.length>1&&arguments[1]!==void 0?arguments[1]:{},e=new Dp,r=typeof g>"u"?void 0:new g,n=Up(
t),s=o.compute,i=s===void 0?"name":s,a=o.computedStyleSupportsPseudoElements,l=a===void 0?o.getComputedStyle!==void 0:a,
I=o.getComputedStyle,P=I===void 0?n.getComputedStyle.bind(n):I,V=o.hidden,q=V===void 0?!1:V,ct=function(jt,qt){if(qt!==void 0)
throw new E("use uncachedGetComputedStyle directly for pseudo elements");if(r===void 0)return P(jt);var ue=r.get(jt);if(ue)
return ue;var pe=P(jt,qt);return r.set(jt,pe),pe};function lt(G,jt){var qt="";if($t(G)&&l){var ue=P(G,"::before"),pe=Xp(
ue);qt="".concat(pe," ").concat(qt)}var Ue=jp(G)?LS(G):Vo(G.childNodes).concat(zr(G,"aria-owns"));if(Ue.forEach(function(de){
var w0=g0(de,{isEmbeddedInLabel:jt.isEmbeddedInLabel,isReferenced:!1,recursion:!0}),Ve=$t(de)?ct(de).getPropertyValue("d\
isplay"):"inline",xr=Ve!=="inline"?" ":"";qt+="".concat(xr).concat(w0).concat(xr)}),$t(G)&&l){var b0=P(G,"::after"),O0=Xp(
b0);qt="".concat(qt," ").concat(O0)}return qt.trim()}function Rt(G,jt){var qt=G.getAttributeNode(jt);return qt!==null&&!e.
has(qt)&&qt.value.trim()!==""?(e.add(qt),qt.value):null}function Yo(G){return $t(G)?Rt(G,"title"):null}function Mn(G){if(!$t(
G))return null;if(Vp(G)){e.add(G);for(var jt=Vo(G.childNodes),qt=0;qt<jt.length;qt+=1){var ue=jt[qt];if(Gp(ue))return g0(
ue,{isEmbeddedInLabel:!1,isReferenced:!1,recursion:!1})}}else if($p(G)){e.add(G);for(var pe=Vo(G.childNodes),Ue=0;Ue<pe.
length;Ue+=1){var b0=pe[Ue];if(va(b0))return g0(b0,{isEmbeddedInLabel:!1,isReferenced:!1,recursion:!1})}}else if(qp(G)){
e.add(G);for(var O0=Vo(G.childNodes),de=0;de<O0.length;de+=1){var w0=O0[de];if(zp(w0))return w0.textContent}return null}else if(so(
G)==="img"||so(G)==="area"){var Ve=Rt(G,"alt");if(Ve!==null)return Ve}else if(Bp(G)){var xr=Rt(G,"label");if(xr!==null)return xr}
if(qr(G)&&(G.type==="button"||G.type==="submit"||G.type==="reset")){var vl=Rt(G,"value");if(vl!==null)return vl;if(G.type===
"submit")return"Submit";if(G.type==="reset")return"Reset"}var oa=CS(G);if(oa!==null&&oa.length!==0)return e.add(G),Vo(oa).
map(function(ea){return g0(ea,{isEmbeddedInLabel:!0,isReferenced:!1,recursion:!0})}).filter(function(ea){return ea.length>
0}).join(" ");if(qr(G)&&G.type==="image"){var Al=Rt(G,"alt");if(Al!==null)return Al;var Cl=Rt(G,"title");return Cl!==null?
Cl:"Submit Query"}if(re(G,["button"])){var Ll=lt(G,{isEmbeddedInLabel:!1,isReferenced:!1});if(Ll!=="")return Ll}return null}
function g0(G,jt){if(e.has(G))return"";if(!q&&OS(G,ct)&&!jt.isReferenced)return e.add(G),"";var qt=$t(G)?G.getAttributeNode(
"aria-labelledby"):null,ue=qt!==null&&!e.has(qt)?zr(G,"aria-labelledby"):[];if(i==="name"&&!jt.isReferenced&&ue.length>0)
return e.add(qt),ue.map(function(Ve){return g0(Ve,{isEmbeddedInLabel:jt.isEmbeddedInLabel,isReferenced:!0,recursion:!1})}).
join(" ");var pe=jt.recursion&&wS(G)&&i==="name";if(!pe){var Ue=($t(G)&&G.getAttribute("aria-label")||"").trim();if(Ue!==
""&&i==="name")return e.add(G),Ue;if(!yS(G)){var b0=Mn(G);if(b0!==null)return e.add(G),b0}}if(re(G,["menu"]))return e.add(
G),"";if(pe||jt.isEmbeddedInLabel||jt.isReferenced){if(re(G,["combobox","listbox"])){e.add(G);var O0=xS(G);return O0.length===
0?qr(G)?G.value:"":Vo(O0).map(function(Ve){return g0(Ve,{isEmbeddedInLabel:jt.isEmbeddedInLabel,isReferenced:!1,recursion:!0})}).
join(" ")}if(Yp(G,"range"))return e.add(G),G.hasAttribute("aria-valuetext")?G.getAttribute("aria-valuetext"):G.hasAttribute(
"aria-valuenow")?G.getAttribute("aria-valuenow"):G.getAttribute("value")||"";if(re(G,["textbox"]))return e.add(G),vS(G)}
if(ES(G)||$t(G)&&jt.isReferenced||SS(G)||TS(G)){var de=lt(G,{isEmbeddedInLabel:jt.isEmbeddedInLabel,isReferenced:!1});if(de!==
"")return e.add(G),de}if(G.nodeType===G.TEXT_NODE)return e.add(G),G.textContent||"";if(jt.recursion)return e.add(G),lt(G,
{isEmbeddedInLabel:jt.isEmbeddedInLabel,isReferenced:!1});var w0=Yo(G);return w0!==null?(e.add(G),w0):(e.add(G),"")}return bS(
g0(t,{isEmbeddedInLabel:!1,isReferenced:i==="description",recursion:!1}))}function RS(t){return re(t,["caption","code","deletion","emphasis","generic","insertion","none","paragraph","presentatio\
n","strong","subscript","superscript"])}function ms(t){var o=arguments.length>1&&arguments[1]!==void 0?arguments[1]:{};return RS(
t)?"":Aa(t,o)}var dP=new d(["button","fieldset","input","optgroup","option","select","textarea"]);function hs(t){let o=tt(t,r=>F(r)||r.matches("button"))||(S(t)?"":Ut(t.textContent)),e=t.control&&At(t.control)&&Z(t)?X0:
Wt;return[o,tt(t,r=>F(r)||e(r)),gt(o)]}function kS(t){let o=Kt(t,N(t,"for"));if(!o?.parentElement||!o.matches("input")||
o.checkVisibility()||At(o))return null;let[e,r]=p(o.parentElement).filter(n=>F(n)&&j(n));return e&&!r&&M(e)==="dropdown"&&
!yt(e).length?e:null}function Ca(t){let o=t.hasAttribute("for")&&kS(t);if(o)return o;let e=t.control===null?Kt(t,N(t,"fo\
r")):null;if(!e||F(e))return e;let[r,n]=p(e).filter(s=>F(s)&&j(s)&&!ze(s));return n?null:r??null}var NS=kt(()=>g.groupBy(
at().filter(t=>t.localName==="label"),Ca)),La=t=>F(t)?[...yt(t),...NS().get(t)??[]]:yt(t);var Ra=6,IS=10,_S=3,MS=120,PS=4,Qp=3,DS=2,FS=80,BS=250,WS=/^(\P{L}+|[A-Z]{3}|\S*[/@]|www\.)$/u,ho=t=>B(t)&&p(t).some(o=>F(
o)&&j(o)),td=(t,o)=>B(t)&&p(t).map(e=>e.control??Ca(e)).some(e=>e&&e!==o&&S(e)),ka=(t,o)=>it(Yt(t))&&(!od(o)||/\p{L}/u.test(
Yt(t))),od=t=>M(t)==="editor"||t.localName==="textarea",$S=(t,o)=>od(o)&&B(t)&&(t.matches("[role=toolbar]")||X(t,Y.toolbar)||
t.localName.endsWith("-toolbar"))&&!t.querySelector("label"),HS=t=>!D(t)&&Mt(t)&&!!f(t);function US(t,o,e,r){if(B(t)&&D(
t)||B(t)&&!At(r)&&p(t).some(HS))return!1;let n=B(t)&&t.localName==="label";return At(r)?e===r||J(c(t),c(e))||n&&o<0&&!f(
e):n?!0:o<0&&!VS(t,r)}function VS(t,o){let[e,r]=[c(t),c(Q(o))];return r.width?(m(o).direction==="rtl"?e.right<r.left:e.left>
r.right)&&e.height>FS||e.top>r.bottom:!1}function GS(t,o){if(At(o))return[];let r=ht(t,-1).slice(0,PS).filter(B).find(n=>ho(
n)||n.localName==="label");return r&&!ho(r)&&!td(r,o)?hs(r):[]}function jS(t,o){let[e,r]=[...ht(t,-1),...ht(t,1)].filter(
i=>ho(i)||Yt(i));if(r||!B(e)||!ho(e)||!J(c(t),c(e)))return!1;let n=i=>i.localName==="input"&&j(i)&&st(i);return![o,...p(
e)].some(i=>i.localName==="label"||At(i))&&p(e).some(n)!==n(o)}function ed(t,o){if(!B(t)||!st(o)||!S(t)||!et(t)&&(M(o)!==
"dropdown"||m(t).gridRowStart==="auto"))return!1;let[e,r]=[c(t),c(o)],[n]=vt(r),s=m(o).direction==="rtl"?e.right>=n:e.left<=
n;return It(e,r)&&e.bottom>r.top&&e.top<r.bottom&&s&&!Yt(t).includes(`
`)&&!p(t).some(D)}var rd=(t,o)=>st(o)&&WS.test(Yt(t))&&J(c(t),c(o))&&c(t).left<c(o).left,qS=(t,o)=>st(o)&&B(t)&&!ho(t)&&
!t.querySelector("label")&&p(t).some(e=>Xt(e)&&p(e).slice(1).some(Qe));function Na(t){let o=Yt(t).split(`
`);return o.length<=_S?o.filter(e=>e.length<=MS):[]}var zS=(t,o)=>t.nodeName!=="LABEL"&&(ed(t,o)||rd(t,o)||qS(t,o));function KS(t){
let[o,e]=[ht(t,-1),ht(t,1)],r=[...o.reverse(),t,...e].filter(n=>ho(n)||it(Yt(n)));return r.length>2&&r.length%2===0&&r.every(
(n,s)=>ho(n)===(s%2===1))}function nd(t){return At(t)?KS(t)?[-1]:[1,-1]:[-1,1]}function sd(t){let[o]=M(t)==="radio"&&!yt(
t).length?ht(t,nd(t)[0]):[];return o&&!B(o)&&J(c(o),c(t))?[Yt(o)]:[]}function XS(t){let[o,e]=[t.closest("td"),t.closest(
"table")],[r,n,s]=[...e?.rows??[]];return!o||!n||s||o.parentElement!==r||f(r)||ho(n)?[]:r.childElementCount>1&&r.childElementCount===
n.childElementCount?[f(K(n)[o.cellIndex])]:[]}function YS(t){let o=H(t,Qp).find(s=>m(s).position==="absolute"&&!f(s)),e=c(
t),r=(o?[...ht(o,-1),...ht(o,1)]:[]).filter(B).filter(s=>et(s)&&J(c(s),e)&&c(s).right<=e.left).filter(s=>ho(s)||ka(s,t)),
[n]=r.sort((s,i)=>c(i).right-c(s).right);return n&&!ho(n)&&e.left-c(n).right<BS?Na(n):[]}function JS(t){let[o]=B(t)&&/\S\s.*\.$/.
test(f(t))?ht(t,-1):[];return!B(t)||!B(o)||ho(o)||M(o)?[]:parseFloat(m(t).fontSize)<parseFloat(m(o).fontSize)?Na(o):[]}function ZS(t){
let o=[...XS(t),...YS(t)];if(o.length)return o;let e=nd(t);for(let r of H(t,$("editor","dropdown")(t)?IS:Ra)){let n=!1,s=GS(
r,t);for(let i of e){let a=ht(r,i).filter(l=>!$S(l,t)).find(l=>ho(l)||ka(l,t)&&!zS(l,t));if(a){if(ho(a)||td(a,t))n=!0;else if(US(
a,i,r,t))return[...Na(a),...JS(a),...s]}}if(s.length)return s;if(n&&!jS(r,t))break}return[]}function Kr(t){let o=H(t,Qp).
flatMap(n=>[-1,1].flatMap(s=>ht(n,s).slice(0,DS))).filter(n=>!ho(n)&&ka(n,t)),e=o.filter(n=>ed(n,t)),r=o.filter(n=>rd(n,
t)).slice(0,1);return[...e.map(Yt),...ZS(t),...r.map(Yt)]}var e0="\u2063",QS="\u2060",t4=t=>!!t.nextElementSibling&&m(t).textOverflow==="ellipsis",o4=(t,o)=>t.data.trim()&&hp(t,o)?
" ":e0+Nr(t,o);function id(t,o){let e=r=>{let n=Ct(r)?"":o(r);return n?` ${n} `:e0+Io(r,e,o4)+(t4(r)?QS:e0)};return Ut(e(
t).replace(/\u2060\s*/g,e0)).replace(/[\u2063\s]*\n[\u2063\s]*/g,`
`)}var gs=600;function So(t){let o=x0(t,"aria-labelledby"),e=o.map(n=>f(n)||Ut(n.textContent)||N(n,"aria-label")),r=t.hasAttribute(
"aria-haspopup")?o.findIndex(n=>!t.contains(n)):0;return e.length>1?[e.join(" "),e[Math.max(r,0)]]:e}function e4(t){if(t.
tHead)return t.tHead.rows[0];let[o]=t.rows,e=p(o).filter(n=>Z(n)&&S(n));return e.length>1&&e.every(n=>Number(m(n).fontWeight)>=
gs)&&!ho(o)?o:null}function _a(t){let o=t.closest("td")?.closest("table"),e=o?.rows.length?e4(o):null;return e?[...e.cells].
filter(r=>It(c(r),c(t))).map(f):[]}function r4(){let t=window.frameElement;if(!t)return[];let o=null,e=t;for(let s=0;e&&
!o&&s<Ra;s++)o=[e.previousElementSibling,e.nextElementSibling].find(i=>i?.matches("textarea"))??null,e=e.parentElement;let r=o?.
checkVisibility()?null:o;return[...(r?.labels?.length?[...r.labels]:[r?.closest("td")?.previousElementSibling]).map(s=>s?.
textContent.trim()??""),t.ariaLabel??"",t.title??""]}function n4(t){let o=j0(t),e=i=>D(i)&&!x(t,i);if(!o||!D(t)||p(o).some(
e))return[];let r=o.getRootNode(),n=o.id?rt(r,`:not(output)[for="${CSS.escape(o.id)}"]`):[];return[...["label","aria-lab\
el","title"].map(i=>N(o,i)),...So(o),...n.map(f)]}function s4(t){return t.firstElementChild?rt(t,"img[alt], svg title, [\
aria-label], [title]").map(o=>N(o,"alt")||N(o,"aria-label")||N(o,"title")||(o.localName==="title"?o.textContent:"")):[]}
var Ma=t=>!F(t)||!bt(t)&&At(t);function i4(t){if(U(t,"option"))return[t.label];if(!Ma(t))return[];let o=t.firstElementChild?
[f(t),tt(t,Wt)]:[f(t)];return Xe().has(t)&&o[0]?[...o,Ut(t.textContent)]:o}function ad(t){let o=t.localName==="use"?N(t,
"href")||N(t,"xlink:href"):"";return(o&&Kt(t,o.slice(1))?.querySelector("title")?.textContent)??""}function Pa(t){let[o,
e]=["::before","::after"].map(i=>K0(b(t,i).content,t)),r=N(t,"aria-label")||N(t,"alt")||ad(t),n=Io(t,Pa),s=r||(Ut(n).replaceAll(
e0,"").trim()?n:N(t,"title"));return["",o,s,e,""].join(e0)}var cd=t=>Ut(Pa(t).replaceAll(e0,"")),Da=t=>t.hasAttribute("m\
ultiple")?"Choose Files":"Choose File";function fd(t){if(t.matches("input[type=file]"))return[Da(t)];let o=ms(t,{computedStyleSupportsPseudoElements:!0}),
e=rt(t,"use").map(ad);return[[o,...e].join(" "),[...e,o].join(" "),Ut(Io(t,Pa))]}function a4(t){return![...yt(t),...Ma(t)?
[t]:[]].some(r=>r.querySelector("img, svg, [aria-label], [aria-labelledby]"))&&!t.matches("[aria-labelledby], input[type\
=image]")?"":D(t)?ms(t,{computedStyleSupportsPseudoElements:!1}):""}function c4(t){let o=[...So(t),N(t,"aria-label"),N(t,
"alt")];if(t===document.body&&M(t)==="editor"&&o.push(...r4()),o.push(...n4(t)),!Ma(t))return o;let e=f(t)?"":Ut(t.textContent);
return[...o,...s4(t),e]}function f4(t){let o=qe(t)?.around,e=o?[...So(o),N(o,"aria-label"),...Kr(o)]:[];return F(t)&&!La(
t).some(n=>f(n))?[...e,...Kr(t),..._a(t)]:e}function uo(t,o,e){for(let r of e)r.trim()&&r.length<2e3&&!t.some(n=>n[1]===
r)&&t.push([o,r])}var l4=["placeholder","aria-placeholder","data-placeholder"],u4=["title",...Kl];function p4(t){let o=t.
parentElement;return o?.childElementCount===1&&o.hasAttribute("title")&&!o.textContent.trim()&&D(t)&&!D(o)?N(o,"title"):
""}var Eo=z(t=>{let o=[],e=r=>N(t,r);return uo(o,"text",i4(t)),uo(o,"label",La(t).flatMap(hs)),uo(o,"aria",[...c4(t),a4(
t)]),uo(o,"placeholder",l4.map(e)),uo(o,"title",[...u4.map(e),p4(t)]),uo(o,"line",sd(t)),uo(o,"nearby",f4(t)),o}),pt=t=>Eo(
t)[0]?.[1]??"";var d4=28,m4=31,Fa=12,ud=3,h4=t=>Z(t)&&/^\d\d?$/.test(f(t));function g4(t,o){let e=[t[o]];for(let r=o;;){let n=[1,2].find(
s=>t[r+s]&&Number(f(t[r+s]))===e.length+1);if(!n)return e;r+=n,e.push(t[r])}}function Ba(t){let o=t.flatMap(p).filter(h4),
e=r=>!!o[r]&&Number(f(o[r]))===1;return o.flatMap((r,n)=>e(n)&&!e(n+1)?[g4(o,n)]:[]).filter(r=>r.length>=d4&&r.length<=m4)}
var Os=(t,o=ud)=>!xo(t)||H(t,o).some(e=>!xo(e)||X(e,Y.disabled)),b4=t=>H(t,ud).flatMap(o=>["aria-label","title","data-da\
te","data-day"].map(e=>N(o,e))).filter(Boolean);function ld(t){return!S(t)||t.localName==="option"?"":U(t,"input")?t.value:
Z(t)||U(t,"select")?f(t):""}var bs=t=>`${pt(t)} ${p(t).map(mo).join(" ")}`;function O4(t){let o=i=>mt(i)&&S(i)&&!F(i)&&m(
i).pointerEvents!=="none"&&!zn.test(pt(i))&&!X(i,Y.closeOrDismiss)&&(!it(f(i))||Qn.test(f(i))||ba.test(f(i))),e=t.filter(
o),r=e.filter(i=>!e.some(a=>a!==i&&x(a,i))),n=r.filter(i=>Qn.test(bs(i))!==ba.test(bs(i)));return n.length?n.map(i=>{let a=Ju.
test(bs(i))?Fa:1;return{arrow:i,months:Qn.test(bs(i))?-a:a}}):(r.sort((i,a)=>vt(c(i))[0]-vt(c(a))[0]),({2:[-1,1],4:[-Fa,
-1,1,Fa]}[r.length]??[]).map((i,a)=>({arrow:r[a],months:i})))}function ws(t){let o=Ba(t);if(!o.length)return null;let e=t.
flatMap(p),[[r]]=o,n=e.filter(i=>c(i).bottom<=c(r).top),s=n.find(i=>i.matches("input, select")&&/^\d{4}$/.test(ld(i)));return{
months:o.map(i=>i.map(a=>[nt(a),!Os(a)])),labels:b4(r),heading:e.slice(0,e.indexOf(r)).map(ld).filter(Boolean),arrows:O4(
n).map(({arrow:i,months:a})=>({ref:nt(i),months:a,enabled:!Os(i,1)})),year_field:s?nt(s):null}}var w4=/^(\d+(?:\.\d+)?) ?%?$/;function x4(t){let o=vr(t,"aria-valuenow"),e=o&&!t.hasAttribute("aria-valuetext")?w4.exec(
f(t))?.[1]:null;if(!e)return o;let[r,n]=[Number(t.ariaValueMin),Number(t.ariaValueMax??100)],s=100*(Number(o)-r)/(n-r);return[
Number(o),s].some(a=>Math.abs(a-Number(e))<1)||Number(e)<r||Number(e)>n?o:e}function Fo(t){return bt(t)?/^(checkbox|radio|submit|button|reset|image|file)$/.
test(t.type??"")?null:t.value??null:x4(t)}var r0=t=>[...t.files??[]].map(o=>o.name);var Go=t=>U(t,"select")?[...t.options]:[],pd=t=>Go(t).filter(o=>o.selected).map(o=>o.label);function y4(t){let o=p(t).filter(
S);return t.matches("label")||p(t).some(r=>r.matches("select"))?!1:o.some(r=>r.matches("[role=combobox], [aria-haspopup]\
, [aria-expanded]"))?!0:!(D(t)||o.some(r=>r.matches("button, a[href]")))&&o.some(r=>Mt(r)||Te(r)&&!st(r))}var L0=z(t=>{if(!U(
t,"select")||oe(t)===t)return null;let o=t.nextElementSibling;return o&&S(o)&&y4(o)?o:null});function S4(t){if(oe(t)!==t||
S(t))return L0(t);let o=_(t),e=r=>J(c(r),c(t))&&It(c(r),c(t));return(o&&p(o).find(r=>r!==o&&S(r)&&e(r)))??null}function dd(t){
let o=U(t,"select")&&S4(t);if(!o)return!1;let r=tt(o,a=>a.matches("[role=listbox], [role=menu], [role=option]")).split(`\

`).map(a=>a.replace(/^[×✕\s]+|[×✕▾▼\s]+$/g,"")),n=pd(t),s=Go(t).filter(a=>a.label&&!n.includes(a.label));return!n.
every(a=>r.includes(a))&&s.some(a=>r.includes(a.label))}var md={recognises:t=>t.localName==="select",value:Fo,choices:pd};var E4=12,T4=44,v4=12,A4=28,C4=/^rgba\(.*, 0\)$|^rgb\(255, 255, 255\)$/;function Wa(t){let o=m(t).borderTopLeftRadius;return Xt(
t)&&parseFloat(o)>=(o.endsWith("%")?50:c(t).height/2-1)}function Od(t){let[o,e]=K(t);return e&&c(o).width===c(t).width?o:
t}function L4(t){let{width:o,height:e}=c(t);return!(e>=E4&&e<=T4&&o>=1.5*e&&o<=3*e)||!Wa(Od(t))||t.querySelector("input")||
u(t,"label")?.control?!1:Ot(t)||!F(t)&&Mt(t)}var wd=z(t=>{if(!t.firstElementChild||t.childElementCount>2||!L4(t))return null;
let[o,e]=K(t).filter(s=>c(s).width>1&&s!==Od(t));if(!o||e||f(t))return null;let{width:r,height:n}=c(o);return Math.abs(r-
n)<=2&&n>=c(t).height/2&&Wa(o)?o:null});function R4(t){let o=wd(t);if(!o)return null;let[[e],[r]]=[o,t].map(n=>vt(c(n)));
return m(t).direction==="rtl"?e<r:e>r}function hd(t){let[{width:o,height:e},{borderTopWidth:r,backgroundImage:n}]=[c(t),
m(t)];return Math.abs(o-e)<=2&&e>=v4&&e<=A4&&parseFloat(r)>0&&n==="none"&&!it(f(t))}function gd(t,o){if(!f(t)&&!p(t).slice(
1).some(S))return C4.test(m(t).backgroundColor)?!1:null;let e=p(t).filter(r=>S(r)&&(r.localName==="svg"||Z(r)));return e.
length>0&&e.every(o)||null}function k4(t){if(!(Ot(t)||!M(t)&&Mt(t))||t.querySelector("input")||u(t,"label")?.control)return null;
if(hd(t))return gd(t,wa);let[e]=Ot(t)||!it(f(t))?[]:K(t);return e&&hd(e)&&!Wa(e)?gd(e,Zu):null}var bd=new h;function xd(t){
let o=wd(t)?R4:k4,e=o(t);if(e===null)return null;let r=(bd.get(t)??new d).add(e);bd.set(t,r);let n=at().filter(s=>s.localName===
t.localName);return{value:e,basis:r.size>1||n.some(s=>o(s)===!e)?"change":"guess"}}function J0(t){ut(["pointerdown"],o=>{let[e]=o.composedPath();B(e)&&xt(()=>t(e))})}var N4=["color","content","display","opacity","visibility","inset","margin","width","fill","mask-image"],I4=["transform",
"translate","scale","rotate","clip-path","border-width","box-shadow","stroke-dashoffset","padding","justify-content","fl\
oat","filter"],_4=20,Sd="[role=switch][aria-checked]:not(input), [role=checkbox][aria-checked]:not(input)",Ed=new h,Td=t=>U(
t,"input")?t.checked:t.ariaChecked==="true",$a=t=>S(t)&&!f(t)&&Xt(t);function M4(t){if(U(t,"input")){let e=t.nextElementSibling,
r=S(t)?m(t).appearance==="none":!!e&&$a(e);return t.matches("[type=checkbox], [type=radio]")&&r}let o=$a(t)&&c(t).width>=
_4;return t.matches(Sd)&&(o||p(t).slice(1).some($a))}function Xr(t){let o=u(t,"label")??_(t)??t;return P4(o)?D4(t):p(o)}
var P4=z(t=>Tt(t)||p(t).filter(D).length>1),D4=t=>U(t,"input")&&t.nextElementSibling?[t,...p(t.nextElementSibling)]:p(t);
function vd(t){let o=u(t,e=>Qt(m(e)));return(o?je(m(o)):zt("rgb(255, 255, 255)")).at(0)}function F4(t,o){if(o.content!==
'""'&&!$o(o))return Qt(m(t))||U(t,"input")?o.color:"";let e=(o.borderTopWidth==="0px"||o.borderRightWidth==="0px")&&o.borderBottomWidth!==
"0px",r=b(t,"::before"),n=Qt(o)||r.content!=="none"&&Qt(r);return e&&!n?o.borderBottomColor:""}function B4(t,o){let[[e],
r]=[zt(F4(t,o)),vd(t)];return!!e&&!!r&&Ar(e,r)}var yd=t=>[...N4,...I4].map(o=>t.getPropertyValue(o));function n0(t){let o=[
"::before","::after"].map(i=>b(t,i)).filter(i=>i.content!=="none"&&!B4(t,i)),e=b(t),n=e.backgroundImage==="none"&&(!Qt(e)||
je(e).length>0)&&vd(t)?.join()||e.background;return[...[t.textContent,...["d","src","href"].map(i=>N(t,i))],n,...yd(e),...o.
flatMap(i=>[i.background,...yd(i)])]}function Ad(t){let o=Xr(t),e=t.type==="radio"?yt(t):[];return[...o.flatMap(n0),...e.
map(r=>b(r).outlineStyle)].join()}function Ha(t){let o=Ed.get(t);return!o||o.checked===Td(t)||o.looks!==Ad(t)?!1:!_(t)?.
getAnimations({subtree:!0}).length}function Cd(){J0(t=>{let o=u(t,"label")?.control??u(t,Sd)??t;M4(o)&&Ed.set(o,{checked:Td(
o),looks:Ad(o)})})}var Ld=new h;function Rd(t){let o=[...yt(t),...Xr(t)].filter(r=>r!==t),e=o.map(r=>["border-color","outline","font","text\
-decoration"].map(n=>b(r).getPropertyValue(n)));return[...o.flatMap(n0),...e].join()}var kd=new h,Nd=t=>yt(t).flatMap(p).
flatMap(n0).join();function W4(t){let o=Ld.get(t);return!!o&&!o.rival.checked&&o.paint===Rd(o.rival)}function $4(t){let o=[
...kd.get(t)??[]].filter(([e,r])=>Nd(e)!==r);return o.length===1&&o[0][0]!==t}var Id=t=>(W4(t)||$4(t))&&!document.getAnimations().
length;function _d(){J0(t=>{let o=u(t,"label")?.control??t;if(!U(o,"input")||!o.matches("[type=radio][name]:not(:checked\
)")||S(o))return;let e=rt(o.form??document,`[type=radio][name="${CSS.escape(o.name)}"]`),r=e.find(i=>i.matches(":checked"));
kd.set(o,new g(e.filter(i=>i!==r).map(i=>[i,Nd(i)])));let[n,s]=[o,r].map(i=>i&&yt(i).map(a=>b(a).background).join());r&&
U(r,"input")&&n!==s&&Ld.set(o,{rival:r,paint:Rd(r)})})}var Va=(t,o)=>t.filter(e=>o.test(e)&&!Dl.test(e)&&!e.includes(":"));function Ua(t,o,e){let r=Va(Ge(t),o),n=r.filter(s=>t.
classList.contains(s));return r.length>0&&n.length>0!==e}function Dd(t,o){if(!At(t))return Ua(t,Sr,o);if(!o&&Va([...t.classList],
Sr).length)return!0;let e=Xr(t).filter(n=>Va(Ge(n),Sr).length);return e.length>0&&e.every(n=>Ua(n,Sr,o))||!bt(t)&&Ua(t,ra,
o)}function H4(t,o){return t.indeterminate||o?.basis==="mixed"?{value:t.checked,basis:"mixed"}:Ha(t)||t.checked&&Id(t)?{
value:!t.checked,basis:"conflict"}:!S(t)&&Dd(t,t.checked)?{value:t.checked,basis:"conflict"}:o&&o.value!==t.checked?{...o,
basis:"conflict"}:{value:t.checked}}var Md=new h;function U4(t){let e=Ze(t).filter(i=>i.matches("svg, i")).flatMap(i=>[...E0(
i),i.textContent.trim()]),[r,n]=[Hl,Ul].map(i=>e.some(a=>i.test(a)));if(r===n||t.querySelector("input, [aria-checked]"))
return null;let s=(Md.get(t)??new d).add(!!r);return Md.set(t,s),{value:!!r,basis:s.size>1?"change":"guess"}}function Q0(t){
let o=ee(t,"aria-checked","aria-pressed");return U(t,"input")&&t.matches("[type=checkbox], [type=radio]")?H4(t,o):o&&(Dd(
t,o.value)||Ha(t))?{...o,basis:"conflict"}:!o&&t.matches("[role=menuitem], li")?U4(t)??Pd(t):o??Pd(t)??V4(t)??xd(t)}var V4=t=>t.
matches("[role=treeitem]")&&K(t).some(o=>!o.matches("input")&&X(o,"checkbox")&&S(o))?ee(t,"aria-selected"):null;function Pd(t){
if(bt(t)||!X(t,Y.toggle))return null;let o=N(t,"data-state");if(/^(checked|on|unchecked|off)$/.test(o))return{value:/^(checked|on)$/.
test(o),basis:"aria"};let e=Uo(t).filter(r=>X(r,Y.toggle));return Ir(t,ra,e)}var Z0=t=>Q0(t)?.value??null,R0=t=>!At(t)&&
!t.hasAttribute("aria-pressed")&&!t.hasAttribute("aria-expanded")&&Z0(t)!==null&&mt(t)&&S(t)&&!it(f(t))&&!p(t).slice(1).
some(D)&&!u(t,o=>At(o)||o.control),Fd={recognises:t=>Z0(t)!==null,checked:Z0};var Ga=$("button","tab"),G4=t=>$("radio","option")(t)||Bd(t);function Bd(t){return!Ga(t)||t.matches("[aria-haspopup], [a\
ria-expanded]")?!1:Uo(t).filter(Ga).length>1&&(Z0(t)??Mr(t))!==null}function xs(t){let o=p(t).find(e=>D(e)&&j(e));return!!o&&
($("radio","checkbox")(o)||Bd(o))}function ja(t){let o=K(_(t)??t).filter(j),e=r=>Ga(r)&&!r.firstElementChild&&!r.matches(
"[aria-haspopup], [aria-expanded]")&&!os(r);return o.length>1&&o.every(e)}function qa(t){return bt(t)||D(t)&&!t.matches(
"[role=listbox]")?[]:t.matches("fieldset, [role=listbox], [role=radiogroup], [role=group]")?p(t).filter(o=>G4(o)&&o.localName!==
"option").filter(o=>Z0(o)??Mr(o)).map(pt):[]}var Wd={recognises:t=>t.matches("[role=listbox]")&&t.querySelector("[role=o\
ption]")?.checkVisibility(),choices:qa};var j4=5,Hd=2,q4=3,z4=60,Jr="[role=listbox], [role=menu], [role=tree]",K4=`${Jr}, [role=option], label, legend, [aria-li\
ve], [role=alert]`,Yr=z(t=>{let o=s=>F(s)&&!x(s,t)&&S(s)&&!s.matches("[role=listbox]"),e=q4*c(t).height+z4,r=H(_(t),j4),
n=r.findIndex(s=>c(s).height>e||p(s).some(o));return n<0?r:r.slice(0,n)});function Zr(t){return t.localName!=="input"?t:
Yr(t).find(Xt)??Yr(t).at(-1)??t}var X4=t=>(/placeholder(?=$|[\s_-])/.test(mo(t).replace(/\S*:\S*/g,""))||Ka(t)||t.matches(
Ft.prompt))&&!t.matches(Ft.choiceCalledPlaceholder)&&!p(t).some(F),Ka=t=>t.matches('[data-placeholder=""], [data-placeho\
lder=true]'),Ud=t=>/^(text|email)$/.test(t.type??"")&&!parseFloat(m(t).borderBottomWidth),Vd=t=>H(_(t),Hd).some(o=>X(o,Y.
select)&&Yr(t).includes(o))&&Ud(t)&&!t.readOnly,k0=t=>t.matches("[tabindex]:not([tabindex='-1'], [role], a)")&&!M(t)&&(X(
t,Y.dropdown)||H(t,Hd).some(o=>X(o,Y.select))),Ss=t=>(Ot(t)||!M(t)&&(Mt(t)||Te(t)))&&os(t),Ce=t=>t.localName==="input"&&
(t.matches("[role=combobox], [aria-haspopup=listbox]")||Vd(t))&&!t.matches("[aria-haspopup=dialog]:not([aria-autocomplet\
e=both])"),Le=t=>t.localName!=="select"&&(M(t)==="dropdown"||t.matches("[aria-haspopup=listbox]")||k0(t)||Ce(t)),Qr=t=>!F(
t)&&(t.matches("[aria-haspopup]:not([aria-haspopup=false], [aria-haspopup=dialog]), [role=menu][aria-expanded]")||k0(t)),
za=new h;function tn(t){let o=Xa(t)??t;return!!o.value&&o.value===za.get(o)}function Xa(t){if(bt(t)||!t.matches("[role=c\
ombobox]"))return null;let[o,e]=p(t).filter(r=>bt(r)&&st(r)&&S(r));return o?.value&&!e&&!it(tt(t,tr(t)))?o:null}var Gd=t=>(Ce(
t)||!!Xa(t))&&tn(t)&&x(t,ft())&&(t.matches("[aria-expanded=true]")||Vd(t));function jd(){ut(["input"],t=>{let[o]=t.composedPath();
t.isTrusted&&B(o)&&za.set(o,o.value)}),ut(["pointerdown","keydown"],t=>{let o=ft(),e="key"in t?t.key==="Enter":t.composedPath()[0]!==
o;o&&e&&t.isTrusted&&za.delete(o)})}var Y4=(t,o)=>J(t,o)&&t.left<o.left&&t.height<2*o.height;function tr(t){let o=`${N(t,
"aria-labelledby")} ${N(t,"aria-describedby")}`.split(/\s+/),e=t.localName==="input"?o.filter(Boolean):[],r=i=>t.localName===
"input"&&et(i)&&f(i)===t.ariaLabel,n=i=>{let[{top:a,bottom:l},[,I]]=[c(Zr(t)),vt(c(i))];return et(i)&&(I<a||I>l)},s=i=>{
let a=t.localName==="input"&&u(i,"[role=listbox]"),l=a&&!et(a)?p(a).filter(I=>I.matches("[role=option]")):[];return l.length>
0&&l.every(I=>Y4(c(I),c(t)))};return i=>i.matches(K4)&&!s(i)||X4(i)||i.ariaHidden==="true"&&!it(f(i))||e.includes(i.id)||
r(i)||n(i)}function qd(t){let o=tt(Zr(t),tr(t));return it(o)?o:""}function ys(t,o){let e=tr(o);return K(t).filter(r=>it(
f(r))&&!e(r)).flatMap(r=>Xt(r)&&!p(r).some(F)?[r]:ys(r,o))}var $d=t=>(tt(t,D)||f(t)).replace(/^[×✕]\s*|\s*[×✕]$/g,
"");function J4(t){let[o,e]=[Zr(t),tr(t)],r=ys(o,t);return it(tt(o,n=>e(n)||r.includes(n)))?[]:r.length||t.localName!=="\
input"||t.value?r.map($d):ys(Yr(t).at(-1)??o,t).filter(n=>!D(n)).map($d)}function Z4(t){let o=Ud(t)?Yr(t).find(Xt):null,
e=n=>mt(n)&&!it(f(n)),r=n=>/\s[×✕]$/.test(f(n))||!mt(n)&&p(n).some(e);return!!o&&ys(o,t).some(r)}function Q4(t){return t.
type==="file"?r0(t):(t.localName==="input"?Ce(t)||Z4(t):t.matches("[role=combobox]")||k0(t))?J4(t):qa(t)}var Ya={recognises:()=>!0,
value:t=>Fo(Xa(t)??t),choices:Q4,checked:()=>null};var zd=24,Kd=6,tE=4,ne="[role=option], [role^=menuitem], [role=treeitem]",Es=new h,vs=new h,Xd=null,jo=t=>L0(t)??Zr(t);function Za(t){
let o=jo(t),e=H(o,tE).filter(n=>n.matches("[role=combobox], [aria-haspopup]")),r=p(o).filter(n=>!u(n,s=>s.matches(ne)));
return[t,...r,...e]}function Qa(t){let o=Za(t).flatMap(e=>e.getAttribute("aria-expanded")??[]);return o.length?o.includes(
"true"):null}var Yd=t=>[...x0(t,"aria-controls"),...x0(t,"aria-owns")];function Jd(t,o){return H(t).filter(r=>!x(r,o)).find(
r=>et(r)&&S(r)&&f(r))??null}var Ts=t=>p(t).some(o=>o.matches(`${Jr}, ${ne}`)&&S(o));function oE(t){let o=Za(t).flatMap(Yd).
filter(e=>!x(e,t)).flatMap(e=>Jd(e,t)??(Ts(e)&&f(e)?e:[]));return tc(o)}var tc=t=>[...new d(t)].filter(o=>!t.some(e=>e!==
o&&x(e,o)));function Zd(t,o){if(!t.length)return[];let e=Za(o),r=at().filter(n=>n.matches("[role=combobox], [aria-haspop\
up]")&&!e.includes(n)).filter(n=>!t.some(s=>x(s,n))).flatMap(Yd).filter(n=>!x(n,o));return t.filter(n=>!r.some(s=>x(s,n)||
x(n,s)))}function Qd(t){let o=e=>{(!Ct(e)||e.checkVisibility({opacityProperty:!0}))&&(!S(e)||t(e))&&K(e).forEach(o)};o(document.
documentElement)}function eE(t){let o=Es.get(t);if(!o)return[];let e=[];Qd(i=>{let a=!o.has(i)&&!x(i,t);return a&&(f(i)||
p(i).some(st))&&e.push(i),!a});let r=jo(t),n=i=>u(i,Jr)||Ts(i)||p(i).some(et),s=e.flatMap(i=>{let a=Jd(i,t);if(a||n(i))return a??
i;let l=t.localName==="input"&&x(r,i);return It(c(i),c(r))&&!l?i:[]});return Zd(tc(s),t)}var rE=(t,o)=>It(t,o)&&t.top<=o.
bottom+zd&&t.bottom>=o.top-zd,nE=(t,o)=>Math.abs(c(t).left-c(o).left)<=Kd&&Math.abs(c(t).top-c(o).bottom)<=Kd&&f(t).split(
`
`).length>2;function sE(t){let o=jo(t),e=Qa(t);if(!(e??(x(o,ft())||t===Xd)))return[];let r=a=>(et(a)||a.matches(Jr))&&!x(
a,t)&&S(a)&&f(a)&&rE(c(a),c(o)),n=Zd(tc(at().filter(r)),t),s=a=>Ts(a)||t===ft()&&nE(a,o),i=n.filter(a=>et(a)&&s(a)||Ba([
a]).length);return i.length||!e?i:n.filter(a=>Ts(a)||!x(o,a))}function se(t){let o=oE(t);if(o.length)return o;let e=(vs.
get(t)??[]).filter(r=>r.isConnected&&S(r));return e.length?e:eE(t)}var Ja=t=>Qa(t)!==!1&&se(t).length>0;function tm(t){if(Es.
delete(t),Ja(t)||vs.set(t,sE(t)),Xd=t,Ja(t))return!0;let o=new w;Qd(e=>!!o.add(e));for(let e of H(ft()))o.add(e);return Es.
set(t,o),!1}function om(t){return vs.set(t,se(t)),Es.delete(t),!0}var em=t=>vs.get(t)??[],oc=t=>Ja(t)&&(!!Qa(t)||se(t).some(
o=>p(o).some(et)));var As=t=>t.dispatchEvent(new KeyboardEvent("keyup",{key:"Unidentified",bubbles:!0,composed:!0}));function rm([t,o,e]){let r=ot(
t);if(!r||!U(r,"select"))return!1;let n=ft(),s=n&&st(n)?n:null;s&&r.focus({preventScroll:!0});let i=Go(r);if(!r.isConnected||
o.some(a=>i[a]?.label!==e[a]))return!1;r.selectedIndex=-1;for(let a of o)i[a].selected=!0;return r.dispatchEvent(new v("\
input",{bubbles:!0,composed:!0})),r.dispatchEvent(new v("change",{bubbles:!0})),ft()===r&&s?.focus?.({preventScroll:!0}),
!0}function nm(t){let o=n=>me(n)||et(n)&&p(n).filter(D).length>1,e=u(_(jo(t)),o);return e?H(_(jo(t))).filter(n=>x(e,n)&&
!mt(n)).find(n=>f(n)===f(e))??e:document.body}function ec(t,o){let[e,r]=vt(c(t)),n={bubbles:!0,composed:!0,pointerType:"\
mouse",detail:1,clientX:e,clientY:r};for(let s of o)t.dispatchEvent(new PointerEvent(s,n))}var rc=["pointerdown","moused\
own","pointerup","mouseup"];function sm(){let t=nm(ft()??document.body);return ft()?.blur?.(),ec(t,rc),!0}function im(t){
let o=u(t,"details[open] > summary")??nm(t);return st(t)&&ws(se(t))&&(t.focus?.({preventScroll:!0}),ec(o,["mousedown"])),
ft()?.blur?.(),ec(o,me(o)?rc:[...rc,"click"]),!0}function am(t){return(window===top||document.hasFocus())&&x(qe(t)?.around??
t,ft())}var iE=/^(text|email|password|search|tel|url|textarea)$/,cm="cuelog-probe",s0=null,nc=null,on=!1,fm=t=>H(t).findLast(Fn)??
t;function aE(t){let o=Q(t);if(visualViewport?.scale!==1||!xo(t)||Rp(o))return null;let e=Y0(t);return e&&(s0={accepted:Ur(
t).map(fm),hit:null}),e}function cE(t){return!U(t,"input")&&!U(t,"textarea")||!iE.test(t.type)||t.readOnly||(t.select(),
t.focus(),ft()!==t)?!1:(nc=t,s0={accepted:[fm(t)],hit:null},!0)}function lm({gesture:t,ref:o}){let e=ot(o);return e?t===
"click"?aE(e):cE(e)?[]:null:null}function sc(){let[t,o]=[s0?.hit===!1,nc];return s0=null,nc=null,o?.isConnected&&!t&&As(
o),t}var fE=()=>!dispatchEvent(new v(cm,{cancelable:!0}));function um(t){let o=ot(t),e=r=>r.matches("iframe, frame, embe\
d, object");on=!!o&&!p(Q(o)).some(e)&&fE()}function lE(t){if(!s0||!t.isTrusted)return;let{accepted:o}=s0;s0.hit??=t.composedPath().
some(e=>o.includes(e)),!s0.hit&&(t.preventDefault(),t.stopImmediatePropagation())}function pm(){ut(["pointerdown","mouse\
down","pointerup","mouseup","click","beforeinput"],lE),ut(["pointerdown"],t=>{t.isTrusted&&(on=!1)}),Ke(cm,t=>t.preventDefault())}var uE=3,pE=1e4,dE='img:is([alt=""], :not([alt])):is([src$=".gif" i], [src$=".svg" i], [src^="data:image/gif"], [src^="d\
ata:image/svg"])',mE=({effect:t,playState:o})=>o==="running"&&t?.getComputedTiming().endTime===1/0,ic=t=>mE(t)&&Number(t.
effect?.getComputedTiming().duration)<=pE,hE=t=>t.getKeyframes().some(o=>o.rotate??/rotate/.test(`${o.transform}`));function gE(t){
return[...g.groupBy(t,({target:e,pseudoElement:r})=>r?e:e?.parentElement)].flatMap(([e,r])=>r.length>=uE?[e]:[])}var dm=kt(
()=>{let t=document.getAnimations().filter(ic).map(({effect:r})=>r),o=rt(document,"animateTransform[type=rotate][repeatC\
ount=indefinite]"),e=[...t.filter(hE).map(({target:r})=>r),...gE(t),...o].filter(B);return new d(e.map(r=>u(r,"svg")??r).
filter(r=>!f(r)))}),mm=t=>X(t,Y.spinner)||t.matches("[role=progressbar]:not([aria-valuenow])"),hm=new d;function gm(t){hm=
t}var bm=t=>t.matches(dE)&&!u(t,o=>D(o)||o.matches("tr, li"))&&[...hm].some(o=>x(o,t)&&!f(o===t?o.parentElement??o:o));var Cs=class{constructor(o){this.loading=o}before=null;lines=[];invalid=new d;hash="";typedIn=null;press=null;view=null;filled=!1;lost=null;reverted=[];readsTooltips=!1;changes=new d;touched=new d;frames=[];left=new d;errors=[];leaving=!1;blocked=!1;upload=null;rewritten=new w;activity=0;timers=new g;reading=0;awaitsFrame=!1;busyAt=0;postedAt=-1/0;handedOverAt=-1/0;settled=!1;activityTold=0;framesTold=0},
W=new Cs(!0);function Om(){W=new Cs(!1),gm(W.touched)}var wm=new w;function Ls(t,o){if(wm.has(t))throw new E("cuelog has wrapped one native twice.");let e=new A(t,o);return wm.
add(e),e}function dt(t,o,e){let r=t?.[o];!t||typeof r!="function"||(t[o]=Ls(r,{apply:(n,s,i)=>e(()=>Reflect.apply(n,s,i),
i,s)}))}function Rs(t,o){let e=window[t];if(typeof e!="function")return;let r=Ls(e,{construct:(n,s,i)=>o(()=>Reflect.construct(
n,s,i),s)});e.prototype.constructor=r,window[t]=r}function ks(t,o,e){let r=Object.getOwnPropertyDescriptor(t,o);r?.configurable&&
Object.defineProperty(t,o,{...r,set(n){e(this,n,()=>r.get?.call(this)),r.set?.call(this,n)}})}function xm(t,o,e){let r=Object.
getOwnPropertyDescriptor(t,o);if(!r?.configurable||!r.get)return;let n=Ls(r.get,{apply(s,i){let a=Reflect.apply(s,i,[]);
return e(i,a),a}});Object.defineProperty(t,o,{...r,get:n})}function ym(t,o,e){let r=Object.getOwnPropertyDescriptor(t,o);
if(!r?.configurable||!r.get)return;let n=Ls(r.get,{apply:(s,i)=>e(Reflect.apply(s,i,[]))});Object.defineProperty(t,o,{...r,
get:n})}var Sm=["click","dblclick","auxclick","contextmenu","mousedown","mouseup","pointerdown","pointerup","keydown","keyup","k\
eypress","beforeinput","submit","dragstart","dragend","drop"],bE=new d(Sm),ac=new h,Em=t=>t.handleEvent??t,cc=t=>Function.
prototype.toString.call(Em(t));function OE(t,o,e){if(!bE.has(o)||!e||typeof Em(e)!="function"||t===window&&cc(e).includes(
"_hitTargetInterceptor"))return;let r=ac.get(t)??new g;ac.set(t,r.set(o,(r.get(o)??new d).add(e)))}var en=(t,o)=>t.flatMap(
e=>[...o].flatMap(r=>{let n=[...ac.get(e)?.get(r)??[]],s=Reflect.get(e,`on${r}`);return typeof s=="function"?[...n,s]:n})),
Ns=t=>en([t],["click","mousedown"]).length>0,Tm=()=>en([window,document,document.body],["keydown"]).length>0;function vm(t){
let o=u(t,D)??t,e=[],r=t;for(;r&&r!==o;r=_(r))e.push(r);return[...e,o]}function wE(t,o){let e=t.composedPath().filter(B),
{clientX:r,clientY:n}=t;return{parts:xt(()=>vm(o)),point:"clientX"in t?[r,n]:null,types:new d,heardBy:new d,deaf:new d(e),
slipped:!1,heard:Fn(o)||e.some(s=>Reflect.get(s,"protocol")==="javascript:")}}function xE({parts:t,point:o,heardBy:e},r){
let n=t[t.length-1];if(!o||!W.typedIn||e.size||n.type!=="submit"||!n.form)return!1;let{top:s,bottom:i,height:a}=n.getBoundingClientRect();
return a>0&&(o[1]<s||o[1]>i)&&!r.includes(n)}function yE(t){let o=t.composedPath(),[e]=o;if(!B(e)||!(t.isTrusted||W.press))
return;W.press??=wE(t,e);let{press:r}=W;r.types.add(t.type),t.type==="click"&&t.isTrusted&&(r.slipped=xE(r,o));for(let n of o){
let s=en([n],[t.type]);s.length&&(r.heard=!0,r.deaf.delete(n),B(n)&&r.parts.includes(n)&&s.forEach(i=>r.heardBy.add(i)))}}
function Am({parts:t,point:o,types:e,heardBy:r,deaf:n,heard:s,slipped:i}){if(!s||i)return"lost";let a=!t[t.length-1].isConnected,
l=a&&(o?Pt(o):ft()),I=l?xt(()=>vm(l)):t,P=new d([...r].map(cc));if(en(I,e).some(q=>!P.has(cc(q))))return"lost";if(P.size)
return"heard";let V=[...n].filter(q=>q!==document.body&&q!==document.documentElement);return a||en(V,e).length?"lost":"h\
eard"}function Cm(){ut(Sm,yE),dt(EventTarget.prototype,"addEventListener",(t,[o,e],r)=>{OE(r??window,o,e),r&&/^(mouse)?wheel$/.
test(o)&&pp(r),t()})}function SE(t,o){let e={key:o,code:o===" "?"Space":"Slash",bubbles:!0,composed:!0,cancelable:!0},r=new KeyboardEvent("ke\
ydown",e),n=null;return r.preventDefault=()=>n??=r.currentTarget,t.dispatchEvent(r),t.dispatchEvent(new KeyboardEvent("k\
eyup",e)),n?!H(t).some(s=>s===n):!x(t,ft())}function Lm([t,o]){let e=ot(t);return!e||!Tm()||!x(e,ft())?!1:[...o].some(r=>SE(
e,r))}function EE(t){let{anchorNode:o,anchorOffset:e,isCollapsed:r}=getSelection()??{};if(!t.isContentEditable||!o||!r||
!t.contains(o))return!1;let n=document.createRange();return n.setStart(t,0),n.setEnd(o,e??0),!`${n}`&&!!t.textContent.trim()}
var fc=null,Rm=!1,km=()=>Rm||!!fc&&EE(fc);function Nm(){ut(["input"],t=>{let[o]=t.composedPath();!t.isTrusted||!B(o)||(fc=
o,St.setTimeout(()=>{Rm=!o.isConnected&&Tt(ft()??document.body)},0))})}function _m(t){let[o,e]=t.map(ot),r=o&&_(o);if(!o||!e||!r)return null;let[n,s]=[c(o),c(r)],i=[n.left-s.left,n.top-s.top,
s.width,s.height].map(Math.round),a=[N(e,"class").trim(),N(e,"style"),N(e,"src")],l=[document.body.innerText,at().filter(
I=>I.checkVisibility()).length];return[nt(r),i,a,l].join(`
`)}var Im=t=>u(t,o=>o.matches("[draggable=true], li, tr, [role=listitem]"));function TE(t,o){let e=_(Im(t)??document.body);
return!e||x(e,o)||!!Im(o)}function Mm(t){let[o,e]=t.map(ot),r=o&&_(o);if(!o||!e||!r||x(e,o))return null;let[n,s]=[c(o),c(
e)];return!(n.height>0&&s.height>2*n.height)||r===_(e)||It(n,s)&&TE(o,e)?null:{ref:nt(r),size:r.childElementCount,text:o.
textContent}}function Pm(t){let[o,e]=t.map(ot),r=u(_(o),I=>x(I,e)),n=r?K(r).filter(I=>I.checkVisibility()):[],[s,i]=[o,e].
map(I=>n.findIndex(P=>x(P,I)));if(!o||!e||s<0||i<0)return null;let a=(I,P)=>f(n[I])===f(P);return n[s].localName===n[i].
localName&&a(s,o)&&a(i,e)?[s,i]:null}function Dm(t){let[o,e]=t.map(ot);return!e||p(e).some(r=>r.matches("canvas, iframe"))?
null:{is_under_it:!!o&&to(c(o),c(e)),text:f(e),classes:p(e).map(r=>N(r,"class").trim())}}var vE=400,lc=16,Fm=512,AE=t=>t.naturalWidth===1&&t.naturalHeight===1&&t.matches("[data-src], [data-srcset], [data-origi\
nal], [data-lazy-src]")&&to(c(t),no());function Bm(t,o){let e=new OffscreenCanvas(o,o).getContext("2d",{willReadFrequently:!0});
try{return e?.drawImage(t,0,0,o,o),e&&e.getImageData(0,0,o,o).data}catch{return null}}var Wm=(t,o)=>Bm(t,o)?.filter((e,r)=>r%
4===3),CE=t=>[lc,Fm].every(o=>Bm(t,o)?.every(e=>e===255)),$m=t=>m(t).backgroundImage==="none"&&[lc,Fm].every(o=>Wm(t,o)?.
every(e=>!e)),LE=t=>t.complete&&t.naturalWidth>1&&$m(t),uc=new w;function Hm(t){return U(t,"canvas")?!uc.has(t)&&($m(t)||
CE(t)):U(t,"img")?t.complete&&!t.naturalWidth||AE(t)||LE(t):t instanceof SVGSVGElement&&m(t).backgroundImage==="none"?!t.
getBBox().width&&!t.getBBox().height||RE(t):U(t,"object")?Is(t.data):U(t,"embed")?Is(t.src):!f(t)&&_s(t)}function RE(t){
let{left:o,right:e,top:r,bottom:n}=c(t),s=a=>a.left>e||a.right<o||a.top>n||a.bottom<r,i=[...t.children].map(c).filter(a=>a.
width||a.height);return m(t).overflow!=="visible"&&i.length>0&&i.every(s)}function Um(t){let o=t.childElementCount===1&&
!Xt(t)&&!f(t)&&t.firstElementChild,[,e]=o&&/^url\("([^"]+)"\)$/.exec(m(o).maskImage)||[];return!!o&&(e?Is(e):_s(o)&&!Xt(
o))}function Is(t){let o=O.getEntriesByName(t);return Number(o.at(-1)?.responseStatus)>=vE}function _s(t){let[,o]=/^url\("([^"]+)"\)$/.
exec(m(t).backgroundImage)??[];return!!o&&Is(o)}var Vm=z(t=>!(U(t,"img")||U(t,"canvas"))||!/fill|cover/.test(m(t).objectFit)?
!1:!!Wm(t,lc)?.every(o=>o===255));function rn(){let t=[document.documentElement,document.body].map(o=>o&&m(o).overflowY);return/hidden|clip/.test(t.find(o=>o!==
"visible")??"")}var kE=t=>t.matches("dialog, [role=dialog], [role=alertdialog], [role=menu], [role=listbox], [class*=mod\
al i]")&&!Tt(t)&&t.checkVisibility({visibilityProperty:!0})&&!!u(t,et),Gm=kt(()=>{if(frameElement?.getAttribute("scrolli\
ng")==="no")return!0;let t=[window,document,document.documentElement,document.body].some(ss),o=!!document.body&&Zt(document.
body);return rn()&&!t&&!o&&!at().some(kE)}),NE=t=>m(t).position==="fixed"&&!t.offsetParent,Ms=(t,o)=>!to(t,no())&&(Gm()||
!!u(o,NE))&&!u(o,e=>!Tt(e)&&(Zt(e)||ss(e))),jm=()=>Gm()&&[document.documentElement,document.body].some(t=>t?.scrollHeight>
no().bottom+1);var zm=20,IE=4,_E=8,Ps=t=>zt(t.backgroundColor).some(y0)||je(t).length>0||Cr(t.backdropFilter,"blur")>_E;function dc(t){
let o=m(t);return Vm(t)?!0:t.localName!=="rect"?Ps(o):zt(o.fill).some(y0)&&o.fillOpacity==="1"}var or=t=>!!u(t,o=>m(o).opacity!==
"1"||m(o).mixBlendMode!=="normal"),pc=z(t=>["::before","::after"].flatMap(o=>{let e=b(t,o);if(e.content==="none"||e.inset!==
"0px"||e.position!=="absolute")return[];let r=e.display!=="none"&&e.visibility==="visible"&&e.opacity==="1",n=parseFloat(
e.width)>=t.clientWidth-1&&parseFloat(e.height)>=t.clientHeight-1;return r&&n&&mc(e)&&e.mixBlendMode==="normal"&&Ps(e)?[
{side:o,level:Number(e.zIndex)||0}]:[]})),mc=t=>[t.transform,t.scale,t.translate,t.clipPath,t.maskImage,t.filter].every(
o=>o==="none");function ME(t,o){let e=H(o);return e.some((r,n)=>{if(t===c(r)||m(r).position==="static"||!pc(r).length)return!1;
let s=e.slice(0,n).filter(I=>{let P=m(I);return P.position!=="static"||P.zIndex!=="auto"||!mc(P)}),i=Math.max(0,...s.map(
N0)),a=pc(r).some(({side:I,level:P})=>P>i||P===i&&(I==="::after"||!s.length)),l=!s.some(I=>I.matches(":modal, :popover-o\
pen"))&&!Zt(r);return a&&l&&Dt(c(r),t)&&!or(r)})}function Km({left:t,right:o,top:e,bottom:r}){if(rn())return{left:t,right:o,
top:e,bottom:r};let{scrollHeight:n,scrollWidth:s}=document.documentElement,[i,a,l]=[no(),_t.scrollX(),_t.scrollY()];return Lo(
i,{left:t+a-Math.max(0,s-i.right),right:o+a,top:e+l-Math.max(0,n-i.bottom),bottom:r+l})}function PE(t,o){let e=H(o).some(
n=>!x(n,t)&&Number(m(n).zIndex)<0),r=!Tt(t)&&Ps(m(t));return(e&&r||pc(t).length>0)&&!or(t)}var i0=(t,o)=>DE(t,o)||$E(t,o)||
HE(t,o)||ME(t,o)||VE(t,o)||jE(t,o)||zE(o);function DE(t,o){let e=Dt(no(),t)?Pt(vt(t)):null;if(!e||x(o,e))return!1;if(x(e,
o))return PE(e,o)&&!qm(o,t);let r=H(e).filter(P=>!x(P,o)),n=u(o,P=>Hr(P)||m(P).position==="fixed"),s=!!n&&!Hr(n),i=r.some(
P=>/fixed|sticky/.test(m(P).position)),l=!(s||!!n&&!n.scrollLeft&&r.some(P=>FE(P,o)))&&(i||!x(n??document.documentElement,
e)),I=P=>l&&Dt(c(P),no(),zm)||!(l&&n)&&Dt(c(P),l?Km(t):t);return r.some(P=>I(P)&&dc(P)&&!or(P))&&!qm(o,t)}function FE(t,o){
let e=u(o,n=>_(n)===_(t)),r=n=>m(n).position==="sticky"&&m(n).left;return!!e&&!!r(e)&&r(e)!=="auto"&&r(e)===r(t)}function qm(t,o){
if(m(t).pointerEvents!=="none")return!1;let e=t.animate({pointerEvents:["auto","auto"]},{fill:"both"}),r=m(t).pointerEvents===
"none"||!!u(t,"[inert]")||x(t,Pt(vt(o)));return e.cancel(),r}function BE(t){let o=m(t);if(!et(t)&&!(o.position==="relati\
ve"&&o.pointerEvents==="none"))return!1;let e=o.clip==="auto"&&t.checkVisibility({visibilityProperty:!0});return mc(o)&&
e&&dc(t)&&!or(t)}var Xm=z(t=>K(t).filter(BE)),WE=t=>m(t).position==="fixed"&&m(t).pointerEvents==="none",N0=t=>Number(m(
t).zIndex)||0;function $E(t,o){let[e,r]=[0,!1];for(let n of H(o)){let s=_(n);if(!s||Zt(n)||m(n).position==="sticky"||(r||=
m(n).position==="fixed",n.matches(":modal, :popover-open")))return!1;e=Math.max(e,N0(n));let i=l=>N0(l)>e||N0(l)===e&&!!(n.
compareDocumentPosition(l)&Node.DOCUMENT_POSITION_FOLLOWING),a=l=>{let I=Lo(c(l),$r(l));return r?WE(l)&&Dt(I,t):m(l).position!==
"fixed"?Dt(I,t):Dt(I,no(),zm)||!u(o,Zt)&&Dt(I,Km(t))};if(Xm(s).some(l=>l!==n&&a(l)&&i(l)))return!0}return!1}var HE=(t,o)=>t!==
c(o)&&!Zt(o)&&Xm(o).some(e=>N0(e)>=0&&m(e).position==="absolute"&&Dt(Lo(c(e),$r(e)),t)),UE=z(t=>rt(t,"rect").filter(o=>{
if(m(o).pointerEvents!=="none"||o.closest("defs, clipPath, mask, pattern, symbol"))return!1;let e=u(o,n=>m(n).clipPath!==
"none"||m(n).maskImage!=="none");return o instanceof SVGGraphicsElement&&o.getScreenCTM()?.b===0&&!e&&m(o).visibility===
"visible"&&dc(o)&&!or(o)}));function VE(t,o){let e=o instanceof SVGElement&&u(o,"svg"),r=n=>!!(o.compareDocumentPosition(
n)&Node.DOCUMENT_POSITION_FOLLOWING)&&Dt(c(n),t);return!!e&&UE(e).some(r)}var GE=kt(()=>K(document.body??document.documentElement).
filter(t=>Number(/ ([\d.]+)px$/.exec(m(t).boxShadow)?.[1])>no().right&&zt(m(t).boxShadow).every(y0)&&et(t)&&t.checkVisibility(
{visibilityProperty:!0})&&!or(t))),jE=(t,o)=>GE().some(e=>!to(c(e),t)&&!u(o,r=>N0(r)>=N0(e)||r.matches(":modal, :popover\
-open"))),qE=kt(()=>rt(document,"dialog:modal").find(t=>{let o=b(t,"::backdrop");return o.opacity==="1"&&Ps(o)})),zE=t=>!!qE()&&
!u(t,o=>o.matches(":modal, :popover-open"));function nn(t){if(!i0(c(t),t))return!1;let o=Zo(t),e=H(o).filter(r=>!x(r,t));
return!t.labels||e.some(r=>c(r).height>IE*c(t).height)}function Ym(t){let{textAlign:o,direction:e,paddingLeft:r,fontSize:n}=m(
t);if(t.localName!=="input"||e!=="ltr"||!/^(start|left)$/.test(o))return!1;let[{left:s,top:i,height:a},l,I]=[c(t),parseFloat(
n),t.value??""],P=s+t.clientLeft+parseFloat(r),V=new DOMRect(P,i+(a-l)/2,I.length*l/2,l),ct=u(Pt(vt(V)),"button")??[...t.
labels??[]].find(et);return!!ct&&!ct.textContent.includes(I)&&i0(V,t)}var KE=[255,255,255,1],hc=.06,XE=3,YE=3.5,Jm="rect, circle, ellipse, path, polygon, image, use",JE=/^linear-gradient\(rgb(?:(?!gradient).)*, 0\) ([\d.]+)(%|px)\)$/,
ZE=12,QE=/^\d[\d.,]{1,6}$/,t2=18,gc=t=>m(t).getPropertyValue("-webkit-text-security")!=="none";function Zm(t){if(!t.matches(
"input, textarea, select")||!t.checkVisibility({opacityProperty:!0}))return!1;let{paddingLeft:o,paddingRight:e,paddingTop:r,
paddingBottom:n,fontSize:s,appearance:i}=m(t),a=t.localName==="select"&&i!=="none"?t2:0,l=t.clientWidth-parseFloat(o)-parseFloat(
e)-a,I=QE.test(t.value??"")&&t.scrollWidth-t.clientWidth>parseFloat(s)/2,P=t.clientHeight-parseFloat(r)-parseFloat(n),V=t.
localName==="input"?l:Math.min(l,P);return t.clientWidth>ZE&&(I||V<parseFloat(s)/3||!parseFloat(s))}function Qm(t,o){let e=H(
o).map(m),{webkitTextFillColor:r,fill:n,fillOpacity:s,stroke:i}=m(o);if(gc(o))return!0;let a=n==="none"||Number(s)<hc;if(o.
closest("svg text")&&a&&i==="none")return!0;let l=zt(r)[0]?.[3]||1,I=e.reduce((V,q)=>V*Number(q.opacity),l),P=e.some(({filter:V})=>Cr(
V,"blur")>YE||Cr(V,"opacity")<hc);return I<hc||P||t.height<XE}function Ds(t){let o=m(t);if(!_s(t))return o;let{backgroundColor:e,
backgroundClip:r,backgroundSize:n}=o;return{backgroundImage:"none",backgroundColor:e,backgroundClip:r,backgroundSize:n}}
var o2=(t,o)=>!Zt(o)&&!Tt(o)&&Ql(Ds(o),c(o),t)||je(Ds(o));function th(t,o){let e=o instanceof SVGTextContentElement&&u(o,
"svg");if(!e||m(o).stroke!=="none"||m(o).textShadow!=="none")return!1;let r=rt(e,Jm).findLast(l=>!!(o.compareDocumentPosition(
l)&Node.DOCUMENT_POSITION_PRECEDING)&&Dt(c(l),t));if(r?.localName!=="rect")return!1;let[[n],[s]]=[o,r].map(l=>zt(m(l).fill)),
i=m(r).fillOpacity==="1"&&H(r).every(l=>m(l).opacity==="1"),a=m(r).visibility==="visible"&&!r.closest("defs, clipPath, m\
ask, pattern, symbol");return!!n&&!!s&&i&&a&&y0(s)&&Ar(n,s)}function e2(t,o){let{webkitTextFillColor:e,fill:r,stroke:n}=m(
o),s=u(o,"svg");if(!s)return zt(e)[0];if(!(o instanceof SVGTextContentElement)||n!=="none")return;let[i,a]=[t.left+t.width/
2,t.top+t.height/2],l=I=>Dt(c(I),{left:i,right:i,top:a,bottom:a},t.height/2);return rt(s,`${Jm}, line, polyline`).some(l)?
void 0:zt(r)[0]}function Fs(t,o){let{textShadow:e,webkitTextStrokeWidth:r}=m(o),n=e2(t,o),s=u(o,P=>Qt(Ds(P))),i=s?o2(t,s):
[KE];if(!n||!i.length||!i.every(P=>Ar(P,n)))return!1;let a=s??document.documentElement;if(!(!!s||!m(a).colorScheme.includes(
"dark"))||e!=="none"||parseFloat(r))return!1;let I=P=>Dt(c(P),t,t.height)&&(!P.contains(o)&&P.matches("img, video, canva\
s, svg, iframe")||P!==s&&Qt(Ds(P))||["::before","::after"].map(V=>b(P,V)).some(V=>V.content!=="none"&&Qt(V)));return(!!s||
window===top)&&!p(a).some(I)}function oh(t,o){for(let e of H(o)){if(Zt(e))return!1;let[,r,n]=JE.exec(m(e).maskImage)??[];
if(r&&t.top>=c(e).top+Number(r)*(n==="%"?c(e).height/100:1))return!0}return!1}var r2=3,n2=.6,s2=.7,i2=1.5,eh=({left:t,right:o,top:e,bottom:r})=>Math.max(0,o-t)*Math.max(0,r-e),a2=t=>!Qt(m(t))&&m(t).
visibility==="visible"&&m(t).backfaceVisibility==="visible"&&Number(m(t).opacity)*(zt(m(t).webkitTextFillColor)[0]?.[3]??
0)>=s2&&it(f(t)),c2=z(t=>K(t).filter(o=>et(o)&&a2(o))),f2=(t,o)=>to(c(t),o)&&_o(t).filter(e=>e.height<i2*o.height).some(
e=>eh(Lo(Lo(e,ve(t)),o))>n2*eh(o));function rh(t,o){let e=r=>!f(r).startsWith(f(o));for(let r of H(o,r2)){let n=_(r);if(!n||
Qt(m(r)))return!1;if(c2(n).some(s=>s!==r&&f2(s,t)&&e(s)))return!0}return!1}var l2=/\d+\)?(?: \d+){2,}/g,u2=/\d+\)?(?: \d+){2,}|\d+(?:\s[-–:/]\s\d+)+/g,p2=/[\da-z][\da-z .,]*[\da-z]/gi;function nh(t,o){
let{direction:e,unicodeBidi:r}=m(o);if(e!=="rtl")return[];let n=m(document.body).direction==="ltr"?u2:l2;return[...t.data.
matchAll(r.includes("override")?p2:n)].filter(i=>{let[a,l]=[i.index,i.index+i[0].length-1].map(I=>A0(t,I,I+1)[0]);return!!a&&
!!l&&J(a,l)&&l.left<a.left}).map(([i])=>i)}var sh=t=>t.childElementCount>1&&m(t).flexDirection==="row-reverse"&&m(t).direction===
"ltr"&&m(t).display.endsWith("flex")&&/^\s*\d+\s*[-–:/]\s*\d+\s*$/.test(t.textContent);var Re="\u22EF",sn=`\uFFFD${Re}\uFFFD`,d2=.4,m2=2,ih=60,h2=/^[-−]?\p{Sc}?\d[\d.,]*\d$/u;function bc(t,o){let{left:e,right:r,
top:n,bottom:s}=Lo(t,o);return r-e>=Math.min(m2,t.width)&&s-n>=d2*t.height}var g2=t=>m(t).transform.startsWith("matrix3d");
function b2({left:t,top:o,width:e,height:r},n){let s=Math.ceil(e/ih);return Array.from({length:s},(a,l)=>t+l*e/s).some(a=>i0(
new DOMRect(a,o,e/s,r),n))}function O2(t,o){let[e,r]=[ve(o),t.data.trim()?A0(t):[]],n=q=>!bc(q,e)||[Ms,i0,Fs,th,Qm,oh,rh].
some(ct=>ct(q,o));if(t.data.trim()&&!r.length&&!c(o).height&&u(o,g2)||r.length&&r.every(n))return Re;let s=r.every(q=>bc(
q,e)&&q.left>=e.left&&q.right<=e.right),a=(r.length>1||r[0]?.width>ih)&&r.some(q=>b2(q,o)),l=nh(t,o);if(l.length)return l.
reduce((q,ct)=>q.replace(ct,sn),t.data).replace(/\s+/g," ");if(s&&!a)return Nr(t,o);let I=q=>bc(q,e)&&!(a&&i0(q,o)),P=(q,ct)=>A0(
t,q,ct).some(I);return t.data.replace(/\p{Lo}|[^\s\p{Lo}]+/gu,(q,ct)=>{let lt=ct+q.length;return P(ct,lt)?h2.test(q)&&!(P(
ct,ct+1)&&P(lt-1,lt))&&!u(o,Yo=>m(Yo).textOverflow==="ellipsis")?sn:q:Re}).replace(/\s+/g," ")}var ah=z(t=>sh(t)?sn:lo(t)?
Ye(t).trim()&&Re:Io(t,ah,O2));function he(t){let o=t.map(e=>Ut(ah(e))).join(`
`);return!o.includes(Re)||o===t.map(f).join(`
`)?null:o.replace(/⋯(\s*⋯)+/g,Re)}var w2=4,x2=/\b[dmy]{1,4}([./-])[dmy]{1,4}\1[dmy]{1,4}\b/i,Bs=[["day",/(^|[-_[ ])(dd|day|tag|jour)\]?$/i],["month",/(^|[-_[ ])(mm|month|monat|mois)\]?$/i],
["year",/(^|[-_[ ])(yyyy|year|jahr|année)\]?$/i]];function ch(t){let o=U(t,"select")?t.options[0]?.label??"":"";return[
...Eo(t).map(([,r])=>r),o,N(t,"name"),t.id].map(r=>Bs.find(([,n])=>n.test(r.trim()))?.[0]).find(Boolean)}var Ws=z(t=>{if(!bt(
t)||!ch(t))return null;let o=s=>p(s).filter(i=>F(i)&&j(i)),e=H(_(t),w2).find(s=>o(s).length>=Bs.length),r=e?o(e):[],n=r.
filter(bt).flatMap(s=>ch(s)??[]);return!e||r.length!==Bs.length||new d(n).size!==Bs.length?null:{around:e,parts:r.map((s,i)=>[
s,n[i]])}});function fh(t){if(!U(t,"input")||t.type!=="text")return"";let[o]=ht(t,1),e=[...Eo(t).map(([,n])=>n),o&&!ho(o)?
Yt(o):""],r=x0(t,"aria-describedby");return x2.exec([...e,...r.map(Yt)].join(`
`))?.[0]??""}var lh={recognises:qe,value:t=>(qe(t)?.boxes??[]).map(o=>o.value).join("")};var y2=t=>rt(t,Ft.codeLine).sort((o,e)=>c(o).top-c(e).top).map(o=>o.textContent).join(`
`),uh={recognises:$("editor"),value(t){return bt(t)?Fo(t):t.matches(Ft.codeEditor)?y2(t):/[^\s\u200b]/.test(t.textContent)?
tt(t,o=>X(o,Y.placeholder)&&!o.isContentEditable):""}};var ph={period:/period|meridiem|am.?pm/,year:/year/,month:/month/,day:/day/,hour:/hour/,minute:/minute/,second:/second/},
S2={9999:"year",28:"day",29:"day",30:"day",31:"day",23:"hour",59:"minute"},E2=/^(date|time|datetime-local)$/,mh=t=>(U(t,
"input")?t.value:f(t)).replace(/\p{Cf}/gu,"");function T2(t){let o=(N(t,"data-type")||N(t,"aria-label").split(",")[0]).toLowerCase(),
e=Object.keys(ph).find(r=>ph[r].test(o));return e||(/^[ap]m$/i.test(mh(t))?"period":S2[N(t,"aria-valuemax")]??"")}function $s(t){
let o=Ao(t),e=o.map(T2);return e.map((r,n)=>r==="minute"&&e[n-1]==="minute"?"second":r||N(o[n],"aria-valuemax")!=="12"?r:
e[n+1]==="minute"?"hour":"month")}var dh=t=>t.flatMap(o=>/^(year|month|day)$/.test(o)?o[0]:[]).join("");function hh(t){return Ao(
t).length?dh($s(t)):!U(t,"input")||!E2.test(t.type)?null:dh(new Intl.DateTimeFormat().formatToParts().map(o=>o.type))}function v2({
hour:t,minute:o,second:e,period:r}){let n=/^p/i.test(r??"")?1:0;return[r?String(Number(t)%12+12*n).padStart(2,"0"):t,o,...e?
[e]:[]].join(":")}var gh={recognises:t=>Ao(t).length>0,value(t){let o=Ao(t).map(a=>mh(a).replace(/^\d$/,"0$&"));if(!o.some(
a=>/\d/.test(a)))return"";let e=$s(t),r=e.every((a,l)=>a&&(a==="period"?/^[ap]/i:/^\d+$/).test(o[l])),n=Object.fromEntries(
e.map((a,l)=>[a,o[l]])),s=n.year&&n.month&&n.day&&`${n.year}-${n.month}-${n.day}`,i=n.hour&&n.minute&&v2(n);return r&&(s||
i)?[s,i].filter(Boolean).join("T"):o.join(" ")}};var A2=40,Oc=new h;function bh(t){let o=p(_(t)??t);if(o.length>A2||o.some(n=>n.localName==="canvas"))return null;let e=c(
o[0]),r=n=>[n.left-e.left,n.top-e.top,n.width,n.height];return o.flatMap(n=>[...r(c(n)),...n0(n)]).join()}function Oh(t){
let o=Oc.get(t);return!o||o.value===Fo(t)||o.looks!==bh(t)?!1:!_(t)?.getAnimations({subtree:!0}).length}function wh(){ut(
["keydown"],t=>{let[o]=t.composedPath();!B(o)||!o.matches("[role=slider]:not(input)")||Oc.has(o)||xt(()=>{let e=bh(o);e&&
Oc.set(o,{value:Fo(o),looks:e})})})}function xh(t){if(M(t)!=="slider")return null;let[o,e]=bt(t)?[N(t,"min")||"0",N(t,"m\
ax")||"100"]:[N(t,"aria-valuemin"),N(t,"aria-valuemax")];return parseFloat(o)<=parseFloat(e)?[parseFloat(o),parseFloat(e)]:
null}var yh={recognises:t=>M(t)==="slider"&&(!bt(t)||oe(t)!==t),value:Fo};var wc={recognises:t=>t.matches("input[role=combobox][aria-haspopup=dialog]")||$("field","slider")(t)&&!Ce(t),value:Fo},
Sh={recognises:t=>t.localName==="input"&&/^(text|search|email)$/.test(t.type??"")&&(t.matches("[aria-autocomplete=list],\
 [aria-autocomplete=both]")||[t,_(t)??t].some(o=>X(o,Y.typeAhead)))&&wc.recognises(t),value:Fo},Eh={recognises:t=>t.list,
value:Fo};var C2={"native list":md,"option group":Wd,toggle:Fd,segments:gh,"code boxes":lh,editor:uh,slider:yh,suggestions:Eh,"typ\
e-ahead":Sh,field:wc,popup:Ya},Th=Object.entries(C2),Hs=t=>Th.find(([,o])=>o.recognises(t))?.[0]??"popup";function xc(t,o){
return Th.find(([,r])=>r[t]&&r.recognises(o))?.[1][t]??Ya[t]}var ke=t=>xc("value",t)(t),yc=t=>xc("choices",t)(t),qo=t=>xc(
"checked",t)(t);var L2=.35,R2=4;function k2(t){let[,o,e]=p(t);if(o?.localName!=="div"||e||o.textContent.trim()||$o(m(o)))return!1;let r=[
t,o].flatMap(n=>["::before","::after"].map(s=>b(n,s)));return m(t).backgroundImage==="none"&&r.every(n=>n.content==="non\
e")}function vh(t){if(!t.matches("[role=progressbar][aria-valuenow]"))return!1;let o=c(t),[e,r]=p(t).filter(P=>P!==t&&Qt(
m(P)));if(r||!Qt(m(t))||o.width<R2*o.height||!e&&!k2(t))return!1;let n=Number(N(t,"aria-valuemin")),s=Number(N(t,"aria-v\
aluemax")||100),i=(Number(N(t,"aria-valuenow"))-n)/(s-n),{left:a,right:l}=e?Lo(c(e),o):{left:0,right:0},I=Math.max(0,l-a)/
o.width;return Math.abs(i-I)>L2&&!t.getAnimations({subtree:!0}).length}var Ah=$("card","item","row");function Ch(t){if(!Ah(t))return[];let o=e=>!to(c(e),c(t))&&K(_(t)??t).some(r=>Ah(r)&&Dt(c(
r),c(e)));return p(t).filter(e=>m(e).position==="absolute"&&!x(t,e.offsetParent)&&o(e))}var N2=/^(?:[\p{L}.:]{1,4}\s?)?[\p{Sc}\s-]*\d[\d.,'\s-]*(?:[\p{Sc}%]|\p{Lu}{3}|kr\.?|zł)?$/u,I2=2,_2=4;function M2(t,o){
let e=b(t,o);if(e.content==="none"||e.position!=="absolute")return!1;let[r,n,s]=[e.top,e.width,e.height].map(parseFloat);
return Math.abs(r/c(t).height-.5)<.2&&s<=_2&&n>c(t).width/2}var Us=t=>m(t).textDecorationLine.includes("line-through")||
m(t).position==="relative"&&["::before","::after"].some(o=>M2(t,o)),P2=t=>t.localName==="del"&&Us(t)&&it(tt(_(t)??t,o=>Us(
o)||D(o))),Ne=t=>P2(t)||D2(t),D2=t=>Us(t)&&N2.test(f(t))&&H(_(t),I2).some(o=>/\d/.test(tt(o,Us)));var Lh="[role=tab], nav a, [role=listbox]:not([aria-multiselectable=true]) [role=option]",Vs="[aria-selected=true], [ari\
a-current]:not([aria-current=false])",Sc=new h,Gs=t=>u(t,"[role=tablist], [role=listbox], nav")??_(t)??t;function Rh(t){
let o=new d(p(t));return[...p(Gs(t)).filter(r=>!o.has(r)).flatMap(n0),document.body.innerText].join()}var F2=t=>t.matches(
"[role=option]")&&rt(Gs(t),Vs).length>1,kh=t=>Sc.has(t)&&t.matches(Vs)&&!F2(t)&&!document.getAnimations().length&&Sc.get(
t)===Rh(t);function B2(t){let o=e=>["backgroundColor","color","fontWeight"].map(r=>Reflect.get(b(e),r)).join();return new d(
rt(Gs(t),Lh).map(o)).size===1}function Nh(){J0(t=>{let o=u(t,Lh),e=!!o&&!o.matches(Vs)&&!!Gs(o).querySelector(Vs);o&&e&&
!B2(o)&&Sc.set(o,Rh(o))})}var W2={value:!0,basis:"conflict"},$2=$("image","frame");function Ec(t){let o=em(t),e=Le(t)&&Hs(t)!=="option group";if(e&&
Ka(t))return"";let[r,n]=[tr(t),Ch(t)],s=a=>Ne(a)||o.includes(a)||n.includes(a)||e&&r(a);return/\d/.test(f(t))||!!t.querySelector(
"del")||e||o.length||n.length?tt(t,s):f(t)}function H2(t){if(f(t))return!1;let o=s=>s.matches("img, video, iframe")&&c(s).
width>1&&S(s),e=s=>(D(s)||r(s))&&S(s),r=s=>$2(s)||s.matches("svg, canvas, video")||s!==t&&m(s).backgroundImage.includes(
"url(")||s!==t&&!!u(s,n)&&c(s).height>1&&Qt(m(s)),n=s=>s!==t&&x(t,s)&&$("item","card")(s);return F(t)?!!t.isContentEditable&&
p(t).some(o):p(t).some(e)}function Ie(t){let o=M(t)??"text",e=ke(t),r=Ce(t)&&!e?qd(t):"",n=Object.entries({checked:qo(t)===
null?null:Q0(t),selected:kh(t)?W2:_r(t),enabled:yu(t),invalid:Eu(t),expanded:ns(t),required:Tu(t),read_only:vu(t)});return{
role:o,name:D(t)||o==="image"?pt(t):N(t,"aria-label"),text:N(t,"aria-valuetext")||r||Ec(t),value:r?null:e,choices:yc(t),
focused:ft()===t,is_draft:Gd(t),leads_here:Au(t),is_belied:dd(t)||Oh(t)||vh(t),date_order:hh(t),has_wordless_content:H2(
t)||U(t,"input")&&t.validity.badInput,...Object.fromEntries(n.map(([s,i])=>[s,i?.value??null])),basis:Object.fromEntries(
n.flatMap(([s,i])=>i?.basis?[[s,i.basis]]:[]))}}function I0(t){let o=qo(t);return o!==null?String(o):t.matches("select, \
[type=file]")?yc(t).join(", "):String(ke(t))}var U2=16;function Ih(t){let o=window===top?u(t,et):null,e=o&&_(o);if(!o||!e?.matches(":hover")||o.matches(":hover"))return null;
let[r,n]=[c(e),c(o)];if(n.top-r.bottom<U2||!It(r,n))return null;let s=[(Math.max(r.left,n.left)+Math.min(r.right,n.right))/
2,(r.bottom+n.top)/2];return x(e,Pt(s))?null:s}var V2=600,G2=3,j2=160,Tc=$("row","item","card","option"),ie=t=>K(t).flatMap(o=>M(o)?o:ie(o)).filter($("cell"));function Lt(t){
let o=M(t)==="row"?ie(t).filter(S):[];if(o.length)return o;let e=K(t).filter(S);return e.length===1&&M(e[0])!=="cell"&&!Z(
e[0])?Lt(e[0]):e}var qs=t=>t.length>1&&t.every(o=>J(c(o),c(t[0]))),Mh=t=>K(t).flatMap(o=>m(o).display==="contents"?Mh(o):
o.checkVisibility()&&!et(o)?[o]:[]),q2=t=>!f(t).includes(`
`)&&!p(t).some(o=>D(o)&&f(o)!==f(t)),z2=t=>[t.previousElementSibling,t.nextElementSibling].some(o=>o?.className===t.className&&
m(o).display===m(t).display),K2=z(t=>{if(!m(t).display.endsWith("grid")||Tt(t)||u(t,Tc))return[];if(z2(t))return[];let o=Mh(
t),e=[];for(let s of o){let i=e.at(-1),a=i?.at(-1);i&&a&&c(s).left>c(a).left?i.push(s):e.push([s])}let r=e.filter(s=>s.length>=
G2),n=o.filter(q2).length>o.length/2&&!o.some(s=>Tc(s)||c(s).height>j2);return r.length>1&&n?r:[]}),X2=z(t=>{let o=K(t).
filter(r=>M(r)==="list"&&S(r)),e=(r,n)=>qs(Lt(r))&&Lt(r).length===Lt(o[0]).length&&Lt(r).every((s,i)=>Math.abs(c(s).left-
c(Lt(o[0])[i]).left)<1)&&(n===0||!J(c(r),c(o[n-1])));return o.length>1&&o.every(e)?o:[]}),js=t=>[...K2(t),...X2(t).map(o=>[
o])];function er(t){let o=u(t,$("row","card")),e=u(_(t),r=>r===o||js(r).length);return(e&&js(e).find(r=>r.some(n=>x(n,t))))??
null}function Ph(t){let o=t.flatMap(p),e=o.find(i=>js(i).length);if(!e||o.some(i=>Tc(i)&&S(i)&&!x(e,i)))return null;let r=js(
e),[n,...s]=r.map(i=>i.length>1?i:Lt(i[0]));return rr(n,s)?r.slice(1):r}var an=t=>p(t).filter(Z).every(o=>Number(m(o).fontWeight)>=
V2),Y2=t=>!!t&&/^\P{L}*\d\P{L}*$/u.test(f(t));function rr(t,o){let e=t.filter(f),r=i=>F(i)&&M(i)!=="checkbox"||Ot(i);return e.
some(i=>/\d/.test(f(i))||p(i).some(r))||!qs(e)||!o.length?!1:e.every(an)&&!o.some(i=>i.every(an))||t.some((i,a)=>f(i)&&o.
every(l=>Y2(l[a])))}var _h=t=>t.childElementCount===1&&t.firstElementChild?.matches("[colspan]:not([colspan='1'])")&&!!t.
textContent.trim()&&!t.querySelector("input, select, textarea, table");function Dh(t){let o=t.closest("tr"),e=[...o?.closest(
"table")?.rows??[]].filter(S);if(!o||!_h(o)||f(o)!==f(t))return[];let r=i=>_h(i)&&i.firstElementChild?.className===o.firstElementChild?.
className,[,...n]=e.slice(e.indexOf(o)),s=n.findIndex(r);return e.filter(r).length>1?[o,...s<0?n:n.slice(0,s)]:[]}var J2=80,Fh=20,Z2=10,Bh=10,Q2=4,tT=3,oT=20,vc=t=>c(t).height<=J2&&qs(Lt(t)),zs=(t,o)=>Math.abs(t-o)<=Fh;function Ks(t,o){
let[e,r]=[c(t),c(o)];if(J(e,r)||!zs(e.left,r.left)||!zs(e.right,r.right)||!vc(o))return!1;let[n,s]=[t,o].map(a=>Lt(a).map(
l=>c(l).left)),i=n.slice(1).filter(a=>s.slice(1).some(l=>zs(l,a)));return i.length>0&&2*i.length>=Math.max(n.length,s.length)-
1}function Wh(t,o){return x(t,o)||c(t).width<c(o).width-Fh?!1:Ks(o,t)||K(t).slice(0,Q2).some(e=>Wh(e,o))}var Xs=t=>_(H(t,
Bh).at(-1)??t)??t,eT=t=>H(t,Bh).some(o=>K(_(o)??o).some(e=>Wh(e,t)));function ge(t){return H(t,Z2).filter(e=>K(e).length>
1).findLast(e=>vc(e)&&eT(e))??null}function $h(t){let[o,...e]=Lt(t).map(r=>c(r).width);return e.every(r=>zs(r,o))}function Ys(t){
let o=t.filter(e=>e.childElementCount>=tT&&vc(e));for(let[e,r]of o.slice(0,oT).entries()){let n=o.slice(e+1).filter(s=>Ks(
r,s));if(rr(Lt(r),n.map(Lt)))return n}return[]}var rT=4,Lc=12,nr=2,cn=$("table"),nT=$("row"),Ac=kt(()=>at().filter(t=>cn(t)&&!Ct(t))),ae=z(t=>p(t).filter(o=>nT(o)&&u(o,
cn)===t&&S(o))),Rc=(t,o)=>o.left<=t.right+nr&&o.right>=t.left-nr&&Math.abs(o.top-t.top)<=nr&&Math.abs(o.bottom-t.bottom)<=
nr,sT=(t,o)=>!x(t,o)&&!x(o,t)&&Math.abs(c(t).top-c(o).top)<=Lc&&ae(t).length>1&&ae(t).length===ae(o).length&&ae(t).every(
(e,r)=>Rc(c(e),c(ae(o)[r]))),Cc=z(t=>{let o=new d([t]);for(let e of o)for(let r of Ac())sT(e,r)&&o.add(r);return Ac().filter(
e=>o.has(e))});function Hh(t,o){let e=Cc(o),r=e.length>1?ae(o).indexOf(t):-1;return r<0?[t]:e.map(n=>ae(n)[r])}var Uh=t=>t.
matches("thead th, thead td, [role=columnheader]")||iT(t),iT=t=>t.localName==="th"&&!t.parentElement?.querySelector(":sc\
ope > td"),fn=t=>cn(t)&&ae(t).length>0&&ae(t).every(o=>Lt(o).every(Uh)),aT=(t,o)=>Math.abs(c(t).left-c(o).left)<=nr;function cT(t,o){
let[e]=vt(c(o));return c(t).left<e&&e<c(t).right}function fT(t,o){let e=p(o).filter(i=>!Ct(i)),r=e.find(cn);if(r){let i=ae(
r).some(a=>c(a).height>nr&&Lt(a).some(Uh));return aT(r,t)&&c(r).top-c(o).top<=Lc&&!i}let n=Lt(ae(t).at(-1)??t),s=i=>i.length===
n.length&&i.every((a,l)=>cT(a,n[l]));return n.length>1&&e.some(i=>f(i)&&s(Lt(i)))}var lT=z(t=>{if(!fn(t))return null;let o=H(
t,rT).flatMap(r=>ht(r,1)).find(B);return o&&Math.abs(c(o).top-c(t).bottom)<=Lc&&fT(t,o)?o:null});function uT(t){let o=lT(
t);return o?[t,p(o).find(cn)??o]:[t]}function _e(t){let o=Ac().map(uT).find(e=>e.length>1&&e.includes(t));return o||(Cc(
t).length>1?Cc(t):[t])}var pT=7,Nc=$("row"),kc=t=>N(t,"aria-rowindex")||N(t,"row-index"),dT=z(t=>{let o=p(t).filter(e=>Nc(e)&&S(e));return g.groupBy(
o,e=>u(e,$("table"))===t?kc(e):"")});function io(t){let o=Nc(t)?u(t,$("table")):null;return(o&&kc(t)?dT(o).get(kc(t)):null)??
(o?Hh(t,o):[t])}function Vh(t){let o=K(t),e=s=>M(s)===M(t)&&K(s)[0]?.localName===o[0].localName,n=(M(t)==="item"||vo(t)===
"treeitem")&&!Z(t)?o.filter(s=>!p(s).some(e)):o;return n.length&&n.length<o.length?n:null}function Gh(t){let o=n=>Rc(c(t),
c(n)),e=H(t,pT).at(-1)??t,r=e.parentElement===document.body?document.body:e;return[...io(t),...p(r).filter(n=>Nc(n)&&o(n)&&
S(n))]}var mT=3,hT=2,ln=$("row"),un=$("row","item","card","option"),gT=$("table","list","dialog","form"),Jt=t=>`${t.localName}.${t.
classList[0]??""}`,Bo=z(t=>{let o=_(t);if(!o)return[];let e=s=>K(s)[0]?.localName,[r,n]=[Jt(t),e(t)];return K(o).filter(
s=>Jt(s)===r&&e(s)===n&&!Ct(s))}),Ro=t=>Bo(t).length>1,be=t=>p(t).some(o=>o!==t&&(D(o)||o.onclick)),qh=t=>Ro(t)&&be(t),bT=t=>Bt(
t)&&m(t).display!=="inline-block"||M(t)==="cell",zh=(t,o)=>f(t)!==f(o)||be(t),OT=(t,o,e)=>X(t,e==="card"?Y.card:Y.holder)&&
(zh(t,o)||Ro(t));function wT(t,o){let e=Bo(t).filter(n=>n!==t);if(!e.length)return!1;let r=n=>M(n)==="card"||X(n,Y.card);
return o==="card"&&u(_(t),r)?!1:be(t)||e.some(be)||!J(c(t),c(e[0]))}var sr=t=>$o(m(t))&&!Ot(t)&&!!tt(t,D);function xT(t,o){
if(o!=="card"||!sr(t)||u(t,r=>un(r)||X(r,Y.card)))return!1;let e=r=>Jt(r)===Jt(t)&&sr(r)&&f(r).includes(`
`);return K(_(t)??t).some(r=>r!==t&&e(r)&&J(c(r),c(t)))}var yT=t=>sr(t)&&K(_(t)??t).some(o=>sr(o)&&be(o)&&m(o).padding===
m(t).padding&&(c(o).left>c(t).right||c(o).right<c(t).left)),ST=(t,o)=>!o||!be(o)&&be(t)&&!yT(o)&&c(t).height<mT*c(o).height&&
!p(t).some(qh),ET=(t,o)=>K(t).some(e=>x(e,o)&&qh(e)),TT=(t,o,e)=>OT(t,o,e)||xT(t,e),vT=t=>gT(t)||t.localName==="main",AT=(t,o)=>M(
t)==="form"&&(!o||!be(o)&&Ro(t)&&sr(t));function CT(t,o){let e=null;for(let r of H(t)){if(un(r))return r;if(vT(r))return AT(
r,e)?r:e;if(!bT(r)){if(TT(r,t,o))return r;if(zh(r,t)){if(wT(r,o))return e&&ET(r,t)?e:r;if(ST(r,e)&&(e=r),r.localName==="\
section")break}}}return e}function ce(t,o){let e=o==="row"?u(t,ln):null;if(e)return e;let r=CT(t,o);return o==="row"&&r&&
!un(r)?LT(r,t):r}function LT(t,o){let e=ge(o);return!e||!x(e,t)?t:f(t)===f(o)&&!p(t).some(n=>Ot(n)&&S(n))||!$h(e)?e:t}var Me=t=>t.
matches("th, [role=columnheader]");function RT(t){let o=_(t);return!!o&&M(o)!=="table"&&X(o,Y.notData)&&p(o).some(Me)}var kT=t=>!f(
t)&&c(t).height<=hT,NT=t=>!t.nextElementSibling&&(Cu.test(f(t))||Lu.test(f(t))&&!tt(t,D));function Ic(t){let[o]=t.nextElementSibling?
[]:ie(t).filter(f);return!!t.closest("tfoot")||!!o&&Ru.test(f(o))}function IT(t){if(NT(t)||kT(t)||ma.test(f(t))&&Bo(t).length<=
2)return!1;if(!ln(t))return!X(t,Y.notData);let o=ie(t);return t.closest("thead")||Ic(t)||RT(t)||o.length&&o.every(Me)?!1:
!(o.length===1&&(o[0].colSpan??1)>1)&&!o.some(r=>r.matches("[role=columnheader]"))}var Kh=(t,o)=>un(t)&&ma.test(f(t).toLowerCase().
replace(o.toLowerCase(),"\u2026"));function _T(t){let o=ln(t)&&!t.previousElementSibling&&!t.nextElementSibling?ie(t):[],
[e,r]=o.filter(n=>f(n)||n.firstElementChild);return o.length>2&&!!e&&!r&&/^(\p{L}+ ){2}/u.test(f(e))&&!be(e)}var MT=t=>!t.
previousElementSibling&&!t.nextElementSibling&&!t.firstElementChild&&X(t,"muted");function Js(t){if(u(t,r=>X(r,Y.skeleton)&&
!f(r)||r.matches("[aria-busy=true]"))||_T(t)||MT(t))return!0;if(f(t))return PT(f(t));let e=r=>D(r)||r.matches("img, canv\
as, video, iframe")||m(r).backgroundImage.includes("url(");return!p(t).some(e)}var PT=t=>t.split(`
`).every(o=>qn.test(o));function Xh(t){let o=u(t,$("table")),e=Number(t.getAttribute("aria-setsize")??o?.getAttribute("a\
ria-rowcount")??0);if(!e)return!1;let r=t.hasAttribute("aria-setsize")||!o?Bo(t).length:DT(o);return e<0||e>r}var DT=z(t=>new d(
p(t).filter(ln).map(o=>io(o)[0])).size);function ir(t){let o=new d(t);return t.filter(e=>!u(_(e),r=>o.has(r)))}function FT(t,o){
let e=x(t,p(o).find(s=>Z(s)&&S(s))??null),[r,...n]=e&&!Ro(t)?p(t).filter(Z):[];return!!r&&an(r)&&!n.some(s=>/\p{L}/u.test(
f(s)))&&_(t)===o}function BT(t,o){let e=i=>!Bt(i)&&f(i)&&!o.includes(i)&&!wt(i)&&!FT(i,o[0])&&!X(i,Y.notData),r=t.filter(
i=>S(i)&&e(i)&&Bo(i)[0]===i).map(i=>Bo(i).filter(e)),n=r.find(i=>i.length>1),s=n?.length===2?r.find(i=>i!==n&&i.length>1&&
x(n[1],i[0])):null;return n&&s&&rr(Lt(n[0]),s.map(Lt))?s:n??r.find(([i])=>K(i).length>1||Z(i)&&sr(i))??[]}function _c(t,o){
if(t.length===2&&_e(t[0])[1]===t[1]&&fn(t[0]))return _c([t[1]],o);let e=t.flatMap(p).filter(n=>t.length>1||n!==t[0]||M(n)!==
o),r=[$(o),n=>o==="card"&&X(n,Y.card),n=>un(n)&&n.localName!=="option",n=>X(n,Y.holder)&&!t.includes(n)];for(let n of r){
let s=e.filter(n);if(s.length)return jh(ir(s.filter(S)).filter(IT),o)}return t[0]===document.documentElement?o==="row"?Ys(
e):[]:e.some(n=>n.matches("table, ul, ol"))?[]:jh(BT(e,t),o)}var WT=t=>t.closest("table")?.rows[0]===t&&an(t)&&!be(t);function jh(t,o){
let[e,...r]=t;return o==="row"&&e&&(!ln(e)||WT(e))&&rr(Lt(e),r.map(Lt))?r:t}function Yh(t){let o=e=>{let[r,n]=K(e).filter(
S);return!!n&&!J(c(r),c(n))&&!!r.className&&!!f(r)&&!p(r).some(st)&&Bo(r).length===K(e).filter(S).length};return ir(t.filter(
e=>e.childElementCount>1&&o(e)))}function ar(t){let o=yo(t);if(!o)return null;let[e]=o,r=Ie(e);o.length>1&&(r.text=o.map(Ec).join(`
`));let n=ce(e,"item"),s=c(Q(e)),i=()=>st(e)&&Fs(s,e)||Zm(e)||Ym(e),l=!!r.value&&(gc(e)||i())?Re:null;return{element:r,painted:r.
value===null?he(o):l,widget:Hs(e),password:e.type==="password",native:bt(e)||e.localName==="option"?e.type??"option":null,
hidden:oe(e)!==e,has_double:!!L0(e),placeholder:N(e,"placeholder")||fh(e),bounds:xh(e),readonly:!!e.readOnly,segments:Ao(
e).map((I,P)=>[nt(I),$s(e)[P]]),date_parts:Ws(e)?.parts.map(([I,P])=>[nt(I),P])??[],options:Go(e).map(I=>[I.label,!I.matches(
":disabled")]),values:Go(e).map(I=>I.value),out_of_reach:s.height>0&&Ms(s,Q(e)),gap:Ih(e),context:n?gt(f(n)):""}}var ao=z(t=>t.normalize("NFKC").toUpperCase().toLowerCase().replace(/[^\p{L}\p{N}]+/gu,"")),$T=t=>t.normalize("NFKC").replace(
/[\s\ufe0f]+/g,"");function Gt(t){let o=t.split(/[^\p{L}\p{N}\p{M}]+/u).map(ao).filter(Boolean),e=o.length?ao:$T,r=e(t),
n=o.length?o:[r];return{hasWords(s){let i=e(s);return n.every(a=>i.includes(a))},isIn:s=>e(s).includes(r),is:s=>e(s)===r}}
var HT=kt(()=>{let t=new d;for(let o of at()){if(!(bo(o)||o.localName==="slot")&&!kr(o)&&!Xe().has(o))continue;let r=o;for(;r&&
!t.has(r);r=_(r))t.add(r)}return t});function UT(t,o){let e=[...Jo(o)].filter(eo).map(r=>r.data);return t.isIn(e.join(""))&&
z0(o)}function co(t,o){let e=[],r=n=>{if(xe(n)||!HT().has(n)&&!t.hasWords(n.textContent))return!1;let s=n.localName!=="s\
elect"&&K(n).filter(r).length>0,i=(!s||UT(t,n))&&t.isIn(f(n));return i&&e.push(n),i||s};return o.forEach(r),e}var Jh={subtree:!0,childList:!0,attributes:!0,characterData:!0,attributeOldValue:!0,characterDataOldValue:!0},Zh=()=>{},
Qh=[];function VT({type:t,target:o,attributeName:e,oldValue:r}){return t==="childList"?!0:r!==(B(o)?o.getAttribute(e??""):
o.nodeValue)}function tg(t){let o=t.filter(VT);o.length&&Zh(o)}var Zs=new MutationObserver(tg),pn=()=>tg(Zs.takeRecords());
function Qs(){Zs.takeRecords()}function og(t){Zh=t,Zs.observe(document,Jh),dt(Element.prototype,"attachShadow",o=>{let e=o();
return e.mode==="closed"&&Xl(e),Zs.observe(e,Jh),Qh.push(new R(e)),e})}var Pe=()=>Qh.flatMap(t=>t.deref()??[]);var M0=kt(()=>[document.body,...Pe().flatMap(e=>[...e.children]).filter(e=>e.checkVisibility())].flatMap(e=>(e?.innerText??
"").split(/[\n\t]/)).map(e=>e.trim()).filter(Boolean));function eg(t,o,e){let r=[];for(let n=400;n>0&&(o+=e)in t;n-=t[o].
length)r.push(t[o]);return e>0?r.join(`
`).slice(0,400):r.reverse().join(`
`).slice(-400)}function dn(t,o,e,r){let n=new d(o),s=[];for(let[i,a]of t.entries()){if(s.length===e)break;n.has(a)||!r(a)||
(n.add(a),s.push([eg(t,i,-1),a,eg(t,i,1)]))}return s}var Pc=()=>[document,...Pe()].flatMap(t=>rt(t,`[aria-invalid], :use\
r-invalid, ${Ft.invalid}`)).filter(Su);function rg(){let t=ft();W.lines=xt(M0),W.before=new d(W.lines),W.invalid=new d(xt(
Pc)),W.hash=location.hash,W.typedIn=t?.matches("input, textarea")?t:null}function ti(t){if(W.settled=!0,!W.before||!W.changes.
has("dom"))return[document.title,[],[],!1];let[o,e]=[W.lines,M0()],r=a=>a.length<5e3,[n,s]=[dn(e,o,t,r),dn(o,e,t,r)],i=!n.
length&&!s.length&&o.length===e.length&&o.some((a,l)=>a!==e[l]);return[document.title,n,s,i]}function ng(t){let o=Gt(t);
return dn(W.lines,M0(),40,e=>o.isIn(e))}function oi(t){let o=ft(),e=t?[o?.selectionStart,o?.selectionEnd,String(getSelection()).
length,getSelection()?.focusOffset]:[];return{byKey:t,focused:o,place:[_t.scrollX(),_t.scrollY(),...e].join()}}function sg(t){
let o=oi(t.byKey);return o.place!==t.place||t.byKey&&o.focused!==t.focused}var ig=()=>rt(document,"img, canvas, video, e\
mbed, iframe, [style*='url(']").some(t=>u(t,o=>W.rewritten.has(o))),ag=t=>ig()||dn(M0(),W.lines,1,o=>t.some(e=>o.includes(
e))).length>0;function cg(){return dn(M0(),W.lines,1,o=>!/\b(no|0)\b/i.test(o)&&!Xu.test(o)).length>0||ig()}var qT=/\d|^[:«_]|[=+/]|[a-z][A-Z]{2}|[b-df-hj-np-tv-xz]{6}/,zT=/^[:«_]r/,KT=/^[a-z_-]{1,20}$/i,Qo=z(t=>{if(D(t)||!t.firstElementChild||
t.localName==="form")return[];let o=rt(t,"input[type=radio], [role=radio]");return new d(o.map(e=>N(e,"name"))).size===1?
o:[]});function Bc(t){let o=N(t,"href");if(!U(t,"a")||/^(#!?|javascript:.*|)$/i.test(o)||!/^https?:/.test(t.protocol))return"";
let e=[...new T(t.href).searchParams].map(([n,s])=>`/?${n}=/${KT.test(s)?s:"*"}`),r=o.startsWith("#")?"":t.pathname+e.join(
"");return t.origin===location.origin?r+t.hash:r.length>1?`elsewhere:${r}`:""}var XT=t=>bt(t)&&t.name&&(t.type==="hidden"||
!S(t));function YT(t){if(t.hasAttribute("name"))return N(t,"name");if(Qo(t).length)return N(Qo(t)[0],"name");if(!F(t)&&!t.
matches("[aria-haspopup=listbox]"))return"";let o=[t.previousElementSibling,t.nextElementSibling].filter(B).filter(XT),e=o.
length===1?N(o[0],"name"):"";return/csrf|token/i.test(e)?"":e}var mn=t=>t.replace(/(?<=.)[-_]/g,"").toLowerCase(),Dc=(t,o)=>o.
test(t)?"":t,To=z(t=>{let o=JT(t);return o?{...Fc(o),...Fc(t)}:Fc(t)});function JT(t){let o=j0(t);return o&&D(t)&&p(o).filter(
D).length===1?o:null}function Fc(t){if(!t.attributes.length&&!Qo(t).length)return{};let o=t.matches("button, input[type=\
checkbox], input[type=radio]")&&t.value!=="on",e={testid:G0.map(r=>N(t,r)).find(Boolean)??"",id:Dc(N(t,"id"),qT),name:Dc(
YT(t),zT),value:o?N(t,"value"):"",href:Bc(t),autocomplete:Dc(N(t,"autocomplete"),/^(on|off|no\w*|false)$/)};return Object.
fromEntries(Object.entries(e).filter(([,r])=>r&&r.length<=200))}function a0(t){let o=M(t);return Qo(t).length?"radios":o===
"button"?t.form&&/^(submit|image)$/.test(t.type??"")?"submit":"button":o==="editor"||t.localName==="textarea"?"textarea":
o==="field"&&U(t,"input")?t.type:o==="switch"?"checkbox":o??""}var fg=new h,ei=new h,Oe=null,lg=t=>t.toLowerCase().replace(/[^\p{L}1-9]/gu,"");function ZT(t,o){let e=/^\D*(\d+)[.,](\d\d)\D*$/.
exec(o);return/^[1-9]\d*$/.test(t)&&!!e&&Number(e[1]+e[2])===Number(t)}function Wc(){let t=Oe?.field.value??"";Oe&&(Oe.old&&
t===Oe.old||ZT(Oe.typed,t))&&ei.set(Oe.field,t),Oe=null}function ug(t){return Oe?.field===t&&Wc(),ei.has(t)&&ei.get(t)===
t.value}function pg(){ut(["focus","change","blur"],t=>{let[o]=t.composedPath();if(!B(o)||!o.matches("input, textarea")||
Ce(o))return;let[e,r]=[fg.get(o),o.value??""];t.type==="focus"?fg.set(o,r):e!==void 0&&lg(e)!==lg(r)&&Oe?.field!==o&&(Wc(),
Oe={field:o,old:e,typed:r})}),ut(["click","keydown","input"],t=>{let[o]=t.composedPath();t.isTrusted&&Wc(),t.type==="inp\
ut"&&t.isTrusted&&B(o)&&ei.delete(o)})}var De=new g;function ri([t,o]){let e=ot(t);if(W.filled=!0,e&&De.set(e,{step:o,held:I0(e),marks:Ho(To(e))}),De.size>100){
let[r]=De.keys();De.delete(r)}return!!e}function tv(t,o){if(t.isConnected)return t;if(o==="{}")return null;let e=at().filter(
r=>F(r)&&Ho(To(r))===o);return e.length===1?e[0]:null}function dg(t,{held:o,marks:e}){let r=tv(t,e);return!r||!j(r)||I0(
r)===o?!1:!st(r)||!I0(r).trim()||I0(r)===r.defaultValue}var $c=()=>[...De].filter(t=>dg(...t)).map(([,{step:t}])=>t),ov=()=>[
...De].filter(([t,{held:o}])=>ug(t)&&t.value!==o).map(([,{step:t}])=>t);function mg(){if(!(!W.lost||W.filled))for(let[t,
o]of De)!W.lost.includes(o.step)&&(!t.isConnected||dg(t,o))&&De.delete(t)}function hg(){ut(["click","keydown"],t=>{let o=t.
type==="click"||"key"in t&&t.key==="Enter";!t.isTrusted||!o||!De.size||(W.lost??=xt($c),W.reverted=ov())})}var cr=t=>kl.test(mo(t))&&!p(t).some(o=>F(o)||o.localName==="form")&&!u(t,D),c0=t=>Z(t)&&zt(m(t).color).some(q0)&&/\p{L} \p{L}/u.
test(f(t))&&!u(t,o=>D(o)||wt(o)||o.localName==="label"),Hc=new h;function gg(t){for(let{attributeName:o,oldValue:e,target:r}of t)
o==="role"&&e==="alert"&&Hc.set(r,r.textContent)}var Et=z(t=>{if(Hc.has(t)&&Hc.get(t)===t.textContent)return"alert";if(!t.
attributes.length&&t.localName!=="output")return null;let o=M(t);if(o==="alert"||o==="status")return o;if(D(t)||t===document.
body)return null;let e=N(t,"aria-live");return e==="assertive"||cr(t)||X(t,Y.alert)?"alert":e==="polite"||X(t,Y.status)?
"status":null});var bg=7,ev=8,rv=9,nv=2,Uc=1.15,sv=40,Og=80,iv=.2,Vc="legend, caption, summary, figcaption";function fo(t){if(wt(t)){let r=t.
localName.match(/^h(\d)$/)?.[1];return Number(r??(N(t,"aria-level")||nv))}if(t.matches(Vc)||X(t,Y.heading))return bg;let o=m(
t);return(Number(o.fontWeight)>=gs||parseFloat(o.fontSize)>Uc*parseFloat(m(document.body).fontSize))&&Nt(t)===f(t)&&!u(t,
D)?ev:0}var si=t=>u(t,o=>wt(o)||o.matches(Vc))??(fo(t)?t:null);function fe(t){let o=p(t).slice(0,sv).find(r=>Z(r)&&S(r));
if(!o)return null;let e=u(o,r=>wt(r)||r===t);return e&&wt(e)?e:fo(o)?o:null}var av=$("section","form","dialog","card","i\
tem","sidebar","menu"),ni=t=>av(t)||t===document.body||t.localName==="main",cv=t=>ht(t,1).map(c).every(o=>o.height>0&&o.
height<Og&&J(o,c(t))),fv=(t,o)=>$o(m(t))&&c(t).bottom-c(o).bottom>Og&&Ro(t);function wg(t){let o=_(t);if(wt(t)&&o?.localName===
"li"&&o.children.length===1&&!Z(o))return o;let e=t;for(let r=_(e);r&&!ni(r)&&!(!(r.localName==="header"||X(r,Y.headingBar))&&
(!cv(e)||fv(r,e)));r=_(e))e=r;return e}function lv(t,o){let[e,r,n]=[t,o,document.body].map(a=>parseFloat(m(a).fontSize)),
s=Number(m(t).fontWeight)>=Math.min(gs,Number(m(o).fontWeight)),i=e>Uc*n&&Math.max(e/r,r/e)<Uc;return!wt(t)&&i&&s&&!/\d/.
test(f(t))}function xg(t,o,e){let r=fe(t);if(!r||t.localName==="table")return!1;let n=fo(o)||rv;if(n<bg){let i=(parseFloat(
m(r).fontSize)>=parseFloat(m(o).fontSize)||$o(m(t)))&&!Ro(t),a=t.previousElementSibling!==e&&(f(r)===f(t)?!!t.nextElementSibling:
i);return fo(r)<=n||a&&lv(r,o)}return wt(r)||Jt(r)===Jt(o)&&Jt(t)===Jt(e)}function yg(t){let[o,e]=Wo(t);if(e||ni(o)||p(o).
some(uv))return[];let r=wg(o),n=ht(r,1).filter(B),s=n.findIndex(i=>xg(i,t,r));return s<0?n:n.slice(0,s)}var uv=t=>F(t)||
$("table","list")(t);function ii(t){let o=u(t,D);if(!o||o.matches("summary, [aria-expanded]"))return o;let e=ht(o,1).find(
B);if(!Ot(o)||!e||D(e)||ht(o,-1).length)return null;let[r,n]=[c(o),c(e)];return Math.abs(r.width-n.width)<iv*r.width&&n.
top>=r.bottom-1&&f(o).startsWith(f(t))?o:null}function pv(t,o){let e=p(t).find(D);return!!e&&Jt(e)===Jt(o)&&f(t).startsWith(
f(e))}function dv(t){let o=t.hasAttribute("aria-expanded")?Kt(t,N(t,"aria-controls")):null;return o&&S(o)&&!x(o,t)?o:null}
function Wo(t){let o=_(u(t,Vc));if(o)return[o];let e=ii(t),r=u(t,wt)??t,n=wg(e&&x(e,r)?e:r),s=e&&dv(e);if(s&&!x(n,s))return[
n,s];let i=_(n);if(!i)return[n];let a=ct=>xg(ct,r,n)||!!e&&Jt(ct)===Jt(n)&&pv(ct,e),[l,I]=[ht(n,-1),ht(n,1).filter(B)],P=I.
findIndex(ct=>a(ct)||ct.localName==="footer"&&!ni(i));if(P<0&&!l.filter(B).some(a)&&i!==document.body&&(ni(i)||!l.some(Yt)))
return[i];let q=P<0?I:I.slice(0,P);return[n,...q.filter(ct=>i!==document.body||ct.localName!=="footer")]}var zo=[],Fe=new d,Tg=()=>zo.map(({element:t,...o})=>({...o,is_still_in_frame:window!==top&&t.isConnected&&Nt(t)===o.text})),
vg=()=>zo.length>0&&Fe.size>0;function Ag(){zo.length=0}function gv(){let t=frameElement?.getBoundingClientRect();return!frameElement||
!t?!1:!(t.right>0&&t.bottom>0&&t.left<parent.innerWidth&&t.width>1&&t.height>1)||!frameElement.checkVisibility({opacityProperty:!0,
visibilityProperty:!0})}function Gc(t){if(document.readyState==="loading")return;let o=!Fe.size;for(let e of t){if(Fe.size>=
30)break;Fe.add(B(e)?e:e.parentElement)}o&&Fe.size&&St.requestAnimationFrame(ai)}function ai(){let t=[...Fe].filter(B).filter(
o=>o.isConnected&&o.textContent.length<=400);Fe.clear(),gv()||xt(()=>t.forEach(Ev))}var bv=t=>t.playState==="running"&&t.
effect?.getComputedTiming().endTime!==1/0;function Sg(t){!H(t).flatMap(e=>e.getAnimations({subtree:e===t})).some(bv)||!t.
textContent.trim()||(Fe.size||St.requestAnimationFrame(ai),Fe.add(t))}var Cg=t=>(t.innerText??f(t)).split(/[\n\t]/).every(
o=>!o.trim()||W.before?.has(o.trim())),Ov=t=>!f(t).includes(`
`)&&!fo(t)&&!u(t,"tr, li, a, button")&&Bo(t).length===1;function wv(t,o){let e=H(t).filter(n=>o.contains(n));if(t.contains(
o)||e.some(et)||jc(t))return!1;let r=n=>!!f(n)&&Cg(n);return e.some(n=>n.localName==="li")||Bo(t).some(r)}function xv(t){
if(p(t).some(F)||u(t,"tr"))return null;let o=u(t,Et)??p(t).find(Et);return o?wv(t,o)?null:Et(o):et(t)||Ov(t)||c0(t)?"tex\
t":null}function yv(t){let o=e=>e.replace(/\d+/g,"0");for(let e of zo)e.element!==t||e.text===Nt(t)||(e.replaced||=e.role===
"text"&&!et(t)||o(e.text)===o(Nt(t)))}function Sv(t){let o=Gn(t)[1].trim();if(!(/\p{L} \p{L}/u.test(o)&&zt(b(t,"::after").
color).some(q0))||!p(t).some(F)||zo.some(n=>n.text===o))return;let r={is_progress:!1,is_error:!0,is_alarm:!0,is_bad_news:!0,
replaced:!1};zo.length<20&&zo.push({element:t,text:o,painted:null,role:"text",...r})}function Ev(t){if(!f(t))return Sg(t);
if(Sv(t),Cg(t))return yv(t);let o=xv(t);if(!o)return;let e=he([t]);if(e!==null&&Sg(t),e!==null&&!it(e))return;let r=zo.find(
n=>n.text===Nt(t)&&!n.replaced);r?r.painted&&(e??r.text).length>=r.painted.length&&(r.painted=e):Lv(t,o,e)}var jc=t=>!!u(
t,cr)||p(t).some(cr),Tv=t=>c0(t)||[Je,Yu].some(o=>o.test(f(t)))&&!ju.test(f(t)),vv=t=>t.matches("progress, [role=progres\
sbar], [aria-busy=true]")||X(t,Y.spinner);function Av(t,o){return jc(t)||Je.test(f(t))?!1:o!=="alert"&&ts.test(f(t))||p(
t).some(vv)}function Cv(t,o){if(!o.isConnected||t.contains(o)||!to(c(t),c(o)))return!1;let e=he([o]);return e!==null&&!it(
e)}function Lv(t,o,e){let r=p(t).some(I=>X(I,Y.goodNews)),n=jc(t)||Je.test(f(t))||c0(t),s=n||o==="alert"&&!r,i=I=>I.element===
t||Cv(t,I.element)||s&&!I.text.includes(f(t));for(let I of zo)I.replaced||=!I.is_progress&&i(I);let a=Av(t,o);if(zo.push(
{element:t,text:Nt(t),painted:e,role:o,is_progress:a,is_error:n,is_alarm:Tv(t),is_bad_news:s,replaced:!1}),zo.length<=20)
return;let l=zo.findIndex(I=>I.replaced);zo.splice(Math.max(l,0),1)}function Lg(){Ke("DOMContentLoaded",()=>{Gc(rt(document,
`[role=alert], [role=status], [aria-live], ${Ft.message}`))})}var Be={timer:1,message:1,frame:.5,answer:.25,yield:.125},f0={action:null,depth:0},hn=null,gn=null,qc=new h;function Ko(){
if(hn)return hn;let t=window.event?.target;if(t instanceof MessagePort&&gn)return gn;let o=t&&qc.get(t);return o||(t instanceof
WebSocket||t instanceof EventSource?W.frames.length||W.loading?{action:W,depth:Be.message}:f0:{action:W,depth:0})}var go=(t=Ko())=>t.
action===W;function bn(t,o){qc.set(t,o)}var Rg=t=>qc.get(t)??Ko();function kg(){gn=Ko(),gn.action&&(gn.action.postedAt=O.
now())}function P0(t){pn();let o={...t};hn=o;let e=12,r=()=>{if(hn===o){if(e>0){e--,St.queueMicrotask(r);return}pn(),hn=
null}};St.queueMicrotask(r)}function Xo(t,o=Ko()){go(o)&&(W.changes.add(t),W.activity++,W.busyAt=O.now())}var D0=()=>window.
event?.type??"",On=()=>/^(mouse|pointer)(over|out|enter|leave|move)$/.test(D0());var ci=null,l0=null;function Ig(){let t=l0&&(l0.event.defaultPrevented?l0.given:l0.selected||null),o=ci??t;return[ci,l0]=
[null,null],o}function kv(){let t=ft();return!t||!(U(t,"input")||U(t,"textarea"))?String(getSelection()??""):t.type==="p\
assword"?"":t.value.slice(t.selectionStart??0,t.selectionEnd??void 0)}function Ng(t,o){return Xo("view"),t.then(async()=>{
ci=await o()})}async function Nv([t]){return t?.types.includes("text/plain")?(await t.getType("text/plain")).text():""}function _g(){
let t=window.Clipboard?.prototype;dt(t,"writeText",(o,[e])=>Ng(o(),()=>String(e))),dt(t,"write",(o,[e])=>Ng(o(),()=>Nv(e))),
dt(DataTransfer.prototype,"setData",(o,[e,r])=>(l0?.event.eventPhase&&/^text(\/plain)?$/i.test(e)&&(l0.given=String(r)),
o())),ut(["copy","cut"],o=>{o.isTrusted&&([ci,l0]=[null,{event:o,selected:kv(),given:null}])})}var fi=null,Mg=!1,We=()=>!!fi;function Pg(t){return fi=t,Mg}function Dg(t){return fi?(W.loading||!go())&&fi.some(e=>e===
"*"||e===t.url.split("?")[0]):!0}function Fg(){Mg||=W.loading}var li=/\b(?:[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|(?=\d*[a-f])[\da-f]{16,})\b/g,fr=[],wn=[],zc=new h;function Kc(t){
if(typeof t=="string")return t.length>5e4?"":t;let o=t instanceof ArrayBuffer?new Uint8Array(t):t;return!ArrayBuffer.isView(
o)||o.byteLength>5e4?"":[...new Uint8Array(o.buffer,o.byteOffset,o.byteLength)].map(e=>String.fromCharCode(e)).join("")}
var $g=t=>({shape:(t.replace(li,"").match(/[a-z]{2,}/gi)??[]).join(" "),ids:t.match(li)??[]});function Hg(t,o){if(W.loading)
return;let[e,r]=[$g(Kc(o)),zc.get(t)??new g];zc.set(t,r);for(let n of e.ids)!r.has(n)&&!t.url.includes(n)&&r.set(n,e);for(let n of[
...r.keys()].slice(0,-200))r.delete(n)}function Ug(t,o){let e=zc.get(t);if(!e?.size||We()||fr.length>=200)return;let r=Kc(
o),n=new d(r.match(li)),[,s]=[...e].findLast(([i])=>n.has(i))??[];s&&fr.push({...s,text:r,is_binary:typeof o!="string"})}
function Vg(t){wn=t}function Gg(t,o){let{shape:e,ids:r}=$g(Kc(o)),n=wn.find(i=>i.shape===e&&i.ids.length===r.length)?.ids,
s=wn.filter(i=>i.ids.join()===n?.join());wn=wn.filter(i=>!s.includes(i));for(let i of s){let a=i.text.replace(li,I=>r[i.
ids.indexOf(I)]??I),l=new Uint8Array(i.is_binary?[...a].map(I=>I.charCodeAt(0)):[]);St.setTimeout(()=>t.dispatchEvent(new MessageEvent(
"message",{data:i.is_binary?l.buffer:a})),0)}}var Mv=/[\p{L}\p{N}]+/gu,Pv=/\\(?:u([\da-f]{4})|.)/gi,Dv=/\S*\d\S*/g,F0=new d,jg=t=>t.toLowerCase().match(Mv)??[];function Yc(t){
let o=t.replace(Pv,(e,r)=>r?String.fromCharCode(parseInt(r,16)):" ");for(let e of jg(o))F0.delete(e),F0.add(e);for(let e of F0){
if(F0.size<=2e4)break;F0.delete(e)}}function Fv(t){typeof t=="string"?Yc(t.slice(0,5e4)):t instanceof Blob?t.slice(0,5e4).
text().then(Yc,String):Yc(new TextDecoder().decode(t.slice(0,5e4)))}function qg(){let t=new w,o=[WebSocket,EventSource];
xm(MessageEvent.prototype,"data",(e,r)=>{t.has(e)||!o.some(n=>e.target instanceof n)||(t.add(e),Fv(r),e.target instanceof
WebSocket&&Ug(e.target,r))})}var ui=t=>t.replace(Dv,"#").replace(/\s+/g," ").trim();function*zg(t){for(let o of[document,
...Pe()]){let e=document.createTreeWalker(o,NodeFilter.SHOW_TEXT);for(let r=e.nextNode();r;r=e.nextNode()){let n=r.nodeValue??
"";!r.parentElement||xe(r.parentElement)||t(n)&&r.parentElement.checkVisibility({visibilityProperty:!0})&&(yield ui(n))}}}
function Bv(t){let o=jg(t);return o.length>0&&2*o.filter(e=>F0.has(e)).length>=o.length}function Kg(){let t=[];for(let o of F0.
size?zg(Bv):[])if(t.push(o)>=200)break;return t}function Xg(t){let o=new d(t);return[...zg(e=>o.has(ui(e)))]}var Zc=[],Yg=()=>Zc.splice(0);function xn(t){W.left.size<100&&W.left.add(t)}function Jg(t){W.loading||(go()&&W.press&&(W.
handedOverAt=O.now()),xn(`a message to ${t}`))}function Wv(){dt(Navigator.prototype,"sendBeacon",(t,[o])=>(xn(`a beacon \
to ${o}`),We()?!0:t()))}function $v(){Rs("WebSocket",t=>{let o=t();return Zc.length<100&&Zc.push(o.url),o}),dt(WebSocket.
prototype,"send",(t,o,e)=>{go()?W.frames.length<100&&(W.frames.push(e.url),W.busyAt=O.now()):xn(`a WebSocket frame to ${e.
url}`),Dg(e)?(t(),Hg(e,o[0])):(Fg(),Gg(e,o[0]))})}function Hv(){Rs("EventSource",(t,o)=>{if(W.loading)return t();let e=Ko();
xn(`an event stream from ${o[0]}`),We()&&(o[0]="data:,");let r=t();return bn(r,e),r})}var pi=t=>o=>{Jg(t),o()};function Uv(){
dt(window.Worker?.prototype,"postMessage",pi("a worker")),dt(window.ServiceWorker?.prototype,"postMessage",pi("a service\
 worker")),dt(window.BroadcastChannel?.prototype,"postMessage",pi("other tabs and workers")),dt(window.RTCDataChannel?.prototype,
"send",pi("a peer")),ut(["message"],t=>{t.source!==window&&xn("a message to a frame")})}function Vv(){let t=new h,o=new w;
Rs("MessageChannel",e=>{let r=e();return t.set(r.port1,r.port2).set(r.port2,r.port1),r}),dt(MessagePort.prototype,"start",
(e,r,n)=>{o.add(n),e()}),ks(MessagePort.prototype,"onmessage",e=>o.add(e)),dt(MessagePort.prototype,"postMessage",(e,r,n)=>{
let s=t.get(n);(!s||!o.has(s))&&Jg("a worker or a frame"),kg(),e()})}function Zg(){Wv(),$v(),Hv(),qg(),Uv(),Vv()}var lr=[],Qc=[];function tb(t){Qc=t}function Qg(t){if(W.loading||!go())return t;if(!We())return lr.length<500&&lr.push(t),
t;let o=Qc.findIndex(e=>e.length===t.length&&e.includes("-")===t.includes("-"));return o<0?t:Qc.splice(o,1)[0]}function ob(){
dt(window.Crypto?.prototype,"randomUUID",t=>Qg(t())),dt(window.Crypto?.prototype,"getRandomValues",t=>{let o=t();if(!o.byteLength||
o.byteLength>64)return o;let e=new Uint8Array(o.buffer,o.byteOffset,o.byteLength),r=Qg([...e].map(n=>n.toString(16).padStart(
2,"0")).join(""));return e.forEach((n,s)=>e[s]=parseInt(r.slice(2*s,2*s+2),16)),o})}function Kv(t){let o=2166136261;for(let e=0;e<t.length;e++)o=Math.imul(o^t.charCodeAt(e),16777619);return o>>>0}function eb(){
let t=new d(M0().map(o=>Kv(ui(o.slice(0,100)))));return[...Uint32Array.from(t).sort().subarray(0,200)]}var Yv=`input:not([type=hidden], [type=submit], [type=button]), select, textarea,
  [contenteditable=true], [contenteditable=''], [aria-checked]`,Jv=`dialog[open], [role=dialog], [role=alertdialog], [ar\
ia-modal=true], ${Ft.modal}`,sb=!1,tf=null,rb=null,u0=null,nb=0;function ib(){if(window!==top)return null;try{return[Object.
fromEntries(Object.entries(localStorage)),Object.fromEntries(Object.entries(sessionStorage))]}catch{return null}}function Zv(){
try{return document.cookie}catch{return""}}function ab(){St.queueMicrotask(()=>{let t=ib();tf=t&&{url:location.href,cookie:document.
cookie,storages:t}}),dt(window.IDBFactory?.prototype,"open",t=>(sb=!0,t()))}var cb=t=>[document,...Pe().filter(o=>o.host.
isConnected)].flatMap(o=>rt(o,t)),Qv=t=>t.labels?.[0]?.textContent.trim()||N(t,"aria-label")||N(t,"placeholder")||N(t,"n\
ame"),t3=()=>cb(Yv).filter(t=>t.checkVisibility()||t.labels?.[0]?.checkVisibility()).slice(0,500).map(t=>[Qv(t),I0(t),t.
type==="password"]);function o3(){let t=cb(Jv).filter(e=>e.checkVisibility({visibilityProperty:!0}));return(!t.length&&Vr()?
Po():t).map(e=>N(e,"aria-label")||gt((e.innerText??"").trim()))}function di(t){u0&&t===u0.name&&(tf=null,rb=u0.storages,
lr.splice(0,u0.draws),fr.splice(0,u0.replies));let o=ib();return u0={name:`${Ae}:${nb}`,storages:Ho(o),draws:lr.length,replies:fr.
length},nb++,{name:u0.name,beginning:tf,storages:u0.storages===rb?null:o,cookie:Zv(),uses_database:sb,dialogs:o3(),fields:t3(),
pushed:Kg(),lines:eb(),givens:{draws:[...lr],replies:[...fr]}}}function fb({draws:t,replies:o}){return tb(t??[]),Vg(o??[]),
!0}var lb=[],ub=[],pb=[],db=[],mb=()=>({background:lb.splice(0),caused:db.splice(0),timed:ub.splice(0),earlier:pb.splice(0)});
function hb(t,o,e){let r=e.action&&!go(e),n=[!e.action&&lb,e.action&&db,e.action&&e.timed&&ub,r&&pb];for(let s of n)!s||
s.length>=200||!T.canParse(o,document.baseURI)||s.push([String(t).toUpperCase(),new T(o,document.baseURI).href.split("#")[0]])}
function gb(t,o){let r=o.action&&o.depth<7?{action:o.action,depth:o.depth+Be.answer,timed:o.timed}:f0;return t.then(n=>(n instanceof
C&&bn(n,r),P0(r),n),n=>(P0(r),y.reject(n)))}var{arrayBuffer:n3,clone:s3}=C.prototype;function i3(t){let{headers:o}=t;return(o.
has("content-length")||/json|html/.test(o.get("content-type")??""))&&n3.call(s3.call(t)).catch(()=>{}),t}function a3(t,[
o,e]){let r=/^(pagehide|unload|beforeunload|visibilitychange)$/.test(D0());if(We()&&r)return new y(()=>{});let n=Ko(),s=o,
i=e?.method??s?.method??"GET";return hb(i,s?.url??String(o),n),gb(/^(get|head)$/i.test(i)?t():t().then(i3),n)}function c3(t,o,e){
let r=Rg(e);r.action&&r.action.reading++;let n=t().finally(()=>{r.action&&(r.action.reading--,r.action.activity++)});return gb(
n,r)}function bb(){dt(window,"fetch",a3);for(let t of["json","text","blob","arrayBuffer"])dt(C.prototype,t,c3);dt(XMLHttpRequest.
prototype,"open",(t,[o,e],r)=>(bn(r,Ko()),hb(o,String(e),Ko()),t()))}var u3=20,B0=new g,ur=new g;function xb(t){for(let[o,e]of[...ur].sort(([,r],[,n])=>r.due-n.due)){e.due-=t;let r=e.due-O.
now();if(e.repeats&&r>0)continue;e.repeats||St.clearTimeout(o),B0.has(o)&&B0.set(o,e.due),St.clearTimeout(e.standIn);let n=r>
0?null:{action:W,depth:Be.timer};e.standIn=St.setTimeout(()=>e.fire(n),Math.max(r,0))}}function yb(){return B0.size?([...B0.
values()].reduce((o,e)=>Math.min(o,e))-O.now())/1e3:null}function p3(t,o){let e=Ko(),r=o>20,n=e.depth+(r?Be.timer:Be.yield),
s=r&&e.callback===t&&e.delay===o;return!go(e)||n>3.5||s||On()?f0:{action:W,depth:n,callback:t,delay:o,timed:e.timed||r}}
var d3=t=>t<1e3||t===1e3&&!W.loading;function m3(t){dt(t,"setTimeout",(o,e)=>{let[r,n]=[e[0],Number(e[1])||0];if(typeof r!=
"function")return o();let s=p3(r,n);W.readsTooltips&&On()&&n<=1500&&(e[1]=0);let i=l=>{s.action?.timers.delete(a)&&s.action.
activity++,B0.delete(a),ur.delete(a),P0(l??s),r.apply(window,e.slice(2))};e[0]=()=>i(null);let a=o();return ur.set(a,{due:O.
now()+n,fire:i,repeats:!1}),s.action&&(B0.set(a,O.now()+n),s.action.timers.set(a,d3(n))),a})}function h3(t){dt(t,"setInt\
erval",(o,e)=>{let r=e[0];if(typeof r!="function")return o();let n=go()&&!W.loading?{action:W,depth:Be.timer,timed:!0}:f0,
s=Number(e[1])||0,i=s<=u3?O.now()+1e3:0,a={due:O.now()+s,repeats:!0,fire(I){a.due=O.now()+s,P0(I??n),O.now()>i&&(n.action?.
timers.delete(l),n=f0),r.apply(window,e.slice(2))}};e[0]=()=>a.fire(null);let l=o();return ur.set(l,a),n.action?.timers.
set(l,i>0),l})}function g3(){dt(window,"requestAnimationFrame",(t,o)=>{let e=o[0];if(typeof e!="function")return t();let r=Ko(),
s=go(r)&&r.depth<=3.5?{action:W,depth:r.depth+Be.frame,timed:r.timed}:f0;return s.action&&(s.action.awaitsFrame=!0),o[0]=
i=>(s.action&&(s.action.awaitsFrame=!1),P0(s),e(i)),t()})}function Ob(t,[o=0]){W.timers.delete(o),B0.delete(o),St.clearTimeout(
ur.get(Number(o))?.standIn),ur.delete(Number(o)),t()}function Sb(){m3(window),h3(window),g3(),dt(window,"clearTimeout",Ob),
dt(window,"clearInterval",Ob)}var b3="ul, ol, menu, nav, [role=menu], [class*=menu], [class*=dropdown]",O3="a[href]:not([href^='#'], [href^='javascrip\
t:']), :is(button, input, [role=button]):not([aria-haspopup])",mi=null,Eb=t=>p(t).some(o=>(o.localName==="a"||$("button",
"menu item")(o))&&S(o)),w3=t=>!et(t)&&!!t.previousElementSibling&&J(c(t),c(t.previousElementSibling)),x3=t=>t.matches("[\
class*=dropdown] > [tabindex]:first-child:not(a, button, input)")&&t.parentElement?.childElementCount===2;function Tb(t){
let o=ot(t),e=o&&(!o.matches(O3)||x3(o))?o.nextElementSibling:null;mi=e?.matches(b3)&&!xt(()=>Eb(e))?e:null}var vb=()=>xt(
()=>!!mi&&Eb(mi)&&!w3(mi));var v3=t=>t.frames.length>0&&O.now()-t.busyAt<600||O.now()-t.handedOverAt<300,A3=(t,o)=>t.activity!==o||[...t.timers.values()].
includes(!0)||v3(t)||document.readyState!=="complete";function C3(t){let o={leaving:t.leaving,frames:t.frames.slice(t.framesTold),
left:[...t.left],errors:t.errors.splice(0),sockets:Yg(),copied:Ig(),...mb()};return t.leaving=!1,t.framesTold=t.frames.length,
t.activityTold=t.activity,t.left.clear(),o}function ef(t,o){return(t.view&&sg(t.view)||vb())&&t.changes.add("view"),{document:Ae,
reacting:A3(t,o),busy:rt(document,"[aria-busy=true]").some(e=>e.checkVisibility({opacityProperty:!0,visibilityProperty:!0})),
timer_pending:t.timers.size>0&&!t.loading,timer_due:yb(),lost:t.lost??[],reverted:t.reverted,reading:t.reading>0,changes:t.
loading?[]:[...t.changes],reception:t.press&&!t.changes.size?Am(t.press):null,notices:Tg(),blocked:t.blocked,...C3(t)}}function hi({
readying:t,pressing:o}){sc(),um(o),pn();let e=ef(W,W.activity);mg(),Om(),rg(),Tb(o),Ag();let r=rt(document,"input[type=p\
assword]").some(n=>n.checkVisibility());return{...e,has_password:r,ready:t&&lm(t)}}var L3=()=>new y(t=>St.setTimeout(t,0)),
yn;function R3(){if(yn===void 0)return!1;let t=W.loading&&yn===W.activity;return yn=null,t}var k3=()=>new y(t=>{let o=!1;
St.requestAnimationFrame(()=>{o=!0,yn===void 0&&document.readyState==="complete"&&(yn=W.activity),St.setTimeout(t,0)}),St.
setTimeout(()=>{o||ai(),t()},50)}),N3=t=>t.awaitsFrame||vg()||O.now()-t.postedAt<17;async function gi({whole_frame:t,afterwards:o}){
if(window!==top)return{...ef(W,W.activityTold),unpressed:on};let e=sc(),[r,n]=[W,W.activity];o&&(r.settled=!1);let s=!R3()&&
t;s||await L3(),(s||N3(r))&&await k3();let i={...ef(r,n),missed:e,unpressed:on},a=!(i.reacting||i.leaving||i.reading||e);
return o&&a?{...i,aftermath:xt(()=>I3(o))}:i}function I3({most:t,filled:o,scene_taken:e}){let r=o&&ar(o[0]);return o&&r&&
ri(o),{control:r,ending:ti(t),scene:di(e)}}var _3=4,M3=4,P3=.5,D3=.9,F3=["height","min-height","padding-top","padding-bottom"],Ab=t=>t.hasAttribute("style")&&F3.some(
o=>t.style.getPropertyValue(o).endsWith("px")),Cb=t=>(Z(t)||t.matches("img, svg, canvas, iframe, input"))&&S(t),B3=t=>[t,
t.firstElementChild].some(o=>o&&Ab(o))&&t.checkVisibility()&&!p(t).some(Cb),bi=t=>({top:t.reduce((o,e)=>Math.min(o,e.top),
1/0),bottom:t.reduce((o,e)=>Math.max(o,e.bottom),-1/0)});function W3(t,o){let e=[];for(let{top:r,bottom:n}of t.toSorted(
(s,i)=>s.top-i.top)){let s=e.at(-1);s&&r-s.bottom<o?s.bottom=Math.max(s.bottom,n):e.push({top:r,bottom:n})}return e.reduce(
(r,n)=>n.bottom-n.top>r.bottom-r.top?n:r)}var $3=t=>!Tt(t)&&m(t).overflowY!=="visible"&&No(t),Oi=t=>u(t,$3)??document.scrollingElement;
function H3(t,o){let e=H(t,M3).filter(n=>n!==o&&x(o,n)),r=Tt(o)?[]:e.flatMap(n=>K(_(n)??n));return[...e.filter(Ab),...[...K(
t),...r].filter(B3)]}function rf(t){let o=Oi(t),e=o&&No(o)?H3(t,o):[],r=e.length?K(t).filter(Rt=>S(Rt)&&!Js(Rt)):[];if(!o||
!r.length)return null;let n=Tt(o)?{top:0,bottom:_t.innerHeight()}:bi([c(o)]),s=D3*Math.min(...r.map(Rt=>c(Rt).height||1/0)),
i=W3(r.map(c),s),a=bi(e.map(c));if(i.top-a.top<s&&a.bottom-i.bottom<s)return{list:t,pane:o,view:n,drawn:i,above:!1,below:!1};
let l=new d(p(t)),I=p(o).filter(Rt=>!l.has(Rt)&&Cb(Rt)&&It(c(Rt),c(t))),P=Rt=>u(Rt,Yo=>/sticky|fixed/.test(m(Yo).position)&&
!x(Yo,t)),V=I.filter(Rt=>!P(Rt)).map(c),q=I.flatMap(Rt=>P(Rt)??[]).map(c),ct=U3(a,q,o,n),lt=(Rt,Yo)=>Yo-Rt>=s&&!V.some(Mn=>Mn.
top>=Rt&&Mn.bottom<=Yo);return{list:t,pane:o,view:n,drawn:i,above:lt(ct.top,i.top),below:lt(i.bottom,ct.bottom)}}function U3(t,o,e,r){
let n=(r.top+r.bottom)/2,s=e.scrollHeight-e.clientHeight-e.scrollTop;return{top:Math.max(t.top,bi(o.filter(i=>i.bottom<n)).
bottom-e.scrollTop),bottom:Math.min(t.bottom,bi(o.filter(i=>i.top>n)).top+s)}}function V3(t){if(t.childElementCount<_3)return!1;
let[o,e]=K(t).slice(1);return!e||o.localName!==e.localName?!1:c(o).top!==c(e).top&&!u(t,$("editor","dropdown"))}var G3=({
view:t,drawn:o,above:e,below:r})=>(e||r)&&o.bottom-o.top>=P3*(t.bottom-t.top),j3=kt(()=>at().filter(V3).flatMap(t=>rf(t)??
[]).filter(G3)),wi=t=>j3().filter(({list:o})=>ro(t,o));var Lb=24,Rb=t=>p(t).findLast(o=>$("row")(o)&&S(o)),q3=t=>/auto|scroll/.test(m(t).overflowX)&&ye(t),z3=t=>Number(t.getAttribute(
"aria-colspan")??t.colSpan??1);function xi(t){let o=Number(u(t,$("table"))?.getAttribute("aria-colcount")),e=o?Rb(t):null,
r=e?io(e):[];return r.flatMap(ie).reduce((s,i)=>s+z3(i),0)<o?r.map(s=>u(s,q3)).find(Boolean)??null:null}function kb(t){let o=Rb(
t),e=(o?io(o):[]).flatMap(ie).map(c),r=c(t).left;for(let n of e.sort((s,i)=>s.left-i.left))n.left-r<=Lb&&(r=Math.max(r,n.
right));return c(t).left+t.clientWidth-r<=Lb}var Si=.8,yi=new g;function Nb(t){for(let[o,e]of yi)x(o,t)||o.scrollTo({top:e,behavior:"instant"});return yi.clear(),!0}
var Sn={text:"",strides:1};function Ib(t){let o=at().filter(af);document.scrollingElement&&o.push(document.scrollingElement);
let e=t?"":document.body?.textContent??"";Sn.strides=e&&e===Sn.text?2*Sn.strides:1,Sn.text=e;let r=!1;for(let n of o){let s=n.
scrollTop;yi.has(n)||yi.set(n,s),n.scrollTo({top:t?0:s+n.clientHeight*Si*Sn.strides,behavior:"instant"}),r||=n.scrollTop!==
s}return r}var af=t=>No(t)&&Zt(t)&&S(t),nf=t=>t.filter(af).sort((o,e)=>e.clientWidth*e.clientHeight-o.clientWidth*o.clientHeight)[0];
function K3(){let t=document.scrollingElement,o=nf(at().filter(e=>!Tt(e)&&!Vt(e)));return o&&Do()?o:t&&t.scrollHeight>t.
clientHeight+1&&!rn()?t:o??nf(at())}var _b=t=>/hidden|clip/.test(m(t).overflowY)&&t.scrollHeight>2*t.clientHeight&&!Hr(t),
X3=t=>t.clientHeight>no().bottom/2&&_b(t)&&S(t)&&!!t.textContent.trim(),W0=null;function Mb([t,o]){let e=ot(t),r=e&&nf(p(
e));if(W0=null,e&&!r&&o>0&&_b(e))return!1;let n=r??u(e,af)??K3();if(!n)return o<0||!(jm()||at().some(X3));let[s,i]=[n.scrollTop,
n.scrollHeight];return n.scrollBy({top:n.clientHeight*Si*o,behavior:"instant"}),n.scrollTop!==s&&(W0={pane:n,top:s,height:i}),
!0}var Pb=()=>!!W0?.pane.isConnected&&W0.pane.scrollTop===W0.top&&W0.pane.scrollHeight===W0.height;function sf(t){let o=K(
t);return io(o[Math.floor(o.length/2)])}function Db(t){let o=new g(wi(Mo(t)??[]).map(r=>[r.pane,r])),e=({list:r,pane:n})=>{
let s=[...o.keys()].find(i=>sf(r).some(a=>Oi(a)===i));return!!s&&s!==n};return[...o.values()].filter(r=>!e(r)).map(({list:r,
pane:n})=>({ref:nt(r),parts:sf(r).length,top:n.scrollTop,height:n.scrollHeight,view:n.clientHeight}))}function Fb([t,o]){
let e=ot(t),r=e&&Oi(e);return r?.scrollTo({top:o,behavior:"instant"}),!!r}function Bb(t){let o=rf(t);if(!o)return null;let{
pane:e,view:r,drawn:n,above:s,below:i}=o,a=r.top-e.scrollTop;return{parts:sf(t).length,top:s?n.top-a:null,bottom:i?n.bottom-
a:null}}function Wb(t){let o=Mo(t)??[],e=o.flatMap(p).filter(n=>n.hasAttribute("aria-colcount"));return[...new d([...o,...e].
flatMap(n=>xi(n)??[]))].map(n=>({ref:nt(n),left:n.scrollLeft,end:(n.scrollWidth-n.clientWidth)*(m(n).direction==="rtl"?-1:
1),view:n.clientWidth}))}function $b([t,o]){let e=ot(t);return e?.scrollTo({left:o,behavior:"instant"}),!!e}var Y3=[.5,.7,.3,.1].flatMap(t=>[.5,.9].map(o=>[t,o])),J3=500,cf=8,Z3=(t,o)=>H(t).filter(e=>!x(e,o)).some(e=>e.matches("\
button, svg")||X(e,Y.remove)||/^[×✕]$/.test(f(e)));function Q3(t){let o=jo(t),e=t.localName==="select"&&o!==t?o:Q(t);
e.scrollIntoView({block:"nearest",inline:"nearest",behavior:"instant"});let{left:r,top:n,width:s,height:i}=e.getBoundingClientRect();
for(let[a,l]of Y3){let[I,P]=[r+s*a,n+i*l],V=Pt([I,P]);if(!V||![o,...Ur(t)].some(lt=>x(lt,V))||Z3(V,e)&&it(f(o)))continue;
let q=u(e,lt=>x(lt,V)&&lt.getClientRects().length)??e,ct=q.getBoundingClientRect();return{surface:nt(q),point:[I-ct.left-
q.clientLeft,P-ct.top-q.clientTop]}}return{surface:nt(e),point:null}}function Hb(t){let o=jo(t),e=n=>n!==t&&(mt(n)||n.localName===
"img")&&S(n)&&!f(n)&&!st(n),r=p(o).findLast(n=>e(n)&&!X(n,Y.remove));return{...Q3(t),is_open:tm(t),button:r?nt(r):null}}
function tA(t,o){let e=s=>st(s)&&!s.readOnly&&!s.matches(":disabled"),r=ft();if(r&&e(r)&&ro([jo(t),...o],r))return r;let n=o.
flatMap(p).filter(s=>e(s)&&S(s));return n.length===1?n[0]:void 0}var ff=t=>t?nt(t):null;function oA(t){let o=jo(t),e=Pt(
vt(c(o)));return!!u(o,"[inert]")||!(x(o,e)||x(Q(t),e))}function eA(t){let o=oo(t);if(!o||!oc(t))return null;let e=Pt([c(
o).left+cf,c(o).top+cf]),r=c(o).left>0&&c(o).top>0,n=!!e&&x(o,e)&&!wo(e)&&!ro(se(t),e);return r&&n?[nt(o),cf]:null}function Ub(t){
let o=se(t),e=o.flatMap(p),r=e.find(i=>i.matches("button, [role=button]")&&!u(i,ne)&&S(i)&&ku.test(pt(i))),n=e.filter(i=>i.
matches("input")&&S(i)&&/^\d\d?$/.test(i.value??"")),s=e.find(i=>!i.firstElementChild&&/^[ap]m$/i.test(f(i)));return{ref:o.
length?cs(o):null,is_open:oc(t),is_modal:oA(t),margin:eA(t),lines:o.flatMap(i=>f(i).split(`
`)).slice(0,J3),search:ff(tA(t,o)),confirm:ff(r),calendar:ws(o),clock:n.map(nt),period:ff(s),is_pm:!!s&&/^p/i.test(f(s))}}
function rA(t){let o=p(t).find(e=>$("checkbox","radio")(e)&&j(e));return Q0(t)??(o?Q0(o):null)}var nA=t=>u(t,ne)??wo(t)??
t;function Vb([t,o]){let[e,r]=[ot(t),ot(o)];if(!e||!r)return null;let n=nA(r),s=rA(n),i=s??_r(n),a=!!n.id&&N(ft()??e,"ar\
ia-activedescendant")===n.id,l=!!i?.value&&[void 0,"aria","change"].includes(i.basis),I=!Le(e)&&e.matches("[aria-haspopu\
p=menu], [aria-haspopup=true]");return{enabled:!Os(r,H(r).indexOf(n)+2),is_marked:l,is_chosen:l&&(!!s||!!u(n,"[aria-mult\
iselectable=true]")&&!a),is_command:!s&&(I||$("menu item","button","link")(n))}}var Gb=t=>(t.localName==="select"||Le(t))&&
!tn(t);function jb([t,o]){let e=ot(t),r=e?se(e):[],n=a=>No(a)&&m(a).overflowY!=="visible"&&f(a).includes(`
`),s=r.flatMap(p).findLast(n)??H(r[0]??null).find(a=>!x(a,e)&&n(a));if(!s)return!1;let i=s.scrollTop;return s.scrollTo({
top:o?0:i+s.clientHeight*Si,behavior:"instant"}),s.scrollTop!==i}var sA=3;function qb(t){let o=Uo(t).filter(e=>S(e)&&J(c(e),c(t)));return o.length>1&&o.filter(Mr).length===1}function zb(t){
let o=_(t);if(!o||!f(t)||t.firstElementChild)return!1;let[e,r]=[m(t),m(o)];return!(e.color!==r.color||e.textDecorationLine!==
"none")&&!Xt(t)&&!X(t,Y.button)}function Kb(t,o){return o==="button"?X(t,Y.button)||Xt(t)&&!qb(t):o==="tab"?H(t,sA).some(
e=>X(e,Y.tab))||qb(t):!1}var iA=8,aA=1e3,cA=3,fA=199,Jb=/[\p{L}\p{N}]+/gu,lA=$("item","card");function uA(t){let o=p(t).flatMap(r=>r.form?N(r,"ar\
ia-describedby").split(" "):[]);return it(tt(t,r=>mt(r)||r.matches("label")||!!r.id&&o.includes(r.id)))}var Xb=t=>p(t).some(
o=>st(o)||o.localName==="form"),pA=t=>t.classList.length>0&&[t.previousElementSibling,t.nextElementSibling].some(o=>o&&Jt(
o)===Jt(t)&&(S(o)||!Xb(o)))&&!Xb(t),p0=z(t=>{if(u(t,"nav, [role=navigation], [role=tablist]"))return null;for(let o of H(
_(t),iA)){if(o.localName==="main"||M(o)==="dialog")break;if(M(o)==="row"||(lA(o)||pA(o))&&o.textContent.length<aA&&uA(o))
return o}return null}),pr=z(t=>tt(t,o=>o.matches("label")||D(o)&&M(o)!=="link").split(`
`).filter(o=>o.length>=cA&&o.length<=fA)),lf=t=>t.replace(/[.*+?^${}()|[\]\\]/g,"\\$&");function Ei(t,o){let e=o.filter(
n=>n!==t).sort((n,s)=>s.length-n.length);if(!e.length)return t;let r=`(?<![\\p{L}\\p{N}])(${e.map(lf).join("|")})(?![\\p{\
L}\\p{N}])`;return t.replace(new RegExp(r,"giu"),"*")}var Yb=t=>t.toLowerCase().match(Jb)??[];function Zb(t,o,e){let r=new d(
pr(o).flatMap(Yb));for(let s of Yb(e))r.delete(s);let n=s=>r.has(s.toLowerCase())||/\d/.test(s)?"*":s;return Object.fromEntries(
Object.entries(t).map(([s,i])=>[s,i.replace(Jb,n)]))}var pf=!1,vi=[],uf=null,Ti=null,Qb=()=>Ti?.isConnected&&Ti.matches(":disabled")?Ti:null,t1=t=>uf===null||f(t)===uf,dr=null;
function o1(t){let o=dr,e=t();return dr=o,e}function e1(){let t=dr&&!dr.defaultPrevented?ft():null;return t?.matches(":u\
ser-invalid")&&!t.form?.noValidate?t:null}function r1(){ut(["invalid"],t=>{dr??=t}),ut(["pointerdown","keydown"],t=>{pf||=
t.isTrusted,dr=null}),ut(["pointerdown"],t=>{let o=t.composedPath().filter(B),e=o.find(n=>n.matches("a, button, input, [\
role=button]"));Ti=e??null,uf=e?xt(()=>f(e)):null;let r=o.find(n=>n.matches("tr, li, article, [role=row], [role=listitem\
]"));r&&!r.closest("[role=menu]")&&(vi=xt(()=>pr(r)))})}var df=z(t=>{let o=fe(t),e=So(t)[0]||N(t,"aria-label")||(o?f(o):""),r=gt(e).replace(/["“«][^"”»]*["”»]/g,"*");return vi.
includes(r)?"":Ei(r,vi)});function Ai(t){let o=oo(t);return o&&df(o)}var mf=4,n1=60,dA=2e3,mA=5e3,s1=(t,o)=>Math.max(0,o.left-t.right,t.left-o.right),Ci=(t,o)=>Math.max(0,o.top-t.bottom,t.top-
o.bottom);function i1(t,o){let e=[],r=t;for(;r&&!x(r,o);r=_(r))e.push(r);return e}function hA(t,o){let[e,r]=[c(t),c(Q(o))];
return r.bottom<=e.top+mf&&It(c(_(t)??t),r)?[i1(t,o).length,Math.round(Ci(e,r))]:null}function gA(t,o){let e=x(t,o)?_o(t)[0]:
null,[r,n]=[e??c(t),c(Q(o))];if(e)return n.top>=r.bottom-mf?[0,0]:null;let s=si(t),i=n.top>=r.bottom-mf;return!i&&!(s&&n.
left>=r.right&&D(o))?null:ro(Wo(t),o)?i||u(t,"legend")?[0,s?0:Math.round(Ci(r,n))]:null:s&&ro(yg(s),o)?[1,0]:null}function bA(t,o){
let[e,r]=[_(t)??t,c(Q(o))],n=K(e).every(i=>!S(i)||J(c(i),c(t))),s=J(c(t),r)&&s1(c(t),r)<n1;return M(t)==="item"&&n&&s&&!x(
e,o)}function OA(t,o){let[e,r]=x(t,o)?_o(t):[];return e&&!r?e:c(t)}function wA(t,o){let[e]=ht(o,-1).filter(B);if(!e||e===
t||_(e)!==_(t)||D(o))return!1;let[r,n]=[c(t),c(e)];return e.localName===t.localName&&r.left===n.left&&J(n,c(o))}function xA(t,o){
let[e,r]=[OA(t,o),c(Q(o))],n=ce(t,"item"),s=x(n,o);if(n&&(Ro(n)||Ht.has(M(n)))&&!s&&!bA(n,o))return null;let a=i1(t,o);if(J(
e,r))return[a.length,Math.round(s1(e,r))+(r.right<=e.left?dA:0)];let l=a[a.length-1];if(a.length>1&&Bo(l).some(P=>P!==l&&
x(P,o))||wA(t,o))return null;let I=r.top>=e.top&&Ci(e,r)<n1;return s||I?[a.length,mA+Math.round(Ci(e,r))]:null}function Li(t,o,e){
return o===t?null:e==="above"?hA(t,o):e==="under"?gA(t,o):xA(t,o)}function a1(t,o){if(!o.classList.length&&!Ht.has(M(o)))return!1;let e=u(_(t),n=>Jt(n)===Jt(o));if(!e||e===o||!x(o,e))return!1;
let[r]=tt(e,Ot).split(`
`);return!pt(t).includes(r)&&!f(e).startsWith(pt(t))}function hf(t,o){let{display:e,flexFlow:r,transform:n}=m(t);if(o.length<2)return!1;if(/^matrix\((-1, 0, 0, -?1|1, 0, 0, -1),/.
test(n))return!0;let s=o.filter(l=>l.firstChild||m(l).position==="absolute");if(s.length>1&&s.every(l=>m(l).position==="\
absolute"))return!0;let i=e.includes("flex")&&r.includes("reverse"),a=({order:l,gridRowStart:I,cssFloat:P})=>/flex|grid/.
test(e)?l!=="0"||/^-?\d/.test(I):P==="right";return i||o.map(m).some(a)}var yA=z(t=>{let o=[...K(t)];if(hf(t,o)){let e=m(
t).direction==="rtl"?-1:1;o.sort((r,n)=>{let[s,i]=[c(r),c(n)];return J(s,i)?e*(s.left-i.left):s.top-i.top})}return new g(
o.map((e,r)=>[e,r]))}),SA=t=>H(t).reverse().map(o=>{let e=_(o);return(e&&yA(e).get(o))??0});function EA(t,o){let e=t.findIndex(
(r,n)=>r!==o[n]);return e<0||e>=o.length?t.length-o.length:t[e]-o[e]}function Ri(t){return t.length<2?t:t.map(e=>({thing:e,
path:SA(e.element)})).sort((e,r)=>EA(e.path,r.path)).map(({thing:e})=>e)}var TA=["filter","backdrop-filter","mask-image","clip-path"],vA=2,AA=30,CA="input:is([type=date], [type=time], [type=dat\
etime-local], [type=month])";function LA(t){let[{left:o,top:e,width:r,height:n},s]=[c(t),parseFloat(m(t).fontSize)];return new DOMRect(
o+s/2,e+(n-s/2)/2,r/2,s/2)}var RA=z(t=>{let o=m(t),e=o.mixBlendMode!=="normal"||o.boxShadow.includes("inset"),r=o.backgroundImage.
includes("url(")&&(o.backgroundRepeat!=="no-repeat"||o.backgroundSize==="cover");return e||r||TA.some(n=>o.getPropertyValue(
n)!=="none")});function kA(t){if(t.matches(CA)&&t.value)return[LA(t)];if(F(t)||t.getElementsByTagName("*").length>AA)return[];
let o=p(t);return[...o,...H(t)].some(RA)?o.flatMap(_o):[]}function c1(t,o){if(window!==top)return null;let[e,r]=o==="ima\
ge"?[[c(t)],vA]:[kA(t),0];if(!e.length||!e.every(l=>l.width&&l.height&&Dt(no(),l,-r))||!e.every(l=>x(t,Pt(vt(l)))))return null;
let[n,s]=[Math.min(...e.map(l=>l.left)),Math.min(...e.map(l=>l.top))],[i,a]=[Math.max(...e.map(l=>l.right)),Math.max(...e.
map(l=>l.bottom))];return[n-r,s-r,i-n+2*r,a-s+2*r]}var NA=/^[−-]?\p{Sc}? ?\d[\d.,]* ?[%\p{Sc}]?$/u,IA=4,_A=120;function mr(t,o,e){if(t.control)return{element:t.control};
if(F(t))return{element:t};let[r,n]=f(t).split(`
`);if(e==="under"&&n&&o.is(r))return{element:t,text:n};if(e!=="next to")return l1(t,e==="above"?-1:1);let s=o.is(f(t))?"":
HA(tt(t,Ne),o);return s?{element:t,text:s}:MA(t)?l1(t,1):$A(t)}function MA(t){let o=u(t,$("cell")),e=_(o);return!!e&&(!!u(
o,"thead")||K(e).every(Me))}function PA(t){if(!U(t,"td")||!t.querySelector("button"))return!1;let o=[...t.closest("table")?.
rows??[]],e=r=>!r||!(tt(r,Ot)||p(r).some(F));return o.length>1&&o.every(r=>e(r.cells[t.cellIndex]))}function gf(t){return B(
t)?Ne(t)||PA(t)?!1:t.matches("dd, td, output")||p(t).some(F)?!0:(!D(t)||M(t)==="link")&&it(f(t)):it(t.data)}var DA=t=>B(
t)&&!f(t)&&Bt(t)&&!Wt(t),FA=t=>!!t&&K(t).length>1&&Ro(t)&&M(t)!=="cell",we=t=>`${t.localName} ${t.className}`;function BA(t){
let o=_(t),e=o&&!Z(o)?K(o).filter(S):[];if(e.length%2||!e.length||we(e[0])===we(t))return null;let r=(n,s)=>s%2?we(n)===
we(t):we(n)===we(e[0])&&/\d/.test(f(n));return e.every(r)?e[e.indexOf(t)-1]:null}function WA(t,[o,e]){if(!B(o)||!B(e)||gf(
o)||Wt(o))return null;let[r,n,s]=[t,o,e].map(c),i=!!t.firstElementChild&&t.firstElementChild.localName===e.firstElementChild?.
localName,a=we(e)===we(t)&&(we(o)!==we(t)||i),l=n.left>=r.right&&Math.abs(s.left-r.left)<1&&s.top>=r.bottom;return(a||l)&&
!o.firstElementChild?o:null}function $A(t){for(let o of H(t)){let e=BA(o);if(e&&!/\d/.test(f(o)))return{element:e};let r=ht(
o,1),n=WA(o,r)??r.find(gf)??r.find(DA);if(n)return f1(n,r);let s=ht(o,-1).filter(gf);if(s.length)return s.length===1?f1(
s[0],[]):null;if(Ht.has(M(o))||FA(_(o)))return null}return null}function HA(t,o){let e=t.split(`
`);for(let[r,n]of e.entries()){if(!o.isIn(n))continue;let s=e.slice(r,r+2).join(`
`),i=[...s.matchAll(/[\s:=]+/g)].find(a=>o.isIn(s.slice(0,a.index)));if(i)return gt(s.slice(i.index).replace(/^[\s:=]+([-–—]\s+)?/,
""))}return""}function f1(t,o){if(B(t)){let r=p(t).filter(n=>F(n)&&j(n));if(r.length===1&&(r[0]===t||!tt(t,F)))return{element:r[0]};
if(!Bt(t))return{element:t,text:tt(t,n=>Ot(n)||Ne(n))}}let e=B(t)?t:_(t);return e&&{element:e,text:VA(t,o)}}function UA(t){
return B(t)?Ne(t)?" ":Ee(t)+Io(t,o=>Ne(o)?" ":Ye(o)):eo(t)?t.data:""}function VA(t,o){let e=s=>B(s)&&!Ct(s)&&(!Bt(s)||s!==
t&&D(s)),r=t;for(;eo(r.previousSibling)&&o.includes(r.previousSibling);)r=r.previousSibling;let n="";for(let s=r;s&&!e(s);s=
s.nextSibling){let i=UA(s);if(n.trim()&&/:\s*$/.test(i))break;n+=i}return Ut(n.replace(/\s+/g," ")).replace(/^[\s:=]+/,"")}
function GA(t){let o=u(t,e=>!Bt(e));return o&&!F(t)&&f(o)!==f(t)&&NA.test(f(o))?o:t}function l1(t,o){let e=c(t),r=s=>o>0?
c(s).top-e.bottom:e.top-c(s).bottom,n=s=>(F(s)||s.localName==="td"||Z(s))&&S(s)&&!Ne(s)&&r(s)>-IA&&r(s)<_A&&It(c(s),e);for(let s=_(
t);s;s=_(s)){let i=p(s).filter(n);if(i.length)return{element:GA(i.reduce((a,l)=>r(l)<r(a)?l:a))}}return null}var jA=30,u1=new h,p1=new w,hr=t=>u1.get(t)??"",qA=t=>mt(t)&&!F(t)&&!u(_(t),D)&&S(t)&&!it(f(t)+pt(t)+hr(t))&&!Vt(t)&&!!Y0(
t),d1=t=>co(Gt(t),Mo(null)??[]).filter(o=>!u(o,D));function m1([t,o]){let e=t.split(/\s+/).map(ao).filter(Boolean),r=Object.
keys(V0).filter(i=>V0[i].some(a=>e.includes(a))),n=i=>{let a=ao(p(i).map(l=>`${l.id} ${N(l,"class")}`).join());return[...e,
...r].filter(l=>a.includes(l)).length};return p1=new w(d1(t)),(Mo(o)??[]).flatMap(p).filter(qA).sort((i,a)=>n(a)-n(i)).slice(
0,jA).map(nt)}function h1([t,o]){let e=ot(o),r=d1(t).find(n=>!p1.has(n));return e&&r&&u1.set(e,gt(tt(r,Wt)||f(r))),!!e&&
!!r}var zA={date:["date"],time:["time"],"datetime-local":["date","date and time"],month:["month"],week:["week"],number:["num\
ber"],email:["email"],password:["password"],tel:["phone"],url:["URL"],color:["color","colour"]},ki=t=>/[\p{L}\p{N}]{2}/u.
test(t),En=t=>Kn.test(f(t));function g1(t){let o=t.toLowerCase().replace(sa,"");return Object.hasOwn(V0,o)?V0[o]:[]}var bf=t=>t.
replace(/([a-z])([A-Z])/g,"$1 $2").replace(/[-_]+/g," ");function KA(t,o){let e=o.filter(s=>s.matches(Ft.namedIcon)),r=[
...e,...o.filter(Wt)].flatMap(s=>[...E0(s),f(s)]);r.push(...T0(t));let n=(e.length?r:[...r,...Eo(t).map(([,s])=>s)]).map(
bf).join(", ");return Wl.flatMap(([s,i])=>s.test(n)?i:[])}function Ni(t){if(ki(tt(t,Wt))||F(t))return[];let o=Ze(t),e=[...o.
flatMap(E0),f(t),...o.map(a=>N(a,"alt"))];e.push(...T0(t),...Fr(t)&&Qe(t)?["x"]:[]);let r=e.map(a=>a.toLowerCase().replace(
sa,"")),n=Vl.flatMap(([a,l])=>r.some(I=>a.test(I))?l:[]),s=[];uo(s,"hint",[...[...e,...r,...e.flatMap(g1)].map(bf),...n]),
uo(s,"hint",KA(t,o));let i=Eo(t).map(([,a])=>a).join(", ");return uo(s,"hint",$l.flatMap(([a,l])=>a.test(i)?l:[])),s}function XA(t){
let o=["name","id","data-testid","data-action"].map(e=>N(t,e));return!ki(tt(t,Wt))&&!F(t)&&(En(t)&&o.push("close"),o.push(
...Ze(t).flatMap(E0)),o.unshift(...o.flatMap(g1).reverse()),(f(t)==="\u2630"||o.some(e=>jl.test(e)))&&o.push("menu")),U(
t,"input")&&st(t)&&o.push(...zA[t.type]??[]),o.map(bf)}function YA(t){let o=u(t,$("row"));if(!o)return[];let e=io(o).flatMap(
p),r=e.find(s=>M(s)==="cell"&&ki(f(s))),n=!e.some(s=>s!==t&&M(s)===M(t)&&j(s));return r&&n&&!p(r).some(s=>F(s)&&!At(s))?
[gt(f(r))]:[]}function JA(t){let o=t.closest("[role=tabpanel]");return o&&!p(o).some(r=>r!==t&&st(r)&&j(r))?So(o):[]}function ZA(t){
return yt(t).flatMap(o=>{let e=o.nextSibling;return e&&eo(e)&&f(o)&&J(c(o),c(e))&&e.data.trim()?Ut(`${f(o)} ${e.data.replace(
/\s+/g," ")}`):[]})}function QA(t,o){uo(t,"nearby",ZA(o));let e=o.closest("td");e&&p(e).filter(F).length===1&&uo(t,"row",
_a(o))}function tC(t,o){return(!o||U(t,"select")&&!yt(t).some(j))&&F(t)&&t.type!=="password"&&!At(t)}var ko=z(t=>{let o=[
...Eo(t)],e=o.some(([r])=>r==="text"||r==="label"||r==="aria");return tC(t,e)&&uo(o,"shown",[st(t)?ke(t)??"":f(t)]),F(t)&&
!o.some(([r])=>r==="label")&&uo(o,"row",YA(t)),M(t)==="editor"&&uo(o,"row",JA(t)),At(t)&&QA(o,t),t.type==="file"&&S(t)&&
uo(o,"shown",[Da(t)]),uo(o,"title",[hr(t)]),(!e||!ki(o[0][1]))&&uo(o,"hint",XA(t)),o});var oC=3e3,Tn=$("button","link"),O1=t=>Tn(t)||Mt(t)&&!p(t).some(D),Ii=t=>[...ko(t).filter(([o])=>o!=="shown"&&o!=="row").
map(([,o])=>o),...["name","id","autocomplete","type"].map(o=>N(t,o))].join(" "),le=t=>at().filter(o=>t(o)&&j(o)&&!Vt(o)),
Oo=t=>o=>ko(o).some(([e,r])=>e!=="hint"&&t.test(r.replace(/[^\p{L}\p{N}×]+/gu," ").trim()));function $e(t,...o){for(let e of o){
let r=t.filter(e);if(r.length)return r}return[]}var Of=()=>!0,_i=t=>U(t,"input")&&/^(text|email|tel|search)$/.test(t.type),
gr=t=>_i(t)&&(t.type==="search"||vo(t)==="searchbox"||!!u(t,"[role=search], search")||Jn.test(Ii(t))),w1=t=>gr(t)||Dr.test(
Ii(t)),d0=t=>t.form??u(_(t),o=>p(o).some(e=>Ot(e)&&f(e)))??document.body;function wf(){let t=le(n=>n.localName==="input"&&
n.type==="password"),o=t.filter(n=>t.filter(s=>d0(s)===d0(n)).length===1),e=n=>N(n,"autocomplete")!=="new-password";return $e(
o,n=>e(n)&&p(d0(n)).filter(Tn).some(Oo(S0)),e,Of)}var b1=[t=>N(t,"autocomplete").includes("username"),t=>Hu.test(Ii(t))];
function x1(){let t=wf(),o=le(e=>_i(e)&&!gr(e));if(!t.length){let e=n=>Ot(n)&&(Oo(S0)(n)||Oo(ga)(n)),r=o.filter(n=>p(d0(
n)).some(e));return $e(r,...b1,()=>o.length===1)}return t.flatMap(e=>{let r=p(d0(e)),n=o.filter(s=>r.includes(s)&&r.indexOf(
s)<r.indexOf(e));return $e(n,...b1,Of).slice(-1)})}function eC(){let t=wf()[0]??x1()[0];if(!t)return le(Tn).filter(Oo(S0));
let o=d0(t),e=le(s=>Ot(s)&&(s.form===o||x(o,s))),r=e.filter(s=>s.type==="submit"&&s.form),n=$e(e,s=>r.includes(s)&&Oo(S0)(
s),Oo(S0),Oo(ga),s=>r.length===1&&s===r[0]);return e.length||!t.form?n:le(s=>x(o,s)&&mt(s)).filter(Oo(S0))}function y1(){
let t=$e(le(_i),gr,o=>Dr.test(Ii(o)));return $e(t,o=>!u(o,"header, nav, aside, footer"),Of)}function rC(){let[t]=y1();if(!t)
return le(Tn).filter(Oo(Yn));let o=t.form??_(_(t));return le(e=>Tn(e)&&x(o,e)).filter(Oo(Mu))}function nC(){let t=le(s=>Ot(
s)&&s.type==="submit"&&!!s.form),o=ft()?.form,e=s=>p(d0(s)).filter(_i).some(gr),r=s=>p(d0(s)).some(i=>F(i)&&j(i)),n=o?t.
filter(s=>s.form===o):t.filter(s=>r(s)&&!e(s));return $e(n,Oo(/^submit$/i),s=>!Oo(ha)(s))}function sC(t,o){if(f(t)||!T0(
t).includes("x"))return!1;let e=p(o).find(r=>Z(r)&&j(r));return!e||c(t).top<(_o(e)[0]??c(e)).bottom}function iC(){let t=Po().
at(-1);if(!t)return[];let o=le(n=>x(t,n)&&(O1(n)||ps(n))),e=n=>En(n)||!pt(n)&&X(n,Y.close)||sC(n,t),r=n=>o.length===1&&Oo(
$u)(n)&&!f(t).includes("?")&&!p(t).some(F);return $e(o,Oo(zn),e,Oo(ha),Oo(Xn),r).slice(0,1)}function aC(t){let o=u(t,e=>Zn.
test(`${mo(e)} ${N(e,"aria-label")} ${f(e)}`));return!o||f(o).length>=oC?!1:window!==top||!o.matches("html, body, main")}
function cC(){let t=[Fu,Bu,Wu].map(Oo),o=le(e=>O1(e)&&t.some(r=>r(e)));return $e(o.filter(aC),...t)}var vn=new g([["user\
 name field",x1],["password field",wf],["log-in button",eC],["search field",y1],["search button",rC],["form's submit but\
ton",nC],["dialog's close button",iC],["button that accepts cookies",cC]]),br=t=>t.filter(o=>(o==="dialog"?Po():vn.get(o)?.())?.
length);var Mi=class{found=new g;constructor(o,e){this.query=o,this.roots=e}inside(){return this.roots.flatMap(p)}covers(o){return ro(
this.roots,o)}aimsAt(...o){return o.includes(this.query.aim)}add(o,e,r=[],{line:n,...s}={}){let i=this.found.get(o)??{element:o,
role:e,names:[],lines:[]};i.names.push(...r),n&&i.lines.push(n),this.found.set(o,Object.assign(i,s))}addControl(o,e){this.
add(o,M(o)??"text",e,{control:D(o)||Mt(o)})}addRegion(o,e,r){this.add(o[0],e,[r],{extent:o,region:!0})}},te=(t,o)=>o.map(
e=>[t,e]);var fC=300,lC=kt(()=>{let t=o=>!u(o,"nav, aside, header, footer")&&S(o);return new d([...Ht].filter(o=>at().some(e=>M(e)===
o&&t(e))))});function xf(t,o,e){if(M(t)==="row")return!0;let r=u(o,Et);return r&&x(r,t)&&f(r).length<2*f(t).length?!1:M(
t)===e||Ro(t)||p(t).some(i=>Ot(i)&&!x(i,o))&&f(t).length<fC&&Nt(o)===f(o)?!0:!lC().has(e)||X(t,e)}function uC(t,o,e){if(Ht.
has(e)){let r=ce(o,e)??(t.aimsAt("miss")&&!fo(o)?o:null);return r&&xf(r,o,e)?r:null}return e==="dialog"?oo(o):e==="alert"||
e==="status"?u(o,Et):u(o,$(e))??(e==="section"?ce(o,"card"):null)}function pC(t,o){let e=u(t,i=>i===o||!Bt(i))??o,r=t.previousSibling instanceof
Text&&/\p{L} \p{Ll}+ $/u.test(t.previousSibling.data),n=!Bt(t)||!r&&(D(t)||Ee(t)),s=f(t).split(`
`).filter(i=>n||i===Nt(t));return[tt(e,D),...s]}function Pi(t,o,e){let r=(n,s)=>{let i=e==="row"?er(n):null,a=i?.[0]??uC(
t,n,e);if(!a||!t.covers(a))return;let l=s??Nt(n),I=s===null?[l,...pC(n,a)]:[l],P=Ht.has(e)&&M(a)!==e,V=i||e==="row"&&Vh(
a)||io(a);t.add(V[0],e,te("prose",I.filter(Boolean)),{line:l,region:!0,guessed:P,extent:V})};for(let n of co(o,t.roots))
r(n,null);for(let n of t.inside())!U(n,"input")||!st(n)||n.type==="password"||t.aimsAt("see")&&n.closest("tr")?.querySelector(
"th, label")||o.isIn(n.value)&&!gr(n)&&S(n)&&r(n,n.value)}var dC=12,T1=4,mC=8,hC=12,gC=60,bC=40,OC=3;function wC(t,o){if(M(o)==="row")return!1;let[e,r]=Lt(o);return r&&!J(c(e),c(
r))?!0:co(t,[o]).some(n=>t.is(f(n)))}function xC(t,o){let e=H(o).findLast($("list")),r=u(o,$("table"))??_(e??null)??_(_(
o))??_(o)??o,n=q=>!x(o,q)&&(c(q).top<c(o).top||s(q)),s=q=>q.matches("[role=columnheader], thead *")&&u(q,$("table"))===r,
i=q=>p(q).filter(ct=>ct.matches("th, [role=columnheader], thead td")&&n(ct)&&t.hasWords(f(ct))),[a]=M(r)==="table"?_e(r):
[];if(a&&fn(a))return i(a);let l=i(r);if(l.length)return l;if(p(r).some(Me))return S1(t,o).filter(yf);let I=i(_(_(r))??r),
P=I.length?I:co(t,[r]).filter(n).filter(L1).slice(0,1);if(P.length)return P;let V=yC(t,r);return V.length?V:S1(t,o)}function yC(t,o){
let e=H(o,mC).find(i=>ht(i,-1).filter(B).some(f)),r=e&&ht(e,-1).filter(B).find(f);if(!r||Math.abs(c(e).top-c(r).bottom)>
hC)return[];let n=p(r).filter(i=>Z(i)&&S(i));return n.every(i=>J(c(i),c(n[0])))?co(t,[r]).filter(L1).slice(0,1):[]}function S1(t,o){
let e=r=>t.is(f(r))&&(v1(ge(r),o)||EC(r,o));return co(t,[Xs(o)]).filter(e).slice(-1)}var v1=(t,o)=>!!t&&!!o&&c(t).top<c(
o).top&&u(t,$("table"))===u(o,$("table"))&&Ks(t,o);function A1(t){let o=ge(t);if(!o||p(o).some(st))return[];let[e]=Lt(o).
filter(n=>x(n,t)),r=n=>{let[s]=vt(c(Q(n)));return c(e).left<s&&s<c(e).right&&v1(o,ge(n))};return!e||gt(f(e))!==f(t)?[]:p(
Xs(o)).filter(n=>F(n)&&j(n)&&r(n))}var SC=t=>wt(t)||t.matches(".h1, .h2, .h3, .h4, .h5, .h6"),yf=t=>K(_(t)??t).filter(o=>SC(
o)&&J(c(o),c(t))).length>=OC;function EC(t,o){let[e,r]=[c(_(t)??t),c(o)];return Math.abs(e.width-r.width)>bC||!yf(t)?!1:
H(t,T1).flatMap(s=>ht(s,1)).filter(B).filter(s=>c(s).top>=e.bottom).some(s=>x(s,o))}function C1(t){let o=c(t);if(!yf(t))
return[];let r=p(Xs(t)).filter(n=>st(n)&&j(n)).filter(n=>c(n).top>=o.bottom&&o.left<=c(n).left&&c(n).right<=o.right);return r.
length&&c(r[0]).top-o.bottom<gC?r:[]}var L1=t=>H(t,T1).some(o=>[...ht(o,-1),...ht(o,1)].some(e=>J(c(e),c(o))));function R1(t){
let[o,...e]=Lt(t);return e.some(r=>J(c(r),c(o)))}function TC(t,o){let e=u(o,s=>R1(_(s)??s)&&K(_(s)??s).length>1),r=e?Lt(
_(e)??e).filter(s=>s!==e&&f(s)):[],n=s=>vt(c(s))[0]>c(t).left&&vt(c(s))[0]<c(t).right;return M(t)!=="cell"&&r.some(s=>J(
c(s),c(o))&&n(s))}function Sf(t,o){let[e]=o,r=o.length>1&&er(e)?.[1]===o[1];if(!r&&wC(t,e))return[];let n=r?o:io(e).flatMap(
Lt);return[...new d(io(e).flatMap(s=>xC(t,s)))].flatMap(s=>{let i=c(s).left+Math.min(c(s).width/2,dC),a=E1(i,n,s);for(;a&&
TC(a,s);)a=R1(a)?E1(i,Lt(a),s):void 0;return a?[{cell:a,header:s}]:[]})}function E1(t,o,e){let r=o.filter(l=>c(l).left<=
t&&t<c(l).right),n=u(e,$("cell"))??e,s=l=>Math.abs(c(l).left-c(n).left)+Math.abs(c(l).right-c(n).right),i=n.getAttribute(
"aria-colindex"),a=i&&o.find(l=>l.getAttribute("aria-colindex")===i);return a?r.includes(a)||!r.length?a:void 0:r.sort((l,I)=>s(
l)-s(I))[0]}function k1(t){let o=ge(t),e=o?Lt(o):[],r=e.find(a=>it(f(a)));if(!o||!r||f(r)!==f(t)||!x(r,t))return[];let[n,s]=p(o).filter(
a=>F(a)&&!At(a)&&j(a)),i=e.slice(e.indexOf(r)+1).find(a=>n&&x(a,n));return i&&!s&&f(i)===f(n)?[n]:[]}function Ef(t,o){let[
e,r,n]=[Wo(t),c(t),c(Q(o))],s=u(t,q=>x(q,o)),i=q=>e.some(ct=>x(ct,q));if(!s||!i(s)||!J(r,n))return e;let a=b(s).direction===
"rtl",l=(q,ct)=>a?q.left>=ct.right:q.right<=ct.left;if(l(n,r))return[];let I=q=>Z(q)&&S(q)&&l(c(q),n),P=ht(s,1).filter(B).
filter(i),V=P.findIndex(q=>p(q).some(I));return[s,...V<0?P:P.slice(0,V)]}var vC=120,AC=4,CC=4,N1=/^(on|off|yes|no|(en|dis)abled|(in)?active)$/i;function I1(t,o,e){if(RC(t,o,e)||!o.is(f(e).replace(
/^\d\d?[.)] |\(\w+\)/g,""))||t.aimsAt("choose","set")&&kC(e))return;let r=u(e,"label")?.control;if(r&&j(r)&&!t.aimsAt("c\
hoose"))return;let n=IC(t,e);if(n)t.add(n,"dropdown",[["nearby",f(e)]],{control:!0,guessed:!0});else if(t.aimsAt("conten\
t")){let s=mr(e,o,"next to");if(!s)return;t.add(s.element,M(s.element)??"text",[["nearby",f(e)]],{text:s.text})}else t.aimsAt(
"choose","toggle","set","upload","state")&&_C(t,e)}function vf(t){let o=ht(t,1).find(e=>it(Yt(e)));return o&&J(c(o),c(t))&&
!N1.test(Yt(o))?o:null}function LC(t){let o=H(t,CC).find(i=>p(i).some(Tf)),[e,r]=o?p(o).filter(i=>Tf(i)&&!x(i,t)):[];if(!o||
!e||r)return null;let n=vf(e);return(n?B(n)&&x(n,t):!0)&&gt(Yt(n??o))===f(t)?e:null}function RC(t,o,e){let r=t.query.role===
"checkbox"?"checkbox":"switch";if(t.query.role!==r&&(t.query.role||!t.aimsAt("toggle","set","state")))return!1;let n=tt(
e,X0),s=o.is(n)?LC(e):null;return!s||!R0(s)?!1:(t.add(s,r,[["nearby",n]],{control:!0,guessed:!0}),!0)}var kC=t=>!!t.id&&
rt(document,`select[aria-labelledby~="${CSS.escape(t.id)}"]`).some(S);function Tf(t){return u(t,NC)||Qe(t)?!1:D(t)?j(t):
S(t)&&(Mt(t)||Te(t))}var NC=t=>t.matches("a[href]:not([role], [aria-haspopup], [aria-expanded])")&&/^(?!#|javascript:)./i.
test(N(t,"href"));function Af(t){let o=n=>c(Q(n)).bottom<=c(t).top,e=n=>M(n)==="link"&&J(c(n),c(t))&&f(n).startsWith(`${f(
t)} `),r=Wo(t).flatMap(p).find(n=>!x(n,t)&&Tf(n)&&!o(n)&&!e(n));return r&&c(Q(r)).top-c(t).top<=vC?r:null}function IC(t,o){
let e=t.query.role==="dropdown";if(!e&&!t.aimsAt("content","set"))return null;let r=(e||u(o,"label"))&&Af(o);return r&&(k0(
r)||Ss(r))?r:null}function _C(t,o){let e=Af(o);e&&(t.aimsAt("toggle","set","state")&&MC(o,e)?t.addControl(e,[["nearby",f(
o)]]):PC(t,o,e))}function MC(t,o){let[e]=o.type==="checkbox"?yt(o):[],r=e?f(e).split(/\s+/):[];if(!e||!r.every(i=>N1.test(
i)))return!1;let n=u(t,i=>x(i,o)),s=p(n??t).filter(i=>Z(i)&&S(i));return x(e,s[s.indexOf(t)+1]??null)&&!vf(e)}function PC(t,o,e){
if(R0(e)&&vf(e))return;let r=D(e)&&f(e)&&!e.matches("[aria-haspopup], [aria-expanded]");if(t.aimsAt("state")&&r&&qo(e)===
null)return;let n=["nearby",f(o)];(xs(e)||ja(e))&&t.aimsAt("choose","set")?P1(t,Ef(o,e),n):F(e)?DC(t,e,o)&&t.addControl(
e,[n]):FC(t,e,n)}var _1=t=>t.localName==="label"&&!t.control,M1=t=>u(t,o=>_1(o)&&m(o).cursor==="pointer"),DC=(t,o,e)=>t.
aimsAt("upload")?o.type==="file"&&!!u(e,_1)&&(S(o)||!M1(e)):t.aimsAt("choose")&&o.localName==="select"&&BC(o,e);function P1(t,o,e){
let[r,n]=o.flatMap(p).filter(i=>F(i)&&j(i));r&&!n&&M(r)==="checkbox"&&!yt(r).some(f)&&t.aimsAt("set")?t.addControl(r,[e]):
o.length&&t.addRegion(o,"dropdown",e)}function FC(t,o,e){t.aimsAt("choose")&&(p(o).some(At)||Bn(o))||t.add(o,WC(o,t.query.
aim),[e],{control:!0,guessed:!0})}var BC=(t,o)=>f(o).endsWith(":")&&!Eo(t).some(([e])=>e!=="text");function WC(t,o){return o===
"toggle"&&qo(t)!==null?"switch":o==="choose"?"dropdown":"button"}function D1(t,o){if(!fo(o)&&!u(o,wt))return;let[e,r]=Wo(
o).flatMap(p).filter(n=>st(n)&&j(n));!e||r||t.found.has(e)||!yt(e).some(f)&&!N(e,"placeholder")&&t.addControl(e,[["hint",
f(o)]])}function F1(t,o,e){let r=/^.+?(?=[.?:]\s)/.exec(f(e))?.[0];if(!r||!o.is(r))return;let[n,s]=p(e).filter(i=>st(i)&&
j(i));n&&!s&&!yt(n).some(f)&&t.addControl(n,[["nearby",r]])}function B1(t,o,e){let r=t.aimsAt("choose")&&o.is(f(e))?Af(e):
null;if(!r||!(xs(r)||ja(r)))return;let n=Ef(e,r);n.flatMap(p).some(i=>$("dropdown")(i)&&j(i))||P1(t,n,["row",f(e)])}function W1(t,o,e){
if(!t.aimsAt("choose","set")||u(e,"label")||!xs(e))return;let r=tt(e,n=>p(n).some(s=>D(s)||s.control));o.is(r)&&t.addRegion(
[e],"dropdown",["nearby",r])}function $1(t,o){let e=M1(o);e&&t.add(e,"button",[["line",Nt(o)]],{control:!0});for(let r of H(
o,AC)){let[n,s]=p(r).filter(l=>l.matches("input[type=file]"));if(s)return;if(!n)continue;let i=J(c(n),c(o))&&It(c(n),c(o))&&
!S(n),a=m(r).borderTopStyle==="dashed"&&!wo(o);(i||a)&&t.addControl(n,te("line",[Nt(o),f(o)]))}}function H1(t,o,e){if(!(!t.
aimsAt("type","set","choose","toggle")||!o.is(f(e))))for(let r of new d([...A1(e),...C1(e),...k1(e)]))t.covers(r)&&!yt(r).
some(f)&&t.addControl(r,[["row",f(e)]])}var $C=6;function U1(t,o){for(let e of t.inside())qC(t,o,e);for(let e of co(o,t.roots))t.aimsAt("see")&&HC(o,e)||XC(t,o,
e);G1(t)&&zC(t,o)}function HC(t,o){let e=K(o).filter(f),r=s=>f(s).includes(`
`)&&$o(m(s)),n=(s,i)=>!!i&&r(s)&&r(i)&&t.isIn(`${f(s).split(`
`).at(-1)} ${gt(f(i))}`);return!e.some(s=>t.isIn(f(s)))&&e.some((s,i)=>n(s,e[i+1]))}var V1=t=>t.hasAttribute("aria-label")||
t.hasAttribute("title")||t.hasAttribute("aria-labelledby");function UC(t,o){let e=M(t);return e==="option"&&t.localName===
"option"?o.aim==="option"||o.role==="option":Se.has(e)||e==="image"||t.localName==="output"||V1(t)}var VC=t=>!F(t)&&!V1(
t)&&!t.firstElementChild&&!bo(t)&&!Xe().has(t)&&t.localName!=="input"&&!t.labels?.length&&/\p{L}{2}/u.test(t.textContent);
function GC(t,o){let e=Ot(t)&&N(t,"aria-labelledby")?u(t,"[aria-level]"):null,r=e&&o0(e);return!!r&&!x(t,r)&&o.is(tt(r,D))}
var G1=t=>t.aimsAt("click","point")&&(t.query.role==="icon"||!/[\p{L}\p{N}]{2}/u.test(t.query.name??"")),jC=(t,o)=>D(o)&&
G1(t)?Ni(o):[];function qC(t,o,e){if(t.query.role==="image"&&e.localName==="svg"&&KC(t,o,e),!UC(e,t.query)||VC(e)&&!o.hasWords(
e.textContent)||!j(e)||!t.query.role&&GC(e,o))return;let r=D(e),n=[...ko(e),...jC(t,e)].filter(([s,i])=>o.hasWords(i)&&(s!==
"text"||r));!n.length||ze(e)||(r||M(e)==="image"||!u(e,D))&&t.addControl(e,n)}function zC(t,o){let e=t.inside().filter(n=>n.
matches("i, svg, span[class*=icon]")).filter(n=>!u(n,D)||Fr(n)&&Qe(n)).filter(n=>Ni(n).some(([,s])=>o.is(s))&&S(n)),r=e.
filter(n=>u(n,Mt));for(let n of r.length||t.found.size?r:e)t.add(n,"icon",Ni(n),{guessed:!0})}function KC(t,o,e){let r=Eo(
e).filter(([n,s])=>n!=="text"&&o.hasWords(s));r.length&&j(e)&&t.add(e,"image",r)}function XC(t,o,e){if(YC(t,e))return;t.
aimsAt("upload")&&$1(t,e),H1(t,o,e),JC(t,o,e),W1(t,o,e);let r=tL(e);if(r&&t.covers(r)&&oL(t,e,r),r&&t.found.has(r)&&!ZC(
e,t.query.role))return;let n=QC(e,t.query.role);aL(t,e,n),r||(n?B1:I1)(t,o,e),!(r&&D(r)||!t.aimsAt("type"))&&(o.is(f(e))?
D1(t,e):F1(t,o,e))}function YC(t,o){if(!t.aimsAt("click","point","expand"))return!1;let e=u(o,ps),r=e??xp(o);if(!r||t.aimsAt(
"expand")&&!At(r))return!1;e?.control&&t.found.delete(e.control);let n=!!(e??wo(r));return t.add(r,e?"button":"text",[["\
line",Nt(o)]],{control:n}),!0}function JC(t,o,e){if(!t.aimsAt("anchor"))return;let r=tt(e,D);r!==f(e)&&!D(e)&&o.is(r)&&t.
add(e,"text",[["prose",r]],{line:Nt(e)})}var ZC=(t,o)=>o==="cell"||o==="alert"||o==="status"||!!u(t,wt);function QC(t,o){
return o==="cell"?u(t,$("cell")):u(t,o==="alert"||o==="status"?Et:wt)}function tL(t){let o=wo(t);return!o||D(o)||qo(o)!==
null?o:u(t,e=>{let r=_(e);return e===o||!r||M(r)==="list"||f(r)!==f(e)&&Ee(e)})}function oL(t,o,e){let r=Nt(o);if(F(e)&&
!At(e))t.add(o,"text",[["prose",f(o)]],{line:r});else{let n=f(e).includes(r)?r:f(e),s=n.includes(`
`)&&f(e).startsWith(n)?[gt(n)]:[];t.aimsAt("click")&&sL(o,e)&&s.push(f(o));let i=[...rL(o,e),...nL(o,e)],a=[...te("line",
[n,...s]),...te("nearby",i)];t.add(e,eL(t,e),a,{line:r,control:!0})}}function eL(t,o){if(t.aimsAt("choose","set")&&Qr(o))
return"dropdown";let e=t.query.role??(t.aimsAt("toggle")?"checkbox":null);return M(o)??(e&&Lr.has(e)&&qo(o)!==null?e:"te\
xt")}function rL(t,o){let e=gt(tt(o,r=>!x(r,t)&&X0(r)));return e===gt(f(o))?[]:[e]}function nL(t,o){let e=t.nextElementSibling;
return!e||!o.matches("li, [role=option]")||!f(o).startsWith(f(t))?[]:c(e).left-c(t).right>$C&&m(e).color!==m(t).color?[f(
t)]:[]}var sL=(t,o)=>o.matches("summary, [aria-expanded]")&&!Qr(o)&&f(o).startsWith(f(t));function iL(t,o,e){return o?o===
u(t,wt)?"heading":Et(o)??M(o)??"text":e==="heading"&&si(t)?"heading":"text"}function aL(t,o,e){let r=e??o,n=t.aimsAt("cl\
ick","point")&&Z(r)?[gt(f(r))]:[],s=te("prose",[f(r),tt(r,Wt),...n]);t.add(r,iL(o,e,t.query.role),s,{line:Nt(o)})}var cL=.45,fL=.7,lL=.6,Di=60,Cf=200,z1=t=>t==="header"||t==="footer"||t==="sidebar",uL=t=>/^(fixed|sticky)$/.test(m(t).position);
function Lf(t){let{width:o,height:e}=c(t);return e>o&&o<cL*document.documentElement.clientWidth}function K1(t,o){let{top:e,
bottom:r,left:n,right:s,width:i,height:a}=c(t),{clientWidth:l,clientHeight:I,scrollHeight:P,scrollTop:V}=document.documentElement;
if(o==="sidebar"){let lt=Math.min(Math.abs(n),Math.abs(l-s));return Lf(t)&&a>fL*I&&lt<Di}if(a>Cf||i<lL*l)return!1;let[q,
ct]=u(t,uL)?[0,I]:[-V,P-V];return Math.abs(o==="header"?e-q:ct-r)<Di}var j1=(t,o)=>new RegExp(`(^|\\s)((${Ml})-)?${o}(\\s\
|$)`).test(mo(t));function q1(t,o){let e=o!=="footer"&&t.matches("nav, [role=navigation]");return o==="sidebar"?(e||X(t,
Y.sidebar))&&Lf(t):!e&&!X(t,o==="header"?Y.topBar:Y.bottomBar)?!1:K1(t,o)&&!oo(t)&&!p(t).some($(o))}function X1(t,o){if(!z1(
o)||Et(t))return!1;let e=r=>M(r)===o||j1(r,o)||q1(r,o);return j1(t,o)||q1(t,o)&&!u(_(t),e)}function pL(t){let[o,{clientWidth:e,
scrollTop:r}]=[c(t),document.documentElement];return Math.min(Math.abs(o.left),Math.abs(e-o.right))>Di||o.height<Cf||o.top+
r>Cf?!1:Lf(t)&&K(t).filter($("menu")).length>1?!0:K(_(t)??t).map(c).some(s=>s.width>2*o.width&&J(s,o)&&!It(s,o))}function Y1(t){
if(!z1(t))return[];let o=n=>Xt(n)||/^[1-9]/.test(m(n)[c(n).left>Di?"borderLeftWidth":"borderRightWidth"]),e=n=>!M(n)||t===
"sidebar"&&M(n)==="header",r=n=>(K1(n,t)&&o(n)||t==="sidebar"&&pL(n))&&S(n)&&!oo(n);return ir(at().filter(n=>e(n)&&r(n)&&
!u(n,Et)&&p(n).some(mt)))}var J1=6,dL=$("button","link"),mL=$("list","table"),hL=$("list","table","form");function Z1(t,o){if(Ht.has(o)){let e=o===
"row"&&t.query.within?Ph(t.roots):null;for(let r of e??_c(t.roots,o).map(io))t.add(r[0],o,[],{extent:r})}else if(o==="di\
alog"){let e=t.inside(),r=Po().length||!t.aimsAt("scope")?Po():Ip();for(let n of r)e.includes(n)&&t.add(n,o)}else o==="a\
lert"||o==="status"||o==="text"?(vL(t,o),o==="alert"&&TL(t)):(gL(t,o),bL(t,o))}function gL(t,o){if(o==="dropdown"&&yL(t),
(o==="checkbox"||o==="switch")&&SL(t,o),o==="icon"&&t.aimsAt("click","point")&&xL(t),o==="menu")for(let e of t.inside().
filter(RL))t.add(e,o);for(let e of t.inside())t.found.has(e)||NL(t,e,o)}function bL(t,o){if(o==="field"&&!t.found.size&&
wL(t),!(t.found.size||t.query.within))for(let e of[...Y1(o),...OL(t,o)])t.add(e,o,[],{guessed:!0})}function OL(t,o){if(o===
"list")return t.aimsAt("scope")?Yh(t.inside()):[];let e=o==="table"?Ys(t.inside()):[],r=u(_(e[0]??null),n=>e.every(s=>x(
n,s)));return r?[r]:[]}function wL(t){let[o,[e]]=[ft(),t.roots];o&&st(o)&&M(e)==="cell"&&u(o,et)&&Dt(c(o),c(e),J1)&&Dt(c(
e),c(o),J1)&&t.addControl(o,[])}function xL(t){let o=e=>dL(e)&&!f(e)&&!!e.querySelector("svg, i, img");for(let e of t.inside().
filter(o).filter(S))t.add(e,"icon",[],{control:!0,guessed:!0})}function yL(t){let o=!!(t.query.within??t.query.anchor),e=t.
inside().filter(r=>Qr(r)||o&&Ss(r));for(let r of e.filter(j))t.add(r,"dropdown",[],{control:!0,guessed:!0})}function SL(t,o){
for(let e of t.inside().filter(R0))t.add(e,o,[],{control:!0,guessed:!0})}var EL=t=>Z(t)&&Je.test(t.textContent)&&c0(t)&&
!u(t,o=>Et(o)||o.matches("tr, li, pre"));function TL(t){let o=t.aimsAt("see","miss")&&!t.found.size?e1():null;o&&t.covers(
o)&&t.add(o,"alert",[],{guessed:!0})}function vL(t,o){for(let n of t.inside()){let s=Et(n)??(o==="alert"&&EL(n)?"alert":
null);!s||!S(n)||!(f(n)||t.aimsAt("content"))||t.add(n,s,[],{guessed:M(n)!==s||!f(n)})}let[e,r]=t.roots;o==="text"&&!t.found.
size&&!r&&e!==document.documentElement&&t.add(e,"text")}function AL(t,o){if(j(o)||mL(o)&&!Ct(o))return!0;let e=_(o);return t.
aimsAt("upload")&&o.type==="file"&&!!e&&S(e)}function CL(t){let o=Q(t);if(o===t||f(o))return!1;let e=p(o).filter(S),r=e.
filter(n=>n.localName==="svg");return r.length>0&&r.every(n=>/^rgba\(.*, 0\)$/.test(m(n).color))&&!e.some(Xt)}function LL(t){
if(CL(t))return!0;if(m(t).opacity!=="0")return!1;let o=p(_(t)??t).slice(1).filter(e=>e!==t);return o.length>0&&!o.some(S)}
var RL=t=>X(t,Y.menu)&&m(t).position==="absolute"&&S(t)&&p(t).slice(1).some(D)&&!p(t).some($("menu"));function kL(t,o,e){
let r=M(o)??(o.localName==="svg"&&t.aimsAt("miss")?"image":null);if(e==="editor"&&r==="field"&&o.localName==="textarea")
return e;let n=Se.has(e)&&Se.has(r)&&o.localName!=="option";return r===e||n?r:(!r||r==="menu"||e==="sidebar")&&X1(o,e)?e:
null}function NL(t,o,e){let r=kL(t,o,e);if(!r||!AL(t,o)||ze(o))return;let n=hL(o)&&!!u(_(o),"nav, aside, header, footer,\
 [role=navigation]"),s=$("header","footer")(o)&&!!u(o,"article, section")&&!t.query.within,i=r==="button"&&zb(o),a=r!==M(
o)||n||s||i||LL(o);if(M(o)==="table"){let l=_e(o);t.add(l[0],r,[],{extent:l,guessed:a||IL(o)})}else t.add(o,r,[],{control:D(
o),guessed:a})}function IL(t){let o=t.localName==="table"?[]:p(t).filter($("row"));return o.length>0&&o.every(e=>ie(e).length===
1)}function Q1(t,o){if(!/^[a-z]+( [a-z]+)?$/i.test(o))return;let e=Uu.test(o),r=e?Y.spinner:o.toLowerCase().replace(" ",
"-");for(let n of t.inside())(e&&(vo(n)==="progressbar"||n.matches(Ft.spinner)||dm().has(n)||bm(n))||X(n,r))&&S(n)&&t.add(
n,t.query.role??"image",[["aria",o]])}function _L(t,o){let e=f(t).split(`
`).map(ao).filter(Boolean);return ao(o)?e.some(r=>ao(o).includes(r)):!e.length}function t8(t,o,e){let{role:r}=t.query;if(!Se.
has(r)&&r!=="heading"&&!(r===null&&t.aimsAt("click","point")))return;let n=[...t.found.values()],s=e.match(/\p{S}/gu)??[],
i=([,a])=>o.is(a)&&s.every(l=>a.includes(l));if(!n.some(({control:a,names:l})=>a&&l.some(i)))for(let a of t.inside()){if(!(r?
M(a)===r:D(a))||F(a)||!_L(a,e)||!j(a))continue;let I=cd(a);o.is(I)&&t.addControl(a,[["title",I]])}}var ML=4,PL=$("table","list","row","item","card"),o8=t=>t==="dialog"?me:$(t);function e8(t,o,e){let r=o8(e);for(let n of t.
inside()){let s=Rf(n).find(a=>a&&o.hasWords(a));if(!s||Ct(n)||D(n)&&!n.matches("[role=listbox]"))continue;let i=M(n)==="\
table"?_e(n):[n];t.addRegion(i,r(n)?e:"section",["aria",s])}for(let n of co(o,t.roots))t.aimsAt("drop")&&!t.query.role&&
FL(n)||jL(t,n,e)}var DL=(t,o)=>!t.matches("li, [draggable=true]")&&c(t).height>ML*c(o).height;function FL(t){let o=r=>r.
matches("li, [role=listitem], [draggable=true]")||Ro(r)&&!fo(t),e=r=>ao(tt(r,n=>D(n)&&!x(n,t)))===ao(f(t));return!u(t,wt)&&
!!u(t,r=>o(r)&&e(r)&&!DL(r,t))}var Rf=t=>[...So(t),N(t,"aria-label"),t.localName==="iframe"?N(t,"title")||N(t,"name"):""];
function BL(t){let o=u(t,r=>wt(r)||r.matches("legend, caption, summary"))??t;return u(t,r=>D(r)||k0(r))&&o===t&&!ii(t)?null:
o}function r8(t){let o=u(t,"td, th, [role=columnheader]");return!!o&&!o.querySelector("table")}var WL=(t,o)=>r8(t)||o.length===
1&&f(o[0])===f(t);function $L(t,o,e){if(e==="section")return{extent:o,role:e};let r=o8(e),n=ir(o.flatMap(p).filter(a=>r(
a)&&!Ct(a))),s=e==="table"&&n.length?_e(n[0]):n.slice(0,1);if(n.length&&n.every(a=>s.includes(a)))return{extent:s,role:e};
let i=e==="form"&&!n.length&&u(t,r);return{extent:o,role:i?e:"section"}}function n8(t){let[o,e]=[t.closest("th, td"),t.closest(
"table")];return o&&e?.rows[0].cells.length===1&&e.rows[0].cells[0]===o&&e.rows.length>1&&(o.matches("th, [colspan]")||fo(
t))?e:null}var HL=(t,o)=>!!n8(t)||fo(o)>0&&!r8(t)&&!u(t,"li");function UL(t,o){if(u(o,Et))return!0;let e=tt(o,r=>Wt(r)||
D(r)).replace(/\([^)]*\)/,"");return t.aimsAt("see")&&!Gt(t.query.name??"").is(e)}function VL(t){let[o,e]=K(t).filter(n=>f(
n)&&!D(n)),r=!!e&&J(c(o),c(e))&&!Z(t);return PL(t)||r||Bo(t).filter(f).length>1}function GL(t,o,e,r){let n=e.flatMap(p).
filter(s=>!x(r,s)&&(!x(s,r)||M(s)===o)&&!Ct(s));return o==="form"?n.some(s=>F(s)||M(s)===o):o!=="table"&&o!=="list"?!0:n.
some(VL)||t.aimsAt("miss")&&n.filter(Z).length>1}function jL(t,o,e){let r=BL(o);if(!r||e==="dialog"&&!oo(o))return;let n=e===
"section"?Dh(o):[];n.length?t.addRegion(n,e,["label",f(o)]):qL(t,o,r,e)}function qL(t,o,e,r){let n=r==="dialog"?oo(o):null,
s=n??n8(o),i=s?[s]:Wo(e),a=HL(o,e)?"label":"nearby";if(a==="nearby"&&!n&&(WL(o,i)||UL(t,e)))return;let l=$L(o,i,r);if(!(t.
aimsAt("see","miss")&&!GL(t,r,i,e)))for(let I of zL(e,o))t.addRegion(l.extent,l.role,[a,I])}function zL(t,o){let e=tt(t,
n=>Wt(n)||D(n)),r=ii(o)&&Ee(o)&&f(t).startsWith(f(o));return new d([f(t),e,...r?[f(o)]:[]])}function KL(t,o){if(!t.aimsAt(
"state")||o.matches("[aria-selected], [aria-checked], [aria-expanded]"))return o;let[e,r]=p(o).filter(n=>F(n)&&j(n)||R0(
n));return e&&!r?e:o}function s8(t,o,e){let[r]=t.roots,n=Sf(o,t.roots);for(let{cell:s,header:i}of n)t.add(KL(t,s),e,te("\
label",[f(i),tt(i,Wt)]));if(!(n.length||M(r)==="row"))for(let s of co(o,t.roots)){if(!o.is(f(s))&&!f(s).includes(":"))continue;
let i=mr(s,o,"next to");!i||!t.covers(i.element)||t.add(i.element,e,[["label",f(s).split(":")[0]]],{text:i.text})}}function i8(t,o){
for(let e of t.inside()){if(!e.matches("fieldset, [role=radiogroup], [role=group]")||!e.querySelector("[type=radio], [ro\
le=radio], [aria-pressed]"))continue;let r=e.querySelector("legend")?.textContent??"",n=[...Rf(e),r].filter(s=>s&&o.hasWords(
s));n.length&&S(e)&&t.add(e,"dropdown",te("label",n),{region:!0})}}function a8(t,o){for(let{cell:e,header:r}of Sf(o,t.roots)){
let[n,s]=p(e).filter(i=>F(i)&&j(i));n&&!s&&!yt(n).some(f)&&t.addControl(n,[["row",f(r)]])}}function c8(t,o){for(let e of t.
inside().filter(bt)){let r=Ws(e);if(r?.parts[0][0]!==e)continue;let n=u(r.around,"fieldset, [role=group]"),s=n?.querySelector(
"legend"),a=[...n&&p(n).filter(F).length===r.parts.length?Rf(n).concat(s?f(s):[]):[],...Kr(r.around)].filter(l=>l&&o.is(
l));a.length&&t.addControl(e,te("label",a))}}var f8=Co("section","form","table","list","menu","dialog","frame","sidebar","header","footer"),XL=/^((expand|collapse) )?(arrow|caret|chevron|triangle|expander|expand|collapse|plus)$/i;
function l8(t,o){let{name:e,role:r,containing:n}=t.query,s=YL(t);if(s)for(let i of s)t.add(i,M(i)??"text",[],{control:!0});else
r==="page"?t.add(document.body,r,[],{region:!0}):o&&e===null&&(r==="text"||r==="cell")?JL(t,o,r):n!==null?Pi(t,Gt(n),r):
e===null?Z1(t,r):(t6(t,e),XL.test(e)&&t.aimsAt("click","point")&&ZL(t,e,o))}function YL(t){let{css:o,test_id:e,role:r}=t.
query;if(o){let a=l=>j(l)||t.aimsAt("upload")&&l.type==="file";return t.inside().filter(l=>l.matches(o)&&a(l))}if(e)return t.
inside().filter(a=>G0.some(l=>a.getAttribute(l)===e)&&j(a));let n=r&&vn.get(r),s=a=>r==="password field"||r==="log-in bu\
tton"||!t.aimsAt("miss")||t1(a)&&!lo(a),i=r==="button that accepts cookies"&&t.aimsAt("miss")?Qb():null;return i&&j(i)&&
!lo(i)?[i]:n?n().filter(a=>t.covers(a)&&s(a)):null}function JL(t,o,e){let{anchor_name:r,relation:n}=t.query,s=mr(o,Gt(r??
f(o)),n);s&&t.add(s.element,e,[],{text:s.text,placed:!0})}function ZL(t,o,e){let r=e??(t.query.within?t.roots[0]:null),n=r&&
Ta(r);n&&t.add(n,"button",[["hint",o]],{control:!0,placed:!0})}function QL(t){let{role:o}=t.query;return f8.has(o)?o:o===
"column"||!o&&t.aimsAt("scope","drop")?"section":null}function t6(t,o){let{role:e,within:r}=t.query,n=Gt(o);if(e&&Ht.has(
e)){Pi(t,n,e);return}r&&(e==="column"||e==="cell")&&s8(t,n,e);let s=e==="column"&&!!r&&t.roots.some(i=>Ht.has(M(i)));!t.
found.size&&!s&&e6(t,n,o)}var o6=t=>!!t.query.within&&(t.aimsAt("type","set","choose","toggle")||$n.has(t.query.role))&&
t.roots[0].localName!=="tr"&&![...t.found.keys()].some(F)&&t.roots.every(o=>J(c(o),c(t.roots[0])))&&!!(er(t.roots[0])??ge(
t.roots[0]));function e6(t,o,e){let{role:r,quoted:n}=t.query,s=QL(t);s&&e8(t,o,s),!r&&t.aimsAt("scope")?Pi(t,o,"item"):(!f8.
has(r)||t.aimsAt("click","expand","choose","point"))&&U1(t,o),t8(t,o,e),t.aimsAt("miss")&&!n&&Q1(t,e),t.aimsAt("choose",
"set","content")&&i8(t,o),t.aimsAt("set")&&c8(t,o),o6(t)&&a8(t,o)}var n6=/^\s*(?:window\.|document\.)?location(?:\.href)?\s*=\s*(["'])([^"'\\]+)\1\s*;?\s*$/;function An(t){let o=Mo(t.within),
e=ot(t.anchor);if(!o||t.anchor&&!e)return null;let r=new Mi(t,o);l8(r,e),r.found.size||Vn(),r.aimsAt("choose","set")&&l6(
r);let n=r.aimsAt("see","miss")&&((t.name??t.containing)!==null||Ht.has(t.role)),s=[...r.found.values()].filter(a=>!(n&&
d6(a))).filter(a=>!(t.aim==="see"&&(s6(a)||i6(t,a)))).filter(a=>!f6(r,a)).filter(a=>!u6(r,a)),i=Ri(r.aimsAt("miss")?s:m6(
s));return i.flatMap(a=>{let l=e&&!a.placed?Li(e,a.element,t.relation):[0,0];return l?[{...h6(r,a,i.length),distance:l}]:
[]})}function s6({element:t,role:o,control:e,lines:r}){if(o==="image"?Hm(t):Um(t))return!0;let n=o==="dialog"?he([t]):null;
if(n!==null&&!it(n))return!0;let s=Q(t);return Ht.has(o)&&et(s)&&c6(s)?!0:(o==="image"||!!e&&(!r.length||D(t)))&&nn(s)}function i6({
name:t,containing:o,role:e},{element:r,control:n}){let s=t??o;return s?Ht.has(e)?Kh(r,s):!!n&&a6(s,r):!1}function a6(t,o){
let[e,r]=[t,f(o)].map(n=>n.toLowerCase()).sort((n,s)=>n.length-s.length);return/^[a-z]{3,}$/.test(e)&&new RegExp(`^(un${e}\
|${e.replace(/e$/,"")}(ed|ing))$`).test(r)}var c6=t=>nn(t)&&!!u(Zo(t),o=>_(o)===_(t)),f6=(t,{element:o,control:e})=>!!e&&
t.aimsAt("click")&&t.roots.length===1&&a1(o,t.roots[0]);function l6({found:t}){for(let o of[...t.values()]){let e=L0(o.element),
r=e?[...t.values()].filter(n=>n.control&&x(e,n.element)):[];for(let n of r.filter(s=>p6(o,s)))o.names.push(...n.names),t.
delete(n.element)}}var u6=(t,{element:o})=>(t.aimsAt("toggle")||Lr.has(t.query.role))&&!t.aimsAt("miss")&&o.matches("but\
ton[aria-expanded]:not([aria-pressed], [aria-checked])")&&[...t.found.keys()].some(e=>At(e)&&J(c(Q(e)),c(o))),p6=(t,o)=>t.
names.some(([,e])=>o.names.some(([,r])=>r===e)),d6=({element:t,extent:o})=>(o??[Q(t)]).every(lo);function m6(t){let o=t.
map(({element:r})=>r).filter(F),e=new d(o.map(r=>N(r,"aria-controls")));return t.filter(({element:r})=>!(r.id&&e.has(r.id)))}
function h6(t,o,e){let{element:r,role:n,names:s,lines:i,text:a,control:l,region:I,guessed:P}=o,V=cs(o.extent??[r]),q=u(_(
r),ct=>t.found.has(ct));return{ref:V,role:n,names:s,lines:i,text:a,control:l,region:I,guessed:P,around:q&&nt(q),parent:e>
1&&t.aimsAt("scope")?nt(_(r)??r):null,drawn_as_asked:e>1&&!!l&&Kb(r,t.query.role),does:e>1?S6(r):null,focused:ft()===r,typable:st(
r),upload:r.type==="file",expands:t.aimsAt("expand")&&!!ns(r),wordless:!f(r)&&!ke(r),...O6(t,o,e),...t.aimsAt("see","mis\
s")?b6(t,o):x6(t,o,e),...t.aimsAt("see","miss","scope","anchor")?{}:y6(o,V,e),...g6(t,r)}}function g6(t,o){let e={undrawn_columns:t.
aimsAt("content")&&!!xi(o)},n=(t.query.anchor?[]:wi(t.roots)).find(({list:s})=>s!==o&&x(s,o));return n?{...e,undrawn:!0,
undrawn_above:n.above,undrawn_below:n.below}:e}function b6({query:t},{element:o,extent:e,role:r,lines:n}){return n.length?
{painted:t.aim==="see"?he(e??[o]):null}:t.name!==null||!Ht.has(r)?{}:{placeholder:(e??[o]).every(Js),undrawn:Xh(o)}}var O6=(t,{
element:o,role:e,extent:r},n)=>t.aimsAt("see","content")&&n<=3&&!r?{patch:c1(o,e)}:{};function w6(t){let o=M(t)==="dropd\
own"?Kt(t,N(t,"aria-controls")):null;return!!o&&S(o)&&!Vt(o)}var x6=(t,{element:o,control:e},r)=>({behind:Vt(Q(o))&&!(t.
aimsAt("choose","set")&&w6(o)),uninvited:r>1&&!pf&&!!Do(),label:e&&r<=50?pt(o):""});function y6({element:t,control:o},e,r){
let n=Ai(t);if(!(r===1||r<=3&&o))return{dialog:n};let i=!!Y0(t);return{dialog:n,inspection:ar(e),clear:i,sliding:!i&&Bn(
Q(t))}}function S6(t){let[,,o]=n6.exec(N(t,"onclick"))??[];return t.onclick?o?`link ${T.parse(o,t.baseURI)?.href}`:null:
t.localName==="a"&&/^(?!#$|#!$|javascript:)./i.test(N(t,"href"))?`link ${Pr(t)}`:!t.form||t.type!=="submit"||u(t,"tr, li")?
null:N(t,"name")?`submit ${nt(t.form)} ${t.name}=${t.value} ${N(t,"formaction")}`:t.localName!=="input"?null:`submit ${nt(
t.form)} ${t.outerHTML.replace(/ class="[^"]*"/,"")}`}var d8=new h,Fi=t=>(t&&d8.get(t))??0;function p8(t){t&&d8.set(t,Fi(t)+1)}function m8(){let t=["insertRule","deleteRule",
"addRule","removeRule","replace","replaceSync"];for(let o of t)dt(CSSStyleSheet.prototype,o,(e,r,n)=>{let s=e();return p8(
n),s});for(let o of["insertRule","deleteRule"])dt(window.CSSGroupingRule?.prototype,o,(e,r,n)=>{let s=e();return p8(n.parentStyleSheet),
s})}function kf(t){try{return[...t.cssRules].map(o=>o.cssText).join(`
`)}catch{return null}}function h8(t,o){let e=/^https?:/.test(o.href??""),r=Fi(o)||o.href&&!e?kf(o):null;return r!==null?
[r,e?o.href??"":""]:[e?`@import url("${o.href}");`:t.textContent??"",""]}var E6=9,T6=new g([["http://www.w3.org/2000/svg","svg:"],["http://www.w3.org/1998/Math/MathML","math:"]]),v6=new d(["scr\
ipt","noscript","template","meta","base","link","style","source","track","param"]),A6=new d(["iframe","frame","canvas","\
video","audio","object","embed","textarea"]),C6=/^(on.+|src(set|doc)?|(form)?action|ping|nonce|integrity|data|cite|poster|background|(xlink:)?href)$/,
L6=/^(class|id|style|for|part|slot|title|alt|placeholder|label|aria-.+)$/,g8=/token|secret|csrf|xsrf|passw|api-?key|session|nonce|signature|captcha/,
R6=/^\s*[{[]|^.{100}|(?=[a-z]*\d)(?=\d*[a-z])[a-z\d]{16}|\w{32}/is,k6=/^[\w.+/=-]{20,}$/,N6=/token|secret|passw|(api|access|private|licen[cs]e)[ _-]?key/i,
I6=100,_6=new d(["hidden","checkbox","radio","image"]),M6="\u2022\u2022\u2022\u2022\u2022\u2022\u2022\u2022",b8=t=>t.sheet,
O8=t=>!("nodeType"in t),Nf=new h,P6=0;function If(t){return t?(Nf.has(t)||Nf.set(t,++P6),`${Nf.get(t)} ${Fi(t)} ${t.disabled}`):
""}function w8(t){return O8(t)?()=>If(t):B(t)?U(t,"input")||U(t,"textarea")?()=>`${y8(t)} ${S8(t)} ${t.value}`:U(t,"img")?
()=>`${t.currentSrc} ${t.naturalWidth} ${t.complete}`:U(t,"canvas")?()=>`${t.offsetWidth} ${t.offsetHeight}`:U(t,"style")||
U(t,"link")?()=>If(b8(t)):null:()=>[...t.adoptedStyleSheets].map(If).join()}function x8(t,o){if(O8(t))return["#sheet",{media:t.
media.mediaText},[t.disabled?"":kf(t)??""]];if(B(t))return D6(t,o);let e=[..._f(t),...t.adoptedStyleSheets];if(t.nodeType!==
E6)return["#shadow-root",{},e];let r=k("(prefers-color-scheme: dark)").matches?"dark":"light";return["#document",{mode:document.
compatMode,scheme:r,base:document.baseURI},e]}function D6(t,o){let[e,r]=[t.localName,b8(t)];if((e==="style"||e==="link")&&
r&&!r.disabled&&!t.matches("[rel~=alternate]")){let[a,l]=h8(t,r);return["style",{media:r.media.mediaText,...l&&{base:l}},
[a]]}if(v6.has(e))return["template",{},[]];let n=T6.get(t.namespaceURI??"")??"",s={...F6(t,!!n),...B6(t,o)};if(A6.has(e))
return[n+e,s,[]];if(o&&t.textContent?.trim())return[n+e,s,[o]];let i=bo(t);return[n+e,s,i?[i,..._f(t)]:_f(t)]}function _f(t){
let o=[];for(let e=t.firstChild;e;e=e.nextSibling)eo(e)?o.push(e.data):B(e)&&o.push(e);return o}function F6(t,o){let e={};
for(let r of t.getAttributeNames()){let n=t.getAttribute(r)??"";if((r==="href"||r==="xlink:href")&&(e.href=o&&!U(t,"a")?
n:"#"),C6.test(r))continue;let s=L6.test(r)||o&&!r.startsWith("data-");e[r]=s||!(g8.test(r)||R6.test(n))?n:""}return e}function B6(t,o){
return U(t,"input")||U(t,"textarea")?$6(t,o):U(t,"img")&&t.currentSrc?H6(t):U(t,"video")&&t.poster?{poster:t.poster}:U(t,
"canvas")?{width:String(t.offsetWidth),height:String(t.offsetHeight)}:{}}function W6(t){if(!k6.test(t.value??""))return!1;
let o=["name","id","aria-label","placeholder"].map(r=>t.getAttribute(r)),e=[...t.labels??[]].map(r=>r.textContent);for(let r=t.
parentElement;r?.querySelectorAll("input, textarea").length===1;r=r.parentElement){let n=(r.textContent??"").replace(/\s+/g,
" ");if(n.length>I6)break;e.push(n)}return N6.test([...o,...e].join())}var y8=t=>!!t.value&&(t.type==="password"||W6(t)||
/disc|circle|square/.test(b(t).getPropertyValue("-webkit-text-security"))),S8=t=>g8.test(`${t.getAttribute("name")} ${t.
id}`.toLowerCase())&&!t.checkVisibility();function $6(t,o){return t.type==="image"?{value:"",src:t.getAttribute("src")??
""}:_6.has(t.type??"")||!t.value||S8(t)?{value:""}:t.type==="file"?{value:r0(t).join(`
`)}:{value:y8(t)?M6:o??t.value}}function H6(t){if(t.complete&&!t.naturalWidth)return{src:"data:image/png,"};let e=(t.currentSrc!==
t.src||t.srcset)&&t.naturalWidth&&!t.matches("[width], [height]");return{src:t.currentSrc,...e&&{width:String(t.naturalWidth)}}}var U6=12,V6={subtree:!0,childList:!0,attributes:!0,characterData:!0},T8=Object.entries({checked:":checked",indeterminate:"\
input[type=checkbox]:indeterminate",modal:"dialog:modal","popover-open":"[popover]:popover-open",hover:":is(*):hover",focus:"\
:focus","focus-visible":":focus-visible","focus-within":":focus-within","user-invalid":":user-invalid",undefined:":not(:\
defined)"}),G6=`:is(${T8.map(([,t])=>t).join()})`,He=new h,Pf=new d,Bi=new w,v8=new d,Df=new d,Ff=new d,E8=!1;function A8(t){
for(let{target:o,addedNodes:e}of t){let r=eo(o)?o.parentNode??o:o;He.has(r)&&Pf.add(r);for(let n of e)Bi.add(n)}}var C8=new MutationObserver(
A8);function j6([t,o,e],[r,n,s]){let i=Object.keys(o);return t===r&&i.length===Object.keys(n).length&&e.length===s.length&&
i.every(a=>o[a]===n[a])&&e.every((a,l)=>a===s[l])}function q6(t,o){let[e,r,n]=x8(t,o),s=w8(t);return{node:[e,r,n.map(i=>typeof i==
"string"?i:C0(i))],parts:n.filter(i=>typeof i!="string"),stamp:s,stamped:s?.(),shownInstead:o}}function Wi(t){for(let o of t)
"isConnected"in o&&!o.isConnected&&t.delete(o);return[...t]}function z6({target:t}){B(t)&&Df.add(t)}function K6(){let t=Wi(
Df).filter(o=>o!==document.scrollingElement).map(o=>[o,o.scrollLeft,o.scrollTop]);return t.unshift([document,_t.scrollX(),
_t.scrollY()]),t.filter(([,o,e])=>o||e).map(([o,e,r])=>[C0(o),Math.round(e),Math.round(r)])}function X6(){let t={};for(let o of Wi(
Ff).flatMap(e=>[...e.querySelectorAll(G6)]))for(let[e,r]of T8)o.matches(r)&&(t[e]??=[]).push(C0(o));return t}var Y6=([t,
,o],e)=>t!=="style"&&o.some(r=>typeof r=="string"&&r.trim()&&!e?.[2].includes(r)),Mf=class{nodes={};appeared=[];constructor({
fields:o,most_nodes:e},r){this.standIns=new g(Object.entries(o).map(([n,s])=>[ot(n),s])),this.room=e,this.mostAppeared=r?
0:U6}hasChanged(o){let e=He.get(o);return!!e&&(e.shownInstead!==this.standIns.get(o)||e.stamp?.()!==e.stamped)}stale(){let o=[
...this.standIns.keys()].filter(n=>n!==null),e=Pe().filter(n=>!Ff.has(n)).map(n=>n.host),r=[...Wi(v8),...o].filter(n=>this.
hasChanged(n));return Wi(new d([...Pf,...e.filter(n=>He.has(n)),...r]))}noteChange(o,e,r){this.nodes[C0(o)]=e,this.appeared.
length<this.mostAppeared&&B(o)&&Y6(e,r)&&o.checkVisibility({visibilityProperty:!0})&&this.appeared.push(C0(o))}visit(o,e){
if(--this.room<0)return;e=Bi.delete(o)||e;let[r,n]=[He.get(o),q6(o,this.standIns.get(o))];He.set(o,n),(!r||!j6(r.node,n.
node))&&this.noteChange(o,n.node,r?.node),J6(o,n);for(let s of n.parts)(e||!He.has(s)||Bi.has(s))&&this.visit(s,!0)}};function J6(t,{
node:[o,,e],stamp:r,shownInstead:n}){(r||n)&&v8.add(t),B(t)?(e.length||o==="textarea")&&(t.scrollTop||t.scrollLeft)&&Df.
add(t):"nodeType"in t&&(Ff.add(t),C8.observe(t,V6),t.addEventListener("scroll",z6,{capture:!0,passive:!0}))}function $i(t){
let o=!t.known.includes(Ae)||!He.has(document);o&&(He=new h),A8(C8.takeRecords());let e=new Mf(t,o);if(o||E8)e.visit(document,
!0);else for(let s of e.stale())e.visit(s,!1);if(Pf.clear(),[Bi,E8]=[new w,document.readyState==="loading"],e.room<0)return He=
new h,{document:Ae,is_whole:!0};let{nodes:r,appeared:n}=e;return{document:Ae,nodes:r,is_whole:o,states:X6(),scrolls:K6(),
appeared:n}}var Z6="<h1>Name</h1><form><label>Name <input></label><button>Name</button></form>",Q6={role:null,containing:null,css:null,
test_id:null,within:null,anchor:null},tR=["type","click","see"],L8=20;async function R8(){document.body.innerHTML=Z6;for(let t of tR)
xt(()=>An({...Q6,aim:t,name:"Name",quoted:!0,anchor_name:null,relation:null}));return hi({readying:null,pressing:null}),
await gi({whole_frame:!1,afterwards:{most:L8,filled:null,scene_taken:null}}),xt(()=>$i({known:[],fields:{},most_nodes:L8})),
document.body.replaceChildren(),!0}var oR="a, button, [role^=menuitem], [role=button], [role=option]",eR=1500,rR=3,Bf=new d,Wf=new h,$f=null,nR=t=>t.checkVisibility(
{visibilityProperty:!0});function sR(t,o){let e=u(o,r=>x(r,t));return!!e&&e!==o&&!Tt(e)&&H(t).indexOf(e)<=rR}function iR(t){
let o=rt(document,oR).slice(0,eR),e=new d(o.filter(r=>!nR(r)));for(let r of o.filter(n=>Bf.has(n)&&!e.has(n))){let n=[$f,
t].find(s=>s&&sR(s,r));n&&Wf.set(r,n)}for(let r of e)Wf.delete(r);[Bf,$f]=[e,t]}var k8=t=>Wf.get(t)??null;function N8(){
[Bf,$f]=[new d,null]}function I8(){ut(["pointerover"],t=>{let[o]=t.composedPath();t.isTrusted&&B(o)&&xt(()=>iR(o))})}var aR=2,cR=2,fR=3,lR=3,Hf=8,uR=60,pR=1.5,dR=Co("section","form","table","list","menu","sidebar","frame"),mR=Co("header",
"footer","sidebar","menu"),hR=Co("header","footer","sidebar","menu","form","table","list","frame"),Hi=z(t=>p(t).filter(o=>Z(
o)&&S(o)&&it(f(o)))),gR=kt(()=>g.groupBy(Hi(document.documentElement),Uf)),Uf=t=>gt(Nt(t)),bR=(t,o)=>!x(t,o)&&!x(o,t)&&!u(
o,F);function OR(t){let e=H(t,Hf).map(_).findLast(s=>s&&Hi(s).length<=uR),r=u(t,$("row")),n=[...e?[e]:[],...r?io(r):[]];
return[...new d(n.flatMap(Hi))].filter(s=>bR(t,s)&&f(s)!==f(t))}function _8(t){let o=Uf(t);return(gR().get(o)?.length??1)+
(/\p{L}{2}/u.test(o)?0:pR)}var wR=t=>M(t)==="section"&&!!fe(t),xR=z(t=>ce(t,"row"));function yR(t,o){let e=g.groupBy(o,n=>{
let s=xR(n);return s&&io(s).find(i=>x(i,t))});return H(t).filter(n=>e.has(n)&&!wR(n)).slice(0,aR).flatMap(n=>{let s=M(n),
i=s==="item"||s==="card"?s:"row",a=(e.get(n)??[]).sort((l,I)=>_8(l)-_8(I));return[...new d(a.map(Uf))].slice(0,cR).map(l=>m0(
i,l))})}var m0=(t,o)=>[t,o],Vf=t=>gt(tt(t,o=>Wt(o)||D(o))||f(t)),M8=kt(()=>{let t=Hi(document.documentElement).flatMap(o=>{
let e=u(o,r=>wt(r)||r.matches("legend, caption, summary"))??o;return fo(e)&&!u(e,"td, th")?[e]:[]});return[...new d(t)].
map(o=>({title:o,extent:Wo(o)}))});function P8(t){let o=M8().filter(({title:r,extent:n})=>ro(n,t)&&!x(t,r));return H(t).
flatMap(r=>{let n=M(r),s=dR.has(n)?So(r)[0]||N(r,"aria-label"):"",i=n==="frame"?N(r,"title")||N(r,"name"):"",a=o.filter(
({extent:I})=>I.includes(r)).map(I=>Vf(I.title));return[...n&&(s||i)?[m0(n,s||i)]:[],...a.reverse().map(I=>m0("section",
I))]}).slice(0,fR)}function D8(t){let o=oo(t);if(!o)return[];let e=fe(o),r=So(o)[0]||N(o,"aria-label")||e&&Vf(e);return[
m0("dialog",""),...r?[m0("dialog",r)]:[]]}function F8(t){return[...new d(H(t).map(M))].flatMap(e=>e&&hR.has(e)?[m0(e,"")]:
[])}function B8(t){let o=F8(t).findLast(([n])=>mR.has(n)),e=M8().find(({title:n})=>x(n,t)),r=e?m0("section",Vf(e.title)):
P8(t)[0];return D8(t).at(-1)??o??r??m0("page","")}function SR(t,o){let e=o.flatMap(r=>{let n=Li(r,t,"next to");return n?
[{words:gt(f(r)),distance:n}]:[]});return e.sort((r,n)=>r.distance[0]-n.distance[0]||r.distance[1]-n.distance[1]),[...new d(
e.map(({words:r})=>r))].slice(0,lR)}function Gf(t){let[o,e]=[u(t,$("cell")),u(t,$("table"))];if(!o||!e||Me(o))return"";let r=ER(
e).find(n=>It(c(n),c(o))&&f(n));return r?gt(tt(r,Wt)):""}var ER=z(t=>p(t).filter(Me));function TR(t){if(!D(t)&&t.localName!==
"iframe"){let e=f(t).split(`
`);return[...ko(t),...e.map(r=>["line",r])]}let o=F(t)&&!At(t)?ke(t):null;return ko(t).filter(([e,r])=>e!=="shown"&&!(o&&
r.endsWith(` ${o}`)))}function vR(t){let o=ot(t);if(!o)return null;let e=OR(Q(o)),r=Go(o).find(n=>n.label.trim()&&!n.matches(
":disabled, :checked"));return{role:M(o)??Et(o)??"text",names:TR(o),holders:yR(o,e),regions:[...D8(o),...P8(o),...F8(o)],
neighbours:SR(o,e),column:Gf(o),is_control:mt(o)||o.localName==="option",typable:st(o)&&!o.readOnly,upload:o.type==="fil\
e",checked:qo(o),option:r?.label??null}}var W8=t=>t.map(vR),jf=t=>ze(t)||H(t,Hf).some(o=>o!==t&&Ao(o).includes(t)),AR=t=>D(
t)||wo(t)===t&&!p(t).some(D);function qf(){let t=at().filter(e=>mt(e)&&j(e)&&xo(e)&&AR(e)&&!jf(e)),o=new d(t.filter(e=>Q(
e)!==e).map(Q));return t.filter(e=>!o.has(e)&&!Vt(Q(e)))}var $8=()=>qf().map(nt);function Ui(t,o){if(!o)throw new E("poi\
ntedAt must be called on an element.");let e=H(o,Hf).find(s=>s!==o&&Ao(s).includes(o)),r=u(o,"label")?.control,n=u(o,D)??
(r&&j(r)?r:null);return nt(e??n??(o.localName==="iframe"?o:wo(o)??o))}var CR=/^(range|color|date|time|datetime-local|month|week)$/,LR=200,RR=3,kR=12,H8=new w;function zf(t){return t.matches(
"[type=password], [autocomplete$=-password]")&&H8.add(t),H8.has(t)}function NR(t){let o=ot(Ui(null,t))??t;if(o.matches("\
a[href], select, textarea")||u(t,ne))return o;let e=rt(document,"select, input:is([type=checkbox], [type=radio], [role=c\
ombobox])"),r=n=>Le(n)?x(jo(n),t):Q(n)!==n&&x(Q(n),t);return(Le(o)||!M(o)?e.find(r):null)??o}function IR(t,o){if(t.type===
"file")return"upload";if(t.localName==="select")return Q(t)===t?"list":"dropdown";if(At(t))return"toggle";if(CR.test(t.type??
"")||M(t)==="slider"||Ao(t).length)return"setting";if(Le(t))return"dropdown";if(st(t))return"field";if(mt(t))return"cont\
rol";let{width:e,height:r}=c(o);return Z(o)||!Tt(o)&&Math.max(e,r)<LR?"text":"blank"}function _R(t){let o=[];for(let e of H(
t,kR)){let r=[...e.parentElement?.children??[]].filter(i=>i.localName===e.localName),n=r.length>1?`:nth-of-type(${r.indexOf(
e)+1})`:"";o.unshift(/^[a-z][a-z_-]*$/i.test(e.id)?`#${e.id}`:CSS.escape(e.localName)+n);let s=rt(document,o.join(">"));
if(s.length===1&&s[0]===t)return o.join(">")}return null}var MR=t=>H(t,RR+1).slice(1).filter(o=>!mt(t)&&f(t)&&f(o)===f(t));
function PR(t){let{choices:o=[],value:e,text:r}=Ie(t);return o.length?o:[e??r??""]}function Vi(t,o,e=null){let n=u(o,i=>et(
i)&&!bt(i)&&!x(i,e))??u(o,ne),s=k8(t);return{ref:nt(t),wrappers:MR(t).map(nt),kind:IR(t,o),role:M(t)??"text",words:gt(f(
u(o,ne)??o)),holds:PR(t),checked:Ie(t).checked??null,is_password:zf(t),is_shown:j(t),is_draft:tn(t),layer:n&&nt(n),passwords:rt(
document,"input[type=password]").filter(j).length,selector:_R(t),hovered:s&&nt(s)}}var Cn=(t,o)=>Vi(NR(t),t,o);function U8({
point:t,ref:o,in_hand:e}){let r=ot(o);if(o)return r&&Vi(r,r);let n=t?Pt(t):ft();return n&&Cn(n,ot(e))}var DR=["Control","Alt","Meta","Shift"],j8=/^(.|Backspace|Delete|Insert|Home|End|ArrowLeft|ArrowRight)$/u,FR=/^([acvxyz]|Backspace|Delete|Insert|Home|End|Arrow.*)$/i,
BR=/^(Control|Alt.*|Meta|Shift|.*Lock|Dead|Process|Unidentified|F5|F11|F12)$/,WR=/^([lnqrtw+=0-9-]|Tab|Page.*|Arrow(Left|Right))$/i,
$R=40,Kf=()=>{},Rn=0,Ln=null,Gi=!1,V8=!1,$0=null,Xf=null,ji=(t,o)=>Kf(Ho({note:{kind:t,touched:o}}));function Yf(t){t.stopImmediatePropagation(),
t.type.startsWith("pointer")||t.preventDefault()}var qi=(t,o={})=>({kind:t,point:[o.clientX??0,o.clientY??0],anchor:null,
button:o.button??0,count:o.detail||1,key:o.key??"",modifiers:DR.filter(e=>o.getModifierState?.(e))});function Jf(t){Rn||
Qf(),Rn+=1,Kf(Ho({held:t}))}function q8(t){return Ln?.kind===t.kind&&Ln.key===t.key?(Ln=null,j8.test(t.key)||($0=null),N8(),
!0):!1}function HR(t){let[o]=t.composedPath();return!B(o)||!o.clientWidth?!1:o===document.documentElement?t.clientX>=o.clientWidth||
t.clientY>=o.clientHeight:(o.scrollHeight>o.clientHeight||o.scrollWidth>o.clientWidth)&&(t.offsetX>o.clientWidth||t.offsetY>
o.clientHeight)}function UR(t){if(!t.isTrusted)return;let o=t.type==="pointerdown",e=t.pointerType==="mouse"&&t.button<=
2,[r]=t.composedPath();if(q8(qi(o?"down":"up",t))){Gi=!1;return}o&&(V8=e&&!HR(t)&&!(B(r)&&r.matches(":disabled"))),Gi=V8,
Gi&&Yf(t)}function VR(t){if(!t.isTrusted||!Gi||t.type==="click"&&!t.detail||(Yf(t),t.type!=="mousedown"&&t.type!=="mouse\
up"))return;let o=Pt([t.clientX,t.clientY]),e=o?.getBoundingClientRect(),r=o&&e?[nt(o),e.left,e.top]:null;Jf({...qi(t.type===
"mousedown"?"down":"up",t),anchor:r})}function z8({point:t,anchor:o}){let e=o&&ot(o[0]);if(!o||!e?.checkVisibility())return t;
let r=()=>{let{left:s,top:i}=e.getBoundingClientRect();return[t[0]+s-o[1],t[1]+i-o[2]]};return r().some((s,i)=>s!==t[i])&&
!x(e,Pt(r()))&&e.scrollIntoView({block:"center",behavior:"instant"}),r()}function Zf({key:t,modifiers:o}){let e=ft(),r=u(
e,st);return e?.localName==="select"?!0:r?o.includes("Control")||o.includes("Meta")?FR.test(t):j8.test(t)||r.localName!==
"input"&&/^(Enter|Arrow.*|Page.*)$/.test(t):!1}function GR(t){let o=t.ctrlKey||t.metaKey||t.altKey;if(!t.isTrusted||t.isComposing||
BR.test(t.key))return;let[e,r]=[qi("key",t),ft()],n=xt(()=>Zf(e));if(!(!n&&o&&WR.test(t.key))){if(q8(e)||n&&!Rn){n&&r&&!r.
matches("input, select")&&K8(r);return}Yf(t),Jf(e)}}function K8(t){$0?.field!==t&&($0={field:t,told:Ho(xt(()=>Cn(t)).holds)}),
St.setTimeout(Qf,$R)}function Qf(){if(!$0?.field.isConnected)return;let{field:t,told:o}=$0,e=xt(()=>Cn(t));$0.told=Ho(e.
holds),$0.told!==o&&ji("edit",e)}function X8(t){let[o]=t.composedPath();!t.isTrusted||!B(o)||(U(o,"input")&&o.type==="fi\
le"?(t.stopImmediatePropagation(),Xf=o,t.type==="change"&&Jf(qi("files"))):t.type==="input"&&(bt(o)&&xt(()=>M(o))?ji("ed\
it",xt(()=>Vi(o,o))):K8(o)))}function G8(t){if(t.type==="file"&&(ji("chooser",null),!t.isConnected))for(let o of["input",
"change"])t.addEventListener(o,X8,!0)}function Y8(t){return Kf=o=>Reflect.get(window,t)(o),ut(["pointerdown","pointerup"],
UR),ut(["mousedown","mouseup","click","dblclick","auxclick","contextmenu"],VR),ut(["keydown"],GR),ut(["input","change"],
X8),ut(["focusin","click","drop"],o=>{let[e]=o.composedPath();B(e)&&(o.type==="focusin"&&zf(e),o.type==="click"&&U(e,"in\
put")&&G8(e),o.type==="drop"&&ji("drop",xt(()=>Cn(e))))}),dt(HTMLInputElement.prototype,"click",(o,e,r)=>(r.isConnected||
G8(r),o())),I8(),!0}function J8(t){return Ln=t,!0}function Z8(){return Qf(),Ln=null,Rn=Math.max(Rn-1,0),!0}var jR=t=>new y(
o=>{let e=new FileReader;e.onloadend=()=>o([t.name,String(e.result).split("base64,")[1]??""]),e.readAsDataURL(t)});function Q8(t){
let o=[...Xf?.files??[]];return y.all(o.map(e=>jR(e.size>t?new File([],e.name):e)))}function tO(){for(let t of["input","\
change"])Xf?.dispatchEvent(new v(t,{bubbles:!0}));return!0}function qR(t,o){if(!o.isIn(f(t)))return"hidden";let e=he([t]);return e===null||o.isIn(e)?null:e.includes(sn)?"garbled":
_o(t).some(r=>i0(r,t))?"covered":_o(t).every(r=>Dt(ve(t),r))?"hidden":"cut_off"}function zR(t){return j(t)?lo(Q(t))?"cut\
_off":null:"hidden"}function KR(t,o){return Z(t)&&o.isIn(t.textContent)?u(t,xe)?[]:[[Ut(t.textContent),qR(t,o)]]:["aria-\
label","placeholder","title","alt",...kr(t)?["value"]:[]].map(n=>N(t,n)).filter(n=>n&&o.isIn(n)).map(n=>[n,zR(t)])}function oO({
words:t,within:o}){let e=Gt(t);return(Mo(o)??[]).flatMap(p).flatMap(n=>KR(n,e)).slice(0,40)}var YR=400,eO=$("row"),tl=z(t=>eO(t)&&f(t).length<=YR&&!p(t).slice(1).some(eO)),JR=t=>D(t)&&t.localName!=="option"&&!xo(
t)&&j(t);function ZR(t){let o=u(t,Et);return u(t,wt)?"heading":(o&&Et(o))??"text"}function ol(t,o,e,r){let n=u(t,tl);return{
ref:nt(t),kind:o,role:e,text:r,region:B8(t),row:n&&nt(n)}}function rO(t,o){let{role:e,name:r,text:n}=Ie(t);return ol(t,o,
e,r||(F(t)?"":n??""))}var el=t=>Ot(t)||F(t)||!!t.control&&j(t.control);function QR(t){let o=tt(t,el);return it(o)&&!Vt(t)?
[ol(t,"line","row",o)]:[]}var nO=z(()=>new d);function tk(t){let o=ZR(t);if(Vt(t)&&o!=="alert"&&o!=="status")return[];let e=u(
t,s=>!Bt(s))??t,n=tt(e,s=>!Bt(s)||el(s)).split(`
`).filter(s=>it(s)&&!nO(e).has(s));for(let s of n)nO(e).add(s);return n.map(s=>ol(t,"line",o,s))}function sO(){let t=new d(
qf()),o=n=>t.has(n)||D(n)||el(n)||tl(n);function e(n){return t.has(n)?[rO(n,"control")]:JR(n)&&!Vt(Q(n))?[rO(n,"disabled")]:
tl(n)?S(n)?QR(n):[]:Z(n)&&S(n)&&!u(n,o)?tk(n):[]}let r=[];for(let n of at()){if(r.length>=5e3)break;r.push(...e(n))}return r}var iO=/^[a-z][a-z_-]*$/i;function rl(t){if(iO.test(t.id))return`#${t.id}`;let o=[...t.parentNode?.children??[]].filter(
s=>s.localName===t.localName),e=[...t.classList].find(s=>iO.test(s)),r=e?`${t.localName}.${e}`:t.localName;return o.filter(
s=>!e||s.classList.contains(e)).length===1?r:`${t.localName}:nth-of-type(${o.indexOf(t)+1})`}function aO(t){let o=t.getRootNode(),
e=rl(t),r=n=>o.querySelectorAll(e).length===1&&!/^[\w-]+(:|$)/.test(rl(n));for(let n=t;!r(n)&&n.parentElement&&!Tt(n);)n=
n.parentElement,e=`${rl(n)}>${e}`;return e}function fO([t,o]){let e=ot(t);return e&&(e.hasAttribute(o)?[e.getAttribute(o)??""]:[])}function lO(t){let o=n=>n.matches(
"a[href], area[href]"),e=p(t).filter(n=>o(n)&&j(n)),r=u(t,o)??(e.length===1?e[0]:null);return r&&[Pr(r),r.baseURI]}var ok=t=>[
t,t.closest("optgroup")].some(o=>o&&b(o).display==="none"),cO=t=>[...t].filter(o=>!o.matches(":disabled, [hidden]")).map(
o=>o.label||o.value);function uO(t){if(U(t,"select"))return{options:cO([...t.options].filter(a=>!ok(a))),may_be_more:!1};
if(U(t,"input")&&t.list)return{options:cO(t.list.options),may_be_more:!1};let o=a=>a.matches(ne)||$("radio","checkbox","\
tab")(a),e=se(t),r=(e.length?e:[t]).flatMap(p),n=r.filter(a=>a!==t&&o(a)&&j(a));if(!n.length)return null;let s=n.filter(
a=>!lo(Q(a))),i=s.length<n.length||r.some(a=>No(a)&&Zt(a));return{options:s.filter(xo).map(pt),may_be_more:i}}function pO(t,o){
let e=r=>hf(r,K(r));return!f(t)||o(t)?[]:p(t).some(e)?Ri(K(t).map(r=>({element:r}))).flatMap(r=>pO(r.element,o)):tt(t,o).
split(`
`)}var nl=$("item","row"),ek=t=>!!Et(t)&&!u(t,nl)&&!p(t).some(nl);function dO(t){let o=yo(t),e=o?.flatMap(p).some(nl)?ek:
()=>!1;return o?.flatMap(r=>pO(r,e))??null}var hO=3,gO=5,sl=$("field","editor","dropdown"),H0=t=>t.form??u(t,"form, [role=form], [role=search]");function bO(t,o,e){
let r=i=>D(i)&&i.localName!=="option"&&!x(t,i)&&j(i)&&(o||!p0(i)),n=p(e),s=n.indexOf(t);return[n.slice(Math.max(0,s-300),
s).filter(r),n.slice(s+1,s+300).filter(r)]}var OO=t=>t===document.body||t.matches("main, header, footer")||me(t);function rk(t){
let o=H0(t);return x(o,t)?o:u(_(t),e=>OO(e)||bO(t,null,e).flat().length>=hO)}function kn(t,o){let e=o??rk(t),[r,n]=e?bO(
t,o,e):[[],[]],s=Math.min(r.length,Math.max(8/2,8-n.length));return{nearest:[...r.slice(r.length-s),...n.slice(0,8-s)],before:s,
all:r.length+n.length}}var wO=(t,o)=>p(t).some(e=>sl(e)&&!x(o,e)&&j(e));function Ki(t){if(!sl(t)||H0(t))return"";for(let o of H(
_(t),gO)){if(wO(o,t))break;let e=fe(o),r=!!u(e,"label"),n=So(o)[0]||N(o,"aria-label")||e&&!r&&f(e);if(n)return gt(n)}return""}
function xO(t,o){let e=u(_(o[0]??t),r=>o.every(n=>x(r,n))&&(o.length>=hO||OO(r)||r.localName==="form"));return H(e).filter(
r=>!x(r,t)).length}function yO(t,o){let{nearest:e,before:r,all:n}=kn(t,o),s=u(t,i=>e.some(a=>x(i,a)));return{before:r,outlying:n===
8,alone:sl(t)&&!!s&&!wO(s,t)}}function SO(t){let o=[...H(t,gO)].flatMap(e=>ht(e,-1));return gt(o.map(Yt).find(it)??"")}function EO(t){if(hr(t))return"";if(!Qo(t).length)return mt(t)?pt(t).replace(/\s+/g," "):"";let o=t.querySelector("legen\
d"),e=o?f(o):pt(t);return e.includes(`
`)?"":e.replace(/\s+/g," ")}function CO(t,o){let e=Qo(t).length?"dropdown":M(t)??"text";if(!o)return{role:e,name:EO(t),marks:To(
t)};let r=Ei(EO(t),pr(o)),n=qo(t)!==null&&pr(o).includes(r);return{role:e,name:n?"":r,marks:Zb(To(t),o,r)}}function nk(t,o){
let e=o.nextElementSibling??o.previousElementSibling;return!e||!p(e).some(r=>M(r)==="link"&&f(r)===f(t))}function sk(t,o){
return t.map(e=>{let r=CO(e,o);return o&&r.role==="link"&&nk(e,o)?{role:"link",marks:r.marks}:r})}function TO(t,o){if(t===
"href")return o?.replace(/[^/]*\d[^/]*/g,"*");let e=o?.replace(/\d{3,}/g,"*");return e&&t!=="value"?mn(e):e}function vO(t,o){
let e=n=>n.localName!=="option"&&j(n)&&!x(t,n)&&!x(oe(n),t),r={};for(let[n,s]of Object.entries(To(t))){let i=n==="testid"?
G0:[n],a=[];for(let l of o.flatMap(p)){if(a.length>3)break;i.some(I=>l.hasAttribute(I))&&TO(n,To(l)[n])===TO(n,s)&&e(l)&&
a.push(l)}a.length&&(r[n]=a)}return r}function ik(t,o=[]){return o.length<=3&&o.every(r=>r.href===t.href&&pt(r))?o.map(r=>({
role:"link",name:pt(r)})):[]}function il(t){let o=H0(t),e=r=>r!==t&&D(r)&&a0(r)===a0(t)&&j(r);return!!o&&D(t)&&!p(o).some(
e)}function ak(t,o){if(!D(t)||!pt(t))return!1;let e=Gt(pt(t));return o.flatMap(p).some(r=>r!==t&&M(r)===M(t)&&!j(r)&&e.is(
pt(r)))}function ck(t){let o=H0(t);if(!o)return null;let e=To(o);return e.testid??e.id??e.name??""}function al(t,o,e){let r=p0(
t),n=e&&ro(o,t)?o[0]:r,s=vO(t,o),i=ik(t,s.href),a=CO(t,n),{nearest:l}=kn(t,n),I=()=>o[0]===document.documentElement?s:vO(
t,[document.documentElement]),P=!e&&(!n||a.marks.id===t.id)&&Object.keys(a.marks).length>0;return{...a,kind:a0(t),shared:Object.
keys(s).filter(V=>V!=="href"||!i.length),unique:P&&!Object.keys(I()).length,plain:!mt(t),in_row:!e&&!!r,form:ck(t),only:il(
t),dialog:Ai(t),twinned:ak(t,o),tabbed:!!document.querySelector("[role=tab]"),beside:[...sk(l,n),...i],tipped:!!hr(t),apart:xO(
t,l),box:n?"":Ki(t)}}function LO([t,o]){let e=ot(t);if(!e)return null;let r=p(e).filter(s=>f(s)===(o??f(e))),n=r.find(s=>Object.
keys(To(s)).length&&f(s));return n&&n!==e?nt(n):r[0]===e?t:null}function RO({refs:t,within:o,is_row:e}){let r=yo(o)??[document.
documentElement];return t.map(n=>{let s=yo(n);return s&&al(s.find(i=>Qo(i).length)??s[0],r,e)})}var uk=t=>(D(t)||Z(t))&&!lo(t);function pk(t){if(D(t)&&t.localName!=="option"&&j(t))return ko(t).filter(([n])=>n!=="show\
n").map(([,n])=>[n,M(t)??"text"]);if(!Z(t)||!S(t))return[];let o=u(t,D);return o&&f(o)===f(t)?[]:(t.firstElementChild?[Nt(
t),tt(t,()=>!0)]:[Nt(t)]).map(r=>[r,wt(t)?"heading":"text"])}function kO(t){let o=(yo(t)?.flatMap(p)??at()).slice(0,2e4),
e=new g;for(let r of o){if(e.size>=3e3)break;for(let n of uk(r)?pk(r):[])e.set(n.join(),n)}return[...e.values()].filter(
([r])=>r&&r.length<2e3)}var _O=Co("button","link","tab","menu item","option"),MO=Co("field","editor","dropdown","slider","checkbox","radio","swi\
tch"),dk=Co("table","list","form","menu","section","sidebar","header","footer","frame"),PO=/…|\.\.\./,mk=14,hk=7,gk=4,
bk=60,NO=t=>t.matches("input, textarea")&&st(t)&&t.type!=="password"&&!w1(t)?t.value||N(t,"placeholder"):"",fl=(t,o)=>!u(
t,Et)&&o.is(f(t).replace(/\([^)]*\)|\d+$/,""));function Ok(t,o){if(!fl(t,o))return!1;let e=H(t,gk).map(s=>p(s).filter(i=>F(
i)&&j(i))),[r,n]=e.find(s=>s.length)??[];return!!r&&!n&&!yt(r).some(f)&&!r.hasAttribute("aria-label")}function wk(t,o,e){
let r=$(e);if(u(t,Et))return!1;if(u(t,r)&&(fl(t,o)||fo(t)||e!=="section"))return!0;if(!fl(t,o)&&!fo(t))return!1;let n=i=>{
let a=c(i).top-c(t).bottom;return a>-c(t).height&&a<bk&&It(c(t),c(i))},s=Wo(t);return at().some(i=>r(i)&&S(i)&&(ro(s,i)||
n(i)))}function cl(t,o,e){if(!e)return!0;if(_O.has(e))return!!wo(t)&&!F(wo(t));if(MO.has(e))return Ok(t,o);if(dk.has(e))
return wk(t,o,e);if(e==="dialog")return!!oo(t);if(e==="heading")return!!fo(t)||!!u(t,$("heading"));if(e==="cell"||e==="c\
olumn")return!!u(t,$("cell"));if(!Ht.has(e))return e==="text"||e==="alert"||e==="status";let r=ce(t,e);return!!r&&xf(r,t,
e)}function xk(t,o){return o==="button"&&t.matches("input[type=file]")||o==="image"&&t.localName==="svg"?!0:(_O.has(o)||
MO.has(o)||o==="heading"||o==="image")&&M(t)===o}function yk(t){let o=N(t,"href")||N(t,"xlink:href"),e=o.startsWith("#")?
Kt(t,o.slice(1)):null;return(e?p(e).filter(n=>n.localName==="text"):[]).map(n=>n.textContent).join(`
`)}function Sk(t){return!U(t,"tr")||!t.parentElement?[]:rt(t.parentElement,":scope > tr > [rowspan]").filter(o=>!x(t,o)&&
J(c(o),c(t)))}function IO(t){if(t.localName==="use")return yk(t);if(t.matches(":user-invalid:focus"))return String(Reflect.
get(t,"validationMessage"));let o=N(t,"title");return o&&PO.test(f(t))?o:""}function Ek(t,o){if(t.firstElementChild||t.hasAttribute(
"title"))return!1;let e=t.textContent.toLowerCase().split(PO);if(e.length!==2)return!1;let[[r,n],s]=[e.map(a=>a.trim()),
o.toLowerCase()];return r.length+n.length>=(r&&n?hk:mk)&&s.startsWith(r)&&s.endsWith(n)&&S(t)}function DO({words:t,role:o,
within:e}){Vn();let r=Mo(e)??[],n=lt=>M(lt)==="row"?[...Gh(lt),...Sk(lt)]:lt,s=[...new d(r.flatMap(n))],[i,a]=[Gt(t),s.flatMap(
p)],l=a.filter(lt=>i.isIn(NO(lt))&&!Ct(lt)),I=[...co(i,s),...o?[]:l].filter(lt=>cl(lt,i,o)).map(lt=>u(lt,Rt=>!Bt(Rt)||s.
includes(Rt))??lt),P=a.filter(lt=>xk(lt,o)&&j(lt)&&!lo(Q(lt))),V=[...new d(I)].slice(0,40).flatMap(lt=>{let Rt=id(lt,NO),
Yo=Rt.split(`
`).filter(i.isIn);return Yo.length?Yo:[Rt]}),q=a.filter(lt=>i.isIn(IO(lt))&&S(lt)&&cl(lt,i,o)),ct=a.filter(lt=>Ek(lt,t)&&
cl(lt,i,o)).map(lt=>`${f(lt)} for ${t}`);return[...V,...ct,...q.map(IO),...P.flatMap(fd).filter(i.isIn)]}var In=Date,FO=Date.now,h0=null;function Nn(){if(!h0?.start)return FO()+(h0?.ahead??0);let t=h0.since===null?0:FO()-h0.since;
return Math.round(In.parse(h0.start)+t+h0.ahead)}function Tk(){dt(In,"now",Nn),window.Date=In.prototype.constructor=new A(
In,{construct:(o,e,r)=>Reflect.construct(o,e.length?e:[Nn()],r),apply:()=>String(new In(Nn()))});let t=Intl.DateTimeFormat.
prototype;ym(t,"format",o=>e=>o(e??Nn())),dt(t,"formatToParts",(o,e)=>(e[0]??=Nn(),o()))}function BO([t,o]){return h0||Tk(),
h0=t,o&&xb(o),!0}var Ak=4,WO=new w,$O=new w;function HO(t){if(!(W.loading||!go()))for(let o of t){let[e,r]=o.type==="attributes"?[[o.target],
$O]:[[...o.addedNodes],WO];for(let n of e.filter(B))r.add(n),W.touched.size<200&&W.touched.add(n)}}function U0(t){let[o]=(t.
innerText??"").trim().split(/[\n\t]/),e=!W.before?.has(o);return!!u(t,r=>WO.has(r)||$O.has(r)&&(e||et(r)))}function ll(t){
if(Vt(Q(t)))return Do();let o=null;for(let e=as(t);e&&!x(e,t);e=_(e))(et(e)||m(e).position==="sticky")&&(o=e);return o}function UO(){
let t=[...W.touched].filter(o=>o.isConnected&&S(o)).flatMap(o=>p(o).slice(0,Ak)).filter(o=>(vo(o)==="menu"||et(o))&&S(o)).
find(o=>p(o).some(mt)&&!me(o));return t?nt(t):null}function VO(t){if(!W.filled||Vt(Q(t)))return!1;let o=ll(t);return!!o&&
U0(o)}var Ck=`nav, header, footer, aside, label, legend, th, [role=navigation], [role=banner], ${Ft.furniture}`,Lk=3;function Rk(t){
let o=t;for(let r of H(_(t),Lk)){if(p(r).some(n=>n!==t&&D(n)))break;o=r}let e=`${N(t,"aria-describedby")} ${N(t,"aria-er\
rormessage")}`.split(/\s+/);return[o,...e.flatMap(r=>Kt(t,r)??[])]}function kk(t){return u(t,Et)?!1:!!(t.closest("h1")&&
document.querySelector("form[method=post i]")||u(t,Ck)||u(t,D))}var GO=t=>W.before&&![...W.before].some(o=>ao(o).includes(
ao(t))),Nk=t=>[...t.childNodes,t,u(t,Et)].some(o=>o&&W.rewritten.has(o));function jO(t){let o=Pc().filter(e=>!W.invalid.
has(e)).flatMap(Rk);return t.flatMap(e=>yo(e)??[]).flatMap(e=>(Nt(e)||pt(e)).split(`
`).map(r=>({element:e,line:r}))).slice(0,40).map(({element:e,line:r})=>{let[n=e]=co(Gt(r),[e]);return{line:r,new:GO(r),furniture:kk(
n),by_invalid_field:ro(o,n),old_message:GO(r)===!1&&!!u(n,Et)&&!Nk(n)}})}var Ik=["before","after","marker"],ul={text:`
`},pl=[],qO=t=>pl[t];function zO(){let t=[],o=[],e=r=>{let n=m(r);if(n.display==="none")return;let s=!Bt(r);s&&t.push(ul);
for(let i of _k(r))o.push(ul,i);for(let i of r.matches("textarea, select")?[]:Jo(r))B(i)?e(i):eo(i)&&n.visibility==="vis\
ible"&&t.push({text:i.data,node:i});s&&t.push(ul)};return document.documentElement&&e(document.documentElement),pl=[...t,
...o],pl.map(r=>r.text)}function _k(t){let o=Ik.map(e=>({text:Pk(t,e),element:t,pseudo:e}));return[...Mk(t).map(e=>({text:e,
element:t})),...o.filter(({text:e})=>e)]}function Mk(t){return U(t,"select")?Go(t).map(o=>o.label):U(t,"img")?t.naturalWidth?
[]:[t.alt||t.title]:t.matches("input, textarea")?[t.value,t.placeholder,t.alt,...r0(t)].flatMap(o=>o||[]):[]}function Pk(t,o){
if(o==="marker"&&m(t).display!=="list-item")return"";let e=o==="marker"?K0(m(t).listStyleType,t):"";return K0(b(t,`::${o}`).
content,t)+e}var Fk="data-cuelog-mask",KO="#444",Xi=2,Bk=["color: transparent","-webkit-text-fill-color: transparent","-webkit-text-s\
troke: 0","text-shadow: none",`background: ${KO}`,"transition: none"],Yi=[];async function XO({parts:t,fields:o}){Yi.splice(
0).forEach(s=>s());let e=o.flatMap(s=>[...ot(s)?.getClientRects()??[]]);for(let[s,i,a]of t){let{node:l,element:I,pseudo:P}=qO(
s);I&&P?Vk(I,P):I?e.push(...I.getClientRects()):l&&e.push(...Wk(l,i,a))}let r=e.filter(s=>s.width&&s.height).map($k),n=!r.
length||Hk(r);return Qs(),Yi.length&&window!==top&&await Uk(),n?r:null}function Wk(t,o,e){let r=document.createRange();return r.
setStart(t,Math.min(o,t.length)),r.setEnd(t,Math.min(e,t.length)),r.getClientRects()}var $k=({x:t,y:o,width:e,height:r})=>[
Math.floor(t)-Xi,Math.floor(o)-Xi,Math.ceil(e)+2*Xi+1,Math.ceil(r)+2*Xi+1];function Hk(t){let o=()=>document.createElementNS(
"http://www.w3.org/1999/xhtml","div"),e=o();e.style.cssText="all: initial !important; position: absolute !important";let r=e.
attachShadow({mode:"closed"});return document.documentElement.append(e),Yi.push(()=>e.remove()),t.every(([n,s,i,a])=>{let l=r.
appendChild(o());return l.style.cssText=`all: initial; position: fixed; background: ${KO};
      zoom: ${1/(e.currentCSSZoom??1)}; left: ${n}px; top: ${s}px; width: ${i}px; height: ${a}px`,l.popover="manual",l.showPopover(),
l.getBoundingClientRect().width>0})}var Uk=()=>new y(t=>{St.requestAnimationFrame(()=>St.requestAnimationFrame(t)),St.setTimeout(
t,500)});function Vk(t,o){let e=t.getRootNode(),r=`${Fk}-${o}`,n=new CSSStyleSheet,s=Bk.map(i=>`${i} !important`).join("\
;");n.replaceSync(`@layer { [${r}]::${o} { ${s} } }`),e.adoptedStyleSheets=[...e.adoptedStyleSheets,n],t.setAttribute(r,
""),Yi.push(()=>{t.removeAttribute(r),e.adoptedStyleSheets=e.adoptedStyleSheets.filter(i=>i!==n)})}var dl=12,Gk=`all: initial; position: fixed; pointer-events: none; padding: 0 1px; opacity: 0.85;
  font: bold ${dl}px/1 sans-serif; color: white; background: #c2185b`,Or=null,YO=()=>document.createElementNS("http://ww\
w.w3.org/1999/xhtml","div");function JO(t){Or?.remove(),Or=null;let o=t.flatMap(([e,r])=>{let n=ot(e),s=n&&c(Q(n));return s&&
s.bottom>0&&s.right>0?{box:s,number:r}:[]});if(o.length&&document.body){Or=YO(),Or.style.cssText="all: initial !importan\
t; position: absolute !important";let e=Or.attachShadow({mode:"closed"});document.documentElement.append(Or);for(let{box:r,
number:n}of o){let s=e.appendChild(YO());s.textContent=String(n),s.style.cssText=`${Gk}; left: ${Math.max(r.left-dl/2,0)}\
px; top: ${Math.max(r.top-dl/2,0)}px`,s.popover="manual",s.showPopover()}}return Qs(),!0}function ZO(t){let o=as(t);return o&&(gt(f(o))||`<${o.localName}>`)}function QO(){let t=Do();return t&&(gt(f(t))||"an ov\
erlay")}function tw(t,o){if(!o)throw new E("frameStanding must be called on a frame's element.");return!S(o)||t&&!ro(yo(
t)??[],o)||lo(o)?null:nn(o)?"covered":Vt(o)?"behind":"in front"}var jk=20,qk=500,zk=t=>U(t,"iframe")&&/^https?:/.test(t.src)&&t.contentDocument?.URL==="about:blank"&&!t.contentDocument.
body?.firstChild&&S(t)&&Math.min(c(t).width,c(t).height)>=jk,Kk=t=>mm(t)&&!u(t,"tr, li, a, button, [role=row]")&&t.getAnimations(
{subtree:!0}).some(ic),ml=t=>S(t)&&!lo(t)&&to(c(t),no());function hl(){let o=["loading","please wait","signing","logging"].
flatMap(r=>co(Gt(r),[document.body])).find(r=>qn.test(Nt(r))&&ts.test(Nt(r))&&ml(r));return o?`"${Nt(o)}"`:document.getAnimations().
length>0&&at().some(r=>Kk(r)&&ml(r))?"a spinner":rt(document,"[aria-busy=true], [class*=skeleton i]").some(Xk)?"a placeh\
older":null}var Xk=t=>(t.ariaBusy==="true"||X(t,Y.skeleton))&&!f(t)&&!t.matches("img, :has(img, canvas, svg)")&&!u(t,D)&&
ml(t);function Yk(){let t=rt(document,"h1, h2").find(o=>qu.test(f(o))&&S(o));return t&&!oo(t)&&f(document.body).length<qk?
f(t):null}var Jk=()=>document.readyState!=="loading"&&!!document.body&&(!!document.body.innerText.trim()||at().some(t=>M(
t)&&S(t)));function ow(){if(!Jk())return{has_content:!1};let t=br(["password field","log-in button"]);return{has_content:!0,
unloaded_frame:at().find(zk)?.src??null,loading_sign:hl(),crash_title:Yk(),is_log_in:t.includes("password field"),offers_log_in:t.
length>0}}var Zk=300,Qk=56,tN=24;function oN(t,o){let e=p(t);if(e.some(a=>F(a)&&j(a)))return!1;let r=o.map(a=>pt(a).replace(/^[^\p{L}]+|[^\p{L}]+$/gu,
""));if(r.some(a=>Nu.test(a))||e.some(a=>X(a,Y.tour)))return!0;let n=o[r.findIndex(a=>Iu.test(a))];if(!n)return!1;let s=`${pt(
t)} ${f(t)}`,i=r.some(a=>Xn.test(a));return Vu.test(s)||Gu.test(s)&&(i||eN(u(n,et)))}function eN(t){if(!t)return!1;let o=c(
t);return o.height<_t.innerHeight()/2&&Math.abs(vt(o)[0]-_t.innerWidth()/2)>tN}var rN=(t,o)=>c(t).top-c(o).top<Qk&&(t.matches(
"[aria-expanded=true]:not([aria-haspopup])")||_u.test(pt(t))||X(t,Y.minimise));function nN(t,o){let e=En(t)||X(t,Y.closeOrDismiss),
r=e?"":Eo(t).find(([,i])=>it(i))?.[1],n=rN(t,o),s=r||pt(t)||(e?"close":"")||(n?"minimise":"");return{ref:nt(t),control:{
role:M(t)??"text",name:s},declared:n}}function sN(t){if(f(t)||p(t).some(e=>M(e)==="frame"||mt(e)))return t;let o=[...ht(
t,1),...ht(t,-1)].filter(B).filter(e=>et(e)&&x(e,Zo(e))&&p(e).some(mt));return o.length===1?o[0]:t}function gl(t){let o=sN(
t),e=f(o),r=e.slice(0,Zk),n=Zn.test(`${mo(o)} ${e}`),s=a=>S(a)&&f(a)&&(cr(a)||M(a)==="alert"),i=p(o).filter(a=>mt(a)&&!F(
a)&&S(a)&&xo(a)&&!To(a).href).slice(0,12);return{ref:nt(o),title:df(o)||gt(e),raised:U0(t)||U0(o),alarming:!n&&(Je.test(
r)||zu.test(r)||p(o).some(s)),about_cookies:n,tour:oN(o,i),controls:i.map(a=>nN(a,o))}}var ew=()=>document.body&&gl(document.
body);var sw=48,aN=5,cN=4,bl="circle, ellipse, rect, polygon",iw="[tabindex]:not([tabindex^='-'])",fN=/^(none|rgba\(.*, 0\))$/;
function aw(t,o){let e=Ie(t);return e.value&&(t.type==="password"||o.has(t))?{...e,value:"[hidden]",text:""}:e}function cw(t){
let o=ko(t).flatMap(([e,r])=>e==="hint"&&r.trim()?r.trim():[]);return o.length?[`markup: ${[...new d(o)].slice(-cN).join(
" ")}`]:[]}function fw(t){let o=t.matches(bl)?m(t).fill:m(t).backgroundColor;return fN.test(o)?[]:[o]}function lN(t,o){let e=aw(
t,o),r=ko(t).find(([l])=>l!=="hint"&&l!=="shown")?.[1]??"",n=Go(t).map(l=>l.label),s=[...n.slice(0,30),...n[30]?["\u2026"]:
[]],i=[.../\p{L}/u.test(r)?[]:cw(t),...r||D(t)?[]:fw(t),...t.matches("input")&&M(t)==="field"&&t.type!=="text"?[N(t,"typ\
e")]:[],...n.length?[`options: ${s.join(" | ")}`]:[]];return{element:{...e,role:M(t)??"button",name:r||(F(t)?"":f(t))},is_control:!0,
is_password:t.type==="password",notes:i}}function uN(t){let o=pt(t).trim()||N(t,"title").trim(),{width:e,height:r}=c(t),
s=[...t.matches(bl)?[t.localName]:[],...cw(t),...fw(t),`${Math.round(e)}\xD7${Math.round(r)}`];return{element:{role:Math.
max(e,r)>sw?"image":"icon",name:o},notes:[...o?[]:s,...t.matches(iw)?["takes keys"]:[]]}}function pN(t,o){let e=u(t,wt)?
"heading":"text",r=[...mt(t)||Ns(t)?["clickable"]:[],...Zt(t)?["scrolls"]:[]];return{element:{role:e,text:o},notes:r}}var lw=t=>mt(
t)&&j(t)&&(D(t)||!(f(t).includes(`
`)||p(t).some(D)));function dN(t){let{width:o,height:e}=c(t);if(Math.min(o,e)<=aN||!S(t))return!1;if(t.localName==="svg")
return Math.max(o,e)<=sw||M(t)==="image";if(M(t)==="image"||t.matches(`canvas, ${bl}`))return!0;if(f(t)||K(t).length||bt(
t))return!1;let{backgroundImage:r,content:n}=m(t),s=Ns(t)||t.matches(iw);return Wt(t)||s||`${r}${n}`.includes("url(")}var uw=t=>!Bt(
t)||bt(t)||$("button","dropdown")(t),nw=t=>t.localName==="label"&&!!t.control&&j(t.control),mN=(t,{told:o})=>nw(t)||o&&(!uw(
t)||!!u(t,nw)),hN=t=>(Z(t)&&!!f(t)||M(t)==="cell"&&!K(t).length)&&S(t);function gN(t){let o=u(t,$("cell"));return o&&f(o)===
f(t)&&!Ns(t)?o:t}var bN=t=>M(t)==="row"&&!p(t).slice(1).some($("row")),ON=t=>p(t).filter(o=>(o===t||D(o))&&lw(o)&&!jf(o));
function wN(t,o){let[e,r]=[c(Q(t??o)),c(Q(o))];return e.right<=r.left+1&&e.height<2*r.height&&J(e,r)}function xN(t){let o=[],
e=(n,s,{line:i})=>{let a=o.at(-1),I={line:a&&!a.in_row&&wN(ot(a.ref),n)?a.line:o.length},P=i===null?I:{line:i,in_row:!0,
column:Gf(n)};o.push({...s,...P,ref:nt(n)})},r=(n,s)=>{if(!(o.length>=1e4))if(lw(n)||Ct(n))for(let i of ON(n))e(i,lN(i,t),
s);else if(dN(n))e(n,uN(n),s);else{let i=mN(n,s),a={line:bN(n)?o.length:s.line,told:i||hN(n)};a.told&&!i&&e(gN(n),pN(n,tt(
n,uw)),s);for(let l of K(n))r(l,a)}};return r(Do()??document.body??document.documentElement,{line:null,told:!1}),o}function yN(t){
let o=r=>{let{value:n,choices:s=[]}=aw(r,t);return s.join(", ")||(n??"")},e=at().filter(r=>(D(r)||M(r)==="image")&&j(r)).
flatMap(r=>[...Eo(r).map(([,n])=>n),F(r)?o(r):""]);return[f(document.documentElement),...new d(e)].join(`
`)}function pw(t){let o=new d(t.map(ot));return[xN(o),yN(o)]}var EN=8,wl=t=>at().filter(o=>t(o)&&S(o)),dw=t=>So(t)[0]||N(t,"aria-label")||gt(f(fe(t)??t));function TN(t){let o=e=>p(t).
filter(r=>e(r)&&j(r)).slice(0,20).map(pt).filter(Boolean);return{name:N(t,"aria-label")||(fe(t)?dw(t):""),fields:o(F),buttons:o(
Ot)}}function mw(){let t=br([...vn.keys(),"dialog"]),o=l=>Et(l)==="alert"&&!X(l,Y.goodNews)||t.includes("password field")&&
c0(l),e=wl(l=>o(l)&&f(l)),r=e.filter(l=>!e.some(I=>I!==l&&x(l,I))),n=f(document.documentElement).split(`
`),i=n.length<=EN&&!t.includes("password field")?n.filter(l=>Ku.test(l)):[],a=wl(l=>l.localName==="form");return{headings:wl(
wt).slice(0,5).map(f),forms:a.slice(0,5).map(TN),dialogs:Po().map(dw),errors:[...new d([...r.map(f),...i])].slice(0,5),offers:t,
is_loading:!!document.body&&!!hl()}}var CN="\0",LN=$("checkbox","switch"),xl=t=>new RegExp(`^${t.split("*").map(lf).join(".*")}$`,"s");function hw({marks:t={},
name:o="",kind:e,only:r,box:n}){let s=Object.entries(t).map(([V,q])=>({key:V,pattern:xl(mn(q))})),i=o.replaceAll("*"," ").
trim(),a=i?Gt(i):null,l=V=>s.some(({key:q,pattern:ct})=>ct.test(mn(To(V)[q]??CN))),I=V=>D(V)&&a0(V)===e&&(r&&il(V)||n&&xl(
n).test(Ki(V))),P=V=>!a||V.localName==="option"?!1:(F(V)||V.attributes.length||a.hasWords(V.textContent))&&mt(V)&&a.hasWords(
pt(V));return V=>l(V)||(r||n)&&I(V)||P(V)}function gw({role:t,name:o="",marks:e={},beside:r=[]},n,s){let i=new d(r.map(P=>ao(
P.name??"")).filter(Boolean)),a=e.href?xl(`${e.href.replace(/\/*([?#].*)?$/,"")}/*?*`):null,l=P=>i.has(ao(pt(P))),I=P=>(M(
P)===t||LN(P)&&(t==="checkbox"||t==="switch"))&&(F(P)||a?.test(To(P).href??"")||ao(f(P))[0]===ao(o)[0]);return n.filter(
P=>I(P)&&j(P)&&(s||!p0(P))&&!l(P)).slice(0,100).map(P=>({element:P,shared:kn(P,s).nearest.filter(l).length})).filter(({shared:P})=>P||
!i.size).sort((P,V)=>V.shared-P.shared).slice(0,4).map(({element:P})=>P)}function bw({role:t,kind:o,name:e="",marks:r={}}){
let n=[o,e,...Object.values(r)].join(" "),s=t==="field"||t==="dropdown",i=[...Jn.test(n)?[Yn]:[],...Dr.test(n)?[Pu]:[]],
a=l=>i.some(I=>I.test(l.trim()));return l=>s&&i.length>0&&mt(l)&&ko(l).some(([,I])=>a(I))}function Ow(t,o){let e=H0(t),r=(o?.
beside??[]).filter(({role:s})=>s!=="button").flatMap(({marks:s})=>s?.name??[]);if(!e||!r.length)return!1;let n=new d(p(e).
filter(F).filter(j).map(s=>To(s).name));return r.every(s=>n.has(s))}var Zi=t=>(mt(t)||t.hasAttribute("aria-expanded"))&&!F(t)&&a0(t)!=="submit"&&!/^[^#]/.test(Bc(t))&&!t.matches("[aria-has\
popup=dialog], [aria-haspopup=listbox], [aria-expanded=true], [aria-selected=true]")&&S(t)&&xo(t),yl=t=>t.matches("detai\
ls:not([open]) > summary, [aria-expanded=false], [aria-haspopup], [role=tab], [popovertarget]")||Ot(t)&&Du.test(pt(t)),ww=t=>[
...t.attributes].filter(({name:o})=>/^data-(?!test|state)/.test(o)).map(({value:o})=>o);function RN(t){let o=t.flatMap(s=>[
s.id,...ww(s)]),e=new d(o.filter(s=>s&&!/^(true|false)$/.test(s))),r=new d(t.flatMap(s=>N(s,"aria-labelledby").split(" ")).
filter(Boolean)),n=s=>r.has(s.id)||[...["aria-controls","aria-owns","popovertarget","href"].map(i=>N(s,i)),...ww(s)].flatMap(
i=>i.split(" ")).some(i=>e.has(i.replace(/^#/,"")));return at().filter(s=>s.attributes.length&&n(s)&&Zi(s))}function kN(t,o){
let e=K(o).filter(i=>Jt(i)===Jt(t)&&vo(i)===vo(t)),r=p(_(o)??o).filter(i=>M(i)==="tab"&&S(i));if(r.length>1&&r.length===
e.length)return r[e.indexOf(t)];let n=ht(t,-1).find(B),s=n?p(n).filter(i=>mt(i)&&S(i)):[];return s.length===1?s[0]:null}
function xw(t){let o=[],e=t;for(;e&&!S(e);e=_(e))o.push(e);let r=o.at(-1);if(!r||!e||o.some(i=>M(i)==="dialog"||X(i,Y.dialog)))
return null;if(e.matches("details:not([open])"))return e.querySelector(":scope > summary");if(r===t)return null;let n=RN(
o.slice(1));if(n.length===1)return n[0];let s=kN(r,e);return s&&Zi(s)?s:null}function yw(t){let o=Qo(t)[0]??t;if(!o.matches("input[type=radio]"))return t;let e=o.form??o.getRootNode(),r=rt(e,"input\
[type=radio]").filter(i=>i.name===o.name),n=u(o,i=>r.every(a=>x(i,a)));return[u(n,"fieldset, [role=radiogroup]"),n].find(
i=>i&&Qo(i).length)??o}var NN=t=>t.matches("a, button")&&!pt(t)&&p(t).every(o=>o.matches("a, button, span")&&!IN(o));function IN(t){
let{backgroundImage:o,maskImage:e}=m(t),r=["::before","::after"].map(n=>b(t,n).content);return[o,e,...r].some(n=>n!=="no\
ne")}function Qi({query:t,scope:o},e){let r=oo(e);return{ref:nt(e),control:al(e,o,t.is_row),uninvited:!!r&&!U0(r),blank:NN(
e),with_old_fields:Ow(e,t.recorded)}}var Sw=(t,o)=>({...Qi(t,o),declared:yl(o)||o.hasAttribute("aria-controls")});function _N(t){
let o=t.query.described,e=ot(o);return o&&e?[{...Qi(t,e),ref:o,described:!0}]:[]}function MN(t){let{recorded:o,chooses:e,
described:r,is_row:n}=t.query;if(!o)return[];let s=t.inside.filter(hw(o)).filter(P=>P.type!=="hidden"),i=[...new d(e?s.map(
yw):s)].filter(P=>P!==ot(r)).filter(P=>mt(P)||o.plain||Qo(P).length||Te(P));if(i.length>12)return[];let a=n?t.scope[0]:null,
l=gw(o,t.inside,a).filter(P=>P!==ot(r)),I=P=>{let V=o.plain?SO(P):"";if(j(P))return[{...Qi(t,P),place:yO(P,a),label:V}];
let q=xw(P);return q?[{...Qi(t,P),opener:Sw(t,q)}]:[]};return[...new d([...i,...e?l.map(yw):l])].flatMap(I)}function PN(t){
let{recorded:o,scope_name:e,is_row:r}=t.query;if(!o&&!e)return[];let n=Gt(e??""),s=o?bw(o):()=>!1;return t.inside.filter(
i=>(D(i)&&yl(i)||s(i))&&Zi(i)).filter(i=>(r||!p0(i))&&!Vt(i)).filter(i=>o||n.is(pt(i))).slice(0,12).map(i=>({...Sw(t,i),
described:!o||!!s(i)}))}function DN({covered:t,minds_dialog:o}){let e=ot(t);if(e)return ll(e);if(t)return Do();let r=o?Do():
null;return r&&!U0(r)?r:null}function Ew(t){let o=Mo(t.within);if(!o)return null;let e=[...o,...yo(t.also)??[]],r={query:t,
scope:o,inside:[...new d(e.flatMap(p))]},n=[..._N(r),...MN(r)],s=PN(r),i=DN(t);return{leads:n,openers:s,overlay:i&&gl(i)}}var po=t=>o=>{let e=ot(o);return e&&t(e)},Sl={gather:An,inspect:ar,sights:kO,behind:po(t=>Vt(Q(t))),cover:po(ZO),offsetBesideLink:po(
Op),modal:QO,frameStanding:tw,isFrameAt:yp,scrollOn:Ib,scrollBack:t=>Nb(ot(t)),namelessIcons(t){return W.readsTooltips=!0,
m1(t)},virtualLists:Db,scrollList:Fb,drawnRows:po(Bb),wideGrids:Wb,scrollAcross:$b,isDrawnAcross:po(kb),readTooltip:h1,controls:$8,
contents:sO,pointedAt:Ui,surroundings:W8,gatherEach:t=>t.map(An),concealments:oO,selector:po(aO),record:Y8,touched:U8,isTyping:Zf,
pointOf:z8,letPass:J8,settleInput:Z8,heldFiles:Q8,releaseFiles:tO,portray:RO,holderOfValue:LO,survey:Ew,framedOverlay:ew,
revealed:UO,underPicker:po(VO),leaveField:sm,animationsEnd:kp,warmUp:R8,begin:hi,poll:gi,ending:ti,mute:Pg,giveAgain:fb,
setClock:BO,expander:po(t=>nt(lp(t))),hasFocus:po(am),losesKeys:Lm,hasLostCaret:km,keyUp:po(As),choose:rm,owner:po(t=>{let o=t.
closest("select");return o&&nt(o)}),opening:po(Hb),popup:po(Ub),endOpening:po(om),leavePopup:po(im),showsChoice:po(Gb),optionState:Vb,
scrollPopup:jb,scrollScreens:Mb,isScrollUndone:Pb,arrangement:_m,holderApart:Mm,zoneState:Dm,placesInList:Pm,rememberFilled:ri,
lostSteps:$c,showsMore:cg,showsFiles:ag,uploaded:()=>W.upload&&r0(W.upload),title:()=>document.title,attributeOf:fO,linkOf:po(
lO),offerOf:po(uO),linesInOrder:dO,isFooterRow:po(Ic),outlook:ow,traces:DO,offers:br,summarise:mw,excerpts:jO,vanished:ng,
snapshot:pw,drawNumbers:JO,scene:di,shownAmong:Xg,writings:zO,mask:XO,domChanges:$i,reference:(t,o)=>o?nt(o):null};var $N=["log","info","debug","warn","trace","dir","table","error"],Tw=O.now.bind(O),HN=console.warn.bind(console),El=0;function UN(){
HN(`cuelog left out ${El} lines, since the page logs too fast.`),El=0}function vw(t){let o=t,e=Tw();return()=>{let r=Tw();
return o=Math.min(t,o+(r-e)*t/1e4),e=r,o<1?!1:(o-=1,!0)}}var Aw=()=>({mayLookUp:vw(500),mayCall:vw(50)});function VN(t,{
mayLookUp:o,mayCall:e}){let r=console[t],n=new A(r,{apply(s,i,a){e()?Reflect.apply(s,i,a):El++||St.setTimeout(UN,1e3)}});
Object.defineProperty(console,t,{configurable:!0,enumerable:!0,get:()=>o()?r:n,set(s){Object.defineProperty(this,t,{value:s,
configurable:!0,enumerable:!0,writable:!0})}})}function Cw(){let t=Aw();for(let o of $N)VN(o,o==="error"?Aw():t)}var GN=/^(pointerdown|mousedown|focus|focusin)$/,Lw="svg, img, canvas, video, input, button, a, [role]",ta=new w,Rw=new h;
function jN(t){if(!B(t)||t.textContent.trim()||t.matches(Lw)||t.querySelector(Lw))return;(t.isConnected&&b(t).position===
"absolute"||t.parentNode&&ta.has(t.parentNode))&&ta.add(t)}function qN({attributeName:t,oldValue:o},e){if(!t||t.startsWith(
"aria-"))return!1;let r=Rw.get(e)??new g;return GN.test(D0())?(Rw.set(e,r.has(t)?r:r.set(t,o)),!0):r.get(t)===e.getAttribute(
t)}function kw(t){let{type:o,target:e,addedNodes:r,removedNodes:n}=t,s=W.press?.parts.at(-1);return ta.has(e)&&o==="attr\
ibutes"?!0:o==="attributes"?e===s&&s.matches("button, [role=button]")&&qN(t,s):o!=="childList"?!1:(s&&B(e)&&x(s,e)&&r.forEach(
jN),[...r,...n].every(i=>ta.has(i)))}var zN="select, input:is([type=file], [type=color]), a[download], a[href^='mailto:'], a[href^='tel:']",KN="textarea, sel\
ect, input:not([type=submit], [type=button], [type=image], [type=reset])";function XN(){let{type:t,target:o}=window.event??
{};return t==="change"?o===W.typedIn&&o!==ft():t==="blur"||t==="focusout"}function YN(t){let o=W.press?.parts[0];if(!o||
!window.event.buttons)return!1;let e=new d(t.flatMap(r=>[...r.addedNodes]));return t.some(({target:r,removedNodes:n})=>[
...n].some(s=>e.has(s)&&(s.contains(o)||r.contains(o))))}var JN=({attributeName:t,target:o})=>t==="aria-expanded"&&B(o)&&
!!W.press?.parts.includes(o)&&o.matches("[aria-haspopup][aria-expanded=true]:hover");function ZN(t){Lp(t),Yl(t),gg(t),Gc(
t.flatMap(n=>n.type==="childList"?[...n.addedNodes]:[n.target])),HO(t);for(let{type:n,target:s,addedNodes:i}of t)for(let a of n===
"childList"?i:[s])W.rewritten.add(a);let e=/^drag/.test(D0())&&t.every(n=>n.type==="attributes")||t.filter(kw).length===
t.length;(!(On()&&!YN(t)||XN()||e)||t.some(n=>n.attributeName==="aria-expanded"))&&Xo("dom"),t.some(JN)&&Xo("dom",{action:W,
depth:0})}function wr(t,o,e){for(let r of e)dt(o,r,n=>(Xo(t),n()))}function _n(t,o,e){ks(o,e,(r,n,s)=>{s()!==n&&Xo(t)})}
function QN(){for(let t of["stepUp","stepDown"])dt(HTMLInputElement.prototype,t,(o,e,r)=>{let n=r.value;o(),r.value!==n&&
Xo("field")})}function tI(){QN(),wr("storage",Storage.prototype,["setItem","removeItem","clear"]),wr("storage",window.IDBObjectStore?.
prototype,["put","add","delete","clear"]),_n("storage",Document.prototype,"cookie"),wr("navigation",History.prototype,["\
pushState","replaceState","back","forward","go"]),wr("view",CanvasRenderingContext2D.prototype,["clearRect","fillRect","\
drawImage","stroke","fill"]),wr("view",window,["print"]),wr("tab",window,["open"]),_n("field",HTMLInputElement.prototype,
"value"),_n("field",HTMLInputElement.prototype,"checked"),_n("field",HTMLTextAreaElement.prototype,"value"),_n("field",HTMLSelectElement.
prototype,"value")}function oI(){ut(["input","reset","invalid"],()=>Xo("field")),ut(["input"],t=>{let[o]=t.composedPath();
B(o)&&o.type==="file"&&(W.upload=o)}),ut(["invalid"],()=>{W.blocked=!0}),ut(["toggle","play","pause","copy","cut","fulls\
creenchange"],()=>Xo("view")),ut(["hashchange","popstate"],()=>{(location.hash||W.hash||!location.href.endsWith("#"))&&Xo(
"navigation")}),ut(["beforeunload"],()=>{W.leaving=!0}),ut(["click"],t=>{let[o]=t.composedPath();B(o)&&o.matches(zN)&&Xo(
"view"),B(o)&&o.closest("a[href='#']")||(W.view=oi(!1))}),ut(["keydown"],()=>{W.view??=oi(!0)}),ut(["focusin"],t=>{let[o]=t.
composedPath();B(o)&&(o.isContentEditable||o.matches(KN))&&Xo("focus")})}function Nw(){og(ZN),tI(),oI()}var rI=/^(Script error\.?$|ResizeObserver loop|AbortError)/,Iw=new d,Tl=!1;function _w(t,o){rI.test(t)||!go()||W.loading||
Tl||W.errors.length<5&&W.errors.push({message:t,rejection:o})}function Mw(){ut(["beforeunload","pagehide"],()=>{Tl=!0,St.
setTimeout(()=>Tl=!1,0)}),Ke("error",t=>{t instanceof ErrorEvent&&_w(t.message,!1)}),Ke("unhandledrejection",t=>{let o=t.
reason instanceof E?String(t.reason):"A promise was rejected.";W.loading||W.settled?Iw.add(o):Iw.has(o)||_w(o,!0)})}function Pw(){for(let t of["getContext","transferControlToOffscreen"])dt(HTMLCanvasElement.prototype,t,(o,[e],r)=>{let n=o();
return n&&e!=="2d"&&uc.add(r),n});dt(HTMLElement.prototype,"attachInternals",(t,o,e)=>{let r=t();return Tr.set(e,r),r});
for(let t of[HTMLFormElement,HTMLInputElement,HTMLSelectElement,HTMLTextAreaElement])dt(t.prototype,"checkValidity",o1)}function nI(t){let o=Object.getOwnPropertyDescriptor(Array.prototype,"toJSON");o&&delete Array.prototype.toJSON;let e=Ho(
t);return e.includes("\\ud")&&(e=Ho(t,(r,n)=>typeof n=="string"?n.toWellFormed():n)),o&&Object.defineProperty(Array.prototype,
"toJSON",o),e}async function sI(t,o){let[e,r]=nu(t);if(!Object.hasOwn(Sl,e))throw new E(`cuelog's scripts have no call n\
amed ${e}`);return nI(await xt(()=>Sl[e](r,o))??null)}function iI(t,o){let e=ot(t);return e&&o?xt(()=>is(e)):e}pm();Nw();
Sb();bb();Zg();ob();_g();Mw();Cw();Lg();r1();hg();jd();Nm();Cd();Nh();_d();pg();wh();m8();Pw();su();Cm();ab();Object.defineProperty(
window,"__cuelog",{value:Object.freeze({call:sI,element:iI})});
})();
