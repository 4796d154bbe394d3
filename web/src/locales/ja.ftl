### この翻訳は言語モデルが書いたもので、ネイティブスピーカーの確認は受けていません。
### 修正のしかたは docs/languages.md に書かれています。

## Parts that several sentences share

both = { $first }{ $second }
line = { NUMBER($line, useGrouping: 0) }
rarity =
    { $rarity ->
        [UR] ウルトラレア
        [SR] スーパーレア
        [R] レア
       *[C] ノーマル
    }
place = { $place }枚目
of-pack =
    { $pack ->
        [0] { "" }
       *[other] { $pack }パック目の
    }
which-visit =
    { $number ->
        [0] 今回の来店
       *[other] 来店{ $number }
    }
what =
    { $what ->
        [backup] バックアップ
        [booster] ブースターの番号
        [budget] 予算
        [calibration] 補正値
        [collection] コレクション
        [copies] 枚数
        [count] 枚数
        [delay-hit] 実際のディレイ
        [duels] 1日のデュエル回数
        [effort] 探索量
        [first-frame] 開始フレーム
        [frame] フレーム
        [frame-hit] 実際のフレーム
        [guarantee] 確定枠のカウント
        [held] カードの枚数
        [last-frame] 終了フレーム
        [length] 狙い目の長さ
        [level] レベル
        [link] リンク
        [position] 位置
        [price] 価格
        [seed] シード
        [skip] スキップ数
        [slot] スロット
        [stage] 段階
        [table] 収録表
        [wait] 待ち時間
       *[other] { $what }
    }
guarantee = 確定枠とは、1つのブースターで同じレアリティが2回続けてダブると、次に出るそのレアリティのカードが未所持のものになる仕組みです。

## How far the Shop can be trusted

trust-typed = 入力したフレームは少しずれているかもしれません。最初のパックで確かめます。
trust-several = 入力したパックに合うカードの並びが複数あります。もう1パックで決まるはずです。
trust-unexplained = 今日のパックに、記録もれか入力ミスがあるかもしれません。
trust-last-card = カードの入力ミスがあるかもしれません。
trust-one-pack = 手がかりのカードがとても少ないため、押しまちがい1つで結果が変わることがあります。もう1パックで確かめられます。
trust-boxes = どのスロットにどのパックがあるかは、ごく少ないカードからの判断です。パックを開けるたびに確かめます。
trust-too-little = 入力がまだ足りません。好きなパックを買って、カードを入力してください。
corrected = { $booster }の{ rarity }の確定枠が、コレクションからの予想どおりに働きませんでした。これに左右されるレアカードは、確実ではなくなりました。

## What could spoil a plan, or hide a better one

maybe-sold = { $booster }のスロット{ $slot }は、購入済みかもしれません。
unexplained = 今日のパックに説明のつかないものがあり、結果が変わる可能性があります。
several-seeds = 当てはまるカードの並びが、まだ複数あります。
wrong-tap = 前に入力したカードが、押しまちがいだったかもしれません。
unknown-guarantee = どのカードを持っているかで変わります。{ guarantee }
hidden-guarantee = Packseerが把握していない確定枠があると、変わる可能性があります。
unmarked = 未チェックのカードの中に、すでに持っているものがあるかもしれません。

## What is worth buying

tip-no-slots = 今日のボックスはまだ不明です。パックを入力するたびにわかってきます。
tip-no-points = 販売中のブースターに、残りのポイントで買えるパックはありません。
tip-nothing-new = 次のパックに、最後の1枚が未所持カードのものはありません。

## Doubts, and the questions that settle them

yes = はい
no = いいえ
from-yesterday = これは昨日の分です。{ $first }
doubt-guarantee = 前に出たカードは、確定枠で選ばれたのかもしれません。
ask-was-new = { $card }は、初めて手に入れたカードでしたか？
ask-which-owned =
    { $count ->
        [1] このカードを持っていますか？
        [2] この2枚のうち、どれを持っていますか？
        [3] この3枚のうち、どれを持っていますか？
        [4] この4枚のうち、どれを持っていますか？
        [5] この5枚のうち、どれを持っていますか？
       *[other] この{ $count }枚のうち、どれを持っていますか？
    }
ask-duplicates = { $booster }から最近出た{ rarity }2枚は、どちらもすでに持っているカードでしたか？
ask-duplicates-before = { $card }の直前に{ $booster }から出た{ rarity }2枚は、どちらもすでに持っているカードでしたか？
doubt-rule = 確定枠がPackseerの予想どおりに働かなかったため、レアカードは確実ではなくなりました。
ask-rule = 買ったのに入力していないパックがありますか？
reply-count-again = はい
doubt-last-card = { $card }はPackseerの予想とちがいます。押しまちがいかもしれません。
ask-last-card = { $pack }パック目の最後のカードは、本当に{ $card }でしたか？
reply-it-was = いいえ、{ $card }だった
reply-another-card = いいえ、別のカード
doubt-which-card = { $pack }パック目の最後のカードが不明なため、まだコレクションに入っていません。
ask-which-card = { $pack }パック目の最後のカードは何でしたか？
reply-card = { $card }
reply-not-known = わからない
doubt-gap = { $pack }パック目より前に記録されていない購入があるため、購入済みのスロットがあるかもしれません。
ask-which-pack = 買ったのに記録していないのは、どのパックですか？
ask-add-packs = そのときパックを買いましたか？買った分は日付ページで追加してください。
reply-pack = { $booster }、{ rarity }
reply-pack-and-more = { $booster }、{ rarity }、その後も購入
reply-no-pack = パックは買っていない
doubt-possible-gap = パックの記録もれがあるか、確定枠がPackseerの予想どおりに働かなかったかのどちらかです。
ask-gap = { $pack }パック目より前に、買ったのに記録していないパックがありますか？
doubt-mark = 記録していないパックがあると、その後のパックがすべて変わり、そのカードもコレクションに入りません。
ask-mark = { $booster }のスロット{ $slot }を購入済みにしました。直前に買ったものですか？
reply-bought-it = はい、中身はこれだった
reply-gone-before = いいえ、前からなかった
reply-all-gone-before = いいえ、ほかに購入済みにした分も買っていない
doubt-misfit = { $pack }パック目が合わないままなので、ボックスや購入済みの情報がまちがっているかもしれません。
ask-only-that-pack = まだ同じ日で、ほかのパックはすべて記録してありますか？
reply-only-that-pack = はい、まちがいはそのパックだけ
doubt-started-over = 仕切り直したため、ボックスと所持カードが確実ではなくなりました。答えが「いいえ」なら、そのまま続けてください。
ask-same-day = ゲーム内はまだ同じ日で、最初のパックのあとリセットもしていない、ということで合っていますか？
reply-all-recorded = はい、パックもすべて入力した
reply-some-unrecorded = はい、でも入力もれがあるかも
doubt-slot = { $booster }のスロットが1つ購入済みですが、どれかは不明です。
ask-slot = { $pack }パック目は、{ $booster }のどのスロットから取りましたか？
reply-slot = スロット{ $slot }
doubt-slot-back = { $booster }のスロット{ $slot }は、リセットで元に戻ったかもしれません。
ask-slot-sold = { $booster }のスロット{ $slot }は購入済みですか？
why-prize = この答えで、目当てのカードにつながるパックが決まります。
why-next-pack = 1つ答えると、次のパックが確実になるかもしれません。

## Repairs

slip-card = { of-pack }{ place }は、{ $other_card }ではなく{ $card }でした。
slip-not-card = { of-pack }{ place }は、{ $other_card }ではありませんでした。
slip-colour = { of-pack }{ place }は、その色のカードではなく{ $card }でした。
slip-not-colour = { of-pack }{ place }は、その色ではありませんでした。
slip-whole-pack = { of-pack }カードは、本当はこうでした：{ $cards }
slip-swap = { of-pack }{ place }と{ $other_place }枚目が逆でした。
slip-order = { of-pack }カードは、この順番で出ました：{ $cards }
slip-some-order = { of-pack }カードは、別の順番で出ました。
slip-slot = { of-pack }カードは合っていますが、スロット{ $slot }とは合いません。
slip-slot-known = { of-pack }カードは合っていますが、スロット{ $slot }とは合いません。スロット{ $number }なら合います。
slip-booster = { $pack }パック目は、{ $booster }ではなく別のブースターのものでした。
slip-ownership = { $card }は確定枠で出たので、まだ持っていなかったことになります。{ $booster }の{ rarity }の所持情報を消します。
slip-rarity = { $pack }パック目（{ $booster }のスロット{ $slot }）は、{ rarity }ではありませんでした。
slip-gap =
    { $pack ->
        [0] このパックの前に、買ったのに記録していないパックが1つ以上あります。
       *[other] { $pack }パック目の前に、買ったのに記録していないパックが1つ以上あります。
    }
slip-skipped = このボックスに、開けたのに記録していないパックがあるため、このカードはスロット{ $slot }のものです。
slip-drift = ゲームは、記録したパックより抽選{ $count }回分先に進んでいます。
slip-not-first = { which-visit }は、その日の最初の来店ではありませんでした。
slip-first = { which-visit }が、その日の最初の来店でした。
slip-first-of-new-day = { which-visit }は、日が変わって最初の来店でした。
slip-later-on-new-day =
    { $number ->
        [0] 今回の来店の前に日が変わっていて、今回はその日の最初の来店ではありませんでした。
       *[other] 来店{ $number }の前に日が変わっていて、この来店はその日の最初ではありませんでした。
    }
slip-frame = 入力したフレームがまちがっていました。
slip-left = このパックの前に、カウンターを離れました。
slip-new-day = このパックの前に、日が変わりました。
slip-reset = このパックの前に、リセットして最後のセーブに戻りました。
slip-reset-before-visit =
    { $number ->
        [0] 今回の来店の前に、リセットして最後のセーブに戻りました。
       *[other] 来店{ $number }の前に、リセットして最後のセーブに戻りました。
    }

## The Day page

row-visit =
    { $kind ->
        [first] 来店{ $number }（その日の初回）
       *[other] 来店{ $number }
    }
row-gap = 記録されていないパック
row-sold = { $booster }のスロット{ $slot }を購入済みに変更
row-save = セーブ
row-reset = 最後のセーブにリセット

## The names of actions

action-visit = 来店
action-pack = { $booster }のパック
action-pack-in-slot = { $booster }のスロット{ $slot }のパック
action-packs = { $count }パック
action-repair = 修正
action-sold = スロット{ $slot }を購入済みにする操作
action-unsold = スロット{ $slot }を未購入にする操作
action-card = { $card }についての変更
action-cards = カード{ $count }種の変更
action-guarantee = 確定枠についての回答
action-leave = カウンターを離れた記録
action-day = 日が変わった記録
action-save = セーブの記録
action-reset = リセットの記録
action-both = { $first }と{ $second }

## Plans, windows and routes

claim-any-collection = 所持カードに関係なく使えます。
claim-new-cards = 新規カードは{ $count }種です。
claim-cheapest = これより安いプランはありません。
claim-most = これより多く手に入るプランはありません。
claim-least-cost = { $count }ポイントより安いプランはありません。
claim-most-cards = { $count }種より多く手に入るプランはありません。
claim-unmarked = 未チェックのカードは新規として数えます。
locked = { $card }が入っている{ $booster }は、まだ発売されていません。
sold-out = { $booster }は、今日は売り切れです。
too-few-packs = { $booster }の{ rarity }のパックが{ $count }パック必要ですが、今日のボックスには{ $number }パックしかありません。
none-left = 今日の{ $booster }には、{ rarity }のパックが残っていません。
boxes-too-empty = 販売中のボックスに残っているパックが足りません。
no-order = 残りのパックをどの順番で買っても、今回の来店では達成できません。
no-order-for-budget = どの順番で買っても、今回の来店では{ $count }ポイント以内で達成できません。
none-on-sale = 販売中に設定されたブースターがありません。
nothing-missing = 未所持のカードはありません。
all-bought = この目標で買えるカードは、これで全部です。
budget-spent = 予算を使い切りました。
all-sold-out = 未所持カードが出る可能性のあるパックは、明日まで売り切れです。
some-sold-out = 別の日のほうが安くすみます。未所持カードのうち{ $count }種のパックは明日まで売り切れで、そのパックからはほかのカードも手に入ることがあります。
little-new = 別の日のほうが安くすみます。この先のパックには、新規カードが出るものがあまりありません。
remedy =
    { $kind ->
        [return] カウンターを離れてから戻ってください。来店し直すと、カードの並びが変わります。
        [timer] タイマーを使って、最初のパックにそのカードが入るタイミングでカウンターに行ってください。
        [wait] 明日にはボックスが補充されます。1日待つか、今日の目標を減らしてください。
        [budget] 予算を増やしてください。
       *[unlock] そのブースターの発売を待つか、そのカードを外してください。
    }
route-barred = 確定枠が有効なため、{ $card }が入りうる唯一のパックからは、未所持のカードが出ます。
no-route = その範囲に、ルートのあるフレームはありません。
no-route-for-budget = その範囲に、{ $count }ポイント以内のルートがあるフレームはありません。
nothing-wanted = このリストのカードはすべて持っています。
goal-needs-budget = 何ポイントで新規カードを最多にしますか？予算を指定してください。
goal-needs-card = 欲しいカードを1枚以上指定してください。
too-many-wants = プランに入れられる欲しいカードは{ $high }種までですが、{ $count }種あります。
plan-link-damaged = このリンクは壊れているか、途中で切れています。もう一度送ってもらってください。
plan-of-other-table = このプランは、使用中のものとは別の収録表で作られています。

## Decks

