// A home whose router runs miniupnpd.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { openHome } from "./internet.js";
import { folder, start } from "./programs.js";

const MINIUPNPD = join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "riposte/miniupnpd/usr/sbin/miniupnpd");
/** miniupnpd maps nothing for an address that is set aside for tests. This one never leaves the test's namespaces. */
const LOOKS_PUBLIC = "11.22.33";
/** NAT-PMP and PCP share a port, and differ in their first byte. */
const REQUESTS = { UPnP: "udp dport 1900", "NAT-PMP": "udp dport 5351 @th,64,8 0", PCP: "udp dport 5351 @th,64,8 2" };

export const PROTOCOLS = Object.keys(REQUESTS);

/** Gives the home global IPv6 addresses, behind a firewall that lets nothing new in. */
function addIpv6(home) {
  const [between, inside] = [`2a00:1:${home.index + 1}:`, `2a00:2:${home.index + 1}:`];
  execFileSync("sh", ["-ec", `
    echo 1 > /proc/sys/net/ipv6/conf/all/forwarding
    ip address add ${between}:1/64 dev home${home.index} nodad
    ip route add ${inside}:/64 via ${between}:2`]);
  home.router.shell(`
    echo 1 > /proc/sys/net/ipv6/conf/all/forwarding
    ip address add ${between}:2/64 dev wan nodad
    ip address add ${inside}:1/64 dev lan nodad
    ip route add default via ${between}:1
    nft add rule inet mapped forward meta nfproto ipv6 iifname wan ct state new drop`);
  home.shell(`ip address add ${inside}:2/64 dev eth0 nodad; ip route add default via ${inside}:1`);
}

/** The router hears only `protocols`. With `leaseSeconds`, it grants PCP no longer leases than that. */
export async function openMappingHome(t, { protocols = PROTOCOLS, outsideNetwork = LOOKS_PUBLIC, leaseSeconds = 86400, hasIpv6 = false } = {}) {
  const home = await openHome(t, { outsideNetwork });
  const unheard = PROTOCOLS.filter((name) => !protocols.includes(name)).map((name) => `${REQUESTS[name]} drop;`);
  home.router.shell(`nft 'table inet mapped {
    chain allowed {}
    chain inward {}
    chain outward {}
    chain input { type filter hook input priority filter; ${unheard.join(" ")} }
    chain forward { type filter hook forward priority filter; jump allowed; }
    chain prerouting { type nat hook prerouting priority dstnat; jump inward; }
  }'`);
  if (hasIpv6) {
    addIpv6(home);
  }
  const config = join(folder(), "miniupnpd.conf");
  const settings = {
    ext_ifname: "wan", listening_ip: "lan", enable_upnp: "yes", enable_natpmp: "yes", secure_mode: "yes", min_lifetime: 1, max_lifetime: leaseSeconds,
    ipv6_disable: hasIpv6 ? "no" : "yes", uuid: "00000000-0000-0000-0000-000000000001", upnp_table_name: "mapped", upnp_nat_table_name: "mapped",
    upnp_forward_chain: "allowed", upnp_nat_chain: "inward", upnp_nat_postrouting_chain: "outward",
  };
  writeFileSync(config, Object.entries(settings).map(([key, value]) => `${key}=${value}\n`).join(""));
  const daemon = start(t, [MINIUPNPD, "-d", "-f", config, "-P", join(folder(), "pid")], { host: home.router });
  await daemon.says(/Listening for NAT-PMP/);
  /** How many ports the router lets in just now. */
  const openPorts = () => String(home.router.shell("nft list chain inet mapped allowed")).match(/dport/g)?.length ?? 0;
  return { ...home, daemon, openPorts };
}
