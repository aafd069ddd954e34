## The pack

code-art-music-and-levels = 程序、美术、音乐和关卡
the-kado-project = Kado 项目组
mossy-meadow = 青苔草原
clockwork-deep = 发条深渊
spilled-sea = 打翻的海
frost-fold = 冰霜折痕
starlit-spires = 星光尖塔
the-fourth-corner = 第四个角
moss-green = 苔藓绿
polished-brass = 锃亮黄铜
deep-sea-pink = 深海粉
candy-cane = 拐杖糖
moonlight = 月光
marmalade = 橘子酱
cherry-blossom = 樱花
watermelon = 西瓜
tiger = 虎纹
rainbow = 彩虹
grans-knitting = 奶奶手织

## The story

opening-1 =
    世界是方的，靠角上的石头压得平平整整。
    其中一个角上，有只小猫爱打盹。
opening-2 =
    一天夜里，刺球、嘀嗒和露娜各搬走了一块石头，
    世界就卷了起来。
opening-3 =
    卷着边可没法打盹。
    卡多出发了，要把这事摆平。
burr-1 =
    刺球只是想要一个不会滚走的东西。
    卡多拿一根特别好的树枝跟他换了。
burr-2 =
    第一块石头，沉甸甸的。
    草地下面，有什么在嘀嗒作响。
tock-1 =
    嘀嗒的大钟缺一个钟锤。
    螺栓自告奋勇，从没觉得自己这么准时过。
tock-2 =
    可是世界一卷，整片海都泼到了路上。
    需要说明的是，卡多是一只猫。
murk-1 =
    阿幽没有石头。他只有一盏灯，
    可从来没有谁夸过它好看。
murk-2 =
    “还行。”奶奶说着，翻了一页书。
    卡多一路滴着水，朝雪山走去。
gale-1 =
    疾风也没有石头，不过见过一块飞过去。
    是往上飞的。她说可以捎卡多一程。
gale-2 =
    皮普说要比比谁先到顶，
    据说他目前进展顺利。
ending-1 =
    三块石头回了家，
    三个角又变平了。
ending-2 =
    可第四个角还在卷。
    谁也没在那儿见过石头。
ending-3 =
    卡多打了个哈欠，在老地方坐了下来。
    世界平平整整。
corner-1 =
    只有一个缺点。
    卡多再也不能起身了，连吃饭也不行。
corner-2 =
    奶奶往那儿一坐，掏出了毛线。
    “就一条围巾，”她说，“织完我就回家。”
corner-3 =
    下面有什么东西在拽。
    卡多翻过边缘，要去说道说道。
true-1 =
    卷卷是一只很老很老的猫，是黑夜变的，
    它一直都只是想睡个觉。
true-2 =
    在那下面，世界是唯一的被子。
    卡多很理解，也知道一个更暖和的地方。
true-3 =
    叠起来的话，两只也睡得下。
    世界从来没有这么平过。
true-4 =
    如今他们轮流值班。卡多一出门，
    卷卷就爬上来，一个懒腰盖住整个世界。
true-5 =
    你也许见过。每天傍晚都是这样。
    晚安。

## 1-1-first-steps

first-steps = 第一步
up-already-i-took-the-stairs = 这就上来啦？我走的楼梯。这儿没有楼梯。
five-orbs-no-landing-i-do = 五颗光球不落地。我早饭前就能来一遍！
anything-you-can-spin-you-can = 凡是能转到的东西，都能借力弹跳。

## 1-2-spring-fever

spring-fever = 春风弹簧
i-once-bounced-so-high-that = 有一回我弹得太高，落地时都星期二了。
i-came-for-the-shiny-thing = 我是为上面那个亮晶晶来的。好像是春天来的吧。

## 1-3-the-old-well

the-old-well = 老井
wishing-well-wishes-are-collected-at = 许愿井。愿望请到井底领取。
claws-you-have-had-them-all = 爪子。你一直都有啊。试试那面墙。
there-is-a-cellar-under-that = 那口井下面有个地窖。我梦见的。

