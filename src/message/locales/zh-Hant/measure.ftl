player-kind = { $kind ->
    [human] 真人
    [random] 隨機
    [search] 搜尋
    [strong] 強手
   *[perfect] 完美
}
players-strength = `{ $kind }:N` 的棋力須是 1 至 { $most } 的整數；只寫 `{ $kind }` 則為 { $usual }

figure-throws-per-round = 每局擲數
figure-rounds-per-game = 每場局數
figure-throws-per-game = 每場擲數
figure-deviation = …其標準差
figure-shortest = …最短的 5% 不超過
figure-median = …半數不超過
figure-longest = …95% 不超過
figure-points-per-round = 每局得分
figure-one-round = 一局即定勝負的場次
figure-first-mover = 先行方所勝的局
figure-side-wins = { $side } 所勝的局
figure-match-wins = { $side } 所勝的場次
figure-final-score = { $side } 每場終了時的得分
figure-net-winnings = { $side } 每場淨輸贏
figure-passes = 無棋可行的手數
figure-choices = 確有選擇的手數
figure-plays-per-turn = 每手的合法著法數
figure-lead-changes = 每局領先易手次數（前 { $games } 場）
figure-stuck = 陷入僵局的場次
figure-overlong = 達擲數上限而中止的場次
figure-skill = 技巧：搜尋棋手對隨機棋手所勝的局
figure-rule = { $rule }

simulation-counts = 共 { $games } 場、{ $rounds } 局。僵局 { $stuck } 場；達擲數上限而中止 { $overlong } 場。
simulation-figure = 指標
simulation-value = 數值
simulation-interval = 95% 區間
simulation-rules = 各規則生效的頻率（前 { $games } 場）
simulation-rule = 規則
simulation-turns = 每場生效手數

solve-best-play = 一局，各方皆行最佳著法。
solve-players = 一局。棋手：{ $players }。
solve-nobody-wins = 無人獲勝的局
solve-bound = 共算 { $states } 個局面。各機率的誤差不超過 { $bound }。
solve-endless = 此局可能永不結束，故無期望長度。
solve-not-unique = 三方以上相爭時，沒有唯一的最佳著法；此處各方只求己方勝率最大。
solve-too-large = { $variant } 太大，無法在 { $limit } 個局面的上限內求解
solve-estimate = 約有 10^{ $power } 個局面
solve-lower-pieces = 請減少棋數，例如 `+pieces={ $pieces }`，或改用 `ruqi simulate`
solve-make-smaller = 請減少棋數或方數，或改用 `ruqi simulate`
solve-raise-limit = 上限可用 `ruqi solve --max-states N` 設定；不加此選項時，`ruqi solve` 只受記憶體限制
solve-memory = { $variant } 太大，無法求解：約需 { $need } 記憶體，而可用的只有 { $free }
solve-memory-at-least = { $variant } 太大，無法求解：至少需要 { $need } 記憶體，而可用的只有 { $free }
solve-memory-denied = { $variant } 太大，無法求解：系統不能再分配 { $need } 記憶體
solve-cancelled = 求解已中止
solve-shortfall = 與最佳著法對弈 { $rounds } 局，附 95% 區間
solve-player = 棋手
solve-rated = { $player }
solve-chance-lost = 每局損失的勝率
solve-best-plays = 選中最佳著法的比例
solve-figure = { $value }（{ $interval }）
figure-first-mover-of-decided = …只計有勝負的局
figure-nobody-wins = 無人獲勝的局
simulation-no-interval = 憑這些場次無法得知
