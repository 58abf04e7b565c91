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

var{DOMMatrix:R,Error:E,Event:v,Map:g,Promise:x,Proxy:A,Response:C,Set:d,URL:T,WeakMap:h,WeakRef:k,WeakSet:w}=window,{getComputedStyle:b,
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
te-icon"},Al=/(^|[\s_-])(errors?|errornote|errorlist|danger|invalid-feedback)(?=$|[\s_-])/,Cl=/icon|material-symbols|badge|count|shortcut/,
Ll=/chip|\btag\b|multi-?value/,Rl=/\b(otp|pin)\b/i,kl="site|page|app",xr=/(^|\s|--)(is-|uk-)?(selected|active|current)(\s|$)/,
Nl=/^(bg|text|border|font|btn)-[^:]+$/,oa=/(^|[\s_-])(checked|on|active)(?=\s|$|--)/i,yr=/(^|[\s_-])(checked|on)(?=\s|$|--)/i,
Il=/(^|[_-])(not?|un|focus|hover|ripple|anim\w*|enter|leave|transition)[_-]/i,ea=/(^|[\s_-])(invalid|errors?|danger)(?=\s|$)/i,
In=/(^|\s)(is-)?disabled(\s|$)/,_l=/(?<!not?|non|un|:\S*)[_-]disabled(\s|$)/,Ml=/^(fa|bi|mdi|lucide|pi|btn|i|[\w-]*icons?)-|-(icon|btn|button)$|Icon$/g,
ra=/(-(o|alt|can|fill|outline|solid|circle|square|lg|[hv]|horizontal|vertical))+$/,V0={plus:["add","new","create"],trash:[
"delete","remove","bin"],pencil:["edit","rename"],cog:["settings","gear"],gear:["settings","cog"],ellipsis:["more","dots"],
dots:["more","ellipsis"],kebab:["more","dots"],magnify:["search"],x:["close"],xmark:["close"],times:["close"]},Pl=[[/\b(edit|rename|modify|pen|pencil)\b/i,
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
ots","dots","kebab"]]],Dl=[[/\b(revert|roll ?back)\b/i,["undo"]],[/\b(refresh|reload)\b/i,["refresh","reload"]],[/\b(duplicate|clone)\b/i,
["copy"]]],_n={tick:/^(check|check-?mark|tick|done|[✓✔])$/i,cross:/^(x|x-?mark|times|close|remove|cancel)$/i,downArrow:/^((chevron|caret|angle|arrow)s?-?(up-?)?down|caret|expand_?more|arrow_?drop_?down|keyboard_?arrow_?down)$/i},
Fl=/^(check_?box|check-square(-o|-fill)?|square-check|checkbox-marked|☑)$/i,Bl=/^(check_?box_?outline_?blank|checkbox-blank(-outline)?|square(-o)?|☐)$/i,
Wl=[[/^(plus|add|new|➕|＋)$/,["+"]],[/^(minus|dash|➖|−)$/,["-","\u2212"]],[/^(close|times|x|xmark|cross|[×✕✖❌])$/,
["\xD7","x"]],[/^(ellipsis|dots|three-dots|kebab|more|more[_-]?(vert|horiz)|[⋮⋯…])$/,["...","\u2026","\u22EE","\u22EF"]],
[/^((chevron|angle|caret)-?left|[‹◀])$/,["<","\u2039"]],[/^((chevron|angle|caret)-?right|[›▶])$/,[">","\u203A"]],
[/^(question|help)$/,["?"]]],$l=/([a-z_-]+)\.(?:svg|png|gif)(?:$|\?)/i,Hl=/^(bars|(ham)?burger|navicon)$/i,Ul=/(^|[\s_-])(chevron|caret|triangle|twist(ie|y)|switcher|toggler?|expand(er)?|collapse|disclosure|arrow|hitarea|ocl)(?=$|[\s_-])/i,
Vl=/^[+−›>⌄▲-▿⊞⊟-]\ufe0f?$/,vl=[{editor:".monaco-editor",line:".view-line"},{editor:".CodeMirror",line:".C\
odeMirror-line"},{editor:".ace_editor",line:".ace_line"}],Dt={codeEditor:vl.map(({editor:t})=>t).join(", "),codeLine:vl.
map(({line:t})=>t).join(", "),message:".toast, .flash, .alert",modal:".modal",namedIcon:"[data-icon], [data-testid$=Icon\
], [class*=fa-], [class*=bi-], [class*=mdi-], [class*=lucide-], [class*=glyphicon-]",spinner:'progress:indeterminate, im\
g:is([src*=spinner i], [src*=loader i], [src*=loading i]):not([src^="data:"])',prompt:".default.text",choiceCalledPlaceholder:"\
.el-select__placeholder:not(.is-transparent)",invalid:"[class*=invalid]",furniture:"#header, #footer"},G0=["data-testid",
"data-test-id","data-test","data-cy","data-qa"],Gl=["data-tooltip","data-title","data-original-title","data-bs-original-\
title"];var Sr=new g,z=t=>o=>{Sr.has(t)||Sr.set(t,new g);let e=Sr.get(t);return e.has(o)||e.set(o,t(o)),e.get(o)},Rt=z;function xt(t){
Sr=new g;try{return t()}finally{Sr=new g}}var vw=1,Aw=3,Cw=new d(["script","style","template","noscript","head","datalist","title","desc"]),W=t=>t?.nodeType===vw,
eo=t=>t?.nodeType===Aw,H=(t,o)=>t.localName===o,we=t=>Cw.has(t.localName),kt=t=>t===document.body||t===document.documentElement,
Er=new h;function na(t,o){let[e,r]=[t.getAttribute(o),Er.get(t)];if(e!==null||!r||!/^(role$|aria-)/.test(o))return e;let n=Object.
keys(ElementInternals.prototype).find(s=>s.toLowerCase()===o.replace("-",""));return n?Reflect.get(r,n):null}var L=(t,o)=>na(
t,o)??"",rt=(t,o)=>[...t.querySelectorAll(o)],Kt=(t,o)=>t.getRootNode().getElementById?.(o)??null,sa=new h;function jl(t){
sa.set(t.host,t)}var Mn=t=>sa.has(t),bo=t=>t&&(t.shadowRoot??sa.get(t)??null);function Jo(t){let o=bo(t);if(o)return o.childNodes;
let e=H(t,"slot")?t.assignedNodes():[];return e.length?e:t.childNodes}var K=t=>[...Jo(t)].filter(W),Z=t=>[...Jo(t)].some(
o=>eo(o)&&o.data.trim()),_=t=>t?.assignedSlot??t?.parentElement??t?.parentNode?.host??null;function u(t,o){let e=t??null;
for(;e&&!(typeof o=="string"?e.matches(o):o(e));)e=_(e);return e}function U(t,o=1/0){let e=[];for(let r=t;r&&r!==document.
body&&e.length<o;r=_(r))e.push(r);return e}var S=(t,o)=>!!u(o,e=>e===t),ro=(t,o)=>t.some(e=>S(e,o)),p=z(t=>{let o=[],e=r=>{
if(!we(r))if(o.push(r),bo(r)||r.localName==="slot")K(r).forEach(e);else for(let n=r.firstElementChild;n;n=n.nextElementSibling)
e(n)};return e(t),o}),at=()=>document.documentElement?p(document.documentElement):[];function pt(){let t=document.activeElement;
for(;bo(t)?.activeElement;)t=bo(t)?.activeElement??null;return t}var x0=(t,o)=>L(t,o).split(/\s+/).flatMap(e=>e&&Kt(t,e)||
[]);var m=z(t=>b(t)),c=z(t=>{if(W(t)&&m(t).display!=="contents")return t.getBoundingClientRect();let o=document.createRange(),
e=W(t)&&H(t,"slot")?t.assignedNodes():[];return e.length?(o.setStartBefore(e[0]),o.setEndAfter(e[e.length-1])):o.selectNodeContents(
t),o.getBoundingClientRect()}),Lw="br, td, th, [role=cell], [role=gridcell], [role=columnheader], [role=rowheader]",Ft=t=>/^(inline|contents|ruby)/.
test(m(t).display)&&!t.matches(Lw),st=t=>/^(fixed|absolute)$/.test(m(t).position);function Xt(t){let{borderBottomWidth:o,
boxShadow:e,backgroundColor:r}=m(t);return parseFloat(o)>0||e!=="none"||!/^rgba\(.*, 0\)$/.test(r)}var Rw=({playState:t,
effect:o})=>t==="running"&&o?.getComputedTiming().endTime!==1/0,Pn=t=>!!u(t,o=>o.getAnimations().some(Rw)),No=t=>t.scrollHeight>
t.clientHeight+1,xe=t=>t.scrollWidth>t.clientWidth+1,Zt=z(t=>t!==document.documentElement&&/auto|scroll/.test(m(t).overflow)&&
(No(t)||xe(t))),J=(t,o)=>Math.min(t.bottom,o.bottom)-Math.max(t.top,o.top)>Math.min(t.height,o.height)/2,_t=(t,o)=>Math.
min(t.right,o.right)>Math.max(t.left,o.left),Et=t=>[t.left+t.width/2,t.top+t.height/2];function $t([t,o]){let e=document.
elementFromPoint(t,o);for(;bo(e);){let r=bo(e)?.elementFromPoint(t,o);if(!r||r===e)break;e=r}return e}var Zo=t=>$t(Et(c(
t)));var mo=t=>`${L(t,"class")} ${L(t,"id")}`.replace(/([a-z])([A-Z])/g,"$1-$2").toLowerCase(),X=(t,o)=>new RegExp(`(^|[\\s_-]\
)(${o})(?=\\s|$|--)`).test(mo(t)),ia=new h;function ql(t){for(let{attributeName:o,target:e,oldValue:r}of t){if(o!=="clas\
s"||!W(e))continue;let[n,s]=[(r??"").split(/\s+/),[...e.classList]],i=[...n,...s].filter(a=>n.includes(a)!==s.includes(a));
ia.set(e,new d([...ia.get(e)??[],...i]))}}var Ue=t=>[...ia.get(t)??[]],zl=(t,o)=>Ue(t).some(e=>o.test(e));var kw=/\b(?:rgba?|(?:ok)?l(?:ab|ch)|color)\([^)]+\)/g,Kl=new g;function Nw(t){let o=new OffscreenCanvas(1,1).getContext(
"2d",{willReadFrequently:!0});if(!o)return[0,0,0,1];o.fillStyle=t,o.fillRect(0,0,1,1);let[e,r,n,s]=o.getImageData(0,0,1,
1).data;return Kl.set(t,[e,r,n,s/255]),[e,r,n,s/255]}var zt=t=>(t.match(kw)??[]).map(o=>Kl.get(o)??Nw(o)),y0=t=>t[3]>.945,
j0=([t,o,e])=>t>2*Math.max(o,e)&&t>110,Tr=(t,o)=>[0,1,2].every(e=>Math.abs(t[e]-o[e])<=10),Qt=t=>t.backgroundImage!=="no\
ne"||zt(t.backgroundColor)[0]?.[3]>0,$o=t=>Qt(t)||!/\b0px/.test(t.borderWidth)||t.boxShadow!=="none";function Ve({backgroundImage:t,
backgroundColor:o,backgroundClip:e,backgroundSize:r}){let n=t==="none"||/^[\w-]+gradient\(/.test(t)&&r==="auto",s=zt(t===
"none"?o:t);return n&&e!=="text"&&s.every(y0)?s:[]}var vr=(t,o)=>parseFloat(t.split(`${o}(`)[1]),Iw=/^linear-gradient\((?:(90deg|to right|180deg), )?(rgb(?:(?!gradient).)*)\)$/,
_w=/(rgba?\([^)]+\))(?: (-?[\d.]+)(%|px))?/g;function Xl(t,o,e){let[,r,n]=Iw.exec(t.backgroundImage)??[];if(!n||!Ve(t).length)
return null;let s=r==="90deg"||r==="to right",[i,a,l]=s?[e.left-o.left,e.right-o.left,o.width]:[e.top-o.top,e.bottom-o.top,
o.height],I=[...n.matchAll(_w)],P=I.map(([,,V,ct],ft)=>V?Number(V)*(ct==="%"?l/100:1):ft*l/(I.length-1)),G=V=>!(P[V+1]<=
i)&&!(P[V-1]>=a);return I.filter((V,ct)=>G(ct)).flatMap(([,V])=>zt(V))}var Mw=7,Pw=3,Dw=3,Dn=t=>L(t,"role").trim().toLowerCase().split(/\s+/),To=t=>Dn(t)[0];function vo(t){if(H(t,"input"))return Fw(
t);if(To(t)!=="group")return[];let o=rt(t,"[role=spinbutton]:not(input)");return o.length>1&&o.length<=Mw&&!t.querySelector(
":scope [role=group]")?o:[]}function Fw(t){if(To(t)!=="spinbutton"||t.ariaValueMax!=="23"||!t.parentElement)return[];let o=rt(
t.parentElement,":scope > input[role=spinbutton][aria-valuemax='59']"),e=o.some(r=>r.labels?.length||r.ariaLabel||r.hasAttribute(
"aria-labelledby"));return o.length&&!e?[t,...o]:[]}var Yl=t=>H(t,"input")&&(t.maxLength===1||t.size===1&&Rl.test(t.className)),
Ge=z(t=>{if(!Yl(t))return null;let o=_(t);for(let e=0;o&&e<Dw;e++){let r=p(o).filter(Yl);if(r.length>=Pw)return{boxes:r,
around:o};o=_(o)}return null}),je=t=>(Ge(t)?.boxes[0]??t)!==t;var Jl={button:"button",link:"link",textbox:"field",searchbox:"field",spinbutton:"field",checkbox:"checkbox",radio:"radi\
o",combobox:"dropdown",listbox:"dropdown",radiogroup:"section",option:"option",tab:"tab",menuitem:"menu item",menuitemcheckbox:"\
menu item",menuitemradio:"menu item",treeitem:"menu item",switch:"switch",slider:"slider",heading:"heading",img:"image",
alert:"alert",status:"status",row:"row",cell:"cell",gridcell:"cell",columnheader:"cell",rowheader:"cell",listitem:"item",
article:"card",dialog:"dialog",alertdialog:"dialog",table:"table",grid:"table",treegrid:"table",list:"list",feed:"list",
tree:"list",log:"list",region:"section",group:"section",tabpanel:"section",form:"form",search:"form",menu:"menu",menubar:"\
menu",navigation:"menu",toolbar:"menu",tablist:"menu",banner:"header",contentinfo:"footer",complementary:"sidebar"},Bw={
button:"button",summary:"button",select:"dropdown",textarea:"field",option:"option",img:"image",h1:"heading",h2:"heading",
h3:"heading",h4:"heading",h5:"heading",h6:"heading",output:"status",tr:"row",td:"cell",th:"cell",li:"item",article:"card",
dialog:"dialog",table:"table",ul:"list",ol:"list",section:"section",fieldset:"section",details:"section",form:"form",nav:"\
menu",menu:"menu",iframe:"frame",header:"header",footer:"footer",aside:"sidebar"},Zl={tr:"table",td:"table",th:"table",li:"\
ul, ol, menu"},aa={submit:"button",button:"button",reset:"button",image:"button",checkbox:"checkbox",radio:"radio",range:"\
slider",hidden:null},Ao=(...t)=>new d(t),Ar=Ao("checkbox","radio","switch"),Fn=Ao("field","editor","dropdown","slider","\
checkbox","radio","switch"),qe=new d([...Fn,...Ao("button","link","option","tab","menu item")]),Ht=Ao("row","item","card"),
Ww=t=>t.hasAttribute("contenteditable")&&t.isContentEditable&&!t.parentElement?.isContentEditable;function Ql(t){if(H(t,
"input"))return t.type in aa?aa[t.type]:"field";if(t.localName==="a"&&t.hasAttribute("href"))return"link";let o=Object.hasOwn(
Zl,t.localName)?t.closest(Zl[t.localName]):null;return o&&tu(o)?null:Bw[t.localName]??null}var tu=t=>/^(presentation|none)$/.
test(Dn(t)[0])&&!t.matches("a, button, input, select, textarea, summary"),$w=t=>t.role==="textbox"&&t.matches("[role=com\
bobox] > span[aria-readonly=true]"),M=z(t=>{if(t.localName==="body"&&document.designMode==="on")return"editor";if(!t.attributes.
length&&!Er.has(t))return Ql(t);if(t.localName==="textarea"&&t.closest(Dt.codeEditor))return null;if(t.matches(Dt.codeEditor))
return"editor";if(vo(t).length)return"field";if(Ww(t))return"editor";if(tu(t)||$w(t))return null;let o=Dn(t).find(e=>Object.
hasOwn(Jl,e));return o?Jl[o]:Ql(t)});function $(...t){let o=Ao(...t);return e=>o.has(M(e))}var bt=$("button"),wt=$("head\
ing"),F=t=>Fn.has(M(t)),D=t=>qe.has(M(t)),Tt=t=>Ar.has(M(t)),Ot=t=>/^(input|select|textarea)$/.test(t.localName),nt=t=>M(
t)==="editor"||vo(t).length>0||t.localName==="textarea"||H(t,"input")&&!(t.type in aa)&&t.type!=="file";function Hw(t){return typeof t.
onclick!="function"?!1:!/\)\s*(=>\s*)?\{\s*\}$/.test(Function.prototype.toString.call(t.onclick))||!(t.parentElement===document.
body||p(t).slice(1).some(D))}var Mt=z(t=>{if(kt(t)||t.localName==="label")return!1;if(Hw(t)||L(t,"draggable")==="true"||
t.localName==="a")return!0;let o=_(t);return m(t).cursor==="pointer"&&!(o&&m(o).cursor==="pointer")}),dt=t=>(D(t)||Mt(t))&&
t.localName!=="option",wo=t=>u(t,o=>D(o)&&!o.matches("[role=listbox]"))??u(t,Mt);var{parse:ou,stringify:Ho}=window.JSON,vt={setTimeout:window.setTimeout.bind(window),clearTimeout:window.clearTimeout.bind(
window),requestAnimationFrame:window.requestAnimationFrame.bind(window),queueMicrotask:window.queueMicrotask.bind(window)};
function Bn(t){let{get:o}=Object.getOwnPropertyDescriptor(window,t);return o.bind(window)}var Nt={innerWidth:Bn("innerWi\
dth"),innerHeight:Bn("innerHeight"),scrollX:Bn("scrollX"),scrollY:Bn("scrollY")},ze=window.addEventListener.bind(window);
function mt(t,o){for(let e of t)ze(e,o,!0)}function eu(){let t=window.eval,o=t,e=()=>/UtilityScript\.evaluate|^evaluate@/m.
test(new E().stack??"");Object.defineProperty(window,"eval",{configurable:!0,get:()=>o===t||e()?t:o,set(r){o=r}})}var Uw=-999,Vw=new d(["symbol","defs"]),Gw="http://www.w3.org/2000/svg",At=z(t=>{if(we(t)||Vw.has(t.localName))return!0;
let o=_(t),e=m(t);return e.display==="contents"?!!o&&At(o):!t.checkVisibility()||e.opacity==="0"||o&&At(o)&&!jw(t,e)?!0:
!kt(t)&&Jw(t,e)}),jw=(t,o)=>t.matches(":modal, :popover-open")||(o.position==="fixed"||qw(t,o))&&t.checkVisibility({opacityProperty:!0}),
ca=t=>t.right<=0||t.bottom<=0||t.left>=Nt.innerWidth()||t.top>=Nt.innerHeight();function qw(t,o){let e=o.position==="abs\
olute"?_(t):null;if(!e||!ca(c(e))||!c(t).width||ca(c(t)))return!1;let{position:r,overflow:n,clipPath:s}=m(e);return r===
"fixed"&&n==="visible"&&s==="none"}var ru=z(t=>{let o=_(t);if(!o||kt(o))return null;let{position:e}=m(t);if(e==="fixed"||
e==="absolute"&&t.offsetParent!==o)return null;let{overflowX:r,display:n}=m(o);return r==="visible"||n==="contents"?ru(o):
/hidden|clip/.test(r)?o:null});function zw(t){let o=ru(t);if(!o||!c(t).width)return!1;let[e,r,n]=[c(t),c(o),o.clientLeft];
return(e.left>=r.right-n||e.right<=r.left+n)&&!xe(t)}function Kw(t){let o=/^polygon\(([^()]+)\)/.exec(t)?.[1].replace(/\b0(px|%)/g,
"0").split(", ")??[];return[0,1].some(e=>new d(o.map(r=>r.split(" ")[e])).size===1)}var Xw=t=>Kw(t.clipPath)||/^inset\((50%|[^)]*100%)|^circle\(0(px|%)?[ )]/.
test(t.clipPath)||/^(absolute|fixed)$/.test(t.position)&&/^rect\(([01]px,? ?){4}\)$/.test(t.clip),Yw=(t,o)=>o.overflowX!==
"visible"&&t.width<=1||o.overflowY!=="visible"&&t.height<=1;function Jw(t,o){if(zw(t))return!0;let e=o.overflow!=="visib\
le",r=o.position!=="static"||o.transform!=="none"||o.translate!=="none";return Zw(o)||o.backfaceVisibility==="hidden"&&Qw(
t)?!0:!e&&!r&&o.clipPath==="none"?!1:Xw(o)?!0:e&&Yw(c(t),o)?o.display!=="inline":r&&tx(t,o)}var Zw=t=>/^matrix\((0, 0,|[^,]+, [^,]+, 0, 0,)/.
test(t.transform)||/(^| )0( |$)/.test(t.scale);function Qw(t){let o=new R(m(t).transform),e=_(t);for(;e&&m(e).transformStyle===
"preserve-3d";e=_(e))o=new R(m(e).transform).multiply(o);return o.m33<0}function tx(t,o){let e=c(t);if(!e.width||!e.height)
return!1;if(o.position==="fixed")return ca(e);if(u(_(t),Zt))return!1;let[r,n]=o.overflow==="visible"?[t.scrollWidth,t.scrollHeight]:
[0,0],[s,i]=[Math.max(e.right,e.left+r),Math.max(e.bottom,e.top+n)];return s+Nt.scrollX()<=0&&m(document.documentElement).
direction!=="rtl"||i+Nt.scrollY()<=0}function q0(t){let o=m(t);return o.visibility!=="visible"||o.fontSize==="0px"||o.contentVisibility===
"hidden"||parseFloat(o.textIndent)<Uw||H(t,"details")&&!t.open?!1:!/^rgba\(.*, 0\)$/.test(t.namespaceURI===Gw?o.fill:o.webkitTextFillColor)||
!!u(t,n=>m(n).backgroundClip.includes("text")&&Qt(m(n)))}var nu=/::?(before|after)\b/g,ox=/\p{L}{2}|[\p{Lo}\p{N}\p{Sc}]/u,ex=/"[^"]*[\p{L}\p{N}\p{Sc}]|^"[-−–]"$|attr\(|var\(/u,
rx=/^[-−–]$/,nx=/^\p{Sc}?\d[\d.,'\s]*(?:[\p{Sc}%]|\p{Lu}{3})?$/u,sx=/^[^,]*(icon|symbol|awesome|glyph)/i,fa=new h,la=[],
ix=t=>t.replace(/\\(?:([\da-f]{1,6}) ?|(.))/gi,(o,e,r)=>r??String.fromCodePoint(parseInt(e,16)));function z0(t,o){return[
...t.matchAll(/url\("(?:[^"\\]|\\.)*"\)|"((?:[^"\\]|\\.)*)"|attr\(([\w-]+)\)|\/.*/g)].map(([,r="",n])=>n?L(o,n):ix(r)).join(
"")}function su(t,o){return[...t].flatMap(e=>{let{selectorText:r,style:n,cssRules:s,styleSheet:i}=e;if(i)return iu(i)??[];
let a=r?.replaceAll("&",()=>`:is(${o})`)??o,l=s?.length?su(s,a):[];return a.search(nu)>=0&&ex.test(n?.content??"")?[a.replace(
nu,":where(*)"),...l]:l})}function iu(t){try{let{cssRules:o}=t;return fa.get(t)?.rules!==o.length&&fa.set(t,{rules:o.length,
selectors:su(o,"*")}),fa.get(t)?.selectors??[]}catch{return null}}var au=Rt(()=>[document,...at().flatMap(t=>bo(t)??[])].
map(t=>({root:t,sheets:[...t.styleSheets,...t.adoptedStyleSheets].map(iu)}))),Ke=Rt(()=>{let t=au().flatMap(({root:o,sheets:e})=>{
let r=e.flatMap(s=>s??[]).join(),n="host"in o&&r.includes(":host")?[o.host]:[];return r?[...n,...rt(o,`:is(${r})`)]:[]});
return new d([...t,...la])});function $n(){au().some(({sheets:t})=>t.includes(null))&&(la=at().filter(t=>Wn(t,"before")||
Wn(t,"after")),la.forEach(t=>Ke().add(t)))}var ax=t=>t.display==="none"||t.visibility!=="visible"||t.opacity==="0"||t.fontSize===
"0px"||/^matrix\(0, /.test(t.transform)||/^rect\(([01]px,? ?){4}\)$/.test(t.clip)||/^rgba\(.*, 0\)$/.test(t.color),cx=t=>t.
display==="inline"&&!(parseFloat(t.marginLeft)>1||parseFloat(t.marginRight)>1);function Wn(t,o){let e=b(t,`::${o}`),r=z0(
e.content,t),n=o==="before"&&rx.test(r)&&nx.test(t.textContent.trim());return!(n||ox.test(r))||ax(e)||sx.test(e.fontFamily)?
"":cx(e)?r:n?"":/^(inline|contents)/.test(e.display)?` ${r} `:`
${r}
`}var Hn=z(t=>Ke().has(t)&&!t.isContentEditable&&m(t).display!=="none"?[Wn(t,"before"),Wn(t,"after")]:["",""]);var fx={submit:"Submit",reset:"Reset"},lx=new d(["a","button","label","select","input","img","svg"]),cu="",ux=/(?<=[\p{LC}\p{N}]\0?)\x01+(?=\0?[\p{LC}\p{N}])/gu,
px=/\p{Sc}\s*[\d,]*\d ?$/u,dx=/^(\p{Sc}\d|[−-]\p{Sc}|\d[/%]|\d[.,]\d)/u,mx=20,hx=.8,fu=4,Cr="\0",it=t=>/[\p{L}\p{N}]/u.
test(t),gt=t=>t.split(`
`)[0],Lr=t=>H(t,"input")&&/^(submit|button|reset)$/.test(t.type),lu=t=>t.childNodes.length===1&&/^\d\d$/.test(t.firstChild?.
nodeValue??t.textContent)&&(/^(super|top|text-top)$/.test(m(t).verticalAlign)||gx(t));function gx(t){let o=t.previousSibling,
e=W(o)?o:_(t);if(!o||!e||!/\d$/.test(o.textContent))return!1;let r=parseFloat(m(t).fontSize)<=hx*parseFloat(m(e).fontSize),
[n,s]=[c(t),c(o)];return r&&J(n,s)&&Math.abs(n.left-s.right)<=fu}var bx=(t,o,e)=>o&&lu(e)&&px.test(t.slice(-mx).trimEnd())?
`${t.trimEnd()}.`:t+o;function Ox(t,o,e,r){return(o===`
`&&m(_(e)??e).display.endsWith("flex")&&(r.startsWith(": ")||uu(t,e,r.replace(Cr,"")))?t.trimEnd():bx(t,o,e))+r}function uu(t,o,e){
if(!/^[\d/%.,\p{Sc}]/u.test(e)||!dx.test(`${t.trimEnd().slice(-1)}${e.slice(0,2)}`))return!1;let r=o.previousElementSibling;
return!!r&&!r.matches("button, [role=button]")&&Math.abs(c(o).left-c(r).right)<=fu}function ye(t){if(!Ft(t))return`
`;let o=m(t),e=parseFloat(o.marginLeft)>1||parseFloat(o.marginRight)>1;return o.display.startsWith("inline-")||e||lu(t)?
" ":lx.has(t.localName)||wx(t)?cu:""}function wx(t){let o=n=>/^"[^\p{L}\p{N}.,']+"$/u.test(b(t,n).content),[e,r]=[t.previousSibling?.
textContent??"",t.nextSibling?.textContent??""];return it(r.slice(0,1))&&o("::after")||it(e.slice(-1))&&o("::before")}function Rr(t,o){
return t.data.includes(`
`)&&/^(pre|break)/.test(m(o).whiteSpace)?t.data:t.data.replace(/\s+/g," ")}var xx=t=>[...t.multiple||t.size>1?t.options:
t.selectedOptions].map(o=>o.label).join(`
`),yx=t=>t.hasAttribute("value")?t.value:fx[t.type]??"";function Io(t,o,e=Rr){if(At(t)||t.localName==="textarea")return"";
if(H(t,"input"))return Lr(t)&&q0(t)?yx(t):"";if(H(t,"select"))return q0(t)?xx(t):"";let[r,n]=Hn(t),s=r,i;for(let a of Jo(
t))if(eo(a))i??=q0(t),i&&(s+=e(a,t));else if(W(a)&&!At(a)){let l=ye(a);s=Ox(s,l,a,o(a))+l}return s+n}var Ut=t=>t.replace(
ux," ").replaceAll(cu,"").replace(/\s+/g,o=>o.includes(`
`)?`
`:" ").trim(),Xe=z(t=>Io(t,Xe)),f=z(t=>Ut(Xe(t))),Yt=t=>W(t)?f(t):Ut(t.data);function tt(t,o){let e=r=>o(r)?"":Io(r,e);return Ut(
Io(t,e))}var Sx=t=>/^[−-]$/.test(t.previousElementSibling?.textContent.trim()??"")&&uu("-",t,f(t));function It(t){let o=f(
t),r=u(t,a=>!Ft(a)&&!Sx(a)||a.matches("button, input, select"))??t;if(r===t||o.includes(`
`))return o;let n=a=>a===t?Cr+Xe(a):S(a,t)?Io(a,n):Xe(a),s=Io(r,n).replace(/\0(\s+)/,`$1${Cr}`),i=Ut(s).split(`
`).find(a=>a.includes(Cr));return i?Ut(i.replace(Cr,"")):o}var pu=2,du=4,Ex=3,Tx=7,y=z(t=>{if(At(t)||m(t).visibility!=="visible")return!1;let o=c(t);return o.width>0&&o.height>0&&
!t.matches("svg a:not(foreignObject a), svg g")||!!f(t)||K(t).some(y)});function mu(t){let[o,e]=[t.parentElement,"input:\
not([type=hidden]), select, textarea"];return o?.querySelectorAll(e).length===1&&o.querySelectorAll("label").length===1?
o.querySelector(e):null}function hu(t){let o=t.parentElement?.querySelector("label");return o&&mu(o)===t?o:null}function vx(t){
let[o,e]=[mu(t),t.control];return o&&e&&o!==e&&L(o,"type")===L(e,"type")&&hu(e)&&o.checkVisibility()&&e.checkVisibility()?
o:null}function Ax(t){let o=L(t,"for");if(!o)return t.control;let e=vx(t);if(e)return e;for(let r of U(_(t),Ex)){let n=r.
querySelector(`[id="${CSS.escape(o)}"]`);if(n&&"labels"in n)return n}return t.control}function Cx(t){let o=t.labels&&t.id?
Kt(t,t.id):null,e=[...t.labels??[],...o?.labels??[]],r=t.labels&&hu(t);return[...new d(r?[...e,r]:e)].filter(n=>Ax(n)===
t)}var yt=z(t=>{let o=Cx(t),e=u(_(t),"label");return!o.length&&e&&p(e).filter(F).length===1&&o.push(e),o}),ua=(t,o)=>c(t).
width>o&&c(t).height>o,oe=z(t=>{if(t.localName==="option")return y(t.closest("select")??t)?t:null;if(!Ot(t))return y(t)?
t:null;if(y(t)&&ua(t,pu))return t;let[o,e]=[_(t),Lx(t)];return e||(o&&y(o)?kx(t,o):t.matches("input, textarea")&&nt(t)&&
!t.checkVisibility()?null:yt(t).find(y)??Rx(t))});function Lx(t){if(!nt(t)||t.value||!t.checkVisibility({visibilityProperty:!0}))
return null;let o=U(t,Tx).find(f);if(!o||!ua(t,du)||p(o).filter(F).length>1)return null;let e=r=>Z(r)&&y(r)&&[J,_t].every(
n=>n(c(r),c(t)));return p(o).some(r=>!S(r,t)&&e(r))?o:null}var q=t=>!!oe(t),Q=t=>oe(t)??t;function Rx(t){let o=_(t),e=_(
o);return!o||!e?null:t.checkVisibility()&&c(o).width<=pu&&!nt(t)&&y(e)?e:null}function kx(t,o){let e=t.localName==="inpu\
t",r=e?null:Nx(t);return r||(nt(t)?M(t)==="dropdown"&&t.checkVisibility()?o:null:_x(t)?t:Ix(t.nextElementSibling,t)?t.nextElementSibling:
yt(t).find(y)??(e&&t.checkVisibility()?o:null))}function Nx(t){let o=t.nextElementSibling;if(!o||!y(o))return null;let e=$(
"dropdown","editor");return p(o).find(r=>y(r)&&e(r)&&!r.matches("select"))}var Ix=(t,o)=>!!t&&M(o)==="switch"&&!u(o,"lab\
el")&&!M(t)&&y(t)&&m(t).cursor==="pointer",_x=t=>m(t).opacity==="0"&&m(t).pointerEvents!=="none"&&t.checkVisibility({visibilityProperty:!0})&&
ua(t,du)&&c(t).right>0&&!Mx(t);function Mx(t){let o=_(t);return!o||f(o)||!c(o).width||!yt(t).some(y)?!1:!_t(c(t),c(o))}function ht(t,o){
let e=_(t),r=e?[...Jo(e)]:[],n=r.indexOf(t);return(o>0?r.slice(n+1):r.slice(0,n).reverse()).filter(i=>W(i)||eo(i)).filter(
i=>W(i)?!At(i)&&i.localName!=="br":i.data.trim())}var Px=2;function ee(t,...o){let e=o.map(r=>na(t,r)).find(r=>r!==null&&r!=="undefined");return typeof e!="string"?null:{
value:!/^(false|mixed|)$/i.test(e),basis:e==="mixed"?"mixed":"aria"}}function kr(t,o,e){let r=i=>o.test(L(i,"class")),n=r(
t),s=zl(t,o)||e.some(i=>r(i)!==n);return{value:n,basis:s?"change":"guess"}}function Uo(t){let o=_(t),e=_(o);if(!o||!e)return[];
let r=n=>{let[s,i]=[n.classList,o.classList].sort((a,l)=>a.length-l.length);return n.localName===o.localName&&[...s].every(
a=>i.contains(a))};return K(e).filter(r).flatMap(K).filter(n=>n.localName===t.localName)}var Un=t=>t.parentElement?.localName===
"li"?[t,t.parentElement]:[t];function Dx(t){let o=t.matches("[role=tab]")?Kt(t,L(t,"aria-controls")):null;return!!o&&!o.
checkVisibility()&&m(o).display==="none"}var gu=t=>Un(t).some(o=>xr.test(L(o,"class"))),Fx=t=>t.matches("[role=tab], a")&&
!gu(t)&&Uo(t).filter(gu).length===1,Bx=t=>t.hasAttribute("aria-pressed")&&!Uo(t).some(o=>xr.test(L(o,"class"))),Wx=t=>t.
localName==="tr"&&!!t.firstElementChild?.querySelector("input[type=checkbox]:not(:checked)");function Nr(t){let o=$x(t);
return o?.basis==="change"&&o.value&&Wx(t)?{value:!0,basis:"conflict"}:o}function $x(t){if(H(t,"option"))return{value:t.
selected};let o=Un(t).map(n=>ee(n,"aria-selected","aria-current"));if(o[0]?.value&&(Dx(t)||Fx(t)))return{value:!0,basis:"\
conflict"};if(o.some(Boolean))return o.find(n=>n?.value)??o.find(Boolean)??null;let e=Un(t).map(n=>kr(n,xr,Uo(n))),r=e.find(
n=>n.value)??e.find(n=>n.basis==="change");return r&&(r.value||!Bx(t))?r:Uo(t).some(n=>n.hasAttribute("aria-current"))?{
value:!1,basis:"aria"}:Hx(t)}function Hx(t){let o=D(t)||Mt(t)?Uo(t):[];if(o.length<=2||!o.some(s=>Ue(s).length))return null;
let e=(s,i)=>Nl.test(i)&&o.every(a=>a.classList.contains(i)===(a===s))&&o.some(a=>a!==s&&Ue(a).includes(i)),[r,n]=o.filter(
s=>Ue(s).some(i=>e(s,i)));return r&&!n&&xo(r)?{value:r===t,basis:"change"}:null}var Ir=t=>Nr(t)?.value??null,xo=t=>!t.matches(
":disabled")&&!u(t,"[aria-disabled=true]")&&!In.test(L(t,"class")),Ux=t=>!Ot(t)&&m(t).pointerEvents==="none"&&m(_(t)??t).
pointerEvents!=="none",Vx=t=>m(t).pointerEvents==="none"&&!!u(t,o=>m(o).pointerEvents==="none"&&parseFloat(m(o).opacity)%
1>0),Gx=t=>!!u(t,"[inert]")||t.matches("[disabled], [data-disabled]")||_l.test(L(t,"class"))||Ux(t)||Vx(t);function Ou(t){
if(t.matches(":disabled"))return{value:!1};if(u(t,"[aria-disabled=true]"))return{value:!1,basis:"aria"};let o=Un(t).find(
r=>In.test(L(r,"class")));return o&&xr.test(L(o,"class"))?{value:!1,basis:"guess"}:o?{value:!1,basis:kr(o,In,Uo(o)).basis}:
Gx(t)?{value:!0,basis:"guess"}:D(t)||Mt(t)||Se(t)||t.matches(":enabled")?{value:!0}:{value:!0,basis:"none"}}function wu(t){
return!F(t)&&!t.hasAttribute("aria-invalid")?null:!!ee(t,"aria-invalid")?.value||t.matches(":user-invalid")||X(t,Y.invalid)}
function xu(t){let o=ee(t,"aria-invalid");if(!F(t)||o?.value)return o;if(t.matches(":user-invalid"))return o?{value:!1,basis:"\
conflict"}:{value:!0};let r=U(t,Px+1).filter(i=>p(i).filter(F).length===1).find(i=>ea.test(L(i,"class")));if(r){let i=r===
t&&t.form?rt(t.form,t.localName):Uo(r);return o?{value:!1,basis:"conflict"}:kr(r,ea,i)}let n=t.matches(":invalid")&&!!t.
value,s=zt(m(t).borderBottomColor).some(j0);return n||s?{value:!1,basis:"guess"}:o??{value:!1}}function yu(t){if(t.matches(
":required"))return{value:!0};let o=ee(t,"aria-required");return o||!F(t)?o:yt(t).some(r=>/\*|required/i.test(`${r.textContent}\
 ${r.className}`))?{value:!0,basis:"guess"}:{value:!1}}function Su(t){if(nt(t)&&t.readOnly)return{value:!0};let o=ee(t,"\
aria-readonly");return o?.value&&t.matches(":read-write")?{value:!0,basis:"conflict"}:o??(F(t)?{value:!1}:null)}var Se=t=>(t.
tabIndex??-1)>=0,_r=t=>typeof t.href=="string"?t.href:T.parse(L(t,"href"),t.baseURI)?.href??"",bu=t=>t.replace(/#!?\/?$/,
"").replace(/\/(?=$|[?#])/g,"");function Eu(t){return!H(t,"a")||!/^(?!#!?$)./.test(L(t,"href"))?!1:!t.matches("[role=but\
ton], [onclick], [download], [data-method], [data-turbo-method], [aria-expanded]")&&bu(_r(t))===bu(location.href)}var Vn=/^(?:(?:loading|please wait|(?:sign|logg)ing(?: you)?)(?: \w+)?(?:…|\.\.\.)|loading)$/i,pa=/^(?:(?:no (?:[\w-]+ ){1,3}(?:found|available|yet|match\w*|to (?:show|display))|nothing (?:found|here|to|match\w*)|(?:nobody|no one|none) (?:found|here|match\w*|yet))\b.*|no (?:data|results|items|records|rows|entries)\.?|(?:there are|you have) no [\w-]+(?: [\w-]+){0,3}[.!]?|(?:your|this) [\w-]+ is empty[.!]?|you (?:have not|haven.t|do not|don.t) (?:[\w-]+ ){1,4}yet[.!]?|you have yet to [\w -]+[.!]?|(?:you.re |you are )?all caught up[.!]?|(?:sorry,? )?(?:we (?:could ?n.t|could not|did ?n.t|did not|can.?t|cannot) find|no results for) .*)$/i,
Tu=/^(?:(?:no more [\w-]+(?: to (?:show|load))?|(?:you(?:['’]ve| have) reached the )?end of (?:the )?(?:list|results))\W*)$/i,
vu=/^(?:(?:load|show|see|view) (?:\d+ )?(?:more|all)(?: [\w-]+){0,2}\W*)$/i,Au=/^(?:ok|okay|apply|done|confirm|set|übernehmen|anwenden|fertig|appliquer|valider|aplicar|aceptar|确 ?定)$/i,
Gn=/^(?:(?:close|dismiss)(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|(?:schließen)(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|(?:fermer)(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|(?:cerrar)(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|(?:chiudi)(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|(?:sluiten)(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|[×✕✖✗╳x])$/i,
jn=/^(?:[×✕✖✗╳x])$/i,qn=/^(?:no,? thanks?(?: you)?|not now|(?:maybe |remind me |ask me )?later|not interested|skip(?: for now| (?:the )?(?:tour|intro|survey))?|continue (?:without \w+|to (?:the )?site|browsing)|hide(?: the| this)?(?: (?:dialog|modal|window|pop ?up|panel|drawer))?|(?:(?:close|dismiss|schließen|fermer|cerrar|chiudi|sluiten)|hide)(?: the| this)? (?:banner|message|notice|tour|survey|chat)|nein,? danke|non,? merci|no,? gracias)$/i,
da=/^(?:cancel|(?:ok,? )?got it)$/i,Cu=/^(?:(?:skip|end|exit|finish|close|dismiss)(?: the| this)? (?:tour|tutorial|walk-?through|intro|guide|tips))$/i,
Lu=/^(?:next(?: tip| step)?|weiter|suivant|siguiente)$/i,Ru=/^(?:[-−–—_⌄˅∨▾▼])$/i,S0=/^(?:(?:(?:register|sign ?up|join|create (?:an )?account) (?:or )?)?(?:log|sign) ?(?:me )?(?:in|on)(?: (?:or )?(?:register|sign ?up|join|create (?:an )?account))?|anmelden|se connecter|connexion|iniciar sesión|entrar|accedi)$/i,
ma=/^(?:next|continue|submit|enter|go|unlock|weiter)$/i,ku=/^(?:search|find|go)$/i,zn=/^(?:(?:(?:open|show|toggle) )?search(?: bar| box| field| form)?|🔍|🔎|⌕)$/i,
Nu=/^(?:(?:open|show|toggle) (?:\w+ ){0,2}filters?)$/i,Iu=/^(?:(?:more|actions|options)\b.{0,40}|.{0,20} (?:actions|options)|[⋮⋯…☰]|\.\.\.|•••)$/i,
_u=/^(?:(?:accept|allow|agree to) all(?: cookies)?|alle akzeptieren|tout accepter|aceptar todas?)$/i,Mu=/^(?:(?:yes )?(?:i )?(?:accept|allow|agree)(?:(?: analytics| additional| optional)? cookies| and (?:close|continue))?|akzeptieren|zustimmen|accepter|aceptar|accetta)$/i,
Pu=/^(?:ok|okay|got it|ok got it|i understand|that s (?:fine|ok)|sounds good|fine by me)$/i,Du=/^(?:ok|okay|done)$/i,Fu=/(?:user|e-?mail|login|account|identifier)/i,
Kn=/(?:search|\b(?:q|query)\b)/i,Mr=/(?:filter|find)/i,Bu=/(?:spinner|loader|loading)/i,Xn=/(?:cookie|consent)/i,Wu=/(?:\b(?:tour|tutorial|walk-?through|intro|guide|tips)\b)/i,
$u=/(?:\b\d+ of \d+\b|\b\d ?\/ ?\d\b)/i,Ye=/(?:\b(?:error|went wrong|failed|failure|exception)\b)/i,Hu=/(?:\b(?:no|0|without(?: an?| any)?) (?:error|fail|exception)|(?:error|failed|failure)\W+0\b)/i,
Uu=/(?:something went wrong|(?:application|unexpected|server) error|error (?:has )?occurred)/i,Vu=/(?:errors?\b|\b(?:could ?n[o'’]t|unable to|expired|timed out|denied|unavailable|(?:signed|logged) out)\b)/i,
Gu=/(?:^(?:log|sign)[ -]?(?:in|on) (?:has )?failed|account (?:is|has been) (?:locked|disabled|suspended|deactivated)|(?:invalid|incorrect|wrong) (?:user ?name|e-?mail|password|credentials)|too many (?:\w+ ){0,2}attempts|session (?:has )?(?:ended|expired)|cookies (?:are )?(?:required|disabled|blocked)|(?:attempts?|tries) (?:left|remaining)|you are not (?:logged|signed) in|you(?: are| have been|.ve been)(?: now)? (?:logged|signed) out|n[o'’]t (?:recogni[sz]e \w+ (?:details|credentials|combination|e-?mail|user ?name|password))|n[o'’]t (?:(?:log|sign) you in|match our records)|(?:password|credentials|details) (?:is|are|was|were) (?:incorrect|invalid|wrong|not recogni[sz]ed)|(?:n[o'’]t|unable to|failed to) (?:(?:verify|confirm|validate) (?:you|\w+ (?:details|credentials|password))\b|authenticate|find (?:an|your|that) account)|(?:could ?n[o'’]t|unable to|failed to) (?:log|sign)(?: you)?[ -]?in|(?:is|are) (?:currently )?down for maintenance|^we(?:.ll| will) be (?:right )?back|(?:authentication|verification) (?:has )?failed|(?:log|sign)[ -]?in (?:was )?(?:unsuccessful|denied))/i,
ju=/(?:\b(?:errors?|failed|invalid|incorrect|wrong|denied|rejected|refused|unsupported|unable|cannot|sorry|must)\b|\b(?:skipped|ignored|discarded)\b|\b(?:can|could|do|does|did|is|was) ?n?[o'’]t\b|\bnot (?:allowed|permitted|supported|accepted|valid)\b|\btoo (?:large|big|many|long|small)\b|\b(?:exceeds|try again|another go)\b|^only\b|^please\b)/i,
qu=/(?:^warning\b|\b(?:could ?n[o'’]t|unable to)\b|^(?:⚠|❌|⛔|❗))/i,Yn=/(?:prev|\bback\b|(?:arrow|chevron|angle).left|[‹«<←◀])/i,
ha=/(?:next|forward|(?:arrow|chevron|angle).right|[›»>→▶])/i,zu=/(?:year|super|double)/i,Jn=/(?:…|\.\.\.)/;var jx=8,qx=23,zx=/^([([{]?\d+\+?[)\]}]?|((ctrl|alt|shift|cmd|meta)[-+])+\w+( \w)?)$/i,Bt=t=>t.matches("kbd, svg, [aria-\
hidden=true]")||Cl.test(mo(t))&&f(t).length<=qx&&!/\s/.test(f(t))||zx.test(f(t)),K0=t=>Bt(t)||Ft(t)&&$o(m(t)),Je=t=>p(t).
slice(0,jx);function E0(t){let o=L(t,"href").replace(/^[^#]*#?/,""),e=$l.exec(L(t,"src"))?.[1]??"";return[...["class","d\
ata-icon","uk-icon","data-testid"].map(n=>L(t,n)),/-icon$/.test(t.localName)?L(t,"name")||L(t,"icon").replace(/.*:/,""):
"",o,e].join(" ").split(/\s+/).map(n=>n.replace(Ml,""))}var ga=(t,o)=>[...E0(t),f(t)].some(e=>o.test(e)),Ze=t=>jn.test(f(
t))||!f(t)&&(ga(t,_n.cross)||X(t,Y.remove)||Kx(t)),Kx=t=>/^remove\b/i.test(L(t,"aria-label"))&&Pr(t),Pr=t=>!!t.parentElement&&
Ll.test(mo(t.parentElement));function Zn(t){let o=Je(t).some(r=>r!==t&&ga(r,_n.downArrow)),e=f(t).replace(/\s*[▾▼⌄˅∨⏷]$/,
"");return(o||e!==f(t))&&!!e&&!e.includes(`
`)}var ba=t=>ga(t,_n.tick),Ku=t=>ba(t)||!f(t)&&!t.matches(Dt.namedIcon);function Xx(t){let o=t.reduce((e,{length:r})=>e+r,0);return t.flatMap(({length:e,pointAt:r})=>{let n=Math.ceil(200*e/o)||
1;return Array.from({length:n+1},(s,i)=>r(e*i/n))})}function Yu(t){let o=Xx(t),[e,r]=[o.map(({x:G})=>G),o.map(({y:G})=>G)],
[n,s,i,a]=[Math.min(...e),Math.max(...e),Math.min(...r),Math.max(...r)],l=Math.max(s-n,a-i);if(!(l>0))return"0";let I=G=>Math.
round((G/l+.5)*20);return o.map(({x:G,y:V})=>I(G-(n+s)/2)+21*I(V-(i+a)/2)).reduce((G,V)=>G|1n<<BigInt(V),0n).toString(16)}
var Oa=t=>[...BigInt(`0x${t}`).toString(2)].reverse().flatMap((o,e)=>o==="1"?[[e%21,Math.floor(e/21)]]:[]);function Xu(t,o){
let e=0;for(let[r,n]of t)e+=o.reduce((s,i)=>Math.min(s,(i[0]-r)**2+(i[1]-n)**2),1/0);return e/t.length}var Ju=(t,o)=>Math.
max(Xu(t,o),Xu(o,t));//! Sketches of icons from Heroicons, Feather and Bootstrap Icons (MIT), Material Design Icons (Apache 2.0)
//! and Font Awesome Free (CC BY 4.0).
var Zu=[["trash","ffe008008040040200203111011084088220441102208811044088220441102208811044080020400106000c0fff80101000c1\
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
000a00005000028000140000e00"]];var Yx=.3,Jx=16,Zx=":is(path, line, polyline, polygon, rect, circle, ellipse):not(:is(defs, clipPath, mask, symbol) *)",
Qu,wa=new g;function Qx(t){let{fill:o,stroke:e,strokeWidth:r,display:n}=m(t);return n!=="none"&&(o!=="none"||e!=="none"&&
parseFloat(r)>0)}function ty(t){let o=t.getScreenCTM()??void 0;return{length:t.getTotalLength(),pointAt:e=>t.getPointAtLength(
e).matrixTransform(o)}}function oy(t){Qu??=Zu.map(([e,r])=>({name:e,cells:Oa(r)}));let o=Oa(t);return Qu.map(({name:e,cells:r})=>({
name:e,gap:Ju(o,r)})).filter(({gap:e})=>e<Yx).sort((e,r)=>e.gap-r.gap)[0]?.name}function ey(t){let o=[...t.querySelectorAll(
Zx)].filter(Qx);if(!o.length||o.length>Jx)return;let e=o.map(r=>{let{a:n,b:s,c:i,d:a}=r.getScreenCTM()??{};return[r.outerHTML,
n,s,i,a]});return wa.has(`${e}`)||wa.set(`${e}`,oy(Yu(o.map(ty)))),wa.get(`${e}`)}var T0=z(t=>Je(t).filter(o=>o.localName===
"svg"&&!o.matches(Dt.namedIcon)&&y(o)).flatMap(o=>ey(o)??[]));var ry=8,ny=48,sy=$("section","heading","item","card","row"),iy=$("list","section"),ts=t=>To(t)==="treeitem",Qe=t=>ts(t)||
t.matches("li, tr, [role=row], [role=listitem]"),Dr=t=>Vl.test(f(t))||Ul.test(cy(t)),ay=t=>T0(t).some(o=>/^chevron-(right|down|up)$/.
test(o)),cy=t=>[mo(t),...["aria-label","title","alt","data-icon","part"].map(o=>L(t,o))].join(" "),xa=z(t=>p(t).filter(o=>u(
o,Qe)===t&&y(o))),t0=t=>xa(t).find(o=>Z(o)&&it(f(o))&&!Dr(o))??xa(t).find(o=>Z(o)&&it(f(o))),op=t=>t.hasAttribute("aria-\
expanded")&&!F(t)&&!ee(t,"aria-haspopup")?.value&&y(t);function Fr(t){let o=u(t,Qe);if(!o||o===t||M(o)==="row")return o;
let e=t0(o);return e&&(S(t,e)||J(c(e),c(t)))?o:null}function ya(t){let o=n=>f(n).replace(/\P{L}/gu,""),e=U(t,ry),r=e.findIndex(
n=>o(n)!==o(t));return r<0?e:e.slice(0,r)}function fy(t){let o=t.previousElementSibling;return ts(t)&&o&&!Qe(o)&&y(o)&&Dr(
o)?[o]:[]}function ep(t){let o=Fr(t),e=o&&t0(o);if(o&&e)return[...fy(o),...xa(o)].filter(s=>J(c(s),c(e)));let n=it(f(t))&&
!f(t).includes(`
`)?ya(t).at(-1):null;return n?p(n).filter(s=>y(s)&&J(c(s),c(t))):[]}function ly(t){let o=sy(t)||t.localName==="div"?p(t).
find(D):null;return o&&(wt(t)||f(o)&&f(t).startsWith(f(o)))&&o.matches("summary, [aria-expanded]")?o:null}function rp(t){
let o=bt(t)?Fr(t):null;return bt(t)&&!(o&&S(t,t0(o)))}function np(t){if(H(t,"details"))return t.querySelector(":scope > \
summary")??t;if(t.matches("summary, [aria-expanded]"))return t;if(F(t)||rp(t))return null;let o=u(t,s=>s.matches("summar\
y, [aria-expanded]")||Qe(s));if(o?.matches("summary, button, a, [role=button], [role=tab], [role=menuitem]")&&!Qe(o)||o?.
hasAttribute("aria-expanded")&&Fr(t)===o)return o;let e=ly(t);if(e)return e;let[r,n]=ep(t).filter(op);return n?null:r??null}
function sp(t){let o=Fr(t);if(!o||M(o)==="row"||F(t)||rp(t))return null;let e=r=>iy(r)&&!st(r)&&K(r).some(Qe);return p(o).
find(r=>r!==o&&e(r))??null}var Qn=t=>!!t?.textContent.trim()&&t.checkVisibility()&&!c(t).height&&!f(t),uy=t=>ya(t).find(
o=>o.nextElementSibling)?.nextElementSibling??null;function py(t){let o=ee(t,"aria-expanded"),e=o&&!F(t)?Kt(t,L(t,"aria-\
controls")):null;return o?.value&&!e&&Qn(uy(t))?{value:!0,basis:"conflict"}:!o||!e?o:(o.value?At(e)||Qn(e):e.hasAttribute(
"hidden")&&!!f(e))?{value:o.value,basis:"conflict"}:o}function dy(t){let o=K(t).filter(e=>e.localName!=="summary"&&e.textContent.
trim());return o.length>0&&o.every(e=>At(e)||Qn(e))&&!Z(t)}function my(t){let[o,e,r,n]=t.parentElement?K(t.parentElement):
[];return o!==t||!r?.textContent.trim()||n||!f(e)||t.labels?.length?null:t.checked===!!f(r)?{value:t.checked}:{value:t.checked,
basis:"conflict"}}function os(t){let o=H(t,"input")&&m(t).opacity==="0"?my(t):null;if(o)return o;let e=np(t),r=e?.localName===
"summary"?e.parentElement:e;if(r&&H(r,"details"))return r.open&&dy(r)?{value:!0,basis:"conflict"}:{value:r.open};if(e)return py(
e);let n=sp(t);return n?{value:!!f(n)&&y(n)}:hy(t)}var tp=new w;function hy(t){let o=u(t,n=>bt(n)||Mt(n)),e=o&&ya(o).find(
n=>n.nextElementSibling),r=e?.nextElementSibling??null;return!e||!r||!r.textContent.trim()||st(r)||r.parentElement?.childElementCount!==
2&&!p(e).slice(1).some(Dr)?null:(Qn(r)&&tp.add(r),tp.has(r)?{value:!!f(r),basis:"change"}:null)}function gy(t){let{width:o,
height:e}=c(t);return o>0&&e>0&&Math.max(o,e)<=ny}function Sa(t){let o=ep(t),e=l=>p(l).some(F)||u(l,F),r=o.filter(l=>gy(
l)&&(!it(f(l))||Dr(l))&&m(l).pointerEvents!=="none"&&!e(l)&&!u(l,"[aria-haspopup]:not([aria-haspopup=false])")),n=r.find(
op)??r.find(Dr)??r.find(ay),s=Fr(t),i=s&&t0(s);if(n||!i||!(s.hasAttribute("aria-expanded")||sp(t)))return n??null;let a=l=>l.
matches("svg, img, i, button")||Mt(l)||b(l,"::before").content!=="none";return r.find(l=>c(l).right<=c(i).left+1&&a(l))??
null}function ip(t){let o=np(t);return o&&D(o)&&!Qe(o)?o:Sa(t)??(o&&!Qe(o)?o:t)}var v0={left:-1/0,right:1/0,top:-1/0,bottom:1/0},by={left:0,right:0,top:0,bottom:0},Oy=1,wy=/^(inline|contents|table-row|table-\w+-group)$/,
ap=new w;function cp(t){ap.add(t)}var es=t=>!!t&&ap.has(t),Co=(t,o)=>({left:Math.max(t.left,o.left),right:Math.min(t.right,
o.right),top:Math.max(t.top,o.top),bottom:Math.min(t.bottom,o.bottom)});function to(t,o){let{left:e,right:r,top:n,bottom:s}=Co(
t,o);return e<r&&n<s}var Pt=(t,o,e=Oy)=>t.left-e<=o.left&&t.right+e>=o.right&&t.top-e<=o.top&&t.bottom+e>=o.bottom,no=()=>({
left:0,right:Nt.innerWidth(),top:0,bottom:Nt.innerHeight()}),fp=Rt(()=>{let{documentElement:t,body:o}=document;if(m(o??t).
direction==="rtl")return v0;let e=[t,o??t].some(s=>/hidden|clip/.test(m(s).overflowX)),n=!!o&&(o.scrollTop>0||o.scrollLeft>
0)?{}:{left:-Nt.scrollX(),top:-Nt.scrollY()};return{...v0,...n,right:e?Nt.innerWidth():1/0}}),Br=z(t=>{let{position:o}=m(
t);if(o==="fixed")return t.offsetParent?Ee(t.offsetParent):no();let e=o==="absolute"&&t.offsetParent?t.offsetParent:_(t);
return e?Ee(e):fp()}),xy=({left:t,right:o,top:e,bottom:r},n)=>({left:t+parseFloat(n.borderLeftWidth),right:o-parseFloat(
n.borderRightWidth),top:e+parseFloat(n.borderTopWidth),bottom:r-parseFloat(n.borderBottomWidth)}),lp=t=>[t,_(t)].some(es),
Wr=t=>Zt(t)||!kt(t)&&lp(t)&&m(t).overflow==="hidden"&&(xe(t)||No(t));function yy(t,o){let[e,{direction:r,flexFlow:n,writingMode:s}]=[
c(t),m(t)],i=!!u(t,I=>m(I).transform!=="none"||m(I).zoom!=="1");if(r==="rtl"||n.includes("reverse")||s!=="horizontal-tb"||
i)return v0;let a=t.scrollHeight-t.clientHeight-t.scrollTop,l=o.bottom<e.bottom?o.bottom+a:1/0;return{...v0,left:e.left-
t.scrollLeft,top:e.top-t.scrollTop,bottom:l}}function Sy(t){if(!(t instanceof SVGGraphicsElement))return v0;let[,o]=/^url\("#(.+)"\)$/.
exec(m(t).clipPath)??[],[e,r]=[o?Kt(t,o):null,t.getScreenCTM()],n=e?.matches(":not([clipPathUnits=objectBoundingBox], [t\
ransform])")&&e.querySelector("rect:only-child");if(!(n instanceof SVGRectElement)||n.hasAttribute("transform")||!r||r.b||
r.a<0||r.d<0)return v0;let[s,i,a,l]=[n.x,n.y,n.width,n.height].map(G=>G.animVal.value),[I,P]=[new DOMPoint(s,i),new DOMPoint(
s+a,i+l)].map(G=>G.matrixTransform(r));return{left:I.x,top:I.y,right:P.x,bottom:P.y}}var Ee=z(t=>{if(kt(t))return fp();let[
o,e]=[Co(Br(t),Sy(t)),m(t)];if(/paint|strict|content/.test(e.contain)&&e.overflow==="visible")return Co(o,c(t));if(e.overflow===
"visible"||wy.test(e.display))return o;let r=c(t);if(!to(o,r))return by;let n=(I,P)=>I==="visible"?o:lp(t)&&P(t)?v0:/auto|scroll/.
test(I)&&P(t)?yy(t,o):Co(o,xy(r,e)),{left:s,right:i}=n(e.overflowX,xe),{top:a,bottom:l}=n(e.overflowY,No);return{left:s,
right:i,top:a,bottom:l}});function A0(t,o=0,e=t.length){let r=document.createRange();return r.setStart(t,o),r.setEnd(t,e),
[...r.getClientRects()].filter(n=>n.width&&n.height)}var _o=t=>[...Jo(t)].filter(eo).flatMap(o=>o.data.trim()?A0(o):[]);
function up(t,o){let e=A0(t);return e.length>0&&!e.some(r=>to(r,Ee(o)))}function lo(t){let[o,e]=[c(t),Br(t)];return!o.width||
!o.height||to(o,e)?!1:m(t).overflow!=="visible"||!(xe(t)||No(t))}var Ey=8,Ty=80,pp=t=>F(t)||bt(t);function rs(t){if(ts(t))return t0(t)??t;if(!Ht.has(M(t)))return Q(t);let[o,e]=Et(c(t)),
r=a=>{let{left:l,right:I,top:P,bottom:G}=c(a);return l<=o&&o<=I&&P<=e&&e<=G},n=p(t).slice(1).filter(y);return(n.some(a=>(pp(
a)||M(a)===M(t))&&r(a))?n.find(a=>Z(a)&&!u(a,pp)):null)??t}var vy=t=>[...t.getClientRects()].find(o=>o.width&&o.height)??
c(t);function dp(t){let o=Q(t),e=o!==t&&o.localName==="label"?rt(o,"a, button"):[],r=e.length?p(o).filter(s=>!e.some(i=>S(
i,s))):[],[n]=r.flatMap(_o);return n?Et(n):null}function mp(t){let[o,{left:e,top:r}]=[dp(t),c(Q(t))];return o&&[o[0]-e,o[1]-
r]}function Ay(t){let e=t.localName==="slot"||m(t).pointerEvents==="none"?t.getRootNode().host:null;return e&&c(e).height<=
Ty?[e]:[]}var $r=t=>[Q(t),...yt(t),...Ay(Q(t))];function hp(t){let o=dp(t)??Et(vy(rs(t))),e=$t(o),r=$r(t).some(n=>S(n,e));
return{point:o,instead:r?null:e??document.documentElement}}function Cy(t){let o=a=>m(a).pointerEvents!=="none",e=t.closest(
"svg")&&!o(t)?u(t,o):null,[r,n]=Et(c(t)),s=a=>{let{left:l,right:I,top:P,bottom:G,height:V}=c(a);return l<r&&r<I&&P<n&&n<
G&&V<Ey*c(t).height};return(e?rt(e,"rect, circle, ellipse, polygon, path"):[]).findLast(a=>o(a)&&y(a)&&s(a))??null}function Ly(t){
let o=u(t,i=>m(i).position!=="static");if(!o||o===t||wo(t))return null;let e=i=>i.position==="absolute"&&i.inset==="0px",
r=i=>i.offsetParent===o&&(st(i)?!f(i)&&e(m(i)):Ry(i,e)),[n,s]=rt(o,"a[href]").filter(r);return n&&!s?n:null}var Ry=(t,o)=>[
"::before","::after"].some(e=>{let r=b(t,e);return r.content!=="none"&&o(r)});function ky(t){let e=u(t,r=>!!r.previousElementSibling||
f(r)!==f(t))?.previousElementSibling;return!e?.matches("input:is([type=checkbox], [type=radio])")||m(e).opacity!=="0"?null:
!yt(e).length&&Q(e)===e&&Pt(c(e),c(t),1)?e:null}var gp=t=>Cy(t)??Ly(t)??ky(t);function X0(t){let{point:o,instead:e}=hp(t);
return e?null:o}var bp=t=>!!$t(t)?.matches("iframe, frame");function ns(t){let o=Q(t),e=()=>{let{instead:i}=hp(t);return bo(
i)&&S(i,o)?null:i};if(!e())return null;rs(t).scrollIntoView({block:"center",inline:"center",behavior:"instant"});let r=e();
if(!r)return null;let n=S(r,o)&&r!==document.documentElement&&D(r),s=Ot(t)&&!st(r)&&S(_(o),r);return n||s?null:u(r,i=>f(
i)||st(i))??r}var Te=Math.random().toString(36).slice(2,8),xp=new g,Op=new h,yp=new h,wp=new h([[document,0]]),Ny=0;function C0(t){let o=wp.
get(t);return o===void 0&&wp.set(t,o=++Ny),o}function et(t){let o=Op.get(t);return o||(o=`${Te}-${C0(t)}`,Op.set(t,o),xp.
set(o,new k(t))),o}function ss(t){return t.length===1?et(t[0]):(yp.set(t[0],t),`${et(t[0])}+`)}function ot(t){let o=t?xp.
get(t.replace(/\+$/,""))?.deref():null;return o?.isConnected?o:null}function yo(t){let o=ot(t);return o?t?.endsWith("+")?
yp.get(o)??null:[o]:null}function Mo(t){return t?yo(t):document.body?[document.documentElement]:null}var Ep=new h;function Tp(t){for(let o of t)o.attributeName==="style"&&Ep.set(o.target,O.now())}function vp(t){let o=({playState:r,
effect:n})=>r==="running"&&S(n?.target,t),e=r=>O.now()-(Ep.get(r)??-1/0)<100;return document.getAnimations().some(o)||!!u(
t,e)}async function Ap(){let t=document.getAnimations().filter(o=>Number(o.effect?.getComputedTiming().endTime)<=1e3);return await x.
race([x.allSettled(t.map(o=>o.finished)),new x(o=>vt.setTimeout(o,1e3))]),!0}var Cp=.95,is=2,_y=150,My=t=>st(t)&&c(t).width>=Cp*document.documentElement.clientWidth&&c(t).height>=Cp*Nt.innerHeight(),
Py=t=>/, 0\.\d+\)$/.test(m(t).backgroundColor),Dy=(t,o)=>(D(t)||wt(t)||Py(o)&&Z(t))&&!S(o,t)&&y(t)&&S(o,Zo(t)),Hr=Rt(()=>{
let t=[[is,Nt.innerHeight()-is],[document.documentElement.clientWidth-is,is]];for(let o of t){let e=u($t(o),My);if(e&&at().
some(r=>Dy(r,e)))return e}return null}),as=$("dialog"),cs=new h,Fy=t=>cs.has(t)&&st(t)&&(t.matches("[inert]")?to(c(t),no()):
S(t,Zo(t)))&&cs.get(t)===f(t),By=t=>as(t)||Fy(t)||L(t,"aria-modal")==="true"||t.hasAttribute("class")&&X(t,Y.dialogOrPopup)&&
!D(t)&&!!u(t,st);function Wy(t,o){return o===t||as(t)?!1:S(o,t)||as(o)&&S(t,o)}function $y(){let t=Hr();if(!t)return[];let o=$t(
[Nt.innerWidth()/2,Nt.innerHeight()/2]),e=f(t)?t:u(o,r=>m(r).position==="fixed");return e&&p(e).some(r=>D(r)||Mt(r))?[e]:
[]}var Lp=()=>U(pt()).filter(t=>st(t)&&m(t).boxShadow!=="none"&&!u(t,$("menu","list","alert","status","header","sidebar"))&&
Math.min(c(t).width,c(t).height)>_y&&Math.min(c(t).left,c(t).top)>0&&y(t)&&p(t).filter($("button")).length>1),Hy=t=>!!f(
t)||t.matches(":modal")||cs.has(t)&&Xt(t)&&S(t,Zo(t)),Po=Rt(()=>{let t=at().filter(r=>r!==document.body&&By(r)&&y(r)&&Hy(
r)),o=t.filter(r=>!t.some(n=>Wy(r,n)));for(let r of o.filter(as))cs.set(r,f(r));let e=r=>S(r,Zo(r))?1:0;return o.length?
o.sort((r,n)=>e(r)-e(n)):$y()}),de=t=>Po().includes(t),oo=t=>Po().length?u(t,de):null,Do=Rt(()=>{let t=Po().findLast(o=>o.
matches(":modal, [aria-modal=true]"));return t||(Hr()?Po().at(-1)??Hr():null)});function Vt(t){if(u(t,"[inert]"))return!0;
let o=Do();if(!o||S(o,t))return!1;let e=u(t,r=>st(r)&&M(r)!=="option")??t;return![t,e].some(r=>S(r,Zo(r))&&!S(r,o))}function fs(t){
let o=t.control?.matches("[type=checkbox]")?oo(t):null;return!!o&&!S(o,t.control??null)}var Uy=Object.prototype.toString;function Rp(t){return typeof t=="function"||Uy.call(t)==="[object Function]"}function Vy(t){
var o=Number(t);return isNaN(o)?0:o===0||!isFinite(o)?o:(o>0?1:-1)*Math.floor(Math.abs(o))}var Gy=Math.pow(2,53)-1;function jy(t){
var o=Vy(t);return Math.min(Math.max(o,0),Gy)}function Vo(t,o){var e=Array,r=Object(t);if(t==null)throw new TypeError("A\
rray.from requires an array-like object - not null or undefined");if(typeof o<"u"&&!Rp(o))throw new TypeError("Array.fro\
m: when provided, the second argument must be a function");for(var n=jy(r.length),s=Rp(e)?Object(new e(n)):new Array(n),
i=0,a;i<n;)a=r[i],o?s[i]=o(a,i):s[i]=a,i+=1;return s.length=n,s}function Ur(t){"@babel/helpers - typeof";return Ur=typeof Symbol=="function"&&typeof Symbol.iterator=="symbol"?function(o){
return typeof o}:function(o){return o&&typeof Symbol=="function"&&o.constructor===Symbol&&o!==Symbol.prototype?"symbol":
typeof o},Ur(t)}function qy(t,o){if(!(t instanceof o))throw new TypeError("Cannot call a class as a function")}function kp(t,o){
for(var e=0;e<o.length;e++){var r=o[e];r.enumerable=r.enumerable||!1,r.configurable=!0,"value"in r&&(r.writable=!0),Object.
defineProperty(t,Np(r.key),r)}}function zy(t,o,e){return o&&kp(t.prototype,o),e&&kp(t,e),Object.defineProperty(t,"protot\
ype",{writable:!1}),t}function Ky(t,o,e){return o=Np(o),o in t?Object.defineProperty(t,o,{value:e,enumerable:!0,configurable:!0,
writable:!0}):t[o]=e,t}function Np(t){var o=Xy(t,"string");return Ur(o)=="symbol"?o:o+""}function Xy(t,o){if(Ur(t)!="obj\
ect"||!t)return t;var e=t[Symbol.toPrimitive];if(e!==void 0){var r=e.call(t,o||"default");if(Ur(r)!="object")return r;throw new TypeError(
"@@toPrimitive must return a primitive value.")}return(o==="string"?String:Number)(t)}var Yy=(function(){function t(){var o=arguments.
length>0&&arguments[0]!==void 0?arguments[0]:[];qy(this,t),Ky(this,"items",void 0),this.items=o}return zy(t,[{key:"add",
value:function(e){return this.has(e)===!1&&this.items.push(e),this}},{key:"clear",value:function(){this.items=[]}},{key:"\
delete",value:function(e){var r=this.items.length;return this.items=this.items.filter(function(n){return n!==e}),r!==this.
items.length}},{key:"forEach",value:function(e){var r=this;this.items.forEach(function(n){e(n,n,r)})}},{key:"has",value:function(e){
return this.items.indexOf(e)!==-1}},{key:"size",get:function(){return this.items.length}}])})(),Ip=typeof d>"u"?d:Yy;function so(t){var o;return(o=t.localName)!==null&&o!==void 0?o:t.tagName.toLowerCase()}var Jy={article:"article",aside:"\
complementary",button:"button",datalist:"listbox",dd:"definition",details:"group",dialog:"dialog",dt:"term",fieldset:"gr\
oup",figure:"figure",form:"form",footer:"contentinfo",h1:"heading",h2:"heading",h3:"heading",h4:"heading",h5:"heading",h6:"\
heading",header:"banner",hr:"separator",html:"document",legend:"legend",li:"listitem",math:"math",main:"main",menu:"list",
nav:"navigation",ol:"list",optgroup:"group",option:"option",output:"status",progress:"progressbar",section:"region",summary:"\
button",table:"table",tbody:"rowgroup",textarea:"textbox",tfoot:"rowgroup",td:"cell",th:"columnheader",thead:"rowgroup",
tr:"row",ul:"list"},Zy={caption:new d(["aria-label","aria-labelledby"]),code:new d(["aria-label","aria-labelledby"]),deletion:new d(
["aria-label","aria-labelledby"]),emphasis:new d(["aria-label","aria-labelledby"]),generic:new d(["aria-label","aria-lab\
elledby","aria-roledescription"]),insertion:new d(["aria-label","aria-labelledby"]),none:new d(["aria-label","aria-label\
ledby"]),paragraph:new d(["aria-label","aria-labelledby"]),presentation:new d(["aria-label","aria-labelledby"]),strong:new d(
["aria-label","aria-labelledby"]),subscript:new d(["aria-label","aria-labelledby"]),superscript:new d(["aria-label","ari\
a-labelledby"])};function Qy(t,o){return["aria-atomic","aria-busy","aria-controls","aria-current","aria-description","ar\
ia-describedby","aria-details","aria-dropeffect","aria-flowto","aria-grabbed","aria-hidden","aria-keyshortcuts","aria-la\
bel","aria-labelledby","aria-live","aria-owns","aria-relevant","aria-roledescription"].some(function(e){var r;return t.hasAttribute(
e)&&!((r=Zy[o])!==null&&r!==void 0&&r.has(e))})}function _p(t,o){return Qy(t,o)}function ls(t){var o=oS(t);if(o===null||
Vr.indexOf(o)!==-1){var e=tS(t);if(Vr.indexOf(o||"")===-1||_p(t,e||""))return e}return o}function tS(t){var o=Jy[so(t)];
if(o!==void 0)return o;switch(so(t)){case"a":case"area":case"link":if(t.hasAttribute("href"))return"link";break;case"img":
return t.getAttribute("alt")===""&&!_p(t,"img")?"presentation":"img";case"input":{var e=t,r=e.type;switch(r){case"button":case"\
image":case"reset":case"submit":return"button";case"checkbox":case"radio":return r;case"range":return"slider";case"email":case"\
tel":case"text":case"url":return t.hasAttribute("list")?"combobox":"textbox";case"search":return t.hasAttribute("list")?
"combobox":"searchbox";case"number":return"spinbutton";default:return null}}case"select":return t.hasAttribute("multiple")||
t.size>1?"listbox":"combobox"}return null}function oS(t){var o=t.getAttribute("role");if(o!==null){var e=o.trim().split(
" ")[0];if(e.length>0)return e}return null}var Vr=["presentation","none"];function Wt(t){return t!==null&&t.nodeType===t.ELEMENT_NODE}function Ea(t){return Wt(t)&&
so(t)==="caption"}function Gr(t){return Wt(t)&&so(t)==="input"}function Mp(t){return Wt(t)&&so(t)==="optgroup"}function Pp(t){
return Wt(t)&&so(t)==="select"}function Dp(t){return Wt(t)&&so(t)==="table"}function Fp(t){return Wt(t)&&so(t)==="textar\
ea"}function Bp(t){var o=t.ownerDocument===null?t:t.ownerDocument,e=o.defaultView;if(e===null)throw new TypeError("no wi\
ndow available");return e}function Wp(t){return Wt(t)&&so(t)==="fieldset"}function $p(t){return Wt(t)&&so(t)==="legend"}
function Hp(t){return Wt(t)&&so(t)==="slot"}function eS(t){return Wt(t)&&t.ownerSVGElement!==void 0}function Up(t){return Wt(
t)&&so(t)==="svg"}function Vp(t){return eS(t)&&so(t)==="title"}function jr(t,o){if(Wt(t)&&t.hasAttribute(o)){var e=t.getAttribute(
o).split(" "),r=t.getRootNode?t.getRootNode():t.ownerDocument;return e.map(function(n){return r.getElementById(n)}).filter(
function(n){return n!==null})}return[]}function re(t,o){return Wt(t)?o.indexOf(ls(t))!==-1:!1}function rS(t){return t.trim().replace(/\s\s+/g," ")}function nS(t,o){if(!Wt(t))return!1;if(t.hasAttribute("hidden")||t.
getAttribute("aria-hidden")==="true")return!0;var e=o(t);return e.getPropertyValue("display")==="none"||e.getPropertyValue(
"visibility")==="hidden"}function sS(t){return re(t,["button","combobox","listbox","textbox"])||qp(t,"range")}function qp(t,o){
if(!Wt(t))return!1;if(o==="range")return re(t,["meter","progressbar","scrollbar","slider","spinbutton"]);throw new TypeError(
"No knowledge about abstract role '".concat(o,"'. This is likely a bug :("))}function Gp(t,o){var e=Vo(t.querySelectorAll(
o));return jr(t,"aria-owns").forEach(function(r){e.push.apply(e,Vo(r.querySelectorAll(o)))}),e}function iS(t){return Pp(
t)?t.selectedOptions||Gp(t,"[selected]"):Gp(t,'[aria-selected="true"]')}function aS(t){return re(t,Vr)}function cS(t){return Ea(
t)}function fS(t){return re(t,["button","cell","checkbox","columnheader","gridcell","heading","label","legend","link","m\
enuitem","menuitemcheckbox","menuitemradio","option","radio","row","rowheader","switch","tab","tooltip","treeitem"])}function lS(t){
return!1}function uS(t){return Gr(t)||Fp(t)?t.value:t.textContent||""}function jp(t){var o=t.getPropertyValue("content");
return/^["'].*["']$/.test(o)?o.slice(1,-1):""}function zp(t){var o=so(t);return o==="button"||o==="input"&&t.getAttribute(
"type")!=="hidden"||o==="meter"||o==="output"||o==="progress"||o==="select"||o==="textarea"}function Kp(t){if(zp(t))return t;
var o=null;return t.childNodes.forEach(function(e){if(o===null&&Wt(e)){var r=Kp(e);r!==null&&(o=r)}}),o}function pS(t){if(t.
control!==void 0)return t.control;var o=t.getAttribute("for");return o!==null?t.ownerDocument.getElementById(o):Kp(t)}function dS(t){
var o=t.labels;if(o===null)return o;if(o!==void 0)return Vo(o);if(!zp(t))return null;var e=t.ownerDocument;return Vo(e.querySelectorAll(
"label")).filter(function(r){return pS(r)===t})}function mS(t){var o=t.assignedNodes();return o.length===0?Vo(t.childNodes):
o}function Ta(t){var o=arguments.length>1&&arguments[1]!==void 0?arguments[1]:{},e=new Ip,r=typeof g>"u"?void 0:new g,n=Bp(
t),s=o.compute,i=s===void 0?"name":s,a=o.computedStyleSupportsPseudoElements,l=a===void 0?o.getComputedStyle!==void 0:a,
I=o.getComputedStyle,P=I===void 0?n.getComputedStyle.bind(n):I,G=o.hidden,V=G===void 0?!1:G,ct=function(jt,qt){if(qt!==void 0)
throw new E("use uncachedGetComputedStyle directly for pseudo elements");if(r===void 0)return P(jt);var le=r.get(jt);if(le)
return le;var ue=P(jt,qt);return r.set(jt,ue),ue};function ft(j,jt){var qt="";if(Wt(j)&&l){var le=P(j,"::before"),ue=jp(
le);qt="".concat(ue," ").concat(qt)}var $e=Hp(j)?mS(j):Vo(j.childNodes).concat(jr(j,"aria-owns"));if($e.forEach(function(pe){
var w0=g0(pe,{isEmbeddedInLabel:jt.isEmbeddedInLabel,isReferenced:!1,recursion:!0}),He=Wt(pe)?ct(pe).getPropertyValue("d\
isplay"):"inline",wr=He!=="inline"?" ":"";qt+="".concat(wr).concat(w0).concat(wr)}),Wt(j)&&l){var b0=P(j,"::after"),O0=jp(
b0);qt="".concat(qt," ").concat(O0)}return qt.trim()}function Lt(j,jt){var qt=j.getAttributeNode(jt);return qt!==null&&!e.
has(qt)&&qt.value.trim()!==""?(e.add(qt),qt.value):null}function Yo(j){return Wt(j)?Lt(j,"title"):null}function Nn(j){if(!Wt(
j))return null;if(Wp(j)){e.add(j);for(var jt=Vo(j.childNodes),qt=0;qt<jt.length;qt+=1){var le=jt[qt];if($p(le))return g0(
le,{isEmbeddedInLabel:!1,isReferenced:!1,recursion:!1})}}else if(Dp(j)){e.add(j);for(var ue=Vo(j.childNodes),$e=0;$e<ue.
length;$e+=1){var b0=ue[$e];if(Ea(b0))return g0(b0,{isEmbeddedInLabel:!1,isReferenced:!1,recursion:!1})}}else if(Up(j)){
e.add(j);for(var O0=Vo(j.childNodes),pe=0;pe<O0.length;pe+=1){var w0=O0[pe];if(Vp(w0))return w0.textContent}return null}else if(so(
j)==="img"||so(j)==="area"){var He=Lt(j,"alt");if(He!==null)return He}else if(Mp(j)){var wr=Lt(j,"label");if(wr!==null)return wr}
if(Gr(j)&&(j.type==="button"||j.type==="submit"||j.type==="reset")){var yl=Lt(j,"value");if(yl!==null)return yl;if(j.type===
"submit")return"Submit";if(j.type==="reset")return"Reset"}var Qi=dS(j);if(Qi!==null&&Qi.length!==0)return e.add(j),Vo(Qi).
map(function(ta){return g0(ta,{isEmbeddedInLabel:!0,isReferenced:!1,recursion:!0})}).filter(function(ta){return ta.length>
0}).join(" ");if(Gr(j)&&j.type==="image"){var Sl=Lt(j,"alt");if(Sl!==null)return Sl;var El=Lt(j,"title");return El!==null?
El:"Submit Query"}if(re(j,["button"])){var Tl=ft(j,{isEmbeddedInLabel:!1,isReferenced:!1});if(Tl!=="")return Tl}return null}
function g0(j,jt){if(e.has(j))return"";if(!V&&nS(j,ct)&&!jt.isReferenced)return e.add(j),"";var qt=Wt(j)?j.getAttributeNode(
"aria-labelledby"):null,le=qt!==null&&!e.has(qt)?jr(j,"aria-labelledby"):[];if(i==="name"&&!jt.isReferenced&&le.length>0)
return e.add(qt),le.map(function(He){return g0(He,{isEmbeddedInLabel:jt.isEmbeddedInLabel,isReferenced:!0,recursion:!1})}).
join(" ");var ue=jt.recursion&&sS(j)&&i==="name";if(!ue){var $e=(Wt(j)&&j.getAttribute("aria-label")||"").trim();if($e!==
""&&i==="name")return e.add(j),$e;if(!aS(j)){var b0=Nn(j);if(b0!==null)return e.add(j),b0}}if(re(j,["menu"]))return e.add(
j),"";if(ue||jt.isEmbeddedInLabel||jt.isReferenced){if(re(j,["combobox","listbox"])){e.add(j);var O0=iS(j);return O0.length===
0?Gr(j)?j.value:"":Vo(O0).map(function(He){return g0(He,{isEmbeddedInLabel:jt.isEmbeddedInLabel,isReferenced:!1,recursion:!0})}).
join(" ")}if(qp(j,"range"))return e.add(j),j.hasAttribute("aria-valuetext")?j.getAttribute("aria-valuetext"):j.hasAttribute(
"aria-valuenow")?j.getAttribute("aria-valuenow"):j.getAttribute("value")||"";if(re(j,["textbox"]))return e.add(j),uS(j)}
if(fS(j)||Wt(j)&&jt.isReferenced||cS(j)||lS(j)){var pe=ft(j,{isEmbeddedInLabel:jt.isEmbeddedInLabel,isReferenced:!1});if(pe!==
"")return e.add(j),pe}if(j.nodeType===j.TEXT_NODE)return e.add(j),j.textContent||"";if(jt.recursion)return e.add(j),ft(j,
{isEmbeddedInLabel:jt.isEmbeddedInLabel,isReferenced:!1});var w0=Yo(j);return w0!==null?(e.add(j),w0):(e.add(j),"")}return rS(
g0(t,{isEmbeddedInLabel:!1,isReferenced:i==="description",recursion:!1}))}function hS(t){return re(t,["caption","code","deletion","emphasis","generic","insertion","none","paragraph","presentatio\
n","strong","subscript","superscript"])}function us(t){var o=arguments.length>1&&arguments[1]!==void 0?arguments[1]:{};return hS(
t)?"":Ta(t,o)}var jM=new d(["button","fieldset","input","optgroup","option","select","textarea"]);function ps(t){let o=tt(t,r=>F(r)||r.matches("button"))||(y(t)?"":Ut(t.textContent)),e=t.control&&Tt(t.control)&&Z(t)?K0:
Bt;return[o,tt(t,r=>F(r)||e(r)),gt(o)]}function gS(t){let o=Kt(t,L(t,"for"));if(!o?.parentElement||!o.matches("input")||
o.checkVisibility()||Tt(o))return null;let[e,r]=p(o.parentElement).filter(n=>F(n)&&q(n));return e&&!r&&M(e)==="dropdown"&&
!yt(e).length?e:null}function va(t){let o=t.hasAttribute("for")&&gS(t);if(o)return o;let e=t.control===null?Kt(t,L(t,"fo\
r")):null;if(!e||F(e))return e;let[r,n]=p(e).filter(s=>F(s)&&q(s)&&!je(s));return n?null:r??null}var bS=Rt(()=>g.groupBy(
at().filter(t=>t.localName==="label"),va)),Aa=t=>F(t)?[...yt(t),...bS().get(t)??[]]:yt(t);var Ca=6,OS=10,wS=3,xS=120,yS=4,Xp=3,SS=2,ES=80,TS=250,vS=/^(\P{L}+|[A-Z]{3}|\S*[/@]|www\.)$/u,ho=t=>W(t)&&p(t).some(o=>F(
o)&&q(o)),Yp=(t,o)=>W(t)&&p(t).map(e=>e.control??va(e)).some(e=>e&&e!==o&&y(e)),La=(t,o)=>it(Yt(t))&&(!Jp(o)||/\p{L}/u.test(
Yt(t))),Jp=t=>M(t)==="editor"||t.localName==="textarea",AS=(t,o)=>Jp(o)&&W(t)&&(t.matches("[role=toolbar]")||X(t,Y.toolbar)||
t.localName.endsWith("-toolbar"))&&!t.querySelector("label"),CS=t=>!D(t)&&Mt(t)&&!!f(t);function LS(t,o,e,r){if(W(t)&&D(
t)||W(t)&&!Tt(r)&&p(t).some(CS))return!1;let n=W(t)&&t.localName==="label";return Tt(r)?e===r||J(c(t),c(e))||n&&o<0&&!f(
e):n?!0:o<0&&!RS(t,r)}function RS(t,o){let[e,r]=[c(t),c(Q(o))];return r.width?(m(o).direction==="rtl"?e.right<r.left:e.left>
r.right)&&e.height>ES||e.top>r.bottom:!1}function kS(t,o){if(Tt(o))return[];let r=ht(t,-1).slice(0,yS).filter(W).find(n=>ho(
n)||n.localName==="label");return r&&!ho(r)&&!Yp(r,o)?ps(r):[]}function NS(t,o){let[e,r]=[...ht(t,-1),...ht(t,1)].filter(
i=>ho(i)||Yt(i));if(r||!W(e)||!ho(e)||!J(c(t),c(e)))return!1;let n=i=>i.localName==="input"&&q(i)&&nt(i);return![o,...p(
e)].some(i=>i.localName==="label"||Tt(i))&&p(e).some(n)!==n(o)}function Zp(t,o){if(!W(t)||!nt(o)||!y(t)||!st(t)&&(M(o)!==
"dropdown"||m(t).gridRowStart==="auto"))return!1;let[e,r]=[c(t),c(o)],[n]=Et(r),s=m(o).direction==="rtl"?e.right>=n:e.left<=
n;return _t(e,r)&&e.bottom>r.top&&e.top<r.bottom&&s&&!Yt(t).includes(`
`)&&!p(t).some(D)}var Qp=(t,o)=>nt(o)&&vS.test(Yt(t))&&J(c(t),c(o))&&c(t).left<c(o).left,IS=(t,o)=>nt(o)&&W(t)&&!ho(t)&&
!t.querySelector("label")&&p(t).some(e=>Xt(e)&&p(e).slice(1).some(Ze));function Ra(t){let o=Yt(t).split(`
`);return o.length<=wS?o.filter(e=>e.length<=xS):[]}var _S=(t,o)=>t.nodeName!=="LABEL"&&(Zp(t,o)||Qp(t,o)||IS(t,o));function MS(t){
let[o,e]=[ht(t,-1),ht(t,1)],r=[...o.reverse(),t,...e].filter(n=>ho(n)||it(Yt(n)));return r.length>2&&r.length%2===0&&r.every(
(n,s)=>ho(n)===(s%2===1))}function td(t){return Tt(t)?MS(t)?[-1]:[1,-1]:[-1,1]}function od(t){let[o]=M(t)==="radio"&&!yt(
t).length?ht(t,td(t)[0]):[];return o&&!W(o)&&J(c(o),c(t))?[Yt(o)]:[]}function PS(t){let[o,e]=[t.closest("td"),t.closest(
"table")],[r,n,s]=[...e?.rows??[]];return!o||!n||s||o.parentElement!==r||f(r)||ho(n)?[]:r.childElementCount>1&&r.childElementCount===
n.childElementCount?[f(K(n)[o.cellIndex])]:[]}function DS(t){let o=U(t,Xp).find(s=>m(s).position==="absolute"&&!f(s)),e=c(
t),r=(o?[...ht(o,-1),...ht(o,1)]:[]).filter(W).filter(s=>st(s)&&J(c(s),e)&&c(s).right<=e.left).filter(s=>ho(s)||La(s,t)),
[n]=r.sort((s,i)=>c(i).right-c(s).right);return n&&!ho(n)&&e.left-c(n).right<TS?Ra(n):[]}function FS(t){let[o]=W(t)&&/\S\s.*\.$/.
test(f(t))?ht(t,-1):[];return!W(t)||!W(o)||ho(o)||M(o)?[]:parseFloat(m(t).fontSize)<parseFloat(m(o).fontSize)?Ra(o):[]}function BS(t){
let o=[...PS(t),...DS(t)];if(o.length)return o;let e=td(t);for(let r of U(t,$("editor","dropdown")(t)?OS:Ca)){let n=!1,s=kS(
r,t);for(let i of e){let a=ht(r,i).filter(l=>!AS(l,t)).find(l=>ho(l)||La(l,t)&&!_S(l,t));if(a){if(ho(a)||Yp(a,t))n=!0;else if(LS(
a,i,r,t))return[...Ra(a),...FS(a),...s]}}if(s.length)return s;if(n&&!NS(r,t))break}return[]}function qr(t){let o=U(t,Xp).
flatMap(n=>[-1,1].flatMap(s=>ht(n,s).slice(0,SS))).filter(n=>!ho(n)&&La(n,t)),e=o.filter(n=>Zp(n,t)),r=o.filter(n=>Qp(n,
t)).slice(0,1);return[...e.map(Yt),...BS(t),...r.map(Yt)]}var o0="\u2063",WS="\u2060",$S=t=>!!t.nextElementSibling&&m(t).textOverflow==="ellipsis",HS=(t,o)=>t.data.trim()&&up(t,o)?
" ":o0+Rr(t,o);function ed(t,o){let e=r=>{let n=At(r)?"":o(r);return n?` ${n} `:o0+Io(r,e,HS)+($S(r)?WS:o0)};return Ut(e(
t).replace(/\u2060\s*/g,o0)).replace(/[\u2063\s]*\n[\u2063\s]*/g,`
`)}var ds=600;function Lo(t){let o=x0(t,"aria-labelledby"),e=o.map(n=>f(n)||Ut(n.textContent)||L(n,"aria-label")),r=t.hasAttribute(
"aria-haspopup")?o.findIndex(n=>!t.contains(n)):0;return e.length>1?[e.join(" "),e[Math.max(r,0)]]:e}function US(t){if(t.
tHead)return t.tHead.rows[0];let[o]=t.rows,e=p(o).filter(n=>Z(n)&&y(n));return e.length>1&&e.every(n=>Number(m(n).fontWeight)>=
ds)&&!ho(o)?o:null}function Na(t){let o=t.closest("td")?.closest("table"),e=o?.rows.length?US(o):null;return e?[...e.cells].
filter(r=>_t(c(r),c(t))).map(f):[]}function VS(){let t=window.frameElement;if(!t)return[];let o=null,e=t;for(let s=0;e&&
!o&&s<Ca;s++)o=[e.previousElementSibling,e.nextElementSibling].find(i=>i?.matches("textarea"))??null,e=e.parentElement;let r=o?.
checkVisibility()?null:o;return[...(r?.labels?.length?[...r.labels]:[r?.closest("td")?.previousElementSibling]).map(s=>s?.
textContent.trim()??""),t.ariaLabel??"",t.title??""]}function GS(t){let{host:o}=t.getRootNode();return!o||p(o).filter(D).
length!==1?[]:["label","aria-label","title"].map(e=>L(o,e))}function jS(t){return t.firstElementChild?rt(t,"img[alt], sv\
g title, [aria-label], [title]").map(o=>L(o,"alt")||L(o,"aria-label")||L(o,"title")||(o.localName==="title"?o.textContent:
"")):[]}var Ia=t=>!F(t)||!Ot(t)&&Tt(t);function qS(t){if(H(t,"option"))return[t.label];if(!Ia(t))return[];let o=t.firstElementChild?
[f(t),tt(t,Bt)]:[f(t)];return Ke().has(t)&&o[0]?[...o,Ut(t.textContent)]:o}function rd(t){let o=t.localName==="use"?L(t,
"href")||L(t,"xlink:href"):"";return(o&&Kt(t,o.slice(1))?.querySelector("title")?.textContent)??""}function _a(t){let[o,
e]=["::before","::after"].map(i=>z0(b(t,i).content,t)),r=L(t,"aria-label")||L(t,"alt")||rd(t),n=Io(t,_a),s=r||(Ut(n).replaceAll(
o0,"").trim()?n:L(t,"title"));return["",o,s,e,""].join(o0)}var nd=t=>Ut(_a(t).replaceAll(o0,"")),Ma=t=>t.hasAttribute("m\
ultiple")?"Choose Files":"Choose File";function sd(t){if(t.matches("input[type=file]"))return[Ma(t)];let o=us(t,{computedStyleSupportsPseudoElements:!0}),
e=rt(t,"use").map(rd);return[[o,...e].join(" "),[...e,o].join(" "),Ut(Io(t,_a))]}function zS(t){return![...yt(t),...Ia(t)?
[t]:[]].some(r=>r.querySelector("img, svg, [aria-label], [aria-labelledby]"))&&!t.matches("[aria-labelledby], input[type\
=image]")?"":D(t)?us(t,{computedStyleSupportsPseudoElements:!1}):""}function KS(t){let o=[...Lo(t),L(t,"aria-label"),L(t,
"alt")];if(t===document.body&&M(t)==="editor"&&o.push(...VS()),o.push(...GS(t)),!Ia(t))return o;let e=f(t)?"":Ut(t.textContent);
return[...o,...jS(t),e]}function XS(t){let o=Ge(t)?.around,e=o?[...Lo(o),L(o,"aria-label"),...qr(o)]:[];return F(t)&&!Aa(
t).some(n=>f(n))?[...e,...qr(t),...Na(t)]:e}function uo(t,o,e){for(let r of e)r.trim()&&r.length<2e3&&!t.some(n=>n[1]===
r)&&t.push([o,r])}var YS=["placeholder","aria-placeholder","data-placeholder"],JS=["title",...Gl];function ZS(t){let o=t.
parentElement;return o?.childElementCount===1&&o.hasAttribute("title")&&!o.textContent.trim()&&D(t)&&!D(o)?L(o,"title"):
""}var So=z(t=>{let o=[],e=r=>L(t,r);return uo(o,"text",qS(t)),uo(o,"label",Aa(t).flatMap(ps)),uo(o,"aria",[...KS(t),zS(
t)]),uo(o,"placeholder",YS.map(e)),uo(o,"title",[...JS.map(e),ZS(t)]),uo(o,"line",od(t)),uo(o,"nearby",XS(t)),o}),lt=t=>So(
t)[0]?.[1]??"";var QS=28,t4=31,Pa=12,ad=3,o4=t=>Z(t)&&/^\d\d?$/.test(f(t));function e4(t,o){let e=[t[o]];for(let r=o;;){let n=[1,2].find(
s=>t[r+s]&&Number(f(t[r+s]))===e.length+1);if(!n)return e;r+=n,e.push(t[r])}}function Da(t){let o=t.flatMap(p).filter(o4),
e=r=>!!o[r]&&Number(f(o[r]))===1;return o.flatMap((r,n)=>e(n)&&!e(n+1)?[e4(o,n)]:[]).filter(r=>r.length>=QS&&r.length<=t4)}
var hs=(t,o=ad)=>!xo(t)||U(t,o).some(e=>!xo(e)||X(e,Y.disabled)),r4=t=>U(t,ad).flatMap(o=>["aria-label","title","data-da\
te","data-day"].map(e=>L(o,e))).filter(Boolean);function id(t){return!y(t)||t.localName==="option"?"":H(t,"input")?t.value:
Z(t)||H(t,"select")?f(t):""}var ms=t=>`${lt(t)} ${p(t).map(mo).join(" ")}`;function n4(t){let o=i=>dt(i)&&y(i)&&!F(i)&&m(
i).pointerEvents!=="none"&&!Gn.test(lt(i))&&!X(i,Y.closeOrDismiss)&&(!it(f(i))||Yn.test(f(i))||ha.test(f(i))),e=t.filter(
o),r=e.filter(i=>!e.some(a=>a!==i&&S(a,i))),n=r.filter(i=>Yn.test(ms(i))!==ha.test(ms(i)));return n.length?n.map(i=>{let a=zu.
test(ms(i))?Pa:1;return{arrow:i,months:Yn.test(ms(i))?-a:a}}):(r.sort((i,a)=>Et(c(i))[0]-Et(c(a))[0]),({2:[-1,1],4:[-Pa,
-1,1,Pa]}[r.length]??[]).map((i,a)=>({arrow:r[a],months:i})))}function gs(t){let o=Da(t);if(!o.length)return null;let e=t.
flatMap(p),[[r]]=o,n=e.filter(i=>c(i).bottom<=c(r).top),s=n.find(i=>i.matches("input, select")&&/^\d{4}$/.test(id(i)));return{
months:o.map(i=>i.map(a=>[et(a),!hs(a)])),labels:r4(r),heading:e.slice(0,e.indexOf(r)).map(id).filter(Boolean),arrows:n4(
n).map(({arrow:i,months:a})=>({ref:et(i),months:a,enabled:!hs(i,1)})),year_field:s?et(s):null}}var s4=/^(\d+(?:\.\d+)?) ?%?$/;function i4(t){let o=t.getAttribute("aria-valuenow"),e=o&&!t.hasAttribute("aria-valuetext")?
s4.exec(f(t))?.[1]:null;if(!e)return o;let[r,n]=[Number(t.ariaValueMin),Number(t.ariaValueMax??100)],s=100*(Number(o)-r)/
(n-r);return[Number(o),s].some(a=>Math.abs(a-Number(e))<1)||Number(e)<r||Number(e)>n?o:e}function Fo(t){return Ot(t)?/^(checkbox|radio|submit|button|reset|image|file)$/.
test(t.type??"")?null:t.value??null:i4(t)}var e0=t=>[...t.files??[]].map(o=>o.name);var Go=t=>H(t,"select")?[...t.options]:[],cd=t=>Go(t).filter(o=>o.selected).map(o=>o.label);function a4(t){let o=p(t).filter(
y);return t.matches("label")||p(t).some(r=>r.matches("select"))?!1:o.some(r=>r.matches("[role=combobox], [aria-haspopup]\
, [aria-expanded]"))?!0:!(D(t)||o.some(r=>r.matches("button, a[href]")))&&o.some(r=>Mt(r)||Se(r)&&!nt(r))}var L0=z(t=>{if(!H(
t,"select")||oe(t)===t)return null;let o=t.nextElementSibling;return o&&y(o)&&a4(o)?o:null});function c4(t){if(oe(t)!==t||
y(t))return L0(t);let o=_(t),e=r=>J(c(r),c(t))&&_t(c(r),c(t));return(o&&p(o).find(r=>r!==o&&y(r)&&e(r)))??null}function fd(t){
let o=H(t,"select")&&c4(t);if(!o)return!1;let r=tt(o,a=>a.matches("[role=listbox], [role=menu], [role=option]")).split(`\

`).map(a=>a.replace(/^[×✕\s]+|[×✕▾▼\s]+$/g,"")),n=cd(t),s=Go(t).filter(a=>a.label&&!n.includes(a.label));return!n.
every(a=>r.includes(a))&&s.some(a=>r.includes(a.label))}var ld={recognises:t=>t.localName==="select",value:Fo,choices:cd};var f4=12,l4=44,u4=12,p4=28,d4=/^rgba\(.*, 0\)$|^rgb\(255, 255, 255\)$/;function Fa(t){let o=m(t).borderTopLeftRadius;return Xt(
t)&&parseFloat(o)>=(o.endsWith("%")?50:c(t).height/2-1)}function md(t){let[o,e]=K(t);return e&&c(o).width===c(t).width?o:
t}function m4(t){let{width:o,height:e}=c(t);return!(e>=f4&&e<=l4&&o>=1.5*e&&o<=3*e)||!Fa(md(t))||t.querySelector("input")||
u(t,"label")?.control?!1:bt(t)||!F(t)&&Mt(t)}var hd=z(t=>{if(!t.firstElementChild||t.childElementCount>2||!m4(t))return null;
let[o,e]=K(t).filter(s=>c(s).width>1&&s!==md(t));if(!o||e||f(t))return null;let{width:r,height:n}=c(o);return Math.abs(r-
n)<=2&&n>=c(t).height/2&&Fa(o)?o:null});function h4(t){let o=hd(t);if(!o)return null;let[[e],[r]]=[o,t].map(n=>Et(c(n)));
return m(t).direction==="rtl"?e<r:e>r}function ud(t){let[{width:o,height:e},{borderTopWidth:r,backgroundImage:n}]=[c(t),
m(t)];return Math.abs(o-e)<=2&&e>=u4&&e<=p4&&parseFloat(r)>0&&n==="none"&&!it(f(t))}function pd(t,o){if(!f(t)&&!p(t).slice(
1).some(y))return d4.test(m(t).backgroundColor)?!1:null;let e=p(t).filter(r=>y(r)&&(r.localName==="svg"||Z(r)));return e.
length>0&&e.every(o)||null}function g4(t){if(!(bt(t)||!M(t)&&Mt(t))||t.querySelector("input")||u(t,"label")?.control)return null;
if(ud(t))return pd(t,ba);let[e]=bt(t)||!it(f(t))?[]:K(t);return e&&ud(e)&&!Fa(e)?pd(e,Ku):null}var dd=new h;function gd(t){
let o=hd(t)?h4:g4,e=o(t);if(e===null)return null;let r=(dd.get(t)??new d).add(e);dd.set(t,r);let n=at().filter(s=>s.localName===
t.localName);return{value:e,basis:r.size>1||n.some(s=>o(s)===!e)?"change":"guess"}}function Y0(t){mt(["pointerdown"],o=>{let[e]=o.composedPath();W(e)&&xt(()=>t(e))})}var b4=["color","content","display","opacity","visibility","inset","margin","width","fill","mask-image"],O4=["transform",
"translate","scale","rotate","clip-path","border-width","box-shadow","stroke-dashoffset","padding","justify-content","fl\
oat","filter"],w4=20,Od="[role=switch][aria-checked]:not(input), [role=checkbox][aria-checked]:not(input)",wd=new h,xd=t=>H(
t,"input")?t.checked:t.ariaChecked==="true",Ba=t=>y(t)&&!f(t)&&Xt(t);function x4(t){if(H(t,"input")){let e=t.nextElementSibling,
r=y(t)?m(t).appearance==="none":!!e&&Ba(e);return t.matches("[type=checkbox], [type=radio]")&&r}let o=Ba(t)&&c(t).width>=
w4;return t.matches(Od)&&(o||p(t).slice(1).some(Ba))}function zr(t){let o=u(t,"label")??_(t)??t;return y4(o)?S4(t):p(o)}
var y4=z(t=>kt(t)||p(t).filter(D).length>1),S4=t=>H(t,"input")&&t.nextElementSibling?[t,...p(t.nextElementSibling)]:p(t);
function yd(t){let o=u(t,e=>Qt(m(e)));return(o?Ve(m(o)):zt("rgb(255, 255, 255)")).at(0)}function E4(t,o){if(o.content!==
'""'&&!$o(o))return Qt(m(t))?o.color:"";let e=(o.borderTopWidth==="0px"||o.borderRightWidth==="0px")&&o.borderBottomWidth!==
"0px",r=b(t,"::before"),n=Qt(o)||r.content!=="none"&&Qt(r);return e&&!n?o.borderBottomColor:""}function T4(t,o){let[[e],
r]=[zt(E4(t,o)),yd(t)];return!!e&&!!r&&Tr(e,r)}var bd=t=>[...b4,...O4].map(o=>t.getPropertyValue(o));function r0(t){let o=[
"::before","::after"].map(i=>b(t,i)).filter(i=>i.content!=="none"&&!T4(t,i)),e=b(t),n=e.backgroundImage==="none"&&(!Qt(e)||
Ve(e).length>0)&&yd(t)?.join()||e.background;return[...[t.textContent,...["d","src","href"].map(i=>L(t,i))],n,...bd(e),...o.
flatMap(i=>[i.background,...bd(i)])]}function Sd(t){let o=zr(t),e=t.type==="radio"?yt(t):[];return[...o.flatMap(r0),...e.
map(r=>b(r).outlineStyle)].join()}function Wa(t){let o=wd.get(t);return!o||o.checked===xd(t)||o.looks!==Sd(t)?!1:!_(t)?.
getAnimations({subtree:!0}).length}function Ed(){Y0(t=>{let o=u(t,"label")?.control??u(t,Od)??t;x4(o)&&wd.set(o,{checked:xd(
o),looks:Sd(o)})})}var Td=new h;function vd(t){let o=[...yt(t),...zr(t)].filter(r=>r!==t),e=o.map(r=>["border-color","outline","font","text\
-decoration"].map(n=>b(r).getPropertyValue(n)));return[...o.flatMap(r0),...e].join()}var Ad=new h,Cd=t=>yt(t).flatMap(p).
flatMap(r0).join();function v4(t){let o=Td.get(t);return!!o&&!o.rival.checked&&o.paint===vd(o.rival)}function A4(t){let o=[
...Ad.get(t)??[]].filter(([e,r])=>Cd(e)!==r);return o.length===1&&o[0][0]!==t}var Ld=t=>(v4(t)||A4(t))&&!document.getAnimations().
length;function Rd(){Y0(t=>{let o=u(t,"label")?.control??t;if(!H(o,"input")||!o.matches("[type=radio][name]:not(:checked\
)")||y(o))return;let e=rt(o.form??document,`[type=radio][name="${CSS.escape(o.name)}"]`),r=e.find(i=>i.matches(":checked"));
Ad.set(o,new g(e.filter(i=>i!==r).map(i=>[i,Cd(i)])));let[n,s]=[o,r].map(i=>i&&yt(i).map(a=>b(a).background).join());r&&
H(r,"input")&&n!==s&&Td.set(o,{rival:r,paint:vd(r)})})}var Ha=(t,o)=>t.filter(e=>o.test(e)&&!Il.test(e)&&!e.includes(":"));function $a(t,o,e){let r=Ha(Ue(t),o),n=r.filter(s=>t.
classList.contains(s));return r.length>0&&n.length>0!==e}function Id(t,o){if(!Tt(t))return $a(t,yr,o);if(!o&&Ha([...t.classList],
yr).length)return!0;let e=zr(t).filter(n=>Ha(Ue(n),yr).length);return e.length>0&&e.every(n=>$a(n,yr,o))||!Ot(t)&&$a(t,oa,
o)}function C4(t,o){return t.indeterminate||o?.basis==="mixed"?{value:t.checked,basis:"mixed"}:Wa(t)||t.checked&&Ld(t)?{
value:!t.checked,basis:"conflict"}:!y(t)&&Id(t,t.checked)?{value:t.checked,basis:"conflict"}:o&&o.value!==t.checked?{...o,
basis:"conflict"}:{value:t.checked}}var kd=new h;function L4(t){let e=Je(t).filter(i=>i.matches("svg, i")).flatMap(i=>[...E0(
i),i.textContent.trim()]),[r,n]=[Fl,Bl].map(i=>e.some(a=>i.test(a)));if(r===n||t.querySelector("input, [aria-checked]"))
return null;let s=(kd.get(t)??new d).add(!!r);return kd.set(t,s),{value:!!r,basis:s.size>1?"change":"guess"}}function Z0(t){
let o=ee(t,"aria-checked","aria-pressed");return H(t,"input")&&t.matches("[type=checkbox], [type=radio]")?C4(t,o):o&&(Id(
t,o.value)||Wa(t))?{...o,basis:"conflict"}:!o&&t.matches("[role=menuitem], li")?L4(t)??Nd(t):o??Nd(t)??R4(t)??gd(t)}var R4=t=>t.
matches("[role=treeitem]")&&K(t).some(o=>!o.matches("input")&&X(o,"checkbox")&&y(o))?ee(t,"aria-selected"):null;function Nd(t){
if(Ot(t)||!X(t,Y.toggle))return null;let o=L(t,"data-state");if(/^(checked|on|unchecked|off)$/.test(o))return{value:/^(checked|on)$/.
test(o),basis:"aria"};let e=Uo(t).filter(r=>X(r,Y.toggle));return kr(t,oa,e)}var J0=t=>Z0(t)?.value??null,R0=t=>!Tt(t)&&
!t.hasAttribute("aria-pressed")&&!t.hasAttribute("aria-expanded")&&J0(t)!==null&&dt(t)&&y(t)&&!it(f(t))&&!p(t).slice(1).
some(D)&&!u(t,o=>Tt(o)||o.control),_d={recognises:t=>J0(t)!==null,checked:J0};var Ua=$("button","tab"),k4=t=>$("radio","option")(t)||Md(t);function Md(t){return!Ua(t)||t.matches("[aria-haspopup], [a\
ria-expanded]")?!1:Uo(t).filter(Ua).length>1&&(J0(t)??Ir(t))!==null}function bs(t){let o=p(t).find(e=>D(e)&&q(e));return!!o&&
($("radio","checkbox")(o)||Md(o))}function Va(t){let o=K(_(t)??t).filter(q),e=r=>Ua(r)&&!r.firstElementChild&&!r.matches(
"[aria-haspopup], [aria-expanded]")&&!Zn(r);return o.length>1&&o.every(e)}function Ga(t){return Ot(t)||D(t)&&!t.matches(
"[role=listbox]")?[]:t.matches("fieldset, [role=listbox], [role=radiogroup], [role=group]")?p(t).filter(o=>k4(o)&&o.localName!==
"option").filter(o=>J0(o)??Ir(o)).map(lt):[]}var Pd={recognises:t=>t.matches("[role=listbox]")&&t.querySelector("[role=o\
ption]")?.checkVisibility(),choices:Ga};var N4=5,Fd=2,I4=3,_4=60,Xr="[role=listbox], [role=menu], [role=tree]",M4=`${Xr}, [role=option], label, legend, [aria-li\
ve], [role=alert]`,Kr=z(t=>{let o=s=>F(s)&&!S(s,t)&&y(s)&&!s.matches("[role=listbox]"),e=I4*c(t).height+_4,r=U(_(t),N4),
n=r.findIndex(s=>c(s).height>e||p(s).some(o));return n<0?r:r.slice(0,n)});function Yr(t){return t.localName!=="input"?t:
Kr(t).find(Xt)??Kr(t).at(-1)??t}var P4=t=>(/placeholder(?=$|[\s_-])/.test(mo(t).replace(/\S*:\S*/g,""))||qa(t)||t.matches(
Dt.prompt))&&!t.matches(Dt.choiceCalledPlaceholder)&&!p(t).some(F),qa=t=>t.matches('[data-placeholder=""], [data-placeho\
lder=true]'),Bd=t=>/^(text|email)$/.test(t.type??"")&&!parseFloat(m(t).borderBottomWidth),Wd=t=>U(_(t),Fd).some(o=>X(o,Y.
select)&&Kr(t).includes(o))&&Bd(t)&&!t.readOnly,k0=t=>t.matches("[tabindex]:not([tabindex='-1'], [role], a)")&&!M(t)&&(X(
t,Y.dropdown)||U(t,Fd).some(o=>X(o,Y.select))),ws=t=>(bt(t)||!M(t)&&(Mt(t)||Se(t)))&&Zn(t),ve=t=>t.localName==="input"&&
(t.matches("[role=combobox], [aria-haspopup=listbox]")||Wd(t))&&!t.matches("[aria-haspopup=dialog]"),Ae=t=>t.localName!==
"select"&&(M(t)==="dropdown"||t.matches("[aria-haspopup=listbox]")||k0(t)||ve(t)),Jr=t=>!F(t)&&(t.matches("[aria-haspopu\
p]:not([aria-haspopup=false], [aria-haspopup=dialog]), [role=menu][aria-expanded]")||k0(t)),ja=new h;function Zr(t){let o=za(
t)??t;return!!o.value&&o.value===ja.get(o)}function za(t){if(Ot(t)||!t.matches("[role=combobox]"))return null;let[o,e]=p(
t).filter(r=>Ot(r)&&nt(r)&&y(r));return o?.value&&!e&&!it(tt(t,Q0(t)))?o:null}var $d=t=>(ve(t)||!!za(t))&&Zr(t)&&S(t,pt())&&
(t.matches("[aria-expanded=true]")||Wd(t));function Hd(){mt(["input"],t=>{let[o]=t.composedPath();t.isTrusted&&W(o)&&ja.
set(o,o.value)}),mt(["pointerdown","keydown"],t=>{let o=pt(),e="key"in t?t.key==="Enter":t.composedPath()[0]!==o;o&&e&&t.
isTrusted&&ja.delete(o)})}function Q0(t){let o=`${L(t,"aria-labelledby")} ${L(t,"aria-describedby")}`.split(/\s+/),e=t.localName===
"input"?o.filter(Boolean):[],r=s=>t.localName==="input"&&st(s)&&f(s)===t.ariaLabel,n=s=>{let[{top:i,bottom:a},[,l]]=[c(Yr(
t)),Et(c(s))];return st(s)&&(l<i||l>a)};return s=>s.matches(M4)||P4(s)||s.ariaHidden==="true"&&!it(f(s))||e.includes(s.id)||
r(s)||n(s)}function Ud(t){let o=tt(Yr(t),Q0(t));return it(o)?o:""}function Os(t,o){let e=Q0(o);return K(t).filter(r=>it(
f(r))&&!e(r)).flatMap(r=>Xt(r)&&!p(r).some(F)?[r]:Os(r,o))}var Dd=t=>(tt(t,D)||f(t)).replace(/^[×✕]\s*|\s*[×✕]$/g,
"");function D4(t){let[o,e]=[Yr(t),Q0(t)],r=Os(o,t);return it(tt(o,n=>e(n)||r.includes(n)))?[]:r.length||t.localName!=="\
input"||t.value?r.map(Dd):Os(Kr(t).at(-1)??o,t).filter(n=>!D(n)).map(Dd)}function F4(t){let o=Bd(t)?Kr(t).find(Xt):null,
e=n=>dt(n)&&!it(f(n)),r=n=>/\s[×✕]$/.test(f(n))||!dt(n)&&p(n).some(e);return!!o&&Os(o,t).some(r)}function B4(t){return t.
type==="file"?e0(t):(t.localName==="input"?ve(t)||F4(t):t.matches("[role=combobox]")||k0(t))?D4(t):Ga(t)}var Ka={recognises:()=>!0,
value:t=>Fo(za(t)??t),choices:B4,checked:()=>null};var Vd=24,Gd=6,W4=4,ne="[role=option], [role^=menuitem], [role=treeitem]",xs=new h,Ss=new h,jd=null,jo=t=>L0(t)??Yr(t);function Ya(t){
let o=jo(t),e=U(o,W4).filter(n=>n.matches("[role=combobox], [aria-haspopup]")),r=p(o).filter(n=>!u(n,s=>s.matches(ne)));
return[t,...r,...e]}function Ja(t){let o=Ya(t).flatMap(e=>e.getAttribute("aria-expanded")??[]);return o.length?o.includes(
"true"):null}var qd=t=>[...x0(t,"aria-controls"),...x0(t,"aria-owns")];function zd(t,o){return U(t).filter(r=>!S(r,o)).find(
r=>st(r)&&y(r)&&f(r))??null}var ys=t=>p(t).some(o=>o.matches(`${Xr}, ${ne}`)&&y(o));function $4(t){let o=Ya(t).flatMap(qd).
filter(e=>!S(e,t)).flatMap(e=>zd(e,t)??(ys(e)&&f(e)?e:[]));return Za(o)}var Za=t=>[...new d(t)].filter(o=>!t.some(e=>e!==
o&&S(e,o)));function Kd(t,o){if(!t.length)return[];let e=Ya(o),r=at().filter(n=>n.matches("[role=combobox], [aria-haspop\
up]")&&!e.includes(n)).filter(n=>!t.some(s=>S(s,n))).flatMap(qd).filter(n=>!S(n,o));return t.filter(n=>!r.some(s=>S(s,n)||
S(n,s)))}function Xd(t){let o=e=>{(!At(e)||e.checkVisibility({opacityProperty:!0}))&&(!y(e)||t(e))&&K(e).forEach(o)};o(document.
documentElement)}function H4(t){let o=xs.get(t);if(!o)return[];let e=[];Xd(i=>{let a=!o.has(i)&&!S(i,t);return a&&(f(i)||
p(i).some(nt))&&e.push(i),!a});let r=jo(t),n=i=>u(i,Xr)||ys(i)||p(i).some(st),s=e.flatMap(i=>{let a=zd(i,t);if(a||n(i))return a??
i;let l=t.localName==="input"&&S(r,i);return _t(c(i),c(r))&&!l?i:[]});return Kd(Za(s),t)}var U4=(t,o)=>_t(t,o)&&t.top<=o.
bottom+Vd&&t.bottom>=o.top-Vd,V4=(t,o)=>Math.abs(c(t).left-c(o).left)<=Gd&&Math.abs(c(t).top-c(o).bottom)<=Gd&&f(t).split(
`
`).length>2;function G4(t){let o=jo(t),e=Ja(t);if(!(e??(S(o,pt())||t===jd)))return[];let r=a=>(st(a)||a.matches(Xr))&&!S(
a,t)&&y(a)&&f(a)&&U4(c(a),c(o)),n=Kd(Za(at().filter(r)),t),s=a=>ys(a)||t===pt()&&V4(a,o),i=n.filter(a=>st(a)&&s(a)||Da([
a]).length);return i.length||!e?i:n.filter(a=>ys(a)||!S(o,a))}function se(t){let o=$4(t);if(o.length)return o;let e=(Ss.
get(t)??[]).filter(r=>r.isConnected&&y(r));return e.length?e:H4(t)}var Xa=t=>Ja(t)!==!1&&se(t).length>0;function Yd(t){if(xs.
delete(t),Xa(t)||Ss.set(t,G4(t)),jd=t,Xa(t))return!0;let o=new w;Xd(e=>!!o.add(e));for(let e of U(pt()))o.add(e);return xs.
set(t,o),!1}function Jd(t){return Ss.set(t,se(t)),xs.delete(t),!0}var Zd=t=>Ss.get(t)??[],Qa=t=>Xa(t)&&(!!Ja(t)||se(t).some(
o=>p(o).some(st)));var Es=t=>t.dispatchEvent(new KeyboardEvent("keyup",{key:"Unidentified",bubbles:!0,composed:!0}));function Qd([t,o,e]){let r=ot(
t);if(!r||!H(r,"select"))return!1;let n=pt(),s=n&&nt(n)?n:null;s&&r.focus({preventScroll:!0});let i=Go(r);if(!r.isConnected||
o.some(a=>i[a]?.label!==e[a]))return!1;r.selectedIndex=-1;for(let a of o)i[a].selected=!0;return r.dispatchEvent(new v("\
input",{bubbles:!0,composed:!0})),r.dispatchEvent(new v("change",{bubbles:!0})),pt()===r&&s?.focus?.({preventScroll:!0}),
!0}function tm(t){let o=n=>de(n)||st(n)&&p(n).filter(D).length>1,e=u(_(jo(t)),o);return e?U(_(jo(t))).filter(n=>S(e,n)&&
!dt(n)).find(n=>f(n)===f(e))??e:document.body}function tc(t,o){let[e,r]=Et(c(t)),n={bubbles:!0,composed:!0,pointerType:"\
mouse",detail:1,clientX:e,clientY:r};for(let s of o)t.dispatchEvent(new PointerEvent(s,n))}var oc=["pointerdown","moused\
own","pointerup","mouseup"];function om(){let t=tm(pt()??document.body);return pt()?.blur?.(),tc(t,oc),!0}function em(t){
let o=u(t,"details[open] > summary")??tm(t);return nt(t)&&gs(se(t))&&(t.focus?.({preventScroll:!0}),tc(o,["mousedown"])),
pt()?.blur?.(),tc(o,de(o)?oc:[...oc,"click"]),!0}function rm(t){return(window===top||document.hasFocus())&&S(Ge(t)?.around??
t,pt())}var j4=/^(text|email|password|search|tel|url|textarea)$/,nm="cuelog-probe",n0=null,ec=null,Qr=!1,sm=t=>U(t).findLast(Mn)??
t;function q4(t){let o=Q(t);if(visualViewport?.scale!==1||!xo(t)||vp(o))return null;let e=X0(t);return e&&(n0={accepted:$r(
t).map(sm),hit:null}),e}function z4(t){return!H(t,"input")&&!H(t,"textarea")||!j4.test(t.type)||t.readOnly||(t.select(),
t.focus(),pt()!==t)?!1:(ec=t,n0={accepted:[sm(t)],hit:null},!0)}function im({gesture:t,ref:o}){let e=ot(o);return e?t===
"click"?q4(e):z4(e)?[]:null:null}function rc(){let[t,o]=[n0?.hit===!1,ec];return n0=null,ec=null,o?.isConnected&&!t&&Es(
o),t}var K4=()=>!dispatchEvent(new v(nm,{cancelable:!0}));function am(t){let o=ot(t),e=r=>r.matches("iframe, frame, embe\
d, object");Qr=!!o&&!p(Q(o)).some(e)&&K4()}function X4(t){if(!n0||!t.isTrusted)return;let{accepted:o}=n0;n0.hit??=t.composedPath().
some(e=>o.includes(e)),!n0.hit&&(t.preventDefault(),t.stopImmediatePropagation())}function cm(){mt(["pointerdown","mouse\
down","pointerup","mouseup","click","beforeinput"],X4),mt(["pointerdown"],t=>{t.isTrusted&&(Qr=!1)}),ze(nm,t=>t.preventDefault())}function lm(t){let[o,e]=t.map(ot),r=o&&_(o);if(!o||!e||!r)return null;let[n,s]=[c(o),c(r)],i=[n.left-s.left,n.top-s.top,
s.width,s.height].map(Math.round),a=[L(e,"class").trim(),L(e,"style"),L(e,"src")],l=[document.body.innerText,at().filter(
I=>I.checkVisibility()).length];return[et(r),i,a,l].join(`
`)}var fm=t=>u(t,o=>o.matches("[draggable=true], li, tr, [role=listitem]"));function Y4(t,o){let e=_(fm(t)??document.body);
return!e||S(e,o)||!!fm(o)}function um(t){let[o,e]=t.map(ot),r=o&&_(o);if(!o||!e||!r||S(e,o))return null;let[n,s]=[c(o),c(
e)];return!(n.height>0&&s.height>2*n.height)||r===_(e)||_t(n,s)&&Y4(o,e)?null:{ref:et(r),size:r.childElementCount,text:o.
textContent}}function pm(t){let[o,e]=t.map(ot),r=u(_(o),I=>S(I,e)),n=r?K(r).filter(I=>I.checkVisibility()):[],[s,i]=[o,e].
map(I=>n.findIndex(P=>S(P,I)));if(!o||!e||s<0||i<0)return null;let a=(I,P)=>f(n[I])===f(P);return n[s].localName===n[i].
localName&&a(s,o)&&a(i,e)?[s,i]:null}function dm(t){let[o,e]=t.map(ot);return!e||p(e).some(r=>r.matches("canvas, iframe"))?
null:{is_under_it:!!o&&to(c(o),c(e)),text:f(e),classes:p(e).map(r=>L(r,"class").trim())}}var J4=400,nc=16,mm=512,Z4=t=>t.naturalWidth===1&&t.naturalHeight===1&&t.matches("[data-src], [data-srcset], [data-origi\
nal], [data-lazy-src]")&&to(c(t),no());function hm(t,o){let e=new OffscreenCanvas(o,o).getContext("2d",{willReadFrequently:!0});
try{return e?.drawImage(t,0,0,o,o),e&&e.getImageData(0,0,o,o).data}catch{return null}}var gm=(t,o)=>hm(t,o)?.filter((e,r)=>r%
4===3),Q4=t=>[nc,mm].every(o=>hm(t,o)?.every(e=>e===255)),bm=t=>m(t).backgroundImage==="none"&&[nc,mm].every(o=>gm(t,o)?.
every(e=>!e)),tE=t=>t.complete&&t.naturalWidth>1&&bm(t),sc=new w;function Om(t){return H(t,"canvas")?!sc.has(t)&&(bm(t)||
Q4(t)):H(t,"img")?t.complete&&!t.naturalWidth||Z4(t)||tE(t):t instanceof SVGSVGElement&&m(t).backgroundImage==="none"?!t.
getBBox().width&&!t.getBBox().height||oE(t):H(t,"object")?Ts(t.data):H(t,"embed")?Ts(t.src):!f(t)&&vs(t)}function oE(t){
let{left:o,right:e,top:r,bottom:n}=c(t),s=a=>a.left>e||a.right<o||a.top>n||a.bottom<r,i=[...t.children].map(c).filter(a=>a.
width||a.height);return m(t).overflow!=="visible"&&i.length>0&&i.every(s)}function wm(t){let o=t.childElementCount===1&&
!Xt(t)&&!f(t)&&t.firstElementChild,[,e]=o&&/^url\("([^"]+)"\)$/.exec(m(o).maskImage)||[];return!!o&&(e?Ts(e):vs(o)&&!Xt(
o))}function Ts(t){let o=O.getEntriesByName(t);return Number(o.at(-1)?.responseStatus)>=J4}function vs(t){let[,o]=/^url\("([^"]+)"\)$/.
exec(m(t).backgroundImage)??[];return!!o&&Ts(o)}var xm=z(t=>!(H(t,"img")||H(t,"canvas"))||!/fill|cover/.test(m(t).objectFit)?
!1:!!gm(t,nc)?.every(o=>o===255));function tn(){let t=[document.documentElement,document.body].map(o=>o&&m(o).overflowY);return/hidden|clip/.test(t.find(o=>o!==
"visible")??"")}var eE=t=>t.matches("dialog, [role=dialog], [role=alertdialog], [role=menu], [role=listbox], [class*=mod\
al i]")&&!kt(t)&&t.checkVisibility({visibilityProperty:!0})&&!!u(t,st),ym=Rt(()=>{if(frameElement?.getAttribute("scrolli\
ng")==="no")return!0;let t=[window,document,document.documentElement,document.body].some(es),o=!!document.body&&Zt(document.
body);return tn()&&!t&&!o&&!at().some(eE)}),As=(t,o)=>!to(t,no())&&ym()&&!u(o,e=>!kt(e)&&(Zt(e)||es(e))),Sm=()=>ym()&&[document.
documentElement,document.body].some(t=>t?.scrollHeight>no().bottom+1);var Tm=20,rE=4,nE=12,Cs=t=>zt(t.backgroundColor).some(y0)||Ve(t).length>0||vr(t.backdropFilter,"blur")>nE;function ac(t){
let o=m(t);return xm(t)?!0:t.localName!=="rect"?Cs(o):zt(o.fill).some(y0)&&o.fillOpacity==="1"}var tr=t=>!!u(t,o=>m(o).opacity!==
"1"||m(o).mixBlendMode!=="normal"),ic=z(t=>["::before","::after"].flatMap(o=>{let e=b(t,o);if(e.content==="none"||e.inset!==
"0px"||e.position!=="absolute")return[];let r=e.display!=="none"&&e.visibility==="visible"&&e.opacity==="1",n=parseFloat(
e.width)>=t.clientWidth-1&&parseFloat(e.height)>=t.clientHeight-1;return r&&n&&cc(e)&&e.mixBlendMode==="normal"&&Cs(e)?[
{side:o,level:Number(e.zIndex)||0}]:[]})),cc=t=>[t.transform,t.scale,t.translate,t.clipPath,t.maskImage,t.filter].every(
o=>o==="none");function sE(t,o){let e=U(o);return e.some((r,n)=>{if(t===c(r)||m(r).position==="static"||!ic(r).length)return!1;
let s=e.slice(0,n).filter(I=>{let P=m(I);return P.position!=="static"||P.zIndex!=="auto"||!cc(P)}),i=Math.max(0,...s.map(
N0)),a=ic(r).some(({side:I,level:P})=>P>i||P===i&&(I==="::after"||!s.length)),l=!s.some(I=>I.matches(":modal, :popover-o\
pen"))&&!Zt(r);return a&&l&&Pt(c(r),t)&&!tr(r)})}function vm({left:t,right:o,top:e,bottom:r}){if(tn())return{left:t,right:o,
top:e,bottom:r};let{scrollHeight:n,scrollWidth:s}=document.documentElement,[i,a,l]=[no(),Nt.scrollX(),Nt.scrollY()];return Co(
i,{left:t+a-Math.max(0,s-i.right),right:o+a,top:e+l-Math.max(0,n-i.bottom),bottom:r+l})}function iE(t,o){let e=U(o).some(
n=>!S(n,t)&&Number(m(n).zIndex)<0),r=!kt(t)&&Cs(m(t));return(e&&r||ic(t).length>0)&&!tr(t)}var s0=(t,o)=>aE(t,o)||uE(t,o)||
pE(t,o)||sE(t,o)||mE(t,o)||gE(t,o)||OE(o);function aE(t,o){let e=Pt(no(),t)?$t(Et(t)):null;if(!e||S(o,e))return!1;if(S(e,
o))return iE(e,o)&&!Em(o,t);let r=U(e).filter(P=>!S(P,o)),n=u(o,P=>Wr(P)||m(P).position==="fixed"),s=!!n&&!Wr(n),i=r.some(
P=>/fixed|sticky/.test(m(P).position)),l=!(s||!!n&&!n.scrollLeft&&r.some(P=>cE(P,o)))&&(i||!S(n??document.documentElement,
e)),I=P=>l&&Pt(c(P),no(),Tm)||!(l&&n)&&Pt(c(P),l?vm(t):t);return r.some(P=>I(P)&&ac(P)&&!tr(P))&&!Em(o,t)}function cE(t,o){
let e=u(o,n=>_(n)===_(t)),r=n=>m(n).position==="sticky"&&m(n).left;return!!e&&!!r(e)&&r(e)!=="auto"&&r(e)===r(t)}function Em(t,o){
if(m(t).pointerEvents!=="none")return!1;let e=t.animate({pointerEvents:["auto","auto"]},{fill:"both"}),r=m(t).pointerEvents===
"none"||!!u(t,"[inert]")||S(t,$t(Et(o)));return e.cancel(),r}function fE(t){let o=m(t);if(!st(t)&&!(o.position==="relati\
ve"&&o.pointerEvents==="none"))return!1;let e=o.clip==="auto"&&t.checkVisibility({visibilityProperty:!0});return cc(o)&&
e&&ac(t)&&!tr(t)}var Am=z(t=>K(t).filter(fE)),lE=t=>m(t).position==="fixed"&&m(t).pointerEvents==="none",N0=t=>Number(m(
t).zIndex)||0;function uE(t,o){let[e,r]=[0,!1];for(let n of U(o)){let s=_(n);if(!s||Zt(n)||m(n).position==="sticky"||(r||=
m(n).position==="fixed",n.matches(":modal, :popover-open")))return!1;e=Math.max(e,N0(n));let i=l=>N0(l)>e||N0(l)===e&&!!(n.
compareDocumentPosition(l)&Node.DOCUMENT_POSITION_FOLLOWING),a=l=>{let I=Co(c(l),Br(l));return r?lE(l)&&Pt(I,t):m(l).position!==
"fixed"?Pt(I,t):Pt(I,no(),Tm)||!u(o,Zt)&&Pt(I,vm(t))};if(Am(s).some(l=>l!==n&&a(l)&&i(l)))return!0}return!1}var pE=(t,o)=>t!==
c(o)&&!Zt(o)&&Am(o).some(e=>N0(e)>=0&&m(e).position==="absolute"&&Pt(Co(c(e),Br(e)),t)),dE=z(t=>rt(t,"rect").filter(o=>{
if(m(o).pointerEvents!=="none"||o.closest("defs, clipPath, mask, pattern, symbol"))return!1;let e=u(o,n=>m(n).clipPath!==
"none"||m(n).maskImage!=="none");return o instanceof SVGGraphicsElement&&o.getScreenCTM()?.b===0&&!e&&m(o).visibility===
"visible"&&ac(o)&&!tr(o)}));function mE(t,o){let e=o instanceof SVGElement&&u(o,"svg"),r=n=>!!(o.compareDocumentPosition(
n)&Node.DOCUMENT_POSITION_FOLLOWING)&&Pt(c(n),t);return!!e&&dE(e).some(r)}var hE=Rt(()=>K(document.body??document.documentElement).
filter(t=>Number(/ ([\d.]+)px$/.exec(m(t).boxShadow)?.[1])>no().right&&zt(m(t).boxShadow).every(y0)&&st(t)&&t.checkVisibility(
{visibilityProperty:!0})&&!tr(t))),gE=(t,o)=>hE().some(e=>!to(c(e),t)&&!u(o,r=>N0(r)>=N0(e)||r.matches(":modal, :popover\
-open"))),bE=Rt(()=>rt(document,"dialog:modal").find(t=>{let o=b(t,"::backdrop");return o.opacity==="1"&&Cs(o)})),OE=t=>!!bE()&&
!u(t,o=>o.matches(":modal, :popover-open"));function on(t){if(!s0(c(t),t))return!1;let o=Zo(t),e=U(o).filter(r=>!S(r,t));
return!t.labels||e.some(r=>c(r).height>rE*c(t).height)}function Cm(t){let{textAlign:o,direction:e,paddingLeft:r,fontSize:n}=m(
t);if(t.localName!=="input"||e!=="ltr"||!/^(start|left)$/.test(o))return!1;let[{left:s,top:i,height:a},l,I]=[c(t),parseFloat(
n),t.value??""],P=s+t.clientLeft+parseFloat(r),G=new DOMRect(P,i+(a-l)/2,I.length*l/2,l),V=u($t(Et(G)),"button");return!!V&&
!V.textContent.includes(I)&&s0(G,t)}var wE=[255,255,255,1],fc=.06,xE=3,yE=3.5,Lm="rect, circle, ellipse, path, polygon, image, use",SE=/^linear-gradient\(rgb(?:(?!gradient).)*, 0\) ([\d.]+)(%|px)\)$/,
EE=12,TE=/^\d[\d.,]{1,6}$/,vE=18,lc=t=>m(t).getPropertyValue("-webkit-text-security")!=="none";function Rm(t){if(!t.matches(
"input, textarea, select")||!t.checkVisibility({opacityProperty:!0}))return!1;let{paddingLeft:o,paddingRight:e,paddingTop:r,
paddingBottom:n,fontSize:s,appearance:i}=m(t),a=t.localName==="select"&&i!=="none"?vE:0,l=t.clientWidth-parseFloat(o)-parseFloat(
e)-a,I=TE.test(t.value??"")&&t.scrollWidth-t.clientWidth>parseFloat(s)/2,P=t.clientHeight-parseFloat(r)-parseFloat(n),G=t.
localName==="select"?Math.min(l,P):l;return t.clientWidth>EE&&(I||G<parseFloat(s)/3||!parseFloat(s))}function km(t,o){let e=U(
o).map(m),{webkitTextFillColor:r,fill:n,fillOpacity:s,stroke:i}=m(o);if(lc(o))return!0;let a=n==="none"||Number(s)<fc;if(o.
closest("svg text")&&a&&i==="none")return!0;let l=zt(r)[0]?.[3]||1,I=e.reduce((G,V)=>G*Number(V.opacity),l),P=e.some(({filter:G})=>vr(
G,"blur")>yE||vr(G,"opacity")<fc);return I<fc||P||t.height<xE}function Ls(t){let o=m(t);if(!vs(t))return o;let{backgroundColor:e,
backgroundClip:r,backgroundSize:n}=o;return{backgroundImage:"none",backgroundColor:e,backgroundClip:r,backgroundSize:n}}
var AE=(t,o)=>!Zt(o)&&!kt(o)&&Xl(Ls(o),c(o),t)||Ve(Ls(o));function Nm(t,o){let e=o instanceof SVGTextContentElement&&u(o,
"svg");if(!e||m(o).stroke!=="none"||m(o).textShadow!=="none")return!1;let r=rt(e,Lm).findLast(l=>!!(o.compareDocumentPosition(
l)&Node.DOCUMENT_POSITION_PRECEDING)&&Pt(c(l),t));if(r?.localName!=="rect")return!1;let[[n],[s]]=[o,r].map(l=>zt(m(l).fill)),
i=m(r).fillOpacity==="1"&&U(r).every(l=>m(l).opacity==="1"),a=m(r).visibility==="visible"&&!r.closest("defs, clipPath, m\
ask, pattern, symbol");return!!n&&!!s&&i&&a&&y0(s)&&Tr(n,s)}function CE(t,o){let{webkitTextFillColor:e,fill:r,stroke:n}=m(
o),s=u(o,"svg");if(!s)return zt(e)[0];if(!(o instanceof SVGTextContentElement)||n!=="none")return;let[i,a]=[t.left+t.width/
2,t.top+t.height/2],l=I=>Pt(c(I),{left:i,right:i,top:a,bottom:a},t.height/2);return rt(s,`${Lm}, line, polyline`).some(l)?
void 0:zt(r)[0]}function Rs(t,o){let{textShadow:e,webkitTextStrokeWidth:r}=m(o),n=CE(t,o),s=u(o,P=>Qt(Ls(P))),i=s?AE(t,s):
[wE];if(!n||!i.length||!i.every(P=>Tr(P,n)))return!1;let a=s??document.documentElement;if(!(!!s||!m(a).colorScheme.includes(
"dark"))||e!=="none"||parseFloat(r))return!1;let I=P=>Pt(c(P),t,t.height)&&(!P.contains(o)&&P.matches("img, video, canva\
s, svg, iframe")||P!==s&&Qt(Ls(P))||["::before","::after"].map(G=>b(P,G)).some(G=>G.content!=="none"&&Qt(G)));return(!!s||
window===top)&&!p(a).some(I)}function Im(t,o){for(let e of U(o)){if(Zt(e))return!1;let[,r,n]=SE.exec(m(e).maskImage)??[];
if(r&&t.top>=c(e).top+Number(r)*(n==="%"?c(e).height/100:1))return!0}return!1}var LE=3,RE=.6,kE=.7,NE=1.5,_m=({left:t,right:o,top:e,bottom:r})=>Math.max(0,o-t)*Math.max(0,r-e),IE=t=>!Qt(m(t))&&m(t).
visibility==="visible"&&m(t).backfaceVisibility==="visible"&&Number(m(t).opacity)*(zt(m(t).webkitTextFillColor)[0]?.[3]??
0)>=kE&&it(f(t)),_E=z(t=>K(t).filter(o=>st(o)&&IE(o))),ME=(t,o)=>to(c(t),o)&&_o(t).filter(e=>e.height<NE*o.height).some(
e=>_m(Co(Co(e,Ee(t)),o))>RE*_m(o));function Mm(t,o){let e=r=>!f(r).startsWith(f(o));for(let r of U(o,LE)){let n=_(r);if(!n||
Qt(m(r)))return!1;if(_E(n).some(s=>s!==r&&ME(s,t)&&e(s)))return!0}return!1}var PE=/\d+\)?(?: \d+){2,}/g,DE=/\d+\)?(?: \d+){2,}|\d+(?:\s[-–:/]\s\d+)+/g,FE=/[\da-z][\da-z .,]*[\da-z]/gi;function Pm(t,o){
let{direction:e,unicodeBidi:r}=m(o);if(e!=="rtl")return[];let n=m(document.body).direction==="ltr"?DE:PE;return[...t.data.
matchAll(r.includes("override")?FE:n)].filter(i=>{let[a,l]=[i.index,i.index+i[0].length-1].map(I=>A0(t,I,I+1)[0]);return!!a&&
!!l&&J(a,l)&&l.left<a.left}).map(([i])=>i)}var Dm=t=>t.childElementCount>1&&m(t).flexDirection==="row-reverse"&&m(t).direction===
"ltr"&&m(t).display.endsWith("flex")&&/^\s*\d+\s*[-–:/]\s*\d+\s*$/.test(t.textContent);var Ce="\u22EF",en=`\uFFFD${Ce}\uFFFD`,BE=.4,WE=2,Fm=60,$E=/^[-−]?\p{Sc}?\d[\d.,]*\d$/u;function uc(t,o){let{left:e,right:r,
top:n,bottom:s}=Co(t,o);return r-e>=Math.min(WE,t.width)&&s-n>=BE*t.height}var HE=t=>m(t).transform.startsWith("matrix3d");
function UE({left:t,top:o,width:e,height:r},n){let s=Math.ceil(e/Fm);return Array.from({length:s},(a,l)=>t+l*e/s).some(a=>s0(
new DOMRect(a,o,e/s,r),n))}function VE(t,o){let[e,r]=[Ee(o),t.data.trim()?A0(t):[]],n=V=>!uc(V,e)||[As,s0,Rs,Nm,km,Im,Mm].
some(ct=>ct(V,o));if(t.data.trim()&&!r.length&&!c(o).height&&u(o,HE)||r.length&&r.every(n))return Ce;let s=r.every(V=>uc(
V,e)&&V.left>=e.left&&V.right<=e.right),a=(r.length>1||r[0]?.width>Fm)&&r.some(V=>UE(V,o)),l=Pm(t,o);if(l.length)return l.
reduce((V,ct)=>V.replace(ct,en),t.data).replace(/\s+/g," ");if(s&&!a)return Rr(t,o);let I=V=>uc(V,e)&&!(a&&s0(V,o)),P=(V,ct)=>A0(
t,V,ct).some(I);return t.data.replace(/\p{Lo}|[^\s\p{Lo}]+/gu,(V,ct)=>{let ft=ct+V.length;return P(ct,ft)?$E.test(V)&&!(P(
ct,ct+1)&&P(ft-1,ft))&&!u(o,Yo=>m(Yo).textOverflow==="ellipsis")?en:V:Ce}).replace(/\s+/g," ")}var Bm=z(t=>Dm(t)?en:lo(t)?
Xe(t).trim()&&Ce:Io(t,Bm,VE));function me(t){let o=t.map(e=>Ut(Bm(e))).join(`
`);return!o.includes(Ce)||o===t.map(f).join(`
`)?null:o.replace(/⋯(\s*⋯)+/g,Ce)}var GE=4,jE=/\b[dmy]{1,4}([./-])[dmy]{1,4}\1[dmy]{1,4}\b/i,ks=[["day",/(^|[-_[ ])(dd|day|tag|jour)\]?$/i],["month",/(^|[-_[ ])(mm|month|monat|mois)\]?$/i],
["year",/(^|[-_[ ])(yyyy|year|jahr|année)\]?$/i]];function Wm(t){let o=H(t,"select")?t.options[0]?.label??"":"";return[
...So(t).map(([,r])=>r),o,L(t,"name"),t.id].map(r=>ks.find(([,n])=>n.test(r.trim()))?.[0]).find(Boolean)}var Ns=z(t=>{if(!Ot(
t)||!Wm(t))return null;let o=s=>p(s).filter(i=>F(i)&&q(i)),e=U(_(t),GE).find(s=>o(s).length>=ks.length),r=e?o(e):[],n=r.
filter(Ot).flatMap(s=>Wm(s)??[]);return!e||r.length!==ks.length||new d(n).size!==ks.length?null:{around:e,parts:r.map((s,i)=>[
s,n[i]])}});function $m(t){if(!H(t,"input")||t.type!=="text")return"";let[o]=ht(t,1),e=[...So(t).map(([,n])=>n),o&&!ho(o)?
Yt(o):""],r=x0(t,"aria-describedby");return jE.exec([...e,...r.map(Yt)].join(`
`))?.[0]??""}var Hm={recognises:Ge,value:t=>(Ge(t)?.boxes??[]).map(o=>o.value).join("")};var qE=t=>rt(t,Dt.codeLine).sort((o,e)=>c(o).top-c(e).top).map(o=>o.textContent).join(`
`),Um={recognises:$("editor"),value(t){return Ot(t)?Fo(t):t.matches(Dt.codeEditor)?qE(t):/[^\s\u200b]/.test(t.textContent)?
tt(t,o=>X(o,Y.placeholder)&&!o.isContentEditable):""}};var Vm={period:/period|meridiem|am.?pm/,year:/year/,month:/month/,day:/day/,hour:/hour/,minute:/minute/,second:/second/},
zE={9999:"year",28:"day",29:"day",30:"day",31:"day",23:"hour",59:"minute"},KE=/^(date|time|datetime-local)$/,jm=t=>(H(t,
"input")?t.value:f(t)).replace(/\p{Cf}/gu,"");function XE(t){let o=(L(t,"data-type")||L(t,"aria-label").split(",")[0]).toLowerCase(),
e=Object.keys(Vm).find(r=>Vm[r].test(o));return e||(/^[ap]m$/i.test(jm(t))?"period":zE[L(t,"aria-valuemax")]??"")}function Is(t){
let o=vo(t),e=o.map(XE);return e.map((r,n)=>r==="minute"&&e[n-1]==="minute"?"second":r||L(o[n],"aria-valuemax")!=="12"?r:
e[n+1]==="minute"?"hour":"month")}var Gm=t=>t.flatMap(o=>/^(year|month|day)$/.test(o)?o[0]:[]).join("");function qm(t){return vo(
t).length?Gm(Is(t)):!H(t,"input")||!KE.test(t.type)?null:Gm(new Intl.DateTimeFormat().formatToParts().map(o=>o.type))}function YE({
hour:t,minute:o,second:e,period:r}){let n=/^p/i.test(r??"")?1:0;return[r?String(Number(t)%12+12*n).padStart(2,"0"):t,o,...e?
[e]:[]].join(":")}var zm={recognises:t=>vo(t).length>0,value(t){let o=vo(t).map(a=>jm(a).replace(/^\d$/,"0$&"));if(!o.some(
a=>/\d/.test(a)))return"";let e=Is(t),r=e.every((a,l)=>a&&(a==="period"?/^[ap]/i:/^\d+$/).test(o[l])),n=Object.fromEntries(
e.map((a,l)=>[a,o[l]])),s=n.year&&n.month&&n.day&&`${n.year}-${n.month}-${n.day}`,i=n.hour&&n.minute&&YE(n);return r&&(s||
i)?[s,i].filter(Boolean).join("T"):o.join(" ")}};var JE=40,pc=new h;function Km(t){let o=p(_(t)??t);if(o.length>JE||o.some(n=>n.localName==="canvas"))return null;let e=c(
o[0]),r=n=>[n.left-e.left,n.top-e.top,n.width,n.height];return o.flatMap(n=>[...r(c(n)),...r0(n)]).join()}function Xm(t){
let o=pc.get(t);return!o||o.value===Fo(t)||o.looks!==Km(t)?!1:!_(t)?.getAnimations({subtree:!0}).length}function Ym(){mt(
["keydown"],t=>{let[o]=t.composedPath();!W(o)||!o.matches("[role=slider]:not(input)")||pc.has(o)||xt(()=>{let e=Km(o);e&&
pc.set(o,{value:Fo(o),looks:e})})})}function Jm(t){if(M(t)!=="slider")return null;let[o,e]=Ot(t)?[L(t,"min")||"0",L(t,"m\
ax")||"100"]:[L(t,"aria-valuemin"),L(t,"aria-valuemax")];return parseFloat(o)<=parseFloat(e)?[parseFloat(o),parseFloat(e)]:
null}var Zm={recognises:t=>M(t)==="slider"&&(!Ot(t)||oe(t)!==t),value:Fo};var dc={recognises:t=>t.matches("input[role=combobox][aria-haspopup=dialog]")||$("field","slider")(t)&&!ve(t),value:Fo},
Qm={recognises:t=>t.localName==="input"&&/^(text|search|email)$/.test(t.type??"")&&(t.matches("[aria-autocomplete=list],\
 [aria-autocomplete=both]")||[t,_(t)??t].some(o=>X(o,Y.typeAhead)))&&dc.recognises(t),value:Fo},th={recognises:t=>t.list,
value:Fo};var ZE={"native list":ld,"option group":Pd,toggle:_d,segments:zm,"code boxes":Hm,editor:Um,slider:Zm,suggestions:th,"typ\
e-ahead":Qm,field:dc,popup:Ka},oh=Object.entries(ZE),_s=t=>oh.find(([,o])=>o.recognises(t))?.[0]??"popup";function mc(t,o){
return oh.find(([,r])=>r[t]&&r.recognises(o))?.[1][t]??Ka[t]}var Le=t=>mc("value",t)(t),hc=t=>mc("choices",t)(t),qo=t=>mc(
"checked",t)(t);var QE=.35,t2=4;function o2(t){let[,o,e]=p(t);if(o?.localName!=="div"||e||o.textContent.trim()||$o(m(o)))return!1;let r=[
t,o].flatMap(n=>["::before","::after"].map(s=>b(n,s)));return m(t).backgroundImage==="none"&&r.every(n=>n.content==="non\
e")}function eh(t){if(!t.matches("[role=progressbar][aria-valuenow]"))return!1;let o=c(t),[e,r]=p(t).filter(P=>P!==t&&Qt(
m(P)));if(r||!Qt(m(t))||o.width<t2*o.height||!e&&!o2(t))return!1;let n=Number(L(t,"aria-valuemin")),s=Number(L(t,"aria-v\
aluemax")||100),i=(Number(L(t,"aria-valuenow"))-n)/(s-n),{left:a,right:l}=e?Co(c(e),o):{left:0,right:0},I=Math.max(0,l-a)/
o.width;return Math.abs(i-I)>QE&&!t.getAnimations({subtree:!0}).length}var rh=$("card","item","row");function nh(t){if(!rh(t))return[];let o=e=>!to(c(e),c(t))&&K(_(t)??t).some(r=>rh(r)&&Pt(c(
r),c(e)));return p(t).filter(e=>m(e).position==="absolute"&&!S(t,e.offsetParent)&&o(e))}var e2=/^(?:[\p{L}.:]{1,4}\s?)?[\p{Sc}\s-]*\d[\d.,'\s-]*(?:[\p{Sc}%]|\p{Lu}{3}|kr\.?|zł)?$/u,r2=2,n2=4;function s2(t,o){
let e=b(t,o);if(e.content==="none"||e.position!=="absolute")return!1;let[r,n,s]=[e.top,e.width,e.height].map(parseFloat);
return Math.abs(r/c(t).height-.5)<.2&&s<=n2&&n>c(t).width/2}var Ms=t=>m(t).textDecorationLine.includes("line-through")||
m(t).position==="relative"&&["::before","::after"].some(o=>s2(t,o)),i2=t=>t.localName==="del"&&Ms(t)&&it(tt(_(t)??t,o=>Ms(
o)||D(o))),Re=t=>i2(t)||a2(t),a2=t=>Ms(t)&&e2.test(f(t))&&U(_(t),r2).some(o=>/\d/.test(tt(o,Ms)));var sh="[role=tab], nav a, [role=listbox]:not([aria-multiselectable=true]) [role=option]",Ps="[aria-selected=true], [ari\
a-current]:not([aria-current=false])",gc=new h,Ds=t=>u(t,"[role=tablist], [role=listbox], nav")??_(t)??t;function ih(t){
let o=new d(p(t));return[...p(Ds(t)).filter(r=>!o.has(r)).flatMap(r0),document.body.innerText].join()}var c2=t=>t.matches(
"[role=option]")&&rt(Ds(t),Ps).length>1,ah=t=>gc.has(t)&&t.matches(Ps)&&!c2(t)&&!document.getAnimations().length&&gc.get(
t)===ih(t);function f2(t){let o=e=>["backgroundColor","color","fontWeight"].map(r=>Reflect.get(b(e),r)).join();return new d(
rt(Ds(t),sh).map(o)).size===1}function ch(){Y0(t=>{let o=u(t,sh),e=!!o&&!o.matches(Ps)&&!!Ds(o).querySelector(Ps);o&&e&&
!f2(o)&&gc.set(o,ih(o))})}var l2={value:!0,basis:"conflict"},u2=$("image","frame");function bc(t){let o=Zd(t),e=Ae(t)&&_s(t)!=="option group";if(e&&
qa(t))return"";let[r,n]=[Q0(t),nh(t)],s=a=>Re(a)||o.includes(a)||n.includes(a)||e&&r(a);return/\d/.test(f(t))||!!t.querySelector(
"del")||e||o.length||n.length?tt(t,s):f(t)}function p2(t){if(f(t))return!1;let o=s=>s.matches("img, video, iframe")&&c(s).
width>1&&y(s),e=s=>(D(s)||r(s))&&y(s),r=s=>u2(s)||s.matches("svg, canvas, video")||s!==t&&m(s).backgroundImage.includes(
"url(")||s!==t&&!!u(s,n)&&c(s).height>1&&Qt(m(s)),n=s=>s!==t&&S(t,s)&&$("item","card")(s);return F(t)?!!t.isContentEditable&&
p(t).some(o):p(t).some(e)}function ke(t){let o=M(t)??"text",e=Le(t),r=ve(t)&&!e?Ud(t):"",n=Object.entries({checked:qo(t)===
null?null:Z0(t),selected:ah(t)?l2:Nr(t),enabled:Ou(t),invalid:xu(t),expanded:os(t),required:yu(t),read_only:Su(t)});return{
role:o,name:D(t)||o==="image"?lt(t):L(t,"aria-label"),text:L(t,"aria-valuetext")||r||bc(t),value:r?null:e,choices:hc(t),
focused:pt()===t,is_draft:$d(t),leads_here:Eu(t),is_belied:fd(t)||Xm(t)||eh(t),date_order:qm(t),has_wordless_content:p2(
t)||H(t,"input")&&t.validity.badInput,...Object.fromEntries(n.map(([s,i])=>[s,i?.value??null])),basis:Object.fromEntries(
n.flatMap(([s,i])=>i?.basis?[[s,i.basis]]:[]))}}function I0(t){let o=qo(t);return o!==null?String(o):t.matches("select, \
[type=file]")?hc(t).join(", "):String(Le(t))}var d2=600,m2=3,h2=160,Oc=$("row","item","card","option"),he=t=>K(t).flatMap(o=>M(o)?o:he(o)).filter($("cell"));function Ct(t){
let o=M(t)==="row"?he(t).filter(y):[];if(o.length)return o;let e=K(t).filter(y);return e.length===1&&M(e[0])!=="cell"&&!Z(
e[0])?Ct(e[0]):e}var Bs=t=>t.length>1&&t.every(o=>J(c(o),c(t[0]))),lh=t=>K(t).flatMap(o=>m(o).display==="contents"?lh(o):
o.checkVisibility()&&!st(o)?[o]:[]),g2=t=>!f(t).includes(`
`)&&!p(t).some(o=>D(o)&&f(o)!==f(t)),b2=t=>[t.previousElementSibling,t.nextElementSibling].some(o=>o?.className===t.className&&
m(o).display===m(t).display),O2=z(t=>{if(!m(t).display.endsWith("grid")||kt(t)||u(t,Oc))return[];if(b2(t))return[];let o=lh(
t),e=[];for(let s of o){let i=e.at(-1),a=i?.at(-1);i&&a&&c(s).left>c(a).left?i.push(s):e.push([s])}let r=e.filter(s=>s.length>=
m2),n=o.filter(g2).length>o.length/2&&!o.some(s=>Oc(s)||c(s).height>h2);return r.length>1&&n?r:[]}),w2=z(t=>{let o=K(t).
filter(r=>M(r)==="list"&&y(r)),e=(r,n)=>Bs(Ct(r))&&Ct(r).length===Ct(o[0]).length&&Ct(r).every((s,i)=>Math.abs(c(s).left-
c(Ct(o[0])[i]).left)<1)&&(n===0||!J(c(r),c(o[n-1])));return o.length>1&&o.every(e)?o:[]}),Fs=t=>[...O2(t),...w2(t).map(o=>[
o])];function or(t){let o=u(t,$("row","card")),e=u(_(t),r=>r===o||Fs(r).length);return(e&&Fs(e).find(r=>r.some(n=>S(n,t))))??
null}function uh(t){let o=t.flatMap(p),e=o.find(i=>Fs(i).length);if(!e||o.some(i=>Oc(i)&&y(i)&&!S(e,i)))return null;let r=Fs(
e),[n,...s]=r.map(i=>i.length>1?i:Ct(i[0]));return er(n,s)?r.slice(1):r}var rn=t=>p(t).filter(Z).every(o=>Number(m(o).fontWeight)>=
d2),x2=t=>!!t&&/^\P{L}*\d\P{L}*$/u.test(f(t));function er(t,o){let e=t.filter(f),r=i=>F(i)&&M(i)!=="checkbox"||bt(i);return e.
some(i=>/\d/.test(f(i))||p(i).some(r))||!Bs(e)||!o.length?!1:e.every(rn)&&!o.some(i=>i.every(rn))||t.some((i,a)=>f(i)&&o.
every(l=>x2(l[a])))}var fh=t=>t.childElementCount===1&&t.firstElementChild?.matches("[colspan]:not([colspan='1'])")&&!!t.
textContent.trim()&&!t.querySelector("input, select, textarea, table");function ph(t){let o=t.closest("tr"),e=[...o?.closest(
"table")?.rows??[]].filter(y);if(!o||!fh(o)||f(o)!==f(t))return[];let r=i=>fh(i)&&i.firstElementChild?.className===o.firstElementChild?.
className,[,...n]=e.slice(e.indexOf(o)),s=n.findIndex(r);return e.filter(r).length>1?[o,...s<0?n:n.slice(0,s)]:[]}var y2=80,dh=20,S2=10,mh=10,E2=4,T2=3,v2=20,wc=t=>c(t).height<=y2&&Bs(Ct(t)),Ws=(t,o)=>Math.abs(t-o)<=dh;function $s(t,o){
let[e,r]=[c(t),c(o)];if(J(e,r)||!Ws(e.left,r.left)||!Ws(e.right,r.right)||!wc(o))return!1;let[n,s]=[t,o].map(a=>Ct(a).map(
l=>c(l).left)),i=n.slice(1).filter(a=>s.slice(1).some(l=>Ws(l,a)));return i.length>0&&2*i.length>=Math.max(n.length,s.length)-
1}function hh(t,o){return S(t,o)||c(t).width<c(o).width-dh?!1:$s(o,t)||K(t).slice(0,E2).some(e=>hh(e,o))}var Hs=t=>_(U(t,
mh).at(-1)??t)??t,A2=t=>U(t,mh).some(o=>K(_(o)??o).some(e=>hh(e,t)));function ge(t){return U(t,S2).filter(e=>K(e).length>
1).findLast(e=>wc(e)&&A2(e))??null}function gh(t){let[o,...e]=Ct(t).map(r=>c(r).width);return e.every(r=>Ws(r,o))}function Us(t){
let o=t.filter(e=>e.childElementCount>=T2&&wc(e));for(let[e,r]of o.slice(0,v2).entries()){let n=o.slice(e+1).filter(s=>$s(
r,s));if(er(Ct(r),n.map(Ct)))return n}return[]}var C2=4,Sc=12,rr=2,nn=$("table"),L2=$("row"),xc=Rt(()=>at().filter(t=>nn(t)&&!At(t))),ie=z(t=>p(t).filter(o=>L2(o)&&u(o,
nn)===t&&y(o))),Ec=(t,o)=>o.left<=t.right+rr&&o.right>=t.left-rr&&Math.abs(o.top-t.top)<=rr&&Math.abs(o.bottom-t.bottom)<=
rr,R2=(t,o)=>!S(t,o)&&!S(o,t)&&Math.abs(c(t).top-c(o).top)<=Sc&&ie(t).length>1&&ie(t).length===ie(o).length&&ie(t).every(
(e,r)=>Ec(c(e),c(ie(o)[r]))),yc=z(t=>{let o=new d([t]);for(let e of o)for(let r of xc())R2(e,r)&&o.add(r);return xc().filter(
e=>o.has(e))});function bh(t,o){let e=yc(o),r=e.length>1?ie(o).indexOf(t):-1;return r<0?[t]:e.map(n=>ie(n)[r])}var Oh=t=>t.
matches("thead th, thead td, [role=columnheader]")||k2(t),k2=t=>t.localName==="th"&&!t.parentElement?.querySelector(":sc\
ope > td"),sn=t=>nn(t)&&ie(t).length>0&&ie(t).every(o=>Ct(o).every(Oh)),N2=(t,o)=>Math.abs(c(t).left-c(o).left)<=rr;function I2(t,o){
let[e]=Et(c(o));return c(t).left<e&&e<c(t).right}function _2(t,o){let e=p(o).filter(i=>!At(i)),r=e.find(nn);if(r){let i=ie(
r).some(a=>c(a).height>rr&&Ct(a).some(Oh));return N2(r,t)&&c(r).top-c(o).top<=Sc&&!i}let n=Ct(ie(t).at(-1)??t),s=i=>i.length===
n.length&&i.every((a,l)=>I2(a,n[l]));return n.length>1&&e.some(i=>f(i)&&s(Ct(i)))}var M2=z(t=>{if(!sn(t))return null;let o=U(
t,C2).flatMap(r=>ht(r,1)).find(W);return o&&Math.abs(c(o).top-c(t).bottom)<=Sc&&_2(t,o)?o:null});function P2(t){let o=M2(
t);return o?[t,p(o).find(nn)??o]:[t]}function Ne(t){let o=xc().map(P2).find(e=>e.length>1&&e.includes(t));return o||(yc(
t).length>1?yc(t):[t])}var D2=7,vc=$("row"),Tc=t=>L(t,"aria-rowindex")||L(t,"row-index"),F2=z(t=>{let o=p(t).filter(e=>vc(e)&&y(e));return g.groupBy(
o,e=>u(e,$("table"))===t?Tc(e):"")});function io(t){let o=vc(t)?u(t,$("table")):null;return(o&&Tc(t)?F2(o).get(Tc(t)):null)??
(o?bh(t,o):[t])}function wh(t){let o=K(t),e=s=>M(s)===M(t)&&K(s)[0]?.localName===o[0].localName,n=(M(t)==="item"||To(t)===
"treeitem")&&!Z(t)?o.filter(s=>!p(s).some(e)):o;return n.length&&n.length<o.length?n:null}function xh(t){let o=n=>Ec(c(t),
c(n)),e=U(t,D2).at(-1)??t,r=e.parentElement===document.body?document.body:e;return[...io(t),...p(r).filter(n=>vc(n)&&o(n)&&
y(n))]}var B2=3,W2=2,an=$("row"),cn=$("row","item","card","option"),$2=$("table","list","dialog","form"),Jt=t=>`${t.localName}.${t.
classList[0]??""}`,Bo=z(t=>{let o=_(t);if(!o)return[];let e=s=>K(s)[0]?.localName,[r,n]=[Jt(t),e(t)];return K(o).filter(
s=>Jt(s)===r&&e(s)===n&&!At(s))}),Ro=t=>Bo(t).length>1,be=t=>p(t).some(o=>o!==t&&(D(o)||o.onclick)),Sh=t=>Ro(t)&&be(t),H2=t=>Ft(
t)&&m(t).display!=="inline-block"||M(t)==="cell",Eh=(t,o)=>f(t)!==f(o)||be(t),U2=(t,o,e)=>X(t,e==="card"?Y.card:Y.holder)&&
(Eh(t,o)||Ro(t));function V2(t,o){let e=Bo(t).filter(n=>n!==t);if(!e.length)return!1;let r=n=>M(n)==="card"||X(n,Y.card);
return o==="card"&&u(_(t),r)?!1:be(t)||e.some(be)||!J(c(t),c(e[0]))}var nr=t=>$o(m(t))&&!bt(t)&&!!tt(t,D);function G2(t,o){
if(o!=="card"||!nr(t)||u(t,r=>cn(r)||X(r,Y.card)))return!1;let e=r=>Jt(r)===Jt(t)&&nr(r)&&f(r).includes(`
`);return K(_(t)??t).some(r=>r!==t&&e(r)&&J(c(r),c(t)))}var j2=t=>nr(t)&&K(_(t)??t).some(o=>nr(o)&&be(o)&&m(o).padding===
m(t).padding&&(c(o).left>c(t).right||c(o).right<c(t).left)),q2=(t,o)=>!o||!be(o)&&be(t)&&!j2(o)&&c(t).height<B2*c(o).height&&
!p(t).some(Sh),z2=(t,o)=>K(t).some(e=>S(e,o)&&Sh(e)),K2=(t,o,e)=>U2(t,o,e)||G2(t,e),X2=t=>$2(t)||t.localName==="main",Y2=(t,o)=>M(
t)==="form"&&(!o||!be(o)&&Ro(t)&&nr(t));function J2(t,o){let e=null;for(let r of U(t)){if(cn(r))return r;if(X2(r))return Y2(
r,e)?r:e;if(!H2(r)){if(K2(r,t,o))return r;if(Eh(r,t)){if(V2(r,o))return e&&z2(r,t)?e:r;if(q2(r,e)&&(e=r),r.localName==="\
section")break}}}return e}function ae(t,o){let e=o==="row"?u(t,an):null;if(e)return e;let r=J2(t,o);return o==="row"&&r&&
!cn(r)?Z2(r,t):r}function Z2(t,o){let e=ge(o);return!e||!S(e,t)?t:f(t)===f(o)&&!p(t).some(n=>bt(n)&&y(n))||!gh(e)?e:t}var Ie=t=>t.
matches("th, [role=columnheader]");function Q2(t){let o=_(t);return!!o&&M(o)!=="table"&&X(o,Y.notData)&&p(o).some(Ie)}var tT=t=>!f(
t)&&c(t).height<=W2,oT=t=>!t.nextElementSibling&&(Tu.test(f(t))||vu.test(f(t))&&!tt(t,D));function eT(t){if(oT(t)||tT(t)||
pa.test(f(t))&&Bo(t).length<=2)return!1;if(!an(t))return!X(t,Y.notData);let o=he(t);return t.closest("thead, tfoot")||Q2(
t)||o.length&&o.every(Ie)?!1:!(o.length===1&&(o[0].colSpan??1)>1)&&!o.some(r=>r.matches("[role=columnheader]"))}var Th=(t,o)=>cn(
t)&&pa.test(f(t).toLowerCase().replace(o.toLowerCase(),"\u2026"));function rT(t){let o=an(t)&&!t.previousElementSibling&&
!t.nextElementSibling?he(t):[],[e,r]=o.filter(n=>f(n)||n.firstElementChild);return o.length>2&&!!e&&!r&&/^(\p{L}+ ){2}/u.
test(f(e))&&!be(e)}var nT=t=>!t.previousElementSibling&&!t.nextElementSibling&&!t.firstElementChild&&X(t,"muted");function Vs(t){
if(u(t,r=>X(r,Y.skeleton)&&!f(r)||r.matches("[aria-busy=true]"))||rT(t)||nT(t))return!0;if(f(t))return sT(f(t));let e=r=>D(
r)||r.matches("img, canvas, video, iframe")||m(r).backgroundImage.includes("url(");return!p(t).some(e)}var sT=t=>t.split(
`
`).every(o=>Vn.test(o));function vh(t){let o=u(t,$("table")),e=Number(t.getAttribute("aria-setsize")??o?.getAttribute("a\
ria-rowcount")??0);if(!e)return!1;let r=t.hasAttribute("aria-setsize")||!o?Bo(t).length:iT(o);return e<0||e>r}var iT=z(t=>new d(
p(t).filter(an).map(o=>io(o)[0])).size);function sr(t){let o=new d(t);return t.filter(e=>!u(_(e),r=>o.has(r)))}function aT(t,o){
let e=S(t,p(o).find(s=>Z(s)&&y(s))??null),[r,...n]=e&&!Ro(t)?p(t).filter(Z):[];return!!r&&rn(r)&&!n.some(s=>/\p{L}/u.test(
f(s)))&&_(t)===o}function cT(t,o){let e=i=>!Ft(i)&&f(i)&&!o.includes(i)&&!wt(i)&&!aT(i,o[0])&&!X(i,Y.notData),r=t.filter(
i=>y(i)&&e(i)&&Bo(i)[0]===i).map(i=>Bo(i).filter(e)),n=r.find(i=>i.length>1),s=n?.length===2?r.find(i=>i!==n&&i.length>1&&
S(n[1],i[0])):null;return n&&s&&er(Ct(n[0]),s.map(Ct))?s:n??r.find(([i])=>K(i).length>1||Z(i)&&nr(i))??[]}function Ac(t,o){
if(t.length===2&&Ne(t[0])[1]===t[1]&&sn(t[0]))return Ac([t[1]],o);let e=t.flatMap(p).filter(n=>t.length>1||n!==t[0]||M(n)!==
o),r=[$(o),n=>o==="card"&&X(n,Y.card),n=>cn(n)&&n.localName!=="option",n=>X(n,Y.holder)&&!t.includes(n)];for(let n of r){
let s=e.filter(n);if(s.length)return yh(sr(s.filter(y)).filter(eT),o)}return t[0]===document.documentElement?o==="row"?Us(
e):[]:e.some(n=>n.matches("table, ul, ol"))?[]:yh(cT(e,t),o)}var fT=t=>t.closest("table")?.rows[0]===t&&rn(t)&&!be(t);function yh(t,o){
let[e,...r]=t;return o==="row"&&e&&(!an(e)||fT(e))&&er(Ct(e),r.map(Ct))?r:t}function Ah(t){let o=e=>{let[r,n]=K(e).filter(
y);return!!n&&!J(c(r),c(n))&&!!r.className&&!!f(r)&&!p(r).some(nt)&&Bo(r).length===K(e).filter(y).length};return sr(t.filter(
e=>e.childElementCount>1&&o(e)))}function ir(t){let o=yo(t);if(!o)return null;let[e]=o,r=ke(e);o.length>1&&(r.text=o.map(bc).join(`
`));let n=ae(e,"item"),s=c(Q(e)),i=()=>nt(e)&&Rs(s,e)||Rm(e)||Cm(e),l=!!r.value&&(lc(e)||i())?Ce:null;return{element:r,painted:r.
value===null?me(o):l,widget:_s(e),password:e.type==="password",native:Ot(e)||e.localName==="option"?e.type??"option":null,
hidden:oe(e)!==e,has_double:!!L0(e),placeholder:L(e,"placeholder")||$m(e),bounds:Jm(e),readonly:!!e.readOnly,segments:vo(
e).map((I,P)=>[et(I),Is(e)[P]]),date_parts:Ns(e)?.parts.map(([I,P])=>[et(I),P])??[],options:Go(e).map(I=>[I.label,!I.matches(
":disabled")]),values:Go(e).map(I=>I.value),out_of_reach:s.height>0&&As(s,Q(e)),context:n?gt(f(n)):""}}var lT=3,uT=1e4,pT='img:is([alt=""], :not([alt])):is([src$=".gif" i], [src$=".svg" i], [src^="data:image/gif"], [src^="d\
ata:image/svg"])',dT=({effect:t,playState:o})=>o==="running"&&t?.getComputedTiming().endTime===1/0,Cc=t=>dT(t)&&Number(t.
effect?.getComputedTiming().duration)<=uT,mT=t=>t.getKeyframes().some(o=>o.rotate??/rotate/.test(`${o.transform}`));function hT(t){
return[...g.groupBy(t,({target:e,pseudoElement:r})=>r?e:e?.parentElement)].flatMap(([e,r])=>r.length>=lT?[e]:[])}var Ch=Rt(
()=>{let t=document.getAnimations().filter(Cc).map(({effect:r})=>r),o=rt(document,"animateTransform[type=rotate][repeatC\
ount=indefinite]"),e=[...t.filter(mT).map(({target:r})=>r),...hT(t),...o].filter(W);return new d(e.map(r=>u(r,"svg")??r).
filter(r=>!f(r)))}),Lh=t=>X(t,Y.spinner)||t.matches("[role=progressbar]:not([aria-valuenow])"),Rh=new d;function kh(t){Rh=
t}var Nh=t=>t.matches(pT)&&!u(t,o=>D(o)||o.matches("tr, li"))&&[...Rh].some(o=>S(o,t)&&!f(o===t?o.parentElement??o:o));var Gs=class{constructor(o){this.loading=o}before=null;lines=[];invalid=new d;hash="";typedIn=null;press=null;view=null;filled=!1;lost=null;reverted=[];readsTooltips=!1;changes=new d;touched=new d;frames=[];left=new d;errors=[];leaving=!1;blocked=!1;upload=null;rewritten=new w;activity=0;timers=new g;reading=0;awaitsFrame=!1;busyAt=0;postedAt=-1/0;handedOverAt=-1/0;settled=!1;activityTold=0;framesTold=0},
B=new Gs(!0);function Ih(){B=new Gs(!1),kh(B.touched)}var ao=z(t=>t.normalize("NFKC").toUpperCase().toLowerCase().replace(/[^\p{L}\p{N}]+/gu,"")),gT=t=>t.normalize("NFKC").replace(
/[\s\ufe0f]+/g,"");function Gt(t){let o=t.split(/[^\p{L}\p{N}\p{M}]+/u).map(ao).filter(Boolean),e=o.length?ao:gT,r=e(t),
n=o.length?o:[r];return{hasWords(s){let i=e(s);return n.every(a=>i.includes(a))},isIn:s=>e(s).includes(r),is:s=>e(s)===r}}
var bT=Rt(()=>{let t=new d;for(let o of at()){if(!(bo(o)||o.localName==="slot")&&!Lr(o)&&!Ke().has(o))continue;let r=o;for(;r&&
!t.has(r);r=_(r))t.add(r)}return t});function OT(t,o){let e=[...Jo(o)].filter(eo).map(r=>r.data);return t.isIn(e.join(""))&&
q0(o)}function co(t,o){let e=[],r=n=>{if(we(n)||!bT().has(n)&&!t.hasWords(n.textContent))return!1;let s=n.localName!=="s\
elect"&&K(n).filter(r).length>0,i=(!s||OT(t,n))&&t.isIn(f(n));return i&&e.push(n),i||s};return o.forEach(r),e}var _h=new w;function js(t,o){if(_h.has(t))throw new E("cuelog has wrapped one native twice.");let e=new A(t,o);return _h.
add(e),e}function ut(t,o,e){let r=t?.[o];!t||typeof r!="function"||(t[o]=js(r,{apply:(n,s,i)=>e(()=>Reflect.apply(n,s,i),
i,s)}))}function qs(t,o){let e=window[t];if(typeof e!="function")return;let r=js(e,{construct:(n,s,i)=>o(()=>Reflect.construct(
n,s,i),s)});e.prototype.constructor=r,window[t]=r}function zs(t,o,e){let r=Object.getOwnPropertyDescriptor(t,o);r?.configurable&&
Object.defineProperty(t,o,{...r,set(n){e(this,n,()=>r.get?.call(this)),r.set?.call(this,n)}})}function Mh(t,o,e){let r=Object.
getOwnPropertyDescriptor(t,o);if(!r?.configurable||!r.get)return;let n=js(r.get,{apply(s,i){let a=Reflect.apply(s,i,[]);
return e(i,a),a}});Object.defineProperty(t,o,{...r,get:n})}function Ph(t,o,e){let r=Object.getOwnPropertyDescriptor(t,o);
if(!r?.configurable||!r.get)return;let n=js(r.get,{apply:(s,i)=>e(Reflect.apply(s,i,[]))});Object.defineProperty(t,o,{...r,
get:n})}var Dh={subtree:!0,childList:!0,attributes:!0,characterData:!0,attributeOldValue:!0,characterDataOldValue:!0},Fh=()=>{},
Bh=[];function wT({type:t,target:o,attributeName:e,oldValue:r}){return t==="childList"?!0:r!==(W(o)?o.getAttribute(e??""):
o.nodeValue)}function Wh(t){let o=t.filter(wT);o.length&&Fh(o)}var Ks=new MutationObserver(Wh),fn=()=>Wh(Ks.takeRecords());
function Xs(){Ks.takeRecords()}function $h(t){Fh=t,Ks.observe(document,Dh),ut(Element.prototype,"attachShadow",o=>{let e=o();
return e.mode==="closed"&&jl(e),Ks.observe(e,Dh),Bh.push(new k(e)),e})}var _e=()=>Bh.flatMap(t=>t.deref()??[]);var M0=Rt(()=>[document.body,..._e().flatMap(e=>[...e.children]).filter(e=>e.checkVisibility())].flatMap(e=>(e?.innerText??
"").split(/[\n\t]/)).map(e=>e.trim()).filter(Boolean));function Hh(t,o,e){let r=[];for(let n=400;n>0&&(o+=e)in t;n-=t[o].
length)r.push(t[o]);return e>0?r.join(`
`).slice(0,400):r.reverse().join(`
`).slice(-400)}function ln(t,o,e,r){let n=new d(o),s=[];for(let[i,a]of t.entries()){if(s.length===e)break;n.has(a)||!r(a)||
(n.add(a),s.push([Hh(t,i,-1),a,Hh(t,i,1)]))}return s}var Rc=()=>[document,..._e()].flatMap(t=>rt(t,`[aria-invalid], :use\
r-invalid, ${Dt.invalid}`)).filter(wu);function Uh(){let t=pt();B.lines=xt(M0),B.before=new d(B.lines),B.invalid=new d(xt(
Rc)),B.hash=location.hash,B.typedIn=t?.matches("input, textarea")?t:null}function Ys(t){if(B.settled=!0,!B.before||!B.changes.
has("dom"))return[document.title,[],[],!1];let[o,e]=[B.lines,M0()],r=a=>a.length<5e3,[n,s]=[ln(e,o,t,r),ln(o,e,t,r)],i=!n.
length&&!s.length&&o.length===e.length&&`${o}`!=`${e}`;return[document.title,n,s,i]}function Vh(t){let o=Gt(t);return ln(
B.lines,M0(),40,e=>o.isIn(e))}function Js(t){let o=pt(),e=t?[o?.selectionStart,o?.selectionEnd,String(getSelection()).length,
getSelection()?.focusOffset]:[];return{byKey:t,focused:o,place:[Nt.scrollX(),Nt.scrollY(),...e].join()}}function Gh(t){let o=Js(
t.byKey);return o.place!==t.place||t.byKey&&o.focused!==t.focused}var jh=()=>rt(document,"img, canvas, video, embed, ifr\
ame, [style*='url(']").some(t=>u(t,o=>B.rewritten.has(o))),qh=t=>jh()||ln(M0(),B.lines,1,o=>t.some(e=>o.includes(e))).length>
0;function zh(){return ln(M0(),B.lines,1,o=>!/\b(no|0)\b/i.test(o)&&!ju.test(o)).length>0||jh()}var ST=/\d|^[:«_]|[=+/]|[a-z][A-Z]{2}|[b-df-hj-np-tv-xz]{6}/,ET=/^[:«_]r/,TT=/^[a-z_-]{1,20}$/i,Qo=z(t=>{if(D(t)||!t.firstElementChild||
t.localName==="form")return[];let o=rt(t,"input[type=radio], [role=radio]");return new d(o.map(e=>L(e,"name"))).size===1?
o:[]});function Ic(t){let o=L(t,"href");if(!H(t,"a")||/^(#!?|javascript:.*|)$/i.test(o)||!/^https?:/.test(t.protocol))return"";
let e=[...new T(t.href).searchParams].map(([n,s])=>`/?${n}=/${TT.test(s)?s:"*"}`),r=o.startsWith("#")?"":t.pathname+e.join(
"");return t.origin===location.origin?r+t.hash:r.length>1?`elsewhere:${r}`:""}var vT=t=>Ot(t)&&t.name&&(t.type==="hidden"||
!y(t));function AT(t){if(t.hasAttribute("name"))return L(t,"name");if(Qo(t).length)return L(Qo(t)[0],"name");if(!F(t)&&!t.
matches("[aria-haspopup=listbox]"))return"";let o=[t.previousElementSibling,t.nextElementSibling].filter(W).filter(vT),e=o.
length===1?L(o[0],"name"):"";return/csrf|token/i.test(e)?"":e}var un=t=>t.replace(/(?<=.)[-_]/g,"").toLowerCase(),kc=(t,o)=>o.
test(t)?"":t,Eo=z(t=>{let o=CT(t);return o?{...Nc(o),...Nc(t)}:Nc(t)});function CT(t){let{host:o}=t.getRootNode();return o&&
D(t)&&p(o).filter(D).length===1?o:null}function Nc(t){if(!t.attributes.length&&!Qo(t).length)return{};let o=t.matches("b\
utton, input[type=checkbox], input[type=radio]")&&t.value!=="on",e={testid:G0.map(r=>L(t,r)).find(Boolean)??"",id:kc(L(t,
"id"),ST),name:kc(AT(t),ET),value:o?L(t,"value"):"",href:Ic(t),autocomplete:kc(L(t,"autocomplete"),/^(on|off|no\w*|false)$/)};
return Object.fromEntries(Object.entries(e).filter(([,r])=>r&&r.length<=200))}function i0(t){let o=M(t);return Qo(t).length?
"radios":o==="button"?t.form&&/^(submit|image)$/.test(t.type??"")?"submit":"button":o==="editor"||t.localName==="textare\
a"?"textarea":o==="field"&&H(t,"input")?t.type:o==="switch"?"checkbox":o??""}var Kh=new h,Zs=new h,a0=null,Xh=t=>t.toLowerCase().replace(/[^\p{L}1-9]/gu,"");function _c(){a0&&a0.field.value===a0.old&&
Zs.set(a0.field,a0.old),a0=null}function Yh(t){return a0?.field===t&&_c(),Zs.has(t)&&Zs.get(t)===t.value}function Jh(){mt(
["focus","change","blur"],t=>{let[o]=t.composedPath();if(!W(o)||!o.matches("input, textarea")||ve(o))return;let[e,r]=[Kh.
get(o),o.value??""];t.type==="focus"?Kh.set(o,r):e&&Xh(e)!==Xh(r)&&(_c(),a0={field:o,old:e})}),mt(["click","keydown","in\
put"],t=>{let[o]=t.composedPath();t.isTrusted&&_c(),t.type==="input"&&t.isTrusted&&W(o)&&Zs.delete(o)})}var Me=new g;function Qs([t,o]){let e=ot(t);if(B.filled=!0,e&&Me.set(e,{step:o,held:I0(e),marks:Ho(Eo(e))}),Me.size>100){
let[r]=Me.keys();Me.delete(r)}return!!e}function RT(t,o){if(t.isConnected)return t;if(o==="{}")return null;let e=at().filter(
r=>F(r)&&Ho(Eo(r))===o);return e.length===1?e[0]:null}function Zh(t,{held:o,marks:e}){let r=RT(t,e);return!r||!q(r)||I0(
r)===o?!1:!nt(r)||!I0(r).trim()||I0(r)===r.defaultValue}var Mc=()=>[...Me].filter(t=>Zh(...t)).map(([,{step:t}])=>t),kT=()=>[
...Me].filter(([t,{held:o}])=>Yh(t)&&t.value!==o).map(([,{step:t}])=>t);function Qh(){if(!(!B.lost||B.filled))for(let[t,
o]of Me)!B.lost.includes(o.step)&&(!t.isConnected||Zh(t,o))&&Me.delete(t)}function tg(){mt(["click","keydown"],t=>{let o=t.
type==="click"||"key"in t&&t.key==="Enter";!t.isTrusted||!o||!Me.size||(B.lost??=xt(Mc),B.reverted=kT())})}var og=["click","dblclick","auxclick","contextmenu","mousedown","mouseup","pointerdown","pointerup","keydown","keyup","k\
eypress","beforeinput","submit","dragstart","dragend","drop"],NT=new d(og),Pc=new h,eg=t=>t.handleEvent??t,Dc=t=>Function.
prototype.toString.call(eg(t));function IT(t,o,e){if(!NT.has(o)||!e||typeof eg(e)!="function"||t===window&&Dc(e).includes(
"_hitTargetInterceptor"))return;let r=Pc.get(t)??new g;Pc.set(t,r.set(o,(r.get(o)??new d).add(e)))}var ti=(t,o)=>t.flatMap(
e=>[...o].flatMap(r=>{let n=[...Pc.get(e)?.get(r)??[]],s=Reflect.get(e,`on${r}`);return typeof s=="function"?[...n,s]:n})),
oi=t=>ti([t],["click","mousedown"]).length>0;function rg(t){let o=u(t,D)??t,e=[],r=t;for(;r&&r!==o;r=_(r))e.push(r);return[
...e,o]}function _T(t,o){let e=t.composedPath().filter(W),{clientX:r,clientY:n}=t;return{parts:xt(()=>rg(o)),point:"clie\
ntX"in t?[r,n]:null,types:new d,heardBy:new d,deaf:new d(e),slipped:!1,heard:Mn(o)||e.some(s=>Reflect.get(s,"protocol")===
"javascript:")}}function MT({parts:t,point:o,heardBy:e},r){let n=t[t.length-1];if(!o||!B.typedIn||e.size||n.type!=="subm\
it"||!n.form)return!1;let{top:s,bottom:i,height:a}=n.getBoundingClientRect();return a>0&&(o[1]<s||o[1]>i)&&!r.includes(n)}
function PT(t){let o=t.composedPath(),[e]=o;if(!W(e)||!(t.isTrusted||B.press))return;B.press??=_T(t,e);let{press:r}=B;r.
types.add(t.type),t.type==="click"&&t.isTrusted&&(r.slipped=MT(r,o));for(let n of o){let s=ti([n],[t.type]);s.length&&(r.
heard=!0,r.deaf.delete(n),W(n)&&r.parts.includes(n)&&s.forEach(i=>r.heardBy.add(i)))}}function ng({parts:t,point:o,types:e,
heardBy:r,deaf:n,heard:s,slipped:i}){if(!s||i)return"lost";let a=!t[t.length-1].isConnected,l=a&&(o?$t(o):pt()),I=l?xt(()=>rg(
l)):t,P=new d([...r].map(Dc));if(ti(I,e).some(V=>!P.has(Dc(V))))return"lost";if(P.size)return"heard";let G=[...n].filter(
V=>V!==document.body&&V!==document.documentElement);return a||ti(G,e).length?"lost":"heard"}function sg(){mt(og,PT),ut(EventTarget.
prototype,"addEventListener",(t,[o,e],r)=>{IT(r??window,o,e),r&&/^(mouse)?wheel$/.test(o)&&cp(r),t()})}var ar=t=>Al.test(mo(t))&&!p(t).some(o=>F(o)||o.localName==="form")&&!u(t,D),c0=t=>Z(t)&&zt(m(t).color).some(j0)&&/\p{L} \p{L}/u.
test(f(t))&&!u(t,o=>D(o)||wt(o)||o.localName==="label"),Fc=new h;function ig(t){for(let{attributeName:o,oldValue:e,target:r}of t)
o==="role"&&e==="alert"&&Fc.set(r,r.textContent)}var St=z(t=>{if(Fc.has(t)&&Fc.get(t)===t.textContent)return"alert";if(!t.
attributes.length&&t.localName!=="output")return null;let o=M(t);if(o==="alert"||o==="status")return o;if(D(t)||t===document.
body)return null;let e=L(t,"aria-live");return e==="assertive"||ar(t)||X(t,Y.alert)?"alert":e==="polite"||X(t,Y.status)?
"status":null});var ag=7,DT=8,FT=9,BT=2,Bc=1.15,WT=40,cg=80,$T=.2,Wc="legend, caption, summary, figcaption";function fo(t){if(wt(t)){let r=t.
localName.match(/^h(\d)$/)?.[1];return Number(r??(L(t,"aria-level")||BT))}if(t.matches(Wc)||X(t,Y.heading))return ag;let o=m(
t);return(Number(o.fontWeight)>=ds||parseFloat(o.fontSize)>Bc*parseFloat(m(document.body).fontSize))&&It(t)===f(t)&&!u(t,
D)?DT:0}var ri=t=>u(t,o=>wt(o)||o.matches(Wc))??(fo(t)?t:null);function ce(t){let o=p(t).slice(0,WT).find(r=>Z(r)&&y(r));
if(!o)return null;let e=u(o,r=>wt(r)||r===t);return e&&wt(e)?e:fo(o)?o:null}var HT=$("section","form","dialog","card","i\
tem","sidebar","menu"),ei=t=>HT(t)||t===document.body||t.localName==="main",UT=t=>ht(t,1).map(c).every(o=>o.height>0&&o.
height<cg&&J(o,c(t))),VT=(t,o)=>$o(m(t))&&c(t).bottom-c(o).bottom>cg&&Ro(t);function fg(t){let o=_(t);if(wt(t)&&o?.localName===
"li"&&o.children.length===1&&!Z(o))return o;let e=t;for(let r=_(e);r&&!ei(r)&&!(!(r.localName==="header"||X(r,Y.headingBar))&&
(!UT(e)||VT(r,e)));r=_(e))e=r;return e}function GT(t,o){let[e,r,n]=[t,o,document.body].map(a=>parseFloat(m(a).fontSize)),
s=Number(m(t).fontWeight)>=Math.min(ds,Number(m(o).fontWeight)),i=e>Bc*n&&Math.max(e/r,r/e)<Bc;return!wt(t)&&i&&s&&!/\d/.
test(f(t))}function lg(t,o,e){let r=ce(t);if(!r||t.localName==="table")return!1;let n=fo(o)||FT;if(n<ag){let i=(parseFloat(
m(r).fontSize)>=parseFloat(m(o).fontSize)||$o(m(t)))&&!Ro(t),a=t.previousElementSibling!==e&&(f(r)===f(t)?!!t.nextElementSibling:
i);return fo(r)<=n||a&&GT(r,o)}return wt(r)||Jt(r)===Jt(o)&&Jt(t)===Jt(e)}function ug(t){let[o,e]=Wo(t);if(e||ei(o)||p(o).
some(jT))return[];let r=fg(o),n=ht(r,1).filter(W),s=n.findIndex(i=>lg(i,t,r));return s<0?n:n.slice(0,s)}var jT=t=>F(t)||
$("table","list")(t);function ni(t){let o=u(t,D);if(!o||o.matches("summary, [aria-expanded]"))return o;let e=ht(o,1).find(
W);if(!bt(o)||!e||D(e)||ht(o,-1).length)return null;let[r,n]=[c(o),c(e)];return Math.abs(r.width-n.width)<$T*r.width&&n.
top>=r.bottom-1&&f(o).startsWith(f(t))?o:null}function qT(t,o){let e=p(t).find(D);return!!e&&Jt(e)===Jt(o)&&f(t).startsWith(
f(e))}function zT(t){let o=t.hasAttribute("aria-expanded")?Kt(t,L(t,"aria-controls")):null;return o&&y(o)&&!S(o,t)?o:null}
function Wo(t){let o=_(u(t,Wc));if(o)return[o];let e=ni(t),r=u(t,wt)??t,n=fg(e&&S(e,r)?e:r),s=e&&zT(e);if(s&&!S(n,s))return[
n,s];let i=_(n);if(!i)return[n];let a=ct=>lg(ct,r,n)||!!e&&Jt(ct)===Jt(n)&&qT(ct,e),[l,I]=[ht(n,-1),ht(n,1).filter(W)],P=I.
findIndex(ct=>a(ct)||ct.localName==="footer"&&!ei(i));if(P<0&&!l.filter(W).some(a)&&i!==document.body&&(ei(i)||!l.some(Yt)))
return[i];let V=P<0?I:I.slice(0,P);return[n,...V.filter(ct=>i!==document.body||ct.localName!=="footer")]}var zo=[],Pe=new d,mg=()=>zo.map(({element:t,...o})=>({...o,is_still_in_frame:window!==top&&t.isConnected&&It(t)===o.text})),
hg=()=>zo.length>0&&Pe.size>0;function gg(){zo.length=0}function YT(){let t=frameElement?.getBoundingClientRect();return!frameElement||
!t?!1:!(t.right>0&&t.bottom>0&&t.left<parent.innerWidth&&t.width>1&&t.height>1)||!frameElement.checkVisibility({opacityProperty:!0,
visibilityProperty:!0})}function $c(t){if(document.readyState==="loading")return;let o=!Pe.size;for(let e of t){if(Pe.size>=
30)break;Pe.add(W(e)?e:e.parentElement)}o&&Pe.size&&vt.requestAnimationFrame(si)}function si(){let t=[...Pe].filter(W).filter(
o=>o.isConnected&&o.textContent.length<=400);Pe.clear(),YT()||xt(()=>t.forEach(rv))}var JT=t=>t.playState==="running"&&t.
effect?.getComputedTiming().endTime!==1/0;function pg(t){!U(t).flatMap(e=>e.getAnimations({subtree:e===t})).some(JT)||!t.
textContent.trim()||(Pe.size||vt.requestAnimationFrame(si),Pe.add(t))}var bg=t=>(t.innerText??f(t)).split(/[\n\t]/).every(
o=>!o.trim()||B.before?.has(o.trim())),ZT=t=>!f(t).includes(`
`)&&!fo(t)&&!u(t,"tr, li, a, button")&&Bo(t).length===1;function QT(t,o){let e=U(t).filter(n=>o.contains(n));if(t.contains(
o)||e.some(st)||Hc(t))return!1;let r=n=>!!f(n)&&bg(n);return e.some(n=>n.localName==="li")||Bo(t).some(r)}function tv(t){
if(p(t).some(F)||u(t,"tr"))return null;let o=u(t,St)??p(t).find(St);return o?QT(t,o)?null:St(o):st(t)||ZT(t)||c0(t)?"tex\
t":null}function ov(t){let o=e=>e.replace(/\d+/g,"0");for(let e of zo)e.element!==t||e.text===It(t)||(e.replaced||=e.role===
"text"&&!st(t)||o(e.text)===o(It(t)))}function ev(t){let o=Hn(t)[1].trim();if(!(/\p{L} \p{L}/u.test(o)&&zt(b(t,"::after").
color).some(j0))||!p(t).some(F)||zo.some(n=>n.text===o))return;let r={is_progress:!1,is_error:!0,is_alarm:!0,is_bad_news:!0,
replaced:!1};zo.length<20&&zo.push({element:t,text:o,painted:null,role:"text",...r})}function rv(t){if(!f(t))return pg(t);
if(ev(t),bg(t))return ov(t);let o=tv(t);if(!o)return;let e=me([t]);if(e!==null&&pg(t),e!==null&&!it(e))return;let r=zo.find(
n=>n.text===It(t)&&!n.replaced);r?r.painted&&(e??r.text).length>=r.painted.length&&(r.painted=e):cv(t,o,e)}var Hc=t=>!!u(
t,ar)||p(t).some(ar),nv=t=>c0(t)||[Ye,qu].some(o=>o.test(f(t)))&&!Hu.test(f(t)),sv=t=>t.matches("progress, [role=progres\
sbar], [aria-busy=true]")||X(t,Y.spinner);function iv(t,o){return Hc(t)||Ye.test(f(t))?!1:o!=="alert"&&Jn.test(f(t))||p(
t).some(sv)}function av(t,o){if(!o.isConnected||t.contains(o)||!to(c(t),c(o)))return!1;let e=me([o]);return e!==null&&!it(
e)}function cv(t,o,e){let r=p(t).some(I=>X(I,Y.goodNews)),n=Hc(t)||Ye.test(f(t))||c0(t),s=n||o==="alert"&&!r,i=I=>I.element===
t||av(t,I.element)||s&&!I.text.includes(f(t));for(let I of zo)I.replaced||=!I.is_progress&&i(I);let a=iv(t,o);if(zo.push(
{element:t,text:It(t),painted:e,role:o,is_progress:a,is_error:n,is_alarm:nv(t),is_bad_news:s,replaced:!1}),zo.length<=20)
return;let l=zo.findIndex(I=>I.replaced);zo.splice(Math.max(l,0),1)}function Og(){ze("DOMContentLoaded",()=>{$c(rt(document,
`[role=alert], [role=status], [aria-live], ${Dt.message}`))})}var De={timer:1,message:1,frame:.5,answer:.25,yield:.125},f0={action:null,depth:0},pn=null,dn=null,Uc=new h;function Ko(){
if(pn)return pn;let t=window.event?.target;if(t instanceof MessagePort&&dn)return dn;let o=t&&Uc.get(t);return o||(t instanceof
WebSocket||t instanceof EventSource?B.frames.length||B.loading?{action:B,depth:De.message}:f0:{action:B,depth:0})}var go=(t=Ko())=>t.
action===B;function mn(t,o){Uc.set(t,o)}var wg=t=>Uc.get(t)??Ko();function xg(){dn=Ko(),dn.action&&(dn.action.postedAt=O.
now())}function P0(t){fn();let o={...t};pn=o;let e=12,r=()=>{if(pn===o){if(e>0){e--,vt.queueMicrotask(r);return}fn(),pn=
null}};vt.queueMicrotask(r)}function Xo(t,o=Ko()){go(o)&&(B.changes.add(t),B.activity++,B.busyAt=O.now())}var D0=()=>window.
event?.type??"",hn=()=>/^(mouse|pointer)(over|out|enter|leave|move)$/.test(D0());var ii=null,l0=null;function Sg(){let t=l0&&(l0.event.defaultPrevented?l0.given:l0.selected||null),o=ii??t;return[ii,l0]=
[null,null],o}function lv(){let t=pt();return!t||!(H(t,"input")||H(t,"textarea"))?String(getSelection()??""):t.type==="p\
assword"?"":t.value.slice(t.selectionStart??0,t.selectionEnd??void 0)}function yg(t,o){return Xo("view"),t.then(async()=>{
ii=await o()})}async function uv([t]){return t?.types.includes("text/plain")?(await t.getType("text/plain")).text():""}function Eg(){
let t=window.Clipboard?.prototype;ut(t,"writeText",(o,[e])=>yg(o(),()=>String(e))),ut(t,"write",(o,[e])=>yg(o(),()=>uv(e))),
ut(DataTransfer.prototype,"setData",(o,[e,r])=>(l0?.event.eventPhase&&/^text(\/plain)?$/i.test(e)&&(l0.given=String(r)),
o())),mt(["copy","cut"],o=>{o.isTrusted&&([ii,l0]=[null,{event:o,selected:lv(),given:null}])})}var ai=null,Tg=!1,Fe=()=>!!ai;function vg(t){return ai=t,Tg}function Ag(t){return ai?(B.loading||!go())&&ai.some(e=>e===
"*"||e===t.url.split("?")[0]):!0}function Cg(){Tg||=B.loading}var ci=/\b(?:[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|(?=\d*[a-f])[\da-f]{16,})\b/g,cr=[],gn=[],Vc=new h;function Gc(t){
if(typeof t=="string")return t.length>5e4?"":t;let o=t instanceof ArrayBuffer?new Uint8Array(t):t;return!ArrayBuffer.isView(
o)||o.byteLength>5e4?"":[...new Uint8Array(o.buffer,o.byteOffset,o.byteLength)].map(e=>String.fromCharCode(e)).join("")}
var kg=t=>({shape:(t.replace(ci,"").match(/[a-z]{2,}/gi)??[]).join(" "),ids:t.match(ci)??[]});function Ng(t,o){if(B.loading)
return;let[e,r]=[kg(Gc(o)),Vc.get(t)??new g];Vc.set(t,r);for(let n of e.ids)!r.has(n)&&!t.url.includes(n)&&r.set(n,e);for(let n of[
...r.keys()].slice(0,-200))r.delete(n)}function Ig(t,o){let e=Vc.get(t);if(!e?.size||Fe()||cr.length>=200)return;let r=Gc(
o),n=new d(r.match(ci)),[,s]=[...e].findLast(([i])=>n.has(i))??[];s&&cr.push({...s,text:r,is_binary:typeof o!="string"})}
function _g(t){gn=t}function Mg(t,o){let{shape:e,ids:r}=kg(Gc(o)),n=gn.find(i=>i.shape===e&&i.ids.length===r.length)?.ids,
s=gn.filter(i=>i.ids.join()===n?.join());gn=gn.filter(i=>!s.includes(i));for(let i of s){let a=i.text.replace(ci,I=>r[i.
ids.indexOf(I)]??I),l=new Uint8Array(i.is_binary?[...a].map(I=>I.charCodeAt(0)):[]);vt.setTimeout(()=>t.dispatchEvent(new MessageEvent(
"message",{data:i.is_binary?l.buffer:a})),0)}}var mv=/[\p{L}\p{N}]+/gu,hv=/\\(?:u([\da-f]{4})|.)/gi,gv=/\S*\d\S*/g,F0=new d,Pg=t=>t.toLowerCase().match(mv)??[];function qc(t){
let o=t.replace(hv,(e,r)=>r?String.fromCharCode(parseInt(r,16)):" ");for(let e of Pg(o))F0.delete(e),F0.add(e);for(let e of F0){
if(F0.size<=2e4)break;F0.delete(e)}}function bv(t){typeof t=="string"?qc(t.slice(0,5e4)):t instanceof Blob?t.slice(0,5e4).
text().then(qc,String):qc(new TextDecoder().decode(t.slice(0,5e4)))}function Dg(){let t=new w,o=[WebSocket,EventSource];
Mh(MessageEvent.prototype,"data",(e,r)=>{t.has(e)||!o.some(n=>e.target instanceof n)||(t.add(e),bv(r),e.target instanceof
WebSocket&&Ig(e.target,r))})}var fi=t=>t.replace(gv,"#").replace(/\s+/g," ").trim();function*Fg(t){for(let o of[document,
..._e()]){let e=document.createTreeWalker(o,NodeFilter.SHOW_TEXT);for(let r=e.nextNode();r;r=e.nextNode()){let n=r.nodeValue??
"";!r.parentElement||we(r.parentElement)||t(n)&&r.parentElement.checkVisibility({visibilityProperty:!0})&&(yield fi(n))}}}
function Ov(t){let o=Pg(t);return o.length>0&&2*o.filter(e=>F0.has(e)).length>=o.length}function Bg(){let t=[];for(let o of F0.
size?Fg(Ov):[])if(t.push(o)>=200)break;return t}function Wg(t){let o=new d(t);return[...Fg(e=>o.has(fi(e)))]}var Kc=[],$g=()=>Kc.splice(0);function bn(t){B.left.size<100&&B.left.add(t)}function Hg(t){B.loading||(go()&&B.press&&(B.
handedOverAt=O.now()),bn(`a message to ${t}`))}function wv(){ut(Navigator.prototype,"sendBeacon",(t,[o])=>(bn(`a beacon \
to ${o}`),Fe()?!0:t()))}function xv(){qs("WebSocket",t=>{let o=t();return Kc.length<100&&Kc.push(o.url),o}),ut(WebSocket.
prototype,"send",(t,o,e)=>{go()?B.frames.length<100&&(B.frames.push(e.url),B.busyAt=O.now()):bn(`a WebSocket frame to ${e.
url}`),Ag(e)?(t(),Ng(e,o[0])):(Cg(),Mg(e,o[0]))})}function yv(){qs("EventSource",(t,o)=>{if(B.loading)return t();let e=Ko();
bn(`an event stream from ${o[0]}`),Fe()&&(o[0]="data:,");let r=t();return mn(r,e),r})}var li=t=>o=>{Hg(t),o()};function Sv(){
ut(window.Worker?.prototype,"postMessage",li("a worker")),ut(window.ServiceWorker?.prototype,"postMessage",li("a service\
 worker")),ut(window.BroadcastChannel?.prototype,"postMessage",li("other tabs and workers")),ut(window.RTCDataChannel?.prototype,
"send",li("a peer")),mt(["message"],t=>{t.source!==window&&bn("a message to a frame")})}function Ev(){let t=new h,o=new w;
qs("MessageChannel",e=>{let r=e();return t.set(r.port1,r.port2).set(r.port2,r.port1),r}),ut(MessagePort.prototype,"start",
(e,r,n)=>{o.add(n),e()}),zs(MessagePort.prototype,"onmessage",e=>o.add(e)),ut(MessagePort.prototype,"postMessage",(e,r,n)=>{
let s=t.get(n);(!s||!o.has(s))&&Hg("a worker or a frame"),xg(),e()})}function Ug(){wv(),xv(),yv(),Dg(),Sv(),Ev()}var fr=[],Xc=[];function Gg(t){Xc=t}function Vg(t){if(B.loading||!go())return t;if(!Fe())return fr.length<500&&fr.push(t),
t;let o=Xc.findIndex(e=>e.length===t.length&&e.includes("-")===t.includes("-"));return o<0?t:Xc.splice(o,1)[0]}function jg(){
ut(window.Crypto?.prototype,"randomUUID",t=>Vg(t())),ut(window.Crypto?.prototype,"getRandomValues",t=>{let o=t();if(!o.byteLength||
o.byteLength>64)return o;let e=new Uint8Array(o.buffer,o.byteOffset,o.byteLength),r=Vg([...e].map(n=>n.toString(16).padStart(
2,"0")).join(""));return e.forEach((n,s)=>e[s]=parseInt(r.slice(2*s,2*s+2),16)),o})}function Lv(t){let o=2166136261;for(let e=0;e<t.length;e++)o=Math.imul(o^t.charCodeAt(e),16777619);return o>>>0}function qg(){
let t=new d(M0().map(o=>Lv(fi(o.slice(0,100)))));return[...Uint32Array.from(t).sort().subarray(0,200)]}var kv=`input:not([type=hidden], [type=submit], [type=button]), select, textarea,
  [contenteditable=true], [contenteditable=''], [aria-checked]`,Nv=`dialog[open], [role=dialog], [role=alertdialog], [ar\
ia-modal=true], ${Dt.modal}`,Xg=!1,Yc=null,zg=null,u0=null,Kg=0;function Yg(){if(window!==top)return null;try{return[Object.
fromEntries(Object.entries(localStorage)),Object.fromEntries(Object.entries(sessionStorage))]}catch{return null}}function Iv(){
try{return document.cookie}catch{return""}}function Jg(){vt.queueMicrotask(()=>{let t=Yg();Yc=t&&{url:location.href,cookie:document.
cookie,storages:t}}),ut(window.IDBFactory?.prototype,"open",t=>(Xg=!0,t()))}var Zg=t=>[document,..._e().filter(o=>o.host.
isConnected)].flatMap(o=>rt(o,t)),_v=t=>t.labels?.[0]?.textContent.trim()||L(t,"aria-label")||L(t,"placeholder")||L(t,"n\
ame"),Mv=()=>Zg(kv).filter(t=>t.checkVisibility()||t.labels?.[0]?.checkVisibility()).slice(0,500).map(t=>[_v(t),I0(t),t.
type==="password"]);function Pv(){let t=Zg(Nv).filter(e=>e.checkVisibility({visibilityProperty:!0}));return(!t.length&&Hr()?
Po():t).map(e=>L(e,"aria-label")||gt((e.innerText??"").trim()))}function ui(t){u0&&t===u0.name&&(Yc=null,zg=u0.storages,
fr.splice(0,u0.draws),cr.splice(0,u0.replies));let o=Yg();return u0={name:`${Te}:${Kg}`,storages:Ho(o),draws:fr.length,replies:cr.
length},Kg++,{name:u0.name,beginning:Yc,storages:u0.storages===zg?null:o,cookie:Iv(),uses_database:Xg,dialogs:Pv(),fields:Mv(),
pushed:Bg(),lines:qg(),givens:{draws:[...fr],replies:[...cr]}}}function Qg({draws:t,replies:o}){return Gg(t??[]),_g(o??[]),
!0}var tb=[],ob=[],eb=[],rb=[],nb=()=>({background:tb.splice(0),caused:rb.splice(0),timed:ob.splice(0),earlier:eb.splice(0)});
function sb(t,o,e){let r=e.action&&!go(e),n=[!e.action&&tb,e.action&&rb,e.action&&e.timed&&ob,r&&eb];for(let s of n)!s||
s.length>=200||!T.canParse(o,document.baseURI)||s.push([String(t).toUpperCase(),new T(o,document.baseURI).href.split("#")[0]])}
function ib(t,o){let r=o.action&&o.depth<7?{action:o.action,depth:o.depth+De.answer,timed:o.timed}:f0;return t.then(n=>(n instanceof
C&&mn(n,r),P0(r),n),n=>(P0(r),x.reject(n)))}var{arrayBuffer:Bv,clone:Wv}=C.prototype;function $v(t){let{headers:o}=t;return(o.
has("content-length")||/json|html/.test(o.get("content-type")??""))&&Bv.call(Wv.call(t)).catch(()=>{}),t}function Hv(t,[
o,e]){let r=/^(pagehide|unload|beforeunload|visibilitychange)$/.test(D0());if(Fe()&&r)return new x(()=>{});let n=Ko(),s=o,
i=e?.method??s?.method??"GET";return sb(i,s?.url??String(o),n),ib(/^(get|head)$/i.test(i)?t():t().then($v),n)}function Uv(t,o,e){
let r=wg(e);r.action&&r.action.reading++;let n=t().finally(()=>{r.action&&(r.action.reading--,r.action.activity++)});return ib(
n,r)}function ab(){ut(window,"fetch",Hv);for(let t of["json","text","blob","arrayBuffer"])ut(C.prototype,t,Uv);ut(XMLHttpRequest.
prototype,"open",(t,[o,e],r)=>(mn(r,Ko()),sb(o,String(e),Ko()),t()))}var jv=20,B0=new g,lr=new g;function lb(t){for(let[o,e]of[...lr].sort(([,r],[,n])=>r.due-n.due)){e.due-=t;let r=e.due-O.
now();if(e.repeats&&r>0)continue;e.repeats||vt.clearTimeout(o),B0.has(o)&&B0.set(o,e.due),vt.clearTimeout(e.standIn);let n=r>
0?null:{action:B,depth:De.timer};e.standIn=vt.setTimeout(()=>e.fire(n),Math.max(r,0))}}function ub(){return B0.size?([...B0.
values()].reduce((o,e)=>Math.min(o,e))-O.now())/1e3:null}function qv(t,o){let e=Ko(),r=o>20,n=e.depth+(r?De.timer:De.yield),
s=r&&e.callback===t&&e.delay===o;return!go(e)||n>3.5||s||hn()?f0:{action:B,depth:n,callback:t,delay:o,timed:e.timed||r}}
var zv=t=>t<1e3||t===1e3&&!B.loading;function Kv(t){ut(t,"setTimeout",(o,e)=>{let[r,n]=[e[0],Number(e[1])||0];if(typeof r!=
"function")return o();let s=qv(r,n);B.readsTooltips&&hn()&&n<=1500&&(e[1]=0);let i=l=>{s.action?.timers.delete(a)&&s.action.
activity++,B0.delete(a),lr.delete(a),P0(l??s),r.apply(window,e.slice(2))};e[0]=()=>i(null);let a=o();return lr.set(a,{due:O.
now()+n,fire:i,repeats:!1}),s.action&&(B0.set(a,O.now()+n),s.action.timers.set(a,zv(n))),a})}function Xv(t){ut(t,"setInt\
erval",(o,e)=>{let r=e[0];if(typeof r!="function")return o();let n=go()&&!B.loading?{action:B,depth:De.timer,timed:!0}:f0,
s=Number(e[1])||0,i=s<=jv?O.now()+1e3:0,a={due:O.now()+s,repeats:!0,fire(I){a.due=O.now()+s,P0(I??n),O.now()>i&&(n.action?.
timers.delete(l),n=f0),r.apply(window,e.slice(2))}};e[0]=()=>a.fire(null);let l=o();return lr.set(l,a),n.action?.timers.
set(l,i>0),l})}function Yv(){ut(window,"requestAnimationFrame",(t,o)=>{let e=o[0];if(typeof e!="function")return t();let r=Ko(),
s=go(r)&&r.depth<=3.5?{action:B,depth:r.depth+De.frame,timed:r.timed}:f0;return s.action&&(s.action.awaitsFrame=!0),o[0]=
i=>(s.action&&(s.action.awaitsFrame=!1),P0(s),e(i)),t()})}function cb(t,[o=0]){B.timers.delete(o),B0.delete(o),vt.clearTimeout(
lr.get(Number(o))?.standIn),lr.delete(Number(o)),t()}function pb(){Kv(window),Xv(window),Yv(),ut(window,"clearTimeout",cb),
ut(window,"clearInterval",cb)}var Jv="ul, ol, menu, nav, [role=menu], [class*=menu], [class*=dropdown]",Zv="a[href]:not([href^='#'], [href^='javascrip\
t:']), :is(button, input, [role=button]):not([aria-haspopup])",pi=null,db=t=>p(t).some(o=>(o.localName==="a"||$("button",
"menu item")(o))&&y(o)),Qv=t=>!st(t)&&!!t.previousElementSibling&&J(c(t),c(t.previousElementSibling)),t3=t=>t.matches("[\
class*=dropdown] > [tabindex]:first-child:not(a, button, input)")&&t.parentElement?.childElementCount===2;function mb(t){
let o=ot(t),e=o&&(!o.matches(Zv)||t3(o))?o.nextElementSibling:null;pi=e?.matches(Jv)&&!xt(()=>db(e))?e:null}var hb=()=>xt(
()=>!!pi&&db(pi)&&!Qv(pi));var s3=t=>t.frames.length>0&&O.now()-t.busyAt<600||O.now()-t.handedOverAt<300,i3=(t,o)=>t.activity!==o||[...t.timers.values()].
includes(!0)||s3(t)||document.readyState!=="complete";function a3(t){let o={leaving:t.leaving,frames:t.frames.slice(t.framesTold),
left:[...t.left],errors:t.errors.splice(0),sockets:$g(),copied:Sg(),...nb()};return t.leaving=!1,t.framesTold=t.frames.length,
t.activityTold=t.activity,t.left.clear(),o}function Zc(t,o){return(t.view&&Gh(t.view)||hb())&&t.changes.add("view"),{document:Te,
reacting:i3(t,o),busy:rt(document,"[aria-busy=true]").some(e=>e.checkVisibility({opacityProperty:!0,visibilityProperty:!0})),
timer_pending:t.timers.size>0&&!t.loading,timer_due:ub(),lost:t.lost??[],reverted:t.reverted,reading:t.reading>0,changes:t.
loading?[]:[...t.changes],reception:t.press&&!t.changes.size?ng(t.press):null,notices:mg(),blocked:t.blocked,...a3(t)}}function di({
readying:t,pressing:o}){rc(),am(o),fn();let e=Zc(B,B.activity);Qh(),Ih(),Uh(),mb(o),gg();let r=rt(document,"input[type=p\
assword]").some(n=>n.checkVisibility());return{...e,has_password:r,ready:t&&im(t)}}var c3=()=>new x(t=>vt.setTimeout(t,0)),
On;function f3(){if(On===void 0)return!1;let t=B.loading&&On===B.activity;return On=null,t}var l3=()=>new x(t=>{let o=!1;
vt.requestAnimationFrame(()=>{o=!0,On===void 0&&document.readyState==="complete"&&(On=B.activity),vt.setTimeout(t,0)}),vt.
setTimeout(()=>{o||si(),t()},50)}),u3=t=>t.awaitsFrame||hg()||O.now()-t.postedAt<17;async function mi({whole_frame:t,afterwards:o}){
if(window!==top)return{...Zc(B,B.activityTold),unpressed:Qr};let e=rc(),[r,n]=[B,B.activity];o&&(r.settled=!1);let s=!f3()&&
t;s||await c3(),(s||u3(r))&&await l3();let i={...Zc(r,n),missed:e,unpressed:Qr},a=!(i.reacting||i.leaving||i.reading||e);
return o&&a?{...i,aftermath:xt(()=>p3(o))}:i}function p3({most:t,filled:o,scene_taken:e}){let r=o&&ir(o[0]);return o&&r&&
Qs(o),{control:r,ending:Ys(t),scene:ui(e)}}var d3=4,m3=4,h3=.5,g3=.9,b3=["height","min-height","padding-top","padding-bottom"],gb=t=>t.hasAttribute("style")&&b3.some(
o=>t.style.getPropertyValue(o).endsWith("px")),bb=t=>(Z(t)||t.matches("img, svg, canvas, iframe, input"))&&y(t),O3=t=>[t,
t.firstElementChild].some(o=>o&&gb(o))&&t.checkVisibility()&&!p(t).some(bb),hi=t=>({top:t.reduce((o,e)=>Math.min(o,e.top),
1/0),bottom:t.reduce((o,e)=>Math.max(o,e.bottom),-1/0)});function w3(t,o){let e=[];for(let{top:r,bottom:n}of t.toSorted(
(s,i)=>s.top-i.top)){let s=e.at(-1);s&&r-s.bottom<o?s.bottom=Math.max(s.bottom,n):e.push({top:r,bottom:n})}return e.reduce(
(r,n)=>n.bottom-n.top>r.bottom-r.top?n:r)}var x3=t=>!kt(t)&&m(t).overflowY!=="visible"&&No(t),gi=t=>u(t,x3)??document.scrollingElement;
function y3(t,o){let e=U(t,m3).filter(n=>n!==o&&S(o,n)),r=kt(o)?[]:e.flatMap(n=>K(_(n)??n));return[...e.filter(gb),...[...K(
t),...r].filter(O3)]}function Qc(t){let o=gi(t),e=o&&No(o)?y3(t,o):[],r=e.length?K(t).filter(Lt=>y(Lt)&&!Vs(Lt)):[];if(!o||
!r.length)return null;let n=kt(o)?{top:0,bottom:Nt.innerHeight()}:hi([c(o)]),s=g3*Math.min(...r.map(Lt=>c(Lt).height||1/0)),
i=w3(r.map(c),s),a=hi(e.map(c));if(i.top-a.top<s&&a.bottom-i.bottom<s)return{list:t,pane:o,view:n,drawn:i,above:!1,below:!1};
let l=new d(p(t)),I=p(o).filter(Lt=>!l.has(Lt)&&bb(Lt)&&_t(c(Lt),c(t))),P=Lt=>u(Lt,Yo=>/sticky|fixed/.test(m(Yo).position)&&
!S(Yo,t)),G=I.filter(Lt=>!P(Lt)).map(c),V=I.flatMap(Lt=>P(Lt)??[]).map(c),ct=S3(a,V,o,n),ft=(Lt,Yo)=>Yo-Lt>=s&&!G.some(Nn=>Nn.
top>=Lt&&Nn.bottom<=Yo);return{list:t,pane:o,view:n,drawn:i,above:ft(ct.top,i.top),below:ft(i.bottom,ct.bottom)}}function S3(t,o,e,r){
let n=(r.top+r.bottom)/2,s=e.scrollHeight-e.clientHeight-e.scrollTop;return{top:Math.max(t.top,hi(o.filter(i=>i.bottom<n)).
bottom-e.scrollTop),bottom:Math.min(t.bottom,hi(o.filter(i=>i.top>n)).top+s)}}function E3(t){if(t.childElementCount<d3)return!1;
let[o,e]=K(t).slice(1);return!e||o.localName!==e.localName?!1:c(o).top!==c(e).top&&!u(t,$("editor","dropdown"))}var T3=({
view:t,drawn:o,above:e,below:r})=>(e||r)&&o.bottom-o.top>=h3*(t.bottom-t.top),v3=Rt(()=>at().filter(E3).flatMap(t=>Qc(t)??
[]).filter(T3)),bi=t=>v3().filter(({list:o})=>ro(t,o));var Ob=24,wb=t=>p(t).findLast(o=>$("row")(o)&&y(o)),A3=t=>/auto|scroll/.test(m(t).overflowX)&&xe(t),C3=t=>Number(t.getAttribute(
"aria-colspan")??t.colSpan??1);function Oi(t){let o=Number(u(t,$("table"))?.getAttribute("aria-colcount")),e=o?wb(t):null,
r=e?io(e):[];return r.flatMap(he).reduce((s,i)=>s+C3(i),0)<o?r.map(s=>u(s,A3)).find(Boolean)??null:null}function xb(t){let o=wb(
t),e=(o?io(o):[]).flatMap(he).map(c),r=c(t).left;for(let n of e.sort((s,i)=>s.left-i.left))n.left-r<=Ob&&(r=Math.max(r,n.
right));return c(t).left+t.clientWidth-r<=Ob}var xi=.8,wi=new g;function yb(t){for(let[o,e]of wi)S(o,t)||o.scrollTo({top:e,behavior:"instant"});return wi.clear(),!0}
var wn={text:"",strides:1};function Sb(t){let o=at().filter(ef);document.scrollingElement&&o.push(document.scrollingElement);
let e=t?"":document.body?.textContent??"";wn.strides=e&&e===wn.text?2*wn.strides:1,wn.text=e;let r=!1;for(let n of o){let s=n.
scrollTop;wi.has(n)||wi.set(n,s),n.scrollTo({top:t?0:s+n.clientHeight*xi*wn.strides,behavior:"instant"}),r||=n.scrollTop!==
s}return r}var ef=t=>No(t)&&Zt(t)&&y(t),tf=t=>t.filter(ef).sort((o,e)=>e.clientWidth*e.clientHeight-o.clientWidth*o.clientHeight)[0];
function L3(){let t=document.scrollingElement,o=tf(at().filter(e=>!kt(e)&&!Vt(e)));return o&&Do()?o:t&&t.scrollHeight>t.
clientHeight+1&&!tn()?t:o??tf(at())}var Eb=t=>/hidden|clip/.test(m(t).overflowY)&&t.scrollHeight>2*t.clientHeight&&!Wr(t),
R3=t=>t.clientHeight>no().bottom/2&&Eb(t)&&y(t)&&!!t.textContent.trim(),W0=null;function Tb([t,o]){let e=ot(t),r=e&&tf(p(
e));if(W0=null,e&&!r&&o>0&&Eb(e))return!1;let n=r??u(e,ef)??L3();if(!n)return o<0||!(Sm()||at().some(R3));let[s,i]=[n.scrollTop,
n.scrollHeight];return n.scrollBy({top:n.clientHeight*xi*o,behavior:"instant"}),n.scrollTop!==s&&(W0={pane:n,top:s,height:i}),
!0}var vb=()=>!!W0?.pane.isConnected&&W0.pane.scrollTop===W0.top&&W0.pane.scrollHeight===W0.height;function of(t){let o=K(
t);return io(o[Math.floor(o.length/2)])}function Ab(t){let o=new g(bi(Mo(t)??[]).map(r=>[r.pane,r])),e=({list:r,pane:n})=>{
let s=[...o.keys()].find(i=>of(r).some(a=>gi(a)===i));return!!s&&s!==n};return[...o.values()].filter(r=>!e(r)).map(({list:r,
pane:n})=>({ref:et(r),parts:of(r).length,top:n.scrollTop,height:n.scrollHeight,view:n.clientHeight}))}function Cb([t,o]){
let e=ot(t),r=e&&gi(e);return r?.scrollTo({top:o,behavior:"instant"}),!!r}function Lb(t){let o=Qc(t);if(!o)return null;let{
pane:e,view:r,drawn:n,above:s,below:i}=o,a=r.top-e.scrollTop;return{parts:of(t).length,top:s?n.top-a:null,bottom:i?n.bottom-
a:null}}function Rb(t){let o=Mo(t)??[],e=o.flatMap(p).filter(n=>n.hasAttribute("aria-colcount"));return[...new d([...o,...e].
flatMap(n=>Oi(n)??[]))].map(n=>({ref:et(n),left:n.scrollLeft,end:(n.scrollWidth-n.clientWidth)*(m(n).direction==="rtl"?-1:
1),view:n.clientWidth}))}function kb([t,o]){let e=ot(t);return e?.scrollTo({left:o,behavior:"instant"}),!!e}var k3=[.5,.7,.3,.1].flatMap(t=>[.5,.9].map(o=>[t,o])),N3=500,rf=8,I3=(t,o)=>U(t).filter(e=>!S(e,o)).some(e=>e.matches("\
button, svg")||X(e,Y.remove)||/^[×✕]$/.test(f(e)));function _3(t){let o=jo(t),e=t.localName==="select"&&o!==t?o:Q(t);
e.scrollIntoView({block:"nearest",inline:"nearest",behavior:"instant"});let{left:r,top:n,width:s,height:i}=e.getBoundingClientRect();
for(let[a,l]of k3){let[I,P]=[r+s*a,n+i*l],G=$t([I,P]);if(!G||![o,...$r(t)].some(ft=>S(ft,G))||I3(G,e)&&it(f(o)))continue;
let V=u(e,ft=>S(ft,G)&&ft.getClientRects().length)??e,ct=V.getBoundingClientRect();return{surface:et(V),point:[I-ct.left-
V.clientLeft,P-ct.top-V.clientTop]}}return{surface:et(e),point:null}}function Nb(t){let o=jo(t),e=n=>n!==t&&(dt(n)||n.localName===
"img")&&y(n)&&!f(n)&&!nt(n),r=p(o).findLast(n=>e(n)&&!X(n,Y.remove));return{..._3(t),is_open:Yd(t),button:r?et(r):null}}
function M3(t,o){let e=s=>nt(s)&&!s.readOnly&&!s.matches(":disabled"),r=pt();if(r&&e(r)&&ro([jo(t),...o],r))return r;let n=o.
flatMap(p).filter(s=>e(s)&&y(s));return n.length===1?n[0]:void 0}var nf=t=>t?et(t):null;function P3(t){let o=jo(t),e=$t(
Et(c(o)));return!!u(o,"[inert]")||!(S(o,e)||S(Q(t),e))}function D3(t){let o=oo(t);if(!o||!Qa(t))return null;let e=$t([c(
o).left+rf,c(o).top+rf]),r=c(o).left>0&&c(o).top>0,n=!!e&&S(o,e)&&!wo(e)&&!ro(se(t),e);return r&&n?[et(o),rf]:null}function Ib(t){
let o=se(t),e=o.flatMap(p),r=e.find(i=>i.matches("button, [role=button]")&&!u(i,ne)&&y(i)&&Au.test(lt(i))),n=e.filter(i=>i.
matches("input")&&y(i)&&/^\d\d?$/.test(i.value??"")),s=e.find(i=>!i.firstElementChild&&/^[ap]m$/i.test(f(i)));return{ref:o.
length?ss(o):null,is_open:Qa(t),is_modal:P3(t),margin:D3(t),lines:o.flatMap(i=>f(i).split(`
`)).slice(0,N3),search:nf(M3(t,o)),confirm:nf(r),calendar:gs(o),clock:n.map(et),period:nf(s),is_pm:!!s&&/^p/i.test(f(s))}}
function F3(t){let o=p(t).find(e=>$("checkbox","radio")(e)&&q(e));return Z0(t)??(o?Z0(o):null)}var B3=t=>u(t,ne)??wo(t)??
t;function _b([t,o]){let[e,r]=[ot(t),ot(o)];if(!e||!r)return null;let n=B3(r),s=F3(n),i=s??Nr(n),a=!!n.id&&L(pt()??e,"ar\
ia-activedescendant")===n.id,l=!!i?.value&&[void 0,"aria","change"].includes(i.basis),I=!Ae(e)&&e.matches("[aria-haspopu\
p=menu], [aria-haspopup=true]");return{enabled:!hs(r,U(r).indexOf(n)+2),is_marked:l,is_chosen:l&&(!!s||!!u(n,"[aria-mult\
iselectable=true]")&&!a),is_command:!s&&(I||$("menu item","button","link")(n))}}var Mb=t=>(t.localName==="select"||Ae(t))&&
!Zr(t);function Pb([t,o]){let e=ot(t),r=e?se(e):[],n=a=>No(a)&&m(a).overflowY!=="visible"&&f(a).includes(`
`),s=r.flatMap(p).findLast(n)??U(r[0]??null).find(a=>!S(a,e)&&n(a));if(!s)return!1;let i=s.scrollTop;return s.scrollTo({
top:o?0:i+s.clientHeight*xi,behavior:"instant"}),s.scrollTop!==i}var W3=3;function Db(t){let o=Uo(t).filter(e=>y(e)&&J(c(e),c(t)));return o.length>1&&o.filter(Ir).length===1}function Fb(t){
let o=_(t);if(!o||!f(t)||t.firstElementChild)return!1;let[e,r]=[m(t),m(o)];return!(e.color!==r.color||e.textDecorationLine!==
"none")&&!Xt(t)&&!X(t,Y.button)}function Bb(t,o){return o==="button"?X(t,Y.button)||Xt(t)&&!Db(t):o==="tab"?U(t,W3).some(
e=>X(e,Y.tab))||Db(t):!1}var $3=8,H3=1e3,U3=3,V3=199,Hb=/[\p{L}\p{N}]+/gu,G3=$("item","card");function j3(t){let o=p(t).flatMap(r=>r.form?L(r,"ar\
ia-describedby").split(" "):[]);return it(tt(t,r=>dt(r)||r.matches("label")||!!r.id&&o.includes(r.id)))}var Wb=t=>p(t).some(
o=>nt(o)||o.localName==="form"),q3=t=>t.classList.length>0&&[t.previousElementSibling,t.nextElementSibling].some(o=>o&&Jt(
o)===Jt(t)&&(y(o)||!Wb(o)))&&!Wb(t),p0=z(t=>{if(u(t,"nav, [role=navigation], [role=tablist]"))return null;for(let o of U(
_(t),$3)){if(o.localName==="main"||M(o)==="dialog")break;if(M(o)==="row"||(G3(o)||q3(o))&&o.textContent.length<H3&&j3(o))
return o}return null}),ur=z(t=>tt(t,o=>o.matches("label")||D(o)&&M(o)!=="link").split(`
`).filter(o=>o.length>=U3&&o.length<=V3)),sf=t=>t.replace(/[.*+?^${}()|[\]\\]/g,"\\$&");function yi(t,o){let e=o.filter(
n=>n!==t).sort((n,s)=>s.length-n.length);if(!e.length)return t;let r=`(?<![\\p{L}\\p{N}])(${e.map(sf).join("|")})(?![\\p{\
L}\\p{N}])`;return t.replace(new RegExp(r,"giu"),"*")}var $b=t=>t.toLowerCase().match(Hb)??[];function Ub(t,o,e){let r=new d(
ur(o).flatMap($b));for(let s of $b(e))r.delete(s);let n=s=>r.has(s.toLowerCase())||/\d/.test(s)?"*":s;return Object.fromEntries(
Object.entries(t).map(([s,i])=>[s,i.replace(Hb,n)]))}var cf=!1,Ei=[],af=null,Si=null,Vb=()=>Si?.isConnected&&Si.matches(":disabled")?Si:null,Gb=t=>af===null||f(t)===af,pr=null;
function jb(t){let o=pr,e=t();return pr=o,e}function qb(){let t=pr&&!pr.defaultPrevented?pt():null;return t?.matches(":u\
ser-invalid")&&!t.form?.noValidate?t:null}function zb(){mt(["invalid"],t=>{pr??=t}),mt(["pointerdown","keydown"],t=>{cf||=
t.isTrusted,pr=null}),mt(["pointerdown"],t=>{let o=t.composedPath().filter(W),e=o.find(n=>n.matches("a, button, input, [\
role=button]"));Si=e??null,af=e?xt(()=>f(e)):null;let r=o.find(n=>n.matches("tr, li, article, [role=row], [role=listitem\
]"));r&&!r.closest("[role=menu]")&&(Ei=xt(()=>ur(r)))})}var ff=z(t=>{let o=ce(t),e=Lo(t)[0]||L(t,"aria-label")||(o?f(o):""),r=gt(e).replace(/["“«][^"”»]*["”»]/g,"*");return Ei.
includes(r)?"":yi(r,Ei)});function Ti(t){let o=oo(t);return o&&ff(o)}var lf=4,Kb=60,z3=2e3,K3=5e3,Xb=(t,o)=>Math.max(0,o.left-t.right,t.left-o.right),vi=(t,o)=>Math.max(0,o.top-t.bottom,t.top-
o.bottom);function Yb(t,o){let e=[],r=t;for(;r&&!S(r,o);r=_(r))e.push(r);return e}function X3(t,o){let[e,r]=[c(t),c(Q(o))];
return r.bottom<=e.top+lf&&_t(c(_(t)??t),r)?[Yb(t,o).length,Math.round(vi(e,r))]:null}function Y3(t,o){let e=S(t,o)?_o(t)[0]:
null,[r,n]=[e??c(t),c(Q(o))];if(e)return n.top>=r.bottom-lf?[0,0]:null;let s=ri(t),i=n.top>=r.bottom-lf;return!i&&!(s&&n.
left>=r.right&&D(o))?null:ro(Wo(t),o)?i||u(t,"legend")?[0,s?0:Math.round(vi(r,n))]:null:s&&ro(ug(s),o)?[1,0]:null}function J3(t,o){
let[e,r]=[_(t)??t,c(Q(o))],n=K(e).every(i=>!y(i)||J(c(i),c(t))),s=J(c(t),r)&&Xb(c(t),r)<Kb;return M(t)==="item"&&n&&s&&!S(
e,o)}function Z3(t,o){let[e,r]=S(t,o)?_o(t):[];return e&&!r?e:c(t)}function Q3(t,o){let[e]=ht(o,-1).filter(W);if(!e||e===
t||_(e)!==_(t)||D(o))return!1;let[r,n]=[c(t),c(e)];return e.localName===t.localName&&r.left===n.left&&J(n,c(o))}function tA(t,o){
let[e,r]=[Z3(t,o),c(Q(o))],n=ae(t,"item"),s=S(n,o);if(n&&(Ro(n)||Ht.has(M(n)))&&!s&&!J3(n,o))return null;let a=Yb(t,o);if(J(
e,r))return[a.length,Math.round(Xb(e,r))+(r.right<=e.left?z3:0)];let l=a[a.length-1];if(a.length>1&&Bo(l).some(P=>P!==l&&
S(P,o))||Q3(t,o))return null;let I=r.top>=e.top&&vi(e,r)<Kb;return s||I?[a.length,K3+Math.round(vi(e,r))]:null}function Ai(t,o,e){
return o===t?null:e==="above"?X3(t,o):e==="under"?Y3(t,o):tA(t,o)}function Jb(t,o){if(!o.classList.length&&!Ht.has(M(o)))return!1;let e=u(_(t),n=>Jt(n)===Jt(o));if(!e||e===o||!S(o,e))return!1;
let[r]=tt(e,bt).split(`
`);return!lt(t).includes(r)&&!f(e).startsWith(lt(t))}function uf(t,o){let{display:e,flexFlow:r,transform:n}=m(t);if(o.length<2)return!1;if(/^matrix\((-1, 0, 0, -?1|1, 0, 0, -1),/.
test(n))return!0;let s=o.filter(l=>l.firstChild||m(l).position==="absolute");if(s.length>1&&s.every(l=>m(l).position==="\
absolute"))return!0;let i=e.includes("flex")&&r.includes("reverse"),a=({order:l,gridRowStart:I,cssFloat:P})=>/flex|grid/.
test(e)?l!=="0"||/^-?\d/.test(I):P==="right";return i||o.map(m).some(a)}var oA=z(t=>{let o=[...K(t)];if(uf(t,o)){let e=m(
t).direction==="rtl"?-1:1;o.sort((r,n)=>{let[s,i]=[c(r),c(n)];return J(s,i)?e*(s.left-i.left):s.top-i.top})}return new g(
o.map((e,r)=>[e,r]))}),eA=t=>U(t).reverse().map(o=>{let e=_(o);return(e&&oA(e).get(o))??0});function rA(t,o){let e=t.findIndex(
(r,n)=>r!==o[n]);return e<0||e>=o.length?t.length-o.length:t[e]-o[e]}function Ci(t){return t.length<2?t:t.map(e=>({thing:e,
path:eA(e.element)})).sort((e,r)=>rA(e.path,r.path)).map(({thing:e})=>e)}var nA=["filter","backdrop-filter","mask-image","clip-path","background-image"],sA=2,iA=30,aA=z(t=>{let o=m(t);return o.
mixBlendMode!=="normal"||o.boxShadow.includes("inset")||nA.some(r=>o.getPropertyValue(r)!=="none")});function cA(t){if(F(
t)||t.getElementsByTagName("*").length>iA)return[];let o=p(t);return[...o,...U(t)].some(aA)?o.flatMap(_o):[]}function Zb(t,o){
if(window!==top)return null;let[e,r]=o==="image"?[[c(t)],sA]:[cA(t),0];if(!e.length||!e.every(l=>l.width&&l.height&&Pt(no(),
l,-r))||!e.every(l=>S(t,$t(Et(l)))))return null;let[n,s]=[Math.min(...e.map(l=>l.left)),Math.min(...e.map(l=>l.top))],[i,
a]=[Math.max(...e.map(l=>l.right)),Math.max(...e.map(l=>l.bottom))];return[n-r,s-r,i-n+2*r,a-s+2*r]}var fA=/^[−-]?\p{Sc}? ?\d[\d.,]* ?[%\p{Sc}]?$/u,lA=4,uA=120;function dr(t,o,e){if(t.control)return{element:t.control};
if(F(t))return{element:t};let[r,n]=f(t).split(`
`);if(e==="under"&&n&&o.is(r))return{element:t,text:n};if(e!=="next to")return t1(t,e==="above"?-1:1);let s=o.is(f(t))?"":
wA(tt(t,Re),o);return s?{element:t,text:s}:pA(t)?t1(t,1):OA(t)}function pA(t){let o=u(t,$("cell")),e=_(o);return!!e&&(!!u(
o,"thead")||K(e).every(Ie))}function dA(t){if(!H(t,"td")||!t.querySelector("button"))return!1;let o=[...t.closest("table")?.
rows??[]],e=r=>!r||!(tt(r,bt)||p(r).some(F));return o.length>1&&o.every(r=>e(r.cells[t.cellIndex]))}function pf(t){return W(
t)?Re(t)||dA(t)?!1:t.matches("dd, td, output")||p(t).some(F)?!0:(!D(t)||M(t)==="link")&&it(f(t)):it(t.data)}var mA=t=>W(
t)&&!f(t)&&Ft(t)&&!Bt(t),hA=t=>!!t&&K(t).length>1&&Ro(t)&&M(t)!=="cell",Oe=t=>`${t.localName} ${t.className}`;function gA(t){
let o=_(t),e=o&&!Z(o)?K(o).filter(y):[];if(e.length%2||!e.length||Oe(e[0])===Oe(t))return null;let r=(n,s)=>s%2?Oe(n)===
Oe(t):Oe(n)===Oe(e[0])&&/\d/.test(f(n));return e.every(r)?e[e.indexOf(t)-1]:null}function bA(t,[o,e]){if(!W(o)||!W(e)||pf(
o)||Bt(o))return null;let[r,n,s]=[t,o,e].map(c),i=!!t.firstElementChild&&t.firstElementChild.localName===e.firstElementChild?.
localName,a=Oe(e)===Oe(t)&&(Oe(o)!==Oe(t)||i),l=n.left>=r.right&&Math.abs(s.left-r.left)<1&&s.top>=r.bottom;return(a||l)&&
!o.firstElementChild?o:null}function OA(t){for(let o of U(t)){let e=gA(o);if(e&&!/\d/.test(f(o)))return{element:e};let r=ht(
o,1),n=bA(o,r)??r.find(pf)??r.find(mA);if(n)return Qb(n,r);let s=ht(o,-1).filter(pf);if(s.length)return s.length===1?Qb(
s[0],[]):null;if(Ht.has(M(o))||hA(_(o)))return null}return null}function wA(t,o){let e=t.split(`
`);for(let[r,n]of e.entries()){if(!o.isIn(n))continue;let s=e.slice(r,r+2).join(`
`),i=[...s.matchAll(/[\s:=]+/g)].find(a=>o.isIn(s.slice(0,a.index)));if(i)return gt(s.slice(i.index).replace(/^[\s:=]+([-–—]\s+)?/,
""))}return""}function Qb(t,o){if(W(t)){let r=p(t).filter(n=>F(n)&&q(n));if(r.length===1&&(r[0]===t||!tt(t,F)))return{element:r[0]};
if(!Ft(t))return{element:t,text:tt(t,n=>bt(n)||Re(n))}}let e=W(t)?t:_(t);return e&&{element:e,text:yA(t,o)}}function xA(t){
return W(t)?Re(t)?" ":ye(t)+Io(t,o=>Re(o)?" ":Xe(o)):eo(t)?t.data:""}function yA(t,o){let e=s=>W(s)&&!At(s)&&(!Ft(s)||s!==
t&&D(s)),r=t;for(;eo(r.previousSibling)&&o.includes(r.previousSibling);)r=r.previousSibling;let n="";for(let s=r;s&&!e(s);s=
s.nextSibling){let i=xA(s);if(n.trim()&&/:\s*$/.test(i))break;n+=i}return Ut(n.replace(/\s+/g," ")).replace(/^[\s:=]+/,"")}
function SA(t){let o=u(t,e=>!Ft(e));return o&&!F(t)&&f(o)!==f(t)&&fA.test(f(o))?o:t}function t1(t,o){let e=c(t),r=s=>o>0?
c(s).top-e.bottom:e.top-c(s).bottom,n=s=>(F(s)||s.localName==="td"||Z(s))&&y(s)&&!Re(s)&&r(s)>-lA&&r(s)<uA&&_t(c(s),e);for(let s=_(
t);s;s=_(s)){let i=p(s).filter(n);if(i.length)return{element:SA(i.reduce((a,l)=>r(l)<r(a)?l:a))}}return null}var EA=30,o1=new h,e1=new w,mr=t=>o1.get(t)??"",TA=t=>dt(t)&&!F(t)&&!u(_(t),D)&&y(t)&&!it(f(t)+lt(t)+mr(t))&&!Vt(t)&&!!X0(
t),r1=t=>co(Gt(t),Mo(null)??[]).filter(o=>!u(o,D));function n1([t,o]){let e=t.split(/\s+/).map(ao).filter(Boolean),r=Object.
keys(V0).filter(i=>V0[i].some(a=>e.includes(a))),n=i=>{let a=ao(p(i).map(l=>`${l.id} ${L(l,"class")}`).join());return[...e,
...r].filter(l=>a.includes(l)).length};return e1=new w(r1(t)),(Mo(o)??[]).flatMap(p).filter(TA).sort((i,a)=>n(a)-n(i)).slice(
0,EA).map(et)}function s1([t,o]){let e=ot(o),r=r1(t).find(n=>!e1.has(n));return e&&r&&o1.set(e,gt(tt(r,Bt)||f(r))),!!e&&
!!r}var vA={date:["date"],time:["time"],"datetime-local":["date","date and time"],month:["month"],week:["week"],number:["num\
ber"],email:["email"],password:["password"],tel:["phone"],url:["URL"],color:["color","colour"]},Li=t=>/[\p{L}\p{N}]{2}/u.
test(t),xn=t=>jn.test(f(t));function i1(t){let o=t.toLowerCase().replace(ra,"");return Object.hasOwn(V0,o)?V0[o]:[]}var df=t=>t.
replace(/([a-z])([A-Z])/g,"$1 $2").replace(/[-_]+/g," ");function AA(t,o){let e=o.filter(s=>s.matches(Dt.namedIcon)),r=[
...e,...o.filter(Bt)].flatMap(s=>[...E0(s),f(s)]);r.push(...T0(t));let n=(e.length?r:[...r,...So(t).map(([,s])=>s)]).map(
df).join(", ");return Pl.flatMap(([s,i])=>s.test(n)?i:[])}function Ri(t){if(Li(tt(t,Bt))||F(t))return[];let o=Je(t),e=[...o.
flatMap(E0),f(t),...o.map(a=>L(a,"alt"))];e.push(...T0(t),...Pr(t)&&Ze(t)?["x"]:[]);let r=e.map(a=>a.toLowerCase().replace(
ra,"")),n=Wl.flatMap(([a,l])=>r.some(I=>a.test(I))?l:[]),s=[];uo(s,"hint",[...[...e,...r,...e.flatMap(i1)].map(df),...n]),
uo(s,"hint",AA(t,o));let i=So(t).map(([,a])=>a).join(", ");return uo(s,"hint",Dl.flatMap(([a,l])=>a.test(i)?l:[])),s}function CA(t){
let o=["name","id","data-testid","data-action"].map(e=>L(t,e));return!Li(tt(t,Bt))&&!F(t)&&(xn(t)&&o.push("close"),o.push(
...Je(t).flatMap(E0)),o.unshift(...o.flatMap(i1).reverse()),(f(t)==="\u2630"||o.some(e=>Hl.test(e)))&&o.push("menu")),H(
t,"input")&&nt(t)&&o.push(...vA[t.type]??[]),o.map(df)}function LA(t){let o=u(t,$("row"));if(!o)return[];let e=io(o).flatMap(
p),r=e.find(s=>M(s)==="cell"&&Li(f(s))),n=!e.some(s=>s!==t&&M(s)===M(t)&&q(s));return r&&n&&!p(r).some(s=>F(s)&&!Tt(s))?
[gt(f(r))]:[]}function RA(t){let o=t.closest("[role=tabpanel]");return o&&!p(o).some(r=>r!==t&&nt(r)&&q(r))?Lo(o):[]}function kA(t){
return yt(t).flatMap(o=>{let e=o.nextSibling;return e&&eo(e)&&f(o)&&J(c(o),c(e))&&e.data.trim()?Ut(`${f(o)} ${e.data.replace(
/\s+/g," ")}`):[]})}function NA(t,o){uo(t,"nearby",kA(o));let e=o.closest("td");e&&p(e).filter(F).length===1&&uo(t,"row",
Na(o))}function IA(t,o){return(!o||H(t,"select")&&!yt(t).some(q))&&F(t)&&t.type!=="password"&&!Tt(t)}var ko=z(t=>{let o=[
...So(t)],e=o.some(([r])=>r==="text"||r==="label"||r==="aria");return IA(t,e)&&uo(o,"shown",[nt(t)?Le(t)??"":f(t)]),F(t)&&
!o.some(([r])=>r==="label")&&uo(o,"row",LA(t)),M(t)==="editor"&&uo(o,"row",RA(t)),Tt(t)&&NA(o,t),t.type==="file"&&y(t)&&
uo(o,"shown",[Ma(t)]),uo(o,"title",[mr(t)]),(!e||!Li(o[0][1]))&&uo(o,"hint",CA(t)),o});var _A=3e3,yn=$("button","link"),c1=t=>yn(t)||Mt(t)&&!p(t).some(D),ki=t=>[...ko(t).filter(([o])=>o!=="shown"&&o!=="row").
map(([,o])=>o),...["name","id","autocomplete","type"].map(o=>L(t,o))].join(" "),fe=t=>at().filter(o=>t(o)&&q(o)&&!Vt(o)),
Oo=t=>o=>ko(o).some(([e,r])=>e!=="hint"&&t.test(r.replace(/[^\p{L}\p{N}×]+/gu," ").trim()));function Be(t,...o){for(let e of o){
let r=t.filter(e);if(r.length)return r}return[]}var mf=()=>!0,Ni=t=>H(t,"input")&&/^(text|email|tel|search)$/.test(t.type),
hr=t=>Ni(t)&&(t.type==="search"||To(t)==="searchbox"||!!u(t,"[role=search], search")||Kn.test(ki(t))),f1=t=>hr(t)||Mr.test(
ki(t)),d0=t=>t.form??u(_(t),o=>p(o).some(e=>bt(e)&&f(e)))??document.body;function hf(){let t=fe(n=>n.localName==="input"&&
n.type==="password"),o=t.filter(n=>t.filter(s=>d0(s)===d0(n)).length===1),e=n=>L(n,"autocomplete")!=="new-password";return Be(
o,n=>e(n)&&p(d0(n)).filter(yn).some(Oo(S0)),e,mf)}var a1=[t=>L(t,"autocomplete").includes("username"),t=>Fu.test(ki(t))];
function l1(){let t=hf(),o=fe(e=>Ni(e)&&!hr(e));if(!t.length){let e=n=>bt(n)&&(Oo(S0)(n)||Oo(ma)(n)),r=o.filter(n=>p(d0(
n)).some(e));return Be(r,...a1,()=>o.length===1)}return t.flatMap(e=>{let r=p(d0(e)),n=o.filter(s=>r.includes(s)&&r.indexOf(
s)<r.indexOf(e));return Be(n,...a1,mf).slice(-1)})}function MA(){let t=hf()[0]??l1()[0];if(!t)return fe(yn).filter(Oo(S0));
let o=d0(t),e=fe(s=>bt(s)&&(s.form===o||S(o,s))),r=e.filter(s=>s.type==="submit"&&s.form),n=Be(e,s=>r.includes(s)&&Oo(S0)(
s),Oo(S0),Oo(ma),s=>r.length===1&&s===r[0]);return e.length||!t.form?n:fe(s=>S(o,s)&&dt(s)).filter(Oo(S0))}function u1(){
let t=Be(fe(Ni),hr,o=>Mr.test(ki(o)));return Be(t,o=>!u(o,"header, nav, aside, footer"),mf)}function PA(){let[t]=u1();if(!t)
return fe(yn).filter(Oo(zn));let o=t.form??_(_(t));return fe(e=>yn(e)&&S(o,e)).filter(Oo(ku))}function DA(){let t=fe(s=>bt(
s)&&s.type==="submit"&&!!s.form),o=pt()?.form,e=s=>p(d0(s)).filter(Ni).some(hr),r=s=>p(d0(s)).some(i=>F(i)&&q(i)),n=o?t.
filter(s=>s.form===o):t.filter(s=>r(s)&&!e(s));return Be(n,Oo(/^submit$/i),s=>!Oo(da)(s))}function FA(t,o){if(f(t)||!T0(
t).includes("x"))return!1;let e=p(o).find(r=>Z(r)&&q(r));return!e||c(t).top<(_o(e)[0]??c(e)).bottom}function BA(){let t=Po().
at(-1);if(!t)return[];let o=fe(n=>S(t,n)&&(c1(n)||fs(n))),e=n=>xn(n)||!lt(n)&&X(n,Y.close)||FA(n,t),r=n=>o.length===1&&Oo(
Du)(n)&&!f(t).includes("?")&&!p(t).some(F);return Be(o,Oo(Gn),e,Oo(da),Oo(qn),r).slice(0,1)}function WA(t){let o=u(t,e=>Xn.
test(`${mo(e)} ${L(e,"aria-label")} ${f(e)}`));return!o||f(o).length>=_A?!1:window!==top||!o.matches("html, body, main")}
function $A(){let t=[_u,Mu,Pu].map(Oo),o=fe(e=>c1(e)&&t.some(r=>r(e)));return Be(o.filter(WA),...t)}var Sn=new g([["user\
 name field",l1],["password field",hf],["log-in button",MA],["search field",u1],["search button",PA],["form's submit but\
ton",DA],["dialog's close button",BA],["button that accepts cookies",$A]]),gr=t=>t.filter(o=>(o==="dialog"?Po():Sn.get(o)?.())?.
length);var Ii=class{found=new g;constructor(o,e){this.query=o,this.roots=e}inside(){return this.roots.flatMap(p)}covers(o){return ro(
this.roots,o)}aimsAt(...o){return o.includes(this.query.aim)}add(o,e,r=[],{line:n,...s}={}){let i=this.found.get(o)??{element:o,
role:e,names:[],lines:[]};i.names.push(...r),n&&i.lines.push(n),this.found.set(o,Object.assign(i,s))}addControl(o,e){this.
add(o,M(o)??"text",e,{control:D(o)||Mt(o)})}addRegion(o,e,r){this.add(o[0],e,[r],{extent:o,region:!0})}},te=(t,o)=>o.map(
e=>[t,e]);var HA=300,UA=Rt(()=>{let t=o=>!u(o,"nav, aside, header, footer")&&y(o);return new d([...Ht].filter(o=>at().some(e=>M(e)===
o&&t(e))))});function gf(t,o,e){if(M(t)==="row")return!0;let r=u(o,St);return r&&S(r,t)&&f(r).length<2*f(t).length?!1:M(
t)===e||Ro(t)||p(t).some(i=>bt(i)&&!S(i,o))&&f(t).length<HA&&It(o)===f(o)?!0:!UA().has(e)||X(t,e)}function VA(t,o,e){if(Ht.
has(e)){let r=ae(o,e)??(t.aimsAt("miss")&&!fo(o)?o:null);return r&&gf(r,o,e)?r:null}return e==="dialog"?oo(o):e==="alert"||
e==="status"?u(o,St):u(o,$(e))??(e==="section"?ae(o,"card"):null)}function GA(t,o){let e=u(t,i=>i===o||!Ft(i))??o,r=t.previousSibling instanceof
Text&&/\p{L} \p{Ll}+ $/u.test(t.previousSibling.data),n=!Ft(t)||!r&&(D(t)||ye(t)),s=f(t).split(`
`).filter(i=>n||i===It(t));return[tt(e,D),...s]}function _i(t,o,e){let r=(n,s)=>{let i=e==="row"?or(n):null,a=i?.[0]??VA(
t,n,e);if(!a||!t.covers(a))return;let l=s??It(n),I=s===null?[l,...GA(n,a)]:[l],P=Ht.has(e)&&M(a)!==e,G=i||e==="row"&&wh(
a)||io(a);t.add(G[0],e,te("prose",I.filter(Boolean)),{line:l,region:!0,guessed:P,extent:G})};for(let n of co(o,t.roots))
r(n,null);for(let n of t.inside())!H(n,"input")||!nt(n)||n.type==="password"||t.aimsAt("see")&&n.closest("tr")?.querySelector(
"th, label")||o.isIn(n.value)&&!hr(n)&&y(n)&&r(n,n.value)}var jA=12,m1=4,qA=8,zA=12,KA=60,XA=40,YA=3;function JA(t,o){if(M(o)==="row")return!1;let[e,r]=Ct(o);return r&&!J(c(e),c(
r))?!0:co(t,[o]).some(n=>t.is(f(n)))}function ZA(t,o){let e=U(o).findLast($("list")),r=u(o,$("table"))??_(e??null)??_(_(
o))??_(o)??o,n=V=>!S(o,V)&&(c(V).top<c(o).top||s(V)),s=V=>V.matches("[role=columnheader], thead *")&&u(V,$("table"))===r,
i=V=>p(V).filter(ct=>ct.matches("th, [role=columnheader], thead td")&&n(ct)&&t.hasWords(f(ct))),[a]=M(r)==="table"?Ne(r):
[];if(a&&sn(a))return i(a);let l=i(r);if(l.length)return l;if(p(r).some(Ie))return p1(t,o).filter(bf);let I=i(_(_(r))??r),
P=I.length?I:co(t,[r]).filter(n).filter(O1).slice(0,1);if(P.length)return P;let G=QA(t,r);return G.length?G:p1(t,o)}function QA(t,o){
let e=U(o,qA).find(i=>ht(i,-1).filter(W).some(f)),r=e&&ht(e,-1).filter(W).find(f);if(!r||Math.abs(c(e).top-c(r).bottom)>
zA)return[];let n=p(r).filter(i=>Z(i)&&y(i));return n.every(i=>J(c(i),c(n[0])))?co(t,[r]).filter(O1).slice(0,1):[]}function p1(t,o){
let e=r=>t.is(f(r))&&(h1(ge(r),o)||oC(r,o));return co(t,[Hs(o)]).filter(e).slice(-1)}var h1=(t,o)=>!!t&&!!o&&c(t).top<c(
o).top&&u(t,$("table"))===u(o,$("table"))&&$s(t,o);function g1(t){let o=ge(t);if(!o||p(o).some(nt))return[];let[e]=Ct(o).
filter(n=>S(n,t)),r=n=>{let[s]=Et(c(Q(n)));return c(e).left<s&&s<c(e).right&&h1(o,ge(n))};return!e||gt(f(e))!==f(t)?[]:p(
Hs(o)).filter(n=>F(n)&&q(n)&&r(n))}var tC=t=>wt(t)||t.matches(".h1, .h2, .h3, .h4, .h5, .h6"),bf=t=>K(_(t)??t).filter(o=>tC(
o)&&J(c(o),c(t))).length>=YA;function oC(t,o){let[e,r]=[c(_(t)??t),c(o)];return Math.abs(e.width-r.width)>XA||!bf(t)?!1:
U(t,m1).flatMap(s=>ht(s,1)).filter(W).filter(s=>c(s).top>=e.bottom).some(s=>S(s,o))}function b1(t){let o=c(t);if(!bf(t))
return[];let r=p(Hs(t)).filter(n=>nt(n)&&q(n)).filter(n=>c(n).top>=o.bottom&&o.left<=c(n).left&&c(n).right<=o.right);return r.
length&&c(r[0]).top-o.bottom<KA?r:[]}var O1=t=>U(t,m1).some(o=>[...ht(o,-1),...ht(o,1)].some(e=>J(c(e),c(o))));function w1(t){
let[o,...e]=Ct(t);return e.some(r=>J(c(r),c(o)))}function eC(t,o){let e=u(o,s=>w1(_(s)??s)&&K(_(s)??s).length>1),r=e?Ct(
_(e)??e).filter(s=>s!==e&&f(s)):[],n=s=>Et(c(s))[0]>c(t).left&&Et(c(s))[0]<c(t).right;return M(t)!=="cell"&&r.some(s=>J(
c(s),c(o))&&n(s))}function Of(t,o){let[e]=o,r=o.length>1&&or(e)?.[1]===o[1];if(!r&&JA(t,e))return[];let n=r?o:io(e).flatMap(
Ct);return[...new d(io(e).flatMap(s=>ZA(t,s)))].flatMap(s=>{let i=c(s).left+Math.min(c(s).width/2,jA),a=d1(i,n,s);for(;a&&
eC(a,s);)a=w1(a)?d1(i,Ct(a),s):void 0;return a?[{cell:a,header:s}]:[]})}function d1(t,o,e){let r=o.filter(l=>c(l).left<=
t&&t<c(l).right),n=u(e,$("cell"))??e,s=l=>Math.abs(c(l).left-c(n).left)+Math.abs(c(l).right-c(n).right),i=n.getAttribute(
"aria-colindex"),a=i&&o.find(l=>l.getAttribute("aria-colindex")===i);return a?r.includes(a)||!r.length?a:void 0:r.sort((l,I)=>s(
l)-s(I))[0]}function x1(t){let o=ge(t),e=o?Ct(o):[],r=e.find(a=>it(f(a)));if(!o||!r||f(r)!==f(t)||!S(r,t))return[];let[n,s]=p(o).filter(
a=>F(a)&&!Tt(a)&&q(a)),i=e.slice(e.indexOf(r)+1).find(a=>n&&S(a,n));return i&&!s&&f(i)===f(n)?[n]:[]}function wf(t,o){let[
e,r,n]=[Wo(t),c(t),c(Q(o))],s=u(t,V=>S(V,o)),i=V=>e.some(ct=>S(ct,V));if(!s||!i(s)||!J(r,n))return e;let a=b(s).direction===
"rtl",l=(V,ct)=>a?V.left>=ct.right:V.right<=ct.left;if(l(n,r))return[];let I=V=>Z(V)&&y(V)&&l(c(V),n),P=ht(s,1).filter(W).
filter(i),G=P.findIndex(V=>p(V).some(I));return[s,...G<0?P:P.slice(0,G)]}var rC=120,nC=4,sC=4,y1=/^(on|off|yes|no|(en|dis)abled|(in)?active)$/i;function S1(t,o,e){if(aC(t,o,e)||!o.is(f(e).replace(
/^\d\d?[.)] |\(\w+\)/g,""))||t.aimsAt("choose","set")&&cC(e))return;let r=u(e,"label")?.control;if(r&&q(r)&&!t.aimsAt("c\
hoose"))return;let n=lC(t,e);if(n)t.add(n,"dropdown",[["nearby",f(e)]],{control:!0,guessed:!0});else if(t.aimsAt("conten\
t")){let s=dr(e,o,"next to");if(!s)return;t.add(s.element,M(s.element)??"text",[["nearby",f(e)]],{text:s.text})}else t.aimsAt(
"choose","toggle","set","upload","state")&&uC(t,e)}function yf(t){let o=ht(t,1).find(e=>it(Yt(e)));return o&&J(c(o),c(t))&&
!y1.test(Yt(o))?o:null}function iC(t){let o=U(t,sC).find(i=>p(i).some(xf)),[e,r]=o?p(o).filter(i=>xf(i)&&!S(i,t)):[];if(!o||
!e||r)return null;let n=yf(e);return(n?W(n)&&S(n,t):!0)&&gt(Yt(n??o))===f(t)?e:null}function aC(t,o,e){let r=t.query.role===
"checkbox"?"checkbox":"switch";if(t.query.role!==r&&(t.query.role||!t.aimsAt("toggle","set","state")))return!1;let n=tt(
e,K0),s=o.is(n)?iC(e):null;return!s||!R0(s)?!1:(t.add(s,r,[["nearby",n]],{control:!0,guessed:!0}),!0)}var cC=t=>!!t.id&&
rt(document,`select[aria-labelledby~="${CSS.escape(t.id)}"]`).some(y);function xf(t){return u(t,fC)||Ze(t)?!1:D(t)?q(t):
y(t)&&(Mt(t)||Se(t))}var fC=t=>t.matches("a[href]:not([role], [aria-haspopup], [aria-expanded])")&&/^(?!#|javascript:)./i.
test(L(t,"href"));function Sf(t){let o=n=>c(Q(n)).bottom<=c(t).top,e=n=>M(n)==="link"&&J(c(n),c(t))&&f(n).startsWith(`${f(
t)} `),r=Wo(t).flatMap(p).find(n=>!S(n,t)&&xf(n)&&!o(n)&&!e(n));return r&&c(Q(r)).top-c(t).top<=rC?r:null}function lC(t,o){
let e=t.query.role==="dropdown";if(!e&&!t.aimsAt("content","set"))return null;let r=(e||u(o,"label"))&&Sf(o);return r&&(k0(
r)||ws(r))?r:null}function uC(t,o){let e=Sf(o);e&&(t.aimsAt("toggle","set","state")&&pC(o,e)?t.addControl(e,[["nearby",f(
o)]]):dC(t,o,e))}function pC(t,o){let[e]=o.type==="checkbox"?yt(o):[],r=e?f(e).split(/\s+/):[];if(!e||!r.every(i=>y1.test(
i)))return!1;let n=u(t,i=>S(i,o)),s=p(n??t).filter(i=>Z(i)&&y(i));return S(e,s[s.indexOf(t)+1]??null)&&!yf(e)}function dC(t,o,e){
if(R0(e)&&yf(e))return;let r=D(e)&&f(e)&&!e.matches("[aria-haspopup], [aria-expanded]");if(t.aimsAt("state")&&r&&qo(e)===
null)return;let n=["nearby",f(o)];(bs(e)||Va(e))&&t.aimsAt("choose","set")?E1(t,wf(o,e),n):F(e)?mC(t,e,o)&&t.addControl(
e,[n]):hC(t,e,n)}var mC=(t,o,e)=>t.aimsAt("upload")?o.type==="file"&&!!u(e,"label")&&!u(e,"label")?.control:t.aimsAt("ch\
oose")&&o.localName==="select"&&gC(o,e);function E1(t,o,e){let[r,n]=o.flatMap(p).filter(i=>F(i)&&q(i));r&&!n&&M(r)==="ch\
eckbox"&&!yt(r).some(f)&&t.aimsAt("set")?t.addControl(r,[e]):o.length&&t.addRegion(o,"dropdown",e)}function hC(t,o,e){t.
aimsAt("choose")&&(p(o).some(Tt)||Pn(o))||t.add(o,bC(o,t.query.aim),[e],{control:!0,guessed:!0})}var gC=(t,o)=>f(o).endsWith(
":")&&!So(t).some(([e])=>e!=="text");function bC(t,o){return o==="toggle"&&qo(t)!==null?"switch":o==="choose"?"dropdown":
"button"}function T1(t,o){if(!fo(o)&&!u(o,wt))return;let[e,r]=Wo(o).flatMap(p).filter(n=>nt(n)&&q(n));!e||r||t.found.has(
e)||!yt(e).some(f)&&!L(e,"placeholder")&&t.addControl(e,[["hint",f(o)]])}function v1(t,o,e){let r=/^.+?(?=[.?:]\s)/.exec(
f(e))?.[0];if(!r||!o.is(r))return;let[n,s]=p(e).filter(i=>nt(i)&&q(i));n&&!s&&!yt(n).some(f)&&t.addControl(n,[["nearby",
r]])}function A1(t,o,e){let r=t.aimsAt("choose")&&o.is(f(e))?Sf(e):null;if(!r||!(bs(r)||Va(r)))return;let n=wf(e,r);n.flatMap(
p).some(i=>$("dropdown")(i)&&q(i))||E1(t,n,["row",f(e)])}function C1(t,o,e){if(!t.aimsAt("choose","set")||u(e,"label")||
!bs(e))return;let r=tt(e,n=>p(n).some(s=>D(s)||s.control));o.is(r)&&t.addRegion([e],"dropdown",["nearby",r])}function L1(t,o){
for(let e of U(o,nC)){let[r,n]=p(e).filter(a=>a.matches("input[type=file]"));if(n)return;if(!r)continue;let s=J(c(r),c(o))&&
_t(c(r),c(o))&&!y(r),i=m(e).borderTopStyle==="dashed"&&!wo(o);(s||i)&&t.addControl(r,te("line",[It(o),f(o)]))}}function R1(t,o,e){
if(!(!t.aimsAt("type","set","choose","toggle")||!o.is(f(e))))for(let r of new d([...g1(e),...b1(e),...x1(e)]))t.covers(r)&&
!yt(r).some(f)&&t.addControl(r,[["row",f(e)]])}var OC=6;function k1(t,o){for(let e of t.inside())TC(t,o,e);for(let e of co(o,t.roots))t.aimsAt("see")&&wC(o,e)||CC(t,o,
e);I1(t)&&vC(t,o)}function wC(t,o){let e=K(o).filter(f),r=s=>f(s).includes(`
`)&&$o(m(s)),n=(s,i)=>!!i&&r(s)&&r(i)&&t.isIn(`${f(s).split(`
`).at(-1)} ${gt(f(i))}`);return!e.some(s=>t.isIn(f(s)))&&e.some((s,i)=>n(s,e[i+1]))}var N1=t=>t.hasAttribute("aria-label")||
t.hasAttribute("title")||t.hasAttribute("aria-labelledby");function xC(t,o){let e=M(t);return e==="option"&&t.localName===
"option"?o.aim==="option"||o.role==="option":qe.has(e)||e==="image"||t.localName==="output"||N1(t)}var yC=t=>!F(t)&&!N1(
t)&&!t.firstElementChild&&!bo(t)&&!Ke().has(t)&&t.localName!=="input"&&!t.labels?.length&&/\p{L}{2}/u.test(t.textContent);
function SC(t,o){let e=bt(t)&&L(t,"aria-labelledby")?u(t,"[aria-level]"):null,r=e&&t0(e);return!!r&&!S(t,r)&&o.is(tt(r,D))}
var I1=t=>t.aimsAt("click","point")&&(t.query.role==="icon"||!/[\p{L}\p{N}]{2}/u.test(t.query.name??"")),EC=(t,o)=>D(o)&&
I1(t)?Ri(o):[];function TC(t,o,e){if(t.query.role==="image"&&e.localName==="svg"&&AC(t,o,e),!xC(e,t.query)||yC(e)&&!o.hasWords(
e.textContent)||!q(e)||!t.query.role&&SC(e,o))return;let r=D(e),n=[...ko(e),...EC(t,e)].filter(([s,i])=>o.hasWords(i)&&(s!==
"text"||r));!n.length||je(e)||(r||M(e)==="image"||!u(e,D))&&t.addControl(e,n)}function vC(t,o){let e=t.inside().filter(n=>n.
matches("i, svg, span[class*=icon]")).filter(n=>!u(n,D)||Pr(n)&&Ze(n)).filter(n=>Ri(n).some(([,s])=>o.is(s))&&y(n)),r=e.
filter(n=>u(n,Mt));for(let n of r.length||t.found.size?r:e)t.add(n,"icon",Ri(n),{guessed:!0})}function AC(t,o,e){let r=So(
e).filter(([n,s])=>n!=="text"&&o.hasWords(s));r.length&&q(e)&&t.add(e,"image",r)}function CC(t,o,e){if(LC(t,e))return;t.
aimsAt("upload")&&L1(t,e),R1(t,o,e),RC(t,o,e),C1(t,o,e);let r=IC(e);if(r&&t.covers(r)&&_C(t,e,r),r&&t.found.has(r)&&!kC(
e,t.query.role))return;let n=NC(e,t.query.role);WC(t,e,n),r||(n?A1:S1)(t,o,e),!(r&&D(r)||!t.aimsAt("type"))&&(o.is(f(e))?
T1(t,e):v1(t,o,e))}function LC(t,o){if(!t.aimsAt("click","point","expand"))return!1;let e=u(o,fs),r=e??gp(o);if(!r||t.aimsAt(
"expand")&&!Tt(r))return!1;e?.control&&t.found.delete(e.control);let n=!!(e??wo(r));return t.add(r,e?"button":"text",[["\
line",It(o)]],{control:n}),!0}function RC(t,o,e){if(!t.aimsAt("anchor"))return;let r=tt(e,D);r!==f(e)&&!D(e)&&o.is(r)&&t.
add(e,"text",[["prose",r]],{line:It(e)})}var kC=(t,o)=>o==="cell"||o==="alert"||o==="status"||!!u(t,wt);function NC(t,o){
return o==="cell"?u(t,$("cell")):u(t,o==="alert"||o==="status"?St:wt)}function IC(t){let o=wo(t);return!o||D(o)||qo(o)!==
null?o:u(t,e=>{let r=_(e);return e===o||!r||M(r)==="list"||f(r)!==f(e)&&ye(e)})}function _C(t,o,e){let r=It(o);if(F(e)&&
!Tt(e))t.add(o,"text",[["prose",f(o)]],{line:r});else{let n=f(e).includes(r)?r:f(e),s=n.includes(`
`)&&f(e).startsWith(n)?[gt(n)]:[];t.aimsAt("click")&&FC(o,e)&&s.push(f(o));let i=[...PC(o,e),...DC(o,e)],a=[...te("line",
[n,...s]),...te("nearby",i)];t.add(e,MC(t,e),a,{line:r,control:!0})}}function MC(t,o){if(t.aimsAt("choose","set")&&Jr(o))
return"dropdown";let e=t.query.role??(t.aimsAt("toggle")?"checkbox":null);return M(o)??(e&&Ar.has(e)&&qo(o)!==null?e:"te\
xt")}function PC(t,o){let e=gt(tt(o,r=>!S(r,t)&&K0(r)));return e===gt(f(o))?[]:[e]}function DC(t,o){let e=t.nextElementSibling;
return!e||!o.matches("li, [role=option]")||!f(o).startsWith(f(t))?[]:c(e).left-c(t).right>OC&&m(e).color!==m(t).color?[f(
t)]:[]}var FC=(t,o)=>o.matches("summary, [aria-expanded]")&&!Jr(o)&&f(o).startsWith(f(t));function BC(t,o,e){return o?o===
u(t,wt)?"heading":St(o)??M(o)??"text":e==="heading"&&ri(t)?"heading":"text"}function WC(t,o,e){let r=e??o,n=t.aimsAt("cl\
ick","point")&&Z(r)?[gt(f(r))]:[],s=te("prose",[f(r),tt(r,Bt),...n]);t.add(r,BC(o,e,t.query.role),s,{line:It(o)})}var $C=.45,HC=.7,UC=.6,Mi=60,Ef=200,P1=t=>t==="header"||t==="footer"||t==="sidebar",VC=t=>/^(fixed|sticky)$/.test(m(t).position);
function Tf(t){let{width:o,height:e}=c(t);return e>o&&o<$C*document.documentElement.clientWidth}function D1(t,o){let{top:e,
bottom:r,left:n,right:s,width:i,height:a}=c(t),{clientWidth:l,clientHeight:I,scrollHeight:P,scrollTop:G}=document.documentElement;
if(o==="sidebar"){let ft=Math.min(Math.abs(n),Math.abs(l-s));return Tf(t)&&a>HC*I&&ft<Mi}if(a>Ef||i<UC*l)return!1;let[V,
ct]=u(t,VC)?[0,I]:[-G,P-G];return Math.abs(o==="header"?e-V:ct-r)<Mi}var _1=(t,o)=>new RegExp(`(^|\\s)((${kl})-)?${o}(\\s\
|$)`).test(mo(t));function M1(t,o){let e=o!=="footer"&&t.matches("nav, [role=navigation]");return o==="sidebar"?(e||X(t,
Y.sidebar))&&Tf(t):!e&&!X(t,o==="header"?Y.topBar:Y.bottomBar)?!1:D1(t,o)&&!oo(t)&&!p(t).some($(o))}function F1(t,o){if(!P1(
o)||St(t))return!1;let e=r=>M(r)===o||_1(r,o)||M1(r,o);return _1(t,o)||M1(t,o)&&!u(_(t),e)}function GC(t){let[o,{clientWidth:e,
scrollTop:r}]=[c(t),document.documentElement];return Math.min(Math.abs(o.left),Math.abs(e-o.right))>Mi||o.height<Ef||o.top+
r>Ef?!1:Tf(t)&&K(t).filter($("menu")).length>1?!0:K(_(t)??t).map(c).some(s=>s.width>2*o.width&&J(s,o)&&!_t(s,o))}function B1(t){
if(!P1(t))return[];let o=n=>Xt(n)||/^[1-9]/.test(m(n)[c(n).left>Mi?"borderLeftWidth":"borderRightWidth"]),e=n=>!M(n)||t===
"sidebar"&&M(n)==="header",r=n=>(D1(n,t)&&o(n)||t==="sidebar"&&GC(n))&&y(n)&&!oo(n);return sr(at().filter(n=>e(n)&&r(n)&&
!u(n,St)&&p(n).some(dt)))}var W1=6,jC=$("button","link"),qC=$("list","table"),zC=$("list","table","form");function $1(t,o){if(Ht.has(o)){let e=o===
"row"&&t.query.within?uh(t.roots):null;for(let r of e??Ac(t.roots,o).map(io))t.add(r[0],o,[],{extent:r})}else if(o==="di\
alog"){let e=t.inside(),r=Po().length||!t.aimsAt("scope")?Po():Lp();for(let n of r)e.includes(n)&&t.add(n,o)}else o==="a\
lert"||o==="status"||o==="text"?(rL(t,o),o==="alert"&&eL(t)):(KC(t,o),XC(t,o))}function KC(t,o){if(o==="dropdown"&&QC(t),
(o==="checkbox"||o==="switch")&&tL(t,o),o==="icon"&&t.aimsAt("click","point")&&ZC(t),o==="menu")for(let e of t.inside().
filter(aL))t.add(e,o);for(let e of t.inside())t.found.has(e)||fL(t,e,o)}function XC(t,o){if(o==="field"&&!t.found.size&&
JC(t),!(t.found.size||t.query.within))for(let e of[...B1(o),...YC(t,o)])t.add(e,o,[],{guessed:!0})}function YC(t,o){if(o===
"list")return t.aimsAt("scope")?Ah(t.inside()):[];let e=o==="table"?Us(t.inside()):[],r=u(_(e[0]??null),n=>e.every(s=>S(
n,s)));return r?[r]:[]}function JC(t){let[o,[e]]=[pt(),t.roots];o&&nt(o)&&M(e)==="cell"&&u(o,st)&&Pt(c(o),c(e),W1)&&Pt(c(
e),c(o),W1)&&t.addControl(o,[])}function ZC(t){let o=e=>jC(e)&&!f(e)&&!!e.querySelector("svg, i, img");for(let e of t.inside().
filter(o).filter(y))t.add(e,"icon",[],{control:!0,guessed:!0})}function QC(t){let o=!!(t.query.within??t.query.anchor),e=t.
inside().filter(r=>Jr(r)||o&&ws(r));for(let r of e.filter(q))t.add(r,"dropdown",[],{control:!0,guessed:!0})}function tL(t,o){
for(let e of t.inside().filter(R0))t.add(e,o,[],{control:!0,guessed:!0})}var oL=t=>Z(t)&&Ye.test(t.textContent)&&c0(t)&&
!u(t,o=>St(o)||o.matches("tr, li, pre"));function eL(t){let o=t.aimsAt("see","miss")&&!t.found.size?qb():null;o&&t.covers(
o)&&t.add(o,"alert",[],{guessed:!0})}function rL(t,o){for(let n of t.inside()){let s=St(n)??(o==="alert"&&oL(n)?"alert":
null);!s||!y(n)||!(f(n)||t.aimsAt("content"))||t.add(n,s,[],{guessed:M(n)!==s||!f(n)})}let[e,r]=t.roots;o==="text"&&!t.found.
size&&!r&&e!==document.documentElement&&t.add(e,"text")}function nL(t,o){if(q(o)||qC(o)&&!At(o))return!0;let e=_(o);return t.
aimsAt("upload")&&o.type==="file"&&!!e&&y(e)}function sL(t){let o=Q(t);if(o===t||f(o))return!1;let e=p(o).filter(y),r=e.
filter(n=>n.localName==="svg");return r.length>0&&r.every(n=>/^rgba\(.*, 0\)$/.test(m(n).color))&&!e.some(Xt)}function iL(t){
if(sL(t))return!0;if(m(t).opacity!=="0")return!1;let o=p(_(t)??t).slice(1).filter(e=>e!==t);return o.length>0&&!o.some(y)}
var aL=t=>X(t,Y.menu)&&m(t).position==="absolute"&&y(t)&&p(t).slice(1).some(D)&&!p(t).some($("menu"));function cL(t,o,e){
let r=M(o)??(o.localName==="svg"&&t.aimsAt("miss")?"image":null);if(e==="editor"&&r==="field"&&o.localName==="textarea")
return e;let n=qe.has(e)&&qe.has(r)&&o.localName!=="option";return r===e||n?r:(!r||r==="menu"||e==="sidebar")&&F1(o,e)?e:
null}function fL(t,o,e){let r=cL(t,o,e);if(!r||!nL(t,o)||je(o))return;let n=zC(o)&&!!u(_(o),"nav, aside, header, footer,\
 [role=navigation]"),s=$("header","footer")(o)&&!!u(o,"article, section")&&!t.query.within,i=r==="button"&&Fb(o),a=r!==M(
o)||n||s||i||iL(o);if(M(o)==="table"){let l=Ne(o);t.add(l[0],r,[],{extent:l,guessed:a||lL(o)})}else t.add(o,r,[],{control:D(
o),guessed:a})}function lL(t){let o=t.localName==="table"?[]:p(t).filter($("row"));return o.length>0&&o.every(e=>he(e).length===
1)}function H1(t,o){if(!/^[a-z]+( [a-z]+)?$/i.test(o))return;let e=Bu.test(o),r=e?Y.spinner:o.toLowerCase().replace(" ",
"-");for(let n of t.inside())(e&&(To(n)==="progressbar"||n.matches(Dt.spinner)||Ch().has(n)||Nh(n))||X(n,r))&&y(n)&&t.add(
n,t.query.role??"image",[["aria",o]])}function uL(t,o){let e=f(t).split(`
`).map(ao).filter(Boolean);return ao(o)?e.some(r=>ao(o).includes(r)):!e.length}function U1(t,o,e){let{role:r}=t.query;if(!qe.
has(r)&&r!=="heading"&&!(r===null&&t.aimsAt("click","point")))return;let n=[...t.found.values()],s=e.match(/\p{S}/gu)??[],
i=([,a])=>o.is(a)&&s.every(l=>a.includes(l));if(!n.some(({control:a,names:l})=>a&&l.some(i)))for(let a of t.inside()){if(!(r?
M(a)===r:D(a))||F(a)||!uL(a,e)||!q(a))continue;let I=nd(a);o.is(I)&&t.addControl(a,[["title",I]])}}var pL=4,dL=$("table","list","row","item","card"),V1=t=>t==="dialog"?de:$(t);function G1(t,o,e){let r=V1(e);for(let n of t.
inside()){let s=vf(n).find(a=>a&&o.hasWords(a));if(!s||At(n)||D(n)&&!n.matches("[role=listbox]"))continue;let i=M(n)==="\
table"?Ne(n):[n];t.addRegion(i,r(n)?e:"section",["aria",s])}for(let n of co(o,t.roots))t.aimsAt("drop")&&!t.query.role&&
hL(n)||EL(t,n,e)}var mL=(t,o)=>!t.matches("li, [draggable=true]")&&c(t).height>pL*c(o).height;function hL(t){let o=r=>r.
matches("li, [role=listitem], [draggable=true]")||Ro(r)&&!fo(t),e=r=>ao(tt(r,n=>D(n)&&!S(n,t)))===ao(f(t));return!u(t,wt)&&
!!u(t,r=>o(r)&&e(r)&&!mL(r,t))}var vf=t=>[...Lo(t),L(t,"aria-label"),t.localName==="iframe"?L(t,"title")||L(t,"name"):""];
function gL(t){let o=u(t,r=>wt(r)||r.matches("legend, caption, summary"))??t;return u(t,r=>D(r)||k0(r))&&o===t&&!ni(t)?null:
o}function j1(t){let o=u(t,"td, th, [role=columnheader]");return!!o&&!o.querySelector("table")}var bL=(t,o)=>j1(t)||o.length===
1&&f(o[0])===f(t);function OL(t,o,e){if(e==="section")return{extent:o,role:e};let r=V1(e),n=sr(o.flatMap(p).filter(a=>r(
a)&&!At(a))),s=e==="table"&&n.length?Ne(n[0]):n.slice(0,1);if(n.length&&n.every(a=>s.includes(a)))return{extent:s,role:e};
let i=e==="form"&&!n.length&&u(t,r);return{extent:o,role:i?e:"section"}}function q1(t){let[o,e]=[t.closest("th, td"),t.closest(
"table")];return o&&e?.rows[0].cells.length===1&&e.rows[0].cells[0]===o&&e.rows.length>1&&(o.matches("th, [colspan]")||fo(
t))?e:null}var wL=(t,o)=>!!q1(t)||fo(o)>0&&!j1(t)&&!u(t,"li");function xL(t,o){if(u(o,St))return!0;let e=tt(o,r=>Bt(r)||
D(r)).replace(/\([^)]*\)/,"");return t.aimsAt("see")&&!Gt(t.query.name??"").is(e)}function yL(t){let[o,e]=K(t).filter(n=>f(
n)&&!D(n)),r=!!e&&J(c(o),c(e))&&!Z(t);return dL(t)||r||Bo(t).filter(f).length>1}function SL(t,o,e,r){let n=e.flatMap(p).
filter(s=>!S(r,s)&&(!S(s,r)||M(s)===o)&&!At(s));return o==="form"?n.some(s=>F(s)||M(s)===o):o!=="table"&&o!=="list"?!0:n.
some(yL)||t.aimsAt("miss")&&n.filter(Z).length>1}function EL(t,o,e){let r=gL(o);if(!r||e==="dialog"&&!oo(o))return;let n=e===
"section"?ph(o):[];n.length?t.addRegion(n,e,["label",f(o)]):TL(t,o,r,e)}function TL(t,o,e,r){let n=r==="dialog"?oo(o):null,
s=n??q1(o),i=s?[s]:Wo(e),a=wL(o,e)?"label":"nearby";if(a==="nearby"&&!n&&(bL(o,i)||xL(t,e)))return;let l=OL(o,i,r);if(!(t.
aimsAt("see","miss")&&!SL(t,r,i,e)))for(let I of vL(e,o))t.addRegion(l.extent,l.role,[a,I])}function vL(t,o){let e=tt(t,
n=>Bt(n)||D(n)),r=ni(o)&&ye(o)&&f(t).startsWith(f(o));return new d([f(t),e,...r?[f(o)]:[]])}function AL(t,o){if(!t.aimsAt(
"state")||o.matches("[aria-selected], [aria-checked], [aria-expanded]"))return o;let[e,r]=p(o).filter(n=>F(n)&&q(n)||R0(
n));return e&&!r?e:o}function z1(t,o,e){let[r]=t.roots,n=Of(o,t.roots);for(let{cell:s,header:i}of n)t.add(AL(t,s),e,te("\
label",[f(i),tt(i,Bt)]));if(!(n.length||M(r)==="row"))for(let s of co(o,t.roots)){if(!o.is(f(s))&&!f(s).includes(":"))continue;
let i=dr(s,o,"next to");!i||!t.covers(i.element)||t.add(i.element,e,[["label",f(s).split(":")[0]]],{text:i.text})}}function K1(t,o){
for(let e of t.inside()){if(!e.matches("fieldset, [role=radiogroup], [role=group]")||!e.querySelector("[type=radio], [ro\
le=radio], [aria-pressed]"))continue;let r=e.querySelector("legend")?.textContent??"",n=[...vf(e),r].filter(s=>s&&o.hasWords(
s));n.length&&y(e)&&t.add(e,"dropdown",te("label",n),{region:!0})}}function X1(t,o){for(let{cell:e,header:r}of Of(o,t.roots)){
let[n,s]=p(e).filter(i=>F(i)&&q(i));n&&!s&&!yt(n).some(f)&&t.addControl(n,[["row",f(r)]])}}function Y1(t,o){for(let e of t.
inside().filter(Ot)){let r=Ns(e);if(r?.parts[0][0]!==e)continue;let n=u(r.around,"fieldset, [role=group]"),s=n?.querySelector(
"legend"),a=[...n&&p(n).filter(F).length===r.parts.length?vf(n).concat(s?f(s):[]):[],...qr(r.around)].filter(l=>l&&o.is(
l));a.length&&t.addControl(e,te("label",a))}}var J1=Ao("section","form","table","list","menu","dialog","frame","sidebar","header","footer"),CL=/^((expand|collapse) )?(arrow|caret|chevron|triangle|expander|expand|collapse|plus)$/i;
function Z1(t,o){let{name:e,role:r,containing:n}=t.query,s=LL(t);if(s)for(let i of s)t.add(i,M(i)??"text",[],{control:!0});else
r==="page"?t.add(document.body,r,[],{region:!0}):o&&e===null&&(r==="text"||r==="cell")?RL(t,o,r):n!==null?_i(t,Gt(n),r):
e===null?$1(t,r):(IL(t,e),CL.test(e)&&t.aimsAt("click","point")&&kL(t,e,o))}function LL(t){let{css:o,test_id:e,role:r}=t.
query;if(o){let a=l=>q(l)||t.aimsAt("upload")&&l.type==="file";return t.inside().filter(l=>l.matches(o)&&a(l))}if(e)return t.
inside().filter(a=>G0.some(l=>a.getAttribute(l)===e)&&q(a));let n=r&&Sn.get(r),s=a=>r==="password field"||r==="log-in bu\
tton"||!t.aimsAt("miss")||Gb(a)&&!lo(a),i=r==="button that accepts cookies"&&t.aimsAt("miss")?Vb():null;return i&&q(i)&&
!lo(i)?[i]:n?n().filter(a=>t.covers(a)&&s(a)):null}function RL(t,o,e){let{anchor_name:r,relation:n}=t.query,s=dr(o,Gt(r??
f(o)),n);s&&t.add(s.element,e,[],{text:s.text,placed:!0})}function kL(t,o,e){let r=e??(t.query.within?t.roots[0]:null),n=r&&
Sa(r);n&&t.add(n,"button",[["hint",o]],{control:!0,placed:!0})}function NL(t){let{role:o}=t.query;return J1.has(o)?o:o===
"column"||!o&&t.aimsAt("scope","drop")?"section":null}function IL(t,o){let{role:e,within:r}=t.query,n=Gt(o);if(e&&Ht.has(
e)){_i(t,n,e);return}r&&(e==="column"||e==="cell")&&z1(t,n,e);let s=e==="column"&&!!r&&t.roots.some(i=>Ht.has(M(i)));!t.
found.size&&!s&&ML(t,n,o)}var _L=t=>!!t.query.within&&(t.aimsAt("type","set","choose","toggle")||Fn.has(t.query.role))&&
t.roots[0].localName!=="tr"&&![...t.found.keys()].some(F)&&t.roots.every(o=>J(c(o),c(t.roots[0])))&&!!(or(t.roots[0])??ge(
t.roots[0]));function ML(t,o,e){let{role:r,quoted:n}=t.query,s=NL(t);s&&G1(t,o,s),!r&&t.aimsAt("scope")?_i(t,o,"item"):(!J1.
has(r)||t.aimsAt("click","expand","choose","point"))&&k1(t,o),U1(t,o,e),t.aimsAt("miss")&&!n&&H1(t,e),t.aimsAt("choose",
"set","content")&&K1(t,o),t.aimsAt("set")&&Y1(t,o),_L(t)&&X1(t,o)}var DL=/^\s*(?:window\.|document\.)?location(?:\.href)?\s*=\s*(["'])([^"'\\]+)\1\s*;?\s*$/;function En(t){let o=Mo(t.within),
e=ot(t.anchor);if(!o||t.anchor&&!e)return null;let r=new Ii(t,o);Z1(r,e),r.found.size||$n();let n=r.aimsAt("see","miss")&&
((t.name??t.containing)!==null||Ht.has(t.role)),s=[...r.found.values()].filter(a=>!(n&&jL(a))).filter(a=>!(t.aim==="see"&&
(FL(a)||BL(t,a)))).filter(a=>!HL(r,a)&&!UL(r,a)).filter(a=>!VL(r,a)),i=Ci(r.aimsAt("miss")?s:qL(s));return i.flatMap(a=>{
let l=e&&!a.placed?Ai(e,a.element,t.relation):[0,0];return l?[{...zL(r,a,i.length),distance:l}]:[]})}function FL({element:t,
role:o,control:e,lines:r}){if(o==="image"?Om(t):wm(t))return!0;let n=o==="dialog"?me([t]):null;if(n!==null&&!it(n))return!0;
let s=Q(t);return Ht.has(o)&&st(s)&&$L(s)?!0:(o==="image"||!!e&&(!r.length||D(t)))&&on(s)}function BL({name:t,containing:o,
role:e},{element:r,control:n}){let s=t??o;return s?Ht.has(e)?Th(r,s):!!n&&WL(s,r):!1}function WL(t,o){let[e,r]=[t,f(o)].
map(n=>n.toLowerCase()).sort((n,s)=>n.length-s.length);return/^[a-z]{3,}$/.test(e)&&new RegExp(`^(un${e}|${e.replace(/e$/,
"")}(ed|ing))$`).test(r)}var $L=t=>on(t)&&!!u(Zo(t),o=>_(o)===_(t)),HL=(t,{element:o,control:e})=>!!e&&t.aimsAt("click")&&
t.roots.length===1&&Jb(o,t.roots[0]),UL=(t,{element:o,control:e})=>!!e&&t.aimsAt("choose","set")&&!!u(o,r=>{let n=r.previousElementSibling;
return!!n&&L0(n)===r&&GL(t.found.get(n),t.found.get(o))}),VL=(t,{element:o})=>(t.aimsAt("toggle")||Ar.has(t.query.role))&&
!t.aimsAt("miss")&&o.matches("button[aria-expanded]:not([aria-pressed], [aria-checked])")&&[...t.found.keys()].some(e=>Tt(
e)&&J(c(Q(e)),c(o))),GL=(t,o)=>!!t?.names.some(([,e])=>o?.names.some(([,r])=>r===e)),jL=({element:t,extent:o})=>(o??[Q(t)]).
every(lo);function qL(t){let o=t.map(({element:r})=>r).filter(F),e=new d(o.map(r=>L(r,"aria-controls")));return t.filter(
({element:r})=>!(r.id&&e.has(r.id)))}function zL(t,o,e){let{element:r,role:n,names:s,lines:i,text:a,control:l,region:I,guessed:P}=o,
G=ss(o.extent??[r]),V=u(_(r),ct=>t.found.has(ct));return{ref:G,role:n,names:s,lines:i,text:a,control:l,region:I,guessed:P,
around:V&&et(V),parent:e>1&&t.aimsAt("scope")?et(_(r)??r):null,drawn_as_asked:e>1&&!!l&&Bb(r,t.query.role),does:e>1?t6(r):
null,focused:pt()===r,typable:nt(r),upload:r.type==="file",expands:t.aimsAt("expand")&&!!os(r),wordless:!f(r)&&!Le(r),...YL(
t,o,e),...t.aimsAt("see","miss")?XL(t,o):ZL(t,o,e),...t.aimsAt("see","miss","scope","anchor")?{}:QL(o,G,e),...KL(t,r)}}function KL(t,o){
let e={undrawn_columns:t.aimsAt("content")&&!!Oi(o)},n=(t.query.anchor?[]:bi(t.roots)).find(({list:s})=>s!==o&&S(s,o));return n?
{...e,undrawn:!0,undrawn_above:n.above,undrawn_below:n.below}:e}function XL({query:t},{element:o,extent:e,role:r,lines:n}){
return n.length?{painted:t.aim==="see"?me(e??[o]):null}:t.name!==null||!Ht.has(r)?{}:{placeholder:(e??[o]).every(Vs),undrawn:vh(
o)}}var YL=(t,{element:o,role:e,extent:r},n)=>t.aimsAt("see","content")&&n<=3&&!r?{patch:Zb(o,e)}:{};function JL(t){let o=M(
t)==="dropdown"?Kt(t,L(t,"aria-controls")):null;return!!o&&y(o)&&!Vt(o)}var ZL=(t,{element:o,control:e},r)=>({behind:Vt(
Q(o))&&!(t.aimsAt("choose","set")&&JL(o)),uninvited:r>1&&!cf&&!!Do(),label:e&&r<=50?lt(o):""});function QL({element:t,control:o},e,r){
let n=Ti(t);if(!(r===1||r<=3&&o))return{dialog:n};let i=!!X0(t);return{dialog:n,inspection:ir(e),clear:i,sliding:!i&&Pn(
Q(t))}}function t6(t){let[,,o]=DL.exec(L(t,"onclick"))??[];return t.onclick?o?`link ${T.parse(o,t.baseURI)?.href}`:null:
t.localName==="a"&&/^(?!#$|#!$|javascript:)./i.test(L(t,"href"))?`link ${_r(t)}`:!t.form||t.type!=="submit"||u(t,"tr, li")?
null:L(t,"name")?`submit ${et(t.form)} ${t.name}=${t.value} ${L(t,"formaction")}`:t.localName!=="input"?null:`submit ${et(
t.form)} ${t.outerHTML.replace(/ class="[^"]*"/,"")}`}var o8=new h,Pi=t=>(t&&o8.get(t))??0;function t8(t){t&&o8.set(t,Pi(t)+1)}function e8(){let t=["insertRule","deleteRule",
"addRule","removeRule","replace","replaceSync"];for(let o of t)ut(CSSStyleSheet.prototype,o,(e,r,n)=>{let s=e();return t8(
n),s});for(let o of["insertRule","deleteRule"])ut(window.CSSGroupingRule?.prototype,o,(e,r,n)=>{let s=e();return t8(n.parentStyleSheet),
s})}function Af(t){try{return[...t.cssRules].map(o=>o.cssText).join(`
`)}catch{return null}}function r8(t,o){let e=/^https?:/.test(o.href??""),r=Pi(o)||o.href&&!e?Af(o):null;return r!==null?
[r,e?o.href??"":""]:[e?`@import url("${o.href}");`:t.textContent??"",""]}var o6=9,e6=new g([["http://www.w3.org/2000/svg","svg:"],["http://www.w3.org/1998/Math/MathML","math:"]]),r6=new d(["scr\
ipt","noscript","template","meta","base","link","style","source","track","param"]),n6=new d(["iframe","frame","canvas","\
video","audio","object","embed","textarea"]),s6=/^(on.+|src(set|doc)?|(form)?action|ping|nonce|integrity|data|cite|poster|background|(xlink:)?href)$/,
i6=/^(class|id|style|for|part|slot|title|alt|placeholder|label|aria-.+)$/,n8=/token|secret|csrf|xsrf|passw|api-?key|session|nonce|signature|captcha/,
a6=/^\s*[{[]|^.{100}|(?=[a-z]*\d)(?=\d*[a-z])[a-z\d]{16}|\w{32}/is,c6=/^[\w.+/=-]{20,}$/,f6=/token|secret|passw|(api|access|private|licen[cs]e)[ _-]?key/i,
l6=100,u6=new d(["hidden","checkbox","radio","image"]),p6="\u2022\u2022\u2022\u2022\u2022\u2022\u2022\u2022",s8=t=>t.sheet,
i8=t=>!("nodeType"in t),Cf=new h,d6=0;function Lf(t){return t?(Cf.has(t)||Cf.set(t,++d6),`${Cf.get(t)} ${Pi(t)} ${t.disabled}`):
""}function a8(t){return i8(t)?()=>Lf(t):W(t)?H(t,"input")||H(t,"textarea")?()=>`${f8(t)} ${l8(t)} ${t.value}`:H(t,"img")?
()=>`${t.currentSrc} ${t.naturalWidth} ${t.complete}`:H(t,"canvas")?()=>`${t.offsetWidth} ${t.offsetHeight}`:H(t,"style")||
H(t,"link")?()=>Lf(s8(t)):null:()=>[...t.adoptedStyleSheets].map(Lf).join()}function c8(t,o){if(i8(t))return["#sheet",{media:t.
media.mediaText},[t.disabled?"":Af(t)??""]];if(W(t))return m6(t,o);let e=[...Rf(t),...t.adoptedStyleSheets];if(t.nodeType!==
o6)return["#shadow-root",{},e];let r=N("(prefers-color-scheme: dark)").matches?"dark":"light";return["#document",{mode:document.
compatMode,scheme:r,base:document.baseURI},e]}function m6(t,o){let[e,r]=[t.localName,s8(t)];if((e==="style"||e==="link")&&
r&&!r.disabled&&!t.matches("[rel~=alternate]")){let[a,l]=r8(t,r);return["style",{media:r.media.mediaText,...l&&{base:l}},
[a]]}if(r6.has(e))return["template",{},[]];let n=e6.get(t.namespaceURI??"")??"",s={...h6(t,!!n),...g6(t,o)};if(n6.has(e))
return[n+e,s,[]];if(o&&t.textContent?.trim())return[n+e,s,[o]];let i=bo(t);return[n+e,s,i?[i,...Rf(t)]:Rf(t)]}function Rf(t){
let o=[];for(let e=t.firstChild;e;e=e.nextSibling)eo(e)?o.push(e.data):W(e)&&o.push(e);return o}function h6(t,o){let e={};
for(let r of t.getAttributeNames()){let n=t.getAttribute(r)??"";if((r==="href"||r==="xlink:href")&&(e.href=o&&!H(t,"a")?
n:"#"),s6.test(r))continue;let s=i6.test(r)||o&&!r.startsWith("data-");e[r]=s||!(n8.test(r)||a6.test(n))?n:""}return e}function g6(t,o){
return H(t,"input")||H(t,"textarea")?O6(t,o):H(t,"img")&&t.currentSrc?w6(t):H(t,"video")&&t.poster?{poster:t.poster}:H(t,
"canvas")?{width:String(t.offsetWidth),height:String(t.offsetHeight)}:{}}function b6(t){if(!c6.test(t.value??""))return!1;
let o=["name","id","aria-label","placeholder"].map(r=>t.getAttribute(r)),e=[...t.labels??[]].map(r=>r.textContent);for(let r=t.
parentElement;r?.querySelectorAll("input, textarea").length===1;r=r.parentElement){let n=(r.textContent??"").replace(/\s+/g,
" ");if(n.length>l6)break;e.push(n)}return f6.test([...o,...e].join())}var f8=t=>!!t.value&&(t.type==="password"||b6(t)||
/disc|circle|square/.test(b(t).getPropertyValue("-webkit-text-security"))),l8=t=>n8.test(`${t.getAttribute("name")} ${t.
id}`.toLowerCase())&&!t.checkVisibility();function O6(t,o){return t.type==="image"?{value:"",src:t.getAttribute("src")??
""}:u6.has(t.type??"")||!t.value||l8(t)?{value:""}:t.type==="file"?{value:e0(t).join(`
`)}:{value:f8(t)?p6:o??t.value}}function w6(t){if(t.complete&&!t.naturalWidth)return{src:"data:image/png,"};let e=(t.currentSrc!==
t.src||t.srcset)&&t.naturalWidth&&!t.matches("[width], [height]");return{src:t.currentSrc,...e&&{width:String(t.naturalWidth)}}}var x6=12,y6={subtree:!0,childList:!0,attributes:!0,characterData:!0},p8=Object.entries({checked:":checked",indeterminate:"\
input[type=checkbox]:indeterminate",modal:"dialog:modal","popover-open":"[popover]:popover-open",hover:":is(*):hover",focus:"\
:focus","focus-visible":":focus-visible","focus-within":":focus-within","user-invalid":":user-invalid",undefined:":not(:\
defined)"}),S6=`:is(${p8.map(([,t])=>t).join()})`,We=new h,Nf=new d,Di=new w,d8=new d,If=new d,_f=new d,u8=!1;function m8(t){
for(let{target:o,addedNodes:e}of t){let r=eo(o)?o.parentNode??o:o;We.has(r)&&Nf.add(r);for(let n of e)Di.add(n)}}var h8=new MutationObserver(
m8);function E6([t,o,e],[r,n,s]){let i=Object.keys(o);return t===r&&i.length===Object.keys(n).length&&e.length===s.length&&
i.every(a=>o[a]===n[a])&&e.every((a,l)=>a===s[l])}function T6(t,o){let[e,r,n]=c8(t,o),s=a8(t);return{node:[e,r,n.map(i=>typeof i==
"string"?i:C0(i))],parts:n.filter(i=>typeof i!="string"),stamp:s,stamped:s?.(),shownInstead:o}}function Fi(t){for(let o of t)
"isConnected"in o&&!o.isConnected&&t.delete(o);return[...t]}function v6({target:t}){W(t)&&If.add(t)}function A6(){let t=Fi(
If).filter(o=>o!==document.scrollingElement).map(o=>[o,o.scrollLeft,o.scrollTop]);return t.unshift([document,Nt.scrollX(),
Nt.scrollY()]),t.filter(([,o,e])=>o||e).map(([o,e,r])=>[C0(o),Math.round(e),Math.round(r)])}function C6(){let t={};for(let o of Fi(
_f).flatMap(e=>[...e.querySelectorAll(S6)]))for(let[e,r]of p8)o.matches(r)&&(t[e]??=[]).push(C0(o));return t}var L6=([t,
,o],e)=>t!=="style"&&o.some(r=>typeof r=="string"&&r.trim()&&!e?.[2].includes(r)),kf=class{nodes={};appeared=[];constructor({
fields:o,most_nodes:e},r){this.standIns=new g(Object.entries(o).map(([n,s])=>[ot(n),s])),this.room=e,this.mostAppeared=r?
0:x6}hasChanged(o){let e=We.get(o);return!!e&&(e.shownInstead!==this.standIns.get(o)||e.stamp?.()!==e.stamped)}stale(){let o=[
...this.standIns.keys()].filter(n=>n!==null),e=_e().filter(n=>!_f.has(n)).map(n=>n.host),r=[...Fi(d8),...o].filter(n=>this.
hasChanged(n));return Fi(new d([...Nf,...e.filter(n=>We.has(n)),...r]))}noteChange(o,e,r){this.nodes[C0(o)]=e,this.appeared.
length<this.mostAppeared&&W(o)&&L6(e,r)&&o.checkVisibility({visibilityProperty:!0})&&this.appeared.push(C0(o))}visit(o,e){
if(--this.room<0)return;e=Di.delete(o)||e;let[r,n]=[We.get(o),T6(o,this.standIns.get(o))];We.set(o,n),(!r||!E6(r.node,n.
node))&&this.noteChange(o,n.node,r?.node),R6(o,n);for(let s of n.parts)(e||!We.has(s)||Di.has(s))&&this.visit(s,!0)}};function R6(t,{
node:[o,,e],stamp:r,shownInstead:n}){(r||n)&&d8.add(t),W(t)?(e.length||o==="textarea")&&(t.scrollTop||t.scrollLeft)&&If.
add(t):"nodeType"in t&&(_f.add(t),h8.observe(t,y6),t.addEventListener("scroll",v6,{capture:!0,passive:!0}))}function Bi(t){
let o=!t.known.includes(Te)||!We.has(document);o&&(We=new h),m8(h8.takeRecords());let e=new kf(t,o);if(o||u8)e.visit(document,
!0);else for(let s of e.stale())e.visit(s,!1);if(Nf.clear(),[Di,u8]=[new w,document.readyState==="loading"],e.room<0)return We=
new h,{document:Te,is_whole:!0};let{nodes:r,appeared:n}=e;return{document:Te,nodes:r,is_whole:o,states:C6(),scrolls:A6(),
appeared:n}}var k6="<h1>Name</h1><form><label>Name <input></label><button>Name</button></form>",N6={role:null,containing:null,css:null,
test_id:null,within:null,anchor:null},I6=["type","click","see"],g8=20;async function b8(){document.body.innerHTML=k6;for(let t of I6)
xt(()=>En({...N6,aim:t,name:"Name",quoted:!0,anchor_name:null,relation:null}));return di({readying:null,pressing:null}),
await mi({whole_frame:!1,afterwards:{most:g8,filled:null,scene_taken:null}}),xt(()=>Bi({known:[],fields:{},most_nodes:g8})),
document.body.replaceChildren(),!0}var _6="a, button, [role^=menuitem], [role=button], [role=option]",M6=1500,P6=3,Mf=new d,Pf=new h,Df=null,D6=t=>t.checkVisibility(
{visibilityProperty:!0});function F6(t,o){let e=u(o,r=>S(r,t));return!!e&&e!==o&&!kt(e)&&U(t).indexOf(e)<=P6}function B6(t){
let o=rt(document,_6).slice(0,M6),e=new d(o.filter(r=>!D6(r)));for(let r of o.filter(n=>Mf.has(n)&&!e.has(n))){let n=[Df,
t].find(s=>s&&F6(s,r));n&&Pf.set(r,n)}for(let r of e)Pf.delete(r);[Mf,Df]=[e,t]}var O8=t=>Pf.get(t)??null;function w8(){
[Mf,Df]=[new d,null]}function x8(){mt(["pointerover"],t=>{let[o]=t.composedPath();t.isTrusted&&W(o)&&xt(()=>B6(o))})}var W6=2,$6=2,H6=3,U6=3,Ff=8,V6=60,G6=1.5,j6=Ao("section","form","table","list","menu","sidebar","frame"),q6=Ao("header",
"footer","sidebar","menu"),z6=Ao("header","footer","sidebar","menu","form","table","list","frame"),Wi=z(t=>p(t).filter(o=>Z(
o)&&y(o)&&it(f(o)))),K6=Rt(()=>g.groupBy(Wi(document.documentElement),Bf)),Bf=t=>gt(It(t)),X6=(t,o)=>!S(t,o)&&!S(o,t)&&!u(
o,F);function Y6(t){let e=U(t,Ff).map(_).findLast(s=>s&&Wi(s).length<=V6),r=u(t,$("row")),n=[...e?[e]:[],...r?io(r):[]];
return[...new d(n.flatMap(Wi))].filter(s=>X6(t,s)&&f(s)!==f(t))}function y8(t){let o=Bf(t);return(K6().get(o)?.length??1)+
(/\p{L}{2}/u.test(o)?0:G6)}var J6=t=>M(t)==="section"&&!!ce(t),Z6=z(t=>ae(t,"row"));function Q6(t,o){let e=g.groupBy(o,n=>{
let s=Z6(n);return s&&io(s).find(i=>S(i,t))});return U(t).filter(n=>e.has(n)&&!J6(n)).slice(0,W6).flatMap(n=>{let s=M(n),
i=s==="item"||s==="card"?s:"row",a=(e.get(n)??[]).sort((l,I)=>y8(l)-y8(I));return[...new d(a.map(Bf))].slice(0,$6).map(l=>m0(
i,l))})}var m0=(t,o)=>[t,o],Wf=t=>gt(tt(t,o=>Bt(o)||D(o))||f(t)),S8=Rt(()=>{let t=Wi(document.documentElement).flatMap(o=>{
let e=u(o,r=>wt(r)||r.matches("legend, caption, summary"))??o;return fo(e)&&!u(e,"td, th")?[e]:[]});return[...new d(t)].
map(o=>({title:o,extent:Wo(o)}))});function E8(t){let o=S8().filter(({title:r,extent:n})=>ro(n,t)&&!S(t,r));return U(t).
flatMap(r=>{let n=M(r),s=j6.has(n)?Lo(r)[0]||L(r,"aria-label"):"",i=n==="frame"?L(r,"title")||L(r,"name"):"",a=o.filter(
({extent:I})=>I.includes(r)).map(I=>Wf(I.title));return[...n&&(s||i)?[m0(n,s||i)]:[],...a.reverse().map(I=>m0("section",
I))]}).slice(0,H6)}function T8(t){let o=oo(t);if(!o)return[];let e=ce(o),r=Lo(o)[0]||L(o,"aria-label")||e&&Wf(e);return[
m0("dialog",""),...r?[m0("dialog",r)]:[]]}function v8(t){return[...new d(U(t).map(M))].flatMap(e=>e&&z6.has(e)?[m0(e,"")]:
[])}function A8(t){let o=v8(t).findLast(([n])=>q6.has(n)),e=S8().find(({title:n})=>S(n,t)),r=e?m0("section",Wf(e.title)):
E8(t)[0];return T8(t).at(-1)??o??r??m0("page","")}function tR(t,o){let e=o.flatMap(r=>{let n=Ai(r,t,"next to");return n?
[{words:gt(f(r)),distance:n}]:[]});return e.sort((r,n)=>r.distance[0]-n.distance[0]||r.distance[1]-n.distance[1]),[...new d(
e.map(({words:r})=>r))].slice(0,U6)}function $f(t){let[o,e]=[u(t,$("cell")),u(t,$("table"))];if(!o||!e||Ie(o))return"";let r=oR(
e).find(n=>_t(c(n),c(o))&&f(n));return r?gt(tt(r,Bt)):""}var oR=z(t=>p(t).filter(Ie));function eR(t){if(!D(t)&&t.localName!==
"iframe"){let e=f(t).split(`
`);return[...ko(t),...e.map(r=>["line",r])]}let o=F(t)&&!Tt(t)?Le(t):null;return ko(t).filter(([e,r])=>e!=="shown"&&!(o&&
r.endsWith(` ${o}`)))}function rR(t){let o=ot(t);if(!o)return null;let e=Y6(Q(o)),r=Go(o).find(n=>n.label.trim()&&!n.matches(
":disabled, :checked"));return{role:M(o)??St(o)??"text",names:eR(o),holders:Q6(o,e),regions:[...T8(o),...E8(o),...v8(o)],
neighbours:tR(o,e),column:$f(o),is_control:dt(o)||o.localName==="option",typable:nt(o)&&!o.readOnly,upload:o.type==="fil\
e",checked:qo(o),option:r?.label??null}}var C8=t=>t.map(rR),Hf=t=>je(t)||U(t,Ff).some(o=>o!==t&&vo(o).includes(t)),nR=t=>D(
t)||wo(t)===t&&!p(t).some(D);function Uf(){let t=at().filter(e=>dt(e)&&q(e)&&xo(e)&&nR(e)&&!Hf(e)),o=new d(t.filter(e=>Q(
e)!==e).map(Q));return t.filter(e=>!o.has(e)&&!Vt(Q(e)))}var L8=()=>Uf().map(et);function $i(t,o){if(!o)throw new E("poi\
ntedAt must be called on an element.");let e=U(o,Ff).find(s=>s!==o&&vo(s).includes(o)),r=u(o,"label")?.control,n=u(o,D)??
(r&&q(r)?r:null);return et(e??n??(o.localName==="iframe"?o:wo(o)??o))}var sR=/^(range|color|date|time|datetime-local|month|week)$/,iR=200,aR=3,cR=12,R8=new w;function Vf(t){return t.matches(
"[type=password], [autocomplete$=-password]")&&R8.add(t),R8.has(t)}function fR(t){let o=ot($i(null,t))??t;if(o.matches("\
a[href], select, textarea")||u(t,ne))return o;let e=rt(document,"select, input:is([type=checkbox], [type=radio], [role=c\
ombobox])"),r=n=>Ae(n)?S(jo(n),t):Q(n)!==n&&S(Q(n),t);return(Ae(o)||!M(o)?e.find(r):null)??o}function lR(t,o){if(t.type===
"file")return"upload";if(t.localName==="select")return Q(t)===t?"list":"dropdown";if(Tt(t))return"toggle";if(sR.test(t.type??
"")||M(t)==="slider"||vo(t).length)return"setting";if(Ae(t))return"dropdown";if(nt(t))return"field";if(dt(t))return"cont\
rol";let{width:e,height:r}=c(o);return Z(o)||!kt(o)&&Math.max(e,r)<iR?"text":"blank"}function uR(t){let o=[];for(let e of U(
t,cR)){let r=[...e.parentElement?.children??[]].filter(i=>i.localName===e.localName),n=r.length>1?`:nth-of-type(${r.indexOf(
e)+1})`:"";o.unshift(/^[a-z][a-z_-]*$/i.test(e.id)?`#${e.id}`:CSS.escape(e.localName)+n);let s=rt(document,o.join(">"));
if(s.length===1&&s[0]===t)return o.join(">")}return null}var pR=t=>U(t,aR+1).slice(1).filter(o=>!dt(t)&&f(t)&&f(o)===f(t));
function dR(t){let{choices:o=[],value:e,text:r}=ke(t);return o.length?o:[e??r??""]}function Hi(t,o,e=null){let n=u(o,i=>st(
i)&&!Ot(i)&&!S(i,e))??u(o,ne),s=O8(t);return{ref:et(t),wrappers:pR(t).map(et),kind:lR(t,o),role:M(t)??"text",words:gt(f(
u(o,ne)??o)),holds:dR(t),checked:ke(t).checked??null,is_password:Vf(t),is_shown:q(t),is_draft:Zr(t),layer:n&&et(n),passwords:rt(
document,"input[type=password]").filter(q).length,selector:uR(t),hovered:s&&et(s)}}var Tn=(t,o)=>Hi(fR(t),t,o);function k8({
point:t,ref:o,in_hand:e}){let r=ot(o);if(o)return r&&Hi(r,r);let n=t?$t(t):pt();return n&&Tn(n,ot(e))}var mR=["Control","Alt","Meta","Shift"],_8=/^(.|Backspace|Delete|Insert|Home|End|ArrowLeft|ArrowRight)$/u,hR=/^([acvxyz]|Backspace|Delete|Insert|Home|End|Arrow.*)$/i,
gR=/^(Control|Alt.*|Meta|Shift|.*Lock|Dead|Process|Unidentified|F5|F11|F12)$/,bR=/^([lnqrtw+=0-9-]|Tab|Page.*|Arrow(Left|Right))$/i,
OR=40,Gf=()=>{},An=0,vn=null,Ui=!1,N8=!1,$0=null,jf=null,Vi=(t,o)=>Gf(Ho({note:{kind:t,touched:o}}));function qf(t){t.stopImmediatePropagation(),
t.type.startsWith("pointer")||t.preventDefault()}var Gi=(t,o={})=>({kind:t,point:[o.clientX??0,o.clientY??0],anchor:null,
button:o.button??0,count:o.detail||1,key:o.key??"",modifiers:mR.filter(e=>o.getModifierState?.(e))});function zf(t){An||
Xf(),An+=1,Gf(Ho({held:t}))}function M8(t){return vn?.kind===t.kind&&vn.key===t.key?(vn=null,_8.test(t.key)||($0=null),w8(),
!0):!1}function wR(t){let[o]=t.composedPath();return!W(o)||!o.clientWidth?!1:o===document.documentElement?t.clientX>=o.clientWidth||
t.clientY>=o.clientHeight:(o.scrollHeight>o.clientHeight||o.scrollWidth>o.clientWidth)&&(t.offsetX>o.clientWidth||t.offsetY>
o.clientHeight)}function xR(t){if(!t.isTrusted)return;let o=t.type==="pointerdown",e=t.pointerType==="mouse"&&t.button<=
2,[r]=t.composedPath();if(M8(Gi(o?"down":"up",t))){Ui=!1;return}o&&(N8=e&&!wR(t)&&!(W(r)&&r.matches(":disabled"))),Ui=N8,
Ui&&qf(t)}function yR(t){if(!t.isTrusted||!Ui||t.type==="click"&&!t.detail||(qf(t),t.type!=="mousedown"&&t.type!=="mouse\
up"))return;let o=$t([t.clientX,t.clientY]),e=o?.getBoundingClientRect(),r=o&&e?[et(o),e.left,e.top]:null;zf({...Gi(t.type===
"mousedown"?"down":"up",t),anchor:r})}function P8({point:t,anchor:o}){let e=o&&ot(o[0]);if(!o||!e?.checkVisibility())return t;
let r=()=>{let{left:s,top:i}=e.getBoundingClientRect();return[t[0]+s-o[1],t[1]+i-o[2]]};return r().some((s,i)=>s!==t[i])&&
!S(e,$t(r()))&&e.scrollIntoView({block:"center",behavior:"instant"}),r()}function Kf({key:t,modifiers:o}){let e=pt(),r=u(
e,nt);return e?.localName==="select"?!0:r?o.includes("Control")||o.includes("Meta")?hR.test(t):_8.test(t)||r.localName!==
"input"&&/^(Enter|Arrow.*|Page.*)$/.test(t):!1}function SR(t){let o=t.ctrlKey||t.metaKey||t.altKey;if(!t.isTrusted||t.isComposing||
gR.test(t.key))return;let[e,r]=[Gi("key",t),pt()],n=xt(()=>Kf(e));if(!(!n&&o&&bR.test(t.key))){if(M8(e)||n&&!An){n&&r&&!r.
matches("input, select")&&D8(r);return}qf(t),zf(e)}}function D8(t){$0?.field!==t&&($0={field:t,told:Ho(xt(()=>Tn(t)).holds)}),
vt.setTimeout(Xf,OR)}function Xf(){if(!$0?.field.isConnected)return;let{field:t,told:o}=$0,e=xt(()=>Tn(t));$0.told=Ho(e.
holds),$0.told!==o&&Vi("edit",e)}function F8(t){let[o]=t.composedPath();!t.isTrusted||!W(o)||(H(o,"input")&&o.type==="fi\
le"?(t.stopImmediatePropagation(),jf=o,t.type==="change"&&zf(Gi("files"))):t.type==="input"&&(Ot(o)&&xt(()=>M(o))?Vi("ed\
it",xt(()=>Hi(o,o))):D8(o)))}function I8(t){if(t.type==="file"&&(Vi("chooser",null),!t.isConnected))for(let o of["input",
"change"])t.addEventListener(o,F8,!0)}function B8(t){return Gf=o=>Reflect.get(window,t)(o),mt(["pointerdown","pointerup"],
xR),mt(["mousedown","mouseup","click","dblclick","auxclick","contextmenu"],yR),mt(["keydown"],SR),mt(["input","change"],
F8),mt(["focusin","click","drop"],o=>{let[e]=o.composedPath();W(e)&&(o.type==="focusin"&&Vf(e),o.type==="click"&&H(e,"in\
put")&&I8(e),o.type==="drop"&&Vi("drop",xt(()=>Tn(e))))}),ut(HTMLInputElement.prototype,"click",(o,e,r)=>(r.isConnected||
I8(r),o())),x8(),!0}function W8(t){return vn=t,!0}function $8(){return Xf(),vn=null,An=Math.max(An-1,0),!0}var ER=t=>new x(
o=>{let e=new FileReader;e.onloadend=()=>o([t.name,String(e.result).split("base64,")[1]??""]),e.readAsDataURL(t)});function H8(t){
let o=[...jf?.files??[]];return x.all(o.map(e=>ER(e.size>t?new File([],e.name):e)))}function U8(){for(let t of["input","\
change"])jf?.dispatchEvent(new v(t,{bubbles:!0}));return!0}function TR(t,o){if(!o.isIn(f(t)))return"hidden";let e=me([t]);return e===null||o.isIn(e)?null:e.includes(en)?"garbled":
_o(t).some(r=>s0(r,t))?"covered":_o(t).every(r=>Pt(Ee(t),r))?"hidden":"cut_off"}function vR(t){return q(t)?lo(Q(t))?"cut\
_off":null:"hidden"}function AR(t,o){return Z(t)&&o.isIn(t.textContent)?u(t,we)?[]:[[Ut(t.textContent),TR(t,o)]]:["aria-\
label","placeholder","title","alt",...Lr(t)?["value"]:[]].map(n=>L(t,n)).filter(n=>n&&o.isIn(n)).map(n=>[n,vR(t)])}function V8({
words:t,within:o}){let e=Gt(t);return(Mo(o)??[]).flatMap(p).flatMap(n=>AR(n,e)).slice(0,40)}var LR=400,G8=$("row"),Yf=z(t=>G8(t)&&f(t).length<=LR&&!p(t).slice(1).some(G8)),RR=t=>D(t)&&t.localName!=="option"&&!xo(
t)&&q(t);function kR(t){let o=u(t,St);return u(t,wt)?"heading":(o&&St(o))??"text"}function Jf(t,o,e,r){let n=u(t,Yf);return{
ref:et(t),kind:o,role:e,text:r,region:A8(t),row:n&&et(n)}}function j8(t,o){let{role:e,name:r,text:n}=ke(t);return Jf(t,o,
e,r||(F(t)?"":n??""))}var Zf=t=>bt(t)||F(t)||!!t.control&&q(t.control);function NR(t){let o=tt(t,Zf);return it(o)&&!Vt(t)?
[Jf(t,"line","row",o)]:[]}var q8=z(()=>new d);function IR(t){let o=kR(t);if(Vt(t)&&o!=="alert"&&o!=="status")return[];let e=u(
t,s=>!Ft(s))??t,n=tt(e,s=>!Ft(s)||Zf(s)).split(`
`).filter(s=>it(s)&&!q8(e).has(s));for(let s of n)q8(e).add(s);return n.map(s=>Jf(t,"line",o,s))}function z8(){let t=new d(
Uf()),o=n=>t.has(n)||D(n)||Zf(n)||Yf(n);function e(n){return t.has(n)?[j8(n,"control")]:RR(n)&&!Vt(Q(n))?[j8(n,"disabled")]:
Yf(n)?y(n)?NR(n):[]:Z(n)&&y(n)&&!u(n,o)?IR(n):[]}let r=[];for(let n of at()){if(r.length>=5e3)break;r.push(...e(n))}return r}var K8=/^[a-z][a-z_-]*$/i;function Qf(t){if(K8.test(t.id))return`#${t.id}`;let o=[...t.parentNode?.children??[]].filter(
s=>s.localName===t.localName),e=[...t.classList].find(s=>K8.test(s)),r=e?`${t.localName}.${e}`:t.localName;return o.filter(
s=>!e||s.classList.contains(e)).length===1?r:`${t.localName}:nth-of-type(${o.indexOf(t)+1})`}function X8(t){let o=t.getRootNode(),
e=Qf(t),r=n=>o.querySelectorAll(e).length===1&&!/^[\w-]+(:|$)/.test(Qf(n));for(let n=t;!r(n)&&n.parentElement&&!kt(n);)n=
n.parentElement,e=`${Qf(n)}>${e}`;return e}function J8([t,o]){let e=ot(t);return e&&(e.hasAttribute(o)?[e.getAttribute(o)??""]:[])}function Z8(t){let o=n=>n.matches(
"a[href], area[href]"),e=p(t).filter(n=>o(n)&&q(n)),r=u(t,o)??(e.length===1?e[0]:null);return r&&[_r(r),r.baseURI]}var _R=t=>[
t,t.closest("optgroup")].some(o=>o&&b(o).display==="none"),Y8=t=>[...t].filter(o=>!o.matches(":disabled, [hidden]")).map(
o=>o.label||o.value);function Q8(t){if(H(t,"select"))return{options:Y8([...t.options].filter(a=>!_R(a))),may_be_more:!1};
if(H(t,"input")&&t.list)return{options:Y8(t.list.options),may_be_more:!1};let o=a=>a.matches(ne)||$("radio","checkbox","\
tab")(a),e=se(t),r=(e.length?e:[t]).flatMap(p),n=r.filter(a=>a!==t&&o(a)&&q(a));if(!n.length)return null;let s=n.filter(
a=>!lo(Q(a))),i=s.length<n.length||r.some(a=>No(a)&&Zt(a));return{options:s.filter(xo).map(lt),may_be_more:i}}function tO(t,o){
let e=r=>uf(r,K(r));return!f(t)||o(t)?[]:p(t).some(e)?Ci(K(t).map(r=>({element:r}))).flatMap(r=>tO(r.element,o)):tt(t,o).
split(`
`)}var tl=$("item","row"),MR=t=>!!St(t)&&!u(t,tl)&&!p(t).some(tl);function oO(t){let o=yo(t),e=o?.flatMap(p).some(tl)?MR:
()=>!1;return o?.flatMap(r=>tO(r,e))??null}var eO=t=>!!u(t,"tfoot");var nO=3,sO=5,ol=$("field","editor","dropdown"),H0=t=>t.form??u(t,"form, [role=form], [role=search]");function iO(t,o,e){
let r=i=>D(i)&&i.localName!=="option"&&!S(t,i)&&q(i)&&(o||!p0(i)),n=p(e),s=n.indexOf(t);return[n.slice(Math.max(0,s-300),
s).filter(r),n.slice(s+1,s+300).filter(r)]}var aO=t=>t===document.body||t.matches("main, header, footer")||de(t);function PR(t){
let o=H0(t);return S(o,t)?o:u(_(t),e=>aO(e)||iO(t,null,e).flat().length>=nO)}function Cn(t,o){let e=o??PR(t),[r,n]=e?iO(
t,o,e):[[],[]],s=Math.min(r.length,Math.max(8/2,8-n.length));return{nearest:[...r.slice(r.length-s),...n.slice(0,8-s)],before:s,
all:r.length+n.length}}var cO=(t,o)=>p(t).some(e=>ol(e)&&!S(o,e)&&q(e));function qi(t){if(!ol(t)||H0(t))return"";for(let o of U(
_(t),sO)){if(cO(o,t))break;let e=ce(o),r=!!u(e,"label"),n=Lo(o)[0]||L(o,"aria-label")||e&&!r&&f(e);if(n)return gt(n)}return""}
function fO(t,o){let e=u(_(o[0]??t),r=>o.every(n=>S(r,n))&&(o.length>=nO||aO(r)||r.localName==="form"));return U(e).filter(
r=>!S(r,t)).length}function lO(t,o){let{nearest:e,before:r,all:n}=Cn(t,o),s=u(t,i=>e.some(a=>S(i,a)));return{before:r,outlying:n===
8,alone:ol(t)&&!!s&&!cO(s,t)}}function uO(t){let o=[...U(t,sO)].flatMap(e=>ht(e,-1));return gt(o.map(Yt).find(it)??"")}function pO(t){if(mr(t))return"";if(!Qo(t).length)return dt(t)?lt(t).replace(/\s+/g," "):"";let o=t.querySelector("legen\
d"),e=o?f(o):lt(t);return e.includes(`
`)?"":e.replace(/\s+/g," ")}function gO(t,o){let e=Qo(t).length?"dropdown":M(t)??"text";if(!o)return{role:e,name:pO(t),marks:Eo(
t)};let r=yi(pO(t),ur(o)),n=qo(t)!==null&&ur(o).includes(r);return{role:e,name:n?"":r,marks:Ub(Eo(t),o,r)}}function DR(t,o){
let e=o.nextElementSibling??o.previousElementSibling;return!e||!p(e).some(r=>M(r)==="link"&&f(r)===f(t))}function FR(t,o){
return t.map(e=>{let r=gO(e,o);return o&&r.role==="link"&&DR(e,o)?{role:"link",marks:r.marks}:r})}function dO(t,o){if(t===
"href")return o?.replace(/[^/]*\d[^/]*/g,"*");let e=o?.replace(/\d{3,}/g,"*");return e&&t!=="value"?un(e):e}function mO(t,o){
let e=n=>n.localName!=="option"&&q(n)&&!S(t,n)&&!S(oe(n),t),r={};for(let[n,s]of Object.entries(Eo(t))){let i=n==="testid"?
G0:[n],a=[];for(let l of o.flatMap(p)){if(a.length>3)break;i.some(I=>l.hasAttribute(I))&&dO(n,Eo(l)[n])===dO(n,s)&&e(l)&&
a.push(l)}a.length&&(r[n]=a)}return r}function BR(t,o=[]){return o.length<=3&&o.every(r=>r.href===t.href&&lt(r))?o.map(r=>({
role:"link",name:lt(r)})):[]}function el(t){let o=H0(t),e=r=>r!==t&&D(r)&&i0(r)===i0(t)&&q(r);return!!o&&D(t)&&!p(o).some(
e)}function WR(t,o){if(!D(t)||!lt(t))return!1;let e=Gt(lt(t));return o.flatMap(p).some(r=>r!==t&&M(r)===M(t)&&!q(r)&&e.is(
lt(r)))}function $R(t){let o=H0(t);if(!o)return null;let e=Eo(o);return e.testid??e.id??e.name??""}function rl(t,o,e){let r=p0(
t),n=e&&ro(o,t)?o[0]:r,s=mO(t,o),i=BR(t,s.href),a=gO(t,n),{nearest:l}=Cn(t,n),I=()=>o[0]===document.documentElement?s:mO(
t,[document.documentElement]),P=!e&&(!n||a.marks.id===t.id)&&Object.keys(a.marks).length>0;return{...a,kind:i0(t),shared:Object.
keys(s).filter(G=>G!=="href"||!i.length),unique:P&&!Object.keys(I()).length,plain:!dt(t),in_row:!e&&!!r,form:$R(t),only:el(
t),dialog:Ti(t),twinned:WR(t,o),tabbed:!!document.querySelector("[role=tab]"),beside:[...FR(l,n),...i],tipped:!!mr(t),apart:fO(
t,l),box:n?"":qi(t)}}function bO([t,o]){let e=ot(t);if(!e)return null;let r=p(e).filter(s=>f(s)===(o??f(e))),n=r.find(s=>Object.
keys(Eo(s)).length&&f(s));return n&&n!==e?et(n):r[0]===e?t:null}function OO({refs:t,within:o,is_row:e}){let r=yo(o)??[document.
documentElement];return t.map(n=>{let s=yo(n);return s&&rl(s.find(i=>Qo(i).length)??s[0],r,e)})}var VR=t=>(D(t)||Z(t))&&!lo(t);function GR(t){if(D(t)&&t.localName!=="option"&&q(t))return ko(t).filter(([n])=>n!=="show\
n").map(([,n])=>[n,M(t)??"text"]);if(!Z(t)||!y(t))return[];let o=u(t,D);return o&&f(o)===f(t)?[]:(t.firstElementChild?[It(
t),tt(t,()=>!0)]:[It(t)]).map(r=>[r,wt(t)?"heading":"text"])}function wO(t){let o=(yo(t)?.flatMap(p)??at()).slice(0,2e4),
e=new g;for(let r of o){if(e.size>=3e3)break;for(let n of VR(r)?GR(r):[])e.set(n.join(),n)}return[...e.values()].filter(
([r])=>r&&r.length<2e3)}var SO=Ao("button","link","tab","menu item","option"),EO=Ao("field","editor","dropdown","slider","checkbox","radio","swi\
tch"),jR=Ao("table","list","form","menu","section","sidebar","header","footer","frame"),TO=/…|\.\.\./,qR=14,zR=7,KR=4,
XR=60,xO=t=>t.matches("input, textarea")&&nt(t)&&t.type!=="password"&&!f1(t)?t.value||L(t,"placeholder"):"",sl=(t,o)=>!u(
t,St)&&o.is(f(t).replace(/\([^)]*\)|\d+$/,""));function YR(t,o){if(!sl(t,o))return!1;let e=U(t,KR).map(s=>p(s).filter(i=>F(
i)&&q(i))),[r,n]=e.find(s=>s.length)??[];return!!r&&!n&&!yt(r).some(f)&&!r.hasAttribute("aria-label")}function JR(t,o,e){
let r=$(e);if(u(t,St))return!1;if(u(t,r)&&(sl(t,o)||fo(t)||e!=="section"))return!0;if(!sl(t,o)&&!fo(t))return!1;let n=i=>{
let a=c(i).top-c(t).bottom;return a>-c(t).height&&a<XR&&_t(c(t),c(i))},s=Wo(t);return at().some(i=>r(i)&&y(i)&&(ro(s,i)||
n(i)))}function nl(t,o,e){if(!e)return!0;if(SO.has(e))return!!wo(t)&&!F(wo(t));if(EO.has(e))return YR(t,o);if(jR.has(e))
return JR(t,o,e);if(e==="dialog")return!!oo(t);if(e==="heading")return!!fo(t)||!!u(t,$("heading"));if(e==="cell"||e==="c\
olumn")return!!u(t,$("cell"));if(!Ht.has(e))return e==="text"||e==="alert"||e==="status";let r=ae(t,e);return!!r&&gf(r,t,
e)}function ZR(t,o){return o==="button"&&t.matches("input[type=file]")||o==="image"&&t.localName==="svg"?!0:(SO.has(o)||
EO.has(o)||o==="heading"||o==="image")&&M(t)===o}function QR(t){let o=L(t,"href")||L(t,"xlink:href"),e=o.startsWith("#")?
Kt(t,o.slice(1)):null;return(e?p(e).filter(n=>n.localName==="text"):[]).map(n=>n.textContent).join(`
`)}function tk(t){return!H(t,"tr")||!t.parentElement?[]:rt(t.parentElement,":scope > tr > [rowspan]").filter(o=>!S(t,o)&&
J(c(o),c(t)))}function yO(t){if(t.localName==="use")return QR(t);if(t.matches(":user-invalid:focus"))return String(Reflect.
get(t,"validationMessage"));let o=L(t,"title");return o&&TO.test(f(t))?o:""}function ok(t,o){if(t.firstElementChild||t.hasAttribute(
"title"))return!1;let e=t.textContent.toLowerCase().split(TO);if(e.length!==2)return!1;let[[r,n],s]=[e.map(a=>a.trim()),
o.toLowerCase()];return r.length+n.length>=(r&&n?zR:qR)&&s.startsWith(r)&&s.endsWith(n)&&y(t)}function vO({words:t,role:o,
within:e}){$n();let r=Mo(e)??[],n=ft=>M(ft)==="row"?[...xh(ft),...tk(ft)]:ft,s=[...new d(r.flatMap(n))],[i,a]=[Gt(t),s.flatMap(
p)],l=a.filter(ft=>i.isIn(xO(ft))&&!At(ft)),I=[...co(i,s),...o?[]:l].filter(ft=>nl(ft,i,o)).map(ft=>u(ft,Lt=>!Ft(Lt)||s.
includes(Lt))??ft),P=a.filter(ft=>ZR(ft,o)&&q(ft)&&!lo(Q(ft))),G=[...new d(I)].slice(0,40).flatMap(ft=>{let Lt=ed(ft,xO),
Yo=Lt.split(`
`).filter(i.isIn);return Yo.length?Yo:[Lt]}),V=a.filter(ft=>i.isIn(yO(ft))&&y(ft)&&nl(ft,i,o)),ct=a.filter(ft=>ok(ft,t)&&
nl(ft,i,o)).map(ft=>`${f(ft)} for ${t}`);return[...G,...ct,...V.map(yO),...P.flatMap(sd).filter(i.isIn)]}var Rn=Date,AO=Date.now,h0=null;function Ln(){if(!h0?.start)return AO()+(h0?.ahead??0);let t=h0.since===null?0:AO()-h0.since;
return Math.round(Rn.parse(h0.start)+t+h0.ahead)}function ek(){ut(Rn,"now",Ln),window.Date=Rn.prototype.constructor=new A(
Rn,{construct:(o,e,r)=>Reflect.construct(o,e.length?e:[Ln()],r),apply:()=>String(new Rn(Ln()))});let t=Intl.DateTimeFormat.
prototype;Ph(t,"format",o=>e=>o(e??Ln())),ut(t,"formatToParts",(o,e)=>(e[0]??=Ln(),o()))}function CO([t,o]){return h0||ek(),
h0=t,o&&lb(o),!0}var nk=4,LO=new w,RO=new w;function kO(t){if(!(B.loading||!go()))for(let o of t){let[e,r]=o.type==="attributes"?[[o.target],
RO]:[[...o.addedNodes],LO];for(let n of e.filter(W))r.add(n),B.touched.size<200&&B.touched.add(n)}}function U0(t){let[o]=(t.
innerText??"").trim().split(/[\n\t]/),e=!B.before?.has(o);return!!u(t,r=>LO.has(r)||RO.has(r)&&(e||st(r)))}function il(t){
if(Vt(Q(t)))return Do();let o=null;for(let e=ns(t);e&&!S(e,t);e=_(e))(st(e)||m(e).position==="sticky")&&(o=e);return o}function NO(){
let t=[...B.touched].filter(o=>o.isConnected&&y(o)).flatMap(o=>p(o).slice(0,nk)).filter(o=>(To(o)==="menu"||st(o))&&y(o)).
find(o=>p(o).some(dt)&&!de(o));return t?et(t):null}function IO(t){if(!B.filled||Vt(Q(t)))return!1;let o=il(t);return!!o&&
U0(o)}var sk=`nav, header, footer, aside, label, legend, th, [role=navigation], [role=banner], ${Dt.furniture}`,ik=3;function ak(t){
let o=t;for(let r of U(_(t),ik)){if(p(r).some(n=>n!==t&&D(n)))break;o=r}let e=`${L(t,"aria-describedby")} ${L(t,"aria-er\
rormessage")}`.split(/\s+/);return[o,...e.flatMap(r=>Kt(t,r)??[])]}function ck(t){return u(t,St)?!1:!!(t.closest("h1")&&
document.querySelector("form[method=post i]")||u(t,sk)||u(t,D))}var _O=t=>B.before&&![...B.before].some(o=>ao(o).includes(
ao(t))),fk=t=>[...t.childNodes,t,u(t,St)].some(o=>o&&B.rewritten.has(o));function MO(t){let o=Rc().filter(e=>!B.invalid.
has(e)).flatMap(ak);return t.flatMap(e=>yo(e)??[]).flatMap(e=>(It(e)||lt(e)).split(`
`).map(r=>({element:e,line:r}))).slice(0,40).map(({element:e,line:r})=>{let[n=e]=co(Gt(r),[e]);return{line:r,new:_O(r),furniture:ck(
n),by_invalid_field:ro(o,n),old_message:_O(r)===!1&&!!u(n,St)&&!fk(n)}})}var lk=["before","after","marker"],al={text:`
`},cl=[],PO=t=>cl[t];function DO(){let t=[],o=[],e=r=>{let n=m(r);if(n.display==="none")return;let s=!Ft(r);s&&t.push(al);
for(let i of uk(r))o.push(al,i);for(let i of r.matches("textarea, select")?[]:Jo(r))W(i)?e(i):eo(i)&&n.visibility==="vis\
ible"&&t.push({text:i.data,node:i});s&&t.push(al)};return document.documentElement&&e(document.documentElement),cl=[...t,
...o],cl.map(r=>r.text)}function uk(t){let o=lk.map(e=>({text:dk(t,e),element:t,pseudo:e}));return[...pk(t).map(e=>({text:e,
element:t})),...o.filter(({text:e})=>e)]}function pk(t){return H(t,"select")?Go(t).map(o=>o.label):H(t,"img")?t.naturalWidth?
[]:[t.alt||t.title]:t.matches("input, textarea")?[t.value,t.placeholder,t.alt,...e0(t)].flatMap(o=>o||[]):[]}function dk(t,o){
if(o==="marker"&&m(t).display!=="list-item")return"";let e=o==="marker"?z0(m(t).listStyleType,t):"";return z0(b(t,`::${o}`).
content,t)+e}var hk="data-cuelog-mask",FO="#444",zi=2,gk=["color: transparent","-webkit-text-fill-color: transparent","-webkit-text-s\
troke: 0","text-shadow: none",`background: ${FO}`,"transition: none"],Ki=[];async function BO({parts:t,fields:o}){Ki.splice(
0).forEach(s=>s());let e=o.flatMap(s=>[...ot(s)?.getClientRects()??[]]);for(let[s,i,a]of t){let{node:l,element:I,pseudo:P}=PO(
s);I&&P?yk(I,P):I?e.push(...I.getClientRects()):l&&e.push(...bk(l,i,a))}let r=e.filter(s=>s.width&&s.height).map(Ok),n=!r.
length||wk(r);return Xs(),Ki.length&&window!==top&&await xk(),n?r:null}function bk(t,o,e){let r=document.createRange();return r.
setStart(t,Math.min(o,t.length)),r.setEnd(t,Math.min(e,t.length)),r.getClientRects()}var Ok=({x:t,y:o,width:e,height:r})=>[
Math.floor(t)-zi,Math.floor(o)-zi,Math.ceil(e)+2*zi+1,Math.ceil(r)+2*zi+1];function wk(t){let o=()=>document.createElementNS(
"http://www.w3.org/1999/xhtml","div"),e=o();e.style.cssText="all: initial !important; position: absolute !important";let r=e.
attachShadow({mode:"closed"});return document.documentElement.append(e),Ki.push(()=>e.remove()),t.every(([n,s,i,a])=>{let l=r.
appendChild(o());return l.style.cssText=`all: initial; position: fixed; background: ${FO};
      zoom: ${1/(e.currentCSSZoom??1)}; left: ${n}px; top: ${s}px; width: ${i}px; height: ${a}px`,l.popover="manual",l.showPopover(),
l.getBoundingClientRect().width>0})}var xk=()=>new x(t=>{vt.requestAnimationFrame(()=>vt.requestAnimationFrame(t)),vt.setTimeout(
t,500)});function yk(t,o){let e=t.getRootNode(),r=`${hk}-${o}`,n=new CSSStyleSheet,s=gk.map(i=>`${i} !important`).join("\
;");n.replaceSync(`@layer { [${r}]::${o} { ${s} } }`),e.adoptedStyleSheets=[...e.adoptedStyleSheets,n],t.setAttribute(r,
""),Ki.push(()=>{t.removeAttribute(r),e.adoptedStyleSheets=e.adoptedStyleSheets.filter(i=>i!==n)})}var fl=12,Sk=`all: initial; position: fixed; pointer-events: none; padding: 0 1px; opacity: 0.85;
  font: bold ${fl}px/1 sans-serif; color: white; background: #c2185b`,br=null,WO=()=>document.createElementNS("http://ww\
w.w3.org/1999/xhtml","div");function $O(t){br?.remove(),br=null;let o=t.flatMap(([e,r])=>{let n=ot(e),s=n&&c(Q(n));return s&&
s.bottom>0&&s.right>0?{box:s,number:r}:[]});if(o.length&&document.body){br=WO(),br.style.cssText="all: initial !importan\
t; position: absolute !important";let e=br.attachShadow({mode:"closed"});document.documentElement.append(br);for(let{box:r,
number:n}of o){let s=e.appendChild(WO());s.textContent=String(n),s.style.cssText=`${Sk}; left: ${Math.max(r.left-fl/2,0)}\
px; top: ${Math.max(r.top-fl/2,0)}px`,s.popover="manual",s.showPopover()}}return Xs(),!0}function HO(t){let o=ns(t);return o&&(gt(f(o))||`<${o.localName}>`)}function UO(){let t=Do();return t&&(gt(f(t))||"an ov\
erlay")}function VO(t,o){if(!o)throw new E("frameStanding must be called on a frame's element.");return!y(o)||t&&!ro(yo(
t)??[],o)||lo(o)?null:on(o)?"covered":Vt(o)?"behind":"in front"}var Ek=20,Tk=500,vk=t=>H(t,"iframe")&&/^https?:/.test(t.src)&&t.contentDocument?.URL==="about:blank"&&!t.contentDocument.
body?.firstChild&&y(t)&&Math.min(c(t).width,c(t).height)>=Ek,Ak=t=>Lh(t)&&!u(t,"tr, li, a, button, [role=row]")&&t.getAnimations(
{subtree:!0}).some(Cc),ll=t=>y(t)&&!lo(t)&&to(c(t),no());function ul(){let o=["loading","please wait","signing","logging"].
flatMap(r=>co(Gt(r),[document.body])).find(r=>Vn.test(It(r))&&Jn.test(It(r))&&ll(r));return o?`"${It(o)}"`:document.getAnimations().
length>0&&at().some(r=>Ak(r)&&ll(r))?"a spinner":rt(document,"[aria-busy=true], [class*=skeleton i]").some(Ck)?"a placeh\
older":null}var Ck=t=>(t.ariaBusy==="true"||X(t,Y.skeleton))&&!f(t)&&!t.matches("img, :has(img, canvas, svg)")&&!u(t,D)&&
ll(t);function Lk(){let t=rt(document,"h1, h2").find(o=>Uu.test(f(o))&&y(o));return t&&!oo(t)&&f(document.body).length<Tk?
f(t):null}var Rk=()=>document.readyState!=="loading"&&!!document.body&&(!!document.body.innerText.trim()||at().some(t=>M(
t)&&y(t)));function GO(){if(!Rk())return{has_content:!1};let t=gr(["password field","log-in button"]);return{has_content:!0,
unloaded_frame:at().find(vk)?.src??null,loading_sign:ul(),crash_title:Lk(),is_log_in:t.includes("password field"),offers_log_in:t.
length>0}}var kk=300,Nk=56,Ik=24;function _k(t,o){let e=p(t);if(e.some(a=>F(a)&&q(a)))return!1;let r=o.map(a=>lt(a).replace(/^[^\p{L}]+|[^\p{L}]+$/gu,
""));if(r.some(a=>Cu.test(a))||e.some(a=>X(a,Y.tour)))return!0;let n=o[r.findIndex(a=>Lu.test(a))];if(!n)return!1;let s=`${lt(
t)} ${f(t)}`,i=r.some(a=>qn.test(a));return Wu.test(s)||$u.test(s)&&(i||Mk(u(n,st)))}function Mk(t){if(!t)return!1;let o=c(
t);return o.height<Nt.innerHeight()/2&&Math.abs(Et(o)[0]-Nt.innerWidth()/2)>Ik}var Pk=(t,o)=>c(t).top-c(o).top<Nk&&(t.matches(
"[aria-expanded=true]:not([aria-haspopup])")||Ru.test(lt(t))||X(t,Y.minimise));function Dk(t,o){let e=xn(t)||X(t,Y.closeOrDismiss),
r=e?"":So(t).find(([,i])=>it(i))?.[1],n=Pk(t,o),s=r||lt(t)||(e?"close":"")||(n?"minimise":"");return{ref:et(t),control:{
role:M(t)??"text",name:s},declared:n}}function Fk(t){if(f(t)||p(t).some(e=>M(e)==="frame"||dt(e)))return t;let o=[...ht(
t,1),...ht(t,-1)].filter(W).filter(e=>st(e)&&S(e,Zo(e))&&p(e).some(dt));return o.length===1?o[0]:t}function pl(t){let o=Fk(
t),e=f(o),r=e.slice(0,kk),n=Xn.test(`${mo(o)} ${e}`),s=a=>y(a)&&f(a)&&(ar(a)||M(a)==="alert"),i=p(o).filter(a=>dt(a)&&!F(
a)&&y(a)&&xo(a)&&!Eo(a).href).slice(0,12);return{ref:et(o),title:ff(o)||gt(e),raised:U0(t)||U0(o),alarming:!n&&(Ye.test(
r)||Vu.test(r)||p(o).some(s)),about_cookies:n,tour:_k(o,i),controls:i.map(a=>Dk(a,o))}}var jO=()=>document.body&&pl(document.
body);var KO=48,Wk=5,$k=4,dl="circle, ellipse, rect, polygon",XO="[tabindex]:not([tabindex^='-'])",Hk=/^(none|rgba\(.*, 0\))$/;
function YO(t,o){let e=ke(t);return e.value&&(t.type==="password"||o.has(t))?{...e,value:"[hidden]",text:""}:e}function JO(t){
let o=ko(t).flatMap(([e,r])=>e==="hint"&&r.trim()?r.trim():[]);return o.length?[`markup: ${[...new d(o)].slice(-$k).join(
" ")}`]:[]}function ZO(t){let o=t.matches(dl)?m(t).fill:m(t).backgroundColor;return Hk.test(o)?[]:[o]}function Uk(t,o){let e=YO(
t,o),r=ko(t).find(([l])=>l!=="hint"&&l!=="shown")?.[1]??"",n=Go(t).map(l=>l.label),s=[...n.slice(0,30),...n[30]?["\u2026"]:
[]],i=[.../\p{L}/u.test(r)?[]:JO(t),...r||D(t)?[]:ZO(t),...t.matches("input")&&M(t)==="field"&&t.type!=="text"?[L(t,"typ\
e")]:[],...n.length?[`options: ${s.join(" | ")}`]:[]];return{element:{...e,role:M(t)??"button",name:r||(F(t)?"":f(t))},is_control:!0,
is_password:t.type==="password",notes:i}}function Vk(t){let o=lt(t).trim()||L(t,"title").trim(),{width:e,height:r}=c(t),
s=[...t.matches(dl)?[t.localName]:[],...JO(t),...ZO(t),`${Math.round(e)}\xD7${Math.round(r)}`];return{element:{role:Math.
max(e,r)>KO?"image":"icon",name:o},notes:[...o?[]:s,...t.matches(XO)?["takes keys"]:[]]}}function Gk(t,o){let e=u(t,wt)?
"heading":"text",r=[...dt(t)||oi(t)?["clickable"]:[],...Zt(t)?["scrolls"]:[]];return{element:{role:e,text:o},notes:r}}var QO=t=>dt(
t)&&q(t)&&(D(t)||!(f(t).includes(`
`)||p(t).some(D)));function jk(t){let{width:o,height:e}=c(t);if(Math.min(o,e)<=Wk||!y(t))return!1;if(t.localName==="svg")
return Math.max(o,e)<=KO||M(t)==="image";if(M(t)==="image"||t.matches(`canvas, ${dl}`))return!0;if(f(t)||K(t).length||Ot(
t))return!1;let{backgroundImage:r,content:n}=m(t),s=oi(t)||t.matches(XO);return Bt(t)||s||`${r}${n}`.includes("url(")}var tw=t=>!Ft(
t)||Ot(t)||$("button","dropdown")(t),zO=t=>t.localName==="label"&&!!t.control&&q(t.control),qk=(t,{told:o})=>zO(t)||o&&(!tw(
t)||!!u(t,zO)),zk=t=>(Z(t)&&!!f(t)||M(t)==="cell"&&!K(t).length)&&y(t);function Kk(t){let o=u(t,$("cell"));return o&&f(o)===
f(t)&&!oi(t)?o:t}var Xk=t=>M(t)==="row"&&!p(t).slice(1).some($("row")),Yk=t=>p(t).filter(o=>(o===t||D(o))&&QO(o)&&!Hf(o));
function Jk(t,o){let[e,r]=[c(Q(t??o)),c(Q(o))];return e.right<=r.left+1&&e.height<2*r.height&&J(e,r)}function Zk(t){let o=[],
e=(n,s,{line:i})=>{let a=o.at(-1),I={line:a&&!a.in_row&&Jk(ot(a.ref),n)?a.line:o.length},P=i===null?I:{line:i,in_row:!0,
column:$f(n)};o.push({...s,...P,ref:et(n)})},r=(n,s)=>{if(!(o.length>=1e4))if(QO(n)||At(n))for(let i of Yk(n))e(i,Uk(i,t),
s);else if(jk(n))e(n,Vk(n),s);else{let i=qk(n,s),a={line:Xk(n)?o.length:s.line,told:i||zk(n)};a.told&&!i&&e(Kk(n),Gk(n,tt(
n,tw)),s);for(let l of K(n))r(l,a)}};return r(Do()??document.body??document.documentElement,{line:null,told:!1}),o}function Qk(t){
let o=r=>{let{value:n,choices:s=[]}=YO(r,t);return s.join(", ")||(n??"")},e=at().filter(r=>(D(r)||M(r)==="image")&&q(r)).
flatMap(r=>[...So(r).map(([,n])=>n),F(r)?o(r):""]);return[f(document.documentElement),...new d(e)].join(`
`)}function ow(t){let o=new d(t.map(ot));return[Zk(o),Qk(o)]}var oN=8,hl=t=>at().filter(o=>t(o)&&y(o)),ew=t=>Lo(t)[0]||L(t,"aria-label")||gt(f(ce(t)??t));function eN(t){let o=e=>p(t).
filter(r=>e(r)&&q(r)).slice(0,20).map(lt).filter(Boolean);return{name:L(t,"aria-label")||(ce(t)?ew(t):""),fields:o(F),buttons:o(
bt)}}function rw(){let t=gr([...Sn.keys(),"dialog"]),o=l=>St(l)==="alert"&&!X(l,Y.goodNews)||t.includes("password field")&&
c0(l),e=hl(l=>o(l)&&f(l)),r=e.filter(l=>!e.some(I=>I!==l&&S(l,I))),n=f(document.documentElement).split(`
`),i=n.length<=oN&&!t.includes("password field")?n.filter(l=>Gu.test(l)):[],a=hl(l=>l.localName==="form");return{headings:hl(
wt).slice(0,5).map(f),forms:a.slice(0,5).map(eN),dialogs:Po().map(ew),errors:[...new d([...r.map(f),...i])].slice(0,5),offers:t,
is_loading:!!document.body&&!!ul()}}var sN="\0",iN=$("checkbox","switch"),gl=t=>new RegExp(`^${t.split("*").map(sf).join(".*")}$`,"s");function nw({marks:t={},
name:o="",kind:e,only:r,box:n}){let s=Object.entries(t).map(([G,V])=>({key:G,pattern:gl(un(V))})),i=o.replaceAll("*"," ").
trim(),a=i?Gt(i):null,l=G=>s.some(({key:V,pattern:ct})=>ct.test(un(Eo(G)[V]??sN))),I=G=>D(G)&&i0(G)===e&&(r&&el(G)||n&&gl(
n).test(qi(G))),P=G=>!a||G.localName==="option"?!1:(F(G)||G.attributes.length||a.hasWords(G.textContent))&&dt(G)&&a.hasWords(
lt(G));return G=>l(G)||(r||n)&&I(G)||P(G)}function sw({role:t,name:o="",marks:e={},beside:r=[]},n,s){let i=new d(r.map(P=>ao(
P.name??"")).filter(Boolean)),a=e.href?gl(`${e.href.replace(/\/*([?#].*)?$/,"")}/*?*`):null,l=P=>i.has(ao(lt(P))),I=P=>(M(
P)===t||iN(P)&&(t==="checkbox"||t==="switch"))&&(F(P)||a?.test(Eo(P).href??"")||ao(f(P))[0]===ao(o)[0]);return n.filter(
P=>I(P)&&q(P)&&(s||!p0(P))&&!l(P)).slice(0,100).map(P=>({element:P,shared:Cn(P,s).nearest.filter(l).length})).filter(({shared:P})=>P||
!i.size).sort((P,G)=>G.shared-P.shared).slice(0,4).map(({element:P})=>P)}function iw({role:t,kind:o,name:e="",marks:r={}}){
let n=[o,e,...Object.values(r)].join(" "),s=t==="field"||t==="dropdown",i=[...Kn.test(n)?[zn]:[],...Mr.test(n)?[Nu]:[]],
a=l=>i.some(I=>I.test(l.trim()));return l=>s&&i.length>0&&dt(l)&&ko(l).some(([,I])=>a(I))}function aw(t,o){let e=H0(t),r=(o?.
beside??[]).filter(({role:s})=>s!=="button").flatMap(({marks:s})=>s?.name??[]);if(!e||!r.length)return!1;let n=new d(p(e).
filter(F).filter(q).map(s=>Eo(s).name));return r.every(s=>n.has(s))}var Yi=t=>(dt(t)||t.hasAttribute("aria-expanded"))&&!F(t)&&i0(t)!=="submit"&&!/^[^#]/.test(Ic(t))&&!t.matches("[aria-has\
popup=dialog], [aria-haspopup=listbox], [aria-expanded=true], [aria-selected=true]")&&y(t)&&xo(t),bl=t=>t.matches("detai\
ls:not([open]) > summary, [aria-expanded=false], [aria-haspopup], [role=tab], [popovertarget]")||bt(t)&&Iu.test(lt(t)),cw=t=>[
...t.attributes].filter(({name:o})=>/^data-(?!test|state)/.test(o)).map(({value:o})=>o);function aN(t){let o=t.flatMap(s=>[
s.id,...cw(s)]),e=new d(o.filter(s=>s&&!/^(true|false)$/.test(s))),r=new d(t.flatMap(s=>L(s,"aria-labelledby").split(" ")).
filter(Boolean)),n=s=>r.has(s.id)||[...["aria-controls","aria-owns","popovertarget","href"].map(i=>L(s,i)),...cw(s)].flatMap(
i=>i.split(" ")).some(i=>e.has(i.replace(/^#/,"")));return at().filter(s=>s.attributes.length&&n(s)&&Yi(s))}function cN(t,o){
let e=K(o).filter(i=>Jt(i)===Jt(t)&&To(i)===To(t)),r=p(_(o)??o).filter(i=>M(i)==="tab"&&y(i));if(r.length>1&&r.length===
e.length)return r[e.indexOf(t)];let n=ht(t,-1).find(W),s=n?p(n).filter(i=>dt(i)&&y(i)):[];return s.length===1?s[0]:null}
function fw(t){let o=[],e=t;for(;e&&!y(e);e=_(e))o.push(e);let r=o.at(-1);if(!r||!e||o.some(i=>M(i)==="dialog"||X(i,Y.dialog)))
return null;if(e.matches("details:not([open])"))return e.querySelector(":scope > summary");if(r===t)return null;let n=aN(
o.slice(1));if(n.length===1)return n[0];let s=cN(r,e);return s&&Yi(s)?s:null}function lw(t){let o=Qo(t)[0]??t;if(!o.matches("input[type=radio]"))return t;let e=o.form??o.getRootNode(),r=rt(e,"input\
[type=radio]").filter(i=>i.name===o.name),n=u(o,i=>r.every(a=>S(i,a)));return[u(n,"fieldset, [role=radiogroup]"),n].find(
i=>i&&Qo(i).length)??o}var fN=t=>t.matches("a, button")&&!lt(t)&&p(t).every(o=>o.matches("a, button, span")&&!lN(o));function lN(t){
let{backgroundImage:o,maskImage:e}=m(t),r=["::before","::after"].map(n=>b(t,n).content);return[o,e,...r].some(n=>n!=="no\
ne")}function Ji({query:t,scope:o},e){let r=oo(e);return{ref:et(e),control:rl(e,o,t.is_row),uninvited:!!r&&!U0(r),blank:fN(
e),with_old_fields:aw(e,t.recorded)}}var uw=(t,o)=>({...Ji(t,o),declared:bl(o)||o.hasAttribute("aria-controls")});function uN(t){
let o=t.query.described,e=ot(o);return o&&e?[{...Ji(t,e),ref:o,described:!0}]:[]}function pN(t){let{recorded:o,chooses:e,
described:r,is_row:n}=t.query;if(!o)return[];let s=t.inside.filter(nw(o)).filter(P=>P.type!=="hidden"),i=[...new d(e?s.map(
lw):s)].filter(P=>P!==ot(r)).filter(P=>dt(P)||o.plain||Qo(P).length||Se(P));if(i.length>12)return[];let a=n?t.scope[0]:null,
l=sw(o,t.inside,a).filter(P=>P!==ot(r)),I=P=>{let G=o.plain?uO(P):"";if(q(P))return[{...Ji(t,P),place:lO(P,a),label:G}];
let V=fw(P);return V?[{...Ji(t,P),opener:uw(t,V)}]:[]};return[...new d([...i,...e?l.map(lw):l])].flatMap(I)}function dN(t){
let{recorded:o,scope_name:e,is_row:r}=t.query;if(!o&&!e)return[];let n=Gt(e??""),s=o?iw(o):()=>!1;return t.inside.filter(
i=>(D(i)&&bl(i)||s(i))&&Yi(i)).filter(i=>(r||!p0(i))&&!Vt(i)).filter(i=>o||n.is(lt(i))).slice(0,12).map(i=>({...uw(t,i),
described:!o||!!s(i)}))}function mN({covered:t,minds_dialog:o}){let e=ot(t);if(e)return il(e);if(t)return Do();let r=o?Do():
null;return r&&!U0(r)?r:null}function pw(t){let o=Mo(t.within);if(!o)return null;let e=[...o,...yo(t.also)??[]],r={query:t,
scope:o,inside:[...new d(e.flatMap(p))]},n=[...uN(r),...pN(r)],s=dN(r),i=mN(t);return{leads:n,openers:s,overlay:i&&pl(i)}}var po=t=>o=>{let e=ot(o);return e&&t(e)},Ol={gather:En,inspect:ir,sights:wO,behind:po(t=>Vt(Q(t))),cover:po(HO),offsetBesideLink:po(
mp),modal:UO,frameStanding:VO,isFrameAt:bp,scrollOn:Sb,scrollBack:t=>yb(ot(t)),namelessIcons(t){return B.readsTooltips=!0,
n1(t)},virtualLists:Ab,scrollList:Cb,drawnRows:po(Lb),wideGrids:Rb,scrollAcross:kb,isDrawnAcross:po(xb),readTooltip:s1,controls:L8,
contents:z8,pointedAt:$i,surroundings:C8,gatherEach:t=>t.map(En),concealments:V8,selector:po(X8),record:B8,touched:k8,isTyping:Kf,
pointOf:P8,letPass:W8,settleInput:$8,heldFiles:H8,releaseFiles:U8,portray:OO,holderOfValue:bO,survey:pw,framedOverlay:jO,
revealed:NO,underPicker:po(IO),leaveField:om,animationsEnd:Ap,warmUp:b8,begin:di,poll:mi,ending:Ys,mute:vg,giveAgain:Qg,
setClock:CO,expander:po(t=>et(ip(t))),hasFocus:po(rm),keyUp:po(Es),choose:Qd,owner:po(t=>{let o=t.closest("select");return o&&
et(o)}),opening:po(Nb),popup:po(Ib),endOpening:po(Jd),leavePopup:po(em),showsChoice:po(Mb),optionState:_b,scrollPopup:Pb,
scrollScreens:Tb,isScrollUndone:vb,arrangement:lm,holderApart:um,zoneState:dm,placesInList:pm,rememberFilled:Qs,lostSteps:Mc,
showsMore:zh,showsFiles:qh,uploaded:()=>B.upload&&e0(B.upload),title:()=>document.title,attributeOf:J8,linkOf:po(Z8),offerOf:po(
Q8),linesInOrder:oO,isFooterRow:po(eO),outlook:GO,traces:vO,offers:gr,summarise:rw,excerpts:MO,vanished:Vh,snapshot:ow,drawNumbers:$O,
scene:ui,shownAmong:Wg,writings:DO,mask:BO,domChanges:Bi,reference:(t,o)=>o?et(o):null};var ON=["log","info","debug","warn","trace","dir","table","error"],dw=O.now.bind(O),wN=console.warn.bind(console),wl=0;function xN(){
wN(`cuelog left out ${wl} lines, since the page logs too fast.`),wl=0}function mw(t){let o=t,e=dw();return()=>{let r=dw();
return o=Math.min(t,o+(r-e)*t/1e4),e=r,o<1?!1:(o-=1,!0)}}var hw=()=>({mayLookUp:mw(500),mayCall:mw(50)});function yN(t,{
mayLookUp:o,mayCall:e}){let r=console[t],n=new A(r,{apply(s,i,a){e()?Reflect.apply(s,i,a):wl++||vt.setTimeout(xN,1e3)}});
Object.defineProperty(console,t,{configurable:!0,enumerable:!0,get:()=>o()?r:n,set(s){Object.defineProperty(this,t,{value:s,
configurable:!0,enumerable:!0,writable:!0})}})}function gw(){let t=hw();for(let o of ON)yN(o,o==="error"?hw():t)}var SN=/^(pointerdown|mousedown|focus|focusin)$/,bw="svg, img, canvas, video, input, button, a, [role]",Zi=new w,Ow=new h;
function EN(t){if(!W(t)||t.textContent.trim()||t.matches(bw)||t.querySelector(bw))return;(t.isConnected&&b(t).position===
"absolute"||t.parentNode&&Zi.has(t.parentNode))&&Zi.add(t)}function TN({attributeName:t,oldValue:o},e){if(!t||t.startsWith(
"aria-"))return!1;let r=Ow.get(e)??new g;return SN.test(D0())?(Ow.set(e,r.has(t)?r:r.set(t,o)),!0):r.get(t)===e.getAttribute(
t)}function ww(t){let{type:o,target:e,addedNodes:r,removedNodes:n}=t,s=B.press?.parts.at(-1);return Zi.has(e)&&o==="attr\
ibutes"?!0:o==="attributes"?e===s&&s.matches("button, [role=button]")&&TN(t,s):o!=="childList"?!1:(s&&W(e)&&S(s,e)&&r.forEach(
EN),[...r,...n].every(i=>Zi.has(i)))}var vN="select, input:is([type=file], [type=color]), a[download], a[href^='mailto:'], a[href^='tel:']",AN="textarea, sel\
ect, input:not([type=submit], [type=button], [type=image], [type=reset])";function CN(){let{type:t,target:o}=window.event??
{};return t==="change"?o===B.typedIn&&o!==pt():t==="blur"||t==="focusout"}function LN(t){let o=B.press?.parts[0];if(!o||
!window.event.buttons)return!1;let e=new d(t.flatMap(r=>[...r.addedNodes]));return t.some(({target:r,removedNodes:n})=>[
...n].some(s=>e.has(s)&&(s.contains(o)||r.contains(o))))}var RN=({attributeName:t,target:o})=>t==="aria-expanded"&&W(o)&&
!!B.press?.parts.includes(o)&&o.matches("[aria-haspopup][aria-expanded=true]:hover");function kN(t){Tp(t),ql(t),ig(t),$c(
t.flatMap(n=>n.type==="childList"?[...n.addedNodes]:[n.target])),kO(t);for(let{type:n,target:s,addedNodes:i}of t)for(let a of n===
"childList"?i:[s])B.rewritten.add(a);let e=/^drag/.test(D0())&&t.every(n=>n.type==="attributes")||t.filter(ww).length===
t.length;(!(hn()&&!LN(t)||CN()||e)||t.some(n=>n.attributeName==="aria-expanded"))&&Xo("dom"),t.some(RN)&&Xo("dom",{action:B,
depth:0})}function Or(t,o,e){for(let r of e)ut(o,r,n=>(Xo(t),n()))}function kn(t,o,e){zs(o,e,(r,n,s)=>{s()!==n&&Xo(t)})}
function NN(){for(let t of["stepUp","stepDown"])ut(HTMLInputElement.prototype,t,(o,e,r)=>{let n=r.value;o(),r.value!==n&&
Xo("field")})}function IN(){NN(),Or("storage",Storage.prototype,["setItem","removeItem","clear"]),Or("storage",window.IDBObjectStore?.
prototype,["put","add","delete","clear"]),kn("storage",Document.prototype,"cookie"),Or("navigation",History.prototype,["\
pushState","replaceState","back","forward","go"]),Or("view",CanvasRenderingContext2D.prototype,["clearRect","fillRect","\
drawImage","stroke","fill"]),Or("view",window,["print"]),Or("tab",window,["open"]),kn("field",HTMLInputElement.prototype,
"value"),kn("field",HTMLInputElement.prototype,"checked"),kn("field",HTMLTextAreaElement.prototype,"value"),kn("field",HTMLSelectElement.
prototype,"value")}function _N(){mt(["input","reset","invalid"],()=>Xo("field")),mt(["input"],t=>{let[o]=t.composedPath();
W(o)&&o.type==="file"&&(B.upload=o)}),mt(["invalid"],()=>{B.blocked=!0}),mt(["toggle","play","pause","copy","cut","fulls\
creenchange"],()=>Xo("view")),mt(["hashchange","popstate"],()=>{(location.hash||B.hash||!location.href.endsWith("#"))&&Xo(
"navigation")}),mt(["beforeunload"],()=>{B.leaving=!0}),mt(["click"],t=>{let[o]=t.composedPath();W(o)&&o.matches(vN)&&Xo(
"view"),W(o)&&o.closest("a[href='#']")||(B.view=Js(!1))}),mt(["keydown"],()=>{B.view??=Js(!0)}),mt(["focusin"],t=>{let[o]=t.
composedPath();W(o)&&(o.isContentEditable||o.matches(AN))&&Xo("focus")})}function xw(){$h(kN),IN(),_N()}var PN=/^(Script error\.?$|ResizeObserver loop|AbortError)/,yw=new d,xl=!1;function Sw(t,o){PN.test(t)||!go()||B.loading||
xl||B.errors.length<5&&B.errors.push({message:t,rejection:o})}function Ew(){mt(["beforeunload","pagehide"],()=>{xl=!0,vt.
setTimeout(()=>xl=!1,0)}),ze("error",t=>{t instanceof ErrorEvent&&Sw(t.message,!1)}),ze("unhandledrejection",t=>{let o=t.
reason instanceof E?String(t.reason):"A promise was rejected.";B.loading||B.settled?yw.add(o):yw.has(o)||Sw(o,!0)})}function Tw(){for(let t of["getContext","transferControlToOffscreen"])ut(HTMLCanvasElement.prototype,t,(o,[e],r)=>{let n=o();
return n&&e!=="2d"&&sc.add(r),n});ut(HTMLElement.prototype,"attachInternals",(t,o,e)=>{let r=t();return Er.set(e,r),r});
for(let t of[HTMLFormElement,HTMLInputElement,HTMLSelectElement,HTMLTextAreaElement])ut(t.prototype,"checkValidity",jb)}function DN(t){let o=Object.getOwnPropertyDescriptor(Array.prototype,"toJSON");o&&delete Array.prototype.toJSON;let e=Ho(
t);return e.includes("\\ud")&&(e=Ho(t,(r,n)=>typeof n=="string"?n.toWellFormed():n)),o&&Object.defineProperty(Array.prototype,
"toJSON",o),e}async function FN(t,o){let[e,r]=ou(t);if(!Object.hasOwn(Ol,e))throw new E(`cuelog's scripts have no call n\
amed ${e}`);return DN(await xt(()=>Ol[e](r,o))??null)}function BN(t,o){let e=ot(t);return e&&o?xt(()=>rs(e)):e}cm();xw();
pb();ab();Ug();jg();Eg();Ew();gw();Og();zb();tg();Hd();Ed();ch();Rd();Jh();Ym();e8();Tw();eu();sg();Jg();Object.defineProperty(
window,"__cuelog",{value:Object.freeze({call:FN,element:BN})});
})();