## 1-4-hill-and-hollow

hill-and-hollow = 山丘与洼地
mind-the-locals-then-step-on = 当心本地居民。然后踩上去。
a-room-behind-that-wall-and = 墙后面有房间，却没有门！我查了两遍。
i-leaned-on-that-wall-once = 我靠过那面墙一次，掉了好久。

## 1-5-tailwind

tailwind = 顺风
a-dash-goes-the-way-you = 按哪个方向就往哪冲刺。上也是方向。
lost-property-one-gust-of-wind = 失物招领：一阵风。请到楼上询问。
every-bounce-gives-the-dash-back = 每次弹跳都会恢复冲刺。
that-scarf-was-never-for-warmth = 那条围巾可不是用来保暖的，乖乖。
dash-on-the-ground-then-jump = 先在地上冲刺，然后再跳！我管这叫“皮普跳”。

## 1-6-skittles

skittles = 保龄球
forty-years-champion-the-trick-is = 蝉联四十年冠军。诀窍是打中球。

## 1-7-seed-stairs

seed-stairs = 种子阶梯
seeds-stop-at-the-top-for = 种子飞到最高处会打个小盹。那时候踩上去。
bounce-first-dash-after-keep-up = 先弹跳，再冲刺。跟上啊，慢吞吞！

## 1-8-head-over-heels

head-over-heels = 连滚带翻
race-you-through-the-quarry-through = 比比谁先穿过采石场！我说的是“穿过”。
jump-at-the-blocks-and-keep = 跳向砖块，不停旋转。
the-way-on-is-down-dig = 路在下面。挖吧。我来监工。
been-here-ages = 我早就到了。
hold-forward-every-bounce-gets-faster = 按住前进：每弹一次都会更快！
i-won-i-am-only-panting = 我赢了。喘气只是出于礼貌。

## 1-9-burrs-hollow

burrs-hollow = 刺球的窝
mine-i-found-it-under-a = 我的！我在角落里捡的。|喂！种子不是楼梯。|我本来就打算滚走的。
two-seeds-in-a-row-you = 连踩两颗种子？你肯定不行。|你还真行。|别再证明了！|这叫战术性翻滚！
now-i-am-prickly-prickli-er = 现在我要扎人了。更扎人！|哎哟！我上镜的那半边脸！|那是我另外半边上镜的脸。|拿去吧。我只是想有个东西抱抱。
bounce-off-his-seeds-then-land = 借他的种子弹起来，再落到他头上。别踩坏草坪。

## 1-10-firefly-marsh

firefly-marsh = 萤火沼泽
you-found-my-quiet-place-the = 你找到我的清静地啦。这儿的光会自己溜达。
spin-a-resting-firefly-and-it = 转一下歇着的萤火虫，它就会给你带路。

## 2-1-all-aboard

all-aboard = 请上车
notice-the-floor-will-depart-as = 通知：本地板将在您站上后立即发车。
the-express-jump-as-it-stops = 特快！趁它停下时起跳，就会被甩出去。
change-here-for-the-other-ferry = 在此换乘另一班渡船。小心空隙。

## 2-2-three-keys

three-keys = 三把钥匙
for-safety-the-three-keys-are = 为安全起见，三把钥匙分放在三个不安全的地方。
spin-a-shot-to-return-it = 旋转击中子弹，即可原路退回。

## 2-3-rust-and-dust

rust-and-dust = 锈与尘
a-spin-from-above-only-bounces = 从上方旋转，只会被头盔弹开。
this-floor-is-rated-for-half = 本地板额定承重半秒。祝您愉快。
i-remember-when-all-this-was = 想当年，这一片可都是地板。

## 2-4-piston-alley

piston-alley = 活塞小巷
caution-visitors-must-keep-their-original = 注意：访客须保持原有厚度。
i-napped-on-that-big-hammer = 我在那把大锤上打了个盹。醒来就在别处了。
waiting-area-on-the-orbs-please = 等候区：光球上方。请保持弹跳。

