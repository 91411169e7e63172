<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="objects" tilewidth="8" tileheight="8" tilecount="32" columns="8">
 <image source="objects.png" width="64" height="32"/>
 <tile id="0" type="spawn">
  <properties>
   <property name="dress" value="object"/>
  </properties>
 </tile>
 <tile id="1" type="exit">
  <properties>
   <property name="dress" value="object"/>
  </properties>
 </tile>
 <tile id="2" type="checkpoint">
  <properties>
   <property name="dress" value="object"/>
  </properties>
 </tile>
 <tile id="3" type="sign">
  <properties>
   <property name="dress" value="object"/>
  </properties>
 </tile>
 <tile id="4" type="note">
  <properties>
   <property name="dress" value="object"/>
  </properties>
 </tile>
 <tile id="5" type="key">
  <properties>
   <property name="dress" value="object"/>
  </properties>
 </tile>
 <tile id="6" type="spring">
  <properties>
   <property name="dress" value="object"/>
   <property name="direction" value="up"/>
  </properties>
 </tile>
 <tile id="7" type="spring">
  <properties>
   <property name="dress" value="object"/>
   <property name="direction" value="right"/>
  </properties>
 </tile>
 <tile id="8" type="spring">
  <properties>
   <property name="dress" value="object"/>
   <property name="direction" value="left"/>
  </properties>
 </tile>
 <tile id="9" type="conveyor">
  <properties>
   <property name="dress" value="object"/>
  </properties>
 </tile>
 <tile id="10" type="conveyor">
  <properties>
   <property name="dress" value="object"/>
   <property name="speed" value="-4"/>
  </properties>
 </tile>
 <tile id="11" type="crumble">
  <properties>
   <property name="dress" value="object"/>
  </properties>
 </tile>
 <tile id="12" type="brittle">
  <properties>
   <property name="dress" value="object"/>
  </properties>
 </tile>
 <tile id="13" type="flip">
  <properties>
   <property name="dress" value="object"/>
   <property name="colour" value="gold"/>
  </properties>
 </tile>
 <tile id="14" type="flip">
  <properties>
   <property name="dress" value="object"/>
   <property name="colour" value="blue"/>
  </properties>
 </tile>
 <tile id="15" type="platform">
  <properties>
   <property name="dress" value="object"/>
  </properties>
 </tile>
 <tile id="16" type="saw">
  <properties>
   <property name="dress" value="object"/>
  </properties>
 </tile>
 <tile id="17" type="toy">
  <properties>
   <property name="dress" value="object"/>
  </properties>
 </tile>
 <tile id="18" type="fan">
  <properties>
   <property name="dress" value="object"/>
  </properties>
 </tile>
 <tile id="19" type="wind">
  <properties>
   <property name="dress" value="object"/>
  </properties>
 </tile>
 <tile id="20" type="chaser">
  <properties>
   <property name="dress" value="object"/>
  </properties>
 </tile>
 <tile id="21" type="switch">
  <properties>
   <property name="dress" value="object"/>
  </properties>
 </tile>
 <tile id="22" type="gate">
  <properties>
   <property name="dress" value="object"/>
  </properties>
 </tile>
 <tile id="23" type="rival">
  <properties>
   <property name="dress" value="object"/>
  </properties>
 </tile>
 <tile id="24" type="bumper">
  <properties>
   <property name="dress" value="object"/>
  </properties>
 </tile>
 <tile id="25" type="cannon">
  <properties>
   <property name="dress" value="object"/>
  </properties>
 </tile>
 <tile id="26" type="keepsake">
  <properties>
   <property name="dress" value="object"/>
  </properties>
 </tile>
</tileset>
