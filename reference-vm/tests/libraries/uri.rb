require "uri"

address = URI("https://reader@example.com:8443/shelf/book?page=2&q=a+b#top")
p address, address.select(:scheme, :userinfo, :host, :port, :path), URI.decode_www_form(address.query)
p address + "../index", address.route_from("https://reader@example.com:8443/shelf/")
p URI("HTTP://Example.COM").normalize
p URI.encode_www_form(name: "é ü", tags: %w[a b]), URI.decode_uri_component("%C3%A9%20")
p URI("mailto:a@example.com").to
p URI::RFC2396_PARSER.extract("see http://example.com/a and ftp://example.com/b")
begin
  URI("http://bad host/")
rescue URI::InvalidURIError => error
  p error
end