deck-code-damaged = この ydke:// リンクは壊れているか、途中で切れています。もう一度全体をコピーしてください。
too-many-for-a-deck = { $card }の枚数が多すぎます。デッキリストに入れられる同じカードは{ $high }枚までです。
deck-too-long = カードが{ $high }種を超えているため、デッキではありません。「{ tab-cards }」タブで取り込んでください。
deck-too-small = メインデッキには{ $low }枚以上必要ですが、{ $count }枚しかありません。
deck-too-large =
    { $kind ->
        [fusion] 融合デッキは{ $high }枚までですが、{ $count }枚あります。
        [side] サイドデッキは{ $high }枚までですが、{ $count }枚あります。
       *[main] メインデッキは{ $high }枚までですが、{ $count }枚あります。
    }
wrong-part =
    { $kind ->
        [fusion] { $card }は融合デッキに入れられません。
        [side] { $card }はサイドデッキに入れられません。
       *[main] { $card }はメインデッキに入れられません。
    }
not-in-this-game = { $name }は、このゲームに収録されていません。
password-not-in-this-game = パスワード{ $text }のカードは、このゲームに収録されていません。
limit-not-known = { $card }はゲーム内で規制されているため、{ $count }枚は入れられないかもしれません。
over-the-limit =
    { $high ->
        [0] { $card }は禁止カードです。
        [1] { $card }は1枚までですが、このデッキには{ $count }枚あります。
       *[other] { $card }は{ $high }枚までですが、このデッキには{ $count }枚あります。
    }
ready-title =
    { $kind ->
        [first] はじめの一歩
        [hitters] パワーアタッカー
        [warriors] 戦士団
        [burn] じわじわバーン
       *[best] ショップの精鋭
    }
ready-about =
    { $kind ->
        [first] 生け贄なしで出せる序盤最強のモンスターと、その戦闘を勝たせる罠のデッキです。
        [hitters] 攻撃力1800以上のモンスターと、その道を切り開くカードのデッキです。
        [warriors] 仲間を呼び、強化し合う戦士族のデッキです。
        [burn] 攻撃をすべて止めて、効果でライフポイントを削ります。
       *[best] 単体でも強い、ゲーム最強のカードを集めたデッキです。
    }
good-used = 当時の強いデッキ{ $high }個のうち、{ $count }個で使われています。
good-limited =
    { $high ->
        [1] 強すぎて、ゲームでは1枚しか入れられません。
       *[other] 強すぎて、ゲームでは{ $high }枚しか入れられません。
    }
good-attack = 攻撃力{ NUMBER($count, useGrouping: 0) }で、生け贄もいりません。

## The Timer

counter-not-known = DS内部のカウントがわからなくなりました。DSを再起動するか、タイマーで来店を記録してください。
recorded-since-run = このトライのあと、ショップで記録が追加されています。それを元に戻すか、トライを破棄してください。
miss-too-large = { $count }のずれは、補正では埋められません。
target-too-soon = この補正値では、目標がタイマーの開始より前になります。もっと後を狙ってください。
hit-far-after = { $number }は、目標（{ $high }）の{ $count }秒後です。
hit-far-before = { $number }は、目標（{ $high }）の{ $count }秒前です。

## Duelists

trader-gone =
    { $kind ->
        [ntsc] { $card }は、北米版ソフトでは入手できません。トレードしてくれるのはラスボス撃破後の{ $any_of }だけですが、そのころにはもうマップにいません。
       *[pal] { $card }は、欧州版ソフトでは入手できません。トレードしてくれるのはラスボス撃破後の{ $any_of }だけですが、そのころにはもうマップにいません。
    }
needs-a-god = { $card }は、先にストーリーで神のカードを手に入れないと入手できません。トレードが循環していて、どれも、その中の別のトレードでしか手に入らないカードが必要です。
need-a-god = 次のカードは、先にストーリーで神のカードを手に入れないと入手できません：{ $cards }。トレードが循環していて、どれも、その中の別のトレードでしか手に入らないカードが必要です。
price-in-no-booster = トレードに必要なカードが、この収録表のどのブースターにも入っていません。
no-such-duelist = { $typed }というデュエリストはいません。
no-such-part = 第{ $number }段階には、{ $all_of }がマップにいる時期がありません。
no-such-stage = そのデュエリスト全員がマップにいる時期は、ストーリーにありません。いちばん前に見かけた相手を外してください。

## Entries that cannot be used

out-of-range = { what }は{ $low }～{ $high }の整数にしてください。{ $typed }は使えません。
not-a-frame = { $typed }はフレームではありません。10進数（例：2947）か16進数（例：0xB83）で入力してください。
too-many-cards = 1パックは{ $high }枚ですが、{ $booster }に{ $count }枚入力されています。
wrong-rarity = { $card }は{ rarity }ではないため、{ $rarity }のパックの最後には出ません。
wrong-rarity-colour = その色のカードは{ rarity }ではないため、{ $rarity }のパックの最後には出ません。
no-such-pack = 今日の記録に{ $pack }パック目はありません。
no-such-visit = 今日の記録に来店{ $number }はありません。
all-recorded = 選んだスロットは、すべて購入済みとして記録されています。
in-entry = 記録の{ $number }件目：{ $first }
unknown-entry = 記録の{ $number }件目は、種類が不明です（{ $typed }）。
day-too-long = 1日に記録できるのは{ $high }件までです。
too-many-traded = 指定できるトレードのカードは{ $high }枚まで、名前はそれぞれ{ $count }文字までです。
no-count = 確定枠には、カウントの候補が1つ以上必要です。
table-not-loaded = この記録は、読み込まれていない収録表で作られています。
checkpoint-unusable = 保存してある前日までのまとめを読み込めません。パックやカードに影響はありません。Packseerを開き直してください。
must-be =
    { $kind ->
        [int] { $name }は整数である必要がありますが、{ $typed }になっています。
        [float] { $name }は数値である必要がありますが、{ $typed }になっています。
        [str] { $name }はテキストである必要がありますが、{ $typed }になっています。
        [bool] { $name }はtrueかfalseである必要がありますが、{ $typed }になっています。
       *[NoneType] { $name }はnullである必要がありますが、{ $typed }になっています。
    }
must-be-list = { $name }はリストである必要があります。
must-be-list-of = { $name }は要素が{ $count }個のリストである必要があります。
must-be-object = { $name }はオブジェクトである必要があります。
must-be-one-of = { $name }は{ $text }のいずれかである必要がありますが、{ $typed }になっています。
lacks-field = { $name }に「{ $text }」がありません。

## Files of any kind

too-large = { what }が上限の{ $count }MBを超えています。
too-many-lines = { what }が上限の{ $high }行を超えています。
line-too-long = { line }行目が上限の{ $high }文字を超えています。
not-text = { what }がテキストではありません。
not-text-table = { what }がテキストではありません。CSVで保存してください。
damaged-text = { what }が壊れているか、テキストではありません。保存し直してください。
is-workbook = { what }がブック形式か圧縮ファイルです。表計算ソフトでCSVとして保存してください。
is-document = { what }がPDFかリッチテキストです。CSVかプレーンテキストで保存してください。
guessed-encoding = ファイルを{ $text }として読み込みました。文字化けしている場合は、UTF-8で保存してください。
on-line = { line }行目：{ $first }
number-missing = { what }がありません。
number-two-ways = { what }の{ $typed }は、{ $text }とも{ $text }000とも読めます。どちらかの書き方にしてください。
number-split =
    { $what ->
        [count] 枚数の{ $typed }がカンマで分かれています。カンマを消してください。
       *[other] { $what }の{ $typed }がカンマで分かれています。カンマを消してください。
    }
built-without =
    { $kind ->
        [card-facts] このPackseerには、カード情報が含まれていません。
        [duelists] このPackseerには、デュエリストのデータが含まれていません。
       *[other] このPackseerには、{ $text }が含まれていません。
    }

## Collections and decks

did-you-mean = もしかして{ $any_of }ですか？
only-english = カード情報がないため、英語名しか使えません。
no-such-card = { $typed }というカードはありません。
no-card-name = カード名がありません。
no-such-password = このゲームに、パスワードが{ $text }のカードはありません。
other-artwork = 「{ $card }」のイラストちがいかもしれません。
deck-in-practice = パスワード形式のデッキは実在のカードのリストですが、練習用ショップに実在のカードはありません。
no-count-column = { line }行目に数値がありますが、見出しが「count」の列がありません。枚数の列にこの見出しを付けるか、名前だけにしてください。
card-or-count = カード名の一部とも枚数とも読めます。「1x { $name }」か「{ $text }」と書いてください。
too-many-copies = 前の行と合わせると、上限の{ $high }枚を超えます。

## Backups and links

not-a-backup = このファイルはPackseerのバックアップではありません。
not-ours =
    { $what ->
        [link] これはPackseerのリンクではありません。
       *[backup] これはPackseerのバックアップではありません。
    }
not-json = { what }がJSONではないか、途中で切れています（{ line }行目）。
foreign-json = { what }は、Packseerが書き出したJSONではありません。
no-format = { what }に形式のバージョンがありません。
newer-format = { what }は、新しいPackseerの形式{ $number }で作られています。更新してから開き直してください。
too-many-profiles = バックアップのプロファイルが、上限の{ $high }個を超えています。
name-too-long = プロファイル名が上限の{ $high }文字を超えています。
carried-table-damaged = バックアップ内の収録表が壊れています：{ $first }
not-base64 = 正しいBase64ではありません。
table-not-here = バックアップにもこの端末にもない収録表で作られています。
settings-damaged = { $typed }の設定は壊れているため、除外します：{ $first }
link-too-long = リンクが上限の{ $high }文字を超えています。
link-damaged = リンクが壊れています。もう一度送ってもらい、全体をコピーしてください。
link-cut-short = リンクが途中で切れています。もう一度送ってもらい、全体をコピーしてください。
link-too-large = リンクに、1日分をはるかに超えるデータが入っています。
link-of-many-days = リンクに、2日分以上のデータが入っています。

## Pack tables

table-not-xml = 収録表がXMLではないか、途中で切れています（{ line }行目）。
table-too-deep = このファイルは入れ子が深すぎるため、収録表ではありません。
table-entities = 収録表でXMLエンティティが宣言されていますが、これは使えません。
table-rarity = 収録表の{ line }行目：レアリティ{ $typed }は、0、1、3、4のどれでもありません。
table-boosters = 収録表にはブースターが{ $high }種必要ですが、この表は{ $count }種です。
list-too-long = ブースター{ $number }（{ $typed }）のカードが{ $count }種あります。上限は{ $high }種です。
list-bad-name = ブースター{ $number }（{ $typed }）に、空の名前か{ $high }文字を超える名前があります。
list-few-commons = ブースター{ $number }（{ $typed }）のノーマルが足りません。1パックに{ $low }種必要ですが、{ $count }種しかありません。
list-lacks-rarity = ブースター{ $number }（{ $typed }）に、{ rarity }（{ $rarity }）のカードがありません。

## Words that many screens share

back = 戻る
cancel = キャンセル
close = 閉じる
copy = コピー
details = 詳細
later = あとで
leave = 終了
redo = やり直す
save = 保存
share = 共有
undo = 元に戻す
export = 書き出す
missing = 未所持
owned = 所持
not-marked = 未チェック
try-again = 再試行
working = 処理中…
opening = 開いています…
booster-number = ブースター{ $number }
card-by-password = パスワード{ $text }
only-by-trade = トレード限定
slot-number = スロット{ $slot }
pack-count = { $count }パック
card-count = { $count }種
colour =
    { $colour ->
        [normal] 黄色
        [effect] 橙色
        [ritual] 青
        [fusion] 紫
        [spell] 緑
       *[trap] ピンク
    }
colour-kind =
    { $colour ->
        [normal] 通常
        [effect] 効果
        [ritual] 儀式
        [fusion] 融合
        [spell] 魔法
       *[trap] 罠
    }
colour-and-kind = { colour-kind }：{ colour }
wanted-mark = 欲しいカード
not-seen = 未確認

## The tabs

tab-shop = ショップ
tab-plan = プラン
tab-deck = デッキ
tab-cards = カード
tab-more = その他
tabs = メイン

## Languages

screen-language = 画面の言語
language-not-loaded = その言語を読み込めませんでした。ネットに接続して、もう一度お試しください。
cartridge-language = ソフトの言語
ask-cartridge-language = お使いのソフトは何語ですか？カード名をソフトに合わせて表示します。「{ tab-more }」では全6言語から選べます。
names-stay-english = このPackseerにはカード情報が含まれていないため、名前は英語のままです。
names-are-todays = 現在の公式名なので、ソフトでは一部の表記がちがうかもしれません。名前はどの言語でも入力できます。
english-only = このツールは英語のみです。

## When the app cannot start

too-old = このブラウザは古いため、Packseerを使えません
too-old-needs = Safari 16.4、Chrome 112、Firefox 121、またはそれ以降が必要です。iPhoneやiPadでは、iOS 16.4以降です。
too-old-remedy = ブラウザを更新するか、別の端末を使ってください。最新の場合は、WebAssemblyが無効になっていないか確認してください。
not-loaded = Packseerを読み込めませんでした
not-loaded-remedy = パックやカードに影響はありません。ネットに接続して、もう一度お試しください。
needs-connection = Packseerにはネット接続が必要です
needs-connection-why = 保存されたファイルの1つがないか、壊れています。パックやカードに影響はありません。ネットに接続すると自動で直ります。
needs-javascript = PackseerにはJavaScriptが必要です。端末の中だけで動き、どこにも何も送信しません。

## Around every screen

not-found = 見つかりません
not-found-why = このアドレスには何もありません
go-to-shop = ショップへ
scratch-kind =
    { $kind ->
        [practice] 練習モードです。
        [example] サンプルです。
        [seed] 指定されたシードです。
       *[link] 共有された1日です。
    }