## 2-5-the-long-haul

the-long-haul = 长途货运
this-service-is-for-freight-cats = 本线仅限货运。猫请从上面走。
i-walked-it-was-quicker = 我走过来的。还快些。
saws-ahead-they-bounce-if-you = 前方有圆锯。先旋转，就能弹开。

## 2-6-rush-hour

rush-hour = 高峰时段
stand-on-the-right-walk-on = 靠右站立，左侧通行。请勿飞行。
run-with-the-belt-and-never = 顺着传送带跑，别松手。我有月票。
wrong-way-carry-on = 方向错误。请继续。

## 2-7-the-belfry

the-belfry = 钟楼
please-ring-for-service-there-is = 如需服务请按铃。没有服务。请按铃。
was-that-all-you-i-was = 刚才都是你敲的？我都快睡着了。
some-bells-wear-off-listen-for = 有些铃铛会失效。留意嘀嗒声。

## 2-8-short-fuse

short-fuse = 一点就着
do-not-spin-the-bombs-especially = 请勿旋转击打炸弹。尤其别朝那面墙打。
go-on-i-never-liked-that = 动手吧。那房子我从来就不喜欢。
parcels-only-sender-walks = 仅限包裹。寄件人请步行。

## 2-9-tock

tock = 嘀嗒
you-are-four-seconds-late-not = 你迟到了四秒。|别碰发条！那儿怕痒。|两次了！这不合规矩。|休息。不多不少，一个房间。
next-on-the-schedule-flatten-cat = 下一项日程：压扁猫。|日程上没有这一项。|这项也没有。|我走快了。先走一步。
the-stone-keeps-my-swing-true = 有这块石头，我才摆得准。时间到！|嘀。|……嗒？|好吧。我另找个钟锤。
notice-do-not-spin-bombs-into = 通知：请勿将炸弹打进大钟背面。

## 2-10-the-sawmill

the-sawmill = 锯木厂
days-without-an-accident-0-days = 安全生产：0天。开业：0天。欢迎光临！
i-used-to-be-taller = 我以前个子更高的。
staff-shuttle-spin-to-board = 员工班车。旋转上车。

## 3-1-the-hanging-sea

the-hanging-sea = 悬空之海
i-left-the-sea-just-here = 我明明把海放在这儿的。谁给搁上面去了。
dash-along-the-top-then-jump = 贴着水面冲刺，再跳。我就像打水漂！

## 3-2-jelly-bloom

jelly-bloom = 水母花海
spin-on-their-tops-they-like = 在它们头顶转。它们喜欢。从下面嘛……就不太喜欢了。

## 3-3-puff-and-away

puff-and-away = 一鼓作气
notice-this-fish-has-no-safe = 通知：此鱼没有安全的一头。
jump-right-over-it-and-spin = 从它上方跳过，落到它身后时旋转。
i-was-fired-out-of-three = 我曾被三条同时弹飞。可惜没人看见。

## 3-4-the-wreck

the-wreck = 沉船
the-hatch-is-locked-the-key = 舱门锁着，钥匙在桅杆顶上。这帮水手！
there-is-a-draught-down-there = 下面有股穿堂风。在最左边。呼……

## 3-5-salmon-stairs

salmon-stairs = 鲑鱼阶梯
spin-on-them-on-the-way = 要趁它们往上跳的时候转！这招是我教的。
catch-that-one-under-water-i = 在水下转那一条。我试过一次，一天后才落地。

## 3-6-the-trench

the-trench = 海沟
notice-the-sea-has-holes-in = 通知：海里有洞。小心空隙。
wake-me-when-we-reach-the = 到底了叫醒我。不叫也行。

## 3-7-the-locks

the-locks = 船闸
notice-in-water-a-bounce-goes = 通知：在水中，弹跳高度是平时的三倍。

## 3-8-high-tide

high-tide = 涨潮
tide-is-due-i-would-not = 要涨潮了。换了我，可不会傻站着。
if-you-fall-spin-on-the = 掉下去就在潮头上转。我都是故意掉的。
sea-cave-closes-at-high-water = 海蚀洞。满潮时关闭。

