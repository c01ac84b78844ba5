player-kind = { $kind ->
    [human] 真人
    [random] 随机
    [search] 搜索
    [strong] 强手
   *[perfect] 完美
}
players-strength = `{ $kind }:N` 的棋力须是 1 至 { $most } 的整数；只写 `{ $kind }` 则为 { $usual }

figure-throws-per-round = 每局掷数
figure-rounds-per-game = 每场局数
figure-throws-per-game = 每场掷数
figure-deviation = …其标准差
figure-shortest = …最短的 5% 不超过
figure-median = …半数不超过
figure-longest = …95% 不超过
figure-points-per-round = 每局得分
figure-one-round = 一局即定胜负的场次
figure-first-mover = 先行方所胜的局
figure-side-wins = { $side } 所胜的局
figure-match-wins = { $side } 所胜的场次
figure-final-score = { $side } 每场终了时的得分
figure-net-winnings = { $side } 每场净输赢
figure-passes = 无棋可行的手数
figure-choices = 确有选择的手数
figure-plays-per-turn = 每手的合法着法数
figure-lead-changes = 每局领先易手次数（前 { $games } 场）
figure-stuck = 陷入僵局的场次
figure-overlong = 达掷数上限而中止的场次
figure-skill = 技巧：搜索棋手对随机棋手所胜的局
figure-rule = { $rule }

simulation-counts = 共 { $games } 场、{ $rounds } 局。僵局 { $stuck } 场；达掷数上限而中止 { $overlong } 场。
simulation-figure = 指标
simulation-value = 数值
simulation-interval = 95% 区间
simulation-rules = 各规则生效的频率（前 { $games } 场）
simulation-rule = 规则
simulation-turns = 每场生效手数

solve-best-play = 一局，各方皆行最佳着法。
solve-players = 一局。棋手：{ $players }。
solve-nobody-wins = 无人获胜的局
solve-bound = 共算 { $states } 个局面。各概率的误差不超过 { $bound }。
solve-endless = 此局可能永不结束，故无期望长度。
solve-not-unique = 三方以上相争时，没有唯一的最佳着法；此处各方只求己方胜率最大。
solve-too-large = { $variant } 太大，无法在 { $limit } 个局面的上限内求解
solve-estimate = 约有 10^{ $power } 个局面
solve-lower-pieces = 请减少棋数，例如 `+pieces={ $pieces }`，或改用 `ruqi simulate`
solve-make-smaller = 请减少棋数或方数，或改用 `ruqi simulate`
solve-raise-limit = 上限可用 `ruqi solve --max-states N` 设定；不加此选项时，`ruqi solve` 只受内存限制
solve-memory = { $variant } 太大，无法求解：约需 { $need } 内存，而可用的只有 { $free }
solve-memory-at-least = { $variant } 太大，无法求解：至少需要 { $need } 内存，而可用的只有 { $free }
solve-memory-denied = { $variant } 太大，无法求解：系统不能再分配 { $need } 内存
solve-cancelled = 求解已中止
solve-shortfall = 与最佳着法对弈 { $rounds } 局，附 95% 区间
solve-player = 棋手
solve-rated = { $player }
solve-chance-lost = 每局损失的胜率
solve-best-plays = 选中最佳着法的比例
solve-figure = { $value }（{ $interval }）
figure-first-mover-of-decided = …只计有胜负的局
figure-nobody-wins = 无人获胜的局
simulation-no-interval = 凭这些场次无法得知