scratch-untouched = 自分の記録は変わりません。
practice-shop = 練習用ショップです。
practice-shop-why = カードは架空のものです。
practice-shop-leave = 本物のカードにする
storage-go-on = このまま続けられますが、新しい入力は保存されません。ページを閉じる前に書き出してください。
catching-up = すべてのパックを最初から読み込み中…
blocked = このプロファイルは開けません
blocked-why = { $first }変更や削除はされていません。
blocked-load-table = その収録表を読み込む
blocked-load-table-note = 読み込めば、元どおりに開きます。
blocked-undo = 最後の入力を元に戻す
blocked-other-profile = 別のプロファイルを使う
blocked-other-profile-note = このプロファイルはそのまま残ります。
crashed = この画面でエラーが起きました
crashed-why = 入力した内容は失われていません。原因：{ $text }
export-everything = すべて書き出す
export-everything-note = 保存内容をそのまま1つのファイルにします。
go-to-own-day = 自分の記録に戻る
opening-link = リンクを開いています…
link-of-other-table = この日の記録は、この端末にない別の収録表で作られています。

## Fields, sheets and files

copied = コピーしました。
not-copied = ブラウザがコピーを許可しませんでした。テキストを選択して、手動でコピーしてください。
screen-not-loaded = この画面を読み込めませんでした。ネットに接続して、もう一度お試しください。
unsaved = 変更を保存しますか？
unsaved-problem = まだ保存できません。{ $first }
unsaved-drop = 保存しない
unsaved-edit = 編集を続ける
unsaved-save = 保存する
check-field = 先に「{ $name }」を確認してください。
whole-number = { $low }～{ $high }の整数を入力してください。
file-not-read = ファイルを読み込めませんでした。もう一度選んでください。
file-ready = ファイルの準備ができました
file-ready-how = 共有シートで「“ファイル”に保存」を選び、{ $name }を保存してください。

## The engine, offline use and updates

engine-fault =
    { $kind ->
        [download] Packseerに必要なファイルがないか、壊れています。ネットに接続して、もう一度お試しください。
        [start] 予測エンジンを起動できませんでした。もう一度試すか、ブラウザを更新してください。
       *[stopped] 予測エンジンが停止しました。入力した内容は失われていません。
    }
engine-not-fetched = この端末にまだ保存されていないファイルが必要です。ネットに接続して、もう一度お試しください。
engine-bug = Packseerで不具合が起きました（{ $name }）。入力した内容は失われていません。
data-not-loaded = Packseerのデータの一部を読み込めませんでした。ネットに接続して、もう一度お試しください。
lists-not-loaded = カードリストを読み込めませんでした。ネットに接続して、もう一度お試しください。
update-ready = 新しいバージョンがあります。
update-keeps = パックやカードは引き継がれます。
update = 更新
offline-incomplete = オフライン用の保存がまだです。
offline-needs = ネット接続と空き容量が必要です。
engine-downloading = 予測エンジンをダウンロード中
offline-saving = オフライン用に保存中
engine-starting = 予測エンジンを起動中…
offline-ready = オフラインで使えます

## Storage

storage-newer = データは新しいPackseerで保存されています。開くには更新してください。
storage-part-missing = 保存データの一部が見つかりません。
storage-full = この端末の空き容量がありません。
storage-off = このブラウザのストレージは使えません。
profile-newer = このプロファイルは新しいPackseerで保存されています。開くには更新してください。
journal-damaged = このプロファイルの記録は壊れています。
no-journal = 開いている記録がありません。
entries-not-stored = まだ保存されていない入力があります。先にバックアップを書き出してください。
other-tab-day = 別のタブでこの日の記録が変更されました。最新の状態を表示します。
other-tab-profile = 別のタブでこのプロファイルが変更されました。
profile-of-other-table = 別の収録表で作られています。
backup-not-saved = バックアップは保存されませんでした。
backup-partial = ストレージを読み込めないため、このファイルには最近の入力しか入っていません。

## Undo and Redo

took-back = 元に戻しました：{ $first }
put-back = やり直しました：{ $first }
action-unnamed = 最後の入力
action-settings =
    { $kind ->
        [plan] プラン設定の変更
        [timer] タイマー設定の変更
       *[other] 設定の変更
    }
action-language = 言語の変更
action-want = { $card }を欲しいカードに追加
action-unwant = { $card }を欲しいカードから削除
action-import-wanted = 欲しいカードへの取り込み

## The Shop, before the counter

shop-title = ショップ
shop-slogan = 1パック開ければ、ショップがまる見え。
shop-unofficial = 『遊戯王デュエルモンスターズ ナイトメアトラバドール』の非公式ファンツールです。
shop-install = iPhoneでは先にインストール
shop-install-how = 「共有」から「ホーム画面に追加」をタップしてください。Safariは、7日たつとタブのデータを消すことがあります。
shop-install-why = なぜ？
shop-ask-first = カウンターに行くのは今日初めてですか？
shop-ask-first-note = ゲームでカード売り場のカウンターに行ってください。「今日」はゲーム内の日のことです。
shop-first = はい、今日初めて
shop-example = サンプルを見る
shop-getting-ready = 準備中…
shop-emulator = エミュレーターを使う

## A known frame

shop-frame-title = フレームを指定
shop-frame-show = ショップを表示
shop-frame-empty = 先にフレームを入力してください。
shop-frame-field = フレームまたはシード
shop-frame-example = 2947 または 0xB83
shop-frame-hint = カウンターに行った瞬間の、エミュレーターのフレーム数です。最初のパックで確かめます。
shop-frame-visit = 今回の来店
shop-frame-visit-kind =
    { $kind ->
        [first] 今日初めて
       *[later] 2回目以降
    }
shop-frame-ahead = ゲームは、入力したフレームより{ $count }フレーム進んでいます。Packseerはその分を計算に入れます。
shop-frame-behind = ゲームは、入力したフレームより{ $count }フレーム遅れています。Packseerはその分を計算に入れます。

## Choosing a booster and a slot

shop-reading = ショップを解析中…
shop-saved-reading = 入力を保存しました。ショップを解析中…
shop-noted = { $count }パック記録済み
shop-noted-too-little = カードを予測するには、まだ足りません。次のパックを、色だけでもよいので入力してください。それでもだめなら、カウンターを離れてから戻り、1パック分をすべて入力してください。
shop-which-booster = どのブースターを開けますか？
shop-which-pack = どのパックを取りましたか？
shop-which-pack-note = 好きなパックを1つ買って、ボックス内の位置をタップしてください。
shop-slot-unnoticed = どれか見ていなかった
shop-booster = ブースター
shop-booster-slot = { $booster }、スロット{ $slot }
shop-goto = ブースターとスロット
shop-goto-example = ブースター/スロット（例：3/2）
shop-goto-slot-example = スロット、またはブースター/スロット：3/2
shop-goto-opens =
    { $slot ->
        [0] Enterで{ $booster }を開きます。
       *[other] Enterで{ $booster }のスロット{ $slot }を開きます。
    }
shop-goto-unknown = 当てはまるブースターとスロットがありません。

## The pack that is worth buying

shop-corrected = Packseerが予測を訂正しました
shop-tip = おすすめ
shop-tip-wanted = 次に欲しいカードが出ます
shop-tip-looking = 最適なパックを検索中…
shop-tip-buy = { $booster }のスロット{ $slot }を買う
shop-tip-plan = 欲しいカード（{ $count }）のプランを作る
shop-on-sale = 販売中のブースター
shop-on-sale-count = ブースター{ $count }種が販売中
shop-count-points = ポイントを管理
shop-points-left = 残り{ $count }ポイント

## A booster's next pack

shop-next = 次のパック
shop-next-looking = 先読み中…
shop-maybe-sold = 「✓?」のスロットは、購入済みかもしれません。
shop-sold-out = 今日は売り切れです。別のブースターを選んでください。
shop-next-unknown = 次に買うスロットをタップして、カードを入力してください。
shop-starts = 次のパックの最初の4枚
shop-may-start = 次のパックの最初の4枚（候補）
shop-ends = 最後の1枚
shop-about-chance = 約{ $chance }
shop-if-guarantee-acted = 前回のレアカードで確定枠が働いていた場合です。
shop-tap-bought = 買ったスロットをタップ
shop-bought-slot = スロット{ $slot }を買った
shop-or-more = ほか{ $count }候補
shop-next-of-rarity = 次の{ rarity }
shop-depends = どれが出るかは、すでに持っているカードで変わります。{ guarantee }
shop-if-guarantee-acts = 確定枠が働いた場合
shop-settled = これではっきりしました。
shop-maybe-in =
    { $slot ->
        [0] 各スロットに可能性あり
       *[other] スロット{ $slot }かも
    }
shop-chance-in =
    { $slot ->
        [0] 各スロット{ $chance }
       *[other] スロット{ $slot }で{ $chance }
    }
shop-others =
    { $count ->
        [1] もう1つの候補
       *[other] ほかの候補{ $count }通り
    }
shop-only-likeliest = 可能性の高いものだけを表示しています。
shop-if-other-cards = 別のカードが出たら、ボックスでそのスロットをタップして入力してください。
shop-when-you-buy = 買ったら、ボックスでそのスロットをタップしてください。

## Packs to check against the game

shop-run-packs = 出るはずのパック
shop-run-cards = 出るはずのカード
shop-run-wanted = 欲しい
shop-got-cards = このカードが出た
shop-got-packs = この{ $count }パックが出た
shop-got-other = 別のカードが出た
shop-slot-differs = スロット{ $slot }は別のカードだった

## Several packs in one exchange

shop-several = まとめ買い
shop-several-which = どのパックを取りましたか？
shop-several-note = 今回まとめ買いしたパックを、すべてタップしてください。
shop-whole-box = ボックスごと
shop-all-left = 残り全部
shop-open-packs =
    { $count ->
        [0] 開ける
       *[other] { $count }パック開ける
    }
shop-recorded-to-plan = すべて記録済み。プランに戻る
shop-recorded-to-box = すべて記録済み。ボックスに戻る
shop-tap-in-pack = ゲームで開いた順に、{ $count }パック中{ $number }パック目を入力してください。
shop-rest = まとめ買いの残り
shop-did-these-come =
    { $count ->
        [1] このとおりに出ましたか？
       *[other] この順番で出ましたか？
    }
shop-tap-pencil = ちがう場合は、最初に食いちがったパックの横の鉛筆をタップしてください。
shop-order = 開いた順番
shop-order-kind =
    { $kind ->
        [left-to-right] 左から
        [right-to-left] 右から
       *[as-marked] 選んだ順
    }
action-that-pack = そのパック

## Boxes

box-all = 全ボックス
box-whole-shop = ショップ全体
box-not-known = 今日のボックスはまだ不明です。パックを入力するたびにわかってきます。
box-layouts = 今日のボックスはまだ不明で、配置の候補が{ $count }通りあります。パックを入力するたびにわかってきます。
box-not-confirmed = 有力ですが、未確認です。押しまちがい1つで、別のボックスが表示されている可能性があります。
box-not-on-sale = 未発売：ブースター{ $count }種
box-sold = 購入済み
box-maybe-rarity = { rarity }かも
box-chance-of-rarity = { $chance }で{ rarity }
box-maybe-sold = 購入済みかも
box-take = これを取る
box-sold-slots = 購入済みスロット
box-sold-slots-how = ゲームでこのボックスを見てください。もうないスロットや、まだあるのに✓が付いたスロットをタップします。
action-sold-in-box = { $booster }のスロット{ $slot }を購入済みにする操作
action-unsold-in-box = { $booster }のスロット{ $slot }を未購入にする操作

## How sure Packseer is

sure-level =
    { $kind ->
        [sure] 確実
        [probably] たぶん
       *[not-known] まだ不明
    }
sure-why = なぜ？
sure-now = 確実になりました
sure-why-not = 確実でない理由
sure-mark-rares = 持っているレアカードをチェック
sure-trust =
    { $kind ->
        [given] 指定値
        [in-doubt] 疑いあり
        [likely] 有力
       *[confirmed] 確認済み
    }
sure-possibilities = 候補{ $count }通り
sure-seeds =
    { $count ->
       *[other] シード：{ $list }。
    }
sure-some-seeds = シード：{ $list }…
sure-seed-of-visit =
    { $kind ->
        [first] { NUMBER($seed, useGrouping: 0) }（最初の来店）
       *[later] { NUMBER($seed, useGrouping: 0) }（2回目以降の来店）
    }

## Questions

sure-question = 質問
sure-own-ticked = チェックしたカードを持っている
sure-own-none = どれも持っていない
sure-other-packs = ほかの候補{ $count }パック
sure-more-packs = 2パック以上だった
sure-choose-first = そのうち最初のパックを選んでください。
shop-ask-new-save = Packseerを使う前に、このセーブデータでパックを買ったことがありますか？
shop-ask-new-save-why = 一部のレアカードは、持っているカードによって変わります。
shop-no-packs-before = パックを買ったことはない
shop-some-packs-before = 買ったことがある
shop-all-marked = すべてのカードがチェック済みのため、何も変わりませんでした。
action-no-packs-before = 「{ shop-no-packs-before }」という回答
action-some-packs-before = 「{ shop-some-packs-before }」という回答

## Entering a pack

entry-tap-card = { $number }枚目をタップ
entry-saving = 保存中…
entry-no-fit = 不一致。続行か元に戻す
entry-many = 候補多数
entry-slot =
    { $slot ->
        [0] スロット不明
       *[other] スロット{ $slot }
    }