## 3-9-murk

murk = 阿幽
ooh-a-visitor-do-touch-the = 哦，有客人。来摸摸这盏漂亮的灯吧。|别碰肚子！|这灯真的很好看嘛。|潮水来了。我也来了。
nobody-ever-stays-for-dinner-you = 从来没人留下吃晚饭。|你才是晚饭啊。|好歹留下吃个甜点。|下楼坐坐吧。又潮又舒服。
no-jumping-down-here-just-me = 这下面可跳不了。只有我和河豚。|谁把猫扔过来的？|河豚们，别帮倒忙！|我只是想有个伴。|灯给你吧。我其实不怎么怕黑。
bounce-on-the-light-step-aside = 在灯上弹一下……闪开……挠挠肚子……

## 3-10-the-sea-overhead

the-sea-overhead = 头顶的海
the-fish-are-up-there-i = 鱼在上面。我不打算细想。

## 4-1-thin-ice

thin-ice = 如履薄冰
race-you-brakes-are-for-people = 来比赛！有闲工夫的人才刹车。
i-meant-to-stop-here-the = 我本来就想停在这儿。树帮了点忙。

## 4-2-air-mail

air-mail = 航空邮件
notice-parcels-wait-past-the-nest = 通知：包裹请过鸟巢后等候。跳起并旋转，即可揽收。
sorting-office-parcels-float-until-called = 分拣处。包裹请飘着等叫号。
a-parcel-oh-it-is-only = 有包裹！哦，是你啊。

## 4-3-silk-road

silk-road = 丝绸之路
they-only-want-to-go-home = 它们只是想回家。转一下，就会捎上你。
the-lift-is-on-its-way = 电梯马上到。它有八条腿。

## 4-4-temple-of-winds

temple-of-winds = 风之神殿
somebody-has-left-every-door-in = 是谁把这儿的门全敞着。
the-wind-goes-on-past-the = 风过了闸门还往前吹。你也可以。我就算了。

## 4-5-the-north-face

the-north-face = 北坡
spin-it-it-runs-up-spin = 转它，它往上爬，再转它。我从来不往下看。

## 4-6-curling-club

curling-club = 冰壶俱乐部
club-rule-1-the-stones-explode = 会规第一条：冰壶会爆炸。第二条：参见第一条。
three-in-a-row-go-on = 三连击！上吧。功劳算我的。

## 4-7-the-crevasse

the-crevasse = 冰缝
i-dropped-a-stitch-down-there = 我织漏了一针，掉下面了。帮我留意一下。

## 4-8-avalanche

avalanche = 雪崩
notice-no-loud-noises-such-as = 通知：禁止发出巨响。比如落地。
notice-the-mountain-has-moved-maps = 通知：本山已搬迁。现有地图作废。

## 4-9-gale

gale = 疾风
who-who-dares-i-hear-every = 咕？谁这么大胆？每一步我都听得见。|踩我的羽毛！真没礼貌。|那就再高些。|下一座塔你绝对上不去。
this-time-i-shall-simply-move = 这回我躲开就是了。|我躲了！你看见我躲了！|我得透透气。
hoo-oh-dear-that-was-the = 咕——！……糟了。这是招雪崩的叫法。|跟紧点。|猫是不会飞的！|不会吧？|拿根羽毛去。其余的都被你踩过了。
she-hears-you-jump-ride-her = 她听得见你起跳。踩她的羽毛上去！换我就这么干。

## 4-10-snowflake

snowflake = 雪花
no-two-are-alike-this-one = 没有两片是一样的！这片比我大。就大一点。

## 5-1-star-lanterns

star-lanterns = 星星灯笼
one-bounce-each-in-my-day = 一盏只能弹一次。我们那会儿的灯笼可结实了。
i-used-them-all-on-the = 我去的路上全用光了。在那边住了一星期。

## 5-2-night-flock

