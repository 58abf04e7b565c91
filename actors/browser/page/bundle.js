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
te-icon"},Ll=/(^|[\s_-])(errors?|errornote|errorlist|danger|invalid-feedback)(?=$|[\s_-])/,Rl=/icon|material-symbols|badge|count|shortcut/,
kl=/chip|\btag\b|multi-?value/,Nl=/\b(otp|pin)\b/i,Il="site|page|app",xr=/(^|\s|--)(is-|uk-)?(selected|active|current)(\s|$)/,
_l=/^(bg|text|border|font|btn)-[^:]+$/,ea=/(^|[\s_-])(checked|on|active)(?=\s|$|--)/i,yr=/(^|[\s_-])(checked|on)(?=\s|$|--)/i,
Ml=/(^|[_-])(not?|un|focus|hover|ripple|anim\w*|enter|leave|transition)[_-]/i,ra=/(^|[\s_-])(invalid|errors?|danger)(?=\s|$)/i,
Mn=/(^|\s)(is-)?disabled(\s|$)/,Pl=/(?<!not?|non|un|:\S*)[_-]disabled(\s|$)/,Dl=/^(fa|bi|mdi|lucide|pi|btn|i|[\w-]*icons?)-|-(icon|btn|button)$|Icon$/g,
na=/(-(o|alt|can|fill|outline|solid|circle|square|lg|[hv]|horizontal|vertical))+$/,V0={plus:["add","new","create"],trash:[
"delete","remove","bin"],pencil:["edit","rename"],cog:["settings","gear"],gear:["settings","cog"],ellipsis:["more","dots"],
dots:["more","ellipsis"],kebab:["more","dots"],magnify:["search"],x:["close"],xmark:["close"],times:["close"]},Fl=[[/\b(edit|rename|modify|pen|pencil)\b/i,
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
ots","dots","kebab"]]],Bl=[[/\b(revert|roll ?back)\b/i,["undo"]],[/\b(refresh|reload)\b/i,["refresh","reload"]],[/\b(duplicate|clone)\b/i,
["copy"]]],Pn={tick:/^(check|check-?mark|tick|done|[✓✔])$/i,cross:/^(x|x-?mark|times|close|remove|cancel)$/i,downArrow:/^((chevron|caret|angle|arrow)s?-?(up-?)?down|caret|expand_?more|arrow_?drop_?down|keyboard_?arrow_?down)$/i},
Wl=/^(check_?box|check-square(-o|-fill)?|square-check|checkbox-marked|☑)$/i,$l=/^(check_?box_?outline_?blank|checkbox-blank(-outline)?|square(-o)?|☐)$/i,
Hl=[[/^(plus|add|new|➕|＋)$/,["+"]],[/^(minus|dash|➖|−)$/,["-","\u2212"]],[/^(close|times|x|xmark|cross|[×✕✖❌])$/,
["\xD7","x"]],[/^(ellipsis|dots|three-dots|kebab|more|more[_-]?(vert|horiz)|[⋮⋯…])$/,["...","\u2026","\u22EE","\u22EF"]],
[/^((chevron|angle|caret)-?left|[‹◀])$/,["<","\u2039"]],[/^((chevron|angle|caret)-?right|[›▶])$/,[">","\u203A"]],
[/^(question|help)$/,["?"]]],Ul=/([a-z_-]+)\.(?:svg|png|gif)(?:$|\?)/i,Vl=/^(bars|(ham)?burger|navicon)$/i,Gl=/(^|[\s_-])(chevron|caret|triangle|twist(ie|y)|switcher|toggler?|expand(er)?|collapse|disclosure|arrow|hitarea|ocl)(?=$|[\s_-])/i,
jl=/^[+−›>⌄▲-▿⊞⊟-]\ufe0f?$/,Cl=[{editor:".monaco-editor",line:".view-line"},{editor:".CodeMirror",line:".C\
odeMirror-line"},{editor:".ace_editor",line:".ace_line"}],Dt={codeEditor:Cl.map(({editor:t})=>t).join(", "),codeLine:Cl.
map(({line:t})=>t).join(", "),message:".toast, .flash, .alert",modal:".modal",namedIcon:"[data-icon], [data-testid$=Icon\
], [class*=fa-], [class*=bi-], [class*=mdi-], [class*=lucide-], [class*=glyphicon-]",spinner:'progress:indeterminate, im\
g:is([src*=spinner i], [src*=loader i], [src*=loading i]):not([src^="data:"])',prompt:".default.text",choiceCalledPlaceholder:"\
.el-select__placeholder:not(.is-transparent)",invalid:"[class*=invalid]",furniture:"#header, #footer"},G0=["data-testid",
"data-test-id","data-test","data-cy","data-qa"],ql=["data-tooltip","data-title","data-original-title","data-bs-original-\
title"];var Sr=new g,K=t=>o=>{Sr.has(t)||Sr.set(t,new g);let e=Sr.get(t);return e.has(o)||e.set(o,t(o)),e.get(o)},kt=K;function xt(t){
Sr=new g;try{return t()}finally{Sr=new g}}var Nw=1,Iw=3,_w=new d(["script","style","template","noscript","head","datalist","title","desc"]),B=t=>t?.nodeType===Nw,
eo=t=>t?.nodeType===Iw,U=(t,o)=>t.localName===o,we=t=>_w.has(t.localName),Tt=t=>t===document.body||t===document.documentElement,
Er=new h;function Tr(t,o){let[e,r]=[t.getAttribute(o),Er.get(t)];if(e!==null||!r||!/^(role$|aria-)/.test(o))return e;let n=Object.
keys(ElementInternals.prototype).find(s=>s.toLowerCase()===o.replace("-",""));return n?Reflect.get(r,n):null}var k=(t,o)=>Tr(
t,o)??"",et=(t,o)=>[...t.querySelectorAll(o)],zt=(t,o)=>t.getRootNode().getElementById?.(o)??null,sa=new h;function Kl(t){
sa.set(t.host,t)}var Dn=t=>sa.has(t),bo=t=>t&&(t.shadowRoot??sa.get(t)??null);function Jo(t){let o=bo(t);if(o)return o.childNodes;
let e=U(t,"slot")?t.assignedNodes():[];return e.length?e:t.childNodes}var z=t=>[...Jo(t)].filter(B),Z=t=>[...Jo(t)].some(
o=>eo(o)&&o.data.trim()),_=t=>t?.assignedSlot??t?.parentElement??t?.parentNode?.host??null;function u(t,o){let e=t??null;
for(;e&&!(typeof o=="string"?e.matches(o):o(e));)e=_(e);return e}function H(t,o=1/0){let e=[];for(let r=t;r&&r!==document.
body&&e.length<o;r=_(r))e.push(r);return e}var x=(t,o)=>!!u(o,e=>e===t),ro=(t,o)=>t.some(e=>x(e,o)),p=K(t=>{let o=[],e=r=>{
if(!we(r))if(o.push(r),bo(r)||r.localName==="slot")z(r).forEach(e);else for(let n=r.firstElementChild;n;n=n.nextElementSibling)
e(n)};return e(t),o}),at=()=>document.documentElement?p(document.documentElement):[];function ft(){let t=document.activeElement;
for(;bo(t)?.activeElement;)t=bo(t)?.activeElement??null;return t}var x0=(t,o)=>k(t,o).split(/\s+/).flatMap(e=>e&&zt(t,e)||
[]);var m=K(t=>b(t)),c=K(t=>{if(B(t)&&m(t).display!=="contents")return t.getBoundingClientRect();let o=document.createRange(),
e=B(t)&&U(t,"slot")?t.assignedNodes():[];return e.length?(o.setStartBefore(e[0]),o.setEndAfter(e[e.length-1])):o.selectNodeContents(
t),o.getBoundingClientRect()}),Mw="br, td, th, [role=cell], [role=gridcell], [role=columnheader], [role=rowheader]",Ft=t=>/^(inline|contents|ruby)/.
test(m(t).display)&&!t.matches(Mw),rt=t=>/^(fixed|absolute)$/.test(m(t).position);function Xt(t){let{borderBottomWidth:o,
boxShadow:e,backgroundColor:r}=m(t);return parseFloat(o)>0||e!=="none"||!/^rgba\(.*, 0\)$/.test(r)}var Pw=({playState:t,
effect:o})=>t==="running"&&o?.getComputedTiming().endTime!==1/0,Fn=t=>!!u(t,o=>o.getAnimations().some(Pw)),No=t=>t.scrollHeight>
t.clientHeight+1,xe=t=>t.scrollWidth>t.clientWidth+1,Zt=K(t=>t!==document.documentElement&&/auto|scroll/.test(m(t).overflow)&&
(No(t)||xe(t))),J=(t,o)=>Math.min(t.bottom,o.bottom)-Math.max(t.top,o.top)>Math.min(t.height,o.height)/2,_t=(t,o)=>Math.
min(t.right,o.right)>Math.max(t.left,o.left),vt=t=>[t.left+t.width/2,t.top+t.height/2];function $t([t,o]){let e=document.
elementFromPoint(t,o);for(;bo(e);){let r=bo(e)?.elementFromPoint(t,o);if(!r||r===e)break;e=r}return e}var Zo=t=>$t(vt(c(
t)));var mo=t=>`${k(t,"class")} ${k(t,"id")}`.replace(/([a-z])([A-Z])/g,"$1-$2").toLowerCase(),X=(t,o)=>new RegExp(`(^|[\\s_-]\
)(${o})(?=\\s|$|--)`).test(mo(t)),ia=new h;function zl(t){for(let{attributeName:o,target:e,oldValue:r}of t){if(o!=="clas\
s"||!B(e))continue;let[n,s]=[(r??"").split(/\s+/),[...e.classList]],i=[...n,...s].filter(a=>n.includes(a)!==s.includes(a));
ia.set(e,new d([...ia.get(e)??[],...i]))}}var Ve=t=>[...ia.get(t)??[]],Xl=(t,o)=>Ve(t).some(e=>o.test(e));var Dw=/\b(?:rgba?|(?:ok)?l(?:ab|ch)|color)\([^)]+\)/g,Yl=new g;function Fw(t){let o=new OffscreenCanvas(1,1).getContext(
"2d",{willReadFrequently:!0});if(!o)return[0,0,0,1];o.fillStyle=t,o.fillRect(0,0,1,1);let[e,r,n,s]=o.getImageData(0,0,1,
1).data;return Yl.set(t,[e,r,n,s/255]),[e,r,n,s/255]}var Kt=t=>(t.match(Dw)??[]).map(o=>Yl.get(o)??Fw(o)),y0=t=>t[3]>.945,
j0=([t,o,e])=>t>2*Math.max(o,e)&&t>110,vr=(t,o)=>[0,1,2].every(e=>Math.abs(t[e]-o[e])<=10),Qt=t=>t.backgroundImage!=="no\
ne"||Kt(t.backgroundColor)[0]?.[3]>0,$o=t=>Qt(t)||!/\b0px/.test(t.borderWidth)||t.boxShadow!=="none";function Ge({backgroundImage:t,
backgroundColor:o,backgroundClip:e,backgroundSize:r}){let n=t==="none"||/^[\w-]+gradient\(/.test(t)&&r==="auto",s=Kt(t===
"none"?o:t);return n&&e!=="text"&&s.every(y0)?s:[]}var Ar=(t,o)=>parseFloat(t.split(`${o}(`)[1]),Bw=/^linear-gradient\((?:(90deg|to right|180deg), )?(rgb(?:(?!gradient).)*)\)$/,
Ww=/(rgba?\([^)]+\))(?: (-?[\d.]+)(%|px))?/g;function Jl(t,o,e){let[,r,n]=Bw.exec(t.backgroundImage)??[];if(!n||!Ge(t).length)
return null;let s=r==="90deg"||r==="to right",[i,a,l]=s?[e.left-o.left,e.right-o.left,o.width]:[e.top-o.top,e.bottom-o.top,
o.height],N=[...n.matchAll(Ww)],P=N.map(([,,q,ct],lt)=>q?Number(q)*(ct==="%"?l/100:1):lt*l/(N.length-1)),V=q=>!(P[q+1]<=
i)&&!(P[q-1]>=a);return N.filter((q,ct)=>V(ct)).flatMap(([,q])=>Kt(q))}var $w=7,Hw=3,Uw=3,Bn=t=>k(t,"role").trim().toLowerCase().split(/\s+/),vo=t=>Bn(t)[0];function Ao(t){if(U(t,"input"))return Vw(
t);if(vo(t)!=="group")return[];let o=et(t,"[role=spinbutton]:not(input)");return o.length>1&&o.length<=$w&&!t.querySelector(
":scope [role=group]")?o:[]}function Vw(t){if(vo(t)!=="spinbutton"||t.ariaValueMax!=="23"||!t.parentElement)return[];let o=et(
t.parentElement,":scope > input[role=spinbutton][aria-valuemax='59']"),e=o.some(r=>r.labels?.length||r.ariaLabel||r.hasAttribute(
"aria-labelledby"));return o.length&&!e?[t,...o]:[]}var Zl=t=>U(t,"input")&&(t.maxLength===1||t.size===1&&Nl.test(t.className)),
je=K(t=>{if(!Zl(t))return null;let o=_(t);for(let e=0;o&&e<Uw;e++){let r=p(o).filter(Zl);if(r.length>=Hw)return{boxes:r,
around:o};o=_(o)}return null}),qe=t=>(je(t)?.boxes[0]??t)!==t;var aa={button:"button",link:"link",textbox:"field",searchbox:"field",spinbutton:"field",checkbox:"checkbox",radio:"radi\
o",combobox:"dropdown",listbox:"dropdown",radiogroup:"section",option:"option",tab:"tab",menuitem:"menu item",menuitemcheckbox:"\
menu item",menuitemradio:"menu item",treeitem:"menu item",switch:"switch",slider:"slider",heading:"heading",img:"image",
alert:"alert",status:"status",row:"row",cell:"cell",gridcell:"cell",columnheader:"cell",rowheader:"cell",listitem:"item",
article:"card",dialog:"dialog",alertdialog:"dialog",table:"table",grid:"table",treegrid:"table",list:"list",feed:"list",
tree:"list",log:"list",region:"section",group:"section",tabpanel:"section",form:"form",search:"form",menu:"menu",menubar:"\
menu",navigation:"menu",toolbar:"menu",tablist:"menu",banner:"header",contentinfo:"footer",complementary:"sidebar"},Gw={
button:"button",summary:"button",select:"dropdown",textarea:"field",option:"option",img:"image",h1:"heading",h2:"heading",
h3:"heading",h4:"heading",h5:"heading",h6:"heading",output:"status",tr:"row",td:"cell",th:"cell",li:"item",article:"card",
dialog:"dialog",table:"table",ul:"list",ol:"list",section:"section",fieldset:"section",details:"section",form:"form",nav:"\
menu",menu:"menu",iframe:"frame",header:"header",footer:"footer",aside:"sidebar"},Ql={tr:"table",td:"table",th:"table",li:"\
ul, ol, menu"},ca={submit:"button",button:"button",reset:"button",image:"button",checkbox:"checkbox",radio:"radio",range:"\
slider",hidden:null},Co=(...t)=>new d(t),Cr=Co("checkbox","radio","switch"),Wn=Co("field","editor","dropdown","slider","\
checkbox","radio","switch"),ye=new d([...Wn,...Co("button","link","option","tab","menu item")]),Ht=Co("row","item","card"),
jw=t=>t.hasAttribute("contenteditable")&&t.isContentEditable&&!t.parentElement?.isContentEditable;function tu(t){if(U(t,
"input"))return t.type in ca?ca[t.type]:"field";if(t.localName==="a"&&t.hasAttribute("href"))return"link";let o=Object.hasOwn(
Ql,t.localName)?t.closest(Ql[t.localName]):null;return o&&ou(o)?null:Gw[t.localName]??null}var ou=t=>/^(presentation|none)$/.
test(Bn(t)[0])&&!t.matches("a, button, input, select, textarea, summary"),qw=t=>t.role==="textbox"&&t.matches("[role=com\
bobox] > span[aria-readonly=true]");function Kw(t){let o=Bn(t).find(e=>Object.hasOwn(aa,e));return o&&(ye.has(aa[o])||!bt(
t))?aa[o]:null}var M=K(t=>t.localName==="body"&&document.designMode==="on"?"editor":!t.attributes.length&&!Er.has(t)?tu(
t):t.localName==="textarea"&&t.closest(Dt.codeEditor)?null:t.matches(Dt.codeEditor)?"editor":Ao(t).length?"field":jw(t)?
"editor":ou(t)||qw(t)?null:Kw(t)??tu(t));function $(...t){let o=Co(...t);return e=>o.has(M(e))}var Ot=$("button"),wt=$("\
heading"),F=t=>Wn.has(M(t)),D=t=>ye.has(M(t)),At=t=>Cr.has(M(t)),bt=t=>/^(input|select|textarea)$/.test(t.localName),st=t=>M(
t)==="editor"||Ao(t).length>0||t.localName==="textarea"||U(t,"input")&&!(t.type in ca)&&t.type!=="file";function zw(t){return typeof t.
onclick!="function"?!1:!/\)\s*(=>\s*)?\{\s*\}$/.test(Function.prototype.toString.call(t.onclick))||!(t.parentElement===document.
body||p(t).slice(1).some(D))}var Mt=K(t=>{if(Tt(t)||t.localName==="label")return!1;if(zw(t)||k(t,"draggable")==="true"||
t.localName==="a")return!0;let o=_(t);return m(t).cursor==="pointer"&&!(o&&m(o).cursor==="pointer")}),mt=t=>(D(t)||Mt(t))&&
t.localName!=="option",wo=t=>u(t,o=>D(o)&&!o.matches("[role=listbox]"))??u(t,Mt);var{parse:eu,stringify:Ho}=window.JSON,St={setTimeout:window.setTimeout.bind(window),clearTimeout:window.clearTimeout.bind(
window),requestAnimationFrame:window.requestAnimationFrame.bind(window),queueMicrotask:window.queueMicrotask.bind(window)};
function $n(t){let{get:o}=Object.getOwnPropertyDescriptor(window,t);return o.bind(window)}var Nt={innerWidth:$n("innerWi\
dth"),innerHeight:$n("innerHeight"),scrollX:$n("scrollX"),scrollY:$n("scrollY")},Ke=window.addEventListener.bind(window);
function ut(t,o){for(let e of t)Ke(e,o,!0)}function ru(){let t=window.eval,o=t,e=()=>/UtilityScript\.evaluate|^evaluate@/m.
test(new E().stack??"");Object.defineProperty(window,"eval",{configurable:!0,get:()=>o===t||e()?t:o,set(r){o=r}})}var Xw=-999,Yw=new d(["symbol","defs"]),Jw="http://www.w3.org/2000/svg",Ct=K(t=>{if(we(t)||Yw.has(t.localName))return!0;
let o=_(t),e=m(t);return e.display==="contents"?!!o&&Ct(o):!t.checkVisibility()||e.opacity==="0"||o&&Ct(o)&&!Zw(t,e)?!0:
!Tt(t)&&nx(t,e)}),Zw=(t,o)=>t.matches(":modal, :popover-open")||(o.position==="fixed"||Qw(t,o))&&t.checkVisibility({opacityProperty:!0}),
fa=t=>t.right<=0||t.bottom<=0||t.left>=Nt.innerWidth()||t.top>=Nt.innerHeight();function Qw(t,o){let e=o.position==="abs\
olute"?_(t):null;if(!e||!fa(c(e))||!c(t).width||fa(c(t)))return!1;let{position:r,overflow:n,clipPath:s}=m(e);return r===
"fixed"&&n==="visible"&&s==="none"}var nu=K(t=>{let o=_(t);if(!o||Tt(o))return null;let{position:e}=m(t);if(e==="fixed"||
e==="absolute"&&t.offsetParent!==o)return null;let{overflowX:r,display:n}=m(o);return r==="visible"||n==="contents"?nu(o):
/hidden|clip/.test(r)?o:null});function tx(t){let o=nu(t);if(!o||!c(t).width)return!1;let[e,r,n]=[c(t),c(o),o.clientLeft];
return(e.left>=r.right-n||e.right<=r.left+n)&&!xe(t)}function ox(t){let o=/^polygon\(([^()]+)\)/.exec(t)?.[1].replace(/\b0(px|%)/g,
"0").split(", ")??[];return[0,1].some(e=>new d(o.map(r=>r.split(" ")[e])).size===1)}var ex=t=>ox(t.clipPath)||/^inset\((50%|[^)]*100%)|^circle\(0(px|%)?[ )]/.
test(t.clipPath)||/^(absolute|fixed)$/.test(t.position)&&/^rect\(([01]px,? ?){4}\)$/.test(t.clip),rx=(t,o)=>o.overflowX!==
"visible"&&t.width<=1||o.overflowY!=="visible"&&t.height<=1;function nx(t,o){if(tx(t))return!0;let e=o.overflow!=="visib\
le",r=o.position!=="static"||o.transform!=="none"||o.translate!=="none";return sx(o)||o.backfaceVisibility==="hidden"&&ix(
t)?!0:!e&&!r&&o.clipPath==="none"?!1:ex(o)?!0:e&&rx(c(t),o)?o.display!=="inline":r&&ax(t,o)}var sx=t=>/^matrix\((0, 0,|[^,]+, [^,]+, 0, 0,)/.
test(t.transform)||/(^| )0( |$)/.test(t.scale);function ix(t){let o=new L(m(t).transform),e=_(t);for(;e&&m(e).transformStyle===
"preserve-3d";e=_(e))o=new L(m(e).transform).multiply(o);return o.m33<0}function ax(t,o){let e=c(t);if(!e.width||!e.height)
return!1;if(o.position==="fixed")return fa(e);if(u(_(t),Zt))return!1;let[r,n]=o.overflow==="visible"?[t.scrollWidth,t.scrollHeight]:
[0,0],[s,i]=[Math.max(e.right,e.left+r),Math.max(e.bottom,e.top+n)];return s+Nt.scrollX()<=0&&m(document.documentElement).
direction!=="rtl"||i+Nt.scrollY()<=0}function q0(t){let o=m(t);return o.visibility!=="visible"||o.fontSize==="0px"||o.contentVisibility===
"hidden"||parseFloat(o.textIndent)<Xw||U(t,"details")&&!t.open?!1:!/^rgba\(.*, 0\)$/.test(t.namespaceURI===Jw?o.fill:o.webkitTextFillColor)||
!!u(t,n=>m(n).backgroundClip.includes("text")&&Qt(m(n)))}var su=/::?(before|after)\b/g,cx=/\p{L}{2}|[\p{Lo}\p{N}\p{Sc}]/u,fx=/"[^"]*[\p{L}\p{N}\p{Sc}]|^"[-−–]"$|attr\(|var\(/u,
lx=/^[-−–]$/,ux=/^\p{Sc}?\d[\d.,'\s]*(?:[\p{Sc}%]|\p{Lu}{3})?$/u,px=/^[^,]*(icon|symbol|awesome|glyph)/i,la=new h,ua=[],
dx=t=>t.replace(/\\(?:([\da-f]{1,6}) ?|(.))/gi,(o,e,r)=>r??String.fromCodePoint(parseInt(e,16)));function K0(t,o){return[
...t.matchAll(/url\("(?:[^"\\]|\\.)*"\)|"((?:[^"\\]|\\.)*)"|attr\(([\w-]+)\)|\/.*/g)].map(([,r="",n])=>n?k(o,n):dx(r)).join(
"")}function iu(t,o){return[...t].flatMap(e=>{let{selectorText:r,style:n,cssRules:s,styleSheet:i}=e;if(i)return au(i)??[];
let a=r?.replaceAll("&",()=>`:is(${o})`)??o,l=s?.length?iu(s,a):[];return a.search(su)>=0&&fx.test(n?.content??"")?[a.replace(
su,":where(*)"),...l]:l})}function au(t){try{let{cssRules:o}=t;return la.get(t)?.rules!==o.length&&la.set(t,{rules:o.length,
selectors:iu(o,"*")}),la.get(t)?.selectors??[]}catch{return null}}var cu=kt(()=>[document,...at().flatMap(t=>bo(t)??[])].
map(t=>({root:t,sheets:[...t.styleSheets,...t.adoptedStyleSheets].map(au)}))),ze=kt(()=>{let t=cu().flatMap(({root:o,sheets:e})=>{
let r=e.flatMap(s=>s??[]).join(),n="host"in o&&r.includes(":host")?[o.host]:[];return r?[...n,...et(o,`:is(${r})`)]:[]});
return new d([...t,...ua])});function Un(){cu().some(({sheets:t})=>t.includes(null))&&(ua=at().filter(t=>Hn(t,"before")||
Hn(t,"after")),ua.forEach(t=>ze().add(t)))}var mx=t=>t.display==="none"||t.visibility!=="visible"||t.opacity==="0"||t.fontSize===
"0px"||/^matrix\(0, /.test(t.transform)||/^rect\(([01]px,? ?){4}\)$/.test(t.clip)||/^rgba\(.*, 0\)$/.test(t.color),hx=t=>t.
display==="inline"&&!(parseFloat(t.marginLeft)>1||parseFloat(t.marginRight)>1);function Hn(t,o){let e=b(t,`::${o}`),r=K0(
e.content,t),n=o==="before"&&lx.test(r)&&ux.test(t.textContent.trim());return!(n||cx.test(r))||mx(e)||px.test(e.fontFamily)?
"":hx(e)?r:n?"":/^(inline|contents)/.test(e.display)?` ${r} `:`
${r}
`}var Vn=K(t=>ze().has(t)&&!t.isContentEditable&&m(t).display!=="none"?[Hn(t,"before"),Hn(t,"after")]:["",""]);var gx={submit:"Submit",reset:"Reset"},bx=new d(["a","button","label","select","input","img","svg"]),fu="",Ox=/(?<=[\p{LC}\p{N}]\0?)\x01+(?=\0?[\p{LC}\p{N}])/gu,
wx=/\p{Sc}\s*[\d,]*\d ?$/u,xx=/^(\p{Sc}\d|[−-]\p{Sc}|\d[/%]|\d[.,]\d)/u,yx=20,Sx=.8,lu=4,Lr="\0",it=t=>/[\p{L}\p{N}]/u.
test(t),gt=t=>t.split(`
`)[0],Rr=t=>U(t,"input")&&/^(submit|button|reset)$/.test(t.type),uu=t=>t.childNodes.length===1&&/^\d\d$/.test(t.firstChild?.
nodeValue??t.textContent)&&(/^(super|top|text-top)$/.test(m(t).verticalAlign)||Ex(t));function Ex(t){let o=t.previousSibling,
e=B(o)?o:_(t);if(!o||!e||!/\d$/.test(o.textContent))return!1;let r=parseFloat(m(t).fontSize)<=Sx*parseFloat(m(e).fontSize),
[n,s]=[c(t),c(o)];return r&&J(n,s)&&Math.abs(n.left-s.right)<=lu}var Tx=(t,o,e)=>o&&uu(e)&&wx.test(t.slice(-yx).trimEnd())?
`${t.trimEnd()}.`:t+o;function vx(t,o,e,r){return(o===`
`&&m(_(e)??e).display.endsWith("flex")&&(r.startsWith(": ")||pu(t,e,r.replace(Lr,"")))?t.trimEnd():Tx(t,o,e))+r}function pu(t,o,e){
if(!/^[\d/%.,\p{Sc}]/u.test(e)||!xx.test(`${t.trimEnd().slice(-1)}${e.slice(0,2)}`))return!1;let r=o.previousElementSibling;
return!!r&&!r.matches("button, [role=button]")&&Math.abs(c(o).left-c(r).right)<=lu}function Se(t){if(!Ft(t))return`
`;let o=m(t),e=parseFloat(o.marginLeft)>1||parseFloat(o.marginRight)>1;return o.display.startsWith("inline-")||e||uu(t)?
" ":bx.has(t.localName)||Ax(t)?fu:""}function Ax(t){let o=n=>/^"[^\p{L}\p{N}.,']+"$/u.test(b(t,n).content),[e,r]=[t.previousSibling?.
textContent??"",t.nextSibling?.textContent??""];return it(r.slice(0,1))&&o("::after")||it(e.slice(-1))&&o("::before")}function kr(t,o){
return t.data.includes(`
`)&&/^(pre|break)/.test(m(o).whiteSpace)?t.data:t.data.replace(/\s+/g," ")}var Cx=t=>[...t.multiple||t.size>1?t.options:
t.selectedOptions].map(o=>o.label).join(`
`),Lx=t=>t.hasAttribute("value")?t.value:gx[t.type]??"";function Io(t,o,e=kr){if(Ct(t)||t.localName==="textarea")return"";
if(U(t,"input"))return Rr(t)&&q0(t)?Lx(t):"";if(U(t,"select"))return q0(t)?Cx(t):"";let[r,n]=Vn(t),s=r,i;for(let a of Jo(
t))if(eo(a))i??=q0(t),i&&(s+=e(a,t));else if(B(a)&&!Ct(a)){let l=Se(a);s=vx(s,l,a,o(a))+l}return s+n}var Ut=t=>t.replace(
Ox," ").replaceAll(fu,"").replace(/\s+/g,o=>o.includes(`
`)?`
`:" ").trim(),Xe=K(t=>Io(t,Xe)),f=K(t=>Ut(Xe(t))),Yt=t=>B(t)?f(t):Ut(t.data);function tt(t,o){let e=r=>o(r)?"":Io(r,e);return Ut(
Io(t,e))}var Rx=t=>/^[−-]$/.test(t.previousElementSibling?.textContent.trim()??"")&&pu("-",t,f(t));function It(t){let o=f(
t),r=u(t,a=>!Ft(a)&&!Rx(a)||a.matches("button, input, select"))??t;if(r===t||o.includes(`
`))return o;let n=a=>a===t?Lr+Xe(a):x(a,t)?Io(a,n):Xe(a),s=Io(r,n).replace(/\0(\s+)/,`$1${Lr}`),i=Ut(s).split(`
`).find(a=>a.includes(Lr));return i?Ut(i.replace(Lr,"")):o}var du=2,mu=4,kx=3,Nx=7,S=K(t=>{if(Ct(t)||m(t).visibility!=="visible")return!1;let o=c(t);return o.width>0&&o.height>0&&
!t.matches("svg a:not(foreignObject a), svg g")||!!f(t)||z(t).some(S)});function hu(t){let[o,e]=[t.parentElement,"input:\
not([type=hidden]), select, textarea"];return o?.querySelectorAll(e).length===1&&o.querySelectorAll("label").length===1?
o.querySelector(e):null}function gu(t){let o=t.parentElement?.querySelector("label");return o&&hu(o)===t?o:null}function Ix(t){
let[o,e]=[hu(t),t.control];return o&&e&&o!==e&&k(o,"type")===k(e,"type")&&gu(e)&&o.checkVisibility()&&e.checkVisibility()?
o:null}function _x(t){let o=k(t,"for");if(!o)return t.control;let e=Ix(t);if(e)return e;for(let r of H(_(t),kx)){let n=r.
querySelector(`[id="${CSS.escape(o)}"]`);if(n&&"labels"in n)return n}return t.control}function Mx(t){let o=t.labels&&t.id?
zt(t,t.id):null,e=[...t.labels??[],...o?.labels??[]],r=t.labels&&gu(t);return[...new d(r?[...e,r]:e)].filter(n=>_x(n)===
t)}var yt=K(t=>{let o=Mx(t),e=u(_(t),"label");return!o.length&&e&&p(e).filter(F).length===1&&o.push(e),o}),pa=(t,o)=>c(t).
width>o&&c(t).height>o,oe=K(t=>{if(t.localName==="option")return S(t.closest("select")??t)?t:null;if(!bt(t))return S(t)?
t:Px(t);if(S(t)&&pa(t,du))return t;let[o,e]=[_(t),Dx(t)];return e||(o&&S(o)?Bx(t,o):t.matches("input, textarea")&&st(t)&&
!t.checkVisibility()?null:yt(t).find(S)??Fx(t))}),Px=t=>t.localName==="button"&&F(t)&&t.checkVisibility()&&yt(t).find(S)||
null;function Dx(t){if(M(t)!=="field"||t.value||!t.checkVisibility({visibilityProperty:!0}))return null;let o=H(t,Nx).find(
f);if(!o||!pa(t,mu)||p(o).filter(F).length>1)return null;let e=r=>Z(r)&&S(r)&&[J,_t].every(n=>n(c(r),c(t)));return p(o).
some(r=>!x(r,t)&&e(r))?o:null}var j=t=>!!oe(t),Q=t=>oe(t)??t;function Fx(t){let o=_(t),e=_(o);return!o||!e?null:t.checkVisibility()&&
c(o).width<=du&&!st(t)&&S(e)?e:null}function Bx(t,o){let e=t.localName==="input",r=e?null:Wx(t);return r||(st(t)?M(t)===
"dropdown"&&t.checkVisibility()?o:null:Hx(t)?t:$x(t.nextElementSibling,t)?t.nextElementSibling:yt(t).find(S)??(e&&t.checkVisibility()?
o:null))}function Wx(t){let o=t.nextElementSibling;if(!o||!S(o))return null;let e=$("dropdown","editor");return p(o).find(
r=>S(r)&&e(r)&&!r.matches("select"))}var $x=(t,o)=>!!t&&M(o)==="switch"&&!u(o,"label")&&!M(t)&&S(t)&&m(t).cursor==="poin\
ter",Hx=t=>m(t).opacity==="0"&&m(t).pointerEvents!=="none"&&t.checkVisibility({visibilityProperty:!0})&&pa(t,mu)&&c(t).right>
0&&!Ux(t);function Ux(t){let o=_(t);return!o||f(o)||!c(o).width||!yt(t).some(S)?!1:!_t(c(t),c(o))}function ht(t,o){let e=_(
t),r=e?[...Jo(e)]:[],n=r.indexOf(t);return(o>0?r.slice(n+1):r.slice(0,n).reverse()).filter(i=>B(i)||eo(i)).filter(i=>B(i)?
!Ct(i)&&i.localName!=="br":i.data.trim())}var Vx=2;function ee(t,...o){let e=o.map(r=>Tr(t,r)).find(r=>r!==null&&r!=="undefined");return typeof e!="string"?null:{
value:!/^(false|mixed|)$/i.test(e),basis:e==="mixed"?"mixed":"aria"}}function Nr(t,o,e){let r=i=>o.test(k(i,"class")),n=r(
t),s=Xl(t,o)||e.some(i=>r(i)!==n);return{value:n,basis:s?"change":"guess"}}function Uo(t){let o=_(t),e=_(o);if(!o||!e)return[];
let r=n=>{let[s,i]=[n.classList,o.classList].sort((a,l)=>a.length-l.length);return n.localName===o.localName&&[...s].every(
a=>i.contains(a))};return z(e).filter(r).flatMap(z).filter(n=>n.localName===t.localName)}var Gn=t=>t.parentElement?.localName===
"li"?[t,t.parentElement]:[t];function Gx(t){let o=t.matches("[role=tab]")?zt(t,k(t,"aria-controls")):null;return!!o&&!o.
checkVisibility()&&m(o).display==="none"}var bu=t=>Gn(t).some(o=>xr.test(k(o,"class"))),jx=t=>t.matches("[role=tab], a")&&
!bu(t)&&Uo(t).filter(bu).length===1,qx=t=>t.hasAttribute("aria-pressed")&&!Uo(t).some(o=>xr.test(k(o,"class"))),Kx=t=>t.
localName==="tr"&&!!t.firstElementChild?.querySelector("input[type=checkbox]:not(:checked)");function Ir(t){let o=zx(t);
return o?.basis==="change"&&o.value&&Kx(t)?{value:!0,basis:"conflict"}:o}function zx(t){if(U(t,"option"))return{value:t.
selected};let o=Gn(t).map(n=>ee(n,"aria-selected","aria-current"));if(o[0]?.value&&(Gx(t)||jx(t)))return{value:!0,basis:"\
conflict"};if(o.some(Boolean))return o.find(n=>n?.value)??o.find(Boolean)??null;let e=Gn(t).map(n=>Nr(n,xr,Uo(n))),r=e.find(
n=>n.value)??e.find(n=>n.basis==="change");return r&&(r.value||!qx(t))?r:Uo(t).some(n=>n.hasAttribute("aria-current"))?{
value:!1,basis:"aria"}:Xx(t)}function Xx(t){let o=D(t)||Mt(t)?Uo(t):[];if(o.length<=2||!o.some(s=>Ve(s).length))return null;
let e=(s,i)=>_l.test(i)&&o.every(a=>a.classList.contains(i)===(a===s))&&o.some(a=>a!==s&&Ve(a).includes(i)),[r,n]=o.filter(
s=>Ve(s).some(i=>e(s,i)));return r&&!n&&xo(r)?{value:r===t,basis:"change"}:null}var _r=t=>Ir(t)?.value??null,xo=t=>!t.matches(
":disabled")&&!u(t,"[aria-disabled=true]")&&!Mn.test(k(t,"class")),Yx=t=>!bt(t)&&m(t).pointerEvents==="none"&&m(_(t)??t).
pointerEvents!=="none",Jx=t=>m(t).pointerEvents==="none"&&!!u(t,o=>m(o).pointerEvents==="none"&&parseFloat(m(o).opacity)%
1>0),Zx=t=>!!u(t,"[inert]")||t.matches("[disabled], [data-disabled]")||Pl.test(k(t,"class"))||Yx(t)||Jx(t);function wu(t){
if(t.matches(":disabled"))return{value:!1};if(u(t,"[aria-disabled=true]"))return{value:!1,basis:"aria"};let o=Gn(t).find(
r=>Mn.test(k(r,"class")));return o&&xr.test(k(o,"class"))?{value:!1,basis:"guess"}:o?{value:!1,basis:Nr(o,Mn,Uo(o)).basis}:
Zx(t)?{value:!0,basis:"guess"}:D(t)||Mt(t)||Ee(t)||t.matches(":enabled")?{value:!0}:{value:!0,basis:"none"}}function xu(t){
return!F(t)&&!t.hasAttribute("aria-invalid")?null:!!ee(t,"aria-invalid")?.value||t.matches(":user-invalid")||X(t,Y.invalid)}
function yu(t){let o=ee(t,"aria-invalid");if(!F(t)||o?.value)return o;if(t.matches(":user-invalid"))return o?{value:!1,basis:"\
conflict"}:{value:!0};let r=H(t,Vx+1).filter(i=>p(i).filter(F).length===1).find(i=>ra.test(k(i,"class")));if(r){let i=r===
t&&t.form?et(t.form,t.localName):Uo(r);return o?{value:!1,basis:"conflict"}:Nr(r,ra,i)}let n=t.matches(":invalid")&&!!t.
value,s=Kt(m(t).borderBottomColor).some(j0);return n||s?{value:!1,basis:"guess"}:o??{value:!1}}function Su(t){if(t.matches(
":required"))return{value:!0};let o=ee(t,"aria-required");return o||!F(t)?o:yt(t).some(r=>/\*|required/i.test(`${r.textContent}\
 ${r.className}`))?{value:!0,basis:"guess"}:{value:!1}}function Eu(t){if(st(t)&&t.readOnly)return{value:!0};let o=ee(t,"\
aria-readonly");return o?.value&&t.matches(":read-write")?{value:!0,basis:"conflict"}:o??(F(t)?{value:!1}:null)}var Ee=t=>(t.
tabIndex??-1)>=0,Mr=t=>typeof t.href=="string"?t.href:T.parse(k(t,"href"),t.baseURI)?.href??"",Ou=t=>t.replace(/#!?\/?$/,
"").replace(/\/(?=$|[?#])/g,"");function Tu(t){return!U(t,"a")||!/^(?!#!?$)./.test(k(t,"href"))?!1:!t.matches("[role=but\
ton], [onclick], [download], [data-method], [data-turbo-method], [aria-expanded]")&&Ou(Mr(t))===Ou(location.href)}var jn=/^(?:(?:loading|please wait|(?:sign|logg)ing(?: you)?)(?: \w+)?(?:…|\.\.\.)|loading)$/i,da=/^(?:(?:no (?:[\w-]+ ){1,3}(?:found|available|yet|match\w*|to (?:show|display))|nothing (?:found|here|to|match\w*)|(?:nobody|no one|none) (?:found|here|match\w*|yet))\b.*|no (?:data|results|items|records|rows|entries)\.?|(?:there are|you have) no [\w-]+(?: [\w-]+){0,3}[.!]?|(?:your|this) [\w-]+ is empty[.!]?|you (?:have not|haven.t|do not|don.t) (?:[\w-]+ ){1,4}yet[.!]?|you have yet to [\w -]+[.!]?|(?:you.re |you are )?all caught up[.!]?|(?:sorry,? )?(?:we (?:could ?n.t|could not|did ?n.t|did not|can.?t|cannot) find|no results for) .*)$/i,
vu=/^(?:(?:no more [\w-]+(?: to (?:show|load))?|(?:you(?:['’]ve| have) reached the )?end of (?:the )?(?:list|results))\W*)$/i,
Au=/^(?:(?:load|show|see|view) (?:\d+ )?(?:more|all)(?: [\w-]+){0,2}\W*)$/i,Cu=/^(?:ok|okay|apply|done|confirm|set|übernehmen|anwenden|fertig|appliquer|valider|aplicar|aceptar|确 ?定)$/i,
qn=/^(?:(?:close|dismiss)(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|(?:schließen)(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|(?:fermer)(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|(?:cerrar)(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|(?:chiudi)(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|(?:sluiten)(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|[×✕✖✗╳x])$/i,
Kn=/^(?:[×✕✖✗╳x])$/i,zn=/^(?:no,? thanks?(?: you)?|not now|(?:maybe |remind me |ask me )?later|not interested|skip(?: for now| (?:the )?(?:tour|intro|survey))?|continue (?:without \w+|to (?:the )?site|browsing)|hide(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|(?:(?:close|dismiss|schließen|fermer|cerrar|chiudi|sluiten)|hide)(?: the| this)? (?:banner|message|notice|tour|survey|chat)|nein,? danke|non,? merci|no,? gracias)$/i,
ma=/^(?:cancel|(?:ok,? )?got it)$/i,Lu=/^(?:(?:skip|end|exit|finish|close|dismiss)(?: the| this)? (?:tour|tutorial|walk-?through|intro|guide|tips))$/i,
Ru=/^(?:next(?: tip| step)?|weiter|suivant|siguiente)$/i,ku=/^(?:[-−–—_⌄˅∨▾▼])$/i,S0=/^(?:(?:(?:register|sign ?up|join|create (?:an )?account) (?:or )?)?(?:log|sign) ?(?:me )?(?:in|on)(?: (?:or )?(?:register|sign ?up|join|create (?:an )?account))?|anmelden|se connecter|connexion|iniciar sesión|entrar|accedi)$/i,
ha=/^(?:next|continue|submit|enter|go|unlock|weiter)$/i,Nu=/^(?:search|find|go)$/i,Xn=/^(?:(?:(?:open|show|toggle) )?search(?: bar| box| field| form)?|🔍|🔎|⌕)$/i,
Iu=/^(?:(?:open|show|toggle) (?:\w+ ){0,2}filters?)$/i,_u=/^(?:(?:more|actions|options)\b.{0,40}|.{0,20} (?:actions|options)|[⋮⋯…☰]|\.\.\.|•••)$/i,
Mu=/^(?:(?:accept|allow|agree to) all(?: cookies)?|alle akzeptieren|tout accepter|aceptar todas?)$/i,Pu=/^(?:(?:yes )?(?:i )?(?:accept|allow|agree)(?:(?: analytics| additional| optional)? cookies| and (?:close|continue))?|akzeptieren|zustimmen|accepter|aceptar|accetta)$/i,
Du=/^(?:ok|okay|got it|ok got it|i understand|that s (?:fine|ok)|sounds good|fine by me)$/i,Fu=/^(?:ok|okay|done)$/i,Bu=/(?:user|e-?mail|login|account|identifier)/i,
Yn=/(?:search|\b(?:q|query)\b)/i,Pr=/(?:filter|find)/i,Wu=/(?:spinner|loader|loading)/i,Jn=/(?:cookie|consent)/i,$u=/(?:\b(?:tour|tutorial|walk-?through|intro|guide|tips)\b)/i,
Hu=/(?:\b\d+ of \d+\b|\b\d ?\/ ?\d\b)/i,Ye=/(?:\b(?:error|went wrong|failed|failure|exception)\b)/i,Uu=/(?:\b(?:no|0|without(?: an?| any)?) (?:error|fail|exception)|(?:error|failed|failure)\W+0\b)/i,
Vu=/(?:something went wrong|(?:application|unexpected|server) error|error (?:has )?occurred)/i,Gu=/(?:errors?\b|\b(?:could ?n[o'’]t|unable to|expired|timed out|denied|unavailable|(?:signed|logged) out)\b)/i,
ju=/(?:^(?:log|sign)[ -]?(?:in|on) (?:has )?failed|account (?:is|has been) (?:locked|disabled|suspended|deactivated)|(?:invalid|incorrect|wrong) (?:user ?name|e-?mail|password|credentials)|too many (?:\w+ ){0,2}attempts|session (?:has )?(?:ended|expired)|cookies (?:are )?(?:required|disabled|blocked)|(?:attempts?|tries) (?:left|remaining)|you are not (?:logged|signed) in|you(?: are| have been|.ve been)(?: now)? (?:logged|signed) out|n[o'’]t (?:recogni[sz]e \w+ (?:details|credentials|combination|e-?mail|user ?name|password))|n[o'’]t (?:(?:log|sign) you in|match our records)|(?:password|credentials|details) (?:is|are|was|were) (?:incorrect|invalid|wrong|not recogni[sz]ed)|(?:n[o'’]t|unable to|failed to) (?:(?:verify|confirm|validate) (?:you|\w+ (?:details|credentials|password))\b|authenticate|find (?:an|your|that) account)|(?:could ?n[o'’]t|unable to|failed to) (?:log|sign)(?: you)?[ -]?in|(?:is|are) (?:currently )?down for maintenance|^we(?:.ll| will) be (?:right )?back|(?:authentication|verification) (?:has )?failed|(?:log|sign)[ -]?in (?:was )?(?:unsuccessful|denied))/i,
qu=/(?:\b(?:errors?|failed|invalid|incorrect|wrong|denied|rejected|refused|unsupported|unable|cannot|sorry|must)\b|\b(?:skipped|ignored|discarded)\b|\b(?:can|could|do|does|did|is|was) ?n?[o'’]t\b|\bnot (?:allowed|permitted|supported|accepted|valid)\b|\btoo (?:large|big|many|long|small)\b|\b(?:exceeds|try again|another go)\b|^only\b|^please\b)/i,
Ku=/(?:^warning\b|\b(?:could ?n[o'’]t|unable to)\b|^(?:⚠|❌|⛔|❗))/i,Zn=/(?:prev|\bback\b|(?:arrow|chevron|angle).left|[‹«<←◀])/i,
ga=/(?:next|forward|(?:arrow|chevron|angle).right|[›»>→▶])/i,zu=/(?:year|super|double)/i,Qn=/(?:…|\.\.\.)/;var Qx=8,ty=23,oy=/^([([{]?\d+\+?[)\]}]?|((ctrl|alt|shift|cmd|meta)[-+])+\w+( \w)?)$/i,Bt=t=>t.matches("kbd, svg, [aria-\
hidden=true]")||Rl.test(mo(t))&&f(t).length<=ty&&!/\s/.test(f(t))||oy.test(f(t)),z0=t=>Bt(t)||Ft(t)&&$o(m(t)),Je=t=>p(t).
slice(0,Qx);function E0(t){let o=k(t,"href").replace(/^[^#]*#?/,""),e=Ul.exec(k(t,"src"))?.[1]??"";return[...["class","d\
ata-icon","uk-icon","data-testid"].map(n=>k(t,n)),/-icon$/.test(t.localName)?k(t,"name")||k(t,"icon").replace(/.*:/,""):
"",o,e].join(" ").split(/\s+/).map(n=>n.replace(Dl,""))}var ba=(t,o)=>[...E0(t),f(t)].some(e=>o.test(e)),Ze=t=>Kn.test(f(
t))||!f(t)&&(ba(t,Pn.cross)||X(t,Y.remove)||ey(t)),ey=t=>/^remove\b/i.test(k(t,"aria-label"))&&Dr(t),Dr=t=>!!t.parentElement&&
kl.test(mo(t.parentElement));function ts(t){let o=Je(t).some(r=>r!==t&&ba(r,Pn.downArrow)),e=f(t).replace(/\s*[▾▼⌄˅∨⏷]$/,
"");return(o||e!==f(t))&&!!e&&!e.includes(`
`)}var Oa=t=>ba(t,Pn.tick),Xu=t=>Oa(t)||!f(t)&&!t.matches(Dt.namedIcon);function ry(t){let o=t.reduce((e,{length:r})=>e+r,0);return t.flatMap(({length:e,pointAt:r})=>{let n=Math.ceil(200*e/o)||
1;return Array.from({length:n+1},(s,i)=>r(e*i/n))})}function Ju(t){let o=ry(t),[e,r]=[o.map(({x:V})=>V),o.map(({y:V})=>V)],
[n,s,i,a]=[Math.min(...e),Math.max(...e),Math.min(...r),Math.max(...r)],l=Math.max(s-n,a-i);if(!(l>0))return"0";let N=V=>Math.
round((V/l+.5)*20);return o.map(({x:V,y:q})=>N(V-(n+s)/2)+21*N(q-(i+a)/2)).reduce((V,q)=>V|1n<<BigInt(q),0n).toString(16)}
var wa=t=>[...BigInt(`0x${t}`).toString(2)].reverse().flatMap((o,e)=>o==="1"?[[e%21,Math.floor(e/21)]]:[]);function Yu(t,o){
let e=0;for(let[r,n]of t)e+=o.reduce((s,i)=>Math.min(s,(i[0]-r)**2+(i[1]-n)**2),1/0);return e/t.length}var Zu=(t,o)=>Math.
max(Yu(t,o),Yu(o,t));//! Sketches of icons from Heroicons, Feather and Bootstrap Icons (MIT), Material Design Icons (Apache 2.0)
//! and Font Awesome Free (CC BY 4.0).
var Qu=[["trash","ffe008008040040200203111011084088220441102208811044088220441102208811044080020400106000c0fff80101000c1\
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
000a00005000028000140000e00"]];var ny=.3,sy=16,iy=":is(path, line, polyline, polygon, rect, circle, ellipse):not(:is(defs, clipPath, mask, symbol) *)",
tp,xa=new g;function ay(t){let{fill:o,stroke:e,strokeWidth:r,display:n}=m(t);return n!=="none"&&(o!=="none"||e!=="none"&&
parseFloat(r)>0)}function cy(t){let o=t.getScreenCTM()??void 0;return{length:t.getTotalLength(),pointAt:e=>t.getPointAtLength(
e).matrixTransform(o)}}function fy(t){tp??=Qu.map(([e,r])=>({name:e,cells:wa(r)}));let o=wa(t);return tp.map(({name:e,cells:r})=>({
name:e,gap:Zu(o,r)})).filter(({gap:e})=>e<ny).sort((e,r)=>e.gap-r.gap)[0]?.name}function ly(t){let o=[...t.querySelectorAll(
iy)].filter(ay);if(!o.length||o.length>sy)return;let e=o.map(r=>{let{a:n,b:s,c:i,d:a}=r.getScreenCTM()??{};return[r.outerHTML,
n,s,i,a]});return xa.has(`${e}`)||xa.set(`${e}`,fy(Ju(o.map(cy)))),xa.get(`${e}`)}var T0=K(t=>Je(t).filter(o=>o.localName===
"svg"&&!o.matches(Dt.namedIcon)&&S(o)).flatMap(o=>ly(o)??[]));var uy=8,py=48,dy=$("section","heading","item","card","row"),my=$("list","section"),os=t=>vo(t)==="treeitem",Qe=t=>os(t)||
t.matches("li, tr, [role=row], [role=listitem]"),Fr=t=>jl.test(f(t))||Gl.test(gy(t)),hy=t=>T0(t).some(o=>/^chevron-(right|down|up)$/.
test(o)),gy=t=>[mo(t),...["aria-label","title","alt","data-icon","part"].map(o=>k(t,o))].join(" "),ya=K(t=>p(t).filter(o=>u(
o,Qe)===t&&S(o))),t0=t=>ya(t).find(o=>Z(o)&&it(f(o))&&!Fr(o))??ya(t).find(o=>Z(o)&&it(f(o))),ep=t=>t.hasAttribute("aria-\
expanded")&&!F(t)&&!ee(t,"aria-haspopup")?.value&&S(t);function Br(t){let o=u(t,Qe);if(!o||o===t||M(o)==="row")return o;
let e=t0(o);return e&&(x(t,e)||J(c(e),c(t)))?o:null}function Sa(t){let o=n=>f(n).replace(/\P{L}/gu,""),e=H(t,uy),r=e.findIndex(
n=>o(n)!==o(t));return r<0?e:e.slice(0,r)}function by(t){let o=t.previousElementSibling;return os(t)&&o&&!Qe(o)&&S(o)&&Fr(
o)?[o]:[]}function rp(t){let o=Br(t),e=o&&t0(o);if(o&&e)return[...by(o),...ya(o)].filter(s=>J(c(s),c(e)));let n=it(f(t))&&
!f(t).includes(`
`)?Sa(t).at(-1):null;return n?p(n).filter(s=>S(s)&&J(c(s),c(t))):[]}function Oy(t){let o=dy(t)||t.localName==="div"?p(t).
find(D):null;return o&&(wt(t)||f(o)&&f(t).startsWith(f(o)))&&o.matches("summary, [aria-expanded]")?o:null}function np(t){
let o=Ot(t)?Br(t):null;return Ot(t)&&!(o&&x(t,t0(o)))}function sp(t){if(U(t,"details"))return t.querySelector(":scope > \
summary")??t;if(t.matches("summary, [aria-expanded]"))return t;if(F(t)||np(t))return null;let o=u(t,s=>s.matches("summar\
y, [aria-expanded]")||Qe(s));if(o?.matches("summary, button, a, [role=button], [role=tab], [role=menuitem]")&&!Qe(o)||o?.
hasAttribute("aria-expanded")&&Br(t)===o)return o;let e=Oy(t);if(e)return e;let[r,n]=rp(t).filter(ep);return n?null:r??null}
function ip(t){let o=Br(t);if(!o||M(o)==="row"||F(t)||np(t))return null;let e=r=>my(r)&&!rt(r)&&z(r).some(Qe);return p(o).
find(r=>r!==o&&e(r))??null}var es=t=>!!t?.textContent.trim()&&t.checkVisibility()&&!c(t).height&&!f(t),wy=t=>Sa(t).find(
o=>o.nextElementSibling)?.nextElementSibling??null,xy=t=>Ct(t)||es(t)||m(t).visibility!=="visible"&&!f(t);function yy(t){
let o=ee(t,"aria-expanded"),e=o&&!F(t)?zt(t,k(t,"aria-controls")):null;return o?.value&&!e&&es(wy(t))?{value:!0,basis:"c\
onflict"}:!o||!e?o:(o.value?xy(e):e.hasAttribute("hidden")&&!!f(e))?{value:o.value,basis:"conflict"}:o}function Sy(t){let o=z(
t).filter(e=>e.localName!=="summary"&&e.textContent.trim());return o.length>0&&o.every(e=>Ct(e)||es(e))&&!Z(t)}function Ey(t){
let[o,e,r,n]=t.parentElement?z(t.parentElement):[];return o!==t||!r?.textContent.trim()||n||!f(e)||t.labels?.length?null:
t.checked===!!f(r)?{value:t.checked}:{value:t.checked,basis:"conflict"}}function rs(t){let o=U(t,"input")&&m(t).opacity===
"0"?Ey(t):null;if(o)return o;let e=sp(t),r=e?.localName==="summary"?e.parentElement:e;if(r&&U(r,"details"))return r.open&&
Sy(r)?{value:!0,basis:"conflict"}:{value:r.open};if(e)return yy(e);let n=ip(t);return n?{value:!!f(n)&&S(n)}:Ty(t)}var op=new w;
function Ty(t){let o=u(t,n=>Ot(n)||Mt(n)),e=o&&Sa(o).find(n=>n.nextElementSibling),r=e?.nextElementSibling??null;return!e||
!r||!r.textContent.trim()||rt(r)||r.parentElement?.childElementCount!==2&&!p(e).slice(1).some(Fr)?null:(es(r)&&op.add(r),
op.has(r)?{value:!!f(r),basis:"change"}:null)}function vy(t){let{width:o,height:e}=c(t);return o>0&&e>0&&Math.max(o,e)<=
py}function Ea(t){let o=rp(t),e=l=>p(l).some(F)||u(l,F),r=o.filter(l=>vy(l)&&(!it(f(l))||Fr(l))&&m(l).pointerEvents!=="n\
one"&&!e(l)&&!u(l,"[aria-haspopup]:not([aria-haspopup=false])")),n=r.find(ep)??r.find(Fr)??r.find(hy),s=Br(t),i=s&&t0(s);
if(n||!i||!(s.hasAttribute("aria-expanded")||ip(t)))return n??null;let a=l=>l.matches("svg, img, i, button")||Mt(l)||b(l,
"::before").content!=="none";return r.find(l=>c(l).right<=c(i).left+1&&a(l))??null}function ap(t){let o=sp(t);return o&&
D(o)&&!Qe(o)?o:Ea(t)??(o&&!Qe(o)?o:t)}var v0={left:-1/0,right:1/0,top:-1/0,bottom:1/0},Ay={left:0,right:0,top:0,bottom:0},Cy=1,Ly=/^(inline|contents|table-row|table-\w+-group)$/,
cp=new w;function fp(t){cp.add(t)}var ns=t=>!!t&&cp.has(t),Lo=(t,o)=>({left:Math.max(t.left,o.left),right:Math.min(t.right,
o.right),top:Math.max(t.top,o.top),bottom:Math.min(t.bottom,o.bottom)});function to(t,o){let{left:e,right:r,top:n,bottom:s}=Lo(
t,o);return e<r&&n<s}var Pt=(t,o,e=Cy)=>t.left-e<=o.left&&t.right+e>=o.right&&t.top-e<=o.top&&t.bottom+e>=o.bottom,no=()=>({
left:0,right:Nt.innerWidth(),top:0,bottom:Nt.innerHeight()}),lp=kt(()=>{let{documentElement:t,body:o}=document;if(m(o??t).
direction==="rtl")return v0;let e=[t,o??t].some(s=>/hidden|clip/.test(m(s).overflowX)),n=!!o&&(o.scrollTop>0||o.scrollLeft>
0)?{}:{left:-Nt.scrollX(),top:-Nt.scrollY()};return{...v0,...n,right:e?Nt.innerWidth():1/0}}),Wr=K(t=>{let{position:o}=m(
t);if(o==="fixed")return t.offsetParent?Te(t.offsetParent):no();let e=o==="absolute"&&t.offsetParent?t.offsetParent:_(t);
return e?Te(e):lp()}),Ry=({left:t,right:o,top:e,bottom:r},n)=>({left:t+parseFloat(n.borderLeftWidth),right:o-parseFloat(
n.borderRightWidth),top:e+parseFloat(n.borderTopWidth),bottom:r-parseFloat(n.borderBottomWidth)}),up=t=>[t,_(t)].some(ns),
$r=t=>Zt(t)||!Tt(t)&&up(t)&&m(t).overflow==="hidden"&&(xe(t)||No(t));function ky(t,o){let[e,{direction:r,flexFlow:n,writingMode:s}]=[
c(t),m(t)],i=!!u(t,N=>m(N).transform!=="none"||m(N).zoom!=="1");if(r==="rtl"||n.includes("reverse")||s!=="horizontal-tb"||
i)return v0;let a=t.scrollHeight-t.clientHeight-t.scrollTop,l=o.bottom<e.bottom?o.bottom+a:1/0;return{...v0,left:e.left-
t.scrollLeft,top:e.top-t.scrollTop,bottom:l}}function Ny(t){if(!(t instanceof SVGGraphicsElement))return v0;let[,o]=/^url\("#(.+)"\)$/.
exec(m(t).clipPath)??[],[e,r]=[o?zt(t,o):null,t.getScreenCTM()],n=e?.matches(":not([clipPathUnits=objectBoundingBox], [t\
ransform])")&&e.querySelector("rect:only-child");if(!(n instanceof SVGRectElement)||n.hasAttribute("transform")||!r||r.b||
r.a<0||r.d<0)return v0;let[s,i,a,l]=[n.x,n.y,n.width,n.height].map(V=>V.animVal.value),[N,P]=[new DOMPoint(s,i),new DOMPoint(
s+a,i+l)].map(V=>V.matrixTransform(r));return{left:N.x,top:N.y,right:P.x,bottom:P.y}}var Te=K(t=>{if(Tt(t))return lp();let[
o,e]=[Lo(Wr(t),Ny(t)),m(t)];if(/paint|strict|content/.test(e.contain)&&e.overflow==="visible")return Lo(o,c(t));if(e.overflow===
"visible"||Ly.test(e.display))return o;let r=c(t);if(!to(o,r))return Ay;let n=(N,P)=>N==="visible"?o:up(t)&&P(t)?v0:/auto|scroll/.
test(N)&&P(t)?ky(t,o):Lo(o,Ry(r,e)),{left:s,right:i}=n(e.overflowX,xe),{top:a,bottom:l}=n(e.overflowY,No);return{left:s,
right:i,top:a,bottom:l}});function A0(t,o=0,e=t.length){let r=document.createRange();return r.setStart(t,o),r.setEnd(t,e),
[...r.getClientRects()].filter(n=>n.width&&n.height)}var _o=t=>[...Jo(t)].filter(eo).flatMap(o=>o.data.trim()?A0(o):[]);
function pp(t,o){let e=A0(t);return e.length>0&&!e.some(r=>to(r,Te(o)))}function lo(t){let[o,e]=[c(t),Wr(t)];return!o.width||
!o.height||to(o,e)?!1:m(t).overflow!=="visible"||!(xe(t)||No(t))}var Iy=8,_y=80,dp=t=>F(t)||Ot(t);function ss(t){if(os(t))return t0(t)??t;if(!Ht.has(M(t)))return Q(t);let[o,e]=vt(c(t)),
r=a=>{let{left:l,right:N,top:P,bottom:V}=c(a);return l<=o&&o<=N&&P<=e&&e<=V},n=p(t).slice(1).filter(S);return(n.some(a=>(dp(
a)||M(a)===M(t))&&r(a))?n.find(a=>Z(a)&&!u(a,dp)):null)??t}var My=t=>[...t.getClientRects()].find(o=>o.width&&o.height)??
c(t);function mp(t){let o=Q(t),e=o!==t&&o.localName==="label"?et(o,"a, button"):[],r=e.length?p(o).filter(s=>!e.some(i=>x(
i,s))):[],[n]=r.flatMap(_o);return n?vt(n):null}function hp(t){let[o,{left:e,top:r}]=[mp(t),c(Q(t))];return o&&[o[0]-e,o[1]-
r]}function Py(t){let e=t.localName==="slot"||m(t).pointerEvents==="none"?t.getRootNode().host:null;return e&&c(e).height<=
_y?[e]:[]}var Hr=t=>[Q(t),...yt(t),...Py(Q(t))];function gp(t){let o=mp(t)??vt(My(ss(t))),e=$t(o),r=Hr(t).some(n=>x(n,e));
return{point:o,instead:r?null:e??document.documentElement}}function Dy(t){let o=a=>m(a).pointerEvents!=="none",e=t.closest(
"svg")&&!o(t)?u(t,o):null,[r,n]=vt(c(t)),s=a=>{let{left:l,right:N,top:P,bottom:V,height:q}=c(a);return l<r&&r<N&&P<n&&n<
V&&q<Iy*c(t).height};return(e?et(e,"rect, circle, ellipse, polygon, path"):[]).findLast(a=>o(a)&&S(a)&&s(a))??null}function Fy(t){
let o=u(t,i=>m(i).position!=="static");if(!o||o===t||wo(t))return null;let e=i=>i.position==="absolute"&&i.inset==="0px",
r=i=>i.offsetParent===o&&(rt(i)?!f(i)&&e(m(i)):By(i,e)),[n,s]=et(o,"a[href]").filter(r);return n&&!s?n:null}var By=(t,o)=>[
"::before","::after"].some(e=>{let r=b(t,e);return r.content!=="none"&&o(r)});function Wy(t){let e=u(t,r=>!!r.previousElementSibling||
f(r)!==f(t))?.previousElementSibling;return!e?.matches("input:is([type=checkbox], [type=radio])")||m(e).opacity!=="0"?null:
!yt(e).length&&Q(e)===e&&Pt(c(e),c(t),1)?e:null}var bp=t=>Dy(t)??Fy(t)??Wy(t);function X0(t){let{point:o,instead:e}=gp(t);
return e?null:o}var Op=t=>!!$t(t)?.matches("iframe, frame");function is(t){let o=Q(t),e=()=>{let{instead:i}=gp(t);return bo(
i)&&x(i,o)?null:i};if(!e())return null;ss(t).scrollIntoView({block:"center",inline:"center",behavior:"instant"});let r=e();
if(!r)return null;let n=x(r,o)&&r!==document.documentElement&&D(r),s=bt(t)&&!rt(r)&&x(_(o),r);return n||s?null:u(r,i=>f(
i)||rt(i))??r}var ve=Math.random().toString(36).slice(2,8),yp=new g,wp=new h,Sp=new h,xp=new h([[document,0]]),$y=0;function C0(t){let o=xp.
get(t);return o===void 0&&xp.set(t,o=++$y),o}function nt(t){let o=wp.get(t);return o||(o=`${ve}-${C0(t)}`,wp.set(t,o),yp.
set(o,new R(t))),o}function as(t){return t.length===1?nt(t[0]):(Sp.set(t[0],t),`${nt(t[0])}+`)}function ot(t){let o=t?yp.
get(t.replace(/\+$/,""))?.deref():null;return o?.isConnected?o:null}function yo(t){let o=ot(t);return o?t?.endsWith("+")?
Sp.get(o)??null:[o]:null}function Mo(t){return t?yo(t):document.body?[document.documentElement]:null}var Tp=new h;function vp(t){for(let o of t)o.attributeName==="style"&&Tp.set(o.target,O.now())}function Ap(t){let o=({playState:r,
effect:n})=>r==="running"&&x(n?.target,t),e=r=>O.now()-(Tp.get(r)??-1/0)<100;return document.getAnimations().some(o)||!!u(
t,e)}async function Cp(){let t=document.getAnimations().filter(o=>Number(o.effect?.getComputedTiming().endTime)<=1e3);return await y.
race([y.allSettled(t.map(o=>o.finished)),new y(o=>St.setTimeout(o,1e3))]),!0}var Lp=.95,cs=2,Uy=150,Vy=t=>rt(t)&&c(t).width>=Lp*document.documentElement.clientWidth&&c(t).height>=Lp*Nt.innerHeight(),
Gy=t=>/, 0\.\d+\)$/.test(m(t).backgroundColor),jy=(t,o)=>(D(t)||wt(t)||Gy(o)&&Z(t))&&!x(o,t)&&S(t)&&x(o,Zo(t)),Ur=kt(()=>{
let t=[[cs,Nt.innerHeight()-cs],[document.documentElement.clientWidth-cs,cs]];for(let o of t){let e=u($t(o),Vy);if(e&&at().
some(r=>jy(r,e)))return e}return null}),fs=$("dialog"),ls=new h,qy=t=>ls.has(t)&&rt(t)&&(t.matches("[inert]")?to(c(t),no()):
x(t,Zo(t)))&&ls.get(t)===f(t),Ky=t=>fs(t)||qy(t)||k(t,"aria-modal")==="true"||t.hasAttribute("class")&&X(t,Y.dialogOrPopup)&&
!D(t)&&!!u(t,rt);function zy(t,o){return o===t||fs(t)?!1:x(o,t)||fs(o)&&x(t,o)}function Xy(){let t=Ur();if(!t)return[];let o=$t(
[Nt.innerWidth()/2,Nt.innerHeight()/2]),e=f(t)?t:u(o,r=>m(r).position==="fixed");return e&&p(e).some(r=>D(r)||Mt(r))?[e]:
[]}var Rp=()=>H(ft()).filter(t=>rt(t)&&m(t).boxShadow!=="none"&&!u(t,$("menu","list","alert","status","header","sidebar"))&&
Math.min(c(t).width,c(t).height)>Uy&&Math.min(c(t).left,c(t).top)>0&&S(t)&&p(t).filter($("button")).length>1),Yy=t=>!!f(
t)||t.matches(":modal")||ls.has(t)&&Xt(t)&&x(t,Zo(t)),Po=kt(()=>{let t=at().filter(r=>r!==document.body&&Ky(r)&&S(r)&&Yy(
r)),o=t.filter(r=>!t.some(n=>zy(r,n)));for(let r of o.filter(fs))ls.set(r,f(r));let e=r=>x(r,Zo(r))?1:0;return o.length?
o.sort((r,n)=>e(r)-e(n)):Xy()}),de=t=>Po().includes(t),oo=t=>Po().length?u(t,de):null,Do=kt(()=>{let t=Po().findLast(o=>o.
matches(":modal, [aria-modal=true]"));return t||(Ur()?Po().at(-1)??Ur():null)});function Vt(t){if(u(t,"[inert]"))return!0;
let o=Do();if(!o||x(o,t))return!1;let e=u(t,r=>rt(r)&&M(r)!=="option")??t;return![t,e].some(r=>x(r,Zo(r))&&!x(r,o))}function us(t){
let o=t.control?.matches("[type=checkbox]")?oo(t):null;return!!o&&!x(o,t.control??null)}var Jy=Object.prototype.toString;function kp(t){return typeof t=="function"||Jy.call(t)==="[object Function]"}function Zy(t){
var o=Number(t);return isNaN(o)?0:o===0||!isFinite(o)?o:(o>0?1:-1)*Math.floor(Math.abs(o))}var Qy=Math.pow(2,53)-1;function tS(t){
var o=Zy(t);return Math.min(Math.max(o,0),Qy)}function Vo(t,o){var e=Array,r=Object(t);if(t==null)throw new TypeError("A\
rray.from requires an array-like object - not null or undefined");if(typeof o<"u"&&!kp(o))throw new TypeError("Array.fro\
m: when provided, the second argument must be a function");for(var n=tS(r.length),s=kp(e)?Object(new e(n)):new Array(n),
i=0,a;i<n;)a=r[i],o?s[i]=o(a,i):s[i]=a,i+=1;return s.length=n,s}function Vr(t){"@babel/helpers - typeof";return Vr=typeof Symbol=="function"&&typeof Symbol.iterator=="symbol"?function(o){
return typeof o}:function(o){return o&&typeof Symbol=="function"&&o.constructor===Symbol&&o!==Symbol.prototype?"symbol":
typeof o},Vr(t)}function oS(t,o){if(!(t instanceof o))throw new TypeError("Cannot call a class as a function")}function Np(t,o){
for(var e=0;e<o.length;e++){var r=o[e];r.enumerable=r.enumerable||!1,r.configurable=!0,"value"in r&&(r.writable=!0),Object.
defineProperty(t,Ip(r.key),r)}}function eS(t,o,e){return o&&Np(t.prototype,o),e&&Np(t,e),Object.defineProperty(t,"protot\
ype",{writable:!1}),t}function rS(t,o,e){return o=Ip(o),o in t?Object.defineProperty(t,o,{value:e,enumerable:!0,configurable:!0,
writable:!0}):t[o]=e,t}function Ip(t){var o=nS(t,"string");return Vr(o)=="symbol"?o:o+""}function nS(t,o){if(Vr(t)!="obj\
ect"||!t)return t;var e=t[Symbol.toPrimitive];if(e!==void 0){var r=e.call(t,o||"default");if(Vr(r)!="object")return r;throw new TypeError(
"@@toPrimitive must return a primitive value.")}return(o==="string"?String:Number)(t)}var sS=(function(){function t(){var o=arguments.
length>0&&arguments[0]!==void 0?arguments[0]:[];oS(this,t),rS(this,"items",void 0),this.items=o}return eS(t,[{key:"add",
value:function(e){return this.has(e)===!1&&this.items.push(e),this}},{key:"clear",value:function(){this.items=[]}},{key:"\
delete",value:function(e){var r=this.items.length;return this.items=this.items.filter(function(n){return n!==e}),r!==this.
items.length}},{key:"forEach",value:function(e){var r=this;this.items.forEach(function(n){e(n,n,r)})}},{key:"has",value:function(e){
return this.items.indexOf(e)!==-1}},{key:"size",get:function(){return this.items.length}}])})(),_p=typeof d>"u"?d:sS;function so(t){var o;return(o=t.localName)!==null&&o!==void 0?o:t.tagName.toLowerCase()}var iS={article:"article",aside:"\
complementary",button:"button",datalist:"listbox",dd:"definition",details:"group",dialog:"dialog",dt:"term",fieldset:"gr\
oup",figure:"figure",form:"form",footer:"contentinfo",h1:"heading",h2:"heading",h3:"heading",h4:"heading",h5:"heading",h6:"\
heading",header:"banner",hr:"separator",html:"document",legend:"legend",li:"listitem",math:"math",main:"main",menu:"list",
nav:"navigation",ol:"list",optgroup:"group",option:"option",output:"status",progress:"progressbar",section:"region",summary:"\
button",table:"table",tbody:"rowgroup",textarea:"textbox",tfoot:"rowgroup",td:"cell",th:"columnheader",thead:"rowgroup",
tr:"row",ul:"list"},aS={caption:new d(["aria-label","aria-labelledby"]),code:new d(["aria-label","aria-labelledby"]),deletion:new d(
["aria-label","aria-labelledby"]),emphasis:new d(["aria-label","aria-labelledby"]),generic:new d(["aria-label","aria-lab\
elledby","aria-roledescription"]),insertion:new d(["aria-label","aria-labelledby"]),none:new d(["aria-label","aria-label\
ledby"]),paragraph:new d(["aria-label","aria-labelledby"]),presentation:new d(["aria-label","aria-labelledby"]),strong:new d(
["aria-label","aria-labelledby"]),subscript:new d(["aria-label","aria-labelledby"]),superscript:new d(["aria-label","ari\
a-labelledby"])};function cS(t,o){return["aria-atomic","aria-busy","aria-controls","aria-current","aria-description","ar\
ia-describedby","aria-details","aria-dropeffect","aria-flowto","aria-grabbed","aria-hidden","aria-keyshortcuts","aria-la\
bel","aria-labelledby","aria-live","aria-owns","aria-relevant","aria-roledescription"].some(function(e){var r;return t.hasAttribute(
e)&&!((r=aS[o])!==null&&r!==void 0&&r.has(e))})}function Mp(t,o){return cS(t,o)}function ps(t){var o=lS(t);if(o===null||
Gr.indexOf(o)!==-1){var e=fS(t);if(Gr.indexOf(o||"")===-1||Mp(t,e||""))return e}return o}function fS(t){var o=iS[so(t)];
if(o!==void 0)return o;switch(so(t)){case"a":case"area":case"link":if(t.hasAttribute("href"))return"link";break;case"img":
return t.getAttribute("alt")===""&&!Mp(t,"img")?"presentation":"img";case"input":{var e=t,r=e.type;switch(r){case"button":case"\
image":case"reset":case"submit":return"button";case"checkbox":case"radio":return r;case"range":return"slider";case"email":case"\
tel":case"text":case"url":return t.hasAttribute("list")?"combobox":"textbox";case"search":return t.hasAttribute("list")?
"combobox":"searchbox";case"number":return"spinbutton";default:return null}}case"select":return t.hasAttribute("multiple")||
t.size>1?"listbox":"combobox"}return null}function lS(t){var o=t.getAttribute("role");if(o!==null){var e=o.trim().split(
" ")[0];if(e.length>0)return e}return null}var Gr=["presentation","none"];function Wt(t){return t!==null&&t.nodeType===t.ELEMENT_NODE}function Ta(t){return Wt(t)&&
so(t)==="caption"}function jr(t){return Wt(t)&&so(t)==="input"}function Pp(t){return Wt(t)&&so(t)==="optgroup"}function Dp(t){
return Wt(t)&&so(t)==="select"}function Fp(t){return Wt(t)&&so(t)==="table"}function Bp(t){return Wt(t)&&so(t)==="textar\
ea"}function Wp(t){var o=t.ownerDocument===null?t:t.ownerDocument,e=o.defaultView;if(e===null)throw new TypeError("no wi\
ndow available");return e}function $p(t){return Wt(t)&&so(t)==="fieldset"}function Hp(t){return Wt(t)&&so(t)==="legend"}
function Up(t){return Wt(t)&&so(t)==="slot"}function uS(t){return Wt(t)&&t.ownerSVGElement!==void 0}function Vp(t){return Wt(
t)&&so(t)==="svg"}function Gp(t){return uS(t)&&so(t)==="title"}function qr(t,o){if(Wt(t)&&t.hasAttribute(o)){var e=t.getAttribute(
o).split(" "),r=t.getRootNode?t.getRootNode():t.ownerDocument;return e.map(function(n){return r.getElementById(n)}).filter(
function(n){return n!==null})}return[]}function re(t,o){return Wt(t)?o.indexOf(ps(t))!==-1:!1}function pS(t){return t.trim().replace(/\s\s+/g," ")}function dS(t,o){if(!Wt(t))return!1;if(t.hasAttribute("hidden")||t.
getAttribute("aria-hidden")==="true")return!0;var e=o(t);return e.getPropertyValue("display")==="none"||e.getPropertyValue(
"visibility")==="hidden"}function mS(t){return re(t,["button","combobox","listbox","textbox"])||Kp(t,"range")}function Kp(t,o){
if(!Wt(t))return!1;if(o==="range")return re(t,["meter","progressbar","scrollbar","slider","spinbutton"]);throw new TypeError(
"No knowledge about abstract role '".concat(o,"'. This is likely a bug :("))}function jp(t,o){var e=Vo(t.querySelectorAll(
o));return qr(t,"aria-owns").forEach(function(r){e.push.apply(e,Vo(r.querySelectorAll(o)))}),e}function hS(t){return Dp(
t)?t.selectedOptions||jp(t,"[selected]"):jp(t,'[aria-selected="true"]')}function gS(t){return re(t,Gr)}function bS(t){return Ta(
t)}function OS(t){return re(t,["button","cell","checkbox","columnheader","gridcell","heading","label","legend","link","m\
enuitem","menuitemcheckbox","menuitemradio","option","radio","row","rowheader","switch","tab","tooltip","treeitem"])}function wS(t){
return!1}function xS(t){return jr(t)||Bp(t)?t.value:t.textContent||""}function qp(t){var o=t.getPropertyValue("content");
return/^["'].*["']$/.test(o)?o.slice(1,-1):""}function zp(t){var o=so(t);return o==="button"||o==="input"&&t.getAttribute(
"type")!=="hidden"||o==="meter"||o==="output"||o==="progress"||o==="select"||o==="textarea"}function Xp(t){if(zp(t))return t;
var o=null;return t.childNodes.forEach(function(e){if(o===null&&Wt(e)){var r=Xp(e);r!==null&&(o=r)}}),o}function yS(t){if(t.
control!==void 0)return t.control;var o=t.getAttribute("for");return o!==null?t.ownerDocument.getElementById(o):Xp(t)}function SS(t){
var o=t.labels;if(o===null)return o;if(o!==void 0)return Vo(o);if(!zp(t))return null;var e=t.ownerDocument;return Vo(e.querySelectorAll(
"label")).filter(function(r){return yS(r)===t})}function ES(t){var o=t.assignedNodes();return o.length===0?Vo(t.childNodes):
o}function va(t){var o=arguments.length>1&&arguments[1]!==void 0?arguments[1]:{},e=new _p,r=typeof g>"u"?void 0:new g,n=Wp(
t),s=o.compute,i=s===void 0?"name":s,a=o.computedStyleSupportsPseudoElements,l=a===void 0?o.getComputedStyle!==void 0:a,
N=o.getComputedStyle,P=N===void 0?n.getComputedStyle.bind(n):N,V=o.hidden,q=V===void 0?!1:V,ct=function(jt,qt){if(qt!==void 0)
throw new E("use uncachedGetComputedStyle directly for pseudo elements");if(r===void 0)return P(jt);var le=r.get(jt);if(le)
return le;var ue=P(jt,qt);return r.set(jt,ue),ue};function lt(G,jt){var qt="";if(Wt(G)&&l){var le=P(G,"::before"),ue=qp(
le);qt="".concat(ue," ").concat(qt)}var He=Up(G)?ES(G):Vo(G.childNodes).concat(qr(G,"aria-owns"));if(He.forEach(function(pe){
var w0=g0(pe,{isEmbeddedInLabel:jt.isEmbeddedInLabel,isReferenced:!1,recursion:!0}),Ue=Wt(pe)?ct(pe).getPropertyValue("d\
isplay"):"inline",wr=Ue!=="inline"?" ":"";qt+="".concat(wr).concat(w0).concat(wr)}),Wt(G)&&l){var b0=P(G,"::after"),O0=qp(
b0);qt="".concat(qt," ").concat(O0)}return qt.trim()}function Rt(G,jt){var qt=G.getAttributeNode(jt);return qt!==null&&!e.
has(qt)&&qt.value.trim()!==""?(e.add(qt),qt.value):null}function Yo(G){return Wt(G)?Rt(G,"title"):null}function _n(G){if(!Wt(
G))return null;if($p(G)){e.add(G);for(var jt=Vo(G.childNodes),qt=0;qt<jt.length;qt+=1){var le=jt[qt];if(Hp(le))return g0(
le,{isEmbeddedInLabel:!1,isReferenced:!1,recursion:!1})}}else if(Fp(G)){e.add(G);for(var ue=Vo(G.childNodes),He=0;He<ue.
length;He+=1){var b0=ue[He];if(Ta(b0))return g0(b0,{isEmbeddedInLabel:!1,isReferenced:!1,recursion:!1})}}else if(Vp(G)){
e.add(G);for(var O0=Vo(G.childNodes),pe=0;pe<O0.length;pe+=1){var w0=O0[pe];if(Gp(w0))return w0.textContent}return null}else if(so(
G)==="img"||so(G)==="area"){var Ue=Rt(G,"alt");if(Ue!==null)return Ue}else if(Pp(G)){var wr=Rt(G,"label");if(wr!==null)return wr}
if(jr(G)&&(G.type==="button"||G.type==="submit"||G.type==="reset")){var El=Rt(G,"value");if(El!==null)return El;if(G.type===
"submit")return"Submit";if(G.type==="reset")return"Reset"}var ta=SS(G);if(ta!==null&&ta.length!==0)return e.add(G),Vo(ta).
map(function(oa){return g0(oa,{isEmbeddedInLabel:!0,isReferenced:!1,recursion:!0})}).filter(function(oa){return oa.length>
0}).join(" ");if(jr(G)&&G.type==="image"){var Tl=Rt(G,"alt");if(Tl!==null)return Tl;var vl=Rt(G,"title");return vl!==null?
vl:"Submit Query"}if(re(G,["button"])){var Al=lt(G,{isEmbeddedInLabel:!1,isReferenced:!1});if(Al!=="")return Al}return null}
function g0(G,jt){if(e.has(G))return"";if(!q&&dS(G,ct)&&!jt.isReferenced)return e.add(G),"";var qt=Wt(G)?G.getAttributeNode(
"aria-labelledby"):null,le=qt!==null&&!e.has(qt)?qr(G,"aria-labelledby"):[];if(i==="name"&&!jt.isReferenced&&le.length>0)
return e.add(qt),le.map(function(Ue){return g0(Ue,{isEmbeddedInLabel:jt.isEmbeddedInLabel,isReferenced:!0,recursion:!1})}).
join(" ");var ue=jt.recursion&&mS(G)&&i==="name";if(!ue){var He=(Wt(G)&&G.getAttribute("aria-label")||"").trim();if(He!==
""&&i==="name")return e.add(G),He;if(!gS(G)){var b0=_n(G);if(b0!==null)return e.add(G),b0}}if(re(G,["menu"]))return e.add(
G),"";if(ue||jt.isEmbeddedInLabel||jt.isReferenced){if(re(G,["combobox","listbox"])){e.add(G);var O0=hS(G);return O0.length===
0?jr(G)?G.value:"":Vo(O0).map(function(Ue){return g0(Ue,{isEmbeddedInLabel:jt.isEmbeddedInLabel,isReferenced:!1,recursion:!0})}).
join(" ")}if(Kp(G,"range"))return e.add(G),G.hasAttribute("aria-valuetext")?G.getAttribute("aria-valuetext"):G.hasAttribute(
"aria-valuenow")?G.getAttribute("aria-valuenow"):G.getAttribute("value")||"";if(re(G,["textbox"]))return e.add(G),xS(G)}
if(OS(G)||Wt(G)&&jt.isReferenced||bS(G)||wS(G)){var pe=lt(G,{isEmbeddedInLabel:jt.isEmbeddedInLabel,isReferenced:!1});if(pe!==
"")return e.add(G),pe}if(G.nodeType===G.TEXT_NODE)return e.add(G),G.textContent||"";if(jt.recursion)return e.add(G),lt(G,
{isEmbeddedInLabel:jt.isEmbeddedInLabel,isReferenced:!1});var w0=Yo(G);return w0!==null?(e.add(G),w0):(e.add(G),"")}return pS(
g0(t,{isEmbeddedInLabel:!1,isReferenced:i==="description",recursion:!1}))}function TS(t){return re(t,["caption","code","deletion","emphasis","generic","insertion","none","paragraph","presentatio\
n","strong","subscript","superscript"])}function ds(t){var o=arguments.length>1&&arguments[1]!==void 0?arguments[1]:{};return TS(
t)?"":va(t,o)}var nP=new d(["button","fieldset","input","optgroup","option","select","textarea"]);function ms(t){let o=tt(t,r=>F(r)||r.matches("button"))||(S(t)?"":Ut(t.textContent)),e=t.control&&At(t.control)&&Z(t)?z0:
Bt;return[o,tt(t,r=>F(r)||e(r)),gt(o)]}function vS(t){let o=zt(t,k(t,"for"));if(!o?.parentElement||!o.matches("input")||
o.checkVisibility()||At(o))return null;let[e,r]=p(o.parentElement).filter(n=>F(n)&&j(n));return e&&!r&&M(e)==="dropdown"&&
!yt(e).length?e:null}function Aa(t){let o=t.hasAttribute("for")&&vS(t);if(o)return o;let e=t.control===null?zt(t,k(t,"fo\
r")):null;if(!e||F(e))return e;let[r,n]=p(e).filter(s=>F(s)&&j(s)&&!qe(s));return n?null:r??null}var AS=kt(()=>g.groupBy(
at().filter(t=>t.localName==="label"),Aa)),Ca=t=>F(t)?[...yt(t),...AS().get(t)??[]]:yt(t);var La=6,CS=10,LS=3,RS=120,kS=4,Yp=3,NS=2,IS=80,_S=250,MS=/^(\P{L}+|[A-Z]{3}|\S*[/@]|www\.)$/u,ho=t=>B(t)&&p(t).some(o=>F(
o)&&j(o)),Jp=(t,o)=>B(t)&&p(t).map(e=>e.control??Aa(e)).some(e=>e&&e!==o&&S(e)),Ra=(t,o)=>it(Yt(t))&&(!Zp(o)||/\p{L}/u.test(
Yt(t))),Zp=t=>M(t)==="editor"||t.localName==="textarea",PS=(t,o)=>Zp(o)&&B(t)&&(t.matches("[role=toolbar]")||X(t,Y.toolbar)||
t.localName.endsWith("-toolbar"))&&!t.querySelector("label"),DS=t=>!D(t)&&Mt(t)&&!!f(t);function FS(t,o,e,r){if(B(t)&&D(
t)||B(t)&&!At(r)&&p(t).some(DS))return!1;let n=B(t)&&t.localName==="label";return At(r)?e===r||J(c(t),c(e))||n&&o<0&&!f(
e):n?!0:o<0&&!BS(t,r)}function BS(t,o){let[e,r]=[c(t),c(Q(o))];return r.width?(m(o).direction==="rtl"?e.right<r.left:e.left>
r.right)&&e.height>IS||e.top>r.bottom:!1}function WS(t,o){if(At(o))return[];let r=ht(t,-1).slice(0,kS).filter(B).find(n=>ho(
n)||n.localName==="label");return r&&!ho(r)&&!Jp(r,o)?ms(r):[]}function $S(t,o){let[e,r]=[...ht(t,-1),...ht(t,1)].filter(
i=>ho(i)||Yt(i));if(r||!B(e)||!ho(e)||!J(c(t),c(e)))return!1;let n=i=>i.localName==="input"&&j(i)&&st(i);return![o,...p(
e)].some(i=>i.localName==="label"||At(i))&&p(e).some(n)!==n(o)}function Qp(t,o){if(!B(t)||!st(o)||!S(t)||!rt(t)&&(M(o)!==
"dropdown"||m(t).gridRowStart==="auto"))return!1;let[e,r]=[c(t),c(o)],[n]=vt(r),s=m(o).direction==="rtl"?e.right>=n:e.left<=
n;return _t(e,r)&&e.bottom>r.top&&e.top<r.bottom&&s&&!Yt(t).includes(`
`)&&!p(t).some(D)}var td=(t,o)=>st(o)&&MS.test(Yt(t))&&J(c(t),c(o))&&c(t).left<c(o).left,HS=(t,o)=>st(o)&&B(t)&&!ho(t)&&
!t.querySelector("label")&&p(t).some(e=>Xt(e)&&p(e).slice(1).some(Ze));function ka(t){let o=Yt(t).split(`
`);return o.length<=LS?o.filter(e=>e.length<=RS):[]}var US=(t,o)=>t.nodeName!=="LABEL"&&(Qp(t,o)||td(t,o)||HS(t,o));function VS(t){
let[o,e]=[ht(t,-1),ht(t,1)],r=[...o.reverse(),t,...e].filter(n=>ho(n)||it(Yt(n)));return r.length>2&&r.length%2===0&&r.every(
(n,s)=>ho(n)===(s%2===1))}function od(t){return At(t)?VS(t)?[-1]:[1,-1]:[-1,1]}function ed(t){let[o]=M(t)==="radio"&&!yt(
t).length?ht(t,od(t)[0]):[];return o&&!B(o)&&J(c(o),c(t))?[Yt(o)]:[]}function GS(t){let[o,e]=[t.closest("td"),t.closest(
"table")],[r,n,s]=[...e?.rows??[]];return!o||!n||s||o.parentElement!==r||f(r)||ho(n)?[]:r.childElementCount>1&&r.childElementCount===
n.childElementCount?[f(z(n)[o.cellIndex])]:[]}function jS(t){let o=H(t,Yp).find(s=>m(s).position==="absolute"&&!f(s)),e=c(
t),r=(o?[...ht(o,-1),...ht(o,1)]:[]).filter(B).filter(s=>rt(s)&&J(c(s),e)&&c(s).right<=e.left).filter(s=>ho(s)||Ra(s,t)),
[n]=r.sort((s,i)=>c(i).right-c(s).right);return n&&!ho(n)&&e.left-c(n).right<_S?ka(n):[]}function qS(t){let[o]=B(t)&&/\S\s.*\.$/.
test(f(t))?ht(t,-1):[];return!B(t)||!B(o)||ho(o)||M(o)?[]:parseFloat(m(t).fontSize)<parseFloat(m(o).fontSize)?ka(o):[]}function KS(t){
let o=[...GS(t),...jS(t)];if(o.length)return o;let e=od(t);for(let r of H(t,$("editor","dropdown")(t)?CS:La)){let n=!1,s=WS(
r,t);for(let i of e){let a=ht(r,i).filter(l=>!PS(l,t)).find(l=>ho(l)||Ra(l,t)&&!US(l,t));if(a){if(ho(a)||Jp(a,t))n=!0;else if(FS(
a,i,r,t))return[...ka(a),...qS(a),...s]}}if(s.length)return s;if(n&&!$S(r,t))break}return[]}function Kr(t){let o=H(t,Yp).
flatMap(n=>[-1,1].flatMap(s=>ht(n,s).slice(0,NS))).filter(n=>!ho(n)&&Ra(n,t)),e=o.filter(n=>Qp(n,t)),r=o.filter(n=>td(n,
t)).slice(0,1);return[...e.map(Yt),...KS(t),...r.map(Yt)]}var o0="\u2063",zS="\u2060",XS=t=>!!t.nextElementSibling&&m(t).textOverflow==="ellipsis",YS=(t,o)=>t.data.trim()&&pp(t,o)?
" ":o0+kr(t,o);function rd(t,o){let e=r=>{let n=Ct(r)?"":o(r);return n?` ${n} `:o0+Io(r,e,YS)+(XS(r)?zS:o0)};return Ut(e(
t).replace(/\u2060\s*/g,o0)).replace(/[\u2063\s]*\n[\u2063\s]*/g,`
`)}var hs=600;function So(t){let o=x0(t,"aria-labelledby"),e=o.map(n=>f(n)||Ut(n.textContent)||k(n,"aria-label")),r=t.hasAttribute(
"aria-haspopup")?o.findIndex(n=>!t.contains(n)):0;return e.length>1?[e.join(" "),e[Math.max(r,0)]]:e}function JS(t){if(t.
tHead)return t.tHead.rows[0];let[o]=t.rows,e=p(o).filter(n=>Z(n)&&S(n));return e.length>1&&e.every(n=>Number(m(n).fontWeight)>=
hs)&&!ho(o)?o:null}function Ia(t){let o=t.closest("td")?.closest("table"),e=o?.rows.length?JS(o):null;return e?[...e.cells].
filter(r=>_t(c(r),c(t))).map(f):[]}function ZS(){let t=window.frameElement;if(!t)return[];let o=null,e=t;for(let s=0;e&&
!o&&s<La;s++)o=[e.previousElementSibling,e.nextElementSibling].find(i=>i?.matches("textarea"))??null,e=e.parentElement;let r=o?.
checkVisibility()?null:o;return[...(r?.labels?.length?[...r.labels]:[r?.closest("td")?.previousElementSibling]).map(s=>s?.
textContent.trim()??""),t.ariaLabel??"",t.title??""]}function QS(t){let{host:o}=t.getRootNode(),e=i=>D(i)&&!x(t,i);if(!o||
!D(t)||p(o).some(e))return[];let r=o.getRootNode(),n=o.id?et(r,`:not(output)[for="${CSS.escape(o.id)}"]`):[];return[...[
"label","aria-label","title"].map(i=>k(o,i)),...So(o),...n.map(f)]}function t4(t){return t.firstElementChild?et(t,"img[a\
lt], svg title, [aria-label], [title]").map(o=>k(o,"alt")||k(o,"aria-label")||k(o,"title")||(o.localName==="title"?o.textContent:
"")):[]}var _a=t=>!F(t)||!bt(t)&&At(t);function o4(t){if(U(t,"option"))return[t.label];if(!_a(t))return[];let o=t.firstElementChild?
[f(t),tt(t,Bt)]:[f(t)];return ze().has(t)&&o[0]?[...o,Ut(t.textContent)]:o}function nd(t){let o=t.localName==="use"?k(t,
"href")||k(t,"xlink:href"):"";return(o&&zt(t,o.slice(1))?.querySelector("title")?.textContent)??""}function Ma(t){let[o,
e]=["::before","::after"].map(i=>K0(b(t,i).content,t)),r=k(t,"aria-label")||k(t,"alt")||nd(t),n=Io(t,Ma),s=r||(Ut(n).replaceAll(
o0,"").trim()?n:k(t,"title"));return["",o,s,e,""].join(o0)}var sd=t=>Ut(Ma(t).replaceAll(o0,"")),Pa=t=>t.hasAttribute("m\
ultiple")?"Choose Files":"Choose File";function id(t){if(t.matches("input[type=file]"))return[Pa(t)];let o=ds(t,{computedStyleSupportsPseudoElements:!0}),
e=et(t,"use").map(nd);return[[o,...e].join(" "),[...e,o].join(" "),Ut(Io(t,Ma))]}function e4(t){return![...yt(t),..._a(t)?
[t]:[]].some(r=>r.querySelector("img, svg, [aria-label], [aria-labelledby]"))&&!t.matches("[aria-labelledby], input[type\
=image]")?"":D(t)?ds(t,{computedStyleSupportsPseudoElements:!1}):""}function r4(t){let o=[...So(t),k(t,"aria-label"),k(t,
"alt")];if(t===document.body&&M(t)==="editor"&&o.push(...ZS()),o.push(...QS(t)),!_a(t))return o;let e=f(t)?"":Ut(t.textContent);
return[...o,...t4(t),e]}function n4(t){let o=je(t)?.around,e=o?[...So(o),k(o,"aria-label"),...Kr(o)]:[];return F(t)&&!Ca(
t).some(n=>f(n))?[...e,...Kr(t),...Ia(t)]:e}function uo(t,o,e){for(let r of e)r.trim()&&r.length<2e3&&!t.some(n=>n[1]===
r)&&t.push([o,r])}var s4=["placeholder","aria-placeholder","data-placeholder"],i4=["title",...ql];function a4(t){let o=t.
parentElement;return o?.childElementCount===1&&o.hasAttribute("title")&&!o.textContent.trim()&&D(t)&&!D(o)?k(o,"title"):
""}var Eo=K(t=>{let o=[],e=r=>k(t,r);return uo(o,"text",o4(t)),uo(o,"label",Ca(t).flatMap(ms)),uo(o,"aria",[...r4(t),e4(
t)]),uo(o,"placeholder",s4.map(e)),uo(o,"title",[...i4.map(e),a4(t)]),uo(o,"line",ed(t)),uo(o,"nearby",n4(t)),o}),pt=t=>Eo(
t)[0]?.[1]??"";var c4=28,f4=31,Da=12,cd=3,l4=t=>Z(t)&&/^\d\d?$/.test(f(t));function u4(t,o){let e=[t[o]];for(let r=o;;){let n=[1,2].find(
s=>t[r+s]&&Number(f(t[r+s]))===e.length+1);if(!n)return e;r+=n,e.push(t[r])}}function Fa(t){let o=t.flatMap(p).filter(l4),
e=r=>!!o[r]&&Number(f(o[r]))===1;return o.flatMap((r,n)=>e(n)&&!e(n+1)?[u4(o,n)]:[]).filter(r=>r.length>=c4&&r.length<=f4)}
var bs=(t,o=cd)=>!xo(t)||H(t,o).some(e=>!xo(e)||X(e,Y.disabled)),p4=t=>H(t,cd).flatMap(o=>["aria-label","title","data-da\
te","data-day"].map(e=>k(o,e))).filter(Boolean);function ad(t){return!S(t)||t.localName==="option"?"":U(t,"input")?t.value:
Z(t)||U(t,"select")?f(t):""}var gs=t=>`${pt(t)} ${p(t).map(mo).join(" ")}`;function d4(t){let o=i=>mt(i)&&S(i)&&!F(i)&&m(
i).pointerEvents!=="none"&&!qn.test(pt(i))&&!X(i,Y.closeOrDismiss)&&(!it(f(i))||Zn.test(f(i))||ga.test(f(i))),e=t.filter(
o),r=e.filter(i=>!e.some(a=>a!==i&&x(a,i))),n=r.filter(i=>Zn.test(gs(i))!==ga.test(gs(i)));return n.length?n.map(i=>{let a=zu.
test(gs(i))?Da:1;return{arrow:i,months:Zn.test(gs(i))?-a:a}}):(r.sort((i,a)=>vt(c(i))[0]-vt(c(a))[0]),({2:[-1,1],4:[-Da,
-1,1,Da]}[r.length]??[]).map((i,a)=>({arrow:r[a],months:i})))}function Os(t){let o=Fa(t);if(!o.length)return null;let e=t.
flatMap(p),[[r]]=o,n=e.filter(i=>c(i).bottom<=c(r).top),s=n.find(i=>i.matches("input, select")&&/^\d{4}$/.test(ad(i)));return{
months:o.map(i=>i.map(a=>[nt(a),!bs(a)])),labels:p4(r),heading:e.slice(0,e.indexOf(r)).map(ad).filter(Boolean),arrows:d4(
n).map(({arrow:i,months:a})=>({ref:nt(i),months:a,enabled:!bs(i,1)})),year_field:s?nt(s):null}}var m4=/^(\d+(?:\.\d+)?) ?%?$/;function h4(t){let o=Tr(t,"aria-valuenow"),e=o&&!t.hasAttribute("aria-valuetext")?m4.exec(
f(t))?.[1]:null;if(!e)return o;let[r,n]=[Number(t.ariaValueMin),Number(t.ariaValueMax??100)],s=100*(Number(o)-r)/(n-r);return[
Number(o),s].some(a=>Math.abs(a-Number(e))<1)||Number(e)<r||Number(e)>n?o:e}function Fo(t){return bt(t)?/^(checkbox|radio|submit|button|reset|image|file)$/.
test(t.type??"")?null:t.value??null:h4(t)}var e0=t=>[...t.files??[]].map(o=>o.name);var Go=t=>U(t,"select")?[...t.options]:[],fd=t=>Go(t).filter(o=>o.selected).map(o=>o.label);function g4(t){let o=p(t).filter(
S);return t.matches("label")||p(t).some(r=>r.matches("select"))?!1:o.some(r=>r.matches("[role=combobox], [aria-haspopup]\
, [aria-expanded]"))?!0:!(D(t)||o.some(r=>r.matches("button, a[href]")))&&o.some(r=>Mt(r)||Ee(r)&&!st(r))}var L0=K(t=>{if(!U(
t,"select")||oe(t)===t)return null;let o=t.nextElementSibling;return o&&S(o)&&g4(o)?o:null});function b4(t){if(oe(t)!==t||
S(t))return L0(t);let o=_(t),e=r=>J(c(r),c(t))&&_t(c(r),c(t));return(o&&p(o).find(r=>r!==o&&S(r)&&e(r)))??null}function ld(t){
let o=U(t,"select")&&b4(t);if(!o)return!1;let r=tt(o,a=>a.matches("[role=listbox], [role=menu], [role=option]")).split(`\

`).map(a=>a.replace(/^[×✕\s]+|[×✕▾▼\s]+$/g,"")),n=fd(t),s=Go(t).filter(a=>a.label&&!n.includes(a.label));return!n.
every(a=>r.includes(a))&&s.some(a=>r.includes(a.label))}var ud={recognises:t=>t.localName==="select",value:Fo,choices:fd};var O4=12,w4=44,x4=12,y4=28,S4=/^rgba\(.*, 0\)$|^rgb\(255, 255, 255\)$/;function Ba(t){let o=m(t).borderTopLeftRadius;return Xt(
t)&&parseFloat(o)>=(o.endsWith("%")?50:c(t).height/2-1)}function hd(t){let[o,e]=z(t);return e&&c(o).width===c(t).width?o:
t}function E4(t){let{width:o,height:e}=c(t);return!(e>=O4&&e<=w4&&o>=1.5*e&&o<=3*e)||!Ba(hd(t))||t.querySelector("input")||
u(t,"label")?.control?!1:Ot(t)||!F(t)&&Mt(t)}var gd=K(t=>{if(!t.firstElementChild||t.childElementCount>2||!E4(t))return null;
let[o,e]=z(t).filter(s=>c(s).width>1&&s!==hd(t));if(!o||e||f(t))return null;let{width:r,height:n}=c(o);return Math.abs(r-
n)<=2&&n>=c(t).height/2&&Ba(o)?o:null});function T4(t){let o=gd(t);if(!o)return null;let[[e],[r]]=[o,t].map(n=>vt(c(n)));
return m(t).direction==="rtl"?e<r:e>r}function pd(t){let[{width:o,height:e},{borderTopWidth:r,backgroundImage:n}]=[c(t),
m(t)];return Math.abs(o-e)<=2&&e>=x4&&e<=y4&&parseFloat(r)>0&&n==="none"&&!it(f(t))}function dd(t,o){if(!f(t)&&!p(t).slice(
1).some(S))return S4.test(m(t).backgroundColor)?!1:null;let e=p(t).filter(r=>S(r)&&(r.localName==="svg"||Z(r)));return e.
length>0&&e.every(o)||null}function v4(t){if(!(Ot(t)||!M(t)&&Mt(t))||t.querySelector("input")||u(t,"label")?.control)return null;
if(pd(t))return dd(t,Oa);let[e]=Ot(t)||!it(f(t))?[]:z(t);return e&&pd(e)&&!Ba(e)?dd(e,Xu):null}var md=new h;function bd(t){
let o=gd(t)?T4:v4,e=o(t);if(e===null)return null;let r=(md.get(t)??new d).add(e);md.set(t,r);let n=at().filter(s=>s.localName===
t.localName);return{value:e,basis:r.size>1||n.some(s=>o(s)===!e)?"change":"guess"}}function Y0(t){ut(["pointerdown"],o=>{let[e]=o.composedPath();B(e)&&xt(()=>t(e))})}var A4=["color","content","display","opacity","visibility","inset","margin","width","fill","mask-image"],C4=["transform",
"translate","scale","rotate","clip-path","border-width","box-shadow","stroke-dashoffset","padding","justify-content","fl\
oat","filter"],L4=20,wd="[role=switch][aria-checked]:not(input), [role=checkbox][aria-checked]:not(input)",xd=new h,yd=t=>U(
t,"input")?t.checked:t.ariaChecked==="true",Wa=t=>S(t)&&!f(t)&&Xt(t);function R4(t){if(U(t,"input")){let e=t.nextElementSibling,
r=S(t)?m(t).appearance==="none":!!e&&Wa(e);return t.matches("[type=checkbox], [type=radio]")&&r}let o=Wa(t)&&c(t).width>=
L4;return t.matches(wd)&&(o||p(t).slice(1).some(Wa))}function zr(t){let o=u(t,"label")??_(t)??t;return k4(o)?N4(t):p(o)}
var k4=K(t=>Tt(t)||p(t).filter(D).length>1),N4=t=>U(t,"input")&&t.nextElementSibling?[t,...p(t.nextElementSibling)]:p(t);
function Sd(t){let o=u(t,e=>Qt(m(e)));return(o?Ge(m(o)):Kt("rgb(255, 255, 255)")).at(0)}function I4(t,o){if(o.content!==
'""'&&!$o(o))return Qt(m(t))||U(t,"input")?o.color:"";let e=(o.borderTopWidth==="0px"||o.borderRightWidth==="0px")&&o.borderBottomWidth!==
"0px",r=b(t,"::before"),n=Qt(o)||r.content!=="none"&&Qt(r);return e&&!n?o.borderBottomColor:""}function _4(t,o){let[[e],
r]=[Kt(I4(t,o)),Sd(t)];return!!e&&!!r&&vr(e,r)}var Od=t=>[...A4,...C4].map(o=>t.getPropertyValue(o));function r0(t){let o=[
"::before","::after"].map(i=>b(t,i)).filter(i=>i.content!=="none"&&!_4(t,i)),e=b(t),n=e.backgroundImage==="none"&&(!Qt(e)||
Ge(e).length>0)&&Sd(t)?.join()||e.background;return[...[t.textContent,...["d","src","href"].map(i=>k(t,i))],n,...Od(e),...o.
flatMap(i=>[i.background,...Od(i)])]}function Ed(t){let o=zr(t),e=t.type==="radio"?yt(t):[];return[...o.flatMap(r0),...e.
map(r=>b(r).outlineStyle)].join()}function $a(t){let o=xd.get(t);return!o||o.checked===yd(t)||o.looks!==Ed(t)?!1:!_(t)?.
getAnimations({subtree:!0}).length}function Td(){Y0(t=>{let o=u(t,"label")?.control??u(t,wd)??t;R4(o)&&xd.set(o,{checked:yd(
o),looks:Ed(o)})})}var vd=new h;function Ad(t){let o=[...yt(t),...zr(t)].filter(r=>r!==t),e=o.map(r=>["border-color","outline","font","text\
-decoration"].map(n=>b(r).getPropertyValue(n)));return[...o.flatMap(r0),...e].join()}var Cd=new h,Ld=t=>yt(t).flatMap(p).
flatMap(r0).join();function M4(t){let o=vd.get(t);return!!o&&!o.rival.checked&&o.paint===Ad(o.rival)}function P4(t){let o=[
...Cd.get(t)??[]].filter(([e,r])=>Ld(e)!==r);return o.length===1&&o[0][0]!==t}var Rd=t=>(M4(t)||P4(t))&&!document.getAnimations().
length;function kd(){Y0(t=>{let o=u(t,"label")?.control??t;if(!U(o,"input")||!o.matches("[type=radio][name]:not(:checked\
)")||S(o))return;let e=et(o.form??document,`[type=radio][name="${CSS.escape(o.name)}"]`),r=e.find(i=>i.matches(":checked"));
Cd.set(o,new g(e.filter(i=>i!==r).map(i=>[i,Ld(i)])));let[n,s]=[o,r].map(i=>i&&yt(i).map(a=>b(a).background).join());r&&
U(r,"input")&&n!==s&&vd.set(o,{rival:r,paint:Ad(r)})})}var Ua=(t,o)=>t.filter(e=>o.test(e)&&!Ml.test(e)&&!e.includes(":"));function Ha(t,o,e){let r=Ua(Ve(t),o),n=r.filter(s=>t.
classList.contains(s));return r.length>0&&n.length>0!==e}function _d(t,o){if(!At(t))return Ha(t,yr,o);if(!o&&Ua([...t.classList],
yr).length)return!0;let e=zr(t).filter(n=>Ua(Ve(n),yr).length);return e.length>0&&e.every(n=>Ha(n,yr,o))||!bt(t)&&Ha(t,ea,
o)}function D4(t,o){return t.indeterminate||o?.basis==="mixed"?{value:t.checked,basis:"mixed"}:$a(t)||t.checked&&Rd(t)?{
value:!t.checked,basis:"conflict"}:!S(t)&&_d(t,t.checked)?{value:t.checked,basis:"conflict"}:o&&o.value!==t.checked?{...o,
basis:"conflict"}:{value:t.checked}}var Nd=new h;function F4(t){let e=Je(t).filter(i=>i.matches("svg, i")).flatMap(i=>[...E0(
i),i.textContent.trim()]),[r,n]=[Wl,$l].map(i=>e.some(a=>i.test(a)));if(r===n||t.querySelector("input, [aria-checked]"))
return null;let s=(Nd.get(t)??new d).add(!!r);return Nd.set(t,s),{value:!!r,basis:s.size>1?"change":"guess"}}function Z0(t){
let o=ee(t,"aria-checked","aria-pressed");return U(t,"input")&&t.matches("[type=checkbox], [type=radio]")?D4(t,o):o&&(_d(
t,o.value)||$a(t))?{...o,basis:"conflict"}:!o&&t.matches("[role=menuitem], li")?F4(t)??Id(t):o??Id(t)??B4(t)??bd(t)}var B4=t=>t.
matches("[role=treeitem]")&&z(t).some(o=>!o.matches("input")&&X(o,"checkbox")&&S(o))?ee(t,"aria-selected"):null;function Id(t){
if(bt(t)||!X(t,Y.toggle))return null;let o=k(t,"data-state");if(/^(checked|on|unchecked|off)$/.test(o))return{value:/^(checked|on)$/.
test(o),basis:"aria"};let e=Uo(t).filter(r=>X(r,Y.toggle));return Nr(t,ea,e)}var J0=t=>Z0(t)?.value??null,R0=t=>!At(t)&&
!t.hasAttribute("aria-pressed")&&!t.hasAttribute("aria-expanded")&&J0(t)!==null&&mt(t)&&S(t)&&!it(f(t))&&!p(t).slice(1).
some(D)&&!u(t,o=>At(o)||o.control),Md={recognises:t=>J0(t)!==null,checked:J0};var Va=$("button","tab"),W4=t=>$("radio","option")(t)||Pd(t);function Pd(t){return!Va(t)||t.matches("[aria-haspopup], [a\
ria-expanded]")?!1:Uo(t).filter(Va).length>1&&(J0(t)??_r(t))!==null}function ws(t){let o=p(t).find(e=>D(e)&&j(e));return!!o&&
($("radio","checkbox")(o)||Pd(o))}function Ga(t){let o=z(_(t)??t).filter(j),e=r=>Va(r)&&!r.firstElementChild&&!r.matches(
"[aria-haspopup], [aria-expanded]")&&!ts(r);return o.length>1&&o.every(e)}function ja(t){return bt(t)||D(t)&&!t.matches(
"[role=listbox]")?[]:t.matches("fieldset, [role=listbox], [role=radiogroup], [role=group]")?p(t).filter(o=>W4(o)&&o.localName!==
"option").filter(o=>J0(o)??_r(o)).map(pt):[]}var Dd={recognises:t=>t.matches("[role=listbox]")&&t.querySelector("[role=o\
ption]")?.checkVisibility(),choices:ja};var $4=5,Bd=2,H4=3,U4=60,Yr="[role=listbox], [role=menu], [role=tree]",V4=`${Yr}, [role=option], label, legend, [aria-li\
ve], [role=alert]`,Xr=K(t=>{let o=s=>F(s)&&!x(s,t)&&S(s)&&!s.matches("[role=listbox]"),e=H4*c(t).height+U4,r=H(_(t),$4),
n=r.findIndex(s=>c(s).height>e||p(s).some(o));return n<0?r:r.slice(0,n)});function Jr(t){return t.localName!=="input"?t:
Xr(t).find(Xt)??Xr(t).at(-1)??t}var G4=t=>(/placeholder(?=$|[\s_-])/.test(mo(t).replace(/\S*:\S*/g,""))||Ka(t)||t.matches(
Dt.prompt))&&!t.matches(Dt.choiceCalledPlaceholder)&&!p(t).some(F),Ka=t=>t.matches('[data-placeholder=""], [data-placeho\
lder=true]'),Wd=t=>/^(text|email)$/.test(t.type??"")&&!parseFloat(m(t).borderBottomWidth),$d=t=>H(_(t),Bd).some(o=>X(o,Y.
select)&&Xr(t).includes(o))&&Wd(t)&&!t.readOnly,k0=t=>t.matches("[tabindex]:not([tabindex='-1'], [role], a)")&&!M(t)&&(X(
t,Y.dropdown)||H(t,Bd).some(o=>X(o,Y.select))),ys=t=>(Ot(t)||!M(t)&&(Mt(t)||Ee(t)))&&ts(t),Ae=t=>t.localName==="input"&&
(t.matches("[role=combobox], [aria-haspopup=listbox]")||$d(t))&&!t.matches("[aria-haspopup=dialog]:not([aria-autocomplet\
e=both])"),Ce=t=>t.localName!=="select"&&(M(t)==="dropdown"||t.matches("[aria-haspopup=listbox]")||k0(t)||Ae(t)),Zr=t=>!F(
t)&&(t.matches("[aria-haspopup]:not([aria-haspopup=false], [aria-haspopup=dialog]), [role=menu][aria-expanded]")||k0(t)),
qa=new h;function Qr(t){let o=za(t)??t;return!!o.value&&o.value===qa.get(o)}function za(t){if(bt(t)||!t.matches("[role=c\
ombobox]"))return null;let[o,e]=p(t).filter(r=>bt(r)&&st(r)&&S(r));return o?.value&&!e&&!it(tt(t,Q0(t)))?o:null}var Hd=t=>(Ae(
t)||!!za(t))&&Qr(t)&&x(t,ft())&&(t.matches("[aria-expanded=true]")||$d(t));function Ud(){ut(["input"],t=>{let[o]=t.composedPath();
t.isTrusted&&B(o)&&qa.set(o,o.value)}),ut(["pointerdown","keydown"],t=>{let o=ft(),e="key"in t?t.key==="Enter":t.composedPath()[0]!==
o;o&&e&&t.isTrusted&&qa.delete(o)})}var j4=(t,o)=>J(t,o)&&t.left<o.left&&t.height<2*o.height;function Q0(t){let o=`${k(t,
"aria-labelledby")} ${k(t,"aria-describedby")}`.split(/\s+/),e=t.localName==="input"?o.filter(Boolean):[],r=i=>t.localName===
"input"&&rt(i)&&f(i)===t.ariaLabel,n=i=>{let[{top:a,bottom:l},[,N]]=[c(Jr(t)),vt(c(i))];return rt(i)&&(N<a||N>l)},s=i=>{
let a=t.localName==="input"&&u(i,"[role=listbox]"),l=a&&!rt(a)?p(a).filter(N=>N.matches("[role=option]")):[];return l.length>
0&&l.every(N=>j4(c(N),c(t)))};return i=>i.matches(V4)&&!s(i)||G4(i)||i.ariaHidden==="true"&&!it(f(i))||e.includes(i.id)||
r(i)||n(i)}function Vd(t){let o=tt(Jr(t),Q0(t));return it(o)?o:""}function xs(t,o){let e=Q0(o);return z(t).filter(r=>it(
f(r))&&!e(r)).flatMap(r=>Xt(r)&&!p(r).some(F)?[r]:xs(r,o))}var Fd=t=>(tt(t,D)||f(t)).replace(/^[×✕]\s*|\s*[×✕]$/g,
"");function q4(t){let[o,e]=[Jr(t),Q0(t)],r=xs(o,t);return it(tt(o,n=>e(n)||r.includes(n)))?[]:r.length||t.localName!=="\
input"||t.value?r.map(Fd):xs(Xr(t).at(-1)??o,t).filter(n=>!D(n)).map(Fd)}function K4(t){let o=Wd(t)?Xr(t).find(Xt):null,
e=n=>mt(n)&&!it(f(n)),r=n=>/\s[×✕]$/.test(f(n))||!mt(n)&&p(n).some(e);return!!o&&xs(o,t).some(r)}function z4(t){return t.
type==="file"?e0(t):(t.localName==="input"?Ae(t)||K4(t):t.matches("[role=combobox]")||k0(t))?q4(t):ja(t)}var Xa={recognises:()=>!0,
value:t=>Fo(za(t)??t),choices:z4,checked:()=>null};var Gd=24,jd=6,X4=4,ne="[role=option], [role^=menuitem], [role=treeitem]",Ss=new h,Ts=new h,qd=null,jo=t=>L0(t)??Jr(t);function Ja(t){
let o=jo(t),e=H(o,X4).filter(n=>n.matches("[role=combobox], [aria-haspopup]")),r=p(o).filter(n=>!u(n,s=>s.matches(ne)));
return[t,...r,...e]}function Za(t){let o=Ja(t).flatMap(e=>e.getAttribute("aria-expanded")??[]);return o.length?o.includes(
"true"):null}var Kd=t=>[...x0(t,"aria-controls"),...x0(t,"aria-owns")];function zd(t,o){return H(t).filter(r=>!x(r,o)).find(
r=>rt(r)&&S(r)&&f(r))??null}var Es=t=>p(t).some(o=>o.matches(`${Yr}, ${ne}`)&&S(o));function Y4(t){let o=Ja(t).flatMap(Kd).
filter(e=>!x(e,t)).flatMap(e=>zd(e,t)??(Es(e)&&f(e)?e:[]));return Qa(o)}var Qa=t=>[...new d(t)].filter(o=>!t.some(e=>e!==
o&&x(e,o)));function Xd(t,o){if(!t.length)return[];let e=Ja(o),r=at().filter(n=>n.matches("[role=combobox], [aria-haspop\
up]")&&!e.includes(n)).filter(n=>!t.some(s=>x(s,n))).flatMap(Kd).filter(n=>!x(n,o));return t.filter(n=>!r.some(s=>x(s,n)||
x(n,s)))}function Yd(t){let o=e=>{(!Ct(e)||e.checkVisibility({opacityProperty:!0}))&&(!S(e)||t(e))&&z(e).forEach(o)};o(document.
documentElement)}function J4(t){let o=Ss.get(t);if(!o)return[];let e=[];Yd(i=>{let a=!o.has(i)&&!x(i,t);return a&&(f(i)||
p(i).some(st))&&e.push(i),!a});let r=jo(t),n=i=>u(i,Yr)||Es(i)||p(i).some(rt),s=e.flatMap(i=>{let a=zd(i,t);if(a||n(i))return a??
i;let l=t.localName==="input"&&x(r,i);return _t(c(i),c(r))&&!l?i:[]});return Xd(Qa(s),t)}var Z4=(t,o)=>_t(t,o)&&t.top<=o.
bottom+Gd&&t.bottom>=o.top-Gd,Q4=(t,o)=>Math.abs(c(t).left-c(o).left)<=jd&&Math.abs(c(t).top-c(o).bottom)<=jd&&f(t).split(
`
`).length>2;function tE(t){let o=jo(t),e=Za(t);if(!(e??(x(o,ft())||t===qd)))return[];let r=a=>(rt(a)||a.matches(Yr))&&!x(
a,t)&&S(a)&&f(a)&&Z4(c(a),c(o)),n=Xd(Qa(at().filter(r)),t),s=a=>Es(a)||t===ft()&&Q4(a,o),i=n.filter(a=>rt(a)&&s(a)||Fa([
a]).length);return i.length||!e?i:n.filter(a=>Es(a)||!x(o,a))}function se(t){let o=Y4(t);if(o.length)return o;let e=(Ts.
get(t)??[]).filter(r=>r.isConnected&&S(r));return e.length?e:J4(t)}var Ya=t=>Za(t)!==!1&&se(t).length>0;function Jd(t){if(Ss.
delete(t),Ya(t)||Ts.set(t,tE(t)),qd=t,Ya(t))return!0;let o=new w;Yd(e=>!!o.add(e));for(let e of H(ft()))o.add(e);return Ss.
set(t,o),!1}function Zd(t){return Ts.set(t,se(t)),Ss.delete(t),!0}var Qd=t=>Ts.get(t)??[],tc=t=>Ya(t)&&(!!Za(t)||se(t).some(
o=>p(o).some(rt)));var vs=t=>t.dispatchEvent(new KeyboardEvent("keyup",{key:"Unidentified",bubbles:!0,composed:!0}));function tm([t,o,e]){let r=ot(
t);if(!r||!U(r,"select"))return!1;let n=ft(),s=n&&st(n)?n:null;s&&r.focus({preventScroll:!0});let i=Go(r);if(!r.isConnected||
o.some(a=>i[a]?.label!==e[a]))return!1;r.selectedIndex=-1;for(let a of o)i[a].selected=!0;return r.dispatchEvent(new v("\
input",{bubbles:!0,composed:!0})),r.dispatchEvent(new v("change",{bubbles:!0})),ft()===r&&s?.focus?.({preventScroll:!0}),
!0}function om(t){let o=n=>de(n)||rt(n)&&p(n).filter(D).length>1,e=u(_(jo(t)),o);return e?H(_(jo(t))).filter(n=>x(e,n)&&
!mt(n)).find(n=>f(n)===f(e))??e:document.body}function oc(t,o){let[e,r]=vt(c(t)),n={bubbles:!0,composed:!0,pointerType:"\
mouse",detail:1,clientX:e,clientY:r};for(let s of o)t.dispatchEvent(new PointerEvent(s,n))}var ec=["pointerdown","moused\
own","pointerup","mouseup"];function em(){let t=om(ft()??document.body);return ft()?.blur?.(),oc(t,ec),!0}function rm(t){
let o=u(t,"details[open] > summary")??om(t);return st(t)&&Os(se(t))&&(t.focus?.({preventScroll:!0}),oc(o,["mousedown"])),
ft()?.blur?.(),oc(o,de(o)?ec:[...ec,"click"]),!0}function nm(t){return(window===top||document.hasFocus())&&x(je(t)?.around??
t,ft())}var oE=/^(text|email|password|search|tel|url|textarea)$/,sm="cuelog-probe",n0=null,rc=null,tn=!1,im=t=>H(t).findLast(Dn)??
t;function eE(t){let o=Q(t);if(visualViewport?.scale!==1||!xo(t)||Ap(o))return null;let e=X0(t);return e&&(n0={accepted:Hr(
t).map(im),hit:null}),e}function rE(t){return!U(t,"input")&&!U(t,"textarea")||!oE.test(t.type)||t.readOnly||(t.select(),
t.focus(),ft()!==t)?!1:(rc=t,n0={accepted:[im(t)],hit:null},!0)}function am({gesture:t,ref:o}){let e=ot(o);return e?t===
"click"?eE(e):rE(e)?[]:null:null}function nc(){let[t,o]=[n0?.hit===!1,rc];return n0=null,rc=null,o?.isConnected&&!t&&vs(
o),t}var nE=()=>!dispatchEvent(new v(sm,{cancelable:!0}));function cm(t){let o=ot(t),e=r=>r.matches("iframe, frame, embe\
d, object");tn=!!o&&!p(Q(o)).some(e)&&nE()}function sE(t){if(!n0||!t.isTrusted)return;let{accepted:o}=n0;n0.hit??=t.composedPath().
some(e=>o.includes(e)),!n0.hit&&(t.preventDefault(),t.stopImmediatePropagation())}function fm(){ut(["pointerdown","mouse\
down","pointerup","mouseup","click","beforeinput"],sE),ut(["pointerdown"],t=>{t.isTrusted&&(tn=!1)}),Ke(sm,t=>t.preventDefault())}var iE=3,aE=1e4,cE='img:is([alt=""], :not([alt])):is([src$=".gif" i], [src$=".svg" i], [src^="data:image/gif"], [src^="d\
ata:image/svg"])',fE=({effect:t,playState:o})=>o==="running"&&t?.getComputedTiming().endTime===1/0,sc=t=>fE(t)&&Number(t.
effect?.getComputedTiming().duration)<=aE,lE=t=>t.getKeyframes().some(o=>o.rotate??/rotate/.test(`${o.transform}`));function uE(t){
return[...g.groupBy(t,({target:e,pseudoElement:r})=>r?e:e?.parentElement)].flatMap(([e,r])=>r.length>=iE?[e]:[])}var lm=kt(
()=>{let t=document.getAnimations().filter(sc).map(({effect:r})=>r),o=et(document,"animateTransform[type=rotate][repeatC\
ount=indefinite]"),e=[...t.filter(lE).map(({target:r})=>r),...uE(t),...o].filter(B);return new d(e.map(r=>u(r,"svg")??r).
filter(r=>!f(r)))}),um=t=>X(t,Y.spinner)||t.matches("[role=progressbar]:not([aria-valuenow])"),pm=new d;function dm(t){pm=
t}var mm=t=>t.matches(cE)&&!u(t,o=>D(o)||o.matches("tr, li"))&&[...pm].some(o=>x(o,t)&&!f(o===t?o.parentElement??o:o));var As=class{constructor(o){this.loading=o}before=null;lines=[];invalid=new d;hash="";typedIn=null;press=null;view=null;filled=!1;lost=null;reverted=[];readsTooltips=!1;changes=new d;touched=new d;frames=[];left=new d;errors=[];leaving=!1;blocked=!1;upload=null;rewritten=new w;activity=0;timers=new g;reading=0;awaitsFrame=!1;busyAt=0;postedAt=-1/0;handedOverAt=-1/0;settled=!1;activityTold=0;framesTold=0},
W=new As(!0);function hm(){W=new As(!1),dm(W.touched)}var gm=new w;function Cs(t,o){if(gm.has(t))throw new E("cuelog has wrapped one native twice.");let e=new A(t,o);return gm.
add(e),e}function dt(t,o,e){let r=t?.[o];!t||typeof r!="function"||(t[o]=Cs(r,{apply:(n,s,i)=>e(()=>Reflect.apply(n,s,i),
i,s)}))}function Ls(t,o){let e=window[t];if(typeof e!="function")return;let r=Cs(e,{construct:(n,s,i)=>o(()=>Reflect.construct(
n,s,i),s)});e.prototype.constructor=r,window[t]=r}function Rs(t,o,e){let r=Object.getOwnPropertyDescriptor(t,o);r?.configurable&&
Object.defineProperty(t,o,{...r,set(n){e(this,n,()=>r.get?.call(this)),r.set?.call(this,n)}})}function bm(t,o,e){let r=Object.
getOwnPropertyDescriptor(t,o);if(!r?.configurable||!r.get)return;let n=Cs(r.get,{apply(s,i){let a=Reflect.apply(s,i,[]);
return e(i,a),a}});Object.defineProperty(t,o,{...r,get:n})}function Om(t,o,e){let r=Object.getOwnPropertyDescriptor(t,o);
if(!r?.configurable||!r.get)return;let n=Cs(r.get,{apply:(s,i)=>e(Reflect.apply(s,i,[]))});Object.defineProperty(t,o,{...r,
get:n})}var wm=["click","dblclick","auxclick","contextmenu","mousedown","mouseup","pointerdown","pointerup","keydown","keyup","k\
eypress","beforeinput","submit","dragstart","dragend","drop"],pE=new d(wm),ic=new h,xm=t=>t.handleEvent??t,ac=t=>Function.
prototype.toString.call(xm(t));function dE(t,o,e){if(!pE.has(o)||!e||typeof xm(e)!="function"||t===window&&ac(e).includes(
"_hitTargetInterceptor"))return;let r=ic.get(t)??new g;ic.set(t,r.set(o,(r.get(o)??new d).add(e)))}var on=(t,o)=>t.flatMap(
e=>[...o].flatMap(r=>{let n=[...ic.get(e)?.get(r)??[]],s=Reflect.get(e,`on${r}`);return typeof s=="function"?[...n,s]:n})),
ks=t=>on([t],["click","mousedown"]).length>0,ym=()=>on([window,document,document.body],["keydown"]).length>0;function Sm(t){
let o=u(t,D)??t,e=[],r=t;for(;r&&r!==o;r=_(r))e.push(r);return[...e,o]}function mE(t,o){let e=t.composedPath().filter(B),
{clientX:r,clientY:n}=t;return{parts:xt(()=>Sm(o)),point:"clientX"in t?[r,n]:null,types:new d,heardBy:new d,deaf:new d(e),
slipped:!1,heard:Dn(o)||e.some(s=>Reflect.get(s,"protocol")==="javascript:")}}function hE({parts:t,point:o,heardBy:e},r){
let n=t[t.length-1];if(!o||!W.typedIn||e.size||n.type!=="submit"||!n.form)return!1;let{top:s,bottom:i,height:a}=n.getBoundingClientRect();
return a>0&&(o[1]<s||o[1]>i)&&!r.includes(n)}function gE(t){let o=t.composedPath(),[e]=o;if(!B(e)||!(t.isTrusted||W.press))
return;W.press??=mE(t,e);let{press:r}=W;r.types.add(t.type),t.type==="click"&&t.isTrusted&&(r.slipped=hE(r,o));for(let n of o){
let s=on([n],[t.type]);s.length&&(r.heard=!0,r.deaf.delete(n),B(n)&&r.parts.includes(n)&&s.forEach(i=>r.heardBy.add(i)))}}
function Em({parts:t,point:o,types:e,heardBy:r,deaf:n,heard:s,slipped:i}){if(!s||i)return"lost";let a=!t[t.length-1].isConnected,
l=a&&(o?$t(o):ft()),N=l?xt(()=>Sm(l)):t,P=new d([...r].map(ac));if(on(N,e).some(q=>!P.has(ac(q))))return"lost";if(P.size)
return"heard";let V=[...n].filter(q=>q!==document.body&&q!==document.documentElement);return a||on(V,e).length?"lost":"h\
eard"}function Tm(){ut(wm,gE),dt(EventTarget.prototype,"addEventListener",(t,[o,e],r)=>{dE(r??window,o,e),r&&/^(mouse)?wheel$/.
test(o)&&fp(r),t()})}function bE(t,o){let e={key:o,code:o===" "?"Space":"Slash",bubbles:!0,composed:!0,cancelable:!0},r=new KeyboardEvent("ke\
ydown",e),n=null;return r.preventDefault=()=>n??=r.currentTarget,t.dispatchEvent(r),t.dispatchEvent(new KeyboardEvent("k\
eyup",e)),n?!H(t).some(s=>s===n):!x(t,ft())}function vm([t,o]){let e=ot(t);return!e||!ym()||!x(e,ft())?!1:[...o].some(r=>bE(
e,r))}function OE(t){let{anchorNode:o,anchorOffset:e,isCollapsed:r}=getSelection()??{};if(!t.isContentEditable||!o||!r||
!t.contains(o))return!1;let n=document.createRange();return n.setStart(t,0),n.setEnd(o,e??0),!`${n}`&&!!t.textContent.trim()}
var cc=null,Am=!1,Cm=()=>Am||!!cc&&OE(cc);function Lm(){ut(["input"],t=>{let[o]=t.composedPath();!t.isTrusted||!B(o)||(cc=
o,St.setTimeout(()=>{Am=!o.isConnected&&Tt(ft()??document.body)},0))})}function km(t){let[o,e]=t.map(ot),r=o&&_(o);if(!o||!e||!r)return null;let[n,s]=[c(o),c(r)],i=[n.left-s.left,n.top-s.top,
s.width,s.height].map(Math.round),a=[k(e,"class").trim(),k(e,"style"),k(e,"src")],l=[document.body.innerText,at().filter(
N=>N.checkVisibility()).length];return[nt(r),i,a,l].join(`
`)}var Rm=t=>u(t,o=>o.matches("[draggable=true], li, tr, [role=listitem]"));function wE(t,o){let e=_(Rm(t)??document.body);
return!e||x(e,o)||!!Rm(o)}function Nm(t){let[o,e]=t.map(ot),r=o&&_(o);if(!o||!e||!r||x(e,o))return null;let[n,s]=[c(o),c(
e)];return!(n.height>0&&s.height>2*n.height)||r===_(e)||_t(n,s)&&wE(o,e)?null:{ref:nt(r),size:r.childElementCount,text:o.
textContent}}function Im(t){let[o,e]=t.map(ot),r=u(_(o),N=>x(N,e)),n=r?z(r).filter(N=>N.checkVisibility()):[],[s,i]=[o,e].
map(N=>n.findIndex(P=>x(P,N)));if(!o||!e||s<0||i<0)return null;let a=(N,P)=>f(n[N])===f(P);return n[s].localName===n[i].
localName&&a(s,o)&&a(i,e)?[s,i]:null}function _m(t){let[o,e]=t.map(ot);return!e||p(e).some(r=>r.matches("canvas, iframe"))?
null:{is_under_it:!!o&&to(c(o),c(e)),text:f(e),classes:p(e).map(r=>k(r,"class").trim())}}var xE=400,fc=16,Mm=512,yE=t=>t.naturalWidth===1&&t.naturalHeight===1&&t.matches("[data-src], [data-srcset], [data-origi\
nal], [data-lazy-src]")&&to(c(t),no());function Pm(t,o){let e=new OffscreenCanvas(o,o).getContext("2d",{willReadFrequently:!0});
try{return e?.drawImage(t,0,0,o,o),e&&e.getImageData(0,0,o,o).data}catch{return null}}var Dm=(t,o)=>Pm(t,o)?.filter((e,r)=>r%
4===3),SE=t=>[fc,Mm].every(o=>Pm(t,o)?.every(e=>e===255)),Fm=t=>m(t).backgroundImage==="none"&&[fc,Mm].every(o=>Dm(t,o)?.
every(e=>!e)),EE=t=>t.complete&&t.naturalWidth>1&&Fm(t),lc=new w;function Bm(t){return U(t,"canvas")?!lc.has(t)&&(Fm(t)||
SE(t)):U(t,"img")?t.complete&&!t.naturalWidth||yE(t)||EE(t):t instanceof SVGSVGElement&&m(t).backgroundImage==="none"?!t.
getBBox().width&&!t.getBBox().height||TE(t):U(t,"object")?Ns(t.data):U(t,"embed")?Ns(t.src):!f(t)&&Is(t)}function TE(t){
let{left:o,right:e,top:r,bottom:n}=c(t),s=a=>a.left>e||a.right<o||a.top>n||a.bottom<r,i=[...t.children].map(c).filter(a=>a.
width||a.height);return m(t).overflow!=="visible"&&i.length>0&&i.every(s)}function Wm(t){let o=t.childElementCount===1&&
!Xt(t)&&!f(t)&&t.firstElementChild,[,e]=o&&/^url\("([^"]+)"\)$/.exec(m(o).maskImage)||[];return!!o&&(e?Ns(e):Is(o)&&!Xt(
o))}function Ns(t){let o=O.getEntriesByName(t);return Number(o.at(-1)?.responseStatus)>=xE}function Is(t){let[,o]=/^url\("([^"]+)"\)$/.
exec(m(t).backgroundImage)??[];return!!o&&Ns(o)}var $m=K(t=>!(U(t,"img")||U(t,"canvas"))||!/fill|cover/.test(m(t).objectFit)?
!1:!!Dm(t,fc)?.every(o=>o===255));function en(){let t=[document.documentElement,document.body].map(o=>o&&m(o).overflowY);return/hidden|clip/.test(t.find(o=>o!==
"visible")??"")}var vE=t=>t.matches("dialog, [role=dialog], [role=alertdialog], [role=menu], [role=listbox], [class*=mod\
al i]")&&!Tt(t)&&t.checkVisibility({visibilityProperty:!0})&&!!u(t,rt),Hm=kt(()=>{if(frameElement?.getAttribute("scrolli\
ng")==="no")return!0;let t=[window,document,document.documentElement,document.body].some(ns),o=!!document.body&&Zt(document.
body);return en()&&!t&&!o&&!at().some(vE)}),AE=t=>m(t).position==="fixed"&&!t.offsetParent,_s=(t,o)=>!to(t,no())&&(Hm()||
!!u(o,AE))&&!u(o,e=>!Tt(e)&&(Zt(e)||ns(e))),Um=()=>Hm()&&[document.documentElement,document.body].some(t=>t?.scrollHeight>
no().bottom+1);var Gm=20,CE=4,LE=12,Ms=t=>Kt(t.backgroundColor).some(y0)||Ge(t).length>0||Ar(t.backdropFilter,"blur")>LE;function pc(t){
let o=m(t);return $m(t)?!0:t.localName!=="rect"?Ms(o):Kt(o.fill).some(y0)&&o.fillOpacity==="1"}var tr=t=>!!u(t,o=>m(o).opacity!==
"1"||m(o).mixBlendMode!=="normal"),uc=K(t=>["::before","::after"].flatMap(o=>{let e=b(t,o);if(e.content==="none"||e.inset!==
"0px"||e.position!=="absolute")return[];let r=e.display!=="none"&&e.visibility==="visible"&&e.opacity==="1",n=parseFloat(
e.width)>=t.clientWidth-1&&parseFloat(e.height)>=t.clientHeight-1;return r&&n&&dc(e)&&e.mixBlendMode==="normal"&&Ms(e)?[
{side:o,level:Number(e.zIndex)||0}]:[]})),dc=t=>[t.transform,t.scale,t.translate,t.clipPath,t.maskImage,t.filter].every(
o=>o==="none");function RE(t,o){let e=H(o);return e.some((r,n)=>{if(t===c(r)||m(r).position==="static"||!uc(r).length)return!1;
let s=e.slice(0,n).filter(N=>{let P=m(N);return P.position!=="static"||P.zIndex!=="auto"||!dc(P)}),i=Math.max(0,...s.map(
N0)),a=uc(r).some(({side:N,level:P})=>P>i||P===i&&(N==="::after"||!s.length)),l=!s.some(N=>N.matches(":modal, :popover-o\
pen"))&&!Zt(r);return a&&l&&Pt(c(r),t)&&!tr(r)})}function jm({left:t,right:o,top:e,bottom:r}){if(en())return{left:t,right:o,
top:e,bottom:r};let{scrollHeight:n,scrollWidth:s}=document.documentElement,[i,a,l]=[no(),Nt.scrollX(),Nt.scrollY()];return Lo(
i,{left:t+a-Math.max(0,s-i.right),right:o+a,top:e+l-Math.max(0,n-i.bottom),bottom:r+l})}function kE(t,o){let e=H(o).some(
n=>!x(n,t)&&Number(m(n).zIndex)<0),r=!Tt(t)&&Ms(m(t));return(e&&r||uc(t).length>0)&&!tr(t)}var s0=(t,o)=>NE(t,o)||PE(t,o)||
DE(t,o)||RE(t,o)||BE(t,o)||$E(t,o)||UE(o);function NE(t,o){let e=Pt(no(),t)?$t(vt(t)):null;if(!e||x(o,e))return!1;if(x(e,
o))return kE(e,o)&&!Vm(o,t);let r=H(e).filter(P=>!x(P,o)),n=u(o,P=>$r(P)||m(P).position==="fixed"),s=!!n&&!$r(n),i=r.some(
P=>/fixed|sticky/.test(m(P).position)),l=!(s||!!n&&!n.scrollLeft&&r.some(P=>IE(P,o)))&&(i||!x(n??document.documentElement,
e)),N=P=>l&&Pt(c(P),no(),Gm)||!(l&&n)&&Pt(c(P),l?jm(t):t);return r.some(P=>N(P)&&pc(P)&&!tr(P))&&!Vm(o,t)}function IE(t,o){
let e=u(o,n=>_(n)===_(t)),r=n=>m(n).position==="sticky"&&m(n).left;return!!e&&!!r(e)&&r(e)!=="auto"&&r(e)===r(t)}function Vm(t,o){
if(m(t).pointerEvents!=="none")return!1;let e=t.animate({pointerEvents:["auto","auto"]},{fill:"both"}),r=m(t).pointerEvents===
"none"||!!u(t,"[inert]")||x(t,$t(vt(o)));return e.cancel(),r}function _E(t){let o=m(t);if(!rt(t)&&!(o.position==="relati\
ve"&&o.pointerEvents==="none"))return!1;let e=o.clip==="auto"&&t.checkVisibility({visibilityProperty:!0});return dc(o)&&
e&&pc(t)&&!tr(t)}var qm=K(t=>z(t).filter(_E)),ME=t=>m(t).position==="fixed"&&m(t).pointerEvents==="none",N0=t=>Number(m(
t).zIndex)||0;function PE(t,o){let[e,r]=[0,!1];for(let n of H(o)){let s=_(n);if(!s||Zt(n)||m(n).position==="sticky"||(r||=
m(n).position==="fixed",n.matches(":modal, :popover-open")))return!1;e=Math.max(e,N0(n));let i=l=>N0(l)>e||N0(l)===e&&!!(n.
compareDocumentPosition(l)&Node.DOCUMENT_POSITION_FOLLOWING),a=l=>{let N=Lo(c(l),Wr(l));return r?ME(l)&&Pt(N,t):m(l).position!==
"fixed"?Pt(N,t):Pt(N,no(),Gm)||!u(o,Zt)&&Pt(N,jm(t))};if(qm(s).some(l=>l!==n&&a(l)&&i(l)))return!0}return!1}var DE=(t,o)=>t!==
c(o)&&!Zt(o)&&qm(o).some(e=>N0(e)>=0&&m(e).position==="absolute"&&Pt(Lo(c(e),Wr(e)),t)),FE=K(t=>et(t,"rect").filter(o=>{
if(m(o).pointerEvents!=="none"||o.closest("defs, clipPath, mask, pattern, symbol"))return!1;let e=u(o,n=>m(n).clipPath!==
"none"||m(n).maskImage!=="none");return o instanceof SVGGraphicsElement&&o.getScreenCTM()?.b===0&&!e&&m(o).visibility===
"visible"&&pc(o)&&!tr(o)}));function BE(t,o){let e=o instanceof SVGElement&&u(o,"svg"),r=n=>!!(o.compareDocumentPosition(
n)&Node.DOCUMENT_POSITION_FOLLOWING)&&Pt(c(n),t);return!!e&&FE(e).some(r)}var WE=kt(()=>z(document.body??document.documentElement).
filter(t=>Number(/ ([\d.]+)px$/.exec(m(t).boxShadow)?.[1])>no().right&&Kt(m(t).boxShadow).every(y0)&&rt(t)&&t.checkVisibility(
{visibilityProperty:!0})&&!tr(t))),$E=(t,o)=>WE().some(e=>!to(c(e),t)&&!u(o,r=>N0(r)>=N0(e)||r.matches(":modal, :popover\
-open"))),HE=kt(()=>et(document,"dialog:modal").find(t=>{let o=b(t,"::backdrop");return o.opacity==="1"&&Ms(o)})),UE=t=>!!HE()&&
!u(t,o=>o.matches(":modal, :popover-open"));function rn(t){if(!s0(c(t),t))return!1;let o=Zo(t),e=H(o).filter(r=>!x(r,t));
return!t.labels||e.some(r=>c(r).height>CE*c(t).height)}function Km(t){let{textAlign:o,direction:e,paddingLeft:r,fontSize:n}=m(
t);if(t.localName!=="input"||e!=="ltr"||!/^(start|left)$/.test(o))return!1;let[{left:s,top:i,height:a},l,N]=[c(t),parseFloat(
n),t.value??""],P=s+t.clientLeft+parseFloat(r),V=new DOMRect(P,i+(a-l)/2,N.length*l/2,l),ct=u($t(vt(V)),"button")??[...t.
labels??[]].find(rt);return!!ct&&!ct.textContent.includes(N)&&s0(V,t)}var VE=[255,255,255,1],mc=.06,GE=3,jE=3.5,zm="rect, circle, ellipse, path, polygon, image, use",qE=/^linear-gradient\(rgb(?:(?!gradient).)*, 0\) ([\d.]+)(%|px)\)$/,
KE=12,zE=/^\d[\d.,]{1,6}$/,XE=18,hc=t=>m(t).getPropertyValue("-webkit-text-security")!=="none";function Xm(t){if(!t.matches(
"input, textarea, select")||!t.checkVisibility({opacityProperty:!0}))return!1;let{paddingLeft:o,paddingRight:e,paddingTop:r,
paddingBottom:n,fontSize:s,appearance:i}=m(t),a=t.localName==="select"&&i!=="none"?XE:0,l=t.clientWidth-parseFloat(o)-parseFloat(
e)-a,N=zE.test(t.value??"")&&t.scrollWidth-t.clientWidth>parseFloat(s)/2,P=t.clientHeight-parseFloat(r)-parseFloat(n),V=t.
localName==="input"?l:Math.min(l,P);return t.clientWidth>KE&&(N||V<parseFloat(s)/3||!parseFloat(s))}function Ym(t,o){let e=H(
o).map(m),{webkitTextFillColor:r,fill:n,fillOpacity:s,stroke:i}=m(o);if(hc(o))return!0;let a=n==="none"||Number(s)<mc;if(o.
closest("svg text")&&a&&i==="none")return!0;let l=Kt(r)[0]?.[3]||1,N=e.reduce((V,q)=>V*Number(q.opacity),l),P=e.some(({filter:V})=>Ar(
V,"blur")>jE||Ar(V,"opacity")<mc);return N<mc||P||t.height<GE}function Ps(t){let o=m(t);if(!Is(t))return o;let{backgroundColor:e,
backgroundClip:r,backgroundSize:n}=o;return{backgroundImage:"none",backgroundColor:e,backgroundClip:r,backgroundSize:n}}
var YE=(t,o)=>!Zt(o)&&!Tt(o)&&Jl(Ps(o),c(o),t)||Ge(Ps(o));function Jm(t,o){let e=o instanceof SVGTextContentElement&&u(o,
"svg");if(!e||m(o).stroke!=="none"||m(o).textShadow!=="none")return!1;let r=et(e,zm).findLast(l=>!!(o.compareDocumentPosition(
l)&Node.DOCUMENT_POSITION_PRECEDING)&&Pt(c(l),t));if(r?.localName!=="rect")return!1;let[[n],[s]]=[o,r].map(l=>Kt(m(l).fill)),
i=m(r).fillOpacity==="1"&&H(r).every(l=>m(l).opacity==="1"),a=m(r).visibility==="visible"&&!r.closest("defs, clipPath, m\
ask, pattern, symbol");return!!n&&!!s&&i&&a&&y0(s)&&vr(n,s)}function JE(t,o){let{webkitTextFillColor:e,fill:r,stroke:n}=m(
o),s=u(o,"svg");if(!s)return Kt(e)[0];if(!(o instanceof SVGTextContentElement)||n!=="none")return;let[i,a]=[t.left+t.width/
2,t.top+t.height/2],l=N=>Pt(c(N),{left:i,right:i,top:a,bottom:a},t.height/2);return et(s,`${zm}, line, polyline`).some(l)?
void 0:Kt(r)[0]}function Ds(t,o){let{textShadow:e,webkitTextStrokeWidth:r}=m(o),n=JE(t,o),s=u(o,P=>Qt(Ps(P))),i=s?YE(t,s):
[VE];if(!n||!i.length||!i.every(P=>vr(P,n)))return!1;let a=s??document.documentElement;if(!(!!s||!m(a).colorScheme.includes(
"dark"))||e!=="none"||parseFloat(r))return!1;let N=P=>Pt(c(P),t,t.height)&&(!P.contains(o)&&P.matches("img, video, canva\
s, svg, iframe")||P!==s&&Qt(Ps(P))||["::before","::after"].map(V=>b(P,V)).some(V=>V.content!=="none"&&Qt(V)));return(!!s||
window===top)&&!p(a).some(N)}function Zm(t,o){for(let e of H(o)){if(Zt(e))return!1;let[,r,n]=qE.exec(m(e).maskImage)??[];
if(r&&t.top>=c(e).top+Number(r)*(n==="%"?c(e).height/100:1))return!0}return!1}var ZE=3,QE=.6,t2=.7,o2=1.5,Qm=({left:t,right:o,top:e,bottom:r})=>Math.max(0,o-t)*Math.max(0,r-e),e2=t=>!Qt(m(t))&&m(t).
visibility==="visible"&&m(t).backfaceVisibility==="visible"&&Number(m(t).opacity)*(Kt(m(t).webkitTextFillColor)[0]?.[3]??
0)>=t2&&it(f(t)),r2=K(t=>z(t).filter(o=>rt(o)&&e2(o))),n2=(t,o)=>to(c(t),o)&&_o(t).filter(e=>e.height<o2*o.height).some(
e=>Qm(Lo(Lo(e,Te(t)),o))>QE*Qm(o));function th(t,o){let e=r=>!f(r).startsWith(f(o));for(let r of H(o,ZE)){let n=_(r);if(!n||
Qt(m(r)))return!1;if(r2(n).some(s=>s!==r&&n2(s,t)&&e(s)))return!0}return!1}var s2=/\d+\)?(?: \d+){2,}/g,i2=/\d+\)?(?: \d+){2,}|\d+(?:\s[-–:/]\s\d+)+/g,a2=/[\da-z][\da-z .,]*[\da-z]/gi;function oh(t,o){
let{direction:e,unicodeBidi:r}=m(o);if(e!=="rtl")return[];let n=m(document.body).direction==="ltr"?i2:s2;return[...t.data.
matchAll(r.includes("override")?a2:n)].filter(i=>{let[a,l]=[i.index,i.index+i[0].length-1].map(N=>A0(t,N,N+1)[0]);return!!a&&
!!l&&J(a,l)&&l.left<a.left}).map(([i])=>i)}var eh=t=>t.childElementCount>1&&m(t).flexDirection==="row-reverse"&&m(t).direction===
"ltr"&&m(t).display.endsWith("flex")&&/^\s*\d+\s*[-–:/]\s*\d+\s*$/.test(t.textContent);var Le="\u22EF",nn=`\uFFFD${Le}\uFFFD`,c2=.4,f2=2,rh=60,l2=/^[-−]?\p{Sc}?\d[\d.,]*\d$/u;function gc(t,o){let{left:e,right:r,
top:n,bottom:s}=Lo(t,o);return r-e>=Math.min(f2,t.width)&&s-n>=c2*t.height}var u2=t=>m(t).transform.startsWith("matrix3d");
function p2({left:t,top:o,width:e,height:r},n){let s=Math.ceil(e/rh);return Array.from({length:s},(a,l)=>t+l*e/s).some(a=>s0(
new DOMRect(a,o,e/s,r),n))}function d2(t,o){let[e,r]=[Te(o),t.data.trim()?A0(t):[]],n=q=>!gc(q,e)||[_s,s0,Ds,Jm,Ym,Zm,th].
some(ct=>ct(q,o));if(t.data.trim()&&!r.length&&!c(o).height&&u(o,u2)||r.length&&r.every(n))return Le;let s=r.every(q=>gc(
q,e)&&q.left>=e.left&&q.right<=e.right),a=(r.length>1||r[0]?.width>rh)&&r.some(q=>p2(q,o)),l=oh(t,o);if(l.length)return l.
reduce((q,ct)=>q.replace(ct,nn),t.data).replace(/\s+/g," ");if(s&&!a)return kr(t,o);let N=q=>gc(q,e)&&!(a&&s0(q,o)),P=(q,ct)=>A0(
t,q,ct).some(N);return t.data.replace(/\p{Lo}|[^\s\p{Lo}]+/gu,(q,ct)=>{let lt=ct+q.length;return P(ct,lt)?l2.test(q)&&!(P(
ct,ct+1)&&P(lt-1,lt))&&!u(o,Yo=>m(Yo).textOverflow==="ellipsis")?nn:q:Le}).replace(/\s+/g," ")}var nh=K(t=>eh(t)?nn:lo(t)?
Xe(t).trim()&&Le:Io(t,nh,d2));function me(t){let o=t.map(e=>Ut(nh(e))).join(`
`);return!o.includes(Le)||o===t.map(f).join(`
`)?null:o.replace(/⋯(\s*⋯)+/g,Le)}var m2=4,h2=/\b[dmy]{1,4}([./-])[dmy]{1,4}\1[dmy]{1,4}\b/i,Fs=[["day",/(^|[-_[ ])(dd|day|tag|jour)\]?$/i],["month",/(^|[-_[ ])(mm|month|monat|mois)\]?$/i],
["year",/(^|[-_[ ])(yyyy|year|jahr|année)\]?$/i]];function sh(t){let o=U(t,"select")?t.options[0]?.label??"":"";return[
...Eo(t).map(([,r])=>r),o,k(t,"name"),t.id].map(r=>Fs.find(([,n])=>n.test(r.trim()))?.[0]).find(Boolean)}var Bs=K(t=>{if(!bt(
t)||!sh(t))return null;let o=s=>p(s).filter(i=>F(i)&&j(i)),e=H(_(t),m2).find(s=>o(s).length>=Fs.length),r=e?o(e):[],n=r.
filter(bt).flatMap(s=>sh(s)??[]);return!e||r.length!==Fs.length||new d(n).size!==Fs.length?null:{around:e,parts:r.map((s,i)=>[
s,n[i]])}});function ih(t){if(!U(t,"input")||t.type!=="text")return"";let[o]=ht(t,1),e=[...Eo(t).map(([,n])=>n),o&&!ho(o)?
Yt(o):""],r=x0(t,"aria-describedby");return h2.exec([...e,...r.map(Yt)].join(`
`))?.[0]??""}var ah={recognises:je,value:t=>(je(t)?.boxes??[]).map(o=>o.value).join("")};var g2=t=>et(t,Dt.codeLine).sort((o,e)=>c(o).top-c(e).top).map(o=>o.textContent).join(`
`),ch={recognises:$("editor"),value(t){return bt(t)?Fo(t):t.matches(Dt.codeEditor)?g2(t):/[^\s\u200b]/.test(t.textContent)?
tt(t,o=>X(o,Y.placeholder)&&!o.isContentEditable):""}};var fh={period:/period|meridiem|am.?pm/,year:/year/,month:/month/,day:/day/,hour:/hour/,minute:/minute/,second:/second/},
b2={9999:"year",28:"day",29:"day",30:"day",31:"day",23:"hour",59:"minute"},O2=/^(date|time|datetime-local)$/,uh=t=>(U(t,
"input")?t.value:f(t)).replace(/\p{Cf}/gu,"");function w2(t){let o=(k(t,"data-type")||k(t,"aria-label").split(",")[0]).toLowerCase(),
e=Object.keys(fh).find(r=>fh[r].test(o));return e||(/^[ap]m$/i.test(uh(t))?"period":b2[k(t,"aria-valuemax")]??"")}function Ws(t){
let o=Ao(t),e=o.map(w2);return e.map((r,n)=>r==="minute"&&e[n-1]==="minute"?"second":r||k(o[n],"aria-valuemax")!=="12"?r:
e[n+1]==="minute"?"hour":"month")}var lh=t=>t.flatMap(o=>/^(year|month|day)$/.test(o)?o[0]:[]).join("");function ph(t){return Ao(
t).length?lh(Ws(t)):!U(t,"input")||!O2.test(t.type)?null:lh(new Intl.DateTimeFormat().formatToParts().map(o=>o.type))}function x2({
hour:t,minute:o,second:e,period:r}){let n=/^p/i.test(r??"")?1:0;return[r?String(Number(t)%12+12*n).padStart(2,"0"):t,o,...e?
[e]:[]].join(":")}var dh={recognises:t=>Ao(t).length>0,value(t){let o=Ao(t).map(a=>uh(a).replace(/^\d$/,"0$&"));if(!o.some(
a=>/\d/.test(a)))return"";let e=Ws(t),r=e.every((a,l)=>a&&(a==="period"?/^[ap]/i:/^\d+$/).test(o[l])),n=Object.fromEntries(
e.map((a,l)=>[a,o[l]])),s=n.year&&n.month&&n.day&&`${n.year}-${n.month}-${n.day}`,i=n.hour&&n.minute&&x2(n);return r&&(s||
i)?[s,i].filter(Boolean).join("T"):o.join(" ")}};var y2=40,bc=new h;function mh(t){let o=p(_(t)??t);if(o.length>y2||o.some(n=>n.localName==="canvas"))return null;let e=c(
o[0]),r=n=>[n.left-e.left,n.top-e.top,n.width,n.height];return o.flatMap(n=>[...r(c(n)),...r0(n)]).join()}function hh(t){
let o=bc.get(t);return!o||o.value===Fo(t)||o.looks!==mh(t)?!1:!_(t)?.getAnimations({subtree:!0}).length}function gh(){ut(
["keydown"],t=>{let[o]=t.composedPath();!B(o)||!o.matches("[role=slider]:not(input)")||bc.has(o)||xt(()=>{let e=mh(o);e&&
bc.set(o,{value:Fo(o),looks:e})})})}function bh(t){if(M(t)!=="slider")return null;let[o,e]=bt(t)?[k(t,"min")||"0",k(t,"m\
ax")||"100"]:[k(t,"aria-valuemin"),k(t,"aria-valuemax")];return parseFloat(o)<=parseFloat(e)?[parseFloat(o),parseFloat(e)]:
null}var Oh={recognises:t=>M(t)==="slider"&&(!bt(t)||oe(t)!==t),value:Fo};var Oc={recognises:t=>t.matches("input[role=combobox][aria-haspopup=dialog]")||$("field","slider")(t)&&!Ae(t),value:Fo},
wh={recognises:t=>t.localName==="input"&&/^(text|search|email)$/.test(t.type??"")&&(t.matches("[aria-autocomplete=list],\
 [aria-autocomplete=both]")||[t,_(t)??t].some(o=>X(o,Y.typeAhead)))&&Oc.recognises(t),value:Fo},xh={recognises:t=>t.list,
value:Fo};var S2={"native list":ud,"option group":Dd,toggle:Md,segments:dh,"code boxes":ah,editor:ch,slider:Oh,suggestions:xh,"typ\
e-ahead":wh,field:Oc,popup:Xa},yh=Object.entries(S2),$s=t=>yh.find(([,o])=>o.recognises(t))?.[0]??"popup";function wc(t,o){
return yh.find(([,r])=>r[t]&&r.recognises(o))?.[1][t]??Xa[t]}var Re=t=>wc("value",t)(t),xc=t=>wc("choices",t)(t),qo=t=>wc(
"checked",t)(t);var E2=.35,T2=4;function v2(t){let[,o,e]=p(t);if(o?.localName!=="div"||e||o.textContent.trim()||$o(m(o)))return!1;let r=[
t,o].flatMap(n=>["::before","::after"].map(s=>b(n,s)));return m(t).backgroundImage==="none"&&r.every(n=>n.content==="non\
e")}function Sh(t){if(!t.matches("[role=progressbar][aria-valuenow]"))return!1;let o=c(t),[e,r]=p(t).filter(P=>P!==t&&Qt(
m(P)));if(r||!Qt(m(t))||o.width<T2*o.height||!e&&!v2(t))return!1;let n=Number(k(t,"aria-valuemin")),s=Number(k(t,"aria-v\
aluemax")||100),i=(Number(k(t,"aria-valuenow"))-n)/(s-n),{left:a,right:l}=e?Lo(c(e),o):{left:0,right:0},N=Math.max(0,l-a)/
o.width;return Math.abs(i-N)>E2&&!t.getAnimations({subtree:!0}).length}var Eh=$("card","item","row");function Th(t){if(!Eh(t))return[];let o=e=>!to(c(e),c(t))&&z(_(t)??t).some(r=>Eh(r)&&Pt(c(
r),c(e)));return p(t).filter(e=>m(e).position==="absolute"&&!x(t,e.offsetParent)&&o(e))}var A2=/^(?:[\p{L}.:]{1,4}\s?)?[\p{Sc}\s-]*\d[\d.,'\s-]*(?:[\p{Sc}%]|\p{Lu}{3}|kr\.?|zł)?$/u,C2=2,L2=4;function R2(t,o){
let e=b(t,o);if(e.content==="none"||e.position!=="absolute")return!1;let[r,n,s]=[e.top,e.width,e.height].map(parseFloat);
return Math.abs(r/c(t).height-.5)<.2&&s<=L2&&n>c(t).width/2}var Hs=t=>m(t).textDecorationLine.includes("line-through")||
m(t).position==="relative"&&["::before","::after"].some(o=>R2(t,o)),k2=t=>t.localName==="del"&&Hs(t)&&it(tt(_(t)??t,o=>Hs(
o)||D(o))),ke=t=>k2(t)||N2(t),N2=t=>Hs(t)&&A2.test(f(t))&&H(_(t),C2).some(o=>/\d/.test(tt(o,Hs)));var vh="[role=tab], nav a, [role=listbox]:not([aria-multiselectable=true]) [role=option]",Us="[aria-selected=true], [ari\
a-current]:not([aria-current=false])",yc=new h,Vs=t=>u(t,"[role=tablist], [role=listbox], nav")??_(t)??t;function Ah(t){
let o=new d(p(t));return[...p(Vs(t)).filter(r=>!o.has(r)).flatMap(r0),document.body.innerText].join()}var I2=t=>t.matches(
"[role=option]")&&et(Vs(t),Us).length>1,Ch=t=>yc.has(t)&&t.matches(Us)&&!I2(t)&&!document.getAnimations().length&&yc.get(
t)===Ah(t);function _2(t){let o=e=>["backgroundColor","color","fontWeight"].map(r=>Reflect.get(b(e),r)).join();return new d(
et(Vs(t),vh).map(o)).size===1}function Lh(){Y0(t=>{let o=u(t,vh),e=!!o&&!o.matches(Us)&&!!Vs(o).querySelector(Us);o&&e&&
!_2(o)&&yc.set(o,Ah(o))})}var M2={value:!0,basis:"conflict"},P2=$("image","frame");function Sc(t){let o=Qd(t),e=Ce(t)&&$s(t)!=="option group";if(e&&
Ka(t))return"";let[r,n]=[Q0(t),Th(t)],s=a=>ke(a)||o.includes(a)||n.includes(a)||e&&r(a);return/\d/.test(f(t))||!!t.querySelector(
"del")||e||o.length||n.length?tt(t,s):f(t)}function D2(t){if(f(t))return!1;let o=s=>s.matches("img, video, iframe")&&c(s).
width>1&&S(s),e=s=>(D(s)||r(s))&&S(s),r=s=>P2(s)||s.matches("svg, canvas, video")||s!==t&&m(s).backgroundImage.includes(
"url(")||s!==t&&!!u(s,n)&&c(s).height>1&&Qt(m(s)),n=s=>s!==t&&x(t,s)&&$("item","card")(s);return F(t)?!!t.isContentEditable&&
p(t).some(o):p(t).some(e)}function Ne(t){let o=M(t)??"text",e=Re(t),r=Ae(t)&&!e?Vd(t):"",n=Object.entries({checked:qo(t)===
null?null:Z0(t),selected:Ch(t)?M2:Ir(t),enabled:wu(t),invalid:yu(t),expanded:rs(t),required:Su(t),read_only:Eu(t)});return{
role:o,name:D(t)||o==="image"?pt(t):k(t,"aria-label"),text:k(t,"aria-valuetext")||r||Sc(t),value:r?null:e,choices:xc(t),
focused:ft()===t,is_draft:Hd(t),leads_here:Tu(t),is_belied:ld(t)||hh(t)||Sh(t),date_order:ph(t),has_wordless_content:D2(
t)||U(t,"input")&&t.validity.badInput,...Object.fromEntries(n.map(([s,i])=>[s,i?.value??null])),basis:Object.fromEntries(
n.flatMap(([s,i])=>i?.basis?[[s,i.basis]]:[]))}}function I0(t){let o=qo(t);return o!==null?String(o):t.matches("select, \
[type=file]")?xc(t).join(", "):String(Re(t))}var F2=600,B2=3,W2=160,Ec=$("row","item","card","option"),he=t=>z(t).flatMap(o=>M(o)?o:he(o)).filter($("cell"));function Lt(t){
let o=M(t)==="row"?he(t).filter(S):[];if(o.length)return o;let e=z(t).filter(S);return e.length===1&&M(e[0])!=="cell"&&!Z(
e[0])?Lt(e[0]):e}var js=t=>t.length>1&&t.every(o=>J(c(o),c(t[0]))),kh=t=>z(t).flatMap(o=>m(o).display==="contents"?kh(o):
o.checkVisibility()&&!rt(o)?[o]:[]),$2=t=>!f(t).includes(`
`)&&!p(t).some(o=>D(o)&&f(o)!==f(t)),H2=t=>[t.previousElementSibling,t.nextElementSibling].some(o=>o?.className===t.className&&
m(o).display===m(t).display),U2=K(t=>{if(!m(t).display.endsWith("grid")||Tt(t)||u(t,Ec))return[];if(H2(t))return[];let o=kh(
t),e=[];for(let s of o){let i=e.at(-1),a=i?.at(-1);i&&a&&c(s).left>c(a).left?i.push(s):e.push([s])}let r=e.filter(s=>s.length>=
B2),n=o.filter($2).length>o.length/2&&!o.some(s=>Ec(s)||c(s).height>W2);return r.length>1&&n?r:[]}),V2=K(t=>{let o=z(t).
filter(r=>M(r)==="list"&&S(r)),e=(r,n)=>js(Lt(r))&&Lt(r).length===Lt(o[0]).length&&Lt(r).every((s,i)=>Math.abs(c(s).left-
c(Lt(o[0])[i]).left)<1)&&(n===0||!J(c(r),c(o[n-1])));return o.length>1&&o.every(e)?o:[]}),Gs=t=>[...U2(t),...V2(t).map(o=>[
o])];function or(t){let o=u(t,$("row","card")),e=u(_(t),r=>r===o||Gs(r).length);return(e&&Gs(e).find(r=>r.some(n=>x(n,t))))??
null}function Nh(t){let o=t.flatMap(p),e=o.find(i=>Gs(i).length);if(!e||o.some(i=>Ec(i)&&S(i)&&!x(e,i)))return null;let r=Gs(
e),[n,...s]=r.map(i=>i.length>1?i:Lt(i[0]));return er(n,s)?r.slice(1):r}var sn=t=>p(t).filter(Z).every(o=>Number(m(o).fontWeight)>=
F2),G2=t=>!!t&&/^\P{L}*\d\P{L}*$/u.test(f(t));function er(t,o){let e=t.filter(f),r=i=>F(i)&&M(i)!=="checkbox"||Ot(i);return e.
some(i=>/\d/.test(f(i))||p(i).some(r))||!js(e)||!o.length?!1:e.every(sn)&&!o.some(i=>i.every(sn))||t.some((i,a)=>f(i)&&o.
every(l=>G2(l[a])))}var Rh=t=>t.childElementCount===1&&t.firstElementChild?.matches("[colspan]:not([colspan='1'])")&&!!t.
textContent.trim()&&!t.querySelector("input, select, textarea, table");function Ih(t){let o=t.closest("tr"),e=[...o?.closest(
"table")?.rows??[]].filter(S);if(!o||!Rh(o)||f(o)!==f(t))return[];let r=i=>Rh(i)&&i.firstElementChild?.className===o.firstElementChild?.
className,[,...n]=e.slice(e.indexOf(o)),s=n.findIndex(r);return e.filter(r).length>1?[o,...s<0?n:n.slice(0,s)]:[]}var j2=80,_h=20,q2=10,Mh=10,K2=4,z2=3,X2=20,Tc=t=>c(t).height<=j2&&js(Lt(t)),qs=(t,o)=>Math.abs(t-o)<=_h;function Ks(t,o){
let[e,r]=[c(t),c(o)];if(J(e,r)||!qs(e.left,r.left)||!qs(e.right,r.right)||!Tc(o))return!1;let[n,s]=[t,o].map(a=>Lt(a).map(
l=>c(l).left)),i=n.slice(1).filter(a=>s.slice(1).some(l=>qs(l,a)));return i.length>0&&2*i.length>=Math.max(n.length,s.length)-
1}function Ph(t,o){return x(t,o)||c(t).width<c(o).width-_h?!1:Ks(o,t)||z(t).slice(0,K2).some(e=>Ph(e,o))}var zs=t=>_(H(t,
Mh).at(-1)??t)??t,Y2=t=>H(t,Mh).some(o=>z(_(o)??o).some(e=>Ph(e,t)));function ge(t){return H(t,q2).filter(e=>z(e).length>
1).findLast(e=>Tc(e)&&Y2(e))??null}function Dh(t){let[o,...e]=Lt(t).map(r=>c(r).width);return e.every(r=>qs(r,o))}function Xs(t){
let o=t.filter(e=>e.childElementCount>=z2&&Tc(e));for(let[e,r]of o.slice(0,X2).entries()){let n=o.slice(e+1).filter(s=>Ks(
r,s));if(er(Lt(r),n.map(Lt)))return n}return[]}var J2=4,Cc=12,rr=2,an=$("table"),Z2=$("row"),vc=kt(()=>at().filter(t=>an(t)&&!Ct(t))),ie=K(t=>p(t).filter(o=>Z2(o)&&u(o,
an)===t&&S(o))),Lc=(t,o)=>o.left<=t.right+rr&&o.right>=t.left-rr&&Math.abs(o.top-t.top)<=rr&&Math.abs(o.bottom-t.bottom)<=
rr,Q2=(t,o)=>!x(t,o)&&!x(o,t)&&Math.abs(c(t).top-c(o).top)<=Cc&&ie(t).length>1&&ie(t).length===ie(o).length&&ie(t).every(
(e,r)=>Lc(c(e),c(ie(o)[r]))),Ac=K(t=>{let o=new d([t]);for(let e of o)for(let r of vc())Q2(e,r)&&o.add(r);return vc().filter(
e=>o.has(e))});function Fh(t,o){let e=Ac(o),r=e.length>1?ie(o).indexOf(t):-1;return r<0?[t]:e.map(n=>ie(n)[r])}var Bh=t=>t.
matches("thead th, thead td, [role=columnheader]")||tT(t),tT=t=>t.localName==="th"&&!t.parentElement?.querySelector(":sc\
ope > td"),cn=t=>an(t)&&ie(t).length>0&&ie(t).every(o=>Lt(o).every(Bh)),oT=(t,o)=>Math.abs(c(t).left-c(o).left)<=rr;function eT(t,o){
let[e]=vt(c(o));return c(t).left<e&&e<c(t).right}function rT(t,o){let e=p(o).filter(i=>!Ct(i)),r=e.find(an);if(r){let i=ie(
r).some(a=>c(a).height>rr&&Lt(a).some(Bh));return oT(r,t)&&c(r).top-c(o).top<=Cc&&!i}let n=Lt(ie(t).at(-1)??t),s=i=>i.length===
n.length&&i.every((a,l)=>eT(a,n[l]));return n.length>1&&e.some(i=>f(i)&&s(Lt(i)))}var nT=K(t=>{if(!cn(t))return null;let o=H(
t,J2).flatMap(r=>ht(r,1)).find(B);return o&&Math.abs(c(o).top-c(t).bottom)<=Cc&&rT(t,o)?o:null});function sT(t){let o=nT(
t);return o?[t,p(o).find(an)??o]:[t]}function Ie(t){let o=vc().map(sT).find(e=>e.length>1&&e.includes(t));return o||(Ac(
t).length>1?Ac(t):[t])}var iT=7,kc=$("row"),Rc=t=>k(t,"aria-rowindex")||k(t,"row-index"),aT=K(t=>{let o=p(t).filter(e=>kc(e)&&S(e));return g.groupBy(
o,e=>u(e,$("table"))===t?Rc(e):"")});function io(t){let o=kc(t)?u(t,$("table")):null;return(o&&Rc(t)?aT(o).get(Rc(t)):null)??
(o?Fh(t,o):[t])}function Wh(t){let o=z(t),e=s=>M(s)===M(t)&&z(s)[0]?.localName===o[0].localName,n=(M(t)==="item"||vo(t)===
"treeitem")&&!Z(t)?o.filter(s=>!p(s).some(e)):o;return n.length&&n.length<o.length?n:null}function $h(t){let o=n=>Lc(c(t),
c(n)),e=H(t,iT).at(-1)??t,r=e.parentElement===document.body?document.body:e;return[...io(t),...p(r).filter(n=>kc(n)&&o(n)&&
S(n))]}var cT=3,fT=2,fn=$("row"),ln=$("row","item","card","option"),lT=$("table","list","dialog","form"),Jt=t=>`${t.localName}.${t.
classList[0]??""}`,Bo=K(t=>{let o=_(t);if(!o)return[];let e=s=>z(s)[0]?.localName,[r,n]=[Jt(t),e(t)];return z(o).filter(
s=>Jt(s)===r&&e(s)===n&&!Ct(s))}),Ro=t=>Bo(t).length>1,be=t=>p(t).some(o=>o!==t&&(D(o)||o.onclick)),Uh=t=>Ro(t)&&be(t),uT=t=>Ft(
t)&&m(t).display!=="inline-block"||M(t)==="cell",Vh=(t,o)=>f(t)!==f(o)||be(t),pT=(t,o,e)=>X(t,e==="card"?Y.card:Y.holder)&&
(Vh(t,o)||Ro(t));function dT(t,o){let e=Bo(t).filter(n=>n!==t);if(!e.length)return!1;let r=n=>M(n)==="card"||X(n,Y.card);
return o==="card"&&u(_(t),r)?!1:be(t)||e.some(be)||!J(c(t),c(e[0]))}var nr=t=>$o(m(t))&&!Ot(t)&&!!tt(t,D);function mT(t,o){
if(o!=="card"||!nr(t)||u(t,r=>ln(r)||X(r,Y.card)))return!1;let e=r=>Jt(r)===Jt(t)&&nr(r)&&f(r).includes(`
`);return z(_(t)??t).some(r=>r!==t&&e(r)&&J(c(r),c(t)))}var hT=t=>nr(t)&&z(_(t)??t).some(o=>nr(o)&&be(o)&&m(o).padding===
m(t).padding&&(c(o).left>c(t).right||c(o).right<c(t).left)),gT=(t,o)=>!o||!be(o)&&be(t)&&!hT(o)&&c(t).height<cT*c(o).height&&
!p(t).some(Uh),bT=(t,o)=>z(t).some(e=>x(e,o)&&Uh(e)),OT=(t,o,e)=>pT(t,o,e)||mT(t,e),wT=t=>lT(t)||t.localName==="main",xT=(t,o)=>M(
t)==="form"&&(!o||!be(o)&&Ro(t)&&nr(t));function yT(t,o){let e=null;for(let r of H(t)){if(ln(r))return r;if(wT(r))return xT(
r,e)?r:e;if(!uT(r)){if(OT(r,t,o))return r;if(Vh(r,t)){if(dT(r,o))return e&&bT(r,t)?e:r;if(gT(r,e)&&(e=r),r.localName==="\
section")break}}}return e}function ae(t,o){let e=o==="row"?u(t,fn):null;if(e)return e;let r=yT(t,o);return o==="row"&&r&&
!ln(r)?ST(r,t):r}function ST(t,o){let e=ge(o);return!e||!x(e,t)?t:f(t)===f(o)&&!p(t).some(n=>Ot(n)&&S(n))||!Dh(e)?e:t}var _e=t=>t.
matches("th, [role=columnheader]");function ET(t){let o=_(t);return!!o&&M(o)!=="table"&&X(o,Y.notData)&&p(o).some(_e)}var TT=t=>!f(
t)&&c(t).height<=fT,vT=t=>!t.nextElementSibling&&(vu.test(f(t))||Au.test(f(t))&&!tt(t,D));function AT(t){if(vT(t)||TT(t)||
da.test(f(t))&&Bo(t).length<=2)return!1;if(!fn(t))return!X(t,Y.notData);let o=he(t);return t.closest("thead, tfoot")||ET(
t)||o.length&&o.every(_e)?!1:!(o.length===1&&(o[0].colSpan??1)>1)&&!o.some(r=>r.matches("[role=columnheader]"))}var Gh=(t,o)=>ln(
t)&&da.test(f(t).toLowerCase().replace(o.toLowerCase(),"\u2026"));function CT(t){let o=fn(t)&&!t.previousElementSibling&&
!t.nextElementSibling?he(t):[],[e,r]=o.filter(n=>f(n)||n.firstElementChild);return o.length>2&&!!e&&!r&&/^(\p{L}+ ){2}/u.
test(f(e))&&!be(e)}var LT=t=>!t.previousElementSibling&&!t.nextElementSibling&&!t.firstElementChild&&X(t,"muted");function Ys(t){
if(u(t,r=>X(r,Y.skeleton)&&!f(r)||r.matches("[aria-busy=true]"))||CT(t)||LT(t))return!0;if(f(t))return RT(f(t));let e=r=>D(
r)||r.matches("img, canvas, video, iframe")||m(r).backgroundImage.includes("url(");return!p(t).some(e)}var RT=t=>t.split(
`
`).every(o=>jn.test(o));function jh(t){let o=u(t,$("table")),e=Number(t.getAttribute("aria-setsize")??o?.getAttribute("a\
ria-rowcount")??0);if(!e)return!1;let r=t.hasAttribute("aria-setsize")||!o?Bo(t).length:kT(o);return e<0||e>r}var kT=K(t=>new d(
p(t).filter(fn).map(o=>io(o)[0])).size);function sr(t){let o=new d(t);return t.filter(e=>!u(_(e),r=>o.has(r)))}function NT(t,o){
let e=x(t,p(o).find(s=>Z(s)&&S(s))??null),[r,...n]=e&&!Ro(t)?p(t).filter(Z):[];return!!r&&sn(r)&&!n.some(s=>/\p{L}/u.test(
f(s)))&&_(t)===o}function IT(t,o){let e=i=>!Ft(i)&&f(i)&&!o.includes(i)&&!wt(i)&&!NT(i,o[0])&&!X(i,Y.notData),r=t.filter(
i=>S(i)&&e(i)&&Bo(i)[0]===i).map(i=>Bo(i).filter(e)),n=r.find(i=>i.length>1),s=n?.length===2?r.find(i=>i!==n&&i.length>1&&
x(n[1],i[0])):null;return n&&s&&er(Lt(n[0]),s.map(Lt))?s:n??r.find(([i])=>z(i).length>1||Z(i)&&nr(i))??[]}function Nc(t,o){
if(t.length===2&&Ie(t[0])[1]===t[1]&&cn(t[0]))return Nc([t[1]],o);let e=t.flatMap(p).filter(n=>t.length>1||n!==t[0]||M(n)!==
o),r=[$(o),n=>o==="card"&&X(n,Y.card),n=>ln(n)&&n.localName!=="option",n=>X(n,Y.holder)&&!t.includes(n)];for(let n of r){
let s=e.filter(n);if(s.length)return Hh(sr(s.filter(S)).filter(AT),o)}return t[0]===document.documentElement?o==="row"?Xs(
e):[]:e.some(n=>n.matches("table, ul, ol"))?[]:Hh(IT(e,t),o)}var _T=t=>t.closest("table")?.rows[0]===t&&sn(t)&&!be(t);function Hh(t,o){
let[e,...r]=t;return o==="row"&&e&&(!fn(e)||_T(e))&&er(Lt(e),r.map(Lt))?r:t}function qh(t){let o=e=>{let[r,n]=z(e).filter(
S);return!!n&&!J(c(r),c(n))&&!!r.className&&!!f(r)&&!p(r).some(st)&&Bo(r).length===z(e).filter(S).length};return sr(t.filter(
e=>e.childElementCount>1&&o(e)))}function ir(t){let o=yo(t);if(!o)return null;let[e]=o,r=Ne(e);o.length>1&&(r.text=o.map(Sc).join(`
`));let n=ae(e,"item"),s=c(Q(e)),i=()=>st(e)&&Ds(s,e)||Xm(e)||Km(e),l=!!r.value&&(hc(e)||i())?Le:null;return{element:r,painted:r.
value===null?me(o):l,widget:$s(e),password:e.type==="password",native:bt(e)||e.localName==="option"?e.type??"option":null,
hidden:oe(e)!==e,has_double:!!L0(e),placeholder:k(e,"placeholder")||ih(e),bounds:bh(e),readonly:!!e.readOnly,segments:Ao(
e).map((N,P)=>[nt(N),Ws(e)[P]]),date_parts:Bs(e)?.parts.map(([N,P])=>[nt(N),P])??[],options:Go(e).map(N=>[N.label,!N.matches(
":disabled")]),values:Go(e).map(N=>N.value),out_of_reach:s.height>0&&_s(s,Q(e)),context:n?gt(f(n)):""}}var ao=K(t=>t.normalize("NFKC").toUpperCase().toLowerCase().replace(/[^\p{L}\p{N}]+/gu,"")),MT=t=>t.normalize("NFKC").replace(
/[\s\ufe0f]+/g,"");function Gt(t){let o=t.split(/[^\p{L}\p{N}\p{M}]+/u).map(ao).filter(Boolean),e=o.length?ao:MT,r=e(t),
n=o.length?o:[r];return{hasWords(s){let i=e(s);return n.every(a=>i.includes(a))},isIn:s=>e(s).includes(r),is:s=>e(s)===r}}
var PT=kt(()=>{let t=new d;for(let o of at()){if(!(bo(o)||o.localName==="slot")&&!Rr(o)&&!ze().has(o))continue;let r=o;for(;r&&
!t.has(r);r=_(r))t.add(r)}return t});function DT(t,o){let e=[...Jo(o)].filter(eo).map(r=>r.data);return t.isIn(e.join(""))&&
q0(o)}function co(t,o){let e=[],r=n=>{if(we(n)||!PT().has(n)&&!t.hasWords(n.textContent))return!1;let s=n.localName!=="s\
elect"&&z(n).filter(r).length>0,i=(!s||DT(t,n))&&t.isIn(f(n));return i&&e.push(n),i||s};return o.forEach(r),e}var Kh={subtree:!0,childList:!0,attributes:!0,characterData:!0,attributeOldValue:!0,characterDataOldValue:!0},zh=()=>{},
Xh=[];function FT({type:t,target:o,attributeName:e,oldValue:r}){return t==="childList"?!0:r!==(B(o)?o.getAttribute(e??""):
o.nodeValue)}function Yh(t){let o=t.filter(FT);o.length&&zh(o)}var Js=new MutationObserver(Yh),un=()=>Yh(Js.takeRecords());
function Zs(){Js.takeRecords()}function Jh(t){zh=t,Js.observe(document,Kh),dt(Element.prototype,"attachShadow",o=>{let e=o();
return e.mode==="closed"&&Kl(e),Js.observe(e,Kh),Xh.push(new R(e)),e})}var Me=()=>Xh.flatMap(t=>t.deref()??[]);var M0=kt(()=>[document.body,...Me().flatMap(e=>[...e.children]).filter(e=>e.checkVisibility())].flatMap(e=>(e?.innerText??
"").split(/[\n\t]/)).map(e=>e.trim()).filter(Boolean));function Zh(t,o,e){let r=[];for(let n=400;n>0&&(o+=e)in t;n-=t[o].
length)r.push(t[o]);return e>0?r.join(`
`).slice(0,400):r.reverse().join(`
`).slice(-400)}function pn(t,o,e,r){let n=new d(o),s=[];for(let[i,a]of t.entries()){if(s.length===e)break;n.has(a)||!r(a)||
(n.add(a),s.push([Zh(t,i,-1),a,Zh(t,i,1)]))}return s}var _c=()=>[document,...Me()].flatMap(t=>et(t,`[aria-invalid], :use\
r-invalid, ${Dt.invalid}`)).filter(xu);function Qh(){let t=ft();W.lines=xt(M0),W.before=new d(W.lines),W.invalid=new d(xt(
_c)),W.hash=location.hash,W.typedIn=t?.matches("input, textarea")?t:null}function Qs(t){if(W.settled=!0,!W.before||!W.changes.
has("dom"))return[document.title,[],[],!1];let[o,e]=[W.lines,M0()],r=a=>a.length<5e3,[n,s]=[pn(e,o,t,r),pn(o,e,t,r)],i=!n.
length&&!s.length&&o.length===e.length&&`${o}`!=`${e}`;return[document.title,n,s,i]}function tg(t){let o=Gt(t);return pn(
W.lines,M0(),40,e=>o.isIn(e))}function ti(t){let o=ft(),e=t?[o?.selectionStart,o?.selectionEnd,String(getSelection()).length,
getSelection()?.focusOffset]:[];return{byKey:t,focused:o,place:[Nt.scrollX(),Nt.scrollY(),...e].join()}}function og(t){let o=ti(
t.byKey);return o.place!==t.place||t.byKey&&o.focused!==t.focused}var eg=()=>et(document,"img, canvas, video, embed, ifr\
ame, [style*='url(']").some(t=>u(t,o=>W.rewritten.has(o))),rg=t=>eg()||pn(M0(),W.lines,1,o=>t.some(e=>o.includes(e))).length>
0;function ng(){return pn(M0(),W.lines,1,o=>!/\b(no|0)\b/i.test(o)&&!qu.test(o)).length>0||eg()}var $T=/\d|^[:«_]|[=+/]|[a-z][A-Z]{2}|[b-df-hj-np-tv-xz]{6}/,HT=/^[:«_]r/,UT=/^[a-z_-]{1,20}$/i,Qo=K(t=>{if(D(t)||!t.firstElementChild||
t.localName==="form")return[];let o=et(t,"input[type=radio], [role=radio]");return new d(o.map(e=>k(e,"name"))).size===1?
o:[]});function Dc(t){let o=k(t,"href");if(!U(t,"a")||/^(#!?|javascript:.*|)$/i.test(o)||!/^https?:/.test(t.protocol))return"";
let e=[...new T(t.href).searchParams].map(([n,s])=>`/?${n}=/${UT.test(s)?s:"*"}`),r=o.startsWith("#")?"":t.pathname+e.join(
"");return t.origin===location.origin?r+t.hash:r.length>1?`elsewhere:${r}`:""}var VT=t=>bt(t)&&t.name&&(t.type==="hidden"||
!S(t));function GT(t){if(t.hasAttribute("name"))return k(t,"name");if(Qo(t).length)return k(Qo(t)[0],"name");if(!F(t)&&!t.
matches("[aria-haspopup=listbox]"))return"";let o=[t.previousElementSibling,t.nextElementSibling].filter(B).filter(VT),e=o.
length===1?k(o[0],"name"):"";return/csrf|token/i.test(e)?"":e}var dn=t=>t.replace(/(?<=.)[-_]/g,"").toLowerCase(),Mc=(t,o)=>o.
test(t)?"":t,To=K(t=>{let o=jT(t);return o?{...Pc(o),...Pc(t)}:Pc(t)});function jT(t){let{host:o}=t.getRootNode();return o&&
D(t)&&p(o).filter(D).length===1?o:null}function Pc(t){if(!t.attributes.length&&!Qo(t).length)return{};let o=t.matches("b\
utton, input[type=checkbox], input[type=radio]")&&t.value!=="on",e={testid:G0.map(r=>k(t,r)).find(Boolean)??"",id:Mc(k(t,
"id"),$T),name:Mc(GT(t),HT),value:o?k(t,"value"):"",href:Dc(t),autocomplete:Mc(k(t,"autocomplete"),/^(on|off|no\w*|false)$/)};
return Object.fromEntries(Object.entries(e).filter(([,r])=>r&&r.length<=200))}function i0(t){let o=M(t);return Qo(t).length?
"radios":o==="button"?t.form&&/^(submit|image)$/.test(t.type??"")?"submit":"button":o==="editor"||t.localName==="textare\
a"?"textarea":o==="field"&&U(t,"input")?t.type:o==="switch"?"checkbox":o??""}var sg=new h,oi=new h,a0=null,ig=t=>t.toLowerCase().replace(/[^\p{L}1-9]/gu,"");function Fc(){a0&&a0.field.value===a0.old&&
oi.set(a0.field,a0.old),a0=null}function ag(t){return a0?.field===t&&Fc(),oi.has(t)&&oi.get(t)===t.value}function cg(){ut(
["focus","change","blur"],t=>{let[o]=t.composedPath();if(!B(o)||!o.matches("input, textarea")||Ae(o))return;let[e,r]=[sg.
get(o),o.value??""];t.type==="focus"?sg.set(o,r):e&&ig(e)!==ig(r)&&(Fc(),a0={field:o,old:e})}),ut(["click","keydown","in\
put"],t=>{let[o]=t.composedPath();t.isTrusted&&Fc(),t.type==="input"&&t.isTrusted&&B(o)&&oi.delete(o)})}var Pe=new g;function ei([t,o]){let e=ot(t);if(W.filled=!0,e&&Pe.set(e,{step:o,held:I0(e),marks:Ho(To(e))}),Pe.size>100){
let[r]=Pe.keys();Pe.delete(r)}return!!e}function KT(t,o){if(t.isConnected)return t;if(o==="{}")return null;let e=at().filter(
r=>F(r)&&Ho(To(r))===o);return e.length===1?e[0]:null}function fg(t,{held:o,marks:e}){let r=KT(t,e);return!r||!j(r)||I0(
r)===o?!1:!st(r)||!I0(r).trim()||I0(r)===r.defaultValue}var Bc=()=>[...Pe].filter(t=>fg(...t)).map(([,{step:t}])=>t),zT=()=>[
...Pe].filter(([t,{held:o}])=>ag(t)&&t.value!==o).map(([,{step:t}])=>t);function lg(){if(!(!W.lost||W.filled))for(let[t,
o]of Pe)!W.lost.includes(o.step)&&(!t.isConnected||fg(t,o))&&Pe.delete(t)}function ug(){ut(["click","keydown"],t=>{let o=t.
type==="click"||"key"in t&&t.key==="Enter";!t.isTrusted||!o||!Pe.size||(W.lost??=xt(Bc),W.reverted=zT())})}var ar=t=>Ll.test(mo(t))&&!p(t).some(o=>F(o)||o.localName==="form")&&!u(t,D),c0=t=>Z(t)&&Kt(m(t).color).some(j0)&&/\p{L} \p{L}/u.
test(f(t))&&!u(t,o=>D(o)||wt(o)||o.localName==="label"),Wc=new h;function pg(t){for(let{attributeName:o,oldValue:e,target:r}of t)
o==="role"&&e==="alert"&&Wc.set(r,r.textContent)}var Et=K(t=>{if(Wc.has(t)&&Wc.get(t)===t.textContent)return"alert";if(!t.
attributes.length&&t.localName!=="output")return null;let o=M(t);if(o==="alert"||o==="status")return o;if(D(t)||t===document.
body)return null;let e=k(t,"aria-live");return e==="assertive"||ar(t)||X(t,Y.alert)?"alert":e==="polite"||X(t,Y.status)?
"status":null});var dg=7,XT=8,YT=9,JT=2,$c=1.15,ZT=40,mg=80,QT=.2,Hc="legend, caption, summary, figcaption";function fo(t){if(wt(t)){let r=t.
localName.match(/^h(\d)$/)?.[1];return Number(r??(k(t,"aria-level")||JT))}if(t.matches(Hc)||X(t,Y.heading))return dg;let o=m(
t);return(Number(o.fontWeight)>=hs||parseFloat(o.fontSize)>$c*parseFloat(m(document.body).fontSize))&&It(t)===f(t)&&!u(t,
D)?XT:0}var ni=t=>u(t,o=>wt(o)||o.matches(Hc))??(fo(t)?t:null);function ce(t){let o=p(t).slice(0,ZT).find(r=>Z(r)&&S(r));
if(!o)return null;let e=u(o,r=>wt(r)||r===t);return e&&wt(e)?e:fo(o)?o:null}var tv=$("section","form","dialog","card","i\
tem","sidebar","menu"),ri=t=>tv(t)||t===document.body||t.localName==="main",ov=t=>ht(t,1).map(c).every(o=>o.height>0&&o.
height<mg&&J(o,c(t))),ev=(t,o)=>$o(m(t))&&c(t).bottom-c(o).bottom>mg&&Ro(t);function hg(t){let o=_(t);if(wt(t)&&o?.localName===
"li"&&o.children.length===1&&!Z(o))return o;let e=t;for(let r=_(e);r&&!ri(r)&&!(!(r.localName==="header"||X(r,Y.headingBar))&&
(!ov(e)||ev(r,e)));r=_(e))e=r;return e}function rv(t,o){let[e,r,n]=[t,o,document.body].map(a=>parseFloat(m(a).fontSize)),
s=Number(m(t).fontWeight)>=Math.min(hs,Number(m(o).fontWeight)),i=e>$c*n&&Math.max(e/r,r/e)<$c;return!wt(t)&&i&&s&&!/\d/.
test(f(t))}function gg(t,o,e){let r=ce(t);if(!r||t.localName==="table")return!1;let n=fo(o)||YT;if(n<dg){let i=(parseFloat(
m(r).fontSize)>=parseFloat(m(o).fontSize)||$o(m(t)))&&!Ro(t),a=t.previousElementSibling!==e&&(f(r)===f(t)?!!t.nextElementSibling:
i);return fo(r)<=n||a&&rv(r,o)}return wt(r)||Jt(r)===Jt(o)&&Jt(t)===Jt(e)}function bg(t){let[o,e]=Wo(t);if(e||ri(o)||p(o).
some(nv))return[];let r=hg(o),n=ht(r,1).filter(B),s=n.findIndex(i=>gg(i,t,r));return s<0?n:n.slice(0,s)}var nv=t=>F(t)||
$("table","list")(t);function si(t){let o=u(t,D);if(!o||o.matches("summary, [aria-expanded]"))return o;let e=ht(o,1).find(
B);if(!Ot(o)||!e||D(e)||ht(o,-1).length)return null;let[r,n]=[c(o),c(e)];return Math.abs(r.width-n.width)<QT*r.width&&n.
top>=r.bottom-1&&f(o).startsWith(f(t))?o:null}function sv(t,o){let e=p(t).find(D);return!!e&&Jt(e)===Jt(o)&&f(t).startsWith(
f(e))}function iv(t){let o=t.hasAttribute("aria-expanded")?zt(t,k(t,"aria-controls")):null;return o&&S(o)&&!x(o,t)?o:null}
function Wo(t){let o=_(u(t,Hc));if(o)return[o];let e=si(t),r=u(t,wt)??t,n=hg(e&&x(e,r)?e:r),s=e&&iv(e);if(s&&!x(n,s))return[
n,s];let i=_(n);if(!i)return[n];let a=ct=>gg(ct,r,n)||!!e&&Jt(ct)===Jt(n)&&sv(ct,e),[l,N]=[ht(n,-1),ht(n,1).filter(B)],P=N.
findIndex(ct=>a(ct)||ct.localName==="footer"&&!ri(i));if(P<0&&!l.filter(B).some(a)&&i!==document.body&&(ri(i)||!l.some(Yt)))
return[i];let q=P<0?N:N.slice(0,P);return[n,...q.filter(ct=>i!==document.body||ct.localName!=="footer")]}var Ko=[],De=new d,xg=()=>Ko.map(({element:t,...o})=>({...o,is_still_in_frame:window!==top&&t.isConnected&&It(t)===o.text})),
yg=()=>Ko.length>0&&De.size>0;function Sg(){Ko.length=0}function fv(){let t=frameElement?.getBoundingClientRect();return!frameElement||
!t?!1:!(t.right>0&&t.bottom>0&&t.left<parent.innerWidth&&t.width>1&&t.height>1)||!frameElement.checkVisibility({opacityProperty:!0,
visibilityProperty:!0})}function Uc(t){if(document.readyState==="loading")return;let o=!De.size;for(let e of t){if(De.size>=
30)break;De.add(B(e)?e:e.parentElement)}o&&De.size&&St.requestAnimationFrame(ii)}function ii(){let t=[...De].filter(B).filter(
o=>o.isConnected&&o.textContent.length<=400);De.clear(),fv()||xt(()=>t.forEach(gv))}var lv=t=>t.playState==="running"&&t.
effect?.getComputedTiming().endTime!==1/0;function Og(t){!H(t).flatMap(e=>e.getAnimations({subtree:e===t})).some(lv)||!t.
textContent.trim()||(De.size||St.requestAnimationFrame(ii),De.add(t))}var Eg=t=>(t.innerText??f(t)).split(/[\n\t]/).every(
o=>!o.trim()||W.before?.has(o.trim())),uv=t=>!f(t).includes(`
`)&&!fo(t)&&!u(t,"tr, li, a, button")&&Bo(t).length===1;function pv(t,o){let e=H(t).filter(n=>o.contains(n));if(t.contains(
o)||e.some(rt)||Vc(t))return!1;let r=n=>!!f(n)&&Eg(n);return e.some(n=>n.localName==="li")||Bo(t).some(r)}function dv(t){
if(p(t).some(F)||u(t,"tr"))return null;let o=u(t,Et)??p(t).find(Et);return o?pv(t,o)?null:Et(o):rt(t)||uv(t)||c0(t)?"tex\
t":null}function mv(t){let o=e=>e.replace(/\d+/g,"0");for(let e of Ko)e.element!==t||e.text===It(t)||(e.replaced||=e.role===
"text"&&!rt(t)||o(e.text)===o(It(t)))}function hv(t){let o=Vn(t)[1].trim();if(!(/\p{L} \p{L}/u.test(o)&&Kt(b(t,"::after").
color).some(j0))||!p(t).some(F)||Ko.some(n=>n.text===o))return;let r={is_progress:!1,is_error:!0,is_alarm:!0,is_bad_news:!0,
replaced:!1};Ko.length<20&&Ko.push({element:t,text:o,painted:null,role:"text",...r})}function gv(t){if(!f(t))return Og(t);
if(hv(t),Eg(t))return mv(t);let o=dv(t);if(!o)return;let e=me([t]);if(e!==null&&Og(t),e!==null&&!it(e))return;let r=Ko.find(
n=>n.text===It(t)&&!n.replaced);r?r.painted&&(e??r.text).length>=r.painted.length&&(r.painted=e):yv(t,o,e)}var Vc=t=>!!u(
t,ar)||p(t).some(ar),bv=t=>c0(t)||[Ye,Ku].some(o=>o.test(f(t)))&&!Uu.test(f(t)),Ov=t=>t.matches("progress, [role=progres\
sbar], [aria-busy=true]")||X(t,Y.spinner);function wv(t,o){return Vc(t)||Ye.test(f(t))?!1:o!=="alert"&&Qn.test(f(t))||p(
t).some(Ov)}function xv(t,o){if(!o.isConnected||t.contains(o)||!to(c(t),c(o)))return!1;let e=me([o]);return e!==null&&!it(
e)}function yv(t,o,e){let r=p(t).some(N=>X(N,Y.goodNews)),n=Vc(t)||Ye.test(f(t))||c0(t),s=n||o==="alert"&&!r,i=N=>N.element===
t||xv(t,N.element)||s&&!N.text.includes(f(t));for(let N of Ko)N.replaced||=!N.is_progress&&i(N);let a=wv(t,o);if(Ko.push(
{element:t,text:It(t),painted:e,role:o,is_progress:a,is_error:n,is_alarm:bv(t),is_bad_news:s,replaced:!1}),Ko.length<=20)
return;let l=Ko.findIndex(N=>N.replaced);Ko.splice(Math.max(l,0),1)}function Tg(){Ke("DOMContentLoaded",()=>{Uc(et(document,
`[role=alert], [role=status], [aria-live], ${Dt.message}`))})}var Fe={timer:1,message:1,frame:.5,answer:.25,yield:.125},f0={action:null,depth:0},mn=null,hn=null,Gc=new h;function zo(){
if(mn)return mn;let t=window.event?.target;if(t instanceof MessagePort&&hn)return hn;let o=t&&Gc.get(t);return o||(t instanceof
WebSocket||t instanceof EventSource?W.frames.length||W.loading?{action:W,depth:Fe.message}:f0:{action:W,depth:0})}var go=(t=zo())=>t.
action===W;function gn(t,o){Gc.set(t,o)}var vg=t=>Gc.get(t)??zo();function Ag(){hn=zo(),hn.action&&(hn.action.postedAt=O.
now())}function P0(t){un();let o={...t};mn=o;let e=12,r=()=>{if(mn===o){if(e>0){e--,St.queueMicrotask(r);return}un(),mn=
null}};St.queueMicrotask(r)}function Xo(t,o=zo()){go(o)&&(W.changes.add(t),W.activity++,W.busyAt=O.now())}var D0=()=>window.
event?.type??"",bn=()=>/^(mouse|pointer)(over|out|enter|leave|move)$/.test(D0());var ai=null,l0=null;function Lg(){let t=l0&&(l0.event.defaultPrevented?l0.given:l0.selected||null),o=ai??t;return[ai,l0]=
[null,null],o}function Ev(){let t=ft();return!t||!(U(t,"input")||U(t,"textarea"))?String(getSelection()??""):t.type==="p\
assword"?"":t.value.slice(t.selectionStart??0,t.selectionEnd??void 0)}function Cg(t,o){return Xo("view"),t.then(async()=>{
ai=await o()})}async function Tv([t]){return t?.types.includes("text/plain")?(await t.getType("text/plain")).text():""}function Rg(){
let t=window.Clipboard?.prototype;dt(t,"writeText",(o,[e])=>Cg(o(),()=>String(e))),dt(t,"write",(o,[e])=>Cg(o(),()=>Tv(e))),
dt(DataTransfer.prototype,"setData",(o,[e,r])=>(l0?.event.eventPhase&&/^text(\/plain)?$/i.test(e)&&(l0.given=String(r)),
o())),ut(["copy","cut"],o=>{o.isTrusted&&([ai,l0]=[null,{event:o,selected:Ev(),given:null}])})}var ci=null,kg=!1,Be=()=>!!ci;function Ng(t){return ci=t,kg}function Ig(t){return ci?(W.loading||!go())&&ci.some(e=>e===
"*"||e===t.url.split("?")[0]):!0}function _g(){kg||=W.loading}var fi=/\b(?:[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|(?=\d*[a-f])[\da-f]{16,})\b/g,cr=[],On=[],jc=new h;function qc(t){
if(typeof t=="string")return t.length>5e4?"":t;let o=t instanceof ArrayBuffer?new Uint8Array(t):t;return!ArrayBuffer.isView(
o)||o.byteLength>5e4?"":[...new Uint8Array(o.buffer,o.byteOffset,o.byteLength)].map(e=>String.fromCharCode(e)).join("")}
var Dg=t=>({shape:(t.replace(fi,"").match(/[a-z]{2,}/gi)??[]).join(" "),ids:t.match(fi)??[]});function Fg(t,o){if(W.loading)
return;let[e,r]=[Dg(qc(o)),jc.get(t)??new g];jc.set(t,r);for(let n of e.ids)!r.has(n)&&!t.url.includes(n)&&r.set(n,e);for(let n of[
...r.keys()].slice(0,-200))r.delete(n)}function Bg(t,o){let e=jc.get(t);if(!e?.size||Be()||cr.length>=200)return;let r=qc(
o),n=new d(r.match(fi)),[,s]=[...e].findLast(([i])=>n.has(i))??[];s&&cr.push({...s,text:r,is_binary:typeof o!="string"})}
function Wg(t){On=t}function $g(t,o){let{shape:e,ids:r}=Dg(qc(o)),n=On.find(i=>i.shape===e&&i.ids.length===r.length)?.ids,
s=On.filter(i=>i.ids.join()===n?.join());On=On.filter(i=>!s.includes(i));for(let i of s){let a=i.text.replace(fi,N=>r[i.
ids.indexOf(N)]??N),l=new Uint8Array(i.is_binary?[...a].map(N=>N.charCodeAt(0)):[]);St.setTimeout(()=>t.dispatchEvent(new MessageEvent(
"message",{data:i.is_binary?l.buffer:a})),0)}}var Cv=/[\p{L}\p{N}]+/gu,Lv=/\\(?:u([\da-f]{4})|.)/gi,Rv=/\S*\d\S*/g,F0=new d,Hg=t=>t.toLowerCase().match(Cv)??[];function zc(t){
let o=t.replace(Lv,(e,r)=>r?String.fromCharCode(parseInt(r,16)):" ");for(let e of Hg(o))F0.delete(e),F0.add(e);for(let e of F0){
if(F0.size<=2e4)break;F0.delete(e)}}function kv(t){typeof t=="string"?zc(t.slice(0,5e4)):t instanceof Blob?t.slice(0,5e4).
text().then(zc,String):zc(new TextDecoder().decode(t.slice(0,5e4)))}function Ug(){let t=new w,o=[WebSocket,EventSource];
bm(MessageEvent.prototype,"data",(e,r)=>{t.has(e)||!o.some(n=>e.target instanceof n)||(t.add(e),kv(r),e.target instanceof
WebSocket&&Bg(e.target,r))})}var li=t=>t.replace(Rv,"#").replace(/\s+/g," ").trim();function*Vg(t){for(let o of[document,
...Me()]){let e=document.createTreeWalker(o,NodeFilter.SHOW_TEXT);for(let r=e.nextNode();r;r=e.nextNode()){let n=r.nodeValue??
"";!r.parentElement||we(r.parentElement)||t(n)&&r.parentElement.checkVisibility({visibilityProperty:!0})&&(yield li(n))}}}
function Nv(t){let o=Hg(t);return o.length>0&&2*o.filter(e=>F0.has(e)).length>=o.length}function Gg(){let t=[];for(let o of F0.
size?Vg(Nv):[])if(t.push(o)>=200)break;return t}function jg(t){let o=new d(t);return[...Vg(e=>o.has(li(e)))]}var Yc=[],qg=()=>Yc.splice(0);function wn(t){W.left.size<100&&W.left.add(t)}function Kg(t){W.loading||(go()&&W.press&&(W.
handedOverAt=O.now()),wn(`a message to ${t}`))}function Iv(){dt(Navigator.prototype,"sendBeacon",(t,[o])=>(wn(`a beacon \
to ${o}`),Be()?!0:t()))}function _v(){Ls("WebSocket",t=>{let o=t();return Yc.length<100&&Yc.push(o.url),o}),dt(WebSocket.
prototype,"send",(t,o,e)=>{go()?W.frames.length<100&&(W.frames.push(e.url),W.busyAt=O.now()):wn(`a WebSocket frame to ${e.
url}`),Ig(e)?(t(),Fg(e,o[0])):(_g(),$g(e,o[0]))})}function Mv(){Ls("EventSource",(t,o)=>{if(W.loading)return t();let e=zo();
wn(`an event stream from ${o[0]}`),Be()&&(o[0]="data:,");let r=t();return gn(r,e),r})}var ui=t=>o=>{Kg(t),o()};function Pv(){
dt(window.Worker?.prototype,"postMessage",ui("a worker")),dt(window.ServiceWorker?.prototype,"postMessage",ui("a service\
 worker")),dt(window.BroadcastChannel?.prototype,"postMessage",ui("other tabs and workers")),dt(window.RTCDataChannel?.prototype,
"send",ui("a peer")),ut(["message"],t=>{t.source!==window&&wn("a message to a frame")})}function Dv(){let t=new h,o=new w;
Ls("MessageChannel",e=>{let r=e();return t.set(r.port1,r.port2).set(r.port2,r.port1),r}),dt(MessagePort.prototype,"start",
(e,r,n)=>{o.add(n),e()}),Rs(MessagePort.prototype,"onmessage",e=>o.add(e)),dt(MessagePort.prototype,"postMessage",(e,r,n)=>{
let s=t.get(n);(!s||!o.has(s))&&Kg("a worker or a frame"),Ag(),e()})}function zg(){Iv(),_v(),Mv(),Ug(),Pv(),Dv()}var fr=[],Jc=[];function Yg(t){Jc=t}function Xg(t){if(W.loading||!go())return t;if(!Be())return fr.length<500&&fr.push(t),
t;let o=Jc.findIndex(e=>e.length===t.length&&e.includes("-")===t.includes("-"));return o<0?t:Jc.splice(o,1)[0]}function Jg(){
dt(window.Crypto?.prototype,"randomUUID",t=>Xg(t())),dt(window.Crypto?.prototype,"getRandomValues",t=>{let o=t();if(!o.byteLength||
o.byteLength>64)return o;let e=new Uint8Array(o.buffer,o.byteOffset,o.byteLength),r=Xg([...e].map(n=>n.toString(16).padStart(
2,"0")).join(""));return e.forEach((n,s)=>e[s]=parseInt(r.slice(2*s,2*s+2),16)),o})}function Hv(t){let o=2166136261;for(let e=0;e<t.length;e++)o=Math.imul(o^t.charCodeAt(e),16777619);return o>>>0}function Zg(){
let t=new d(M0().map(o=>Hv(li(o.slice(0,100)))));return[...Uint32Array.from(t).sort().subarray(0,200)]}var Vv=`input:not([type=hidden], [type=submit], [type=button]), select, textarea,
  [contenteditable=true], [contenteditable=''], [aria-checked]`,Gv=`dialog[open], [role=dialog], [role=alertdialog], [ar\
ia-modal=true], ${Dt.modal}`,ob=!1,Zc=null,Qg=null,u0=null,tb=0;function eb(){if(window!==top)return null;try{return[Object.
fromEntries(Object.entries(localStorage)),Object.fromEntries(Object.entries(sessionStorage))]}catch{return null}}function jv(){
try{return document.cookie}catch{return""}}function rb(){St.queueMicrotask(()=>{let t=eb();Zc=t&&{url:location.href,cookie:document.
cookie,storages:t}}),dt(window.IDBFactory?.prototype,"open",t=>(ob=!0,t()))}var nb=t=>[document,...Me().filter(o=>o.host.
isConnected)].flatMap(o=>et(o,t)),qv=t=>t.labels?.[0]?.textContent.trim()||k(t,"aria-label")||k(t,"placeholder")||k(t,"n\
ame"),Kv=()=>nb(Vv).filter(t=>t.checkVisibility()||t.labels?.[0]?.checkVisibility()).slice(0,500).map(t=>[qv(t),I0(t),t.
type==="password"]);function zv(){let t=nb(Gv).filter(e=>e.checkVisibility({visibilityProperty:!0}));return(!t.length&&Ur()?
Po():t).map(e=>k(e,"aria-label")||gt((e.innerText??"").trim()))}function pi(t){u0&&t===u0.name&&(Zc=null,Qg=u0.storages,
fr.splice(0,u0.draws),cr.splice(0,u0.replies));let o=eb();return u0={name:`${ve}:${tb}`,storages:Ho(o),draws:fr.length,replies:cr.
length},tb++,{name:u0.name,beginning:Zc,storages:u0.storages===Qg?null:o,cookie:jv(),uses_database:ob,dialogs:zv(),fields:Kv(),
pushed:Gg(),lines:Zg(),givens:{draws:[...fr],replies:[...cr]}}}function sb({draws:t,replies:o}){return Yg(t??[]),Wg(o??[]),
!0}var ib=[],ab=[],cb=[],fb=[],lb=()=>({background:ib.splice(0),caused:fb.splice(0),timed:ab.splice(0),earlier:cb.splice(0)});
function ub(t,o,e){let r=e.action&&!go(e),n=[!e.action&&ib,e.action&&fb,e.action&&e.timed&&ab,r&&cb];for(let s of n)!s||
s.length>=200||!T.canParse(o,document.baseURI)||s.push([String(t).toUpperCase(),new T(o,document.baseURI).href.split("#")[0]])}
function pb(t,o){let r=o.action&&o.depth<7?{action:o.action,depth:o.depth+Fe.answer,timed:o.timed}:f0;return t.then(n=>(n instanceof
C&&gn(n,r),P0(r),n),n=>(P0(r),y.reject(n)))}var{arrayBuffer:Jv,clone:Zv}=C.prototype;function Qv(t){let{headers:o}=t;return(o.
has("content-length")||/json|html/.test(o.get("content-type")??""))&&Jv.call(Zv.call(t)).catch(()=>{}),t}function t3(t,[
o,e]){let r=/^(pagehide|unload|beforeunload|visibilitychange)$/.test(D0());if(Be()&&r)return new y(()=>{});let n=zo(),s=o,
i=e?.method??s?.method??"GET";return ub(i,s?.url??String(o),n),pb(/^(get|head)$/i.test(i)?t():t().then(Qv),n)}function o3(t,o,e){
let r=vg(e);r.action&&r.action.reading++;let n=t().finally(()=>{r.action&&(r.action.reading--,r.action.activity++)});return pb(
n,r)}function db(){dt(window,"fetch",t3);for(let t of["json","text","blob","arrayBuffer"])dt(C.prototype,t,o3);dt(XMLHttpRequest.
prototype,"open",(t,[o,e],r)=>(gn(r,zo()),ub(o,String(e),zo()),t()))}var n3=20,B0=new g,lr=new g;function gb(t){for(let[o,e]of[...lr].sort(([,r],[,n])=>r.due-n.due)){e.due-=t;let r=e.due-O.
now();if(e.repeats&&r>0)continue;e.repeats||St.clearTimeout(o),B0.has(o)&&B0.set(o,e.due),St.clearTimeout(e.standIn);let n=r>
0?null:{action:W,depth:Fe.timer};e.standIn=St.setTimeout(()=>e.fire(n),Math.max(r,0))}}function bb(){return B0.size?([...B0.
values()].reduce((o,e)=>Math.min(o,e))-O.now())/1e3:null}function s3(t,o){let e=zo(),r=o>20,n=e.depth+(r?Fe.timer:Fe.yield),
s=r&&e.callback===t&&e.delay===o;return!go(e)||n>3.5||s||bn()?f0:{action:W,depth:n,callback:t,delay:o,timed:e.timed||r}}
var i3=t=>t<1e3||t===1e3&&!W.loading;function a3(t){dt(t,"setTimeout",(o,e)=>{let[r,n]=[e[0],Number(e[1])||0];if(typeof r!=
"function")return o();let s=s3(r,n);W.readsTooltips&&bn()&&n<=1500&&(e[1]=0);let i=l=>{s.action?.timers.delete(a)&&s.action.
activity++,B0.delete(a),lr.delete(a),P0(l??s),r.apply(window,e.slice(2))};e[0]=()=>i(null);let a=o();return lr.set(a,{due:O.
now()+n,fire:i,repeats:!1}),s.action&&(B0.set(a,O.now()+n),s.action.timers.set(a,i3(n))),a})}function c3(t){dt(t,"setInt\
erval",(o,e)=>{let r=e[0];if(typeof r!="function")return o();let n=go()&&!W.loading?{action:W,depth:Fe.timer,timed:!0}:f0,
s=Number(e[1])||0,i=s<=n3?O.now()+1e3:0,a={due:O.now()+s,repeats:!0,fire(N){a.due=O.now()+s,P0(N??n),O.now()>i&&(n.action?.
timers.delete(l),n=f0),r.apply(window,e.slice(2))}};e[0]=()=>a.fire(null);let l=o();return lr.set(l,a),n.action?.timers.
set(l,i>0),l})}function f3(){dt(window,"requestAnimationFrame",(t,o)=>{let e=o[0];if(typeof e!="function")return t();let r=zo(),
s=go(r)&&r.depth<=3.5?{action:W,depth:r.depth+Fe.frame,timed:r.timed}:f0;return s.action&&(s.action.awaitsFrame=!0),o[0]=
i=>(s.action&&(s.action.awaitsFrame=!1),P0(s),e(i)),t()})}function mb(t,[o=0]){W.timers.delete(o),B0.delete(o),St.clearTimeout(
lr.get(Number(o))?.standIn),lr.delete(Number(o)),t()}function Ob(){a3(window),c3(window),f3(),dt(window,"clearTimeout",mb),
dt(window,"clearInterval",mb)}var l3="ul, ol, menu, nav, [role=menu], [class*=menu], [class*=dropdown]",u3="a[href]:not([href^='#'], [href^='javascrip\
t:']), :is(button, input, [role=button]):not([aria-haspopup])",di=null,wb=t=>p(t).some(o=>(o.localName==="a"||$("button",
"menu item")(o))&&S(o)),p3=t=>!rt(t)&&!!t.previousElementSibling&&J(c(t),c(t.previousElementSibling)),d3=t=>t.matches("[\
class*=dropdown] > [tabindex]:first-child:not(a, button, input)")&&t.parentElement?.childElementCount===2;function xb(t){
let o=ot(t),e=o&&(!o.matches(u3)||d3(o))?o.nextElementSibling:null;di=e?.matches(l3)&&!xt(()=>wb(e))?e:null}var yb=()=>xt(
()=>!!di&&wb(di)&&!p3(di));var O3=t=>t.frames.length>0&&O.now()-t.busyAt<600||O.now()-t.handedOverAt<300,w3=(t,o)=>t.activity!==o||[...t.timers.values()].
includes(!0)||O3(t)||document.readyState!=="complete";function x3(t){let o={leaving:t.leaving,frames:t.frames.slice(t.framesTold),
left:[...t.left],errors:t.errors.splice(0),sockets:qg(),copied:Lg(),...lb()};return t.leaving=!1,t.framesTold=t.frames.length,
t.activityTold=t.activity,t.left.clear(),o}function tf(t,o){return(t.view&&og(t.view)||yb())&&t.changes.add("view"),{document:ve,
reacting:w3(t,o),busy:et(document,"[aria-busy=true]").some(e=>e.checkVisibility({opacityProperty:!0,visibilityProperty:!0})),
timer_pending:t.timers.size>0&&!t.loading,timer_due:bb(),lost:t.lost??[],reverted:t.reverted,reading:t.reading>0,changes:t.
loading?[]:[...t.changes],reception:t.press&&!t.changes.size?Em(t.press):null,notices:xg(),blocked:t.blocked,...x3(t)}}function mi({
readying:t,pressing:o}){nc(),cm(o),un();let e=tf(W,W.activity);lg(),hm(),Qh(),xb(o),Sg();let r=et(document,"input[type=p\
assword]").some(n=>n.checkVisibility());return{...e,has_password:r,ready:t&&am(t)}}var y3=()=>new y(t=>St.setTimeout(t,0)),
xn;function S3(){if(xn===void 0)return!1;let t=W.loading&&xn===W.activity;return xn=null,t}var E3=()=>new y(t=>{let o=!1;
St.requestAnimationFrame(()=>{o=!0,xn===void 0&&document.readyState==="complete"&&(xn=W.activity),St.setTimeout(t,0)}),St.
setTimeout(()=>{o||ii(),t()},50)}),T3=t=>t.awaitsFrame||yg()||O.now()-t.postedAt<17;async function hi({whole_frame:t,afterwards:o}){
if(window!==top)return{...tf(W,W.activityTold),unpressed:tn};let e=nc(),[r,n]=[W,W.activity];o&&(r.settled=!1);let s=!S3()&&
t;s||await y3(),(s||T3(r))&&await E3();let i={...tf(r,n),missed:e,unpressed:tn},a=!(i.reacting||i.leaving||i.reading||e);
return o&&a?{...i,aftermath:xt(()=>v3(o))}:i}function v3({most:t,filled:o,scene_taken:e}){let r=o&&ir(o[0]);return o&&r&&
ei(o),{control:r,ending:Qs(t),scene:pi(e)}}var A3=4,C3=4,L3=.5,R3=.9,k3=["height","min-height","padding-top","padding-bottom"],Sb=t=>t.hasAttribute("style")&&k3.some(
o=>t.style.getPropertyValue(o).endsWith("px")),Eb=t=>(Z(t)||t.matches("img, svg, canvas, iframe, input"))&&S(t),N3=t=>[t,
t.firstElementChild].some(o=>o&&Sb(o))&&t.checkVisibility()&&!p(t).some(Eb),gi=t=>({top:t.reduce((o,e)=>Math.min(o,e.top),
1/0),bottom:t.reduce((o,e)=>Math.max(o,e.bottom),-1/0)});function I3(t,o){let e=[];for(let{top:r,bottom:n}of t.toSorted(
(s,i)=>s.top-i.top)){let s=e.at(-1);s&&r-s.bottom<o?s.bottom=Math.max(s.bottom,n):e.push({top:r,bottom:n})}return e.reduce(
(r,n)=>n.bottom-n.top>r.bottom-r.top?n:r)}var _3=t=>!Tt(t)&&m(t).overflowY!=="visible"&&No(t),bi=t=>u(t,_3)??document.scrollingElement;
function M3(t,o){let e=H(t,C3).filter(n=>n!==o&&x(o,n)),r=Tt(o)?[]:e.flatMap(n=>z(_(n)??n));return[...e.filter(Sb),...[...z(
t),...r].filter(N3)]}function of(t){let o=bi(t),e=o&&No(o)?M3(t,o):[],r=e.length?z(t).filter(Rt=>S(Rt)&&!Ys(Rt)):[];if(!o||
!r.length)return null;let n=Tt(o)?{top:0,bottom:Nt.innerHeight()}:gi([c(o)]),s=R3*Math.min(...r.map(Rt=>c(Rt).height||1/0)),
i=I3(r.map(c),s),a=gi(e.map(c));if(i.top-a.top<s&&a.bottom-i.bottom<s)return{list:t,pane:o,view:n,drawn:i,above:!1,below:!1};
let l=new d(p(t)),N=p(o).filter(Rt=>!l.has(Rt)&&Eb(Rt)&&_t(c(Rt),c(t))),P=Rt=>u(Rt,Yo=>/sticky|fixed/.test(m(Yo).position)&&
!x(Yo,t)),V=N.filter(Rt=>!P(Rt)).map(c),q=N.flatMap(Rt=>P(Rt)??[]).map(c),ct=P3(a,q,o,n),lt=(Rt,Yo)=>Yo-Rt>=s&&!V.some(_n=>_n.
top>=Rt&&_n.bottom<=Yo);return{list:t,pane:o,view:n,drawn:i,above:lt(ct.top,i.top),below:lt(i.bottom,ct.bottom)}}function P3(t,o,e,r){
let n=(r.top+r.bottom)/2,s=e.scrollHeight-e.clientHeight-e.scrollTop;return{top:Math.max(t.top,gi(o.filter(i=>i.bottom<n)).
bottom-e.scrollTop),bottom:Math.min(t.bottom,gi(o.filter(i=>i.top>n)).top+s)}}function D3(t){if(t.childElementCount<A3)return!1;
let[o,e]=z(t).slice(1);return!e||o.localName!==e.localName?!1:c(o).top!==c(e).top&&!u(t,$("editor","dropdown"))}var F3=({
view:t,drawn:o,above:e,below:r})=>(e||r)&&o.bottom-o.top>=L3*(t.bottom-t.top),B3=kt(()=>at().filter(D3).flatMap(t=>of(t)??
[]).filter(F3)),Oi=t=>B3().filter(({list:o})=>ro(t,o));var Tb=24,vb=t=>p(t).findLast(o=>$("row")(o)&&S(o)),W3=t=>/auto|scroll/.test(m(t).overflowX)&&xe(t),$3=t=>Number(t.getAttribute(
"aria-colspan")??t.colSpan??1);function wi(t){let o=Number(u(t,$("table"))?.getAttribute("aria-colcount")),e=o?vb(t):null,
r=e?io(e):[];return r.flatMap(he).reduce((s,i)=>s+$3(i),0)<o?r.map(s=>u(s,W3)).find(Boolean)??null:null}function Ab(t){let o=vb(
t),e=(o?io(o):[]).flatMap(he).map(c),r=c(t).left;for(let n of e.sort((s,i)=>s.left-i.left))n.left-r<=Tb&&(r=Math.max(r,n.
right));return c(t).left+t.clientWidth-r<=Tb}var yi=.8,xi=new g;function Cb(t){for(let[o,e]of xi)x(o,t)||o.scrollTo({top:e,behavior:"instant"});return xi.clear(),!0}
var yn={text:"",strides:1};function Lb(t){let o=at().filter(nf);document.scrollingElement&&o.push(document.scrollingElement);
let e=t?"":document.body?.textContent??"";yn.strides=e&&e===yn.text?2*yn.strides:1,yn.text=e;let r=!1;for(let n of o){let s=n.
scrollTop;xi.has(n)||xi.set(n,s),n.scrollTo({top:t?0:s+n.clientHeight*yi*yn.strides,behavior:"instant"}),r||=n.scrollTop!==
s}return r}var nf=t=>No(t)&&Zt(t)&&S(t),ef=t=>t.filter(nf).sort((o,e)=>e.clientWidth*e.clientHeight-o.clientWidth*o.clientHeight)[0];
function H3(){let t=document.scrollingElement,o=ef(at().filter(e=>!Tt(e)&&!Vt(e)));return o&&Do()?o:t&&t.scrollHeight>t.
clientHeight+1&&!en()?t:o??ef(at())}var Rb=t=>/hidden|clip/.test(m(t).overflowY)&&t.scrollHeight>2*t.clientHeight&&!$r(t),
U3=t=>t.clientHeight>no().bottom/2&&Rb(t)&&S(t)&&!!t.textContent.trim(),W0=null;function kb([t,o]){let e=ot(t),r=e&&ef(p(
e));if(W0=null,e&&!r&&o>0&&Rb(e))return!1;let n=r??u(e,nf)??H3();if(!n)return o<0||!(Um()||at().some(U3));let[s,i]=[n.scrollTop,
n.scrollHeight];return n.scrollBy({top:n.clientHeight*yi*o,behavior:"instant"}),n.scrollTop!==s&&(W0={pane:n,top:s,height:i}),
!0}var Nb=()=>!!W0?.pane.isConnected&&W0.pane.scrollTop===W0.top&&W0.pane.scrollHeight===W0.height;function rf(t){let o=z(
t);return io(o[Math.floor(o.length/2)])}function Ib(t){let o=new g(Oi(Mo(t)??[]).map(r=>[r.pane,r])),e=({list:r,pane:n})=>{
let s=[...o.keys()].find(i=>rf(r).some(a=>bi(a)===i));return!!s&&s!==n};return[...o.values()].filter(r=>!e(r)).map(({list:r,
pane:n})=>({ref:nt(r),parts:rf(r).length,top:n.scrollTop,height:n.scrollHeight,view:n.clientHeight}))}function _b([t,o]){
let e=ot(t),r=e&&bi(e);return r?.scrollTo({top:o,behavior:"instant"}),!!r}function Mb(t){let o=of(t);if(!o)return null;let{
pane:e,view:r,drawn:n,above:s,below:i}=o,a=r.top-e.scrollTop;return{parts:rf(t).length,top:s?n.top-a:null,bottom:i?n.bottom-
a:null}}function Pb(t){let o=Mo(t)??[],e=o.flatMap(p).filter(n=>n.hasAttribute("aria-colcount"));return[...new d([...o,...e].
flatMap(n=>wi(n)??[]))].map(n=>({ref:nt(n),left:n.scrollLeft,end:(n.scrollWidth-n.clientWidth)*(m(n).direction==="rtl"?-1:
1),view:n.clientWidth}))}function Db([t,o]){let e=ot(t);return e?.scrollTo({left:o,behavior:"instant"}),!!e}var V3=[.5,.7,.3,.1].flatMap(t=>[.5,.9].map(o=>[t,o])),G3=500,sf=8,j3=(t,o)=>H(t).filter(e=>!x(e,o)).some(e=>e.matches("\
button, svg")||X(e,Y.remove)||/^[×✕]$/.test(f(e)));function q3(t){let o=jo(t),e=t.localName==="select"&&o!==t?o:Q(t);
e.scrollIntoView({block:"nearest",inline:"nearest",behavior:"instant"});let{left:r,top:n,width:s,height:i}=e.getBoundingClientRect();
for(let[a,l]of V3){let[N,P]=[r+s*a,n+i*l],V=$t([N,P]);if(!V||![o,...Hr(t)].some(lt=>x(lt,V))||j3(V,e)&&it(f(o)))continue;
let q=u(e,lt=>x(lt,V)&&lt.getClientRects().length)??e,ct=q.getBoundingClientRect();return{surface:nt(q),point:[N-ct.left-
q.clientLeft,P-ct.top-q.clientTop]}}return{surface:nt(e),point:null}}function Fb(t){let o=jo(t),e=n=>n!==t&&(mt(n)||n.localName===
"img")&&S(n)&&!f(n)&&!st(n),r=p(o).findLast(n=>e(n)&&!X(n,Y.remove));return{...q3(t),is_open:Jd(t),button:r?nt(r):null}}
function K3(t,o){let e=s=>st(s)&&!s.readOnly&&!s.matches(":disabled"),r=ft();if(r&&e(r)&&ro([jo(t),...o],r))return r;let n=o.
flatMap(p).filter(s=>e(s)&&S(s));return n.length===1?n[0]:void 0}var af=t=>t?nt(t):null;function z3(t){let o=jo(t),e=$t(
vt(c(o)));return!!u(o,"[inert]")||!(x(o,e)||x(Q(t),e))}function X3(t){let o=oo(t);if(!o||!tc(t))return null;let e=$t([c(
o).left+sf,c(o).top+sf]),r=c(o).left>0&&c(o).top>0,n=!!e&&x(o,e)&&!wo(e)&&!ro(se(t),e);return r&&n?[nt(o),sf]:null}function Bb(t){
let o=se(t),e=o.flatMap(p),r=e.find(i=>i.matches("button, [role=button]")&&!u(i,ne)&&S(i)&&Cu.test(pt(i))),n=e.filter(i=>i.
matches("input")&&S(i)&&/^\d\d?$/.test(i.value??"")),s=e.find(i=>!i.firstElementChild&&/^[ap]m$/i.test(f(i)));return{ref:o.
length?as(o):null,is_open:tc(t),is_modal:z3(t),margin:X3(t),lines:o.flatMap(i=>f(i).split(`
`)).slice(0,G3),search:af(K3(t,o)),confirm:af(r),calendar:Os(o),clock:n.map(nt),period:af(s),is_pm:!!s&&/^p/i.test(f(s))}}
function Y3(t){let o=p(t).find(e=>$("checkbox","radio")(e)&&j(e));return Z0(t)??(o?Z0(o):null)}var J3=t=>u(t,ne)??wo(t)??
t;function Wb([t,o]){let[e,r]=[ot(t),ot(o)];if(!e||!r)return null;let n=J3(r),s=Y3(n),i=s??Ir(n),a=!!n.id&&k(ft()??e,"ar\
ia-activedescendant")===n.id,l=!!i?.value&&[void 0,"aria","change"].includes(i.basis),N=!Ce(e)&&e.matches("[aria-haspopu\
p=menu], [aria-haspopup=true]");return{enabled:!bs(r,H(r).indexOf(n)+2),is_marked:l,is_chosen:l&&(!!s||!!u(n,"[aria-mult\
iselectable=true]")&&!a),is_command:!s&&(N||$("menu item","button","link")(n))}}var $b=t=>(t.localName==="select"||Ce(t))&&
!Qr(t);function Hb([t,o]){let e=ot(t),r=e?se(e):[],n=a=>No(a)&&m(a).overflowY!=="visible"&&f(a).includes(`
`),s=r.flatMap(p).findLast(n)??H(r[0]??null).find(a=>!x(a,e)&&n(a));if(!s)return!1;let i=s.scrollTop;return s.scrollTo({
top:o?0:i+s.clientHeight*yi,behavior:"instant"}),s.scrollTop!==i}var Z3=3;function Ub(t){let o=Uo(t).filter(e=>S(e)&&J(c(e),c(t)));return o.length>1&&o.filter(_r).length===1}function Vb(t){
let o=_(t);if(!o||!f(t)||t.firstElementChild)return!1;let[e,r]=[m(t),m(o)];return!(e.color!==r.color||e.textDecorationLine!==
"none")&&!Xt(t)&&!X(t,Y.button)}function Gb(t,o){return o==="button"?X(t,Y.button)||Xt(t)&&!Ub(t):o==="tab"?H(t,Z3).some(
e=>X(e,Y.tab))||Ub(t):!1}var Q3=8,tA=1e3,oA=3,eA=199,Kb=/[\p{L}\p{N}]+/gu,rA=$("item","card");function nA(t){let o=p(t).flatMap(r=>r.form?k(r,"ar\
ia-describedby").split(" "):[]);return it(tt(t,r=>mt(r)||r.matches("label")||!!r.id&&o.includes(r.id)))}var jb=t=>p(t).some(
o=>st(o)||o.localName==="form"),sA=t=>t.classList.length>0&&[t.previousElementSibling,t.nextElementSibling].some(o=>o&&Jt(
o)===Jt(t)&&(S(o)||!jb(o)))&&!jb(t),p0=K(t=>{if(u(t,"nav, [role=navigation], [role=tablist]"))return null;for(let o of H(
_(t),Q3)){if(o.localName==="main"||M(o)==="dialog")break;if(M(o)==="row"||(rA(o)||sA(o))&&o.textContent.length<tA&&nA(o))
return o}return null}),ur=K(t=>tt(t,o=>o.matches("label")||D(o)&&M(o)!=="link").split(`
`).filter(o=>o.length>=oA&&o.length<=eA)),cf=t=>t.replace(/[.*+?^${}()|[\]\\]/g,"\\$&");function Si(t,o){let e=o.filter(
n=>n!==t).sort((n,s)=>s.length-n.length);if(!e.length)return t;let r=`(?<![\\p{L}\\p{N}])(${e.map(cf).join("|")})(?![\\p{\
L}\\p{N}])`;return t.replace(new RegExp(r,"giu"),"*")}var qb=t=>t.toLowerCase().match(Kb)??[];function zb(t,o,e){let r=new d(
ur(o).flatMap(qb));for(let s of qb(e))r.delete(s);let n=s=>r.has(s.toLowerCase())||/\d/.test(s)?"*":s;return Object.fromEntries(
Object.entries(t).map(([s,i])=>[s,i.replace(Kb,n)]))}var lf=!1,Ti=[],ff=null,Ei=null,Xb=()=>Ei?.isConnected&&Ei.matches(":disabled")?Ei:null,Yb=t=>ff===null||f(t)===ff,pr=null;
function Jb(t){let o=pr,e=t();return pr=o,e}function Zb(){let t=pr&&!pr.defaultPrevented?ft():null;return t?.matches(":u\
ser-invalid")&&!t.form?.noValidate?t:null}function Qb(){ut(["invalid"],t=>{pr??=t}),ut(["pointerdown","keydown"],t=>{lf||=
t.isTrusted,pr=null}),ut(["pointerdown"],t=>{let o=t.composedPath().filter(B),e=o.find(n=>n.matches("a, button, input, [\
role=button]"));Ei=e??null,ff=e?xt(()=>f(e)):null;let r=o.find(n=>n.matches("tr, li, article, [role=row], [role=listitem\
]"));r&&!r.closest("[role=menu]")&&(Ti=xt(()=>ur(r)))})}var uf=K(t=>{let o=ce(t),e=So(t)[0]||k(t,"aria-label")||(o?f(o):""),r=gt(e).replace(/["“«][^"”»]*["”»]/g,"*");return Ti.
includes(r)?"":Si(r,Ti)});function vi(t){let o=oo(t);return o&&uf(o)}var pf=4,t1=60,iA=2e3,aA=5e3,o1=(t,o)=>Math.max(0,o.left-t.right,t.left-o.right),Ai=(t,o)=>Math.max(0,o.top-t.bottom,t.top-
o.bottom);function e1(t,o){let e=[],r=t;for(;r&&!x(r,o);r=_(r))e.push(r);return e}function cA(t,o){let[e,r]=[c(t),c(Q(o))];
return r.bottom<=e.top+pf&&_t(c(_(t)??t),r)?[e1(t,o).length,Math.round(Ai(e,r))]:null}function fA(t,o){let e=x(t,o)?_o(t)[0]:
null,[r,n]=[e??c(t),c(Q(o))];if(e)return n.top>=r.bottom-pf?[0,0]:null;let s=ni(t),i=n.top>=r.bottom-pf;return!i&&!(s&&n.
left>=r.right&&D(o))?null:ro(Wo(t),o)?i||u(t,"legend")?[0,s?0:Math.round(Ai(r,n))]:null:s&&ro(bg(s),o)?[1,0]:null}function lA(t,o){
let[e,r]=[_(t)??t,c(Q(o))],n=z(e).every(i=>!S(i)||J(c(i),c(t))),s=J(c(t),r)&&o1(c(t),r)<t1;return M(t)==="item"&&n&&s&&!x(
e,o)}function uA(t,o){let[e,r]=x(t,o)?_o(t):[];return e&&!r?e:c(t)}function pA(t,o){let[e]=ht(o,-1).filter(B);if(!e||e===
t||_(e)!==_(t)||D(o))return!1;let[r,n]=[c(t),c(e)];return e.localName===t.localName&&r.left===n.left&&J(n,c(o))}function dA(t,o){
let[e,r]=[uA(t,o),c(Q(o))],n=ae(t,"item"),s=x(n,o);if(n&&(Ro(n)||Ht.has(M(n)))&&!s&&!lA(n,o))return null;let a=e1(t,o);if(J(
e,r))return[a.length,Math.round(o1(e,r))+(r.right<=e.left?iA:0)];let l=a[a.length-1];if(a.length>1&&Bo(l).some(P=>P!==l&&
x(P,o))||pA(t,o))return null;let N=r.top>=e.top&&Ai(e,r)<t1;return s||N?[a.length,aA+Math.round(Ai(e,r))]:null}function Ci(t,o,e){
return o===t?null:e==="above"?cA(t,o):e==="under"?fA(t,o):dA(t,o)}function r1(t,o){if(!o.classList.length&&!Ht.has(M(o)))return!1;let e=u(_(t),n=>Jt(n)===Jt(o));if(!e||e===o||!x(o,e))return!1;
let[r]=tt(e,Ot).split(`
`);return!pt(t).includes(r)&&!f(e).startsWith(pt(t))}function df(t,o){let{display:e,flexFlow:r,transform:n}=m(t);if(o.length<2)return!1;if(/^matrix\((-1, 0, 0, -?1|1, 0, 0, -1),/.
test(n))return!0;let s=o.filter(l=>l.firstChild||m(l).position==="absolute");if(s.length>1&&s.every(l=>m(l).position==="\
absolute"))return!0;let i=e.includes("flex")&&r.includes("reverse"),a=({order:l,gridRowStart:N,cssFloat:P})=>/flex|grid/.
test(e)?l!=="0"||/^-?\d/.test(N):P==="right";return i||o.map(m).some(a)}var mA=K(t=>{let o=[...z(t)];if(df(t,o)){let e=m(
t).direction==="rtl"?-1:1;o.sort((r,n)=>{let[s,i]=[c(r),c(n)];return J(s,i)?e*(s.left-i.left):s.top-i.top})}return new g(
o.map((e,r)=>[e,r]))}),hA=t=>H(t).reverse().map(o=>{let e=_(o);return(e&&mA(e).get(o))??0});function gA(t,o){let e=t.findIndex(
(r,n)=>r!==o[n]);return e<0||e>=o.length?t.length-o.length:t[e]-o[e]}function Li(t){return t.length<2?t:t.map(e=>({thing:e,
path:hA(e.element)})).sort((e,r)=>gA(e.path,r.path)).map(({thing:e})=>e)}var bA=["filter","backdrop-filter","mask-image","clip-path"],OA=2,wA=30,xA=K(t=>{let o=m(t),e=o.mixBlendMode!=="normal"||
o.boxShadow.includes("inset"),r=o.backgroundImage.includes("url(")&&(o.backgroundRepeat!=="no-repeat"||o.backgroundSize===
"cover");return e||r||bA.some(n=>o.getPropertyValue(n)!=="none")});function yA(t){if(F(t)||t.getElementsByTagName("*").length>
wA)return[];let o=p(t);return[...o,...H(t)].some(xA)?o.flatMap(_o):[]}function n1(t,o){if(window!==top)return null;let[e,
r]=o==="image"?[[c(t)],OA]:[yA(t),0];if(!e.length||!e.every(l=>l.width&&l.height&&Pt(no(),l,-r))||!e.every(l=>x(t,$t(vt(
l)))))return null;let[n,s]=[Math.min(...e.map(l=>l.left)),Math.min(...e.map(l=>l.top))],[i,a]=[Math.max(...e.map(l=>l.right)),
Math.max(...e.map(l=>l.bottom))];return[n-r,s-r,i-n+2*r,a-s+2*r]}var SA=/^[−-]?\p{Sc}? ?\d[\d.,]* ?[%\p{Sc}]?$/u,EA=4,TA=120;function dr(t,o,e){if(t.control)return{element:t.control};
if(F(t))return{element:t};let[r,n]=f(t).split(`
`);if(e==="under"&&n&&o.is(r))return{element:t,text:n};if(e!=="next to")return i1(t,e==="above"?-1:1);let s=o.is(f(t))?"":
IA(tt(t,ke),o);return s?{element:t,text:s}:vA(t)?i1(t,1):NA(t)}function vA(t){let o=u(t,$("cell")),e=_(o);return!!e&&(!!u(
o,"thead")||z(e).every(_e))}function AA(t){if(!U(t,"td")||!t.querySelector("button"))return!1;let o=[...t.closest("table")?.
rows??[]],e=r=>!r||!(tt(r,Ot)||p(r).some(F));return o.length>1&&o.every(r=>e(r.cells[t.cellIndex]))}function mf(t){return B(
t)?ke(t)||AA(t)?!1:t.matches("dd, td, output")||p(t).some(F)?!0:(!D(t)||M(t)==="link")&&it(f(t)):it(t.data)}var CA=t=>B(
t)&&!f(t)&&Ft(t)&&!Bt(t),LA=t=>!!t&&z(t).length>1&&Ro(t)&&M(t)!=="cell",Oe=t=>`${t.localName} ${t.className}`;function RA(t){
let o=_(t),e=o&&!Z(o)?z(o).filter(S):[];if(e.length%2||!e.length||Oe(e[0])===Oe(t))return null;let r=(n,s)=>s%2?Oe(n)===
Oe(t):Oe(n)===Oe(e[0])&&/\d/.test(f(n));return e.every(r)?e[e.indexOf(t)-1]:null}function kA(t,[o,e]){if(!B(o)||!B(e)||mf(
o)||Bt(o))return null;let[r,n,s]=[t,o,e].map(c),i=!!t.firstElementChild&&t.firstElementChild.localName===e.firstElementChild?.
localName,a=Oe(e)===Oe(t)&&(Oe(o)!==Oe(t)||i),l=n.left>=r.right&&Math.abs(s.left-r.left)<1&&s.top>=r.bottom;return(a||l)&&
!o.firstElementChild?o:null}function NA(t){for(let o of H(t)){let e=RA(o);if(e&&!/\d/.test(f(o)))return{element:e};let r=ht(
o,1),n=kA(o,r)??r.find(mf)??r.find(CA);if(n)return s1(n,r);let s=ht(o,-1).filter(mf);if(s.length)return s.length===1?s1(
s[0],[]):null;if(Ht.has(M(o))||LA(_(o)))return null}return null}function IA(t,o){let e=t.split(`
`);for(let[r,n]of e.entries()){if(!o.isIn(n))continue;let s=e.slice(r,r+2).join(`
`),i=[...s.matchAll(/[\s:=]+/g)].find(a=>o.isIn(s.slice(0,a.index)));if(i)return gt(s.slice(i.index).replace(/^[\s:=]+([-–—]\s+)?/,
""))}return""}function s1(t,o){if(B(t)){let r=p(t).filter(n=>F(n)&&j(n));if(r.length===1&&(r[0]===t||!tt(t,F)))return{element:r[0]};
if(!Ft(t))return{element:t,text:tt(t,n=>Ot(n)||ke(n))}}let e=B(t)?t:_(t);return e&&{element:e,text:MA(t,o)}}function _A(t){
return B(t)?ke(t)?" ":Se(t)+Io(t,o=>ke(o)?" ":Xe(o)):eo(t)?t.data:""}function MA(t,o){let e=s=>B(s)&&!Ct(s)&&(!Ft(s)||s!==
t&&D(s)),r=t;for(;eo(r.previousSibling)&&o.includes(r.previousSibling);)r=r.previousSibling;let n="";for(let s=r;s&&!e(s);s=
s.nextSibling){let i=_A(s);if(n.trim()&&/:\s*$/.test(i))break;n+=i}return Ut(n.replace(/\s+/g," ")).replace(/^[\s:=]+/,"")}
function PA(t){let o=u(t,e=>!Ft(e));return o&&!F(t)&&f(o)!==f(t)&&SA.test(f(o))?o:t}function i1(t,o){let e=c(t),r=s=>o>0?
c(s).top-e.bottom:e.top-c(s).bottom,n=s=>(F(s)||s.localName==="td"||Z(s))&&S(s)&&!ke(s)&&r(s)>-EA&&r(s)<TA&&_t(c(s),e);for(let s=_(
t);s;s=_(s)){let i=p(s).filter(n);if(i.length)return{element:PA(i.reduce((a,l)=>r(l)<r(a)?l:a))}}return null}var DA=30,a1=new h,c1=new w,mr=t=>a1.get(t)??"",FA=t=>mt(t)&&!F(t)&&!u(_(t),D)&&S(t)&&!it(f(t)+pt(t)+mr(t))&&!Vt(t)&&!!X0(
t),f1=t=>co(Gt(t),Mo(null)??[]).filter(o=>!u(o,D));function l1([t,o]){let e=t.split(/\s+/).map(ao).filter(Boolean),r=Object.
keys(V0).filter(i=>V0[i].some(a=>e.includes(a))),n=i=>{let a=ao(p(i).map(l=>`${l.id} ${k(l,"class")}`).join());return[...e,
...r].filter(l=>a.includes(l)).length};return c1=new w(f1(t)),(Mo(o)??[]).flatMap(p).filter(FA).sort((i,a)=>n(a)-n(i)).slice(
0,DA).map(nt)}function u1([t,o]){let e=ot(o),r=f1(t).find(n=>!c1.has(n));return e&&r&&a1.set(e,gt(tt(r,Bt)||f(r))),!!e&&
!!r}var BA={date:["date"],time:["time"],"datetime-local":["date","date and time"],month:["month"],week:["week"],number:["num\
ber"],email:["email"],password:["password"],tel:["phone"],url:["URL"],color:["color","colour"]},Ri=t=>/[\p{L}\p{N}]{2}/u.
test(t),Sn=t=>Kn.test(f(t));function p1(t){let o=t.toLowerCase().replace(na,"");return Object.hasOwn(V0,o)?V0[o]:[]}var hf=t=>t.
replace(/([a-z])([A-Z])/g,"$1 $2").replace(/[-_]+/g," ");function WA(t,o){let e=o.filter(s=>s.matches(Dt.namedIcon)),r=[
...e,...o.filter(Bt)].flatMap(s=>[...E0(s),f(s)]);r.push(...T0(t));let n=(e.length?r:[...r,...Eo(t).map(([,s])=>s)]).map(
hf).join(", ");return Fl.flatMap(([s,i])=>s.test(n)?i:[])}function ki(t){if(Ri(tt(t,Bt))||F(t))return[];let o=Je(t),e=[...o.
flatMap(E0),f(t),...o.map(a=>k(a,"alt"))];e.push(...T0(t),...Dr(t)&&Ze(t)?["x"]:[]);let r=e.map(a=>a.toLowerCase().replace(
na,"")),n=Hl.flatMap(([a,l])=>r.some(N=>a.test(N))?l:[]),s=[];uo(s,"hint",[...[...e,...r,...e.flatMap(p1)].map(hf),...n]),
uo(s,"hint",WA(t,o));let i=Eo(t).map(([,a])=>a).join(", ");return uo(s,"hint",Bl.flatMap(([a,l])=>a.test(i)?l:[])),s}function $A(t){
let o=["name","id","data-testid","data-action"].map(e=>k(t,e));return!Ri(tt(t,Bt))&&!F(t)&&(Sn(t)&&o.push("close"),o.push(
...Je(t).flatMap(E0)),o.unshift(...o.flatMap(p1).reverse()),(f(t)==="\u2630"||o.some(e=>Vl.test(e)))&&o.push("menu")),U(
t,"input")&&st(t)&&o.push(...BA[t.type]??[]),o.map(hf)}function HA(t){let o=u(t,$("row"));if(!o)return[];let e=io(o).flatMap(
p),r=e.find(s=>M(s)==="cell"&&Ri(f(s))),n=!e.some(s=>s!==t&&M(s)===M(t)&&j(s));return r&&n&&!p(r).some(s=>F(s)&&!At(s))?
[gt(f(r))]:[]}function UA(t){let o=t.closest("[role=tabpanel]");return o&&!p(o).some(r=>r!==t&&st(r)&&j(r))?So(o):[]}function VA(t){
return yt(t).flatMap(o=>{let e=o.nextSibling;return e&&eo(e)&&f(o)&&J(c(o),c(e))&&e.data.trim()?Ut(`${f(o)} ${e.data.replace(
/\s+/g," ")}`):[]})}function GA(t,o){uo(t,"nearby",VA(o));let e=o.closest("td");e&&p(e).filter(F).length===1&&uo(t,"row",
Ia(o))}function jA(t,o){return(!o||U(t,"select")&&!yt(t).some(j))&&F(t)&&t.type!=="password"&&!At(t)}var ko=K(t=>{let o=[
...Eo(t)],e=o.some(([r])=>r==="text"||r==="label"||r==="aria");return jA(t,e)&&uo(o,"shown",[st(t)?Re(t)??"":f(t)]),F(t)&&
!o.some(([r])=>r==="label")&&uo(o,"row",HA(t)),M(t)==="editor"&&uo(o,"row",UA(t)),At(t)&&GA(o,t),t.type==="file"&&S(t)&&
uo(o,"shown",[Pa(t)]),uo(o,"title",[mr(t)]),(!e||!Ri(o[0][1]))&&uo(o,"hint",$A(t)),o});var qA=3e3,En=$("button","link"),m1=t=>En(t)||Mt(t)&&!p(t).some(D),Ni=t=>[...ko(t).filter(([o])=>o!=="shown"&&o!=="row").
map(([,o])=>o),...["name","id","autocomplete","type"].map(o=>k(t,o))].join(" "),fe=t=>at().filter(o=>t(o)&&j(o)&&!Vt(o)),
Oo=t=>o=>ko(o).some(([e,r])=>e!=="hint"&&t.test(r.replace(/[^\p{L}\p{N}×]+/gu," ").trim()));function We(t,...o){for(let e of o){
let r=t.filter(e);if(r.length)return r}return[]}var gf=()=>!0,Ii=t=>U(t,"input")&&/^(text|email|tel|search)$/.test(t.type),
hr=t=>Ii(t)&&(t.type==="search"||vo(t)==="searchbox"||!!u(t,"[role=search], search")||Yn.test(Ni(t))),h1=t=>hr(t)||Pr.test(
Ni(t)),d0=t=>t.form??u(_(t),o=>p(o).some(e=>Ot(e)&&f(e)))??document.body;function bf(){let t=fe(n=>n.localName==="input"&&
n.type==="password"),o=t.filter(n=>t.filter(s=>d0(s)===d0(n)).length===1),e=n=>k(n,"autocomplete")!=="new-password";return We(
o,n=>e(n)&&p(d0(n)).filter(En).some(Oo(S0)),e,gf)}var d1=[t=>k(t,"autocomplete").includes("username"),t=>Bu.test(Ni(t))];
function g1(){let t=bf(),o=fe(e=>Ii(e)&&!hr(e));if(!t.length){let e=n=>Ot(n)&&(Oo(S0)(n)||Oo(ha)(n)),r=o.filter(n=>p(d0(
n)).some(e));return We(r,...d1,()=>o.length===1)}return t.flatMap(e=>{let r=p(d0(e)),n=o.filter(s=>r.includes(s)&&r.indexOf(
s)<r.indexOf(e));return We(n,...d1,gf).slice(-1)})}function KA(){let t=bf()[0]??g1()[0];if(!t)return fe(En).filter(Oo(S0));
let o=d0(t),e=fe(s=>Ot(s)&&(s.form===o||x(o,s))),r=e.filter(s=>s.type==="submit"&&s.form),n=We(e,s=>r.includes(s)&&Oo(S0)(
s),Oo(S0),Oo(ha),s=>r.length===1&&s===r[0]);return e.length||!t.form?n:fe(s=>x(o,s)&&mt(s)).filter(Oo(S0))}function b1(){
let t=We(fe(Ii),hr,o=>Pr.test(Ni(o)));return We(t,o=>!u(o,"header, nav, aside, footer"),gf)}function zA(){let[t]=b1();if(!t)
return fe(En).filter(Oo(Xn));let o=t.form??_(_(t));return fe(e=>En(e)&&x(o,e)).filter(Oo(Nu))}function XA(){let t=fe(s=>Ot(
s)&&s.type==="submit"&&!!s.form),o=ft()?.form,e=s=>p(d0(s)).filter(Ii).some(hr),r=s=>p(d0(s)).some(i=>F(i)&&j(i)),n=o?t.
filter(s=>s.form===o):t.filter(s=>r(s)&&!e(s));return We(n,Oo(/^submit$/i),s=>!Oo(ma)(s))}function YA(t,o){if(f(t)||!T0(
t).includes("x"))return!1;let e=p(o).find(r=>Z(r)&&j(r));return!e||c(t).top<(_o(e)[0]??c(e)).bottom}function JA(){let t=Po().
at(-1);if(!t)return[];let o=fe(n=>x(t,n)&&(m1(n)||us(n))),e=n=>Sn(n)||!pt(n)&&X(n,Y.close)||YA(n,t),r=n=>o.length===1&&Oo(
Fu)(n)&&!f(t).includes("?")&&!p(t).some(F);return We(o,Oo(qn),e,Oo(ma),Oo(zn),r).slice(0,1)}function ZA(t){let o=u(t,e=>Jn.
test(`${mo(e)} ${k(e,"aria-label")} ${f(e)}`));return!o||f(o).length>=qA?!1:window!==top||!o.matches("html, body, main")}
function QA(){let t=[Mu,Pu,Du].map(Oo),o=fe(e=>m1(e)&&t.some(r=>r(e)));return We(o.filter(ZA),...t)}var Tn=new g([["user\
 name field",g1],["password field",bf],["log-in button",KA],["search field",b1],["search button",zA],["form's submit but\
ton",XA],["dialog's close button",JA],["button that accepts cookies",QA]]),gr=t=>t.filter(o=>(o==="dialog"?Po():Tn.get(o)?.())?.
length);var _i=class{found=new g;constructor(o,e){this.query=o,this.roots=e}inside(){return this.roots.flatMap(p)}covers(o){return ro(
this.roots,o)}aimsAt(...o){return o.includes(this.query.aim)}add(o,e,r=[],{line:n,...s}={}){let i=this.found.get(o)??{element:o,
role:e,names:[],lines:[]};i.names.push(...r),n&&i.lines.push(n),this.found.set(o,Object.assign(i,s))}addControl(o,e){this.
add(o,M(o)??"text",e,{control:D(o)||Mt(o)})}addRegion(o,e,r){this.add(o[0],e,[r],{extent:o,region:!0})}},te=(t,o)=>o.map(
e=>[t,e]);var tC=300,oC=kt(()=>{let t=o=>!u(o,"nav, aside, header, footer")&&S(o);return new d([...Ht].filter(o=>at().some(e=>M(e)===
o&&t(e))))});function Of(t,o,e){if(M(t)==="row")return!0;let r=u(o,Et);return r&&x(r,t)&&f(r).length<2*f(t).length?!1:M(
t)===e||Ro(t)||p(t).some(i=>Ot(i)&&!x(i,o))&&f(t).length<tC&&It(o)===f(o)?!0:!oC().has(e)||X(t,e)}function eC(t,o,e){if(Ht.
has(e)){let r=ae(o,e)??(t.aimsAt("miss")&&!fo(o)?o:null);return r&&Of(r,o,e)?r:null}return e==="dialog"?oo(o):e==="alert"||
e==="status"?u(o,Et):u(o,$(e))??(e==="section"?ae(o,"card"):null)}function rC(t,o){let e=u(t,i=>i===o||!Ft(i))??o,r=t.previousSibling instanceof
Text&&/\p{L} \p{Ll}+ $/u.test(t.previousSibling.data),n=!Ft(t)||!r&&(D(t)||Se(t)),s=f(t).split(`
`).filter(i=>n||i===It(t));return[tt(e,D),...s]}function Mi(t,o,e){let r=(n,s)=>{let i=e==="row"?or(n):null,a=i?.[0]??eC(
t,n,e);if(!a||!t.covers(a))return;let l=s??It(n),N=s===null?[l,...rC(n,a)]:[l],P=Ht.has(e)&&M(a)!==e,V=i||e==="row"&&Wh(
a)||io(a);t.add(V[0],e,te("prose",N.filter(Boolean)),{line:l,region:!0,guessed:P,extent:V})};for(let n of co(o,t.roots))
r(n,null);for(let n of t.inside())!U(n,"input")||!st(n)||n.type==="password"||t.aimsAt("see")&&n.closest("tr")?.querySelector(
"th, label")||o.isIn(n.value)&&!hr(n)&&S(n)&&r(n,n.value)}var nC=12,x1=4,sC=8,iC=12,aC=60,cC=40,fC=3;function lC(t,o){if(M(o)==="row")return!1;let[e,r]=Lt(o);return r&&!J(c(e),c(
r))?!0:co(t,[o]).some(n=>t.is(f(n)))}function uC(t,o){let e=H(o).findLast($("list")),r=u(o,$("table"))??_(e??null)??_(_(
o))??_(o)??o,n=q=>!x(o,q)&&(c(q).top<c(o).top||s(q)),s=q=>q.matches("[role=columnheader], thead *")&&u(q,$("table"))===r,
i=q=>p(q).filter(ct=>ct.matches("th, [role=columnheader], thead td")&&n(ct)&&t.hasWords(f(ct))),[a]=M(r)==="table"?Ie(r):
[];if(a&&cn(a))return i(a);let l=i(r);if(l.length)return l;if(p(r).some(_e))return O1(t,o).filter(wf);let N=i(_(_(r))??r),
P=N.length?N:co(t,[r]).filter(n).filter(T1).slice(0,1);if(P.length)return P;let V=pC(t,r);return V.length?V:O1(t,o)}function pC(t,o){
let e=H(o,sC).find(i=>ht(i,-1).filter(B).some(f)),r=e&&ht(e,-1).filter(B).find(f);if(!r||Math.abs(c(e).top-c(r).bottom)>
iC)return[];let n=p(r).filter(i=>Z(i)&&S(i));return n.every(i=>J(c(i),c(n[0])))?co(t,[r]).filter(T1).slice(0,1):[]}function O1(t,o){
let e=r=>t.is(f(r))&&(y1(ge(r),o)||mC(r,o));return co(t,[zs(o)]).filter(e).slice(-1)}var y1=(t,o)=>!!t&&!!o&&c(t).top<c(
o).top&&u(t,$("table"))===u(o,$("table"))&&Ks(t,o);function S1(t){let o=ge(t);if(!o||p(o).some(st))return[];let[e]=Lt(o).
filter(n=>x(n,t)),r=n=>{let[s]=vt(c(Q(n)));return c(e).left<s&&s<c(e).right&&y1(o,ge(n))};return!e||gt(f(e))!==f(t)?[]:p(
zs(o)).filter(n=>F(n)&&j(n)&&r(n))}var dC=t=>wt(t)||t.matches(".h1, .h2, .h3, .h4, .h5, .h6"),wf=t=>z(_(t)??t).filter(o=>dC(
o)&&J(c(o),c(t))).length>=fC;function mC(t,o){let[e,r]=[c(_(t)??t),c(o)];return Math.abs(e.width-r.width)>cC||!wf(t)?!1:
H(t,x1).flatMap(s=>ht(s,1)).filter(B).filter(s=>c(s).top>=e.bottom).some(s=>x(s,o))}function E1(t){let o=c(t);if(!wf(t))
return[];let r=p(zs(t)).filter(n=>st(n)&&j(n)).filter(n=>c(n).top>=o.bottom&&o.left<=c(n).left&&c(n).right<=o.right);return r.
length&&c(r[0]).top-o.bottom<aC?r:[]}var T1=t=>H(t,x1).some(o=>[...ht(o,-1),...ht(o,1)].some(e=>J(c(e),c(o))));function v1(t){
let[o,...e]=Lt(t);return e.some(r=>J(c(r),c(o)))}function hC(t,o){let e=u(o,s=>v1(_(s)??s)&&z(_(s)??s).length>1),r=e?Lt(
_(e)??e).filter(s=>s!==e&&f(s)):[],n=s=>vt(c(s))[0]>c(t).left&&vt(c(s))[0]<c(t).right;return M(t)!=="cell"&&r.some(s=>J(
c(s),c(o))&&n(s))}function xf(t,o){let[e]=o,r=o.length>1&&or(e)?.[1]===o[1];if(!r&&lC(t,e))return[];let n=r?o:io(e).flatMap(
Lt);return[...new d(io(e).flatMap(s=>uC(t,s)))].flatMap(s=>{let i=c(s).left+Math.min(c(s).width/2,nC),a=w1(i,n,s);for(;a&&
hC(a,s);)a=v1(a)?w1(i,Lt(a),s):void 0;return a?[{cell:a,header:s}]:[]})}function w1(t,o,e){let r=o.filter(l=>c(l).left<=
t&&t<c(l).right),n=u(e,$("cell"))??e,s=l=>Math.abs(c(l).left-c(n).left)+Math.abs(c(l).right-c(n).right),i=n.getAttribute(
"aria-colindex"),a=i&&o.find(l=>l.getAttribute("aria-colindex")===i);return a?r.includes(a)||!r.length?a:void 0:r.sort((l,N)=>s(
l)-s(N))[0]}function A1(t){let o=ge(t),e=o?Lt(o):[],r=e.find(a=>it(f(a)));if(!o||!r||f(r)!==f(t)||!x(r,t))return[];let[n,s]=p(o).filter(
a=>F(a)&&!At(a)&&j(a)),i=e.slice(e.indexOf(r)+1).find(a=>n&&x(a,n));return i&&!s&&f(i)===f(n)?[n]:[]}function yf(t,o){let[
e,r,n]=[Wo(t),c(t),c(Q(o))],s=u(t,q=>x(q,o)),i=q=>e.some(ct=>x(ct,q));if(!s||!i(s)||!J(r,n))return e;let a=b(s).direction===
"rtl",l=(q,ct)=>a?q.left>=ct.right:q.right<=ct.left;if(l(n,r))return[];let N=q=>Z(q)&&S(q)&&l(c(q),n),P=ht(s,1).filter(B).
filter(i),V=P.findIndex(q=>p(q).some(N));return[s,...V<0?P:P.slice(0,V)]}var gC=120,bC=4,OC=4,C1=/^(on|off|yes|no|(en|dis)abled|(in)?active)$/i;function L1(t,o,e){if(xC(t,o,e)||!o.is(f(e).replace(
/^\d\d?[.)] |\(\w+\)/g,""))||t.aimsAt("choose","set")&&yC(e))return;let r=u(e,"label")?.control;if(r&&j(r)&&!t.aimsAt("c\
hoose"))return;let n=EC(t,e);if(n)t.add(n,"dropdown",[["nearby",f(e)]],{control:!0,guessed:!0});else if(t.aimsAt("conten\
t")){let s=dr(e,o,"next to");if(!s)return;t.add(s.element,M(s.element)??"text",[["nearby",f(e)]],{text:s.text})}else t.aimsAt(
"choose","toggle","set","upload","state")&&TC(t,e)}function Ef(t){let o=ht(t,1).find(e=>it(Yt(e)));return o&&J(c(o),c(t))&&
!C1.test(Yt(o))?o:null}function wC(t){let o=H(t,OC).find(i=>p(i).some(Sf)),[e,r]=o?p(o).filter(i=>Sf(i)&&!x(i,t)):[];if(!o||
!e||r)return null;let n=Ef(e);return(n?B(n)&&x(n,t):!0)&&gt(Yt(n??o))===f(t)?e:null}function xC(t,o,e){let r=t.query.role===
"checkbox"?"checkbox":"switch";if(t.query.role!==r&&(t.query.role||!t.aimsAt("toggle","set","state")))return!1;let n=tt(
e,z0),s=o.is(n)?wC(e):null;return!s||!R0(s)?!1:(t.add(s,r,[["nearby",n]],{control:!0,guessed:!0}),!0)}var yC=t=>!!t.id&&
et(document,`select[aria-labelledby~="${CSS.escape(t.id)}"]`).some(S);function Sf(t){return u(t,SC)||Ze(t)?!1:D(t)?j(t):
S(t)&&(Mt(t)||Ee(t))}var SC=t=>t.matches("a[href]:not([role], [aria-haspopup], [aria-expanded])")&&/^(?!#|javascript:)./i.
test(k(t,"href"));function Tf(t){let o=n=>c(Q(n)).bottom<=c(t).top,e=n=>M(n)==="link"&&J(c(n),c(t))&&f(n).startsWith(`${f(
t)} `),r=Wo(t).flatMap(p).find(n=>!x(n,t)&&Sf(n)&&!o(n)&&!e(n));return r&&c(Q(r)).top-c(t).top<=gC?r:null}function EC(t,o){
let e=t.query.role==="dropdown";if(!e&&!t.aimsAt("content","set"))return null;let r=(e||u(o,"label"))&&Tf(o);return r&&(k0(
r)||ys(r))?r:null}function TC(t,o){let e=Tf(o);e&&(t.aimsAt("toggle","set","state")&&vC(o,e)?t.addControl(e,[["nearby",f(
o)]]):AC(t,o,e))}function vC(t,o){let[e]=o.type==="checkbox"?yt(o):[],r=e?f(e).split(/\s+/):[];if(!e||!r.every(i=>C1.test(
i)))return!1;let n=u(t,i=>x(i,o)),s=p(n??t).filter(i=>Z(i)&&S(i));return x(e,s[s.indexOf(t)+1]??null)&&!Ef(e)}function AC(t,o,e){
if(R0(e)&&Ef(e))return;let r=D(e)&&f(e)&&!e.matches("[aria-haspopup], [aria-expanded]");if(t.aimsAt("state")&&r&&qo(e)===
null)return;let n=["nearby",f(o)];(ws(e)||Ga(e))&&t.aimsAt("choose","set")?R1(t,yf(o,e),n):F(e)?CC(t,e,o)&&t.addControl(
e,[n]):LC(t,e,n)}var CC=(t,o,e)=>t.aimsAt("upload")?o.type==="file"&&!!u(e,"label")&&!u(e,"label")?.control:t.aimsAt("ch\
oose")&&o.localName==="select"&&RC(o,e);function R1(t,o,e){let[r,n]=o.flatMap(p).filter(i=>F(i)&&j(i));r&&!n&&M(r)==="ch\
eckbox"&&!yt(r).some(f)&&t.aimsAt("set")?t.addControl(r,[e]):o.length&&t.addRegion(o,"dropdown",e)}function LC(t,o,e){t.
aimsAt("choose")&&(p(o).some(At)||Fn(o))||t.add(o,kC(o,t.query.aim),[e],{control:!0,guessed:!0})}var RC=(t,o)=>f(o).endsWith(
":")&&!Eo(t).some(([e])=>e!=="text");function kC(t,o){return o==="toggle"&&qo(t)!==null?"switch":o==="choose"?"dropdown":
"button"}function k1(t,o){if(!fo(o)&&!u(o,wt))return;let[e,r]=Wo(o).flatMap(p).filter(n=>st(n)&&j(n));!e||r||t.found.has(
e)||!yt(e).some(f)&&!k(e,"placeholder")&&t.addControl(e,[["hint",f(o)]])}function N1(t,o,e){let r=/^.+?(?=[.?:]\s)/.exec(
f(e))?.[0];if(!r||!o.is(r))return;let[n,s]=p(e).filter(i=>st(i)&&j(i));n&&!s&&!yt(n).some(f)&&t.addControl(n,[["nearby",
r]])}function I1(t,o,e){let r=t.aimsAt("choose")&&o.is(f(e))?Tf(e):null;if(!r||!(ws(r)||Ga(r)))return;let n=yf(e,r);n.flatMap(
p).some(i=>$("dropdown")(i)&&j(i))||R1(t,n,["row",f(e)])}function _1(t,o,e){if(!t.aimsAt("choose","set")||u(e,"label")||
!ws(e))return;let r=tt(e,n=>p(n).some(s=>D(s)||s.control));o.is(r)&&t.addRegion([e],"dropdown",["nearby",r])}function M1(t,o){
for(let e of H(o,bC)){let[r,n]=p(e).filter(a=>a.matches("input[type=file]"));if(n)return;if(!r)continue;let s=J(c(r),c(o))&&
_t(c(r),c(o))&&!S(r),i=m(e).borderTopStyle==="dashed"&&!wo(o);(s||i)&&t.addControl(r,te("line",[It(o),f(o)]))}}function P1(t,o,e){
if(!(!t.aimsAt("type","set","choose","toggle")||!o.is(f(e))))for(let r of new d([...S1(e),...E1(e),...A1(e)]))t.covers(r)&&
!yt(r).some(f)&&t.addControl(r,[["row",f(e)]])}var NC=6;function D1(t,o){for(let e of t.inside())FC(t,o,e);for(let e of co(o,t.roots))t.aimsAt("see")&&IC(o,e)||$C(t,o,
e);B1(t)&&BC(t,o)}function IC(t,o){let e=z(o).filter(f),r=s=>f(s).includes(`
`)&&$o(m(s)),n=(s,i)=>!!i&&r(s)&&r(i)&&t.isIn(`${f(s).split(`
`).at(-1)} ${gt(f(i))}`);return!e.some(s=>t.isIn(f(s)))&&e.some((s,i)=>n(s,e[i+1]))}var F1=t=>t.hasAttribute("aria-label")||
t.hasAttribute("title")||t.hasAttribute("aria-labelledby");function _C(t,o){let e=M(t);return e==="option"&&t.localName===
"option"?o.aim==="option"||o.role==="option":ye.has(e)||e==="image"||t.localName==="output"||F1(t)}var MC=t=>!F(t)&&!F1(
t)&&!t.firstElementChild&&!bo(t)&&!ze().has(t)&&t.localName!=="input"&&!t.labels?.length&&/\p{L}{2}/u.test(t.textContent);
function PC(t,o){let e=Ot(t)&&k(t,"aria-labelledby")?u(t,"[aria-level]"):null,r=e&&t0(e);return!!r&&!x(t,r)&&o.is(tt(r,D))}
var B1=t=>t.aimsAt("click","point")&&(t.query.role==="icon"||!/[\p{L}\p{N}]{2}/u.test(t.query.name??"")),DC=(t,o)=>D(o)&&
B1(t)?ki(o):[];function FC(t,o,e){if(t.query.role==="image"&&e.localName==="svg"&&WC(t,o,e),!_C(e,t.query)||MC(e)&&!o.hasWords(
e.textContent)||!j(e)||!t.query.role&&PC(e,o))return;let r=D(e),n=[...ko(e),...DC(t,e)].filter(([s,i])=>o.hasWords(i)&&(s!==
"text"||r));!n.length||qe(e)||(r||M(e)==="image"||!u(e,D))&&t.addControl(e,n)}function BC(t,o){let e=t.inside().filter(n=>n.
matches("i, svg, span[class*=icon]")).filter(n=>!u(n,D)||Dr(n)&&Ze(n)).filter(n=>ki(n).some(([,s])=>o.is(s))&&S(n)),r=e.
filter(n=>u(n,Mt));for(let n of r.length||t.found.size?r:e)t.add(n,"icon",ki(n),{guessed:!0})}function WC(t,o,e){let r=Eo(
e).filter(([n,s])=>n!=="text"&&o.hasWords(s));r.length&&j(e)&&t.add(e,"image",r)}function $C(t,o,e){if(HC(t,e))return;t.
aimsAt("upload")&&M1(t,e),P1(t,o,e),UC(t,o,e),_1(t,o,e);let r=jC(e);if(r&&t.covers(r)&&qC(t,e,r),r&&t.found.has(r)&&!VC(
e,t.query.role))return;let n=GC(e,t.query.role);ZC(t,e,n),r||(n?I1:L1)(t,o,e),!(r&&D(r)||!t.aimsAt("type"))&&(o.is(f(e))?
k1(t,e):N1(t,o,e))}function HC(t,o){if(!t.aimsAt("click","point","expand"))return!1;let e=u(o,us),r=e??bp(o);if(!r||t.aimsAt(
"expand")&&!At(r))return!1;e?.control&&t.found.delete(e.control);let n=!!(e??wo(r));return t.add(r,e?"button":"text",[["\
line",It(o)]],{control:n}),!0}function UC(t,o,e){if(!t.aimsAt("anchor"))return;let r=tt(e,D);r!==f(e)&&!D(e)&&o.is(r)&&t.
add(e,"text",[["prose",r]],{line:It(e)})}var VC=(t,o)=>o==="cell"||o==="alert"||o==="status"||!!u(t,wt);function GC(t,o){
return o==="cell"?u(t,$("cell")):u(t,o==="alert"||o==="status"?Et:wt)}function jC(t){let o=wo(t);return!o||D(o)||qo(o)!==
null?o:u(t,e=>{let r=_(e);return e===o||!r||M(r)==="list"||f(r)!==f(e)&&Se(e)})}function qC(t,o,e){let r=It(o);if(F(e)&&
!At(e))t.add(o,"text",[["prose",f(o)]],{line:r});else{let n=f(e).includes(r)?r:f(e),s=n.includes(`
`)&&f(e).startsWith(n)?[gt(n)]:[];t.aimsAt("click")&&YC(o,e)&&s.push(f(o));let i=[...zC(o,e),...XC(o,e)],a=[...te("line",
[n,...s]),...te("nearby",i)];t.add(e,KC(t,e),a,{line:r,control:!0})}}function KC(t,o){if(t.aimsAt("choose","set")&&Zr(o))
return"dropdown";let e=t.query.role??(t.aimsAt("toggle")?"checkbox":null);return M(o)??(e&&Cr.has(e)&&qo(o)!==null?e:"te\
xt")}function zC(t,o){let e=gt(tt(o,r=>!x(r,t)&&z0(r)));return e===gt(f(o))?[]:[e]}function XC(t,o){let e=t.nextElementSibling;
return!e||!o.matches("li, [role=option]")||!f(o).startsWith(f(t))?[]:c(e).left-c(t).right>NC&&m(e).color!==m(t).color?[f(
t)]:[]}var YC=(t,o)=>o.matches("summary, [aria-expanded]")&&!Zr(o)&&f(o).startsWith(f(t));function JC(t,o,e){return o?o===
u(t,wt)?"heading":Et(o)??M(o)??"text":e==="heading"&&ni(t)?"heading":"text"}function ZC(t,o,e){let r=e??o,n=t.aimsAt("cl\
ick","point")&&Z(r)?[gt(f(r))]:[],s=te("prose",[f(r),tt(r,Bt),...n]);t.add(r,JC(o,e,t.query.role),s,{line:It(o)})}var QC=.45,tL=.7,oL=.6,Pi=60,vf=200,H1=t=>t==="header"||t==="footer"||t==="sidebar",eL=t=>/^(fixed|sticky)$/.test(m(t).position);
function Af(t){let{width:o,height:e}=c(t);return e>o&&o<QC*document.documentElement.clientWidth}function U1(t,o){let{top:e,
bottom:r,left:n,right:s,width:i,height:a}=c(t),{clientWidth:l,clientHeight:N,scrollHeight:P,scrollTop:V}=document.documentElement;
if(o==="sidebar"){let lt=Math.min(Math.abs(n),Math.abs(l-s));return Af(t)&&a>tL*N&&lt<Pi}if(a>vf||i<oL*l)return!1;let[q,
ct]=u(t,eL)?[0,N]:[-V,P-V];return Math.abs(o==="header"?e-q:ct-r)<Pi}var W1=(t,o)=>new RegExp(`(^|\\s)((${Il})-)?${o}(\\s\
|$)`).test(mo(t));function $1(t,o){let e=o!=="footer"&&t.matches("nav, [role=navigation]");return o==="sidebar"?(e||X(t,
Y.sidebar))&&Af(t):!e&&!X(t,o==="header"?Y.topBar:Y.bottomBar)?!1:U1(t,o)&&!oo(t)&&!p(t).some($(o))}function V1(t,o){if(!H1(
o)||Et(t))return!1;let e=r=>M(r)===o||W1(r,o)||$1(r,o);return W1(t,o)||$1(t,o)&&!u(_(t),e)}function rL(t){let[o,{clientWidth:e,
scrollTop:r}]=[c(t),document.documentElement];return Math.min(Math.abs(o.left),Math.abs(e-o.right))>Pi||o.height<vf||o.top+
r>vf?!1:Af(t)&&z(t).filter($("menu")).length>1?!0:z(_(t)??t).map(c).some(s=>s.width>2*o.width&&J(s,o)&&!_t(s,o))}function G1(t){
if(!H1(t))return[];let o=n=>Xt(n)||/^[1-9]/.test(m(n)[c(n).left>Pi?"borderLeftWidth":"borderRightWidth"]),e=n=>!M(n)||t===
"sidebar"&&M(n)==="header",r=n=>(U1(n,t)&&o(n)||t==="sidebar"&&rL(n))&&S(n)&&!oo(n);return sr(at().filter(n=>e(n)&&r(n)&&
!u(n,Et)&&p(n).some(mt)))}var j1=6,nL=$("button","link"),sL=$("list","table"),iL=$("list","table","form");function q1(t,o){if(Ht.has(o)){let e=o===
"row"&&t.query.within?Nh(t.roots):null;for(let r of e??Nc(t.roots,o).map(io))t.add(r[0],o,[],{extent:r})}else if(o==="di\
alog"){let e=t.inside(),r=Po().length||!t.aimsAt("scope")?Po():Rp();for(let n of r)e.includes(n)&&t.add(n,o)}else o==="a\
lert"||o==="status"||o==="text"?(gL(t,o),o==="alert"&&hL(t)):(aL(t,o),cL(t,o))}function aL(t,o){if(o==="dropdown"&&pL(t),
(o==="checkbox"||o==="switch")&&dL(t,o),o==="icon"&&t.aimsAt("click","point")&&uL(t),o==="menu")for(let e of t.inside().
filter(xL))t.add(e,o);for(let e of t.inside())t.found.has(e)||SL(t,e,o)}function cL(t,o){if(o==="field"&&!t.found.size&&
lL(t),!(t.found.size||t.query.within))for(let e of[...G1(o),...fL(t,o)])t.add(e,o,[],{guessed:!0})}function fL(t,o){if(o===
"list")return t.aimsAt("scope")?qh(t.inside()):[];let e=o==="table"?Xs(t.inside()):[],r=u(_(e[0]??null),n=>e.every(s=>x(
n,s)));return r?[r]:[]}function lL(t){let[o,[e]]=[ft(),t.roots];o&&st(o)&&M(e)==="cell"&&u(o,rt)&&Pt(c(o),c(e),j1)&&Pt(c(
e),c(o),j1)&&t.addControl(o,[])}function uL(t){let o=e=>nL(e)&&!f(e)&&!!e.querySelector("svg, i, img");for(let e of t.inside().
filter(o).filter(S))t.add(e,"icon",[],{control:!0,guessed:!0})}function pL(t){let o=!!(t.query.within??t.query.anchor),e=t.
inside().filter(r=>Zr(r)||o&&ys(r));for(let r of e.filter(j))t.add(r,"dropdown",[],{control:!0,guessed:!0})}function dL(t,o){
for(let e of t.inside().filter(R0))t.add(e,o,[],{control:!0,guessed:!0})}var mL=t=>Z(t)&&Ye.test(t.textContent)&&c0(t)&&
!u(t,o=>Et(o)||o.matches("tr, li, pre"));function hL(t){let o=t.aimsAt("see","miss")&&!t.found.size?Zb():null;o&&t.covers(
o)&&t.add(o,"alert",[],{guessed:!0})}function gL(t,o){for(let n of t.inside()){let s=Et(n)??(o==="alert"&&mL(n)?"alert":
null);!s||!S(n)||!(f(n)||t.aimsAt("content"))||t.add(n,s,[],{guessed:M(n)!==s||!f(n)})}let[e,r]=t.roots;o==="text"&&!t.found.
size&&!r&&e!==document.documentElement&&t.add(e,"text")}function bL(t,o){if(j(o)||sL(o)&&!Ct(o))return!0;let e=_(o);return t.
aimsAt("upload")&&o.type==="file"&&!!e&&S(e)}function OL(t){let o=Q(t);if(o===t||f(o))return!1;let e=p(o).filter(S),r=e.
filter(n=>n.localName==="svg");return r.length>0&&r.every(n=>/^rgba\(.*, 0\)$/.test(m(n).color))&&!e.some(Xt)}function wL(t){
if(OL(t))return!0;if(m(t).opacity!=="0")return!1;let o=p(_(t)??t).slice(1).filter(e=>e!==t);return o.length>0&&!o.some(S)}
var xL=t=>X(t,Y.menu)&&m(t).position==="absolute"&&S(t)&&p(t).slice(1).some(D)&&!p(t).some($("menu"));function yL(t,o,e){
let r=M(o)??(o.localName==="svg"&&t.aimsAt("miss")?"image":null);if(e==="editor"&&r==="field"&&o.localName==="textarea")
return e;let n=ye.has(e)&&ye.has(r)&&o.localName!=="option";return r===e||n?r:(!r||r==="menu"||e==="sidebar")&&V1(o,e)?e:
null}function SL(t,o,e){let r=yL(t,o,e);if(!r||!bL(t,o)||qe(o))return;let n=iL(o)&&!!u(_(o),"nav, aside, header, footer,\
 [role=navigation]"),s=$("header","footer")(o)&&!!u(o,"article, section")&&!t.query.within,i=r==="button"&&Vb(o),a=r!==M(
o)||n||s||i||wL(o);if(M(o)==="table"){let l=Ie(o);t.add(l[0],r,[],{extent:l,guessed:a||EL(o)})}else t.add(o,r,[],{control:D(
o),guessed:a})}function EL(t){let o=t.localName==="table"?[]:p(t).filter($("row"));return o.length>0&&o.every(e=>he(e).length===
1)}function K1(t,o){if(!/^[a-z]+( [a-z]+)?$/i.test(o))return;let e=Wu.test(o),r=e?Y.spinner:o.toLowerCase().replace(" ",
"-");for(let n of t.inside())(e&&(vo(n)==="progressbar"||n.matches(Dt.spinner)||lm().has(n)||mm(n))||X(n,r))&&S(n)&&t.add(
n,t.query.role??"image",[["aria",o]])}function TL(t,o){let e=f(t).split(`
`).map(ao).filter(Boolean);return ao(o)?e.some(r=>ao(o).includes(r)):!e.length}function z1(t,o,e){let{role:r}=t.query;if(!ye.
has(r)&&r!=="heading"&&!(r===null&&t.aimsAt("click","point")))return;let n=[...t.found.values()],s=e.match(/\p{S}/gu)??[],
i=([,a])=>o.is(a)&&s.every(l=>a.includes(l));if(!n.some(({control:a,names:l})=>a&&l.some(i)))for(let a of t.inside()){if(!(r?
M(a)===r:D(a))||F(a)||!TL(a,e)||!j(a))continue;let N=sd(a);o.is(N)&&t.addControl(a,[["title",N]])}}var vL=4,AL=$("table","list","row","item","card"),X1=t=>t==="dialog"?de:$(t);function Y1(t,o,e){let r=X1(e);for(let n of t.
inside()){let s=Cf(n).find(a=>a&&o.hasWords(a));if(!s||Ct(n)||D(n)&&!n.matches("[role=listbox]"))continue;let i=M(n)==="\
table"?Ie(n):[n];t.addRegion(i,r(n)?e:"section",["aria",s])}for(let n of co(o,t.roots))t.aimsAt("drop")&&!t.query.role&&
LL(n)||DL(t,n,e)}var CL=(t,o)=>!t.matches("li, [draggable=true]")&&c(t).height>vL*c(o).height;function LL(t){let o=r=>r.
matches("li, [role=listitem], [draggable=true]")||Ro(r)&&!fo(t),e=r=>ao(tt(r,n=>D(n)&&!x(n,t)))===ao(f(t));return!u(t,wt)&&
!!u(t,r=>o(r)&&e(r)&&!CL(r,t))}var Cf=t=>[...So(t),k(t,"aria-label"),t.localName==="iframe"?k(t,"title")||k(t,"name"):""];
function RL(t){let o=u(t,r=>wt(r)||r.matches("legend, caption, summary"))??t;return u(t,r=>D(r)||k0(r))&&o===t&&!si(t)?null:
o}function J1(t){let o=u(t,"td, th, [role=columnheader]");return!!o&&!o.querySelector("table")}var kL=(t,o)=>J1(t)||o.length===
1&&f(o[0])===f(t);function NL(t,o,e){if(e==="section")return{extent:o,role:e};let r=X1(e),n=sr(o.flatMap(p).filter(a=>r(
a)&&!Ct(a))),s=e==="table"&&n.length?Ie(n[0]):n.slice(0,1);if(n.length&&n.every(a=>s.includes(a)))return{extent:s,role:e};
let i=e==="form"&&!n.length&&u(t,r);return{extent:o,role:i?e:"section"}}function Z1(t){let[o,e]=[t.closest("th, td"),t.closest(
"table")];return o&&e?.rows[0].cells.length===1&&e.rows[0].cells[0]===o&&e.rows.length>1&&(o.matches("th, [colspan]")||fo(
t))?e:null}var IL=(t,o)=>!!Z1(t)||fo(o)>0&&!J1(t)&&!u(t,"li");function _L(t,o){if(u(o,Et))return!0;let e=tt(o,r=>Bt(r)||
D(r)).replace(/\([^)]*\)/,"");return t.aimsAt("see")&&!Gt(t.query.name??"").is(e)}function ML(t){let[o,e]=z(t).filter(n=>f(
n)&&!D(n)),r=!!e&&J(c(o),c(e))&&!Z(t);return AL(t)||r||Bo(t).filter(f).length>1}function PL(t,o,e,r){let n=e.flatMap(p).
filter(s=>!x(r,s)&&(!x(s,r)||M(s)===o)&&!Ct(s));return o==="form"?n.some(s=>F(s)||M(s)===o):o!=="table"&&o!=="list"?!0:n.
some(ML)||t.aimsAt("miss")&&n.filter(Z).length>1}function DL(t,o,e){let r=RL(o);if(!r||e==="dialog"&&!oo(o))return;let n=e===
"section"?Ih(o):[];n.length?t.addRegion(n,e,["label",f(o)]):FL(t,o,r,e)}function FL(t,o,e,r){let n=r==="dialog"?oo(o):null,
s=n??Z1(o),i=s?[s]:Wo(e),a=IL(o,e)?"label":"nearby";if(a==="nearby"&&!n&&(kL(o,i)||_L(t,e)))return;let l=NL(o,i,r);if(!(t.
aimsAt("see","miss")&&!PL(t,r,i,e)))for(let N of BL(e,o))t.addRegion(l.extent,l.role,[a,N])}function BL(t,o){let e=tt(t,
n=>Bt(n)||D(n)),r=si(o)&&Se(o)&&f(t).startsWith(f(o));return new d([f(t),e,...r?[f(o)]:[]])}function WL(t,o){if(!t.aimsAt(
"state")||o.matches("[aria-selected], [aria-checked], [aria-expanded]"))return o;let[e,r]=p(o).filter(n=>F(n)&&j(n)||R0(
n));return e&&!r?e:o}function Q1(t,o,e){let[r]=t.roots,n=xf(o,t.roots);for(let{cell:s,header:i}of n)t.add(WL(t,s),e,te("\
label",[f(i),tt(i,Bt)]));if(!(n.length||M(r)==="row"))for(let s of co(o,t.roots)){if(!o.is(f(s))&&!f(s).includes(":"))continue;
let i=dr(s,o,"next to");!i||!t.covers(i.element)||t.add(i.element,e,[["label",f(s).split(":")[0]]],{text:i.text})}}function t8(t,o){
for(let e of t.inside()){if(!e.matches("fieldset, [role=radiogroup], [role=group]")||!e.querySelector("[type=radio], [ro\
le=radio], [aria-pressed]"))continue;let r=e.querySelector("legend")?.textContent??"",n=[...Cf(e),r].filter(s=>s&&o.hasWords(
s));n.length&&S(e)&&t.add(e,"dropdown",te("label",n),{region:!0})}}function o8(t,o){for(let{cell:e,header:r}of xf(o,t.roots)){
let[n,s]=p(e).filter(i=>F(i)&&j(i));n&&!s&&!yt(n).some(f)&&t.addControl(n,[["row",f(r)]])}}function e8(t,o){for(let e of t.
inside().filter(bt)){let r=Bs(e);if(r?.parts[0][0]!==e)continue;let n=u(r.around,"fieldset, [role=group]"),s=n?.querySelector(
"legend"),a=[...n&&p(n).filter(F).length===r.parts.length?Cf(n).concat(s?f(s):[]):[],...Kr(r.around)].filter(l=>l&&o.is(
l));a.length&&t.addControl(e,te("label",a))}}var r8=Co("section","form","table","list","menu","dialog","frame","sidebar","header","footer"),$L=/^((expand|collapse) )?(arrow|caret|chevron|triangle|expander|expand|collapse|plus)$/i;
function n8(t,o){let{name:e,role:r,containing:n}=t.query,s=HL(t);if(s)for(let i of s)t.add(i,M(i)??"text",[],{control:!0});else
r==="page"?t.add(document.body,r,[],{region:!0}):o&&e===null&&(r==="text"||r==="cell")?UL(t,o,r):n!==null?Mi(t,Gt(n),r):
e===null?q1(t,r):(jL(t,e),$L.test(e)&&t.aimsAt("click","point")&&VL(t,e,o))}function HL(t){let{css:o,test_id:e,role:r}=t.
query;if(o){let a=l=>j(l)||t.aimsAt("upload")&&l.type==="file";return t.inside().filter(l=>l.matches(o)&&a(l))}if(e)return t.
inside().filter(a=>G0.some(l=>a.getAttribute(l)===e)&&j(a));let n=r&&Tn.get(r),s=a=>r==="password field"||r==="log-in bu\
tton"||!t.aimsAt("miss")||Yb(a)&&!lo(a),i=r==="button that accepts cookies"&&t.aimsAt("miss")?Xb():null;return i&&j(i)&&
!lo(i)?[i]:n?n().filter(a=>t.covers(a)&&s(a)):null}function UL(t,o,e){let{anchor_name:r,relation:n}=t.query,s=dr(o,Gt(r??
f(o)),n);s&&t.add(s.element,e,[],{text:s.text,placed:!0})}function VL(t,o,e){let r=e??(t.query.within?t.roots[0]:null),n=r&&
Ea(r);n&&t.add(n,"button",[["hint",o]],{control:!0,placed:!0})}function GL(t){let{role:o}=t.query;return r8.has(o)?o:o===
"column"||!o&&t.aimsAt("scope","drop")?"section":null}function jL(t,o){let{role:e,within:r}=t.query,n=Gt(o);if(e&&Ht.has(
e)){Mi(t,n,e);return}r&&(e==="column"||e==="cell")&&Q1(t,n,e);let s=e==="column"&&!!r&&t.roots.some(i=>Ht.has(M(i)));!t.
found.size&&!s&&KL(t,n,o)}var qL=t=>!!t.query.within&&(t.aimsAt("type","set","choose","toggle")||Wn.has(t.query.role))&&
t.roots[0].localName!=="tr"&&![...t.found.keys()].some(F)&&t.roots.every(o=>J(c(o),c(t.roots[0])))&&!!(or(t.roots[0])??ge(
t.roots[0]));function KL(t,o,e){let{role:r,quoted:n}=t.query,s=GL(t);s&&Y1(t,o,s),!r&&t.aimsAt("scope")?Mi(t,o,"item"):(!r8.
has(r)||t.aimsAt("click","expand","choose","point"))&&D1(t,o),z1(t,o,e),t.aimsAt("miss")&&!n&&K1(t,e),t.aimsAt("choose",
"set","content")&&t8(t,o),t.aimsAt("set")&&e8(t,o),qL(t)&&o8(t,o)}var XL=/^\s*(?:window\.|document\.)?location(?:\.href)?\s*=\s*(["'])([^"'\\]+)\1\s*;?\s*$/;function vn(t){let o=Mo(t.within),
e=ot(t.anchor);if(!o||t.anchor&&!e)return null;let r=new _i(t,o);n8(r,e),r.found.size||Un(),r.aimsAt("choose","set")&&o6(
r);let n=r.aimsAt("see","miss")&&((t.name??t.containing)!==null||Ht.has(t.role)),s=[...r.found.values()].filter(a=>!(n&&
n6(a))).filter(a=>!(t.aim==="see"&&(YL(a)||JL(t,a)))).filter(a=>!t6(r,a)).filter(a=>!e6(r,a)),i=Li(r.aimsAt("miss")?s:s6(
s));return i.flatMap(a=>{let l=e&&!a.placed?Ci(e,a.element,t.relation):[0,0];return l?[{...i6(r,a,i.length),distance:l}]:
[]})}function YL({element:t,role:o,control:e,lines:r}){if(o==="image"?Bm(t):Wm(t))return!0;let n=o==="dialog"?me([t]):null;
if(n!==null&&!it(n))return!0;let s=Q(t);return Ht.has(o)&&rt(s)&&QL(s)?!0:(o==="image"||!!e&&(!r.length||D(t)))&&rn(s)}function JL({
name:t,containing:o,role:e},{element:r,control:n}){let s=t??o;return s?Ht.has(e)?Gh(r,s):!!n&&ZL(s,r):!1}function ZL(t,o){
let[e,r]=[t,f(o)].map(n=>n.toLowerCase()).sort((n,s)=>n.length-s.length);return/^[a-z]{3,}$/.test(e)&&new RegExp(`^(un${e}\
|${e.replace(/e$/,"")}(ed|ing))$`).test(r)}var QL=t=>rn(t)&&!!u(Zo(t),o=>_(o)===_(t)),t6=(t,{element:o,control:e})=>!!e&&
t.aimsAt("click")&&t.roots.length===1&&r1(o,t.roots[0]);function o6({found:t}){for(let o of[...t.values()]){let e=L0(o.element),
r=e?[...t.values()].filter(n=>n.control&&x(e,n.element)):[];for(let n of r.filter(s=>r6(o,s)))o.names.push(...n.names),t.
delete(n.element)}}var e6=(t,{element:o})=>(t.aimsAt("toggle")||Cr.has(t.query.role))&&!t.aimsAt("miss")&&o.matches("but\
ton[aria-expanded]:not([aria-pressed], [aria-checked])")&&[...t.found.keys()].some(e=>At(e)&&J(c(Q(e)),c(o))),r6=(t,o)=>t.
names.some(([,e])=>o.names.some(([,r])=>r===e)),n6=({element:t,extent:o})=>(o??[Q(t)]).every(lo);function s6(t){let o=t.
map(({element:r})=>r).filter(F),e=new d(o.map(r=>k(r,"aria-controls")));return t.filter(({element:r})=>!(r.id&&e.has(r.id)))}
function i6(t,o,e){let{element:r,role:n,names:s,lines:i,text:a,control:l,region:N,guessed:P}=o,V=as(o.extent??[r]),q=u(_(
r),ct=>t.found.has(ct));return{ref:V,role:n,names:s,lines:i,text:a,control:l,region:N,guessed:P,around:q&&nt(q),parent:e>
1&&t.aimsAt("scope")?nt(_(r)??r):null,drawn_as_asked:e>1&&!!l&&Gb(r,t.query.role),does:e>1?d6(r):null,focused:ft()===r,typable:st(
r),upload:r.type==="file",expands:t.aimsAt("expand")&&!!rs(r),wordless:!f(r)&&!Re(r),...f6(t,o,e),...t.aimsAt("see","mis\
s")?c6(t,o):u6(t,o,e),...t.aimsAt("see","miss","scope","anchor")?{}:p6(o,V,e),...a6(t,r)}}function a6(t,o){let e={undrawn_columns:t.
aimsAt("content")&&!!wi(o)},n=(t.query.anchor?[]:Oi(t.roots)).find(({list:s})=>s!==o&&x(s,o));return n?{...e,undrawn:!0,
undrawn_above:n.above,undrawn_below:n.below}:e}function c6({query:t},{element:o,extent:e,role:r,lines:n}){return n.length?
{painted:t.aim==="see"?me(e??[o]):null}:t.name!==null||!Ht.has(r)?{}:{placeholder:(e??[o]).every(Ys),undrawn:jh(o)}}var f6=(t,{
element:o,role:e,extent:r},n)=>t.aimsAt("see","content")&&n<=3&&!r?{patch:n1(o,e)}:{};function l6(t){let o=M(t)==="dropd\
own"?zt(t,k(t,"aria-controls")):null;return!!o&&S(o)&&!Vt(o)}var u6=(t,{element:o,control:e},r)=>({behind:Vt(Q(o))&&!(t.
aimsAt("choose","set")&&l6(o)),uninvited:r>1&&!lf&&!!Do(),label:e&&r<=50?pt(o):""});function p6({element:t,control:o},e,r){
let n=vi(t);if(!(r===1||r<=3&&o))return{dialog:n};let i=!!X0(t);return{dialog:n,inspection:ir(e),clear:i,sliding:!i&&Fn(
Q(t))}}function d6(t){let[,,o]=XL.exec(k(t,"onclick"))??[];return t.onclick?o?`link ${T.parse(o,t.baseURI)?.href}`:null:
t.localName==="a"&&/^(?!#$|#!$|javascript:)./i.test(k(t,"href"))?`link ${Mr(t)}`:!t.form||t.type!=="submit"||u(t,"tr, li")?
null:k(t,"name")?`submit ${nt(t.form)} ${t.name}=${t.value} ${k(t,"formaction")}`:t.localName!=="input"?null:`submit ${nt(
t.form)} ${t.outerHTML.replace(/ class="[^"]*"/,"")}`}var a8=new h,Di=t=>(t&&a8.get(t))??0;function i8(t){t&&a8.set(t,Di(t)+1)}function c8(){let t=["insertRule","deleteRule",
"addRule","removeRule","replace","replaceSync"];for(let o of t)dt(CSSStyleSheet.prototype,o,(e,r,n)=>{let s=e();return i8(
n),s});for(let o of["insertRule","deleteRule"])dt(window.CSSGroupingRule?.prototype,o,(e,r,n)=>{let s=e();return i8(n.parentStyleSheet),
s})}function Lf(t){try{return[...t.cssRules].map(o=>o.cssText).join(`
`)}catch{return null}}function f8(t,o){let e=/^https?:/.test(o.href??""),r=Di(o)||o.href&&!e?Lf(o):null;return r!==null?
[r,e?o.href??"":""]:[e?`@import url("${o.href}");`:t.textContent??"",""]}var m6=9,h6=new g([["http://www.w3.org/2000/svg","svg:"],["http://www.w3.org/1998/Math/MathML","math:"]]),g6=new d(["scr\
ipt","noscript","template","meta","base","link","style","source","track","param"]),b6=new d(["iframe","frame","canvas","\
video","audio","object","embed","textarea"]),O6=/^(on.+|src(set|doc)?|(form)?action|ping|nonce|integrity|data|cite|poster|background|(xlink:)?href)$/,
w6=/^(class|id|style|for|part|slot|title|alt|placeholder|label|aria-.+)$/,l8=/token|secret|csrf|xsrf|passw|api-?key|session|nonce|signature|captcha/,
x6=/^\s*[{[]|^.{100}|(?=[a-z]*\d)(?=\d*[a-z])[a-z\d]{16}|\w{32}/is,y6=/^[\w.+/=-]{20,}$/,S6=/token|secret|passw|(api|access|private|licen[cs]e)[ _-]?key/i,
E6=100,T6=new d(["hidden","checkbox","radio","image"]),v6="\u2022\u2022\u2022\u2022\u2022\u2022\u2022\u2022",u8=t=>t.sheet,
p8=t=>!("nodeType"in t),Rf=new h,A6=0;function kf(t){return t?(Rf.has(t)||Rf.set(t,++A6),`${Rf.get(t)} ${Di(t)} ${t.disabled}`):
""}function d8(t){return p8(t)?()=>kf(t):B(t)?U(t,"input")||U(t,"textarea")?()=>`${h8(t)} ${g8(t)} ${t.value}`:U(t,"img")?
()=>`${t.currentSrc} ${t.naturalWidth} ${t.complete}`:U(t,"canvas")?()=>`${t.offsetWidth} ${t.offsetHeight}`:U(t,"style")||
U(t,"link")?()=>kf(u8(t)):null:()=>[...t.adoptedStyleSheets].map(kf).join()}function m8(t,o){if(p8(t))return["#sheet",{media:t.
media.mediaText},[t.disabled?"":Lf(t)??""]];if(B(t))return C6(t,o);let e=[...Nf(t),...t.adoptedStyleSheets];if(t.nodeType!==
m6)return["#shadow-root",{},e];let r=I("(prefers-color-scheme: dark)").matches?"dark":"light";return["#document",{mode:document.
compatMode,scheme:r,base:document.baseURI},e]}function C6(t,o){let[e,r]=[t.localName,u8(t)];if((e==="style"||e==="link")&&
r&&!r.disabled&&!t.matches("[rel~=alternate]")){let[a,l]=f8(t,r);return["style",{media:r.media.mediaText,...l&&{base:l}},
[a]]}if(g6.has(e))return["template",{},[]];let n=h6.get(t.namespaceURI??"")??"",s={...L6(t,!!n),...R6(t,o)};if(b6.has(e))
return[n+e,s,[]];if(o&&t.textContent?.trim())return[n+e,s,[o]];let i=bo(t);return[n+e,s,i?[i,...Nf(t)]:Nf(t)]}function Nf(t){
let o=[];for(let e=t.firstChild;e;e=e.nextSibling)eo(e)?o.push(e.data):B(e)&&o.push(e);return o}function L6(t,o){let e={};
for(let r of t.getAttributeNames()){let n=t.getAttribute(r)??"";if((r==="href"||r==="xlink:href")&&(e.href=o&&!U(t,"a")?
n:"#"),O6.test(r))continue;let s=w6.test(r)||o&&!r.startsWith("data-");e[r]=s||!(l8.test(r)||x6.test(n))?n:""}return e}function R6(t,o){
return U(t,"input")||U(t,"textarea")?N6(t,o):U(t,"img")&&t.currentSrc?I6(t):U(t,"video")&&t.poster?{poster:t.poster}:U(t,
"canvas")?{width:String(t.offsetWidth),height:String(t.offsetHeight)}:{}}function k6(t){if(!y6.test(t.value??""))return!1;
let o=["name","id","aria-label","placeholder"].map(r=>t.getAttribute(r)),e=[...t.labels??[]].map(r=>r.textContent);for(let r=t.
parentElement;r?.querySelectorAll("input, textarea").length===1;r=r.parentElement){let n=(r.textContent??"").replace(/\s+/g,
" ");if(n.length>E6)break;e.push(n)}return S6.test([...o,...e].join())}var h8=t=>!!t.value&&(t.type==="password"||k6(t)||
/disc|circle|square/.test(b(t).getPropertyValue("-webkit-text-security"))),g8=t=>l8.test(`${t.getAttribute("name")} ${t.
id}`.toLowerCase())&&!t.checkVisibility();function N6(t,o){return t.type==="image"?{value:"",src:t.getAttribute("src")??
""}:T6.has(t.type??"")||!t.value||g8(t)?{value:""}:t.type==="file"?{value:e0(t).join(`
`)}:{value:h8(t)?v6:o??t.value}}function I6(t){if(t.complete&&!t.naturalWidth)return{src:"data:image/png,"};let e=(t.currentSrc!==
t.src||t.srcset)&&t.naturalWidth&&!t.matches("[width], [height]");return{src:t.currentSrc,...e&&{width:String(t.naturalWidth)}}}var _6=12,M6={subtree:!0,childList:!0,attributes:!0,characterData:!0},O8=Object.entries({checked:":checked",indeterminate:"\
input[type=checkbox]:indeterminate",modal:"dialog:modal","popover-open":"[popover]:popover-open",hover:":is(*):hover",focus:"\
:focus","focus-visible":":focus-visible","focus-within":":focus-within","user-invalid":":user-invalid",undefined:":not(:\
defined)"}),P6=`:is(${O8.map(([,t])=>t).join()})`,$e=new h,_f=new d,Fi=new w,w8=new d,Mf=new d,Pf=new d,b8=!1;function x8(t){
for(let{target:o,addedNodes:e}of t){let r=eo(o)?o.parentNode??o:o;$e.has(r)&&_f.add(r);for(let n of e)Fi.add(n)}}var y8=new MutationObserver(
x8);function D6([t,o,e],[r,n,s]){let i=Object.keys(o);return t===r&&i.length===Object.keys(n).length&&e.length===s.length&&
i.every(a=>o[a]===n[a])&&e.every((a,l)=>a===s[l])}function F6(t,o){let[e,r,n]=m8(t,o),s=d8(t);return{node:[e,r,n.map(i=>typeof i==
"string"?i:C0(i))],parts:n.filter(i=>typeof i!="string"),stamp:s,stamped:s?.(),shownInstead:o}}function Bi(t){for(let o of t)
"isConnected"in o&&!o.isConnected&&t.delete(o);return[...t]}function B6({target:t}){B(t)&&Mf.add(t)}function W6(){let t=Bi(
Mf).filter(o=>o!==document.scrollingElement).map(o=>[o,o.scrollLeft,o.scrollTop]);return t.unshift([document,Nt.scrollX(),
Nt.scrollY()]),t.filter(([,o,e])=>o||e).map(([o,e,r])=>[C0(o),Math.round(e),Math.round(r)])}function $6(){let t={};for(let o of Bi(
Pf).flatMap(e=>[...e.querySelectorAll(P6)]))for(let[e,r]of O8)o.matches(r)&&(t[e]??=[]).push(C0(o));return t}var H6=([t,
,o],e)=>t!=="style"&&o.some(r=>typeof r=="string"&&r.trim()&&!e?.[2].includes(r)),If=class{nodes={};appeared=[];constructor({
fields:o,most_nodes:e},r){this.standIns=new g(Object.entries(o).map(([n,s])=>[ot(n),s])),this.room=e,this.mostAppeared=r?
0:_6}hasChanged(o){let e=$e.get(o);return!!e&&(e.shownInstead!==this.standIns.get(o)||e.stamp?.()!==e.stamped)}stale(){let o=[
...this.standIns.keys()].filter(n=>n!==null),e=Me().filter(n=>!Pf.has(n)).map(n=>n.host),r=[...Bi(w8),...o].filter(n=>this.
hasChanged(n));return Bi(new d([..._f,...e.filter(n=>$e.has(n)),...r]))}noteChange(o,e,r){this.nodes[C0(o)]=e,this.appeared.
length<this.mostAppeared&&B(o)&&H6(e,r)&&o.checkVisibility({visibilityProperty:!0})&&this.appeared.push(C0(o))}visit(o,e){
if(--this.room<0)return;e=Fi.delete(o)||e;let[r,n]=[$e.get(o),F6(o,this.standIns.get(o))];$e.set(o,n),(!r||!D6(r.node,n.
node))&&this.noteChange(o,n.node,r?.node),U6(o,n);for(let s of n.parts)(e||!$e.has(s)||Fi.has(s))&&this.visit(s,!0)}};function U6(t,{
node:[o,,e],stamp:r,shownInstead:n}){(r||n)&&w8.add(t),B(t)?(e.length||o==="textarea")&&(t.scrollTop||t.scrollLeft)&&Mf.
add(t):"nodeType"in t&&(Pf.add(t),y8.observe(t,M6),t.addEventListener("scroll",B6,{capture:!0,passive:!0}))}function Wi(t){
let o=!t.known.includes(ve)||!$e.has(document);o&&($e=new h),x8(y8.takeRecords());let e=new If(t,o);if(o||b8)e.visit(document,
!0);else for(let s of e.stale())e.visit(s,!1);if(_f.clear(),[Fi,b8]=[new w,document.readyState==="loading"],e.room<0)return $e=
new h,{document:ve,is_whole:!0};let{nodes:r,appeared:n}=e;return{document:ve,nodes:r,is_whole:o,states:$6(),scrolls:W6(),
appeared:n}}var V6="<h1>Name</h1><form><label>Name <input></label><button>Name</button></form>",G6={role:null,containing:null,css:null,
test_id:null,within:null,anchor:null},j6=["type","click","see"],S8=20;async function E8(){document.body.innerHTML=V6;for(let t of j6)
xt(()=>vn({...G6,aim:t,name:"Name",quoted:!0,anchor_name:null,relation:null}));return mi({readying:null,pressing:null}),
await hi({whole_frame:!1,afterwards:{most:S8,filled:null,scene_taken:null}}),xt(()=>Wi({known:[],fields:{},most_nodes:S8})),
document.body.replaceChildren(),!0}var q6="a, button, [role^=menuitem], [role=button], [role=option]",K6=1500,z6=3,Df=new d,Ff=new h,Bf=null,X6=t=>t.checkVisibility(
{visibilityProperty:!0});function Y6(t,o){let e=u(o,r=>x(r,t));return!!e&&e!==o&&!Tt(e)&&H(t).indexOf(e)<=z6}function J6(t){
let o=et(document,q6).slice(0,K6),e=new d(o.filter(r=>!X6(r)));for(let r of o.filter(n=>Df.has(n)&&!e.has(n))){let n=[Bf,
t].find(s=>s&&Y6(s,r));n&&Ff.set(r,n)}for(let r of e)Ff.delete(r);[Df,Bf]=[e,t]}var T8=t=>Ff.get(t)??null;function v8(){
[Df,Bf]=[new d,null]}function A8(){ut(["pointerover"],t=>{let[o]=t.composedPath();t.isTrusted&&B(o)&&xt(()=>J6(o))})}var Z6=2,Q6=2,tR=3,oR=3,Wf=8,eR=60,rR=1.5,nR=Co("section","form","table","list","menu","sidebar","frame"),sR=Co("header",
"footer","sidebar","menu"),iR=Co("header","footer","sidebar","menu","form","table","list","frame"),$i=K(t=>p(t).filter(o=>Z(
o)&&S(o)&&it(f(o)))),aR=kt(()=>g.groupBy($i(document.documentElement),$f)),$f=t=>gt(It(t)),cR=(t,o)=>!x(t,o)&&!x(o,t)&&!u(
o,F);function fR(t){let e=H(t,Wf).map(_).findLast(s=>s&&$i(s).length<=eR),r=u(t,$("row")),n=[...e?[e]:[],...r?io(r):[]];
return[...new d(n.flatMap($i))].filter(s=>cR(t,s)&&f(s)!==f(t))}function C8(t){let o=$f(t);return(aR().get(o)?.length??1)+
(/\p{L}{2}/u.test(o)?0:rR)}var lR=t=>M(t)==="section"&&!!ce(t),uR=K(t=>ae(t,"row"));function pR(t,o){let e=g.groupBy(o,n=>{
let s=uR(n);return s&&io(s).find(i=>x(i,t))});return H(t).filter(n=>e.has(n)&&!lR(n)).slice(0,Z6).flatMap(n=>{let s=M(n),
i=s==="item"||s==="card"?s:"row",a=(e.get(n)??[]).sort((l,N)=>C8(l)-C8(N));return[...new d(a.map($f))].slice(0,Q6).map(l=>m0(
i,l))})}var m0=(t,o)=>[t,o],Hf=t=>gt(tt(t,o=>Bt(o)||D(o))||f(t)),L8=kt(()=>{let t=$i(document.documentElement).flatMap(o=>{
let e=u(o,r=>wt(r)||r.matches("legend, caption, summary"))??o;return fo(e)&&!u(e,"td, th")?[e]:[]});return[...new d(t)].
map(o=>({title:o,extent:Wo(o)}))});function R8(t){let o=L8().filter(({title:r,extent:n})=>ro(n,t)&&!x(t,r));return H(t).
flatMap(r=>{let n=M(r),s=nR.has(n)?So(r)[0]||k(r,"aria-label"):"",i=n==="frame"?k(r,"title")||k(r,"name"):"",a=o.filter(
({extent:N})=>N.includes(r)).map(N=>Hf(N.title));return[...n&&(s||i)?[m0(n,s||i)]:[],...a.reverse().map(N=>m0("section",
N))]}).slice(0,tR)}function k8(t){let o=oo(t);if(!o)return[];let e=ce(o),r=So(o)[0]||k(o,"aria-label")||e&&Hf(e);return[
m0("dialog",""),...r?[m0("dialog",r)]:[]]}function N8(t){return[...new d(H(t).map(M))].flatMap(e=>e&&iR.has(e)?[m0(e,"")]:
[])}function I8(t){let o=N8(t).findLast(([n])=>sR.has(n)),e=L8().find(({title:n})=>x(n,t)),r=e?m0("section",Hf(e.title)):
R8(t)[0];return k8(t).at(-1)??o??r??m0("page","")}function dR(t,o){let e=o.flatMap(r=>{let n=Ci(r,t,"next to");return n?
[{words:gt(f(r)),distance:n}]:[]});return e.sort((r,n)=>r.distance[0]-n.distance[0]||r.distance[1]-n.distance[1]),[...new d(
e.map(({words:r})=>r))].slice(0,oR)}function Uf(t){let[o,e]=[u(t,$("cell")),u(t,$("table"))];if(!o||!e||_e(o))return"";let r=mR(
e).find(n=>_t(c(n),c(o))&&f(n));return r?gt(tt(r,Bt)):""}var mR=K(t=>p(t).filter(_e));function hR(t){if(!D(t)&&t.localName!==
"iframe"){let e=f(t).split(`
`);return[...ko(t),...e.map(r=>["line",r])]}let o=F(t)&&!At(t)?Re(t):null;return ko(t).filter(([e,r])=>e!=="shown"&&!(o&&
r.endsWith(` ${o}`)))}function gR(t){let o=ot(t);if(!o)return null;let e=fR(Q(o)),r=Go(o).find(n=>n.label.trim()&&!n.matches(
":disabled, :checked"));return{role:M(o)??Et(o)??"text",names:hR(o),holders:pR(o,e),regions:[...k8(o),...R8(o),...N8(o)],
neighbours:dR(o,e),column:Uf(o),is_control:mt(o)||o.localName==="option",typable:st(o)&&!o.readOnly,upload:o.type==="fil\
e",checked:qo(o),option:r?.label??null}}var _8=t=>t.map(gR),Vf=t=>qe(t)||H(t,Wf).some(o=>o!==t&&Ao(o).includes(t)),bR=t=>D(
t)||wo(t)===t&&!p(t).some(D);function Gf(){let t=at().filter(e=>mt(e)&&j(e)&&xo(e)&&bR(e)&&!Vf(e)),o=new d(t.filter(e=>Q(
e)!==e).map(Q));return t.filter(e=>!o.has(e)&&!Vt(Q(e)))}var M8=()=>Gf().map(nt);function Hi(t,o){if(!o)throw new E("poi\
ntedAt must be called on an element.");let e=H(o,Wf).find(s=>s!==o&&Ao(s).includes(o)),r=u(o,"label")?.control,n=u(o,D)??
(r&&j(r)?r:null);return nt(e??n??(o.localName==="iframe"?o:wo(o)??o))}var OR=/^(range|color|date|time|datetime-local|month|week)$/,wR=200,xR=3,yR=12,P8=new w;function jf(t){return t.matches(
"[type=password], [autocomplete$=-password]")&&P8.add(t),P8.has(t)}function SR(t){let o=ot(Hi(null,t))??t;if(o.matches("\
a[href], select, textarea")||u(t,ne))return o;let e=et(document,"select, input:is([type=checkbox], [type=radio], [role=c\
ombobox])"),r=n=>Ce(n)?x(jo(n),t):Q(n)!==n&&x(Q(n),t);return(Ce(o)||!M(o)?e.find(r):null)??o}function ER(t,o){if(t.type===
"file")return"upload";if(t.localName==="select")return Q(t)===t?"list":"dropdown";if(At(t))return"toggle";if(OR.test(t.type??
"")||M(t)==="slider"||Ao(t).length)return"setting";if(Ce(t))return"dropdown";if(st(t))return"field";if(mt(t))return"cont\
rol";let{width:e,height:r}=c(o);return Z(o)||!Tt(o)&&Math.max(e,r)<wR?"text":"blank"}function TR(t){let o=[];for(let e of H(
t,yR)){let r=[...e.parentElement?.children??[]].filter(i=>i.localName===e.localName),n=r.length>1?`:nth-of-type(${r.indexOf(
e)+1})`:"";o.unshift(/^[a-z][a-z_-]*$/i.test(e.id)?`#${e.id}`:CSS.escape(e.localName)+n);let s=et(document,o.join(">"));
if(s.length===1&&s[0]===t)return o.join(">")}return null}var vR=t=>H(t,xR+1).slice(1).filter(o=>!mt(t)&&f(t)&&f(o)===f(t));
function AR(t){let{choices:o=[],value:e,text:r}=Ne(t);return o.length?o:[e??r??""]}function Ui(t,o,e=null){let n=u(o,i=>rt(
i)&&!bt(i)&&!x(i,e))??u(o,ne),s=T8(t);return{ref:nt(t),wrappers:vR(t).map(nt),kind:ER(t,o),role:M(t)??"text",words:gt(f(
u(o,ne)??o)),holds:AR(t),checked:Ne(t).checked??null,is_password:jf(t),is_shown:j(t),is_draft:Qr(t),layer:n&&nt(n),passwords:et(
document,"input[type=password]").filter(j).length,selector:TR(t),hovered:s&&nt(s)}}var An=(t,o)=>Ui(SR(t),t,o);function D8({
point:t,ref:o,in_hand:e}){let r=ot(o);if(o)return r&&Ui(r,r);let n=t?$t(t):ft();return n&&An(n,ot(e))}var CR=["Control","Alt","Meta","Shift"],W8=/^(.|Backspace|Delete|Insert|Home|End|ArrowLeft|ArrowRight)$/u,LR=/^([acvxyz]|Backspace|Delete|Insert|Home|End|Arrow.*)$/i,
RR=/^(Control|Alt.*|Meta|Shift|.*Lock|Dead|Process|Unidentified|F5|F11|F12)$/,kR=/^([lnqrtw+=0-9-]|Tab|Page.*|Arrow(Left|Right))$/i,
NR=40,qf=()=>{},Ln=0,Cn=null,Vi=!1,F8=!1,$0=null,Kf=null,Gi=(t,o)=>qf(Ho({note:{kind:t,touched:o}}));function zf(t){t.stopImmediatePropagation(),
t.type.startsWith("pointer")||t.preventDefault()}var ji=(t,o={})=>({kind:t,point:[o.clientX??0,o.clientY??0],anchor:null,
button:o.button??0,count:o.detail||1,key:o.key??"",modifiers:CR.filter(e=>o.getModifierState?.(e))});function Xf(t){Ln||
Jf(),Ln+=1,qf(Ho({held:t}))}function $8(t){return Cn?.kind===t.kind&&Cn.key===t.key?(Cn=null,W8.test(t.key)||($0=null),v8(),
!0):!1}function IR(t){let[o]=t.composedPath();return!B(o)||!o.clientWidth?!1:o===document.documentElement?t.clientX>=o.clientWidth||
t.clientY>=o.clientHeight:(o.scrollHeight>o.clientHeight||o.scrollWidth>o.clientWidth)&&(t.offsetX>o.clientWidth||t.offsetY>
o.clientHeight)}function _R(t){if(!t.isTrusted)return;let o=t.type==="pointerdown",e=t.pointerType==="mouse"&&t.button<=
2,[r]=t.composedPath();if($8(ji(o?"down":"up",t))){Vi=!1;return}o&&(F8=e&&!IR(t)&&!(B(r)&&r.matches(":disabled"))),Vi=F8,
Vi&&zf(t)}function MR(t){if(!t.isTrusted||!Vi||t.type==="click"&&!t.detail||(zf(t),t.type!=="mousedown"&&t.type!=="mouse\
up"))return;let o=$t([t.clientX,t.clientY]),e=o?.getBoundingClientRect(),r=o&&e?[nt(o),e.left,e.top]:null;Xf({...ji(t.type===
"mousedown"?"down":"up",t),anchor:r})}function H8({point:t,anchor:o}){let e=o&&ot(o[0]);if(!o||!e?.checkVisibility())return t;
let r=()=>{let{left:s,top:i}=e.getBoundingClientRect();return[t[0]+s-o[1],t[1]+i-o[2]]};return r().some((s,i)=>s!==t[i])&&
!x(e,$t(r()))&&e.scrollIntoView({block:"center",behavior:"instant"}),r()}function Yf({key:t,modifiers:o}){let e=ft(),r=u(
e,st);return e?.localName==="select"?!0:r?o.includes("Control")||o.includes("Meta")?LR.test(t):W8.test(t)||r.localName!==
"input"&&/^(Enter|Arrow.*|Page.*)$/.test(t):!1}function PR(t){let o=t.ctrlKey||t.metaKey||t.altKey;if(!t.isTrusted||t.isComposing||
RR.test(t.key))return;let[e,r]=[ji("key",t),ft()],n=xt(()=>Yf(e));if(!(!n&&o&&kR.test(t.key))){if($8(e)||n&&!Ln){n&&r&&!r.
matches("input, select")&&U8(r);return}zf(t),Xf(e)}}function U8(t){$0?.field!==t&&($0={field:t,told:Ho(xt(()=>An(t)).holds)}),
St.setTimeout(Jf,NR)}function Jf(){if(!$0?.field.isConnected)return;let{field:t,told:o}=$0,e=xt(()=>An(t));$0.told=Ho(e.
holds),$0.told!==o&&Gi("edit",e)}function V8(t){let[o]=t.composedPath();!t.isTrusted||!B(o)||(U(o,"input")&&o.type==="fi\
le"?(t.stopImmediatePropagation(),Kf=o,t.type==="change"&&Xf(ji("files"))):t.type==="input"&&(bt(o)&&xt(()=>M(o))?Gi("ed\
it",xt(()=>Ui(o,o))):U8(o)))}function B8(t){if(t.type==="file"&&(Gi("chooser",null),!t.isConnected))for(let o of["input",
"change"])t.addEventListener(o,V8,!0)}function G8(t){return qf=o=>Reflect.get(window,t)(o),ut(["pointerdown","pointerup"],
_R),ut(["mousedown","mouseup","click","dblclick","auxclick","contextmenu"],MR),ut(["keydown"],PR),ut(["input","change"],
V8),ut(["focusin","click","drop"],o=>{let[e]=o.composedPath();B(e)&&(o.type==="focusin"&&jf(e),o.type==="click"&&U(e,"in\
put")&&B8(e),o.type==="drop"&&Gi("drop",xt(()=>An(e))))}),dt(HTMLInputElement.prototype,"click",(o,e,r)=>(r.isConnected||
B8(r),o())),A8(),!0}function j8(t){return Cn=t,!0}function q8(){return Jf(),Cn=null,Ln=Math.max(Ln-1,0),!0}var DR=t=>new y(
o=>{let e=new FileReader;e.onloadend=()=>o([t.name,String(e.result).split("base64,")[1]??""]),e.readAsDataURL(t)});function K8(t){
let o=[...Kf?.files??[]];return y.all(o.map(e=>DR(e.size>t?new File([],e.name):e)))}function z8(){for(let t of["input","\
change"])Kf?.dispatchEvent(new v(t,{bubbles:!0}));return!0}function FR(t,o){if(!o.isIn(f(t)))return"hidden";let e=me([t]);return e===null||o.isIn(e)?null:e.includes(nn)?"garbled":
_o(t).some(r=>s0(r,t))?"covered":_o(t).every(r=>Pt(Te(t),r))?"hidden":"cut_off"}function BR(t){return j(t)?lo(Q(t))?"cut\
_off":null:"hidden"}function WR(t,o){return Z(t)&&o.isIn(t.textContent)?u(t,we)?[]:[[Ut(t.textContent),FR(t,o)]]:["aria-\
label","placeholder","title","alt",...Rr(t)?["value"]:[]].map(n=>k(t,n)).filter(n=>n&&o.isIn(n)).map(n=>[n,BR(t)])}function X8({
words:t,within:o}){let e=Gt(t);return(Mo(o)??[]).flatMap(p).flatMap(n=>WR(n,e)).slice(0,40)}var HR=400,Y8=$("row"),Zf=K(t=>Y8(t)&&f(t).length<=HR&&!p(t).slice(1).some(Y8)),UR=t=>D(t)&&t.localName!=="option"&&!xo(
t)&&j(t);function VR(t){let o=u(t,Et);return u(t,wt)?"heading":(o&&Et(o))??"text"}function Qf(t,o,e,r){let n=u(t,Zf);return{
ref:nt(t),kind:o,role:e,text:r,region:I8(t),row:n&&nt(n)}}function J8(t,o){let{role:e,name:r,text:n}=Ne(t);return Qf(t,o,
e,r||(F(t)?"":n??""))}var tl=t=>Ot(t)||F(t)||!!t.control&&j(t.control);function GR(t){let o=tt(t,tl);return it(o)&&!Vt(t)?
[Qf(t,"line","row",o)]:[]}var Z8=K(()=>new d);function jR(t){let o=VR(t);if(Vt(t)&&o!=="alert"&&o!=="status")return[];let e=u(
t,s=>!Ft(s))??t,n=tt(e,s=>!Ft(s)||tl(s)).split(`
`).filter(s=>it(s)&&!Z8(e).has(s));for(let s of n)Z8(e).add(s);return n.map(s=>Qf(t,"line",o,s))}function Q8(){let t=new d(
Gf()),o=n=>t.has(n)||D(n)||tl(n)||Zf(n);function e(n){return t.has(n)?[J8(n,"control")]:UR(n)&&!Vt(Q(n))?[J8(n,"disabled")]:
Zf(n)?S(n)?GR(n):[]:Z(n)&&S(n)&&!u(n,o)?jR(n):[]}let r=[];for(let n of at()){if(r.length>=5e3)break;r.push(...e(n))}return r}var tO=/^[a-z][a-z_-]*$/i;function ol(t){if(tO.test(t.id))return`#${t.id}`;let o=[...t.parentNode?.children??[]].filter(
s=>s.localName===t.localName),e=[...t.classList].find(s=>tO.test(s)),r=e?`${t.localName}.${e}`:t.localName;return o.filter(
s=>!e||s.classList.contains(e)).length===1?r:`${t.localName}:nth-of-type(${o.indexOf(t)+1})`}function oO(t){let o=t.getRootNode(),
e=ol(t),r=n=>o.querySelectorAll(e).length===1&&!/^[\w-]+(:|$)/.test(ol(n));for(let n=t;!r(n)&&n.parentElement&&!Tt(n);)n=
n.parentElement,e=`${ol(n)}>${e}`;return e}function rO([t,o]){let e=ot(t);return e&&(e.hasAttribute(o)?[e.getAttribute(o)??""]:[])}function nO(t){let o=n=>n.matches(
"a[href], area[href]"),e=p(t).filter(n=>o(n)&&j(n)),r=u(t,o)??(e.length===1?e[0]:null);return r&&[Mr(r),r.baseURI]}var qR=t=>[
t,t.closest("optgroup")].some(o=>o&&b(o).display==="none"),eO=t=>[...t].filter(o=>!o.matches(":disabled, [hidden]")).map(
o=>o.label||o.value);function sO(t){if(U(t,"select"))return{options:eO([...t.options].filter(a=>!qR(a))),may_be_more:!1};
if(U(t,"input")&&t.list)return{options:eO(t.list.options),may_be_more:!1};let o=a=>a.matches(ne)||$("radio","checkbox","\
tab")(a),e=se(t),r=(e.length?e:[t]).flatMap(p),n=r.filter(a=>a!==t&&o(a)&&j(a));if(!n.length)return null;let s=n.filter(
a=>!lo(Q(a))),i=s.length<n.length||r.some(a=>No(a)&&Zt(a));return{options:s.filter(xo).map(pt),may_be_more:i}}function iO(t,o){
let e=r=>df(r,z(r));return!f(t)||o(t)?[]:p(t).some(e)?Li(z(t).map(r=>({element:r}))).flatMap(r=>iO(r.element,o)):tt(t,o).
split(`
`)}var el=$("item","row"),KR=t=>!!Et(t)&&!u(t,el)&&!p(t).some(el);function aO(t){let o=yo(t),e=o?.flatMap(p).some(el)?KR:
()=>!1;return o?.flatMap(r=>iO(r,e))??null}var cO=t=>!!u(t,"tfoot");var lO=3,uO=5,rl=$("field","editor","dropdown"),H0=t=>t.form??u(t,"form, [role=form], [role=search]");function pO(t,o,e){
let r=i=>D(i)&&i.localName!=="option"&&!x(t,i)&&j(i)&&(o||!p0(i)),n=p(e),s=n.indexOf(t);return[n.slice(Math.max(0,s-300),
s).filter(r),n.slice(s+1,s+300).filter(r)]}var dO=t=>t===document.body||t.matches("main, header, footer")||de(t);function zR(t){
let o=H0(t);return x(o,t)?o:u(_(t),e=>dO(e)||pO(t,null,e).flat().length>=lO)}function Rn(t,o){let e=o??zR(t),[r,n]=e?pO(
t,o,e):[[],[]],s=Math.min(r.length,Math.max(8/2,8-n.length));return{nearest:[...r.slice(r.length-s),...n.slice(0,8-s)],before:s,
all:r.length+n.length}}var mO=(t,o)=>p(t).some(e=>rl(e)&&!x(o,e)&&j(e));function Ki(t){if(!rl(t)||H0(t))return"";for(let o of H(
_(t),uO)){if(mO(o,t))break;let e=ce(o),r=!!u(e,"label"),n=So(o)[0]||k(o,"aria-label")||e&&!r&&f(e);if(n)return gt(n)}return""}
function hO(t,o){let e=u(_(o[0]??t),r=>o.every(n=>x(r,n))&&(o.length>=lO||dO(r)||r.localName==="form"));return H(e).filter(
r=>!x(r,t)).length}function gO(t,o){let{nearest:e,before:r,all:n}=Rn(t,o),s=u(t,i=>e.some(a=>x(i,a)));return{before:r,outlying:n===
8,alone:rl(t)&&!!s&&!mO(s,t)}}function bO(t){let o=[...H(t,uO)].flatMap(e=>ht(e,-1));return gt(o.map(Yt).find(it)??"")}function OO(t){if(mr(t))return"";if(!Qo(t).length)return mt(t)?pt(t).replace(/\s+/g," "):"";let o=t.querySelector("legen\
d"),e=o?f(o):pt(t);return e.includes(`
`)?"":e.replace(/\s+/g," ")}function SO(t,o){let e=Qo(t).length?"dropdown":M(t)??"text";if(!o)return{role:e,name:OO(t),marks:To(
t)};let r=Si(OO(t),ur(o)),n=qo(t)!==null&&ur(o).includes(r);return{role:e,name:n?"":r,marks:zb(To(t),o,r)}}function XR(t,o){
let e=o.nextElementSibling??o.previousElementSibling;return!e||!p(e).some(r=>M(r)==="link"&&f(r)===f(t))}function YR(t,o){
return t.map(e=>{let r=SO(e,o);return o&&r.role==="link"&&XR(e,o)?{role:"link",marks:r.marks}:r})}function wO(t,o){if(t===
"href")return o?.replace(/[^/]*\d[^/]*/g,"*");let e=o?.replace(/\d{3,}/g,"*");return e&&t!=="value"?dn(e):e}function xO(t,o){
let e=n=>n.localName!=="option"&&j(n)&&!x(t,n)&&!x(oe(n),t),r={};for(let[n,s]of Object.entries(To(t))){let i=n==="testid"?
G0:[n],a=[];for(let l of o.flatMap(p)){if(a.length>3)break;i.some(N=>l.hasAttribute(N))&&wO(n,To(l)[n])===wO(n,s)&&e(l)&&
a.push(l)}a.length&&(r[n]=a)}return r}function JR(t,o=[]){return o.length<=3&&o.every(r=>r.href===t.href&&pt(r))?o.map(r=>({
role:"link",name:pt(r)})):[]}function nl(t){let o=H0(t),e=r=>r!==t&&D(r)&&i0(r)===i0(t)&&j(r);return!!o&&D(t)&&!p(o).some(
e)}function ZR(t,o){if(!D(t)||!pt(t))return!1;let e=Gt(pt(t));return o.flatMap(p).some(r=>r!==t&&M(r)===M(t)&&!j(r)&&e.is(
pt(r)))}function QR(t){let o=H0(t);if(!o)return null;let e=To(o);return e.testid??e.id??e.name??""}function sl(t,o,e){let r=p0(
t),n=e&&ro(o,t)?o[0]:r,s=xO(t,o),i=JR(t,s.href),a=SO(t,n),{nearest:l}=Rn(t,n),N=()=>o[0]===document.documentElement?s:xO(
t,[document.documentElement]),P=!e&&(!n||a.marks.id===t.id)&&Object.keys(a.marks).length>0;return{...a,kind:i0(t),shared:Object.
keys(s).filter(V=>V!=="href"||!i.length),unique:P&&!Object.keys(N()).length,plain:!mt(t),in_row:!e&&!!r,form:QR(t),only:nl(
t),dialog:vi(t),twinned:ZR(t,o),tabbed:!!document.querySelector("[role=tab]"),beside:[...YR(l,n),...i],tipped:!!mr(t),apart:hO(
t,l),box:n?"":Ki(t)}}function EO([t,o]){let e=ot(t);if(!e)return null;let r=p(e).filter(s=>f(s)===(o??f(e))),n=r.find(s=>Object.
keys(To(s)).length&&f(s));return n&&n!==e?nt(n):r[0]===e?t:null}function TO({refs:t,within:o,is_row:e}){let r=yo(o)??[document.
documentElement];return t.map(n=>{let s=yo(n);return s&&sl(s.find(i=>Qo(i).length)??s[0],r,e)})}var ek=t=>(D(t)||Z(t))&&!lo(t);function rk(t){if(D(t)&&t.localName!=="option"&&j(t))return ko(t).filter(([n])=>n!=="show\
n").map(([,n])=>[n,M(t)??"text"]);if(!Z(t)||!S(t))return[];let o=u(t,D);return o&&f(o)===f(t)?[]:(t.firstElementChild?[It(
t),tt(t,()=>!0)]:[It(t)]).map(r=>[r,wt(t)?"heading":"text"])}function vO(t){let o=(yo(t)?.flatMap(p)??at()).slice(0,2e4),
e=new g;for(let r of o){if(e.size>=3e3)break;for(let n of ek(r)?rk(r):[])e.set(n.join(),n)}return[...e.values()].filter(
([r])=>r&&r.length<2e3)}var LO=Co("button","link","tab","menu item","option"),RO=Co("field","editor","dropdown","slider","checkbox","radio","swi\
tch"),nk=Co("table","list","form","menu","section","sidebar","header","footer","frame"),kO=/…|\.\.\./,sk=14,ik=7,ak=4,
ck=60,AO=t=>t.matches("input, textarea")&&st(t)&&t.type!=="password"&&!h1(t)?t.value||k(t,"placeholder"):"",al=(t,o)=>!u(
t,Et)&&o.is(f(t).replace(/\([^)]*\)|\d+$/,""));function fk(t,o){if(!al(t,o))return!1;let e=H(t,ak).map(s=>p(s).filter(i=>F(
i)&&j(i))),[r,n]=e.find(s=>s.length)??[];return!!r&&!n&&!yt(r).some(f)&&!r.hasAttribute("aria-label")}function lk(t,o,e){
let r=$(e);if(u(t,Et))return!1;if(u(t,r)&&(al(t,o)||fo(t)||e!=="section"))return!0;if(!al(t,o)&&!fo(t))return!1;let n=i=>{
let a=c(i).top-c(t).bottom;return a>-c(t).height&&a<ck&&_t(c(t),c(i))},s=Wo(t);return at().some(i=>r(i)&&S(i)&&(ro(s,i)||
n(i)))}function il(t,o,e){if(!e)return!0;if(LO.has(e))return!!wo(t)&&!F(wo(t));if(RO.has(e))return fk(t,o);if(nk.has(e))
return lk(t,o,e);if(e==="dialog")return!!oo(t);if(e==="heading")return!!fo(t)||!!u(t,$("heading"));if(e==="cell"||e==="c\
olumn")return!!u(t,$("cell"));if(!Ht.has(e))return e==="text"||e==="alert"||e==="status";let r=ae(t,e);return!!r&&Of(r,t,
e)}function uk(t,o){return o==="button"&&t.matches("input[type=file]")||o==="image"&&t.localName==="svg"?!0:(LO.has(o)||
RO.has(o)||o==="heading"||o==="image")&&M(t)===o}function pk(t){let o=k(t,"href")||k(t,"xlink:href"),e=o.startsWith("#")?
zt(t,o.slice(1)):null;return(e?p(e).filter(n=>n.localName==="text"):[]).map(n=>n.textContent).join(`
`)}function dk(t){return!U(t,"tr")||!t.parentElement?[]:et(t.parentElement,":scope > tr > [rowspan]").filter(o=>!x(t,o)&&
J(c(o),c(t)))}function CO(t){if(t.localName==="use")return pk(t);if(t.matches(":user-invalid:focus"))return String(Reflect.
get(t,"validationMessage"));let o=k(t,"title");return o&&kO.test(f(t))?o:""}function mk(t,o){if(t.firstElementChild||t.hasAttribute(
"title"))return!1;let e=t.textContent.toLowerCase().split(kO);if(e.length!==2)return!1;let[[r,n],s]=[e.map(a=>a.trim()),
o.toLowerCase()];return r.length+n.length>=(r&&n?ik:sk)&&s.startsWith(r)&&s.endsWith(n)&&S(t)}function NO({words:t,role:o,
within:e}){Un();let r=Mo(e)??[],n=lt=>M(lt)==="row"?[...$h(lt),...dk(lt)]:lt,s=[...new d(r.flatMap(n))],[i,a]=[Gt(t),s.flatMap(
p)],l=a.filter(lt=>i.isIn(AO(lt))&&!Ct(lt)),N=[...co(i,s),...o?[]:l].filter(lt=>il(lt,i,o)).map(lt=>u(lt,Rt=>!Ft(Rt)||s.
includes(Rt))??lt),P=a.filter(lt=>uk(lt,o)&&j(lt)&&!lo(Q(lt))),V=[...new d(N)].slice(0,40).flatMap(lt=>{let Rt=rd(lt,AO),
Yo=Rt.split(`
`).filter(i.isIn);return Yo.length?Yo:[Rt]}),q=a.filter(lt=>i.isIn(CO(lt))&&S(lt)&&il(lt,i,o)),ct=a.filter(lt=>mk(lt,t)&&
il(lt,i,o)).map(lt=>`${f(lt)} for ${t}`);return[...V,...ct,...q.map(CO),...P.flatMap(id).filter(i.isIn)]}var Nn=Date,IO=Date.now,h0=null;function kn(){if(!h0?.start)return IO()+(h0?.ahead??0);let t=h0.since===null?0:IO()-h0.since;
return Math.round(Nn.parse(h0.start)+t+h0.ahead)}function hk(){dt(Nn,"now",kn),window.Date=Nn.prototype.constructor=new A(
Nn,{construct:(o,e,r)=>Reflect.construct(o,e.length?e:[kn()],r),apply:()=>String(new Nn(kn()))});let t=Intl.DateTimeFormat.
prototype;Om(t,"format",o=>e=>o(e??kn())),dt(t,"formatToParts",(o,e)=>(e[0]??=kn(),o()))}function _O([t,o]){return h0||hk(),
h0=t,o&&gb(o),!0}var bk=4,MO=new w,PO=new w;function DO(t){if(!(W.loading||!go()))for(let o of t){let[e,r]=o.type==="attributes"?[[o.target],
PO]:[[...o.addedNodes],MO];for(let n of e.filter(B))r.add(n),W.touched.size<200&&W.touched.add(n)}}function U0(t){let[o]=(t.
innerText??"").trim().split(/[\n\t]/),e=!W.before?.has(o);return!!u(t,r=>MO.has(r)||PO.has(r)&&(e||rt(r)))}function cl(t){
if(Vt(Q(t)))return Do();let o=null;for(let e=is(t);e&&!x(e,t);e=_(e))(rt(e)||m(e).position==="sticky")&&(o=e);return o}function FO(){
let t=[...W.touched].filter(o=>o.isConnected&&S(o)).flatMap(o=>p(o).slice(0,bk)).filter(o=>(vo(o)==="menu"||rt(o))&&S(o)).
find(o=>p(o).some(mt)&&!de(o));return t?nt(t):null}function BO(t){if(!W.filled||Vt(Q(t)))return!1;let o=cl(t);return!!o&&
U0(o)}var Ok=`nav, header, footer, aside, label, legend, th, [role=navigation], [role=banner], ${Dt.furniture}`,wk=3;function xk(t){
let o=t;for(let r of H(_(t),wk)){if(p(r).some(n=>n!==t&&D(n)))break;o=r}let e=`${k(t,"aria-describedby")} ${k(t,"aria-er\
rormessage")}`.split(/\s+/);return[o,...e.flatMap(r=>zt(t,r)??[])]}function yk(t){return u(t,Et)?!1:!!(t.closest("h1")&&
document.querySelector("form[method=post i]")||u(t,Ok)||u(t,D))}var WO=t=>W.before&&![...W.before].some(o=>ao(o).includes(
ao(t))),Sk=t=>[...t.childNodes,t,u(t,Et)].some(o=>o&&W.rewritten.has(o));function $O(t){let o=_c().filter(e=>!W.invalid.
has(e)).flatMap(xk);return t.flatMap(e=>yo(e)??[]).flatMap(e=>(It(e)||pt(e)).split(`
`).map(r=>({element:e,line:r}))).slice(0,40).map(({element:e,line:r})=>{let[n=e]=co(Gt(r),[e]);return{line:r,new:WO(r),furniture:yk(
n),by_invalid_field:ro(o,n),old_message:WO(r)===!1&&!!u(n,Et)&&!Sk(n)}})}var Ek=["before","after","marker"],fl={text:`
`},ll=[],HO=t=>ll[t];function UO(){let t=[],o=[],e=r=>{let n=m(r);if(n.display==="none")return;let s=!Ft(r);s&&t.push(fl);
for(let i of Tk(r))o.push(fl,i);for(let i of r.matches("textarea, select")?[]:Jo(r))B(i)?e(i):eo(i)&&n.visibility==="vis\
ible"&&t.push({text:i.data,node:i});s&&t.push(fl)};return document.documentElement&&e(document.documentElement),ll=[...t,
...o],ll.map(r=>r.text)}function Tk(t){let o=Ek.map(e=>({text:Ak(t,e),element:t,pseudo:e}));return[...vk(t).map(e=>({text:e,
element:t})),...o.filter(({text:e})=>e)]}function vk(t){return U(t,"select")?Go(t).map(o=>o.label):U(t,"img")?t.naturalWidth?
[]:[t.alt||t.title]:t.matches("input, textarea")?[t.value,t.placeholder,t.alt,...e0(t)].flatMap(o=>o||[]):[]}function Ak(t,o){
if(o==="marker"&&m(t).display!=="list-item")return"";let e=o==="marker"?K0(m(t).listStyleType,t):"";return K0(b(t,`::${o}`).
content,t)+e}var Lk="data-cuelog-mask",VO="#444",zi=2,Rk=["color: transparent","-webkit-text-fill-color: transparent","-webkit-text-s\
troke: 0","text-shadow: none",`background: ${VO}`,"transition: none"],Xi=[];async function GO({parts:t,fields:o}){Xi.splice(
0).forEach(s=>s());let e=o.flatMap(s=>[...ot(s)?.getClientRects()??[]]);for(let[s,i,a]of t){let{node:l,element:N,pseudo:P}=HO(
s);N&&P?Mk(N,P):N?e.push(...N.getClientRects()):l&&e.push(...kk(l,i,a))}let r=e.filter(s=>s.width&&s.height).map(Nk),n=!r.
length||Ik(r);return Zs(),Xi.length&&window!==top&&await _k(),n?r:null}function kk(t,o,e){let r=document.createRange();return r.
setStart(t,Math.min(o,t.length)),r.setEnd(t,Math.min(e,t.length)),r.getClientRects()}var Nk=({x:t,y:o,width:e,height:r})=>[
Math.floor(t)-zi,Math.floor(o)-zi,Math.ceil(e)+2*zi+1,Math.ceil(r)+2*zi+1];function Ik(t){let o=()=>document.createElementNS(
"http://www.w3.org/1999/xhtml","div"),e=o();e.style.cssText="all: initial !important; position: absolute !important";let r=e.
attachShadow({mode:"closed"});return document.documentElement.append(e),Xi.push(()=>e.remove()),t.every(([n,s,i,a])=>{let l=r.
appendChild(o());return l.style.cssText=`all: initial; position: fixed; background: ${VO};
      zoom: ${1/(e.currentCSSZoom??1)}; left: ${n}px; top: ${s}px; width: ${i}px; height: ${a}px`,l.popover="manual",l.showPopover(),
l.getBoundingClientRect().width>0})}var _k=()=>new y(t=>{St.requestAnimationFrame(()=>St.requestAnimationFrame(t)),St.setTimeout(
t,500)});function Mk(t,o){let e=t.getRootNode(),r=`${Lk}-${o}`,n=new CSSStyleSheet,s=Rk.map(i=>`${i} !important`).join("\
;");n.replaceSync(`@layer { [${r}]::${o} { ${s} } }`),e.adoptedStyleSheets=[...e.adoptedStyleSheets,n],t.setAttribute(r,
""),Xi.push(()=>{t.removeAttribute(r),e.adoptedStyleSheets=e.adoptedStyleSheets.filter(i=>i!==n)})}var ul=12,Pk=`all: initial; position: fixed; pointer-events: none; padding: 0 1px; opacity: 0.85;
  font: bold ${ul}px/1 sans-serif; color: white; background: #c2185b`,br=null,jO=()=>document.createElementNS("http://ww\
w.w3.org/1999/xhtml","div");function qO(t){br?.remove(),br=null;let o=t.flatMap(([e,r])=>{let n=ot(e),s=n&&c(Q(n));return s&&
s.bottom>0&&s.right>0?{box:s,number:r}:[]});if(o.length&&document.body){br=jO(),br.style.cssText="all: initial !importan\
t; position: absolute !important";let e=br.attachShadow({mode:"closed"});document.documentElement.append(br);for(let{box:r,
number:n}of o){let s=e.appendChild(jO());s.textContent=String(n),s.style.cssText=`${Pk}; left: ${Math.max(r.left-ul/2,0)}\
px; top: ${Math.max(r.top-ul/2,0)}px`,s.popover="manual",s.showPopover()}}return Zs(),!0}function KO(t){let o=is(t);return o&&(gt(f(o))||`<${o.localName}>`)}function zO(){let t=Do();return t&&(gt(f(t))||"an ov\
erlay")}function XO(t,o){if(!o)throw new E("frameStanding must be called on a frame's element.");return!S(o)||t&&!ro(yo(
t)??[],o)||lo(o)?null:rn(o)?"covered":Vt(o)?"behind":"in front"}var Dk=20,Fk=500,Bk=t=>U(t,"iframe")&&/^https?:/.test(t.src)&&t.contentDocument?.URL==="about:blank"&&!t.contentDocument.
body?.firstChild&&S(t)&&Math.min(c(t).width,c(t).height)>=Dk,Wk=t=>um(t)&&!u(t,"tr, li, a, button, [role=row]")&&t.getAnimations(
{subtree:!0}).some(sc),pl=t=>S(t)&&!lo(t)&&to(c(t),no());function dl(){let o=["loading","please wait","signing","logging"].
flatMap(r=>co(Gt(r),[document.body])).find(r=>jn.test(It(r))&&Qn.test(It(r))&&pl(r));return o?`"${It(o)}"`:document.getAnimations().
length>0&&at().some(r=>Wk(r)&&pl(r))?"a spinner":et(document,"[aria-busy=true], [class*=skeleton i]").some($k)?"a placeh\
older":null}var $k=t=>(t.ariaBusy==="true"||X(t,Y.skeleton))&&!f(t)&&!t.matches("img, :has(img, canvas, svg)")&&!u(t,D)&&
pl(t);function Hk(){let t=et(document,"h1, h2").find(o=>Vu.test(f(o))&&S(o));return t&&!oo(t)&&f(document.body).length<Fk?
f(t):null}var Uk=()=>document.readyState!=="loading"&&!!document.body&&(!!document.body.innerText.trim()||at().some(t=>M(
t)&&S(t)));function YO(){if(!Uk())return{has_content:!1};let t=gr(["password field","log-in button"]);return{has_content:!0,
unloaded_frame:at().find(Bk)?.src??null,loading_sign:dl(),crash_title:Hk(),is_log_in:t.includes("password field"),offers_log_in:t.
length>0}}var Vk=300,Gk=56,jk=24;function qk(t,o){let e=p(t);if(e.some(a=>F(a)&&j(a)))return!1;let r=o.map(a=>pt(a).replace(/^[^\p{L}]+|[^\p{L}]+$/gu,
""));if(r.some(a=>Lu.test(a))||e.some(a=>X(a,Y.tour)))return!0;let n=o[r.findIndex(a=>Ru.test(a))];if(!n)return!1;let s=`${pt(
t)} ${f(t)}`,i=r.some(a=>zn.test(a));return $u.test(s)||Hu.test(s)&&(i||Kk(u(n,rt)))}function Kk(t){if(!t)return!1;let o=c(
t);return o.height<Nt.innerHeight()/2&&Math.abs(vt(o)[0]-Nt.innerWidth()/2)>jk}var zk=(t,o)=>c(t).top-c(o).top<Gk&&(t.matches(
"[aria-expanded=true]:not([aria-haspopup])")||ku.test(pt(t))||X(t,Y.minimise));function Xk(t,o){let e=Sn(t)||X(t,Y.closeOrDismiss),
r=e?"":Eo(t).find(([,i])=>it(i))?.[1],n=zk(t,o),s=r||pt(t)||(e?"close":"")||(n?"minimise":"");return{ref:nt(t),control:{
role:M(t)??"text",name:s},declared:n}}function Yk(t){if(f(t)||p(t).some(e=>M(e)==="frame"||mt(e)))return t;let o=[...ht(
t,1),...ht(t,-1)].filter(B).filter(e=>rt(e)&&x(e,Zo(e))&&p(e).some(mt));return o.length===1?o[0]:t}function ml(t){let o=Yk(
t),e=f(o),r=e.slice(0,Vk),n=Jn.test(`${mo(o)} ${e}`),s=a=>S(a)&&f(a)&&(ar(a)||M(a)==="alert"),i=p(o).filter(a=>mt(a)&&!F(
a)&&S(a)&&xo(a)&&!To(a).href).slice(0,12);return{ref:nt(o),title:uf(o)||gt(e),raised:U0(t)||U0(o),alarming:!n&&(Ye.test(
r)||Gu.test(r)||p(o).some(s)),about_cookies:n,tour:qk(o,i),controls:i.map(a=>Xk(a,o))}}var JO=()=>document.body&&ml(document.
body);var tw=48,Zk=5,Qk=4,hl="circle, ellipse, rect, polygon",ow="[tabindex]:not([tabindex^='-'])",tN=/^(none|rgba\(.*, 0\))$/;
function ew(t,o){let e=Ne(t);return e.value&&(t.type==="password"||o.has(t))?{...e,value:"[hidden]",text:""}:e}function rw(t){
let o=ko(t).flatMap(([e,r])=>e==="hint"&&r.trim()?r.trim():[]);return o.length?[`markup: ${[...new d(o)].slice(-Qk).join(
" ")}`]:[]}function nw(t){let o=t.matches(hl)?m(t).fill:m(t).backgroundColor;return tN.test(o)?[]:[o]}function oN(t,o){let e=ew(
t,o),r=ko(t).find(([l])=>l!=="hint"&&l!=="shown")?.[1]??"",n=Go(t).map(l=>l.label),s=[...n.slice(0,30),...n[30]?["\u2026"]:
[]],i=[.../\p{L}/u.test(r)?[]:rw(t),...r||D(t)?[]:nw(t),...t.matches("input")&&M(t)==="field"&&t.type!=="text"?[k(t,"typ\
e")]:[],...n.length?[`options: ${s.join(" | ")}`]:[]];return{element:{...e,role:M(t)??"button",name:r||(F(t)?"":f(t))},is_control:!0,
is_password:t.type==="password",notes:i}}function eN(t){let o=pt(t).trim()||k(t,"title").trim(),{width:e,height:r}=c(t),
s=[...t.matches(hl)?[t.localName]:[],...rw(t),...nw(t),`${Math.round(e)}\xD7${Math.round(r)}`];return{element:{role:Math.
max(e,r)>tw?"image":"icon",name:o},notes:[...o?[]:s,...t.matches(ow)?["takes keys"]:[]]}}function rN(t,o){let e=u(t,wt)?
"heading":"text",r=[...mt(t)||ks(t)?["clickable"]:[],...Zt(t)?["scrolls"]:[]];return{element:{role:e,text:o},notes:r}}var sw=t=>mt(
t)&&j(t)&&(D(t)||!(f(t).includes(`
`)||p(t).some(D)));function nN(t){let{width:o,height:e}=c(t);if(Math.min(o,e)<=Zk||!S(t))return!1;if(t.localName==="svg")
return Math.max(o,e)<=tw||M(t)==="image";if(M(t)==="image"||t.matches(`canvas, ${hl}`))return!0;if(f(t)||z(t).length||bt(
t))return!1;let{backgroundImage:r,content:n}=m(t),s=ks(t)||t.matches(ow);return Bt(t)||s||`${r}${n}`.includes("url(")}var iw=t=>!Ft(
t)||bt(t)||$("button","dropdown")(t),QO=t=>t.localName==="label"&&!!t.control&&j(t.control),sN=(t,{told:o})=>QO(t)||o&&(!iw(
t)||!!u(t,QO)),iN=t=>(Z(t)&&!!f(t)||M(t)==="cell"&&!z(t).length)&&S(t);function aN(t){let o=u(t,$("cell"));return o&&f(o)===
f(t)&&!ks(t)?o:t}var cN=t=>M(t)==="row"&&!p(t).slice(1).some($("row")),fN=t=>p(t).filter(o=>(o===t||D(o))&&sw(o)&&!Vf(o));
function lN(t,o){let[e,r]=[c(Q(t??o)),c(Q(o))];return e.right<=r.left+1&&e.height<2*r.height&&J(e,r)}function uN(t){let o=[],
e=(n,s,{line:i})=>{let a=o.at(-1),N={line:a&&!a.in_row&&lN(ot(a.ref),n)?a.line:o.length},P=i===null?N:{line:i,in_row:!0,
column:Uf(n)};o.push({...s,...P,ref:nt(n)})},r=(n,s)=>{if(!(o.length>=1e4))if(sw(n)||Ct(n))for(let i of fN(n))e(i,oN(i,t),
s);else if(nN(n))e(n,eN(n),s);else{let i=sN(n,s),a={line:cN(n)?o.length:s.line,told:i||iN(n)};a.told&&!i&&e(aN(n),rN(n,tt(
n,iw)),s);for(let l of z(n))r(l,a)}};return r(Do()??document.body??document.documentElement,{line:null,told:!1}),o}function pN(t){
let o=r=>{let{value:n,choices:s=[]}=ew(r,t);return s.join(", ")||(n??"")},e=at().filter(r=>(D(r)||M(r)==="image")&&j(r)).
flatMap(r=>[...Eo(r).map(([,n])=>n),F(r)?o(r):""]);return[f(document.documentElement),...new d(e)].join(`
`)}function aw(t){let o=new d(t.map(ot));return[uN(o),pN(o)]}var mN=8,bl=t=>at().filter(o=>t(o)&&S(o)),cw=t=>So(t)[0]||k(t,"aria-label")||gt(f(ce(t)??t));function hN(t){let o=e=>p(t).
filter(r=>e(r)&&j(r)).slice(0,20).map(pt).filter(Boolean);return{name:k(t,"aria-label")||(ce(t)?cw(t):""),fields:o(F),buttons:o(
Ot)}}function fw(){let t=gr([...Tn.keys(),"dialog"]),o=l=>Et(l)==="alert"&&!X(l,Y.goodNews)||t.includes("password field")&&
c0(l),e=bl(l=>o(l)&&f(l)),r=e.filter(l=>!e.some(N=>N!==l&&x(l,N))),n=f(document.documentElement).split(`
`),i=n.length<=mN&&!t.includes("password field")?n.filter(l=>ju.test(l)):[],a=bl(l=>l.localName==="form");return{headings:bl(
wt).slice(0,5).map(f),forms:a.slice(0,5).map(hN),dialogs:Po().map(cw),errors:[...new d([...r.map(f),...i])].slice(0,5),offers:t,
is_loading:!!document.body&&!!dl()}}var ON="\0",wN=$("checkbox","switch"),Ol=t=>new RegExp(`^${t.split("*").map(cf).join(".*")}$`,"s");function lw({marks:t={},
name:o="",kind:e,only:r,box:n}){let s=Object.entries(t).map(([V,q])=>({key:V,pattern:Ol(dn(q))})),i=o.replaceAll("*"," ").
trim(),a=i?Gt(i):null,l=V=>s.some(({key:q,pattern:ct})=>ct.test(dn(To(V)[q]??ON))),N=V=>D(V)&&i0(V)===e&&(r&&nl(V)||n&&Ol(
n).test(Ki(V))),P=V=>!a||V.localName==="option"?!1:(F(V)||V.attributes.length||a.hasWords(V.textContent))&&mt(V)&&a.hasWords(
pt(V));return V=>l(V)||(r||n)&&N(V)||P(V)}function uw({role:t,name:o="",marks:e={},beside:r=[]},n,s){let i=new d(r.map(P=>ao(
P.name??"")).filter(Boolean)),a=e.href?Ol(`${e.href.replace(/\/*([?#].*)?$/,"")}/*?*`):null,l=P=>i.has(ao(pt(P))),N=P=>(M(
P)===t||wN(P)&&(t==="checkbox"||t==="switch"))&&(F(P)||a?.test(To(P).href??"")||ao(f(P))[0]===ao(o)[0]);return n.filter(
P=>N(P)&&j(P)&&(s||!p0(P))&&!l(P)).slice(0,100).map(P=>({element:P,shared:Rn(P,s).nearest.filter(l).length})).filter(({shared:P})=>P||
!i.size).sort((P,V)=>V.shared-P.shared).slice(0,4).map(({element:P})=>P)}function pw({role:t,kind:o,name:e="",marks:r={}}){
let n=[o,e,...Object.values(r)].join(" "),s=t==="field"||t==="dropdown",i=[...Yn.test(n)?[Xn]:[],...Pr.test(n)?[Iu]:[]],
a=l=>i.some(N=>N.test(l.trim()));return l=>s&&i.length>0&&mt(l)&&ko(l).some(([,N])=>a(N))}function dw(t,o){let e=H0(t),r=(o?.
beside??[]).filter(({role:s})=>s!=="button").flatMap(({marks:s})=>s?.name??[]);if(!e||!r.length)return!1;let n=new d(p(e).
filter(F).filter(j).map(s=>To(s).name));return r.every(s=>n.has(s))}var Ji=t=>(mt(t)||t.hasAttribute("aria-expanded"))&&!F(t)&&i0(t)!=="submit"&&!/^[^#]/.test(Dc(t))&&!t.matches("[aria-has\
popup=dialog], [aria-haspopup=listbox], [aria-expanded=true], [aria-selected=true]")&&S(t)&&xo(t),wl=t=>t.matches("detai\
ls:not([open]) > summary, [aria-expanded=false], [aria-haspopup], [role=tab], [popovertarget]")||Ot(t)&&_u.test(pt(t)),mw=t=>[
...t.attributes].filter(({name:o})=>/^data-(?!test|state)/.test(o)).map(({value:o})=>o);function xN(t){let o=t.flatMap(s=>[
s.id,...mw(s)]),e=new d(o.filter(s=>s&&!/^(true|false)$/.test(s))),r=new d(t.flatMap(s=>k(s,"aria-labelledby").split(" ")).
filter(Boolean)),n=s=>r.has(s.id)||[...["aria-controls","aria-owns","popovertarget","href"].map(i=>k(s,i)),...mw(s)].flatMap(
i=>i.split(" ")).some(i=>e.has(i.replace(/^#/,"")));return at().filter(s=>s.attributes.length&&n(s)&&Ji(s))}function yN(t,o){
let e=z(o).filter(i=>Jt(i)===Jt(t)&&vo(i)===vo(t)),r=p(_(o)??o).filter(i=>M(i)==="tab"&&S(i));if(r.length>1&&r.length===
e.length)return r[e.indexOf(t)];let n=ht(t,-1).find(B),s=n?p(n).filter(i=>mt(i)&&S(i)):[];return s.length===1?s[0]:null}
function hw(t){let o=[],e=t;for(;e&&!S(e);e=_(e))o.push(e);let r=o.at(-1);if(!r||!e||o.some(i=>M(i)==="dialog"||X(i,Y.dialog)))
return null;if(e.matches("details:not([open])"))return e.querySelector(":scope > summary");if(r===t)return null;let n=xN(
o.slice(1));if(n.length===1)return n[0];let s=yN(r,e);return s&&Ji(s)?s:null}function gw(t){let o=Qo(t)[0]??t;if(!o.matches("input[type=radio]"))return t;let e=o.form??o.getRootNode(),r=et(e,"input\
[type=radio]").filter(i=>i.name===o.name),n=u(o,i=>r.every(a=>x(i,a)));return[u(n,"fieldset, [role=radiogroup]"),n].find(
i=>i&&Qo(i).length)??o}var SN=t=>t.matches("a, button")&&!pt(t)&&p(t).every(o=>o.matches("a, button, span")&&!EN(o));function EN(t){
let{backgroundImage:o,maskImage:e}=m(t),r=["::before","::after"].map(n=>b(t,n).content);return[o,e,...r].some(n=>n!=="no\
ne")}function Zi({query:t,scope:o},e){let r=oo(e);return{ref:nt(e),control:sl(e,o,t.is_row),uninvited:!!r&&!U0(r),blank:SN(
e),with_old_fields:dw(e,t.recorded)}}var bw=(t,o)=>({...Zi(t,o),declared:wl(o)||o.hasAttribute("aria-controls")});function TN(t){
let o=t.query.described,e=ot(o);return o&&e?[{...Zi(t,e),ref:o,described:!0}]:[]}function vN(t){let{recorded:o,chooses:e,
described:r,is_row:n}=t.query;if(!o)return[];let s=t.inside.filter(lw(o)).filter(P=>P.type!=="hidden"),i=[...new d(e?s.map(
gw):s)].filter(P=>P!==ot(r)).filter(P=>mt(P)||o.plain||Qo(P).length||Ee(P));if(i.length>12)return[];let a=n?t.scope[0]:null,
l=uw(o,t.inside,a).filter(P=>P!==ot(r)),N=P=>{let V=o.plain?bO(P):"";if(j(P))return[{...Zi(t,P),place:gO(P,a),label:V}];
let q=hw(P);return q?[{...Zi(t,P),opener:bw(t,q)}]:[]};return[...new d([...i,...e?l.map(gw):l])].flatMap(N)}function AN(t){
let{recorded:o,scope_name:e,is_row:r}=t.query;if(!o&&!e)return[];let n=Gt(e??""),s=o?pw(o):()=>!1;return t.inside.filter(
i=>(D(i)&&wl(i)||s(i))&&Ji(i)).filter(i=>(r||!p0(i))&&!Vt(i)).filter(i=>o||n.is(pt(i))).slice(0,12).map(i=>({...bw(t,i),
described:!o||!!s(i)}))}function CN({covered:t,minds_dialog:o}){let e=ot(t);if(e)return cl(e);if(t)return Do();let r=o?Do():
null;return r&&!U0(r)?r:null}function Ow(t){let o=Mo(t.within);if(!o)return null;let e=[...o,...yo(t.also)??[]],r={query:t,
scope:o,inside:[...new d(e.flatMap(p))]},n=[...TN(r),...vN(r)],s=AN(r),i=CN(t);return{leads:n,openers:s,overlay:i&&ml(i)}}var po=t=>o=>{let e=ot(o);return e&&t(e)},xl={gather:vn,inspect:ir,sights:vO,behind:po(t=>Vt(Q(t))),cover:po(KO),offsetBesideLink:po(
hp),modal:zO,frameStanding:XO,isFrameAt:Op,scrollOn:Lb,scrollBack:t=>Cb(ot(t)),namelessIcons(t){return W.readsTooltips=!0,
l1(t)},virtualLists:Ib,scrollList:_b,drawnRows:po(Mb),wideGrids:Pb,scrollAcross:Db,isDrawnAcross:po(Ab),readTooltip:u1,controls:M8,
contents:Q8,pointedAt:Hi,surroundings:_8,gatherEach:t=>t.map(vn),concealments:X8,selector:po(oO),record:G8,touched:D8,isTyping:Yf,
pointOf:H8,letPass:j8,settleInput:q8,heldFiles:K8,releaseFiles:z8,portray:TO,holderOfValue:EO,survey:Ow,framedOverlay:JO,
revealed:FO,underPicker:po(BO),leaveField:em,animationsEnd:Cp,warmUp:E8,begin:mi,poll:hi,ending:Qs,mute:Ng,giveAgain:sb,
setClock:_O,expander:po(t=>nt(ap(t))),hasFocus:po(nm),losesKeys:vm,hasLostCaret:Cm,keyUp:po(vs),choose:tm,owner:po(t=>{let o=t.
closest("select");return o&&nt(o)}),opening:po(Fb),popup:po(Bb),endOpening:po(Zd),leavePopup:po(rm),showsChoice:po($b),optionState:Wb,
scrollPopup:Hb,scrollScreens:kb,isScrollUndone:Nb,arrangement:km,holderApart:Nm,zoneState:_m,placesInList:Im,rememberFilled:ei,
lostSteps:Bc,showsMore:ng,showsFiles:rg,uploaded:()=>W.upload&&e0(W.upload),title:()=>document.title,attributeOf:rO,linkOf:po(
nO),offerOf:po(sO),linesInOrder:aO,isFooterRow:po(cO),outlook:YO,traces:NO,offers:gr,summarise:fw,excerpts:$O,vanished:tg,
snapshot:aw,drawNumbers:qO,scene:pi,shownAmong:jg,writings:UO,mask:GO,domChanges:Wi,reference:(t,o)=>o?nt(o):null};var NN=["log","info","debug","warn","trace","dir","table","error"],ww=O.now.bind(O),IN=console.warn.bind(console),yl=0;function _N(){
IN(`cuelog left out ${yl} lines, since the page logs too fast.`),yl=0}function xw(t){let o=t,e=ww();return()=>{let r=ww();
return o=Math.min(t,o+(r-e)*t/1e4),e=r,o<1?!1:(o-=1,!0)}}var yw=()=>({mayLookUp:xw(500),mayCall:xw(50)});function MN(t,{
mayLookUp:o,mayCall:e}){let r=console[t],n=new A(r,{apply(s,i,a){e()?Reflect.apply(s,i,a):yl++||St.setTimeout(_N,1e3)}});
Object.defineProperty(console,t,{configurable:!0,enumerable:!0,get:()=>o()?r:n,set(s){Object.defineProperty(this,t,{value:s,
configurable:!0,enumerable:!0,writable:!0})}})}function Sw(){let t=yw();for(let o of NN)MN(o,o==="error"?yw():t)}var PN=/^(pointerdown|mousedown|focus|focusin)$/,Ew="svg, img, canvas, video, input, button, a, [role]",Qi=new w,Tw=new h;
function DN(t){if(!B(t)||t.textContent.trim()||t.matches(Ew)||t.querySelector(Ew))return;(t.isConnected&&b(t).position===
"absolute"||t.parentNode&&Qi.has(t.parentNode))&&Qi.add(t)}function FN({attributeName:t,oldValue:o},e){if(!t||t.startsWith(
"aria-"))return!1;let r=Tw.get(e)??new g;return PN.test(D0())?(Tw.set(e,r.has(t)?r:r.set(t,o)),!0):r.get(t)===e.getAttribute(
t)}function vw(t){let{type:o,target:e,addedNodes:r,removedNodes:n}=t,s=W.press?.parts.at(-1);return Qi.has(e)&&o==="attr\
ibutes"?!0:o==="attributes"?e===s&&s.matches("button, [role=button]")&&FN(t,s):o!=="childList"?!1:(s&&B(e)&&x(s,e)&&r.forEach(
DN),[...r,...n].every(i=>Qi.has(i)))}var BN="select, input:is([type=file], [type=color]), a[download], a[href^='mailto:'], a[href^='tel:']",WN="textarea, sel\
ect, input:not([type=submit], [type=button], [type=image], [type=reset])";function $N(){let{type:t,target:o}=window.event??
{};return t==="change"?o===W.typedIn&&o!==ft():t==="blur"||t==="focusout"}function HN(t){let o=W.press?.parts[0];if(!o||
!window.event.buttons)return!1;let e=new d(t.flatMap(r=>[...r.addedNodes]));return t.some(({target:r,removedNodes:n})=>[
...n].some(s=>e.has(s)&&(s.contains(o)||r.contains(o))))}var UN=({attributeName:t,target:o})=>t==="aria-expanded"&&B(o)&&
!!W.press?.parts.includes(o)&&o.matches("[aria-haspopup][aria-expanded=true]:hover");function VN(t){vp(t),zl(t),pg(t),Uc(
t.flatMap(n=>n.type==="childList"?[...n.addedNodes]:[n.target])),DO(t);for(let{type:n,target:s,addedNodes:i}of t)for(let a of n===
"childList"?i:[s])W.rewritten.add(a);let e=/^drag/.test(D0())&&t.every(n=>n.type==="attributes")||t.filter(vw).length===
t.length;(!(bn()&&!HN(t)||$N()||e)||t.some(n=>n.attributeName==="aria-expanded"))&&Xo("dom"),t.some(UN)&&Xo("dom",{action:W,
depth:0})}function Or(t,o,e){for(let r of e)dt(o,r,n=>(Xo(t),n()))}function In(t,o,e){Rs(o,e,(r,n,s)=>{s()!==n&&Xo(t)})}
function GN(){for(let t of["stepUp","stepDown"])dt(HTMLInputElement.prototype,t,(o,e,r)=>{let n=r.value;o(),r.value!==n&&
Xo("field")})}function jN(){GN(),Or("storage",Storage.prototype,["setItem","removeItem","clear"]),Or("storage",window.IDBObjectStore?.
prototype,["put","add","delete","clear"]),In("storage",Document.prototype,"cookie"),Or("navigation",History.prototype,["\
pushState","replaceState","back","forward","go"]),Or("view",CanvasRenderingContext2D.prototype,["clearRect","fillRect","\
drawImage","stroke","fill"]),Or("view",window,["print"]),Or("tab",window,["open"]),In("field",HTMLInputElement.prototype,
"value"),In("field",HTMLInputElement.prototype,"checked"),In("field",HTMLTextAreaElement.prototype,"value"),In("field",HTMLSelectElement.
prototype,"value")}function qN(){ut(["input","reset","invalid"],()=>Xo("field")),ut(["input"],t=>{let[o]=t.composedPath();
B(o)&&o.type==="file"&&(W.upload=o)}),ut(["invalid"],()=>{W.blocked=!0}),ut(["toggle","play","pause","copy","cut","fulls\
creenchange"],()=>Xo("view")),ut(["hashchange","popstate"],()=>{(location.hash||W.hash||!location.href.endsWith("#"))&&Xo(
"navigation")}),ut(["beforeunload"],()=>{W.leaving=!0}),ut(["click"],t=>{let[o]=t.composedPath();B(o)&&o.matches(BN)&&Xo(
"view"),B(o)&&o.closest("a[href='#']")||(W.view=ti(!1))}),ut(["keydown"],()=>{W.view??=ti(!0)}),ut(["focusin"],t=>{let[o]=t.
composedPath();B(o)&&(o.isContentEditable||o.matches(WN))&&Xo("focus")})}function Aw(){Jh(VN),jN(),qN()}var zN=/^(Script error\.?$|ResizeObserver loop|AbortError)/,Cw=new d,Sl=!1;function Lw(t,o){zN.test(t)||!go()||W.loading||
Sl||W.errors.length<5&&W.errors.push({message:t,rejection:o})}function Rw(){ut(["beforeunload","pagehide"],()=>{Sl=!0,St.
setTimeout(()=>Sl=!1,0)}),Ke("error",t=>{t instanceof ErrorEvent&&Lw(t.message,!1)}),Ke("unhandledrejection",t=>{let o=t.
reason instanceof E?String(t.reason):"A promise was rejected.";W.loading||W.settled?Cw.add(o):Cw.has(o)||Lw(o,!0)})}function kw(){for(let t of["getContext","transferControlToOffscreen"])dt(HTMLCanvasElement.prototype,t,(o,[e],r)=>{let n=o();
return n&&e!=="2d"&&lc.add(r),n});dt(HTMLElement.prototype,"attachInternals",(t,o,e)=>{let r=t();return Er.set(e,r),r});
for(let t of[HTMLFormElement,HTMLInputElement,HTMLSelectElement,HTMLTextAreaElement])dt(t.prototype,"checkValidity",Jb)}function XN(t){let o=Object.getOwnPropertyDescriptor(Array.prototype,"toJSON");o&&delete Array.prototype.toJSON;let e=Ho(
t);return e.includes("\\ud")&&(e=Ho(t,(r,n)=>typeof n=="string"?n.toWellFormed():n)),o&&Object.defineProperty(Array.prototype,
"toJSON",o),e}async function YN(t,o){let[e,r]=eu(t);if(!Object.hasOwn(xl,e))throw new E(`cuelog's scripts have no call n\
amed ${e}`);return XN(await xt(()=>xl[e](r,o))??null)}function JN(t,o){let e=ot(t);return e&&o?xt(()=>ss(e)):e}fm();Aw();
Ob();db();zg();Jg();Rg();Rw();Sw();Tg();Qb();ug();Ud();Lm();Td();Lh();kd();cg();gh();c8();kw();ru();Tm();rb();Object.defineProperty(
window,"__cuelog",{value:Object.freeze({call:YN,element:JN})});
})();