entry-change-slot = { entry-slot }：スロットやブースターを変更
entry-earlier-misfit = 前のパックが合いません。
entry-fix-first = 先にそちらを修正してください。
entry-tray = 入力済みのカード
entry-tray-missed = 見逃し
entry-tray-colour = { colour }の何か
entry-filter = カードを絞り込む
entry-filter-example = 名前で絞り込む
entry-missed = 見逃した
entry-colours = 色
entry-colour-button = { colour }、{ colour-kind }
entry-some-card = { colour }のカード
entry-colours-only = 名前が読めない：色だけで入力
entry-no-name = このブースターに、その名前のカードはありません。ブースターは合っていますか？
entry-no-name-in-colour = このブースターに、その名前の{ colour }のカードはありません。ブースターは合っていますか？
entry-older-name = ソフトでは、古いカード名が使われているかもしれません。
entry-tap-colour = 代わりに色をタップしても入力できます。
entry-misfit = 合わない
entry-typing = 名前の一部か色を入力して、Enterを押してください。見逃したカードは「{ $text }」です。
entry-rarity-only = レアリティだけ記録
entry-rarity-only-note = この方法で12パックほど記録すると、その日のボックスがわかります。カードまではわかりません。
entry-offers = パックの候補
entry-ask-offer =
    { $count ->
        [1] このパックですか？
       *[other] この中にありますか？
    }
entry-enter-takes =
    { $count ->
        [1] Enterだけで決定できます。
       *[other] Enterだけで最初の候補に決定できます。
    }
entry-other-last = 最後だけちがう

## Mending a pack

mend-this-pack = このパックは合いません
mend-pack = { $pack }パック目が、それまでのパックと合いません
mend-nothing-lost = 記録は失われていません。
mend-repairs = 修正案
mend-ask = こういうことでしたか？
mend-likeliest = 最有力
mend-done = 修正しました。「{ undo }」で取り消せます。
mend-trying = 修正案を検索中…
mend-none = 1か所の修正では直りません
mend-or-else = ほかの方法
mend-take-back = 最後の入力を取り消す
mend-take-back-note = そのあと、入力し直してください。
mend-by-hand = パックを手動で直す
mend-by-hand-note = 今日のパックなら、どれでも日付ページで直せます。
mend-start-over = カウンターから仕切り直す
mend-start-over-note = ゲームでカウンターを離れてから戻ってください。そのあと、今日のパックについて1つ質問します。
mend-make-report = 不一致レポートを作る
mend-make-report-note = 入力が正しいなら、公開されている法則のほうがまちがっているかもしれません。
mend-report-title = 不一致レポート
mend-report-about = 今日の入力と、使用中のバージョンが入っています。送信はされないので、PackseerのプロジェクトページのIssueに貼り付けてください。
mend-report = レポート
mend-region = ソフトの地域
mend-region-kind =
    { $kind ->
        [Europe] 欧州
        [North-America] 北米
        [Japan] 日本
        [ROM-hack] 改造ROM
       *[Not-sure] わからない
    }

## Between two packs

day-where = 今の状況
day-ask-where = ゲームでは今どんな状況ですか？
day-went-up = { $day }日目に、カード売り場のカウンターに行きました。
day-bought = { $day }日目に{ $count }パック買いました。最後は{ $booster }です。
day-bought-slot = { $day }日目に{ $count }パック買いました。最後は{ $booster }のスロット{ $slot }です。
day-still-here = まだカウンターにいる
day-came-back = 戻ってきた
day-new = 日が変わった
day-new-note = 「{ day-new }」はゲーム内の日のことです。日が変わると、ボックスが補充されます。
day-leaving = カウンターを離れたとき
day-stay = カウンターを離れないでください。離れると、次に出るカードが変わります。離れた場合：

## The Day page

day-number = { $day }日目
day-today = 今日
day-ask-what = ゲームで何がありましたか？
day-saved = セーブした
day-saved-note = リセットすると、ここに戻ります。
day-saved-done = セーブを記録しました。
day-reset = 最後のセーブにリセットした
day-reset-note = それ以降のパックとカードは取り消されます。
day-reset-ask = 最後のセーブに戻しますか？
day-reset-confirm = リセットした
day-reset-to = 最後に記録されたセーブは{ $day }日目です。
day-reset-no-save = セーブの記録がないため、今日の最初に戻ります。
day-reset-packs =
    { $count ->
        [0] 取り消されるパックはありません。この操作は元に戻せます。
       *[other] { $count }パックが取り消されます。この操作は元に戻せます。
    }
day-reset-done = 最後のセーブに戻りました。
day-mark-sold = スロットの購入済み・未購入を変更
day-mark-sold-note = ボックスがゲームとちがうときに使います。
day-emulator-note = カウンターに行ったフレームを入力します。パックは不要です。
day-share = この日を共有
day-share-note = この日のパックとボックスへのリンクです。
day-share-about = リンクには今日の来店とパックが入ります。コレクションは入りません。開いた人の記録が変わることもありません。
day-link = リンク
day-packs = 今日のパック
day-pack-count = 今日は{ $count }パック
day-pack =
    { $slot ->
        [0] { $pack }パック目：{ $booster }
       *[other] { $pack }パック目：{ $booster }、スロット{ $slot }
    }
day-edit = 編集
day-edit-pack = { $pack }パック目を編集
day-insert = 前に挿入
day-insert-pack = { $pack }パック目の前に挿入
day-append = 最後にパックを追加
day-append-to-visit = 来店{ $number }の最後にパックを追加

## Changing one of the day's packs

day-visit = 来店{ $number }：{ $booster }
day-edit-unsaved = この変更はまだ保存されていません。
day-edit-drop = 破棄
day-remove = このパックを削除
day-edit-done =
    { $kind ->
        [remove] { $number }パック目を削除しました。
        [insert] { $number }パック目を挿入しました。
        [append] 来店{ $number }の最後にパックを追加しました。
       *[edit] { $number }パック目を変更しました。
    }
action-pack-edit =
    { $kind ->
        [remove] { $number }パック目の削除
        [insert] { $number }パック目の挿入
        [append] 来店{ $number }の最後のパックの追加
       *[edit] { $number }パック目の変更
    }

## Plan: the tab

plan-title = プラン
plan-reading = ショップを解析中…
plan-ask-points = 何ポイント使えますか？
plan-one-pack = 1パックで当てる
plan-one-pack-note = タイマーを使い、ぴったりのタイミングでカウンターに行きます。
plan-routes-note = フレームを選べる人向けです。全部が最も安くそろうフレームを探します。
plan-planning = プランを作成中…
plan-improving = もっとよいプランを検索中…
plan-go-on = プラン作成を続ける
plan-search-longer = さらに探す
plan-then-stop = 今日はそこまでにしてください。
plan-size = { $count }パック、{ $points } KCポイント
plan-size-today = 今日：{ plan-size }
plan-size-new = { plan-size }、新規{ $new }種
plan-size-new-at-most = { plan-size }、新規は最大{ $new }種
plan-optimal = 最適
plan-best-found = 暫定ベスト

## Plan: the steps

plan-steps = 手順
plan-next-step = 次の手順
plan-coming-steps = この先の手順
plan-buy-slots =
    { $count ->
       *[other] { $booster }のスロット{ $list }を買う
    }
plan-later-slots =
    { $count ->
       *[other] { $booster }のスロット{ $list }
    }
plan-step-wanted = 欲しい
plan-gain = 新規{ $count }
plan-gain-at-most = 新規 最大{ $count }
plan-odds = このとおりに出る確率は約{ $chance }なので、1枚ずつ確認してください。
plan-show-all =
    { $count ->
        [1] パックを表示
       *[other] 全{ $count }パックを表示
    }
plan-one-exchange = 1回のまとめ買いで全部買ってください。
plan-left-to-right = パックは左から右の順に開くものとしています。ちがう場合は、最初の鉛筆をタップしてください。
plan-left-today = 今日のまとめ買いは、あと{ $count }回です。
plan-left-today-timed = 今日のまとめ買いはあと{ $count }回、今のペースで約{ $minutes }分です。
plan-keys = EnterかSpaceで手順を進め、Backspaceで元に戻します。
plan-bought =
    { $slot ->
        [0] { $booster }を購入済み
       *[other] { $booster }のスロット{ $slot }を購入済み
    }
plan-not-on-sale = 売っていない

## Plan: one pack to learn from

plan-probe-why =
    { $kind ->
        [away] カウンターに行ってください。このパックのカードで、次に何が出るかわかります。
        [first] このパックのカードで、次に何が出るかわかります。
        [boxes] 今日のボックスは不明です。パックを入力するたびにわかってきます。日が変わって最初の来店なら、すべてわかります。
        [settles] 当てはまるカードの並びが、まだ複数あります。このパックで、どれなのかわかります。
       *[narrows] 当てはまるカードの並びが、まだ複数あります。絞り込むには、このパックが最適です。
    }
plan-probe-risky = 必要なパックを使ってしまうかもしれません。
plan-probe-safe = 必要なパックがむだになることはありません。
plan-probe-risk = そのリスクは約{ $chance }です。
plan-probe-chance = 欲しいカードが出る確率は約{ $chance }です。
plan-probe-enter = カードを入力

## Plan: no pack to buy

plan-misfit = 合わないパックがあります
plan-misfit-fix = ショップで修正すると、そこからプランが続きます。
plan-open-first = まず1パック開けましょう
plan-open-first-why = そのカードで、次に何が出るかわかります。
plan-open-first-where = 欲しいカードが入っていないブースターから選んでください。
plan-nothing-to-buy = 買うものはありません。
plan-nothing-to-buy-why = 残りのポイントで手に入る新規カードはありません。
plan-impossible = 今回の来店では達成できません。
plan-not-found = 今回の来店で使えるプランは見つかりませんでした。
plan-not-found-why = 方法はあるかもしれませんが、検索では見つかりませんでした。
plan-remedy =
    { $kind ->
        [return] { day-came-back }
        [timer] タイマーを使う
        [wait] 1日待つ
        [budget] ポイント管理をやめる
       *[unlock] { plan-boosters }
    }
plan-all-bought = この目標で買えるカードは、すべて持っています。
plan-stop-here = ここで終了
plan-stop-today = 今日はここまで
plan-tomorrow = セーブして、ゲーム内で1日進めてください。そのあと、まず{ $booster }のパックを開けます。
plan-new-day = セーブして、日が変わった

## Plan: stopping in the middle

plan-pause = 今すぐ中断したい
plan-pause-title = 中断する
plan-pause-do = やること
plan-pause-do-text = カウンターを離れて、ゲームをセーブしてください。記録したパックは、すべてPackseerに保存されています。
plan-pause-cost = 余分にかかる分
plan-pause-cost-text = 約1パックです。離れると次に出るカードが変わりますが、たいていは1パックでまたわかります。
plan-pause-resume = 再開のしかた
plan-pause-resume-text = カウンターに行き、「{ day-came-back }」をタップします。ゲーム内の日が変わっていたら「{ day-new }」です。Packseerが指定するパックを開けると、そこからプランが続きます。

## Plan: the goal

goal = 目標
goal-all = すべて入手
goal-kind =
    { $kind ->
        [any] どれか1枚
        [most-new] 新規カード最多
        [complete] コンプリート
       *[all] { goal-all }
    }
goal-rares-only = レア以上のみ
goal-boosters = ブースター{ $count }種
goal-points-left = 残り{ $points }ポイント
goal-points-left-today = 今日は残り{ $points }ポイント
goal-count-points = ポイントを管理
goal-boosters-and-prices = 販売中のブースターと価格
goal-scope = 一部のブースターやレア以上に絞る
goal-scope-title = コンプリートする範囲
goal-scope-rares = レア、スーパーレア、ウルトラレアのみ
goal-scope-every = 販売中の全ブースター

## Plan: the wanted cards

goal-which-card = どのカードが欲しいですか？
goal-wanted = 欲しいカード
goal-whole-deck = デッキ全体です。足りないカードはデッキのページで見られます。
goal-stop-building = { $name }を組むのをやめる
goal-one-more = { $card }を1枚増やす
goal-one-fewer = { $card }を1枚減らす
goal-remove = { $card }を外す
goal-add-card = カードを追加
goal-when =
    { $kind ->
        [today] 今日
        [later] 後日
        [trade] トレード
       *[not-on-sale] 未発売
    }
goal-trade-steps = 名前をタップすると、手順が見られます。
goal-ignores-wanted = この目標では、欲しいカードやデッキは狙いません。狙うには「{ goal-all }」を選んでください。
goal-waiting = 発売まで対象外の欲しいカード：{ $list }。
goal-name-a-card = カードを指定すると、それにたどり着く最も安いパックの買い方を探します。
goal-have-all-sold = ブースターから出るカードは、すべて持っています。
goal-add-another = 別のカードを追加するか、枚数を1枚増やしてください。
goal-none-on-sale = 残りの欲しいカードは、まだ発売されていません。
goal-none-on-sale-how = ショップに新しいブースターが並んだら、チェックを入れてください。プランが続きます。
goal-have-card = { $card }を持っています。
goal-have-card-why = 目標は「どれか1枚」だったので、プランはここで終わりです。
goal-another = 別のカードも狙う

## Searching for a card by name

plan-picker = カードを探す
plan-picker-placeholder = カード名
plan-picker-none = その名前のカードはありません。
plan-picker-more = { $count }件中、最初の{ $shown }件です。続けて入力すると絞り込めます。

## Plan: good cards

plan-good = 今手に入る強いカード
plan-good-price = { $points }ポイントです。
plan-good-price-unsure = たぶん{ $points }ポイントです。
plan-good-choose = 狙う
plan-good-choose-card = { $card }を狙う
plan-good-none = 今回の来店で手に入るものはありません。
plan-good-opinion = このおすすめは、言語モデルが書いた基準による意見です。ゲームでは試していません。
plan-good-deck = デッキを丸ごと組むこともできます。

