<?xml version="1.0" encoding="UTF-8"?>
<objecttypes>
 <objecttype name="solid" color="#ad7f58">
 </objecttype>
 <objecttype name="oneway" color="#ad7f58">
 </objecttype>
 <objecttype name="hazard" color="#e5484d">
  <property name="direction" type="string" propertytype="hazard direction" default="none"/>
 </objecttype>
 <objecttype name="ice" color="#3e9bf0">
 </objecttype>
 <objecttype name="conveyor" color="#ad7f58">
  <property name="speed" type="float" default="4"/>
 </objecttype>
 <objecttype name="spawn" color="#46a758">
  <property name="facing" type="string" default=""/>
 </objecttype>
 <objecttype name="checkpoint" color="#46a758">
  <property name="order" type="float" default="0"/>
  <property name="facing" type="string" default=""/>
  <property name="signal" type="string" default=""/>
 </objecttype>
 <objecttype name="exit" color="#46a758">
 </objecttype>
 <objecttype name="note" color="#f5b31b">
 </objecttype>
 <objecttype name="sign" color="#46a758">
  <property name="text" type="string" default=""/>
  <property name="reach" type="float" default="3"/>
 </objecttype>
 <objecttype name="spring" color="#f5b31b">
  <property name="height" type="float" default="7"/>
  <property name="direction" type="string" propertytype="spring direction" default="up"/>
 </objecttype>
 <objecttype name="crumble" color="#ad7f58">
  <property name="delay" type="float" default="0.5"/>
  <property name="return" type="float" default="2.5"/>
  <property name="drawn_as" type="string" propertytype="crumble drawn_as" default="stones"/>
 </objecttype>
 <objecttype name="key" color="#f5b31b">
  <property name="return" type="float" default="2"/>
 </objecttype>
 <objecttype name="brittle" color="#ad7f58">
 </objecttype>
 <objecttype name="platform" color="#ad7f58">
  <property name="path" type="object" default="0"/>
  <property name="speed" type="float" default="4"/>
  <property name="wait" type="float" default="0.5"/>
  <property name="phase" type="float" default="0"/>
  <property name="oneway" type="bool" default="false"/>
  <property name="signal" type="string" default=""/>
  <property name="until" type="string" default=""/>
  <property name="wheel" type="bool" default="false"/>
  <property name="drawn_as" type="string" propertytype="platform drawn_as" default="clockwork"/>
 </objecttype>
 <objecttype name="saw" color="#e5484d">
  <property name="path" type="object" default="0"/>
  <property name="speed" type="float" default="5"/>
  <property name="wait" type="float" default="0"/>
  <property name="phase" type="float" default="0"/>
  <property name="signal" type="string" default=""/>
  <property name="until" type="string" default=""/>
 </objecttype>
 <objecttype name="toy" color="#e5484d">
  <property name="path" type="object" default="0"/>
  <property name="speed" type="float" default="2.5"/>
  <property name="wait" type="float" default="0.25"/>
  <property name="phase" type="float" default="0"/>
  <property name="height" type="float" default="3.5"/>
  <property name="range" type="float" default="12"/>
  <property name="direction" type="string" propertytype="toy direction" default="right"/>
  <property name="signal" type="string" default=""/>
  <property name="until" type="string" default=""/>
 </objecttype>
 <objecttype name="flip" color="#f5b31b">
  <property name="colour" type="string" propertytype="flip colour" default="gold"/>
 </objecttype>
 <objecttype name="fan" color="#3e9bf0">
  <property name="speed" type="float" default="11"/>
  <property name="signal" type="string" default=""/>
  <property name="until" type="string" default=""/>
 </objecttype>
 <objecttype name="wind" color="#3e9bf0">
  <property name="speed" type="float" default="4"/>
  <property name="gust" type="float" default="0"/>
  <property name="calm" type="float" default="2"/>
  <property name="signal" type="string" default=""/>
  <property name="until" type="string" default=""/>
 </objecttype>
 <objecttype name="chaser" color="#e5484d">
  <property name="direction" type="string" propertytype="chaser direction" default="right"/>
  <property name="speed" type="float" default="5"/>
  <property name="delay" type="float" default="1"/>
  <property name="lead" type="float" default="10"/>
  <property name="within" type="float" default="0"/>
  <property name="signal" type="string" default=""/>
  <property name="until" type="string" default=""/>
  <property name="creature" type="string" propertytype="chaser creature" default="none"/>
 </objecttype>
 <objecttype name="switch" color="#f5b31b">
  <property name="signal" type="string" default=""/>
  <property name="needs_spin" type="bool" default="false"/>
  <property name="time" type="float" default="0"/>
  <property name="needs" type="string" default=""/>
 </objecttype>
 <objecttype name="gate" color="#ad7f58">
  <property name="signal" type="string" default=""/>
  <property name="until" type="string" default=""/>
  <property name="inverted" type="bool" default="false"/>
 </objecttype>
 <objecttype name="rival" color="#e5484d">
  <property name="path" type="object" default="0"/>
  <property name="speed" type="float" default="4"/>
  <property name="wait" type="float" default="0.5"/>
  <property name="phase" type="float" default="0"/>
  <property name="signal" type="string" default=""/>
  <property name="next" type="object" default="0"/>
  <property name="needs" type="string" default=""/>
  <property name="flight" type="float" default="1.5"/>
  <property name="height" type="float" default="4"/>
  <property name="harmless" type="bool" default="false"/>
  <property name="creature" type="string" propertytype="rival creature" default="owl"/>
  <property name="partner" type="bool" default="false"/>
 </objecttype>
 <objecttype name="bumper" color="#f5b31b">
  <property name="height" type="float" default="5"/>
  <property name="push" type="float" default="12"/>
  <property name="path" type="object" default="0"/>
  <property name="speed" type="float" default="3"/>
  <property name="wait" type="float" default="0"/>
  <property name="phase" type="float" default="0"/>
  <property name="signal" type="string" default=""/>
  <property name="until" type="string" default=""/>
 </objecttype>
 <objecttype name="rail" color="#3e9bf0">
  <property name="speed" type="float" default="12"/>
 </objecttype>
 <objecttype name="cannon" color="#e5484d">
  <property name="direction" type="string" propertytype="cannon direction" default="right"/>
  <property name="every" type="float" default="2"/>
  <property name="speed" type="float" default="8"/>
  <property name="phase" type="float" default="0"/>
  <property name="range" type="float" default="40"/>
  <property name="height" type="float" default="3.5"/>
  <property name="signal" type="string" default=""/>
  <property name="until" type="string" default=""/>
  <property name="shot" type="string" propertytype="cannon shot" default="cork"/>
 </objecttype>
 <objecttype name="keepsake" color="#f5b31b">
  <property name="name" type="string" default=""/>
  <property name="picture" type="string" propertytype="keepsake picture" default="thimble"/>
  <property name="story" type="string" default=""/>
 </objecttype>
 <objecttype name="veil" color="#ad7f58">
  <property name="look" type="string" propertytype="veil look" default="rock"/>
  <property name="tell" type="string" propertytype="veil tell" default="draught"/>
 </objecttype>
 <objecttype name="camera" color="#46a758">
  <property name="mode" type="string" propertytype="camera mode" default="bound"/>
  <property name="axis" type="string" propertytype="camera axis" default="both"/>
  <property name="offset_x" type="float" default="0"/>
  <property name="offset_y" type="float" default="0"/>
  <property name="pull_back" type="float" default="1"/>
 </objecttype>
 <objecttype name="talk" color="#46a758">
  <property name="scene" type="string" default=""/>
  <property name="signal" type="string" default=""/>
 </objecttype>
</objecttypes>
