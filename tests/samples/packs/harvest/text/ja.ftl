harvest-moon-walk = お月見さんぽ
the-kado-project = Kado プロジェクト
maple-island = もみじ島

the-bell-gate = ベルの門
hurry-dear-the-moon-will-not = いそいで。月は まってくれないよ。
spin-the-bell = ベルを スピン。
two-keys = ふたつのカギ
press-up-to-visit-the-loft = 上を おすと やねうらへ。
the-hollow = ほらあな

tonight-the-moon-is-full-gran = こんやは まんげつ。おばあちゃんは いい ばしょを しっています。
behind-the-leaves-a-path-led = はっぱの おくに、おかへ つづく 道が ありました。
kado-held-up-the-gem-and = カドが 宝石を かかげると、月は ふたつに なりました。
they-were-just-in-time-far = まにあいました。とおくの おかで、なにかが ひかっています。
