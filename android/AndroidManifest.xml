<?xml version="1.0" encoding="utf-8"?>
<!-- Name only resources that dx's own project has: it builds once before android/res is added. -->
<manifest xmlns:android="http://schemas.android.com/apk/res/android">

    <!-- To play with other devices, and to host a room. -->
    <uses-permission android:name="android.permission.INTERNET" />
    <!-- To reconnect as soon as the network is back. -->
    <uses-permission android:name="android.permission.ACCESS_NETWORK_STATE" />
    <!-- To find nearby rooms by their code, and to be found. -->
    <uses-permission android:name="android.permission.CHANGE_WIFI_MULTICAST_STATE" />
    <!-- For the player's photo and for QR codes. -->
    <uses-permission android:name="android.permission.CAMERA" />
    <!-- For haptics, which the profile can turn off. -->
    <uses-permission android:name="android.permission.VIBRATE" />
    <!-- To say that it is the player's turn. Asked for only when they switch that on. -->
    <uses-permission android:name="android.permission.POST_NOTIFICATIONS" />

    <!-- The permissions above would otherwise hide the app from devices that lack these. -->
    <uses-feature android:name="android.hardware.camera" android:required="false" />
    <uses-feature android:name="android.hardware.camera.autofocus" android:required="false" />
    <uses-feature android:name="android.hardware.wifi" android:required="false" />

    <!-- No backup: the profile holds tokens. The two native settings are as dx has them. -->
    <application
        android:allowBackup="false"
        android:allowNativeHeapPointerTagging="false"
        android:extractNativeLibs="true"
        android:icon="@mipmap/ic_launcher"
        android:label="@string/app_name"
        android:networkSecurityConfig="@xml/network_security_config"
        android:supportsRtl="true"
        android:theme="@style/AppTheme">

        <!-- One activity, never rebuilt: a second would run the Rust `main` again. -->
        <activity
            android:name="dev.dioxus.main.MainActivity"
            android:configChanges="colorMode|density|fontScale|keyboard|keyboardHidden|layoutDirection|locale|mcc|mnc|navigation|orientation|screenLayout|screenSize|smallestScreenSize|touchscreen|uiMode"
            android:exported="true"
            android:launchMode="singleTask"
            android:windowSoftInputMode="adjustResize">

            <intent-filter>
                <action android:name="android.intent.action.MAIN" />
                <category android:name="android.intent.category.LAUNCHER" />
            </intent-filter>

            <intent-filter>
                <action android:name="android.intent.action.VIEW" />
                <category android:name="android.intent.category.DEFAULT" />
                <category android:name="android.intent.category.BROWSABLE" />
                <data android:scheme="parlour" />
            </intent-filter>

            <!-- Chat apps do not make parlour:// links tappable, but can share a message. -->
            <intent-filter>
                <action android:name="android.intent.action.SEND" />
                <category android:name="android.intent.category.DEFAULT" />
                <data android:mimeType="text/plain" />
            </intent-filter>
        </activity>
    </application>
</manifest>