night-flock = 夜行蝠群
notice-bats-are-not-stairs-please = 通知：蝙蝠不是楼梯。请逐只使用。

## 5-3-moonward-spire

moonward-spire = 奔月塔
the-lift-goes-up-if-you = 不停地打，电梯才会上去。真累。

## 5-4-thorn-cloister

thorn-cloister = 荆棘回廊
notice-arrows-are-for-guidance-only = 通知：箭头仅供参考。部分纯属使坏。
one-arrow-points-at-a-bare = 有个箭头指着光秃秃的墙。我梦见那墙是软的。

## 5-5-twinkle-bridge

twinkle-bridge = 闪烁之桥
they-built-half-a-bridge-twice = 他们把半座桥修了两遍。说是省钱。

## 5-6-house-of-doors

house-of-doors = 千门屋
a-short-cut-i-have-been = 是近道！我从星期二一直抄到现在。
press-up-at-a-door-any = 在门前按上。哪扇都行。我迷路好几天了。

## 5-7-tagalong

tagalong = 跟屁虫
it-follows-me-because-im-famous = 它跟着我是因为我有名。我全靠粉丝托着。

## 5-8-top-of-the-sky

top-of-the-sky = 天之顶
last-one-up-is-a-dog = 谁最后到谁是小狗。我让你先跑。
top-of-the-sky-mind-your = 天到顶了，小心碰头。我喝完下午茶就上来了。

## 5-9-luna

lunas-roost = 露娜的栖所
i-took-the-floor-away-it = 我把地板撤了。太俗气。|那是礼物！别老退回来。|热身。刚才是热身。
two-can-play-at-that-my = 这招我也会。该我发球。|出界！明明出界了。|我才没有亏。你才亏了呢。
match-point-little-cat-nobody-has = 赛点了，小猫。|从来没有谁熬夜陪我玩。|石头拿去。明晚老时间？
spin-the-gold-ones-back-she = 把金色的转回去。她向来听不懂暗示。

## 5-10-return-to-sender

return-to-sender = 退回寄件人
notice-unwanted-post-may-be-returned = 通知：不需要的邮件可以退回。请从侧面旋转击打。

## 6-1-keepy-uppy

keepy-uppy = 颠球
spin-it-chase-it-spin-it = 转它，追它，再转它。我的纪录是一下。

## 6-2-catapult

catapult = 投石机
notice-do-not-jump-off-as = 通知：请勿在停车瞬间起跳。您会飞得很远。

## 6-3-skipping-stone

skipping-stone = 打水漂
flat-stones-skip-round-cats-skip = 扁石头能打水漂。圆猫转起来也能。
notice-to-go-up-hold-down = 通知：如需向上，请按住下。然后旋转。

## 6-4-whiteout

whiteout = 白茫茫
when-it-comes-spin-in-its = 它来了就冲它脸上转。它最讨厌这个。
this-one-is-coming-the-other = 这个是迎面来的。翻过去吧。

## 6-5-comet

comet = 彗星
they-say-it-can-be-done = 据说可以全程不落地。我常这么说。

## 6-6-the-curl

the-curl = 卷卷
mm-who-is-standing-on-my = 唔。谁踩着我的被子？|你刚才戳我鼻子了？|再睡五百年……
i-had-it-nearly-tucked-in = 眼看就掖好了。结果：嘀嗒，嘀嗒。|响了一整夜。而我就是夜。|我换一边试试。
one-little-tug-and-the-sea = 轻轻一拽，海就浇了我一身。|爪子湿透。你知道那滋味吗？|啊。你知道。
and-this-corner-is-freezing-it = 这个角又冷得要命。|被子总是差那么一点，对吧？|我真的好困。
all-i-want-is-one-nap = 我只是想打个盹啊！|你有自己的位置。我见过。有太阳。|我从来没有自己的位置。|四个角，没一个暖和的。|……一起睡？从来没有谁……呼……
paw-paw-tail-then-the-nose = 爪子，爪子，尾巴，再是鼻子。别落地。对什么猫都管用。
