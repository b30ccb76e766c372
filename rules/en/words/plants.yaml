# Plants and fungi, for en/health. Their claims are "on hold": neither authorised nor rejected.
# A plant's being here does not mean that any claim for it is on the official list.
language: en

lists:
  european herbs: [aniseed, artichoke, beetroot, bilberry, birch, black cohosh, blackcurrant, blueberry, burdock,
    calendula, camomile, chamomile, chicory root, cranberry, dandelion, elderberry, elderflower, evening primrose,
    fennel, feverfew, flaxseed, garlic, hawthorn, hemp, hops, horse chestnut, horsetail, juniper, lavender, lemon balm,
    licorice, liquorice, linden, marshmallow root, milk thistle, mint, mullein, nettle, olive leaf, oregano,
    peppermint, spearmint, raspberry leaf, red clover, rosehip, rosemary, sage, sea buckthorn, "st john's wort", thyme,
    valerian, yarrow]
  exotic herbs: [acai, aloe, amla, ashwagandha, astragalus, bacopa, brahmi, baobab, black seed, boswellia, cardamom,
    cayenne, cinnamon, clove, "devil's claw", echinacea, fenugreek, garcinia, giloy, ginger, ginkgo, ginseng, goji,
    gotu kola, green coffee, green tea, black tea, white tea, guarana, hibiscus, holy basil, lemongrass, maca, matcha,
    moringa, neem, noni, passionflower, pomegranate, psyllium, rhodiola, rooibos, saffron, saw palmetto, senna,
    shatavari, tongkat, tribulus, triphala, tulsi, turmeric, wheatgrass, yerba mate]
  fungi and algae: [chaga, cordyceps, ganoderma, "lion's mane", maitake, reishi, shiitake, turkey tail, chlorella, kelp,
    sea moss, spirulina]
  plants: [<european herbs>, <exotic herbs>, <fungi and algae>, herb, herbal, botanical]
