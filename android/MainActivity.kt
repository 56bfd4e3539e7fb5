// dx copies this one file into its project, and wry's native methods fix the package.
package dev.dioxus.main

import android.app.Notification
import android.app.NotificationChannel
import android.app.NotificationManager
import android.app.PendingIntent
import android.content.Intent
import android.content.res.Configuration
import android.graphics.drawable.ColorDrawable
import android.media.AudioManager
import android.net.wifi.WifiManager
import android.os.Build
import android.os.Bundle
import android.os.Process
import android.os.VibrationEffect
import android.os.Vibrator
import android.system.Os
import android.view.KeyEvent
import android.view.View
import android.webkit.JavascriptInterface
import android.webkit.WebView
import androidx.activity.OnBackPressedCallback
import androidx.activity.result.contract.ActivityResultContracts
import androidx.core.view.ViewCompat
import androidx.core.view.WindowCompat
import androidx.core.view.WindowInsetsCompat
import org.json.JSONArray
import org.json.JSONObject
import java.util.concurrent.LinkedBlockingQueue
import kotlin.math.roundToInt

// wry's Logger looks for it in this package.
typealias BuildConfig = app.parlour.games.BuildConfig

// The styles' --ink-1.
private const val BACKGROUND = 0xFF16152E.toInt()
private const val MOST_WAITING = 16
private const val LONGEST_LINK = 4096
private const val TURNS_CHANNEL = "turns"
private const val TURN_NOTIFICATION = 1

// Android 13, the first to ask before an app may notify.
private const val ASKS_TO_NOTIFY = 33

class MainActivity : WryActivity() {
    // The page has no history of its own: the app's router decides what Back does.
    override val handleBackNavigation = false

    private var page: WebView? = null
    private var keepsVolumeUp = false
    private val waiting = LinkedBlockingQueue<Any>(MOST_WAITING)
    private val multicast by lazy {
        val wifi = applicationContext.getSystemService(WifiManager::class.java)
        wifi?.createMulticastLock("parlour")?.apply { setReferenceCounted(false) }
    }
    private val notifications by lazy { getSystemService(NotificationManager::class.java) }
    private val permissionRequest = registerForActivityResult(ActivityResultContracts.RequestPermission()) { reportPermission() }

    override fun onCreate(savedInstanceState: Bundle?) {
        // Before Rust starts: it finds its folders by these.
        Os.setenv("HOME", filesDir.path, true)
        Os.setenv("TMPDIR", cacheDir.path, true)
        super.onCreate(savedInstanceState)
        volumeControlStream = AudioManager.STREAM_MUSIC
        keepClearOfBarsAndKeyboard()
        onBackPressedDispatcher.addCallback(
            this,
            object : OnBackPressedCallback(true) {
                override fun handleOnBackPressed() = report("back")
            },
        )
        // Android hands a restored activity the intent that first started it.
        val isFromRecents = (intent.flags and Intent.FLAG_ACTIVITY_LAUNCHED_FROM_HISTORY) != 0
        if (savedInstanceState == null && !isFromRecents) reportLink(intent)
    }

    // wry calls this before it loads the page, so the page's first script sees the bridge.
    override fun onWebViewCreate(webView: WebView) {
        page = webView
        webView.addJavascriptInterface(Bridge(), "parlourAndroid")
        window.setBackgroundDrawable(ColorDrawable(BACKGROUND))
    }

    override fun onNewIntent(intent: Intent) {
        super.onNewIntent(intent)
        reportLink(intent)
    }

    override fun onResume() {
        super.onResume()
        report("resumed")
    }

    override fun onKeyDown(
        keyCode: Int,
        event: KeyEvent?,
    ): Boolean {
        if (keyCode == KeyEvent.KEYCODE_VOLUME_UP && event?.repeatCount == 0) report("volume_up")
        return (keyCode == KeyEvent.KEYCODE_VOLUME_UP && keepsVolumeUp) || super.onKeyDown(keyCode, event)
    }

    // A web view reads the size of text only when it is made.
    override fun onConfigurationChanged(newConfig: Configuration) {
        super.onConfigurationChanged(newConfig)
        page?.settings?.textZoom = (newConfig.fontScale * 100).roundToInt()
    }

    // Another activity in this process would run the Rust `main` a second time.
    override fun onDestroy() {
        super.onDestroy()
        Process.killProcess(Process.myPid())
    }

