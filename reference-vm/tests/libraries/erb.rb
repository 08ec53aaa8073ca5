require "erb"

template = ERB.new(<<~TEXT, trim_mode: "%-")
  <h1><%= ERB::Util.html_escape(title) %></h1>
  % items.each_with_index do |item, index|
    <li><%= index %>: <%= ERB::Util.url_encode(item) -%>
  </li>
  % end
  <%# a comment %><%% literal %>
TEXT
puts template.result_with_hash(title: "Fish & <chips>", items: ["a b", "é/ü"])

view = Class.new { ERB.new("Dear <%= name %>,").def_method(self, "letter(name)") }
puts view.new.letter("reader")
begin
  ERB.new("\n<%= 1 / 0 %>").tap { it.filename = "broken.erb" }.result
rescue ZeroDivisionError => error
  puts error.backtrace.first
end