## The boosters on sale

plan-boosters = 販売中のブースター
plan-boosters-how = ショップで売っているブースターにチェックを入れてください。価格は1パックあたりのKCポイントです。
plan-boosters-all = すべて選択
plan-boosters-none = すべて解除
plan-boosters-needed = ブースターを1つ以上選んでください。
plan-boosters-price = { $booster }の価格
plan-on-sale = ショップで売っているブースターは何種類ですか？
plan-on-sale-all = 全{ $count }種
plan-on-sale-first = 最初の{ $count }種、{ $booster }まで
plan-on-sale-by-name = 名前で選ぶ

## The player's KC Points

plan-points = 手持ちのポイント
plan-points-field = 使えるKCポイント
plan-points-hint = これから買うパックの代金は、ここから引かれます。
plan-points-span = このポイントは
plan-points-all = 手持ちの全部
plan-points-daily = 1日あたり
plan-points-stop = 管理をやめる

## Plan: finishing a collection

plan-unmarked = 未チェックのカードが{ $count }種あります。
plan-unmarked-why = 持っているかどうかわからないため、すでに持っているカードを買うプランになるかもしれません。
plan-mark-cards = 所持カードをチェック
plan-to-go = あと{ $count }種
plan-to-go-at-most = あと最大{ $count }種
plan-estimate =
    { $count ->
        [0] 残り全体の見積もり
       *[other] 残り全体の見積もり（トレード用の予備{ $count }枚を含む）
    }
plan-estimate-packs = パック
plan-estimate-points = ポイント
plan-estimate-days = 日数
plan-estimate-with = Packseerあり
plan-estimate-without = なし
plan-estimate-shop-only = この日数はショップの分だけです。トレードについては下にあります。
plan-estimate-short = 手持ちの{ $points }ポイントは、たぶん途中でなくなります。
plan-what-is-missing = 足りないカード
plan-left-out = 未発売のブースターのカード{ $count }種は対象外です。

## Plan: the two ways to buy

way-choice = 買い方
way-kind =
    { $kind ->
        [exchanges] 回数を少なく
       *[points] ポイント最少
    }
way-exchanges = まとめ買い{ $count }回
way-hint = まとめ買いとは、1つのボックスから複数のパックを一度に買うことです。
way-single = まとめ買いのパックがゲームで別の順番に開いたため、1パックずつの手順に切り替えました。
way-try-again = まとめ買いに戻す

## Plan: trades

plan-trades = 残りのトレード
plan-trades-size = トレード{ $count }回、デュエルは約{ $duels }回です。
plan-trades-spares = トレードに必要な予備も買う
plan-trades-checklist = チェックリスト
plan-trades-averages = { $link }で初めて会い、それぞれと1日1回デュエルした場合の平均です。登録を持ちかけられたら、受けてください。
plan-trades-level = レベル{ $level }
plan-trades-duelists = トレードする相手
plan-trades-duels = デュエル約{ $count }回
plan-trades-befriend = 最初の{ $count }回で仲良くなります。
plan-trades-any-time = このトレードは、ストーリーのどの時点でも起こりえます。
plan-trades-where = ラスボス撃破後、{ duelist-time }にシティ{ $city }を探してください（{ $text }）。
plan-trades-ready = 準備OK
plan-trades-give = { $card }を渡す
plan-trades-hold = { $card }の予備を持っておく
plan-trades-got = 入手した
plan-trades-got-card = 入手した：{ $card }
plan-trades-avoid = { $any_of }の予備は持たないでください。デッキに入れた分は予備になりません。

## Plan: sharing

plan-share = コピー・共有
plan-share-text = テキスト
plan-share-link = リンク
plan-share-pack =
    { $slot ->
        [0] { $number }. { $booster }、{ rarity }のパックならどれでも
       *[other] { $number }. { $booster }、スロット{ $slot }
    }
plan-share-line = { plan-share-pack }：{ $cards }
plan-share-start =
    { $kind ->
        [first] その日最初の来店で、シードが{ NUMBER($seed, useGrouping: 0) }の場合のプランです。
       *[later] 2回目以降の来店で、シードが{ NUMBER($seed, useGrouping: 0) }の場合のプランです。
    }
plan-shared-title = 共有されたプラン
plan-shared = 共有プラン
plan-shared-heading = 買うパック
plan-shared-packs = パック
plan-shared-one-visit = 作成時に想定した来店でしか使えません。
plan-shared-caveat = コレクションがちがうと、確定枠でカードが変わることがあります。ここでは何も記録されません。
plan-to-timer = タイマーに送る

## Plan: windows

window-title = 1パックで狙い撃ち
window-form = 検索
window-origin = 方法
window-origin-kind =
    { $kind ->
        [save] セーブせずに再起動
        [running] DSはつけたまま
        [tomorrow] 明日の最初の来店
       *[now] セーブして再起動
    }
window-origin-missed = 前回のトライは外れたので、セーブしないでください。
window-wait = 待ち時間の上限
window-minutes = { $minutes }分
window-minutes-all = { $minutes }分（全フレーム）
window-searching = フレームを検索中…
window-search-again = 再検索
window-pick = カードを選ぶと、最初のパックにそれが入るタイミングがわかります。
window-none = 狙い目はありません。
window-none-why = そのカードが入るパックが購入済みか、ブースターが未発売なのかもしれません。別の日にするか、待ち時間を長くしてみてください。
window-boxes-unknown = 今日のボックスは不明です。
window-boxes-unknown-why = この確率は、正しい種類のパックを取れた場合のものです。その日最初の来店なら、その運はいりません。
window-guarantee = { guarantee }確定枠が働く場合、狙い目は別のところになります。
window-offer = 確率{ $chance }、待ち時間{ $text }
window-pack =
    { $slot ->
        [0] { $booster }、{ rarity }のパックならどれでも
       *[other] { $booster }、スロット{ $slot }
    }
window-frames = { $frame }から{ $count }フレーム
window-spread = 確率は、タイマーが補正済みで、ずれが約{ $count }フレームの場合のものです。
window-hidden-guarantee = Packseerが把握していない確定枠があると、確率は変わります。
window-later-visit = 2回目以降の来店のほうが、狙い目が広くなります。1パック買って入力し、セーブしてください。

## Plan: routes

route-title = ルート
route-from = 開始フレーム
route-to = 終了フレーム
route-pick = カードを選ぶと、最も安くそろうフレームを探します。
route-guarantee = { guarantee }確定枠が働く場合、ルートは変わります。
route-none = ルートはありません。
route-not-found = ルートは見つかりませんでした。
route-not-found-why = ルートがある可能性は残っています。カードかフレームを減らしてみてください。
route-proved = 最適と証明済み
route-proved-why = この範囲に、これより安いフレームはありません。
route-unproved = 暫定ベスト
route-unproved-why = もっと安いルートがあるかもしれません。
route-visit =
    { $kind ->
        [first] その日最初の来店用です。
       *[later] 2回目以降の来店用です。
    }
route-frame = フレーム{ $frame }（{ $text }）
route-size = { $count }パック、{ $points }ポイント
route-heading = { route-frame }：{ route-size }
route-unsure = 不確実
route-went-up = このフレームで来店した

## Plan: the names of actions

action-plan-goal = 「{ goal-kind }」の選択
action-plan-scope = 集める範囲の変更
action-plan-another = 別のカードを狙う操作
action-plan-way = 「{ way-kind }」の選択
action-plan-exchanges = まとめ買いに戻す操作
action-plan-on-sale = 販売中のブースターの変更
action-plan-not-on-sale = { $booster }を未発売にする操作
action-plan-points = ポイントの変更
action-plan-no-points = ポイント管理の終了
action-plan-spares = 予備の設定の変更
action-plan-trade = { $card }のトレード
action-plan-pack = そのパック
action-plan-frame = フレーム{ $frame }での来店
action-plan-more = { $card }を1枚追加
action-plan-fewer = { $card }を1枚削除

## Decks: the tab

deck-title = デッキ
deck-which = どのデッキが欲しいですか？
deck-which-why = デッキ1つ分を最も安くそろえるプランを作ります。
deck-new = 新しいデッキ
deck-import = 取り込む
deck-in-plan = プラン対象
deck-ready = おすすめデッキ
deck-ready-boosters = 最初の{ $count }種のブースターで組めます。
deck-opinion = これらのデッキは1つの意見です。言語モデルが作ったもので、ゲームでは試していません。
deck-numbered = デッキ{ $number }
deck-imported = 取り込んだデッキ

## Decks: one deck

deck-counting = カードを集計中…
deck-standing = デッキの状況
deck-empty = まだカードがありません
deck-owned = { $copies }枚中{ $owned }枚所持
deck-tally = { $owned }/{ $copies }
deck-meter = メインデッキの所持カード
deck-cost = あと約{ $points } KCポイント（{ $days }日で{ $count }パック）です。
deck-cost-unmarked = 未チェックのカードを持っていれば、もっと安くなります。
deck-not-counted = これに含まれない分：
deck-still-missing = まだ足りない分：
deck-apart =
    { $kind ->
        [not-on-sale] 未発売{ $count }枚
        [trade] トレード{ $count }枚
       *[not-in-game] 未収録{ $count }枚
    }
deck-problems = ゲームで使えないかもしれない理由：{ $count }件
deck-limits = 禁止・制限は欧州版ソフトのものです。これでプランが止まることはありません。
deck-open-plan = プランを開く
deck-build = このデッキを組む
deck-stop-building = 組むのをやめる
deck-part =
    { $kind ->
        [fusion] 融合デッキ
        [side] サイドデッキ
       *[main] メインデッキ
    }
deck-side-left-out = サイドデッキはプランに含まれません。
deck-line-missing = 未所持{ $count }枚
deck-line-unmarked = 未チェック{ $count }枚
deck-line-not-in-game = このゲームに未収録
deck-limit =
    { $count ->
        [0] 禁止
        [1] 1枚まで
       *[2] 2枚まで
    }
deck-limit-unknown = 規制あり
deck-add-to = 追加先
deck-added =
    { $kind ->
        [fusion] { $card }を融合デッキに追加しました。
        [side] { $card }をサイドデッキに追加しました。
       *[main] { $card }をメインデッキに追加しました。
    }
deck-replace = { $name }を入れ替える
deck-rename = 名前を変更
deck-name = 名前
deck-name-needed = 名前を付けてください。
deck-delete = このデッキを削除
deck-deleted = 「{ $name }」を削除しました。「{ undo }」で戻せます。

## Decks: importing and sharing

deck-import-title = デッキの取り込み
deck-paste = デッキを貼り付け
deck-paste-hint = カード名のリスト、ydke:// リンク、Omegaのコードが使えます。追加する前に内容を確認できます。
deck-file-hint = ファイルなら、.ydk形式のデッキやCSVも使えます。
deck-reading = 読み込み中…
deck-unread = このゲームのカードがない行：{ $count }行
deck-lines-to-check = 確認が必要な行
deck-take = 自分のデッキに追加
deck-shared = 共有されたデッキ
deck-share = 共有・書き出し
deck-share-as = 形式
deck-share-link = リンク
deck-share-text = テキスト
deck-share-left-out = パスワードがないため除外：
deck-share-file = ファイルを保存

## Decks: the names of actions

action-deck-add = 「{ $first }」の追加
action-deck-delete = 「{ $first }」の削除
action-deck-build = 「{ $first }」を組む操作
action-deck-stop = 「{ $first }」を組むのをやめる操作
action-deck-card = { $card }の追加
action-deck-rename = デッキ名の変更

## The Cards tab

cards-title = カード
cards-counting = カードを集計中…
cards-progress = 収集状況
cards-share = { $count }/{ $total }
cards-share-owned = { $total }種中{ $count }種所持
cards-count-missing = 未所持{ $count }種
cards-count-unmarked = 未チェック{ $count }種
cards-meter = 所持カード
cards-meter-of = { $name }の所持カード
cards-boosters = ブースター
cards-mark-rares = レア以上をチェック
cards-mark-rares-note = 手軽な方法です。予測に影響するのはレア以上だけです。
cards-mark-every = 全カードをチェック
cards-mark-every-note = コレクション全体を管理できます。
cards-import-note = リストやCSV、ほかのツールから取り込みます。
cards-import-tool-note = 貼り付けたリストやCSV、ほかのツールの書き出しデータが使えます。
cards-new-save-note = 残りを未所持にします。入力やチェックをしたカードはそのままです。
cards-export = CSVで書き出す
cards-wanted = 欲しいカード
cards-copies-wanted = { $count }枚欲しい
cards-none-wanted = カードに星を付けると、「{ tab-plan }」タブで最も安い入手方法を探します。
cards-plan = プランへ
cards-import-deck = デッキを取り込む
cards-want = { $card }が欲しい
cards-owned-copies =
    { $kind ->
        [exact] 所持×{ $count }
       *[least] 所持×{ $count }+
    }

## Cards: one pack away

cards-near = あと1パックで入手
cards-near-unknown = ショップでパックを入力すると、次に出る未所持カードがわかります。
cards-near-none = 次のパックに、未所持カードが入っているものはありません。
cards-near-in =
    { $kind ->
        [sure] { $booster }の次の{ rarity }のパックに入っています。
       *[probably] たぶん{ $booster }の次の{ rarity }のパックに入っています。
    }
cards-near-in-any =
    { $kind ->
        [sure] { $booster }の次のパックなら、どれにでも入っています。
       *[probably] { $booster }の次のパックなら、たぶんどれにでも入っています。
    }
cards-may-own = すでに持っているかもしれません。
cards-go-to = { $booster }へ
cards-show-fewer = 表示を減らす
cards-show-all = 全{ $count }件を表示

## Cards: marking