    // Not left to the styles: older web views report no safe area, and none resizes itself for
    // the keyboard in an edge-to-edge window.
    private fun keepClearOfBarsAndKeyboard() {
        WindowCompat.setDecorFitsSystemWindows(window, false)
        val covers =
            WindowInsetsCompat.Type.systemBars() or
                WindowInsetsCompat.Type.displayCutout() or
                WindowInsetsCompat.Type.ime()
        ViewCompat.setOnApplyWindowInsetsListener(findViewById<View>(android.R.id.content)) { content, insets ->
            val covered = insets.getInsets(covers)
            content.setPadding(covered.left, covered.top, covered.right, covered.bottom)
            WindowInsetsCompat.CONSUMED
        }
    }

    private fun reportLink(intent: Intent) {
        val link =
            when (intent.action) {
                Intent.ACTION_VIEW -> intent.dataString
                Intent.ACTION_SEND -> intent.getCharSequenceExtra(Intent.EXTRA_TEXT)?.toString()
                else -> null
            }
        if (link != null && link.length <= LONGEST_LINK) report(JSONObject().put("link", link))
    }

    // The page fetches events, so none is lost while it loads and no link is pasted into script.
    private fun report(event: Any) {
        while (!waiting.offer(event)) waiting.poll()
        page?.evaluateJavascript("dispatchEvent(new Event('parlour-android'))", null)
    }

    private fun reportPermission() {
        page?.evaluateJavascript("dispatchEvent(new Event('parlour-permission'))", null)
    }

    private fun showNotification(
        title: String,
        text: String,
    ) {
        val name = applicationInfo.loadLabel(packageManager)
        notifications?.createNotificationChannel(NotificationChannel(TURNS_CHANNEL, name, NotificationManager.IMPORTANCE_HIGH))
        val comeBack = PendingIntent.getActivity(this, 0, Intent(this, MainActivity::class.java), PendingIntent.FLAG_IMMUTABLE)
        val notification =
            Notification
                .Builder(this, TURNS_CHANNEL)
                .setSmallIcon(android.R.drawable.ic_popup_reminder)
                .setContentTitle(title)
                .setContentText(text)
                .setContentIntent(comeBack)
                .setAutoCancel(true)
                .build()
        notifications?.notify(TURN_NOTIFICATION, notification)
    }

    private fun setHeld(
        name: String,
        isHeld: Boolean,
    ) {
        when (name) {
            "awake" -> page?.keepScreenOn = isHeld
            "volume" -> keepsVolumeUp = isHeld
            "multicast" -> if (isHeld) multicast?.acquire() else multicast?.release()
        }
    }

    /** Described in assets/scripts/android.js. The web view calls it on a thread of its own. */
    inner class Bridge {
        @JavascriptInterface
        fun takeEvents(): String {
            val events = JSONArray()
            generateSequence { waiting.poll() }.forEach { events.put(it) }
            return events.toString()
        }

        @JavascriptInterface
        fun hold(
            name: String,
            isHeld: Boolean,
        ) {
            runOnUiThread { setHeld(name, isHeld) }
        }

        @JavascriptInterface
        fun share(text: String) {
            val message = Intent(Intent.ACTION_SEND).setType("text/plain").putExtra(Intent.EXTRA_TEXT, text)
            runOnUiThread { startActivity(Intent.createChooser(message, null)) }
        }

        @JavascriptInterface
        fun vibrate(pattern: String) {
            val steps = JSONArray(pattern)
            // Android's pattern starts with a pause, and it throws on one with no length.
            val timings = longArrayOf(0) + LongArray(steps.length()) { steps.getLong(it) }
            if (timings.sum() == 0L) return
            getSystemService(Vibrator::class.java)?.vibrate(VibrationEffect.createWaveform(timings, -1))
        }

        @JavascriptInterface
        fun askToNotify() {
            runOnUiThread {
                if (Build.VERSION.SDK_INT >= ASKS_TO_NOTIFY) {
                    permissionRequest.launch("android.permission.POST_NOTIFICATIONS")
                } else {
                    reportPermission()
                }
            }
        }

        @JavascriptInterface
        fun mayNotify(): Boolean = notifications?.areNotificationsEnabled() == true

        @JavascriptInterface
        fun notify(
            title: String,
            text: String,
        ) {
            showNotification(title, text)
        }

        @JavascriptInterface
        fun withdrawNotification() {
            notifications?.cancel(TURN_NOTIFICATION)
        }

        @JavascriptInterface
        fun leave() {
            runOnUiThread { moveTaskToBack(true) }
        }
    }
}
