#pragma once

#include <string_view>

#include "io/read/lines.hpp"

namespace clew {

/// Throws an InputError if a file is a workbook, which C++ does not unpack.
inline void refuseWorkbooks(std::string_view bytes) {
  if (bytes.starts_with("PK\3\4"))
    refuseFile(
        "This is a workbook or another zip file. The page and `npx clew-maze` open .xlsx "
        "workbooks. Here, save the sheet as CSV.");
  if (bytes.starts_with("\xd0\xcf\x11\xe0"))
    refuseFile("This is an old or locked Office file. Save it as .xlsx or CSV.");
}

}  // namespace clew
