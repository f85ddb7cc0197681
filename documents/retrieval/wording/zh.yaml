# Chinese, where each character counts as a word. en.yaml explains the keys.
filler: 的 了 是 在 吗 呢 吧 啊 什 么 麼 怎 谁 誰 哪 为 為 何 这 這 那 个 個 我 你 请 請 给 給 不 懂 举 舉 例
moves:
  next: '下一[节節章]'
  previous: '上一[节節章]|返回'