cards-of-rarity = { rarity }
cards-in-no-booster = ブースター未収録
cards-show-commons = ノーマルも表示
cards-show-rares = レア以上だけ表示
cards-hide-owned = 所持カードを隠す
cards-first-tap = 「?」を最初にタップしたときの意味
cards-tap-missing = 未所持をタップ
cards-tap-owned = 所持をタップ
cards-have = { $card }を持っている
cards-all-owned = すべて持っています。
cards-mark-all =
    { $kind ->
        [owned] 全{ $count }種を所持にする
       *[missing] 全{ $count }種を未所持にする
    }
cards-mark-rest =
    { $kind ->
        [owned] 残りは全部所持
       *[missing] 残りは全部未所持
    }
cards-next-booster = 次のブースター
cards-done = 完了
cards-guarantee = 確定枠
cards-guarantee-note = 覚えていなければ、そのままにしてください。
cards-repeats = 最後の新規カード以降にダブった{ rarity }
cards-repeats-count =
    { $kind ->
        [none] 0枚
        [one] 1枚
        [two] 2枚以上：確定枠が有効
        [under-two] 0枚か1枚
        [some] 1枚以上
        [not-one] 0枚か2枚以上
       *[unknown] わからない
    }

## Cards: the search

cards-find = カードを探す
cards-find-how = 名前やテキストで探す
cards-show = 表示
cards-show-which =
    { $kind ->
        [missing] 未所持
        [owned] 所持
       *[all] すべて
    }
cards-filter = 絞り込み・並べ替え
cards-filter-set = 絞り込み・並べ替え（{ $count }件設定中）
cards-any = 指定なし
cards-sort = 並び順
cards-sort-name = 名前
cards-sort-booster = ブースター
cards-rarity = レアリティ
cards-rarity-trade = トレード限定
cards-sale = 販売状況
cards-on-sale = 販売中
cards-off-sale = 販売なし
cards-limit = 禁止・制限
cards-allowed = 使用可
cards-limited = 制限
cards-forbidden = 禁止
cards-colour = 色
cards-any-monster = モンスターすべて
cards-type = 種族・種類
cards-lowest-level = レベルの下限
cards-highest-level = レベルの上限
cards-lowest-attack = 攻撃力の下限
cards-lowest-defence = 守備力の下限
cards-no-facts = これらのカードには情報がないため、種族やレベル、テキストでは検索できません。
cards-no-match = 当てはまるカードがありません
cards-older-name = ソフトでは、古いカード名が使われているかもしれません。検索をクリアして「{ cards-filter }」を開き、カードの色を選んでください。
cards-clear = クリア
cards-show-more = もっと見る
cards-figures = レベル{ $level }、{ $first } / { $second }

## What is printed on a card

cards-level = レベル
cards-attack = 攻撃力
cards-defence = 守備力
cards-attribute = 属性
cards-attribute-name =
    { $kind ->
        [DARK] 闇
        [DIVINE] 神
        [EARTH] 地
        [FIRE] 炎
        [LIGHT] 光
        [WATER] 水
        [WIND] 風
       *[other] { $kind }
    }
cards-type-name =
    { $kind ->
        [Aqua] 水族
        [Beast] 獣族
        [Beast-Warrior] 獣戦士族
        [Dinosaur] 恐竜族
        [Divine-Beast] 幻神獣族
        [Dragon] ドラゴン族
        [Fairy] 天使族
        [Fiend] 悪魔族
        [Fish] 魚族
        [Insect] 昆虫族
        [Machine] 機械族
        [Plant] 植物族
        [Pyro] 炎族
        [Reptile] 爬虫類族
        [Rock] 岩石族
        [Sea-Serpent] 海竜族
        [Spellcaster] 魔法使い族
        [Thunder] 雷族
        [Warrior] 戦士族
        [Winged-Beast] 鳥獣族
        [Zombie] アンデット族
        [Continuous] 永続
        [Counter] カウンター
        [Equip] 装備
        [Field] フィールド
        [Normal] 通常
        [Quick-Play] 速攻
        [Ritual] 儀式
       *[other] { $kind }
    }
cards-monster-trait =
    { $kind ->
        [Effect] 効果
        [Flip] リバース
        [Fusion] 融合
        [Normal] 通常
        [Ritual] 儀式
        [Spirit] スピリット
        [Toon] トゥーン
        [Union] ユニオン
       *[other] { $kind }
    }
cards-spell-or-trap =
    { $kind ->
        [Continuous-Spell] 永続魔法
        [Equip-Spell] 装備魔法
        [Field-Spell] フィールド魔法
        [Normal-Spell] 通常魔法
        [Quick-Play-Spell] 速攻魔法
        [Ritual-Spell] 儀式魔法
        [Continuous-Trap] 永続罠
        [Counter-Trap] カウンター罠
        [Normal-Trap] 通常罠
       *[other] { $kind }
    }

## A card's sheet

sheet-not-loaded = このカードを読み込めませんでした。ネットに接続して、再読み込みしてください。
sheet-colour = { colour }のカード
sheet-also-called = 別名は{ $any_of }です。
sheet-password = パスワードは{ $text }です。
sheet-todays-wording = 現在のテキストなので、ソフトの表記とはちがうかもしれません。
sheet-invented = 練習用ショップのカードは架空のものなので、種類やテキストはありません。
sheet-tables-own = お使いの収録表だけにあるカードなので、種類やテキストは不明です。
sheet-no-facts = このPackseerにはカード情報が含まれていないため、種類やテキスト、翻訳はありません。
sheet-limit = デッキでの使用：{ $text }
sheet-you-have =
    { $kind ->
        [exact] { $count }枚所持
       *[least] { $count }枚以上所持
    }
sheet-want = 欲しい
sheet-source = 入手方法
sheet-no-booster = どのブースターにも入っていません。
sheet-from-booster =
    { $rarity ->
        [UR] { $booster }の{ rarity }です。
       *[other] { $booster }の{ rarity }です。
    }
sheet-on-sale = 販売中
sheet-not-on-sale = 未発売
sheet-trunk = カバンの中
sheet-copies = 枚数
sheet-or-more = それ以上

## Importing a list of cards

import-collection = コレクションの取り込み
import-deck-list = デッキリストの取り込み
import-paste = リストを貼り付け（1行に1種）
import-paste-hint = 名前は、ゲームのどの言語でもかまいません。反映する前に、読み取った内容を確認できます。
import-example-first = 3x カード名
import-example-second = 別のカード名
import-preview = プレビュー
import-choose-file = ファイルを選ぶ
import-formats = リスト、CSV、.ydk形式のデッキ、YGOPRODeckやTCGplayerの書き出しファイルが使えます。
import-reading = 読み込み中…
import-wrong-page =
    { $kind ->
        [backup] そのファイルはバックアップなので、ここで開きます。
        [table] そのファイルは収録表なので、ここで開きます。
       *[cards] そのファイルはカードのリストなので、ここで開きます。
    }
import-before = 取り込む前に
import-into = 取り込み先
import-into-collection = コレクション
import-not-own-save = これは自分のセーブデータではありません。取り込んだ内容は保存されず、終了すると消えます。
import-understood = { $count }種、合計{ $copies }枚を読み取りました。
import-unmarks = { $count }種が未チェックに戻ります。
import-changes = 所持カード{ $count }種の枚数が変わります。
import-whole =
    { $count ->
        [0] 所持カードはこれで全部：ほかはすべて未所持にする
       *[other] 所持カードはこれで全部：ほかは、現在「所持」の{ $count }種も含めてすべて未所持にする
    }
import-apply = { $count }種を取り込む
import-done = { $count }種を取り込みました。「{ undo }」で取り消せます。
import-tried = { $count }種をここだけで試しています。保存はされません。
import-not-in-game = このゲームに未収録：
import-all-owned = 読み取ったカードは、すべて持っています。
import-want = { $count }種を欲しいカードに追加
import-want-and-plan = { $count }種を追加してプラン作成
import-wanted = { $count }種を欲しいカードにしました。「{ undo }」で取り消せます。
import-wanted-here = { $count }種を、ここだけで欲しいカードにしました。保存はされません。
import-missing = 足りないカード
import-needs =
    { $kind ->
        [exact] 必要{ $copies }枚、所持{ $count }枚
        [least] 必要{ $copies }枚、所持{ $count }枚以上
       *[unknown] 必要{ $copies }枚、所持の可能性あり
    }
import-plan-limit = プランは一度に{ $count }枚まで
import-unread = 読み取れずに除外した行：{ $count }行
import-line = { line }行目：
import-more-lines = …ほか{ $count }行。

## Before anything is deleted

loss-delete = 削除
loss-delete-for-good = 完全に削除
loss-undoable = しばらくの間は「{ undo }」で戻せます。
loss-final-later = それを過ぎると戻せません。
loss-final = これで確定します。
loss-no-undo = 元には戻せません。
loss-backup = 先にバックアップを書き出す

## Duelists

duelist-title = デュエリスト
duelist-loading = マップを広げています…
duelist-credit = これは確率であって、予測ではありません。法則は、GenericMadScientistさんがLancetJadesさんとともに欧州版ソフトから解析したものです。どれも実際のソフトでは確認していません。
duelist-find = デュエリストやカードを探す
duelist-absent = 今はマップにいない（ネタバレ注意）
duelist-see-everyone = 全員を見る
duelist-cities =
    { $count ->
       *[other] シティ{ $all_of }。
    }
duelist-trades-cards = トレード：{ $cards }
duelist-missing = 未所持{ $count }種
duelist-no-friend = { $name }とは、仲良くなることもトレードすることもできません。

## Duelists: where and when

duelist-where = 場所と時間
duelist-time =
    { $time ->
        [0] 朝日が表示された直後
        [1] 朝日が表示されて少したったころ
        [2] 朝日が表示されてしばらくたったころ
        [3] 朝日が表示されてかなりたったころ
        [4] 太陽が表示された直後
        [5] 太陽が表示されて少したったころ
        [6] 太陽が表示されてしばらくたったころ
        [7] 太陽が表示されてかなりたったころ
        [8] 夕日が表示された直後
        [9] 夕日が表示されて少したったころ
        [10] 夕日が表示されてしばらくたったころ
        [11] 夕日が表示されてかなりたったころ
        [12] 月が表示された直後
        [13] 月が表示されて少したったころ
        [14] 月が表示されてしばらくたったころ
       *[15] 月が表示されてかなりたったころ
    }
duelist-best-chance = { story-when }に最も会いやすいのは、シティ{ $city }で、時間バーに{ duelist-time }です（{ $text }）。
duelist-never-on-map = { $name }は、{ story-when }にも、ほかのどの時期にもマップに現れません。
duelist-not-on-map =
    { $count ->
       *[other] { $name }は、{ story-when }にはマップに現れません。現れるのは第{ $list }段階だけです。
    }
duelist-city = シティ{ $city }
duelist-chart = シティ{ $city }：確率（%）
duelist-bar = { duelist-time }：{ $text }
duelist-bar-range = { duelist-time }：{ $text }（{ $first }～{ $second }）
duelist-chart-range = この段階の中でも確率は変わります。棒は平均、線は範囲です。
duelist-shadow = シティ{ $any_of }での闇のゲームは、{ $name }が相手になることがあります。
duelist-shadow-from = 早ければ{ duelist-time }です。
duelist-shadow-until = 遅ければ{ duelist-time }です。
duelist-shadow-unknown = いつ起こるかはわかっていません。

## Duelists: friendship

duelist-friendship = 友好度
duelist-level = 自分のレベル
duelist-paces = 初めて会ってからかかる時間の目安です。負けたデュエルも数に入ります。
duelist-pace = 1日の回数
duelist-friendly = 友好
duelist-best = 最高
duelist-never = 到達不可
duelist-duels = { $count }戦
duelist-days = { $count }日
duelist-alone = { $name }とは{ $days }日間（登録後は{ $count }日間）会わなくても大丈夫です。
duelist-alone-after = それを過ぎると友好度が下がり、登録も消えます。
duelist-faces = 「{ duelist-friendly }」と「{ duelist-best }」は、5段階の顔マークの上位2つです。
duelist-registers =
    { $kind ->
        [best] 「{ duelist-friendly }」の相手は、デュエル後に{ $chance }の確率で登録を持ちかけてきます。「{ duelist-best }」なら必ず持ちかけてきます。
       *[friendly] 「{ duelist-friendly }」の相手は、デュエル後に{ $chance }の確率で登録を持ちかけてきます。
    }
duelist-neglect = どのトレードでも、受けると友好度が最大になります。デュエルやトレードを断ると、少し放置した扱いになります。

## Duelists: cartridge and story

story-when =
    { $kind ->
        [start] ストーリー開始時
        [end] ラスボス撃破後
       *[stage] ストーリー第{ $stage }段階
    }
story-map = { story-when }のマップ
story-cartridge-note =
    { $kind ->
        [pal] 欧州版ソフトです。タップで変更できます。
       *[ntsc] 北米版ソフトです。タップで変更できます。
    }
story-title = 自分のゲーム
story-cartridge = ソフト
story-region =
    { $kind ->
        [pal] 欧州版
       *[ntsc] 北米版
    }
story-point = ストーリーの進み具合
story-point-hint = ゲームには表示されません。見かけた相手に合う段階だけを表示しています。
story-stage =
    { $kind ->
        [start] 開始時
        [end] ラスボス撃破後
       *[stage] 第{ $stage }段階
    }
story-find = 見かけた相手から調べる（ネタバレ注意）
story-ask-seen = 最近、マップで誰を見かけましたか？
story-seen-note = 最後に選んだ相手と同じ時期に現れない相手は、選択から外れます。
story-clear = クリア
story-done = 完了

## Trades

