// A small internet of network namespaces. The test's own namespace is the backbone, and each home has a router with a NAT.
import { execFileSync } from "node:child_process";
import { readlinkSync } from "node:fs";
import { start } from "./programs.js";
import { until } from "./trace.js";

export const UDP = "meta l4proto udp";

let homes = 0;

/** A host with nothing but loopback. */
export async function namespace(t) {
  const { pid } = start(t, ["unshare", "--net", "sleep", "3600"]).child;
  await until(() => readlinkSync(`/proc/${pid}/ns/net`) !== readlinkSync("/proc/self/ns/net"), "a namespace is made");
  const enter = ["nsenter", `--net=/proc/${pid}/ns/net`];
  return { pid, enter, shell: (script) => execFileSync(enter[0], [enter[1], "sh", "-ec", `ip link set lo up; ${script}`]) };
}

/** A host behind a NAT. A symmetric NAT uses a new port for each destination, which defeats STUN. */
export async function openHome(t, { symmetric = false, drops = [], outsideNetwork = "198.51.100" } = {}) {
  const [router, host, index] = [await namespace(t), await namespace(t), homes++];
  const [upstream, outside] = [1, 2].map((end) => `${outsideNetwork}.${4 * index + end}`);
  execFileSync("sh", ["-ec", `
    echo 1 > /proc/sys/net/ipv4/ip_forward
    ip link add home${index} type veth peer name wan netns ${router.pid}
    ip address add ${upstream}/30 dev home${index}
    ip link set home${index} up`]);
  router.shell(`
    echo 1 > /proc/sys/net/ipv4/ip_forward
    ip link add lan type veth peer name eth0 netns ${host.pid}
    ip address add ${outside}/30 dev wan
    ip address add 10.0.${index}.1/24 dev lan
    ip link set wan up
    ip link set lan up
    ip route add default via ${upstream}
    nft 'table ip home {
      chain out { type nat hook postrouting priority srcnat; oifname wan masquerade ${symmetric ? "fully-random" : ""}; }
      chain in { type filter hook input priority filter; iifname wan ct state new drop; }
      chain through { type filter hook forward priority filter; }
    }'`);
  host.shell(`
    ip address add 10.0.${index}.2/24 dev eth0
    ip link set eth0 up
    ip route add default via 10.0.${index}.1`);
  /** Has the router drop what these nftables matches say, and nothing else. */
  const drop = (...matches) => router.shell(["nft flush chain ip home through", ...matches.map((match) => `nft add rule ip home through ${match} drop`)].join(";"));
  drop(...drops);
  return { ...host, subnet: `10.0.${index}`, index, outside, router, drop };
}

/** A host with IPv6 alone, which reaches the backbone at `backbone`. */
export async function openIpv6Home(t) {
  const [host, index] = [await namespace(t), homes++];
  const [backbone, own] = [1, 2].map((end) => `2001:db8:${index}::${end}`);
  execFileSync("sh", ["-ec", `
    echo 1 > /proc/sys/net/ipv6/conf/all/forwarding
    ip link add home${index} type veth peer name eth0 netns ${host.pid}
    ip address add ${backbone}/64 dev home${index} nodad
    ip link set home${index} up`]);
  host.shell(`
    ip address add ${own}/64 dev eth0 nodad
    ip link set eth0 up
    ip route add default via ${backbone}`);
  return { ...host, backbone, address: own };
}
