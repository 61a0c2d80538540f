<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>@id@</id>
  <name>openjack</name>
  <summary>Blackjack for play chips</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>GPL-3.0-only</project_license>
  <developer_name>The openjack developers</developer_name>
  <description>
    <p>
      Play blackjack against the dealer, at a table whose rules you choose, by keyboard, mouse or
      touch. Every round is kept, and can be replayed or saved as a video.
    </p>
    <p>
      It has large text, high contrast and reduced motion. Besides English, it is machine-translated
      into German, Spanish, French, Brazilian Portuguese and Russian.
    </p>
    <p>There is nothing to buy and nothing to win. The game uses no network and tracks nothing.</p>
  </description>
  <launchable type="desktop-id">openjack.desktop</launchable>
  <url type="homepage">@homepage@</url>
  <provides>
    <binary>openjack</binary>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="money-gambling">moderate</content_attribute>
  </content_rating>
  <releases>
    <release version="@version@" date="@date@"/>
  </releases>
</component>
