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
matchMedia:I,performance:O}=window;var Y={alert:"alert|warning",status:"toast|snackbar|flash|notification|notice|status|success|message|msg|banner",goodNews:"\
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
te-icon"},Rl=/(^|[\s_-])(errors?|errornote|errorlist|danger|invalid-feedback)(?=$|[\s_-])/,kl=/icon|material-symbols|badge|count|shortcut/,
Nl=/chip|\btag\b|multi-?value/,Il=/\b(otp|pin)\b/i,_l="site|page|app",yr=/(^|\s|--)(is-|uk-)?(selected|active|current)(\s|$)/,
Ml=/^(bg|text|border|font|btn)-[^:]+$/,ra=/(^|[\s_-])(checked|on|active)(?=\s|$|--)/i,Sr=/(^|[\s_-])(checked|on)(?=\s|$|--)/i,
Pl=/(^|[_-])(not?|un|focus|hover|ripple|anim\w*|enter|leave|transition)[_-]/i,na=/(^|[\s_-])(invalid|errors?|danger)(?=\s|$)/i,
Pn=/(^|\s)(is-)?disabled(\s|$)/,Dl=/(?<!not?|non|un|:\S*)[_-]disabled(\s|$)/,Fl=/^(fa|bi|mdi|lucide|pi|btn|i|[\w-]*icons?)-|-(icon|btn|button)$|Icon$/g,
sa=/(-(o|alt|can|fill|outline|solid|circle|square|lg|[hv]|horizontal|vertical))+$/,V0={plus:["add","new","create"],trash:[
"delete","remove","bin"],pencil:["edit","rename"],cog:["settings","gear"],gear:["settings","cog"],ellipsis:["more","dots"],
dots:["more","ellipsis"],kebab:["more","dots"],magnify:["search"],x:["close"],xmark:["close"],times:["close"]},Bl=[[/\b(edit|rename|modify|pen|pencil)\b/i,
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
ots","dots","kebab"]]],Wl=[[/\b(revert|roll ?back)\b/i,["undo"]],[/\b(refresh|reload)\b/i,["refresh","reload"]],[/\b(duplicate|clone)\b/i,
["copy"]]],Dn={tick:/^(check|check-?mark|tick|done|[✓✔])$/i,cross:/^(x|x-?mark|times|close|remove|cancel)$/i,downArrow:/^((chevron|caret|angle|arrow)s?-?(up-?)?down|caret|expand_?more|arrow_?drop_?down|keyboard_?arrow_?down)$/i},
Hl=/^(check_?box|check-square(-o|-fill)?|square-check|checkbox-marked|☑)$/i,$l=/^(check_?box_?outline_?blank|checkbox-blank(-outline)?|square(-o)?|☐)$/i,
Ul=[[/^(plus|add|new|➕|＋)$/,["+"]],[/^(minus|dash|➖|−)$/,["-","\u2212"]],[/^(close|times|x|xmark|cross|[×✕✖❌])$/,
["\xD7","x"]],[/^(ellipsis|dots|three-dots|kebab|more|more[_-]?(vert|horiz)|[⋮⋯…])$/,["...","\u2026","\u22EE","\u22EF"]],
[/^((chevron|angle|caret)-?left|[‹◀])$/,["<","\u2039"]],[/^((chevron|angle|caret)-?right|[›▶])$/,[">","\u203A"]],
[/^(question|help)$/,["?"]]],Vl=/([a-z_-]+)\.(?:svg|png|gif)(?:$|\?)/i,Gl=/^(bars|(ham)?burger|navicon)$/i,jl=/(^|[\s_-])(chevron|caret|triangle|twist(ie|y)|switcher|toggler?|expand(er)?|collapse|disclosure|arrow|hitarea|ocl)(?=$|[\s_-])/i,
ql=/^[+−›>⌄▲-▿⊞⊟-]\ufe0f?$/,Ll=[{editor:".monaco-editor",line:".view-line"},{editor:".CodeMirror",line:".C\
odeMirror-line"},{editor:".ace_editor",line:".ace_line"}],Dt={codeEditor:Ll.map(({editor:t})=>t).join(", "),codeLine:Ll.
map(({line:t})=>t).join(", "),message:".toast, .flash, .alert",modal:".modal",namedIcon:"[data-icon], [data-testid$=Icon\
], [class*=fa-], [class*=bi-], [class*=mdi-], [class*=lucide-], [class*=glyphicon-]",spinner:'progress:indeterminate, im\
g:is([src*=spinner i], [src*=loader i], [src*=loading i]):not([src^="data:"])',prompt:".default.text",choiceCalledPlaceholder:"\
.el-select__placeholder:not(.is-transparent)",invalid:"[class*=invalid]",furniture:"#header, #footer"},G0=["data-testid",
"data-test-id","data-test","data-cy","data-qa"],Kl=["data-tooltip","data-title","data-original-title","data-bs-original-\
title"];var Er=new g,K=t=>o=>{Er.has(t)||Er.set(t,new g);let e=Er.get(t);return e.has(o)||e.set(o,t(o)),e.get(o)},kt=K;function xt(t){
Er=new g;try{return t()}finally{Er=new g}}var Iw=1,_w=3,Mw=new d(["script","style","template","noscript","head","datalist","title","desc"]),B=t=>t?.nodeType===Iw,
eo=t=>t?.nodeType===_w,U=(t,o)=>t.localName===o,we=t=>Mw.has(t.localName),Tt=t=>t===document.body||t===document.documentElement,
Tr=new h;function vr(t,o){let[e,r]=[t.getAttribute(o),Tr.get(t)];if(e!==null||!r||!/^(role$|aria-)/.test(o))return e;let n=Object.
keys(ElementInternals.prototype).find(s=>s.toLowerCase()===o.replace("-",""));return n?Reflect.get(r,n):null}var k=(t,o)=>vr(
t,o)??"",et=(t,o)=>[...t.querySelectorAll(o)],zt=(t,o)=>t.getRootNode().getElementById?.(o)??null,ia=new h;function zl(t){
ia.set(t.host,t)}var Fn=t=>ia.has(t),bo=t=>t&&(t.shadowRoot??ia.get(t)??null),j0=t=>t.getRootNode().host;function Jo(t){
let o=bo(t);if(o)return o.childNodes;let e=U(t,"slot")?t.assignedNodes():[];return e.length?e:t.childNodes}var z=t=>[...Jo(
t)].filter(B),Z=t=>[...Jo(t)].some(o=>eo(o)&&o.data.trim()),_=t=>t?.assignedSlot??t?.parentElement??t?.parentNode?.host??
null;function u(t,o){let e=t??null;for(;e&&!(typeof o=="string"?e.matches(o):o(e));)e=_(e);return e}function $(t,o=1/0){
let e=[];for(let r=t;r&&r!==document.body&&e.length<o;r=_(r))e.push(r);return e}var x=(t,o)=>!!u(o,e=>e===t),ro=(t,o)=>t.
some(e=>x(e,o)),p=K(t=>{let o=[],e=r=>{if(!we(r))if(o.push(r),bo(r)||r.localName==="slot")z(r).forEach(e);else for(let n=r.
firstElementChild;n;n=n.nextElementSibling)e(n)};return e(t),o}),at=()=>document.documentElement?p(document.documentElement):
[];function ft(){let t=document.activeElement;for(;bo(t)?.activeElement;)t=bo(t)?.activeElement??null;return t}var x0=(t,o)=>k(
t,o).split(/\s+/).flatMap(e=>e&&zt(t,e)||[]);var m=K(t=>b(t)),c=K(t=>{if(B(t)&&m(t).display!=="contents")return t.getBoundingClientRect();let o=document.createRange(),
e=B(t)&&U(t,"slot")?t.assignedNodes():[];return e.length?(o.setStartBefore(e[0]),o.setEndAfter(e[e.length-1])):o.selectNodeContents(
t),o.getBoundingClientRect()}),Pw="br, td, th, [role=cell], [role=gridcell], [role=columnheader], [role=rowheader]",Ft=t=>/^(inline|contents|ruby)/.
test(m(t).display)&&!t.matches(Pw),rt=t=>/^(fixed|absolute)$/.test(m(t).position);function Xt(t){let{borderBottomWidth:o,
boxShadow:e,backgroundColor:r}=m(t);return parseFloat(o)>0||e!=="none"||!/^rgba\(.*, 0\)$/.test(r)}var Dw=({playState:t,
effect:o})=>t==="running"&&o?.getComputedTiming().endTime!==1/0,Bn=t=>!!u(t,o=>o.getAnimations().some(Dw)),No=t=>t.scrollHeight>
t.clientHeight+1,xe=t=>t.scrollWidth>t.clientWidth+1,Zt=K(t=>t!==document.documentElement&&/auto|scroll/.test(m(t).overflow)&&
(No(t)||xe(t))),J=(t,o)=>Math.min(t.bottom,o.bottom)-Math.max(t.top,o.top)>Math.min(t.height,o.height)/2,_t=(t,o)=>Math.
min(t.right,o.right)>Math.max(t.left,o.left),vt=t=>[t.left+t.width/2,t.top+t.height/2];function Ht([t,o]){let e=document.
elementFromPoint(t,o);for(;bo(e);){let r=bo(e)?.elementFromPoint(t,o);if(!r||r===e)break;e=r}return e}var Zo=t=>Ht(vt(c(
t)));var mo=t=>`${k(t,"class")} ${k(t,"id")}`.replace(/([a-z])([A-Z])/g,"$1-$2").toLowerCase(),X=(t,o)=>new RegExp(`(^|[\\s_-]\
)(${o})(?=\\s|$|--)`).test(mo(t)),aa=new h;function Xl(t){for(let{attributeName:o,target:e,oldValue:r}of t){if(o!=="clas\
s"||!B(e))continue;let[n,s]=[(r??"").split(/\s+/),[...e.classList]],i=[...n,...s].filter(a=>n.includes(a)!==s.includes(a));
aa.set(e,new d([...aa.get(e)??[],...i]))}}var Ve=t=>[...aa.get(t)??[]],Yl=(t,o)=>Ve(t).some(e=>o.test(e));var Fw=/\b(?:rgba?|(?:ok)?l(?:ab|ch)|color)\([^)]+\)/g,Jl=new g;function Bw(t){let o=new OffscreenCanvas(1,1).getContext(
"2d",{willReadFrequently:!0});if(!o)return[0,0,0,1];o.fillStyle=t,o.fillRect(0,0,1,1);let[e,r,n,s]=o.getImageData(0,0,1,
1).data;return Jl.set(t,[e,r,n,s/255]),[e,r,n,s/255]}var Kt=t=>(t.match(Fw)??[]).map(o=>Jl.get(o)??Bw(o)),y0=t=>t[3]>.945,
q0=([t,o,e])=>t>2*Math.max(o,e)&&t>110,Ar=(t,o)=>[0,1,2].every(e=>Math.abs(t[e]-o[e])<=10),Qt=t=>t.backgroundImage!=="no\
ne"||Kt(t.backgroundColor)[0]?.[3]>0,Ho=t=>Qt(t)||!/\b0px/.test(t.borderWidth)||t.boxShadow!=="none";function Ge({backgroundImage:t,
backgroundColor:o,backgroundClip:e,backgroundSize:r}){let n=t==="none"||/^[\w-]+gradient\(/.test(t)&&r==="auto",s=Kt(t===
"none"?o:t);return n&&e!=="text"&&s.every(y0)?s:[]}var Cr=(t,o)=>parseFloat(t.split(`${o}(`)[1]),Ww=/^linear-gradient\((?:(90deg|to right|180deg), )?(rgb(?:(?!gradient).)*)\)$/,
Hw=/(rgba?\([^)]+\))(?: (-?[\d.]+)(%|px))?/g;function Zl(t,o,e){let[,r,n]=Ww.exec(t.backgroundImage)??[];if(!n||!Ge(t).length)
return null;let s=r==="90deg"||r==="to right",[i,a,l]=s?[e.left-o.left,e.right-o.left,o.width]:[e.top-o.top,e.bottom-o.top,
o.height],N=[...n.matchAll(Hw)],P=N.map(([,,q,ct],lt)=>q?Number(q)*(ct==="%"?l/100:1):lt*l/(N.length-1)),V=q=>!(P[q+1]<=
i)&&!(P[q-1]>=a);return N.filter((q,ct)=>V(ct)).flatMap(([,q])=>Kt(q))}var $w=7,Uw=3,Vw=3,Wn=t=>k(t,"role").trim().toLowerCase().split(/\s+/),vo=t=>Wn(t)[0];function Ao(t){if(U(t,"input"))return Gw(
t);if(vo(t)!=="group")return[];let o=et(t,"[role=spinbutton]:not(input)");return o.length>1&&o.length<=$w&&!t.querySelector(
":scope [role=group]")?o:[]}function Gw(t){if(vo(t)!=="spinbutton"||t.ariaValueMax!=="23"||!t.parentElement)return[];let o=et(
t.parentElement,":scope > input[role=spinbutton][aria-valuemax='59']"),e=o.some(r=>r.labels?.length||r.ariaLabel||r.hasAttribute(
"aria-labelledby"));return o.length&&!e?[t,...o]:[]}var Ql=t=>U(t,"input")&&(t.maxLength===1||t.size===1&&Il.test(t.className)),
je=K(t=>{if(!Ql(t))return null;let o=_(t);for(let e=0;o&&e<Vw;e++){let r=p(o).filter(Ql);if(r.length>=Uw)return{boxes:r,
around:o};o=_(o)}return null}),qe=t=>(je(t)?.boxes[0]??t)!==t;var ca={button:"button",link:"link",textbox:"field",searchbox:"field",spinbutton:"field",checkbox:"checkbox",radio:"radi\
o",combobox:"dropdown",listbox:"dropdown",radiogroup:"section",option:"option",tab:"tab",menuitem:"menu item",menuitemcheckbox:"\
menu item",menuitemradio:"menu item",treeitem:"menu item",switch:"switch",slider:"slider",heading:"heading",img:"image",
alert:"alert",status:"status",row:"row",cell:"cell",gridcell:"cell",columnheader:"cell",rowheader:"cell",listitem:"item",
article:"card",dialog:"dialog",alertdialog:"dialog",table:"table",grid:"table",treegrid:"table",list:"list",feed:"list",
tree:"list",log:"list",region:"section",group:"section",tabpanel:"section",form:"form",search:"form",menu:"menu",menubar:"\
menu",navigation:"menu",toolbar:"menu",tablist:"menu",banner:"header",contentinfo:"footer",complementary:"sidebar"},jw={
button:"button",summary:"button",select:"dropdown",textarea:"field",option:"option",img:"image",h1:"heading",h2:"heading",
h3:"heading",h4:"heading",h5:"heading",h6:"heading",output:"status",tr:"row",td:"cell",th:"cell",li:"item",article:"card",
dialog:"dialog",table:"table",ul:"list",ol:"list",section:"section",fieldset:"section",details:"section",form:"form",nav:"\
menu",menu:"menu",iframe:"frame",header:"header",footer:"footer",aside:"sidebar"},tu={tr:"table",td:"table",th:"table",li:"\
ul, ol, menu"},fa={submit:"button",button:"button",reset:"button",image:"button",checkbox:"checkbox",radio:"radio",range:"\
slider",hidden:null},Co=(...t)=>new d(t),Lr=Co("checkbox","radio","switch"),Hn=Co("field","editor","dropdown","slider","\
checkbox","radio","switch"),ye=new d([...Hn,...Co("button","link","option","tab","menu item")]),$t=Co("row","item","card"),
qw=t=>t.hasAttribute("contenteditable")&&t.isContentEditable&&!t.parentElement?.isContentEditable;function ou(t){if(U(t,
"input"))return t.type in fa?fa[t.type]:"field";if(t.localName==="a"&&t.hasAttribute("href"))return"link";let o=Object.hasOwn(
tu,t.localName)?t.closest(tu[t.localName]):null;return o&&eu(o)?null:jw[t.localName]??null}var eu=t=>/^(presentation|none)$/.
test(Wn(t)[0])&&!t.matches("a, button, input, select, textarea, summary"),Kw=t=>t.role==="textbox"&&t.matches("[role=com\
bobox] > span[aria-readonly=true]");function zw(t){let o=Wn(t).find(e=>Object.hasOwn(ca,e));return o&&(ye.has(ca[o])||!bt(
t))?ca[o]:null}var M=K(t=>t.localName==="body"&&document.designMode==="on"?"editor":!t.attributes.length&&!Tr.has(t)?ou(
t):t.localName==="textarea"&&t.closest(Dt.codeEditor)?null:t.matches(Dt.codeEditor)?"editor":Ao(t).length?"field":qw(t)?
"editor":eu(t)||Kw(t)?null:zw(t)??ou(t));function H(...t){let o=Co(...t);return e=>o.has(M(e))}var Ot=H("button"),wt=H("\
heading"),F=t=>Hn.has(M(t)),D=t=>ye.has(M(t)),At=t=>Lr.has(M(t)),bt=t=>/^(input|select|textarea)$/.test(t.localName),st=t=>M(
t)==="editor"||Ao(t).length>0||t.localName==="textarea"||U(t,"input")&&!(t.type in fa)&&t.type!=="file";function Xw(t){return typeof t.
onclick!="function"?!1:!/\)\s*(=>\s*)?\{\s*\}$/.test(Function.prototype.toString.call(t.onclick))||!(t.parentElement===document.
body||p(t).slice(1).some(D))}var Mt=K(t=>{if(Tt(t)||t.localName==="label")return!1;if(Xw(t)||k(t,"draggable")==="true"||
t.localName==="a")return!0;let o=_(t);return m(t).cursor==="pointer"&&!(o&&m(o).cursor==="pointer")}),mt=t=>(D(t)||Mt(t))&&
t.localName!=="option",wo=t=>u(t,o=>D(o)&&!o.matches("[role=listbox]"))??u(t,Mt);var{parse:ru,stringify:$o}=window.JSON,St={setTimeout:window.setTimeout.bind(window),clearTimeout:window.clearTimeout.bind(
window),requestAnimationFrame:window.requestAnimationFrame.bind(window),queueMicrotask:window.queueMicrotask.bind(window)};
function $n(t){let{get:o}=Object.getOwnPropertyDescriptor(window,t);return o.bind(window)}var Nt={innerWidth:$n("innerWi\
dth"),innerHeight:$n("innerHeight"),scrollX:$n("scrollX"),scrollY:$n("scrollY")},Ke=window.addEventListener.bind(window);
function ut(t,o){for(let e of t)Ke(e,o,!0)}function nu(){let t=window.eval,o=t,e=()=>/UtilityScript\.evaluate|^evaluate@/m.
test(new E().stack??"");Object.defineProperty(window,"eval",{configurable:!0,get:()=>o===t||e()?t:o,set(r){o=r}})}var Yw=-999,Jw=new d(["symbol","defs"]),Zw="http://www.w3.org/2000/svg",Ct=K(t=>{if(we(t)||Jw.has(t.localName))return!0;
let o=_(t),e=m(t);return e.display==="contents"?!!o&&Ct(o):!t.checkVisibility()||e.opacity==="0"||o&&Ct(o)&&!Qw(t,e)?!0:
!Tt(t)&&sx(t,e)}),Qw=(t,o)=>t.matches(":modal, :popover-open")||(o.position==="fixed"||tx(t,o))&&t.checkVisibility({opacityProperty:!0}),
la=t=>t.right<=0||t.bottom<=0||t.left>=Nt.innerWidth()||t.top>=Nt.innerHeight();function tx(t,o){let e=o.position==="abs\
olute"?_(t):null;if(!e||!la(c(e))||!c(t).width||la(c(t)))return!1;let{position:r,overflow:n,clipPath:s}=m(e);return r===
"fixed"&&n==="visible"&&s==="none"}var su=K(t=>{let o=_(t);if(!o||Tt(o))return null;let{position:e}=m(t);if(e==="fixed"||
e==="absolute"&&t.offsetParent!==o)return null;let{overflowX:r,display:n}=m(o);return r==="visible"||n==="contents"?su(o):
/hidden|clip/.test(r)?o:null});function ox(t){let o=su(t);if(!o||!c(t).width)return!1;let[e,r,n]=[c(t),c(o),o.clientLeft];
return(e.left>=r.right-n||e.right<=r.left+n)&&!xe(t)}function ex(t){let o=/^polygon\(([^()]+)\)/.exec(t)?.[1].replace(/\b0(px|%)/g,
"0").split(", ")??[];return[0,1].some(e=>new d(o.map(r=>r.split(" ")[e])).size===1)}var rx=t=>ex(t.clipPath)||/^inset\((50%|[^)]*100%)|^circle\(0(px|%)?[ )]/.
test(t.clipPath)||/^(absolute|fixed)$/.test(t.position)&&/^rect\(([01]px,? ?){4}\)$/.test(t.clip),nx=(t,o)=>o.overflowX!==
"visible"&&t.width<=1||o.overflowY!=="visible"&&t.height<=1;function sx(t,o){if(ox(t))return!0;let e=o.overflow!=="visib\
le",r=o.position!=="static"||o.transform!=="none"||o.translate!=="none";return ix(o)||o.backfaceVisibility==="hidden"&&ax(
t)?!0:!e&&!r&&o.clipPath==="none"?!1:rx(o)?!0:e&&nx(c(t),o)?o.display!=="inline":r&&cx(t,o)}var ix=t=>/^matrix\((0, 0,|[^,]+, [^,]+, 0, 0,)/.
test(t.transform)||/(^| )0( |$)/.test(t.scale);function ax(t){let o=new L(m(t).transform),e=_(t);for(;e&&m(e).transformStyle===
"preserve-3d";e=_(e))o=new L(m(e).transform).multiply(o);return o.m33<0}function cx(t,o){let e=c(t);if(!e.width||!e.height)
return!1;if(o.position==="fixed")return la(e);if(u(_(t),Zt))return!1;let[r,n]=o.overflow==="visible"?[t.scrollWidth,t.scrollHeight]:
[0,0],[s,i]=[Math.max(e.right,e.left+r),Math.max(e.bottom,e.top+n)];return s+Nt.scrollX()<=0&&m(document.documentElement).
direction!=="rtl"||i+Nt.scrollY()<=0}function K0(t){let o=m(t);return o.visibility!=="visible"||o.fontSize==="0px"||o.contentVisibility===
"hidden"||parseFloat(o.textIndent)<Yw||U(t,"details")&&!t.open?!1:!/^rgba\(.*, 0\)$/.test(t.namespaceURI===Zw?o.fill:o.webkitTextFillColor)||
!!u(t,n=>m(n).backgroundClip.includes("text")&&Qt(m(n)))}var iu=/::?(before|after)\b/g,fx=/\p{L}{2}|[\p{Lo}\p{N}\p{Sc}]/u,lx=/"[^"]*[\p{L}\p{N}\p{Sc}]|^"[-−–]"$|attr\(|var\(/u,
ux=/^[-−–]$/,px=/^\p{Sc}?\d[\d.,'\s]*(?:[\p{Sc}%]|\p{Lu}{3})?$/u,dx=/^[^,]*(icon|symbol|awesome|glyph)/i,ua=new h,pa=[],
mx=t=>t.replace(/\\(?:([\da-f]{1,6}) ?|(.))/gi,(o,e,r)=>r??String.fromCodePoint(parseInt(e,16)));function z0(t,o){return[
...t.matchAll(/url\("(?:[^"\\]|\\.)*"\)|"((?:[^"\\]|\\.)*)"|attr\(([\w-]+)\)|\/.*/g)].map(([,r="",n])=>n?k(o,n):mx(r)).join(
"")}function au(t,o){return[...t].flatMap(e=>{let{selectorText:r,style:n,cssRules:s,styleSheet:i}=e;if(i)return cu(i)??[];
let a=r?.replaceAll("&",()=>`:is(${o})`)??o,l=s?.length?au(s,a):[];return a.search(iu)>=0&&lx.test(n?.content??"")?[a.replace(
iu,":where(*)"),...l]:l})}function cu(t){try{let{cssRules:o}=t;return ua.get(t)?.rules!==o.length&&ua.set(t,{rules:o.length,
selectors:au(o,"*")}),ua.get(t)?.selectors??[]}catch{return null}}var fu=kt(()=>[document,...at().flatMap(t=>bo(t)??[])].
map(t=>({root:t,sheets:[...t.styleSheets,...t.adoptedStyleSheets].map(cu)}))),ze=kt(()=>{let t=fu().flatMap(({root:o,sheets:e})=>{
let r=e.flatMap(s=>s??[]).join(),n="host"in o&&r.includes(":host")?[o.host]:[];return r?[...n,...et(o,`:is(${r})`)]:[]});
return new d([...t,...pa])});function Vn(){fu().some(({sheets:t})=>t.includes(null))&&(pa=at().filter(t=>Un(t,"before")||
Un(t,"after")),pa.forEach(t=>ze().add(t)))}var hx=t=>t.display==="none"||t.visibility!=="visible"||t.opacity==="0"||t.fontSize===
"0px"||/^matrix\(0, /.test(t.transform)||/^rect\(([01]px,? ?){4}\)$/.test(t.clip)||/^rgba\(.*, 0\)$/.test(t.color),gx=t=>t.
display==="inline"&&!(parseFloat(t.marginLeft)>1||parseFloat(t.marginRight)>1);function Un(t,o){let e=b(t,`::${o}`),r=z0(
e.content,t),n=o==="before"&&ux.test(r)&&px.test(t.textContent.trim());return!(n||fx.test(r))||hx(e)||dx.test(e.fontFamily)?
"":gx(e)?r:n?"":/^(inline|contents)/.test(e.display)?` ${r} `:`
${r}
`}var Gn=K(t=>ze().has(t)&&!t.isContentEditable&&m(t).display!=="none"?[Un(t,"before"),Un(t,"after")]:["",""]);var bx={submit:"Submit",reset:"Reset"},Ox=new d(["a","button","label","select","input","img","svg"]),lu="",wx=/(?<=[\p{LC}\p{N}]\0?)\x01+(?=\0?[\p{LC}\p{N}])/gu,
xx=/\p{Sc}\s*[\d,]*\d ?$/u,yx=/^(\p{Sc}\d|[−-]\p{Sc}|\d[/%]|\d[.,]\d)/u,Sx=20,Ex=.8,uu=4,Rr="\0",it=t=>/[\p{L}\p{N}]/u.
test(t),gt=t=>t.split(`
`)[0],kr=t=>U(t,"input")&&/^(submit|button|reset)$/.test(t.type),pu=t=>t.childNodes.length===1&&/^\d\d$/.test(t.firstChild?.
nodeValue??t.textContent)&&(/^(super|top|text-top)$/.test(m(t).verticalAlign)||Tx(t));function Tx(t){let o=t.previousSibling,
e=B(o)?o:_(t);if(!o||!e||!/\d$/.test(o.textContent))return!1;let r=parseFloat(m(t).fontSize)<=Ex*parseFloat(m(e).fontSize),
[n,s]=[c(t),c(o)];return r&&J(n,s)&&Math.abs(n.left-s.right)<=uu}var vx=(t,o,e)=>o&&pu(e)&&xx.test(t.slice(-Sx).trimEnd())?
`${t.trimEnd()}.`:t+o;function Ax(t,o,e,r){return(o===`
`&&m(_(e)??e).display.endsWith("flex")&&(r.startsWith(": ")||du(t,e,r.replace(Rr,"")))?t.trimEnd():vx(t,o,e))+r}function du(t,o,e){
if(!/^[\d/%.,\p{Sc}]/u.test(e)||!yx.test(`${t.trimEnd().slice(-1)}${e.slice(0,2)}`))return!1;let r=o.previousElementSibling;
return!!r&&!r.matches("button, [role=button]")&&Math.abs(c(o).left-c(r).right)<=uu}function Se(t){if(!Ft(t))return`
`;let o=m(t),e=parseFloat(o.marginLeft)>1||parseFloat(o.marginRight)>1;return o.display.startsWith("inline-")||e||pu(t)?
" ":Ox.has(t.localName)||Cx(t)?lu:""}function Cx(t){let o=n=>/^"[^\p{L}\p{N}.,']+"$/u.test(b(t,n).content),[e,r]=[t.previousSibling?.
textContent??"",t.nextSibling?.textContent??""];return it(r.slice(0,1))&&o("::after")||it(e.slice(-1))&&o("::before")}function Nr(t,o){
return t.data.includes(`
`)&&/^(pre|break)/.test(m(o).whiteSpace)?t.data:t.data.replace(/\s+/g," ")}var Lx=t=>[...t.multiple||t.size>1?t.options:
t.selectedOptions].map(o=>o.label).join(`
`),Rx=t=>t.hasAttribute("value")?t.value:bx[t.type]??"";function Io(t,o,e=Nr){if(Ct(t)||t.localName==="textarea")return"";
if(U(t,"input"))return kr(t)&&K0(t)?Rx(t):"";if(U(t,"select"))return K0(t)?Lx(t):"";let[r,n]=Gn(t),s=r,i;for(let a of Jo(
t))if(eo(a))i??=K0(t),i&&(s+=e(a,t));else if(B(a)&&!Ct(a)){let l=Se(a);s=Ax(s,l,a,o(a))+l}return s+n}var Ut=t=>t.replace(
wx," ").replaceAll(lu,"").replace(/\s+/g,o=>o.includes(`
`)?`
`:" ").trim(),Xe=K(t=>Io(t,Xe)),f=K(t=>Ut(Xe(t))),Yt=t=>B(t)?f(t):Ut(t.data);function tt(t,o){let e=r=>o(r)?"":Io(r,e);return Ut(
Io(t,e))}var kx=t=>/^[−-]$/.test(t.previousElementSibling?.textContent.trim()??"")&&du("-",t,f(t));function It(t){let o=f(
t),r=u(t,a=>!Ft(a)&&!kx(a)||a.matches("button, input, select"))??t;if(r===t||o.includes(`
`))return o;let n=a=>a===t?Rr+Xe(a):x(a,t)?Io(a,n):Xe(a),s=Io(r,n).replace(/\0(\s+)/,`$1${Rr}`),i=Ut(s).split(`
`).find(a=>a.includes(Rr));return i?Ut(i.replace(Rr,"")):o}var mu=2,hu=4,Nx=3,Ix=7,S=K(t=>{if(Ct(t)||m(t).visibility!=="visible")return!1;let o=c(t);return o.width>0&&o.height>0&&
!t.matches("svg a:not(foreignObject a), svg g")||!!f(t)||z(t).some(S)});function gu(t){let[o,e]=[t.parentElement,"input:\
not([type=hidden]), select, textarea"];return o?.querySelectorAll(e).length===1&&o.querySelectorAll("label").length===1?
o.querySelector(e):null}function bu(t){let o=t.parentElement?.querySelector("label");return o&&gu(o)===t?o:null}function _x(t){
let[o,e]=[gu(t),t.control];return o&&e&&o!==e&&k(o,"type")===k(e,"type")&&bu(e)&&o.checkVisibility()&&e.checkVisibility()?
o:null}function Mx(t){let o=k(t,"for");if(!o)return t.control;let e=_x(t);if(e)return e;for(let r of $(_(t),Nx)){let n=r.
querySelector(`[id="${CSS.escape(o)}"]`);if(n&&"labels"in n)return n}return t.control}function Px(t){let o=t.labels&&t.id?
zt(t,t.id):null,e=[...t.labels??[],...o?.labels??[]],r=t.labels&&bu(t);return[...new d(r?[...e,r]:e)].filter(n=>Mx(n)===
t)}var yt=K(t=>{let o=Px(t),e=u(_(t),"label");return!o.length&&e&&p(e).filter(F).length===1&&o.push(e),o}),da=(t,o)=>c(t).
width>o&&c(t).height>o,oe=K(t=>{if(t.localName==="option")return S(t.closest("select")??t)?t:null;if(!bt(t))return S(t)?
t:Dx(t);if(S(t)&&da(t,mu))return t;let[o,e]=[_(t),Fx(t)];return e||(o&&S(o)?Wx(t,o):t.matches("input, textarea")&&st(t)&&
!t.checkVisibility()?null:yt(t).find(S)??Bx(t))}),Dx=t=>t.localName==="button"&&F(t)&&t.checkVisibility()&&yt(t).find(S)||
null;function Fx(t){if(M(t)!=="field"||t.value||!t.checkVisibility({visibilityProperty:!0}))return null;let o=$(t,Ix).find(
f);if(!o||!da(t,hu)||p(o).filter(F).length>1)return null;let e=r=>Z(r)&&S(r)&&[J,_t].every(n=>n(c(r),c(t)));return p(o).
some(r=>!x(r,t)&&e(r))?o:null}var j=t=>!!oe(t),Q=t=>oe(t)??t;function Bx(t){let o=_(t),e=_(o);return!o||!e?null:t.checkVisibility()&&
c(o).width<=mu&&!st(t)&&S(e)?e:null}function Wx(t,o){let e=t.localName==="input",r=e?null:Hx(t);return r||(st(t)?M(t)===
"dropdown"&&t.checkVisibility()?o:null:Ux(t)?t:$x(t.nextElementSibling,t)?t.nextElementSibling:yt(t).find(S)??(e&&t.checkVisibility()?
o:null))}function Hx(t){let o=t.nextElementSibling;if(!o||!S(o))return null;let e=H("dropdown","editor");return p(o).find(
r=>S(r)&&e(r)&&!r.matches("select"))}var $x=(t,o)=>!!t&&M(o)==="switch"&&!u(o,"label")&&!M(t)&&S(t)&&m(t).cursor==="poin\
ter",Ux=t=>m(t).opacity==="0"&&m(t).pointerEvents!=="none"&&t.checkVisibility({visibilityProperty:!0})&&da(t,hu)&&c(t).right>
0&&!Vx(t);function Vx(t){let o=_(t);return!o||f(o)||!c(o).width||!yt(t).some(S)?!1:!_t(c(t),c(o))}function ht(t,o){let e=_(
t),r=e?[...Jo(e)]:[],n=r.indexOf(t);return(o>0?r.slice(n+1):r.slice(0,n).reverse()).filter(i=>B(i)||eo(i)).filter(i=>B(i)?
!Ct(i)&&i.localName!=="br":i.data.trim())}var Gx=2;function ee(t,...o){let e=o.map(r=>vr(t,r)).find(r=>r!==null&&r!=="undefined");return typeof e!="string"?null:{
value:!/^(false|mixed|)$/i.test(e),basis:e==="mixed"?"mixed":"aria"}}function Ir(t,o,e){let r=i=>o.test(k(i,"class")),n=r(
t),s=Yl(t,o)||e.some(i=>r(i)!==n);return{value:n,basis:s?"change":"guess"}}function Uo(t){let o=_(t),e=_(o);if(!o||!e)return[];
let r=n=>{let[s,i]=[n.classList,o.classList].sort((a,l)=>a.length-l.length);return n.localName===o.localName&&[...s].every(
a=>i.contains(a))};return z(e).filter(r).flatMap(z).filter(n=>n.localName===t.localName)}var jn=t=>t.parentElement?.localName===
"li"?[t,t.parentElement]:[t];function jx(t){let o=t.matches("[role=tab]")?zt(t,k(t,"aria-controls")):null;return!!o&&!o.
checkVisibility()&&m(o).display==="none"}var Ou=t=>jn(t).some(o=>yr.test(k(o,"class"))),qx=t=>t.matches("[role=tab], a")&&
!Ou(t)&&Uo(t).filter(Ou).length===1,Kx=t=>t.hasAttribute("aria-pressed")&&!Uo(t).some(o=>yr.test(k(o,"class"))),zx=t=>t.
localName==="tr"&&!!t.firstElementChild?.querySelector("input[type=checkbox]:not(:checked)");function _r(t){let o=Xx(t);
return o?.basis==="change"&&o.value&&zx(t)?{value:!0,basis:"conflict"}:o}function Xx(t){if(U(t,"option"))return{value:t.
selected};let o=jn(t).map(n=>ee(n,"aria-selected","aria-current"));if(o[0]?.value&&(jx(t)||qx(t)))return{value:!0,basis:"\
conflict"};if(o.some(Boolean))return o.find(n=>n?.value)??o.find(Boolean)??null;let e=jn(t).map(n=>Ir(n,yr,Uo(n))),r=e.find(
n=>n.value)??e.find(n=>n.basis==="change");return r&&(r.value||!Kx(t))?r:Uo(t).some(n=>n.hasAttribute("aria-current"))?{
value:!1,basis:"aria"}:Yx(t)}function Yx(t){let o=D(t)||Mt(t)?Uo(t):[];if(o.length<=2||!o.some(s=>Ve(s).length))return null;
let e=(s,i)=>Ml.test(i)&&o.every(a=>a.classList.contains(i)===(a===s))&&o.some(a=>a!==s&&Ve(a).includes(i)),[r,n]=o.filter(
s=>Ve(s).some(i=>e(s,i)));return r&&!n&&xo(r)?{value:r===t,basis:"change"}:null}var Mr=t=>_r(t)?.value??null,xo=t=>!t.matches(
":disabled")&&!u(t,"[aria-disabled=true]")&&!Pn.test(k(t,"class")),Jx=t=>!bt(t)&&m(t).pointerEvents==="none"&&m(_(t)??t).
pointerEvents!=="none",Zx=t=>m(t).pointerEvents==="none"&&!!u(t,o=>m(o).pointerEvents==="none"&&parseFloat(m(o).opacity)%
1>0),Qx=t=>!!u(t,"[inert]")||t.matches("[disabled], [data-disabled]")||Dl.test(k(t,"class"))||Jx(t)||Zx(t);function xu(t){
if(t.matches(":disabled"))return{value:!1};if(u(t,"[aria-disabled=true]"))return{value:!1,basis:"aria"};let o=jn(t).find(
r=>Pn.test(k(r,"class")));return o&&yr.test(k(o,"class"))?{value:!1,basis:"guess"}:o?{value:!1,basis:Ir(o,Pn,Uo(o)).basis}:
Qx(t)?{value:!0,basis:"guess"}:D(t)||Mt(t)||Ee(t)||t.matches(":enabled")?{value:!0}:{value:!0,basis:"none"}}function yu(t){
return!F(t)&&!t.hasAttribute("aria-invalid")?null:!!ee(t,"aria-invalid")?.value||t.matches(":user-invalid")||X(t,Y.invalid)}
function Su(t){let o=ee(t,"aria-invalid");if(!F(t)||o?.value)return o;if(t.matches(":user-invalid"))return o?{value:!1,basis:"\
conflict"}:{value:!0};let r=$(t,Gx+1).filter(i=>p(i).filter(F).length===1).find(i=>na.test(k(i,"class")));if(r){let i=r===
t&&t.form?et(t.form,t.localName):Uo(r);return o?{value:!1,basis:"conflict"}:Ir(r,na,i)}let n=t.matches(":invalid")&&!!t.
value,s=Kt(m(t).borderBottomColor).some(q0);return n||s?{value:!1,basis:"guess"}:o??{value:!1}}function Eu(t){if(t.matches(
":required"))return{value:!0};let o=ee(t,"aria-required");return o||!F(t)?o:yt(t).some(r=>/\*|required/i.test(`${r.textContent}\
 ${r.className}`))?{value:!0,basis:"guess"}:{value:!1}}function Tu(t){if(st(t)&&t.readOnly)return{value:!0};let o=ee(t,"\
aria-readonly");return o?.value&&t.matches(":read-write")?{value:!0,basis:"conflict"}:o??(F(t)?{value:!1}:null)}var Ee=t=>(t.
tabIndex??-1)>=0,Pr=t=>typeof t.href=="string"?t.href:T.parse(k(t,"href"),t.baseURI)?.href??"",wu=t=>t.replace(/#!?\/?$/,
"").replace(/\/(?=$|[?#])/g,"");function vu(t){return!U(t,"a")||!/^(?!#!?$)./.test(k(t,"href"))?!1:!t.matches("[role=but\
ton], [onclick], [download], [data-method], [data-turbo-method], [aria-expanded]")&&wu(Pr(t))===wu(location.href)}var qn=/^(?:(?:loading|please wait|(?:sign|logg)ing(?: you)?)(?: \w+)?(?:…|\.\.\.)|loading)$/i,ma=/^(?:(?:no (?:[\w-]+ ){1,3}(?:found|available|yet|match\w*|to (?:show|display))|nothing (?:found|here|to|match\w*)|(?:nobody|no one|none) (?:found|here|match\w*|yet))\b.*|no (?:data|results|items|records|rows|entries)\.?|(?:there are|you have) no [\w-]+(?: [\w-]+){0,3}[.!]?|(?:your|this) [\w-]+ is empty[.!]?|you (?:have not|haven.t|do not|don.t) (?:[\w-]+ ){1,4}yet[.!]?|you have yet to [\w -]+[.!]?|(?:you.re |you are )?all caught up[.!]?|(?:sorry,? )?(?:we (?:could ?n.t|could not|did ?n.t|did not|can.?t|cannot) find|no results for) .*)$/i,
Au=/^(?:(?:no more [\w-]+(?: to (?:show|load))?|(?:you(?:['’]ve| have) reached the )?end of (?:the )?(?:list|results))\W*)$/i,
Cu=/^(?:(?:load|show|see|view) (?:\d+ )?(?:more|all)(?: [\w-]+){0,2}\W*)$/i,Lu=/^(?:ok|okay|apply|done|confirm|set|übernehmen|anwenden|fertig|appliquer|valider|aplicar|aceptar|确 ?定)$/i,
Kn=/^(?:(?:close|dismiss)(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|(?:schließen)(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|(?:fermer)(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|(?:cerrar)(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|(?:chiudi)(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|(?:sluiten)(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|[×✕✖✗╳x])$/i,
zn=/^(?:[×✕✖✗╳x])$/i,Xn=/^(?:no,? thanks?(?: you)?|not now|(?:maybe |remind me |ask me )?later|not interested|skip(?: for now| (?:the )?(?:tour|intro|survey))?|continue (?:without \w+|to (?:the )?site|browsing)|hide(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|(?:(?:close|dismiss|schließen|fermer|cerrar|chiudi|sluiten)|hide)(?: the| this)? (?:banner|message|notice|tour|survey|chat)|nein,? danke|non,? merci|no,? gracias)$/i,
ha=/^(?:cancel|(?:ok,? )?got it)$/i,Ru=/^(?:(?:skip|end|exit|finish|close|dismiss)(?: the| this)? (?:tour|tutorial|walk-?through|intro|guide|tips))$/i,
ku=/^(?:next(?: tip| step)?|weiter|suivant|siguiente)$/i,Nu=/^(?:[-−–—_⌄˅∨▾▼])$/i,S0=/^(?:(?:(?:register|sign ?up|join|create (?:an )?account) (?:or )?)?(?:log|sign) ?(?:me )?(?:in|on)(?: (?:or )?(?:register|sign ?up|join|create (?:an )?account))?|anmelden|se connecter|connexion|iniciar sesión|entrar|accedi)$/i,
ga=/^(?:next|continue|submit|enter|go|unlock|weiter)$/i,Iu=/^(?:search|find|go)$/i,Yn=/^(?:(?:(?:open|show|toggle) )?search(?: bar| box| field| form)?|🔍|🔎|⌕)$/i,
_u=/^(?:(?:open|show|toggle) (?:\w+ ){0,2}filters?)$/i,Mu=/^(?:(?:more|actions|options)\b.{0,40}|.{0,20} (?:actions|options)|[⋮⋯…☰]|\.\.\.|•••)$/i,
Pu=/^(?:(?:accept|allow|agree to) all(?: cookies)?|alle akzeptieren|tout accepter|aceptar todas?)$/i,Du=/^(?:(?:yes )?(?:i )?(?:accept|allow|agree)(?:(?: analytics| additional| optional)? cookies| and (?:close|continue))?|akzeptieren|zustimmen|accepter|aceptar|accetta)$/i,
Fu=/^(?:ok|okay|got it|ok got it|i understand|that s (?:fine|ok)|sounds good|fine by me)$/i,Bu=/^(?:ok|okay|done)$/i,Wu=/(?:user|e-?mail|login|account|identifier)/i,
Jn=/(?:search|\b(?:q|query)\b)/i,Dr=/(?:filter|find)/i,Hu=/(?:spinner|loader|loading)/i,Zn=/(?:cookie|consent)/i,$u=/(?:\b(?:tour|tutorial|walk-?through|intro|guide|tips)\b)/i,
Uu=/(?:\b\d+ of \d+\b|\b\d ?\/ ?\d\b)/i,Ye=/(?:\b(?:error|went wrong|failed|failure|exception)\b)/i,Vu=/(?:\b(?:no|0|without(?: an?| any)?) (?:error|fail|exception)|(?:error|failed|failure)\W+0\b)/i,
Gu=/(?:something went wrong|(?:application|unexpected|server) error|error (?:has )?occurred)/i,ju=/(?:errors?\b|\b(?:could ?n[o'’]t|unable to|expired|timed out|denied|unavailable|(?:signed|logged) out)\b)/i,
qu=/(?:^(?:log|sign)[ -]?(?:in|on) (?:has )?failed|account (?:is|has been) (?:locked|disabled|suspended|deactivated)|(?:invalid|incorrect|wrong) (?:user ?name|e-?mail|password|credentials)|too many (?:\w+ ){0,2}attempts|session (?:has )?(?:ended|expired)|cookies (?:are )?(?:required|disabled|blocked)|(?:attempts?|tries) (?:left|remaining)|you are not (?:logged|signed) in|you(?: are| have been|.ve been)(?: now)? (?:logged|signed) out|n[o'’]t (?:recogni[sz]e \w+ (?:details|credentials|combination|e-?mail|user ?name|password))|n[o'’]t (?:(?:log|sign) you in|match our records)|(?:password|credentials|details) (?:is|are|was|were) (?:incorrect|invalid|wrong|not recogni[sz]ed)|(?:n[o'’]t|unable to|failed to) (?:(?:verify|confirm|validate) (?:you|\w+ (?:details|credentials|password))\b|authenticate|find (?:an|your|that) account)|(?:could ?n[o'’]t|unable to|failed to) (?:log|sign)(?: you)?[ -]?in|(?:is|are) (?:currently )?down for maintenance|^we(?:.ll| will) be (?:right )?back|(?:authentication|verification) (?:has )?failed|(?:log|sign)[ -]?in (?:was )?(?:unsuccessful|denied))/i,
Ku=/(?:\b(?:errors?|failed|invalid|incorrect|wrong|denied|rejected|refused|unsupported|unable|cannot|sorry|must)\b|\b(?:skipped|ignored|discarded)\b|\b(?:can|could|do|does|did|is|was) ?n?[o'’]t\b|\bnot (?:allowed|permitted|supported|accepted|valid)\b|\btoo (?:large|big|many|long|small)\b|\b(?:exceeds|try again|another go)\b|^only\b|^please\b)/i,
zu=/(?:^warning\b|\b(?:could ?n[o'’]t|unable to)\b|^(?:⚠|❌|⛔|❗))/i,Qn=/(?:prev|\bback\b|(?:arrow|chevron|angle).left|[‹«<←◀])/i,
ba=/(?:next|forward|(?:arrow|chevron|angle).right|[›»>→▶])/i,Xu=/(?:year|super|double)/i,ts=/(?:…|\.\.\.)/;var ty=8,oy=23,ey=/^([([{]?\d+\+?[)\]}]?|((ctrl|alt|shift|cmd|meta)[-+])+\w+( \w)?)$/i,Bt=t=>t.matches("kbd, svg, [aria-\
hidden=true]")||kl.test(mo(t))&&f(t).length<=oy&&!/\s/.test(f(t))||ey.test(f(t)),X0=t=>Bt(t)||Ft(t)&&Ho(m(t)),Je=t=>p(t).
slice(0,ty);function E0(t){let o=k(t,"href").replace(/^[^#]*#?/,""),e=Vl.exec(k(t,"src"))?.[1]??"";return[...["class","d\
ata-icon","uk-icon","data-testid"].map(n=>k(t,n)),/-icon$/.test(t.localName)?k(t,"name")||k(t,"icon").replace(/.*:/,""):
"",o,e].join(" ").split(/\s+/).map(n=>n.replace(Fl,""))}var Oa=(t,o)=>[...E0(t),f(t)].some(e=>o.test(e)),Ze=t=>zn.test(f(
t))||!f(t)&&(Oa(t,Dn.cross)||X(t,Y.remove)||ry(t)),ry=t=>/^remove\b/i.test(k(t,"aria-label"))&&Fr(t),Fr=t=>!!t.parentElement&&
Nl.test(mo(t.parentElement));function os(t){let o=Je(t).some(r=>r!==t&&Oa(r,Dn.downArrow)),e=f(t).replace(/\s*[▾▼⌄˅∨⏷]$/,
"");return(o||e!==f(t))&&!!e&&!e.includes(`
`)}var wa=t=>Oa(t,Dn.tick),Yu=t=>wa(t)||!f(t)&&!t.matches(Dt.namedIcon);function ny(t){let o=t.reduce((e,{length:r})=>e+r,0);return t.flatMap(({length:e,pointAt:r})=>{let n=Math.ceil(200*e/o)||
1;return Array.from({length:n+1},(s,i)=>r(e*i/n))})}function Zu(t){let o=ny(t),[e,r]=[o.map(({x:V})=>V),o.map(({y:V})=>V)],
[n,s,i,a]=[Math.min(...e),Math.max(...e),Math.min(...r),Math.max(...r)],l=Math.max(s-n,a-i);if(!(l>0))return"0";let N=V=>Math.
round((V/l+.5)*20);return o.map(({x:V,y:q})=>N(V-(n+s)/2)+21*N(q-(i+a)/2)).reduce((V,q)=>V|1n<<BigInt(q),0n).toString(16)}
var xa=t=>[...BigInt(`0x${t}`).toString(2)].reverse().flatMap((o,e)=>o==="1"?[[e%21,Math.floor(e/21)]]:[]);function Ju(t,o){
let e=0;for(let[r,n]of t)e+=o.reduce((s,i)=>Math.min(s,(i[0]-r)**2+(i[1]-n)**2),1/0);return e/t.length}var Qu=(t,o)=>Math.
max(Ju(t,o),Ju(o,t));//! Sketches of icons from Heroicons, Feather and Bootstrap Icons (MIT), Material Design Icons (Apache 2.0)
//! and Font Awesome Free (CC BY 4.0).
var tp=[["trash","ffe008008040040200203111011084088220441102208811044088220441102208811044080020400106000c0fff80101000c1\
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
000a00005000028000140000e00"]];var sy=.3,iy=16,ay=":is(path, line, polyline, polygon, rect, circle, ellipse):not(:is(defs, clipPath, mask, symbol) *)",
op,ya=new g;function cy(t){let{fill:o,stroke:e,strokeWidth:r,display:n}=m(t);return n!=="none"&&(o!=="none"||e!=="none"&&
parseFloat(r)>0)}function fy(t){let o=t.getScreenCTM()??void 0;return{length:t.getTotalLength(),pointAt:e=>t.getPointAtLength(
e).matrixTransform(o)}}function ly(t){op??=tp.map(([e,r])=>({name:e,cells:xa(r)}));let o=xa(t);return op.map(({name:e,cells:r})=>({
name:e,gap:Qu(o,r)})).filter(({gap:e})=>e<sy).sort((e,r)=>e.gap-r.gap)[0]?.name}function uy(t){let o=[...t.querySelectorAll(
ay)].filter(cy);if(!o.length||o.length>iy)return;let e=o.map(r=>{let{a:n,b:s,c:i,d:a}=r.getScreenCTM()??{};return[r.outerHTML,
n,s,i,a]});return ya.has(`${e}`)||ya.set(`${e}`,ly(Zu(o.map(fy)))),ya.get(`${e}`)}var T0=K(t=>Je(t).filter(o=>o.localName===
"svg"&&!o.matches(Dt.namedIcon)&&S(o)).flatMap(o=>uy(o)??[]));var py=8,dy=48,my=H("section","heading","item","card","row"),hy=H("list","section"),es=t=>vo(t)==="treeitem",Qe=t=>es(t)||
t.matches("li, tr, [role=row], [role=listitem]"),Br=t=>ql.test(f(t))||jl.test(by(t)),gy=t=>T0(t).some(o=>/^chevron-(right|down|up)$/.
test(o)),by=t=>[mo(t),...["aria-label","title","alt","data-icon","part"].map(o=>k(t,o))].join(" "),Sa=K(t=>p(t).filter(o=>u(
o,Qe)===t&&S(o))),t0=t=>Sa(t).find(o=>Z(o)&&it(f(o))&&!Br(o))??Sa(t).find(o=>Z(o)&&it(f(o))),rp=t=>t.hasAttribute("aria-\
expanded")&&!F(t)&&!ee(t,"aria-haspopup")?.value&&S(t);function Wr(t){let o=u(t,Qe);if(!o||o===t||M(o)==="row")return o;
let e=t0(o);return e&&(x(t,e)||J(c(e),c(t)))?o:null}function Ea(t){let o=n=>f(n).replace(/\P{L}/gu,""),e=$(t,py),r=e.findIndex(
n=>o(n)!==o(t));return r<0?e:e.slice(0,r)}function Oy(t){let o=t.previousElementSibling;return es(t)&&o&&!Qe(o)&&S(o)&&Br(
o)?[o]:[]}function np(t){let o=Wr(t),e=o&&t0(o);if(o&&e)return[...Oy(o),...Sa(o)].filter(s=>J(c(s),c(e)));let n=it(f(t))&&
!f(t).includes(`
`)?Ea(t).at(-1):null;return n?p(n).filter(s=>S(s)&&J(c(s),c(t))):[]}function wy(t){let o=my(t)||t.localName==="div"?p(t).
find(D):null;return o&&(wt(t)||f(o)&&f(t).startsWith(f(o)))&&o.matches("summary, [aria-expanded]")?o:null}function sp(t){
let o=Ot(t)?Wr(t):null;return Ot(t)&&!(o&&x(t,t0(o)))}function ip(t){if(U(t,"details"))return t.querySelector(":scope > \
summary")??t;if(t.matches("summary, [aria-expanded]"))return t;if(F(t)||sp(t))return null;let o=u(t,s=>s.matches("summar\
y, [aria-expanded]")||Qe(s));if(o?.matches("summary, button, a, [role=button], [role=tab], [role=menuitem]")&&!Qe(o)||o?.
hasAttribute("aria-expanded")&&Wr(t)===o)return o;let e=wy(t);if(e)return e;let[r,n]=np(t).filter(rp);return n?null:r??null}
function ap(t){let o=Wr(t);if(!o||M(o)==="row"||F(t)||sp(t))return null;let e=r=>hy(r)&&!rt(r)&&z(r).some(Qe);return p(o).
find(r=>r!==o&&e(r))??null}var rs=t=>!!t?.textContent.trim()&&t.checkVisibility()&&!c(t).height&&!f(t),xy=t=>Ea(t).find(
o=>o.nextElementSibling)?.nextElementSibling??null,yy=t=>Ct(t)||rs(t)||m(t).visibility!=="visible"&&!f(t);function Sy(t){
let o=ee(t,"aria-expanded"),e=o&&!F(t)?zt(t,k(t,"aria-controls")):null;return o?.value&&!e&&rs(xy(t))?{value:!0,basis:"c\
onflict"}:!o||!e?o:(o.value?yy(e):e.hasAttribute("hidden")&&!!f(e))?{value:o.value,basis:"conflict"}:o}function Ey(t){let o=z(
t).filter(e=>e.localName!=="summary"&&e.textContent.trim());return o.length>0&&o.every(e=>Ct(e)||rs(e))&&!Z(t)}function Ty(t){
let[o,e,r,n]=t.parentElement?z(t.parentElement):[];return o!==t||!r?.textContent.trim()||n||!f(e)||t.labels?.length?null:
t.checked===!!f(r)?{value:t.checked}:{value:t.checked,basis:"conflict"}}function ns(t){let o=U(t,"input")&&m(t).opacity===
"0"?Ty(t):null;if(o)return o;let e=ip(t),r=e?.localName==="summary"?e.parentElement:e;if(r&&U(r,"details"))return r.open&&
Ey(r)?{value:!0,basis:"conflict"}:{value:r.open};if(e)return Sy(e);let n=ap(t);return n?{value:!!f(n)&&S(n)}:vy(t)}var ep=new w;
function vy(t){let o=u(t,n=>Ot(n)||Mt(n)),e=o&&Ea(o).find(n=>n.nextElementSibling),r=e?.nextElementSibling??null;return!e||
!r||!r.textContent.trim()||rt(r)||r.parentElement?.childElementCount!==2&&!p(e).slice(1).some(Br)?null:(rs(r)&&ep.add(r),
ep.has(r)?{value:!!f(r),basis:"change"}:null)}function Ay(t){let{width:o,height:e}=c(t);return o>0&&e>0&&Math.max(o,e)<=
dy}function Ta(t){let o=np(t),e=l=>p(l).some(F)||u(l,F),r=o.filter(l=>Ay(l)&&(!it(f(l))||Br(l))&&m(l).pointerEvents!=="n\
one"&&!e(l)&&!u(l,"[aria-haspopup]:not([aria-haspopup=false])")),n=r.find(rp)??r.find(Br)??r.find(gy),s=Wr(t),i=s&&t0(s);
if(n||!i||!(s.hasAttribute("aria-expanded")||ap(t)))return n??null;let a=l=>l.matches("svg, img, i, button")||Mt(l)||b(l,
"::before").content!=="none";return r.find(l=>c(l).right<=c(i).left+1&&a(l))??null}function cp(t){let o=ip(t);return o&&
D(o)&&!Qe(o)?o:Ta(t)??(o&&!Qe(o)?o:t)}var v0={left:-1/0,right:1/0,top:-1/0,bottom:1/0},Cy={left:0,right:0,top:0,bottom:0},Ly=1,Ry=/^(inline|contents|table-row|table-\w+-group)$/,
fp=new w;function lp(t){fp.add(t)}var ss=t=>!!t&&fp.has(t),Lo=(t,o)=>({left:Math.max(t.left,o.left),right:Math.min(t.right,
o.right),top:Math.max(t.top,o.top),bottom:Math.min(t.bottom,o.bottom)});function to(t,o){let{left:e,right:r,top:n,bottom:s}=Lo(
t,o);return e<r&&n<s}var Pt=(t,o,e=Ly)=>t.left-e<=o.left&&t.right+e>=o.right&&t.top-e<=o.top&&t.bottom+e>=o.bottom,no=()=>({
left:0,right:Nt.innerWidth(),top:0,bottom:Nt.innerHeight()}),up=kt(()=>{let{documentElement:t,body:o}=document;if(m(o??t).
direction==="rtl")return v0;let e=[t,o??t].some(s=>/hidden|clip/.test(m(s).overflowX)),n=!!o&&(o.scrollTop>0||o.scrollLeft>
0)?{}:{left:-Nt.scrollX(),top:-Nt.scrollY()};return{...v0,...n,right:e?Nt.innerWidth():1/0}}),Hr=K(t=>{let{position:o}=m(
t);if(o==="fixed")return t.offsetParent?Te(t.offsetParent):no();let e=o==="absolute"&&t.offsetParent?t.offsetParent:_(t);
return e?Te(e):up()}),ky=({left:t,right:o,top:e,bottom:r},n)=>({left:t+parseFloat(n.borderLeftWidth),right:o-parseFloat(
n.borderRightWidth),top:e+parseFloat(n.borderTopWidth),bottom:r-parseFloat(n.borderBottomWidth)}),pp=t=>[t,_(t)].some(ss),
$r=t=>Zt(t)||!Tt(t)&&pp(t)&&m(t).overflow==="hidden"&&(xe(t)||No(t));function Ny(t,o){let[e,{direction:r,flexFlow:n,writingMode:s}]=[
c(t),m(t)],i=!!u(t,N=>m(N).transform!=="none"||m(N).zoom!=="1");if(r==="rtl"||n.includes("reverse")||s!=="horizontal-tb"||
i)return v0;let a=t.scrollHeight-t.clientHeight-t.scrollTop,l=o.bottom<e.bottom?o.bottom+a:1/0;return{...v0,left:e.left-
t.scrollLeft,top:e.top-t.scrollTop,bottom:l}}function Iy(t){if(!(t instanceof SVGGraphicsElement))return v0;let[,o]=/^url\("#(.+)"\)$/.
exec(m(t).clipPath)??[],[e,r]=[o?zt(t,o):null,t.getScreenCTM()],n=e?.matches(":not([clipPathUnits=objectBoundingBox], [t\
ransform])")&&e.querySelector("rect:only-child");if(!(n instanceof SVGRectElement)||n.hasAttribute("transform")||!r||r.b||
r.a<0||r.d<0)return v0;let[s,i,a,l]=[n.x,n.y,n.width,n.height].map(V=>V.animVal.value),[N,P]=[new DOMPoint(s,i),new DOMPoint(
s+a,i+l)].map(V=>V.matrixTransform(r));return{left:N.x,top:N.y,right:P.x,bottom:P.y}}var Te=K(t=>{if(Tt(t))return up();let[
o,e]=[Lo(Hr(t),Iy(t)),m(t)];if(/paint|strict|content/.test(e.contain)&&e.overflow==="visible")return Lo(o,c(t));if(e.overflow===
"visible"||Ry.test(e.display))return o;let r=c(t);if(!to(o,r))return Cy;let n=(N,P)=>N==="visible"?o:pp(t)&&P(t)?v0:/auto|scroll/.
test(N)&&P(t)?Ny(t,o):Lo(o,ky(r,e)),{left:s,right:i}=n(e.overflowX,xe),{top:a,bottom:l}=n(e.overflowY,No);return{left:s,
right:i,top:a,bottom:l}});function A0(t,o=0,e=t.length){let r=document.createRange();return r.setStart(t,o),r.setEnd(t,e),
[...r.getClientRects()].filter(n=>n.width&&n.height)}var _o=t=>[...Jo(t)].filter(eo).flatMap(o=>o.data.trim()?A0(o):[]);
function dp(t,o){let e=A0(t);return e.length>0&&!e.some(r=>to(r,Te(o)))}function lo(t){let[o,e]=[c(t),Hr(t)];return!o.width||
!o.height||to(o,e)?!1:m(t).overflow!=="visible"||!(xe(t)||No(t))}var _y=8,My=80,mp=t=>F(t)||Ot(t);function is(t){if(es(t))return t0(t)??t;if(!$t.has(M(t)))return Q(t);let[o,e]=vt(c(t)),
r=a=>{let{left:l,right:N,top:P,bottom:V}=c(a);return l<=o&&o<=N&&P<=e&&e<=V},n=p(t).slice(1).filter(S);return(n.some(a=>(mp(
a)||M(a)===M(t))&&r(a))?n.find(a=>Z(a)&&!u(a,mp)):null)??t}var Py=t=>[...t.getClientRects()].find(o=>o.width&&o.height)??
c(t);function hp(t){let o=Q(t),e=o!==t&&o.localName==="label"?et(o,"a, button"):[],r=e.length?p(o).filter(s=>!e.some(i=>x(
i,s))):[],[n]=r.flatMap(_o);return n?vt(n):null}function gp(t){let[o,{left:e,top:r}]=[hp(t),c(Q(t))];return o&&[o[0]-e,o[1]-
r]}function Dy(t){let e=t.localName==="slot"||m(t).pointerEvents==="none"?j0(t):null;return e&&c(e).height<=My?[e]:[]}var Ur=t=>[
Q(t),...yt(t),...Dy(Q(t))];function bp(t){let o=hp(t)??vt(Py(is(t))),e=Ht(o),r=Ur(t).some(n=>x(n,e));return{point:o,instead:r?
null:e??document.documentElement}}function Fy(t){let o=a=>m(a).pointerEvents!=="none",e=t.closest("svg")&&!o(t)?u(t,o):null,
[r,n]=vt(c(t)),s=a=>{let{left:l,right:N,top:P,bottom:V,height:q}=c(a);return l<r&&r<N&&P<n&&n<V&&q<_y*c(t).height};return(e?
et(e,"rect, circle, ellipse, polygon, path"):[]).findLast(a=>o(a)&&S(a)&&s(a))??null}function By(t){let o=u(t,i=>m(i).position!==
"static");if(!o||o===t||wo(t))return null;let e=i=>i.position==="absolute"&&i.inset==="0px",r=i=>i.offsetParent===o&&(rt(
i)?!f(i)&&e(m(i)):Wy(i,e)),[n,s]=et(o,"a[href]").filter(r);return n&&!s?n:null}var Wy=(t,o)=>["::before","::after"].some(
e=>{let r=b(t,e);return r.content!=="none"&&o(r)});function Hy(t){let e=u(t,r=>!!r.previousElementSibling||f(r)!==f(t))?.
previousElementSibling;return!e?.matches("input:is([type=checkbox], [type=radio])")||m(e).opacity!=="0"?null:!yt(e).length&&
Q(e)===e&&Pt(c(e),c(t),1)?e:null}var Op=t=>Fy(t)??By(t)??Hy(t);function Y0(t){let{point:o,instead:e}=bp(t);return e?null:
o}var wp=t=>!!Ht(t)?.matches("iframe, frame");function as(t){let o=Q(t),e=()=>{let{instead:i}=bp(t);return bo(i)&&x(i,o)?
null:i};if(!e())return null;is(t).scrollIntoView({block:"center",inline:"center",behavior:"instant"});let r=e();if(!r)return null;
let n=x(r,o)&&r!==document.documentElement&&D(r),s=bt(t)&&!rt(r)&&x(_(o),r);return n||s?null:u(r,i=>f(i)||rt(i))??r}var ve=Math.random().toString(36).slice(2,8),Sp=new g,xp=new h,Ep=new h,yp=new h([[document,0]]),$y=0;function C0(t){let o=yp.
get(t);return o===void 0&&yp.set(t,o=++$y),o}function nt(t){let o=xp.get(t);return o||(o=`${ve}-${C0(t)}`,xp.set(t,o),Sp.
set(o,new R(t))),o}function cs(t){return t.length===1?nt(t[0]):(Ep.set(t[0],t),`${nt(t[0])}+`)}function ot(t){let o=t?Sp.
get(t.replace(/\+$/,""))?.deref():null;return o?.isConnected?o:null}function yo(t){let o=ot(t);return o?t?.endsWith("+")?
Ep.get(o)??null:[o]:null}function Mo(t){return t?yo(t):document.body?[document.documentElement]:null}var vp=new h;function Ap(t){for(let o of t)o.attributeName==="style"&&vp.set(o.target,O.now())}function Cp(t){let o=({playState:r,
effect:n})=>r==="running"&&x(n?.target,t),e=r=>O.now()-(vp.get(r)??-1/0)<100;return document.getAnimations().some(o)||!!u(
t,e)}async function Lp(){let t=document.getAnimations().filter(o=>Number(o.effect?.getComputedTiming().endTime)<=1e3);return await y.
race([y.allSettled(t.map(o=>o.finished)),new y(o=>St.setTimeout(o,1e3))]),!0}var Rp=.95,fs=2,Vy=150,Gy=t=>rt(t)&&c(t).width>=Rp*document.documentElement.clientWidth&&c(t).height>=Rp*Nt.innerHeight(),
jy=t=>/, 0\.\d+\)$/.test(m(t).backgroundColor),qy=(t,o)=>(D(t)||wt(t)||jy(o)&&Z(t))&&!x(o,t)&&S(t)&&x(o,Zo(t)),Vr=kt(()=>{
let t=[[fs,Nt.innerHeight()-fs],[document.documentElement.clientWidth-fs,fs]];for(let o of t){let e=u(Ht(o),Gy);if(e&&at().
some(r=>qy(r,e)))return e}return null}),ls=H("dialog"),us=new h,Ky=t=>us.has(t)&&rt(t)&&(t.matches("[inert]")?to(c(t),no()):
x(t,Zo(t)))&&us.get(t)===f(t),zy=t=>ls(t)||Ky(t)||k(t,"aria-modal")==="true"||t.hasAttribute("class")&&X(t,Y.dialogOrPopup)&&
!D(t)&&!!u(t,rt);function Xy(t,o){return o===t||ls(t)?!1:x(o,t)||ls(o)&&x(t,o)}function Yy(){let t=Vr();if(!t)return[];let o=Ht(
[Nt.innerWidth()/2,Nt.innerHeight()/2]),e=f(t)?t:u(o,r=>m(r).position==="fixed");return e&&p(e).some(r=>D(r)||Mt(r))?[e]:
[]}var kp=()=>$(ft()).filter(t=>rt(t)&&m(t).boxShadow!=="none"&&!u(t,H("menu","list","alert","status","header","sidebar"))&&
Math.min(c(t).width,c(t).height)>Vy&&Math.min(c(t).left,c(t).top)>0&&S(t)&&p(t).filter(H("button")).length>1),Jy=t=>!!f(
t)||t.matches(":modal")||us.has(t)&&Xt(t)&&x(t,Zo(t)),Po=kt(()=>{let t=at().filter(r=>r!==document.body&&zy(r)&&S(r)&&Jy(
r)),o=t.filter(r=>!t.some(n=>Xy(r,n)));for(let r of o.filter(ls))us.set(r,f(r));let e=r=>x(r,Zo(r))?1:0;return o.length?
o.sort((r,n)=>e(r)-e(n)):Yy()}),de=t=>Po().includes(t),oo=t=>Po().length?u(t,de):null,Do=kt(()=>{let t=Po().findLast(o=>o.
matches(":modal, [aria-modal=true]"));return t||(Vr()?Po().at(-1)??Vr():null)});function Vt(t){if(u(t,"[inert]"))return!0;
let o=Do();if(!o||x(o,t))return!1;let e=u(t,r=>rt(r)&&M(r)!=="option")??t;return![t,e].some(r=>x(r,Zo(r))&&!x(r,o))}function ps(t){
let o=t.control?.matches("[type=checkbox]")?oo(t):null;return!!o&&!x(o,t.control??null)}var Zy=Object.prototype.toString;function Np(t){return typeof t=="function"||Zy.call(t)==="[object Function]"}function Qy(t){
var o=Number(t);return isNaN(o)?0:o===0||!isFinite(o)?o:(o>0?1:-1)*Math.floor(Math.abs(o))}var tS=Math.pow(2,53)-1;function oS(t){
var o=Qy(t);return Math.min(Math.max(o,0),tS)}function Vo(t,o){var e=Array,r=Object(t);if(t==null)throw new TypeError("A\
rray.from requires an array-like object - not null or undefined");if(typeof o<"u"&&!Np(o))throw new TypeError("Array.fro\
m: when provided, the second argument must be a function");for(var n=oS(r.length),s=Np(e)?Object(new e(n)):new Array(n),
i=0,a;i<n;)a=r[i],o?s[i]=o(a,i):s[i]=a,i+=1;return s.length=n,s}function Gr(t){"@babel/helpers - typeof";return Gr=typeof Symbol=="function"&&typeof Symbol.iterator=="symbol"?function(o){
return typeof o}:function(o){return o&&typeof Symbol=="function"&&o.constructor===Symbol&&o!==Symbol.prototype?"symbol":
typeof o},Gr(t)}function eS(t,o){if(!(t instanceof o))throw new TypeError("Cannot call a class as a function")}function Ip(t,o){
for(var e=0;e<o.length;e++){var r=o[e];r.enumerable=r.enumerable||!1,r.configurable=!0,"value"in r&&(r.writable=!0),Object.
defineProperty(t,_p(r.key),r)}}function rS(t,o,e){return o&&Ip(t.prototype,o),e&&Ip(t,e),Object.defineProperty(t,"protot\
ype",{writable:!1}),t}function nS(t,o,e){return o=_p(o),o in t?Object.defineProperty(t,o,{value:e,enumerable:!0,configurable:!0,
writable:!0}):t[o]=e,t}function _p(t){var o=sS(t,"string");return Gr(o)=="symbol"?o:o+""}function sS(t,o){if(Gr(t)!="obj\
ect"||!t)return t;var e=t[Symbol.toPrimitive];if(e!==void 0){var r=e.call(t,o||"default");if(Gr(r)!="object")return r;throw new TypeError(
"@@toPrimitive must return a primitive value.")}return(o==="string"?String:Number)(t)}var iS=(function(){function t(){var o=arguments.
length>0&&arguments[0]!==void 0?arguments[0]:[];eS(this,t),nS(this,"items",void 0),this.items=o}return rS(t,[{key:"add",
value:function(e){return this.has(e)===!1&&this.items.push(e),this}},{key:"clear",value:function(){this.items=[]}},{key:"\
delete",value:function(e){var r=this.items.length;return this.items=this.items.filter(function(n){return n!==e}),r!==this.
items.length}},{key:"forEach",value:function(e){var r=this;this.items.forEach(function(n){e(n,n,r)})}},{key:"has",value:function(e){
return this.items.indexOf(e)!==-1}},{key:"size",get:function(){return this.items.length}}])})(),Mp=typeof d>"u"?d:iS;function so(t){var o;return(o=t.localName)!==null&&o!==void 0?o:t.tagName.toLowerCase()}var aS={article:"article",aside:"\
complementary",button:"button",datalist:"listbox",dd:"definition",details:"group",dialog:"dialog",dt:"term",fieldset:"gr\
oup",figure:"figure",form:"form",footer:"contentinfo",h1:"heading",h2:"heading",h3:"heading",h4:"heading",h5:"heading",h6:"\
heading",header:"banner",hr:"separator",html:"document",legend:"legend",li:"listitem",math:"math",main:"main",menu:"list",
nav:"navigation",ol:"list",optgroup:"group",option:"option",output:"status",progress:"progressbar",section:"region",summary:"\
button",table:"table",tbody:"rowgroup",textarea:"textbox",tfoot:"rowgroup",td:"cell",th:"columnheader",thead:"rowgroup",
tr:"row",ul:"list"},cS={caption:new d(["aria-label","aria-labelledby"]),code:new d(["aria-label","aria-labelledby"]),deletion:new d(
["aria-label","aria-labelledby"]),emphasis:new d(["aria-label","aria-labelledby"]),generic:new d(["aria-label","aria-lab\
elledby","aria-roledescription"]),insertion:new d(["aria-label","aria-labelledby"]),none:new d(["aria-label","aria-label\
ledby"]),paragraph:new d(["aria-label","aria-labelledby"]),presentation:new d(["aria-label","aria-labelledby"]),strong:new d(
["aria-label","aria-labelledby"]),subscript:new d(["aria-label","aria-labelledby"]),superscript:new d(["aria-label","ari\
a-labelledby"])};function fS(t,o){return["aria-atomic","aria-busy","aria-controls","aria-current","aria-description","ar\
ia-describedby","aria-details","aria-dropeffect","aria-flowto","aria-grabbed","aria-hidden","aria-keyshortcuts","aria-la\
bel","aria-labelledby","aria-live","aria-owns","aria-relevant","aria-roledescription"].some(function(e){var r;return t.hasAttribute(
e)&&!((r=cS[o])!==null&&r!==void 0&&r.has(e))})}function Pp(t,o){return fS(t,o)}function ds(t){var o=uS(t);if(o===null||
jr.indexOf(o)!==-1){var e=lS(t);if(jr.indexOf(o||"")===-1||Pp(t,e||""))return e}return o}function lS(t){var o=aS[so(t)];
if(o!==void 0)return o;switch(so(t)){case"a":case"area":case"link":if(t.hasAttribute("href"))return"link";break;case"img":
return t.getAttribute("alt")===""&&!Pp(t,"img")?"presentation":"img";case"input":{var e=t,r=e.type;switch(r){case"button":case"\
image":case"reset":case"submit":return"button";case"checkbox":case"radio":return r;case"range":return"slider";case"email":case"\
tel":case"text":case"url":return t.hasAttribute("list")?"combobox":"textbox";case"search":return t.hasAttribute("list")?
"combobox":"searchbox";case"number":return"spinbutton";default:return null}}case"select":return t.hasAttribute("multiple")||
t.size>1?"listbox":"combobox"}return null}function uS(t){var o=t.getAttribute("role");if(o!==null){var e=o.trim().split(
" ")[0];if(e.length>0)return e}return null}var jr=["presentation","none"];function Wt(t){return t!==null&&t.nodeType===t.ELEMENT_NODE}function va(t){return Wt(t)&&
so(t)==="caption"}function qr(t){return Wt(t)&&so(t)==="input"}function Dp(t){return Wt(t)&&so(t)==="optgroup"}function Fp(t){
return Wt(t)&&so(t)==="select"}function Bp(t){return Wt(t)&&so(t)==="table"}function Wp(t){return Wt(t)&&so(t)==="textar\
ea"}function Hp(t){var o=t.ownerDocument===null?t:t.ownerDocument,e=o.defaultView;if(e===null)throw new TypeError("no wi\
ndow available");return e}function $p(t){return Wt(t)&&so(t)==="fieldset"}function Up(t){return Wt(t)&&so(t)==="legend"}
function Vp(t){return Wt(t)&&so(t)==="slot"}function pS(t){return Wt(t)&&t.ownerSVGElement!==void 0}function Gp(t){return Wt(
t)&&so(t)==="svg"}function jp(t){return pS(t)&&so(t)==="title"}function Kr(t,o){if(Wt(t)&&t.hasAttribute(o)){var e=t.getAttribute(
o).split(" "),r=t.getRootNode?t.getRootNode():t.ownerDocument;return e.map(function(n){return r.getElementById(n)}).filter(
function(n){return n!==null})}return[]}function re(t,o){return Wt(t)?o.indexOf(ds(t))!==-1:!1}function dS(t){return t.trim().replace(/\s\s+/g," ")}function mS(t,o){if(!Wt(t))return!1;if(t.hasAttribute("hidden")||t.
getAttribute("aria-hidden")==="true")return!0;var e=o(t);return e.getPropertyValue("display")==="none"||e.getPropertyValue(
"visibility")==="hidden"}function hS(t){return re(t,["button","combobox","listbox","textbox"])||zp(t,"range")}function zp(t,o){
if(!Wt(t))return!1;if(o==="range")return re(t,["meter","progressbar","scrollbar","slider","spinbutton"]);throw new TypeError(
"No knowledge about abstract role '".concat(o,"'. This is likely a bug :("))}function qp(t,o){var e=Vo(t.querySelectorAll(
o));return Kr(t,"aria-owns").forEach(function(r){e.push.apply(e,Vo(r.querySelectorAll(o)))}),e}function gS(t){return Fp(
t)?t.selectedOptions||qp(t,"[selected]"):qp(t,'[aria-selected="true"]')}function bS(t){return re(t,jr)}function OS(t){return va(
t)}function wS(t){return re(t,["button","cell","checkbox","columnheader","gridcell","heading","label","legend","link","m\
enuitem","menuitemcheckbox","menuitemradio","option","radio","row","rowheader","switch","tab","tooltip","treeitem"])}function xS(t){
return!1}function yS(t){return qr(t)||Wp(t)?t.value:t.textContent||""}function Kp(t){var o=t.getPropertyValue("content");
return/^["'].*["']$/.test(o)?o.slice(1,-1):""}function Xp(t){var o=so(t);return o==="button"||o==="input"&&t.getAttribute(
"type")!=="hidden"||o==="meter"||o==="output"||o==="progress"||o==="select"||o==="textarea"}function Yp(t){if(Xp(t))return t;
var o=null;return t.childNodes.forEach(function(e){if(o===null&&Wt(e)){var r=Yp(e);r!==null&&(o=r)}}),o}function SS(t){if(t.
control!==void 0)return t.control;var o=t.getAttribute("for");return o!==null?t.ownerDocument.getElementById(o):Yp(t)}function ES(t){
var o=t.labels;if(o===null)return o;if(o!==void 0)return Vo(o);if(!Xp(t))return null;var e=t.ownerDocument;return Vo(e.querySelectorAll(
"label")).filter(function(r){return SS(r)===t})}function TS(t){var o=t.assignedNodes();return o.length===0?Vo(t.childNodes):
o}function Aa(t){var o=arguments.length>1&&arguments[1]!==void 0?arguments[1]:{},e=new Mp,r=typeof g>"u"?void 0:new g,n=Hp(
t),s=o.compute,i=s===void 0?"name":s,a=o.computedStyleSupportsPseudoElements,l=a===void 0?o.getComputedStyle!==void 0:a,
N=o.getComputedStyle,P=N===void 0?n.getComputedStyle.bind(n):N,V=o.hidden,q=V===void 0?!1:V,ct=function(jt,qt){if(qt!==void 0)
throw new E("use uncachedGetComputedStyle directly for pseudo elements");if(r===void 0)return P(jt);var le=r.get(jt);if(le)
return le;var ue=P(jt,qt);return r.set(jt,ue),ue};function lt(G,jt){var qt="";if(Wt(G)&&l){var le=P(G,"::before"),ue=Kp(
le);qt="".concat(ue," ").concat(qt)}var $e=Vp(G)?TS(G):Vo(G.childNodes).concat(Kr(G,"aria-owns"));if($e.forEach(function(pe){
var w0=g0(pe,{isEmbeddedInLabel:jt.isEmbeddedInLabel,isReferenced:!1,recursion:!0}),Ue=Wt(pe)?ct(pe).getPropertyValue("d\
isplay"):"inline",xr=Ue!=="inline"?" ":"";qt+="".concat(xr).concat(w0).concat(xr)}),Wt(G)&&l){var b0=P(G,"::after"),O0=Kp(
b0);qt="".concat(qt," ").concat(O0)}return qt.trim()}function Rt(G,jt){var qt=G.getAttributeNode(jt);return qt!==null&&!e.
has(qt)&&qt.value.trim()!==""?(e.add(qt),qt.value):null}function Yo(G){return Wt(G)?Rt(G,"title"):null}function Mn(G){if(!Wt(
G))return null;if($p(G)){e.add(G);for(var jt=Vo(G.childNodes),qt=0;qt<jt.length;qt+=1){var le=jt[qt];if(Up(le))return g0(
le,{isEmbeddedInLabel:!1,isReferenced:!1,recursion:!1})}}else if(Bp(G)){e.add(G);for(var ue=Vo(G.childNodes),$e=0;$e<ue.
length;$e+=1){var b0=ue[$e];if(va(b0))return g0(b0,{isEmbeddedInLabel:!1,isReferenced:!1,recursion:!1})}}else if(Gp(G)){
e.add(G);for(var O0=Vo(G.childNodes),pe=0;pe<O0.length;pe+=1){var w0=O0[pe];if(jp(w0))return w0.textContent}return null}else if(so(
G)==="img"||so(G)==="area"){var Ue=Rt(G,"alt");if(Ue!==null)return Ue}else if(Dp(G)){var xr=Rt(G,"label");if(xr!==null)return xr}
if(qr(G)&&(G.type==="button"||G.type==="submit"||G.type==="reset")){var Tl=Rt(G,"value");if(Tl!==null)return Tl;if(G.type===
"submit")return"Submit";if(G.type==="reset")return"Reset"}var oa=ES(G);if(oa!==null&&oa.length!==0)return e.add(G),Vo(oa).
map(function(ea){return g0(ea,{isEmbeddedInLabel:!0,isReferenced:!1,recursion:!0})}).filter(function(ea){return ea.length>
0}).join(" ");if(qr(G)&&G.type==="image"){var vl=Rt(G,"alt");if(vl!==null)return vl;var Al=Rt(G,"title");return Al!==null?
Al:"Submit Query"}if(re(G,["button"])){var Cl=lt(G,{isEmbeddedInLabel:!1,isReferenced:!1});if(Cl!=="")return Cl}return null}
function g0(G,jt){if(e.has(G))return"";if(!q&&mS(G,ct)&&!jt.isReferenced)return e.add(G),"";var qt=Wt(G)?G.getAttributeNode(
"aria-labelledby"):null,le=qt!==null&&!e.has(qt)?Kr(G,"aria-labelledby"):[];if(i==="name"&&!jt.isReferenced&&le.length>0)
return e.add(qt),le.map(function(Ue){return g0(Ue,{isEmbeddedInLabel:jt.isEmbeddedInLabel,isReferenced:!0,recursion:!1})}).
join(" ");var ue=jt.recursion&&hS(G)&&i==="name";if(!ue){var $e=(Wt(G)&&G.getAttribute("aria-label")||"").trim();if($e!==
""&&i==="name")return e.add(G),$e;if(!bS(G)){var b0=Mn(G);if(b0!==null)return e.add(G),b0}}if(re(G,["menu"]))return e.add(
G),"";if(ue||jt.isEmbeddedInLabel||jt.isReferenced){if(re(G,["combobox","listbox"])){e.add(G);var O0=gS(G);return O0.length===
0?qr(G)?G.value:"":Vo(O0).map(function(Ue){return g0(Ue,{isEmbeddedInLabel:jt.isEmbeddedInLabel,isReferenced:!1,recursion:!0})}).
join(" ")}if(zp(G,"range"))return e.add(G),G.hasAttribute("aria-valuetext")?G.getAttribute("aria-valuetext"):G.hasAttribute(
"aria-valuenow")?G.getAttribute("aria-valuenow"):G.getAttribute("value")||"";if(re(G,["textbox"]))return e.add(G),yS(G)}
if(wS(G)||Wt(G)&&jt.isReferenced||OS(G)||xS(G)){var pe=lt(G,{isEmbeddedInLabel:jt.isEmbeddedInLabel,isReferenced:!1});if(pe!==
"")return e.add(G),pe}if(G.nodeType===G.TEXT_NODE)return e.add(G),G.textContent||"";if(jt.recursion)return e.add(G),lt(G,
{isEmbeddedInLabel:jt.isEmbeddedInLabel,isReferenced:!1});var w0=Yo(G);return w0!==null?(e.add(G),w0):(e.add(G),"")}return dS(
g0(t,{isEmbeddedInLabel:!1,isReferenced:i==="description",recursion:!1}))}function vS(t){return re(t,["caption","code","deletion","emphasis","generic","insertion","none","paragraph","presentatio\
n","strong","subscript","superscript"])}function ms(t){var o=arguments.length>1&&arguments[1]!==void 0?arguments[1]:{};return vS(
t)?"":Aa(t,o)}var sP=new d(["button","fieldset","input","optgroup","option","select","textarea"]);function hs(t){let o=tt(t,r=>F(r)||r.matches("button"))||(S(t)?"":Ut(t.textContent)),e=t.control&&At(t.control)&&Z(t)?X0:
Bt;return[o,tt(t,r=>F(r)||e(r)),gt(o)]}function AS(t){let o=zt(t,k(t,"for"));if(!o?.parentElement||!o.matches("input")||
o.checkVisibility()||At(o))return null;let[e,r]=p(o.parentElement).filter(n=>F(n)&&j(n));return e&&!r&&M(e)==="dropdown"&&
!yt(e).length?e:null}function Ca(t){let o=t.hasAttribute("for")&&AS(t);if(o)return o;let e=t.control===null?zt(t,k(t,"fo\
r")):null;if(!e||F(e))return e;let[r,n]=p(e).filter(s=>F(s)&&j(s)&&!qe(s));return n?null:r??null}var CS=kt(()=>g.groupBy(
at().filter(t=>t.localName==="label"),Ca)),La=t=>F(t)?[...yt(t),...CS().get(t)??[]]:yt(t);var Ra=6,LS=10,RS=3,kS=120,NS=4,Jp=3,IS=2,_S=80,MS=250,PS=/^(\P{L}+|[A-Z]{3}|\S*[/@]|www\.)$/u,ho=t=>B(t)&&p(t).some(o=>F(
o)&&j(o)),Zp=(t,o)=>B(t)&&p(t).map(e=>e.control??Ca(e)).some(e=>e&&e!==o&&S(e)),ka=(t,o)=>it(Yt(t))&&(!Qp(o)||/\p{L}/u.test(
Yt(t))),Qp=t=>M(t)==="editor"||t.localName==="textarea",DS=(t,o)=>Qp(o)&&B(t)&&(t.matches("[role=toolbar]")||X(t,Y.toolbar)||
t.localName.endsWith("-toolbar"))&&!t.querySelector("label"),FS=t=>!D(t)&&Mt(t)&&!!f(t);function BS(t,o,e,r){if(B(t)&&D(
t)||B(t)&&!At(r)&&p(t).some(FS))return!1;let n=B(t)&&t.localName==="label";return At(r)?e===r||J(c(t),c(e))||n&&o<0&&!f(
e):n?!0:o<0&&!WS(t,r)}function WS(t,o){let[e,r]=[c(t),c(Q(o))];return r.width?(m(o).direction==="rtl"?e.right<r.left:e.left>
r.right)&&e.height>_S||e.top>r.bottom:!1}function HS(t,o){if(At(o))return[];let r=ht(t,-1).slice(0,NS).filter(B).find(n=>ho(
n)||n.localName==="label");return r&&!ho(r)&&!Zp(r,o)?hs(r):[]}function $S(t,o){let[e,r]=[...ht(t,-1),...ht(t,1)].filter(
i=>ho(i)||Yt(i));if(r||!B(e)||!ho(e)||!J(c(t),c(e)))return!1;let n=i=>i.localName==="input"&&j(i)&&st(i);return![o,...p(
e)].some(i=>i.localName==="label"||At(i))&&p(e).some(n)!==n(o)}function td(t,o){if(!B(t)||!st(o)||!S(t)||!rt(t)&&(M(o)!==
"dropdown"||m(t).gridRowStart==="auto"))return!1;let[e,r]=[c(t),c(o)],[n]=vt(r),s=m(o).direction==="rtl"?e.right>=n:e.left<=
n;return _t(e,r)&&e.bottom>r.top&&e.top<r.bottom&&s&&!Yt(t).includes(`
`)&&!p(t).some(D)}var od=(t,o)=>st(o)&&PS.test(Yt(t))&&J(c(t),c(o))&&c(t).left<c(o).left,US=(t,o)=>st(o)&&B(t)&&!ho(t)&&
!t.querySelector("label")&&p(t).some(e=>Xt(e)&&p(e).slice(1).some(Ze));function Na(t){let o=Yt(t).split(`
`);return o.length<=RS?o.filter(e=>e.length<=kS):[]}var VS=(t,o)=>t.nodeName!=="LABEL"&&(td(t,o)||od(t,o)||US(t,o));function GS(t){
let[o,e]=[ht(t,-1),ht(t,1)],r=[...o.reverse(),t,...e].filter(n=>ho(n)||it(Yt(n)));return r.length>2&&r.length%2===0&&r.every(
(n,s)=>ho(n)===(s%2===1))}function ed(t){return At(t)?GS(t)?[-1]:[1,-1]:[-1,1]}function rd(t){let[o]=M(t)==="radio"&&!yt(
t).length?ht(t,ed(t)[0]):[];return o&&!B(o)&&J(c(o),c(t))?[Yt(o)]:[]}function jS(t){let[o,e]=[t.closest("td"),t.closest(
"table")],[r,n,s]=[...e?.rows??[]];return!o||!n||s||o.parentElement!==r||f(r)||ho(n)?[]:r.childElementCount>1&&r.childElementCount===
n.childElementCount?[f(z(n)[o.cellIndex])]:[]}function qS(t){let o=$(t,Jp).find(s=>m(s).position==="absolute"&&!f(s)),e=c(
t),r=(o?[...ht(o,-1),...ht(o,1)]:[]).filter(B).filter(s=>rt(s)&&J(c(s),e)&&c(s).right<=e.left).filter(s=>ho(s)||ka(s,t)),
[n]=r.sort((s,i)=>c(i).right-c(s).right);return n&&!ho(n)&&e.left-c(n).right<MS?Na(n):[]}function KS(t){let[o]=B(t)&&/\S\s.*\.$/.
test(f(t))?ht(t,-1):[];return!B(t)||!B(o)||ho(o)||M(o)?[]:parseFloat(m(t).fontSize)<parseFloat(m(o).fontSize)?Na(o):[]}function zS(t){
let o=[...jS(t),...qS(t)];if(o.length)return o;let e=ed(t);for(let r of $(t,H("editor","dropdown")(t)?LS:Ra)){let n=!1,s=HS(
r,t);for(let i of e){let a=ht(r,i).filter(l=>!DS(l,t)).find(l=>ho(l)||ka(l,t)&&!VS(l,t));if(a){if(ho(a)||Zp(a,t))n=!0;else if(BS(
a,i,r,t))return[...Na(a),...KS(a),...s]}}if(s.length)return s;if(n&&!$S(r,t))break}return[]}function zr(t){let o=$(t,Jp).
flatMap(n=>[-1,1].flatMap(s=>ht(n,s).slice(0,IS))).filter(n=>!ho(n)&&ka(n,t)),e=o.filter(n=>td(n,t)),r=o.filter(n=>od(n,
t)).slice(0,1);return[...e.map(Yt),...zS(t),...r.map(Yt)]}var o0="\u2063",XS="\u2060",YS=t=>!!t.nextElementSibling&&m(t).textOverflow==="ellipsis",JS=(t,o)=>t.data.trim()&&dp(t,o)?
" ":o0+Nr(t,o);function nd(t,o){let e=r=>{let n=Ct(r)?"":o(r);return n?` ${n} `:o0+Io(r,e,JS)+(YS(r)?XS:o0)};return Ut(e(
t).replace(/\u2060\s*/g,o0)).replace(/[\u2063\s]*\n[\u2063\s]*/g,`
`)}var gs=600;function So(t){let o=x0(t,"aria-labelledby"),e=o.map(n=>f(n)||Ut(n.textContent)||k(n,"aria-label")),r=t.hasAttribute(
"aria-haspopup")?o.findIndex(n=>!t.contains(n)):0;return e.length>1?[e.join(" "),e[Math.max(r,0)]]:e}function ZS(t){if(t.
tHead)return t.tHead.rows[0];let[o]=t.rows,e=p(o).filter(n=>Z(n)&&S(n));return e.length>1&&e.every(n=>Number(m(n).fontWeight)>=
gs)&&!ho(o)?o:null}function _a(t){let o=t.closest("td")?.closest("table"),e=o?.rows.length?ZS(o):null;return e?[...e.cells].
filter(r=>_t(c(r),c(t))).map(f):[]}function QS(){let t=window.frameElement;if(!t)return[];let o=null,e=t;for(let s=0;e&&
!o&&s<Ra;s++)o=[e.previousElementSibling,e.nextElementSibling].find(i=>i?.matches("textarea"))??null,e=e.parentElement;let r=o?.
checkVisibility()?null:o;return[...(r?.labels?.length?[...r.labels]:[r?.closest("td")?.previousElementSibling]).map(s=>s?.
textContent.trim()??""),t.ariaLabel??"",t.title??""]}function t4(t){let o=j0(t),e=i=>D(i)&&!x(t,i);if(!o||!D(t)||p(o).some(
e))return[];let r=o.getRootNode(),n=o.id?et(r,`:not(output)[for="${CSS.escape(o.id)}"]`):[];return[...["label","aria-lab\
el","title"].map(i=>k(o,i)),...So(o),...n.map(f)]}function o4(t){return t.firstElementChild?et(t,"img[alt], svg title, [\
aria-label], [title]").map(o=>k(o,"alt")||k(o,"aria-label")||k(o,"title")||(o.localName==="title"?o.textContent:"")):[]}
var Ma=t=>!F(t)||!bt(t)&&At(t);function e4(t){if(U(t,"option"))return[t.label];if(!Ma(t))return[];let o=t.firstElementChild?
[f(t),tt(t,Bt)]:[f(t)];return ze().has(t)&&o[0]?[...o,Ut(t.textContent)]:o}function sd(t){let o=t.localName==="use"?k(t,
"href")||k(t,"xlink:href"):"";return(o&&zt(t,o.slice(1))?.querySelector("title")?.textContent)??""}function Pa(t){let[o,
e]=["::before","::after"].map(i=>z0(b(t,i).content,t)),r=k(t,"aria-label")||k(t,"alt")||sd(t),n=Io(t,Pa),s=r||(Ut(n).replaceAll(
o0,"").trim()?n:k(t,"title"));return["",o,s,e,""].join(o0)}var id=t=>Ut(Pa(t).replaceAll(o0,"")),Da=t=>t.hasAttribute("m\
ultiple")?"Choose Files":"Choose File";function ad(t){if(t.matches("input[type=file]"))return[Da(t)];let o=ms(t,{computedStyleSupportsPseudoElements:!0}),
e=et(t,"use").map(sd);return[[o,...e].join(" "),[...e,o].join(" "),Ut(Io(t,Pa))]}function r4(t){return![...yt(t),...Ma(t)?
[t]:[]].some(r=>r.querySelector("img, svg, [aria-label], [aria-labelledby]"))&&!t.matches("[aria-labelledby], input[type\
=image]")?"":D(t)?ms(t,{computedStyleSupportsPseudoElements:!1}):""}function n4(t){let o=[...So(t),k(t,"aria-label"),k(t,
"alt")];if(t===document.body&&M(t)==="editor"&&o.push(...QS()),o.push(...t4(t)),!Ma(t))return o;let e=f(t)?"":Ut(t.textContent);
return[...o,...o4(t),e]}function s4(t){let o=je(t)?.around,e=o?[...So(o),k(o,"aria-label"),...zr(o)]:[];return F(t)&&!La(
t).some(n=>f(n))?[...e,...zr(t),..._a(t)]:e}function uo(t,o,e){for(let r of e)r.trim()&&r.length<2e3&&!t.some(n=>n[1]===
r)&&t.push([o,r])}var i4=["placeholder","aria-placeholder","data-placeholder"],a4=["title",...Kl];function c4(t){let o=t.
parentElement;return o?.childElementCount===1&&o.hasAttribute("title")&&!o.textContent.trim()&&D(t)&&!D(o)?k(o,"title"):
""}var Eo=K(t=>{let o=[],e=r=>k(t,r);return uo(o,"text",e4(t)),uo(o,"label",La(t).flatMap(hs)),uo(o,"aria",[...n4(t),r4(
t)]),uo(o,"placeholder",i4.map(e)),uo(o,"title",[...a4.map(e),c4(t)]),uo(o,"line",rd(t)),uo(o,"nearby",s4(t)),o}),pt=t=>Eo(
t)[0]?.[1]??"";var f4=28,l4=31,Fa=12,fd=3,u4=t=>Z(t)&&/^\d\d?$/.test(f(t));function p4(t,o){let e=[t[o]];for(let r=o;;){let n=[1,2].find(
s=>t[r+s]&&Number(f(t[r+s]))===e.length+1);if(!n)return e;r+=n,e.push(t[r])}}function Ba(t){let o=t.flatMap(p).filter(u4),
e=r=>!!o[r]&&Number(f(o[r]))===1;return o.flatMap((r,n)=>e(n)&&!e(n+1)?[p4(o,n)]:[]).filter(r=>r.length>=f4&&r.length<=l4)}
var Os=(t,o=fd)=>!xo(t)||$(t,o).some(e=>!xo(e)||X(e,Y.disabled)),d4=t=>$(t,fd).flatMap(o=>["aria-label","title","data-da\
te","data-day"].map(e=>k(o,e))).filter(Boolean);function cd(t){return!S(t)||t.localName==="option"?"":U(t,"input")?t.value:
Z(t)||U(t,"select")?f(t):""}var bs=t=>`${pt(t)} ${p(t).map(mo).join(" ")}`;function m4(t){let o=i=>mt(i)&&S(i)&&!F(i)&&m(
i).pointerEvents!=="none"&&!Kn.test(pt(i))&&!X(i,Y.closeOrDismiss)&&(!it(f(i))||Qn.test(f(i))||ba.test(f(i))),e=t.filter(
o),r=e.filter(i=>!e.some(a=>a!==i&&x(a,i))),n=r.filter(i=>Qn.test(bs(i))!==ba.test(bs(i)));return n.length?n.map(i=>{let a=Xu.
test(bs(i))?Fa:1;return{arrow:i,months:Qn.test(bs(i))?-a:a}}):(r.sort((i,a)=>vt(c(i))[0]-vt(c(a))[0]),({2:[-1,1],4:[-Fa,
-1,1,Fa]}[r.length]??[]).map((i,a)=>({arrow:r[a],months:i})))}function ws(t){let o=Ba(t);if(!o.length)return null;let e=t.
flatMap(p),[[r]]=o,n=e.filter(i=>c(i).bottom<=c(r).top),s=n.find(i=>i.matches("input, select")&&/^\d{4}$/.test(cd(i)));return{
months:o.map(i=>i.map(a=>[nt(a),!Os(a)])),labels:d4(r),heading:e.slice(0,e.indexOf(r)).map(cd).filter(Boolean),arrows:m4(
n).map(({arrow:i,months:a})=>({ref:nt(i),months:a,enabled:!Os(i,1)})),year_field:s?nt(s):null}}var h4=/^(\d+(?:\.\d+)?) ?%?$/;function g4(t){let o=vr(t,"aria-valuenow"),e=o&&!t.hasAttribute("aria-valuetext")?h4.exec(
f(t))?.[1]:null;if(!e)return o;let[r,n]=[Number(t.ariaValueMin),Number(t.ariaValueMax??100)],s=100*(Number(o)-r)/(n-r);return[
Number(o),s].some(a=>Math.abs(a-Number(e))<1)||Number(e)<r||Number(e)>n?o:e}function Fo(t){return bt(t)?/^(checkbox|radio|submit|button|reset|image|file)$/.
test(t.type??"")?null:t.value??null:g4(t)}var e0=t=>[...t.files??[]].map(o=>o.name);var Go=t=>U(t,"select")?[...t.options]:[],ld=t=>Go(t).filter(o=>o.selected).map(o=>o.label);function b4(t){let o=p(t).filter(
S);return t.matches("label")||p(t).some(r=>r.matches("select"))?!1:o.some(r=>r.matches("[role=combobox], [aria-haspopup]\
, [aria-expanded]"))?!0:!(D(t)||o.some(r=>r.matches("button, a[href]")))&&o.some(r=>Mt(r)||Ee(r)&&!st(r))}var L0=K(t=>{if(!U(
t,"select")||oe(t)===t)return null;let o=t.nextElementSibling;return o&&S(o)&&b4(o)?o:null});function O4(t){if(oe(t)!==t||
S(t))return L0(t);let o=_(t),e=r=>J(c(r),c(t))&&_t(c(r),c(t));return(o&&p(o).find(r=>r!==o&&S(r)&&e(r)))??null}function ud(t){
let o=U(t,"select")&&O4(t);if(!o)return!1;let r=tt(o,a=>a.matches("[role=listbox], [role=menu], [role=option]")).split(`\

`).map(a=>a.replace(/^[×✕\s]+|[×✕▾▼\s]+$/g,"")),n=ld(t),s=Go(t).filter(a=>a.label&&!n.includes(a.label));return!n.
every(a=>r.includes(a))&&s.some(a=>r.includes(a.label))}var pd={recognises:t=>t.localName==="select",value:Fo,choices:ld};var w4=12,x4=44,y4=12,S4=28,E4=/^rgba\(.*, 0\)$|^rgb\(255, 255, 255\)$/;function Wa(t){let o=m(t).borderTopLeftRadius;return Xt(
t)&&parseFloat(o)>=(o.endsWith("%")?50:c(t).height/2-1)}function gd(t){let[o,e]=z(t);return e&&c(o).width===c(t).width?o:
t}function T4(t){let{width:o,height:e}=c(t);return!(e>=w4&&e<=x4&&o>=1.5*e&&o<=3*e)||!Wa(gd(t))||t.querySelector("input")||
u(t,"label")?.control?!1:Ot(t)||!F(t)&&Mt(t)}var bd=K(t=>{if(!t.firstElementChild||t.childElementCount>2||!T4(t))return null;
let[o,e]=z(t).filter(s=>c(s).width>1&&s!==gd(t));if(!o||e||f(t))return null;let{width:r,height:n}=c(o);return Math.abs(r-
n)<=2&&n>=c(t).height/2&&Wa(o)?o:null});function v4(t){let o=bd(t);if(!o)return null;let[[e],[r]]=[o,t].map(n=>vt(c(n)));
return m(t).direction==="rtl"?e<r:e>r}function dd(t){let[{width:o,height:e},{borderTopWidth:r,backgroundImage:n}]=[c(t),
m(t)];return Math.abs(o-e)<=2&&e>=y4&&e<=S4&&parseFloat(r)>0&&n==="none"&&!it(f(t))}function md(t,o){if(!f(t)&&!p(t).slice(
1).some(S))return E4.test(m(t).backgroundColor)?!1:null;let e=p(t).filter(r=>S(r)&&(r.localName==="svg"||Z(r)));return e.
length>0&&e.every(o)||null}function A4(t){if(!(Ot(t)||!M(t)&&Mt(t))||t.querySelector("input")||u(t,"label")?.control)return null;
if(dd(t))return md(t,wa);let[e]=Ot(t)||!it(f(t))?[]:z(t);return e&&dd(e)&&!Wa(e)?md(e,Yu):null}var hd=new h;function Od(t){
let o=bd(t)?v4:A4,e=o(t);if(e===null)return null;let r=(hd.get(t)??new d).add(e);hd.set(t,r);let n=at().filter(s=>s.localName===
t.localName);return{value:e,basis:r.size>1||n.some(s=>o(s)===!e)?"change":"guess"}}function J0(t){ut(["pointerdown"],o=>{let[e]=o.composedPath();B(e)&&xt(()=>t(e))})}var C4=["color","content","display","opacity","visibility","inset","margin","width","fill","mask-image"],L4=["transform",
"translate","scale","rotate","clip-path","border-width","box-shadow","stroke-dashoffset","padding","justify-content","fl\
oat","filter"],R4=20,xd="[role=switch][aria-checked]:not(input), [role=checkbox][aria-checked]:not(input)",yd=new h,Sd=t=>U(
t,"input")?t.checked:t.ariaChecked==="true",Ha=t=>S(t)&&!f(t)&&Xt(t);function k4(t){if(U(t,"input")){let e=t.nextElementSibling,
r=S(t)?m(t).appearance==="none":!!e&&Ha(e);return t.matches("[type=checkbox], [type=radio]")&&r}let o=Ha(t)&&c(t).width>=
R4;return t.matches(xd)&&(o||p(t).slice(1).some(Ha))}function Xr(t){let o=u(t,"label")??_(t)??t;return N4(o)?I4(t):p(o)}
var N4=K(t=>Tt(t)||p(t).filter(D).length>1),I4=t=>U(t,"input")&&t.nextElementSibling?[t,...p(t.nextElementSibling)]:p(t);
function Ed(t){let o=u(t,e=>Qt(m(e)));return(o?Ge(m(o)):Kt("rgb(255, 255, 255)")).at(0)}function _4(t,o){if(o.content!==
'""'&&!Ho(o))return Qt(m(t))||U(t,"input")?o.color:"";let e=(o.borderTopWidth==="0px"||o.borderRightWidth==="0px")&&o.borderBottomWidth!==
"0px",r=b(t,"::before"),n=Qt(o)||r.content!=="none"&&Qt(r);return e&&!n?o.borderBottomColor:""}function M4(t,o){let[[e],
r]=[Kt(_4(t,o)),Ed(t)];return!!e&&!!r&&Ar(e,r)}var wd=t=>[...C4,...L4].map(o=>t.getPropertyValue(o));function r0(t){let o=[
"::before","::after"].map(i=>b(t,i)).filter(i=>i.content!=="none"&&!M4(t,i)),e=b(t),n=e.backgroundImage==="none"&&(!Qt(e)||
Ge(e).length>0)&&Ed(t)?.join()||e.background;return[...[t.textContent,...["d","src","href"].map(i=>k(t,i))],n,...wd(e),...o.
flatMap(i=>[i.background,...wd(i)])]}function Td(t){let o=Xr(t),e=t.type==="radio"?yt(t):[];return[...o.flatMap(r0),...e.
map(r=>b(r).outlineStyle)].join()}function $a(t){let o=yd.get(t);return!o||o.checked===Sd(t)||o.looks!==Td(t)?!1:!_(t)?.
getAnimations({subtree:!0}).length}function vd(){J0(t=>{let o=u(t,"label")?.control??u(t,xd)??t;k4(o)&&yd.set(o,{checked:Sd(
o),looks:Td(o)})})}var Ad=new h;function Cd(t){let o=[...yt(t),...Xr(t)].filter(r=>r!==t),e=o.map(r=>["border-color","outline","font","text\
-decoration"].map(n=>b(r).getPropertyValue(n)));return[...o.flatMap(r0),...e].join()}var Ld=new h,Rd=t=>yt(t).flatMap(p).
flatMap(r0).join();function P4(t){let o=Ad.get(t);return!!o&&!o.rival.checked&&o.paint===Cd(o.rival)}function D4(t){let o=[
...Ld.get(t)??[]].filter(([e,r])=>Rd(e)!==r);return o.length===1&&o[0][0]!==t}var kd=t=>(P4(t)||D4(t))&&!document.getAnimations().
length;function Nd(){J0(t=>{let o=u(t,"label")?.control??t;if(!U(o,"input")||!o.matches("[type=radio][name]:not(:checked\
)")||S(o))return;let e=et(o.form??document,`[type=radio][name="${CSS.escape(o.name)}"]`),r=e.find(i=>i.matches(":checked"));
Ld.set(o,new g(e.filter(i=>i!==r).map(i=>[i,Rd(i)])));let[n,s]=[o,r].map(i=>i&&yt(i).map(a=>b(a).background).join());r&&
U(r,"input")&&n!==s&&Ad.set(o,{rival:r,paint:Cd(r)})})}var Va=(t,o)=>t.filter(e=>o.test(e)&&!Pl.test(e)&&!e.includes(":"));function Ua(t,o,e){let r=Va(Ve(t),o),n=r.filter(s=>t.
classList.contains(s));return r.length>0&&n.length>0!==e}function Md(t,o){if(!At(t))return Ua(t,Sr,o);if(!o&&Va([...t.classList],
Sr).length)return!0;let e=Xr(t).filter(n=>Va(Ve(n),Sr).length);return e.length>0&&e.every(n=>Ua(n,Sr,o))||!bt(t)&&Ua(t,ra,
o)}function F4(t,o){return t.indeterminate||o?.basis==="mixed"?{value:t.checked,basis:"mixed"}:$a(t)||t.checked&&kd(t)?{
value:!t.checked,basis:"conflict"}:!S(t)&&Md(t,t.checked)?{value:t.checked,basis:"conflict"}:o&&o.value!==t.checked?{...o,
basis:"conflict"}:{value:t.checked}}var Id=new h;function B4(t){let e=Je(t).filter(i=>i.matches("svg, i")).flatMap(i=>[...E0(
i),i.textContent.trim()]),[r,n]=[Hl,$l].map(i=>e.some(a=>i.test(a)));if(r===n||t.querySelector("input, [aria-checked]"))
return null;let s=(Id.get(t)??new d).add(!!r);return Id.set(t,s),{value:!!r,basis:s.size>1?"change":"guess"}}function Q0(t){
let o=ee(t,"aria-checked","aria-pressed");return U(t,"input")&&t.matches("[type=checkbox], [type=radio]")?F4(t,o):o&&(Md(
t,o.value)||$a(t))?{...o,basis:"conflict"}:!o&&t.matches("[role=menuitem], li")?B4(t)??_d(t):o??_d(t)??W4(t)??Od(t)}var W4=t=>t.
matches("[role=treeitem]")&&z(t).some(o=>!o.matches("input")&&X(o,"checkbox")&&S(o))?ee(t,"aria-selected"):null;function _d(t){
if(bt(t)||!X(t,Y.toggle))return null;let o=k(t,"data-state");if(/^(checked|on|unchecked|off)$/.test(o))return{value:/^(checked|on)$/.
test(o),basis:"aria"};let e=Uo(t).filter(r=>X(r,Y.toggle));return Ir(t,ra,e)}var Z0=t=>Q0(t)?.value??null,R0=t=>!At(t)&&
!t.hasAttribute("aria-pressed")&&!t.hasAttribute("aria-expanded")&&Z0(t)!==null&&mt(t)&&S(t)&&!it(f(t))&&!p(t).slice(1).
some(D)&&!u(t,o=>At(o)||o.control),Pd={recognises:t=>Z0(t)!==null,checked:Z0};var Ga=H("button","tab"),H4=t=>H("radio","option")(t)||Dd(t);function Dd(t){return!Ga(t)||t.matches("[aria-haspopup], [a\
ria-expanded]")?!1:Uo(t).filter(Ga).length>1&&(Z0(t)??Mr(t))!==null}function xs(t){let o=p(t).find(e=>D(e)&&j(e));return!!o&&
(H("radio","checkbox")(o)||Dd(o))}function ja(t){let o=z(_(t)??t).filter(j),e=r=>Ga(r)&&!r.firstElementChild&&!r.matches(
"[aria-haspopup], [aria-expanded]")&&!os(r);return o.length>1&&o.every(e)}function qa(t){return bt(t)||D(t)&&!t.matches(
"[role=listbox]")?[]:t.matches("fieldset, [role=listbox], [role=radiogroup], [role=group]")?p(t).filter(o=>H4(o)&&o.localName!==
"option").filter(o=>Z0(o)??Mr(o)).map(pt):[]}var Fd={recognises:t=>t.matches("[role=listbox]")&&t.querySelector("[role=o\
ption]")?.checkVisibility(),choices:qa};var $4=5,Wd=2,U4=3,V4=60,Jr="[role=listbox], [role=menu], [role=tree]",G4=`${Jr}, [role=option], label, legend, [aria-li\
ve], [role=alert]`,Yr=K(t=>{let o=s=>F(s)&&!x(s,t)&&S(s)&&!s.matches("[role=listbox]"),e=U4*c(t).height+V4,r=$(_(t),$4),
n=r.findIndex(s=>c(s).height>e||p(s).some(o));return n<0?r:r.slice(0,n)});function Zr(t){return t.localName!=="input"?t:
Yr(t).find(Xt)??Yr(t).at(-1)??t}var j4=t=>(/placeholder(?=$|[\s_-])/.test(mo(t).replace(/\S*:\S*/g,""))||za(t)||t.matches(
Dt.prompt))&&!t.matches(Dt.choiceCalledPlaceholder)&&!p(t).some(F),za=t=>t.matches('[data-placeholder=""], [data-placeho\
lder=true]'),Hd=t=>/^(text|email)$/.test(t.type??"")&&!parseFloat(m(t).borderBottomWidth),$d=t=>$(_(t),Wd).some(o=>X(o,Y.
select)&&Yr(t).includes(o))&&Hd(t)&&!t.readOnly,k0=t=>t.matches("[tabindex]:not([tabindex='-1'], [role], a)")&&!M(t)&&(X(
t,Y.dropdown)||$(t,Wd).some(o=>X(o,Y.select))),Ss=t=>(Ot(t)||!M(t)&&(Mt(t)||Ee(t)))&&os(t),Ae=t=>t.localName==="input"&&
(t.matches("[role=combobox], [aria-haspopup=listbox]")||$d(t))&&!t.matches("[aria-haspopup=dialog]:not([aria-autocomplet\
e=both])"),Ce=t=>t.localName!=="select"&&(M(t)==="dropdown"||t.matches("[aria-haspopup=listbox]")||k0(t)||Ae(t)),Qr=t=>!F(
t)&&(t.matches("[aria-haspopup]:not([aria-haspopup=false], [aria-haspopup=dialog]), [role=menu][aria-expanded]")||k0(t)),
Ka=new h;function tn(t){let o=Xa(t)??t;return!!o.value&&o.value===Ka.get(o)}function Xa(t){if(bt(t)||!t.matches("[role=c\
ombobox]"))return null;let[o,e]=p(t).filter(r=>bt(r)&&st(r)&&S(r));return o?.value&&!e&&!it(tt(t,tr(t)))?o:null}var Ud=t=>(Ae(
t)||!!Xa(t))&&tn(t)&&x(t,ft())&&(t.matches("[aria-expanded=true]")||$d(t));function Vd(){ut(["input"],t=>{let[o]=t.composedPath();
t.isTrusted&&B(o)&&Ka.set(o,o.value)}),ut(["pointerdown","keydown"],t=>{let o=ft(),e="key"in t?t.key==="Enter":t.composedPath()[0]!==
o;o&&e&&t.isTrusted&&Ka.delete(o)})}var q4=(t,o)=>J(t,o)&&t.left<o.left&&t.height<2*o.height;function tr(t){let o=`${k(t,
"aria-labelledby")} ${k(t,"aria-describedby")}`.split(/\s+/),e=t.localName==="input"?o.filter(Boolean):[],r=i=>t.localName===
"input"&&rt(i)&&f(i)===t.ariaLabel,n=i=>{let[{top:a,bottom:l},[,N]]=[c(Zr(t)),vt(c(i))];return rt(i)&&(N<a||N>l)},s=i=>{
let a=t.localName==="input"&&u(i,"[role=listbox]"),l=a&&!rt(a)?p(a).filter(N=>N.matches("[role=option]")):[];return l.length>
0&&l.every(N=>q4(c(N),c(t)))};return i=>i.matches(G4)&&!s(i)||j4(i)||i.ariaHidden==="true"&&!it(f(i))||e.includes(i.id)||
r(i)||n(i)}function Gd(t){let o=tt(Zr(t),tr(t));return it(o)?o:""}function ys(t,o){let e=tr(o);return z(t).filter(r=>it(
f(r))&&!e(r)).flatMap(r=>Xt(r)&&!p(r).some(F)?[r]:ys(r,o))}var Bd=t=>(tt(t,D)||f(t)).replace(/^[×✕]\s*|\s*[×✕]$/g,
"");function K4(t){let[o,e]=[Zr(t),tr(t)],r=ys(o,t);return it(tt(o,n=>e(n)||r.includes(n)))?[]:r.length||t.localName!=="\
input"||t.value?r.map(Bd):ys(Yr(t).at(-1)??o,t).filter(n=>!D(n)).map(Bd)}function z4(t){let o=Hd(t)?Yr(t).find(Xt):null,
e=n=>mt(n)&&!it(f(n)),r=n=>/\s[×✕]$/.test(f(n))||!mt(n)&&p(n).some(e);return!!o&&ys(o,t).some(r)}function X4(t){return t.
type==="file"?e0(t):(t.localName==="input"?Ae(t)||z4(t):t.matches("[role=combobox]")||k0(t))?K4(t):qa(t)}var Ya={recognises:()=>!0,
value:t=>Fo(Xa(t)??t),choices:X4,checked:()=>null};var jd=24,qd=6,Y4=4,ne="[role=option], [role^=menuitem], [role=treeitem]",Es=new h,vs=new h,Kd=null,jo=t=>L0(t)??Zr(t);function Za(t){
let o=jo(t),e=$(o,Y4).filter(n=>n.matches("[role=combobox], [aria-haspopup]")),r=p(o).filter(n=>!u(n,s=>s.matches(ne)));
return[t,...r,...e]}function Qa(t){let o=Za(t).flatMap(e=>e.getAttribute("aria-expanded")??[]);return o.length?o.includes(
"true"):null}var zd=t=>[...x0(t,"aria-controls"),...x0(t,"aria-owns")];function Xd(t,o){return $(t).filter(r=>!x(r,o)).find(
r=>rt(r)&&S(r)&&f(r))??null}var Ts=t=>p(t).some(o=>o.matches(`${Jr}, ${ne}`)&&S(o));function J4(t){let o=Za(t).flatMap(zd).
filter(e=>!x(e,t)).flatMap(e=>Xd(e,t)??(Ts(e)&&f(e)?e:[]));return tc(o)}var tc=t=>[...new d(t)].filter(o=>!t.some(e=>e!==
o&&x(e,o)));function Yd(t,o){if(!t.length)return[];let e=Za(o),r=at().filter(n=>n.matches("[role=combobox], [aria-haspop\
up]")&&!e.includes(n)).filter(n=>!t.some(s=>x(s,n))).flatMap(zd).filter(n=>!x(n,o));return t.filter(n=>!r.some(s=>x(s,n)||
x(n,s)))}function Jd(t){let o=e=>{(!Ct(e)||e.checkVisibility({opacityProperty:!0}))&&(!S(e)||t(e))&&z(e).forEach(o)};o(document.
documentElement)}function Z4(t){let o=Es.get(t);if(!o)return[];let e=[];Jd(i=>{let a=!o.has(i)&&!x(i,t);return a&&(f(i)||
p(i).some(st))&&e.push(i),!a});let r=jo(t),n=i=>u(i,Jr)||Ts(i)||p(i).some(rt),s=e.flatMap(i=>{let a=Xd(i,t);if(a||n(i))return a??
i;let l=t.localName==="input"&&x(r,i);return _t(c(i),c(r))&&!l?i:[]});return Yd(tc(s),t)}var Q4=(t,o)=>_t(t,o)&&t.top<=o.
bottom+jd&&t.bottom>=o.top-jd,tE=(t,o)=>Math.abs(c(t).left-c(o).left)<=qd&&Math.abs(c(t).top-c(o).bottom)<=qd&&f(t).split(
`
`).length>2;function oE(t){let o=jo(t),e=Qa(t);if(!(e??(x(o,ft())||t===Kd)))return[];let r=a=>(rt(a)||a.matches(Jr))&&!x(
a,t)&&S(a)&&f(a)&&Q4(c(a),c(o)),n=Yd(tc(at().filter(r)),t),s=a=>Ts(a)||t===ft()&&tE(a,o),i=n.filter(a=>rt(a)&&s(a)||Ba([
a]).length);return i.length||!e?i:n.filter(a=>Ts(a)||!x(o,a))}function se(t){let o=J4(t);if(o.length)return o;let e=(vs.
get(t)??[]).filter(r=>r.isConnected&&S(r));return e.length?e:Z4(t)}var Ja=t=>Qa(t)!==!1&&se(t).length>0;function Zd(t){if(Es.
delete(t),Ja(t)||vs.set(t,oE(t)),Kd=t,Ja(t))return!0;let o=new w;Jd(e=>!!o.add(e));for(let e of $(ft()))o.add(e);return Es.
set(t,o),!1}function Qd(t){return vs.set(t,se(t)),Es.delete(t),!0}var tm=t=>vs.get(t)??[],oc=t=>Ja(t)&&(!!Qa(t)||se(t).some(
o=>p(o).some(rt)));var As=t=>t.dispatchEvent(new KeyboardEvent("keyup",{key:"Unidentified",bubbles:!0,composed:!0}));function om([t,o,e]){let r=ot(
t);if(!r||!U(r,"select"))return!1;let n=ft(),s=n&&st(n)?n:null;s&&r.focus({preventScroll:!0});let i=Go(r);if(!r.isConnected||
o.some(a=>i[a]?.label!==e[a]))return!1;r.selectedIndex=-1;for(let a of o)i[a].selected=!0;return r.dispatchEvent(new v("\
input",{bubbles:!0,composed:!0})),r.dispatchEvent(new v("change",{bubbles:!0})),ft()===r&&s?.focus?.({preventScroll:!0}),
!0}function em(t){let o=n=>de(n)||rt(n)&&p(n).filter(D).length>1,e=u(_(jo(t)),o);return e?$(_(jo(t))).filter(n=>x(e,n)&&
!mt(n)).find(n=>f(n)===f(e))??e:document.body}function ec(t,o){let[e,r]=vt(c(t)),n={bubbles:!0,composed:!0,pointerType:"\
mouse",detail:1,clientX:e,clientY:r};for(let s of o)t.dispatchEvent(new PointerEvent(s,n))}var rc=["pointerdown","moused\
own","pointerup","mouseup"];function rm(){let t=em(ft()??document.body);return ft()?.blur?.(),ec(t,rc),!0}function nm(t){
let o=u(t,"details[open] > summary")??em(t);return st(t)&&ws(se(t))&&(t.focus?.({preventScroll:!0}),ec(o,["mousedown"])),
ft()?.blur?.(),ec(o,de(o)?rc:[...rc,"click"]),!0}function sm(t){return(window===top||document.hasFocus())&&x(je(t)?.around??
t,ft())}var eE=/^(text|email|password|search|tel|url|textarea)$/,im="cuelog-probe",n0=null,nc=null,on=!1,am=t=>$(t).findLast(Fn)??
t;function rE(t){let o=Q(t);if(visualViewport?.scale!==1||!xo(t)||Cp(o))return null;let e=Y0(t);return e&&(n0={accepted:Ur(
t).map(am),hit:null}),e}function nE(t){return!U(t,"input")&&!U(t,"textarea")||!eE.test(t.type)||t.readOnly||(t.select(),
t.focus(),ft()!==t)?!1:(nc=t,n0={accepted:[am(t)],hit:null},!0)}function cm({gesture:t,ref:o}){let e=ot(o);return e?t===
"click"?rE(e):nE(e)?[]:null:null}function sc(){let[t,o]=[n0?.hit===!1,nc];return n0=null,nc=null,o?.isConnected&&!t&&As(
o),t}var sE=()=>!dispatchEvent(new v(im,{cancelable:!0}));function fm(t){let o=ot(t),e=r=>r.matches("iframe, frame, embe\
d, object");on=!!o&&!p(Q(o)).some(e)&&sE()}function iE(t){if(!n0||!t.isTrusted)return;let{accepted:o}=n0;n0.hit??=t.composedPath().
some(e=>o.includes(e)),!n0.hit&&(t.preventDefault(),t.stopImmediatePropagation())}function lm(){ut(["pointerdown","mouse\
down","pointerup","mouseup","click","beforeinput"],iE),ut(["pointerdown"],t=>{t.isTrusted&&(on=!1)}),Ke(im,t=>t.preventDefault())}var aE=3,cE=1e4,fE='img:is([alt=""], :not([alt])):is([src$=".gif" i], [src$=".svg" i], [src^="data:image/gif"], [src^="d\
ata:image/svg"])',lE=({effect:t,playState:o})=>o==="running"&&t?.getComputedTiming().endTime===1/0,ic=t=>lE(t)&&Number(t.
effect?.getComputedTiming().duration)<=cE,uE=t=>t.getKeyframes().some(o=>o.rotate??/rotate/.test(`${o.transform}`));function pE(t){
return[...g.groupBy(t,({target:e,pseudoElement:r})=>r?e:e?.parentElement)].flatMap(([e,r])=>r.length>=aE?[e]:[])}var um=kt(
()=>{let t=document.getAnimations().filter(ic).map(({effect:r})=>r),o=et(document,"animateTransform[type=rotate][repeatC\
ount=indefinite]"),e=[...t.filter(uE).map(({target:r})=>r),...pE(t),...o].filter(B);return new d(e.map(r=>u(r,"svg")??r).
filter(r=>!f(r)))}),pm=t=>X(t,Y.spinner)||t.matches("[role=progressbar]:not([aria-valuenow])"),dm=new d;function mm(t){dm=
t}var hm=t=>t.matches(fE)&&!u(t,o=>D(o)||o.matches("tr, li"))&&[...dm].some(o=>x(o,t)&&!f(o===t?o.parentElement??o:o));var Cs=class{constructor(o){this.loading=o}before=null;lines=[];invalid=new d;hash="";typedIn=null;press=null;view=null;filled=!1;lost=null;reverted=[];readsTooltips=!1;changes=new d;touched=new d;frames=[];left=new d;errors=[];leaving=!1;blocked=!1;upload=null;rewritten=new w;activity=0;timers=new g;reading=0;awaitsFrame=!1;busyAt=0;postedAt=-1/0;handedOverAt=-1/0;settled=!1;activityTold=0;framesTold=0},
W=new Cs(!0);function gm(){W=new Cs(!1),mm(W.touched)}var bm=new w;function Ls(t,o){if(bm.has(t))throw new E("cuelog has wrapped one native twice.");let e=new A(t,o);return bm.
add(e),e}function dt(t,o,e){let r=t?.[o];!t||typeof r!="function"||(t[o]=Ls(r,{apply:(n,s,i)=>e(()=>Reflect.apply(n,s,i),
i,s)}))}function Rs(t,o){let e=window[t];if(typeof e!="function")return;let r=Ls(e,{construct:(n,s,i)=>o(()=>Reflect.construct(
n,s,i),s)});e.prototype.constructor=r,window[t]=r}function ks(t,o,e){let r=Object.getOwnPropertyDescriptor(t,o);r?.configurable&&
Object.defineProperty(t,o,{...r,set(n){e(this,n,()=>r.get?.call(this)),r.set?.call(this,n)}})}function Om(t,o,e){let r=Object.
getOwnPropertyDescriptor(t,o);if(!r?.configurable||!r.get)return;let n=Ls(r.get,{apply(s,i){let a=Reflect.apply(s,i,[]);
return e(i,a),a}});Object.defineProperty(t,o,{...r,get:n})}function wm(t,o,e){let r=Object.getOwnPropertyDescriptor(t,o);
if(!r?.configurable||!r.get)return;let n=Ls(r.get,{apply:(s,i)=>e(Reflect.apply(s,i,[]))});Object.defineProperty(t,o,{...r,
get:n})}var xm=["click","dblclick","auxclick","contextmenu","mousedown","mouseup","pointerdown","pointerup","keydown","keyup","k\
eypress","beforeinput","submit","dragstart","dragend","drop"],dE=new d(xm),ac=new h,ym=t=>t.handleEvent??t,cc=t=>Function.
prototype.toString.call(ym(t));function mE(t,o,e){if(!dE.has(o)||!e||typeof ym(e)!="function"||t===window&&cc(e).includes(
"_hitTargetInterceptor"))return;let r=ac.get(t)??new g;ac.set(t,r.set(o,(r.get(o)??new d).add(e)))}var en=(t,o)=>t.flatMap(
e=>[...o].flatMap(r=>{let n=[...ac.get(e)?.get(r)??[]],s=Reflect.get(e,`on${r}`);return typeof s=="function"?[...n,s]:n})),
Ns=t=>en([t],["click","mousedown"]).length>0,Sm=()=>en([window,document,document.body],["keydown"]).length>0;function Em(t){
let o=u(t,D)??t,e=[],r=t;for(;r&&r!==o;r=_(r))e.push(r);return[...e,o]}function hE(t,o){let e=t.composedPath().filter(B),
{clientX:r,clientY:n}=t;return{parts:xt(()=>Em(o)),point:"clientX"in t?[r,n]:null,types:new d,heardBy:new d,deaf:new d(e),
slipped:!1,heard:Fn(o)||e.some(s=>Reflect.get(s,"protocol")==="javascript:")}}function gE({parts:t,point:o,heardBy:e},r){
let n=t[t.length-1];if(!o||!W.typedIn||e.size||n.type!=="submit"||!n.form)return!1;let{top:s,bottom:i,height:a}=n.getBoundingClientRect();
return a>0&&(o[1]<s||o[1]>i)&&!r.includes(n)}function bE(t){let o=t.composedPath(),[e]=o;if(!B(e)||!(t.isTrusted||W.press))
return;W.press??=hE(t,e);let{press:r}=W;r.types.add(t.type),t.type==="click"&&t.isTrusted&&(r.slipped=gE(r,o));for(let n of o){
let s=en([n],[t.type]);s.length&&(r.heard=!0,r.deaf.delete(n),B(n)&&r.parts.includes(n)&&s.forEach(i=>r.heardBy.add(i)))}}
function Tm({parts:t,point:o,types:e,heardBy:r,deaf:n,heard:s,slipped:i}){if(!s||i)return"lost";let a=!t[t.length-1].isConnected,
l=a&&(o?Ht(o):ft()),N=l?xt(()=>Em(l)):t,P=new d([...r].map(cc));if(en(N,e).some(q=>!P.has(cc(q))))return"lost";if(P.size)
return"heard";let V=[...n].filter(q=>q!==document.body&&q!==document.documentElement);return a||en(V,e).length?"lost":"h\
eard"}function vm(){ut(xm,bE),dt(EventTarget.prototype,"addEventListener",(t,[o,e],r)=>{mE(r??window,o,e),r&&/^(mouse)?wheel$/.
test(o)&&lp(r),t()})}function OE(t,o){let e={key:o,code:o===" "?"Space":"Slash",bubbles:!0,composed:!0,cancelable:!0},r=new KeyboardEvent("ke\
ydown",e),n=null;return r.preventDefault=()=>n??=r.currentTarget,t.dispatchEvent(r),t.dispatchEvent(new KeyboardEvent("k\
eyup",e)),n?!$(t).some(s=>s===n):!x(t,ft())}function Am([t,o]){let e=ot(t);return!e||!Sm()||!x(e,ft())?!1:[...o].some(r=>OE(
e,r))}function wE(t){let{anchorNode:o,anchorOffset:e,isCollapsed:r}=getSelection()??{};if(!t.isContentEditable||!o||!r||
!t.contains(o))return!1;let n=document.createRange();return n.setStart(t,0),n.setEnd(o,e??0),!`${n}`&&!!t.textContent.trim()}
var fc=null,Cm=!1,Lm=()=>Cm||!!fc&&wE(fc);function Rm(){ut(["input"],t=>{let[o]=t.composedPath();!t.isTrusted||!B(o)||(fc=
o,St.setTimeout(()=>{Cm=!o.isConnected&&Tt(ft()??document.body)},0))})}function Nm(t){let[o,e]=t.map(ot),r=o&&_(o);if(!o||!e||!r)return null;let[n,s]=[c(o),c(r)],i=[n.left-s.left,n.top-s.top,
s.width,s.height].map(Math.round),a=[k(e,"class").trim(),k(e,"style"),k(e,"src")],l=[document.body.innerText,at().filter(
N=>N.checkVisibility()).length];return[nt(r),i,a,l].join(`
`)}var km=t=>u(t,o=>o.matches("[draggable=true], li, tr, [role=listitem]"));function xE(t,o){let e=_(km(t)??document.body);
return!e||x(e,o)||!!km(o)}function Im(t){let[o,e]=t.map(ot),r=o&&_(o);if(!o||!e||!r||x(e,o))return null;let[n,s]=[c(o),c(
e)];return!(n.height>0&&s.height>2*n.height)||r===_(e)||_t(n,s)&&xE(o,e)?null:{ref:nt(r),size:r.childElementCount,text:o.
textContent}}function _m(t){let[o,e]=t.map(ot),r=u(_(o),N=>x(N,e)),n=r?z(r).filter(N=>N.checkVisibility()):[],[s,i]=[o,e].
map(N=>n.findIndex(P=>x(P,N)));if(!o||!e||s<0||i<0)return null;let a=(N,P)=>f(n[N])===f(P);return n[s].localName===n[i].
localName&&a(s,o)&&a(i,e)?[s,i]:null}function Mm(t){let[o,e]=t.map(ot);return!e||p(e).some(r=>r.matches("canvas, iframe"))?
null:{is_under_it:!!o&&to(c(o),c(e)),text:f(e),classes:p(e).map(r=>k(r,"class").trim())}}var yE=400,lc=16,Pm=512,SE=t=>t.naturalWidth===1&&t.naturalHeight===1&&t.matches("[data-src], [data-srcset], [data-origi\
nal], [data-lazy-src]")&&to(c(t),no());function Dm(t,o){let e=new OffscreenCanvas(o,o).getContext("2d",{willReadFrequently:!0});
try{return e?.drawImage(t,0,0,o,o),e&&e.getImageData(0,0,o,o).data}catch{return null}}var Fm=(t,o)=>Dm(t,o)?.filter((e,r)=>r%
4===3),EE=t=>[lc,Pm].every(o=>Dm(t,o)?.every(e=>e===255)),Bm=t=>m(t).backgroundImage==="none"&&[lc,Pm].every(o=>Fm(t,o)?.
every(e=>!e)),TE=t=>t.complete&&t.naturalWidth>1&&Bm(t),uc=new w;function Wm(t){return U(t,"canvas")?!uc.has(t)&&(Bm(t)||
EE(t)):U(t,"img")?t.complete&&!t.naturalWidth||SE(t)||TE(t):t instanceof SVGSVGElement&&m(t).backgroundImage==="none"?!t.
getBBox().width&&!t.getBBox().height||vE(t):U(t,"object")?Is(t.data):U(t,"embed")?Is(t.src):!f(t)&&_s(t)}function vE(t){
let{left:o,right:e,top:r,bottom:n}=c(t),s=a=>a.left>e||a.right<o||a.top>n||a.bottom<r,i=[...t.children].map(c).filter(a=>a.
width||a.height);return m(t).overflow!=="visible"&&i.length>0&&i.every(s)}function Hm(t){let o=t.childElementCount===1&&
!Xt(t)&&!f(t)&&t.firstElementChild,[,e]=o&&/^url\("([^"]+)"\)$/.exec(m(o).maskImage)||[];return!!o&&(e?Is(e):_s(o)&&!Xt(
o))}function Is(t){let o=O.getEntriesByName(t);return Number(o.at(-1)?.responseStatus)>=yE}function _s(t){let[,o]=/^url\("([^"]+)"\)$/.
exec(m(t).backgroundImage)??[];return!!o&&Is(o)}var $m=K(t=>!(U(t,"img")||U(t,"canvas"))||!/fill|cover/.test(m(t).objectFit)?
!1:!!Fm(t,lc)?.every(o=>o===255));function rn(){let t=[document.documentElement,document.body].map(o=>o&&m(o).overflowY);return/hidden|clip/.test(t.find(o=>o!==
"visible")??"")}var AE=t=>t.matches("dialog, [role=dialog], [role=alertdialog], [role=menu], [role=listbox], [class*=mod\
al i]")&&!Tt(t)&&t.checkVisibility({visibilityProperty:!0})&&!!u(t,rt),Um=kt(()=>{if(frameElement?.getAttribute("scrolli\
ng")==="no")return!0;let t=[window,document,document.documentElement,document.body].some(ss),o=!!document.body&&Zt(document.
body);return rn()&&!t&&!o&&!at().some(AE)}),CE=t=>m(t).position==="fixed"&&!t.offsetParent,Ms=(t,o)=>!to(t,no())&&(Um()||
!!u(o,CE))&&!u(o,e=>!Tt(e)&&(Zt(e)||ss(e))),Vm=()=>Um()&&[document.documentElement,document.body].some(t=>t?.scrollHeight>
no().bottom+1);var jm=20,LE=4,RE=12,Ps=t=>Kt(t.backgroundColor).some(y0)||Ge(t).length>0||Cr(t.backdropFilter,"blur")>RE;function dc(t){
let o=m(t);return $m(t)?!0:t.localName!=="rect"?Ps(o):Kt(o.fill).some(y0)&&o.fillOpacity==="1"}var or=t=>!!u(t,o=>m(o).opacity!==
"1"||m(o).mixBlendMode!=="normal"),pc=K(t=>["::before","::after"].flatMap(o=>{let e=b(t,o);if(e.content==="none"||e.inset!==
"0px"||e.position!=="absolute")return[];let r=e.display!=="none"&&e.visibility==="visible"&&e.opacity==="1",n=parseFloat(
e.width)>=t.clientWidth-1&&parseFloat(e.height)>=t.clientHeight-1;return r&&n&&mc(e)&&e.mixBlendMode==="normal"&&Ps(e)?[
{side:o,level:Number(e.zIndex)||0}]:[]})),mc=t=>[t.transform,t.scale,t.translate,t.clipPath,t.maskImage,t.filter].every(
o=>o==="none");function kE(t,o){let e=$(o);return e.some((r,n)=>{if(t===c(r)||m(r).position==="static"||!pc(r).length)return!1;
let s=e.slice(0,n).filter(N=>{let P=m(N);return P.position!=="static"||P.zIndex!=="auto"||!mc(P)}),i=Math.max(0,...s.map(
N0)),a=pc(r).some(({side:N,level:P})=>P>i||P===i&&(N==="::after"||!s.length)),l=!s.some(N=>N.matches(":modal, :popover-o\
pen"))&&!Zt(r);return a&&l&&Pt(c(r),t)&&!or(r)})}function qm({left:t,right:o,top:e,bottom:r}){if(rn())return{left:t,right:o,
top:e,bottom:r};let{scrollHeight:n,scrollWidth:s}=document.documentElement,[i,a,l]=[no(),Nt.scrollX(),Nt.scrollY()];return Lo(
i,{left:t+a-Math.max(0,s-i.right),right:o+a,top:e+l-Math.max(0,n-i.bottom),bottom:r+l})}function NE(t,o){let e=$(o).some(
n=>!x(n,t)&&Number(m(n).zIndex)<0),r=!Tt(t)&&Ps(m(t));return(e&&r||pc(t).length>0)&&!or(t)}var s0=(t,o)=>IE(t,o)||DE(t,o)||
FE(t,o)||kE(t,o)||WE(t,o)||$E(t,o)||VE(o);function IE(t,o){let e=Pt(no(),t)?Ht(vt(t)):null;if(!e||x(o,e))return!1;if(x(e,
o))return NE(e,o)&&!Gm(o,t);let r=$(e).filter(P=>!x(P,o)),n=u(o,P=>$r(P)||m(P).position==="fixed"),s=!!n&&!$r(n),i=r.some(
P=>/fixed|sticky/.test(m(P).position)),l=!(s||!!n&&!n.scrollLeft&&r.some(P=>_E(P,o)))&&(i||!x(n??document.documentElement,
e)),N=P=>l&&Pt(c(P),no(),jm)||!(l&&n)&&Pt(c(P),l?qm(t):t);return r.some(P=>N(P)&&dc(P)&&!or(P))&&!Gm(o,t)}function _E(t,o){
let e=u(o,n=>_(n)===_(t)),r=n=>m(n).position==="sticky"&&m(n).left;return!!e&&!!r(e)&&r(e)!=="auto"&&r(e)===r(t)}function Gm(t,o){
if(m(t).pointerEvents!=="none")return!1;let e=t.animate({pointerEvents:["auto","auto"]},{fill:"both"}),r=m(t).pointerEvents===
"none"||!!u(t,"[inert]")||x(t,Ht(vt(o)));return e.cancel(),r}function ME(t){let o=m(t);if(!rt(t)&&!(o.position==="relati\
ve"&&o.pointerEvents==="none"))return!1;let e=o.clip==="auto"&&t.checkVisibility({visibilityProperty:!0});return mc(o)&&
e&&dc(t)&&!or(t)}var Km=K(t=>z(t).filter(ME)),PE=t=>m(t).position==="fixed"&&m(t).pointerEvents==="none",N0=t=>Number(m(
t).zIndex)||0;function DE(t,o){let[e,r]=[0,!1];for(let n of $(o)){let s=_(n);if(!s||Zt(n)||m(n).position==="sticky"||(r||=
m(n).position==="fixed",n.matches(":modal, :popover-open")))return!1;e=Math.max(e,N0(n));let i=l=>N0(l)>e||N0(l)===e&&!!(n.
compareDocumentPosition(l)&Node.DOCUMENT_POSITION_FOLLOWING),a=l=>{let N=Lo(c(l),Hr(l));return r?PE(l)&&Pt(N,t):m(l).position!==
"fixed"?Pt(N,t):Pt(N,no(),jm)||!u(o,Zt)&&Pt(N,qm(t))};if(Km(s).some(l=>l!==n&&a(l)&&i(l)))return!0}return!1}var FE=(t,o)=>t!==
c(o)&&!Zt(o)&&Km(o).some(e=>N0(e)>=0&&m(e).position==="absolute"&&Pt(Lo(c(e),Hr(e)),t)),BE=K(t=>et(t,"rect").filter(o=>{
if(m(o).pointerEvents!=="none"||o.closest("defs, clipPath, mask, pattern, symbol"))return!1;let e=u(o,n=>m(n).clipPath!==
"none"||m(n).maskImage!=="none");return o instanceof SVGGraphicsElement&&o.getScreenCTM()?.b===0&&!e&&m(o).visibility===
"visible"&&dc(o)&&!or(o)}));function WE(t,o){let e=o instanceof SVGElement&&u(o,"svg"),r=n=>!!(o.compareDocumentPosition(
n)&Node.DOCUMENT_POSITION_FOLLOWING)&&Pt(c(n),t);return!!e&&BE(e).some(r)}var HE=kt(()=>z(document.body??document.documentElement).
filter(t=>Number(/ ([\d.]+)px$/.exec(m(t).boxShadow)?.[1])>no().right&&Kt(m(t).boxShadow).every(y0)&&rt(t)&&t.checkVisibility(
{visibilityProperty:!0})&&!or(t))),$E=(t,o)=>HE().some(e=>!to(c(e),t)&&!u(o,r=>N0(r)>=N0(e)||r.matches(":modal, :popover\
-open"))),UE=kt(()=>et(document,"dialog:modal").find(t=>{let o=b(t,"::backdrop");return o.opacity==="1"&&Ps(o)})),VE=t=>!!UE()&&
!u(t,o=>o.matches(":modal, :popover-open"));function nn(t){if(!s0(c(t),t))return!1;let o=Zo(t),e=$(o).filter(r=>!x(r,t));
return!t.labels||e.some(r=>c(r).height>LE*c(t).height)}function zm(t){let{textAlign:o,direction:e,paddingLeft:r,fontSize:n}=m(
t);if(t.localName!=="input"||e!=="ltr"||!/^(start|left)$/.test(o))return!1;let[{left:s,top:i,height:a},l,N]=[c(t),parseFloat(
n),t.value??""],P=s+t.clientLeft+parseFloat(r),V=new DOMRect(P,i+(a-l)/2,N.length*l/2,l),ct=u(Ht(vt(V)),"button")??[...t.
labels??[]].find(rt);return!!ct&&!ct.textContent.includes(N)&&s0(V,t)}var GE=[255,255,255,1],hc=.06,jE=3,qE=3.5,Xm="rect, circle, ellipse, path, polygon, image, use",KE=/^linear-gradient\(rgb(?:(?!gradient).)*, 0\) ([\d.]+)(%|px)\)$/,
zE=12,XE=/^\d[\d.,]{1,6}$/,YE=18,gc=t=>m(t).getPropertyValue("-webkit-text-security")!=="none";function Ym(t){if(!t.matches(
"input, textarea, select")||!t.checkVisibility({opacityProperty:!0}))return!1;let{paddingLeft:o,paddingRight:e,paddingTop:r,
paddingBottom:n,fontSize:s,appearance:i}=m(t),a=t.localName==="select"&&i!=="none"?YE:0,l=t.clientWidth-parseFloat(o)-parseFloat(
e)-a,N=XE.test(t.value??"")&&t.scrollWidth-t.clientWidth>parseFloat(s)/2,P=t.clientHeight-parseFloat(r)-parseFloat(n),V=t.
localName==="input"?l:Math.min(l,P);return t.clientWidth>zE&&(N||V<parseFloat(s)/3||!parseFloat(s))}function Jm(t,o){let e=$(
o).map(m),{webkitTextFillColor:r,fill:n,fillOpacity:s,stroke:i}=m(o);if(gc(o))return!0;let a=n==="none"||Number(s)<hc;if(o.
closest("svg text")&&a&&i==="none")return!0;let l=Kt(r)[0]?.[3]||1,N=e.reduce((V,q)=>V*Number(q.opacity),l),P=e.some(({filter:V})=>Cr(
V,"blur")>qE||Cr(V,"opacity")<hc);return N<hc||P||t.height<jE}function Ds(t){let o=m(t);if(!_s(t))return o;let{backgroundColor:e,
backgroundClip:r,backgroundSize:n}=o;return{backgroundImage:"none",backgroundColor:e,backgroundClip:r,backgroundSize:n}}
var JE=(t,o)=>!Zt(o)&&!Tt(o)&&Zl(Ds(o),c(o),t)||Ge(Ds(o));function Zm(t,o){let e=o instanceof SVGTextContentElement&&u(o,
"svg");if(!e||m(o).stroke!=="none"||m(o).textShadow!=="none")return!1;let r=et(e,Xm).findLast(l=>!!(o.compareDocumentPosition(
l)&Node.DOCUMENT_POSITION_PRECEDING)&&Pt(c(l),t));if(r?.localName!=="rect")return!1;let[[n],[s]]=[o,r].map(l=>Kt(m(l).fill)),
i=m(r).fillOpacity==="1"&&$(r).every(l=>m(l).opacity==="1"),a=m(r).visibility==="visible"&&!r.closest("defs, clipPath, m\
ask, pattern, symbol");return!!n&&!!s&&i&&a&&y0(s)&&Ar(n,s)}function ZE(t,o){let{webkitTextFillColor:e,fill:r,stroke:n}=m(
o),s=u(o,"svg");if(!s)return Kt(e)[0];if(!(o instanceof SVGTextContentElement)||n!=="none")return;let[i,a]=[t.left+t.width/
2,t.top+t.height/2],l=N=>Pt(c(N),{left:i,right:i,top:a,bottom:a},t.height/2);return et(s,`${Xm}, line, polyline`).some(l)?
void 0:Kt(r)[0]}function Fs(t,o){let{textShadow:e,webkitTextStrokeWidth:r}=m(o),n=ZE(t,o),s=u(o,P=>Qt(Ds(P))),i=s?JE(t,s):
[GE];if(!n||!i.length||!i.every(P=>Ar(P,n)))return!1;let a=s??document.documentElement;if(!(!!s||!m(a).colorScheme.includes(
"dark"))||e!=="none"||parseFloat(r))return!1;let N=P=>Pt(c(P),t,t.height)&&(!P.contains(o)&&P.matches("img, video, canva\
s, svg, iframe")||P!==s&&Qt(Ds(P))||["::before","::after"].map(V=>b(P,V)).some(V=>V.content!=="none"&&Qt(V)));return(!!s||
window===top)&&!p(a).some(N)}function Qm(t,o){for(let e of $(o)){if(Zt(e))return!1;let[,r,n]=KE.exec(m(e).maskImage)??[];
if(r&&t.top>=c(e).top+Number(r)*(n==="%"?c(e).height/100:1))return!0}return!1}var QE=3,t2=.6,o2=.7,e2=1.5,th=({left:t,right:o,top:e,bottom:r})=>Math.max(0,o-t)*Math.max(0,r-e),r2=t=>!Qt(m(t))&&m(t).
visibility==="visible"&&m(t).backfaceVisibility==="visible"&&Number(m(t).opacity)*(Kt(m(t).webkitTextFillColor)[0]?.[3]??
0)>=o2&&it(f(t)),n2=K(t=>z(t).filter(o=>rt(o)&&r2(o))),s2=(t,o)=>to(c(t),o)&&_o(t).filter(e=>e.height<e2*o.height).some(
e=>th(Lo(Lo(e,Te(t)),o))>t2*th(o));function oh(t,o){let e=r=>!f(r).startsWith(f(o));for(let r of $(o,QE)){let n=_(r);if(!n||
Qt(m(r)))return!1;if(n2(n).some(s=>s!==r&&s2(s,t)&&e(s)))return!0}return!1}var i2=/\d+\)?(?: \d+){2,}/g,a2=/\d+\)?(?: \d+){2,}|\d+(?:\s[-–:/]\s\d+)+/g,c2=/[\da-z][\da-z .,]*[\da-z]/gi;function eh(t,o){
let{direction:e,unicodeBidi:r}=m(o);if(e!=="rtl")return[];let n=m(document.body).direction==="ltr"?a2:i2;return[...t.data.
matchAll(r.includes("override")?c2:n)].filter(i=>{let[a,l]=[i.index,i.index+i[0].length-1].map(N=>A0(t,N,N+1)[0]);return!!a&&
!!l&&J(a,l)&&l.left<a.left}).map(([i])=>i)}var rh=t=>t.childElementCount>1&&m(t).flexDirection==="row-reverse"&&m(t).direction===
"ltr"&&m(t).display.endsWith("flex")&&/^\s*\d+\s*[-–:/]\s*\d+\s*$/.test(t.textContent);var Le="\u22EF",sn=`\uFFFD${Le}\uFFFD`,f2=.4,l2=2,nh=60,u2=/^[-−]?\p{Sc}?\d[\d.,]*\d$/u;function bc(t,o){let{left:e,right:r,
top:n,bottom:s}=Lo(t,o);return r-e>=Math.min(l2,t.width)&&s-n>=f2*t.height}var p2=t=>m(t).transform.startsWith("matrix3d");
function d2({left:t,top:o,width:e,height:r},n){let s=Math.ceil(e/nh);return Array.from({length:s},(a,l)=>t+l*e/s).some(a=>s0(
new DOMRect(a,o,e/s,r),n))}function m2(t,o){let[e,r]=[Te(o),t.data.trim()?A0(t):[]],n=q=>!bc(q,e)||[Ms,s0,Fs,Zm,Jm,Qm,oh].
some(ct=>ct(q,o));if(t.data.trim()&&!r.length&&!c(o).height&&u(o,p2)||r.length&&r.every(n))return Le;let s=r.every(q=>bc(
q,e)&&q.left>=e.left&&q.right<=e.right),a=(r.length>1||r[0]?.width>nh)&&r.some(q=>d2(q,o)),l=eh(t,o);if(l.length)return l.
reduce((q,ct)=>q.replace(ct,sn),t.data).replace(/\s+/g," ");if(s&&!a)return Nr(t,o);let N=q=>bc(q,e)&&!(a&&s0(q,o)),P=(q,ct)=>A0(
t,q,ct).some(N);return t.data.replace(/\p{Lo}|[^\s\p{Lo}]+/gu,(q,ct)=>{let lt=ct+q.length;return P(ct,lt)?u2.test(q)&&!(P(
ct,ct+1)&&P(lt-1,lt))&&!u(o,Yo=>m(Yo).textOverflow==="ellipsis")?sn:q:Le}).replace(/\s+/g," ")}var sh=K(t=>rh(t)?sn:lo(t)?
Xe(t).trim()&&Le:Io(t,sh,m2));function me(t){let o=t.map(e=>Ut(sh(e))).join(`
`);return!o.includes(Le)||o===t.map(f).join(`
`)?null:o.replace(/⋯(\s*⋯)+/g,Le)}var h2=4,g2=/\b[dmy]{1,4}([./-])[dmy]{1,4}\1[dmy]{1,4}\b/i,Bs=[["day",/(^|[-_[ ])(dd|day|tag|jour)\]?$/i],["month",/(^|[-_[ ])(mm|month|monat|mois)\]?$/i],
["year",/(^|[-_[ ])(yyyy|year|jahr|année)\]?$/i]];function ih(t){let o=U(t,"select")?t.options[0]?.label??"":"";return[
...Eo(t).map(([,r])=>r),o,k(t,"name"),t.id].map(r=>Bs.find(([,n])=>n.test(r.trim()))?.[0]).find(Boolean)}var Ws=K(t=>{if(!bt(
t)||!ih(t))return null;let o=s=>p(s).filter(i=>F(i)&&j(i)),e=$(_(t),h2).find(s=>o(s).length>=Bs.length),r=e?o(e):[],n=r.
filter(bt).flatMap(s=>ih(s)??[]);return!e||r.length!==Bs.length||new d(n).size!==Bs.length?null:{around:e,parts:r.map((s,i)=>[
s,n[i]])}});function ah(t){if(!U(t,"input")||t.type!=="text")return"";let[o]=ht(t,1),e=[...Eo(t).map(([,n])=>n),o&&!ho(o)?
Yt(o):""],r=x0(t,"aria-describedby");return g2.exec([...e,...r.map(Yt)].join(`
`))?.[0]??""}var ch={recognises:je,value:t=>(je(t)?.boxes??[]).map(o=>o.value).join("")};var b2=t=>et(t,Dt.codeLine).sort((o,e)=>c(o).top-c(e).top).map(o=>o.textContent).join(`
`),fh={recognises:H("editor"),value(t){return bt(t)?Fo(t):t.matches(Dt.codeEditor)?b2(t):/[^\s\u200b]/.test(t.textContent)?
tt(t,o=>X(o,Y.placeholder)&&!o.isContentEditable):""}};var lh={period:/period|meridiem|am.?pm/,year:/year/,month:/month/,day:/day/,hour:/hour/,minute:/minute/,second:/second/},
O2={9999:"year",28:"day",29:"day",30:"day",31:"day",23:"hour",59:"minute"},w2=/^(date|time|datetime-local)$/,ph=t=>(U(t,
"input")?t.value:f(t)).replace(/\p{Cf}/gu,"");function x2(t){let o=(k(t,"data-type")||k(t,"aria-label").split(",")[0]).toLowerCase(),
e=Object.keys(lh).find(r=>lh[r].test(o));return e||(/^[ap]m$/i.test(ph(t))?"period":O2[k(t,"aria-valuemax")]??"")}function Hs(t){
let o=Ao(t),e=o.map(x2);return e.map((r,n)=>r==="minute"&&e[n-1]==="minute"?"second":r||k(o[n],"aria-valuemax")!=="12"?r:
e[n+1]==="minute"?"hour":"month")}var uh=t=>t.flatMap(o=>/^(year|month|day)$/.test(o)?o[0]:[]).join("");function dh(t){return Ao(
t).length?uh(Hs(t)):!U(t,"input")||!w2.test(t.type)?null:uh(new Intl.DateTimeFormat().formatToParts().map(o=>o.type))}function y2({
hour:t,minute:o,second:e,period:r}){let n=/^p/i.test(r??"")?1:0;return[r?String(Number(t)%12+12*n).padStart(2,"0"):t,o,...e?
[e]:[]].join(":")}var mh={recognises:t=>Ao(t).length>0,value(t){let o=Ao(t).map(a=>ph(a).replace(/^\d$/,"0$&"));if(!o.some(
a=>/\d/.test(a)))return"";let e=Hs(t),r=e.every((a,l)=>a&&(a==="period"?/^[ap]/i:/^\d+$/).test(o[l])),n=Object.fromEntries(
e.map((a,l)=>[a,o[l]])),s=n.year&&n.month&&n.day&&`${n.year}-${n.month}-${n.day}`,i=n.hour&&n.minute&&y2(n);return r&&(s||
i)?[s,i].filter(Boolean).join("T"):o.join(" ")}};var S2=40,Oc=new h;function hh(t){let o=p(_(t)??t);if(o.length>S2||o.some(n=>n.localName==="canvas"))return null;let e=c(
o[0]),r=n=>[n.left-e.left,n.top-e.top,n.width,n.height];return o.flatMap(n=>[...r(c(n)),...r0(n)]).join()}function gh(t){
let o=Oc.get(t);return!o||o.value===Fo(t)||o.looks!==hh(t)?!1:!_(t)?.getAnimations({subtree:!0}).length}function bh(){ut(
["keydown"],t=>{let[o]=t.composedPath();!B(o)||!o.matches("[role=slider]:not(input)")||Oc.has(o)||xt(()=>{let e=hh(o);e&&
Oc.set(o,{value:Fo(o),looks:e})})})}function Oh(t){if(M(t)!=="slider")return null;let[o,e]=bt(t)?[k(t,"min")||"0",k(t,"m\
ax")||"100"]:[k(t,"aria-valuemin"),k(t,"aria-valuemax")];return parseFloat(o)<=parseFloat(e)?[parseFloat(o),parseFloat(e)]:
null}var wh={recognises:t=>M(t)==="slider"&&(!bt(t)||oe(t)!==t),value:Fo};var wc={recognises:t=>t.matches("input[role=combobox][aria-haspopup=dialog]")||H("field","slider")(t)&&!Ae(t),value:Fo},
xh={recognises:t=>t.localName==="input"&&/^(text|search|email)$/.test(t.type??"")&&(t.matches("[aria-autocomplete=list],\
 [aria-autocomplete=both]")||[t,_(t)??t].some(o=>X(o,Y.typeAhead)))&&wc.recognises(t),value:Fo},yh={recognises:t=>t.list,
value:Fo};var E2={"native list":pd,"option group":Fd,toggle:Pd,segments:mh,"code boxes":ch,editor:fh,slider:wh,suggestions:yh,"typ\
e-ahead":xh,field:wc,popup:Ya},Sh=Object.entries(E2),$s=t=>Sh.find(([,o])=>o.recognises(t))?.[0]??"popup";function xc(t,o){
return Sh.find(([,r])=>r[t]&&r.recognises(o))?.[1][t]??Ya[t]}var Re=t=>xc("value",t)(t),yc=t=>xc("choices",t)(t),qo=t=>xc(
"checked",t)(t);var T2=.35,v2=4;function A2(t){let[,o,e]=p(t);if(o?.localName!=="div"||e||o.textContent.trim()||Ho(m(o)))return!1;let r=[
t,o].flatMap(n=>["::before","::after"].map(s=>b(n,s)));return m(t).backgroundImage==="none"&&r.every(n=>n.content==="non\
e")}function Eh(t){if(!t.matches("[role=progressbar][aria-valuenow]"))return!1;let o=c(t),[e,r]=p(t).filter(P=>P!==t&&Qt(
m(P)));if(r||!Qt(m(t))||o.width<v2*o.height||!e&&!A2(t))return!1;let n=Number(k(t,"aria-valuemin")),s=Number(k(t,"aria-v\
aluemax")||100),i=(Number(k(t,"aria-valuenow"))-n)/(s-n),{left:a,right:l}=e?Lo(c(e),o):{left:0,right:0},N=Math.max(0,l-a)/
o.width;return Math.abs(i-N)>T2&&!t.getAnimations({subtree:!0}).length}var Th=H("card","item","row");function vh(t){if(!Th(t))return[];let o=e=>!to(c(e),c(t))&&z(_(t)??t).some(r=>Th(r)&&Pt(c(
r),c(e)));return p(t).filter(e=>m(e).position==="absolute"&&!x(t,e.offsetParent)&&o(e))}var C2=/^(?:[\p{L}.:]{1,4}\s?)?[\p{Sc}\s-]*\d[\d.,'\s-]*(?:[\p{Sc}%]|\p{Lu}{3}|kr\.?|zł)?$/u,L2=2,R2=4;function k2(t,o){
let e=b(t,o);if(e.content==="none"||e.position!=="absolute")return!1;let[r,n,s]=[e.top,e.width,e.height].map(parseFloat);
return Math.abs(r/c(t).height-.5)<.2&&s<=R2&&n>c(t).width/2}var Us=t=>m(t).textDecorationLine.includes("line-through")||
m(t).position==="relative"&&["::before","::after"].some(o=>k2(t,o)),N2=t=>t.localName==="del"&&Us(t)&&it(tt(_(t)??t,o=>Us(
o)||D(o))),ke=t=>N2(t)||I2(t),I2=t=>Us(t)&&C2.test(f(t))&&$(_(t),L2).some(o=>/\d/.test(tt(o,Us)));var Ah="[role=tab], nav a, [role=listbox]:not([aria-multiselectable=true]) [role=option]",Vs="[aria-selected=true], [ari\
a-current]:not([aria-current=false])",Sc=new h,Gs=t=>u(t,"[role=tablist], [role=listbox], nav")??_(t)??t;function Ch(t){
let o=new d(p(t));return[...p(Gs(t)).filter(r=>!o.has(r)).flatMap(r0),document.body.innerText].join()}var _2=t=>t.matches(
"[role=option]")&&et(Gs(t),Vs).length>1,Lh=t=>Sc.has(t)&&t.matches(Vs)&&!_2(t)&&!document.getAnimations().length&&Sc.get(
t)===Ch(t);function M2(t){let o=e=>["backgroundColor","color","fontWeight"].map(r=>Reflect.get(b(e),r)).join();return new d(
et(Gs(t),Ah).map(o)).size===1}function Rh(){J0(t=>{let o=u(t,Ah),e=!!o&&!o.matches(Vs)&&!!Gs(o).querySelector(Vs);o&&e&&
!M2(o)&&Sc.set(o,Ch(o))})}var P2={value:!0,basis:"conflict"},D2=H("image","frame");function Ec(t){let o=tm(t),e=Ce(t)&&$s(t)!=="option group";if(e&&
za(t))return"";let[r,n]=[tr(t),vh(t)],s=a=>ke(a)||o.includes(a)||n.includes(a)||e&&r(a);return/\d/.test(f(t))||!!t.querySelector(
"del")||e||o.length||n.length?tt(t,s):f(t)}function F2(t){if(f(t))return!1;let o=s=>s.matches("img, video, iframe")&&c(s).
width>1&&S(s),e=s=>(D(s)||r(s))&&S(s),r=s=>D2(s)||s.matches("svg, canvas, video")||s!==t&&m(s).backgroundImage.includes(
"url(")||s!==t&&!!u(s,n)&&c(s).height>1&&Qt(m(s)),n=s=>s!==t&&x(t,s)&&H("item","card")(s);return F(t)?!!t.isContentEditable&&
p(t).some(o):p(t).some(e)}function Ne(t){let o=M(t)??"text",e=Re(t),r=Ae(t)&&!e?Gd(t):"",n=Object.entries({checked:qo(t)===
null?null:Q0(t),selected:Lh(t)?P2:_r(t),enabled:xu(t),invalid:Su(t),expanded:ns(t),required:Eu(t),read_only:Tu(t)});return{
role:o,name:D(t)||o==="image"?pt(t):k(t,"aria-label"),text:k(t,"aria-valuetext")||r||Ec(t),value:r?null:e,choices:yc(t),
focused:ft()===t,is_draft:Ud(t),leads_here:vu(t),is_belied:ud(t)||gh(t)||Eh(t),date_order:dh(t),has_wordless_content:F2(
t)||U(t,"input")&&t.validity.badInput,...Object.fromEntries(n.map(([s,i])=>[s,i?.value??null])),basis:Object.fromEntries(
n.flatMap(([s,i])=>i?.basis?[[s,i.basis]]:[]))}}function I0(t){let o=qo(t);return o!==null?String(o):t.matches("select, \
[type=file]")?yc(t).join(", "):String(Re(t))}var B2=600,W2=3,H2=160,Tc=H("row","item","card","option"),he=t=>z(t).flatMap(o=>M(o)?o:he(o)).filter(H("cell"));function Lt(t){
let o=M(t)==="row"?he(t).filter(S):[];if(o.length)return o;let e=z(t).filter(S);return e.length===1&&M(e[0])!=="cell"&&!Z(
e[0])?Lt(e[0]):e}var qs=t=>t.length>1&&t.every(o=>J(c(o),c(t[0]))),Nh=t=>z(t).flatMap(o=>m(o).display==="contents"?Nh(o):
o.checkVisibility()&&!rt(o)?[o]:[]),$2=t=>!f(t).includes(`
`)&&!p(t).some(o=>D(o)&&f(o)!==f(t)),U2=t=>[t.previousElementSibling,t.nextElementSibling].some(o=>o?.className===t.className&&
m(o).display===m(t).display),V2=K(t=>{if(!m(t).display.endsWith("grid")||Tt(t)||u(t,Tc))return[];if(U2(t))return[];let o=Nh(
t),e=[];for(let s of o){let i=e.at(-1),a=i?.at(-1);i&&a&&c(s).left>c(a).left?i.push(s):e.push([s])}let r=e.filter(s=>s.length>=
W2),n=o.filter($2).length>o.length/2&&!o.some(s=>Tc(s)||c(s).height>H2);return r.length>1&&n?r:[]}),G2=K(t=>{let o=z(t).
filter(r=>M(r)==="list"&&S(r)),e=(r,n)=>qs(Lt(r))&&Lt(r).length===Lt(o[0]).length&&Lt(r).every((s,i)=>Math.abs(c(s).left-
c(Lt(o[0])[i]).left)<1)&&(n===0||!J(c(r),c(o[n-1])));return o.length>1&&o.every(e)?o:[]}),js=t=>[...V2(t),...G2(t).map(o=>[
o])];function er(t){let o=u(t,H("row","card")),e=u(_(t),r=>r===o||js(r).length);return(e&&js(e).find(r=>r.some(n=>x(n,t))))??
null}function Ih(t){let o=t.flatMap(p),e=o.find(i=>js(i).length);if(!e||o.some(i=>Tc(i)&&S(i)&&!x(e,i)))return null;let r=js(
e),[n,...s]=r.map(i=>i.length>1?i:Lt(i[0]));return rr(n,s)?r.slice(1):r}var an=t=>p(t).filter(Z).every(o=>Number(m(o).fontWeight)>=
B2),j2=t=>!!t&&/^\P{L}*\d\P{L}*$/u.test(f(t));function rr(t,o){let e=t.filter(f),r=i=>F(i)&&M(i)!=="checkbox"||Ot(i);return e.
some(i=>/\d/.test(f(i))||p(i).some(r))||!qs(e)||!o.length?!1:e.every(an)&&!o.some(i=>i.every(an))||t.some((i,a)=>f(i)&&o.
every(l=>j2(l[a])))}var kh=t=>t.childElementCount===1&&t.firstElementChild?.matches("[colspan]:not([colspan='1'])")&&!!t.
textContent.trim()&&!t.querySelector("input, select, textarea, table");function _h(t){let o=t.closest("tr"),e=[...o?.closest(
"table")?.rows??[]].filter(S);if(!o||!kh(o)||f(o)!==f(t))return[];let r=i=>kh(i)&&i.firstElementChild?.className===o.firstElementChild?.
className,[,...n]=e.slice(e.indexOf(o)),s=n.findIndex(r);return e.filter(r).length>1?[o,...s<0?n:n.slice(0,s)]:[]}var q2=80,Mh=20,K2=10,Ph=10,z2=4,X2=3,Y2=20,vc=t=>c(t).height<=q2&&qs(Lt(t)),Ks=(t,o)=>Math.abs(t-o)<=Mh;function zs(t,o){
let[e,r]=[c(t),c(o)];if(J(e,r)||!Ks(e.left,r.left)||!Ks(e.right,r.right)||!vc(o))return!1;let[n,s]=[t,o].map(a=>Lt(a).map(
l=>c(l).left)),i=n.slice(1).filter(a=>s.slice(1).some(l=>Ks(l,a)));return i.length>0&&2*i.length>=Math.max(n.length,s.length)-
1}function Dh(t,o){return x(t,o)||c(t).width<c(o).width-Mh?!1:zs(o,t)||z(t).slice(0,z2).some(e=>Dh(e,o))}var Xs=t=>_($(t,
Ph).at(-1)??t)??t,J2=t=>$(t,Ph).some(o=>z(_(o)??o).some(e=>Dh(e,t)));function ge(t){return $(t,K2).filter(e=>z(e).length>
1).findLast(e=>vc(e)&&J2(e))??null}function Fh(t){let[o,...e]=Lt(t).map(r=>c(r).width);return e.every(r=>Ks(r,o))}function Ys(t){
let o=t.filter(e=>e.childElementCount>=X2&&vc(e));for(let[e,r]of o.slice(0,Y2).entries()){let n=o.slice(e+1).filter(s=>zs(
r,s));if(rr(Lt(r),n.map(Lt)))return n}return[]}var Z2=4,Lc=12,nr=2,cn=H("table"),Q2=H("row"),Ac=kt(()=>at().filter(t=>cn(t)&&!Ct(t))),ie=K(t=>p(t).filter(o=>Q2(o)&&u(o,
cn)===t&&S(o))),Rc=(t,o)=>o.left<=t.right+nr&&o.right>=t.left-nr&&Math.abs(o.top-t.top)<=nr&&Math.abs(o.bottom-t.bottom)<=
nr,tT=(t,o)=>!x(t,o)&&!x(o,t)&&Math.abs(c(t).top-c(o).top)<=Lc&&ie(t).length>1&&ie(t).length===ie(o).length&&ie(t).every(
(e,r)=>Rc(c(e),c(ie(o)[r]))),Cc=K(t=>{let o=new d([t]);for(let e of o)for(let r of Ac())tT(e,r)&&o.add(r);return Ac().filter(
e=>o.has(e))});function Bh(t,o){let e=Cc(o),r=e.length>1?ie(o).indexOf(t):-1;return r<0?[t]:e.map(n=>ie(n)[r])}var Wh=t=>t.
matches("thead th, thead td, [role=columnheader]")||oT(t),oT=t=>t.localName==="th"&&!t.parentElement?.querySelector(":sc\
ope > td"),fn=t=>cn(t)&&ie(t).length>0&&ie(t).every(o=>Lt(o).every(Wh)),eT=(t,o)=>Math.abs(c(t).left-c(o).left)<=nr;function rT(t,o){
let[e]=vt(c(o));return c(t).left<e&&e<c(t).right}function nT(t,o){let e=p(o).filter(i=>!Ct(i)),r=e.find(cn);if(r){let i=ie(
r).some(a=>c(a).height>nr&&Lt(a).some(Wh));return eT(r,t)&&c(r).top-c(o).top<=Lc&&!i}let n=Lt(ie(t).at(-1)??t),s=i=>i.length===
n.length&&i.every((a,l)=>rT(a,n[l]));return n.length>1&&e.some(i=>f(i)&&s(Lt(i)))}var sT=K(t=>{if(!fn(t))return null;let o=$(
t,Z2).flatMap(r=>ht(r,1)).find(B);return o&&Math.abs(c(o).top-c(t).bottom)<=Lc&&nT(t,o)?o:null});function iT(t){let o=sT(
t);return o?[t,p(o).find(cn)??o]:[t]}function Ie(t){let o=Ac().map(iT).find(e=>e.length>1&&e.includes(t));return o||(Cc(
t).length>1?Cc(t):[t])}var aT=7,Nc=H("row"),kc=t=>k(t,"aria-rowindex")||k(t,"row-index"),cT=K(t=>{let o=p(t).filter(e=>Nc(e)&&S(e));return g.groupBy(
o,e=>u(e,H("table"))===t?kc(e):"")});function io(t){let o=Nc(t)?u(t,H("table")):null;return(o&&kc(t)?cT(o).get(kc(t)):null)??
(o?Bh(t,o):[t])}function Hh(t){let o=z(t),e=s=>M(s)===M(t)&&z(s)[0]?.localName===o[0].localName,n=(M(t)==="item"||vo(t)===
"treeitem")&&!Z(t)?o.filter(s=>!p(s).some(e)):o;return n.length&&n.length<o.length?n:null}function $h(t){let o=n=>Rc(c(t),
c(n)),e=$(t,aT).at(-1)??t,r=e.parentElement===document.body?document.body:e;return[...io(t),...p(r).filter(n=>Nc(n)&&o(n)&&
S(n))]}var fT=3,lT=2,ln=H("row"),un=H("row","item","card","option"),uT=H("table","list","dialog","form"),Jt=t=>`${t.localName}.${t.
classList[0]??""}`,Bo=K(t=>{let o=_(t);if(!o)return[];let e=s=>z(s)[0]?.localName,[r,n]=[Jt(t),e(t)];return z(o).filter(
s=>Jt(s)===r&&e(s)===n&&!Ct(s))}),Ro=t=>Bo(t).length>1,be=t=>p(t).some(o=>o!==t&&(D(o)||o.onclick)),Vh=t=>Ro(t)&&be(t),pT=t=>Ft(
t)&&m(t).display!=="inline-block"||M(t)==="cell",Gh=(t,o)=>f(t)!==f(o)||be(t),dT=(t,o,e)=>X(t,e==="card"?Y.card:Y.holder)&&
(Gh(t,o)||Ro(t));function mT(t,o){let e=Bo(t).filter(n=>n!==t);if(!e.length)return!1;let r=n=>M(n)==="card"||X(n,Y.card);
return o==="card"&&u(_(t),r)?!1:be(t)||e.some(be)||!J(c(t),c(e[0]))}var sr=t=>Ho(m(t))&&!Ot(t)&&!!tt(t,D);function hT(t,o){
if(o!=="card"||!sr(t)||u(t,r=>un(r)||X(r,Y.card)))return!1;let e=r=>Jt(r)===Jt(t)&&sr(r)&&f(r).includes(`
`);return z(_(t)??t).some(r=>r!==t&&e(r)&&J(c(r),c(t)))}var gT=t=>sr(t)&&z(_(t)??t).some(o=>sr(o)&&be(o)&&m(o).padding===
m(t).padding&&(c(o).left>c(t).right||c(o).right<c(t).left)),bT=(t,o)=>!o||!be(o)&&be(t)&&!gT(o)&&c(t).height<fT*c(o).height&&
!p(t).some(Vh),OT=(t,o)=>z(t).some(e=>x(e,o)&&Vh(e)),wT=(t,o,e)=>dT(t,o,e)||hT(t,e),xT=t=>uT(t)||t.localName==="main",yT=(t,o)=>M(
t)==="form"&&(!o||!be(o)&&Ro(t)&&sr(t));function ST(t,o){let e=null;for(let r of $(t)){if(un(r))return r;if(xT(r))return yT(
r,e)?r:e;if(!pT(r)){if(wT(r,t,o))return r;if(Gh(r,t)){if(mT(r,o))return e&&OT(r,t)?e:r;if(bT(r,e)&&(e=r),r.localName==="\
section")break}}}return e}function ae(t,o){let e=o==="row"?u(t,ln):null;if(e)return e;let r=ST(t,o);return o==="row"&&r&&
!un(r)?ET(r,t):r}function ET(t,o){let e=ge(o);return!e||!x(e,t)?t:f(t)===f(o)&&!p(t).some(n=>Ot(n)&&S(n))||!Fh(e)?e:t}var _e=t=>t.
matches("th, [role=columnheader]");function TT(t){let o=_(t);return!!o&&M(o)!=="table"&&X(o,Y.notData)&&p(o).some(_e)}var vT=t=>!f(
t)&&c(t).height<=lT,AT=t=>!t.nextElementSibling&&(Au.test(f(t))||Cu.test(f(t))&&!tt(t,D));function CT(t){if(AT(t)||vT(t)||
ma.test(f(t))&&Bo(t).length<=2)return!1;if(!ln(t))return!X(t,Y.notData);let o=he(t);return t.closest("thead, tfoot")||TT(
t)||o.length&&o.every(_e)?!1:!(o.length===1&&(o[0].colSpan??1)>1)&&!o.some(r=>r.matches("[role=columnheader]"))}var jh=(t,o)=>un(
t)&&ma.test(f(t).toLowerCase().replace(o.toLowerCase(),"\u2026"));function LT(t){let o=ln(t)&&!t.previousElementSibling&&
!t.nextElementSibling?he(t):[],[e,r]=o.filter(n=>f(n)||n.firstElementChild);return o.length>2&&!!e&&!r&&/^(\p{L}+ ){2}/u.
test(f(e))&&!be(e)}var RT=t=>!t.previousElementSibling&&!t.nextElementSibling&&!t.firstElementChild&&X(t,"muted");function Js(t){
if(u(t,r=>X(r,Y.skeleton)&&!f(r)||r.matches("[aria-busy=true]"))||LT(t)||RT(t))return!0;if(f(t))return kT(f(t));let e=r=>D(
r)||r.matches("img, canvas, video, iframe")||m(r).backgroundImage.includes("url(");return!p(t).some(e)}var kT=t=>t.split(
`
`).every(o=>qn.test(o));function qh(t){let o=u(t,H("table")),e=Number(t.getAttribute("aria-setsize")??o?.getAttribute("a\
ria-rowcount")??0);if(!e)return!1;let r=t.hasAttribute("aria-setsize")||!o?Bo(t).length:NT(o);return e<0||e>r}var NT=K(t=>new d(
p(t).filter(ln).map(o=>io(o)[0])).size);function ir(t){let o=new d(t);return t.filter(e=>!u(_(e),r=>o.has(r)))}function IT(t,o){
let e=x(t,p(o).find(s=>Z(s)&&S(s))??null),[r,...n]=e&&!Ro(t)?p(t).filter(Z):[];return!!r&&an(r)&&!n.some(s=>/\p{L}/u.test(
f(s)))&&_(t)===o}function _T(t,o){let e=i=>!Ft(i)&&f(i)&&!o.includes(i)&&!wt(i)&&!IT(i,o[0])&&!X(i,Y.notData),r=t.filter(
i=>S(i)&&e(i)&&Bo(i)[0]===i).map(i=>Bo(i).filter(e)),n=r.find(i=>i.length>1),s=n?.length===2?r.find(i=>i!==n&&i.length>1&&
x(n[1],i[0])):null;return n&&s&&rr(Lt(n[0]),s.map(Lt))?s:n??r.find(([i])=>z(i).length>1||Z(i)&&sr(i))??[]}function Ic(t,o){
if(t.length===2&&Ie(t[0])[1]===t[1]&&fn(t[0]))return Ic([t[1]],o);let e=t.flatMap(p).filter(n=>t.length>1||n!==t[0]||M(n)!==
o),r=[H(o),n=>o==="card"&&X(n,Y.card),n=>un(n)&&n.localName!=="option",n=>X(n,Y.holder)&&!t.includes(n)];for(let n of r){
let s=e.filter(n);if(s.length)return Uh(ir(s.filter(S)).filter(CT),o)}return t[0]===document.documentElement?o==="row"?Ys(
e):[]:e.some(n=>n.matches("table, ul, ol"))?[]:Uh(_T(e,t),o)}var MT=t=>t.closest("table")?.rows[0]===t&&an(t)&&!be(t);function Uh(t,o){
let[e,...r]=t;return o==="row"&&e&&(!ln(e)||MT(e))&&rr(Lt(e),r.map(Lt))?r:t}function Kh(t){let o=e=>{let[r,n]=z(e).filter(
S);return!!n&&!J(c(r),c(n))&&!!r.className&&!!f(r)&&!p(r).some(st)&&Bo(r).length===z(e).filter(S).length};return ir(t.filter(
e=>e.childElementCount>1&&o(e)))}function ar(t){let o=yo(t);if(!o)return null;let[e]=o,r=Ne(e);o.length>1&&(r.text=o.map(Ec).join(`
`));let n=ae(e,"item"),s=c(Q(e)),i=()=>st(e)&&Fs(s,e)||Ym(e)||zm(e),l=!!r.value&&(gc(e)||i())?Le:null;return{element:r,painted:r.
value===null?me(o):l,widget:$s(e),password:e.type==="password",native:bt(e)||e.localName==="option"?e.type??"option":null,
hidden:oe(e)!==e,has_double:!!L0(e),placeholder:k(e,"placeholder")||ah(e),bounds:Oh(e),readonly:!!e.readOnly,segments:Ao(
e).map((N,P)=>[nt(N),Hs(e)[P]]),date_parts:Ws(e)?.parts.map(([N,P])=>[nt(N),P])??[],options:Go(e).map(N=>[N.label,!N.matches(
":disabled")]),values:Go(e).map(N=>N.value),out_of_reach:s.height>0&&Ms(s,Q(e)),context:n?gt(f(n)):""}}var ao=K(t=>t.normalize("NFKC").toUpperCase().toLowerCase().replace(/[^\p{L}\p{N}]+/gu,"")),PT=t=>t.normalize("NFKC").replace(
/[\s\ufe0f]+/g,"");function Gt(t){let o=t.split(/[^\p{L}\p{N}\p{M}]+/u).map(ao).filter(Boolean),e=o.length?ao:PT,r=e(t),
n=o.length?o:[r];return{hasWords(s){let i=e(s);return n.every(a=>i.includes(a))},isIn:s=>e(s).includes(r),is:s=>e(s)===r}}
var DT=kt(()=>{let t=new d;for(let o of at()){if(!(bo(o)||o.localName==="slot")&&!kr(o)&&!ze().has(o))continue;let r=o;for(;r&&
!t.has(r);r=_(r))t.add(r)}return t});function FT(t,o){let e=[...Jo(o)].filter(eo).map(r=>r.data);return t.isIn(e.join(""))&&
K0(o)}function co(t,o){let e=[],r=n=>{if(we(n)||!DT().has(n)&&!t.hasWords(n.textContent))return!1;let s=n.localName!=="s\
elect"&&z(n).filter(r).length>0,i=(!s||FT(t,n))&&t.isIn(f(n));return i&&e.push(n),i||s};return o.forEach(r),e}var zh={subtree:!0,childList:!0,attributes:!0,characterData:!0,attributeOldValue:!0,characterDataOldValue:!0},Xh=()=>{},
Yh=[];function BT({type:t,target:o,attributeName:e,oldValue:r}){return t==="childList"?!0:r!==(B(o)?o.getAttribute(e??""):
o.nodeValue)}function Jh(t){let o=t.filter(BT);o.length&&Xh(o)}var Zs=new MutationObserver(Jh),pn=()=>Jh(Zs.takeRecords());
function Qs(){Zs.takeRecords()}function Zh(t){Xh=t,Zs.observe(document,zh),dt(Element.prototype,"attachShadow",o=>{let e=o();
return e.mode==="closed"&&zl(e),Zs.observe(e,zh),Yh.push(new R(e)),e})}var Me=()=>Yh.flatMap(t=>t.deref()??[]);var M0=kt(()=>[document.body,...Me().flatMap(e=>[...e.children]).filter(e=>e.checkVisibility())].flatMap(e=>(e?.innerText??
"").split(/[\n\t]/)).map(e=>e.trim()).filter(Boolean));function Qh(t,o,e){let r=[];for(let n=400;n>0&&(o+=e)in t;n-=t[o].
length)r.push(t[o]);return e>0?r.join(`
`).slice(0,400):r.reverse().join(`
`).slice(-400)}function dn(t,o,e,r){let n=new d(o),s=[];for(let[i,a]of t.entries()){if(s.length===e)break;n.has(a)||!r(a)||
(n.add(a),s.push([Qh(t,i,-1),a,Qh(t,i,1)]))}return s}var Mc=()=>[document,...Me()].flatMap(t=>et(t,`[aria-invalid], :use\
r-invalid, ${Dt.invalid}`)).filter(yu);function tg(){let t=ft();W.lines=xt(M0),W.before=new d(W.lines),W.invalid=new d(xt(
Mc)),W.hash=location.hash,W.typedIn=t?.matches("input, textarea")?t:null}function ti(t){if(W.settled=!0,!W.before||!W.changes.
has("dom"))return[document.title,[],[],!1];let[o,e]=[W.lines,M0()],r=a=>a.length<5e3,[n,s]=[dn(e,o,t,r),dn(o,e,t,r)],i=!n.
length&&!s.length&&o.length===e.length&&o.some((a,l)=>a!==e[l]);return[document.title,n,s,i]}function og(t){let o=Gt(t);
return dn(W.lines,M0(),40,e=>o.isIn(e))}function oi(t){let o=ft(),e=t?[o?.selectionStart,o?.selectionEnd,String(getSelection()).
length,getSelection()?.focusOffset]:[];return{byKey:t,focused:o,place:[Nt.scrollX(),Nt.scrollY(),...e].join()}}function eg(t){
let o=oi(t.byKey);return o.place!==t.place||t.byKey&&o.focused!==t.focused}var rg=()=>et(document,"img, canvas, video, e\
mbed, iframe, [style*='url(']").some(t=>u(t,o=>W.rewritten.has(o))),ng=t=>rg()||dn(M0(),W.lines,1,o=>t.some(e=>o.includes(
e))).length>0;function sg(){return dn(M0(),W.lines,1,o=>!/\b(no|0)\b/i.test(o)&&!Ku.test(o)).length>0||rg()}var $T=/\d|^[:«_]|[=+/]|[a-z][A-Z]{2}|[b-df-hj-np-tv-xz]{6}/,UT=/^[:«_]r/,VT=/^[a-z_-]{1,20}$/i,Qo=K(t=>{if(D(t)||!t.firstElementChild||
t.localName==="form")return[];let o=et(t,"input[type=radio], [role=radio]");return new d(o.map(e=>k(e,"name"))).size===1?
o:[]});function Fc(t){let o=k(t,"href");if(!U(t,"a")||/^(#!?|javascript:.*|)$/i.test(o)||!/^https?:/.test(t.protocol))return"";
let e=[...new T(t.href).searchParams].map(([n,s])=>`/?${n}=/${VT.test(s)?s:"*"}`),r=o.startsWith("#")?"":t.pathname+e.join(
"");return t.origin===location.origin?r+t.hash:r.length>1?`elsewhere:${r}`:""}var GT=t=>bt(t)&&t.name&&(t.type==="hidden"||
!S(t));function jT(t){if(t.hasAttribute("name"))return k(t,"name");if(Qo(t).length)return k(Qo(t)[0],"name");if(!F(t)&&!t.
matches("[aria-haspopup=listbox]"))return"";let o=[t.previousElementSibling,t.nextElementSibling].filter(B).filter(GT),e=o.
length===1?k(o[0],"name"):"";return/csrf|token/i.test(e)?"":e}var mn=t=>t.replace(/(?<=.)[-_]/g,"").toLowerCase(),Pc=(t,o)=>o.
test(t)?"":t,To=K(t=>{let o=qT(t);return o?{...Dc(o),...Dc(t)}:Dc(t)});function qT(t){let o=j0(t);return o&&D(t)&&p(o).filter(
D).length===1?o:null}function Dc(t){if(!t.attributes.length&&!Qo(t).length)return{};let o=t.matches("button, input[type=\
checkbox], input[type=radio]")&&t.value!=="on",e={testid:G0.map(r=>k(t,r)).find(Boolean)??"",id:Pc(k(t,"id"),$T),name:Pc(
jT(t),UT),value:o?k(t,"value"):"",href:Fc(t),autocomplete:Pc(k(t,"autocomplete"),/^(on|off|no\w*|false)$/)};return Object.
fromEntries(Object.entries(e).filter(([,r])=>r&&r.length<=200))}function i0(t){let o=M(t);return Qo(t).length?"radios":o===
"button"?t.form&&/^(submit|image)$/.test(t.type??"")?"submit":"button":o==="editor"||t.localName==="textarea"?"textarea":
o==="field"&&U(t,"input")?t.type:o==="switch"?"checkbox":o??""}var ig=new h,ei=new h,a0=null,ag=t=>t.toLowerCase().replace(/[^\p{L}1-9]/gu,"");function Bc(){a0&&a0.field.value===a0.old&&
ei.set(a0.field,a0.old),a0=null}function cg(t){return a0?.field===t&&Bc(),ei.has(t)&&ei.get(t)===t.value}function fg(){ut(
["focus","change","blur"],t=>{let[o]=t.composedPath();if(!B(o)||!o.matches("input, textarea")||Ae(o))return;let[e,r]=[ig.
get(o),o.value??""];t.type==="focus"?ig.set(o,r):e&&ag(e)!==ag(r)&&(Bc(),a0={field:o,old:e})}),ut(["click","keydown","in\
put"],t=>{let[o]=t.composedPath();t.isTrusted&&Bc(),t.type==="input"&&t.isTrusted&&B(o)&&ei.delete(o)})}var Pe=new g;function ri([t,o]){let e=ot(t);if(W.filled=!0,e&&Pe.set(e,{step:o,held:I0(e),marks:$o(To(e))}),Pe.size>100){
let[r]=Pe.keys();Pe.delete(r)}return!!e}function zT(t,o){if(t.isConnected)return t;if(o==="{}")return null;let e=at().filter(
r=>F(r)&&$o(To(r))===o);return e.length===1?e[0]:null}function lg(t,{held:o,marks:e}){let r=zT(t,e);return!r||!j(r)||I0(
r)===o?!1:!st(r)||!I0(r).trim()||I0(r)===r.defaultValue}var Wc=()=>[...Pe].filter(t=>lg(...t)).map(([,{step:t}])=>t),XT=()=>[
...Pe].filter(([t,{held:o}])=>cg(t)&&t.value!==o).map(([,{step:t}])=>t);function ug(){if(!(!W.lost||W.filled))for(let[t,
o]of Pe)!W.lost.includes(o.step)&&(!t.isConnected||lg(t,o))&&Pe.delete(t)}function pg(){ut(["click","keydown"],t=>{let o=t.
type==="click"||"key"in t&&t.key==="Enter";!t.isTrusted||!o||!Pe.size||(W.lost??=xt(Wc),W.reverted=XT())})}var cr=t=>Rl.test(mo(t))&&!p(t).some(o=>F(o)||o.localName==="form")&&!u(t,D),c0=t=>Z(t)&&Kt(m(t).color).some(q0)&&/\p{L} \p{L}/u.
test(f(t))&&!u(t,o=>D(o)||wt(o)||o.localName==="label"),Hc=new h;function dg(t){for(let{attributeName:o,oldValue:e,target:r}of t)
o==="role"&&e==="alert"&&Hc.set(r,r.textContent)}var Et=K(t=>{if(Hc.has(t)&&Hc.get(t)===t.textContent)return"alert";if(!t.
attributes.length&&t.localName!=="output")return null;let o=M(t);if(o==="alert"||o==="status")return o;if(D(t)||t===document.
body)return null;let e=k(t,"aria-live");return e==="assertive"||cr(t)||X(t,Y.alert)?"alert":e==="polite"||X(t,Y.status)?
"status":null});var mg=7,YT=8,JT=9,ZT=2,$c=1.15,QT=40,hg=80,tv=.2,Uc="legend, caption, summary, figcaption";function fo(t){if(wt(t)){let r=t.
localName.match(/^h(\d)$/)?.[1];return Number(r??(k(t,"aria-level")||ZT))}if(t.matches(Uc)||X(t,Y.heading))return mg;let o=m(
t);return(Number(o.fontWeight)>=gs||parseFloat(o.fontSize)>$c*parseFloat(m(document.body).fontSize))&&It(t)===f(t)&&!u(t,
D)?YT:0}var si=t=>u(t,o=>wt(o)||o.matches(Uc))??(fo(t)?t:null);function ce(t){let o=p(t).slice(0,QT).find(r=>Z(r)&&S(r));
if(!o)return null;let e=u(o,r=>wt(r)||r===t);return e&&wt(e)?e:fo(o)?o:null}var ov=H("section","form","dialog","card","i\
tem","sidebar","menu"),ni=t=>ov(t)||t===document.body||t.localName==="main",ev=t=>ht(t,1).map(c).every(o=>o.height>0&&o.
height<hg&&J(o,c(t))),rv=(t,o)=>Ho(m(t))&&c(t).bottom-c(o).bottom>hg&&Ro(t);function gg(t){let o=_(t);if(wt(t)&&o?.localName===
"li"&&o.children.length===1&&!Z(o))return o;let e=t;for(let r=_(e);r&&!ni(r)&&!(!(r.localName==="header"||X(r,Y.headingBar))&&
(!ev(e)||rv(r,e)));r=_(e))e=r;return e}function nv(t,o){let[e,r,n]=[t,o,document.body].map(a=>parseFloat(m(a).fontSize)),
s=Number(m(t).fontWeight)>=Math.min(gs,Number(m(o).fontWeight)),i=e>$c*n&&Math.max(e/r,r/e)<$c;return!wt(t)&&i&&s&&!/\d/.
test(f(t))}function bg(t,o,e){let r=ce(t);if(!r||t.localName==="table")return!1;let n=fo(o)||JT;if(n<mg){let i=(parseFloat(
m(r).fontSize)>=parseFloat(m(o).fontSize)||Ho(m(t)))&&!Ro(t),a=t.previousElementSibling!==e&&(f(r)===f(t)?!!t.nextElementSibling:
i);return fo(r)<=n||a&&nv(r,o)}return wt(r)||Jt(r)===Jt(o)&&Jt(t)===Jt(e)}function Og(t){let[o,e]=Wo(t);if(e||ni(o)||p(o).
some(sv))return[];let r=gg(o),n=ht(r,1).filter(B),s=n.findIndex(i=>bg(i,t,r));return s<0?n:n.slice(0,s)}var sv=t=>F(t)||
H("table","list")(t);function ii(t){let o=u(t,D);if(!o||o.matches("summary, [aria-expanded]"))return o;let e=ht(o,1).find(
B);if(!Ot(o)||!e||D(e)||ht(o,-1).length)return null;let[r,n]=[c(o),c(e)];return Math.abs(r.width-n.width)<tv*r.width&&n.
top>=r.bottom-1&&f(o).startsWith(f(t))?o:null}function iv(t,o){let e=p(t).find(D);return!!e&&Jt(e)===Jt(o)&&f(t).startsWith(
f(e))}function av(t){let o=t.hasAttribute("aria-expanded")?zt(t,k(t,"aria-controls")):null;return o&&S(o)&&!x(o,t)?o:null}
function Wo(t){let o=_(u(t,Uc));if(o)return[o];let e=ii(t),r=u(t,wt)??t,n=gg(e&&x(e,r)?e:r),s=e&&av(e);if(s&&!x(n,s))return[
n,s];let i=_(n);if(!i)return[n];let a=ct=>bg(ct,r,n)||!!e&&Jt(ct)===Jt(n)&&iv(ct,e),[l,N]=[ht(n,-1),ht(n,1).filter(B)],P=N.
findIndex(ct=>a(ct)||ct.localName==="footer"&&!ni(i));if(P<0&&!l.filter(B).some(a)&&i!==document.body&&(ni(i)||!l.some(Yt)))
return[i];let q=P<0?N:N.slice(0,P);return[n,...q.filter(ct=>i!==document.body||ct.localName!=="footer")]}var Ko=[],De=new d,yg=()=>Ko.map(({element:t,...o})=>({...o,is_still_in_frame:window!==top&&t.isConnected&&It(t)===o.text})),
Sg=()=>Ko.length>0&&De.size>0;function Eg(){Ko.length=0}function lv(){let t=frameElement?.getBoundingClientRect();return!frameElement||
!t?!1:!(t.right>0&&t.bottom>0&&t.left<parent.innerWidth&&t.width>1&&t.height>1)||!frameElement.checkVisibility({opacityProperty:!0,
visibilityProperty:!0})}function Vc(t){if(document.readyState==="loading")return;let o=!De.size;for(let e of t){if(De.size>=
30)break;De.add(B(e)?e:e.parentElement)}o&&De.size&&St.requestAnimationFrame(ai)}function ai(){let t=[...De].filter(B).filter(
o=>o.isConnected&&o.textContent.length<=400);De.clear(),lv()||xt(()=>t.forEach(bv))}var uv=t=>t.playState==="running"&&t.
effect?.getComputedTiming().endTime!==1/0;function wg(t){!$(t).flatMap(e=>e.getAnimations({subtree:e===t})).some(uv)||!t.
textContent.trim()||(De.size||St.requestAnimationFrame(ai),De.add(t))}var Tg=t=>(t.innerText??f(t)).split(/[\n\t]/).every(
o=>!o.trim()||W.before?.has(o.trim())),pv=t=>!f(t).includes(`
`)&&!fo(t)&&!u(t,"tr, li, a, button")&&Bo(t).length===1;function dv(t,o){let e=$(t).filter(n=>o.contains(n));if(t.contains(
o)||e.some(rt)||Gc(t))return!1;let r=n=>!!f(n)&&Tg(n);return e.some(n=>n.localName==="li")||Bo(t).some(r)}function mv(t){
if(p(t).some(F)||u(t,"tr"))return null;let o=u(t,Et)??p(t).find(Et);return o?dv(t,o)?null:Et(o):rt(t)||pv(t)||c0(t)?"tex\
t":null}function hv(t){let o=e=>e.replace(/\d+/g,"0");for(let e of Ko)e.element!==t||e.text===It(t)||(e.replaced||=e.role===
"text"&&!rt(t)||o(e.text)===o(It(t)))}function gv(t){let o=Gn(t)[1].trim();if(!(/\p{L} \p{L}/u.test(o)&&Kt(b(t,"::after").
color).some(q0))||!p(t).some(F)||Ko.some(n=>n.text===o))return;let r={is_progress:!1,is_error:!0,is_alarm:!0,is_bad_news:!0,
replaced:!1};Ko.length<20&&Ko.push({element:t,text:o,painted:null,role:"text",...r})}function bv(t){if(!f(t))return wg(t);
if(gv(t),Tg(t))return hv(t);let o=mv(t);if(!o)return;let e=me([t]);if(e!==null&&wg(t),e!==null&&!it(e))return;let r=Ko.find(
n=>n.text===It(t)&&!n.replaced);r?r.painted&&(e??r.text).length>=r.painted.length&&(r.painted=e):Sv(t,o,e)}var Gc=t=>!!u(
t,cr)||p(t).some(cr),Ov=t=>c0(t)||[Ye,zu].some(o=>o.test(f(t)))&&!Vu.test(f(t)),wv=t=>t.matches("progress, [role=progres\
sbar], [aria-busy=true]")||X(t,Y.spinner);function xv(t,o){return Gc(t)||Ye.test(f(t))?!1:o!=="alert"&&ts.test(f(t))||p(
t).some(wv)}function yv(t,o){if(!o.isConnected||t.contains(o)||!to(c(t),c(o)))return!1;let e=me([o]);return e!==null&&!it(
e)}function Sv(t,o,e){let r=p(t).some(N=>X(N,Y.goodNews)),n=Gc(t)||Ye.test(f(t))||c0(t),s=n||o==="alert"&&!r,i=N=>N.element===
t||yv(t,N.element)||s&&!N.text.includes(f(t));for(let N of Ko)N.replaced||=!N.is_progress&&i(N);let a=xv(t,o);if(Ko.push(
{element:t,text:It(t),painted:e,role:o,is_progress:a,is_error:n,is_alarm:Ov(t),is_bad_news:s,replaced:!1}),Ko.length<=20)
return;let l=Ko.findIndex(N=>N.replaced);Ko.splice(Math.max(l,0),1)}function vg(){Ke("DOMContentLoaded",()=>{Vc(et(document,
`[role=alert], [role=status], [aria-live], ${Dt.message}`))})}var Fe={timer:1,message:1,frame:.5,answer:.25,yield:.125},f0={action:null,depth:0},hn=null,gn=null,jc=new h;function zo(){
if(hn)return hn;let t=window.event?.target;if(t instanceof MessagePort&&gn)return gn;let o=t&&jc.get(t);return o||(t instanceof
WebSocket||t instanceof EventSource?W.frames.length||W.loading?{action:W,depth:Fe.message}:f0:{action:W,depth:0})}var go=(t=zo())=>t.
action===W;function bn(t,o){jc.set(t,o)}var Ag=t=>jc.get(t)??zo();function Cg(){gn=zo(),gn.action&&(gn.action.postedAt=O.
now())}function P0(t){pn();let o={...t};hn=o;let e=12,r=()=>{if(hn===o){if(e>0){e--,St.queueMicrotask(r);return}pn(),hn=
null}};St.queueMicrotask(r)}function Xo(t,o=zo()){go(o)&&(W.changes.add(t),W.activity++,W.busyAt=O.now())}var D0=()=>window.
event?.type??"",On=()=>/^(mouse|pointer)(over|out|enter|leave|move)$/.test(D0());var ci=null,l0=null;function Rg(){let t=l0&&(l0.event.defaultPrevented?l0.given:l0.selected||null),o=ci??t;return[ci,l0]=
[null,null],o}function Tv(){let t=ft();return!t||!(U(t,"input")||U(t,"textarea"))?String(getSelection()??""):t.type==="p\
assword"?"":t.value.slice(t.selectionStart??0,t.selectionEnd??void 0)}function Lg(t,o){return Xo("view"),t.then(async()=>{
ci=await o()})}async function vv([t]){return t?.types.includes("text/plain")?(await t.getType("text/plain")).text():""}function kg(){
let t=window.Clipboard?.prototype;dt(t,"writeText",(o,[e])=>Lg(o(),()=>String(e))),dt(t,"write",(o,[e])=>Lg(o(),()=>vv(e))),
dt(DataTransfer.prototype,"setData",(o,[e,r])=>(l0?.event.eventPhase&&/^text(\/plain)?$/i.test(e)&&(l0.given=String(r)),
o())),ut(["copy","cut"],o=>{o.isTrusted&&([ci,l0]=[null,{event:o,selected:Tv(),given:null}])})}var fi=null,Ng=!1,Be=()=>!!fi;function Ig(t){return fi=t,Ng}function _g(t){return fi?(W.loading||!go())&&fi.some(e=>e===
"*"||e===t.url.split("?")[0]):!0}function Mg(){Ng||=W.loading}var li=/\b(?:[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|(?=\d*[a-f])[\da-f]{16,})\b/g,fr=[],wn=[],qc=new h;function Kc(t){
if(typeof t=="string")return t.length>5e4?"":t;let o=t instanceof ArrayBuffer?new Uint8Array(t):t;return!ArrayBuffer.isView(
o)||o.byteLength>5e4?"":[...new Uint8Array(o.buffer,o.byteOffset,o.byteLength)].map(e=>String.fromCharCode(e)).join("")}
var Fg=t=>({shape:(t.replace(li,"").match(/[a-z]{2,}/gi)??[]).join(" "),ids:t.match(li)??[]});function Bg(t,o){if(W.loading)
return;let[e,r]=[Fg(Kc(o)),qc.get(t)??new g];qc.set(t,r);for(let n of e.ids)!r.has(n)&&!t.url.includes(n)&&r.set(n,e);for(let n of[
...r.keys()].slice(0,-200))r.delete(n)}function Wg(t,o){let e=qc.get(t);if(!e?.size||Be()||fr.length>=200)return;let r=Kc(
o),n=new d(r.match(li)),[,s]=[...e].findLast(([i])=>n.has(i))??[];s&&fr.push({...s,text:r,is_binary:typeof o!="string"})}
function Hg(t){wn=t}function $g(t,o){let{shape:e,ids:r}=Fg(Kc(o)),n=wn.find(i=>i.shape===e&&i.ids.length===r.length)?.ids,
s=wn.filter(i=>i.ids.join()===n?.join());wn=wn.filter(i=>!s.includes(i));for(let i of s){let a=i.text.replace(li,N=>r[i.
ids.indexOf(N)]??N),l=new Uint8Array(i.is_binary?[...a].map(N=>N.charCodeAt(0)):[]);St.setTimeout(()=>t.dispatchEvent(new MessageEvent(
"message",{data:i.is_binary?l.buffer:a})),0)}}var Lv=/[\p{L}\p{N}]+/gu,Rv=/\\(?:u([\da-f]{4})|.)/gi,kv=/\S*\d\S*/g,F0=new d,Ug=t=>t.toLowerCase().match(Lv)??[];function Xc(t){
let o=t.replace(Rv,(e,r)=>r?String.fromCharCode(parseInt(r,16)):" ");for(let e of Ug(o))F0.delete(e),F0.add(e);for(let e of F0){
if(F0.size<=2e4)break;F0.delete(e)}}function Nv(t){typeof t=="string"?Xc(t.slice(0,5e4)):t instanceof Blob?t.slice(0,5e4).
text().then(Xc,String):Xc(new TextDecoder().decode(t.slice(0,5e4)))}function Vg(){let t=new w,o=[WebSocket,EventSource];
Om(MessageEvent.prototype,"data",(e,r)=>{t.has(e)||!o.some(n=>e.target instanceof n)||(t.add(e),Nv(r),e.target instanceof
WebSocket&&Wg(e.target,r))})}var ui=t=>t.replace(kv,"#").replace(/\s+/g," ").trim();function*Gg(t){for(let o of[document,
...Me()]){let e=document.createTreeWalker(o,NodeFilter.SHOW_TEXT);for(let r=e.nextNode();r;r=e.nextNode()){let n=r.nodeValue??
"";!r.parentElement||we(r.parentElement)||t(n)&&r.parentElement.checkVisibility({visibilityProperty:!0})&&(yield ui(n))}}}
function Iv(t){let o=Ug(t);return o.length>0&&2*o.filter(e=>F0.has(e)).length>=o.length}function jg(){let t=[];for(let o of F0.
size?Gg(Iv):[])if(t.push(o)>=200)break;return t}function qg(t){let o=new d(t);return[...Gg(e=>o.has(ui(e)))]}var Jc=[],Kg=()=>Jc.splice(0);function xn(t){W.left.size<100&&W.left.add(t)}function zg(t){W.loading||(go()&&W.press&&(W.
handedOverAt=O.now()),xn(`a message to ${t}`))}function _v(){dt(Navigator.prototype,"sendBeacon",(t,[o])=>(xn(`a beacon \
to ${o}`),Be()?!0:t()))}function Mv(){Rs("WebSocket",t=>{let o=t();return Jc.length<100&&Jc.push(o.url),o}),dt(WebSocket.
prototype,"send",(t,o,e)=>{go()?W.frames.length<100&&(W.frames.push(e.url),W.busyAt=O.now()):xn(`a WebSocket frame to ${e.
url}`),_g(e)?(t(),Bg(e,o[0])):(Mg(),$g(e,o[0]))})}function Pv(){Rs("EventSource",(t,o)=>{if(W.loading)return t();let e=zo();
xn(`an event stream from ${o[0]}`),Be()&&(o[0]="data:,");let r=t();return bn(r,e),r})}var pi=t=>o=>{zg(t),o()};function Dv(){
dt(window.Worker?.prototype,"postMessage",pi("a worker")),dt(window.ServiceWorker?.prototype,"postMessage",pi("a service\
 worker")),dt(window.BroadcastChannel?.prototype,"postMessage",pi("other tabs and workers")),dt(window.RTCDataChannel?.prototype,
"send",pi("a peer")),ut(["message"],t=>{t.source!==window&&xn("a message to a frame")})}function Fv(){let t=new h,o=new w;
Rs("MessageChannel",e=>{let r=e();return t.set(r.port1,r.port2).set(r.port2,r.port1),r}),dt(MessagePort.prototype,"start",
(e,r,n)=>{o.add(n),e()}),ks(MessagePort.prototype,"onmessage",e=>o.add(e)),dt(MessagePort.prototype,"postMessage",(e,r,n)=>{
let s=t.get(n);(!s||!o.has(s))&&zg("a worker or a frame"),Cg(),e()})}function Xg(){_v(),Mv(),Pv(),Vg(),Dv(),Fv()}var lr=[],Zc=[];function Jg(t){Zc=t}function Yg(t){if(W.loading||!go())return t;if(!Be())return lr.length<500&&lr.push(t),
t;let o=Zc.findIndex(e=>e.length===t.length&&e.includes("-")===t.includes("-"));return o<0?t:Zc.splice(o,1)[0]}function Zg(){
dt(window.Crypto?.prototype,"randomUUID",t=>Yg(t())),dt(window.Crypto?.prototype,"getRandomValues",t=>{let o=t();if(!o.byteLength||
o.byteLength>64)return o;let e=new Uint8Array(o.buffer,o.byteOffset,o.byteLength),r=Yg([...e].map(n=>n.toString(16).padStart(
2,"0")).join(""));return e.forEach((n,s)=>e[s]=parseInt(r.slice(2*s,2*s+2),16)),o})}function Uv(t){let o=2166136261;for(let e=0;e<t.length;e++)o=Math.imul(o^t.charCodeAt(e),16777619);return o>>>0}function Qg(){
let t=new d(M0().map(o=>Uv(ui(o.slice(0,100)))));return[...Uint32Array.from(t).sort().subarray(0,200)]}var Gv=`input:not([type=hidden], [type=submit], [type=button]), select, textarea,
  [contenteditable=true], [contenteditable=''], [aria-checked]`,jv=`dialog[open], [role=dialog], [role=alertdialog], [ar\
ia-modal=true], ${Dt.modal}`,eb=!1,Qc=null,tb=null,u0=null,ob=0;function rb(){if(window!==top)return null;try{return[Object.
fromEntries(Object.entries(localStorage)),Object.fromEntries(Object.entries(sessionStorage))]}catch{return null}}function qv(){
try{return document.cookie}catch{return""}}function nb(){St.queueMicrotask(()=>{let t=rb();Qc=t&&{url:location.href,cookie:document.
cookie,storages:t}}),dt(window.IDBFactory?.prototype,"open",t=>(eb=!0,t()))}var sb=t=>[document,...Me().filter(o=>o.host.
isConnected)].flatMap(o=>et(o,t)),Kv=t=>t.labels?.[0]?.textContent.trim()||k(t,"aria-label")||k(t,"placeholder")||k(t,"n\
ame"),zv=()=>sb(Gv).filter(t=>t.checkVisibility()||t.labels?.[0]?.checkVisibility()).slice(0,500).map(t=>[Kv(t),I0(t),t.
type==="password"]);function Xv(){let t=sb(jv).filter(e=>e.checkVisibility({visibilityProperty:!0}));return(!t.length&&Vr()?
Po():t).map(e=>k(e,"aria-label")||gt((e.innerText??"").trim()))}function di(t){u0&&t===u0.name&&(Qc=null,tb=u0.storages,
lr.splice(0,u0.draws),fr.splice(0,u0.replies));let o=rb();return u0={name:`${ve}:${ob}`,storages:$o(o),draws:lr.length,replies:fr.
length},ob++,{name:u0.name,beginning:Qc,storages:u0.storages===tb?null:o,cookie:qv(),uses_database:eb,dialogs:Xv(),fields:zv(),
pushed:jg(),lines:Qg(),givens:{draws:[...lr],replies:[...fr]}}}function ib({draws:t,replies:o}){return Jg(t??[]),Hg(o??[]),
!0}var ab=[],cb=[],fb=[],lb=[],ub=()=>({background:ab.splice(0),caused:lb.splice(0),timed:cb.splice(0),earlier:fb.splice(0)});
function pb(t,o,e){let r=e.action&&!go(e),n=[!e.action&&ab,e.action&&lb,e.action&&e.timed&&cb,r&&fb];for(let s of n)!s||
s.length>=200||!T.canParse(o,document.baseURI)||s.push([String(t).toUpperCase(),new T(o,document.baseURI).href.split("#")[0]])}
function db(t,o){let r=o.action&&o.depth<7?{action:o.action,depth:o.depth+Fe.answer,timed:o.timed}:f0;return t.then(n=>(n instanceof
C&&bn(n,r),P0(r),n),n=>(P0(r),y.reject(n)))}var{arrayBuffer:Zv,clone:Qv}=C.prototype;function t3(t){let{headers:o}=t;return(o.
has("content-length")||/json|html/.test(o.get("content-type")??""))&&Zv.call(Qv.call(t)).catch(()=>{}),t}function o3(t,[
o,e]){let r=/^(pagehide|unload|beforeunload|visibilitychange)$/.test(D0());if(Be()&&r)return new y(()=>{});let n=zo(),s=o,
i=e?.method??s?.method??"GET";return pb(i,s?.url??String(o),n),db(/^(get|head)$/i.test(i)?t():t().then(t3),n)}function e3(t,o,e){
let r=Ag(e);r.action&&r.action.reading++;let n=t().finally(()=>{r.action&&(r.action.reading--,r.action.activity++)});return db(
n,r)}function mb(){dt(window,"fetch",o3);for(let t of["json","text","blob","arrayBuffer"])dt(C.prototype,t,e3);dt(XMLHttpRequest.
prototype,"open",(t,[o,e],r)=>(bn(r,zo()),pb(o,String(e),zo()),t()))}var s3=20,B0=new g,ur=new g;function bb(t){for(let[o,e]of[...ur].sort(([,r],[,n])=>r.due-n.due)){e.due-=t;let r=e.due-O.
now();if(e.repeats&&r>0)continue;e.repeats||St.clearTimeout(o),B0.has(o)&&B0.set(o,e.due),St.clearTimeout(e.standIn);let n=r>
0?null:{action:W,depth:Fe.timer};e.standIn=St.setTimeout(()=>e.fire(n),Math.max(r,0))}}function Ob(){return B0.size?([...B0.
values()].reduce((o,e)=>Math.min(o,e))-O.now())/1e3:null}function i3(t,o){let e=zo(),r=o>20,n=e.depth+(r?Fe.timer:Fe.yield),
s=r&&e.callback===t&&e.delay===o;return!go(e)||n>3.5||s||On()?f0:{action:W,depth:n,callback:t,delay:o,timed:e.timed||r}}
var a3=t=>t<1e3||t===1e3&&!W.loading;function c3(t){dt(t,"setTimeout",(o,e)=>{let[r,n]=[e[0],Number(e[1])||0];if(typeof r!=
"function")return o();let s=i3(r,n);W.readsTooltips&&On()&&n<=1500&&(e[1]=0);let i=l=>{s.action?.timers.delete(a)&&s.action.
activity++,B0.delete(a),ur.delete(a),P0(l??s),r.apply(window,e.slice(2))};e[0]=()=>i(null);let a=o();return ur.set(a,{due:O.
now()+n,fire:i,repeats:!1}),s.action&&(B0.set(a,O.now()+n),s.action.timers.set(a,a3(n))),a})}function f3(t){dt(t,"setInt\
erval",(o,e)=>{let r=e[0];if(typeof r!="function")return o();let n=go()&&!W.loading?{action:W,depth:Fe.timer,timed:!0}:f0,
s=Number(e[1])||0,i=s<=s3?O.now()+1e3:0,a={due:O.now()+s,repeats:!0,fire(N){a.due=O.now()+s,P0(N??n),O.now()>i&&(n.action?.
timers.delete(l),n=f0),r.apply(window,e.slice(2))}};e[0]=()=>a.fire(null);let l=o();return ur.set(l,a),n.action?.timers.
set(l,i>0),l})}function l3(){dt(window,"requestAnimationFrame",(t,o)=>{let e=o[0];if(typeof e!="function")return t();let r=zo(),
s=go(r)&&r.depth<=3.5?{action:W,depth:r.depth+Fe.frame,timed:r.timed}:f0;return s.action&&(s.action.awaitsFrame=!0),o[0]=
i=>(s.action&&(s.action.awaitsFrame=!1),P0(s),e(i)),t()})}function hb(t,[o=0]){W.timers.delete(o),B0.delete(o),St.clearTimeout(
ur.get(Number(o))?.standIn),ur.delete(Number(o)),t()}function wb(){c3(window),f3(window),l3(),dt(window,"clearTimeout",hb),
dt(window,"clearInterval",hb)}var u3="ul, ol, menu, nav, [role=menu], [class*=menu], [class*=dropdown]",p3="a[href]:not([href^='#'], [href^='javascrip\
t:']), :is(button, input, [role=button]):not([aria-haspopup])",mi=null,xb=t=>p(t).some(o=>(o.localName==="a"||H("button",
"menu item")(o))&&S(o)),d3=t=>!rt(t)&&!!t.previousElementSibling&&J(c(t),c(t.previousElementSibling)),m3=t=>t.matches("[\
class*=dropdown] > [tabindex]:first-child:not(a, button, input)")&&t.parentElement?.childElementCount===2;function yb(t){
let o=ot(t),e=o&&(!o.matches(p3)||m3(o))?o.nextElementSibling:null;mi=e?.matches(u3)&&!xt(()=>xb(e))?e:null}var Sb=()=>xt(
()=>!!mi&&xb(mi)&&!d3(mi));var w3=t=>t.frames.length>0&&O.now()-t.busyAt<600||O.now()-t.handedOverAt<300,x3=(t,o)=>t.activity!==o||[...t.timers.values()].
includes(!0)||w3(t)||document.readyState!=="complete";function y3(t){let o={leaving:t.leaving,frames:t.frames.slice(t.framesTold),
left:[...t.left],errors:t.errors.splice(0),sockets:Kg(),copied:Rg(),...ub()};return t.leaving=!1,t.framesTold=t.frames.length,
t.activityTold=t.activity,t.left.clear(),o}function of(t,o){return(t.view&&eg(t.view)||Sb())&&t.changes.add("view"),{document:ve,
reacting:x3(t,o),busy:et(document,"[aria-busy=true]").some(e=>e.checkVisibility({opacityProperty:!0,visibilityProperty:!0})),
timer_pending:t.timers.size>0&&!t.loading,timer_due:Ob(),lost:t.lost??[],reverted:t.reverted,reading:t.reading>0,changes:t.
loading?[]:[...t.changes],reception:t.press&&!t.changes.size?Tm(t.press):null,notices:yg(),blocked:t.blocked,...y3(t)}}function hi({
readying:t,pressing:o}){sc(),fm(o),pn();let e=of(W,W.activity);ug(),gm(),tg(),yb(o),Eg();let r=et(document,"input[type=p\
assword]").some(n=>n.checkVisibility());return{...e,has_password:r,ready:t&&cm(t)}}var S3=()=>new y(t=>St.setTimeout(t,0)),
yn;function E3(){if(yn===void 0)return!1;let t=W.loading&&yn===W.activity;return yn=null,t}var T3=()=>new y(t=>{let o=!1;
St.requestAnimationFrame(()=>{o=!0,yn===void 0&&document.readyState==="complete"&&(yn=W.activity),St.setTimeout(t,0)}),St.
setTimeout(()=>{o||ai(),t()},50)}),v3=t=>t.awaitsFrame||Sg()||O.now()-t.postedAt<17;async function gi({whole_frame:t,afterwards:o}){
if(window!==top)return{...of(W,W.activityTold),unpressed:on};let e=sc(),[r,n]=[W,W.activity];o&&(r.settled=!1);let s=!E3()&&
t;s||await S3(),(s||v3(r))&&await T3();let i={...of(r,n),missed:e,unpressed:on},a=!(i.reacting||i.leaving||i.reading||e);
return o&&a?{...i,aftermath:xt(()=>A3(o))}:i}function A3({most:t,filled:o,scene_taken:e}){let r=o&&ar(o[0]);return o&&r&&
ri(o),{control:r,ending:ti(t),scene:di(e)}}var C3=4,L3=4,R3=.5,k3=.9,N3=["height","min-height","padding-top","padding-bottom"],Eb=t=>t.hasAttribute("style")&&N3.some(
o=>t.style.getPropertyValue(o).endsWith("px")),Tb=t=>(Z(t)||t.matches("img, svg, canvas, iframe, input"))&&S(t),I3=t=>[t,
t.firstElementChild].some(o=>o&&Eb(o))&&t.checkVisibility()&&!p(t).some(Tb),bi=t=>({top:t.reduce((o,e)=>Math.min(o,e.top),
1/0),bottom:t.reduce((o,e)=>Math.max(o,e.bottom),-1/0)});function _3(t,o){let e=[];for(let{top:r,bottom:n}of t.toSorted(
(s,i)=>s.top-i.top)){let s=e.at(-1);s&&r-s.bottom<o?s.bottom=Math.max(s.bottom,n):e.push({top:r,bottom:n})}return e.reduce(
(r,n)=>n.bottom-n.top>r.bottom-r.top?n:r)}var M3=t=>!Tt(t)&&m(t).overflowY!=="visible"&&No(t),Oi=t=>u(t,M3)??document.scrollingElement;
function P3(t,o){let e=$(t,L3).filter(n=>n!==o&&x(o,n)),r=Tt(o)?[]:e.flatMap(n=>z(_(n)??n));return[...e.filter(Eb),...[...z(
t),...r].filter(I3)]}function ef(t){let o=Oi(t),e=o&&No(o)?P3(t,o):[],r=e.length?z(t).filter(Rt=>S(Rt)&&!Js(Rt)):[];if(!o||
!r.length)return null;let n=Tt(o)?{top:0,bottom:Nt.innerHeight()}:bi([c(o)]),s=k3*Math.min(...r.map(Rt=>c(Rt).height||1/0)),
i=_3(r.map(c),s),a=bi(e.map(c));if(i.top-a.top<s&&a.bottom-i.bottom<s)return{list:t,pane:o,view:n,drawn:i,above:!1,below:!1};
let l=new d(p(t)),N=p(o).filter(Rt=>!l.has(Rt)&&Tb(Rt)&&_t(c(Rt),c(t))),P=Rt=>u(Rt,Yo=>/sticky|fixed/.test(m(Yo).position)&&
!x(Yo,t)),V=N.filter(Rt=>!P(Rt)).map(c),q=N.flatMap(Rt=>P(Rt)??[]).map(c),ct=D3(a,q,o,n),lt=(Rt,Yo)=>Yo-Rt>=s&&!V.some(Mn=>Mn.
top>=Rt&&Mn.bottom<=Yo);return{list:t,pane:o,view:n,drawn:i,above:lt(ct.top,i.top),below:lt(i.bottom,ct.bottom)}}function D3(t,o,e,r){
let n=(r.top+r.bottom)/2,s=e.scrollHeight-e.clientHeight-e.scrollTop;return{top:Math.max(t.top,bi(o.filter(i=>i.bottom<n)).
bottom-e.scrollTop),bottom:Math.min(t.bottom,bi(o.filter(i=>i.top>n)).top+s)}}function F3(t){if(t.childElementCount<C3)return!1;
let[o,e]=z(t).slice(1);return!e||o.localName!==e.localName?!1:c(o).top!==c(e).top&&!u(t,H("editor","dropdown"))}var B3=({
view:t,drawn:o,above:e,below:r})=>(e||r)&&o.bottom-o.top>=R3*(t.bottom-t.top),W3=kt(()=>at().filter(F3).flatMap(t=>ef(t)??
[]).filter(B3)),wi=t=>W3().filter(({list:o})=>ro(t,o));var vb=24,Ab=t=>p(t).findLast(o=>H("row")(o)&&S(o)),H3=t=>/auto|scroll/.test(m(t).overflowX)&&xe(t),$3=t=>Number(t.getAttribute(
"aria-colspan")??t.colSpan??1);function xi(t){let o=Number(u(t,H("table"))?.getAttribute("aria-colcount")),e=o?Ab(t):null,
r=e?io(e):[];return r.flatMap(he).reduce((s,i)=>s+$3(i),0)<o?r.map(s=>u(s,H3)).find(Boolean)??null:null}function Cb(t){let o=Ab(
t),e=(o?io(o):[]).flatMap(he).map(c),r=c(t).left;for(let n of e.sort((s,i)=>s.left-i.left))n.left-r<=vb&&(r=Math.max(r,n.
right));return c(t).left+t.clientWidth-r<=vb}var Si=.8,yi=new g;function Lb(t){for(let[o,e]of yi)x(o,t)||o.scrollTo({top:e,behavior:"instant"});return yi.clear(),!0}
var Sn={text:"",strides:1};function Rb(t){let o=at().filter(sf);document.scrollingElement&&o.push(document.scrollingElement);
let e=t?"":document.body?.textContent??"";Sn.strides=e&&e===Sn.text?2*Sn.strides:1,Sn.text=e;let r=!1;for(let n of o){let s=n.
scrollTop;yi.has(n)||yi.set(n,s),n.scrollTo({top:t?0:s+n.clientHeight*Si*Sn.strides,behavior:"instant"}),r||=n.scrollTop!==
s}return r}var sf=t=>No(t)&&Zt(t)&&S(t),rf=t=>t.filter(sf).sort((o,e)=>e.clientWidth*e.clientHeight-o.clientWidth*o.clientHeight)[0];
function U3(){let t=document.scrollingElement,o=rf(at().filter(e=>!Tt(e)&&!Vt(e)));return o&&Do()?o:t&&t.scrollHeight>t.
clientHeight+1&&!rn()?t:o??rf(at())}var kb=t=>/hidden|clip/.test(m(t).overflowY)&&t.scrollHeight>2*t.clientHeight&&!$r(t),
V3=t=>t.clientHeight>no().bottom/2&&kb(t)&&S(t)&&!!t.textContent.trim(),W0=null;function Nb([t,o]){let e=ot(t),r=e&&rf(p(
e));if(W0=null,e&&!r&&o>0&&kb(e))return!1;let n=r??u(e,sf)??U3();if(!n)return o<0||!(Vm()||at().some(V3));let[s,i]=[n.scrollTop,
n.scrollHeight];return n.scrollBy({top:n.clientHeight*Si*o,behavior:"instant"}),n.scrollTop!==s&&(W0={pane:n,top:s,height:i}),
!0}var Ib=()=>!!W0?.pane.isConnected&&W0.pane.scrollTop===W0.top&&W0.pane.scrollHeight===W0.height;function nf(t){let o=z(
t);return io(o[Math.floor(o.length/2)])}function _b(t){let o=new g(wi(Mo(t)??[]).map(r=>[r.pane,r])),e=({list:r,pane:n})=>{
let s=[...o.keys()].find(i=>nf(r).some(a=>Oi(a)===i));return!!s&&s!==n};return[...o.values()].filter(r=>!e(r)).map(({list:r,
pane:n})=>({ref:nt(r),parts:nf(r).length,top:n.scrollTop,height:n.scrollHeight,view:n.clientHeight}))}function Mb([t,o]){
let e=ot(t),r=e&&Oi(e);return r?.scrollTo({top:o,behavior:"instant"}),!!r}function Pb(t){let o=ef(t);if(!o)return null;let{
pane:e,view:r,drawn:n,above:s,below:i}=o,a=r.top-e.scrollTop;return{parts:nf(t).length,top:s?n.top-a:null,bottom:i?n.bottom-
a:null}}function Db(t){let o=Mo(t)??[],e=o.flatMap(p).filter(n=>n.hasAttribute("aria-colcount"));return[...new d([...o,...e].
flatMap(n=>xi(n)??[]))].map(n=>({ref:nt(n),left:n.scrollLeft,end:(n.scrollWidth-n.clientWidth)*(m(n).direction==="rtl"?-1:
1),view:n.clientWidth}))}function Fb([t,o]){let e=ot(t);return e?.scrollTo({left:o,behavior:"instant"}),!!e}var G3=[.5,.7,.3,.1].flatMap(t=>[.5,.9].map(o=>[t,o])),j3=500,af=8,q3=(t,o)=>$(t).filter(e=>!x(e,o)).some(e=>e.matches("\
button, svg")||X(e,Y.remove)||/^[×✕]$/.test(f(e)));function K3(t){let o=jo(t),e=t.localName==="select"&&o!==t?o:Q(t);
e.scrollIntoView({block:"nearest",inline:"nearest",behavior:"instant"});let{left:r,top:n,width:s,height:i}=e.getBoundingClientRect();
for(let[a,l]of G3){let[N,P]=[r+s*a,n+i*l],V=Ht([N,P]);if(!V||![o,...Ur(t)].some(lt=>x(lt,V))||q3(V,e)&&it(f(o)))continue;
let q=u(e,lt=>x(lt,V)&&lt.getClientRects().length)??e,ct=q.getBoundingClientRect();return{surface:nt(q),point:[N-ct.left-
q.clientLeft,P-ct.top-q.clientTop]}}return{surface:nt(e),point:null}}function Bb(t){let o=jo(t),e=n=>n!==t&&(mt(n)||n.localName===
"img")&&S(n)&&!f(n)&&!st(n),r=p(o).findLast(n=>e(n)&&!X(n,Y.remove));return{...K3(t),is_open:Zd(t),button:r?nt(r):null}}
function z3(t,o){let e=s=>st(s)&&!s.readOnly&&!s.matches(":disabled"),r=ft();if(r&&e(r)&&ro([jo(t),...o],r))return r;let n=o.
flatMap(p).filter(s=>e(s)&&S(s));return n.length===1?n[0]:void 0}var cf=t=>t?nt(t):null;function X3(t){let o=jo(t),e=Ht(
vt(c(o)));return!!u(o,"[inert]")||!(x(o,e)||x(Q(t),e))}function Y3(t){let o=oo(t);if(!o||!oc(t))return null;let e=Ht([c(
o).left+af,c(o).top+af]),r=c(o).left>0&&c(o).top>0,n=!!e&&x(o,e)&&!wo(e)&&!ro(se(t),e);return r&&n?[nt(o),af]:null}function Wb(t){
let o=se(t),e=o.flatMap(p),r=e.find(i=>i.matches("button, [role=button]")&&!u(i,ne)&&S(i)&&Lu.test(pt(i))),n=e.filter(i=>i.
matches("input")&&S(i)&&/^\d\d?$/.test(i.value??"")),s=e.find(i=>!i.firstElementChild&&/^[ap]m$/i.test(f(i)));return{ref:o.
length?cs(o):null,is_open:oc(t),is_modal:X3(t),margin:Y3(t),lines:o.flatMap(i=>f(i).split(`
`)).slice(0,j3),search:cf(z3(t,o)),confirm:cf(r),calendar:ws(o),clock:n.map(nt),period:cf(s),is_pm:!!s&&/^p/i.test(f(s))}}
function J3(t){let o=p(t).find(e=>H("checkbox","radio")(e)&&j(e));return Q0(t)??(o?Q0(o):null)}var Z3=t=>u(t,ne)??wo(t)??
t;function Hb([t,o]){let[e,r]=[ot(t),ot(o)];if(!e||!r)return null;let n=Z3(r),s=J3(n),i=s??_r(n),a=!!n.id&&k(ft()??e,"ar\
ia-activedescendant")===n.id,l=!!i?.value&&[void 0,"aria","change"].includes(i.basis),N=!Ce(e)&&e.matches("[aria-haspopu\
p=menu], [aria-haspopup=true]");return{enabled:!Os(r,$(r).indexOf(n)+2),is_marked:l,is_chosen:l&&(!!s||!!u(n,"[aria-mult\
iselectable=true]")&&!a),is_command:!s&&(N||H("menu item","button","link")(n))}}var $b=t=>(t.localName==="select"||Ce(t))&&
!tn(t);function Ub([t,o]){let e=ot(t),r=e?se(e):[],n=a=>No(a)&&m(a).overflowY!=="visible"&&f(a).includes(`
`),s=r.flatMap(p).findLast(n)??$(r[0]??null).find(a=>!x(a,e)&&n(a));if(!s)return!1;let i=s.scrollTop;return s.scrollTo({
top:o?0:i+s.clientHeight*Si,behavior:"instant"}),s.scrollTop!==i}var Q3=3;function Vb(t){let o=Uo(t).filter(e=>S(e)&&J(c(e),c(t)));return o.length>1&&o.filter(Mr).length===1}function Gb(t){
let o=_(t);if(!o||!f(t)||t.firstElementChild)return!1;let[e,r]=[m(t),m(o)];return!(e.color!==r.color||e.textDecorationLine!==
"none")&&!Xt(t)&&!X(t,Y.button)}function jb(t,o){return o==="button"?X(t,Y.button)||Xt(t)&&!Vb(t):o==="tab"?$(t,Q3).some(
e=>X(e,Y.tab))||Vb(t):!1}var tA=8,oA=1e3,eA=3,rA=199,zb=/[\p{L}\p{N}]+/gu,nA=H("item","card");function sA(t){let o=p(t).flatMap(r=>r.form?k(r,"ar\
ia-describedby").split(" "):[]);return it(tt(t,r=>mt(r)||r.matches("label")||!!r.id&&o.includes(r.id)))}var qb=t=>p(t).some(
o=>st(o)||o.localName==="form"),iA=t=>t.classList.length>0&&[t.previousElementSibling,t.nextElementSibling].some(o=>o&&Jt(
o)===Jt(t)&&(S(o)||!qb(o)))&&!qb(t),p0=K(t=>{if(u(t,"nav, [role=navigation], [role=tablist]"))return null;for(let o of $(
_(t),tA)){if(o.localName==="main"||M(o)==="dialog")break;if(M(o)==="row"||(nA(o)||iA(o))&&o.textContent.length<oA&&sA(o))
return o}return null}),pr=K(t=>tt(t,o=>o.matches("label")||D(o)&&M(o)!=="link").split(`
`).filter(o=>o.length>=eA&&o.length<=rA)),ff=t=>t.replace(/[.*+?^${}()|[\]\\]/g,"\\$&");function Ei(t,o){let e=o.filter(
n=>n!==t).sort((n,s)=>s.length-n.length);if(!e.length)return t;let r=`(?<![\\p{L}\\p{N}])(${e.map(ff).join("|")})(?![\\p{\
L}\\p{N}])`;return t.replace(new RegExp(r,"giu"),"*")}var Kb=t=>t.toLowerCase().match(zb)??[];function Xb(t,o,e){let r=new d(
pr(o).flatMap(Kb));for(let s of Kb(e))r.delete(s);let n=s=>r.has(s.toLowerCase())||/\d/.test(s)?"*":s;return Object.fromEntries(
Object.entries(t).map(([s,i])=>[s,i.replace(zb,n)]))}var uf=!1,vi=[],lf=null,Ti=null,Yb=()=>Ti?.isConnected&&Ti.matches(":disabled")?Ti:null,Jb=t=>lf===null||f(t)===lf,dr=null;
function Zb(t){let o=dr,e=t();return dr=o,e}function Qb(){let t=dr&&!dr.defaultPrevented?ft():null;return t?.matches(":u\
ser-invalid")&&!t.form?.noValidate?t:null}function t1(){ut(["invalid"],t=>{dr??=t}),ut(["pointerdown","keydown"],t=>{uf||=
t.isTrusted,dr=null}),ut(["pointerdown"],t=>{let o=t.composedPath().filter(B),e=o.find(n=>n.matches("a, button, input, [\
role=button]"));Ti=e??null,lf=e?xt(()=>f(e)):null;let r=o.find(n=>n.matches("tr, li, article, [role=row], [role=listitem\
]"));r&&!r.closest("[role=menu]")&&(vi=xt(()=>pr(r)))})}var pf=K(t=>{let o=ce(t),e=So(t)[0]||k(t,"aria-label")||(o?f(o):""),r=gt(e).replace(/["“«][^"”»]*["”»]/g,"*");return vi.
includes(r)?"":Ei(r,vi)});function Ai(t){let o=oo(t);return o&&pf(o)}var df=4,o1=60,aA=2e3,cA=5e3,e1=(t,o)=>Math.max(0,o.left-t.right,t.left-o.right),Ci=(t,o)=>Math.max(0,o.top-t.bottom,t.top-
o.bottom);function r1(t,o){let e=[],r=t;for(;r&&!x(r,o);r=_(r))e.push(r);return e}function fA(t,o){let[e,r]=[c(t),c(Q(o))];
return r.bottom<=e.top+df&&_t(c(_(t)??t),r)?[r1(t,o).length,Math.round(Ci(e,r))]:null}function lA(t,o){let e=x(t,o)?_o(t)[0]:
null,[r,n]=[e??c(t),c(Q(o))];if(e)return n.top>=r.bottom-df?[0,0]:null;let s=si(t),i=n.top>=r.bottom-df;return!i&&!(s&&n.
left>=r.right&&D(o))?null:ro(Wo(t),o)?i||u(t,"legend")?[0,s?0:Math.round(Ci(r,n))]:null:s&&ro(Og(s),o)?[1,0]:null}function uA(t,o){
let[e,r]=[_(t)??t,c(Q(o))],n=z(e).every(i=>!S(i)||J(c(i),c(t))),s=J(c(t),r)&&e1(c(t),r)<o1;return M(t)==="item"&&n&&s&&!x(
e,o)}function pA(t,o){let[e,r]=x(t,o)?_o(t):[];return e&&!r?e:c(t)}function dA(t,o){let[e]=ht(o,-1).filter(B);if(!e||e===
t||_(e)!==_(t)||D(o))return!1;let[r,n]=[c(t),c(e)];return e.localName===t.localName&&r.left===n.left&&J(n,c(o))}function mA(t,o){
let[e,r]=[pA(t,o),c(Q(o))],n=ae(t,"item"),s=x(n,o);if(n&&(Ro(n)||$t.has(M(n)))&&!s&&!uA(n,o))return null;let a=r1(t,o);if(J(
e,r))return[a.length,Math.round(e1(e,r))+(r.right<=e.left?aA:0)];let l=a[a.length-1];if(a.length>1&&Bo(l).some(P=>P!==l&&
x(P,o))||dA(t,o))return null;let N=r.top>=e.top&&Ci(e,r)<o1;return s||N?[a.length,cA+Math.round(Ci(e,r))]:null}function Li(t,o,e){
return o===t?null:e==="above"?fA(t,o):e==="under"?lA(t,o):mA(t,o)}function n1(t,o){if(!o.classList.length&&!$t.has(M(o)))return!1;let e=u(_(t),n=>Jt(n)===Jt(o));if(!e||e===o||!x(o,e))return!1;
let[r]=tt(e,Ot).split(`
`);return!pt(t).includes(r)&&!f(e).startsWith(pt(t))}function mf(t,o){let{display:e,flexFlow:r,transform:n}=m(t);if(o.length<2)return!1;if(/^matrix\((-1, 0, 0, -?1|1, 0, 0, -1),/.
test(n))return!0;let s=o.filter(l=>l.firstChild||m(l).position==="absolute");if(s.length>1&&s.every(l=>m(l).position==="\
absolute"))return!0;let i=e.includes("flex")&&r.includes("reverse"),a=({order:l,gridRowStart:N,cssFloat:P})=>/flex|grid/.
test(e)?l!=="0"||/^-?\d/.test(N):P==="right";return i||o.map(m).some(a)}var hA=K(t=>{let o=[...z(t)];if(mf(t,o)){let e=m(
t).direction==="rtl"?-1:1;o.sort((r,n)=>{let[s,i]=[c(r),c(n)];return J(s,i)?e*(s.left-i.left):s.top-i.top})}return new g(
o.map((e,r)=>[e,r]))}),gA=t=>$(t).reverse().map(o=>{let e=_(o);return(e&&hA(e).get(o))??0});function bA(t,o){let e=t.findIndex(
(r,n)=>r!==o[n]);return e<0||e>=o.length?t.length-o.length:t[e]-o[e]}function Ri(t){return t.length<2?t:t.map(e=>({thing:e,
path:gA(e.element)})).sort((e,r)=>bA(e.path,r.path)).map(({thing:e})=>e)}var OA=["filter","backdrop-filter","mask-image","clip-path"],wA=2,xA=30,yA=K(t=>{let o=m(t),e=o.mixBlendMode!=="normal"||
o.boxShadow.includes("inset"),r=o.backgroundImage.includes("url(")&&(o.backgroundRepeat!=="no-repeat"||o.backgroundSize===
"cover");return e||r||OA.some(n=>o.getPropertyValue(n)!=="none")});function SA(t){if(F(t)||t.getElementsByTagName("*").length>
xA)return[];let o=p(t);return[...o,...$(t)].some(yA)?o.flatMap(_o):[]}function s1(t,o){if(window!==top)return null;let[e,
r]=o==="image"?[[c(t)],wA]:[SA(t),0];if(!e.length||!e.every(l=>l.width&&l.height&&Pt(no(),l,-r))||!e.every(l=>x(t,Ht(vt(
l)))))return null;let[n,s]=[Math.min(...e.map(l=>l.left)),Math.min(...e.map(l=>l.top))],[i,a]=[Math.max(...e.map(l=>l.right)),
Math.max(...e.map(l=>l.bottom))];return[n-r,s-r,i-n+2*r,a-s+2*r]}var EA=/^[−-]?\p{Sc}? ?\d[\d.,]* ?[%\p{Sc}]?$/u,TA=4,vA=120;function mr(t,o,e){if(t.control)return{element:t.control};
if(F(t))return{element:t};let[r,n]=f(t).split(`
`);if(e==="under"&&n&&o.is(r))return{element:t,text:n};if(e!=="next to")return a1(t,e==="above"?-1:1);let s=o.is(f(t))?"":
_A(tt(t,ke),o);return s?{element:t,text:s}:AA(t)?a1(t,1):IA(t)}function AA(t){let o=u(t,H("cell")),e=_(o);return!!e&&(!!u(
o,"thead")||z(e).every(_e))}function CA(t){if(!U(t,"td")||!t.querySelector("button"))return!1;let o=[...t.closest("table")?.
rows??[]],e=r=>!r||!(tt(r,Ot)||p(r).some(F));return o.length>1&&o.every(r=>e(r.cells[t.cellIndex]))}function hf(t){return B(
t)?ke(t)||CA(t)?!1:t.matches("dd, td, output")||p(t).some(F)?!0:(!D(t)||M(t)==="link")&&it(f(t)):it(t.data)}var LA=t=>B(
t)&&!f(t)&&Ft(t)&&!Bt(t),RA=t=>!!t&&z(t).length>1&&Ro(t)&&M(t)!=="cell",Oe=t=>`${t.localName} ${t.className}`;function kA(t){
let o=_(t),e=o&&!Z(o)?z(o).filter(S):[];if(e.length%2||!e.length||Oe(e[0])===Oe(t))return null;let r=(n,s)=>s%2?Oe(n)===
Oe(t):Oe(n)===Oe(e[0])&&/\d/.test(f(n));return e.every(r)?e[e.indexOf(t)-1]:null}function NA(t,[o,e]){if(!B(o)||!B(e)||hf(
o)||Bt(o))return null;let[r,n,s]=[t,o,e].map(c),i=!!t.firstElementChild&&t.firstElementChild.localName===e.firstElementChild?.
localName,a=Oe(e)===Oe(t)&&(Oe(o)!==Oe(t)||i),l=n.left>=r.right&&Math.abs(s.left-r.left)<1&&s.top>=r.bottom;return(a||l)&&
!o.firstElementChild?o:null}function IA(t){for(let o of $(t)){let e=kA(o);if(e&&!/\d/.test(f(o)))return{element:e};let r=ht(
o,1),n=NA(o,r)??r.find(hf)??r.find(LA);if(n)return i1(n,r);let s=ht(o,-1).filter(hf);if(s.length)return s.length===1?i1(
s[0],[]):null;if($t.has(M(o))||RA(_(o)))return null}return null}function _A(t,o){let e=t.split(`
`);for(let[r,n]of e.entries()){if(!o.isIn(n))continue;let s=e.slice(r,r+2).join(`
`),i=[...s.matchAll(/[\s:=]+/g)].find(a=>o.isIn(s.slice(0,a.index)));if(i)return gt(s.slice(i.index).replace(/^[\s:=]+([-–—]\s+)?/,
""))}return""}function i1(t,o){if(B(t)){let r=p(t).filter(n=>F(n)&&j(n));if(r.length===1&&(r[0]===t||!tt(t,F)))return{element:r[0]};
if(!Ft(t))return{element:t,text:tt(t,n=>Ot(n)||ke(n))}}let e=B(t)?t:_(t);return e&&{element:e,text:PA(t,o)}}function MA(t){
return B(t)?ke(t)?" ":Se(t)+Io(t,o=>ke(o)?" ":Xe(o)):eo(t)?t.data:""}function PA(t,o){let e=s=>B(s)&&!Ct(s)&&(!Ft(s)||s!==
t&&D(s)),r=t;for(;eo(r.previousSibling)&&o.includes(r.previousSibling);)r=r.previousSibling;let n="";for(let s=r;s&&!e(s);s=
s.nextSibling){let i=MA(s);if(n.trim()&&/:\s*$/.test(i))break;n+=i}return Ut(n.replace(/\s+/g," ")).replace(/^[\s:=]+/,"")}
function DA(t){let o=u(t,e=>!Ft(e));return o&&!F(t)&&f(o)!==f(t)&&EA.test(f(o))?o:t}function a1(t,o){let e=c(t),r=s=>o>0?
c(s).top-e.bottom:e.top-c(s).bottom,n=s=>(F(s)||s.localName==="td"||Z(s))&&S(s)&&!ke(s)&&r(s)>-TA&&r(s)<vA&&_t(c(s),e);for(let s=_(
t);s;s=_(s)){let i=p(s).filter(n);if(i.length)return{element:DA(i.reduce((a,l)=>r(l)<r(a)?l:a))}}return null}var FA=30,c1=new h,f1=new w,hr=t=>c1.get(t)??"",BA=t=>mt(t)&&!F(t)&&!u(_(t),D)&&S(t)&&!it(f(t)+pt(t)+hr(t))&&!Vt(t)&&!!Y0(
t),l1=t=>co(Gt(t),Mo(null)??[]).filter(o=>!u(o,D));function u1([t,o]){let e=t.split(/\s+/).map(ao).filter(Boolean),r=Object.
keys(V0).filter(i=>V0[i].some(a=>e.includes(a))),n=i=>{let a=ao(p(i).map(l=>`${l.id} ${k(l,"class")}`).join());return[...e,
...r].filter(l=>a.includes(l)).length};return f1=new w(l1(t)),(Mo(o)??[]).flatMap(p).filter(BA).sort((i,a)=>n(a)-n(i)).slice(
0,FA).map(nt)}function p1([t,o]){let e=ot(o),r=l1(t).find(n=>!f1.has(n));return e&&r&&c1.set(e,gt(tt(r,Bt)||f(r))),!!e&&
!!r}var WA={date:["date"],time:["time"],"datetime-local":["date","date and time"],month:["month"],week:["week"],number:["num\
ber"],email:["email"],password:["password"],tel:["phone"],url:["URL"],color:["color","colour"]},ki=t=>/[\p{L}\p{N}]{2}/u.
test(t),En=t=>zn.test(f(t));function d1(t){let o=t.toLowerCase().replace(sa,"");return Object.hasOwn(V0,o)?V0[o]:[]}var gf=t=>t.
replace(/([a-z])([A-Z])/g,"$1 $2").replace(/[-_]+/g," ");function HA(t,o){let e=o.filter(s=>s.matches(Dt.namedIcon)),r=[
...e,...o.filter(Bt)].flatMap(s=>[...E0(s),f(s)]);r.push(...T0(t));let n=(e.length?r:[...r,...Eo(t).map(([,s])=>s)]).map(
gf).join(", ");return Bl.flatMap(([s,i])=>s.test(n)?i:[])}function Ni(t){if(ki(tt(t,Bt))||F(t))return[];let o=Je(t),e=[...o.
flatMap(E0),f(t),...o.map(a=>k(a,"alt"))];e.push(...T0(t),...Fr(t)&&Ze(t)?["x"]:[]);let r=e.map(a=>a.toLowerCase().replace(
sa,"")),n=Ul.flatMap(([a,l])=>r.some(N=>a.test(N))?l:[]),s=[];uo(s,"hint",[...[...e,...r,...e.flatMap(d1)].map(gf),...n]),
uo(s,"hint",HA(t,o));let i=Eo(t).map(([,a])=>a).join(", ");return uo(s,"hint",Wl.flatMap(([a,l])=>a.test(i)?l:[])),s}function $A(t){
let o=["name","id","data-testid","data-action"].map(e=>k(t,e));return!ki(tt(t,Bt))&&!F(t)&&(En(t)&&o.push("close"),o.push(
...Je(t).flatMap(E0)),o.unshift(...o.flatMap(d1).reverse()),(f(t)==="\u2630"||o.some(e=>Gl.test(e)))&&o.push("menu")),U(
t,"input")&&st(t)&&o.push(...WA[t.type]??[]),o.map(gf)}function UA(t){let o=u(t,H("row"));if(!o)return[];let e=io(o).flatMap(
p),r=e.find(s=>M(s)==="cell"&&ki(f(s))),n=!e.some(s=>s!==t&&M(s)===M(t)&&j(s));return r&&n&&!p(r).some(s=>F(s)&&!At(s))?
[gt(f(r))]:[]}function VA(t){let o=t.closest("[role=tabpanel]");return o&&!p(o).some(r=>r!==t&&st(r)&&j(r))?So(o):[]}function GA(t){
return yt(t).flatMap(o=>{let e=o.nextSibling;return e&&eo(e)&&f(o)&&J(c(o),c(e))&&e.data.trim()?Ut(`${f(o)} ${e.data.replace(
/\s+/g," ")}`):[]})}function jA(t,o){uo(t,"nearby",GA(o));let e=o.closest("td");e&&p(e).filter(F).length===1&&uo(t,"row",
_a(o))}function qA(t,o){return(!o||U(t,"select")&&!yt(t).some(j))&&F(t)&&t.type!=="password"&&!At(t)}var ko=K(t=>{let o=[
...Eo(t)],e=o.some(([r])=>r==="text"||r==="label"||r==="aria");return qA(t,e)&&uo(o,"shown",[st(t)?Re(t)??"":f(t)]),F(t)&&
!o.some(([r])=>r==="label")&&uo(o,"row",UA(t)),M(t)==="editor"&&uo(o,"row",VA(t)),At(t)&&jA(o,t),t.type==="file"&&S(t)&&
uo(o,"shown",[Da(t)]),uo(o,"title",[hr(t)]),(!e||!ki(o[0][1]))&&uo(o,"hint",$A(t)),o});var KA=3e3,Tn=H("button","link"),h1=t=>Tn(t)||Mt(t)&&!p(t).some(D),Ii=t=>[...ko(t).filter(([o])=>o!=="shown"&&o!=="row").
map(([,o])=>o),...["name","id","autocomplete","type"].map(o=>k(t,o))].join(" "),fe=t=>at().filter(o=>t(o)&&j(o)&&!Vt(o)),
Oo=t=>o=>ko(o).some(([e,r])=>e!=="hint"&&t.test(r.replace(/[^\p{L}\p{N}×]+/gu," ").trim()));function We(t,...o){for(let e of o){
let r=t.filter(e);if(r.length)return r}return[]}var bf=()=>!0,_i=t=>U(t,"input")&&/^(text|email|tel|search)$/.test(t.type),
gr=t=>_i(t)&&(t.type==="search"||vo(t)==="searchbox"||!!u(t,"[role=search], search")||Jn.test(Ii(t))),g1=t=>gr(t)||Dr.test(
Ii(t)),d0=t=>t.form??u(_(t),o=>p(o).some(e=>Ot(e)&&f(e)))??document.body;function Of(){let t=fe(n=>n.localName==="input"&&
n.type==="password"),o=t.filter(n=>t.filter(s=>d0(s)===d0(n)).length===1),e=n=>k(n,"autocomplete")!=="new-password";return We(
o,n=>e(n)&&p(d0(n)).filter(Tn).some(Oo(S0)),e,bf)}var m1=[t=>k(t,"autocomplete").includes("username"),t=>Wu.test(Ii(t))];
function b1(){let t=Of(),o=fe(e=>_i(e)&&!gr(e));if(!t.length){let e=n=>Ot(n)&&(Oo(S0)(n)||Oo(ga)(n)),r=o.filter(n=>p(d0(
n)).some(e));return We(r,...m1,()=>o.length===1)}return t.flatMap(e=>{let r=p(d0(e)),n=o.filter(s=>r.includes(s)&&r.indexOf(
s)<r.indexOf(e));return We(n,...m1,bf).slice(-1)})}function zA(){let t=Of()[0]??b1()[0];if(!t)return fe(Tn).filter(Oo(S0));
let o=d0(t),e=fe(s=>Ot(s)&&(s.form===o||x(o,s))),r=e.filter(s=>s.type==="submit"&&s.form),n=We(e,s=>r.includes(s)&&Oo(S0)(
s),Oo(S0),Oo(ga),s=>r.length===1&&s===r[0]);return e.length||!t.form?n:fe(s=>x(o,s)&&mt(s)).filter(Oo(S0))}function O1(){
let t=We(fe(_i),gr,o=>Dr.test(Ii(o)));return We(t,o=>!u(o,"header, nav, aside, footer"),bf)}function XA(){let[t]=O1();if(!t)
return fe(Tn).filter(Oo(Yn));let o=t.form??_(_(t));return fe(e=>Tn(e)&&x(o,e)).filter(Oo(Iu))}function YA(){let t=fe(s=>Ot(
s)&&s.type==="submit"&&!!s.form),o=ft()?.form,e=s=>p(d0(s)).filter(_i).some(gr),r=s=>p(d0(s)).some(i=>F(i)&&j(i)),n=o?t.
filter(s=>s.form===o):t.filter(s=>r(s)&&!e(s));return We(n,Oo(/^submit$/i),s=>!Oo(ha)(s))}function JA(t,o){if(f(t)||!T0(
t).includes("x"))return!1;let e=p(o).find(r=>Z(r)&&j(r));return!e||c(t).top<(_o(e)[0]??c(e)).bottom}function ZA(){let t=Po().
at(-1);if(!t)return[];let o=fe(n=>x(t,n)&&(h1(n)||ps(n))),e=n=>En(n)||!pt(n)&&X(n,Y.close)||JA(n,t),r=n=>o.length===1&&Oo(
Bu)(n)&&!f(t).includes("?")&&!p(t).some(F);return We(o,Oo(Kn),e,Oo(ha),Oo(Xn),r).slice(0,1)}function QA(t){let o=u(t,e=>Zn.
test(`${mo(e)} ${k(e,"aria-label")} ${f(e)}`));return!o||f(o).length>=KA?!1:window!==top||!o.matches("html, body, main")}
function tC(){let t=[Pu,Du,Fu].map(Oo),o=fe(e=>h1(e)&&t.some(r=>r(e)));return We(o.filter(QA),...t)}var vn=new g([["user\
 name field",b1],["password field",Of],["log-in button",zA],["search field",O1],["search button",XA],["form's submit but\
ton",YA],["dialog's close button",ZA],["button that accepts cookies",tC]]),br=t=>t.filter(o=>(o==="dialog"?Po():vn.get(o)?.())?.
length);var Mi=class{found=new g;constructor(o,e){this.query=o,this.roots=e}inside(){return this.roots.flatMap(p)}covers(o){return ro(
this.roots,o)}aimsAt(...o){return o.includes(this.query.aim)}add(o,e,r=[],{line:n,...s}={}){let i=this.found.get(o)??{element:o,
role:e,names:[],lines:[]};i.names.push(...r),n&&i.lines.push(n),this.found.set(o,Object.assign(i,s))}addControl(o,e){this.
add(o,M(o)??"text",e,{control:D(o)||Mt(o)})}addRegion(o,e,r){this.add(o[0],e,[r],{extent:o,region:!0})}},te=(t,o)=>o.map(
e=>[t,e]);var oC=300,eC=kt(()=>{let t=o=>!u(o,"nav, aside, header, footer")&&S(o);return new d([...$t].filter(o=>at().some(e=>M(e)===
o&&t(e))))});function wf(t,o,e){if(M(t)==="row")return!0;let r=u(o,Et);return r&&x(r,t)&&f(r).length<2*f(t).length?!1:M(
t)===e||Ro(t)||p(t).some(i=>Ot(i)&&!x(i,o))&&f(t).length<oC&&It(o)===f(o)?!0:!eC().has(e)||X(t,e)}function rC(t,o,e){if($t.
has(e)){let r=ae(o,e)??(t.aimsAt("miss")&&!fo(o)?o:null);return r&&wf(r,o,e)?r:null}return e==="dialog"?oo(o):e==="alert"||
e==="status"?u(o,Et):u(o,H(e))??(e==="section"?ae(o,"card"):null)}function nC(t,o){let e=u(t,i=>i===o||!Ft(i))??o,r=t.previousSibling instanceof
Text&&/\p{L} \p{Ll}+ $/u.test(t.previousSibling.data),n=!Ft(t)||!r&&(D(t)||Se(t)),s=f(t).split(`
`).filter(i=>n||i===It(t));return[tt(e,D),...s]}function Pi(t,o,e){let r=(n,s)=>{let i=e==="row"?er(n):null,a=i?.[0]??rC(
t,n,e);if(!a||!t.covers(a))return;let l=s??It(n),N=s===null?[l,...nC(n,a)]:[l],P=$t.has(e)&&M(a)!==e,V=i||e==="row"&&Hh(
a)||io(a);t.add(V[0],e,te("prose",N.filter(Boolean)),{line:l,region:!0,guessed:P,extent:V})};for(let n of co(o,t.roots))
r(n,null);for(let n of t.inside())!U(n,"input")||!st(n)||n.type==="password"||t.aimsAt("see")&&n.closest("tr")?.querySelector(
"th, label")||o.isIn(n.value)&&!gr(n)&&S(n)&&r(n,n.value)}var sC=12,y1=4,iC=8,aC=12,cC=60,fC=40,lC=3;function uC(t,o){if(M(o)==="row")return!1;let[e,r]=Lt(o);return r&&!J(c(e),c(
r))?!0:co(t,[o]).some(n=>t.is(f(n)))}function pC(t,o){let e=$(o).findLast(H("list")),r=u(o,H("table"))??_(e??null)??_(_(
o))??_(o)??o,n=q=>!x(o,q)&&(c(q).top<c(o).top||s(q)),s=q=>q.matches("[role=columnheader], thead *")&&u(q,H("table"))===r,
i=q=>p(q).filter(ct=>ct.matches("th, [role=columnheader], thead td")&&n(ct)&&t.hasWords(f(ct))),[a]=M(r)==="table"?Ie(r):
[];if(a&&fn(a))return i(a);let l=i(r);if(l.length)return l;if(p(r).some(_e))return w1(t,o).filter(xf);let N=i(_(_(r))??r),
P=N.length?N:co(t,[r]).filter(n).filter(v1).slice(0,1);if(P.length)return P;let V=dC(t,r);return V.length?V:w1(t,o)}function dC(t,o){
let e=$(o,iC).find(i=>ht(i,-1).filter(B).some(f)),r=e&&ht(e,-1).filter(B).find(f);if(!r||Math.abs(c(e).top-c(r).bottom)>
aC)return[];let n=p(r).filter(i=>Z(i)&&S(i));return n.every(i=>J(c(i),c(n[0])))?co(t,[r]).filter(v1).slice(0,1):[]}function w1(t,o){
let e=r=>t.is(f(r))&&(S1(ge(r),o)||hC(r,o));return co(t,[Xs(o)]).filter(e).slice(-1)}var S1=(t,o)=>!!t&&!!o&&c(t).top<c(
o).top&&u(t,H("table"))===u(o,H("table"))&&zs(t,o);function E1(t){let o=ge(t);if(!o||p(o).some(st))return[];let[e]=Lt(o).
filter(n=>x(n,t)),r=n=>{let[s]=vt(c(Q(n)));return c(e).left<s&&s<c(e).right&&S1(o,ge(n))};return!e||gt(f(e))!==f(t)?[]:p(
Xs(o)).filter(n=>F(n)&&j(n)&&r(n))}var mC=t=>wt(t)||t.matches(".h1, .h2, .h3, .h4, .h5, .h6"),xf=t=>z(_(t)??t).filter(o=>mC(
o)&&J(c(o),c(t))).length>=lC;function hC(t,o){let[e,r]=[c(_(t)??t),c(o)];return Math.abs(e.width-r.width)>fC||!xf(t)?!1:
$(t,y1).flatMap(s=>ht(s,1)).filter(B).filter(s=>c(s).top>=e.bottom).some(s=>x(s,o))}function T1(t){let o=c(t);if(!xf(t))
return[];let r=p(Xs(t)).filter(n=>st(n)&&j(n)).filter(n=>c(n).top>=o.bottom&&o.left<=c(n).left&&c(n).right<=o.right);return r.
length&&c(r[0]).top-o.bottom<cC?r:[]}var v1=t=>$(t,y1).some(o=>[...ht(o,-1),...ht(o,1)].some(e=>J(c(e),c(o))));function A1(t){
let[o,...e]=Lt(t);return e.some(r=>J(c(r),c(o)))}function gC(t,o){let e=u(o,s=>A1(_(s)??s)&&z(_(s)??s).length>1),r=e?Lt(
_(e)??e).filter(s=>s!==e&&f(s)):[],n=s=>vt(c(s))[0]>c(t).left&&vt(c(s))[0]<c(t).right;return M(t)!=="cell"&&r.some(s=>J(
c(s),c(o))&&n(s))}function yf(t,o){let[e]=o,r=o.length>1&&er(e)?.[1]===o[1];if(!r&&uC(t,e))return[];let n=r?o:io(e).flatMap(
Lt);return[...new d(io(e).flatMap(s=>pC(t,s)))].flatMap(s=>{let i=c(s).left+Math.min(c(s).width/2,sC),a=x1(i,n,s);for(;a&&
gC(a,s);)a=A1(a)?x1(i,Lt(a),s):void 0;return a?[{cell:a,header:s}]:[]})}function x1(t,o,e){let r=o.filter(l=>c(l).left<=
t&&t<c(l).right),n=u(e,H("cell"))??e,s=l=>Math.abs(c(l).left-c(n).left)+Math.abs(c(l).right-c(n).right),i=n.getAttribute(
"aria-colindex"),a=i&&o.find(l=>l.getAttribute("aria-colindex")===i);return a?r.includes(a)||!r.length?a:void 0:r.sort((l,N)=>s(
l)-s(N))[0]}function C1(t){let o=ge(t),e=o?Lt(o):[],r=e.find(a=>it(f(a)));if(!o||!r||f(r)!==f(t)||!x(r,t))return[];let[n,s]=p(o).filter(
a=>F(a)&&!At(a)&&j(a)),i=e.slice(e.indexOf(r)+1).find(a=>n&&x(a,n));return i&&!s&&f(i)===f(n)?[n]:[]}function Sf(t,o){let[
e,r,n]=[Wo(t),c(t),c(Q(o))],s=u(t,q=>x(q,o)),i=q=>e.some(ct=>x(ct,q));if(!s||!i(s)||!J(r,n))return e;let a=b(s).direction===
"rtl",l=(q,ct)=>a?q.left>=ct.right:q.right<=ct.left;if(l(n,r))return[];let N=q=>Z(q)&&S(q)&&l(c(q),n),P=ht(s,1).filter(B).
filter(i),V=P.findIndex(q=>p(q).some(N));return[s,...V<0?P:P.slice(0,V)]}var bC=120,OC=4,wC=4,L1=/^(on|off|yes|no|(en|dis)abled|(in)?active)$/i;function R1(t,o,e){if(yC(t,o,e)||!o.is(f(e).replace(
/^\d\d?[.)] |\(\w+\)/g,""))||t.aimsAt("choose","set")&&SC(e))return;let r=u(e,"label")?.control;if(r&&j(r)&&!t.aimsAt("c\
hoose"))return;let n=TC(t,e);if(n)t.add(n,"dropdown",[["nearby",f(e)]],{control:!0,guessed:!0});else if(t.aimsAt("conten\
t")){let s=mr(e,o,"next to");if(!s)return;t.add(s.element,M(s.element)??"text",[["nearby",f(e)]],{text:s.text})}else t.aimsAt(
"choose","toggle","set","upload","state")&&vC(t,e)}function Tf(t){let o=ht(t,1).find(e=>it(Yt(e)));return o&&J(c(o),c(t))&&
!L1.test(Yt(o))?o:null}function xC(t){let o=$(t,wC).find(i=>p(i).some(Ef)),[e,r]=o?p(o).filter(i=>Ef(i)&&!x(i,t)):[];if(!o||
!e||r)return null;let n=Tf(e);return(n?B(n)&&x(n,t):!0)&&gt(Yt(n??o))===f(t)?e:null}function yC(t,o,e){let r=t.query.role===
"checkbox"?"checkbox":"switch";if(t.query.role!==r&&(t.query.role||!t.aimsAt("toggle","set","state")))return!1;let n=tt(
e,X0),s=o.is(n)?xC(e):null;return!s||!R0(s)?!1:(t.add(s,r,[["nearby",n]],{control:!0,guessed:!0}),!0)}var SC=t=>!!t.id&&
et(document,`select[aria-labelledby~="${CSS.escape(t.id)}"]`).some(S);function Ef(t){return u(t,EC)||Ze(t)?!1:D(t)?j(t):
S(t)&&(Mt(t)||Ee(t))}var EC=t=>t.matches("a[href]:not([role], [aria-haspopup], [aria-expanded])")&&/^(?!#|javascript:)./i.
test(k(t,"href"));function vf(t){let o=n=>c(Q(n)).bottom<=c(t).top,e=n=>M(n)==="link"&&J(c(n),c(t))&&f(n).startsWith(`${f(
t)} `),r=Wo(t).flatMap(p).find(n=>!x(n,t)&&Ef(n)&&!o(n)&&!e(n));return r&&c(Q(r)).top-c(t).top<=bC?r:null}function TC(t,o){
let e=t.query.role==="dropdown";if(!e&&!t.aimsAt("content","set"))return null;let r=(e||u(o,"label"))&&vf(o);return r&&(k0(
r)||Ss(r))?r:null}function vC(t,o){let e=vf(o);e&&(t.aimsAt("toggle","set","state")&&AC(o,e)?t.addControl(e,[["nearby",f(
o)]]):CC(t,o,e))}function AC(t,o){let[e]=o.type==="checkbox"?yt(o):[],r=e?f(e).split(/\s+/):[];if(!e||!r.every(i=>L1.test(
i)))return!1;let n=u(t,i=>x(i,o)),s=p(n??t).filter(i=>Z(i)&&S(i));return x(e,s[s.indexOf(t)+1]??null)&&!Tf(e)}function CC(t,o,e){
if(R0(e)&&Tf(e))return;let r=D(e)&&f(e)&&!e.matches("[aria-haspopup], [aria-expanded]");if(t.aimsAt("state")&&r&&qo(e)===
null)return;let n=["nearby",f(o)];(xs(e)||ja(e))&&t.aimsAt("choose","set")?k1(t,Sf(o,e),n):F(e)?LC(t,e,o)&&t.addControl(
e,[n]):RC(t,e,n)}var LC=(t,o,e)=>t.aimsAt("upload")?o.type==="file"&&!!u(e,"label")&&!u(e,"label")?.control:t.aimsAt("ch\
oose")&&o.localName==="select"&&kC(o,e);function k1(t,o,e){let[r,n]=o.flatMap(p).filter(i=>F(i)&&j(i));r&&!n&&M(r)==="ch\
eckbox"&&!yt(r).some(f)&&t.aimsAt("set")?t.addControl(r,[e]):o.length&&t.addRegion(o,"dropdown",e)}function RC(t,o,e){t.
aimsAt("choose")&&(p(o).some(At)||Bn(o))||t.add(o,NC(o,t.query.aim),[e],{control:!0,guessed:!0})}var kC=(t,o)=>f(o).endsWith(
":")&&!Eo(t).some(([e])=>e!=="text");function NC(t,o){return o==="toggle"&&qo(t)!==null?"switch":o==="choose"?"dropdown":
"button"}function N1(t,o){if(!fo(o)&&!u(o,wt))return;let[e,r]=Wo(o).flatMap(p).filter(n=>st(n)&&j(n));!e||r||t.found.has(
e)||!yt(e).some(f)&&!k(e,"placeholder")&&t.addControl(e,[["hint",f(o)]])}function I1(t,o,e){let r=/^.+?(?=[.?:]\s)/.exec(
f(e))?.[0];if(!r||!o.is(r))return;let[n,s]=p(e).filter(i=>st(i)&&j(i));n&&!s&&!yt(n).some(f)&&t.addControl(n,[["nearby",
r]])}function _1(t,o,e){let r=t.aimsAt("choose")&&o.is(f(e))?vf(e):null;if(!r||!(xs(r)||ja(r)))return;let n=Sf(e,r);n.flatMap(
p).some(i=>H("dropdown")(i)&&j(i))||k1(t,n,["row",f(e)])}function M1(t,o,e){if(!t.aimsAt("choose","set")||u(e,"label")||
!xs(e))return;let r=tt(e,n=>p(n).some(s=>D(s)||s.control));o.is(r)&&t.addRegion([e],"dropdown",["nearby",r])}function P1(t,o){
for(let e of $(o,OC)){let[r,n]=p(e).filter(a=>a.matches("input[type=file]"));if(n)return;if(!r)continue;let s=J(c(r),c(o))&&
_t(c(r),c(o))&&!S(r),i=m(e).borderTopStyle==="dashed"&&!wo(o);(s||i)&&t.addControl(r,te("line",[It(o),f(o)]))}}function D1(t,o,e){
if(!(!t.aimsAt("type","set","choose","toggle")||!o.is(f(e))))for(let r of new d([...E1(e),...T1(e),...C1(e)]))t.covers(r)&&
!yt(r).some(f)&&t.addControl(r,[["row",f(e)]])}var IC=6;function F1(t,o){for(let e of t.inside())BC(t,o,e);for(let e of co(o,t.roots))t.aimsAt("see")&&_C(o,e)||$C(t,o,
e);W1(t)&&WC(t,o)}function _C(t,o){let e=z(o).filter(f),r=s=>f(s).includes(`
`)&&Ho(m(s)),n=(s,i)=>!!i&&r(s)&&r(i)&&t.isIn(`${f(s).split(`
`).at(-1)} ${gt(f(i))}`);return!e.some(s=>t.isIn(f(s)))&&e.some((s,i)=>n(s,e[i+1]))}var B1=t=>t.hasAttribute("aria-label")||
t.hasAttribute("title")||t.hasAttribute("aria-labelledby");function MC(t,o){let e=M(t);return e==="option"&&t.localName===
"option"?o.aim==="option"||o.role==="option":ye.has(e)||e==="image"||t.localName==="output"||B1(t)}var PC=t=>!F(t)&&!B1(
t)&&!t.firstElementChild&&!bo(t)&&!ze().has(t)&&t.localName!=="input"&&!t.labels?.length&&/\p{L}{2}/u.test(t.textContent);
function DC(t,o){let e=Ot(t)&&k(t,"aria-labelledby")?u(t,"[aria-level]"):null,r=e&&t0(e);return!!r&&!x(t,r)&&o.is(tt(r,D))}
var W1=t=>t.aimsAt("click","point")&&(t.query.role==="icon"||!/[\p{L}\p{N}]{2}/u.test(t.query.name??"")),FC=(t,o)=>D(o)&&
W1(t)?Ni(o):[];function BC(t,o,e){if(t.query.role==="image"&&e.localName==="svg"&&HC(t,o,e),!MC(e,t.query)||PC(e)&&!o.hasWords(
e.textContent)||!j(e)||!t.query.role&&DC(e,o))return;let r=D(e),n=[...ko(e),...FC(t,e)].filter(([s,i])=>o.hasWords(i)&&(s!==
"text"||r));!n.length||qe(e)||(r||M(e)==="image"||!u(e,D))&&t.addControl(e,n)}function WC(t,o){let e=t.inside().filter(n=>n.
matches("i, svg, span[class*=icon]")).filter(n=>!u(n,D)||Fr(n)&&Ze(n)).filter(n=>Ni(n).some(([,s])=>o.is(s))&&S(n)),r=e.
filter(n=>u(n,Mt));for(let n of r.length||t.found.size?r:e)t.add(n,"icon",Ni(n),{guessed:!0})}function HC(t,o,e){let r=Eo(
e).filter(([n,s])=>n!=="text"&&o.hasWords(s));r.length&&j(e)&&t.add(e,"image",r)}function $C(t,o,e){if(UC(t,e))return;t.
aimsAt("upload")&&P1(t,e),D1(t,o,e),VC(t,o,e),M1(t,o,e);let r=qC(e);if(r&&t.covers(r)&&KC(t,e,r),r&&t.found.has(r)&&!GC(
e,t.query.role))return;let n=jC(e,t.query.role);QC(t,e,n),r||(n?_1:R1)(t,o,e),!(r&&D(r)||!t.aimsAt("type"))&&(o.is(f(e))?
N1(t,e):I1(t,o,e))}function UC(t,o){if(!t.aimsAt("click","point","expand"))return!1;let e=u(o,ps),r=e??Op(o);if(!r||t.aimsAt(
"expand")&&!At(r))return!1;e?.control&&t.found.delete(e.control);let n=!!(e??wo(r));return t.add(r,e?"button":"text",[["\
line",It(o)]],{control:n}),!0}function VC(t,o,e){if(!t.aimsAt("anchor"))return;let r=tt(e,D);r!==f(e)&&!D(e)&&o.is(r)&&t.
add(e,"text",[["prose",r]],{line:It(e)})}var GC=(t,o)=>o==="cell"||o==="alert"||o==="status"||!!u(t,wt);function jC(t,o){
return o==="cell"?u(t,H("cell")):u(t,o==="alert"||o==="status"?Et:wt)}function qC(t){let o=wo(t);return!o||D(o)||qo(o)!==
null?o:u(t,e=>{let r=_(e);return e===o||!r||M(r)==="list"||f(r)!==f(e)&&Se(e)})}function KC(t,o,e){let r=It(o);if(F(e)&&
!At(e))t.add(o,"text",[["prose",f(o)]],{line:r});else{let n=f(e).includes(r)?r:f(e),s=n.includes(`
`)&&f(e).startsWith(n)?[gt(n)]:[];t.aimsAt("click")&&JC(o,e)&&s.push(f(o));let i=[...XC(o,e),...YC(o,e)],a=[...te("line",
[n,...s]),...te("nearby",i)];t.add(e,zC(t,e),a,{line:r,control:!0})}}function zC(t,o){if(t.aimsAt("choose","set")&&Qr(o))
return"dropdown";let e=t.query.role??(t.aimsAt("toggle")?"checkbox":null);return M(o)??(e&&Lr.has(e)&&qo(o)!==null?e:"te\
xt")}function XC(t,o){let e=gt(tt(o,r=>!x(r,t)&&X0(r)));return e===gt(f(o))?[]:[e]}function YC(t,o){let e=t.nextElementSibling;
return!e||!o.matches("li, [role=option]")||!f(o).startsWith(f(t))?[]:c(e).left-c(t).right>IC&&m(e).color!==m(t).color?[f(
t)]:[]}var JC=(t,o)=>o.matches("summary, [aria-expanded]")&&!Qr(o)&&f(o).startsWith(f(t));function ZC(t,o,e){return o?o===
u(t,wt)?"heading":Et(o)??M(o)??"text":e==="heading"&&si(t)?"heading":"text"}function QC(t,o,e){let r=e??o,n=t.aimsAt("cl\
ick","point")&&Z(r)?[gt(f(r))]:[],s=te("prose",[f(r),tt(r,Bt),...n]);t.add(r,ZC(o,e,t.query.role),s,{line:It(o)})}var tL=.45,oL=.7,eL=.6,Di=60,Af=200,U1=t=>t==="header"||t==="footer"||t==="sidebar",rL=t=>/^(fixed|sticky)$/.test(m(t).position);
function Cf(t){let{width:o,height:e}=c(t);return e>o&&o<tL*document.documentElement.clientWidth}function V1(t,o){let{top:e,
bottom:r,left:n,right:s,width:i,height:a}=c(t),{clientWidth:l,clientHeight:N,scrollHeight:P,scrollTop:V}=document.documentElement;
if(o==="sidebar"){let lt=Math.min(Math.abs(n),Math.abs(l-s));return Cf(t)&&a>oL*N&&lt<Di}if(a>Af||i<eL*l)return!1;let[q,
ct]=u(t,rL)?[0,N]:[-V,P-V];return Math.abs(o==="header"?e-q:ct-r)<Di}var H1=(t,o)=>new RegExp(`(^|\\s)((${_l})-)?${o}(\\s\
|$)`).test(mo(t));function $1(t,o){let e=o!=="footer"&&t.matches("nav, [role=navigation]");return o==="sidebar"?(e||X(t,
Y.sidebar))&&Cf(t):!e&&!X(t,o==="header"?Y.topBar:Y.bottomBar)?!1:V1(t,o)&&!oo(t)&&!p(t).some(H(o))}function G1(t,o){if(!U1(
o)||Et(t))return!1;let e=r=>M(r)===o||H1(r,o)||$1(r,o);return H1(t,o)||$1(t,o)&&!u(_(t),e)}function nL(t){let[o,{clientWidth:e,
scrollTop:r}]=[c(t),document.documentElement];return Math.min(Math.abs(o.left),Math.abs(e-o.right))>Di||o.height<Af||o.top+
r>Af?!1:Cf(t)&&z(t).filter(H("menu")).length>1?!0:z(_(t)??t).map(c).some(s=>s.width>2*o.width&&J(s,o)&&!_t(s,o))}function j1(t){
if(!U1(t))return[];let o=n=>Xt(n)||/^[1-9]/.test(m(n)[c(n).left>Di?"borderLeftWidth":"borderRightWidth"]),e=n=>!M(n)||t===
"sidebar"&&M(n)==="header",r=n=>(V1(n,t)&&o(n)||t==="sidebar"&&nL(n))&&S(n)&&!oo(n);return ir(at().filter(n=>e(n)&&r(n)&&
!u(n,Et)&&p(n).some(mt)))}var q1=6,sL=H("button","link"),iL=H("list","table"),aL=H("list","table","form");function K1(t,o){if($t.has(o)){let e=o===
"row"&&t.query.within?Ih(t.roots):null;for(let r of e??Ic(t.roots,o).map(io))t.add(r[0],o,[],{extent:r})}else if(o==="di\
alog"){let e=t.inside(),r=Po().length||!t.aimsAt("scope")?Po():kp();for(let n of r)e.includes(n)&&t.add(n,o)}else o==="a\
lert"||o==="status"||o==="text"?(bL(t,o),o==="alert"&&gL(t)):(cL(t,o),fL(t,o))}function cL(t,o){if(o==="dropdown"&&dL(t),
(o==="checkbox"||o==="switch")&&mL(t,o),o==="icon"&&t.aimsAt("click","point")&&pL(t),o==="menu")for(let e of t.inside().
filter(yL))t.add(e,o);for(let e of t.inside())t.found.has(e)||EL(t,e,o)}function fL(t,o){if(o==="field"&&!t.found.size&&
uL(t),!(t.found.size||t.query.within))for(let e of[...j1(o),...lL(t,o)])t.add(e,o,[],{guessed:!0})}function lL(t,o){if(o===
"list")return t.aimsAt("scope")?Kh(t.inside()):[];let e=o==="table"?Ys(t.inside()):[],r=u(_(e[0]??null),n=>e.every(s=>x(
n,s)));return r?[r]:[]}function uL(t){let[o,[e]]=[ft(),t.roots];o&&st(o)&&M(e)==="cell"&&u(o,rt)&&Pt(c(o),c(e),q1)&&Pt(c(
e),c(o),q1)&&t.addControl(o,[])}function pL(t){let o=e=>sL(e)&&!f(e)&&!!e.querySelector("svg, i, img");for(let e of t.inside().
filter(o).filter(S))t.add(e,"icon",[],{control:!0,guessed:!0})}function dL(t){let o=!!(t.query.within??t.query.anchor),e=t.
inside().filter(r=>Qr(r)||o&&Ss(r));for(let r of e.filter(j))t.add(r,"dropdown",[],{control:!0,guessed:!0})}function mL(t,o){
for(let e of t.inside().filter(R0))t.add(e,o,[],{control:!0,guessed:!0})}var hL=t=>Z(t)&&Ye.test(t.textContent)&&c0(t)&&
!u(t,o=>Et(o)||o.matches("tr, li, pre"));function gL(t){let o=t.aimsAt("see","miss")&&!t.found.size?Qb():null;o&&t.covers(
o)&&t.add(o,"alert",[],{guessed:!0})}function bL(t,o){for(let n of t.inside()){let s=Et(n)??(o==="alert"&&hL(n)?"alert":
null);!s||!S(n)||!(f(n)||t.aimsAt("content"))||t.add(n,s,[],{guessed:M(n)!==s||!f(n)})}let[e,r]=t.roots;o==="text"&&!t.found.
size&&!r&&e!==document.documentElement&&t.add(e,"text")}function OL(t,o){if(j(o)||iL(o)&&!Ct(o))return!0;let e=_(o);return t.
aimsAt("upload")&&o.type==="file"&&!!e&&S(e)}function wL(t){let o=Q(t);if(o===t||f(o))return!1;let e=p(o).filter(S),r=e.
filter(n=>n.localName==="svg");return r.length>0&&r.every(n=>/^rgba\(.*, 0\)$/.test(m(n).color))&&!e.some(Xt)}function xL(t){
if(wL(t))return!0;if(m(t).opacity!=="0")return!1;let o=p(_(t)??t).slice(1).filter(e=>e!==t);return o.length>0&&!o.some(S)}
var yL=t=>X(t,Y.menu)&&m(t).position==="absolute"&&S(t)&&p(t).slice(1).some(D)&&!p(t).some(H("menu"));function SL(t,o,e){
let r=M(o)??(o.localName==="svg"&&t.aimsAt("miss")?"image":null);if(e==="editor"&&r==="field"&&o.localName==="textarea")
return e;let n=ye.has(e)&&ye.has(r)&&o.localName!=="option";return r===e||n?r:(!r||r==="menu"||e==="sidebar")&&G1(o,e)?e:
null}function EL(t,o,e){let r=SL(t,o,e);if(!r||!OL(t,o)||qe(o))return;let n=aL(o)&&!!u(_(o),"nav, aside, header, footer,\
 [role=navigation]"),s=H("header","footer")(o)&&!!u(o,"article, section")&&!t.query.within,i=r==="button"&&Gb(o),a=r!==M(
o)||n||s||i||xL(o);if(M(o)==="table"){let l=Ie(o);t.add(l[0],r,[],{extent:l,guessed:a||TL(o)})}else t.add(o,r,[],{control:D(
o),guessed:a})}function TL(t){let o=t.localName==="table"?[]:p(t).filter(H("row"));return o.length>0&&o.every(e=>he(e).length===
1)}function z1(t,o){if(!/^[a-z]+( [a-z]+)?$/i.test(o))return;let e=Hu.test(o),r=e?Y.spinner:o.toLowerCase().replace(" ",
"-");for(let n of t.inside())(e&&(vo(n)==="progressbar"||n.matches(Dt.spinner)||um().has(n)||hm(n))||X(n,r))&&S(n)&&t.add(
n,t.query.role??"image",[["aria",o]])}function vL(t,o){let e=f(t).split(`
`).map(ao).filter(Boolean);return ao(o)?e.some(r=>ao(o).includes(r)):!e.length}function X1(t,o,e){let{role:r}=t.query;if(!ye.
has(r)&&r!=="heading"&&!(r===null&&t.aimsAt("click","point")))return;let n=[...t.found.values()],s=e.match(/\p{S}/gu)??[],
i=([,a])=>o.is(a)&&s.every(l=>a.includes(l));if(!n.some(({control:a,names:l})=>a&&l.some(i)))for(let a of t.inside()){if(!(r?
M(a)===r:D(a))||F(a)||!vL(a,e)||!j(a))continue;let N=id(a);o.is(N)&&t.addControl(a,[["title",N]])}}var AL=4,CL=H("table","list","row","item","card"),Y1=t=>t==="dialog"?de:H(t);function J1(t,o,e){let r=Y1(e);for(let n of t.
inside()){let s=Lf(n).find(a=>a&&o.hasWords(a));if(!s||Ct(n)||D(n)&&!n.matches("[role=listbox]"))continue;let i=M(n)==="\
table"?Ie(n):[n];t.addRegion(i,r(n)?e:"section",["aria",s])}for(let n of co(o,t.roots))t.aimsAt("drop")&&!t.query.role&&
RL(n)||FL(t,n,e)}var LL=(t,o)=>!t.matches("li, [draggable=true]")&&c(t).height>AL*c(o).height;function RL(t){let o=r=>r.
matches("li, [role=listitem], [draggable=true]")||Ro(r)&&!fo(t),e=r=>ao(tt(r,n=>D(n)&&!x(n,t)))===ao(f(t));return!u(t,wt)&&
!!u(t,r=>o(r)&&e(r)&&!LL(r,t))}var Lf=t=>[...So(t),k(t,"aria-label"),t.localName==="iframe"?k(t,"title")||k(t,"name"):""];
function kL(t){let o=u(t,r=>wt(r)||r.matches("legend, caption, summary"))??t;return u(t,r=>D(r)||k0(r))&&o===t&&!ii(t)?null:
o}function Z1(t){let o=u(t,"td, th, [role=columnheader]");return!!o&&!o.querySelector("table")}var NL=(t,o)=>Z1(t)||o.length===
1&&f(o[0])===f(t);function IL(t,o,e){if(e==="section")return{extent:o,role:e};let r=Y1(e),n=ir(o.flatMap(p).filter(a=>r(
a)&&!Ct(a))),s=e==="table"&&n.length?Ie(n[0]):n.slice(0,1);if(n.length&&n.every(a=>s.includes(a)))return{extent:s,role:e};
let i=e==="form"&&!n.length&&u(t,r);return{extent:o,role:i?e:"section"}}function Q1(t){let[o,e]=[t.closest("th, td"),t.closest(
"table")];return o&&e?.rows[0].cells.length===1&&e.rows[0].cells[0]===o&&e.rows.length>1&&(o.matches("th, [colspan]")||fo(
t))?e:null}var _L=(t,o)=>!!Q1(t)||fo(o)>0&&!Z1(t)&&!u(t,"li");function ML(t,o){if(u(o,Et))return!0;let e=tt(o,r=>Bt(r)||
D(r)).replace(/\([^)]*\)/,"");return t.aimsAt("see")&&!Gt(t.query.name??"").is(e)}function PL(t){let[o,e]=z(t).filter(n=>f(
n)&&!D(n)),r=!!e&&J(c(o),c(e))&&!Z(t);return CL(t)||r||Bo(t).filter(f).length>1}function DL(t,o,e,r){let n=e.flatMap(p).
filter(s=>!x(r,s)&&(!x(s,r)||M(s)===o)&&!Ct(s));return o==="form"?n.some(s=>F(s)||M(s)===o):o!=="table"&&o!=="list"?!0:n.
some(PL)||t.aimsAt("miss")&&n.filter(Z).length>1}function FL(t,o,e){let r=kL(o);if(!r||e==="dialog"&&!oo(o))return;let n=e===
"section"?_h(o):[];n.length?t.addRegion(n,e,["label",f(o)]):BL(t,o,r,e)}function BL(t,o,e,r){let n=r==="dialog"?oo(o):null,
s=n??Q1(o),i=s?[s]:Wo(e),a=_L(o,e)?"label":"nearby";if(a==="nearby"&&!n&&(NL(o,i)||ML(t,e)))return;let l=IL(o,i,r);if(!(t.
aimsAt("see","miss")&&!DL(t,r,i,e)))for(let N of WL(e,o))t.addRegion(l.extent,l.role,[a,N])}function WL(t,o){let e=tt(t,
n=>Bt(n)||D(n)),r=ii(o)&&Se(o)&&f(t).startsWith(f(o));return new d([f(t),e,...r?[f(o)]:[]])}function HL(t,o){if(!t.aimsAt(
"state")||o.matches("[aria-selected], [aria-checked], [aria-expanded]"))return o;let[e,r]=p(o).filter(n=>F(n)&&j(n)||R0(
n));return e&&!r?e:o}function t8(t,o,e){let[r]=t.roots,n=yf(o,t.roots);for(let{cell:s,header:i}of n)t.add(HL(t,s),e,te("\
label",[f(i),tt(i,Bt)]));if(!(n.length||M(r)==="row"))for(let s of co(o,t.roots)){if(!o.is(f(s))&&!f(s).includes(":"))continue;
let i=mr(s,o,"next to");!i||!t.covers(i.element)||t.add(i.element,e,[["label",f(s).split(":")[0]]],{text:i.text})}}function o8(t,o){
for(let e of t.inside()){if(!e.matches("fieldset, [role=radiogroup], [role=group]")||!e.querySelector("[type=radio], [ro\
le=radio], [aria-pressed]"))continue;let r=e.querySelector("legend")?.textContent??"",n=[...Lf(e),r].filter(s=>s&&o.hasWords(
s));n.length&&S(e)&&t.add(e,"dropdown",te("label",n),{region:!0})}}function e8(t,o){for(let{cell:e,header:r}of yf(o,t.roots)){
let[n,s]=p(e).filter(i=>F(i)&&j(i));n&&!s&&!yt(n).some(f)&&t.addControl(n,[["row",f(r)]])}}function r8(t,o){for(let e of t.
inside().filter(bt)){let r=Ws(e);if(r?.parts[0][0]!==e)continue;let n=u(r.around,"fieldset, [role=group]"),s=n?.querySelector(
"legend"),a=[...n&&p(n).filter(F).length===r.parts.length?Lf(n).concat(s?f(s):[]):[],...zr(r.around)].filter(l=>l&&o.is(
l));a.length&&t.addControl(e,te("label",a))}}var n8=Co("section","form","table","list","menu","dialog","frame","sidebar","header","footer"),$L=/^((expand|collapse) )?(arrow|caret|chevron|triangle|expander|expand|collapse|plus)$/i;
function s8(t,o){let{name:e,role:r,containing:n}=t.query,s=UL(t);if(s)for(let i of s)t.add(i,M(i)??"text",[],{control:!0});else
r==="page"?t.add(document.body,r,[],{region:!0}):o&&e===null&&(r==="text"||r==="cell")?VL(t,o,r):n!==null?Pi(t,Gt(n),r):
e===null?K1(t,r):(qL(t,e),$L.test(e)&&t.aimsAt("click","point")&&GL(t,e,o))}function UL(t){let{css:o,test_id:e,role:r}=t.
query;if(o){let a=l=>j(l)||t.aimsAt("upload")&&l.type==="file";return t.inside().filter(l=>l.matches(o)&&a(l))}if(e)return t.
inside().filter(a=>G0.some(l=>a.getAttribute(l)===e)&&j(a));let n=r&&vn.get(r),s=a=>r==="password field"||r==="log-in bu\
tton"||!t.aimsAt("miss")||Jb(a)&&!lo(a),i=r==="button that accepts cookies"&&t.aimsAt("miss")?Yb():null;return i&&j(i)&&
!lo(i)?[i]:n?n().filter(a=>t.covers(a)&&s(a)):null}function VL(t,o,e){let{anchor_name:r,relation:n}=t.query,s=mr(o,Gt(r??
f(o)),n);s&&t.add(s.element,e,[],{text:s.text,placed:!0})}function GL(t,o,e){let r=e??(t.query.within?t.roots[0]:null),n=r&&
Ta(r);n&&t.add(n,"button",[["hint",o]],{control:!0,placed:!0})}function jL(t){let{role:o}=t.query;return n8.has(o)?o:o===
"column"||!o&&t.aimsAt("scope","drop")?"section":null}function qL(t,o){let{role:e,within:r}=t.query,n=Gt(o);if(e&&$t.has(
e)){Pi(t,n,e);return}r&&(e==="column"||e==="cell")&&t8(t,n,e);let s=e==="column"&&!!r&&t.roots.some(i=>$t.has(M(i)));!t.
found.size&&!s&&zL(t,n,o)}var KL=t=>!!t.query.within&&(t.aimsAt("type","set","choose","toggle")||Hn.has(t.query.role))&&
t.roots[0].localName!=="tr"&&![...t.found.keys()].some(F)&&t.roots.every(o=>J(c(o),c(t.roots[0])))&&!!(er(t.roots[0])??ge(
t.roots[0]));function zL(t,o,e){let{role:r,quoted:n}=t.query,s=jL(t);s&&J1(t,o,s),!r&&t.aimsAt("scope")?Pi(t,o,"item"):(!n8.
has(r)||t.aimsAt("click","expand","choose","point"))&&F1(t,o),X1(t,o,e),t.aimsAt("miss")&&!n&&z1(t,e),t.aimsAt("choose",
"set","content")&&o8(t,o),t.aimsAt("set")&&r8(t,o),KL(t)&&e8(t,o)}var YL=/^\s*(?:window\.|document\.)?location(?:\.href)?\s*=\s*(["'])([^"'\\]+)\1\s*;?\s*$/;function An(t){let o=Mo(t.within),
e=ot(t.anchor);if(!o||t.anchor&&!e)return null;let r=new Mi(t,o);s8(r,e),r.found.size||Vn(),r.aimsAt("choose","set")&&e6(
r);let n=r.aimsAt("see","miss")&&((t.name??t.containing)!==null||$t.has(t.role)),s=[...r.found.values()].filter(a=>!(n&&
s6(a))).filter(a=>!(t.aim==="see"&&(JL(a)||ZL(t,a)))).filter(a=>!o6(r,a)).filter(a=>!r6(r,a)),i=Ri(r.aimsAt("miss")?s:i6(
s));return i.flatMap(a=>{let l=e&&!a.placed?Li(e,a.element,t.relation):[0,0];return l?[{...a6(r,a,i.length),distance:l}]:
[]})}function JL({element:t,role:o,control:e,lines:r}){if(o==="image"?Wm(t):Hm(t))return!0;let n=o==="dialog"?me([t]):null;
if(n!==null&&!it(n))return!0;let s=Q(t);return $t.has(o)&&rt(s)&&t6(s)?!0:(o==="image"||!!e&&(!r.length||D(t)))&&nn(s)}function ZL({
name:t,containing:o,role:e},{element:r,control:n}){let s=t??o;return s?$t.has(e)?jh(r,s):!!n&&QL(s,r):!1}function QL(t,o){
let[e,r]=[t,f(o)].map(n=>n.toLowerCase()).sort((n,s)=>n.length-s.length);return/^[a-z]{3,}$/.test(e)&&new RegExp(`^(un${e}\
|${e.replace(/e$/,"")}(ed|ing))$`).test(r)}var t6=t=>nn(t)&&!!u(Zo(t),o=>_(o)===_(t)),o6=(t,{element:o,control:e})=>!!e&&
t.aimsAt("click")&&t.roots.length===1&&n1(o,t.roots[0]);function e6({found:t}){for(let o of[...t.values()]){let e=L0(o.element),
r=e?[...t.values()].filter(n=>n.control&&x(e,n.element)):[];for(let n of r.filter(s=>n6(o,s)))o.names.push(...n.names),t.
delete(n.element)}}var r6=(t,{element:o})=>(t.aimsAt("toggle")||Lr.has(t.query.role))&&!t.aimsAt("miss")&&o.matches("but\
ton[aria-expanded]:not([aria-pressed], [aria-checked])")&&[...t.found.keys()].some(e=>At(e)&&J(c(Q(e)),c(o))),n6=(t,o)=>t.
names.some(([,e])=>o.names.some(([,r])=>r===e)),s6=({element:t,extent:o})=>(o??[Q(t)]).every(lo);function i6(t){let o=t.
map(({element:r})=>r).filter(F),e=new d(o.map(r=>k(r,"aria-controls")));return t.filter(({element:r})=>!(r.id&&e.has(r.id)))}
function a6(t,o,e){let{element:r,role:n,names:s,lines:i,text:a,control:l,region:N,guessed:P}=o,V=cs(o.extent??[r]),q=u(_(
r),ct=>t.found.has(ct));return{ref:V,role:n,names:s,lines:i,text:a,control:l,region:N,guessed:P,around:q&&nt(q),parent:e>
1&&t.aimsAt("scope")?nt(_(r)??r):null,drawn_as_asked:e>1&&!!l&&jb(r,t.query.role),does:e>1?m6(r):null,focused:ft()===r,typable:st(
r),upload:r.type==="file",expands:t.aimsAt("expand")&&!!ns(r),wordless:!f(r)&&!Re(r),...l6(t,o,e),...t.aimsAt("see","mis\
s")?f6(t,o):p6(t,o,e),...t.aimsAt("see","miss","scope","anchor")?{}:d6(o,V,e),...c6(t,r)}}function c6(t,o){let e={undrawn_columns:t.
aimsAt("content")&&!!xi(o)},n=(t.query.anchor?[]:wi(t.roots)).find(({list:s})=>s!==o&&x(s,o));return n?{...e,undrawn:!0,
undrawn_above:n.above,undrawn_below:n.below}:e}function f6({query:t},{element:o,extent:e,role:r,lines:n}){return n.length?
{painted:t.aim==="see"?me(e??[o]):null}:t.name!==null||!$t.has(r)?{}:{placeholder:(e??[o]).every(Js),undrawn:qh(o)}}var l6=(t,{
element:o,role:e,extent:r},n)=>t.aimsAt("see","content")&&n<=3&&!r?{patch:s1(o,e)}:{};function u6(t){let o=M(t)==="dropd\
own"?zt(t,k(t,"aria-controls")):null;return!!o&&S(o)&&!Vt(o)}var p6=(t,{element:o,control:e},r)=>({behind:Vt(Q(o))&&!(t.
aimsAt("choose","set")&&u6(o)),uninvited:r>1&&!uf&&!!Do(),label:e&&r<=50?pt(o):""});function d6({element:t,control:o},e,r){
let n=Ai(t);if(!(r===1||r<=3&&o))return{dialog:n};let i=!!Y0(t);return{dialog:n,inspection:ar(e),clear:i,sliding:!i&&Bn(
Q(t))}}function m6(t){let[,,o]=YL.exec(k(t,"onclick"))??[];return t.onclick?o?`link ${T.parse(o,t.baseURI)?.href}`:null:
t.localName==="a"&&/^(?!#$|#!$|javascript:)./i.test(k(t,"href"))?`link ${Pr(t)}`:!t.form||t.type!=="submit"||u(t,"tr, li")?
null:k(t,"name")?`submit ${nt(t.form)} ${t.name}=${t.value} ${k(t,"formaction")}`:t.localName!=="input"?null:`submit ${nt(
t.form)} ${t.outerHTML.replace(/ class="[^"]*"/,"")}`}var c8=new h,Fi=t=>(t&&c8.get(t))??0;function a8(t){t&&c8.set(t,Fi(t)+1)}function f8(){let t=["insertRule","deleteRule",
"addRule","removeRule","replace","replaceSync"];for(let o of t)dt(CSSStyleSheet.prototype,o,(e,r,n)=>{let s=e();return a8(
n),s});for(let o of["insertRule","deleteRule"])dt(window.CSSGroupingRule?.prototype,o,(e,r,n)=>{let s=e();return a8(n.parentStyleSheet),
s})}function Rf(t){try{return[...t.cssRules].map(o=>o.cssText).join(`
`)}catch{return null}}function l8(t,o){let e=/^https?:/.test(o.href??""),r=Fi(o)||o.href&&!e?Rf(o):null;return r!==null?
[r,e?o.href??"":""]:[e?`@import url("${o.href}");`:t.textContent??"",""]}var h6=9,g6=new g([["http://www.w3.org/2000/svg","svg:"],["http://www.w3.org/1998/Math/MathML","math:"]]),b6=new d(["scr\
ipt","noscript","template","meta","base","link","style","source","track","param"]),O6=new d(["iframe","frame","canvas","\
video","audio","object","embed","textarea"]),w6=/^(on.+|src(set|doc)?|(form)?action|ping|nonce|integrity|data|cite|poster|background|(xlink:)?href)$/,
x6=/^(class|id|style|for|part|slot|title|alt|placeholder|label|aria-.+)$/,u8=/token|secret|csrf|xsrf|passw|api-?key|session|nonce|signature|captcha/,
y6=/^\s*[{[]|^.{100}|(?=[a-z]*\d)(?=\d*[a-z])[a-z\d]{16}|\w{32}/is,S6=/^[\w.+/=-]{20,}$/,E6=/token|secret|passw|(api|access|private|licen[cs]e)[ _-]?key/i,
T6=100,v6=new d(["hidden","checkbox","radio","image"]),A6="\u2022\u2022\u2022\u2022\u2022\u2022\u2022\u2022",p8=t=>t.sheet,
d8=t=>!("nodeType"in t),kf=new h,C6=0;function Nf(t){return t?(kf.has(t)||kf.set(t,++C6),`${kf.get(t)} ${Fi(t)} ${t.disabled}`):
""}function m8(t){return d8(t)?()=>Nf(t):B(t)?U(t,"input")||U(t,"textarea")?()=>`${g8(t)} ${b8(t)} ${t.value}`:U(t,"img")?
()=>`${t.currentSrc} ${t.naturalWidth} ${t.complete}`:U(t,"canvas")?()=>`${t.offsetWidth} ${t.offsetHeight}`:U(t,"style")||
U(t,"link")?()=>Nf(p8(t)):null:()=>[...t.adoptedStyleSheets].map(Nf).join()}function h8(t,o){if(d8(t))return["#sheet",{media:t.
media.mediaText},[t.disabled?"":Rf(t)??""]];if(B(t))return L6(t,o);let e=[...If(t),...t.adoptedStyleSheets];if(t.nodeType!==
h6)return["#shadow-root",{},e];let r=I("(prefers-color-scheme: dark)").matches?"dark":"light";return["#document",{mode:document.
compatMode,scheme:r,base:document.baseURI},e]}function L6(t,o){let[e,r]=[t.localName,p8(t)];if((e==="style"||e==="link")&&
r&&!r.disabled&&!t.matches("[rel~=alternate]")){let[a,l]=l8(t,r);return["style",{media:r.media.mediaText,...l&&{base:l}},
[a]]}if(b6.has(e))return["template",{},[]];let n=g6.get(t.namespaceURI??"")??"",s={...R6(t,!!n),...k6(t,o)};if(O6.has(e))
return[n+e,s,[]];if(o&&t.textContent?.trim())return[n+e,s,[o]];let i=bo(t);return[n+e,s,i?[i,...If(t)]:If(t)]}function If(t){
let o=[];for(let e=t.firstChild;e;e=e.nextSibling)eo(e)?o.push(e.data):B(e)&&o.push(e);return o}function R6(t,o){let e={};
for(let r of t.getAttributeNames()){let n=t.getAttribute(r)??"";if((r==="href"||r==="xlink:href")&&(e.href=o&&!U(t,"a")?
n:"#"),w6.test(r))continue;let s=x6.test(r)||o&&!r.startsWith("data-");e[r]=s||!(u8.test(r)||y6.test(n))?n:""}return e}function k6(t,o){
return U(t,"input")||U(t,"textarea")?I6(t,o):U(t,"img")&&t.currentSrc?_6(t):U(t,"video")&&t.poster?{poster:t.poster}:U(t,
"canvas")?{width:String(t.offsetWidth),height:String(t.offsetHeight)}:{}}function N6(t){if(!S6.test(t.value??""))return!1;
let o=["name","id","aria-label","placeholder"].map(r=>t.getAttribute(r)),e=[...t.labels??[]].map(r=>r.textContent);for(let r=t.
parentElement;r?.querySelectorAll("input, textarea").length===1;r=r.parentElement){let n=(r.textContent??"").replace(/\s+/g,
" ");if(n.length>T6)break;e.push(n)}return E6.test([...o,...e].join())}var g8=t=>!!t.value&&(t.type==="password"||N6(t)||
/disc|circle|square/.test(b(t).getPropertyValue("-webkit-text-security"))),b8=t=>u8.test(`${t.getAttribute("name")} ${t.
id}`.toLowerCase())&&!t.checkVisibility();function I6(t,o){return t.type==="image"?{value:"",src:t.getAttribute("src")??
""}:v6.has(t.type??"")||!t.value||b8(t)?{value:""}:t.type==="file"?{value:e0(t).join(`
`)}:{value:g8(t)?A6:o??t.value}}function _6(t){if(t.complete&&!t.naturalWidth)return{src:"data:image/png,"};let e=(t.currentSrc!==
t.src||t.srcset)&&t.naturalWidth&&!t.matches("[width], [height]");return{src:t.currentSrc,...e&&{width:String(t.naturalWidth)}}}var M6=12,P6={subtree:!0,childList:!0,attributes:!0,characterData:!0},w8=Object.entries({checked:":checked",indeterminate:"\
input[type=checkbox]:indeterminate",modal:"dialog:modal","popover-open":"[popover]:popover-open",hover:":is(*):hover",focus:"\
:focus","focus-visible":":focus-visible","focus-within":":focus-within","user-invalid":":user-invalid",undefined:":not(:\
defined)"}),D6=`:is(${w8.map(([,t])=>t).join()})`,He=new h,Mf=new d,Bi=new w,x8=new d,Pf=new d,Df=new d,O8=!1;function y8(t){
for(let{target:o,addedNodes:e}of t){let r=eo(o)?o.parentNode??o:o;He.has(r)&&Mf.add(r);for(let n of e)Bi.add(n)}}var S8=new MutationObserver(
y8);function F6([t,o,e],[r,n,s]){let i=Object.keys(o);return t===r&&i.length===Object.keys(n).length&&e.length===s.length&&
i.every(a=>o[a]===n[a])&&e.every((a,l)=>a===s[l])}function B6(t,o){let[e,r,n]=h8(t,o),s=m8(t);return{node:[e,r,n.map(i=>typeof i==
"string"?i:C0(i))],parts:n.filter(i=>typeof i!="string"),stamp:s,stamped:s?.(),shownInstead:o}}function Wi(t){for(let o of t)
"isConnected"in o&&!o.isConnected&&t.delete(o);return[...t]}function W6({target:t}){B(t)&&Pf.add(t)}function H6(){let t=Wi(
Pf).filter(o=>o!==document.scrollingElement).map(o=>[o,o.scrollLeft,o.scrollTop]);return t.unshift([document,Nt.scrollX(),
Nt.scrollY()]),t.filter(([,o,e])=>o||e).map(([o,e,r])=>[C0(o),Math.round(e),Math.round(r)])}function $6(){let t={};for(let o of Wi(
Df).flatMap(e=>[...e.querySelectorAll(D6)]))for(let[e,r]of w8)o.matches(r)&&(t[e]??=[]).push(C0(o));return t}var U6=([t,
,o],e)=>t!=="style"&&o.some(r=>typeof r=="string"&&r.trim()&&!e?.[2].includes(r)),_f=class{nodes={};appeared=[];constructor({
fields:o,most_nodes:e},r){this.standIns=new g(Object.entries(o).map(([n,s])=>[ot(n),s])),this.room=e,this.mostAppeared=r?
0:M6}hasChanged(o){let e=He.get(o);return!!e&&(e.shownInstead!==this.standIns.get(o)||e.stamp?.()!==e.stamped)}stale(){let o=[
...this.standIns.keys()].filter(n=>n!==null),e=Me().filter(n=>!Df.has(n)).map(n=>n.host),r=[...Wi(x8),...o].filter(n=>this.
hasChanged(n));return Wi(new d([...Mf,...e.filter(n=>He.has(n)),...r]))}noteChange(o,e,r){this.nodes[C0(o)]=e,this.appeared.
length<this.mostAppeared&&B(o)&&U6(e,r)&&o.checkVisibility({visibilityProperty:!0})&&this.appeared.push(C0(o))}visit(o,e){
if(--this.room<0)return;e=Bi.delete(o)||e;let[r,n]=[He.get(o),B6(o,this.standIns.get(o))];He.set(o,n),(!r||!F6(r.node,n.
node))&&this.noteChange(o,n.node,r?.node),V6(o,n);for(let s of n.parts)(e||!He.has(s)||Bi.has(s))&&this.visit(s,!0)}};function V6(t,{
node:[o,,e],stamp:r,shownInstead:n}){(r||n)&&x8.add(t),B(t)?(e.length||o==="textarea")&&(t.scrollTop||t.scrollLeft)&&Pf.
add(t):"nodeType"in t&&(Df.add(t),S8.observe(t,P6),t.addEventListener("scroll",W6,{capture:!0,passive:!0}))}function Hi(t){
let o=!t.known.includes(ve)||!He.has(document);o&&(He=new h),y8(S8.takeRecords());let e=new _f(t,o);if(o||O8)e.visit(document,
!0);else for(let s of e.stale())e.visit(s,!1);if(Mf.clear(),[Bi,O8]=[new w,document.readyState==="loading"],e.room<0)return He=
new h,{document:ve,is_whole:!0};let{nodes:r,appeared:n}=e;return{document:ve,nodes:r,is_whole:o,states:$6(),scrolls:H6(),
appeared:n}}var G6="<h1>Name</h1><form><label>Name <input></label><button>Name</button></form>",j6={role:null,containing:null,css:null,
test_id:null,within:null,anchor:null},q6=["type","click","see"],E8=20;async function T8(){document.body.innerHTML=G6;for(let t of q6)
xt(()=>An({...j6,aim:t,name:"Name",quoted:!0,anchor_name:null,relation:null}));return hi({readying:null,pressing:null}),
await gi({whole_frame:!1,afterwards:{most:E8,filled:null,scene_taken:null}}),xt(()=>Hi({known:[],fields:{},most_nodes:E8})),
document.body.replaceChildren(),!0}var K6="a, button, [role^=menuitem], [role=button], [role=option]",z6=1500,X6=3,Ff=new d,Bf=new h,Wf=null,Y6=t=>t.checkVisibility(
{visibilityProperty:!0});function J6(t,o){let e=u(o,r=>x(r,t));return!!e&&e!==o&&!Tt(e)&&$(t).indexOf(e)<=X6}function Z6(t){
let o=et(document,K6).slice(0,z6),e=new d(o.filter(r=>!Y6(r)));for(let r of o.filter(n=>Ff.has(n)&&!e.has(n))){let n=[Wf,
t].find(s=>s&&J6(s,r));n&&Bf.set(r,n)}for(let r of e)Bf.delete(r);[Ff,Wf]=[e,t]}var v8=t=>Bf.get(t)??null;function A8(){
[Ff,Wf]=[new d,null]}function C8(){ut(["pointerover"],t=>{let[o]=t.composedPath();t.isTrusted&&B(o)&&xt(()=>Z6(o))})}var Q6=2,tR=2,oR=3,eR=3,Hf=8,rR=60,nR=1.5,sR=Co("section","form","table","list","menu","sidebar","frame"),iR=Co("header",
"footer","sidebar","menu"),aR=Co("header","footer","sidebar","menu","form","table","list","frame"),$i=K(t=>p(t).filter(o=>Z(
o)&&S(o)&&it(f(o)))),cR=kt(()=>g.groupBy($i(document.documentElement),$f)),$f=t=>gt(It(t)),fR=(t,o)=>!x(t,o)&&!x(o,t)&&!u(
o,F);function lR(t){let e=$(t,Hf).map(_).findLast(s=>s&&$i(s).length<=rR),r=u(t,H("row")),n=[...e?[e]:[],...r?io(r):[]];
return[...new d(n.flatMap($i))].filter(s=>fR(t,s)&&f(s)!==f(t))}function L8(t){let o=$f(t);return(cR().get(o)?.length??1)+
(/\p{L}{2}/u.test(o)?0:nR)}var uR=t=>M(t)==="section"&&!!ce(t),pR=K(t=>ae(t,"row"));function dR(t,o){let e=g.groupBy(o,n=>{
let s=pR(n);return s&&io(s).find(i=>x(i,t))});return $(t).filter(n=>e.has(n)&&!uR(n)).slice(0,Q6).flatMap(n=>{let s=M(n),
i=s==="item"||s==="card"?s:"row",a=(e.get(n)??[]).sort((l,N)=>L8(l)-L8(N));return[...new d(a.map($f))].slice(0,tR).map(l=>m0(
i,l))})}var m0=(t,o)=>[t,o],Uf=t=>gt(tt(t,o=>Bt(o)||D(o))||f(t)),R8=kt(()=>{let t=$i(document.documentElement).flatMap(o=>{
let e=u(o,r=>wt(r)||r.matches("legend, caption, summary"))??o;return fo(e)&&!u(e,"td, th")?[e]:[]});return[...new d(t)].
map(o=>({title:o,extent:Wo(o)}))});function k8(t){let o=R8().filter(({title:r,extent:n})=>ro(n,t)&&!x(t,r));return $(t).
flatMap(r=>{let n=M(r),s=sR.has(n)?So(r)[0]||k(r,"aria-label"):"",i=n==="frame"?k(r,"title")||k(r,"name"):"",a=o.filter(
({extent:N})=>N.includes(r)).map(N=>Uf(N.title));return[...n&&(s||i)?[m0(n,s||i)]:[],...a.reverse().map(N=>m0("section",
N))]}).slice(0,oR)}function N8(t){let o=oo(t);if(!o)return[];let e=ce(o),r=So(o)[0]||k(o,"aria-label")||e&&Uf(e);return[
m0("dialog",""),...r?[m0("dialog",r)]:[]]}function I8(t){return[...new d($(t).map(M))].flatMap(e=>e&&aR.has(e)?[m0(e,"")]:
[])}function _8(t){let o=I8(t).findLast(([n])=>iR.has(n)),e=R8().find(({title:n})=>x(n,t)),r=e?m0("section",Uf(e.title)):
k8(t)[0];return N8(t).at(-1)??o??r??m0("page","")}function mR(t,o){let e=o.flatMap(r=>{let n=Li(r,t,"next to");return n?
[{words:gt(f(r)),distance:n}]:[]});return e.sort((r,n)=>r.distance[0]-n.distance[0]||r.distance[1]-n.distance[1]),[...new d(
e.map(({words:r})=>r))].slice(0,eR)}function Vf(t){let[o,e]=[u(t,H("cell")),u(t,H("table"))];if(!o||!e||_e(o))return"";let r=hR(
e).find(n=>_t(c(n),c(o))&&f(n));return r?gt(tt(r,Bt)):""}var hR=K(t=>p(t).filter(_e));function gR(t){if(!D(t)&&t.localName!==
"iframe"){let e=f(t).split(`
`);return[...ko(t),...e.map(r=>["line",r])]}let o=F(t)&&!At(t)?Re(t):null;return ko(t).filter(([e,r])=>e!=="shown"&&!(o&&
r.endsWith(` ${o}`)))}function bR(t){let o=ot(t);if(!o)return null;let e=lR(Q(o)),r=Go(o).find(n=>n.label.trim()&&!n.matches(
":disabled, :checked"));return{role:M(o)??Et(o)??"text",names:gR(o),holders:dR(o,e),regions:[...N8(o),...k8(o),...I8(o)],
neighbours:mR(o,e),column:Vf(o),is_control:mt(o)||o.localName==="option",typable:st(o)&&!o.readOnly,upload:o.type==="fil\
e",checked:qo(o),option:r?.label??null}}var M8=t=>t.map(bR),Gf=t=>qe(t)||$(t,Hf).some(o=>o!==t&&Ao(o).includes(t)),OR=t=>D(
t)||wo(t)===t&&!p(t).some(D);function jf(){let t=at().filter(e=>mt(e)&&j(e)&&xo(e)&&OR(e)&&!Gf(e)),o=new d(t.filter(e=>Q(
e)!==e).map(Q));return t.filter(e=>!o.has(e)&&!Vt(Q(e)))}var P8=()=>jf().map(nt);function Ui(t,o){if(!o)throw new E("poi\
ntedAt must be called on an element.");let e=$(o,Hf).find(s=>s!==o&&Ao(s).includes(o)),r=u(o,"label")?.control,n=u(o,D)??
(r&&j(r)?r:null);return nt(e??n??(o.localName==="iframe"?o:wo(o)??o))}var wR=/^(range|color|date|time|datetime-local|month|week)$/,xR=200,yR=3,SR=12,D8=new w;function qf(t){return t.matches(
"[type=password], [autocomplete$=-password]")&&D8.add(t),D8.has(t)}function ER(t){let o=ot(Ui(null,t))??t;if(o.matches("\
a[href], select, textarea")||u(t,ne))return o;let e=et(document,"select, input:is([type=checkbox], [type=radio], [role=c\
ombobox])"),r=n=>Ce(n)?x(jo(n),t):Q(n)!==n&&x(Q(n),t);return(Ce(o)||!M(o)?e.find(r):null)??o}function TR(t,o){if(t.type===
"file")return"upload";if(t.localName==="select")return Q(t)===t?"list":"dropdown";if(At(t))return"toggle";if(wR.test(t.type??
"")||M(t)==="slider"||Ao(t).length)return"setting";if(Ce(t))return"dropdown";if(st(t))return"field";if(mt(t))return"cont\
rol";let{width:e,height:r}=c(o);return Z(o)||!Tt(o)&&Math.max(e,r)<xR?"text":"blank"}function vR(t){let o=[];for(let e of $(
t,SR)){let r=[...e.parentElement?.children??[]].filter(i=>i.localName===e.localName),n=r.length>1?`:nth-of-type(${r.indexOf(
e)+1})`:"";o.unshift(/^[a-z][a-z_-]*$/i.test(e.id)?`#${e.id}`:CSS.escape(e.localName)+n);let s=et(document,o.join(">"));
if(s.length===1&&s[0]===t)return o.join(">")}return null}var AR=t=>$(t,yR+1).slice(1).filter(o=>!mt(t)&&f(t)&&f(o)===f(t));
function CR(t){let{choices:o=[],value:e,text:r}=Ne(t);return o.length?o:[e??r??""]}function Vi(t,o,e=null){let n=u(o,i=>rt(
i)&&!bt(i)&&!x(i,e))??u(o,ne),s=v8(t);return{ref:nt(t),wrappers:AR(t).map(nt),kind:TR(t,o),role:M(t)??"text",words:gt(f(
u(o,ne)??o)),holds:CR(t),checked:Ne(t).checked??null,is_password:qf(t),is_shown:j(t),is_draft:tn(t),layer:n&&nt(n),passwords:et(
document,"input[type=password]").filter(j).length,selector:vR(t),hovered:s&&nt(s)}}var Cn=(t,o)=>Vi(ER(t),t,o);function F8({
point:t,ref:o,in_hand:e}){let r=ot(o);if(o)return r&&Vi(r,r);let n=t?Ht(t):ft();return n&&Cn(n,ot(e))}var LR=["Control","Alt","Meta","Shift"],H8=/^(.|Backspace|Delete|Insert|Home|End|ArrowLeft|ArrowRight)$/u,RR=/^([acvxyz]|Backspace|Delete|Insert|Home|End|Arrow.*)$/i,
kR=/^(Control|Alt.*|Meta|Shift|.*Lock|Dead|Process|Unidentified|F5|F11|F12)$/,NR=/^([lnqrtw+=0-9-]|Tab|Page.*|Arrow(Left|Right))$/i,
IR=40,Kf=()=>{},Rn=0,Ln=null,Gi=!1,B8=!1,H0=null,zf=null,ji=(t,o)=>Kf($o({note:{kind:t,touched:o}}));function Xf(t){t.stopImmediatePropagation(),
t.type.startsWith("pointer")||t.preventDefault()}var qi=(t,o={})=>({kind:t,point:[o.clientX??0,o.clientY??0],anchor:null,
button:o.button??0,count:o.detail||1,key:o.key??"",modifiers:LR.filter(e=>o.getModifierState?.(e))});function Yf(t){Rn||
Zf(),Rn+=1,Kf($o({held:t}))}function $8(t){return Ln?.kind===t.kind&&Ln.key===t.key?(Ln=null,H8.test(t.key)||(H0=null),A8(),
!0):!1}function _R(t){let[o]=t.composedPath();return!B(o)||!o.clientWidth?!1:o===document.documentElement?t.clientX>=o.clientWidth||
t.clientY>=o.clientHeight:(o.scrollHeight>o.clientHeight||o.scrollWidth>o.clientWidth)&&(t.offsetX>o.clientWidth||t.offsetY>
o.clientHeight)}function MR(t){if(!t.isTrusted)return;let o=t.type==="pointerdown",e=t.pointerType==="mouse"&&t.button<=
2,[r]=t.composedPath();if($8(qi(o?"down":"up",t))){Gi=!1;return}o&&(B8=e&&!_R(t)&&!(B(r)&&r.matches(":disabled"))),Gi=B8,
Gi&&Xf(t)}function PR(t){if(!t.isTrusted||!Gi||t.type==="click"&&!t.detail||(Xf(t),t.type!=="mousedown"&&t.type!=="mouse\
up"))return;let o=Ht([t.clientX,t.clientY]),e=o?.getBoundingClientRect(),r=o&&e?[nt(o),e.left,e.top]:null;Yf({...qi(t.type===
"mousedown"?"down":"up",t),anchor:r})}function U8({point:t,anchor:o}){let e=o&&ot(o[0]);if(!o||!e?.checkVisibility())return t;
let r=()=>{let{left:s,top:i}=e.getBoundingClientRect();return[t[0]+s-o[1],t[1]+i-o[2]]};return r().some((s,i)=>s!==t[i])&&
!x(e,Ht(r()))&&e.scrollIntoView({block:"center",behavior:"instant"}),r()}function Jf({key:t,modifiers:o}){let e=ft(),r=u(
e,st);return e?.localName==="select"?!0:r?o.includes("Control")||o.includes("Meta")?RR.test(t):H8.test(t)||r.localName!==
"input"&&/^(Enter|Arrow.*|Page.*)$/.test(t):!1}function DR(t){let o=t.ctrlKey||t.metaKey||t.altKey;if(!t.isTrusted||t.isComposing||
kR.test(t.key))return;let[e,r]=[qi("key",t),ft()],n=xt(()=>Jf(e));if(!(!n&&o&&NR.test(t.key))){if($8(e)||n&&!Rn){n&&r&&!r.
matches("input, select")&&V8(r);return}Xf(t),Yf(e)}}function V8(t){H0?.field!==t&&(H0={field:t,told:$o(xt(()=>Cn(t)).holds)}),
St.setTimeout(Zf,IR)}function Zf(){if(!H0?.field.isConnected)return;let{field:t,told:o}=H0,e=xt(()=>Cn(t));H0.told=$o(e.
holds),H0.told!==o&&ji("edit",e)}function G8(t){let[o]=t.composedPath();!t.isTrusted||!B(o)||(U(o,"input")&&o.type==="fi\
le"?(t.stopImmediatePropagation(),zf=o,t.type==="change"&&Yf(qi("files"))):t.type==="input"&&(bt(o)&&xt(()=>M(o))?ji("ed\
it",xt(()=>Vi(o,o))):V8(o)))}function W8(t){if(t.type==="file"&&(ji("chooser",null),!t.isConnected))for(let o of["input",
"change"])t.addEventListener(o,G8,!0)}function j8(t){return Kf=o=>Reflect.get(window,t)(o),ut(["pointerdown","pointerup"],
MR),ut(["mousedown","mouseup","click","dblclick","auxclick","contextmenu"],PR),ut(["keydown"],DR),ut(["input","change"],
G8),ut(["focusin","click","drop"],o=>{let[e]=o.composedPath();B(e)&&(o.type==="focusin"&&qf(e),o.type==="click"&&U(e,"in\
put")&&W8(e),o.type==="drop"&&ji("drop",xt(()=>Cn(e))))}),dt(HTMLInputElement.prototype,"click",(o,e,r)=>(r.isConnected||
W8(r),o())),C8(),!0}function q8(t){return Ln=t,!0}function K8(){return Zf(),Ln=null,Rn=Math.max(Rn-1,0),!0}var FR=t=>new y(
o=>{let e=new FileReader;e.onloadend=()=>o([t.name,String(e.result).split("base64,")[1]??""]),e.readAsDataURL(t)});function z8(t){
let o=[...zf?.files??[]];return y.all(o.map(e=>FR(e.size>t?new File([],e.name):e)))}function X8(){for(let t of["input","\
change"])zf?.dispatchEvent(new v(t,{bubbles:!0}));return!0}function BR(t,o){if(!o.isIn(f(t)))return"hidden";let e=me([t]);return e===null||o.isIn(e)?null:e.includes(sn)?"garbled":
_o(t).some(r=>s0(r,t))?"covered":_o(t).every(r=>Pt(Te(t),r))?"hidden":"cut_off"}function WR(t){return j(t)?lo(Q(t))?"cut\
_off":null:"hidden"}function HR(t,o){return Z(t)&&o.isIn(t.textContent)?u(t,we)?[]:[[Ut(t.textContent),BR(t,o)]]:["aria-\
label","placeholder","title","alt",...kr(t)?["value"]:[]].map(n=>k(t,n)).filter(n=>n&&o.isIn(n)).map(n=>[n,WR(t)])}function Y8({
words:t,within:o}){let e=Gt(t);return(Mo(o)??[]).flatMap(p).flatMap(n=>HR(n,e)).slice(0,40)}var UR=400,J8=H("row"),Qf=K(t=>J8(t)&&f(t).length<=UR&&!p(t).slice(1).some(J8)),VR=t=>D(t)&&t.localName!=="option"&&!xo(
t)&&j(t);function GR(t){let o=u(t,Et);return u(t,wt)?"heading":(o&&Et(o))??"text"}function tl(t,o,e,r){let n=u(t,Qf);return{
ref:nt(t),kind:o,role:e,text:r,region:_8(t),row:n&&nt(n)}}function Z8(t,o){let{role:e,name:r,text:n}=Ne(t);return tl(t,o,
e,r||(F(t)?"":n??""))}var ol=t=>Ot(t)||F(t)||!!t.control&&j(t.control);function jR(t){let o=tt(t,ol);return it(o)&&!Vt(t)?
[tl(t,"line","row",o)]:[]}var Q8=K(()=>new d);function qR(t){let o=GR(t);if(Vt(t)&&o!=="alert"&&o!=="status")return[];let e=u(
t,s=>!Ft(s))??t,n=tt(e,s=>!Ft(s)||ol(s)).split(`
`).filter(s=>it(s)&&!Q8(e).has(s));for(let s of n)Q8(e).add(s);return n.map(s=>tl(t,"line",o,s))}function tO(){let t=new d(
jf()),o=n=>t.has(n)||D(n)||ol(n)||Qf(n);function e(n){return t.has(n)?[Z8(n,"control")]:VR(n)&&!Vt(Q(n))?[Z8(n,"disabled")]:
Qf(n)?S(n)?jR(n):[]:Z(n)&&S(n)&&!u(n,o)?qR(n):[]}let r=[];for(let n of at()){if(r.length>=5e3)break;r.push(...e(n))}return r}var oO=/^[a-z][a-z_-]*$/i;function el(t){if(oO.test(t.id))return`#${t.id}`;let o=[...t.parentNode?.children??[]].filter(
s=>s.localName===t.localName),e=[...t.classList].find(s=>oO.test(s)),r=e?`${t.localName}.${e}`:t.localName;return o.filter(
s=>!e||s.classList.contains(e)).length===1?r:`${t.localName}:nth-of-type(${o.indexOf(t)+1})`}function eO(t){let o=t.getRootNode(),
e=el(t),r=n=>o.querySelectorAll(e).length===1&&!/^[\w-]+(:|$)/.test(el(n));for(let n=t;!r(n)&&n.parentElement&&!Tt(n);)n=
n.parentElement,e=`${el(n)}>${e}`;return e}function nO([t,o]){let e=ot(t);return e&&(e.hasAttribute(o)?[e.getAttribute(o)??""]:[])}function sO(t){let o=n=>n.matches(
"a[href], area[href]"),e=p(t).filter(n=>o(n)&&j(n)),r=u(t,o)??(e.length===1?e[0]:null);return r&&[Pr(r),r.baseURI]}var KR=t=>[
t,t.closest("optgroup")].some(o=>o&&b(o).display==="none"),rO=t=>[...t].filter(o=>!o.matches(":disabled, [hidden]")).map(
o=>o.label||o.value);function iO(t){if(U(t,"select"))return{options:rO([...t.options].filter(a=>!KR(a))),may_be_more:!1};
if(U(t,"input")&&t.list)return{options:rO(t.list.options),may_be_more:!1};let o=a=>a.matches(ne)||H("radio","checkbox","\
tab")(a),e=se(t),r=(e.length?e:[t]).flatMap(p),n=r.filter(a=>a!==t&&o(a)&&j(a));if(!n.length)return null;let s=n.filter(
a=>!lo(Q(a))),i=s.length<n.length||r.some(a=>No(a)&&Zt(a));return{options:s.filter(xo).map(pt),may_be_more:i}}function aO(t,o){
let e=r=>mf(r,z(r));return!f(t)||o(t)?[]:p(t).some(e)?Ri(z(t).map(r=>({element:r}))).flatMap(r=>aO(r.element,o)):tt(t,o).
split(`
`)}var rl=H("item","row"),zR=t=>!!Et(t)&&!u(t,rl)&&!p(t).some(rl);function cO(t){let o=yo(t),e=o?.flatMap(p).some(rl)?zR:
()=>!1;return o?.flatMap(r=>aO(r,e))??null}var fO=t=>!!u(t,"tfoot");var uO=3,pO=5,nl=H("field","editor","dropdown"),$0=t=>t.form??u(t,"form, [role=form], [role=search]");function dO(t,o,e){
let r=i=>D(i)&&i.localName!=="option"&&!x(t,i)&&j(i)&&(o||!p0(i)),n=p(e),s=n.indexOf(t);return[n.slice(Math.max(0,s-300),
s).filter(r),n.slice(s+1,s+300).filter(r)]}var mO=t=>t===document.body||t.matches("main, header, footer")||de(t);function XR(t){
let o=$0(t);return x(o,t)?o:u(_(t),e=>mO(e)||dO(t,null,e).flat().length>=uO)}function kn(t,o){let e=o??XR(t),[r,n]=e?dO(
t,o,e):[[],[]],s=Math.min(r.length,Math.max(8/2,8-n.length));return{nearest:[...r.slice(r.length-s),...n.slice(0,8-s)],before:s,
all:r.length+n.length}}var hO=(t,o)=>p(t).some(e=>nl(e)&&!x(o,e)&&j(e));function zi(t){if(!nl(t)||$0(t))return"";for(let o of $(
_(t),pO)){if(hO(o,t))break;let e=ce(o),r=!!u(e,"label"),n=So(o)[0]||k(o,"aria-label")||e&&!r&&f(e);if(n)return gt(n)}return""}
function gO(t,o){let e=u(_(o[0]??t),r=>o.every(n=>x(r,n))&&(o.length>=uO||mO(r)||r.localName==="form"));return $(e).filter(
r=>!x(r,t)).length}function bO(t,o){let{nearest:e,before:r,all:n}=kn(t,o),s=u(t,i=>e.some(a=>x(i,a)));return{before:r,outlying:n===
8,alone:nl(t)&&!!s&&!hO(s,t)}}function OO(t){let o=[...$(t,pO)].flatMap(e=>ht(e,-1));return gt(o.map(Yt).find(it)??"")}function wO(t){if(hr(t))return"";if(!Qo(t).length)return mt(t)?pt(t).replace(/\s+/g," "):"";let o=t.querySelector("legen\
d"),e=o?f(o):pt(t);return e.includes(`
`)?"":e.replace(/\s+/g," ")}function EO(t,o){let e=Qo(t).length?"dropdown":M(t)??"text";if(!o)return{role:e,name:wO(t),marks:To(
t)};let r=Ei(wO(t),pr(o)),n=qo(t)!==null&&pr(o).includes(r);return{role:e,name:n?"":r,marks:Xb(To(t),o,r)}}function YR(t,o){
let e=o.nextElementSibling??o.previousElementSibling;return!e||!p(e).some(r=>M(r)==="link"&&f(r)===f(t))}function JR(t,o){
return t.map(e=>{let r=EO(e,o);return o&&r.role==="link"&&YR(e,o)?{role:"link",marks:r.marks}:r})}function xO(t,o){if(t===
"href")return o?.replace(/[^/]*\d[^/]*/g,"*");let e=o?.replace(/\d{3,}/g,"*");return e&&t!=="value"?mn(e):e}function yO(t,o){
let e=n=>n.localName!=="option"&&j(n)&&!x(t,n)&&!x(oe(n),t),r={};for(let[n,s]of Object.entries(To(t))){let i=n==="testid"?
G0:[n],a=[];for(let l of o.flatMap(p)){if(a.length>3)break;i.some(N=>l.hasAttribute(N))&&xO(n,To(l)[n])===xO(n,s)&&e(l)&&
a.push(l)}a.length&&(r[n]=a)}return r}function ZR(t,o=[]){return o.length<=3&&o.every(r=>r.href===t.href&&pt(r))?o.map(r=>({
role:"link",name:pt(r)})):[]}function sl(t){let o=$0(t),e=r=>r!==t&&D(r)&&i0(r)===i0(t)&&j(r);return!!o&&D(t)&&!p(o).some(
e)}function QR(t,o){if(!D(t)||!pt(t))return!1;let e=Gt(pt(t));return o.flatMap(p).some(r=>r!==t&&M(r)===M(t)&&!j(r)&&e.is(
pt(r)))}function tk(t){let o=$0(t);if(!o)return null;let e=To(o);return e.testid??e.id??e.name??""}function il(t,o,e){let r=p0(
t),n=e&&ro(o,t)?o[0]:r,s=yO(t,o),i=ZR(t,s.href),a=EO(t,n),{nearest:l}=kn(t,n),N=()=>o[0]===document.documentElement?s:yO(
t,[document.documentElement]),P=!e&&(!n||a.marks.id===t.id)&&Object.keys(a.marks).length>0;return{...a,kind:i0(t),shared:Object.
keys(s).filter(V=>V!=="href"||!i.length),unique:P&&!Object.keys(N()).length,plain:!mt(t),in_row:!e&&!!r,form:tk(t),only:sl(
t),dialog:Ai(t),twinned:QR(t,o),tabbed:!!document.querySelector("[role=tab]"),beside:[...JR(l,n),...i],tipped:!!hr(t),apart:gO(
t,l),box:n?"":zi(t)}}function TO([t,o]){let e=ot(t);if(!e)return null;let r=p(e).filter(s=>f(s)===(o??f(e))),n=r.find(s=>Object.
keys(To(s)).length&&f(s));return n&&n!==e?nt(n):r[0]===e?t:null}function vO({refs:t,within:o,is_row:e}){let r=yo(o)??[document.
documentElement];return t.map(n=>{let s=yo(n);return s&&il(s.find(i=>Qo(i).length)??s[0],r,e)})}var rk=t=>(D(t)||Z(t))&&!lo(t);function nk(t){if(D(t)&&t.localName!=="option"&&j(t))return ko(t).filter(([n])=>n!=="show\
n").map(([,n])=>[n,M(t)??"text"]);if(!Z(t)||!S(t))return[];let o=u(t,D);return o&&f(o)===f(t)?[]:(t.firstElementChild?[It(
t),tt(t,()=>!0)]:[It(t)]).map(r=>[r,wt(t)?"heading":"text"])}function AO(t){let o=(yo(t)?.flatMap(p)??at()).slice(0,2e4),
e=new g;for(let r of o){if(e.size>=3e3)break;for(let n of rk(r)?nk(r):[])e.set(n.join(),n)}return[...e.values()].filter(
([r])=>r&&r.length<2e3)}var RO=Co("button","link","tab","menu item","option"),kO=Co("field","editor","dropdown","slider","checkbox","radio","swi\
tch"),sk=Co("table","list","form","menu","section","sidebar","header","footer","frame"),NO=/…|\.\.\./,ik=14,ak=7,ck=4,
fk=60,CO=t=>t.matches("input, textarea")&&st(t)&&t.type!=="password"&&!g1(t)?t.value||k(t,"placeholder"):"",cl=(t,o)=>!u(
t,Et)&&o.is(f(t).replace(/\([^)]*\)|\d+$/,""));function lk(t,o){if(!cl(t,o))return!1;let e=$(t,ck).map(s=>p(s).filter(i=>F(
i)&&j(i))),[r,n]=e.find(s=>s.length)??[];return!!r&&!n&&!yt(r).some(f)&&!r.hasAttribute("aria-label")}function uk(t,o,e){
let r=H(e);if(u(t,Et))return!1;if(u(t,r)&&(cl(t,o)||fo(t)||e!=="section"))return!0;if(!cl(t,o)&&!fo(t))return!1;let n=i=>{
let a=c(i).top-c(t).bottom;return a>-c(t).height&&a<fk&&_t(c(t),c(i))},s=Wo(t);return at().some(i=>r(i)&&S(i)&&(ro(s,i)||
n(i)))}function al(t,o,e){if(!e)return!0;if(RO.has(e))return!!wo(t)&&!F(wo(t));if(kO.has(e))return lk(t,o);if(sk.has(e))
return uk(t,o,e);if(e==="dialog")return!!oo(t);if(e==="heading")return!!fo(t)||!!u(t,H("heading"));if(e==="cell"||e==="c\
olumn")return!!u(t,H("cell"));if(!$t.has(e))return e==="text"||e==="alert"||e==="status";let r=ae(t,e);return!!r&&wf(r,t,
e)}function pk(t,o){return o==="button"&&t.matches("input[type=file]")||o==="image"&&t.localName==="svg"?!0:(RO.has(o)||
kO.has(o)||o==="heading"||o==="image")&&M(t)===o}function dk(t){let o=k(t,"href")||k(t,"xlink:href"),e=o.startsWith("#")?
zt(t,o.slice(1)):null;return(e?p(e).filter(n=>n.localName==="text"):[]).map(n=>n.textContent).join(`
`)}function mk(t){return!U(t,"tr")||!t.parentElement?[]:et(t.parentElement,":scope > tr > [rowspan]").filter(o=>!x(t,o)&&
J(c(o),c(t)))}function LO(t){if(t.localName==="use")return dk(t);if(t.matches(":user-invalid:focus"))return String(Reflect.
get(t,"validationMessage"));let o=k(t,"title");return o&&NO.test(f(t))?o:""}function hk(t,o){if(t.firstElementChild||t.hasAttribute(
"title"))return!1;let e=t.textContent.toLowerCase().split(NO);if(e.length!==2)return!1;let[[r,n],s]=[e.map(a=>a.trim()),
o.toLowerCase()];return r.length+n.length>=(r&&n?ak:ik)&&s.startsWith(r)&&s.endsWith(n)&&S(t)}function IO({words:t,role:o,
within:e}){Vn();let r=Mo(e)??[],n=lt=>M(lt)==="row"?[...$h(lt),...mk(lt)]:lt,s=[...new d(r.flatMap(n))],[i,a]=[Gt(t),s.flatMap(
p)],l=a.filter(lt=>i.isIn(CO(lt))&&!Ct(lt)),N=[...co(i,s),...o?[]:l].filter(lt=>al(lt,i,o)).map(lt=>u(lt,Rt=>!Ft(Rt)||s.
includes(Rt))??lt),P=a.filter(lt=>pk(lt,o)&&j(lt)&&!lo(Q(lt))),V=[...new d(N)].slice(0,40).flatMap(lt=>{let Rt=nd(lt,CO),
Yo=Rt.split(`
`).filter(i.isIn);return Yo.length?Yo:[Rt]}),q=a.filter(lt=>i.isIn(LO(lt))&&S(lt)&&al(lt,i,o)),ct=a.filter(lt=>hk(lt,t)&&
al(lt,i,o)).map(lt=>`${f(lt)} for ${t}`);return[...V,...ct,...q.map(LO),...P.flatMap(ad).filter(i.isIn)]}var In=Date,_O=Date.now,h0=null;function Nn(){if(!h0?.start)return _O()+(h0?.ahead??0);let t=h0.since===null?0:_O()-h0.since;
return Math.round(In.parse(h0.start)+t+h0.ahead)}function gk(){dt(In,"now",Nn),window.Date=In.prototype.constructor=new A(
In,{construct:(o,e,r)=>Reflect.construct(o,e.length?e:[Nn()],r),apply:()=>String(new In(Nn()))});let t=Intl.DateTimeFormat.
prototype;wm(t,"format",o=>e=>o(e??Nn())),dt(t,"formatToParts",(o,e)=>(e[0]??=Nn(),o()))}function MO([t,o]){return h0||gk(),
h0=t,o&&bb(o),!0}var Ok=4,PO=new w,DO=new w;function FO(t){if(!(W.loading||!go()))for(let o of t){let[e,r]=o.type==="attributes"?[[o.target],
DO]:[[...o.addedNodes],PO];for(let n of e.filter(B))r.add(n),W.touched.size<200&&W.touched.add(n)}}function U0(t){let[o]=(t.
innerText??"").trim().split(/[\n\t]/),e=!W.before?.has(o);return!!u(t,r=>PO.has(r)||DO.has(r)&&(e||rt(r)))}function fl(t){
if(Vt(Q(t)))return Do();let o=null;for(let e=as(t);e&&!x(e,t);e=_(e))(rt(e)||m(e).position==="sticky")&&(o=e);return o}function BO(){
let t=[...W.touched].filter(o=>o.isConnected&&S(o)).flatMap(o=>p(o).slice(0,Ok)).filter(o=>(vo(o)==="menu"||rt(o))&&S(o)).
find(o=>p(o).some(mt)&&!de(o));return t?nt(t):null}function WO(t){if(!W.filled||Vt(Q(t)))return!1;let o=fl(t);return!!o&&
U0(o)}var wk=`nav, header, footer, aside, label, legend, th, [role=navigation], [role=banner], ${Dt.furniture}`,xk=3;function yk(t){
let o=t;for(let r of $(_(t),xk)){if(p(r).some(n=>n!==t&&D(n)))break;o=r}let e=`${k(t,"aria-describedby")} ${k(t,"aria-er\
rormessage")}`.split(/\s+/);return[o,...e.flatMap(r=>zt(t,r)??[])]}function Sk(t){return u(t,Et)?!1:!!(t.closest("h1")&&
document.querySelector("form[method=post i]")||u(t,wk)||u(t,D))}var HO=t=>W.before&&![...W.before].some(o=>ao(o).includes(
ao(t))),Ek=t=>[...t.childNodes,t,u(t,Et)].some(o=>o&&W.rewritten.has(o));function $O(t){let o=Mc().filter(e=>!W.invalid.
has(e)).flatMap(yk);return t.flatMap(e=>yo(e)??[]).flatMap(e=>(It(e)||pt(e)).split(`
`).map(r=>({element:e,line:r}))).slice(0,40).map(({element:e,line:r})=>{let[n=e]=co(Gt(r),[e]);return{line:r,new:HO(r),furniture:Sk(
n),by_invalid_field:ro(o,n),old_message:HO(r)===!1&&!!u(n,Et)&&!Ek(n)}})}var Tk=["before","after","marker"],ll={text:`
`},ul=[],UO=t=>ul[t];function VO(){let t=[],o=[],e=r=>{let n=m(r);if(n.display==="none")return;let s=!Ft(r);s&&t.push(ll);
for(let i of vk(r))o.push(ll,i);for(let i of r.matches("textarea, select")?[]:Jo(r))B(i)?e(i):eo(i)&&n.visibility==="vis\
ible"&&t.push({text:i.data,node:i});s&&t.push(ll)};return document.documentElement&&e(document.documentElement),ul=[...t,
...o],ul.map(r=>r.text)}function vk(t){let o=Tk.map(e=>({text:Ck(t,e),element:t,pseudo:e}));return[...Ak(t).map(e=>({text:e,
element:t})),...o.filter(({text:e})=>e)]}function Ak(t){return U(t,"select")?Go(t).map(o=>o.label):U(t,"img")?t.naturalWidth?
[]:[t.alt||t.title]:t.matches("input, textarea")?[t.value,t.placeholder,t.alt,...e0(t)].flatMap(o=>o||[]):[]}function Ck(t,o){
if(o==="marker"&&m(t).display!=="list-item")return"";let e=o==="marker"?z0(m(t).listStyleType,t):"";return z0(b(t,`::${o}`).
content,t)+e}var Rk="data-cuelog-mask",GO="#444",Xi=2,kk=["color: transparent","-webkit-text-fill-color: transparent","-webkit-text-s\
troke: 0","text-shadow: none",`background: ${GO}`,"transition: none"],Yi=[];async function jO({parts:t,fields:o}){Yi.splice(
0).forEach(s=>s());let e=o.flatMap(s=>[...ot(s)?.getClientRects()??[]]);for(let[s,i,a]of t){let{node:l,element:N,pseudo:P}=UO(
s);N&&P?Pk(N,P):N?e.push(...N.getClientRects()):l&&e.push(...Nk(l,i,a))}let r=e.filter(s=>s.width&&s.height).map(Ik),n=!r.
length||_k(r);return Qs(),Yi.length&&window!==top&&await Mk(),n?r:null}function Nk(t,o,e){let r=document.createRange();return r.
setStart(t,Math.min(o,t.length)),r.setEnd(t,Math.min(e,t.length)),r.getClientRects()}var Ik=({x:t,y:o,width:e,height:r})=>[
Math.floor(t)-Xi,Math.floor(o)-Xi,Math.ceil(e)+2*Xi+1,Math.ceil(r)+2*Xi+1];function _k(t){let o=()=>document.createElementNS(
"http://www.w3.org/1999/xhtml","div"),e=o();e.style.cssText="all: initial !important; position: absolute !important";let r=e.
attachShadow({mode:"closed"});return document.documentElement.append(e),Yi.push(()=>e.remove()),t.every(([n,s,i,a])=>{let l=r.
appendChild(o());return l.style.cssText=`all: initial; position: fixed; background: ${GO};
      zoom: ${1/(e.currentCSSZoom??1)}; left: ${n}px; top: ${s}px; width: ${i}px; height: ${a}px`,l.popover="manual",l.showPopover(),
l.getBoundingClientRect().width>0})}var Mk=()=>new y(t=>{St.requestAnimationFrame(()=>St.requestAnimationFrame(t)),St.setTimeout(
t,500)});function Pk(t,o){let e=t.getRootNode(),r=`${Rk}-${o}`,n=new CSSStyleSheet,s=kk.map(i=>`${i} !important`).join("\
;");n.replaceSync(`@layer { [${r}]::${o} { ${s} } }`),e.adoptedStyleSheets=[...e.adoptedStyleSheets,n],t.setAttribute(r,
""),Yi.push(()=>{t.removeAttribute(r),e.adoptedStyleSheets=e.adoptedStyleSheets.filter(i=>i!==n)})}var pl=12,Dk=`all: initial; position: fixed; pointer-events: none; padding: 0 1px; opacity: 0.85;
  font: bold ${pl}px/1 sans-serif; color: white; background: #c2185b`,Or=null,qO=()=>document.createElementNS("http://ww\
w.w3.org/1999/xhtml","div");function KO(t){Or?.remove(),Or=null;let o=t.flatMap(([e,r])=>{let n=ot(e),s=n&&c(Q(n));return s&&
s.bottom>0&&s.right>0?{box:s,number:r}:[]});if(o.length&&document.body){Or=qO(),Or.style.cssText="all: initial !importan\
t; position: absolute !important";let e=Or.attachShadow({mode:"closed"});document.documentElement.append(Or);for(let{box:r,
number:n}of o){let s=e.appendChild(qO());s.textContent=String(n),s.style.cssText=`${Dk}; left: ${Math.max(r.left-pl/2,0)}\
px; top: ${Math.max(r.top-pl/2,0)}px`,s.popover="manual",s.showPopover()}}return Qs(),!0}function zO(t){let o=as(t);return o&&(gt(f(o))||`<${o.localName}>`)}function XO(){let t=Do();return t&&(gt(f(t))||"an ov\
erlay")}function YO(t,o){if(!o)throw new E("frameStanding must be called on a frame's element.");return!S(o)||t&&!ro(yo(
t)??[],o)||lo(o)?null:nn(o)?"covered":Vt(o)?"behind":"in front"}var Fk=20,Bk=500,Wk=t=>U(t,"iframe")&&/^https?:/.test(t.src)&&t.contentDocument?.URL==="about:blank"&&!t.contentDocument.
body?.firstChild&&S(t)&&Math.min(c(t).width,c(t).height)>=Fk,Hk=t=>pm(t)&&!u(t,"tr, li, a, button, [role=row]")&&t.getAnimations(
{subtree:!0}).some(ic),dl=t=>S(t)&&!lo(t)&&to(c(t),no());function ml(){let o=["loading","please wait","signing","logging"].
flatMap(r=>co(Gt(r),[document.body])).find(r=>qn.test(It(r))&&ts.test(It(r))&&dl(r));return o?`"${It(o)}"`:document.getAnimations().
length>0&&at().some(r=>Hk(r)&&dl(r))?"a spinner":et(document,"[aria-busy=true], [class*=skeleton i]").some($k)?"a placeh\
older":null}var $k=t=>(t.ariaBusy==="true"||X(t,Y.skeleton))&&!f(t)&&!t.matches("img, :has(img, canvas, svg)")&&!u(t,D)&&
dl(t);function Uk(){let t=et(document,"h1, h2").find(o=>Gu.test(f(o))&&S(o));return t&&!oo(t)&&f(document.body).length<Bk?
f(t):null}var Vk=()=>document.readyState!=="loading"&&!!document.body&&(!!document.body.innerText.trim()||at().some(t=>M(
t)&&S(t)));function JO(){if(!Vk())return{has_content:!1};let t=br(["password field","log-in button"]);return{has_content:!0,
unloaded_frame:at().find(Wk)?.src??null,loading_sign:ml(),crash_title:Uk(),is_log_in:t.includes("password field"),offers_log_in:t.
length>0}}var Gk=300,jk=56,qk=24;function Kk(t,o){let e=p(t);if(e.some(a=>F(a)&&j(a)))return!1;let r=o.map(a=>pt(a).replace(/^[^\p{L}]+|[^\p{L}]+$/gu,
""));if(r.some(a=>Ru.test(a))||e.some(a=>X(a,Y.tour)))return!0;let n=o[r.findIndex(a=>ku.test(a))];if(!n)return!1;let s=`${pt(
t)} ${f(t)}`,i=r.some(a=>Xn.test(a));return $u.test(s)||Uu.test(s)&&(i||zk(u(n,rt)))}function zk(t){if(!t)return!1;let o=c(
t);return o.height<Nt.innerHeight()/2&&Math.abs(vt(o)[0]-Nt.innerWidth()/2)>qk}var Xk=(t,o)=>c(t).top-c(o).top<jk&&(t.matches(
"[aria-expanded=true]:not([aria-haspopup])")||Nu.test(pt(t))||X(t,Y.minimise));function Yk(t,o){let e=En(t)||X(t,Y.closeOrDismiss),
r=e?"":Eo(t).find(([,i])=>it(i))?.[1],n=Xk(t,o),s=r||pt(t)||(e?"close":"")||(n?"minimise":"");return{ref:nt(t),control:{
role:M(t)??"text",name:s},declared:n}}function Jk(t){if(f(t)||p(t).some(e=>M(e)==="frame"||mt(e)))return t;let o=[...ht(
t,1),...ht(t,-1)].filter(B).filter(e=>rt(e)&&x(e,Zo(e))&&p(e).some(mt));return o.length===1?o[0]:t}function hl(t){let o=Jk(
t),e=f(o),r=e.slice(0,Gk),n=Zn.test(`${mo(o)} ${e}`),s=a=>S(a)&&f(a)&&(cr(a)||M(a)==="alert"),i=p(o).filter(a=>mt(a)&&!F(
a)&&S(a)&&xo(a)&&!To(a).href).slice(0,12);return{ref:nt(o),title:pf(o)||gt(e),raised:U0(t)||U0(o),alarming:!n&&(Ye.test(
r)||ju.test(r)||p(o).some(s)),about_cookies:n,tour:Kk(o,i),controls:i.map(a=>Yk(a,o))}}var ZO=()=>document.body&&hl(document.
body);var ow=48,Qk=5,tN=4,gl="circle, ellipse, rect, polygon",ew="[tabindex]:not([tabindex^='-'])",oN=/^(none|rgba\(.*, 0\))$/;
function rw(t,o){let e=Ne(t);return e.value&&(t.type==="password"||o.has(t))?{...e,value:"[hidden]",text:""}:e}function nw(t){
let o=ko(t).flatMap(([e,r])=>e==="hint"&&r.trim()?r.trim():[]);return o.length?[`markup: ${[...new d(o)].slice(-tN).join(
" ")}`]:[]}function sw(t){let o=t.matches(gl)?m(t).fill:m(t).backgroundColor;return oN.test(o)?[]:[o]}function eN(t,o){let e=rw(
t,o),r=ko(t).find(([l])=>l!=="hint"&&l!=="shown")?.[1]??"",n=Go(t).map(l=>l.label),s=[...n.slice(0,30),...n[30]?["\u2026"]:
[]],i=[.../\p{L}/u.test(r)?[]:nw(t),...r||D(t)?[]:sw(t),...t.matches("input")&&M(t)==="field"&&t.type!=="text"?[k(t,"typ\
e")]:[],...n.length?[`options: ${s.join(" | ")}`]:[]];return{element:{...e,role:M(t)??"button",name:r||(F(t)?"":f(t))},is_control:!0,
is_password:t.type==="password",notes:i}}function rN(t){let o=pt(t).trim()||k(t,"title").trim(),{width:e,height:r}=c(t),
s=[...t.matches(gl)?[t.localName]:[],...nw(t),...sw(t),`${Math.round(e)}\xD7${Math.round(r)}`];return{element:{role:Math.
max(e,r)>ow?"image":"icon",name:o},notes:[...o?[]:s,...t.matches(ew)?["takes keys"]:[]]}}function nN(t,o){let e=u(t,wt)?
"heading":"text",r=[...mt(t)||Ns(t)?["clickable"]:[],...Zt(t)?["scrolls"]:[]];return{element:{role:e,text:o},notes:r}}var iw=t=>mt(
t)&&j(t)&&(D(t)||!(f(t).includes(`
`)||p(t).some(D)));function sN(t){let{width:o,height:e}=c(t);if(Math.min(o,e)<=Qk||!S(t))return!1;if(t.localName==="svg")
return Math.max(o,e)<=ow||M(t)==="image";if(M(t)==="image"||t.matches(`canvas, ${gl}`))return!0;if(f(t)||z(t).length||bt(
t))return!1;let{backgroundImage:r,content:n}=m(t),s=Ns(t)||t.matches(ew);return Bt(t)||s||`${r}${n}`.includes("url(")}var aw=t=>!Ft(
t)||bt(t)||H("button","dropdown")(t),tw=t=>t.localName==="label"&&!!t.control&&j(t.control),iN=(t,{told:o})=>tw(t)||o&&(!aw(
t)||!!u(t,tw)),aN=t=>(Z(t)&&!!f(t)||M(t)==="cell"&&!z(t).length)&&S(t);function cN(t){let o=u(t,H("cell"));return o&&f(o)===
f(t)&&!Ns(t)?o:t}var fN=t=>M(t)==="row"&&!p(t).slice(1).some(H("row")),lN=t=>p(t).filter(o=>(o===t||D(o))&&iw(o)&&!Gf(o));
function uN(t,o){let[e,r]=[c(Q(t??o)),c(Q(o))];return e.right<=r.left+1&&e.height<2*r.height&&J(e,r)}function pN(t){let o=[],
e=(n,s,{line:i})=>{let a=o.at(-1),N={line:a&&!a.in_row&&uN(ot(a.ref),n)?a.line:o.length},P=i===null?N:{line:i,in_row:!0,
column:Vf(n)};o.push({...s,...P,ref:nt(n)})},r=(n,s)=>{if(!(o.length>=1e4))if(iw(n)||Ct(n))for(let i of lN(n))e(i,eN(i,t),
s);else if(sN(n))e(n,rN(n),s);else{let i=iN(n,s),a={line:fN(n)?o.length:s.line,told:i||aN(n)};a.told&&!i&&e(cN(n),nN(n,tt(
n,aw)),s);for(let l of z(n))r(l,a)}};return r(Do()??document.body??document.documentElement,{line:null,told:!1}),o}function dN(t){
let o=r=>{let{value:n,choices:s=[]}=rw(r,t);return s.join(", ")||(n??"")},e=at().filter(r=>(D(r)||M(r)==="image")&&j(r)).
flatMap(r=>[...Eo(r).map(([,n])=>n),F(r)?o(r):""]);return[f(document.documentElement),...new d(e)].join(`
`)}function cw(t){let o=new d(t.map(ot));return[pN(o),dN(o)]}var hN=8,Ol=t=>at().filter(o=>t(o)&&S(o)),fw=t=>So(t)[0]||k(t,"aria-label")||gt(f(ce(t)??t));function gN(t){let o=e=>p(t).
filter(r=>e(r)&&j(r)).slice(0,20).map(pt).filter(Boolean);return{name:k(t,"aria-label")||(ce(t)?fw(t):""),fields:o(F),buttons:o(
Ot)}}function lw(){let t=br([...vn.keys(),"dialog"]),o=l=>Et(l)==="alert"&&!X(l,Y.goodNews)||t.includes("password field")&&
c0(l),e=Ol(l=>o(l)&&f(l)),r=e.filter(l=>!e.some(N=>N!==l&&x(l,N))),n=f(document.documentElement).split(`
`),i=n.length<=hN&&!t.includes("password field")?n.filter(l=>qu.test(l)):[],a=Ol(l=>l.localName==="form");return{headings:Ol(
wt).slice(0,5).map(f),forms:a.slice(0,5).map(gN),dialogs:Po().map(fw),errors:[...new d([...r.map(f),...i])].slice(0,5),offers:t,
is_loading:!!document.body&&!!ml()}}var wN="\0",xN=H("checkbox","switch"),wl=t=>new RegExp(`^${t.split("*").map(ff).join(".*")}$`,"s");function uw({marks:t={},
name:o="",kind:e,only:r,box:n}){let s=Object.entries(t).map(([V,q])=>({key:V,pattern:wl(mn(q))})),i=o.replaceAll("*"," ").
trim(),a=i?Gt(i):null,l=V=>s.some(({key:q,pattern:ct})=>ct.test(mn(To(V)[q]??wN))),N=V=>D(V)&&i0(V)===e&&(r&&sl(V)||n&&wl(
n).test(zi(V))),P=V=>!a||V.localName==="option"?!1:(F(V)||V.attributes.length||a.hasWords(V.textContent))&&mt(V)&&a.hasWords(
pt(V));return V=>l(V)||(r||n)&&N(V)||P(V)}function pw({role:t,name:o="",marks:e={},beside:r=[]},n,s){let i=new d(r.map(P=>ao(
P.name??"")).filter(Boolean)),a=e.href?wl(`${e.href.replace(/\/*([?#].*)?$/,"")}/*?*`):null,l=P=>i.has(ao(pt(P))),N=P=>(M(
P)===t||xN(P)&&(t==="checkbox"||t==="switch"))&&(F(P)||a?.test(To(P).href??"")||ao(f(P))[0]===ao(o)[0]);return n.filter(
P=>N(P)&&j(P)&&(s||!p0(P))&&!l(P)).slice(0,100).map(P=>({element:P,shared:kn(P,s).nearest.filter(l).length})).filter(({shared:P})=>P||
!i.size).sort((P,V)=>V.shared-P.shared).slice(0,4).map(({element:P})=>P)}function dw({role:t,kind:o,name:e="",marks:r={}}){
let n=[o,e,...Object.values(r)].join(" "),s=t==="field"||t==="dropdown",i=[...Jn.test(n)?[Yn]:[],...Dr.test(n)?[_u]:[]],
a=l=>i.some(N=>N.test(l.trim()));return l=>s&&i.length>0&&mt(l)&&ko(l).some(([,N])=>a(N))}function mw(t,o){let e=$0(t),r=(o?.
beside??[]).filter(({role:s})=>s!=="button").flatMap(({marks:s})=>s?.name??[]);if(!e||!r.length)return!1;let n=new d(p(e).
filter(F).filter(j).map(s=>To(s).name));return r.every(s=>n.has(s))}var Zi=t=>(mt(t)||t.hasAttribute("aria-expanded"))&&!F(t)&&i0(t)!=="submit"&&!/^[^#]/.test(Fc(t))&&!t.matches("[aria-has\
popup=dialog], [aria-haspopup=listbox], [aria-expanded=true], [aria-selected=true]")&&S(t)&&xo(t),xl=t=>t.matches("detai\
ls:not([open]) > summary, [aria-expanded=false], [aria-haspopup], [role=tab], [popovertarget]")||Ot(t)&&Mu.test(pt(t)),hw=t=>[
...t.attributes].filter(({name:o})=>/^data-(?!test|state)/.test(o)).map(({value:o})=>o);function yN(t){let o=t.flatMap(s=>[
s.id,...hw(s)]),e=new d(o.filter(s=>s&&!/^(true|false)$/.test(s))),r=new d(t.flatMap(s=>k(s,"aria-labelledby").split(" ")).
filter(Boolean)),n=s=>r.has(s.id)||[...["aria-controls","aria-owns","popovertarget","href"].map(i=>k(s,i)),...hw(s)].flatMap(
i=>i.split(" ")).some(i=>e.has(i.replace(/^#/,"")));return at().filter(s=>s.attributes.length&&n(s)&&Zi(s))}function SN(t,o){
let e=z(o).filter(i=>Jt(i)===Jt(t)&&vo(i)===vo(t)),r=p(_(o)??o).filter(i=>M(i)==="tab"&&S(i));if(r.length>1&&r.length===
e.length)return r[e.indexOf(t)];let n=ht(t,-1).find(B),s=n?p(n).filter(i=>mt(i)&&S(i)):[];return s.length===1?s[0]:null}
function gw(t){let o=[],e=t;for(;e&&!S(e);e=_(e))o.push(e);let r=o.at(-1);if(!r||!e||o.some(i=>M(i)==="dialog"||X(i,Y.dialog)))
return null;if(e.matches("details:not([open])"))return e.querySelector(":scope > summary");if(r===t)return null;let n=yN(
o.slice(1));if(n.length===1)return n[0];let s=SN(r,e);return s&&Zi(s)?s:null}function bw(t){let o=Qo(t)[0]??t;if(!o.matches("input[type=radio]"))return t;let e=o.form??o.getRootNode(),r=et(e,"input\
[type=radio]").filter(i=>i.name===o.name),n=u(o,i=>r.every(a=>x(i,a)));return[u(n,"fieldset, [role=radiogroup]"),n].find(
i=>i&&Qo(i).length)??o}var EN=t=>t.matches("a, button")&&!pt(t)&&p(t).every(o=>o.matches("a, button, span")&&!TN(o));function TN(t){
let{backgroundImage:o,maskImage:e}=m(t),r=["::before","::after"].map(n=>b(t,n).content);return[o,e,...r].some(n=>n!=="no\
ne")}function Qi({query:t,scope:o},e){let r=oo(e);return{ref:nt(e),control:il(e,o,t.is_row),uninvited:!!r&&!U0(r),blank:EN(
e),with_old_fields:mw(e,t.recorded)}}var Ow=(t,o)=>({...Qi(t,o),declared:xl(o)||o.hasAttribute("aria-controls")});function vN(t){
let o=t.query.described,e=ot(o);return o&&e?[{...Qi(t,e),ref:o,described:!0}]:[]}function AN(t){let{recorded:o,chooses:e,
described:r,is_row:n}=t.query;if(!o)return[];let s=t.inside.filter(uw(o)).filter(P=>P.type!=="hidden"),i=[...new d(e?s.map(
bw):s)].filter(P=>P!==ot(r)).filter(P=>mt(P)||o.plain||Qo(P).length||Ee(P));if(i.length>12)return[];let a=n?t.scope[0]:null,
l=pw(o,t.inside,a).filter(P=>P!==ot(r)),N=P=>{let V=o.plain?OO(P):"";if(j(P))return[{...Qi(t,P),place:bO(P,a),label:V}];
let q=gw(P);return q?[{...Qi(t,P),opener:Ow(t,q)}]:[]};return[...new d([...i,...e?l.map(bw):l])].flatMap(N)}function CN(t){
let{recorded:o,scope_name:e,is_row:r}=t.query;if(!o&&!e)return[];let n=Gt(e??""),s=o?dw(o):()=>!1;return t.inside.filter(
i=>(D(i)&&xl(i)||s(i))&&Zi(i)).filter(i=>(r||!p0(i))&&!Vt(i)).filter(i=>o||n.is(pt(i))).slice(0,12).map(i=>({...Ow(t,i),
described:!o||!!s(i)}))}function LN({covered:t,minds_dialog:o}){let e=ot(t);if(e)return fl(e);if(t)return Do();let r=o?Do():
null;return r&&!U0(r)?r:null}function ww(t){let o=Mo(t.within);if(!o)return null;let e=[...o,...yo(t.also)??[]],r={query:t,
scope:o,inside:[...new d(e.flatMap(p))]},n=[...vN(r),...AN(r)],s=CN(r),i=LN(t);return{leads:n,openers:s,overlay:i&&hl(i)}}var po=t=>o=>{let e=ot(o);return e&&t(e)},yl={gather:An,inspect:ar,sights:AO,behind:po(t=>Vt(Q(t))),cover:po(zO),offsetBesideLink:po(
gp),modal:XO,frameStanding:YO,isFrameAt:wp,scrollOn:Rb,scrollBack:t=>Lb(ot(t)),namelessIcons(t){return W.readsTooltips=!0,
u1(t)},virtualLists:_b,scrollList:Mb,drawnRows:po(Pb),wideGrids:Db,scrollAcross:Fb,isDrawnAcross:po(Cb),readTooltip:p1,controls:P8,
contents:tO,pointedAt:Ui,surroundings:M8,gatherEach:t=>t.map(An),concealments:Y8,selector:po(eO),record:j8,touched:F8,isTyping:Jf,
pointOf:U8,letPass:q8,settleInput:K8,heldFiles:z8,releaseFiles:X8,portray:vO,holderOfValue:TO,survey:ww,framedOverlay:ZO,
revealed:BO,underPicker:po(WO),leaveField:rm,animationsEnd:Lp,warmUp:T8,begin:hi,poll:gi,ending:ti,mute:Ig,giveAgain:ib,
setClock:MO,expander:po(t=>nt(cp(t))),hasFocus:po(sm),losesKeys:Am,hasLostCaret:Lm,keyUp:po(As),choose:om,owner:po(t=>{let o=t.
closest("select");return o&&nt(o)}),opening:po(Bb),popup:po(Wb),endOpening:po(Qd),leavePopup:po(nm),showsChoice:po($b),optionState:Hb,
scrollPopup:Ub,scrollScreens:Nb,isScrollUndone:Ib,arrangement:Nm,holderApart:Im,zoneState:Mm,placesInList:_m,rememberFilled:ri,
lostSteps:Wc,showsMore:sg,showsFiles:ng,uploaded:()=>W.upload&&e0(W.upload),title:()=>document.title,attributeOf:nO,linkOf:po(
sO),offerOf:po(iO),linesInOrder:cO,isFooterRow:po(fO),outlook:JO,traces:IO,offers:br,summarise:lw,excerpts:$O,vanished:og,
snapshot:cw,drawNumbers:KO,scene:di,shownAmong:qg,writings:VO,mask:jO,domChanges:Hi,reference:(t,o)=>o?nt(o):null};var IN=["log","info","debug","warn","trace","dir","table","error"],xw=O.now.bind(O),_N=console.warn.bind(console),Sl=0;function MN(){
_N(`cuelog left out ${Sl} lines, since the page logs too fast.`),Sl=0}function yw(t){let o=t,e=xw();return()=>{let r=xw();
return o=Math.min(t,o+(r-e)*t/1e4),e=r,o<1?!1:(o-=1,!0)}}var Sw=()=>({mayLookUp:yw(500),mayCall:yw(50)});function PN(t,{
mayLookUp:o,mayCall:e}){let r=console[t],n=new A(r,{apply(s,i,a){e()?Reflect.apply(s,i,a):Sl++||St.setTimeout(MN,1e3)}});
Object.defineProperty(console,t,{configurable:!0,enumerable:!0,get:()=>o()?r:n,set(s){Object.defineProperty(this,t,{value:s,
configurable:!0,enumerable:!0,writable:!0})}})}function Ew(){let t=Sw();for(let o of IN)PN(o,o==="error"?Sw():t)}var DN=/^(pointerdown|mousedown|focus|focusin)$/,Tw="svg, img, canvas, video, input, button, a, [role]",ta=new w,vw=new h;
function FN(t){if(!B(t)||t.textContent.trim()||t.matches(Tw)||t.querySelector(Tw))return;(t.isConnected&&b(t).position===
"absolute"||t.parentNode&&ta.has(t.parentNode))&&ta.add(t)}function BN({attributeName:t,oldValue:o},e){if(!t||t.startsWith(
"aria-"))return!1;let r=vw.get(e)??new g;return DN.test(D0())?(vw.set(e,r.has(t)?r:r.set(t,o)),!0):r.get(t)===e.getAttribute(
t)}function Aw(t){let{type:o,target:e,addedNodes:r,removedNodes:n}=t,s=W.press?.parts.at(-1);return ta.has(e)&&o==="attr\
ibutes"?!0:o==="attributes"?e===s&&s.matches("button, [role=button]")&&BN(t,s):o!=="childList"?!1:(s&&B(e)&&x(s,e)&&r.forEach(
FN),[...r,...n].every(i=>ta.has(i)))}var WN="select, input:is([type=file], [type=color]), a[download], a[href^='mailto:'], a[href^='tel:']",HN="textarea, sel\
ect, input:not([type=submit], [type=button], [type=image], [type=reset])";function $N(){let{type:t,target:o}=window.event??
{};return t==="change"?o===W.typedIn&&o!==ft():t==="blur"||t==="focusout"}function UN(t){let o=W.press?.parts[0];if(!o||
!window.event.buttons)return!1;let e=new d(t.flatMap(r=>[...r.addedNodes]));return t.some(({target:r,removedNodes:n})=>[
...n].some(s=>e.has(s)&&(s.contains(o)||r.contains(o))))}var VN=({attributeName:t,target:o})=>t==="aria-expanded"&&B(o)&&
!!W.press?.parts.includes(o)&&o.matches("[aria-haspopup][aria-expanded=true]:hover");function GN(t){Ap(t),Xl(t),dg(t),Vc(
t.flatMap(n=>n.type==="childList"?[...n.addedNodes]:[n.target])),FO(t);for(let{type:n,target:s,addedNodes:i}of t)for(let a of n===
"childList"?i:[s])W.rewritten.add(a);let e=/^drag/.test(D0())&&t.every(n=>n.type==="attributes")||t.filter(Aw).length===
t.length;(!(On()&&!UN(t)||$N()||e)||t.some(n=>n.attributeName==="aria-expanded"))&&Xo("dom"),t.some(VN)&&Xo("dom",{action:W,
depth:0})}function wr(t,o,e){for(let r of e)dt(o,r,n=>(Xo(t),n()))}function _n(t,o,e){ks(o,e,(r,n,s)=>{s()!==n&&Xo(t)})}
function jN(){for(let t of["stepUp","stepDown"])dt(HTMLInputElement.prototype,t,(o,e,r)=>{let n=r.value;o(),r.value!==n&&
Xo("field")})}function qN(){jN(),wr("storage",Storage.prototype,["setItem","removeItem","clear"]),wr("storage",window.IDBObjectStore?.
prototype,["put","add","delete","clear"]),_n("storage",Document.prototype,"cookie"),wr("navigation",History.prototype,["\
pushState","replaceState","back","forward","go"]),wr("view",CanvasRenderingContext2D.prototype,["clearRect","fillRect","\
drawImage","stroke","fill"]),wr("view",window,["print"]),wr("tab",window,["open"]),_n("field",HTMLInputElement.prototype,
"value"),_n("field",HTMLInputElement.prototype,"checked"),_n("field",HTMLTextAreaElement.prototype,"value"),_n("field",HTMLSelectElement.
prototype,"value")}function KN(){ut(["input","reset","invalid"],()=>Xo("field")),ut(["input"],t=>{let[o]=t.composedPath();
B(o)&&o.type==="file"&&(W.upload=o)}),ut(["invalid"],()=>{W.blocked=!0}),ut(["toggle","play","pause","copy","cut","fulls\
creenchange"],()=>Xo("view")),ut(["hashchange","popstate"],()=>{(location.hash||W.hash||!location.href.endsWith("#"))&&Xo(
"navigation")}),ut(["beforeunload"],()=>{W.leaving=!0}),ut(["click"],t=>{let[o]=t.composedPath();B(o)&&o.matches(WN)&&Xo(
"view"),B(o)&&o.closest("a[href='#']")||(W.view=oi(!1))}),ut(["keydown"],()=>{W.view??=oi(!0)}),ut(["focusin"],t=>{let[o]=t.
composedPath();B(o)&&(o.isContentEditable||o.matches(HN))&&Xo("focus")})}function Cw(){Zh(GN),qN(),KN()}var XN=/^(Script error\.?$|ResizeObserver loop|AbortError)/,Lw=new d,El=!1;function Rw(t,o){XN.test(t)||!go()||W.loading||
El||W.errors.length<5&&W.errors.push({message:t,rejection:o})}function kw(){ut(["beforeunload","pagehide"],()=>{El=!0,St.
setTimeout(()=>El=!1,0)}),Ke("error",t=>{t instanceof ErrorEvent&&Rw(t.message,!1)}),Ke("unhandledrejection",t=>{let o=t.
reason instanceof E?String(t.reason):"A promise was rejected.";W.loading||W.settled?Lw.add(o):Lw.has(o)||Rw(o,!0)})}function Nw(){for(let t of["getContext","transferControlToOffscreen"])dt(HTMLCanvasElement.prototype,t,(o,[e],r)=>{let n=o();
return n&&e!=="2d"&&uc.add(r),n});dt(HTMLElement.prototype,"attachInternals",(t,o,e)=>{let r=t();return Tr.set(e,r),r});
for(let t of[HTMLFormElement,HTMLInputElement,HTMLSelectElement,HTMLTextAreaElement])dt(t.prototype,"checkValidity",Zb)}function YN(t){let o=Object.getOwnPropertyDescriptor(Array.prototype,"toJSON");o&&delete Array.prototype.toJSON;let e=$o(
t);return e.includes("\\ud")&&(e=$o(t,(r,n)=>typeof n=="string"?n.toWellFormed():n)),o&&Object.defineProperty(Array.prototype,
"toJSON",o),e}async function JN(t,o){let[e,r]=ru(t);if(!Object.hasOwn(yl,e))throw new E(`cuelog's scripts have no call n\
amed ${e}`);return YN(await xt(()=>yl[e](r,o))??null)}function ZN(t,o){let e=ot(t);return e&&o?xt(()=>is(e)):e}lm();Cw();
wb();mb();Xg();Zg();kg();kw();Ew();vg();t1();pg();Vd();Rm();vd();Rh();Nd();fg();bh();f8();Nw();nu();vm();nb();Object.defineProperty(
window,"__cuelog",{value:Object.freeze({call:JN,element:ZN})});
})();
