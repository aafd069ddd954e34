## The pack

workshop = 工坊

## 1-ground-rules

ground-rules = 基本规则
welcome-each-tile-here-is-one = 欢迎！这里的每个图块都是文本文件里的一个字符。用编辑器打开任意一关，动手改改看。
is-ground-12-and-slope-up = # 是地面。12 和 / 是上坡，= 是能跳穿的地板。树是逗号。
kills-falls-half-a-second-after = ^ 会致命。% 踩上半秒后掉落，之后会复原。
b-breaks-to-a-spin-s = B 一转就碎。S 是弹簧，能弹8格高。
x-is-a-false-wall-a = X 是假墙（false-wall）。孤零零的金币是很好的提示。
the-header-says-without-dash-and = 文件头写着 without: dash，而 & 是送出冲刺的礼物。
g-ends-the-level-the-goal = G 是终点。上面那个设了 exit=secret，关卡包可以让它通往别处。

## 2-bestiary

bestiary = 怪物图鉴
w-is-a-walker-the-line = W 是 walker。写一行 glyph w: walker speed=60，就有了它的急性子表亲。
j-hops-at-you-and-f = J 会朝你跳，F 会俯冲。sight 是它们的视距，单位是像素。
r-charges-and-its-horns-turn = R 会冲撞，它的角能挡开旋转。要落在它背上。
a-is-armoured-a-spin-from = A 有盔甲：从上方旋转只会弹开。设 speed=0 就成了垫脚石。
t-spits-along-its-row-spin = T 沿着所在的行吐子弹。从侧面旋转可以打回去。
l-is-a-lobber-each-seed = l 是 lobber。每颗种子都是台阶，range 决定飞多远。

## 3-bells-and-keys

bells-and-keys = 铃铛与钥匙
is-a-switch-and-is-a = ! 是开关，| 是闸门。两者都写了 channel=red，所以会联动。
a-gate-with-open-true-shuts = open=true 的闸门在铃响时关上，可以当桥用。这个铃铛设了 time=4。
k-opens-d-give-a-key = K 能打开 D。给钥匙和门设同一个 colour，它们就只认彼此。
text-0-is-a-warp-press-up = 0 是传送门：按上进入，通往 pair 相同的另一扇。
the-two-marks-are-a-room = 两个 _ 标出一个房间。你在其中时，镜头不会显示别处。

## 4-on-track

on-track = 步入正轨
m-is-a-moving-wall-and = M 是移动墙，+ 是它的轨道。设 start=rider 它就会等你。
start-can-name-a-channel-too = start 也可以填频道名。蓝铃铛生效时，这部电梯才会动。
and-are-belts-with-a-direction = {"}"} 和 {"{"} 是传送带，有 direction 和 speed。起跳会保留这个速度。
e-is-a-crusher-only-its = E 是压锤，只有齿会伤人。phase 让第二个错开节拍。
x-is-a-saw-it-kills = x 是圆锯。一碰就死，但旋转能从它上面弹开。
when-both-ends-of-a-track = 轨道两端都接到墙上时，它就会一圈圈地转。

## 5-orbs-and-beats

orbs-and-beats = 光球与节拍
is-an-orb-a-spin-on = @ 是光球。转到它能升高4格并恢复冲刺。间隔7格左右为宜。
with-once-true-it-shatters-until = 设 once=true 它就会碎掉，直到你的下一条命。
aim-makes-it-throw-you-in = aim 让它把你抛向八个方向之一。
with-a-speed-it-follows-a = 设了 speed 它就沿 + 轨道移动。不停弹跳，它会带着你走。
n-is-a-blink-block-and = N 是闪烁砖，n 设了 beat=2。两者轮流出现。

## 6-knockabout

knockabout = 横冲直撞
q-is-a-ball-a-spin = Q 是球。一转能滚约19格，碾过尖刺，撞翻敌人。
it-rings-switches-too-where-you = 它还能撞响你够不到的开关。重试后球会复位。
is-a-bomb-and-z-is = $ 是炸弹，Z 是裂墙。把前者打向后者。爆炸不会伤到你。
it-throws-you-though-knock-this = 但会把你炸飞。把这颗打到墙边，再跳到它上方。它设了 fuse=0.8。

## 7-rock-pools

rock-pools = 潮池
is-water-it-needs-no-basin = ~ 是水。不需要池子：画在哪儿都行，空中也可以。
j-is-a-jelly-it-bounces = j 是水母。能把你弹起8格，range 是它游动的距离。
p-is-a-puffer-it-flings = p 是河豚。它会把你径直弹开，所以要刚过它头顶时再转。
l-is-a-leaper-spin-it = l 是 leaper。趁它上升时转它，就能借到它的速度。
is-a-chaser-it-sets-off = _ 是 chaser。你进入它的路线它就出发，走完 distance 后停下。

## 8-weather

weather = 天气
i-is-ice-a-run-up = I 是冰。在上面助跑能达到平时两倍的速度。
is-wind-blowing-up-it-carries = ' 是风。向上吹时会托起你。按住下可以沉下去。
with-direction-right-it-stretches-a = 设 direction=right 能让你跳得更远。
s-is-a-swift-jump-as = s 是雨燕。趁它掠过时跳起旋转，它会带你飞。
a-chaser-can-go-sideways-too = chaser 也能横着走。这个设了 look=snow。快跑！

## 9-three-ways-up

three-ways-up = 三种爬法
y-is-a-spider-spin-it = y 是蜘蛛。转它一下，它就把你拉到悬挂处。
n-is-a-climber-each-spin = n 是 climber。每转一次它就爬高一些，带你登上光秃秃的墙。
w-is-a-wisp-it-follows = w 是 wisp。它在 range 内跟着你，旋转只会把它打晕：一级随身的台阶。

## 10-six-rounds

six-rounds = 六个回合
you-again-ow = 又是你？|哎哟！
right-on-time-tick-tock = 真准时。|嘀……嗒。
come-closer-too-close = 靠近点。|太近了！
catch-me-caught = 来抓我呀！|被抓到了。
shall-we-play-well-returned = 来一局？|回得漂亮。
mrrp-purr = 喵呜？|呼噜。
u-is-burr-a-round-is = U 是刺球。每个 round 都是独立的头目，有自己的 hits 和台词。借种子弹起，再落到他头上。
a-round-that-is-won-gives = 每赢一回合得一把金钥匙，所以要用 D 收尾。Y 是嘀嗒：把炸弹打到他背上。
put-murk-in-the-third-row = 把阿幽放在水下第三行。在他的灯上弹一下，趁他跃起时转他。
gale-perches-at-the-ends-of = 疾风停在 range 的两端。借羽毛弹跳才能够到她。
l-is-luna-her-gold-star = L 是露娜。她的金星会停在下方约7格处。把它转回去。
curl-needs-8-tiles-below-it = 卷卷下方要留8格。依次弹过两只爪子和尾巴，再转鼻子。