trade-title = トレード
trade-how = 「{ duelist-friendly }」になって登録すると、デュエル後に{ $name }がトレードを持ちかけてくることがあります。渡すのは、どのデッキにも入れていないカードです。
trade-recipe = 相手のデッキレシピをもらうまでは、申し出の半分がレシピになります。
trade-fixed = 固定トレード（ラスボス撃破後）
trade-random = ランダムトレードと、それぞれの確率
trade-offers = もらえる
trade-asks = 渡す
trade-own = 所持{ $count }
trade-god = { $name }が神のカードを出すのは、それを持っている間だけです。
trade-unmarked = 持っていないとPackseerにわかったカードは、未所持と表示されます。カードをタップして設定するか、{ $link }してください。
trade-unmarked-link = コレクションを入力
trade-chance =
    { $kind ->
        [best] デュエル1回ごとの確率は、{ $first }（{ duelist-friendly }）または{ $second }（{ duelist-best }）です。
       *[friendly] デュエル1回ごとの確率は、{ $first }（{ duelist-friendly }）です。
    }
trade-tip =
    { $kind ->
        [best] ヒント：{ $any_of }の予備がなければ、確率は2倍です。予備があると、{ $first }（{ duelist-friendly }）または{ $second }（{ duelist-best }）しかありません。
       *[friendly] ヒント：{ $any_of }の予備がなければ、確率は2倍です。予備があると、{ $first }（{ duelist-friendly }）しかありません。
    }
trade-not-spare = デッキに入れた分は予備になりません。
trade-plan =
    { $count ->
        [0] { $card }を狙う
        [1] { $card }の予備を狙う
       *[other] { $card }をもう1枚狙う
    }
trade-loading = デュエリストに聞き込み中…
trade-ask-region = このカードは、北米版ソフトでは入手できません。お使いのソフトはどちらですか？
trade-from-owned = 所持カードから：
trade-swap = { $name }に{ $card }を渡して、{ $other_card }をもらいます。
trade-swap-loses = トレードに出したカードはなくなります。
trade-prize =
    { $kind ->
        [Expert-Cup] エキスパートカップの賞品です。
       *[Beginners-Cup] ビギナーズカップの賞品です。
    }
trade-with =
    { $kind ->
        [fixed] { $name }とトレード（{ $any_of }と交換）
       *[random] { $name }とランダムトレード（{ $any_of }と交換）
    }
trade-beat-boss = ラスボスを倒します。それまで、このトレードは起こりません。
trade-befriend = { $name }と仲良くなり、登録の申し出を受けます。
trade-effort = { $days }日、デュエル{ $duels }回
trade-until-friendly = レベル{ $level }で初めて会った場合、「{ duelist-friendly }」まではおよそ{ trade-effort }です。
trade-until-best = 「{ duelist-best }」まではおよそ{ trade-effort }です。
trade-bring = { $any_of }の予備（どのデッキにも入れていないもの）を用意します。

## Undo on the Cards tab and among the duelists

action-mark-card =
    { $kind ->
        [owned] { $card }を所持にする操作
       *[missing] { $card }を未所持にする操作
    }
action-mark-owned = { $count }種を所持にする操作
action-mark-missing = { $count }種を未所持にする操作
action-card-count = { $card }の枚数の変更
action-repeats = ダブった枚数の変更
action-import-cards = 取り込み
action-plan-spare = { $card }の予備を狙う操作
action-player-level = レベルの変更
action-cartridge = ソフトの変更
action-story-stage = 段階の変更
action-duelist-seen = { $name }を見かけた相手に追加
action-duelist-unseen = { $name }を見かけた相手から削除
action-clear-seen = 見かけた相手のクリア

## The Timer

timer-seconds = { NUMBER($seconds, minimumFractionDigits: 1) }秒
timer-minutes = { $minutes }:{ NUMBER($seconds, minimumIntegerDigits: 2, minimumFractionDigits: 1) }
timer-title = タイマー
timer-reading = パックを解析中…
timer-step-start =
    { $kind ->
        [running] 好きなときに「{ timer-start }」をタップします。
       *[shop] 電源を入れると同時に「{ timer-start }」をタップします。
    }
timer-step-go = 最後の音に合わせて、カウンターに行きます。
timer-step-go-in = 約{ $text }後の最後の音に合わせて、カウンターに行きます。
timer-step-go-after = { NUMBER($seconds, minimumFractionDigits: 3) }秒後の最後の音に合わせて、カウンターに行きます。
timer-target = 目標
timer-target-value =
    { $what ->
       *[frame] 目標フレーム
    }
timer-target-fixed = ほかのフレームでは、このカードは出ません。
timer-window = 狙い目（フレーム数）
timer-from = 計測の起点
timer-from-power = 電源オン
timer-from-visit = 前の来店
timer-find-window = カードの狙い目を探す
timer-next-run = 次のトライ
timer-start = スタート
timer-visit-too-old = その来店は前すぎて、起点にできません。新しい来店を記録してください。
timer-buy-any = そのあと、好きなパックを買います。
timer-buy =
    { $slot ->
        [0] そのあと、{ $booster }のパックを買います。
       *[other] そのあと、{ $booster }のスロット{ $slot }を買います。
    }
timer-saved-now = 今セーブした
timer-ask-save = 先にセーブしますか？巻き戻しますか？
timer-take-back =
    { $count ->
        [0] { $day }日目を取り消す
       *[other] { $count }パックを取り消す
    }
timer-ask-save-why =
    { $count ->
        [0] 電源を入れ直すとゲームは最後のセーブに戻りますが、そこに{ $day }日目は含まれていません。
       *[other] 電源を入れ直すとゲームは最後のセーブに戻りますが、そこに直近の{ $count }パックは含まれていません。
    }
timer-another-window = 別の狙い目を探す
timer-sold = そのパックはもうありません。
timer-sold-why = { $booster }のスロット{ $slot }は、今日は購入済みです。
timer-other-card = この狙い目では、そのカードは出ません。
timer-other-card-why = 今の所持カードだと、パックには別のカードが入ります。
timer-other-visit =
    { $kind ->
        [first] この狙い目は、その日最初の来店用です。
       *[later] この狙い目は、2回目以降の来店用です。
    }
timer-other-visit-how =
    { $kind ->
        [first] 先にゲームで寝てセーブし、「{ tab-shop }」タブで「{ day-new }」をタップしてください。
       *[later] 先に1パック買って、セーブしてください。
    }
timer-guarantee = { guarantee }確定枠が働く場合、この狙い目では別のカードが出るかもしれません。
timer-mark-how = 再起動しない場合、タイマーは、タイミングがわかっている最近の来店から計ります。カウンターに行く瞬間にこのボタンをタップし、パックを入力してから戻ってください。DSは電源を入れたまま、閉じないでください。
timer-mark = 今カウンターに行く

## The Timer: during a run

timer-dial = 最後の音でカウンターへ
timer-run = トライ
timer-ended = このトライは{ DATETIME($when, dateStyle: "medium", timeStyle: "short") }に終了しました。
timer-pretend-press = 練習用DSのAを押す
timer-use-entered = 入力済みの内容を使う
timer-enter-pack = パックを入力
timer-discard = このトライを破棄
timer-stop = ストップ
timer-now = 今！
timer-distrust = このトライは信頼できません。
timer-doubt =
    { $kind ->
        [hidden] トライ中にページが非表示になりました。
        [slept] トライ中に端末がスリープしたか、時計が変わりました。
        [left] トライ中にページが再読み込みされたか、ページを離れました。
       *[other] { $kind }
    }
timer-not-counted-why = 補正には使われません。
timer-silent = このブラウザでは音が出ていません。ランプを目安にしてください。
timer-may-lock = 画面がロックされて、トライが失敗するおそれがあります。ときどき画面に触れるか、自動ロックをオフにしてください。

## The Timer: after a run

timer-no-frame = そのパックに合うフレームがありません。
timer-no-frame-how = ショップで修正してから、ここに戻ってください。
timer-unknown = フレームはまだ不明です。
timer-unknown-how = ショップでパックを入力してから、ここに戻ってください。
timer-won = { $card }を手に入れました。セーブしてください。
timer-verdict =
    { $kind ->
        [won] カードを手に入れました。セーブしてください。
        [hit] 狙い目に命中しました。
        [other-card] カードは出ませんでした。セーブしないでください。
       *[missed] 外れました。セーブしないでください。
    }
timer-last = 前回のトライ
timer-on-target = ぴったり
timer-late = { $count }フレーム遅め
timer-early = { $count }フレーム早め
timer-miss-said = { $first }でした。
timer-timing-right = タイミングは合っていましたが、このパックには別のカードが入っていました。
timer-run-not-counted = 信頼できないトライだったため、数に入れません。
timer-set-aside-why = いつもと大きくちがうため、次のトライも同様でないかぎり、補正値は変えません。
timer-recalibrated = タイマーを補正し直しました。
timer-restart = セーブせずに再起動
timer-restart-note = { $count }パックが取り消されます。
timer-saved-anyway = それでもセーブした
timer-plan = この来店からプランを作る
timer-hit-example = 1004のような整数を入力してください。
timer-not-a-hit =
    { $what ->
       *[frame] それはフレームではありません。{ timer-hit-example }
    }
timer-objection = 本当に合っていますか？
timer-unchanged = 補正値は変わっていません。
timer-objection-no = いいえ、やめる
timer-objection-yes = はい、合っている
timer-you-hit =
    { $what ->
       *[frame] 実際のフレームは{ $number }でした。
    }
timer-calibrated = 次のトライに向けて補正しました。
timer-hit-field =
    { $what ->
       *[frame] 実際のフレーム
    }
timer-calibrate = 補正する
timer-type-hit = 実際のフレームを入力
timer-attempts = トライの履歴
timer-no-attempts = まだありません。1回目は外れるものと思ってください。その結果でタイマーを補正します。
timer-calibration = 補正値は{ $text }ミリ秒です。3回に2回は、ずれが約{ $count }フレーム以内に収まります。
timer-tag-hit = 命中
timer-tag-other = 別のカード
timer-tag-not-counted = 対象外
timer-tag-set-aside = 保留
timer-attempt-hit =
    { $what ->
       *[frame] フレーム{ NUMBER($number, useGrouping: 0) }
    }
timer-forget = 「{ $first }」の記録を削除
action-timed-visit = タイマーを使った来店
action-calibration = 補正
action-forget-attempt = トライの記録の削除

## More

more-help-note = 仕組みと、うまくいかないときの対処法。
more-duelists = デュエリスト
more-duelists-note = 会える場所、友好度、トレード。
more-timer = タイマー
more-timer-note = ぴったりのタイミングでカウンターへ。
more-practice = 練習
more-practice-note = 練習用DSで、ひととおりの流れを体験。
more-details = 詳細を表示：シード、確率、証明、ルート
more-other-games = ほかのゲーム
more-english-only = これらのツールは英語のみです。
more-sprint = Castle Sprint
more-sprint-note = ボードゲームのデッキのバランス調整。
more-workbench = ポケモン ワークベンチ
more-workbench-note = ポケモンシリーズの乱数生成器。
more-pokemon-timers = ポケモン用タイマー
more-pokemon-timers-note = 第3・第4・第5世代に対応。
more-device = この端末
more-profiles-note = セーブデータごとに1つ。
more-backup-note = すべてを1つのファイルに。
more-install-note = ホーム画面に置いて、オフラインでも。
more-table-note = ほかの地域の版や改造ROM向け。
more-about-note = 非公式ファンツール。クレジットとライセンス。

## Help

