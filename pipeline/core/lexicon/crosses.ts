/**
 * The `shapeId` of each cross and dash, bare or framed, that is drawn by paths in Ant Design,
 * Bootstrap Icons, Boxicons, Feather, Font Awesome, Heroicons, Ionicons, Lucide, Material, Octicons,
 * Phosphor, Radix, Remix and Tabler, and of the plainest ways to write one by hand. To add one, copy
 * its `data-shape` from a snapshot.
 */
export const CROSSES = new Set(
  `
101p54f 106c519 1185qk5 11kd3d0 11likzv 11u6doi 12i9x4o 12zzcnt 13angb1 13kl5ze 145zk5y 15aibpe
15gka9b 15hvgx8 15rx2ey 165vxei 16e9fc8 16vr1p1 16xhv1i 179d4f 17hwel4 17iqss1 17zhlc7 18wyirv
18y2kd6 198fyah 19e0swb 1acw570 1adivhn 1asjc8x 1btr5a2 1bvk2hr 1cafmpn 1d160mv 1db6lsl 1dedeca
1djxlj8 1do40f9 1dsp68e 1esrvsi 1ezw50l 1f7ou7r 1fiselt 1gfacf3 1gjvw5n 1gnqu91 1h5ag09 1hbdkt2
1i0qgg7 1ihh38 1ivsgic 1iy3rfn 1izv7wz 1javvum 1jha2yd 1jo6ozi 1jq1ma4 1kc8zhl 1kfbjao 1kuaou1
1kxniao 1l7hua5 1lkfrk5 1m3sl2s 1mfrp53 1mma0ff 1mskbm6 1n1w2rx 1n3bco8 1nq31z7 1nwr4xq 1o0eeiy
1obhled 1od4nkc 1olzjaw 1ovekws 1oyflpb 1oyhbwp 1p8f5oc 1pw7y2d 1pypmfg 1qfgogr 1qhnh83 1skw1x4
1t49okx 1t56nlt 1tnk6vf 1ttk4y 1tu5zi8 1tyoafa 1uz3vwj 1v6fjjw 1v7lcnj 1vbkk6o 1vv9rxe 1wap570
1wcbfo7 1wcho55 1wf0hxy 1x062hm 1x0720y 1xsbdz1 1xw54h7 1xxcoqp 1y0g9cs 1y76z9z 1yf3pfn 1ym0qzq
2pl8z9 39inua 3tu3w9 3xypr6 47dzad 4m3j91 4ppcgz 4sxijx 5jtazc 5yl786 61vg4n 631jq8 6zi1tt 73km00
78cdde 7gz0th 7mucdv 7oxuk4 7xch4n 8dy3st 8fdoh2 8uu5bj 9jsgs0 a3cdqz a5hls2 ajsdyv blu49p cjqgdz
copcf d0adbh dc5dvu dpi7q7 e5h283 e8433j e8chr4 earo8s ekbnn2 eo540t es6v6h f8rwpd fm9lm4 fqxhn3
fswyoj fumixc fvz5k fx3o55 fyga9w ghvlnb glatfp goqogt guu0fe h1guue h24uc9 h4ts0d h5ychj ha6uui
hiwjlj i19o83 iawpkz idxe1x iekv45 jhdo8v jwo5vu k44kr kh4nen kkd0th kqk9f1 kssg29 kxx1bh l07a7c
li7gxr m9qhlq ma204b mgyb48 mokzp1 mpw5y5 mqvtit nawkdr o0pfrq oirfb1 ozfuct ozurh6 pjc329 pkt0ss
posaqb psu2up qes7pt qkwrgs rh2fv5 riic4d rn1he3 rvw1jl s9d1ih sampkt sxz3by t01usn t1meu5 tak1uk
thxpbt tky8di tnwvz1 tvo3ut tw4m97 twua00 txb7bg u70ovn uxct0u v53nfa vnqakt vqlh9x w1o8jb w7srnl
wwtjhz xfm895 xn3auo y19kdf y3b6kc yllxlp yrtwh2 z0qw27 z801ys zs1j4q zs26t
`.match(/\w+/g),
);
