require "rexml/document"

document = REXML::Document.new(<<~XML)
  <?xml version="1.0" encoding="UTF-8"?>
  <shelf room="study">
    <!-- two so far -->
    <book year="1999"><title>Tides &amp; Moons</title></book>
    <book year="2011"><title><![CDATA[<Éclairs>]]></title></book>
  </shelf>
XML
p document.root["room"], REXML::XPath.match(document, "//book[@year > 2000]/title").map(&:text)
document.root.add_element("book", "year" => "2024").add_text("a < b")
document.write($stdout, 2)
puts
begin
  REXML::Document.new("<a><b></a>")
rescue REXML::ParseException => error
  puts error.message.lines.first
end
