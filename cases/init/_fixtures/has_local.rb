library_local = :library
$file_locals = local_variables
$library_value = library_local
