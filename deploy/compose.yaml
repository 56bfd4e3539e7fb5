# The server behind Caddy, which gets and renews its certificate. See docs/hosting.md.
name: parlour

services:
  parlour:
    build: ..
    restart: unless-stopped
    environment:
      PARLOUR_PUBLIC_URL: https://${DOMAIN:?set DOMAIN to this machine's name, such as play.example.org}
      # No port of this service is published, so only Caddy comes from this network.
      PARLOUR_TRUST_PROXY: &subnet 172.29.80.0/24
      PARLOUR_METRICS: 0.0.0.0:9090
      PARLOUR_LOG_FORMAT: json
    volumes:
      - data:/data
    read_only: true
    # SQLite's scratch files.
    tmpfs:
      - /tmp
    cap_drop:
      - ALL
    security_opt:
      - no-new-privileges:true
    ulimits:
      nofile: 65536
    logging: &rotated
      driver: local

  caddy:
    image: caddy:2
    restart: unless-stopped
    command: ["caddy", "reverse-proxy", "--from", "${DOMAIN}", "--to", "parlour:8080"]
    ports:
      - "80:80"
      - "443:443"
      - "443:443/udp"
    volumes:
      - certificates:/data
    # Two connections a player.
    ulimits:
      nofile: 65536
    logging: *rotated
    depends_on:
      - parlour

networks:
  default:
    ipam:
      config:
        - subnet: *subnet

volumes:
  data:
  certificates:
