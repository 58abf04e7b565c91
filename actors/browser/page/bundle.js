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

var{DOMMatrix:L,Error:E,Event:v,Map:g,Promise:S,Proxy:A,Response:C,Set:d,URL:T,WeakMap:h,WeakRef:R,WeakSet:w}=window,{getComputedStyle:b,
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
te-icon"},Il=/(^|[\s_-])(errors?|errornote|errorlist|danger|invalid-feedback)(?=$|[\s_-])/,_l=/icon|material-symbols|badge|count|shortcut/,
Ml=/chip|\btag\b|multi-?value/,Pl=/\b(otp|pin)\b/i,Dl="site|page|app",yr=/(^|\s|--)(is-|uk-)?(selected|active|current)(\s|$)/,
Fl=/^(bg|text|border|font|btn)-[^:]+$/,na=/(^|[\s_-])(checked|on|active)(?=\s|$|--)/i,Sr=/(^|[\s_-])(checked|on)(?=\s|$|--)/i,
Bl=/(^|[_-])(not?|un|focus|hover|ripple|anim\w*|enter|leave|transition)[_-]/i,sa=/(^|[\s_-])(invalid|errors?|danger)(?=\s|$)/i,
Pn=/(^|\s)(is-)?disabled(\s|$)/,Wl=/(?<!not?|non|un|:\S*)[_-]disabled(\s|$)/,Hl=/^(fa|bi|mdi|lucide|pi|btn|i|[\w-]*icons?)-|-(icon|btn|button)$|Icon$/g,
ia=/(-(o|alt|can|fill|outline|solid|circle|square|lg|[hv]|horizontal|vertical))+$/,V0={plus:["add","new","create"],trash:[
"delete","remove","bin"],pencil:["edit","rename"],cog:["settings","gear"],gear:["settings","cog"],ellipsis:["more","dots"],
dots:["more","ellipsis"],kebab:["more","dots"],magnify:["search"],x:["close"],xmark:["close"],times:["close"]},$l=[[/\b(edit|rename|modify|pen|pencil)\b/i,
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
ots","dots","kebab"]]],Ul=[[/\b(revert|roll ?back)\b/i,["undo"]],[/\b(refresh|reload)\b/i,["refresh","reload"]],[/\b(duplicate|clone)\b/i,
["copy"]]],Dn={tick:/^(check|check-?mark|tick|done|[✓✔])$/i,cross:/^(x|x-?mark|times|close|remove|cancel)$/i,downArrow:/^((chevron|caret|angle|arrow)s?-?(up-?)?down|caret|expand_?more|arrow_?drop_?down|keyboard_?arrow_?down)$/i},
Vl=/^(check_?box|check-square(-o|-fill)?|square-check|checkbox-marked|☑)$/i,Gl=/^(check_?box_?outline_?blank|checkbox-blank(-outline)?|square(-o)?|☐)$/i,
jl=[[/^(plus|add|new|➕|＋)$/,["+"]],[/^(minus|dash|➖|−)$/,["-","\u2212"]],[/^(close|times|x|xmark|cross|[×✕✖❌])$/,
["\xD7","x"]],[/^(ellipsis|dots|three-dots|kebab|more|more[_-]?(vert|horiz)|[⋮⋯…])$/,["...","\u2026","\u22EE","\u22EF"]],
[/^((chevron|angle|caret)-?left|[‹◀])$/,["<","\u2039"]],[/^((chevron|angle|caret)-?right|[›▶])$/,[">","\u203A"]],
[/^(question|help)$/,["?"]]],ql=/([a-z_-]+)\.(?:svg|png|gif)(?:$|\?)/i,Kl=/^(bars|(ham)?burger|navicon)$/i,zl=/(^|[\s_-])(chevron|caret|triangle|twist(ie|y)|switcher|toggler?|expand(er)?|collapse|disclosure|arrow|hitarea|ocl)(?=$|[\s_-])/i,
Xl=/^[+−›>⌄▲-▿⊞⊟-]\ufe0f?$/,Nl=[{editor:".monaco-editor",line:".view-line"},{editor:".CodeMirror",line:".C\
odeMirror-line"},{editor:".ace_editor",line:".ace_line"}],Wt={codeEditor:Nl.map(({editor:t})=>t).join(", "),codeLine:Nl.
map(({line:t})=>t).join(", "),message:".toast, .flash, .alert",modal:".modal",namedIcon:"[data-icon], [data-testid$=Icon\
], [class*=fa-], [class*=bi-], [class*=mdi-], [class*=lucide-], [class*=glyphicon-]",spinner:'progress:indeterminate, im\
g:is([src*=spinner i], [src*=loader i], [src*=loading i]):not([src^="data:"])',prompt:".default.text",choiceCalledPlaceholder:"\
.el-select__placeholder:not(.is-transparent)",invalid:"[class*=invalid]",furniture:"#header, #footer"},G0=["data-testid",
"data-test-id","data-test","data-cy","data-qa"],Yl=["data-tooltip","data-title","data-original-title","data-bs-original-\
title"];var Er=new g,q=t=>o=>{Er.has(t)||Er.set(t,new g);let e=Er.get(t);return e.has(o)||e.set(o,t(o)),e.get(o)},kt=q;function xt(t){
Er=new g;try{return t()}finally{Er=new g}}var $w=1,Uw=3,Vw=new d(["script","style","template","noscript","head","datalist","title","desc"]),B=t=>t?.nodeType===$w,
ro=t=>t?.nodeType===Uw,$=(t,o)=>t.localName===o,xe=t=>Vw.has(t.localName),vt=t=>t===document.body||t===document.documentElement,
Tr=new h;function vr(t,o){let[e,r]=[t.getAttribute(o),Tr.get(t)];if(e!==null||!r||!/^(role$|aria-)/.test(o))return e;let n=Object.
keys(ElementInternals.prototype).find(s=>s.toLowerCase()===o.replace("-",""));return n?Reflect.get(r,n):null}var N=(t,o)=>vr(
t,o)??"",nt=(t,o)=>[...t.querySelectorAll(o)],zt=(t,o)=>t.getRootNode().getElementById?.(o)??null,aa=new h;function Jl(t){
aa.set(t.host,t)}var Fn=t=>aa.has(t),bo=t=>t&&(t.shadowRoot??aa.get(t)??null),j0=t=>t.getRootNode().host;function Zo(t){
let o=bo(t);if(o)return o.childNodes;let e=$(t,"slot")?t.assignedNodes():[];return e.length?e:t.childNodes}var K=t=>[...Zo(
t)].filter(B),Q=t=>[...Zo(t)].some(o=>ro(o)&&o.data.trim()),_=t=>t?.assignedSlot??t?.parentElement??t?.parentNode?.host??
null;function u(t,o){let e=t??null;for(;e&&!(typeof o=="string"?e.matches(o):o(e));)e=_(e);return e}function U(t,o=1/0){
let e=[];for(let r=t;r&&r!==document.body&&e.length<o;r=_(r))e.push(r);return e}var x=(t,o)=>!!u(o,e=>e===t),no=(t,o)=>t.
some(e=>x(e,o)),p=q(t=>{let o=[],e=r=>{if(!xe(r))if(o.push(r),bo(r)||r.localName==="slot")K(r).forEach(e);else for(let n=r.
firstElementChild;n;n=n.nextElementSibling)e(n)};return e(t),o}),ct=()=>document.documentElement?p(document.documentElement):
[];function ft(){let t=document.activeElement;for(;bo(t)?.activeElement;)t=bo(t)?.activeElement??null;return t}var x0=(t,o)=>N(
t,o).split(/\s+/).flatMap(e=>e&&zt(t,e)||[]);var m=q(t=>b(t)),c=q(t=>{if(B(t)&&m(t).display!=="contents")return t.getBoundingClientRect();let o=document.createRange(),
e=B(t)&&$(t,"slot")?t.assignedNodes():[];return e.length?(o.setStartBefore(e[0]),o.setEndAfter(e[e.length-1])):o.selectNodeContents(
t),o.getBoundingClientRect()}),Gw="br, td, th, [role=cell], [role=gridcell], [role=columnheader], [role=rowheader]",Ht=t=>/^(inline|contents|ruby)/.
test(m(t).display)&&!t.matches(Gw),ot=t=>/^(fixed|absolute)$/.test(m(t).position);function Xt(t){let{borderBottomWidth:o,
boxShadow:e,backgroundColor:r}=m(t);return parseFloat(o)>0||e!=="none"||!/^rgba\(.*, 0\)$/.test(r)}var jw=({playState:t,
effect:o})=>t==="running"&&o?.getComputedTiming().endTime!==1/0,Bn=t=>!!u(t,o=>o.getAnimations().some(jw)),No=t=>t.scrollHeight>
t.clientHeight+1,ye=t=>t.scrollWidth>t.clientWidth+1,Zt=q(t=>t!==document.documentElement&&/auto|scroll/.test(m(t).overflow)&&
(No(t)||ye(t))),J=(t,o)=>Math.min(t.bottom,o.bottom)-Math.max(t.top,o.top)>Math.min(t.height,o.height)/2,It=(t,o)=>Math.
min(t.right,o.right)>Math.max(t.left,o.left),At=t=>[t.left+t.width/2,t.top+t.height/2];function Dt([t,o]){let e=document.
elementFromPoint(t,o);for(;bo(e);){let r=bo(e)?.elementFromPoint(t,o);if(!r||r===e)break;e=r}return e}var Qo=t=>Dt(At(c(
t)));var mo=t=>`${N(t,"class")} ${N(t,"id")}`.replace(/([a-z])([A-Z])/g,"$1-$2").toLowerCase(),X=(t,o)=>new RegExp(`(^|[\\s_-]\
)(${o})(?=\\s|$|--)`).test(mo(t)),ca=new h;function Zl(t){for(let{attributeName:o,target:e,oldValue:r}of t){if(o!=="clas\
s"||!B(e))continue;let[n,s]=[(r??"").split(/\s+/),[...e.classList]],i=[...n,...s].filter(a=>n.includes(a)!==s.includes(a));
ca.set(e,new d([...ca.get(e)??[],...i]))}}var Ge=t=>[...ca.get(t)??[]],Ql=(t,o)=>Ge(t).some(e=>o.test(e));var qw=/\b(?:rgba?|(?:ok)?l(?:ab|ch)|color)\([^)]+\)/g,tu=new g;function Kw(t){let o=new OffscreenCanvas(1,1).getContext(
"2d",{willReadFrequently:!0});if(!o)return[0,0,0,1];o.fillStyle=t,o.fillRect(0,0,1,1);let[e,r,n,s]=o.getImageData(0,0,1,
1).data;return tu.set(t,[e,r,n,s/255]),[e,r,n,s/255]}var Kt=t=>(t.match(qw)??[]).map(o=>tu.get(o)??Kw(o)),y0=t=>t[3]>.945,
q0=([t,o,e])=>t>2*Math.max(o,e)&&t>110,Ar=(t,o)=>[0,1,2].every(e=>Math.abs(t[e]-o[e])<=10),Qt=t=>t.backgroundImage!=="no\
ne"||Kt(t.backgroundColor)[0]?.[3]>0,Ho=t=>Qt(t)||!/\b0px/.test(t.borderWidth)||t.boxShadow!=="none";function je({backgroundImage:t,
backgroundColor:o,backgroundClip:e,backgroundSize:r}){let n=t==="none"||/^[\w-]+gradient\(/.test(t)&&r==="auto",s=Kt(t===
"none"?o:t);return n&&e!=="text"&&s.every(y0)?s:[]}var Cr=(t,o)=>parseFloat(t.split(`${o}(`)[1]),zw=/^linear-gradient\((?:(90deg|to right|180deg), )?(rgb(?:(?!gradient).)*)\)$/,
Xw=/(rgba?\([^)]+\))(?: (-?[\d.]+)(%|px))?/g;function ou(t,o,e){let[,r,n]=zw.exec(t.backgroundImage)??[];if(!n||!je(t).length)
return null;let s=r==="90deg"||r==="to right",[i,a,l]=s?[e.left-o.left,e.right-o.left,o.width]:[e.top-o.top,e.bottom-o.top,
o.height],I=[...n.matchAll(Xw)],P=I.map(([,,z,at],dt)=>z?Number(z)*(at==="%"?l/100:1):dt*l/(I.length-1)),V=z=>!(P[z+1]<=
i)&&!(P[z-1]>=a);return I.filter((z,at)=>V(at)).flatMap(([,z])=>Kt(z))}var Yw=7,ru=3,Jw=3,Wn=t=>N(t,"role").trim().toLowerCase().split(/\s+/),vo=t=>Wn(t)[0];function Ao(t){if($(t,"input"))return Zw(
t);if(vo(t)!=="group")return[];let o=nt(t,"[role=spinbutton]:not(input)");return o.length>1&&o.length<=Yw&&!t.querySelector(
":scope [role=group]")?o:[]}function Zw(t){if(vo(t)!=="spinbutton"||t.ariaValueMax!=="23"||!t.parentElement)return[];let o=nt(
t.parentElement,":scope > input[role=spinbutton][aria-valuemax='59']"),e=o.some(r=>r.labels?.length||r.ariaLabel||r.hasAttribute(
"aria-labelledby"));return o.length&&!e?[t,...o]:[]}var eu=t=>$(t,"input")&&(t.maxLength===1||t.size===1&&Pl.test(t.className)||
Qw(t));function Qw(t){if(t.maxLength<ru||t.offsetWidth>2*t.offsetHeight)return!1;let o=t.parentElement?.querySelectorAll(
"input")??[];return o.length===t.maxLength&&o[0]===t&&o[1].maxLength===1}var qe=q(t=>{if(!eu(t))return null;let o=_(t);for(let e=0;o&&
e<Jw;e++){let r=p(o).filter(eu);if(r.length>=ru)return{boxes:r,around:o};o=_(o)}return null}),Ke=t=>(qe(t)?.boxes[0]??t)!==
t;var fa={button:"button",link:"link",textbox:"field",searchbox:"field",spinbutton:"field",checkbox:"checkbox",radio:"radi\
o",combobox:"dropdown",listbox:"dropdown",radiogroup:"section",option:"option",tab:"tab",menuitem:"menu item",menuitemcheckbox:"\
menu item",menuitemradio:"menu item",treeitem:"menu item",switch:"switch",slider:"slider",heading:"heading",img:"image",
alert:"alert",status:"status",row:"row",cell:"cell",gridcell:"cell",columnheader:"cell",rowheader:"cell",listitem:"item",
article:"card",dialog:"dialog",alertdialog:"dialog",table:"table",grid:"table",treegrid:"table",list:"list",feed:"list",
tree:"list",log:"list",region:"section",group:"section",tabpanel:"section",form:"form",search:"form",menu:"menu",menubar:"\
menu",navigation:"menu",toolbar:"menu",tablist:"menu",banner:"header",contentinfo:"footer",complementary:"sidebar"},tx={
button:"button",summary:"button",select:"dropdown",textarea:"field",option:"option",img:"image",h1:"heading",h2:"heading",
h3:"heading",h4:"heading",h5:"heading",h6:"heading",output:"status",tr:"row",td:"cell",th:"cell",li:"item",article:"card",
dialog:"dialog",table:"table",ul:"list",ol:"list",section:"section",fieldset:"section",details:"section",form:"form",nav:"\
menu",menu:"menu",iframe:"frame",header:"header",footer:"footer",aside:"sidebar"},nu={tr:"table",td:"table",th:"table",li:"\
ul, ol, menu"},la={submit:"button",button:"button",reset:"button",image:"button",checkbox:"checkbox",radio:"radio",range:"\
slider",hidden:null},Co=(...t)=>new d(t),Lr=Co("checkbox","radio","switch"),Hn=Co("field","editor","dropdown","slider","\
checkbox","radio","switch"),Se=new d([...Hn,...Co("button","link","option","tab","menu item")]),Ft=Co("row","item","card"),
ox=t=>t.hasAttribute("contenteditable")&&t.isContentEditable&&!t.parentElement?.isContentEditable;function su(t){if($(t,
"input"))return t.type in la?la[t.type]:"field";if(t.localName==="a"&&t.hasAttribute("href"))return"link";let o=Object.hasOwn(
nu,t.localName)?t.closest(nu[t.localName]):null;return o&&iu(o)?null:tx[t.localName]??null}var iu=t=>/^(presentation|none)$/.
test(Wn(t)[0])&&!t.matches("a, button, input, select, textarea, summary"),ex=t=>t.role==="textbox"&&t.matches("[role=com\
bobox] > span[aria-readonly=true]");function rx(t){let o=Wn(t).find(e=>Object.hasOwn(fa,e));return o&&(Se.has(fa[o])||!bt(
t))?fa[o]:null}var M=q(t=>t.localName==="body"&&document.designMode==="on"?"editor":!t.attributes.length&&!Tr.has(t)?su(
t):t.localName==="textarea"&&t.closest(Wt.codeEditor)?null:t.matches(Wt.codeEditor)?"editor":Ao(t).length?"field":ox(t)?
"editor":iu(t)||ex(t)?null:rx(t)??su(t)??(t.matches("[aria-pressed][tabindex]")?"button":null));function H(...t){let o=Co(
...t);return e=>o.has(M(e))}var Ot=H("button"),wt=H("heading"),F=t=>Hn.has(M(t)),D=t=>Se.has(M(t)),Ct=t=>Lr.has(M(t)),bt=t=>/^(input|select|textarea)$/.
test(t.localName),it=t=>M(t)==="editor"||Ao(t).length>0||t.localName==="textarea"||$(t,"input")&&!(t.type in la)&&t.type!==
"file";function nx(t){return typeof t.onclick!="function"?!1:!/\)\s*(=>\s*)?\{\s*\}$/.test(Function.prototype.toString.call(
t.onclick))||!(t.parentElement===document.body||p(t).slice(1).some(D))}var Mt=q(t=>{if(vt(t)||t.localName==="label")return!1;
if(nx(t)||N(t,"draggable")==="true"||t.localName==="a")return!0;let o=_(t);return m(t).cursor==="pointer"&&!(o&&m(o).cursor===
"pointer")}),mt=t=>(D(t)||Mt(t))&&t.localName!=="option",wo=t=>u(t,o=>D(o)&&!o.matches("[role=listbox]"))??u(t,Mt);var{parse:au,stringify:$o}=window.JSON,Et={setTimeout:window.setTimeout.bind(window),clearTimeout:window.clearTimeout.bind(
window),requestAnimationFrame:window.requestAnimationFrame.bind(window),queueMicrotask:window.queueMicrotask.bind(window)};
function $n(t){let{get:o}=Object.getOwnPropertyDescriptor(window,t);return o.bind(window)}var _t={innerWidth:$n("innerWi\
dth"),innerHeight:$n("innerHeight"),scrollX:$n("scrollX"),scrollY:$n("scrollY")},ze=window.addEventListener.bind(window);
function lt(t,o){for(let e of t)ze(e,o,!0)}function cu(){let t=window.eval,o=t,e=()=>/UtilityScript\.evaluate|^evaluate@/m.
test(new E().stack??"");Object.defineProperty(window,"eval",{configurable:!0,get:()=>o===t||e()?t:o,set(r){o=r}})}var sx=-999,ix=new d(["symbol","defs"]),ax="http://www.w3.org/2000/svg",Lt=q(t=>{if(xe(t)||ix.has(t.localName))return!0;
let o=_(t),e=m(t);return e.display==="contents"?!!o&&Lt(o):!t.checkVisibility()||e.opacity==="0"||o&&Lt(o)&&!cx(t,e)?!0:
!vt(t)&&mx(t,e)}),cx=(t,o)=>t.matches(":modal, :popover-open")||(o.position==="fixed"||fx(t,o))&&t.checkVisibility({opacityProperty:!0}),
ua=t=>t.right<=0||t.bottom<=0||t.left>=_t.innerWidth()||t.top>=_t.innerHeight();function fx(t,o){let e=o.position==="abs\
olute"?_(t):null;if(!e||!ua(c(e))||!c(t).width||ua(c(t)))return!1;let{position:r,overflow:n,clipPath:s}=m(e);return r===
"fixed"&&n==="visible"&&s==="none"}var fu=q(t=>{let o=_(t);if(!o||vt(o))return null;let{position:e}=m(t);if(e==="fixed"||
e==="absolute"&&t.offsetParent!==o)return null;let{overflowX:r,display:n}=m(o);return r==="visible"||n==="contents"?fu(o):
/hidden|clip/.test(r)?o:null});function lx(t){let o=fu(t);if(!o||!c(t).width)return!1;let[e,r,n]=[c(t),c(o),o.clientLeft];
return(e.left>=r.right-n||e.right<=r.left+n)&&!ye(t)}function ux(t){let o=/^polygon\(([^()]+)\)/.exec(t)?.[1].replace(/\b0(px|%)/g,
"0").split(", ")??[];return[0,1].some(e=>new d(o.map(r=>r.split(" ")[e])).size===1)}var px=t=>ux(t.clipPath)||/^inset\((50%|[^)]*100%)|^circle\(0(px|%)?[ )]/.
test(t.clipPath)||/^(absolute|fixed)$/.test(t.position)&&/^rect\(([01]px,? ?){4}\)$/.test(t.clip),dx=(t,o)=>o.overflowX!==
"visible"&&t.width<=1||o.overflowY!=="visible"&&t.height<=1;function mx(t,o){if(lx(t))return!0;let e=o.overflow!=="visib\
le",r=o.position!=="static"||o.transform!=="none"||o.translate!=="none";return hx(o)||o.backfaceVisibility==="hidden"&&gx(
t)?!0:!e&&!r&&o.clipPath==="none"?!1:px(o)?!0:e&&dx(c(t),o)?o.display!=="inline":r&&bx(t,o)}var hx=t=>/^matrix\((0, 0,|[^,]+, [^,]+, 0, 0,)/.
test(t.transform)||/(^| )0( |$)/.test(t.scale);function gx(t){let o=new L(m(t).transform),e=_(t);for(;e&&m(e).transformStyle===
"preserve-3d";e=_(e))o=new L(m(e).transform).multiply(o);return o.m33<0}function bx(t,o){let e=c(t);if(!e.width||!e.height)
return!1;if(o.position==="fixed")return ua(e);if(u(_(t),Zt))return!1;let[r,n]=o.overflow==="visible"?[t.scrollWidth,t.scrollHeight]:
[0,0],[s,i]=[Math.max(e.right,e.left+r),Math.max(e.bottom,e.top+n)];return s+_t.scrollX()<=0&&m(document.documentElement).
direction!=="rtl"||i+_t.scrollY()<=0}function K0(t){let o=m(t);return o.visibility!=="visible"||o.fontSize==="0px"||o.contentVisibility===
"hidden"||parseFloat(o.textIndent)<sx||$(t,"details")&&!t.open?!1:!/^rgba\(.*, 0\)$/.test(t.namespaceURI===ax?o.fill:o.webkitTextFillColor)||
!!u(t,n=>m(n).backgroundClip.includes("text")&&Qt(m(n)))}var lu=/::?(before|after)\b/g,Ox=/\p{L}{2}|[\p{Lo}\p{N}\p{Sc}]/u,wx=/"[^"]*[\p{L}\p{N}\p{Sc}]|^"[-−–]"$|attr\(|var\(/u,
xx=/^[-−–]$/,yx=/^\p{Sc}?\d[\d.,'\s]*(?:[\p{Sc}%]|\p{Lu}{3})?$/u,Sx=/^[^,]*(icon|symbol|awesome|glyph)/i,pa=new h,da=[],
Ex=t=>t.replace(/\\(?:([\da-f]{1,6}) ?|(.))/gi,(o,e,r)=>r??String.fromCodePoint(parseInt(e,16)));function z0(t,o){return[
...t.matchAll(/url\("(?:[^"\\]|\\.)*"\)|"((?:[^"\\]|\\.)*)"|attr\(([\w-]+)\)|\/.*/g)].map(([,r="",n])=>n?N(o,n):Ex(r)).join(
"")}function uu(t,o){return[...t].flatMap(e=>{let{selectorText:r,style:n,cssRules:s,styleSheet:i}=e;if(i)return pu(i)??[];
let a=r?.replaceAll("&",()=>`:is(${o})`)??o,l=s?.length?uu(s,a):[];return a.search(lu)>=0&&wx.test(n?.content??"")?[a.replace(
lu,":where(*)"),...l]:l})}function pu(t){try{let{cssRules:o}=t;return pa.get(t)?.rules!==o.length&&pa.set(t,{rules:o.length,
selectors:uu(o,"*")}),pa.get(t)?.selectors??[]}catch{return null}}var du=kt(()=>[document,...ct().flatMap(t=>bo(t)??[])].
map(t=>({root:t,sheets:[...t.styleSheets,...t.adoptedStyleSheets].map(pu)}))),Xe=kt(()=>{let t=du().flatMap(({root:o,sheets:e})=>{
let r=e.flatMap(s=>s??[]).join(),n="host"in o&&r.includes(":host")?[o.host]:[];return r?[...n,...nt(o,`:is(${r})`)]:[]});
return new d([...t,...da])});function Vn(){du().some(({sheets:t})=>t.includes(null))&&(da=ct().filter(t=>Un(t,"before")||
Un(t,"after")),da.forEach(t=>Xe().add(t)))}var Tx=t=>t.display==="none"||t.visibility!=="visible"||t.opacity==="0"||t.fontSize===
"0px"||/^matrix\(0, /.test(t.transform)||/^rect\(([01]px,? ?){4}\)$/.test(t.clip)||/^rgba\(.*, 0\)$/.test(t.color),vx=t=>t.
display==="inline"&&!(parseFloat(t.marginLeft)>1||parseFloat(t.marginRight)>1);function Un(t,o){let e=b(t,`::${o}`),r=z0(
e.content,t),n=o==="before"&&xx.test(r)&&yx.test(t.textContent.trim());return!(n||Ox.test(r))||Tx(e)||Sx.test(e.fontFamily)?
"":vx(e)?r:n?"":/^(inline|contents)/.test(e.display)?` ${r} `:`
${r}
`}var Gn=q(t=>Xe().has(t)&&!t.isContentEditable&&m(t).display!=="none"?[Un(t,"before"),Un(t,"after")]:["",""]);var Ax={submit:"Submit",reset:"Reset"},Cx=new d(["a","button","label","select","input","img","svg"]),mu="",Lx=/(?<=[\p{LC}\p{N}]\0?)\x01+(?=\0?[\p{LC}\p{N}])/gu,
Rx=/\p{Sc}\s*[\d,]*\d ?$/u,kx=/^(\p{Sc}\d|[−-]\p{Sc}|\d[/%]|\d[.,]\d)/u,Nx=20,Ix=.8,hu=4,Rr="\0",st=t=>/[\p{L}\p{N}]/u.
test(t),gt=t=>t.split(`
`)[0],kr=t=>$(t,"input")&&/^(submit|button|reset)$/.test(t.type),gu=t=>t.childNodes.length===1&&/^\d\d$/.test(t.firstChild?.
nodeValue??t.textContent)&&(/^(super|top|text-top)$/.test(m(t).verticalAlign)||_x(t));function _x(t){let o=t.previousSibling,
e=B(o)?o:_(t);if(!o||!e||!/\d$/.test(o.textContent))return!1;let r=parseFloat(m(t).fontSize)<=Ix*parseFloat(m(e).fontSize),
[n,s]=[c(t),c(o)];return r&&J(n,s)&&Math.abs(n.left-s.right)<=hu}var Mx=(t,o,e)=>o&&gu(e)&&Rx.test(t.slice(-Nx).trimEnd())?
`${t.trimEnd()}.`:t+o;function Px(t,o,e,r){return(o===`
`&&m(_(e)??e).display.endsWith("flex")&&(r.startsWith(": ")||bu(t,e,r.replace(Rr,"")))?t.trimEnd():Mx(t,o,e))+r}function bu(t,o,e){
if(!/^[\d/%.,\p{Sc}]/u.test(e)||!kx.test(`${t.trimEnd().slice(-1)}${e.slice(0,2)}`))return!1;let r=o.previousElementSibling;
return!!r&&!r.matches("button, [role=button]")&&Math.abs(c(o).left-c(r).right)<=hu}function Ee(t){if(!Ht(t))return`
`;let o=m(t),e=parseFloat(o.marginLeft)>1||parseFloat(o.marginRight)>1;return o.display.startsWith("inline-")||e||gu(t)?
" ":Cx.has(t.localName)||Dx(t)?mu:""}function Dx(t){let o=n=>/^"[^\p{L}\p{N}.,']+"$/u.test(b(t,n).content),[e,r]=[t.previousSibling?.
textContent??"",t.nextSibling?.textContent??""];return st(r.slice(0,1))&&o("::after")||st(e.slice(-1))&&o("::before")}function Nr(t,o){
return t.data.includes(`
`)&&/^(pre|break)/.test(m(o).whiteSpace)?t.data:t.data.replace(/\s+/g," ")}var Fx=t=>[...t.multiple||t.size>1?t.options:
t.selectedOptions].map(o=>o.label).join(`
`),Bx=t=>t.hasAttribute("value")?t.value:Ax[t.type]??"";function Io(t,o,e=Nr){if(Lt(t)||t.localName==="textarea")return"";
if($(t,"input"))return kr(t)&&K0(t)?Bx(t):"";if($(t,"select"))return K0(t)?Fx(t):"";let[r,n]=Gn(t),s=r,i;for(let a of Zo(
t))if(ro(a))i??=K0(t),i&&(s+=e(a,t));else if(B(a)&&!Lt(a)){let l=Ee(a);s=Px(s,l,a,o(a))+l}return s+n}var Ut=t=>t.replace(
Lx," ").replaceAll(mu,"").replace(/\s+/g,o=>o.includes(`
`)?`
`:" ").trim(),Ye=q(t=>Io(t,Ye)),f=q(t=>Ut(Ye(t))),Yt=t=>B(t)?f(t):Ut(t.data);function Z(t,o){let e=r=>o(r)?"":Io(r,e);return Ut(
Io(t,e))}var Wx=t=>/^[−-]$/.test(t.previousElementSibling?.textContent.trim()??"")&&bu("-",t,f(t));function Nt(t){let o=f(
t),r=u(t,a=>!Ht(a)&&!Wx(a)||a.matches("button, input, select"))??t;if(r===t||o.includes(`
`))return o;let n=a=>a===t?Rr+Ye(a):x(a,t)?Io(a,n):Ye(a),s=Io(r,n).replace(/\0(\s+)/,`$1${Rr}`),i=Ut(s).split(`
`).find(a=>a.includes(Rr));return i?Ut(i.replace(Rr,"")):o}var Ou=2,wu=4,Hx=3,$x=7,y=q(t=>{if(Lt(t)||m(t).visibility!=="visible")return!1;let o=c(t);return o.width>0&&o.height>0&&
!t.matches("svg a:not(foreignObject a), svg g")||!!f(t)||K(t).some(y)});function xu(t){let[o,e]=[t.parentElement,"input:\
not([type=hidden]), select, textarea"];return o?.querySelectorAll(e).length===1&&o.querySelectorAll("label").length===1?
o.querySelector(e):null}function yu(t){let o=t.parentElement?.querySelector("label");return o&&xu(o)===t?o:null}function Ux(t){
let[o,e]=[xu(t),t.control];return o&&e&&o!==e&&N(o,"type")===N(e,"type")&&yu(e)&&o.checkVisibility()&&e.checkVisibility()?
o:null}function Vx(t){let o=N(t,"for");if(!o)return t.control;let e=Ux(t);if(e)return e;for(let r of U(_(t),Hx)){let n=r.
querySelector(`[id="${CSS.escape(o)}"]`);if(n&&"labels"in n)return n}return t.control}function Gx(t){let o=t.labels&&t.id?
zt(t,t.id):null,e=[...t.labels??[],...o?.labels??[]],r=t.labels&&yu(t);return[...new d(r?[...e,r]:e)].filter(n=>Vx(n)===
t)}var St=q(t=>{let o=Gx(t),e=u(_(t),"label");return!o.length&&e&&p(e).filter(F).length===1&&o.push(e),o}),ma=(t,o)=>c(t).
width>o&&c(t).height>o,re=q(t=>{if(t.localName==="option")return y(t.closest("select")??t)?t:null;if(!bt(t))return y(t)?
t:qx(t);if(y(t)&&ma(t,Ou))return t;let[o,e]=[_(t),Kx(t)];return e||(o&&y(o)?Xx(t,o):t.matches("input, textarea")&&it(t)&&
!t.checkVisibility()?null:jx(t))});function jx(t){let[o,e]=[St(t).find(y)??null,zx(t)];return M(t)==="dropdown"?e??o:o??
e}var qx=t=>t.localName==="button"&&F(t)&&t.checkVisibility()&&St(t).find(y)||null;function Kx(t){if(M(t)!=="field"||t.value||
!t.checkVisibility({visibilityProperty:!0}))return null;let o=U(t,$x).find(f);if(!o||!ma(t,wu)||p(o).filter(F).length>1)
return null;let e=r=>Q(r)&&y(r)&&[J,It].every(n=>n(c(r),c(t)));return p(o).some(r=>!x(r,t)&&e(r))?o:null}var j=t=>!!re(t),
tt=t=>re(t)??t;function zx(t){let o=_(t),e=_(o);return!o||!e?null:t.checkVisibility()&&c(o).width<=Ou&&(!it(t)||M(t)==="\
dropdown")&&y(e)?e:null}function Xx(t,o){let e=t.localName==="input",r=e?null:Yx(t);return r||(it(t)?M(t)==="dropdown"&&
t.checkVisibility()?o:null:Zx(t)?t:Jx(t.nextElementSibling,t)?t.nextElementSibling:St(t).find(y)??(e&&t.checkVisibility()?
o:null))}function Yx(t){let o=t.nextElementSibling;if(!o||!y(o))return null;let e=H("dropdown","editor");return p(o).find(
r=>y(r)&&e(r)&&!r.matches("select"))}var Jx=(t,o)=>!!t&&M(o)==="switch"&&!u(o,"label")&&!M(t)&&y(t)&&m(t).cursor==="poin\
ter",Zx=t=>m(t).opacity==="0"&&m(t).pointerEvents!=="none"&&t.checkVisibility({visibilityProperty:!0})&&ma(t,wu)&&c(t).right>
0&&!Qx(t);function Qx(t){let o=_(t);return!o||f(o)||!c(o).width||!St(t).some(y)?!1:!It(c(t),c(o))}function ht(t,o){let e=_(
t),r=e?[...Zo(e)]:[],n=r.indexOf(t);return(o>0?r.slice(n+1):r.slice(0,n).reverse()).filter(i=>B(i)||ro(i)).filter(i=>B(i)?
!Lt(i)&&i.localName!=="br":i.data.trim())}var ty=2;function te(t,...o){let e=o.map(r=>vr(t,r)).find(r=>r!==null&&r!=="undefined");return typeof e!="string"?null:{
value:!/^(false|mixed|)$/i.test(e),basis:e==="mixed"?"mixed":"aria"}}function Ir(t,o,e){let r=i=>o.test(N(i,"class")),n=r(
t),s=Ql(t,o)||e.some(i=>r(i)!==n);return{value:n,basis:s?"change":"guess"}}function Uo(t){let o=_(t),e=_(o);if(!o||!e)return[];
let r=n=>{let[s,i]=[n.classList,o.classList].sort((a,l)=>a.length-l.length);return n.localName===o.localName&&[...s].every(
a=>i.contains(a))};return K(e).filter(r).flatMap(K).filter(n=>n.localName===t.localName)}var jn=t=>t.parentElement?.localName===
"li"?[t,t.parentElement]:[t];function oy(t){let o=t.matches("[role=tab]")?zt(t,N(t,"aria-controls")):null;return!!o&&!o.
checkVisibility()&&m(o).display==="none"}var Su=t=>jn(t).some(o=>yr.test(N(o,"class"))),ey=t=>t.matches("[role=tab], a")&&
!Su(t)&&Uo(t).filter(Su).length===1,ry=t=>t.hasAttribute("aria-pressed")&&!Uo(t).some(o=>yr.test(N(o,"class"))),ny=t=>t.
localName==="tr"&&!!t.firstElementChild?.querySelector("input[type=checkbox]:not(:checked)");function _r(t){let o=sy(t);
return o?.basis==="change"&&o.value&&ny(t)?{value:!0,basis:"conflict"}:o}function sy(t){if($(t,"option"))return{value:t.
selected};let o=jn(t).map(n=>te(n,"aria-selected","aria-current"));if(o[0]?.value&&(oy(t)||ey(t)))return{value:!0,basis:"\
conflict"};if(o.some(Boolean))return o.find(n=>n?.value)??o.find(Boolean)??null;let e=jn(t).map(n=>Ir(n,yr,Uo(n))),r=e.find(
n=>n.value)??e.find(n=>n.basis==="change");return r&&(r.value||!ry(t))?r:Uo(t).some(n=>n.hasAttribute("aria-current"))?{
value:!1,basis:"aria"}:iy(t)}function iy(t){let o=D(t)||Mt(t)?Uo(t):[];if(o.length<=2||!o.some(s=>Ge(s).length))return null;
let e=(s,i)=>Fl.test(i)&&o.every(a=>a.classList.contains(i)===(a===s))&&o.some(a=>a!==s&&Ge(a).includes(i)),[r,n]=o.filter(
s=>Ge(s).some(i=>e(s,i)));return r&&!n&&xo(r)?{value:r===t,basis:"change"}:null}var Mr=t=>_r(t)?.value??null,xo=t=>!t.matches(
":disabled")&&!u(t,"[aria-disabled=true]")&&!Pn.test(N(t,"class")),ay=t=>!bt(t)&&m(t).pointerEvents==="none"&&m(_(t)??t).
pointerEvents!=="none",cy=t=>m(t).pointerEvents==="none"&&!!u(t,o=>m(o).pointerEvents==="none"&&parseFloat(m(o).opacity)%
1>0),fy=t=>!!u(t,"[inert]")||t.matches("[disabled]:not([disabled=false]), [data-disabled]:not([data-disabled=false])")||
Wl.test(N(t,"class"))||ay(t)||cy(t);function Tu(t){if(t.matches(":disabled"))return{value:!1};if(u(t,"[aria-disabled=tru\
e]"))return{value:!1,basis:"aria"};let o=jn(t).find(r=>Pn.test(N(r,"class")));return o&&yr.test(N(o,"class"))?{value:!1,
basis:"guess"}:o?{value:!1,basis:Ir(o,Pn,Uo(o)).basis}:fy(t)?{value:!0,basis:"guess"}:D(t)||Mt(t)||Te(t)||t.matches(":en\
abled")?{value:!0}:{value:!0,basis:"none"}}function vu(t){return!F(t)&&!t.hasAttribute("aria-invalid")?null:!!te(t,"aria\
-invalid")?.value||t.matches(":user-invalid")||X(t,Y.invalid)}function Au(t){let o=te(t,"aria-invalid");if(!F(t)||o?.value)
return o;if(t.matches(":user-invalid"))return o?{value:!1,basis:"conflict"}:{value:!0};let r=U(t,ty+1).filter(i=>p(i).filter(
F).length===1).find(i=>sa.test(N(i,"class")));if(r){let i=r===t&&t.form?nt(t.form,t.localName):Uo(r);return o?{value:!1,
basis:"conflict"}:Ir(r,sa,i)}let n=t.matches(":invalid")&&!!t.value,s=Kt(m(t).borderBottomColor).some(q0);return n||s?{value:!1,
basis:"guess"}:o??{value:!1}}function Cu(t){if(t.matches(":required"))return{value:!0};let o=te(t,"aria-required");return o||
!F(t)?o:St(t).some(r=>/\*|required/i.test(`${r.textContent} ${r.className}`))?{value:!0,basis:"guess"}:{value:!1}}function Lu(t){
if(it(t)&&t.readOnly)return{value:!0};let o=te(t,"aria-readonly");return o?.value&&t.matches(":read-write")?{value:!0,basis:"\
conflict"}:o??(F(t)?{value:!1}:null)}var Te=t=>(t.tabIndex??-1)>=0,Pr=t=>typeof t.href=="string"?t.href:T.parse(N(t,"hre\
f"),t.baseURI)?.href??"",Eu=t=>t.replace(/#!?\/?$/,"").replace(/\/(?=$|[?#])/g,"");function Ru(t){return!$(t,"a")||!/^(?!#!?$)./.
test(N(t,"href"))?!1:!t.matches("[role=button], [onclick], [download], [data-method], [data-turbo-method], [aria-expande\
d]")&&Eu(Pr(t))===Eu(location.href)}var qn=/^(?:(?:loading|please wait|(?:sign|logg)ing(?: you)?)(?: \w+)?(?:…|\.\.\.)|loading)$/i,ha=/^(?:(?:no (?:[\w-]+ ){1,3}(?:found|available|yet|match\w*|to (?:show|display))|nothing (?:found|here|to|match\w*)|(?:nobody|no one|none) (?:found|here|match\w*|yet))\b.*|no (?:data|results|items|records|rows|entries)\.?|(?:there are|you have) no [\w-]+(?: [\w-]+){0,3}[.!]?|(?:your|this) [\w-]+ is empty[.!]?|you (?:have not|haven.t|do not|don.t) (?:[\w-]+ ){1,4}yet[.!]?|you have yet to [\w -]+[.!]?|(?:you.re |you are )?all caught up[.!]?|(?:sorry,? )?(?:we (?:could ?n.t|could not|did ?n.t|did not|can.?t|cannot) find|no results for) .*)$/i,
ku=/^(?:(?:no more [\w-]+(?: to (?:show|load))?|(?:you(?:['’]ve| have) reached the )?end of (?:the )?(?:list|results))\W*)$/i,
Nu=/^(?:(?:load|show|see|view) (?:\d+ )?(?:more|all)(?: [\w-]+){0,2}\W*)$/i,Iu=/^(?:(?:grand |sub-? ?)?totals?:?|sum:?)$/i,
_u=/^(?:ok|okay|apply|done|confirm|set|übernehmen|anwenden|fertig|appliquer|valider|aplicar|aceptar|确 ?定)$/i,Kn=/^(?:(?:close|dismiss)(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|(?:schließen)(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|(?:fermer)(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|(?:cerrar)(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|(?:chiudi)(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|(?:sluiten)(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|[×✕✖✗╳x])$/i,
zn=/^(?:[×✕✖✗╳x])$/i,Xn=/^(?:no,? thanks?(?: you)?|not now|(?:maybe |remind me |ask me )?later|not interested|skip(?: for now| (?:the )?(?:tour|intro|survey))?|continue (?:without \w+|to (?:the )?site|browsing)|hide(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|(?:(?:close|dismiss|schließen|fermer|cerrar|chiudi|sluiten)|hide)(?: the| this)? (?:banner|message|notice|tour|survey|chat)|nein,? danke|non,? merci|no,? gracias)$/i,
ga=/^(?:cancel|(?:ok,? )?got it)$/i,Mu=/^(?:(?:skip|end|exit|finish|close|dismiss)(?: the| this)? (?:tour|tutorial|walk-?through|intro|guide|tips))$/i,
Pu=/^(?:next(?: tip| step)?|weiter|suivant|siguiente)$/i,Du=/^(?:[-−–—_⌄˅∨▾▼])$/i,S0=/^(?:(?:(?:register|sign ?up|join|create (?:an )?account) (?:or )?)?(?:log|sign) ?(?:me )?(?:in|on)(?: (?:or )?(?:register|sign ?up|join|create (?:an )?account))?|anmelden|se connecter|connexion|iniciar sesión|entrar|accedi)$/i,
ba=/^(?:next|continue|submit|enter|go|unlock|weiter)$/i,Fu=/^(?:search|find|go)$/i,Yn=/^(?:(?:(?:open|show|toggle) )?search(?: bar| box| field| form)?|🔍|🔎|⌕)$/i,
Bu=/^(?:(?:open|show|toggle) (?:\w+ ){0,2}filters?)$/i,Wu=/^(?:(?:more|actions|options)\b.{0,40}|.{0,20} (?:actions|options)|[⋮⋯…☰]|\.\.\.|•••)$/i,
Hu=/^(?:(?:accept|allow|agree to) all(?: cookies)?|alle akzeptieren|tout accepter|aceptar todas?)$/i,$u=/^(?:(?:yes )?(?:i )?(?:accept|allow|agree)(?:(?: analytics| additional| optional)? cookies| and (?:close|continue))?|akzeptieren|zustimmen|accepter|aceptar|accetta)$/i,
Uu=/^(?:ok|okay|got it|ok got it|i understand|that s (?:fine|ok)|sounds good|fine by me)$/i,Vu=/^(?:ok|okay|done)$/i,Gu=/(?:user|e-?mail|login|account|identifier)/i,
Jn=/(?:search|\b(?:q|query)\b)/i,Dr=/(?:filter|find)/i,ju=/(?:spinner|loader|loading)/i,Zn=/(?:cookie|consent)/i,qu=/(?:\b(?:tour|tutorial|walk-?through|intro|guide|tips)\b)/i,
Ku=/(?:\b\d+ of \d+\b|\b\d ?\/ ?\d\b)/i,Je=/(?:\b(?:error|went wrong|failed|failure|exception)\b)/i,zu=/(?:\b(?:no|0|without(?: an?| any)?) (?:error|fail|exception)|(?:error|failed|failure)\W+0\b)/i,
Xu=/(?:something went wrong|(?:application|unexpected|server) error|error (?:has )?occurred)/i,Yu=/(?:errors?\b|\b(?:could ?n[o'’]t|unable to|expired|timed out|denied|unavailable|(?:signed|logged) out)\b)/i,
Ju=/(?:^(?:log|sign)[ -]?(?:in|on) (?:has )?failed|account (?:is|has been) (?:locked|disabled|suspended|deactivated)|(?:invalid|incorrect|wrong) (?:user ?name|e-?mail|password|credentials)|too many (?:\w+ ){0,2}attempts|session (?:has )?(?:ended|expired)|cookies (?:are )?(?:required|disabled|blocked)|(?:attempts?|tries) (?:left|remaining)|you are not (?:logged|signed) in|you(?: are| have been|.ve been)(?: now)? (?:logged|signed) out|n[o'’]t (?:recogni[sz]e \w+ (?:details|credentials|combination|e-?mail|user ?name|password))|n[o'’]t (?:(?:log|sign) you in|match our records)|(?:password|credentials|details) (?:is|are|was|were) (?:incorrect|invalid|wrong|not recogni[sz]ed)|(?:n[o'’]t|unable to|failed to) (?:(?:verify|confirm|validate) (?:you|\w+ (?:details|credentials|password))\b|authenticate|find (?:an|your|that) account)|(?:could ?n[o'’]t|unable to|failed to) (?:log|sign)(?: you)?[ -]?in|(?:is|are) (?:currently )?down for maintenance|^we(?:.ll| will) be (?:right )?back|(?:authentication|verification) (?:has )?failed|(?:log|sign)[ -]?in (?:was )?(?:unsuccessful|denied))/i,
Zu=/(?:\b(?:errors?|failed|invalid|incorrect|wrong|denied|rejected|refused|unsupported|unable|cannot|sorry|must)\b|\b(?:skipped|ignored|discarded)\b|\b(?:can|could|do|does|did|is|was) ?n?[o'’]t\b|\bnot (?:allowed|permitted|supported|accepted|valid)\b|\btoo (?:large|big|many|long|small)\b|\b(?:exceeds|try again|another go)\b|^only\b|^please\b)/i,
Qu=/(?:^warning\b|\b(?:could ?n[o'’]t|unable to)\b|^(?:⚠|❌|⛔|❗))/i,Qn=/(?:prev|\bback\b|(?:arrow|chevron|angle).left|[‹«<←◀])/i,
Oa=/(?:next|forward|(?:arrow|chevron|angle).right|[›»>→▶])/i,tp=/(?:year|super|double)/i,ts=/(?:…|\.\.\.)/;var ly=8,uy=23,py=/^([([{]?\d+\+?[)\]}]?|((ctrl|alt|shift|cmd|meta)[-+])+\w+( \w)?)$/i,Pt=t=>t.matches("kbd, svg, [aria-\
hidden=true]")||_l.test(mo(t))&&f(t).length<=uy&&!/\s/.test(f(t))||py.test(f(t)),X0=t=>Pt(t)||Ht(t)&&Ho(m(t)),Ze=t=>p(t).
slice(0,ly);function E0(t){let o=N(t,"href").replace(/^[^#]*#?/,""),e=ql.exec(N(t,"src"))?.[1]??"";return[...["class","d\
ata-icon","uk-icon","data-testid"].map(n=>N(t,n)),/-icon$/.test(t.localName)?N(t,"name")||N(t,"icon").replace(/.*:/,""):
"",o,e].join(" ").split(/\s+/).map(n=>n.replace(Hl,""))}var wa=(t,o)=>[...E0(t),f(t)].some(e=>o.test(e)),Qe=t=>zn.test(f(
t))||!f(t)&&(wa(t,Dn.cross)||X(t,Y.remove)||dy(t)),dy=t=>/^remove\b/i.test(N(t,"aria-label"))&&Fr(t),Fr=t=>!!t.parentElement&&
Ml.test(mo(t.parentElement));function os(t){let o=Ze(t).some(r=>r!==t&&wa(r,Dn.downArrow)),e=f(t).replace(/\s*[▾▼⌄˅∨⏷]$/,
"");return(o||e!==f(t))&&!!e&&!e.includes(`
`)}var xa=t=>wa(t,Dn.tick),op=t=>xa(t)||!f(t)&&!t.matches(Wt.namedIcon);function my(t){let o=t.reduce((e,{length:r})=>e+r,0);return t.flatMap(({length:e,pointAt:r})=>{let n=Math.ceil(200*e/o)||
1;return Array.from({length:n+1},(s,i)=>r(e*i/n))})}function rp(t){let o=my(t),[e,r]=[o.map(({x:V})=>V),o.map(({y:V})=>V)],
[n,s,i,a]=[Math.min(...e),Math.max(...e),Math.min(...r),Math.max(...r)],l=Math.max(s-n,a-i);if(!(l>0))return"0";let I=V=>Math.
round((V/l+.5)*20);return o.map(({x:V,y:z})=>I(V-(n+s)/2)+21*I(z-(i+a)/2)).reduce((V,z)=>V|1n<<BigInt(z),0n).toString(16)}
var ya=t=>[...BigInt(`0x${t}`).toString(2)].reverse().flatMap((o,e)=>o==="1"?[[e%21,Math.floor(e/21)]]:[]);function ep(t,o){
let e=0;for(let[r,n]of t)e+=o.reduce((s,i)=>Math.min(s,(i[0]-r)**2+(i[1]-n)**2),1/0);return e/t.length}var np=(t,o)=>Math.
max(ep(t,o),ep(o,t));//! Sketches of icons from Heroicons, Feather and Bootstrap Icons (MIT), Material Design Icons (Apache 2.0)
//! and Font Awesome Free (CC BY 4.0).
var sp=[["trash","ffe008008040040200203111011084088220441102208811044088220441102208811044080020400106000c0fff80101000c1\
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
000a00005000028000140000e00"]];var hy=.3,gy=16,by=":is(path, line, polyline, polygon, rect, circle, ellipse):not(:is(defs, clipPath, mask, symbol) *)",
ip,Sa=new g;function Oy(t){let{fill:o,stroke:e,strokeWidth:r,display:n}=m(t);return n!=="none"&&(o!=="none"||e!=="none"&&
parseFloat(r)>0)}function wy(t){let o=t.getScreenCTM()??void 0;return{length:t.getTotalLength(),pointAt:e=>t.getPointAtLength(
e).matrixTransform(o)}}function xy(t){ip??=sp.map(([e,r])=>({name:e,cells:ya(r)}));let o=ya(t);return ip.map(({name:e,cells:r})=>({
name:e,gap:np(o,r)})).filter(({gap:e})=>e<hy).sort((e,r)=>e.gap-r.gap)[0]?.name}function yy(t){let o=[...t.querySelectorAll(
by)].filter(Oy);if(!o.length||o.length>gy)return;let e=o.map(r=>{let{a:n,b:s,c:i,d:a}=r.getScreenCTM()??{};return[r.outerHTML,
n,s,i,a]});return Sa.has(`${e}`)||Sa.set(`${e}`,xy(rp(o.map(wy)))),Sa.get(`${e}`)}var T0=q(t=>Ze(t).filter(o=>o.localName===
"svg"&&!o.matches(Wt.namedIcon)&&y(o)).flatMap(o=>yy(o)??[]));var Sy=8,Ey=48,Ty=H("section","heading","item","card","row"),vy=H("list","section"),es=t=>vo(t)==="treeitem",t0=t=>es(t)||
t.matches("li, tr, [role=row], [role=listitem]"),Br=t=>Xl.test(f(t))||zl.test(Cy(t)),Ay=t=>T0(t).some(o=>/^chevron-(right|down|up)$/.
test(o)),Cy=t=>[mo(t),...["aria-label","title","alt","data-icon","part"].map(o=>N(t,o))].join(" "),Ea=q(t=>p(t).filter(o=>u(
o,t0)===t&&y(o))),o0=t=>Ea(t).find(o=>Q(o)&&st(f(o))&&!Br(o))??Ea(t).find(o=>Q(o)&&st(f(o))),cp=t=>t.hasAttribute("aria-\
expanded")&&!F(t)&&!te(t,"aria-haspopup")?.value&&y(t);function Wr(t){let o=u(t,t0);if(!o||o===t||M(o)==="row")return o;
let e=o0(o);return e&&(x(t,e)||J(c(e),c(t)))?o:null}function Ta(t){let o=n=>f(n).replace(/\P{L}/gu,""),e=U(t,Sy),r=e.findIndex(
n=>o(n)!==o(t));return r<0?e:e.slice(0,r)}function Ly(t){let o=t.previousElementSibling;return es(t)&&o&&!t0(o)&&y(o)&&Br(
o)?[o]:[]}function fp(t){let o=Wr(t),e=o&&o0(o);if(o&&e)return[...Ly(o),...Ea(o)].filter(s=>J(c(s),c(e)));let n=st(f(t))&&
!f(t).includes(`
`)?Ta(t).at(-1):null;return n?p(n).filter(s=>y(s)&&J(c(s),c(t))):[]}function Ry(t){let o=Ty(t)||t.localName==="div"?p(t).
find(D):null;return o&&(wt(t)||f(o)&&f(t).startsWith(f(o)))&&o.matches("summary, [aria-expanded]")?o:null}function lp(t){
let o=Ot(t)?Wr(t):null;return Ot(t)&&!(o&&x(t,o0(o)))}function up(t){if($(t,"details"))return t.querySelector(":scope > \
summary")??t;if(t.matches("summary, [aria-expanded]"))return t;if(F(t)||lp(t))return null;let o=u(t,s=>s.matches("summar\
y, [aria-expanded]")||t0(s));if(o?.matches("summary, button, a, [role=button], [role=tab], [role=menuitem]")&&!t0(o)||o?.
hasAttribute("aria-expanded")&&Wr(t)===o)return o;let e=Ry(t);if(e)return e;let[r,n]=fp(t).filter(cp);return n?null:r??null}
function pp(t){let o=Wr(t);if(!o||M(o)==="row"||F(t)||lp(t))return null;let e=r=>vy(r)&&!ot(r)&&K(r).some(t0);return p(o).
find(r=>r!==o&&e(r))??null}var rs=t=>!!t?.textContent.trim()&&t.checkVisibility()&&!c(t).height&&!f(t),ky=t=>Ta(t).find(
o=>o.nextElementSibling)?.nextElementSibling??null,Ny=t=>Lt(t)||rs(t)||m(t).visibility!=="visible"&&!f(t);function Iy(t){
let o=te(t,"aria-expanded"),e=o&&!F(t)?zt(t,N(t,"aria-controls")):null;return o?.value&&!e&&rs(ky(t))?{value:!0,basis:"c\
onflict"}:!o||!e?o:(o.value?Ny(e):e.hasAttribute("hidden")&&!!f(e))?{value:o.value,basis:"conflict"}:o}function _y(t){let o=K(
t).filter(e=>e.localName!=="summary"&&e.textContent.trim());return o.length>0&&o.every(e=>Lt(e)||rs(e))&&!Q(t)}function My(t){
let[o,e,r,n]=t.parentElement?K(t.parentElement):[];return o!==t||!r?.textContent.trim()||n||!f(e)||t.labels?.length?null:
t.checked===!!f(r)?{value:t.checked}:{value:t.checked,basis:"conflict"}}function ns(t){let o=$(t,"input")&&m(t).opacity===
"0"?My(t):null;if(o)return o;let e=up(t),r=e?.localName==="summary"?e.parentElement:e;if(r&&$(r,"details"))return r.open&&
_y(r)?{value:!0,basis:"conflict"}:{value:r.open};if(e)return Iy(e);let n=pp(t);return n?{value:!!f(n)&&y(n)}:Py(t)}var ap=new w;
function Py(t){let o=u(t,n=>Ot(n)||Mt(n)),e=o&&Ta(o).find(n=>n.nextElementSibling),r=e?.nextElementSibling??null;return!e||
!r||!r.textContent.trim()||ot(r)||r.parentElement?.childElementCount!==2&&!p(e).slice(1).some(Br)?null:(rs(r)&&ap.add(r),
ap.has(r)?{value:!!f(r),basis:"change"}:null)}function Dy(t){let{width:o,height:e}=c(t);return o>0&&e>0&&Math.max(o,e)<=
Ey}function va(t){let o=fp(t),e=l=>p(l).some(F)||u(l,F),r=o.filter(l=>Dy(l)&&(!st(f(l))||Br(l))&&m(l).pointerEvents!=="n\
one"&&!e(l)&&!u(l,"[aria-haspopup]:not([aria-haspopup=false])")),n=r.find(cp)??r.find(Br)??r.find(Ay),s=Wr(t),i=s&&o0(s);
if(n||!i||!(s.hasAttribute("aria-expanded")||pp(t)))return n??null;let a=l=>l.matches("svg, img, i, button")||Mt(l)||b(l,
"::before").content!=="none";return r.find(l=>c(l).right<=c(i).left+1&&a(l))??null}function dp(t){let o=up(t);return o&&
D(o)&&!t0(o)?o:va(t)??(o&&!t0(o)?o:t)}var v0={left:-1/0,right:1/0,top:-1/0,bottom:1/0},Fy={left:0,right:0,top:0,bottom:0},By=1,Wy=/^(inline|contents|table-row|table-\w+-group)$/,
mp=new w;function hp(t){mp.add(t)}var ss=t=>!!t&&mp.has(t),Lo=(t,o)=>({left:Math.max(t.left,o.left),right:Math.min(t.right,
o.right),top:Math.max(t.top,o.top),bottom:Math.min(t.bottom,o.bottom)});function to(t,o){let{left:e,right:r,top:n,bottom:s}=Lo(
t,o);return e<r&&n<s}var Bt=(t,o,e=By)=>t.left-e<=o.left&&t.right+e>=o.right&&t.top-e<=o.top&&t.bottom+e>=o.bottom,so=()=>({
left:0,right:_t.innerWidth(),top:0,bottom:_t.innerHeight()}),gp=kt(()=>{let{documentElement:t,body:o}=document;if(m(o??t).
direction==="rtl")return v0;let e=[t,o??t].some(s=>/hidden|clip/.test(m(s).overflowX)),n=!!o&&(o.scrollTop>0||o.scrollLeft>
0)?{}:{left:-_t.scrollX(),top:-_t.scrollY()};return{...v0,...n,right:e?_t.innerWidth():1/0}}),Hr=q(t=>{let{position:o}=m(
t);if(o==="fixed")return t.offsetParent?ve(t.offsetParent):so();let e=o==="absolute"&&t.offsetParent?t.offsetParent:_(t);
return e?ve(e):gp()}),Hy=({left:t,right:o,top:e,bottom:r},n)=>({left:t+parseFloat(n.borderLeftWidth),right:o-parseFloat(
n.borderRightWidth),top:e+parseFloat(n.borderTopWidth),bottom:r-parseFloat(n.borderBottomWidth)}),bp=t=>[t,_(t)].some(ss),
$r=t=>Zt(t)||!vt(t)&&bp(t)&&m(t).overflow==="hidden"&&(ye(t)||No(t));function $y(t,o){let[e,{direction:r,flexFlow:n,writingMode:s}]=[
c(t),m(t)],i=!!u(t,I=>m(I).transform!=="none"||m(I).zoom!=="1");if(r==="rtl"||n.includes("reverse")||s!=="horizontal-tb"||
i)return v0;let a=t.scrollHeight-t.clientHeight-t.scrollTop,l=o.bottom<e.bottom?o.bottom+a:1/0;return{...v0,left:e.left-
t.scrollLeft,top:e.top-t.scrollTop,bottom:l}}function Uy(t){if(!(t instanceof SVGGraphicsElement))return v0;let[,o]=/^url\("#(.+)"\)$/.
exec(m(t).clipPath)??[],[e,r]=[o?zt(t,o):null,t.getScreenCTM()],n=e?.matches(":not([clipPathUnits=objectBoundingBox], [t\
ransform])")&&e.querySelector("rect:only-child");if(!(n instanceof SVGRectElement)||n.hasAttribute("transform")||!r||r.b||
r.a<0||r.d<0)return v0;let[s,i,a,l]=[n.x,n.y,n.width,n.height].map(V=>V.animVal.value),[I,P]=[new DOMPoint(s,i),new DOMPoint(
s+a,i+l)].map(V=>V.matrixTransform(r));return{left:I.x,top:I.y,right:P.x,bottom:P.y}}var ve=q(t=>{if(vt(t))return gp();let[
o,e]=[Lo(Hr(t),Uy(t)),m(t)];if(/paint|strict|content/.test(e.contain)&&e.overflow==="visible")return Lo(o,c(t));if(e.overflow===
"visible"||Wy.test(e.display))return o;let r=c(t);if(!to(o,r))return Fy;let n=(I,P)=>I==="visible"?o:bp(t)&&P(t)?v0:/auto|scroll/.
test(I)&&P(t)?$y(t,o):Lo(o,Hy(r,e)),{left:s,right:i}=n(e.overflowX,ye),{top:a,bottom:l}=n(e.overflowY,No);return{left:s,
right:i,top:a,bottom:l}});function A0(t,o=0,e=t.length){let r=document.createRange();return r.setStart(t,o),r.setEnd(t,e),
[...r.getClientRects()].filter(n=>n.width&&n.height)}var _o=t=>[...Zo(t)].filter(ro).flatMap(o=>o.data.trim()?A0(o):[]);
function Op(t,o){let e=A0(t);return e.length>0&&!e.some(r=>to(r,ve(o)))}function uo(t){let[o,e]=[c(t),Hr(t)];return!o.width||
!o.height||to(o,e)?!1:m(t).overflow!=="visible"||!(ye(t)||No(t))}var Vy=8,Gy=80,wp=t=>F(t)||Ot(t);function is(t){if(es(t))return o0(t)??t;if(!Ft.has(M(t)))return tt(t);let[o,e]=At(c(t)),
r=a=>{let{left:l,right:I,top:P,bottom:V}=c(a);return l<=o&&o<=I&&P<=e&&e<=V},n=p(t).slice(1).filter(y);return(n.some(a=>(wp(
a)||M(a)===M(t))&&r(a))?n.find(a=>Q(a)&&!u(a,wp)):null)??t}var jy=t=>[...t.getClientRects()].find(o=>o.width&&o.height)??
c(t);function xp(t){let o=tt(t),e=o!==t&&o.localName==="label"?nt(o,"a, button"):[],r=e.length?p(o).filter(s=>!e.some(i=>x(
i,s))):[],[n]=r.flatMap(_o);return n?At(n):null}function yp(t){let[o,{left:e,top:r}]=[xp(t),c(tt(t))];return o&&[o[0]-e,
o[1]-r]}function qy(t){let e=t.localName==="slot"||m(t).pointerEvents==="none"?j0(t):null;return e&&c(e).height<=Gy?[e]:
[]}var Ur=t=>[tt(t),...St(t),...qy(tt(t))];function Sp(t){let o=xp(t)??At(jy(is(t))),e=Dt(o),r=Ur(t).some(n=>x(n,e));return{
point:o,instead:r?null:e??document.documentElement}}function Ky(t){let o=a=>m(a).pointerEvents!=="none",e=t.closest("svg")&&
!o(t)?u(t,o):null,[r,n]=At(c(t)),s=a=>{let{left:l,right:I,top:P,bottom:V,height:z}=c(a);return l<r&&r<I&&P<n&&n<V&&z<Vy*
c(t).height};return(e?nt(e,"rect, circle, ellipse, polygon, path"):[]).findLast(a=>o(a)&&y(a)&&s(a))??null}function zy(t){
let o=u(t,i=>m(i).position!=="static");if(!o||o===t||wo(t))return null;let e=i=>i.position==="absolute"&&i.inset==="0px",
r=i=>i.offsetParent===o&&(ot(i)?!f(i)&&e(m(i)):Xy(i,e)),[n,s]=nt(o,"a[href]").filter(r);return n&&!s?n:null}var Xy=(t,o)=>[
"::before","::after"].some(e=>{let r=b(t,e);return r.content!=="none"&&o(r)});function Yy(t){let e=u(t,r=>!!r.previousElementSibling||
f(r)!==f(t))?.previousElementSibling;return!e?.matches("input:is([type=checkbox], [type=radio])")||m(e).opacity!=="0"?null:
!St(e).length&&tt(e)===e&&Bt(c(e),c(t),1)?e:null}var Ep=t=>Ky(t)??zy(t)??Yy(t);function Y0(t){let{point:o,instead:e}=Sp(
t);return e?null:o}var Tp=t=>!!Dt(t)?.matches("iframe, frame");function as(t){let o=tt(t),e=()=>{let{instead:i}=Sp(t);return bo(
i)&&x(i,o)?null:i};if(!e())return null;is(t).scrollIntoView({block:"center",inline:"center",behavior:"instant"});let r=e();
if(!r)return null;let n=x(r,o)&&r!==document.documentElement&&D(r),s=bt(t)&&!ot(r)&&x(_(o),r);return n||s?null:u(r,i=>f(
i)||ot(i))??r}var Ae=Math.random().toString(36).slice(2,8),Cp=new g,vp=new h,Lp=new h,Ap=new h([[document,0]]),Jy=0;function C0(t){let o=Ap.
get(t);return o===void 0&&Ap.set(t,o=++Jy),o}function rt(t){let o=vp.get(t);return o||(o=`${Ae}-${C0(t)}`,vp.set(t,o),Cp.
set(o,new R(t))),o}function cs(t){return t.length===1?rt(t[0]):(Lp.set(t[0],t),`${rt(t[0])}+`)}function et(t){let o=t?Cp.
get(t.replace(/\+$/,""))?.deref():null;return o?.isConnected?o:null}function yo(t){let o=et(t);return o?t?.endsWith("+")?
Lp.get(o)??null:[o]:null}function Mo(t){return t?yo(t):document.body?[document.documentElement]:null}var kp=new h;function Np(t){for(let o of t)o.attributeName==="style"&&kp.set(o.target,O.now())}function Ip(t){let o=({playState:r,
effect:n})=>r==="running"&&x(n?.target,t),e=r=>O.now()-(kp.get(r)??-1/0)<100;return document.getAnimations().some(o)||!!u(
t,e)}async function _p(){let t=document.getAnimations().filter(o=>Number(o.effect?.getComputedTiming().endTime)<=1e3);return await S.
race([S.allSettled(t.map(o=>o.finished)),new S(o=>Et.setTimeout(o,1e3))]),!0}var Mp=.95,fs=2,Qy=150,tS=t=>ot(t)&&c(t).width>=Mp*document.documentElement.clientWidth&&c(t).height>=Mp*_t.innerHeight(),
oS=t=>/, 0\.\d+\)$/.test(m(t).backgroundColor),eS=(t,o)=>(D(t)||wt(t)||oS(o)&&Q(t))&&!x(o,t)&&y(t)&&x(o,Qo(t)),Vr=kt(()=>{
let t=[[fs,_t.innerHeight()-fs],[document.documentElement.clientWidth-fs,fs]];for(let o of t){let e=u(Dt(o),tS);if(e&&ct().
some(r=>eS(r,e)))return e}return null}),ls=H("dialog"),us=new h,rS=t=>us.has(t)&&ot(t)&&(t.matches("[inert]")?to(c(t),so()):
x(t,Qo(t)))&&us.get(t)===f(t),nS=t=>ls(t)||rS(t)||N(t,"aria-modal")==="true"||t.hasAttribute("class")&&X(t,Y.dialogOrPopup)&&
!D(t)&&!!u(t,ot);function sS(t,o){return o===t||ls(t)?!1:x(o,t)||ls(o)&&x(t,o)}function iS(){let t=Vr();if(!t)return[];let o=Dt(
[_t.innerWidth()/2,_t.innerHeight()/2]),e=f(t)?t:u(o,r=>m(r).position==="fixed");return e&&p(e).some(r=>D(r)||Mt(r))?[e]:
[]}var Pp=()=>U(ft()).filter(t=>ot(t)&&m(t).boxShadow!=="none"&&!u(t,H("menu","list","alert","status","header","sidebar"))&&
Math.min(c(t).width,c(t).height)>Qy&&Math.min(c(t).left,c(t).top)>0&&y(t)&&p(t).filter(H("button")).length>1),aS=t=>!!f(
t)||t.matches(":modal")||us.has(t)&&Xt(t)&&x(t,Qo(t)),Po=kt(()=>{let t=ct().filter(r=>r!==document.body&&nS(r)&&y(r)&&aS(
r)),o=t.filter(r=>!t.some(n=>sS(r,n)));for(let r of o.filter(ls))us.set(r,f(r));let e=r=>x(r,Qo(r))?1:0;return o.length?
o.sort((r,n)=>e(r)-e(n)):iS()}),me=t=>Po().includes(t),oo=t=>Po().length?u(t,me):null,Do=kt(()=>{let t=Po().findLast(o=>o.
matches(":modal, [aria-modal=true]"));return t||(Vr()?Po().at(-1)??Vr():null)});function Vt(t){if(u(t,"[inert]"))return!0;
let o=Do();if(!o||x(o,t))return!1;let e=u(t,r=>ot(r)&&M(r)!=="option")??t;return![t,e].some(r=>x(r,Qo(r))&&!x(r,o))}function ps(t){
let o=t.control?.matches("[type=checkbox]")?oo(t):null;return!!o&&!x(o,t.control??null)}var cS=Object.prototype.toString;function Dp(t){return typeof t=="function"||cS.call(t)==="[object Function]"}function fS(t){
var o=Number(t);return isNaN(o)?0:o===0||!isFinite(o)?o:(o>0?1:-1)*Math.floor(Math.abs(o))}var lS=Math.pow(2,53)-1;function uS(t){
var o=fS(t);return Math.min(Math.max(o,0),lS)}function Vo(t,o){var e=Array,r=Object(t);if(t==null)throw new TypeError("A\
rray.from requires an array-like object - not null or undefined");if(typeof o<"u"&&!Dp(o))throw new TypeError("Array.fro\
m: when provided, the second argument must be a function");for(var n=uS(r.length),s=Dp(e)?Object(new e(n)):new Array(n),
i=0,a;i<n;)a=r[i],o?s[i]=o(a,i):s[i]=a,i+=1;return s.length=n,s}function Gr(t){"@babel/helpers - typeof";return Gr=typeof Symbol=="function"&&typeof Symbol.iterator=="symbol"?function(o){
return typeof o}:function(o){return o&&typeof Symbol=="function"&&o.constructor===Symbol&&o!==Symbol.prototype?"symbol":
typeof o},Gr(t)}function pS(t,o){if(!(t instanceof o))throw new TypeError("Cannot call a class as a function")}function Fp(t,o){
for(var e=0;e<o.length;e++){var r=o[e];r.enumerable=r.enumerable||!1,r.configurable=!0,"value"in r&&(r.writable=!0),Object.
defineProperty(t,Bp(r.key),r)}}function dS(t,o,e){return o&&Fp(t.prototype,o),e&&Fp(t,e),Object.defineProperty(t,"protot\
ype",{writable:!1}),t}function mS(t,o,e){return o=Bp(o),o in t?Object.defineProperty(t,o,{value:e,enumerable:!0,configurable:!0,
writable:!0}):t[o]=e,t}function Bp(t){var o=hS(t,"string");return Gr(o)=="symbol"?o:o+""}function hS(t,o){if(Gr(t)!="obj\
ect"||!t)return t;var e=t[Symbol.toPrimitive];if(e!==void 0){var r=e.call(t,o||"default");if(Gr(r)!="object")return r;throw new TypeError(
"@@toPrimitive must return a primitive value.")}return(o==="string"?String:Number)(t)}var gS=(function(){function t(){var o=arguments.
length>0&&arguments[0]!==void 0?arguments[0]:[];pS(this,t),mS(this,"items",void 0),this.items=o}return dS(t,[{key:"add",
value:function(e){return this.has(e)===!1&&this.items.push(e),this}},{key:"clear",value:function(){this.items=[]}},{key:"\
delete",value:function(e){var r=this.items.length;return this.items=this.items.filter(function(n){return n!==e}),r!==this.
items.length}},{key:"forEach",value:function(e){var r=this;this.items.forEach(function(n){e(n,n,r)})}},{key:"has",value:function(e){
return this.items.indexOf(e)!==-1}},{key:"size",get:function(){return this.items.length}}])})(),Wp=typeof d>"u"?d:gS;function io(t){var o;return(o=t.localName)!==null&&o!==void 0?o:t.tagName.toLowerCase()}var bS={article:"article",aside:"\
complementary",button:"button",datalist:"listbox",dd:"definition",details:"group",dialog:"dialog",dt:"term",fieldset:"gr\
oup",figure:"figure",form:"form",footer:"contentinfo",h1:"heading",h2:"heading",h3:"heading",h4:"heading",h5:"heading",h6:"\
heading",header:"banner",hr:"separator",html:"document",legend:"legend",li:"listitem",math:"math",main:"main",menu:"list",
nav:"navigation",ol:"list",optgroup:"group",option:"option",output:"status",progress:"progressbar",section:"region",summary:"\
button",table:"table",tbody:"rowgroup",textarea:"textbox",tfoot:"rowgroup",td:"cell",th:"columnheader",thead:"rowgroup",
tr:"row",ul:"list"},OS={caption:new d(["aria-label","aria-labelledby"]),code:new d(["aria-label","aria-labelledby"]),deletion:new d(
["aria-label","aria-labelledby"]),emphasis:new d(["aria-label","aria-labelledby"]),generic:new d(["aria-label","aria-lab\
elledby","aria-roledescription"]),insertion:new d(["aria-label","aria-labelledby"]),none:new d(["aria-label","aria-label\
ledby"]),paragraph:new d(["aria-label","aria-labelledby"]),presentation:new d(["aria-label","aria-labelledby"]),strong:new d(
["aria-label","aria-labelledby"]),subscript:new d(["aria-label","aria-labelledby"]),superscript:new d(["aria-label","ari\
a-labelledby"])};function wS(t,o){return["aria-atomic","aria-busy","aria-controls","aria-current","aria-description","ar\
ia-describedby","aria-details","aria-dropeffect","aria-flowto","aria-grabbed","aria-hidden","aria-keyshortcuts","aria-la\
bel","aria-labelledby","aria-live","aria-owns","aria-relevant","aria-roledescription"].some(function(e){var r;return t.hasAttribute(
e)&&!((r=OS[o])!==null&&r!==void 0&&r.has(e))})}function Hp(t,o){return wS(t,o)}function ds(t){var o=yS(t);if(o===null||
jr.indexOf(o)!==-1){var e=xS(t);if(jr.indexOf(o||"")===-1||Hp(t,e||""))return e}return o}function xS(t){var o=bS[io(t)];
if(o!==void 0)return o;switch(io(t)){case"a":case"area":case"link":if(t.hasAttribute("href"))return"link";break;case"img":
return t.getAttribute("alt")===""&&!Hp(t,"img")?"presentation":"img";case"input":{var e=t,r=e.type;switch(r){case"button":case"\
image":case"reset":case"submit":return"button";case"checkbox":case"radio":return r;case"range":return"slider";case"email":case"\
tel":case"text":case"url":return t.hasAttribute("list")?"combobox":"textbox";case"search":return t.hasAttribute("list")?
"combobox":"searchbox";case"number":return"spinbutton";default:return null}}case"select":return t.hasAttribute("multiple")||
t.size>1?"listbox":"combobox"}return null}function yS(t){var o=t.getAttribute("role");if(o!==null){var e=o.trim().split(
" ")[0];if(e.length>0)return e}return null}var jr=["presentation","none"];function $t(t){return t!==null&&t.nodeType===t.ELEMENT_NODE}function Aa(t){return $t(t)&&
io(t)==="caption"}function qr(t){return $t(t)&&io(t)==="input"}function $p(t){return $t(t)&&io(t)==="optgroup"}function Up(t){
return $t(t)&&io(t)==="select"}function Vp(t){return $t(t)&&io(t)==="table"}function Gp(t){return $t(t)&&io(t)==="textar\
ea"}function jp(t){var o=t.ownerDocument===null?t:t.ownerDocument,e=o.defaultView;if(e===null)throw new TypeError("no wi\
ndow available");return e}function qp(t){return $t(t)&&io(t)==="fieldset"}function Kp(t){return $t(t)&&io(t)==="legend"}
function zp(t){return $t(t)&&io(t)==="slot"}function SS(t){return $t(t)&&t.ownerSVGElement!==void 0}function Xp(t){return $t(
t)&&io(t)==="svg"}function Yp(t){return SS(t)&&io(t)==="title"}function Kr(t,o){if($t(t)&&t.hasAttribute(o)){var e=t.getAttribute(
o).split(" "),r=t.getRootNode?t.getRootNode():t.ownerDocument;return e.map(function(n){return r.getElementById(n)}).filter(
function(n){return n!==null})}return[]}function ne(t,o){return $t(t)?o.indexOf(ds(t))!==-1:!1}function ES(t){return t.trim().replace(/\s\s+/g," ")}function TS(t,o){if(!$t(t))return!1;if(t.hasAttribute("hidden")||t.
getAttribute("aria-hidden")==="true")return!0;var e=o(t);return e.getPropertyValue("display")==="none"||e.getPropertyValue(
"visibility")==="hidden"}function vS(t){return ne(t,["button","combobox","listbox","textbox"])||Qp(t,"range")}function Qp(t,o){
if(!$t(t))return!1;if(o==="range")return ne(t,["meter","progressbar","scrollbar","slider","spinbutton"]);throw new TypeError(
"No knowledge about abstract role '".concat(o,"'. This is likely a bug :("))}function Jp(t,o){var e=Vo(t.querySelectorAll(
o));return Kr(t,"aria-owns").forEach(function(r){e.push.apply(e,Vo(r.querySelectorAll(o)))}),e}function AS(t){return Up(
t)?t.selectedOptions||Jp(t,"[selected]"):Jp(t,'[aria-selected="true"]')}function CS(t){return ne(t,jr)}function LS(t){return Aa(
t)}function RS(t){return ne(t,["button","cell","checkbox","columnheader","gridcell","heading","label","legend","link","m\
enuitem","menuitemcheckbox","menuitemradio","option","radio","row","rowheader","switch","tab","tooltip","treeitem"])}function kS(t){
return!1}function NS(t){return qr(t)||Gp(t)?t.value:t.textContent||""}function Zp(t){var o=t.getPropertyValue("content");
return/^["'].*["']$/.test(o)?o.slice(1,-1):""}function td(t){var o=io(t);return o==="button"||o==="input"&&t.getAttribute(
"type")!=="hidden"||o==="meter"||o==="output"||o==="progress"||o==="select"||o==="textarea"}function od(t){if(td(t))return t;
var o=null;return t.childNodes.forEach(function(e){if(o===null&&$t(e)){var r=od(e);r!==null&&(o=r)}}),o}function IS(t){if(t.
control!==void 0)return t.control;var o=t.getAttribute("for");return o!==null?t.ownerDocument.getElementById(o):od(t)}function _S(t){
var o=t.labels;if(o===null)return o;if(o!==void 0)return Vo(o);if(!td(t))return null;var e=t.ownerDocument;return Vo(e.querySelectorAll(
"label")).filter(function(r){return IS(r)===t})}function MS(t){var o=t.assignedNodes();return o.length===0?Vo(t.childNodes):
o}function Ca(t){var o=arguments.length>1&&arguments[1]!==void 0?arguments[1]:{},e=new Wp,r=typeof g>"u"?void 0:new g,n=jp(
t),s=o.compute,i=s===void 0?"name":s,a=o.computedStyleSupportsPseudoElements,l=a===void 0?o.getComputedStyle!==void 0:a,
I=o.getComputedStyle,P=I===void 0?n.getComputedStyle.bind(n):I,V=o.hidden,z=V===void 0?!1:V,at=function(jt,qt){if(qt!==void 0)
throw new E("use uncachedGetComputedStyle directly for pseudo elements");if(r===void 0)return P(jt);var ue=r.get(jt);if(ue)
return ue;var pe=P(jt,qt);return r.set(jt,pe),pe};function dt(G,jt){var qt="";if($t(G)&&l){var ue=P(G,"::before"),pe=Zp(
ue);qt="".concat(pe," ").concat(qt)}var Ue=zp(G)?MS(G):Vo(G.childNodes).concat(Kr(G,"aria-owns"));if(Ue.forEach(function(de){
var w0=g0(de,{isEmbeddedInLabel:jt.isEmbeddedInLabel,isReferenced:!1,recursion:!0}),Ve=$t(de)?at(de).getPropertyValue("d\
isplay"):"inline",xr=Ve!=="inline"?" ":"";qt+="".concat(xr).concat(w0).concat(xr)}),$t(G)&&l){var b0=P(G,"::after"),O0=Zp(
b0);qt="".concat(qt," ").concat(O0)}return qt.trim()}function yt(G,jt){var qt=G.getAttributeNode(jt);return qt!==null&&!e.
has(qt)&&qt.value.trim()!==""?(e.add(qt),qt.value):null}function Jo(G){return $t(G)?yt(G,"title"):null}function Mn(G){if(!$t(
G))return null;if(qp(G)){e.add(G);for(var jt=Vo(G.childNodes),qt=0;qt<jt.length;qt+=1){var ue=jt[qt];if(Kp(ue))return g0(
ue,{isEmbeddedInLabel:!1,isReferenced:!1,recursion:!1})}}else if(Vp(G)){e.add(G);for(var pe=Vo(G.childNodes),Ue=0;Ue<pe.
length;Ue+=1){var b0=pe[Ue];if(Aa(b0))return g0(b0,{isEmbeddedInLabel:!1,isReferenced:!1,recursion:!1})}}else if(Xp(G)){
e.add(G);for(var O0=Vo(G.childNodes),de=0;de<O0.length;de+=1){var w0=O0[de];if(Yp(w0))return w0.textContent}return null}else if(io(
G)==="img"||io(G)==="area"){var Ve=yt(G,"alt");if(Ve!==null)return Ve}else if($p(G)){var xr=yt(G,"label");if(xr!==null)return xr}
if(qr(G)&&(G.type==="button"||G.type==="submit"||G.type==="reset")){var Cl=yt(G,"value");if(Cl!==null)return Cl;if(G.type===
"submit")return"Submit";if(G.type==="reset")return"Reset"}var ea=_S(G);if(ea!==null&&ea.length!==0)return e.add(G),Vo(ea).
map(function(ra){return g0(ra,{isEmbeddedInLabel:!0,isReferenced:!1,recursion:!0})}).filter(function(ra){return ra.length>
0}).join(" ");if(qr(G)&&G.type==="image"){var Ll=yt(G,"alt");if(Ll!==null)return Ll;var Rl=yt(G,"title");return Rl!==null?
Rl:"Submit Query"}if(ne(G,["button"])){var kl=dt(G,{isEmbeddedInLabel:!1,isReferenced:!1});if(kl!=="")return kl}return null}
function g0(G,jt){if(e.has(G))return"";if(!z&&TS(G,at)&&!jt.isReferenced)return e.add(G),"";var qt=$t(G)?G.getAttributeNode(
"aria-labelledby"):null,ue=qt!==null&&!e.has(qt)?Kr(G,"aria-labelledby"):[];if(i==="name"&&!jt.isReferenced&&ue.length>0)
return e.add(qt),ue.map(function(Ve){return g0(Ve,{isEmbeddedInLabel:jt.isEmbeddedInLabel,isReferenced:!0,recursion:!1})}).
join(" ");var pe=jt.recursion&&vS(G)&&i==="name";if(!pe){var Ue=($t(G)&&G.getAttribute("aria-label")||"").trim();if(Ue!==
""&&i==="name")return e.add(G),Ue;if(!CS(G)){var b0=Mn(G);if(b0!==null)return e.add(G),b0}}if(ne(G,["menu"]))return e.add(
G),"";if(pe||jt.isEmbeddedInLabel||jt.isReferenced){if(ne(G,["combobox","listbox"])){e.add(G);var O0=AS(G);return O0.length===
0?qr(G)?G.value:"":Vo(O0).map(function(Ve){return g0(Ve,{isEmbeddedInLabel:jt.isEmbeddedInLabel,isReferenced:!1,recursion:!0})}).
join(" ")}if(Qp(G,"range"))return e.add(G),G.hasAttribute("aria-valuetext")?G.getAttribute("aria-valuetext"):G.hasAttribute(
"aria-valuenow")?G.getAttribute("aria-valuenow"):G.getAttribute("value")||"";if(ne(G,["textbox"]))return e.add(G),NS(G)}
if(RS(G)||$t(G)&&jt.isReferenced||LS(G)||kS(G)){var de=dt(G,{isEmbeddedInLabel:jt.isEmbeddedInLabel,isReferenced:!1});if(de!==
"")return e.add(G),de}if(G.nodeType===G.TEXT_NODE)return e.add(G),G.textContent||"";if(jt.recursion)return e.add(G),dt(G,
{isEmbeddedInLabel:jt.isEmbeddedInLabel,isReferenced:!1});var w0=Jo(G);return w0!==null?(e.add(G),w0):(e.add(G),"")}return ES(
g0(t,{isEmbeddedInLabel:!1,isReferenced:i==="description",recursion:!1}))}function PS(t){return ne(t,["caption","code","deletion","emphasis","generic","insertion","none","paragraph","presentatio\
n","strong","subscript","superscript"])}function ms(t){var o=arguments.length>1&&arguments[1]!==void 0?arguments[1]:{};return PS(
t)?"":Ca(t,o)}var EP=new d(["button","fieldset","input","optgroup","option","select","textarea"]);function hs(t){let o=Z(t,r=>F(r)||r.matches("button"))||(y(t)?"":Ut(t.textContent)),e=t.control&&Ct(t.control)&&Q(t)?X0:
Pt;return[o,Z(t,r=>F(r)||e(r)),gt(o)]}function DS(t){let o=zt(t,N(t,"for"));if(!o?.parentElement||!o.matches("input")||o.
checkVisibility()||Ct(o))return null;let[e,r]=p(o.parentElement).filter(n=>F(n)&&j(n));return e&&!r&&M(e)==="dropdown"&&
!St(e).length?e:null}function La(t){let o=t.hasAttribute("for")&&DS(t);if(o)return o;let e=t.control===null?zt(t,N(t,"fo\
r")):null;if(!e||F(e))return e;let[r,n]=p(e).filter(s=>F(s)&&j(s)&&!Ke(s));return n?null:r??null}var FS=kt(()=>g.groupBy(
ct().filter(t=>t.localName==="label"),La)),Ra=t=>F(t)?[...St(t),...FS().get(t)??[]]:St(t);var ka=6,BS=10,WS=3,HS=120,$S=4,ed=3,US=2,VS=80,GS=250,jS=/^(\P{L}+|[A-Z]{3}|\S*[/@]|www\.)$/u,ho=t=>B(t)&&p(t).some(o=>F(
o)&&j(o)),rd=(t,o)=>B(t)&&p(t).map(e=>e.control??La(e)).some(e=>e&&e!==o&&y(e)),Na=(t,o)=>st(Yt(t))&&(!nd(o)||/\p{L}/u.test(
Yt(t))),nd=t=>M(t)==="editor"||t.localName==="textarea",qS=(t,o)=>nd(o)&&B(t)&&(t.matches("[role=toolbar]")||X(t,Y.toolbar)||
t.localName.endsWith("-toolbar"))&&!t.querySelector("label"),KS=t=>!D(t)&&Mt(t)&&!!f(t);function zS(t,o,e,r){if(B(t)&&D(
t)||B(t)&&!Ct(r)&&p(t).some(KS))return!1;let n=B(t)&&t.localName==="label";return Ct(r)?e===r||J(c(t),c(e))||n&&o<0&&!f(
e):n?!0:o<0&&!XS(t,r)}function XS(t,o){let[e,r]=[c(t),c(tt(o))];return r.width?(m(o).direction==="rtl"?e.right<r.left:e.
left>r.right)&&e.height>VS||e.top>r.bottom:!1}function YS(t,o){if(Ct(o))return[];let r=ht(t,-1).slice(0,$S).filter(B).find(
n=>ho(n)||n.localName==="label");return r&&!ho(r)&&!rd(r,o)?hs(r):[]}function JS(t,o){let[e,r]=[...ht(t,-1),...ht(t,1)].
filter(i=>ho(i)||Yt(i));if(r||!B(e)||!ho(e)||!J(c(t),c(e)))return!1;let n=i=>i.localName==="input"&&j(i)&&it(i);return![
o,...p(e)].some(i=>i.localName==="label"||Ct(i))&&p(e).some(n)!==n(o)}function sd(t,o){if(!B(t)||!it(o)||!y(t)||!ot(t)&&
(M(o)!=="dropdown"||m(t).gridRowStart==="auto"))return!1;let[e,r]=[c(t),c(o)],[n]=At(r),s=m(o).direction==="rtl"?e.right>=
n:e.left<=n;return It(e,r)&&e.bottom>r.top&&e.top<r.bottom&&s&&!Yt(t).includes(`
`)&&!p(t).some(D)}var id=(t,o)=>it(o)&&jS.test(Yt(t))&&J(c(t),c(o))&&c(t).left<c(o).left,ZS=(t,o)=>it(o)&&B(t)&&!ho(t)&&
!t.querySelector("label")&&p(t).some(e=>Xt(e)&&p(e).slice(1).some(Qe));function Ia(t){let o=Yt(t).split(`
`);return o.length<=WS?o.filter(e=>e.length<=HS):[]}var QS=(t,o)=>t.nodeName!=="LABEL"&&(sd(t,o)||id(t,o)||ZS(t,o));function t4(t){
let[o,e]=[ht(t,-1),ht(t,1)],r=[...o.reverse(),t,...e].filter(n=>ho(n)||st(Yt(n)));return r.length>2&&r.length%2===0&&r.every(
(n,s)=>ho(n)===(s%2===1))}function ad(t){return Ct(t)?t4(t)?[-1]:[1,-1]:[-1,1]}function cd(t){let[o]=M(t)==="radio"&&!St(
t).length?ht(t,ad(t)[0]):[];return o&&!B(o)&&J(c(o),c(t))?[Yt(o)]:[]}function o4(t){let[o,e]=[t.closest("td"),t.closest(
"table")],[r,n,s]=[...e?.rows??[]];return!o||!n||s||o.parentElement!==r||f(r)||ho(n)?[]:r.childElementCount>1&&r.childElementCount===
n.childElementCount?[f(K(n)[o.cellIndex])]:[]}function e4(t){let o=U(t,ed).find(s=>m(s).position==="absolute"&&!f(s)),e=c(
t),r=(o?[...ht(o,-1),...ht(o,1)]:[]).filter(B).filter(s=>ot(s)&&J(c(s),e)&&c(s).right<=e.left).filter(s=>ho(s)||Na(s,t)),
[n]=r.sort((s,i)=>c(i).right-c(s).right);return n&&!ho(n)&&e.left-c(n).right<GS?Ia(n):[]}function r4(t){let[o]=B(t)&&/\S\s.*\.$/.
test(f(t))?ht(t,-1):[];return!B(t)||!B(o)||ho(o)||M(o)?[]:parseFloat(m(t).fontSize)<parseFloat(m(o).fontSize)?Ia(o):[]}function n4(t){
let o=[...o4(t),...e4(t)];if(o.length)return o;let e=ad(t);for(let r of U(t,H("editor","dropdown")(t)?BS:ka)){let n=!1,s=YS(
r,t);for(let i of e){let a=ht(r,i).filter(l=>!qS(l,t)).find(l=>ho(l)||Na(l,t)&&!QS(l,t));if(a){if(ho(a)||rd(a,t))n=!0;else if(zS(
a,i,r,t))return[...Ia(a),...r4(a),...s]}}if(s.length)return s;if(n&&!JS(r,t))break}return[]}function zr(t){let o=U(t,ed).
flatMap(n=>[-1,1].flatMap(s=>ht(n,s).slice(0,US))).filter(n=>!ho(n)&&Na(n,t)),e=o.filter(n=>sd(n,t)),r=o.filter(n=>id(n,
t)).slice(0,1);return[...e.map(Yt),...n4(t),...r.map(Yt)]}var e0="\u2063",s4="\u2060",i4=t=>!!t.nextElementSibling&&m(t).textOverflow==="ellipsis",a4=(t,o)=>t.data.trim()&&Op(t,o)?
" ":e0+Nr(t,o);function fd(t,o){let e=r=>{let n=Lt(r)?"":o(r);return n?` ${n} `:e0+Io(r,e,a4)+(i4(r)?s4:e0)};return Ut(e(
t).replace(/\u2060\s*/g,e0)).replace(/[\u2063\s]*\n[\u2063\s]*/g,`
`)}var gs=600;function So(t){let o=x0(t,"aria-labelledby"),e=o.map(n=>f(n)||Ut(n.textContent)||N(n,"aria-label")),r=t.hasAttribute(
"aria-haspopup")?o.findIndex(n=>!t.contains(n)):0;return e.length>1?[e.join(" "),e[Math.max(r,0)]]:e}function c4(t){if(t.
tHead)return t.tHead.rows[0];let[o]=t.rows,e=p(o).filter(n=>Q(n)&&y(n));return e.length>1&&e.every(n=>Number(m(n).fontWeight)>=
gs)&&!ho(o)?o:null}function Ma(t){let o=t.closest("td")?.closest("table"),e=o?.rows.length?c4(o):null;return e?[...e.cells].
filter(r=>It(c(r),c(t))).map(f):[]}function f4(){let t=window.frameElement;if(!t)return[];let o=null,e=t;for(let s=0;e&&
!o&&s<ka;s++)o=[e.previousElementSibling,e.nextElementSibling].find(i=>i?.matches("textarea"))??null,e=e.parentElement;let r=o?.
checkVisibility()?null:o;return[...(r?.labels?.length?[...r.labels]:[r?.closest("td")?.previousElementSibling]).map(s=>s?.
textContent.trim()??""),t.ariaLabel??"",t.title??""]}function l4(t){let o=j0(t),e=i=>D(i)&&!x(t,i);if(!o||!D(t)||p(o).some(
e))return[];let r=o.getRootNode(),n=o.id?nt(r,`:not(output)[for="${CSS.escape(o.id)}"]`):[];return[...["label","aria-lab\
el","title"].map(i=>N(o,i)),...So(o),...n.map(f)]}function u4(t){return t.firstElementChild?nt(t,"img[alt], svg title, [\
aria-label], [title]").map(o=>N(o,"alt")||N(o,"aria-label")||N(o,"title")||(o.localName==="title"?o.textContent:"")):[]}
var Pa=t=>!F(t)||!bt(t)&&Ct(t);function p4(t){if($(t,"option"))return[t.label];if(!Pa(t))return[];let o=t.firstElementChild?
[f(t),Z(t,Pt)]:[f(t)];return Xe().has(t)&&o[0]?[...o,Ut(t.textContent)]:o}function ld(t){let o=t.localName==="use"?N(t,"\
href")||N(t,"xlink:href"):"";return(o&&zt(t,o.slice(1))?.querySelector("title")?.textContent)??""}function Da(t){let[o,e]=[
"::before","::after"].map(i=>z0(b(t,i).content,t)),r=N(t,"aria-label")||N(t,"alt")||ld(t),n=Io(t,Da),s=r||(Ut(n).replaceAll(
e0,"").trim()?n:N(t,"title"));return["",o,s,e,""].join(e0)}var ud=t=>Ut(Da(t).replaceAll(e0,"")),Fa=t=>t.hasAttribute("m\
ultiple")?"Choose Files":"Choose File";function pd(t){if(t.matches("input[type=file]"))return[Fa(t)];let o=ms(t,{computedStyleSupportsPseudoElements:!0}),
e=nt(t,"use").map(ld);return[[o,...e].join(" "),[...e,o].join(" "),Ut(Io(t,Da))]}function d4(t){return![...St(t),...Pa(t)?
[t]:[]].some(r=>r.querySelector("img, svg, [aria-label], [aria-labelledby]"))&&!t.matches("[aria-labelledby], input[type\
=image]")?"":D(t)?ms(t,{computedStyleSupportsPseudoElements:!1}):""}function m4(t){let o=[...So(t),N(t,"aria-label"),N(t,
"alt")];if(t===document.body&&M(t)==="editor"&&o.push(...f4()),o.push(...l4(t)),!Pa(t))return o;let e=f(t)?"":Ut(t.textContent);
return[...o,...u4(t),e]}function h4(t){let o=qe(t)?.around,e=o?[...So(o),N(o,"aria-label"),...zr(o)]:[];return F(t)&&!Ra(
t).some(n=>f(n))?[...e,...zr(t),...Ma(t)]:e}function po(t,o,e){for(let r of e)r.trim()&&r.length<2e3&&!t.some(n=>n[1]===
r)&&t.push([o,r])}var g4=["placeholder","aria-placeholder","data-placeholder"],b4=["title",...Yl];function O4(t){let o=t.
parentElement;return o?.childElementCount===1&&o.hasAttribute("title")&&!o.textContent.trim()&&D(t)&&!D(o)?N(o,"title"):
""}var w4=t=>M(t)==="editor"&&t.firstElementChild?.getAttribute("data-placeholder")||"",Eo=q(t=>{let o=[],e=r=>N(t,r);return po(
o,"text",p4(t)),po(o,"label",Ra(t).flatMap(hs)),po(o,"aria",[...m4(t),d4(t)]),po(o,"placeholder",[...g4.map(e),w4(t)]),po(
o,"title",[...b4.map(e),O4(t)]),po(o,"line",cd(t)),po(o,"nearby",h4(t)),o}),ut=t=>Eo(t)[0]?.[1]??"";var x4=28,y4=31,Ba=12,md=3,S4=t=>Q(t)&&/^\d\d?$/.test(f(t));function E4(t,o){let e=[t[o]];for(let r=o;;){let n=[1,2].find(
s=>t[r+s]&&Number(f(t[r+s]))===e.length+1);if(!n)return e;r+=n,e.push(t[r])}}function Wa(t){let o=t.flatMap(p).filter(S4),
e=r=>!!o[r]&&Number(f(o[r]))===1;return o.flatMap((r,n)=>e(n)&&!e(n+1)?[E4(o,n)]:[]).filter(r=>r.length>=x4&&r.length<=y4)}
var Os=(t,o=md)=>!xo(t)||U(t,o).some(e=>!xo(e)||X(e,Y.disabled)),T4=t=>U(t,md).flatMap(o=>["aria-label","title","data-da\
te","data-day"].map(e=>N(o,e))).filter(Boolean);function dd(t){return!y(t)||t.localName==="option"?"":$(t,"input")?t.value:
Q(t)||$(t,"select")?f(t):""}var bs=t=>`${ut(t)} ${p(t).map(mo).join(" ")}`;function v4(t){let o=i=>mt(i)&&y(i)&&!F(i)&&m(
i).pointerEvents!=="none"&&!Kn.test(ut(i))&&!X(i,Y.closeOrDismiss)&&(!st(f(i))||Qn.test(f(i))||Oa.test(f(i))),e=t.filter(
o),r=e.filter(i=>!e.some(a=>a!==i&&x(a,i))),n=r.filter(i=>Qn.test(bs(i))!==Oa.test(bs(i)));return n.length?n.map(i=>{let a=tp.
test(bs(i))?Ba:1;return{arrow:i,months:Qn.test(bs(i))?-a:a}}):(r.sort((i,a)=>At(c(i))[0]-At(c(a))[0]),({2:[-1,1],4:[-Ba,
-1,1,Ba]}[r.length]??[]).map((i,a)=>({arrow:r[a],months:i})))}function ws(t){let o=Wa(t);if(!o.length)return null;let e=t.
flatMap(p),[[r]]=o,n=e.filter(i=>c(i).bottom<=c(r).top),s=n.find(i=>i.matches("input, select")&&/^\d{4}$/.test(dd(i)));return{
months:o.map(i=>i.map(a=>[rt(a),!Os(a)])),labels:T4(r),heading:e.slice(0,e.indexOf(r)).map(dd).filter(Boolean),arrows:v4(
n).map(({arrow:i,months:a})=>({ref:rt(i),months:a,enabled:!Os(i,1)})),year_field:s?rt(s):null}}var A4=/^(\d+(?:\.\d+)?) ?%?$/;function C4(t){let o=vr(t,"aria-valuenow"),e=o&&!t.hasAttribute("aria-valuetext")?A4.exec(
f(t))?.[1]:null;if(!e)return o;let[r,n]=[Number(t.ariaValueMin),Number(t.ariaValueMax??100)],s=100*(Number(o)-r)/(n-r);return[
Number(o),s].some(a=>Math.abs(a-Number(e))<1)||Number(e)<r||Number(e)>n?o:e}function Fo(t){return bt(t)?/^(checkbox|radio|submit|button|reset|image|file)$/.
test(t.type??"")?null:t.value??null:C4(t)}var r0=t=>[...t.files??[]].map(o=>o.name);var Go=t=>$(t,"select")?[...t.options]:[],hd=t=>Go(t).filter(o=>o.selected).map(o=>o.label);function L4(t){let o=p(t).filter(
y);return t.matches("label")||p(t).some(r=>r.matches("select"))?!1:o.some(r=>r.matches("[role=combobox], [aria-haspopup]\
, [aria-expanded]"))?!0:!(D(t)||o.some(r=>r.matches("button, a[href]")))&&o.some(r=>Mt(r)||Te(r)&&!it(r))}var L0=q(t=>{if(!$(
t,"select")||re(t)===t)return null;let o=t.nextElementSibling;return o&&y(o)&&L4(o)?o:null});function R4(t){if(re(t)!==t||
y(t))return L0(t);let o=_(t),e=r=>J(c(r),c(t))&&It(c(r),c(t));return(o&&p(o).find(r=>r!==o&&y(r)&&e(r)))??null}function gd(t){
let o=$(t,"select")&&R4(t);if(!o)return!1;let r=Z(o,a=>a.matches("[role=listbox], [role=menu], [role=option]")).split(`
`).map(a=>a.replace(/^[×✕\s]+|[×✕▾▼\s]+$/g,"")),n=hd(t),s=Go(t).filter(a=>a.label&&!n.includes(a.label));return!n.
every(a=>r.includes(a))&&s.some(a=>r.includes(a.label))}var bd={recognises:t=>t.localName==="select",value:Fo,choices:hd};var k4=12,N4=44,I4=12,_4=28,M4=/^rgba\(.*, 0\)$|^rgb\(255, 255, 255\)$/;function Ha(t){let o=m(t).borderTopLeftRadius;return Xt(
t)&&parseFloat(o)>=(o.endsWith("%")?50:c(t).height/2-1)}function yd(t){let[o,e]=K(t);return e&&c(o).width===c(t).width?o:
t}function P4(t){let{width:o,height:e}=c(t);return!(e>=k4&&e<=N4&&o>=1.5*e&&o<=3*e)||!Ha(yd(t))||t.querySelector("input")||
u(t,"label")?.control?!1:Ot(t)||!F(t)&&Mt(t)}var Sd=q(t=>{if(!t.firstElementChild||t.childElementCount>2||!P4(t))return null;
let[o,e]=K(t).filter(s=>c(s).width>1&&s!==yd(t));if(!o||e||f(t))return null;let{width:r,height:n}=c(o);return Math.abs(r-
n)<=2&&n>=c(t).height/2&&Ha(o)?o:null});function D4(t){let o=Sd(t);if(!o)return null;let[[e],[r]]=[o,t].map(n=>At(c(n)));
return m(t).direction==="rtl"?e<r:e>r}function Od(t){let[{width:o,height:e},{borderTopWidth:r,backgroundImage:n}]=[c(t),
m(t)];return Math.abs(o-e)<=2&&e>=I4&&e<=_4&&parseFloat(r)>0&&n==="none"&&!st(f(t))}function wd(t,o){if(!f(t)&&!p(t).slice(
1).some(y))return M4.test(m(t).backgroundColor)?!1:null;let e=p(t).filter(r=>y(r)&&(r.localName==="svg"||Q(r)));return e.
length>0&&e.every(o)||null}function F4(t){if(!(Ot(t)||!M(t)&&Mt(t))||t.querySelector("input")||u(t,"label")?.control)return null;
if(Od(t))return wd(t,xa);let[e]=Ot(t)||!st(f(t))?[]:K(t);return e&&Od(e)&&!Ha(e)?wd(e,op):null}var xd=new h;function Ed(t){
let o=Sd(t)?D4:F4,e=o(t);if(e===null)return null;let r=(xd.get(t)??new d).add(e);xd.set(t,r);let n=ct().filter(s=>s.localName===
t.localName);return{value:e,basis:r.size>1||n.some(s=>o(s)===!e)?"change":"guess"}}function J0(t){lt(["pointerdown"],o=>{let[e]=o.composedPath();B(e)&&xt(()=>t(e))})}var B4=["color","content","display","opacity","visibility","inset","margin","width","fill","mask-image"],W4=["transform",
"translate","scale","rotate","clip-path","border-width","box-shadow","stroke-dashoffset","padding","justify-content","fl\
oat","filter"],H4=20,vd="[role=switch][aria-checked]:not(input), [role=checkbox][aria-checked]:not(input)",Ad=new h,Cd=t=>$(
t,"input")?t.checked:t.ariaChecked==="true",$a=t=>y(t)&&!f(t)&&Xt(t);function $4(t){if($(t,"input")){let e=t.nextElementSibling,
r=y(t)?m(t).appearance==="none":!!e&&$a(e);return t.matches("[type=checkbox], [type=radio]")&&r}let o=$a(t)&&c(t).width>=
H4;return t.matches(vd)&&(o||p(t).slice(1).some($a))}function Xr(t){let o=u(t,"label")??_(t)??t;return U4(o)?V4(t):p(o)}
var U4=q(t=>vt(t)||p(t).filter(D).length>1),V4=t=>$(t,"input")&&t.nextElementSibling?[t,...p(t.nextElementSibling)]:p(t);
function Ld(t){let o=u(t,e=>Qt(m(e)));return(o?je(m(o)):Kt("rgb(255, 255, 255)")).at(0)}function G4(t,o){if(o.content!==
'""'&&!Ho(o))return Qt(m(t))||$(t,"input")?o.color:"";let e=(o.borderTopWidth==="0px"||o.borderRightWidth==="0px")&&o.borderBottomWidth!==
"0px",r=b(t,"::before"),n=Qt(o)||r.content!=="none"&&Qt(r);return e&&!n?o.borderBottomColor:""}function j4(t,o){let[[e],
r]=[Kt(G4(t,o)),Ld(t)];return!!e&&!!r&&Ar(e,r)}var Td=t=>[...B4,...W4].map(o=>t.getPropertyValue(o));function n0(t){let o=[
"::before","::after"].map(i=>b(t,i)).filter(i=>i.content!=="none"&&!j4(t,i)),e=b(t),n=e.backgroundImage==="none"&&(!Qt(e)||
je(e).length>0)&&Ld(t)?.join()||e.background;return[...[t.textContent,...["d","src","href"].map(i=>N(t,i))],n,...Td(e),...o.
flatMap(i=>[i.background,...Td(i)])]}function Rd(t){let o=Xr(t),e=t.type==="radio"?St(t):[];return[...o.flatMap(n0),...e.
map(r=>b(r).outlineStyle)].join()}function Ua(t){let o=Ad.get(t);return!o||o.checked===Cd(t)||o.looks!==Rd(t)?!1:!_(t)?.
getAnimations({subtree:!0}).length}function kd(){J0(t=>{let o=u(t,"label")?.control??u(t,vd)??t;$4(o)&&Ad.set(o,{checked:Cd(
o),looks:Rd(o)})})}var Nd=new h;function Id(t){let o=[...St(t),...Xr(t)].filter(r=>r!==t),e=o.map(r=>["border-color","outline","font","text\
-decoration"].map(n=>b(r).getPropertyValue(n)));return[...o.flatMap(n0),...e].join()}var _d=new h,Md=t=>St(t).flatMap(p).
flatMap(n0).join();function q4(t){let o=Nd.get(t);return!!o&&!o.rival.checked&&o.paint===Id(o.rival)}function K4(t){let o=[
..._d.get(t)??[]].filter(([e,r])=>Md(e)!==r);return o.length===1&&o[0][0]!==t}var Pd=t=>(q4(t)||K4(t))&&!document.getAnimations().
length;function Dd(){J0(t=>{let o=u(t,"label")?.control??t;if(!$(o,"input")||!o.matches("[type=radio][name]:not(:checked\
)")||y(o))return;let e=nt(o.form??document,`[type=radio][name="${CSS.escape(o.name)}"]`),r=e.find(i=>i.matches(":checked"));
_d.set(o,new g(e.filter(i=>i!==r).map(i=>[i,Md(i)])));let[n,s]=[o,r].map(i=>i&&St(i).map(a=>b(a).background).join());r&&
$(r,"input")&&n!==s&&Nd.set(o,{rival:r,paint:Id(r)})})}var Ga=(t,o)=>t.filter(e=>o.test(e)&&!Bl.test(e)&&!e.includes(":"));function Va(t,o,e){let r=Ga(Ge(t),o),n=r.filter(s=>t.
classList.contains(s));return r.length>0&&n.length>0!==e}function Wd(t,o){if(!Ct(t))return Va(t,Sr,o);if(!o&&Ga([...t.classList],
Sr).length)return!0;let e=Xr(t).filter(n=>Ga(Ge(n),Sr).length);return e.length>0&&e.every(n=>Va(n,Sr,o))||!bt(t)&&Va(t,na,
o)}function z4(t,o){return t.indeterminate||o?.basis==="mixed"?{value:t.checked,basis:"mixed"}:Ua(t)||t.checked&&Pd(t)?{
value:!t.checked,basis:"conflict"}:!y(t)&&Wd(t,t.checked)?{value:t.checked,basis:"conflict"}:o&&o.value!==t.checked?{...o,
basis:"conflict"}:{value:t.checked}}var Fd=new h;function X4(t){let e=Ze(t).filter(i=>i.matches("svg, i")).flatMap(i=>[...E0(
i),i.textContent.trim()]),[r,n]=[Vl,Gl].map(i=>e.some(a=>i.test(a)));if(r===n||t.querySelector("input, [aria-checked]"))
return null;let s=(Fd.get(t)??new d).add(!!r);return Fd.set(t,s),{value:!!r,basis:s.size>1?"change":"guess"}}function Q0(t){
let o=te(t,"aria-checked","aria-pressed");return $(t,"input")&&t.matches("[type=checkbox], [type=radio]")?z4(t,o):o&&(Wd(
t,o.value)||Ua(t))?{...o,basis:"conflict"}:!o&&t.matches("[role=menuitem], li")?X4(t)??Bd(t):o??Y4(t)??Bd(t)??J4(t)??Ed(
t)}function Y4(t){let o=t.matches("[role=option]")?t.querySelector("input[type=checkbox]"):null,e=te(t,"aria-selected");
return o&&$(o,"input")&&e?.value===o.checked?e:null}var J4=t=>t.matches("[role=treeitem]")&&K(t).some(o=>!o.matches("inp\
ut")&&X(o,"checkbox")&&y(o))?te(t,"aria-selected"):null;function Bd(t){if(bt(t)||!X(t,Y.toggle))return null;let o=N(t,"d\
ata-state");if(/^(checked|on|unchecked|off)$/.test(o))return{value:/^(checked|on)$/.test(o),basis:"aria"};let e=Uo(t).filter(
r=>X(r,Y.toggle));return Ir(t,na,e)}var Z0=t=>Q0(t)?.value??null,R0=t=>!Ct(t)&&!t.hasAttribute("aria-pressed")&&!t.hasAttribute(
"aria-expanded")&&Z0(t)!==null&&mt(t)&&y(t)&&!st(f(t))&&!p(t).slice(1).some(D)&&!u(t,o=>Ct(o)||o.control),Hd={recognises:t=>Z0(
t)!==null,checked:Z0};var ja=H("button","tab"),Z4=t=>H("radio","option")(t)||$d(t);function $d(t){return!ja(t)||t.matches("[aria-haspopup], [a\
ria-expanded]")?!1:Uo(t).filter(ja).length>1&&(Z0(t)??Mr(t))!==null}function xs(t){let o=p(t).find(e=>D(e)&&j(e));return!!o&&
(H("radio","checkbox")(o)||$d(o))}function qa(t){let o=K(_(t)??t).filter(j),e=r=>ja(r)&&!r.firstElementChild&&!r.matches(
"[aria-haspopup], [aria-expanded]")&&!os(r);return o.length>1&&o.every(e)}function Ka(t){return bt(t)||D(t)&&!t.matches(
"[role=listbox]")?[]:t.matches("fieldset, [role=listbox], [role=radiogroup], [role=group]")?p(t).filter(o=>Z4(o)&&o.localName!==
"option").filter(o=>Z0(o)??Mr(o)).map(ut):[]}var Ud={recognises:t=>t.matches("[role=listbox]")&&t.querySelector("[role=o\
ption]")?.checkVisibility(),choices:Ka};var Q4=5,Gd=2,tE=3,oE=60,Jr="[role=listbox], [role=menu], [role=tree]",eE=`${Jr}, [role=option], label, legend, [aria-li\
ve], [role=alert]`,Yr=q(t=>{let o=s=>F(s)&&!x(s,t)&&y(s)&&!s.matches("[role=listbox]"),e=tE*c(t).height+oE,r=U(_(t),Q4),
n=r.findIndex(s=>c(s).height>e||p(s).some(o));return n<0?r:r.slice(0,n)});function Zr(t){return t.localName!=="input"?t:
Yr(t).find(Xt)??Yr(t).at(-1)??t}var rE=t=>(/placeholder(?=$|[\s_-])/.test(mo(t).replace(/\S*:\S*/g,""))||Xa(t)||t.matches(
Wt.prompt))&&!t.matches(Wt.choiceCalledPlaceholder)&&!p(t).some(F),Xa=t=>t.matches('[data-placeholder=""], [data-placeho\
lder=true]'),jd=t=>/^(text|email)$/.test(t.type??"")&&!parseFloat(m(t).borderBottomWidth),qd=t=>U(_(t),Gd).some(o=>X(o,Y.
select)&&Yr(t).includes(o))&&jd(t)&&!t.readOnly,k0=t=>t.matches("[tabindex]:not([tabindex='-1'], [role], a)")&&!M(t)&&(X(
t,Y.dropdown)||U(t,Gd).some(o=>X(o,Y.select))),Ss=t=>(Ot(t)||!M(t)&&(Mt(t)||Te(t)))&&os(t),Ce=t=>t.localName==="input"&&
(t.matches("[role=combobox], [aria-haspopup=listbox]")||qd(t))&&!t.matches("[aria-haspopup=dialog]:not([aria-autocomplet\
e=both])"),Le=t=>t.localName!=="select"&&(M(t)==="dropdown"||t.matches("[aria-haspopup=listbox]")||k0(t)||Ce(t)),Qr=t=>!F(
t)&&(t.matches("[aria-haspopup]:not([aria-haspopup=false], [aria-haspopup=dialog]), [role=menu][aria-expanded]")||k0(t)),
za=new h;function tn(t){let o=Ya(t)??t;return!!o.value&&o.value===za.get(o)}function Ya(t){if(bt(t)||!t.matches("[role=c\
ombobox]"))return null;let[o,e]=p(t).filter(r=>bt(r)&&it(r)&&y(r));return o?.value&&!e&&!st(Z(t,tr(t)))?o:null}var Kd=t=>(Ce(
t)||!!Ya(t))&&tn(t)&&x(t,ft())&&(t.matches("[aria-expanded=true]")||qd(t));function zd(){lt(["input"],t=>{let[o]=t.composedPath();
t.isTrusted&&B(o)&&za.set(o,o.value)}),lt(["pointerdown","keydown"],t=>{let o=ft(),e="key"in t?t.key==="Enter":t.composedPath()[0]!==
o;o&&e&&t.isTrusted&&za.delete(o)})}var nE=(t,o)=>J(t,o)&&t.left<o.left&&t.height<2*o.height;function tr(t){let o=`${N(t,
"aria-labelledby")} ${N(t,"aria-describedby")}`.split(/\s+/),e=t.localName==="input"?o.filter(Boolean):[],r=i=>t.localName===
"input"&&ot(i)&&f(i)===t.ariaLabel,n=i=>{let[{top:a,bottom:l},[,I]]=[c(Zr(t)),At(c(i))];return ot(i)&&(I<a||I>l)},s=i=>{
let a=t.localName==="input"&&u(i,"[role=listbox]"),l=a&&!ot(a)?p(a).filter(I=>I.matches("[role=option]")):[];return l.length>
0&&l.every(I=>nE(c(I),c(t)))};return i=>i.matches(eE)&&!s(i)||rE(i)||i.ariaHidden==="true"&&!st(f(i))||e.includes(i.id)||
r(i)||n(i)}function Xd(t){let o=Z(Zr(t),tr(t));return st(o)?o:""}function ys(t,o){let e=tr(o);return K(t).filter(r=>!e(r)&&
st(Z(r,e))).flatMap(r=>Xt(r)&&!p(r).some(F)?[r]:ys(r,o))}var Vd=t=>(Z(t,D)||f(t)).replace(/^[×✕]\s*|\s*[×✕]$/g,"");
function sE(t){let[o,e]=[Zr(t),tr(t)],r=ys(o,t);return st(Z(o,n=>e(n)||r.includes(n)))?[]:r.length||t.localName!=="input"||
t.value?r.map(Vd):ys(Yr(t).at(-1)??o,t).filter(n=>!D(n)).map(Vd)}function iE(t){let o=jd(t)?Yr(t).find(Xt):null,e=n=>mt(
n)&&!st(f(n)),r=n=>/\s[×✕]$/.test(f(n))||!mt(n)&&p(n).some(e);return!!o&&ys(o,t).some(r)}function aE(t){return t.type===
"file"?r0(t):(t.localName==="input"?Ce(t)||iE(t):t.matches("[role=combobox]")||k0(t))?sE(t):Ka(t)}var Ja={recognises:()=>!0,
value:t=>Fo(Ya(t)??t),choices:aE,checked:()=>null};var Yd=24,Jd=6,cE=4,se="[role=option], [role^=menuitem], [role=treeitem]",Es=new h,vs=new h,Zd=null,jo=t=>L0(t)??Zr(t);function Qa(t){
let o=jo(t),e=U(o,cE).filter(n=>n.matches("[role=combobox], [aria-haspopup]")),r=p(o).filter(n=>!u(n,s=>s.matches(se)));
return[t,...r,...e]}function tc(t){let o=Qa(t).flatMap(e=>e.getAttribute("aria-expanded")??[]);return o.length?o.includes(
"true"):null}var Qd=t=>[...x0(t,"aria-controls"),...x0(t,"aria-owns")];function tm(t,o){return U(t).filter(r=>!x(r,o)).find(
r=>ot(r)&&y(r)&&f(r))??null}var Ts=t=>p(t).some(o=>o.matches(`${Jr}, ${se}`)&&y(o));function fE(t){let o=Qa(t).flatMap(Qd).
filter(e=>!x(e,t)).flatMap(e=>tm(e,t)??(Ts(e)&&f(e)?e:[]));return oc(o)}var oc=t=>[...new d(t)].filter(o=>!t.some(e=>e!==
o&&x(e,o)));function om(t,o){if(!t.length)return[];let e=Qa(o),r=ct().filter(n=>n.matches("[role=combobox], [aria-haspop\
up]")&&!e.includes(n)).filter(n=>!t.some(s=>x(s,n))).flatMap(Qd).filter(n=>!x(n,o));return t.filter(n=>!r.some(s=>x(s,n)||
x(n,s)))}function em(t){let o=e=>{(!Lt(e)||e.checkVisibility({opacityProperty:!0}))&&(!y(e)||t(e))&&K(e).forEach(o)};o(document.
documentElement)}function lE(t){let o=Es.get(t);if(!o)return[];let e=[];em(i=>{let a=!o.has(i)&&!x(i,t);return a&&(f(i)||
p(i).some(it))&&e.push(i),!a});let r=jo(t),n=i=>u(i,Jr)||Ts(i)||p(i).some(ot),s=e.flatMap(i=>{let a=tm(i,t);if(a||n(i))return a??
i;let l=t.localName==="input"&&x(r,i);return It(c(i),c(r))&&!l?i:[]});return om(oc(s),t)}var uE=(t,o)=>It(t,o)&&t.top<=o.
bottom+Yd&&t.bottom>=o.top-Yd,pE=(t,o)=>Math.abs(c(t).left-c(o).left)<=Jd&&Math.abs(c(t).top-c(o).bottom)<=Jd&&f(t).split(
`
`).length>2;function dE(t){let o=jo(t),e=tc(t);if(!(e??(x(o,ft())||t===Zd)))return[];let r=a=>(ot(a)||a.matches(Jr))&&!x(
a,t)&&y(a)&&f(a)&&uE(c(a),c(o)),n=om(oc(ct().filter(r)),t),s=a=>Ts(a)||t===ft()&&pE(a,o),i=n.filter(a=>ot(a)&&s(a)||Wa([
a]).length);return i.length||!e?i:n.filter(a=>Ts(a)||!x(o,a))}function ie(t){let o=fE(t);if(o.length)return o;let e=(vs.
get(t)??[]).filter(r=>r.isConnected&&y(r));return e.length?e:lE(t)}var Za=t=>tc(t)!==!1&&ie(t).length>0;function rm(t){if(Es.
delete(t),Za(t)||vs.set(t,dE(t)),Zd=t,Za(t))return!0;let o=new w;em(e=>!!o.add(e));for(let e of U(ft()))o.add(e);return Es.
set(t,o),!1}function nm(t){return vs.set(t,ie(t)),Es.delete(t),!0}var sm=t=>vs.get(t)??[],ec=t=>Za(t)&&(!!tc(t)||ie(t).some(
o=>p(o).some(ot)));var im=t=>o=>o.dispatchEvent(new KeyboardEvent(t,{key:"Unidentified",bubbles:!0,composed:!0})),As=im("keydown"),Cs=im("k\
eyup");function am([t,o,e]){let r=et(t);if(!r||!$(r,"select"))return!1;let n=ft(),s=n&&it(n)?n:null;s&&r.focus({preventScroll:!0});
let i=Go(r);if(!r.isConnected||o.some(a=>i[a]?.label!==e[a]))return!1;r.selectedIndex=-1;for(let a of o)i[a].selected=!0;
return r.dispatchEvent(new v("input",{bubbles:!0,composed:!0})),r.dispatchEvent(new v("change",{bubbles:!0})),ft()===r&&
s?.focus?.({preventScroll:!0}),!0}function cm(t){let o=n=>me(n)||ot(n)&&p(n).filter(D).length>1,e=u(_(jo(t)),o);return e?
U(_(jo(t))).filter(n=>x(e,n)&&!mt(n)).find(n=>f(n)===f(e))??e:document.body}function rc(t,o){let[e,r]=At(c(t)),n={bubbles:!0,
composed:!0,pointerType:"mouse",detail:1,clientX:e,clientY:r};for(let s of o)t.dispatchEvent(new PointerEvent(s,n))}var nc=[
"pointerdown","mousedown","pointerup","mouseup"];function fm(){let t=cm(ft()??document.body);return ft()?.blur?.(),rc(t,
nc),!0}function lm(t){let o=u(t,"details[open] > summary")??cm(t);return it(t)&&ws(ie(t))&&(t.focus?.({preventScroll:!0}),
rc(o,["mousedown"])),ft()?.blur?.(),rc(o,me(o)?nc:[...nc,"click"]),!0}function um(t){return(window===top||document.hasFocus())&&
x(qe(t)?.around??t,ft())}var mE=/^(text|email|password|search|tel|url|textarea)$/,pm="cuelog-probe",s0=null,sc=null,on=!1,dm=t=>U(t).findLast(Fn)??
t;function hE(t){let o=tt(t);if(visualViewport?.scale!==1||!xo(t)||Ip(o))return null;let e=Y0(t);return e&&(s0={accepted:Ur(
t).map(dm),hit:null}),e}function gE(t){return!$(t,"input")&&!$(t,"textarea")||!mE.test(t.type)||t.readOnly||(t.select(),
t.focus(),As(t),ft()!==t)?!1:(sc=t,s0={accepted:[dm(t)],hit:null},!0)}function mm({gesture:t,ref:o}){let e=et(o);return e?
t==="click"?hE(e):gE(e)?[]:null:null}function ic(){let[t,o]=[s0?.hit===!1,sc];return s0=null,sc=null,o?.isConnected&&!t&&
Cs(o),t}var bE=()=>!dispatchEvent(new v(pm,{cancelable:!0}));function hm(t){let o=et(t),e=r=>r.matches("iframe, frame, e\
mbed, object");on=!!o&&!p(tt(o)).some(e)&&bE()}function OE(t){if(!s0||!t.isTrusted)return;let{accepted:o}=s0;s0.hit??=t.
composedPath().some(e=>o.includes(e)),!s0.hit&&(t.preventDefault(),t.stopImmediatePropagation())}function gm(){lt(["poin\
terdown","mousedown","pointerup","mouseup","click","beforeinput"],OE),lt(["pointerdown"],t=>{t.isTrusted&&(on=!1)}),ze(pm,
t=>t.preventDefault())}var wE=3,xE=1e4,yE='img:is([alt=""], :not([alt])):is([src$=".gif" i], [src$=".svg" i], [src^="data:image/gif"], [src^="d\
ata:image/svg"])',SE=({effect:t,playState:o})=>o==="running"&&t?.getComputedTiming().endTime===1/0,ac=t=>SE(t)&&Number(t.
effect?.getComputedTiming().duration)<=xE,EE=t=>t.getKeyframes().some(o=>o.rotate??/rotate/.test(`${o.transform}`));function TE(t){
return[...g.groupBy(t,({target:e,pseudoElement:r})=>r?e:e?.parentElement)].flatMap(([e,r])=>r.length>=wE?[e]:[])}var bm=kt(
()=>{let t=document.getAnimations().filter(ac).map(({effect:r})=>r),o=nt(document,"animateTransform[type=rotate][repeatC\
ount=indefinite]"),e=[...t.filter(EE).map(({target:r})=>r),...TE(t),...o].filter(B);return new d(e.map(r=>u(r,"svg")??r).
filter(r=>!f(r)))}),Om=t=>X(t,Y.spinner)||t.matches("[role=progressbar]:not([aria-valuenow])"),wm=new d;function xm(t){wm=
t}var ym=t=>t.matches(yE)&&!u(t,o=>D(o)||o.matches("tr, li"))&&[...wm].some(o=>x(o,t)&&!f(o===t?o.parentElement??o:o));var Ls=class{constructor(o){this.loading=o}before=null;lines=[];invalid=new d;hash="";typedIn=null;press=null;view=null;filled=!1;lost=null;reverted=[];readsTooltips=!1;changes=new d;touched=new d;frames=[];left=new d;errors=[];leaving=!1;blocked=!1;upload=null;rewritten=new w;activity=0;timers=new g;reading=0;awaitsFrame=!1;busyAt=0;postedAt=-1/0;handedOverAt=-1/0;settled=!1;activityTold=0;framesTold=0},
W=new Ls(!0);function Sm(){W=new Ls(!1),xm(W.touched)}var Em=new w;function Rs(t,o){if(Em.has(t))throw new E("cuelog has wrapped one native twice.");let e=new A(t,o);return Em.
add(e),e}function pt(t,o,e){let r=t?.[o];!t||typeof r!="function"||(t[o]=Rs(r,{apply:(n,s,i)=>e(()=>Reflect.apply(n,s,i),
i,s)}))}function ks(t,o){let e=window[t];if(typeof e!="function")return;let r=Rs(e,{construct:(n,s,i)=>o(()=>Reflect.construct(
n,s,i),s)});e.prototype.constructor=r,window[t]=r}function Ns(t,o,e){let r=Object.getOwnPropertyDescriptor(t,o);r?.configurable&&
Object.defineProperty(t,o,{...r,set(n){e(this,n,()=>r.get?.call(this)),r.set?.call(this,n)}})}function Tm(t,o,e){let r=Object.
getOwnPropertyDescriptor(t,o);if(!r?.configurable||!r.get)return;let n=Rs(r.get,{apply(s,i){let a=Reflect.apply(s,i,[]);
return e(i,a),a}});Object.defineProperty(t,o,{...r,get:n})}function vm(t,o,e){let r=Object.getOwnPropertyDescriptor(t,o);
if(!r?.configurable||!r.get)return;let n=Rs(r.get,{apply:(s,i)=>e(Reflect.apply(s,i,[]))});Object.defineProperty(t,o,{...r,
get:n})}var Am=["click","dblclick","auxclick","contextmenu","mousedown","mouseup","pointerdown","pointerup","keydown","keyup","k\
eypress","beforeinput","submit","dragstart","dragend","drop"],vE=new d(Am),cc=new h,Cm=t=>t.handleEvent??t,fc=t=>Function.
prototype.toString.call(Cm(t));function AE(t,o,e){if(!vE.has(o)||!e||typeof Cm(e)!="function"||t===window&&fc(e).includes(
"_hitTargetInterceptor"))return;let r=cc.get(t)??new g;cc.set(t,r.set(o,(r.get(o)??new d).add(e)))}var en=(t,o)=>t.flatMap(
e=>[...o].flatMap(r=>{let n=[...cc.get(e)?.get(r)??[]],s=Reflect.get(e,`on${r}`);return typeof s=="function"?[...n,s]:n})),
Is=t=>en([t],["click","mousedown"]).length>0,Lm=()=>en([window,document,document.body],["keydown"]).length>0;function Rm(t){
let o=u(t,D)??t,e=[],r=t;for(;r&&r!==o;r=_(r))e.push(r);return[...e,o]}function CE(t,o){let e=t.composedPath().filter(B),
{clientX:r,clientY:n}=t;return{parts:xt(()=>Rm(o)),point:"clientX"in t?[r,n]:null,types:new d,heardBy:new d,deaf:new d(e),
slipped:!1,heard:Fn(o)||e.some(s=>Reflect.get(s,"protocol")==="javascript:")}}function LE({parts:t,point:o,heardBy:e},r){
let n=t[t.length-1];if(!o||!W.typedIn||e.size||n.type!=="submit"||!n.form)return!1;let{top:s,bottom:i,height:a}=n.getBoundingClientRect();
return a>0&&(o[1]<s||o[1]>i)&&!r.includes(n)}function RE(t){let o=t.composedPath(),[e]=o;if(!B(e)||!(t.isTrusted||W.press))
return;W.press??=CE(t,e);let{press:r}=W;r.types.add(t.type),t.type==="click"&&t.isTrusted&&(r.slipped=LE(r,o));for(let n of o){
let s=en([n],[t.type]);s.length&&(r.heard=!0,r.deaf.delete(n),B(n)&&r.parts.includes(n)&&s.forEach(i=>r.heardBy.add(i)))}}
function km({parts:t,point:o,types:e,heardBy:r,deaf:n,heard:s,slipped:i}){if(!s||i)return"lost";let a=!t[t.length-1].isConnected,
l=a&&(o?Dt(o):ft()),I=l?xt(()=>Rm(l)):t,P=new d([...r].map(fc));if(en(I,e).some(z=>!P.has(fc(z))))return"lost";if(P.size)
return"heard";let V=[...n].filter(z=>z!==document.body&&z!==document.documentElement);return a||en(V,e).length?"lost":"h\
eard"}function Nm(){lt(Am,RE),pt(EventTarget.prototype,"addEventListener",(t,[o,e],r)=>{AE(r??window,o,e),r&&/^(mouse)?wheel$/.
test(o)&&hp(r),t()})}function kE(t,o){let e={key:o,code:o===" "?"Space":"Slash",bubbles:!0,composed:!0,cancelable:!0},r=new KeyboardEvent("ke\
ydown",e),n=null;return r.preventDefault=()=>n??=r.currentTarget,t.dispatchEvent(r),t.dispatchEvent(new KeyboardEvent("k\
eyup",e)),n?!U(t).some(s=>s===n):!x(t,ft())}function Im([t,o]){let e=et(t);return!e||!Lm()||!x(e,ft())?!1:[...o].some(r=>kE(
e,r))}function NE(t){let{anchorNode:o,anchorOffset:e,isCollapsed:r}=getSelection()??{};if(!t.isContentEditable||!o||!r||
!t.contains(o))return!1;let n=document.createRange();return n.setStart(t,0),n.setEnd(o,e??0),!`${n}`&&!!t.textContent.trim()}
var lc=null,_m=!1,Mm=()=>_m||!!lc&&NE(lc);function Pm(){lt(["input"],t=>{let[o]=t.composedPath();!t.isTrusted||!B(o)||(lc=
o,Et.setTimeout(()=>{_m=!o.isConnected&&vt(ft()??document.body)},0))})}var IE=600,_E=3,ME=160,uc=H("row","item","card","option"),ae=t=>K(t).flatMap(o=>M(o)?o:ae(o)).filter(H("cell"));function Rt(t){
let o=M(t)==="row"?ae(t).filter(y):[];if(o.length)return o;let e=K(t).filter(y);return e.length===1&&M(e[0])!=="cell"&&!Q(
e[0])?Rt(e[0]):e}var Ms=t=>t.length>1&&t.every(o=>J(c(o),c(t[0]))),Fm=t=>K(t).flatMap(o=>m(o).display==="contents"?Fm(o):
o.checkVisibility()&&!ot(o)?[o]:[]),PE=t=>!f(t).includes(`
`)&&!p(t).some(o=>D(o)&&f(o)!==f(t)),DE=t=>[t.previousElementSibling,t.nextElementSibling].some(o=>o?.className===t.className&&
m(o).display===m(t).display),FE=q(t=>{if(!m(t).display.endsWith("grid")||vt(t)||u(t,uc))return[];if(DE(t))return[];let o=Fm(
t),e=[];for(let s of o){let i=e.at(-1),a=i?.at(-1);i&&a&&c(s).left>c(a).left?i.push(s):e.push([s])}let r=e.filter(s=>s.length>=
_E),n=o.filter(PE).length>o.length/2&&!o.some(s=>uc(s)||c(s).height>ME);return r.length>1&&n?r:[]}),BE=q(t=>{let o=K(t).
filter(r=>M(r)==="list"&&y(r)),e=(r,n)=>Ms(Rt(r))&&Rt(r).length===Rt(o[0]).length&&Rt(r).every((s,i)=>Math.abs(c(s).left-
c(Rt(o[0])[i]).left)<1)&&(n===0||!J(c(r),c(o[n-1])));return o.length>1&&o.every(e)?o:[]}),_s=t=>[...FE(t),...BE(t).map(o=>[
o])];function or(t){let o=u(t,H("row","card")),e=u(_(t),r=>r===o||_s(r).length);return(e&&_s(e).find(r=>r.some(n=>x(n,t))))??
null}function Bm(t){let o=t.flatMap(p),e=o.find(i=>_s(i).length);if(!e||o.some(i=>uc(i)&&y(i)&&!x(e,i)))return null;let r=_s(
e),[n,...s]=r.map(i=>i.length>1?i:Rt(i[0]));return er(n,s)?r.slice(1):r}var rn=t=>p(t).filter(Q).every(o=>Number(m(o).fontWeight)>=
IE),WE=t=>!!t&&/^\P{L}*\d\P{L}*$/u.test(f(t));function er(t,o){let e=t.filter(f),r=i=>F(i)&&M(i)!=="checkbox"||Ot(i);return e.
some(i=>/\d/.test(f(i))||p(i).some(r))||!Ms(e)||!o.length?!1:e.every(rn)&&!o.some(i=>i.every(rn))||t.some((i,a)=>f(i)&&o.
every(l=>WE(l[a])))}var Dm=t=>t.childElementCount===1&&t.firstElementChild?.matches("[colspan]:not([colspan='1'])")&&!!t.
textContent.trim()&&!t.querySelector("input, select, textarea, table");function Wm(t){let o=t.closest("tr"),e=[...o?.closest(
"table")?.rows??[]].filter(y);if(!o||!Dm(o)||f(o)!==f(t))return[];let r=i=>Dm(i)&&i.firstElementChild?.className===o.firstElementChild?.
className,[,...n]=e.slice(e.indexOf(o)),s=n.findIndex(r);return e.filter(r).length>1?[o,...s<0?n:n.slice(0,s)]:[]}var HE=80,Hm=20,$E=10,$m=10,UE=4,VE=3,GE=20,pc=t=>c(t).height<=HE&&Ms(Rt(t)),Ps=(t,o)=>Math.abs(t-o)<=Hm;function Ds(t,o){
let[e,r]=[c(t),c(o)];if(J(e,r)||!Ps(e.left,r.left)||!Ps(e.right,r.right)||!pc(o))return!1;let[n,s]=[t,o].map(a=>Rt(a).map(
l=>c(l).left)),i=n.slice(1).filter(a=>s.slice(1).some(l=>Ps(l,a)));return i.length>0&&2*i.length>=Math.max(n.length,s.length)-
1}function Um(t,o){return x(t,o)||c(t).width<c(o).width-Hm?!1:Ds(o,t)||K(t).slice(0,UE).some(e=>Um(e,o))}var Fs=t=>_(U(t,
$m).at(-1)??t)??t,jE=t=>U(t,$m).some(o=>K(_(o)??o).some(e=>Um(e,t)));function he(t){return U(t,$E).filter(e=>K(e).length>
1).findLast(e=>pc(e)&&jE(e))??null}function Vm(t){let[o,...e]=Rt(t).map(r=>c(r).width);return e.every(r=>Ps(r,o))}function Bs(t){
let o=t.filter(e=>e.childElementCount>=VE&&pc(e));for(let[e,r]of o.slice(0,GE).entries()){let n=o.slice(e+1).filter(s=>Ds(
r,s));if(er(Rt(r),n.map(Rt)))return n}return[]}var qE=4,hc=12,rr=2,nn=H("table"),KE=H("row"),dc=kt(()=>ct().filter(t=>nn(t)&&!Lt(t))),ce=q(t=>p(t).filter(o=>KE(o)&&u(o,
nn)===t&&y(o))),gc=(t,o)=>o.left<=t.right+rr&&o.right>=t.left-rr&&Math.abs(o.top-t.top)<=rr&&Math.abs(o.bottom-t.bottom)<=
rr,zE=(t,o)=>!x(t,o)&&!x(o,t)&&Math.abs(c(t).top-c(o).top)<=hc&&ce(t).length>1&&ce(t).length===ce(o).length&&ce(t).every(
(e,r)=>gc(c(e),c(ce(o)[r]))),mc=q(t=>{let o=new d([t]);for(let e of o)for(let r of dc())zE(e,r)&&o.add(r);return dc().filter(
e=>o.has(e))});function Gm(t,o){let e=mc(o),r=e.length>1?ce(o).indexOf(t):-1;return r<0?[t]:e.map(n=>ce(n)[r])}var jm=t=>t.
matches("thead th, thead td, [role=columnheader]")||XE(t),XE=t=>t.localName==="th"&&!t.parentElement?.querySelector(":sc\
ope > td"),sn=t=>nn(t)&&ce(t).length>0&&ce(t).every(o=>Rt(o).every(jm)),YE=(t,o)=>Math.abs(c(t).left-c(o).left)<=rr;function JE(t,o){
let[e]=At(c(o));return c(t).left<e&&e<c(t).right}function ZE(t,o){let e=p(o).filter(i=>!Lt(i)),r=e.find(nn);if(r){let i=ce(
r).some(a=>c(a).height>rr&&Rt(a).some(jm));return YE(r,t)&&c(r).top-c(o).top<=hc&&!i}let n=Rt(ce(t).at(-1)??t),s=i=>i.length===
n.length&&i.every((a,l)=>JE(a,n[l]));return n.length>1&&e.some(i=>f(i)&&s(Rt(i)))}var QE=q(t=>{if(!sn(t))return null;let o=U(
t,qE).flatMap(r=>ht(r,1)).find(B);return o&&Math.abs(c(o).top-c(t).bottom)<=hc&&ZE(t,o)?o:null});function t2(t){let o=QE(
t);return o?[t,p(o).find(nn)??o]:[t]}function Re(t){let o=dc().map(t2).find(e=>e.length>1&&e.includes(t));return o||(mc(
t).length>1?mc(t):[t])}var o2=7,Oc=H("row"),bc=t=>N(t,"aria-rowindex")||N(t,"row-index"),e2=q(t=>{let o=p(t).filter(e=>Oc(e)&&y(e));return g.groupBy(
o,e=>u(e,H("table"))===t?bc(e):"")});function ao(t){let o=Oc(t)?u(t,H("table")):null;return(o&&bc(t)?e2(o).get(bc(t)):null)??
(o?Gm(t,o):[t])}function qm(t){let o=K(t),e=s=>M(s)===M(t)&&K(s)[0]?.localName===o[0].localName,n=(M(t)==="item"||vo(t)===
"treeitem")&&!Q(t)?o.filter(s=>!p(s).some(e)):o;return n.length&&n.length<o.length?n:null}function Km(t){let o=n=>gc(c(t),
c(n)),e=U(t,o2).at(-1)??t,r=e.parentElement===document.body?document.body:e;return[...ao(t),...p(r).filter(n=>Oc(n)&&o(n)&&
y(n))]}var r2=3,n2=2,an=H("row"),cn=H("row","item","card","option"),s2=H("table","list","dialog","form"),Jt=t=>`${t.localName}.${t.
classList[0]??""}`,Bo=q(t=>{let o=_(t);if(!o)return[];let e=s=>K(s)[0]?.localName,[r,n]=[Jt(t),e(t)];return K(o).filter(
s=>Jt(s)===r&&e(s)===n&&!Lt(s))}),Ro=t=>Bo(t).length>1,ge=t=>p(t).some(o=>o!==t&&(D(o)||o.onclick)),Xm=t=>Ro(t)&&ge(t),i2=t=>Ht(
t)&&m(t).display!=="inline-block"||M(t)==="cell",Ym=(t,o)=>f(t)!==f(o)||ge(t),a2=(t,o,e)=>X(t,e==="card"?Y.card:Y.holder)&&
(Ym(t,o)||Ro(t));function c2(t,o){let e=Bo(t).filter(n=>n!==t);if(!e.length)return!1;let r=n=>M(n)==="card"||X(n,Y.card);
return o==="card"&&u(_(t),r)?!1:ge(t)||e.some(ge)||!J(c(t),c(e[0]))}var nr=t=>Ho(m(t))&&!Ot(t)&&!!Z(t,D);function f2(t,o){
if(o!=="card"||!nr(t)||u(t,r=>cn(r)||X(r,Y.card)))return!1;let e=r=>Jt(r)===Jt(t)&&nr(r)&&f(r).includes(`
`);return K(_(t)??t).some(r=>r!==t&&e(r)&&J(c(r),c(t)))}var l2=t=>nr(t)&&K(_(t)??t).some(o=>nr(o)&&ge(o)&&m(o).padding===
m(t).padding&&(c(o).left>c(t).right||c(o).right<c(t).left)),u2=(t,o)=>!o||!ge(o)&&ge(t)&&!l2(o)&&c(t).height<r2*c(o).height&&
!p(t).some(Xm),p2=(t,o)=>K(t).some(e=>x(e,o)&&Xm(e)),d2=(t,o,e)=>a2(t,o,e)||f2(t,e),m2=t=>s2(t)||t.localName==="main",h2=(t,o)=>M(
t)==="form"&&(!o||!ge(o)&&Ro(t)&&nr(t));function g2(t,o){let e=null;for(let r of U(t)){if(cn(r))return r;if(m2(r))return h2(
r,e)?r:e;if(!i2(r)){if(d2(r,t,o))return r;if(Ym(r,t)){if(c2(r,o))return e&&p2(r,t)?e:r;if(u2(r,e)&&(e=r),r.localName==="\
section")break}}}return e}function qo(t,o){let e=o==="row"?u(t,an):null;if(e)return e;let r=g2(t,o);return o==="row"&&r&&
!cn(r)?b2(r,t):r}function b2(t,o){let e=he(o);return!e||!x(e,t)?t:f(t)===f(o)&&!p(t).some(n=>Ot(n)&&y(n))||!Vm(e)?e:t}var ke=t=>t.
matches("th, [role=columnheader]");function O2(t){let o=_(t);return!!o&&M(o)!=="table"&&X(o,Y.notData)&&p(o).some(ke)}var w2=t=>!f(
t)&&c(t).height<=n2,x2=t=>!t.nextElementSibling&&(ku.test(f(t))||Nu.test(f(t))&&!Z(t,D));function wc(t){let[o]=t.nextElementSibling?
[]:ae(t).filter(f);return!!t.closest("tfoot")||!!o&&Iu.test(f(o))}function y2(t){if(x2(t)||w2(t)||ha.test(f(t))&&Bo(t).length<=
2)return!1;if(!an(t))return!X(t,Y.notData);let o=ae(t);return t.closest("thead")||wc(t)||O2(t)||o.length&&o.every(ke)?!1:
!(o.length===1&&(o[0].colSpan??1)>1)&&!o.some(r=>r.matches("[role=columnheader]"))}var Jm=(t,o)=>cn(t)&&ha.test(f(t).toLowerCase().
replace(o.toLowerCase(),"\u2026"));function S2(t){let o=an(t)&&!t.previousElementSibling&&!t.nextElementSibling?ae(t):[],
[e,r]=o.filter(n=>f(n)||n.firstElementChild);return o.length>2&&!!e&&!r&&/^(\p{L}+ ){2}/u.test(f(e))&&!ge(e)}var E2=t=>!t.
previousElementSibling&&!t.nextElementSibling&&!t.firstElementChild&&X(t,"muted");function Ws(t){if(u(t,r=>X(r,Y.skeleton)&&
!f(r)||r.matches("[aria-busy=true]"))||S2(t)||E2(t))return!0;if(f(t))return T2(f(t));let e=r=>D(r)||r.matches("img, canv\
as, video, iframe")||m(r).backgroundImage.includes("url(");return!p(t).some(e)}var T2=t=>t.split(`
`).every(o=>qn.test(o));function Zm(t){let o=u(t,H("table")),e=Number(t.getAttribute("aria-setsize")??o?.getAttribute("a\
ria-rowcount")??0);if(!e)return!1;let r=t.hasAttribute("aria-setsize")||!o?Bo(t).length:v2(o);return e<0||e>r}var v2=q(t=>new d(
p(t).filter(an).map(o=>ao(o)[0])).size);function sr(t){let o=new d(t);return t.filter(e=>!u(_(e),r=>o.has(r)))}function A2(t,o){
let e=x(t,p(o).find(s=>Q(s)&&y(s))??null),[r,...n]=e&&!Ro(t)?p(t).filter(Q):[];return!!r&&rn(r)&&!n.some(s=>/\p{L}/u.test(
f(s)))&&_(t)===o}function C2(t,o){let e=i=>!Ht(i)&&f(i)&&!o.includes(i)&&!wt(i)&&!A2(i,o[0])&&!X(i,Y.notData),r=t.filter(
i=>y(i)&&e(i)&&Bo(i)[0]===i).map(i=>Bo(i).filter(e)),n=r.find(i=>i.length>1),s=n?.length===2?r.find(i=>i!==n&&i.length>1&&
x(n[1],i[0])):null;return n&&s&&er(Rt(n[0]),s.map(Rt))?s:n??r.find(([i])=>K(i).length>1||Q(i)&&nr(i))??[]}function xc(t,o){
if(t.length===2&&Re(t[0])[1]===t[1]&&sn(t[0]))return xc([t[1]],o);let e=t.flatMap(p).filter(n=>t.length>1||n!==t[0]||M(n)!==
o),r=[H(o),n=>o==="card"&&X(n,Y.card),n=>cn(n)&&n.localName!=="option",n=>X(n,Y.holder)&&!t.includes(n)];for(let n of r){
let s=e.filter(n);if(s.length)return zm(sr(s.filter(y)).filter(y2),o)}return t[0]===document.documentElement?o==="row"?Bs(
e):[]:e.some(n=>n.matches("table, ul, ol"))?[]:zm(C2(e,t),o)}var L2=t=>t.closest("table")?.rows[0]===t&&rn(t)&&!ge(t);function zm(t,o){
let[e,...r]=t;return o==="row"&&e&&(!an(e)||L2(e))&&er(Rt(e),r.map(Rt))?r:t}function Qm(t){let o=e=>{let[r,n]=K(e).filter(
y);return!!n&&!J(c(r),c(n))&&!!r.className&&!!f(r)&&!p(r).some(it)&&Bo(r).length===K(e).filter(y).length};return sr(t.filter(
e=>e.childElementCount>1&&o(e)))}function oh(t){let[o,e]=t.map(et),r=o&&_(o);if(!o||!e||!r)return null;let[n,s]=[c(o),c(r)],i=[n.left-s.left,n.top-s.top,
s.width,s.height].map(Math.round),a=[N(e,"class").trim(),N(e,"style"),N(e,"src")],l=[document.body.innerText,ct().filter(
I=>I.checkVisibility()).length];return[rt(r),i,a,l].join(`
`)}var th=t=>u(t,o=>o.matches("[draggable=true], li, tr, [role=listitem]"));function R2(t,o){let e=_(th(t)??document.body);
return!e||x(e,o)||!!th(o)}function eh(t){let[o,e]=t.map(et),r=o&&_(o);if(!o||!e||!r||x(e,o))return null;let[n,s]=[c(o),c(
e)];return!(n.height>0&&s.height>2*n.height)||r===_(e)||It(n,s)&&R2(o,e)?null:{ref:rt(r),size:r.childElementCount,text:o.
textContent}}function rh(t){let[o,e]=t.map(et),r=u(_(o),I=>x(I,e)),n=r?K(r).filter(I=>I.checkVisibility()):[],[s,i]=[o,e].
map(I=>n.findIndex(P=>x(P,I)));if(!o||!e||s<0||i<0)return null;let a=(I,P)=>f(n[I])===f(P);return n[s].localName===n[i].
localName&&a(s,o)&&a(i,e)?[s,i]:null}function nh(t){let[o,e]=t.map(et);return!e||p(e).some(r=>r.matches("canvas, iframe"))?
null:{is_under_it:!!o&&to(c(o),c(e)),text:f(e),classes:p(e).map(r=>N(r,"class").trim())}}var yc=t=>/^(grab|move|all-scroll)$/.
test(m(t).cursor);function sh(t){let o=Ft.has(M(t))?t:qo(t,"item");if(!o||yc(t))return t;let e=p(o).filter(r=>yc(r)&&!yc(
_(r)??o)&&y(r));return e.length===1&&!st(Z(e[0],Pt))?e[0]:t}var k2=400,Sc=16,ih=512,N2=t=>t.naturalWidth===1&&t.naturalHeight===1&&t.matches("[data-src], [data-srcset], [data-origi\
nal], [data-lazy-src]")&&to(c(t),so());function ah(t,o){let e=new OffscreenCanvas(o,o).getContext("2d",{willReadFrequently:!0});
try{return e?.drawImage(t,0,0,o,o),e&&e.getImageData(0,0,o,o).data}catch{return null}}var ch=(t,o)=>ah(t,o)?.filter((e,r)=>r%
4===3),I2=t=>[Sc,ih].every(o=>ah(t,o)?.every(e=>e===255)),fh=t=>m(t).backgroundImage==="none"&&[Sc,ih].every(o=>ch(t,o)?.
every(e=>!e)),_2=t=>t.complete&&t.naturalWidth>1&&fh(t),Ec=new w;function lh(t){return $(t,"canvas")?!Ec.has(t)&&(fh(t)||
I2(t)):$(t,"img")?t.complete&&!t.naturalWidth||N2(t)||_2(t):t instanceof SVGSVGElement&&m(t).backgroundImage==="none"?!t.
getBBox().width&&!t.getBBox().height||M2(t):$(t,"object")?Hs(t.data):$(t,"embed")?Hs(t.src):!f(t)&&$s(t)}function M2(t){
let{left:o,right:e,top:r,bottom:n}=c(t),s=a=>a.left>e||a.right<o||a.top>n||a.bottom<r,i=[...t.children].map(c).filter(a=>a.
width||a.height);return m(t).overflow!=="visible"&&i.length>0&&i.every(s)}function uh(t){let o=t.childElementCount===1&&
!Xt(t)&&!f(t)&&t.firstElementChild,[,e]=o&&/^url\("([^"]+)"\)$/.exec(m(o).maskImage)||[];return!!o&&(e?Hs(e):$s(o)&&!Xt(
o))}function Hs(t){let o=O.getEntriesByName(t);return Number(o.at(-1)?.responseStatus)>=k2}function $s(t){let[,o]=/^url\("([^"]+)"\)$/.
exec(m(t).backgroundImage)??[];return!!o&&Hs(o)}var ph=q(t=>!($(t,"img")||$(t,"canvas"))||!/fill|cover/.test(m(t).objectFit)?
!1:!!ch(t,Sc)?.every(o=>o===255));function fn(){let t=[document.documentElement,document.body].map(o=>o&&m(o).overflowY);return/hidden|clip/.test(t.find(o=>o!==
"visible")??"")}var P2=t=>t.matches("dialog, [role=dialog], [role=alertdialog], [role=menu], [role=listbox], [class*=mod\
al i]")&&!vt(t)&&t.checkVisibility({visibilityProperty:!0})&&!!u(t,ot),dh=kt(()=>{if(frameElement?.getAttribute("scrolli\
ng")==="no")return!0;let t=[window,document,document.documentElement,document.body].some(ss),o=!!document.body&&Zt(document.
body);return fn()&&!t&&!o&&!ct().some(P2)}),D2=t=>m(t).position==="fixed"&&!t.offsetParent,Us=(t,o)=>!to(t,so())&&(dh()||
!!u(o,D2))&&!u(o,e=>!vt(e)&&(Zt(e)||ss(e))),mh=()=>dh()&&[document.documentElement,document.body].some(t=>t?.scrollHeight>
so().bottom+1);var gh=20,F2=4,B2=8,Vs=t=>Kt(t.backgroundColor).some(y0)||je(t).length>0||Cr(t.backdropFilter,"blur")>B2;function vc(t){
let o=m(t);return ph(t)?!0:t.localName!=="rect"?Vs(o):Kt(o.fill).some(y0)&&o.fillOpacity==="1"}var ir=t=>!!u(t,o=>m(o).opacity!==
"1"||m(o).mixBlendMode!=="normal"),Tc=q(t=>["::before","::after"].flatMap(o=>{let e=b(t,o);if(e.content==="none"||e.inset!==
"0px"||e.position!=="absolute")return[];let r=e.display!=="none"&&e.visibility==="visible"&&e.opacity==="1",n=parseFloat(
e.width)>=t.clientWidth-1&&parseFloat(e.height)>=t.clientHeight-1;return r&&n&&Ac(e)&&e.mixBlendMode==="normal"&&Vs(e)?[
{side:o,level:Number(e.zIndex)||0}]:[]})),Ac=t=>[t.transform,t.scale,t.translate,t.clipPath,t.maskImage,t.filter].every(
o=>o==="none");function W2(t,o){let e=U(o);return e.some((r,n)=>{if(t===c(r)||m(r).position==="static"||!Tc(r).length)return!1;
let s=e.slice(0,n).filter(I=>{let P=m(I);return P.position!=="static"||P.zIndex!=="auto"||!Ac(P)}),i=Math.max(0,...s.map(
N0)),a=Tc(r).some(({side:I,level:P})=>P>i||P===i&&(I==="::after"||!s.length)),l=!s.some(I=>I.matches(":modal, :popover-o\
pen"))&&!Zt(r);return a&&l&&Bt(c(r),t)&&!ir(r)})}function bh({left:t,right:o,top:e,bottom:r}){if(fn())return{left:t,right:o,
top:e,bottom:r};let{scrollHeight:n,scrollWidth:s}=document.documentElement,[i,a,l]=[so(),_t.scrollX(),_t.scrollY()];return Lo(
i,{left:t+a-Math.max(0,s-i.right),right:o+a,top:e+l-Math.max(0,n-i.bottom),bottom:r+l})}function H2(t,o){let e=U(o).some(
n=>!x(n,t)&&Number(m(n).zIndex)<0),r=!vt(t)&&Vs(m(t));return(e&&r||Tc(t).length>0)&&!ir(t)}var i0=(t,o)=>$2(t,o)||j2(t,o)||
q2(t,o)||W2(t,o)||z2(t,o)||Y2(t,o)||Z2(o);function $2(t,o){let e=Bt(so(),t)?Dt(At(t)):null;if(!e||x(o,e))return!1;if(x(e,
o))return H2(e,o)&&!hh(o,t);let r=U(e).filter(P=>!x(P,o)),n=u(o,P=>$r(P)||m(P).position==="fixed"),s=!!n&&!$r(n),i=r.some(
P=>/fixed|sticky/.test(m(P).position)),l=!(s||!!n&&!n.scrollLeft&&r.some(P=>U2(P,o)))&&(i||!x(n??document.documentElement,
e)),I=P=>l&&Bt(c(P),so(),gh)||!(l&&n)&&Bt(c(P),l?bh(t):t);return r.some(P=>I(P)&&vc(P)&&!ir(P))&&!hh(o,t)}function U2(t,o){
let e=u(o,n=>_(n)===_(t)),r=n=>m(n).position==="sticky"&&m(n).left;return!!e&&!!r(e)&&r(e)!=="auto"&&r(e)===r(t)}function hh(t,o){
if(m(t).pointerEvents!=="none")return!1;let e=t.animate({pointerEvents:["auto","auto"]},{fill:"both"}),r=m(t).pointerEvents===
"none"||!!u(t,"[inert]")||x(t,Dt(At(o)));return e.cancel(),r}function V2(t){let o=m(t);if(!ot(t)&&!(o.position==="relati\
ve"&&o.pointerEvents==="none"))return!1;let e=o.clip==="auto"&&t.checkVisibility({visibilityProperty:!0});return Ac(o)&&
e&&vc(t)&&!ir(t)}var Oh=q(t=>K(t).filter(V2)),G2=t=>m(t).position==="fixed"&&m(t).pointerEvents==="none",N0=t=>Number(m(
t).zIndex)||0;function j2(t,o){let[e,r]=[0,!1];for(let n of U(o)){let s=_(n);if(!s||Zt(n)||m(n).position==="sticky"||(r||=
m(n).position==="fixed",n.matches(":modal, :popover-open")))return!1;e=Math.max(e,N0(n));let i=l=>N0(l)>e||N0(l)===e&&!!(n.
compareDocumentPosition(l)&Node.DOCUMENT_POSITION_FOLLOWING),a=l=>{let I=Lo(c(l),Hr(l));return r?G2(l)&&Bt(I,t):m(l).position!==
"fixed"?Bt(I,t):Bt(I,so(),gh)||!u(o,Zt)&&Bt(I,bh(t))};if(Oh(s).some(l=>l!==n&&a(l)&&i(l)))return!0}return!1}var q2=(t,o)=>t!==
c(o)&&!Zt(o)&&Oh(o).some(e=>N0(e)>=0&&m(e).position==="absolute"&&Bt(Lo(c(e),Hr(e)),t)),K2=q(t=>nt(t,"rect").filter(o=>{
if(m(o).pointerEvents!=="none"||o.closest("defs, clipPath, mask, pattern, symbol"))return!1;let e=u(o,n=>m(n).clipPath!==
"none"||m(n).maskImage!=="none");return o instanceof SVGGraphicsElement&&o.getScreenCTM()?.b===0&&!e&&m(o).visibility===
"visible"&&vc(o)&&!ir(o)}));function z2(t,o){let e=o instanceof SVGElement&&u(o,"svg"),r=n=>!!(o.compareDocumentPosition(
n)&Node.DOCUMENT_POSITION_FOLLOWING)&&Bt(c(n),t);return!!e&&K2(e).some(r)}var X2=kt(()=>K(document.body??document.documentElement).
filter(t=>Number(/ ([\d.]+)px$/.exec(m(t).boxShadow)?.[1])>so().right&&Kt(m(t).boxShadow).every(y0)&&ot(t)&&t.checkVisibility(
{visibilityProperty:!0})&&!ir(t))),Y2=(t,o)=>X2().some(e=>!to(c(e),t)&&!u(o,r=>N0(r)>=N0(e)||r.matches(":modal, :popover\
-open"))),J2=kt(()=>nt(document,"dialog:modal").find(t=>{let o=b(t,"::backdrop");return o.opacity==="1"&&Vs(o)})),Z2=t=>!!J2()&&
!u(t,o=>o.matches(":modal, :popover-open"));function ln(t){if(!i0(c(t),t))return!1;let o=Qo(t),e=U(o).filter(r=>!x(r,t));
return!t.labels||e.some(r=>c(r).height>F2*c(t).height)}function wh(t){let{textAlign:o,direction:e,paddingLeft:r,fontSize:n}=m(
t);if(t.localName!=="input"||e!=="ltr"||!/^(start|left)$/.test(o))return!1;let[{left:s,top:i,height:a},l,I]=[c(t),parseFloat(
n),t.value??""],P=s+t.clientLeft+parseFloat(r),V=new DOMRect(P,i+(a-l)/2,I.length*l/2,l),at=u(Dt(At(V)),"button")??[...t.
labels??[]].find(ot);return!!at&&!at.textContent.includes(I)&&i0(V,t)}var Q2=[255,255,255,1],Cc=.06,tT=3,oT=3.5,xh="rect, circle, ellipse, path, polygon, image, use",eT=/^linear-gradient\(rgb(?:(?!gradient).)*, 0\) ([\d.]+)(%|px)\)$/,
rT=12,nT=/^\d[\d.,]{1,6}$/,sT=18,Lc=t=>m(t).getPropertyValue("-webkit-text-security")!=="none";function yh(t){if(!t.matches(
"input, textarea, select")||!t.checkVisibility({opacityProperty:!0}))return!1;let{paddingLeft:o,paddingRight:e,paddingTop:r,
paddingBottom:n,fontSize:s,appearance:i}=m(t),a=t.localName==="select"&&i!=="none"?sT:0,l=t.clientWidth-parseFloat(o)-parseFloat(
e)-a,I=nT.test(t.value??"")&&t.scrollWidth-t.clientWidth>parseFloat(s)/2,P=t.clientHeight-parseFloat(r)-parseFloat(n),V=t.
localName==="input"?l:Math.min(l,P);return t.clientWidth>rT&&(I||V<parseFloat(s)/3||!parseFloat(s))}function Sh(t,o){let e=U(
o).map(m),{webkitTextFillColor:r,fill:n,fillOpacity:s,stroke:i}=m(o);if(Lc(o))return!0;let a=n==="none"||Number(s)<Cc;if(o.
closest("svg text")&&a&&i==="none")return!0;let l=Kt(r)[0]?.[3]||1,I=e.reduce((V,z)=>V*Number(z.opacity),l),P=e.some(({filter:V})=>Cr(
V,"blur")>oT||Cr(V,"opacity")<Cc);return I<Cc||P||t.height<tT}function Gs(t){let o=m(t);if(!$s(t))return o;let{backgroundColor:e,
backgroundClip:r,backgroundSize:n}=o;return{backgroundImage:"none",backgroundColor:e,backgroundClip:r,backgroundSize:n}}
var iT=(t,o)=>!Zt(o)&&!vt(o)&&ou(Gs(o),c(o),t)||je(Gs(o));function Eh(t,o){let e=o instanceof SVGTextContentElement&&u(o,
"svg");if(!e||m(o).stroke!=="none"||m(o).textShadow!=="none")return!1;let r=nt(e,xh).findLast(l=>!!(o.compareDocumentPosition(
l)&Node.DOCUMENT_POSITION_PRECEDING)&&Bt(c(l),t));if(r?.localName!=="rect")return!1;let[[n],[s]]=[o,r].map(l=>Kt(m(l).fill)),
i=m(r).fillOpacity==="1"&&U(r).every(l=>m(l).opacity==="1"),a=m(r).visibility==="visible"&&!r.closest("defs, clipPath, m\
ask, pattern, symbol");return!!n&&!!s&&i&&a&&y0(s)&&Ar(n,s)}function aT(t,o){let{webkitTextFillColor:e,fill:r,stroke:n}=m(
o),s=u(o,"svg");if(!s)return Kt(e)[0];if(!(o instanceof SVGTextContentElement)||n!=="none")return;let[i,a]=[t.left+t.width/
2,t.top+t.height/2],l=I=>Bt(c(I),{left:i,right:i,top:a,bottom:a},t.height/2);return nt(s,`${xh}, line, polyline`).some(l)?
void 0:Kt(r)[0]}function js(t,o){let{textShadow:e,webkitTextStrokeWidth:r}=m(o),n=aT(t,o),s=u(o,P=>Qt(Gs(P))),i=s?iT(t,s):
[Q2];if(!n||!i.length||!i.every(P=>Ar(P,n)))return!1;let a=s??document.documentElement;if(!(!!s||!m(a).colorScheme.includes(
"dark"))||e!=="none"||parseFloat(r))return!1;let I=P=>Bt(c(P),t,t.height)&&(!P.contains(o)&&P.matches("img, video, canva\
s, svg, iframe")||P!==s&&Qt(Gs(P))||["::before","::after"].map(V=>b(P,V)).some(V=>V.content!=="none"&&Qt(V)));return(!!s||
window===top)&&!p(a).some(I)}function Th(t,o){for(let e of U(o)){if(Zt(e))return!1;let[,r,n]=eT.exec(m(e).maskImage)??[];
if(r&&t.top>=c(e).top+Number(r)*(n==="%"?c(e).height/100:1))return!0}return!1}var cT=3,fT=.6,lT=.7,uT=1.5,vh=({left:t,right:o,top:e,bottom:r})=>Math.max(0,o-t)*Math.max(0,r-e),pT=t=>!Qt(m(t))&&m(t).
visibility==="visible"&&m(t).backfaceVisibility==="visible"&&Number(m(t).opacity)*(Kt(m(t).webkitTextFillColor)[0]?.[3]??
0)>=lT&&st(f(t)),dT=q(t=>K(t).filter(o=>ot(o)&&pT(o))),mT=(t,o)=>to(c(t),o)&&_o(t).filter(e=>e.height<uT*o.height).some(
e=>vh(Lo(Lo(e,ve(t)),o))>fT*vh(o));function Ah(t,o){let e=r=>!f(r).startsWith(f(o));for(let r of U(o,cT)){let n=_(r);if(!n||
Qt(m(r)))return!1;if(dT(n).some(s=>s!==r&&mT(s,t)&&e(s)))return!0}return!1}var hT=/\d+\)?(?: \d+){2,}/g,gT=/\d+\)?(?: \d+){2,}|\d+(?:\s[-–:/]\s\d+)+/g,bT=/[\da-z][\da-z .,]*[\da-z]/gi;function Ch(t,o){
let{direction:e,unicodeBidi:r}=m(o);if(e!=="rtl")return[];let n=m(document.body).direction==="ltr"?gT:hT;return[...t.data.
matchAll(r.includes("override")?bT:n)].filter(i=>{let[a,l]=[i.index,i.index+i[0].length-1].map(I=>A0(t,I,I+1)[0]);return!!a&&
!!l&&J(a,l)&&l.left<a.left}).map(([i])=>i)}var Lh=t=>t.childElementCount>1&&m(t).flexDirection==="row-reverse"&&m(t).direction===
"ltr"&&m(t).display.endsWith("flex")&&/^\s*\d+\s*[-–:/]\s*\d+\s*$/.test(t.textContent);var Ne="\u22EF",un=`\uFFFD${Ne}\uFFFD`,OT=.4,wT=2,Rh=60,xT=/^[-−]?\p{Sc}?\d[\d.,]*\d$/u;function Rc(t,o){let{left:e,right:r,
top:n,bottom:s}=Lo(t,o);return r-e>=Math.min(wT,t.width)&&s-n>=OT*t.height}var yT=t=>m(t).transform.startsWith("matrix3d");
function ST({left:t,top:o,width:e,height:r},n){let s=Math.ceil(e/Rh);return Array.from({length:s},(a,l)=>t+l*e/s).some(a=>i0(
new DOMRect(a,o,e/s,r),n))}function ET(t,o){let[e,r]=[ve(o),t.data.trim()?A0(t):[]],n=z=>!Rc(z,e)||[Us,i0,js,Eh,Sh,Th,Ah].
some(at=>at(z,o));if(t.data.trim()&&!r.length&&!c(o).height&&u(o,yT)||r.length&&r.every(n))return Ne;let s=r.every(z=>Rc(
z,e)&&z.left>=e.left&&z.right<=e.right),a=(r.length>1||r[0]?.width>Rh)&&r.some(z=>ST(z,o)),l=Ch(t,o);if(l.length)return l.
reduce((z,at)=>z.replace(at,un),t.data).replace(/\s+/g," ");if(s&&!a)return Nr(t,o);let I=z=>Rc(z,e)&&!(a&&i0(z,o)),P=(z,at)=>A0(
t,z,at).some(I);return t.data.replace(/\p{Lo}|[^\s\p{Lo}]+/gu,(z,at)=>{let dt=at+z.length;return P(at,dt)?xT.test(z)&&!(P(
at,at+1)&&P(dt-1,dt))&&!u(o,Jo=>m(Jo).textOverflow==="ellipsis")?un:z:Ne}).replace(/\s+/g," ")}var kh=q(t=>Lh(t)?un:uo(t)?
Ye(t).trim()&&Ne:Io(t,kh,ET));function be(t){let o=t.map(e=>Ut(kh(e))).join(`
`);return!o.includes(Ne)||o===t.map(f).join(`
`)?null:o.replace(/⋯(\s*⋯)+/g,Ne)}var TT=4,vT=/\b[dmy]{1,4}([./-])[dmy]{1,4}\1[dmy]{1,4}\b/i,qs=[["day",/(^|[-_[ ])(dd|day|tag|jour)\]?$/i],["month",/(^|[-_[ ])(mm|month|monat|mois)\]?$/i],
["year",/(^|[-_[ ])(yyyy|year|jahr|année)\]?$/i]];function Nh(t){let o=$(t,"select")?t.options[0]?.label??"":"";return[
...Eo(t).map(([,r])=>r),o,N(t,"name"),t.id].map(r=>qs.find(([,n])=>n.test(r.trim()))?.[0]).find(Boolean)}var Ks=q(t=>{if(!bt(
t)||!Nh(t))return null;let o=s=>p(s).filter(i=>F(i)&&j(i)),e=U(_(t),TT).find(s=>o(s).length>=qs.length),r=e?o(e):[],n=r.
filter(bt).flatMap(s=>Nh(s)??[]);return!e||r.length!==qs.length||new d(n).size!==qs.length?null:{around:e,parts:r.map((s,i)=>[
s,n[i]])}});function Ih(t){if(!$(t,"input")||t.type!=="text")return"";let[o]=ht(t,1),e=[...Eo(t).map(([,n])=>n),o&&!ho(o)?
Yt(o):""],r=x0(t,"aria-describedby");return vT.exec([...e,...r.map(Yt)].join(`
`))?.[0]??""}var _h={recognises:qe,value:t=>(qe(t)?.boxes??[]).map(o=>o.value).join("")};var AT=t=>nt(t,Wt.codeLine).sort((o,e)=>c(o).top-c(e).top).map(o=>o.textContent).join(`
`),Mh={recognises:H("editor"),value(t){return bt(t)?Fo(t):t.matches(Wt.codeEditor)?AT(t):/[^\s\u200b]/.test(t.textContent)?
Z(t,o=>X(o,Y.placeholder)&&!o.isContentEditable):""}};var Ph={period:/period|meridiem|am.?pm/,year:/year/,month:/month/,day:/day/,hour:/hour/,minute:/minute/,second:/second/},
CT={9999:"year",28:"day",29:"day",30:"day",31:"day",23:"hour",59:"minute"},LT=/^(date|time|datetime-local)$/,Fh=t=>($(t,
"input")?t.value:f(t)).replace(/\p{Cf}/gu,"");function RT(t){let o=(N(t,"data-type")||N(t,"aria-label").split(",")[0]).toLowerCase(),
e=Object.keys(Ph).find(r=>Ph[r].test(o));return e||(/^[ap]m$/i.test(Fh(t))?"period":CT[N(t,"aria-valuemax")]??"")}function zs(t){
let o=Ao(t),e=o.map(RT);return e.map((r,n)=>r==="minute"&&e[n-1]==="minute"?"second":r||N(o[n],"aria-valuemax")!=="12"?r:
e[n+1]==="minute"?"hour":"month")}var Dh=t=>t.flatMap(o=>/^(year|month|day)$/.test(o)?o[0]:[]).join("");function Bh(t){return Ao(
t).length?Dh(zs(t)):!$(t,"input")||!LT.test(t.type)?null:Dh(new Intl.DateTimeFormat().formatToParts().map(o=>o.type))}function kT({
hour:t,minute:o,second:e,period:r}){let n=/^p/i.test(r??"")?1:0;return[r?String(Number(t)%12+12*n).padStart(2,"0"):t,o,...e?
[e]:[]].join(":")}var Wh={recognises:t=>Ao(t).length>0,value(t){let o=Ao(t).map(a=>Fh(a).replace(/^\d$/,"0$&"));if(!o.some(
a=>/\d/.test(a)))return"";let e=zs(t),r=e.every((a,l)=>a&&(a==="period"?/^[ap]/i:/^\d+$/).test(o[l])),n=Object.fromEntries(
e.map((a,l)=>[a,o[l]])),s=n.year&&n.month&&n.day&&`${n.year}-${n.month}-${n.day}`,i=n.hour&&n.minute&&kT(n);return r&&(s||
i)?[s,i].filter(Boolean).join("T"):o.join(" ")}};var NT=40,kc=new h;function Hh(t){let o=p(_(t)??t);if(o.length>NT||o.some(n=>n.localName==="canvas"))return null;let e=c(
o[0]),r=n=>[n.left-e.left,n.top-e.top,n.width,n.height];return o.flatMap(n=>[...r(c(n)),...n0(n)]).join()}function $h(t){
let o=kc.get(t);return!o||o.value===Fo(t)||o.looks!==Hh(t)?!1:!_(t)?.getAnimations({subtree:!0}).length}function Uh(){lt(
["keydown"],t=>{let[o]=t.composedPath();!B(o)||!o.matches("[role=slider]:not(input)")||kc.has(o)||xt(()=>{let e=Hh(o);e&&
kc.set(o,{value:Fo(o),looks:e})})})}function Vh(t){if(M(t)!=="slider")return null;let[o,e]=bt(t)?[N(t,"min")||"0",N(t,"m\
ax")||"100"]:[N(t,"aria-valuemin"),N(t,"aria-valuemax")];return parseFloat(o)<=parseFloat(e)?[parseFloat(o),parseFloat(e)]:
null}var Gh={recognises:t=>M(t)==="slider"&&(!bt(t)||re(t)!==t),value:Fo};var Nc={recognises:t=>t.matches("input[role=combobox][aria-haspopup=dialog]")||H("field","slider")(t)&&!Ce(t),value:Fo},
jh={recognises:t=>t.localName==="input"&&/^(text|search|email)$/.test(t.type??"")&&(t.matches("[aria-autocomplete=list],\
 [aria-autocomplete=both]")||[t,_(t)??t].some(o=>X(o,Y.typeAhead)))&&Nc.recognises(t),value:Fo},qh={recognises:t=>t.list,
value:Fo};var IT={"native list":bd,"option group":Ud,toggle:Hd,segments:Wh,"code boxes":_h,editor:Mh,slider:Gh,suggestions:qh,"typ\
e-ahead":jh,field:Nc,popup:Ja},Kh=Object.entries(IT),Xs=t=>Kh.find(([,o])=>o.recognises(t))?.[0]??"popup";function Ic(t,o){
return Kh.find(([,r])=>r[t]&&r.recognises(o))?.[1][t]??Ja[t]}var Ie=t=>Ic("value",t)(t),_c=t=>Ic("choices",t)(t),Ko=t=>Ic(
"checked",t)(t);var _T=.35,MT=4;function PT(t){let[,o,e]=p(t);if(o?.localName!=="div"||e||o.textContent.trim()||Ho(m(o)))return!1;let r=[
t,o].flatMap(n=>["::before","::after"].map(s=>b(n,s)));return m(t).backgroundImage==="none"&&r.every(n=>n.content==="non\
e")}function zh(t){if(!t.matches("[role=progressbar][aria-valuenow]"))return!1;let o=c(t),[e,r]=p(t).filter(P=>P!==t&&Qt(
m(P)));if(r||!Qt(m(t))||o.width<MT*o.height||!e&&!PT(t))return!1;let n=Number(N(t,"aria-valuemin")),s=Number(N(t,"aria-v\
aluemax")||100),i=(Number(N(t,"aria-valuenow"))-n)/(s-n),{left:a,right:l}=e?Lo(c(e),o):{left:0,right:0},I=Math.max(0,l-a)/
o.width;return Math.abs(i-I)>_T&&!t.getAnimations({subtree:!0}).length}var Xh=H("card","item","row");function Yh(t){if(!Xh(t))return[];let o=e=>!to(c(e),c(t))&&K(_(t)??t).some(r=>Xh(r)&&Bt(c(
r),c(e)));return p(t).filter(e=>m(e).position==="absolute"&&!x(t,e.offsetParent)&&o(e))}var DT=/^(?:[\p{L}.:]{1,4}\s?)?[\p{Sc}\s-]*\d[\d.,'\s-]*(?:[\p{Sc}%]|\p{Lu}{3}|kr\.?|zł)?$/u,FT=2,BT=4;function WT(t,o){
let e=b(t,o);if(e.content==="none"||e.position!=="absolute")return!1;let[r,n,s]=[e.top,e.width,e.height].map(parseFloat);
return Math.abs(r/c(t).height-.5)<.2&&s<=BT&&n>c(t).width/2}var Ys=t=>m(t).textDecorationLine.includes("line-through")||
m(t).position==="relative"&&["::before","::after"].some(o=>WT(t,o)),HT=t=>t.localName==="del"&&Ys(t)&&st(Z(_(t)??t,o=>Ys(
o)||D(o))),_e=t=>HT(t)||$T(t),$T=t=>Ys(t)&&DT.test(f(t))&&U(_(t),FT).some(o=>/\d/.test(Z(o,Ys)));var Jh="[role=tab], nav a, [role=listbox]:not([aria-multiselectable=true]) [role=option]",Js="[aria-selected=true], [ari\
a-current]:not([aria-current=false])",Mc=new h,Zs=t=>u(t,"[role=tablist], [role=listbox], nav")??_(t)??t;function Zh(t){
let o=new d(p(t));return[...p(Zs(t)).filter(r=>!o.has(r)).flatMap(n0),document.body.innerText].join()}var UT=t=>t.matches(
"[role=option]")&&nt(Zs(t),Js).length>1,Qh=t=>Mc.has(t)&&t.matches(Js)&&!UT(t)&&!document.getAnimations().length&&Mc.get(
t)===Zh(t);function VT(t){let o=e=>["backgroundColor","color","fontWeight"].map(r=>Reflect.get(b(e),r)).join();return new d(
nt(Zs(t),Jh).map(o)).size===1}function tg(){J0(t=>{let o=u(t,Jh),e=!!o&&!o.matches(Js)&&!!Zs(o).querySelector(Js);o&&e&&
!VT(o)&&Mc.set(o,Zh(o))})}var GT={value:!0,basis:"conflict"},jT=H("image","frame");function Pc(t){let o=sm(t),e=Le(t)&&Xs(t)!=="option group";if(e&&
Xa(t))return"";let[r,n]=[tr(t),Yh(t)],s=a=>_e(a)||o.includes(a)||n.includes(a)||e&&r(a);return/\d/.test(f(t))||!!t.querySelector(
"del")||e||o.length||n.length?Z(t,s):f(t)}function qT(t){if(f(t))return!1;let o=s=>s.matches("img, video, iframe")&&c(s).
width>1&&y(s),e=s=>(D(s)||r(s))&&y(s),r=s=>jT(s)||s.matches("svg, canvas, video")||s!==t&&m(s).backgroundImage.includes(
"url(")||s!==t&&!!u(s,n)&&c(s).height>1&&Qt(m(s)),n=s=>s!==t&&x(t,s)&&H("item","card")(s);return F(t)?!!t.isContentEditable&&
p(t).some(o):p(t).some(e)}function Me(t){let o=M(t)??"text",e=Ie(t),r=Ce(t)&&!e?Xd(t):"",n=Object.entries({checked:Ko(t)===
null?null:Q0(t),selected:Qh(t)?GT:_r(t),enabled:Tu(t),invalid:Au(t),expanded:ns(t),required:Cu(t),read_only:Lu(t)});return{
role:o,name:D(t)||o==="image"?ut(t):N(t,"aria-label"),text:N(t,"aria-valuetext")||r||Pc(t),value:r?null:e,choices:_c(t),
focused:ft()===t,is_draft:Kd(t),leads_here:Ru(t),is_belied:gd(t)||$h(t)||zh(t),date_order:Bh(t),has_wordless_content:qT(
t)||$(t,"input")&&t.validity.badInput,...Object.fromEntries(n.map(([s,i])=>[s,i?.value??null])),basis:Object.fromEntries(
n.flatMap(([s,i])=>i?.basis?[[s,i.basis]]:[]))}}function I0(t){let o=Ko(t);return o!==null?String(o):t.matches("select, \
[type=file]")?_c(t).join(", "):String(Ie(t))}var KT=16;function og(t){let o=window===top?u(t,ot):null,e=o&&_(o);if(!o||!e?.matches(":hover")||o.matches(":hover"))return null;
let[r,n]=[c(e),c(o)];if(n.top-r.bottom<KT||!It(r,n))return null;let s=[(Math.max(r.left,n.left)+Math.min(r.right,n.right))/
2,(r.bottom+n.top)/2];return x(e,Dt(s))?null:s}function ar(t){let o=yo(t);if(!o)return null;let[e]=o,r=Me(e);o.length>1&&(r.text=o.map(Pc).join(`
`));let n=qo(e,"item"),s=c(tt(e)),i=()=>it(e)&&js(s,e)||yh(e)||wh(e),l=!!r.value&&(Lc(e)||i())?Ne:null;return{element:r,
painted:r.value===null?be(o):l,widget:Xs(e),password:e.type==="password",native:bt(e)||e.localName==="option"?e.type??"o\
ption":null,hidden:re(e)!==e,has_double:!!L0(e),placeholder:N(e,"placeholder")||Ih(e),bounds:Vh(e),readonly:!!e.readOnly,
segments:Ao(e).map((I,P)=>[rt(I),zs(e)[P]]),date_parts:Ks(e)?.parts.map(([I,P])=>[rt(I),P])??[],options:Go(e).map(I=>[I.
label,!I.matches(":disabled")]),values:Go(e).map(I=>I.value),out_of_reach:s.height>0&&Us(s,tt(e)),gap:og(e),context:n?gt(
f(n)):""}}var co=q(t=>t.normalize("NFKC").toUpperCase().toLowerCase().replace(/[^\p{L}\p{N}]+/gu,"")),zT=t=>t.normalize("NFKC").replace(
/[\s\ufe0f]+/g,"");function Gt(t){let o=t.split(/[^\p{L}\p{N}\p{M}]+/u).map(co).filter(Boolean),e=o.length?co:zT,r=e(t),
n=o.length?o:[r];return{hasWords(s){let i=e(s);return n.every(a=>i.includes(a))},isIn:s=>e(s).includes(r),is:s=>e(s)===r}}
var XT=kt(()=>{let t=new d;for(let o of ct()){if(!(bo(o)||o.localName==="slot")&&!kr(o)&&!Xe().has(o))continue;let r=o;for(;r&&
!t.has(r);r=_(r))t.add(r)}return t});function YT(t,o){let e=[...Zo(o)].filter(ro).map(r=>r.data);return t.isIn(e.join(""))&&
K0(o)}function fo(t,o){let e=[],r=n=>{if(xe(n)||!XT().has(n)&&!t.hasWords(n.textContent))return!1;let s=n.localName!=="s\
elect"&&K(n).filter(r).length>0,i=(!s||YT(t,n))&&t.isIn(f(n));return i&&e.push(n),i||s};return o.forEach(r),e}var eg={subtree:!0,childList:!0,attributes:!0,characterData:!0,attributeOldValue:!0,characterDataOldValue:!0},rg=()=>{},
ng=[];function JT({type:t,target:o,attributeName:e,oldValue:r}){return t==="childList"?!0:r!==(B(o)?o.getAttribute(e??""):
o.nodeValue)}function sg(t){let o=t.filter(JT);o.length&&rg(o)}var Qs=new MutationObserver(sg),pn=()=>sg(Qs.takeRecords());
function ti(){Qs.takeRecords()}function ig(t){rg=t,Qs.observe(document,eg),pt(Element.prototype,"attachShadow",o=>{let e=o();
return e.mode==="closed"&&Jl(e),Qs.observe(e,eg),ng.push(new R(e)),e})}var Pe=()=>ng.flatMap(t=>t.deref()??[]);var M0=kt(()=>[document.body,...Pe().flatMap(e=>[...e.children]).filter(e=>e.checkVisibility())].flatMap(e=>(e?.innerText??
"").split(/[\n\t]/)).map(e=>e.trim()).filter(Boolean));function ag(t,o,e){let r=[];for(let n=400;n>0&&(o+=e)in t;n-=t[o].
length)r.push(t[o]);return e>0?r.join(`
`).slice(0,400):r.reverse().join(`
`).slice(-400)}function dn(t,o,e,r){let n=new d(o),s=[];for(let[i,a]of t.entries()){if(s.length===e)break;n.has(a)||!r(a)||
(n.add(a),s.push([ag(t,i,-1),a,ag(t,i,1)]))}return s}var Fc=()=>[document,...Pe()].flatMap(t=>nt(t,`[aria-invalid], :use\
r-invalid, ${Wt.invalid}`)).filter(vu);function cg(){let t=ft();W.lines=xt(M0),W.before=new d(W.lines),W.invalid=new d(xt(
Fc)),W.hash=location.hash,W.typedIn=t?.matches("input, textarea")?t:null}function oi(t){if(W.settled=!0,!W.before||!W.changes.
has("dom"))return[document.title,[],[],!1];let[o,e]=[W.lines,M0()],r=a=>a.length<5e3,[n,s]=[dn(e,o,t,r),dn(o,e,t,r)],i=!n.
length&&!s.length&&o.length===e.length&&o.some((a,l)=>a!==e[l]);return[document.title,n,s,i]}function fg(t){let o=Gt(t);
return dn(W.lines,M0(),40,e=>o.isIn(e))}function ei(t){let o=ft(),e=t?[o?.selectionStart,o?.selectionEnd,String(getSelection()).
length,getSelection()?.focusOffset]:[];return{byKey:t,focused:o,place:[_t.scrollX(),_t.scrollY(),...e].join()}}function lg(t){
let o=ei(t.byKey);return o.place!==t.place||t.byKey&&o.focused!==t.focused}var ug=()=>nt(document,"img, canvas, video, e\
mbed, iframe, [style*='url(']").some(t=>u(t,o=>W.rewritten.has(o))),pg=t=>ug()||dn(M0(),W.lines,1,o=>t.some(e=>o.includes(
e))).length>0;function dg(){return dn(M0(),W.lines,1,o=>!/\b(no|0)\b/i.test(o)&&!Zu.test(o)).length>0||ug()}var tv=/\d|^[:«_]|[=+/]|[a-z][A-Z]{2}|[b-df-hj-np-tv-xz]{6}/,ov=/^[:«_]r/,ev=/^[a-z_-]{1,20}$/i,oe=q(t=>{if(D(t)||!t.firstElementChild||
t.localName==="form")return[];let o=nt(t,"input[type=radio], [role=radio]");return new d(o.map(e=>N(e,"name"))).size===1?
o:[]});function Hc(t){let o=N(t,"href");if(!$(t,"a")||/^(#!?|javascript:.*|)$/i.test(o)||!/^https?:/.test(t.protocol))return"";
let e=[...new T(t.href).searchParams].map(([n,s])=>`/?${n}=/${ev.test(s)?s:"*"}`),r=o.startsWith("#")?"":t.pathname+e.join(
"");return t.origin===location.origin?r+t.hash:r.length>1?`elsewhere:${r}`:""}var rv=t=>bt(t)&&t.name&&(t.type==="hidden"||
!y(t));function nv(t){if(t.hasAttribute("name"))return N(t,"name");if(oe(t).length)return N(oe(t)[0],"name");if(!F(t)&&!t.
matches("[aria-haspopup=listbox]"))return"";let o=[t.previousElementSibling,t.nextElementSibling].filter(B).filter(rv),e=o.
length===1?N(o[0],"name"):"";return/csrf|token/i.test(e)?"":e}var mn=t=>t.replace(/(?<=.)[-_]/g,"").toLowerCase(),Bc=(t,o)=>o.
test(t)?"":t,To=q(t=>{let o=sv(t);return o?{...Wc(o),...Wc(t)}:Wc(t)});function sv(t){let o=j0(t);return o&&D(t)&&p(o).filter(
D).length===1?o:null}function Wc(t){if(!t.attributes.length&&!oe(t).length)return{};let o=t.matches("button, input[type=\
checkbox], input[type=radio]")&&t.value!=="on",e={testid:G0.map(r=>N(t,r)).find(Boolean)??"",id:Bc(N(t,"id"),tv),name:Bc(
nv(t),ov),value:o?N(t,"value"):"",href:Hc(t),autocomplete:Bc(N(t,"autocomplete"),/^(on|off|no\w*|false)$/)};return Object.
fromEntries(Object.entries(e).filter(([,r])=>r&&r.length<=200))}function a0(t){let o=M(t);return oe(t).length?"radios":o===
"button"?t.form&&/^(submit|image)$/.test(t.type??"")?"submit":"button":o==="editor"||t.localName==="textarea"?"textarea":
o==="field"&&$(t,"input")?t.type:o==="switch"?"checkbox":o??""}var mg=new h,ri=new h,Oe=null,hg=t=>t.toLowerCase().replace(/[^\p{L}1-9]/gu,"");function iv(t,o){let e=/^\D*(\d+)[.,](\d\d)\D*$/.
exec(o);return/^[1-9]\d*$/.test(t)&&!!e&&Number(e[1]+e[2])===Number(t)}function $c(){let t=Oe?.field.value??"";Oe&&(Oe.old&&
t===Oe.old||iv(Oe.typed,t))&&ri.set(Oe.field,t),Oe=null}function gg(t){return Oe?.field===t&&$c(),ri.has(t)&&ri.get(t)===
t.value}function bg(){lt(["focus","change","blur"],t=>{let[o]=t.composedPath();if(!B(o)||!o.matches("input, textarea")||
Ce(o))return;let[e,r]=[mg.get(o),o.value??""];t.type==="focus"?mg.set(o,r):e!==void 0&&hg(e)!==hg(r)&&Oe?.field!==o&&($c(),
Oe={field:o,old:e,typed:r})}),lt(["click","keydown","input"],t=>{let[o]=t.composedPath();t.isTrusted&&$c(),t.type==="inp\
ut"&&t.isTrusted&&B(o)&&ri.delete(o)})}var De=new g;function ni([t,o]){let e=et(t);if(W.filled=!0,e&&De.set(e,{step:o,held:I0(e),marks:$o(To(e))}),De.size>100){
let[r]=De.keys();De.delete(r)}return!!e}function cv(t,o){if(t.isConnected)return t;if(o==="{}")return null;let e=ct().filter(
r=>F(r)&&$o(To(r))===o);return e.length===1?e[0]:null}function Og(t,{held:o,marks:e}){let r=cv(t,e);return!r||!j(r)||I0(
r)===o?!1:!it(r)||!I0(r).trim()||I0(r)===r.defaultValue}var Uc=()=>[...De].filter(t=>Og(...t)).map(([,{step:t}])=>t),fv=()=>[
...De].filter(([t,{held:o}])=>gg(t)&&t.value!==o).map(([,{step:t}])=>t);function wg(){if(!(!W.lost||W.filled))for(let[t,
o]of De)!W.lost.includes(o.step)&&(!t.isConnected||Og(t,o))&&De.delete(t)}function xg(){lt(["click","keydown"],t=>{let o=t.
type==="click"||"key"in t&&t.key==="Enter";!t.isTrusted||!o||!De.size||(W.lost??=xt(Uc),W.reverted=fv())})}var cr=t=>Il.test(mo(t))&&!p(t).some(o=>F(o)||o.localName==="form")&&!u(t,D),c0=t=>Q(t)&&Kt(m(t).color).some(q0)&&/\p{L} \p{L}/u.
test(f(t))&&!u(t,o=>D(o)||wt(o)||o.localName==="label"),Vc=new h;function yg(t){for(let{attributeName:o,oldValue:e,target:r}of t)
o==="role"&&e==="alert"&&Vc.set(r,r.textContent)}var Tt=q(t=>{if(Vc.has(t)&&Vc.get(t)===t.textContent)return"alert";if(!t.
attributes.length&&t.localName!=="output")return null;let o=M(t);if(o==="alert"||o==="status")return o;if(D(t)||t===document.
body)return null;let e=N(t,"aria-live");return e==="assertive"||cr(t)||X(t,Y.alert)?"alert":e==="polite"||X(t,Y.status)?
"status":null});var Sg=7,lv=8,uv=9,pv=2,Gc=1.15,dv=40,Eg=80,mv=.2,jc="legend, caption, summary, figcaption";function lo(t){if(wt(t)){let r=t.
localName.match(/^h(\d)$/)?.[1];return Number(r??(N(t,"aria-level")||pv))}if(t.matches(jc)||X(t,Y.heading))return Sg;let o=m(
t);return(Number(o.fontWeight)>=gs||parseFloat(o.fontSize)>Gc*parseFloat(m(document.body).fontSize))&&Nt(t)===f(t)&&!u(t,
D)?lv:0}var ii=t=>u(t,o=>wt(o)||o.matches(jc))??(lo(t)?t:null);function fe(t){let o=p(t).slice(0,dv).find(r=>Q(r)&&y(r));
if(!o)return null;let e=u(o,r=>wt(r)||r===t);return e&&wt(e)?e:lo(o)?o:null}var hv=H("section","form","dialog","card","i\
tem","sidebar","menu"),si=t=>hv(t)||t===document.body||t.localName==="main",gv=t=>ht(t,1).map(c).every(o=>o.height>0&&o.
height<Eg&&J(o,c(t))),bv=(t,o)=>Ho(m(t))&&c(t).bottom-c(o).bottom>Eg&&Ro(t);function Tg(t){let o=_(t);if(wt(t)&&o?.localName===
"li"&&o.children.length===1&&!Q(o))return o;let e=t;for(let r=_(e);r&&!si(r)&&!(!(r.localName==="header"||X(r,Y.headingBar))&&
(!gv(e)||bv(r,e)));r=_(e))e=r;return e}function Ov(t,o){let[e,r,n]=[t,o,document.body].map(a=>parseFloat(m(a).fontSize)),
s=Number(m(t).fontWeight)>=Math.min(gs,Number(m(o).fontWeight)),i=e>Gc*n&&Math.max(e/r,r/e)<Gc;return!wt(t)&&i&&s&&!/\d/.
test(f(t))}function vg(t,o,e){let r=fe(t);if(!r||t.localName==="table")return!1;let n=lo(o)||uv;if(n<Sg){let i=(parseFloat(
m(r).fontSize)>=parseFloat(m(o).fontSize)||Ho(m(t)))&&!Ro(t),a=t.previousElementSibling!==e&&(f(r)===f(t)?!!t.nextElementSibling:
i);return lo(r)<=n||a&&Ov(r,o)}return wt(r)||Jt(r)===Jt(o)&&Jt(t)===Jt(e)}function Ag(t){let[o,e]=Wo(t);if(e||si(o)||p(o).
some(wv))return[];let r=Tg(o),n=ht(r,1).filter(B),s=n.findIndex(i=>vg(i,t,r));return s<0?n:n.slice(0,s)}var wv=t=>F(t)||
H("table","list")(t);function ai(t){let o=u(t,D);if(!o||o.matches("summary, [aria-expanded]"))return o;let e=ht(o,1).find(
B);if(!Ot(o)||!e||D(e)||ht(o,-1).length)return null;let[r,n]=[c(o),c(e)];return Math.abs(r.width-n.width)<mv*r.width&&n.
top>=r.bottom-1&&f(o).startsWith(f(t))?o:null}function xv(t,o){let e=p(t).find(D);return!!e&&Jt(e)===Jt(o)&&f(t).startsWith(
f(e))}function yv(t){let o=t.hasAttribute("aria-expanded")?zt(t,N(t,"aria-controls")):null;return o&&y(o)&&!x(o,t)?o:null}
function Wo(t){let o=_(u(t,jc));if(o)return[o];let e=ai(t),r=u(t,wt)??t,n=Tg(e&&x(e,r)?e:r),s=e&&yv(e);if(s&&!x(n,s))return[
n,s];let i=_(n);if(!i)return[n];let a=at=>vg(at,r,n)||!!e&&Jt(at)===Jt(n)&&xv(at,e),[l,I]=[ht(n,-1),ht(n,1).filter(B)],P=I.
findIndex(at=>a(at)||at.localName==="footer"&&!si(i));if(P<0&&!l.filter(B).some(a)&&i!==document.body&&(si(i)||!l.some(Yt)))
return[i];let z=P<0?I:I.slice(0,P);return[n,...z.filter(at=>i!==document.body||at.localName!=="footer")]}var zo=[],Fe=new d,Rg=()=>zo.map(({element:t,...o})=>({...o,is_still_in_frame:window!==top&&t.isConnected&&Nt(t)===o.text})),
kg=()=>zo.length>0&&Fe.size>0;function Ng(){zo.length=0}function Tv(){let t=frameElement?.getBoundingClientRect();return!frameElement||
!t?!1:!(t.right>0&&t.bottom>0&&t.left<parent.innerWidth&&t.width>1&&t.height>1)||!frameElement.checkVisibility({opacityProperty:!0,
visibilityProperty:!0})}function qc(t){if(document.readyState==="loading")return;let o=!Fe.size;for(let e of t){if(Fe.size>=
30)break;Fe.add(B(e)?e:e.parentElement)}o&&Fe.size&&Et.requestAnimationFrame(ci)}function ci(){let t=[...Fe].filter(B).filter(
o=>o.isConnected&&o.textContent.length<=400);Fe.clear(),Tv()||xt(()=>t.forEach(Nv))}var vv=t=>t.playState==="running"&&t.
effect?.getComputedTiming().endTime!==1/0;function Cg(t){!U(t).flatMap(e=>e.getAnimations({subtree:e===t})).some(vv)||!t.
textContent.trim()||(Fe.size||Et.requestAnimationFrame(ci),Fe.add(t))}var Ig=t=>(t.innerText??f(t)).split(/[\n\t]/).every(
o=>!o.trim()||W.before?.has(o.trim())),Av=t=>!f(t).includes(`
`)&&!lo(t)&&!u(t,"tr, li, a, button")&&Bo(t).length===1;function Cv(t,o){let e=U(t).filter(n=>o.contains(n));if(t.contains(
o)||e.some(ot)||Kc(t))return!1;let r=n=>!!f(n)&&Ig(n);return e.some(n=>n.localName==="li")||Bo(t).some(r)}function Lv(t){
if(p(t).some(F)||u(t,"tr"))return null;let o=u(t,Tt)??p(t).find(Tt);return o?Cv(t,o)?null:Tt(o):ot(t)||Av(t)||c0(t)?"tex\
t":null}function Rv(t){let o=e=>e.replace(/\d+/g,"0");for(let e of zo)e.element!==t||e.text===Nt(t)||(e.replaced||=e.role===
"text"&&!ot(t)||o(e.text)===o(Nt(t)))}function kv(t){let o=Gn(t)[1].trim();if(!(/\p{L} \p{L}/u.test(o)&&Kt(b(t,"::after").
color).some(q0))||!p(t).some(F)||zo.some(n=>n.text===o))return;let r={is_progress:!1,is_error:!0,is_alarm:!0,is_bad_news:!0,
replaced:!1};zo.length<20&&zo.push({element:t,text:o,painted:null,role:"text",...r})}function Nv(t){if(!f(t))return Cg(t);
if(kv(t),Ig(t))return Rv(t);let o=Lv(t);if(!o)return;let e=be([t]);if(e!==null&&Cg(t),e!==null&&!st(e))return;let r=zo.find(
n=>n.text===Nt(t)&&!n.replaced);r?r.painted&&(e??r.text).length>=r.painted.length&&(r.painted=e):Dv(t,o,e)}var Kc=t=>!!u(
t,cr)||p(t).some(cr),Iv=t=>c0(t)||[Je,Qu].some(o=>o.test(f(t)))&&!zu.test(f(t)),_v=t=>t.matches("progress, [role=progres\
sbar], [aria-busy=true]")||X(t,Y.spinner);function Mv(t,o){return Kc(t)||Je.test(f(t))?!1:o!=="alert"&&ts.test(f(t))||p(
t).some(_v)}function Pv(t,o){if(!o.isConnected||t.contains(o)||!to(c(t),c(o)))return!1;let e=be([o]);return e!==null&&!st(
e)}function Dv(t,o,e){let r=p(t).some(I=>X(I,Y.goodNews)),n=Kc(t)||Je.test(f(t))||c0(t),s=n||o==="alert"&&!r,i=I=>I.element===
t||Pv(t,I.element)||s&&!I.text.includes(f(t));for(let I of zo)I.replaced||=!I.is_progress&&i(I);let a=Mv(t,o);if(zo.push(
{element:t,text:Nt(t),painted:e,role:o,is_progress:a,is_error:n,is_alarm:Iv(t),is_bad_news:s,replaced:!1}),zo.length<=20)
return;let l=zo.findIndex(I=>I.replaced);zo.splice(Math.max(l,0),1)}function _g(){ze("DOMContentLoaded",()=>{qc(nt(document,
`[role=alert], [role=status], [aria-live], ${Wt.message}`))})}var Be={timer:1,message:1,frame:.5,answer:.25,yield:.125},f0={action:null,depth:0},hn=null,gn=null,zc=new h;function Xo(){
if(hn)return hn;let t=window.event?.target;if(t instanceof MessagePort&&gn)return gn;let o=t&&zc.get(t);return o||(t instanceof
WebSocket||t instanceof EventSource?W.frames.length||W.loading?{action:W,depth:Be.message}:f0:{action:W,depth:0})}var go=(t=Xo())=>t.
action===W;function bn(t,o){zc.set(t,o)}var Mg=t=>zc.get(t)??Xo();function Pg(){gn=Xo(),gn.action&&(gn.action.postedAt=O.
now())}function P0(t){pn();let o={...t};hn=o;let e=12,r=()=>{if(hn===o){if(e>0){e--,Et.queueMicrotask(r);return}pn(),hn=
null}};Et.queueMicrotask(r)}function Yo(t,o=Xo()){go(o)&&(W.changes.add(t),W.activity++,W.busyAt=O.now())}var D0=()=>window.
event?.type??"",On=()=>/^(mouse|pointer)(over|out|enter|leave|move)$/.test(D0());var fi=null,l0=null;function Fg(){let t=l0&&(l0.event.defaultPrevented?l0.given:l0.selected||null),o=fi??t;return[fi,l0]=
[null,null],o}function Bv(){let t=ft();return!t||!($(t,"input")||$(t,"textarea"))?String(getSelection()??""):t.type==="p\
assword"?"":t.value.slice(t.selectionStart??0,t.selectionEnd??void 0)}function Dg(t,o){return Yo("view"),t.then(async()=>{
fi=await o()})}async function Wv([t]){return t?.types.includes("text/plain")?(await t.getType("text/plain")).text():""}function Bg(){
let t=window.Clipboard?.prototype;pt(t,"writeText",(o,[e])=>Dg(o(),()=>String(e))),pt(t,"write",(o,[e])=>Dg(o(),()=>Wv(e))),
pt(DataTransfer.prototype,"setData",(o,[e,r])=>(l0?.event.eventPhase&&/^text(\/plain)?$/i.test(e)&&(l0.given=String(r)),
o())),lt(["copy","cut"],o=>{o.isTrusted&&([fi,l0]=[null,{event:o,selected:Bv(),given:null}])})}var li=null,Wg=!1,We=()=>!!li;function Hg(t){return li=t,Wg}function $g(t){return li?(W.loading||!go())&&li.some(e=>e===
"*"||e===t.url.split("?")[0]):!0}function Ug(){Wg||=W.loading}var ui=/\b(?:[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|(?=\d*[a-f])[\da-f]{16,})\b/g,fr=[],wn=[],Xc=new h;function Yc(t){
if(typeof t=="string")return t.length>5e4?"":t;let o=t instanceof ArrayBuffer?new Uint8Array(t):t;return!ArrayBuffer.isView(
o)||o.byteLength>5e4?"":[...new Uint8Array(o.buffer,o.byteOffset,o.byteLength)].map(e=>String.fromCharCode(e)).join("")}
var jg=t=>({shape:(t.replace(ui,"").match(/[a-z]{2,}/gi)??[]).join(" "),ids:t.match(ui)??[]});function qg(t,o){if(W.loading)
return;let[e,r]=[jg(Yc(o)),Xc.get(t)??new g];Xc.set(t,r);for(let n of e.ids)!r.has(n)&&!t.url.includes(n)&&r.set(n,e);for(let n of[
...r.keys()].slice(0,-200))r.delete(n)}function Kg(t,o){let e=Xc.get(t);if(!e?.size||We()||fr.length>=200)return;let r=Yc(
o),n=new d(r.match(ui)),[,s]=[...e].findLast(([i])=>n.has(i))??[];s&&fr.push({...s,text:r,is_binary:typeof o!="string"})}
function zg(t){wn=t}function Xg(t,o){let{shape:e,ids:r}=jg(Yc(o)),n=wn.find(i=>i.shape===e&&i.ids.length===r.length)?.ids,
s=wn.filter(i=>i.ids.join()===n?.join());wn=wn.filter(i=>!s.includes(i));for(let i of s){let a=i.text.replace(ui,I=>r[i.
ids.indexOf(I)]??I),l=new Uint8Array(i.is_binary?[...a].map(I=>I.charCodeAt(0)):[]);Et.setTimeout(()=>t.dispatchEvent(new MessageEvent(
"message",{data:i.is_binary?l.buffer:a})),0)}}var Uv=/[\p{L}\p{N}]+/gu,Vv=/\\(?:u([\da-f]{4})|.)/gi,Gv=/\S*\d\S*/g,F0=new d,Yg=t=>t.toLowerCase().match(Uv)??[];function Zc(t){
let o=t.replace(Vv,(e,r)=>r?String.fromCharCode(parseInt(r,16)):" ");for(let e of Yg(o))F0.delete(e),F0.add(e);for(let e of F0){
if(F0.size<=2e4)break;F0.delete(e)}}function jv(t){typeof t=="string"?Zc(t.slice(0,5e4)):t instanceof Blob?t.slice(0,5e4).
text().then(Zc,String):Zc(new TextDecoder().decode(t.slice(0,5e4)))}function Jg(){let t=new w,o=[WebSocket,EventSource];
Tm(MessageEvent.prototype,"data",(e,r)=>{t.has(e)||!o.some(n=>e.target instanceof n)||(t.add(e),jv(r),e.target instanceof
WebSocket&&Kg(e.target,r))})}var pi=t=>t.replace(Gv,"#").replace(/\s+/g," ").trim();function*Zg(t){for(let o of[document,
...Pe()]){let e=document.createTreeWalker(o,NodeFilter.SHOW_TEXT);for(let r=e.nextNode();r;r=e.nextNode()){let n=r.nodeValue??
"";!r.parentElement||xe(r.parentElement)||t(n)&&r.parentElement.checkVisibility({visibilityProperty:!0})&&(yield pi(n))}}}
function qv(t){let o=Yg(t);return o.length>0&&2*o.filter(e=>F0.has(e)).length>=o.length}function Qg(){let t=[];for(let o of F0.
size?Zg(qv):[])if(t.push(o)>=200)break;return t}function tb(t){let o=new d(t);return[...Zg(e=>o.has(pi(e)))]}var tf=[],ob=()=>tf.splice(0);function xn(t){W.left.size<100&&W.left.add(t)}function eb(t){W.loading||(go()&&W.press&&(W.
handedOverAt=O.now()),xn(`a message to ${t}`))}function Kv(){pt(Navigator.prototype,"sendBeacon",(t,[o])=>(xn(`a beacon \
to ${o}`),We()?!0:t()))}function zv(){ks("WebSocket",t=>{let o=t();return tf.length<100&&tf.push(o.url),o}),pt(WebSocket.
prototype,"send",(t,o,e)=>{go()?W.frames.length<100&&(W.frames.push(e.url),W.busyAt=O.now()):xn(`a WebSocket frame to ${e.
url}`),$g(e)?(t(),qg(e,o[0])):(Ug(),Xg(e,o[0]))})}function Xv(){ks("EventSource",(t,o)=>{if(W.loading)return t();let e=Xo();
xn(`an event stream from ${o[0]}`),We()&&(o[0]="data:,");let r=t();return bn(r,e),r})}var di=t=>o=>{eb(t),o()};function Yv(){
pt(window.Worker?.prototype,"postMessage",di("a worker")),pt(window.ServiceWorker?.prototype,"postMessage",di("a service\
 worker")),pt(window.BroadcastChannel?.prototype,"postMessage",di("other tabs and workers")),pt(window.RTCDataChannel?.prototype,
"send",di("a peer")),lt(["message"],t=>{t.source!==window&&xn("a message to a frame")})}function Jv(){let t=new h,o=new w;
ks("MessageChannel",e=>{let r=e();return t.set(r.port1,r.port2).set(r.port2,r.port1),r}),pt(MessagePort.prototype,"start",
(e,r,n)=>{o.add(n),e()}),Ns(MessagePort.prototype,"onmessage",e=>o.add(e)),pt(MessagePort.prototype,"postMessage",(e,r,n)=>{
let s=t.get(n);(!s||!o.has(s))&&eb("a worker or a frame"),Pg(),e()})}function rb(){Kv(),zv(),Xv(),Jg(),Yv(),Jv()}var lr=[],of=[];function sb(t){of=t}function nb(t){if(W.loading||!go())return t;if(!We())return lr.length<500&&lr.push(t),
t;let o=of.findIndex(e=>e.length===t.length&&e.includes("-")===t.includes("-"));return o<0?t:of.splice(o,1)[0]}function ib(){
pt(window.Crypto?.prototype,"randomUUID",t=>nb(t())),pt(window.Crypto?.prototype,"getRandomValues",t=>{let o=t();if(!o.byteLength||
o.byteLength>64)return o;let e=new Uint8Array(o.buffer,o.byteOffset,o.byteLength),r=nb([...e].map(n=>n.toString(16).padStart(
2,"0")).join(""));return e.forEach((n,s)=>e[s]=parseInt(r.slice(2*s,2*s+2),16)),o})}function e3(t){let o=2166136261;for(let e=0;e<t.length;e++)o=Math.imul(o^t.charCodeAt(e),16777619);return o>>>0}function ab(){
let t=new d(M0().map(o=>e3(pi(o.slice(0,100)))));return[...Uint32Array.from(t).sort().subarray(0,200)]}var n3=`input:not([type=hidden], [type=submit], [type=button]), select, textarea,
  [contenteditable=true], [contenteditable=''], [aria-checked]`,s3=`dialog[open], [role=dialog], [role=alertdialog], [ar\
ia-modal=true], ${Wt.modal}`,lb=!1,ef=null,cb=null,u0=null,fb=0;function ub(){if(window!==top)return null;try{return[Object.
fromEntries(Object.entries(localStorage)),Object.fromEntries(Object.entries(sessionStorage))]}catch{return null}}function i3(){
try{return document.cookie}catch{return""}}function pb(){Et.queueMicrotask(()=>{let t=ub();ef=t&&{url:location.href,cookie:document.
cookie,storages:t}}),pt(window.IDBFactory?.prototype,"open",t=>(lb=!0,t()))}var db=t=>[document,...Pe().filter(o=>o.host.
isConnected)].flatMap(o=>nt(o,t)),a3=t=>t.labels?.[0]?.textContent.trim()||N(t,"aria-label")||N(t,"placeholder")||N(t,"n\
ame"),c3=()=>db(n3).filter(t=>t.checkVisibility()||t.labels?.[0]?.checkVisibility()).slice(0,500).map(t=>[a3(t),I0(t),t.
type==="password"]);function f3(){let t=db(s3).filter(e=>e.checkVisibility({visibilityProperty:!0}));return(!t.length&&Vr()?
Po():t).map(e=>N(e,"aria-label")||gt((e.innerText??"").trim()))}function mi(t){u0&&t===u0.name&&(ef=null,cb=u0.storages,
lr.splice(0,u0.draws),fr.splice(0,u0.replies));let o=ub();return u0={name:`${Ae}:${fb}`,storages:$o(o),draws:lr.length,replies:fr.
length},fb++,{name:u0.name,beginning:ef,storages:u0.storages===cb?null:o,cookie:i3(),uses_database:lb,dialogs:f3(),fields:c3(),
pushed:Qg(),lines:ab(),givens:{draws:[...lr],replies:[...fr]}}}function mb({draws:t,replies:o}){return sb(t??[]),zg(o??[]),
!0}var hb=[],gb=[],bb=[],Ob=[],wb=()=>({background:hb.splice(0),caused:Ob.splice(0),timed:gb.splice(0),earlier:bb.splice(0)});
function xb(t,o,e){let r=e.action&&!go(e),n=[!e.action&&hb,e.action&&Ob,e.action&&e.timed&&gb,r&&bb];for(let s of n)!s||
s.length>=200||!T.canParse(o,document.baseURI)||s.push([String(t).toUpperCase(),new T(o,document.baseURI).href.split("#")[0]])}
function yb(t,o){let r=o.action&&o.depth<7?{action:o.action,depth:o.depth+Be.answer,timed:o.timed}:f0;return t.then(n=>(n instanceof
C&&bn(n,r),P0(r),n),n=>(P0(r),S.reject(n)))}var{arrayBuffer:p3,clone:d3}=C.prototype;function m3(t){let{headers:o}=t;return(o.
has("content-length")||/json|html/.test(o.get("content-type")??""))&&p3.call(d3.call(t)).catch(()=>{}),t}function h3(t,[
o,e]){let r=/^(pagehide|unload|beforeunload|visibilitychange)$/.test(D0());if(We()&&r)return new S(()=>{});let n=Xo(),s=o,
i=e?.method??s?.method??"GET";return xb(i,s?.url??String(o),n),yb(/^(get|head)$/i.test(i)?t():t().then(m3),n)}function g3(t,o,e){
let r=Mg(e);r.action&&r.action.reading++;let n=t().finally(()=>{r.action&&(r.action.reading--,r.action.activity++)});return yb(
n,r)}function Sb(){pt(window,"fetch",h3);for(let t of["json","text","blob","arrayBuffer"])pt(C.prototype,t,g3);pt(XMLHttpRequest.
prototype,"open",(t,[o,e],r)=>(bn(r,Xo()),xb(o,String(e),Xo()),t()))}var w3=20,B0=new g,ur=new g;function vb(t){for(let[o,e]of[...ur].sort(([,r],[,n])=>r.due-n.due)){e.due-=t;let r=e.due-O.
now();if(e.repeats&&r>0)continue;e.repeats||Et.clearTimeout(o),B0.has(o)&&B0.set(o,e.due),Et.clearTimeout(e.standIn);let n=r>
0?null:{action:W,depth:Be.timer};e.standIn=Et.setTimeout(()=>e.fire(n),Math.max(r,0))}}function Ab(){return B0.size?([...B0.
values()].reduce((o,e)=>Math.min(o,e))-O.now())/1e3:null}function x3(t,o){let e=Xo(),r=o>20,n=e.depth+(r?Be.timer:Be.yield),
s=r&&e.callback===t&&e.delay===o;return!go(e)||n>3.5||s||On()?f0:{action:W,depth:n,callback:t,delay:o,timed:e.timed||r}}
var y3=t=>t<1e3||t===1e3&&!W.loading;function S3(t){pt(t,"setTimeout",(o,e)=>{let[r,n]=[e[0],Number(e[1])||0];if(typeof r!=
"function")return o();let s=x3(r,n);W.readsTooltips&&On()&&n<=1500&&(e[1]=0);let i=l=>{s.action?.timers.delete(a)&&s.action.
activity++,B0.delete(a),ur.delete(a),P0(l??s),r.apply(window,e.slice(2))};e[0]=()=>i(null);let a=o();return ur.set(a,{due:O.
now()+n,fire:i,repeats:!1}),s.action&&(B0.set(a,O.now()+n),s.action.timers.set(a,y3(n))),a})}function E3(t){pt(t,"setInt\
erval",(o,e)=>{let r=e[0];if(typeof r!="function")return o();let n=go()&&!W.loading?{action:W,depth:Be.timer,timed:!0}:f0,
s=Number(e[1])||0,i=s<=w3?O.now()+1e3:0,a={due:O.now()+s,repeats:!0,fire(I){a.due=O.now()+s,P0(I??n),O.now()>i&&(n.action?.
timers.delete(l),n=f0),r.apply(window,e.slice(2))}};e[0]=()=>a.fire(null);let l=o();return ur.set(l,a),n.action?.timers.
set(l,i>0),l})}function T3(){pt(window,"requestAnimationFrame",(t,o)=>{let e=o[0];if(typeof e!="function")return t();let r=Xo(),
s=go(r)&&r.depth<=3.5?{action:W,depth:r.depth+Be.frame,timed:r.timed}:f0;return s.action&&(s.action.awaitsFrame=!0),o[0]=
i=>(s.action&&(s.action.awaitsFrame=!1),P0(s),e(i)),t()})}function Eb(t,[o=0]){W.timers.delete(o),B0.delete(o),Et.clearTimeout(
ur.get(Number(o))?.standIn),ur.delete(Number(o)),t()}function Cb(){S3(window),E3(window),T3(),pt(window,"clearTimeout",Eb),
pt(window,"clearInterval",Eb)}var v3="ul, ol, menu, nav, [role=menu], [class*=menu], [class*=dropdown]",A3="a[href]:not([href^='#'], [href^='javascrip\
t:']), :is(button, input, [role=button]):not([aria-haspopup])",hi=null,Lb=t=>p(t).some(o=>(o.localName==="a"||H("button",
"menu item")(o))&&y(o)),C3=t=>!ot(t)&&!!t.previousElementSibling&&J(c(t),c(t.previousElementSibling)),L3=t=>t.matches("[\
class*=dropdown] > [tabindex]:first-child:not(a, button, input)")&&t.parentElement?.childElementCount===2;function Rb(t){
let o=et(t),e=o&&(!o.matches(A3)||L3(o))?o.nextElementSibling:null;hi=e?.matches(v3)&&!xt(()=>Lb(e))?e:null}var kb=()=>xt(
()=>!!hi&&Lb(hi)&&!C3(hi));var _3=t=>t.frames.length>0&&O.now()-t.busyAt<600||O.now()-t.handedOverAt<300,M3=(t,o)=>t.activity!==o||[...t.timers.values()].
includes(!0)||_3(t)||document.readyState!=="complete";function P3(t){let o={leaving:t.leaving,frames:t.frames.slice(t.framesTold),
left:[...t.left],errors:t.errors.splice(0),sockets:ob(),copied:Fg(),...wb()};return t.leaving=!1,t.framesTold=t.frames.length,
t.activityTold=t.activity,t.left.clear(),o}function nf(t,o){return(t.view&&lg(t.view)||kb())&&t.changes.add("view"),{document:Ae,
reacting:M3(t,o),busy:nt(document,"[aria-busy=true]").some(e=>e.checkVisibility({opacityProperty:!0,visibilityProperty:!0})),
timer_pending:t.timers.size>0&&!t.loading,timer_due:Ab(),lost:t.lost??[],reverted:t.reverted,reading:t.reading>0,changes:t.
loading?[]:[...t.changes],reception:t.press&&!t.changes.size?km(t.press):null,notices:Rg(),blocked:t.blocked,...P3(t)}}function gi({
readying:t,pressing:o}){ic(),hm(o),pn();let e=nf(W,W.activity);wg(),Sm(),cg(),Rb(o),Ng();let r=nt(document,"input[type=p\
assword]").some(n=>n.checkVisibility());return{...e,has_password:r,ready:t&&mm(t)}}var D3=()=>new S(t=>Et.setTimeout(t,0)),
yn;function F3(){if(yn===void 0)return!1;let t=W.loading&&yn===W.activity;return yn=null,t}var B3=()=>new S(t=>{let o=!1;
Et.requestAnimationFrame(()=>{o=!0,yn===void 0&&document.readyState==="complete"&&(yn=W.activity),Et.setTimeout(t,0)}),Et.
setTimeout(()=>{o||ci(),t()},50)}),W3=t=>t.awaitsFrame||kg()||O.now()-t.postedAt<17;async function bi({whole_frame:t,afterwards:o}){
if(window!==top)return{...nf(W,W.activityTold),unpressed:on};let e=ic(),[r,n]=[W,W.activity];o&&(r.settled=!1);let s=!F3()&&
t;s||await D3(),(s||W3(r))&&await B3();let i={...nf(r,n),missed:e,unpressed:on},a=!(i.reacting||i.leaving||i.reading||e);
return o&&a?{...i,aftermath:xt(()=>H3(o))}:i}function H3({most:t,filled:o,scene_taken:e}){let r=o&&ar(o[0]);return o&&r&&
ni(o),{control:r,ending:oi(t),scene:mi(e)}}var $3=4,U3=4,V3=.5,G3=.9,j3=["height","min-height","padding-top","padding-bottom"],Nb=t=>t.hasAttribute("style")&&j3.some(
o=>t.style.getPropertyValue(o).endsWith("px")),Ib=t=>(Q(t)||t.matches("img, svg, canvas, iframe, input"))&&y(t),q3=t=>[t,
t.firstElementChild].some(o=>o&&Nb(o))&&t.checkVisibility()&&!p(t).some(Ib),Oi=t=>({top:t.reduce((o,e)=>Math.min(o,e.top),
1/0),bottom:t.reduce((o,e)=>Math.max(o,e.bottom),-1/0)});function K3(t,o){let e=[];for(let{top:r,bottom:n}of t.toSorted(
(s,i)=>s.top-i.top)){let s=e.at(-1);s&&r-s.bottom<o?s.bottom=Math.max(s.bottom,n):e.push({top:r,bottom:n})}return e.reduce(
(r,n)=>n.bottom-n.top>r.bottom-r.top?n:r)}var z3=t=>!vt(t)&&m(t).overflowY!=="visible"&&No(t),wi=t=>u(t,z3)??document.scrollingElement;
function X3(t,o){let e=U(t,U3).filter(n=>n!==o&&x(o,n)),r=vt(o)?[]:e.flatMap(n=>K(_(n)??n));return[...e.filter(Nb),...[...K(
t),...r].filter(q3)]}function sf(t){let o=wi(t),e=o&&No(o)?X3(t,o):[],r=e.length?K(t).filter(yt=>y(yt)&&!Ws(yt)):[];if(!o||
!r.length)return null;let n=vt(o)?{top:0,bottom:_t.innerHeight()}:Oi([c(o)]),s=G3*Math.min(...r.map(yt=>c(yt).height||1/0)),
i=K3(r.map(c),s),a=Oi(e.map(c));if(i.top-a.top<s&&a.bottom-i.bottom<s)return{list:t,pane:o,view:n,drawn:i,above:!1,below:!1};
let l=new d(p(t)),I=p(o).filter(yt=>!l.has(yt)&&Ib(yt)&&It(c(yt),c(t))),P=yt=>u(yt,Jo=>/sticky|fixed/.test(m(Jo).position)&&
!x(Jo,t)),V=I.filter(yt=>!P(yt)).map(c),z=I.flatMap(yt=>P(yt)??[]).map(c),at=Y3(a,z,o,n),dt=(yt,Jo)=>Jo-yt>=s&&!V.some(Mn=>Mn.
top>=yt&&Mn.bottom<=Jo);return{list:t,pane:o,view:n,drawn:i,above:dt(at.top,i.top),below:dt(i.bottom,at.bottom)}}function Y3(t,o,e,r){
let n=(r.top+r.bottom)/2,s=e.scrollHeight-e.clientHeight-e.scrollTop;return{top:Math.max(t.top,Oi(o.filter(i=>i.bottom<n)).
bottom-e.scrollTop),bottom:Math.min(t.bottom,Oi(o.filter(i=>i.top>n)).top+s)}}function J3(t){if(t.childElementCount<$3)return!1;
let[o,e]=K(t).slice(1);return!e||o.localName!==e.localName?!1:c(o).top!==c(e).top&&!u(t,H("editor","dropdown"))}var Z3=({
view:t,drawn:o,above:e,below:r})=>(e||r)&&o.bottom-o.top>=V3*(t.bottom-t.top),Q3=kt(()=>ct().filter(J3).flatMap(t=>sf(t)??
[]).filter(Z3)),xi=t=>Q3().filter(({list:o})=>no(t,o));var _b=24,Mb=t=>p(t).findLast(o=>H("row")(o)&&y(o)),tA=t=>/auto|scroll/.test(m(t).overflowX)&&ye(t),oA=t=>Number(t.getAttribute(
"aria-colspan")??t.colSpan??1);function yi(t){let o=Number(u(t,H("table"))?.getAttribute("aria-colcount")),e=o?Mb(t):null,
r=e?ao(e):[];return r.flatMap(ae).reduce((s,i)=>s+oA(i),0)<o?r.map(s=>u(s,tA)).find(Boolean)??null:null}function Pb(t){let o=Mb(
t),e=(o?ao(o):[]).flatMap(ae).map(c),r=c(t).left;for(let n of e.sort((s,i)=>s.left-i.left))n.left-r<=_b&&(r=Math.max(r,n.
right));return c(t).left+t.clientWidth-r<=_b}var Ei=.8,Si=new g;function Db(t){for(let[o,e]of Si)x(o,t)||o.scrollTo({top:e,behavior:"instant"});return Si.clear(),!0}
var Sn={text:"",strides:1};function Fb(t){let o=ct().filter(ff);document.scrollingElement&&o.push(document.scrollingElement);
let e=t?"":document.body?.textContent??"";Sn.strides=e&&e===Sn.text?2*Sn.strides:1,Sn.text=e;let r=!1;for(let n of o){let s=n.
scrollTop;Si.has(n)||Si.set(n,s),n.scrollTo({top:t?0:s+n.clientHeight*Ei*Sn.strides,behavior:"instant"}),r||=n.scrollTop!==
s}return r}var ff=t=>No(t)&&Zt(t)&&y(t),af=t=>t.filter(ff).sort((o,e)=>e.clientWidth*e.clientHeight-o.clientWidth*o.clientHeight)[0];
function eA(){let t=document.scrollingElement,o=af(ct().filter(e=>!vt(e)&&!Vt(e)));return o&&Do()?o:t&&t.scrollHeight>t.
clientHeight+1&&!fn()?t:o??af(ct())}var Bb=t=>/hidden|clip/.test(m(t).overflowY)&&t.scrollHeight>2*t.clientHeight&&!$r(t),
rA=t=>t.clientHeight>so().bottom/2&&Bb(t)&&y(t)&&!!t.textContent.trim(),W0=null;function Wb([t,o]){let e=et(t),r=e&&af(p(
e));if(W0=null,e&&!r&&o>0&&Bb(e))return!1;let n=r??u(e,ff)??eA();if(!n)return o<0||!(mh()||ct().some(rA));let[s,i]=[n.scrollTop,
n.scrollHeight];return n.scrollBy({top:n.clientHeight*Ei*o,behavior:"instant"}),n.scrollTop!==s&&(W0={pane:n,top:s,height:i}),
!0}var Hb=()=>!!W0?.pane.isConnected&&W0.pane.scrollTop===W0.top&&W0.pane.scrollHeight===W0.height;function cf(t){let o=K(
t);return ao(o[Math.floor(o.length/2)])}function $b(t){let o=new g(xi(Mo(t)??[]).map(r=>[r.pane,r])),e=({list:r,pane:n})=>{
let s=[...o.keys()].find(i=>cf(r).some(a=>wi(a)===i));return!!s&&s!==n};return[...o.values()].filter(r=>!e(r)).map(({list:r,
pane:n})=>({ref:rt(r),parts:cf(r).length,top:n.scrollTop,height:n.scrollHeight,view:n.clientHeight}))}function Ub([t,o]){
let e=et(t),r=e&&wi(e);return r?.scrollTo({top:o,behavior:"instant"}),!!r}function Vb(t){let o=sf(t);if(!o)return null;let{
pane:e,view:r,drawn:n,above:s,below:i}=o,a=r.top-e.scrollTop;return{parts:cf(t).length,top:s?n.top-a:null,bottom:i?n.bottom-
a:null}}function Gb(t){let o=Mo(t)??[],e=o.flatMap(p).filter(n=>n.hasAttribute("aria-colcount"));return[...new d([...o,...e].
flatMap(n=>yi(n)??[]))].map(n=>({ref:rt(n),left:n.scrollLeft,end:(n.scrollWidth-n.clientWidth)*(m(n).direction==="rtl"?-1:
1),view:n.clientWidth}))}function jb([t,o]){let e=et(t);return e?.scrollTo({left:o,behavior:"instant"}),!!e}var nA=[.5,.7,.3,.1].flatMap(t=>[.5,.9].map(o=>[t,o])),sA=500,iA=3,lf=8,aA=(t,o)=>U(t).filter(e=>!x(e,o)).some(e=>e.matches(
"button, svg")||X(e,Y.remove)||/^[×✕]$/.test(f(e))),cA=(t,o)=>ot(t)&&!t.firstChild&&_(t)===_(o)&&c(t).height<=iA*c(o).
height;function fA(t){let o=jo(t),e=t.localName==="select"&&o!==t?o:tt(t);e.scrollIntoView({block:"nearest",inline:"near\
est",behavior:"instant"});let{left:r,top:n,width:s,height:i}=e.getBoundingClientRect();for(let[a,l]of nA){let[I,P]=[r+s*
a,n+i*l],V=Dt([I,P]),z=[o,...Ur(t)].some(yt=>x(yt,V));if(!V||!(z||cA(V,t))||aA(V,e)&&st(f(o)))continue;let at=u(e,yt=>x(
yt,V)&&yt.getClientRects().length)??e,dt=at.getBoundingClientRect();return{surface:rt(at),point:[I-dt.left-at.clientLeft,
P-dt.top-at.clientTop]}}return{surface:rt(e),point:null}}function qb(t){let o=jo(t),e=n=>n!==t&&(mt(n)||n.localName==="i\
mg")&&y(n)&&!f(n)&&!it(n),r=p(o).findLast(n=>e(n)&&!X(n,Y.remove));return{...fA(t),is_open:rm(t),button:r?rt(r):null}}function lA(t,o){
let e=s=>it(s)&&!s.readOnly&&!s.matches(":disabled"),r=ft();if(r&&e(r)&&no([jo(t),...o],r))return r;let n=o.flatMap(p).filter(
s=>e(s)&&y(s));return n.length===1?n[0]:void 0}var uf=t=>t?rt(t):null;function uA(t){let o=jo(t),e=Dt(At(c(o)));return!!u(
o,"[inert]")||!(x(o,e)||x(tt(t),e))}function pA(t){let o=oo(t);if(!o||!ec(t))return null;let e=Dt([c(o).left+lf,c(o).top+
lf]),r=c(o).left>0&&c(o).top>0,n=!!e&&x(o,e)&&!wo(e)&&!no(ie(t),e);return r&&n?[rt(o),lf]:null}function Kb(t){let o=ie(t),
e=o.flatMap(p),r=e.find(i=>i.matches("button, [role=button]")&&!u(i,se)&&y(i)&&_u.test(ut(i))),n=e.filter(i=>i.matches("\
input")&&y(i)&&/^\d\d?$/.test(i.value??"")),s=e.find(i=>!i.firstElementChild&&/^[ap]m$/i.test(f(i)));return{ref:o.length?
cs(o):null,is_open:ec(t),is_modal:uA(t),margin:pA(t),lines:o.flatMap(i=>f(i).split(`
`)).slice(0,sA),search:uf(lA(t,o)),confirm:uf(r),calendar:ws(o),clock:n.map(rt),period:uf(s),is_pm:!!s&&/^p/i.test(f(s))}}
function dA(t){let o=p(t).find(e=>H("checkbox","radio")(e)&&j(e));return Q0(t)??(o?Q0(o):null)}var mA=t=>u(t,se)??wo(t)??
t;function zb([t,o]){let[e,r]=[et(t),et(o)];if(!e||!r)return null;let n=mA(r),s=dA(n),i=s??_r(n),a=!!n.id&&N(ft()??e,"ar\
ia-activedescendant")===n.id,l=!!i?.value&&[void 0,"aria","change"].includes(i.basis),I=!Le(e)&&e.matches("[aria-haspopu\
p=menu], [aria-haspopup=true]");return{enabled:!Os(r,U(r).indexOf(n)+2),is_marked:l,is_chosen:l&&(!!s||!!u(n,"[aria-mult\
iselectable=true]")&&!a),is_command:!s&&(I||H("menu item","button","link")(n))}}var Xb=t=>(t.localName==="select"||Le(t))&&
!tn(t);function Yb([t,o]){let e=et(t),r=e?ie(e):[],n=a=>No(a)&&m(a).overflowY!=="visible"&&f(a).includes(`
`),s=r.flatMap(p).findLast(n)??U(r[0]??null).find(a=>!x(a,e)&&n(a));if(!s)return!1;let i=s.scrollTop;return s.scrollTo({
top:o?0:i+s.clientHeight*Ei,behavior:"instant"}),s.scrollTop!==i}var hA=3;function Jb(t){let o=Uo(t).filter(e=>y(e)&&J(c(e),c(t)));return o.length>1&&o.filter(Mr).length===1}function Zb(t){
let o=_(t);if(!o||!f(t)||t.firstElementChild)return!1;let[e,r]=[m(t),m(o)];return!(e.color!==r.color||e.textDecorationLine!==
"none")&&!Xt(t)&&!X(t,Y.button)}function Qb(t,o){return o==="button"?X(t,Y.button)||Xt(t)&&!Jb(t):o==="tab"?U(t,hA).some(
e=>X(e,Y.tab))||Jb(t):!1}var gA=8,bA=1e3,OA=3,wA=199,e1=/[\p{L}\p{N}]+/gu,xA=H("item","card");function yA(t){let o=p(t).flatMap(r=>r.form?N(r,"ar\
ia-describedby").split(" "):[]);return st(Z(t,r=>mt(r)||r.matches("label")||!!r.id&&o.includes(r.id)))}var t1=t=>p(t).some(
o=>it(o)||o.localName==="form"),SA=t=>t.classList.length>0&&[t.previousElementSibling,t.nextElementSibling].some(o=>o&&Jt(
o)===Jt(t)&&(y(o)||!t1(o)))&&!t1(t),p0=q(t=>{if(u(t,"nav, [role=navigation], [role=tablist]"))return null;for(let o of U(
_(t),gA)){if(o.localName==="main"||M(o)==="dialog")break;if(M(o)==="row"||(xA(o)||SA(o))&&o.textContent.length<bA&&yA(o))
return o}return null}),pr=q(t=>Z(t,o=>o.matches("label")||D(o)&&M(o)!=="link").split(`
`).filter(o=>o.length>=OA&&o.length<=wA)),pf=t=>t.replace(/[.*+?^${}()|[\]\\]/g,"\\$&");function Ti(t,o){let e=o.filter(
n=>n!==t).sort((n,s)=>s.length-n.length);if(!e.length)return t;let r=`(?<![\\p{L}\\p{N}])(${e.map(pf).join("|")})(?![\\p{\
L}\\p{N}])`;return t.replace(new RegExp(r,"giu"),"*")}var o1=t=>t.toLowerCase().match(e1)??[];function r1(t,o,e){let r=new d(
pr(o).flatMap(o1));for(let s of o1(e))r.delete(s);let n=s=>r.has(s.toLowerCase())||/\d/.test(s)?"*":s;return Object.fromEntries(
Object.entries(t).map(([s,i])=>[s,i.replace(e1,n)]))}var mf=!1,Ai=[],df=null,vi=null,n1=()=>vi?.isConnected&&vi.matches(":disabled")?vi:null,s1=t=>df===null||f(t)===df,dr=null;
function i1(t){let o=dr,e=t();return dr=o,e}function a1(){let t=dr&&!dr.defaultPrevented?ft():null;return t?.matches(":u\
ser-invalid")&&!t.form?.noValidate?t:null}function c1(){lt(["invalid"],t=>{dr??=t}),lt(["pointerdown","keydown"],t=>{mf||=
t.isTrusted,dr=null}),lt(["pointerdown"],t=>{let o=t.composedPath().filter(B),e=o.find(n=>n.matches("a, button, input, [\
role=button]"));vi=e??null,df=e?xt(()=>f(e)):null;let r=o.find(n=>n.matches("tr, li, article, [role=row], [role=listitem\
]"));r&&!r.closest("[role=menu]")&&(Ai=xt(()=>pr(r)))})}var hf=q(t=>{let o=fe(t),e=So(t)[0]||N(t,"aria-label")||(o?f(o):""),r=gt(e).replace(/["“«][^"”»]*["”»]/g,"*");return Ai.
includes(r)?"":Ti(r,Ai)});function Ci(t){let o=oo(t);return o&&hf(o)}var gf=4,f1=60,EA=2e3,TA=5e3,l1=(t,o)=>Math.max(0,o.left-t.right,t.left-o.right),Li=(t,o)=>Math.max(0,o.top-t.bottom,t.top-
o.bottom);function u1(t,o){let e=[],r=t;for(;r&&!x(r,o);r=_(r))e.push(r);return e}function vA(t,o){let[e,r]=[c(t),c(tt(o))];
return r.bottom<=e.top+gf&&It(c(_(t)??t),r)?[u1(t,o).length,Math.round(Li(e,r))]:null}function AA(t,o){let e=x(t,o)?_o(t)[0]:
null,[r,n]=[e??c(t),c(tt(o))];if(e)return n.top>=r.bottom-gf?[0,0]:null;let s=ii(t),i=n.top>=r.bottom-gf;return!i&&!(s&&
n.left>=r.right&&D(o))?null:no(Wo(t),o)?i||u(t,"legend")?[0,s?0:Math.round(Li(r,n))]:null:s&&no(Ag(s),o)?[1,0]:null}function CA(t,o){
let[e,r]=[_(t)??t,c(tt(o))],n=K(e).every(i=>!y(i)||J(c(i),c(t))),s=J(c(t),r)&&l1(c(t),r)<f1;return M(t)==="item"&&n&&s&&
!x(e,o)}function LA(t,o){let[e,r]=x(t,o)?_o(t):[];return e&&!r?e:c(t)}function RA(t,o){let[e]=ht(o,-1).filter(B);if(!e||
e===t||_(e)!==_(t)||D(o))return!1;let[r,n]=[c(t),c(e)];return e.localName===t.localName&&r.left===n.left&&J(n,c(o))}function kA(t,o){
let[e,r]=[LA(t,o),c(tt(o))],n=qo(t,"item"),s=x(n,o);if(n&&(Ro(n)||Ft.has(M(n)))&&!s&&!CA(n,o))return null;let a=u1(t,o);
if(J(e,r))return[a.length,Math.round(l1(e,r))+(r.right<=e.left?EA:0)];let l=a[a.length-1];if(a.length>1&&Bo(l).some(P=>P!==
l&&x(P,o))||RA(t,o))return null;let I=r.top>=e.top&&Li(e,r)<f1;return s||I?[a.length,TA+Math.round(Li(e,r))]:null}function Ri(t,o,e){
return o===t?null:e==="above"?vA(t,o):e==="under"?AA(t,o):kA(t,o)}function p1(t,o){if(!o.classList.length&&!Ft.has(M(o)))return!1;let e=u(_(t),n=>Jt(n)===Jt(o));if(!e||e===o||!x(o,e))return!1;
let[r]=Z(e,Ot).split(`
`);return!ut(t).includes(r)&&!f(e).startsWith(ut(t))}function bf(t,o){let{display:e,flexFlow:r,transform:n}=m(t);if(o.length<2)return!1;if(/^matrix\((-1, 0, 0, -?1|1, 0, 0, -1),/.
test(n))return!0;let s=o.filter(l=>l.firstChild||m(l).position==="absolute");if(s.length>1&&s.every(l=>m(l).position==="\
absolute"))return!0;let i=e.includes("flex")&&r.includes("reverse"),a=({order:l,gridRowStart:I,cssFloat:P})=>/flex|grid/.
test(e)?l!=="0"||/^-?\d/.test(I):P==="right";return i||o.map(m).some(a)}var NA=q(t=>{let o=[...K(t)];if(bf(t,o)){let e=m(
t).direction==="rtl"?-1:1;o.sort((r,n)=>{let[s,i]=[c(r),c(n)];return J(s,i)?e*(s.left-i.left):s.top-i.top})}return new g(
o.map((e,r)=>[e,r]))}),IA=t=>U(t).reverse().map(o=>{let e=_(o);return(e&&NA(e).get(o))??0});function _A(t,o){let e=t.findIndex(
(r,n)=>r!==o[n]);return e<0||e>=o.length?t.length-o.length:t[e]-o[e]}function ki(t){return t.length<2?t:t.map(e=>({thing:e,
path:IA(e.element)})).sort((e,r)=>_A(e.path,r.path)).map(({thing:e})=>e)}var MA=["filter","backdrop-filter","mask-image","clip-path"],PA=2,DA=30,FA="input:is([type=date], [type=time], [type=dat\
etime-local], [type=month])";function BA(t){let[{left:o,top:e,width:r,height:n},s]=[c(t),parseFloat(m(t).fontSize)];return new DOMRect(
o+s/2,e+(n-s/2)/2,r/2,s/2)}var WA=q(t=>{let o=m(t),e=o.mixBlendMode!=="normal"||o.boxShadow.includes("inset"),r=o.backgroundImage.
includes("url(")&&(o.backgroundRepeat!=="no-repeat"||o.backgroundSize==="cover");return e||r||MA.some(n=>o.getPropertyValue(
n)!=="none")});function HA(t){if(t.matches(FA)&&t.value)return[BA(t)];if(F(t)||t.getElementsByTagName("*").length>DA)return[];
let o=p(t);return[...o,...U(t)].some(WA)?o.flatMap(_o):[]}function d1(t,o){if(window!==top)return null;let[e,r]=o==="ima\
ge"?[[c(t)],PA]:[HA(t),0];if(!e.length||!e.every(l=>l.width&&l.height&&Bt(so(),l,-r))||!e.every(l=>x(t,Dt(At(l)))))return null;
let[n,s]=[Math.min(...e.map(l=>l.left)),Math.min(...e.map(l=>l.top))],[i,a]=[Math.max(...e.map(l=>l.right)),Math.max(...e.
map(l=>l.bottom))];return[n-r,s-r,i-n+2*r,a-s+2*r]}var $A=/^[−-]?\p{Sc}? ?\d[\d.,]* ?[%\p{Sc}]?$/u,UA=4,VA=120;function mr(t,o,e){if(t.control)return{element:t.control};
if(F(t))return{element:t};let[r,n]=f(t).split(`
`);if(e==="under"&&n&&o.is(r))return{element:t,text:n};if(e!=="next to")return h1(t,e==="above"?-1:1);let s=o.is(f(t))?"":
JA(Z(t,_e),o);return s?{element:t,text:s}:GA(t)?h1(t,1):YA(t)}function GA(t){let o=u(t,H("cell")),e=_(o);return!!e&&(!!u(
o,"thead")||K(e).every(ke))}function jA(t){if(!$(t,"td")||!t.querySelector("button"))return!1;let o=[...t.closest("table")?.
rows??[]],e=r=>!r||!(Z(r,Ot)||p(r).some(F));return o.length>1&&o.every(r=>e(r.cells[t.cellIndex]))}function Of(t){return B(
t)?_e(t)||jA(t)?!1:t.matches("dd, td, output")||p(t).some(F)?!0:(!D(t)||M(t)==="link")&&st(f(t)):st(t.data)}var qA=t=>B(
t)&&!f(t)&&Ht(t)&&!Pt(t),KA=t=>!!t&&K(t).length>1&&Ro(t)&&M(t)!=="cell",we=t=>`${t.localName} ${t.className}`;function zA(t){
let o=_(t),e=o&&!Q(o)?K(o).filter(y):[];if(e.length%2||!e.length||we(e[0])===we(t))return null;let r=(n,s)=>s%2?we(n)===
we(t):we(n)===we(e[0])&&/\d/.test(f(n));return e.every(r)?e[e.indexOf(t)-1]:null}function XA(t,[o,e]){if(!B(o)||!B(e)||Of(
o)||Pt(o))return null;let[r,n,s]=[t,o,e].map(c),i=!!t.firstElementChild&&t.firstElementChild.localName===e.firstElementChild?.
localName,a=we(e)===we(t)&&(we(o)!==we(t)||i),l=n.left>=r.right&&Math.abs(s.left-r.left)<1&&s.top>=r.bottom;return(a||l)&&
!o.firstElementChild?o:null}function YA(t){for(let o of U(t)){let e=zA(o);if(e&&!/\d/.test(f(o)))return{element:e};let r=ht(
o,1),n=XA(o,r)??r.find(Of)??r.find(qA);if(n)return m1(n,r);let s=ht(o,-1).filter(Of);if(s.length)return s.length===1?m1(
s[0],[]):null;if(Ft.has(M(o))||KA(_(o)))return null}return null}function JA(t,o){let e=t.split(`
`);for(let[r,n]of e.entries()){if(!o.isIn(n))continue;let s=e.slice(r,r+2).join(`
`),i=[...s.matchAll(/[\s:=]+/g)].find(a=>o.isIn(s.slice(0,a.index)));if(i)return gt(s.slice(i.index).replace(/^[\s:=]+([-–—]\s+)?/,
""))}return""}function m1(t,o){if(B(t)){let r=p(t).filter(n=>F(n)&&j(n));if(r.length===1&&(r[0]===t||!Z(t,F)))return{element:r[0]};
if(!Ht(t))return{element:t,text:Z(t,n=>Ot(n)||_e(n))}}let e=B(t)?t:_(t);return e&&{element:e,text:QA(t,o)}}function ZA(t){
return B(t)?_e(t)?" ":Ee(t)+Io(t,o=>_e(o)?" ":Ye(o)):ro(t)?t.data:""}function QA(t,o){let e=s=>B(s)&&!Lt(s)&&(!Ht(s)||s!==
t&&D(s)),r=t;for(;ro(r.previousSibling)&&o.includes(r.previousSibling);)r=r.previousSibling;let n="";for(let s=r;s&&!e(s);s=
s.nextSibling){let i=ZA(s);if(n.trim()&&/:\s*$/.test(i))break;n+=i}return Ut(n.replace(/\s+/g," ")).replace(/^[\s:=]+/,"")}
function tC(t){let o=u(t,e=>!Ht(e));return o&&!F(t)&&f(o)!==f(t)&&$A.test(f(o))?o:t}function h1(t,o){let e=c(t),r=s=>o>0?
c(s).top-e.bottom:e.top-c(s).bottom,n=s=>(F(s)||s.localName==="td"||Q(s))&&y(s)&&!_e(s)&&r(s)>-UA&&r(s)<VA&&It(c(s),e);for(let s=_(
t);s;s=_(s)){let i=p(s).filter(n);if(i.length)return{element:tC(i.reduce((a,l)=>r(l)<r(a)?l:a))}}return null}var oC=30,g1=new h,b1=new w,hr=t=>g1.get(t)??"",eC=t=>mt(t)&&!F(t)&&!u(_(t),D)&&y(t)&&!st(f(t)+ut(t)+hr(t))&&!Vt(t)&&!!Y0(
t),O1=t=>fo(Gt(t),Mo(null)??[]).filter(o=>!u(o,D));function w1([t,o]){let e=t.split(/\s+/).map(co).filter(Boolean),r=Object.
keys(V0).filter(i=>V0[i].some(a=>e.includes(a))),n=i=>{let a=co(p(i).map(l=>`${l.id} ${N(l,"class")}`).join());return[...e,
...r].filter(l=>a.includes(l)).length};return b1=new w(O1(t)),(Mo(o)??[]).flatMap(p).filter(eC).sort((i,a)=>n(a)-n(i)).slice(
0,oC).map(rt)}function x1([t,o]){let e=et(o),r=O1(t).find(n=>!b1.has(n));return e&&r&&g1.set(e,gt(Z(r,Pt)||f(r))),!!e&&!!r}var rC={date:["date"],time:["time"],"datetime-local":["date","date and time"],month:["month"],week:["week"],number:["num\
ber"],email:["email"],password:["password"],tel:["phone"],url:["URL"],color:["color","colour"]},Ni=t=>/[\p{L}\p{N}]{2}/u.
test(t),En=t=>zn.test(f(t));function y1(t){let o=t.toLowerCase().replace(ia,"");return Object.hasOwn(V0,o)?V0[o]:[]}var wf=t=>t.
replace(/([a-z])([A-Z])/g,"$1 $2").replace(/[-_]+/g," ");function nC(t,o){let e=o.filter(s=>s.matches(Wt.namedIcon)),r=[
...e,...o.filter(Pt)].flatMap(s=>[...E0(s),f(s)]);r.push(...T0(t));let n=(e.length?r:[...r,...Eo(t).map(([,s])=>s)]).map(
wf).join(", ");return $l.flatMap(([s,i])=>s.test(n)?i:[])}function Ii(t){if(Ni(Z(t,Pt))||F(t))return[];let o=Ze(t),e=[...o.
flatMap(E0),f(t),...o.map(a=>N(a,"alt"))];e.push(...T0(t),...Fr(t)&&Qe(t)?["x"]:[]);let r=e.map(a=>a.toLowerCase().replace(
ia,"")),n=jl.flatMap(([a,l])=>r.some(I=>a.test(I))?l:[]),s=[];po(s,"hint",[...[...e,...r,...e.flatMap(y1)].map(wf),...n]),
po(s,"hint",nC(t,o));let i=Eo(t).map(([,a])=>a).join(", ");return po(s,"hint",Ul.flatMap(([a,l])=>a.test(i)?l:[])),s}function sC(t){
let o=["name","id","data-testid","data-action"].map(e=>N(t,e));return!Ni(Z(t,Pt))&&!F(t)&&(En(t)&&o.push("close"),o.push(
...Ze(t).flatMap(E0)),o.unshift(...o.flatMap(y1).reverse()),(f(t)==="\u2630"||o.some(e=>Kl.test(e)))&&o.push("menu")),$(
t,"input")&&it(t)&&o.push(...rC[t.type]??[]),o.map(wf)}function iC(t){let o=u(t,H("row"));if(!o)return[];let e=ao(o).flatMap(
p),r=e.find(s=>M(s)==="cell"&&Ni(f(s))),n=!e.some(s=>s!==t&&M(s)===M(t)&&j(s));return r&&n&&!p(r).some(s=>F(s)&&!Ct(s))?
[gt(f(r))]:[]}function aC(t){let o=t.closest("[role=tabpanel]");return o&&!p(o).some(r=>r!==t&&it(r)&&j(r))?So(o):[]}function cC(t){
return St(t).flatMap(o=>{let e=o.nextSibling;return e&&ro(e)&&f(o)&&J(c(o),c(e))&&e.data.trim()?Ut(`${f(o)} ${e.data.replace(
/\s+/g," ")}`):[]})}function fC(t,o){po(t,"nearby",cC(o));let e=o.closest("td");e&&p(e).filter(F).length===1&&po(t,"row",
Ma(o))}function lC(t,o){return(!o||$(t,"select")&&!St(t).some(j))&&F(t)&&t.type!=="password"&&!Ct(t)}var ko=q(t=>{let o=[
...Eo(t)],e=o.some(([r])=>r==="text"||r==="label"||r==="aria");return lC(t,e)&&po(o,"shown",[it(t)?Ie(t)??"":f(t)]),F(t)&&
!o.some(([r])=>r==="label")&&po(o,"row",iC(t)),M(t)==="editor"&&po(o,"row",aC(t)),Ct(t)&&fC(o,t),t.type==="file"&&y(t)&&
po(o,"shown",[Fa(t)]),po(o,"title",[hr(t)]),(!e||!Ni(o[0][1]))&&po(o,"hint",sC(t)),o});var uC=3e3,Tn=H("button","link"),E1=t=>Tn(t)||Mt(t)&&!p(t).some(D),_i=t=>[...ko(t).filter(([o])=>o!=="shown"&&o!=="row").
map(([,o])=>o),...["name","id","autocomplete","type"].map(o=>N(t,o))].join(" "),le=t=>ct().filter(o=>t(o)&&j(o)&&!Vt(o)),
Oo=t=>o=>ko(o).some(([e,r])=>e!=="hint"&&t.test(r.replace(/[^\p{L}\p{N}×]+/gu," ").trim()));function He(t,...o){for(let e of o){
let r=t.filter(e);if(r.length)return r}return[]}var xf=()=>!0,Mi=t=>$(t,"input")&&/^(text|email|tel|search)$/.test(t.type),
gr=t=>Mi(t)&&(t.type==="search"||vo(t)==="searchbox"||!!u(t,"[role=search], search")||Jn.test(_i(t))),T1=t=>gr(t)||Dr.test(
_i(t)),d0=t=>t.form??u(_(t),o=>p(o).some(e=>Ot(e)&&f(e)))??document.body;function yf(){let t=le(n=>n.localName==="input"&&
n.type==="password"),o=t.filter(n=>t.filter(s=>d0(s)===d0(n)).length===1),e=n=>N(n,"autocomplete")!=="new-password";return He(
o,n=>e(n)&&p(d0(n)).filter(Tn).some(Oo(S0)),e,xf)}var S1=[t=>N(t,"autocomplete").includes("username"),t=>Gu.test(_i(t))];
function v1(){let t=yf(),o=le(e=>Mi(e)&&!gr(e));if(!t.length){let e=n=>Ot(n)&&(Oo(S0)(n)||Oo(ba)(n)),r=o.filter(n=>p(d0(
n)).some(e));return He(r,...S1,()=>o.length===1)}return t.flatMap(e=>{let r=p(d0(e)),n=o.filter(s=>r.includes(s)&&r.indexOf(
s)<r.indexOf(e));return He(n,...S1,xf).slice(-1)})}function pC(){let t=yf()[0]??v1()[0];if(!t)return le(Tn).filter(Oo(S0));
let o=d0(t),e=le(s=>Ot(s)&&(s.form===o||x(o,s))),r=e.filter(s=>s.type==="submit"&&s.form),n=He(e,s=>r.includes(s)&&Oo(S0)(
s),Oo(S0),Oo(ba),s=>r.length===1&&s===r[0]);return e.length||!t.form?n:le(s=>x(o,s)&&mt(s)).filter(Oo(S0))}function A1(){
let t=He(le(Mi),gr,o=>Dr.test(_i(o)));return He(t,o=>!u(o,"header, nav, aside, footer"),xf)}function dC(){let[t]=A1();if(!t)
return le(Tn).filter(Oo(Yn));let o=t.form??_(_(t));return le(e=>Tn(e)&&x(o,e)).filter(Oo(Fu))}function mC(){let t=le(s=>Ot(
s)&&s.type==="submit"&&!!s.form),o=ft()?.form,e=s=>p(d0(s)).filter(Mi).some(gr),r=s=>p(d0(s)).some(i=>F(i)&&j(i)),n=o?t.
filter(s=>s.form===o):t.filter(s=>r(s)&&!e(s));return He(n,Oo(/^submit$/i),s=>!Oo(ga)(s))}function hC(t,o){if(f(t)||!T0(
t).includes("x"))return!1;let e=p(o).find(r=>Q(r)&&j(r));return!e||c(t).top<(_o(e)[0]??c(e)).bottom}function gC(){let t=Po().
at(-1);if(!t)return[];let o=le(n=>x(t,n)&&(E1(n)||ps(n))),e=n=>En(n)||!ut(n)&&X(n,Y.close)||hC(n,t),r=n=>o.length===1&&Oo(
Vu)(n)&&!f(t).includes("?")&&!p(t).some(F);return He(o,Oo(Kn),e,Oo(ga),Oo(Xn),r).slice(0,1)}function bC(t){let o=u(t,e=>Zn.
test(`${mo(e)} ${N(e,"aria-label")} ${f(e)}`));return!o||f(o).length>=uC?!1:window!==top||!o.matches("html, body, main")}
function OC(){let t=[Hu,$u,Uu].map(Oo),o=le(e=>E1(e)&&t.some(r=>r(e)));return He(o.filter(bC),...t)}var vn=new g([["user\
 name field",v1],["password field",yf],["log-in button",pC],["search field",A1],["search button",dC],["form's submit but\
ton",mC],["dialog's close button",gC],["button that accepts cookies",OC]]),br=t=>t.filter(o=>(o==="dialog"?Po():vn.get(o)?.())?.
length);var Pi=class{found=new g;constructor(o,e){this.query=o,this.roots=e}inside(){return this.roots.flatMap(p)}covers(o){return no(
this.roots,o)}aimsAt(...o){return o.includes(this.query.aim)}add(o,e,r=[],{line:n,...s}={}){let i=this.found.get(o)??{element:o,
role:e,names:[],lines:[]};i.names.push(...r),n&&i.lines.push(n),this.found.set(o,Object.assign(i,s))}addControl(o,e){this.
add(o,M(o)??"text",e,{control:D(o)||Mt(o)})}addRegion(o,e,r){this.add(o[0],e,[r],{extent:o,region:!0})}},ee=(t,o)=>o.map(
e=>[t,e]);var wC=300,xC=kt(()=>{let t=o=>!u(o,"nav, aside, header, footer")&&y(o);return new d([...Ft].filter(o=>ct().some(e=>M(e)===
o&&t(e))))});function Sf(t,o,e){if(M(t)==="row")return!0;let r=u(o,Tt);return r&&x(r,t)&&f(r).length<2*f(t).length?!1:M(
t)===e||Ro(t)||p(t).some(i=>Ot(i)&&!x(i,o))&&f(t).length<wC&&Nt(o)===f(o)?!0:!xC().has(e)||X(t,e)}function yC(t,o,e){if(Ft.
has(e)){let r=qo(o,e)??(t.aimsAt("miss")&&!lo(o)?o:null);return r&&Sf(r,o,e)?r:null}return e==="dialog"?oo(o):e==="alert"||
e==="status"?u(o,Tt):u(o,H(e))??(e==="section"?qo(o,"card"):null)}function SC(t,o){let e=u(t,i=>i===o||!Ht(i))??o,r=t.previousSibling instanceof
Text&&/\p{L} \p{Ll}+ $/u.test(t.previousSibling.data),n=!Ht(t)||!r&&(D(t)||Ee(t)),s=f(t).split(`
`).filter(i=>n||i===Nt(t));return[Z(e,D),...s]}function Di(t,o,e){let r=(n,s)=>{let i=e==="row"?or(n):null,a=i?.[0]??yC(
t,n,e);if(!a||!t.covers(a))return;let l=s??Nt(n),I=s===null?[l,...SC(n,a)]:[l],P=Ft.has(e)&&M(a)!==e,V=i||e==="row"&&qm(
a)||ao(a);t.add(V[0],e,ee("prose",I.filter(Boolean)),{line:l,region:!0,guessed:P,extent:V})};for(let n of fo(o,t.roots))
r(n,null);for(let n of t.inside())!$(n,"input")||!it(n)||n.type==="password"||t.aimsAt("see")&&n.closest("tr")?.querySelector(
"th, label")||o.isIn(n.value)&&!gr(n)&&y(n)&&r(n,n.value)}var EC=12,R1=4,TC=8,vC=12,AC=60,CC=40,LC=3;function RC(t,o){if(M(o)==="row")return!1;let[e,r]=Rt(o);return r&&!J(c(e),c(
r))?!0:fo(t,[o]).some(n=>t.is(f(n)))}function kC(t,o){let e=U(o).findLast(H("list")),r=u(o,H("table"))??_(e??null)??_(_(
o))??_(o)??o,n=z=>!x(o,z)&&(c(z).top<c(o).top||s(z)),s=z=>z.matches("[role=columnheader], thead *")&&u(z,H("table"))===r,
i=z=>p(z).filter(at=>at.matches("th, [role=columnheader], thead td")&&n(at)&&t.hasWords(f(at))),[a]=M(r)==="table"?Re(r):
[];if(a&&sn(a))return i(a);let l=i(r);if(l.length)return l;if(p(r).some(ke))return C1(t,o).filter(Ef);let I=i(_(_(r))??r),
P=I.length?I:fo(t,[r]).filter(n).filter(_1).slice(0,1);if(P.length)return P;let V=NC(t,r);return V.length?V:C1(t,o)}function NC(t,o){
let e=U(o,TC).find(i=>ht(i,-1).filter(B).some(f)),r=e&&ht(e,-1).filter(B).find(f);if(!r||Math.abs(c(e).top-c(r).bottom)>
vC)return[];let n=p(r).filter(i=>Q(i)&&y(i));return n.every(i=>J(c(i),c(n[0])))?fo(t,[r]).filter(_1).slice(0,1):[]}function C1(t,o){
let e=r=>t.is(f(r))&&(k1(he(r),o)||_C(r,o));return fo(t,[Fs(o)]).filter(e).slice(-1)}var k1=(t,o)=>!!t&&!!o&&c(t).top<c(
o).top&&u(t,H("table"))===u(o,H("table"))&&Ds(t,o);function N1(t){let o=he(t);if(!o||p(o).some(it))return[];let[e]=Rt(o).
filter(n=>x(n,t)),r=n=>{let[s]=At(c(tt(n)));return c(e).left<s&&s<c(e).right&&k1(o,he(n))};return!e||gt(f(e))!==f(t)?[]:
p(Fs(o)).filter(n=>F(n)&&j(n)&&r(n))}var IC=t=>wt(t)||t.matches(".h1, .h2, .h3, .h4, .h5, .h6"),Ef=t=>K(_(t)??t).filter(
o=>IC(o)&&J(c(o),c(t))).length>=LC;function _C(t,o){let[e,r]=[c(_(t)??t),c(o)];return Math.abs(e.width-r.width)>CC||!Ef(
t)?!1:U(t,R1).flatMap(s=>ht(s,1)).filter(B).filter(s=>c(s).top>=e.bottom).some(s=>x(s,o))}function I1(t){let o=c(t);if(!Ef(
t))return[];let r=p(Fs(t)).filter(n=>it(n)&&j(n)).filter(n=>c(n).top>=o.bottom&&o.left<=c(n).left&&c(n).right<=o.right);
return r.length&&c(r[0]).top-o.bottom<AC?r:[]}var _1=t=>U(t,R1).some(o=>[...ht(o,-1),...ht(o,1)].some(e=>J(c(e),c(o))));
function M1(t){let[o,...e]=Rt(t);return e.some(r=>J(c(r),c(o)))}function MC(t,o){let e=u(o,s=>M1(_(s)??s)&&K(_(s)??s).length>
1),r=e?Rt(_(e)??e).filter(s=>s!==e&&f(s)):[],n=s=>At(c(s))[0]>c(t).left&&At(c(s))[0]<c(t).right;return M(t)!=="cell"&&r.
some(s=>J(c(s),c(o))&&n(s))}function Tf(t,o){let[e]=o,r=o.length>1&&or(e)?.[1]===o[1];if(!r&&RC(t,e))return[];let n=r?o:
ao(e).flatMap(Rt);return[...new d(ao(e).flatMap(s=>kC(t,s)))].flatMap(s=>{let i=c(s).left+Math.min(c(s).width/2,EC),a=L1(
i,n,s);for(;a&&MC(a,s);)a=M1(a)?L1(i,Rt(a),s):void 0;return a?[{cell:a,header:s}]:[]})}function L1(t,o,e){let r=o.filter(
l=>c(l).left<=t&&t<c(l).right),n=u(e,H("cell"))??e,s=l=>Math.abs(c(l).left-c(n).left)+Math.abs(c(l).right-c(n).right),i=n.
getAttribute("aria-colindex"),a=i&&o.find(l=>l.getAttribute("aria-colindex")===i);return a?r.includes(a)||!r.length?a:void 0:
r.sort((l,I)=>s(l)-s(I))[0]}function P1(t){let o=he(t),e=o?Rt(o):[],r=e.find(a=>st(f(a)));if(!o||!r||f(r)!==f(t)||!x(r,t))return[];let[n,s]=p(o).filter(
a=>F(a)&&!Ct(a)&&j(a)),i=e.slice(e.indexOf(r)+1).find(a=>n&&x(a,n));return i&&!s&&f(i)===f(n)?[n]:[]}function vf(t,o){let[
e,r,n]=[Wo(t),c(t),c(tt(o))],s=u(t,z=>x(z,o)),i=z=>e.some(at=>x(at,z));if(!s||!i(s)||!J(r,n))return e;let a=b(s).direction===
"rtl",l=(z,at)=>a?z.left>=at.right:z.right<=at.left;if(l(n,r))return[];let I=z=>Q(z)&&y(z)&&l(c(z),n),P=ht(s,1).filter(B).
filter(i),V=P.findIndex(z=>p(z).some(I));return[s,...V<0?P:P.slice(0,V)]}var PC=120,DC=4,FC=4,D1=/^(on|off|yes|no|(en|dis)abled|(in)?active)$/i;function F1(t,o,e){if(WC(t,o,e)||!o.is(f(e).replace(
/^\d\d?[.)] |\(\w+\)/g,""))||t.aimsAt("choose","set")&&HC(e))return;let r=u(e,"label")?.control;if(r&&j(r)&&!t.aimsAt("c\
hoose"))return;let n=UC(t,e);if(n)t.add(n,"dropdown",[["nearby",f(e)]],{control:!0,guessed:!0});else if(t.aimsAt("conten\
t")){let s=mr(e,o,"next to");if(!s)return;t.add(s.element,M(s.element)??"text",[["nearby",f(e)]],{text:s.text})}else t.aimsAt(
"choose","toggle","set","upload","state")&&VC(t,e)}function Cf(t){let o=ht(t,1).find(e=>st(Yt(e)));return o&&J(c(o),c(t))&&
!D1.test(Yt(o))?o:null}function BC(t){let o=U(t,FC).find(i=>p(i).some(Af)),[e,r]=o?p(o).filter(i=>Af(i)&&!x(i,t)):[];if(!o||
!e||r)return null;let n=Cf(e);return(n?B(n)&&x(n,t):!0)&&gt(Yt(n??o))===f(t)?e:null}function WC(t,o,e){let r=t.query.role===
"checkbox"?"checkbox":"switch";if(t.query.role!==r&&(t.query.role||!t.aimsAt("toggle","set","state")))return!1;let n=Z(e,
X0),s=o.is(n)?BC(e):null;return!s||!R0(s)?!1:(t.add(s,r,[["nearby",n]],{control:!0,guessed:!0}),!0)}var HC=t=>!!t.id&&nt(
document,`select[aria-labelledby~="${CSS.escape(t.id)}"]`).some(y);function Af(t){return u(t,$C)||Qe(t)?!1:D(t)?j(t):y(t)&&
(Mt(t)||Te(t))}var $C=t=>t.matches("a[href]:not([role], [aria-haspopup], [aria-expanded])")&&/^(?!#|javascript:)./i.test(
N(t,"href"));function Lf(t){let o=n=>c(tt(n)).bottom<=c(t).top,e=n=>M(n)==="link"&&J(c(n),c(t))&&f(n).startsWith(`${f(t)}\
 `),r=Wo(t).flatMap(p).find(n=>!x(n,t)&&Af(n)&&!o(n)&&!e(n));return r&&c(tt(r)).top-c(t).top<=PC?r:null}function UC(t,o){
let e=t.query.role==="dropdown";if(!e&&!t.aimsAt("content","set"))return null;let r=(e||u(o,"label"))&&Lf(o);return r&&(k0(
r)||Ss(r))?r:null}function VC(t,o){let e=Lf(o);e&&(t.aimsAt("toggle","set","state")&&GC(o,e)?t.addControl(e,[["nearby",f(
o)]]):jC(t,o,e))}function GC(t,o){let[e]=o.type==="checkbox"?St(o):[],r=e?f(e).split(/\s+/):[];if(!e||!r.every(i=>D1.test(
i)))return!1;let n=u(t,i=>x(i,o)),s=p(n??t).filter(i=>Q(i)&&y(i));return x(e,s[s.indexOf(t)+1]??null)&&!Cf(e)}function jC(t,o,e){
if(R0(e)&&Cf(e))return;let r=D(e)&&f(e)&&!e.matches("[aria-haspopup], [aria-expanded]");if(t.aimsAt("state")&&r&&Ko(e)===
null)return;let n=["nearby",f(o)];(xs(e)||qa(e))&&t.aimsAt("choose","set")?H1(t,vf(o,e),n):F(e)?qC(t,e,o)&&t.addControl(
e,[n]):KC(t,e,n)}var B1=t=>t.localName==="label"&&!t.control,W1=t=>u(t,o=>B1(o)&&m(o).cursor==="pointer"),qC=(t,o,e)=>t.
aimsAt("upload")?o.type==="file"&&!!u(e,B1)&&(y(o)||!W1(e)):t.aimsAt("choose")&&o.localName==="select"&&zC(o,e);function H1(t,o,e){
let[r,n]=o.flatMap(p).filter(i=>F(i)&&j(i));r&&!n&&M(r)==="checkbox"&&!St(r).some(f)&&t.aimsAt("set")?t.addControl(r,[e]):
o.length&&t.addRegion(o,"dropdown",e)}function KC(t,o,e){t.aimsAt("choose")&&(p(o).some(Ct)||Bn(o))||t.add(o,XC(o,t.query.
aim),[e],{control:!0,guessed:!0})}var zC=(t,o)=>f(o).endsWith(":")&&!Eo(t).some(([e])=>e!=="text");function XC(t,o){return o===
"toggle"&&Ko(t)!==null?"switch":o==="choose"?"dropdown":"button"}function $1(t,o){if(!lo(o)&&!u(o,wt))return;let[e,r]=Wo(
o).flatMap(p).filter(n=>it(n)&&j(n));!e||r||t.found.has(e)||!St(e).some(f)&&!N(e,"placeholder")&&t.addControl(e,[["hint",
f(o)]])}function U1(t,o,e){let r=/^.+?(?=[.?:]\s)/.exec(f(e))?.[0];if(!r||!o.is(r))return;let[n,s]=p(e).filter(i=>it(i)&&
j(i));n&&!s&&!St(n).some(f)&&t.addControl(n,[["nearby",r]])}function V1(t,o,e){let r=t.aimsAt("choose")&&o.is(f(e))?Lf(e):
null;if(!r||!(xs(r)||qa(r)))return;let n=vf(e,r);n.flatMap(p).some(i=>H("dropdown")(i)&&j(i))||H1(t,n,["row",f(e)])}function G1(t,o,e){
if(!t.aimsAt("choose","set")||u(e,"label")||!xs(e))return;let r=Z(e,n=>p(n).some(s=>D(s)||s.control));o.is(r)&&t.addRegion(
[e],"dropdown",["nearby",r])}function j1(t,o){let e=W1(o);e&&t.add(e,"button",[["line",Nt(o)]],{control:!0});for(let r of U(
o,DC)){let[n,s]=p(r).filter(l=>l.matches("input[type=file]"));if(s)return;if(!n)continue;let i=J(c(n),c(o))&&It(c(n),c(o))&&
!y(n),a=m(r).borderTopStyle==="dashed"&&!wo(o);(i||a)&&t.addControl(n,ee("line",[Nt(o),f(o)]))}}function q1(t,o,e){if(!(!t.
aimsAt("type","set","choose","toggle")||!o.is(f(e))))for(let r of new d([...N1(e),...I1(e),...P1(e)]))t.covers(r)&&!St(r).
some(f)&&t.addControl(r,[["row",f(e)]])}var YC=6;function K1(t,o){for(let e of t.inside())eL(t,o,e);for(let e of fo(o,t.roots))t.aimsAt("see")&&JC(o,e)||sL(t,o,
e);X1(t)&&rL(t,o)}function JC(t,o){let e=K(o).filter(f),r=s=>f(s).includes(`
`)&&Ho(m(s)),n=(s,i)=>!!i&&r(s)&&r(i)&&t.isIn(`${f(s).split(`
`).at(-1)} ${gt(f(i))}`);return!e.some(s=>t.isIn(f(s)))&&e.some((s,i)=>n(s,e[i+1]))}var z1=t=>t.hasAttribute("aria-label")||
t.hasAttribute("title")||t.hasAttribute("aria-labelledby");function ZC(t,o){let e=M(t);return e==="option"&&t.localName===
"option"?o.aim==="option"||o.role==="option":Se.has(e)||e==="image"||t.localName==="output"||z1(t)}var QC=t=>!F(t)&&!z1(
t)&&!t.firstElementChild&&!bo(t)&&!Xe().has(t)&&t.localName!=="input"&&!t.labels?.length&&/\p{L}{2}/u.test(t.textContent);
function tL(t,o){let e=Ot(t)&&N(t,"aria-labelledby")?u(t,"[aria-level]"):null,r=e&&o0(e);return!!r&&!x(t,r)&&o.is(Z(r,D))}
var X1=t=>t.aimsAt("click","point")&&(t.query.role==="icon"||!/[\p{L}\p{N}]{2}/u.test(t.query.name??"")),oL=(t,o)=>D(o)&&
X1(t)?Ii(o):[];function eL(t,o,e){if(t.query.role==="image"&&e.localName==="svg"&&nL(t,o,e),!ZC(e,t.query)||QC(e)&&!o.hasWords(
e.textContent)||!j(e)||!t.query.role&&tL(e,o))return;let r=D(e),n=[...ko(e),...oL(t,e)].filter(([s,i])=>o.hasWords(i)&&(s!==
"text"||r));!n.length||Ke(e)||(r||M(e)==="image"||!u(e,D))&&t.addControl(e,n)}function rL(t,o){let e=t.inside().filter(n=>n.
matches("i, svg, span[class*=icon]")).filter(n=>!u(n,D)||Fr(n)&&Qe(n)).filter(n=>Ii(n).some(([,s])=>o.is(s))&&y(n)),r=e.
filter(n=>u(n,Mt));for(let n of r.length||t.found.size?r:e)t.add(n,"icon",Ii(n),{guessed:!0})}function nL(t,o,e){let r=Eo(
e).filter(([n,s])=>n!=="text"&&o.hasWords(s));r.length&&j(e)&&t.add(e,"image",r)}function sL(t,o,e){if(iL(t,e))return;t.
aimsAt("upload")&&j1(t,e),q1(t,o,e),aL(t,o,e),G1(t,o,e);let r=lL(e);if(r&&t.covers(r)&&uL(t,e,r),r&&t.found.has(r)&&!cL(
e,t.query.role))return;let n=fL(e,t.query.role);bL(t,e,n),r||(n?V1:F1)(t,o,e),!(r&&D(r)||!t.aimsAt("type"))&&(o.is(f(e))?
$1(t,e):U1(t,o,e))}function iL(t,o){if(!t.aimsAt("click","point","expand"))return!1;let e=u(o,ps),r=e??Ep(o);if(!r||t.aimsAt(
"expand")&&!Ct(r))return!1;e?.control&&t.found.delete(e.control);let n=!!(e??wo(r));return t.add(r,e?"button":"text",[["\
line",Nt(o)]],{control:n}),!0}function aL(t,o,e){if(!t.aimsAt("anchor"))return;let r=Z(e,D);r!==f(e)&&!D(e)&&o.is(r)&&t.
add(e,"text",[["prose",r]],{line:Nt(e)})}var cL=(t,o)=>o==="cell"||o==="alert"||o==="status"||!!u(t,wt);function fL(t,o){
return o==="cell"?u(t,H("cell")):u(t,o==="alert"||o==="status"?Tt:wt)}function lL(t){let o=wo(t);return!o||D(o)||Ko(o)!==
null?o:u(t,e=>{let r=_(e);return e===o||!r||M(r)==="list"||f(r)!==f(e)&&Ee(e)})}function uL(t,o,e){let r=Nt(o);if(F(e)&&
!Ct(e))t.add(o,wt(o)?"heading":"text",[["prose",f(o)]],{line:r});else{let n=f(e).includes(r)?r:f(e),s=n.includes(`
`)&&f(e).startsWith(n)?[gt(n)]:[];t.aimsAt("click")&&hL(o,e)&&s.push(f(o));let i=[...dL(o,e),...mL(o,e)],a=[...ee("line",
[n,...s]),...ee("nearby",i)];t.add(e,pL(t,e),a,{line:r,control:!0})}}function pL(t,o){if(t.aimsAt("choose","set")&&Qr(o))
return"dropdown";let e=t.query.role??(t.aimsAt("toggle")?"checkbox":null);return M(o)??(e&&Lr.has(e)&&Ko(o)!==null?e:"te\
xt")}function dL(t,o){let e=gt(Z(o,r=>!x(r,t)&&X0(r)));return e===gt(f(o))?[]:[e]}function mL(t,o){let e=t.nextElementSibling;
return!e||!o.matches("li, [role=option]")||!f(o).startsWith(f(t))?[]:c(e).left-c(t).right>YC&&m(e).color!==m(t).color?[f(
t)]:[]}var hL=(t,o)=>o.matches("summary, [aria-expanded]")&&!Qr(o)&&f(o).startsWith(f(t));function gL(t,o,e){return o?o===
u(t,wt)?"heading":Tt(o)??M(o)??"text":e==="heading"&&ii(t)?"heading":"text"}function bL(t,o,e){let r=e??o,n=t.aimsAt("cl\
ick","point")&&Q(r)?[gt(f(r))]:[],s=ee("prose",[f(r),Z(r,Pt),...n]);t.add(r,gL(o,e,t.query.role),s,{line:Nt(o)})}var OL=.45,wL=.7,xL=.6,Fi=60,Rf=200,Z1=t=>t==="header"||t==="footer"||t==="sidebar",yL=t=>/^(fixed|sticky)$/.test(m(t).position);
function kf(t){let{width:o,height:e}=c(t);return e>o&&o<OL*document.documentElement.clientWidth}function Q1(t,o){let{top:e,
bottom:r,left:n,right:s,width:i,height:a}=c(t),{clientWidth:l,clientHeight:I,scrollHeight:P,scrollTop:V}=document.documentElement;
if(o==="sidebar"){let dt=Math.min(Math.abs(n),Math.abs(l-s));return kf(t)&&a>wL*I&&dt<Fi}if(a>Rf||i<xL*l)return!1;let[z,
at]=u(t,yL)?[0,I]:[-V,P-V];return Math.abs(o==="header"?e-z:at-r)<Fi}var Y1=(t,o)=>new RegExp(`(^|\\s)((${Dl})-)?${o}(\\s\
|$)`).test(mo(t));function J1(t,o){let e=o!=="footer"&&t.matches("nav, [role=navigation]");return o==="sidebar"?(e||X(t,
Y.sidebar))&&kf(t):!e&&!X(t,o==="header"?Y.topBar:Y.bottomBar)?!1:Q1(t,o)&&!oo(t)&&!p(t).some(H(o))}function tO(t,o){if(!Z1(
o)||Tt(t))return!1;let e=r=>M(r)===o||Y1(r,o)||J1(r,o);return Y1(t,o)||J1(t,o)&&!u(_(t),e)}function SL(t){let[o,{clientWidth:e,
scrollTop:r}]=[c(t),document.documentElement];return Math.min(Math.abs(o.left),Math.abs(e-o.right))>Fi||o.height<Rf||o.top+
r>Rf?!1:kf(t)&&K(t).filter(H("menu")).length>1?!0:K(_(t)??t).map(c).some(s=>s.width>2*o.width&&J(s,o)&&!It(s,o))}function oO(t){
if(!Z1(t))return[];let o=n=>Xt(n)||/^[1-9]/.test(m(n)[c(n).left>Fi?"borderLeftWidth":"borderRightWidth"]),e=n=>!M(n)||t===
"sidebar"&&M(n)==="header",r=n=>(Q1(n,t)&&o(n)||t==="sidebar"&&SL(n))&&y(n)&&!oo(n);return sr(ct().filter(n=>e(n)&&r(n)&&
!u(n,Tt)&&p(n).some(mt)))}var eO=6,EL=H("button","link"),TL=H("list","table"),vL=H("list","table","form");function rO(t,o){if(Ft.has(o)){let e=o===
"row"&&t.query.within?Bm(t.roots):null;for(let r of e??xc(t.roots,o).map(ao))t.add(r[0],o,[],{extent:r})}else if(o==="di\
alog"){let e=t.inside(),r=Po().length||!t.aimsAt("scope")?Po():Pp();for(let n of r)e.includes(n)&&t.add(n,o)}else o==="a\
lert"||o==="status"||o==="text"?(PL(t,o),o==="alert"&&ML(t)):(AL(t,o),CL(t,o))}function AL(t,o){if(o==="dropdown"&&NL(t),
(o==="checkbox"||o==="switch")&&IL(t,o),o==="icon"&&t.aimsAt("click","point")&&kL(t),o==="menu")for(let e of t.inside().
filter(WL))t.add(e,o);for(let e of t.inside())t.found.has(e)||$L(t,e,o)}function CL(t,o){if(o==="field"&&!t.found.size&&
RL(t),!(t.found.size||t.query.within))for(let e of[...oO(o),...LL(t,o)])t.add(e,o,[],{guessed:!0})}function LL(t,o){if(o===
"list")return t.aimsAt("scope")?Qm(t.inside()):[];let e=o==="table"?Bs(t.inside()):[],r=u(_(e[0]??null),n=>e.every(s=>x(
n,s)));return r?[r]:[]}function RL(t){let[o,[e]]=[ft(),t.roots];o&&it(o)&&M(e)==="cell"&&u(o,ot)&&Bt(c(o),c(e),eO)&&Bt(c(
e),c(o),eO)&&t.addControl(o,[])}function kL(t){let o=e=>EL(e)&&!f(e)&&!!e.querySelector("svg, i, img");for(let e of t.inside().
filter(o).filter(y))t.add(e,"icon",[],{control:!0,guessed:!0})}function NL(t){let o=!!(t.query.within??t.query.anchor),e=t.
inside().filter(r=>Qr(r)||o&&Ss(r));for(let r of e.filter(j))t.add(r,"dropdown",[],{control:!0,guessed:!0})}function IL(t,o){
for(let e of t.inside().filter(R0))t.add(e,o,[],{control:!0,guessed:!0})}var _L=t=>Q(t)&&Je.test(t.textContent)&&c0(t)&&
!u(t,o=>Tt(o)||o.matches("tr, li, pre"));function ML(t){let o=t.aimsAt("see","miss")&&!t.found.size?a1():null;o&&t.covers(
o)&&t.add(o,"alert",[],{guessed:!0})}function PL(t,o){for(let n of t.inside()){let s=Tt(n)??(o==="alert"&&_L(n)?"alert":
null);!s||!y(n)||!(f(n)||t.aimsAt("content"))||t.add(n,s,[],{guessed:M(n)!==s||!f(n)})}let[e,r]=t.roots;o==="text"&&!t.found.
size&&!r&&e!==document.documentElement&&t.add(e,"text")}function DL(t,o){if(j(o)||TL(o)&&!Lt(o))return!0;let e=_(o);return t.
aimsAt("upload")&&o.type==="file"&&!!e&&y(e)}function FL(t){let o=tt(t);if(o===t||f(o))return!1;let e=p(o).filter(y),r=e.
filter(n=>n.localName==="svg");return r.length>0&&r.every(n=>/^rgba\(.*, 0\)$/.test(m(n).color))&&!e.some(Xt)}function BL(t){
if(FL(t))return!0;if(m(t).opacity!=="0")return!1;let o=p(_(t)??t).slice(1).filter(e=>e!==t);return o.length>0&&!o.some(y)}
var WL=t=>X(t,Y.menu)&&m(t).position==="absolute"&&y(t)&&p(t).slice(1).some(D)&&!p(t).some(H("menu"));function HL(t,o,e){
let r=M(o)??(o.localName==="svg"&&t.aimsAt("miss")?"image":null);if(e==="editor"&&r==="field"&&o.localName==="textarea")
return e;let n=Se.has(e)&&Se.has(r)&&o.localName!=="option";return r===e||n?r:(!r||r==="menu"||e==="sidebar")&&tO(o,e)?e:
null}function $L(t,o,e){let r=HL(t,o,e);if(!r||!DL(t,o)||Ke(o))return;let n=vL(o)&&!!u(_(o),"nav, aside, header, footer,\
 [role=navigation]"),s=H("header","footer")(o)&&!!u(o,"article, section")&&!t.query.within,i=r==="button"&&Zb(o),a=r!==M(
o)||n||s||i||BL(o);if(M(o)==="table"){let l=Re(o);t.add(l[0],r,[],{extent:l,guessed:a||UL(o)})}else t.add(o,r,[],{control:D(
o),guessed:a})}function UL(t){let o=t.localName==="table"?[]:p(t).filter(H("row"));return o.length>0&&o.every(e=>ae(e).length===
1)}function nO(t,o){if(!/^[a-z]+( [a-z]+)?$/i.test(o))return;let e=ju.test(o),r=e?Y.spinner:o.toLowerCase().replace(" ",
"-");for(let n of t.inside())(e&&(vo(n)==="progressbar"||n.matches(Wt.spinner)||bm().has(n)||ym(n))||X(n,r))&&y(n)&&t.add(
n,t.query.role??"image",[["aria",o]])}function VL(t,o){let e=f(t).split(`
`).map(co).filter(Boolean);return co(o)?e.some(r=>co(o).includes(r)):!e.length}function sO(t,o,e){let{role:r}=t.query;if(!Se.
has(r)&&r!=="heading"&&!(r===null&&t.aimsAt("click","point")))return;let n=[...t.found.values()],s=e.match(/\p{S}/gu)??[],
i=([,a])=>o.is(a)&&s.every(l=>a.includes(l));if(!n.some(({control:a,names:l})=>a&&l.some(i)))for(let a of t.inside()){if(!(r?
M(a)===r:D(a))||F(a)||!VL(a,e)||!j(a))continue;let I=ud(a);o.is(I)&&t.addControl(a,[["title",I]])}}var GL=4,jL=H("table","list","row","item","card"),iO=t=>t==="dialog"?me:H(t);function aO(t,o,e){let r=iO(e);for(let n of t.
inside()){let s=Nf(n).find(a=>a&&o.hasWords(a));if(!s||Lt(n)||D(n)&&!n.matches("[role=listbox]"))continue;let i=M(n)==="\
table"?Re(n):[n];t.addRegion(i,r(n)?e:"section",["aria",s])}for(let n of fo(o,t.roots))t.aimsAt("drop")&&!t.query.role&&
KL(n)||o6(t,n,e)}var qL=(t,o)=>!t.matches("li, [draggable=true]")&&c(t).height>GL*c(o).height;function KL(t){let o=r=>r.
matches("li, [role=listitem], [draggable=true]")||Ro(r)&&!lo(t),e=r=>co(Z(r,n=>D(n)&&!x(n,t)))===co(f(t));return!u(t,wt)&&
!!u(t,r=>o(r)&&e(r)&&!qL(r,t))}var Nf=t=>[...So(t),N(t,"aria-label"),t.localName==="iframe"?N(t,"title")||N(t,"name"):""];
function zL(t){let o=u(t,r=>wt(r)||r.matches("legend, caption, summary"))??t;return u(t,r=>D(r)||k0(r))&&o===t&&!ai(t)?null:
o}function cO(t){let o=u(t,"td, th, [role=columnheader]");return!!o&&!o.querySelector("table")}var XL=(t,o)=>cO(t)||o.length===
1&&f(o[0])===f(t);function YL(t,o,e){if(e==="section")return{extent:o,role:e};let r=iO(e),n=sr(o.flatMap(p).filter(a=>r(
a)&&!Lt(a))),s=e==="table"&&n.length?Re(n[0]):n.slice(0,1);if(n.length&&n.every(a=>s.includes(a)))return{extent:s,role:e};
let i=e==="form"&&!n.length&&u(t,r);return{extent:o,role:i?e:"section"}}function fO(t){let[o,e]=[t.closest("th, td"),t.closest(
"table")];return o&&e?.rows[0].cells.length===1&&e.rows[0].cells[0]===o&&e.rows.length>1&&(o.matches("th, [colspan]")||lo(
t))?e:null}var JL=(t,o)=>!!fO(t)||lo(o)>0&&!cO(t)&&!u(t,"li");function ZL(t,o){if(u(o,Tt))return!0;let e=Z(o,r=>Pt(r)||D(
r)).replace(/\([^)]*\)/,"");return t.aimsAt("see")&&!Gt(t.query.name??"").is(e)}function QL(t){let[o,e]=K(t).filter(n=>f(
n)&&!D(n)),r=!!e&&J(c(o),c(e))&&!Q(t);return jL(t)||r||Bo(t).filter(f).length>1}function t6(t,o,e,r){let n=e.flatMap(p).
filter(s=>!x(r,s)&&(!x(s,r)||M(s)===o)&&!Lt(s));return o==="form"?n.some(s=>F(s)||M(s)===o):o!=="table"&&o!=="list"?!0:n.
some(QL)||t.aimsAt("miss")&&n.filter(Q).length>1}function o6(t,o,e){let r=zL(o);if(!r||e==="dialog"&&!oo(o))return;let n=e===
"section"?Wm(o):[];n.length?t.addRegion(n,e,["label",f(o)]):e6(t,o,r,e)}function e6(t,o,e,r){let n=r==="dialog"?oo(o):null,
s=n??fO(o),i=s?[s]:Wo(e),a=JL(o,e)?"label":"nearby";if(a==="nearby"&&!n&&(XL(o,i)||ZL(t,e)))return;let l=YL(o,i,r);if(!(t.
aimsAt("see","miss")&&!t6(t,r,i,e)))for(let I of r6(e,o))t.addRegion(l.extent,l.role,[a,I])}function r6(t,o){let e=Z(t,n=>Pt(
n)||D(n)),r=ai(o)&&Ee(o)&&f(t).startsWith(f(o));return new d([f(t),e,...r?[f(o)]:[]])}function n6(t,o){if(!t.aimsAt("sta\
te")||o.matches("[aria-selected], [aria-checked], [aria-expanded]"))return o;let[e,r]=p(o).filter(n=>F(n)&&j(n)||R0(n));
return e&&!r?e:o}function lO(t,o,e){let[r]=t.roots,n=Tf(o,t.roots);for(let{cell:s,header:i}of n)t.add(n6(t,s),e,ee("labe\
l",[f(i),Z(i,Pt)]));if(!(n.length||M(r)==="row"))for(let s of fo(o,t.roots)){if(!o.is(f(s))&&!f(s).includes(":"))continue;
let i=mr(s,o,"next to");!i||!t.covers(i.element)||t.add(i.element,e,[["label",f(s).split(":")[0]]],{text:i.text})}}function uO(t,o){
for(let e of t.inside()){if(!e.matches("fieldset, [role=radiogroup], [role=group]")||!e.querySelector("[type=radio], [ro\
le=radio], [aria-pressed]"))continue;let r=e.querySelector("legend")?.textContent??"",n=[...Nf(e),r].filter(s=>s&&o.hasWords(
s));n.length&&y(e)&&t.add(e,"dropdown",ee("label",n),{region:!0})}}function pO(t,o){for(let{cell:e,header:r}of Tf(o,t.roots)){
let[n,s]=p(e).filter(i=>F(i)&&j(i));n&&!s&&!St(n).some(f)&&t.addControl(n,[["row",f(r)]])}}function dO(t,o){for(let e of t.
inside().filter(bt)){let r=Ks(e);if(r?.parts[0][0]!==e)continue;let n=u(r.around,"fieldset, [role=group]"),s=n?.querySelector(
"legend"),a=[...n&&p(n).filter(F).length===r.parts.length?Nf(n).concat(s?f(s):[]):[],...zr(r.around)].filter(l=>l&&o.is(
l));a.length&&t.addControl(e,ee("label",a))}}var mO=Co("section","form","table","list","menu","dialog","frame","sidebar","header","footer"),s6=/^((expand|collapse) )?(arrow|caret|chevron|triangle|expander|expand|collapse|plus)$/i;
function hO(t,o){let{name:e,role:r,containing:n}=t.query,s=i6(t);if(s)for(let i of s)t.add(i,M(i)??"text",[],{control:!0});else
r==="page"?t.add(document.body,r,[],{region:!0}):o&&e===null&&(r==="text"||r==="cell")?a6(t,o,r):n!==null?Di(t,Gt(n),r):
e===null?rO(t,r):(l6(t,e),s6.test(e)&&t.aimsAt("click","point")&&c6(t,e,o))}function i6(t){let{css:o,test_id:e,role:r}=t.
query;if(o){let a=l=>j(l)||t.aimsAt("upload")&&l.type==="file";return t.inside().filter(l=>l.matches(o)&&a(l))}if(e)return t.
inside().filter(a=>G0.some(l=>a.getAttribute(l)===e)&&j(a));let n=r&&vn.get(r),s=a=>r==="password field"||r==="log-in bu\
tton"||!t.aimsAt("miss")||s1(a)&&!uo(a),i=r==="button that accepts cookies"&&t.aimsAt("miss")?n1():null;return i&&j(i)&&
!uo(i)?[i]:n?n().filter(a=>t.covers(a)&&s(a)):null}function a6(t,o,e){let{anchor_name:r,relation:n}=t.query,s=mr(o,Gt(r??
f(o)),n);s&&t.add(s.element,e,[],{text:s.text,placed:!0})}function c6(t,o,e){let r=e??(t.query.within?t.roots[0]:null),n=r&&
va(r);n&&t.add(n,"button",[["hint",o]],{control:!0,placed:!0})}function f6(t){let{role:o}=t.query;return mO.has(o)?o:o===
"column"||!o&&t.aimsAt("scope","drop")?"section":null}function l6(t,o){let{role:e,within:r}=t.query,n=Gt(o);if(e&&Ft.has(
e)){Di(t,n,e);return}r&&(e==="column"||e==="cell")&&lO(t,n,e);let s=e==="column"&&!!r&&t.roots.some(i=>Ft.has(M(i)));!t.
found.size&&!s&&p6(t,n,o)}var u6=t=>!!t.query.within&&(t.aimsAt("type","set","choose","toggle")||Hn.has(t.query.role))&&
t.roots[0].localName!=="tr"&&![...t.found.keys()].some(F)&&t.roots.every(o=>J(c(o),c(t.roots[0])))&&!!(or(t.roots[0])??he(
t.roots[0]));function p6(t,o,e){let{role:r,quoted:n}=t.query,s=f6(t);s&&aO(t,o,s),!r&&t.aimsAt("scope")?Di(t,o,"item"):(!mO.
has(r)||t.aimsAt("click","expand","choose","point"))&&K1(t,o),sO(t,o,e),t.aimsAt("miss")&&!n&&nO(t,e),t.aimsAt("choose",
"set","content")&&uO(t,o),t.aimsAt("set")&&dO(t,o),u6(t)&&pO(t,o)}var m6=/^\s*(?:window\.|document\.)?location(?:\.href)?\s*=\s*(["'])([^"'\\]+)\1\s*;?\s*$/;function An(t){let o=Mo(t.within),
e=et(t.anchor);if(!o||t.anchor&&!e)return null;let r=new Pi(t,o);hO(r,e),r.found.size||Vn(),r.aimsAt("choose","set")&&x6(
r);let n=r.aimsAt("see","miss")&&((t.name??t.containing)!==null||Ft.has(t.role)),s=[...r.found.values()].filter(a=>!(n&&
E6(a))).filter(a=>!(t.aim==="see"&&(h6(a)||g6(t,a)))).filter(a=>!w6(r,a)).filter(a=>!y6(r,a)),i=ki(r.aimsAt("miss")?s:T6(
s));return i.flatMap(a=>{let l=e&&!a.placed?Ri(e,a.element,t.relation):[0,0];return l?[{...v6(r,a,i.length),distance:l}]:
[]})}function h6({element:t,role:o,control:e,lines:r}){if(o==="image"?lh(t):uh(t))return!0;let n=o==="dialog"?be([t]):null;
if(n!==null&&!st(n))return!0;let s=tt(t);return Ft.has(o)&&ot(s)&&O6(s)?!0:(o==="image"||!!e&&(!r.length||D(t)))&&ln(s)}
function g6({name:t,containing:o,role:e},{element:r,control:n}){let s=t??o;return s?Ft.has(e)?Jm(r,s):!!n&&b6(s,r):!1}function b6(t,o){
let[e,r]=[t,f(o)].map(n=>n.toLowerCase()).sort((n,s)=>n.length-s.length);return/^[a-z]{3,}$/.test(e)&&new RegExp(`^(un${e}\
|${e.replace(/e$/,"")}(ed|ing))$`).test(r)}var O6=t=>ln(t)&&!!u(Qo(t),o=>_(o)===_(t)),w6=(t,{element:o,control:e})=>!!e&&
t.aimsAt("click")&&t.roots.length===1&&p1(o,t.roots[0]);function x6({found:t}){for(let o of[...t.values()]){let e=L0(o.element),
r=e?[...t.values()].filter(n=>n.control&&x(e,n.element)):[];for(let n of r.filter(s=>S6(o,s)))o.names.push(...n.names),t.
delete(n.element)}}var y6=(t,{element:o})=>(t.aimsAt("toggle")||Lr.has(t.query.role))&&!t.aimsAt("miss")&&o.matches("but\
ton[aria-expanded]:not([aria-pressed], [aria-checked])")&&[...t.found.keys()].some(e=>Ct(e)&&J(c(tt(e)),c(o))),S6=(t,o)=>t.
names.some(([,e])=>o.names.some(([,r])=>r===e)),E6=({element:t,extent:o})=>(o??[tt(t)]).every(uo);function T6(t){let o=t.
map(({element:r})=>r).filter(F),e=new d(o.map(r=>N(r,"aria-controls")));return t.filter(({element:r})=>!(r.id&&e.has(r.id)))}
function v6(t,o,e){let{element:r,role:n,names:s,lines:i,text:a,control:l,region:I,guessed:P}=o,V=cs(o.extent??[r]),z=u(_(
r),at=>t.found.has(at));return{ref:V,role:n,names:s,lines:i,text:a,control:l,region:I,guessed:P,around:z&&rt(z),parent:e>
1&&t.aimsAt("scope")?rt(_(r)??r):null,drawn_as_asked:e>1&&!!l&&Qb(r,t.query.role),does:e>1?I6(r):null,focused:ft()===r,typable:it(
r),upload:r.type==="file",expands:t.aimsAt("expand")&&!!ns(r),wordless:!f(r)&&!Ie(r),...L6(t,o,e),...t.aimsAt("see","mis\
s")?C6(t,o):k6(t,o,e),...t.aimsAt("see","miss","scope","anchor")?{}:N6(o,V,e),...A6(t,r)}}function A6(t,o){let e={undrawn_columns:t.
aimsAt("content")&&!!yi(o)},n=(t.query.anchor?[]:xi(t.roots)).find(({list:s})=>s!==o&&x(s,o));return n?{...e,undrawn:!0,
undrawn_above:n.above,undrawn_below:n.below}:e}function C6({query:t},{element:o,extent:e,role:r,lines:n}){return n.length?
{painted:t.aim==="see"?be(e??[o]):null}:t.name!==null||!Ft.has(r)?{}:{placeholder:(e??[o]).every(Ws),undrawn:Zm(o)}}var L6=(t,{
element:o,role:e,extent:r},n)=>t.aimsAt("see","content")&&n<=3&&!r?{patch:d1(o,e)}:{};function R6(t){let o=M(t)==="dropd\
own"?zt(t,N(t,"aria-controls")):null;return!!o&&y(o)&&!Vt(o)}var k6=(t,{element:o,control:e},r)=>({behind:Vt(tt(o))&&!(t.
aimsAt("choose","set")&&R6(o)),uninvited:r>1&&!mf&&!!Do(),label:e&&r<=50?ut(o):""});function N6({element:t,control:o},e,r){
let n=Ci(t);if(!(r===1||r<=3&&o))return{dialog:n};let i=!!Y0(t);return{dialog:n,inspection:ar(e),clear:i,sliding:!i&&Bn(
tt(t))}}function I6(t){let[,,o]=m6.exec(N(t,"onclick"))??[];return t.onclick?o?`link ${T.parse(o,t.baseURI)?.href}`:null:
t.localName==="a"&&/^(?!#$|#!$|javascript:)./i.test(N(t,"href"))?`link ${Pr(t)}`:!t.form||t.type!=="submit"||u(t,"tr, li")?
null:N(t,"name")?`submit ${rt(t.form)} ${t.name}=${t.value} ${N(t,"formaction")}`:t.localName!=="input"?null:`submit ${rt(
t.form)} ${t.outerHTML.replace(/ class="[^"]*"/,"")}`}var OO=new h,Bi=t=>(t&&OO.get(t))??0;function bO(t){t&&OO.set(t,Bi(t)+1)}function wO(){let t=["insertRule","deleteRule",
"addRule","removeRule","replace","replaceSync"];for(let o of t)pt(CSSStyleSheet.prototype,o,(e,r,n)=>{let s=e();return bO(
n),s});for(let o of["insertRule","deleteRule"])pt(window.CSSGroupingRule?.prototype,o,(e,r,n)=>{let s=e();return bO(n.parentStyleSheet),
s})}function If(t){try{return[...t.cssRules].map(o=>o.cssText).join(`
`)}catch{return null}}function xO(t,o){let e=/^https?:/.test(o.href??""),r=Bi(o)||o.href&&!e?If(o):null;return r!==null?
[r,e?o.href??"":""]:[e?`@import url("${o.href}");`:t.textContent??"",""]}var _6=9,M6=new g([["http://www.w3.org/2000/svg","svg:"],["http://www.w3.org/1998/Math/MathML","math:"]]),P6=new d(["scr\
ipt","noscript","template","meta","base","link","style","source","track","param"]),D6=new d(["iframe","frame","canvas","\
video","audio","object","embed","textarea"]),F6=/^(on.+|src(set|doc)?|(form)?action|ping|nonce|integrity|data|cite|poster|background|(xlink:)?href)$/,
B6=/^(class|id|style|for|part|slot|title|alt|placeholder|label|aria-.+)$/,yO=/token|secret|csrf|xsrf|passw|api-?key|session|nonce|signature|captcha/,
W6=/^\s*[{[]|^.{100}|(?=[a-z]*\d)(?=\d*[a-z])[a-z\d]{16}|\w{32}/is,H6=/^[\w.+/=-]{20,}$/,$6=/token|secret|passw|(api|access|private|licen[cs]e)[ _-]?key/i,
U6=100,V6=new d(["hidden","checkbox","radio","image"]),G6="\u2022\u2022\u2022\u2022\u2022\u2022\u2022\u2022",SO=t=>t.sheet,
EO=t=>!("nodeType"in t),_f=new h,j6=0;function Mf(t){return t?(_f.has(t)||_f.set(t,++j6),`${_f.get(t)} ${Bi(t)} ${t.disabled}`):
""}function TO(t){return EO(t)?()=>Mf(t):B(t)?$(t,"input")||$(t,"textarea")?()=>`${AO(t)} ${CO(t)} ${t.value}`:$(t,"img")?
()=>`${t.currentSrc} ${t.naturalWidth} ${t.complete}`:$(t,"canvas")?()=>`${t.offsetWidth} ${t.offsetHeight}`:$(t,"style")||
$(t,"link")?()=>Mf(SO(t)):null:()=>[...t.adoptedStyleSheets].map(Mf).join()}function vO(t,o){if(EO(t))return["#sheet",{media:t.
media.mediaText},[t.disabled?"":If(t)??""]];if(B(t))return q6(t,o);let e=[...Pf(t),...t.adoptedStyleSheets];if(t.nodeType!==
_6)return["#shadow-root",{},e];let r=k("(prefers-color-scheme: dark)").matches?"dark":"light";return["#document",{mode:document.
compatMode,scheme:r,base:document.baseURI},e]}function q6(t,o){let[e,r]=[t.localName,SO(t)];if((e==="style"||e==="link")&&
r&&!r.disabled&&!t.matches("[rel~=alternate]")){let[a,l]=xO(t,r);return["style",{media:r.media.mediaText,...l&&{base:l}},
[a]]}if(P6.has(e))return["template",{},[]];let n=M6.get(t.namespaceURI??"")??"",s={...K6(t,!!n),...z6(t,o)};if(D6.has(e))
return[n+e,s,[]];if(o&&t.textContent?.trim())return[n+e,s,[o]];let i=bo(t);return[n+e,s,i?[i,...Pf(t)]:Pf(t)]}function Pf(t){
let o=[];for(let e=t.firstChild;e;e=e.nextSibling)ro(e)?o.push(e.data):B(e)&&o.push(e);return o}function K6(t,o){let e={};
for(let r of t.getAttributeNames()){let n=t.getAttribute(r)??"";if((r==="href"||r==="xlink:href")&&(e.href=o&&!$(t,"a")?
n:"#"),F6.test(r))continue;let s=B6.test(r)||o&&!r.startsWith("data-");e[r]=s||!(yO.test(r)||W6.test(n))?n:""}return e}function z6(t,o){
return $(t,"input")||$(t,"textarea")?Y6(t,o):$(t,"img")&&t.currentSrc?J6(t):$(t,"video")&&t.poster?{poster:t.poster}:$(t,
"canvas")?{width:String(t.offsetWidth),height:String(t.offsetHeight)}:{}}function X6(t){if(!H6.test(t.value??""))return!1;
let o=["name","id","aria-label","placeholder"].map(r=>t.getAttribute(r)),e=[...t.labels??[]].map(r=>r.textContent);for(let r=t.
parentElement;r?.querySelectorAll("input, textarea").length===1;r=r.parentElement){let n=(r.textContent??"").replace(/\s+/g,
" ");if(n.length>U6)break;e.push(n)}return $6.test([...o,...e].join())}var AO=t=>!!t.value&&(t.type==="password"||X6(t)||
/disc|circle|square/.test(b(t).getPropertyValue("-webkit-text-security"))),CO=t=>yO.test(`${t.getAttribute("name")} ${t.
id}`.toLowerCase())&&!t.checkVisibility();function Y6(t,o){return t.type==="image"?{value:"",src:t.getAttribute("src")??
""}:V6.has(t.type??"")||!t.value||CO(t)?{value:""}:t.type==="file"?{value:r0(t).join(`
`)}:{value:AO(t)?G6:o??t.value}}function J6(t){if(t.complete&&!t.naturalWidth)return{src:"data:image/png,"};let e=(t.currentSrc!==
t.src||t.srcset)&&t.naturalWidth&&!t.matches("[width], [height]");return{src:t.currentSrc,...e&&{width:String(t.naturalWidth)}}}var Z6=12,Q6={subtree:!0,childList:!0,attributes:!0,characterData:!0},RO=Object.entries({checked:":checked",indeterminate:"\
input[type=checkbox]:indeterminate",modal:"dialog:modal","popover-open":"[popover]:popover-open",hover:":is(*):hover",focus:"\
:focus","focus-visible":":focus-visible","focus-within":":focus-within","user-invalid":":user-invalid",undefined:":not(:\
defined)"}),tR=`:is(${RO.map(([,t])=>t).join()})`,$e=new h,Ff=new d,Wi=new w,kO=new d,Bf=new d,Wf=new d,LO=!1;function NO(t){
for(let{target:o,addedNodes:e}of t){let r=ro(o)?o.parentNode??o:o;$e.has(r)&&Ff.add(r);for(let n of e)Wi.add(n)}}var IO=new MutationObserver(
NO);function oR([t,o,e],[r,n,s]){let i=Object.keys(o);return t===r&&i.length===Object.keys(n).length&&e.length===s.length&&
i.every(a=>o[a]===n[a])&&e.every((a,l)=>a===s[l])}function eR(t,o){let[e,r,n]=vO(t,o),s=TO(t);return{node:[e,r,n.map(i=>typeof i==
"string"?i:C0(i))],parts:n.filter(i=>typeof i!="string"),stamp:s,stamped:s?.(),shownInstead:o}}function Hi(t){for(let o of t)
"isConnected"in o&&!o.isConnected&&t.delete(o);return[...t]}function rR({target:t}){B(t)&&Bf.add(t)}function nR(){let t=Hi(
Bf).filter(o=>o!==document.scrollingElement).map(o=>[o,o.scrollLeft,o.scrollTop]);return t.unshift([document,_t.scrollX(),
_t.scrollY()]),t.filter(([,o,e])=>o||e).map(([o,e,r])=>[C0(o),Math.round(e),Math.round(r)])}function sR(){let t={};for(let o of Hi(
Wf).flatMap(e=>[...e.querySelectorAll(tR)]))for(let[e,r]of RO)o.matches(r)&&(t[e]??=[]).push(C0(o));return t}var iR=([t,
,o],e)=>t!=="style"&&o.some(r=>typeof r=="string"&&r.trim()&&!e?.[2].includes(r)),Df=class{nodes={};appeared=[];constructor({
fields:o,most_nodes:e},r){this.standIns=new g(Object.entries(o).map(([n,s])=>[et(n),s])),this.room=e,this.mostAppeared=r?
0:Z6}hasChanged(o){let e=$e.get(o);return!!e&&(e.shownInstead!==this.standIns.get(o)||e.stamp?.()!==e.stamped)}stale(){let o=[
...this.standIns.keys()].filter(n=>n!==null),e=Pe().filter(n=>!Wf.has(n)).map(n=>n.host),r=[...Hi(kO),...o].filter(n=>this.
hasChanged(n));return Hi(new d([...Ff,...e.filter(n=>$e.has(n)),...r]))}noteChange(o,e,r){this.nodes[C0(o)]=e,this.appeared.
length<this.mostAppeared&&B(o)&&iR(e,r)&&o.checkVisibility({visibilityProperty:!0})&&this.appeared.push(C0(o))}visit(o,e){
if(--this.room<0)return;e=Wi.delete(o)||e;let[r,n]=[$e.get(o),eR(o,this.standIns.get(o))];$e.set(o,n),(!r||!oR(r.node,n.
node))&&this.noteChange(o,n.node,r?.node),aR(o,n);for(let s of n.parts)(e||!$e.has(s)||Wi.has(s))&&this.visit(s,!0)}};function aR(t,{
node:[o,,e],stamp:r,shownInstead:n}){(r||n)&&kO.add(t),B(t)?(e.length||o==="textarea")&&(t.scrollTop||t.scrollLeft)&&Bf.
add(t):"nodeType"in t&&(Wf.add(t),IO.observe(t,Q6),t.addEventListener("scroll",rR,{capture:!0,passive:!0}))}function $i(t){
let o=!t.known.includes(Ae)||!$e.has(document);o&&($e=new h),NO(IO.takeRecords());let e=new Df(t,o);if(o||LO)e.visit(document,
!0);else for(let s of e.stale())e.visit(s,!1);if(Ff.clear(),[Wi,LO]=[new w,document.readyState==="loading"],e.room<0)return $e=
new h,{document:Ae,is_whole:!0};let{nodes:r,appeared:n}=e;return{document:Ae,nodes:r,is_whole:o,states:sR(),scrolls:nR(),
appeared:n}}var cR="<h1>Name</h1><form><label>Name <input></label><button>Name</button></form>",fR={role:null,containing:null,css:null,
test_id:null,within:null,anchor:null},lR=["type","click","see"],_O=20;async function MO(){document.body.innerHTML=cR;for(let t of lR)
xt(()=>An({...fR,aim:t,name:"Name",quoted:!0,anchor_name:null,relation:null}));return gi({readying:null,pressing:null}),
await bi({whole_frame:!1,afterwards:{most:_O,filled:null,scene_taken:null}}),xt(()=>$i({known:[],fields:{},most_nodes:_O})),
document.body.replaceChildren(),!0}var uR="a, button, [role^=menuitem], [role=button], [role=option]",pR=1500,dR=3,Hf=new d,$f=new h,Uf=null,mR=t=>t.checkVisibility(
{visibilityProperty:!0});function hR(t,o){let e=u(o,r=>x(r,t));return!!e&&e!==o&&!vt(e)&&U(t).indexOf(e)<=dR}function gR(t){
let o=nt(document,uR).slice(0,pR),e=new d(o.filter(r=>!mR(r)));for(let r of o.filter(n=>Hf.has(n)&&!e.has(n))){let n=[Uf,
t].find(s=>s&&hR(s,r));n&&$f.set(r,n)}for(let r of e)$f.delete(r);[Hf,Uf]=[e,t]}var PO=t=>$f.get(t)??null;function DO(){
[Hf,Uf]=[new d,null]}function FO(){lt(["pointerover"],t=>{let[o]=t.composedPath();t.isTrusted&&B(o)&&xt(()=>gR(o))})}var bR=2,OR=2,wR=3,xR=3,Vf=8,yR=60,SR=1.5,ER=Co("section","form","table","list","menu","sidebar","frame"),TR=Co("header",
"footer","sidebar","menu"),vR=Co("header","footer","sidebar","menu","form","table","list","frame"),Ui=q(t=>p(t).filter(o=>Q(
o)&&y(o)&&st(f(o)))),AR=kt(()=>g.groupBy(Ui(document.documentElement),Gf)),Gf=t=>gt(Nt(t)),CR=(t,o)=>!x(t,o)&&!x(o,t)&&!u(
o,F);function LR(t){let e=U(t,Vf).map(_).findLast(s=>s&&Ui(s).length<=yR),r=u(t,H("row")),n=[...e?[e]:[],...r?ao(r):[]];
return[...new d(n.flatMap(Ui))].filter(s=>CR(t,s)&&f(s)!==f(t))}function BO(t){let o=Gf(t);return(AR().get(o)?.length??1)+
(/\p{L}{2}/u.test(o)?0:SR)}var RR=t=>M(t)==="section"&&!!fe(t),kR=q(t=>qo(t,"row"));function NR(t,o){let e=g.groupBy(o,n=>{
let s=kR(n);return s&&ao(s).find(i=>x(i,t))});return U(t).filter(n=>e.has(n)&&!RR(n)).slice(0,bR).flatMap(n=>{let s=M(n),
i=s==="item"||s==="card"?s:"row",a=(e.get(n)??[]).sort((l,I)=>BO(l)-BO(I));return[...new d(a.map(Gf))].slice(0,OR).map(l=>m0(
i,l))})}var m0=(t,o)=>[t,o],jf=t=>gt(Z(t,o=>Pt(o)||D(o))||f(t)),WO=kt(()=>{let t=Ui(document.documentElement).flatMap(o=>{
let e=u(o,r=>wt(r)||r.matches("legend, caption, summary"))??o;return lo(e)&&!u(e,"td, th")?[e]:[]});return[...new d(t)].
map(o=>({title:o,extent:Wo(o)}))});function HO(t){let o=WO().filter(({title:r,extent:n})=>no(n,t)&&!x(t,r));return U(t).
flatMap(r=>{let n=M(r),s=ER.has(n)?So(r)[0]||N(r,"aria-label"):"",i=n==="frame"?N(r,"title")||N(r,"name"):"",a=o.filter(
({extent:I})=>I.includes(r)).map(I=>jf(I.title));return[...n&&(s||i)?[m0(n,s||i)]:[],...a.reverse().map(I=>m0("section",
I))]}).slice(0,wR)}function $O(t){let o=oo(t);if(!o)return[];let e=fe(o),r=So(o)[0]||N(o,"aria-label")||e&&jf(e);return[
m0("dialog",""),...r?[m0("dialog",r)]:[]]}function UO(t){return[...new d(U(t).map(M))].flatMap(e=>e&&vR.has(e)?[m0(e,"")]:
[])}function VO(t){let o=UO(t).findLast(([n])=>TR.has(n)),e=WO().find(({title:n})=>x(n,t)),r=e?m0("section",jf(e.title)):
HO(t)[0];return $O(t).at(-1)??o??r??m0("page","")}function IR(t,o){let e=o.flatMap(r=>{let n=Ri(r,t,"next to");return n?
[{words:gt(f(r)),distance:n}]:[]});return e.sort((r,n)=>r.distance[0]-n.distance[0]||r.distance[1]-n.distance[1]),[...new d(
e.map(({words:r})=>r))].slice(0,xR)}function qf(t){let[o,e]=[u(t,H("cell")),u(t,H("table"))];if(!o||!e||ke(o))return"";let r=_R(
e).find(n=>It(c(n),c(o))&&f(n));return r?gt(Z(r,Pt)):""}var _R=q(t=>p(t).filter(ke));function MR(t){if(!D(t)&&t.localName!==
"iframe"){let e=f(t).split(`
`);return[...ko(t),...e.map(r=>["line",r])]}let o=F(t)&&!Ct(t)?Ie(t):null;return ko(t).filter(([e,r])=>e!=="shown"&&!(o&&
r.endsWith(` ${o}`)))}function PR(t){let o=et(t);if(!o)return null;let e=LR(tt(o)),r=Go(o).find(n=>n.label.trim()&&!n.matches(
":disabled, :checked"));return{role:M(o)??Tt(o)??"text",names:MR(o),holders:NR(o,e),regions:[...$O(o),...HO(o),...UO(o)],
neighbours:IR(o,e),column:qf(o),is_control:mt(o)||o.localName==="option",typable:it(o)&&!o.readOnly,upload:o.type==="fil\
e",checked:Ko(o),option:r?.label??null}}var GO=t=>t.map(PR),Kf=t=>Ke(t)||U(t,Vf).some(o=>o!==t&&Ao(o).includes(t)),DR=t=>D(
t)||wo(t)===t&&!p(t).some(D);function zf(){let t=ct().filter(e=>mt(e)&&j(e)&&xo(e)&&DR(e)&&!Kf(e)),o=new d(t.filter(e=>tt(
e)!==e).map(tt));return t.filter(e=>!o.has(e)&&!Vt(tt(e)))}var jO=()=>zf().map(rt);function Vi(t,o){if(!o)throw new E("p\
ointedAt must be called on an element.");let e=U(o,Vf).find(s=>s!==o&&Ao(s).includes(o)),r=u(o,"label")?.control,n=u(o,D)??
(r&&j(r)?r:null);return rt(e??n??(o.localName==="iframe"?o:wo(o)??o))}var FR=/^(range|color|date|time|datetime-local|month|week)$/,BR=200,WR=3,HR=12,qO=new w;function Xf(t){return t.matches(
"[type=password], [autocomplete$=-password]")&&qO.add(t),qO.has(t)}function $R(t){let o=et(Vi(null,t))??t;if(o.matches("\
a[href], select, textarea")||u(t,se))return o;let e=nt(document,"select, input:is([type=checkbox], [type=radio], [role=c\
ombobox])"),r=n=>Le(n)?x(jo(n),t):tt(n)!==n&&x(tt(n),t);return(Le(o)||!M(o)?e.find(r):null)??o}function UR(t,o){if(t.type===
"file")return"upload";if(t.localName==="select")return tt(t)===t?"list":"dropdown";if(Ct(t))return"toggle";if(FR.test(t.
type??"")||M(t)==="slider"||Ao(t).length)return"setting";if(Le(t))return"dropdown";if(it(t))return"field";if(mt(t))return"\
control";let{width:e,height:r}=c(o);return Q(o)||!vt(o)&&Math.max(e,r)<BR?"text":"blank"}function VR(t){let o=[];for(let e of U(
t,HR)){let r=[...e.parentElement?.children??[]].filter(i=>i.localName===e.localName),n=r.length>1?`:nth-of-type(${r.indexOf(
e)+1})`:"";o.unshift(/^[a-z][a-z_-]*$/i.test(e.id)?`#${e.id}`:CSS.escape(e.localName)+n);let s=nt(document,o.join(">"));
if(s.length===1&&s[0]===t)return o.join(">")}return null}var GR=t=>U(t,WR+1).slice(1).filter(o=>!mt(t)&&f(t)&&f(o)===f(t));
function jR(t){let{choices:o=[],value:e,text:r}=Me(t);return o.length?o:[e??r??""]}function Gi(t,o,e=null){let n=u(o,i=>ot(
i)&&!bt(i)&&!x(i,e))??u(o,se),s=PO(t);return{ref:rt(t),wrappers:GR(t).map(rt),kind:UR(t,o),role:M(t)??"text",words:gt(f(
u(o,se)??o)),holds:jR(t),checked:Me(t).checked??null,is_password:Xf(t),is_shown:j(t),is_draft:tn(t),layer:n&&rt(n),passwords:nt(
document,"input[type=password]").filter(j).length,selector:VR(t),hovered:s&&rt(s)}}var Cn=(t,o)=>Gi($R(t),t,o);function KO({
point:t,ref:o,in_hand:e}){let r=et(o);if(o)return r&&Gi(r,r);let n=t?Dt(t):ft();return n&&Cn(n,et(e))}var qR=["Control","Alt","Meta","Shift"],YO=/^(.|Backspace|Delete|Insert|Home|End|ArrowLeft|ArrowRight)$/u,KR=/^([acvxyz]|Backspace|Delete|Insert|Home|End|Arrow.*)$/i,
zR=/^(Control|Alt.*|Meta|Shift|.*Lock|Dead|Process|Unidentified|F5|F11|F12)$/,XR=/^([lnqrtw+=0-9-]|Tab|Page.*|Arrow(Left|Right))$/i,
YR=40,Yf=()=>{},Rn=0,Ln=null,ji=!1,zO=!1,H0=null,Jf=null,qi=(t,o)=>Yf($o({note:{kind:t,touched:o}}));function Zf(t){t.stopImmediatePropagation(),
t.type.startsWith("pointer")||t.preventDefault()}var Ki=(t,o={})=>({kind:t,point:[o.clientX??0,o.clientY??0],anchor:null,
button:o.button??0,count:o.detail||1,key:o.key??"",modifiers:qR.filter(e=>o.getModifierState?.(e))});function Qf(t){Rn||
ol(),Rn+=1,Yf($o({held:t}))}function JO(t){return Ln?.kind===t.kind&&Ln.key===t.key?(Ln=null,YO.test(t.key)||(H0=null),DO(),
!0):!1}function JR(t){let[o]=t.composedPath();return!B(o)||!o.clientWidth?!1:o===document.documentElement?t.clientX>=o.clientWidth||
t.clientY>=o.clientHeight:(o.scrollHeight>o.clientHeight||o.scrollWidth>o.clientWidth)&&(t.offsetX>o.clientWidth||t.offsetY>
o.clientHeight)}function ZR(t){if(!t.isTrusted)return;let o=t.type==="pointerdown",e=t.pointerType==="mouse"&&t.button<=
2,[r]=t.composedPath();if(JO(Ki(o?"down":"up",t))){ji=!1;return}o&&(zO=e&&!JR(t)&&!(B(r)&&r.matches(":disabled"))),ji=zO,
ji&&Zf(t)}function QR(t){if(!t.isTrusted||!ji||t.type==="click"&&!t.detail||(Zf(t),t.type!=="mousedown"&&t.type!=="mouse\
up"))return;let o=Dt([t.clientX,t.clientY]),e=o?.getBoundingClientRect(),r=o&&e?[rt(o),e.left,e.top]:null;Qf({...Ki(t.type===
"mousedown"?"down":"up",t),anchor:r})}function ZO({point:t,anchor:o}){let e=o&&et(o[0]);if(!o||!e?.checkVisibility())return t;
let r=()=>{let{left:s,top:i}=e.getBoundingClientRect();return[t[0]+s-o[1],t[1]+i-o[2]]};return r().some((s,i)=>s!==t[i])&&
!x(e,Dt(r()))&&e.scrollIntoView({block:"center",behavior:"instant"}),r()}function tl({key:t,modifiers:o}){let e=ft(),r=u(
e,it);return e?.localName==="select"?!0:r?o.includes("Control")||o.includes("Meta")?KR.test(t):YO.test(t)||r.localName!==
"input"&&/^(Enter|Arrow.*|Page.*)$/.test(t):!1}function tk(t){let o=t.ctrlKey||t.metaKey||t.altKey;if(!t.isTrusted||t.isComposing||
zR.test(t.key))return;let[e,r]=[Ki("key",t),ft()],n=xt(()=>tl(e));if(!(!n&&o&&XR.test(t.key))){if(JO(e)||n&&!Rn){n&&r&&!r.
matches("input, select")&&QO(r);return}Zf(t),Qf(e)}}function QO(t){H0?.field!==t&&(H0={field:t,told:$o(xt(()=>Cn(t)).holds)}),
Et.setTimeout(ol,YR)}function ol(){if(!H0?.field.isConnected)return;let{field:t,told:o}=H0,e=xt(()=>Cn(t));H0.told=$o(e.
holds),H0.told!==o&&qi("edit",e)}function t8(t){let[o]=t.composedPath();!t.isTrusted||!B(o)||($(o,"input")&&o.type==="fi\
le"?(t.stopImmediatePropagation(),Jf=o,t.type==="change"&&Qf(Ki("files"))):t.type==="input"&&(bt(o)&&xt(()=>M(o))?qi("ed\
it",xt(()=>Gi(o,o))):QO(o)))}function XO(t){if(t.type==="file"&&(qi("chooser",null),!t.isConnected))for(let o of["input",
"change"])t.addEventListener(o,t8,!0)}function o8(t){return Yf=o=>Reflect.get(window,t)(o),lt(["pointerdown","pointerup"],
ZR),lt(["mousedown","mouseup","click","dblclick","auxclick","contextmenu"],QR),lt(["keydown"],tk),lt(["input","change"],
t8),lt(["focusin","click","drop"],o=>{let[e]=o.composedPath();B(e)&&(o.type==="focusin"&&Xf(e),o.type==="click"&&$(e,"in\
put")&&XO(e),o.type==="drop"&&qi("drop",xt(()=>Cn(e))))}),pt(HTMLInputElement.prototype,"click",(o,e,r)=>(r.isConnected||
XO(r),o())),FO(),!0}function e8(t){return Ln=t,!0}function r8(){return ol(),Ln=null,Rn=Math.max(Rn-1,0),!0}var ok=t=>new S(
o=>{let e=new FileReader;e.onloadend=()=>o([t.name,String(e.result).split("base64,")[1]??""]),e.readAsDataURL(t)});function n8(t){
let o=[...Jf?.files??[]];return S.all(o.map(e=>ok(e.size>t?new File([],e.name):e)))}function s8(){for(let t of["input","\
change"])Jf?.dispatchEvent(new v(t,{bubbles:!0}));return!0}function ek(t,o){if(!o.isIn(f(t)))return"hidden";let e=be([t]);return e===null||o.isIn(e)?null:e.includes(un)?"garbled":
_o(t).some(r=>i0(r,t))?"covered":_o(t).every(r=>Bt(ve(t),r))?"hidden":"cut_off"}function rk(t){return j(t)?uo(tt(t))?"cu\
t_off":null:"hidden"}function nk(t,o){return Q(t)&&o.isIn(t.textContent)?u(t,xe)?[]:[[Ut(t.textContent),ek(t,o)]]:["aria\
-label","placeholder","title","alt",...kr(t)?["value"]:[]].map(n=>N(t,n)).filter(n=>n&&o.isIn(n)).map(n=>[n,rk(t)])}function i8({
words:t,within:o}){let e=Gt(t);return(Mo(o)??[]).flatMap(p).flatMap(n=>nk(n,e)).slice(0,40)}var ik=400,a8=H("row"),el=q(t=>a8(t)&&f(t).length<=ik&&!p(t).slice(1).some(a8)),ak=t=>D(t)&&t.localName!=="option"&&!xo(
t)&&j(t);function ck(t){let o=u(t,Tt);return u(t,wt)?"heading":(o&&Tt(o))??"text"}function rl(t,o,e,r){let n=u(t,el);return{
ref:rt(t),kind:o,role:e,text:r,region:VO(t),row:n&&rt(n)}}function c8(t,o){let{role:e,name:r,text:n}=Me(t);return rl(t,o,
e,r||(F(t)?"":n??""))}var nl=t=>Ot(t)||F(t)||!!t.control&&j(t.control);function fk(t){let o=Z(t,nl);return st(o)&&!Vt(t)?
[rl(t,"line","row",o)]:[]}var f8=q(()=>new d);function lk(t){let o=ck(t);if(Vt(t)&&o!=="alert"&&o!=="status")return[];let e=u(
t,s=>!Ht(s))??t,n=Z(e,s=>!Ht(s)||nl(s)).split(`
`).filter(s=>st(s)&&!f8(e).has(s));for(let s of n)f8(e).add(s);return n.map(s=>rl(t,"line",o,s))}function l8(){let t=new d(
zf()),o=n=>t.has(n)||D(n)||nl(n)||el(n);function e(n){return t.has(n)?[c8(n,"control")]:ak(n)&&!Vt(tt(n))?[c8(n,"disable\
d")]:el(n)?y(n)?fk(n):[]:Q(n)&&y(n)&&!u(n,o)?lk(n):[]}let r=[];for(let n of ct()){if(r.length>=5e3)break;r.push(...e(n))}
return r}var u8=/^[a-z][a-z_-]*$/i;function sl(t){if(u8.test(t.id))return`#${t.id}`;let o=[...t.parentNode?.children??[]].filter(
s=>s.localName===t.localName),e=[...t.classList].find(s=>u8.test(s)),r=e?`${t.localName}.${e}`:t.localName;return o.filter(
s=>!e||s.classList.contains(e)).length===1?r:`${t.localName}:nth-of-type(${o.indexOf(t)+1})`}function p8(t){let o=t.getRootNode(),
e=sl(t),r=n=>o.querySelectorAll(e).length===1&&!/^[\w-]+(:|$)/.test(sl(n));for(let n=t;!r(n)&&n.parentElement&&!vt(n);)n=
n.parentElement,e=`${sl(n)}>${e}`;return e}function m8([t,o]){let e=et(t);return e&&(e.hasAttribute(o)?[e.getAttribute(o)??""]:[])}function h8(t){let o=n=>n.matches(
"a[href], area[href]"),e=p(t).filter(n=>o(n)&&j(n)),r=u(t,o)??(e.length===1?e[0]:null);return r&&[Pr(r),r.baseURI]}var uk=t=>[
t,t.closest("optgroup")].some(o=>o&&b(o).display==="none"),d8=t=>[...t].filter(o=>!o.matches(":disabled, [hidden]")).map(
o=>o.label||o.value);function g8(t){if($(t,"select"))return{options:d8([...t.options].filter(a=>!uk(a))),may_be_more:!1};
if($(t,"input")&&t.list)return{options:d8(t.list.options),may_be_more:!1};let o=a=>a.matches(se)||H("radio","checkbox","\
tab")(a),e=ie(t),r=(e.length?e:[t]).flatMap(p),n=r.filter(a=>a!==t&&o(a)&&j(a));if(!n.length)return null;let s=n.filter(
a=>!uo(tt(a))),i=s.length<n.length||r.some(a=>No(a)&&Zt(a));return{options:s.filter(xo).map(ut),may_be_more:i}}function b8(t,o){
let e=r=>bf(r,K(r));return!f(t)||o(t)?[]:p(t).some(e)?ki(K(t).map(r=>({element:r}))).flatMap(r=>b8(r.element,o)):Z(t,o).
split(`
`)}var il=H("item","row"),pk=t=>!!Tt(t)&&!u(t,il)&&!p(t).some(il);function O8(t){let o=yo(t),e=o?.flatMap(p).some(il)?pk:
()=>!1;return o?.flatMap(r=>b8(r,e))??null}var x8=3,y8=5,al=H("field","editor","dropdown"),$0=t=>t.form??u(t,"form, [role=form], [role=search]");function S8(t,o,e){
let r=i=>D(i)&&i.localName!=="option"&&!x(t,i)&&j(i)&&(o||!p0(i)),n=p(e),s=n.indexOf(t);return[n.slice(Math.max(0,s-300),
s).filter(r),n.slice(s+1,s+300).filter(r)]}var E8=t=>t===document.body||t.matches("main, header, footer")||me(t);function dk(t){
let o=$0(t);return x(o,t)?o:u(_(t),e=>E8(e)||S8(t,null,e).flat().length>=x8)}function kn(t,o){let e=o??dk(t),[r,n]=e?S8(
t,o,e):[[],[]],s=Math.min(r.length,Math.max(8/2,8-n.length));return{nearest:[...r.slice(r.length-s),...n.slice(0,8-s)],before:s,
all:r.length+n.length}}var T8=(t,o)=>p(t).some(e=>al(e)&&!x(o,e)&&j(e));function Xi(t){if(!al(t)||$0(t))return"";for(let o of U(
_(t),y8)){if(T8(o,t))break;let e=fe(o),r=!!u(e,"label"),n=So(o)[0]||N(o,"aria-label")||e&&!r&&f(e);if(n)return gt(n)}return""}
function v8(t,o){let e=u(_(o[0]??t),r=>o.every(n=>x(r,n))&&(o.length>=x8||E8(r)||r.localName==="form"));return U(e).filter(
r=>!x(r,t)).length}function A8(t,o){let{nearest:e,before:r,all:n}=kn(t,o),s=u(t,i=>e.some(a=>x(i,a)));return{before:r,outlying:n===
8,alone:al(t)&&!!s&&!T8(s,t)}}function C8(t){let o=[...U(t,y8)].flatMap(e=>ht(e,-1));return gt(o.map(Yt).find(st)??"")}function L8(t){if(hr(t))return"";if(!oe(t).length)return mt(t)?ut(t).replace(/\s+/g," "):"";let o=t.querySelector("legen\
d"),e=o?f(o):ut(t);return e.includes(`
`)?"":e.replace(/\s+/g," ")}function I8(t,o){let e=oe(t).length?"dropdown":M(t)??"text";if(!o)return{role:e,name:L8(t),marks:To(
t)};let r=Ti(L8(t),pr(o)),n=Ko(t)!==null&&pr(o).includes(r);return{role:e,name:n?"":r,marks:r1(To(t),o,r)}}function mk(t,o){
let e=o.nextElementSibling??o.previousElementSibling;return!e||!p(e).some(r=>M(r)==="link"&&f(r)===f(t))}function hk(t,o){
return t.map(e=>{let r=I8(e,o);return o&&r.role==="link"&&mk(e,o)?{role:"link",marks:r.marks}:r})}function R8(t,o){if(t===
"href")return o?.replace(/[^/]*\d[^/]*/g,"*");let e=o?.replace(/\d{3,}/g,"*");return e&&t!=="value"?mn(e):e}function k8(t,o){
let e=n=>n.localName!=="option"&&j(n)&&!x(t,n)&&!x(re(n),t),r={};for(let[n,s]of Object.entries(To(t))){let i=n==="testid"?
G0:[n],a=[];for(let l of o.flatMap(p)){if(a.length>3)break;i.some(I=>l.hasAttribute(I))&&R8(n,To(l)[n])===R8(n,s)&&e(l)&&
a.push(l)}a.length&&(r[n]=a)}return r}function gk(t,o=[]){return o.length<=3&&o.every(r=>r.href===t.href&&ut(r))?o.map(r=>({
role:"link",name:ut(r)})):[]}function cl(t){let o=$0(t),e=r=>r!==t&&D(r)&&a0(r)===a0(t)&&j(r);return!!o&&D(t)&&!p(o).some(
e)}function bk(t,o){if(!D(t)||!ut(t))return!1;let e=Gt(ut(t));return o.flatMap(p).some(r=>r!==t&&M(r)===M(t)&&!j(r)&&e.is(
ut(r)))}function Ok(t){let o=$0(t);if(!o)return null;let e=To(o);return e.testid??e.id??e.name??""}function fl(t,o,e){let r=p0(
t),n=e&&no(o,t)?o[0]:r,s=k8(t,o),i=gk(t,s.href),a=I8(t,n),{nearest:l}=kn(t,n),I=()=>o[0]===document.documentElement?s:k8(
t,[document.documentElement]),P=!e&&(!n||a.marks.id===t.id)&&Object.keys(a.marks).length>0;return{...a,kind:a0(t),shared:Object.
keys(s).filter(V=>V!=="href"||!i.length),unique:P&&!Object.keys(I()).length,plain:!mt(t),in_row:!e&&!!r,form:Ok(t),only:cl(
t),dialog:Ci(t),twinned:bk(t,o),tabbed:!!document.querySelector("[role=tab]"),beside:[...hk(l,n),...i],tipped:!!hr(t),apart:v8(
t,l),box:n?"":Xi(t)}}function _8([t,o]){let e=et(t);if(!e)return null;let r=p(e).filter(s=>f(s)===(o??f(e))),n=r.find(s=>Object.
keys(To(s)).length&&f(s));return n&&n!==e?rt(n):r[0]===e?t:null}function M8({refs:t,within:o,is_row:e}){let r=yo(o)??[document.
documentElement];return t.map(n=>{let s=yo(n);return s&&fl(s.find(i=>oe(i).length)??s[0],r,e)})}var yk=t=>(D(t)||Q(t))&&!uo(t);function Sk(t){if(D(t)&&t.localName!=="option"&&j(t))return ko(t).filter(([n])=>n!=="show\
n").map(([,n])=>[n,M(t)??"text"]);if(!Q(t)||!y(t))return[];let o=u(t,D);return o&&f(o)===f(t)?[]:(t.firstElementChild?[Nt(
t),Z(t,()=>!0)]:[Nt(t)]).map(r=>[r,wt(t)?"heading":"text"])}function P8(t){let o=(yo(t)?.flatMap(p)??ct()).slice(0,2e4),
e=new g;for(let r of o){if(e.size>=3e3)break;for(let n of yk(r)?Sk(r):[])e.set(n.join(),n)}return[...e.values()].filter(
([r])=>r&&r.length<2e3)}var B8=Co("button","link","tab","menu item","option"),W8=Co("field","editor","dropdown","slider","checkbox","radio","swi\
tch"),Ek=Co("table","list","form","menu","section","sidebar","header","footer","frame"),H8=/…|\.\.\./,Tk=14,vk=7,Ak=4,
Ck=60,D8=t=>t.matches("input, textarea")&&it(t)&&t.type!=="password"&&!T1(t)?t.value||N(t,"placeholder"):"",ul=(t,o)=>!u(
t,Tt)&&o.is(f(t).replace(/\([^)]*\)|\d+$/,""));function Lk(t,o){if(!ul(t,o))return!1;let e=U(t,Ak).map(s=>p(s).filter(i=>F(
i)&&j(i))),[r,n]=e.find(s=>s.length)??[];return!!r&&!n&&!St(r).some(f)&&!r.hasAttribute("aria-label")}function Rk(t,o,e){
let r=H(e);if(u(t,Tt))return!1;if(u(t,r)&&(ul(t,o)||lo(t)||e!=="section"))return!0;if(!ul(t,o)&&!lo(t))return!1;let n=i=>{
let a=c(i).top-c(t).bottom;return a>-c(t).height&&a<Ck&&It(c(t),c(i))},s=Wo(t);return ct().some(i=>r(i)&&y(i)&&(no(s,i)||
n(i)))}function ll(t,o,e){if(!e)return!0;if(B8.has(e))return!!wo(t)&&!F(wo(t));if(W8.has(e))return Lk(t,o);if(Ek.has(e))
return Rk(t,o,e);if(e==="dialog")return!!oo(t);if(e==="heading")return!!lo(t)||!!u(t,H("heading"));if(e==="cell"||e==="c\
olumn")return!!u(t,H("cell"));if(!Ft.has(e))return e==="text"||e==="alert"||e==="status";let r=qo(t,e);return!!r&&Sf(r,t,
e)}function kk(t,o){return o==="button"&&t.matches("input[type=file]")||o==="image"&&t.localName==="svg"?!0:(B8.has(o)||
W8.has(o)||o==="heading"||o==="image")&&M(t)===o}function Nk(t){let o=N(t,"href")||N(t,"xlink:href"),e=o.startsWith("#")?
zt(t,o.slice(1)):null;return(e?p(e).filter(n=>n.localName==="text"):[]).map(n=>n.textContent).join(`
`)}function Ik(t){return!$(t,"tr")||!t.parentElement?[]:nt(t.parentElement,":scope > tr > [rowspan]").filter(o=>!x(t,o)&&
J(c(o),c(t)))}function F8(t){if(t.localName==="use")return Nk(t);if(t.matches(":user-invalid:focus"))return String(Reflect.
get(t,"validationMessage"));let o=N(t,"title");return o&&H8.test(f(t))?o:""}function _k(t,o){if(t.firstElementChild||t.hasAttribute(
"title"))return!1;let e=t.textContent.toLowerCase().split(H8);if(e.length!==2)return!1;let[[r,n],s]=[e.map(a=>a.trim()),
o.toLowerCase()];return r.length+n.length>=(r&&n?vk:Tk)&&s.startsWith(r)&&s.endsWith(n)&&y(t)}function $8({words:t,role:o,
within:e}){Vn();let r=Mo(e)??[],n=dt=>M(dt)==="row"?[...Km(dt),...Ik(dt)]:dt,s=[...new d(r.flatMap(n))],[i,a]=[Gt(t),s.flatMap(
p)],l=a.filter(dt=>i.isIn(D8(dt))&&!Lt(dt)),I=[...fo(i,s),...o?[]:l].filter(dt=>ll(dt,i,o)).map(dt=>u(dt,yt=>!Ht(yt)||s.
includes(yt))??dt),P=a.filter(dt=>kk(dt,o)&&j(dt)&&!uo(tt(dt))),V=[...new d(I)].slice(0,40).flatMap(dt=>{let yt=fd(dt,D8),
Jo=yt.split(`
`).filter(i.isIn);return Jo.length?Jo:[yt]}),z=a.filter(dt=>i.isIn(F8(dt))&&y(dt)&&ll(dt,i,o)),at=a.filter(dt=>_k(dt,t)&&
ll(dt,i,o)).map(dt=>`${f(dt)} for ${t}`);return[...V,...at,...z.map(F8),...P.flatMap(pd).filter(i.isIn)]}var In=Date,U8=Date.now,h0=null;function Nn(){if(!h0?.start)return U8()+(h0?.ahead??0);let t=h0.since===null?0:U8()-h0.since;
return Math.round(In.parse(h0.start)+t+h0.ahead)}function Mk(){pt(In,"now",Nn),window.Date=In.prototype.constructor=new A(
In,{construct:(o,e,r)=>Reflect.construct(o,e.length?e:[Nn()],r),apply:()=>String(new In(Nn()))});let t=Intl.DateTimeFormat.
prototype;vm(t,"format",o=>e=>o(e??Nn())),pt(t,"formatToParts",(o,e)=>(e[0]??=Nn(),o()))}function V8([t,o]){return h0||Mk(),
h0=t,o&&vb(o),!0}var Dk=4,G8=new w,j8=new w;function q8(t){if(!(W.loading||!go()))for(let o of t){let[e,r]=o.type==="attributes"?[[o.target],
j8]:[[...o.addedNodes],G8];for(let n of e.filter(B))r.add(n),W.touched.size<200&&W.touched.add(n)}}function U0(t){let[o]=(t.
innerText??"").trim().split(/[\n\t]/),e=!W.before?.has(o);return!!u(t,r=>G8.has(r)||j8.has(r)&&(e||ot(r)))}function pl(t){
if(Vt(tt(t)))return Do();let o=null;for(let e=as(t);e&&!x(e,t);e=_(e))(ot(e)||m(e).position==="sticky")&&(o=e);return o}
function K8(){let t=[...W.touched].filter(o=>o.isConnected&&y(o)).flatMap(o=>p(o).slice(0,Dk)).filter(o=>(vo(o)==="menu"||
ot(o))&&y(o)).find(o=>p(o).some(mt)&&!me(o));return t?rt(t):null}function z8(t){if(!W.filled||Vt(tt(t)))return!1;let o=pl(
t);return!!o&&U0(o)}var Fk=`nav, header, footer, aside, label, legend, th, [role=navigation], [role=banner], ${Wt.furniture}`,Bk=3;function Wk(t){
let o=t;for(let r of U(_(t),Bk)){if(p(r).some(n=>n!==t&&D(n)))break;o=r}let e=`${N(t,"aria-describedby")} ${N(t,"aria-er\
rormessage")}`.split(/\s+/);return[o,...e.flatMap(r=>zt(t,r)??[])]}function Hk(t){return u(t,Tt)?!1:!!(t.closest("h1")&&
document.querySelector("form[method=post i]")||u(t,Fk)||u(t,D))}var X8=t=>W.before&&![...W.before].some(o=>co(o).includes(
co(t))),$k=t=>[...t.childNodes,t,u(t,Tt)].some(o=>o&&W.rewritten.has(o));function Y8(t){let o=Fc().filter(e=>!W.invalid.
has(e)).flatMap(Wk);return t.flatMap(e=>yo(e)??[]).flatMap(e=>(Nt(e)||ut(e)).split(`
`).map(r=>({element:e,line:r}))).slice(0,40).map(({element:e,line:r})=>{let[n=e]=fo(Gt(r),[e]);return{line:r,new:X8(r),furniture:Hk(
n),by_invalid_field:no(o,n),old_message:X8(r)===!1&&!!u(n,Tt)&&!$k(n)}})}var Uk=["before","after","marker"],dl={text:`
`},ml=[],J8=t=>ml[t];function Z8(){let t=[],o=[],e=r=>{let n=m(r);if(n.display==="none")return;let s=!Ht(r);s&&t.push(dl);
for(let i of Vk(r))o.push(dl,i);for(let i of r.matches("textarea, select")?[]:Zo(r))B(i)?e(i):ro(i)&&n.visibility==="vis\
ible"&&t.push({text:i.data,node:i});s&&t.push(dl)};return document.documentElement&&e(document.documentElement),ml=[...t,
...o],ml.map(r=>r.text)}function Vk(t){let o=Uk.map(e=>({text:jk(t,e),element:t,pseudo:e}));return[...Gk(t).map(e=>({text:e,
element:t})),...o.filter(({text:e})=>e)]}function Gk(t){return $(t,"select")?Go(t).map(o=>o.label):$(t,"img")?t.naturalWidth?
[]:[t.alt||t.title]:t.matches("input, textarea")?[t.value,t.placeholder,t.alt,...r0(t)].flatMap(o=>o||[]):[]}function jk(t,o){
if(o==="marker"&&m(t).display!=="list-item")return"";let e=o==="marker"?z0(m(t).listStyleType,t):"";return z0(b(t,`::${o}`).
content,t)+e}var Kk="data-cuelog-mask",Q8="#444",Yi=2,zk=["color: transparent","-webkit-text-fill-color: transparent","-webkit-text-s\
troke: 0","text-shadow: none",`background: ${Q8}`,"transition: none"],Ji=[];async function tw({parts:t,fields:o}){Ji.splice(
0).forEach(s=>s());let e=o.flatMap(s=>[...et(s)?.getClientRects()??[]]);for(let[s,i,a]of t){let{node:l,element:I,pseudo:P}=J8(
s);I&&P?Qk(I,P):I?e.push(...I.getClientRects()):l&&e.push(...Xk(l,i,a))}let r=e.filter(s=>s.width&&s.height).map(Yk),n=!r.
length||Jk(r);return ti(),Ji.length&&window!==top&&await Zk(),n?r:null}function Xk(t,o,e){let r=document.createRange();return r.
setStart(t,Math.min(o,t.length)),r.setEnd(t,Math.min(e,t.length)),r.getClientRects()}var Yk=({x:t,y:o,width:e,height:r})=>[
Math.floor(t)-Yi,Math.floor(o)-Yi,Math.ceil(e)+2*Yi+1,Math.ceil(r)+2*Yi+1];function Jk(t){let o=()=>document.createElementNS(
"http://www.w3.org/1999/xhtml","div"),e=o();e.style.cssText="all: initial !important; position: absolute !important";let r=e.
attachShadow({mode:"closed"});return document.documentElement.append(e),Ji.push(()=>e.remove()),t.every(([n,s,i,a])=>{let l=r.
appendChild(o());return l.style.cssText=`all: initial; position: fixed; background: ${Q8};
      zoom: ${1/(e.currentCSSZoom??1)}; left: ${n}px; top: ${s}px; width: ${i}px; height: ${a}px`,l.popover="manual",l.showPopover(),
l.getBoundingClientRect().width>0})}var Zk=()=>new S(t=>{Et.requestAnimationFrame(()=>Et.requestAnimationFrame(t)),Et.setTimeout(
t,500)});function Qk(t,o){let e=t.getRootNode(),r=`${Kk}-${o}`,n=new CSSStyleSheet,s=zk.map(i=>`${i} !important`).join("\
;");n.replaceSync(`@layer { [${r}]::${o} { ${s} } }`),e.adoptedStyleSheets=[...e.adoptedStyleSheets,n],t.setAttribute(r,
""),Ji.push(()=>{t.removeAttribute(r),e.adoptedStyleSheets=e.adoptedStyleSheets.filter(i=>i!==n)})}var hl=12,tN=`all: initial; position: fixed; pointer-events: none; padding: 0 1px; opacity: 0.85;
  font: bold ${hl}px/1 sans-serif; color: white; background: #c2185b`,Or=null,ow=()=>document.createElementNS("http://ww\
w.w3.org/1999/xhtml","div");function ew(t){Or?.remove(),Or=null;let o=t.flatMap(([e,r])=>{let n=et(e),s=n&&c(tt(n));return s&&
s.bottom>0&&s.right>0?{box:s,number:r}:[]});if(o.length&&document.body){Or=ow(),Or.style.cssText="all: initial !importan\
t; position: absolute !important";let e=Or.attachShadow({mode:"closed"});document.documentElement.append(Or);for(let{box:r,
number:n}of o){let s=e.appendChild(ow());s.textContent=String(n),s.style.cssText=`${tN}; left: ${Math.max(r.left-hl/2,0)}\
px; top: ${Math.max(r.top-hl/2,0)}px`,s.popover="manual",s.showPopover()}}return ti(),!0}function rw(t){let o=as(t);return o&&(gt(f(o))||`<${o.localName}>`)}function nw(){let t=Do();return t&&(gt(f(t))||"an ov\
erlay")}function sw(t,o){if(!o)throw new E("frameStanding must be called on a frame's element.");return!y(o)||t&&!no(yo(
t)??[],o)||uo(o)?null:ln(o)?"covered":Vt(o)?"behind":"in front"}var oN=20,eN=500,rN=t=>$(t,"iframe")&&/^https?:/.test(t.src)&&t.contentDocument?.URL==="about:blank"&&!t.contentDocument.
body?.firstChild&&y(t)&&Math.min(c(t).width,c(t).height)>=oN,nN=t=>Om(t)&&!u(t,"tr, li, a, button, [role=row]")&&t.getAnimations(
{subtree:!0}).some(ac),gl=t=>y(t)&&!uo(t)&&to(c(t),so());function bl(){let o=["loading","please wait","signing","logging"].
flatMap(r=>fo(Gt(r),[document.body])).find(r=>qn.test(Nt(r))&&ts.test(Nt(r))&&gl(r));return o?`"${Nt(o)}"`:document.getAnimations().
length>0&&ct().some(r=>nN(r)&&gl(r))?"a spinner":nt(document,"[aria-busy=true], [class*=skeleton i]").some(sN)?"a placeh\
older":null}var sN=t=>(t.ariaBusy==="true"||X(t,Y.skeleton))&&!f(t)&&!t.matches("img, :has(img, canvas, svg)")&&!u(t,D)&&
gl(t);function iN(){let t=nt(document,"h1, h2").find(o=>Xu.test(f(o))&&y(o));return t&&!oo(t)&&f(document.body).length<eN?
f(t):null}var aN=()=>document.readyState!=="loading"&&!!document.body&&(!!document.body.innerText.trim()||ct().some(t=>M(
t)&&y(t)));function iw(){if(!aN())return{has_content:!1};let t=br(["password field","log-in button"]);return{has_content:!0,
unloaded_frame:ct().find(rN)?.src??null,loading_sign:bl(),crash_title:iN(),is_log_in:t.includes("password field"),offers_log_in:t.
length>0}}var cN=300,fN=56,lN=24;function uN(t,o){let e=p(t);if(e.some(a=>F(a)&&j(a)))return!1;let r=o.map(a=>ut(a).replace(/^[^\p{L}]+|[^\p{L}]+$/gu,
""));if(r.some(a=>Mu.test(a))||e.some(a=>X(a,Y.tour)))return!0;let n=o[r.findIndex(a=>Pu.test(a))];if(!n)return!1;let s=`${ut(
t)} ${f(t)}`,i=r.some(a=>Xn.test(a));return qu.test(s)||Ku.test(s)&&(i||pN(u(n,ot)))}function pN(t){if(!t)return!1;let o=c(
t);return o.height<_t.innerHeight()/2&&Math.abs(At(o)[0]-_t.innerWidth()/2)>lN}var dN=(t,o)=>c(t).top-c(o).top<fN&&(t.matches(
"[aria-expanded=true]:not([aria-haspopup])")||Du.test(ut(t))||X(t,Y.minimise));function mN(t,o){let e=En(t)||X(t,Y.closeOrDismiss),
r=e?"":Eo(t).find(([,i])=>st(i))?.[1],n=dN(t,o),s=r||ut(t)||(e?"close":"")||(n?"minimise":"");return{ref:rt(t),control:{
role:M(t)??"text",name:s},declared:n}}function hN(t){if(f(t)||p(t).some(e=>M(e)==="frame"||mt(e)))return t;let o=[...ht(
t,1),...ht(t,-1)].filter(B).filter(e=>ot(e)&&x(e,Qo(e))&&p(e).some(mt));return o.length===1?o[0]:t}function Ol(t){let o=hN(
t),e=f(o),r=e.slice(0,cN),n=Zn.test(`${mo(o)} ${e}`),s=a=>y(a)&&f(a)&&(cr(a)||M(a)==="alert"),i=p(o).filter(a=>mt(a)&&!F(
a)&&y(a)&&xo(a)&&!To(a).href).slice(0,12);return{ref:rt(o),title:hf(o)||gt(e),raised:U0(t)||U0(o),alarming:!n&&(Je.test(
r)||Yu.test(r)||p(o).some(s)),about_cookies:n,tour:uN(o,i),controls:i.map(a=>mN(a,o))}}var aw=()=>document.body&&Ol(document.
body);var lw=48,bN=5,ON=4,wl="circle, ellipse, rect, polygon",uw="[tabindex]:not([tabindex^='-'])",wN=/^(none|rgba\(.*, 0\))$/;
function pw(t,o){let e=Me(t);return e.value&&(t.type==="password"||o.has(t))?{...e,value:"[hidden]",text:""}:e}function dw(t){
let o=ko(t).flatMap(([e,r])=>e==="hint"&&r.trim()?r.trim():[]);return o.length?[`markup: ${[...new d(o)].slice(-ON).join(
" ")}`]:[]}function mw(t){let o=t.matches(wl)?m(t).fill:m(t).backgroundColor;return wN.test(o)?[]:[o]}function xN(t,o){let e=pw(
t,o),r=ko(t).find(([l])=>l!=="hint"&&l!=="shown")?.[1]??"",n=Go(t).map(l=>l.label),s=[...n.slice(0,30),...n[30]?["\u2026"]:
[]],i=[.../\p{L}/u.test(r)?[]:dw(t),...r||D(t)?[]:mw(t),...t.matches("input")&&M(t)==="field"&&t.type!=="text"?[N(t,"typ\
e")]:[],...n.length?[`options: ${s.join(" | ")}`]:[]];return{element:{...e,role:M(t)??"button",name:r||(F(t)?"":f(t))},is_control:!0,
is_password:t.type==="password",notes:i}}function yN(t){let o=ut(t).trim()||N(t,"title").trim(),{width:e,height:r}=c(t),
s=[...t.matches(wl)?[t.localName]:[],...dw(t),...mw(t),`${Math.round(e)}\xD7${Math.round(r)}`];return{element:{role:Math.
max(e,r)>lw?"image":"icon",name:o},notes:[...o?[]:s,...t.matches(uw)?["takes keys"]:[]]}}function SN(t,o){let e=u(t,wt)?
"heading":"text",r=[...mt(t)||Is(t)?["clickable"]:[],...Zt(t)?["scrolls"]:[]];return{element:{role:e,text:o},notes:r}}var hw=t=>mt(
t)&&j(t)&&(D(t)||!(f(t).includes(`
`)||p(t).some(D)));function EN(t){let{width:o,height:e}=c(t);if(Math.min(o,e)<=bN||!y(t))return!1;if(t.localName==="svg")
return Math.max(o,e)<=lw||M(t)==="image";if(M(t)==="image"||t.matches(`canvas, ${wl}`))return!0;if(f(t)||K(t).length||bt(
t))return!1;let{backgroundImage:r,content:n}=m(t),s=Is(t)||t.matches(uw);return Pt(t)||s||`${r}${n}`.includes("url(")}var gw=t=>!Ht(
t)||bt(t)||H("button","dropdown")(t),fw=t=>t.localName==="label"&&!!t.control&&j(t.control),TN=(t,{told:o})=>fw(t)||o&&(!gw(
t)||!!u(t,fw)),vN=t=>(Q(t)&&!!f(t)||M(t)==="cell"&&!K(t).length)&&y(t);function AN(t){let o=u(t,H("cell"));return o&&f(o)===
f(t)&&!Is(t)?o:t}var CN=t=>M(t)==="row"&&!p(t).slice(1).some(H("row")),LN=t=>p(t).filter(o=>(o===t||D(o))&&hw(o)&&!Kf(o));
function RN(t,o){let[e,r]=[c(tt(t??o)),c(tt(o))];return e.right<=r.left+1&&e.height<2*r.height&&J(e,r)}function kN(t){let o=[],
e=(n,s,{line:i})=>{let a=o.at(-1),I={line:a&&!a.in_row&&RN(et(a.ref),n)?a.line:o.length},P=i===null?I:{line:i,in_row:!0,
column:qf(n)};o.push({...s,...P,ref:rt(n)})},r=(n,s)=>{if(!(o.length>=1e4))if(hw(n)||Lt(n))for(let i of LN(n))e(i,xN(i,t),
s);else if(EN(n))e(n,yN(n),s);else{let i=TN(n,s),a={line:CN(n)?o.length:s.line,told:i||vN(n)};a.told&&!i&&e(AN(n),SN(n,Z(
n,gw)),s);for(let l of K(n))r(l,a)}};return r(Do()??document.body??document.documentElement,{line:null,told:!1}),o}function NN(t){
let o=r=>{let{value:n,choices:s=[]}=pw(r,t);return s.join(", ")||(n??"")},e=ct().filter(r=>(D(r)||M(r)==="image")&&j(r)).
flatMap(r=>[...Eo(r).map(([,n])=>n),F(r)?o(r):""]);return[f(document.documentElement),...new d(e)].join(`
`)}function bw(t){let o=new d(t.map(et));return[kN(o),NN(o)]}var _N=8,yl=t=>ct().filter(o=>t(o)&&y(o)),Ow=t=>So(t)[0]||N(t,"aria-label")||gt(f(fe(t)??t));function MN(t){let o=e=>p(t).
filter(r=>e(r)&&j(r)).slice(0,20).map(ut).filter(Boolean);return{name:N(t,"aria-label")||(fe(t)?Ow(t):""),fields:o(F),buttons:o(
Ot)}}function ww(){let t=br([...vn.keys(),"dialog"]),o=l=>Tt(l)==="alert"&&!X(l,Y.goodNews)||t.includes("password field")&&
c0(l),e=yl(l=>o(l)&&f(l)),r=e.filter(l=>!e.some(I=>I!==l&&x(l,I))),n=f(document.documentElement).split(`
`),i=n.length<=_N&&!t.includes("password field")?n.filter(l=>Ju.test(l)):[],a=yl(l=>l.localName==="form");return{headings:yl(
wt).slice(0,5).map(f),forms:a.slice(0,5).map(MN),dialogs:Po().map(Ow),errors:[...new d([...r.map(f),...i])].slice(0,5),offers:t,
is_loading:!!document.body&&!!bl()}}var FN="\0",BN=H("checkbox","switch"),Sl=t=>new RegExp(`^${t.split("*").map(pf).join(".*")}$`,"s");function xw({marks:t={},
name:o="",kind:e,only:r,box:n}){let s=Object.entries(t).map(([V,z])=>({key:V,pattern:Sl(mn(z))})),i=o.replaceAll("*"," ").
trim(),a=i?Gt(i):null,l=V=>s.some(({key:z,pattern:at})=>at.test(mn(To(V)[z]??FN))),I=V=>D(V)&&a0(V)===e&&(r&&cl(V)||n&&Sl(
n).test(Xi(V))),P=V=>!a||V.localName==="option"?!1:(F(V)||V.attributes.length||a.hasWords(V.textContent))&&mt(V)&&a.hasWords(
ut(V));return V=>l(V)||(r||n)&&I(V)||P(V)}function yw({role:t,name:o="",marks:e={},beside:r=[]},n,s){let i=new d(r.map(P=>co(
P.name??"")).filter(Boolean)),a=e.href?Sl(`${e.href.replace(/\/*([?#].*)?$/,"")}/*?*`):null,l=P=>i.has(co(ut(P))),I=P=>(M(
P)===t||BN(P)&&(t==="checkbox"||t==="switch"))&&(F(P)||a?.test(To(P).href??"")||co(f(P))[0]===co(o)[0]);return n.filter(
P=>I(P)&&j(P)&&(s||!p0(P))&&!l(P)).slice(0,100).map(P=>({element:P,shared:kn(P,s).nearest.filter(l).length})).filter(({shared:P})=>P||
!i.size).sort((P,V)=>V.shared-P.shared).slice(0,4).map(({element:P})=>P)}function Sw({role:t,kind:o,name:e="",marks:r={}}){
let n=[o,e,...Object.values(r)].join(" "),s=t==="field"||t==="dropdown",i=[...Jn.test(n)?[Yn]:[],...Dr.test(n)?[Bu]:[]],
a=l=>i.some(I=>I.test(l.trim()));return l=>s&&i.length>0&&mt(l)&&ko(l).some(([,I])=>a(I))}function Ew(t,o){let e=$0(t),r=(o?.
beside??[]).filter(({role:s})=>s!=="button").flatMap(({marks:s})=>s?.name??[]);if(!e||!r.length)return!1;let n=new d(p(e).
filter(F).filter(j).map(s=>To(s).name));return r.every(s=>n.has(s))}var Qi=t=>(mt(t)||t.hasAttribute("aria-expanded"))&&!F(t)&&a0(t)!=="submit"&&!/^[^#]/.test(Hc(t))&&!t.matches("[aria-has\
popup=dialog], [aria-haspopup=listbox], [aria-expanded=true], [aria-selected=true]")&&y(t)&&xo(t),El=t=>t.matches("detai\
ls:not([open]) > summary, [aria-expanded=false], [aria-haspopup], [role=tab], [popovertarget]")||Ot(t)&&Wu.test(ut(t)),Tw=t=>[
...t.attributes].filter(({name:o})=>/^data-(?!test|state)/.test(o)).map(({value:o})=>o);function WN(t){let o=t.flatMap(s=>[
s.id,...Tw(s)]),e=new d(o.filter(s=>s&&!/^(true|false)$/.test(s))),r=new d(t.flatMap(s=>N(s,"aria-labelledby").split(" ")).
filter(Boolean)),n=s=>r.has(s.id)||[...["aria-controls","aria-owns","popovertarget","href"].map(i=>N(s,i)),...Tw(s)].flatMap(
i=>i.split(" ")).some(i=>e.has(i.replace(/^#/,"")));return ct().filter(s=>s.attributes.length&&n(s)&&Qi(s))}function HN(t,o){
let e=K(o).filter(i=>Jt(i)===Jt(t)&&vo(i)===vo(t)),r=p(_(o)??o).filter(i=>M(i)==="tab"&&y(i));if(r.length>1&&r.length===
e.length)return r[e.indexOf(t)];let n=ht(t,-1).find(B),s=n?p(n).filter(i=>mt(i)&&y(i)):[];return s.length===1?s[0]:null}
function vw(t){let o=[],e=t;for(;e&&!y(e);e=_(e))o.push(e);let r=o.at(-1);if(!r||!e||o.some(i=>M(i)==="dialog"||X(i,Y.dialog)))
return null;if(e.matches("details:not([open])"))return e.querySelector(":scope > summary");if(r===t)return null;let n=WN(
o.slice(1));if(n.length===1)return n[0];let s=HN(r,e);return s&&Qi(s)?s:null}function Aw(t){let o=oe(t)[0]??t;if(!o.matches("input[type=radio]"))return t;let e=o.form??o.getRootNode(),r=nt(e,"input\
[type=radio]").filter(i=>i.name===o.name),n=u(o,i=>r.every(a=>x(i,a)));return[u(n,"fieldset, [role=radiogroup]"),n].find(
i=>i&&oe(i).length)??o}var $N=t=>t.matches("a, button")&&!ut(t)&&p(t).every(o=>o.matches("a, button, span")&&!UN(o));function UN(t){
let{backgroundImage:o,maskImage:e}=m(t),r=["::before","::after"].map(n=>b(t,n).content);return[o,e,...r].some(n=>n!=="no\
ne")}function ta({query:t,scope:o},e){let r=oo(e);return{ref:rt(e),control:fl(e,o,t.is_row),uninvited:!!r&&!U0(r),blank:$N(
e),with_old_fields:Ew(e,t.recorded)}}var Cw=(t,o)=>({...ta(t,o),declared:El(o)||o.hasAttribute("aria-controls")});function VN(t){
let o=t.query.described,e=et(o);return o&&e?[{...ta(t,e),ref:o,described:!0}]:[]}function GN(t){let{recorded:o,chooses:e,
described:r,is_row:n}=t.query;if(!o)return[];let s=t.inside.filter(xw(o)).filter(P=>P.type!=="hidden"),i=[...new d(e?s.map(
Aw):s)].filter(P=>P!==et(r)).filter(P=>mt(P)||o.plain||oe(P).length||Te(P));if(i.length>12)return[];let a=n?t.scope[0]:null,
l=yw(o,t.inside,a).filter(P=>P!==et(r)),I=P=>{let V=o.plain?C8(P):"";if(j(P))return[{...ta(t,P),place:A8(P,a),label:V}];
let z=vw(P);return z?[{...ta(t,P),opener:Cw(t,z)}]:[]};return[...new d([...i,...e?l.map(Aw):l])].flatMap(I)}function jN(t){
let{recorded:o,scope_name:e,is_row:r}=t.query;if(!o&&!e)return[];let n=Gt(e??""),s=o?Sw(o):()=>!1;return t.inside.filter(
i=>(D(i)&&El(i)||s(i))&&Qi(i)).filter(i=>(r||!p0(i))&&!Vt(i)).filter(i=>o||n.is(ut(i))).slice(0,12).map(i=>({...Cw(t,i),
described:!o||!!s(i)}))}function qN({covered:t,minds_dialog:o}){let e=et(t);if(e)return pl(e);if(t)return Do();let r=o?Do():
null;return r&&!U0(r)?r:null}function Lw(t){let o=Mo(t.within);if(!o)return null;let e=[...o,...yo(t.also)??[]],r={query:t,
scope:o,inside:[...new d(e.flatMap(p))]},n=[...VN(r),...GN(r)],s=jN(r),i=qN(t);return{leads:n,openers:s,overlay:i&&Ol(i)}}var eo=t=>o=>{let e=et(o);return e&&t(e)},Tl={gather:An,inspect:ar,sights:P8,behind:eo(t=>Vt(tt(t))),cover:eo(rw),offsetBesideLink:eo(
yp),modal:nw,frameStanding:sw,isFrameAt:Tp,scrollOn:Fb,scrollBack:t=>Db(et(t)),namelessIcons(t){return W.readsTooltips=!0,
w1(t)},virtualLists:$b,scrollList:Ub,drawnRows:eo(Vb),wideGrids:Gb,scrollAcross:jb,isDrawnAcross:eo(Pb),readTooltip:x1,controls:jO,
contents:l8,pointedAt:Vi,surroundings:GO,gatherEach:t=>t.map(An),concealments:i8,selector:eo(p8),record:o8,touched:KO,isTyping:tl,
pointOf:ZO,letPass:e8,settleInput:r8,heldFiles:n8,releaseFiles:s8,portray:M8,holderOfValue:_8,survey:Lw,framedOverlay:aw,
revealed:K8,underPicker:eo(z8),leaveField:fm,animationsEnd:_p,warmUp:MO,begin:gi,poll:bi,ending:oi,mute:Hg,giveAgain:mb,
setClock:V8,expander:eo(t=>rt(dp(t))),hasFocus:eo(um),losesKeys:Im,hasLostCaret:Mm,keyDown:eo(As),keyUp:eo(Cs),choose:am,
owner:eo(t=>{let o=t.closest("select");return o&&rt(o)}),opening:eo(qb),popup:eo(Kb),endOpening:eo(nm),leavePopup:eo(lm),
showsChoice:eo(Xb),optionState:zb,scrollPopup:Yb,scrollScreens:Wb,isScrollUndone:Hb,arrangement:oh,grip:eo(t=>rt(sh(t))),
holderApart:eh,zoneState:nh,placesInList:rh,rememberFilled:ni,lostSteps:Uc,showsMore:dg,showsFiles:pg,uploaded:()=>W.upload&&
r0(W.upload),title:()=>document.title,attributeOf:m8,linkOf:eo(h8),offerOf:eo(g8),linesInOrder:O8,isFooterRow:eo(wc),outlook:iw,
traces:$8,offers:br,summarise:ww,excerpts:Y8,vanished:fg,snapshot:bw,drawNumbers:ew,scene:mi,shownAmong:tb,writings:Z8,mask:tw,
domChanges:$i,reference:(t,o)=>o?rt(o):null};var YN=["log","info","debug","warn","trace","dir","table","error"],Rw=O.now.bind(O),JN=console.warn.bind(console),vl=0;function ZN(){
JN(`cuelog left out ${vl} lines, since the page logs too fast.`),vl=0}function kw(t){let o=t,e=Rw();return()=>{let r=Rw();
return o=Math.min(t,o+(r-e)*t/1e4),e=r,o<1?!1:(o-=1,!0)}}var Nw=()=>({mayLookUp:kw(500),mayCall:kw(50)});function QN(t,{
mayLookUp:o,mayCall:e}){let r=console[t],n=new A(r,{apply(s,i,a){e()?Reflect.apply(s,i,a):vl++||Et.setTimeout(ZN,1e3)}});
Object.defineProperty(console,t,{configurable:!0,enumerable:!0,get:()=>o()?r:n,set(s){Object.defineProperty(this,t,{value:s,
configurable:!0,enumerable:!0,writable:!0})}})}function Iw(){let t=Nw();for(let o of YN)QN(o,o==="error"?Nw():t)}var tI=/^(pointerdown|mousedown|focus|focusin)$/,_w="svg, img, canvas, video, input, button, a, [role]",oa=new w,Mw=new h;
function oI(t){if(!B(t)||t.textContent.trim()||t.matches(_w)||t.querySelector(_w))return;(t.isConnected&&b(t).position===
"absolute"||t.parentNode&&oa.has(t.parentNode))&&oa.add(t)}function eI({attributeName:t,oldValue:o},e){if(!t||t.startsWith(
"aria-"))return!1;let r=Mw.get(e)??new g;return tI.test(D0())?(Mw.set(e,r.has(t)?r:r.set(t,o)),!0):r.get(t)===e.getAttribute(
t)}function Pw(t){let{type:o,target:e,addedNodes:r,removedNodes:n}=t,s=W.press?.parts.at(-1);return oa.has(e)&&o==="attr\
ibutes"?!0:o==="attributes"?e===s&&s.matches("button, [role=button]")&&eI(t,s):o!=="childList"?!1:(s&&B(e)&&x(s,e)&&r.forEach(
oI),[...r,...n].every(i=>oa.has(i)))}var rI="select, input:is([type=file], [type=color]), a[download], a[href^='mailto:'], a[href^='tel:']",nI="textarea, sel\
ect, input:not([type=submit], [type=button], [type=image], [type=reset])";function sI(){let{type:t,target:o}=window.event??
{};return t==="change"?o===W.typedIn&&o!==ft():t==="blur"||t==="focusout"}function iI(t){let o=W.press?.parts[0];if(!o||
!window.event.buttons)return!1;let e=new d(t.flatMap(r=>[...r.addedNodes]));return t.some(({target:r,removedNodes:n})=>[
...n].some(s=>e.has(s)&&(s.contains(o)||r.contains(o))))}var aI=({attributeName:t,target:o})=>t==="aria-expanded"&&B(o)&&
!!W.press?.parts.includes(o)&&o.matches("[aria-haspopup][aria-expanded=true]:hover");function cI(t){Np(t),Zl(t),yg(t),qc(
t.flatMap(n=>n.type==="childList"?[...n.addedNodes]:[n.target])),q8(t);for(let{type:n,target:s,addedNodes:i}of t)for(let a of n===
"childList"?i:[s])W.rewritten.add(a);let e=/^drag/.test(D0())&&t.every(n=>n.type==="attributes")||t.filter(Pw).length===
t.length;(!(On()&&!iI(t)||sI()||e)||t.some(n=>n.attributeName==="aria-expanded"))&&Yo("dom"),t.some(aI)&&Yo("dom",{action:W,
depth:0})}function wr(t,o,e){for(let r of e)pt(o,r,n=>(Yo(t),n()))}function _n(t,o,e){Ns(o,e,(r,n,s)=>{s()!==n&&Yo(t)})}
function fI(){for(let t of["stepUp","stepDown"])pt(HTMLInputElement.prototype,t,(o,e,r)=>{let n=r.value;o(),r.value!==n&&
Yo("field")})}function lI(){fI(),wr("storage",Storage.prototype,["setItem","removeItem","clear"]),wr("storage",window.IDBObjectStore?.
prototype,["put","add","delete","clear"]),_n("storage",Document.prototype,"cookie"),wr("navigation",History.prototype,["\
pushState","replaceState","back","forward","go"]),wr("view",CanvasRenderingContext2D.prototype,["clearRect","fillRect","\
drawImage","stroke","fill"]),wr("view",window,["print"]),wr("tab",window,["open"]),_n("field",HTMLInputElement.prototype,
"value"),_n("field",HTMLInputElement.prototype,"checked"),_n("field",HTMLTextAreaElement.prototype,"value"),_n("field",HTMLSelectElement.
prototype,"value")}function uI(){lt(["input","reset","invalid"],()=>Yo("field")),lt(["input"],t=>{let[o]=t.composedPath();
B(o)&&o.type==="file"&&(W.upload=o)}),lt(["invalid"],()=>{W.blocked=!0}),lt(["toggle","play","pause","copy","cut","fulls\
creenchange"],()=>Yo("view")),lt(["hashchange","popstate"],()=>{(location.hash||W.hash||!location.href.endsWith("#"))&&Yo(
"navigation")}),lt(["beforeunload"],()=>{W.leaving=!0}),lt(["click"],t=>{let[o]=t.composedPath();B(o)&&o.matches(rI)&&Yo(
"view"),B(o)&&o.closest("a[href='#']")||(W.view=ei(!1))}),lt(["keydown"],()=>{W.view??=ei(!0)}),lt(["focusin"],t=>{let[o]=t.
composedPath();B(o)&&(o.isContentEditable||o.matches(nI))&&Yo("focus")})}function Dw(){ig(cI),lI(),uI()}var dI=/^(Script error\.?$|ResizeObserver loop|AbortError)/,Fw=new d,Al=!1;function Bw(t,o){dI.test(t)||!go()||W.loading||
Al||W.errors.length<5&&W.errors.push({message:t,rejection:o})}function Ww(){lt(["beforeunload","pagehide"],()=>{Al=!0,Et.
setTimeout(()=>Al=!1,0)}),ze("error",t=>{t instanceof ErrorEvent&&Bw(t.message,!1)}),ze("unhandledrejection",t=>{let o=t.
reason instanceof E?String(t.reason):"A promise was rejected.";W.loading||W.settled?Fw.add(o):Fw.has(o)||Bw(o,!0)})}function Hw(){for(let t of["getContext","transferControlToOffscreen"])pt(HTMLCanvasElement.prototype,t,(o,[e],r)=>{let n=o();
return n&&e!=="2d"&&Ec.add(r),n});pt(HTMLElement.prototype,"attachInternals",(t,o,e)=>{let r=t();return Tr.set(e,r),r});
for(let t of[HTMLFormElement,HTMLInputElement,HTMLSelectElement,HTMLTextAreaElement])pt(t.prototype,"checkValidity",i1)}function mI(t){let o=Object.getOwnPropertyDescriptor(Array.prototype,"toJSON");o&&delete Array.prototype.toJSON;let e=$o(
t);return e.includes("\\ud")&&(e=$o(t,(r,n)=>typeof n=="string"?n.toWellFormed():n)),o&&Object.defineProperty(Array.prototype,
"toJSON",o),e}async function hI(t,o){let[e,r]=au(t);if(!Object.hasOwn(Tl,e))throw new E(`cuelog's scripts have no call n\
amed ${e}`);return mI(await xt(()=>Tl[e](r,o))??null)}function gI(t,o){let e=et(t);return e&&o?xt(()=>is(e)):e}gm();Dw();
Cb();Sb();rb();ib();Bg();Ww();Iw();_g();c1();xg();zd();Pm();kd();tg();Dd();bg();Uh();wO();Hw();cu();Nm();pb();Object.defineProperty(
window,"__cuelog",{value:Object.freeze({call:hI,element:gI})});
})();