help-title = ヘルプ
help-steps = 4ステップで使う
help-step-counter = ゲームでカード売り場のカウンターに行き、そのまま離れずにいます。
help-step-enter = 好きなパックを1つ買います。「{ tab-shop }」タブで、ブースター、スロット、出たカードを順にタップします。
help-step-read = Packseerがおすすめのパックを教え、すべてのボックスを表示します。
help-step-follow = 買うたびに1回タップして知らせると、Packseerがゲームとずれません。
help-practice = ゲームなしで試すには、「{ tab-more }」の「{ more-practice }」を選んでください。
help-questions = よくある質問
help-how = なぜ1パックでショップ全体がわかるのですか？
help-how-answer = カード売り場のカウンターに行くと、ゲームは電源を入れてからの時間を読み取ります。その1つの数で、その日のボックスと、その来店中のすべてのパックが決まります。そして、ほとんどの場合、1パック分のカードがあればその数を割り出せます。
help-trust = 確実、たぶん、まだ不明
help-trust-answer = 「確実」は、入力したパックで答えを確認できたという意味です。「たぶん」は、手がかりのカードが少ないか、Packseerが知らないことに左右されるという意味です。「{ sure-why }」をタップすると、理由を見て、はっきりさせることができます。
help-trust-questions = どの質問にも「{ reply-not-known }」と答えられます。「✓?」のスロットは、購入済みかもしれません。
help-several = 一度に複数のパックを買いました
help-several-answer = ボックスの下の「{ shop-several }」をタップして、買ったパックを選びます。最初のパックを入力したら、残りをゲームと見比べて、1回のタップで記録します。ちがうパックがあれば、その鉛筆をタップしてください。
help-names = カード名が読めません
help-names-answer = 「{ tab-more }」でソフトの言語を選ぶか、カードの色で入力してください。リストの上の色をタップして、「色だけで入力」にチェックを入れます。この方法でも数パック入力すれば十分で、名前は自動で埋まります。
help-leaving = カウンターを離れた、セーブやリセットをした、日が変わった
help-leaving-answer = ショップで「{ day-came-back }」か「{ day-new }」をタップしてください。セーブとリセットは、ショップの「○日目」ボタンで開く日付ページにあります。カウンターを離れると次のカードは変わりますが、ボックスは変わらないので、1パック入力すればまた予測できます。ボックスからブースターの一覧に戻るだけなら、何も変わりません。
help-leaving-reset = リセットすると、最後のセーブ以降のパックとカードは取り消されます。ボックスがそのまま残るのは、その日、セーブの前にパックを買っていた場合だけです。
help-earlier = Packseerを使う前に、一度カウンターに行きました
help-earlier-answer = 最初の質問に「{ no }」と答えてください。カードはいつもどおり予測できます。ボックスは最初は不明ですが、12パックほどで確実になります。前の来店でパックを買っていたら、ボックスの下の「{ box-sold-slots }」で印を付けてください。
help-rare = なぜレアカードが確実にならないのですか？
help-rare-answer = そのため、Packseerは所持カードを知る必要があります。新しいセーブデータなら、「{ shop-no-packs-before }」と答えてください。以前からのセーブデータなら、「{ tab-cards }」タブで、持っているレアカードをチェックしてください。
help-slip = 別のカードが出ました／入力をまちがえました
help-slip-answer = 取ったスロットをタップして、出たカードを入力してください。Packseerが、合わなくなった入力を示し、修正案をカード付きで表示します。勝手に修正することはありません。
help-slip-day = 日付ページ（「○日目」ボタン）には、来店、セーブ、リセットの一覧があります。どのパックも編集、挿入、削除でき、どのスロットも購入済みや未購入に変更できます。
help-getting = 1枚だけ手に入れる、全部集める
help-getting-answer = カード名をタップして、「{ sheet-want }」を選びます。「{ tab-plan }」タブに、買うパックが順番に表示されます。先に別のブースターのパックを買うほうが安くすむことも、よくあります。何日かかけてコンプリートするプランも作れます。
help-getting-timer = タイマーを使うと、カードを1パックで当てられます。プランか「{ tab-more }」から開いてください。DSの電源を入れると同時にスタートし、最後の音に合わせてカウンターに行きます。パックを入力すると、次のトライに向けて自動で補正されます。
help-deck = デッキを組む
help-deck-answer = 「{ tab-deck }」タブで、{ deck-ready }を選ぶか、デッキを取り込むか、名前でカードを追加します。「{ deck-build }」をタップすると、それがプランになります。ゲーム内で数日かかるので、毎日「{ tab-plan }」に終了と出るまで手順を進めてください。
help-deck-good-cards = 何を狙えばよいかわからないときは、「{ tab-plan }」タブが販売中の強いカードを紹介します。
help-laptop = パソコンやエミュレーターで使う
help-laptop-answer = そのままキーボードで入力できます。「3/2」とEnterでブースター3のスロット2が開き、カードは名前の一部とEnterで入力します。Enterだけを押すと、候補のパックをまるごと決定します。
help-laptop-frame = フレーム数がわかる場合は、「{ shop-emulator }」をタップして入力してください。パックを買わなくてもショップが表示され、最初のパックで正しいか確かめます。
help-laptop-details = 「{ tab-more }」の「詳細を表示」をオンにすると、すべての画面にシード、確率、証明、ルートが加わります。
help-limits = どのくらい確かなのですか？
help-limits-answer = Packseerは公開されているゲームの解析結果を正確に再現していますが、実際のソフトでは確認していません。スロットの順番、まとめ買いで開く順番、確定枠のカウント、パックの価格は仮定で、カードの並び順がわかっているのは欧州版ソフトだけです。入力が正しいのにどうしても合わないときは、不一致レポートの作成をお願いします。

## About

about-title = このアプリについて
about-unofficial = 非公式ファンツール
about-not-endorsed = Packseerは、コナミ、任天堂、株式会社ポケモンが制作または公認したものではありません。名称やカードの権利は各社に帰属します。
about-private = 端末の中だけで動き、どこにも何も送信しません。公開されているアルゴリズムとは照合していますが、実際のソフトとは照合していません。
about-translations = 翻訳
about-translations-unchecked = 翻訳は言語モデルが書いたもので、ネイティブスピーカーの確認は受けていません。
about-translations-correct = 修正するには、docs/{ "\u200B" }languages.md の説明に従って、Packseerのソースの web/src/locales フォルダーにある各言語のファイルを編集し、変更をプロジェクトに送ってください。まちがいの報告だけでもかまいません。
about-english-only = Castle Sprintとポケモン用のツールは英語のみです。
about-credits = クレジット
about-credit =
    { $kind ->
        [shop] ショップの法則と収録表：{ $link }
        [facts] カードの情報、名前、テキスト：{ $link }
        [limits] デッキの禁止・制限：Thomatelotさんの{ $link }
        [artworks] イラストちがいのパスワード：pixeltrisさんの{ $link }
       *[sprint] Castle Sprintの分析：{ $link }
    }
about-card-text = カードテキスト：© Studio Dice/SHUEISHA, TV TOKYO, KONAMI
about-pokemon = ポケモンの計算式は乱数調整コミュニティの研究成果で、PokeFinderとEonTimerにまとめられているものです。
about-licence = PackseerはMITライセンスで提供されています。
about-notices = サードパーティのライセンス表記
about-notices-not-loaded = ライセンス表記を読み込めませんでした。ネットに接続して、もう一度お試しください。

## Install

install-title = インストール
install-ready = 機内モードでも使えます
install-not-ready = オフライン用の保存がまだです
install-done = Packseerは、この端末にインストール済みです。
install-why = インストールすると、データも消えにくくなります。
install-now = Packseerをインストール
install-apple = iPhoneとiPad
install-apple-how = Safariで「共有」から「ホーム画面に追加」をタップします。ネットに接続した状態で、一度開いてください。
install-apple-first = 入力を始める前にインストールしてください。
install-apple-why = Safariは、7日間アクセスがないとタブのデータを消すことがあります。ホーム画面のアプリはその対象外ですが、空の状態で始まります。データを移すには、ここで{ $link }、アプリ側で復元してください。
install-apple-why-link = バックアップを書き出し
install-others = Androidとパソコン
install-others-how = ブラウザのメニューで、「インストール」か「ホーム画面に追加」を選びます。
install-data = データについて
install-data-kept = データはこの端末にだけ保存されます。ブラウザはデータの保持を許可しています。確実に残すには、ときどきバックアップを取るしかありません。
install-data-at-risk = データはこの端末にだけ保存されます。空き容量が減ったときに、ブラウザが保持してくれる保証はありません。確実に残すには、ときどきバックアップを取るしかありません。
install-data-keep = ブラウザに保持を求める

## Profiles

profile-title = プロファイル
profile-intro = セーブデータごとに1つ作ってください。日々の記録、コレクション、欲しいカードを別々に管理します。
profile-in-use = 使用中
profile-use = 使う
profile-use-named = { $name }を使う
profile-rename = 名前を変更
profile-rename-named = { $name }の名前を変更
profile-delete-named = { $name }を削除
profile-new = 新しいプロファイル
profile-delete-ask = このプロファイルを削除しますか？
profile-delete-what = 「{ $name }」（{ $text }）の日々の記録、コレクション、欲しいカードが消えます。
profile-recorded =
    { $count ->
        [0] まだ記録なし
       *[other] 記録{ $count }件
    }
profile-added = { DATETIME($when, dateStyle: "medium", timeStyle: "short") }に追加
profile-other-table = 別の収録表
profile-name = 名前
profile-name-taken = その名前は、別のプロファイルで使われています。
profile-name-missing = 名前を付けてください。
profile-table-practice = 練習用
profile-table-in-use = 使用中の表
profile-table-built-in = 内蔵

## The names that Packseer gives to profiles

profile-first = マイセーブ
profile-damaged = 破損データ
profile-report = 不一致レポート
profile-twin =
    { $kind ->
        [restored] { $name }（復元）
        [recovered] { $name }（復旧）
       *[new] { $name }（新規）
    }
profile-twin-numbered =
    { $kind ->
        [restored] { $name }（復元{ $number }）
        [recovered] { $name }（復旧{ $number }）
       *[new] { $name }（新規{ $number }）
    }
profile-quoted = 「{ $name }」

## Backup and restore

backup-title = バックアップと復元
backup-out = バックアップ
backup-out-what = すべてのプロファイル、自分で読み込んだ収録表、ほかのゲームの設定を、1つのファイルにまとめます。
backup-export = バックアップを書き出す
backup-last = 最後に書き出したのは{ DATETIME($when, dateStyle: "medium") }です。
backup-never = このブラウザからは、まだ書き出していません。
backup-in = 復元
backup-in-what = バックアップのプロファイルは、今あるものとは別に追加されます。先に内容を確認できます。
backup-choose = バックアップを選ぶ
backup-reading = バックアップを読み込み中…
backup-ask = このバックアップを復元しますか？
backup-restore = 復元する
backup-adds = プロファイルを{ $count }個追加します。この端末にあるプロファイルはそのままです。
backup-profile = { $name }：{ $day }日目、{ $count }パック
backup-profile-unread = { $name }：{ $count }パック
backup-profile-problem = { $first }データはそのまま保存しますが、開けないかもしれません。
backup-settings-add = ほかのゲームのデッキと設定を追加する
backup-settings-replace = ほかのゲームのデッキと設定も置き換える
backup-settings-warning = この端末のデッキセットとワークベンチの設定が置き換えられます。そのあと変更したり、もう一度復元したりすると、元に戻せなくなります。
backup-export-first = 先にバックアップを書き出す
backup-restored = 復元しました。
backup-undo = 前回の復元を取り消す
backup-undo-ask = 前回の復元を取り消しますか？
backup-undo-confirm = 取り消す
backup-undo-deletes = 復元で追加された{ $list }を削除します。
backup-undo-keeps =
    { $count ->
       *[other] { $list }は、そのあとプレイしているため残します。
    }
backup-undo-settings = ほかのゲーム用ツールのデッキと設定は、復元前の状態に戻ります。
backup-undone = 復元を取り消しました。

## Pack table

table-title = 収録表
table-practice = このプロファイルは練習用ショップを使っています
table-practice-why = カードは架空のものです。ただし、レアリティだけから割り出したボックスは、ゲームと一致します。
table-real-profile = 本物のカードを使うには、{ $link }してください。
table-real-profile-link = 新しいプロファイルを作成
table-real-file = 本物のカードを使うには、{ $link }を保存して、下で読み込んでください。
table-real-file-link = 公開されている収録表
table-built-in = このプロファイルは、内蔵のリスト（{ $count }種）を使っています。
table-own = このプロファイルは、自分で読み込んだリスト（{ $count }種）を使っています。
table-id = IDは{ $text }です。
table-load = 収録表を読み込む
table-load-what = 収録表は、各ブースターのカードをゲーム内部の順番で並べたものです。内蔵の表は欧州版ソフトのものです。ほかの地域の版や改造ROMでは、専用の表（{ $high }MBまでのXMLファイル）が必要になることがあります。
table-choose = 収録表を選ぶ
table-checking = 収録表を確認中…
table-same = このプロファイルは、すでにその収録表を使っています。
table-ask = この収録表を使いますか？
table-start = プロファイルを作成
table-new-profile = ブースター{ $boosters }種、カード{ $count }種の表です。パックは必ず入力したときの収録表で読み取るため、この表には新しいプロファイル「{ $name }」を作ります。

## The coach

coach = コーチ
coach-lesson =
    { $number ->
        [1] レッスン{ $number }/{ $count }：パック
        [2] レッスン{ $number }/{ $count }：プラン
       *[3] レッスン{ $number }/{ $count }：タイマー
    }
coach-skip = スキップ
coach-skip-lesson = このレッスンをスキップ
coach-go-up = 練習用DSが、新しいセーブデータでゲームを再現します。カウンターに行きましょう。今日初めての来店です。
coach-choose-booster = 好きなブースターを選んでください。
coach-choose-slot = 好きなスロットをタップしてください。練習用DSがそのパックを開けるので、出たカードを入力します。
coach-second-pack = 1パックでショップの中身がわかりました。試してみましょう。カードの横のスロット番号をタップして、DSで何が出たか見てください。
coach-open-shop = ショップを開く
coach-want = Packseerは、カードの最も安い入手方法も探せます。好きなカードに星を付けてください。たとえば：{ $card }
coach-plan-for-card = このカードを狙う
coach-take-pack = 印の付いたパックを練習用DSで取ってください。カードを手順と見比べて、「{ shop-got-cards }」をタップします。
coach-follow-plan = { $card }が出るまで、プランどおりに進めてください。
coach-open-plan = プランを開く
coach-timer = カウンターに行くタイミングで、すべてのパックが決まります。タイマーを使えば、そのタイミングを選べます。
coach-timer-start = 「{ timer-start }」はDSの電源を入れる操作にあたり、最後のセーブに戻ります。先にセーブしましょう。
coach-timer-running = 最後の音に合わせてAを押してください。そのあとパックを入力すると、どのくらい近かったかをタイマーが教えてくれます。
coach-open-timer = タイマーを試す
coach-done = 準備完了です
coach-done-next = トライでカードを狙うには、「{ tab-plan }」タブで「{ plan-one-pack }」を選んでください。ここでは好きなだけ練習を続けられます。

## The pretend DS

pretend-ds = 練習用DS
pretend-caption = 練習用DS：{ $first }
pretend-away = ショップ内の、カウンターから離れた場所にいます
pretend-before-counter = カウンターの手前にいます。Aでカウンターに行きます
pretend-at-counter = カウンターにいます。ブースターが並んでいます
pretend-got = { $booster }から出たカード
pretend-box = { $booster }のボックス
pretend-sold = そのパックは購入済みです
pretend-opens =
    { $count ->
        [1] パックが開きます
       *[other] パックが順番に開きます
    }
pretend-take = 練習用DSでパック{ $slot }を取る
pretend-take-any = 練習用DSでパックを取る
